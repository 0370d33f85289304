# Written by `make cases`, from tools/cases.
format: 1
op: conv
cases:
  - id: conv/memory/length-1-1d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {strides: [2]}
    inputs:
      x: {shape: [1, 1, 2], data: -2 4}
      w: {shape: [1, 1, 2], data: -6 -5}
    expect: {shape: [1, 1, 1], data: "-8"}
  - id: conv/memory/length-1-2d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {strides: [2, 2]}
    inputs:
      x: {shape: [1, 1, 1, 2], data: 9 -3}
      w: {shape: [1, 1, 1, 2], data: -3 -7}
    expect: {shape: [1, 1, 1, 1], data: "-6"}
  - id: conv/memory/length-2-2d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {strides: [2, 2]}
    inputs:
      x: {shape: [1, 1, 1, 4], data: 8 -5 9 2}
      w: {shape: [1, 1, 1, 2], data: 1 -3}
    expect: {shape: [1, 1, 1, 2], data: 23 3}
  - id: conv/memory/length-3-2d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {strides: [2, 2]}
    inputs:
      x: {shape: [1, 1, 1, 6], data: 6 5 -1 6 -2 1}
      w: {shape: [1, 1, 1, 2], data: -7 8}
    expect: {shape: [1, 1, 1, 3], data: -2 55 22}
  - id: conv/memory/length-3-3d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {strides: [2, 2, 2]}
    inputs:
      x: {shape: [1, 1, 1, 1, 6], data: 6 3 -8 -1 -8 -4}
      w: {shape: [1, 1, 1, 1, 2], data: -9 -3}
    expect: {shape: [1, 1, 1, 1, 3], data: -63 75 84}
  - id: conv/memory/single-channel-w-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 1, 5], data: 6 -8 4 -6 8 -3 -7 -3 -7 -7}
      w: {shape: [2, 1, 2], view: channels-last, data: 6 -2 9 -2}
      bias: {shape: [2], data: -1 2}
    expect: {shape: [2, 2, 4], data: 51 -57 35 -53 72 -78 50 -68 -5 -37 -5 -29 -11 -55 -11 -47}
  - id: conv/memory/1x1-stepped-1d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 4, 2], view: stepped, data: 6 5 -1 6 -2 1 -2 -1 1 -8 7 -2 2 -5 -3 6}
      w: {shape: [3, 4, 1], view: stepped, data: -7 8 -9 7 -5 -1 -9 -9 4 1 -1 -6}
    expect: {shape: [2, 3, 2], data: -46 -3 7 -31 37 31 10 127 -3 33 27 -65}
  - id: conv/memory/single-tap-x-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 4, 2], view: channels-last, data: 3 -9 6 -8 5 8 6 9 8 2 -7 7 -8 -3 -8 3}
      w: {shape: [3, 4, 1], data: -8 9 -8 -9 -3 -7 8 3 -2 -9 5 7}
      bias: {shape: [3], data: 2 3 1}
    expect: {shape: [2, 3, 2], data: -62 -143 10 177 8 194 11 46 -60 -67 -48 -60}
  - id: conv/memory/x-transposed-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 0]}
    inputs:
      x:
        shape: [2, 3, 4]
        view: transposed
        data: |
          -6 -2 1 -1 -1 -6 8 2 5 -6 5 2 3 4 -1 -3 -7 3 -4 -6 -8 4 -9 2
      w: {shape: [2, 3, 2], data: -9 2 1 1 -1 -8 -5 7 9 4 -3 -4}
      bias: {shape: [2], data: -2 -1}
    expect: {shape: [2, 2, 4], data: -55 84 -14 -24 -67 -9 -8 44 61 -49 27 -16 24 -31 7 -58}
  - id: conv/memory/x-stepped-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 0]}
    inputs:
      x: {shape: [2, 3, 4], view: stepped, data: -7 -6 -7 -9 7 4 1 5 9 -3 -5 -7 8 -7 6 7 8 1 2 -9 -2 8 6 -3}
      w: {shape: [2, 3, 2], data: 4 -6 -5 -4 8 9 3 -1 3 4 -2 7}
      bias: {shape: [2], data: -1 2}
    expect: {shape: [2, 2, 4], data: 94 1 -76 -103 100 -15 -22 -26 -99 85 40 28 12 121 12 -50}
  - id: conv/memory/w-channels-last-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 0]}
    inputs:
      x: {shape: [2, 3, 4], data: -6 1 9 -6 -2 5 2 5 3 6 -7 6 8 8 -1 9 -3 2 -2 -7 -8 -5 1 8}
      w: {shape: [2, 3, 2], view: channels-last, data: -2 1 7 -2 2 9 -6 -5 -1 -5 7 3}
      bias: {shape: [2], data: 2 1}
    expect: {shape: [2, 2, 4], data: 27 51 -11 22 50 48 -44 -81 -56 -92 2 87 -48 -165 -66 30}
  - id: conv/memory/w-stepped-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 0]}
    inputs:
      x: {shape: [2, 3, 4], data: 1 -4 6 2 -3 8 -5 -5 -4 1 -8 -8 -3 8 7 -4 -8 -8 -6 -2 9 5 7 -5}
      w: {shape: [2, 3, 2], view: stepped, data: -5 9 9 2 7 -3 -3 6 4 -5 7 4}
      bias: {shape: [2], data: -2 1}
    expect: {shape: [2, 2, 4], data: 13 -85 165 -101 6 -102 81 -88 -72 45 -49 -67 59 149 80 -29}
  - id: conv/memory/w-offset-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 0]}
    inputs:
      x: {shape: [2, 3, 4], data: 4 4 -5 3 -3 -3 -3 7 -3 -3 -7 -5 1 -6 6 1 -7 6 7 2 -7 6 -8 9}
      w: {shape: [2, 3, 2], view: offset, data: -3 -4 -1 -6 -9 -9 -7 2 1 -6 8 -6}
      bias: {shape: [2], data: -2 1}
    expect: {shape: [2, 2, 4], data: 27 45 117 70 45 -10 -4 -29 99 -1 -38 -52 87 -153 115 -162}
  - id: conv/memory/bias-stepped-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 0]}
    inputs:
      x: {shape: [2, 3, 4], data: -8 -6 7 -8 -4 7 9 -5 8 -9 -1 -8 6 -9 6 6 4 7 9 -1 7 -5 -2 -9}
      w: {shape: [2, 3, 2], data: -3 -6 4 1 -7 5 -1 6 -3 -2 -8 5}
      bias: {shape: [2], view: stepped, data: -2 1}
    expect: {shape: [2, 2, 4], data: 82 -52 69 23 1 -138 77 -103 1 -17 51 -52 64 -166 37 -23}
  - id: conv/memory/bias-offset-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 0]}
    inputs:
      x: {shape: [2, 3, 4], data: -9 -9 1 9 -3 8 4 2 2 -5 -5 -7 7 7 2 -3 -8 3 -2 2 -4 1 -8 -7}
      w: {shape: [2, 3, 2], data: -4 -1 2 7 5 4 8 -5 4 1 5 9}
      bias: {shape: [2], view: offset, data: 2 -1}
    expect: {shape: [2, 2, 4], data: -2 87 36 -42 59 -67 -112 -108 -77 -44 -63 -61 -80 -20 -12 -79}
  - id: conv/memory/all-offset-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {pads: [1, 0]}
    inputs:
      x: {shape: [2, 3, 4], view: offset, data: -7 -1 -5 1 7 2 -4 8 -1 -2 3 6 5 8 1 2 3 8 -2 8 -4 7 -6 7}
      w: {shape: [2, 3, 2], view: offset, data: 2 -7 -5 6 -7 8 2 2 -7 1 -2 -2}
      bias: {shape: [2], view: stepped, data: -2 -1}
    expect: {shape: [2, 2, 4], data: 81 -41 35 76 -6 -58 -33 9 -51 69 -142 142 20 6 -43 25}
  - id: conv/memory/out-transposed-1d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 5], formula: {seed: 598, low: -9, high: 9}}
      w: {shape: [2, 3, 2], data: -6 8 9 8 3 -5 -2 -4 6 -3 1 5}
      bias: {shape: [2], data: 1 -2}
    out: {view: transposed}
    expect: {shape: [2, 2, 4], data: 132 91 63 116 -51 -8 38 -76 4 -109 -35 18 -51 -77 -64 -11}
  - id: conv/memory/out-stepped-1d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 5], formula: {seed: 791, low: -9, high: 9}}
      w: {shape: [2, 3, 2], data: -7 -6 -7 4 8 6 -1 8 4 7 -8 -6}
      bias: {shape: [2], data: -1 2}
    out: {view: stepped}
    expect: {shape: [2, 2, 4], data: 52 6 32 90 -11 19 -103 6 22 -78 -12 69 90 56 -111 30}
  - id: conv/memory/finite-out-dense-1d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 5], formula: {seed: 208, low: -9, high: 9}}
      w: {shape: [2, 3, 2], data: -8 -5 -7 -8 -4 -2 -7 9 -8 5 4 7}
      bias: {shape: [2], data: 1 -2}
    out: {fill: finite}
    expect: {shape: [2, 2, 4], data: -29 -72 90 -59 139 -180 -3 122 5 -51 -36 -79 28 -74 -13 27}
  - id: conv/memory/single-cell-x-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1]}
    inputs:
      x: {shape: [2, 4, 1], view: channels-last, data: 8 -4 2 7 6 -1 -5 -6}
      w: {shape: [4, 4, 3], formula: {seed: 475, low: -9, high: 9}}
      bias: {shape: [4], data: 1 2 4 3}
    expect: {shape: [2, 4, 1], data: 56 -61 28 7 11 -45 -54 24}
  - id: conv/memory/single-cell-w-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1]}
    inputs:
      x: {shape: [2, 4, 1], data: 8 -7 5 -1 1 4 -1 -5}
      w: {shape: [4, 4, 3], view: channels-last, formula: {seed: 264, low: -9, high: 9}}
      bias: {shape: [4], data: -2 -4 1 -3}
    expect: {shape: [2, 4, 1], data: -155 -62 -11 114 13 44 -7 -16}
  - id: conv/memory/finite-out-with-gaps-1d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {strides: [3], pads: [3, 0]}
    inputs:
      x: {shape: [2, 3, 9], formula: {seed: 458, low: -9, high: 9}}
      w: {shape: [2, 3, 2], data: -7 6 9 4 9 -6 -3 -8 8 -4 3 -6}
    out: {fill: finite}
    expect: {shape: [2, 2, 4], data: 0 36 -41 0 0 -35 -3 -56 0 140 -266 -11 0 127 -142 3}
  - id: conv/memory/equal-extents-x-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1]}
    inputs:
      x: {shape: [3, 3, 3], view: channels-last, formula: {seed: 819, low: -9, high: 9}}
      w: {shape: [3, 3, 3], formula: {seed: 820, low: -9, high: 9}}
      bias: {shape: [3], data: -3 1 2}
    expect:
      shape: [3, 3, 3]
      data: |
        -100 -132 17 -47 163 -15 70 15 -60
        79 -105 -36 65 -31 -86 151 -122 42
        -64 -173 -65 -65 112 -9 -8 -81 19
  - id: conv/memory/equal-extents-w-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1]}
    inputs:
      x: {shape: [3, 3, 3], formula: {seed: 330, low: -9, high: 9}}
      w: {shape: [3, 3, 3], view: channels-last, formula: {seed: 331, low: -9, high: 9}}
      bias: {shape: [3], data: 3 -2 -1}
    expect:
      shape: [3, 3, 3]
      data: |
        18 34 -8 -158 107 -107 61 114 -94
        28 46 -135 -10 -9 58 -22 -16 -7
        -35 139 -62 -28 -17 -130 36 -16 88
  - id: conv/memory/depthwise-offset-1d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1], groups: 4}
    inputs:
      x: {shape: [1, 4, 9], view: offset, formula: {seed: 656, low: -9, high: 9}}
      w: {shape: [4, 1, 3], view: offset, data: 3 1 4 7 7 -6 -6 -2 3 1 -9 9}
    expect:
      shape: [1, 4, 9]
      data: |
        -9 3 -12 24 15 31 7 -5 -9
        97 -49 35 12 -21 -117 -10 121 -7
        22 7 -23 33 -4 7 52 19 22
        -9 136 -108 97 -40 33 -25 -31 20
  - id: conv/memory/1x1-stepped-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 4, 3, 2], view: stepped, formula: {seed: 232, low: -9, high: 9}}
      w: {shape: [3, 4, 1, 1], view: stepped, data: -5 1 -5 -7 -2 -6 -4 8 -1 -3 4 7}
    expect:
      shape: [2, 3, 3, 2]
      data: |
        -92 -34 3 30 -51 -81 -8 -86 32 -108 96 98 38 -19 43 -54 84 130
        53 45 62 -35 95 -30 -128 -44 -96 120 -74 52 -37 -4 -87 24 -64 14
  - id: conv/memory/1x1-offset-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 4, 3, 2], view: offset, formula: {seed: 546, low: -9, high: 9}}
      w: {shape: [3, 4, 1, 1], view: offset, data: -6 -9 -6 -3 1 -3 2 1 3 -8 -4 1}
    expect:
      shape: [2, 3, 3, 2]
      data: |
        48 18 -57 -144 30 -93 -20 -34 -25 5 -30 11 -40 -15 -15 -47 7 -25
        156 -57 -54 -30 -39 -42 -10 7 22 -25 -27 -13 56 -62 30 -68 -71 8
  - id: conv/memory/single-channel-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 1, 4, 5], view: channels-last, formula: {seed: 706, low: -9, high: 9}}
      w: {shape: [2, 1, 2, 2], data: 2 6 9 4 -4 -2 4 7}
      bias: {shape: [2], data: -1 -2}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        -88 -58 -108 -35 34 -46 -39 84 73 -8 11 54
        -71 -5 -4 3 57 -24 51 107 17 8 -15 -59
        -35 -79 18 54 12 -44 -74 -64 -19 -33 -102 -52
        30 -15 15 -57 19 -35 -49 -52 -8 -15 -15 40
  - id: conv/memory/single-channel-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 1, 4, 5], formula: {seed: 710, low: -9, high: 9}}
      w: {shape: [2, 1, 2, 2], view: channels-last, data: -9 4 5 5 -5 5 3 -7}
      bias: {shape: [2], data: -2 -1}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        -76 -70 -37 -53 9 1 27 70 -9 45 33 -35
        13 -9 0 -63 34 4 -27 -23 -54 33 0 79
        -37 40 -143 -90 66 39 73 64 -116 13 -52 -13
        21 124 11 -67 58 -60 10 68 -37 72 -76 15
  - id: conv/memory/single-channel-x-and-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 1, 4, 5], view: channels-last, formula: {seed: 230, low: -9, high: 9}}
      w: {shape: [2, 1, 2, 2], view: channels-last, data: 2 -3 8 -8 -9 2 -6 7}
      bias: {shape: [2], data: -2 -1}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        -2 90 37 -128 -5 -56 70 -9 -4 -20 101 -96
        -8 -43 -7 135 -42 -6 -24 59 32 48 -127 87
        -127 151 -26 0 -143 66 73 -79 102 -92 95 -68
        47 -188 49 -26 146 -116 -18 100 -37 24 -93 99
  - id: conv/memory/single-tap-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 4, 3, 2], view: channels-last, formula: {seed: 303, low: -9, high: 9}}
      w: {shape: [3, 4, 1, 1], data: 4 8 1 -3 -8 8 -2 -6 -2 6 8 2}
      bias: {shape: [3], data: -3 -2 1}
    expect:
      shape: [2, 3, 3, 2]
      data: |
        -34 76 5 13 -20 -24 -48 -28 -78 62 104 -152 39 27 37 5 -81 7
        -14 -31 40 59 66 45 -4 30 -52 -30 100 22 61 -79 -45 9 121 9
  - id: conv/memory/single-tap-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 4, 3, 2], formula: {seed: 250, low: -9, high: 9}}
      w: {shape: [3, 4, 1, 1], view: channels-last, data: 6 -4 -3 4 -3 9 4 3 -3 -3 3 8}
      bias: {shape: [3], data: -3 1 -2}
    expect:
      shape: [2, 3, 3, 2]
      data: |
        74 -4 -29 -33 18 -38 -52 -17 -94 31 48 -51 62 -140 -27 -73 32 -6
        -16 -22 6 -42 -7 55 -59 -24 -48 29 -30 -107 -27 -60 43 -26 -92 -35
  - id: conv/memory/single-tap-x-and-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 4, 3, 2], view: channels-last, formula: {seed: 153, low: -9, high: 9}}
      w: {shape: [3, 4, 1, 1], view: channels-last, data: 6 8 5 1 -2 2 9 6 -5 -5 -8 -4}
      bias: {shape: [3], data: -1 -3 2}
    expect:
      shape: [2, 3, 3, 2]
      data: |
        46 3 -79 -38 -17 -93 -26 19 -50 -147 -5 37 -8 -30 91 87 -5 45
        93 -79 -33 -72 8 -30 125 -23 7 -102 78 -74 -124 57 26 99 -66 40
  - id: conv/memory/x-channels-last-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 0], groups: 2}
    inputs:
      x: {shape: [2, 6, 4], view: channels-last, formula: {seed: 103, low: -9, high: 9}}
      w: {shape: [4, 3, 2], data: 3 9 4 7 -8 9 2 5 5 -5 3 -3 -2 5 -3 -8 -7 5 4 9 5 -4 -1 -9}
      bias: {shape: [4], data: 4 3 -2 1}
    expect:
      shape: [2, 4, 4]
      data: |
        -43 136 61 79 64 -6 49 -24 120 -11 -69 71 109 118 38 0
        32 36 147 37 -57 47 71 22 -68 -28 -59 -92 99 153 8 -145
  - id: conv/memory/x-offset-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 0], groups: 2}
    inputs:
      x: {shape: [2, 6, 4], view: offset, formula: {seed: 299, low: -9, high: 9}}
      w: {shape: [4, 3, 2], data: -5 7 -5 -8 -5 5 2 -3 1 -2 -9 4 -1 9 -2 2 4 -9 2 -2 -7 -5 -7 3}
      bias: {shape: [4], data: -1 4 -3 2}
    expect:
      shape: [2, 4, 4]
      data: |
        55 -41 48 -10 61 -63 -2 5 -126 -33 56 27 47 -12 -25 56
        51 -54 -148 70 15 37 -65 13 -84 -70 -9 -199 -13 -114 -91 57
  - id: conv/memory/w-transposed-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 0], groups: 2}
    inputs:
      x: {shape: [2, 6, 4], formula: {seed: 708, low: -9, high: 9}}
      w:
        shape: [4, 3, 2]
        view: transposed
        data: |
          -4 -8 -9 -5 -6 4 9 8 9 -3 8 2 -6 -1 -4 -1 9 -3 8 -4 -4 2 6 4
      bias: {shape: [4], data: 1 2 -4 -3}
    expect:
      shape: [2, 4, 4]
      data: |
        -5 -33 63 70 -26 54 46 -38 -9 51 -79 91 31 -63 33 35
        -37 -91 -127 -120 40 155 102 81 25 -91 22 -32 -37 -59 19 -115
  - id: conv/memory/single-cell-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1, 1, 1]}
    inputs:
      x: {shape: [2, 4, 1, 1], view: channels-last, data: -7 1 -1 7 3 3 -5 7}
      w: {shape: [4, 4, 3, 3], formula: {seed: 555, low: -9, high: 9}}
      bias: {shape: [4], data: 1 -3 2 -4}
    expect: {shape: [2, 4, 1, 1], data: 16 -49 -3 12 -6 11 -23 42}
  - id: conv/memory/single-cell-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1, 1, 1]}
    inputs:
      x: {shape: [2, 4, 1, 1], data: -5 -1 -3 -4 -9 5 7 5}
      w: {shape: [4, 4, 3, 3], view: channels-last, formula: {seed: 521, low: -9, high: 9}}
      bias: {shape: [4], data: -2 -1 -4 -3}
    expect: {shape: [2, 4, 1, 1], data: 73 69 -12 -39 -5 -99 -141 26}
  - id: conv/memory/single-cell-x-and-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1, 1, 1]}
    inputs:
      x: {shape: [2, 4, 1, 1], view: channels-last, data: 4 -1 7 -8 -2 -3 7 -5}
      w: {shape: [4, 4, 3, 3], view: channels-last, formula: {seed: 595, low: -9, high: 9}}
      bias: {shape: [4], data: 3 2 4 1}
    expect: {shape: [2, 4, 1, 1], data: 116 6 -51 41 78 62 -24 6}
  - id: conv/memory/x-channels-last-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 1, 0, 0]}
    inputs:
      x: {shape: [2, 3, 4, 4], view: channels-last, formula: {seed: 185, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: 7 2 -3 1 -2 -7 1 -2 -4 -6 -9 -2 -8 7 -3 -5 -3 -4 -2 -5 -8 5 7 8}
      bias: {shape: [2], data: 1 -2}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        55 157 16 7 -53 79 0 159 -52 -80 7 75
        -62 50 -165 -166 -105 74 -41 -21 -40 -5 -90 -6
        -40 -19 79 111 -22 44 1 -153 -27 -80 -153 -15
        -179 42 -202 39 -210 43 -12 -32 69 127 88 -107
  - id: conv/memory/x-stepped-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 1, 0, 0]}
    inputs:
      x: {shape: [2, 3, 4, 4], view: stepped, formula: {seed: 164, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: -3 -9 7 8 -1 4 -8 9 8 -7 3 -9 2 -4 -2 5 5 -5 3 8 -1 -7 8 -1}
      bias: {shape: [2], data: -2 -1}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        77 -215 44 306 109 -27 -202 -1 301 100 -175 53
        3 -187 108 120 90 47 -177 1 159 80 -29 -58
        197 31 -52 -15 -94 -8 143 -264 -38 57 209 -43
        150 -138 -121 -86 -9 33 187 -20 14 9 78 15
  - id: conv/memory/x-offset-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 1, 0, 0]}
    inputs:
      x: {shape: [2, 3, 4, 4], view: offset, formula: {seed: 786, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: -2 -1 3 -7 2 -9 -2 9 -4 2 1 8 -4 1 1 -3 -1 2 8 -6 5 -5 2 4}
      bias: {shape: [2], data: 1 -2}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        37 -61 -52 104 44 -36 -122 -14 37 -35 175 -24
        32 106 -113 -4 35 -77 115 -253 -43 176 -144 100
        -207 -39 40 -84 -96 135 -107 5 -59 34 9 -57
        -25 -38 -15 69 -12 -103 39 -17 80 -89 1 -18
  - id: conv/memory/w-transposed-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 1, 0, 0]}
    inputs:
      x: {shape: [2, 3, 4, 4], formula: {seed: 535, low: -9, high: 9}}
      w:
        shape: [2, 3, 2, 2]
        view: transposed
        data: |
          -4 -3 -6 1 8 -6 -6 1 -2 3 8 -7 -7 -2 -3 3 -6 6 -5 6 9 8 -7 -4
      bias: {shape: [2], data: 1 -2}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        -117 150 -16 -22 121 -84 -124 127 -8 -88 -131 89
        29 -85 -65 -66 52 321 41 -160 -113 -118 -79 -133
        31 33 85 81 77 13 18 4 60 -54 -6 -132
        -30 219 110 -67 -41 120 78 -30 30 -52 -53 190
  - id: conv/memory/w-channels-last-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 1, 0, 0]}
    inputs:
      x: {shape: [2, 3, 4, 4], formula: {seed: 269, low: -9, high: 9}}
      w:
        shape: [2, 3, 2, 2]
        view: channels-last
        data: |
          -6 -7 2 -8 -4 -1 -8 -3 9 5 8 1 7 -3 4 -6 -8 -8 7 1 -3 6 8 8
      bias: {shape: [2], data: 1 -2}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        -81 -30 -74 -117 3 -37 63 -41 106 187 -18 -58
        -16 27 138 241 5 0 -169 -87 89 60 71 59
        -60 35 79 -89 -35 143 -57 -23 17 -20 -122 -95
        36 182 152 -75 30 81 -139 82 10 -11 -156 12
  - id: conv/memory/w-padded-rows-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 1, 0, 0]}
    inputs:
      x: {shape: [2, 3, 4, 4], formula: {seed: 303, low: -9, high: 9}}
      w:
        shape: [2, 3, 2, 2]
        view: padded-rows
        data: |
          4 8 1 -3 -8 8 -2 -6 -2 6 8 2 8 -9 -7 8 -6 2 1 -9 -4 7 9 -9
      bias: {shape: [2], data: -2 -1}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        -54 218 101 -45 30 35 -138 120 16 -20 133 -91
        -105 252 -6 105 20 -5 -120 -46 167 -251 267 -180
        -29 -75 -132 34 -28 210 99 -42 38 -121 69 -61
        75 57 -83 78 -193 127 -163 63 -2 -183 359 -237
  - id: conv/memory/w-offset-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 1, 0, 0]}
    inputs:
      x: {shape: [2, 3, 4, 4], formula: {seed: 594, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], view: offset, data: -6 -6 3 5 2 -7 -1 3 -4 7 -2 7 4 1 -1 -9 6 5 -9 8 5 -5 6 -6}
      bias: {shape: [2], data: 2 1}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        -14 40 -26 -30 -78 19 -30 92 70 65 95 -76
        67 -34 -14 34 29 254 -149 124 -57 -186 131 -67
        -3 104 -7 -126 82 -110 119 -84 71 -19 66 -32
        32 151 -209 176 -75 236 -149 262 -59 -88 -14 -90
  - id: conv/memory/bias-stepped-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 1, 0, 0]}
    inputs:
      x: {shape: [2, 3, 4, 4], formula: {seed: 590, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: 8 5 3 -3 5 -3 9 7 7 8 -3 -4 2 5 -4 5 -9 7 6 -3 9 5 -6 -1}
      bias: {shape: [2], view: stepped, data: -1 2}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        3 -1 -29 -113 81 38 82 77 -174 -102 -92 -158
        39 87 85 37 -70 27 57 59 14 -199 -105 -121
        -2 151 46 90 85 -146 -170 -90 42 -34 35 -70
        98 -140 189 135 0 157 -95 -106 -152 65 55 -43
  - id: conv/memory/all-transposed-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {pads: [0, 1, 0, 0]}
    inputs:
      x: {shape: [2, 3, 4, 4], view: transposed, formula: {seed: 581, low: -5, high: 5}}
      w:
        shape: [2, 3, 2, 2]
        view: transposed
        data: |
          4 5 -1 2 3 -5 -4 -4 1 4 4 2 -1 2 5 -1 5 3 4 -3 -3 4 -3 4
      bias: {shape: [2], view: stepped, data: -1 2}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        -31 -16 -24 -37 -17 -25 -8 10 -12 -21 40 -51 39 -30 -1 4 42 -39 81 28 -2 26 -22 -12
        -20 16 60 40 -26 5 -5 34 7 -14 -20 37 -12 56 -22 -2 17 -29 33 -3 17 -8 36 -11
  - id: conv/memory/1x1-offset-3d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 4, 2, 3, 2], view: offset, formula: {seed: 849, low: -9, high: 9}}
      w: {shape: [3, 4, 1, 1, 1], view: offset, data: -7 -9 -9 -3 -9 1 -1 8 7 -8 4 2}
    expect:
      shape: [2, 3, 2, 3, 2]
      digest: "945eee5727acb93e7eedeb5744928e30fe2bf5b3ea4c7883f368bcb37d78a1df"
  - id: conv/memory/single-tap-w-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 4, 2, 3, 2], formula: {seed: 700, low: -9, high: 9}}
      w: {shape: [3, 4, 1, 1, 1], view: channels-last, data: -7 -2 2 1 8 3 9 -4 -4 5 5 3}
      bias: {shape: [3], data: -1 3 -2}
    expect:
      shape: [2, 3, 2, 3, 2]
      digest: "10a536a2cd6be8c68c1162c789ee037bb8674fcf6a62d38854c43a5e8ccdaeee"
  - id: conv/memory/out-transposed-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4, 5], formula: {seed: 111, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: 4 1 -5 5 8 -9 -9 -2 5 -3 -2 -9 -1 -8 -5 -3 -2 9 -5 7 1 3 9 9}
      bias: {shape: [2], data: -2 1}
    out: {view: transposed}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        -187 33 -60 0 202 -93 122 -94 110 160 -217 -111
        91 83 2 -56 -251 -167 -24 17 -1 -270 -16 121
        94 95 -2 38 -40 -114 -110 57 -11 35 -10 -169
        98 -58 -157 -94 181 -60 110 24 -44 -149 2 190
  - id: conv/memory/out-channels-last-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4, 5], formula: {seed: 446, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: -5 2 -9 6 -8 9 8 -7 -7 9 -1 9 7 9 -4 -8 -6 5 2 -6 7 3 6 -5}
      bias: {shape: [2], data: -2 -1}
    out: {view: channels-last}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        -14 -13 91 -14 -250 203 -244 43 127 -124 -156 165
        46 -145 -4 239 -66 106 36 -31 -43 -98 -188 -137
        -103 -76 38 29 -59 167 -80 201 166 -150 -84 -27
        71 -40 50 -181 -156 50 -144 -80 -197 -181 -29 72
  - id: conv/memory/out-stepped-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4, 5], formula: {seed: 474, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: -2 3 -6 7 1 -3 9 -7 -1 4 7 -3 -5 -4 -4 -5 6 -9 9 7 7 -8 -3 -3}
      bias: {shape: [2], data: 1 2}
    out: {view: stepped}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        -82 18 107 26 2 -25 75 -83 -94 -82 90 0
        47 170 -191 93 -42 211 85 -55 18 61 78 -174
        119 18 -163 38 70 91 -230 46 -91 -69 27 -89
        -78 -115 70 -95 255 68 -25 111 130 141 -6 119
  - id: conv/memory/out-padded-rows-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4, 5], formula: {seed: 273, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: 2 5 3 -6 4 1 -3 2 -2 -5 7 -8 7 -3 6 7 3 -7 -8 1 -9 -7 8 9}
      bias: {shape: [2], data: -1 2}
    out: {view: padded-rows}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        83 55 -92 104 71 136 74 31 16 -120 -24 35
        120 163 -87 -149 90 -117 145 59 -157 -98 -2 -101
        112 -50 -169 -88 -107 137 -9 120 70 16 -110 78
        89 -93 -203 84 75 122 -108 -164 -19 91 74 133
  - id: conv/memory/out-offset-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 4, 5], formula: {seed: 876, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: 1 1 6 2 -7 1 -3 -2 5 1 -2 7 -9 8 -9 3 -2 4 -1 -7 7 -2 -8 4}
      bias: {shape: [2], data: 1 2}
    out: {view: offset}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        -136 -93 25 -52 75 -34 41 -28 194 -33 -50 -22
        69 -84 -90 90 146 -244 -138 146 9 39 -37 114
        64 -162 -26 18 60 -68 35 -107 -131 55 -170 -14
        -107 46 181 -126 -10 -134 32 -255 91 209 -265 318
  - id: conv/memory/finite-out-dense-2d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv.window]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    inputs:
      x: {shape: [2, 3, 4, 5], formula: {seed: 155, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: -1 6 -6 5 3 -6 -6 -7 -6 1 5 -7 -9 8 9 4 -8 7 3 -6 -4 5 3 3}
      bias: {shape: [2], data: -2 -1}
    out: {fill: finite}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        118 129 -229 -92 -192 -26 97 65 -77 -83 58 232
        -241 111 113 -95 -63 10 68 118 -112 12 -66 -92
        -15 -30 -139 50 -78 -5 -110 -30 120 40 -239 130
        -119 -68 137 -33 -45 79 -65 -36 -251 3 48 -129
  - id: conv/memory/single-channel-x-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 1, 3, 4, 5], view: channels-last, formula: {seed: 381, low: -9, high: 9}}
      w: {shape: [2, 1, 2, 2, 2], data: 5 -9 6 6 8 -4 1 -4 -8 -5 6 5 -7 5 2 1}
      bias: {shape: [2], data: 2 -1}
    expect:
      shape: [2, 2, 2, 3, 4]
      digest: "1b012470b6418f8cfb3107df2021b5331a57827fea9fe97308b96d46e140d426"
  - id: conv/memory/equal-extents-x-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1, 1, 1]}
    inputs:
      x: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 543, low: -9, high: 9}}
      w: {shape: [3, 3, 3, 3], formula: {seed: 544, low: -9, high: 9}}
      bias: {shape: [3], data: 2 -1 3}
    expect: {shape: [3, 3, 3, 3], digest: "6b2643d97b71955ab33a2ad236a9de18e206f90ca0098e40db830229699651ae"}
  - id: conv/memory/equal-extents-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1, 1, 1]}
    inputs:
      x: {shape: [3, 3, 3, 3], formula: {seed: 199, low: -9, high: 9}}
      w: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 200, low: -9, high: 9}}
      bias: {shape: [3], data: 2 -3 1}
    expect: {shape: [3, 3, 3, 3], digest: "47b97f64108b65ab0389eb5c3ebef61f3f114c274dd700c1a2b8902c6e2e66a4"}
  - id: conv/memory/equal-extents-x-and-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1, 1, 1]}
    inputs:
      x: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 679, low: -9, high: 9}}
      w: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 680, low: -9, high: 9}}
      bias: {shape: [3], data: -3 -1 2}
    expect: {shape: [3, 3, 3, 3], digest: "5bc13e5cb4fde3bb6aabf4bd89e6eec1796f68f37704e072e46507f8a7692936"}
  - id: conv/memory/depthwise-stepped-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1, 1, 1], groups: 4}
    inputs:
      x: {shape: [1, 4, 3, 9], view: stepped, formula: {seed: 7, low: -9, high: 9}}
      w: {shape: [4, 1, 3, 3], view: stepped, formula: {seed: 8, low: -9, high: 9}}
    expect: {shape: [1, 4, 3, 9], digest: "67ad3aa6b96decc654d71dffa9902a126a1a4bb349bcdf7a48ec2f22fa872fd4"}
  - id: conv/memory/depthwise-offset-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1, 1, 1], groups: 4}
    inputs:
      x: {shape: [1, 4, 3, 9], view: offset, formula: {seed: 852, low: -9, high: 9}}
      w: {shape: [4, 1, 3, 3], view: offset, formula: {seed: 853, low: -9, high: 9}}
    expect: {shape: [1, 4, 3, 9], digest: "0ce155f0fbaf7da939075743c87c782eefdcfa7435e357eff16d0cba6319d206"}
  - id: conv/memory/x-transposed-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 1, 0, 0], groups: 2}
    inputs:
      x: {shape: [2, 6, 4, 4], view: transposed, formula: {seed: 508, low: -9, high: 9}}
      w: {shape: [4, 3, 2, 2], formula: {seed: 509, low: -9, high: 9}}
      bias: {shape: [4], data: 1 4 3 -2}
    expect: {shape: [2, 4, 3, 4], digest: bfd7306a00b45ba0cbff52b3a17cd91357fa72a268874079d2dd3557038fd50b}
  - id: conv/memory/x-padded-rows-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 1, 0, 0], groups: 2}
    inputs:
      x: {shape: [2, 6, 4, 4], view: padded-rows, formula: {seed: 872, low: -9, high: 9}}
      w: {shape: [4, 3, 2, 2], formula: {seed: 873, low: -9, high: 9}}
      bias: {shape: [4], data: -3 -1 -2 4}
    expect: {shape: [2, 4, 3, 4], digest: ba7b1bc39a08929ab5b5106ce9174469e403eb734bf1f6004bf078e80eb9c90f}
  - id: conv/memory/w-stepped-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 1, 0, 0], groups: 2}
    inputs:
      x: {shape: [2, 6, 4, 4], formula: {seed: 472, low: -9, high: 9}}
      w: {shape: [4, 3, 2, 2], view: stepped, formula: {seed: 473, low: -9, high: 9}}
      bias: {shape: [4], data: -4 -2 -3 1}
    expect: {shape: [2, 4, 3, 4], digest: cd8036ab468adea037aa2185a6473a92b4d034b8ab56713e71f688b356b0833c}
  - id: conv/memory/bias-offset-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 1, 0, 0], groups: 2}
    inputs:
      x: {shape: [2, 6, 4, 4], formula: {seed: 734, low: -9, high: 9}}
      w: {shape: [4, 3, 2, 2], formula: {seed: 735, low: -9, high: 9}}
      bias: {shape: [4], view: offset, data: 1 3 2 4}
    expect: {shape: [2, 4, 3, 4], digest: "73c007cfa173f1addadbf2843a4aa419be16ff1fa1ee8fa94968c73a15b7fa32"}
  - id: conv/memory/x-transposed-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      x: {shape: [2, 3, 3, 4, 4], view: transposed, formula: {seed: 228, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], formula: {seed: 229, low: -9, high: 9}}
      bias: {shape: [2], data: 1 -2}
    expect:
      shape: [2, 2, 2, 3, 4]
      digest: "9137ca5257327ce67765e62f8c8adfa710adbefb0fbfbd9bd1c954ca3502c485"
  - id: conv/memory/x-channels-last-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      x: {shape: [2, 3, 3, 4, 4], view: channels-last, formula: {seed: 806, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], formula: {seed: 807, low: -9, high: 9}}
      bias: {shape: [2], data: -2 1}
    expect:
      shape: [2, 2, 2, 3, 4]
      digest: "7c16df24c9bcbbea362192bfcd5383db70ae17bb5a1b79c6344a1042d4b638a6"
  - id: conv/memory/x-offset-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      x: {shape: [2, 3, 3, 4, 4], view: offset, formula: {seed: 477, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], formula: {seed: 478, low: -9, high: 9}}
      bias: {shape: [2], data: 2 -1}
    expect:
      shape: [2, 2, 2, 3, 4]
      digest: "5424658ba14665e8833f225582c4afee918e90eeb7f2c3b502d3475e50470ddd"
  - id: conv/memory/w-transposed-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      x: {shape: [2, 3, 3, 4, 4], formula: {seed: 734, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], view: transposed, formula: {seed: 735, low: -9, high: 9}}
      bias: {shape: [2], data: 1 2}
    expect:
      shape: [2, 2, 2, 3, 4]
      digest: "1bb499f6af4464aa44a4718c6a9476faa9efc04153f26b9fa2227a6c80506059"
  - id: conv/memory/w-stepped-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      x: {shape: [2, 3, 3, 4, 4], formula: {seed: 81, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], view: stepped, formula: {seed: 82, low: -9, high: 9}}
      bias: {shape: [2], data: 2 1}
    expect: {shape: [2, 2, 2, 3, 4], digest: d670ca99f34ec31040508ee1a39a0ee57efbd06cfe6908c5ac7c0736298cd5fd}
  - id: conv/memory/bias-offset-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      x: {shape: [2, 3, 3, 4, 4], formula: {seed: 865, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], formula: {seed: 866, low: -9, high: 9}}
      bias: {shape: [2], view: offset, data: 2 1}
    expect:
      shape: [2, 2, 2, 3, 4]
      digest: "03a567a3c638924ab584e4769c8437ee06dc5bb786ab4d7bf1f1cc5c014aa6d9"
  - id: conv/memory/all-stepped-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      x: {shape: [2, 3, 3, 4, 4], view: stepped, formula: {seed: 344, low: -5, high: 5}}
      w: {shape: [2, 3, 2, 2, 2], view: stepped, formula: {seed: 345, low: -5, high: 5}}
      bias: {shape: [2], view: stepped, data: 2 1}
    expect: {shape: [2, 2, 2, 3, 4], digest: cac729700228b1b774ed465bb09d9bc1d7bcba6669c002fb29b39df74c8871ec}
  - id: conv/memory/single-cell-x-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      x: {shape: [2, 4, 1, 1, 1], view: channels-last, data: 3 1 8 -8 -7 -6 7 1}
      w: {shape: [4, 4, 3, 3, 3], formula: {seed: 700, low: -9, high: 9}}
      bias: {shape: [4], data: -4 -3 1 2}
    expect: {shape: [2, 4, 1, 1, 1], data: 2 34 111 -123 66 -31 -1 -9}
  - id: conv/memory/single-cell-w-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      x: {shape: [2, 4, 1, 1, 1], data: -2 -6 1 -3 -5 -7 -8 1}
      w: {shape: [4, 4, 3, 3, 3], view: channels-last, formula: {seed: 526, low: -9, high: 9}}
      bias: {shape: [4], data: -3 2 -1 -4}
    expect: {shape: [2, 4, 1, 1, 1], data: 48 10 -10 -12 143 -32 60 -8}
  - id: conv/memory/out-channels-last-3d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 3, 4, 5], formula: {seed: 401, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], formula: {seed: 402, low: -9, high: 9}}
      bias: {shape: [2], data: 1 -2}
    out: {view: channels-last}
    expect:
      shape: [2, 2, 2, 3, 4]
      digest: "4161909b56d8457e956210c6b0cc91a2ba60ea270efbaafcef9eb376ddd12761"
  - id: conv/memory/out-padded-rows-3d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 3, 4, 5], formula: {seed: 488, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], formula: {seed: 489, low: -9, high: 9}}
      bias: {shape: [2], data: 1 -2}
    out: {view: padded-rows}
    expect: {shape: [2, 2, 2, 3, 4], digest: f8849c58df20807e648674863ff28c76fc7e8dfab8e0e48c69cf0fe4032cc958}
  - id: conv/memory/finite-out-dense-3d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv.window]
    tags: [memory]
    dtypes: [float32]
    inputs:
      x: {shape: [2, 3, 3, 4, 5], formula: {seed: 813, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], formula: {seed: 814, low: -9, high: 9}}
      bias: {shape: [2], data: 1 2}
    out: {fill: finite}
    expect:
      shape: [2, 2, 2, 3, 4]
      digest: "4ed0bb46736dfdb4f3cab69c08325578f3669ae339d35c913c71ac0bb77502d0"
  - id: conv/memory/depthwise-stepped-3d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1, 1, 1, 1, 1], groups: 4}
    inputs:
      x: {shape: [1, 4, 2, 3, 9], view: stepped, formula: {seed: 277, low: -9, high: 9}}
      w: {shape: [4, 1, 3, 3, 3], view: stepped, formula: {seed: 278, low: -9, high: 9}}
    expect: {shape: [1, 4, 2, 3, 9], digest: dc82ddfc9c6d470a8c4d2e03864f416bb279673cec53a9906bb5eee490e1b176}
  - id: conv/memory/finite-out-with-gaps-2d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {strides: [3, 3], pads: [0, 3, 0, 0]}
    inputs:
      x: {shape: [2, 3, 9, 9], formula: {seed: 422, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: -7 4 -9 -4 7 5 1 -5 7 -8 5 9 2 2 7 8 -6 -1 2 2 7 -4 7 -9}
    out: {fill: finite}
    expect:
      shape: [2, 2, 3, 4]
      data: |
        0 -36 -88 -69 0 60 13 -8 0 -187 10 92
        0 -169 -15 -160 0 -1 -12 -24 0 215 -326 -197
        0 -85 91 -35 0 247 228 196 0 -86 -185 45
        0 38 -10 82 0 -24 57 -91 0 18 19 -165
  - id: conv/memory/equal-extents-x-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      x: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 291, low: -9, high: 9}}
      w: {shape: [3, 3, 3, 3, 3], formula: {seed: 292, low: -9, high: 9}}
      bias: {shape: [3], data: 2 1 3}
    expect: {shape: [3, 3, 3, 3, 3], digest: aad9bfcd48d8e780dba2a48556cf253b384038aec828d12a09b8c00d270e1500}
  - id: conv/memory/equal-extents-w-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      x: {shape: [3, 3, 3, 3, 3], formula: {seed: 101, low: -9, high: 9}}
      w: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 102, low: -9, high: 9}}
      bias: {shape: [3], data: 3 1 2}
    expect:
      shape: [3, 3, 3, 3, 3]
      digest: "6182eed809141eb39eb87a97ca411dab725f60d613f590e355095b49903e5c21"
  - id: conv/memory/x-stepped-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 0, 1, 0, 0, 0], groups: 2}
    inputs:
      x: {shape: [2, 6, 3, 4, 4], view: stepped, formula: {seed: 326, low: -9, high: 9}}
      w: {shape: [4, 3, 2, 2, 2], formula: {seed: 327, low: -9, high: 9}}
      bias: {shape: [4], data: -4 3 -2 -1}
    expect: {shape: [2, 4, 2, 3, 4], digest: c79bc4c429f59d6038e44dd9c7c74614fbd8077e2148fed4419c492e2edc17fe}
  - id: conv/memory/w-channels-last-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 0, 1, 0, 0, 0], groups: 2}
    inputs:
      x: {shape: [2, 6, 3, 4, 4], formula: {seed: 430, low: -9, high: 9}}
      w: {shape: [4, 3, 2, 2, 2], view: channels-last, formula: {seed: 431, low: -9, high: 9}}
      bias: {shape: [4], data: 4 2 3 -1}
    expect:
      shape: [2, 4, 2, 3, 4]
      digest: "4edfac297b94a2aac8e7bbdfee37cd55bba3a18ba79db0ecbdc8934f1515d831"
  - id: conv/memory/w-offset-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 0, 1, 0, 0, 0], groups: 2}
    inputs:
      x: {shape: [2, 6, 3, 4, 4], formula: {seed: 193, low: -9, high: 9}}
      w: {shape: [4, 3, 2, 2, 2], view: offset, formula: {seed: 194, low: -9, high: 9}}
      bias: {shape: [4], data: -1 -4 -3 -2}
    expect:
      shape: [2, 4, 2, 3, 4]
      digest: "857e59d8f0dccb7b2850340ae896b1ff7150c72351d5c85344fdd3459c5ac6c1"
  - id: conv/memory/bias-stepped-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {pads: [0, 0, 1, 0, 0, 0], groups: 2}
    inputs:
      x: {shape: [2, 6, 3, 4, 4], formula: {seed: 200, low: -9, high: 9}}
      w: {shape: [4, 3, 2, 2, 2], formula: {seed: 201, low: -9, high: 9}}
      bias: {shape: [4], view: stepped, data: 4 3 -1 2}
    expect:
      shape: [2, 4, 2, 3, 4]
      digest: "0779780c0715ada7d6399c0be0f8a8f19aca9bfed33ce3b82c36db7febbae2c9"
  - id: conv/memory/finite-out-with-gaps-3d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv.window]
    tags: [memory]
    dtypes: [float32]
    attrs: {strides: [3, 3, 3], pads: [0, 0, 3, 0, 0, 0]}
    inputs:
      x: {shape: [2, 3, 6, 9, 9], formula: {seed: 728, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], formula: {seed: 729, low: -9, high: 9}}
    out: {fill: finite}
    expect:
      shape: [2, 2, 2, 3, 4]
      digest: "328f5041c79572424eae88bd7a10faf80e8135defdfd4cc6eb379ade26de435a"
