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
