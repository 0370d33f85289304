format: 1
op: conv
tags: [dilation]
cases:
  - id: conv/dilation/taps-skip-cells
    why: A kernel that ignores dilation reads neighbouring cells.
    clauses: [conv.window]
    dtypes: [float16, bfloat16, float32, float64]
    attrs: {strides: [1], pads: [0, 0], dilations: [2], groups: 1}
    inputs:
      x: {shape: [1, 1, 5], data: 1 2 3 4 5}
      w: {shape: [1, 1, 2], data: 2 -1}
    expect: {shape: [1, 1, 3], data: -1 0 1}
