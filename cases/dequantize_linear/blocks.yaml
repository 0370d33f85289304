# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: dequantize_linear
tags: [extended, blocks]
since: 2
cases:
- id: dequantize_linear/blocks/7-axis-0-by-3-int8
  clauses: &c1 [dequantize_linear.blocks]
  dtypes: &d1 [float32, float16, bfloat16]
  attrs: &a1 {axis: 0, block_size: 3}
  inputs:
    x: {shape: [7], formula: &f1 {seed: 3923, low: -15, high: 15}, dtype: int8}
    x_scale: &x1 {shape: [3], data: 3 7 5}
    x_zero_point: {shape: [3], dtype: int8, formula: &f2 {seed: 5714, low: -15, high: 15}}
  expect: {shape: [7], data: 42 6 -9 49 -35 -112 -55}
- id: dequantize_linear/blocks/3x9-axis-minus-1-by-3-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a2 {axis: -1, block_size: 3}
  inputs:
    x: {shape: [3,9], formula: *f1, dtype: int8}
    x_scale: &x2 {shape: [3,3], data: 3 7 5 3 5 7 5 3 7}
    x_zero_point: {shape: [3,3], dtype: int8, formula: *f2}
  expect:
    shape: [3,9]
    data: |
      42 6 -9 49 -35 -112 -55 -40 -80
      21 -60 27 10 80 5 -56 -70 -133
      65 -50 5 27 -18 6 168 56 -14
- id: dequantize_linear/blocks/4x4x4-axis-minus-3-by-2-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a3 {axis: -3, block_size: 2}
  inputs:
    x: {shape: [4,4,4], formula: *f1, dtype: int8}
    x_scale: {shape: [2,4,4], formula: &f3 {seed: 100, low: 1, high: 8}}
    x_zero_point: {shape: [2,4,4], dtype: int8, formula: *f2}
  expect: {shape: [4,4,4], digest: d5b5f2f3e91fbdddced995471c8cbf1e1bc0d6d9d1ca3c8668d19148bba5ce44}
- id: dequantize_linear/blocks/2x3x5x3-axis-2-by-4-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a4 {axis: 2, block_size: 4}
  inputs:
    x: {shape: [2,3,5,3], formula: *f1, dtype: int8}
    x_scale: {shape: [2,3,2,3], formula: *f3}
    x_zero_point: {shape: [2,3,2,3], dtype: int8, formula: *f2}
  expect: {shape: [2,3,5,3], digest: ad6bea8defc3c90a980031852b0b53540d1c14049157ff2adf06bb726e2d86d2}
- id: dequantize_linear/blocks/3x5-axis-1-by-8-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a5 {axis: 1, block_size: 8}
  inputs:
    x: {shape: [3,5], formula: *f1, dtype: int8}
    x_scale: &x3 {shape: [3,1], data: 3 7 5}
    x_zero_point: {shape: [3,1], dtype: int8, formula: *f2}
  expect: {shape: [3,5], data: 42 6 -9 33 -3 -112 -84 -63 -119 70 -80 65 -30 40 -35}
- id: dequantize_linear/blocks/3x4-axis-1-by-1-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a6 {axis: 1, block_size: 1}
  inputs:
    x: {shape: [3,4], formula: *f1, dtype: int8}
    x_scale: &x4 {shape: [3,4], data: 3 7 5 3 5 7 5 3 7 3 7 3}
    x_zero_point: {shape: [3,4], dtype: int8, formula: *f2}
  expect: {shape: [3,4], data: 42 -14 -30 12 20 -119 -25 -9 -28 -3 -91 42}
- id: dequantize_linear/blocks/3x41-axis-1-by-16-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a7 {axis: 1, block_size: 16}
  inputs:
    x: {shape: [3,41], formula: *f1, dtype: int8}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: int8, formula: *f2}
  expect: {shape: [3,41], digest: aef3ea518c6c5e5f3a25b9a084ab94265c4e6f9d7ba3da3e0fac4a1aed6ef46f}
- id: dequantize_linear/blocks/4x96-axis-1-by-32-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a8 {axis: 1, block_size: 32}
  inputs:
    x: {shape: [4,96], formula: *f1, dtype: int8}
    x_scale: &x5 {shape: [4,3], data: 3 7 5 3 5 7 5 3 7 3 7 3}
    x_zero_point: {shape: [4,3], dtype: int8, formula: *f2}
  expect: {shape: [4,96], digest: adff2e507e28bc2292984063d35ecef9137b3f1ae41c6e255fb85433c74a13df}
- id: dequantize_linear/blocks/3x384-axis-1-by-128-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a9 {axis: 1, block_size: 128}
  inputs:
    x: {shape: [3,384], formula: *f1, dtype: int8}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: int8, formula: *f2}
  expect: {shape: [3,384], digest: "197d81de6c9a420cfa7bcd37a5f6d0300b87dcbc7a78bdd1cbd2f068d2de58e3"}
- id: dequantize_linear/blocks/64x64-axis-0-by-32-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a10 {axis: 0, block_size: 32}
  inputs:
    x: {shape: [64,64], formula: *f1, dtype: int8}
    x_scale: {shape: [2,64], formula: *f3}
    x_zero_point: {shape: [2,64], dtype: int8, formula: *f2}
  expect: {shape: [64,64], digest: "0801054271330e757a9667f4855035cbbb8966b63ec4c98bcaa2e0af63f548a8"}
- id: dequantize_linear/blocks/259x19-axis-0-by-128-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a11 {axis: 0, block_size: 128}
  inputs:
    x: {shape: [259,19], formula: *f1, dtype: int8}
    x_scale: {shape: [3,19], formula: *f3}
    x_zero_point: {shape: [3,19], dtype: int8, formula: *f2}
  expect: {shape: [259,19], digest: b198050e9ad49d53918449c06fd3c219eb190ac93054b448a981663e8a71bb0c}
- id: dequantize_linear/blocks/2x35x67-axis-1-by-16-int8
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [2,35,67], formula: *f1, dtype: int8}
    x_scale: {shape: [2,3,67], formula: *f3}
    x_zero_point: {shape: [2,3,67], dtype: int8, formula: *f2}
  expect: {shape: [2,35,67], digest: d671f87d81215c18ba5b5096910d3e5d7e644d00b89aedb5aa1c32bfddffeb52}
- id: dequantize_linear/blocks/33x2051-axis-1-by-32-int8
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [33,2051], formula: *f1, dtype: int8}
    x_scale: {shape: [33,65], formula: *f3}
    x_zero_point: {shape: [33,65], dtype: int8, formula: *f2}
  expect: {shape: [33,2051], digest: bb988ba7ba619d1e8ef11058b51aedb5692e4d306a53df9e9ed68797fe354b91}
- id: dequantize_linear/blocks/44x8-axis-minus-2-by-8-int8
  clauses: *c1
  dtypes: *d1
  attrs: {axis: -2, block_size: 8}
  inputs:
    x: {shape: [44,8], formula: *f1, dtype: int8}
    x_scale: {shape: [6,8], formula: *f3}
    x_zero_point: {shape: [6,8], dtype: int8, formula: *f2}
  expect: {shape: [44,8], digest: a1f69d5ff0d0772475683429e606af3b1f1011c5dd263ba3d1acdea1d459846f}
- id: dequantize_linear/blocks/5x49-axis-1-by-33-int8
  clauses: *c1
  dtypes: *d1
  attrs: {axis: 1, block_size: 33}
  inputs:
    x: {shape: [5,49], formula: *f1, dtype: int8}
    x_scale: &x6 {shape: [5,2], data: 3 7 5 3 5 7 5 3 7 3}
    x_zero_point: {shape: [5,2], dtype: int8, formula: *f2}
  expect: {shape: [5,49], digest: f85d238f50de8e034c1aa87d395bb9809cb5ef72c25c2ff4ee8393effbe9c520}
- id: dequantize_linear/blocks/1x48x33-axis-1-by-16-int8
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [1,48,33], formula: *f1, dtype: int8}
    x_scale: {shape: [1,3,33], formula: *f3}
    x_zero_point: {shape: [1,3,33], dtype: int8, formula: *f2}
  expect: {shape: [1,48,33], digest: f76c37329c34e88e133b5918f3a9c11fd942ed0b2756beecfb3cd3b2df66f44f}
- id: dequantize_linear/blocks/3x2x48-axis-minus-1-by-32-int8
  clauses: *c1
  dtypes: *d1
  attrs: {axis: -1, block_size: 32}
  inputs:
    x: {shape: [3,2,48], formula: *f1, dtype: int8}
    x_scale: {shape: [3,2,2], data: 3 7 5 3 5 7 5 3 7 3 7 3}
    x_zero_point: {shape: [3,2,2], dtype: int8, formula: *f2}
  expect: {shape: [3,2,48], digest: "65e3c50d3dd4a4a2730a3676c3df2f6027c0953b00d5f3df76cc12f12f8bd3e2"}
- id: dequantize_linear/blocks/255x8-axis-minus-2-by-64-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a12 {axis: -2, block_size: 64}
  inputs:
    x: {shape: [255,8], formula: *f1, dtype: int8}
    x_scale: {shape: [4,8], formula: *f3}
    x_zero_point: {shape: [4,8], dtype: int8, formula: *f2}
  expect: {shape: [255,8], digest: afd69d191b0c9bccc0f25d20af28fb07242b9d4c77e099405115e997dbce3ce1}
- id: dequantize_linear/blocks/5x641-axis-1-by-128-int8
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [5,641], formula: *f1, dtype: int8}
    x_scale: {shape: [5,6], formula: *f3}
    x_zero_point: {shape: [5,6], dtype: int8, formula: *f2}
  expect: {shape: [5,641], digest: ce724a1e57138e83fe8a65808ef989f5508d65728236ee5dcc5d4bffa44a0859}
- id: dequantize_linear/blocks/3x96-axis-1-by-32-no-zero-point-int8
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [3,96], formula: *f1, dtype: int8}
    x_scale: *x2
  expect: {shape: [3,96], digest: "9f3e89b6424b6595b29f8a243b22cf655d89d68d6ab54cf798afe2073fd275af"}
- id: dequantize_linear/blocks/35x19-axis-0-by-16-no-zero-point-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a13 {axis: 0, block_size: 16}
  inputs:
    x: {shape: [35,19], formula: *f1, dtype: int8}
    x_scale: {shape: [3,19], formula: *f3}
  expect: {shape: [35,19], digest: ce62cf482766d9be2a334ac7b6205214adef65c868b60b11219cdc648becc4e8}
- id: dequantize_linear/blocks/transposed-int8
  clauses: &c2 [memory.views, dequantize_linear.blocks]
  dtypes: *d1
  attrs: &a14 {block_size: 2}
  inputs:
    x: {shape: [2,5,3], formula: *f1, dtype: int8, view: transposed}
    x_scale: {shape: [2,3,3], formula: *f3, view: transposed}
    x_zero_point: {shape: [2,3,3], dtype: int8, formula: *f2, view: transposed}
  out: &o1 {view: padded-rows, fill: finite}
  expect:
    shape: [2,5,3]
    data: |
      42 -8 -36 33 -20 -90 -90 0 -18 42 -48 11 0 78 5
      -90 -5 -16 -25 -13 -4 -45 18 8 -5 60 -36 2 -160 154
- id: dequantize_linear/blocks/stepped-int8
  clauses: *c2
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [2,5,3], formula: *f1, dtype: int8, view: stepped}
    x_scale: {shape: [2,3,3], formula: *f3, view: stepped}
    x_zero_point: {shape: [2,3,3], dtype: int8, formula: *f2, view: stepped}
  out: &o2 {view: transposed}
  expect:
    shape: [2,5,3]
    data: |
      42 -8 -36 33 -20 -90 -90 0 -18 42 -48 11 0 78 5
      -90 -5 -16 -25 -13 -4 -45 18 8 -5 60 -36 2 -160 154
- id: dequantize_linear/blocks/padded-rows-int8
  clauses: *c2
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [2,5,3], formula: *f1, dtype: int8, view: padded-rows}
    x_scale: {shape: [2,3,3], formula: *f3, view: padded-rows}
    x_zero_point:
      shape: [2,3,3]
      dtype: int8
      formula: *f2
      view: padded-rows
  out: &o3 {view: stepped}
  expect:
    shape: [2,5,3]
    data: |
      42 -8 -36 33 -20 -90 -90 0 -18 42 -48 11 0 78 5
      -90 -5 -16 -25 -13 -4 -45 18 8 -5 60 -36 2 -160 154
- id: dequantize_linear/blocks/empty-batch-int8
  clauses: &c3 [tensor.empty, dequantize_linear.blocks]
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [0,5], formula: *f1, dtype: int8}
    x_scale: &x7 {shape: [0,3], data: ""}
    x_zero_point: {shape: [0,3], dtype: int8, formula: *f2}
  expect: &e1 {shape: [0,5], data: ""}
- id: dequantize_linear/blocks/first-int8
  clauses: &c4 [state.none, dequantize_linear.blocks]
  sequence: int8
  dtypes: [float32]
  attrs: &a15 {block_size: 4}
  inputs:
    x: {shape: [2,7], formula: *f1, dtype: int8}
    x_scale: &x8 {shape: [2,2], data: 3 7 5 3}
    x_zero_point: {shape: [2,2], dtype: int8, formula: *f2}
  expect: {shape: [2,7], data: 42 6 -9 33 -35 -112 -84 -40 -80 55 -80 27 -30 12}
- id: dequantize_linear/blocks/new-size-int8
  why: &w1 Blocks of 4 and of 6 give the scales one shape.
  clauses: *c4
  sequence: int8
  dtypes: [float32]
  attrs: &a16 {block_size: 6}
  inputs:
    x: {shape: [2,7], formula: *f1, dtype: int8}
    x_scale: *x8
    x_zero_point: {shape: [2,2], dtype: int8, formula: *f2}
  expect: {shape: [2,7], data: 42 6 -9 33 -3 -36 -84 -40 -80 55 -80 65 -30 12}
- id: dequantize_linear/blocks/new-scales-int8
  why: &w2 Only the values differ.
  clauses: *c4
  sequence: int8
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [2,7], formula: *f1, dtype: int8}
    x_scale: &x9 {shape: [2,2], data: 5 3 7 5}
    x_zero_point: {shape: [2,2], dtype: int8, data: 3 4 1 2}
  expect: {shape: [2,7], data: 50 -10 -35 35 -25 -80 -39 -49 -105 84 -105 98 -35 40}
- id: dequantize_linear/blocks/rounding-to-float32-7x71-axis-0-by-4-int8
  clauses: &c5 [dequantize_linear.rounding, dequantize_linear.blocks]
  dtypes: [float32]
  attrs: &a17 {axis: 0, block_size: 4}
  inputs:
    x: {shape: [7,71], patterns: &p1 {first: "00", step: "01", offsets: 00 05 0B}, dtype: int8}
    x_scale: {shape: [2,71], patterns: &p2 {first: "3D185F07", step: "00000003"}}
    x_zero_point: {shape: [2,71], dtype: int8, formula: *f2}
  expect: {shape: [7,71], digest: ea3db71828b20359171108ccfbd9cd470070110dfa3d29c0341872b2040aa8f4}
- id: dequantize_linear/blocks/rounding-to-float16-7x71-axis-0-by-4-int8
  clauses: *c5
  dtypes: [float16]
  attrs: *a17
  inputs:
    x: {shape: [7,71], patterns: *p1, dtype: int8}
    x_scale: {shape: [2,71], patterns: &p3 {first: "28C3", step: "0003"}}
    x_zero_point: {shape: [2,71], dtype: int8, formula: *f2}
  expect: {shape: [7,71], digest: "9dd65e10aa46f1513860958209ec49aa93e2c3b07bebe8215c4eea9f928557dc"}
- id: dequantize_linear/blocks/rounding-to-float32-7x71-axis-1-by-32-int8
  clauses: *c5
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [7,71], patterns: *p1, dtype: int8}
    x_scale: {shape: [7,3], patterns: *p2}
    x_zero_point: {shape: [7,3], dtype: int8, formula: *f2}
  expect: {shape: [7,71], digest: "3e2ffcc687b2e8143ff6a15247436c20f4f00712aee65ab9646bffeb4c674aa8"}
- id: dequantize_linear/blocks/rounding-to-bfloat16-7x71-axis-1-by-32-int8
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [7,71], patterns: *p1, dtype: int8}
    x_scale: {shape: [7,3], patterns: &p4 {first: "3D18", step: "0003"}}
    x_zero_point: {shape: [7,3], dtype: int8, formula: *f2}
  expect: {shape: [7,71], digest: "132fc376505a5681f3056de5cb89432e24b0abfb3cc7739e015e9eefe787cbaa"}
- id: dequantize_linear/blocks/hard-in-float32-32x20-axis-0-by-16-int8
  clauses: *c5
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [32,20], patterns: *p1, dtype: int8}
    x_scale: {shape: [2,20], patterns: *p2}
    x_zero_point: {shape: [2,20], dtype: int8, formula: *f2}
  expect: {shape: [32,20], digest: "7e9905ef6bb0502ac8cb0a1e6c4d50b6d1980e3a5a77d1b31e2d6ad65b1a534e"}
- id: dequantize_linear/blocks/hard-in-float16-5x32-axis-1-by-16-int8
  clauses: *c5
  dtypes: [float16]
  attrs: *a7
  inputs:
    x: {shape: [5,32], patterns: *p1, dtype: int8}
    x_scale: {shape: [5,2], patterns: *p3}
    x_zero_point: {shape: [5,2], dtype: int8, formula: *f2}
  expect: {shape: [5,32], digest: "625abd826d3aec19c3dd050eb54d07df873e34781df1c466b32faac8d032aa7d"}
- id: dequantize_linear/blocks/hard-in-bfloat16-61x20-axis-0-by-32-int8
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a10
  inputs:
    x: {shape: [61,20], patterns: *p1, dtype: int8}
    x_scale: {shape: [2,20], patterns: *p4}
    x_zero_point: {shape: [2,20], dtype: int8, formula: *f2}
  expect: {shape: [61,20], digest: a332ac9d054bcce7198176001ee2a5c75774876fdb679f637f5a0207edd70c82}
- id: dequantize_linear/blocks/hard-in-float32-5x64-axis-1-by-32-int8
  clauses: *c5
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [5,64], patterns: *p1, dtype: int8}
    x_scale: {shape: [5,2], patterns: *p2}
    x_zero_point: {shape: [5,2], dtype: int8, formula: *f2}
  expect: {shape: [5,64], digest: "1835bb714c31a947daff002d0dff7bc2bead4a0961bf66faf5d780170ff80ba3"}
- id: dequantize_linear/blocks/hard-in-float16-128x20-axis-0-by-64-int8
  clauses: *c5
  dtypes: [float16]
  attrs: &a18 {axis: 0, block_size: 64}
  inputs:
    x: {shape: [128,20], patterns: *p1, dtype: int8}
    x_scale: {shape: [2,20], patterns: *p3}
    x_zero_point: {shape: [2,20], dtype: int8, formula: *f2}
  expect: {shape: [128,20], digest: "09f3cd2e8fba5efa8798b63dbfa5ed5eb2393253091144ab44c653b379a2ebf2"}
- id: dequantize_linear/blocks/hard-in-bfloat16-5x125-axis-1-by-64-int8
  clauses: *c5
  dtypes: [bfloat16]
  attrs: &a19 {axis: 1, block_size: 64}
  inputs:
    x: {shape: [5,125], patterns: *p1, dtype: int8}
    x_scale: {shape: [5,2], patterns: *p4}
    x_zero_point: {shape: [5,2], dtype: int8, formula: *f2}
  expect: {shape: [5,125], digest: "636751d6233b6263915b4ca99a67e7847d9f72471505aeab6c5fc33c19cd6413"}
- id: dequantize_linear/blocks/hard-in-float32-256x20-axis-0-by-128-int8
  clauses: *c5
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [256,20], patterns: *p1, dtype: int8}
    x_scale: {shape: [2,20], patterns: *p2}
    x_zero_point: {shape: [2,20], dtype: int8, formula: *f2}
  expect: {shape: [256,20], digest: "2b1118cf6d98a7d64f10eeef66ac1ed6f344713d4d8be40f723ea0d31c587cb8"}
- id: dequantize_linear/blocks/hard-in-float16-5x256-axis-1-by-128-int8
  clauses: *c5
  dtypes: [float16]
  attrs: *a9
  inputs:
    x: {shape: [5,256], patterns: *p1, dtype: int8}
    x_scale: {shape: [5,2], patterns: *p3}
    x_zero_point: {shape: [5,2], dtype: int8, formula: *f2}
  expect: {shape: [5,256], digest: "29426e3590533e39c7aedec69ec6a00dc0c0f0e0c3e5b4b853c45325de963513"}
- id: dequantize_linear/blocks/hard-in-bfloat16-509x20-axis-0-by-256-int8
  clauses: *c5
  dtypes: [bfloat16]
  attrs: &a20 {axis: 0, block_size: 256}
  inputs:
    x: {shape: [509,20], patterns: *p1, dtype: int8}
    x_scale: {shape: [2,20], patterns: *p4}
    x_zero_point: {shape: [2,20], dtype: int8, formula: *f2}
  expect: {shape: [509,20], digest: e916d7184f04dc844ca31a4383df263ea1452538da9f0b8ee23204c5955213a5}
- id: dequantize_linear/blocks/hard-in-float32-5x512-axis-1-by-256-int8
  clauses: *c5
  dtypes: [float32]
  attrs: &a21 {axis: 1, block_size: 256}
  inputs:
    x: {shape: [5,512], patterns: *p1, dtype: int8}
    x_scale: {shape: [5,2], patterns: *p2}
    x_zero_point: {shape: [5,2], dtype: int8, formula: *f2}
  expect: {shape: [5,512], digest: c20b8f943a9495f973bab3da329187dc9210490de3035bb6b82b8e0f16218c90}
- id: dequantize_linear/blocks/7-axis-0-by-3-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [7], formula: &f4 {seed: 3923, low: 113, high: 143}, dtype: uint8}
    x_scale: *x1
    x_zero_point: {shape: [3], dtype: uint8, formula: &f5 {seed: 5714, low: 113, high: 143}}
  expect: {shape: [7], data: 3 18 -6 -70 -77 14 60}
- id: dequantize_linear/blocks/3x9-axis-minus-1-by-3-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [3,9], formula: *f4, dtype: uint8}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: uint8, formula: *f5}
  expect:
    shape: [3,9]
    data: |
      3 18 -6 -70 -77 14 60 75 -10
      -27 -30 -39 -45 -5 70 -182 -21 -126
      -50 -70 -120 -24 -42 -12 -56 -56 70
- id: dequantize_linear/blocks/4x4x4-axis-minus-3-by-2-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a3
  inputs:
    x: {shape: [4,4,4], formula: *f4, dtype: uint8}
    x_scale: {shape: [2,4,4], formula: *f3}
    x_zero_point: {shape: [2,4,4], dtype: uint8, formula: *f5}
  expect: {shape: [4,4,4], digest: eddbef75e1ce2be6f65075317f311176f57e1114dfeab7b56ef3a3fe10332c8c}
- id: dequantize_linear/blocks/2x3x5x3-axis-2-by-4-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a4
  inputs:
    x: {shape: [2,3,5,3], formula: *f4, dtype: uint8}
    x_scale: {shape: [2,3,2,3], formula: *f3}
    x_zero_point: {shape: [2,3,2,3], dtype: uint8, formula: *f5}
  expect: {shape: [2,3,5,3], digest: "79d6c06e881876056fff7c23ed02dd605acbbfa32ba865f610b75f218806981b"}
- id: dequantize_linear/blocks/3x5-axis-1-by-8-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,5], formula: *f4, dtype: uint8}
    x_scale: *x3
    x_zero_point: {shape: [3,1], dtype: uint8, formula: *f5}
  expect: {shape: [3,5], data: 3 18 -6 -45 -48 14 21 42 -77 -63 -5 -20 -20 20 95}
- id: dequantize_linear/blocks/3x4-axis-1-by-1-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a6
  inputs:
    x: {shape: [3,4], formula: *f4, dtype: uint8}
    x_scale: *x4
    x_zero_point: {shape: [3,4], dtype: uint8, formula: *f5}
  expect: {shape: [3,4], data: 3 77 60 -30 -35 -56 -40 -12 -84 -9 21 -24}
- id: dequantize_linear/blocks/3x41-axis-1-by-16-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [3,41], formula: *f4, dtype: uint8}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: uint8, formula: *f5}
  expect: {shape: [3,41], digest: "834b96ebb510b0085b3c40a0913d631cdc282bdc8d7fdbf6784b0f453fa5c54b"}
- id: dequantize_linear/blocks/4x96-axis-1-by-32-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [4,96], formula: *f4, dtype: uint8}
    x_scale: *x5
    x_zero_point: {shape: [4,3], dtype: uint8, formula: *f5}
  expect: {shape: [4,96], digest: ed36ac535a1d11916267dffe52ea989849d94f39c1711b5c3ef7bd9e5969f131}
- id: dequantize_linear/blocks/3x384-axis-1-by-128-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [3,384], formula: *f4, dtype: uint8}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: uint8, formula: *f5}
  expect: {shape: [3,384], digest: ba1ae9faaebf8ee3d9fe2496f11f44f51aded5317f7d49896c28e7e14d24e335}
- id: dequantize_linear/blocks/64x64-axis-0-by-32-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [64,64], formula: *f4, dtype: uint8}
    x_scale: {shape: [2,64], formula: *f3}
    x_zero_point: {shape: [2,64], dtype: uint8, formula: *f5}
  expect: {shape: [64,64], digest: "373868c482cabad4dd7441903454e1574efe61d5c538b381142bdccf81b7cfb1"}
- id: dequantize_linear/blocks/259x19-axis-0-by-128-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a11
  inputs:
    x: {shape: [259,19], formula: *f4, dtype: uint8}
    x_scale: {shape: [3,19], formula: *f3}
    x_zero_point: {shape: [3,19], dtype: uint8, formula: *f5}
  expect: {shape: [259,19], digest: "0999c4620d2bb735102892859938765c5e91fca7ec5205728dd083058df444b9"}
- id: dequantize_linear/blocks/2x35x67-axis-1-by-16-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [2,35,67], formula: *f4, dtype: uint8}
    x_scale: {shape: [2,3,67], formula: *f3}
    x_zero_point: {shape: [2,3,67], dtype: uint8, formula: *f5}
  expect: {shape: [2,35,67], digest: "31b7355b48952fdefb9fc94bba243ebc661c1cabfbb1f7b5181cdae640520ceb"}
- id: dequantize_linear/blocks/33x2051-axis-1-by-32-uint8
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [33,2051], formula: *f4, dtype: uint8}
    x_scale: {shape: [33,65], formula: *f3}
    x_zero_point: {shape: [33,65], dtype: uint8, formula: *f5}
  expect: {shape: [33,2051], digest: "897c774fa8cd02b363d7710a39e7056f7fe3bac8cc4fddbab701e079d6052914"}
- id: dequantize_linear/blocks/11x8-axis-minus-2-by-4-uint8
  clauses: *c1
  dtypes: *d1
  attrs: {axis: -2, block_size: 4}
  inputs:
    x: {shape: [11,8], formula: *f4, dtype: uint8}
    x_scale: {shape: [3,8], formula: *f3}
    x_zero_point: {shape: [3,8], dtype: uint8, formula: *f5}
  expect: {shape: [11,8], digest: e48bb1d03343cfe5ee06c6d629341b750fbe72ebad862cc0fcf1c26b1109cec3}
- id: dequantize_linear/blocks/3x2x131x16-axis-2-by-33-uint8
  clauses: *c1
  dtypes: [float32]
  attrs: {axis: 2, block_size: 33}
  inputs:
    x: {shape: [3,2,131,16], formula: *f4, dtype: uint8}
    x_scale: {shape: [3,2,4,16], formula: *f3}
    x_zero_point: {shape: [3,2,4,16], dtype: uint8, formula: *f5}
  expect: {shape: [3,2,131,16], digest: "12c40d40d135c27e965c3203859662397719f1e0ac2d16d4fb9183400f37b67a"}
- id: dequantize_linear/blocks/3x2x31x2-axis-2-by-16-uint8
  clauses: *c1
  dtypes: *d1
  attrs: &a22 {axis: 2, block_size: 16}
  inputs:
    x: {shape: [3,2,31,2], formula: *f4, dtype: uint8}
    x_scale: {shape: [3,2,2,2], formula: *f3}
    x_zero_point: {shape: [3,2,2,2], dtype: uint8, formula: *f5}
  expect: {shape: [3,2,31,2], digest: a6095f17afbfc2b65c1bbdeeb690c4da7eeb14b91e22e187ee71fd72b2b7dd0d}
- id: dequantize_linear/blocks/2x160x33-axis-minus-2-by-32-uint8
  clauses: *c1
  dtypes: [float32]
  attrs: &a23 {axis: -2, block_size: 32}
  inputs:
    x: {shape: [2,160,33], formula: *f4, dtype: uint8}
    x_scale: {shape: [2,5,33], formula: *f3}
    x_zero_point: {shape: [2,5,33], dtype: uint8, formula: *f5}
  expect: {shape: [2,160,33], digest: "5ec2dd257f14a4feb14666028005403654129e604c31a95f612abcbd8ee8c40d"}
- id: dequantize_linear/blocks/1x224x1-axis-1-by-64-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a19
  inputs:
    x: {shape: [1,224,1], formula: *f4, dtype: uint8}
    x_scale: {shape: [1,4,1], data: 3 7 5 3}
    x_zero_point: {shape: [1,4,1], dtype: uint8, formula: *f5}
  expect: {shape: [1,224,1], digest: ac9544e1ad0df9cf7742decc3ff9dbe857194aeb84be442e819cb03447173adb}
- id: dequantize_linear/blocks/128x40-axis-minus-2-by-128-uint8
  clauses: *c1
  dtypes: *d1
  attrs: &a24 {axis: -2, block_size: 128}
  inputs:
    x: {shape: [128,40], formula: *f4, dtype: uint8}
    x_scale: {shape: [1,40], formula: *f3}
    x_zero_point: {shape: [1,40], dtype: uint8, formula: *f5}
  expect: {shape: [128,40], digest: "2eb7c0a4939842ef80d3e05d52e1a2c43779217ccaff377f2bc118ee344c8c3e"}
- id: dequantize_linear/blocks/3x96-axis-1-by-32-no-zero-point-uint8
  clauses: *c1
  dtypes: &d2 [float32, float16]
  attrs: *a8
  inputs:
    x: {shape: [3,96], formula: *f4, dtype: uint8}
    x_scale: *x2
  expect: {shape: [3,96], digest: "45b25c17c0226ef57157cbfe5175cd5b3283aa8497098f8ac880e54e47f94074"}
- id: dequantize_linear/blocks/35x19-axis-0-by-16-no-zero-point-uint8
  clauses: *c1
  dtypes: *d2
  attrs: *a13
  inputs:
    x: {shape: [35,19], formula: *f4, dtype: uint8}
    x_scale: {shape: [3,19], formula: *f3}
  expect: {shape: [35,19], digest: c852a9860daf58252d433e294ea94a0a9f5430d96511afc19a6c2efc23b8418e}
- id: dequantize_linear/blocks/transposed-uint8
  clauses: *c2
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [2,5,3], formula: *f4, dtype: uint8, view: transposed}
    x_scale: {shape: [2,3,3], formula: *f3, view: transposed}
    x_zero_point:
      shape: [2,3,3]
      dtype: uint8
      formula: *f5
      view: transposed
  out: *o1
  expect:
    shape: [2,5,3]
    data: |
      3 44 72 -45 -44 66 18 60 -21 -54 -36 -23 -168 -90 9
      -50 20 -3 35 10 -8 -45 -12 68 -90 -30 88 4 152 -42
- id: dequantize_linear/blocks/stepped-uint8
  clauses: *c2
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [2,5,3], formula: *f4, dtype: uint8, view: stepped}
    x_scale: {shape: [2,3,3], formula: *f3, view: stepped}
    x_zero_point: {shape: [2,3,3], dtype: uint8, formula: *f5, view: stepped}
  out: *o2
  expect:
    shape: [2,5,3]
    data: |
      3 44 72 -45 -44 66 18 60 -21 -54 -36 -23 -168 -90 9
      -50 20 -3 35 10 -8 -45 -12 68 -90 -30 88 4 152 -42
- id: dequantize_linear/blocks/padded-rows-uint8
  clauses: *c2
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [2,5,3], formula: *f4, dtype: uint8, view: padded-rows}
    x_scale: {shape: [2,3,3], formula: *f3, view: padded-rows}
    x_zero_point:
      shape: [2,3,3]
      dtype: uint8
      formula: *f5
      view: padded-rows
  out: *o3
  expect:
    shape: [2,5,3]
    data: |
      3 44 72 -45 -44 66 18 60 -21 -54 -36 -23 -168 -90 9
      -50 20 -3 35 10 -8 -45 -12 68 -90 -30 88 4 152 -42
- id: dequantize_linear/blocks/empty-batch-uint8
  clauses: *c3
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [0,5], formula: *f4, dtype: uint8}
    x_scale: *x7
    x_zero_point: {shape: [0,3], dtype: uint8, formula: *f5}
  expect: *e1
- id: dequantize_linear/blocks/first-uint8
  clauses: *c4
  sequence: uint8
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,7], formula: *f4, dtype: uint8}
    x_scale: *x8
    x_zero_point: {shape: [2,2], dtype: uint8, formula: *f5}
  expect: {shape: [2,7], data: 3 18 -6 -45 -77 14 21 75 -10 0 -5 -39 -39 -15}
- id: dequantize_linear/blocks/new-size-uint8
  why: *w1
  clauses: *c4
  sequence: uint8
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [2,7], formula: *f4, dtype: uint8}
    x_scale: *x8
    x_zero_point: {shape: [2,2], dtype: uint8, formula: *f5}
  expect: {shape: [2,7], data: 3 18 -6 -45 -48 -9 21 75 -10 0 -5 -20 -20 -15}
- id: dequantize_linear/blocks/new-scales-uint8
  why: *w2
  clauses: *c4
  sequence: uint8
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [2,7], formula: *f4, dtype: uint8}
    x_scale: *x9
    x_zero_point: {shape: [2,2], dtype: uint8, data: 3 4 1 2}
  expect: {shape: [2,7], data: 660 685 645 580 575 640 384 938 819 833 826 805 805 610}
- id: dequantize_linear/blocks/rounding-to-float32-7x71-axis-0-by-4-uint8
  clauses: *c5
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [7,71], patterns: *p1, dtype: uint8}
    x_scale: {shape: [2,71], patterns: *p2}
    x_zero_point: {shape: [2,71], dtype: uint8, formula: *f5}
  expect: {shape: [7,71], digest: "4620b84998d33b81b396e943f892a3f8279cdadba682aae03913e0080cf84cd6"}
- id: dequantize_linear/blocks/rounding-to-bfloat16-7x71-axis-0-by-4-uint8
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a17
  inputs:
    x: {shape: [7,71], patterns: *p1, dtype: uint8}
    x_scale: {shape: [2,71], patterns: *p4}
    x_zero_point: {shape: [2,71], dtype: uint8, formula: *f5}
  expect: {shape: [7,71], digest: "270aaf90f801dea61df2a586e153d659ba66c09af4a324ab8026eb0cc863d5d1"}
- id: dequantize_linear/blocks/rounding-to-float32-7x71-axis-1-by-32-uint8
  clauses: *c5
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [7,71], patterns: *p1, dtype: uint8}
    x_scale: {shape: [7,3], patterns: *p2}
    x_zero_point: {shape: [7,3], dtype: uint8, formula: *f5}
  expect: {shape: [7,71], digest: "5ebd2763cb73ef478bdee7004bfca2cf42257dc22040b45122c2db3da9a83c06"}
- id: dequantize_linear/blocks/rounding-to-float16-7x71-axis-1-by-32-uint8
  clauses: *c5
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [7,71], patterns: *p1, dtype: uint8}
    x_scale: {shape: [7,3], patterns: *p3}
    x_zero_point: {shape: [7,3], dtype: uint8, formula: *f5}
  expect: {shape: [7,71], digest: "6af5aa29a356648993a4e57ce97d437efe6ebbc0e578516bcecf6686f048e481"}
- id: dequantize_linear/blocks/hard-in-float16-32x20-axis-0-by-16-uint8
  clauses: *c5
  dtypes: [float16]
  attrs: *a13
  inputs:
    x: {shape: [32,20], patterns: *p1, dtype: uint8}
    x_scale: {shape: [2,20], patterns: *p3}
    x_zero_point: {shape: [2,20], dtype: uint8, formula: *f5}
  expect: {shape: [32,20], digest: "27e9608560aab127459b2508c65111f7c52ca175ccb90f29f0a042b65274f060"}
- id: dequantize_linear/blocks/hard-in-bfloat16-5x29-axis-1-by-16-uint8
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a7
  inputs:
    x: {shape: [5,29], patterns: *p1, dtype: uint8}
    x_scale: {shape: [5,2], patterns: *p4}
    x_zero_point: {shape: [5,2], dtype: uint8, formula: *f5}
  expect: {shape: [5,29], digest: "75138d05e40e695587b2be918efe70e6e108ae06fdf86d89e0949752f0051624"}
- id: dequantize_linear/blocks/hard-in-float32-64x20-axis-0-by-32-uint8
  clauses: *c5
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [64,20], patterns: *p1, dtype: uint8}
    x_scale: {shape: [2,20], patterns: *p2}
    x_zero_point: {shape: [2,20], dtype: uint8, formula: *f5}
  expect: {shape: [64,20], digest: "84292a8b94893cd87ef8d85ee9ed548d649f3500e37b374ef7ad11954702d948"}
- id: dequantize_linear/blocks/hard-in-float16-5x64-axis-1-by-32-uint8
  clauses: *c5
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [5,64], patterns: *p1, dtype: uint8}
    x_scale: {shape: [5,2], patterns: *p3}
    x_zero_point: {shape: [5,2], dtype: uint8, formula: *f5}
  expect: {shape: [5,64], digest: "13e634c008cce048c1fd49495fe195c7a0cb948b361e7ea56cbb20e0ab4e2dce"}
- id: dequantize_linear/blocks/hard-in-bfloat16-125x20-axis-0-by-64-uint8
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [125,20], patterns: *p1, dtype: uint8}
    x_scale: {shape: [2,20], patterns: *p4}
    x_zero_point: {shape: [2,20], dtype: uint8, formula: *f5}
  expect: {shape: [125,20], digest: a2f7f1cdeb5295258e10beb7f4713c8ce40ca437dec1ccc32218fb9f8de10498}
- id: dequantize_linear/blocks/hard-in-float32-5x128-axis-1-by-64-uint8
  clauses: *c5
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [5,128], patterns: *p1, dtype: uint8}
    x_scale: {shape: [5,2], patterns: *p2}
    x_zero_point: {shape: [5,2], dtype: uint8, formula: *f5}
  expect: {shape: [5,128], digest: "791b155473b5e35a56dca53dd69b15291db287f2c23fa4f566504ba4f6121cbc"}
- id: dequantize_linear/blocks/hard-in-float16-256x20-axis-0-by-128-uint8
  clauses: *c5
  dtypes: [float16]
  attrs: *a11
  inputs:
    x: {shape: [256,20], patterns: *p1, dtype: uint8}
    x_scale: {shape: [2,20], patterns: *p3}
    x_zero_point: {shape: [2,20], dtype: uint8, formula: *f5}
  expect: {shape: [256,20], digest: d9507e56c0f19982a7b547da16e639a30ee3fc152011f0e2ff2c0f2d4ba8c061}
- id: dequantize_linear/blocks/hard-in-bfloat16-5x253-axis-1-by-128-uint8
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a9
  inputs:
    x: {shape: [5,253], patterns: *p1, dtype: uint8}
    x_scale: {shape: [5,2], patterns: *p4}
    x_zero_point: {shape: [5,2], dtype: uint8, formula: *f5}
  expect: {shape: [5,253], digest: "609b4c9a429731c643b3f94fca4f1808dcb33d9a36758341f7150bdceb184cf8"}
- id: dequantize_linear/blocks/hard-in-float32-512x20-axis-0-by-256-uint8
  clauses: *c5
  dtypes: [float32]
  attrs: *a20
  inputs:
    x: {shape: [512,20], patterns: *p1, dtype: uint8}
    x_scale: {shape: [2,20], patterns: *p2}
    x_zero_point: {shape: [2,20], dtype: uint8, formula: *f5}
  expect: {shape: [512,20], digest: "6462d9abb6831bda131e44691842218f5fd6dec114406983b15a7edc1dfa97f0"}
- id: dequantize_linear/blocks/hard-in-float16-5x512-axis-1-by-256-uint8
  clauses: *c5
  dtypes: [float16]
  attrs: *a21
  inputs:
    x: {shape: [5,512], patterns: *p1, dtype: uint8}
    x_scale: {shape: [5,2], patterns: *p3}
    x_zero_point: {shape: [5,2], dtype: uint8, formula: *f5}
  expect: {shape: [5,512], digest: d91da70213f3b386ad83e9edc5437007cd0fdb6e9c2a3962551c5cf60bc8eaf8}
- id: dequantize_linear/blocks/7-axis-0-by-3-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [7], formula: &f6 {seed: 3923, low: -16, high: 16}, dtype: float8_e4m3fn}
    x_scale: *x1
    x_zero_point: {shape: [3], patterns: &p5 {first: "00", step: "00"}, dtype: float8_e4m3fn}
  expect: {shape: [7], data: -33 -45 30 105 -49 21 35}
- id: dequantize_linear/blocks/3x9-axis-minus-1-by-3-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [3,9], formula: *f6, dtype: float8_e4m3fn}
    x_scale: *x2
    x_zero_point: {shape: [3,3], patterns: *p5, dtype: float8_e4m3fn}
  expect:
    shape: [3,9]
    data: |
      -33 -45 30 105 -49 21 35 -65 -25
      -21 -15 12 20 -60 -40 84 112 49
      60 10 15 -18 -18 -12 -84 -35 56
- id: dequantize_linear/blocks/4x4x4-axis-minus-3-by-2-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a3
  inputs:
    x: {shape: [4,4,4], formula: *f6, dtype: float8_e4m3fn}
    x_scale: {shape: [2,4,4], formula: *f3}
    x_zero_point: {shape: [2,4,4], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [4,4,4], digest: "298b64f77efb64b19be83f4d84071c27c8c638fb4f8b0f23df5869fe9d935264"}
- id: dequantize_linear/blocks/2x3x5x3-axis-2-by-4-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a4
  inputs:
    x: {shape: [2,3,5,3], formula: *f6, dtype: float8_e4m3fn}
    x_scale: {shape: [2,3,2,3], formula: *f3}
    x_zero_point: {shape: [2,3,2,3], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [2,3,5,3], digest: c8456fecce2564376e488c16cda9f2b136657e8d2abc680becd02cd603c784e9}
- id: dequantize_linear/blocks/3x5-axis-1-by-8-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,5], formula: *f6, dtype: float8_e4m3fn}
    x_scale: *x3
    x_zero_point: {shape: [3,1], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [3,5], data: -33 -45 30 45 -21 21 49 -91 -35 -49 -25 20 20 -60 -40}
- id: dequantize_linear/blocks/3x4-axis-1-by-1-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a6
  inputs:
    x: {shape: [3,4], formula: *f6, dtype: float8_e4m3fn}
    x_scale: *x4
    x_zero_point: {shape: [3,4], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [3,4], data: -33 -105 50 45 -35 21 35 -39 -35 -21 -35 12}
- id: dequantize_linear/blocks/3x41-axis-1-by-16-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [3,41], formula: *f6, dtype: float8_e4m3fn}
    x_scale: *x2
    x_zero_point: {shape: [3,3], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [3,41], digest: "5fc28b61081e04dd90e06baf78e28f5f1403b96ac354ca34d24876cbf3ae4ca2"}
- id: dequantize_linear/blocks/4x96-axis-1-by-32-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [4,96], formula: *f6, dtype: float8_e4m3fn}
    x_scale: *x5
    x_zero_point: {shape: [4,3], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [4,96], digest: bfc6fd14e650ea16a58c11d42ddb4234bef62c303527a1ab77c8b4822cfcf443}
- id: dequantize_linear/blocks/3x384-axis-1-by-128-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [3,384], formula: *f6, dtype: float8_e4m3fn}
    x_scale: *x2
    x_zero_point: {shape: [3,3], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [3,384], digest: "5563f958f9941d8c5f5c0aae7d5010732b9cc169842a1b7a8ec14551419e4f36"}
- id: dequantize_linear/blocks/64x64-axis-0-by-32-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [64,64], formula: *f6, dtype: float8_e4m3fn}
    x_scale: {shape: [2,64], formula: *f3}
    x_zero_point: {shape: [2,64], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [64,64], digest: "55254e0693ba3b116f22824c736e981f3155e90e5c62af5cf302536de8a7df4f"}
- id: dequantize_linear/blocks/259x19-axis-0-by-128-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a11
  inputs:
    x: {shape: [259,19], formula: *f6, dtype: float8_e4m3fn}
    x_scale: {shape: [3,19], formula: *f3}
    x_zero_point: {shape: [3,19], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [259,19], digest: "21fddf2b25e7c6f13f10347ecabfb070dbdbd007aac4d530ee4322e1db11e912"}
- id: dequantize_linear/blocks/2x35x67-axis-1-by-16-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [2,35,67], formula: *f6, dtype: float8_e4m3fn}
    x_scale: {shape: [2,3,67], formula: *f3}
    x_zero_point: {shape: [2,3,67], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [2,35,67], digest: faeefdb3ce0beedf7533fdd2ade7e1d94ab6c2605242a5f86492a17b536ef4ab}
- id: dequantize_linear/blocks/33x2051-axis-1-by-32-float8_e4m3fn
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [33,2051], formula: *f6, dtype: float8_e4m3fn}
    x_scale: {shape: [33,65], formula: *f3}
    x_zero_point: {shape: [33,65], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [33,2051], digest: "60967bbedd26a52b2f622330b84286fe3efa99f40929ca9578db669fdd4c12fb"}
- id: dequantize_linear/blocks/2x24x3x3-axis-1-by-8-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [2,24,3,3], formula: *f6, dtype: float8_e4m3fn}
    x_scale: {shape: [2,3,3,3], formula: *f3}
    x_zero_point: {shape: [2,3,3,3], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [2,24,3,3], digest: "90b1a825b9371771e47e14ac6755f80ed4bbdf24c13ad6ac6feb301778637682"}
- id: dequantize_linear/blocks/3x2x86-axis-minus-1-by-17-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: {axis: -1, block_size: 17}
  inputs:
    x: {shape: [3,2,86], formula: *f6, dtype: float8_e4m3fn}
    x_scale: {shape: [3,2,6], formula: *f3}
    x_zero_point: {shape: [3,2,6], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [3,2,86], digest: "386e8a9855f5cd0c9b17833b0df5c419c9ee0ca4d3115af436c8726c10c31ede"}
- id: dequantize_linear/blocks/2x32x33-axis-1-by-16-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [2,32,33], formula: *f6, dtype: float8_e4m3fn}
    x_scale: {shape: [2,2,33], formula: *f3}
    x_zero_point: {shape: [2,2,33], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [2,32,33], digest: b6e0870456455257ad3878e89c9122f7fdcd0208ee9c59dd250a0f8ced38ab49}
- id: dequantize_linear/blocks/1x65x3x3-axis-1-by-32-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [1,65,3,3], formula: *f6, dtype: float8_e4m3fn}
    x_scale: {shape: [1,3,3,3], formula: *f3}
    x_zero_point: {shape: [1,3,3,3], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [1,65,3,3], digest: c3a98515dc558fbfb5195b26a04a8f110926e59252b387820f09d364d5d1b13d}
- id: dequantize_linear/blocks/1x383x33-axis-minus-2-by-64-float8_e4m3fn
  clauses: *c1
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [1,383,33], formula: *f6, dtype: float8_e4m3fn}
    x_scale: {shape: [1,6,33], formula: *f3}
    x_zero_point: {shape: [1,6,33], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [1,383,33], digest: "71eace499e38684986e7fbe81f64f4bed2e5f7fdf5e6de10c609e38707108465"}
- id: dequantize_linear/blocks/3x2x384x33-axis-2-by-128-float8_e4m3fn
  clauses: *c1
  dtypes: [float32]
  attrs: &a25 {axis: 2, block_size: 128}
  inputs:
    x: {shape: [3,2,384,33], formula: *f6, dtype: float8_e4m3fn}
    x_scale: {shape: [3,2,3,33], formula: *f3}
    x_zero_point: {shape: [3,2,3,33], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [3,2,384,33], digest: "89bc73cdc43b2186c7de14abc6fe22419f2bc8356e3f2bc8bc580498e23a0be0"}
- id: dequantize_linear/blocks/3x96-axis-1-by-32-no-zero-point-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [3,96], formula: *f6, dtype: float8_e4m3fn}
    x_scale: *x2
  expect: {shape: [3,96], digest: "9a1c93b6a05cac894b45c48de0435cd4003ba8ea2028e1fba67b9c3a7e3b6e37"}
- id: dequantize_linear/blocks/35x19-axis-0-by-16-no-zero-point-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [35,19], formula: *f6, dtype: float8_e4m3fn}
    x_scale: {shape: [3,19], formula: *f3}
  expect: {shape: [35,19], digest: f428e2a8b0249c7896bb95460c30773003ff5174904e15ab5aa67842b78b0873}
- id: dequantize_linear/blocks/transposed-float8_e4m3fn
  clauses: *c2
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [2,5,3], formula: *f6, dtype: float8_e4m3fn, view: transposed}
    x_scale: {shape: [2,3,3], formula: *f3, view: transposed}
    x_zero_point:
      shape: [2,3,3]
      patterns: *p5
      dtype: float8_e4m3fn
      view: transposed
  out: *o1
  expect:
    shape: [2,5,3]
    data: |
      -33 -60 60 45 -28 18 42 -78 -5 -42 -30 4 28 -72 -8
      60 16 7 60 2 3 -30 -36 -16 -60 -30 32 6 -72 -77
- id: dequantize_linear/blocks/stepped-float8_e4m3fn
  clauses: *c2
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [2,5,3], formula: *f6, dtype: float8_e4m3fn, view: stepped}
    x_scale: {shape: [2,3,3], formula: *f3, view: stepped}
    x_zero_point: {shape: [2,3,3], patterns: *p5, dtype: float8_e4m3fn, view: stepped}
  out: *o2
  expect:
    shape: [2,5,3]
    data: |
      -33 -60 60 45 -28 18 42 -78 -5 -42 -30 4 28 -72 -8
      60 16 7 60 2 3 -30 -36 -16 -60 -30 32 6 -72 -77
- id: dequantize_linear/blocks/padded-rows-float8_e4m3fn
  clauses: *c2
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [2,5,3], formula: *f6, dtype: float8_e4m3fn, view: padded-rows}
    x_scale: {shape: [2,3,3], formula: *f3, view: padded-rows}
    x_zero_point:
      shape: [2,3,3]
      patterns: *p5
      dtype: float8_e4m3fn
      view: padded-rows
  out: *o3
  expect:
    shape: [2,5,3]
    data: |
      -33 -60 60 45 -28 18 42 -78 -5 -42 -30 4 28 -72 -8
      60 16 7 60 2 3 -30 -36 -16 -60 -30 32 6 -72 -77
- id: dequantize_linear/blocks/empty-batch-float8_e4m3fn
  clauses: *c3
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [0,5], formula: *f6, dtype: float8_e4m3fn}
    x_scale: *x7
    x_zero_point: {shape: [0,3], patterns: *p5, dtype: float8_e4m3fn}
  expect: *e1
- id: dequantize_linear/blocks/first-float8_e4m3fn
  clauses: *c4
  sequence: float8_e4m3fn
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,7], formula: *f6, dtype: float8_e4m3fn}
    x_scale: *x8
    x_zero_point: {shape: [2,2], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [2,7], data: -33 -45 30 45 -49 21 49 -65 -25 -35 -25 12 12 -36}
- id: dequantize_linear/blocks/new-size-float8_e4m3fn
  why: *w1
  clauses: *c4
  sequence: float8_e4m3fn
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [2,7], formula: *f6, dtype: float8_e4m3fn}
    x_scale: *x8
    x_zero_point: {shape: [2,2], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [2,7], data: -33 -45 30 45 -21 9 49 -65 -25 -35 -25 20 20 -36}
- id: dequantize_linear/blocks/new-scales-float8_e4m3fn
  why: *w2
  clauses: *c4
  sequence: float8_e4m3fn
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [2,7], formula: *f6, dtype: float8_e4m3fn}
    x_scale: *x9
    x_zero_point: {shape: [2,2], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [2,7], data: -55 -75 50 75 -35 15 21 -91 -35 -49 -35 28 28 -60}
- id: dequantize_linear/blocks/rounding-to-float32-7x71-axis-0-by-4-float8_e4m3fn
  clauses: *c5
  dtypes: [float32]
  attrs: *a17
  inputs:
    x:
      shape: [7,71]
      patterns: &p6 {first: "00", step: "00", offsets: 01 0E 1B 28 35 42 4F 5C 69 76 FE 80 C5}
      dtype: float8_e4m3fn
    x_scale: {shape: [2,71], patterns: *p2}
    x_zero_point: {shape: [2,71], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [7,71], digest: f5597766a22977b17e02d5825cd82c4934bafaa361d625933ec9c76bef254fdf}
- id: dequantize_linear/blocks/rounding-to-float16-7x71-axis-0-by-4-float8_e4m3fn
  clauses: *c5
  dtypes: [float16]
  attrs: *a17
  inputs:
    x:
      shape: [7,71]
      patterns: *p6
      dtype: float8_e4m3fn
    x_scale: {shape: [2,71], patterns: *p3}
    x_zero_point: {shape: [2,71], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [7,71], digest: "04f2f37f1d58a954a1128259863b47f79701d290e61416ab674f05b924178455"}
- id: dequantize_linear/blocks/nan-7x71-axis-0-by-4-float8_e4m3fn
  clauses: &c6 [dequantize_linear.float8, dequantize_linear.blocks]
  dtypes: *d1
  attrs: *a17
  inputs:
    x: {shape: [7,71], patterns: &p7 {first: "00", step: "00", offsets: FF 7C 38 7D FC}, dtype: float8_e4m3fn}
    x_scale: {shape: [2,71], formula: &f7 {seed: 4945, low: 1, high: 2}}
    x_zero_point: {shape: [2,71], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [7,71], digest: d689ded29b2ba4d7b8908c3e6e10e25522fe0c486eff742d840a21b7b5e36a02}
- id: dequantize_linear/blocks/rounding-to-float32-7x71-axis-1-by-32-float8_e4m3fn
  clauses: *c5
  dtypes: [float32]
  attrs: *a8
  inputs:
    x:
      shape: [7,71]
      patterns: *p6
      dtype: float8_e4m3fn
    x_scale: {shape: [7,3], patterns: *p2}
    x_zero_point: {shape: [7,3], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [7,71], digest: "7936c29090a29b93491f21001336600fb2a8a7f310b3641590147fa41aafcb0a"}
- id: dequantize_linear/blocks/rounding-to-bfloat16-7x71-axis-1-by-32-float8_e4m3fn
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x:
      shape: [7,71]
      patterns: *p6
      dtype: float8_e4m3fn
    x_scale: {shape: [7,3], patterns: *p4}
    x_zero_point: {shape: [7,3], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [7,71], digest: d2220196b8f36f5895e8428a3fab8675a3daacdd67eb1329c8bb4508288ecdf3}
- id: dequantize_linear/blocks/nan-7x71-axis-1-by-32-float8_e4m3fn
  clauses: *c6
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [7,71], patterns: *p7, dtype: float8_e4m3fn}
    x_scale: {shape: [7,3], formula: *f7}
    x_zero_point: {shape: [7,3], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [7,71], digest: "4d936ead2fa491a4e685f46cea7b8a6383de8a46b9a874c50e6c638b4c7f08d8"}
- id: dequantize_linear/blocks/hard-in-bfloat16-29x20-axis-0-by-16-float8_e4m3fn
  clauses: &c7 [dequantize_linear.rounding, dequantize_linear.float8, dequantize_linear.blocks]
  dtypes: [bfloat16]
  attrs: *a13
  inputs:
    x:
      shape: [29,20]
      patterns: &p8 {first: "00", step: "00", offsets: 01 0E 1B 28 35 42 4F 5C 69 76 FE 80 C5 FF 7C 7D FC}
      dtype: float8_e4m3fn
    x_scale: {shape: [2,20], patterns: *p4}
    x_zero_point: {shape: [2,20], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [29,20], digest: "6c608e4abbb3d7b54d378cd2f1dd10575ce008e370e7c4d05c60f6d778fb8e5e"}
- id: dequantize_linear/blocks/hard-in-float32-5x32-axis-1-by-16-float8_e4m3fn
  clauses: *c7
  dtypes: [float32]
  attrs: *a7
  inputs:
    x:
      shape: [5,32]
      patterns: *p8
      dtype: float8_e4m3fn
    x_scale: {shape: [5,2], patterns: *p2}
    x_zero_point: {shape: [5,2], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [5,32], digest: "3104607e31529e802abcf751ec857be61173b323211078c5b6af94d312e1dd37"}
- id: dequantize_linear/blocks/hard-in-float16-64x20-axis-0-by-32-float8_e4m3fn
  clauses: *c7
  dtypes: [float16]
  attrs: *a10
  inputs:
    x:
      shape: [64,20]
      patterns: *p8
      dtype: float8_e4m3fn
    x_scale: {shape: [2,20], patterns: *p3}
    x_zero_point: {shape: [2,20], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [64,20], digest: a8ab339b62ca991ba023122b7fa70d636a01e8d915a7929aad1794728367a1a9}
- id: dequantize_linear/blocks/hard-in-bfloat16-5x61-axis-1-by-32-float8_e4m3fn
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x:
      shape: [5,61]
      patterns: *p8
      dtype: float8_e4m3fn
    x_scale: {shape: [5,2], patterns: *p4}
    x_zero_point: {shape: [5,2], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [5,61], digest: "6e0578aafa39125f48a36089dec9927bb5ebd0a6c186f781c7378f490f16c27f"}
- id: dequantize_linear/blocks/hard-in-float32-128x20-axis-0-by-64-float8_e4m3fn
  clauses: *c7
  dtypes: [float32]
  attrs: *a18
  inputs:
    x:
      shape: [128,20]
      patterns: *p8
      dtype: float8_e4m3fn
    x_scale: {shape: [2,20], patterns: *p2}
    x_zero_point: {shape: [2,20], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [128,20], digest: "5f0caf33095de1c4ec15b5e2d3814638fac9eabef7e7fe0402873d6204d74d80"}
- id: dequantize_linear/blocks/hard-in-float16-5x128-axis-1-by-64-float8_e4m3fn
  clauses: *c7
  dtypes: [float16]
  attrs: *a19
  inputs:
    x:
      shape: [5,128]
      patterns: *p8
      dtype: float8_e4m3fn
    x_scale: {shape: [5,2], patterns: *p3}
    x_zero_point: {shape: [5,2], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [5,128], digest: "470eb1714089cd2f17517512c3cc88df419dba079ed99ff8811735b86df6046f"}
- id: dequantize_linear/blocks/hard-in-bfloat16-253x20-axis-0-by-128-float8_e4m3fn
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a11
  inputs:
    x:
      shape: [253,20]
      patterns: *p8
      dtype: float8_e4m3fn
    x_scale: {shape: [2,20], patterns: *p4}
    x_zero_point: {shape: [2,20], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [253,20], digest: e6ceefb003aee83df17b7d90b1f7601fea09eb19d376eea7d068a76e8a3919a5}
- id: dequantize_linear/blocks/hard-in-float32-5x256-axis-1-by-128-float8_e4m3fn
  clauses: *c7
  dtypes: [float32]
  attrs: *a9
  inputs:
    x:
      shape: [5,256]
      patterns: *p8
      dtype: float8_e4m3fn
    x_scale: {shape: [5,2], patterns: *p2}
    x_zero_point: {shape: [5,2], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [5,256], digest: "35273ff9792f0bd243575d1a3e1b7a4ca9ccd9943767940ee8f4cd436cc1da36"}
- id: dequantize_linear/blocks/hard-in-float16-512x20-axis-0-by-256-float8_e4m3fn
  clauses: *c7
  dtypes: [float16]
  attrs: *a20
  inputs:
    x:
      shape: [512,20]
      patterns: *p8
      dtype: float8_e4m3fn
    x_scale: {shape: [2,20], patterns: *p3}
    x_zero_point: {shape: [2,20], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [512,20], digest: "097983491ed2e956740b16ef7c01baee0f223a0b6c63b7dc42d563ca7bcb6499"}
- id: dequantize_linear/blocks/hard-in-bfloat16-5x509-axis-1-by-256-float8_e4m3fn
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a21
  inputs:
    x:
      shape: [5,509]
      patterns: *p8
      dtype: float8_e4m3fn
    x_scale: {shape: [5,2], patterns: *p4}
    x_zero_point: {shape: [5,2], patterns: *p5, dtype: float8_e4m3fn}
  expect: {shape: [5,509], digest: e4b46caa17a53d8b417b2b7966bd0839ad3b15ffc6651a0b4bdcf177fa156b00}
- id: dequantize_linear/blocks/7-axis-0-by-3-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [7], formula: &f8 {seed: 3923, low: -8, high: 8}, dtype: float8_e5m2}
    x_scale: *x1
    x_zero_point: {shape: [3], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [7], data: -9 -21 6 49 14 -42 -10}
- id: dequantize_linear/blocks/3x9-axis-minus-1-by-3-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [3,9], formula: *f8, dtype: float8_e5m2}
    x_scale: *x2
    x_zero_point: {shape: [3,3], patterns: *p5, dtype: float8_e5m2}
  expect:
    shape: [3,9]
    data: |
      -9 -21 6 49 14 -42 -10 -25 20
      6 12 -15 -25 -20 5 28 56 -14
      20 -35 -30 9 9 15 -28 28 -7
- id: dequantize_linear/blocks/4x4x4-axis-minus-3-by-2-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a3
  inputs:
    x: {shape: [4,4,4], formula: *f8, dtype: float8_e5m2}
    x_scale: {shape: [2,4,4], formula: *f3}
    x_zero_point: {shape: [2,4,4], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [4,4,4], digest: "6c10d1fb3a29a870d4785225f209b2eb6fa7fa33625e18c1510e8b3786117c0d"}
- id: dequantize_linear/blocks/2x3x5x3-axis-2-by-4-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a4
  inputs:
    x: {shape: [2,3,5,3], formula: *f8, dtype: float8_e5m2}
    x_scale: {shape: [2,3,2,3], formula: *f3}
    x_zero_point: {shape: [2,3,2,3], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [2,3,5,3], digest: "7112584d8adea177667591af06f93936b7ece449e297a0106633c2fc8748453f"}
- id: dequantize_linear/blocks/3x5-axis-1-by-8-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,5], formula: *f8, dtype: float8_e5m2}
    x_scale: *x3
    x_zero_point: {shape: [3,1], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [3,5], data: -9 -21 6 21 6 -42 -14 -35 28 14 20 -25 -25 -20 5}
- id: dequantize_linear/blocks/3x4-axis-1-by-1-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a6
  inputs:
    x: {shape: [3,4], formula: *f8, dtype: float8_e5m2}
    x_scale: *x4
    x_zero_point: {shape: [3,4], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [3,4], data: -9 -49 10 21 10 -42 -10 -15 28 6 28 -15}
- id: dequantize_linear/blocks/3x41-axis-1-by-16-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [3,41], formula: *f8, dtype: float8_e5m2}
    x_scale: *x2
    x_zero_point: {shape: [3,3], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [3,41], digest: "6d83e42337a0166ad7037e8bf4716f7479cf8c36172dd08cf69fddd7f01a7175"}
- id: dequantize_linear/blocks/4x96-axis-1-by-32-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [4,96], formula: *f8, dtype: float8_e5m2}
    x_scale: *x5
    x_zero_point: {shape: [4,3], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [4,96], digest: "5aafdde1c18fe3fc4aa58c997bcbbd82d3e1554391cc7cf6543cc974d8e35266"}
- id: dequantize_linear/blocks/3x384-axis-1-by-128-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [3,384], formula: *f8, dtype: float8_e5m2}
    x_scale: *x2
    x_zero_point: {shape: [3,3], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [3,384], digest: e407c6fdbbfb8fbcc15d95c9ea8541886102bff7af9a24f3420e4aa550966350}
- id: dequantize_linear/blocks/64x64-axis-0-by-32-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [64,64], formula: *f8, dtype: float8_e5m2}
    x_scale: {shape: [2,64], formula: *f3}
    x_zero_point: {shape: [2,64], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [64,64], digest: "5670fc4bf4b30c837d78fb2fb7b7e5fe5c3311bd299ddadc7aa71fd691c66252"}
- id: dequantize_linear/blocks/259x19-axis-0-by-128-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a11
  inputs:
    x: {shape: [259,19], formula: *f8, dtype: float8_e5m2}
    x_scale: {shape: [3,19], formula: *f3}
    x_zero_point: {shape: [3,19], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [259,19], digest: e8253686f285fea12c369c3d6af1afe985b595e685be8ebdd5d5b4b9bf92fe2a}
- id: dequantize_linear/blocks/2x35x67-axis-1-by-16-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [2,35,67], formula: *f8, dtype: float8_e5m2}
    x_scale: {shape: [2,3,67], formula: *f3}
    x_zero_point: {shape: [2,3,67], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [2,35,67], digest: "1bf0bc55a15f87a8972f728bbc4a86d80708ec88f7e8c9e17bde0378907a182d"}
- id: dequantize_linear/blocks/33x2051-axis-1-by-32-float8_e5m2
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [33,2051], formula: *f8, dtype: float8_e5m2}
    x_scale: {shape: [33,65], formula: *f3}
    x_zero_point: {shape: [33,65], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [33,2051], digest: "98eaffa850add90b7b2911f5de1b8f03a980632d60e17d744c6719f9edbade65"}
- id: dequantize_linear/blocks/5x21x1-axis-1-by-6-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: {axis: 1, block_size: 6}
  inputs:
    x: {shape: [5,21,1], formula: *f8, dtype: float8_e5m2}
    x_scale: {shape: [5,4,1], formula: *f3}
    x_zero_point: {shape: [5,4,1], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [5,21,1], digest: a316c0d5af4d66c7214a2c8ef5f91a86d04b3eb9d64189c09d0b7ec83c72350e}
- id: dequantize_linear/blocks/3x2x17x16-axis-2-by-17-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: {axis: 2, block_size: 17}
  inputs:
    x: {shape: [3,2,17,16], formula: *f8, dtype: float8_e5m2}
    x_scale: {shape: [3,2,1,16], formula: *f3}
    x_zero_point: {shape: [3,2,1,16], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [3,2,17,16], digest: c6d7c44e61c2de9e8ff5e6e8d349438fb9e79c6cde7e3cc46383c3f50af0fc73}
- id: dequantize_linear/blocks/17x8-axis-0-by-16-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [17,8], formula: *f8, dtype: float8_e5m2}
    x_scale: {shape: [2,8], formula: *f3}
    x_zero_point: {shape: [2,8], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [17,8], digest: d9093e389b5626144d1e3ea7f37ac0491568163c49c01b45dcdd6a7469edef9c}
- id: dequantize_linear/blocks/3x2x33x1-axis-2-by-32-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: {axis: 2, block_size: 32}
  inputs:
    x: {shape: [3,2,33,1], formula: *f8, dtype: float8_e5m2}
    x_scale: {shape: [3,2,2,1], data: 3 7 5 3 5 7 5 3 7 3 7 3}
    x_zero_point: {shape: [3,2,2,1], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [3,2,33,1], digest: "6c0e8006773d3b3a25ec3a980fa8051821eee956c8ecdcbd041aa93f698fd13f"}
- id: dequantize_linear/blocks/224x3-axis-minus-2-by-64-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a12
  inputs:
    x: {shape: [224,3], formula: *f8, dtype: float8_e5m2}
    x_scale: *x5
    x_zero_point: {shape: [4,3], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [224,3], digest: fa055f4fa8c313c324cb84685d37080651a237a7a8a0f7b4cf46a8163806876c}
- id: dequantize_linear/blocks/1x385-axis-1-by-128-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [1,385], formula: *f8, dtype: float8_e5m2}
    x_scale: &x10 {shape: [1,4], data: 3 7 5 3}
    x_zero_point: {shape: [1,4], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [1,385], digest: e840b4b2080b871e78a4d1925275b3f7c8902b5e132ca0cca442b822c1294a88}
- id: dequantize_linear/blocks/3x96-axis-1-by-32-no-zero-point-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [3,96], formula: *f8, dtype: float8_e5m2}
    x_scale: *x2
  expect: {shape: [3,96], digest: "87d9a0166fb06dd4e34d62695642a9382394bff3fd7f7131f4ce390fa58a67ec"}
- id: dequantize_linear/blocks/35x19-axis-0-by-16-no-zero-point-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [35,19], formula: *f8, dtype: float8_e5m2}
    x_scale: {shape: [3,19], formula: *f3}
  expect: {shape: [35,19], digest: c4e82355e9e8b425e98470e63be045e73dd7edb736edc044abecf6d98010b3a6}
- id: dequantize_linear/blocks/transposed-float8_e5m2
  clauses: *c2
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [2,5,3], formula: *f8, dtype: float8_e5m2, view: transposed}
    x_scale: {shape: [2,3,3], formula: *f3, view: transposed}
    x_zero_point:
      shape: [2,3,3]
      patterns: *p5
      dtype: float8_e5m2
      view: transposed
  out: *o1
  expect:
    shape: [2,5,3]
    data: |
      -9 -28 12 21 8 -36 -12 -30 4 12 24 -5 -35 -24 1
      20 8 -2 20 -7 -6 15 18 20 -20 24 -4 -3 -8 -21
- id: dequantize_linear/blocks/stepped-float8_e5m2
  clauses: *c2
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [2,5,3], formula: *f8, dtype: float8_e5m2, view: stepped}
    x_scale: {shape: [2,3,3], formula: *f3, view: stepped}
    x_zero_point: {shape: [2,3,3], patterns: *p5, dtype: float8_e5m2, view: stepped}
  out: *o2
  expect:
    shape: [2,5,3]
    data: |
      -9 -28 12 21 8 -36 -12 -30 4 12 24 -5 -35 -24 1
      20 8 -2 20 -7 -6 15 18 20 -20 24 -4 -3 -8 -21
- id: dequantize_linear/blocks/padded-rows-float8_e5m2
  clauses: *c2
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [2,5,3], formula: *f8, dtype: float8_e5m2, view: padded-rows}
    x_scale: {shape: [2,3,3], formula: *f3, view: padded-rows}
    x_zero_point:
      shape: [2,3,3]
      patterns: *p5
      dtype: float8_e5m2
      view: padded-rows
  out: *o3
  expect:
    shape: [2,5,3]
    data: |
      -9 -28 12 21 8 -36 -12 -30 4 12 24 -5 -35 -24 1
      20 8 -2 20 -7 -6 15 18 20 -20 24 -4 -3 -8 -21
- id: dequantize_linear/blocks/empty-batch-float8_e5m2
  clauses: *c3
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [0,5], formula: *f8, dtype: float8_e5m2}
    x_scale: *x7
    x_zero_point: {shape: [0,3], patterns: *p5, dtype: float8_e5m2}
  expect: *e1
- id: dequantize_linear/blocks/first-float8_e5m2
  clauses: *c4
  sequence: float8_e5m2
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,7], formula: *f8, dtype: float8_e5m2}
    x_scale: *x8
    x_zero_point: {shape: [2,2], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [2,7], data: -9 -21 6 21 14 -42 -14 -25 20 10 20 -15 -15 -12}
- id: dequantize_linear/blocks/new-size-float8_e5m2
  why: *w1
  clauses: *c4
  sequence: float8_e5m2
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [2,7], formula: *f8, dtype: float8_e5m2}
    x_scale: *x8
    x_zero_point: {shape: [2,2], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [2,7], data: -9 -21 6 21 6 -18 -14 -25 20 10 20 -25 -25 -12}
- id: dequantize_linear/blocks/new-scales-float8_e5m2
  why: *w2
  clauses: *c4
  sequence: float8_e5m2
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [2,7], formula: *f8, dtype: float8_e5m2}
    x_scale: *x9
    x_zero_point: {shape: [2,2], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [2,7], data: -15 -35 10 35 10 -30 -6 -35 28 14 28 -35 -35 -20}
- id: dequantize_linear/blocks/rounding-to-float32-7x71-axis-0-by-4-float8_e5m2
  clauses: *c5
  dtypes: [float32]
  attrs: *a17
  inputs:
    x:
      shape: [7,71]
      patterns: &p9 {first: "00", step: "00", offsets: 01 0E 1B 28 35 42 4F 5C 69 76 FB 80 C5}
      dtype: float8_e5m2
    x_scale: {shape: [2,71], patterns: *p2}
    x_zero_point: {shape: [2,71], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: f0358d5764d15849fdede83708613536085bf8b069eb280ca26843849d2cbeef}
- id: dequantize_linear/blocks/rounding-to-float16-7x71-axis-0-by-4-float8_e5m2
  clauses: *c5
  dtypes: [float16]
  attrs: *a17
  inputs:
    x:
      shape: [7,71]
      patterns: *p9
      dtype: float8_e5m2
    x_scale: {shape: [2,71], patterns: *p3}
    x_zero_point: {shape: [2,71], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: fa812b757fdf6ce5f812b16fd5068643b9a384b973982f4ceae2f05004870987}
- id: dequantize_linear/blocks/nan-7x71-axis-0-by-4-float8_e5m2
  clauses: *c6
  dtypes: *d1
  attrs: *a17
  inputs:
    x: {shape: [7,71], patterns: *p7, dtype: float8_e5m2}
    x_scale: {shape: [2,71], formula: *f7}
    x_zero_point: {shape: [2,71], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: "13f571a3536700ddeb65c23f48adfec6dad8e80672e07756a33988f4ee665dde"}
- id: dequantize_linear/blocks/rounding-to-float32-7x71-axis-1-by-32-float8_e5m2
  clauses: *c5
  dtypes: [float32]
  attrs: *a8
  inputs:
    x:
      shape: [7,71]
      patterns: *p9
      dtype: float8_e5m2
    x_scale: {shape: [7,3], patterns: *p2}
    x_zero_point: {shape: [7,3], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: "656d568440172c3de3ec29fc17d112dd36871090d90ccbbe83ad3ff45a504b82"}
- id: dequantize_linear/blocks/rounding-to-bfloat16-7x71-axis-1-by-32-float8_e5m2
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x:
      shape: [7,71]
      patterns: *p9
      dtype: float8_e5m2
    x_scale: {shape: [7,3], patterns: *p4}
    x_zero_point: {shape: [7,3], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: c89b141cdc74d25a2b785c591eb18363fdb1f6606fe8d0b6c9d8dbb8f02aeda4}
- id: dequantize_linear/blocks/nan-7x71-axis-1-by-32-float8_e5m2
  clauses: *c6
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [7,71], patterns: *p7, dtype: float8_e5m2}
    x_scale: {shape: [7,3], formula: *f7}
    x_zero_point: {shape: [7,3], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: dae14784e0f0f05df7d025723282b0533241b683c1046fe1663dd0d4a3a4664c}
- id: dequantize_linear/blocks/hard-in-float32-32x20-axis-0-by-16-float8_e5m2
  clauses: *c7
  dtypes: [float32]
  attrs: *a13
  inputs:
    x:
      shape: [32,20]
      patterns: &p10 {first: "00", step: "00", offsets: 01 0E 1B 28 35 42 4F 5C 69 76 FB 80 C5 FF 7C 7D FC}
      dtype: float8_e5m2
    x_scale: {shape: [2,20], patterns: *p2}
    x_zero_point: {shape: [2,20], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [32,20], digest: aa8597887f168874edf562fa16b23c96a6241cf03d0453f4c4273eb0d02a2271}
- id: dequantize_linear/blocks/hard-in-float16-5x32-axis-1-by-16-float8_e5m2
  clauses: *c7
  dtypes: [float16]
  attrs: *a7
  inputs:
    x:
      shape: [5,32]
      patterns: *p10
      dtype: float8_e5m2
    x_scale: {shape: [5,2], patterns: *p3}
    x_zero_point: {shape: [5,2], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [5,32], digest: "2a4ac7d90a3daefe2dd98f4ca32ca447844dc8304afd7cbdcf34cb1062b6d692"}
- id: dequantize_linear/blocks/hard-in-bfloat16-61x20-axis-0-by-32-float8_e5m2
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a10
  inputs:
    x:
      shape: [61,20]
      patterns: *p10
      dtype: float8_e5m2
    x_scale: {shape: [2,20], patterns: *p4}
    x_zero_point: {shape: [2,20], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [61,20], digest: "1ae5ae0d018da741f2ff135f80e106bd8129555906754dd22b101af2e7aec727"}
- id: dequantize_linear/blocks/hard-in-float32-5x64-axis-1-by-32-float8_e5m2
  clauses: *c7
  dtypes: [float32]
  attrs: *a8
  inputs:
    x:
      shape: [5,64]
      patterns: *p10
      dtype: float8_e5m2
    x_scale: {shape: [5,2], patterns: *p2}
    x_zero_point: {shape: [5,2], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [5,64], digest: bd5b3bdbb96379d71bdc9d2885795f36f9276051ef6aee297705438b4864ee54}
- id: dequantize_linear/blocks/hard-in-float16-128x20-axis-0-by-64-float8_e5m2
  clauses: *c7
  dtypes: [float16]
  attrs: *a18
  inputs:
    x:
      shape: [128,20]
      patterns: *p10
      dtype: float8_e5m2
    x_scale: {shape: [2,20], patterns: *p3}
    x_zero_point: {shape: [2,20], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [128,20], digest: ae3e4bc66c00ce9598d84c5e23e0500a0425ba079edb6ba84d8b21686f275740}
- id: dequantize_linear/blocks/hard-in-bfloat16-5x125-axis-1-by-64-float8_e5m2
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a19
  inputs:
    x:
      shape: [5,125]
      patterns: *p10
      dtype: float8_e5m2
    x_scale: {shape: [5,2], patterns: *p4}
    x_zero_point: {shape: [5,2], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [5,125], digest: "98225843103eb0d2e99df1ca7953104a4f4ca927a8c28df5f6c83be4f5468769"}
- id: dequantize_linear/blocks/hard-in-float32-256x20-axis-0-by-128-float8_e5m2
  clauses: *c7
  dtypes: [float32]
  attrs: *a11
  inputs:
    x:
      shape: [256,20]
      patterns: *p10
      dtype: float8_e5m2
    x_scale: {shape: [2,20], patterns: *p2}
    x_zero_point: {shape: [2,20], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [256,20], digest: c2c65e2670f25e7f1685238eb666916c4de2e7d30fe7b36d4766014b1e7cd1d0}
- id: dequantize_linear/blocks/hard-in-float16-5x256-axis-1-by-128-float8_e5m2
  clauses: *c7
  dtypes: [float16]
  attrs: *a9
  inputs:
    x:
      shape: [5,256]
      patterns: *p10
      dtype: float8_e5m2
    x_scale: {shape: [5,2], patterns: *p3}
    x_zero_point: {shape: [5,2], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [5,256], digest: "6e7070b6d83d6fc65dd0f9933f52aaae629b4e46b2612b07585f4889f3357e69"}
- id: dequantize_linear/blocks/hard-in-bfloat16-509x20-axis-0-by-256-float8_e5m2
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a20
  inputs:
    x:
      shape: [509,20]
      patterns: *p10
      dtype: float8_e5m2
    x_scale: {shape: [2,20], patterns: *p4}
    x_zero_point: {shape: [2,20], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [509,20], digest: b786f772fca6ed917f996080b04b9542656e76aeb2728de2803552069d24e936}
- id: dequantize_linear/blocks/hard-in-float32-5x512-axis-1-by-256-float8_e5m2
  clauses: *c7
  dtypes: [float32]
  attrs: *a21
  inputs:
    x:
      shape: [5,512]
      patterns: *p10
      dtype: float8_e5m2
    x_scale: {shape: [5,2], patterns: *p2}
    x_zero_point: {shape: [5,2], patterns: *p5, dtype: float8_e5m2}
  expect: {shape: [5,512], digest: "3a1776814ca4382ead282cf6ed26496e4216e45a37645e4ec8d1e52bb751bd62"}
- id: dequantize_linear/blocks/example-int4
  why: Each row has a block of three and a short one of two.
  clauses: *c1
  dtypes: *d1
  attrs: {block_size: 3}
  inputs:
    x: {shape: [2,5], data: 1 -2 7 0 -8 3 4 -1 2 5, dtype: int4}
    x_scale: {shape: [2,2], data: 0.5 2 1 4}
    x_zero_point: {shape: [2,2], dtype: int4, data: 0 -1 1 -2}
  expect: {shape: [2,5], data: 0.5 -1 3.5 2 -14 2 3 -2 16 28}
- id: dequantize_linear/blocks/7-axis-0-by-3-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [7], formula: &f9 {seed: 3923, low: -8, high: 7}, dtype: int4}
    x_scale: *x1
    x_zero_point: {shape: [3], dtype: int4, formula: &f10 {seed: 5714, low: -8, high: 7}}
  expect: {shape: [7], data: -6 -45 -9 56 84 0 25}
- id: dequantize_linear/blocks/3x9-axis-minus-1-by-3-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [3,9], formula: *f9, dtype: int4}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: int4, formula: *f10}
  expect:
    shape: [3,9]
    data: |
      -6 -45 -9 56 84 0 25 45 0
      24 -12 30 10 0 5 63 49 -21
      -15 -55 5 -24 -21 6 63 63 -14
- id: dequantize_linear/blocks/4x4x4-axis-minus-3-by-2-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a3
  inputs:
    x: {shape: [4,4,4], formula: *f9, dtype: int4}
    x_scale: {shape: [2,4,4], formula: *f3}
    x_zero_point: {shape: [2,4,4], dtype: int4, formula: *f10}
  expect: {shape: [4,4,4], digest: "5cf0bfafaeca417630ead7bbbe1ce89b5df7bed26145fddb10147538634cbb78"}
- id: dequantize_linear/blocks/2x3x5x3-axis-2-by-4-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a4
  inputs:
    x: {shape: [2,3,5,3], formula: *f9, dtype: int4}
    x_scale: {shape: [2,3,2,3], formula: *f3}
    x_zero_point: {shape: [2,3,2,3], dtype: int4, formula: *f10}
  expect: {shape: [2,3,5,3], digest: c6665e2e306961afee484092bd5b7bd6149535f516d4351536cb55c2d669f3f6}
- id: dequantize_linear/blocks/3x5-axis-1-by-8-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,5], formula: *f9, dtype: int4}
    x_scale: *x3
    x_zero_point: {shape: [3,1], dtype: int4, formula: *f10}
  expect: {shape: [3,5], data: -6 -45 -9 -15 -3 0 28 56 -7 77 0 70 55 45 50}
- id: dequantize_linear/blocks/3x4-axis-1-by-1-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a6
  inputs:
    x: {shape: [3,4], formula: *f9, dtype: int4}
    x_scale: *x4
    x_zero_point: {shape: [3,4], dtype: int4, formula: *f10}
  expect: {shape: [3,4], data: -6 -14 55 15 20 -7 -30 -9 -28 -3 -98 45}
- id: dequantize_linear/blocks/3x41-axis-1-by-16-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [3,41], formula: *f9, dtype: int4}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: int4, formula: *f10}
  expect: {shape: [3,41], digest: f7908b9d8c987148ab1ef615b17c91c03fd0347c26f6fe346a1dbf6c6c8aa94f}
- id: dequantize_linear/blocks/4x96-axis-1-by-32-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [4,96], formula: *f9, dtype: int4}
    x_scale: *x5
    x_zero_point: {shape: [4,3], dtype: int4, formula: *f10}
  expect: {shape: [4,96], digest: "1fc420a428fdcfac9333c8c684853e4119e8dbe931baadbb72647ee553920f81"}
- id: dequantize_linear/blocks/3x384-axis-1-by-128-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [3,384], formula: *f9, dtype: int4}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: int4, formula: *f10}
  expect: {shape: [3,384], digest: "8795593762f2b9db21d47534b883a56f254163f4e67a12990777601a09ea9803"}
- id: dequantize_linear/blocks/64x64-axis-0-by-32-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [64,64], formula: *f9, dtype: int4}
    x_scale: {shape: [2,64], formula: *f3}
    x_zero_point: {shape: [2,64], dtype: int4, formula: *f10}
  expect: {shape: [64,64], digest: "8dcc416b90818adca01028606d4ee066f9bb1648d87b29fb78c08ce0fb6c8d7f"}
- id: dequantize_linear/blocks/259x19-axis-0-by-128-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a11
  inputs:
    x: {shape: [259,19], formula: *f9, dtype: int4}
    x_scale: {shape: [3,19], formula: *f3}
    x_zero_point: {shape: [3,19], dtype: int4, formula: *f10}
  expect: {shape: [259,19], digest: "879c192e2904316664a918c2c74f97e6ffafb46c0f378507198df481e8de9d87"}
- id: dequantize_linear/blocks/2x35x67-axis-1-by-16-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [2,35,67], formula: *f9, dtype: int4}
    x_scale: {shape: [2,3,67], formula: *f3}
    x_zero_point: {shape: [2,3,67], dtype: int4, formula: *f10}
  expect: {shape: [2,35,67], digest: c19dd3aabbd2542141259c1807ff6cdefedcb27955791a52fcc378415a2350a3}
- id: dequantize_linear/blocks/33x2051-axis-1-by-32-int4
  clauses: *c1
  dtypes: *d2
  attrs: *a8
  inputs:
    x: {shape: [33,2051], formula: *f9, dtype: int4}
    x_scale: {shape: [33,65], formula: *f3}
    x_zero_point: {shape: [33,65], dtype: int4, formula: *f10}
  expect: {shape: [33,2051], digest: "9bec67764c20ce93057ccfb1dd1c668c8f94e0ef69b76e1410d225d982d03247"}
- id: dequantize_linear/blocks/3x5-axis-1-by-2-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a26 {axis: 1, block_size: 2}
  inputs:
    x: {shape: [3,5], formula: *f9, dtype: int4}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: int4, formula: *f10}
  expect: {shape: [3,5], data: -6 -45 70 56 65 -9 3 0 -45 70 -55 15 -3 -9 42}
- id: dequantize_linear/blocks/5x3-axis-0-by-2-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a27 {axis: 0, block_size: 2}
  inputs:
    x: {shape: [5,3], formula: *f9, dtype: int4}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: int4, formula: *f10}
  expect: {shape: [5,3], data: -6 -14 55 -15 84 5 3 0 -14 24 -45 84 0 -9 42}
- id: dequantize_linear/blocks/5x3-axis-0-by-5-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a28 {axis: 0, block_size: 5}
  inputs:
    x: {shape: [5,3], formula: *f9, dtype: int4}
    x_scale: &x11 {shape: [1,3], data: 3 7 5}
    x_zero_point: {shape: [1,3], dtype: int4, formula: *f10}
  expect: {shape: [5,3], data: -6 -14 55 -15 84 5 -27 56 0 -6 -7 70 -9 56 50}
- id: dequantize_linear/blocks/3x10x1-axis-1-by-4-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a29 {axis: 1, block_size: 4}
  inputs:
    x: {shape: [3,10,1], formula: *f9, dtype: int4}
    x_scale: &x12 {shape: [3,3,1], data: 3 7 5 3 5 7 5 3 7}
    x_zero_point: {shape: [3,3,1], dtype: int4, formula: *f10}
  expect:
    shape: [3,10,1]
    data: |
      -6 -45 -9 -15 84 0 28 56 0 60
      -12 30 21 15 5 10 0 -50 42 -14
      5 -35 -30 15 3 3 -30 -24 -28 7
- id: dequantize_linear/blocks/2x1x5x2x3-axis-minus-3-by-1000-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a30 {axis: -3, block_size: 1000}
  inputs:
    x: {shape: [2,1,5,2,3], formula: *f9, dtype: int4}
    x_scale: &x13 {shape: [2,1,1,2,3], data: 3 7 5 3 5 7 5 3 7 3 7 3}
    x_zero_point: {shape: [2,1,1,2,3], dtype: int4, formula: *f10}
  expect: {shape: [2,1,5,2,3], digest: "331ed8b3999ad51964951ae0f0c85b5dbfb57ce5ea2fcf3d3cbf05e994473bea"}
- id: dequantize_linear/blocks/2x3x2x20-axis-3-by-8-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a31 {axis: 3, block_size: 8}
  inputs:
    x: {shape: [2,3,2,20], formula: *f9, dtype: int4}
    x_scale: {shape: [2,3,2,3], formula: *f3}
    x_zero_point: {shape: [2,3,2,3], dtype: int4, formula: *f10}
  expect: {shape: [2,3,2,20], digest: e26bfde84cb9ff68076631c2de5af30c6164440a9ca3fea3f6c8a92181ed873a}
- id: dequantize_linear/blocks/3x48-axis-1-by-16-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [3,48], formula: *f9, dtype: int4}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: int4, formula: *f10}
  expect: {shape: [3,48], digest: cfcb20863517808cfd3f03c0809f1c85d6506645a1dd9a9789fd4d73c45f4f7b}
- id: dequantize_linear/blocks/3x100-axis-1-by-24-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a32 {axis: 1, block_size: 24}
  inputs:
    x: {shape: [3,100], formula: *f9, dtype: int4}
    x_scale: {shape: [3,5], formula: *f3}
    x_zero_point: {shape: [3,5], dtype: int4, formula: *f10}
  expect: {shape: [3,100], digest: "1002fb68dc179875fc4c1624082b5639473f92eb50270f6716d002fa7b8d8a06"}
- id: dequantize_linear/blocks/3x82-axis-1-by-32-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [3,82], formula: *f9, dtype: int4}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: int4, formula: *f10}
  expect: {shape: [3,82], digest: "36de63a9c8b2e25ae031d4780cb9a34bd096fb06d7a7c34ae916c534881bbcab"}
- id: dequantize_linear/blocks/2x2x192-axis-2-by-64-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a33 {axis: 2, block_size: 64}
  inputs:
    x: {shape: [2,2,192], formula: *f9, dtype: int4}
    x_scale: &x14 {shape: [2,2,3], data: 3 7 5 3 5 7 5 3 7 3 7 3}
    x_zero_point: {shape: [2,2,3], dtype: int4, formula: *f10}
  expect: {shape: [2,2,192], digest: "4264e0c6db9c0656436657177ac3fc6534c3f6764eaa3d269bf46db95f5d7d9b"}
- id: dequantize_linear/blocks/3x321-axis-1-by-128-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [3,321], formula: *f9, dtype: int4}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: int4, formula: *f10}
  expect: {shape: [3,321], digest: "4f922bc07784aa236e67eb15e701e504c00140a6de64d6b33a83157f9a789a41"}
- id: dequantize_linear/blocks/2x600-axis-1-by-256-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a21
  inputs:
    x: {shape: [2,600], formula: *f9, dtype: int4}
    x_scale: &x15 {shape: [2,3], data: 3 7 5 3 5 7}
    x_zero_point: {shape: [2,3], dtype: int4, formula: *f10}
  expect: {shape: [2,600], digest: "80b4fd9a01f836021014f34e10ad79c1782926a4efc98c4c0c4c7585f2806d15"}
- id: dequantize_linear/blocks/2x4099-axis-1-by-2048-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a34 {axis: 1, block_size: 2048}
  inputs:
    x: {shape: [2,4099], formula: *f9, dtype: int4}
    x_scale: *x15
    x_zero_point: {shape: [2,3], dtype: int4, formula: *f10}
  expect: {shape: [2,4099], digest: "7fd411f9cd05f700397cb4ea8e5996951be5f52a4e4a758f39b17bb4b10bed29"}
- id: dequantize_linear/blocks/48x24-axis-0-by-16-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [48,24], formula: *f9, dtype: int4}
    x_scale: {shape: [3,24], formula: *f3}
    x_zero_point: {shape: [3,24], dtype: int4, formula: *f10}
  expect: {shape: [48,24], digest: "68cb00370bdae659a6010d02a9104ef585e123624de86c08315c64b1bb41f29c"}
- id: dequantize_linear/blocks/67x33-axis-0-by-32-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [67,33], formula: *f9, dtype: int4}
    x_scale: {shape: [3,33], formula: *f3}
    x_zero_point: {shape: [3,33], dtype: int4, formula: *f10}
  expect: {shape: [67,33], digest: cda71db12633d670d599b0e7fcdca2597f8c146a442ee4f97bec7e63a5572f8c}
- id: dequantize_linear/blocks/256x32-axis-0-by-128-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a11
  inputs:
    x: {shape: [256,32], formula: *f9, dtype: int4}
    x_scale: {shape: [2,32], formula: *f3}
    x_zero_point: {shape: [2,32], dtype: int4, formula: *f10}
  expect: {shape: [256,32], digest: "37f2476bf414b0e466600913e027b1aefbaa8bba0f7d484e04a58feb7ffa61ee"}
- id: dequantize_linear/blocks/1031x67-axis-0-by-16-int4
  clauses: *c1
  dtypes: *d2
  attrs: *a13
  inputs:
    x: {shape: [1031,67], formula: *f9, dtype: int4}
    x_scale: {shape: [65,67], formula: *f3}
    x_zero_point: {shape: [65,67], dtype: int4, formula: *f10}
  expect: {shape: [1031,67], digest: b4b638cb3bf7b4ad5d309d728d7db371405bd3d4860b80b50ff10d08a45201ec}
- id: dequantize_linear/blocks/131075-axis-0-by-2-int4
  clauses: *c1
  dtypes: *d2
  attrs: *a27
  inputs:
    x: {shape: [131075], formula: *f9, dtype: int4}
    x_scale: {shape: [65538], formula: *f3}
    x_zero_point: {shape: [65538], dtype: int4, formula: *f10}
  expect: {shape: [131075], digest: f84ead3243aa13f9f231cc655d8370bdce0d50b46554de71d099f31368dd0f08}
- id: dequantize_linear/blocks/1x21-axis-minus-1-by-6-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a35 {axis: -1, block_size: 6}
  inputs:
    x: {shape: [1,21], formula: *f9, dtype: int4}
    x_scale: *x10
    x_zero_point: {shape: [1,4], dtype: int4, formula: *f10}
  expect: {shape: [1,21], data: -6 -45 -9 -15 -3 -39 28 56 -7 77 -7 91 55 45 50 55 45 -5 12 -12 24}
- id: dequantize_linear/blocks/100x3-axis-0-by-33-int4
  clauses: *c1
  dtypes: *d1
  attrs: {axis: 0, block_size: 33}
  inputs:
    x: {shape: [100,3], formula: *f9, dtype: int4}
    x_scale: *x5
    x_zero_point: {shape: [4,3], dtype: int4, formula: *f10}
  expect: {shape: [100,3], digest: "4aaa698da841785afe49b620bd513d1b78483ec6371a6e0564b1015b43b7cc0a"}
- id: dequantize_linear/blocks/1x88x3x3-axis-minus-3-by-16-int4
  clauses: *c1
  dtypes: *d1
  attrs: {axis: -3, block_size: 16}
  inputs:
    x: {shape: [1,88,3,3], formula: *f9, dtype: int4}
    x_scale: {shape: [1,6,3,3], formula: *f3}
    x_zero_point: {shape: [1,6,3,3], dtype: int4, formula: *f10}
  expect: {shape: [1,88,3,3], digest: "6b21894e2755d95fbbc23d68b0163ea18d59ebe85204ad08df27bd5817a4429c"}
- id: dequantize_linear/blocks/2x161x16-axis-minus-2-by-32-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a23
  inputs:
    x: {shape: [2,161,16], formula: *f9, dtype: int4}
    x_scale: {shape: [2,6,16], formula: *f3}
    x_zero_point: {shape: [2,6,16], dtype: int4, formula: *f10}
  expect: {shape: [2,161,16], digest: "6b895705e7ff101475004f26df7b1d4f62cf4ab53e8aa0b9f7d30e63fa9f09fb"}
- id: dequantize_linear/blocks/193x3-axis-0-by-64-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a18
  inputs:
    x: {shape: [193,3], formula: *f9, dtype: int4}
    x_scale: *x5
    x_zero_point: {shape: [4,3], dtype: int4, formula: *f10}
  expect: {shape: [193,3], digest: b426090bd76f60cfd9a6bb13353b16397884bde848122d91ec035141d20b63c1}
- id: dequantize_linear/blocks/1x640x33-axis-minus-2-by-128-int4
  clauses: *c1
  dtypes: *d2
  attrs: *a24
  inputs:
    x: {shape: [1,640,33], formula: *f9, dtype: int4}
    x_scale: {shape: [1,5,33], formula: *f3}
    x_zero_point: {shape: [1,5,33], dtype: int4, formula: *f10}
  expect: {shape: [1,640,33], digest: "8eefcebd8e5f6ab45dfb3fb68cb03c6e6819e70b23bc665ff329a985506a53b2"}
- id: dequantize_linear/blocks/3x96-axis-1-by-32-no-zero-point-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [3,96], formula: *f9, dtype: int4}
    x_scale: *x2
  expect: {shape: [3,96], digest: "180090e2dcfdf291ba691daca61dded5c7be33a006e55d1198739b7b083f6f61"}
- id: dequantize_linear/blocks/35x19-axis-0-by-16-no-zero-point-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [35,19], formula: *f9, dtype: int4}
    x_scale: {shape: [3,19], formula: *f3}
  expect: {shape: [35,19], digest: c43ad05b9be2fe2712846c0846bb470f1fec898b217520b30f1423fe02f28938}
- id: dequantize_linear/blocks/transposed-int4
  clauses: *c2
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [2,5,3], formula: *f9, dtype: int4, view: transposed}
    x_scale: {shape: [2,3,3], formula: *f3, view: transposed}
    x_zero_point: {shape: [2,3,3], dtype: int4, formula: *f10, view: transposed}
  out: *o1
  expect:
    shape: [2,5,3]
    data: |
      -6 -8 66 -15 48 6 6 0 -2 48 -54 12 0 -18 6
      -10 -5 0 -25 -14 13 -50 18 8 -5 66 -40 2 -32 42
- id: dequantize_linear/blocks/stepped-int4
  clauses: *c2
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [2,5,3], formula: *f9, dtype: int4, view: stepped}
    x_scale: {shape: [2,3,3], formula: *f3, view: stepped}
    x_zero_point: {shape: [2,3,3], dtype: int4, formula: *f10, view: stepped}
  out: *o2
  expect:
    shape: [2,5,3]
    data: |
      -6 -8 66 -15 48 6 6 0 -2 48 -54 12 0 -18 6
      -10 -5 0 -25 -14 13 -50 18 8 -5 66 -40 2 -32 42
- id: dequantize_linear/blocks/padded-rows-int4
  clauses: *c2
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [2,5,3], formula: *f9, dtype: int4, view: padded-rows}
    x_scale: {shape: [2,3,3], formula: *f3, view: padded-rows}
    x_zero_point: {shape: [2,3,3], dtype: int4, formula: *f10, view: padded-rows}
  out: *o3
  expect:
    shape: [2,5,3]
    data: |
      -6 -8 66 -15 48 6 6 0 -2 48 -54 12 0 -18 6
      -10 -5 0 -25 -14 13 -50 18 8 -5 66 -40 2 -32 42
- id: dequantize_linear/blocks/empty-batch-int4
  clauses: *c3
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [0,5], formula: *f9, dtype: int4}
    x_scale: *x7
    x_zero_point: {shape: [0,3], dtype: int4, formula: *f10}
  expect: *e1
- id: dequantize_linear/blocks/first-int4
  clauses: *c4
  sequence: int4
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,7], formula: *f9, dtype: int4}
    x_scale: *x8
    x_zero_point: {shape: [2,2], dtype: int4, formula: *f10}
  expect: {shape: [2,7], data: -6 -45 -9 -15 84 0 28 45 0 60 0 30 21 15}
- id: dequantize_linear/blocks/new-size-int4
  why: *w1
  clauses: *c4
  sequence: int4
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [2,7], formula: *f9, dtype: int4}
    x_scale: *x8
    x_zero_point: {shape: [2,2], dtype: int4, formula: *f10}
  expect: {shape: [2,7], data: -6 -45 -9 -15 -3 -39 28 45 0 60 0 70 55 15}
- id: dequantize_linear/blocks/new-scales-int4
  why: *w2
  clauses: *c4
  sequence: int4
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [2,7], formula: *f9, dtype: int4}
    x_scale: *x9
    x_zero_point: {shape: [2,2], dtype: int4, data: 3 4 1 2}
  expect: {shape: [2,7], data: 10 -55 5 -5 15 -45 -18 7 -56 28 -56 42 21 0}
- id: dequantize_linear/blocks/rounding-to-float32-7x71-axis-0-by-4-int4
  clauses: *c5
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [7,71], patterns: *p1, dtype: int4}
    x_scale: {shape: [2,71], patterns: *p2}
    x_zero_point: {shape: [2,71], dtype: int4, formula: *f10}
  expect: {shape: [7,71], digest: b78246f6820cf061004243fd8afe0fec509effea8b8d3e2532c75ebd2e61a518}
- id: dequantize_linear/blocks/rounding-to-float16-7x71-axis-0-by-4-int4
  clauses: *c5
  dtypes: [float16]
  attrs: *a17
  inputs:
    x: {shape: [7,71], patterns: *p1, dtype: int4}
    x_scale: {shape: [2,71], patterns: *p3}
    x_zero_point: {shape: [2,71], dtype: int4, formula: *f10}
  expect: {shape: [7,71], digest: "480f1e5eefb231032ea6989fd058103b95e880598cb8d1dad0eadb2b7a64fcb5"}
- id: dequantize_linear/blocks/rounding-to-float32-7x71-axis-1-by-32-int4
  clauses: *c5
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [7,71], patterns: *p1, dtype: int4}
    x_scale: {shape: [7,3], patterns: *p2}
    x_zero_point: {shape: [7,3], dtype: int4, formula: *f10}
  expect: {shape: [7,71], digest: "39d5d975c299121fe0104c884aca7cb0e195a261e4efec7862d6537f19d544de"}
- id: dequantize_linear/blocks/rounding-to-bfloat16-7x71-axis-1-by-32-int4
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [7,71], patterns: *p1, dtype: int4}
    x_scale: {shape: [7,3], patterns: *p4}
    x_zero_point: {shape: [7,3], dtype: int4, formula: *f10}
  expect: {shape: [7,71], digest: acd81ce3c395b0ca75f0be80a2e052a92bd03976942d6997a8128fc438c4efe3}
- id: dequantize_linear/blocks/hard-in-float16-32x20-axis-0-by-16-int4
  clauses: *c5
  dtypes: [float16]
  attrs: *a13
  inputs:
    x: {shape: [32,20], patterns: *p1, dtype: int4}
    x_scale: {shape: [2,20], patterns: *p3}
    x_zero_point: {shape: [2,20], dtype: int4, formula: *f10}
  expect: {shape: [32,20], digest: "2260408667fe2d5d8025d70f342f3e0e87b6b95724942e76530e270d5d4bc7f7"}
- id: dequantize_linear/blocks/hard-in-bfloat16-5x29-axis-1-by-16-int4
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a7
  inputs:
    x: {shape: [5,29], patterns: *p1, dtype: int4}
    x_scale: {shape: [5,2], patterns: *p4}
    x_zero_point: {shape: [5,2], dtype: int4, formula: *f10}
  expect: {shape: [5,29], digest: "6a1b89b3dad7f276a119036d71fe36ad0765b236197acbfc40c952da394a3063"}
- id: dequantize_linear/blocks/hard-in-float16-5x32-axis-1-by-16-int4
  clauses: *c5
  dtypes: [float16]
  attrs: *a7
  inputs:
    x: {shape: [5,32], patterns: *p1, dtype: int4}
    x_scale: {shape: [5,2], patterns: *p3}
    x_zero_point: {shape: [5,2], dtype: int4, formula: *f10}
  expect: {shape: [5,32], digest: c1764a87e176867954f389e45ac7126e1e33cfecd624847915e75bba82ec090a}
- id: dequantize_linear/blocks/hard-in-float32-64x20-axis-0-by-32-int4
  clauses: *c5
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [64,20], patterns: *p1, dtype: int4}
    x_scale: {shape: [2,20], patterns: *p2}
    x_zero_point: {shape: [2,20], dtype: int4, formula: *f10}
  expect: {shape: [64,20], digest: "0602c6f805ddba61cc033238a38f7cc737a28d785fcd81923cb79d1586b8abb7"}
- id: dequantize_linear/blocks/hard-in-float16-64x20-axis-0-by-32-int4
  clauses: *c5
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [64,20], patterns: *p1, dtype: int4}
    x_scale: {shape: [2,20], patterns: *p3}
    x_zero_point: {shape: [2,20], dtype: int4, formula: *f10}
  expect: {shape: [64,20], digest: "90fbe4924170d0c0dcc728d441a9e36d8d8ea45866d7fbd1ec4b8eaf102c16b5"}
- id: dequantize_linear/blocks/hard-in-float16-5x64-axis-1-by-32-int4
  clauses: *c5
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [5,64], patterns: *p1, dtype: int4}
    x_scale: {shape: [5,2], patterns: *p3}
    x_zero_point: {shape: [5,2], dtype: int4, formula: *f10}
  expect: {shape: [5,64], digest: ac418cbb0c2a2e20e775188c3242d3b6a92948b5198c55db1fc47e8487175afc}
- id: dequantize_linear/blocks/hard-in-bfloat16-125x20-axis-0-by-64-int4
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [125,20], patterns: *p1, dtype: int4}
    x_scale: {shape: [2,20], patterns: *p4}
    x_zero_point: {shape: [2,20], dtype: int4, formula: *f10}
  expect: {shape: [125,20], digest: "0c655a725f1d4e3532936eafb61de52336f786e9e417be769c4edb6d63c00c97"}
- id: dequantize_linear/blocks/hard-in-float16-128x20-axis-0-by-64-int4
  clauses: *c5
  dtypes: [float16]
  attrs: *a18
  inputs:
    x: {shape: [128,20], patterns: *p1, dtype: int4}
    x_scale: {shape: [2,20], patterns: *p3}
    x_zero_point: {shape: [2,20], dtype: int4, formula: *f10}
  expect: {shape: [128,20], digest: "9de49a421ad2d953eec1c9f2f50c17bad3e8d31b8ced0de5a6c0df6999035b7d"}
- id: dequantize_linear/blocks/hard-in-float32-5x128-axis-1-by-64-int4
  clauses: *c5
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [5,128], patterns: *p1, dtype: int4}
    x_scale: {shape: [5,2], patterns: *p2}
    x_zero_point: {shape: [5,2], dtype: int4, formula: *f10}
  expect: {shape: [5,128], digest: dcec98fe128965e89f856864a8fbcf50e73b792959109766e66d8ef73d3d30c4}
- id: dequantize_linear/blocks/hard-in-float16-5x128-axis-1-by-64-int4
  clauses: *c5
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [5,128], patterns: *p1, dtype: int4}
    x_scale: {shape: [5,2], patterns: *p3}
    x_zero_point: {shape: [5,2], dtype: int4, formula: *f10}
  expect: {shape: [5,128], digest: "3ffef795c223e094836b0ac0488b73a22fa751acaee735d46538271cf917bea1"}
- id: dequantize_linear/blocks/hard-in-float16-256x20-axis-0-by-128-int4
  clauses: *c5
  dtypes: [float16]
  attrs: *a11
  inputs:
    x: {shape: [256,20], patterns: *p1, dtype: int4}
    x_scale: {shape: [2,20], patterns: *p3}
    x_zero_point: {shape: [2,20], dtype: int4, formula: *f10}
  expect: {shape: [256,20], digest: "5f873b7875d58a26fddddf2aa8bc47d391af3f9834b61509b17fa2f1be9a622a"}
- id: dequantize_linear/blocks/hard-in-bfloat16-5x253-axis-1-by-128-int4
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a9
  inputs:
    x: {shape: [5,253], patterns: *p1, dtype: int4}
    x_scale: {shape: [5,2], patterns: *p4}
    x_zero_point: {shape: [5,2], dtype: int4, formula: *f10}
  expect: {shape: [5,253], digest: d16c71689ffb0bb4b4398120185a46fe3ad3baa6fca8baf477fbabccabcbe07f}
- id: dequantize_linear/blocks/hard-in-float16-5x256-axis-1-by-128-int4
  clauses: *c5
  dtypes: [float16]
  attrs: *a9
  inputs:
    x: {shape: [5,256], patterns: *p1, dtype: int4}
    x_scale: {shape: [5,2], patterns: *p3}
    x_zero_point: {shape: [5,2], dtype: int4, formula: *f10}
  expect: {shape: [5,256], digest: dd8a5c04d2a879f16f5f80fff06809904c3a7013f8585aa6ab485c8f7d63a4be}
- id: dequantize_linear/blocks/hard-in-float32-512x20-axis-0-by-256-int4
  clauses: *c5
  dtypes: [float32]
  attrs: *a20
  inputs:
    x: {shape: [512,20], patterns: *p1, dtype: int4}
    x_scale: {shape: [2,20], patterns: *p2}
    x_zero_point: {shape: [2,20], dtype: int4, formula: *f10}
  expect: {shape: [512,20], digest: a74a599f512f2d4ec1f92690f98430abfee1061f0b573e1d57814af94f42e511}
- id: dequantize_linear/blocks/hard-in-float16-512x20-axis-0-by-256-int4
  clauses: *c5
  dtypes: [float16]
  attrs: *a20
  inputs:
    x: {shape: [512,20], patterns: *p1, dtype: int4}
    x_scale: {shape: [2,20], patterns: *p3}
    x_zero_point: {shape: [2,20], dtype: int4, formula: *f10}
  expect: {shape: [512,20], digest: "49cfd7f4eed5d662096b906c8513a7121631d0eccc54a85e90125a7f87c9946b"}
- id: dequantize_linear/blocks/hard-in-float16-5x512-axis-1-by-256-int4
  clauses: *c5
  dtypes: [float16]
  attrs: *a21
  inputs:
    x: {shape: [5,512], patterns: *p1, dtype: int4}
    x_scale: {shape: [5,2], patterns: *p3}
    x_zero_point: {shape: [5,2], dtype: int4, formula: *f10}
  expect: {shape: [5,512], digest: "02126479ae7c319ef1b8d71c78681f5fac71dbcb1bfb172b3758b5e4652c620e"}
- id: dequantize_linear/blocks/7-axis-0-by-3-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [7], formula: &f11 {seed: 3923, low: 0, high: 15}, dtype: uint4}
    x_scale: *x1
    x_zero_point: {shape: [3], dtype: uint4, formula: &f12 {seed: 5714, low: 0, high: 15}}
  expect: {shape: [7], data: -6 -42 -9 49 77 0 25}
- id: dequantize_linear/blocks/3x9-axis-minus-1-by-3-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [3,9], formula: *f11, dtype: uint4}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: uint4, formula: *f12}
  expect:
    shape: [3,9]
    data: |
      -6 -42 -9 49 77 0 25 40 0
      21 -12 27 10 0 5 56 42 -21
      -15 -50 5 -21 -18 6 56 56 -14
- id: dequantize_linear/blocks/4x4x4-axis-minus-3-by-2-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a3
  inputs:
    x: {shape: [4,4,4], formula: *f11, dtype: uint4}
    x_scale: {shape: [2,4,4], formula: *f3}
    x_zero_point: {shape: [2,4,4], dtype: uint4, formula: *f12}
  expect: {shape: [4,4,4], digest: "7e31c8d8f061327938713fc99772577dc6468e71a5b92ae95035319d0bcf421e"}
- id: dequantize_linear/blocks/2x3x5x3-axis-2-by-4-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a4
  inputs:
    x: {shape: [2,3,5,3], formula: *f11, dtype: uint4}
    x_scale: {shape: [2,3,2,3], formula: *f3}
    x_zero_point: {shape: [2,3,2,3], dtype: uint4, formula: *f12}
  expect: {shape: [2,3,5,3], digest: "7c24dc615d38503aa194aad5338f2109dd75b9c6853704721966308218461314"}
- id: dequantize_linear/blocks/3x5-axis-1-by-8-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,5], formula: *f11, dtype: uint4}
    x_scale: *x3
    x_zero_point: {shape: [3,1], dtype: uint4, formula: *f12}
  expect: {shape: [3,5], data: -6 -42 -9 -15 -3 0 28 49 -7 70 0 65 50 40 45}
- id: dequantize_linear/blocks/3x4-axis-1-by-1-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a6
  inputs:
    x: {shape: [3,4], formula: *f11, dtype: uint4}
    x_scale: *x4
    x_zero_point: {shape: [3,4], dtype: uint4, formula: *f12}
  expect: {shape: [3,4], data: -6 -14 50 12 20 -7 -25 -9 -28 -3 -91 42}
- id: dequantize_linear/blocks/3x41-axis-1-by-16-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [3,41], formula: *f11, dtype: uint4}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: uint4, formula: *f12}
  expect: {shape: [3,41], digest: "863193c4813f832bfe6c7340d20958e0029ab126e0a46264c1dd156a65fbd55e"}
- id: dequantize_linear/blocks/4x96-axis-1-by-32-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [4,96], formula: *f11, dtype: uint4}
    x_scale: *x5
    x_zero_point: {shape: [4,3], dtype: uint4, formula: *f12}
  expect: {shape: [4,96], digest: "74595376e1ec2ac19795d1c40315498c0b42b0f280f68c0c2dcaed7bd0ce1730"}
- id: dequantize_linear/blocks/3x384-axis-1-by-128-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [3,384], formula: *f11, dtype: uint4}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: uint4, formula: *f12}
  expect: {shape: [3,384], digest: "3563a45c4556938d20593c1bf7f62dc203ecac1534d8590f8b2d231448918b3b"}
- id: dequantize_linear/blocks/64x64-axis-0-by-32-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [64,64], formula: *f11, dtype: uint4}
    x_scale: {shape: [2,64], formula: *f3}
    x_zero_point: {shape: [2,64], dtype: uint4, formula: *f12}
  expect: {shape: [64,64], digest: "71096d9bdbd36afbcd6cd54d3a8fb6922084aef04e571b1772e9c71fe7028ad7"}
- id: dequantize_linear/blocks/259x19-axis-0-by-128-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a11
  inputs:
    x: {shape: [259,19], formula: *f11, dtype: uint4}
    x_scale: {shape: [3,19], formula: *f3}
    x_zero_point: {shape: [3,19], dtype: uint4, formula: *f12}
  expect: {shape: [259,19], digest: "84c2768899c0778148d2060d4a8b5e47c524e76b6aa71c2922c0d358d61a990b"}
- id: dequantize_linear/blocks/2x35x67-axis-1-by-16-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [2,35,67], formula: *f11, dtype: uint4}
    x_scale: {shape: [2,3,67], formula: *f3}
    x_zero_point: {shape: [2,3,67], dtype: uint4, formula: *f12}
  expect: {shape: [2,35,67], digest: a071548a243cdba07599d958db8df3ea8eec962a69ec059ddb25ec944c905bd4}
- id: dequantize_linear/blocks/33x2051-axis-1-by-32-uint4
  clauses: *c1
  dtypes: *d2
  attrs: *a8
  inputs:
    x: {shape: [33,2051], formula: *f11, dtype: uint4}
    x_scale: {shape: [33,65], formula: *f3}
    x_zero_point: {shape: [33,65], dtype: uint4, formula: *f12}
  expect: {shape: [33,2051], digest: e51fd90f53496425132b6febe2ddc164e6b4253601a4ddf5d6b7cbf66b65fe01}
- id: dequantize_linear/blocks/3x5-axis-1-by-2-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a26
  inputs:
    x: {shape: [3,5], formula: *f11, dtype: uint4}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: uint4, formula: *f12}
  expect: {shape: [3,5], data: -6 -42 63 49 60 -9 3 0 -40 63 -50 15 -3 -9 35}
- id: dequantize_linear/blocks/5x3-axis-0-by-2-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a27
  inputs:
    x: {shape: [5,3], formula: *f11, dtype: uint4}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: uint4, formula: *f12}
  expect: {shape: [5,3], data: -6 -14 50 -15 77 5 3 0 -14 21 -40 77 0 -9 35}
- id: dequantize_linear/blocks/5x3-axis-0-by-5-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a28
  inputs:
    x: {shape: [5,3], formula: *f11, dtype: uint4}
    x_scale: *x11
    x_zero_point: {shape: [1,3], dtype: uint4, formula: *f12}
  expect: {shape: [5,3], data: -6 -14 50 -15 77 5 -24 49 0 -6 -7 65 -9 49 45}
- id: dequantize_linear/blocks/3x10x1-axis-1-by-4-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a29
  inputs:
    x: {shape: [3,10,1], formula: *f11, dtype: uint4}
    x_scale: *x12
    x_zero_point: {shape: [3,3,1], dtype: uint4, formula: *f12}
  expect:
    shape: [3,10,1]
    data: |
      -6 -42 -9 -15 77 0 28 49 0 55
      -12 27 18 12 5 10 0 -45 35 -14
      5 -30 -25 15 3 3 -27 -21 -28 7
- id: dequantize_linear/blocks/2x1x5x2x3-axis-minus-3-by-1000-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a30
  inputs:
    x: {shape: [2,1,5,2,3], formula: *f11, dtype: uint4}
    x_scale: *x13
    x_zero_point: {shape: [2,1,1,2,3], dtype: uint4, formula: *f12}
  expect: {shape: [2,1,5,2,3], digest: eee044c539bddc941140be49d39276e38dd7ec1700da27d64e2924115c7ce830}
- id: dequantize_linear/blocks/2x3x2x20-axis-3-by-8-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a31
  inputs:
    x: {shape: [2,3,2,20], formula: *f11, dtype: uint4}
    x_scale: {shape: [2,3,2,3], formula: *f3}
    x_zero_point: {shape: [2,3,2,3], dtype: uint4, formula: *f12}
  expect: {shape: [2,3,2,20], digest: "233361623c4d7a4dd0df77d8c5cf4075d30f29ec347de62551b19297e93155c4"}
- id: dequantize_linear/blocks/3x48-axis-1-by-16-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [3,48], formula: *f11, dtype: uint4}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: uint4, formula: *f12}
  expect: {shape: [3,48], digest: "49197a83935ae1907e920927004de18a267bc4abdd59f289dd83a86ab53f9c5a"}
- id: dequantize_linear/blocks/3x100-axis-1-by-24-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a32
  inputs:
    x: {shape: [3,100], formula: *f11, dtype: uint4}
    x_scale: {shape: [3,5], formula: *f3}
    x_zero_point: {shape: [3,5], dtype: uint4, formula: *f12}
  expect: {shape: [3,100], digest: b39d9d58d759a753fb43bdc66e6057ee27b17a60ccf70af14ae7cecaf30ef536}
- id: dequantize_linear/blocks/3x82-axis-1-by-32-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [3,82], formula: *f11, dtype: uint4}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: uint4, formula: *f12}
  expect: {shape: [3,82], digest: c58213d2ea0c2c11bafea96e11e5d3e401d89bfbed2d56e7688a16d8a5be684f}
- id: dequantize_linear/blocks/2x2x192-axis-2-by-64-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a33
  inputs:
    x: {shape: [2,2,192], formula: *f11, dtype: uint4}
    x_scale: *x14
    x_zero_point: {shape: [2,2,3], dtype: uint4, formula: *f12}
  expect: {shape: [2,2,192], digest: "93a84f7197067eff335f06045c75fe885d2b8c1a0747cbdc90848c24a0c21b58"}
- id: dequantize_linear/blocks/3x321-axis-1-by-128-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [3,321], formula: *f11, dtype: uint4}
    x_scale: *x2
    x_zero_point: {shape: [3,3], dtype: uint4, formula: *f12}
  expect: {shape: [3,321], digest: c4e99dd82f37d57fda0ea252379c88c4815da89af693e5ce7f827a0fcd71e2cb}
- id: dequantize_linear/blocks/2x600-axis-1-by-256-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a21
  inputs:
    x: {shape: [2,600], formula: *f11, dtype: uint4}
    x_scale: *x15
    x_zero_point: {shape: [2,3], dtype: uint4, formula: *f12}
  expect: {shape: [2,600], digest: "338663b97b37b2cf54477fd0083781d724d3b9892db6d6c4136145b5083fa1da"}
- id: dequantize_linear/blocks/2x4099-axis-1-by-2048-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a34
  inputs:
    x: {shape: [2,4099], formula: *f11, dtype: uint4}
    x_scale: *x15
    x_zero_point: {shape: [2,3], dtype: uint4, formula: *f12}
  expect: {shape: [2,4099], digest: "953bb0dd3795a985a4ca3762c64121676a443b52a5c25cafed3034bdd5b02355"}
- id: dequantize_linear/blocks/48x24-axis-0-by-16-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [48,24], formula: *f11, dtype: uint4}
    x_scale: {shape: [3,24], formula: *f3}
    x_zero_point: {shape: [3,24], dtype: uint4, formula: *f12}
  expect: {shape: [48,24], digest: a3f85b771a95dda1c087620f3856c815d42b1b31962cdfb83d4dbb8f0150101f}
- id: dequantize_linear/blocks/67x33-axis-0-by-32-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [67,33], formula: *f11, dtype: uint4}
    x_scale: {shape: [3,33], formula: *f3}
    x_zero_point: {shape: [3,33], dtype: uint4, formula: *f12}
  expect: {shape: [67,33], digest: "661202a9ea7fbee86838ddf4da93e7e6e0293bcde24482594a662c292526c5d0"}
- id: dequantize_linear/blocks/256x32-axis-0-by-128-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a11
  inputs:
    x: {shape: [256,32], formula: *f11, dtype: uint4}
    x_scale: {shape: [2,32], formula: *f3}
    x_zero_point: {shape: [2,32], dtype: uint4, formula: *f12}
  expect: {shape: [256,32], digest: a45830dcdb39bab9be7d8e0f8bc72c5803802d323ea14306e8e781b5212709ad}
- id: dequantize_linear/blocks/1031x67-axis-0-by-16-uint4
  clauses: *c1
  dtypes: *d2
  attrs: *a13
  inputs:
    x: {shape: [1031,67], formula: *f11, dtype: uint4}
    x_scale: {shape: [65,67], formula: *f3}
    x_zero_point: {shape: [65,67], dtype: uint4, formula: *f12}
  expect: {shape: [1031,67], digest: "0aecfba1d3cd613b305183cfae6afa7047057c510f7f952215a362275710110e"}
- id: dequantize_linear/blocks/131075-axis-0-by-2-uint4
  clauses: *c1
  dtypes: *d2
  attrs: *a27
  inputs:
    x: {shape: [131075], formula: *f11, dtype: uint4}
    x_scale: {shape: [65538], formula: *f3}
    x_zero_point: {shape: [65538], dtype: uint4, formula: *f12}
  expect: {shape: [131075], digest: "81489c16a9779f81d331149dc2c2d935b9824eda0e1eb6426ee2d86e0a2c1df7"}
- id: dequantize_linear/blocks/5x12-axis-minus-1-by-6-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a35
  inputs:
    x: {shape: [5,12], formula: *f11, dtype: uint4}
    x_scale: *x6
    x_zero_point: {shape: [5,2], dtype: uint4, formula: *f12}
  expect: {shape: [5,12], digest: "617fba046279c9ce4751be51d57b312f1b821e2fa5c90d1872423c831f8c7191"}
- id: dequantize_linear/blocks/5x51-axis-1-by-17-uint4
  clauses: *c1
  dtypes: *d1
  attrs: {axis: 1, block_size: 17}
  inputs:
    x: {shape: [5,51], formula: *f11, dtype: uint4}
    x_scale: {shape: [5,3], formula: *f3}
    x_zero_point: {shape: [5,3], dtype: uint4, formula: *f12}
  expect: {shape: [5,51], digest: b391e43436bbd340699467bf2ed8985f8eed2c597d3dce91dfecaa72e644a28c}
- id: dequantize_linear/blocks/3x2x16x3x3-axis-2-by-16-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a22
  inputs:
    x: {shape: [3,2,16,3,3], formula: *f11, dtype: uint4}
    x_scale: {shape: [3,2,1,3,3], formula: *f3}
    x_zero_point: {shape: [3,2,1,3,3], dtype: uint4, formula: *f12}
  expect: {shape: [3,2,16,3,3], digest: "6177250d50a970dfc354f53be6ff477ed90da11c628d4e3a41e49ff44b50fc35"}
- id: dequantize_linear/blocks/2x127-axis-1-by-32-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [2,127], formula: *f11, dtype: uint4}
    x_scale: {shape: [2,4], data: 3 7 5 3 5 7 5 3}
    x_zero_point: {shape: [2,4], dtype: uint4, formula: *f12}
  expect: {shape: [2,127], digest: "5998e08b1544977ed32151464eb7c84edaaad18412bc023996b48dacb37a0660"}
- id: dequantize_linear/blocks/5x224x16-axis-minus-2-by-64-uint4
  clauses: *c1
  dtypes: *d2
  attrs: *a12
  inputs:
    x: {shape: [5,224,16], formula: *f11, dtype: uint4}
    x_scale: {shape: [5,4,16], formula: *f3}
    x_zero_point: {shape: [5,4,16], dtype: uint4, formula: *f12}
  expect: {shape: [5,224,16], digest: ea7a587b071731e04c1dff659eb0e6609cf3d3492fd345c032bf39cd8fbb092f}
- id: dequantize_linear/blocks/3x2x129x16-axis-2-by-128-uint4
  clauses: *c1
  dtypes: *d2
  attrs: *a25
  inputs:
    x: {shape: [3,2,129,16], formula: *f11, dtype: uint4}
    x_scale: {shape: [3,2,2,16], formula: *f3}
    x_zero_point: {shape: [3,2,2,16], dtype: uint4, formula: *f12}
  expect: {shape: [3,2,129,16], digest: f9d472c7176dd0b137e14753f96ff88526d07cf50450c98b0280c24ffd57376e}
- id: dequantize_linear/blocks/3x96-axis-1-by-32-no-zero-point-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [3,96], formula: *f11, dtype: uint4}
    x_scale: *x2
  expect: {shape: [3,96], digest: cdc74b8a57e4116713bb2d5f7d1f15fd7d2ff05ed02fb54cd1db650775045247}
- id: dequantize_linear/blocks/35x19-axis-0-by-16-no-zero-point-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [35,19], formula: *f11, dtype: uint4}
    x_scale: {shape: [3,19], formula: *f3}
  expect: {shape: [35,19], digest: "404b6d416bfc757f4ca3e6c1e0f82966ab566606dffc6a425c8e8d34db6bcd45"}
- id: dequantize_linear/blocks/transposed-uint4
  clauses: *c2
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [2,5,3], formula: *f11, dtype: uint4, view: transposed}
    x_scale: {shape: [2,3,3], formula: *f3, view: transposed}
    x_zero_point: {shape: [2,3,3], dtype: uint4, formula: *f12, view: transposed}
  out: *o1
  expect:
    shape: [2,5,3]
    data: |
      -6 -8 60 -15 44 6 6 0 -2 42 -48 11 0 -18 5
      -10 -5 0 -25 -13 12 -45 18 8 -5 60 -36 2 -32 42
- id: dequantize_linear/blocks/stepped-uint4
  clauses: *c2
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [2,5,3], formula: *f11, dtype: uint4, view: stepped}
    x_scale: {shape: [2,3,3], formula: *f3, view: stepped}
    x_zero_point: {shape: [2,3,3], dtype: uint4, formula: *f12, view: stepped}
  out: *o2
  expect:
    shape: [2,5,3]
    data: |
      -6 -8 60 -15 44 6 6 0 -2 42 -48 11 0 -18 5
      -10 -5 0 -25 -13 12 -45 18 8 -5 60 -36 2 -32 42
- id: dequantize_linear/blocks/padded-rows-uint4
  clauses: *c2
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [2,5,3], formula: *f11, dtype: uint4, view: padded-rows}
    x_scale: {shape: [2,3,3], formula: *f3, view: padded-rows}
    x_zero_point: {shape: [2,3,3], dtype: uint4, formula: *f12, view: padded-rows}
  out: *o3
  expect:
    shape: [2,5,3]
    data: |
      -6 -8 60 -15 44 6 6 0 -2 42 -48 11 0 -18 5
      -10 -5 0 -25 -13 12 -45 18 8 -5 60 -36 2 -32 42
- id: dequantize_linear/blocks/empty-batch-uint4
  clauses: *c3
  dtypes: *d1
  attrs: *a14
  inputs:
    x: {shape: [0,5], formula: *f11, dtype: uint4}
    x_scale: *x7
    x_zero_point: {shape: [0,3], dtype: uint4, formula: *f12}
  expect: *e1
- id: dequantize_linear/blocks/first-uint4
  clauses: *c4
  sequence: uint4
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,7], formula: *f11, dtype: uint4}
    x_scale: *x8
    x_zero_point: {shape: [2,2], dtype: uint4, formula: *f12}
  expect: {shape: [2,7], data: -6 -42 -9 -15 77 0 28 40 0 55 0 27 18 12}
- id: dequantize_linear/blocks/new-size-uint4
  why: *w1
  clauses: *c4
  sequence: uint4
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [2,7], formula: *f11, dtype: uint4}
    x_scale: *x8
    x_zero_point: {shape: [2,2], dtype: uint4, formula: *f12}
  expect: {shape: [2,7], data: -6 -42 -9 -15 -3 -36 28 40 0 55 0 65 50 12}
- id: dequantize_linear/blocks/new-scales-uint4
  why: *w2
  clauses: *c4
  sequence: uint4
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [2,7], formula: *f11, dtype: uint4}
    x_scale: *x9
    x_zero_point: {shape: [2,2], dtype: uint4, data: 3 4 1 2}
  expect: {shape: [2,7], data: 50 -10 45 35 55 0 9 63 7 84 7 98 77 40}
- id: dequantize_linear/blocks/rounding-to-float32-7x71-axis-0-by-4-uint4
  clauses: *c5
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [7,71], patterns: *p1, dtype: uint4}
    x_scale: {shape: [2,71], patterns: *p2}
    x_zero_point: {shape: [2,71], dtype: uint4, formula: *f12}
  expect: {shape: [7,71], digest: "8883feb1fb48a2f9623bf384a7824af0783958225306908603f95c2dd8b9f238"}
- id: dequantize_linear/blocks/rounding-to-bfloat16-7x71-axis-0-by-4-uint4
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a17
  inputs:
    x: {shape: [7,71], patterns: *p1, dtype: uint4}
    x_scale: {shape: [2,71], patterns: *p4}
    x_zero_point: {shape: [2,71], dtype: uint4, formula: *f12}
  expect: {shape: [7,71], digest: "81e0b516f362a5f844f7c6e1758698ffafca918a40749af274e6668a915b3dde"}
- id: dequantize_linear/blocks/rounding-to-float32-7x71-axis-1-by-32-uint4
  clauses: *c5
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [7,71], patterns: *p1, dtype: uint4}
    x_scale: {shape: [7,3], patterns: *p2}
    x_zero_point: {shape: [7,3], dtype: uint4, formula: *f12}
  expect: {shape: [7,71], digest: cea2e48865b3475dc2a408d7e2196b3923d46a7c06a6172b360c549e1586a25c}
- id: dequantize_linear/blocks/rounding-to-float16-7x71-axis-1-by-32-uint4
  clauses: *c5
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [7,71], patterns: *p1, dtype: uint4}
    x_scale: {shape: [7,3], patterns: *p3}
    x_zero_point: {shape: [7,3], dtype: uint4, formula: *f12}
  expect: {shape: [7,71], digest: "6b32f663ca1a86d14e4d7c7e8c1a20ac9c9ff035714b74013471d022bf6f6a1c"}
- id: dequantize_linear/blocks/hard-in-bfloat16-29x20-axis-0-by-16-uint4
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a13
  inputs:
    x: {shape: [29,20], patterns: *p1, dtype: uint4}
    x_scale: {shape: [2,20], patterns: *p4}
    x_zero_point: {shape: [2,20], dtype: uint4, formula: *f12}
  expect: {shape: [29,20], digest: "755877685d0ae4f85241a379f51b95ea160ef1b6bb5019d5bc288fba7c6534cd"}
- id: dequantize_linear/blocks/hard-in-float16-32x20-axis-0-by-16-uint4
  clauses: *c5
  dtypes: [float16]
  attrs: *a13
  inputs:
    x: {shape: [32,20], patterns: *p1, dtype: uint4}
    x_scale: {shape: [2,20], patterns: *p3}
    x_zero_point: {shape: [2,20], dtype: uint4, formula: *f12}
  expect: {shape: [32,20], digest: "0dd4485e245a132b8cb8a7db427c4045a3b09c545c3f54f455ac7d84a92bea38"}
- id: dequantize_linear/blocks/hard-in-float32-5x32-axis-1-by-16-uint4
  clauses: *c5
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [5,32], patterns: *p1, dtype: uint4}
    x_scale: {shape: [5,2], patterns: *p2}
    x_zero_point: {shape: [5,2], dtype: uint4, formula: *f12}
  expect: {shape: [5,32], digest: ef76652b21112abef19c11f581ee106aed8a0f1a6a7dd23d2fb6e8aa58f5099a}
- id: dequantize_linear/blocks/hard-in-float16-5x32-axis-1-by-16-uint4
  clauses: *c5
  dtypes: [float16]
  attrs: *a7
  inputs:
    x: {shape: [5,32], patterns: *p1, dtype: uint4}
    x_scale: {shape: [5,2], patterns: *p3}
    x_zero_point: {shape: [5,2], dtype: uint4, formula: *f12}
  expect: {shape: [5,32], digest: bbf63c79b67d265fbd6e5dffb4395bade1c40e1c2ccc575a63527b998f60ee70}
- id: dequantize_linear/blocks/hard-in-float16-64x20-axis-0-by-32-uint4
  clauses: *c5
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [64,20], patterns: *p1, dtype: uint4}
    x_scale: {shape: [2,20], patterns: *p3}
    x_zero_point: {shape: [2,20], dtype: uint4, formula: *f12}
  expect: {shape: [64,20], digest: dfa23adb8b13e6a7e728a1da8b4836025d13e9329ff9b0e05e132b808710d6e8}
- id: dequantize_linear/blocks/hard-in-bfloat16-5x61-axis-1-by-32-uint4
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [5,61], patterns: *p1, dtype: uint4}
    x_scale: {shape: [5,2], patterns: *p4}
    x_zero_point: {shape: [5,2], dtype: uint4, formula: *f12}
  expect: {shape: [5,61], digest: d551760caa1d167c31fda94a0b828bbfbdfcb2fe58225402b15d3ecb41478f4b}
- id: dequantize_linear/blocks/hard-in-float16-5x64-axis-1-by-32-uint4
  clauses: *c5
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [5,64], patterns: *p1, dtype: uint4}
    x_scale: {shape: [5,2], patterns: *p3}
    x_zero_point: {shape: [5,2], dtype: uint4, formula: *f12}
  expect: {shape: [5,64], digest: "5c97bb89a57a73b995e319d75cf527a3fee5db3bca9f191a5056bf8e732ca7a9"}
- id: dequantize_linear/blocks/hard-in-float32-128x20-axis-0-by-64-uint4
  clauses: *c5
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [128,20], patterns: *p1, dtype: uint4}
    x_scale: {shape: [2,20], patterns: *p2}
    x_zero_point: {shape: [2,20], dtype: uint4, formula: *f12}
  expect: {shape: [128,20], digest: f4a70f0d42a6fb8c918ac53f0071aec909b001ada7f6149d319da90965bb1180}
- id: dequantize_linear/blocks/hard-in-float16-128x20-axis-0-by-64-uint4
  clauses: *c5
  dtypes: [float16]
  attrs: *a18
  inputs:
    x: {shape: [128,20], patterns: *p1, dtype: uint4}
    x_scale: {shape: [2,20], patterns: *p3}
    x_zero_point: {shape: [2,20], dtype: uint4, formula: *f12}
  expect: {shape: [128,20], digest: "4d355003958f4b914cc4849a505336cddde655b1d8f61331d3b5669d7b727e3f"}
- id: dequantize_linear/blocks/hard-in-float16-5x128-axis-1-by-64-uint4
  clauses: *c5
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [5,128], patterns: *p1, dtype: uint4}
    x_scale: {shape: [5,2], patterns: *p3}
    x_zero_point: {shape: [5,2], dtype: uint4, formula: *f12}
  expect: {shape: [5,128], digest: fccc71b26b4223f111e09ef4d5b435d128c881db0f1f9fdd573e4ab50ff4f5cb}
- id: dequantize_linear/blocks/hard-in-bfloat16-253x20-axis-0-by-128-uint4
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a11
  inputs:
    x: {shape: [253,20], patterns: *p1, dtype: uint4}
    x_scale: {shape: [2,20], patterns: *p4}
    x_zero_point: {shape: [2,20], dtype: uint4, formula: *f12}
  expect: {shape: [253,20], digest: "1484c66dcd967ea1dd050dac914da0982529d8ae08a5974198d0f97d31abb5b8"}
- id: dequantize_linear/blocks/hard-in-float16-256x20-axis-0-by-128-uint4
  clauses: *c5
  dtypes: [float16]
  attrs: *a11
  inputs:
    x: {shape: [256,20], patterns: *p1, dtype: uint4}
    x_scale: {shape: [2,20], patterns: *p3}
    x_zero_point: {shape: [2,20], dtype: uint4, formula: *f12}
  expect: {shape: [256,20], digest: a50f85fb827de6edc2e1e60df2c4ce6baf67d928aa77e25d540082c23aef50e3}
- id: dequantize_linear/blocks/hard-in-float32-5x256-axis-1-by-128-uint4
  clauses: *c5
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [5,256], patterns: *p1, dtype: uint4}
    x_scale: {shape: [5,2], patterns: *p2}
    x_zero_point: {shape: [5,2], dtype: uint4, formula: *f12}
  expect: {shape: [5,256], digest: d46a915e0384a6412fc220c8ba8d52d4671a1eec530262a8d4ff054b44d21f05}
- id: dequantize_linear/blocks/hard-in-float16-5x256-axis-1-by-128-uint4
  clauses: *c5
  dtypes: [float16]
  attrs: *a9
  inputs:
    x: {shape: [5,256], patterns: *p1, dtype: uint4}
    x_scale: {shape: [5,2], patterns: *p3}
    x_zero_point: {shape: [5,2], dtype: uint4, formula: *f12}
  expect: {shape: [5,256], digest: cb8dd8e4c3d018ff61f621baeab274051e23edf69a6854e3ea4d18e5b06cc8df}
- id: dequantize_linear/blocks/hard-in-float16-512x20-axis-0-by-256-uint4
  clauses: *c5
  dtypes: [float16]
  attrs: *a20
  inputs:
    x: {shape: [512,20], patterns: *p1, dtype: uint4}
    x_scale: {shape: [2,20], patterns: *p3}
    x_zero_point: {shape: [2,20], dtype: uint4, formula: *f12}
  expect: {shape: [512,20], digest: "1bee376b00a2a4eb7c53d29619a96aaaf03252232e9a579c38787cd409519151"}
- id: dequantize_linear/blocks/hard-in-bfloat16-5x509-axis-1-by-256-uint4
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a21
  inputs:
    x: {shape: [5,509], patterns: *p1, dtype: uint4}
    x_scale: {shape: [5,2], patterns: *p4}
    x_zero_point: {shape: [5,2], dtype: uint4, formula: *f12}
  expect: {shape: [5,509], digest: "869fa2fbf23ddb979fa911d82e9e909ab306dd7ec129ec1c9ae3d7e8a3d30c56"}
- id: dequantize_linear/blocks/hard-in-float16-5x512-axis-1-by-256-uint4
  clauses: *c5
  dtypes: [float16]
  attrs: *a21
  inputs:
    x: {shape: [5,512], patterns: *p1, dtype: uint4}
    x_scale: {shape: [5,2], patterns: *p3}
    x_zero_point: {shape: [5,2], dtype: uint4, formula: *f12}
  expect: {shape: [5,512], digest: "94b7b11b27a3e5c4d9c1eadd9e0dc6a7f91df3cfaf260e47967740650d2b4126"}
- id: dequantize_linear/blocks/invalid-negative-size
  why: A block size is 0 or more.
  clauses: &c8 [dequantize_linear.invalid]
  dtypes: &d3 [int8, uint8, float8_e4m3fn, float8_e5m2, int4, uint4]
  attrs: {axis: 1, block_size: -2}
  inputs:
    x: &x16 {shape: [3,5], data: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1}
    x_scale: &x17 {shape: [3,3], dtype: float32, data: 1 1 1 1 1 1 1 1 1}
    x_zero_point: &x18 {shape: [3,3], data: 0 0 0 0 0 0 0 0 0}
  out: &o4 {shape: [3,5]}
  expect: &e2 {refused: true}
- id: dequantize_linear/blocks/invalid-axis-too-high
  why: Rank 2 has no axis 3.
  clauses: *c8
  dtypes: *d3
  attrs: {axis: 3, block_size: 2}
  inputs:
    x: *x16
    x_scale: *x17
    x_zero_point: *x18
  out: *o4
  expect: *e2
- id: dequantize_linear/blocks/invalid-axis-too-low
  why: Rank 2 has no axis -3.
  clauses: *c8
  dtypes: *d3
  attrs: *a3
  inputs:
    x: *x16
    x_scale: *x17
    x_zero_point: *x18
  out: *o4
  expect: *e2
- id: dequantize_linear/blocks/invalid-too-few
  why: The short last block needs a scale too.
  clauses: *c8
  dtypes: *d3
  attrs: *a26
  inputs:
    x: *x16
    x_scale: &x19 {shape: [3,2], dtype: float32, data: 1 1 1 1 1 1}
    x_zero_point: &x20 {shape: [3,2], data: 0 0 0 0 0 0}
  out: *o4
  expect: *e2
- id: dequantize_linear/blocks/invalid-too-many
  why: Five elements make three blocks.
  clauses: *c8
  dtypes: *d3
  attrs: *a26
  inputs:
    x: *x16
    x_scale: {shape: [3,4], dtype: float32, data: 1 1 1 1 1 1 1 1 1 1 1 1}
    x_zero_point: {shape: [3,4], data: 0 0 0 0 0 0 0 0 0 0 0 0}
  out: *o4
  expect: *e2
- id: dequantize_linear/blocks/invalid-one-row
  why: Scales are not broadcast along the other axes.
  clauses: *c8
  dtypes: *d3
  attrs: *a26
  inputs:
    x: *x16
    x_scale: {shape: [1,3], dtype: float32, data: 1 1 1}
    x_zero_point: {shape: [1,3], data: 0 0 0}
  out: *o4
  expect: *e2
- id: dequantize_linear/blocks/invalid-extra-row
  why: On the other axes, the scales have the extents of x.
  clauses: *c8
  dtypes: *d3
  attrs: *a26
  inputs:
    x: *x16
    x_scale: {shape: [4,3], dtype: float32, data: 1 1 1 1 1 1 1 1 1 1 1 1}
    x_zero_point: {shape: [4,3], data: 0 0 0 0 0 0 0 0 0 0 0 0}
  out: *o4
  expect: *e2
- id: dequantize_linear/blocks/invalid-vector
  why: The scales have the rank of x.
  clauses: *c8
  dtypes: *d3
  attrs: *a26
  inputs:
    x: *x16
    x_scale: {shape: [3], dtype: float32, data: 1 1 1}
    x_zero_point: {shape: [3], data: 0 0 0}
  out: *o4
  expect: *e2
- id: dequantize_linear/blocks/invalid-per-axis
  why: With a block size, a scale per index of the axis is not enough.
  clauses: *c8
  dtypes: *d3
  attrs: *a26
  inputs:
    x: *x16
    x_scale: {shape: [5], dtype: float32, data: 1 1 1 1 1}
    x_zero_point: {shape: [5], data: 0 0 0 0 0}
  out: *o4
  expect: *e2
- id: dequantize_linear/blocks/invalid-too-few-zero-points
  why: Each block has a zero point.
  clauses: *c8
  dtypes: *d3
  attrs: *a26
  inputs:
    x: *x16
    x_scale: *x17
    x_zero_point: *x20
  out: *o4
  expect: *e2
- id: dequantize_linear/blocks/invalid-transposed-zero-points
  why: The zero points have the shape of the scales.
  clauses: *c8
  dtypes: *d3
  attrs: {axis: 1, block_size: 3}
  inputs:
    x: *x16
    x_scale: *x19
    x_zero_point: {shape: [2,3], data: 0 0 0 0 0 0}
  out: *o4
  expect: *e2
