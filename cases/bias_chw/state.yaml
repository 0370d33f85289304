# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw
tags: [state]
cases:
- id: bias_chw/state/arguments-0d-01-first
  clauses: [state.none]
  sequence: arguments-0d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: -44 -20 12 33 58 -51}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3], data: -43 -17 10 34 61 -53}
- id: bias_chw/state/arguments-0d-02-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-0d
  dtypes: [float32]
  inputs:
    x: {shape: [3, 3], data: -44 -20 12 33 58 -51 14 23 -24}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [3, 3], data: -43 -17 10 34 61 -53 15 26 -26}
- id: bias_chw/state/arguments-0d-03-channels
  why: A cached plan's key leaves out the channels.
  clauses: [state.none]
  sequence: arguments-0d
  dtypes: [float32]
  inputs:
    x: {shape: [3, 2], data: -44 -20 12 33 58 -51}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [3, 2], data: -43 -18 13 35 59 -49}
- id: bias_chw/state/arguments-0d-04-plane
  why: A cached plan's key leaves out the plane.
  clauses: [state.none]
  sequence: arguments-0d
  dtypes: [float32]
  inputs:
    x: {shape: [3, 2], data: -44 -20 12 33 58 -51}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [3, 2], data: -43 -18 13 35 59 -49}
- id: bias_chw/state/values-0d-01-first
  clauses: [state.none]
  sequence: values-0d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: -44 -20 12 33 58 -51}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3], data: -43 -17 10 34 61 -53}
- id: bias_chw/state/values-0d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-0d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: -44 -20 12 33 58 -51}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3], data: -43 -17 10 34 61 -53}
- id: bias_chw/state/values-0d-03-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-0d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: -33 46 36 13 59 -54}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3], data: -32 49 34 14 62 -56}
- id: bias_chw/state/values-0d-04-new-bias
  why: A copy of bias, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-0d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: -33 46 36 13 59 -54}
    bias: {shape: [3], data: 2 3 -1}
  expect: {shape: [2, 3], data: -31 49 35 15 62 -55}
- id: bias_chw/state/values-0d-05-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-0d
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3], data: -44 -20 12 33 58 -51}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3], data: -43 -17 10 34 61 -53}
- id: bias_chw/state/values-0d-06-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-0d
  dtypes: [float64]
  inputs:
    x: {shape: [2, 3], data: -44 -20 12 33 58 -51}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3], data: -43 -17 10 34 61 -53}
- id: bias_chw/state/scratch-0d-01-nan
  clauses: [state.none]
  sequence: scratch-0d
  dtypes: [float32]
  inputs:
    x: {shape: [1, 4], patterns: {first: "7FC00000", step: "0"}}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [1, 4], data: nan nan nan nan}
- id: bias_chw/state/scratch-0d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-0d
  dtypes: [float32]
  inputs:
    x: {shape: [1, 3], data: -44 -20 12}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [1, 3], data: -43 -17 10}
- id: bias_chw/state/empty-0d-01-empty
  clauses: [state.none]
  sequence: empty-0d
  dtypes: [float32]
  inputs:
    x: {shape: [0, 2], data: ""}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [0, 2], data: ""}
- id: bias_chw/state/empty-0d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-0d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 2], data: -44 -20 12 33}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2], data: -43 -18 13 35}
- id: bias_chw/state/arguments-1d-01-first
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 4], digest: "488c2a641787c8e83c4bf4615a9d9a3dac62783e593e097b5030db27572a5fb6"}
- id: bias_chw/state/arguments-1d-02-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  inputs:
    x: {shape: [3, 3, 4], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [3, 3, 4], digest: b38c49320eafc7e90cd6de851647a860ad4ed74f918229e8443bfb872712ac07}
- id: bias_chw/state/arguments-1d-03-channels
  why: A cached plan's key leaves out the channels.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  inputs:
    x: {shape: [3, 2, 4], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [3, 2, 4], digest: "3ae267476019296ccb2e8c415d7d5bd87c9e2c2a464c429010c25b26c83cb846"}
- id: bias_chw/state/arguments-1d-04-plane
  why: A cached plan's key leaves out the plane.
  clauses: [state.none]
  sequence: arguments-1d
  dtypes: [float32]
  inputs:
    x: {shape: [3, 2, 3], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [3, 2, 3], data: -43 -19 13 35 60 -49 15 24 -23 24 45 -10 -18 -13 -32 21 22 -42}
- id: bias_chw/state/values-1d-01-first
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 5], digest: "65355e77066698c0e96aa31ce0f356a175c4d86973423f5414b38a6e6b41d104"}
- id: bias_chw/state/values-1d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 5], digest: "65355e77066698c0e96aa31ce0f356a175c4d86973423f5414b38a6e6b41d104"}
- id: bias_chw/state/values-1d-03-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 16, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 5], digest: "49755aab4474ebfa2910d33868980cf21609009e460cf047127a37c0deb26c6e"}
- id: bias_chw/state/values-1d-04-new-bias
  why: A copy of bias, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 16, low: -60, high: 60}}
    bias: {shape: [3], data: 2 3 -1}
  expect: {shape: [2, 3, 5], digest: ce40a89cb7d8820d489cb1517a9df4f456d261f22a29878323f7bbcd1cf1de9c}
- id: bias_chw/state/values-1d-05-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 5], digest: "65355e77066698c0e96aa31ce0f356a175c4d86973423f5414b38a6e6b41d104"}
- id: bias_chw/state/values-1d-06-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-1d
  dtypes: [float64]
  inputs:
    x: {shape: [2, 3, 5], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 5], digest: "65355e77066698c0e96aa31ce0f356a175c4d86973423f5414b38a6e6b41d104"}
- id: bias_chw/state/scratch-1d-01-nan
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  inputs:
    x: {shape: [1, 4, 6], patterns: {first: "7FC00000", step: "0"}}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [1, 4, 6], digest: beeded7582474acc1e1d3aaa729750e1984579878ddde0520c667233fc5457b9}
- id: bias_chw/state/scratch-1d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-1d
  dtypes: [float32]
  inputs:
    x: {shape: [1, 3, 3], data: -44 -20 12 33 58 -51 14 23 -24}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [1, 3, 3], data: -43 -19 13 36 61 -48 12 21 -26}
- id: bias_chw/state/empty-1d-01-empty
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  inputs:
    x: {shape: [0, 2, 4], data: ""}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [0, 2, 4], data: ""}
- id: bias_chw/state/empty-1d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-1d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 2, 4], data: -44 -20 12 33 58 -51 14 23 -24 22 43 -12 -19 -14 -33 19}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 4], data: -43 -19 13 34 60 -49 16 25 -23 23 44 -11 -17 -12 -31 21}
- id: bias_chw/state/arguments-2d-01-first
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 3, 4], digest: cd5affcea4e69e2cc954a07ea431124d04a5c312c3ca9f50c53bcc81efbfc649}
- id: bias_chw/state/arguments-2d-02-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  inputs:
    x: {shape: [3, 3, 3, 4], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [3, 3, 3, 4], digest: dc8f5df412c2cd8e496589e0265f12ff307bc56075f6ce9a7278ad9817756f55}
- id: bias_chw/state/arguments-2d-03-channels
  why: A cached plan's key leaves out the channels.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  inputs:
    x: {shape: [3, 2, 3, 4], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [3, 2, 3, 4], digest: "72df7ecfcf2b2b5a28d2410af27c873ce0467d4a67533471968b385d58de2e64"}
- id: bias_chw/state/arguments-2d-04-plane
  why: A cached plan's key leaves out the plane.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  inputs:
    x: {shape: [3, 2, 2, 3], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [3, 2, 2, 3], digest: "27137bfa59d3b44642e4fcb10731e562be10bf06735917e1f6311b3a5780dc89"}
- id: bias_chw/state/arguments-2d-05-plane-back
  why: A cached plan's key leaves out the plane.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  inputs:
    x: {shape: [3, 2, 3, 4], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [3, 2, 3, 4], digest: "72df7ecfcf2b2b5a28d2410af27c873ce0467d4a67533471968b385d58de2e64"}
- id: bias_chw/state/arguments-2d-06-channels-back
  why: A cached plan's key leaves out the channels.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  inputs:
    x: {shape: [3, 3, 3, 4], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [3, 3, 3, 4], digest: dc8f5df412c2cd8e496589e0265f12ff307bc56075f6ce9a7278ad9817756f55}
- id: bias_chw/state/arguments-2d-07-batch-back
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-2d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 3, 4], digest: cd5affcea4e69e2cc954a07ea431124d04a5c312c3ca9f50c53bcc81efbfc649}
- id: bias_chw/state/values-01-first
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 3, 5], digest: "2bc1cbfd02acf07d7f247d1e6b3135fdb9ed3cf1b4bd6774882c7fd92b7e5d1a"}
- id: bias_chw/state/values-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 3, 5], digest: "2bc1cbfd02acf07d7f247d1e6b3135fdb9ed3cf1b4bd6774882c7fd92b7e5d1a"}
- id: bias_chw/state/values-03-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 3, 3, 5]
      data: |
        -44 -20 12 33 58 -51 14 23 -24 22 43 -12 -19 -14 -33
        19 20 -44 15 12 35 21 -23 7 32 -48 13 40 27 -19
        39 -39 46 1 -22 25 -55 -5 6 35 -23 -13 -20 -19 -27
        -28 8 -4 -56 -21 58 7 52 -49 -1 -37 -39 25 50 -53
        -54 -30 -47 -19 31 6 -35 31 -49 4 22 -43 -60 -49 7
        -8 -35 23 -49 26 32 26 5 56 -57 40 -4 55 28 -49
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 3, 5], digest: ef3f0fbe629f45ac2d4a8d7dffb0faea3e6aba74a1328dd1c040167dd055555d}
- id: bias_chw/state/values-04-new-bias
  why: A copy of bias, cached by its address, is stale.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    x:
      shape: [2, 3, 3, 5]
      data: |
        -44 -20 12 33 58 -51 14 23 -24 22 43 -12 -19 -14 -33
        19 20 -44 15 12 35 21 -23 7 32 -48 13 40 27 -19
        39 -39 46 1 -22 25 -55 -5 6 35 -23 -13 -20 -19 -27
        -28 8 -4 -56 -21 58 7 52 -49 -1 -37 -39 25 50 -53
        -54 -30 -47 -19 31 6 -35 31 -49 4 22 -43 -60 -49 7
        -8 -35 23 -49 26 32 26 5 56 -57 40 -4 55 28 -49
    bias: {shape: [3], data: 1 6 -2}
  expect: {shape: [2, 3, 3, 5], digest: c255c6658365f8ded7a8d60f70b446d8fb1809f0137b5a3121bdcdbd065ae5d4}
- id: bias_chw/state/values-05-restored
  why: A cache misses that the first values are back.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 3, 5], digest: "2bc1cbfd02acf07d7f247d1e6b3135fdb9ed3cf1b4bd6774882c7fd92b7e5d1a"}
- id: bias_chw/state/values-06-view
  why: A cached plan's key leaves out the operands' strides.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 5], view: transposed, formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], view: transposed, data: 1 3 -2}
  expect: {shape: [2, 3, 3, 5], digest: "2bc1cbfd02acf07d7f247d1e6b3135fdb9ed3cf1b4bd6774882c7fd92b7e5d1a"}
- id: bias_chw/state/values-07-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 3, 5], digest: "2bc1cbfd02acf07d7f247d1e6b3135fdb9ed3cf1b4bd6774882c7fd92b7e5d1a"}
- id: bias_chw/state/values-08-as-bfloat16
  why: A plan for another dtype is used for bfloat16.
  clauses: [state.none]
  sequence: values
  dtypes: [bfloat16]
  inputs:
    x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 3, 5], digest: "2bc1cbfd02acf07d7f247d1e6b3135fdb9ed3cf1b4bd6774882c7fd92b7e5d1a"}
- id: bias_chw/state/values-09-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values
  dtypes: [float64]
  inputs:
    x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 3, 5], digest: "2bc1cbfd02acf07d7f247d1e6b3135fdb9ed3cf1b4bd6774882c7fd92b7e5d1a"}
- id: bias_chw/state/values-10-as-float32
  why: A plan for another dtype is used for float32.
  clauses: [state.none]
  sequence: values
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 3, 5], digest: "2bc1cbfd02acf07d7f247d1e6b3135fdb9ed3cf1b4bd6774882c7fd92b7e5d1a"}
- id: bias_chw/state/scratch-2d-01-nan
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  inputs:
    x: {shape: [1, 4, 3, 6], patterns: {first: "7FC00000", step: "0"}}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [1, 4, 3, 6], digest: "5bc3e35f1053d21275be22f793d963012e8f740bea70322570014085f8d32089"}
- id: bias_chw/state/scratch-2d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-2d
  dtypes: [float32]
  inputs:
    x: {shape: [1, 3, 2, 3], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [1, 3, 2, 3], data: -43 -19 13 34 59 -50 17 26 -21 25 46 -9 -21 -16 -35 17 18 -46}
- id: bias_chw/state/empty-2d-01-real
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 5], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 3, 5], digest: "2bc1cbfd02acf07d7f247d1e6b3135fdb9ed3cf1b4bd6774882c7fd92b7e5d1a"}
- id: bias_chw/state/empty-2d-02-empty
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  inputs:
    x: {shape: [0, 2, 2, 4], data: ""}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [0, 2, 2, 4], data: ""}
- id: bias_chw/state/empty-2d-03-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-2d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 2, 2, 4], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 2, 4], digest: e84f5d719a20c1752ae53881d17e3c6b89809302392b5b6fd8981be2128eddeb}
- id: bias_chw/state/arguments-3d-01-first
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 2, 3, 4], digest: b24161082eda7ff00af5eb31df4e514ee5530bdef2ae6673c90947c164e32b65}
- id: bias_chw/state/arguments-3d-02-batch
  why: A cached plan's key leaves out the batch.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  inputs:
    x: {shape: [3, 3, 2, 3, 4], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [3, 3, 2, 3, 4], digest: "431eb277857253099ed7637f2fd0b688441c8f0b856ac1dfcee0f0c12888f1df"}
- id: bias_chw/state/arguments-3d-03-channels
  why: A cached plan's key leaves out the channels.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  inputs:
    x: {shape: [3, 2, 2, 3, 4], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [3, 2, 2, 3, 4], digest: bdcc2b4d5ef77bc412dbd1c7937a1bba79c161b49224861e9ffb282fe1f3a844}
- id: bias_chw/state/arguments-3d-04-plane
  why: A cached plan's key leaves out the plane.
  clauses: [state.none]
  sequence: arguments-3d
  dtypes: [float32]
  inputs:
    x: {shape: [3, 2, 4, 2, 3], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [3, 2, 4, 2, 3], digest: bdcc2b4d5ef77bc412dbd1c7937a1bba79c161b49224861e9ffb282fe1f3a844}
- id: bias_chw/state/values-3d-01-first
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 1, 3, 5], digest: "2bc1cbfd02acf07d7f247d1e6b3135fdb9ed3cf1b4bd6774882c7fd92b7e5d1a"}
- id: bias_chw/state/values-3d-02-again
  why: A repeated call builds on what the first left.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 1, 3, 5], digest: "2bc1cbfd02acf07d7f247d1e6b3135fdb9ed3cf1b4bd6774882c7fd92b7e5d1a"}
- id: bias_chw/state/values-3d-03-new-x
  why: A copy of x, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 16, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 1, 3, 5], digest: f241b2d3a23b550a21595e18c7529feae90f2ee00bf9ba2815a5d931edc86041}
- id: bias_chw/state/values-3d-04-new-bias
  why: A copy of bias, cached by its address, is stale.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 16, low: -60, high: 60}}
    bias: {shape: [3], data: 2 3 -1}
  expect: {shape: [2, 3, 1, 3, 5], digest: "1c353648f7a0d047e80b4a24c71d5584dafde1c584d54c62759b3c6642ffa55e"}
- id: bias_chw/state/values-3d-05-as-float16
  why: A plan for another dtype is used for float16.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float16]
  inputs:
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 1, 3, 5], digest: "2bc1cbfd02acf07d7f247d1e6b3135fdb9ed3cf1b4bd6774882c7fd92b7e5d1a"}
- id: bias_chw/state/values-3d-06-as-float64
  why: A plan for another dtype is used for float64.
  clauses: [state.none]
  sequence: values-3d
  dtypes: [float64]
  inputs:
    x: {shape: [2, 3, 1, 3, 5], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 1, 3, 5], digest: "2bc1cbfd02acf07d7f247d1e6b3135fdb9ed3cf1b4bd6774882c7fd92b7e5d1a"}
- id: bias_chw/state/scratch-3d-01-nan
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  inputs:
    x: {shape: [1, 4, 2, 3, 6], patterns: {first: "7FC00000", step: "0"}}
    bias: {shape: [4], data: 1 3 -4 2}
  expect: {shape: [1, 4, 2, 3, 6], digest: "51e8f3780194cf3f986327f66c2a1f00df8f691015c740807d2f90df3d8fb206"}
- id: bias_chw/state/scratch-3d-02-finite
  why: NaN left in scratch memory must not reach the next call.
  clauses: [state.none]
  sequence: scratch-3d
  dtypes: [float32]
  inputs:
    x: {shape: [1, 3, 2, 2, 3], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [1, 3, 2, 2, 3], digest: "2cdc7bbe969c8848951988c35e1ef6415258f8ef21f0ca0f0c9f408102aabf48"}
- id: bias_chw/state/empty-3d-01-empty
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  inputs:
    x: {shape: [0, 2, 3, 2, 4], data: ""}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [0, 2, 3, 2, 4], data: ""}
- id: bias_chw/state/empty-3d-02-real-after-empty
  why: A plan made for an empty batch is used again.
  clauses: [state.none]
  sequence: empty-3d
  dtypes: [float32]
  inputs:
    x: {shape: [2, 2, 3, 2, 4], formula: {seed: 11, low: -60, high: 60}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [2, 2, 3, 2, 4], digest: aae5e74ad28ad0dabfe46698b62edadd58792c21adfc83ae03a206c0679d7aa6}
