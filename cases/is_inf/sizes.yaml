# Written by `make cases`, from tools/cases.
format: 1
op: is_inf
tags: [sizes]
cases:
- id: is_inf/sizes/length-7
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [7], data: nan inf 2 1 -inf nan inf}
  expect: {shape: [7], data: 0 1 0 0 1 0 1}
- id: is_inf/sizes/length-9
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [9], data: 1 -inf nan inf 2 1 -inf nan inf}
  expect: {shape: [9], data: 0 1 0 1 0 0 1 0 1}
- id: is_inf/sizes/length-15
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [15], data: 2 1 -inf nan inf 2 1 -inf nan inf 2 1 -inf nan inf}
  expect: {shape: [15], data: 0 0 1 0 1 0 0 1 0 1 0 0 1 0 1}
- id: is_inf/sizes/length-17
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [17], data: nan inf 2 1 -inf nan inf 2 1 -inf nan inf 2 1 -inf nan inf}
  expect: {shape: [17], data: 0 1 0 0 1 0 1 0 0 1 0 1 0 0 1 0 1}
- id: is_inf/sizes/length-33
  why: The tail after the last full vector follows the same rules.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x:
      shape: [33]
      data: |
        -inf nan inf 2 1 -inf nan inf 2 1 -inf nan inf 2 1 -inf nan inf 2 1
        -inf nan inf 2 1 -inf nan inf 2 1 -inf nan inf
  expect: {shape: [33], data: 1 0 1 0 0 1 0 1 0 0 1 0 1 0 0 1 0 1 0 0 1 0 1 0 0 1 0 1 0 0 1 0 1}
- id: is_inf/sizes/long
  why: A 16-bit index or launch dimension overflows.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [float32]
  inputs:
    x: {shape: [65537], patterns: {first: "7F7FFFFF", step: "0", offsets: 0 1 2}}
  expect: {shape: [65537], digest: "11e801431870d5d734371be6bd1f9ecd13380e0caa362bdc6b8d5ef74badaa70"}
