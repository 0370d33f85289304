# Written by `make cases`, from tools/cases.
format: 1
op: im2col
tags: [tails]
cases:
- id: im2col/tails/groups-7-1d
  why: "7 groups: one short of a vector of 8."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1], strides: [2], groups: 7, layout: nhwc}
  inputs:
    x: {shape: [1, 9, 7], formula: {seed: 595, low: -99, high: 99}}
  expect: {shape: [1, 5, 7], bits_digest: "18353ce9fee6bc232266eb230220dfdc0d9ea12dd07cdd61509e987e5e8e7dad"}
- id: im2col/tails/channels-17-1d
  why: "17 channels: one past a vector of 16."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [2], pads: [1, 1]}
  inputs:
    x: {shape: [1, 17, 5], formula: {seed: 753, low: -99, high: 99}}
  expect: {shape: [1, 51, 3], bits_digest: "3493c8059557b7361623abbd4e15dd7e183f5fa762a55eef985a757533d4a8f8"}
- id: im2col/tails/taps-9-1d
  why: "9 taps: one past a vector of 8."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [9], pads: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 10, 6], formula: {seed: 825, low: -99, high: 99}}
  expect: {shape: [1, 4, 54], bits_digest: "9fc7a25b659958df19c50e11d3e40dc69c36aaba3c63038c86158ede8f297499"}
- id: im2col/tails/batch-15-1d
  why: "15 samples: one short of a vector of 16."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1], layout: nhwc}
  inputs:
    x: {shape: [15, 7, 2], formula: {seed: 723, low: -99, high: 99}}
  expect: {shape: [15, 7, 2], bits_digest: a5392fcc1197b569ee078ce3fc43cbeeeb8e12cdce360a638e1cad58b3ce387b}
- id: im2col/tails/batch-17-1d
  why: "17 samples: one past a vector of 16."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3]}
  inputs:
    x: {shape: [17, 2, 5], formula: {seed: 877, low: -99, high: 99}}
  expect: {shape: [17, 6, 3], bits_digest: "9aef935840a8ca0c66cd8975f374d11a527360c3726ee79d6fcc028e9b19ac96"}
- id: im2col/tails/channels-15-2d
  why: "15 channels: one short of a vector of 16."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 2, 8, 15], formula: {seed: 339, low: -99, high: 99}}
  expect: {shape: [1, 16, 15], bits_digest: "711f21b73e50340a7e3d99a175f40bd8a2ef6d64d6fc0a89c15adce9c53e62ff"}
- id: im2col/tails/groups-9-1d
  why: "9 groups: one past a vector of 8."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2], groups: 9}
  inputs:
    x: {shape: [2, 9, 10], formula: {seed: 200, low: -99, high: 99}}
  expect: {shape: [2, 18, 9], bits_digest: "3f094e9f6d8e3af331d9ac9252106922a24edfed2d569c2e9321fae611fab7c5"}
- id: im2col/tails/batch-4-1d
  why: "4 samples: no tail after a vector of 4."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2], layout: nhwc}
  inputs:
    x: {shape: [4, 8, 6], formula: {seed: 252, low: -99, high: 99}}
  expect: {shape: [4, 7, 12], bits_digest: dac90bcce0b697c893700b6085b06531ed7fb35089e4efe7a3ef96c271f09a84}
- id: im2col/tails/width-15-1d
  why: "15 columns: one short of a vector of 16."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1], layout: nhwc}
  inputs:
    x: {shape: [2, 15, 9], formula: {seed: 815, low: -99, high: 99}}
  expect: {shape: [2, 15, 9], bits_digest: ee3bd3f917d94323a73d8dfef5ec60c97e26ac058b7683b6f6c50b31c8d73005}
- id: im2col/tails/channels-32-1d
  why: "32 channels: no tail after a vector of 32."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [1, 1]}
  inputs:
    x: {shape: [1, 32, 5], formula: {seed: 521, low: -99, high: 99}}
  expect: {shape: [1, 96, 5], bits_digest: "6ee70a6e8515955df14d5683d5dfca69964249b497fef87beb721effdae68adc"}
- id: im2col/tails/batch-8-2d
  why: "8 samples: no tail after a vector of 8."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [1, 2]}
  inputs:
    x: {shape: [8, 4, 2, 7], formula: {seed: 839, low: -99, high: 99}}
  expect: {shape: [8, 4, 8], bits_digest: b236c8e32fdc6362f60c533cb703c7599357813a4206909ac77abb2678ebe965}
- id: im2col/tails/groups-15-2d
  why: "15 groups: one short of a vector of 16."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 3], pads: [0, 1, 0, 1], groups: 15}
  inputs:
    x: {shape: [1, 15, 2, 6], formula: {seed: 229, low: -99, high: 99}}
  expect: {shape: [1, 45, 12], bits_digest: ec05a52a5ff0b42501df49c971b8029d58b1f5549bf809d27df4adf0fab75e8f}
- id: im2col/tails/groups-33-1d
  why: "33 groups: one past a vector of 32."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2], pads: [1, 1], groups: 33, layout: nhwc}
  inputs:
    x: {shape: [1, 7, 33], formula: {seed: 472, low: -99, high: 99}}
  expect: {shape: [1, 8, 66], bits_digest: fd97c7bd2848ad9310931860d5fb8d091676e7da28fb85b956213aae7c1dbd75}
- id: im2col/tails/taps-31-1d
  why: "31 taps: one short of a vector of 32."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [31], pads: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 34, 2], formula: {seed: 735, low: -99, high: 99}}
  expect: {shape: [2, 6, 62], digest: "571b1339881b9d807e81af055f634dd9f4c60cf9642c4f31495288ca22ec3bc2"}
- id: im2col/tails/batch-32-1d
  why: "32 samples: no tail after a vector of 32."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1]}
  inputs:
    x: {shape: [32, 2, 7], formula: {seed: 599, low: -99, high: 99}}
  expect: {shape: [32, 2, 7], bits_digest: e529a07f5de0469c64d757608e5e0528f554f62adb2952251647323dcd0bfdf9}
- id: im2col/tails/taps-17-3d
  why: "17 taps: one past a vector of 16."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 17], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 2, 2, 3, 19], formula: {seed: 508, low: -99, high: 99}}
  expect: {shape: [1, 68, 12], bits_digest: "91b928653bd26234cc36f430b14b0a1546fe4110fbd42bbfe7b2732f98584343"}
- id: im2col/tails/groups-5-3d
  why: "5 groups: one past a vector of 4."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 1, 3], groups: 5}
  inputs:
    x: {shape: [1, 5, 3, 2, 9], formula: {seed: 185, low: -99, high: 99}}
  expect: {shape: [1, 30, 28], bits_digest: "5fb8181a8a709010a8f08d5c58d811fdb7cf0ab16929e1b171db1d825c57be2a"}
- id: im2col/tails/batch-5-2d
  why: "5 samples: one past a vector of 4."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [5, 4, 3, 8], formula: {seed: 76, low: -99, high: 99}}
  expect: {shape: [5, 16, 10], bits_digest: "46a590775abc3e6912ce7878c2f7e5973ac1bfc85e41ee7bf4bbc6e81782b338"}
- id: im2col/tails/channels-63-1d
  why: "63 channels: one short of a vector of 64."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [2], pads: [1, 1]}
  inputs:
    x: {shape: [1, 63, 9], formula: {seed: 438, low: -99, high: 99}}
  expect: {shape: [1, 189, 5], bits_digest: "81a70d3a1e3538daedd5ecd5aaf27fe6b21661a8f645067a87f51dbf547d64d2"}
- id: im2col/tails/taps-64-1d
  why: "64 taps: no tail after a vector of 64."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [64], layout: nhwc}
  inputs:
    x: {shape: [2, 68, 2], formula: {seed: 187, low: -99, high: 99}}
  expect: {shape: [2, 5, 128], bits_digest: e8319acac704620b12b1d29c6326f4937afa78725e922e945bc4cd46084644e6}
- id: im2col/tails/taps-7-2d
  why: "7 taps: one short of a vector of 8."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 7], strides: [1, 2], pads: [0, 1, 0, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 3, 13, 9], formula: {seed: 751, low: -99, high: 99}}
  expect: {shape: [1, 10, 126], bits_digest: "795db351ab9eee93dfd7252d80a23893adf655c485cd4ce59ec42bc965c0157b"}
- id: im2col/tails/batch-31-2d
  why: "31 samples: one short of a vector of 32."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [31, 2, 2, 7], formula: {seed: 347, low: -99, high: 99}}
  expect: {shape: [31, 2, 14], digest: a9c7806692a8534952fb3df2966f6769159a11c05bf86ab3f160908f752b1c48}
- id: im2col/tails/batch-33-2d
  why: "33 samples: one past a vector of 32."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 3]}
  inputs:
    x: {shape: [33, 2, 2, 5], formula: {seed: 593, low: -99, high: 99}}
  expect: {shape: [33, 6, 6], bits_digest: "1f167b2098a6f406dea0f91eb6a52f36392995054da696dccd4eb5f09cba86a7"}
- id: im2col/tails/channels-31-3d
  why: "31 channels: one short of a vector of 32."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1, 2, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 31, 2, 3, 2], formula: {seed: 164, low: -99, high: 99}}
  expect: {shape: [1, 124, 12], digest: a2be5cb875c8a992bfb2cd7fa3b782bec7afd3a18facff499eca63af7ea5aaa9}
- id: im2col/tails/batch-129-1d
  why: "129 samples: one past a vector of 128."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1], strides: [2], layout: nhwc}
  inputs:
    x: {shape: [129, 5, 2], formula: {seed: 783, low: -99, high: 99}}
  expect: {shape: [129, 3, 2], bits_digest: ae988ae0f6202a8e547966c1eea81ee3914f88019d5e527c1d3dbc4b32521a99}
- id: im2col/tails/taps-257-1d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [257], strides: [2], layout: nhwc}
  inputs:
    x: {shape: [1, 261, 2], formula: {seed: 747, low: -99, high: 99}}
  expect: {shape: [1, 3, 514], bits_digest: "37fb6396df99fbed4255a3787eaacb6fba4b77faeede852b92c69bc8475cb95a"}
- id: im2col/tails/taps-33-2d
  why: "33 taps: one past a vector of 32."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 33], pads: [0, 1, 0, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 3, 39, 2], formula: {seed: 332, low: -99, high: 99}}
  expect: {shape: [1, 18, 132], bits_digest: "245bd8eae335b2c4ae17ade12d1dbcab3b34157f559adf27c16a0e1a3186bfb9"}
- id: im2col/tails/groups-31-2d
  why: "31 groups: one short of a vector of 32."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1, 3], groups: 31}
  inputs:
    x: {shape: [2, 31, 2, 7], formula: {seed: 849, low: -99, high: 99}}
  expect: {shape: [2, 93, 10], digest: e5686da304cd111ed8c33f43339272e9e88a85e6ca4104746d034e0d711efd6b}
- id: im2col/tails/groups-8-2d
  why: "8 groups: no tail after a vector of 8."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [0, 1, 0, 1], groups: 8, layout: nhwc}
  inputs:
    x: {shape: [2, 4, 8, 8], formula: {seed: 602, low: -99, high: 99}}
  expect: {shape: [2, 16, 72], bits_digest: dbb8c0ff949c1a983421926224fc6a34d9e54f0a36221cb6ed5734db7b0efd09}
- id: im2col/tails/width-16-2d
  why: "16 columns: no tail after a vector of 16."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [0, 1, 0, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 4, 16, 8], formula: {seed: 474, low: -99, high: 99}}
  expect: {shape: [1, 32, 72], bits_digest: "4208a6178dd2650de5dea9ac77eef74eb1f4c37bee1cb59b5676719863d4af37"}
- id: im2col/tails/width-33-1d
  why: "33 columns: one past a vector of 32."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [2], pads: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 65, 9], formula: {seed: 197, low: -99, high: 99}}
  expect: {shape: [2, 33, 27], bits_digest: e49416e6d66db229450ba941b541ab977fc7abecb42b7f100e2c71d249d6f42a}
- id: im2col/tails/width-63-3d
  why: "63 columns: one short of a vector of 64."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1]}
  inputs:
    x: {shape: [1, 6, 2, 2, 63], formula: {seed: 23, low: -99, high: 99}}
  expect: {shape: [1, 6, 252], bits_digest: "0156ef27281d50e8847b2325acb8b2592d1b937c53807c0c9c75159837eb6d63"}
- id: im2col/tails/batch-127-1d
  why: "127 samples: one short of a vector of 128."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [2]}
  inputs:
    x: {shape: [127, 2, 6], formula: {seed: 336, low: -99, high: 99}}
  expect: {shape: [127, 4, 3], bits_digest: fba612023efeb5609b9abf6e7c5329c886b4d188de1b77e096966bd8229a8f08}
- id: im2col/tails/width-255-2d
  why: "255 columns: one short of a vector of 256."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 2, 255, 3], formula: {seed: 463, low: -99, high: 99}}
  expect: {shape: [1, 510, 3], bits_digest: "560187624ee808cde96edb8b21e181ff6146d1530ba2a57638578d7e46a34cd1"}
- id: im2col/tails/width-257-1d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1]}
  inputs:
    x: {shape: [2, 3, 257], formula: {seed: 651, low: -99, high: 99}}
  expect: {shape: [2, 3, 257], digest: "475f855ec4371aa25809ace7f3e7c9fd61f403071cbc7081e848644486330c5e"}
- id: im2col/tails/groups-129-1d
  why: "129 groups: one past a vector of 128."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [1, 1], groups: 129}
  inputs:
    x: {shape: [2, 129, 3], formula: {seed: 401, low: -99, high: 99}}
  expect: {shape: [2, 387, 3], bits_digest: eb9ff13ef15590f6e6f3894587fe458aadcb3642057d96ef63abe2b8c45dc2e0}
- id: im2col/tails/width-17-3d
  why: "17 columns: one past a vector of 16."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 1, 3], layout: nhwc}
  inputs:
    x: {shape: [1, 3, 2, 19, 6], formula: {seed: 205, low: -99, high: 99}}
  expect: {shape: [1, 68, 36], bits_digest: fc87a6eced39272545286e574950275580b5a03d7e8f9ea31993705c83bfa6b1}
- id: im2col/tails/batch-9-3d
  why: "9 samples: one past a vector of 8."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [9, 2, 2, 8, 6], formula: {seed: 811, low: -99, high: 99}}
  expect: {shape: [9, 32, 6], bits_digest: "12952761b78a0d2ef3210eca446bcd6ee6dea15ce4e3d53cddcc30a5b41040e0"}
- id: im2col/tails/width-64-1d
  why: "64 columns: no tail after a vector of 64."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [2], pads: [1, 1]}
  inputs:
    x: {shape: [2, 7, 126], formula: {seed: 352, low: -99, high: 99}}
  expect: {shape: [2, 14, 64], bits_digest: "2919d7d268ddc0e738863cd9b9e346ed025f4e0a0ede8577249e8f7bea76b820"}
- id: im2col/tails/width-127-1d
  why: "127 columns: one short of a vector of 128."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1], strides: [2], layout: nhwc}
  inputs:
    x: {shape: [2, 253, 5], formula: {seed: 399, low: -99, high: 99}}
  expect: {shape: [2, 127, 5], bits_digest: "3ec62255babd1443e8223436bd6fbdfc55cf8c669513b3f8e30e51af238aacd1"}
- id: im2col/tails/taps-129-2d
  why: "129 taps: one past a vector of 128."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 129], strides: [1, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 3, 133, 2], formula: {seed: 714, low: -99, high: 99}}
  expect: {shape: [1, 6, 516], bits_digest: "6f29cdeebac29dd029228c0bfef17d0a5cab6fec32e4ed4f3493391de5b00c2c"}
- id: im2col/tails/groups-32-3d
  why: "32 groups: no tail after a vector of 32."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 2], groups: 32, layout: nhwc}
  inputs:
    x: {shape: [2, 2, 3, 4, 32], formula: {seed: 784, low: -99, high: 99}}
  expect: {shape: [2, 12, 128], bits_digest: f55b9a1068a88db82a0defeb7d1e34bd67091cb9bdd2c9e35aae246983a6310b}
- id: im2col/tails/width-32-3d
  why: "32 columns: no tail after a vector of 32."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 2, 2, 32, 9], formula: {seed: 471, low: -99, high: 99}}
  expect: {shape: [2, 128, 9], bits_digest: f7fa917d1c3a9ab2b4417976fa16b4dd3ed4570fb9a7061acb9d898f61f3856c}
- id: im2col/tails/channels-129-1d
  why: "129 channels: one past a vector of 128."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3], layout: nhwc}
  inputs:
    x: {shape: [2, 6, 129], formula: {seed: 613, low: -99, high: 99}}
  expect: {shape: [2, 4, 387], bits_digest: "5c68dfff1f5fc21f8417729c06359f5f5420072c8242ead659d169098d215532"}
- id: im2col/tails/taps-8-3d
  why: "8 taps: no tail after a vector of 8."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 8], layout: nhwc}
  inputs:
    x: {shape: [1, 2, 3, 14, 9], formula: {seed: 88, low: -99, high: 99}}
  expect: {shape: [1, 28, 144], bits_digest: "6281c21b22aa6088e871e6df6de4978f2a36bbbba26081a56028544074701bd4"}
- id: im2col/tails/batch-255-2d
  why: "255 samples: one short of a vector of 256."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [255, 2, 3, 2], formula: {seed: 319, low: -99, high: 99}}
  expect: {shape: [255, 6, 2], bits_digest: "0438295feafe3e7e2d1d013ec076e909671469a50cc382c45b061a26409901b1"}
- id: im2col/tails/tiles-c2-in19x21-k3x3
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3]}
  inputs:
    x: {shape: [1, 2, 19, 21], formula: {seed: 452, low: -99, high: 99}}
  expect: {shape: [1, 18, 323], bits_digest: "1cdcfbada450edb5cbafbcfd03cc35d40752c15176cda34c9970c0be1a53a9e3"}
- id: im2col/tails/batch-256-1d
  why: "256 samples: no tail after a vector of 256."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3], layout: nhwc}
  inputs:
    x: {shape: [256, 5, 2], formula: {seed: 501, low: -99, high: 99}}
  expect: {shape: [256, 3, 6], bits_digest: b5d4d3e8a664fe7be54b980376497e0a16ab833b55df9f4ac250119e69a01e38}
- id: im2col/tails/channels-256-1d
  why: "256 channels: no tail after a vector of 256."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3]}
  inputs:
    x: {shape: [2, 256, 5], formula: {seed: 529, low: -99, high: 99}}
  expect: {shape: [2, 768, 3], bits_digest: d4e0b04f21c32bde1d736aa8ed417fce2dd7f44e69ca58cfe6392940fb3934e3}
- id: im2col/tails/channels-128-3d
  why: "128 channels: no tail after a vector of 128."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 128, 2, 3, 2], formula: {seed: 284, low: -99, high: 99}}
  expect: {shape: [1, 512, 12], bits_digest: d2b86196c96845aa248119df7aa385e6cef7fdc3022e14ff462bdaf471c4f96d}
- id: im2col/tails/width-257-2d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 3], strides: [1, 2]}
  inputs:
    x: {shape: [1, 3, 2, 515], formula: {seed: 417, low: -99, high: 99}}
  expect: {shape: [1, 9, 514], bits_digest: "0781b740bca6ca786638f4205b67f7621563d8aa4759826b866541b11f6728c0"}
- id: im2col/tails/taps-257-2d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 257], layout: nhwc}
  inputs:
    x: {shape: [1, 3, 259, 2], formula: {seed: 144, low: -99, high: 99}}
  expect: {shape: [1, 6, 1028], bits_digest: "3bbe4f892448cc979623820a6890a91fbdbae1c57ada89ada486e82c28f49caf"}
- id: im2col/tails/batch-7-3d
  why: "7 samples: one short of a vector of 8."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 3, 3]}
  inputs:
    x: {shape: [7, 3, 2, 4, 10], formula: {seed: 38, low: -99, high: 99}}
  expect: {shape: [7, 27, 32], bits_digest: c8af3c09092347392102000121a9a2f19d161ff07f88fa1256b79cdf6fc1ae29}
- id: im2col/tails/width-31-2d
  why: "31 columns: one short of a vector of 32."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 3], pads: [0, 1, 0, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 4, 31, 6], formula: {seed: 678, low: -99, high: 99}}
  expect: {shape: [2, 62, 54], digest: "372234d8e80c5d6db0b5ff7ed6bc55171458ce0a4d17b60e9c98c48b3822b2eb"}
- id: im2col/tails/batch-257-1d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [257, 4, 2], formula: {seed: 214, low: -99, high: 99}}
  expect: {shape: [257, 4, 6], bits_digest: "4bd87cffce7ca95bb894776d1a59a988253a4fd9ecdd733ceb2740770b5ade02"}
- id: im2col/tails/groups-65-3d
  why: "65 groups: one past a vector of 64."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 1, 3], groups: 65}
  inputs:
    x: {shape: [1, 65, 3, 2, 6], formula: {seed: 89, low: -99, high: 99}}
  expect: {shape: [1, 390, 16], bits_digest: "96402eb3b3e807a9cf1a3181667cc9e1a47da4f383600eaef7d8fff8299cbd61"}
- id: im2col/tails/batch-63-3d
  why: "63 samples: one short of a vector of 64."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 2], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1], layout: nhwc}
  inputs:
    x: {shape: [63, 2, 3, 4, 2], formula: {seed: 856, low: -99, high: 99}}
  expect: {shape: [63, 12, 8], bits_digest: "9e433e5649d0b7bd92805b27f5b1b28bfb0d768155a507c7cd7e22090ccc0f8f"}
- id: im2col/tails/batch-64-2d
  why: "64 samples: no tail after a vector of 64."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 3], pads: [0, 1, 0, 1], layout: nhwc}
  inputs:
    x: {shape: [64, 2, 9, 2], formula: {seed: 189, low: -99, high: 99}}
  expect: {shape: [64, 18, 6], bits_digest: "87f87bd654f86e7463fb3703b4b7fe9b9f0e64280b44c31f1f583b6d7d3d4cb0"}
- id: im2col/tails/channels-257-1d
  why: "257 channels: one past a vector of 256."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3]}
  inputs:
    x: {shape: [2, 257, 6], formula: {seed: 857, low: -99, high: 99}}
  expect: {shape: [2, 771, 4], bits_digest: "2a4b9e0218e9a56614dffe20f00cf6397b9244619cc739d38eda39d0c3b413e9"}
- id: im2col/tails/channels-127-2d
  why: "127 channels: one short of a vector of 128."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], layout: nhwc}
  inputs:
    x: {shape: [1, 4, 5, 127], formula: {seed: 854, low: -99, high: 99}}
  expect: {shape: [1, 6, 1143], bits_digest: "41380b875a01f3598a0172746b47979a555a8b47c14f52d0fda1e42a2251d110"}
- id: im2col/tails/channels-33-2d
  why: "33 channels: one past a vector of 32."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [0, 1, 0, 1], groups: 2}
  inputs:
    x: {shape: [2, 66, 3, 6], formula: {seed: 444, low: -99, high: 99}}
  expect: {shape: [2, 264, 14], bits_digest: "7205aa6c0689d283e014558f823f386a8ce9dfd3ed1a8527e47cf0074bb2ddee"}
- id: im2col/tails/width-65-2d
  why: "65 columns: one past a vector of 64."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [2, 3, 66, 7], formula: {seed: 740, low: -99, high: 99}}
  expect: {shape: [2, 130, 28], bits_digest: "0ebfe4095494aa951a57cd7d20b9815bc7f5d3e85159825aab06b114717c93d1"}
- id: im2col/tails/groups-257-1d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3], strides: [2], groups: 257}
  inputs:
    x: {shape: [2, 257, 9], formula: {seed: 294, low: -99, high: 99}}
  expect: {shape: [2, 771, 4], bits_digest: eb9c3ca76362222cb705665ebf58b2e3e5d7b10cdf15134b3e9d4510b64bc46e}
- id: im2col/tails/groups-17-3d
  why: "17 groups: one past a vector of 16."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 3, 3], groups: 17, layout: nhwc}
  inputs:
    x: {shape: [2, 2, 4, 9, 17], formula: {seed: 390, low: -99, high: 99}}
  expect: {shape: [2, 28, 153], bits_digest: "21b265f4419dd635521ccdb9f417b58e182cd4e77c4801d48b66719d5bf5c12a"}
- id: im2col/tails/channels-64-2d
  why: "64 channels: no tail after a vector of 64."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 3], strides: [1, 2], pads: [0, 1, 0, 1], groups: 2}
  inputs:
    x: {shape: [2, 128, 2, 9], formula: {seed: 497, low: -99, high: 99}}
  expect: {shape: [2, 384, 10], bits_digest: "92941b59e9b0ac5a2ec25d9647c2403817d8ac2f9ccc8456b1f14356b32a638b"}
- id: im2col/tails/batch-16-3d
  why: "16 samples: no tail after a vector of 16."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 3, 3], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [16, 2, 2, 4, 9], formula: {seed: 230, low: -99, high: 99}}
  expect: {shape: [16, 18, 36], bits_digest: "9ac3395561db62400a3fe8506372e302ef8be77b460789b2b94058f5b5bde340"}
- id: im2col/tails/channels-65-3d
  why: "65 channels: one past a vector of 64."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 2], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1], groups: 2}
  inputs:
    x: {shape: [1, 130, 2, 3, 6], formula: {seed: 884, low: -99, high: 99}}
  expect: {shape: [1, 520, 16], bits_digest: c73527a9713ba883c3409c019d066c1c30fee19e8f8e6bfd56ff596cf458e4e3}
- id: im2col/tails/width-129-3d
  why: "129 columns: one past a vector of 128."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 5, 2, 3, 128], formula: {seed: 872, low: -99, high: 99}}
  expect: {shape: [1, 20, 516], bits_digest: "766a8fb59baba0ff319d64e47bfd1a374713af47150c1c5c5fb90f6eef88b05f"}
- id: im2col/tails/channels-255-3d
  why: "255 channels: one short of a vector of 256."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], strides: [1, 1, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 2, 2, 9, 255], formula: {seed: 775, low: -99, high: 99}}
  expect: {shape: [1, 20, 255], bits_digest: bc3fedfdc94a220fc60449b28e0e7fa6fc61ffebe15acf795013b6396051acb6}
- id: im2col/tails/channels-257-2d
  why: "257 channels: one past a vector of 256."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 3, 6, 257], formula: {seed: 772, low: -99, high: 99}}
  expect: {shape: [1, 10, 1028], digest: a4301793c34ad561e6f98d8c347503df02b16c3c5b15e21da0dd40b08abf716e}
- id: im2col/tails/taps-257-3d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1, 2, 257], pads: [0, 0, 1, 0, 0, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 2, 3, 257, 2], formula: {seed: 777, low: -99, high: 99}}
  expect: {shape: [1, 12, 1028], digest: "6dfd25b541da0c02cd7a445faedbe351362e66f06162958130b188b44964ce38"}
- id: im2col/tails/width-128-2d
  why: "128 columns: no tail after a vector of 128."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], layout: nhwc}
  inputs:
    x: {shape: [2, 4, 130, 3], formula: {seed: 6, low: -99, high: 99}}
  expect: {shape: [2, 256, 27], bits_digest: "77706c0360187469a45e33e89024669048b42f6063cb2d719b730f94ca787232"}
- id: im2col/tails/tiles-c2-in8x9x10-k2x2x2-p1x1x1-nhwc
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 8, 9, 10, 2], formula: {seed: 368, low: -99, high: 99}}
  expect: {shape: [1, 990, 16], bits_digest: e56bafb9a1fe8338be17eb4a68ac12abac1982197870c12713ab42ada9c92d43}
- id: im2col/tails/groups-257-2d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 2], groups: 257}
  inputs:
    x: {shape: [2, 257, 3, 4], formula: {seed: 264, low: -99, high: 99}}
  expect: {shape: [2, 1028, 6], digest: cb0f2960123baeeef77b76982d006e8e632d7ddb881a38139d09b961badaace3}
- id: im2col/tails/channels-16-3d
  why: "16 channels: no tail after a vector of 16."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 1, 3], strides: [1, 1, 2], groups: 2}
  inputs:
    x: {shape: [2, 32, 3, 2, 19], formula: {seed: 57, low: -99, high: 99}}
  expect: {shape: [2, 192, 36], bits_digest: eed7c7e219f73e19e0622fa24c435187d206efccfd622eaae376d8ea4912138f}
- id: im2col/tails/tiles-c2-in35x33-k3x3-p1x1-nhwc
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 35, 33, 2], formula: {seed: 519, low: -99, high: 99}}
  expect: {shape: [1, 1155, 18], bits_digest: "06410ef3285b25fda9af59d24d1d0f934cf593db9223de383567ae7457f5f7b1"}
- id: im2col/tails/batch-65-3d
  why: "65 samples: one past a vector of 64."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 2]}
  inputs:
    x: {shape: [65, 2, 2, 3, 9], formula: {seed: 344, low: -99, high: 99}}
  expect: {shape: [65, 8, 32], bits_digest: "7f2f73f16ec0efded717598c045c8a93a73f15446d0f3f85fe8b39fb81d02b06"}
- id: im2col/tails/batch-257-2d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 2], strides: [1, 2], pads: [0, 1, 0, 1], layout: nhwc}
  inputs:
    x: {shape: [257, 3, 6, 2], formula: {seed: 744, low: -99, high: 99}}
  expect: {shape: [257, 8, 8], digest: ac98dad0ba85c62444254f86aa76fe6595bcb4894213ebca4ad2524ac0265b9c}
- id: im2col/tails/channels-257-3d
  why: "257 channels: one past a vector of 256."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 2], pads: [0, 0, 1, 0, 0, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 2, 3, 4, 257], formula: {seed: 396, low: -99, high: 99}}
  expect: {shape: [1, 20, 1028], bits_digest: "29a186126019f42d679c6c565b15c52bd9e41a70f30703dc215af95256ab6497"}
- id: im2col/tails/batch-128-3d
  why: "128 samples: no tail after a vector of 128."
  clauses: [tensor.sizes, im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 2], layout: nhwc}
  inputs:
    x: {shape: [128, 2, 3, 6, 2], formula: {seed: 704, low: -99, high: 99}}
  expect: {shape: [128, 20, 8], bits_digest: da3230b95e0df885c150c04e3e5ceac4ca485062841c7d13b482ffefa1410241}
- id: im2col/tails/width-256-3d
  why: "256 columns: no tail after a vector of 256."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 3, 3], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 3, 2, 4, 256], formula: {seed: 450, low: -99, high: 99}}
  expect: {shape: [1, 27, 1024], bits_digest: "216c5e4f1c3db0327ebd3ef0d8d1a5e0f8fe5aa6e46954a914a1925257fe4fa4"}
- id: im2col/tails/groups-257-3d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 2], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1], groups: 257}
  inputs:
    x: {shape: [2, 257, 2, 3, 8], formula: {seed: 500, low: -99, high: 99}}
  expect: {shape: [2, 1028, 20], bits_digest: bdfa3f55b6c71ffc939a3f0fcade04f00441feb69be21bdc69212e8aa29bda68}
- id: im2col/tails/batch-257-3d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 1, 3], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [257, 2, 3, 2, 5], formula: {seed: 637, low: -99, high: 99}}
  expect: {shape: [257, 12, 20], bits_digest: "9f76ebd7fb177084a77e906b15ebf312b9bd5c078a7879db6bc0cdad245f64b4"}
- id: im2col/tails/width-257-3d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 1, 3]}
  inputs:
    x: {shape: [2, 5, 3, 2, 259], formula: {seed: 753, low: -99, high: 99}}
  expect: {shape: [2, 30, 1028], bits_digest: "630149b03fe46aeb5984e6c5956587c188a244140b2b6a3b19b7b0424a26fb55"}
- id: im2col/tails/tiles-c2-in69x68-k3x3
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3]}
  inputs:
    x: {shape: [1, 2, 69, 68], formula: {seed: 57, low: -99, high: 99}}
  expect: {shape: [1, 18, 4422], bits_digest: "4386cec6f5f45b0466ca83b649404a079213c655e3ba8991d202d911de235c10"}
- id: im2col/tails/tiles-c2-in18x19x20-k2x2x2
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2]}
  inputs:
    x: {shape: [1, 2, 18, 19, 20], formula: {seed: 123, low: -99, high: 99}}
  expect: {shape: [1, 16, 5814], bits_digest: "5e0881c24dd65b0ca3cb136e7c82211f6582b5368c0c3c38910e3ec83711bb25"}
