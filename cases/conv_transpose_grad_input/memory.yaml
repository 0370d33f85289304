# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose_grad_input
cases:
  - id: conv_transpose_grad_input/memory/length-1-1d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 1, 1], strides: [2]}
    inputs:
      dy: {shape: [1, 1, 2], data: -4 4}
      w: {shape: [1, 1, 2], data: 1 -8}
    expect: {shape: [1, 1, 1], data: "-36"}
  - id: conv_transpose_grad_input/memory/length-1-2d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 1, 1, 1], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 1, 1, 2], data: -9 6}
      w: {shape: [1, 1, 1, 2], data: -5 2}
    expect: {shape: [1, 1, 1, 1], data: "57"}
  - id: conv_transpose_grad_input/memory/length-2-2d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 1, 1, 2], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 1, 1, 4], data: 1 3 -9 -3}
      w: {shape: [1, 1, 1, 2], data: 4 -8}
    expect: {shape: [1, 1, 1, 2], data: -20 -12}
  - id: conv_transpose_grad_input/memory/length-3-2d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 1, 1, 3], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 1, 1, 6], data: 1 5 3 1 8 4}
      w: {shape: [1, 1, 1, 2], data: -7 -2}
    expect: {shape: [1, 1, 1, 3], data: -17 -23 -64}
  - id: conv_transpose_grad_input/memory/length-3-3d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 1, 1, 1, 3], strides: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 1, 1, 1, 6], data: -3 -5 6 -5 -5 2}
      w: {shape: [1, 1, 1, 1, 2], data: -4 -8}
    expect: {shape: [1, 1, 1, 1, 3], data: 52 16 4}
  - id: conv_transpose_grad_input/memory/single-channel-w-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 1, 4]}
    inputs:
      dy: {shape: [2, 2, 5], data: -5 4 -4 -6 -6 2 8 -6 1 7 7 2 -3 -5 -3 -5 3 -6 6 -2}
      w: {shape: [1, 2, 2], view: channels-last, data: 7 -6 8 8}
    expect: {shape: [2, 1, 4], data: 21 68 -32 58 21 8 9 15}
  - id: conv_transpose_grad_input/memory/single-tap-dy-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 2]}
    inputs:
      dy: {shape: [2, 3, 2], view: channels-last, data: 1 -8 4 -1 4 7 4 -1 -3 -9 -7 -9}
      w: {shape: [4, 3, 1], data: -8 -6 -8 4 3 -7 -5 5 9 2 -6 -3}
    expect: {shape: [2, 4, 2], data: -64 14 -12 -84 51 98 -34 -31 42 134 56 32 -98 -121 47 79}
  - id: conv_transpose_grad_input/memory/1x1-stepped-1d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 2]}
    inputs:
      dy: {shape: [2, 3, 2], view: stepped, data: -5 -2 4 9 -3 2 -4 -2 -5 -1 9 8}
      w: {shape: [4, 3, 1], view: stepped, data: -3 -8 -5 1 8 5 -7 1 1 3 9 -5}
    expect: {shape: [2, 4, 2], data: -2 -76 12 80 36 25 36 65 7 -26 1 30 32 21 -102 -55}
  - id: conv_transpose_grad_input/memory/dy-transposed-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], view: transposed, data: 7 6 8 -7 -4 3 -1 -6 9 4 -3 6 -7 -2 6 -7}
      w: {shape: [3, 2, 2], data: 6 -5 -5 -4 -4 6 -7 9 5 6 9 -2}
    expect:
      shape: [2, 3, 4]
      data: |
        -19 20 -15 112 6 63 -6 -121 50 29 107 1
        -17 77 25 -50 -9 19 34 -57 68 10 -28 89
  - id: conv_transpose_grad_input/memory/dy-stepped-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], view: stepped, data: 9 -4 -2 -9 -1 8 2 -5 6 -1 3 8 -7 1 6 -6}
      w: {shape: [3, 2, 2], data: -1 2 -7 6 7 -9 -8 -5 1 -8 1 -7}
    expect:
      shape: [2, 3, 4]
      data: |
        12 38 -44 -60 -76 67 -84 76 -65 -16 6 107 -30 47 36 -65 -19 102 -72 -69 1 0 -66 -13
  - id: conv_transpose_grad_input/memory/w-channels-last-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], data: 9 9 -9 -5 -1 -1 -5 -3 -9 -9 -9 -1 -5 4 -7 7}
      w: {shape: [3, 2, 2], view: channels-last, data: 4 1 1 -3 2 2 8 5 6 -2 -2 5}
    expect:
      shape: [2, 3, 4]
      data: |
        12 47 41 -37 13 23 -33 -83 -23 33 49 -49 6 -62 -20 -65 -43 -56 -39 -41 -7 -6 -79 -3
  - id: conv_transpose_grad_input/memory/w-stepped-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], data: -6 -6 -4 4 -4 4 4 -2 1 -7 5 -9 -4 3 5 -5}
      w: {shape: [3, 2, 2], view: stepped, data: 3 -3 7 7 4 -3 5 4 3 -4 3 -3}
    expect:
      shape: [2, 3, 4]
      data: |
        -10 0 50 -10 2 -10 24 -16 36 -18 -2 -10 -31 17 20 42 -19 17 -8 52 8 10 -47 81
  - id: conv_transpose_grad_input/memory/w-offset-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], data: 9 -5 3 8 7 9 1 -4 -1 -5 7 -6 -5 2 -3 -3}
      w: {shape: [3, 2, 2], view: offset, data: -7 5 -8 -2 9 3 -6 9 6 7 -5 -7}
    expect:
      shape: [2, 3, 4]
      data: |
        31 -162 -24 19 90 105 -81 9 14 -79 -61 97
        5 18 60 -49 -48 24 -63 36 28 -30 30 36
  - id: conv_transpose_grad_input/memory/all-offset-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], view: offset, data: -4 3 5 5 -9 -7 9 -2 6 8 9 -9 -5 1 -3 2}
      w: {shape: [3, 2, 2], view: offset, data: 9 -3 1 -1 -9 1 -9 -2 7 1 -1 -3}
    expect:
      shape: [2, 3, 4]
      data: |
        21 -47 -4 41 14 134 23 -117 23 5 6 37
        -13 24 49 103 16 -3 -66 -67 21 52 73 51
  - id: conv_transpose_grad_input/memory/out-transposed-1d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4]}
    inputs:
      dy: {shape: [2, 2, 5], data: -1 -8 -1 -5 9 6 -7 3 1 -3 5 -6 4 1 -1 9 3 -3 -9 -7}
      w: {shape: [3, 2, 2], data: 2 4 1 -1 8 -2 -2 3 3 7 2 3}
    out: {view: transposed}
    expect:
      shape: [2, 3, 4]
      data: |
        -21 -30 -20 30 -25 -39 -1 -69 -68 -36 -29 41 -8 10 18 -4 43 -71 9 7 0 7 -14 -43
  - id: conv_transpose_grad_input/memory/out-stepped-1d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4]}
    inputs:
      dy: {shape: [2, 2, 5], data: 9 3 -9 6 -8 9 6 4 1 5 4 -8 1 4 -4 1 -8 1 -1 1}
      w: {shape: [3, 2, 2], data: -6 3 7 -2 2 -4 9 -8 -8 3 3 2}
    out: {view: stepped}
    expect:
      shape: [2, 3, 4]
      data: |
        6 -11 98 -63 39 64 -14 13 -24 -25 104 -59
        -25 -7 15 -45 113 -100 3 7 -69 45 5 -45
  - id: conv_transpose_grad_input/memory/finite-out-dense-1d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4]}
    inputs:
      dy: {shape: [2, 2, 5], data: 7 -4 8 -2 4 4 5 8 -7 5 2 -5 3 -3 -6 1 7 -8 -3 7}
      w: {shape: [3, 2, 2], data: 6 -6 5 -5 3 -6 2 -5 6 6 7 2}
    out: {fill: finite}
    expect:
      shape: [2, 3, 4]
      data: |
        61 -87 135 -96 28 -90 87 -69 56 75 78 -27 12 27 11 -32 3 21 26 -14 3 21 -62 -61
  - id: conv_transpose_grad_input/memory/single-cell-dy-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 1], pads: [1, 1]}
    inputs:
      dy: {shape: [2, 4, 1], view: channels-last, data: 2 -4 -6 -7 1 3 -9 -4}
      w: {shape: [4, 4, 3], formula: {seed: 324, low: -9, high: 9}}
    expect: {shape: [2, 4, 1], data: 6 3 55 31 52 17 9 -60}
  - id: conv_transpose_grad_input/memory/single-cell-w-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 1], pads: [1, 1]}
    inputs:
      dy: {shape: [2, 4, 1], data: -2 1 -8 -6 7 -1 -2 6}
      w: {shape: [4, 4, 3], view: channels-last, formula: {seed: 552, low: -9, high: 9}}
    expect: {shape: [2, 4, 1], data: -44 77 33 69 -36 8 -68 -39}
  - id: conv_transpose_grad_input/memory/finite-out-with-gaps-1d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4], strides: [3], pads: [3, 0], output_padding: [1]}
    inputs:
      dy: {shape: [2, 2, 9], formula: {seed: 866, low: -9, high: 9}}
      w: {shape: [3, 2, 2], data: -8 -6 7 -8 -4 7 9 -5 8 -9 -1 -8}
    out: {fill: finite}
    expect: {shape: [2, 3, 4], data: 0 -121 79 162 0 2 7 100 0 -22 19 11 0 11 -8 -14 0 -31 22 49 0 56 41 13}
  - id: conv_transpose_grad_input/memory/equal-extents-dy-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [3, 3, 3], pads: [1, 1]}
    inputs:
      dy: {shape: [3, 3, 3], view: channels-last, formula: {seed: 355, low: -9, high: 9}}
      w: {shape: [3, 3, 3], formula: {seed: 356, low: -9, high: 9}}
    expect:
      shape: [3, 3, 3]
      data: |
        -121 -137 -57 -19 116 43 7 35 -31
        -25 -40 56 -83 10 138 -139 60 78
        115 72 -40 -20 -95 18 -17 16 -37
  - id: conv_transpose_grad_input/memory/equal-extents-w-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [3, 3, 3], pads: [1, 1]}
    inputs:
      dy: {shape: [3, 3, 3], formula: {seed: 368, low: -9, high: 9}}
      w: {shape: [3, 3, 3], view: channels-last, formula: {seed: 369, low: -9, high: 9}}
    expect:
      shape: [3, 3, 3]
      data: |
        -56 -21 -62 -158 24 0 -76 -40 7
        35 -168 74 -36 -241 124 77 -67 -105
        -109 56 40 49 89 62 72 157 145
  - id: conv_transpose_grad_input/memory/depthwise-offset-1d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 9], pads: [1, 1], groups: 4}
    inputs:
      dy: {shape: [1, 4, 9], view: offset, formula: {seed: 870, low: -9, high: 9}}
      w: {shape: [4, 1, 3], view: offset, data: 4 2 -5 -9 -3 -2 5 -2 5 3 -8 4}
    expect:
      shape: [1, 4, 9]
      data: |
        -16 11 23 -38 22 38 -27 -17 18
        -25 -75 -23 -39 -11 -78 4 45 36
        3 -32 14 7 9 68 -16 17 -16
        84 -78 -33 49 61 -48 -66 74 5
  - id: conv_transpose_grad_input/memory/single-tap-dy-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 3, 2]}
    inputs:
      dy: {shape: [2, 3, 3, 2], view: channels-last, formula: {seed: 709, low: -9, high: 9}}
      w: {shape: [4, 3, 1, 1], data: 7 6 4 4 -5 -3 -4 -2 -1 2 4 -4}
    expect:
      shape: [2, 4, 3, 2]
      data: |
        2 -12 -25 -57 42 28 -43 -69 -69 -2 -91 15 4 17 22 27 -1 -17 52 20 34 -18 -16 28
        110 -10 -68 -8 40 0 -12 -30 17 29 27 41 -49 11 29 2 -22 -5 32 -16 -28 -64 -16 -44
  - id: conv_transpose_grad_input/memory/single-tap-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 3, 2]}
    inputs:
      dy: {shape: [2, 3, 3, 2], formula: {seed: 803, low: -9, high: 9}}
      w: {shape: [4, 3, 1, 1], view: channels-last, data: -6 2 -4 -2 -4 6 5 -1 6 7 1 7}
    expect:
      shape: [2, 4, 3, 2]
      data: |
        58 -74 -18 4 -80 12
        -56 62 -8 -58 38 30
        -71 79 19 -6 76 16
        -82 85 30 15 85 28
        30 88 0 -52 78 -20
        44 -32 6 72 -24 -70
        -15 -98 14 64 -69 -4
        -29 -127 26 65 -78 8
  - id: conv_transpose_grad_input/memory/single-tap-dy-and-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 3, 2]}
    inputs:
      dy: {shape: [2, 3, 3, 2], view: channels-last, formula: {seed: 132, low: -9, high: 9}}
      w: {shape: [4, 3, 1, 1], view: channels-last, data: 6 -7 7 2 7 4 6 8 -3 -3 -1 8}
    expect:
      shape: [2, 4, 3, 2]
      data: |
        152 124 33 -2 -47 7
        19 -19 -27 19 -113 -17
        -13 -11 48 93 -102 52
        50 4 -72 -70 -28 -68
        -82 -145 -90 59 83 -69
        -45 -4 39 -5 -8 6
        -47 15 135 -6 13 41
        -12 -35 -99 7 -12 -41
  - id: conv_transpose_grad_input/memory/1x1-stepped-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 3, 2]}
    inputs:
      dy: {shape: [2, 3, 3, 2], view: stepped, formula: {seed: 502, low: -9, high: 9}}
      w: {shape: [4, 3, 1, 1], view: stepped, data: 3 -9 6 -8 5 8 6 9 8 2 -7 7}
    expect:
      shape: [2, 4, 3, 2]
      data: |
        6 -30 -6 30 -90 -60
        -55 29 -38 -71 -13 157
        -53 163 -146 -13 29 95
        -5 -14 -19 17 -82 -28
        81 3 63 -120 -126 -75
        -59 -4 105 43 -27 33
        -31 -90 9 -27 23 -3
        64 -3 72 -105 -117 -64
  - id: conv_transpose_grad_input/memory/1x1-offset-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 3, 2]}
    inputs:
      dy: {shape: [2, 3, 3, 2], view: offset, formula: {seed: 730, low: -9, high: 9}}
      w: {shape: [4, 3, 1, 1], view: offset, data: 4 3 1 -5 5 1 3 -6 -8 8 -9 -3}
    expect:
      shape: [2, 4, 3, 2]
      data: |
        28 33 -37 -37 -64 -2
        -22 -2 14 -26 -10 -65
        22 1 -57 47 70 29
        36 1 -29 51 32 106
        -3 -5 20 5 -17 -4
        -33 30 -42 77 -16 12
        -14 7 -22 -88 29 -56
        49 -45 60 -135 31 -28
  - id: conv_transpose_grad_input/memory/dy-channels-last-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 4], pads: [1, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4], view: channels-last, formula: {seed: 356, low: -9, high: 9}}
      w: {shape: [6, 2, 2], data: -6 -4 -5 5 1 4 -1 5 -9 2 9 6 -1 7 -6 3 -2 -1 -8 -6 -4 7 -4 5}
    expect:
      shape: [2, 6, 4]
      data: |
        37 15 -8 -12 13 30 22 61 24 112 70 125 -46 -24 81 -13 40 93 31 -41 -58 -34 98 -20
        16 -44 19 -16 64 6 -18 0 60 36 61 37 44 96 -18 62 16 -40 -52 55 36 80 -38 16
  - id: conv_transpose_grad_input/memory/dy-offset-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 4], pads: [1, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4], view: offset, formula: {seed: 92, low: -9, high: 9}}
      w: {shape: [6, 2, 2], data: -1 -7 1 9 -7 5 -6 -7 4 6 1 5 4 -3 1 5 -5 1 -1 -8 -8 -9 7 -8}
    expect:
      shape: [2, 6, 4]
      data: |
        58 -17 -39 140 -46 -41 127 -71 52 -66 -67 -18 -8 29 -50 -59 47 -29 88 96 137 32 227 82
        -32 -4 -7 48 28 101 -89 -59 -87 41 55 56 -8 26 -54 46 28 -42 58 -47 68 -42 48 -69
  - id: conv_transpose_grad_input/memory/w-transposed-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 4], pads: [1, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4], formula: {seed: 715, low: -9, high: 9}}
      w:
        shape: [6, 2, 2]
        view: transposed
        data: |
          7 -2 9 1 4 -5 4 8 1 -7 -5 -7 4 5 1 -6 -6 -3 -6 -3 -1 2 -7 -4
    expect:
      shape: [2, 6, 4]
      data: |
        -20 17 -55 -36 -72 -19 -59 27 -28 70 66 59 -84 -79 -5 -45 -9 -6 63 75
        -48 -89 2 51 18 -24 105 -17 67 -1 -38 87 21 -139 -5 44 -48 -24 126 20
        9 -33 -105 30 -24 -29 -21 47
  - id: conv_transpose_grad_input/memory/single-channel-dy-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 1, 3, 4]}
    inputs:
      dy: {shape: [2, 2, 4, 5], view: channels-last, formula: {seed: 504, low: -9, high: 9}}
      w: {shape: [1, 2, 2, 2], data: -3 6 9 4 -4 7 9 -8}
    expect:
      shape: [2, 1, 3, 4]
      data: |
        234 -17 -27 52 -10 79 -110 27 65 -153 94 135
        197 34 216 -5 98 115 84 45 27 136 -172 180
  - id: conv_transpose_grad_input/memory/single-channel-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 1, 3, 4]}
    inputs:
      dy: {shape: [2, 2, 4, 5], formula: {seed: 409, low: -9, high: 9}}
      w: {shape: [1, 2, 2, 2], view: channels-last, data: 7 -1 -7 7 -6 3 2 3}
    expect:
      shape: [2, 1, 3, 4]
      data: |
        47 19 -148 142 83 58 -25 -41 -25 30 -52 73
        -192 81 -13 -48 17 59 142 -24 -86 41 -47 -35
  - id: conv_transpose_grad_input/memory/single-channel-dy-and-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 1, 3, 4]}
    inputs:
      dy: {shape: [2, 2, 4, 5], view: channels-last, formula: {seed: 481, low: -9, high: 9}}
      w: {shape: [1, 2, 2, 2], view: channels-last, data: -6 -5 -5 2 -2 3 3 6}
    expect:
      shape: [2, 1, 3, 4]
      data: |
        -92 42 58 -20 1 -40 -90 -3 86 -34 63 -45 103 41 27 -53 8 79 -49 54 -72 -31 22 54
  - id: conv_transpose_grad_input/memory/dy-channels-last-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 4, 4], view: channels-last, formula: {seed: 346, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2], data: -2 -1 -4 6 4 2 8 2 3 -8 -5 1 -3 5 8 2 8 2 -3 -5 6 4 9 9}
    expect: {shape: [2, 3, 3, 4], digest: c71eff93e6bcd6a7080178f1e958669531e7b87e59ac254fdb8fb70e6a65e8e2}
  - id: conv_transpose_grad_input/memory/dy-stepped-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 4, 4], view: stepped, formula: {seed: 600, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2], data: 4 9 1 -8 6 -1 -5 8 -6 3 5 7 2 6 -7 3 -9 -8 -5 -3 9 -4 -6 -9}
    expect: {shape: [2, 3, 3, 4], digest: de3177cb8d0fa30fb0aa9f514ad1e8ffaed410c15d4d9b4de6b90b8efb1ef732}
  - id: conv_transpose_grad_input/memory/dy-offset-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 4, 4], view: offset, formula: {seed: 80, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2], data: -2 9 9 -2 -4 -5 7 -9 4 1 7 2 -1 -2 -4 -8 5 -3 3 3 -8 5 6 -9}
    expect: {shape: [2, 3, 3, 4], digest: "4963f4e8fbca423e3383f483d89885386a935ce14dc2ccaf8cb6f841432305a1"}
  - id: conv_transpose_grad_input/memory/w-transposed-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 4, 4], formula: {seed: 890, low: -9, high: 9}}
      w:
        shape: [3, 2, 2, 2]
        view: transposed
        data: |
          8 -6 -9 8 -2 7 4 1 -6 -7 -5 -8 9 3 4 4 -2 9 6 -8 -2 -2 -6 8
    expect: {shape: [2, 3, 3, 4], digest: "0fa36ce1f2814e48a7aadd5595bf068f8464c311f647225bc26c2bdf96d93a4e"}
  - id: conv_transpose_grad_input/memory/w-channels-last-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 4, 4], formula: {seed: 899, low: -9, high: 9}}
      w:
        shape: [3, 2, 2, 2]
        view: channels-last
        data: |
          -1 -9 9 6 9 3 7 9 -4 7 4 2 5 -7 4 -5 -6 4 6 7 7 -6 -8 -1
    expect: {shape: [2, 3, 3, 4], digest: b57ede763c19723be9c8f15b9eb0d6aceb41781bc74a9496506f54d767eb4d23}
  - id: conv_transpose_grad_input/memory/w-padded-rows-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 4, 4], formula: {seed: 623, low: -9, high: 9}}
      w:
        shape: [3, 2, 2, 2]
        view: padded-rows
        data: |
          6 1 -8 -5 -7 -7 -3 -2 -1 -4 6 -4 3 -5 2 8 -6 2 -3 3 9 -4 -8 3
    expect: {shape: [2, 3, 3, 4], digest: "827fac1cd24cf4d706bb6790be86173d2c3d2b16f63d200e02c10e8e97c9d251"}
  - id: conv_transpose_grad_input/memory/w-offset-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 4, 4], formula: {seed: 225, low: -9, high: 9}}
      w:
        shape: [3, 2, 2, 2]
        view: offset
        data: |
          -9 -6 -2 3 -9 -1 6 3 -7 9 -2 -7 -4 5 -1 -8 -2 -7 -7 -2 4 7 -2 -1
    expect: {shape: [2, 3, 3, 4], digest: "1d472de45869c312c30a0e63202a3b233e64bee261dadad9a9da878e9ff258d2"}
  - id: conv_transpose_grad_input/memory/all-transposed-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [2, 3, 3, 4], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 4, 4], view: transposed, formula: {seed: 620, low: -9, high: 9}}
      w:
        shape: [3, 2, 2, 2]
        view: transposed
        data: |
          6 -6 -3 9 9 8 -5 -8 5 1 5 4 2 -4 5 4 -9 -1 7 9 4 -5 -8 -5
    expect: {shape: [2, 3, 3, 4], digest: "46b0fbd6e2e1285ddae12abe368e8853f7ff1e240b01b42143a02eda24034461"}
  - id: conv_transpose_grad_input/memory/single-cell-dy-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 1, 1], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1], view: channels-last, data: 4 -5 -3 -5 -2 3 -5 8}
      w: {shape: [4, 4, 3, 3], formula: {seed: 857, low: -9, high: 9}}
    expect: {shape: [2, 4, 1, 1], data: 73 32 -58 25 -7 -87 87 -15}
  - id: conv_transpose_grad_input/memory/single-cell-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 1, 1], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1], data: 1 -6 -3 8 4 -5 -8 1}
      w: {shape: [4, 4, 3, 3], view: channels-last, formula: {seed: 167, low: -9, high: 9}}
    expect: {shape: [2, 4, 1, 1], data: 45 49 -6 62 4 82 21 -13}
  - id: conv_transpose_grad_input/memory/single-cell-dy-and-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 1, 1], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1], view: channels-last, data: -9 2 -3 -1 2 5 -6 -3}
      w: {shape: [4, 4, 3, 3], view: channels-last, formula: {seed: 607, low: -9, high: 9}}
    expect: {shape: [2, 4, 1, 1], data: 41 0 -41 106 54 38 -20 66}
  - id: conv_transpose_grad_input/memory/out-transposed-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4]}
    inputs:
      dy: {shape: [2, 2, 4, 5], formula: {seed: 852, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2], data: 9 -4 -2 -9 -1 8 2 -5 6 -1 3 8 -7 1 6 -6 -9 2 -1 8 -5 5 3 8}
    out: {view: transposed}
    expect: {shape: [2, 3, 3, 4], digest: cd3a65bee03958c00bb4bd43b7dfd5bcbf41b5887dec27f996c204d07619c98e}
  - id: conv_transpose_grad_input/memory/out-channels-last-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4]}
    inputs:
      dy: {shape: [2, 2, 4, 5], formula: {seed: 880, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2], data: -8 -2 1 6 7 -7 4 -9 -8 -9 -3 -5 -8 6 3 -3 2 -4 8 9 6 7 -8 -1}
    out: {view: channels-last}
    expect: {shape: [2, 3, 3, 4], digest: e947a9cbdb266d8d81b9298ca0bc6ac20ed92ebb3953de139259d69c7e3be1db}
  - id: conv_transpose_grad_input/memory/out-stepped-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4]}
    inputs:
      dy: {shape: [2, 2, 4, 5], formula: {seed: 167, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2], data: -6 -2 1 -1 -1 -6 8 2 5 -6 5 2 3 4 -1 -3 -7 3 -4 -6 -8 4 -9 2}
    out: {view: stepped}
    expect: {shape: [2, 3, 3, 4], digest: e450eaad50ab58dffd8ea98500e0ef92c4aed509cebdee3eb3b132f92a7bfc16}
  - id: conv_transpose_grad_input/memory/out-padded-rows-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4]}
    inputs:
      dy: {shape: [2, 2, 4, 5], formula: {seed: 674, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2], data: 8 -4 -1 -6 3 -9 -5 2 -8 -9 -9 9 -7 -4 1 2 -4 9 -7 7 5 5 -3 -3}
    out: {view: padded-rows}
    expect: {shape: [2, 3, 3, 4], digest: "23fc58316f893c028685b728c3bbe5ed1b09789f7fe0a2c621d9b8c31944cad4"}
  - id: conv_transpose_grad_input/memory/out-offset-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4]}
    inputs:
      dy: {shape: [2, 2, 4, 5], formula: {seed: 206, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2], data: -2 -8 4 -2 5 -8 -2 6 -9 -7 4 8 -3 1 8 -8 8 -7 -2 1 -1 3 8 -5}
    out: {view: offset}
    expect: {shape: [2, 3, 3, 4], digest: dbcafea40d55e007c1b584d51ec9e241d5f8ed6a7bd77e79572105158dde62ff}
  - id: conv_transpose_grad_input/memory/finite-out-dense-2d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [2, 3, 3, 4]}
    inputs:
      dy: {shape: [2, 2, 4, 5], formula: {seed: 340, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2], data: -7 -2 -4 -3 -7 4 3 8 -1 7 4 -9 -4 -7 3 6 -1 6 -6 -3 6 2 -4 4}
    out: {fill: finite}
    expect: {shape: [2, 3, 3, 4], digest: "78ef1e293b69606146028724cccf496678df8f73c7489e1454f5d958cf247d1c"}
  - id: conv_transpose_grad_input/memory/single-tap-w-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 2, 3, 2]}
    inputs:
      dy: {shape: [2, 3, 2, 3, 2], formula: {seed: 665, low: -9, high: 9}}
      w: {shape: [4, 3, 1, 1, 1], view: channels-last, data: 2 7 3 -3 -2 4 -8 7 4 1 -9 -5}
    expect: {shape: [2, 4, 2, 3, 2], digest: de662786349f49d3db5dbf84a7cdfdb01af0d995fa613a2e01a4078cffc46d03}
  - id: conv_transpose_grad_input/memory/1x1-offset-3d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 2, 3, 2]}
    inputs:
      dy: {shape: [2, 3, 2, 3, 2], view: offset, formula: {seed: 772, low: -9, high: 9}}
      w: {shape: [4, 3, 1, 1, 1], view: offset, data: -4 2 -3 -6 4 -6 7 4 -9 -9 4 -6}
    expect: {shape: [2, 4, 2, 3, 2], digest: e68da39ad6fc4526dbe5a756f791aa5b9cb8958c00a0527438c276cd5340b7d3}
  - id: conv_transpose_grad_input/memory/equal-extents-dy-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 514, low: -9, high: 9}}
      w: {shape: [3, 3, 3, 3], formula: {seed: 515, low: -9, high: 9}}
    expect: {shape: [3, 3, 3, 3], digest: cd605e1db3338950d2f210b021c7e0df1f19b4f490cc907943abd5f22221ee37}
  - id: conv_transpose_grad_input/memory/equal-extents-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3], formula: {seed: 824, low: -9, high: 9}}
      w: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 825, low: -9, high: 9}}
    expect: {shape: [3, 3, 3, 3], digest: "1cf3c7c93a157cafe6e8d2cdddb313d0311ad5be09a9ac547e46125790560074"}
  - id: conv_transpose_grad_input/memory/equal-extents-dy-and-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 95, low: -9, high: 9}}
      w: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 96, low: -9, high: 9}}
    expect: {shape: [3, 3, 3, 3], digest: "7e0f5577ce388bf2cdd6657c370f4b975fb9a48acd1938e99674a41673c7c95a"}
  - id: conv_transpose_grad_input/memory/depthwise-stepped-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 3, 9], pads: [1, 1, 1, 1], groups: 4}
    inputs:
      dy: {shape: [1, 4, 3, 9], view: stepped, formula: {seed: 61, low: -9, high: 9}}
      w: {shape: [4, 1, 3, 3], view: stepped, formula: {seed: 62, low: -9, high: 9}}
    expect: {shape: [1, 4, 3, 9], digest: caf0dc21d0aa92d040294e522728ea4f5f620379ccc03ea5c4a3a1a722c6b980}
  - id: conv_transpose_grad_input/memory/depthwise-offset-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 3, 9], pads: [1, 1, 1, 1], groups: 4}
    inputs:
      dy: {shape: [1, 4, 3, 9], view: offset, formula: {seed: 66, low: -9, high: 9}}
      w: {shape: [4, 1, 3, 3], view: offset, formula: {seed: 67, low: -9, high: 9}}
    expect: {shape: [1, 4, 3, 9], digest: e4c9ab74b6e001660b0f02c5e9720eeb3dbeebb0b70b43420d2c7016654fd67b}
  - id: conv_transpose_grad_input/memory/single-channel-dy-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 1, 2, 3, 4]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 5], view: channels-last, formula: {seed: 816, low: -9, high: 9}}
      w: {shape: [1, 2, 2, 2, 2], data: 2 -2 -1 -4 2 -6 8 -3 -2 -7 2 -4 5 2 2 2}
    expect:
      shape: [2, 1, 2, 3, 4]
      data: |
        -88 60 -116 -131 -96 155 129 -60 -64 -176 34 -87
        -67 157 -17 -126 -75 -69 22 -16 20 -44 -187 -117
        -38 142 52 -4 -161 68 161 -226 -146 75 54 -20
        -169 -35 158 -70 -169 -27 -27 -71 -188 47 7 -2
  - id: conv_transpose_grad_input/memory/dy-transposed-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 3, 4], pads: [0, 1, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4, 4], view: transposed, formula: {seed: 717, low: -9, high: 9}}
      w: {shape: [6, 2, 2, 2], formula: {seed: 718, low: -9, high: 9}}
    expect: {shape: [2, 6, 3, 4], digest: d206938d4b9f5ceb823e78b3143bc6b163a36ddd454657d4690c467b1520594b}
  - id: conv_transpose_grad_input/memory/dy-padded-rows-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 3, 4], pads: [0, 1, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4, 4], view: padded-rows, formula: {seed: 444, low: -9, high: 9}}
      w: {shape: [6, 2, 2, 2], formula: {seed: 445, low: -9, high: 9}}
    expect: {shape: [2, 6, 3, 4], digest: "51fe22f42fd9839f77309d1bace94ff56c51710f1b5c623c9c118527d82c7f7a"}
  - id: conv_transpose_grad_input/memory/w-stepped-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 3, 4], pads: [0, 1, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4, 4], formula: {seed: 298, low: -9, high: 9}}
      w: {shape: [6, 2, 2, 2], view: stepped, formula: {seed: 299, low: -9, high: 9}}
    expect: {shape: [2, 6, 3, 4], digest: "4987d4ddb728e2e62e63c1fc37f4fc7075a0570e5714623b1b092d41f0d2fc25"}
  - id: conv_transpose_grad_input/memory/dy-transposed-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 4], view: transposed, formula: {seed: 127, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2, 2], formula: {seed: 128, low: -9, high: 9}}
    expect: {shape: [2, 3, 2, 3, 4], digest: df75e81d66ef8a367bbcb8cd9914b8e0f48a7a8c45e45698808cfed096285b7b}
  - id: conv_transpose_grad_input/memory/dy-channels-last-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 4], view: channels-last, formula: {seed: 595, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2, 2], formula: {seed: 596, low: -9, high: 9}}
    expect: {shape: [2, 3, 2, 3, 4], digest: f51e0f67cab95588931b7574ffd7a6326bbb95e44c71083868dc139092046fc2}
  - id: conv_transpose_grad_input/memory/dy-offset-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 4], view: offset, formula: {seed: 576, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2, 2], formula: {seed: 577, low: -9, high: 9}}
    expect:
      shape: [2, 3, 2, 3, 4]
      digest: "00972f0943fd7ce4613aa8b8a86298e13fef1bbbe2f3d623876d095f3ebd7a4d"
  - id: conv_transpose_grad_input/memory/w-transposed-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 4], formula: {seed: 44, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2, 2], view: transposed, formula: {seed: 45, low: -9, high: 9}}
    expect:
      shape: [2, 3, 2, 3, 4]
      digest: "1d76a78bd1ce7af018c7a087358eedb3b22818c94f489432631bc13b5a4df516"
  - id: conv_transpose_grad_input/memory/w-stepped-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 4], formula: {seed: 773, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2, 2], view: stepped, formula: {seed: 774, low: -9, high: 9}}
    expect:
      shape: [2, 3, 2, 3, 4]
      digest: "52f9fbd49a7dd34685747b33267ce3625a01346ea392ba9eb5bdcbb0ef7a1915"
  - id: conv_transpose_grad_input/memory/all-stepped-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [2, 3, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 4], view: stepped, formula: {seed: 245, low: -5, high: 5}}
      w: {shape: [3, 2, 2, 2, 2], view: stepped, formula: {seed: 246, low: -5, high: 5}}
    expect:
      shape: [2, 3, 2, 3, 4]
      digest: "0fac3173d84a2f58ff22e713bba8908b306a30e827b482a1e7a3083c5453f501"
  - id: conv_transpose_grad_input/memory/finite-out-with-gaps-2d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4], strides: [3, 3], pads: [0, 3, 0, 0], output_padding: [1, 1]}
    inputs:
      dy: {shape: [2, 2, 9, 9], formula: {seed: 484, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2], data: -4 -8 -2 8 8 -7 8 -3 7 9 -6 5 -4 8 -5 2 -9 4 1 -1 -5 6 5 8}
    out: {fill: finite}
    expect: {shape: [2, 3, 3, 4], digest: "219c42fa7c7e669676dbc52dcaeaea90a7ec661af0069fd454035d61fabf317f"}
  - id: conv_transpose_grad_input/memory/out-channels-last-3d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 2, 3, 4]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 237, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2, 2], formula: {seed: 238, low: -9, high: 9}}
    out: {view: channels-last}
    expect: {shape: [2, 3, 2, 3, 4], digest: efef327cf69b1a1f7199a5bb809aa3c12a61c1873200af6964b37030805ed451}
  - id: conv_transpose_grad_input/memory/out-padded-rows-3d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 2, 3, 4]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 765, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2, 2], formula: {seed: 766, low: -9, high: 9}}
    out: {view: padded-rows}
    expect: {shape: [2, 3, 2, 3, 4], digest: e6df81964fd502bdde766f76f3526fc40ab44d939f9bf0053a68370234b00e55}
  - id: conv_transpose_grad_input/memory/finite-out-dense-3d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 2, 3, 4]}
    inputs:
      dy: {shape: [2, 2, 3, 4, 5], formula: {seed: 431, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2, 2], formula: {seed: 432, low: -9, high: 9}}
    out: {fill: finite}
    expect:
      shape: [2, 3, 2, 3, 4]
      digest: "81e7806e9572b392dd982b0e1a32db955edcfa23d29c9dafad37c693e6fe20cd"
  - id: conv_transpose_grad_input/memory/single-cell-dy-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 1, 1, 1], pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1, 1], view: channels-last, data: 2 7 -8 -4 9 9 1 3}
      w: {shape: [4, 4, 3, 3, 3], formula: {seed: 387, low: -9, high: 9}}
    expect: {shape: [2, 4, 1, 1, 1], data: 7 72 -21 86 -66 -90 -1 36}
  - id: conv_transpose_grad_input/memory/single-cell-w-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 1, 1, 1], pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1, 1], data: 9 4 -5 -6 -5 -5 5 2}
      w: {shape: [4, 4, 3, 3, 3], view: channels-last, formula: {seed: 785, low: -9, high: 9}}
    expect: {shape: [2, 4, 1, 1, 1], data: 12 94 -135 -145 7 -62 103 93}
  - id: conv_transpose_grad_input/memory/depthwise-stepped-3d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 2, 3, 9], pads: [1, 1, 1, 1, 1, 1], groups: 4}
    inputs:
      dy: {shape: [1, 4, 2, 3, 9], view: stepped, formula: {seed: 670, low: -9, high: 9}}
      w: {shape: [4, 1, 3, 3, 3], view: stepped, formula: {seed: 671, low: -9, high: 9}}
    expect:
      shape: [1, 4, 2, 3, 9]
      digest: "86431d5dad236b9b290ecf6815b0720af3d0f2241918011a65d07f16356a5a2b"
  - id: conv_transpose_grad_input/memory/equal-extents-dy-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [3, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 362, low: -9, high: 9}}
      w: {shape: [3, 3, 3, 3, 3], formula: {seed: 363, low: -9, high: 9}}
    expect: {shape: [3, 3, 3, 3, 3], digest: c2ed520b97d23fc040b504100ca49e31295d2fd23d72f513c63b9b4b57260dde}
  - id: conv_transpose_grad_input/memory/equal-extents-w-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [3, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3, 3], formula: {seed: 735, low: -9, high: 9}}
      w: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 736, low: -9, high: 9}}
    expect:
      shape: [3, 3, 3, 3, 3]
      digest: "25ed29b68423be1f05132434dfd07461fd84d60b600bab43dfeb5960089ec2fa"
  - id: conv_transpose_grad_input/memory/dy-stepped-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 3, 4, 4], view: stepped, formula: {seed: 297, low: -9, high: 9}}
      w: {shape: [6, 2, 2, 2, 2], formula: {seed: 298, low: -9, high: 9}}
    expect:
      shape: [2, 6, 2, 3, 4]
      digest: "1d42ef481061709c837aa674cf50ebb7b70a8797d10eeb7160f22b09ef90766b"
  - id: conv_transpose_grad_input/memory/w-channels-last-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 3, 4, 4], formula: {seed: 261, low: -9, high: 9}}
      w: {shape: [6, 2, 2, 2, 2], view: channels-last, formula: {seed: 262, low: -9, high: 9}}
    expect: {shape: [2, 6, 2, 3, 4], digest: e49b31cccb3c0f93e858a3717d7185dbc494d2db89d1046d8c64579640eee30f}
  - id: conv_transpose_grad_input/memory/w-offset-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 2, 3, 4], pads: [0, 0, 1, 0, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 3, 4, 4], formula: {seed: 121, low: -9, high: 9}}
      w: {shape: [6, 2, 2, 2, 2], view: offset, formula: {seed: 122, low: -9, high: 9}}
    expect: {shape: [2, 6, 2, 3, 4], digest: d99192351b888c4d6e86c1f888992f7cb3c068de16af01fc80b51a625cde2bfe}
  - id: conv_transpose_grad_input/memory/finite-out-with-gaps-3d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_transpose_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 2, 3, 4], strides: [3, 3, 3], pads: [0, 0, 3, 0, 0, 0], output_padding: [1, 1, 1]}
    inputs:
      dy: {shape: [2, 2, 6, 9, 9], formula: {seed: 243, low: -9, high: 9}}
      w: {shape: [3, 2, 2, 2, 2], formula: {seed: 244, low: -9, high: 9}}
    out: {fill: finite}
    expect: {shape: [2, 3, 2, 3, 4], digest: e07026d4fda6a12631ef2d9d512a01e5b355ea793b59a2ad11ac3575df23a302}
