# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: quantize_linear
tags: [extended, blocks]
since: 2
cases:
- id: quantize_linear/blocks/7-axis-0-by-3-int8
  clauses: &c1 [quantize_linear.blocks]
  dtypes: &d1 [float32, float16, bfloat16]
  attrs: &a1 {axis: 0, block_size: 3}
  inputs:
    x: {shape: [7], formula: &f1 {seed: 3923, low: -120, high: 120}}
    y_scale: &y1 {shape: [3], data: 3 7 5}
    y_zero_point: {shape: [3], dtype: int8, formula: &f2 {seed: 5714, low: -11, high: 11}}
  expect: {shape: [7], data: -6 30 -31 4 -11 -21 -21}
- id: quantize_linear/blocks/3x9-axis-minus-1-by-3-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a2 {axis: -1, block_size: 3}
  inputs:
    x: {shape: [3,9], formula: *f1}
    y_scale: &y2 {shape: [3,3], data: 3 7 5 3 5 7 5 3 7}
    y_zero_point: {shape: [3,3], dtype: int8, formula: *f2}
  expect:
    shape: [3,9]
    data: |
      -6 30 -31 4 -11 -21 -21 -2 -4
      -24 -13 17 5 -4 -13 -14 8 6
      13 -28 5 23 28 -19 -6 -21 -1
- id: quantize_linear/blocks/4x4x4-axis-minus-3-by-2-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a3 {axis: -3, block_size: 2}
  inputs:
    x: {shape: [4,4,4], formula: *f1}
    y_scale: {shape: [2,4,4], formula: &f3 {seed: 100, low: 1, high: 5}}
    y_zero_point: {shape: [2,4,4], dtype: int8, formula: *f2}
  expect: {shape: [4,4,4], digest: "676b9608f20ce0a4350ca9805588705becf95aa5c091c21230948ec948fa6536"}
- id: quantize_linear/blocks/2x3x5x3-axis-2-by-4-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a4 {axis: 2, block_size: 4}
  inputs:
    x: {shape: [2,3,5,3], formula: *f1}
    y_scale: {shape: [2,3,2,3], formula: *f3}
    y_zero_point: {shape: [2,3,2,3], dtype: int8, formula: *f2}
  expect: {shape: [2,3,5,3], digest: "1d887c6c2aeaf09157636cf5267b42a93eb44fff7cf459dc8ca1a07206579bfe"}
- id: quantize_linear/blocks/3x5-axis-1-by-8-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a5 {axis: 1, block_size: 8}
  inputs:
    x: {shape: [3,5], formula: *f1}
    y_scale: &y3 {shape: [3,1], data: 3 7 5}
    y_zero_point: {shape: [3,1], dtype: int8, formula: *f2}
  expect: {shape: [3,5], data: -6 30 -31 13 -21 -21 -20 -7 -8 -13 -4 14 4 -5 -14}
- id: quantize_linear/blocks/3x4-axis-1-by-1-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a6 {axis: 1, block_size: 1}
  inputs:
    x: {shape: [3,4], formula: *f1}
    y_scale: &y4 {shape: [3,4], data: 3 7 5 3 5 7 5 3 7 3 7 3}
    y_zero_point: {shape: [3,4], dtype: int8, formula: *f2}
  expect: {shape: [3,4], data: -6 11 -14 15 -6 -15 -27 -1 -14 -17 0 14}
- id: quantize_linear/blocks/3x41-axis-1-by-16-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a7 {axis: 1, block_size: 16}
  inputs:
    x: {shape: [3,41], formula: *f1}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: int8, formula: *f2}
  expect: {shape: [3,41], digest: "46472dbfcc44886a8b6b2754c2f2de63c7df58fdfb2a7dea57fa0816c5fabedf"}
- id: quantize_linear/blocks/4x96-axis-1-by-32-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a8 {axis: 1, block_size: 32}
  inputs:
    x: {shape: [4,96], formula: *f1}
    y_scale: &y5 {shape: [4,3], data: 3 7 5 3 5 7 5 3 7 3 7 3}
    y_zero_point: {shape: [4,3], dtype: int8, formula: *f2}
  expect: {shape: [4,96], digest: "426d0308c900feb75e799de4d0e024c2a8e51aef4dff51d278aa856908953598"}
- id: quantize_linear/blocks/3x384-axis-1-by-128-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a9 {axis: 1, block_size: 128}
  inputs:
    x: {shape: [3,384], formula: *f1}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: int8, formula: *f2}
  expect: {shape: [3,384], digest: "57f34276e19f94aa368b9575069db777042bd2cbdd775cafe3320ae901ba89e7"}
- id: quantize_linear/blocks/64x64-axis-0-by-32-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a10 {axis: 0, block_size: 32}
  inputs:
    x: {shape: [64,64], formula: *f1}
    y_scale: {shape: [2,64], formula: *f3}
    y_zero_point: {shape: [2,64], dtype: int8, formula: *f2}
  expect: {shape: [64,64], digest: "9cefe73d32b0240521d23aa7dd20674d599ee46f2acf5c2ba3de929e5248bcd1"}
- id: quantize_linear/blocks/259x19-axis-0-by-128-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a11 {axis: 0, block_size: 128}
  inputs:
    x: {shape: [259,19], formula: *f1}
    y_scale: {shape: [3,19], formula: *f3}
    y_zero_point: {shape: [3,19], dtype: int8, formula: *f2}
  expect: {shape: [259,19], digest: e6eb3a94b63236632399e0dd124455908fd8c5379ccbfb16dc51e2a85542e8e6}
- id: quantize_linear/blocks/2x35x67-axis-1-by-16-int8
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [2,35,67], formula: *f1}
    y_scale: {shape: [2,3,67], formula: *f3}
    y_zero_point: {shape: [2,3,67], dtype: int8, formula: *f2}
  expect: {shape: [2,35,67], digest: "6458e65b1c89fbd78754d382a4aecfefdbd72071a0b5016b1d164c38715b3779"}
- id: quantize_linear/blocks/33x2051-axis-1-by-32-int8
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [33,2051], formula: *f1}
    y_scale: {shape: [33,65], formula: *f3}
    y_zero_point: {shape: [33,65], dtype: int8, formula: *f2}
  expect: {shape: [33,2051], digest: "3730bbb7e2b530eec008d91935de6db908cf598384be406f147d47b2198efc30"}
- id: quantize_linear/blocks/16x40-axis-minus-2-by-8-int8
  clauses: *c1
  dtypes: *d1
  attrs: &a12 {axis: -2, block_size: 8}
  inputs:
    x: {shape: [16,40], formula: *f1}
    y_scale: {shape: [2,40], formula: *f3}
    y_zero_point: {shape: [2,40], dtype: int8, formula: *f2}
  expect: {shape: [16,40], digest: "25dc764fe0b44b7e16e00514bf3dc2eab3639e054543265d62c7b207651ff382"}
- id: quantize_linear/blocks/1x67x33-axis-1-by-33-int8
  clauses: *c1
  dtypes: *d1
  attrs: {axis: 1, block_size: 33}
  inputs:
    x: {shape: [1,67,33], formula: *f1}
    y_scale: {shape: [1,3,33], formula: *f3}
    y_zero_point: {shape: [1,3,33], dtype: int8, formula: *f2}
  expect: {shape: [1,67,33], digest: "0a948f4e001ba5bac56eaad52d1f6c65e14f1d0a41f6c66558872cd43bfd6739"}
- id: quantize_linear/blocks/2x40x7-axis-minus-2-by-16-int8
  clauses: *c1
  dtypes: *d1
  attrs: {axis: -2, block_size: 16}
  inputs:
    x: {shape: [2,40,7], formula: *f1}
    y_scale: {shape: [2,3,7], formula: *f3}
    y_zero_point: {shape: [2,3,7], dtype: int8, formula: *f2}
  expect: {shape: [2,40,7], digest: f45e554c5ce7d9b0b6776ef6e6caaefe5dfbeaffebca49472d3d928690a7172c}
- id: quantize_linear/blocks/5x63-axis-1-by-32-int8
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [5,63], formula: *f1}
    y_scale: {shape: [5,2], data: 3 7 5 3 5 7 5 3 7 3}
    y_zero_point: {shape: [5,2], dtype: int8, formula: *f2}
  expect: {shape: [5,63], digest: "555dd2a7e25e54d836a5d1a838a21046c291f0f8cf1ac05c32cea05589c856bf"}
- id: quantize_linear/blocks/3x2x383x3x3-axis-minus-3-by-64-int8
  clauses: *c1
  dtypes: [float32]
  attrs: {axis: -3, block_size: 64}
  inputs:
    x: {shape: [3,2,383,3,3], formula: *f1}
    y_scale: {shape: [3,2,6,3,3], formula: *f3}
    y_zero_point: {shape: [3,2,6,3,3], dtype: int8, formula: *f2}
  expect: {shape: [3,2,383,3,3], digest: "66b2e870e711700cd19dcf998e0bfeff8919efc98277346c9f4cef2dc7cad78e"}
- id: quantize_linear/blocks/1x257x33-axis-1-by-128-int8
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [1,257,33], formula: *f1}
    y_scale: {shape: [1,3,33], formula: *f3}
    y_zero_point: {shape: [1,3,33], dtype: int8, formula: *f2}
  expect: {shape: [1,257,33], digest: fbd7d76fc0c6e2642d5b19ddde0947191d07a3a9c3f963e1dd18bbf72bad9df9}
- id: quantize_linear/blocks/transposed-int8
  clauses: &c2 [memory.views, quantize_linear.blocks]
  dtypes: *d1
  attrs: &a13 {block_size: 2}
  inputs:
    x: {shape: [2,5,3], formula: *f1, view: transposed}
    y_scale: {shape: [2,3,3], formula: *f3, view: transposed}
    y_zero_point: {shape: [2,3,3], dtype: int8, formula: *f2, view: transposed}
  out: &o1 {view: padded-rows, fill: finite}
  expect:
    shape: [2,5,3]
    data: |
      -6 17 -77 13 -13 -116 -31 -2 -5 -19 -4 17 -1 -3 -90
      -50 12 0 46 -20 3 29 27 -41 17 -21 29 -26 -3 -48
- id: quantize_linear/blocks/stepped-int8
  clauses: *c2
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [2,5,3], formula: *f1, view: stepped}
    y_scale: {shape: [2,3,3], formula: *f3, view: stepped}
    y_zero_point: {shape: [2,3,3], dtype: int8, formula: *f2, view: stepped}
  out: &o2 {view: transposed}
  expect:
    shape: [2,5,3]
    data: |
      -6 17 -77 13 -13 -116 -31 -2 -5 -19 -4 17 -1 -3 -90
      -50 12 0 46 -20 3 29 27 -41 17 -21 29 -26 -3 -48
- id: quantize_linear/blocks/padded-rows-int8
  clauses: *c2
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [2,5,3], formula: *f1, view: padded-rows}
    y_scale: {shape: [2,3,3], formula: *f3, view: padded-rows}
    y_zero_point:
      shape: [2,3,3]
      dtype: int8
      formula: *f2
      view: padded-rows
  out: &o3 {view: stepped}
  expect:
    shape: [2,5,3]
    data: |
      -6 17 -77 13 -13 -116 -31 -2 -5 -19 -4 17 -1 -3 -90
      -50 12 0 46 -20 3 29 27 -41 17 -21 29 -26 -3 -48
- id: quantize_linear/blocks/empty-batch-int8
  clauses: &c3 [tensor.empty, quantize_linear.blocks]
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [0,5], formula: *f1}
    y_scale: &y6 {shape: [0,3], data: ""}
    y_zero_point: {shape: [0,3], dtype: int8, formula: *f2}
  expect: &e1 {shape: [0,5], data: ""}
- id: quantize_linear/blocks/first-int8
  clauses: &c4 [state.none, quantize_linear.blocks]
  sequence: int8
  dtypes: [float32]
  attrs: &a14 {block_size: 4}
  inputs:
    x: {shape: [2,7], formula: *f1}
    y_scale: &y7 {shape: [2,2], data: 3 7 5 3}
    y_zero_point: {shape: [2,2], dtype: int8, formula: *f2}
  expect: {shape: [2,7], data: -6 30 -31 13 -11 -21 -20 -2 -4 -11 -4 17 1 -15}
- id: quantize_linear/blocks/new-size-int8
  why: &w1 Blocks of 4 and of 6 give the scales one shape.
  clauses: *c4
  sequence: int8
  dtypes: [float32]
  attrs: &a15 {block_size: 6}
  inputs:
    x: {shape: [2,7], formula: *f1}
    y_scale: *y7
    y_zero_point: {shape: [2,2], dtype: int8, formula: *f2}
  expect: {shape: [2,7], data: -6 30 -31 13 -21 -44 -20 -2 -4 -11 -4 14 4 -15}
- id: quantize_linear/blocks/new-scales-int8
  why: &w2 Only the values differ.
  clauses: *c4
  sequence: int8
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,7], formula: *f1}
    y_scale: &y8 {shape: [2,2], data: 5 3 7 5}
    y_zero_point: {shape: [2,2], dtype: int8, data: 3 4 1 2}
  expect: {shape: [2,7], data: 2 24 -13 14 -6 -21 -34 -2 -3 -8 -3 10 3 -5}
- id: quantize_linear/blocks/ties-7x71-axis-0-by-4-int8
  clauses: &c5 [quantize_linear.ties, quantize_linear.blocks]
  dtypes: *d1
  attrs: &a16 {axis: 0, block_size: 4}
  inputs:
    x: {shape: [7,71], formula: &f4 {seed: 3923, low: -63, high: 63}}
    y_scale: {shape: [2,71], formula: &f5 {seed: 8716, low: 1, high: 2}}
    y_zero_point: {shape: [2,71], dtype: int8, formula: *f2}
  expect: {shape: [7,71], digest: "2bd49436484e8e990de2e23ebbb40e9f7e1a59a142b307a5624309341398965f"}
- id: quantize_linear/blocks/beside-ties-7x71-axis-0-by-4-int8
  clauses: &c6 [quantize_linear.division, quantize_linear.blocks]
  dtypes: [float32]
  attrs: *a16
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C
    y_scale: {shape: [2,71], patterns: &p1 {first: "3D185F07", step: "00000000"}}
    y_zero_point: {shape: [2,71], dtype: int8, formula: *f2}
  expect: {shape: [7,71], digest: "6cbe5f64704f65ee25daf80271cc647e2def41e00b4c8f3fda644e6489d7a993"}
- id: quantize_linear/blocks/extremes-in-float32-7x71-axis-0-by-4-int8
  clauses: &c7 [quant.saturation, quantize_linear.blocks]
  dtypes: [float32]
  attrs: *a16
  inputs:
    x:
      shape: [7,71]
      patterns: &p2 {first: "00000000", step: "00000000", offsets: 7F800000 F1800000 3F800000 71800000 FF800000}
    y_scale: {shape: [2,71], formula: *f5}
    y_zero_point: {shape: [2,71], dtype: int8, formula: *f2}
  expect: &e2 {shape: [7,71], digest: "23a85b43e8e2a7fe5956ef63e71c98a5916045697ad675b16de8d5f8976e9d9e"}
- id: quantize_linear/blocks/extremes-in-float16-7x71-axis-0-by-4-int8
  clauses: *c7
  dtypes: [float16]
  attrs: *a16
  inputs:
    x: {shape: [7,71], patterns: &p3 {first: "0000", step: "0000", offsets: 7C00 FBFF 3C00 7BFF FC00}}
    y_scale: {shape: [2,71], formula: *f5}
    y_zero_point: {shape: [2,71], dtype: int8, formula: *f2}
  expect: *e2
- id: quantize_linear/blocks/ties-7x71-axis-1-by-32-int8
  clauses: *c5
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [7,71], formula: *f4}
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], dtype: int8, formula: *f2}
  expect: {shape: [7,71], digest: "95e3f289fd494e1406b592b543fd873130cd872283a9c6d91515365a79aa5117"}
- id: quantize_linear/blocks/beside-ties-7x71-axis-1-by-32-int8
  clauses: *c6
  dtypes: [float32]
  attrs: *a8
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C
    y_scale: {shape: [7,3], patterns: *p1}
    y_zero_point: {shape: [7,3], dtype: int8, formula: *f2}
  expect: {shape: [7,71], digest: e7721e9b661d4fa07a7a442c258a81ade636c5e9ebea26504d89874987b5eed7}
- id: quantize_linear/blocks/extremes-in-float32-7x71-axis-1-by-32-int8
  clauses: *c7
  dtypes: [float32]
  attrs: *a8
  inputs:
    x:
      shape: [7,71]
      patterns: *p2
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], dtype: int8, formula: *f2}
  expect: &e3 {shape: [7,71], digest: "8ed765755c71013a87b5498360f983266466851f13ebd7a0dec96aa0dd4e1cfe"}
- id: quantize_linear/blocks/extremes-in-bfloat16-7x71-axis-1-by-32-int8
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [7,71], patterns: &p4 {first: "0000", step: "0000", offsets: 7F80 F180 3F80 7180 FF80}}
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], dtype: int8, formula: *f2}
  expect: *e3
- id: quantize_linear/blocks/hard-in-float32-32x20-axis-0-by-16-int8
  clauses: &c8 [quantize_linear.ties, quant.saturation, quantize_linear.division, quantize_linear.blocks]
  dtypes: [float32]
  attrs: &a17 {axis: 0, block_size: 16}
  inputs:
    x:
      shape: [32,20]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BE800000 3FA00000 BFE00000 3F400000 42FF0000 C2FF0000 7F800000 F1800000 3F800000 71800000 FF800000 BE7FFFFF 3F9FFFFF BFDFFFFF 3F3FFFFF BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C CE800001
    y_scale: {shape: [2,20], patterns: &p5 {first: "00000000", step: "00000000", offsets: 3F000000 3D185F07 3F000000}}
    y_zero_point: {shape: [2,20], dtype: int8, formula: *f2}
  expect: {shape: [32,20], digest: be800f0ba05d2baf0b21a31127f3c1388c29e06a59a5d64948890c294026ebac}
- id: quantize_linear/blocks/hard-in-float16-5x32-axis-1-by-16-int8
  clauses: &c9 [quantize_linear.ties, quant.saturation, quantize_linear.blocks]
  dtypes: [float16]
  attrs: *a7
  inputs:
    x:
      shape: [5,32]
      patterns: &p6 {first: "0000", step: "0000", offsets: B400 3D00 BF00 3A00 57F8 D7F8 7C00 FBFF 3C00 7BFF FC00}
    y_scale: {shape: [5,2], patterns: &p7 {first: "0000", step: "0000", offsets: 3800 4000 3800}}
    y_zero_point: {shape: [5,2], dtype: int8, formula: *f2}
  expect: {shape: [5,32], digest: "05c7d34904fd989b55cfe71eb419154990415245d52216da97e9c24bf8cbe415"}
- id: quantize_linear/blocks/hard-in-bfloat16-61x20-axis-0-by-32-int8
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a10
  inputs:
    x:
      shape: [61,20]
      patterns: &p8 {first: "0000", step: "0000", offsets: BE80 3FA0 BFE0 3F40 42FF C2FF 7F80 F180 3F80 7180 FF80}
    y_scale: {shape: [2,20], patterns: &p9 {first: "0000", step: "0000", offsets: 3F00 4000 3F00}}
    y_zero_point: {shape: [2,20], dtype: int8, formula: *f2}
  expect: {shape: [61,20], digest: "22295a3eb88098b194cda1c662ea7f8c3879b05f1c02216c31b5c29f81f0bd80"}
- id: quantize_linear/blocks/hard-in-float32-5x64-axis-1-by-32-int8
  clauses: *c8
  dtypes: [float32]
  attrs: *a8
  inputs:
    x:
      shape: [5,64]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BE800000 3FA00000 BFE00000 3F400000 42FF0000 C2FF0000 7F800000 F1800000 3F800000 71800000 FF800000 BE7FFFFF 3F9FFFFF BFDFFFFF 3F3FFFFF BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C CE800001
    y_scale: {shape: [5,2], patterns: *p5}
    y_zero_point: {shape: [5,2], dtype: int8, formula: *f2}
  expect: {shape: [5,64], digest: "997e97a1179e625c429195092972652b2c112bf4bfbad3e7ecdd38343d9d97e9"}
- id: quantize_linear/blocks/hard-in-float16-128x20-axis-0-by-64-int8
  clauses: *c9
  dtypes: [float16]
  attrs: &a18 {axis: 0, block_size: 64}
  inputs:
    x:
      shape: [128,20]
      patterns: *p6
    y_scale: {shape: [2,20], patterns: *p7}
    y_zero_point: {shape: [2,20], dtype: int8, formula: *f2}
  expect: {shape: [128,20], digest: b2f94e581ced65c500f60af072120e184de8e3d22849edf12e96d39b3bf8096f}
- id: quantize_linear/blocks/hard-in-bfloat16-5x125-axis-1-by-64-int8
  clauses: *c9
  dtypes: [bfloat16]
  attrs: &a19 {axis: 1, block_size: 64}
  inputs:
    x:
      shape: [5,125]
      patterns: *p8
    y_scale: {shape: [5,2], patterns: *p9}
    y_zero_point: {shape: [5,2], dtype: int8, formula: *f2}
  expect: {shape: [5,125], digest: "96864138c3bfcdd372c61d59751dbc9ea5427245a2a7655ff36d36bea802006c"}
- id: quantize_linear/blocks/hard-in-float32-256x20-axis-0-by-128-int8
  clauses: *c8
  dtypes: [float32]
  attrs: *a11
  inputs:
    x:
      shape: [256,20]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BE800000 3FA00000 BFE00000 3F400000 42FF0000 C2FF0000 7F800000 F1800000 3F800000 71800000 FF800000 BE7FFFFF 3F9FFFFF BFDFFFFF 3F3FFFFF BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C CE800001
    y_scale: {shape: [2,20], patterns: *p5}
    y_zero_point: {shape: [2,20], dtype: int8, formula: *f2}
  expect: {shape: [256,20], digest: cf437bf3dca3ea695cb2b894c18d22785d766747d2e7ad09cf15dfb744acfd47}
- id: quantize_linear/blocks/hard-in-float16-5x256-axis-1-by-128-int8
  clauses: *c9
  dtypes: [float16]
  attrs: *a9
  inputs:
    x:
      shape: [5,256]
      patterns: *p6
    y_scale: {shape: [5,2], patterns: *p7}
    y_zero_point: {shape: [5,2], dtype: int8, formula: *f2}
  expect: {shape: [5,256], digest: af4755d6d3d131f72065404a9159c789fed491bdeaec106f9f66a9a1f8a87b73}
- id: quantize_linear/blocks/hard-in-bfloat16-509x20-axis-0-by-256-int8
  clauses: *c9
  dtypes: [bfloat16]
  attrs: &a20 {axis: 0, block_size: 256}
  inputs:
    x:
      shape: [509,20]
      patterns: *p8
    y_scale: {shape: [2,20], patterns: *p9}
    y_zero_point: {shape: [2,20], dtype: int8, formula: *f2}
  expect: {shape: [509,20], digest: cfc3a3333106bf20f1c63a98b57bd349634cf4800479fa48dba7639877cf2730}
- id: quantize_linear/blocks/hard-in-float32-5x512-axis-1-by-256-int8
  clauses: *c8
  dtypes: [float32]
  attrs: &a21 {axis: 1, block_size: 256}
  inputs:
    x:
      shape: [5,512]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BE800000 3FA00000 BFE00000 3F400000 42FF0000 C2FF0000 7F800000 F1800000 3F800000 71800000 FF800000 BE7FFFFF 3F9FFFFF BFDFFFFF 3F3FFFFF BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C CE800001
    y_scale: {shape: [5,2], patterns: *p5}
    y_zero_point: {shape: [5,2], dtype: int8, formula: *f2}
  expect: {shape: [5,512], digest: "00ce23861183e5031414aee75955d5db6a5306d887dc32c3da3ca96e50bb3ff6"}
- id: quantize_linear/blocks/7-axis-0-by-3-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [7], formula: *f1}
    y_scale: *y1
    y_zero_point: {shape: [3], dtype: uint8, formula: &f6 {seed: 5714, low: 117, high: 139}}
  expect: {shape: [7], data: 128 164 103 139 124 114 97}
- id: quantize_linear/blocks/3x9-axis-minus-1-by-3-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [3,9], formula: *f1}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: uint8, formula: *f6}
  expect:
    shape: [3,9]
    data: |
      128 164 103 139 124 114 97 116 114
      109 120 150 130 121 112 119 141 139
      149 108 141 151 156 109 143 128 148
- id: quantize_linear/blocks/4x4x4-axis-minus-3-by-2-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a3
  inputs:
    x: {shape: [4,4,4], formula: *f1}
    y_scale: {shape: [2,4,4], formula: *f3}
    y_zero_point: {shape: [2,4,4], dtype: uint8, formula: *f6}
  expect: {shape: [4,4,4], digest: ae748677f9e051b9df02c345690f0ed7c64ee900deb2a9890b5e9e9ec83adaa1}
- id: quantize_linear/blocks/2x3x5x3-axis-2-by-4-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a4
  inputs:
    x: {shape: [2,3,5,3], formula: *f1}
    y_scale: {shape: [2,3,2,3], formula: *f3}
    y_zero_point: {shape: [2,3,2,3], dtype: uint8, formula: *f6}
  expect: {shape: [2,3,5,3], digest: "2f213016251f3cfdb601d203566a94c38b91a807b47c5ab5b0f8e8d5d10e346a"}
- id: quantize_linear/blocks/3x5-axis-1-by-8-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,5], formula: *f1}
    y_scale: *y3
    y_zero_point: {shape: [3,1], dtype: uint8, formula: *f6}
  expect: {shape: [3,5], data: 128 164 103 147 113 114 115 128 127 122 114 132 122 113 104}
- id: quantize_linear/blocks/3x4-axis-1-by-1-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a6
  inputs:
    x: {shape: [3,4], formula: *f1}
    y_scale: *y4
    y_zero_point: {shape: [3,4], dtype: uint8, formula: *f6}
  expect: {shape: [3,4], data: 128 146 104 148 119 118 109 127 135 104 113 156}
- id: quantize_linear/blocks/3x41-axis-1-by-16-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [3,41], formula: *f1}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: uint8, formula: *f6}
  expect: {shape: [3,41], digest: "3b236604b8cbcf30647a521f58b3c61c89b1faaff0fa0c5e0b7ebf5e64acb300"}
- id: quantize_linear/blocks/4x96-axis-1-by-32-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [4,96], formula: *f1}
    y_scale: *y5
    y_zero_point: {shape: [4,3], dtype: uint8, formula: *f6}
  expect: {shape: [4,96], digest: "2d5ae3c7390e5702a7cbb8e4c9d3d284ba1468eb07c41906b536a3a733602f32"}
- id: quantize_linear/blocks/3x384-axis-1-by-128-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [3,384], formula: *f1}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: uint8, formula: *f6}
  expect: {shape: [3,384], digest: bc178ccb37ccc2da09aabac146d788742b2941ca965e8663dac3c5b14603d144}
- id: quantize_linear/blocks/64x64-axis-0-by-32-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [64,64], formula: *f1}
    y_scale: {shape: [2,64], formula: *f3}
    y_zero_point: {shape: [2,64], dtype: uint8, formula: *f6}
  expect: {shape: [64,64], digest: "83ad47e03ef63dbfd3831bbdb50cee314029b1f0c1b5d3f7e628e68710261b55"}
- id: quantize_linear/blocks/259x19-axis-0-by-128-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a11
  inputs:
    x: {shape: [259,19], formula: *f1}
    y_scale: {shape: [3,19], formula: *f3}
    y_zero_point: {shape: [3,19], dtype: uint8, formula: *f6}
  expect: {shape: [259,19], digest: "4844ab7799ef77c9791b87d49a44ef1da0dee032272b41e7f4cac19cc17fc522"}
- id: quantize_linear/blocks/2x35x67-axis-1-by-16-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [2,35,67], formula: *f1}
    y_scale: {shape: [2,3,67], formula: *f3}
    y_zero_point: {shape: [2,3,67], dtype: uint8, formula: *f6}
  expect: {shape: [2,35,67], digest: "93660aa12aaf7507ba24be99acf9e6672043fd267f9a69c2e35402801609ff69"}
- id: quantize_linear/blocks/33x2051-axis-1-by-32-uint8
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [33,2051], formula: *f1}
    y_scale: {shape: [33,65], formula: *f3}
    y_zero_point: {shape: [33,65], dtype: uint8, formula: *f6}
  expect: {shape: [33,2051], digest: b4b9673430f68690bed27b295a14a45f99f89884d5c42fe207fadbaa5f7745ca}
- id: quantize_linear/blocks/1x21x1-axis-minus-2-by-4-uint8
  clauses: *c1
  dtypes: *d1
  attrs: {axis: -2, block_size: 4}
  inputs:
    x: {shape: [1,21,1], formula: *f1}
    y_scale: {shape: [1,6,1], data: 3 7 5 3 5 7}
    y_zero_point: {shape: [1,6,1], dtype: uint8, formula: *f6}
  expect:
    shape: [1,21,1]
    data: |
      128 164 103 147 124 114 115 128 114 107 114 132 134 118 103 94 136 134 145 104 141
- id: quantize_linear/blocks/2x29x33-axis-minus-2-by-5-uint8
  clauses: *c1
  dtypes: *d1
  attrs: {axis: -2, block_size: 5}
  inputs:
    x: {shape: [2,29,33], formula: *f1}
    y_scale: {shape: [2,6,33], formula: *f3}
    y_zero_point: {shape: [2,6,33], dtype: uint8, formula: *f6}
  expect: {shape: [2,29,33], digest: "80cace3b7233fd2ef29ad4f3891714b2e6e244d78c93066efd4fb1d82ba537fa"}
- id: quantize_linear/blocks/2x33-axis-1-by-16-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [2,33], formula: *f1}
    y_scale: &y9 {shape: [2,3], data: 3 7 5 3 5 7}
    y_zero_point: {shape: [2,3], dtype: uint8, formula: *f6}
  expect: {shape: [2,33], digest: "7c869a2bbc1caf58a6547f9571d1e796049c774e9a4bab155e51f95f8a60d0d8"}
- id: quantize_linear/blocks/1x96x7-axis-1-by-32-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [1,96,7], formula: *f1}
    y_scale: {shape: [1,3,7], formula: *f3}
    y_zero_point: {shape: [1,3,7], dtype: uint8, formula: *f6}
  expect: {shape: [1,96,7], digest: "9f16f753f3e91719fc37e5535bfd44d7a95d952a7db0d7eb4ecb866d9d27c329"}
- id: quantize_linear/blocks/2x320x1-axis-1-by-64-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a19
  inputs:
    x: {shape: [2,320,1], formula: *f1}
    y_scale: {shape: [2,5,1], data: 3 7 5 3 5 7 5 3 7 3}
    y_zero_point: {shape: [2,5,1], dtype: uint8, formula: *f6}
  expect: {shape: [2,320,1], digest: "5eecb0dfb674beedcfc003dbd85a86ef3dd8d0a108f0393ccd4d1356727c4bee"}
- id: quantize_linear/blocks/1x384-axis-minus-1-by-128-uint8
  clauses: *c1
  dtypes: *d1
  attrs: &a22 {axis: -1, block_size: 128}
  inputs:
    x: {shape: [1,384], formula: *f1}
    y_scale: &y10 {shape: [1,3], data: 3 7 5}
    y_zero_point: {shape: [1,3], dtype: uint8, formula: *f6}
  expect: {shape: [1,384], digest: dfd3398e004157d4abfb3745cb7bd2090f38fd84df56648d80e28533f352c39c}
- id: quantize_linear/blocks/3x96-axis-1-by-32-no-zero-point-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [3,96], formula: *f1}
    y_scale: *y2
  expect: {shape: [3,96], digest: ecadd152005b1353408f3fe552f4ae18157e7fba73f55f93ac5cc3b01d875dc5}
- id: quantize_linear/blocks/35x19-axis-0-by-16-no-zero-point-uint8
  clauses: *c1
  dtypes: *d1
  attrs: *a17
  inputs:
    x: {shape: [35,19], formula: *f1}
    y_scale: {shape: [3,19], formula: *f3}
  expect: {shape: [35,19], digest: d84547b5941a4d3bffc4eae6d35f502760685d84c8591159a22a5b51c22c20b3}
- id: quantize_linear/blocks/transposed-uint8
  clauses: *c2
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [2,5,3], formula: *f1, view: transposed}
    y_scale: {shape: [2,3,3], formula: *f3, view: transposed}
    y_zero_point:
      shape: [2,3,3]
      dtype: uint8
      formula: *f6
      view: transposed
  out: *o1
  expect:
    shape: [2,5,3]
    data: |
      128 152 41 147 122 2 102 123 128 114 121 150 135 125 59
      71 125 142 167 93 145 163 153 86 151 105 156 91 130 82
- id: quantize_linear/blocks/stepped-uint8
  clauses: *c2
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [2,5,3], formula: *f1, view: stepped}
    y_scale: {shape: [2,3,3], formula: *f3, view: stepped}
    y_zero_point: {shape: [2,3,3], dtype: uint8, formula: *f6, view: stepped}
  out: *o2
  expect:
    shape: [2,5,3]
    data: |
      128 152 41 147 122 2 102 123 128 114 121 150 135 125 59
      71 125 142 167 93 145 163 153 86 151 105 156 91 130 82
- id: quantize_linear/blocks/padded-rows-uint8
  clauses: *c2
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [2,5,3], formula: *f1, view: padded-rows}
    y_scale: {shape: [2,3,3], formula: *f3, view: padded-rows}
    y_zero_point:
      shape: [2,3,3]
      dtype: uint8
      formula: *f6
      view: padded-rows
  out: *o3
  expect:
    shape: [2,5,3]
    data: |
      128 152 41 147 122 2 102 123 128 114 121 150 135 125 59
      71 125 142 167 93 145 163 153 86 151 105 156 91 130 82
- id: quantize_linear/blocks/empty-batch-uint8
  clauses: *c3
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [0,5], formula: *f1}
    y_scale: *y6
    y_zero_point: {shape: [0,3], dtype: uint8, formula: *f6}
  expect: *e1
- id: quantize_linear/blocks/first-uint8
  clauses: *c4
  sequence: uint8
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [2,7], formula: *f1}
    y_scale: *y7
    y_zero_point: {shape: [2,2], dtype: uint8, formula: *f6}
  expect: {shape: [2,7], data: 128 164 103 147 124 114 115 116 114 107 114 150 134 118}
- id: quantize_linear/blocks/new-size-uint8
  why: *w1
  clauses: *c4
  sequence: uint8
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,7], formula: *f1}
    y_scale: *y7
    y_zero_point: {shape: [2,2], dtype: uint8, formula: *f6}
  expect: {shape: [2,7], data: 128 164 103 147 113 90 115 116 114 107 114 132 122 118}
- id: quantize_linear/blocks/new-scales-uint8
  why: *w2
  clauses: *c4
  sequence: uint8
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,7], formula: *f1}
    y_scale: *y8
    y_zero_point: {shape: [2,2], dtype: uint8, data: 3 4 1 2}
  expect: {shape: [2,7], data: 2 24 0 14 0 0 0 0 0 0 0 10 3 0}
- id: quantize_linear/blocks/ties-7x71-axis-0-by-4-uint8
  clauses: *c5
  dtypes: *d1
  attrs: *a16
  inputs:
    x: {shape: [7,71], formula: *f4}
    y_scale: {shape: [2,71], formula: *f5}
    y_zero_point: {shape: [2,71], dtype: uint8, formula: *f6}
  expect: {shape: [7,71], digest: acfe0f7a78ec52576da4ed01ccc3415bc36a8eeb07ece1c6e7548f7ae0aa515a}
- id: quantize_linear/blocks/beside-ties-7x71-axis-0-by-4-uint8
  clauses: *c6
  dtypes: [float32]
  attrs: *a16
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C
    y_scale: {shape: [2,71], patterns: *p1}
    y_zero_point: {shape: [2,71], dtype: uint8, formula: *f6}
  expect: {shape: [7,71], digest: "86de5bcf17807f619bf6993a177f6bf6f942dbe234557d8022dbac78de170163"}
- id: quantize_linear/blocks/extremes-in-float32-7x71-axis-0-by-4-uint8
  clauses: *c7
  dtypes: [float32]
  attrs: *a16
  inputs:
    x:
      shape: [7,71]
      patterns: *p2
    y_scale: {shape: [2,71], formula: *f5}
    y_zero_point: {shape: [2,71], dtype: uint8, formula: *f6}
  expect: &e4 {shape: [7,71], digest: bc2005f7667df714cb055751267edda3f8bb2ea3c5ac1d7636ec5e72c5ececde}
- id: quantize_linear/blocks/extremes-in-bfloat16-7x71-axis-0-by-4-uint8
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a16
  inputs:
    x: {shape: [7,71], patterns: *p4}
    y_scale: {shape: [2,71], formula: *f5}
    y_zero_point: {shape: [2,71], dtype: uint8, formula: *f6}
  expect: *e4
- id: quantize_linear/blocks/ties-7x71-axis-1-by-32-uint8
  clauses: *c5
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [7,71], formula: *f4}
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], dtype: uint8, formula: *f6}
  expect: {shape: [7,71], digest: c7ea6d9a6cf135b607d566afe35591f77ad83f8bbbe5ceba5ad7c6d52bbf82df}
- id: quantize_linear/blocks/beside-ties-7x71-axis-1-by-32-uint8
  clauses: *c6
  dtypes: [float32]
  attrs: *a8
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C
    y_scale: {shape: [7,3], patterns: *p1}
    y_zero_point: {shape: [7,3], dtype: uint8, formula: *f6}
  expect: {shape: [7,71], digest: ff5bbe1f3b6126e18ada5c15a1b8c00c4464e2eb19ab74eab78a5f9e488b24eb}
- id: quantize_linear/blocks/extremes-in-float32-7x71-axis-1-by-32-uint8
  clauses: *c7
  dtypes: [float32]
  attrs: *a8
  inputs:
    x:
      shape: [7,71]
      patterns: *p2
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], dtype: uint8, formula: *f6}
  expect: &e5 {shape: [7,71], digest: ca87e5a3b54614919552b2cdb6340360981307041f00722a7a211c1cd9fb8dd3}
- id: quantize_linear/blocks/extremes-in-float16-7x71-axis-1-by-32-uint8
  clauses: *c7
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [7,71], patterns: *p3}
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], dtype: uint8, formula: *f6}
  expect: *e5
- id: quantize_linear/blocks/hard-in-float16-32x20-axis-0-by-16-uint8
  clauses: *c9
  dtypes: [float16]
  attrs: *a17
  inputs:
    x:
      shape: [32,20]
      patterns: *p6
    y_scale: {shape: [2,20], patterns: *p7}
    y_zero_point: {shape: [2,20], dtype: uint8, formula: *f6}
  expect: {shape: [32,20], digest: cc8a479acf961a16093ef8ce45ddabfb14278f1e33f2615e32398812017762d7}
- id: quantize_linear/blocks/hard-in-bfloat16-5x29-axis-1-by-16-uint8
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a7
  inputs:
    x:
      shape: [5,29]
      patterns: *p8
    y_scale: {shape: [5,2], patterns: *p9}
    y_zero_point: {shape: [5,2], dtype: uint8, formula: *f6}
  expect: {shape: [5,29], digest: d0df300349638d7538b04b4d5191e3a16c41529f9476ec5a7dc593af7e4c22ef}
- id: quantize_linear/blocks/hard-in-float32-64x20-axis-0-by-32-uint8
  clauses: *c8
  dtypes: [float32]
  attrs: *a10
  inputs:
    x:
      shape: [64,20]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BE800000 3FA00000 BFE00000 3F400000 42FF0000 C2FF0000 7F800000 F1800000 3F800000 71800000 FF800000 BE7FFFFF 3F9FFFFF BFDFFFFF 3F3FFFFF BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C CE800001
    y_scale: {shape: [2,20], patterns: *p5}
    y_zero_point: {shape: [2,20], dtype: uint8, formula: *f6}
  expect: {shape: [64,20], digest: "604183f4c91e998ead079379d0bdadb0b7ceae3b9c64bd57d69b22a5bc3c0dd2"}
- id: quantize_linear/blocks/hard-in-float16-5x64-axis-1-by-32-uint8
  clauses: *c9
  dtypes: [float16]
  attrs: *a8
  inputs:
    x:
      shape: [5,64]
      patterns: *p6
    y_scale: {shape: [5,2], patterns: *p7}
    y_zero_point: {shape: [5,2], dtype: uint8, formula: *f6}
  expect: {shape: [5,64], digest: c7faaac86bc4bcf2cd9dfd6c293cdf9be293d8b74ef7847f56b1434c5823a6cd}
- id: quantize_linear/blocks/hard-in-bfloat16-125x20-axis-0-by-64-uint8
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x:
      shape: [125,20]
      patterns: *p8
    y_scale: {shape: [2,20], patterns: *p9}
    y_zero_point: {shape: [2,20], dtype: uint8, formula: *f6}
  expect: {shape: [125,20], digest: "8ce97cec16fa2c728ee8fb541e69a7f2d8f4dee4186b05b2a7c58c094cf6d3e5"}
- id: quantize_linear/blocks/hard-in-float32-5x128-axis-1-by-64-uint8
  clauses: *c8
  dtypes: [float32]
  attrs: *a19
  inputs:
    x:
      shape: [5,128]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BE800000 3FA00000 BFE00000 3F400000 42FF0000 C2FF0000 7F800000 F1800000 3F800000 71800000 FF800000 BE7FFFFF 3F9FFFFF BFDFFFFF 3F3FFFFF BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C CE800001
    y_scale: {shape: [5,2], patterns: *p5}
    y_zero_point: {shape: [5,2], dtype: uint8, formula: *f6}
  expect: {shape: [5,128], digest: "805c6c75d3c0d17167e0663cc63be1ecb585f60399be2720a35fb1899b463424"}
- id: quantize_linear/blocks/hard-in-float16-256x20-axis-0-by-128-uint8
  clauses: *c9
  dtypes: [float16]
  attrs: *a11
  inputs:
    x:
      shape: [256,20]
      patterns: *p6
    y_scale: {shape: [2,20], patterns: *p7}
    y_zero_point: {shape: [2,20], dtype: uint8, formula: *f6}
  expect: {shape: [256,20], digest: "7d211c57a9d57a01fb8eea634f1bdce2bc6f2671199f5b115533f730c91eab23"}
- id: quantize_linear/blocks/hard-in-bfloat16-5x253-axis-1-by-128-uint8
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a9
  inputs:
    x:
      shape: [5,253]
      patterns: *p8
    y_scale: {shape: [5,2], patterns: *p9}
    y_zero_point: {shape: [5,2], dtype: uint8, formula: *f6}
  expect: {shape: [5,253], digest: fb2ace2202da6d1dc6fd9acf858fe8c087599ce5109b3e7a42707193a6c7412d}
- id: quantize_linear/blocks/hard-in-float32-512x20-axis-0-by-256-uint8
  clauses: *c8
  dtypes: [float32]
  attrs: *a20
  inputs:
    x:
      shape: [512,20]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BE800000 3FA00000 BFE00000 3F400000 42FF0000 C2FF0000 7F800000 F1800000 3F800000 71800000 FF800000 BE7FFFFF 3F9FFFFF BFDFFFFF 3F3FFFFF BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C CE800001
    y_scale: {shape: [2,20], patterns: *p5}
    y_zero_point: {shape: [2,20], dtype: uint8, formula: *f6}
  expect: {shape: [512,20], digest: "9b30ae42c1ea74a8ab9e6e3492ed7b077b5fb7a20280c7b5ca2fe17f481f1ac1"}
- id: quantize_linear/blocks/hard-in-float16-5x512-axis-1-by-256-uint8
  clauses: *c9
  dtypes: [float16]
  attrs: *a21
  inputs:
    x:
      shape: [5,512]
      patterns: *p6
    y_scale: {shape: [5,2], patterns: *p7}
    y_zero_point: {shape: [5,2], dtype: uint8, formula: *f6}
  expect: {shape: [5,512], digest: ac8aca3e131eaa7b6dd9679e61155d0ee40e1729cf25631626d1e38fcf36776b}
- id: quantize_linear/blocks/7-axis-0-by-3-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [7], formula: &f7 {seed: 3923, low: -50, high: 50}}
    y_scale: *y1
    y_zero_point: {shape: [3], patterns: &p10 {first: "00", step: "00"}, dtype: float8_e4m3fn}
  expect: {shape: [7], data: 16 -8 -10 3.5 3.5 4.5 -9}
- id: quantize_linear/blocks/3x9-axis-minus-1-by-3-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [3,9], formula: *f7}
    y_scale: *y2
    y_zero_point: {shape: [3,3], patterns: *p10, dtype: float8_e4m3fn}
  expect:
    shape: [3,9]
    data: |
      16 -8 -10 3.5 3.5 4.5 -9 6 -8
      9 0.6875 3.25 4.5 -1.25 -10 3.25 -1.625 6
      2.75 6.5 6.5 14 5.5 -2 2.75 2 -1
- id: quantize_linear/blocks/4x4x4-axis-minus-3-by-2-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a3
  inputs:
    x: {shape: [4,4,4], formula: *f7}
    y_scale: {shape: [2,4,4], formula: &f8 {seed: 100, low: 1, high: 8}}
    y_zero_point: {shape: [2,4,4], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [4,4,4], digest: "43c4b0b212f9307269502eecc7d928b6c568307c27d76b0731cdf319874b1475"}
- id: quantize_linear/blocks/2x3x5x3-axis-2-by-4-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a4
  inputs:
    x: {shape: [2,3,5,3], formula: *f7}
    y_scale: {shape: [2,3,2,3], formula: *f8}
    y_zero_point: {shape: [2,3,2,3], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [2,3,5,3], digest: "4bf21850cf1011ef075dacc088210c768df2d8cb3589b7df05617acd8ac3aba4"}
- id: quantize_linear/blocks/3x5-axis-1-by-8-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,5], formula: *f7}
    y_scale: *y3
    y_zero_point: {shape: [3,1], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [3,5], data: 16 -8 -10 8 8 4.5 -6.5 4.5 -5.5 4 0.40625 2 4.5 -1.25 -10}
- id: quantize_linear/blocks/3x4-axis-1-by-1-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a6
  inputs:
    x: {shape: [3,4], formula: *f7}
    y_scale: *y4
    y_zero_point: {shape: [3,4], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [3,4], data: 16 -3.5 -6 8 5 4.5 -9 10 -5.5 9 0.28125 3.25}
- id: quantize_linear/blocks/3x41-axis-1-by-16-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [3,41], formula: *f7}
    y_scale: *y2
    y_zero_point: {shape: [3,3], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [3,41], digest: "6b200377c963d0ccf46b86b264503bf1d5c98ca6911e6ff967505f44c683fc7e"}
- id: quantize_linear/blocks/4x96-axis-1-by-32-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [4,96], formula: *f7}
    y_scale: *y5
    y_zero_point: {shape: [4,3], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [4,96], digest: "87f61f62e0fbcd5613ef74135c1b1c10f3f155bcdf05caca2a3cf65a172ac80c"}
- id: quantize_linear/blocks/3x384-axis-1-by-128-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [3,384], formula: *f7}
    y_scale: *y2
    y_zero_point: {shape: [3,3], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [3,384], digest: "7056e3fd8b9ca693e123e4b6862c1c74f8674fe3a0dc71a0741cee1ee7a2aa34"}
- id: quantize_linear/blocks/64x64-axis-0-by-32-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [64,64], formula: *f7}
    y_scale: {shape: [2,64], formula: *f8}
    y_zero_point: {shape: [2,64], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [64,64], digest: b9659b668b0ec5a554a9271d094013269b24fe50bfd54d5ba74efc0c450eb3fa}
- id: quantize_linear/blocks/259x19-axis-0-by-128-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a11
  inputs:
    x: {shape: [259,19], formula: *f7}
    y_scale: {shape: [3,19], formula: *f8}
    y_zero_point: {shape: [3,19], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [259,19], digest: "5356a3d3662b9a9d7fe1de31869b3205a75186ffd4d218a2338086fcfab17d92"}
- id: quantize_linear/blocks/2x35x67-axis-1-by-16-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [2,35,67], formula: *f7}
    y_scale: {shape: [2,3,67], formula: *f8}
    y_zero_point: {shape: [2,3,67], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [2,35,67], digest: a748a4c8ea5665665f1be003919bbecd00e0da119a99f7ee555695f68647dd3e}
- id: quantize_linear/blocks/33x2051-axis-1-by-32-float8_e4m3fn
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [33,2051], formula: *f7}
    y_scale: {shape: [33,65], formula: *f8}
    y_zero_point: {shape: [33,65], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [33,2051], digest: c05c228d094fc69e13152986c9d5ec05e74d016d7117652f6f3fe7c2b0132a0f}
- id: quantize_linear/blocks/8x8-axis-minus-2-by-8-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a12
  inputs:
    x: {shape: [8,8], formula: *f7}
    y_scale: {shape: [1,8], data: 3 7 5 3 5 7 5 3}
    y_zero_point: {shape: [1,8], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [8,8], digest: "0a7a0fd6499f5a2e0d85f34079abe4e3785da702cd724bec952f145f41227c29"}
- id: quantize_linear/blocks/5x59-axis-1-by-17-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: {axis: 1, block_size: 17}
  inputs:
    x: {shape: [5,59], formula: *f7}
    y_scale: {shape: [5,4], formula: *f8}
    y_zero_point: {shape: [5,4], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [5,59], digest: f6e81516c1578f4df5f241bcc9ebd487902f48106c9c1fd403afe9049dce6a58}
- id: quantize_linear/blocks/2x80-axis-1-by-16-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [2,80], formula: *f7}
    y_scale: {shape: [2,5], data: 3 7 5 3 5 7 5 3 7 3}
    y_zero_point: {shape: [2,5], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [2,80], digest: "33e4d7956b7a01a936e86c7cd7589242deb1652d1eda1b1bd97ef49859fda679"}
- id: quantize_linear/blocks/5x48x1-axis-1-by-32-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [5,48,1], formula: *f7}
    y_scale: {shape: [5,2,1], data: 3 7 5 3 5 7 5 3 7 3}
    y_zero_point: {shape: [5,2,1], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [5,48,1], digest: "6c12979e3215b4f72e50a47ef813234f2a87d4a63d590c380156aa99128ce66b"}
- id: quantize_linear/blocks/255x3-axis-0-by-64-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a18
  inputs:
    x: {shape: [255,3], formula: *f7}
    y_scale: *y5
    y_zero_point: {shape: [4,3], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [255,3], digest: fc0f310cb595d7d6d351bc4a2a0bbc997d5554b58fa57509ce833a55c2619728}
- id: quantize_linear/blocks/5x384-axis-minus-1-by-128-float8_e4m3fn
  clauses: *c1
  dtypes: *d1
  attrs: *a22
  inputs:
    x: {shape: [5,384], formula: *f7}
    y_scale: {shape: [5,3], formula: *f8}
    y_zero_point: {shape: [5,3], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [5,384], digest: "7d13d56205fd4ea871fcbda9ef7004924a8e5de96b198b9317b7e4a75b5b727a"}
- id: quantize_linear/blocks/transposed-float8_e4m3fn
  clauses: *c2
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [2,5,3], formula: *f7, view: transposed}
    y_scale: {shape: [2,3,3], formula: *f8, view: transposed}
    y_zero_point:
      shape: [2,3,3]
      patterns: *p10
      dtype: float8_e4m3fn
      view: transposed
  out: *o1
  expect:
    shape: [2,5,3]
    data: |
      16 -6 -5
      8 6 5.5
      -7.5 5 -40
      4.5 0.34375 10
      3.25 -1 -48
      4.5 -11 40
      2.75 32 32
      8 2.75 -1.5
      3.75 2.25 -1.75
      -44 -5 4.5
- id: quantize_linear/blocks/stepped-float8_e4m3fn
  clauses: *c2
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [2,5,3], formula: *f7, view: stepped}
    y_scale: {shape: [2,3,3], formula: *f8, view: stepped}
    y_zero_point: {shape: [2,3,3], patterns: *p10, dtype: float8_e4m3fn, view: stepped}
  out: *o2
  expect:
    shape: [2,5,3]
    data: |
      16 -6 -5
      8 6 5.5
      -7.5 5 -40
      4.5 0.34375 10
      3.25 -1 -48
      4.5 -11 40
      2.75 32 32
      8 2.75 -1.5
      3.75 2.25 -1.75
      -44 -5 4.5
- id: quantize_linear/blocks/padded-rows-float8_e4m3fn
  clauses: *c2
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [2,5,3], formula: *f7, view: padded-rows}
    y_scale: {shape: [2,3,3], formula: *f8, view: padded-rows}
    y_zero_point:
      shape: [2,3,3]
      patterns: *p10
      dtype: float8_e4m3fn
      view: padded-rows
  out: *o3
  expect:
    shape: [2,5,3]
    data: |
      16 -6 -5
      8 6 5.5
      -7.5 5 -40
      4.5 0.34375 10
      3.25 -1 -48
      4.5 -11 40
      2.75 32 32
      8 2.75 -1.5
      3.75 2.25 -1.75
      -44 -5 4.5
- id: quantize_linear/blocks/empty-batch-float8_e4m3fn
  clauses: *c3
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [0,5], formula: *f7}
    y_scale: *y6
    y_zero_point: {shape: [0,3], patterns: *p10, dtype: float8_e4m3fn}
  expect: *e1
- id: quantize_linear/blocks/first-float8_e4m3fn
  clauses: *c4
  sequence: float8_e4m3fn
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [2,7], formula: *f7}
    y_scale: *y7
    y_zero_point: {shape: [2,2], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [2,7], data: 16 -8 -10 8 3.5 4.5 -6.5 6 -8 5.5 0.40625 3.25 7.5 -2}
- id: quantize_linear/blocks/new-size-float8_e4m3fn
  why: *w1
  clauses: *c4
  sequence: float8_e4m3fn
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,7], formula: *f7}
    y_scale: *y7
    y_zero_point: {shape: [2,2], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [2,7], data: 16 -8 -10 8 8 11 -6.5 6 -8 5.5 0.40625 2 4.5 -2}
- id: quantize_linear/blocks/new-scales-float8_e4m3fn
  why: *w2
  clauses: *c4
  sequence: float8_e4m3fn
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,7], formula: *f7}
    y_scale: *y8
    y_zero_point: {shape: [2,2], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [2,7], data: 10 -5 -6 5 5 6.5 -15 4.5 -5.5 4 0.28125 1.375 3.25 -1.25}
- id: quantize_linear/blocks/ties-7x71-axis-0-by-4-float8_e4m3fn
  clauses: &c10 [quantize_linear.float8, quantize_linear.blocks]
  dtypes: *d1
  attrs: *a16
  inputs:
    x: {shape: [7,71], formula: *f4}
    y_scale: {shape: [2,71], formula: *f5}
    y_zero_point: {shape: [2,71], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [7,71], digest: "284b51000a639551d878025eb10c435754e19462bb9a366b4f2b8a61113a9539"}
- id: quantize_linear/blocks/beside-ties-7x71-axis-0-by-4-float8_e4m3fn
  clauses: *c6
  dtypes: [float32]
  attrs: *a16
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 393E76BD 393E76D5 3D21E4ED 3D21E502 BD34F0CD BD34F0E4 4047FCAD
    y_scale: {shape: [2,71], patterns: *p1}
    y_zero_point: {shape: [2,71], patterns: *p10, dtype: float8_e4m3fn}
  expect: &e6 {shape: [7,71], digest: "7466bf27ed6aff79aed5f39d1c9e43a8f8121f5903b6c56060e52586917d30b1"}
- id: quantize_linear/blocks/extremes-in-float32-7x71-axis-0-by-4-float8_e4m3fn
  clauses: *c10
  dtypes: [float32]
  attrs: *a16
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 7F800000 F1800000 3F800000 71800000 FF800000 7FC00000 43F50000
    y_scale: {shape: [2,71], formula: *f5}
    y_zero_point: {shape: [2,71], patterns: *p10, dtype: float8_e4m3fn}
  expect: &e7 {shape: [7,71], digest: "67aec9d35f0f381b77d0c5fc05fdad3fdea6420f172ebee70d1efaa810bc065b"}
- id: quantize_linear/blocks/extremes-in-float16-7x71-axis-0-by-4-float8_e4m3fn
  clauses: *c10
  dtypes: [float16]
  attrs: *a16
  inputs:
    x: {shape: [7,71], patterns: {first: "0000", step: "0000", offsets: 7C00 FBFF 3C00 7BFF FC00 7E00 5FA8}}
    y_scale: {shape: [2,71], formula: *f5}
    y_zero_point: {shape: [2,71], patterns: *p10, dtype: float8_e4m3fn}
  expect: *e7
- id: quantize_linear/blocks/ties-7x71-axis-1-by-32-float8_e4m3fn
  clauses: *c10
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [7,71], formula: *f4}
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [7,71], digest: e70f7bc8da4c6ee863f28f2a0a93a635990987a85b215e0d262eeb27d491a220}
- id: quantize_linear/blocks/beside-ties-7x71-axis-1-by-32-float8_e4m3fn
  clauses: *c6
  dtypes: [float32]
  attrs: *a8
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 393E76BD 393E76D5 3D21E4ED 3D21E502 BD34F0CD BD34F0E4 4047FCAD
    y_scale: {shape: [7,3], patterns: *p1}
    y_zero_point: {shape: [7,3], patterns: *p10, dtype: float8_e4m3fn}
  expect: *e6
- id: quantize_linear/blocks/extremes-in-float32-7x71-axis-1-by-32-float8_e4m3fn
  clauses: *c10
  dtypes: [float32]
  attrs: *a8
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 7F800000 F1800000 3F800000 71800000 FF800000 7FC00000 43F50000
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], patterns: *p10, dtype: float8_e4m3fn}
  expect: &e8 {shape: [7,71], digest: "34727926d420c6f801b65b002203b9f3b3d3aa67d80952268b2f7b98c2051047"}
- id: quantize_linear/blocks/extremes-in-bfloat16-7x71-axis-1-by-32-float8_e4m3fn
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [7,71], patterns: {first: "0000", step: "0000", offsets: 7F80 F180 3F80 7180 FF80 7FC0 43F5}}
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], patterns: *p10, dtype: float8_e4m3fn}
  expect: *e8
- id: quantize_linear/blocks/hard-in-bfloat16-29x20-axis-0-by-16-float8_e4m3fn
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a17
  inputs:
    x:
      shape: [29,20]
      patterns: &p11 {first: "0000", step: "0000", offsets: 3B20 3F08 BF18 4228 7F80 F180 3F80 7180 FF80 7FC0 4375}
    y_scale: {shape: [2,20], patterns: *p9}
    y_zero_point: {shape: [2,20], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [29,20], digest: "6cfbfb537d9e49e83d721b765a035d151fd8050982a6ddb28228d3d9058151ee"}
- id: quantize_linear/blocks/hard-in-float32-5x32-axis-1-by-16-float8_e4m3fn
  clauses: &c11 [quantize_linear.float8, quantize_linear.division, quantize_linear.blocks]
  dtypes: [float32]
  attrs: *a7
  inputs:
    x:
      shape: [5,32]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 3B200000 3F080000 BF180000 42280000 7F800000 F1800000 3F800000 71800000 FF800000 7FC00000 43750000 3B200001 3F07FFFF BF17FFFF 4227FFFF 393E76BD 393E76D5 3D21E4ED 3D21E502 BD34F0CD BD34F0E4 4047FCAD CE800001
    y_scale: {shape: [5,2], patterns: *p5}
    y_zero_point: {shape: [5,2], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [5,32], digest: ba3f7b9b9482a50137ffb5d3c057c17a90975d3f017f4c1e71e32fdc140df288}
- id: quantize_linear/blocks/hard-in-float16-64x20-axis-0-by-32-float8_e4m3fn
  clauses: *c10
  dtypes: [float16]
  attrs: *a10
  inputs:
    x:
      shape: [64,20]
      patterns: &p12 {first: "0000", step: "0000", offsets: 1900 3840 B8C0 5140 7C00 FBFF 3C00 7BFF FC00 7E00 5BA8}
    y_scale: {shape: [2,20], patterns: *p7}
    y_zero_point: {shape: [2,20], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [64,20], digest: "15f1212fe3c83c8417d297d4115db945cca347513ad5b83ea65cdec44a290b79"}
- id: quantize_linear/blocks/hard-in-bfloat16-5x61-axis-1-by-32-float8_e4m3fn
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x:
      shape: [5,61]
      patterns: *p11
    y_scale: {shape: [5,2], patterns: *p9}
    y_zero_point: {shape: [5,2], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [5,61], digest: d14f6070a47f801959058562aae6412a012f7f2179402e2d82f76ed74eaaab6b}
- id: quantize_linear/blocks/hard-in-float32-128x20-axis-0-by-64-float8_e4m3fn
  clauses: *c11
  dtypes: [float32]
  attrs: *a18
  inputs:
    x:
      shape: [128,20]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 3B200000 3F080000 BF180000 42280000 7F800000 F1800000 3F800000 71800000 FF800000 7FC00000 43750000 3B200001 3F07FFFF BF17FFFF 4227FFFF 393E76BD 393E76D5 3D21E4ED 3D21E502 BD34F0CD BD34F0E4 4047FCAD CE800001
    y_scale: {shape: [2,20], patterns: *p5}
    y_zero_point: {shape: [2,20], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [128,20], digest: "20ee5751ea17402b35fb0f27549c797e750a8710ad02b39a206479a995436b73"}
- id: quantize_linear/blocks/hard-in-float16-5x128-axis-1-by-64-float8_e4m3fn
  clauses: *c10
  dtypes: [float16]
  attrs: *a19
  inputs:
    x:
      shape: [5,128]
      patterns: *p12
    y_scale: {shape: [5,2], patterns: *p7}
    y_zero_point: {shape: [5,2], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [5,128], digest: fa74cb6ab8d658a4a7df1c2cbf137848371303b93db1988d8f4bda088fb152d4}
- id: quantize_linear/blocks/hard-in-bfloat16-253x20-axis-0-by-128-float8_e4m3fn
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a11
  inputs:
    x:
      shape: [253,20]
      patterns: *p11
    y_scale: {shape: [2,20], patterns: *p9}
    y_zero_point: {shape: [2,20], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [253,20], digest: "26330e92ec8eb68f946e91d647b3690a867c3e83335845185de4145bb30a241f"}
- id: quantize_linear/blocks/hard-in-float32-5x256-axis-1-by-128-float8_e4m3fn
  clauses: *c11
  dtypes: [float32]
  attrs: *a9
  inputs:
    x:
      shape: [5,256]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 3B200000 3F080000 BF180000 42280000 7F800000 F1800000 3F800000 71800000 FF800000 7FC00000 43750000 3B200001 3F07FFFF BF17FFFF 4227FFFF 393E76BD 393E76D5 3D21E4ED 3D21E502 BD34F0CD BD34F0E4 4047FCAD CE800001
    y_scale: {shape: [5,2], patterns: *p5}
    y_zero_point: {shape: [5,2], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [5,256], digest: "32426cb91d7d28240b6873a7119aa3a226c733973323af1878de2d76852cc1fd"}
- id: quantize_linear/blocks/hard-in-float16-512x20-axis-0-by-256-float8_e4m3fn
  clauses: *c10
  dtypes: [float16]
  attrs: *a20
  inputs:
    x:
      shape: [512,20]
      patterns: *p12
    y_scale: {shape: [2,20], patterns: *p7}
    y_zero_point: {shape: [2,20], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [512,20], digest: e1a22a51ba0683d412c7464f31cdd6668940f9c061af54e2af62486a8372fbf3}
- id: quantize_linear/blocks/hard-in-bfloat16-5x509-axis-1-by-256-float8_e4m3fn
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a21
  inputs:
    x:
      shape: [5,509]
      patterns: *p11
    y_scale: {shape: [5,2], patterns: *p9}
    y_zero_point: {shape: [5,2], patterns: *p10, dtype: float8_e4m3fn}
  expect: {shape: [5,509], digest: "16c52a65611d4f86cf7130caaf2b1735afcfa17533de8fa8d18c42bf6818f684"}
- id: quantize_linear/blocks/7-axis-0-by-3-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [7], formula: &f9 {seed: 3923, low: -26, high: 26}}
    y_scale: *y1
    y_zero_point: {shape: [3], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [7], data: -0.3125 -1.75 -7 -3 -2.5 2.5 -5}
- id: quantize_linear/blocks/3x9-axis-minus-1-by-3-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [3,9], formula: *f9}
    y_scale: *y2
    y_zero_point: {shape: [3,3], patterns: *p10, dtype: float8_e5m2}
  expect:
    shape: [3,9]
    data: |
      -0.3125 -1.75 -7 -3 -2.5 2.5 -5 -3 2
      -3 -5 -6 -4 -1.25 -3 3.5 0.3125 3.5
      -4 -5 -4 7 -7 8 1.5 -0.4375 0.3125
- id: quantize_linear/blocks/4x4x4-axis-minus-3-by-2-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a3
  inputs:
    x: {shape: [4,4,4], formula: *f9}
    y_scale: {shape: [2,4,4], formula: *f8}
    y_zero_point: {shape: [2,4,4], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [4,4,4], digest: "1ec3c36a6f8bd7da58ffb4dda9d45e1393f1e23cdab9c47874f39ceb83087a66"}
- id: quantize_linear/blocks/2x3x5x3-axis-2-by-4-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a4
  inputs:
    x: {shape: [2,3,5,3], formula: *f9}
    y_scale: {shape: [2,3,2,3], formula: *f8}
    y_zero_point: {shape: [2,3,2,3], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [2,3,5,3], digest: "73feeb0b6693c448d09594e7b3f6d920282f7dc8c309d0e16b9f89e48dc4ab03"}
- id: quantize_linear/blocks/3x5-axis-1-by-8-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,5], formula: *f9}
    y_scale: *y3
    y_zero_point: {shape: [3,1], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [3,5], data: -0.3125 -1.75 -7 -7 -6 2.5 -3.5 -2 1.5 -1.25 -3 -4 -4 -1.25 -3}
- id: quantize_linear/blocks/3x4-axis-1-by-1-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a6
  inputs:
    x: {shape: [3,4], formula: *f9}
    y_scale: *y4
    y_zero_point: {shape: [3,4], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [3,4], data: -0.3125 -0.75 -4 -7 -3.5 2.5 -5 -5 1.5 -3 -2 -6}
- id: quantize_linear/blocks/3x41-axis-1-by-16-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [3,41], formula: *f9}
    y_scale: *y2
    y_zero_point: {shape: [3,3], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [3,41], digest: fdb61fdab9f94861b8df90e4fd5e20704f9f15b10df7dec7322cf6a7f77952d5}
- id: quantize_linear/blocks/4x96-axis-1-by-32-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [4,96], formula: *f9}
    y_scale: *y5
    y_zero_point: {shape: [4,3], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [4,96], digest: "653b36eb0135eba2129e34a7edce5a62624ecd30304178bc09bc39d02fdb6be0"}
- id: quantize_linear/blocks/3x384-axis-1-by-128-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [3,384], formula: *f9}
    y_scale: *y2
    y_zero_point: {shape: [3,3], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [3,384], digest: "7df14290479f66e29dc3404c17e664c9d6c4e9f91c846cea48bb3408f35a9b31"}
- id: quantize_linear/blocks/64x64-axis-0-by-32-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [64,64], formula: *f9}
    y_scale: {shape: [2,64], formula: *f8}
    y_zero_point: {shape: [2,64], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [64,64], digest: aef615e00256b501bb66c9368d55350a3b158dd855b97b06c8a8ce9f4e24855d}
- id: quantize_linear/blocks/259x19-axis-0-by-128-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a11
  inputs:
    x: {shape: [259,19], formula: *f9}
    y_scale: {shape: [3,19], formula: *f8}
    y_zero_point: {shape: [3,19], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [259,19], digest: "885ea361d8e7ecdee5f4756b335f38031bdde92ab80994d1be40a04c2fabb4a4"}
- id: quantize_linear/blocks/2x35x67-axis-1-by-16-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [2,35,67], formula: *f9}
    y_scale: {shape: [2,3,67], formula: *f8}
    y_zero_point: {shape: [2,3,67], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [2,35,67], digest: a3c9ad254912386d49fbf8d7682d22c6abcc1cfb74f096dd3f16ef0ed3d12aea}
- id: quantize_linear/blocks/33x2051-axis-1-by-32-float8_e5m2
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [33,2051], formula: *f9}
    y_scale: {shape: [33,65], formula: *f8}
    y_zero_point: {shape: [33,65], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [33,2051], digest: d40d57012032196568d1c39a426cd8f626e24972a53d2dba4f64e232466f39dd}
- id: quantize_linear/blocks/35x8-axis-0-by-6-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: {axis: 0, block_size: 6}
  inputs:
    x: {shape: [35,8], formula: *f9}
    y_scale: {shape: [6,8], formula: *f8}
    y_zero_point: {shape: [6,8], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [35,8], digest: "7ad03ea446d8248aa9d35c955e89df70c667d097ef449309efef28cdac335882"}
- id: quantize_linear/blocks/2x15-axis-1-by-5-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: {axis: 1, block_size: 5}
  inputs:
    x: {shape: [2,15], formula: *f9}
    y_scale: *y9
    y_zero_point: {shape: [2,3], patterns: *p10, dtype: float8_e5m2}
  expect:
    shape: [2,15]
    data: |
      -0.3125 -1.75 -7 -7 -6 2.5 -3.5 -2 1.5 -1.25 -3 -4 -4
      -1.25 -3 8 0.625 8 -6 -8 -4 4 -4 5 2 -0.4375
      0.3125 -3.5 2.5 -3
- id: quantize_linear/blocks/31x3-axis-0-by-16-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: *a17
  inputs:
    x: {shape: [31,3], formula: *f9}
    y_scale: *y9
    y_zero_point: {shape: [2,3], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [31,3], digest: "5d0b1dbb63b9533bc459b411d75be2e663b5c5dd261b6f4216731a378c57810e"}
- id: quantize_linear/blocks/1x95-axis-minus-1-by-32-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: {axis: -1, block_size: 32}
  inputs:
    x: {shape: [1,95], formula: *f9}
    y_scale: *y10
    y_zero_point: {shape: [1,3], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [1,95], digest: fc8956828173870a9270399b4883444f8e41b5a4f17e073fd661858d0e3103c8}
- id: quantize_linear/blocks/2x127x2-axis-minus-2-by-64-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: {axis: -2, block_size: 64}
  inputs:
    x: {shape: [2,127,2], formula: *f9}
    y_scale: {shape: [2,2,2], data: 3 7 5 3 5 7 5 3}
    y_zero_point: {shape: [2,2,2], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [2,127,2], digest: a492529529e3afbfb4363c4fe00abc654a41dbf57cfea46fd8495298e64b418a}
- id: quantize_linear/blocks/2x257x2-axis-minus-2-by-128-float8_e5m2
  clauses: *c1
  dtypes: *d1
  attrs: &a23 {axis: -2, block_size: 128}
  inputs:
    x: {shape: [2,257,2], formula: *f9}
    y_scale: {shape: [2,3,2], data: 3 7 5 3 5 7 5 3 7 3 7 3}
    y_zero_point: {shape: [2,3,2], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [2,257,2], digest: "979d1fb73c78e633a4b98af0a48427d628e4b150de28a88cc793ec930b2076ee"}
- id: quantize_linear/blocks/transposed-float8_e5m2
  clauses: *c2
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [2,5,3], formula: *f9, view: transposed}
    y_scale: {shape: [2,3,3], formula: *f8, view: transposed}
    y_zero_point:
      shape: [2,3,3]
      patterns: *p10
      dtype: float8_e5m2
      view: transposed
  out: *o1
  expect:
    shape: [2,5,3]
    data: |
      -0.3125 -1.25 -3.5
      -7 -4 3
      -4 -2.5 10
      -1.5 -2.5 -20
      -2.5 -1 -14
      5 2 24
      -4 -24 -20
      4 -3.5 6
      2 -0.5 0.5
      -24 2 -3
- id: quantize_linear/blocks/stepped-float8_e5m2
  clauses: *c2
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [2,5,3], formula: *f9, view: stepped}
    y_scale: {shape: [2,3,3], formula: *f8, view: stepped}
    y_zero_point: {shape: [2,3,3], patterns: *p10, dtype: float8_e5m2, view: stepped}
  out: *o2
  expect:
    shape: [2,5,3]
    data: |
      -0.3125 -1.25 -3.5
      -7 -4 3
      -4 -2.5 10
      -1.5 -2.5 -20
      -2.5 -1 -14
      5 2 24
      -4 -24 -20
      4 -3.5 6
      2 -0.5 0.5
      -24 2 -3
- id: quantize_linear/blocks/padded-rows-float8_e5m2
  clauses: *c2
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [2,5,3], formula: *f9, view: padded-rows}
    y_scale: {shape: [2,3,3], formula: *f8, view: padded-rows}
    y_zero_point:
      shape: [2,3,3]
      patterns: *p10
      dtype: float8_e5m2
      view: padded-rows
  out: *o3
  expect:
    shape: [2,5,3]
    data: |
      -0.3125 -1.25 -3.5
      -7 -4 3
      -4 -2.5 10
      -1.5 -2.5 -20
      -2.5 -1 -14
      5 2 24
      -4 -24 -20
      4 -3.5 6
      2 -0.5 0.5
      -24 2 -3
- id: quantize_linear/blocks/empty-batch-float8_e5m2
  clauses: *c3
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [0,5], formula: *f9}
    y_scale: *y6
    y_zero_point: {shape: [0,3], patterns: *p10, dtype: float8_e5m2}
  expect: *e1
- id: quantize_linear/blocks/first-float8_e5m2
  clauses: *c4
  sequence: float8_e5m2
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [2,7], formula: *f9}
    y_scale: *y7
    y_zero_point: {shape: [2,2], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [2,7], data: -0.3125 -1.75 -7 -7 -2.5 2.5 -3.5 -3 2 -1.75 -3 -6 -6 -2}
- id: quantize_linear/blocks/new-size-float8_e5m2
  why: *w1
  clauses: *c4
  sequence: float8_e5m2
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,7], formula: *f9}
    y_scale: *y7
    y_zero_point: {shape: [2,2], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [2,7], data: -0.3125 -1.75 -7 -7 -6 6 -3.5 -3 2 -1.75 -3 -4 -4 -2}
- id: quantize_linear/blocks/new-scales-float8_e5m2
  why: *w2
  clauses: *c4
  sequence: float8_e5m2
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,7], formula: *f9}
    y_scale: *y8
    y_zero_point: {shape: [2,2], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [2,7], data: -0.1875 -1 -4 -4 -3.5 3.5 -8 -2 1.5 -1.25 -2 -2.5 -2.5 -1.25}
- id: quantize_linear/blocks/ties-7x71-axis-0-by-4-float8_e5m2
  clauses: *c10
  dtypes: *d1
  attrs: *a16
  inputs:
    x: {shape: [7,71], formula: *f4}
    y_scale: {shape: [2,71], formula: *f5}
    y_zero_point: {shape: [2,71], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: "8130938d295f4c3dbdce05ea7d23674b781e7b91fe9c34eff37bfcd94fabc6ee"}
- id: quantize_linear/blocks/beside-ties-7x71-axis-0-by-4-float8_e5m2
  clauses: *c6
  dtypes: [float32]
  attrs: *a16
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 35BE76BD 35BE76D5 3D2B6ADD 3D2B6AF3 BD51829D BD5182B7 40779A5C
    y_scale: {shape: [2,71], patterns: *p1}
    y_zero_point: {shape: [2,71], patterns: *p10, dtype: float8_e5m2}
  expect: &e9 {shape: [7,71], digest: "7b88e613dd789f634303801f9dd4880cb1aa1e1ee3d0f1c4f08b51397553ca0f"}
- id: quantize_linear/blocks/extremes-in-float32-7x71-axis-0-by-4-float8_e5m2
  clauses: *c10
  dtypes: [float32]
  attrs: *a16
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 7F800000 F1800000 3F800000 71800000 FF800000 7FC00000 47750000
    y_scale: {shape: [2,71], formula: *f5}
    y_zero_point: {shape: [2,71], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: "6f13cf9a26fca236fd7c644e44e3835439ba3ee259d96d85d11fc3e9627deadb"}
- id: quantize_linear/blocks/extremes-in-float16-7x71-axis-0-by-4-float8_e5m2
  clauses: *c10
  dtypes: [float16]
  attrs: *a16
  inputs:
    x: {shape: [7,71], patterns: {first: "0000", step: "0000", offsets: 7C00 FBFF 3C00 7BFF FC00 7E00 7BA8}}
    y_scale: {shape: [2,71], formula: *f5}
    y_zero_point: {shape: [2,71], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: af3785e3b58e1b2d04ab4e961bfd89fb0af4ef78036ff6ee163c4d55b287dd1c}
- id: quantize_linear/blocks/ties-7x71-axis-1-by-32-float8_e5m2
  clauses: *c10
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [7,71], formula: *f4}
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [7,71], digest: cecce082e7176aa0742cca4ef9b36be051ce1d4651b69c5b7039b4e8ee4221d1}
- id: quantize_linear/blocks/beside-ties-7x71-axis-1-by-32-float8_e5m2
  clauses: *c6
  dtypes: [float32]
  attrs: *a8
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 35BE76BD 35BE76D5 3D2B6ADD 3D2B6AF3 BD51829D BD5182B7 40779A5C
    y_scale: {shape: [7,3], patterns: *p1}
    y_zero_point: {shape: [7,3], patterns: *p10, dtype: float8_e5m2}
  expect: *e9
- id: quantize_linear/blocks/extremes-in-float32-7x71-axis-1-by-32-float8_e5m2
  clauses: *c10
  dtypes: [float32]
  attrs: *a8
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 7F800000 F1800000 3F800000 71800000 FF800000 7FC00000 47750000
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], patterns: *p10, dtype: float8_e5m2}
  expect: &e10 {shape: [7,71], digest: "80189cdcb44e770937d948d7a27c376eae7d31a4e703bee3c4230b409853e21c"}
- id: quantize_linear/blocks/extremes-in-bfloat16-7x71-axis-1-by-32-float8_e5m2
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [7,71], patterns: {first: "0000", step: "0000", offsets: 7F80 F180 3F80 7180 FF80 7FC0 4775}}
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], patterns: *p10, dtype: float8_e5m2}
  expect: *e10
- id: quantize_linear/blocks/hard-in-float32-32x20-axis-0-by-16-float8_e5m2
  clauses: *c11
  dtypes: [float32]
  attrs: *a17
  inputs:
    x:
      shape: [32,20]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 37A00000 3F100000 BF300000 42500000 7F800000 F1800000 3F800000 71800000 FF800000 7FC00000 46F50000 37A00001 3F0FFFFF BF2FFFFF 424FFFFF 35BE76BD 35BE76D5 3D2B6ADD 3D2B6AF3 BD51829D BD5182B7 40779A5C CE800001
    y_scale: {shape: [2,20], patterns: *p5}
    y_zero_point: {shape: [2,20], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [32,20], digest: "3a5efe23b40e314bcc95826465a73d5f212437fb040295d6b78527463eb46b2a"}
- id: quantize_linear/blocks/hard-in-float16-5x32-axis-1-by-16-float8_e5m2
  clauses: *c10
  dtypes: [float16]
  attrs: *a7
  inputs:
    x:
      shape: [5,32]
      patterns: &p13 {first: "0000", step: "0000", offsets: 0140 3880 B980 5280 7C00 FBFF 3C00 7BFF FC00 7E00 77A8}
    y_scale: {shape: [5,2], patterns: *p7}
    y_zero_point: {shape: [5,2], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [5,32], digest: "9149e0d24c0e5565f19da4aaaf353dc715cd62407cf99429d51a4c910c122204"}
- id: quantize_linear/blocks/hard-in-bfloat16-61x20-axis-0-by-32-float8_e5m2
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a10
  inputs:
    x:
      shape: [61,20]
      patterns: &p14 {first: "0000", step: "0000", offsets: 37A0 3F10 BF30 4250 7F80 F180 3F80 7180 FF80 7FC0 46F5}
    y_scale: {shape: [2,20], patterns: *p9}
    y_zero_point: {shape: [2,20], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [61,20], digest: "6e795bba7a74180f2a3f0e5f03dcb504a358896320e47ad088779533d833335e"}
- id: quantize_linear/blocks/hard-in-float32-5x64-axis-1-by-32-float8_e5m2
  clauses: *c11
  dtypes: [float32]
  attrs: *a8
  inputs:
    x:
      shape: [5,64]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 37A00000 3F100000 BF300000 42500000 7F800000 F1800000 3F800000 71800000 FF800000 7FC00000 46F50000 37A00001 3F0FFFFF BF2FFFFF 424FFFFF 35BE76BD 35BE76D5 3D2B6ADD 3D2B6AF3 BD51829D BD5182B7 40779A5C CE800001
    y_scale: {shape: [5,2], patterns: *p5}
    y_zero_point: {shape: [5,2], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [5,64], digest: "8cb56edf57d8f5612db3fb6a7f1e4529f5c5049ad029480111848fc6c81d22d9"}
- id: quantize_linear/blocks/hard-in-float16-128x20-axis-0-by-64-float8_e5m2
  clauses: *c10
  dtypes: [float16]
  attrs: *a18
  inputs:
    x:
      shape: [128,20]
      patterns: *p13
    y_scale: {shape: [2,20], patterns: *p7}
    y_zero_point: {shape: [2,20], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [128,20], digest: "2d41654b05e5b7b284fb4d36b9cca41aaa6ff3ea65de30c22fd7260993fdc828"}
- id: quantize_linear/blocks/hard-in-bfloat16-5x125-axis-1-by-64-float8_e5m2
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a19
  inputs:
    x:
      shape: [5,125]
      patterns: *p14
    y_scale: {shape: [5,2], patterns: *p9}
    y_zero_point: {shape: [5,2], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [5,125], digest: "69b6143e1e30c8e491701229867d85d283bea4828b0ffa6339786a9733a37b1c"}
- id: quantize_linear/blocks/hard-in-float32-256x20-axis-0-by-128-float8_e5m2
  clauses: *c11
  dtypes: [float32]
  attrs: *a11
  inputs:
    x:
      shape: [256,20]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 37A00000 3F100000 BF300000 42500000 7F800000 F1800000 3F800000 71800000 FF800000 7FC00000 46F50000 37A00001 3F0FFFFF BF2FFFFF 424FFFFF 35BE76BD 35BE76D5 3D2B6ADD 3D2B6AF3 BD51829D BD5182B7 40779A5C CE800001
    y_scale: {shape: [2,20], patterns: *p5}
    y_zero_point: {shape: [2,20], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [256,20], digest: "32f709b15a0044e9072aa2db891ce5ce6df147fbbe3cff36ccb83cd3eb538a5f"}
- id: quantize_linear/blocks/hard-in-float16-5x256-axis-1-by-128-float8_e5m2
  clauses: *c10
  dtypes: [float16]
  attrs: *a9
  inputs:
    x:
      shape: [5,256]
      patterns: *p13
    y_scale: {shape: [5,2], patterns: *p7}
    y_zero_point: {shape: [5,2], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [5,256], digest: "8a3034967db5f1316ab5a5a0197fdcd2798b4ff90540baaad17c75dc993f8598"}
- id: quantize_linear/blocks/hard-in-bfloat16-509x20-axis-0-by-256-float8_e5m2
  clauses: *c10
  dtypes: [bfloat16]
  attrs: *a20
  inputs:
    x:
      shape: [509,20]
      patterns: *p14
    y_scale: {shape: [2,20], patterns: *p9}
    y_zero_point: {shape: [2,20], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [509,20], digest: "195f7f9a3f192792a916a0e426f0de3fc1d6ed7f518078b75060519fc2a8396e"}
- id: quantize_linear/blocks/hard-in-float32-5x512-axis-1-by-256-float8_e5m2
  clauses: *c11
  dtypes: [float32]
  attrs: *a21
  inputs:
    x:
      shape: [5,512]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: 37A00000 3F100000 BF300000 42500000 7F800000 F1800000 3F800000 71800000 FF800000 7FC00000 46F50000 37A00001 3F0FFFFF BF2FFFFF 424FFFFF 35BE76BD 35BE76D5 3D2B6ADD 3D2B6AF3 BD51829D BD5182B7 40779A5C CE800001
    y_scale: {shape: [5,2], patterns: *p5}
    y_zero_point: {shape: [5,2], patterns: *p10, dtype: float8_e5m2}
  expect: {shape: [5,512], digest: c4eb0fc8de64068ed9e37a6a68058eb75ba23e4e156e575097ea0838d89e0e7c}
- id: quantize_linear/blocks/example-int4
  why: Each row has a block of three and a short one of two.
  clauses: *c1
  dtypes: *d1
  attrs: {block_size: 3}
  inputs:
    x: {shape: [2,5], data: 0.5 -1 3.5 2 -14 2 3 -2 16 28}
    y_scale: {shape: [2,2], data: 0.5 2 1 4}
    y_zero_point: {shape: [2,2], dtype: int4, data: 0 -1 1 -2}
  expect: {shape: [2,5], data: 1 -2 7 0 -8 3 4 -1 2 5}
- id: quantize_linear/blocks/7-axis-0-by-3-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [7], formula: &f10 {seed: 3923, low: -30, high: 30}}
    y_scale: *y1
    y_zero_point: {shape: [3], dtype: int4, formula: &f11 {seed: 5714, low: -4, high: 3}}
  expect: {shape: [7], data: 7 6 5 7 1 -1 -4}
- id: quantize_linear/blocks/3x9-axis-minus-1-by-3-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [3,9], formula: *f10}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: int4, formula: *f11}
  expect: {shape: [3,9], data: 7 6 5 7 1 -1 -4 3 1 7 -1 7 -8 -5 -2 -1 3 2 -2 -7 2 5 -8 3 -1 1 -5}
- id: quantize_linear/blocks/4x4x4-axis-minus-3-by-2-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a3
  inputs:
    x: {shape: [4,4,4], formula: *f10}
    y_scale: {shape: [2,4,4], formula: *f3}
    y_zero_point: {shape: [2,4,4], dtype: int4, formula: *f11}
  expect: {shape: [4,4,4], digest: b8b513ae5f8176a860bf7f7e7a28cca436c705c2a1bf0066581cd40f76ed954c}
- id: quantize_linear/blocks/2x3x5x3-axis-2-by-4-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a4
  inputs:
    x: {shape: [2,3,5,3], formula: *f10}
    y_scale: {shape: [2,3,2,3], formula: *f3}
    y_zero_point: {shape: [2,3,2,3], dtype: int4, formula: *f11}
  expect: {shape: [2,3,5,3], digest: "6b7669cae99e234c769891f2e53f3ee94e2ed86b6fff018bb86b9d41f4965366"}
- id: quantize_linear/blocks/3x5-axis-1-by-8-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,5], formula: *f10}
    y_scale: *y3
    y_zero_point: {shape: [3,1], dtype: int4, formula: *f11}
  expect: {shape: [3,5], data: 7 6 5 7 -5 -1 0 4 3 7 1 7 -3 0 3}
- id: quantize_linear/blocks/3x4-axis-1-by-1-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a6
  inputs:
    x: {shape: [3,4], formula: *f10}
    y_scale: *y4
    y_zero_point: {shape: [3,4], dtype: int4, formula: *f11}
  expect: {shape: [3,4], data: 7 5 3 6 -7 -2 -6 1 -1 7 2 7}
- id: quantize_linear/blocks/3x41-axis-1-by-16-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [3,41], formula: *f10}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: int4, formula: *f11}
  expect: {shape: [3,41], digest: f642a6e0363041e0201dba12e87a1eb55ee8939509c210e7de7e0c8278a7301b}
- id: quantize_linear/blocks/4x96-axis-1-by-32-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [4,96], formula: *f10}
    y_scale: *y5
    y_zero_point: {shape: [4,3], dtype: int4, formula: *f11}
  expect: {shape: [4,96], digest: f719dd5a8d8c29bc49d377a30176e4366496dbec9deb339c6a76944a8647d135}
- id: quantize_linear/blocks/3x384-axis-1-by-128-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [3,384], formula: *f10}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: int4, formula: *f11}
  expect: {shape: [3,384], digest: ab442973fb77ed42f09b5077836ce3ee80ea11efcccb8ae61fcba12a169f5fef}
- id: quantize_linear/blocks/64x64-axis-0-by-32-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [64,64], formula: *f10}
    y_scale: {shape: [2,64], formula: *f3}
    y_zero_point: {shape: [2,64], dtype: int4, formula: *f11}
  expect: {shape: [64,64], digest: "814adee8775c64ebca8d372f2bc1cb121f60c0e463baff1f8627ce2866067afd"}
- id: quantize_linear/blocks/259x19-axis-0-by-128-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a11
  inputs:
    x: {shape: [259,19], formula: *f10}
    y_scale: {shape: [3,19], formula: *f3}
    y_zero_point: {shape: [3,19], dtype: int4, formula: *f11}
  expect: {shape: [259,19], digest: "8534cd2a00c57c59ee4b8573a7dea5e2fc6601b059d4fe9d9997d56777652dad"}
- id: quantize_linear/blocks/2x35x67-axis-1-by-16-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [2,35,67], formula: *f10}
    y_scale: {shape: [2,3,67], formula: *f3}
    y_zero_point: {shape: [2,3,67], dtype: int4, formula: *f11}
  expect: {shape: [2,35,67], digest: a1bac8e0142c56acc3ce96a23212ad4b90c749d2ed3abffb842b1705e8b665b2}
- id: quantize_linear/blocks/33x2051-axis-1-by-32-int4
  clauses: *c1
  dtypes: &d2 [float32, float16]
  attrs: *a8
  inputs:
    x: {shape: [33,2051], formula: *f10}
    y_scale: {shape: [33,65], formula: *f3}
    y_zero_point: {shape: [33,65], dtype: int4, formula: *f11}
  expect: {shape: [33,2051], digest: "97f9f18d12e5ff266e51343b855157566318938822e1b45103e0c1bb1035d1e5"}
- id: quantize_linear/blocks/3x5-axis-1-by-2-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a24 {axis: 1, block_size: 2}
  inputs:
    x: {shape: [3,5], formula: *f10}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: int4, formula: *f11}
  expect: {shape: [3,5], data: 7 6 5 7 -2 -8 -8 -2 -4 6 -1 5 -8 -4 1}
- id: quantize_linear/blocks/5x3-axis-0-by-2-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a25 {axis: 0, block_size: 2}
  inputs:
    x: {shape: [5,3], formula: *f10}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: int4, formula: *f11}
  expect: {shape: [5,3], data: 7 5 3 7 1 -5 -8 -2 2 7 -4 6 -5 -4 1}
- id: quantize_linear/blocks/5x3-axis-0-by-5-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a26 {axis: 0, block_size: 5}
  inputs:
    x: {shape: [5,3], formula: *f10}
    y_scale: *y10
    y_zero_point: {shape: [1,3], dtype: int4, formula: *f11}
  expect: {shape: [5,3], data: 7 5 3 7 1 -5 -7 4 1 7 3 7 -5 2 3}
- id: quantize_linear/blocks/3x10x1-axis-1-by-4-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a27 {axis: 1, block_size: 4}
  inputs:
    x: {shape: [3,10,1], formula: *f10}
    y_scale: &y11 {shape: [3,3,1], data: 3 7 5 3 5 7 5 3 7}
    y_zero_point: {shape: [3,3,1], dtype: int4, formula: *f11}
  expect:
    shape: [3,10,1]
    data: |
      7 6 5 7 1 -1 0 4 1 7 -1 7 -8 -4 -2 -8 -2 -4 1 -2 2 3 -6 2 -3 3 -8 -8 -1 -2
- id: quantize_linear/blocks/2x1x5x2x3-axis-minus-3-by-1000-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a28 {axis: -3, block_size: 1000}
  inputs:
    x: {shape: [2,1,5,2,3], formula: *f10}
    y_scale: &y12 {shape: [2,1,1,2,3], data: 3 7 5 3 5 7 5 3 7 3 7 3}
    y_zero_point: {shape: [2,1,1,2,3], dtype: int4, formula: *f11}
  expect: {shape: [2,1,5,2,3], digest: "77bdc4c9456ffaad0f3160861648ab4d33ca34b554b6f404c11e2d3c24cb51cd"}
- id: quantize_linear/blocks/2x3x2x20-axis-3-by-8-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a29 {axis: 3, block_size: 8}
  inputs:
    x: {shape: [2,3,2,20], formula: *f10}
    y_scale: {shape: [2,3,2,3], formula: *f3}
    y_zero_point: {shape: [2,3,2,3], dtype: int4, formula: *f11}
  expect: {shape: [2,3,2,20], digest: "74d8a5c44e8ae99664c7e21bd4d12523f47ffd711fefcdfa347e7c116df8ea03"}
- id: quantize_linear/blocks/3x48-axis-1-by-16-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [3,48], formula: *f10}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: int4, formula: *f11}
  expect: {shape: [3,48], digest: "81c5c2515d13d804f5d1158067cf64edf9ffd3d5be5fe81dca056a025fd7eb5c"}
- id: quantize_linear/blocks/3x100-axis-1-by-24-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a30 {axis: 1, block_size: 24}
  inputs:
    x: {shape: [3,100], formula: *f10}
    y_scale: {shape: [3,5], formula: *f3}
    y_zero_point: {shape: [3,5], dtype: int4, formula: *f11}
  expect: {shape: [3,100], digest: e638f804d0bfb455abf99a85dda191671ce1da987db95db70c312f8d89a1cb3c}
- id: quantize_linear/blocks/3x82-axis-1-by-32-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [3,82], formula: *f10}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: int4, formula: *f11}
  expect: {shape: [3,82], digest: "60e927623df72c7a7586d014e5461b5e5d40194d3eb753a5b9718d884df21185"}
- id: quantize_linear/blocks/2x2x192-axis-2-by-64-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a31 {axis: 2, block_size: 64}
  inputs:
    x: {shape: [2,2,192], formula: *f10}
    y_scale: &y13 {shape: [2,2,3], data: 3 7 5 3 5 7 5 3 7 3 7 3}
    y_zero_point: {shape: [2,2,3], dtype: int4, formula: *f11}
  expect: {shape: [2,2,192], digest: "9ac169f48a3c6d3de3378c6c74e3abcd3437d41caf7b43cdd6188bc6782862b8"}
- id: quantize_linear/blocks/3x321-axis-1-by-128-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [3,321], formula: *f10}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: int4, formula: *f11}
  expect: {shape: [3,321], digest: "7edc097e69a555052559410aa2f6550035730190bae4eb83e0843b8353dd91f1"}
- id: quantize_linear/blocks/2x600-axis-1-by-256-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a21
  inputs:
    x: {shape: [2,600], formula: *f10}
    y_scale: *y9
    y_zero_point: {shape: [2,3], dtype: int4, formula: *f11}
  expect: {shape: [2,600], digest: f539d8b0b2eff86fbf873603db36f79b5b6db135fdbfd900608bf33424efb262}
- id: quantize_linear/blocks/2x4099-axis-1-by-2048-int4
  clauses: *c1
  dtypes: *d1
  attrs: &a32 {axis: 1, block_size: 2048}
  inputs:
    x: {shape: [2,4099], formula: *f10}
    y_scale: *y9
    y_zero_point: {shape: [2,3], dtype: int4, formula: *f11}
  expect: {shape: [2,4099], digest: a728d0f1a2ddea991d737f752acbd4190adb086d15f5fc123c1e15579f178093}
- id: quantize_linear/blocks/48x24-axis-0-by-16-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a17
  inputs:
    x: {shape: [48,24], formula: *f10}
    y_scale: {shape: [3,24], formula: *f3}
    y_zero_point: {shape: [3,24], dtype: int4, formula: *f11}
  expect: {shape: [48,24], digest: c5b705624d2cdd91f1ad33411cc973e6e61a0115a1a6457957bc732081f15449}
- id: quantize_linear/blocks/67x33-axis-0-by-32-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [67,33], formula: *f10}
    y_scale: {shape: [3,33], formula: *f3}
    y_zero_point: {shape: [3,33], dtype: int4, formula: *f11}
  expect: {shape: [67,33], digest: "651955204c75ffb1dc55682e329f7a233bebefb5e40821a48ec0e0a95bf20b40"}
- id: quantize_linear/blocks/256x32-axis-0-by-128-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a11
  inputs:
    x: {shape: [256,32], formula: *f10}
    y_scale: {shape: [2,32], formula: *f3}
    y_zero_point: {shape: [2,32], dtype: int4, formula: *f11}
  expect: {shape: [256,32], digest: "887238da234934fce1e01621cefeb02b58a50d2f3e4f7ffeb1783675938534bd"}
- id: quantize_linear/blocks/1031x67-axis-0-by-16-int4
  clauses: *c1
  dtypes: *d2
  attrs: *a17
  inputs:
    x: {shape: [1031,67], formula: *f10}
    y_scale: {shape: [65,67], formula: *f3}
    y_zero_point: {shape: [65,67], dtype: int4, formula: *f11}
  expect: {shape: [1031,67], digest: fa01b35d1b832e9141de4789d3c03032250cce3458ce240bdf20889dca80984d}
- id: quantize_linear/blocks/131075-axis-0-by-2-int4
  clauses: *c1
  dtypes: *d2
  attrs: *a25
  inputs:
    x: {shape: [131075], formula: *f10}
    y_scale: {shape: [65538], formula: *f3}
    y_zero_point: {shape: [65538], dtype: int4, formula: *f11}
  expect: {shape: [131075], digest: f0a12933fa8f32ad2725cadf095fb92a9b3ed415452cac50a35ad11658bec7dc}
- id: quantize_linear/blocks/5x10-axis-1-by-4-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a27
  inputs:
    x: {shape: [5,10], formula: *f10}
    y_scale: {shape: [5,3], formula: *f3}
    y_zero_point: {shape: [5,3], dtype: int4, formula: *f11}
  expect: {shape: [5,10], digest: "5102781c47192ece0b37c08c4194ce6b2e539126bf2464aab9f7f45a3313e627"}
- id: quantize_linear/blocks/82x40-axis-0-by-33-int4
  clauses: *c1
  dtypes: *d1
  attrs: {axis: 0, block_size: 33}
  inputs:
    x: {shape: [82,40], formula: *f10}
    y_scale: {shape: [3,40], formula: *f3}
    y_zero_point: {shape: [3,40], dtype: int4, formula: *f11}
  expect: {shape: [82,40], digest: "1580b82240e8e0d3d820fe4e86659a8cc4a06e8e1a5da80a123a81e9ebab8f89"}
- id: quantize_linear/blocks/49x40-axis-0-by-16-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a17
  inputs:
    x: {shape: [49,40], formula: *f10}
    y_scale: {shape: [4,40], formula: *f3}
    y_zero_point: {shape: [4,40], dtype: int4, formula: *f11}
  expect: {shape: [49,40], digest: "46eff3aeb380e2e4670fb6940a609ed62bc7615f5bdf95bbbd45c1fe478ce8ee"}
- id: quantize_linear/blocks/5x65x33-axis-minus-2-by-32-int4
  clauses: *c1
  dtypes: *d2
  attrs: &a33 {axis: -2, block_size: 32}
  inputs:
    x: {shape: [5,65,33], formula: *f10}
    y_scale: {shape: [5,3,33], formula: *f3}
    y_zero_point: {shape: [5,3,33], dtype: int4, formula: *f11}
  expect: {shape: [5,65,33], digest: "0059ff3a090b54e9f0daac02284f3aed69381a282a45f172ea571dd2ac1746a0"}
- id: quantize_linear/blocks/5x160-axis-1-by-64-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a19
  inputs:
    x: {shape: [5,160], formula: *f10}
    y_scale: {shape: [5,3], formula: *f3}
    y_zero_point: {shape: [5,3], dtype: int4, formula: *f11}
  expect: {shape: [5,160], digest: "60d38d4fc5676516898c39482601b24c0d2d5b86d27621943c8bc20e16fbe380"}
- id: quantize_linear/blocks/1x384-axis-1-by-128-int4
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [1,384], formula: *f10}
    y_scale: *y10
    y_zero_point: {shape: [1,3], dtype: int4, formula: *f11}
  expect: {shape: [1,384], digest: "433a9e281d05989b64926bfdcfa11c633ff97d8909d363d81839154b419b1f97"}
- id: quantize_linear/blocks/transposed-int4
  clauses: *c2
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [2,5,3], formula: *f10, view: transposed}
    y_scale: {shape: [2,3,3], formula: *f3, view: transposed}
    y_zero_point: {shape: [2,3,3], dtype: int4, formula: *f11, view: transposed}
  out: *o1
  expect:
    shape: [2,5,3]
    data: |
      7 6 7 7 0 -8 -8 -2 2 5 -4 7 -6 -4 7 -7 4 -1 -1 -4 2 7 -8 7 -4 4 -8 -8 -4 -2
- id: quantize_linear/blocks/stepped-int4
  clauses: *c2
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [2,5,3], formula: *f10, view: stepped}
    y_scale: {shape: [2,3,3], formula: *f3, view: stepped}
    y_zero_point: {shape: [2,3,3], dtype: int4, formula: *f11, view: stepped}
  out: *o2
  expect:
    shape: [2,5,3]
    data: |
      7 6 7 7 0 -8 -8 -2 2 5 -4 7 -6 -4 7 -7 4 -1 -1 -4 2 7 -8 7 -4 4 -8 -8 -4 -2
- id: quantize_linear/blocks/padded-rows-int4
  clauses: *c2
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [2,5,3], formula: *f10, view: padded-rows}
    y_scale: {shape: [2,3,3], formula: *f3, view: padded-rows}
    y_zero_point: {shape: [2,3,3], dtype: int4, formula: *f11, view: padded-rows}
  out: *o3
  expect:
    shape: [2,5,3]
    data: |
      7 6 7 7 0 -8 -8 -2 2 5 -4 7 -6 -4 7 -7 4 -1 -1 -4 2 7 -8 7 -4 4 -8 -8 -4 -2
- id: quantize_linear/blocks/empty-batch-int4
  clauses: *c3
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [0,5], formula: *f10}
    y_scale: *y6
    y_zero_point: {shape: [0,3], dtype: int4, formula: *f11}
  expect: *e1
- id: quantize_linear/blocks/first-int4
  clauses: *c4
  sequence: int4
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [2,7], formula: *f10}
    y_scale: *y7
    y_zero_point: {shape: [2,2], dtype: int4, formula: *f11}
  expect: {shape: [2,7], data: 7 6 5 7 1 -1 0 3 1 7 1 7 -8 -4}
- id: quantize_linear/blocks/new-size-int4
  why: *w1
  clauses: *c4
  sequence: int4
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,7], formula: *f10}
    y_scale: *y7
    y_zero_point: {shape: [2,2], dtype: int4, formula: *f11}
  expect: {shape: [2,7], data: 7 6 5 7 -5 -8 0 3 1 7 1 7 -3 -4}
- id: quantize_linear/blocks/new-scales-int4
  why: *w2
  clauses: *c4
  sequence: int4
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,7], formula: *f10}
    y_scale: *y8
    y_zero_point: {shape: [2,2], dtype: int4, data: 3 4 1 2}
  expect: {shape: [2,7], data: 7 6 5 7 0 -3 -4 2 1 5 1 5 -2 1}
- id: quantize_linear/blocks/ties-7x71-axis-0-by-4-int4
  clauses: *c5
  dtypes: *d1
  attrs: *a16
  inputs:
    x: {shape: [7,71], formula: &f12 {seed: 3923, low: -15, high: 15}}
    y_scale: {shape: [2,71], formula: *f5}
    y_zero_point: {shape: [2,71], dtype: int4, formula: *f11}
  expect: {shape: [7,71], digest: "6ad63c7fdb6368038b981648ffdd330578d402397bca5044aa7cb1628b52df45"}
- id: quantize_linear/blocks/beside-ties-7x71-axis-0-by-4-int4
  clauses: *c6
  dtypes: [float32]
  attrs: *a16
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C
    y_scale: {shape: [2,71], patterns: *p1}
    y_zero_point: {shape: [2,71], dtype: int4, formula: *f11}
  expect: {shape: [7,71], digest: bc01996c79c89e53aae833d11f9e99bf8449764c3e18b7886559a42f5504a696}
- id: quantize_linear/blocks/extremes-in-float32-7x71-axis-0-by-4-int4
  clauses: *c7
  dtypes: [float32]
  attrs: *a16
  inputs:
    x:
      shape: [7,71]
      patterns: *p2
    y_scale: {shape: [2,71], formula: *f5}
    y_zero_point: {shape: [2,71], dtype: int4, formula: *f11}
  expect: &e11 {shape: [7,71], digest: c477bf0e96ce71660d96da90747d585c0294f0d192ae5a82c532bf24b2fb517d}
- id: quantize_linear/blocks/extremes-in-float16-7x71-axis-0-by-4-int4
  clauses: *c7
  dtypes: [float16]
  attrs: *a16
  inputs:
    x: {shape: [7,71], patterns: *p3}
    y_scale: {shape: [2,71], formula: *f5}
    y_zero_point: {shape: [2,71], dtype: int4, formula: *f11}
  expect: *e11
- id: quantize_linear/blocks/ties-7x71-axis-1-by-32-int4
  clauses: *c5
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [7,71], formula: *f12}
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], dtype: int4, formula: *f11}
  expect: {shape: [7,71], digest: c4359a5c68835538d69ca043151881a07a6ea32031e814263b387e3d2fd5bae3}
- id: quantize_linear/blocks/beside-ties-7x71-axis-1-by-32-int4
  clauses: *c6
  dtypes: [float32]
  attrs: *a8
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C
    y_scale: {shape: [7,3], patterns: *p1}
    y_zero_point: {shape: [7,3], dtype: int4, formula: *f11}
  expect: {shape: [7,71], digest: "18d7a976e49f122d9e35a1bb0a233617d7f0945829e5f06d568d675204fe5435"}
- id: quantize_linear/blocks/extremes-in-float32-7x71-axis-1-by-32-int4
  clauses: *c7
  dtypes: [float32]
  attrs: *a8
  inputs:
    x:
      shape: [7,71]
      patterns: *p2
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], dtype: int4, formula: *f11}
  expect: &e12 {shape: [7,71], digest: "2d10cfdc65575f90b06bd0067f05a3b822013686650a2ff6ecd79b81f678bc5d"}
- id: quantize_linear/blocks/extremes-in-bfloat16-7x71-axis-1-by-32-int4
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [7,71], patterns: *p4}
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], dtype: int4, formula: *f11}
  expect: *e12
- id: quantize_linear/blocks/hard-in-float16-32x20-axis-0-by-16-int4
  clauses: *c9
  dtypes: [float16]
  attrs: *a17
  inputs:
    x:
      shape: [32,20]
      patterns: &p15 {first: "0000", step: "0000", offsets: B400 3D00 BF00 3A00 4780 C780 7C00 FBFF 3C00 7BFF FC00}
    y_scale: {shape: [2,20], patterns: *p7}
    y_zero_point: {shape: [2,20], dtype: int4, formula: *f11}
  expect: {shape: [32,20], digest: "728184e388c85f3cf328f9125a3f551fbb9c5588e1004b77b50e4b26dc418248"}
- id: quantize_linear/blocks/hard-in-bfloat16-5x29-axis-1-by-16-int4
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a7
  inputs:
    x:
      shape: [5,29]
      patterns: &p16 {first: "0000", step: "0000", offsets: BE80 3FA0 BFE0 3F40 40F0 C0F0 7F80 F180 3F80 7180 FF80}
    y_scale: {shape: [5,2], patterns: *p9}
    y_zero_point: {shape: [5,2], dtype: int4, formula: *f11}
  expect: {shape: [5,29], digest: c3dc16fac87a87f0045deb8d4a98ab85fbbdedd394ca1e288a7a66f70875f2aa}
- id: quantize_linear/blocks/hard-in-float32-64x20-axis-0-by-32-int4
  clauses: *c8
  dtypes: [float32]
  attrs: *a10
  inputs:
    x:
      shape: [64,20]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BE800000 3FA00000 BFE00000 3F400000 40F00000 C0F00000 7F800000 F1800000 3F800000 71800000 FF800000 BE7FFFFF 3F9FFFFF BFDFFFFF 3F3FFFFF BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C CE800001
    y_scale: {shape: [2,20], patterns: *p5}
    y_zero_point: {shape: [2,20], dtype: int4, formula: *f11}
  expect: {shape: [64,20], digest: "4bf8a5d17b99cd90e58adca49b2dfd4bdfd250a4149959890fbedf1a959b7d80"}
- id: quantize_linear/blocks/hard-in-float16-5x64-axis-1-by-32-int4
  clauses: *c9
  dtypes: [float16]
  attrs: *a8
  inputs:
    x:
      shape: [5,64]
      patterns: *p15
    y_scale: {shape: [5,2], patterns: *p7}
    y_zero_point: {shape: [5,2], dtype: int4, formula: *f11}
  expect: {shape: [5,64], digest: a5e11328fe1e46165b596fa99911fc08cf86a8d75fab6dcffd6c268dd3bc2510}
- id: quantize_linear/blocks/hard-in-bfloat16-125x20-axis-0-by-64-int4
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x:
      shape: [125,20]
      patterns: *p16
    y_scale: {shape: [2,20], patterns: *p9}
    y_zero_point: {shape: [2,20], dtype: int4, formula: *f11}
  expect: {shape: [125,20], digest: "4d5addcf0a04ed12c446aec58231dbeb09f405791df3abee8e4ed805a9dcdbea"}
- id: quantize_linear/blocks/hard-in-float32-5x128-axis-1-by-64-int4
  clauses: *c8
  dtypes: [float32]
  attrs: *a19
  inputs:
    x:
      shape: [5,128]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BE800000 3FA00000 BFE00000 3F400000 40F00000 C0F00000 7F800000 F1800000 3F800000 71800000 FF800000 BE7FFFFF 3F9FFFFF BFDFFFFF 3F3FFFFF BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C CE800001
    y_scale: {shape: [5,2], patterns: *p5}
    y_zero_point: {shape: [5,2], dtype: int4, formula: *f11}
  expect: {shape: [5,128], digest: "3f5c3468fd480497e00ed7177e67bcaa5a0f07357fba1b184ca3fe5fe6f56f94"}
- id: quantize_linear/blocks/hard-in-float16-256x20-axis-0-by-128-int4
  clauses: *c9
  dtypes: [float16]
  attrs: *a11
  inputs:
    x:
      shape: [256,20]
      patterns: *p15
    y_scale: {shape: [2,20], patterns: *p7}
    y_zero_point: {shape: [2,20], dtype: int4, formula: *f11}
  expect: {shape: [256,20], digest: "77c761da1989829e7769aaa4afa42d6e988f52087c4363b4e901719b051fa65c"}
- id: quantize_linear/blocks/hard-in-bfloat16-5x253-axis-1-by-128-int4
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a9
  inputs:
    x:
      shape: [5,253]
      patterns: *p16
    y_scale: {shape: [5,2], patterns: *p9}
    y_zero_point: {shape: [5,2], dtype: int4, formula: *f11}
  expect: {shape: [5,253], digest: c81664fb4efe9351fbbfd48b883fab3e914fa2bd11418ea2a7b86fd3748e809e}
- id: quantize_linear/blocks/hard-in-float32-512x20-axis-0-by-256-int4
  clauses: *c8
  dtypes: [float32]
  attrs: *a20
  inputs:
    x:
      shape: [512,20]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BE800000 3FA00000 BFE00000 3F400000 40F00000 C0F00000 7F800000 F1800000 3F800000 71800000 FF800000 BE7FFFFF 3F9FFFFF BFDFFFFF 3F3FFFFF BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C CE800001
    y_scale: {shape: [2,20], patterns: *p5}
    y_zero_point: {shape: [2,20], dtype: int4, formula: *f11}
  expect: {shape: [512,20], digest: "55f30ba972dbad9afdd2020c034524fe0f68f34d0c0852de3f4f245af85241d4"}
- id: quantize_linear/blocks/hard-in-float16-5x512-axis-1-by-256-int4
  clauses: *c9
  dtypes: [float16]
  attrs: *a21
  inputs:
    x:
      shape: [5,512]
      patterns: *p15
    y_scale: {shape: [5,2], patterns: *p7}
    y_zero_point: {shape: [5,2], dtype: int4, formula: *f11}
  expect: {shape: [5,512], digest: "1696637e13814eaaa669436fb1a44955121b34a7ce99a92a1a2ba8cb62864630"}
- id: quantize_linear/blocks/7-axis-0-by-3-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a1
  inputs:
    x: {shape: [7], formula: *f10}
    y_scale: *y1
    y_zero_point: {shape: [3], dtype: uint4, formula: &f13 {seed: 5714, low: 4, high: 11}}
  expect: {shape: [7], data: 13 9 8 11 5 3 1}
- id: quantize_linear/blocks/3x9-axis-minus-1-by-3-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a2
  inputs:
    x: {shape: [3,9], formula: *f10}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: uint4, formula: *f13}
  expect: {shape: [3,9], data: 13 9 8 11 5 3 1 8 6 15 7 15 7 10 13 1 5 4 8 3 12 13 0 11 7 9 3}
- id: quantize_linear/blocks/4x4x4-axis-minus-3-by-2-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a3
  inputs:
    x: {shape: [4,4,4], formula: *f10}
    y_scale: {shape: [2,4,4], formula: *f3}
    y_zero_point: {shape: [2,4,4], dtype: uint4, formula: *f13}
  expect: {shape: [4,4,4], digest: "4493de31de860c8b3f8beaf54f98ab2753cd02f5dcf77a7d7fc0a8c9c41fcf9d"}
- id: quantize_linear/blocks/2x3x5x3-axis-2-by-4-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a4
  inputs:
    x: {shape: [2,3,5,3], formula: *f10}
    y_scale: {shape: [2,3,2,3], formula: *f3}
    y_zero_point: {shape: [2,3,2,3], dtype: uint4, formula: *f13}
  expect: {shape: [2,3,5,3], digest: dc1806f14841f8d1a886dedbe71bc1c915e54fa3b3f16410c31e5f950baae4e8}
- id: quantize_linear/blocks/3x5-axis-1-by-8-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a5
  inputs:
    x: {shape: [3,5], formula: *f10}
    y_scale: *y3
    y_zero_point: {shape: [3,1], dtype: uint4, formula: *f13}
  expect: {shape: [3,5], data: 13 9 8 12 0 3 4 8 7 11 6 12 2 5 8}
- id: quantize_linear/blocks/3x4-axis-1-by-1-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a6
  inputs:
    x: {shape: [3,4], formula: *f10}
    y_scale: *y4
    y_zero_point: {shape: [3,4], dtype: uint4, formula: *f13}
  expect: {shape: [3,4], data: 13 9 8 14 8 0 4 9 7 13 6 15}
- id: quantize_linear/blocks/3x41-axis-1-by-16-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [3,41], formula: *f10}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: uint4, formula: *f13}
  expect: {shape: [3,41], digest: ce8f4e09955cd848e63cf927ba27a8a41ef31b2fec1967ea868b4a6b3dd3183c}
- id: quantize_linear/blocks/4x96-axis-1-by-32-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [4,96], formula: *f10}
    y_scale: *y5
    y_zero_point: {shape: [4,3], dtype: uint4, formula: *f13}
  expect: {shape: [4,96], digest: "530e88915fce765eca86b320d3817f5963c8debb11aa66e07470b59599ba1441"}
- id: quantize_linear/blocks/3x384-axis-1-by-128-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [3,384], formula: *f10}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: uint4, formula: *f13}
  expect: {shape: [3,384], digest: d67d9c22d2ceca0954fcf26d69305b04f56593bd192015056050ac8e89f77444}
- id: quantize_linear/blocks/64x64-axis-0-by-32-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [64,64], formula: *f10}
    y_scale: {shape: [2,64], formula: *f3}
    y_zero_point: {shape: [2,64], dtype: uint4, formula: *f13}
  expect: {shape: [64,64], digest: "50840777a60da942f1e78fa97ef6628d6b776bd913811c5cae663fbb2326102d"}
- id: quantize_linear/blocks/259x19-axis-0-by-128-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a11
  inputs:
    x: {shape: [259,19], formula: *f10}
    y_scale: {shape: [3,19], formula: *f3}
    y_zero_point: {shape: [3,19], dtype: uint4, formula: *f13}
  expect: {shape: [259,19], digest: "2a699f4ef606a75d4352a0dffa6a33a18dbe152ea54fc04e27b8d0d343d6f72b"}
- id: quantize_linear/blocks/2x35x67-axis-1-by-16-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [2,35,67], formula: *f10}
    y_scale: {shape: [2,3,67], formula: *f3}
    y_zero_point: {shape: [2,3,67], dtype: uint4, formula: *f13}
  expect: {shape: [2,35,67], digest: f9eafa646857d06a809f79ad6d709c17c6074feff589ba7836bf5393306556fa}
- id: quantize_linear/blocks/33x2051-axis-1-by-32-uint4
  clauses: *c1
  dtypes: *d2
  attrs: *a8
  inputs:
    x: {shape: [33,2051], formula: *f10}
    y_scale: {shape: [33,65], formula: *f3}
    y_zero_point: {shape: [33,65], dtype: uint4, formula: *f13}
  expect: {shape: [33,2051], digest: "162750cd27f69acc4d167c8f9e34d11a9bad857552240bf32e424e1cde23bf42"}
- id: quantize_linear/blocks/3x5-axis-1-by-2-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a24
  inputs:
    x: {shape: [3,5], formula: *f10}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: uint4, formula: *f13}
  expect: {shape: [3,5], data: 13 9 9 11 3 0 0 13 11 8 9 15 0 4 9}
- id: quantize_linear/blocks/5x3-axis-0-by-2-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a25
  inputs:
    x: {shape: [5,3], formula: *f10}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: uint4, formula: *f13}
  expect: {shape: [5,3], data: 13 9 8 12 5 0 0 13 4 15 11 8 5 4 9}
- id: quantize_linear/blocks/5x3-axis-0-by-5-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a26
  inputs:
    x: {shape: [5,3], formula: *f10}
    y_scale: *y10
    y_zero_point: {shape: [1,3], dtype: uint4, formula: *f13}
  expect: {shape: [5,3], data: 13 9 8 12 5 0 0 8 6 13 7 12 0 6 8}
- id: quantize_linear/blocks/3x10x1-axis-1-by-4-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a27
  inputs:
    x: {shape: [3,10,1], formula: *f10}
    y_scale: *y11
    y_zero_point: {shape: [3,3,1], dtype: uint4, formula: *f13}
  expect: {shape: [3,10,1], data: 13 9 8 12 5 3 4 8 6 12 7 15 0 4 13 7 13 11 3 0 12 13 4 12 5 11 0 0 7 6}
- id: quantize_linear/blocks/2x1x5x2x3-axis-minus-3-by-1000-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a28
  inputs:
    x: {shape: [2,1,5,2,3], formula: *f10}
    y_scale: *y12
    y_zero_point: {shape: [2,1,1,2,3], dtype: uint4, formula: *f13}
  expect: {shape: [2,1,5,2,3], digest: "7bdb7d6f76703284b6fed6b45d26e4801b60222cbbd68cb56e1c6b8b1ef4ccab"}
- id: quantize_linear/blocks/2x3x2x20-axis-3-by-8-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a29
  inputs:
    x: {shape: [2,3,2,20], formula: *f10}
    y_scale: {shape: [2,3,2,3], formula: *f3}
    y_zero_point: {shape: [2,3,2,3], dtype: uint4, formula: *f13}
  expect: {shape: [2,3,2,20], digest: "00657b3372e36ba3f4efdbc37dbe9fc8275c55824afd83d33fea1e95127fba5a"}
- id: quantize_linear/blocks/3x48-axis-1-by-16-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [3,48], formula: *f10}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: uint4, formula: *f13}
  expect: {shape: [3,48], digest: "73a751d8bef88f898f937c3c62d90f57e0bf82bd2e93b261cc372fb3a5b7d59f"}
- id: quantize_linear/blocks/3x100-axis-1-by-24-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a30
  inputs:
    x: {shape: [3,100], formula: *f10}
    y_scale: {shape: [3,5], formula: *f3}
    y_zero_point: {shape: [3,5], dtype: uint4, formula: *f13}
  expect: {shape: [3,100], digest: "11796072f058e165c6fe681759fab2736d51ab447826c3103b92095e2fd47608"}
- id: quantize_linear/blocks/3x82-axis-1-by-32-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [3,82], formula: *f10}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: uint4, formula: *f13}
  expect: {shape: [3,82], digest: "5046c4ff6cd0dbefc45e8af81650188732d9246c92a2f4ed12771ccfcbe76561"}
- id: quantize_linear/blocks/2x2x192-axis-2-by-64-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a31
  inputs:
    x: {shape: [2,2,192], formula: *f10}
    y_scale: *y13
    y_zero_point: {shape: [2,2,3], dtype: uint4, formula: *f13}
  expect: {shape: [2,2,192], digest: ac7fac6f1d24d39ac770bf29c2ddbee537b751f627fd617f0f913bcda1f359a5}
- id: quantize_linear/blocks/3x321-axis-1-by-128-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a9
  inputs:
    x: {shape: [3,321], formula: *f10}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: uint4, formula: *f13}
  expect: {shape: [3,321], digest: "19f0cd1e47f315c9d3e3a58e15b4a93b03ae9c37bf996b2013d529b84e23eb0d"}
- id: quantize_linear/blocks/2x600-axis-1-by-256-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a21
  inputs:
    x: {shape: [2,600], formula: *f10}
    y_scale: *y9
    y_zero_point: {shape: [2,3], dtype: uint4, formula: *f13}
  expect: {shape: [2,600], digest: e092278581700a336ae7b369f948366915bc34885612e9b54fe14e960b79994f}
- id: quantize_linear/blocks/2x4099-axis-1-by-2048-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a32
  inputs:
    x: {shape: [2,4099], formula: *f10}
    y_scale: *y9
    y_zero_point: {shape: [2,3], dtype: uint4, formula: *f13}
  expect: {shape: [2,4099], digest: "5695abb92846dcd7ee2e636cbfc85f14c0f7939f29b77f0764a622d0ab10c1e3"}
- id: quantize_linear/blocks/48x24-axis-0-by-16-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a17
  inputs:
    x: {shape: [48,24], formula: *f10}
    y_scale: {shape: [3,24], formula: *f3}
    y_zero_point: {shape: [3,24], dtype: uint4, formula: *f13}
  expect: {shape: [48,24], digest: e84c060416323d5f016f749934e0ca336f4c1ac970f970c8cc44ea25086865d3}
- id: quantize_linear/blocks/67x33-axis-0-by-32-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a10
  inputs:
    x: {shape: [67,33], formula: *f10}
    y_scale: {shape: [3,33], formula: *f3}
    y_zero_point: {shape: [3,33], dtype: uint4, formula: *f13}
  expect: {shape: [67,33], digest: cde396c3261a85a65bb4cb770766e919f8a2e45760833a39a139ed48c7c85e60}
- id: quantize_linear/blocks/256x32-axis-0-by-128-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a11
  inputs:
    x: {shape: [256,32], formula: *f10}
    y_scale: {shape: [2,32], formula: *f3}
    y_zero_point: {shape: [2,32], dtype: uint4, formula: *f13}
  expect: {shape: [256,32], digest: "3e4f389b74ec34a6207230a9a18db7d86e39bbc2723488204995bda06bf2e040"}
- id: quantize_linear/blocks/1031x67-axis-0-by-16-uint4
  clauses: *c1
  dtypes: *d2
  attrs: *a17
  inputs:
    x: {shape: [1031,67], formula: *f10}
    y_scale: {shape: [65,67], formula: *f3}
    y_zero_point: {shape: [65,67], dtype: uint4, formula: *f13}
  expect: {shape: [1031,67], digest: cf011f6b391be53116fc2b125b1a9af5ad8a4c2b98f683044216fb29a0d24a60}
- id: quantize_linear/blocks/131075-axis-0-by-2-uint4
  clauses: *c1
  dtypes: *d2
  attrs: *a25
  inputs:
    x: {shape: [131075], formula: *f10}
    y_scale: {shape: [65538], formula: *f3}
    y_zero_point: {shape: [65538], dtype: uint4, formula: *f13}
  expect: {shape: [131075], digest: "4512d4b36eef4c1041cf89b46a5c908bc4986db5a0c703660ff4187a1c953789"}
- id: quantize_linear/blocks/3x2x31x33-axis-2-by-6-uint4
  clauses: *c1
  dtypes: *d1
  attrs: {axis: 2, block_size: 6}
  inputs:
    x: {shape: [3,2,31,33], formula: *f10}
    y_scale: {shape: [3,2,6,33], formula: *f3}
    y_zero_point: {shape: [3,2,6,33], dtype: uint4, formula: *f13}
  expect: {shape: [3,2,31,33], digest: "9b2cee81f01186d2762b64616aa08ae0af8487b4814a38c179e7cfa96f323027"}
- id: quantize_linear/blocks/50x3-axis-minus-2-by-17-uint4
  clauses: *c1
  dtypes: *d1
  attrs: {axis: -2, block_size: 17}
  inputs:
    x: {shape: [50,3], formula: *f10}
    y_scale: *y2
    y_zero_point: {shape: [3,3], dtype: uint4, formula: *f13}
  expect: {shape: [50,3], digest: "9fc75945e1720d4c33be8bce91f7dc35a94f1aaccce5d674d9c572aa0b2e24d5"}
- id: quantize_linear/blocks/1x24x1-axis-1-by-16-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    x: {shape: [1,24,1], formula: *f10}
    y_scale: {shape: [1,2,1], data: 3 7}
    y_zero_point: {shape: [1,2,1], dtype: uint4, formula: *f13}
  expect: {shape: [1,24,1], data: 13 9 8 12 0 0 0 7 5 13 5 14 0 2 8 0 8 7 6 3 9 10 4 9}
- id: quantize_linear/blocks/1x48x16-axis-minus-2-by-32-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a33
  inputs:
    x: {shape: [1,48,16], formula: *f10}
    y_scale: {shape: [1,2,16], formula: *f3}
    y_zero_point: {shape: [1,2,16], dtype: uint4, formula: *f13}
  expect: {shape: [1,48,16], digest: "90545e286fc1ca50efb41e3a9f9aa1bad16e315ef016d926dcec3bb9e6d6839d"}
- id: quantize_linear/blocks/1x96-axis-1-by-64-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a19
  inputs:
    x: {shape: [1,96], formula: *f10}
    y_scale: {shape: [1,2], data: 3 7}
    y_zero_point: {shape: [1,2], dtype: uint4, formula: *f13}
  expect: {shape: [1,96], digest: d6b67f125d2a10e60c20453b5c243c659e002fa99f049c6cbb2d84bb714fdf57}
- id: quantize_linear/blocks/5x704x2-axis-minus-2-by-128-uint4
  clauses: *c1
  dtypes: *d1
  attrs: *a23
  inputs:
    x: {shape: [5,704,2], formula: *f10}
    y_scale: {shape: [5,6,2], formula: *f3}
    y_zero_point: {shape: [5,6,2], dtype: uint4, formula: *f13}
  expect: {shape: [5,704,2], digest: "9e5c066aac36f7293aeab9b8e37b45cecfe9223b1aac325cbdcd301e94e928a2"}
- id: quantize_linear/blocks/transposed-uint4
  clauses: *c2
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [2,5,3], formula: *f10, view: transposed}
    y_scale: {shape: [2,3,3], formula: *f3, view: transposed}
    y_zero_point: {shape: [2,3,3], dtype: uint4, formula: *f13, view: transposed}
  out: *o1
  expect: &e13 {shape: [2,5,3], data: 13 10 15 12 4 0 0 13 4 13 11 12 4 4 15 0 8 11 0 0 14 15 3 15 8 15 0 0 8 2}
- id: quantize_linear/blocks/stepped-uint4
  clauses: *c2
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [2,5,3], formula: *f10, view: stepped}
    y_scale: {shape: [2,3,3], formula: *f3, view: stepped}
    y_zero_point: {shape: [2,3,3], dtype: uint4, formula: *f13, view: stepped}
  out: *o2
  expect: *e13
- id: quantize_linear/blocks/padded-rows-uint4
  clauses: *c2
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [2,5,3], formula: *f10, view: padded-rows}
    y_scale: {shape: [2,3,3], formula: *f3, view: padded-rows}
    y_zero_point: {shape: [2,3,3], dtype: uint4, formula: *f13, view: padded-rows}
  out: *o3
  expect: *e13
- id: quantize_linear/blocks/empty-batch-uint4
  clauses: *c3
  dtypes: *d1
  attrs: *a13
  inputs:
    x: {shape: [0,5], formula: *f10}
    y_scale: *y6
    y_zero_point: {shape: [0,3], dtype: uint4, formula: *f13}
  expect: *e1
- id: quantize_linear/blocks/first-uint4
  clauses: *c4
  sequence: uint4
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [2,7], formula: *f10}
    y_scale: *y7
    y_zero_point: {shape: [2,2], dtype: uint4, formula: *f13}
  expect: {shape: [2,7], data: 13 9 8 12 5 3 4 8 6 12 6 15 0 4}
- id: quantize_linear/blocks/new-size-uint4
  why: *w1
  clauses: *c4
  sequence: uint4
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,7], formula: *f10}
    y_scale: *y7
    y_zero_point: {shape: [2,2], dtype: uint4, formula: *f13}
  expect: {shape: [2,7], data: 13 9 8 12 0 0 4 8 6 12 6 12 2 4}
- id: quantize_linear/blocks/new-scales-uint4
  why: *w2
  clauses: *c4
  sequence: uint4
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,7], formula: *f10}
    y_scale: *y8
    y_zero_point: {shape: [2,2], dtype: uint4, data: 3 4 1 2}
  expect: {shape: [2,7], data: 9 6 5 8 0 0 0 2 1 5 1 5 0 1}
- id: quantize_linear/blocks/ties-7x71-axis-0-by-4-uint4
  clauses: *c5
  dtypes: *d1
  attrs: *a16
  inputs:
    x: {shape: [7,71], formula: *f12}
    y_scale: {shape: [2,71], formula: *f5}
    y_zero_point: {shape: [2,71], dtype: uint4, formula: *f13}
  expect: {shape: [7,71], digest: c8629908cdbf25701a07fcf98d88b087e15bf6bcded7c410693e59067d4d7ed4}
- id: quantize_linear/blocks/beside-ties-7x71-axis-0-by-4-uint4
  clauses: *c6
  dtypes: [float32]
  attrs: *a16
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C
    y_scale: {shape: [2,71], patterns: *p1}
    y_zero_point: {shape: [2,71], dtype: uint4, formula: *f13}
  expect: {shape: [7,71], digest: ba2a3f3690264c4889c25af8d3ca6d15dd3434ce3d8bfb990d7b1da899127720}
- id: quantize_linear/blocks/extremes-in-float32-7x71-axis-0-by-4-uint4
  clauses: *c7
  dtypes: [float32]
  attrs: *a16
  inputs:
    x:
      shape: [7,71]
      patterns: *p2
    y_scale: {shape: [2,71], formula: *f5}
    y_zero_point: {shape: [2,71], dtype: uint4, formula: *f13}
  expect: &e14 {shape: [7,71], digest: aa67eeb650ea0878afdb2173d9723d7298d9cc13eed7ee381a33d323171f57c3}
- id: quantize_linear/blocks/extremes-in-bfloat16-7x71-axis-0-by-4-uint4
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a16
  inputs:
    x: {shape: [7,71], patterns: *p4}
    y_scale: {shape: [2,71], formula: *f5}
    y_zero_point: {shape: [2,71], dtype: uint4, formula: *f13}
  expect: *e14
- id: quantize_linear/blocks/ties-7x71-axis-1-by-32-uint4
  clauses: *c5
  dtypes: *d1
  attrs: *a8
  inputs:
    x: {shape: [7,71], formula: *f12}
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], dtype: uint4, formula: *f13}
  expect: {shape: [7,71], digest: "2127752d37188b24a68df8b76cf81908e1576805d9a8303e261d1a7bc049beea"}
- id: quantize_linear/blocks/beside-ties-7x71-axis-1-by-32-uint4
  clauses: *c6
  dtypes: [float32]
  attrs: *a8
  inputs:
    x:
      shape: [7,71]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C
    y_scale: {shape: [7,3], patterns: *p1}
    y_zero_point: {shape: [7,3], dtype: uint4, formula: *f13}
  expect: {shape: [7,71], digest: "17d945a022e577ed99de5d166ae180b67930fe114f8342e7187eeae7a9e74fcb"}
- id: quantize_linear/blocks/extremes-in-float32-7x71-axis-1-by-32-uint4
  clauses: *c7
  dtypes: [float32]
  attrs: *a8
  inputs:
    x:
      shape: [7,71]
      patterns: *p2
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], dtype: uint4, formula: *f13}
  expect: &e15 {shape: [7,71], digest: "33735b7331e4c945628b41206c3bfa874f28fc772693f66cda0559a154e691d3"}
- id: quantize_linear/blocks/extremes-in-float16-7x71-axis-1-by-32-uint4
  clauses: *c7
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [7,71], patterns: *p3}
    y_scale: {shape: [7,3], formula: *f5}
    y_zero_point: {shape: [7,3], dtype: uint4, formula: *f13}
  expect: *e15
- id: quantize_linear/blocks/hard-in-bfloat16-29x20-axis-0-by-16-uint4
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a17
  inputs:
    x:
      shape: [29,20]
      patterns: *p16
    y_scale: {shape: [2,20], patterns: *p9}
    y_zero_point: {shape: [2,20], dtype: uint4, formula: *f13}
  expect: {shape: [29,20], digest: "59773a6e504f785a329598e2bf0ce83d561de83a10ee1b2961ed93742d91655f"}
- id: quantize_linear/blocks/hard-in-float32-5x32-axis-1-by-16-uint4
  clauses: *c8
  dtypes: [float32]
  attrs: *a7
  inputs:
    x:
      shape: [5,32]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BE800000 3FA00000 BFE00000 3F400000 40F00000 C0F00000 7F800000 F1800000 3F800000 71800000 FF800000 BE7FFFFF 3F9FFFFF BFDFFFFF 3F3FFFFF BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C CE800001
    y_scale: {shape: [5,2], patterns: *p5}
    y_zero_point: {shape: [5,2], dtype: uint4, formula: *f13}
  expect: {shape: [5,32], digest: ac5ad0a22a6b2715bc0c3c1812f4bb8d32b2d48c298343a96ea7260214595da1}
- id: quantize_linear/blocks/hard-in-float16-64x20-axis-0-by-32-uint4
  clauses: *c9
  dtypes: [float16]
  attrs: *a10
  inputs:
    x:
      shape: [64,20]
      patterns: *p15
    y_scale: {shape: [2,20], patterns: *p7}
    y_zero_point: {shape: [2,20], dtype: uint4, formula: *f13}
  expect: {shape: [64,20], digest: "12fa88f8158f9ba4273c6677f2cecb077e687d6747572e11e7ab495c4a0ae498"}
- id: quantize_linear/blocks/hard-in-bfloat16-5x61-axis-1-by-32-uint4
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x:
      shape: [5,61]
      patterns: *p16
    y_scale: {shape: [5,2], patterns: *p9}
    y_zero_point: {shape: [5,2], dtype: uint4, formula: *f13}
  expect: {shape: [5,61], digest: "8055f9a0c59b4138fdc95306a37ec929b45f0d71a1df38d8a346ffb3420ad03f"}
- id: quantize_linear/blocks/hard-in-float32-128x20-axis-0-by-64-uint4
  clauses: *c8
  dtypes: [float32]
  attrs: *a18
  inputs:
    x:
      shape: [128,20]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BE800000 3FA00000 BFE00000 3F400000 40F00000 C0F00000 7F800000 F1800000 3F800000 71800000 FF800000 BE7FFFFF 3F9FFFFF BFDFFFFF 3F3FFFFF BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C CE800001
    y_scale: {shape: [2,20], patterns: *p5}
    y_zero_point: {shape: [2,20], dtype: uint4, formula: *f13}
  expect: {shape: [128,20], digest: "5450779a70c6207d1d69292b3a0aeb904510e4eb41c610b87aa3a512032cdb9f"}
- id: quantize_linear/blocks/hard-in-float16-5x128-axis-1-by-64-uint4
  clauses: *c9
  dtypes: [float16]
  attrs: *a19
  inputs:
    x:
      shape: [5,128]
      patterns: *p15
    y_scale: {shape: [5,2], patterns: *p7}
    y_zero_point: {shape: [5,2], dtype: uint4, formula: *f13}
  expect: {shape: [5,128], digest: "719237e6a419a1369138c200eedf5e0b06970c7d36e86d220694cfa9747c317f"}
- id: quantize_linear/blocks/hard-in-bfloat16-253x20-axis-0-by-128-uint4
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a11
  inputs:
    x:
      shape: [253,20]
      patterns: *p16
    y_scale: {shape: [2,20], patterns: *p9}
    y_zero_point: {shape: [2,20], dtype: uint4, formula: *f13}
  expect: {shape: [253,20], digest: ba9321f60a0d446013c9b9d1eec0fc2a76d8cefb608b54e996645095427ed581}
- id: quantize_linear/blocks/hard-in-float32-5x256-axis-1-by-128-uint4
  clauses: *c8
  dtypes: [float32]
  attrs: *a9
  inputs:
    x:
      shape: [5,256]
      patterns:
        first: "00000000"
        step: "00000000"
        offsets: BE800000 3FA00000 BFE00000 3F400000 40F00000 C0F00000 7F800000 F1800000 3F800000 71800000 FF800000 BE7FFFFF 3F9FFFFF BFDFFFFF 3F3FFFFF BC985EFD BC985F11 3DBE76BD 3DBE76D5 BE05531E BE05532E 3D648E7C CE800001
    y_scale: {shape: [5,2], patterns: *p5}
    y_zero_point: {shape: [5,2], dtype: uint4, formula: *f13}
  expect: {shape: [5,256], digest: "417c734ed56d3ed9d60987144a8fe7e41d700df30e4cd9a37274eb9fed7f8377"}
- id: quantize_linear/blocks/hard-in-float16-512x20-axis-0-by-256-uint4
  clauses: *c9
  dtypes: [float16]
  attrs: *a20
  inputs:
    x:
      shape: [512,20]
      patterns: *p15
    y_scale: {shape: [2,20], patterns: *p7}
    y_zero_point: {shape: [2,20], dtype: uint4, formula: *f13}
  expect: {shape: [512,20], digest: "330fd0433736e60c960e49843a565fe022d21b6d63024f98ad732f4e534ca8e2"}
- id: quantize_linear/blocks/hard-in-bfloat16-5x509-axis-1-by-256-uint4
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a21
  inputs:
    x:
      shape: [5,509]
      patterns: *p16
    y_scale: {shape: [5,2], patterns: *p9}
    y_zero_point: {shape: [5,2], dtype: uint4, formula: *f13}
  expect: {shape: [5,509], digest: "655412f5e61d2cdea5fc24ea13fa0eeb15b1ff99f02ec8588960745a44f85daa"}
- id: quantize_linear/blocks/invalid-negative-size
  why: A block size is 0 or more.
  clauses: &c12 [quantize_linear.invalid]
  dtypes: &d3 [int8, uint8, float8_e4m3fn, float8_e5m2, int4, uint4]
  attrs: {axis: 1, block_size: -2}
  inputs:
    x: &x1 {shape: [3,5], dtype: float32, data: 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1}
    y_scale: &y14 {shape: [3,3], dtype: float32, data: 1 1 1 1 1 1 1 1 1}
    y_zero_point: &y15 {shape: [3,3], data: 0 0 0 0 0 0 0 0 0}
  out: &o4 {shape: [3,5]}
  expect: &e16 {refused: true}
- id: quantize_linear/blocks/invalid-axis-too-high
  why: Rank 2 has no axis 3.
  clauses: *c12
  dtypes: *d3
  attrs: {axis: 3, block_size: 2}
  inputs:
    x: *x1
    y_scale: *y14
    y_zero_point: *y15
  out: *o4
  expect: *e16
- id: quantize_linear/blocks/invalid-axis-too-low
  why: Rank 2 has no axis -3.
  clauses: *c12
  dtypes: *d3
  attrs: *a3
  inputs:
    x: *x1
    y_scale: *y14
    y_zero_point: *y15
  out: *o4
  expect: *e16
- id: quantize_linear/blocks/invalid-too-few
  why: The short last block needs a scale too.
  clauses: *c12
  dtypes: *d3
  attrs: *a24
  inputs:
    x: *x1
    y_scale: &y16 {shape: [3,2], dtype: float32, data: 1 1 1 1 1 1}
    y_zero_point: &y17 {shape: [3,2], data: 0 0 0 0 0 0}
  out: *o4
  expect: *e16
- id: quantize_linear/blocks/invalid-too-many
  why: Five elements make three blocks.
  clauses: *c12
  dtypes: *d3
  attrs: *a24
  inputs:
    x: *x1
    y_scale: {shape: [3,4], dtype: float32, data: 1 1 1 1 1 1 1 1 1 1 1 1}
    y_zero_point: {shape: [3,4], data: 0 0 0 0 0 0 0 0 0 0 0 0}
  out: *o4
  expect: *e16
- id: quantize_linear/blocks/invalid-one-row
  why: Scales are not broadcast along the other axes.
  clauses: *c12
  dtypes: *d3
  attrs: *a24
  inputs:
    x: *x1
    y_scale: {shape: [1,3], dtype: float32, data: 1 1 1}
    y_zero_point: {shape: [1,3], data: 0 0 0}
  out: *o4
  expect: *e16
- id: quantize_linear/blocks/invalid-extra-row
  why: On the other axes, the scales have the extents of x.
  clauses: *c12
  dtypes: *d3
  attrs: *a24
  inputs:
    x: *x1
    y_scale: {shape: [4,3], dtype: float32, data: 1 1 1 1 1 1 1 1 1 1 1 1}
    y_zero_point: {shape: [4,3], data: 0 0 0 0 0 0 0 0 0 0 0 0}
  out: *o4
  expect: *e16
- id: quantize_linear/blocks/invalid-vector
  why: The scales have the rank of x.
  clauses: *c12
  dtypes: *d3
  attrs: *a24
  inputs:
    x: *x1
    y_scale: {shape: [3], dtype: float32, data: 1 1 1}
    y_zero_point: {shape: [3], data: 0 0 0}
  out: *o4
  expect: *e16
- id: quantize_linear/blocks/invalid-per-axis
  why: With a block size, a scale per index of the axis is not enough.
  clauses: *c12
  dtypes: *d3
  attrs: *a24
  inputs:
    x: *x1
    y_scale: {shape: [5], dtype: float32, data: 1 1 1 1 1}
    y_zero_point: {shape: [5], data: 0 0 0 0 0}
  out: *o4
  expect: *e16
- id: quantize_linear/blocks/invalid-too-few-zero-points
  why: Each block has a zero point.
  clauses: *c12
  dtypes: *d3
  attrs: *a24
  inputs:
    x: *x1
    y_scale: *y14
    y_zero_point: *y17
  out: *o4
  expect: *e16
- id: quantize_linear/blocks/invalid-transposed-zero-points
  why: The zero points have the shape of the scales.
  clauses: *c12
  dtypes: *d3
  attrs: {axis: 1, block_size: 3}
  inputs:
    x: *x1
    y_scale: *y16
    y_zero_point: {shape: [2,3], data: 0 0 0 0 0 0}
  out: *o4
  expect: *e16
