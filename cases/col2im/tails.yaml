# Written by `make cases`, from tools/cases.
format: 1
op: col2im
tags: [tails]
cases:
- id: col2im/tails/channels-17-1d
  why: "17 channels: one past a vector of 16."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [7], kernel_shape: [1], layout: nhwc}
  inputs:
    cols: {shape: [1, 7, 17], formula: {seed: 411, low: -9, high: 9}}
  expect: {shape: [1, 7, 17], digest: b9073a55d2883c2a47cbfc6366d171556c2044b65dae6dc70cee3fb51fef1d72}
- id: col2im/tails/taps-9-1d
  why: "9 taps: one past a vector of 8."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [12], kernel_shape: [9], layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 45], formula: {seed: 524, low: -9, high: 9}}
  expect: {shape: [1, 12, 5], digest: "2fb5ba546c641696411037bfdd3a4dcd1cf0461eed7c53bc829f61a89bbada13"}
- id: col2im/tails/groups-7-1d
  why: "7 groups: one short of a vector of 8."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [7], kernel_shape: [2], groups: 7, layout: nhwc}
  inputs:
    cols: {shape: [2, 6, 14], formula: {seed: 40, low: -9, high: 9}}
  expect: {shape: [2, 7, 7], digest: "6f79704c0300efe5930aa99ee161e5fc79f975ebd6c44bb0ccc7eae5bac66b5a"}
- id: col2im/tails/batch-4-1d
  why: "4 samples: no tail after a vector of 4."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [7], kernel_shape: [1]}
  inputs:
    cols: {shape: [4, 8, 7], formula: {seed: 183, low: -9, high: 9}}
  expect: {shape: [4, 8, 7], digest: bebc71ad84cd449f01cdfb0941764114762846681db38f251266685d184b8d34}
- id: col2im/tails/width-17-3d
  why: "17 columns: one past a vector of 16."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [2, 2, 17], kernel_shape: [1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 68, 4], formula: {seed: 767, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 17, 4], digest: f90e57f7dd42093ac23e5407a02f93d0672d6a0ad458ff4951ec171a83306a86}
- id: col2im/tails/width-16-2d
  why: "16 columns: no tail after a vector of 16."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 16], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [1, 9, 32], formula: {seed: 807, low: -9, high: 9}}
  expect: {shape: [1, 9, 2, 16], digest: "3361ed84368774b87be84a4c1f2563dff20fbfe7f77a0c3727184be1538f1c7f"}
- id: col2im/tails/groups-9-1d
  why: "9 groups: one past a vector of 8."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [11], kernel_shape: [3], groups: 9, layout: nhwc}
  inputs:
    cols: {shape: [2, 9, 27], formula: {seed: 661, low: -9, high: 9}}
  expect: {shape: [2, 11, 9], digest: e71c6d058d0efa8958b7780977e0eca6861400d48ea324b6e3fe6e757905646a}
- id: col2im/tails/groups-8-2d
  why: "8 groups: no tail after a vector of 8."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [4, 4], kernel_shape: [3, 3], pads: [0, 1, 0, 1], groups: 8}
  inputs:
    cols: {shape: [1, 72, 8], formula: {seed: 694, low: -9, high: 9}}
  expect: {shape: [1, 8, 4, 4], digest: "820ebace5df312efbcc991def0c9e6a793d044a334b48c6b39a4a5ccf8ac50e1"}
- id: col2im/tails/taps-31-1d
  why: "31 taps: one short of a vector of 32."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [39], kernel_shape: [31], strides: [2]}
  inputs:
    cols: {shape: [2, 62, 5], formula: {seed: 93, low: -9, high: 9}}
  expect: {shape: [2, 2, 39], digest: fde072c3352c322d2adad9ad7294b5b03f85a90105caef0b33821337c045531e}
- id: col2im/tails/batch-15-1d
  why: "15 samples: one short of a vector of 16."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [12], kernel_shape: [2], strides: [2], pads: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [15, 7, 4], formula: {seed: 736, low: -9, high: 9}}
  expect: {shape: [15, 12, 2], digest: b71a5ea21e60b39e7b2019530409dea3705a062d67df71b1491cd8da05d2973e}
- id: col2im/tails/width-65-2d
  why: "65 columns: one past a vector of 64."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 65], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [1, 3, 130], formula: {seed: 263, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 65], digest: "91b03d83d4cc2d96c629dc8aa54e72a38414325ea2fe8cf85559e5222a63013c"}
- id: col2im/tails/groups-33-1d
  why: "33 groups: one past a vector of 32."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [3], pads: [1, 1], groups: 33}
  inputs:
    cols: {shape: [2, 99, 3], formula: {seed: 637, low: -9, high: 9}}
  expect: {shape: [2, 33, 3], digest: "7ef3cfca5ce9ecff9a525778a024a8943192be390aa6071f5bb33ecc2aa2c747"}
- id: col2im/tails/width-31-2d
  why: "31 columns: one short of a vector of 32."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3, 30], kernel_shape: [2, 2], pads: [0, 1, 0, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 62, 12], formula: {seed: 776, low: -9, high: 9}}
  expect: {shape: [1, 3, 30, 3], digest: e3cc43bc96979fbf0df334b0e0af523b80f6a7594ed60b866be556dc8e321cd1}
- id: col2im/tails/channels-15-2d
  why: "15 channels: one short of a vector of 16."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 7], kernel_shape: [2, 2]}
  inputs:
    cols: {shape: [1, 60, 12], formula: {seed: 888, low: -9, high: 9}}
  expect: {shape: [1, 15, 3, 7], digest: "6ade88013be757bdf47bbd2c1a94632284b239ee1428909570aeae303797439c"}
- id: col2im/tails/batch-17-1d
  why: "17 samples: one past a vector of 16."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [15], kernel_shape: [3], strides: [2], pads: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [17, 8, 6], formula: {seed: 90, low: -9, high: 9}}
  expect: {shape: [17, 15, 2], digest: "210d61316474732532545d09e88412192ba692e194559ec000463d29b2e83fb7"}
- id: col2im/tails/width-15-1d
  why: "15 columns: one short of a vector of 16."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [29], kernel_shape: [3], strides: [2], pads: [1, 1]}
  inputs:
    cols: {shape: [2, 27, 15], formula: {seed: 222, low: -9, high: 9}}
  expect: {shape: [2, 9, 29], digest: "3ea3377599bab00d0962dadd9d9ee7d16bea1418276e38534deef5eac2867dcb"}
- id: col2im/tails/width-33-1d
  why: "33 columns: one past a vector of 32."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [32], kernel_shape: [2], pads: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 33, 14], formula: {seed: 548, low: -9, high: 9}}
  expect: {shape: [2, 32, 7], digest: "5e34e37e16a5b3e0f4e5259df135ebbc16e4b8f550503dec02933ec2cf0fc4f4"}
- id: col2im/tails/taps-7-2d
  why: "7 taps: one short of a vector of 8."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 11], kernel_shape: [2, 7], pads: [0, 1, 0, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 14, 84], formula: {seed: 783, low: -9, high: 9}}
  expect: {shape: [1, 3, 11, 6], digest: "2c26af1aa69bfaa57b4359b5d66037fe8d888ea07b704c900895711b4c9ec0ef"}
- id: col2im/tails/batch-8-2d
  why: "8 samples: no tail after a vector of 8."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 6], kernel_shape: [1, 3], pads: [0, 1, 0, 1]}
  inputs:
    cols: {shape: [8, 12, 12], formula: {seed: 181, low: -9, high: 9}}
  expect: {shape: [8, 4, 2, 6], digest: d129c4b2ac3d8092f15bf3562fb062b7b77aff40d936e86f59837be561c3683f}
- id: col2im/tails/groups-32-3d
  why: "32 groups: no tail after a vector of 32."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [2, 2, 3], kernel_shape: [1, 1, 1], groups: 32, layout: nhwc}
  inputs:
    cols: {shape: [2, 12, 32], formula: {seed: 295, low: -9, high: 9}}
  expect: {shape: [2, 2, 2, 3, 32], digest: "91396f96d816be97f299d829f222ba59c5e80aec7b53196a2328e63ce013ec05"}
- id: col2im/tails/batch-129-1d
  why: "129 samples: one past a vector of 128."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [1]}
  inputs:
    cols: {shape: [129, 2, 3], formula: {seed: 587, low: -9, high: 9}}
  expect: {shape: [129, 2, 3], digest: "4a198151d665e74f532050b29f4a54866994acf85ea5e589c786bb29b4f6d29c"}
- id: col2im/tails/taps-64-1d
  why: "64 taps: no tail after a vector of 64."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [68], kernel_shape: [64], layout: nhwc}
  inputs:
    cols: {shape: [2, 5, 128], formula: {seed: 351, low: -9, high: 9}}
  expect: {shape: [2, 68, 2], digest: "53c5c7642cfd138fa928572f694b48e2a8531a042860b6ab1e08d29f21cffa5c"}
- id: col2im/tails/channels-32-1d
  why: "32 channels: no tail after a vector of 32."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [11], kernel_shape: [3], strides: [2], groups: 2}
  inputs:
    cols: {shape: [1, 192, 5], formula: {seed: 194, low: -9, high: 9}}
  expect: {shape: [1, 64, 11], digest: fae6f8b6656c8c7a3e987c68c82317e2d40efc41f2a2f2768915e461ab3746ba}
- id: col2im/tails/channels-129-1d
  why: "129 channels: one past a vector of 128."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [9], kernel_shape: [1], strides: [2]}
  inputs:
    cols: {shape: [1, 129, 5], formula: {seed: 279, low: -9, high: 9}}
  expect: {shape: [1, 129, 9], digest: "768361aca3432d21ec362e299f47f44e5027e6051d1cdac318ac6eec5834739d"}
- id: col2im/tails/channels-33-2d
  why: "33 channels: one past a vector of 32."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 7], kernel_shape: [1, 1], groups: 2}
  inputs:
    cols: {shape: [1, 66, 14], formula: {seed: 711, low: -9, high: 9}}
  expect: {shape: [1, 66, 2, 7], digest: "5c7d26339c7de29be146de098a21fd7ab5869f7d9989e1a702ce82b9f370bb1a"}
- id: col2im/tails/batch-31-2d
  why: "31 samples: one short of a vector of 32."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3, 2], kernel_shape: [2, 2], pads: [0, 1, 0, 1], layout: nhwc}
  inputs:
    cols: {shape: [31, 6, 8], formula: {seed: 4, low: -9, high: 9}}
  expect: {shape: [31, 3, 2, 2], digest: "6256d091d97265c150f63d407c79493308113a06abc67eec04703968d87f6816"}
- id: col2im/tails/width-127-1d
  why: "127 columns: one short of a vector of 128."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [255], kernel_shape: [3], strides: [2], layout: nhwc}
  inputs:
    cols: {shape: [1, 127, 9], formula: {seed: 634, low: -9, high: 9}}
  expect: {shape: [1, 255, 3], digest: "55bb385bb7867d8435060f5244e1ffd5b1fc7e7e86d221041f6768d6a8386038"}
- id: col2im/tails/batch-5-2d
  why: "5 samples: one past a vector of 4."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 6], kernel_shape: [1, 3], pads: [0, 1, 0, 1]}
  inputs:
    cols: {shape: [5, 24, 12], formula: {seed: 265, low: -9, high: 9}}
  expect: {shape: [5, 8, 2, 6], digest: f1a4841b8738e4848755bcb5b594e664f4de31ff206aceb817772b8bb26aac08}
- id: col2im/tails/width-64-1d
  why: "64 columns: no tail after a vector of 64."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [64], kernel_shape: [3], pads: [1, 1]}
  inputs:
    cols: {shape: [1, 24, 64], formula: {seed: 186, low: -9, high: 9}}
  expect: {shape: [1, 8, 64], digest: "5df13ea349b581b702b7d98356a887bb102ff372ccc478d7642a129d31d63c2c"}
- id: col2im/tails/batch-32-1d
  why: "32 samples: no tail after a vector of 32."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [10], kernel_shape: [3], layout: nhwc}
  inputs:
    cols: {shape: [32, 8, 6], formula: {seed: 385, low: -9, high: 9}}
  expect: {shape: [32, 10, 2], digest: "682426437afe330e8bb534dd7167b31511d69561897c1b4bb23d90a04f81b794"}
- id: col2im/tails/taps-17-3d
  why: "17 taps: one past a vector of 16."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 23], kernel_shape: [1, 2, 17]}
  inputs:
    cols: {shape: [1, 68, 28], formula: {seed: 134, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 3, 23], digest: "5cac1507aeab9bb3e1187bb2ed3242421dfc5a4e0304256a1bfd91afd5eb5609"}
- id: col2im/tails/taps-8-3d
  why: "8 taps: no tail after a vector of 8."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 10], kernel_shape: [1, 2, 8], pads: [0, 0, 1, 0, 0, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 20, 48], formula: {seed: 869, low: -9, high: 9}}
  expect: {shape: [2, 2, 3, 10, 3], digest: df8b417fce9dedc87e11566524e3ba5492f96b85775e39830d09c31c66ef8059}
- id: col2im/tails/groups-17-3d
  why: "17 groups: one past a vector of 16."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 7], kernel_shape: [1, 2, 2], groups: 17}
  inputs:
    cols: {shape: [1, 68, 24], formula: {seed: 204, low: -9, high: 9}}
  expect: {shape: [1, 17, 2, 3, 7], digest: b6bed7433631142bd8679891145e5ba93714f84fdbd9f3d7dd7aae1b1c855629}
- id: col2im/tails/channels-31-3d
  why: "31 channels: one short of a vector of 32."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [2, 2, 5], kernel_shape: [1, 1, 1]}
  inputs:
    cols: {shape: [2, 31, 20], formula: {seed: 151, low: -9, high: 9}}
  expect: {shape: [2, 31, 2, 2, 5], digest: "19b2949108be143a09f978d61112ead27d300ddaec8b09a1a836cd74a1ac674b"}
- id: col2im/tails/taps-33-2d
  why: "33 taps: one past a vector of 32."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 34], kernel_shape: [2, 33], pads: [0, 1, 0, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 8, 132], formula: {seed: 181, low: -9, high: 9}}
  expect: {shape: [2, 3, 34, 2], digest: dd1cd325d4c5e7d8e4376b7b3f218fc3a8a111d52459fcaa8a35d3c8b5cc47f3}
- id: col2im/tails/groups-31-2d
  why: "31 groups: one short of a vector of 32."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [2, 7], kernel_shape: [1, 3], groups: 31, layout: nhwc}
  inputs:
    cols: {shape: [2, 10, 93], formula: {seed: 121, low: -9, high: 9}}
  expect: {shape: [2, 2, 7, 31], digest: "0c3a22174ec6a08c7897b99c0f98ef08751cad81ff1ac41775795213966a0e31"}
- id: col2im/tails/groups-15-2d
  why: "15 groups: one short of a vector of 16."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [4, 7], kernel_shape: [3, 3], strides: [1, 2], pads: [0, 1, 0, 1], groups: 15}
  inputs:
    cols: {shape: [2, 135, 8], formula: {seed: 590, low: -9, high: 9}}
  expect: {shape: [2, 15, 4, 7], digest: "2e3741699e50e23995a7c5249199a0de7c4758f300d252382d5a02fc76bc488e"}
- id: col2im/tails/channels-63-1d
  why: "63 channels: one short of a vector of 64."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [6], kernel_shape: [3], pads: [1, 1]}
  inputs:
    cols: {shape: [2, 189, 6], formula: {seed: 209, low: -9, high: 9}}
  expect: {shape: [2, 63, 6], digest: "18bd09b821333fe5fa72decb480f4c697527e70cbd6616438a86abbc98876c22"}
- id: col2im/tails/batch-256-1d
  why: "256 samples: no tail after a vector of 256."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3], kernel_shape: [1], layout: nhwc}
  inputs:
    cols: {shape: [256, 3, 2], formula: {seed: 883, low: -9, high: 9}}
  expect: {shape: [256, 3, 2], digest: a248447843aa0da561f008aaff8e44aee8345858e8fea7c25d95f759e703136e}
- id: col2im/tails/width-128-2d
  why: "128 columns: no tail after a vector of 128."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 128], kernel_shape: [1, 3], pads: [0, 1, 0, 1]}
  inputs:
    cols: {shape: [1, 9, 256], formula: {seed: 453, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 128], digest: f6e9112e2496d732c6bd9811052f7751d6bee80486448b7ba5a76f3df1149c12}
- id: col2im/tails/channels-16-3d
  why: "16 channels: no tail after a vector of 16."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 14], kernel_shape: [1, 2, 2], strides: [1, 1, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 28, 64], formula: {seed: 228, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 14, 16], digest: e7f108c22205a9602ea3fe2b09e65d33173f0b395131c5adb476fa6d7256fff6}
- id: col2im/tails/groups-5-3d
  why: "5 groups: one past a vector of 4."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [2, 4, 9], kernel_shape: [1, 3, 3], groups: 5, layout: nhwc}
  inputs:
    cols: {shape: [2, 28, 45], formula: {seed: 894, low: -9, high: 9}}
  expect: {shape: [2, 2, 4, 9, 5], digest: "741197be1a1dac1416519c23c5ebfcdcb117fb3346ace27dcc3bdbc63cc92c41"}
- id: col2im/tails/batch-127-1d
  why: "127 samples: one short of a vector of 128."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [2], layout: nhwc}
  inputs:
    cols: {shape: [127, 4, 4], formula: {seed: 452, low: -9, high: 9}}
  expect: {shape: [127, 5, 2], digest: "2bf04003acd50080ac0cf222255621a7cb91d1c1a31593b1c11b2716de8b16b5"}
- id: col2im/tails/channels-256-1d
  why: "256 channels: no tail after a vector of 256."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [3]}
  inputs:
    cols: {shape: [1, 768, 3], formula: {seed: 73, low: -9, high: 9}}
  expect: {shape: [1, 256, 5], digest: "028e3a5d24133d66519914d274922dc30993be7d2323e23dfbbe3568c09ca868"}
- id: col2im/tails/groups-129-1d
  why: "129 groups: one past a vector of 128."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5], kernel_shape: [3], groups: 129, layout: nhwc}
  inputs:
    cols: {shape: [2, 3, 387], formula: {seed: 886, low: -9, high: 9}}
  expect: {shape: [2, 5, 129], digest: aa55fbda198179a9eaa4794a8eb1ee5a994d87d86c5ebba47e3e39b75cabe953}
- id: col2im/tails/batch-33-2d
  why: "33 samples: one past a vector of 32."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 6], kernel_shape: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [33, 10, 8], formula: {seed: 20, low: -9, high: 9}}
  expect: {shape: [33, 3, 6, 2], digest: "37a39c9f7e0bbbf232a1ed39b9d91289a2f1505bb0e04eb2c6e4b42aa51a3252"}
- id: col2im/tails/taps-257-1d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [259], kernel_shape: [257]}
  inputs:
    cols: {shape: [2, 514, 3], formula: {seed: 657, low: -9, high: 9}}
  expect: {shape: [2, 2, 259], digest: "2ceb54144d875aa7dde580fdcf674b1e02e18a548031102cdab8faca1ea0b92f"}
- id: col2im/tails/channels-64-2d
  why: "64 channels: no tail after a vector of 64."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 11], kernel_shape: [1, 1], strides: [1, 2]}
  inputs:
    cols: {shape: [2, 64, 12], formula: {seed: 547, low: -9, high: 9}}
  expect: {shape: [2, 64, 2, 11], digest: d57def6ba54ab52bfd2ccfd0dd49d9d9bd50a50d0d53f853a788e356e56d6ffe}
- id: col2im/tails/groups-257-1d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [7], kernel_shape: [3], strides: [2], pads: [1, 1], groups: 257, layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 771], formula: {seed: 698, low: -9, high: 9}}
  expect: {shape: [1, 7, 257], digest: "3bc36c0ad97315e1f43e36632fdd2bbbc5c7b6451a943a3388dead314df14dd7"}
- id: col2im/tails/width-32-3d
  why: "32 columns: no tail after a vector of 32."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 62], kernel_shape: [1, 2, 2], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    cols: {shape: [2, 12, 128], formula: {seed: 348, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 3, 62], digest: e455dd46ce05dccc835d5546dae0fda68154516501573e3e963fe659098d732f}
- id: col2im/tails/batch-63-3d
  why: "63 samples: one short of a vector of 64."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [2, 2, 6], kernel_shape: [1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [63, 24, 2], formula: {seed: 335, low: -9, high: 9}}
  expect: {shape: [63, 2, 2, 6, 2], digest: "5566ed2dfb451bf35facc94502be2d620251e3fe3c517c9df661ffa36d99df83"}
- id: col2im/tails/batch-255-2d
  why: "255 samples: one short of a vector of 256."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [2, 3], kernel_shape: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [255, 6, 2], formula: {seed: 243, low: -9, high: 9}}
  expect: {shape: [255, 2, 3, 2], digest: f27a41b0bd45428fc6985fcd2a7fa0f2a386b87784ab2bc310419579867b4346}
- id: col2im/tails/batch-257-2d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [2, 3], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [257, 2, 6], formula: {seed: 439, low: -9, high: 9}}
  expect: {shape: [257, 2, 2, 3], digest: c1c48fbb22d511f8e92f17863cc6d9b95eb7d458bafdba45c6f38580f46220e5}
- id: col2im/tails/tiles-c2-in19x21-k3x3
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [19, 21], kernel_shape: [3, 3]}
  inputs:
    cols: {shape: [1, 18, 323], formula: {seed: 741, low: -9, high: 9}}
  expect: {shape: [1, 2, 19, 21], digest: aaf5bd715c418f49ff4cfd8cd8ad3e9726207d0c78e90c937162978467d43620}
- id: col2im/tails/batch-16-3d
  why: "16 samples: no tail after a vector of 16."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 2, 7], kernel_shape: [2, 1, 3], pads: [0, 0, 1, 0, 0, 1], layout: nhwc}
  inputs:
    cols: {shape: [16, 28, 12], formula: {seed: 17, low: -9, high: 9}}
  expect: {shape: [16, 3, 2, 7, 2], digest: af400621d4f88654d79cf31578fe48665b53c70fd4f544be0f576a8dd97227d5}
- id: col2im/tails/batch-9-3d
  why: "9 samples: one past a vector of 8."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 5], kernel_shape: [1, 2, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    cols: {shape: [9, 24, 24], formula: {seed: 192, low: -9, high: 9}}
  expect: {shape: [9, 6, 2, 3, 5], digest: "28300afc39994b66afb283e47b1fe8c8fefb8f3a1f7e4fe50fd32637d32afc18"}
- id: col2im/tails/channels-127-2d
  why: "127 channels: one short of a vector of 128."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 5], kernel_shape: [1, 3]}
  inputs:
    cols: {shape: [2, 381, 6], formula: {seed: 93, low: -9, high: 9}}
  expect: {shape: [2, 127, 2, 5], digest: f67430459ce666fa51f09bc85379d0809833514a3c0f8cd04adf7687a39133d3}
- id: col2im/tails/channels-128-3d
  why: "128 channels: no tail after a vector of 128."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [2, 2, 9], kernel_shape: [1, 1, 1], strides: [1, 1, 2], layout: nhwc}
  inputs:
    cols: {shape: [1, 20, 128], formula: {seed: 371, low: -9, high: 9}}
  expect: {shape: [1, 2, 2, 9, 128], digest: "411d98475074b9668ec1d6e4cdc6982cd9d637cc515d51dc1bd732dca9c6e040"}
- id: col2im/tails/batch-65-3d
  why: "65 samples: one past a vector of 64."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 2], kernel_shape: [1, 2, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    cols: {shape: [65, 8, 12], formula: {seed: 112, low: -9, high: 9}}
  expect: {shape: [65, 2, 2, 3, 2], digest: d61c81e039a57d36a4f63ee90732be3fc357575003664d62c7c340d790b28c43}
- id: col2im/tails/channels-257-1d
  why: "257 channels: one past a vector of 256."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [8], kernel_shape: [2], strides: [2], pads: [1, 1]}
  inputs:
    cols: {shape: [2, 514, 5], formula: {seed: 220, low: -9, high: 9}}
  expect: {shape: [2, 257, 8], digest: b26f73cdf15d850dd8c2a0cdf71350f3ee3ce7395834392f9c1bece2b82b4427}
- id: col2im/tails/taps-129-2d
  why: "129 taps: one past a vector of 128."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 130], kernel_shape: [2, 129], pads: [0, 1, 0, 1]}
  inputs:
    cols: {shape: [2, 516, 8], formula: {seed: 253, low: -9, high: 9}}
  expect: {shape: [2, 2, 3, 130], digest: "88ec4d9c4c0d57b3619f12ce241980ce687e04efd54b6e6ff88ed300dd0ed4b5"}
- id: col2im/tails/batch-257-1d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [10], kernel_shape: [2], strides: [2]}
  inputs:
    cols: {shape: [257, 4, 5], formula: {seed: 120, low: -9, high: 9}}
  expect: {shape: [257, 2, 10], digest: "92d6550e6d74f2a5420a9d978ee5cf9d443633274e46b0e07240dad52e93168b"}
- id: col2im/tails/width-255-2d
  why: "255 columns: one short of a vector of 256."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 254], kernel_shape: [2, 2], pads: [0, 1, 0, 1]}
  inputs:
    cols: {shape: [1, 16, 510], formula: {seed: 40, low: -9, high: 9}}
  expect: {shape: [1, 4, 3, 254], digest: ec132706ebad0e0c6886e880ddd87728a00169e09ac90c93b15e4583a54a73b2}
- id: col2im/tails/batch-7-3d
  why: "7 samples: one short of a vector of 8."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 2, 19], kernel_shape: [2, 1, 3], strides: [1, 1, 2]}
  inputs:
    cols: {shape: [7, 30, 36], formula: {seed: 585, low: -9, high: 9}}
  expect: {shape: [7, 5, 3, 2, 19], digest: "0a21db3e47427f1cc07227ecb3141e1cdf92f67785f993c4b3fa63deaa93b1ae"}
- id: col2im/tails/channels-65-3d
  why: "65 channels: one past a vector of 64."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 2, 3], kernel_shape: [2, 1, 3], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    cols: {shape: [2, 390, 12], formula: {seed: 165, low: -9, high: 9}}
  expect: {shape: [2, 65, 3, 2, 3], digest: aeb21379d83d0b58fa3f3ebb90aba93fc0d56c331587c0486e093b2d4e195526}
- id: col2im/tails/width-257-1d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [513], kernel_shape: [3], strides: [2], pads: [1, 1], layout: nhwc}
  inputs:
    cols: {shape: [2, 257, 15], formula: {seed: 453, low: -9, high: 9}}
  expect: {shape: [2, 513, 5], digest: "42f38048c4d6a56bdc8351433bb8962247f313139388cfa3c914f84873978174"}
- id: col2im/tails/taps-257-2d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 257], kernel_shape: [2, 257], pads: [0, 1, 0, 1]}
  inputs:
    cols: {shape: [2, 1028, 6], formula: {seed: 300, low: -9, high: 9}}
  expect: {shape: [2, 2, 3, 257], digest: "5e818596899684db94a19170ea321b80df6ad77840d5b33107c247ac56266cd8"}
- id: col2im/tails/groups-65-3d
  why: "65 groups: one past a vector of 64."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 16], kernel_shape: [1, 2, 2], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1], groups: 65, layout: nhwc}
  inputs:
    cols: {shape: [1, 36, 260], formula: {seed: 348, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 16, 65], digest: efb5710ac1fe76f0896d6d3029d8f23a1977c313c871c0299a9b33d1618dfae6}
- id: col2im/tails/batch-64-2d
  why: "64 samples: no tail after a vector of 64."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [4, 6], kernel_shape: [3, 3], pads: [0, 1, 0, 1], layout: nhwc}
  inputs:
    cols: {shape: [64, 12, 18], formula: {seed: 526, low: -9, high: 9}}
  expect: {shape: [64, 4, 6, 2], digest: "985cfa7a54839e153059c22c74ff4df42136348198d30e7e9c1ae671de32b4b3"}
- id: col2im/tails/width-63-3d
  why: "63 columns: one short of a vector of 64."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 2, 63], kernel_shape: [2, 1, 3], pads: [0, 0, 1, 0, 0, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 252, 54], formula: {seed: 813, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 63, 9], digest: a57e2c9ab8cd72c5a60d9bd76aadd4d2d10f797795a8d877c5626cf3349d6646}
- id: col2im/tails/width-129-3d
  why: "129 columns: one past a vector of 128."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 4, 131], kernel_shape: [1, 3, 3]}
  inputs:
    cols: {shape: [1, 27, 516], formula: {seed: 546, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 4, 131], digest: a211c0882c6d5b5ed7492dbfef7547b0828769a0dea68865c4d5fa3f2d7fd3c1}
- id: col2im/tails/tiles-c2-in8x9x10-k2x2x2-p1x1x1-nhwc
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [8, 9, 10], kernel_shape: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 990, 16], formula: {seed: 381, low: -9, high: 9}}
  expect: {shape: [1, 8, 9, 10, 2], digest: d0757703d2ad97bb717e522e26a6529899f8c0bbb21d018865ac5471f6589f01}
- id: col2im/tails/channels-257-2d
  why: "257 channels: one past a vector of 256."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [2, 6], kernel_shape: [1, 3]}
  inputs:
    cols: {shape: [2, 771, 8], formula: {seed: 873, low: -9, high: 9}}
  expect: {shape: [2, 257, 2, 6], digest: dd7cdc35aa3b316bb20822b07b1124e6de1d5afded8b9646d36c2e14688ff169}
- id: col2im/tails/width-256-3d
  why: "256 columns: no tail after a vector of 256."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 257], kernel_shape: [1, 2, 2]}
  inputs:
    cols: {shape: [1, 16, 1024], formula: {seed: 164, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 3, 257], digest: "044939a331d43c4711fb8ffa0838c0c48bd8ecf9f1e259a4ae49c43d09d60ad8"}
- id: col2im/tails/tiles-c2-in35x33-k3x3-p1x1-nhwc
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [35, 33], kernel_shape: [3, 3], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 1155, 18], formula: {seed: 704, low: -9, high: 9}}
  expect: {shape: [1, 35, 33, 2], digest: "067a5a08bf5a4798c1578befc17df570103004a0f9795b6d8667f998c435ea86"}
- id: col2im/tails/taps-257-3d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [2, 3, 263], kernel_shape: [1, 2, 257], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1], layout: nhwc}
  inputs:
    cols: {shape: [1, 20, 1028], formula: {seed: 53, low: -9, high: 9}}
  expect: {shape: [1, 2, 3, 263, 2], digest: "50d0186ff1fc403b6c985bc57a1507f341b6e62ca388fe330c7383d58dbc5aa2"}
- id: col2im/tails/batch-128-3d
  why: "128 samples: no tail after a vector of 128."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 5], kernel_shape: [1, 2, 2]}
  inputs:
    cols: {shape: [128, 8, 16], formula: {seed: 364, low: -9, high: 9}}
  expect: {shape: [128, 2, 2, 3, 5], digest: f92b783cfed2b8561867d0ccf3c6951ad429439b40876200bac61d1476c795d2}
- id: col2im/tails/width-257-2d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [3, 258], kernel_shape: [2, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 514, 20], formula: {seed: 620, low: -9, high: 9}}
  expect: {shape: [2, 3, 258, 5], digest: "5d19e2a436a19c5615634eddf3ddd41114fd56d2e7a25525bf49dcc016794371"}
- id: col2im/tails/groups-257-3d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 3, 8], kernel_shape: [1, 2, 2], strides: [1, 1, 2], groups: 257}
  inputs:
    cols: {shape: [1, 1028, 16], formula: {seed: 484, low: -9, high: 9}}
  expect: {shape: [1, 257, 2, 3, 8], digest: "2769793ef13dbb3fc227fdb022d55e4bf726ba43c61ba01821440e6720bab327"}
- id: col2im/tails/channels-257-3d
  why: "257 channels: one past a vector of 256."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [2, 4, 5], kernel_shape: [1, 3, 3], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    cols: {shape: [1, 2313, 12], formula: {seed: 478, low: -9, high: 9}}
  expect: {shape: [1, 257, 2, 4, 5], digest: "32a5f0e88f4f367ebd70112839b895681c4993b752cd4aee9cbea913eeddfb1e"}
- id: col2im/tails/groups-257-2d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4, 5], kernel_shape: [3, 3], groups: 257}
  inputs:
    cols: {shape: [2, 2313, 6], formula: {seed: 366, low: -9, high: 9}}
  expect: {shape: [2, 257, 4, 5], digest: "56e5262b7c5d876c0ae7e69a432bfdb41074544102ad71e5ff30d185106f22ed"}
- id: col2im/tails/width-257-3d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 2, 513], kernel_shape: [2, 1, 3], strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    cols: {shape: [2, 18, 1028], formula: {seed: 409, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 2, 513], digest: "55a3dd0cd1a4c4bf58ebc25e243a7536cb0109e634223c6ee032606739f1bd9c"}
- id: col2im/tails/batch-257-3d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [2, 4, 5], kernel_shape: [1, 3, 3], layout: nhwc}
  inputs:
    cols: {shape: [257, 12, 18], formula: {seed: 154, low: -9, high: 9}}
  expect: {shape: [257, 2, 4, 5, 2], digest: "0952e286e996195db5dc7de1d220ec0aa8cce92623bb42df15754445d52818ef"}
- id: col2im/tails/channels-255-3d
  why: "255 channels: one short of a vector of 256."
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [3, 2, 5], kernel_shape: [2, 1, 3], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    cols: {shape: [2, 1530, 20], formula: {seed: 497, low: -9, high: 9}}
  expect: {shape: [2, 255, 3, 2, 5], digest: "49a1969d539bec4d31f678f8eba3a381f111b73fe4e3420ce16797b959cbf004"}
- id: col2im/tails/tiles-c2-in69x68-k3x3
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [69, 68], kernel_shape: [3, 3]}
  inputs:
    cols: {shape: [1, 18, 4422], formula: {seed: 402, low: -9, high: 9}}
  expect: {shape: [1, 2, 69, 68], digest: b46754a3788ba3e3ea4397417c7372007ecc59aad17ab3399e26325bacd785aa}
- id: col2im/tails/tiles-c2-in18x19x20-k2x2x2
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [18, 19, 20], kernel_shape: [2, 2, 2]}
  inputs:
    cols: {shape: [1, 16, 5814], formula: {seed: 499, low: -9, high: 9}}
  expect: {shape: [1, 2, 18, 19, 20], digest: aa8fb4c38e89ef7700985b85104c15292b4a5b5e3656bfff6b5acd3707b40809}
