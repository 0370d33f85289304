format: 1
op: conv
cases:
- id: conv/layer/c2to3-in5x6-k2x3-s2x2-bias
  dtypes: [float32]
  attrs: {strides: [2, 2]}
  inputs:
    x: {shape: [1, 2, 5, 6], formula: {seed: 1, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 3], formula: {seed: 2, low: -9, high: 9}}
    bias: {shape: [3], data: 8 -24 -14}
  expect: {shape: [1, 3, 2, 2], data: 134 160 177 83 70 285 42 179 52 -163 14 -42}
