# Written by `make cases`, from tools/cases.
format: 1
op: conv_transpose
tags: [auto-pad]
cases:
- id: conv_transpose/auto-pad/upper-even-total
  why: Both ends are cropped alike.
  clauses: [auto_pad.transpose]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [2, 1], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 2, 3], formula: {seed: 4392, low: -5, high: 5}}
    w: {shape: [2, 2, 4, 3], formula: {seed: 3017, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 8860, low: -9, high: 9}}
  expect:
    shape: [1, 2, 4, 3]
    data: |
      -7 -32 18 46 -50 36 13 -31 13 34 -26 13 -3 -12 13 21 36 -5 3 40 27 -4 5 -5
- id: conv_transpose/auto-pad/lower-even-total
  why: Both ends are cropped alike.
  clauses: [auto_pad.transpose]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [2, 1], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 2, 3], formula: {seed: 688, low: -5, high: 5}}
    w: {shape: [2, 2, 4, 3], formula: {seed: 5729, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6663, low: -9, high: 9}}
  expect:
    shape: [1, 2, 4, 3]
    data: |
      14 -42 17 -41 -41 -35 14 -11 -29 -36 -29 14 -1 -19 2 10 4 11 32 -51 -5 12 -30 -35
- id: conv_transpose/auto-pad/upper-odd-total
  why: The mode decides which end loses the odd cell.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [2], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 4], formula: {seed: 6615, low: -5, high: 5}}
    w: {shape: [2, 2, 5], formula: {seed: 9318, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 1760, low: -9, high: 9}}
  expect: {shape: [1, 2, 8], data: 11 -9 -19 23 -30 15 11 -17 4 -6 13 -38 13 23 18 31}
- id: conv_transpose/auto-pad/lower-odd-total
  why: The mode decides which end loses the odd cell.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {strides: [2], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 4], formula: {seed: 5161, low: -5, high: 5}}
    w: {shape: [2, 2, 5], formula: {seed: 1192, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 817, low: -9, high: 9}}
  expect: {shape: [1, 2, 8], data: 10 -10 16 -23 29 -17 7 2 0 3 -41 -24 -49 -30 -21 -20}
- id: conv_transpose/auto-pad/upper-dilation
  why: The total counts the dilated kernel's span.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [1, 2], dilations: [3, 2], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 3, 2], formula: {seed: 7117, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3], formula: {seed: 8172, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 139, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 4], data: 1 -16 1 23 1 26 1 -14 1 -11 1 -18 -6 10 -6 3 -6 -24 -6 -12 -6 -11 -6 -4}
- id: conv_transpose/auto-pad/lower-dilation
  why: The total counts the dilated kernel's span.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [1, 2], dilations: [3, 2], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 3, 2], formula: {seed: 7167, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3], formula: {seed: 8446, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7255, low: -9, high: 9}}
  expect:
    shape: [1, 2, 3, 4]
    data: |
      8 -3 -17 -3 34 -3 5 -3 19 -3 21 -3 10 -4 20 -4 -16 -4 -41 -4 -5 -4 -7 -4
- id: conv_transpose/auto-pad/upper-everything-3d
  why: Each axis has its own total.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [1, 3, 2], dilations: [1, 2, 2], groups: 2, auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 2, 1, 2], formula: {seed: 2487, low: -5, high: 5}}
    w: {shape: [2, 1, 2, 3, 2], formula: {seed: 5350, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 8893, low: -9, high: 9}}
  expect:
    shape: [1, 2, 2, 3, 4]
    data: |
      7 7 7 7 -13 7 37 7 7 7 7 7 7 7 7 7 10 7 -33 7 7 7 7 7
      3 3 3 3 8 3 10 3 3 3 3 3 3 3 3 3 18 3 -14 3 3 3 3 3
- id: conv_transpose/auto-pad/lower-everything-3d
  why: Each axis has its own total.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [1, 3, 2], dilations: [1, 2, 2], groups: 2, auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 2, 1, 2], formula: {seed: 7692, low: -5, high: 5}}
    w: {shape: [2, 1, 2, 3, 2], formula: {seed: 6045, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 349, low: -9, high: 9}}
  expect:
    shape: [1, 2, 2, 3, 4]
    data: |
      4 4 4 4 4 18 4 1 4 4 4 4 4 4 4 4 4 5 4 10 4 4 4 4
      6 6 6 6 6 -14 6 29 6 6 6 6 6 6 6 6 6 2 6 18 6 6 6 6
- id: conv_transpose/auto-pad/upper-output-padding
  why: output_padding adds to the total, not to the extent.
  clauses: [auto_pad.transpose]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [3], output_padding: [2], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 3], formula: {seed: 327, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 6806, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 5168, low: -9, high: 9}}
  expect: {shape: [1, 2, 9], data: -6 -2 -13 -8 0 -10 8 4 -18 -2 -2 0 -2 -2 2 2 -6 10}
- id: conv_transpose/auto-pad/lower-output-padding
  why: output_padding adds to the total, not to the extent.
  clauses: [auto_pad.transpose]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [3], output_padding: [2], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 3], formula: {seed: 1911, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 7590, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 4445, low: -9, high: 9}}
  expect: {shape: [1, 2, 9], data: -19 -11 -10 -15 20 -19 -24 10 -1 -2 8 20 22 32 11 10 6 -6}
- id: conv_transpose/auto-pad/upper-stride-over-kernel
  why: The extent is still input times stride, with the spare cells at the end.
  clauses: [auto_pad.extend]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [3, 4], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 2, 2], formula: {seed: 9592, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 1], formula: {seed: 8313, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 1409, low: -9, high: 9}}
  expect:
    shape: [1, 2, 6, 8]
    data: |
      -1 5 5 5 11 5 5 5
      18 5 5 5 12 5 5 5
      5 5 5 5 5 5 5 5
      9 5 5 5 6 5 5 5
      -12 5 5 5 -13 5 5 5
      5 5 5 5 5 5 5 5
      30 7 7 7 -12 7 7 7
      4 7 7 7 -2 7 7 7
      7 7 7 7 7 7 7 7
      -10 7 7 7 0 7 7 7
      14 7 7 7 17 7 7 7
      7 7 7 7 7 7 7 7
- id: conv_transpose/auto-pad/lower-stride-over-kernel
  why: The extent is still input times stride, with the spare cells at the end.
  clauses: [auto_pad.extend]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [3, 4], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 2, 2], formula: {seed: 4381, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 1], formula: {seed: 6780, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 8335, low: -9, high: 9}}
  expect:
    shape: [1, 2, 6, 8]
    data: |
      -6 -8 -8 -8 -11 -8 -8 -8
      8 -8 -8 -8 -17 -8 -8 -8
      -8 -8 -8 -8 -8 -8 -8 -8
      -22 -8 -8 -8 -31 -8 -8 -8
      0 -8 -8 -8 13 -8 -8 -8
      -8 -8 -8 -8 -8 -8 -8 -8
      7 -2 -2 -2 -8 -2 -2 -2
      24 -2 -2 -2 -20 -2 -2 -2
      -2 -2 -2 -2 -2 -2 -2 -2
      -5 -2 -2 -2 -3 -2 -2 -2
      -16 -2 -2 -2 -14 -2 -2 -2
      -2 -2 -2 -2 -2 -2 -2 -2
- id: conv_transpose/auto-pad/upper-output-shape
  why: output_shape replaces the extent that the mode asks for.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [2, 3], output_shape: [4, 6], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 3, 2], formula: {seed: 4395, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 4], formula: {seed: 202, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7624, low: -9, high: 9}}
  expect:
    shape: [1, 2, 4, 6]
    data: |
      21 5 -3 1 20 30 8 17 22 65 -2 24 -13 -2 0 2 -2 -4 -19 25 3 8 0 2
      -1 -13 23 27 8 -7 7 -25 -7 -37 -2 31 -3 14 -9 8 6 1 -20 3 -29 16 6 4
- id: conv_transpose/auto-pad/lower-output-shape
  why: output_shape replaces the extent that the mode asks for.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [2, 3], output_shape: [4, 6], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 3, 2], formula: {seed: 7210, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 4], formula: {seed: 9483, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 3295, low: -9, high: 9}}
  expect:
    shape: [1, 2, 4, 6]
    data: |
      -8 0 -4 9 -8 1 14 13 0 2 -1 22 36 5 13 -10 -14 -16 -16 -11 4 6 1 31
      17 -18 -6 -18 20 3 8 15 2 -16 -14 8 13 33 33 -21 8 -5 14 3 7 -24 -19 11
- id: conv_transpose/auto-pad/valid
  why: VALID means no padding.
  clauses: [auto_pad.valid]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [2, 1], auto_pad: VALID}
  inputs:
    x: {shape: [1, 2, 4, 3], formula: {seed: 2021, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 2], formula: {seed: 2340, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 3891, low: -9, high: 9}}
  expect:
    shape: [1, 2, 9, 4]
    data: |
      10 12 -2 -3 14 -1 2 8 19 -18 -27 8 0 -15 23 -4 -5 -20 5 2 -4 9 -7 7
      -22 -16 -5 -9 -7 2 -4 11 -11 -4 -4 3 -17 -13 1 -7 12 23 -3 -10 -7 -27 13 -1
      -24 -19 -23 -1 -17 49 -24 -19 0 -43 -17 -11 12 27 -28 -15 -18 -38 -27 -16 14 14 6 -4
- id: conv_transpose/auto-pad/sequence-first
  why: The pads are worked out afresh for each call.
  clauses: [auto_pad.split]
  tags: [extended]
  sequence: one-change
  dtypes: [float32]
  attrs: {strides: [2], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 6], formula: {seed: 9083, low: -5, high: 5}}
    w: {shape: [2, 2, 3], formula: {seed: 538, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6326, low: -9, high: 9}}
  expect: {shape: [1, 2, 12], data: -17 -2 16 10 0 -18 18 17 7 -8 -2 24 4 4 30 0 -14 26 40 1 -17 26 30 -8}
- id: conv_transpose/auto-pad/sequence-new-extent
  why: The pads are worked out afresh for each call.
  clauses: [auto_pad.split]
  tags: [extended]
  sequence: one-change
  dtypes: [float32]
  attrs: {strides: [2], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 7], formula: {seed: 3845, low: -5, high: 5}}
    w: {shape: [2, 2, 3], formula: {seed: 852, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 4936, low: -9, high: 9}}
  expect:
    shape: [1, 2, 14]
    data: |
      -14 -9 9 15 1 3 12 -9 2 -12 -17 -3 -24 -9
      -5 2 6 -14 18 -6 -5 2 -16 4 -7 -2 -3 2
- id: conv_transpose/auto-pad/sequence-new-mode
  why: The pads are worked out afresh for each call.
  clauses: [auto_pad.split]
  tags: [extended]
  sequence: one-change
  dtypes: [float32]
  attrs: {strides: [2], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 6], formula: {seed: 167, low: -5, high: 5}}
    w: {shape: [2, 2, 3], formula: {seed: 3750, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6644, low: -9, high: 9}}
  expect: {shape: [1, 2, 12], data: 11 -22 7 -27 -1 3 -6 -18 -5 19 9 -22 7 7 3 2 -4 -36 -6 21 -7 -40 6 11}
- id: conv_transpose/auto-pad/output-shape-odd-total
  why: Without a mode, the odd cell is cropped at the beginning.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [2, 3], output_shape: [4, 5]}
  inputs:
    x: {shape: [1, 2, 3, 2], formula: {seed: 1066, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 4], formula: {seed: 5147, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7752, low: -9, high: 9}}
  expect:
    shape: [1, 2, 4, 5]
    data: |
      -29 -8 30 -23 -24 -15 16 3 3 0 -5 -10 -34 19 26 -16 16 15 12 -4
      19 4 36 3 24 1 -20 20 5 8 -6 -25 23 8 11 3 -18 7 -3 6
- id: conv_transpose/auto-pad/output-shape-dilation
  why: The total counts the dilated kernel's span.
  clauses: [auto_pad.output-shape]
  tags: [extended]
  dtypes: [float32]
  attrs: {dilations: [3], output_shape: [5]}
  inputs:
    x: {shape: [1, 2, 4], formula: {seed: 2377, low: -5, high: 5}}
    w: {shape: [2, 2, 3], formula: {seed: 6744, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 2656, low: -9, high: 9}}
  expect: {shape: [1, 2, 5], data: -33 -3 -11 -2 -21 -1 0 -8 8 2}
- id: conv_transpose/auto-pad/output-shape-pads-ignored
  why: output_shape takes the place of pads.
  clauses: [auto_pad.output-shape]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [3], pads: [0, 3], output_shape: [7]}
  inputs:
    x: {shape: [1, 2, 3], formula: {seed: 3865, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 584, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7095, low: -9, high: 9}}
  expect: {shape: [1, 2, 7], data: -19 -10 -5 -13 -31 -2 -12 -2 12 6 16 16 7 19}
- id: conv_transpose/auto-pad/output-shape-output-padding
  why: output_padding adds to the total, not to the extent.
  clauses: [auto_pad.output-shape]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [3], output_padding: [2], output_shape: [8]}
  inputs:
    x: {shape: [1, 2, 3], formula: {seed: 4929, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 5984, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 2559, low: -9, high: 9}}
  expect: {shape: [1, 2, 8], data: -10 23 -15 -10 13 -24 -38 0 2 7 20 2 -24 12 30 -14}
- id: conv_transpose/auto-pad/output-shape-one-cell-more
  why: The spare cell is at the end, and holds the bias.
  clauses: [auto_pad.extend]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [3], output_shape: [11]}
  inputs:
    x: {shape: [1, 2, 3], formula: {seed: 8735, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 9550, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 4749, low: -9, high: 9}}
  expect: {shape: [1, 2, 11], data: 22 20 11 14 4 3 -3 -2 12 -1 8 6 -1 -9 -30 -25 -17 10 6 4 -23 -9}
- id: conv_transpose/auto-pad/output-shape-two-cells-more
  why: Both spare cells are at the end.
  clauses: [auto_pad.extend]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [3], output_shape: [12]}
  inputs:
    x: {shape: [1, 2, 3], formula: {seed: 4892, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 8605, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 457, low: -9, high: 9}}
  expect: {shape: [1, 2, 12], data: 1 -3 12 -13 15 16 1 1 -6 43 7 7 9 9 33 -29 -11 1 35 31 7 10 8 8}
- id: conv_transpose/auto-pad/upper-kernels-odd-1d
  why: The pads must come to [0] at the beginning and [1] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 4], formula: {seed: 3373, low: -5, high: 5}}
    w: {shape: [2, 2, 2], formula: {seed: 4620, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 4112, low: -9, high: 9}}
  expect: {shape: [1, 2, 4], data: -17 -6 -18 -9 25 -23 16 -12}
- id: conv_transpose/auto-pad/lower-kernels-odd-1d
  why: The pads must come to [1] at the beginning and [0] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 4], formula: {seed: 5453, low: -5, high: 5}}
    w: {shape: [2, 2, 2], formula: {seed: 7212, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 2797, low: -9, high: 9}}
  expect: {shape: [1, 2, 4], data: 0 31 44 16 4 11 12 2}
- id: conv_transpose/auto-pad/upper-kernels-even-1d
  why: The pads must come to [2] at the beginning and [2] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 3], formula: {seed: 8939, low: -5, high: 5}}
    w: {shape: [2, 2, 5], formula: {seed: 3002, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 2558, low: -9, high: 9}}
  expect: {shape: [1, 2, 3], data: -15 -11 15 -3 -20 -30}
- id: conv_transpose/auto-pad/lower-kernels-even-1d
  why: The pads must come to [2] at the beginning and [2] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 3], formula: {seed: 396, low: -5, high: 5}}
    w: {shape: [2, 2, 5], formula: {seed: 5325, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6891, low: -9, high: 9}}
  expect: {shape: [1, 2, 3], data: -5 -15 -32 2 31 43}
- id: conv_transpose/auto-pad/upper-all-differ-odd-1d
  why: The pads must come to [2] at the beginning and [3] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], dilations: [2], output_padding: [1], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 2], formula: {seed: 8093, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 5740, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6769, low: -9, high: 9}}
  expect: {shape: [1, 2, 6], data: -21 -12 1 1 0 -14 -8 -7 20 3 -19 4}
- id: conv_transpose/auto-pad/lower-all-differ-odd-1d
  why: The pads must come to [3] at the beginning and [2] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], dilations: [2], output_padding: [1], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 2], formula: {seed: 1888, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 1937, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 5851, low: -9, high: 9}}
  expect: {shape: [1, 2, 6], data: 17 21 14 8 7 7 7 3 -12 15 -7 -3}
- id: conv_transpose/auto-pad/upper-all-differ-even-1d
  why: The pads must come to [3] at the beginning and [3] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], dilations: [3], output_padding: [1], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 3], formula: {seed: 2644, low: -5, high: 5}}
    w: {shape: [2, 2, 3], formula: {seed: 3653, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7346, low: -9, high: 9}}
  expect: {shape: [1, 2, 6], data: -15 -12 -12 -12 -6 10 -2 -13 14 5 -19 -8}
- id: conv_transpose/auto-pad/lower-all-differ-even-1d
  why: The pads must come to [3] at the beginning and [3] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], dilations: [3], output_padding: [1], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 3], formula: {seed: 2561, low: -5, high: 5}}
    w: {shape: [2, 2, 3], formula: {seed: 1040, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7100, low: -9, high: 9}}
  expect: {shape: [1, 2, 6], data: -29 19 -33 5 -33 4 -15 -6 -10 -15 -19 -10}
- id: conv_transpose/auto-pad/upper-stride-over-kernel-1d
  why: The pads must come to [0] at the beginning and [0] at the end.
  clauses: [auto_pad.transpose, auto_pad.extend]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 2], formula: {seed: 9891, low: -5, high: 5}}
    w: {shape: [2, 2, 2], formula: {seed: 6226, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 2081, low: -9, high: 9}}
  expect: {shape: [1, 2, 8], data: 11 -8 6 6 37 -6 6 6 -7 -7 -5 -5 -31 -31 -5 -5}
- id: conv_transpose/auto-pad/lower-stride-over-kernel-1d
  why: The pads must come to [0] at the beginning and [0] at the end.
  clauses: [auto_pad.transpose, auto_pad.extend]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 2], formula: {seed: 765, low: -5, high: 5}}
    w: {shape: [2, 2, 2], formula: {seed: 6588, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6529, low: -9, high: 9}}
  expect: {shape: [1, 2, 8], data: 8 -17 -3 -3 13 -16 -3 -3 1 6 -4 -4 9 13 -4 -4}
- id: conv_transpose/auto-pad/valid-1d
  why: VALID adds no pads on any axis.
  clauses: [auto_pad.valid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], dilations: [2], auto_pad: VALID}
  inputs:
    x: {shape: [1, 2, 3], formula: {seed: 7329, low: -5, high: 5}}
    w: {shape: [2, 2, 3], formula: {seed: 9328, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 2495, low: -9, high: 9}}
  expect: {shape: [1, 2, 9], data: 8 -8 -25 -8 -29 -8 -22 -8 2 6 -5 0 -5 14 -5 -18 -5 5}
- id: conv_transpose/auto-pad/output-shape-notset-odd-1d
  why: The pads must come to [2] at the beginning and [1] at the end.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], dilations: [2], auto_pad: NOTSET, output_shape: [7]}
  inputs:
    x: {shape: [1, 2, 2], formula: {seed: 9985, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 1376, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 3856, low: -9, high: 9}}
  expect: {shape: [1, 2, 7], data: -25 3 -13 23 5 3 1 12 -23 -7 12 25 17 4}
- id: conv_transpose/auto-pad/output-shape-upper-odd-1d
  why: The pads must come to [1] at the beginning and [2] at the end.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], dilations: [2], auto_pad: SAME_UPPER, output_shape: [7]}
  inputs:
    x: {shape: [1, 2, 2], formula: {seed: 3081, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 360, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6102, low: -9, high: 9}}
  expect: {shape: [1, 2, 7], data: -7 -19 2 -3 -10 9 4 4 4 13 4 16 -4 -5}
- id: conv_transpose/auto-pad/output-shape-lower-odd-1d
  why: The pads must come to [2] at the beginning and [1] at the end.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], dilations: [2], auto_pad: SAME_LOWER, output_shape: [7]}
  inputs:
    x: {shape: [1, 2, 2], formula: {seed: 6917, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 6308, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 1432, low: -9, high: 9}}
  expect: {shape: [1, 2, 7], data: 4 -9 -13 4 -6 -18 1 7 33 10 9 2 13 5}
- id: conv_transpose/auto-pad/output-shape-notset-even-1d
  why: The pads must come to [1] at the beginning and [1] at the end.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], dilations: [2], auto_pad: NOTSET, output_shape: [8]}
  inputs:
    x: {shape: [1, 2, 2], formula: {seed: 9873, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 7536, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 5566, low: -9, high: 9}}
  expect: {shape: [1, 2, 8], data: 7 -5 22 8 15 10 11 7 8 7 0 18 -3 0 6 8}
- id: conv_transpose/auto-pad/output-shape-upper-even-1d
  why: The pads must come to [1] at the beginning and [1] at the end.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], dilations: [2], auto_pad: SAME_UPPER, output_shape: [8]}
  inputs:
    x: {shape: [1, 2, 2], formula: {seed: 8199, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 2374, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 2273, low: -9, high: 9}}
  expect: {shape: [1, 2, 8], data: 4 11 -4 5 -5 -7 -3 4 -4 6 -32 4 -22 4 -16 -4}
- id: conv_transpose/auto-pad/output-shape-notset-cells-more-1d
  why: The pads must come to [0] at the beginning and [0] at the end.
  clauses: [auto_pad.output-shape, auto_pad.extend]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], dilations: [2], auto_pad: NOTSET, output_shape: [12]}
  inputs:
    x: {shape: [1, 2, 2], formula: {seed: 1952, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 5313, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6351, low: -9, high: 9}}
  expect: {shape: [1, 2, 12], digest: "49a0aa2db6aa23e9d223f5a0ef6c00e540ebf3e958e8a500aaeec70399fc4c09"}
- id: conv_transpose/auto-pad/invalid-unknown-mode
  why: SAME alone is no mode.
  clauses: [auto_pad.invalid]
  tags: [extended]
  dtypes: [float32]
  attrs: {auto_pad: SAME}
  inputs:
    x: {shape: [1, 2, 4], formula: {seed: 4510, low: -5, high: 5}}
    w: {shape: [2, 2, 3], formula: {seed: 4847, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7409, low: -9, high: 9}}
  out: {shape: [1, 2, 4]}
  expect: {refused: true}
- id: conv_transpose/auto-pad/invalid-mode-with-pads
  why: A mode and explicit pads exclude each other.
  clauses: [auto_pad.invalid]
  tags: [extended]
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER, pads: [1, 1]}
  inputs:
    x: {shape: [1, 2, 4], formula: {seed: 9388, low: -5, high: 5}}
    w: {shape: [2, 2, 3], formula: {seed: 8061, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 3158, low: -9, high: 9}}
  out: {shape: [1, 2, 4]}
  expect: {refused: true}
- id: conv_transpose/auto-pad/invalid-output-shape-length
  why: output_shape has one entry per spatial axis.
  clauses: [auto_pad.invalid]
  tags: [extended]
  dtypes: [float32]
  attrs: {output_shape: [6, 6]}
  inputs:
    x: {shape: [1, 2, 4], formula: {seed: 9821, low: -5, high: 5}}
    w: {shape: [2, 2, 3], formula: {seed: 1532, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 1089, low: -9, high: 9}}
  out: {shape: [1, 2, 6]}
  expect: {refused: true}
- id: conv_transpose/auto-pad/invalid-output-shape-zero
  why: An extent is at least 1.
  clauses: [auto_pad.invalid]
  tags: [extended]
  dtypes: [float32]
  attrs: {output_shape: [0]}
  inputs:
    x: {shape: [1, 2, 4], formula: {seed: 4279, low: -5, high: 5}}
    w: {shape: [2, 2, 3], formula: {seed: 790, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 3490, low: -9, high: 9}}
  out: {shape: [1, 2, 1]}
  expect: {refused: true}
- id: conv_transpose/auto-pad/invalid-output-shape-too-large
  why: That would need an output_padding as large as the stride.
  clauses: [auto_pad.invalid]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [2], output_shape: [11]}
  inputs:
    x: {shape: [1, 2, 4], formula: {seed: 7232, low: -5, high: 5}}
    w: {shape: [2, 2, 3], formula: {seed: 6065, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6174, low: -9, high: 9}}
  out: {shape: [1, 2, 11]}
  expect: {refused: true}
- id: conv_transpose/auto-pad/upper-kernels-odd-2d
  why: The pads must come to [2, 0] at the beginning and [2, 1] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 3, 4], formula: {seed: 579, low: -5, high: 5}}
    w: {shape: [2, 2, 5, 2], formula: {seed: 1282, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 2861, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 4], digest: "85effcfc0ebdb94ce7e039ae7a505aebf656ab4ca44b05848dc85d99d7046b68"}
- id: conv_transpose/auto-pad/lower-kernels-odd-2d
  why: The pads must come to [2, 1] at the beginning and [2, 0] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 3, 4], formula: {seed: 9987, low: -5, high: 5}}
    w: {shape: [2, 2, 5, 2], formula: {seed: 1986, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 1920, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 4], digest: ceb0a64d2cf35ac6cfcc5d9f586a52f2694a870004805fbef86304350682b60c}
- id: conv_transpose/auto-pad/upper-kernels-even-2d
  why: The pads must come to [0, 2] at the beginning and [1, 2] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 4, 3], formula: {seed: 7013, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 5], formula: {seed: 9188, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 9523, low: -9, high: 9}}
  expect: {shape: [1, 2, 4, 3], digest: ab74e0c2c90da9b9b10a32c5449ff1b5e58cdbb2c1699da068715524c81c8e5f}
- id: conv_transpose/auto-pad/lower-kernels-even-2d
  why: The pads must come to [1, 2] at the beginning and [0, 2] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 4, 3], formula: {seed: 2690, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 5], formula: {seed: 8739, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6614, low: -9, high: 9}}
  expect: {shape: [1, 2, 4, 3], digest: "2299e490d67d09c8e96795359bbf8e9f71006d8cfa6e187f25e902adfaedbfb6"}
- id: conv_transpose/auto-pad/upper-all-differ-odd-2d
  why: The pads must come to [1, 2] at the beginning and [1, 3] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 3], dilations: [1, 2], output_padding: [1, 1], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 3, 2], formula: {seed: 7955, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 4], formula: {seed: 4738, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 3004, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 6], digest: afb74dad00ad5c3cbab962b5aa6b15ce1a7cecdbd0a187fe7e35fb023b4148dd}
- id: conv_transpose/auto-pad/lower-all-differ-odd-2d
  why: The pads must come to [1, 3] at the beginning and [1, 2] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 3], dilations: [1, 2], output_padding: [1, 1], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 3, 2], formula: {seed: 846, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 4], formula: {seed: 5231, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 3558, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 6], digest: "32bebb9e0520b8030005f0c1216c2380954235ac2b25590ad0a2ba3e20f04b1a"}
- id: conv_transpose/auto-pad/upper-all-differ-even-2d
  why: The pads must come to [1, 3] at the beginning and [2, 3] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2], dilations: [4, 3], output_padding: [2, 1], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 2, 3], formula: {seed: 8250, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3], formula: {seed: 1003, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 1839, low: -9, high: 9}}
  expect: {shape: [1, 2, 8, 6], digest: "48b6dd56d71e2bc1154e255126aa00e5aa8b3dc62b7067bff0dce93ea4801ea4"}
- id: conv_transpose/auto-pad/lower-all-differ-even-2d
  why: The pads must come to [2, 3] at the beginning and [1, 3] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2], dilations: [4, 3], output_padding: [2, 1], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 2, 3], formula: {seed: 3295, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3], formula: {seed: 7518, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 8769, low: -9, high: 9}}
  expect: {shape: [1, 2, 8, 6], digest: "91958b5ec2749e07752ea6f3aeb4592a58e356669ed4e3b6bb293cf28bf8c007"}
- id: conv_transpose/auto-pad/upper-stride-over-kernel-2d
  why: The pads must come to [1, 0] at the beginning and [2, 0] at the end.
  clauses: [auto_pad.transpose, auto_pad.extend]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 4], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 3, 2], formula: {seed: 973, low: -5, high: 5}}
    w: {shape: [2, 2, 5, 2], formula: {seed: 9436, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 1644, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 8], digest: a3deba1704e67b53c7391b3d39d87912dfaf51716bb3ff6c5d58ff2669df3260}
- id: conv_transpose/auto-pad/lower-stride-over-kernel-2d
  why: The pads must come to [2, 0] at the beginning and [1, 0] at the end.
  clauses: [auto_pad.transpose, auto_pad.extend]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 4], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 3, 2], formula: {seed: 4755, low: -5, high: 5}}
    w: {shape: [2, 2, 5, 2], formula: {seed: 4194, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 412, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 8], digest: "87b12dad0a2ab4945d29baeb550c482307ee85b499b2c734e4f881d6528f6347"}
- id: conv_transpose/auto-pad/valid-2d
  why: VALID adds no pads on any axis.
  clauses: [auto_pad.valid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2], dilations: [1, 2], auto_pad: VALID}
  inputs:
    x: {shape: [1, 2, 2, 3], formula: {seed: 8687, low: -5, high: 5}}
    w: {shape: [2, 2, 4, 3], formula: {seed: 4798, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 258, low: -9, high: 9}}
  expect: {shape: [1, 2, 7, 9], digest: d28b50a29b56fc6dcb092731d27a8d10929c146714f05deeeb35543e72a01c78}
- id: conv_transpose/auto-pad/output-shape-notset-odd-2d
  why: The pads must come to [1, 2] at the beginning and [1, 1] at the end.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 3], dilations: [1, 2], auto_pad: NOTSET, output_shape: [5, 7]}
  inputs:
    x: {shape: [1, 2, 3, 2], formula: {seed: 4703, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 4], formula: {seed: 7806, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 2941, low: -9, high: 9}}
  expect: {shape: [1, 2, 5, 7], digest: a0c9414534168dea6af5130fd62bad143de304aa8ac3d07d3a0d5eb5941e7bc4}
- id: conv_transpose/auto-pad/output-shape-upper-odd-2d
  why: The pads must come to [1, 1] at the beginning and [1, 2] at the end.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 3], dilations: [1, 2], auto_pad: SAME_UPPER, output_shape: [5, 7]}
  inputs:
    x: {shape: [1, 2, 3, 2], formula: {seed: 983, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 4], formula: {seed: 6342, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 3995, low: -9, high: 9}}
  expect: {shape: [1, 2, 5, 7], digest: b82dd0969a413a2e65c555078cfaa9abae76c605186055cb8abcb2e478674da9}
- id: conv_transpose/auto-pad/output-shape-lower-odd-2d
  why: The pads must come to [1, 2] at the beginning and [1, 1] at the end.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 3], dilations: [1, 2], auto_pad: SAME_LOWER, output_shape: [5, 7]}
  inputs:
    x: {shape: [1, 2, 3, 2], formula: {seed: 1307, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 4], formula: {seed: 3802, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 1477, low: -9, high: 9}}
  expect: {shape: [1, 2, 5, 7], digest: "9a62ff12bdf946776dbb3ebd5d44069300eba6cb00bfbbedeb23caa2199e87f8"}
- id: conv_transpose/auto-pad/output-shape-notset-even-2d
  why: The pads must come to [2, 1] at the beginning and [1, 1] at the end.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 3], dilations: [1, 2], auto_pad: NOTSET, output_shape: [4, 8]}
  inputs:
    x: {shape: [1, 2, 3, 2], formula: {seed: 7407, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 4], formula: {seed: 8158, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 419, low: -9, high: 9}}
  expect: {shape: [1, 2, 4, 8], digest: "2a476bf2b5e826be48073a0fa4fd60f3f02c2b08fbc211531998b92a5d9e8226"}
- id: conv_transpose/auto-pad/output-shape-upper-even-2d
  why: The pads must come to [1, 1] at the beginning and [2, 1] at the end.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 3], dilations: [1, 2], auto_pad: SAME_UPPER, output_shape: [4, 8]}
  inputs:
    x: {shape: [1, 2, 3, 2], formula: {seed: 6761, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 4], formula: {seed: 2792, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 4652, low: -9, high: 9}}
  expect: {shape: [1, 2, 4, 8], digest: ec6e158012762f14968eecd0702e09f158483d8463d82c35e37fae532f0f3fbd}
- id: conv_transpose/auto-pad/output-shape-notset-cells-more-2d
  why: The pads must come to [2, 0] at the beginning and [1, 0] at the end.
  clauses: [auto_pad.output-shape, auto_pad.extend]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 3], dilations: [1, 2], auto_pad: NOTSET, output_shape: [4, 12]}
  inputs:
    x: {shape: [1, 2, 3, 2], formula: {seed: 9486, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 4], formula: {seed: 7039, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 18, low: -9, high: 9}}
  expect: {shape: [1, 2, 4, 12], digest: "41f49e5cc40cd71f24ec0695788ada219ec0059f5607c8e2e57d35cbfb48e179"}
- id: conv_transpose/auto-pad/output-shape-pads-ignored-2d
  why: output_shape takes the place of pads.
  clauses: [auto_pad.output-shape]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 3], dilations: [1, 2], output_shape: [5, 7], pads: [0, 0, 2, 2]}
  inputs:
    x: {shape: [1, 2, 3, 2], formula: {seed: 8235, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 4], formula: {seed: 538, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 1532, low: -9, high: 9}}
  expect:
    shape: [1, 2, 5, 7]
    data: |
      8 17 8 6 10 0 8
      -21 15 7 -2 -3 13 8
      -2 1 -32 10 -27 16 8
      24 36 25 1 49 -24 8
      14 16 32 7 27 4 8
      -3 13 -7 1 -13 -1 -3
      -32 -1 -32 4 -8 -6 -3
      17 -3 27 -7 2 -9 -3
      36 12 -14 2 -26 12 -3
      -15 33 -17 -1 4 -9 -3
- id: conv_transpose/auto-pad/invalid-unknown-mode-axis-1-2d
  why: SAME alone is no mode.
  clauses: [auto_pad.invalid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME}
  inputs:
    x: {shape: [1, 2, 4, 4], formula: {seed: 2028, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 8269, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6031, low: -9, high: 9}}
  out: {shape: [1, 2, 4, 4]}
  expect: {refused: true}
- id: conv_transpose/auto-pad/invalid-mode-with-pads-axis-1-2d
  why: A mode and explicit pads exclude each other.
  clauses: [auto_pad.invalid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER, pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 2, 4, 4], formula: {seed: 1413, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 9508, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6936, low: -9, high: 9}}
  out: {shape: [1, 2, 4, 4]}
  expect: {refused: true}
- id: conv_transpose/auto-pad/invalid-output-shape-length-axis-1-2d
  why: output_shape has one entry per spatial axis.
  clauses: [auto_pad.invalid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {output_shape: [6, 6, 6]}
  inputs:
    x: {shape: [1, 2, 4, 4], formula: {seed: 468, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 5429, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 5728, low: -9, high: 9}}
  out: {shape: [1, 2, 6, 6]}
  expect: {refused: true}
- id: conv_transpose/auto-pad/invalid-output-shape-zero-axis-1-2d
  why: An extent is at least 1.
  clauses: [auto_pad.invalid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {output_shape: [6, 0]}
  inputs:
    x: {shape: [1, 2, 4, 4], formula: {seed: 4562, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 7283, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7378, low: -9, high: 9}}
  out: {shape: [1, 2, 6, 1]}
  expect: {refused: true}
- id: conv_transpose/auto-pad/invalid-output-shape-too-large-axis-1-2d
  why: That would need an output_padding as large as the stride.
  clauses: [auto_pad.invalid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2], output_shape: [6, 11]}
  inputs:
    x: {shape: [1, 2, 4, 4], formula: {seed: 3103, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 1598, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 4365, low: -9, high: 9}}
  out: {shape: [1, 2, 6, 11]}
  expect: {refused: true}
- id: conv_transpose/auto-pad/invalid-mode-with-pads-axis-0-2d
  why: A mode and explicit pads exclude each other.
  clauses: [auto_pad.invalid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER, pads: [1, 0, 1, 0]}
  inputs:
    x: {shape: [1, 2, 4, 4], formula: {seed: 592, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 9121, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7659, low: -9, high: 9}}
  out: {shape: [1, 2, 4, 4]}
  expect: {refused: true}
- id: conv_transpose/auto-pad/invalid-output-shape-zero-axis-0-2d
  why: An extent is at least 1.
  clauses: [auto_pad.invalid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {output_shape: [0, 6]}
  inputs:
    x: {shape: [1, 2, 4, 4], formula: {seed: 3511, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 5286, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 4737, low: -9, high: 9}}
  out: {shape: [1, 2, 1, 6]}
  expect: {refused: true}
- id: conv_transpose/auto-pad/invalid-output-shape-too-large-axis-0-2d
  why: That would need an output_padding as large as the stride.
  clauses: [auto_pad.invalid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 1], output_shape: [11, 6]}
  inputs:
    x: {shape: [1, 2, 4, 4], formula: {seed: 9546, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 9755, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 3246, low: -9, high: 9}}
  out: {shape: [1, 2, 11, 6]}
  expect: {refused: true}
- id: conv_transpose/auto-pad/upper-kernels-odd-3d
  why: The pads must come to [2, 2, 0] at the beginning and [3, 2, 1] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 2, 3, 4], formula: {seed: 9478, low: -5, high: 5}}
    w: {shape: [2, 2, 6, 5, 2], formula: {seed: 1575, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 5625, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 3, 4], digest: "2625dd25de30736c8bb6e8dcadf12ef14e7a38728b35790591ed73d9926e0abb"}
- id: conv_transpose/auto-pad/lower-kernels-odd-3d
  why: The pads must come to [3, 2, 1] at the beginning and [2, 2, 0] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 2, 3, 4], formula: {seed: 8326, low: -5, high: 5}}
    w: {shape: [2, 2, 6, 5, 2], formula: {seed: 1047, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6788, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 3, 4], digest: "7189c000a8bf662ad85fa7cc9c84cc938e7c2f77161d0c196702fc4d5e3de7f9"}
- id: conv_transpose/auto-pad/upper-kernels-even-3d
  why: The pads must come to [1, 0, 2] at the beginning and [1, 1, 2] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 2, 4, 3], formula: {seed: 2016, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 2, 5], formula: {seed: 7441, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 8503, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 4, 3], digest: "331010719c304bbd4795dcc0c99b5264c33bc88d10dc99790bd53fd037adf753"}
- id: conv_transpose/auto-pad/lower-kernels-even-3d
  why: The pads must come to [1, 1, 2] at the beginning and [1, 0, 2] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 2, 4, 3], formula: {seed: 8439, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 2, 5], formula: {seed: 6998, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7826, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 4, 3], digest: b28c59f74aac96c702428b94c5cb3d0c7a0e2d3cbd07a23c0e42fc20375d4b90}
- id: conv_transpose/auto-pad/upper-all-differ-odd-3d
  why: The pads must come to [2, 1, 2] at the beginning and [2, 1, 3] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2, 3], dilations: [4, 1, 2], output_padding: [0, 1, 1], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 2, 3, 2], formula: {seed: 8630, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3, 4], formula: {seed: 9383, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6600, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 6, 6], digest: "8cd1e7cd702c5cbbc498a44626fba198505d1381901cdb922dde153358165bb6"}
- id: conv_transpose/auto-pad/lower-all-differ-odd-3d
  why: The pads must come to [2, 1, 3] at the beginning and [2, 1, 2] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 2, 3], dilations: [4, 1, 2], output_padding: [0, 1, 1], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 2, 3, 2], formula: {seed: 4411, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3, 4], formula: {seed: 5242, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 5538, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 6, 6], digest: "3551eda3aa62d5f96a4f0ef6af09a83bd41f4523dfbdec5907577f67ea04f067"}
- id: conv_transpose/auto-pad/upper-all-differ-even-3d
  why: The pads must come to [1, 1, 3] at the beginning and [2, 2, 3] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 4, 2], dilations: [1, 4, 3], output_padding: [0, 2, 1], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 2, 2, 3], formula: {seed: 9631, low: -5, high: 5}}
    w: {shape: [2, 2, 4, 2, 3], formula: {seed: 1422, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 187, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 8, 6], digest: "58d20a1ac5175971713405a89e13798d8f0e6de61081996f9c6ea8da13c2290a"}
- id: conv_transpose/auto-pad/lower-all-differ-even-3d
  why: The pads must come to [2, 2, 3] at the beginning and [1, 1, 3] at the end.
  clauses: [auto_pad.transpose, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 4, 2], dilations: [1, 4, 3], output_padding: [0, 2, 1], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 2, 2, 3], formula: {seed: 5338, low: -5, high: 5}}
    w: {shape: [2, 2, 4, 2, 3], formula: {seed: 1819, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 4661, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 8, 6], digest: "496ec0ab45fe5143853c0974ee4c2b2054334036c88375a2a4e376c7799efc1b"}
- id: conv_transpose/auto-pad/upper-stride-over-kernel-3d
  why: The pads must come to [0, 1, 0] at the beginning and [0, 2, 0] at the end.
  clauses: [auto_pad.transpose, auto_pad.extend]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2, 4], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 2, 3, 2], formula: {seed: 4664, low: -5, high: 5}}
    w: {shape: [2, 2, 1, 5, 2], formula: {seed: 9001, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 152, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 6, 8], digest: e8e97a73527132469d01d70d95abf3b26ea4720165ce84f777b0b9e50f742624}
- id: conv_transpose/auto-pad/lower-stride-over-kernel-3d
  why: The pads must come to [0, 2, 0] at the beginning and [0, 1, 0] at the end.
  clauses: [auto_pad.transpose, auto_pad.extend]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2, 4], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 2, 3, 2], formula: {seed: 7190, low: -5, high: 5}}
    w: {shape: [2, 2, 1, 5, 2], formula: {seed: 4503, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7464, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 6, 8], digest: "545cb94ec9be7ad7ff7e811008373c77d942bd10bcbc96599015e1a7ad039de2"}
- id: conv_transpose/auto-pad/valid-3d
  why: VALID adds no pads on any axis.
  clauses: [auto_pad.valid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 3, 2], dilations: [3, 1, 2], auto_pad: VALID}
  inputs:
    x: {shape: [1, 2, 2, 2, 3], formula: {seed: 1802, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 4, 3], formula: {seed: 4763, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7926, low: -9, high: 9}}
  expect: {shape: [1, 2, 5, 7, 9], digest: "8dfaa21e568a129cffdf565ec0614740a9e07ebb549c6ef08165ba57b4cf5720"}
- id: conv_transpose/auto-pad/output-shape-notset-odd-3d
  why: The pads must come to [1, 1, 2] at the beginning and [0, 1, 1] at the end.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], dilations: [2, 1, 2], auto_pad: NOTSET, output_shape: [6, 5, 7]}
  inputs:
    x: {shape: [1, 2, 2, 3, 2], formula: {seed: 3834, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3, 4], formula: {seed: 7819, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 377, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 5, 7], digest: b38e475e70cbcfa681d2cbcf7c2fc91416f4023b691006d163ce8ff872101788}
- id: conv_transpose/auto-pad/output-shape-upper-odd-3d
  why: The pads must come to [0, 1, 1] at the beginning and [1, 1, 2] at the end.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], dilations: [2, 1, 2], auto_pad: SAME_UPPER, output_shape: [6, 5, 7]}
  inputs:
    x: {shape: [1, 2, 2, 3, 2], formula: {seed: 4898, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3, 4], formula: {seed: 691, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 5199, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 5, 7], digest: ae3d7f7222dbe37860eb30c3c28a79d4a60d6ecb854169bbbd18973b1e74ed1b}
- id: conv_transpose/auto-pad/output-shape-lower-odd-3d
  why: The pads must come to [1, 1, 2] at the beginning and [0, 1, 1] at the end.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], dilations: [2, 1, 2], auto_pad: SAME_LOWER, output_shape: [6, 5, 7]}
  inputs:
    x: {shape: [1, 2, 2, 3, 2], formula: {seed: 7678, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3, 4], formula: {seed: 4479, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7937, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 5, 7], digest: cbbf920851493e700ced18e86be314b107891e1a2971fa4cbcfa2212f94e4180}
- id: conv_transpose/auto-pad/output-shape-notset-even-3d
  why: The pads must come to [2, 2, 1] at the beginning and [2, 1, 1] at the end.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], dilations: [2, 1, 2], auto_pad: NOTSET, output_shape: [3, 4, 8]}
  inputs:
    x: {shape: [1, 2, 2, 3, 2], formula: {seed: 4474, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3, 4], formula: {seed: 8507, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 8855, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 4, 8], digest: c583cef4ddb00e2cd7b3aa2bc610ce70e4764e604406f0993ce8012151884722}
- id: conv_transpose/auto-pad/output-shape-upper-even-3d
  why: The pads must come to [2, 1, 1] at the beginning and [2, 2, 1] at the end.
  clauses: [auto_pad.output-shape, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], dilations: [2, 1, 2], auto_pad: SAME_UPPER, output_shape: [3, 4, 8]}
  inputs:
    x: {shape: [1, 2, 2, 3, 2], formula: {seed: 4780, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3, 4], formula: {seed: 253, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6856, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 4, 8], digest: e5ba1a32d84490b45a0a43d21c58470a4d99253ca1d9bbc7ab45b37af1f71633}
- id: conv_transpose/auto-pad/output-shape-notset-cells-more-3d
  why: The pads must come to [0, 2, 0] at the beginning and [0, 1, 0] at the end.
  clauses: [auto_pad.output-shape, auto_pad.extend]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], dilations: [2, 1, 2], auto_pad: NOTSET, output_shape: [8, 4, 12]}
  inputs:
    x: {shape: [1, 2, 2, 3, 2], formula: {seed: 9147, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3, 4], formula: {seed: 6138, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 9990, low: -9, high: 9}}
  expect: {shape: [1, 2, 8, 4, 12], digest: "4e32ae130b71c74ec72681d84f86141f9c91f20a7f3c92f73bb06677b53d595a"}
- id: conv_transpose/auto-pad/output-shape-pads-ignored-3d
  why: output_shape takes the place of pads.
  clauses: [auto_pad.output-shape]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], dilations: [2, 1, 2], output_shape: [6, 5, 7], pads: [0, 0, 0, 2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 2, 3, 2], formula: {seed: 9198, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3, 4], formula: {seed: 3983, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 4680, low: -9, high: 9}}
  expect: {shape: [1, 2, 6, 5, 7], digest: "447388c6f39b1a4c729d3cc11e22dc4b95dd00bfd9ea7d7cf5a57a82e2e46765"}
- id: conv_transpose/auto-pad/invalid-unknown-mode-3d
  why: SAME alone is no mode.
  clauses: [auto_pad.invalid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME}
  inputs:
    x: {shape: [1, 2, 4, 4, 4], formula: {seed: 6120, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 3, 3], formula: {seed: 3033, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6345, low: -9, high: 9}}
  out: {shape: [1, 2, 4, 4, 4]}
  expect: {refused: true}
- id: conv_transpose/auto-pad/invalid-mode-with-pads-3d
  why: A mode and explicit pads exclude each other.
  clauses: [auto_pad.invalid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER, pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 2, 4, 4, 4], formula: {seed: 5631, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 3, 3], formula: {seed: 3998, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7250, low: -9, high: 9}}
  out: {shape: [1, 2, 4, 4, 4]}
  expect: {refused: true}
- id: conv_transpose/auto-pad/invalid-output-shape-length-3d
  why: output_shape has one entry per spatial axis.
  clauses: [auto_pad.invalid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {output_shape: [6, 6, 6, 6]}
  inputs:
    x: {shape: [1, 2, 4, 4, 4], formula: {seed: 7816, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 3, 3], formula: {seed: 6809, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 4282, low: -9, high: 9}}
  out: {shape: [1, 2, 6, 6, 6]}
  expect: {refused: true}
- id: conv_transpose/auto-pad/invalid-output-shape-zero-3d
  why: An extent is at least 1.
  clauses: [auto_pad.invalid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {output_shape: [6, 6, 0]}
  inputs:
    x: {shape: [1, 2, 4, 4, 4], formula: {seed: 9323, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 3, 3], formula: {seed: 6058, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7438, low: -9, high: 9}}
  out: {shape: [1, 2, 6, 6, 1]}
  expect: {refused: true}
- id: conv_transpose/auto-pad/invalid-output-shape-too-large-3d
  why: That would need an output_padding as large as the stride.
  clauses: [auto_pad.invalid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], output_shape: [6, 6, 11]}
  inputs:
    x: {shape: [1, 2, 4, 4, 4], formula: {seed: 5063, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 3, 3], formula: {seed: 3782, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 1979, low: -9, high: 9}}
  out: {shape: [1, 2, 6, 6, 11]}
  expect: {refused: true}
