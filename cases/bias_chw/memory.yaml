# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw
tags: [memory]
cases:
- id: bias_chw/memory/length-1-1d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1], data: "-38"}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 1], data: "-19"}
- id: bias_chw/memory/length-1-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 1], data: "5"}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 1, 1], data: "26"}
- id: bias_chw/memory/length-2-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 2], data: -44 49}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 1, 2], data: -25 68}
- id: bias_chw/memory/length-3-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 3], data: 41 11 -30}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 1, 3], data: 62 32 -9}
- id: bias_chw/memory/length-3-3d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 1, 3], data: -19 18 -36}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 1, 1, 3], data: 0 37 -17}
- id: bias_chw/memory/x-transposed-0d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], view: transposed, data: -57 -35 -32 13 25 -57}
    bias: {shape: [3], data: -1 -2 -3}
  expect: {shape: [2, 3], data: -58 -37 -35 12 23 -60}
- id: bias_chw/memory/x-stepped-0d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], view: stepped, data: 32 19 28 -26 -36 5}
    bias: {shape: [3], data: -1 -2 -3}
  expect: {shape: [2, 3], data: 31 17 25 -27 -38 2}
- id: bias_chw/memory/x-offset-0d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], view: offset, data: 19 43 -6 -1 3 7}
    bias: {shape: [3], data: -1 3 2}
  expect: {shape: [2, 3], data: 18 46 -4 -2 6 9}
- id: bias_chw/memory/bias-stepped-0d
  why: bias is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: 7 54 38 -5 -35 14}
    bias: {shape: [3], view: stepped, data: -3 2 1}
  expect: {shape: [2, 3], data: 4 56 39 -8 -33 15}
- id: bias_chw/memory/all-stepped-0d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 3], view: stepped, data: 28 4 -58 -53 -12 -8}
    bias: {shape: [3], view: stepped, data: -2 -3 1}
  expect: {shape: [2, 3], data: 26 1 -57 -55 -15 -7}
- id: bias_chw/memory/out-transposed-0d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: -43 -41 -22 -34 17 -49}
    bias: {shape: [3], data: -1 -2 -3}
  out: {view: transposed}
  expect: {shape: [2, 3], data: -44 -43 -25 -35 15 -52}
- id: bias_chw/memory/out-channels-last-0d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: 43 -51 -52 14 44 -39}
    bias: {shape: [3], data: 1 -2 3}
  out: {view: channels-last}
  expect: {shape: [2, 3], data: 44 -53 -49 15 42 -36}
- id: bias_chw/memory/out-stepped-0d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: 58 28 7 25 -15 47}
    bias: {shape: [3], data: 3 2 1}
  out: {view: stepped}
  expect: {shape: [2, 3], data: 61 30 8 28 -13 48}
- id: bias_chw/memory/out-padded-rows-0d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: -38 13 -49 42 14 1}
    bias: {shape: [3], data: 3 -2 -1}
  out: {view: padded-rows}
  expect: {shape: [2, 3], data: -35 11 -50 45 12 0}
- id: bias_chw/memory/out-offset-0d
  why: out is offset, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: 21 -41 48 16 -6 8}
    bias: {shape: [3], data: 2 3 1}
  out: {view: offset}
  expect: {shape: [2, 3], data: 23 -38 49 18 -3 9}
- id: bias_chw/memory/finite-out-dense-0d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3], data: -21 -41 34 -16 -40 34}
    bias: {shape: [3], data: -2 -1 3}
  out: {fill: finite}
  expect: {shape: [2, 3], data: -23 -42 37 -18 -41 37}
- id: bias_chw/memory/single-cell-x-channels-last-2d
  why: With one cell, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 1, 1], view: channels-last, data: 34 9 -55 -33 31 -55 -34 45}
    bias: {shape: [4], data: 1 -2 -3 4}
  expect: {shape: [2, 4, 1, 1], data: 35 7 -58 -29 32 -57 -37 49}
- id: bias_chw/memory/x-padded-rows-0d
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 6], view: padded-rows, data: 44 21 -7 -24 -38 -24 16 7 23 -39 56 -47}
    bias: {shape: [6], data: -1 -5 -2 -3 6 -4}
  expect: {shape: [2, 6], data: 43 16 -9 -27 -32 -28 15 2 21 -42 62 -51}
- id: bias_chw/memory/bias-offset-0d
  why: bias is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 6], data: 47 60 -19 4 -16 53 -5 26 48 6 -36 -32}
    bias: {shape: [6], view: offset, data: 6 -4 3 -2 1 -5}
  expect: {shape: [2, 6], data: 53 56 -16 2 -15 48 1 22 51 4 -35 -37}
- id: bias_chw/memory/single-channel-x-channels-last-2d
  why: With one channel, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 1, 3, 4], view: channels-last, formula: {seed: 268, low: -60, high: 60}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [2, 1, 3, 4], digest: e0925b4825abc88320d44c9ac22bda11e03afcf255bd709be76eb06b58b10668}
- id: bias_chw/memory/x-transposed-1d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], view: transposed, formula: {seed: 825, low: -60, high: 60}}
    bias: {shape: [3], data: 2 -3 1}
  expect: {shape: [2, 3, 4], digest: "7d2cac5c1b81cbdda66f63dd26a8ef0f8450b94cfd94ad176f136cf7b1a9cf7c"}
- id: bias_chw/memory/x-stepped-1d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], view: stepped, formula: {seed: 634, low: -60, high: 60}}
    bias: {shape: [3], data: 1 -3 2}
  expect: {shape: [2, 3, 4], digest: f93447dddde3ac779c6e8f033944a6aeddc7c2b4da0d25f48c5bfdfee77557f7}
- id: bias_chw/memory/x-padded-rows-1d
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], view: padded-rows, formula: {seed: 788, low: -60, high: 60}}
    bias: {shape: [3], data: -3 -2 -1}
  expect: {shape: [2, 3, 4], digest: "083d58921fdf1a22dac94bc48c4589a68cc5b453c2b6b4d5973f890d643a1eb6"}
- id: bias_chw/memory/bias-offset-1d
  why: bias is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 769, low: -60, high: 60}}
    bias: {shape: [3], view: offset, data: -2 -1 3}
  expect: {shape: [2, 3, 4], digest: af8b54702b0d24967ab57e19ea6d1310602f543983f936b1dda7b3625739eaf0}
- id: bias_chw/memory/all-offset-1d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 3, 4], view: offset, formula: {seed: 538, low: -60, high: 60}}
    bias: {shape: [3], view: stepped, data: 2 3 1}
  expect: {shape: [2, 3, 4], digest: "14133d31a673966f91f9c8693dc22a59f8dd87a91b1bb4dabfc28b43277d288d"}
- id: bias_chw/memory/x-channel-slice-1d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], view: channel-slice, formula: {seed: 391, low: -60, high: 60}}
    bias: {shape: [3], data: -3 1 2}
  expect: {shape: [2, 3, 4], digest: f7fd8b3e80a29c161fc72b83df6fb47629502d58f150034b74c3aae1d2a605b8}
- id: bias_chw/memory/out-channel-slice-1d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 155, low: -60, high: 60}}
    bias: {shape: [3], data: -3 -2 1}
  out: {view: channel-slice}
  expect: {shape: [2, 3, 4], digest: "2279f4ae9244bee00538185d6e976c5a46d62ac5c18b65c9e1ac769f76d46efe"}
- id: bias_chw/memory/out-transposed-1d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 80, low: -60, high: 60}}
    bias: {shape: [3], data: 1 2 3}
  out: {view: transposed}
  expect: {shape: [2, 3, 4], digest: "13eac12e1388a76700d006e2adbc244863101b2ffcdcf3cc0dc164b4ef41fbc2"}
- id: bias_chw/memory/out-stepped-1d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 464, low: -60, high: 60}}
    bias: {shape: [3], data: 3 -2 -1}
  out: {view: stepped}
  expect: {shape: [2, 3, 4], digest: "13c4a4314f9d6a13cd7325600ca353b84b45192fa3876825fbb9504f3535df6c"}
- id: bias_chw/memory/out-padded-rows-1d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 186, low: -60, high: 60}}
    bias: {shape: [3], data: -3 1 2}
  out: {view: padded-rows}
  expect: {shape: [2, 3, 4], digest: d72dd2721c3b59323373eca0fee62891ecb9998e8a2a597309ffe309172a6995}
- id: bias_chw/memory/finite-out-dense-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 99, low: -60, high: 60}}
    bias: {shape: [3], data: -3 1 2}
  out: {fill: finite}
  expect: {shape: [2, 3, 4], digest: d5d1fd18e9e268410af983d8f8c1f2f62e5fb94fae1b0dd6e68a8711c012be53}
- id: bias_chw/memory/equal-extents-x-channels-last-1d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [3, 3, 3], view: channels-last, formula: {seed: 826, low: -60, high: 60}}
    bias: {shape: [3], data: 2 -1 -3}
  expect: {shape: [3, 3, 3], digest: "32a6c3999a4ae38df91bb339ec17df7b50d051bba51491888178362d0f07d95d"}
- id: bias_chw/memory/single-tap-x-channels-last-2d
  why: With one tap, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 3, 2], view: channels-last, formula: {seed: 228, low: -60, high: 60}}
    bias: {shape: [4], data: 1 -2 -3 4}
  expect: {shape: [2, 4, 3, 2], digest: "3b6bfe1edd109bae1772cab655d80c199c5b167ff579fd68826f24663a95f199"}
- id: bias_chw/memory/x-channels-last-1d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 6, 4], view: channels-last, formula: {seed: 421, low: -60, high: 60}}
    bias: {shape: [6], data: 2 -3 1 6 4 5}
  expect: {shape: [2, 6, 4], digest: "4ca1b464b3c069adf29a259791ed1632f59492376b954da931f04f2455f4dd5a"}
- id: bias_chw/memory/x-offset-1d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 6, 4], view: offset, formula: {seed: 553, low: -60, high: 60}}
    bias: {shape: [6], data: -2 5 -1 3 4 6}
  expect: {shape: [2, 6, 4], digest: "55359034199e7f320bae2761f63dd726d5a850de4ba29648be557d500b02d911"}
- id: bias_chw/memory/bias-stepped-1d
  why: bias is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 6, 4], formula: {seed: 400, low: -60, high: 60}}
    bias: {shape: [6], view: stepped, data: -6 -5 1 2 3 -4}
  expect: {shape: [2, 6, 4], digest: "057c30d8edffa70f0632f24ec4504847060d1dff7f7d63cd90d4e98c8f8a4ca5"}
- id: bias_chw/memory/x-channels-last-2d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], view: channels-last, formula: {seed: 378, low: -60, high: 60}}
    bias: {shape: [3], data: 3 1 2}
  expect: {shape: [2, 3, 3, 4], digest: "8701280d2fe178b5aaaf0556d61670afca698ea2d687960d73697e3b989941e7"}
- id: bias_chw/memory/x-stepped-2d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], view: stepped, formula: {seed: 762, low: -60, high: 60}}
    bias: {shape: [3], data: 1 2 -3}
  expect: {shape: [2, 3, 3, 4], digest: d95476d2ab825aaa16499629619889c99a1623193217f97c73c4229b0f3280c8}
- id: bias_chw/memory/x-offset-2d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], view: offset, formula: {seed: 706, low: -60, high: 60}}
    bias: {shape: [3], data: -1 -2 3}
  expect: {shape: [2, 3, 3, 4], digest: "5e918d81e61bd6ec21fe7a3c0b8cbbc3bb29f7d3464c84e38169a15749d7a1be"}
- id: bias_chw/memory/bias-stepped-2d
  why: bias is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 673, low: -60, high: 60}}
    bias: {shape: [3], view: stepped, data: -2 3 1}
  expect: {shape: [2, 3, 3, 4], digest: c2260783be731f8829c9224135519626cbf85ab32eaa967e3508c6a01b15f6b3}
- id: bias_chw/memory/bias-offset-2d
  why: bias is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 545, low: -60, high: 60}}
    bias: {shape: [3], view: offset, data: 3 1 -2}
  expect: {shape: [2, 3, 3, 4], digest: "68c209b7188bc134a2d96176c0fe61567ed1dbaa9b3993a82e1e9b9e46a2fa85"}
- id: bias_chw/memory/all-transposed-2d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 3, 3, 4], view: transposed, formula: {seed: 604, low: -60, high: 60}}
    bias: {shape: [3], view: stepped, data: 3 -2 -1}
  expect: {shape: [2, 3, 3, 4], digest: "139de93de507e5284e2ad5aeb943e1ce3a4cdbfd48b1e55b589dedbc8d34e952"}
- id: bias_chw/memory/x-channel-slice-2d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], view: channel-slice, formula: {seed: 58, low: -60, high: 60}}
    bias: {shape: [3], data: -3 2 1}
  expect: {shape: [2, 3, 3, 4], digest: "09ea565b37ad4e93ce5a3ba68c8e0b91a47766f9b525042a9e5e40d7b7a4acc1"}
- id: bias_chw/memory/out-channel-slice-2d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 877, low: -60, high: 60}}
    bias: {shape: [3], data: -2 1 -3}
  out: {view: channel-slice}
  expect: {shape: [2, 3, 3, 4], digest: "181e87595be812a35469cbde46f2140ef7650fe7ab95ac8a86c0c82bdf5b893a"}
- id: bias_chw/memory/out-transposed-2d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 723, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 2}
  out: {view: transposed}
  expect: {shape: [2, 3, 3, 4], digest: "69092105b3d4daba3048c59b73d9e628430af549bb5803f6c544489bbdf192b2"}
- id: bias_chw/memory/out-channels-last-2d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 239, low: -60, high: 60}}
    bias: {shape: [3], data: -1 2 -3}
  out: {view: channels-last}
  expect: {shape: [2, 3, 3, 4], digest: ef144ec435ef281bc787eaa0211c6d59fd7f6e7e7687afccfe08b3c96c304f72}
- id: bias_chw/memory/out-stepped-2d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 148, low: -60, high: 60}}
    bias: {shape: [3], data: -3 -1 2}
  out: {view: stepped}
  expect: {shape: [2, 3, 3, 4], digest: "0bc03f38766379189eb9fd339f1dc824860499e5c06557a0140116d634a8149b"}
- id: bias_chw/memory/out-padded-rows-2d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 207, low: -60, high: 60}}
    bias: {shape: [3], data: -1 2 3}
  out: {view: padded-rows}
  expect: {shape: [2, 3, 3, 4], digest: "4d24372ac67b2b95e3bb7b1118b5caee6031dd591cb7eda5eea572b19453c90e"}
- id: bias_chw/memory/out-offset-2d
  why: out is offset, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 554, low: -60, high: 60}}
    bias: {shape: [3], data: 1 -3 2}
  out: {view: offset}
  expect: {shape: [2, 3, 3, 4], digest: "156de32530c2d26608c29a46480efe92f7d743de3b5c06aff7b1f280516971a7"}
- id: bias_chw/memory/finite-out-dense-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 3, 3, 4], formula: {seed: 652, low: -60, high: 60}}
    bias: {shape: [3], data: -1 -2 -3}
  out: {fill: finite}
  expect: {shape: [2, 3, 3, 4], digest: ecc92818be7d670765600c73c999fdfaaefc1fa1ff86233a1ebbdeee19f3d6ca}
- id: bias_chw/memory/equal-extents-x-channels-last-2d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 692, low: -60, high: 60}}
    bias: {shape: [3], data: -3 -2 -1}
  expect: {shape: [3, 3, 3, 3], digest: "23fe34015c5b41bc6562a0eeb84ee8a07235aabd3bb1f55e66ca28d4b4039a73"}
- id: bias_chw/memory/x-transposed-3d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], view: transposed, formula: {seed: 518, low: -60, high: 60}}
    bias: {shape: [3], data: -2 -3 1}
  expect: {shape: [2, 3, 2, 3, 4], digest: "876a4207c2de104693f719df4e5a817c294e5bf5b7505f700b57cfb491012ee7"}
- id: bias_chw/memory/x-channels-last-3d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], view: channels-last, formula: {seed: 794, low: -60, high: 60}}
    bias: {shape: [3], data: -1 -2 3}
  expect: {shape: [2, 3, 2, 3, 4], digest: f777c3e885e5e4768407d5ca943e8acc3769fe567ebed2251c4bfe804ab8ad6b}
- id: bias_chw/memory/x-padded-rows-3d
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], view: padded-rows, formula: {seed: 892, low: -60, high: 60}}
    bias: {shape: [3], data: -1 3 -2}
  expect: {shape: [2, 3, 2, 3, 4], digest: "69d3903dcd9d4e0c6fbb605fd447be2180cae1f1d8dfced0a31f02c76bb65569"}
- id: bias_chw/memory/x-offset-3d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], view: offset, formula: {seed: 549, low: -60, high: 60}}
    bias: {shape: [3], data: -3 1 2}
  expect: {shape: [2, 3, 2, 3, 4], digest: a531ae65e6e09ede062675584a38fbb198783381b9da0cc38f2329fd48bdadfa}
- id: bias_chw/memory/bias-stepped-3d
  why: bias is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 353, low: -60, high: 60}}
    bias: {shape: [3], view: stepped, data: -2 3 -1}
  expect: {shape: [2, 3, 2, 3, 4], digest: "4a192a815e90768e4c0ae3eee8b791c61da34141b5bf81d6806706424764e1a9"}
- id: bias_chw/memory/all-stepped-3d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], view: stepped, formula: {seed: 474, low: -60, high: 60}}
    bias: {shape: [3], view: stepped, data: 1 2 3}
  expect: {shape: [2, 3, 2, 3, 4], digest: "4cdb37f63b18852d93bc0f6b8526ceee434763dc7255d8b2e6a2847f1a32be2b"}
- id: bias_chw/memory/x-channel-slice-3d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], view: channel-slice, formula: {seed: 117, low: -60, high: 60}}
    bias: {shape: [3], data: -1 2 3}
  expect: {shape: [2, 3, 2, 3, 4], digest: "71825362cad3dcb559860ef927daf6b095933da7c077221094836c255e80badd"}
- id: bias_chw/memory/out-channel-slice-3d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 459, low: -60, high: 60}}
    bias: {shape: [3], data: 2 -3 -1}
  out: {view: channel-slice}
  expect: {shape: [2, 3, 2, 3, 4], digest: "698b6e0ba2e0c1b8c1f554ff2f84803219c3f001b0af1dd95668aba954cf5eac"}
- id: bias_chw/memory/out-channels-last-3d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 778, low: -60, high: 60}}
    bias: {shape: [3], data: 2 1 3}
  out: {view: channels-last}
  expect: {shape: [2, 3, 2, 3, 4], digest: e096e2fcb986bc3d642b522b5beed80bc6b01637b61e31c73086590029c64ae6}
- id: bias_chw/memory/out-padded-rows-3d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 641, low: -60, high: 60}}
    bias: {shape: [3], data: 2 3 -1}
  out: {view: padded-rows}
  expect: {shape: [2, 3, 2, 3, 4], digest: c864581b0ce012082ce462bf4bfd5f5f49928cb773f5c557197d5f9742dee84a}
- id: bias_chw/memory/finite-out-dense-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 3, 4], formula: {seed: 729, low: -60, high: 60}}
    bias: {shape: [3], data: -2 3 -1}
  out: {fill: finite}
  expect: {shape: [2, 3, 2, 3, 4], digest: e8cd2a0929f43b1e41ae22bea298a66409bc40973e5c1a336a950f01199465c4}
- id: bias_chw/memory/x-transposed-2d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 6, 3, 4], view: transposed, formula: {seed: 349, low: -60, high: 60}}
    bias: {shape: [6], data: -3 -5 -4 1 6 2}
  expect: {shape: [2, 6, 3, 4], digest: c45d6d208265cdfd41c95d0c8ac443872604d7af36ad97d9d53b0d493ffdb5c8}
- id: bias_chw/memory/x-padded-rows-2d
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 6, 3, 4], view: padded-rows, formula: {seed: 481, low: -60, high: 60}}
    bias: {shape: [6], data: 1 -4 -2 -6 5 3}
  expect: {shape: [2, 6, 3, 4], digest: "09492f79acf4c0a162efa8c60f747178330f23be797771d736d984aa3955c356"}
- id: bias_chw/memory/equal-extents-x-channels-last-3d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 641, low: -60, high: 60}}
    bias: {shape: [3], data: 2 3 -1}
  expect: {shape: [3, 3, 3, 3, 3], digest: "797d8e0aefd7bb9b076724fd3d63f90333c888c1f5f079c68e42b81841be48b6"}
- id: bias_chw/memory/x-stepped-3d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 6, 2, 3, 4], view: stepped, formula: {seed: 692, low: -60, high: 60}}
    bias: {shape: [6], data: -4 -3 -2 -6 5 -1}
  expect: {shape: [2, 6, 2, 3, 4], digest: c521a544d750ca3dd7c5ff247aba30f0d65be2092a357679f80dd42e5a1d0449}
- id: bias_chw/memory/bias-offset-3d
  why: bias is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 6, 2, 3, 4], formula: {seed: 305, low: -60, high: 60}}
    bias: {shape: [6], view: offset, data: -2 3 5 -4 6 -1}
  expect: {shape: [2, 6, 2, 3, 4], digest: fcde3b0776630fb3df7c7f111a385e2118bde9b7a01444fbe2a27457affc376d}
