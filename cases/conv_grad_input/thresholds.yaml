# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_input
tags: [thresholds]
cases:
- id: conv_grad_input/thresholds/taps-1029-1d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1030]}
  inputs:
    dy: {shape: [1, 2, 2], data: -8 8 -3 -1}
    w: {shape: [2, 1, 1029], formula: {seed: 833, low: -9, high: 9}}
  expect: {shape: [1, 1, 1030], digest: "95455f243c52d1ba6c8f4fe62413e53192db0806f7d4e21e21e783e8c66dd6d8"}
- id: conv_grad_input/thresholds/taps-1029-2d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {x_shape: [1, 1, 1, 1030]}
  inputs:
    dy: {shape: [1, 2, 1, 2], data: 8 -7 -2 -9}
    w: {shape: [2, 1, 1, 1029], formula: {seed: 528, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1030], digest: "0bcfcc3be4c5413f9a4b627a481e1b20c516290f8cf29a55d28469c206366049"}
- id: conv_grad_input/thresholds/taps-1029-3d
  why: "1,029 taps: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 1, 1030]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 2], data: 6 -2 9 -2}
    w: {shape: [2, 1, 1, 1, 1029], formula: {seed: 836, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1, 1030], digest: fde768f849ccc0605f15e0dc2571b949f81aa48cb30a3f49a5207ae87e49414a}
- id: conv_grad_input/thresholds/taps-2053-1d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 2054]}
  inputs:
    dy: {shape: [1, 2, 2], data: 2 -1 3 9}
    w: {shape: [2, 1, 2053], formula: {seed: 450, low: -9, high: 9}}
  expect: {shape: [1, 1, 2054], digest: c1f6643157b4fb7a70bb5c65af678b3f61d088da0b37558889af3a92b0a74907}
- id: conv_grad_input/thresholds/taps-2053-2d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 1, 1, 2054]}
  inputs:
    dy: {shape: [1, 2, 1, 2], data: -7 -1 -5 1}
    w: {shape: [2, 1, 1, 2053], formula: {seed: 619, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 2054], digest: "1d890e55cd37442d41fd6473d80805809854c33bd1c8229e3d603dce99de31d1"}
- id: conv_grad_input/thresholds/taps-2053-3d
  why: "2,053 taps: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 1, 1, 2054]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 2], data: -3 -4 -1 -6}
    w: {shape: [2, 1, 1, 1, 2053], formula: {seed: 831, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1, 2054], digest: ac414a17ed1490a9bbcea1d84982962db8456181bc6a3f3dc9e22d58a9b8a646}
- id: conv_grad_input/thresholds/out-channels-1029-3d
  why: "1,029 output channels: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {x_shape: [1, 2, 1, 1, 3]}
  inputs:
    dy: {shape: [1, 1029, 1, 1, 2], formula: {seed: 727, low: -9, high: 9}}
    w: {shape: [1029, 2, 1, 1, 2], formula: {seed: 728, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 1, 3], data: 1218 -671 644 -300 90 1114}
- id: conv_grad_input/thresholds/groups-1029-1d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {x_shape: [1, 1029, 3], groups: 1029}
  inputs:
    dy: {shape: [1, 1029, 2], formula: {seed: 59, low: -9, high: 9}}
    w: {shape: [1029, 1, 2], formula: {seed: 60, low: -9, high: 9}}
  expect: {shape: [1, 1029, 3], digest: "84f538ddde896c6cc90422819d269d74e27af1ed430ad0830c7f0365c97ece1f"}
- id: conv_grad_input/thresholds/groups-1029-2d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1029, 1, 3], groups: 1029}
  inputs:
    dy: {shape: [1, 1029, 1, 2], formula: {seed: 509, low: -9, high: 9}}
    w: {shape: [1029, 1, 1, 2], formula: {seed: 510, low: -9, high: 9}}
  expect: {shape: [1, 1029, 1, 3], digest: "531ef5fcc323ede7358f5de319541536e295866fc255db8e3745acbb5400823d"}
- id: conv_grad_input/thresholds/groups-1029-3d
  why: "1,029 groups: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1029, 1, 1, 3], groups: 1029}
  inputs:
    dy: {shape: [1, 1029, 1, 1, 2], formula: {seed: 142, low: -9, high: 9}}
    w: {shape: [1029, 1, 1, 1, 2], formula: {seed: 143, low: -9, high: 9}}
  expect: {shape: [1, 1029, 1, 1, 3], digest: "69535324269c5af63f7b384801de11e13fcc42568f8800e241eeef5ab793f9a6"}
- id: conv_grad_input/thresholds/in-channels-1029-2d
  why: "1,029 input channels: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {x_shape: [1, 1029, 1, 3]}
  inputs:
    dy: {shape: [1, 2, 1, 2], data: 1 -4 4 4}
    w: {shape: [2, 1029, 1, 2], formula: {seed: 512, low: -9, high: 9}}
  expect: {shape: [1, 1029, 1, 3], digest: "8f2667b6705d1852616b09a11083c9f035f8af1ae7b170e4a5a9a659040bad2d"}
- id: conv_grad_input/thresholds/width-2053-1d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 2054]}
  inputs:
    dy: {shape: [1, 2, 2053], formula: {seed: 844, low: -9, high: 9}}
    w: {shape: [2, 2, 2], data: -9 -8 -9 -3 -7 -9 -4 -2}
  expect: {shape: [1, 2, 2054], digest: "87dd15c62afdf6850d2bd64c19b94e9db9c2ba1524901f2485448ecb4b8efc02"}
- id: conv_grad_input/thresholds/width-2053-2d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 2054]}
  inputs:
    dy: {shape: [1, 2, 1, 2053], formula: {seed: 42, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 2], data: 5 -9 4 -2 8 8 7 3}
  expect: {shape: [1, 2, 1, 2054], digest: "49104c486c7070a0314643b6c2bbcd4b8de406bfe21067aba36a447735284100"}
- id: conv_grad_input/thresholds/width-2053-3d
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 1, 2054]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 2053], formula: {seed: 461, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 1, 2], data: -5 5 -7 1 -7 9 6 -8}
  expect: {shape: [1, 2, 1, 1, 2054], digest: "31d35348943fbf31148deb2cd3f78a81268e8197a4b8ae46dfb2ec6817418eb9"}
- id: conv_grad_input/thresholds/batch-1029-1d
  why: "1,029 samples: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {x_shape: [1029, 2, 3]}
  inputs:
    dy: {shape: [1029, 2, 2], formula: {seed: 605, low: -9, high: 9}}
    w: {shape: [2, 2, 2], data: -9 2 -3 -1 2 5 -6 -3}
  expect: {shape: [1029, 2, 3], digest: b16bf6e4862c416a8932eb3629c28f6e4058c0009631483d7a900bdde69a0ec9}
- id: conv_grad_input/thresholds/depth-1029-3d
  why: "1,029 planes: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  attrs: {x_shape: [1, 2, 1030, 1, 3]}
  inputs:
    dy: {shape: [1, 2, 1029, 1, 2], formula: {seed: 760, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 1, 2], data: -1 -3 -7 -7 -2 6 -6 5 5 -6 -5 -3 -2 -6 1 -5}
  expect: {shape: [1, 2, 1030, 1, 3], digest: "4c7ed77fbd93cc36abca54911d06d0932b765793adf33e03e84b8d88bd68d672"}
- id: conv_grad_input/thresholds/out-channels-2053-1d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 3]}
  inputs:
    dy: {shape: [1, 2053, 2], formula: {seed: 696, low: -9, high: 9}}
    w: {shape: [2053, 2, 2], formula: {seed: 697, low: -9, high: 9}}
  expect: {shape: [1, 2, 3], data: 2116 413 161 -317 -293 -1116}
- id: conv_grad_input/thresholds/out-channels-2053-2d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 3]}
  inputs:
    dy: {shape: [1, 2053, 1, 2], formula: {seed: 340, low: -9, high: 9}}
    w: {shape: [2053, 2, 1, 2], formula: {seed: 341, low: -9, high: 9}}
  expect: {shape: [1, 2, 1, 3], data: 230 818 -465 1784 1474 -561}
- id: conv_grad_input/thresholds/out-channels-2053-3d
  why: "2,053 output channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 2, 1, 1, 3]}
  inputs:
    dy: {shape: [1, 2053, 1, 1, 2], formula: {seed: 549, low: -3, high: 3}}
    w: {shape: [2053, 2, 1, 1, 2], formula: {seed: 550, low: -3, high: 3}}
  expect: {shape: [1, 2, 1, 1, 3], data: 79 -29 -159 125 106 168}
- id: conv_grad_input/thresholds/groups-2053-1d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 2053, 3], groups: 2053}
  inputs:
    dy: {shape: [1, 2053, 2], formula: {seed: 132, low: -9, high: 9}}
    w: {shape: [2053, 1, 2], formula: {seed: 133, low: -9, high: 9}}
  expect: {shape: [1, 2053, 3], digest: af24b875b8c8d54f20b94be685c169c98ec174804c89789f983a9bf2c5574bb2}
- id: conv_grad_input/thresholds/groups-2053-2d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2053, 1, 3], groups: 2053}
  inputs:
    dy: {shape: [1, 2053, 1, 2], formula: {seed: 637, low: -9, high: 9}}
    w: {shape: [2053, 1, 1, 2], formula: {seed: 638, low: -9, high: 9}}
  expect: {shape: [1, 2053, 1, 3], digest: "9035da4377fb3a36070877b1cb0ec2c05ccd6c6f933e0f09150cea8cfe8cf557"}
- id: conv_grad_input/thresholds/groups-2053-3d
  why: "2,053 groups: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2053, 1, 1, 3], groups: 2053}
  inputs:
    dy: {shape: [1, 2053, 1, 1, 2], formula: {seed: 643, low: -9, high: 9}}
    w: {shape: [2053, 1, 1, 1, 2], formula: {seed: 644, low: -9, high: 9}}
  expect: {shape: [1, 2053, 1, 1, 3], digest: "49edc000b0b091634ddc426184d21bb57ece3f84d380c487cb21a08b06ceac72"}
- id: conv_grad_input/thresholds/in-channels-2053-1d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2053, 3]}
  inputs:
    dy: {shape: [1, 2, 2], data: -3 -8 -1 -3}
    w: {shape: [2, 2053, 2], formula: {seed: 641, low: -9, high: 9}}
  expect: {shape: [1, 2053, 3], digest: a7ee40296dd9631345f134e5fb1c6fb158f52a98191142309f80669f796f4bdd}
- id: conv_grad_input/thresholds/in-channels-2053-2d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 2053, 1, 3]}
  inputs:
    dy: {shape: [1, 2, 1, 2], data: 3 2 6 -9}
    w: {shape: [2, 2053, 1, 2], formula: {seed: 684, low: -9, high: 9}}
  expect: {shape: [1, 2053, 1, 3], digest: d6cd90f47f53ec1c094c56f6ba2a635a1deac6beb55bfb028c2e8c362aea6872}
- id: conv_grad_input/thresholds/in-channels-2053-3d
  why: "2,053 input channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2053, 1, 1, 3]}
  inputs:
    dy: {shape: [1, 2, 1, 1, 2], data: 4 -8 9 -8}
    w: {shape: [2, 2053, 1, 1, 2], formula: {seed: 339, low: -9, high: 9}}
  expect: {shape: [1, 2053, 1, 1, 3], digest: b35b8bbf7eaa1f4afe0c14783384f3d2a08921cad317474a50e053489248fb86}
- id: conv_grad_input/thresholds/batch-2053-1d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [2053, 2, 3]}
  inputs:
    dy: {shape: [2053, 2, 2], formula: {seed: 290, low: -9, high: 9}}
    w: {shape: [2, 2, 2], data: -3 5 -7 -8 6 6 1 5}
  expect: {shape: [2053, 2, 3], digest: "7faa3ecfc0c8f8bd5a39bf5626777d4e19af81ccf1e91482134238e61a4d443c"}
- id: conv_grad_input/thresholds/batch-2053-2d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [2053, 2, 1, 3]}
  inputs:
    dy: {shape: [2053, 2, 1, 2], formula: {seed: 104, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 2], data: 7 1 -1 -8 -3 -5 9 1}
  expect: {shape: [2053, 2, 1, 3], digest: d356081862fec23d5c33c67da48168696ce72e109d390d51661d424636943ab9}
- id: conv_grad_input/thresholds/batch-2053-3d
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [2053, 2, 1, 1, 3]}
  inputs:
    dy: {shape: [2053, 2, 1, 1, 2], formula: {seed: 238, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 1, 2], data: 1 2 4 4 -4 8 9 4}
  expect: {shape: [2053, 2, 1, 1, 3], digest: de21669b89c04fd571ac079dfa313390fa79c5bef8dc5e9ed481615909db9ebf}
- id: conv_grad_input/thresholds/height-2053-2d
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 2054, 3]}
  inputs:
    dy: {shape: [1, 2, 2053, 2], formula: {seed: 474, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2], data: -2 3 -6 7 1 -3 9 -7 -1 4 7 -3 -5 -4 -4 -5}
  expect: {shape: [1, 2, 2054, 3], digest: b25225ae5df377910142f7a24f10cf20da8b620adc0feade167aea951f062c76}
- id: conv_grad_input/thresholds/depth-2053-3d
  why: "2,053 planes: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  attrs: {x_shape: [1, 2, 2054, 1, 3]}
  inputs:
    dy: {shape: [1, 2, 2053, 1, 2], formula: {seed: 783, low: -5, high: 5}}
    w: {shape: [2, 2, 2, 1, 2], data: -4 -5 4 5 -1 2 5 -5 -5 3 1 2 -5 4 -1 -4}
  expect: {shape: [1, 2, 2054, 1, 3], digest: "13f7575e5c7c0107f1aa4bd81ab2d6b3548f68cdf0b07a513b2d6b3505f52d75"}
- id: conv_grad_input/thresholds/height-2053-3d
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 2054, 3]}
  inputs:
    dy: {shape: [1, 2, 1, 2053, 2], formula: {seed: 886, low: -9, high: 9}}
    w: {shape: [2, 2, 1, 2, 2], data: 6 6 -1 -8 2 -5 -4 -2 2 1 9 -2 2 9 -9 -6}
  expect: {shape: [1, 2, 1, 2054, 3], digest: c8b6708f226d2a2da3fc631ddf66ad800490d702d92914d1d09e0e34db0113dc}
- id: conv_grad_input/thresholds/large-filter-1d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 3], pads: [32769, 0]}
  inputs:
    dy: {shape: [1, 1, 2], data: -3 -8}
    w: {shape: [1, 1, 32771], formula: {seed: 797, low: -9, high: 9}}
  expect: {shape: [1, 1, 3], data: 44 17 -40}
- id: conv_grad_input/thresholds/large-filter-2d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 3, 3], pads: [180, 180, 0, 0]}
  inputs:
    dy: {shape: [1, 1, 2, 2], data: -3 -4 6 7}
    w: {shape: [1, 1, 182, 182], formula: {seed: 298, low: -9, high: 9}}
  expect: {shape: [1, 1, 3, 3], data: -3 -6 -43 8 -54 -67 70 97 56}
- id: conv_grad_input/thresholds/large-filter-3d
  why: The filter has over 32,768 taps.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 3, 3, 3], pads: [31, 30, 31, 0, 0, 0]}
  inputs:
    dy: {shape: [1, 1, 2, 2, 2], data: -6 9 8 2 1 4 -8 -3}
    w: {shape: [1, 1, 33, 32, 33], formula: {seed: 172, low: -9, high: 9}}
  expect: {shape: [1, 1, 3, 3, 3], digest: bd328c586548ad7bfe3c59a8083b453f08621b5caf55227b7aadee5bbca52fd0}
- id: conv_grad_input/thresholds/batch-65543-1d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [65543, 1, 1]}
  inputs:
    dy: {shape: [65543, 1, 1], formula: {seed: 794, low: -9, high: 9}}
    w: {shape: [1, 1, 1], data: "-5"}
  expect: {shape: [65543, 1, 1], digest: "8dda1b860220b77633c0981da0fcc5e6b2bb02ce3a95d3aa010c89b5077c65fa"}
- id: conv_grad_input/thresholds/in-channels-65543-1d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 65543, 1]}
  inputs:
    dy: {shape: [1, 1, 1], data: "-4"}
    w: {shape: [1, 65543, 1], formula: {seed: 764, low: -9, high: 9}}
  expect: {shape: [1, 65543, 1], digest: "9855f198b5b03bd5a99c741801d4b9171e36f825736c349ce3a25fd54cb52358"}
- id: conv_grad_input/thresholds/out-channels-65543-1d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1]}
  inputs:
    dy: {shape: [1, 65543, 1], formula: {seed: 108, low: -9, high: 9}}
    w: {shape: [65543, 1, 1], formula: {seed: 109, low: -9, high: 9}}
  expect: {shape: [1, 1, 1], data: "-11268"}
- id: conv_grad_input/thresholds/batch-65543-2d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [65543, 1, 1, 1]}
  inputs:
    dy: {shape: [65543, 1, 1, 1], formula: {seed: 197, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1], data: "1"}
  expect: {shape: [65543, 1, 1, 1], digest: "9966e3ec18f0bfb3f2dcea9fa1ce3e1bfd9c302082fa44f10aa2c2190ee58ef2"}
- id: conv_grad_input/thresholds/in-channels-65543-2d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 65543, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 1], data: "9"}
    w: {shape: [1, 65543, 1, 1], formula: {seed: 889, low: -9, high: 9}}
  expect: {shape: [1, 65543, 1, 1], digest: b447d0a6bb8856001a8246e1f73945c3a9dd6c1d2a513ff25467cbbc146457da}
- id: conv_grad_input/thresholds/out-channels-65543-2d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 65543, 1, 1], formula: {seed: 741, low: -9, high: 9}}
    w: {shape: [65543, 1, 1, 1], formula: {seed: 742, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1], data: "11888"}
- id: conv_grad_input/thresholds/batch-65543-3d
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [65543, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [65543, 1, 1, 1, 1], formula: {seed: 502, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1, 1], data: "3"}
  expect: {shape: [65543, 1, 1, 1, 1], digest: "17b2c3f8dca04e6b7c7f9257dde67b08d98de95ed5a9cdf4847e13313cb80ff8"}
- id: conv_grad_input/thresholds/in-channels-65543-3d
  why: "65,543 input channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 65543, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 1], data: "1"}
    w: {shape: [1, 65543, 1, 1, 1], formula: {seed: 726, low: -9, high: 9}}
  expect: {shape: [1, 65543, 1, 1, 1], digest: caf1afa66edb13fe975349a67e0ff9855137f827b9e11253e826a79f1fc9bc1d}
- id: conv_grad_input/thresholds/out-channels-65543-3d
  why: "65,543 output channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 65543, 1, 1, 1], formula: {seed: 54, low: -9, high: 9}}
    w: {shape: [65543, 1, 1, 1, 1], formula: {seed: 55, low: -9, high: 9}}
  expect: {shape: [1, 1, 1, 1, 1], data: "9485"}
- id: conv_grad_input/thresholds/width-65543-1d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float16, float32]
  attrs: {x_shape: [1, 1, 65544]}
  inputs:
    dy: {shape: [1, 1, 65543], formula: {seed: 262, low: -9, high: 9}}
    w: {shape: [1, 1, 2], data: 8 -7}
  expect: {shape: [1, 1, 65544], digest: de1283219084b693398a7de09665eaf63db4248f86b02bdeda8b8f5627709d90}
- id: conv_grad_input/thresholds/height-65543-2d
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 65544, 1]}
  inputs:
    dy: {shape: [1, 1, 65543, 1], formula: {seed: 106, low: -9, high: 9}}
    w: {shape: [1, 1, 2, 1], data: 4 -8}
  expect: {shape: [1, 1, 65544, 1], digest: ee4fc7323b4f2a36ae44e13d647591abc1fc16e9500e99fc20df4425050aedd9}
- id: conv_grad_input/thresholds/width-65543-2d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 65544]}
  inputs:
    dy: {shape: [1, 1, 1, 65543], formula: {seed: 886, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 2], data: 6 6}
  expect: {shape: [1, 1, 1, 65544], digest: c0cd73401c4a7690c984b39fb8ca71ba39bf1a65e9021b3b472a779d1bbbe58f}
- id: conv_grad_input/thresholds/depth-65543-3d
  why: "65,543 planes: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 65544, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 65543, 1, 1], formula: {seed: 744, low: -9, high: 9}}
    w: {shape: [1, 1, 2, 1, 1], data: -6 2}
  expect: {shape: [1, 1, 65544, 1, 1], digest: "5832e3b2d8c423560fba4b823ebf6e43cd87b24b2b480b9fdbd391f3d42d44ae"}
- id: conv_grad_input/thresholds/height-65543-3d
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 65544, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 65543, 1], formula: {seed: 40, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 2, 1], data: -9 -3}
  expect: {shape: [1, 1, 1, 65544, 1], digest: "6465ac1aee739e62663ec7cc8cba1cea99ea9adf2f7340b50e7a5ef0d637bebf"}
- id: conv_grad_input/thresholds/width-65543-3d
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 1, 65544]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 65543], formula: {seed: 667, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1, 2], data: -1 4}
  expect: {shape: [1, 1, 1, 1, 65544], digest: "6f6fb50fe2337fb2f46a1d12eabef725669e487654e71b19452fd875c5f7d4c9"}
- id: conv_grad_input/thresholds/groups-65543-1d
  why: "65,543 groups: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 65543, 1], groups: 65543}
  inputs:
    dy: {shape: [1, 65543, 1], formula: {seed: 139, low: -9, high: 9}}
    w: {shape: [65543, 1, 1], formula: {seed: 140, low: -9, high: 9}}
  expect: {shape: [1, 65543, 1], digest: "202c2eaf33d56add08b447f19a332a8b1a35919003fe8a6e53b08c7345f18689"}
