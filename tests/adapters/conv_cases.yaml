# A few calls that load at once, for tests that start many processes.
format: 1
op: conv
cases:
  - id: first
    dtypes: [float32]
    inputs:
      x: {shape: [1, 1, 3], data: 1 2 3}
      w: {shape: [1, 1, 2], data: 2 -1}
    expect: {shape: [1, 1, 2], data: 0 1}
  - id: second
    dtypes: [float32]
    attrs: {pads: [2, 1], strides: [2]}
    inputs:
      x: {shape: [1, 1, 5], data: 1 2 3 4 5, view: stepped}
      w: {shape: [1, 1, 2], data: 2 -1}
    expect: {shape: [1, 1, 4], data: 0 0 2 10}
  - id: third
    dtypes: [float32]
    attrs: {auto_pad: SAME_UPPER}
    inputs:
      x: {shape: [1, 1, 6], data: 1 2 3 4 5 6}
      w: {shape: [1, 1, 1], data: "2"}
    expect: {shape: [1, 1, 6], data: 2 4 6 8 10 12}
