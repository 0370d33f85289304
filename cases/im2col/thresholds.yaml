# Written by `make cases`, from tools/cases.
format: 1
op: im2col
tags: [thresholds]
cases:
- id: im2col/thresholds/taps-1029-1d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {kernel_shape: [1029]}
  inputs:
    x: {shape: [1, 1, 1030], formula: {seed: 783, low: -99, high: 99}}
  expect: {shape: [1, 1029, 2], digest: "1235c052fae2caf9936373c0e402ff9710f13de54843cd6fa8b2e2cc9b42d094"}
- id: im2col/thresholds/taps-1029-2d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1029], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 1030, 1], formula: {seed: 489, low: -99, high: 99}}
  expect: {shape: [1, 2, 1029], bits_digest: "0200bd62d07c1fbb6462835f252b137c7e76d3975b03a5190f0b94d0554118a2"}
- id: im2col/thresholds/taps-1029-3d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1029]}
  inputs:
    x: {shape: [1, 1, 1, 1, 1030], formula: {seed: 778, low: -99, high: 99}}
  expect: {shape: [1, 1029, 2], bits_digest: "52dd5b97b099d59944c295ae9069309bd04f072b2dd974d1b35ee774f65d7e59"}
- id: im2col/thresholds/taps-2053-1d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {kernel_shape: [2053]}
  inputs:
    x: {shape: [1, 1, 2054], formula: {seed: 350, low: -99, high: 99}}
  expect: {shape: [1, 2053, 2], digest: "558f0a96a5c97d8810043cd26d45bf036d202c388d010a632b0cea5570fc6b1f"}
- id: im2col/thresholds/taps-2053-2d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {kernel_shape: [1, 2053], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 2054, 1], formula: {seed: 241, low: -99, high: 99}}
  expect: {shape: [1, 2, 2053], bits_digest: "283056b765add66f1d4b99abeaa349f678db612dd224bb0e364cf99d2f4ac70b"}
- id: im2col/thresholds/taps-2053-3d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1, 2053]}
  inputs:
    x: {shape: [1, 1, 1, 1, 2054], formula: {seed: 96, low: -99, high: 99}}
  expect: {shape: [1, 2053, 2], bits_digest: "2fa1968bef0b549d9cd9fc4e291dc0f306bb2bd452412ef33c82f00384aa9b99"}
- id: im2col/thresholds/groups-1029-1d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [2], groups: 1029, layout: nhwc}
  inputs:
    x: {shape: [1, 3, 1029], formula: {seed: 623, low: -99, high: 99}}
  expect: {shape: [1, 2, 2058], bits_digest: "758444a70a18297c06d87881390ed10e2bc42fd5690bf152b58829d76e715b16"}
- id: im2col/thresholds/channels-1029-2d
  why: "1,029 channels: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {kernel_shape: [1, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 3, 1029], formula: {seed: 512, low: -99, high: 99}}
  expect: {shape: [1, 2, 2058], digest: b25d78fc2b2343f558aab157775b4fa0839aa326e33af328222557460cefbb9f}
- id: im2col/thresholds/groups-1029-2d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2], groups: 1029}
  inputs:
    x: {shape: [1, 1029, 1, 3], formula: {seed: 728, low: -99, high: 99}}
  expect: {shape: [1, 2058, 2], bits_digest: b63250f650db4a0cedf16d802899825ce512e030dca3b568680ca884b5b20eba}
- id: im2col/thresholds/groups-1029-3d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {kernel_shape: [1, 1, 2], groups: 1029, layout: nhwc}
  inputs:
    x: {shape: [1, 1, 1, 3, 1029], formula: {seed: 423, low: -99, high: 99}}
  expect: {shape: [1, 2, 2058], digest: f579a1a0f63b9adfbcc346d1fcc3551eaac06c8a47ac92c4522610610ee01000}
- id: im2col/thresholds/width-2053-1d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {kernel_shape: [2], layout: nhwc}
  inputs:
    x: {shape: [1, 2054, 2], formula: {seed: 122, low: -99, high: 99}}
  expect: {shape: [1, 2053, 4], bits_digest: d417b26ef045a69a6c661e32cd4a61cac44a030ee52b0d1791464f7f0ab5018d}
- id: im2col/thresholds/width-2053-2d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {kernel_shape: [1, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 2054, 2], formula: {seed: 637, low: -99, high: 99}}
  expect: {shape: [1, 2053, 4], bits_digest: d778144aa2cbe716a447cb21021090a5f33340243eab0a12d9e5d958cbf5e7cd}
- id: im2col/thresholds/width-2053-3d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 1, 2054, 2], formula: {seed: 805, low: -99, high: 99}}
  expect: {shape: [1, 2053, 4], bits_digest: "1902ecde68f732062d8f023fc32ad5e228a7abec0d86f1fc598743f5ab3d6015"}
- id: im2col/thresholds/channels-2053-1d
  why: "2,053 channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {kernel_shape: [2]}
  inputs:
    x: {shape: [1, 2053, 3], formula: {seed: 570, low: -99, high: 99}}
  expect: {shape: [1, 4106, 2], bits_digest: "8ce3a40af1940be419e1b3ff7599a427e8e4985214c02797e8ad001762838a6e"}
- id: im2col/thresholds/groups-2053-1d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {kernel_shape: [2], groups: 2053, layout: nhwc}
  inputs:
    x: {shape: [1, 3, 2053], formula: {seed: 379, low: -99, high: 99}}
  expect: {shape: [1, 2, 4106], bits_digest: bd7597907fc0bebd19fc60910b030f72d0434bfc40bf6dd59a994fd12721aa4e}
- id: im2col/thresholds/channels-2053-2d
  why: "2,053 channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {kernel_shape: [1, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 3, 2053], formula: {seed: 896, low: -99, high: 99}}
  expect: {shape: [1, 2, 4106], digest: dc22e64efed85a968b6879645e2e66dc0a60c9832c3640cb0ef7955ed5aa717f}
- id: im2col/thresholds/groups-2053-2d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {kernel_shape: [1, 2], groups: 2053}
  inputs:
    x: {shape: [1, 2053, 1, 3], formula: {seed: 108, low: -99, high: 99}}
  expect: {shape: [1, 4106, 2], bits_digest: b3cd34f7150005453b35fe1556753e23f933620a22d86f28269266e2dfa43fac}
- id: im2col/thresholds/channels-2053-3d
  why: "2,053 channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1, 2]}
  inputs:
    x: {shape: [1, 2053, 1, 1, 3], formula: {seed: 261, low: -99, high: 99}}
  expect: {shape: [1, 4106, 2], bits_digest: "5d8fab10eab6c44513b920a7d15661c43244f070c9044e53c5e1bbf9c94d43fb"}
- id: im2col/thresholds/groups-2053-3d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {kernel_shape: [1, 1, 2], groups: 2053, layout: nhwc}
  inputs:
    x: {shape: [1, 1, 1, 3, 2053], formula: {seed: 484, low: -99, high: 99}}
  expect: {shape: [1, 2, 4106], digest: "96f93f9d49e6f1be0a3900c7af8d83c8c4421f32acc70a8ef410ec93d6e00322"}
- id: im2col/thresholds/batch-1029-1d
  why: "1,029 samples: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {kernel_shape: [2], layout: nhwc}
  inputs:
    x: {shape: [1029, 3, 2], formula: {seed: 119, low: -99, high: 99}}
  expect: {shape: [1029, 2, 4], digest: d16adb1fe9290e439cef56cea6d918ba193f00333137388d108a4f21915e59ed}
- id: im2col/thresholds/height-1029-2d
  why: "1,029 rows: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [1, 2, 1030, 3], formula: {seed: 821, low: -99, high: 99}}
  expect: {shape: [1, 8, 2058], digest: "9918efc928bda1c3c0828233d47ffe66debaf421d1afcc83df09bc3bf3335114"}
- id: im2col/thresholds/depth-1029-3d
  why: "1,029 planes: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {kernel_shape: [2, 1, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 1030, 1, 3, 2], formula: {seed: 707, low: -99, high: 99}}
  expect: {shape: [1, 2058, 8], digest: afd7f425ad8bede3e3e86115de750cc291271c74ee6ed8657720e9e1615502da}
- id: im2col/thresholds/height-1029-3d
  why: "1,029 rows: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {kernel_shape: [1, 2, 2]}
  inputs:
    x: {shape: [1, 2, 1, 1030, 3], formula: {seed: 459, low: -99, high: 99}}
  expect: {shape: [1, 8, 2058], digest: f7e66a62e2c70ce33c46c13da59dc77d7f815cbd104d375d6fa0b1d9969afc5b}
- id: im2col/thresholds/batch-2053-1d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {kernel_shape: [2], layout: nhwc}
  inputs:
    x: {shape: [2053, 3, 2], formula: {seed: 268, low: -99, high: 99}}
  expect: {shape: [2053, 2, 4], digest: "39ea2d0fc9421cefef786b34d71b2cbbc5a59efde55c2419de1d0d43290338d4"}
- id: im2col/thresholds/batch-2053-2d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {kernel_shape: [1, 2]}
  inputs:
    x: {shape: [2053, 2, 1, 3], formula: {seed: 710, low: -99, high: 99}}
  expect: {shape: [2053, 4, 2], bits_digest: f6de816e891264e596d43b0f69fc40c767e0f5083a03a4c711d47fd20c4a5181}
- id: im2col/thresholds/batch-2053-3d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {kernel_shape: [1, 1, 2], layout: nhwc}
  inputs:
    x: {shape: [2053, 1, 1, 3, 2], formula: {seed: 453, low: -99, high: 99}}
  expect: {shape: [2053, 2, 4], bits_digest: a9dfe2738769f10b1f56493f99fba65d67f62449dc38fac0f8598df2635c510c}
- id: im2col/thresholds/height-2053-2d
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [1, 2, 2054, 3], formula: {seed: 282, low: -99, high: 99}}
  expect: {shape: [1, 8, 4106], digest: "371665c56bafeaa81e87c043e5564bda5b106a2fe100ae4c41bebd84a0b0f15f"}
- id: im2col/thresholds/depth-2053-3d
  why: "2,053 planes: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {kernel_shape: [2, 1, 2], layout: nhwc}
  inputs:
    x: {shape: [1, 2054, 1, 3, 2], formula: {seed: 348, low: -99, high: 99}}
  expect: {shape: [1, 4106, 8], digest: "8d0275d223bb8018d1ddac28e2399fa930ff488bd0dd58bdcfa4c527e194650c"}
- id: im2col/thresholds/height-2053-3d
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {kernel_shape: [1, 2, 2]}
  inputs:
    x: {shape: [1, 2, 1, 2054, 3], formula: {seed: 230, low: -99, high: 99}}
  expect: {shape: [1, 8, 4106], digest: "1f78ceb4a16acc28f84239146d02e5207512ffdbbfa1af1e0683ff4c65e5be35"}
- id: im2col/thresholds/large-filter-1d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [32771], pads: [1, 0]}
  inputs:
    x: {shape: [1, 1, 32771], formula: {seed: 158, low: -99, high: 99}}
  expect: {shape: [1, 32771, 2], bits_digest: "29ed893dd8b2d5389c995c469fa37b8a111059b12a6b32262c239a59a884e4a7"}
- id: im2col/thresholds/large-filter-2d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [182, 182], pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [1, 1, 182, 182], formula: {seed: 495, low: -99, high: 99}}
  expect: {shape: [1, 33124, 2], bits_digest: "43ade8fe9e1269dbdc16be96330a6ada0dd3a8fb9a9dbdf0483f5dfe0a3b18b5"}
- id: im2col/thresholds/large-filter-3d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [33, 32, 33], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [1, 1, 33, 32, 33], formula: {seed: 259, low: -99, high: 99}}
  expect: {shape: [1, 34848, 2], bits_digest: "4af0cd1b06b77e654734eb84d4d40375f12f9f2804780233a161259cb87b1acc"}
- id: im2col/thresholds/batch-65543-1d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [1]}
  inputs:
    x: {shape: [65543, 1, 1], formula: {seed: 233, low: -99, high: 99}}
  expect: {shape: [65543, 1, 1], bits_digest: "6b6077d2f466c153882cd95c21deadbaabfacfd85343d3e65dc1a1831c94daac"}
- id: im2col/thresholds/channels-65543-1d
  why: "65,543 channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [1], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 65543], formula: {seed: 553, low: -99, high: 99}}
  expect: {shape: [1, 1, 65543], bits_digest: "2d15d8d7bd2579aed94c23892fceb64d3f05da2255f460fc7e77816ae693dd2b"}
- id: im2col/thresholds/batch-65543-2d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [65543, 1, 1, 1], formula: {seed: 534, low: -99, high: 99}}
  expect: {shape: [65543, 1, 1], bits_digest: "5a67433f8972d51f6d30e0db491e76ae405234e35e7813ca1c4695f401e7459a"}
- id: im2col/thresholds/channels-65543-2d
  why: "65,543 channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [1, 65543, 1, 1], formula: {seed: 24, low: -99, high: 99}}
  expect: {shape: [1, 65543, 1], bits_digest: "3e02ee5c2760763b1dd860b1c376998bea3e5d83aef1b2f056a733db3d0b0b68"}
- id: im2col/thresholds/batch-65543-3d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1]}
  inputs:
    x: {shape: [65543, 1, 1, 1, 1], formula: {seed: 619, low: -99, high: 99}}
  expect: {shape: [65543, 1, 1], bits_digest: "14bb51d327bcc8e627b9077addeaf60a3eceb887a4904ce1e12c68bff74d6552"}
- id: im2col/thresholds/channels-65543-3d
  why: "65,543 channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 1, 1, 65543], formula: {seed: 81, low: -99, high: 99}}
  expect: {shape: [1, 1, 65543], bits_digest: ef14ae5560803340add532e8723c55b550a87abc13a7b453cdb680187abc4112}
- id: im2col/thresholds/groups-65543-3d
  why: "65,543 groups: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1], groups: 65543}
  inputs:
    x: {shape: [1, 65543, 1, 1, 1], formula: {seed: 697, low: -99, high: 99}}
  expect: {shape: [1, 65543, 1], bits_digest: c6f78696cfd57be41ac7f9da3d4b42dbd652a682b6472deaaa5caaebba28067d}
- id: im2col/thresholds/taps-65543-1d
  why: "65,543 taps: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [65543], layout: nhwc}
  inputs:
    x: {shape: [1, 65544, 1], formula: {seed: 306, low: -99, high: 99}}
  expect: {shape: [1, 2, 65543], bits_digest: "67dd0e8fa216c8f56bff9cb3a63038f1a15bd2b124bb55b933d6a3b546d46954"}
- id: im2col/thresholds/width-65543-1d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float16, float32]
  attrs: {kernel_shape: [2]}
  inputs:
    x: {shape: [1, 1, 65544], formula: {seed: 776, low: -99, high: 99}}
  expect: {shape: [1, 2, 65543], digest: f6cfb87521520c93402927beb64b58a7f4131aa327cef76a0e4cea21d0c71501}
- id: im2col/thresholds/height-65543-2d
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 65544, 1, 1], formula: {seed: 150, low: -99, high: 99}}
  expect: {shape: [1, 65543, 2], bits_digest: "0900754749ae53a4a4438f8e375a38f8ecf971806045183c6f494e6e37a9266c"}
- id: im2col/thresholds/width-65543-2d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2]}
  inputs:
    x: {shape: [1, 1, 1, 65544], formula: {seed: 238, low: -99, high: 99}}
  expect: {shape: [1, 2, 65543], bits_digest: "3dfdcf3a42c03c29c6f979cd115020f64dbba82f707312dd76c36c9c5c6b4167"}
- id: im2col/thresholds/depth-65543-3d
  why: "65,543 planes: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 1, 1]}
  inputs:
    x: {shape: [1, 1, 65544, 1, 1], formula: {seed: 203, low: -99, high: 99}}
  expect: {shape: [1, 2, 65543], bits_digest: "12d050983d956fbec3ba5c29cd1dd9c61d8f7a0a8ac5cbaa2a2e7f1a18b66875"}
- id: im2col/thresholds/height-65543-3d
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2, 1], layout: nhwc}
  inputs:
    x: {shape: [1, 1, 65544, 1, 1], formula: {seed: 557, low: -99, high: 99}}
  expect: {shape: [1, 65543, 2], bits_digest: a327573cb8a81c6a37f4da3009a6bfe4153b4a4c4e313a46ec7196ee7b0cead4}
- id: im2col/thresholds/width-65543-3d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 2]}
  inputs:
    x: {shape: [1, 1, 1, 1, 65544], formula: {seed: 540, low: -99, high: 99}}
  expect: {shape: [1, 2, 65543], bits_digest: "82da837b45b916ac5969d8fc6fcc83c972440201176437780d4b3cc6178c4b39"}
