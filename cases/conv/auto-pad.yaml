# Written by `make cases`, from tools/cases.
format: 1
op: conv
tags: [auto-pad]
cases:
- id: conv/auto-pad/upper-even-total
  why: Both ends get the same pad.
  clauses: [auto_pad.same]
  tags: [extended]
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 4, 5], formula: {seed: 4392, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 5], formula: {seed: 3017, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 8860, low: -9, high: 9}}
  expect:
    shape: [1, 2, 4, 5]
    data: |
      22 -32 24 52 20 -14 20 18 -33 49 34 7 31 32 -28 -5 -23 -39 -7 43
      2 28 -49 -21 38 64 -20 -34 40 20 -28 98 14 14 -18 33 2 20 48 -37
- id: conv/auto-pad/lower-even-total
  why: Both ends get the same pad.
  clauses: [auto_pad.same]
  tags: [extended]
  dtypes: [float32]
  attrs: {auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 4, 5], formula: {seed: 688, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 5], formula: {seed: 5729, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6663, low: -9, high: 9}}
  expect:
    shape: [1, 2, 4, 5]
    data: |
      20 -65 -4 1 -26 -19 7 -45 20 91 -37 54 -37 4 -50 9 -16 -16 -37 12
      33 -46 14 -16 7 1 -20 -1 45 -27 -33 -33 4 -17 -5 51 17 69 -70 24
- id: conv/auto-pad/upper-odd-total
  why: The mode decides which end gets the odd cell.
  clauses: [auto_pad.split]
  tags: [extended]
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 6], formula: {seed: 6615, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 9318, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 1760, low: -9, high: 9}}
  expect: {shape: [1, 2, 6], data: -11 -37 2 25 29 -23 21 49 36 -30 -27 19}
- id: conv/auto-pad/lower-odd-total
  why: The mode decides which end gets the odd cell.
  clauses: [auto_pad.split]
  tags: [extended]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 6], formula: {seed: 5161, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 1192, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 817, low: -9, high: 9}}
  expect: {shape: [1, 2, 6], data: -18 -42 -37 15 30 30 -44 -7 0 43 13 12}
- id: conv/auto-pad/upper-stride
  why: The total depends on the input's remainder, which differs by axis.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [2, 3], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 6, 7], formula: {seed: 5818, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 4], formula: {seed: 2411, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 9445, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3], data: 78 -46 6 -41 -33 -17 -9 12 25 -25 -16 52 -31 7 -26 -1 -4 9}
- id: conv/auto-pad/lower-stride
  why: The total depends on the input's remainder, which differs by axis.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [2, 3], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 6, 7], formula: {seed: 246, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 4], formula: {seed: 8263, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 3723, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 3], data: 5 -62 -17 4 40 30 -21 25 74 15 -2 -5 7 40 -24 -25 -39 -1}
- id: conv/auto-pad/upper-dilation
  why: The total counts the dilated kernel's span.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  dtypes: [float32]
  attrs: {dilations: [3, 2], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 5, 6], formula: {seed: 7117, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3], formula: {seed: 8172, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 139, low: -9, high: 9}}
  expect:
    shape: [1, 2, 5, 6]
    data: |
      6 5 7 -25 -14 40
      6 4 -40 -33 32 6
      7 28 -51 13 44 18
      -26 38 -6 -27 36 4
      21 -10 -9 -40 -7 -15
      -23 -32 49 -12 -19 -20
      -14 -59 -48 27 -8 10
      28 -23 -20 -26 -3 2
      -28 -12 -44 49 -12 -23
      -29 9 14 9 2 -40
- id: conv/auto-pad/lower-dilation
  why: The total counts the dilated kernel's span.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  dtypes: [float32]
  attrs: {dilations: [3, 2], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 5, 6], formula: {seed: 7167, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3], formula: {seed: 8446, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7255, low: -9, high: 9}}
  expect:
    shape: [1, 2, 5, 6]
    data: |
      24 7 19 27 -23 -25
      16 -16 16 -21 -5 -1
      -31 9 -45 16 17 46
      19 23 73 37 -19 -3
      11 2 10 11 25 -11
      -1 -19 19 3 -2 2
      -29 -7 -12 -31 1 -44
      1 -10 5 -71 -30 -8
      12 -1 29 26 5 -17
      31 -30 -52 -8 20 -18
- id: conv/auto-pad/upper-everything-3d
  why: Each axis has its own total.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [1, 2, 3], dilations: [1, 2, 4], groups: 2, auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 3, 6, 5], formula: {seed: 2487, low: -5, high: 5}}
    w: {shape: [2, 1, 2, 3, 2], formula: {seed: 5350, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 8893, low: -9, high: 9}}
  expect:
    shape: [1, 2, 3, 3, 2]
    data: |
      35 26 8 7 -25 4 0 21 -13 5 8 10 9 -13 24 36 17 3
      -5 -4 22 1 10 26 7 4 -25 -21 27 35 19 5 12 -7 -22 3
- id: conv/auto-pad/lower-everything-3d
  why: Each axis has its own total.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [1, 2, 3], dilations: [1, 2, 4], groups: 2, auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 3, 6, 5], formula: {seed: 7692, low: -5, high: 5}}
    w: {shape: [2, 1, 2, 3, 2], formula: {seed: 6045, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 349, low: -9, high: 9}}
  expect:
    shape: [1, 2, 3, 3, 2]
    data: |
      11 20 -5 -12 17 12 20 -18 -35 7 46 16 19 -1 5 36 32 -12
      -4 31 0 5 -18 -25 23 10 41 21 15 -35 19 -19 -7 -30 -22 -2
- id: conv/auto-pad/upper-kernel-over-input
  why: The kernel fits only once the pads are added.
  clauses: [auto_pad.same]
  tags: [extended]
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 2, 1], formula: {seed: 6977, low: -5, high: 5}}
    w: {shape: [2, 2, 6, 3], formula: {seed: 7888, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 3713, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 1], data: 24 -21 0 19}
- id: conv/auto-pad/lower-kernel-over-input
  why: The kernel fits only once the pads are added.
  clauses: [auto_pad.same]
  tags: [extended]
  dtypes: [float32]
  attrs: {auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 2, 1], formula: {seed: 8188, low: -5, high: 5}}
    w: {shape: [2, 2, 6, 3], formula: {seed: 2813, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 9067, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 1], data: 14 9 -8 5}
- id: conv/auto-pad/upper-stride-over-kernel
  why: The totals are -2 and -3, and no cell is cropped at the beginning.
  clauses: [auto_pad.clamp]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [4, 5], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 8, 10], formula: {seed: 9592, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 8313, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 1409, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2], data: 16 -16 -16 2 45 40 -13 17}
- id: conv/auto-pad/lower-stride-over-kernel
  why: The totals are -2 and -3, and no cell is cropped at the beginning.
  clauses: [auto_pad.clamp]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [4, 5], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 8, 10], formula: {seed: 4381, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 6780, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 8335, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2], data: -17 -13 -35 12 9 24 -2 -10}
- id: conv/auto-pad/valid
  why: VALID means no padding.
  clauses: [auto_pad.valid]
  tags: [extended]
  dtypes: [float32]
  attrs: {strides: [2, 1], auto_pad: VALID}
  inputs:
    x: {shape: [1, 2, 4, 3], formula: {seed: 2021, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 2], formula: {seed: 2340, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 3891, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 2], data: 31 -47 -5 -32}
- id: conv/auto-pad/sequence-first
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
  expect: {shape: [1, 2, 3], data: -28 -26 3 42 -3 -6}
- id: conv/auto-pad/sequence-new-extent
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
  expect: {shape: [1, 2, 4], data: 14 10 -8 -4 15 17 -35 21}
- id: conv/auto-pad/sequence-new-mode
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
  expect: {shape: [1, 2, 3], data: -15 31 14 -3 -12 10}
- id: conv/auto-pad/invalid-unknown-mode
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
- id: conv/auto-pad/invalid-mode-with-pads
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
- id: conv/auto-pad/invalid-valid-kernel-too-large
  why: VALID adds no pads to make room.
  clauses: [auto_pad.invalid]
  tags: [extended]
  dtypes: [float32]
  attrs: {auto_pad: VALID, strides: [2], dilations: [2]}
  inputs:
    x: {shape: [1, 2, 4], formula: {seed: 3284, low: -5, high: 5}}
    w: {shape: [2, 2, 3], formula: {seed: 5781, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7899, low: -9, high: 9}}
  out: {shape: [1, 2, 1]}
  expect: {refused: true}
