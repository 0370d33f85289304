# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_weight
cases:
  - id: conv_grad_weight/memory/length-1-1d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [1, 1, 2], strides: [2]}
    inputs:
      dy: {shape: [1, 1, 1], data: "7"}
      x: {shape: [1, 1, 2], data: 4 1}
    expect: {shape: [1, 1, 2], data: 28 7}
  - id: conv_grad_weight/memory/length-1-2d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [1, 1, 1, 2], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 1, 1, 1], data: "5"}
      x: {shape: [1, 1, 1, 2], data: 1 -1}
    expect: {shape: [1, 1, 1, 2], data: 5 -5}
  - id: conv_grad_weight/memory/length-2-2d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [1, 1, 1, 2], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 1, 1, 2], data: -1 5}
      x: {shape: [1, 1, 1, 4], data: -6 9 8 2}
    expect: {shape: [1, 1, 1, 2], data: 46 1}
  - id: conv_grad_weight/memory/length-3-2d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [1, 1, 1, 2], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 1, 1, 3], data: -3 -4 4}
      x: {shape: [1, 1, 1, 6], data: 5 -9 4 -2 8 8}
    expect: {shape: [1, 1, 1, 2], data: 1 67}
  - id: conv_grad_weight/memory/length-3-3d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [1, 1, 1, 1, 2], strides: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 1, 1, 1, 3], data: -7 -6 -7}
      x: {shape: [1, 1, 1, 1, 6], data: 4 -6 -5 -4 8 9}
    expect: {shape: [1, 1, 1, 1, 2], data: -54 3}
  - id: conv_grad_weight/memory/single-channel-x-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 1, 2]}
    inputs:
      dy: {shape: [2, 2, 4], data: 4 7 -8 -1 -9 2 5 -7 -8 5 -1 4 1 8 3 -1}
      x: {shape: [2, 1, 5], view: channels-last, data: -9 -5 8 -8 1 3 -2 4 5 -8}
    expect: {shape: [2, 1, 2], data: -145 98 161 67}
  - id: conv_grad_weight/memory/single-tap-dy-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 4, 1]}
    inputs:
      dy: {shape: [2, 3, 2], view: channels-last, data: -4 -2 -8 -1 4 5 9 2 -6 8 2 -1}
      x: {shape: [2, 4, 2], data: -1 -7 -8 -7 -9 -4 -2 -5 -1 -2 -1 4 -9 -3 6 3}
    expect: {shape: [3, 4, 1], data: 5 45 -43 78 5 109 106 9 -39 -73 -71 -24}
  - id: conv_grad_weight/memory/1x1-stepped-1d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 4, 1]}
    inputs:
      dy: {shape: [2, 3, 2], view: stepped, data: 2 -4 7 -8 -9 9 5 7 6 -1 -5 -6}
      x: {shape: [2, 4, 2], view: stepped, data: 1 6 6 -6 -9 -5 -9 -5 -2 2 -2 9 7 -8 -4 6}
    expect: {shape: [3, 4, 1], data: -18 89 -19 24 -55 69 27 -53 43 -152 49 20}
  - id: conv_grad_weight/memory/dy-transposed-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], view: transposed, data: 5 8 5 -8 -5 8 2 -5 -9 -7 3 3 -3 8 4 4}
      x: {shape: [2, 3, 4], data: 9 -9 1 -3 -2 -8 4 -7 2 -2 8 6 2 -9 -2 -4 9 -3 -9 2 2 6 8 -8}
    expect: {shape: [2, 3, 2], data: -28 29 -187 -79 -30 -74 21 -202 -28 -90 44 2}
  - id: conv_grad_weight/memory/dy-stepped-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], view: stepped, data: -1 4 4 -6 -7 2 1 -8 -8 8 -3 -5 4 -4 -6 -6}
      x: {shape: [2, 3, 4], data: 6 5 1 9 7 -8 3 9 -4 7 6 -8 9 -5 -8 -9 1 -9 -4 8 4 -8 3 6}
    expect: {shape: [2, 3, 2], data: 165 -79 33 -189 17 -31 51 55 56 -118 -35 106}
  - id: conv_grad_weight/memory/x-channels-last-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], data: -1 7 1 -7 2 7 3 -6 7 -5 2 7 2 7 -2 5}
      x:
        shape: [2, 3, 4]
        view: channels-last
        data: |
          -5 -2 -5 -6 -9 4 -6 2 -4 -9 2 -9 -3 6 5 -9 -4 5 8 3 -3 -9 1 8
    expect: {shape: [2, 3, 2], data: 60 -76 69 1 -47 88 -19 -22 -13 6 -65 -42}
  - id: conv_grad_weight/memory/x-stepped-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], data: -7 1 -9 -3 5 -1 2 5 -8 5 -9 -3 -9 6 -5 -7}
      x: {shape: [2, 3, 4], view: stepped, data: -7 -3 1 -5 -1 2 2 -7 -9 -6 7 -3 6 5 -4 3 -7 -3 4 -7 -7 4 9 1}
    expect: {shape: [2, 3, 2], data: 14 56 -45 38 -74 -5 45 -80 -40 36 -93 -5}
  - id: conv_grad_weight/memory/x-offset-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], data: 2 -7 -1 -9 8 -8 -5 9 -9 -9 -4 -3 -7 9 -7 -9}
      x: {shape: [2, 3, 4], view: offset, data: -1 -7 1 9 -7 5 -6 -7 4 6 1 5 4 -3 1 5 -5 1 -1 -8 -8 -9 7 -8}
    expect: {shape: [2, 3, 2], data: -22 -63 142 84 44 69 100 17 -66 -6 -125 22}
  - id: conv_grad_weight/memory/all-offset-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [2, 3, 2], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], view: offset, data: -2 1 -8 -6 7 -1 -2 6 -3 2 2 -5 -6 7 -6 2}
      x: {shape: [2, 3, 4], view: offset, data: 6 -6 9 -4 -4 -4 2 5 7 1 2 6 -5 5 -5 5 -3 4 1 -6 -2 -7 -7 -5}
    expect: {shape: [2, 3, 2], data: 25 -76 13 7 4 -62 -15 111 -19 30 17 75}
  - id: conv_grad_weight/memory/out-transposed-1d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2]}
    inputs:
      dy: {shape: [2, 2, 4], data: -5 -8 7 3 -4 -6 5 8 1 4 -1 -9 5 -2 -2 3}
      x: {shape: [2, 3, 5], formula: {seed: 142, low: -9, high: 9}}
    out: {view: transposed}
    expect: {shape: [2, 3, 2], data: 103 -136 -162 45 -13 153 35 47 -34 -97 -21 56}
  - id: conv_grad_weight/memory/out-stepped-1d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2]}
    inputs:
      dy: {shape: [2, 2, 4], data: -5 3 7 -1 1 -2 3 7 -3 -5 -4 4 -6 -7 1 4}
      x: {shape: [2, 3, 5], formula: {seed: 813, low: -9, high: 9}}
    out: {view: stepped}
    expect: {shape: [2, 3, 2], data: -145 -54 11 98 -67 32 -122 -68 33 82 -15 -43}
  - id: conv_grad_weight/memory/finite-out-dense-1d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2]}
    inputs:
      dy: {shape: [2, 2, 4], data: 1 -9 4 3 3 -6 -2 3 5 5 -1 6 9 -6 6 -7}
      x: {shape: [2, 3, 5], formula: {seed: 203, low: -9, high: 9}}
    out: {fill: finite}
    expect: {shape: [2, 3, 2], data: 131 -36 13 22 87 -9 -47 123 -2 105 -48 164}
  - id: conv_grad_weight/memory/single-cell-dy-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 3], pads: [1, 1]}
    inputs:
      dy: {shape: [2, 4, 1], view: channels-last, data: -5 5 -3 -7 9 5 2 1}
      x: {shape: [2, 4, 1], data: -6 -8 1 1 -7 5 -2 6}
    expect:
      shape: [4, 4, 3]
      data: |
        0 -33 0 0 85 0 0 -23 0 0 49 0
        0 -65 0 0 -15 0 0 -5 0 0 35 0
        0 4 0 0 34 0 0 -7 0 0 9 0
        0 35 0 0 61 0 0 -9 0 0 -1 0
  - id: conv_grad_weight/memory/single-cell-x-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 3], pads: [1, 1]}
    inputs:
      dy: {shape: [2, 4, 1], data: -6 -7 8 3 1 2 9 -8}
      x: {shape: [2, 4, 1], view: channels-last, data: 5 5 3 6 -9 2 3 9}
    expect:
      shape: [4, 4, 3]
      data: |
        0 -39 0 0 -28 0 0 -15 0 0 -27 0
        0 -53 0 0 -31 0 0 -15 0 0 -24 0
        0 -41 0 0 58 0 0 51 0 0 129 0
        0 87 0 0 -1 0 0 -15 0 0 -54 0
  - id: conv_grad_weight/memory/equal-extents-dy-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 3], pads: [1, 1]}
    inputs:
      dy: {shape: [3, 3, 3], view: channels-last, formula: {seed: 710, low: -9, high: 9}}
      x: {shape: [3, 3, 3], formula: {seed: 711, low: -9, high: 9}}
    expect:
      shape: [3, 3, 3]
      data: |
        -99 102 125 -62 -77 -27 -133 89 46
        81 -144 16 87 101 18 88 -49 -101
        -44 95 106 -72 -102 -37 -115 -1 95
  - id: conv_grad_weight/memory/equal-extents-x-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 3], pads: [1, 1]}
    inputs:
      dy: {shape: [3, 3, 3], formula: {seed: 73, low: -9, high: 9}}
      x: {shape: [3, 3, 3], view: channels-last, formula: {seed: 74, low: -9, high: 9}}
    expect:
      shape: [3, 3, 3]
      data: |
        13 -134 118 110 -92 -49 58 -68 -176
        11 -44 -70 101 21 30 -26 114 118
        25 -10 141 -97 -30 103 30 -40 -84
  - id: conv_grad_weight/memory/finite-out-with-gaps-1d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2], strides: [3], pads: [3, 0]}
    inputs:
      dy: {shape: [2, 2, 4], data: 1 -1 3 -9 -4 -8 4 -6 9 5 -9 -3 -2 6 4 -1}
      x: {shape: [2, 3, 9], formula: {seed: 153, low: -9, high: 9}}
    out: {fill: finite}
    expect: {shape: [2, 3, 2], data: -102 177 115 -116 -56 61 -20 2 64 84 -149 -60}
  - id: conv_grad_weight/memory/depthwise-offset-1d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 1, 3], pads: [1, 1], groups: 4}
    inputs:
      dy: {shape: [1, 4, 9], view: offset, formula: {seed: 45, low: -9, high: 9}}
      x: {shape: [1, 4, 9], view: offset, formula: {seed: 46, low: -9, high: 9}}
    expect: {shape: [4, 1, 3], data: 29 70 143 -11 43 -81 -102 -43 101 -37 120 84}
  - id: conv_grad_weight/memory/single-tap-dy-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 4, 1, 1]}
    inputs:
      dy: {shape: [2, 3, 3, 2], view: channels-last, formula: {seed: 715, low: -9, high: 9}}
      x: {shape: [2, 4, 3, 2], formula: {seed: 716, low: -9, high: 9}}
    expect: {shape: [3, 4, 1, 1], data: 100 44 114 -5 -31 -17 38 86 -252 98 -59 205}
  - id: conv_grad_weight/memory/single-tap-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 4, 1, 1]}
    inputs:
      dy: {shape: [2, 3, 3, 2], formula: {seed: 754, low: -9, high: 9}}
      x: {shape: [2, 4, 3, 2], view: channels-last, formula: {seed: 755, low: -9, high: 9}}
    expect: {shape: [3, 4, 1, 1], data: 278 47 80 -25 -43 -10 22 151 153 136 182 17}
  - id: conv_grad_weight/memory/single-tap-dy-and-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 4, 1, 1]}
    inputs:
      dy: {shape: [2, 3, 3, 2], view: channels-last, formula: {seed: 367, low: -9, high: 9}}
      x: {shape: [2, 4, 3, 2], view: channels-last, formula: {seed: 368, low: -9, high: 9}}
    expect: {shape: [3, 4, 1, 1], data: -50 42 -144 -272 112 -106 119 -110 105 -82 93 -5}
  - id: conv_grad_weight/memory/single-channel-dy-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 1, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 4], view: channels-last, formula: {seed: 410, low: -9, high: 9}}
      x: {shape: [2, 1, 4, 5], formula: {seed: 411, low: -9, high: 9}}
    expect: {shape: [2, 1, 2, 2], data: -246 110 -146 -8 -40 -21 -126 -157}
  - id: conv_grad_weight/memory/single-channel-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 1, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 619, low: -9, high: 9}}
      x: {shape: [2, 1, 4, 5], view: channels-last, formula: {seed: 620, low: -9, high: 9}}
    expect: {shape: [2, 1, 2, 2], data: -317 -30 -60 52 -24 -31 -16 205}
  - id: conv_grad_weight/memory/single-channel-dy-and-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 1, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 4], view: channels-last, formula: {seed: 796, low: -9, high: 9}}
      x: {shape: [2, 1, 4, 5], view: channels-last, formula: {seed: 797, low: -9, high: 9}}
    expect: {shape: [2, 1, 2, 2], data: 70 7 -131 -114 130 -87 -132 -232}
  - id: conv_grad_weight/memory/1x1-stepped-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 4, 1, 1]}
    inputs:
      dy: {shape: [2, 3, 3, 2], view: stepped, formula: {seed: 386, low: -9, high: 9}}
      x: {shape: [2, 4, 3, 2], view: stepped, formula: {seed: 387, low: -9, high: 9}}
    expect: {shape: [3, 4, 1, 1], data: -137 134 254 178 -77 1 -193 -165 182 -297 -113 108}
  - id: conv_grad_weight/memory/1x1-offset-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 4, 1, 1]}
    inputs:
      dy: {shape: [2, 3, 3, 2], view: offset, formula: {seed: 700, low: -9, high: 9}}
      x: {shape: [2, 4, 3, 2], view: offset, formula: {seed: 701, low: -9, high: 9}}
    expect: {shape: [3, 4, 1, 1], data: 196 -60 11 -92 174 -28 87 -128 -16 84 99 -69}
  - id: conv_grad_weight/memory/dy-channels-last-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 2], pads: [1, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4], view: channels-last, formula: {seed: 626, low: -9, high: 9}}
      x: {shape: [2, 6, 4], formula: {seed: 627, low: -9, high: 9}}
    expect:
      shape: [4, 3, 2]
      data: |
        158 -66 36 -113 -23 -68
        42 69 50 68 -19 69
        0 -15 -15 91 -84 43
        90 34 -44 -137 -105 113
  - id: conv_grad_weight/memory/dy-offset-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 2], pads: [1, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4], view: offset, formula: {seed: 476, low: -9, high: 9}}
      x: {shape: [2, 6, 4], formula: {seed: 477, low: -9, high: 9}}
    expect:
      shape: [4, 3, 2]
      data: |
        79 105 -90 -10 71 -138
        -15 -38 34 7 -172 53
        -86 -37 48 16 -80 -127
        -104 61 -37 88 -73 92
  - id: conv_grad_weight/memory/x-transposed-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 2], pads: [1, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4], formula: {seed: 292, low: -9, high: 9}}
      x: {shape: [2, 6, 4], view: transposed, formula: {seed: 293, low: -9, high: 9}}
    expect:
      shape: [4, 3, 2]
      data: |
        -44 -17 -44 -69 -62 -59
        -12 -4 151 -16 13 13
        -76 94 -182 103 -12 -13
        106 -60 134 -55 12 -56
  - id: conv_grad_weight/memory/single-cell-dy-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1], view: channels-last, data: 3 -8 -8 8 -1 -5 -7 -8}
      x: {shape: [2, 4, 1, 1], data: -4 9 6 6 2 7 -8 3}
    expect: {shape: [4, 4, 3, 3], digest: a5180cd89a667a52844e65a1b7956c2d71dbb61294efd1a916645d980824869a}
  - id: conv_grad_weight/memory/single-cell-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1], data: -2 5 5 8 -2 -4 -5 -2}
      x: {shape: [2, 4, 1, 1], view: channels-last, data: 8 4 9 9 9 5 -8 -9}
    expect: {shape: [4, 4, 3, 3], digest: e27f91fcfc673ee4ab428e2490beb82f75167e5dac3765804caa3526be927866}
  - id: conv_grad_weight/memory/single-cell-dy-and-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1], view: channels-last, data: -7 -2 -4 -3 -7 4 3 8}
      x: {shape: [2, 4, 1, 1], view: channels-last, data: 7 2 -1 -3 -8 -8 -7 9}
    expect: {shape: [4, 4, 3, 3], digest: "7c429a1877a9afdebaee91b98982462b3b45d6a83d27e753a487ac071ae1a71e"}
  - id: conv_grad_weight/memory/dy-channels-last-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], view: channels-last, formula: {seed: 292, low: -9, high: 9}}
      x: {shape: [2, 3, 4, 4], formula: {seed: 293, low: -9, high: 9}}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        -133 132 -29 97 85 -19 77 -42 -127 160 153 24
        -98 115 166 -124 98 69 -47 -71 -8 -263 29 -140
  - id: conv_grad_weight/memory/dy-stepped-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], view: stepped, formula: {seed: 299, low: -9, high: 9}}
      x: {shape: [2, 3, 4, 4], formula: {seed: 300, low: -9, high: 9}}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        -59 -11 185 156 0 48 -32 -191 -58 131 37 -117
        272 -67 329 89 137 303 132 -21 91 185 304 151
  - id: conv_grad_weight/memory/dy-offset-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], view: offset, formula: {seed: 619, low: -9, high: 9}}
      x: {shape: [2, 3, 4, 4], formula: {seed: 620, low: -9, high: 9}}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        -156 47 -80 -80 -107 277 -88 229 74 191 -54 214
        30 220 71 80 -147 61 -129 15 77 182 -180 38
  - id: conv_grad_weight/memory/x-transposed-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 207, low: -9, high: 9}}
      x: {shape: [2, 3, 4, 4], view: transposed, formula: {seed: 208, low: -9, high: 9}}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        93 -161 -50 138 -55 -389 -122 -267 -12 185 -52 233
        285 58 -99 -169 28 43 -80 323 -134 215 -222 91
  - id: conv_grad_weight/memory/x-channels-last-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 482, low: -9, high: 9}}
      x: {shape: [2, 3, 4, 4], view: channels-last, formula: {seed: 483, low: -9, high: 9}}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        -119 -77 -216 0 -118 52 78 -236 -4 -34 -3 -232
        -163 88 -131 -221 34 19 82 -87 18 -66 -71 92
  - id: conv_grad_weight/memory/x-padded-rows-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 266, low: -9, high: 9}}
      x: {shape: [2, 3, 4, 4], view: padded-rows, formula: {seed: 267, low: -9, high: 9}}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        67 106 125 -12 42 -57 -322 44 -52 311 107 213
        -85 -146 -135 -153 197 63 213 277 87 -290 -308 -80
  - id: conv_grad_weight/memory/x-offset-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 518, low: -9, high: 9}}
      x: {shape: [2, 3, 4, 4], view: offset, formula: {seed: 519, low: -9, high: 9}}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        -157 137 8 -120 -78 399 -56 -54 131 192 -366 -147
        -94 -175 -7 -83 -39 -82 170 -121 -316 31 42 -224
  - id: conv_grad_weight/memory/all-transposed-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [2, 3, 2, 2], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], view: transposed, formula: {seed: 626, low: -9, high: 9}}
      x: {shape: [2, 3, 4, 4], view: transposed, formula: {seed: 627, low: -9, high: 9}}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        137 68 78 -39 -172 3 -133 -106 47 -68 45 14
        -86 116 -34 163 108 -49 145 134 59 -38 31 -59
  - id: conv_grad_weight/memory/single-tap-x-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 4, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 3, 2, 3, 2], formula: {seed: 26, low: -9, high: 9}}
      x: {shape: [2, 4, 2, 3, 2], view: channels-last, formula: {seed: 27, low: -9, high: 9}}
    expect: {shape: [3, 4, 1, 1, 1], data: 40 186 -25 -122 127 36 -37 90 177 213 43 -86}
  - id: conv_grad_weight/memory/1x1-offset-3d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 4, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 3, 2, 3, 2], view: offset, formula: {seed: 375, low: -9, high: 9}}
      x: {shape: [2, 4, 2, 3, 2], view: offset, formula: {seed: 376, low: -9, high: 9}}
    expect: {shape: [3, 4, 1, 1, 1], data: 2 217 -120 242 -76 156 12 -245 -100 228 -37 -118}
  - id: conv_grad_weight/memory/out-transposed-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 379, low: -9, high: 9}}
      x: {shape: [2, 3, 4, 5], formula: {seed: 380, low: -9, high: 9}}
    out: {view: transposed}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        91 -9 12 295 -67 -172 120 150 -107 -247 253 -161
        -251 -146 -23 46 -92 -127 -162 -111 -56 153 -63 -38
  - id: conv_grad_weight/memory/out-channels-last-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 857, low: -9, high: 9}}
      x: {shape: [2, 3, 4, 5], formula: {seed: 858, low: -9, high: 9}}
    out: {view: channels-last}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        251 -26 -116 245 -141 -12 1 171 354 136 290 -234
        147 -72 108 -181 -99 -399 -24 -33 -257 28 136 120
  - id: conv_grad_weight/memory/out-stepped-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 620, low: -9, high: 9}}
      x: {shape: [2, 3, 4, 5], formula: {seed: 621, low: -9, high: 9}}
    out: {view: stepped}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        154 94 -47 177 -111 33 167 49 -367 73 175 -279
        69 118 -123 258 -177 129 -169 -14 151 -320 -190 39
  - id: conv_grad_weight/memory/out-padded-rows-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 34, low: -9, high: 9}}
      x: {shape: [2, 3, 4, 5], formula: {seed: 35, low: -9, high: 9}}
    out: {view: padded-rows}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        116 13 75 -153 -185 -228 98 82 113 136 23 57
        -14 98 -26 90 -365 -50 -118 -232 -224 227 -45 53
  - id: conv_grad_weight/memory/out-offset-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 181, low: -9, high: 9}}
      x: {shape: [2, 3, 4, 5], formula: {seed: 182, low: -9, high: 9}}
    out: {view: offset}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        248 123 195 6 77 105 -23 -60 -106 10 150 222
        85 106 300 23 -57 -108 137 67 104 189 91 19
  - id: conv_grad_weight/memory/finite-out-dense-2d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [2, 3, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 215, low: -9, high: 9}}
      x: {shape: [2, 3, 4, 5], formula: {seed: 216, low: -9, high: 9}}
    out: {fill: finite}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        -142 -100 181 -31 -13 238 -2 -38 12 179 132 237
        166 78 10 128 -258 153 8 -111 -90 -65 38 32
  - id: conv_grad_weight/memory/single-channel-dy-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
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
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 385, low: -9, high: 9}}
      x: {shape: [3, 3, 3, 3], formula: {seed: 386, low: -9, high: 9}}
    expect: {shape: [3, 3, 3, 3], digest: "00cb468df0998c215e8bfd91b334fdee61d2276a54ab51848bcc01d8227ebc5c"}
  - id: conv_grad_weight/memory/equal-extents-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3], formula: {seed: 708, low: -9, high: 9}}
      x: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 709, low: -9, high: 9}}
    expect: {shape: [3, 3, 3, 3], digest: "1a16e4f62dfbcad08a8459c4bf3ed87181096d7f9b4113870bcb048c0b2dd59e"}
  - id: conv_grad_weight/memory/equal-extents-dy-and-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 252, low: -9, high: 9}}
      x: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 253, low: -9, high: 9}}
    expect: {shape: [3, 3, 3, 3], digest: "593df5b7dc03f397904b2906851fef1965748123793bb7a01afa10dec4e5800c"}
  - id: conv_grad_weight/memory/depthwise-stepped-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 1, 3, 3], pads: [1, 1, 1, 1], groups: 4}
    inputs:
      dy: {shape: [1, 4, 3, 9], view: stepped, formula: {seed: 817, low: -9, high: 9}}
      x: {shape: [1, 4, 3, 9], view: stepped, formula: {seed: 818, low: -9, high: 9}}
    expect:
      shape: [4, 1, 3, 3]
      data: |
        45 260 -91 -105 7 -103 74 44 136
        -128 132 106 181 42 -94 150 236 156
        45 -154 109 90 122 -244 103 171 -125
        110 57 -9 -307 -147 12 33 175 98
  - id: conv_grad_weight/memory/depthwise-offset-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 1, 3, 3], pads: [1, 1, 1, 1], groups: 4}
    inputs:
      dy: {shape: [1, 4, 3, 9], view: offset, formula: {seed: 319, low: -9, high: 9}}
      x: {shape: [1, 4, 3, 9], view: offset, formula: {seed: 320, low: -9, high: 9}}
    expect:
      shape: [4, 1, 3, 3]
      data: |
        -15 -84 77 223 -57 -170 176 44 90
        -19 -194 80 137 -217 238 -63 165 158
        60 -84 -24 74 -70 -131 -224 -212 -72
        186 -179 82 -217 -237 135 -77 -43 26
  - id: conv_grad_weight/memory/dy-transposed-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 2, 2], pads: [0, 1, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 3, 4], view: transposed, formula: {seed: 227, low: -9, high: 9}}
      x: {shape: [2, 6, 4, 4], formula: {seed: 228, low: -9, high: 9}}
    expect:
      shape: [4, 3, 2, 2]
      data: |
        -275 139 62 -111 -51 167 49 63 -152 -73 -59 -45
        -150 -219 -17 99 -94 -173 -2 217 25 30 46 28
        110 274 116 19 18 94 -236 -78 146 200 227 -134
        -133 -59 120 -36 -29 -265 -39 23 -223 -32 -82 -95
  - id: conv_grad_weight/memory/dy-padded-rows-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 2, 2], pads: [0, 1, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 3, 4], view: padded-rows, formula: {seed: 610, low: -9, high: 9}}
      x: {shape: [2, 6, 4, 4], formula: {seed: 611, low: -9, high: 9}}
    expect:
      shape: [4, 3, 2, 2]
      data: |
        8 70 -2 -169 -201 127 -180 110 23 125 20 200
        82 -184 46 80 97 -137 -120 137 -169 141 50 -218
        102 29 -120 -232 188 67 81 -138 187 127 80 57
        88 -1 -73 11 -276 18 -100 143 -136 -62 -304 -286
  - id: conv_grad_weight/memory/x-stepped-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 2, 2], pads: [0, 1, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 3, 4], formula: {seed: 538, low: -9, high: 9}}
      x: {shape: [2, 6, 4, 4], view: stepped, formula: {seed: 539, low: -9, high: 9}}
    expect:
      shape: [4, 3, 2, 2]
      data: |
        -56 103 41 46 -289 177 -113 -21 66 207 -79 -476
        -321 -161 -20 -86 -157 140 -155 118 -23 46 -69 43
        -97 193 186 -157 64 -4 177 245 34 -81 50 8
        78 343 -74 -237 68 103 45 -39 295 -98 -71 -297
  - id: conv_grad_weight/memory/dy-transposed-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], view: transposed, formula: {seed: 884, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4, 4], formula: {seed: 885, low: -9, high: 9}}
    expect:
      shape: [2, 3, 2, 2, 2]
      data: |
        -117 -113 -107 18 -180 -357 265 -6
        -220 -108 -136 -181 -61 -126 653 107
        33 -96 -34 54 -103 -171 -101 148
        -255 79 -168 252 -100 -487 -105 -264
        130 158 -397 -166 88 -552 -85 -124
        -130 132 69 -9 328 80 -114 370
  - id: conv_grad_weight/memory/dy-channels-last-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], view: channels-last, formula: {seed: 293, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4, 4], formula: {seed: 294, low: -9, high: 9}}
    expect:
      shape: [2, 3, 2, 2, 2]
      data: |
        -207 -32 86 -271 115 -204 113 7
        -49 -77 240 25 158 39 20 -394
        -150 113 -75 85 263 -186 13 -349
        -25 61 -408 -336 121 216 253 -190
        -331 -109 30 -60 -34 109 -54 -514
        14 58 -64 152 326 -331 76 -263
  - id: conv_grad_weight/memory/dy-offset-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], view: offset, formula: {seed: 723, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4, 4], formula: {seed: 724, low: -9, high: 9}}
    expect:
      shape: [2, 3, 2, 2, 2]
      data: |
        289 -174 298 93 -40 -270 261 141
        -131 -419 80 135 121 72 -233 -249
        -253 -312 66 100 167 31 -110 -29
        162 24 -70 -187 -143 -259 231 -206
        -28 36 -86 -68 -15 412 -116 152
        -43 -346 102 75 149 -167 68 -77
  - id: conv_grad_weight/memory/x-transposed-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 356, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4, 4], view: transposed, formula: {seed: 357, low: -9, high: 9}}
    expect:
      shape: [2, 3, 2, 2, 2]
      data: |
        -90 257 215 -114 184 -145 -48 -21
        -139 39 -145 146 86 -67 155 51
        112 -100 149 47 192 238 283 153
        14 -411 -7 53 -254 175 151 -374
        -68 24 175 -87 279 442 -121 317
        -350 367 300 -488 -332 325 4 -278
  - id: conv_grad_weight/memory/x-stepped-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 836, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4, 4], view: stepped, formula: {seed: 837, low: -9, high: 9}}
    expect:
      shape: [2, 3, 2, 2, 2]
      data: |
        -220 -418 136 -55 36 57 -176 10
        357 -116 -73 29 22 -261 99 -331
        -177 129 -42 136 -118 99 15 65
        223 272 -12 189 -69 -237 52 -216
        -175 36 55 -378 -168 157 -144 141
        56 -344 -118 -144 113 170 184 44
  - id: conv_grad_weight/memory/all-stepped-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {w_shape: [2, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], view: stepped, formula: {seed: 254, low: -5, high: 5}}
      x: {shape: [2, 3, 3, 4, 4], view: stepped, formula: {seed: 255, low: -5, high: 5}}
    expect:
      shape: [2, 3, 2, 2, 2]
      data: |
        76 -22 -18 -56 -75 -78 -95 -6
        71 119 -77 -30 -9 -104 -40 141
        -44 41 -31 66 47 -51 -12 10
        64 49 2 -78 163 -38 46 134
        -20 -25 -71 80 -65 -111 -25 -47
        86 19 7 7 8 -22 -9 28
  - id: conv_grad_weight/memory/single-cell-dy-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1, 1], view: channels-last, data: 8 9 -7 8 6 -6 4 -4}
      x: {shape: [2, 4, 1, 1, 1], data: -8 -8 7 -7 -6 8 1 9}
    expect: {shape: [4, 4, 3, 3, 3], digest: e3d6a528e7c48aa0bd3046c22869269474124db07ebf7f2ba8ac8c302b4d551c}
  - id: conv_grad_weight/memory/single-cell-x-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 4, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1, 1], data: -3 -3 3 7 -2 -1 -2 8}
      x: {shape: [2, 4, 1, 1, 1], view: channels-last, data: -7 -9 -9 -3 -9 1 -1 8}
    expect: {shape: [4, 4, 3, 3, 3], digest: f3d2ffd6ad17d3bc93690def72c63fda8fa1de921899252e2c08d1d051e7da01}
  - id: conv_grad_weight/memory/out-channels-last-3d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 755, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4, 5], formula: {seed: 756, low: -9, high: 9}}
    out: {view: channels-last}
    expect:
      shape: [2, 3, 2, 2, 2]
      data: |
        -88 -262 248 174 -10 60 -93 72
        199 -190 -95 422 -319 -343 133 -54
        373 144 18 407 -71 -76 115 -76
        39 142 -167 -63 14 76 388 -56
        -36 221 -86 -101 -84 424 -62 318
        -382 -176 3 46 210 -385 49 47
  - id: conv_grad_weight/memory/out-padded-rows-3d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 382, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4, 5], formula: {seed: 383, low: -9, high: 9}}
    out: {view: padded-rows}
    expect:
      shape: [2, 3, 2, 2, 2]
      data: |
        63 -33 155 122 -41 54 -575 185
        -90 144 -310 212 247 -151 -89 392
        -294 218 35 -65 241 -116 117 273
        -6 88 264 -441 351 107 -461 -38
        123 -319 9 90 156 263 -12 330
        -25 327 -88 215 -102 -134 46 -259
  - id: conv_grad_weight/memory/finite-out-dense-3d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2, 2]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 774, low: -9, high: 9}}
      x: {shape: [2, 3, 3, 4, 5], formula: {seed: 775, low: -9, high: 9}}
    out: {fill: finite}
    expect:
      shape: [2, 3, 2, 2, 2]
      data: |
        -71 199 109 -31 113 -479 -95 81
        -80 -330 88 -154 -152 27 -361 -33
        330 757 215 -81 506 432 25 41
        -169 219 228 434 20 -199 -10 -192
        -5 21 156 -133 -114 -326 -120 177
        120 -25 404 466 -313 121 205 155
  - id: conv_grad_weight/memory/depthwise-stepped-3d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 1, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 4}
    inputs:
      dy: {shape: [1, 4, 2, 3, 9], view: stepped, formula: {seed: 273, low: -9, high: 9}}
      x: {shape: [1, 4, 2, 3, 9], view: stepped, formula: {seed: 274, low: -9, high: 9}}
    expect: {shape: [4, 1, 3, 3, 3], digest: c4312273d646b3d78d04e5715510d21f28990d03a6b616721169aac9ee6e9e28}
  - id: conv_grad_weight/memory/finite-out-with-gaps-2d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2], strides: [3, 3], pads: [0, 3, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 163, low: -9, high: 9}}
      x: {shape: [2, 3, 9, 9], formula: {seed: 164, low: -9, high: 9}}
    out: {fill: finite}
    expect:
      shape: [2, 3, 2, 2]
      data: |
        21 46 -102 -134 82 -33 153 -237 40 3 -253 -122
        142 -33 -141 104 102 286 -202 -36 -120 71 61 248
  - id: conv_grad_weight/memory/equal-extents-dy-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 840, low: -9, high: 9}}
      x: {shape: [3, 3, 3, 3, 3], formula: {seed: 841, low: -9, high: 9}}
    expect: {shape: [3, 3, 3, 3, 3], digest: eb4572f97e689d188b2c23a1d02afe6a65e245135db439411cf2cd6a173053ed}
  - id: conv_grad_weight/memory/equal-extents-x-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [3, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3, 3], formula: {seed: 503, low: -9, high: 9}}
      x: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 504, low: -9, high: 9}}
    expect:
      shape: [3, 3, 3, 3, 3]
      digest: "8ef8ddf46b971c781b1660d8c5faf1614a19e6188ec09d6c0f948aa36525f0c8"
  - id: conv_grad_weight/memory/dy-stepped-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 2, 3, 4], view: stepped, formula: {seed: 662, low: -9, high: 9}}
      x: {shape: [2, 6, 3, 4, 4], formula: {seed: 663, low: -9, high: 9}}
    expect: {shape: [4, 3, 2, 2, 2], digest: b30ae215daf8f64e58d7ec607f5163b8ba1d1390f338b0665335c88d6e457621}
  - id: conv_grad_weight/memory/x-channels-last-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 2, 3, 4], formula: {seed: 14, low: -9, high: 9}}
      x: {shape: [2, 6, 3, 4, 4], view: channels-last, formula: {seed: 15, low: -9, high: 9}}
    expect:
      shape: [4, 3, 2, 2, 2]
      digest: "588f295cc9fead84264187ba1d2e7ebae003c1e5f125a8c41d7aa6fe50da81b8"
  - id: conv_grad_weight/memory/x-offset-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [4, 3, 2, 2, 2], pads: [0, 0, 1, 0, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 2, 3, 4], formula: {seed: 544, low: -9, high: 9}}
      x: {shape: [2, 6, 3, 4, 4], view: offset, formula: {seed: 545, low: -9, high: 9}}
    expect: {shape: [4, 3, 2, 2, 2], digest: eb0b706198aa97f3281465ce1f64363ad01d6a6e7e95eb3cd146a866c4a742eb}
  - id: conv_grad_weight/memory/finite-out-with-gaps-3d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_grad_weight.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {w_shape: [2, 3, 2, 2, 2], strides: [3, 3, 3], pads: [0, 0, 3, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 352, low: -9, high: 9}}
      x: {shape: [2, 3, 6, 9, 9], formula: {seed: 353, low: -9, high: 9}}
    out: {fill: finite}
    expect:
      shape: [2, 3, 2, 2, 2]
      data: |
        353 -151 -133 -110 479 25 281 -21
        47 -1 -80 176 -164 45 -101 123
        260 -323 71 -126 -12 28 -551 -352
        -30 -99 -108 -61 163 -200 149 221
        37 25 51 -21 -238 21 -230 -105
        20 5 -52 288 165 225 -143 -26
