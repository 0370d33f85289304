# Written by `make cases`, from tools/cases.
format: 1
op: im2col
tags: [at-scale]
cases:
- id: im2col/at-scale/multiplier-1x1
  why: A 1x1 shortcut for 5 groups overlooks uneven pads.
  clauses: [im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], pads: [1, 0, 0, 2], groups: 5, layout: nhwc}
  inputs:
    x: {shape: [2, 4, 5, 5], formula: {seed: 471, low: -99, high: 99}}
  expect: {shape: [2, 12, 5], digest: "88a8287b10dc4921ef210438e9d526f9b9086c14fec21653462821a8e638b9ab"}
- id: im2col/at-scale/multiplier-3x3
  why: A 3x3 shortcut for 5 groups overlooks uneven pads.
  clauses: [im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 3], pads: [0, 1, 2, 0], groups: 5, layout: nhwc}
  inputs:
    x: {shape: [2, 3, 5, 5], formula: {seed: 895, low: -99, high: 99}}
  expect: {shape: [2, 12, 45], digest: c5be00143469c8994f244b38ad5b1c1d8e3374b0fa2ed040e9613306387c3327}
- id: im2col/at-scale/multiplier-3x3-dilated
  why: A 3x3-dilated shortcut for 5 groups overlooks uneven pads.
  clauses: [im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 3], pads: [0, 1, 2, 0], dilations: [2, 1], groups: 5, layout: nhwc}
  inputs:
    x: {shape: [2, 5, 5, 5], formula: {seed: 500, low: -99, high: 99}}
  expect: {shape: [2, 12, 45], digest: "629322510f2e4697d42f3acb1c6d900d662aebbff8bbde9e54c8088e93f5b89a"}
- id: im2col/at-scale/batch-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [5], strides: [3], pads: [4, 1], dilations: [2], layout: nhwc}
  inputs:
    x: {shape: [17, 12, 3], formula: {seed: 350, low: -99, high: 99}}
  expect: {shape: [17, 3, 15], digest: "2c6da67efad346374c3fd88644d9a795878a29ff9f44dc097f9e5e1626dca032"}
- id: im2col/at-scale/batch-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [5], strides: [3], pads: [4, 1], dilations: [2], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [17, 12, 3], formula: {seed: 174, low: -99, high: 99}}
  expect: {shape: [17, 3, 15], bits_digest: be84f70ff92d247809df262795f588c7a95b702b95546e794329900774ecd462}
- id: im2col/at-scale/channels-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [3], pads: [4, 1], dilations: [2]}
  inputs:
    x: {shape: [2, 65, 6], formula: {seed: 425, low: -99, high: 99}}
  expect: {shape: [2, 130, 3], bits_digest: b47786fe18843707c5ebba342ccbf3d796b637b252afb9970b4387eac4759d7c}
- id: im2col/at-scale/channels-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [3], pads: [4, 1], dilations: [2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [2, 6, 66], formula: {seed: 860, low: -99, high: 99}}
  expect: {shape: [2, 3, 132], bits_digest: "2d43a0947b647b9a61a1cd306963419e746030fc882c519653f77ac86f89464e"}
- id: im2col/at-scale/width-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [5], strides: [3], pads: [4, 1], dilations: [2], layout: nhwc}
  inputs:
    x: {shape: [2, 108, 3], formula: {seed: 896, low: -99, high: 99}}
  expect: {shape: [2, 35, 15], bits_digest: eef0937b0b3601221885c84a3fb3ea7fbb2ec4d808276ffe51926048902173dc}
- id: im2col/at-scale/width-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [5], strides: [3], pads: [4, 1], dilations: [2], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [2, 108, 3], formula: {seed: 180, low: -99, high: 99}}
  expect: {shape: [2, 35, 15], bits_digest: "0c11801f0c4a5b81953987f57d393f71cb400abd46923a0666536e8d0f2527e0"}
- id: im2col/at-scale/batch-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [5], strides: [3], pads: [4, 1], dilations: [2], groups: 2}
  inputs:
    x: {shape: [17, 4, 12], formula: {seed: 411, low: -99, high: 99}}
  expect: {shape: [17, 20, 3], bits_digest: "736cb2933ae6ae7b88bfa2fd01d0cbb76477c27afbb699647a9b579af6b25a1d"}
- id: im2col/at-scale/batch-1x1
  why: With 17 samples, the 1x1 shortcut overlooks uneven pads.
  clauses: [im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    x: {shape: [17, 4, 4, 5], formula: {seed: 897, low: -99, high: 99}}
  expect: {shape: [17, 4, 12], digest: b1dd757034919fdd7a28ba1246477aa470253bf6988f740ff52ee108ff2f47bb}
- id: im2col/at-scale/width-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [5], strides: [3], pads: [4, 1], dilations: [2], groups: 2}
  inputs:
    x: {shape: [2, 4, 108], formula: {seed: 64, low: -99, high: 99}}
  expect: {shape: [2, 20, 35], digest: "45d59559f6fc025aab1311b6c665d26858676669bdbfdf72ff3bc7da0e47ee8d"}
- id: im2col/at-scale/width-1x1
  why: With 35 columns, the 1x1 shortcut overlooks uneven pads.
  clauses: [im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 67], formula: {seed: 591, low: -99, high: 99}}
  expect: {shape: [2, 4, 105], digest: "3f8a74a40654cdf608824be60118dc9e07e7a59b7e9b11dfff9bedc68732501b"}
- id: im2col/at-scale/long-1x1-padded
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], pads: [1, 0, 0, 2], layout: nhwc}
  inputs:
    x: {shape: [17, 2, 17, 2], formula: {seed: 587, low: -99, high: 99}}
  expect: {shape: [17, 57, 2], bits_digest: "9aafd0fe993cf93b0878a6b9d6abf3ecafcf9549ff5cb3bc1687fbb6405abd9b"}
- id: im2col/at-scale/channels-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2], strides: [3], pads: [4, 1], dilations: [2], groups: 130}
  inputs:
    x: {shape: [2, 130, 6], formula: {seed: 413, low: -99, high: 99}}
  expect: {shape: [2, 260, 3], digest: "704189e2a72349f673306953d5eca6efce9670714e1b08f5610613ee041febc0"}
- id: im2col/at-scale/channels-1x1
  why: With many channels, the 1x1 shortcut overlooks uneven pads.
  clauses: [im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [1, 1], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [2, 4, 5, 66], formula: {seed: 228, low: -99, high: 99}}
  expect: {shape: [2, 12, 66], digest: b518421c05d8b88787e1db37ba9b8a83a7fd8b0b71a01d099caf140e3424399d}
- id: im2col/at-scale/batch-3x3
  why: With 17 samples, the 3x3 shortcut overlooks uneven pads.
  clauses: [im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 3], pads: [0, 1, 2, 0]}
  inputs:
    x: {shape: [17, 3, 3, 5], formula: {seed: 398, low: -99, high: 99}}
  expect: {shape: [17, 27, 12], digest: "25c907663454fb09645d86311ae667335b2fd4dc9572c38b08289eec9f83e15d"}
- id: im2col/at-scale/width-3x3
  why: With 35 columns, the 3x3 shortcut overlooks uneven pads.
  clauses: [im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 3], pads: [0, 1, 2, 0]}
  inputs:
    x: {shape: [2, 3, 3, 36], formula: {seed: 435, low: -99, high: 99}}
  expect: {shape: [2, 27, 105], digest: "32c02be76813eb090cdc7980601831517435c4d8e1389071a16a52482bbf57cb"}
- id: im2col/at-scale/depthwise-awkward
  clauses: [im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 3], strides: [3, 2], pads: [0, 2, 1, 0], dilations: [2, 3], groups: 18}
  inputs:
    x: {shape: [2, 18, 11, 12], formula: {seed: 338, low: -99, high: 99}}
  expect: {shape: [2, 162, 12], digest: "14813ba399e46e411012abe0fe3211969606bc238cdd797a2f5c0f00fc74f55d"}
- id: im2col/at-scale/depthwise-multiplier-awkward
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], strides: [3, 2], pads: [0, 2, 1, 0], dilations: [2, 3], groups: 18, layout: nhwc}
  inputs:
    x: {shape: [2, 11, 12, 18], formula: {seed: 556, low: -99, high: 99}}
  expect: {shape: [2, 12, 162], bits_digest: af650759b06b89314e604bb79c11df09c82cd9701d0108ee1c4c72919dd13092}
- id: im2col/at-scale/long-1x1-strided
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], strides: [3, 2]}
  inputs:
    x: {shape: [17, 2, 8, 38], formula: {seed: 562, low: -99, high: 99}}
  expect: {shape: [17, 2, 57], bits_digest: "12b5ef866b19565fa0336e293412288e92bac5b35da2622d6536c5690b92f5ed"}
- id: im2col/at-scale/batch-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2]}
  inputs:
    x: {shape: [17, 3, 9, 12], formula: {seed: 193, low: -99, high: 99}}
  expect: {shape: [17, 45, 9], bits_digest: "0f3a53b7f220d8239cfbc17869cc32b10096642e0a89078be9163621adcb2a18"}
- id: im2col/at-scale/batch-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 3}
  inputs:
    x: {shape: [17, 3, 9, 12], formula: {seed: 140, low: -99, high: 99}}
  expect: {shape: [17, 45, 9], bits_digest: "3f3be50f4bd789db4480ea366355c4f65df3ec3c3221d858f8033e2b1d426e46"}
- id: im2col/at-scale/channels-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 2], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], layout: nhwc}
  inputs:
    x: {shape: [2, 9, 6, 65], formula: {seed: 166, low: -99, high: 99}}
  expect: {shape: [2, 9, 390], digest: aae79fac7d2dd907e9ce76f5d6663c45b1970d5f3a0571e5f34fa8d1ee309fff}
- id: im2col/at-scale/channels-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 2], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [2, 66, 9, 6], formula: {seed: 320, low: -99, high: 99}}
  expect: {shape: [2, 396, 9], bits_digest: "5a3fd40db52e8719647f1bd1624713537294716988db85dfd30da98ffdef7bbd"}
- id: im2col/at-scale/width-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2]}
  inputs:
    x: {shape: [2, 3, 9, 108], formula: {seed: 641, low: -99, high: 99}}
  expect: {shape: [2, 45, 105], bits_digest: "9301f2c57a98344e41006ba8024d97fee8cd9477c9de69a00bd7449eed2a77ed"}
- id: im2col/at-scale/width-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [im2col.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 3}
  inputs:
    x: {shape: [2, 3, 9, 108], formula: {seed: 637, low: -99, high: 99}}
  expect: {shape: [2, 45, 105], digest: c36d0f52d4632a56582e514919428fa2e13abf4da58233bdd464080092698404}
- id: im2col/at-scale/channels-3x3
  why: With many channels, the 3x3 shortcut overlooks uneven pads.
  clauses: [im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 3], pads: [0, 1, 2, 0], layout: nhwc}
  inputs:
    x: {shape: [2, 3, 5, 65], formula: {seed: 584, low: -99, high: 99}}
  expect: {shape: [2, 12, 585], digest: cbcfcf236bed195ead160a298bb334f9ee95d69eb1e36a086f531893192ae828}
- id: im2col/at-scale/channels-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2]}
  inputs:
    x: {shape: [2, 65, 5, 4, 3], formula: {seed: 706, low: -99, high: 99}}
  expect: {shape: [2, 520, 8], bits_digest: "017c1e2f7c0b125b6e5fcbd5b5c2c910ab8ae9a567d2b0dbbde0db18de1fd747"}
- id: im2col/at-scale/channels-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 2, 2], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [2, 5, 4, 3, 66], formula: {seed: 375, low: -99, high: 99}}
  expect: {shape: [2, 8, 528], digest: c5420f307d449ef1073dc410ff46ec653ae176a7b7835a9f925605dd371361a4}
- id: im2col/at-scale/batch-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [17, 9, 12, 4], formula: {seed: 215, low: -99, high: 99}}
  expect: {shape: [17, 9, 60], digest: "22a9b20ae9f61da56c3af3e3655ebeff0e23179b27b08b41ec55bf24045bd9b6"}
- id: im2col/at-scale/width-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [2, 9, 108, 4], formula: {seed: 563, low: -99, high: 99}}
  expect: {shape: [2, 105, 60], bits_digest: "883764343003293bb65911e699b914b15db48ed312dee7f64db7862855eca9bd"}
- id: im2col/at-scale/unpadded-dense
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3], strides: [3, 2], dilations: [2, 3]}
  inputs:
    x: {shape: [17, 2, 10, 44], formula: {seed: 162, low: -99, high: 99}}
  expect: {shape: [17, 12, 57], bits_digest: "8d8ea384108938b9c14a9092f362d73544590b1be6929edbb3f7a55a3b7bd843"}
- id: im2col/at-scale/channels-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 2], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 130, layout: nhwc}
  inputs:
    x: {shape: [2, 9, 6, 130], formula: {seed: 480, low: -99, high: 99}}
  expect: {shape: [2, 9, 780], bits_digest: "2155e35343565a39c38c6cebc3686e4078d9be198fccb8267734dd26bb1a2a68"}
- id: im2col/at-scale/channels-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 130}
  inputs:
    x: {shape: [2, 130, 5, 4, 3], formula: {seed: 566, low: -99, high: 99}}
  expect: {shape: [2, 1040, 8], bits_digest: "10d2b0be0f866735c5a12116e629396c1bd67a42230df3e0d82fea6969091184"}
- id: im2col/at-scale/unpadded-grouped
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3], strides: [3, 2], dilations: [2, 3], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [17, 10, 44, 4], formula: {seed: 605, low: -99, high: 99}}
  expect: {shape: [17, 57, 24], bits_digest: d029936abcd06735eb9ede962f972faefb0c78736af97e527b507cba03b1b517}
- id: im2col/at-scale/batch-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], layout: nhwc}
  inputs:
    x: {shape: [17, 5, 9, 12, 3], formula: {seed: 193, low: -99, high: 99}}
  expect: {shape: [17, 18, 90], bits_digest: b72d59a489846be8b078a20a2b3890cfee6c3a747dd731e8beeda58897979c0d}
- id: im2col/at-scale/batch-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [17, 5, 9, 12, 3], formula: {seed: 116, low: -99, high: 99}}
  expect: {shape: [17, 18, 90], digest: "9f400af19b56e4da4c03a7f7dc632bbf0ec222a86bedce31e5142c7fd0d2f241"}
- id: im2col/at-scale/width-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [im2col.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], layout: nhwc}
  inputs:
    x: {shape: [2, 5, 9, 108, 3], formula: {seed: 833, low: -99, high: 99}}
  expect: {shape: [2, 210, 90], digest: "4e38f18cdb584824801e6b70b6b4e23a2899417669dafdfbeabe663f968121df"}
- id: im2col/at-scale/width-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [im2col.nhwc]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 3, layout: nhwc}
  inputs:
    x: {shape: [2, 5, 9, 108, 3], formula: {seed: 343, low: -99, high: 99}}
  expect: {shape: [2, 210, 90], bits_digest: "1b16cb47c9b515f94e364c60c2e5f92ed85ccaad9d08f259894def39de6f2de3"}
- id: im2col/at-scale/batch-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2}
  inputs:
    x: {shape: [17, 4, 5, 9, 12], formula: {seed: 283, low: -99, high: 99}}
  expect: {shape: [17, 120, 18], bits_digest: "40a990c863e535db8c0742b7bb89da6b0cd880aebecd94ccf4ccb4fbe1dbeab3"}
- id: im2col/at-scale/width-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [im2col.nchw]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2}
  inputs:
    x: {shape: [2, 4, 5, 9, 108], formula: {seed: 622, low: -99, high: 99}}
  expect: {shape: [2, 120, 210], bits_digest: ae71d5bca4a5064e58d35e70022a0bee099b4f02d697e42d3ea1aa9807117037}
