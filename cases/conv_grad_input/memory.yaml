# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_input
cases:
  - id: conv_grad_input/memory/length-1-1d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 1, 2], strides: [2]}
    inputs:
      dy: {shape: [1, 1, 1], data: "-9"}
      w: {shape: [1, 1, 2], data: -7 7}
    expect: {shape: [1, 1, 2], data: 63 -63}
  - id: conv_grad_input/memory/length-1-2d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 1, 1, 2], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 1, 1, 1], data: "-7"}
      w: {shape: [1, 1, 1, 2], data: -4 -1}
    expect: {shape: [1, 1, 1, 2], data: 28 7}
  - id: conv_grad_input/memory/length-2-2d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 1, 1, 4], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 1, 1, 2], data: -4 1}
      w: {shape: [1, 1, 1, 2], data: -9 -8}
    expect: {shape: [1, 1, 1, 4], data: 36 32 -9 -8}
  - id: conv_grad_input/memory/length-3-2d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 1, 1, 6], strides: [2, 2]}
    inputs:
      dy: {shape: [1, 1, 1, 3], data: 1 6 -6}
      w: {shape: [1, 1, 1, 2], data: 6 -4}
    expect: {shape: [1, 1, 1, 6], data: 6 -4 36 -24 -36 24}
  - id: conv_grad_input/memory/length-3-3d
    why: A wide load or store would pass the end of so short a tensor.
    clauses: [memory.bounds, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 1, 1, 1, 6], strides: [2, 2, 2]}
    inputs:
      dy: {shape: [1, 1, 1, 1, 3], data: -1 4 -8}
      w: {shape: [1, 1, 1, 1, 2], data: -2 -1}
    expect: {shape: [1, 1, 1, 1, 6], data: 2 1 -8 -4 16 8}
  - id: conv_grad_input/memory/single-channel-w-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 1, 5]}
    inputs:
      dy: {shape: [2, 2, 4], data: 4 -4 -9 4 -9 -2 4 6 -1 7 -5 6 -6 5 9 -9}
      w: {shape: [2, 1, 2], view: channels-last, data: -3 -6 7 -8}
    expect: {shape: [2, 1, 5], data: -75 46 95 52 -72 -39 68 -4 -123 36}
  - id: conv_grad_input/memory/single-tap-dy-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 2]}
    inputs:
      dy: {shape: [2, 3, 2], view: channels-last, data: 2 -7 -5 6 -7 8 2 2 -7 1 -2 -2}
      w: {shape: [3, 4, 1], data: 3 -6 1 3 -9 6 -3 -1 3 2 9 2}
    expect: {shape: [2, 4, 2], data: 30 -51 -56 94 -46 47 -3 -11 63 -9 -58 -10 5 -19 9 1}
  - id: conv_grad_input/memory/1x1-stepped-1d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 2]}
    inputs:
      dy: {shape: [2, 3, 2], view: stepped, data: 5 4 5 9 8 8 -2 6 -1 -7 9 -9}
      w: {shape: [3, 4, 1], view: stepped, data: 5 5 3 -3 4 4 -8 3 5 -7 -9 9}
    expect: {shape: [2, 4, 2], data: 85 96 -11 0 -97 -132 72 87 31 -43 -77 65 -79 155 84 -120}
  - id: conv_grad_input/memory/dy-transposed-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], view: transposed, data: -4 1 -7 -4 -9 8 3 -7 6 -5 -8 -9 -3 -7 2 7}
      w: {shape: [2, 3, 2], data: -9 -8 -9 -3 -7 -9 -4 -2 -1 -8 -4 3}
    expect:
      shape: [2, 3, 4]
      data: |
        9 27 114 46 67 -7 40 68 -30 52 128 15 31 118 113 58 58 141 82 -29 0 72 113 102
  - id: conv_grad_input/memory/dy-stepped-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], view: stepped, data: 2 -5 -9 8 -9 -8 -1 1 -5 -2 4 7 2 -6 -1 5}
      w: {shape: [2, 3, 2], data: -6 4 -1 4 -4 -2 9 3 -9 -2 -3 -7}
    expect:
      shape: [2, 3, 4]
      data: |
        -61 1 -78 35 103 14 -51 30 103 105 -10 -23 -56 -59 16 43 32 9 -34 18 22 33 -44 -49
  - id: conv_grad_input/memory/w-channels-last-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], data: -8 -7 -9 -6 2 -3 -4 7 4 6 6 2 7 8 -7 -4}
      w: {shape: [2, 3, 2], view: channels-last, data: 1 -8 4 -1 4 7 4 -1 -3 -9 -7 -9}
    expect:
      shape: [2, 3, 4]
      data: |
        43 34 98 41 -29 10 0 -57 -81 -30 -100 -105
        -1 -78 -55 -12 -67 -33 77 34 -67 43 141 50
  - id: conv_grad_input/memory/w-stepped-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], data: 9 -9 4 -5 3 1 -7 -5 -9 -4 -2 -3 5 -2 -6 -4}
      w: {shape: [2, 3, 2], view: stepped, data: 9 -3 9 5 -5 8 7 -4 -6 -4 -9 -5}
    expect:
      shape: [2, 3, 4]
      data: |
        -113 10 -64 35 -54 29 33 -5 93 -34 137 -15
        -43 -40 -25 25 -89 6 11 1 -59 42 65 -4
  - id: conv_grad_input/memory/w-offset-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], data: 8 -1 -1 -8 7 6 2 4 3 8 4 -9 2 -5 7 4}
      w: {shape: [2, 3, 2], view: offset, data: -6 -9 6 4 4 8 -5 -1 4 -2 -2 6}
    expect:
      shape: [2, 3, 4]
      data: |
        -103 -1 35 68 36 -14 -40 -40 90 20 -36 -40
        -52 -126 -9 77 36 94 -36 -44 78 36 30 -48
  - id: conv_grad_input/memory/all-offset-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
    inputs:
      dy: {shape: [2, 2, 4], view: offset, data: -7 -2 2 1 8 3 9 -4 -4 5 5 3 -5 3 -2 -7}
      w: {shape: [2, 3, 2], view: offset, data: -8 -5 -6 1 5 -6 -6 -3 -4 -2 2 4}
    expect:
      shape: [2, 3, 4]
      data: |
        9 -69 -21 7 -23 -56 -6 9 70 52 21 -22 -23 -62 -1 6 -36 -23 19 17 35 3 -37 -46
  - id: conv_grad_input/memory/out-transposed-1d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 5]}
    inputs:
      dy: {shape: [2, 2, 4], data: -7 -2 3 2 -7 -9 9 -6 7 -2 -7 8 -2 3 -1 8}
      w: {shape: [2, 3, 2], data: 5 -8 -6 -8 -9 -8 -2 2 1 -3 6 -3}
    out: {view: transposed}
    expect:
      shape: [2, 3, 5]
      data: |
        -21 50 -5 16 -28 35 80 34 -69 2 21 41 70 -105 2
        39 -76 -11 78 -48 -44 -35 48 19 -88 -75 -14 64 35 -88
  - id: conv_grad_input/memory/out-stepped-1d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 5]}
    inputs:
      dy: {shape: [2, 2, 4], data: 3 2 -4 6 6 -8 4 -9 -1 8 -1 -8 1 3 -9 3}
      w: {shape: [2, 3, 2], data: -2 4 4 -2 4 5 -5 6 7 -5 8 4}
    out: {view: stepped}
    expect:
      shape: [2, 3, 5]
      data: |
        -36 84 -52 41 -30 54 -84 48 -51 33 60 -17 -6 -52 -6
        -3 -29 97 -57 -14 3 50 -98 36 1 4 55 -24 -49 -28
  - id: conv_grad_input/memory/finite-out-dense-1d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 5]}
    inputs:
      dy: {shape: [2, 2, 4], data: -3 -6 2 3 5 -8 -9 -3 1 7 -1 4 4 7 -8 -5}
      w: {shape: [2, 3, 2], data: -3 -1 6 -4 9 -6 -6 -5 -8 -8 7 5}
    out: {fill: finite}
    expect:
      shape: [2, 3, 5]
      data: |
        -21 44 94 52 12 -58 0 172 106 12 8 -67 -49 -51 -33
        -27 -84 9 59 21 -26 -50 -26 132 24 37 126 -72 -33 -49
  - id: conv_grad_input/memory/single-cell-dy-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 1], pads: [1, 1]}
    inputs:
      dy: {shape: [2, 4, 1], view: channels-last, data: 9 -3 9 5 -5 8 7 -4}
      w: {shape: [4, 4, 3], formula: {seed: 876, low: -9, high: 9}}
    expect: {shape: [2, 4, 1], data: 109 89 -7 -52 37 14 -22 -68}
  - id: conv_grad_input/memory/single-cell-w-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 1], pads: [1, 1]}
    inputs:
      dy: {shape: [2, 4, 1], data: 1 -1 3 -6 4 -7 2 2}
      w: {shape: [4, 4, 3], view: channels-last, formula: {seed: 392, low: -9, high: 9}}
    expect: {shape: [2, 4, 1], data: 41 36 6 -64 27 -85 -1 -59}
  - id: conv_grad_input/memory/equal-extents-dy-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [3, 3, 3], pads: [1, 1]}
    inputs:
      dy: {shape: [3, 3, 3], view: channels-last, formula: {seed: 763, low: -9, high: 9}}
      w: {shape: [3, 3, 3], formula: {seed: 764, low: -9, high: 9}}
    expect:
      shape: [3, 3, 3]
      data: |
        9 42 -46 -1 -47 -115 26 46 -91
        -6 -7 36 16 -275 80 -13 5 42
        -104 48 96 -43 105 -54 72 -29 -59
  - id: conv_grad_input/memory/equal-extents-w-channels-last-1d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [3, 3, 3], pads: [1, 1]}
    inputs:
      dy: {shape: [3, 3, 3], formula: {seed: 106, low: -9, high: 9}}
      w: {shape: [3, 3, 3], view: channels-last, formula: {seed: 107, low: -9, high: 9}}
    expect:
      shape: [3, 3, 3]
      data: |
        84 -221 82 -98 167 -127 -8 36 -41
        10 -30 -36 -26 64 -7 -66 -158 -124
        -39 -59 149 -63 -39 -198 -104 -16 -47
  - id: conv_grad_input/memory/finite-out-with-gaps-1d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_grad_input.uncovered, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 9], strides: [3], pads: [3, 0]}
    inputs:
      dy: {shape: [2, 2, 4], data: -3 3 5 -8 -8 -8 -6 -5 2 -2 8 -9 1 -5 -5 -5}
      w: {shape: [2, 3, 2], data: 4 1 9 2 1 -1 -7 -9 1 -9 2 3}
    out: {fill: finite}
    expect: {shape: [2, 3, 9], digest: "1ed53874d7d70461a66bb389636c1102cdebf1478a5931cbbc96c5e4361a41dd"}
  - id: conv_grad_input/memory/depthwise-offset-1d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 9], pads: [1, 1], groups: 4}
    inputs:
      dy: {shape: [1, 4, 9], view: offset, formula: {seed: 120, low: -9, high: 9}}
      w: {shape: [4, 1, 3], view: offset, data: 6 -6 6 -3 -4 7 -4 -1 -4 9 -4 -1}
    expect:
      shape: [1, 4, 9]
      data: |
        -84 48 -60 24 -84 72 -102 84 -48
        -11 87 -36 -13 -42 40 -33 17 78
        -13 7 -52 -11 -37 -27 -17 -15 9
        49 -46 79 34 45 2 -38 8 -3
  - id: conv_grad_input/memory/single-tap-dy-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 3, 2]}
    inputs:
      dy: {shape: [2, 3, 3, 2], view: channels-last, formula: {seed: 233, low: -9, high: 9}}
      w: {shape: [3, 4, 1, 1], data: -9 7 -4 3 4 9 8 -3 1 2 8 1}
    expect:
      shape: [2, 4, 3, 2]
      data: |
        23 24 48 48 35 83 -83 81 -30 -82 24 23 -60 68 68 -20 48 88 -9 -20 -5 -15 -17 -38
        65 -82 -63 70 -12 -6 37 32 21 -61 80 -42 80 -16 -24 40 80 4 -32 42 30 -19 8 17
  - id: conv_grad_input/memory/single-tap-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 3, 2]}
    inputs:
      dy: {shape: [2, 3, 3, 2], formula: {seed: 667, low: -9, high: 9}}
      w: {shape: [3, 4, 1, 1], view: channels-last, data: -1 4 -2 7 7 -5 9 1 -3 8 5 -3}
    expect:
      shape: [2, 4, 3, 2]
      data: |
        -72 -17 -31 11 47 -22
        107 37 47 28 -1 33
        -54 -7 -25 57 104 49
        34 21 19 3 1 -88
        -46 -11 32 17 21 2
        39 51 -14 -21 -49 52
        -101 17 100 -37 4 72
        68 31 -68 75 -25 -6
  - id: conv_grad_input/memory/single-tap-dy-and-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 3, 2]}
    inputs:
      dy: {shape: [2, 3, 3, 2], view: channels-last, formula: {seed: 174, low: -9, high: 9}}
      w: {shape: [3, 4, 1, 1], view: channels-last, data: -1 1 -5 8 -2 -2 -8 2 4 -8 5 6}
    expect:
      shape: [2, 4, 3, 2]
      data: |
        56 21 6 -32 -50 -17
        -60 -69 30 40 50 21
        129 -24 29 -79 -114 -53
        6 132 26 24 -16 46
        -37 22 -27 41 -35 -27
        61 -90 71 -45 35 23
        -78 8 -4 105 -73 -65
        16 2 -98 -30 -32 -6
  - id: conv_grad_input/memory/single-channel-dy-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 1, 4, 5]}
    inputs:
      dy: {shape: [2, 2, 3, 4], view: channels-last, formula: {seed: 495, low: -9, high: 9}}
      w: {shape: [2, 1, 2, 2], data: 8 7 3 -2 -7 -3 -6 -2}
    expect:
      shape: [2, 1, 4, 5]
      data: |
        12 16 54 24 34 -18 7 83 48 -9 -79 -41 93 47 -46 -33 -14 17 13 36
        40 0 -24 -57 -34 51 36 -94 -160 -47 113 162 -45 -4 63 66 31 -49 62 -2
  - id: conv_grad_input/memory/single-channel-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 1, 4, 5]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 145, low: -9, high: 9}}
      w: {shape: [2, 1, 2, 2], view: channels-last, data: -9 -1 -9 -9 -4 -8 -1 -4}
    expect:
      shape: [2, 1, 4, 5]
      data: |
        97 39 -51 24 -19 86 136 -77 52 106 -65 93 23 67 70 -72 -4 85 74 21
        67 -24 56 107 -16 151 9 -100 44 70 68 51 -77 54 28 -7 -17 -55 9 54
  - id: conv_grad_input/memory/single-channel-dy-and-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 1, 4, 5]}
    inputs:
      dy: {shape: [2, 2, 3, 4], view: channels-last, formula: {seed: 97, low: -9, high: 9}}
      w: {shape: [2, 1, 2, 2], view: channels-last, data: 1 -8 3 -8 -5 -5 -9 -2}
    expect:
      shape: [2, 1, 4, 5]
      data: |
        -15 -80 -82 -32 39 28 -16 -107 13 1 138 97 -14 161 -83 87 0 66 132 -66
        1 69 -109 -145 -13 17 130 -105 -124 -83 54 43 -6 13 -159 24 -18 53 -81 -50
  - id: conv_grad_input/memory/1x1-stepped-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 3, 2]}
    inputs:
      dy: {shape: [2, 3, 3, 2], view: stepped, formula: {seed: 857, low: -9, high: 9}}
      w: {shape: [3, 4, 1, 1], view: stepped, data: -1 4 5 -4 2 -1 4 1 -6 -9 -6 -8}
    expect:
      shape: [2, 4, 3, 2]
      data: |
        15 -6 11 39 -32 -74
        32 8 -25 40 1 -64
        19 -32 -47 -13 -4 -80
        19 9 42 79 -52 -89
        -42 26 -13 53 -54 -26
        -66 7 14 68 -109 15
        12 -28 49 85 -110 -18
        -87 61 -48 51 -44 -32
  - id: conv_grad_input/memory/1x1-offset-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 3, 2]}
    inputs:
      dy: {shape: [2, 3, 3, 2], view: offset, formula: {seed: 797, low: -9, high: 9}}
      w: {shape: [3, 4, 1, 1], view: offset, data: 6 -7 -5 9 7 4 -6 3 -7 -5 -4 6}
    expect:
      shape: [2, 4, 3, 2]
      data: |
        20 4 -83 4 28 -104
        -74 42 28 -24 -53 -56
        -36 -24 -10 47 17 19
        78 -6 -15 -24 21 12
        -140 111 -166 -2 -38 -23
        -12 -13 -9 49 -57 31
        69 -24 61 -19 -7 -61
        -60 36 -57 -15 39 30
  - id: conv_grad_input/memory/dy-channels-last-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 4], pads: [1, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4], view: channels-last, formula: {seed: 656, low: -9, high: 9}}
      w: {shape: [4, 3, 2], data: 3 1 4 7 7 -6 -6 -2 3 1 -9 9 -9 9 -7 -5 -5 -3 9 1 -2 1 3 8}
    expect:
      shape: [2, 6, 4]
      data: |
        -41 -22 2 2 2 7 3 -16 1 35 19 -6 -115 70 -61 72 -37 33 -34 -26
        -88 -18 -40 51 17 -8 57 20 -6 -61 -44 20 -77 -23 121 -96 27 -2 77 -66
        16 60 65 46 -26 75 41 72
  - id: conv_grad_input/memory/dy-offset-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 4], pads: [1, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4], view: offset, formula: {seed: 626, low: -9, high: 9}}
      w: {shape: [4, 3, 2], data: -8 9 2 6 2 4 7 1 3 -6 7 5 3 -2 7 -2 -4 -9 -4 -6 -5 3 -8 -1}
    expect:
      shape: [2, 6, 4]
      data: |
        -78 82 11 12 0 49 -37 -12 -44 49 54 19 13 -59 -1 -64 1 -32 1 17
        14 3 -28 -54 138 -158 173 -78 36 -51 51 -72 10 -15 34 -21 94 -35 33 -8
        46 -73 71 -17 39 -51 42 -62
  - id: conv_grad_input/memory/w-transposed-1d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 4], pads: [1, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 4], formula: {seed: 557, low: -9, high: 9}}
      w:
        shape: [4, 3, 2]
        view: transposed
        data: |
          6 7 5 6 -9 -4 -6 4 -2 -8 1 -5 4 4 -8 -9 -8 4 -8 1 -6 1 6 7
    expect:
      shape: [2, 6, 4]
      data: |
        7 -121 -41 73 -91 -67 -63 -6 7 115 -41 -58 3 44 -32 -33 -90 9 75 71
        41 24 26 -39 -47 9 -41 -69 -121 -55 53 -2 48 3 99 53 -66 -101 53 34
        -33 32 -33 -83 104 91 -29 22
  - id: conv_grad_input/memory/single-cell-dy-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 1, 1], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1], view: channels-last, data: 7 7 -4 -4 -4 2 -6 -3}
      w: {shape: [4, 4, 3, 3], formula: {seed: 867, low: -9, high: 9}}
    expect: {shape: [2, 4, 1, 1], data: -90 -22 -91 -7 1 97 -39 40}
  - id: conv_grad_input/memory/single-cell-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 1, 1], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1], data: -2 4 4 -2 4 5 -5 6}
      w: {shape: [4, 4, 3, 3], view: channels-last, formula: {seed: 478, low: -9, high: 9}}
    expect: {shape: [2, 4, 1, 1], data: 2 -34 22 -54 -27 7 -72 -2}
  - id: conv_grad_input/memory/single-cell-dy-and-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 1, 1], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1], view: channels-last, data: 9 7 7 9 -7 8 7 7}
      w: {shape: [4, 4, 3, 3], view: channels-last, formula: {seed: 413, low: -9, high: 9}}
    expect: {shape: [2, 4, 1, 1], data: -31 94 167 7 -125 13 15 -92}
  - id: conv_grad_input/memory/dy-channels-last-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], view: channels-last, formula: {seed: 381, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: 5 -9 6 6 8 -4 1 -4 -8 -5 6 5 -7 5 2 1 -1 -8 8 -5 6 1 8 5}
    expect: {shape: [2, 3, 4, 4], digest: "5fd3aae9aa931d3409201650975b088d562befb6a66cf854c52fd2fc7d0a4db9"}
  - id: conv_grad_input/memory/dy-stepped-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], view: stepped, formula: {seed: 727, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: 8 -4 -4 7 -7 8 5 5 9 -4 4 8 1 9 9 7 -9 5 -1 -1 4 -1 -5 -4}
    expect: {shape: [2, 3, 4, 4], digest: "4c504ac14055ffea8f49801273f4c7a4b564bc1363c902a92c1ee36bbe80e4c0"}
  - id: conv_grad_input/memory/dy-offset-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], view: offset, formula: {seed: 683, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: 3 5 -3 -8 -8 4 -2 1 3 -9 -4 -3 -6 -4 -8 -2 -1 -9 1 -2 -7 6 3 4}
    expect: {shape: [2, 3, 4, 4], digest: b5fad9a65a148beb9f3b0a1fd7e59efea4f2c51a90e3d092cc44c5106d8daad9}
  - id: conv_grad_input/memory/w-transposed-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 310, low: -9, high: 9}}
      w:
        shape: [2, 3, 2, 2]
        view: transposed
        data: |
          9 -3 1 -9 1 2 -9 -1 3 -9 3 9 -8 -2 5 6 -4 2 -9 5 6 2 -2 1
    expect: {shape: [2, 3, 4, 4], digest: abf0d37f382768afe7b8a9719abd2d6910e8b815bb9afa52e30a562caf4c29fa}
  - id: conv_grad_input/memory/w-channels-last-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 373, low: -9, high: 9}}
      w:
        shape: [2, 3, 2, 2]
        view: channels-last
        data: |
          -5 -2 -5 -6 -9 4 -6 2 -4 -9 2 -9 -3 6 5 -9 -4 5 8 3 -3 -9 1 8
    expect: {shape: [2, 3, 4, 4], digest: "7770949ae19404efa5daeadc1d007a2a1468db2e12777526e11e99e6d2cf88d3"}
  - id: conv_grad_input/memory/w-padded-rows-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 828, low: -9, high: 9}}
      w:
        shape: [2, 3, 2, 2]
        view: padded-rows
        data: |
          4 4 -5 3 -3 -3 -3 7 -3 -3 -7 -5 1 -6 6 1 -7 6 7 2 -7 6 -8 9
    expect: {shape: [2, 3, 4, 4], digest: fa05d70116738869e4677c05df735080c64aa68fda17e664ff3c294174fbebb1}
  - id: conv_grad_input/memory/w-offset-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 453, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], view: offset, data: -3 9 -8 -2 -7 7 4 2 5 2 1 -6 9 4 4 -3 -1 -5 -9 3 7 -8 -6 6}
    expect: {shape: [2, 3, 4, 4], digest: "78b6f1a6173ee34a3fe84ec6973ff21edd64f61058155641da6310e2dbe2404f"}
  - id: conv_grad_input/memory/all-transposed-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], view: transposed, formula: {seed: 581, low: -9, high: 9}}
      w:
        shape: [2, 3, 2, 2]
        view: transposed
        data: |
          4 7 4 -3 7 4 -8 -2 1 4 4 -7 6 2 7 4 7 -8 -3 -1 4 4 4 -3
    expect: {shape: [2, 3, 4, 4], digest: "4e604a728bf95a0aa071a3cf1c169531e14d8c9709ab7cf88fce66b6d8108b7a"}
  - id: conv_grad_input/memory/single-tap-w-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 2, 3, 2]}
    inputs:
      dy: {shape: [2, 3, 2, 3, 2], formula: {seed: 130, low: -9, high: 9}}
      w: {shape: [3, 4, 1, 1, 1], view: channels-last, data: -4 3 -9 6 4 -7 -4 -9 2 9 -6 -7}
    expect:
      shape: [2, 4, 2, 3, 2]
      digest: "6b2511f053b6cc3b955f60f12fb8a7ac5b286cc5140106699cb363e47f279c83"
  - id: conv_grad_input/memory/1x1-offset-3d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 2, 3, 2]}
    inputs:
      dy: {shape: [2, 3, 2, 3, 2], view: offset, formula: {seed: 478, low: -9, high: 9}}
      w: {shape: [3, 4, 1, 1, 1], view: offset, data: -5 8 -9 -7 -9 -3 -6 8 -4 -6 5 -2}
    expect: {shape: [2, 4, 2, 3, 2], digest: de731a619c7ceaab39a553b122c1b8c299dd72b1c737c897796ee8942bd0f05b}
  - id: conv_grad_input/memory/out-transposed-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 5]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 691, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: 2 -6 -5 -5 -1 9 -8 -3 -7 -8 -2 8 -9 8 -8 -3 -2 -6 -6 9 -7 8 4 7}
    out: {view: transposed}
    expect: {shape: [2, 3, 4, 5], digest: "941ec26a72630b8f3d4b8f9c8e9d6b0c7b26cd71b5499a4a27e6b5aeb5eb346b"}
  - id: conv_grad_input/memory/out-channels-last-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 5]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 563, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: 2 1 -3 -5 8 -2 -9 2 -6 -4 -2 6 7 3 3 4 -1 5 4 -9 8 6 -6 -1}
    out: {view: channels-last}
    expect: {shape: [2, 3, 4, 5], digest: b4d2aceee09fda7fd62ec787243c7ac126cc901f24d19af331a93db2550042f4}
  - id: conv_grad_input/memory/out-stepped-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 5]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 521, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: 6 2 7 4 -9 1 -2 6 -4 -2 -9 1 -2 2 9 -1 -5 4 1 1 -5 -7 -7 -7}
    out: {view: stepped}
    expect: {shape: [2, 3, 4, 5], digest: e25f7d384a31270b20f4adcf7f67896b90f337cc8b01b16a576ac42d13ab19a5}
  - id: conv_grad_input/memory/out-padded-rows-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 5]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 708, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: -4 -8 -9 -5 -6 4 9 8 9 -3 8 2 -6 -1 -4 -1 9 -3 8 -4 -4 2 6 4}
    out: {view: padded-rows}
    expect: {shape: [2, 3, 4, 5], digest: "1d47a7886c6585ff2a5a217e36cca0c2703d11e049ed028d4e27cc59b7f0bb42"}
  - id: conv_grad_input/memory/out-offset-2d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 4, 5]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 2, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: 4 7 -1 -6 -8 -3 -1 7 -1 -5 8 8 6 -8 1 -8 -4 7 -9 1 9 -6 6 5}
    out: {view: offset}
    expect: {shape: [2, 3, 4, 5], digest: "3a92c4267a3e217def6cb248116d3658c265403199c06df4c1b0afb060d813c1"}
  - id: conv_grad_input/memory/finite-out-dense-2d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [2, 3, 4, 5]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 842, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: -2 1 -5 -4 -9 6 3 4 -1 8 -3 1 -5 -3 -7 1 -7 1 1 -5 7 6 -4 -6}
    out: {fill: finite}
    expect: {shape: [2, 3, 4, 5], digest: eac4913bab276d20debb240d80716f59130baafa1c684809d40437d6fc7c0f7d}
  - id: conv_grad_input/memory/single-channel-dy-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 1, 3, 4, 5]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], view: channels-last, formula: {seed: 98, low: -9, high: 9}}
      w: {shape: [2, 1, 2, 2, 2], data: 2 8 6 8 4 4 -1 5 3 2 4 5 1 2 -5 6}
    expect: {shape: [2, 1, 3, 4, 5], digest: eea1806f09d4b6eca947dbea59d29031e6aaf68dd714d4666d7b5d0f10dd2c12}
  - id: conv_grad_input/memory/equal-extents-dy-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 20, low: -9, high: 9}}
      w: {shape: [3, 3, 3, 3], formula: {seed: 21, low: -9, high: 9}}
    expect: {shape: [3, 3, 3, 3], digest: "4096090d5696ccd36f144d0bca50e02bf82078dda044ecdf3c0cdbef2efb5bd1"}
  - id: conv_grad_input/memory/equal-extents-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3], formula: {seed: 64, low: -9, high: 9}}
      w: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 65, low: -9, high: 9}}
    expect: {shape: [3, 3, 3, 3], digest: "237bb1cbb5aa5aa4fad8e2ccaa9e8c4f31abff38d4ade1f7a06be1ce67172fe3"}
  - id: conv_grad_input/memory/equal-extents-dy-and-w-channels-last-2d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 135, low: -9, high: 9}}
      w: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 136, low: -9, high: 9}}
    expect: {shape: [3, 3, 3, 3], digest: "5f630aa63adf301dc277f04791d8cb6266a6e8fba0f6560f8740ed07139318cc"}
  - id: conv_grad_input/memory/depthwise-stepped-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 3, 9], pads: [1, 1, 1, 1], groups: 4}
    inputs:
      dy: {shape: [1, 4, 3, 9], view: stepped, formula: {seed: 396, low: -9, high: 9}}
      w: {shape: [4, 1, 3, 3], view: stepped, formula: {seed: 397, low: -9, high: 9}}
    expect: {shape: [1, 4, 3, 9], digest: de3a111bf7ddfc03f07c770426ca0c2df05f6dcf320d4eb42a8f166fa76f376d}
  - id: conv_grad_input/memory/depthwise-offset-2d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 3, 9], pads: [1, 1, 1, 1], groups: 4}
    inputs:
      dy: {shape: [1, 4, 3, 9], view: offset, formula: {seed: 666, low: -9, high: 9}}
      w: {shape: [4, 1, 3, 3], view: offset, formula: {seed: 667, low: -9, high: 9}}
    expect: {shape: [1, 4, 3, 9], digest: "075e0239e57ce3d73087a46aa7408a37e98a5503aa1dcbbc71d51bd88143e7e5"}
  - id: conv_grad_input/memory/dy-transposed-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 4, 4], pads: [0, 1, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 3, 4], view: transposed, formula: {seed: 259, low: -9, high: 9}}
      w: {shape: [4, 3, 2, 2], formula: {seed: 260, low: -9, high: 9}}
    expect: {shape: [2, 6, 4, 4], digest: f08fafa537f93ef1a01b19a500ddf10e0780450ad6198c27db23bea3a2533193}
  - id: conv_grad_input/memory/dy-padded-rows-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 4, 4], pads: [0, 1, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 3, 4], view: padded-rows, formula: {seed: 618, low: -9, high: 9}}
      w: {shape: [4, 3, 2, 2], formula: {seed: 619, low: -9, high: 9}}
    expect: {shape: [2, 6, 4, 4], digest: "70bdf8ef7eb505ee6e0cea5e82f7c341cd845ed10c83742a5c8a7f8473e84732"}
  - id: conv_grad_input/memory/w-stepped-2d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 4, 4], pads: [0, 1, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 3, 4], formula: {seed: 579, low: -9, high: 9}}
      w: {shape: [4, 3, 2, 2], view: stepped, formula: {seed: 580, low: -9, high: 9}}
    expect: {shape: [2, 6, 4, 4], digest: "53655e4fcd84873df1c541b46c3d664e164e13946e096a2b6823f40a70db75e3"}
  - id: conv_grad_input/memory/dy-transposed-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], view: transposed, formula: {seed: 503, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], formula: {seed: 504, low: -9, high: 9}}
    expect: {shape: [2, 3, 3, 4, 4], digest: d8cc28fb526c9021c5a511a6e54f17d465037a4d7f10c827d27d39d52634ef81}
  - id: conv_grad_input/memory/dy-channels-last-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], view: channels-last, formula: {seed: 272, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], formula: {seed: 273, low: -9, high: 9}}
    expect: {shape: [2, 3, 3, 4, 4], digest: d4bbf4ebf681b70d5a6dfaa067e47a072cade87b14e008047fcf10040c741ab2}
  - id: conv_grad_input/memory/dy-offset-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], view: offset, formula: {seed: 534, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], formula: {seed: 535, low: -9, high: 9}}
    expect:
      shape: [2, 3, 3, 4, 4]
      digest: "320ab12e50fad50ad27ba851e294d0e2d650d7c7ef4386385ca24163193a2818"
  - id: conv_grad_input/memory/w-transposed-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 541, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], view: transposed, formula: {seed: 542, low: -9, high: 9}}
    expect: {shape: [2, 3, 3, 4, 4], digest: f0b61bfb25459423b82dee20efe46c93032b701824bfe6b5a6276d3be769f7f2}
  - id: conv_grad_input/memory/w-stepped-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 736, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], view: stepped, formula: {seed: 737, low: -9, high: 9}}
    expect: {shape: [2, 3, 3, 4, 4], digest: d963a4fbe6fa5e7114d7b8382e6b4ccf0ec2681fb7b4a188012a1cdf8267bbd7}
  - id: conv_grad_input/memory/all-stepped-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {x_shape: [2, 3, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], view: stepped, formula: {seed: 554, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], view: stepped, formula: {seed: 555, low: -9, high: 9}}
    expect:
      shape: [2, 3, 3, 4, 4]
      digest: "25398f225efecac2065b2f24fa12ca2d410b119255f407a48c1bd0e9c0c648f1"
  - id: conv_grad_input/memory/single-cell-dy-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 1, 1, 1], pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1, 1], view: channels-last, data: -9 -4 -4 -7 8 -9 -9 8}
      w: {shape: [4, 4, 3, 3, 3], formula: {seed: 91, low: -9, high: 9}}
    expect: {shape: [2, 4, 1, 1, 1], data: 113 41 42 50 -86 73 -32 -48}
  - id: conv_grad_input/memory/single-cell-w-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 4, 1, 1, 1], pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      dy: {shape: [2, 4, 1, 1, 1], data: -8 -5 7 3 -7 2 -8 7}
      w: {shape: [4, 4, 3, 3, 3], view: channels-last, formula: {seed: 370, low: -9, high: 9}}
    expect: {shape: [2, 4, 1, 1, 1], data: 40 -119 44 7 -58 107 -143 -119}
  - id: conv_grad_input/memory/out-channels-last-3d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4, 5]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 358, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], formula: {seed: 359, low: -9, high: 9}}
    out: {view: channels-last}
    expect:
      shape: [2, 3, 3, 4, 5]
      digest: "859239ca6be4eb4ef7baacaa698cb41447938ee620ce2c153d2e0721423dec7b"
  - id: conv_grad_input/memory/out-padded-rows-3d
    why: "A function that fills `out` obeys its strides, and leaves its gaps alone."
    clauses: [memory.views, memory.bounds, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4, 5]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 404, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], formula: {seed: 405, low: -9, high: 9}}
    out: {view: padded-rows}
    expect:
      shape: [2, 3, 3, 4, 5]
      digest: "3b1339357de24be533e0cda9190541a5d14f1b1910ab7614771bf673119a8d83"
  - id: conv_grad_input/memory/finite-out-dense-3d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 3, 4, 5]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 543, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], formula: {seed: 544, low: -9, high: 9}}
    out: {fill: finite}
    expect: {shape: [2, 3, 3, 4, 5], digest: eded86ef722b54caef4a6e693ebb9f203472e8ea02aee512da824271affd23da}
  - id: conv_grad_input/memory/depthwise-stepped-3d
    why: A shortcut that skips the copy must still obey the view.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [1, 4, 2, 3, 9], pads: [1, 1, 1, 1, 1, 1], groups: 4}
    inputs:
      dy: {shape: [1, 4, 2, 3, 9], view: stepped, formula: {seed: 798, low: -9, high: 9}}
      w: {shape: [4, 1, 3, 3, 3], view: stepped, formula: {seed: 799, low: -9, high: 9}}
    expect: {shape: [1, 4, 2, 3, 9], digest: b02d0ce12a936225069da3f397b807bd08d13141a39318abac868928651467b8}
  - id: conv_grad_input/memory/finite-out-with-gaps-2d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_grad_input.uncovered, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 9, 9], strides: [3, 3], pads: [0, 3, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 3, 4], formula: {seed: 398, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2], data: 6 3 -8 -1 -8 -4 5 -8 -5 -8 8 1 -1 -4 1 5 5 3 -2 -1 7 8 5 9}
    out: {fill: finite}
    expect: {shape: [2, 3, 9, 9], digest: ab2181076177ff14228c947173e8c20f7efffee3293c94f9588342496dbd23ab}
  - id: conv_grad_input/memory/equal-extents-dy-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [3, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 15, low: -9, high: 9}}
      w: {shape: [3, 3, 3, 3, 3], formula: {seed: 16, low: -9, high: 9}}
    expect:
      shape: [3, 3, 3, 3, 3]
      digest: "24c2d23b5c9bfa34b0d0f81886199c125405aad9b410a14a5e2aacb9e164f57c"
  - id: conv_grad_input/memory/equal-extents-w-channels-last-3d
    why: Extents that are equal, or 1, fit both layouts, so the layout cannot be guessed from them.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [3, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
    inputs:
      dy: {shape: [3, 3, 3, 3, 3], formula: {seed: 324, low: -9, high: 9}}
      w: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 325, low: -9, high: 9}}
    expect:
      shape: [3, 3, 3, 3, 3]
      digest: "61ce289de1d2acfd28eb9130a18d9d6f142ef0985354de68d7865a36c3963751"
  - id: conv_grad_input/memory/dy-stepped-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 2, 3, 4], view: stepped, formula: {seed: 256, low: -9, high: 9}}
      w: {shape: [4, 3, 2, 2, 2], formula: {seed: 257, low: -9, high: 9}}
    expect:
      shape: [2, 6, 3, 4, 4]
      digest: "96549c3d8947a6bb963d538201a7e7bb97db0b2faa39f5895cffdacf28270603"
  - id: conv_grad_input/memory/w-channels-last-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 2, 3, 4], formula: {seed: 397, low: -9, high: 9}}
      w: {shape: [4, 3, 2, 2, 2], view: channels-last, formula: {seed: 398, low: -9, high: 9}}
    expect:
      shape: [2, 6, 3, 4, 4]
      digest: "6828dfad2efdc2198615801e0e9e0b2310b4b68a8d4b19b6ad5ccfdb5dcf8e69"
  - id: conv_grad_input/memory/w-offset-3d
    why: The strides and offset of a view are obeyed, and its gaps are never read.
    clauses: [memory.views, memory.inputs, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 6, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0], groups: 2}
    inputs:
      dy: {shape: [2, 4, 2, 3, 4], formula: {seed: 380, low: -9, high: 9}}
      w: {shape: [4, 3, 2, 2, 2], view: offset, formula: {seed: 381, low: -9, high: 9}}
    expect:
      shape: [2, 6, 3, 4, 4]
      digest: "2c8bdb0dbe905b527ffe0baa2daafaab6719a3ab7dfcaaf761baeb13e712d0c4"
  - id: conv_grad_input/memory/finite-out-with-gaps-3d
    why: "`out` starts as a large number here, and as NaN elsewhere: neither may show through."
    clauses: [memory.out, conv_grad_input.uncovered, conv_grad_input.sum]
    tags: [memory]
    dtypes: [float32]
    attrs: {x_shape: [2, 3, 6, 9, 9], strides: [3, 3, 3], pads: [0, 0, 3, 0, 0, 0]}
    inputs:
      dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 349, low: -9, high: 9}}
      w: {shape: [2, 3, 2, 2, 2], formula: {seed: 350, low: -9, high: 9}}
    out: {fill: finite}
    expect:
      shape: [2, 3, 6, 9, 9]
      digest: "4544153bfdd95701b41d484ccfec8f93a13d992ae4454a83b8996e7c31026213"
