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
- id: conv/auto-pad/upper-kernels-odd-1d
  why: The pads must come to [0] at the beginning and [1] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 5], formula: {seed: 3373, low: -5, high: 5}}
    w: {shape: [2, 2, 2], formula: {seed: 4620, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 4112, low: -9, high: 9}}
  expect: {shape: [1, 2, 5], data: -15 -2 -23 7 11 -19 13 -14 -1 9}
- id: conv/auto-pad/lower-kernels-odd-1d
  why: The pads must come to [1] at the beginning and [0] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 5], formula: {seed: 5453, low: -5, high: 5}}
    w: {shape: [2, 2, 2], formula: {seed: 7212, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 2797, low: -9, high: 9}}
  expect: {shape: [1, 2, 5], data: -1 -27 -22 24 49 -6 -2 11 16 -27}
- id: conv/auto-pad/upper-kernels-even-1d
  why: The pads must come to [2] at the beginning and [2] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 4], formula: {seed: 8939, low: -5, high: 5}}
    w: {shape: [2, 2, 5], formula: {seed: 3002, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 2558, low: -9, high: 9}}
  expect: {shape: [1, 2, 4], data: -2 -23 -5 -23 -1 9 -10 -43}
- id: conv/auto-pad/lower-kernels-even-1d
  why: The pads must come to [2] at the beginning and [2] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 4], formula: {seed: 396, low: -5, high: 5}}
    w: {shape: [2, 2, 5], formula: {seed: 5325, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6891, low: -9, high: 9}}
  expect: {shape: [1, 2, 4], data: -10 33 -11 -49 32 17 13 7}
- id: conv/auto-pad/upper-all-differ-odd-1d
  why: The pads must come to [2] at the beginning and [3] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], dilations: [2], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 11], formula: {seed: 8093, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 5740, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6769, low: -9, high: 9}}
  expect: {shape: [1, 2, 4], data: -37 -17 16 0 -24 -6 -25 17}
- id: conv/auto-pad/lower-all-differ-odd-1d
  why: The pads must come to [3] at the beginning and [2] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3], dilations: [2], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 11], formula: {seed: 1888, low: -5, high: 5}}
    w: {shape: [2, 2, 4], formula: {seed: 1937, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 5851, low: -9, high: 9}}
  expect: {shape: [1, 2, 4], data: 1 -8 -8 5 -2 6 -31 3}
- id: conv/auto-pad/upper-all-differ-even-1d
  why: The pads must come to [3] at the beginning and [3] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], dilations: [3], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 7], formula: {seed: 2644, low: -5, high: 5}}
    w: {shape: [2, 2, 3], formula: {seed: 3653, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7346, low: -9, high: 9}}
  expect: {shape: [1, 2, 4], data: -15 9 -19 -16 5 1 -8 -14}
- id: conv/auto-pad/lower-all-differ-even-1d
  why: The pads must come to [3] at the beginning and [3] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], dilations: [3], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 7], formula: {seed: 2561, low: -5, high: 5}}
    w: {shape: [2, 2, 3], formula: {seed: 1040, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7100, low: -9, high: 9}}
  expect: {shape: [1, 2, 4], data: -13 -49 -32 -4 -10 -22 -15 12}
- id: conv/auto-pad/upper-stride-over-kernel-1d
  why: The pads must come to [0] at the beginning and [0] at the end.
  clauses: [auto_pad.same, auto_pad.clamp]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [5], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 10], formula: {seed: 9891, low: -5, high: 5}}
    w: {shape: [2, 2, 2], formula: {seed: 6226, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 2081, low: -9, high: 9}}
  expect: {shape: [1, 2, 2], data: -5 31 17 29}
- id: conv/auto-pad/lower-stride-over-kernel-1d
  why: The pads must come to [0] at the beginning and [0] at the end.
  clauses: [auto_pad.same, auto_pad.clamp]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [5], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 10], formula: {seed: 765, low: -5, high: 5}}
    w: {shape: [2, 2, 2], formula: {seed: 6588, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6529, low: -9, high: 9}}
  expect: {shape: [1, 2, 2], data: -18 21 -29 3}
- id: conv/auto-pad/valid-1d
  why: VALID adds no pads on any axis.
  clauses: [auto_pad.valid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2], dilations: [2], auto_pad: VALID}
  inputs:
    x: {shape: [1, 2, 8], formula: {seed: 7329, low: -5, high: 5}}
    w: {shape: [2, 2, 3], formula: {seed: 9328, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 2495, low: -9, high: 9}}
  expect: {shape: [1, 2, 2], data: -26 -32 26 -8}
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
- id: conv/auto-pad/upper-kernels-odd-2d
  why: The pads must come to [2, 0] at the beginning and [2, 1] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 3, 5], formula: {seed: 579, low: -5, high: 5}}
    w: {shape: [2, 2, 5, 2], formula: {seed: 1282, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 2861, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 5], digest: "54661f2f86b59cabee2e98c6157304d9bef830041144fe7724a61d11255ad858"}
- id: conv/auto-pad/lower-kernels-odd-2d
  why: The pads must come to [2, 1] at the beginning and [2, 0] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 3, 5], formula: {seed: 9987, low: -5, high: 5}}
    w: {shape: [2, 2, 5, 2], formula: {seed: 1986, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 1920, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 5], digest: "96b108e5ffcf5a3a443372b04ab26d2b953f34f19eeced2a009027e4e1c0a236"}
- id: conv/auto-pad/upper-kernels-even-2d
  why: The pads must come to [0, 2] at the beginning and [1, 2] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 5, 4], formula: {seed: 7013, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 5], formula: {seed: 9188, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 9523, low: -9, high: 9}}
  expect: {shape: [1, 2, 5, 4], digest: c24ecb396613eb402913844e93403663220c16fe08ce0447e5a277211488db04}
- id: conv/auto-pad/lower-kernels-even-2d
  why: The pads must come to [1, 2] at the beginning and [0, 2] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 5, 4], formula: {seed: 2690, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 5], formula: {seed: 8739, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6614, low: -9, high: 9}}
  expect: {shape: [1, 2, 5, 4], digest: b3c6faf2de84665a2b5b08a9efaa8ccd99a359f7ddab8600f57844ecf109cb7b}
- id: conv/auto-pad/upper-all-differ-odd-2d
  why: The pads must come to [1, 2] at the beginning and [1, 3] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 3], dilations: [1, 2], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 5, 11], formula: {seed: 7955, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 4], formula: {seed: 4738, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 3004, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 4], digest: "933ea5c1d25e9ce502c98291b2f46e252556234e47711cd18938aeef29b072c4"}
- id: conv/auto-pad/lower-all-differ-odd-2d
  why: The pads must come to [1, 3] at the beginning and [1, 2] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 3], dilations: [1, 2], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 5, 11], formula: {seed: 846, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 4], formula: {seed: 5231, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 3558, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 4], digest: "92033d61fe1abf969c314fbde0f6f6c1e24ac943f96efcc3d77f93ce42fbc987"}
- id: conv/auto-pad/upper-all-differ-even-2d
  why: The pads must come to [0, 3] at the beginning and [1, 3] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2], dilations: [2, 3], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 8, 7], formula: {seed: 8250, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3], formula: {seed: 1003, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 1839, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 4], digest: "40437681980113c0a0a8a4047f4f2b6472203419a0e7cca0157ac0889695fe8f"}
- id: conv/auto-pad/lower-all-differ-even-2d
  why: The pads must come to [1, 3] at the beginning and [0, 3] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2], dilations: [2, 3], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 8, 7], formula: {seed: 3295, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3], formula: {seed: 7518, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 8769, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 4], digest: "768b4cd64d430c3c20ca428df80a08e383c741587f356d0729c07f1c51224282"}
- id: conv/auto-pad/upper-stride-over-kernel-2d
  why: The pads must come to [1, 0] at the beginning and [2, 0] at the end.
  clauses: [auto_pad.same, auto_pad.clamp]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 5], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 5, 10], formula: {seed: 973, low: -5, high: 5}}
    w: {shape: [2, 2, 4, 2], formula: {seed: 9436, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 1644, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 2], data: 54 -24 9 1 10 -21 -24 12 -19 0 -45 -77}
- id: conv/auto-pad/lower-stride-over-kernel-2d
  why: The pads must come to [2, 0] at the beginning and [1, 0] at the end.
  clauses: [auto_pad.same, auto_pad.clamp]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [2, 5], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 5, 10], formula: {seed: 4755, low: -5, high: 5}}
    w: {shape: [2, 2, 4, 2], formula: {seed: 4194, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 412, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 2], data: 30 -65 -43 22 19 13 -32 -33 -26 -65 -4 -9}
- id: conv/auto-pad/valid-2d
  why: VALID adds no pads on any axis.
  clauses: [auto_pad.valid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2], dilations: [1, 2], auto_pad: VALID}
  inputs:
    x: {shape: [1, 2, 8, 8], formula: {seed: 8687, low: -5, high: 5}}
    w: {shape: [2, 2, 4, 3], formula: {seed: 4798, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 258, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2], data: 38 43 -15 -17 -37 2 38 -18}
- id: conv/auto-pad/invalid-unknown-mode-axis-1-2d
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
- id: conv/auto-pad/invalid-mode-with-pads-axis-1-2d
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
- id: conv/auto-pad/invalid-valid-kernel-too-large-axis-1-2d
  why: VALID adds no pads to make room.
  clauses: [auto_pad.invalid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: VALID, strides: [1, 2], dilations: [1, 2]}
  inputs:
    x: {shape: [1, 2, 4, 4], formula: {seed: 7200, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 5329, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6330, low: -9, high: 9}}
  out: {shape: [1, 2, 2, 1]}
  expect: {refused: true}
- id: conv/auto-pad/invalid-mode-with-pads-axis-0-2d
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
- id: conv/auto-pad/invalid-valid-kernel-too-large-axis-0-2d
  why: VALID adds no pads to make room.
  clauses: [auto_pad.invalid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: VALID, strides: [2, 1], dilations: [2, 1]}
  inputs:
    x: {shape: [1, 2, 4, 4], formula: {seed: 9061, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 6020, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6393, low: -9, high: 9}}
  out: {shape: [1, 2, 1, 2]}
  expect: {refused: true}
- id: conv/auto-pad/upper-kernels-odd-3d
  why: The pads must come to [2, 2, 0] at the beginning and [3, 2, 1] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 4, 3, 5], formula: {seed: 9478, low: -5, high: 5}}
    w: {shape: [2, 2, 6, 5, 2], formula: {seed: 1575, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 5625, low: -9, high: 9}}
  expect: {shape: [1, 2, 4, 3, 5], digest: "560751e6d464f05aa16023897d4de302a43024ce4bed442fa14ee01e4c22090b"}
- id: conv/auto-pad/lower-kernels-odd-3d
  why: The pads must come to [3, 2, 1] at the beginning and [2, 2, 0] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 4, 3, 5], formula: {seed: 8326, low: -5, high: 5}}
    w: {shape: [2, 2, 6, 5, 2], formula: {seed: 1047, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6788, low: -9, high: 9}}
  expect: {shape: [1, 2, 4, 3, 5], digest: "30481a556ece101e32d527b9fcfc93d3bdce54e93db735617a7052251c893975"}
- id: conv/auto-pad/upper-kernels-even-3d
  why: The pads must come to [1, 0, 2] at the beginning and [1, 1, 2] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 3, 5, 4], formula: {seed: 2016, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 2, 5], formula: {seed: 7441, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 8503, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 5, 4], digest: b8d5fcb48617ad4e4ccf2d30fb602881ac8513a982d5adc529e289cc24d9a56e}
- id: conv/auto-pad/lower-kernels-even-3d
  why: The pads must come to [1, 1, 2] at the beginning and [1, 0, 2] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 3, 5, 4], formula: {seed: 8439, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 2, 5], formula: {seed: 6998, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7826, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 5, 4], digest: "1dde09c00c1ebe15b5f3ed0acd9e59f19c8c2375220b16bb00a3f2ed037f90f6"}
- id: conv/auto-pad/upper-all-differ-odd-3d
  why: The pads must come to [1, 1, 2] at the beginning and [1, 1, 3] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], dilations: [4, 1, 2], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 7, 5, 11], formula: {seed: 8630, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3, 4], formula: {seed: 9383, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 6600, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 3, 4], digest: "5468c64b4307f02c6be61cd81fbeeeee8e6b8cf79dd4c544a79ce48ad2bd968c"}
- id: conv/auto-pad/lower-all-differ-odd-3d
  why: The pads must come to [1, 1, 3] at the beginning and [1, 1, 2] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 2, 3], dilations: [4, 1, 2], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 7, 5, 11], formula: {seed: 4411, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 3, 4], formula: {seed: 5242, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 5538, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 3, 4], digest: "0a2622a319a49dd8495a72d194aff51e4e5580842ba8d6237863670970d18ce0"}
- id: conv/auto-pad/upper-all-differ-even-3d
  why: The pads must come to [1, 0, 3] at the beginning and [2, 1, 3] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 3, 2], dilations: [1, 2, 3], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 5, 8, 7], formula: {seed: 9631, low: -5, high: 5}}
    w: {shape: [2, 2, 4, 2, 3], formula: {seed: 1422, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 187, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 3, 4], digest: a03f61672d6ffabdd99ae2176f6be29f2e54044b4405a5d79c8c898129b6ca4d}
- id: conv/auto-pad/lower-all-differ-even-3d
  why: The pads must come to [2, 1, 3] at the beginning and [1, 0, 3] at the end.
  clauses: [auto_pad.same, auto_pad.split]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [4, 3, 2], dilations: [1, 2, 3], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 5, 8, 7], formula: {seed: 5338, low: -5, high: 5}}
    w: {shape: [2, 2, 4, 2, 3], formula: {seed: 1819, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 4661, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 3, 4], digest: "5803456fc50921905cc4cc2b12ad0b2ae8851fd0a6563f2245f080b09f718c70"}
- id: conv/auto-pad/upper-stride-over-kernel-3d
  why: The pads must come to [0, 1, 0] at the beginning and [0, 2, 0] at the end.
  clauses: [auto_pad.same, auto_pad.clamp]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2, 5], auto_pad: SAME_UPPER}
  inputs:
    x: {shape: [1, 2, 6, 5, 10], formula: {seed: 4664, low: -5, high: 5}}
    w: {shape: [2, 2, 1, 4, 2], formula: {seed: 9001, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 152, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 3, 2], digest: f3680b5dd8aa2d4a221d7ffc1b5f4a24559ba3c6865f0c21358b1f0d45e287c6}
- id: conv/auto-pad/lower-stride-over-kernel-3d
  why: The pads must come to [0, 2, 0] at the beginning and [0, 1, 0] at the end.
  clauses: [auto_pad.same, auto_pad.clamp]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [3, 2, 5], auto_pad: SAME_LOWER}
  inputs:
    x: {shape: [1, 2, 6, 5, 10], formula: {seed: 7190, low: -5, high: 5}}
    w: {shape: [2, 2, 1, 4, 2], formula: {seed: 4503, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7464, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 3, 2], digest: ac0c1d98a7328a0368972045c77e22abe797edbe745bd377c3b491f94a4afba1}
- id: conv/auto-pad/valid-3d
  why: VALID adds no pads on any axis.
  clauses: [auto_pad.valid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {strides: [1, 3, 2], dilations: [3, 1, 2], auto_pad: VALID}
  inputs:
    x: {shape: [1, 2, 5, 8, 8], formula: {seed: 1802, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 4, 3], formula: {seed: 4763, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 7926, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 2, 2], data: -87 36 54 3 32 44 -104 28 -94 -55 -50 -57 -48 45 66 -28}
- id: conv/auto-pad/invalid-unknown-mode-3d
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
- id: conv/auto-pad/invalid-mode-with-pads-3d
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
- id: conv/auto-pad/invalid-valid-kernel-too-large-3d
  why: VALID adds no pads to make room.
  clauses: [auto_pad.invalid]
  tags: [extended]
  since: 2
  dtypes: [float32]
  attrs: {auto_pad: VALID, strides: [1, 1, 2], dilations: [1, 1, 2]}
  inputs:
    x: {shape: [1, 2, 4, 4, 4], formula: {seed: 5058, low: -5, high: 5}}
    w: {shape: [2, 2, 3, 3, 3], formula: {seed: 7283, low: -4, high: 4}}
    bias: {shape: [2], formula: {seed: 8776, low: -9, high: 9}}
  out: {shape: [1, 2, 2, 2, 1]}
  expect: {refused: true}
