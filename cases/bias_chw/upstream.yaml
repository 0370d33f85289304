# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw
tags: [upstream]
cases:
- id: bias_chw/upstream/plane-of-1
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5, 1, 1], data: -21 -11 -7 -57 19 29 37 -50 40 21}
    bias: {shape: [5], data: 4 3 -2 5 1}
  expect: {shape: [2, 5, 1, 1], data: -17 -8 -9 -52 20 33 40 -52 45 22}
- id: bias_chw/upstream/plane-of-2
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5, 1, 2], formula: {seed: 555, low: -60, high: 60}}
    bias: {shape: [5], data: -3 -4 2 1 -5}
  expect: {shape: [2, 5, 1, 2], data: 33 -9 34 -64 7 -48 35 4 -10 -26 -36 -2 -57 1 40 61 -8 -22 19 23}
- id: bias_chw/upstream/plane-of-3
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5, 1, 3], formula: {seed: 721, low: -60, high: 60}}
    bias: {shape: [5], data: -2 -1 3 -5 -4}
  expect: {shape: [2, 5, 1, 3], digest: "6505ddbdc316a3fc3dd2c268f31a7c9af4afef7f56a89aa608633c79eaa18aaa"}
- id: bias_chw/upstream/plane-of-4
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5, 1, 4], formula: {seed: 844, low: -60, high: 60}}
    bias: {shape: [5], data: -2 1 -5 -3 -4}
  expect: {shape: [2, 5, 1, 4], digest: "724022ec023039e667c9e8ded32470a920d891cbf72ca9e2a0c0238b603bd785"}
- id: bias_chw/upstream/plane-of-32
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5, 1, 32], formula: {seed: 521, low: -60, high: 60}}
    bias: {shape: [5], data: -4 -5 3 -1 -2}
  expect: {shape: [2, 5, 1, 32], digest: "2e9636d8c669dcbcb470cc4754167277e4f1af94b0eeb401f828338b5f589bdb"}
- id: bias_chw/upstream/plane-of-33
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5, 1, 33], formula: {seed: 43, low: -60, high: 60}}
    bias: {shape: [5], data: 3 4 -5 1 -2}
  expect: {shape: [2, 5, 1, 33], digest: "943fe0f044f0983a6fe4f6d629812b30f37afaa41d4f716fbdc8bfcb41a0965a"}
- id: bias_chw/upstream/plane-of-34
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5, 1, 34], formula: {seed: 93, low: -60, high: 60}}
    bias: {shape: [5], data: -1 -2 5 -4 -3}
  expect: {shape: [2, 5, 1, 34], digest: "863702a03b10835140e83b8c9f4741d896f74dcd7bb9332a2733c8348975aee2"}
- id: bias_chw/upstream/plane-of-35
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5, 1, 35], formula: {seed: 602, low: -60, high: 60}}
    bias: {shape: [5], data: 3 -5 1 -4 2}
  expect: {shape: [2, 5, 1, 35], digest: "7939b29cba5edf7a6a3bd50460072fb0491654747073f854911739431746db08"}
- id: bias_chw/upstream/plane-of-36
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5, 1, 36], formula: {seed: 147, low: -60, high: 60}}
    bias: {shape: [5], data: 2 3 1 -4 -5}
  expect: {shape: [2, 5, 1, 36], digest: abb2fea3069561e4661f56c2a4957a1da1dd5589686635815d6e01b0adeb8a60}
- id: bias_chw/upstream/plane-of-37
  why: "The vector loop behind pytorch#7738 leaks into the next plane at 1 to 3, and starts at 33 to 36."
  clauses: [memory.bounds, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5, 1, 37], formula: {seed: 755, low: -60, high: 60}}
    bias: {shape: [5], data: 5 2 -3 1 -4}
  expect: {shape: [2, 5, 1, 37], digest: "7096aad7169a1162ea95c71c7f263c174d767837ea425eb31199448227e80045"}
