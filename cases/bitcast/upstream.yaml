# Written by `make cases`, from tools/cases.
format: 1
op: bitcast
cases:
  - id: bitcast/upstream/one-float16-to-uint16
    why: "The fix of pytorch#9663: converting the value would store 1.0 as 0x0001, and read 0x3C00 as 15360."
    clauses: [bitcast.bits]
    tags: [upstream]
    dtypes: [float16]
    attrs: {to: uint16}
    inputs:
      x: {shape: [1], bits: "3C00"}
    expect: {shape: [1], bits: "3C00"}
  - id: bitcast/upstream/one-uint16-to-float16
    why: "The fix of pytorch#9663: converting the value would store 1.0 as 0x0001, and read 0x3C00 as 15360."
    clauses: [bitcast.bits]
    tags: [upstream]
    dtypes: [uint16]
    attrs: {to: float16}
    inputs:
      x: {shape: [1], bits: "3C00"}
    expect: {shape: [1], bits: "3C00"}
