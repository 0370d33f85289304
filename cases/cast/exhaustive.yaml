# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: cast
tags: [exhaustive]
cases:
- id: cast/exhaustive/from-00000000-to-float16
  clauses: &c1 [cast.rounding]
  dtypes: [float32]
  attrs: &a1 {to: float16}
  inputs:
    x: {shape: [8388608], patterns: &p1 {first: "00000000", step: "00000001"}}
  expect: &e1 {shape: [8388608], bits_digest: "080acf35a507ac9849cfcba47dc2ad83e01b75663a516279c8b9d243b719643e"}
- id: cast/exhaustive/from-00800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p2 {first: "00800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-01000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p3 {first: "01000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-01800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p4 {first: "01800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-02000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p5 {first: "02000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-02800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p6 {first: "02800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-03000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p7 {first: "03000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-03800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p8 {first: "03800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-04000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p9 {first: "04000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-04800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p10 {first: "04800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-05000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p11 {first: "05000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-05800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p12 {first: "05800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-06000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p13 {first: "06000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-06800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p14 {first: "06800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-07000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p15 {first: "07000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-07800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p16 {first: "07800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-08000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p17 {first: "08000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-08800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p18 {first: "08800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-09000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p19 {first: "09000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-09800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p20 {first: "09800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-0A000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p21 {first: "0A000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-0A800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p22 {first: "0A800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-0B000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p23 {first: "0B000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-0B800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p24 {first: "0B800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-0C000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p25 {first: "0C000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-0C800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p26 {first: "0C800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-0D000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p27 {first: "0D000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-0D800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p28 {first: "0D800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-0E000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p29 {first: "0E000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-0E800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p30 {first: "0E800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-0F000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p31 {first: "0F000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-0F800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p32 {first: "0F800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-10000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p33 {first: "10000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-10800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p34 {first: "10800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-11000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p35 {first: "11000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-11800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p36 {first: "11800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-12000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p37 {first: "12000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-12800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p38 {first: "12800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-13000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p39 {first: "13000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-13800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p40 {first: "13800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-14000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p41 {first: "14000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-14800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p42 {first: "14800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-15000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p43 {first: "15000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-15800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p44 {first: "15800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-16000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p45 {first: "16000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-16800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p46 {first: "16800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-17000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p47 {first: "17000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-17800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p48 {first: "17800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-18000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p49 {first: "18000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-18800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p50 {first: "18800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-19000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p51 {first: "19000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-19800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p52 {first: "19800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-1A000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p53 {first: "1A000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-1A800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p54 {first: "1A800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-1B000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p55 {first: "1B000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-1B800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p56 {first: "1B800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-1C000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p57 {first: "1C000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-1C800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p58 {first: "1C800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-1D000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p59 {first: "1D000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-1D800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p60 {first: "1D800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-1E000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p61 {first: "1E000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-1E800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p62 {first: "1E800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-1F000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p63 {first: "1F000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-1F800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p64 {first: "1F800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-20000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p65 {first: "20000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-20800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p66 {first: "20800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-21000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p67 {first: "21000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-21800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p68 {first: "21800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-22000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p69 {first: "22000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-22800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p70 {first: "22800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-23000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p71 {first: "23000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-23800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p72 {first: "23800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-24000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p73 {first: "24000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-24800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p74 {first: "24800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-25000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p75 {first: "25000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-25800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p76 {first: "25800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-26000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p77 {first: "26000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-26800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p78 {first: "26800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-27000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p79 {first: "27000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-27800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p80 {first: "27800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-28000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p81 {first: "28000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-28800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p82 {first: "28800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-29000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p83 {first: "29000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-29800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p84 {first: "29800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-2A000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p85 {first: "2A000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-2A800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p86 {first: "2A800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-2B000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p87 {first: "2B000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-2B800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p88 {first: "2B800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-2C000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p89 {first: "2C000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-2C800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p90 {first: "2C800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-2D000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p91 {first: "2D000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-2D800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p92 {first: "2D800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-2E000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p93 {first: "2E000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-2E800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p94 {first: "2E800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-2F000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p95 {first: "2F000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-2F800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p96 {first: "2F800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-30000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p97 {first: "30000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-30800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p98 {first: "30800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-31000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p99 {first: "31000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-31800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p100 {first: "31800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-32000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p101 {first: "32000000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-32800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p102 {first: "32800000", step: "00000001"}}
  expect: *e1
- id: cast/exhaustive/from-33000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p103 {first: "33000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "2f85aa4651b7db3ec6cba656d8392f16c550986c44bc8e02a14f1eaa96cacd73"}
- id: cast/exhaustive/from-33800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p104 {first: "33800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "2a1c738c3bc4e659ccd563a4709a9127547ced1048ae04976a7f576e1f787bb2"}
- id: cast/exhaustive/from-34000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p105 {first: "34000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: a643c305beb3f232668729e19d0e6d187d6de0da082c87485a11829ef2b5e25d}
- id: cast/exhaustive/from-34800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p106 {first: "34800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "3539b255ae3b6ce7717104525557aad8cbcf952ac51e2e17b998181bced4b1c3"}
- id: cast/exhaustive/from-35000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p107 {first: "35000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "28efe58701c1b2b63d3e107c16d7c03fc17b71f56face6d4e49e640afe53c086"}
- id: cast/exhaustive/from-35800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p108 {first: "35800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "5f10e5be324290eb93f7e7d69c2cb8cc55f839ab9695eb25d179ae410c3c2671"}
- id: cast/exhaustive/from-36000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p109 {first: "36000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "483efd8a3d116c279620c9687e87d7b4f74c22ca4f7372967a73e6c55df10e9a"}
- id: cast/exhaustive/from-36800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p110 {first: "36800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "1263b3344becbecde0270ca3b86e179c5846cdd155a4c95c7a4f05c4108fa66d"}
- id: cast/exhaustive/from-37000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p111 {first: "37000000", step: "00000001"}}
  expect: &e2 {shape: [8388608], bits_digest: d4809c1b0383b6e7e75122b406dd6f248467481bab2b60621ad6ccfd75872cb4}
- id: cast/exhaustive/from-37800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p112 {first: "37800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "75cf0d07bb7f37da12ca79d0259c0286aed4d27fa791179c88a241a527705cdd"}
- id: cast/exhaustive/from-38000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p113 {first: "38000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "621c1e02d8cf931e145f2e52e44791ebe00deda0d831b025f1687294fca8d05e"}
- id: cast/exhaustive/from-38800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p114 {first: "38800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "3ae9adcb5665fa3daa68ab182628631d73007dddd48494e785e35e1affeeda18"}
- id: cast/exhaustive/from-39000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p115 {first: "39000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "91501b1a8b34d99ff4eeccbdb8dc86e94d1af3216c03233cbde25e84396aaa36"}
- id: cast/exhaustive/from-39800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p116 {first: "39800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "1bbd34fac8bbded0031fa82612d8845b57dc24ff446e6d1ee4f3faf54b400e80"}
- id: cast/exhaustive/from-3A000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p117 {first: "3A000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "11f4b00916cb360381198663a10e627c25ce345f6ce248c93ef723fd90a139cf"}
- id: cast/exhaustive/from-3A800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p118 {first: "3A800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "3a856a676e2a08ebc19f9e5e158ffd403fff92542f6312155faa25b83978ad6d"}
- id: cast/exhaustive/from-3B000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p119 {first: "3B000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: c3a7da55c885081ce2d3e845c745d639d77f3f5d954f8df520fa524c716310d0}
- id: cast/exhaustive/from-3B800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p120 {first: "3B800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "66f274171f9b7c3485fc951271599ca86c59196aacdd775b09a0aa4bdfcf1730"}
- id: cast/exhaustive/from-3C000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p121 {first: "3C000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "02397c45d052c3311331f5345dcef68a4fab06a3026b6230310945407c335701"}
- id: cast/exhaustive/from-3C800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p122 {first: "3C800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "064126021e36bb73532438facaa545034867d1cb59002f2c1c9db96b44a0b92c"}
- id: cast/exhaustive/from-3D000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p123 {first: "3D000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: dca0e9a30180bdcf6d38fc4a51a3470c62d1c1f7b596e628c4250f67b0b71a00}
- id: cast/exhaustive/from-3D800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p124 {first: "3D800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: dd155e4097b83268bcbe232486ebd44f81a92cb268ce7098ccfc1220310fe3c3}
- id: cast/exhaustive/from-3E000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p125 {first: "3E000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: a4daee9912240ff22cbc9d4a4c511454d906ff1c77a23f39111f08f9538a443c}
- id: cast/exhaustive/from-3E800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p126 {first: "3E800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "50905bc88ac433819cadcdf97004ad451c6a946b5714d6026a64babedaedcd7f"}
- id: cast/exhaustive/from-3F000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p127 {first: "3F000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "8de8a3708d79d186bc112e23cb1004b741bc0292877c0dffd78f528863930794"}
- id: cast/exhaustive/from-3F800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p128 {first: "3F800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: b67bd505e0a465d72ce6e1710d0c02ed20df364032197ce7c1999ed5c219cb1d}
- id: cast/exhaustive/from-40000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p129 {first: "40000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "87acfe64ced6ef4a08df2ca9ec54bfacbcbe92c2ea326fe0f6e89d4307e081a0"}
- id: cast/exhaustive/from-40800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p130 {first: "40800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: aad21e9ba0b9def87c8513aff4e781138875ce35b4bd4254181dd840d1dde901}
- id: cast/exhaustive/from-41000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p131 {first: "41000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "2db771087f09cddd0b33b73d87100db16f88f3f2e951c80861c3d9b339c9db45"}
- id: cast/exhaustive/from-41800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p132 {first: "41800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: c3915c7a608b4501918e8610e9da43adc758699be998714ff0c9a537317d0413}
- id: cast/exhaustive/from-42000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p133 {first: "42000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: e125de24020604f2378aa6be23aca49657998c46e234a7af64285b78a14bfb67}
- id: cast/exhaustive/from-42800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p134 {first: "42800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "1155ffb8fcd2565cf3855ff6d91a7547aff0e8ce2f97b53d4a28aed907d224ba"}
- id: cast/exhaustive/from-43000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p135 {first: "43000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "4dd21af3d5ebb5ebe781fc7439cc6f5ff45abddf7dbf06a469bfb46cfa0a0bcf"}
- id: cast/exhaustive/from-43800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p136 {first: "43800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "9fef6720460362b3557047a05cf130ffa2f216d46cc7c35b93f799800c234160"}
- id: cast/exhaustive/from-44000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p137 {first: "44000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: efa09edafbf641a5babecea219fba32f6d1af6fe6a253d90f0588eff32b3354e}
- id: cast/exhaustive/from-44800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p138 {first: "44800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "2b489003f62f6b21eae119d73179eac4edc5021f8b74616d34e7436a3d1248f5"}
- id: cast/exhaustive/from-45000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p139 {first: "45000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "9753e52c96084891afdbf1340e622da6ff8cafc456e7acfe7816eec800d5cea4"}
- id: cast/exhaustive/from-45800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p140 {first: "45800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: a509db9a06e76c0d915c6b0747c155071cf0a861ba7b16b0f6be67ca01abd234}
- id: cast/exhaustive/from-46000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p141 {first: "46000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "99d643c4fe34e827362f758608874ff6b209b9b23777573f92ffc88f6b126ea8"}
- id: cast/exhaustive/from-46800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p142 {first: "46800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "4aa37aa71595b04cea29262d974286768bc036a38321925758578f4a4821dce0"}
- id: cast/exhaustive/from-47000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p143 {first: "47000000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: e2d1a11d3b1a47dd8e758390087f99120571f47f690472466ac2f0c1bece2aed}
- id: cast/exhaustive/from-47800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p144 {first: "47800000", step: "00000001"}}
  expect: &e3 {shape: [8388608], bits_digest: b9e4db8eb564f999aac06a079ee9cbe0744a42ef84a1d4da5ba764c996bf79e6}
- id: cast/exhaustive/from-48000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p145 {first: "48000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-48800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p146 {first: "48800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-49000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p147 {first: "49000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-49800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p148 {first: "49800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-4A000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p149 {first: "4A000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-4A800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p150 {first: "4A800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-4B000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p151 {first: "4B000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-4B800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p152 {first: "4B800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-4C000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p153 {first: "4C000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-4C800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p154 {first: "4C800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-4D000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p155 {first: "4D000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-4D800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p156 {first: "4D800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-4E000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p157 {first: "4E000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-4E800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p158 {first: "4E800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-4F000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p159 {first: "4F000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-4F800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p160 {first: "4F800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-50000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p161 {first: "50000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-50800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p162 {first: "50800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-51000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p163 {first: "51000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-51800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p164 {first: "51800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-52000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p165 {first: "52000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-52800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p166 {first: "52800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-53000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p167 {first: "53000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-53800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p168 {first: "53800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-54000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p169 {first: "54000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-54800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p170 {first: "54800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-55000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p171 {first: "55000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-55800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p172 {first: "55800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-56000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p173 {first: "56000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-56800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p174 {first: "56800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-57000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p175 {first: "57000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-57800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p176 {first: "57800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-58000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p177 {first: "58000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-58800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p178 {first: "58800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-59000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p179 {first: "59000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-59800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p180 {first: "59800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-5A000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p181 {first: "5A000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-5A800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p182 {first: "5A800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-5B000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p183 {first: "5B000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-5B800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p184 {first: "5B800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-5C000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p185 {first: "5C000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-5C800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p186 {first: "5C800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-5D000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p187 {first: "5D000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-5D800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p188 {first: "5D800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-5E000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p189 {first: "5E000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-5E800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p190 {first: "5E800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-5F000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p191 {first: "5F000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-5F800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p192 {first: "5F800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-60000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p193 {first: "60000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-60800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p194 {first: "60800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-61000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p195 {first: "61000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-61800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p196 {first: "61800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-62000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p197 {first: "62000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-62800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p198 {first: "62800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-63000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p199 {first: "63000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-63800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p200 {first: "63800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-64000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p201 {first: "64000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-64800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p202 {first: "64800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-65000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p203 {first: "65000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-65800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p204 {first: "65800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-66000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p205 {first: "66000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-66800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p206 {first: "66800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-67000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p207 {first: "67000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-67800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p208 {first: "67800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-68000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p209 {first: "68000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-68800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p210 {first: "68800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-69000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p211 {first: "69000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-69800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p212 {first: "69800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-6A000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p213 {first: "6A000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-6A800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p214 {first: "6A800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-6B000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p215 {first: "6B000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-6B800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p216 {first: "6B800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-6C000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p217 {first: "6C000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-6C800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p218 {first: "6C800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-6D000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p219 {first: "6D000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-6D800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p220 {first: "6D800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-6E000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p221 {first: "6E000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-6E800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p222 {first: "6E800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-6F000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p223 {first: "6F000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-6F800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p224 {first: "6F800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-70000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p225 {first: "70000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-70800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p226 {first: "70800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-71000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p227 {first: "71000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-71800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p228 {first: "71800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-72000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p229 {first: "72000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-72800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p230 {first: "72800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-73000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p231 {first: "73000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-73800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p232 {first: "73800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-74000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p233 {first: "74000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-74800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p234 {first: "74800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-75000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p235 {first: "75000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-75800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p236 {first: "75800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-76000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p237 {first: "76000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-76800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p238 {first: "76800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-77000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p239 {first: "77000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-77800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p240 {first: "77800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-78000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p241 {first: "78000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-78800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p242 {first: "78800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-79000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p243 {first: "79000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-79800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p244 {first: "79800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-7A000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p245 {first: "7A000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-7A800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p246 {first: "7A800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-7B000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p247 {first: "7B000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-7B800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p248 {first: "7B800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-7C000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p249 {first: "7C000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-7C800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p250 {first: "7C800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-7D000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p251 {first: "7D000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-7D800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p252 {first: "7D800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-7E000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p253 {first: "7E000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-7E800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p254 {first: "7E800000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-7F000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p255 {first: "7F000000", step: "00000001"}}
  expect: *e3
- id: cast/exhaustive/from-7F800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p256 {first: "7F800000", step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "85ceaf1f89f7c2f4fd1b6768975e7f4e73ce2222c8831ccf99dfb0bf92fe6fd8"}
- id: cast/exhaustive/from-80000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p257 {first: "80000000", step: "00000001"}}
  expect: &e4 {shape: [8388608], bits_digest: "13e47edbf9551d57f8c0b1caac581eea19134367a5d11ba44d2c6a9890ca3271"}
- id: cast/exhaustive/from-80800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p258 {first: "80800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-81000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p259 {first: "81000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-81800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p260 {first: "81800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-82000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p261 {first: "82000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-82800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p262 {first: "82800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-83000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p263 {first: "83000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-83800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p264 {first: "83800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-84000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p265 {first: "84000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-84800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p266 {first: "84800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-85000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p267 {first: "85000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-85800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p268 {first: "85800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-86000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p269 {first: "86000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-86800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p270 {first: "86800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-87000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p271 {first: "87000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-87800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p272 {first: "87800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-88000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p273 {first: "88000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-88800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p274 {first: "88800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-89000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p275 {first: "89000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-89800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p276 {first: "89800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-8A000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p277 {first: "8A000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-8A800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p278 {first: "8A800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-8B000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p279 {first: "8B000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-8B800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p280 {first: "8B800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-8C000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p281 {first: "8C000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-8C800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p282 {first: "8C800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-8D000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p283 {first: "8D000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-8D800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p284 {first: "8D800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-8E000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p285 {first: "8E000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-8E800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p286 {first: "8E800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-8F000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p287 {first: "8F000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-8F800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p288 {first: "8F800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-90000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p289 {first: "90000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-90800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p290 {first: "90800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-91000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p291 {first: "91000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-91800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p292 {first: "91800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-92000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p293 {first: "92000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-92800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p294 {first: "92800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-93000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p295 {first: "93000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-93800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p296 {first: "93800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-94000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p297 {first: "94000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-94800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p298 {first: "94800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-95000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p299 {first: "95000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-95800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p300 {first: "95800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-96000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p301 {first: "96000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-96800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p302 {first: "96800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-97000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p303 {first: "97000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-97800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p304 {first: "97800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-98000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p305 {first: "98000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-98800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p306 {first: "98800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-99000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p307 {first: "99000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-99800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p308 {first: "99800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-9A000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p309 {first: "9A000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-9A800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p310 {first: "9A800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-9B000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p311 {first: "9B000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-9B800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p312 {first: "9B800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-9C000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p313 {first: "9C000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-9C800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p314 {first: "9C800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-9D000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p315 {first: "9D000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-9D800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p316 {first: "9D800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-9E000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p317 {first: "9E000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-9E800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p318 {first: "9E800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-9F000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p319 {first: "9F000000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-9F800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p320 {first: "9F800000", step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A0000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p321 {first: A0000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A0800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p322 {first: A0800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A1000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p323 {first: A1000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A1800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p324 {first: A1800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A2000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p325 {first: A2000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A2800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p326 {first: A2800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A3000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p327 {first: A3000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A3800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p328 {first: A3800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A4000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p329 {first: A4000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A4800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p330 {first: A4800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A5000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p331 {first: A5000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A5800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p332 {first: A5800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A6000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p333 {first: A6000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A6800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p334 {first: A6800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A7000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p335 {first: A7000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A7800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p336 {first: A7800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A8000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p337 {first: A8000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A8800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p338 {first: A8800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A9000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p339 {first: A9000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-A9800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p340 {first: A9800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-AA000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p341 {first: AA000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-AA800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p342 {first: AA800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-AB000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p343 {first: AB000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-AB800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p344 {first: AB800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-AC000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p345 {first: AC000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-AC800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p346 {first: AC800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-AD000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p347 {first: AD000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-AD800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p348 {first: AD800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-AE000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p349 {first: AE000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-AE800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p350 {first: AE800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-AF000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p351 {first: AF000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-AF800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p352 {first: AF800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-B0000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p353 {first: B0000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-B0800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p354 {first: B0800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-B1000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p355 {first: B1000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-B1800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p356 {first: B1800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-B2000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p357 {first: B2000000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-B2800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p358 {first: B2800000, step: "00000001"}}
  expect: *e4
- id: cast/exhaustive/from-B3000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p359 {first: B3000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: c589853c1fa48aeb5d58f2bde990c8c8a4c1066eafc15dfc365d12f2b48ac223}
- id: cast/exhaustive/from-B3800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p360 {first: B3800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: ecf14934050f9fbe2f9a4e817c1fc85d33fb7462ec54fc331aeff13cd934eb08}
- id: cast/exhaustive/from-B4000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p361 {first: B4000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: fbc165a6c1070d2c1f80907d6262d992bf69296be5c76abf856eb5148255bb11}
- id: cast/exhaustive/from-B4800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p362 {first: B4800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "67a4f16811e54f01fa55cbd4cdd8185a190dc2c1405db279549306708f0ab420"}
- id: cast/exhaustive/from-B5000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p363 {first: B5000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: d8c7b134a20e32aca12091876aac1ebb179902bd5fff1600b06bdca95c8ed2a4}
- id: cast/exhaustive/from-B5800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p364 {first: B5800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "451d9a4e79a0ac6493c2c18222e349f2ffa6c8c5284dc63b69ec03f9bb26b988"}
- id: cast/exhaustive/from-B6000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p365 {first: B6000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "6e9727c15a9ba92f1d80fdb454241d5bdd6c053db9586ec7b663b656905eec57"}
- id: cast/exhaustive/from-B6800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p366 {first: B6800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: cd3c299066775536cdc8cffcd5f04c7bc654deb06efa60ea77f112c9fe6695b8}
- id: cast/exhaustive/from-B7000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p367 {first: B7000000, step: "00000001"}}
  expect: &e5 {shape: [8388608], bits_digest: "366aaef936fbbbe922baacc303aa5c0b1e5dad5e0a0fcbdb7463dc6521de0290"}
- id: cast/exhaustive/from-B7800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p368 {first: B7800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: ea95debd3f3bd8b092de4ed7d778ed445c4bfcf008e7fdced4b3ad5405057e6d}
- id: cast/exhaustive/from-B8000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p369 {first: B8000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "077e21944c05b1786b68dfc0a2973b56e2f960404a60f41c40196959b7b7c3fe"}
- id: cast/exhaustive/from-B8800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p370 {first: B8800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "9c84e066846c9e0503c823c5c14f3640e34898f93defc316c4e392f5412efd7f"}
- id: cast/exhaustive/from-B9000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p371 {first: B9000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "1e7e734b4fa05d3271fbd7b2268a0f802727b985be49641d7a20962b5cdffd85"}
- id: cast/exhaustive/from-B9800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p372 {first: B9800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "3696b6eb873b2e04535b480f7fdb510128fe75382a6eb2dcf082eb86972d6310"}
- id: cast/exhaustive/from-BA000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p373 {first: BA000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "2fa83e030a19cc26080038eb7fb28052d0440b96367ce534ab6bf94e909925e0"}
- id: cast/exhaustive/from-BA800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p374 {first: BA800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "758d17ddb20e50e08118d12df6e3ec75754a4fa9c1a1c0e3b050b91a681508f1"}
- id: cast/exhaustive/from-BB000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p375 {first: BB000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "28cc471c61457700ab197db5ef961d77832c146f0509825ac97356e62e234a0e"}
- id: cast/exhaustive/from-BB800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p376 {first: BB800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: d4045f3ba3d0f107b2c518a53d8822a869816e1756f748f2a1f01fe93062d290}
- id: cast/exhaustive/from-BC000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p377 {first: BC000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "8622602cc4f68a4e74d77ffc68e4eaebb4599a80541e468aa8cc526bcdf17871"}
- id: cast/exhaustive/from-BC800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p378 {first: BC800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "8e540097952b2d4c99073d07c4e1a194d3c6333b2f0a4d3342d7de7d751b66d7"}
- id: cast/exhaustive/from-BD000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p379 {first: BD000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "7b5f350a9dcfa4cf01bca6dd7873889219ebca411c55a54409752541451aa0f5"}
- id: cast/exhaustive/from-BD800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p380 {first: BD800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "5cc39c36d971463ad503e848f1e6790302db2468b3a4ca169f46a5e76c94624b"}
- id: cast/exhaustive/from-BE000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p381 {first: BE000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: b9aea7077ead16b4176c0b2812b92d753d010f39f8008412bc725e074537ba92}
- id: cast/exhaustive/from-BE800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p382 {first: BE800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "79e4105c6fb06daf861245435b709d9be75daa41c9e40f0085db823a6fb469f1"}
- id: cast/exhaustive/from-BF000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p383 {first: BF000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: a1cb553dff33c49182dd276f8a22522c2343eb2cc3a4624d601c778bb3028ef7}
- id: cast/exhaustive/from-BF800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p384 {first: BF800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: cf56e7a06fa37a37844f1d9ecb51952d8c8612aedfe6ef83a958f1975d37601f}
- id: cast/exhaustive/from-C0000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p385 {first: C0000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: cf2a8f3b8e2c4358a818030375ef340921b7a1cd04167a645d7d768240457969}
- id: cast/exhaustive/from-C0800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p386 {first: C0800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "12ff248ec922581f296fae8ebd4b7e189b3cc82c8feea4928d98f08bcd60800d"}
- id: cast/exhaustive/from-C1000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p387 {first: C1000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "4d7d8f381e6b4cc67f75f6bea6f328ba59a334276424685dcd55169e3f44d098"}
- id: cast/exhaustive/from-C1800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p388 {first: C1800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "9df948d631a761d30709d9ad25f1aa044f09c1b3da42ed00f3db0235042bac56"}
- id: cast/exhaustive/from-C2000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p389 {first: C2000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: d3ecf1cb8a6c6ec31aa3342744a1922d16e14be7488e0d954965ca577551f130}
- id: cast/exhaustive/from-C2800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p390 {first: C2800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: fc0149613467a4d43fdd1e3f69c8f47b7b7340d9e33488eaf0d13f6728e5601b}
- id: cast/exhaustive/from-C3000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p391 {first: C3000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "53fce793305cadb92b464cbc6bb002981190d46f9f65adfe3ce856b8f29a7b7c"}
- id: cast/exhaustive/from-C3800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p392 {first: C3800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: d75102efb85d02f19f4df47a53c58d946bd203566d7607a36425d5ee1501700e}
- id: cast/exhaustive/from-C4000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p393 {first: C4000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "962d32afdcc42bde6fbae1686583773b928c04b24119af26b848d403af343dc1"}
- id: cast/exhaustive/from-C4800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p394 {first: C4800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: a04c033f622f51ab66553638858a7d70862c1d79098dc131a82308148b51e008}
- id: cast/exhaustive/from-C5000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p395 {first: C5000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: b582d7b44177f07f30f5c33be2ae2bd9984bb9ce7eecb709e033a04cf0482120}
- id: cast/exhaustive/from-C5800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p396 {first: C5800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "18112abee730bee504b773d3275055cb0f52e9d6b7620f46da05ff31ed1a7073"}
- id: cast/exhaustive/from-C6000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p397 {first: C6000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: ed06161d1ee97135a8cdfefa692472a0da3c6798ffe7938293aec234edd8da2c}
- id: cast/exhaustive/from-C6800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p398 {first: C6800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: a53b1864d4e7c10bb6a9a2797a93c029d574bc6c4fb7c424430234e521e86629}
- id: cast/exhaustive/from-C7000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p399 {first: C7000000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: f706e40cd94c3b1e1ccc08454df8f308cf1515a31599be691d7edbac3e90857d}
- id: cast/exhaustive/from-C7800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p400 {first: C7800000, step: "00000001"}}
  expect: &e6 {shape: [8388608], bits_digest: "88129732323cfe51f38cdc8a72473311c4b97ffb360ae8c28ba66f14b38c7bda"}
- id: cast/exhaustive/from-C8000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p401 {first: C8000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-C8800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p402 {first: C8800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-C9000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p403 {first: C9000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-C9800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p404 {first: C9800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-CA000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p405 {first: CA000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-CA800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p406 {first: CA800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-CB000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p407 {first: CB000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-CB800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p408 {first: CB800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-CC000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p409 {first: CC000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-CC800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p410 {first: CC800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-CD000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p411 {first: CD000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-CD800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p412 {first: CD800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-CE000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p413 {first: CE000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-CE800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p414 {first: CE800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-CF000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p415 {first: CF000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-CF800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p416 {first: CF800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D0000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p417 {first: D0000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D0800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p418 {first: D0800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D1000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p419 {first: D1000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D1800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p420 {first: D1800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D2000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p421 {first: D2000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D2800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p422 {first: D2800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D3000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p423 {first: D3000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D3800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p424 {first: D3800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D4000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p425 {first: D4000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D4800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p426 {first: D4800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D5000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p427 {first: D5000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D5800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p428 {first: D5800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D6000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p429 {first: D6000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D6800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p430 {first: D6800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D7000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p431 {first: D7000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D7800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p432 {first: D7800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D8000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p433 {first: D8000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D8800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p434 {first: D8800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D9000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p435 {first: D9000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-D9800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p436 {first: D9800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-DA000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p437 {first: DA000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-DA800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p438 {first: DA800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-DB000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p439 {first: DB000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-DB800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p440 {first: DB800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-DC000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p441 {first: DC000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-DC800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p442 {first: DC800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-DD000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p443 {first: DD000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-DD800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p444 {first: DD800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-DE000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p445 {first: DE000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-DE800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p446 {first: DE800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-DF000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p447 {first: DF000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-DF800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p448 {first: DF800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E0000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p449 {first: E0000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E0800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p450 {first: E0800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E1000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p451 {first: E1000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E1800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p452 {first: E1800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E2000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p453 {first: E2000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E2800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p454 {first: E2800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E3000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p455 {first: E3000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E3800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p456 {first: E3800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E4000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p457 {first: E4000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E4800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p458 {first: E4800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E5000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p459 {first: E5000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E5800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p460 {first: E5800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E6000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p461 {first: E6000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E6800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p462 {first: E6800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E7000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p463 {first: E7000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E7800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p464 {first: E7800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E8000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p465 {first: E8000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E8800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p466 {first: E8800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E9000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p467 {first: E9000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-E9800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p468 {first: E9800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-EA000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p469 {first: EA000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-EA800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p470 {first: EA800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-EB000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p471 {first: EB000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-EB800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p472 {first: EB800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-EC000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p473 {first: EC000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-EC800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p474 {first: EC800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-ED000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p475 {first: ED000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-ED800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p476 {first: ED800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-EE000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p477 {first: EE000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-EE800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p478 {first: EE800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-EF000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p479 {first: EF000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-EF800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p480 {first: EF800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F0000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p481 {first: F0000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F0800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p482 {first: F0800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F1000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p483 {first: F1000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F1800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p484 {first: F1800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F2000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p485 {first: F2000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F2800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p486 {first: F2800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F3000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p487 {first: F3000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F3800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p488 {first: F3800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F4000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p489 {first: F4000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F4800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p490 {first: F4800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F5000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p491 {first: F5000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F5800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p492 {first: F5800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F6000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p493 {first: F6000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F6800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p494 {first: F6800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F7000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p495 {first: F7000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F7800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p496 {first: F7800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F8000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p497 {first: F8000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F8800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p498 {first: F8800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F9000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p499 {first: F9000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-F9800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p500 {first: F9800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-FA000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p501 {first: FA000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-FA800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p502 {first: FA800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-FB000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p503 {first: FB000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-FB800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p504 {first: FB800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-FC000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p505 {first: FC000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-FC800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p506 {first: FC800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-FD000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p507 {first: FD000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-FD800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p508 {first: FD800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-FE000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p509 {first: FE000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-FE800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p510 {first: FE800000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-FF000000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p511 {first: FF000000, step: "00000001"}}
  expect: *e6
- id: cast/exhaustive/from-FF800000-to-float16
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8388608], patterns: &p512 {first: FF800000, step: "00000001"}}
  expect: {shape: [8388608], bits_digest: "83b381077c609f4b0e0a41a0530e7bb3ec2b69cec14197770c90b124682aadb3"}
- id: cast/exhaustive/from-00000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: &a2 {to: bfloat16}
  inputs:
    x: {shape: [8388608], patterns: *p1}
  expect: {shape: [8388608], bits_digest: "0b38e8dfbd73caa17e0373e8205a47081cfbe10035afd6f69833618af3305805"}
- id: cast/exhaustive/from-00800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p2}
  expect: *e2
- id: cast/exhaustive/from-01000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p3}
  expect: {shape: [8388608], bits_digest: c4f2ad67a3fb9b28b9c3926f05edb22d74d23368e65afb07d3017faaecf93bd6}
- id: cast/exhaustive/from-01800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p4}
  expect: {shape: [8388608], bits_digest: b75911c41a8b2abcedc34527fd2aaee133afcbca553c2d95252b770b17e8d281}
- id: cast/exhaustive/from-02000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p5}
  expect: {shape: [8388608], bits_digest: be475e5a4fc3f393038e931934e3a0411e8a8a2ff368084dc3c0adcadc0e04fd}
- id: cast/exhaustive/from-02800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p6}
  expect: {shape: [8388608], bits_digest: "220fa1a0facddce2c30d1aa5044e2d828997894f55c7b90ae54af4edca1732fc"}
- id: cast/exhaustive/from-03000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p7}
  expect: {shape: [8388608], bits_digest: "579c76777ed47dcfc2305a1b038c8f5efc3efa404171e746fe083eb7b676fd06"}
- id: cast/exhaustive/from-03800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p8}
  expect: {shape: [8388608], bits_digest: "2bd97f986d65185c68aae26573ff53262be6b714cf1676bf385ad2e52f793249"}
- id: cast/exhaustive/from-04000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p9}
  expect: {shape: [8388608], bits_digest: "50d3e3c6a3fce43329cd12da681e6075dbd3ad818e06695feaf9d7692bc68bd1"}
- id: cast/exhaustive/from-04800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p10}
  expect: {shape: [8388608], bits_digest: "42dd20bcd5c68a4dbe75cdd20662a30346a54234f9bae293a7e6482a94021a18"}
- id: cast/exhaustive/from-05000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p11}
  expect: {shape: [8388608], bits_digest: "6df32f8dca028ae8d5d2835460823cf3d0ca5ebb8e044feaa524b728187abf9c"}
- id: cast/exhaustive/from-05800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p12}
  expect: {shape: [8388608], bits_digest: "772273afcecb28129b3761380668b866fa6a64d918783a24122d2c7b1d270110"}
- id: cast/exhaustive/from-06000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p13}
  expect: {shape: [8388608], bits_digest: "73d6ad4930adf0e00da13d437d147708e735e121a73cc6603652e02164b7a49a"}
- id: cast/exhaustive/from-06800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p14}
  expect: {shape: [8388608], bits_digest: "56d365d9fd698393a963873be8ba52e00466252e861f104dc430b54a484f4ad9"}
- id: cast/exhaustive/from-07000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p15}
  expect: {shape: [8388608], bits_digest: c9dbda790502640ad26fda3d07ab128c8d6778476284a8049b145392a37118b0}
- id: cast/exhaustive/from-07800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p16}
  expect: {shape: [8388608], bits_digest: "7106a478ba176368778fe99fd1c26070c5311f7d5d667a34a9ecc362623be56e"}
- id: cast/exhaustive/from-08000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p17}
  expect: {shape: [8388608], bits_digest: d3bb936c8f532ca353f9409e42e692a39c37719c8d76f92355a42f5b2686ab73}
- id: cast/exhaustive/from-08800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p18}
  expect: {shape: [8388608], bits_digest: "7798f21230b8d1a18a403274b716ecc0744178f7d5dbbbd11eec8ab978c6a451"}
- id: cast/exhaustive/from-09000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p19}
  expect: {shape: [8388608], bits_digest: d29a51a8af60115662e86ece90c3f3de868b0ec4d4677d01ab064cff5c6729fb}
- id: cast/exhaustive/from-09800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p20}
  expect: {shape: [8388608], bits_digest: "1025f1588b66d3d871eaa99f90d48ecfd10df7d6ea5dead10dfbb368088556d9"}
- id: cast/exhaustive/from-0A000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p21}
  expect: {shape: [8388608], bits_digest: f0221e28be35aee39d60967ef6fd738d16d795846c76d297b2bd628d982858d6}
- id: cast/exhaustive/from-0A800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p22}
  expect: {shape: [8388608], bits_digest: "19a2321cd5374d8ddce39923105d10e37ee59dc49ff5c2e14063ebb8a039300e"}
- id: cast/exhaustive/from-0B000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p23}
  expect: {shape: [8388608], bits_digest: "8beb228f05fe18e72b2766992b57d61f0698e67476348ce0c08f6b95e69d6aac"}
- id: cast/exhaustive/from-0B800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p24}
  expect: {shape: [8388608], bits_digest: "1f9fc560a862949f3be57ffde59229f087e8f922e9b6f7aa6e0bc0dd32adb32f"}
- id: cast/exhaustive/from-0C000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p25}
  expect: {shape: [8388608], bits_digest: "92c80fd41ec62191fb04e5fcaedacec219a27255adbd86dedb763b5f8666a492"}
- id: cast/exhaustive/from-0C800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p26}
  expect: {shape: [8388608], bits_digest: bf3574504b9f6b6d6225fceaf64e44059d9549029d80454dfe629234c1dc7faf}
- id: cast/exhaustive/from-0D000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p27}
  expect: {shape: [8388608], bits_digest: fed4e3c5c880df60c8597ee78c4ab72a47dd878367ad2de093a332066f21467d}
- id: cast/exhaustive/from-0D800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p28}
  expect: {shape: [8388608], bits_digest: e07050ed47e3cf729aaf795b9636840cba27f7feff8bcd84c9722a09cfac7322}
- id: cast/exhaustive/from-0E000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p29}
  expect: {shape: [8388608], bits_digest: "21ea488c9890b46e1da0ecd9da309909400eeab00bfc3a64986748269f41293c"}
- id: cast/exhaustive/from-0E800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p30}
  expect: {shape: [8388608], bits_digest: bd133a1cbcb11c85688e9db2e201c0d672d7536249d57bee48f65ad32f5dd305}
- id: cast/exhaustive/from-0F000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p31}
  expect: {shape: [8388608], bits_digest: f05ea203b3b09033eae5f56a9a0771ccedaf64ff232a22246ce579eb910b7c93}
- id: cast/exhaustive/from-0F800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p32}
  expect: {shape: [8388608], bits_digest: "00d5d3d0a381965eb346fca620b6f6b53324d5149105359fce8dbbfea1cc3531"}
- id: cast/exhaustive/from-10000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p33}
  expect: {shape: [8388608], bits_digest: c00ed29e393a584224303a19fe4bde618823f75df92cadef27656c2a00560555}
- id: cast/exhaustive/from-10800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p34}
  expect: {shape: [8388608], bits_digest: "9804243a0dada3bac98209a6b41ad3efa2b3779d2f31c33e3a758c3e0413731d"}
- id: cast/exhaustive/from-11000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p35}
  expect: {shape: [8388608], bits_digest: a176cdcf7bdf520da1ff53463090cb87d3ca16161b89cf2cf6e3026f9b3d4e67}
- id: cast/exhaustive/from-11800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p36}
  expect: {shape: [8388608], bits_digest: cebaa3496260dbd5fea2bd7d1dc1f08793cd7d65e45863c154792d48e3b7f59c}
- id: cast/exhaustive/from-12000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p37}
  expect: {shape: [8388608], bits_digest: "560ef0821447937dd2cdbba339f71fac52384fa3656188c152bdb6be044b1e77"}
- id: cast/exhaustive/from-12800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p38}
  expect: {shape: [8388608], bits_digest: "6977b375dc0a2e572ea30fb704810ec847469f8e894d4a0b4a444300311c28a6"}
- id: cast/exhaustive/from-13000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p39}
  expect: {shape: [8388608], bits_digest: bb4d5e5de8d4b2d2a3d020f7c9752d1b50b6faf39df7c2a810593943efb0a1c4}
- id: cast/exhaustive/from-13800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p40}
  expect: {shape: [8388608], bits_digest: e2095d6d523203735048587b454db4f3280784933899ee826c76989f663ff9db}
- id: cast/exhaustive/from-14000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p41}
  expect: {shape: [8388608], bits_digest: "8df44d47565a80c205b24c6058ab426e31f14d887595e2910ab5813eb39c669e"}
- id: cast/exhaustive/from-14800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p42}
  expect: {shape: [8388608], bits_digest: "0d1fd32248fdbc27009eb8952f5caa4aa151b13ea12cb5bd5b5e69ec198d9c5e"}
- id: cast/exhaustive/from-15000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p43}
  expect: {shape: [8388608], bits_digest: "7365782a238eb2e3755d0223fe54709fbb8ca904092089c4fb5413218e9a307c"}
- id: cast/exhaustive/from-15800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p44}
  expect: {shape: [8388608], bits_digest: b7f3154a1fd8e59c26cd6064865f156db25d8272ad17b2a57eee716c43d5dc7c}
- id: cast/exhaustive/from-16000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p45}
  expect: {shape: [8388608], bits_digest: "337d0d002d4d0c946f2e21d809a10c116e50d7fb5d4f456cbfa90fe94f198642"}
- id: cast/exhaustive/from-16800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p46}
  expect: {shape: [8388608], bits_digest: "22e9f2cc03b6341ca4d5566880fa3824d80d710064cde5446cbcddde1cf6193f"}
- id: cast/exhaustive/from-17000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p47}
  expect: {shape: [8388608], bits_digest: "626e50d577f8782379946e20e3e4329459cc21a820219c367cecfd1f3bc797ac"}
- id: cast/exhaustive/from-17800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p48}
  expect: {shape: [8388608], bits_digest: "57a0193f1c7b86cc1103dae988fc347a1228ce5a55793aa113c0872c734834db"}
- id: cast/exhaustive/from-18000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p49}
  expect: {shape: [8388608], bits_digest: "373dd53d7918c09be649d80e4a06ffecc2a3496d75a38b8affd7334405a0af51"}
- id: cast/exhaustive/from-18800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p50}
  expect: {shape: [8388608], bits_digest: f5831c5379c61456956533c1bdaa1d48e9f0eefc643c2aef24d483f0e5b40fdb}
- id: cast/exhaustive/from-19000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p51}
  expect: {shape: [8388608], bits_digest: e3fb0589fa406ef44ebd14b5df27e56b0c714ff2a17a0dc56ba2b154e9586301}
- id: cast/exhaustive/from-19800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p52}
  expect: {shape: [8388608], bits_digest: "4d0e6d8a76f3cfc513b6fe0615f9fae6bba1ecdaef9f1cb8193d95ce54e1815b"}
- id: cast/exhaustive/from-1A000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p53}
  expect: {shape: [8388608], bits_digest: f993ff298fb4c8042c0543c546138a8c6b75c2f2b68d7355fc9c13685c9e5cb3}
- id: cast/exhaustive/from-1A800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p54}
  expect: {shape: [8388608], bits_digest: "3f0c80ce94a69dcac77d97bfc9bde9f8ba0991eaa435e97e195e2f533e292e9b"}
- id: cast/exhaustive/from-1B000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p55}
  expect: {shape: [8388608], bits_digest: eb3519fd299b16b43bf2985b790ac4b0c3c4f5f626f5064433a00acf04962305}
- id: cast/exhaustive/from-1B800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p56}
  expect: {shape: [8388608], bits_digest: c7e1689504979da775c61ac7be519dce36b18a4c07185d9b7a18654c2394b6be}
- id: cast/exhaustive/from-1C000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p57}
  expect: {shape: [8388608], bits_digest: "646863e11c266e5f5aa1b471e6b29d79e485d94d6839d91bc955502e475e7581"}
- id: cast/exhaustive/from-1C800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p58}
  expect: {shape: [8388608], bits_digest: "73d05a469b77bc15512deedf5fb4b71643de2f433c037de77e90db8a75f945f0"}
- id: cast/exhaustive/from-1D000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p59}
  expect: {shape: [8388608], bits_digest: "8dfd181cfb3c32f4b75cc430833b034ebbcabd76badf325dc632c6e5f5a08de4"}
- id: cast/exhaustive/from-1D800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p60}
  expect: {shape: [8388608], bits_digest: "5c07bad3b0f4724336c0a71005f0743ff14318e7da7241514e74b42a314548b6"}
- id: cast/exhaustive/from-1E000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p61}
  expect: {shape: [8388608], bits_digest: "2dcd062a682da72bcd19d852d6a308860173c48fb35f595e610400eeae224b77"}
- id: cast/exhaustive/from-1E800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p62}
  expect: {shape: [8388608], bits_digest: "994c594b492aad3f7d1e011e3361a82c8f7ce7d877d8aa0b8dff9b8c702bb150"}
- id: cast/exhaustive/from-1F000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p63}
  expect: {shape: [8388608], bits_digest: "2bab68aac6b9acaa877495cf3201d8e9bdcc2f459129c2c98e27bf8cf35442d5"}
- id: cast/exhaustive/from-1F800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p64}
  expect: {shape: [8388608], bits_digest: "8ad3378344beec573fe6946ba133011254573ca2c3bcd5691ab34509c354f998"}
- id: cast/exhaustive/from-20000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p65}
  expect: {shape: [8388608], bits_digest: b87dbbec7c9517fa22a220cc9fa93b0d762c0d637269a366b6c54e332c836c74}
- id: cast/exhaustive/from-20800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p66}
  expect: {shape: [8388608], bits_digest: "6bd8ae99378a4f5433560a5069f24839d6dd39d58ab436612f00c9a7198ff250"}
- id: cast/exhaustive/from-21000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p67}
  expect: {shape: [8388608], bits_digest: ec70e1881e30d1a432f53e568b67cad1c1143a9b1de8309d01e53887d28d030b}
- id: cast/exhaustive/from-21800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p68}
  expect: {shape: [8388608], bits_digest: "12133504ea743db34c77c6f08907dfa6061d9bb8bf28de587155ce5208ba9af9"}
- id: cast/exhaustive/from-22000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p69}
  expect: {shape: [8388608], bits_digest: "4896e4b323704a87ce666809c718accb915d7fa37f3c621d6f672ccbd09b2a0a"}
- id: cast/exhaustive/from-22800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p70}
  expect: {shape: [8388608], bits_digest: "692b30f67cc919b6b201eabdbbe1c96889f1450b70233f58d1aae0631ffcffe6"}
- id: cast/exhaustive/from-23000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p71}
  expect: {shape: [8388608], bits_digest: "9ddc673e44531be2ab0b6c0676a3c5e85f948ba68eee9a0f267102864c1bfd66"}
- id: cast/exhaustive/from-23800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p72}
  expect: {shape: [8388608], bits_digest: "9d91f98c7855e9a14bbf68e54eeb17d24857551ca57bb1ff16a50bf30db7536f"}
- id: cast/exhaustive/from-24000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p73}
  expect: {shape: [8388608], bits_digest: "8bdba4e18e044b976be79097ca20de32f2632060616249db7ea668017399daef"}
- id: cast/exhaustive/from-24800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p74}
  expect: {shape: [8388608], bits_digest: e431acafa25050bfb3fb9bffae9e95bebc9ee25df61334f96ec3beecfa21625a}
- id: cast/exhaustive/from-25000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p75}
  expect: {shape: [8388608], bits_digest: "171f77e0bc0511cd0dd383602f7ae03214ea49121de0fb83e0aacd505019c151"}
- id: cast/exhaustive/from-25800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p76}
  expect: {shape: [8388608], bits_digest: f416f6d016655adf18676a16378599f895da1f97bb98cba4fcb65928b340de29}
- id: cast/exhaustive/from-26000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p77}
  expect: {shape: [8388608], bits_digest: "63701fad2547f4b7d6bd054c58c2e46563cfc3b1254f1221c164b23a1c047d4f"}
- id: cast/exhaustive/from-26800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p78}
  expect: {shape: [8388608], bits_digest: "4be5825481043faa6fc30649f51595d126a289db58e86447c3513343dae35138"}
- id: cast/exhaustive/from-27000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p79}
  expect: {shape: [8388608], bits_digest: a6219d02bfcd10cc056105b8699a38c9fbdfd3310a355000c8479deca419320f}
- id: cast/exhaustive/from-27800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p80}
  expect: {shape: [8388608], bits_digest: "034a440e7f50d5d8faaa99149e6a9b02d212a0d90c8e6f37eae3971f4b779ff0"}
- id: cast/exhaustive/from-28000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p81}
  expect: {shape: [8388608], bits_digest: fc2acca7b32b33abcb6e1c2f28f1f3dcdb4221e72058047c1eba1deddf683818}
- id: cast/exhaustive/from-28800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p82}
  expect: {shape: [8388608], bits_digest: c5dd4c93d1284423a29af8e0d5996f197064f1d08e9de6d5889b01d234bb92bd}
- id: cast/exhaustive/from-29000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p83}
  expect: {shape: [8388608], bits_digest: "83d88631ffe65911fad6c8837494369eae43c659dffd5471ec6d5c7e9588d2b1"}
- id: cast/exhaustive/from-29800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p84}
  expect: {shape: [8388608], bits_digest: d018c14d6678e419e9e5ae32681757a451ee2d1967ed036e7deedac5a60ac670}
- id: cast/exhaustive/from-2A000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p85}
  expect: {shape: [8388608], bits_digest: "1189349bff4ad6d09c66710c6f140db7f01140ea0aeafbaadeb6c9b54d29f50a"}
- id: cast/exhaustive/from-2A800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p86}
  expect: {shape: [8388608], bits_digest: a019f32038be02aa91b256b3f699f4b2de60d78f2fd0c41d63255237b9896f11}
- id: cast/exhaustive/from-2B000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p87}
  expect: {shape: [8388608], bits_digest: be88463f9451a826e8816322cd338c117ed13df427bc849ac9a5e0a05a2430b7}
- id: cast/exhaustive/from-2B800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p88}
  expect: {shape: [8388608], bits_digest: af3c76f9b2709b0c7f48cb1308d47c6d8cadaa6e3662d202364dd4d212e55427}
- id: cast/exhaustive/from-2C000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p89}
  expect: {shape: [8388608], bits_digest: "76b4a698d9cca182fd4d7b0263c5bf0f6f5691fd0ae4671139afc6336d6cfc35"}
- id: cast/exhaustive/from-2C800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p90}
  expect: {shape: [8388608], bits_digest: bed9bef58d1806064442cce8b713b83803454a890c130d71a4a0d44699079de8}
- id: cast/exhaustive/from-2D000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p91}
  expect: {shape: [8388608], bits_digest: dcbb75076e083a24563eca56a819b03affbc7ad39068e3890438bc682075afdb}
- id: cast/exhaustive/from-2D800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p92}
  expect: {shape: [8388608], bits_digest: f7659ad639bfe4e8c4c4ec63d0651fdc2502cf06259ac5a597d55820e9eaa7a9}
- id: cast/exhaustive/from-2E000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p93}
  expect: {shape: [8388608], bits_digest: e6608363a58c512cfe56a6298cddf1f5bd7f0b08b429fe3f0b23a13fbaccb302}
- id: cast/exhaustive/from-2E800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p94}
  expect: {shape: [8388608], bits_digest: "3a4215559aa20e029ec008d3f32dd7580ada9822a6696d0e5b4dfa24b2dbbbe6"}
- id: cast/exhaustive/from-2F000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p95}
  expect: {shape: [8388608], bits_digest: f34072e4f10713a2b7019639028e1415b4b4213b13ed309c3b7c81e6ed243da6}
- id: cast/exhaustive/from-2F800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p96}
  expect: {shape: [8388608], bits_digest: "1aea5b45f40bf93e1ed8932b1a0ab3b2405427dabe576c97061bfd5539a7b3ab"}
- id: cast/exhaustive/from-30000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p97}
  expect: {shape: [8388608], bits_digest: "16563e368d1841b84e521922e3630dfdee600bd1a8d0d05e25bfe2447c67ed3f"}
- id: cast/exhaustive/from-30800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p98}
  expect: {shape: [8388608], bits_digest: "5d33e1cf990528233f0a209ff46ce7788abff7958dbf3f9e695f7759c51ec0bf"}
- id: cast/exhaustive/from-31000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p99}
  expect: {shape: [8388608], bits_digest: a0462fcb2a04dd5aaf592485a00d957e2a9e2901446c5cfa95153898346c7901}
- id: cast/exhaustive/from-31800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p100}
  expect: {shape: [8388608], bits_digest: "21900f92ba8dd965384ada37cd61586f96462365663b6099b68305b95bad2e18"}
- id: cast/exhaustive/from-32000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p101}
  expect: {shape: [8388608], bits_digest: "8492f32144b4a05ac5c1fcb544c4ee56b71ff799138dc525037ee911125523fd"}
- id: cast/exhaustive/from-32800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p102}
  expect: {shape: [8388608], bits_digest: "77fb0127a7a67220c4b6aa8c3ee6a9a64ba33f9f938184a38fd6db45642dd13a"}
- id: cast/exhaustive/from-33000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p103}
  expect: {shape: [8388608], bits_digest: "392a020d2be531619b6bb8b00bf64b0c3d58953504377db5ca7577f07b49ad06"}
- id: cast/exhaustive/from-33800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p104}
  expect: {shape: [8388608], bits_digest: bfa2de5343bb8d0a96cbc9b11f409616cc5e23ed46d907048ab4db69ab8d58ce}
- id: cast/exhaustive/from-34000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p105}
  expect: {shape: [8388608], bits_digest: "8e5c4015951fe2563b8181c453df1f7920ee1c1f060e63c73aa70ed44e2130c7"}
- id: cast/exhaustive/from-34800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p106}
  expect: {shape: [8388608], bits_digest: "8a8bac5742348938ccea8656afa3981901aceb5ae7ef968689f3e9a2e95ad0d6"}
- id: cast/exhaustive/from-35000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p107}
  expect: {shape: [8388608], bits_digest: "00f8d76bebf660b9ec25b410aa9c64f1b5fcdcdfe78c6705dfd859cf73a39d53"}
- id: cast/exhaustive/from-35800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p108}
  expect: {shape: [8388608], bits_digest: "9264b3def4b3d0a37128281d315a07d42e98e4f1f526db7e3be6371ec4d0f5b2"}
- id: cast/exhaustive/from-36000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p109}
  expect: {shape: [8388608], bits_digest: "0fa0cab24701bb382ac313e6865b9990bb360693ca00bedea6c890afdff58c59"}
- id: cast/exhaustive/from-36800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p110}
  expect: {shape: [8388608], bits_digest: a75b7d617ca9eecbc8e2aa22c425ca83f71fbc03e4e609413572c341427e8519}
- id: cast/exhaustive/from-37000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p111}
  expect: {shape: [8388608], bits_digest: "33db45a1d0f69f21ce47e85b5447876bade1a8d721841da29da8dbe893379b9e"}
- id: cast/exhaustive/from-37800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p112}
  expect: {shape: [8388608], bits_digest: "59ebadd7f7396a1c9bdc457819e9852084310a33612d16dc5b631f4653752ee1"}
- id: cast/exhaustive/from-38000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p113}
  expect: {shape: [8388608], bits_digest: "92267e7a08458e3de34d63787d899e3282334cd710028e0fee094c39d2c18f15"}
- id: cast/exhaustive/from-38800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p114}
  expect: {shape: [8388608], bits_digest: "107834125b51020a60e2ba05f57b5e90503ac564156a3026bf916a93ac5c61bf"}
- id: cast/exhaustive/from-39000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p115}
  expect: {shape: [8388608], bits_digest: "58f1678035e673f6b28f36b52b65d2228ec20d98ddde95b63f049cf25b8273e2"}
- id: cast/exhaustive/from-39800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p116}
  expect: {shape: [8388608], bits_digest: "257c5ab92c0ca7c245a2d41474c4b7a3c5423396dde40f3d62532018efae8f51"}
- id: cast/exhaustive/from-3A000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p117}
  expect: {shape: [8388608], bits_digest: "85e943897c8cf6f52c9b328ca14bb2e7c84c74d6b3b0d11adfb3fee0266c9390"}
- id: cast/exhaustive/from-3A800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p118}
  expect: {shape: [8388608], bits_digest: c6310ea7f2d5b430bfc094e9bd4d153e776e609ca6351c89a67f811d8e7602d6}
- id: cast/exhaustive/from-3B000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p119}
  expect: {shape: [8388608], bits_digest: d425b8e4983ee64581a1f141020e92d9d64a9da1f2ae36709d0d791332a59bb9}
- id: cast/exhaustive/from-3B800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p120}
  expect: {shape: [8388608], bits_digest: a8ec2abcd914263c7343e3b88d99d2d237ea4e0f31e46e2ad729ac80d73215d1}
- id: cast/exhaustive/from-3C000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p121}
  expect: {shape: [8388608], bits_digest: "07cc36bead817baf0b9b46ad57f89e56c5aa75acb7b9b2f7c1c235bdd8e63315"}
- id: cast/exhaustive/from-3C800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p122}
  expect: {shape: [8388608], bits_digest: "7f77761622e67772c3fb858d195e9409d075c875d0aff45d77c5bb1e154d2f85"}
- id: cast/exhaustive/from-3D000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p123}
  expect: {shape: [8388608], bits_digest: "42c62b8350634c7083a63f2d30ab8f6ca67a23e689dd04701252a056c0fed84f"}
- id: cast/exhaustive/from-3D800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p124}
  expect: {shape: [8388608], bits_digest: bdecc2b75a6094ba704d9d45d4454c80c21aad998034355a0a69ac5bb324e63f}
- id: cast/exhaustive/from-3E000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p125}
  expect: {shape: [8388608], bits_digest: "32a215b51fcf046f203b1f471e808dd6850537caf38e891f74fde265a63aa3f1"}
- id: cast/exhaustive/from-3E800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p126}
  expect: {shape: [8388608], bits_digest: "2c424acc01415dd40b32f5dff791b86ad48f5a337446bdd080e0d9e0ed4946a7"}
- id: cast/exhaustive/from-3F000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p127}
  expect: {shape: [8388608], bits_digest: "588749102e65497540085ad105e66825b6aa27b63b7eb95dd35461eaad7e6cb6"}
- id: cast/exhaustive/from-3F800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p128}
  expect: {shape: [8388608], bits_digest: c37c4220fa3c3c8cbacd4ef3a5c2482bab5dbcd6e09aed3c027373dd1b1db94b}
- id: cast/exhaustive/from-40000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p129}
  expect: {shape: [8388608], bits_digest: "7f189dcafe20c74ddc052605bdcd6a36a0d481733ce154d57b3f7d3b197a740f"}
- id: cast/exhaustive/from-40800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p130}
  expect: {shape: [8388608], bits_digest: e291423a67bfdeb7f025961ae996c7b644feecd8aaf82390de72421cab26c230}
- id: cast/exhaustive/from-41000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p131}
  expect: {shape: [8388608], bits_digest: af1cda7208ec80fc728fce117d84e4514db8ec5f991fd930702aa56a8e831924}
- id: cast/exhaustive/from-41800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p132}
  expect: {shape: [8388608], bits_digest: d03d72c2a2c770c29e37941c6996dd7bc863662894444f9b99814a0b067895e2}
- id: cast/exhaustive/from-42000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p133}
  expect: {shape: [8388608], bits_digest: "53b8264fc47a8944599f90c5bade59034b2d3f833410de14157f4ea9e593becd"}
- id: cast/exhaustive/from-42800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p134}
  expect: {shape: [8388608], bits_digest: c5392bbfb0b032ebce48a5757c433c318d2b9cd96667e8af2c3b48d52246dd69}
- id: cast/exhaustive/from-43000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p135}
  expect: {shape: [8388608], bits_digest: "89fe23b046c44842594ae857c5e1f6908d8331875f4170fb9fccc4ef180c6a06"}
- id: cast/exhaustive/from-43800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p136}
  expect: {shape: [8388608], bits_digest: "70dd6502464e1a99599dfe116adadab9f6c36e5e43c8a0a216ad09d4854ccb79"}
- id: cast/exhaustive/from-44000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p137}
  expect: {shape: [8388608], bits_digest: ec39f7c8eb5034df4ccb4769dffb296f554e07fe89ee19b61929589c35793109}
- id: cast/exhaustive/from-44800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p138}
  expect: {shape: [8388608], bits_digest: "6eb23674ed8cca4e25b37d2b72e81a268868b681321d57cabce729d58b09185e"}
- id: cast/exhaustive/from-45000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p139}
  expect: {shape: [8388608], bits_digest: "2666d1ff793a41fd42d62a8b5d6848f5212172b1b93216bc6ef0f38ad27b45c7"}
- id: cast/exhaustive/from-45800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p140}
  expect: {shape: [8388608], bits_digest: fa1ac555e302a0017ffb6a66032c4e1851bb436d26fe7d6baa2fad4c1322ea2f}
- id: cast/exhaustive/from-46000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p141}
  expect: {shape: [8388608], bits_digest: e3abb1d3fbb33feaf54765d70bce03f2780ea5fafa53d28a9309921db4eeee45}
- id: cast/exhaustive/from-46800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p142}
  expect: {shape: [8388608], bits_digest: "72f18c3fca8a05f576dbb851f8cde9a8217ef3253051ce27e3c06de38d91e082"}
- id: cast/exhaustive/from-47000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p143}
  expect: {shape: [8388608], bits_digest: "32b61a2fae65cc0fa124f692b063ce8a7952ac1f8343ab15ddedacb5184c0faf"}
- id: cast/exhaustive/from-47800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p144}
  expect: {shape: [8388608], bits_digest: c4af6967013b361b9e8e625d22793ca03d823bb02fe014081916bb26bac56e67}
- id: cast/exhaustive/from-48000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p145}
  expect: {shape: [8388608], bits_digest: a1a64d44e6e14f57ad3e5536d2c9a70697ee61fcf2a6da2c6f553770b3cfa11d}
- id: cast/exhaustive/from-48800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p146}
  expect: {shape: [8388608], bits_digest: db0527077dfb1434f9086edf07dcd99144ebb76c7f0a1f06ee72874dce8f4b6c}
- id: cast/exhaustive/from-49000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p147}
  expect: {shape: [8388608], bits_digest: c9c289471c4c949a5328dc7988e51b8edd99ff2e10ff53ba476e45cbb3b37d36}
- id: cast/exhaustive/from-49800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p148}
  expect: {shape: [8388608], bits_digest: "2ae10301bbb33b36b9b1f53c9d1174e1a5f75fa4334d88bc7c5dd8ce2dc60ca7"}
- id: cast/exhaustive/from-4A000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p149}
  expect: {shape: [8388608], bits_digest: d521cd84ffc081a18ca168843b90541e73771aec412368656ba2aecfd46009d5}
- id: cast/exhaustive/from-4A800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p150}
  expect: {shape: [8388608], bits_digest: aacaa694848e216e87d908d76c887897684e7c108c83c2c1b2e3baea2cae710c}
- id: cast/exhaustive/from-4B000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p151}
  expect: {shape: [8388608], bits_digest: da8ed9d6a4472b6b8e1d2a1a9218d4c8fd4c2f3084e2ca419d5adfd0e7565e28}
- id: cast/exhaustive/from-4B800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p152}
  expect: {shape: [8388608], bits_digest: "245c0728d32690a2e696117fecf90a35220f47fbc641d25f6814d3a68b87a67d"}
- id: cast/exhaustive/from-4C000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p153}
  expect: {shape: [8388608], bits_digest: "04fafca11fd14fc7d5077fed185110b6b54ba5c05c3134ffeb8abf2a79679d48"}
- id: cast/exhaustive/from-4C800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p154}
  expect: {shape: [8388608], bits_digest: "97c6ad663addb64807ad7363f74fe6b3b27cb2bf6d4c0f5a2964515d8cd6f029"}
- id: cast/exhaustive/from-4D000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p155}
  expect: {shape: [8388608], bits_digest: e1d1759094eadf1df4ef8e5e26e7186c93ee15ec7a631dc986c4c6ac5cb69c49}
- id: cast/exhaustive/from-4D800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p156}
  expect: {shape: [8388608], bits_digest: "6ca07c8777f702fbcdfde1ec2e53a764e68713e6b452c47012723cddf9aa6b3d"}
- id: cast/exhaustive/from-4E000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p157}
  expect: {shape: [8388608], bits_digest: "1cf246de420dfc934ba606e249c0e94604f5480094442e036b838783d5539bad"}
- id: cast/exhaustive/from-4E800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p158}
  expect: {shape: [8388608], bits_digest: ff756e308ee1b9dba87599e663f537e5a3cccac97898863ad666731bc7a16538}
- id: cast/exhaustive/from-4F000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p159}
  expect: {shape: [8388608], bits_digest: "2cc91ef7c6b19cbec5033deda0f319fb76aae854339c029a4d28eb00a2fa0fe5"}
- id: cast/exhaustive/from-4F800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p160}
  expect: {shape: [8388608], bits_digest: "7ac59f690bf29c128d039b39b1b607a7489d3a5bda823117ef468473f023448d"}
- id: cast/exhaustive/from-50000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p161}
  expect: {shape: [8388608], bits_digest: "7c0bf5cc488ef8fc1f093c1109157fd99145b58258126299f9cd48fe2daea152"}
- id: cast/exhaustive/from-50800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p162}
  expect: {shape: [8388608], bits_digest: "33e7b41ffc98bd929abb314f935f71872bf349e04389d33d4bc6e6c99ab13f6e"}
- id: cast/exhaustive/from-51000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p163}
  expect: {shape: [8388608], bits_digest: "5aada6ec1ea288d7b4214d2d1061a77a31996c3b5166287fc60840c200071789"}
- id: cast/exhaustive/from-51800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p164}
  expect: {shape: [8388608], bits_digest: "7348fe9cb49010b9645045ce2e5add6645cca15cbb9cd36cc49766af8e18ed4e"}
- id: cast/exhaustive/from-52000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p165}
  expect: {shape: [8388608], bits_digest: "0c143df4283d57ac4b82bc6afc746d4660675e725999a537c8763356a16f28c4"}
- id: cast/exhaustive/from-52800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p166}
  expect: {shape: [8388608], bits_digest: "9281b8f954a7d51cebbc969edf2fb30713eaf3c673b82c3077323f637d98a046"}
- id: cast/exhaustive/from-53000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p167}
  expect: {shape: [8388608], bits_digest: "17592cdaa2db5309267baa96d5fac98ed6b510834290270341053b4c54511336"}
- id: cast/exhaustive/from-53800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p168}
  expect: {shape: [8388608], bits_digest: d7d27548f992df7e6a5255599f590be0253d2bce1db3bf58e461708508a637f6}
- id: cast/exhaustive/from-54000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p169}
  expect: {shape: [8388608], bits_digest: e58d1050c30ea76b1b590623f9200fb412fdf895c2a06276e81051be567c6897}
- id: cast/exhaustive/from-54800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p170}
  expect: {shape: [8388608], bits_digest: "803b42fdc1bbe6007e0514643b63cc6e8c68e039df653930aae818b8b176a4a0"}
- id: cast/exhaustive/from-55000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p171}
  expect: {shape: [8388608], bits_digest: def767003b3d38e18775d35bbf8b51667bcb8b5fd11f06d889a7418e3223da35}
- id: cast/exhaustive/from-55800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p172}
  expect: {shape: [8388608], bits_digest: "7d2812bfb7b8bc041fc2fc1fccec7db3a449450378c413c5750fa6e6c3c8d68d"}
- id: cast/exhaustive/from-56000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p173}
  expect: {shape: [8388608], bits_digest: "8454da7e900b354b73b03b6398b4fdc73bae37b1d56ea612c157a439f336b02c"}
- id: cast/exhaustive/from-56800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p174}
  expect: {shape: [8388608], bits_digest: f9a1bce5fc6c970bdc7b0992db86d8aaf97560f963292fdf284c6d19f4f54702}
- id: cast/exhaustive/from-57000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p175}
  expect: {shape: [8388608], bits_digest: d36fbe56aa7784c9ee5f62a77fb70251b0973db6183f71cc60d7d58d768afde7}
- id: cast/exhaustive/from-57800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p176}
  expect: {shape: [8388608], bits_digest: "5a7d0c0ee0497cb4e75e5b6e964ea1109da9b9be608564a82d003c28469c47c5"}
- id: cast/exhaustive/from-58000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p177}
  expect: {shape: [8388608], bits_digest: "67aeaf23b358b9f84826501f95e488a4011ef50d7ada365870cc9472cfd5da9a"}
- id: cast/exhaustive/from-58800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p178}
  expect: {shape: [8388608], bits_digest: c9c3e6783621e524a7171cd8b04d47f62c622cefb8406a1c7d2e53ab24cb440c}
- id: cast/exhaustive/from-59000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p179}
  expect: {shape: [8388608], bits_digest: ac7a0698cda3b0503588047216cd2538be97111653d6d828350bf820b7054cfa}
- id: cast/exhaustive/from-59800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p180}
  expect: {shape: [8388608], bits_digest: "337fca30580c37bc59012d08f20cc270553c68d40e814dea3da4fe7f588bcefb"}
- id: cast/exhaustive/from-5A000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p181}
  expect: {shape: [8388608], bits_digest: a53bfead2c0c228d0330131d42716c4c5370c9e45e8af3e59d57a03e7100450f}
- id: cast/exhaustive/from-5A800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p182}
  expect: {shape: [8388608], bits_digest: "00cd18baed6a989bb17ea0c4f21f9d634ba9c42deb827f1c0dd0787f9c79e5a4"}
- id: cast/exhaustive/from-5B000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p183}
  expect: {shape: [8388608], bits_digest: d28e4303cf2e1211efa11b105ca9bdf9d7c993727b8c340cfcda4b4610c05e00}
- id: cast/exhaustive/from-5B800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p184}
  expect: {shape: [8388608], bits_digest: "90af512d611f014b3ef1503b4a216e51e18c58ddfd0af301cd60bc005103382a"}
- id: cast/exhaustive/from-5C000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p185}
  expect: {shape: [8388608], bits_digest: "3268fadfd6befbce52bb288a0806430e0d039490a4a230fed2a63f75c9a44d02"}
- id: cast/exhaustive/from-5C800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p186}
  expect: {shape: [8388608], bits_digest: c7f4e704e86eab8b1f025059e7f4cfeab823dbe4968eb7c54de63a3e6d98c7fc}
- id: cast/exhaustive/from-5D000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p187}
  expect: {shape: [8388608], bits_digest: "591b5946c6c0a8b376db73dad8271b978979254e0db79539dea3cb09cebbdd25"}
- id: cast/exhaustive/from-5D800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p188}
  expect: {shape: [8388608], bits_digest: a51d9d0837659297896c24b95e4ee3b39c3a9de3187ca9a1e67c330e57f5eacc}
- id: cast/exhaustive/from-5E000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p189}
  expect: {shape: [8388608], bits_digest: ca6feab5d7c012549fdef46a45f83514d6ae8cd57e3d3b7cb0e167ce825f439d}
- id: cast/exhaustive/from-5E800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p190}
  expect: {shape: [8388608], bits_digest: "1ca7bbf5bed4e094c2598e9626b6cec31002a96127e5a1ec61c33afc589ddca8"}
- id: cast/exhaustive/from-5F000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p191}
  expect: {shape: [8388608], bits_digest: "4eb96d084d3caedd86e916fe226dcd721f83b63eec36fc91c02df40381cdbf84"}
- id: cast/exhaustive/from-5F800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p192}
  expect: {shape: [8388608], bits_digest: "95b9a82ec4f66279a31299b2704b37167189a3fc42b63f66e3e72cb9562f68db"}
- id: cast/exhaustive/from-60000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p193}
  expect: {shape: [8388608], bits_digest: ca784c1755e24013ec0a71d550eaa72838acfbc3d98d9bbb2391b1585182aa92}
- id: cast/exhaustive/from-60800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p194}
  expect: {shape: [8388608], bits_digest: "12caca9d6de296bf1f3c1055034e01b590a6a6ec333f24b659b73f5861b4930f"}
- id: cast/exhaustive/from-61000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p195}
  expect: {shape: [8388608], bits_digest: "6a9f0480d13122b8b74fde291ac729392bfce6afb7a25bb0f21759096accefe5"}
- id: cast/exhaustive/from-61800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p196}
  expect: {shape: [8388608], bits_digest: "5d69682453906cd7564a115d3d9f4f3d76a73e440a6f1887e5a010f9cbc328c4"}
- id: cast/exhaustive/from-62000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p197}
  expect: {shape: [8388608], bits_digest: "65248f51892cda7068c69bd047fa1f0c3f608db369a3979c0a5bc3ca0a18e4b4"}
- id: cast/exhaustive/from-62800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p198}
  expect: {shape: [8388608], bits_digest: d2201d58ed21926c468cbc3ab487fa0dfda9f3ddce1beee3af18bc7f8ead915a}
- id: cast/exhaustive/from-63000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p199}
  expect: {shape: [8388608], bits_digest: "0df901fd1635e84b93ea1c6d110cde0b6e498f9df7998fe4e1b1906ca722edee"}
- id: cast/exhaustive/from-63800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p200}
  expect: {shape: [8388608], bits_digest: "1b779524ecc7aaa17094b2275bad52428bbc5452bd0f12d29ad74e956dadcbd4"}
- id: cast/exhaustive/from-64000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p201}
  expect: {shape: [8388608], bits_digest: "4ddcc51d905db1727e1fa289f4cc04a77e1004628523ed60d4b5cb1d1b7465f6"}
- id: cast/exhaustive/from-64800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p202}
  expect: {shape: [8388608], bits_digest: fa1e6d9ce3f1221a18ae93aa5fa4fd1c182919488bb1706eb5bec2932907690b}
- id: cast/exhaustive/from-65000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p203}
  expect: {shape: [8388608], bits_digest: "8876d86087a322b4e141e926c33c9bd14e5f56056caa71116526cf9ccd9a00d8"}
- id: cast/exhaustive/from-65800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p204}
  expect: {shape: [8388608], bits_digest: "223c061c8af1b3cfb778f20f43d3ac3e1fcc1681a16d2ec8c3928240c9cdb81d"}
- id: cast/exhaustive/from-66000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p205}
  expect: {shape: [8388608], bits_digest: c48d9684fd61b33d91fd57d23696e11e4ca27e9b5838d66f8b138e0931f6298f}
- id: cast/exhaustive/from-66800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p206}
  expect: {shape: [8388608], bits_digest: "1e1b4679d61e2e2a2b451b38713e4519c7a3ba2fe90c968fd1f6cc0c7075137e"}
- id: cast/exhaustive/from-67000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p207}
  expect: {shape: [8388608], bits_digest: "6ea8523da3c080c45c7fe9171a79a62f95a9ca4d944d4b9da9c700b9bcac2af7"}
- id: cast/exhaustive/from-67800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p208}
  expect: {shape: [8388608], bits_digest: e57950a65844d44da2040b7e1f30f6b8f684eb59cde75aec9f6faeb3f2df7adf}
- id: cast/exhaustive/from-68000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p209}
  expect: {shape: [8388608], bits_digest: f95bc60da1d6cf3c0ce448801184f59d54d7ff33e9d1d8e7bd4618bf6ba6a777}
- id: cast/exhaustive/from-68800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p210}
  expect: {shape: [8388608], bits_digest: f1da92e91d28a18df961e951aaf9ff1a8d6956b65df8a4a77daf41207f3c9f55}
- id: cast/exhaustive/from-69000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p211}
  expect: {shape: [8388608], bits_digest: "672a96642106bc7c0bd88f0c0d7f250d2b2f44d4bde9403c97ead5188e3aaf34"}
- id: cast/exhaustive/from-69800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p212}
  expect: {shape: [8388608], bits_digest: "4f4b90106f0b7d276ee4314000d90a70531bbe68a8a0357c57e3f386f9706b6d"}
- id: cast/exhaustive/from-6A000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p213}
  expect: {shape: [8388608], bits_digest: "77d3e48bfad076974a36155f38b5aaa13b470fbcf8792061b989e5a73f734ddf"}
- id: cast/exhaustive/from-6A800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p214}
  expect: {shape: [8388608], bits_digest: "51fedaf9edbd9522dc73d064447c0bf7ca575996529bd1327d7806f77574bc8b"}
- id: cast/exhaustive/from-6B000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p215}
  expect: {shape: [8388608], bits_digest: beb20d684884f7866b3ce5aefe85f6b038fdc33702715c6fecc3c77d28697832}
- id: cast/exhaustive/from-6B800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p216}
  expect: {shape: [8388608], bits_digest: "10b236e5596ae3e7b62eed8712d17596ce382563fe6b876ed280ecf87235deba"}
- id: cast/exhaustive/from-6C000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p217}
  expect: {shape: [8388608], bits_digest: "6fc4904f6727ded56d707a30ee53d0c2b59fb9b15cd44ea6b01c2b817761f229"}
- id: cast/exhaustive/from-6C800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p218}
  expect: {shape: [8388608], bits_digest: "588a67cd7b470325ec3fa753ac62c4c65178218f8122c1934e325a88bca8b6bc"}
- id: cast/exhaustive/from-6D000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p219}
  expect: {shape: [8388608], bits_digest: "23e8f5fa81306486ce983419a762b71c3e2a72a489da17768e65cbf38379b916"}
- id: cast/exhaustive/from-6D800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p220}
  expect: {shape: [8388608], bits_digest: "8776cc9094dc4fd9f71e5bed48fd2c727baa030771382d76fee35913c24ba25c"}
- id: cast/exhaustive/from-6E000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p221}
  expect: {shape: [8388608], bits_digest: dd940a9ba0fd1c4f26aa787e35e31ebc56b451718dd5c102463bb01a5fe66c11}
- id: cast/exhaustive/from-6E800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p222}
  expect: {shape: [8388608], bits_digest: "7e4f1fa6b0991ad7a9935bbc8c5278d556b3629e50bdb9146b56a02e0444d670"}
- id: cast/exhaustive/from-6F000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p223}
  expect: {shape: [8388608], bits_digest: "75404dc7e25185b30516122fd4b24d069a805543e0bfe80baba9d927952f190f"}
- id: cast/exhaustive/from-6F800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p224}
  expect: {shape: [8388608], bits_digest: "01b6940fe81025883664bb62d49e3e614ae3a22c2b09d63e52c49b1600ade517"}
- id: cast/exhaustive/from-70000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p225}
  expect: {shape: [8388608], bits_digest: "25bb4ecd419830d459741b6e2feb1c9964641c2a2ffa1002ff41b31242ce6c5a"}
- id: cast/exhaustive/from-70800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p226}
  expect: {shape: [8388608], bits_digest: "44387891790995270239ada31d5c637d607aebe910c3880630b09c1bf335e360"}
- id: cast/exhaustive/from-71000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p227}
  expect: {shape: [8388608], bits_digest: "6529a2e7128c93ca248edebccba2ecb3f078e3f8f17a59878c19ea6536c35055"}
- id: cast/exhaustive/from-71800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p228}
  expect: {shape: [8388608], bits_digest: cc25bd846cb0381a7b969da5d69875735cf2d5314a3434601b9ed386bfc0da64}
- id: cast/exhaustive/from-72000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p229}
  expect: {shape: [8388608], bits_digest: "9502229cd0be9ad2e92243714947e659501c81249204a8789dca376bda51d72e"}
- id: cast/exhaustive/from-72800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p230}
  expect: {shape: [8388608], bits_digest: a7505c7b5a80a53e5bde1423f431bcd8396947e6dc44f1846cf2a866d68d8f4b}
- id: cast/exhaustive/from-73000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p231}
  expect: {shape: [8388608], bits_digest: "989735b7538ddb0f03a0e483c043f0714c8bf5a182602848ad3a7b742baa9b71"}
- id: cast/exhaustive/from-73800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p232}
  expect: {shape: [8388608], bits_digest: "11bc8cd7d490e47472993ef87c1964f6efbcff965262de55fe603624bffed025"}
- id: cast/exhaustive/from-74000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p233}
  expect: {shape: [8388608], bits_digest: "550b65b1eee5b8dec5e99937e43357c872200197f580e285b9a0f28296f3f92b"}
- id: cast/exhaustive/from-74800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p234}
  expect: {shape: [8388608], bits_digest: c42ff6d8d243e937b7772cd6c29a2ae66778721a1db86cb24c48960b4f2347d7}
- id: cast/exhaustive/from-75000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p235}
  expect: {shape: [8388608], bits_digest: "8d026ebbc273dfa3bb3868fafbabfb0203c1db7f701bfe12ef9d02bf635dff02"}
- id: cast/exhaustive/from-75800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p236}
  expect: {shape: [8388608], bits_digest: "691b2374448ab12032f11610b86011ceb488cb4d0a4a765606076244b02c9469"}
- id: cast/exhaustive/from-76000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p237}
  expect: {shape: [8388608], bits_digest: b08db5a0d2e00f1476066da368c3ea87b62add1d0b1e736877d7a222a4186c7b}
- id: cast/exhaustive/from-76800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p238}
  expect: {shape: [8388608], bits_digest: "61175956d1a2aa2cd920dee3bb09076e5dadf94798457ca32dd74fb121c6cf9d"}
- id: cast/exhaustive/from-77000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p239}
  expect: {shape: [8388608], bits_digest: "72fe621572b34d7f5083824aaa487baa46250d7b7cb97e3ab164171c4de29b9f"}
- id: cast/exhaustive/from-77800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p240}
  expect: {shape: [8388608], bits_digest: c54750813aabee65882fabb59c46274d9ac6715d00d0d48dc2e2e0a9f7e20767}
- id: cast/exhaustive/from-78000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p241}
  expect: {shape: [8388608], bits_digest: "61f86c44b60a1ea9deb1acb6bed31bdd9dec74d4560b6b4a4884a605ce857f7e"}
- id: cast/exhaustive/from-78800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p242}
  expect: {shape: [8388608], bits_digest: "396cccacc7525a2a1880a9401545117eeb1a77c3f459234a4972fd9100b9a6e8"}
- id: cast/exhaustive/from-79000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p243}
  expect: {shape: [8388608], bits_digest: "4c088b5eeb9ebaaf4cc9ab488ec6cc8a43b00a623e7c2fb9e46bc860789ea369"}
- id: cast/exhaustive/from-79800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p244}
  expect: {shape: [8388608], bits_digest: e005e6a8adbb8293e11377cdc9d434a1ef01349073d31aedc56b4d7b424cdc63}
- id: cast/exhaustive/from-7A000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p245}
  expect: {shape: [8388608], bits_digest: "7eb7335fe7c12020b61bf836cfa9dd8253e32215a73dff31a84443f60e4d1d20"}
- id: cast/exhaustive/from-7A800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p246}
  expect: {shape: [8388608], bits_digest: "1409c78bfa998ea2a3319fe84cc2f1acc41e183e4569517ec664ed49e38bda72"}
- id: cast/exhaustive/from-7B000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p247}
  expect: {shape: [8388608], bits_digest: "88b38cf4a57b44b7d69eb57fac90e30a18b1ee23f676197ac6ac1e722d855f0f"}
- id: cast/exhaustive/from-7B800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p248}
  expect: {shape: [8388608], bits_digest: d8bffba8c5740eaa66c6d837493b0ec2e511a4704a97bc1076de5e40fc107824}
- id: cast/exhaustive/from-7C000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p249}
  expect: {shape: [8388608], bits_digest: "7f3081c2fe941a7ff7b1254ff4b2d95e8cdd457a25aa82baf0422f6bdf9be305"}
- id: cast/exhaustive/from-7C800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p250}
  expect: {shape: [8388608], bits_digest: "87a6109221aa4f1dc820c5a84cc5d904a6b7b5a523d69ccfb5652919745bfb50"}
- id: cast/exhaustive/from-7D000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p251}
  expect: {shape: [8388608], bits_digest: "342322e9f727eef919ac0b9b9a884c187a93ca85bd79f70afe61ff7635b32fbc"}
- id: cast/exhaustive/from-7D800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p252}
  expect: {shape: [8388608], bits_digest: "7f7e8dddbd198858c9ed662c44a230072494604c46d9170c6f0e4733f2fd37a0"}
- id: cast/exhaustive/from-7E000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p253}
  expect: {shape: [8388608], bits_digest: "43d3827ca43e57d119d29f8feea3291fa803dfacded4d967e80f9b465a124ddd"}
- id: cast/exhaustive/from-7E800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p254}
  expect: {shape: [8388608], bits_digest: "818d1f3cfe057b908f158ef4e62864e530bd35ff1f789da8474ae2a26974bc10"}
- id: cast/exhaustive/from-7F000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p255}
  expect: {shape: [8388608], bits_digest: "57e8dc81b13f56335864ee37945b933269818306a6615e6e28a8a029b8ea0564"}
- id: cast/exhaustive/from-7F800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p256}
  expect: {shape: [8388608], bits_digest: df08d54b329541cfeb0308f8c79f2d6914e757d5be859b91acb2d6a9b0bd0978}
- id: cast/exhaustive/from-80000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p257}
  expect: {shape: [8388608], bits_digest: b568ab1fd2c0313c0443dfeafc9dbb37e24d0712b283c537e7ed48b8f3623fa2}
- id: cast/exhaustive/from-80800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p258}
  expect: *e5
- id: cast/exhaustive/from-81000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p259}
  expect: {shape: [8388608], bits_digest: a51acc0298a523c2ab3e6df89c4f78fe7e46fdb3afb33dcacfea5a73a6e183c0}
- id: cast/exhaustive/from-81800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p260}
  expect: {shape: [8388608], bits_digest: "26d56690721db3df5cd87db8fc590e3213904c59bf06cd2352ad318d4139d2ef"}
- id: cast/exhaustive/from-82000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p261}
  expect: {shape: [8388608], bits_digest: "1d3bbf124cbdb7d7d59783e0c482b0ebdab84779f44b081de83d09a6ff2c7deb"}
- id: cast/exhaustive/from-82800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p262}
  expect: {shape: [8388608], bits_digest: c820074a7b42d28689d23691db8454d22cc3f589227e3f3a4a34079449efd877}
- id: cast/exhaustive/from-83000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p263}
  expect: {shape: [8388608], bits_digest: "94856d982ef1f1964150a3d6d90e76fe758ecba7a7d821ab1ac24e71a2611e79"}
- id: cast/exhaustive/from-83800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p264}
  expect: {shape: [8388608], bits_digest: "6853ddc8cc2eb8edf67afb99e0db5c94f7edbf3a03b35b2ef4688ec2f78cf22d"}
- id: cast/exhaustive/from-84000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p265}
  expect: {shape: [8388608], bits_digest: "503d902597604f98f9338145defab92e4887b8130656b519c8ef70e2f74ae588"}
- id: cast/exhaustive/from-84800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p266}
  expect: {shape: [8388608], bits_digest: "8778f4ca20ca1367cc1d12a08f4fa1043e398a3cf1b5db1cf759a12e4a7cb8fc"}
- id: cast/exhaustive/from-85000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p267}
  expect: {shape: [8388608], bits_digest: e515c8aff69d301192dcbe218db1f44448270de4f7d2e5925b07069a56de75d9}
- id: cast/exhaustive/from-85800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p268}
  expect: {shape: [8388608], bits_digest: "3742b2475580e5ff92bd4f50123675c3b035f1574261937d428e4b70e8c90ce5"}
- id: cast/exhaustive/from-86000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p269}
  expect: {shape: [8388608], bits_digest: "0b054fb4ce0da5d4c9c036a9d44588d69a8d00590d60a242ee60791a205fca5f"}
- id: cast/exhaustive/from-86800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p270}
  expect: {shape: [8388608], bits_digest: "8bd6b17433a8ffbc829f6f49dfc6b9f3270569df5da30c67a087ee12c75b61d7"}
- id: cast/exhaustive/from-87000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p271}
  expect: {shape: [8388608], bits_digest: "77666d1ba42b0324ab3966d32eede1dc4cbf7bdca5860cd2bd9e296d0dfe0af7"}
- id: cast/exhaustive/from-87800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p272}
  expect: {shape: [8388608], bits_digest: "8e119aa650be06915a51016bbd2dbd534ca1c5decacd7d4b6f45f2ef14dc8167"}
- id: cast/exhaustive/from-88000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p273}
  expect: {shape: [8388608], bits_digest: "467e43d13d351a46be0a2bdf37dd1d0bca905a1da395f8b1af983a7b83054e7e"}
- id: cast/exhaustive/from-88800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p274}
  expect: {shape: [8388608], bits_digest: c0c50a0e9038f4649f209bbd0d1e1171edc2f8b7f41b962f26281a0b6abbdc15}
- id: cast/exhaustive/from-89000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p275}
  expect: {shape: [8388608], bits_digest: a9bb1516fb02a43eb4d172bdafee31ebb2453c7c5e662bf57d2737bbb7237a28}
- id: cast/exhaustive/from-89800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p276}
  expect: {shape: [8388608], bits_digest: "366589db714dfdbefbfd583f95ebf9045acec0882d1a298d883b743b5765c63d"}
- id: cast/exhaustive/from-8A000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p277}
  expect: {shape: [8388608], bits_digest: "3f904f39b8c69f20f25efc011903712e6d01fb9e3cc09115c5ecc8afe38e5485"}
- id: cast/exhaustive/from-8A800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p278}
  expect: {shape: [8388608], bits_digest: b8d47eea1f14a553961f0100c9b26ca5da8731d829a5b26355a443fb22cb24ea}
- id: cast/exhaustive/from-8B000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p279}
  expect: {shape: [8388608], bits_digest: "09484125ab89f83cc53b7354df2a9cd6d264a1289b873b22ca1905f3ebc6138c"}
- id: cast/exhaustive/from-8B800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p280}
  expect: {shape: [8388608], bits_digest: e474c2fea90636a0dd4740a82a7bdb28dcbd2c1cbec2c77071f40abf2d75234b}
- id: cast/exhaustive/from-8C000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p281}
  expect: {shape: [8388608], bits_digest: "54df4182c0968d4b3a783a31d4353e6fd0092713c10a50bb3fa0b1ed6b376175"}
- id: cast/exhaustive/from-8C800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p282}
  expect: {shape: [8388608], bits_digest: "9a952aefa03bf8cfa75ac368a835597d4b526a8f9b48efb9696d5a1c51bae0e2"}
- id: cast/exhaustive/from-8D000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p283}
  expect: {shape: [8388608], bits_digest: "39f85fb0967cef5ed9e6027047467b6629d4761fa1abd416a9f42b5dce484d4c"}
- id: cast/exhaustive/from-8D800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p284}
  expect: {shape: [8388608], bits_digest: "84aa84e30ba23b9682ee5ade7c23bfd0581f067221a8aa812126787b09aade9e"}
- id: cast/exhaustive/from-8E000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p285}
  expect: {shape: [8388608], bits_digest: "16e89b22d6f0c70136d2057c2c065029da599fd716a10dc7bec39a2b3a0d72ba"}
- id: cast/exhaustive/from-8E800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p286}
  expect: {shape: [8388608], bits_digest: "9503fe419d66484ab3f734d26248fcdf71462f3c349a8be067a9254a887c9d62"}
- id: cast/exhaustive/from-8F000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p287}
  expect: {shape: [8388608], bits_digest: "721072ac421866c9579b6d0f30ca4da905d0347166d9b9c53cd5621a79e388d5"}
- id: cast/exhaustive/from-8F800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p288}
  expect: {shape: [8388608], bits_digest: "2454f46a0f2207509909714b101b388f67db3e5769c0eb34ac54c4b21f2f910f"}
- id: cast/exhaustive/from-90000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p289}
  expect: {shape: [8388608], bits_digest: "991ee5ad5e4a49adebcb7a18b87db9c28538303c22b54039a9e6507aea762387"}
- id: cast/exhaustive/from-90800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p290}
  expect: {shape: [8388608], bits_digest: "027aab7940f98ad30dcfa5b9679fcf19e971ea80ebba26c60e105a2c8db81b99"}
- id: cast/exhaustive/from-91000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p291}
  expect: {shape: [8388608], bits_digest: db8b2a9b3d1bca737f01c61ab0d4fc9bc6a36d9fdc93e8b81bfadcfe0eaf63e2}
- id: cast/exhaustive/from-91800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p292}
  expect: {shape: [8388608], bits_digest: "8c0cba038f83295230fa19be2200d193c9bd1dc24d6dc4f1fbf1342e1646db1d"}
- id: cast/exhaustive/from-92000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p293}
  expect: {shape: [8388608], bits_digest: "4e0b673f87e3af2c2df0084323044a90efc38ca38031183ef37200e706257761"}
- id: cast/exhaustive/from-92800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p294}
  expect: {shape: [8388608], bits_digest: c982c45ed14dc30f99a705cb9a3a52069bddfa266c33ba9b565293d2256068cd}
- id: cast/exhaustive/from-93000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p295}
  expect: {shape: [8388608], bits_digest: "6a09a20ef9ffba8f877c0eb161e15ded45049c101a4f1436f03cff38a6184103"}
- id: cast/exhaustive/from-93800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p296}
  expect: {shape: [8388608], bits_digest: "42720bdea9484a5304f928a32df1db20365443ce8b87caa712268d9cd66b3202"}
- id: cast/exhaustive/from-94000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p297}
  expect: {shape: [8388608], bits_digest: bad74e902b169e99403834da23911884e111473e35241d5b0a6bccfd868f1d24}
- id: cast/exhaustive/from-94800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p298}
  expect: {shape: [8388608], bits_digest: b7a907a5ea12e3843492ae4f9f4a1430f15fabda15074a5c1a89ca174f9d0f79}
- id: cast/exhaustive/from-95000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p299}
  expect: {shape: [8388608], bits_digest: f151e54c68b6715661ee940f3d29fc554412802d2f018709b7663c04b1245824}
- id: cast/exhaustive/from-95800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p300}
  expect: {shape: [8388608], bits_digest: eb3ca9d4891677c4eb5dd224e4751ce08990f95de668fe8684c4221b286ded1f}
- id: cast/exhaustive/from-96000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p301}
  expect: {shape: [8388608], bits_digest: b6dcb29a85691e4b24ae22972003432de1ad236d16bdcb5bd6742ee8817fb177}
- id: cast/exhaustive/from-96800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p302}
  expect: {shape: [8388608], bits_digest: f32dc472d4c11348997062db777d19f463f4204870b3784a906e9f586037a141}
- id: cast/exhaustive/from-97000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p303}
  expect: {shape: [8388608], bits_digest: c5dac8337195474469772d39a801030d01f3f73a33ad2623689716abc6c11c1e}
- id: cast/exhaustive/from-97800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p304}
  expect: {shape: [8388608], bits_digest: "93a9447727a2896b630ac44f776a27ec99f383d7218a92a6925bf86685400521"}
- id: cast/exhaustive/from-98000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p305}
  expect: {shape: [8388608], bits_digest: caa8d82d96ce134c7c7bbd930d55b84bdb2ece8c51a2f143b0fc28a589680c8a}
- id: cast/exhaustive/from-98800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p306}
  expect: {shape: [8388608], bits_digest: "45b3529c2d298fe057ec70c6b0657861a163be0bf84fcc0c63c42904f2c0f802"}
- id: cast/exhaustive/from-99000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p307}
  expect: {shape: [8388608], bits_digest: ab52b49ade25020672fade1e6154805fe1ca6da7310983ee8a144d4d694fd9f0}
- id: cast/exhaustive/from-99800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p308}
  expect: {shape: [8388608], bits_digest: f24a93b8545425fc6095a0a8e9cdc292cf65337d8adfca61450f37c6273055c3}
- id: cast/exhaustive/from-9A000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p309}
  expect: {shape: [8388608], bits_digest: cb2702cffe2ccc3f4e03abc25de4c230142c6f68cf9c361e99a9faaf3f3bf799}
- id: cast/exhaustive/from-9A800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p310}
  expect: {shape: [8388608], bits_digest: "71a6d499dce5989d4337c41350f060c470b1536786834ac6c71c4511301d0e31"}
- id: cast/exhaustive/from-9B000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p311}
  expect: {shape: [8388608], bits_digest: "6b125825becb210ed79dabb84513176ae2232b83dff3c71798dd4ff42f0c2766"}
- id: cast/exhaustive/from-9B800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p312}
  expect: {shape: [8388608], bits_digest: "78997bf94169924f75f15137a57bb3bba73b8f36cdb562cd6d64fc0baba601c5"}
- id: cast/exhaustive/from-9C000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p313}
  expect: {shape: [8388608], bits_digest: dea12c3be6244f65d541e6ceee1c5a3ce8c10e7d2b47149b2d7a9dd418d575ef}
- id: cast/exhaustive/from-9C800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p314}
  expect: {shape: [8388608], bits_digest: "32172b240059ab87a0898d762250e29443dfd0cbd01972a911fecb02498ab3e4"}
- id: cast/exhaustive/from-9D000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p315}
  expect: {shape: [8388608], bits_digest: "648b03b6069b111771847cc3fcc4c3278804e1fadc03dbd65f9d72cc80ab4398"}
- id: cast/exhaustive/from-9D800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p316}
  expect: {shape: [8388608], bits_digest: "60bd742ef91ef4588b2ec79a1c00ef615a30193f0b497ddbfa3b5f6afa0a83b6"}
- id: cast/exhaustive/from-9E000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p317}
  expect: {shape: [8388608], bits_digest: abf68d5be21cd343072f24f0d55bfec656928da9426ba5cefc3dd5ef27173616}
- id: cast/exhaustive/from-9E800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p318}
  expect: {shape: [8388608], bits_digest: b6125c46c1b075170673a85863e56ca4713f1e6ac553a5e05525d062987492c0}
- id: cast/exhaustive/from-9F000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p319}
  expect: {shape: [8388608], bits_digest: "4c5b122802e18e307db291a375033dc9a0116dac2ac26693d89137d80513f183"}
- id: cast/exhaustive/from-9F800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p320}
  expect: {shape: [8388608], bits_digest: "282b49bd5384a8368db7de39d1e7ad9d950e53d13cc654e81a8c392e861c8563"}
- id: cast/exhaustive/from-A0000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p321}
  expect: {shape: [8388608], bits_digest: fc67d38650ec06777218fbaf46e1a7c4f5351d78d16c90a0133b3f21d6a42dd0}
- id: cast/exhaustive/from-A0800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p322}
  expect: {shape: [8388608], bits_digest: "6ff7b5717dc8d6d5cd0af9d8a1edada7b8d1ecc0089873f9e49a5191cf5098bc"}
- id: cast/exhaustive/from-A1000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p323}
  expect: {shape: [8388608], bits_digest: bd9f050b9bafcd6e34991e98862ebf95de080842585d6680d7778d6af70d3a09}
- id: cast/exhaustive/from-A1800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p324}
  expect: {shape: [8388608], bits_digest: "32dc91f9efb4e6ac54982f33f950cc85bd76243b1cd46e3c4f120059eb558689"}
- id: cast/exhaustive/from-A2000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p325}
  expect: {shape: [8388608], bits_digest: "6c5784635dbdd3d42a8a9465cae1910f2d80468e3472003e39da5851bcdc9ae7"}
- id: cast/exhaustive/from-A2800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p326}
  expect: {shape: [8388608], bits_digest: d2ed720b47bf6a0d1a02ef168d9b13f422d1474d571e97f5e301e8f13337976d}
- id: cast/exhaustive/from-A3000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p327}
  expect: {shape: [8388608], bits_digest: "6ddd52ba0ead4e79d879d1ef680cb73b17e9c995272d9b7b4f849b0010cfc683"}
- id: cast/exhaustive/from-A3800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p328}
  expect: {shape: [8388608], bits_digest: f66d383c405cc1efde00f496a290a598203bd78a0a0c7fca0082242dbea5177a}
- id: cast/exhaustive/from-A4000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p329}
  expect: {shape: [8388608], bits_digest: d3867d7512c0cf772a475712448f1fa2e1901790af7cc081cdc40b34a4abd8fc}
- id: cast/exhaustive/from-A4800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p330}
  expect: {shape: [8388608], bits_digest: "686eb04f06376db6097e2dd516d363d4d5746b97f913ec8c33b8d8f8a687c0c4"}
- id: cast/exhaustive/from-A5000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p331}
  expect: {shape: [8388608], bits_digest: a6e8be1564081a028c744de81f3ec5a353dfa82f729fe22fac5a0fec403604b5}
- id: cast/exhaustive/from-A5800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p332}
  expect: {shape: [8388608], bits_digest: fa43a890703a133bfdb6f1dcb3df0668c381e8104b4f1795a6138dc76b162224}
- id: cast/exhaustive/from-A6000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p333}
  expect: {shape: [8388608], bits_digest: "251a3f5ff1c6953aedddd2f66ffa8b48dd5de018bec16b7b04453033ee173ffa"}
- id: cast/exhaustive/from-A6800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p334}
  expect: {shape: [8388608], bits_digest: "3e51e32a64a04857d9ff99368b9f30885ca64c3747576208e9d7cd89409bb367"}
- id: cast/exhaustive/from-A7000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p335}
  expect: {shape: [8388608], bits_digest: e4ef6cfdbbd330564d69e773a4463facd746b38e7745c14a4782166d1f58e240}
- id: cast/exhaustive/from-A7800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p336}
  expect: {shape: [8388608], bits_digest: ef081319a99809fb06befcb610f667e0af9dde122d0a057b33d283205f9b15b9}
- id: cast/exhaustive/from-A8000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p337}
  expect: {shape: [8388608], bits_digest: "13e37fbd0b0691f6d71f50793975aea4dad3f1fc3b35dc1e743c98bb790d2780"}
- id: cast/exhaustive/from-A8800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p338}
  expect: {shape: [8388608], bits_digest: b283afafc6076b75e13f0dcc9519707e723d9ab334cf0a3f31771cb5b96c7b56}
- id: cast/exhaustive/from-A9000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p339}
  expect: {shape: [8388608], bits_digest: e30cb8d2b98dff009d1e0eec5734e4b38ce190dbb2499fa066e5c161b9270b31}
- id: cast/exhaustive/from-A9800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p340}
  expect: {shape: [8388608], bits_digest: ddf454ecbbe8a8792c590050ef4e84bcc74fe42af1347a83140afd1339502212}
- id: cast/exhaustive/from-AA000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p341}
  expect: {shape: [8388608], bits_digest: aa79ef2640babae3797f67ac3e76a1d4c1e7cbd808424fb18e48a062ef9cac8a}
- id: cast/exhaustive/from-AA800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p342}
  expect: {shape: [8388608], bits_digest: a2ece7c8458c1ff620e6c74ac4f95588bf818bcba09a9c08b7e7d38dcbba0711}
- id: cast/exhaustive/from-AB000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p343}
  expect: {shape: [8388608], bits_digest: "5c1bda5609d96da4adc9a5b4cf59c0c404ecf807e8c7827da0e2858944cd39ed"}
- id: cast/exhaustive/from-AB800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p344}
  expect: {shape: [8388608], bits_digest: "3fd66fcdc48139fb22f0d55dd558f854fd898fa281c49556d5479a35fbe70bea"}
- id: cast/exhaustive/from-AC000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p345}
  expect: {shape: [8388608], bits_digest: c0a971648bf0599fcc284cec50866ad9d85af63f1959e8e06e2d78559181217c}
- id: cast/exhaustive/from-AC800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p346}
  expect: {shape: [8388608], bits_digest: e47c117d8f3bf5c8aa06eb545f5164ac8171a2ab9753742eca94b6e462ef2a8d}
- id: cast/exhaustive/from-AD000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p347}
  expect: {shape: [8388608], bits_digest: "72d4559a6b19395c41e59ffc5e7bd5900ad54820a4f2ddb0adf1f7697c874e1e"}
- id: cast/exhaustive/from-AD800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p348}
  expect: {shape: [8388608], bits_digest: a001200efb8023760b5213766cef8b1c4c96dfb14a7dd3e6ccc80f48109ecf4e}
- id: cast/exhaustive/from-AE000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p349}
  expect: {shape: [8388608], bits_digest: c69a67806be42aa31790a65cd9b7a70178962198ae2ab46d39ef44617cc108b0}
- id: cast/exhaustive/from-AE800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p350}
  expect: {shape: [8388608], bits_digest: a2e7f0dcd94b27f5d2c9e3f1b834f38a518b5ec2c6daa19f7e8bd9040cbf06f6}
- id: cast/exhaustive/from-AF000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p351}
  expect: {shape: [8388608], bits_digest: f6b45d5bedf5a452f717b643d1226c5ee56d182b89f315bf0a8d1fc536dcbe4a}
- id: cast/exhaustive/from-AF800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p352}
  expect: {shape: [8388608], bits_digest: "826dc244a039a34226170dbadcce2207f37c7e1d92367e54cfeba9977274f67c"}
- id: cast/exhaustive/from-B0000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p353}
  expect: {shape: [8388608], bits_digest: f0b7ff80ba5267a3e871389f37b99cd51affde05b9e87c86071bd0e41c6c45a3}
- id: cast/exhaustive/from-B0800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p354}
  expect: {shape: [8388608], bits_digest: "9692316298c9334bb801f5ff189aeb54c3f8884d0186494a2de20b61a514fb28"}
- id: cast/exhaustive/from-B1000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p355}
  expect: {shape: [8388608], bits_digest: f6b95e03e2984a9360ef41615a2f8e716d6821b65b28b3b5438a4c8f64bd52eb}
- id: cast/exhaustive/from-B1800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p356}
  expect: {shape: [8388608], bits_digest: "13103a3da6abf9d736a61cd3f29ce9c5dffb6bb1d7f2257936c09ec378b9e4ff"}
- id: cast/exhaustive/from-B2000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p357}
  expect: {shape: [8388608], bits_digest: "22758f5b21d947261b1fcbe3fa1a8abc736444cfba7675ec543b365d2155be7f"}
- id: cast/exhaustive/from-B2800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p358}
  expect: {shape: [8388608], bits_digest: "144364a738a9c0251a2fccf29a23f65f70d116abc569cf88793926e0cb0be624"}
- id: cast/exhaustive/from-B3000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p359}
  expect: {shape: [8388608], bits_digest: "711dd5babeaec97f0ad6be2e523c49dfa31788fb6a9babb8e4af8c733c859b2a"}
- id: cast/exhaustive/from-B3800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p360}
  expect: {shape: [8388608], bits_digest: "2cdb662da7b1fa956f8fe39004acf72504c0b4fdeb59d8a39e16da57502ab306"}
- id: cast/exhaustive/from-B4000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p361}
  expect: {shape: [8388608], bits_digest: "518f3805bad5e0c576b42c2aaff1a4746859740591ac44ec9265cb93bb6dd436"}
- id: cast/exhaustive/from-B4800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p362}
  expect: {shape: [8388608], bits_digest: "6adb217c0884cb1e8fadec93ff3eb46c825af71e0825051f135ba610f79b138c"}
- id: cast/exhaustive/from-B5000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p363}
  expect: {shape: [8388608], bits_digest: "709cf08d4d23bf07e673b1b5df38e6f8433ae5a2e4baf1abd28ad23ab362475f"}
- id: cast/exhaustive/from-B5800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p364}
  expect: {shape: [8388608], bits_digest: "27d160cca3564263bd05c266038b6d2c0b647c4651972994130364494a151382"}
- id: cast/exhaustive/from-B6000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p365}
  expect: {shape: [8388608], bits_digest: c82066a73bd2d3aed49fcf9b22387e03d934a6358fe5f1dc6e17f9f13b472513}
- id: cast/exhaustive/from-B6800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p366}
  expect: {shape: [8388608], bits_digest: ac7c8eecacb3c2469723980d43945645d78d9b1490e0a3f43cdd14326553a802}
- id: cast/exhaustive/from-B7000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p367}
  expect: {shape: [8388608], bits_digest: "0cd3646f0ad025003b494461b904e2216576c83a371b9b69c9ab9df123deb03c"}
- id: cast/exhaustive/from-B7800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p368}
  expect: {shape: [8388608], bits_digest: "09a12560a44e24ac412e2d338b65975e7b9c6d7f74aefccf35320585bf083989"}
- id: cast/exhaustive/from-B8000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p369}
  expect: {shape: [8388608], bits_digest: "33d36a865d011d409fd9576b0312eb10dc4f2fbab074fd554e97ab21cb03f3f8"}
- id: cast/exhaustive/from-B8800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p370}
  expect: {shape: [8388608], bits_digest: "95952abd648059ad0d5b30c09a2d8c1577779217e8c827dbe6de7cfae49c3016"}
- id: cast/exhaustive/from-B9000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p371}
  expect: {shape: [8388608], bits_digest: df44148464ad1ad05185d2b72ed38e81182a2c6278321ef7b0155cab24450296}
- id: cast/exhaustive/from-B9800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p372}
  expect: {shape: [8388608], bits_digest: "35279ad13ccc285faf7100bc423992a34a3cca2caa110e88c4e5a5373f1ab557"}
- id: cast/exhaustive/from-BA000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p373}
  expect: {shape: [8388608], bits_digest: "5a3e539b9931c0fe14764d891b3e90a219bc33aa05f4b00a34be10ddc4699829"}
- id: cast/exhaustive/from-BA800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p374}
  expect: {shape: [8388608], bits_digest: "75e16761eb58b5f96bd9c5829803a6d1616b8f81fc49bf466b43c88d23f60c36"}
- id: cast/exhaustive/from-BB000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p375}
  expect: {shape: [8388608], bits_digest: ce299c10ab71f36b78325717a979b7feedfc288c8ee0f473c4ca868c03d7e89d}
- id: cast/exhaustive/from-BB800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p376}
  expect: {shape: [8388608], bits_digest: "7f309bad212eb82e831a48bff493cc90456a2268dcaac3b47f53601f5077f04b"}
- id: cast/exhaustive/from-BC000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p377}
  expect: {shape: [8388608], bits_digest: "9598c98faa8db62fd506dbc2b51422862c09fdd791a668192d3103b4c7e976de"}
- id: cast/exhaustive/from-BC800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p378}
  expect: {shape: [8388608], bits_digest: "05ac0e54103fdc83fbe9f857363f08db5abe87217eddadc2065078f3314b5672"}
- id: cast/exhaustive/from-BD000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p379}
  expect: {shape: [8388608], bits_digest: "5a8a1c797254e80ec5d28fd6d3102c4decb6876ed014831cf8282cba34199485"}
- id: cast/exhaustive/from-BD800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p380}
  expect: {shape: [8388608], bits_digest: dc363a06d469fd49a120530abb6bfd302df66a5cb1467bbd087141edbcffeda1}
- id: cast/exhaustive/from-BE000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p381}
  expect: {shape: [8388608], bits_digest: "3f68e183a1933d1e10bf406804ae24561e5a54368e6a92de0719c45658cfe6e6"}
- id: cast/exhaustive/from-BE800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p382}
  expect: {shape: [8388608], bits_digest: e98d491fb6b19ec4457e31a0157619bbb4e8c8ca229c31ded446245cd8599681}
- id: cast/exhaustive/from-BF000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p383}
  expect: {shape: [8388608], bits_digest: "3a49e47babec45e6fc7c1cfdc3848a647e298eaf453e8f5eb84c2569788cf07b"}
- id: cast/exhaustive/from-BF800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p384}
  expect: {shape: [8388608], bits_digest: "068a56cb07b5493c674a22290fa9e6ad50bb627f0b6f465286b5d115fd9403c9"}
- id: cast/exhaustive/from-C0000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p385}
  expect: {shape: [8388608], bits_digest: "39501c6023dc58c0799b83bb29e33fde87426f1dd05f90e2b526c1d0bf1433c0"}
- id: cast/exhaustive/from-C0800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p386}
  expect: {shape: [8388608], bits_digest: c3ffc104b6320ea39f8de393e851c04315b94461124b569c5fce85f7f0cd8f62}
- id: cast/exhaustive/from-C1000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p387}
  expect: {shape: [8388608], bits_digest: "2de12d07790dfd28db0b8512479d53662513a0c5480f25f0d513a3db095fa813"}
- id: cast/exhaustive/from-C1800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p388}
  expect: {shape: [8388608], bits_digest: d6038f31cefe0834e7680950b53ecf6a852200c1cacbd23167b684ce7e0e88b8}
- id: cast/exhaustive/from-C2000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p389}
  expect: {shape: [8388608], bits_digest: "74309120f9cf24782e7ccb80ab36d307214b333b916959c93b57d13a4dd8be07"}
- id: cast/exhaustive/from-C2800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p390}
  expect: {shape: [8388608], bits_digest: "9130399ed737062963499c2ef89b17d763992a4350dfa5f23bb82450e77892a4"}
- id: cast/exhaustive/from-C3000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p391}
  expect: {shape: [8388608], bits_digest: "4134d7ac8eaeaf316e9f7a8b3e1fc89111e445935970a989540577c7b92323e0"}
- id: cast/exhaustive/from-C3800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p392}
  expect: {shape: [8388608], bits_digest: c81ca43ec00f663d32943b76acdc7942e573a70e386cdc972d8c963f82427ea9}
- id: cast/exhaustive/from-C4000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p393}
  expect: {shape: [8388608], bits_digest: d6911fc1560141107d4ec346212d38e09490b71669a5680a7fd54a1ecb7503b7}
- id: cast/exhaustive/from-C4800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p394}
  expect: {shape: [8388608], bits_digest: f019aa78a8d1e834c2931c11383b4567c42db8bde67ef03f6f488bfd851b1b7d}
- id: cast/exhaustive/from-C5000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p395}
  expect: {shape: [8388608], bits_digest: "26dd7d84775fd26c26e6a2a71d66c130c020273aaf0b36e4a783bd11e0c53745"}
- id: cast/exhaustive/from-C5800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p396}
  expect: {shape: [8388608], bits_digest: "52432b1f24393545c8a9fe80380955e2b541154435a4e9e20a72a30ca7b7fa09"}
- id: cast/exhaustive/from-C6000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p397}
  expect: {shape: [8388608], bits_digest: "35dac59bde65cf54abd237ae1e9499e8d1cf9bc360970dd9ddbd08f9278ac816"}
- id: cast/exhaustive/from-C6800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p398}
  expect: {shape: [8388608], bits_digest: "52c968f9ce47aa6cccbfe94d99c3a89d13402e7633d803a08c2e15cca888e2cd"}
- id: cast/exhaustive/from-C7000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p399}
  expect: {shape: [8388608], bits_digest: b34d37911f1d521b8c5a30d463decd15f15888d47c950238489ff4bb5c921ded}
- id: cast/exhaustive/from-C7800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p400}
  expect: {shape: [8388608], bits_digest: "07d271399e2f034bff4f559d48ba7bd824777f7cb25957b5597180ba5640a6a4"}
- id: cast/exhaustive/from-C8000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p401}
  expect: {shape: [8388608], bits_digest: "5086857d74938464db6ea1aa55f9b9020a8a8b62a1e69c629984e255df86eb09"}
- id: cast/exhaustive/from-C8800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p402}
  expect: {shape: [8388608], bits_digest: "81734dd0066ac1fbade335704b0125e8195a24197756c161480881308bd7ab90"}
- id: cast/exhaustive/from-C9000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p403}
  expect: {shape: [8388608], bits_digest: "365171296ad7c60673ea6ece28069afc0aec026c004940c7e19e5d03db8e7b78"}
- id: cast/exhaustive/from-C9800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p404}
  expect: {shape: [8388608], bits_digest: cb6ca54b9bb13c3e4de76f978c7f9d8116e401d083e7ce9e954d7db1301894c2}
- id: cast/exhaustive/from-CA000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p405}
  expect: {shape: [8388608], bits_digest: b46d89824f67194c80b1d2d47ba0eb68c7a5e7fa5e8c55f2145370302880c6ca}
- id: cast/exhaustive/from-CA800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p406}
  expect: {shape: [8388608], bits_digest: "51f18ca8c63e471fad596aaa69abd7711ed16fc10a56e52bbd516ac77dc7b2d0"}
- id: cast/exhaustive/from-CB000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p407}
  expect: {shape: [8388608], bits_digest: c925e07a64742a2381cfe7d74f68a6ec57cb852e8407a598340202ce1bf06549}
- id: cast/exhaustive/from-CB800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p408}
  expect: {shape: [8388608], bits_digest: b16252626e567b3edb7c6ab83f70eda90ee0f2eb0a237d6d307f19d77acb99b2}
- id: cast/exhaustive/from-CC000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p409}
  expect: {shape: [8388608], bits_digest: "01d1ba778d8f525cc2a452123d838b26357391c8f404d92e9c99d07a1e910544"}
- id: cast/exhaustive/from-CC800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p410}
  expect: {shape: [8388608], bits_digest: "78c1a180339266ad2b2370758bd4faff8c1916228b69d5d27c85f7dfdcbc4143"}
- id: cast/exhaustive/from-CD000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p411}
  expect: {shape: [8388608], bits_digest: cfe4976aa67665d224d7a576f4d4cc6cc07854f03fab90b133fde3eafe68dbfc}
- id: cast/exhaustive/from-CD800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p412}
  expect: {shape: [8388608], bits_digest: c6881161693c919536b1350314a8c80aaee8dedde8c7d1634c1e01de66e12bc0}
- id: cast/exhaustive/from-CE000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p413}
  expect: {shape: [8388608], bits_digest: "5e9e257b84d078fe90bc1d4114f86eaeeb9a325040588ff6d3e4739da4b728eb"}
- id: cast/exhaustive/from-CE800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p414}
  expect: {shape: [8388608], bits_digest: fc4429be3931865856841742cce22a42d8e15cafa501949abef6c39eb5fe7620}
- id: cast/exhaustive/from-CF000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p415}
  expect: {shape: [8388608], bits_digest: bd1d4e19779620821538cfc2d5647de1559350b1f02675cb3f00c2e54cf4f7ec}
- id: cast/exhaustive/from-CF800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p416}
  expect: {shape: [8388608], bits_digest: c9f11e05197a1f36655c783decc25a2286f5bed20359601425425838f6810179}
- id: cast/exhaustive/from-D0000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p417}
  expect: {shape: [8388608], bits_digest: f62dce39b48e437e42a56e0b54942edc9dde7d1ac4795a85c85ee3a1efe0e270}
- id: cast/exhaustive/from-D0800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p418}
  expect: {shape: [8388608], bits_digest: "1a5eed12010f405d13f202a55957849565f3233f568a15d60e4eb6b71fc1605f"}
- id: cast/exhaustive/from-D1000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p419}
  expect: {shape: [8388608], bits_digest: "7d3339ffed9b203652a3ddf45a94dff238d4c8c737685a040d29d92338152693"}
- id: cast/exhaustive/from-D1800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p420}
  expect: {shape: [8388608], bits_digest: "5079c230fab260fe032334f151854bf1e0e79ceba268c2aea087e6cb2855906a"}
- id: cast/exhaustive/from-D2000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p421}
  expect: {shape: [8388608], bits_digest: "05c4f686a0d9f8f788aadca6a624a993803dbdbb06b980e28d8f60a4de809709"}
- id: cast/exhaustive/from-D2800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p422}
  expect: {shape: [8388608], bits_digest: a4d5323dc1f39c66968ce9f5af39798a6fcc6f31eb98ba4fd6d5f6b48890c19c}
- id: cast/exhaustive/from-D3000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p423}
  expect: {shape: [8388608], bits_digest: "774734755123ae116a77eb4b5662a749e4f17d3ae93d343b4ed03142334b0751"}
- id: cast/exhaustive/from-D3800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p424}
  expect: {shape: [8388608], bits_digest: "81398fe7b51a28dee7a131f9c35ff5f9be5d7535c2194286c32863e396921b42"}
- id: cast/exhaustive/from-D4000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p425}
  expect: {shape: [8388608], bits_digest: "2b4fbb3abc0e1f2fa0d3ef805dc2ec49125796fc8bfada9e7f8077b0fa65df35"}
- id: cast/exhaustive/from-D4800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p426}
  expect: {shape: [8388608], bits_digest: "6508148672bdd91efb8079bdac191a1d3e44aeb6966e1f836b12682894ea5016"}
- id: cast/exhaustive/from-D5000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p427}
  expect: {shape: [8388608], bits_digest: "032fe26c368e32a152379c2e0e618785a4093e91d23e3588b9cc957fbad014d7"}
- id: cast/exhaustive/from-D5800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p428}
  expect: {shape: [8388608], bits_digest: fc199e59d31ea73387d3a21a39f8ed6b94853f2b824f176475f7b8cc7f44507a}
- id: cast/exhaustive/from-D6000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p429}
  expect: {shape: [8388608], bits_digest: dbcce7a4efbb4ceae27478b5f2fd469df8a390c6e2f680fb8b4d4f59ca2033c7}
- id: cast/exhaustive/from-D6800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p430}
  expect: {shape: [8388608], bits_digest: a412ca7d97401129da8f4616e527e0d68904a3303ea1f6082076ad0422ea1b8e}
- id: cast/exhaustive/from-D7000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p431}
  expect: {shape: [8388608], bits_digest: aa70a4f42830e457f7542dd603a60ecc079940d7c9708871b37e9ada304d8bbb}
- id: cast/exhaustive/from-D7800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p432}
  expect: {shape: [8388608], bits_digest: f4a06d315a6debbfcc60fab78f70ac72184e03d65b01f58712815985ef690e3c}
- id: cast/exhaustive/from-D8000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p433}
  expect: {shape: [8388608], bits_digest: "07bb1ca554596210688e75ee73a10636b69013b94baf4ceb796ba7c77c03fd36"}
- id: cast/exhaustive/from-D8800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p434}
  expect: {shape: [8388608], bits_digest: b8669e97380baa18bb0c1689c188816eb50f35e0c0c3a83250868b7e34c26527}
- id: cast/exhaustive/from-D9000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p435}
  expect: {shape: [8388608], bits_digest: "526d0401a4d8f9002d743b5f13495ecfead2b6bbaa5a50eedef918b1e2d9250c"}
- id: cast/exhaustive/from-D9800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p436}
  expect: {shape: [8388608], bits_digest: cf6c45b76a0eb154c049010d6234ca362e227ae0380afe4ed65238ec10fe5b88}
- id: cast/exhaustive/from-DA000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p437}
  expect: {shape: [8388608], bits_digest: b310e6a70521d6206c73041ad64bcd3b895bbdb1526e2ad119f84b263eea370f}
- id: cast/exhaustive/from-DA800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p438}
  expect: {shape: [8388608], bits_digest: dcba8c1095821cfa0345d248215087e4c5e0420ebd4e74635a78df2300714251}
- id: cast/exhaustive/from-DB000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p439}
  expect: {shape: [8388608], bits_digest: "58136d7936e21c374f55a976b147399c74d93fee25a902edf1c9aad1c1c7d3f9"}
- id: cast/exhaustive/from-DB800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p440}
  expect: {shape: [8388608], bits_digest: "8c6e205da8b9d0db0fccba3dc2486d95adaa980300ec0c31b7c741df8c9e82a0"}
- id: cast/exhaustive/from-DC000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p441}
  expect: {shape: [8388608], bits_digest: cb76c69bf999522afb9d01d0e646dbe9360ea6a89f59583878a77c204764cd53}
- id: cast/exhaustive/from-DC800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p442}
  expect: {shape: [8388608], bits_digest: d5253a0bc5330ec6bb61e58e148746fca37a1cf0dc0668f4f5a235fc08edddca}
- id: cast/exhaustive/from-DD000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p443}
  expect: {shape: [8388608], bits_digest: "15f18cd9efaa306c451232ddb9d859a3d32232c8f91fccf42d8be57e5c097c02"}
- id: cast/exhaustive/from-DD800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p444}
  expect: {shape: [8388608], bits_digest: "81875fcd17c885dac3d567bf1cbc7c5d0ee550073049943c1e4a66e2fb9d44cb"}
- id: cast/exhaustive/from-DE000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p445}
  expect: {shape: [8388608], bits_digest: "8d15751167dcba45b3ee16d1a5924f0318aef08330c5d307b58c4b43d43aecd1"}
- id: cast/exhaustive/from-DE800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p446}
  expect: {shape: [8388608], bits_digest: c0aadc03deb5c7acf051c4ccc2b505fab368404c81cfbaea62ee355b54499baa}
- id: cast/exhaustive/from-DF000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p447}
  expect: {shape: [8388608], bits_digest: f35374eed3e3cab9921d492e7f829f0b0d8c07960adcd9936877cd50ce16c562}
- id: cast/exhaustive/from-DF800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p448}
  expect: {shape: [8388608], bits_digest: "96beaa9b41d175f2749fb747b1fcef57d2ec20acb5c697ab83b0d91943d6bc14"}
- id: cast/exhaustive/from-E0000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p449}
  expect: {shape: [8388608], bits_digest: "5aee2c128793ffd7b242b644e1b3d7a1c549b4f7883eee1b0a4f15f871b13e13"}
- id: cast/exhaustive/from-E0800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p450}
  expect: {shape: [8388608], bits_digest: "5fe14458f4dfe79af83e1af8f6c5417e61fdd23f10defcdfdb2fc58a62b2e796"}
- id: cast/exhaustive/from-E1000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p451}
  expect: {shape: [8388608], bits_digest: "2214150a5da9f19ac098ebee2573ae9246ab5cd4614fcd2ad21d586100046452"}
- id: cast/exhaustive/from-E1800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p452}
  expect: {shape: [8388608], bits_digest: "64c65963f5994c8afe3ad703bb49ae28a24a349ff3e1aee7f79921e425cb8b69"}
- id: cast/exhaustive/from-E2000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p453}
  expect: {shape: [8388608], bits_digest: "76529b4f1a0b68b7377fe418358dfa620bb24034e1b332fc5320d5b210c23978"}
- id: cast/exhaustive/from-E2800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p454}
  expect: {shape: [8388608], bits_digest: "5c61290f84a32034d0feb00c9c5567e181d6241ae1ec69b7fc457f847c5e6670"}
- id: cast/exhaustive/from-E3000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p455}
  expect: {shape: [8388608], bits_digest: ed3d72267f0025a8e68e724c3a14e6cb1877ba54ce2fbba80208e4098bc21a01}
- id: cast/exhaustive/from-E3800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p456}
  expect: {shape: [8388608], bits_digest: "47315faa42286d4f0038e596d2a67ee713c46b15a36e421355068a17d0342a51"}
- id: cast/exhaustive/from-E4000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p457}
  expect: {shape: [8388608], bits_digest: "0e3a3ad43c6a59cf0e75987427a59c9883e8b3a6b34d4f4bca3b87c118c9c387"}
- id: cast/exhaustive/from-E4800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p458}
  expect: {shape: [8388608], bits_digest: "3f80f079022cb74c717e2fe7571ae14f33181019c1f962ecd34ae3a6ceb77333"}
- id: cast/exhaustive/from-E5000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p459}
  expect: {shape: [8388608], bits_digest: "4686aaf65630aa486e6b55d453dc0e8d861ecc66028aeab3ba1d594f693e94d3"}
- id: cast/exhaustive/from-E5800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p460}
  expect: {shape: [8388608], bits_digest: "48f38e90fbc80ee441052b4db87bfaeeecced75bb3dd0171798885d36ad37d6e"}
- id: cast/exhaustive/from-E6000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p461}
  expect: {shape: [8388608], bits_digest: b8c54abc5b843e4aa24fc94f2fe5d4aad58cb7f4096c9535d77226cc02fa462e}
- id: cast/exhaustive/from-E6800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p462}
  expect: {shape: [8388608], bits_digest: dee30c87f092f55f7ad0cae659f380d321e39251976a63865904523f0036bb1f}
- id: cast/exhaustive/from-E7000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p463}
  expect: {shape: [8388608], bits_digest: "8af7974c52711dc2559a0b11c6b4abee8e8811510b9be63e52cd9a1dc5d59ceb"}
- id: cast/exhaustive/from-E7800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p464}
  expect: {shape: [8388608], bits_digest: b8d7f58b99d71a6c5af598767c9b9c1f77586dbe4b9767aa2e81601072788c5a}
- id: cast/exhaustive/from-E8000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p465}
  expect: {shape: [8388608], bits_digest: "760b5cea58b01e9f23f20df867a952102ada1b170f5d57472c66e6f4aaf4a3e5"}
- id: cast/exhaustive/from-E8800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p466}
  expect: {shape: [8388608], bits_digest: dccaa5c238e8e9203b5ffede7019e1feb7e1842b000354bcf565d949adabc59e}
- id: cast/exhaustive/from-E9000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p467}
  expect: {shape: [8388608], bits_digest: deb948e27f16847d45c437634cb0bbba34a8da2fd686d6182c28cd52bf2ee3d8}
- id: cast/exhaustive/from-E9800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p468}
  expect: {shape: [8388608], bits_digest: "739f11778716cfc299c5669665ba46333dbee686b3e6eeb00933481ee5dbad19"}
- id: cast/exhaustive/from-EA000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p469}
  expect: {shape: [8388608], bits_digest: "72ff11e8a1c3b08f63a74b1ec855b2519ffa3c67ff34a8507f01d045600dcc6d"}
- id: cast/exhaustive/from-EA800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p470}
  expect: {shape: [8388608], bits_digest: "41f94b57c7e7a04d1eaa228667585517609a7565b7a666f0477a3b7e99a4425b"}
- id: cast/exhaustive/from-EB000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p471}
  expect: {shape: [8388608], bits_digest: "81607f28c449f95f496b44ba9c9f44ab5be64428549392f5b9b2122409b5edd4"}
- id: cast/exhaustive/from-EB800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p472}
  expect: {shape: [8388608], bits_digest: "6633d94693fcbcd6f3b90c0ef5f1acfcd664b2ff9be4d9067fc884fca7b9f7e1"}
- id: cast/exhaustive/from-EC000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p473}
  expect: {shape: [8388608], bits_digest: "718d06209e9cba20530aed2f4519a6e0b187122c837128bbc7003f70bdbe3ed9"}
- id: cast/exhaustive/from-EC800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p474}
  expect: {shape: [8388608], bits_digest: f0fad817e8b2d80289b73cdfb2c78c4666dd860b9774158ccc03891b91e52112}
- id: cast/exhaustive/from-ED000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p475}
  expect: {shape: [8388608], bits_digest: "2b017c95e97a65b1484814d5737bad0701c8ee723c74aee26d8325fa1e13cbb4"}
- id: cast/exhaustive/from-ED800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p476}
  expect: {shape: [8388608], bits_digest: c27429166b47580539625e320755ce27bba37f2e0c35c570c378ec8b8a3ebd07}
- id: cast/exhaustive/from-EE000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p477}
  expect: {shape: [8388608], bits_digest: "179fd9d4b8cabd99da4d1c2ed0ec3e27ed25d88aff98a899a6e19b498c5f34e1"}
- id: cast/exhaustive/from-EE800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p478}
  expect: {shape: [8388608], bits_digest: bd4f131c619aa6ee002889d07d26f5f3b2c9490b33e126b326b71c09a765d8c6}
- id: cast/exhaustive/from-EF000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p479}
  expect: {shape: [8388608], bits_digest: "9a153d4ff418517417a381358743aab1b240a591ab634894668a482c3867c09d"}
- id: cast/exhaustive/from-EF800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p480}
  expect: {shape: [8388608], bits_digest: "7dd1cab9a5f38cd26fef0b85e6b1e9c585a243f2553a21a1762739add18753ca"}
- id: cast/exhaustive/from-F0000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p481}
  expect: {shape: [8388608], bits_digest: "4df531578080d3c0a138616a90e507f7186787c4e576af0aca520ad1f98fd164"}
- id: cast/exhaustive/from-F0800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p482}
  expect: {shape: [8388608], bits_digest: "611756a6611b2eb8477c1400adee56f815ecce19ee0a2db9d360186b0891c85f"}
- id: cast/exhaustive/from-F1000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p483}
  expect: {shape: [8388608], bits_digest: e9c78a0d3e310a2e3ff614ac8331188839c9c2663b40831722d258d05cd6e688}
- id: cast/exhaustive/from-F1800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p484}
  expect: {shape: [8388608], bits_digest: "1197b3b31423db0ae9ad9c6fea341827f8e2501bd4de07e171aa9f19082bf9a7"}
- id: cast/exhaustive/from-F2000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p485}
  expect: {shape: [8388608], bits_digest: "05a08f33b70dfbed432ca43be9dea52d499bac60cd9ec4fa0818ae4d9b52e61f"}
- id: cast/exhaustive/from-F2800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p486}
  expect: {shape: [8388608], bits_digest: "39350d11a3ab07ba83e1410462acdb5df9d0b5a53188237072bbb89194114a92"}
- id: cast/exhaustive/from-F3000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p487}
  expect: {shape: [8388608], bits_digest: "0f877592436e7e635d895cf61e9271723d046c9d00ab4089b797b8eeda834b1f"}
- id: cast/exhaustive/from-F3800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p488}
  expect: {shape: [8388608], bits_digest: "7cffeede44a8796474a1290d798c7fdc05b41a03f993bfa9d8df9f3f3267d325"}
- id: cast/exhaustive/from-F4000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p489}
  expect: {shape: [8388608], bits_digest: "6a80ef17357202ef369aa2232598c529ca51856ad5b645d48b6bc10737b03563"}
- id: cast/exhaustive/from-F4800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p490}
  expect: {shape: [8388608], bits_digest: b87f259187b6f1e8e06bf19e79b3fe952d663ba1aba4902dd3276b4adffb0eef}
- id: cast/exhaustive/from-F5000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p491}
  expect: {shape: [8388608], bits_digest: "758b020a625eaf99c075e556f422d7070a93582d7d494af36375c9837f3a6eba"}
- id: cast/exhaustive/from-F5800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p492}
  expect: {shape: [8388608], bits_digest: "782048d0236d9f9b2c7f5b3f07134509779c82ab40742db9a501c020974db743"}
- id: cast/exhaustive/from-F6000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p493}
  expect: {shape: [8388608], bits_digest: "8d1a5b83654dc0cd8d794261db93088c34023eb97d5b55df66b43e59e7c5f126"}
- id: cast/exhaustive/from-F6800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p494}
  expect: {shape: [8388608], bits_digest: "0673d437863731620263a9cbaa9494684258b845f679b074a2e240642d55a7e8"}
- id: cast/exhaustive/from-F7000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p495}
  expect: {shape: [8388608], bits_digest: "830f8ab144b4e9e2f72cb58dd7715d4df61b1e2db869f25ab59f996b8bd7db56"}
- id: cast/exhaustive/from-F7800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p496}
  expect: {shape: [8388608], bits_digest: f8ad06113e1a7f1e14f7a3276c2977fbec500dc67234ecf57af59810c5126a89}
- id: cast/exhaustive/from-F8000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p497}
  expect: {shape: [8388608], bits_digest: "215f4e067f24c89c67db83322a8c311c5c1f0eda0bef3b46877f1bba73afe5e8"}
- id: cast/exhaustive/from-F8800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p498}
  expect: {shape: [8388608], bits_digest: "2856110cad01d4e6dce400c2c871b864a3964d8b9c54accca8ae66c62d16df75"}
- id: cast/exhaustive/from-F9000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p499}
  expect: {shape: [8388608], bits_digest: "580f7651dac67a85b4cb2c4272d69e16f8b9bbe944bc08a911c3d5b9b8d0f56a"}
- id: cast/exhaustive/from-F9800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p500}
  expect: {shape: [8388608], bits_digest: "9d4d4a9b58a66950d5624968e903051309eb53105f73fbf99ccadbf8cd8d3cd6"}
- id: cast/exhaustive/from-FA000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p501}
  expect: {shape: [8388608], bits_digest: c0631aa03d61462da8316f46f965dcc0ce543894377ae54d7a24fc43e60c0c33}
- id: cast/exhaustive/from-FA800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p502}
  expect: {shape: [8388608], bits_digest: c2dc75f727db18bb9cea9535221d113f76b1212aa776b3f260344e520b3b7645}
- id: cast/exhaustive/from-FB000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p503}
  expect: {shape: [8388608], bits_digest: cfdfb9fcc7f6480a8708de257803ad66dbfb4bef01aeaaeaf48c2f91fe615cc6}
- id: cast/exhaustive/from-FB800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p504}
  expect: {shape: [8388608], bits_digest: ab3dc4a4e034dd933466ab09c5a4b77acd61cf62efe9b8d1070006bc23e6b18d}
- id: cast/exhaustive/from-FC000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p505}
  expect: {shape: [8388608], bits_digest: db96f57af64452198b64d026f8121d125aee5cfbc6b6fe8caf24de053822dd68}
- id: cast/exhaustive/from-FC800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p506}
  expect: {shape: [8388608], bits_digest: "19bcfe18f68a4b3a3efebfc862a458c6af653acc4379cdc9ca54d1f7aa776211"}
- id: cast/exhaustive/from-FD000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p507}
  expect: {shape: [8388608], bits_digest: ad2a01dab46ef24ba204ee8a46d6922718ef5344ea1391ec8248f9d30fd0e942}
- id: cast/exhaustive/from-FD800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p508}
  expect: {shape: [8388608], bits_digest: d97628e12cb16d2184f6938462a7935b7d3c261809876b9573d0c9cdce5b338e}
- id: cast/exhaustive/from-FE000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p509}
  expect: {shape: [8388608], bits_digest: "4697a1c080224c7678baae26cfa164051429d7d3de27e78d193b776b18d2c19e"}
- id: cast/exhaustive/from-FE800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p510}
  expect: {shape: [8388608], bits_digest: d50c29c5584f82b7536a20b22d63703aec954905a6e74cf9e98c9bb422eee66d}
- id: cast/exhaustive/from-FF000000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p511}
  expect: {shape: [8388608], bits_digest: b506651e7092daf38b4d462226295bffc96c3f84c5db49f1426e766fa732b108}
- id: cast/exhaustive/from-FF800000-to-bfloat16
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [8388608], patterns: *p512}
  expect: {shape: [8388608], bits_digest: "54492e1865869f1a14ca555bf0a0d23f6396eeff322d34da410466f9156941b5"}
