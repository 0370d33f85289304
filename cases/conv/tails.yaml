# Written by `make cases`, from tools/cases.
format: 1
op: conv
tags: [tails]
cases:
- id: conv/tails/groups-5-1d
  why: "5 groups: one past a vector of 4."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [2], groups: 5}
  inputs:
    x: {shape: [1, 5, 16], formula: {seed: 56, low: -9, high: 9}}
    w: {shape: [5, 1, 2], data: 4 3 3 -8 1 3 -1 2 -2 -2}
    bias: {shape: [5], data: -2 3 5 4 1}
  expect: {shape: [1, 5, 8], digest: c24e9060d53398422e500810aa65dcaffafac750e17f0c7d78b06be974653bcf}
- id: conv/tails/taps-17-1d
  why: "17 taps: one past a vector of 16."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 2, 19], formula: {seed: 698, low: -9, high: 9}}
    w: {shape: [3, 2, 17], formula: {seed: 699, low: -9, high: 9}}
    bias: {shape: [3], data: 1 3 -2}
  expect: {shape: [2, 3, 5], digest: "3f36c98bd93c829e9587d65e9a48cadfd49e16704e460928798d64f786958f92"}
- id: conv/tails/width-17-1d
  why: "17 columns: one past a vector of 16."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [1, 4, 17], formula: {seed: 498, low: -9, high: 9}}
    w: {shape: [5, 4, 3], formula: {seed: 499, low: -9, high: 9}}
    bias: {shape: [5], data: -5 -3 1 -4 2}
  expect: {shape: [1, 5, 17], digest: "3ea0d9e2143fb93a8608863eecf9fce0d2e92e22083ade2be497cec134917ca8"}
- id: conv/tails/groups-17-1d
  why: "17 groups: one past a vector of 16."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {groups: 17}
  inputs:
    x: {shape: [1, 17, 8], formula: {seed: 37, low: -9, high: 9}}
    w: {shape: [17, 1, 3], formula: {seed: 38, low: -9, high: 9}}
    bias: {shape: [17], data: 7 -6 -17 12 13 -1 5 3 15 -8 16 2 -11 4 -14 -9 -10}
  expect: {shape: [1, 17, 6], digest: "4631d2cfad4e3f9fe2bde2ffecbfcdb98bb2ff6c60df55699b406042d302ab0f"}
- id: conv/tails/taps-8-1d
  why: "8 taps: no tail after a vector of 8."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [1, 8, 8], formula: {seed: 545, low: -9, high: 9}}
    w: {shape: [4, 8, 8], formula: {seed: 546, low: -9, high: 9}}
    bias: {shape: [4], data: 3 4 -1 2}
  expect: {shape: [1, 4, 3], data: -311 -181 -52 117 123 -33 -229 91 -130 -226 41 -255}
- id: conv/tails/out-channels-16-1d
  why: "16 output channels: no tail after a vector of 16."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 3, 6], formula: {seed: 300, low: -9, high: 9}}
    w: {shape: [16, 3, 2], formula: {seed: 301, low: -9, high: 9}}
  expect: {shape: [2, 16, 7], digest: d9dc84f3ffeb366d58684089022ef4eb17ffd23932516707ed302fd5c149796b}
- id: conv/tails/batch-15-1d
  why: "15 samples: one short of a vector of 16."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [15, 2, 5], formula: {seed: 861, low: -9, high: 9}}
    w: {shape: [3, 2, 3], formula: {seed: 862, low: -9, high: 9}}
    bias: {shape: [3], data: 2 1 3}
  expect: {shape: [15, 3, 5], digest: b18a3f916a27a91d43b41dfb374e141e59e9f11cf676468dc051971221ebdd31}
- id: conv/tails/groups-9-2d
  why: "9 groups: one past a vector of 8."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 2], groups: 9}
  inputs:
    x: {shape: [2, 9, 2, 7], formula: {seed: 675, low: -9, high: 9}}
    w: {shape: [9, 1, 1, 1], data: -1 4 4 -6 -7 2 1 -8 -8}
    bias: {shape: [9], data: -1 -8 -9 6 -5 -3 7 4 2}
  expect: {shape: [2, 9, 2, 4], digest: "6731a9c779aa5553b49f1c6705b0585a2eeb1824e520da842f3e41d58ffd6b93"}
- id: conv/tails/batch-4-1d
  why: "4 samples: no tail after a vector of 4."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [4, 4, 9], formula: {seed: 723, low: -9, high: 9}}
    w: {shape: [8, 4, 1], formula: {seed: 724, low: -9, high: 9}}
    bias: {shape: [8], data: 8 4 1 -6 -3 5 -2 -7}
  expect: {shape: [4, 8, 9], digest: "499188d85ca31b4377ea9fe8334fe6839c410dbedca7c8431a59f86e8fe5b23e"}
- id: conv/tails/groups-7-2d
  why: "7 groups: one short of a vector of 8."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 2], groups: 7}
  inputs:
    x: {shape: [1, 7, 4, 13], formula: {seed: 382, low: -9, high: 9}}
    w: {shape: [7, 1, 3, 3], formula: {seed: 383, low: -9, high: 9}}
    bias: {shape: [7], data: -3 -6 4 -5 -1 -7 -2}
  expect: {shape: [1, 7, 2, 6], digest: e2f7b60fa9863ace7bfaf1cd95e713c446447d5f2f8c54242e7f1d1bc1426ce4}
- id: conv/tails/groups-33-2d
  why: "33 groups: one past a vector of 32."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 1], groups: 33}
  inputs:
    x: {shape: [1, 33, 3, 2], formula: {seed: 612, low: -9, high: 9}}
    w: {shape: [33, 1, 2, 2], formula: {seed: 613, low: -9, high: 9}}
    bias: {shape: [33], formula: {seed: 614, low: -30, high: 30}}
  expect: {shape: [1, 33, 2, 3], digest: bc0e8618494ec971468c4f5462a0c10a34e30677980d412f613bd880ddd6f90c}
- id: conv/tails/width-15-2d
  why: "15 columns: one short of a vector of 16."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 8, 2, 17], formula: {seed: 1, low: -9, high: 9}}
    w: {shape: [6, 8, 1, 3], formula: {seed: 2, low: -9, high: 9}}
    bias: {shape: [6], data: 3 -6 -4 -5 -2 1}
  expect: {shape: [1, 6, 2, 15], digest: "0cd8c5d2de2056834136eb9671d473a6a2c81a0fb95661477eb15a1d3c187cb4"}
- id: conv/tails/in-channels-15-2d
  why: "15 input channels: one short of a vector of 16."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 15, 2, 8], formula: {seed: 179, low: -9, high: 9}}
    w: {shape: [4, 15, 1, 1], formula: {seed: 180, low: -9, high: 9}}
    bias: {shape: [4], data: -4 3 2 -1}
  expect: {shape: [2, 4, 2, 8], digest: c465859fa1a3624c65a9fced8daa613808dc1c51447e07169c2becdcf8339e3f}
- id: conv/tails/width-32-1d
  why: "32 columns: no tail after a vector of 32."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 32], formula: {seed: 171, low: -9, high: 9}}
    w: {shape: [7, 4, 1], formula: {seed: 172, low: -9, high: 9}}
    bias: {shape: [7], data: -1 -3 7 6 4 -5 -2}
  expect: {shape: [2, 7, 32], digest: "7341fc41efe5340fe7083744622b0529e495194e163e00944e4900ddae14bc81"}
- id: conv/tails/in-channels-17-1d
  why: "17 input channels: one past a vector of 16."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 34, 8], formula: {seed: 23, low: -9, high: 9}}
    w: {shape: [6, 17, 1], formula: {seed: 24, low: -9, high: 9}}
    bias: {shape: [6], data: -5 -2 -3 6 -4 -1}
  expect: {shape: [2, 6, 8], digest: "976ec93db623cf1c82c6c9faa3246cca35005c351bac93f36b6089a3d8f9b84b"}
- id: conv/tails/taps-31-2d
  why: "31 taps: one short of a vector of 32."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 2, 3, 34], formula: {seed: 212, low: -3, high: 3}}
    w: {shape: [3, 2, 2, 31], formula: {seed: 213, low: -3, high: 3}}
    bias: {shape: [3], data: 3 -1 -2}
  expect: {shape: [2, 3, 2, 4], digest: "535c21062f6d8417be0e49811f332ab7fef172303e56bbc7bdd3645ddc7efd2f"}
- id: conv/tails/groups-15-3d
  why: "15 groups: one short of a vector of 16."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], groups: 15}
  inputs:
    x: {shape: [1, 15, 2, 2, 9], formula: {seed: 183, low: -9, high: 9}}
    w: {shape: [15, 1, 1, 1, 1], data: 7 -8 1 -2 -4 -9 1 -3 -6 -2 7 -1 -6 -1 -2}
  expect: {shape: [1, 15, 2, 2, 5], digest: "35bab95085877a2b3f00d42ba6e374aec531419a838893823815a6e76d86ce1c"}
- id: conv/tails/taps-33-3d
  why: "33 taps: one past a vector of 32."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 2, 2, 3, 34], formula: {seed: 483, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 2, 33], formula: {seed: 484, low: -9, high: 9}}
    bias: {shape: [3], data: 3 -1 -2}
  expect: {shape: [1, 3, 2, 2, 4], digest: fc85f43652e0d0faa4d59ca0d31382691fb3181bc44026b8fbb3a535cedabad2}
- id: conv/tails/width-63-1d
  why: "63 columns: one short of a vector of 64."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [1, 4, 63], formula: {seed: 486, low: -9, high: 9}}
    w: {shape: [8, 4, 3], formula: {seed: 487, low: -9, high: 9}}
    bias: {shape: [8], data: -3 4 -7 -8 5 -1 -6 2}
  expect: {shape: [1, 8, 63], digest: "22eed62f126a997bb1016bd7b7c2f38fe46e5e1123108a23144812de114b4adf"}
- id: conv/tails/batch-17-1d
  why: "17 samples: one past a vector of 16."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 1]}
  inputs:
    x: {shape: [17, 2, 14], formula: {seed: 428, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: 7 -4 2 -3 8 -6 -5 -1 9 6 8 6}
    bias: {shape: [3], data: 3 2 -1}
  expect: {shape: [17, 3, 8], digest: "07196d8516c24e989cac14952abf407cee7e0ba098e3db917ec55c463bf57553"}
- id: conv/tails/out-channels-31-1d
  why: "31 output channels: one short of a vector of 32."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 8, 8], formula: {seed: 246, low: -9, high: 9}}
    w: {shape: [31, 8, 1], formula: {seed: 247, low: -9, high: 9}}
    bias: {shape: [31], formula: {seed: 248, low: -30, high: 30}}
  expect: {shape: [2, 31, 8], digest: "18798fe6c7d67e8be8f7686e3343cbaa1546143a5e4b6ff1135f6201c99f9946"}
- id: conv/tails/out-channels-17-2d
  why: "17 output channels: one past a vector of 16."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 8, 3, 8], formula: {seed: 168, low: -9, high: 9}}
    w: {shape: [17, 8, 2, 2], formula: {seed: 169, low: -9, high: 9}}
  expect: {shape: [1, 17, 2, 5], digest: f69e8c1a1489098b6d64426bef22221da6b3bfb65d01e181a50df50ce17c25bc}
- id: conv/tails/batch-32-1d
  why: "32 samples: no tail after a vector of 32."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [32, 2, 6], formula: {seed: 619, low: -9, high: 9}}
    w: {shape: [3, 2, 1], data: 3 -6 1 3 -9 6}
    bias: {shape: [3], data: 1 2 3}
  expect: {shape: [32, 3, 6], digest: "080950eba7c3e46a54c6a32c17b467dd1d1c1164fa660370dd48cb395bc7c0e6"}
- id: conv/tails/in-channels-32-1d
  why: "32 input channels: no tail after a vector of 32."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 32, 7], formula: {seed: 277, low: -9, high: 9}}
    w: {shape: [8, 32, 3], formula: {seed: 278, low: -9, high: 9}}
    bias: {shape: [8], data: -4 2 -1 5 6 -3 8 -7}
  expect: {shape: [1, 8, 5], digest: "60eef8b21b3c5a08b160433356efa6144f2cccda27378ad517d602cfb2eda4a6"}
- id: conv/tails/groups-8-3d
  why: "8 groups: no tail after a vector of 8."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {groups: 8}
  inputs:
    x: {shape: [2, 8, 2, 4, 6], formula: {seed: 770, low: -9, high: 9}}
    w: {shape: [8, 1, 1, 3, 3], formula: {seed: 771, low: -9, high: 9}}
    bias: {shape: [8], data: -7 4 5 -6 3 8 1 2}
  expect: {shape: [2, 8, 2, 2, 4], digest: e56bbac10e06d62a0992452b7594d98debdf55047143a17abf1098a4c636ab8c}
- id: conv/tails/in-channels-16-3d
  why: "16 input channels: no tail after a vector of 16."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [2, 16, 2, 3, 4], formula: {seed: 164, low: -9, high: 9}}
    w: {shape: [4, 16, 1, 2, 2], formula: {seed: 165, low: -9, high: 9}}
    bias: {shape: [4], data: -4 -3 2 -1}
  expect: {shape: [2, 4, 2, 2, 5], digest: be5508185367e9f678849cd2dce3604ed224b79bdb7040303ee0157dbca1044c}
- id: conv/tails/groups-32-1d
  why: "32 groups: no tail after a vector of 32."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {groups: 32}
  inputs:
    x: {shape: [2, 32, 9], formula: {seed: 203, low: -9, high: 9}}
    w: {shape: [32, 1, 1], formula: {seed: 204, low: -9, high: 9}}
    bias: {shape: [32], formula: {seed: 205, low: -30, high: 30}}
  expect: {shape: [2, 32, 9], digest: b505f181aeca688d1ac77acb8f443a9960fd6df70f00ff56495602d19dbc806f}
- id: conv/tails/in-channels-65-3d
  why: "65 input channels: one past a vector of 64."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 65, 2, 2, 4], formula: {seed: 607, low: -9, high: 9}}
    w: {shape: [3, 65, 1, 1, 1], formula: {seed: 608, low: -9, high: 9}}
    bias: {shape: [3], data: 1 -2 3}
  expect: {shape: [1, 3, 2, 2, 4], digest: "6236f3220f8b1ff97072f79349e24754707d2700daa94a5f14bc046a1c17e8ee"}
- id: conv/tails/taps-9-2d
  why: "9 taps: one past a vector of 8."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 2]}
  inputs:
    x: {shape: [2, 5, 3, 17], formula: {seed: 822, low: -9, high: 9}}
    w: {shape: [7, 5, 2, 9], formula: {seed: 823, low: -9, high: 9}}
    bias: {shape: [7], data: 6 -5 -3 7 2 -1 -4}
  expect: {shape: [2, 7, 2, 5], digest: "6189fe6db71e6bc7620b58ac7e14fc7ffd696432a6c30cc8cf8e90ac98fb261f"}
- id: conv/tails/width-129-1d
  why: "129 columns: one past a vector of 128."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 1]}
  inputs:
    x: {shape: [1, 3, 256], formula: {seed: 224, low: -9, high: 9}}
    w: {shape: [4, 3, 2], formula: {seed: 225, low: -9, high: 9}}
  expect: {shape: [1, 4, 129], digest: "4de176f698a16f769138bfa234d5c6d23367e7b39227002da9e26ac0a2ed54fe"}
- id: conv/tails/in-channels-129-1d
  why: "129 input channels: one past a vector of 128."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 129, 3], formula: {seed: 267, low: -9, high: 9}}
    w: {shape: [4, 129, 1], formula: {seed: 268, low: -9, high: 9}}
    bias: {shape: [4], data: -4 2 3 -1}
  expect: {shape: [2, 4, 3], digest: b99219f00ac2d16e175cbcc652f61956fd98d5baf3a651826da5b5db5fd3e15c}
- id: conv/tails/batch-9-3d
  why: "9 samples: one past a vector of 8."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [9, 4, 2, 3, 4], formula: {seed: 196, low: -9, high: 9}}
    w: {shape: [4, 4, 1, 2, 2], formula: {seed: 197, low: -9, high: 9}}
    bias: {shape: [4], data: -3 4 1 2}
  expect: {shape: [9, 4, 2, 2, 3], digest: ae3f5444b7d77ab79b209b24f72b3c2fa205160754faa38d017af272c4ee03eb}
- id: conv/tails/tiles-c2to2-in19x21-k3x3-bias
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 19, 21], formula: {seed: 539, low: -9, high: 9}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 540, low: -9, high: 9}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [1, 2, 17, 19], digest: b1ba08d2a854f08065ddadb493ebed86453ef8a1e800c1c0808c26962d76b94d}
- id: conv/tails/taps-64-2d
  why: "64 taps: no tail after a vector of 64."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [2, 2, 3, 70], formula: {seed: 627, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 64], formula: {seed: 628, low: -9, high: 9}}
    bias: {shape: [3], data: -2 -1 3}
  expect: {shape: [2, 3, 2, 9], digest: "61ee7a53a61af42d67df08ee03944b169a1dc88ae08b76b26466c3c7a556b08e"}
- id: conv/tails/out-channels-128-1d
  why: "128 output channels: no tail after a vector of 128."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [1, 3, 4], data: 2 -2 -1 -4 2 -6 8 -3 -2 -7 2 -4}
    w: {shape: [128, 3, 3], formula: {seed: 818, low: -9, high: 9}}
    bias: {shape: [128], formula: {seed: 819, low: -30, high: 30}}
  expect: {shape: [1, 128, 4], digest: "41a2693aa0422366b8609a010ea218e2c921696b08740b0716acb2180fa22d59"}
- id: conv/tails/batch-5-2d
  why: "5 samples: one past a vector of 4."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [5, 8, 3, 14], formula: {seed: 864, low: -9, high: 9}}
    w: {shape: [3, 8, 2, 2], formula: {seed: 865, low: -9, high: 9}}
  expect: {shape: [5, 3, 2, 8], digest: "21135f4fbe3d05df1d4acb84574ab94ce109435a61f362e0f5854e220bdac2b3"}
- id: conv/tails/width-31-3d
  why: "31 columns: one short of a vector of 32."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1, 7, 2, 2, 31], formula: {seed: 337, low: -5, high: 5}}
    w: {shape: [9, 7, 1, 1, 1], formula: {seed: 338, low: -5, high: 5}}
    bias: {shape: [9], data: -2 8 4 7 6 9 -1 -5 -3}
  expect: {shape: [1, 9, 2, 2, 31], digest: "4a7b0af25bfe58c9212470209c9e9eb0a9f39c7be4e5c0c3440291244e85cd7f"}
- id: conv/tails/in-channels-63-1d
  why: "63 input channels: one short of a vector of 64."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [2], groups: 2}
  inputs:
    x: {shape: [1, 126, 13], formula: {seed: 851, low: -9, high: 9}}
    w: {shape: [6, 63, 1], formula: {seed: 852, low: -9, high: 9}}
    bias: {shape: [6], data: 1 5 3 6 4 2}
  expect: {shape: [1, 6, 7], digest: b68193eea8ce77683cd3df4c0f7fe6c79318a9c4798ac838e2a46fd0c363473f}
- id: conv/tails/in-channels-64-2d
  why: "64 input channels: no tail after a vector of 64."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 2]}
  inputs:
    x: {shape: [1, 64, 2, 15], formula: {seed: 15, low: -9, high: 9}}
    w: {shape: [3, 64, 1, 1], formula: {seed: 16, low: -9, high: 9}}
    bias: {shape: [3], data: 2 3 1}
  expect: {shape: [1, 3, 2, 8], digest: "0466d5b44afd23b440916324d4a49b3defe87d67cac9f2a4074948f938ba3d60"}
- id: conv/tails/width-33-2d
  why: "33 columns: one past a vector of 32."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 8, 3, 64], formula: {seed: 360, low: -9, high: 9}}
    w: {shape: [8, 8, 2, 2], formula: {seed: 361, low: -9, high: 9}}
    bias: {shape: [8], data: 8 -3 1 2 -5 -4 7 -6}
  expect: {shape: [1, 8, 2, 33], digest: "06e012232527de9129398eab318ad4518a793cba2c7c5931921ad99d36af006e"}
- id: conv/tails/out-channels-65-1d
  why: "65 output channels: one past a vector of 64."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [2], pads: [1, 1]}
  inputs:
    x: {shape: [2, 8, 14], formula: {seed: 620, low: -9, high: 9}}
    w: {shape: [65, 8, 2], formula: {seed: 621, low: -9, high: 9}}
    bias: {shape: [65], formula: {seed: 622, low: -30, high: 30}}
  expect: {shape: [2, 65, 8], digest: de8b20c380ef266f10602867df1d71305698e1855ebe77fae77d8195ea2e6618}
- id: conv/tails/batch-8-2d
  why: "8 samples: no tail after a vector of 8."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [8, 9, 2, 8], formula: {seed: 379, low: -9, high: 9}}
    w: {shape: [9, 9, 1, 1], formula: {seed: 380, low: -9, high: 9}}
    bias: {shape: [9], data: 6 8 7 3 -1 9 4 2 5}
  expect: {shape: [8, 9, 2, 8], digest: "34b9051a0d3e7a8092cc2ae0f6a685d1291ceb5d13a46e265797e44752574dd9"}
- id: conv/tails/groups-31-3d
  why: "31 groups: one short of a vector of 32."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {groups: 31}
  inputs:
    x: {shape: [1, 31, 2, 3, 8], formula: {seed: 759, low: -9, high: 9}}
    w: {shape: [31, 1, 1, 2, 2], formula: {seed: 760, low: -9, high: 9}}
    bias: {shape: [31], formula: {seed: 761, low: -30, high: 30}}
  expect: {shape: [1, 31, 2, 2, 7], digest: "21c853d2345da69ffe094808a47b1b33d3fea40a908543e20ba30895747f1b93"}
- id: conv/tails/batch-16-3d
  why: "16 samples: no tail after a vector of 16."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [16, 2, 2, 2, 8], formula: {seed: 635, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 1, 1], data: 7 -7 2 -2 -6 8}
    bias: {shape: [3], data: 1 -2 -3}
  expect: {shape: [16, 3, 2, 2, 8], digest: f2de8c6153e6a69cb2d48d5c5e31f8c61b3f63a22281bbd41970928e1283edb2}
- id: conv/tails/taps-257-1d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [2, 2, 261], formula: {seed: 159, low: -3, high: 3}}
    w: {shape: [3, 2, 257], formula: {seed: 160, low: -3, high: 3}}
    bias: {shape: [3], data: 3 2 -1}
  expect: {shape: [2, 3, 5], digest: "8ceeaf61d81307cfef56bcfe4cba3f2383712ae1cd9bfeff3adea3187b51ee64"}
- id: conv/tails/batch-127-1d
  why: "127 samples: one short of a vector of 128."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [127, 2, 6], formula: {seed: 164, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: -3 -9 7 8 -1 4 -8 9 8 -7 3 -9}
    bias: {shape: [3], data: -3 -2 1}
  expect: {shape: [127, 3, 3], digest: "8a1a48579da67257a8358c6e271ab1245f7dc45381b15adb4ca5c5575702720b"}
- id: conv/tails/out-channels-15-3d
  why: "15 output channels: one short of a vector of 16."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1], groups: 2}
  inputs:
    x: {shape: [2, 10, 2, 3, 8], formula: {seed: 512, low: -9, high: 9}}
    w: {shape: [30, 5, 1, 2, 2], formula: {seed: 513, low: -9, high: 9}}
    bias: {shape: [30], formula: {seed: 514, low: -30, high: 30}}
  expect: {shape: [2, 30, 2, 2, 5], digest: "08ad9a66e93cb754f0498788fd97411f24ac5c6b3f0b0d12ade754744c0a5d58"}
- id: conv/tails/out-channels-32-2d
  why: "32 output channels: no tail after a vector of 32."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 2], groups: 2}
  inputs:
    x: {shape: [2, 12, 2, 13], formula: {seed: 299, low: -9, high: 9}}
    w: {shape: [64, 6, 1, 1], formula: {seed: 300, low: -9, high: 9}}
  expect: {shape: [2, 64, 2, 7], digest: ff5d8920fcd9a35e554065134522f4fd325336fe5347a33b84189956525703e2}
- id: conv/tails/batch-31-2d
  why: "31 samples: one short of a vector of 32."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [31, 2, 3, 8], formula: {seed: 778, low: -5, high: 5}}
    w: {shape: [3, 2, 2, 2], formula: {seed: 779, low: -5, high: 5}}
  expect: {shape: [31, 3, 2, 7], digest: "91ff1df5f20fafc5a01d250f53609e0289cc73e9a6ca5d50aea57180f3290736"}
- id: conv/tails/groups-65-1d
  why: "65 groups: one past a vector of 64."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [2], groups: 65}
  inputs:
    x: {shape: [2, 65, 14], formula: {seed: 428, low: -9, high: 9}}
    w: {shape: [65, 1, 2], formula: {seed: 429, low: -9, high: 9}}
    bias: {shape: [65], formula: {seed: 430, low: -30, high: 30}}
  expect: {shape: [2, 65, 7], digest: "300f52f961524b64aa22d48755edb7e9e14e1721aa8a332f27bc0093fb06cc8c"}
- id: conv/tails/in-channels-31-3d
  why: "31 input channels: one short of a vector of 32."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1, 31, 3, 2, 9], formula: {seed: 645, low: -3, high: 3}}
    w: {shape: [6, 31, 2, 1, 3], formula: {seed: 646, low: -3, high: 3}}
    bias: {shape: [6], data: 4 6 2 3 5 -1}
  expect: {shape: [1, 6, 2, 2, 7], digest: "44cc95ba9e27441e30d462834698c6cb8e6d04768fe0123656a2c99fd5377107"}
- id: conv/tails/in-channels-257-1d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [2]}
  inputs:
    x: {shape: [1, 257, 7], formula: {seed: 199, low: -9, high: 9}}
    w: {shape: [5, 257, 1], formula: {seed: 200, low: -9, high: 9}}
    bias: {shape: [5], data: 5 -4 2 3 -1}
  expect:
    shape: [1, 5, 4]
    data: |
      -641 706 -297 885
      73 -222 -436 -120
      -1149 194 527 -13
      -51 469 1053 -448
      -29 980 213 -265
- id: conv/tails/width-64-2d
  why: "64 columns: no tail after a vector of 64."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 7, 2, 64], formula: {seed: 295, low: -9, high: 9}}
    w: {shape: [5, 7, 1, 1], formula: {seed: 296, low: -9, high: 9}}
    bias: {shape: [5], data: 4 3 1 -5 -2}
  expect: {shape: [2, 5, 2, 64], digest: "092a2e4098741f2e759f25d33bab49563fbeb1ec0ccef50a7b47d0ed9e1b3f84"}
- id: conv/tails/width-257-1d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 259], formula: {seed: 38, low: -9, high: 9}}
    w: {shape: [3, 3, 3], formula: {seed: 39, low: -9, high: 9}}
    bias: {shape: [3], data: 2 -1 -3}
  expect: {shape: [2, 3, 257], digest: "89e000260a6d42ae62ec332ca9c9a780d19be08f419da92d3a96138e0cd6f70c"}
- id: conv/tails/taps-129-3d
  why: "129 taps: one past a vector of 128."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [1, 2, 2, 3, 131], formula: {seed: 419, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 2, 129], formula: {seed: 420, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 2, 5], digest: baab2c0ae5bfa2e1e86e796319bfe25f81f011af0dd3cd18e49a9e0e479db437}
- id: conv/tails/out-channels-129-2d
  why: "129 output channels: one past a vector of 128."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 2]}
  inputs:
    x: {shape: [2, 4, 2, 9], formula: {seed: 111, low: -9, high: 9}}
    w: {shape: [129, 4, 1, 1], formula: {seed: 112, low: -9, high: 9}}
    bias: {shape: [129], formula: {seed: 113, low: -30, high: 30}}
  expect: {shape: [2, 129, 2, 5], digest: "02f1e79b754eed0785466bff09ba99e8d8cf943a8fb22d9b401c91c3a4afe33d"}
- id: conv/tails/batch-33-2d
  why: "33 samples: one past a vector of 32."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 2]}
  inputs:
    x: {shape: [33, 2, 2, 15], formula: {seed: 65, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 3], formula: {seed: 66, low: -9, high: 9}}
    bias: {shape: [3], data: -3 1 2}
  expect: {shape: [33, 3, 2, 7], digest: af1ed764cdf7b0b411b18e0f670dd66e38d2945d82a0d68ad9393ad2be273905}
- id: conv/tails/tiles-c2to2-in8x9x10-k2x2x2-p1x1x1-bias
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 8, 9, 10], formula: {seed: 801, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 802, low: -9, high: 9}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [1, 2, 9, 10, 11], digest: "13c2336a266d450ca91467978c67e25c99e23491cb14fa16a44fdc639ccbc95c"}
- id: conv/tails/batch-129-1d
  why: "129 samples: one past a vector of 128."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [129, 2, 6], formula: {seed: 856, low: -9, high: 9}}
    w: {shape: [3, 2, 2], data: 1 -2 -9 -7 6 2 -1 -7 -2 -5 -4 -9}
    bias: {shape: [3], data: 3 1 -2}
  expect: {shape: [129, 3, 5], digest: "22d88ad934af3ec44158212b795702da0afed255bf27ec7cf9b69bd03039d5ff"}
- id: conv/tails/out-channels-33-3d
  why: "33 output channels: one past a vector of 32."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [2, 5, 2, 4, 9], formula: {seed: 6, low: -9, high: 9}}
    w: {shape: [33, 5, 1, 3, 3], formula: {seed: 7, low: -9, high: 9}}
    bias: {shape: [33], formula: {seed: 8, low: -30, high: 30}}
  expect: {shape: [2, 33, 2, 2, 5], digest: "86fb5264a7d4e5285ecccec872856b94d380b82c973b85d3aaabb69d579df160"}
- id: conv/tails/groups-257-1d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [2], groups: 257}
  inputs:
    x: {shape: [1, 257, 7], formula: {seed: 350, low: -9, high: 9}}
    w: {shape: [257, 1, 3], formula: {seed: 351, low: -9, high: 9}}
    bias: {shape: [257], formula: {seed: 352, low: -30, high: 30}}
  expect: {shape: [1, 257, 3], digest: a553373721cb37b84d0c715a6b67400382bb212854ede4ec6345df0281f29ed2}
- id: conv/tails/batch-7-3d
  why: "7 samples: one short of a vector of 8."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [7, 9, 2, 3, 7], formula: {seed: 88, low: -9, high: 9}}
    w: {shape: [4, 9, 1, 2, 2], formula: {seed: 89, low: -9, high: 9}}
    bias: {shape: [4], data: -3 1 -4 -2}
  expect: {shape: [7, 4, 2, 2, 8], digest: bee70157851d660f885751d370d5e4e9a26bfb26f874d17cd25549dfb6239820}
- id: conv/tails/batch-257-1d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [257, 2, 3], formula: {seed: 865, low: -9, high: 9}}
    w: {shape: [3, 2, 3], formula: {seed: 866, low: -9, high: 9}}
    bias: {shape: [3], data: 2 3 1}
  expect: {shape: [257, 3, 3], digest: "02fa05fb84ea1d200e6e053ab5fbf0d946588232a5fa94f07a714e98a883c1b5"}
- id: conv/tails/taps-7-3d
  why: "7 taps: one short of a vector of 8."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [2, 9, 2, 3, 21], formula: {seed: 314, low: -9, high: 9}}
    w: {shape: [9, 9, 1, 2, 7], formula: {seed: 315, low: -9, high: 9}}
    bias: {shape: [9], data: -3 9 -1 8 -4 5 -7 6 -2}
  expect: {shape: [2, 9, 2, 2, 9], digest: "27e5a292e775d2c5e69c93c2c83a824bfd1c85f8388acbc1c5b261ebcf70e06a"}
- id: conv/tails/out-channels-255-1d
  why: "255 output channels: one short of a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 3, 3], formula: {seed: 58, low: -9, high: 9}}
    w: {shape: [255, 3, 3], formula: {seed: 59, low: -9, high: 9}}
    bias: {shape: [255], formula: {seed: 60, low: -30, high: 30}}
  expect: {shape: [2, 255, 3], digest: "991e90655ed16701d76dc63c3337aa83fa3e826ff3a9a2e87b91fd4030b21146"}
- id: conv/tails/in-channels-256-1d
  why: "256 input channels: no tail after a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 256, 3], formula: {seed: 10, low: -9, high: 9}}
    w: {shape: [4, 256, 3], formula: {seed: 11, low: -9, high: 9}}
  expect: {shape: [2, 4, 3], digest: "7180c6b88c2bf97fe8d985e946e8e9ada2bde15b0bb3ab43c2c97a20d3498ea7"}
- id: conv/tails/tiles-c2to2-in35x33-k3x3-p1x1-bias
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 2, 35, 33], formula: {seed: 695, low: -9, high: 9}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 696, low: -9, high: 9}}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [1, 2, 35, 33], digest: c19d75958285f5492fcba33713c0be78edb7fcaffb041d5aafb68f87a60c9eca}
- id: conv/tails/out-channels-257-1d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 4, 3], formula: {seed: 513, low: -9, high: 9}}
    w: {shape: [257, 4, 3], formula: {seed: 514, low: -9, high: 9}}
    bias: {shape: [257], formula: {seed: 515, low: -30, high: 30}}
  expect: {shape: [2, 257, 3], digest: f43bd7f487402ce434f28add041a272e8dd8de760ef495585a15ead36fba78e9}
- id: conv/tails/batch-64-2d
  why: "64 samples: no tail after a vector of 64."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [64, 2, 2, 9], formula: {seed: 401, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 3], formula: {seed: 402, low: -9, high: 9}}
    bias: {shape: [3], data: 1 -3 -2}
  expect: {shape: [64, 3, 2, 7], digest: "79c748ee0791e828c345b204494f096baf9da34302e6e38d62665b25a62adb42"}
- id: conv/tails/width-256-1d
  why: "256 columns: no tail after a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [2, 5, 256], formula: {seed: 286, low: -9, high: 9}}
    w: {shape: [5, 5, 3], formula: {seed: 287, low: -9, high: 9}}
    bias: {shape: [5], data: -2 1 -5 -3 -4}
  expect: {shape: [2, 5, 256], digest: "0b2d7c71104f55f11bebeb09f88cfa320fc93d29aa30d233747860815e790c7f"}
- id: conv/tails/groups-129-2d
  why: "129 groups: one past a vector of 128."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {groups: 129}
  inputs:
    x: {shape: [2, 129, 2, 5], formula: {seed: 279, low: -9, high: 9}}
    w: {shape: [129, 1, 1, 1], formula: {seed: 280, low: -9, high: 9}}
    bias: {shape: [129], formula: {seed: 281, low: -30, high: 30}}
  expect: {shape: [2, 129, 2, 5], digest: "0d48130d4ecc4730b569f68f85e173f2cebb2ba2f00efd6cea397fe1d8ca0ac5"}
- id: conv/tails/width-16-3d
  why: "16 columns: no tail after a vector of 16."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [2, 9, 2, 4, 31], formula: {seed: 114, low: -9, high: 9}}
    w: {shape: [5, 9, 1, 3, 3], formula: {seed: 115, low: -9, high: 9}}
  expect: {shape: [2, 5, 2, 2, 16], digest: e58c3eb70703fb87274023530a10a51c38247e9ab8897c4c03af33500fee7743}
- id: conv/tails/out-channels-64-3d
  why: "64 output channels: no tail after a vector of 64."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 8, 3, 2, 6], formula: {seed: 265, low: -9, high: 9}}
    w: {shape: [64, 8, 2, 1, 3], formula: {seed: 266, low: -9, high: 9}}
    bias: {shape: [64], formula: {seed: 267, low: -30, high: 30}}
  expect: {shape: [2, 64, 2, 2, 4], digest: e5f359dded4eac9d3769ecc7578d41c75ad2b8f45c1d3da9c3e21c4fa4d8f645}
- id: conv/tails/taps-257-2d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [2, 2, 3, 257], formula: {seed: 66, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 257], formula: {seed: 67, low: -9, high: 9}}
    bias: {shape: [3], data: -3 1 -2}
  expect: {shape: [2, 3, 2, 3], digest: "4ba9ef5e80193b562ae055abbdf5ad6a1a79c2a7d51edb7f641ae7d918e9c6f9"}
- id: conv/tails/out-channels-256-2d
  why: "256 output channels: no tail after a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 2], pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 5, 2, 7], formula: {seed: 349, low: -9, high: 9}}
    w: {shape: [256, 5, 1, 3], formula: {seed: 350, low: -9, high: 9}}
    bias: {shape: [256], formula: {seed: 351, low: -30, high: 30}}
  expect: {shape: [1, 256, 2, 4], digest: "4f38243f1dfda6cc367ae996d90a3732beaf9eee81f3dabc9284039ca6ee3a5c"}
- id: conv/tails/batch-256-1d
  why: "256 samples: no tail after a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [1, 1]}
  inputs:
    x: {shape: [256, 2, 5], formula: {seed: 146, low: -9, high: 9}}
    w: {shape: [3, 2, 3], formula: {seed: 147, low: -9, high: 9}}
    bias: {shape: [3], data: -1 -2 -3}
  expect: {shape: [256, 3, 5], digest: c0ba2ea8daa1774d8a269487854daff3b53c0c7962860f5a1d08daf2a8ffa018}
- id: conv/tails/out-channels-63-2d
  why: "63 output channels: one short of a vector of 64."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 9, 4, 8], formula: {seed: 110, low: -9, high: 9}}
    w: {shape: [63, 9, 3, 3], formula: {seed: 111, low: -9, high: 9}}
    bias: {shape: [63], formula: {seed: 112, low: -30, high: 30}}
  expect: {shape: [1, 63, 2, 8], digest: be7684ca634d7e0f60ab6b62865e4a141db369d324d8db9aa41935462923572f}
- id: conv/tails/in-channels-33-2d
  why: "33 input channels: one past a vector of 32."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {groups: 2}
  inputs:
    x: {shape: [1, 66, 4, 6], formula: {seed: 422, low: -9, high: 9}}
    w: {shape: [18, 33, 3, 3], formula: {seed: 423, low: -9, high: 9}}
    bias: {shape: [18], data: -15 -5 -3 10 14 4 12 -8 6 11 18 17 -16 -2 9 -7 13 -1}
  expect: {shape: [1, 18, 2, 4], digest: "6f6acf515a1eb7936f6aa8e9092f340612ef2d0b72021af4a48095236a34e161"}
- id: conv/tails/out-channels-257-2d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 5, 3, 5], formula: {seed: 248, low: -9, high: 9}}
    w: {shape: [257, 5, 2, 2], formula: {seed: 249, low: -9, high: 9}}
  expect: {shape: [1, 257, 2, 4], digest: c224306cf83ba07bada53bdcd29f0f02e134f8382c0a1c6a82f08b3490ae1fe8}
- id: conv/tails/groups-257-2d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [0, 1, 0, 1], groups: 257}
  inputs:
    x: {shape: [2, 257, 3, 2], formula: {seed: 372, low: -9, high: 9}}
    w: {shape: [257, 1, 2, 2], formula: {seed: 373, low: -9, high: 9}}
    bias: {shape: [257], formula: {seed: 374, low: -30, high: 30}}
  expect: {shape: [2, 257, 2, 3], digest: "8b7f21ad535f22b5b7bcdc0f67774fcedbd0f977a8704cc5ee0edf2a5612ac5c"}
- id: conv/tails/batch-257-2d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [257, 2, 2, 3], formula: {seed: 601, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 3], formula: {seed: 602, low: -9, high: 9}}
    bias: {shape: [3], data: 2 -1 3}
  expect: {shape: [257, 3, 2, 3], digest: "2e83c6fad6f526928642429a55a52954076c5eba2ffc4743bd16ea2c05e2fcf0"}
- id: conv/tails/out-channels-127-3d
  why: "127 output channels: one short of a vector of 128."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5, 3, 2, 6], formula: {seed: 73, low: -9, high: 9}}
    w: {shape: [127, 5, 2, 1, 3], formula: {seed: 74, low: -9, high: 9}}
  expect: {shape: [2, 127, 2, 2, 4], digest: "936d7094e8e357f6483b019d3b6bfb51404629e1eaf082566e3158bbf4d20641"}
- id: conv/tails/in-channels-257-2d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [2, 257, 2, 5], formula: {seed: 455, low: -2, high: 2}}
    w: {shape: [4, 257, 1, 3], formula: {seed: 456, low: -2, high: 2}}
    bias: {shape: [4], data: -2 -3 4 -1}
  expect: {shape: [2, 4, 2, 5], digest: "35fa89adf9dd3bbd949557921a856381565ca975808b6b9f8f6cf33ea468062d"}
- id: conv/tails/width-127-2d
  why: "127 columns: one short of a vector of 128."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 2]}
  inputs:
    x: {shape: [2, 3, 4, 255], formula: {seed: 618, low: -9, high: 9}}
    w: {shape: [5, 3, 3, 3], formula: {seed: 619, low: -9, high: 9}}
    bias: {shape: [5], data: -2 -5 -1 -3 -4}
  expect: {shape: [2, 5, 2, 127], digest: d46191e16167dbad5d1629dd43fc0a6d33c15a3b981eaf763d077795da058bab}
- id: conv/tails/width-257-3d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 3, 3, 2, 259], formula: {seed: 553, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 1, 3], formula: {seed: 554, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 2, 257], digest: "650cf92395b11afa9a009da5be8587975e73a5b8ce37ca322effc0bad446e6de"}
- id: conv/tails/width-257-2d
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [2, 5, 2, 257], formula: {seed: 95, low: -5, high: 5}}
    w: {shape: [4, 5, 1, 3], formula: {seed: 96, low: -5, high: 5}}
    bias: {shape: [4], data: 2 -1 3 4}
  expect: {shape: [2, 4, 2, 257], digest: "8e57870e0ca964a2712b231f281dd2caf916888497ddd9db1c5853184c340375"}
- id: conv/tails/taps-257-3d
  why: "257 taps: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [2, 2, 2, 3, 257], formula: {seed: 684, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 2, 257], formula: {seed: 685, low: -9, high: 9}}
    bias: {shape: [3], data: -1 -3 2}
  expect: {shape: [2, 3, 2, 2, 3], digest: df41564bcb93930e5864ab5aabf9f6d8d3c675a80a333644f5584d9d8afdd932}
- id: conv/tails/in-channels-127-2d
  why: "127 input channels: one short of a vector of 128."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 127, 4, 6], formula: {seed: 894, low: -9, high: 9}}
    w: {shape: [3, 127, 3, 3], formula: {seed: 895, low: -9, high: 9}}
    bias: {shape: [3], data: 1 -3 2}
  expect: {shape: [2, 3, 2, 4], digest: "4eb06811db41a070981c9c092eb5af211b8a7fc511ca6796219e2ac29dd2765b"}
- id: conv/tails/in-channels-257-3d
  why: "257 input channels: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 257, 2, 3, 4], formula: {seed: 876, low: -9, high: 9}}
    w: {shape: [5, 257, 1, 2, 2], formula: {seed: 877, low: -9, high: 9}}
  expect: {shape: [1, 5, 2, 2, 3], digest: "093e970d43048a0c1102b3da5cceef6f4f6f01bffae2e5ede10efe65a08f70c7"}
- id: conv/tails/in-channels-128-3d
  why: "128 input channels: no tail after a vector of 128."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2]}
  inputs:
    x: {shape: [1, 128, 2, 4, 7], formula: {seed: 474, low: -9, high: 9}}
    w: {shape: [4, 128, 1, 3, 3], formula: {seed: 475, low: -9, high: 9}}
    bias: {shape: [4], data: 1 2 4 3}
  expect: {shape: [1, 4, 2, 2, 3], digest: "3ba5a07be5964dfe166b09d45c852ba6e1965bd59d564d7b150e0e08c5580b85"}
- id: conv/tails/width-255-3d
  why: "255 columns: one short of a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 5, 3, 2, 257], formula: {seed: 521, low: -9, high: 9}}
    w: {shape: [4, 5, 2, 1, 3], formula: {seed: 522, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 2, 255], digest: acdc84dc178e87b07dcd7313a0b91151a9412fd4b5e520d44957c16a98fd7869}
- id: conv/tails/width-65-3d
  why: "65 columns: one past a vector of 64."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 9, 2, 4, 67], formula: {seed: 174, low: -9, high: 9}}
    w: {shape: [7, 9, 1, 3, 3], formula: {seed: 175, low: -9, high: 9}}
    bias: {shape: [7], data: -2 7 -5 -4 3 1 6}
  expect: {shape: [2, 7, 2, 2, 65], digest: fde3aeb99cf3d9c63dc20199a3af7f172636c97a6de1669682b01233d5990317}
- id: conv/tails/in-channels-255-3d
  why: "255 input channels: one short of a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 255, 3, 2, 6], formula: {seed: 465, low: -9, high: 9}}
    w: {shape: [4, 255, 2, 1, 3], formula: {seed: 466, low: -9, high: 9}}
    bias: {shape: [4], data: 4 2 1 3}
  expect: {shape: [1, 4, 2, 2, 4], digest: ae46d42f62c40c654b6d3d8c16076784f7f9f5241bd58d91bc9db2f2c6186dd3}
- id: conv/tails/batch-65-3d
  why: "65 samples: one past a vector of 64."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [65, 2, 2, 4, 9], formula: {seed: 426, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 3, 3], formula: {seed: 427, low: -9, high: 9}}
    bias: {shape: [3], data: 2 3 1}
  expect: {shape: [65, 3, 2, 2, 9], digest: af788942d7944560fa6deb92a63941e0c86335ac7f58424eedfc2b33af94a492}
- id: conv/tails/batch-128-3d
  why: "128 samples: no tail after a vector of 128."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [128, 2, 2, 4, 5], formula: {seed: 390, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 3, 3], formula: {seed: 391, low: -9, high: 9}}
    bias: {shape: [3], data: 3 -2 1}
  expect: {shape: [128, 3, 2, 2, 5], digest: be5bf910c7365ca46902c30483fc3962f750e84dfbc6f9ac3e18bbb34cfa1c50}
- id: conv/tails/tiles-c2to2-in69x68-k3x3-bias
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 69, 68], formula: {seed: 102, low: -9, high: 9}}
    w: {shape: [2, 2, 3, 3], formula: {seed: 103, low: -9, high: 9}}
    bias: {shape: [2], data: 1 2}
  expect: {shape: [1, 2, 67, 66], digest: "1df039014f2cfb224c95a609b0d77906ca8b9a4f94e3db4907303d8d2c7f018c"}
- id: conv/tails/width-128-3d
  why: "128 columns: no tail after a vector of 128."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [2, 5, 2, 3, 254], formula: {seed: 832, low: -9, high: 9}}
    w: {shape: [3, 5, 1, 2, 2], formula: {seed: 833, low: -9, high: 9}}
  expect: {shape: [2, 3, 2, 2, 128], digest: "988dadce5d8521ba27e0f1e323b86db6932628d6c0777e462bd7ba4967055b99"}
- id: conv/tails/batch-63-3d
  why: "63 samples: one short of a vector of 64."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2]}
  inputs:
    x: {shape: [63, 2, 2, 3, 18], formula: {seed: 280, low: -9, high: 9}}
    w: {shape: [3, 2, 1, 2, 2], formula: {seed: 281, low: -9, high: 9}}
    bias: {shape: [3], data: -2 -1 3}
  expect: {shape: [63, 3, 2, 2, 9], digest: "02345506007ae51a61738520d3f0bd6a36f39dbe6e6fe2114d748fbb3ed49899"}
- id: conv/tails/batch-255-2d
  why: "255 samples: one short of a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [255, 2, 4, 7], formula: {seed: 174, low: -9, high: 9}}
    w: {shape: [3, 2, 3, 3], formula: {seed: 175, low: -9, high: 9}}
    bias: {shape: [3], data: -2 3 -1}
  expect: {shape: [255, 3, 2, 5], digest: "38f1a8a1797a05e523772f2397ca2785fcb172e25317e44053dfc86819485ab8"}
- id: conv/tails/groups-257-3d
  why: "257 groups: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 0, 1, 0, 0, 1], groups: 257}
  inputs:
    x: {shape: [2, 257, 3, 2, 4], formula: {seed: 243, low: -5, high: 5}}
    w: {shape: [257, 1, 2, 1, 3], formula: {seed: 244, low: -5, high: 5}}
    bias: {shape: [257], formula: {seed: 245, low: -30, high: 30}}
  expect: {shape: [2, 257, 2, 2, 4], digest: feadfb4fd1fa0b0022d35f4b7d22e8c45f25afafab55aa74a9f0dd11577b6192}
- id: conv/tails/out-channels-257-3d
  why: "257 output channels: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [2, 5, 2, 4, 5], formula: {seed: 810, low: -3, high: 3}}
    w: {shape: [257, 5, 1, 3, 3], formula: {seed: 811, low: -3, high: 3}}
    bias: {shape: [257], formula: {seed: 812, low: -30, high: 30}}
  expect: {shape: [2, 257, 2, 2, 5], digest: daa9ac43c0c5f3856e9c15e68ab0a95834d7b849dda2c83385e0c4ca23135522}
- id: conv/tails/batch-257-3d
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  attrs: {strides: [1, 1, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    x: {shape: [257, 2, 3, 2, 5], formula: {seed: 345, low: -9, high: 9}}
    w: {shape: [3, 2, 2, 1, 3], formula: {seed: 346, low: -9, high: 9}}
    bias: {shape: [3], data: 2 -1 3}
  expect: {shape: [257, 3, 2, 2, 3], digest: "934cb4e80f17b1ecf8f64eec41c69f02267f67fe619c888607908b614400d1b6"}
- id: conv/tails/tiles-c2to2-in18x19x20-k2x2x2-bias
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 18, 19, 20], formula: {seed: 570, low: -9, high: 9}}
    w: {shape: [2, 2, 2, 2, 2], formula: {seed: 571, low: -9, high: 9}}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [1, 2, 17, 18, 19], digest: "574f4373d4e79d667c2e54ff86598a780db46b7a8dc6f7d66621c4fc2a7d5b17"}
