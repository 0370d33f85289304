# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
format: 1
op: conv_grad_input
tags: [layers]
cases:
- id: conv_grad_input/layers/n23-c262to5-in3x5-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [23, 262, 3, 5]}
  inputs:
    dy: {shape: [23, 5, 3, 5], formula: {seed: 440, low: -5, high: 5}}
    w: {shape: [5, 262, 1, 1], formula: {seed: 441, low: -5, high: 5}}
  expect: {shape: [23, 262, 3, 5], digest: "12d74043572936d8fa8020ebb45237987a7abd374e2a0088bbb3517bd85b0d75"}
- id: conv_grad_input/layers/n27-c3to268-in3x5-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [27, 3, 3, 5]}
  inputs:
    dy: {shape: [27, 268, 3, 5], formula: {seed: 21, low: -2, high: 2}}
    w: {shape: [268, 3, 1, 1], formula: {seed: 22, low: -2, high: 2}}
  expect: {shape: [27, 3, 3, 5], digest: f08bac2167f963f031732229921a30d075da25e47d306ee96038bf619d2562ff}
- id: conv_grad_input/layers/c268to262-in3x5-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 268, 3, 5]}
  inputs:
    dy: {shape: [1, 262, 3, 5], formula: {seed: 796, low: -2, high: 2}}
    w: {shape: [262, 268, 1, 1], formula: {seed: 797, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 268, 3, 5], digest: "5ec5fb6529ee88bff8c5955932aa44d141a6bb0cf1e92ada474c9d30d4ee3616"}
- id: conv_grad_input/layers/n19-c3to5-in23x24-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [19, 3, 23, 24]}
  inputs:
    dy: {shape: [19, 5, 23, 24], formula: {seed: 10, low: -5, high: 5}}
    w: {shape: [5, 3, 1, 1], data: 2 -5 -4 -3 3 5 -2 -3 2 -4 -3 4 -4 2 3}
  out: {fill: finite}
  expect: {shape: [19, 3, 23, 24], digest: "89cbc9a3d14d615cc07ef7dc66543fb82c7ce6fa0f82eca3e22e655d5e04bcd9"}
- id: conv_grad_input/layers/n28-c3to5-in2x129-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [28, 3, 2, 129]}
  inputs:
    dy: {shape: [28, 5, 2, 129], formula: {seed: 245, low: -5, high: 5}}
    w: {shape: [5, 3, 1, 1], data: 5 5 5 2 -1 -2 4 4 2 -4 5 -1 1 1 -1}
  expect: {shape: [28, 3, 2, 129], digest: f34825ca1ca505a4ba2eeda19c7a62224d2f18f86366d84e5b952d3dc47035c0}
- id: conv_grad_input/layers/n25-c3to5-in68x3-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [25, 3, 68, 3]}
  inputs:
    dy: {shape: [25, 5, 68, 3], formula: {seed: 334, low: -5, high: 5}}
    w: {shape: [5, 3, 1, 1], data: -3 -5 1 -3 5 -5 -2 3 2 3 5 1 3 -1 1}
  expect: {shape: [25, 3, 68, 3], digest: cde20ab2818d5edee96d571ef6e8011c5c12111e0a562f286fde44ace499cc5c}
- id: conv_grad_input/layers/c259to5-in23x24-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 259, 23, 24]}
  inputs:
    dy: {shape: [1, 5, 23, 24], formula: {seed: 327, low: -5, high: 5}}
    w: {shape: [5, 259, 1, 1], formula: {seed: 328, low: -5, high: 5}}
  expect: {shape: [1, 259, 23, 24], digest: "8e77d29a35bd930eb4bbd9a70309db4688e86bd082034e297eb397916166ef91"}
- id: conv_grad_input/layers/c265to5-in2x134-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 265, 2, 134]}
  inputs:
    dy: {shape: [1, 5, 2, 134], formula: {seed: 108, low: -5, high: 5}}
    w: {shape: [5, 265, 1, 1], formula: {seed: 109, low: -5, high: 5}}
  expect: {shape: [1, 265, 2, 134], digest: b93d2ceb583721f38bc19d3a2fdc1a1df42d27ec235aabb4be5e6273bdf67f01}
- id: conv_grad_input/layers/c259to5-in66x3-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 259, 66, 3]}
  inputs:
    dy: {shape: [1, 5, 66, 3], formula: {seed: 642, low: -5, high: 5}}
    w: {shape: [5, 259, 1, 1], formula: {seed: 643, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 259, 66, 3], digest: d7b7e783d98f2487210ef8523e8a85c933fb379affe6e2e51cc4044870842463}
- id: conv_grad_input/layers/c3to267-in23x27-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 23, 27]}
  inputs:
    dy: {shape: [1, 267, 23, 27], formula: {seed: 695, low: -2, high: 2}}
    w: {shape: [267, 3, 1, 1], formula: {seed: 696, low: -2, high: 2}}
  expect: {shape: [1, 3, 23, 27], digest: "8fa2f93198f5ada960c490b679429bdfbd86879c6a3f1f501b0b4b32abfdc0de"}
- id: conv_grad_input/layers/c3to261-in2x133-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 133]}
  inputs:
    dy: {shape: [1, 261, 2, 133], formula: {seed: 463, low: -2, high: 2}}
    w: {shape: [261, 3, 1, 1], formula: {seed: 464, low: -2, high: 2}}
  expect: {shape: [1, 3, 2, 133], digest: eb66516194f640bb56d00ef6902fc99940b4e24c07e7c6ba6fdf4b5848155cb5}
- id: conv_grad_input/layers/c3to261-in68x3-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 68, 3]}
  inputs:
    dy: {shape: [1, 261, 68, 3], formula: {seed: 170, low: -2, high: 2}}
    w: {shape: [261, 3, 1, 1], formula: {seed: 171, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 3, 68, 3], digest: "1776fece5dc8c8a8767ec6a867551b2ef8f818fcf1fe80f2e52379494fcc88dd"}
- id: conv_grad_input/layers/n22-c67to5-in3x5-k3x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [22, 67, 3, 5], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [22, 5, 3, 5], formula: {seed: 28, low: -3, high: 3}}
    w: {shape: [5, 67, 3, 3], formula: {seed: 29, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [22, 67, 3, 5], digest: "3524fad1ec7d898e73b278694dd4b73399ad4ecb2e41e9c966c82c4cc53a0ca4"}
- id: conv_grad_input/layers/n20-c3to77-in3x5-k3x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [20, 3, 3, 5], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [20, 77, 3, 5], formula: {seed: 695, low: -1, high: 1}}
    w: {shape: [77, 3, 3, 3], formula: {seed: 696, low: -1, high: 1}}
  expect: {shape: [20, 3, 3, 5], digest: "5f18bdcfcdc8125d2c9fa0078cb6ddcbb8fb336c40f3a79c41c498f01e1676bb"}
- id: conv_grad_input/layers/c66to66-in3x5-k3x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 66, 3, 5], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 66, 3, 5], formula: {seed: 188, low: -1, high: 1}}
    w: {shape: [66, 66, 3, 3], formula: {seed: 189, low: -1, high: 1}}
  expect: {shape: [1, 66, 3, 5], digest: c7b3746cbc967eb88af7f2687a907be97c5f7ec37b635d7f4b9c34d597898d12}
- id: conv_grad_input/layers/n19-c3to5-in23x33-k3x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [19, 3, 23, 33], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [19, 5, 23, 33], formula: {seed: 927, low: -3, high: 3}}
    w: {shape: [5, 3, 3, 3], formula: {seed: 928, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [19, 3, 23, 33], digest: "1a39adf8e89f1084f426f36c28b2a1e1e4d26e746b9b830656e360e2298c9337"}
- id: conv_grad_input/layers/n18-c3to5-in2x133-k3x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [18, 3, 2, 133], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [18, 5, 2, 133], formula: {seed: 590, low: -3, high: 3}}
    w: {shape: [5, 3, 3, 3], formula: {seed: 591, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [18, 3, 2, 133], digest: "39eafb2a30b4b9ef6e400b49ab4b373bbc4ebe7d36e9683cd7552ddbd486385c"}
- id: conv_grad_input/layers/n19-c3to5-in65x3-k3x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [19, 3, 65, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [19, 5, 65, 3], formula: {seed: 936, low: -3, high: 3}}
    w: {shape: [5, 3, 3, 3], formula: {seed: 937, low: -3, high: 3}}
  expect: {shape: [19, 3, 65, 3], digest: c19fe5d212301e6402e870ded3c650b1635dc97e6374f615804daf1ac8cbcbd3}
- id: conv_grad_input/layers/c76to5-in23x29-k3x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 76, 23, 29], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 23, 29], formula: {seed: 494, low: -3, high: 3}}
    w: {shape: [5, 76, 3, 3], formula: {seed: 495, low: -3, high: 3}}
  expect: {shape: [1, 76, 23, 29], digest: "9c63f1070fae047283e749df5a89be216c2f127e2ed2a2b4152a476b942bc4d9"}
- id: conv_grad_input/layers/c69to5-in2x131-k3x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 69, 2, 131], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 2, 131], formula: {seed: 895, low: -3, high: 3}}
    w: {shape: [5, 69, 3, 3], formula: {seed: 896, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 69, 2, 131], digest: "06988edada54a0ed65e14fe808732d000d530f34cf82f341f9fb28c1e547073d"}
- id: conv_grad_input/layers/c68to5-in69x3-k3x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 68, 69, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 69, 3], formula: {seed: 712, low: -3, high: 3}}
    w: {shape: [5, 68, 3, 3], formula: {seed: 713, low: -3, high: 3}}
  expect: {shape: [1, 68, 69, 3], digest: d16187d947d5ad8a50d8b72c9233943f1eb70374bb17ed22bf55668f36ee2609}
- id: conv_grad_input/layers/c3to68-in23x35-k3x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 23, 35], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 68, 23, 35], formula: {seed: 875, low: -1, high: 1}}
    w: {shape: [68, 3, 3, 3], formula: {seed: 876, low: -1, high: 1}}
  expect: {shape: [1, 3, 23, 35], digest: c0f51b1252dafdda6e70e4a89208ff1190630b3a0ee09c811ffccd0beff60962}
- id: conv_grad_input/layers/c3to68-in2x130-k3x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 130], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 68, 2, 130], formula: {seed: 398, low: -1, high: 1}}
    w: {shape: [68, 3, 3, 3], formula: {seed: 399, low: -1, high: 1}}
  expect: {shape: [1, 3, 2, 130], digest: bc50b62d94fab447df3b12a9c527000f69641d21bb0531897782f26dfc495eb9}
- id: conv_grad_input/layers/c3to69-in74x3-k3x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 74, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 69, 74, 3], formula: {seed: 460, low: -1, high: 1}}
    w: {shape: [69, 3, 3, 3], formula: {seed: 461, low: -1, high: 1}}
  expect: {shape: [1, 3, 74, 3], digest: "1c1a859c453595a608bf3ae4dee42f739cfb2d4c9641e71830cd26a2ae6a945c"}
- id: conv_grad_input/layers/n23-g67-c67to67-in3x5-k3x3-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [23, 67, 3, 5], pads: [1, 1, 1, 1], groups: 67}
  inputs:
    dy: {shape: [23, 67, 3, 5], formula: {seed: 366, low: -5, high: 5}}
    w: {shape: [67, 1, 3, 3], formula: {seed: 367, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [23, 67, 3, 5], digest: "1e0e9d10d5eeb01cbb8e58ce246a3297de9780e075a26160b9f5a49a7a1b1186"}
- id: conv_grad_input/layers/n21-g3-c3to3-in23x35-k3x3-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [21, 3, 23, 35], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [21, 3, 23, 35], formula: {seed: 488, low: -5, high: 5}}
    w: {shape: [3, 1, 3, 3], data: 3 2 -5 4 -2 -3 1 3 -3 -4 -1 4 3 5 3 -5 2 5 -1 -1 4 -3 4 4 -1 1 5}
  expect: {shape: [21, 3, 23, 35], digest: "90b46301546e08360334f4f0f40feb995714802f39b28d494517e8479b71c395"}
- id: conv_grad_input/layers/n26-g3-c3to3-in2x133-k3x3-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [26, 3, 2, 133], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [26, 3, 2, 133], formula: {seed: 719, low: -5, high: 5}}
    w: {shape: [3, 1, 3, 3], data: 3 -1 -4 4 2 -3 -3 5 -5 -5 -3 3 -3 4 3 -5 1 -1 3 5 -5 5 1 2 2 -3 1}
  out: {fill: finite}
  expect: {shape: [26, 3, 2, 133], digest: "06f2ebb2b174ea84a71d58313bd6ff759e61b35a2a7a0f8cbdf890dced6a24df"}
- id: conv_grad_input/layers/n18-g3-c3to3-in71x3-k3x3-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [18, 3, 71, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [18, 3, 71, 3], formula: {seed: 745, low: -5, high: 5}}
    w: {shape: [3, 1, 3, 3], data: 2 1 -2 -2 -4 -1 -3 5 2 1 5 -5 5 -5 4 -4 4 -4 3 -2 -4 -5 -2 -2 3 -1 -1}
  expect: {shape: [18, 3, 71, 3], digest: "3fc68d387e180d870fb125dd64e8bc441d80208ed9ed6303bf9ba8d06ebf8e2a"}
- id: conv_grad_input/layers/g71-c71to71-in23x29-k3x3-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 71, 23, 29], pads: [1, 1, 1, 1], groups: 71}
  inputs:
    dy: {shape: [1, 71, 23, 29], formula: {seed: 218, low: -5, high: 5}}
    w: {shape: [71, 1, 3, 3], formula: {seed: 219, low: -5, high: 5}}
  expect: {shape: [1, 71, 23, 29], digest: "0037cee3079274497b9570194bb40d7ce69dbe362c805457ebac4512b9964247"}
- id: conv_grad_input/layers/g67-c67to67-in2x139-k3x3-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 67, 2, 139], pads: [1, 1, 1, 1], groups: 67}
  inputs:
    dy: {shape: [1, 67, 2, 139], formula: {seed: 544, low: -5, high: 5}}
    w: {shape: [67, 1, 3, 3], formula: {seed: 545, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 67, 2, 139], digest: "86c92787807878b54b922519f9f063ced47173d7437265523e943f48f9355997"}
- id: conv_grad_input/layers/g76-c76to76-in70x3-k3x3-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 76, 70, 3], pads: [1, 1, 1, 1], groups: 76}
  inputs:
    dy: {shape: [1, 76, 70, 3], formula: {seed: 875, low: -5, high: 5}}
    w: {shape: [76, 1, 3, 3], formula: {seed: 876, low: -5, high: 5}}
  expect: {shape: [1, 76, 70, 3], digest: e9452cd64fb679ae27f1243ff69caff97166a0dc08e3e15ef19392a13c096b5d}
- id: conv_grad_input/layers/n26-c267to5-in5x9-k1x1-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [26, 267, 5, 9], strides: [2, 2]}
  inputs:
    dy: {shape: [26, 5, 3, 5], formula: {seed: 616, low: -5, high: 5}}
    w: {shape: [5, 267, 1, 1], formula: {seed: 617, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [26, 267, 5, 9], digest: f323ddae0acb98e6715ad084287ddd395feb7b71ae00ed83f4cca617fd81eee7}
- id: conv_grad_input/layers/n22-c3to261-in5x9-k1x1-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [22, 3, 5, 9], strides: [2, 2]}
  inputs:
    dy: {shape: [22, 261, 3, 5], formula: {seed: 207, low: -2, high: 2}}
    w: {shape: [261, 3, 1, 1], formula: {seed: 208, low: -2, high: 2}}
  expect: {shape: [22, 3, 5, 9], digest: "92d5277b7d63ac17e06dd05668277cabd41716bca1d4eddce0fa6abb5225c017"}
- id: conv_grad_input/layers/c260to261-in5x9-k1x1-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 260, 5, 9], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 261, 3, 5], formula: {seed: 557, low: -2, high: 2}}
    w: {shape: [261, 260, 1, 1], formula: {seed: 558, low: -2, high: 2}}
  expect: {shape: [1, 260, 5, 9], digest: "4da32b27c07ecb5e0483a7aa217db4fa0d4e99a69e62f91d92d593da2b5bf35c"}
- id: conv_grad_input/layers/n24-c3to5-in45x69-k1x1-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [24, 3, 45, 69], strides: [2, 2]}
  inputs:
    dy: {shape: [24, 5, 23, 35], formula: {seed: 318, low: -5, high: 5}}
    w: {shape: [5, 3, 1, 1], data: 5 -2 -5 4 2 -4 3 1 5 -1 4 -3 -2 4 3}
  out: {fill: finite}
  expect: {shape: [24, 3, 45, 69], digest: c35d67960bf1222dbc116dca5b471dc205798010c68766f0370e52e2488684d7}
- id: conv_grad_input/layers/n29-c3to5-in3x267-k1x1-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [29, 3, 3, 267], strides: [2, 2]}
  inputs:
    dy: {shape: [29, 5, 2, 134], formula: {seed: 415, low: -5, high: 5}}
    w: {shape: [5, 3, 1, 1], data: 3 5 -3 -3 4 -3 -5 -1 5 -2 1 3 3 -2 2}
  expect: {shape: [29, 3, 3, 267], digest: "214ef92c34080724167bd29d809531027e41647ebcc2348c31c7f1c83a9d07f1"}
- id: conv_grad_input/layers/n25-c3to5-in149x5-k1x1-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [25, 3, 149, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [25, 5, 75, 3], formula: {seed: 290, low: -5, high: 5}}
    w: {shape: [5, 3, 1, 1], data: 4 5 4 5 2 4 3 -4 1 -1 4 -2 3 -5 3}
  expect: {shape: [25, 3, 149, 5], digest: abbb428e8c82cd4135856748cb9f46dab5673884312adae706cacce79dbeb7d7}
- id: conv_grad_input/layers/c257to5-in45x53-k1x1-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 257, 45, 53], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 5, 23, 27], formula: {seed: 699, low: -5, high: 5}}
    w: {shape: [5, 257, 1, 1], formula: {seed: 700, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 257, 45, 53], digest: "1dfecece863d1c8d004cc9bdc109e9acfab98e3210553b90af4135a09f1b66df"}
- id: conv_grad_input/layers/c261to5-in3x259-k1x1-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 261, 3, 259], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 5, 2, 130], formula: {seed: 199, low: -5, high: 5}}
    w: {shape: [5, 261, 1, 1], formula: {seed: 200, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 261, 3, 259], digest: "66970295c302f93eea018a57a705c608f2ccd6d3809e80183f7c08e7dcbc9272"}
- id: conv_grad_input/layers/c264to5-in137x5-k1x1-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 264, 137, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 5, 69, 3], formula: {seed: 968, low: -5, high: 5}}
    w: {shape: [5, 264, 1, 1], formula: {seed: 969, low: -5, high: 5}}
  expect: {shape: [1, 264, 137, 5], digest: "02ac062f33bb83bab970dd938fa6c6b374fafee1eb2540fa2104e3e8118724af"}
- id: conv_grad_input/layers/c3to268-in45x69-k1x1-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 45, 69], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 268, 23, 35], formula: {seed: 333, low: -2, high: 2}}
    w: {shape: [268, 3, 1, 1], formula: {seed: 334, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 3, 45, 69], digest: f2615c4b0eb40272400b426468ff7fc4e30c44f106eb96d34d29bf2493b9b3be}
- id: conv_grad_input/layers/c3to265-in3x267-k1x1-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 3, 267], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 265, 2, 134], formula: {seed: 273, low: -2, high: 2}}
    w: {shape: [265, 3, 1, 1], formula: {seed: 274, low: -2, high: 2}}
  expect: {shape: [1, 3, 3, 267], digest: bf9042f0bd703ab46267d3abe7d39a8dc8d8ad3076b2bb14783b8780f883124b}
- id: conv_grad_input/layers/c3to260-in135x5-k1x1-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 135, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 260, 68, 3], formula: {seed: 809, low: -2, high: 2}}
    w: {shape: [260, 3, 1, 1], formula: {seed: 810, low: -2, high: 2}}
  expect: {shape: [1, 3, 135, 5], digest: "92fd0608403fca7206195ac6aa2ff57a5d5a16e4b4825629d91d1b2641c04b82"}
- id: conv_grad_input/layers/n21-c68to5-in5x9-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [21, 68, 5, 9], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [21, 5, 3, 5], formula: {seed: 983, low: -3, high: 3}}
    w: {shape: [5, 68, 3, 3], formula: {seed: 984, low: -3, high: 3}}
  expect: {shape: [21, 68, 5, 9], digest: "55454f4b7206120fce196ea76365f5467747e6453379bbad5d5721b76fda62cc"}
- id: conv_grad_input/layers/n21-c3to77-in5x9-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [21, 3, 5, 9], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [21, 77, 3, 5], formula: {seed: 18, low: -1, high: 1}}
    w: {shape: [77, 3, 3, 3], formula: {seed: 19, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [21, 3, 5, 9], digest: "7e9027be3ab54d3794fa7b42ac6ff0e4dbb3868e1da274d057cdd88787ed40b0"}
- id: conv_grad_input/layers/c74to66-in5x9-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 74, 5, 9], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 66, 3, 5], formula: {seed: 151, low: -1, high: 1}}
    w: {shape: [66, 74, 3, 3], formula: {seed: 152, low: -1, high: 1}}
  expect: {shape: [1, 74, 5, 9], digest: "2e38ed0b038533ca8921db81b2ec4dc19a63c680d010f47b248958043188c687"}
- id: conv_grad_input/layers/n27-c3to5-in45x45-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [27, 3, 45, 45], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [27, 5, 23, 23], formula: {seed: 790, low: -3, high: 3}}
    w: {shape: [5, 3, 3, 3], formula: {seed: 791, low: -3, high: 3}}
  expect: {shape: [27, 3, 45, 45], digest: "8026c870fb9d10829aa12fc5b5e5ec5db6461afd9e0dfc07f489b2124687f3cf"}
- id: conv_grad_input/layers/n28-c3to5-in3x271-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [28, 3, 3, 271], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [28, 5, 2, 136], formula: {seed: 335, low: -3, high: 3}}
    w: {shape: [5, 3, 3, 3], formula: {seed: 336, low: -3, high: 3}}
  expect: {shape: [28, 3, 3, 271], digest: "79b8261169c45f882647b0a71847f13bb93c7d21b947b4b9128f927f542349a3"}
- id: conv_grad_input/layers/n27-c3to5-in147x5-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [27, 3, 147, 5], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [27, 5, 74, 3], formula: {seed: 836, low: -3, high: 3}}
    w: {shape: [5, 3, 3, 3], formula: {seed: 837, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [27, 3, 147, 5], digest: "249082ceb65f29cf3ea2d3b3417d8e0775d7bf591e250fb705fb887b4a15d5ac"}
- id: conv_grad_input/layers/c70to5-in45x69-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 70, 45, 69], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 23, 35], formula: {seed: 891, low: -3, high: 3}}
    w: {shape: [5, 70, 3, 3], formula: {seed: 892, low: -3, high: 3}}
  expect: {shape: [1, 70, 45, 69], digest: bedd622b268543eab65809cb474fadbfb6771202c858e4b82650e4c98f5a276a}
- id: conv_grad_input/layers/c67to5-in3x277-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 67, 3, 277], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 2, 139], formula: {seed: 731, low: -3, high: 3}}
    w: {shape: [5, 67, 3, 3], formula: {seed: 732, low: -3, high: 3}}
  expect: {shape: [1, 67, 3, 277], digest: "5b030cfce1cee0c5bc746ffea0d004dd8d4a8712aac5103e2fbdcf42bce824ed"}
- id: conv_grad_input/layers/c73to5-in147x5-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 73, 147, 5], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 74, 3], formula: {seed: 645, low: -3, high: 3}}
    w: {shape: [5, 73, 3, 3], formula: {seed: 646, low: -3, high: 3}}
  expect: {shape: [1, 73, 147, 5], digest: "941ec232dfc93799ef077567f819b3d9b76ee8e032ea3b04ac01434ef0e636f1"}
- id: conv_grad_input/layers/c3to73-in45x51-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 45, 51], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 73, 23, 26], formula: {seed: 968, low: -1, high: 1}}
    w: {shape: [73, 3, 3, 3], formula: {seed: 969, low: -1, high: 1}}
  expect: {shape: [1, 3, 45, 51], digest: dfb8a926bcb34f0a2520f22e14201ca5fd65a5267716c1c9c36d6eafc1d1d822}
- id: conv_grad_input/layers/c3to70-in3x271-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 3, 271], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 70, 2, 136], formula: {seed: 924, low: -1, high: 1}}
    w: {shape: [70, 3, 3, 3], formula: {seed: 925, low: -1, high: 1}}
  expect: {shape: [1, 3, 3, 271], digest: "7c282d55d25e03d106d59104edeaf8d68b02439a0ee5511acb4fa9bc9df73936"}
- id: conv_grad_input/layers/c3to70-in147x5-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 147, 5], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 70, 74, 3], formula: {seed: 86, low: -1, high: 1}}
    w: {shape: [70, 3, 3, 3], formula: {seed: 87, low: -1, high: 1}}
  expect: {shape: [1, 3, 147, 5], digest: "2698cd5939f2cdd7b98ec4034c1632c35506e2160e127abd75cf6dd3693dcd25"}
- id: conv_grad_input/layers/n17-g68-c68to68-in5x9-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 68, 5, 9], strides: [2, 2], pads: [1, 1, 1, 1], groups: 68}
  inputs:
    dy: {shape: [17, 68, 3, 5], formula: {seed: 262, low: -5, high: 5}}
    w: {shape: [68, 1, 3, 3], formula: {seed: 263, low: -5, high: 5}}
  expect: {shape: [17, 68, 5, 9], digest: "3d62ce77da5272d8d825054754f8876844ca803e449fc3873e6434096f29e707"}
- id: conv_grad_input/layers/n29-g3-c3to3-in45x45-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [29, 3, 45, 45], strides: [2, 2], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [29, 3, 23, 23], formula: {seed: 43, low: -5, high: 5}}
    w: {shape: [3, 1, 3, 3], data: 5 5 -5 1 -5 3 -3 5 -3 4 4 -2 -2 -2 3 -4 -3 1 -5 -3 5 -2 -5 -3 -4 2 1}
  out: {fill: finite}
  expect: {shape: [29, 3, 45, 45], digest: be43fa1622091601e0292e10df9d15c7e7d2688ab04df662ef828313fb796d1a}
- id: conv_grad_input/layers/n24-g3-c3to3-in3x279-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [24, 3, 3, 279], strides: [2, 2], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [24, 3, 2, 140], formula: {seed: 338, low: -5, high: 5}}
    w: {shape: [3, 1, 3, 3], data: 2 -4 5 4 -3 -2 -2 -4 2 -4 -1 -5 4 -2 -5 -3 4 -5 4 -2 -5 -5 -3 -5 -4 -4 -5}
  expect: {shape: [24, 3, 3, 279], digest: "0a63e2fed8325b0b8b904f3eb78f5aed69b90df1614a6a32e4f3014f821615c2"}
- id: conv_grad_input/layers/n26-g3-c3to3-in131x5-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [26, 3, 131, 5], strides: [2, 2], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [26, 3, 66, 3], formula: {seed: 687, low: -5, high: 5}}
    w: {shape: [3, 1, 3, 3], data: 2 -2 2 4 -2 -5 -5 1 -4 -4 -3 4 -5 2 -3 -1 -1 -5 2 -5 3 5 -3 3 1 2 -4}
  expect: {shape: [26, 3, 131, 5], digest: "1e68b7da9658d4a0946dd2c054373b1f8b1a7f725a9b0b88ad970275df0ad835"}
- id: conv_grad_input/layers/g73-c73to73-in45x57-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 73, 45, 57], strides: [2, 2], pads: [1, 1, 1, 1], groups: 73}
  inputs:
    dy: {shape: [1, 73, 23, 29], formula: {seed: 774, low: -5, high: 5}}
    w: {shape: [73, 1, 3, 3], formula: {seed: 775, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 73, 45, 57], digest: fbad1cfec74461d8b61456f00b25d5eebf5045c971eca31592a8aaea56ab058d}
- id: conv_grad_input/layers/g69-c69to69-in3x265-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 69, 3, 265], strides: [2, 2], pads: [1, 1, 1, 1], groups: 69}
  inputs:
    dy: {shape: [1, 69, 2, 133], formula: {seed: 225, low: -5, high: 5}}
    w: {shape: [69, 1, 3, 3], formula: {seed: 226, low: -5, high: 5}}
  expect: {shape: [1, 69, 3, 265], digest: a1d9cb184d5e85e9ed069cf44ac4d23ff76c876d16a5d22d40a1316a71b07b0f}
- id: conv_grad_input/layers/g73-c73to73-in135x5-k3x3-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 73, 135, 5], strides: [2, 2], pads: [1, 1, 1, 1], groups: 73}
  inputs:
    dy: {shape: [1, 73, 68, 3], formula: {seed: 836, low: -5, high: 5}}
    w: {shape: [73, 1, 3, 3], formula: {seed: 837, low: -5, high: 5}}
  expect: {shape: [1, 73, 135, 5], digest: "1f6d8f42cbe529ce644f8f71af14f902c2f87a15d4420047cb4d0938429a9782"}
- id: conv_grad_input/layers/n27-g77-c77to77-in3x5-k5x5-p2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [27, 77, 3, 5], pads: [2, 2, 2, 2], groups: 77}
  inputs:
    dy: {shape: [27, 77, 3, 5], formula: {seed: 856, low: -3, high: 3}}
    w: {shape: [77, 1, 5, 5], formula: {seed: 857, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [27, 77, 3, 5], digest: "41564c1c70721f7db4a63366db4151148313e2c7e7eff1c0ed115a1465a0c848"}
- id: conv_grad_input/layers/n17-g3-c3to3-in23x34-k5x5-p2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 3, 23, 34], pads: [2, 2, 2, 2], groups: 3}
  inputs:
    dy: {shape: [17, 3, 23, 34], formula: {seed: 59, low: -3, high: 3}}
    w: {shape: [3, 1, 5, 5], formula: {seed: 60, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [17, 3, 23, 34], digest: "9ec3002dc43c4bf7ff4ceab1234bd9c83dd01b7fa4e619ec0654780a64673187"}
- id: conv_grad_input/layers/n18-g3-c3to3-in2x139-k5x5-p2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [18, 3, 2, 139], pads: [2, 2, 2, 2], groups: 3}
  inputs:
    dy: {shape: [18, 3, 2, 139], formula: {seed: 808, low: -3, high: 3}}
    w: {shape: [3, 1, 5, 5], formula: {seed: 809, low: -3, high: 3}}
  expect: {shape: [18, 3, 2, 139], digest: "039212d315b1b91272a7b2d7faa4a281a0bf7372ca7347cdb95c2285a4e54b21"}
- id: conv_grad_input/layers/n29-g3-c3to3-in75x3-k5x5-p2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [29, 3, 75, 3], pads: [2, 2, 2, 2], groups: 3}
  inputs:
    dy: {shape: [29, 3, 75, 3], formula: {seed: 368, low: -3, high: 3}}
    w: {shape: [3, 1, 5, 5], formula: {seed: 369, low: -3, high: 3}}
  expect: {shape: [29, 3, 75, 3], digest: "4057f75145e1e5a2f0fe18a19dddcf51bbc7fa9a686af7dd24406c96509f7041"}
- id: conv_grad_input/layers/g73-c73to73-in23x24-k5x5-p2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 73, 23, 24], pads: [2, 2, 2, 2], groups: 73}
  inputs:
    dy: {shape: [1, 73, 23, 24], formula: {seed: 830, low: -3, high: 3}}
    w: {shape: [73, 1, 5, 5], formula: {seed: 831, low: -3, high: 3}}
  expect: {shape: [1, 73, 23, 24], digest: "595cb98e1d9c3383c09efaec577284e7fc5405df677001b89b9a9e019fdf2bbe"}
- id: conv_grad_input/layers/g76-c76to76-in2x138-k5x5-p2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 76, 2, 138], pads: [2, 2, 2, 2], groups: 76}
  inputs:
    dy: {shape: [1, 76, 2, 138], formula: {seed: 160, low: -3, high: 3}}
    w: {shape: [76, 1, 5, 5], formula: {seed: 161, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 76, 2, 138], digest: e20b32c88be2a92a98bf74f1997ce1190572bb2c97f4a525af972fe7e7ce594d}
- id: conv_grad_input/layers/g77-c77to77-in69x3-k5x5-p2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 77, 69, 3], pads: [2, 2, 2, 2], groups: 77}
  inputs:
    dy: {shape: [1, 77, 69, 3], formula: {seed: 962, low: -3, high: 3}}
    w: {shape: [77, 1, 5, 5], formula: {seed: 963, low: -3, high: 3}}
  expect: {shape: [1, 77, 69, 3], digest: f630531746004d4139bc6be67a31242881f58c8a6298e229cccab92f65903634}
- id: conv_grad_input/layers/n19-c264to5-in3x5-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [19, 264, 3, 5]}
  inputs:
    dy: {shape: [19, 5, 3, 5], formula: {seed: 975, low: -5, high: 5}}
    w: {shape: [5, 264, 1, 1], formula: {seed: 976, low: -5, high: 5}}
  expect: {shape: [19, 264, 3, 5], digest: "906f811c651e487495d91c4cb11efe876c0994be7ac6745c330dd6a11cb2c6c5"}
- id: conv_grad_input/layers/n24-c3to265-in3x5-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [24, 3, 3, 5]}
  inputs:
    dy: {shape: [24, 265, 3, 5], formula: {seed: 721, low: -2, high: 2}}
    w: {shape: [265, 3, 1, 1], formula: {seed: 722, low: -2, high: 2}}
  expect: {shape: [24, 3, 3, 5], digest: "84feede7e75f5d21a0afea40486b122e84f1bbfc15c99cc4329b405fe9b44703"}
- id: conv_grad_input/layers/c262to264-in3x5-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 262, 3, 5]}
  inputs:
    dy: {shape: [1, 264, 3, 5], formula: {seed: 733, low: -2, high: 2}}
    w: {shape: [264, 262, 1, 1], formula: {seed: 734, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 262, 3, 5], digest: f916b5505e0fa79c9ad111d25fe87ac568ccba5682f36463717ae47543ed7ac2}
- id: conv_grad_input/layers/n23-c3to5-in23x31-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [23, 3, 23, 31]}
  inputs:
    dy: {shape: [23, 5, 23, 31], formula: {seed: 240, low: -5, high: 5}}
    w: {shape: [5, 3, 1, 1], data: -3 4 3 -1 5 -2 3 5 -4 5 1 -3 -2 -2 4}
  expect: {shape: [23, 3, 23, 31], digest: eaa8c844a9d34632bddb53201baef8c3f850246f10a3777a28ec3c798b969805}
- id: conv_grad_input/layers/n24-c3to5-in2x133-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [24, 3, 2, 133]}
  inputs:
    dy: {shape: [24, 5, 2, 133], formula: {seed: 668, low: -5, high: 5}}
    w: {shape: [5, 3, 1, 1], data: -3 3 -5 -2 3 -3 -4 -3 3 5 2 -5 -3 -5 -4}
  expect: {shape: [24, 3, 2, 133], digest: "7d96590fbc7ff4d0e661ff1d0f670b7172ca577f31f8a112556f448a8235d3b3"}
- id: conv_grad_input/layers/n17-c3to5-in71x3-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 3, 71, 3]}
  inputs:
    dy: {shape: [17, 5, 71, 3], formula: {seed: 677, low: -5, high: 5}}
    w: {shape: [5, 3, 1, 1], data: -5 -2 2 -1 -1 -4 -3 2 2 -2 4 -3 1 -2 3}
  expect: {shape: [17, 3, 71, 3], digest: "017420d688b1179be079217cc2f826bb51d7f57bb9220d3448a9d1735a2d8816"}
- id: conv_grad_input/layers/c265to5-in23x32-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 265, 23, 32]}
  inputs:
    dy: {shape: [1, 5, 23, 32], formula: {seed: 981, low: -5, high: 5}}
    w: {shape: [5, 265, 1, 1], formula: {seed: 982, low: -5, high: 5}}
  expect: {shape: [1, 265, 23, 32], digest: "578d93287d5c2d560d45bce8d1e0424273b6c130f658d0fabb01a07700de18bd"}
- id: conv_grad_input/layers/c267to5-in2x130-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 267, 2, 130]}
  inputs:
    dy: {shape: [1, 5, 2, 130], formula: {seed: 29, low: -5, high: 5}}
    w: {shape: [5, 267, 1, 1], formula: {seed: 30, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 267, 2, 130], digest: f7399d24ffd80316f675fee7f0bc0d14d87d7718429cfb9ed2f2247d50c605f1}
- id: conv_grad_input/layers/c266to5-in67x3-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 266, 67, 3]}
  inputs:
    dy: {shape: [1, 5, 67, 3], formula: {seed: 250, low: -5, high: 5}}
    w: {shape: [5, 266, 1, 1], formula: {seed: 251, low: -5, high: 5}}
  expect: {shape: [1, 266, 67, 3], digest: "5eb61e63595a6e00678767910e48a99007830079bf5638676d8a8355cf1d912c"}
- id: conv_grad_input/layers/c3to259-in23x27-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 3, 23, 27]}
  inputs:
    dy: {shape: [1, 259, 23, 27], formula: {seed: 150, low: -2, high: 2}}
    w: {shape: [259, 3, 1, 1], formula: {seed: 151, low: -2, high: 2}}
  expect: {shape: [1, 3, 23, 27], digest: cf899df265db03bd91b220ede4466bf304366726e67bc26e57a1bee5a029df95}
- id: conv_grad_input/layers/c3to265-in2x140-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 3, 2, 140]}
  inputs:
    dy: {shape: [1, 265, 2, 140], formula: {seed: 36, low: -2, high: 2}}
    w: {shape: [265, 3, 1, 1], formula: {seed: 37, low: -2, high: 2}}
  expect: {shape: [1, 3, 2, 140], digest: "81573a5848c385c47e76db1befc10bf14deaeb458419854946be97644e2662c7"}
- id: conv_grad_input/layers/c3to263-in72x3-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 3, 72, 3]}
  inputs:
    dy: {shape: [1, 263, 72, 3], formula: {seed: 50, low: -2, high: 2}}
    w: {shape: [263, 3, 1, 1], formula: {seed: 51, low: -2, high: 2}}
  expect: {shape: [1, 3, 72, 3], digest: "86b14dc0cc648c01cd20caf40d969c4296ba823e8e65c74d3794b9cf6f254e38"}
- id: conv_grad_input/layers/g9-c9to9-in5x37-k3x4-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 37], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 5, 36], formula: {seed: 430, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 4], formula: {seed: 431, low: -5, high: 5}}
  expect: {shape: [1, 9, 5, 37], digest: "9fa92af124802118fb31f0fc168db3498b09e8f27f42170c9451093b96805c9b"}
- id: conv_grad_input/layers/g9-c9to9-in5x74-k3x4-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 74], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 37], formula: {seed: 811, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 4], formula: {seed: 812, low: -5, high: 5}}
  expect: {shape: [1, 9, 5, 74], digest: aba01b6269343ff540d69457e6285269b5fec0ce23d1866b5bbe3f2b7362a3fe}
- id: conv_grad_input/layers/g9-c9to9-in5x45-k4x3-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 45], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 4, 45], formula: {seed: 793, low: -5, high: 5}}
    w: {shape: [9, 1, 4, 3], formula: {seed: 794, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 45], digest: a4d44490b0140c7216d0aef020b218cb6af19fcd6ecc0b6bb545230b0a7d14d3}
- id: conv_grad_input/layers/g9-c9to9-in5x80-k4x3-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 80], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 2, 40], formula: {seed: 866, low: -5, high: 5}}
    w: {shape: [9, 1, 4, 3], formula: {seed: 867, low: -5, high: 5}}
  expect: {shape: [1, 9, 5, 80], digest: "0309b9d89871eb995b42f8ed1edd158deba8fb5ec5bfb878f7f7910a8a5a7338"}
- id: conv_grad_input/layers/g9-c9to9-in5x43-k3x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 43], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 5, 44], formula: {seed: 86, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 2], formula: {seed: 87, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 43], digest: "2cfc38397d494a44de0ae09540e1d91f2109f148d2fbf89b629368ccbac930f6"}
- id: conv_grad_input/layers/g9-c9to9-in5x80-k3x2-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 80], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 41], formula: {seed: 594, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 2], formula: {seed: 595, low: -5, high: 5}}
  expect: {shape: [1, 9, 5, 80], digest: "744cc079ec81eafd91f83ee7d16650c44f34ecef7c94b9dea51611c173ea469d"}
- id: conv_grad_input/layers/g9-c9to9-in5x49-k2x3-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 49], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 6, 49], formula: {seed: 65, low: -5, high: 5}}
    w: {shape: [9, 1, 2, 3], formula: {seed: 66, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 49], digest: d67e41ae07492f58b6effa63343c8ab071c618e667bca8120a27ef74b8843416}
- id: conv_grad_input/layers/g9-c9to9-in5x82-k2x3-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 82], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 41], formula: {seed: 740, low: -5, high: 5}}
    w: {shape: [9, 1, 2, 3], formula: {seed: 741, low: -5, high: 5}}
  expect: {shape: [1, 9, 5, 82], digest: b308ee82497898eeb18ba6b6911efe63c10c7d10a8972e5fa9dd7c6fa7644857}
- id: conv_grad_input/layers/g9-c9to9-in5x46-k3x5-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 46], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 5, 44], formula: {seed: 140, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 5], formula: {seed: 141, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 46], digest: "7294a7f6ab79b151cf12daadb536dc62d0ca8e04dfae936feef83365b89942e4"}
- id: conv_grad_input/layers/g9-c9to9-in5x82-k3x5-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 82], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 40], formula: {seed: 114, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 5], formula: {seed: 115, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 82], digest: "5ea49cb3a6f5ce1b7c3c0f8eb0f068b63225917e235df3be536b9f41c3a92fee"}
- id: conv_grad_input/layers/g9-c9to9-in5x44-k5x3-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 44], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 44], formula: {seed: 567, low: -5, high: 5}}
    w: {shape: [9, 1, 5, 3], formula: {seed: 568, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 44], digest: "1c128c818c3e78708d327d2006ec20f191f5a9d5bcf0cb6bb11b5d1dc686dbe1"}
- id: conv_grad_input/layers/g9-c9to9-in5x82-k5x3-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 82], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 2, 41], formula: {seed: 668, low: -5, high: 5}}
    w: {shape: [9, 1, 5, 3], formula: {seed: 669, low: -5, high: 5}}
  expect: {shape: [1, 9, 5, 82], digest: "62e4718964f28eaefa6b5e61b31eca951a280e687e13e4a38b9359f7ccc10514"}
- id: conv_grad_input/layers/g9-c9to9-in5x43-k3x1-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 43], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 5, 45], formula: {seed: 240, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 1], data: -3 4 3 -1 5 -2 3 5 -4 5 1 -3 -2 -2 4 1 -3 -3 3 1 3 -2 -2 3 -1 -3 2}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 43], digest: "03e812c01644b7b0b499ca0819545438ff224f1e3957d87f35168043fe36affb"}
- id: conv_grad_input/layers/g9-c9to9-in5x77-k3x1-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 77], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 40], formula: {seed: 891, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 1], data: 3 5 -2 -5 3 4 4 3 -3 3 4 4 4 -3 3 -5 -4 -3 2 -1 -3 -1 -3 -4 -2 4 1}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 77], digest: "3e493b6c2693a9afea81402c7e9a08e6ce86bcacd1bed4bdc5fbc7ac7f3b8717"}
- id: conv_grad_input/layers/g9-c9to9-in5x44-k1x3-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 44], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 7, 44], formula: {seed: 861, low: -5, high: 5}}
    w: {shape: [9, 1, 1, 3], data: -2 -2 -4 1 -4 4 -3 -2 -2 4 -5 4 -1 1 2 -2 4 -1 3 4 -2 -4 4 -4 1 5 -2}
  expect: {shape: [1, 9, 5, 44], digest: "75f52bcf67c11c0ae407b546ac1a396a10ae5ebbecfb22f9b3dff654f6d4e1d3"}
- id: conv_grad_input/layers/g9-c9to9-in5x75-k1x3-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 75], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 4, 38], formula: {seed: 674, low: -5, high: 5}}
    w: {shape: [9, 1, 1, 3], data: 4 -4 -1 5 -2 -5 -5 -3 5 -5 2 5 -3 -4 -4 -5 1 1 -5 -2 5 1 -5 2 -4 -1 5}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 75], digest: "3803d28512aa9f34e2fdc57e24c235385f1dce60cea510d9ef731a03975f86b3"}
- id: conv_grad_input/layers/g9-c9to9-in5x37-k1x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 37], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 7, 38], formula: {seed: 302, low: -9, high: 9}}
    w: {shape: [9, 1, 1, 2], data: -1 8 5 -3 -6 8 -3 8 -2 3 -1 -5 6 -2 7 -2 -9 5}
  expect: {shape: [1, 9, 5, 37], digest: e4528292101e0a82f4ada1e0a5be4456367ae645273ffbd935a07b25811671a9}
- id: conv_grad_input/layers/g9-c9to9-in5x82-k1x2-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 82], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 4, 42], formula: {seed: 258, low: -9, high: 9}}
    w: {shape: [9, 1, 1, 2], data: 3 4 -8 6 8 6 -7 -7 8 8 -7 4 -2 9 -7 -4 3 2}
  expect: {shape: [1, 9, 5, 82], digest: cdedb5cc6ad31cdca38b31cc250dcafe113c12f78c05c08820e004cce79682ce}
- id: conv_grad_input/layers/g9-c9to9-in5x38-k2x1-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 38], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 6, 40], formula: {seed: 597, low: -9, high: 9}}
    w: {shape: [9, 1, 2, 1], data: -3 3 5 -2 9 3 5 9 -1 4 -6 -8 5 -4 -4 1 9 7}
  expect: {shape: [1, 9, 5, 38], digest: ca6eb62fa82b5f3dc035206d5769adda37ed43b1eed88ea3ed7db34a5e1e3742}
- id: conv_grad_input/layers/g9-c9to9-in5x74-k2x1-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 74], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 38], formula: {seed: 68, low: -9, high: 9}}
    w: {shape: [9, 1, 2, 1], data: -1 -2 3 -8 4 1 7 1 5 3 7 9 -8 -5 -7 9 -3 7}
  expect: {shape: [1, 9, 5, 74], digest: "69c6e52402fbd086833a4cb03243eb12d5fedde09f35297d011b9cdee545dafa"}
- id: conv_grad_input/layers/g9-c9to9-in5x44-k5x4-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 44], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 43], formula: {seed: 199, low: -3, high: 3}}
    w: {shape: [9, 1, 5, 4], formula: {seed: 200, low: -3, high: 3}}
  expect: {shape: [1, 9, 5, 44], digest: c834e991692bb2820f4f88ffca0f3d1367728193ae507f8a7061f0c7c0a6701f}
- id: conv_grad_input/layers/g9-c9to9-in5x79-k5x4-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 79], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 2, 39], formula: {seed: 247, low: -3, high: 3}}
    w: {shape: [9, 1, 5, 4], formula: {seed: 248, low: -3, high: 3}}
  expect: {shape: [1, 9, 5, 79], digest: fed10257a0bcb61c74b1356e8bb7ebee131963edaa824ef9ed2bd695a1858bb9}
- id: conv_grad_input/layers/g9-c9to9-in5x49-k4x5-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 49], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 4, 47], formula: {seed: 803, low: -3, high: 3}}
    w: {shape: [9, 1, 4, 5], formula: {seed: 804, low: -3, high: 3}}
  expect: {shape: [1, 9, 5, 49], digest: "0bb4a3f4ae6db27d1d7085757f2429189874142323ce5f1f05af98f8a6dccc3f"}
- id: conv_grad_input/layers/g9-c9to9-in5x79-k4x5-s2x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 79], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 2, 39], formula: {seed: 418, low: -3, high: 3}}
    w: {shape: [9, 1, 4, 5], formula: {seed: 419, low: -3, high: 3}}
  expect: {shape: [1, 9, 5, 79], digest: dfa90b35f3cc5201baf4fcced6961431ec6ee7e6bc4bff96b7a194201d8e3532}
- id: conv_grad_input/layers/g9-c9to9-in5x39-k3x3-d1x2-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 39], pads: [1, 1, 1, 1], dilations: [1, 2], groups: 9}
  inputs:
    dy: {shape: [1, 9, 5, 37], formula: {seed: 509, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 510, low: -5, high: 5}}
  expect: {shape: [1, 9, 5, 39], digest: b57041557b46ff46cd56b47b1b4febcb4402fb78a10d544f15495716a63349ea}
- id: conv_grad_input/layers/g9-c9to9-in5x75-k3x3-s1x2-p0x2to1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 75], strides: [1, 2], pads: [0, 2, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 4, 38], formula: {seed: 122, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 123, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 75], digest: "08528c9c88021cda82741c882c651987a78c706efd1712bcd1c433f237815a1d"}
- id: conv_grad_input/layers/g9-c9to9-in5x79-k3x3-s1x2-p1x2to1x0
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 79], strides: [1, 2], pads: [1, 2, 1, 0], groups: 9}
  inputs:
    dy: {shape: [1, 9, 5, 40], formula: {seed: 423, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 424, low: -5, high: 5}}
  expect: {shape: [1, 9, 5, 79], digest: "8bb68ccea10dbf00459c0bba3bcab41fb3c523783de7fc48ef70c8f0a2dec04f"}
- id: conv_grad_input/layers/g9-c9to9-in5x45-k3x3-p1x2to0x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 45], pads: [1, 2, 0, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 4, 46], formula: {seed: 455, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 456, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 45], digest: "0bd01b7bd9c052150efe87c4ade3e2c9316dbffeea2b64b75e619971e1b9fc77"}
- id: conv_grad_input/layers/g9-c9to9-in5x38-k3x3-d2x1-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 38], pads: [1, 1, 1, 1], dilations: [2, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 38], formula: {seed: 257, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 258, low: -5, high: 5}}
  expect: {shape: [1, 9, 5, 38], digest: "358187bc9892b2adee05facc5944525226ffd0b5c4c12e5ab08032db295760c1"}
- id: conv_grad_input/layers/g9-c9to9-in5x46-k3x3-s2x1-p0x2to1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 46], strides: [2, 1], pads: [0, 2, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 2, 47], formula: {seed: 934, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 935, low: -5, high: 5}}
  expect: {shape: [1, 9, 5, 46], digest: "7dcfe187c27717237cc98af9c37d2940c8606340ba5144ac3b685fc0ed0a2c89"}
- id: conv_grad_input/layers/g9-c9to9-in5x43-k3x3-s2x1-p2x1to1x0
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 43], strides: [2, 1], pads: [2, 1, 1, 0], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 42], formula: {seed: 958, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 959, low: -5, high: 5}}
  expect: {shape: [1, 9, 5, 43], digest: "15a98c0c54efbca68a37cb07087a036e75e41b3e4f139846d424fce2d736bada"}
- id: conv_grad_input/layers/g9-c9to9-in5x42-k3x3-p2x1to0x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 5, 42], pads: [2, 1, 0, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 5, 42], formula: {seed: 455, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 456, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 9, 5, 42], digest: "860d0c03d4280c1d1328953735a8095171ba0ad2f3cd16e5cf36bbb465475f0e"}
- id: conv_grad_input/layers/c3to9-in5x49-k3x4-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 49], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 5, 48], formula: {seed: 776, low: -2, high: 2}}
    w: {shape: [9, 3, 3, 4], formula: {seed: 777, low: -2, high: 2}}
  expect: {shape: [1, 3, 5, 49], digest: "5b3300850cbb5a310298e3a96d87cc337e73964afd79b1f41227546c7bf35a4a"}
- id: conv_grad_input/layers/c3to9-in5x84-k3x4-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 84], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 42], formula: {seed: 87, low: -2, high: 2}}
    w: {shape: [9, 3, 3, 4], formula: {seed: 88, low: -2, high: 2}}
  expect: {shape: [1, 3, 5, 84], digest: b72919bed4e0255462487499f848ab2d6e11c36c49eff7cb4df57ad6d08c046f}
- id: conv_grad_input/layers/c3to9-in5x49-k4x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 49], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 4, 49], formula: {seed: 185, low: -2, high: 2}}
    w: {shape: [9, 3, 4, 3], formula: {seed: 186, low: -2, high: 2}}
  expect: {shape: [1, 3, 5, 49], digest: "1f7a8f7f7b88fec92ace8a36e20bd70c4b90142ec2d66450757675b51c580760"}
- id: conv_grad_input/layers/c3to9-in5x73-k4x3-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 73], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 2, 37], formula: {seed: 716, low: -2, high: 2}}
    w: {shape: [9, 3, 4, 3], formula: {seed: 717, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 3, 5, 73], digest: abc2042ee6fe07db1f98e00b5753a8fc0df25118c529374e271ea6185e8b324b}
- id: conv_grad_input/layers/c3to9-in5x40-k3x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 40], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 5, 41], formula: {seed: 696, low: -3, high: 3}}
    w: {shape: [9, 3, 3, 2], formula: {seed: 697, low: -3, high: 3}}
  expect: {shape: [1, 3, 5, 40], digest: "035ff324161850274efacbcbfad7c46691048d3ea03ca76c6948d19c404fb6c6"}
- id: conv_grad_input/layers/c3to9-in5x78-k3x2-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 78], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 40], formula: {seed: 977, low: -3, high: 3}}
    w: {shape: [9, 3, 3, 2], formula: {seed: 978, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 3, 5, 78], digest: "5b259d511ea15cd605f3994fed6803b8e0b58f8ade6ae49097f1d0846198e0dd"}
- id: conv_grad_input/layers/c3to9-in5x38-k2x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 38], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 6, 38], formula: {seed: 161, low: -3, high: 3}}
    w: {shape: [9, 3, 2, 3], formula: {seed: 162, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 3, 5, 38], digest: fd6d78283198da1fb4bb40d33f7092d5c49b1d26f84568c2e0cdadfbf2215044}
- id: conv_grad_input/layers/c3to9-in5x83-k2x3-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 83], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 42], formula: {seed: 828, low: -3, high: 3}}
    w: {shape: [9, 3, 2, 3], formula: {seed: 829, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 3, 5, 83], digest: "1b74b4191f1412726c6f400227a893311d01fb6ee4794bbb5a6b4de442ae963a"}
- id: conv_grad_input/layers/c3to9-in5x44-k3x5-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 44], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 5, 42], formula: {seed: 170, low: -2, high: 2}}
    w: {shape: [9, 3, 3, 5], formula: {seed: 171, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 3, 5, 44], digest: "681c42198eaba782da865b7f8421f807f6df086deec763a26c76ae5be6b7c644"}
- id: conv_grad_input/layers/c3to9-in5x82-k3x5-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 82], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 40], formula: {seed: 459, low: -2, high: 2}}
    w: {shape: [9, 3, 3, 5], formula: {seed: 460, low: -2, high: 2}}
  expect: {shape: [1, 3, 5, 82], digest: cbab13db6554796cb2397b7b2b764605d4e528ddfc3e2bc246b715be99e6b793}
- id: conv_grad_input/layers/c3to9-in5x39-k5x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 39], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 39], formula: {seed: 792, low: -2, high: 2}}
    w: {shape: [9, 3, 5, 3], formula: {seed: 793, low: -2, high: 2}}
  expect: {shape: [1, 3, 5, 39], digest: "0d6c0040775081e891584ec1feaa1ecf1fffc34c9af699355d7435e5f302df8f"}
- id: conv_grad_input/layers/c3to9-in5x78-k5x3-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 78], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 2, 39], formula: {seed: 892, low: -2, high: 2}}
    w: {shape: [9, 3, 5, 3], formula: {seed: 893, low: -2, high: 2}}
  expect: {shape: [1, 3, 5, 78], digest: c6dcc1cd999983bc33812b475e7dcfc81a764674f049900b647d04ba01eb83c7}
- id: conv_grad_input/layers/c3to9-in5x47-k3x1-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 47], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 5, 49], formula: {seed: 149, low: -3, high: 3}}
    w: {shape: [9, 3, 3, 1], formula: {seed: 150, low: -3, high: 3}}
  expect: {shape: [1, 3, 5, 47], digest: aa8048e63c6a8865103d2af12711e5110d3326d865169d625bc024484bba940c}
- id: conv_grad_input/layers/c3to9-in5x73-k3x1-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 73], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 38], formula: {seed: 765, low: -3, high: 3}}
    w: {shape: [9, 3, 3, 1], formula: {seed: 766, low: -3, high: 3}}
  expect: {shape: [1, 3, 5, 73], digest: e67ae495b4903a9a1b4ed6f925edda70b603d36cfca96170f09d1de3db8ac9aa}
- id: conv_grad_input/layers/c3to9-in5x46-k1x3-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 46], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 7, 46], formula: {seed: 339, low: -3, high: 3}}
    w: {shape: [9, 3, 1, 3], formula: {seed: 340, low: -3, high: 3}}
  expect: {shape: [1, 3, 5, 46], digest: e650dfe20fe8a18751660ee5b3503c7cc7021d303e2ccecf0c17977aad7e2654}
- id: conv_grad_input/layers/c3to9-in5x84-k1x3-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 84], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 4, 42], formula: {seed: 655, low: -3, high: 3}}
    w: {shape: [9, 3, 1, 3], formula: {seed: 656, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 3, 5, 84], digest: c8661da2c8ded43bc3f746f048d3c226059723b35c873137e31e5ae085b8318f}
- id: conv_grad_input/layers/c3to9-in5x41-k1x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 41], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 7, 42], formula: {seed: 221, low: -3, high: 3}}
    w: {shape: [9, 3, 1, 2], formula: {seed: 222, low: -3, high: 3}}
  expect: {shape: [1, 3, 5, 41], digest: "32fd804bdcd2e35a63f2c8a2a823baf1575b5a64512d6d8673259e947cf7d318"}
- id: conv_grad_input/layers/c3to9-in5x79-k1x2-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 79], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 4, 40], formula: {seed: 643, low: -3, high: 3}}
    w: {shape: [9, 3, 1, 2], formula: {seed: 644, low: -3, high: 3}}
  expect: {shape: [1, 3, 5, 79], digest: fd5fdecb1c785061de5679caa817e2f68c0d089c89e46c48a7e26389b1361cb2}
- id: conv_grad_input/layers/c3to9-in5x44-k2x1-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 44], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 6, 46], formula: {seed: 962, low: -3, high: 3}}
    w: {shape: [9, 3, 2, 1], formula: {seed: 963, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 3, 5, 44], digest: "6672c6de92a25bc8474fc0b0a738823b2f7fa53953ae1572af5b50d971b9e805"}
- id: conv_grad_input/layers/c3to9-in5x75-k2x1-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 75], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 39], formula: {seed: 724, low: -3, high: 3}}
    w: {shape: [9, 3, 2, 1], formula: {seed: 725, low: -3, high: 3}}
  expect: {shape: [1, 3, 5, 75], digest: "17b9e20da0816cd4fb633eca7c600aac6356f2e3df04366971eb989828526e31"}
- id: conv_grad_input/layers/c3to9-in5x46-k5x4-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 46], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 45], formula: {seed: 369, low: -2, high: 2}}
    w: {shape: [9, 3, 5, 4], formula: {seed: 370, low: -2, high: 2}}
  expect: {shape: [1, 3, 5, 46], digest: bfcb5f97d8a6936ab2b29b726cca6240aa14c367d8f48118f3a007bc21b7841d}
- id: conv_grad_input/layers/c3to9-in5x83-k5x4-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 83], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 2, 41], formula: {seed: 367, low: -2, high: 2}}
    w: {shape: [9, 3, 5, 4], formula: {seed: 368, low: -2, high: 2}}
  expect: {shape: [1, 3, 5, 83], digest: "81b616e95b1f871e0ffc0f4f8e2cf4ba2cf26c663e0047ca68545bb51205d943"}
- id: conv_grad_input/layers/c3to9-in5x47-k4x5-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 47], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 4, 45], formula: {seed: 858, low: -2, high: 2}}
    w: {shape: [9, 3, 4, 5], formula: {seed: 859, low: -2, high: 2}}
  expect: {shape: [1, 3, 5, 47], digest: a9f45a3875a1d2b3daca6fe45a3206d7d190a7bc81dafe0904c9132f400c27b0}
- id: conv_grad_input/layers/c3to9-in5x85-k4x5-s2x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 85], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 2, 42], formula: {seed: 486, low: -2, high: 2}}
    w: {shape: [9, 3, 4, 5], formula: {seed: 487, low: -2, high: 2}}
  expect: {shape: [1, 3, 5, 85], digest: "212cb609ef81a810ee6df3daa0c1115288e08bc0c2c387455451cea7171deeb0"}
- id: conv_grad_input/layers/c3to9-in5x49-k3x3-d1x2-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 49], pads: [1, 1, 1, 1], dilations: [1, 2]}
  inputs:
    dy: {shape: [1, 9, 5, 47], formula: {seed: 183, low: -3, high: 3}}
    w: {shape: [9, 3, 3, 3], formula: {seed: 184, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 3, 5, 49], digest: "415d9e8b2bfe1f1ec3eedb1f5c8fc99a43bd2b07aaac64c89ec26f427805cdd2"}
- id: conv_grad_input/layers/c3to9-in5x78-k3x3-s1x2-p0x2to1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 78], strides: [1, 2], pads: [0, 2, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 4, 40], formula: {seed: 482, low: -3, high: 3}}
    w: {shape: [9, 3, 3, 3], formula: {seed: 483, low: -3, high: 3}}
  expect: {shape: [1, 3, 5, 78], digest: "1392475d95718111d8b8b394a207c97262809ea3230c1a928967421ac7eff5a2"}
- id: conv_grad_input/layers/c3to9-in5x76-k3x3-s1x2-p1x2to1x0
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 76], strides: [1, 2], pads: [1, 2, 1, 0]}
  inputs:
    dy: {shape: [1, 9, 5, 38], formula: {seed: 754, low: -3, high: 3}}
    w: {shape: [9, 3, 3, 3], formula: {seed: 755, low: -3, high: 3}}
  expect: {shape: [1, 3, 5, 76], digest: f8611998d14e9593fc32e02979a4d814aa9bab5e78ad85cd0e61f1bfde727c51}
- id: conv_grad_input/layers/c3to9-in5x37-k3x3-p1x2to0x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 37], pads: [1, 2, 0, 1]}
  inputs:
    dy: {shape: [1, 9, 4, 38], formula: {seed: 982, low: -3, high: 3}}
    w: {shape: [9, 3, 3, 3], formula: {seed: 983, low: -3, high: 3}}
  expect: {shape: [1, 3, 5, 37], digest: "8fe404fc0df1e4ad47d153d57b26ebb2c7749795dff6d033798a356d472f7120"}
- id: conv_grad_input/layers/c3to9-in5x48-k3x3-d2x1-p1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 48], pads: [1, 1, 1, 1], dilations: [2, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 48], formula: {seed: 819, low: -3, high: 3}}
    w: {shape: [9, 3, 3, 3], formula: {seed: 820, low: -3, high: 3}}
  expect: {shape: [1, 3, 5, 48], digest: e507d81c117aab369c637498406ee8767b403d1c1b9ec488aea4563477149c54}
- id: conv_grad_input/layers/c3to9-in5x41-k3x3-s2x1-p0x2to1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 41], strides: [2, 1], pads: [0, 2, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 2, 42], formula: {seed: 797, low: -3, high: 3}}
    w: {shape: [9, 3, 3, 3], formula: {seed: 798, low: -3, high: 3}}
  expect: {shape: [1, 3, 5, 41], digest: b0d200235f5a8d200254d5bedf67d9761cd75241c88745c428447a33ff6bb00d}
- id: conv_grad_input/layers/c3to9-in5x40-k3x3-s2x1-p2x1to1x0
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 40], strides: [2, 1], pads: [2, 1, 1, 0]}
  inputs:
    dy: {shape: [1, 9, 3, 39], formula: {seed: 614, low: -3, high: 3}}
    w: {shape: [9, 3, 3, 3], formula: {seed: 615, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 3, 5, 40], digest: "2b5938c1d8ade616118c5ff396a15ff54434105bd72a278f248803008adf40d8"}
- id: conv_grad_input/layers/c3to9-in5x40-k3x3-p2x1to0x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 5, 40], pads: [2, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 9, 5, 40], formula: {seed: 893, low: -3, high: 3}}
    w: {shape: [9, 3, 3, 3], formula: {seed: 894, low: -3, high: 3}}
  expect: {shape: [1, 3, 5, 40], digest: d3997e9c0a3ff42728a186a761477d1fb24039a58c7994a41bbdd509af0a011a}
- id: conv_grad_input/layers/c64to64-in1x1x56-k1x1x1-s2x2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 1, 1, 56], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 1, 28], formula: {seed: 505, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 64, 1, 1, 1], formula: {seed: 506, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 64, 1, 1, 56], digest: f0dc1456b5a8db3c93064baa125f2f30efecdaad677e3d83f2b9a00cac87d4ef}
- id: conv_grad_input/layers/n16-c1to64-in3x8x4-k4x4x4-s1x3x1-p1x1x0to0x0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 3, 8, 4], strides: [1, 3, 1], pads: [1, 1, 0, 0, 0, 0]}
  inputs:
    dy: {shape: [16, 64, 1, 2, 1], formula: {seed: 902, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 1, 4, 4, 4], formula: {seed: 903, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 3, 8, 4], digest: "4a21367d68091ce3cd53e06b1b005d2f19d247699536ed1aeefc1d12b0f25f49"}
- id: conv_grad_input/layers/n16-c64to64-in2x2-k4x1-s2x2-p1x0
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 64, 2, 2], strides: [2, 2], pads: [1, 0, 1, 0]}
  inputs:
    dy: {shape: [16, 64, 1, 1], formula: {seed: 354, low: -2, high: 2}}
    w: {shape: [64, 64, 4, 1], formula: {seed: 355, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [16, 64, 2, 2], digest: ec9e60e14eeacb189d90871b12d381b9de41a0d7207e8a4e3823f004fa88a92f}
- id: conv_grad_input/layers/c1to1-in14x112-k4x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 14, 112]}
  inputs:
    dy: {shape: [1, 1, 11, 109], formula: {seed: 372, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 1, 4, 4], formula: {seed: 373, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 14, 112], digest: "7e0d171bc5691031cb25d09afee1d954989091250cdf8988a55e587b59a51ce3"}
- id: conv_grad_input/layers/c32to32-in9x64-k1x1-s2x2-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 32, 9, 64], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 5, 32], formula: {seed: 672, low: -536870912, high: 536870912}}
    w: {shape: [32, 32, 1, 1], formula: {seed: 673, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 32, 9, 64], digest: d85242d49d88a161fe8aa99f6dffe6777793b8603b8af39b45e305c329d021dc}
- id: conv_grad_input/layers/c16to32-in24x24-k3x3-s2x2-p0x1to0x3-w-stepped-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 24, 24], strides: [2, 2], pads: [0, 1, 0, 3]}
  inputs:
    dy: {shape: [1, 32, 11, 13], formula: {seed: 622, low: -2, high: 2}}
    w: {shape: [32, 16, 3, 3], formula: {seed: 623, low: -2, high: 2}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 16, 24, 24], digest: f86cb390dbaa46f9b8aec492d0bc5fc09928def85f4f14c1ac7bca1bfb0dad3c}
- id: conv_grad_input/layers/c16to64-in1x8x73-k1x1x1-s2x2x2-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 1, 8, 73], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 4, 37], formula: {seed: 103, low: -3, high: 3}, view: padded-rows}
    w: {shape: [64, 16, 1, 1, 1], formula: {seed: 104, low: -3, high: 3}}
  expect: {shape: [1, 16, 1, 8, 73], digest: "099b6c057c5f544c7bb0f4ee767f26217405d1154be375bf8355820f116dccfe"}
- id: conv_grad_input/layers/g16-c16to16-in27x27-k1x1-s1x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 27, 27], strides: [1, 3], groups: 16}
  inputs:
    dy: {shape: [1, 16, 27, 9], formula: {seed: 258, low: -9, high: 9}, view: channels-last}
    w: {shape: [16, 1, 1, 1], data: 3 4 -8 6 8 6 -7 -7 8 8 -7 4 -2 9 -7 -4, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 16, 27, 27], digest: e5db08fe1a93ee5533b653b9e121907fba9730579da8ef892a5ce7f25499a998}
- id: conv_grad_input/layers/n3-c32to32-in44-k4-p4to0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 32, 44], pads: [4, 0]}
  inputs:
    dy: {shape: [3, 32, 45], formula: {seed: 785, low: -2, high: 2}, view: channels-last}
    w: {shape: [32, 32, 4], formula: {seed: 786, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 32, 44], digest: a8c9346cb7671e02c9388bfd15b31e9dbb3965df2ba69a5e217ecd92b5b2dfa0}
- id: conv_grad_input/layers/n16-g2-c2to2-in128-k3-s2-p0to2-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 2, 128], strides: [2], pads: [0, 2], groups: 2}
  inputs:
    dy: {shape: [16, 2, 64], formula: {seed: 389, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 1, 3], data: 5 -2 -4 3 4 -1, view: channels-last}
  out: {view: stepped}
  expect: {shape: [16, 2, 128], digest: "1f9de90eeb4a26919a5e6a424e60e15742b3f1953f48a69e10cdea8cabbce2ec"}
- id: conv_grad_input/layers/c32to47-in127x4-k1x1-s3x3-p2x0to1x4-w-padded-rows-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 127, 4], strides: [3, 3], pads: [2, 0, 1, 4]}
  inputs:
    dy: {shape: [1, 47, 44, 3], formula: {seed: 604, low: -8192, high: 8192}}
    w: {shape: [47, 32, 1, 1], formula: {seed: 605, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 32, 127, 4], digest: dafa57a93273798d5b28ac1ccbf282cf216997394c188d9ece8dccadcd7082d9}
- id: conv_grad_input/layers/n8-c1to32-in10x39-k7x7-d2x2-p2x1to1x1-w-channel-slice-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 1, 10, 39], pads: [2, 1, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 32, 1, 29], formula: {seed: 351, low: -1, high: 1}}
    w: {shape: [32, 1, 7, 7], formula: {seed: 352, low: -1, high: 1}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [8, 1, 10, 39], digest: f6b3c77421d1f782f034d8e20df2197be4cdbced5d9c93dd76a111452dfe31ee}
- id: conv_grad_input/layers/g8-c8to64-in9x96-k1x1-s3x2-w-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 9, 96], strides: [3, 2], groups: 8}
  inputs:
    dy: {shape: [1, 64, 3, 48], formula: {seed: 975, low: -5, high: 5}}
    w: {shape: [64, 1, 1, 1], formula: {seed: 976, low: -5, high: 5}, view: stepped}
  expect: {shape: [1, 8, 9, 96], digest: b37e17be948b02ba305b2e1125c3dc707eacfcc6fe6937f94e01154b90ea04b4}
- id: conv_grad_input/layers/n8-c21to32-in1x45-k5x1-s2x2-p2x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 21, 1, 45], strides: [2, 2], pads: [2, 0, 2, 0]}
  inputs:
    dy: {shape: [8, 32, 1, 23], formula: {seed: 607, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 21, 5, 1], formula: {seed: 608, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 21, 1, 45], digest: befcac7a6eb63774eb2727bf49f71d42b05e04f05c840410d5bd18d4b5b8eaee}
- id: conv_grad_input/layers/n8-c36to32-in64-k3-s2-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 36, 64], strides: [2]}
  inputs:
    dy: {shape: [8, 32, 31], formula: {seed: 689, low: -3, high: 3}}
    w: {shape: [32, 36, 3], formula: {seed: 690, low: -8192, high: 8192}}
  expect: {shape: [8, 36, 64], digest: d970ab4f7cf7b1d48e90c5c5de04de0cc8c65b30cc3eea43a6affbd4246eeb02}
- id: conv_grad_input/layers/n3-c64to43-in1x46-k1x1-s4x2-w-channels-last-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 64, 1, 46], strides: [4, 2]}
  inputs:
    dy: {shape: [3, 43, 1, 23], formula: {seed: 154, low: -3, high: 3}}
    w: {shape: [43, 64, 1, 1], formula: {seed: 155, low: -3, high: 3}, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [3, 64, 1, 46], digest: a081aab335b1771ec63dc0a850a3aaec26aa5487ec1a61b053a35f289e7ef367}
- id: conv_grad_input/layers/c45to64-in16x16-k4x1-s3x4-p1x0-x-channel-slice-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 45, 16, 16], strides: [3, 4], pads: [1, 0, 1, 0]}
  inputs:
    dy: {shape: [1, 64, 5, 4], formula: {seed: 173, low: -3, high: 3}, view: transposed}
    w: {shape: [64, 45, 4, 1], formula: {seed: 174, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [1, 45, 16, 16], digest: "96bb84038acd405bdd0629a504b070e2647faca92cd64b23c529b618f9c3ad0c"}
- id: conv_grad_input/layers/n8-c32to64-in9x9-k1x1-s4x3-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 32, 9, 9], strides: [4, 3]}
  inputs:
    dy: {shape: [8, 64, 3, 3], formula: {seed: 866, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 32, 1, 1], formula: {seed: 867, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 32, 9, 9], digest: "7223591e1f14ecd259ec90744680d36ee275ad525085dc3342d4165071985264"}
- id: conv_grad_input/layers/n3-c1to1-in34x61-k5x5-s2x2-p2x2-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 1, 34, 61], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 1, 17, 31], formula: {seed: 857, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 1, 5, 5], formula: {seed: 858, low: -536870912, high: 536870912}}
  expect: {shape: [3, 1, 34, 61], digest: "92a6b062efd72a2a4ffcd99294dc10bf5d15bd66851d0817a2b64df1f774ac85"}
- id: conv_grad_input/layers/g48-c48to48-in8x8-k5x5-s2x2-p1x1to2x2-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 48, 8, 8], strides: [2, 2], pads: [1, 1, 2, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 4, 4], formula: {seed: 542, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 1, 5, 5], formula: {seed: 543, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 48, 8, 8], digest: fd79f9caa8a2bc1de6ce7cd241fdddf834f1dc72634133bd5be740f073587a40}
- id: conv_grad_input/layers/n16-c1to1-in1x64-k3x4-p3x4-w-transposed-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 1, 1, 64], pads: [3, 4, 3, 4]}
  inputs:
    dy: {shape: [16, 1, 5, 69], formula: {seed: 163, low: -3, high: 3}}
    w: {shape: [1, 1, 3, 4], formula: {seed: 164, low: -536870912, high: 536870912}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [16, 1, 1, 64], digest: a165da8e6d009579d5e5390b5ffa979bf09b8556dbee6695e02d958f2be2acf9}
- id: conv_grad_input/layers/c32to32-in1x73-k4x1-p3x3to1x1-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 32, 1, 73], pads: [3, 3, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 2, 77], formula: {seed: 593, low: -2, high: 2}}
    w: {shape: [32, 32, 4, 1], formula: {seed: 594, low: -2, high: 2}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 32, 1, 73], digest: ed934460c66d56e508dd203d3100dd53b826cc4639d12605137ceaf3175b37e4}
- id: conv_grad_input/layers/n16-g48-c48to48-in3x3-k3x3-x-channel-slice-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 48, 3, 3], groups: 48}
  inputs:
    dy: {shape: [16, 48, 1, 1], formula: {seed: 788, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [48, 1, 3, 3], formula: {seed: 789, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [16, 48, 3, 3], digest: f541ab8cf0286fdc4302f9d6190bccba8d7449a7936fc78417caef11255d2537}
- id: conv_grad_input/layers/c32to4-in1x64-k5x5-s2x2-p2x2-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 1, 64], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 1, 32], formula: {seed: 181, low: -2, high: 2}}
    w: {shape: [4, 32, 5, 5], formula: {seed: 182, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1, 32, 1, 64], digest: "5a525cff1fa668fc02d49a8dac264cb9366ca4c233a7b58ce5672d1f29017ae0"}
- id: conv_grad_input/layers/c64to4-in1x75-k3x3-s2x2-p1x0to1x1-w-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 1, 75], strides: [2, 2], pads: [1, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 1, 37], formula: {seed: 990, low: -8192, high: 8192}}
    w: {shape: [4, 64, 3, 3], formula: {seed: 991, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 64, 1, 75], digest: "7d497da3a7cfaac5db7891940ce366aaf5c85c2a8b3325c5cc3c21bab3a817f0"}
- id: conv_grad_input/layers/c47to47-in111-k3-s3-d3-p3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 47, 111], strides: [3], pads: [3, 3], dilations: [3]}
  inputs:
    dy: {shape: [1, 47, 37], formula: {seed: 673, low: -3, high: 3}, view: channels-last}
    w: {shape: [47, 47, 3], formula: {seed: 674, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 47, 111], digest: "21db156ee005df9cc869330dc908f8d98c97bb79e26a6049361763575da2d208"}
- id: conv_grad_input/layers/c28to31-in1x128-k3x4-s3x4-p1x0to1x1-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 28, 1, 128], strides: [3, 4], pads: [1, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 31, 1, 32], formula: {seed: 111, low: -1, high: 1}, view: channels-last}
    w: {shape: [31, 28, 3, 4], formula: {seed: 112, low: -1, high: 1}}
  expect: {shape: [1, 28, 1, 128], digest: da5a8027b985aae5e649b1a57a796787111471df9550c562e0957a92154260da}
- id: conv_grad_input/layers/c32to32-in10x44-k1x1-p0x4-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 10, 44], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [1, 32, 10, 52], formula: {seed: 179, low: -3, high: 3}, view: stepped}
    w: {shape: [32, 32, 1, 1], formula: {seed: 180, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 32, 10, 44], digest: ff4aca841ca137c2a866e3f23ffb6479390db7f3ec983d42a7ab7eec250a33fb}
- id: conv_grad_input/layers/n32-g16-c16to16-in8x2-k3x3-s3x1-p0x0to0x1-w-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [32, 16, 8, 2], strides: [3, 1], pads: [0, 0, 0, 1], groups: 16}
  inputs:
    dy: {shape: [32, 16, 2, 1], formula: {seed: 305, low: -5, high: 5}, view: padded-rows}
    w: {shape: [16, 1, 3, 3], formula: {seed: 306, low: -5, high: 5}, view: channels-last}
  expect: {shape: [32, 16, 8, 2], digest: "78ad809c254058c3fd56ad20abdbcc2bea4c531eb309a95cac7493c3898b2b0b"}
- id: conv_grad_input/layers/n16-c32to77-in4x4-k1x1-s4x4-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 32, 4, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [16, 77, 1, 1], formula: {seed: 492, low: -3, high: 3}, view: channels-last}
    w: {shape: [77, 32, 1, 1], formula: {seed: 493, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16, 32, 4, 4], digest: "28719d0ca9e05c1a32c059334f9f9dac64e8741459426f7642fd156ef8cc1410"}
- id: conv_grad_input/layers/n17-c64to48-in3-k3-s3-w-stepped-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 64, 3], strides: [3]}
  inputs:
    dy: {shape: [17, 48, 1], formula: {seed: 202, low: -8192, high: 8192}}
    w: {shape: [48, 64, 3], formula: {seed: 203, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [17, 64, 3], digest: "69ca97955e1db0813f0cd9d70400dde372c519052a624d2adbef73fa8b1e0891"}
- id: conv_grad_input/layers/n8-c64to64-in1x21-k1x1-x-stepped-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 64, 1, 21]}
  inputs:
    dy: {shape: [8, 64, 1, 21], formula: {seed: 131, low: -3, high: 3}, view: stepped}
    w: {shape: [64, 64, 1, 1], formula: {seed: 132, low: -536870912, high: 536870912}}
  out: {view: stepped, fill: finite}
  expect: {shape: [8, 64, 1, 21], digest: b1e5eaf3a56cbe12266555c4c2dc05a78cea4e7ec07ef4cd1d10a9178efc7695}
- id: conv_grad_input/layers/g2-c2to2-in33x63-k3x3-s2x2-p1x1to2x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 33, 63], strides: [2, 2], pads: [1, 1, 2, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 17, 32], formula: {seed: 129, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 1, 3, 3], data: 3 -5 -3 -3 -4 1 1 -2 -3 4 -2 3 -5 -4 -3 5 -4 -4, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 2, 33, 63], digest: d6a5467fcfa89fcfbb2445b065d736993cb3da434d6e6c3ce8efadb705eba5ad}
- id: conv_grad_input/layers/g2-c2to2-in8x137-k1x1-p0x2to0x4-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 8, 137], pads: [0, 2, 0, 4], groups: 2}
  inputs:
    dy: {shape: [1, 2, 8, 143], formula: {seed: 448, low: -536870912, high: 536870912}}
    w: {shape: [2, 1, 1, 1], formula: {seed: 449, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 2, 8, 137], digest: "84c09c8ac0b6b81ba90317e86d2959f00330d56bf30fc7eb702c4706074f3895"}
- id: conv_grad_input/layers/c1to32-in76x76-k3x4-s4x4-w-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 76, 76], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 32, 19, 19], formula: {seed: 3, low: -3, high: 3}}
    w: {shape: [32, 1, 3, 4], formula: {seed: 4, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 1, 76, 76], digest: "8384a97450f041a60c1974e20a71e7f5957288fde95823c3dbc7b07cd2d7932b"}
- id: conv_grad_input/layers/g3-c96to192-in1x141-k1x1-s3x3-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 96, 1, 141], strides: [3, 3], groups: 3}
  inputs:
    dy: {shape: [1, 192, 1, 47], formula: {seed: 991, low: -3, high: 3}}
    w: {shape: [192, 32, 1, 1], formula: {seed: 992, low: -8192, high: 8192}}
  expect: {shape: [1, 96, 1, 141], digest: "5b6dcf8410df1f4d7a26e29522cb551e84384c8a54654528c74948e29a677658"}
- id: conv_grad_input/layers/g16-c16to16-in2x272-k1x4-p0x1-x-stepped-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 2, 272], pads: [0, 1, 0, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 2, 271], formula: {seed: 815, low: -5, high: 5}, view: padded-rows}
    w: {shape: [16, 1, 1, 4], formula: {seed: 816, low: -5, high: 5}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 16, 2, 272], digest: ab6cba3582204d45e4af388464b775207c9289baebe6ee94701778c74264ac5e}
- id: conv_grad_input/layers/n8-c1to79-in8x8-k5x2-s2x2-p2x0-w-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 1, 8, 8], strides: [2, 2], pads: [2, 0, 2, 0]}
  inputs:
    dy: {shape: [8, 79, 4, 4], formula: {seed: 984, low: -1, high: 1}}
    w: {shape: [79, 1, 5, 2], formula: {seed: 985, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [8, 1, 8, 8], digest: "481a659b08955834bd3bab35115ebd3491730465b78940cf1dad96e0db29a5c5"}
- id: conv_grad_input/layers/g16-c16to16-in5x96-k1x1-s2x2-x-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 5, 96], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 3, 48], formula: {seed: 468, low: -8192, high: 8192}}
    w: {shape: [16, 1, 1, 1], formula: {seed: 469, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 16, 5, 96], digest: "10343f3dd8c1266ad63091be6c659bb50aa1117873c230d95812c19e5306cd1f"}
- id: conv_grad_input/layers/n8-c32to32-in8x3-k3x3-s2x2-d2x2-p1x1to2x2-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 32, 8, 3], strides: [2, 2], pads: [1, 1, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 32, 4, 1], formula: {seed: 828, low: -8192, high: 8192}, view: transposed}
    w: {shape: [32, 32, 3, 3], formula: {seed: 829, low: -3, high: 3}}
  expect: {shape: [8, 32, 8, 3], digest: f796b91cee4bff435145abb552ecf0c8ac2cb717bf87db11a44fe13549784bcf}
- id: conv_grad_input/layers/c64to45-in12x12-k1x1-w-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 12, 12]}
  inputs:
    dy: {shape: [1, 45, 12, 12], formula: {seed: 998, low: -3, high: 3}, view: channels-last}
    w: {shape: [45, 64, 1, 1], formula: {seed: 999, low: -3, high: 3}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 64, 12, 12], digest: "92a62f987071e73735edeb78d3e45fd8e0bbbfa90a6ac31ae323a34ef220628c"}
- id: conv_grad_input/layers/n3-c1to4-in28x28-k1x9-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 1, 28, 28]}
  inputs:
    dy: {shape: [3, 4, 28, 20], formula: {seed: 796, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [4, 1, 1, 9], formula: {seed: 797, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 1, 28, 28], digest: f15bf3d47f5d2cd9e858d6d5039e380b1b266b043f4ce73abdd5f8506291cc04}
- id: conv_grad_input/layers/g3-c12to9-in14x14-k1x4-p0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 12, 14, 14], pads: [0, 1, 0, 1], groups: 3}
  inputs:
    dy: {shape: [1, 9, 14, 13], formula: {seed: 41, low: -5, high: 5}, view: channels-last}
    w: {shape: [9, 4, 1, 4], formula: {seed: 42, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 12, 14, 14], digest: "0f6244fe0929eefe51cb47d92fab72ffaf10ddd998f49f09db8a1526dc359b2d"}
- id: conv_grad_input/layers/c32to64-in64-k7-d3-p1to0-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 32, 64], pads: [1, 0], dilations: [3]}
  inputs:
    dy: {shape: [1, 64, 47], formula: {seed: 991, low: -3, high: 3}}
    w: {shape: [64, 32, 7], formula: {seed: 992, low: -536870912, high: 536870912}}
  expect: {shape: [1, 32, 64], digest: "6594ec4d465ef2148356209b3eff437aa0f7bd64c0d745389c7573a10d87643a"}
- id: conv_grad_input/layers/n3-c1to64-in1x64-k1x7-s2x2-d3x2-p0x5to0x6-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 1, 1, 64], strides: [2, 2], pads: [0, 5, 0, 6], dilations: [3, 2]}
  inputs:
    dy: {shape: [3, 64, 1, 32], formula: {seed: 548, low: -1, high: 1}}
    w: {shape: [64, 1, 1, 7], formula: {seed: 549, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 1, 1, 64], digest: "171c2f247b0f876761597dca096f3b6100ea874476467c3901c7a53c45cb2294"}
- id: conv_grad_input/layers/n17-c79to45-in12-k5-d4-p5to0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 79, 12], pads: [5, 0], dilations: [4]}
  inputs:
    dy: {shape: [17, 45, 1], formula: {seed: 419, low: -3, high: 3}, view: channels-last}
    w: {shape: [45, 79, 5], formula: {seed: 420, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 79, 12], digest: "0a9b96fb918952e6bc746113d932e24de042e51c16e9a6abd0c9ace3eb28d199"}
- id: conv_grad_input/layers/n3-c1to128-in1x64-k3x3-s2x2-p1x1-w-channels-last-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 1, 1, 64], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 128, 1, 32], formula: {seed: 330, low: -1, high: 1}, view: stepped}
    w: {shape: [128, 1, 3, 3], formula: {seed: 331, low: -1, high: 1}, view: channels-last}
  expect: {shape: [3, 1, 1, 64], digest: "0f1f6fbb4cc030c6bb519aad8d064b2f52544a5019a26494114c149f564a2883"}
- id: conv_grad_input/layers/n8-c1to1-in1x1035-k1x9-s2x2-p0x4to0x3-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 1, 1, 1035], strides: [2, 2], pads: [0, 4, 0, 3]}
  inputs:
    dy: {shape: [8, 1, 1, 517], formula: {seed: 740, low: -5, high: 5}, view: stepped}
    w: {shape: [1, 1, 1, 9], data: -3 2 1 -3 2 -1 5 3 -1}
  out: {fill: finite}
  expect: {shape: [8, 1, 1, 1035], digest: "2faf998abdb3592410a935be7c189075d5ea563f05e8a7edc6d6a22581514dc6"}
- id: conv_grad_input/layers/n16-c45to45-in1x1-k1x5-s2x2-d2x2-p0x4-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 45, 1, 1], strides: [2, 2], pads: [0, 4, 0, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 45, 1, 1], formula: {seed: 724, low: -536870912, high: 536870912}}
    w: {shape: [45, 45, 1, 5], formula: {seed: 725, low: -3, high: 3}}
  expect: {shape: [16, 45, 1, 1], digest: "3eeddb60cc865d5f59c476cf2d0aca6bb9b5309944244cf421fb0b9477b1170a"}
- id: conv_grad_input/layers/n8-c1to1-in12x63-k3x3-d2x2-p0x0to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 1, 12, 63], pads: [0, 0, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 1, 9, 60], formula: {seed: 152, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 1, 3, 3], data: 1 3 4 4 -3 -5 1 2 -4, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 1, 12, 63], digest: c121b298ac4b884906c6270c2fb1f20d5765c2d57d69417463b9f45ae08f89c3}
- id: conv_grad_input/layers/n3-c47to96-in1x16-k1x1-s4x4-w-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 47, 1, 16], strides: [4, 4]}
  inputs:
    dy: {shape: [3, 96, 1, 4], formula: {seed: 434, low: -3, high: 3}}
    w: {shape: [96, 47, 1, 1], formula: {seed: 435, low: -3, high: 3}, view: transposed}
  out: {fill: finite}
  expect: {shape: [3, 47, 1, 16], digest: bd3c92aca37de1a7bc9c59d547fd475cb37d65504cc97f14c1ab780cebc13539}
- id: conv_grad_input/layers/c3to64-in9x61-k1x4-s2x2-d2x2-p0x1to0x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 9, 61], strides: [2, 2], pads: [0, 1, 0, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 5, 29], formula: {seed: 689, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 3, 1, 4], formula: {seed: 690, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 3, 9, 61], digest: "4aeb30383c78c5960f0399ae4472c692986802fe0a42ae26ec1f7db64d1e58d0"}
- id: conv_grad_input/layers/n16-c1to1-in66x9-k3x3-s2x2-p0x0to1x1-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 66, 9], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [16, 1, 33, 4], formula: {seed: 330, low: -5, high: 5}}
    w: {shape: [1, 1, 3, 3], data: 1 2 -5 -2 2 1 -5 -2 1}
  out: {view: channel-slice}
  expect: {shape: [16, 1, 66, 9], digest: "5ab66832161e6cbfcf6def1a7debe5b3ae453de8dc37c6df438985458ee75006"}
- id: conv_grad_input/layers/g2-c158to6-in1x28-k3x3-p2x1to0x2-w-channel-slice-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 158, 1, 28], pads: [2, 1, 0, 2], groups: 2}
  inputs:
    dy: {shape: [1, 6, 1, 29], formula: {seed: 412, low: -3, high: 3}}
    w: {shape: [6, 79, 3, 3], formula: {seed: 413, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [1, 158, 1, 28], digest: d1ff4dda1bdb9b5bdf99759a077298b872920419e65936b43e27e21e0a71b61b}
- id: conv_grad_input/layers/n9-c64to4-in3x3-k3x3-s3x3-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 64, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [9, 4, 1, 1], formula: {seed: 383, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 64, 3, 3], formula: {seed: 384, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [9, 64, 3, 3], digest: a035d237febb2fe2e1c470b0e1a7f83da3bfd9925ae8fcb84b67668fa5fae483}
- id: conv_grad_input/layers/n17-g33-c33to33-in3x3-k11x3-s3x10-p5x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 33, 3, 3], strides: [3, 10], pads: [5, 1, 5, 1], groups: 33}
  inputs:
    dy: {shape: [17, 33, 1, 1], formula: {seed: 974, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [33, 1, 11, 3], formula: {seed: 975, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [17, 33, 3, 3], digest: "925cb4e02b12f1b5bdf43a0864892149b21356989ddae00d9b3644fe6af2c31d"}
- id: conv_grad_input/layers/c29to32-in4x63-k3x3-s3x3-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 29, 4, 63], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 32, 1, 21], formula: {seed: 233, low: -3, high: 3}}
    w: {shape: [32, 29, 3, 3], formula: {seed: 234, low: -536870912, high: 536870912}}
  expect: {shape: [1, 29, 4, 63], digest: "325bd852e659aea9094ee5b8af5c455024699ef84b0e269e59d0b8cc6cd595a6"}
- id: conv_grad_input/layers/c8to16-in65x8-k1x7-d3x2-p0x6-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 65, 8], pads: [0, 6, 0, 6], dilations: [3, 2]}
  inputs:
    dy: {shape: [1, 16, 65, 8], formula: {seed: 302, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16, 8, 1, 7], formula: {seed: 303, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 8, 65, 8], digest: "8e929d980660076a331a35310c33d4c92b91f312ce8b52c4b3e39b8d20672c96"}
- id: conv_grad_input/layers/g48-c48to48-in13x13-k4x4-s4x4-w-transposed-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 48, 13, 13], strides: [4, 4], groups: 48}
  inputs:
    dy: {shape: [1, 48, 3, 3], formula: {seed: 745, low: -3, high: 3}, view: padded-rows}
    w: {shape: [48, 1, 4, 4], formula: {seed: 746, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [1, 48, 13, 13], digest: d274dd5aea5a1cb659b559d427f4d97b2062a0390cdc019d03a1072a25642ee1}
- id: conv_grad_input/layers/g2-c88to128-in1x12x4-k1x1x1-s2x2x2-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 88, 1, 12, 4], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 128, 1, 6, 2], formula: {seed: 934, low: -3, high: 3}}
    w: {shape: [128, 44, 1, 1, 1], formula: {seed: 935, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 88, 1, 12, 4], digest: "93a625a28ddde2533f942e28dd99468725c3f9b17be92ce950d7f4814848e124"}
- id: conv_grad_input/layers/n16-c1to128-in13x13-k5x5-d3x3-x-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 13, 13], dilations: [3, 3]}
  inputs:
    dy: {shape: [16, 128, 1, 1], formula: {seed: 627, low: -1, high: 1}}
    w: {shape: [128, 1, 5, 5], formula: {seed: 628, low: -1, high: 1}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [16, 1, 13, 13], digest: "7ed880f1f3542910d22856b8f3e11a38b2a0825ecee0517304aa6da5815330da"}
- id: conv_grad_input/layers/n8-c64to4-in15x1-k6x1-s2x2-d3x3-p0x2to1x4-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 64, 15, 1], strides: [2, 2], pads: [0, 2, 1, 4], dilations: [3, 3]}
  inputs:
    dy: {shape: [8, 4, 1, 4], formula: {seed: 308, low: -8192, high: 8192}}
    w: {shape: [4, 64, 6, 1], formula: {seed: 309, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 64, 15, 1], digest: "587f927b85f2fb9befb81f6adbbeac296e2b0e2b5bee12736ca331fda5833c86"}
- id: conv_grad_input/layers/n8-g2-c2to2-in25x21-k1x1-w-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 2, 25, 21], groups: 2}
  inputs:
    dy: {shape: [8, 2, 25, 21], formula: {seed: 881, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 1, 1], formula: {seed: 882, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [8, 2, 25, 21], digest: c1137dfa2da60274a56c8099328530e56ce81b5dcaf50997bba1cb7850b3ee82}
- id: conv_grad_input/layers/n16-g16-c16to16-in5x5-k4x4-s4x4-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 16, 5, 5], strides: [4, 4], groups: 16}
  inputs:
    dy: {shape: [16, 16, 1, 1], formula: {seed: 410, low: -5, high: 5}}
    w: {shape: [16, 1, 4, 4], formula: {seed: 411, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [16, 16, 5, 5], digest: "45a87e48929dd9e58687f4a9f3a26185ee837946a0300a6a19a60c707909494e"}
- id: conv_grad_input/layers/c65to69-in1x113-k1x1-s1x4-w-channels-last-x-channels-last-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 65, 1, 113], strides: [1, 4]}
  inputs:
    dy: {shape: [1, 69, 1, 29], formula: {seed: 263, low: -3, high: 3}, view: stepped}
    w: {shape: [69, 65, 1, 1], formula: {seed: 264, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 65, 1, 113], digest: b3a2207f0db331db72161c79d1041fcfd6945abc89cb57e52cb38a5f7c209e60}
- id: conv_grad_input/layers/n3-c16to3-in8x64-k1x4-p0x4to0x3-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 16, 8, 64], pads: [0, 4, 0, 3]}
  inputs:
    dy: {shape: [3, 3, 8, 68], formula: {seed: 446, low: -8192, high: 8192}}
    w: {shape: [3, 16, 1, 4], formula: {seed: 447, low: -3, high: 3}}
  expect: {shape: [3, 16, 8, 64], digest: dc60216844df98cc9ca6a605aff0f1a3426213833dd5db77174587cefecc5ca0}
- id: conv_grad_input/layers/n3-c1to1-in64x64-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 1, 64, 64]}
  inputs:
    dy: {shape: [3, 1, 64, 64], formula: {seed: 960, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [1, 1, 1, 1], formula: {seed: 961, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 1, 64, 64], digest: "2b12db21942d8089c9fad47d7236140f966c40c0c4c11faffbe886fbd96dbaec"}
- id: conv_grad_input/layers/n17-g8-c8to8-in2x29-k3x3-s4x1-p1x1to0x3-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 8, 2, 29], strides: [4, 1], pads: [1, 1, 0, 3], groups: 8}
  inputs:
    dy: {shape: [17, 8, 1, 31], formula: {seed: 480, low: -5, high: 5}, view: channel-slice}
    w: {shape: [8, 1, 3, 3], formula: {seed: 481, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [17, 8, 2, 29], digest: ece78a7160a7392faf8877840d189a28ed4be3fab7b38d60b7cd54c5c63ed62f}
- id: conv_grad_input/layers/g48-c48to48-in5x5-k5x5-w-padded-rows-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 48, 5, 5], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 1], formula: {seed: 751, low: -3, high: 3}}
    w: {shape: [48, 1, 5, 5], formula: {seed: 752, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 48, 5, 5], digest: "1e50b5d412a6d67b6a5bb1e1b16a8aaa10816ae4bc6bcd1f18c89dcc2fe05e0e"}
- id: conv_grad_input/layers/g2-c16to64-in10x21-k4x2-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 10, 21], groups: 2}
  inputs:
    dy: {shape: [1, 64, 7, 20], formula: {seed: 735, low: -2, high: 2}}
    w: {shape: [64, 8, 4, 2], formula: {seed: 736, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 10, 21], digest: dd12435eb680a155401766cdca42fad1babb0b7a60cf6232f86893aefaeb5141}
- id: conv_grad_input/layers/g48-c48to192-in64-k3-s3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 48, 64], strides: [3], groups: 48}
  inputs:
    dy: {shape: [1, 192, 21], formula: {seed: 831, low: -3, high: 3}, view: channels-last}
    w: {shape: [192, 1, 3], formula: {seed: 832, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 48, 64], digest: "15634e7a5fbd9d950355151408c2a87ff399d787452a8fb983312054c9f20679"}
- id: conv_grad_input/layers/n8-g16-c16to16-in1x128-k1x1-s3x3
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 16, 1, 128], strides: [3, 3], groups: 16}
  inputs:
    dy: {shape: [8, 16, 1, 43], formula: {seed: 78, low: -9, high: 9}}
    w: {shape: [16, 1, 1, 1], data: 1 -7 -6 -7 4 6 5 -9 8 5 9 6 7 1 -8 -6}
  expect: {shape: [8, 16, 1, 128], digest: "6b45761d7e3895593430cf2d5a90565980e682d0f163e4d47132b3db86350b6b"}
- id: conv_grad_input/layers/g16-c16to16-in1x127-k3x3-p3x2to0x1-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 1, 127], pads: [3, 2, 0, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 2, 128], formula: {seed: 553, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 3, 3], formula: {seed: 554, low: -536870912, high: 536870912}}
  out: {view: padded-rows}
  expect: {shape: [1, 16, 1, 127], digest: "6b91aa4be34468b151eaf433c4e212142b2322e6690e77c988baec684d0c5177"}
- id: conv_grad_input/layers/n16-g2-c256to64-in1x1x1-k1x1x1-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 256, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [16, 64, 1, 1, 1], formula: {seed: 580, low: -536870912, high: 536870912}}
    w: {shape: [64, 128, 1, 1, 1], formula: {seed: 581, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16, 256, 1, 1, 1], digest: "1674340c6a52729b4e5b165d6a8327b1b2126eaf288489044bad0395f0fc135a"}
- id: conv_grad_input/layers/n3-c96to1-in1x39-k3x3-s3x3-p0x0to4x2-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 96, 1, 39], strides: [3, 3], pads: [0, 0, 4, 2]}
  inputs:
    dy: {shape: [3, 1, 1, 13], formula: {seed: 657, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 96, 3, 3], formula: {seed: 658, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [3, 96, 1, 39], digest: "7439f8e3c6519b1ebd0ec481e36b2f40ca83e14de41deb71ac91a524bb3e19a3"}
- id: conv_grad_input/layers/c16to32-in33x37-k1x1-s3x1-p2x8to1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 33, 37], strides: [3, 1], pads: [2, 8, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 12, 46], formula: {seed: 712, low: -3, high: 3}}
    w: {shape: [32, 16, 1, 1], formula: {seed: 713, low: -3, high: 3}}
  expect: {shape: [1, 16, 33, 37], digest: "7718bc207fc6aef396b54343387dfccc32357a4c812a7efeb92f8851482db859"}
- id: conv_grad_input/layers/c1to3-in39x39-k3x3-s2x2-d2x4-p2x4-x-padded-rows-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 39, 39], strides: [2, 2], pads: [2, 4, 2, 4], dilations: [2, 4]}
  inputs:
    dy: {shape: [1, 3, 20, 20], formula: {seed: 982, low: -3, high: 3}, view: padded-rows}
    w: {shape: [3, 1, 3, 3], data: -1 1 3 -3 2 -1 -1 3 -3 -1 2 3 -3 1 1 1 -2 1 -3 -1 2 -3 -3 2 1 3 -2}
  out: {view: padded-rows}
  expect: {shape: [1, 1, 39, 39], digest: "22e24dba69da9c8220a7404a33a0acbff86baa73bf19e8e07be1153b9c1fbc21"}
- id: conv_grad_input/layers/n8-c1to3-in32x32-k1x1-s2x2-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 1, 32, 32], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 3, 16, 16], formula: {seed: 729, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 1, 1, 1], data: 4 5 -3}
  out: {fill: finite}
  expect: {shape: [8, 1, 32, 32], digest: "132ccb8ac14615f84af94e9790736b3fca51d81616b94faad42d5ea696520462"}
- id: conv_grad_input/layers/n3-c192to1-in1x16-k1x9-s4x4-p0x4
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 192, 1, 16], strides: [4, 4], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [3, 1, 1, 4], data: -4 5 2 3 1 5 1 5 3 1 -1 -2}
    w: {shape: [1, 192, 1, 9], formula: {seed: 658, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [3, 192, 1, 16], digest: d7d51092cd31cb0a822d10a1f4438575272ab18d9fec8ba94ad0599cd35b6935}
- id: conv_grad_input/layers/n16-c1to4-in15x15-k3x3-w-channels-last-x-channel-slice-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 1, 15, 15]}
  inputs:
    dy: {shape: [16, 4, 13, 13], formula: {seed: 76, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [4, 1, 3, 3], formula: {seed: 77, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [16, 1, 15, 15], digest: "1cccdf206f2fe48f252ca6dcb998a3aef20edcf640645b8e9884e8ed0172e671"}
- id: conv_grad_input/layers/g48-c48to144-in1x48-k1x11-s2x2-p0x5-x-channels-last-y-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 1, 48], strides: [2, 2], pads: [0, 5, 0, 5], groups: 48}
  inputs:
    dy: {shape: [1, 144, 1, 24], formula: {seed: 160, low: -8192, high: 8192}, view: transposed}
    w: {shape: [144, 1, 1, 11], formula: {seed: 161, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 48, 1, 48], digest: "522c1ce9959847ad01a0d2f8f26310e457c5f464d033b8b500ffcc00f1c2cf3d"}
- id: conv_grad_input/layers/n3-c4to1-in17x32-k3x3-p1x1-w-stepped-x-channel-slice-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 4, 17, 32], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 1, 17, 32], formula: {seed: 993, low: -5, high: 5}, view: stepped}
    w: {shape: [1, 4, 3, 3], formula: {seed: 994, low: -5, high: 5}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [3, 4, 17, 32], digest: f928d0aa8b3ad062c4bd4543835ad019248a236e6ca319be7c8f76007de18044}
- id: conv_grad_input/layers/n16-g2-c2to2-in4x1x64-k1x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 2, 4, 1, 64], groups: 2}
  inputs:
    dy: {shape: [16, 2, 4, 1, 64], formula: {seed: 256, low: -9, high: 9}, view: channels-last}
    w: {shape: [2, 1, 1, 1, 1], data: -1 -6, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 2, 4, 1, 64], digest: "65af616ebeb3e263f7aff79901b1348a7c51fd84f4302915f6428bcc514b12f2"}
- id: conv_grad_input/layers/c64to47-in8x13-k1x1-p2x2to0x1-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 8, 13], pads: [2, 2, 0, 1]}
  inputs:
    dy: {shape: [1, 47, 10, 16], formula: {seed: 928, low: -536870912, high: 536870912}}
    w: {shape: [47, 64, 1, 1], formula: {seed: 929, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 8, 13], digest: "7c769ac57c462dda620b4c05dc0c627e201625c3597ca5eb1caec2c3656d105e"}
- id: conv_grad_input/layers/n16-g2-c50to94-in1x1-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 50, 1, 1], groups: 2}
  inputs:
    dy: {shape: [16, 94, 1, 1], formula: {seed: 864, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [94, 25, 1, 1], formula: {seed: 865, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 50, 1, 1], digest: f81c310ce506f6d39b5dacda2e66068b56fba08838eb12faaf218ad3b6ff7b42}
- id: conv_grad_input/layers/c1to79-in3x64-k3x3-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 3, 64], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 79, 1, 31], formula: {seed: 35, low: -1, high: 1}, view: channels-last}
    w: {shape: [79, 1, 3, 3], formula: {seed: 36, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 3, 64], digest: e1aa0541080aa9172cb83eb8e709c126beca17cdeb835db6e98d242b6c541a06}
- id: conv_grad_input/layers/n3-c1to1-in1x65x32-k1x1x1-s2x2x2-w-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 1, 1, 65, 32], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [3, 1, 1, 33, 16], formula: {seed: 39, low: -3, high: 3}}
    w: {shape: [1, 1, 1, 1, 1], formula: {seed: 40, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 1, 1, 65, 32], digest: "6f6a5fe161b87804aacf8ac755229a516d2c4a4e3e81d819582398693e7d2899"}
- id: conv_grad_input/layers/g2-c96to64-in2x32-k4x1-s2x2-p1x0to2x0-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 96, 2, 32], strides: [2, 2], pads: [1, 0, 2, 0], groups: 2}
  inputs:
    dy: {shape: [1, 64, 1, 16], formula: {seed: 523, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 48, 4, 1], formula: {seed: 524, low: -536870912, high: 536870912}}
  expect: {shape: [1, 96, 2, 32], digest: "6a154f2616ae4b6c65c10d6c7293cfcd8678b4fe3efcb237e36c2bb4364757b9"}
- id: conv_grad_input/layers/c45to32-in13x13-k1x1-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 45, 13, 13]}
  inputs:
    dy: {shape: [1, 32, 13, 13], formula: {seed: 730, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [32, 45, 1, 1], formula: {seed: 731, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 45, 13, 13], digest: bd63f5b42bade1f30a5d41f823fde9bc00dd213f6ff3393b1c40a9d83c50ff7c}
- id: conv_grad_input/layers/n9-c39to29-in8x3-k3x3-s2x2-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [9, 39, 8, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [9, 29, 3, 1], formula: {seed: 302, low: -536870912, high: 536870912}}
    w: {shape: [29, 39, 3, 3], formula: {seed: 303, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [9, 39, 8, 3], digest: e66e12bea01c4fd298f638711d3060e9d8f30571576530875b4e5c3c1be48dd8}
- id: conv_grad_input/layers/c64to79-in80-k1-s4-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 80], strides: [4]}
  inputs:
    dy: {shape: [1, 79, 20], formula: {seed: 648, low: -8192, high: 8192}, view: stepped}
    w: {shape: [79, 64, 1], formula: {seed: 649, low: -3, high: 3}}
  expect: {shape: [1, 64, 80], digest: "74fba0eeb1e8266e99f8d5b90e5666fe7a2a20388e2265db70adf13076516850"}
- id: conv_grad_input/layers/c3to64-in65x3-k1x7-s2x2-p1x1to1x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 65, 3], strides: [2, 2], pads: [1, 1, 1, 3]}
  inputs:
    dy: {shape: [1, 64, 34, 1], formula: {seed: 345, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 3, 1, 7], formula: {seed: 346, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 3, 65, 3], digest: "1657c28aa4821abc6666635e2ae950b8cc761a17001c5bc30fd139980e3835d8"}
- id: conv_grad_input/layers/n8-g4-c12to256-in13-k3-s3-w-transposed-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 12, 13], strides: [3], groups: 4}
  inputs:
    dy: {shape: [8, 256, 4], formula: {seed: 9, low: -3, high: 3}, view: channels-last}
    w: {shape: [256, 3, 3], formula: {seed: 10, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [8, 12, 13], digest: cec7cbd004fa11580441212383eb292a74fa98e0cc008f1d8331b765d7e4e238}
- id: conv_grad_input/layers/n2-c32to29-in3x32-k3x3-x-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 32, 3, 32]}
  inputs:
    dy: {shape: [2, 29, 1, 30], formula: {seed: 809, low: -2, high: 2}, view: padded-rows}
    w: {shape: [29, 32, 3, 3], formula: {seed: 810, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [2, 32, 3, 32], digest: "251bb83959dc34d5fee2e129e8cb2280e80d85c32aefca6b1ae22da6f6153291"}
- id: conv_grad_input/layers/c64to3-in2x165-k3x3-d2x4-p1x0to2x2-w-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 2, 165], pads: [1, 0, 2, 2], dilations: [2, 4]}
  inputs:
    dy: {shape: [1, 3, 1, 159], formula: {seed: 344, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [3, 64, 3, 3], formula: {seed: 345, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 64, 2, 165], digest: d6665b5808c39df582eb353db34c0499a6e6defc253f85951f54fd0d9656c0d6}
- id: conv_grad_input/layers/n8-g2-c2to2-in32x32-k3x3-s2x2-p1x1to1x0-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 2, 32, 32], strides: [2, 2], pads: [1, 1, 1, 0], groups: 2}
  inputs:
    dy: {shape: [8, 2, 16, 16], formula: {seed: 489, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 3, 3], formula: {seed: 490, low: -8192, high: 8192}}
  expect: {shape: [8, 2, 32, 32], digest: "2f78e07283837ff4ceafac64e2926afa46bf346aa6fea9cc182d7976684499be"}
- id: conv_grad_input/layers/c64to32-in64-k4-p1-w-padded-rows-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 64], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 32, 63], formula: {seed: 733, low: -2, high: 2}, view: padded-rows}
    w: {shape: [32, 64, 4], formula: {seed: 734, low: -2, high: 2}, view: padded-rows}
  expect: {shape: [1, 64, 64], digest: "1f7c6f6670dc455c5aea119c1a12c9b04cebefd2b400203fcbebb9d0757ce9ee"}
- id: conv_grad_input/layers/n17-c21to64-in3-k5-s2-p4to5
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 21, 3], strides: [2], pads: [4, 5]}
  inputs:
    dy: {shape: [17, 64, 4], formula: {seed: 689, low: -2, high: 2}}
    w: {shape: [64, 21, 5], formula: {seed: 690, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [17, 21, 3], digest: "881897c0a7eb08e3dbc6ccfa3ddbe3b3f5566a68f81c6aeafd536f3da6049a21"}
- id: conv_grad_input/layers/n8-g2-c8to64-in1x63-k3x3-s3x3-p1x1-x-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 8, 1, 63], strides: [3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [8, 64, 1, 21], formula: {seed: 527, low: -2, high: 2}}
    w: {shape: [64, 4, 3, 3], formula: {seed: 528, low: -2, high: 2}}
  out: {view: stepped, fill: finite}
  expect: {shape: [8, 8, 1, 63], digest: "4a49e2eadcc2238d74b6bbd308f7011b4e10f4d4770bd2f619c47a53d7eefec3"}
- id: conv_grad_input/layers/c1to32-in32x32-k3x3-d2x2-w-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 32, 32], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 28, 28], formula: {seed: 189, low: -3, high: 3}}
    w: {shape: [32, 1, 3, 3], formula: {seed: 190, low: -536870912, high: 536870912}, view: stepped}
  expect: {shape: [1, 1, 32, 32], digest: f7b60ebf65749128cdc723be0e7c3d9f755d03cf27c8196a9eea6aed60a6b107}
- id: conv_grad_input/layers/g16-c16to32-in1x12x44-k1x1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 1, 12, 44], groups: 16}
  inputs:
    dy: {shape: [1, 32, 1, 12, 44], formula: {seed: 175, low: -9, high: 9}}
    w:
      shape: [32, 1, 1, 1, 1]
      data: |
        3 2 7 -6 -7 -7 -6 1 -7 7 8 7 -5 -8 -4 -1 2 -9 -4 5 8 2 4 9 7 6 -3 8 2 -7 -8 3
  expect: {shape: [1, 16, 1, 12, 44], digest: "499457e9cf434173b87edb31d63fd1738c83ae36e062a3f0e14a2e4cd05d241a"}
- id: conv_grad_input/layers/n16-g16-c16to16-in29-k7-s2-p3-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 16, 29], strides: [2], pads: [3, 3], groups: 16}
  inputs:
    dy: {shape: [16, 16, 15], formula: {seed: 906, low: -5, high: 5}}
    w: {shape: [16, 1, 7], formula: {seed: 907, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 16, 29], digest: d093f62f830d792ab0e523d905781661c78104cd796e0c30253b88063469874e}
- id: conv_grad_input/layers/n8-g16-c16to64-in8x8-k1x1-s3x2-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 16, 8, 8], strides: [3, 2], groups: 16}
  inputs:
    dy: {shape: [8, 64, 3, 4], formula: {seed: 350, low: -536870912, high: 536870912}}
    w: {shape: [64, 1, 1, 1], formula: {seed: 351, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 16, 8, 8], digest: "472629414505b8105ffd6b1c103bce2358489b926639f37bbe355ec437c41af9"}
- id: conv_grad_input/layers/n3-c96to45-in8x8-k1x1-s2x2-w-channels-last-x-channels-last-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 96, 8, 8], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 45, 4, 4], formula: {seed: 746, low: -8192, high: 8192}, view: stepped}
    w: {shape: [45, 96, 1, 1], formula: {seed: 747, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 96, 8, 8], digest: "512509ea61e849895b3ef4ce640d4dd1050a744452fafcd7ff9a9678e4bd4f9c"}
- id: conv_grad_input/layers/n17-c1to96-in13x13-k7x7-s3x1-d2x2-w-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 1, 13, 13], strides: [3, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [17, 96, 1, 1], formula: {seed: 80, low: -1, high: 1}, view: channels-last}
    w: {shape: [96, 1, 7, 7], formula: {seed: 81, low: -1, high: 1}, view: stepped}
  out: {fill: finite}
  expect: {shape: [17, 1, 13, 13], digest: f5f94ed3a5fb32e80e6b61a970712bdd6ca9cb0cb2e7dc8c20007798a3c69eb2}
- id: conv_grad_input/layers/g2-c64to6-in143-k3-x-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 143], groups: 2}
  inputs:
    dy: {shape: [1, 6, 141], formula: {seed: 744, low: -8192, high: 8192}}
    w: {shape: [6, 32, 3], formula: {seed: 745, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 64, 143], digest: b1f8a62c12232e55b77958bb578302c332ebbb6e696f9e4158d28fdadbc62d0a}
- id: conv_grad_input/layers/c32to80-in8x8-k7x1-s3x3-d2x1-p6x0-w-channels-last-x-transposed-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 8, 8], strides: [3, 3], pads: [6, 0, 6, 0], dilations: [2, 1]}
  inputs:
    dy: {shape: [1, 80, 3, 3], formula: {seed: 956, low: -1, high: 1}, view: channels-last}
    w: {shape: [80, 32, 7, 1], formula: {seed: 957, low: -1, high: 1}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 32, 8, 8], digest: "5861a7e15085b065e4a07cd0363e698fe11417fec51d1b791534cb45cfb45fc6"}
- id: conv_grad_input/layers/c64to47-in63-k5-s2-p2-w-padded-rows-x-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 63], strides: [2], pads: [2, 2]}
  inputs:
    dy: {shape: [1, 47, 32], formula: {seed: 590, low: -8192, high: 8192}}
    w: {shape: [47, 64, 5], formula: {seed: 591, low: -3, high: 3}, view: padded-rows}
  out: {view: transposed}
  expect: {shape: [1, 64, 63], digest: e40cc7c18ead080660da2ac1f775475a7e7b8e5fc565a79e5e577e437a246402}
- id: conv_grad_input/layers/n16-c29to45-in3x3-k3x3-s3x3-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 29, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [16, 45, 1, 1], formula: {seed: 286, low: -1, high: 1}, view: channel-slice}
    w: {shape: [45, 29, 3, 3], formula: {seed: 287, low: -1, high: 1}}
  expect: {shape: [16, 29, 3, 3], digest: f2824b1e28a99575acb375117fa3689b2cf76d7d4279c207650356c6380fc979}
- id: conv_grad_input/layers/c1to1-in40x40-k4x4-d2x2-p2x0to1x1-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 40, 40], pads: [2, 0, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 37, 35], formula: {seed: 623, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 1, 4, 4], data: -5 3 1 -1 -3 -3 -3 -4 -5 1 2 -2 5 4 -1 2}
  out: {fill: finite}
  expect: {shape: [1, 1, 40, 40], digest: dd3214a453a50413ea56d9985716b95dc8d887b9ba5a8de2861b960693069bbd}
- id: conv_grad_input/layers/n3-c4to1-in17x17-k5x5-p2x2to2x0-w-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 4, 17, 17], pads: [2, 2, 2, 0]}
  inputs:
    dy: {shape: [3, 1, 17, 15], formula: {seed: 155, low: -3, high: 3}}
    w: {shape: [1, 4, 5, 5], formula: {seed: 156, low: -3, high: 3}, view: stepped}
  out: {fill: finite}
  expect: {shape: [3, 4, 17, 17], digest: "24311322e3e740ee419985527c20450a9ce9b0964fc76cbd9dd57ce32850a173"}
- id: conv_grad_input/layers/n2-c3to32-in68x9-k3x4-s3x3-p3x1to1x1-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 3, 68, 9], strides: [3, 3], pads: [3, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 32, 24, 3], formula: {seed: 612, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 3, 3, 4], formula: {seed: 613, low: -1, high: 1}, view: channels-last}
  expect: {shape: [2, 3, 68, 9], digest: "76f0768d5a3b1da92f77a0c730b361b395f6e9addf1a0fa9cfc796964acd1763"}
- id: conv_grad_input/layers/n8-g8-c8to8-in4x48-k4x4-d2x2-p2x2to1x1-w-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 8, 4, 48], pads: [2, 2, 1, 1], dilations: [2, 2], groups: 8}
  inputs:
    dy: {shape: [8, 8, 1, 45], formula: {seed: 915, low: -3, high: 3}}
    w: {shape: [8, 1, 4, 4], formula: {seed: 916, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [8, 8, 4, 48], digest: "1fa0fd9a9750d885ef3772ba0830affc6e6b9ac894dd80db060dc3ada8dd72f7"}
- id: conv_grad_input/layers/n8-g4-c116to548-in1x2x2-k1x1x1-s2x2x2-x-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 116, 1, 2, 2], strides: [2, 2, 2], groups: 4}
  inputs:
    dy: {shape: [8, 548, 1, 1, 1], formula: {seed: 126, low: -8192, high: 8192}}
    w: {shape: [548, 29, 1, 1, 1], formula: {seed: 127, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [8, 116, 1, 2, 2], digest: "525ba897e9268c5c2d65799e7fa842e98357690cdbbbd20a6fbc26dba610e1a0"}
- id: conv_grad_input/layers/n16-g48-c48to48-in1x15-k3x3-s4x4-d2x2-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 48, 1, 15], strides: [4, 4], pads: [2, 2, 2, 2], dilations: [2, 2], groups: 48}
  inputs:
    dy: {shape: [16, 48, 1, 4], formula: {seed: 718, low: -5, high: 5}, view: channels-last}
    w: {shape: [48, 1, 3, 3], formula: {seed: 719, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 48, 1, 15], digest: "40a1ed8439f00975a8e8b889c860a622b7bce5bae9a6359590be1502a16adad5"}
- id: conv_grad_input/layers/g16-c16to16-in14x41-k1x4-s2x2-p0x1to0x2-w-transposed-x-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 14, 41], strides: [2, 2], pads: [0, 1, 0, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 7, 21], formula: {seed: 566, low: -536870912, high: 536870912}}
    w: {shape: [16, 1, 1, 4], formula: {seed: 567, low: -3, high: 3}, view: transposed}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 16, 14, 41], digest: "3025fffc358759a3dc32e4e6f554459dbcfae16f86fb8ce67bf2013edc2d2789"}
- id: conv_grad_input/layers/g2-c64to90-in1x64-k1x1-w-channels-last-x-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 1, 64], groups: 2}
  inputs:
    dy: {shape: [1, 90, 1, 64], formula: {seed: 118, low: -3, high: 3}}
    w: {shape: [90, 32, 1, 1], formula: {seed: 119, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 64, 1, 64], digest: "41653eadbfda31d40c2dd5cffc27e9c5cf8432495fb7845607b6b103faf6689e"}
- id: conv_grad_input/layers/g129-c129to129-in4x4-k5x5-p1x1to1x0-w-channels-last-x-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 129, 4, 4], pads: [1, 1, 1, 0], groups: 129}
  inputs:
    dy: {shape: [1, 129, 2, 1], formula: {seed: 655, low: -3, high: 3}}
    w: {shape: [129, 1, 5, 5], formula: {seed: 656, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 129, 4, 4], digest: aebdd62d356ff7d9b240276fa861756afa7f33124224404ed7456c6008a19c09}
- id: conv_grad_input/layers/n17-c32to23-in2x2-k5x5-s2x2-p1x1to2x2-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 32, 2, 2], strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [17, 23, 1, 1], formula: {seed: 143, low: -1, high: 1}}
    w: {shape: [23, 32, 5, 5], formula: {seed: 144, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [17, 32, 2, 2], digest: c22bc8bb4eaf3cb2a7bd6bab517256e84162648c41094da8b1bfae0573b50d4d}
- id: conv_grad_input/layers/c23to37-in10x32-k1x4-s2x1-p0x0to3x0-w-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 23, 10, 32], strides: [2, 1], pads: [0, 0, 3, 0]}
  inputs:
    dy: {shape: [1, 37, 7, 29], formula: {seed: 336, low: -536870912, high: 536870912}}
    w: {shape: [37, 23, 1, 4], formula: {seed: 337, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 23, 10, 32], digest: "70712345cc49b10137765c2330c1dd5cc39980ddfb7ef67e847b7ce38481d87d"}
- id: conv_grad_input/layers/c64to29-in2x2x41-k9x1x1-s2x2x2-d2x2x2-p8x0x0to7x0x0
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 2, 2, 41], strides: [2, 2, 2], pads: [8, 0, 0, 7, 0, 0], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 29, 1, 1, 21], formula: {seed: 839, low: -2, high: 2}}
    w: {shape: [29, 64, 9, 1, 1], formula: {seed: 840, low: -2, high: 2}}
  expect: {shape: [1, 64, 2, 2, 41], digest: "6e9cad2485e2268385684b7689374c1fc170d100ef9d3c5d52582664d672d3ce"}
- id: conv_grad_input/layers/n8-c1to160-in1x32-k10x1-s4x2-p4x0to5x0-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 1, 32], strides: [4, 2], pads: [4, 0, 5, 0]}
  inputs:
    dy: {shape: [8, 160, 1, 16], formula: {seed: 999, low: -1, high: 1}}
    w: {shape: [160, 1, 10, 1], formula: {seed: 1000, low: -1, high: 1}}
  out: {view: transposed, fill: finite}
  expect: {shape: [8, 1, 1, 32], digest: "8d5cb72d17dbe08a855405363e4af1fef6e58a59162dac4368e37f3627f5cba3"}
- id: conv_grad_input/layers/g2-c2to2-in72x63-k1x1-s2x2-w-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 72, 63], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 36, 32], formula: {seed: 843, low: -9, high: 9}}
    w: {shape: [2, 1, 1, 1], data: -4 1, view: padded-rows}
  expect: {shape: [1, 2, 72, 63], digest: "74bb7fc0e499411fc359e79b14fabb994a0b0e5c26308b66a8b6103722724003"}
- id: conv_grad_input/layers/c1to3-in65x78-k1x1-s2x2-w-padded-rows-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 65, 78], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 33, 39], formula: {seed: 473, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 1, 1, 1], formula: {seed: 474, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 65, 78], digest: "752f201e503982b3530baac5f3ae9d15cf7af1e748af93998fbc1926591ff33d"}
- id: conv_grad_input/layers/n16-g33-c33to33-in3x3-k8x1-s2x2-d2x2-p7x0-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 33, 3, 3], strides: [2, 2], pads: [7, 0, 7, 0], dilations: [2, 2], groups: 33}
  inputs:
    dy: {shape: [16, 33, 2, 2], formula: {seed: 383, low: -5, high: 5}, view: channels-last}
    w: {shape: [33, 1, 8, 1], formula: {seed: 384, low: -5, high: 5}}
  expect: {shape: [16, 33, 3, 3], digest: "7d7f4734ee88cbd56e2635b78613de253083256b4d2780a0c27d1d1b94e6e84e"}
- id: conv_grad_input/layers/g33-c33to33-in13x13-k3x3-p1x1to0x0-x-channels-last-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 33, 13, 13], pads: [1, 1, 0, 0], groups: 33}
  inputs:
    dy: {shape: [1, 33, 12, 12], formula: {seed: 176, low: -5, high: 5}, view: stepped}
    w: {shape: [33, 1, 3, 3], formula: {seed: 177, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 33, 13, 13], digest: a8286c5af30731d095187913ebc7beae58cdc27635a5938f32da58325045728b}
- id: conv_grad_input/layers/g8-c8to24-in8x279-k3x3-s3x3
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 8, 279], strides: [3, 3], groups: 8}
  inputs:
    dy: {shape: [1, 24, 2, 93], formula: {seed: 286, low: -3, high: 3}}
    w: {shape: [24, 1, 3, 3], formula: {seed: 287, low: -3, high: 3}}
  expect: {shape: [1, 8, 8, 279], digest: "5870e88d58517d174bcc54d17e541dd8db396e1fcb073ce4170502ba3dd658df"}
- id: conv_grad_input/layers/c47to192-in3x3-k1x1-s3x3-w-stepped-x-channel-slice-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 47, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 192, 1, 1], formula: {seed: 245, low: -2, high: 2}, view: padded-rows}
    w: {shape: [192, 47, 1, 1], formula: {seed: 246, low: -2, high: 2}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [1, 47, 3, 3], digest: e1930fc5ccf92e4ac70686ba378b105b0e2c6052e5c5b9da9ac17c85538e6d93}
- id: conv_grad_input/layers/n16-c80to64-in4-k1-s2-x-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 80, 4], strides: [2]}
  inputs:
    dy: {shape: [16, 64, 2], formula: {seed: 651, low: -3, high: 3}}
    w: {shape: [64, 80, 1], formula: {seed: 652, low: -536870912, high: 536870912}}
  out: {view: stepped, fill: finite}
  expect: {shape: [16, 80, 4], digest: "4ca1340598fb7202a597ba97fb06341e9dfbb0cd47c7b8d63d70145ca7824c76"}
- id: conv_grad_input/layers/g3-c96to192-in70x3-k1x1-s3x3-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 96, 70, 3], strides: [3, 3], groups: 3}
  inputs:
    dy: {shape: [1, 192, 24, 1], formula: {seed: 271, low: -3, high: 3}, view: channels-last}
    w: {shape: [192, 32, 1, 1], formula: {seed: 272, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [1, 96, 70, 3], digest: "56c831d07b00ab44d824d07266b575e0a01b669063c85f6ac11d093e7ae6ac83"}
- id: conv_grad_input/layers/n3-g2-c2to2-in9x64-k3x3-s1x2-p1x1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 2, 9, 64], strides: [1, 2], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 2, 9, 32], formula: {seed: 257, low: -3, high: 3}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 258, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 2, 9, 64], digest: "43a80ea0c03275d2f1c5f30cda522c014b410a0c654101b6f01abff3b4accae6"}
- id: conv_grad_input/layers/n3-c16to64-in1x263-k1x1-s2x2-p0x3to1x0-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 16, 1, 263], strides: [2, 2], pads: [0, 3, 1, 0]}
  inputs:
    dy: {shape: [3, 64, 1, 133], formula: {seed: 914, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64, 16, 1, 1], formula: {seed: 915, low: -3, high: 3}, view: channels-last}
  expect: {shape: [3, 16, 1, 263], digest: caf731b4c3abd8174c59fc0c71719a9fc9dbd1968edfeae19cfb9d7bb71cffbd}
- id: conv_grad_input/layers/n8-g16-c16to16-in44-k1-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 16, 44], groups: 16}
  inputs:
    dy: {shape: [8, 16, 44], formula: {seed: 835, low: -3, high: 3}}
    w: {shape: [16, 1, 1], formula: {seed: 836, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [8, 16, 44], digest: a918ee9c4a17a9e5d2a48b1373a0a73bb9c02172fd8a1981f4b1c8d7a2d72e8e}
- id: conv_grad_input/layers/n16-g2-c96to32-in1x1-k1x9-p0x4-w-channel-slice-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 96, 1, 1], pads: [0, 4, 0, 4], groups: 2}
  inputs:
    dy: {shape: [16, 32, 1, 1], formula: {seed: 931, low: -2, high: 2}, view: channel-slice}
    w: {shape: [32, 48, 1, 9], formula: {seed: 932, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [16, 96, 1, 1], digest: "4c4c966943b1575bbf572987f5f17eae7bf803394fd3707ab3ea9ebc2789100b"}
- id: conv_grad_input/layers/n16-g48-c48to48-in4-k5-p2to1-y-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 48, 4], pads: [2, 1], groups: 48}
  inputs:
    dy: {shape: [16, 48, 3], formula: {seed: 185, low: -3, high: 3}, view: transposed}
    w: {shape: [48, 1, 5], formula: {seed: 186, low: -8192, high: 8192}}
  expect: {shape: [16, 48, 4], digest: "866a6205705e5408975282c309460cdecc4ab9e05994ae313f79a2228ac3d4ff"}
- id: conv_grad_input/layers/g16-c16to16-in16x16-k1x1-w-channels-last-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 16, 16], groups: 16}
  inputs:
    dy: {shape: [1, 16, 16, 16], formula: {seed: 366, low: -9, high: 9}, view: stepped}
    w: {shape: [16, 1, 1, 1], data: -9 9 4 1 7 5 6 -4 5 -1 1 -3 6 5 -8 -6, view: channels-last}
  expect: {shape: [1, 16, 16, 16], digest: "0fba3ee7353368715be34bb32769317efa83f6236cceadbc8073b8f5dcf6c0d7"}
- id: conv_grad_input/layers/n16-c32to32-in1x8-k3x3-s2x2-p1x1-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 32, 1, 8], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 32, 1, 4], formula: {seed: 420, low: -2, high: 2}, view: channels-last}
    w: {shape: [32, 32, 3, 3], formula: {seed: 421, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [16, 32, 1, 8], digest: "4ab0b7a856d63e2eb795e3dc0eeb4c7b6a5b9b4f609afc08eb84e1836c718e87"}
- id: conv_grad_input/layers/g33-c33to33-in158-k1-s2-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 33, 158], strides: [2], groups: 33}
  inputs:
    dy: {shape: [1, 33, 79], formula: {seed: 656, low: -9, high: 9}, view: channels-last}
    w: {shape: [33, 1, 1], formula: {seed: 657, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [1, 33, 158], digest: "501d2b8ab892dd7a68549d29c6d75522de01256744989c34135723e3e9fa3dd7"}
- id: conv_grad_input/layers/n3-c1to4-in24x24-k3x3-p1x1-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 1, 24, 24], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 4, 24, 24], formula: {seed: 182, low: -3, high: 3}}
    w: {shape: [4, 1, 3, 3], formula: {seed: 183, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 1, 24, 24], digest: "7edd7b425ba8fa95d9ca842c34489163215b65a2bfb51e8086f418b75550895b"}
- id: conv_grad_input/layers/n8-c39to48-in32-k1-w-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 39, 32]}
  inputs:
    dy: {shape: [8, 48, 32], formula: {seed: 67, low: -3, high: 3}}
    w: {shape: [48, 39, 1], formula: {seed: 68, low: -536870912, high: 536870912}, view: transposed}
  out: {fill: finite}
  expect: {shape: [8, 39, 32], digest: "46ea14eba3107b871f3f82b19caff7a885fd2ac1ed0b36d50d84a0238fe4e906"}
- id: conv_grad_input/layers/g33-c33to33-in3x41-k3x3-w-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 33, 3, 41], groups: 33}
  inputs:
    dy: {shape: [1, 33, 1, 39], formula: {seed: 105, low: -5, high: 5}, view: channels-last}
    w: {shape: [33, 1, 3, 3], formula: {seed: 106, low: -5, high: 5}, view: padded-rows}
  expect: {shape: [1, 33, 3, 41], digest: "012cff45b0bac90e5013fb7fdc7dd98b3b81dc67e7527bf85d84c570d3fc711c"}
- id: conv_grad_input/layers/c17to4-in2x61-k5x5-s2x2-d2x2-p4x4-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 17, 2, 61], strides: [2, 2], pads: [4, 4, 4, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 1, 31], formula: {seed: 208, low: -2, high: 2}}
    w: {shape: [4, 17, 5, 5], formula: {seed: 209, low: -2, high: 2}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 17, 2, 61], digest: "8d8486311d6f36260dade23a7bda2297726ea5b65d6916ddd51eede0b4256d0c"}
- id: conv_grad_input/layers/c1to45-in1x31x31-k5x1x1-s2x2x2-p2x0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 1, 31, 31], strides: [2, 2, 2], pads: [2, 0, 0, 2, 0, 0]}
  inputs:
    dy: {shape: [1, 45, 1, 16, 16], formula: {seed: 380, low: -2, high: 2}, view: channels-last}
    w: {shape: [45, 1, 5, 1, 1], formula: {seed: 381, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 31, 31], digest: dfcf7d84009067de23671cd53fbb363e0dd14e116b5ba276f487e19a90b675e3}
- id: conv_grad_input/layers/g8-c8to8-in71x32-k3x3-s2x2-x-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 71, 32], strides: [2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 8, 35, 15], formula: {seed: 741, low: -5, high: 5}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 742, low: -5, high: 5}}
  out: {view: channel-slice}
  expect: {shape: [1, 8, 71, 32], digest: "87144102e1d42d682af39acafd47f658a0ea2b4717e254bddb189e7e3b3b113a"}
- id: conv_grad_input/layers/c32to32-in24x24-k1x1-s2x2-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 32, 24, 24], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 12, 12], formula: {seed: 777, low: -3, high: 3}}
    w: {shape: [32, 32, 1, 1], formula: {seed: 778, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 32, 24, 24], digest: fe009c4327f312e687f9b6b916d84c14db8fe6e0c169192ffce5ba81780c581c}
- id: conv_grad_input/layers/c41to4-in8x8-k7x7-p1x1to0x0-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 41, 8, 8], pads: [1, 1, 0, 0]}
  inputs:
    dy: {shape: [1, 4, 3, 3], formula: {seed: 642, low: -2, high: 2}}
    w: {shape: [4, 41, 7, 7], formula: {seed: 643, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1, 41, 8, 8], digest: d10573593adbb5eb4c56560b8a0ff17338d01775b92530a6f58bca25b610372c}
- id: conv_grad_input/layers/c31to3-in32x32-k3x3-s2x2-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 31, 32, 32], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 15, 15], formula: {seed: 638, low: -3, high: 3}, view: padded-rows}
    w: {shape: [3, 31, 3, 3], formula: {seed: 639, low: -3, high: 3}}
  expect: {shape: [1, 31, 32, 32], digest: "702714e902a5e508c331bf1594e7cfceb945904618168b39791c8d8b0078efeb"}
- id: conv_grad_input/layers/n8-c1to1-in37x37-k1x5-d2x2-w-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 1, 37, 37], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 1, 37, 29], formula: {seed: 11, low: -5, high: 5}, view: padded-rows}
    w: {shape: [1, 1, 1, 5], data: 3 -2 2 -4 -3, view: channels-last}
  expect: {shape: [8, 1, 37, 37], digest: e92fb5ba92fcaa14830611245820684cf441cecfeac96607a7b5c98275466da3}
- id: conv_grad_input/layers/n3-c32to16-in8x14-k4x4-s4x4
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 32, 8, 14], strides: [4, 4]}
  inputs:
    dy: {shape: [3, 16, 2, 3], formula: {seed: 52, low: -2, high: 2}}
    w: {shape: [16, 32, 4, 4], formula: {seed: 53, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [3, 32, 8, 14], digest: "750ce0509d18f6bc2ba4ab6a47f1c95a90e13c230aa6256b6767faaa8ee4c298"}
- id: conv_grad_input/layers/g129-c129to129-in11x3-k1x1-s2x2-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 129, 11, 3], strides: [2, 2], groups: 129}
  inputs:
    dy: {shape: [1, 129, 6, 2], formula: {seed: 807, low: -3, high: 3}, view: channel-slice}
    w: {shape: [129, 1, 1, 1], formula: {seed: 808, low: -536870912, high: 536870912}}
  expect: {shape: [1, 129, 11, 3], digest: "2189ab4fa753f3f54c44322c3cc855a1cdc7d3f4dea5f7143c5d5f957a5c9b25"}
- id: conv_grad_input/layers/n8-g2-c2to128-in41-k7-s2-d2-p6-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 2, 41], strides: [2], pads: [6, 6], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [8, 128, 21], formula: {seed: 981, low: -3, high: 3}}
    w: {shape: [128, 1, 7], formula: {seed: 982, low: -536870912, high: 536870912}}
  expect: {shape: [8, 2, 41], digest: "79e20f8eb759b52baa18b8c5123cb94f87c0db1e49d224cc8a9aba860ef33d15"}
- id: conv_grad_input/layers/n3-g48-c48to48-in47-k9-w-padded-rows-x-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 48, 47], groups: 48}
  inputs:
    dy: {shape: [3, 48, 39], formula: {seed: 717, low: -5, high: 5}}
    w: {shape: [48, 1, 9], formula: {seed: 718, low: -5, high: 5}, view: padded-rows}
  out: {view: channel-slice}
  expect: {shape: [3, 48, 47], digest: "69ab7b68980990ad8279ce7795646c0510321377c4d640eaaf6cdf2f0a24fd79"}
- id: conv_grad_input/layers/c1to96-in17x17x47-k5x5x5-d4x4x4-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 17, 17, 47], dilations: [4, 4, 4]}
  inputs:
    dy: {shape: [1, 96, 1, 1, 31], formula: {seed: 509, low: -1, high: 1}, view: channels-last}
    w: {shape: [96, 1, 5, 5, 5], formula: {seed: 510, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 17, 17, 47], digest: "304ba1189034e2a89abd654985ee592bf67ef521b105d40137d39b41c74c75ed"}
- id: conv_grad_input/layers/g4-c16to256-in1x3x3-k3x3x3-s5x1x5-p1x1x1-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 1, 3, 3], strides: [5, 1, 5], pads: [1, 1, 1, 1, 1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 256, 1, 3, 1], formula: {seed: 465, low: -1, high: 1}}
    w: {shape: [256, 4, 3, 3, 3], formula: {seed: 466, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 16, 1, 3, 3], digest: "9286130a8dd7b38ff33127880563319cb93515a7cb79c2bba4157096a545dbf9"}
- id: conv_grad_input/layers/c96to32-in8-k7-s2-d2-p6-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 96, 8], strides: [2], pads: [6, 6], dilations: [2]}
  inputs:
    dy: {shape: [1, 32, 4], formula: {seed: 280, low: -8192, high: 8192}}
    w: {shape: [32, 96, 7], formula: {seed: 281, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 96, 8], digest: "59a2e13985c958fe8382eff9ec0fa6b1cce77eb2f2f69951fb7c72c631214d67"}
- id: conv_grad_input/layers/c16to45-in24x24-k2x2-s2x2-p0x0to0x2-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 24, 24], strides: [2, 2], pads: [0, 0, 0, 2]}
  inputs:
    dy: {shape: [1, 45, 12, 13], formula: {seed: 0, low: -2, high: 2}}
    w: {shape: [45, 16, 2, 2], formula: {seed: 1, low: -2, high: 2}}
  out: {view: offset}
  expect: {shape: [1, 16, 24, 24], digest: "4cd7f2cad697f88cb92e8213b7c8d298dc930a58825271b43174b755d605699a"}
- id: conv_grad_input/layers/n16-c32to69-in4-k7-p2to1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 32, 4], pads: [2, 1]}
  inputs:
    dy: {shape: [16, 69, 1], formula: {seed: 408, low: -1, high: 1}}
    w: {shape: [69, 32, 7], formula: {seed: 409, low: -1, high: 1}}
  expect: {shape: [16, 32, 4], digest: e496e7d4adea91c0ebbf713bb206fb6a3a431a2cb8754ee90acf97617002e541}
- id: conv_grad_input/layers/n8-c1to13-in26x26-k8x1-s2x2-d2x2-w-transposed-x-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 26, 26], strides: [2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 13, 6, 13], formula: {seed: 668, low: -8192, high: 8192}}
    w: {shape: [13, 1, 8, 1], formula: {seed: 669, low: -3, high: 3}, view: transposed}
  out: {view: stepped, fill: finite}
  expect: {shape: [8, 1, 26, 26], digest: a6e0dc070e5be78648ea8a3a9d7e0fed9a5beb7597c5c947693ca6f7deb78f6f}
- id: conv_grad_input/layers/c4to1-in65x64-k1x5-s2x2-d4x4-p0x8-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 4, 65, 64], strides: [2, 2], pads: [0, 8, 0, 8], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 1, 33, 32], formula: {seed: 516, low: -536870912, high: 536870912}}
    w: {shape: [1, 4, 1, 5], formula: {seed: 517, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 4, 65, 64], digest: efd31d1577a4b5c18d34bd2210c57ec506796f6783c7d06ebaf5092c970240d3}
- id: conv_grad_input/layers/c32to32-in1x14x14-k1x1x9-s4x4x4-p0x0x4-w-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 32, 1, 14, 14], strides: [4, 4, 4], pads: [0, 0, 4, 0, 0, 4]}
  inputs:
    dy: {shape: [1, 32, 1, 4, 4], formula: {seed: 551, low: -2, high: 2}}
    w: {shape: [32, 32, 1, 1, 9], formula: {seed: 552, low: -2, high: 2}, view: stepped}
  expect: {shape: [1, 32, 1, 14, 14], digest: "8ffde83c78cdcad8fe62433f703eef9d140a062c3b9c4af822436fb2c9083ace"}
- id: conv_grad_input/layers/n3-c1to36-in3x135-k3x3-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 1, 3, 135]}
  inputs:
    dy: {shape: [3, 36, 1, 133], formula: {seed: 234, low: -2, high: 2}, view: channels-last}
    w: {shape: [36, 1, 3, 3], formula: {seed: 235, low: -2, high: 2}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 1, 3, 135], digest: "1ee58de7bfafe5dabc563f90231134fac12223c6775e171c31628571b3235fa7"}
- id: conv_grad_input/layers/n3-c1to1-in8x224-k2x2-s4x2-d2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 1, 8, 224], strides: [4, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 1, 2, 111], formula: {seed: 819, low: -5, high: 5}}
    w: {shape: [1, 1, 2, 2], data: -1 3 3 3, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 1, 8, 224], digest: aa9169645b836dde09fc5ec72c7feb0d63d634cb9b7569c566e07cb80c1cc048}
- id: conv_grad_input/layers/c37to32-in46-k3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 37, 46]}
  inputs:
    dy: {shape: [1, 32, 44], formula: {seed: 229, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 37, 3], formula: {seed: 230, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 37, 46], digest: "4780a358e50ae015a935441502884d96054127ea6c38ab90aee2bc593bfb42d8"}
- id: conv_grad_input/layers/n8-g2-c2to6-in2x2x24-k4x4x4-p1x1x1-w-channels-last-x-transposed-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 2, 2, 2, 24], pads: [1, 1, 1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [8, 6, 1, 1, 23], formula: {seed: 910, low: -2, high: 2}, view: channels-last}
    w: {shape: [6, 1, 4, 4, 4], formula: {seed: 911, low: -2, high: 2}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [8, 2, 2, 2, 24], digest: "1510587534d7dbb6efe8e842daaafa4988d5158063ccfd097b84ec88f349f28d"}
- id: conv_grad_input/layers/n16-c8to45-in1x1-k5x5-p2x2-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 8, 1, 1], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [16, 45, 1, 1], formula: {seed: 463, low: -1, high: 1}, view: channels-last}
    w: {shape: [45, 8, 5, 5], formula: {seed: 464, low: -1, high: 1}}
  expect: {shape: [16, 8, 1, 1], digest: a7d5eacf06562d468c27c858e0e2e01247536e37b242cfdc3cf73c1aeafd3369}
- id: conv_grad_input/layers/n16-c1to1-in33x16-k3x3-d3x6-p3x6-w-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 33, 16], pads: [3, 6, 3, 6], dilations: [3, 6]}
  inputs:
    dy: {shape: [16, 1, 33, 16], formula: {seed: 143, low: -5, high: 5}}
    w: {shape: [1, 1, 3, 3], data: 2 2 -2 -1 -2 4 -3 3 4, view: transposed}
  out: {fill: finite}
  expect: {shape: [16, 1, 33, 16], digest: "260d8a86718e02703616718a13255950d14cbb193ec5e1d876e8ca434bdbaa3e"}
- id: conv_grad_input/layers/c1to64-in8x142-k4x4-s2x2-d6x2-p9x3-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 8, 142], strides: [2, 2], pads: [9, 3, 9, 3], dilations: [6, 2]}
  inputs:
    dy: {shape: [1, 64, 4, 71], formula: {seed: 595, low: -1, high: 1}, view: transposed}
    w: {shape: [64, 1, 4, 4], formula: {seed: 596, low: -1, high: 1}}
  expect: {shape: [1, 1, 8, 142], digest: "37b9dabc994b4c7ffb3db3f4176ad3ca8cc367a97e75feec8b3bcecb5ed997f0"}
- id: conv_grad_input/layers/g48-c48to192-in2x63-k4x4-s4x4-p1x1to1x2-w-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 48, 2, 63], strides: [4, 4], pads: [1, 1, 1, 2], groups: 48}
  inputs:
    dy: {shape: [1, 192, 1, 16], formula: {seed: 765, low: -3, high: 3}}
    w: {shape: [192, 1, 4, 4], formula: {seed: 766, low: -3, high: 3}, view: transposed}
  out: {fill: finite}
  expect: {shape: [1, 48, 2, 63], digest: ad55a26a0651b74e8eb99caf9348cb41a2c90c205c303fb94d19944aa9ba30b6}
- id: conv_grad_input/layers/n17-g8-c8to8-in43-k4-d4-p8-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 8, 43], pads: [8, 8], dilations: [4], groups: 8}
  inputs:
    dy: {shape: [17, 8, 47], formula: {seed: 0, low: -5, high: 5}, view: channels-last}
    w: {shape: [8, 1, 4], data: 4 4 4 2 -1 -3 2 4 -2 -3 1 3 5 -2 -3 1 3 3 -3 4 1 1 -2 1 -2 3 4 4 -4 3 -5 3}
  out: {view: stepped, fill: finite}
  expect: {shape: [17, 8, 43], digest: "42f991ac684aeff72ac73abb5cf3657a4d1a9f53eb988c41d0d524cfeda71ee8"}
- id: conv_grad_input/layers/g2-c128to6-in1x64-k3x11-s3x3-p1x5-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 128, 1, 64], strides: [3, 3], pads: [1, 5, 1, 5], groups: 2}
  inputs:
    dy: {shape: [1, 6, 1, 22], formula: {seed: 421, low: -3, high: 3}}
    w: {shape: [6, 64, 3, 11], formula: {seed: 422, low: -536870912, high: 536870912}}
  expect: {shape: [1, 128, 1, 64], digest: "026d265d08adfaa85ed87aa1baa8a4dd599f827c259915957ab2bbffe78c5b0e"}
- id: conv_grad_input/layers/g2-c2to8-in36x36-k5x5-s2x1-p0x1to0x0-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 36, 36], strides: [2, 1], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [1, 8, 16, 33], formula: {seed: 290, low: -8192, high: 8192}}
    w: {shape: [8, 1, 5, 5], formula: {seed: 291, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 2, 36, 36], digest: bf6a07c6a517b43e9cc8ae0111aca2e2a94f66d23483baa0b4d614f92f2337d3}
- id: conv_grad_input/layers/c28to128-in73-k3-s3-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 28, 73], strides: [3]}
  inputs:
    dy: {shape: [1, 128, 24], formula: {seed: 173, low: -1, high: 1}}
    w: {shape: [128, 28, 3], formula: {seed: 174, low: -1, high: 1}}
  out: {view: transposed}
  expect: {shape: [1, 28, 73], digest: cb5ba81ef0b9cdf467fe8a154228946e574a4efa6029041ec5c5bd200a5ec25c}
- id: conv_grad_input/layers/c32to1-in14x47-k3x3-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 14, 47]}
  inputs:
    dy: {shape: [1, 1, 12, 45], formula: {seed: 61, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 32, 3, 3], formula: {seed: 62, low: -5, high: 5}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 32, 14, 47], digest: "6b2d1ef75bddd05f20ab8163a74465b947ab7d18aceded879b1afb9d931f5836"}
- id: conv_grad_input/layers/n3-c1to64-in5x47-k5x5-p0x1to0x0-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 1, 5, 47], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [3, 64, 1, 44], formula: {seed: 490, low: -1, high: 1}}
    w: {shape: [64, 1, 5, 5], formula: {seed: 491, low: -1, high: 1}, view: channels-last}
  expect: {shape: [3, 1, 5, 47], digest: "5b0b137cc5b85ee82bc8bdbc86c127514b24bccf4e7918dfdf574bcc13f64d68"}
- id: conv_grad_input/layers/g48-c48to48-in64-k6-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 64], groups: 48}
  inputs:
    dy: {shape: [1, 48, 59], formula: {seed: 985, low: -3, high: 3}}
    w: {shape: [48, 1, 6], formula: {seed: 986, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 48, 64], digest: faa74652e27b4aa8f779b878bf75f256d9f851bef80e8e88674796119966a5da}
- id: conv_grad_input/layers/n8-c31to31-in1x44-k2x2-s2x2-p0x0to1x3-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 31, 1, 44], strides: [2, 2], pads: [0, 0, 1, 3]}
  inputs:
    dy: {shape: [8, 31, 1, 23], formula: {seed: 410, low: -8192, high: 8192}, view: stepped}
    w: {shape: [31, 31, 2, 2], formula: {seed: 411, low: -3, high: 3}}
  expect: {shape: [8, 31, 1, 44], digest: "5260a532cc6c3b555e85a1dbe1660e23ae0320bfeeb60811ef42e0b02d5ccd9e"}
- id: conv_grad_input/layers/c141to1-in1x13-k6x6-s4x4-d2x2-p5x5-w-padded-rows-x-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 141, 1, 13], strides: [4, 4], pads: [5, 5, 5, 5], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 4], formula: {seed: 753, low: -3, high: 3}}
    w: {shape: [1, 141, 6, 6], formula: {seed: 754, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channel-slice}
  expect: {shape: [1, 141, 1, 13], digest: a2a4bdbbfe7ee046e0049053cf2ea87d31616c5b285993753fd361933a7f469b}
- id: conv_grad_input/layers/n8-c64to32-in45-k1-s2-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 64, 45], strides: [2]}
  inputs:
    dy: {shape: [8, 32, 23], formula: {seed: 919, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 64, 1], formula: {seed: 920, low: -3, high: 3}, view: channels-last}
  expect: {shape: [8, 64, 45], digest: ac131bce1f5101d8adf9c69f8916d96aa870ecca2b39e7de711491dadb2b9a42}
- id: conv_grad_input/layers/n3-g2-c2to2-in1x65x56-k1x1x1-s2x2x2-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 2, 1, 65, 56], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 2, 1, 33, 28], formula: {seed: 946, low: -9, high: 9}, view: channel-slice}
    w: {shape: [2, 1, 1, 1, 1], data: 8 -1}
  expect: {shape: [3, 2, 1, 65, 56], digest: "90973d7e8d45a1f17759b93269a37c3ed985172c5ee8d62314e2c9bb08cd311c"}
- id: conv_grad_input/layers/c37to64-in1x32-k1x1-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 37, 1, 32]}
  inputs:
    dy: {shape: [1, 64, 1, 32], formula: {seed: 783, low: -3, high: 3}, view: channel-slice}
    w: {shape: [64, 37, 1, 1], formula: {seed: 784, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 37, 1, 32], digest: c07988ca1c6e82d794c647bbd78cc5367f59885c0a599671e734326ce271a6b1}
- id: conv_grad_input/layers/g2-c62to32-in73x3-k4x4-p1x1to2x0-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 62, 73, 3], pads: [1, 1, 2, 0], groups: 2}
  inputs:
    dy: {shape: [1, 32, 73, 1], formula: {seed: 907, low: -3, high: 3}}
    w: {shape: [32, 31, 4, 4], formula: {seed: 908, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 62, 73, 3], digest: "9959719aa4005dc53c8e0d8e92b5139c717c00c82970eff66064ef0b6f231eaf"}
- id: conv_grad_input/layers/g144-c144to144-in3x3-k3x3-s3x3-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 144, 3, 3], strides: [3, 3], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 1], formula: {seed: 911, low: -3, high: 3}}
    w: {shape: [144, 1, 3, 3], formula: {seed: 912, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 144, 3, 3], digest: "9547bae784668d0ab259ba24b5ea7431b2c7c193fcf5b56ed9a040b8c025d3eb"}
- id: conv_grad_input/layers/n17-g9-c9to9-in2x56-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 9, 2, 56], strides: [2, 2], groups: 9}
  inputs:
    dy: {shape: [17, 9, 1, 28], formula: {seed: 334, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [9, 1, 2, 2], formula: {seed: 335, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 9, 2, 56], digest: "9217aca65876350a6ffde90e6105af3fb6e7953bbcc5cf19d767ae4084cc405f"}
- id: conv_grad_input/layers/c32to128-in2x69-k1x3-s2x2-d3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 2, 69], strides: [2, 2], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 128, 1, 32], formula: {seed: 734, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [128, 32, 1, 3], formula: {seed: 735, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 32, 2, 69], digest: "03ffa4ea6b767552813440d7f65c0a2ce5d177f8bc9687a1a792709f7f1b53d9"}
- id: conv_grad_input/layers/c3to39-in13x140-k3x4-s3x4-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 13, 140], strides: [3, 4]}
  inputs:
    dy: {shape: [1, 39, 4, 35], formula: {seed: 842, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [39, 3, 3, 4], formula: {seed: 843, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 3, 13, 140], digest: "864e3f36e99f50405d61a85f166fd5785b57fa9e6fa2f31adecffe19792e3e44"}
- id: conv_grad_input/layers/c1to4-in3x9x128-k3x3x3-s2x2x2-d2x2x2-p2x2x2-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 3, 9, 128], strides: [2, 2, 2], pads: [2, 2, 2, 2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 5, 64], formula: {seed: 976, low: -2, high: 2}, view: channels-last}
    w: {shape: [4, 1, 3, 3, 3], formula: {seed: 977, low: -2, high: 2}}
  expect: {shape: [1, 1, 3, 9, 128], digest: ad2fb8671a42c373fd73e58457d29750b60514b5bd0225a7fb5020d017574caa}
- id: conv_grad_input/layers/n3-c32to16-in1x64-k3x3-s2x2-p1x1to1x0
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 32, 1, 64], strides: [2, 2], pads: [1, 1, 1, 0]}
  inputs:
    dy: {shape: [3, 16, 1, 32], formula: {seed: 271, low: -2, high: 2}}
    w: {shape: [16, 32, 3, 3], formula: {seed: 272, low: -2, high: 2}}
  expect: {shape: [3, 32, 1, 64], digest: b5584eb202a6ae3894b503832fb3c6f1fa9ba309fca979f78de32662cb95100c}
- id: conv_grad_input/layers/g2-c64to46-in17x17-k1x1-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 17, 17], groups: 2}
  inputs:
    dy: {shape: [1, 46, 17, 17], formula: {seed: 724, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [46, 32, 1, 1], formula: {seed: 725, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 64, 17, 17], digest: "74ac47532a9f0c21bcc9e5eb6b7cdc28547095cd04d5f53663bfcf5f32ecc903"}
- id: conv_grad_input/layers/n3-c3to4-in56x56-k3x3-s2x2-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 3, 56, 56], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 4, 27, 27], formula: {seed: 325, low: -3, high: 3}}
    w: {shape: [4, 3, 3, 3], formula: {seed: 326, low: -536870912, high: 536870912}}
  expect: {shape: [3, 3, 56, 56], digest: "199a9aa81b8bf33cba94ccc80fe0a095fbc0d9fbc10b9206139995435bbb4ebc"}
- id: conv_grad_input/layers/n3-g8-c136to32-in1x1x32-k1x3x1-s2x2x2-d2x2x2-p0x2x0-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 136, 1, 1, 32], strides: [2, 2, 2], pads: [0, 2, 0, 0, 2, 0], dilations: [2, 2, 2], groups: 8}
  inputs:
    dy: {shape: [3, 32, 1, 1, 16], formula: {seed: 344, low: -8192, high: 8192}}
    w: {shape: [32, 17, 1, 3, 1], formula: {seed: 345, low: -3, high: 3}}
  expect: {shape: [3, 136, 1, 1, 32], digest: "5f848158dec943f7bc6e3cb8d2b06954aa8c5b1f8cdc323a108f9b10d5b64cc4"}
- id: conv_grad_input/layers/c29to96-in64-k1-p5-w-transposed-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 29, 64], pads: [5, 5]}
  inputs:
    dy: {shape: [1, 96, 74], formula: {seed: 32, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [96, 29, 1], formula: {seed: 33, low: -3, high: 3}, view: transposed}
  expect: {shape: [1, 29, 64], digest: "2d6413816a8266b11c25aaf66d12ebcfb8c4f14fba515fa23c12fc1afe1ae1c4"}
- id: conv_grad_input/layers/c1to8-in39x32-k3x3-p0x1to0x0-w-channels-last-x-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 39, 32], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [1, 8, 37, 31], formula: {seed: 230, low: -536870912, high: 536870912}}
    w: {shape: [8, 1, 3, 3], formula: {seed: 231, low: -3, high: 3}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 1, 39, 32], digest: efdde02247e89d8d6f18ca38f0379ea10efe68c6453438393caa6860787426cd}
- id: conv_grad_input/layers/c143to3-in9x13-k5x5-d2x3-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 143, 9, 13], dilations: [2, 3]}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: 1 2 1, view: channels-last}
    w: {shape: [3, 143, 5, 5], formula: {seed: 847, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 143, 9, 13], digest: "7068981fe46785667722bbd5a03e7ec6a15bf5218e4115661fd6e62946bab938"}
- id: conv_grad_input/layers/g3-c9to12-in20x61-k1x1-s1x2-x-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 9, 20, 61], strides: [1, 2], groups: 3}
  inputs:
    dy: {shape: [1, 12, 20, 31], formula: {seed: 118, low: -5, high: 5}}
    w: {shape: [12, 3, 1, 1], formula: {seed: 119, low: -5, high: 5}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 9, 20, 61], digest: "3574f500752a9089b09390c60e6944a41548901dc9ff06063121aefb1f4ed4fd"}
- id: conv_grad_input/layers/n8-c4to45-in1x32-k3x3-p1x1-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 4, 1, 32], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 45, 1, 32], formula: {seed: 869, low: -1, high: 1}, view: transposed}
    w: {shape: [45, 4, 3, 3], formula: {seed: 870, low: -1, high: 1}}
  expect: {shape: [8, 4, 1, 32], digest: f6e20ae7f15ab143045c8ac4fcbc6a2d69cd7a967eed2627d04b9e8b06ff2f6d}
- id: conv_grad_input/layers/n16-g2-c64to128-in16-k3-s4-d2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 64, 16], strides: [4], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [16, 128, 3], formula: {seed: 917, low: -2, high: 2}}
    w: {shape: [128, 32, 3], formula: {seed: 918, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [16, 64, 16], digest: eafa68d4e38553f5de3050485351ddf71c2bd6121e135ecb6f2d6ded6afb2e1f}
- id: conv_grad_input/layers/n16-c8to45-in13x13-k3x3-s4x4-d2x2-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 8, 13, 13], strides: [4, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 45, 3, 3], formula: {seed: 744, low: -1, high: 1}}
    w: {shape: [45, 8, 3, 3], formula: {seed: 745, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 8, 13, 13], digest: "76c3c5cf4e35d7ac72f8dbf80da13f757d692f1c11bd4278364470297feb5888"}
- id: conv_grad_input/layers/c64to3-in7x7-k7x7-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 7, 7]}
  inputs:
    dy: {shape: [1, 3, 1, 1], formula: {seed: 666, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [3, 64, 7, 7], formula: {seed: 667, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 64, 7, 7], digest: "0aecf9a5e45d1db854511cdb9846f98e7b77e04c6da962ee9a59c429b9da2f51"}
- id: conv_grad_input/layers/c47to31-in1x62-k3x3-s2x2-p1x1-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 47, 1, 62], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 31, 1, 31], formula: {seed: 72, low: -2, high: 2}, view: channels-last}
    w: {shape: [31, 47, 3, 3], formula: {seed: 73, low: -2, high: 2}}
  expect: {shape: [1, 47, 1, 62], digest: "343fc7229e24c9ab1a4829330f473c13dfe4333c4a045b36f434419c11e7c813"}
- id: conv_grad_input/layers/n8-c4to4-in4x96-k3x3-w-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 4, 4, 96]}
  inputs:
    dy: {shape: [8, 4, 2, 94], formula: {seed: 28, low: -3, high: 3}}
    w: {shape: [4, 4, 3, 3], formula: {seed: 29, low: -3, high: 3}, view: stepped}
  expect: {shape: [8, 4, 4, 96], digest: "8bbb52e58ee84579b376ecb669032afb7289172f46d6d6f7e0a64b96bf71ca43"}
- id: conv_grad_input/layers/c29to31-in2x263-k1x1-p0x3to0x2-w-channels-last-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 29, 2, 263], pads: [0, 3, 0, 2]}
  inputs:
    dy: {shape: [1, 31, 2, 268], formula: {seed: 395, low: -3, high: 3}}
    w: {shape: [31, 29, 1, 1], formula: {seed: 396, low: -3, high: 3}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 29, 2, 263], digest: f6bf9dd2aef064498b75166a83e874318b4a97303fc9d002c81d3d27a37c75df}
- id: conv_grad_input/layers/g8-c256to512-in4-k1-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 256, 4], groups: 8}
  inputs:
    dy: {shape: [1, 512, 4], formula: {seed: 780, low: -3, high: 3}, view: channels-last}
    w: {shape: [512, 32, 1], formula: {seed: 781, low: -3, high: 3}}
  expect: {shape: [1, 256, 4], digest: "0632a4561aa4beb7dbca9755496987cc5c1b86b4d690358ab7004f52ed23af62"}
- id: conv_grad_input/layers/c1to32-in65x73-k1x10-s3x3-p0x4-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 65, 73], strides: [3, 3], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [1, 32, 22, 24], formula: {seed: 926, low: -2, high: 2}}
    w: {shape: [32, 1, 1, 10], formula: {seed: 927, low: -2, high: 2}}
  out: {view: stepped}
  expect: {shape: [1, 1, 65, 73], digest: "8c45c827a71f3d3927c113411fea99dacd5032671d323f25d3dc3c51aa90e78e"}
- id: conv_grad_input/layers/g176-c176to176-in4x4-k5x5-s2x2-p0x1to4x4-w-transposed-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 176, 4, 4], strides: [2, 2], pads: [0, 1, 4, 4], groups: 176}
  inputs:
    dy: {shape: [1, 176, 2, 3], formula: {seed: 324, low: -3, high: 3}, view: channels-last}
    w: {shape: [176, 1, 5, 5], formula: {seed: 325, low: -3, high: 3}, view: transposed}
  expect: {shape: [1, 176, 4, 4], digest: "9daee0b19d9a42e5abc0ec974f16aec78c019b01ee0cec65b981bd566a3c7e98"}
- id: conv_grad_input/layers/n16-g33-c33to132-in1x1-k1x1-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 33, 1, 1], groups: 33}
  inputs:
    dy: {shape: [16, 132, 1, 1], formula: {seed: 35, low: -5, high: 5}, view: channels-last}
    w: {shape: [132, 1, 1, 1], formula: {seed: 36, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [16, 33, 1, 1], digest: "2bf5bb42013d186431b2efb738a4c10e269fef95ae0732973968e1eed1bf88f5"}
- id: conv_grad_input/layers/n8-c133to32-in2x8-k1x1-s1x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 133, 2, 8], strides: [1, 3]}
  inputs:
    dy: {shape: [8, 32, 2, 3], formula: {seed: 354, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 133, 1, 1], formula: {seed: 355, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 133, 2, 8], digest: "88e84f78cf5f4664d84b02f44d9a9ba0915e83c26dd81392d58e8c78f93729ce"}
- id: conv_grad_input/layers/c48to140-in5-k1-s2-w-transposed-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 48, 5], strides: [2]}
  inputs:
    dy: {shape: [1, 140, 3], formula: {seed: 352, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [140, 48, 1], formula: {seed: 353, low: -3, high: 3}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 48, 5], digest: "779aa8dc953077965b0a2c21a072b563a8c162f4c9ba4c9334619b940c1fe38e"}
- id: conv_grad_input/layers/c4to139-in8x8-k5x5-w-channels-last-x-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 8, 8]}
  inputs:
    dy: {shape: [1, 139, 4, 4], formula: {seed: 929, low: -1, high: 1}, view: padded-rows}
    w: {shape: [139, 4, 5, 5], formula: {seed: 930, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 4, 8, 8], digest: "3aad65fce56aad42169041a6408207c89d7aa19f7da767ef470049508c828173"}
- id: conv_grad_input/layers/n3-c64to32-in71-k5-s2-d2-p4
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 64, 71], strides: [2], pads: [4, 4], dilations: [2]}
  inputs:
    dy: {shape: [3, 32, 36], formula: {seed: 320, low: -2, high: 2}}
    w: {shape: [32, 64, 5], formula: {seed: 321, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [3, 64, 71], digest: "1dc4c247f984a2906390cc1ef20258c79529603af9d029a4d0bafd6a3dbd8ad9"}
- id: conv_grad_input/layers/n3-c1to44-in24x64-k3x3-s3x3-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 1, 24, 64], strides: [3, 3]}
  inputs:
    dy: {shape: [3, 44, 8, 21], formula: {seed: 450, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [44, 1, 3, 3], formula: {seed: 451, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 1, 24, 64], digest: d37aea80aac1ddb5efcae26a0ba41a2f4a58b4e0eb229702dd73cd3f758836d2}
- id: conv_grad_input/layers/n16-g2-c8to128-in8x3-k3x3-s3x3-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 8, 8, 3], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [16, 128, 2, 1], formula: {seed: 308, low: -1, high: 1}}
    w: {shape: [128, 4, 3, 3], formula: {seed: 309, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [16, 8, 8, 3], digest: "65139577ddcb9798e98313f6a2d15356c17989488c04b73f648378f861c6a1c2"}
- id: conv_grad_input/layers/c3to96-in8x126-k4x1-d3x3-p1x0to1x3-w-transposed-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 8, 126], pads: [1, 0, 1, 3], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 96, 1, 129], formula: {seed: 891, low: -3, high: 3}}
    w: {shape: [96, 3, 4, 1], formula: {seed: 892, low: -8192, high: 8192}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 3, 8, 126], digest: "16e96b54c247c854a7a821c8f9485c113e484c9b9ded1c61f32be45e34463411"}
- id: conv_grad_input/layers/n9-c69to39-in3x3-k4x1-p0x1to1x1-w-channels-last-x-channel-slice-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 69, 3, 3], pads: [0, 1, 1, 1]}
  inputs:
    dy: {shape: [9, 39, 1, 5], formula: {seed: 26, low: -2, high: 2}, view: channel-slice}
    w: {shape: [39, 69, 4, 1], formula: {seed: 27, low: -2, high: 2}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [9, 69, 3, 3], digest: d1e3538d622df32d6f1a30c1ad715032d74c101461948c617651071ddf0ed9bd}
- id: conv_grad_input/layers/n3-c1to32-in1x37x32-k3x3x3-s3x3x3-p1x1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 1, 1, 37, 32], strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 32, 1, 13, 11], formula: {seed: 173, low: -1, high: 1}}
    w: {shape: [32, 1, 3, 3, 3], formula: {seed: 174, low: -1, high: 1}}
  expect: {shape: [3, 1, 1, 37, 32], digest: af7b6a434fea9d8def527c2fe6e5843ff70266720eeb90dfc7ca9bbdd75eada4}
- id: conv_grad_input/layers/n8-g48-c48to48-in8x7-k7x7
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 48, 8, 7], groups: 48}
  inputs:
    dy: {shape: [8, 48, 2, 1], formula: {seed: 231, low: -3, high: 3}}
    w: {shape: [48, 1, 7, 7], formula: {seed: 232, low: -3, high: 3}}
  expect: {shape: [8, 48, 8, 7], digest: "1e77c8b09a86916fe8dfc93dc585e3db0b2c9f36aca3ef8e2fb94278179e335d"}
- id: conv_grad_input/layers/n16-g16-c16to16-in9x4-k5x5-s2x1-p0x0to1x1-x-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 16, 9, 4], strides: [2, 1], pads: [0, 0, 1, 1], groups: 16}
  inputs:
    dy: {shape: [16, 16, 3, 1], formula: {seed: 215, low: -3, high: 3}}
    w: {shape: [16, 1, 5, 5], formula: {seed: 216, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [16, 16, 9, 4], digest: "70d6231cb08a9019239b654d2ed9e8ee52494823d500487112db61ae713db512"}
- id: conv_grad_input/layers/c1to4-in18x29-k7x7-p3x3-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 18, 29], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 4, 18, 29], formula: {seed: 863, low: -3, high: 3}}
    w: {shape: [4, 1, 7, 7], formula: {seed: 864, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 18, 29], digest: "1af4e7c7c929f21fa662d67b1050f7556bf00279d64fb642ef17180b4d4c5778"}
- id: conv_grad_input/layers/n3-c32to3-in1x259-k1x1-s2x1-p1x0to2x2-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 32, 1, 259], strides: [2, 1], pads: [1, 0, 2, 2]}
  inputs:
    dy: {shape: [3, 3, 2, 261], formula: {seed: 48, low: -536870912, high: 536870912}}
    w: {shape: [3, 32, 1, 1], formula: {seed: 49, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [3, 32, 1, 259], digest: d6ab7cb3dc76f19172e88067f34e8146aaed2a334396a113562b4a3581ad0b52}
- id: conv_grad_input/layers/n16-c79to32-in1x1-k3x3-p1x1-w-padded-rows-x-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 79, 1, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 32, 1, 1], formula: {seed: 363, low: -3, high: 3}}
    w: {shape: [32, 79, 3, 3], formula: {seed: 364, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channel-slice}
  expect: {shape: [16, 79, 1, 1], digest: ac36d2211d13091b58220e7c4fff8262dba0bbf7372248374499a16dd96f1847}
- id: conv_grad_input/layers/c79to3-in8x5-k5x5-s2x2-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 79, 8, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 2, 1], formula: {seed: 184, low: -8192, high: 8192}}
    w: {shape: [3, 79, 5, 5], formula: {seed: 185, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 79, 8, 5], digest: "0af8cace990a728d01a0ab97190d3704259f54ffe2a42b7cea4a64c3265dbeff"}
- id: conv_grad_input/layers/c1to1-in46x46-k7x1-s2x2-d4x2-p11x0to12x0-w-channels-last-x-transposed-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 46, 46], strides: [2, 2], pads: [11, 0, 12, 0], dilations: [4, 2]}
  inputs:
    dy: {shape: [1, 1, 23, 23], formula: {seed: 48, low: -8192, high: 8192}, view: stepped}
    w: {shape: [1, 1, 7, 1], formula: {seed: 49, low: -3, high: 3}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 1, 46, 46], digest: b58d404e77b2e8ae410952d9f7756165a60f86a25cf5ebf2a676764564283260}
- id: conv_grad_input/layers/n3-g129-c129to129-in1x16-k3x3-s4x4-p1x1-w-stepped-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 129, 1, 16], strides: [4, 4], pads: [1, 1, 1, 1], groups: 129}
  inputs:
    dy: {shape: [3, 129, 1, 4], formula: {seed: 125, low: -5, high: 5}, view: channels-last}
    w: {shape: [129, 1, 3, 3], formula: {seed: 126, low: -5, high: 5}, view: stepped}
  out: {view: stepped}
  expect: {shape: [3, 129, 1, 16], digest: b299f34f831e682291ee456aa82cc6211c2348e56fba6dfa1cb10f88376de3af}
- id: conv_grad_input/layers/n16-c96to3-in3x3-k10x3-p3x0to4x0-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 96, 3, 3], pads: [3, 0, 4, 0]}
  inputs:
    dy: {shape: [16, 3, 1, 1], formula: {seed: 264, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [3, 96, 10, 3], formula: {seed: 265, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 96, 3, 3], digest: "29994ce001ee8c676993b328f70f2d96775db50da46af7995c1bb9fdff4091f0"}
- id: conv_grad_input/layers/g16-c16to16-in8x80-k1x4-p0x1-w-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 8, 80], pads: [0, 1, 0, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 8, 79], formula: {seed: 301, low: -5, high: 5}}
    w: {shape: [16, 1, 1, 4], formula: {seed: 302, low: -5, high: 5}, view: padded-rows}
  expect: {shape: [1, 16, 8, 80], digest: e5c1e43f9b1b63171d553b50e9e6be086f50982aca7459dc37063d60f3967e1b}
- id: conv_grad_input/layers/n16-g16-c16to16-in8x8-k1x1-s4x4-w-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 16, 8, 8], strides: [4, 4], groups: 16}
  inputs:
    dy: {shape: [16, 16, 2, 2], formula: {seed: 985, low: -3, high: 3}}
    w: {shape: [16, 1, 1, 1], formula: {seed: 986, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [16, 16, 8, 8], digest: "89e4f7105ccdd2fce995f9bc355419e8ac86481e576ea6952c1f0da8ce0d0fa7"}
- id: conv_grad_input/layers/n3-c1to64-in1x64-k7x7-p3x3
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 1, 1, 64], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [3, 64, 1, 64], formula: {seed: 369, low: -1, high: 1}}
    w: {shape: [64, 1, 7, 7], formula: {seed: 370, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 1, 1, 64], digest: "792d389a881d8ea20ded1c6fce841aac3daa54e400c72816fc8f75f41adbdb82"}
- id: conv_grad_input/layers/n3-g2-c2to2-in8x96-k1x1-x-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 2, 8, 96], groups: 2}
  inputs:
    dy: {shape: [3, 2, 8, 96], formula: {seed: 776, low: -9, high: 9}}
    w: {shape: [2, 1, 1, 1], data: 4 -3}
  out: {view: transposed}
  expect: {shape: [3, 2, 8, 96], digest: "482b5b0c6eb2fc1d89a5719ef78cbacb5e716e6dbb760dbb565308a2e84b7c9f"}
- id: conv_grad_input/layers/n3-g2-c2to384-in4x53-k4x4-s4x4
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 2, 4, 53], strides: [4, 4], groups: 2}
  inputs:
    dy: {shape: [3, 384, 1, 13], formula: {seed: 292, low: -1, high: 1}}
    w: {shape: [384, 1, 4, 4], formula: {seed: 293, low: -1, high: 1}}
  expect: {shape: [3, 2, 4, 53], digest: "496631440663d2a5acb8fc47f38f6570956e8a5a5bcf098387e48082b648f4a1"}
- id: conv_grad_input/layers/g8-c768to32-in3x3-k1x1-s3x3-w-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 768, 3, 3], strides: [3, 3], groups: 8}
  inputs:
    dy:
      shape: [1, 32, 1, 1]
      data: |
        -5 -2 -1 -3 1 4 -1 1 -2 -3 -4 1 -1 3 -3 5 -4 -5 4 -3 4 -1 5 1 -3 -5 5 4 5 -3 -3 -4
      view: channel-slice
    w: {shape: [32, 96, 1, 1], formula: {seed: 870, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 768, 3, 3], digest: "0acafcd99f927fc7ff2575e07b64f9303a52990d36ba4e857f936d3d297994f7"}
- id: conv_grad_input/layers/n17-c141to64-in1x3-k1x1-s3x3-w-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 141, 1, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [17, 64, 1, 1], formula: {seed: 429, low: -3, high: 3}}
    w: {shape: [64, 141, 1, 1], formula: {seed: 430, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [17, 141, 1, 3], digest: b2f52c486f226aae40115955959a4b8505b0f533e93309fead04077e8034888d}
- id: conv_grad_input/layers/n16-g2-c2to2-in3x64-k3x3-p1x1-x-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 2, 3, 64], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [16, 2, 3, 64], formula: {seed: 881, low: -3, high: 3}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 882, low: -536870912, high: 536870912}}
  out: {view: offset, fill: finite}
  expect: {shape: [16, 2, 3, 64], digest: "82141f2c7a4a49d75aed7baf57bce1646aed29f2df199d6d2c996575e34e9b7e"}
- id: conv_grad_input/layers/c20to3-in1x10x45-k3x3x3-s2x2x2-p1x2x1to2x2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 20, 1, 10, 45], strides: [2, 2, 2], pads: [1, 2, 1, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 6, 23], formula: {seed: 82, low: -3, high: 3}}
    w: {shape: [3, 20, 3, 3, 3], formula: {seed: 83, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 20, 1, 10, 45], digest: "22d6d3c4aef620da3e897a4e7da21b4f93c90dc98e772a155f50fd618f7f9072"}
- id: conv_grad_input/layers/n16-c1to96-in2x3x3-k3x3x3-s2x2x2-d2x2x2-p1x1x1to2x2x2-w-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 2, 3, 3], strides: [2, 2, 2], pads: [1, 1, 1, 2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [16, 96, 1, 1, 1], formula: {seed: 295, low: -1, high: 1}}
    w: {shape: [96, 1, 3, 3, 3], formula: {seed: 296, low: -1, high: 1}, view: stepped}
  expect: {shape: [16, 1, 2, 3, 3], digest: "646f2b95579ed4045a104d74355efffff1ba957baa75507c78debec6e2becd6b"}
- id: conv_grad_input/layers/n16-c3to192-in1x12-k3x3-s3x3-p0x0to3x0-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 3, 1, 12], strides: [3, 3], pads: [0, 0, 3, 0]}
  inputs:
    dy: {shape: [16, 192, 1, 4], formula: {seed: 595, low: -1, high: 1}}
    w: {shape: [192, 3, 3, 3], formula: {seed: 596, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [16, 3, 1, 12], digest: "9c8f0a74660b9313164e24506031928166738f66f12537170650e8a04209b04a"}
- id: conv_grad_input/layers/c32to39-in128-k3-p4to1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 32, 128], pads: [4, 1]}
  inputs:
    dy: {shape: [1, 39, 131], formula: {seed: 794, low: -2, high: 2}, view: channels-last}
    w: {shape: [39, 32, 3], formula: {seed: 795, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 32, 128], digest: "7618983535e7bcfa3ab45d6733737da478a9800a172fe62b2e0ceb958940e055"}
- id: conv_grad_input/layers/c32to32-in28x28-k4x1-s3x2-d2x2-p3x0-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 28, 28], strides: [3, 2], pads: [3, 0, 3, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 10, 14], formula: {seed: 344, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [32, 32, 4, 1], formula: {seed: 345, low: -3, high: 3}}
  expect: {shape: [1, 32, 28, 28], digest: "63d75985fc9b7db1b1062c028ae2d43647be7dd4ff50f98425a8130a9c614fac"}
- id: conv_grad_input/layers/n3-g48-c48to192-in1x31-k1x1-s2x2-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 48, 1, 31], strides: [2, 2], groups: 48}
  inputs:
    dy: {shape: [3, 192, 1, 16], formula: {seed: 203, low: -3, high: 3}, view: channels-last}
    w: {shape: [192, 1, 1, 1], formula: {seed: 204, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [3, 48, 1, 31], digest: "853d8bc43d6444a17d053e1eb800c8024cea01404fb4ead9e6f6597765045e3a"}
- id: conv_grad_input/layers/c3to3-in133x4-k3x3-p1x1-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 133, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 133, 4], formula: {seed: 183, low: -3, high: 3}, view: channel-slice}
    w: {shape: [3, 3, 3, 3], formula: {seed: 184, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 3, 133, 4], digest: "503e860835a68cda7b270c4c2fefcdd5437dca37fdfe166ceea82f37a2b9f9f3"}
- id: conv_grad_input/layers/c128to3-in1x132-k1x4-s2x1-p0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 128, 1, 132], strides: [2, 1], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 131], formula: {seed: 426, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 128, 1, 4], formula: {seed: 427, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 128, 1, 132], digest: "65a2c58efaae0b15e5b660ea33a555be5d35482960cc15fc03adfaf33739dbe2"}
- id: conv_grad_input/layers/n16-c29to32-in2x2-k4x4-d3x3-p4x4-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 29, 2, 2], pads: [4, 4, 4, 4], dilations: [3, 3]}
  inputs:
    dy: {shape: [16, 32, 1, 1], formula: {seed: 198, low: -8192, high: 8192}}
    w: {shape: [32, 29, 4, 4], formula: {seed: 199, low: -3, high: 3}}
  expect: {shape: [16, 29, 2, 2], digest: "028f5531e8593ce6faf30dd5c5131abf1400fc4deb4d322f3f39578f14348be1"}
- id: conv_grad_input/layers/n16-g33-c33to33-in1x1-k3x3-p2x4to0x0-w-transposed-x-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 33, 1, 1], pads: [2, 4, 0, 0], groups: 33}
  inputs:
    dy: {shape: [16, 33, 1, 3], formula: {seed: 212, low: -5, high: 5}}
    w: {shape: [33, 1, 3, 3], formula: {seed: 213, low: -5, high: 5}, view: transposed}
  out: {view: padded-rows}
  expect: {shape: [16, 33, 1, 1], digest: "15d3464574959047e6788a5ffd4d0f0071dd39beafabf3417d6bccdbbf92d6a7"}
- id: conv_grad_input/layers/n17-g144-c144to144-in2x2-k3x3-s3x3-p1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 144, 2, 2], strides: [3, 3], pads: [1, 1, 1, 1], groups: 144}
  inputs:
    dy: {shape: [17, 144, 1, 1], formula: {seed: 66, low: -5, high: 5}}
    w: {shape: [144, 1, 3, 3], formula: {seed: 67, low: -5, high: 5}}
  expect: {shape: [17, 144, 2, 2], digest: fad9aa66a179d758c6d5aa931d406069bad414819276886084d0bafa4979c625}
- id: conv_grad_input/layers/c64to31-in35x3-k2x2-s2x2-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 35, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 31, 17, 1], formula: {seed: 3, low: -2, high: 2}}
    w: {shape: [31, 64, 2, 2], formula: {seed: 4, low: -2, high: 2}}
  out: {view: offset}
  expect: {shape: [1, 64, 35, 3], digest: "2d9cc44e49fed02a8d4eb23d0d9cb05092e8717429cc476d23f82f42f6b844a2"}
- id: conv_grad_input/layers/c37to1-in32x32-k3x3-s2x2-p1x1-w-channel-slice-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 37, 32, 32], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 16, 16], formula: {seed: 622, low: -5, high: 5}}
    w: {shape: [1, 37, 3, 3], formula: {seed: 623, low: -5, high: 5}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [1, 37, 32, 32], digest: c172796ffc74a37d6195dbfb27dced36134ac321df781e41de33f4985cc26a43}
- id: conv_grad_input/layers/c4to1-in68x68-k1x1-s2x1-p2x0to1x1-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 4, 68, 68], strides: [2, 1], pads: [2, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 36, 69], formula: {seed: 755, low: -9, high: 9}, view: channels-last}
    w: {shape: [1, 4, 1, 1], data: -4 3 6 1}
  out: {view: channels-last}
  expect: {shape: [1, 4, 68, 68], digest: "0c59c84035026c2e3b6f28e47dfad2c6a20dd17db9ad448b486851a5d3914ee8"}
- id: conv_grad_input/layers/g2-c2to2-in65x37-k1x1-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 65, 37], groups: 2}
  inputs:
    dy: {shape: [1, 2, 65, 37], formula: {seed: 555, low: -3, high: 3}, view: padded-rows}
    w: {shape: [2, 1, 1, 1], formula: {seed: 556, low: -536870912, high: 536870912}}
  expect: {shape: [1, 2, 65, 37], digest: "7a8ff4020668178ee3b5ff196712e04afb251d8966305bf096fc3bdc2becff08"}
- id: conv_grad_input/layers/g16-c16to16-in71x23-k7x7-s2x1-d4x4-p4x0to2x2-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 71, 23], strides: [2, 1], pads: [4, 0, 2, 2], dilations: [4, 4], groups: 16}
  inputs:
    dy: {shape: [1, 16, 27, 1], formula: {seed: 9, low: -3, high: 3}, view: stepped}
    w: {shape: [16, 1, 7, 7], formula: {seed: 10, low: -3, high: 3}}
  expect: {shape: [1, 16, 71, 23], digest: "8e4124014a20e274032c4517873140f63a76d45c6f26abafc411ffa6dbee0c51"}
- id: conv_grad_input/layers/n3-g2-c2to2-in3x6x28-k1x7x1-p3x3x3to0x0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 2, 3, 6, 28], pads: [3, 3, 3, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [3, 2, 6, 3, 31], formula: {seed: 299, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 1, 1, 7, 1], data: -5 -4 2 -2 -1 -4 -1 -3 3 3 -1 4 -5 5, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 2, 3, 6, 28], digest: fb1998fcfb58e0c76c9f314f3dbd54bb2964a0b98db42d0cf58c1e439b007af1}
- id: conv_grad_input/layers/c31to268-in16x16-k1x1-s3x2-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 31, 16, 16], strides: [3, 2]}
  inputs:
    dy: {shape: [1, 268, 6, 8], formula: {seed: 191, low: -3, high: 3}}
    w: {shape: [268, 31, 1, 1], formula: {seed: 192, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 31, 16, 16], digest: "9b6fa1cd5e6412cdcf3f93b0109e5ac5a8670aaa6ab590cbc8273464269e47ff"}
- id: conv_grad_input/layers/n16-c3to3-in1x128-k3x3-s2x2-p1x1-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 3, 1, 128], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 3, 1, 64], formula: {seed: 102, low: -536870912, high: 536870912}}
    w: {shape: [3, 3, 3, 3], formula: {seed: 103, low: -3, high: 3}}
  expect: {shape: [16, 3, 1, 128], digest: e39b0e66a41f7f08309c76ee0e0b6ee64c853570983a2419af89592c77d022c9}
- id: conv_grad_input/layers/n8-g16-c16to16-in4x25-k5x5-p1x1to0x0
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 16, 4, 25], pads: [1, 1, 0, 0], groups: 16}
  inputs:
    dy: {shape: [8, 16, 1, 22], formula: {seed: 855, low: -3, high: 3}}
    w: {shape: [16, 1, 5, 5], formula: {seed: 856, low: -3, high: 3}}
  expect: {shape: [8, 16, 4, 25], digest: "6aba3b66c3128f73724a58b6bdbff027a0e3d1c6da2e6db3515506d64261223e"}
- id: conv_grad_input/layers/n8-c28to28-in31-k2-d2-w-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 28, 31], dilations: [2]}
  inputs:
    dy: {shape: [8, 28, 29], formula: {seed: 961, low: -3, high: 3}}
    w: {shape: [28, 28, 2], formula: {seed: 962, low: -3, high: 3}, view: stepped}
  expect: {shape: [8, 28, 31], digest: "1179ba3c3eba3dea3451896628179edaa724e53c3293dd0c4a6bcd104fe9966f"}
- id: conv_grad_input/layers/c137to64-in1x44-k1x1-s3x3-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 137, 1, 44], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 64, 1, 15], formula: {seed: 656, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 137, 1, 1], formula: {seed: 657, low: -3, high: 3}}
  expect: {shape: [1, 137, 1, 44], digest: "4babba97a3cde589eaea4200d1f5ef817d278000f8147746ed4c2a7f1f7335fa"}
- id: conv_grad_input/layers/n3-g2-c16to64-in3x3-k3x4-d1x2-p3x4to2x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 16, 3, 3], pads: [3, 4, 2, 1], dilations: [1, 2], groups: 2}
  inputs:
    dy: {shape: [3, 64, 6, 2], formula: {seed: 74, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 8, 3, 4], formula: {seed: 75, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 16, 3, 3], digest: bd2420dbfff879d4a8d0e62faf4eaae5e790315025ed77f60d9d484851857f6f}
- id: conv_grad_input/layers/g4-c320to4-in47-k5-p0to1-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 320, 47], pads: [0, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 44], formula: {seed: 469, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 80, 5], formula: {seed: 470, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 320, 47], digest: f4d58adcf2c2193384f8c5be83cd682b29d0b90b07763105527bc1db66aa9be4}
- id: conv_grad_input/layers/n8-c64to4-in4x4-k5x5-s2x2-p1x1to2x2-w-channel-slice-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 64, 4, 4], strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [8, 4, 2, 2], formula: {seed: 101, low: -3, high: 3}, view: channel-slice}
    w: {shape: [4, 64, 5, 5], formula: {seed: 102, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [8, 64, 4, 4], digest: c55a02644f397e651270b717efe61c86fd3246adf18cd8509fac1bef719c4acf}
- id: conv_grad_input/layers/c4to64-in66x128-k1x1-s4x4-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 66, 128], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 64, 17, 32], formula: {seed: 645, low: -3, high: 3}, view: padded-rows}
    w: {shape: [64, 4, 1, 1], formula: {seed: 646, low: -8192, high: 8192}}
  expect: {shape: [1, 4, 66, 128], digest: d8b43fe228052dde59e733393da235118f4810f0b22e6a950070a369490f4ff4}
- id: conv_grad_input/layers/n3-g48-c48to48-in17x2-k9x1-s2x2-d2x2-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 48, 17, 2], strides: [2, 2], dilations: [2, 2], groups: 48}
  inputs:
    dy: {shape: [3, 48, 1, 1], formula: {seed: 136, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [48, 1, 9, 1], formula: {seed: 137, low: -3, high: 3}}
  expect: {shape: [3, 48, 17, 2], digest: "758fbffc1723c3cf8082b3db72061abf30dff9121f907a246f19f9c178832710"}
- id: conv_grad_input/layers/n17-g2-c8to192-in4x4-k3x4-s3x4-x-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 8, 4, 4], strides: [3, 4], groups: 2}
  inputs:
    dy: {shape: [17, 192, 1, 1], formula: {seed: 950, low: -1, high: 1}, view: padded-rows}
    w: {shape: [192, 4, 3, 4], formula: {seed: 951, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [17, 8, 4, 4], digest: da759f8c68159dc64e038db8a8de900f003dcb17a23e0db88c69be3364b76cc7}
- id: conv_grad_input/layers/c268to3-in1x16-k3x3-p1x1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 268, 1, 16], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 16], formula: {seed: 871, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 268, 3, 3], formula: {seed: 872, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [1, 268, 1, 16], digest: "174b20cca93f12459a157f2ca5babe42fe86b82b39c0793b7b8835af9b71bacb"}
- id: conv_grad_input/layers/n3-c1to268-in8x3-k7x7-s2x2-p2x2to3x3-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 1, 8, 3], strides: [2, 2], pads: [2, 2, 3, 3]}
  inputs:
    dy: {shape: [3, 268, 4, 1], formula: {seed: 173, low: -1, high: 1}, view: offset}
    w: {shape: [268, 1, 7, 7], formula: {seed: 174, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 1, 8, 3], digest: "29b966c6e1616253c43b824401bd287720b7c8a58c07e5b18a6c98dbfa3146ed"}
- id: conv_grad_input/layers/g8-c8to24-in61x61-k1x1-s2x2-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 61, 61], strides: [2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 24, 31, 31], formula: {seed: 128, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [24, 1, 1, 1], formula: {seed: 129, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 8, 61, 61], digest: "919bbf9b2ba75c617e1f793825cbb7c4fd73ab4d6651fdd4b4fbf4be8718d9ca"}
- id: conv_grad_input/layers/g96-c96to96-in1x64-k3x3-s1x2-p1x0to1x1-w-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 96, 1, 64], strides: [1, 2], pads: [1, 0, 1, 1], groups: 96}
  inputs:
    dy: {shape: [1, 96, 1, 32], formula: {seed: 132, low: -8192, high: 8192}}
    w: {shape: [96, 1, 3, 3], formula: {seed: 133, low: -3, high: 3}, view: stepped}
  expect: {shape: [1, 96, 1, 64], digest: "46ff9a89bb8f0b3b8fd9e2f68430e8fedfed6643287e9bbafbc6573491f4ca98"}
- id: conv_grad_input/layers/c3to64-in25x25-k3x3-s2x2-w-stepped-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 3, 25, 25], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 12, 12], formula: {seed: 147, low: -1, high: 1}, view: stepped}
    w: {shape: [64, 3, 3, 3], formula: {seed: 148, low: -1, high: 1}, view: stepped}
  expect: {shape: [1, 3, 25, 25], digest: "5909c20b3b325359749821ce983355b727a909bb786368eebaaacc5feb54d60a"}
- id: conv_grad_input/layers/n9-c64to39-in8-k3-s3-p1-w-channel-slice-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [9, 64, 8], strides: [3], pads: [1, 1]}
  inputs:
    dy: {shape: [9, 39, 3], formula: {seed: 194, low: -2, high: 2}, view: stepped}
    w: {shape: [39, 64, 3], formula: {seed: 195, low: -2, high: 2}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [9, 64, 8], digest: "30c15c649197e9d8b8f845fa5cb436566bb3a330ae9ab4219cce8d4d13a9f988"}
- id: conv_grad_input/layers/c64to3-in37x4-k3x3-s3x2-d2x2-p1x4to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 37, 4], strides: [3, 2], pads: [1, 4, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 12, 3], formula: {seed: 556, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [3, 64, 3, 3], formula: {seed: 557, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 37, 4], digest: eea7a6d4f3d85347940d7b3153c9f92ae3376700ed7b4a23ed0df3ac37b92b05}
- id: conv_grad_input/layers/n2-c28to31-in3x141-k4x1-p0x0to1x1-w-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [2, 28, 3, 141], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [2, 31, 1, 142], formula: {seed: 611, low: -3, high: 3}, view: channels-last}
    w: {shape: [31, 28, 4, 1], formula: {seed: 612, low: -536870912, high: 536870912}, view: padded-rows}
  expect: {shape: [2, 28, 3, 141], digest: ecf793619e418aa5ec1620aafdc2aceda9e3a24f4b49668bc025f67944d61459}
- id: conv_grad_input/layers/g2-c2to32-in8x63-k1x7-p2x4to0x0-w-channels-last-x-offset-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 8, 63], pads: [2, 4, 0, 0], groups: 2}
  inputs:
    dy: {shape: [1, 32, 10, 61], formula: {seed: 398, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [32, 1, 1, 7], formula: {seed: 399, low: -3, high: 3}, view: channels-last}
  out: {view: offset}
  expect: {shape: [1, 2, 8, 63], digest: "8102ce95b0303ba94e91b793e1fdf485bf1e13f0361323276ad611eeba0ae134"}
- id: conv_grad_input/layers/c32to77-in1x64-k1x1-w-channel-slice-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 1, 64]}
  inputs:
    dy: {shape: [1, 77, 1, 64], formula: {seed: 395, low: -3, high: 3}}
    w: {shape: [77, 32, 1, 1], formula: {seed: 396, low: -8192, high: 8192}, view: channel-slice}
  out: {view: padded-rows}
  expect: {shape: [1, 32, 1, 64], digest: "234f82b8867677b53d098694914497e34217aaec62f0cdbd638c74a38e763cd0"}
- id: conv_grad_input/layers/g16-c16to16-in1x96-k7x7-s2x2-p3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 1, 96], strides: [2, 2], pads: [3, 3, 3, 3], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 48], formula: {seed: 59, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 7, 7], formula: {seed: 60, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 16, 1, 96], digest: "0ba937b58e5c31a97ca8673838ce8c7e784cbf9ce21b2b00ee2c66c50488ee1b"}
- id: conv_grad_input/layers/n3-g4-c32to12-in14x14-k1x1-w-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 32, 14, 14], groups: 4}
  inputs:
    dy: {shape: [3, 12, 14, 14], formula: {seed: 332, low: -5, high: 5}}
    w: {shape: [12, 8, 1, 1], formula: {seed: 333, low: -5, high: 5}, view: padded-rows}
  expect: {shape: [3, 32, 14, 14], digest: c053e4e5d70a37264b595c82e81781cd5096b2a85b1f6cf17b8a80d52b4b7c7e}
- id: conv_grad_input/layers/n8-g2-c8to288-in5x13-k4x3-d2x6-p1x0-y-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 8, 5, 13], pads: [1, 0, 1, 0], dilations: [2, 6], groups: 2}
  inputs:
    dy: {shape: [8, 288, 1, 1], formula: {seed: 997, low: -1, high: 1}, view: transposed}
    w: {shape: [288, 4, 4, 3], formula: {seed: 998, low: -1, high: 1}}
  expect: {shape: [8, 8, 5, 13], digest: "2dcd2bfbd73f86e317e0b2ccd1f65b9a237fd58f1dbb445b94306ab2514eb510"}
- id: conv_grad_input/layers/c1to271-in1x31-k3x3-p1x1-w-stepped-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 1, 31], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 271, 1, 31], formula: {seed: 167, low: -1, high: 1}}
    w: {shape: [271, 1, 3, 3], formula: {seed: 168, low: -1, high: 1}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [1, 1, 1, 31], digest: c2820e25253e9fb5771b1ea09e29dd77b36d881c57d3a265602328dc29280719}
- id: conv_grad_input/layers/n17-c29to32-in3x3-k3x3-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 29, 3, 3]}
  inputs:
    dy: {shape: [17, 32, 1, 1], formula: {seed: 649, low: -3, high: 3}}
    w: {shape: [32, 29, 3, 3], formula: {seed: 650, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 29, 3, 3], digest: a01e4dd576e22c8e5aba19df2f94e47ae477e975c5965757cacef9266ce54bcf}
- id: conv_grad_input/layers/g144-c144to144-in20x3-k9x1-d3x1-p3x1to2x0-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 144, 20, 3], pads: [3, 1, 2, 0], dilations: [3, 1], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 4], formula: {seed: 557, low: -5, high: 5}, view: channels-last}
    w: {shape: [144, 1, 9, 1], formula: {seed: 558, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 144, 20, 3], digest: "0787e5e36a3a9e622a9edf4b5e816faba9a88d729445fc38dbed4832f67fe1a6"}
- id: conv_grad_input/layers/c4to64-in1x47-k3x3-p3x0to1x0-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 4, 1, 47], pads: [3, 0, 1, 0]}
  inputs:
    dy: {shape: [1, 64, 3, 45], formula: {seed: 83, low: -1, high: 1}, view: offset}
    w: {shape: [64, 4, 3, 3], formula: {seed: 84, low: -1, high: 1}}
  expect: {shape: [1, 4, 1, 47], digest: "895f055db175423d344f2e86b72d1d4ff5e318f6415a7f1aad06a27df29d20f1"}
- id: conv_grad_input/layers/g2-c6to42-in64x64-k3x8-s3x8-w-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 64, 64], strides: [3, 8], groups: 2}
  inputs:
    dy: {shape: [1, 42, 21, 8], formula: {seed: 613, low: -1, high: 1}}
    w: {shape: [42, 3, 3, 8], formula: {seed: 614, low: -1, high: 1}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 6, 64, 64], digest: "8b097194612c34a767201cf6a94f7ba8d6fae7b1c20fadfc39980b9bd2c87a3b"}
- id: conv_grad_input/layers/n16-c1to3-in31x31-k10x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 31, 31], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 3, 11, 16], formula: {seed: 320, low: -3, high: 3}, view: channels-last}
    w:
      shape: [3, 1, 10, 1]
      data: |
        3 -2 1 -2 3 1 -3 -3 1 2 -1 -3 -2 -3 2 -2 2 -2 -2 2 -1 -3 2 2 1 3 -1 3 2 -3
      view: channels-last
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 31, 31], digest: e6a509241024b540974df40fe7c14ae5c6ad2a49517cf364119fa36a3e9ab238}
- id: conv_grad_input/layers/n16-c1to64-in3x9x8-k3x10x10-p0x0x1to0x1x1-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 1, 3, 9, 8], pads: [0, 0, 1, 0, 1, 1]}
  inputs:
    dy: {shape: [16, 64, 1, 1, 1], formula: {seed: 817, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 1, 3, 10, 10], formula: {seed: 818, low: -1, high: 1}}
  expect: {shape: [16, 1, 3, 9, 8], digest: "994acd45b74da7995b0727a3228257a824e1d6d710e264cddf2f633d59660463"}
- id: conv_grad_input/layers/c8to4-in40x13-k7x7-s2x2-p3x3-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 40, 13], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 4, 20, 7], formula: {seed: 826, low: -2, high: 2}, view: padded-rows}
    w: {shape: [4, 8, 7, 7], formula: {seed: 827, low: -2, high: 2}}
  expect: {shape: [1, 8, 40, 13], digest: f031e5463b72d7a5de683f4a58f9c62c42a8e1df17c8b8ce8ba6ab21734549c0}
- id: conv_grad_input/layers/n16-c16to4-in1x64-k1x1-s3x1-p1x1to3x3-w-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 16, 1, 64], strides: [3, 1], pads: [1, 1, 3, 3]}
  inputs:
    dy: {shape: [16, 4, 2, 68], formula: {seed: 503, low: -3, high: 3}, view: padded-rows}
    w: {shape: [4, 16, 1, 1], formula: {seed: 504, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [16, 16, 1, 64], digest: fa43239bcee7b97ca62f007cc68487560a39e19f74f3dde7486db3f98df8e471}
- id: conv_grad_input/layers/n3-c4to16-in33x16-k1x4-p0x1to0x2-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 4, 33, 16], pads: [0, 1, 0, 2]}
  inputs:
    dy: {shape: [3, 16, 33, 16], formula: {seed: 478, low: -536870912, high: 536870912}}
    w: {shape: [16, 4, 1, 4], formula: {seed: 479, low: -3, high: 3}}
  expect: {shape: [3, 4, 33, 16], digest: "65c81af8a3f46cb95b255073ae730014a27584069112a8f2f8083ec2a79c6861"}
- id: conv_grad_input/layers/c47to64-in12x12-k1x1-p1x4to0x0-w-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 47, 12, 12], pads: [1, 4, 0, 0]}
  inputs:
    dy: {shape: [1, 64, 13, 16], formula: {seed: 77, low: -3, high: 3}}
    w: {shape: [64, 47, 1, 1], formula: {seed: 78, low: -3, high: 3}, view: offset}
  expect: {shape: [1, 47, 12, 12], digest: bca034e6b5bfc4ab336136c9ded0dbafe83af039aa4a2c29f557eb350e58519f}
- id: conv_grad_input/layers/g16-c16to1024-in4-k3-d2-p4-y-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 4], pads: [4, 4], dilations: [2], groups: 16}
  inputs:
    dy: {shape: [1, 1024, 8], formula: {seed: 794, low: -2, high: 2}, view: transposed}
    w: {shape: [1024, 1, 3], formula: {seed: 795, low: -2, high: 2}}
  expect: {shape: [1, 16, 4], digest: fdaeff0f7bb8f9e853360417be28778fdcfb393ac119df9d2c15631e4f96478e}
- id: conv_grad_input/layers/c1to16-in36x36-k5x5-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 36, 36]}
  inputs:
    dy: {shape: [1, 16, 32, 32], formula: {seed: 227, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 5, 5], formula: {seed: 228, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 36, 36], digest: "5034eb5bc9d5de0f8912ec162933fdfefa3f828291f0188db3f872bb41c5bb6b"}
- id: conv_grad_input/layers/g2-c128to8-in2x63-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 128, 2, 63], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 8, 1, 31], formula: {seed: 503, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 64, 2, 2], formula: {seed: 504, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 128, 2, 63], digest: e9061736e43482c8e3601159999f7f40e58db327c9e852dde85fbd9f78c13fd7}
- id: conv_grad_input/layers/g33-c33to33-in204x4-k1x1-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 33, 204, 4], strides: [3, 3], groups: 33}
  inputs:
    dy: {shape: [1, 33, 68, 2], formula: {seed: 692, low: -9, high: 9}, view: channels-last}
    w: {shape: [33, 1, 1, 1], formula: {seed: 693, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 33, 204, 4], digest: "156879e0a1cf16957dfab7e704214043bd27b083e72f8da24f66fff5b239bb41"}
- id: conv_grad_input/layers/n16-g48-c48to144-in1x3x3-k1x1x1-s4x4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 48, 1, 3, 3], strides: [4, 4, 4], groups: 48}
  inputs:
    dy: {shape: [16, 144, 1, 1, 1], formula: {seed: 755, low: -5, high: 5}, view: channels-last}
    w: {shape: [144, 1, 1, 1, 1], formula: {seed: 756, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 48, 1, 3, 3], digest: f4f7b98542e246b216278cb8caa24ae0b9e2a67236ac735578b5f66f3bc15a72}
- id: conv_grad_input/layers/n16-g33-c33to33-in1x15-k3x3-s1x4-p1x1-x-channels-last-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 33, 1, 15], strides: [1, 4], pads: [1, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [16, 33, 1, 4], formula: {seed: 220, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [33, 1, 3, 3], formula: {seed: 221, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 33, 1, 15], digest: ef3fbd9bed61570562bf92d6f1b5f88765fbc5dd7196df064116187b5c176592}
- id: conv_grad_input/layers/n9-g48-c48to48-in7-k1-s2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [9, 48, 7], strides: [2], groups: 48}
  inputs:
    dy: {shape: [9, 48, 4], formula: {seed: 826, low: -9, high: 9}, view: channels-last}
    w: {shape: [48, 1, 1], formula: {seed: 827, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [9, 48, 7], digest: dab14b3774b34eed5bbf4f544c210e5fef8b82986ef9894ddfc9eacaacf4c5ee}
- id: conv_grad_input/layers/g8-c8to8-in8x128-k2x2-s2x2-x-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 8, 128], strides: [2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 8, 4, 64], formula: {seed: 350, low: -5, high: 5}}
    w:
      shape: [8, 1, 2, 2]
      data: |
        -1 4 -1 4 5 3 3 3 4 -4 5 -2 5 2 -1 4 -1 2 -5 -3 -3 3 -3 -1 -1 -5 -5 -4 -4 3 5 2
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 8, 8, 128], digest: d1d91285d03c6995153a10bf5286010109187a345ec02a8ca616076cea999db8}
- id: conv_grad_input/layers/n8-c3to96-in32-k1-s2-w-padded-rows-x-channels-last-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 3, 32], strides: [2]}
  inputs:
    dy: {shape: [8, 96, 16], formula: {seed: 728, low: -3, high: 3}, view: offset}
    w: {shape: [96, 3, 1], formula: {seed: 729, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [8, 3, 32], digest: c7f9093d96a25f47086ece6b602552c5ac8c64850733072030604ef1c6b6c325}
- id: conv_grad_input/layers/n16-c32to3-in4x4-k5x5-s2x2-p2x2-w-stepped-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 32, 4, 4], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [16, 3, 2, 2], formula: {seed: 510, low: -3, high: 3}}
    w: {shape: [3, 32, 5, 5], formula: {seed: 511, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [16, 32, 4, 4], digest: "617da1c639b3525ecc6c9109bccbc8226601bac22d01ba74339364d670ce8831"}
- id: conv_grad_input/layers/n3-c1to256-in3x44-k3x3-s2x2-d2x2-p0x1to2x1-x-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 1, 3, 44], strides: [2, 2], pads: [0, 1, 2, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 256, 1, 21], formula: {seed: 579, low: -1, high: 1}}
    w: {shape: [256, 1, 3, 3], formula: {seed: 580, low: -1, high: 1}}
  out: {view: padded-rows}
  expect: {shape: [3, 1, 3, 44], digest: "98849d649b385bad525abb4a7d9c979188bbdf984545eb1de73b822072055ce2"}
- id: conv_grad_input/layers/c64to77-in141-k1-s3-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 141], strides: [3]}
  inputs:
    dy: {shape: [1, 77, 47], formula: {seed: 966, low: -3, high: 3}}
    w: {shape: [77, 64, 1], formula: {seed: 967, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 141], digest: "9a8b6481f81279bc0c120cda3ac5dd8e76cac6c2232540515d276bf1f2facdb1"}
- id: conv_grad_input/layers/n3-c4to268-in1x22-k4x3-s1x3-p2x1to1x1-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 4, 1, 22], strides: [1, 3], pads: [2, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 268, 1, 8], formula: {seed: 145, low: -1, high: 1}}
    w: {shape: [268, 4, 4, 3], formula: {seed: 146, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 4, 1, 22], digest: "6775a17a6ce9a318750ba795df8c89a5149b864b71cd29d4518c3eaa02364088"}
- id: conv_grad_input/layers/c192to64-in5x5-k1x1-s4x2-w-padded-rows-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 192, 5, 5], strides: [4, 2]}
  inputs:
    dy: {shape: [1, 64, 2, 3], formula: {seed: 750, low: -3, high: 3}}
    w: {shape: [64, 192, 1, 1], formula: {seed: 751, low: -3, high: 3}, view: padded-rows}
  out: {view: transposed}
  expect: {shape: [1, 192, 5, 5], digest: "5f960619a043e34907a59c9788629034b1b497327b02e5c40672e9216fadff92"}
- id: conv_grad_input/layers/n3-c32to1-in5x36-k5x5-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 32, 5, 36]}
  inputs:
    dy: {shape: [3, 1, 1, 32], formula: {seed: 788, low: -8192, high: 8192}}
    w: {shape: [1, 32, 5, 5], formula: {seed: 789, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 32, 5, 36], digest: efcba624056beabe2cb84c36b2b1b12fdcce506fead36edbd417aaf924a70772}
- id: conv_grad_input/layers/c1to1-in2x70x80-k4x1x4-s2x3x1-p1x0x1-w-stepped-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 2, 70, 80], strides: [2, 3, 1], pads: [1, 0, 1, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 24, 79], formula: {seed: 23, low: -3, high: 3}, view: stepped}
    w: {shape: [1, 1, 4, 1, 4], formula: {seed: 24, low: -536870912, high: 536870912}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 1, 2, 70, 80], digest: "5298bdafbbbd2ccbf42728ec126a481852fb05c335ef9708bcd104ee767c3e29"}
- id: conv_grad_input/layers/n16-g2-c2to4-in2x80-k1x1-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 2, 2, 80], groups: 2}
  inputs:
    dy: {shape: [16, 4, 2, 80], formula: {seed: 177, low: -3, high: 3}}
    w: {shape: [4, 1, 1, 1], formula: {seed: 178, low: -8192, high: 8192}}
  expect: {shape: [16, 2, 2, 80], digest: "3f4e99dc8c896d129af38ffe3489cf61a6e5b2812fe4a989aafaf6e0eeaf6879"}
- id: conv_grad_input/layers/g2-c32to88-in65x3-k1x7-s9x3-d2x2-p0x6
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 65, 3], strides: [9, 3], pads: [0, 6, 0, 6], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 88, 8, 1], formula: {seed: 996, low: -2, high: 2}}
    w: {shape: [88, 16, 1, 7], formula: {seed: 997, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 32, 65, 3], digest: fda353835ac1e4cfaba773bec6db5bd8172bf6dca7209d67b96d2dfd565a675d}
- id: conv_grad_input/layers/n16-c4to16-in2x64-k3x3-s2x2-p0x0to1x1-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 4, 2, 64], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [16, 16, 1, 32], formula: {seed: 763, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 4, 3, 3], formula: {seed: 764, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [16, 4, 2, 64], digest: "410248e7df180088dcd2fea522d3e5bc6236bac62a9c903a7d3bbe7f91a4aff2"}
- id: conv_grad_input/layers/g2-c72to56-in2x32-k1x7-s3x2-x-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 72, 2, 32], strides: [3, 2], groups: 2}
  inputs:
    dy: {shape: [1, 56, 1, 13], formula: {seed: 183, low: -2, high: 2}}
    w: {shape: [56, 36, 1, 7], formula: {seed: 184, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [1, 72, 2, 32], digest: "8e935e1d2e746009a37c7523b3f3962400e251f0fc21a4b157cb6153aed5c520"}
- id: conv_grad_input/layers/n16-c1to1-in32x32-k4x1-s2x2-d6x6-p1x2to1x0-x-channels-last-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 32, 32], strides: [2, 2], pads: [1, 2, 1, 0], dilations: [6, 6]}
  inputs:
    dy: {shape: [16, 1, 8, 17], formula: {seed: 315, low: -3, high: 3}, view: offset}
    w: {shape: [1, 1, 4, 1], formula: {seed: 316, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [16, 1, 32, 32], digest: e152df3ab323e43a487e10dd7c2491c6f5af7d09b733da7d720ecc060bda11b4}
- id: conv_grad_input/layers/g16-c16to16-in1x14x32-k2x2x2-d2x2x2-p0x1x3to2x4x0-x-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 1, 14, 32], pads: [0, 1, 3, 2, 4, 0], dilations: [2, 2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 17, 33], formula: {seed: 908, low: -8192, high: 8192}}
    w: {shape: [16, 1, 2, 2, 2], formula: {seed: 909, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 16, 1, 14, 32], digest: b33d5c54c14a247ecd0c2996214bd8ab74d2dcc3d699dd29c2f00d0c2dcd9d1d}
- id: conv_grad_input/layers/n3-c12to37-in66x8-k1x1-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 12, 66, 8], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 37, 33, 4], formula: {seed: 376, low: -3, high: 3}}
    w: {shape: [37, 12, 1, 1], formula: {seed: 377, low: -3, high: 3}}
  expect: {shape: [3, 12, 66, 8], digest: "0d01e8e1046fda7d7555415495c5bb627701d9e988201eb6c8cf16cc57207670"}
- id: conv_grad_input/layers/c77to31-in1x66x1-k1x1x1-s2x2x2-p0x1x3-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 77, 1, 66, 1], strides: [2, 2, 2], pads: [0, 1, 3, 0, 1, 3]}
  inputs:
    dy: {shape: [1, 31, 1, 34, 4], formula: {seed: 157, low: -3, high: 3}}
    w: {shape: [31, 77, 1, 1, 1], formula: {seed: 158, low: -8192, high: 8192}}
  expect: {shape: [1, 77, 1, 66, 1], digest: "8af58c73214faf8b25d9c002d8a1f324e20645be223d577ed8182551839ffcbd"}
- id: conv_grad_input/layers/n3-g33-c33to33-in8x8-k5x5-s4x4-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 33, 8, 8], strides: [4, 4], groups: 33}
  inputs:
    dy: {shape: [3, 33, 1, 1], formula: {seed: 485, low: -3, high: 3}, view: stepped}
    w: {shape: [33, 1, 5, 5], formula: {seed: 486, low: -8192, high: 8192}}
  expect: {shape: [3, 33, 8, 8], digest: "7b9f24ab0add648500b28a733aad220a2318786c226a3d722d64207b85d00431"}
- id: conv_grad_input/layers/n8-c3to133-in8x8-k3x3-s3x3-p1x1-x-stepped-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 3, 8, 8], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 133, 3, 3], formula: {seed: 181, low: -1, high: 1}, view: padded-rows}
    w: {shape: [133, 3, 3, 3], formula: {seed: 182, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [8, 3, 8, 8], digest: "0c1dbc24974ee634a5f08d72ef64df50cdc62126a4d0565c541de7f830ca5c22"}
- id: conv_grad_input/layers/c21to64-in14x14-k3x3-s3x3-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 21, 14, 14], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 122, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 21, 3, 3], formula: {seed: 123, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 21, 14, 14], digest: "7ac411f0cd16362d193488485ece304a5d05e7b5f3b0abbe7469dc47437c149b"}
- id: conv_grad_input/layers/c320to1-in1x1-k7x7-p3x3-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 320, 1, 1], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 1], data: "1"}
    w: {shape: [1, 320, 7, 7], formula: {seed: 423, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 320, 1, 1], digest: de275fc5c9fcccd69b961873e1045d3a8fce777b858f91c907b31d43e34795c2}
- id: conv_grad_input/layers/n3-c64to3-in33x4-k1x1-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 64, 33, 4]}
  inputs:
    dy: {shape: [3, 3, 33, 4], formula: {seed: 22, low: -5, high: 5}}
    w: {shape: [3, 64, 1, 1], formula: {seed: 23, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [3, 64, 33, 4], digest: "45650fc2b6fc3b1c842947246d758951b8b9c3b6b36fb5f42078fe50fbb49329"}
- id: conv_grad_input/layers/n2-c1to79-in2x269-k5x5-s2x2-p1x1to2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 1, 2, 269], strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [2, 79, 1, 134], formula: {seed: 152, low: -1, high: 1}, view: channels-last}
    w: {shape: [79, 1, 5, 5], formula: {seed: 153, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 1, 2, 269], digest: d12c0800500e73390fc70e143ca88615c98c0d84014039bcc5c84bf31fc92e58}
- id: conv_grad_input/layers/n9-g2-c2to2-in3x3x64-k3x3x3-s3x3x3-w-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 2, 3, 3, 64], strides: [3, 3, 3], groups: 2}
  inputs:
    dy: {shape: [9, 2, 1, 1, 21], formula: {seed: 780, low: -3, high: 3}}
    w: {shape: [2, 1, 3, 3, 3], formula: {seed: 781, low: -3, high: 3}, view: stepped}
  expect: {shape: [9, 2, 3, 3, 64], digest: f29f8ef92d150d8b0d2b98dfbf5f04ba6c28d3b3a205db6538d4ef47ab72a2b1}
- id: conv_grad_input/layers/g192-c192to192-in1x4x4-k1x1x1-s4x4x4-w-offset-x-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 192, 1, 4, 4], strides: [4, 4, 4], groups: 192}
  inputs:
    dy: {shape: [1, 192, 1, 1, 1], formula: {seed: 308, low: -9, high: 9}}
    w: {shape: [192, 1, 1, 1, 1], formula: {seed: 309, low: -9, high: 9}, view: offset}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 192, 1, 4, 4], digest: "5071386087b33ea67bde7f46a9bcf99bf0b536e36353046095ce1bba02132c4f"}
- id: conv_grad_input/layers/n8-c269to1-in1x5-k3x3-s2x2-p1x1-w-channels-last-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 269, 1, 5], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 1, 1, 3], data: -4 -1 1 5 4 4 -2 1 -5 -4 -3 -5 -2 2 -2 2 -5 3 4 5 -2 4 1 -3}
    w: {shape: [1, 269, 3, 3], formula: {seed: 200, low: -5, high: 5}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [8, 269, 1, 5], digest: "8d650850374f7cbcbffd808aed11ebff205b5cdb261ace3368d368d4047f7809"}
- id: conv_grad_input/layers/n16-c1to3-in1x17x28-k1x5x4-d4x4x4-w-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 1, 17, 28], dilations: [4, 4, 4]}
  inputs:
    dy: {shape: [16, 3, 1, 1, 16], formula: {seed: 249, low: -3, high: 3}}
    w: {shape: [3, 1, 1, 5, 4], formula: {seed: 250, low: -8192, high: 8192}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [16, 1, 1, 17, 28], digest: "63b616653cd235cfa405c6274b24d5ad245d29f7a7818848667048d2f1774625"}
- id: conv_grad_input/layers/g16-c16to16-in269-k3-s2-d4-p4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 269], strides: [2], pads: [4, 4], dilations: [4], groups: 16}
  inputs:
    dy: {shape: [1, 16, 135], formula: {seed: 218, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [16, 1, 3], formula: {seed: 219, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 269], digest: "629b97102267b077c6b6cb1df82d3efbdfc57a9ea8742532d8d2fdce61aff537"}
- id: conv_grad_input/layers/c1to64-in16x16-k5x5-p1x0to0x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 16, 16], pads: [1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 64, 13, 13], formula: {seed: 184, low: -1, high: 1}}
    w: {shape: [64, 1, 5, 5], formula: {seed: 185, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 1, 16, 16], digest: f69533478ec911629f3706ecaef218d04741edbf61e69f2834bf41f87cee1a27}
- id: conv_grad_input/layers/g2-c94to88-in79-k3-s4-p4to0-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 94, 79], strides: [4], pads: [4, 0], groups: 2}
  inputs:
    dy: {shape: [1, 88, 21], formula: {seed: 119, low: -3, high: 3}, view: channels-last}
    w: {shape: [88, 47, 3], formula: {seed: 120, low: -8192, high: 8192}}
  expect: {shape: [1, 94, 79], digest: ce46a972e72594b2350c24093e4be9e0d8d47f3cb07a1b9f2316c58781f5a031}
- id: conv_grad_input/layers/c4to45-in8x4-k5x5-p2x2-x-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 4, 8, 4], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 45, 8, 4], formula: {seed: 840, low: -1, high: 1}}
    w: {shape: [45, 4, 5, 5], formula: {seed: 841, low: -1, high: 1}}
  out: {view: padded-rows}
  expect: {shape: [1, 4, 8, 4], digest: "4b96608d66423ac7ec10de382380084f94a43dbffa4586ccadf1dfeecd7ab60a"}
- id: conv_grad_input/layers/c128to64-in3x42-k2x2-s2x2-w-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 128, 3, 42], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 21], formula: {seed: 620, low: -536870912, high: 536870912}}
    w: {shape: [64, 128, 2, 2], formula: {seed: 621, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [1, 128, 3, 42], digest: "89164b97a9b3b48f8ebb45b833e77e416d032f3911da3abda7153a195d201c62"}
- id: conv_grad_input/layers/n8-c48to76-in5-k2-s2-p0to1-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 48, 5], strides: [2], pads: [0, 1]}
  inputs:
    dy: {shape: [8, 76, 3], formula: {seed: 153, low: -2, high: 2}, view: channel-slice}
    w: {shape: [76, 48, 2], formula: {seed: 154, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [8, 48, 5], digest: "77d8d7b7cc82679de4e26df05cdae6ea00217eb4b65d13d0cd1087be9ee8f96e"}
- id: conv_grad_input/layers/c71to31-in64-k3-d2-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 71, 64], dilations: [2]}
  inputs:
    dy: {shape: [1, 31, 60], formula: {seed: 440, low: -3, high: 3}}
    w: {shape: [31, 71, 3], formula: {seed: 441, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 71, 64], digest: "547967dd31aba04905918e1b8e53c89596609e8ff51178257f024a14c9528d94"}
- id: conv_grad_input/layers/g8-c512to8-in8x3-k9x1-s2x2-p3x0to4x0-x-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 512, 8, 3], strides: [2, 2], pads: [3, 0, 4, 0], groups: 8}
  inputs:
    dy: {shape: [1, 8, 4, 2], formula: {seed: 664, low: -5, high: 5}}
    w: {shape: [8, 64, 9, 1], formula: {seed: 665, low: -5, high: 5}}
  out: {view: padded-rows}
  expect: {shape: [1, 512, 8, 3], digest: "1df5f99d7de618fc67a0cb160cd46543befac30650c88f3e9144273c60ff0616"}
- id: conv_grad_input/layers/n8-c1to3-in5x14x9-k5x5x5-s5x5x5-w-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 1, 5, 14, 9], strides: [5, 5, 5]}
  inputs:
    dy: {shape: [8, 3, 1, 2, 1], formula: {seed: 660, low: -536870912, high: 536870912}}
    w: {shape: [3, 1, 5, 5, 5], formula: {seed: 661, low: -3, high: 3}, view: channels-last}
  expect: {shape: [8, 1, 5, 14, 9], digest: a6a6e87c730f3ba3b1ad2161a93d96935e26f2fab07630686dc90b9eb8a15cb5}
- id: conv_grad_input/layers/c256to4-in4x4-k4x4-s4x4-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 256, 4, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 4, 1, 1], formula: {seed: 478, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [4, 256, 4, 4], formula: {seed: 479, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 256, 4, 4], digest: "897a923a07457c9b27d1bc5d73408a98af30666fb09a8912641dd97161495889"}
- id: conv_grad_input/layers/n16-g9-c9to9-in1x64-k3x3-p1x0-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 9, 1, 64], pads: [1, 0, 1, 0], groups: 9}
  inputs:
    dy: {shape: [16, 9, 1, 62], formula: {seed: 516, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 517, low: -5, high: 5}, view: channels-last}
  expect: {shape: [16, 9, 1, 64], digest: a60f372097fa166bafdc7e32376336e67f600d1216aabc0e6fec7ca0c77e1e51}
- id: conv_grad_input/layers/n16-g2-c64to58-in8x1-k1x5-s3x1-d6x6-p0x12-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 64, 8, 1], strides: [3, 1], pads: [0, 12, 0, 12], dilations: [6, 6], groups: 2}
  inputs:
    dy: {shape: [16, 58, 3, 1], formula: {seed: 850, low: -8192, high: 8192}}
    w: {shape: [58, 32, 1, 5], formula: {seed: 851, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16, 64, 8, 1], digest: "4e497091acaf15ce81bd34b272133778a2ef9ab909f87ff1fbcfbf1e72b87ec9"}
- id: conv_grad_input/layers/n3-c64to80-in37x3-k2x2-s4x4-d3x2-p1x1to2x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 64, 37, 3], strides: [4, 4], pads: [1, 1, 2, 1], dilations: [3, 2]}
  inputs:
    dy: {shape: [3, 80, 10, 1], formula: {seed: 690, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [80, 64, 2, 2], formula: {seed: 691, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 64, 37, 3], digest: fbdbc97ef384c1d3425f840f72a7ae7ec0ca7417f0a26d46120fdde7850adac9}
- id: conv_grad_input/layers/c37to8-in40x13-k4x1-p2x0to1x0-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 37, 40, 13], pads: [2, 0, 1, 0]}
  inputs:
    dy: {shape: [1, 8, 40, 13], formula: {seed: 442, low: -3, high: 3}, view: channel-slice}
    w: {shape: [8, 37, 4, 1], formula: {seed: 443, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 37, 40, 13], digest: "8529d5edfb37cc38344bce3d851418175652602e3302c73745e2f5343a5da07f"}
- id: conv_grad_input/layers/n16-c64to21-in3x3-k2x2-s3x3-d2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 64, 3, 3], strides: [3, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 21, 1, 1], formula: {seed: 459, low: -3, high: 3}}
    w: {shape: [21, 64, 2, 2], formula: {seed: 460, low: -3, high: 3}}
  expect: {shape: [16, 64, 3, 3], digest: "198176a50e90a89e552eddb8529dd15f3460de725739d2bbf1db8b5f6c836183"}
- id: conv_grad_input/layers/c4to4-in65x30-k3x3-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 4, 65, 30]}
  inputs:
    dy: {shape: [1, 4, 63, 28], formula: {seed: 829, low: -3, high: 3}}
    w: {shape: [4, 4, 3, 3], formula: {seed: 830, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 4, 65, 30], digest: e3d4c802ff7847b7629c237909a4fdbce12ca12e285ad22991ed59de61021233}
- id: conv_grad_input/layers/n8-c64to29-in1x32-k2x2-s4x4-p0x0to1x1-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 64, 1, 32], strides: [4, 4], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [8, 29, 1, 8], formula: {seed: 32, low: -8192, high: 8192}}
    w: {shape: [29, 64, 2, 2], formula: {seed: 33, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 64, 1, 32], digest: "2b1751f3a28f41377a7db03d4013ff99ce0204b4563c781aa61c3b3921ff9e09"}
- id: conv_grad_input/layers/c64to1-in19x19-k3x3-w-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 19, 19]}
  inputs:
    dy: {shape: [1, 1, 17, 17], formula: {seed: 626, low: -5, high: 5}}
    w: {shape: [1, 64, 3, 3], formula: {seed: 627, low: -5, high: 5}, view: offset}
  expect: {shape: [1, 64, 19, 19], digest: "3338cc108f743f2542db1192294f20c86996f2652dacd616cfa14153b0a52f22"}
- id: conv_grad_input/layers/n16-c1to1-in32x32-k1x1-p1x3to1x2-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 32, 32], pads: [1, 3, 1, 2]}
  inputs:
    dy: {shape: [16, 1, 34, 37], formula: {seed: 854, low: -9, high: 9}}
    w: {shape: [1, 1, 1, 1], data: "-4"}
  out: {view: transposed}
  expect: {shape: [16, 1, 32, 32], digest: c0b0938c337d073d6bc19362afa96cdc1ffc075972ea182db786831fd641baa4}
- id: conv_grad_input/layers/c4to268-in79-k5-s2-p2to1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 4, 79], strides: [2], pads: [2, 1]}
  inputs:
    dy: {shape: [1, 268, 39], formula: {seed: 1, low: -1, high: 1}}
    w: {shape: [268, 4, 5], formula: {seed: 2, low: -1, high: 1}}
  expect: {shape: [1, 4, 79], digest: "55497ecd3ecd397021c6a291739a3fb54d92869990ab764579d6a62ae3e96354"}
- id: conv_grad_input/layers/c288to1-in8x3-k5x5-s3x3-d2x1-p4x2-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 288, 8, 3], strides: [3, 3], pads: [4, 2, 4, 2], dilations: [2, 1]}
  inputs:
    dy: {shape: [1, 1, 3, 1], data: -1 3 3, view: padded-rows}
    w: {shape: [1, 288, 5, 5], formula: {seed: 808, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 288, 8, 3], digest: "67198ab56b934b8f965109fb87f48e79dfe8b6452178261ce4fd08a6293b8b21"}
- id: conv_grad_input/layers/n3-c3to16-in28x28-k9x1-s2x2-p0x0to1x2-w-channel-slice-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 3, 28, 28], strides: [2, 2], pads: [0, 0, 1, 2]}
  inputs:
    dy: {shape: [3, 16, 11, 15], formula: {seed: 368, low: -2, high: 2}, view: channel-slice}
    w: {shape: [16, 3, 9, 1], formula: {seed: 369, low: -2, high: 2}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [3, 3, 28, 28], digest: "32007dcb4527e702dd54ccf932a5e0488840b11adbca971c7d511dcb405ba2d9"}
- id: conv_grad_input/layers/n16-c3to45-in8x4-k5x5-s2x1-p0x1to0x2-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 3, 8, 4], strides: [2, 1], pads: [0, 1, 0, 2]}
  inputs:
    dy: {shape: [16, 45, 2, 3], formula: {seed: 363, low: -1, high: 1}, view: channels-last}
    w: {shape: [45, 3, 5, 5], formula: {seed: 364, low: -1, high: 1}}
  expect: {shape: [16, 3, 8, 4], digest: "20ee48906993c5974a1ac39e5d3b26c74ebcb734335a75eff12f49685c2de881"}
- id: conv_grad_input/layers/n3-g144-c144to144-in28-k1-s2-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 144, 28], strides: [2], groups: 144}
  inputs:
    dy: {shape: [3, 144, 14], formula: {seed: 25, low: -3, high: 3}}
    w: {shape: [144, 1, 1], formula: {seed: 26, low: -536870912, high: 536870912}}
  expect: {shape: [3, 144, 28], digest: "5c3af2db7144df30aa5df264483e3c5f12792c9fdcde1059e96fd6f4c32b52f1"}
- id: conv_grad_input/layers/c47to3-in1x32-k5x5-p2x2-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 47, 1, 32], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 32], formula: {seed: 430, low: -8192, high: 8192}}
    w: {shape: [3, 47, 5, 5], formula: {seed: 431, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 47, 1, 32], digest: bfdc5b70d422d4101ffa6b05da521111b8ac544ff317d82995c192192e6f3ddb}
- id: conv_grad_input/layers/n2-c4to64-in1x269-k1x1-s4x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [2, 4, 1, 269], strides: [4, 2]}
  inputs:
    dy: {shape: [2, 64, 1, 135], formula: {seed: 969, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 4, 1, 1], formula: {seed: 970, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 4, 1, 269], digest: "4349113bfe42e82c3415479fcd614a489b06c408d0658aa6d0295ed9ce0bb773"}
- id: conv_grad_input/layers/c16to44-in1x32-k5x3-d4x4-p8x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 1, 32], pads: [8, 4, 8, 4], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 44, 1, 32], formula: {seed: 600, low: -1, high: 1}, view: channels-last}
    w: {shape: [44, 16, 5, 3], formula: {seed: 601, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 1, 32], digest: "6789c9e13d7f7e9e55a0b4251e369a275f36c60b0d7e87ce3b889c56fffabb6a"}
- id: conv_grad_input/layers/n16-c3to64-in1x8x8-k1x1x1-s3x3x3-x-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 3, 1, 8, 8], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [16, 64, 1, 3, 3], formula: {seed: 736, low: -8192, high: 8192}}
    w: {shape: [64, 3, 1, 1, 1], formula: {seed: 737, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [16, 3, 1, 8, 8], digest: "2c9dcb804a6ce3b638b582da815471e33230f6479349a20a610a0843c5b125a2"}
- id: conv_grad_input/layers/g33-c33to99-in8x8-k4x4-s4x4-p0x2to0x5-w-channel-slice-x-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 33, 8, 8], strides: [4, 4], pads: [0, 2, 0, 5], groups: 33}
  inputs:
    dy: {shape: [1, 99, 2, 3], formula: {seed: 916, low: -8192, high: 8192}}
    w: {shape: [99, 1, 4, 4], formula: {seed: 917, low: -3, high: 3}, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [1, 33, 8, 8], digest: "8e1bf029273e89cfa55fac5bea9c99c6a28366929443645816c6366deaaad976"}
- id: conv_grad_input/layers/g3-c132to135-in8-k1-s2-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 132, 8], strides: [2], groups: 3}
  inputs:
    dy: {shape: [1, 135, 4], formula: {seed: 939, low: -3, high: 3}}
    w: {shape: [135, 44, 1], formula: {seed: 940, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 132, 8], digest: "826627aa35bf51843a52281b4000fa5053d838e51781dd61b35dcaf7042150a6"}
- id: conv_grad_input/layers/c16to16-in1x14x53-k1x1x1-s2x2x2-p1x1x5to1x2x3-x-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 1, 14, 53], strides: [2, 2, 2], pads: [1, 1, 5, 1, 2, 3]}
  inputs:
    dy: {shape: [1, 16, 2, 9, 31], formula: {seed: 551, low: -3, high: 3}}
    w: {shape: [16, 16, 1, 1, 1], formula: {seed: 552, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [1, 16, 1, 14, 53], digest: "4d719e419299d0a4d00e982b653c33c01ff0964c5481c32db2b012b98451206f"}
- id: conv_grad_input/layers/n3-c3to192-in2x111-k3x3-s4x4-p1x1-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 3, 2, 111], strides: [4, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 192, 1, 28], formula: {seed: 413, low: -1, high: 1}, view: channels-last}
    w: {shape: [192, 3, 3, 3], formula: {seed: 414, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 3, 2, 111], digest: c662a05b575f41d89df17f7ec180fe18ef67443a6a60d660cb8828d6139ba397}
- id: conv_grad_input/layers/c1to3-in65x32-k3x3-p1x1-w-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 65, 32], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 65, 32], formula: {seed: 701, low: -3, high: 3}}
    w:
      shape: [3, 1, 3, 3]
      data: |
        -2 2 1 1 -2 1 1 -3 3 -2 2 -3 -2 -2 -1 -3 -1 3 -2 3 -2 -2 -3 -2 3 2 3
      view: channel-slice
  expect: {shape: [1, 1, 65, 32], digest: "2a91a47651f03457311d7558ec8398c80a759c20ed8ff9d9d5c782b0b044a99c"}
- id: conv_grad_input/layers/n3-c1to1-in65x171-k9x1-s4x4-d4x4-p15x0to14x0-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 1, 65, 171], strides: [4, 4], pads: [15, 0, 14, 0], dilations: [4, 4]}
  inputs:
    dy: {shape: [3, 1, 16, 43], formula: {seed: 514, low: -8192, high: 8192}}
    w: {shape: [1, 1, 9, 1], formula: {seed: 515, low: -3, high: 3}}
  expect: {shape: [3, 1, 65, 171], digest: "159c8b72f3ebd27a7e82e52ebafea60051b49d3c965888cc6c7f02667cfa2da8"}
- id: conv_grad_input/layers/c1to1-in16x271-k1x1-s3x3-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 16, 271], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 1, 6, 91], formula: {seed: 502, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [1, 1, 1, 1], formula: {seed: 503, low: -3, high: 3}}
  expect: {shape: [1, 1, 16, 271], digest: "48a0a4c138432e467a17a0618f7507f39d4862558a1fc8c8f0ec9232c4f62038"}
- id: conv_grad_input/layers/c71to269-in1x32-k1x1-p0x0to0x4-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 71, 1, 32], pads: [0, 0, 0, 4]}
  inputs:
    dy: {shape: [1, 269, 1, 36], formula: {seed: 642, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [269, 71, 1, 1], formula: {seed: 643, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 71, 1, 32], digest: "61f987a18a23c0d01e7259ffc55ca41e2785fc6161ff2bbda81d8361d8525fdd"}
- id: conv_grad_input/layers/n3-c69to3-in13x13-k1x1-w-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 69, 13, 13]}
  inputs:
    dy: {shape: [3, 3, 13, 13], formula: {seed: 661, low: -3, high: 3}}
    w: {shape: [3, 69, 1, 1], formula: {seed: 662, low: -536870912, high: 536870912}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 69, 13, 13], digest: "4aad5f809ad8b05e731489af146c2814a39a78b937373b2dcd303d3a93485d50"}
- id: conv_grad_input/layers/n16-c64to32-in3x3-k3x3-w-transposed-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 64, 3, 3]}
  inputs:
    dy: {shape: [16, 32, 1, 1], formula: {seed: 865, low: -3, high: 3}, view: channel-slice}
    w: {shape: [32, 64, 3, 3], formula: {seed: 866, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [16, 64, 3, 3], digest: "66bac32672f317be1be632a663e85d66851f2791c5bbca143b203eec0fb616bb"}
- id: conv_grad_input/layers/n17-g2-c42to88-in13-k1-s4-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 42, 13], strides: [4], groups: 2}
  inputs:
    dy: {shape: [17, 88, 4], formula: {seed: 371, low: -3, high: 3}}
    w: {shape: [88, 21, 1], formula: {seed: 372, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 42, 13], digest: "5e9ac9a9b2f365b5071451b10a718c17475f803f02a9b448ff3f02d14343207f"}
- id: conv_grad_input/layers/g33-c33to33-in8x13-k5x5-s3x3-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 33, 8, 13], strides: [3, 3], groups: 33}
  inputs:
    dy: {shape: [1, 33, 2, 3], formula: {seed: 402, low: -536870912, high: 536870912}}
    w: {shape: [33, 1, 5, 5], formula: {seed: 403, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 33, 8, 13], digest: "5663ef345b4ed501960b5e18762ed72372b76005df2e2a875aea8ea268023828"}
- id: conv_grad_input/layers/c1to47-in14x18x31-k3x3x3-d6x6x6-p0x0x12-w-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 14, 18, 31], pads: [0, 0, 12, 0, 0, 12], dilations: [6, 6, 6]}
  inputs:
    dy: {shape: [1, 47, 2, 6, 43], formula: {seed: 751, low: -1, high: 1}, view: padded-rows}
    w: {shape: [47, 1, 3, 3, 3], formula: {seed: 752, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 1, 14, 18, 31], digest: b3c1a1abc1da95d2a2d13d28f0f42b6c22dafacf3672680492e57e4da11cce1f}
- id: conv_grad_input/layers/n8-g5-c160to160-in4-k1-s3-w-channels-last-x-transposed-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 160, 4], strides: [3], groups: 5}
  inputs:
    dy: {shape: [8, 160, 2], formula: {seed: 925, low: -3, high: 3}, view: stepped}
    w: {shape: [160, 32, 1], formula: {seed: 926, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [8, 160, 4], digest: "03fc41fce15fd8cad8907a6a2fd41afd3cbdbcfe6596c6d249926a97bf6d25f7"}
- id: conv_grad_input/layers/g48-c48to48-in13x13-k3x10-s4x4-p1x4-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 13, 13], strides: [4, 4], pads: [1, 4, 1, 4], groups: 48}
  inputs:
    dy: {shape: [1, 48, 4, 3], formula: {seed: 353, low: -3, high: 3}}
    w: {shape: [48, 1, 3, 10], formula: {seed: 354, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 48, 13, 13], digest: c63ad2d445504e38ea07ba4265c39fb03cbf2bed6a20a11ce87e785a8ddfe3a5}
- id: conv_grad_input/layers/c73to32-in1x7-k4x3-s4x4-p1x4to3x0-x-channels-last-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 73, 1, 7], strides: [4, 4], pads: [1, 4, 3, 0]}
  inputs:
    dy: {shape: [1, 32, 1, 3], formula: {seed: 30, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [32, 73, 4, 3], formula: {seed: 31, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 73, 1, 7], digest: "0054d585197de908d57cfe1881a280722107d7866011ddbdc66979a642765285"}
- id: conv_grad_input/layers/n16-g48-c48to48-in3x3-k3x3-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 48, 3, 3], strides: [2, 2], groups: 48}
  inputs:
    dy: {shape: [16, 48, 1, 1], formula: {seed: 288, low: -5, high: 5}, view: channels-last}
    w: {shape: [48, 1, 3, 3], formula: {seed: 289, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 48, 3, 3], digest: "9d176533b898302909b32f484e1cf6fd70a2c2567768fd4d36711da35a129413"}
- id: conv_grad_input/layers/g16-c16to16-in2x19x19-k3x9x9-s3x9x9-p1x4x4-x-transposed-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 2, 19, 19], strides: [3, 9, 9], pads: [1, 4, 4, 1, 4, 4], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 3, 3], formula: {seed: 139, low: -2, high: 2}, view: channels-last}
    w: {shape: [16, 1, 3, 9, 9], formula: {seed: 140, low: -2, high: 2}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 16, 2, 19, 19], digest: "8228c3c82ed4b1f4b245beef09b9c9f39ce47b3689cb988dd9e65d86bc0cdf91"}
- id: conv_grad_input/layers/c8to16-in37x37-k2x2-d6x6
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 37, 37], dilations: [6, 6]}
  inputs:
    dy: {shape: [1, 16, 31, 31], formula: {seed: 546, low: -3, high: 3}}
    w: {shape: [16, 8, 2, 2], formula: {seed: 547, low: -3, high: 3}}
  expect: {shape: [1, 8, 37, 37], digest: d0db50e271cae6690171a7fa9c4f1b2565b569aadf832288c9678035d86a808a}
- id: conv_grad_input/layers/n16-c3to96-in4x4-k3x3-s2x2-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 3, 4, 4], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 96, 1, 1], formula: {seed: 272, low: -1, high: 1}, view: channels-last}
    w: {shape: [96, 3, 3, 3], formula: {seed: 273, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [16, 3, 4, 4], digest: "1383af74b23f957c054770b61e20ca7cbd119a1ff8e5daa06544e19a3dbde5fa"}
- id: conv_grad_input/layers/c256to1-in1x13-k3x3-s4x4-p0x1to5x1-w-channels-last-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 256, 1, 13], strides: [4, 4], pads: [0, 1, 5, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 4], data: -3 2 -4 4}
    w: {shape: [1, 256, 3, 3], formula: {seed: 376, low: -5, high: 5}, view: channels-last}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 256, 1, 13], digest: f42c5984a019df74139e397d14467ccc55d85879ac6ff9f202fe7c40d9ab4c71}
- id: conv_grad_input/layers/c32to1-in16x16-k3x3-p1x1-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 16, 16], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 16, 16], formula: {seed: 310, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 32, 3, 3], formula: {seed: 311, low: -5, high: 5}}
  expect: {shape: [1, 32, 16, 16], digest: "3fc0bb3257d958f0ffb97e92b90ca2758e8da4152b3295fa0072e269ab7142be"}
- id: conv_grad_input/layers/n8-c1to1-in70x69-k3x3-s3x3-w-stepped-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 1, 70, 69], strides: [3, 3]}
  inputs:
    dy: {shape: [8, 1, 23, 23], formula: {seed: 458, low: -5, high: 5}, view: channel-slice}
    w: {shape: [1, 1, 3, 3], data: 2 4 -4 -3 1 5 2 -2 4, view: stepped}
  expect: {shape: [8, 1, 70, 69], digest: "8c27f106f99b9efd9108571ed634b5f2b6b7d870d04ef62be5c2bde4f8df61f2"}
- id: conv_grad_input/layers/n8-g2-c2to6-in10x64-k2x2-s2x2-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 2, 10, 64], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 6, 5, 32], formula: {seed: 649, low: -5, high: 5}}
    w: {shape: [6, 1, 2, 2], data: -1 -5 3 -2 1 -1 1 3 -3 -5 -1 -3 -5 3 2 4 4 4 1 2 1 1 -1 -3}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 2, 10, 64], digest: e01fc170dd93dcb364e87f6ac19d121aa28b437dc2477ac1568eb2fc719dd895}
- id: conv_grad_input/layers/n16-g144-c144to432-in4-k3-s3-d2-p0to1-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 144, 4], strides: [3], pads: [0, 1], dilations: [2], groups: 144}
  inputs:
    dy: {shape: [16, 432, 1], formula: {seed: 35, low: -3, high: 3}, view: channels-last}
    w: {shape: [432, 1, 3], formula: {seed: 36, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [16, 144, 4], digest: "16075659654c7eb233f9e9885a0cedbab5718956f0bddca9badb924b3c51a026"}
- id: conv_grad_input/layers/n16-g3-c60to36-in3-k4-p2-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 60, 3], pads: [2, 2], groups: 3}
  inputs:
    dy: {shape: [16, 36, 4], formula: {seed: 806, low: -3, high: 3}}
    w: {shape: [36, 20, 4], formula: {seed: 807, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 60, 3], digest: "994f3ab01ce3aeb15a5a42726577ef0cb5ac2f2f9bb70cdd9a376ff5ad186c86"}
- id: conv_grad_input/layers/g3-c135to285-in8x8-k1x1-s3x3-w-transposed-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 135, 8, 8], strides: [3, 3], groups: 3}
  inputs:
    dy: {shape: [1, 285, 3, 3], formula: {seed: 260, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [285, 45, 1, 1], formula: {seed: 261, low: -3, high: 3}, view: transposed}
  out: {fill: finite}
  expect: {shape: [1, 135, 8, 8], digest: "029f3bd36146fce49a7d1a0288c9bc00383067317a59eeaf56756d00b13328cb"}
- id: conv_grad_input/layers/n3-g48-c48to48-in129x1-k1x1-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 48, 129, 1], groups: 48}
  inputs:
    dy: {shape: [3, 48, 129, 1], formula: {seed: 171, low: -9, high: 9}}
    w: {shape: [48, 1, 1, 1], formula: {seed: 172, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [3, 48, 129, 1], digest: "15c5d609f01ad7ea2c12215796b1e756097eb7074eea8b1222007fd3607f5dbd"}
- id: conv_grad_input/layers/n9-g11-c11to11-in1x47-k3x3-p1x1to1x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [9, 11, 1, 47], pads: [1, 1, 1, 0], groups: 11}
  inputs:
    dy: {shape: [9, 11, 1, 46], formula: {seed: 917, low: -3, high: 3}, view: channels-last}
    w: {shape: [11, 1, 3, 3], formula: {seed: 918, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [9, 11, 1, 47], digest: c49c91c116069e039e384f55e8b71bb81db289979c9e5277cbdf399eed271b26}
- id: conv_grad_input/layers/g2-c2to16-in47x47-k3x3-s2x2-d6x4-p6x4-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 47, 47], strides: [2, 2], pads: [6, 4, 6, 4], dilations: [6, 4], groups: 2}
  inputs:
    dy: {shape: [1, 16, 24, 24], formula: {seed: 11, low: -3, high: 3}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 12, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 2, 47, 47], digest: aaf2e916ee48caa342998ab196ab3c12d47500857e83d4a77acd47d4cd56d7b8}
- id: conv_grad_input/layers/g2-c128to2-in16x16-k1x1-d2x2-p8x2-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 128, 16, 16], pads: [8, 2, 8, 2], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 32, 20], formula: {seed: 167, low: -9, high: 9}, view: channels-last}
    w: {shape: [2, 64, 1, 1], formula: {seed: 168, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 128, 16, 16], digest: "8dc9e5a356d0f2e41f594cf00912aa0648efa9bf989a7dc212bbbdeb2db7a347"}
- id: conv_grad_input/layers/g2-c8to128-in72x3-k3x3-s3x3-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 72, 3], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 128, 24, 1], formula: {seed: 694, low: -1, high: 1}, view: channels-last}
    w: {shape: [128, 4, 3, 3], formula: {seed: 695, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 8, 72, 3], digest: c8c86a5b939c43bdd3bc0812b1469a51e058df0f39026a41d15478253f6c0fd0}
- id: conv_grad_input/layers/n17-g48-c48to48-in5x5-k3x3-s4x1-d2x2-w-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 48, 5, 5], strides: [4, 1], dilations: [2, 2], groups: 48}
  inputs:
    dy: {shape: [17, 48, 1, 1], formula: {seed: 80, low: -5, high: 5}}
    w: {shape: [48, 1, 3, 3], formula: {seed: 81, low: -5, high: 5}, view: stepped}
  expect: {shape: [17, 48, 5, 5], digest: "97a0d117f26a8ce3c6e2006ad77a2a896be8ea73f8d7e30d50283a6a6086b282"}
- id: conv_grad_input/layers/n8-c29to23-in1x12-k1x8-s3x3-p3x4to0x0-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 29, 1, 12], strides: [3, 3], pads: [3, 4, 0, 0]}
  inputs:
    dy: {shape: [8, 23, 2, 3], formula: {seed: 510, low: -2, high: 2}}
    w: {shape: [23, 29, 1, 8], formula: {seed: 511, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 29, 1, 12], digest: "82ddd387982674eb210d179279b77a21f57589d8d72345d270c9ff8cf2e8e077"}
- id: conv_grad_input/layers/n16-c1to1-in70x4-k2x2-p5x2to0x3-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 70, 4], pads: [5, 2, 0, 3]}
  inputs:
    dy: {shape: [16, 1, 74, 8], formula: {seed: 473, low: -3, high: 3}}
    w: {shape: [1, 1, 2, 2], formula: {seed: 474, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 70, 4], digest: "9f0ed4e3f2b87c6e61b9800dfc0430f910b8f1343e36b0b94be29609c5c84cbd"}
- id: conv_grad_input/layers/c32to13-in1x1029-k1x1-s2x2-w-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 32, 1, 1029], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 13, 1, 515], formula: {seed: 469, low: -3, high: 3}}
    w: {shape: [13, 32, 1, 1], formula: {seed: 470, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [1, 32, 1, 1029], digest: "5669ee41771f71c9e49d598f943c7cc41c1f6bb3fbe4a2229be4447c88a4bce8"}
- id: conv_grad_input/layers/n8-c1to32-in4x63-k4x4-s2x2-w-offset-x-channel-slice-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 4, 63], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 32, 1, 30], formula: {seed: 955, low: -3, high: 3}, view: channel-slice}
    w: {shape: [32, 1, 4, 4], formula: {seed: 956, low: -8192, high: 8192}, view: offset}
  out: {view: channel-slice}
  expect: {shape: [8, 1, 4, 63], digest: "5b31a175b05d904c7850dcf641238d4782e3bf0cd95fbc0a581e3f09ee9f0f09"}
- id: conv_grad_input/layers/n3-c3to32-in1x264-k3x3-s2x2-p1x1-w-padded-rows-x-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 1, 264], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 32, 1, 132], formula: {seed: 699, low: -3, high: 3}}
    w: {shape: [32, 3, 3, 3], formula: {seed: 700, low: -8192, high: 8192}, view: padded-rows}
  out: {view: stepped}
  expect: {shape: [3, 3, 1, 264], digest: b73f8c23d4249abf176749afb42affb46f417adfc060e8992d0a8321cd76d365}
- id: conv_grad_input/layers/n3-c32to31-in268-k3-s2-d2-p2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 32, 268], strides: [2], pads: [2, 2], dilations: [2]}
  inputs:
    dy: {shape: [3, 31, 134], formula: {seed: 882, low: -3, high: 3}}
    w: {shape: [31, 32, 3], formula: {seed: 883, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 32, 268], digest: "6f834a39d47920040e508f72d8a98ded100dba565d03a9f4bc463a2f803986a6"}
- id: conv_grad_input/layers/n3-c64to32-in9x9-k3x3-s2x2-p1x0to0x0-x-stepped-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 64, 9, 9], strides: [2, 2], pads: [1, 0, 0, 0]}
  inputs:
    dy: {shape: [3, 32, 4, 4], formula: {seed: 844, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [32, 64, 3, 3], formula: {seed: 845, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [3, 64, 9, 9], digest: a89538b6803a9d19e13d1dfe0a6b363c5c98ac1b4bdf97f6fd5a3cf9953c4ff6}
- id: conv_grad_input/layers/n3-c1to4-in2x28x28-k3x4x5-s2x2x2-d3x3x3-p3x4x6to2x4x5-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 1, 2, 28, 28], strides: [2, 2, 2], pads: [3, 4, 6, 2, 4, 5], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [3, 4, 1, 14, 14], formula: {seed: 235, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 1, 3, 4, 5], formula: {seed: 236, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [3, 1, 2, 28, 28], digest: bece5ca1e24d354f1a9576d3a4780bb7af35ed632cc811a90badedc9ce112bf8}
- id: conv_grad_input/layers/n8-g2-c2to2-in33x33-k1x4-s3x1-p1x3-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 2, 33, 33], strides: [3, 1], pads: [1, 3, 1, 3], groups: 2}
  inputs:
    dy: {shape: [8, 2, 12, 36], formula: {seed: 459, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 1, 1, 4], data: 3 -1 -1 -1 -5 5 5 -3, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 2, 33, 33], digest: "2f49c716a30cbb0e240cee171b6e1e52f51184226bef8f2c69a0e89567654a07"}
- id: conv_grad_input/layers/n9-g129-c129to129-in2x2-k4x4-p1x1-w-channel-slice-y-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 129, 2, 2], pads: [1, 1, 1, 1], groups: 129}
  inputs:
    dy: {shape: [9, 129, 1, 1], formula: {seed: 542, low: -5, high: 5}, view: transposed}
    w: {shape: [129, 1, 4, 4], formula: {seed: 543, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [9, 129, 2, 2], digest: "21974b8ec12bfe4877ac1b49a66c0d9c613f099e8995d2ccf39257a0eb12d5fc"}
- id: conv_grad_input/layers/n3-g16-c16to128-in10x13-k8x8-s2x2-d2x2-p2x1to3x1-w-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 16, 10, 13], strides: [2, 2], pads: [2, 1, 3, 1], dilations: [2, 2], groups: 16}
  inputs:
    dy: {shape: [3, 128, 1, 1], formula: {seed: 7, low: -3, high: 3}}
    w: {shape: [128, 1, 8, 8], formula: {seed: 8, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [3, 16, 10, 13], digest: c889ea2880ea32e042c8f42029874b896dd91328d1297f0ced9aa7fdca215838}
- id: conv_grad_input/layers/n3-g2-c62to64-in8x8-k3x3-d3x3-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 62, 8, 8], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [3, 64, 2, 2], formula: {seed: 46, low: -2, high: 2}, view: padded-rows}
    w: {shape: [64, 31, 3, 3], formula: {seed: 47, low: -2, high: 2}}
  expect: {shape: [3, 62, 8, 8], digest: "77ff294528f5292c94d688af666442bf6041fb3306a84cd2418d41501c53be68"}
- id: conv_grad_input/layers/c4to32-in29x29-k3x3-s2x2-p1x1-w-stepped-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 29, 29], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 15, 15], formula: {seed: 606, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [32, 4, 3, 3], formula: {seed: 607, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 4, 29, 29], digest: d5b9fa60a9040cdbf7147b795566984eab5b8007f46c0ab516ca5bd6b3916a42}
- id: conv_grad_input/layers/c32to96-in1x69x3-k7x1x1-s4x4x4-d6x3x1-p18x0x0
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 32, 1, 69, 3], strides: [4, 4, 4], pads: [18, 0, 0, 18, 0, 0], dilations: [6, 3, 1]}
  inputs:
    dy: {shape: [1, 96, 1, 18, 1], formula: {seed: 816, low: -1, high: 1}}
    w: {shape: [96, 32, 7, 1, 1], formula: {seed: 817, low: -1, high: 1}}
  expect: {shape: [1, 32, 1, 69, 3], digest: c5c30e6f20ee376bee3871c17eff89862374f00b3bf3c9e15fec07b27a8f260b}
- id: conv_grad_input/layers/g48-c48to48-in271-k7-s2-p3to2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 48, 271], strides: [2], pads: [3, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 135], formula: {seed: 816, low: -5, high: 5}}
    w: {shape: [48, 1, 7], formula: {seed: 817, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 48, 271], digest: "9dd7dc7025995ab406a8e1e6ef02fb6579c90adfe30b1ff7bfb79b75daf75764"}
- id: conv_grad_input/layers/n8-c32to3-in44-k4-d4-x-channel-slice-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 32, 44], dilations: [4]}
  inputs:
    dy: {shape: [8, 3, 32], formula: {seed: 87, low: -5, high: 5}, view: padded-rows}
    w: {shape: [3, 32, 4], formula: {seed: 88, low: -5, high: 5}}
  out: {view: channel-slice}
  expect: {shape: [8, 32, 44], digest: "85ced48f961a44eedfc25271630a4e65090de9de8b6fba8cd4ed712fa2afa677"}
- id: conv_grad_input/layers/g48-c48to48-in2x88-k3x3-s2x2-p1x1-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 48, 2, 88], strides: [2, 2], pads: [1, 1, 1, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 44], formula: {seed: 799, low: -3, high: 3}, view: padded-rows}
    w: {shape: [48, 1, 3, 3], formula: {seed: 800, low: -536870912, high: 536870912}}
  expect: {shape: [1, 48, 2, 88], digest: f5a5c42efb675c43490863e12d8a03311f50eb51eb9d319a4c0a548e5a080e52}
- id: conv_grad_input/layers/c32to64-in1x1x21-k1x3x4-p0x1x1-w-channels-last-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 1, 1, 21], pads: [0, 1, 1, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 1, 1, 20], formula: {seed: 324, low: -1, high: 1}, view: stepped}
    w: {shape: [64, 32, 1, 3, 4], formula: {seed: 325, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 32, 1, 1, 21], digest: ee50c69dd90f3016f42da8a033fabaf4f9d3fdd37e80c02d1354e68255a041bc}
- id: conv_grad_input/layers/c64to31-in1x1x112-k3x1x3-s3x3x3-p1x0x1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 1, 1, 112], strides: [3, 3, 3], pads: [1, 0, 1, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 31, 1, 1, 38], formula: {seed: 94, low: -8192, high: 8192}}
    w: {shape: [31, 64, 3, 1, 3], formula: {seed: 95, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 64, 1, 1, 112], digest: "099df5beebe0468b21c34632745e3b24c6f0c51c93d2d579d73de13bde9c8c2d"}
- id: conv_grad_input/layers/n3-c64to79-in8x7-k1x4-d2x2-x-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 64, 8, 7], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 79, 8, 1], formula: {seed: 998, low: -536870912, high: 536870912}}
    w: {shape: [79, 64, 1, 4], formula: {seed: 999, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [3, 64, 8, 7], digest: fb758d05f8526757ff280d86190365234d2d5f8231cd5299365cb7cc692db59e}
- id: conv_grad_input/layers/c1to29-in76x60-k3x3-s4x2-p0x0to0x1-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 76, 60], strides: [4, 2], pads: [0, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 29, 19, 30], formula: {seed: 754, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [29, 1, 3, 3], formula: {seed: 755, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 1, 76, 60], digest: "7fe38b03531886d7556a1c94fac909002291635b78bcb006714c116884a4aae7"}
- id: conv_grad_input/layers/n16-g9-c9to9-in1x1x32-k1x9x1-s2x2x2-p0x4x0-w-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 9, 1, 1, 32], strides: [2, 2, 2], pads: [0, 4, 0, 0, 4, 0], groups: 9}
  inputs:
    dy: {shape: [16, 9, 1, 1, 16], formula: {seed: 681, low: -5, high: 5}}
    w: {shape: [9, 1, 1, 9, 1], formula: {seed: 682, low: -5, high: 5}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [16, 9, 1, 1, 32], digest: "72eb561cd3f77e96b9cd9e5c84c6f1bc7d7bbf5ac8d526420810733c61c532bd"}
- id: conv_grad_input/layers/n3-c32to268-in1x12x12-k1x1x1-s3x3x3-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 32, 1, 12, 12], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [3, 268, 1, 4, 4], formula: {seed: 709, low: -3, high: 3}}
    w: {shape: [268, 32, 1, 1, 1], formula: {seed: 710, low: -536870912, high: 536870912}}
  expect: {shape: [3, 32, 1, 12, 12], digest: "641eb555e61f997132830d73024b318143b21ebf753d5bf22e2026c774348229"}
- id: conv_grad_input/layers/n16-g2-c128to46-in3-k4-s4-p1-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 128, 3], strides: [4], pads: [1, 1], groups: 2}
  inputs:
    dy: {shape: [16, 46, 1], formula: {seed: 715, low: -3, high: 3}}
    w: {shape: [46, 64, 4], formula: {seed: 716, low: -536870912, high: 536870912}}
  expect: {shape: [16, 128, 3], digest: d63f62e218b0715b8451bab9d74a91189544c0fa53ff8755bdd12d4c12cdd871}
- id: conv_grad_input/layers/n3-c77to128-in1x47-k1x1-s3x3-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 77, 1, 47], strides: [3, 3]}
  inputs:
    dy: {shape: [3, 128, 1, 16], formula: {seed: 596, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [128, 77, 1, 1], formula: {seed: 597, low: -3, high: 3}}
  expect: {shape: [3, 77, 1, 47], digest: "8df1ccbcec14755889cb9af7151ab93b28f9dae23ec276bdd9d0dd342cdc8474"}
- id: conv_grad_input/layers/n8-g2-c8to8-in8x8-k3x9-s2x2-p1x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 8, 8, 8], strides: [2, 2], pads: [1, 4, 1, 4], groups: 2}
  inputs:
    dy: {shape: [8, 8, 4, 4], formula: {seed: 495, low: -3, high: 3}, view: channels-last}
    w: {shape: [8, 4, 3, 9], formula: {seed: 496, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 8, 8, 8], digest: da2ed7c6221d41e2ead065649951902c651089b41594cb4406d0d18bcf553008}
- id: conv_grad_input/layers/n3-g16-c16to16-in16x16-k3x3-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 16, 16, 16], groups: 16}
  inputs:
    dy: {shape: [3, 16, 14, 14], formula: {seed: 586, low: -536870912, high: 536870912}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 587, low: -3, high: 3}}
  expect: {shape: [3, 16, 16, 16], digest: "863b4902aff3b31bf896ec5dd6752794bbd845aa6cdb978fadd28028dcb0af2b"}
- id: conv_grad_input/layers/c269to3-in61-k4-s2-p2to1-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 269, 61], strides: [2], pads: [2, 1]}
  inputs:
    dy: {shape: [1, 3, 31], formula: {seed: 601, low: -3, high: 3}}
    w: {shape: [3, 269, 4], formula: {seed: 602, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 269, 61], digest: "7d80de781d02f25854d63caaf6186dcd8bb77005c4554d416fd95a6ab2712a36"}
- id: conv_grad_input/layers/n16-g9-c9to9-in1x61-k1x9-d3x2-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 9, 1, 61], dilations: [3, 2], groups: 9}
  inputs:
    dy: {shape: [16, 9, 1, 45], formula: {seed: 667, low: -3, high: 3}}
    w: {shape: [9, 1, 1, 9], formula: {seed: 668, low: -536870912, high: 536870912}}
  expect: {shape: [16, 9, 1, 61], digest: d90dd82177320d5f2127d5b97c5764207442754b38f74ed1a144fe9a1e69c408}
- id: conv_grad_input/layers/n16-c1to39-in7x32-k7x7-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 7, 32], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 39, 1, 13], formula: {seed: 151, low: -1, high: 1}}
    w: {shape: [39, 1, 7, 7], formula: {seed: 152, low: -1, high: 1}}
  expect: {shape: [16, 1, 7, 32], digest: de3f25ad7dcdb5e9813d7a3e2fb84eec3dceb6aa303af0161384e13c3deed4fb}
- id: conv_grad_input/layers/c1to4-in66x71-k1x1-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 66, 71]}
  inputs:
    dy: {shape: [1, 4, 66, 71], formula: {seed: 226, low: -5, high: 5}, view: channels-last}
    w: {shape: [4, 1, 1, 1], data: -4 1 3 1, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 1, 66, 71], digest: "213c75cdca4b6a3bb6792fb2c354c0d106aee858b53eb4432daff9a792e90b00"}
- id: conv_grad_input/layers/g2-c6to256-in2x68-k4x1-s4x1-p2x0to0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 2, 68], strides: [4, 1], pads: [2, 0, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 256, 1, 69], formula: {seed: 510, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [256, 3, 4, 1], formula: {seed: 511, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 6, 2, 68], digest: "12e33dd48379f8c9af5cf89984fbdbc71412e32aa7708bc8ad9d1b8e6c3df1f5"}
- id: conv_grad_input/layers/g16-c16to64-in24x24-k10x1-p2x0to3x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 24, 24], pads: [2, 0, 3, 4], groups: 16}
  inputs:
    dy: {shape: [1, 64, 20, 28], formula: {seed: 936, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64, 1, 10, 1], formula: {seed: 937, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 24, 24], digest: c0ccf44f15043218b34f8dd1ef73c531b31a6e4f487803cdbb128eb247005bc6}
- id: conv_grad_input/layers/n3-g9-c9to18-in133-k1-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 9, 133], groups: 9}
  inputs:
    dy: {shape: [3, 18, 133], formula: {seed: 63, low: -3, high: 3}, view: stepped}
    w: {shape: [18, 1, 1], formula: {seed: 64, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [3, 9, 133], digest: "915b17fb69a5e3ce71fbc4806c4addf141961f6f6f5c9d94ecc0707e395d6d90"}
- id: conv_grad_input/layers/n3-c1to37-in68x4-k3x3-w-transposed-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 1, 68, 4]}
  inputs:
    dy: {shape: [3, 37, 66, 2], formula: {seed: 789, low: -2, high: 2}}
    w: {shape: [37, 1, 3, 3], formula: {seed: 790, low: -2, high: 2}, view: transposed}
  out: {view: channel-slice}
  expect: {shape: [3, 1, 68, 4], digest: "320fe1528ef29ec3e80cb4a2dcf103043e56b0760a1c37268a5c9931d7b25355"}
- id: conv_grad_input/layers/n16-c1to143-in1x1-k1x9-p0x4-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 1, 1], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [16, 143, 1, 1], formula: {seed: 570, low: -1, high: 1}}
    w: {shape: [143, 1, 1, 9], formula: {seed: 571, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 1, 1, 1], digest: "18b8d2f751698bc719b5627265031bd2dacbe52c7f9391380515f43ebf0d08fd"}
- id: conv_grad_input/layers/g2-c8to128-in128-k7-s2-p3-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 128], strides: [2], pads: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 128, 64], formula: {seed: 653, low: -3, high: 3}}
    w: {shape: [128, 4, 7], formula: {seed: 654, low: -8192, high: 8192}}
  expect: {shape: [1, 8, 128], digest: e273db5b71e9a2f6192ea303f8e3a486b4525db8f3601ba789a2155868145d2b}
- id: conv_grad_input/layers/n16-c4to32-in79-k4-s4-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 4, 79], strides: [4]}
  inputs:
    dy: {shape: [16, 32, 19], formula: {seed: 878, low: -8192, high: 8192}}
    w: {shape: [32, 4, 4], formula: {seed: 879, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 4, 79], digest: f14a7ea6da4237e9adcf01be93b895d6f37ffb12534dcab95bf13fa5921f9065}
- id: conv_grad_input/layers/n16-g2-c2to2-in1x14x39-k1x1x1-s2x2x2-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 2, 1, 14, 39], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [16, 2, 1, 7, 20], formula: {seed: 925, low: -3, high: 3}}
    w: {shape: [2, 1, 1, 1, 1], formula: {seed: 926, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [16, 2, 1, 14, 39], digest: a7e124385ce559a32f7cae711274dfde1f632bfc50341a6590b704128aeb45c4}
- id: conv_grad_input/layers/n8-c3to37-in9x78-k1x3-s3x3-p4x0to0x0-w-padded-rows-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 3, 9, 78], strides: [3, 3], pads: [4, 0, 0, 0]}
  inputs:
    dy: {shape: [8, 37, 5, 26], formula: {seed: 417, low: -3, high: 3}, view: stepped}
    w: {shape: [37, 3, 1, 3], formula: {seed: 418, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [8, 3, 9, 78], digest: f57853801f1b2d8c740ed4fbcbb726c8de6bcd20498826342bf81433a18dd90d}
- id: conv_grad_input/layers/g144-c144to576-in16-k3-s4-p1-w-transposed-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 144, 16], strides: [4], pads: [1, 1], groups: 144}
  inputs:
    dy: {shape: [1, 576, 4], formula: {seed: 114, low: -5, high: 5}, view: stepped}
    w: {shape: [576, 1, 3], formula: {seed: 115, low: -5, high: 5}, view: transposed}
  expect: {shape: [1, 144, 16], digest: "22003069c10565f66133df0d42a75bddd1c714ada6a19cc3bc7796e7c4b7a933"}
- id: conv_grad_input/layers/c32to36-in65x8-k1x1-w-channels-last-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 65, 8]}
  inputs:
    dy: {shape: [1, 36, 65, 8], formula: {seed: 955, low: -3, high: 3}, view: transposed}
    w: {shape: [36, 32, 1, 1], formula: {seed: 956, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 32, 65, 8], digest: "4803bc57166fa03e44e68c7b078f75bed08fbc8120f59e1cc24c5bc0950f6553"}
- id: conv_grad_input/layers/g2-c2to2-in24x24-k3x3-p1x2to0x3-w-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 24, 24], pads: [1, 2, 0, 3], groups: 2}
  inputs:
    dy: {shape: [1, 2, 23, 27], formula: {seed: 461, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 1, 3, 3], data: -5 -4 2 1 2 3 -5 5 1 -5 3 3 1 4 4 -2 5 -3, view: padded-rows}
  expect: {shape: [1, 2, 24, 24], digest: "1074d1fafe57406213410c22f5dfe99eb69d8fcf913061d5ab9d0a18213dc3ac"}
- id: conv_grad_input/layers/c4to32-in5x21x13-k3x6x6-d2x4x2-w-stepped-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 5, 21, 13], dilations: [2, 4, 2]}
  inputs:
    dy: {shape: [1, 32, 1, 1, 3], formula: {seed: 169, low: -1, high: 1}, view: channel-slice}
    w: {shape: [32, 4, 3, 6, 6], formula: {seed: 170, low: -1, high: 1}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 4, 5, 21, 13], digest: "894b147eca8a032f05a5dbc0c1f5267ff55ebb3df95e0533c6d0db0a1298fc2e"}
- id: conv_grad_input/layers/c32to32-in4x4x4-k4x1x4-s4x1x4-d1x2x1-p0x0x0to0x1x0-w-channel-slice-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 32, 4, 4, 4], strides: [4, 1, 4], pads: [0, 0, 0, 0, 1, 0], dilations: [1, 2, 1]}
  inputs:
    dy: {shape: [1, 32, 1, 5, 1], formula: {seed: 772, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 32, 4, 1, 4], formula: {seed: 773, low: -1, high: 1}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [1, 32, 4, 4, 4], digest: "040f64d714e6760d61d8d5fe5d754ecc82b33812934f1835148ff8300522d31f"}
- id: conv_grad_input/layers/n3-g16-c16to16-in1x64-k5x5-s2x2-p2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 16, 1, 64], strides: [2, 2], pads: [2, 2, 2, 2], groups: 16}
  inputs:
    dy: {shape: [3, 16, 1, 32], formula: {seed: 726, low: -3, high: 3}}
    w: {shape: [16, 1, 5, 5], formula: {seed: 727, low: -3, high: 3}}
  expect: {shape: [3, 16, 1, 64], digest: d5ad685eee07aaaba01cad601a6bdda6bbf3ee2200c31085bc91f44b5f1cd257}
- id: conv_grad_input/layers/g4-c308to128-in1x1x64-k1x1x1-s2x2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 308, 1, 1, 64], strides: [2, 2, 2], groups: 4}
  inputs:
    dy: {shape: [1, 128, 1, 1, 32], formula: {seed: 909, low: -3, high: 3}}
    w: {shape: [128, 77, 1, 1, 1], formula: {seed: 910, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 308, 1, 1, 64], digest: "852f632236e103a6e3128054491ed4272b584f7923c49c995fe809809f2d7ca0"}
- id: conv_grad_input/layers/c32to64-in16x16-k1x9-s1x9
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 16, 16], strides: [1, 9]}
  inputs:
    dy: {shape: [1, 64, 16, 1], formula: {seed: 26, low: -1, high: 1}}
    w: {shape: [64, 32, 1, 9], formula: {seed: 27, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 32, 16, 16], digest: "4cba6a5ffbf6b97cbde1839245419b078e5278fb7de939d9dc2e7ef1cc1952f4"}
- id: conv_grad_input/layers/g2-c128to8-in5x21-k5x5-s3x3-d2x4-p4x4to0x2-x-transposed-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 128, 5, 21], strides: [3, 3], pads: [4, 4, 0, 2], dilations: [2, 4], groups: 2}
  inputs:
    dy: {shape: [1, 8, 1, 4], formula: {seed: 832, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [8, 64, 5, 5], formula: {seed: 833, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [1, 128, 5, 21], digest: da1a475add7c98a9b6dbb2d409806987fd073450512cb70f0cbfa7c50ba05185}
- id: conv_grad_input/layers/c15to143-in33x15-k1x1-s4x4-x-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 15, 33, 15], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 143, 9, 4], formula: {seed: 937, low: -2, high: 2}, view: channels-last}
    w: {shape: [143, 15, 1, 1], formula: {seed: 938, low: -2, high: 2}}
  out: {view: padded-rows}
  expect: {shape: [1, 15, 33, 15], digest: beba72fbdb4ec9f1e5918d7873114543ab651cce2c0b94e7656806f86e41d266}
- id: conv_grad_input/layers/n8-c3to4-in1x47-k7x7-p3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 3, 1, 47], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [8, 4, 1, 47], formula: {seed: 354, low: -2, high: 2}, view: channels-last}
    w: {shape: [4, 3, 7, 7], formula: {seed: 355, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 3, 1, 47], digest: d6f5d34e017facd029eba265ff4b7157907fe6947b5028488b50c5a5b77b7ff6}
- id: conv_grad_input/layers/g129-c129to516-in3x3-k3x3-s3x3-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 129, 3, 3], strides: [3, 3], groups: 129}
  inputs:
    dy: {shape: [1, 516, 1, 1], formula: {seed: 47, low: -3, high: 3}, view: channels-last}
    w: {shape: [516, 1, 3, 3], formula: {seed: 48, low: -8192, high: 8192}}
  expect: {shape: [1, 129, 3, 3], digest: cf461c212eba8fdce4eabcbe8c4a21ea9cf9dc58ccb9638db5ef548752a1d142}
- id: conv_grad_input/layers/c64to64-in1x128-k4x1-s3x3-p2x0to1x0-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 1, 128], strides: [3, 3], pads: [2, 0, 1, 0]}
  inputs:
    dy: {shape: [1, 64, 1, 43], formula: {seed: 442, low: -2, high: 2}}
    w: {shape: [64, 64, 4, 1], formula: {seed: 443, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 64, 1, 128], digest: f8b3b44036c453e4686c19b0e58740492035848a6f40c9f6fd0b6d7260d537fe}
- id: conv_grad_input/layers/g4-c128to560-in2x31-k1x1-s2x2-w-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 128, 2, 31], strides: [2, 2], groups: 4}
  inputs:
    dy: {shape: [1, 560, 1, 16], formula: {seed: 372, low: -8192, high: 8192}}
    w: {shape: [560, 32, 1, 1], formula: {seed: 373, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 128, 2, 31], digest: "081079b4f960cecf663c2ac1e900a26b0394899bf32cd13d742cbdb7360c4b8c"}
- id: conv_grad_input/layers/n2-g2-c64to128-in32-k3-p2to4-w-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 64, 32], pads: [2, 4], groups: 2}
  inputs:
    dy: {shape: [2, 128, 36], formula: {seed: 868, low: -2, high: 2}}
    w: {shape: [128, 32, 3], formula: {seed: 869, low: -2, high: 2}, view: transposed}
  expect: {shape: [2, 64, 32], digest: "3ce8b0e3f6a4aab20247cbba6ea0b3246a5a2cf49843620a904f941983d62883"}
- id: conv_grad_input/layers/c269to8-in1x57-k3x3-s2x2-p1x1-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 269, 1, 57], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 8, 1, 29], formula: {seed: 797, low: -3, high: 3}}
    w: {shape: [8, 269, 3, 3], formula: {seed: 798, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 269, 1, 57], digest: "095f325323ce14014b422a8cd728b09463c21a1149a91bad88ef689b29bd69d1"}
- id: conv_grad_input/layers/n16-c32to133-in4-k1-w-channels-last-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 32, 4]}
  inputs:
    dy: {shape: [16, 133, 4], formula: {seed: 266, low: -2, high: 2}, view: channels-last}
    w: {shape: [133, 32, 1], formula: {seed: 267, low: -2, high: 2}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [16, 32, 4], digest: be736c76b9ec72bc922974dc86547cf205e3856c1cccde386f563ff1c18f3d80}
- id: conv_grad_input/layers/n16-g16-c16to16-in3x3-k7x7-s2x2-p2x2to2x3-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 16, 3, 3], strides: [2, 2], pads: [2, 2, 2, 3], groups: 16}
  inputs:
    dy: {shape: [16, 16, 1, 1], formula: {seed: 619, low: -3, high: 3}}
    w: {shape: [16, 1, 7, 7], formula: {seed: 620, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [16, 16, 3, 3], digest: "4787b1634ba8f38af732cd772979cda84170b9de3ba8c01b07db0a0c54e8de81"}
- id: conv_grad_input/layers/c1to3-in68x64-k1x1-s2x3-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 68, 64], strides: [2, 3]}
  inputs:
    dy: {shape: [1, 3, 34, 22], formula: {seed: 159, low: -5, high: 5}}
    w: {shape: [3, 1, 1, 1], data: 1 1 2}
  out: {view: offset}
  expect: {shape: [1, 1, 68, 64], digest: "8b1cf6ff46baed686e8755c7bbbfcc6d0c7d404ccc5032ad1b38aa0e83c87a6e"}
- id: conv_grad_input/layers/g144-c144to144-in65-k3-d2-w-transposed-x-channels-last-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 144, 65], dilations: [2], groups: 144}
  inputs:
    dy: {shape: [1, 144, 61], formula: {seed: 810, low: -8192, high: 8192}, view: stepped}
    w: {shape: [144, 1, 3], formula: {seed: 811, low: -3, high: 3}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [1, 144, 65], digest: "8e797fc558305538720043764828fe19608c5c0716f6c9e8675aa813dad08181"}
- id: conv_grad_input/layers/g2-c2to4-in1x35x69-k4x4x4-s2x2x2-p1x1x1to2x2x2-w-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 35, 69], strides: [2, 2, 2], pads: [1, 1, 1, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 1, 18, 35], formula: {seed: 778, low: -2, high: 2}}
    w: {shape: [4, 1, 4, 4, 4], formula: {seed: 779, low: -2, high: 2}, view: padded-rows}
  expect: {shape: [1, 2, 1, 35, 69], digest: "2f01e6c07fb21d1c6614ed4c816664f2e1e45e4ba10d3bebd64b875d6b4523b6"}
- id: conv_grad_input/layers/c8to144-in2x384-k1x1-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 2, 384], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 144, 1, 192], formula: {seed: 442, low: -2, high: 2}}
    w: {shape: [144, 8, 1, 1], formula: {seed: 443, low: -2, high: 2}}
  expect: {shape: [1, 8, 2, 384], digest: "76acb9f68bb23f3bffa361c7eef7c23efd13e8fd0fc3b899391bd06335f67a18"}
- id: conv_grad_input/layers/g48-c48to48-in66x2-k3x3-s2x2-p1x1to1x0-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 48, 66, 2], strides: [2, 2], pads: [1, 1, 1, 0], groups: 48}
  inputs:
    dy: {shape: [1, 48, 33, 1], formula: {seed: 781, low: -3, high: 3}}
    w: {shape: [48, 1, 3, 3], formula: {seed: 782, low: -536870912, high: 536870912}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 48, 66, 2], digest: "92f160ebee6e4de8d6f4db6860349915941b30431d33dcc3e4e1109cc066a007"}
- id: conv_grad_input/layers/c3to137-in21x21-k6x6-s2x2-d3x3-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 21, 21], strides: [2, 2], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 137, 3, 3], formula: {seed: 240, low: -1, high: 1}}
    w: {shape: [137, 3, 6, 6], formula: {seed: 241, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 21, 21], digest: fa359b0325ca3fe98607ca323dbd93d52b069fc726277c13bd7d01b243afd4b3}
- id: conv_grad_input/layers/g16-c16to16-in28x28-k3x3-s3x1-p1x1to0x3-x-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 28, 28], strides: [3, 1], pads: [1, 1, 0, 3], groups: 16}
  inputs:
    dy: {shape: [1, 16, 9, 30], formula: {seed: 804, low: -5, high: 5}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 805, low: -5, high: 5}}
  out: {view: padded-rows}
  expect: {shape: [1, 16, 28, 28], digest: a29fe153f56c6a7f4877f4d4323433aef248b78aa4d2e0698bed297a04cd4c88}
- id: conv_grad_input/layers/n3-c69to4-in8x1-k8x1-s3x2-d2x2-p4x4to8x2-w-transposed-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 69, 8, 1], strides: [3, 2], pads: [4, 4, 8, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 4, 2, 4], formula: {seed: 378, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 69, 8, 1], formula: {seed: 379, low: -3, high: 3}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [3, 69, 8, 1], digest: fbb22f83557b1bbe5ea9758db84f4e6e34d6f8fe59851e528c543295476ac8f7}
- id: conv_grad_input/layers/n3-c76to4-in1x48-k1x4-d2x1-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 76, 1, 48], dilations: [2, 1]}
  inputs:
    dy: {shape: [3, 4, 1, 45], formula: {seed: 232, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [4, 76, 1, 4], formula: {seed: 233, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [3, 76, 1, 48], digest: "98699c4530ce259dc581c0fb038a44e27d9603f6c8821221a71ff3c5a933ab81"}
- id: conv_grad_input/layers/n9-c4to32-in1x45-k3x3-p1x1-w-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [9, 4, 1, 45], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [9, 32, 1, 45], formula: {seed: 99, low: -3, high: 3}}
    w: {shape: [32, 4, 3, 3], formula: {seed: 100, low: -536870912, high: 536870912}, view: offset}
  expect: {shape: [9, 4, 1, 45], digest: "394c3e466c56b2461a53c1abef4af8128445b9b34e9702561fbcab1a2cfc8b3d"}
- id: conv_grad_input/layers/c32to69-in4x4-k3x3-s1x4-d2x1-p2x1-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 4, 4], strides: [1, 4], pads: [2, 1, 2, 1], dilations: [2, 1]}
  inputs:
    dy: {shape: [1, 69, 4, 1], formula: {seed: 26, low: -1, high: 1}, view: channel-slice}
    w: {shape: [69, 32, 3, 3], formula: {seed: 27, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 4, 4], digest: "85a401692f17dbf4a90600e7af3bf00843690124422a1356919ed31bc3c64225"}
- id: conv_grad_input/layers/n8-g2-c2to2-in65x8-k3x3-p1x1-w-offset-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 2, 65, 8], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [8, 2, 65, 8], formula: {seed: 338, low: -5, high: 5}, view: channel-slice}
    w: {shape: [2, 1, 3, 3], data: 2 -4 5 4 -3 -2 -2 -4 2 -4 -1 -5 4 -2 -5 -3 4 -5, view: offset}
  out: {fill: finite}
  expect: {shape: [8, 2, 65, 8], digest: d8395c2db25f89f399a8f01b872b114d7ff2833fbbb0736b2b79dbe74da1113e}
- id: conv_grad_input/layers/c4to28-in32x32-k3x3-s2x2-p1x1-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 4, 32, 32], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 28, 16, 16], formula: {seed: 805, low: -2, high: 2}, view: offset}
    w: {shape: [28, 4, 3, 3], formula: {seed: 806, low: -2, high: 2}}
  expect: {shape: [1, 4, 32, 32], digest: "940fda4ce5a2abce876d5825e91683107d720e82d612a4a58c220bab95c2fa21"}
- id: conv_grad_input/layers/c4to4-in69x45-k5x5-s2x2-w-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 4, 69, 45], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 33, 21], formula: {seed: 884, low: -2, high: 2}}
    w: {shape: [4, 4, 5, 5], formula: {seed: 885, low: -2, high: 2}, view: stepped}
  expect: {shape: [1, 4, 69, 45], digest: b0e6bc0b50189118ea0a4630980bce14f04e4f7ddb80e92dfa8a59bcfb7b2ec3}
- id: conv_grad_input/layers/c47to32-in5x47-k2x2-d2x2-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 47, 5, 47], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 3, 45], formula: {seed: 150, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [32, 47, 2, 2], formula: {seed: 151, low: -3, high: 3}}
  expect: {shape: [1, 47, 5, 47], digest: "6d8b2a9f58db9235934e4eed73a0fa31a3e1f5e60ad677afa3e05d98a853af0f"}
- id: conv_grad_input/layers/g2-c6to2-in4x4x40-k1x1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 4, 4, 40], groups: 2}
  inputs:
    dy: {shape: [1, 2, 4, 4, 40], formula: {seed: 869, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 3, 1, 1, 1], formula: {seed: 870, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 6, 4, 4, 40], digest: e166dfce1819f63986c477f8f67e089973d935306643d2e463c54a70e2bc9efe}
- id: conv_grad_input/layers/n16-c1to64-in7x7-k5x5-s3x3-d2x2-p4x4-w-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 7, 7], strides: [3, 3], pads: [4, 4, 4, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 64, 3, 3], formula: {seed: 681, low: -1, high: 1}, view: padded-rows}
    w: {shape: [64, 1, 5, 5], formula: {seed: 682, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 1, 7, 7], digest: "423411a3a9b13302dcad3d0f92c079b5fa5583fb4ce545b1ac3b300743d48630"}
- id: conv_grad_input/layers/g16-c752to16-in4x4-k4x4-s3x2-x-stepped-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 752, 4, 4], strides: [3, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 1], formula: {seed: 261, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 47, 4, 4], formula: {seed: 262, low: -536870912, high: 536870912}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 752, 4, 4], digest: "06f575f5c8ed54a342a83e48ecb867cacd070308c65c458cee11fdc817097b36"}
- id: conv_grad_input/layers/n8-c1to3-in16x16-k5x5-p2x2-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 16, 16], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [8, 3, 16, 16], formula: {seed: 166, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [3, 1, 5, 5], formula: {seed: 167, low: -3, high: 3}, view: channels-last}
  expect: {shape: [8, 1, 16, 16], digest: "7f264e86e1d28ea1ca55cdc15cb87a062ec0326fe1ceee6f615a1b0fcf7cad06"}
- id: conv_grad_input/layers/n17-g3-c96to240-in2x2-k1x1-s2x2-w-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 96, 2, 2], strides: [2, 2], groups: 3}
  inputs:
    dy: {shape: [17, 240, 1, 1], formula: {seed: 107, low: -3, high: 3}}
    w: {shape: [240, 32, 1, 1], formula: {seed: 108, low: -3, high: 3}, view: transposed}
  expect: {shape: [17, 96, 2, 2], digest: "19c6ff4815173f8cd28f2f8c314bbc60b60487103fa2a37629294ec5024bc8b7"}
- id: conv_grad_input/layers/n8-g2-c64to42-in32-k4-p1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 64, 32], pads: [1, 1], groups: 2}
  inputs:
    dy: {shape: [8, 42, 31], formula: {seed: 786, low: -3, high: 3}}
    w: {shape: [42, 32, 4], formula: {seed: 787, low: -3, high: 3}}
  expect: {shape: [8, 64, 32], digest: dfac10109e69c921e8ebfc551e71bcd05f9a18ba257d175c703d6e6f471b8dec}
- id: conv_grad_input/layers/n3-c32to32-in80-k3-d2-p2to1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 32, 80], pads: [2, 1], dilations: [2]}
  inputs:
    dy: {shape: [3, 32, 79], formula: {seed: 62, low: -8192, high: 8192}}
    w: {shape: [32, 32, 3], formula: {seed: 63, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 32, 80], digest: b37640bd3136a8b401e8612106f16b259f8e81dc18bcb83defa6c869343b61a7}
- id: conv_grad_input/layers/n8-c8to64-in8x8-k5x5-d2x2-p1x1to0x3-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 8, 8, 8], pads: [1, 1, 0, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 64, 1, 4], formula: {seed: 708, low: -1, high: 1}}
    w: {shape: [64, 8, 5, 5], formula: {seed: 709, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 8, 8, 8], digest: c2e25ddd09b1fe2e9f9752eaa204a3f971c0bad4b11d541c857856d9c385ae83}
- id: conv_grad_input/layers/c23to31-in65x2-k4x4-p1x1-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 23, 65, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 31, 64, 1], formula: {seed: 765, low: -3, high: 3}, view: channels-last}
    w: {shape: [31, 23, 4, 4], formula: {seed: 766, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 23, 65, 2], digest: "6e27f332da076501e57638e06d483235b1f48178289dacb886914326adaac1b9"}
- id: conv_grad_input/layers/c143to4-in2x48-k3x1-s2x2-d2x2-p1x0to2x0-w-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 143, 2, 48], strides: [2, 2], pads: [1, 0, 2, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 1, 24], formula: {seed: 407, low: -5, high: 5}, view: channels-last}
    w: {shape: [4, 143, 3, 1], formula: {seed: 408, low: -5, high: 5}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 143, 2, 48], digest: f6277a7ed87e5445367098df795a00654a0a31d0f52185f068688bdcf1092693}
- id: conv_grad_input/layers/n16-c1to64-in38x3-k2x2-s2x2-x-offset-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 38, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 64, 19, 1], formula: {seed: 484, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [64, 1, 2, 2], formula: {seed: 485, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [16, 1, 38, 3], digest: c3f42ad384632fd16fd16e24ab675d0cd51f97597eb0b900f842fa007ed21595}
- id: conv_grad_input/layers/g3-c141to12-in1x61-k3x5-s2x2-d6x6-p6x12-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 141, 1, 61], strides: [2, 2], pads: [6, 12, 6, 12], dilations: [6, 6], groups: 3}
  inputs:
    dy: {shape: [1, 12, 1, 31], formula: {seed: 637, low: -3, high: 3}, view: stepped}
    w: {shape: [12, 47, 3, 5], formula: {seed: 638, low: -3, high: 3}}
  expect: {shape: [1, 141, 1, 61], digest: "12e09012de7eb5b1a2b1d992d2c059166281e9bb58b44ff9e290e472b03c5885"}
- id: conv_grad_input/layers/c64to3-in16x16-k6x6-s4x4-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 16, 16], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 3, 3, 3], formula: {seed: 950, low: -8192, high: 8192}}
    w: {shape: [3, 64, 6, 6], formula: {seed: 951, low: -3, high: 3}}
  expect: {shape: [1, 64, 16, 16], digest: "0bac818edde8b97016c8f581364fcd0dc9972cf8b4349481d809a13838f455bd"}
- id: conv_grad_input/layers/n8-g48-c48to48-in1x20-k1x5-s2x2-d2x4-p0x3to1x1-x-stepped-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 48, 1, 20], strides: [2, 2], pads: [0, 3, 1, 1], dilations: [2, 4], groups: 48}
  inputs:
    dy: {shape: [8, 48, 1, 4], formula: {seed: 452, low: -5, high: 5}, view: stepped}
    w: {shape: [48, 1, 1, 5], formula: {seed: 453, low: -5, high: 5}}
  out: {view: stepped}
  expect: {shape: [8, 48, 1, 20], digest: f1c5020bcca5aa13e1acc39772110dc856436150473db9eebc3bd5c7c51773ea}
- id: conv_grad_input/layers/c64to32-in1x13x13-k1x1x1-w-stepped-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 1, 13, 13]}
  inputs:
    dy: {shape: [1, 32, 1, 13, 13], formula: {seed: 833, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 64, 1, 1, 1], formula: {seed: 834, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 64, 1, 13, 13], digest: "804ccabb7dbf4fd7ec3c863741a3598516b63d533811238dacb4d91ac2df506b"}
- id: conv_grad_input/layers/c128to3-in8x8-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 128, 8, 8], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 4, 4], formula: {seed: 679, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 128, 2, 2], formula: {seed: 680, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 128, 8, 8], digest: c4eb12684c1207fb854bf0a0527134ccd43a04ff951e72d149d4b1a601792880}
- id: conv_grad_input/layers/n16-g48-c48to192-in1x1-k1x9-s3x1-p0x4
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 48, 1, 1], strides: [3, 1], pads: [0, 4, 0, 4], groups: 48}
  inputs:
    dy: {shape: [16, 192, 1, 1], formula: {seed: 300, low: -3, high: 3}}
    w: {shape: [192, 1, 1, 9], formula: {seed: 301, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [16, 48, 1, 1], digest: e10a4cc9d1ae4a4be17418c9131a9cc7408e46676c0def3b26dda26875e79c62}
- id: conv_grad_input/layers/n16-c1to8-in2x128-k7x7-s2x2-p3x3-w-transposed-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 2, 128], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [16, 8, 1, 64], formula: {seed: 661, low: -3, high: 3}}
    w: {shape: [8, 1, 7, 7], formula: {seed: 662, low: -8192, high: 8192}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [16, 1, 2, 128], digest: "34d3fcb7bb80b94175a093484b4feae875f64d34829351bf40011925a9451be4"}
- id: conv_grad_input/layers/g2-c2to126-in2x192-k3x3-d2x2-p1x1to2x2-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 2, 192], pads: [1, 1, 2, 2], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 126, 1, 191], formula: {seed: 560, low: -1, high: 1}}
    w: {shape: [126, 1, 3, 3], formula: {seed: 561, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 2, 2, 192], digest: d0794285d2db6260e37e27ccfdacfdf8aac1a34e93ac6e404ad449660b2864d0}
- id: conv_grad_input/layers/n3-c64to1-in1x1x1-k3x9x9-p1x4x4-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 64, 1, 1, 1], pads: [1, 4, 4, 1, 4, 4]}
  inputs:
    dy: {shape: [3, 1, 1, 1, 1], formula: {seed: 550, low: -8192, high: 8192}}
    w: {shape: [1, 64, 3, 9, 9], formula: {seed: 551, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 64, 1, 1, 1], digest: "0535b384963d58ebe230d517ff510272e0bcdc17961f7eb19f6bb21ddc54c821"}
- id: conv_grad_input/layers/g48-c48to144-in8x8-k5x5-s4x2-d2x2-p4x4-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 8, 8], strides: [4, 2], pads: [4, 4, 4, 4], dilations: [2, 2], groups: 48}
  inputs:
    dy: {shape: [1, 144, 2, 4], formula: {seed: 252, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [144, 1, 5, 5], formula: {seed: 253, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 48, 8, 8], digest: "92c005c0425327556f746ad8c504307d949bd0e9caf58253a1febe6c1945cc1f"}
- id: conv_grad_input/layers/c3to32-in19x129-k3x3-s2x2-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 19, 129], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 9, 64], formula: {seed: 680, low: -8192, high: 8192}}
    w: {shape: [32, 3, 3, 3], formula: {seed: 681, low: -3, high: 3}}
  expect: {shape: [1, 3, 19, 129], digest: "8d742226cf26315bce425315e6d6b46b47d6074061ca2a3da3a747aaec9d6c76"}
- id: conv_grad_input/layers/n8-c64to64-in71x1-k1x1-s5x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 64, 71, 1], strides: [5, 1]}
  inputs:
    dy: {shape: [8, 64, 15, 1], formula: {seed: 438, low: -3, high: 3}}
    w: {shape: [64, 64, 1, 1], formula: {seed: 439, low: -3, high: 3}}
  expect: {shape: [8, 64, 71, 1], digest: e8aa3d3b8d4567e4c06d95eacb59fa60dbbec358e15a868e8c6a4bb449759b5b}
- id: conv_grad_input/layers/n9-c3to320-in5x5-k5x5-s2x2-x-channel-slice-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [9, 3, 5, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [9, 320, 1, 1], formula: {seed: 94, low: -1, high: 1}, view: channel-slice}
    w: {shape: [320, 3, 5, 5], formula: {seed: 95, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [9, 3, 5, 5], digest: "57917f1a5ab189d839a5711348ab9841dcae594dc109bba1efb7b5d14d25f77c"}
- id: conv_grad_input/layers/g2-c64to2-in1x1x13-k5x5x5-s2x2x2-p2x2x2-x-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 1, 1, 13], strides: [2, 2, 2], pads: [2, 2, 2, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 1, 7], data: -2 -2 -2 -2 2 -1 1 2 1 -1 1 1 2 -1}
    w: {shape: [2, 32, 5, 5, 5], formula: {seed: 597, low: -2, high: 2}}
  out: {view: offset}
  expect: {shape: [1, 64, 1, 1, 13], digest: "171a152faf9eb4bd27247fbd749b5db897057358f0f69d1166981d8b609cc6bb"}
- id: conv_grad_input/layers/g16-c16to48-in65x1-k4x3-p0x4to0x0-x-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 65, 1], pads: [0, 4, 0, 0], groups: 16}
  inputs:
    dy: {shape: [1, 48, 62, 3], formula: {seed: 682, low: -536870912, high: 536870912}}
    w: {shape: [48, 1, 4, 3], formula: {seed: 683, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 16, 65, 1], digest: "20bf5955e50b73be9690d81b2499b3d2c6071f04eff59cad79b8c2c87c7552c8"}
- id: conv_grad_input/layers/c3to96-in28x28-k3x3-s2x2-w-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 28, 28], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 96, 13, 13], formula: {seed: 183, low: -1, high: 1}}
    w: {shape: [96, 3, 3, 3], formula: {seed: 184, low: -1, high: 1}, view: offset}
  expect: {shape: [1, 3, 28, 28], digest: b11c7fc77b7ab44ce42f808ff7ff184d78050bc5953ac1238c1f9b629e6eb14f}
- id: conv_grad_input/layers/g33-c33to33-in65x4-k3x3-s3x3-p0x0to1x4-w-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 33, 65, 4], strides: [3, 3], pads: [0, 0, 1, 4], groups: 33}
  inputs:
    dy: {shape: [1, 33, 22, 2], formula: {seed: 63, low: -5, high: 5}}
    w: {shape: [33, 1, 3, 3], formula: {seed: 64, low: -5, high: 5}, view: stepped}
  expect: {shape: [1, 33, 65, 4], digest: "617545138535433ad5b6c96d7e2d2fa5b509c570e064f5b87ef4d1e0cc02564c"}
- id: conv_grad_input/layers/n16-g9-c9to9-in9x5-k3x3-s2x2-p1x1-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 9, 9, 5], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [16, 9, 5, 3], formula: {seed: 628, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 629, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 9, 9, 5], digest: "371c157493275e1d44c0e7f8c55184e081a8341e1bac1263707b08b958f88375"}
- id: conv_grad_input/layers/g8-c184to32-in8x8-k5x5-s5x5-w-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 184, 8, 8], strides: [5, 5], groups: 8}
  inputs:
    dy: {shape: [1, 32, 1, 1], formula: {seed: 209, low: -3, high: 3}}
    w: {shape: [32, 23, 5, 5], formula: {seed: 210, low: -8192, high: 8192}, view: offset}
  expect: {shape: [1, 184, 8, 8], digest: c2bd81d46dfc3c26cadc7c639bb7f2d234486abcd68c57be130d796510bf449f}
- id: conv_grad_input/layers/n8-c32to64-in1x1x45-k1x1x1-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 32, 1, 1, 45]}
  inputs:
    dy: {shape: [8, 64, 1, 1, 45], formula: {seed: 640, low: -8192, high: 8192}}
    w: {shape: [64, 32, 1, 1, 1], formula: {seed: 641, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 32, 1, 1, 45], digest: "81cfd3e656f43279d1ad4ba6ee55de62133151e5e29c3fd95c57c5626e40eeb4"}
- id: conv_grad_input/layers/c64to32-in1x1-k2x2-s4x1-p1x2to4x2-w-channels-last-x-channels-last-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 1, 1], strides: [4, 1], pads: [1, 2, 4, 2]}
  inputs:
    dy: {shape: [1, 32, 2, 4], formula: {seed: 385, low: -3, high: 3}, view: offset}
    w: {shape: [32, 64, 2, 2], formula: {seed: 386, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 64, 1, 1], digest: "637d9bb36212e909b37a7afd3d3bcfa004a6e1f5adf42e3c1a7c56e424f6dc14"}
- id: conv_grad_input/layers/n17-c77to16-in1x1-k3x3-p1x1-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 77, 1, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [17, 16, 1, 1], formula: {seed: 459, low: -2, high: 2}, view: channels-last}
    w: {shape: [16, 77, 3, 3], formula: {seed: 460, low: -2, high: 2}}
  expect: {shape: [17, 77, 1, 1], digest: fe928249ccfb192fb11f6ce6e26899556af6ed608eb047d49daa31646ab4da09}
- id: conv_grad_input/layers/g144-c144to144-in1x16-k3x3-p1x1-w-channels-last-x-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 144, 1, 16], pads: [1, 1, 1, 1], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 16], formula: {seed: 104, low: -8192, high: 8192}}
    w: {shape: [144, 1, 3, 3], formula: {seed: 105, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 144, 1, 16], digest: "1444a52ca9a964f769bb157f95c7a258aebb1268654c062dd8ff90fac299d12e"}
- id: conv_grad_input/layers/g33-c33to264-in8x4-k4x3-s2x2-d3x1-p1x1to2x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 33, 8, 4], strides: [2, 2], pads: [1, 1, 2, 3], dilations: [3, 1], groups: 33}
  inputs:
    dy: {shape: [1, 264, 1, 3], formula: {seed: 125, low: -3, high: 3}, view: channels-last}
    w: {shape: [264, 1, 4, 3], formula: {seed: 126, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 33, 8, 4], digest: "92dc9736ab3cf4e175af29055e31eea58400765bf27d28c4c355078ae162127d"}
- id: conv_grad_input/layers/c1to68-in71x8-k5x5-s2x2-p2x2-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 71, 8], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 68, 36, 4], formula: {seed: 843, low: -1, high: 1}, view: channels-last}
    w: {shape: [68, 1, 5, 5], formula: {seed: 844, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 1, 71, 8], digest: cc8944e77863d45e62604d3189843de2ddc7e97b40e9a7dd4f831ac027cc300a}
- id: conv_grad_input/layers/g33-c33to33-in3x127-k3x11-s1x2-d2x2-p2x10-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 33, 3, 127], strides: [1, 2], pads: [2, 10, 2, 10], dilations: [2, 2], groups: 33}
  inputs:
    dy: {shape: [1, 33, 3, 64], formula: {seed: 964, low: -3, high: 3}}
    w: {shape: [33, 1, 3, 11], formula: {seed: 965, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 33, 3, 127], digest: f24de7078f93fe4ecff845d4964e8b22e06da68af2f972a19454241152579ae9}
- id: conv_grad_input/layers/n3-c8to141-in65x4-k4x1-s4x4-p1x0-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 8, 65, 4], strides: [4, 4], pads: [1, 0, 1, 0]}
  inputs:
    dy: {shape: [3, 141, 16, 1], formula: {seed: 480, low: -1, high: 1}, view: channels-last}
    w: {shape: [141, 8, 4, 1], formula: {seed: 481, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 8, 65, 4], digest: "94723e0db5b66df589ab4efeb4617e1dd582f0eecb7bd8106baf663e4e063b7e"}
- id: conv_grad_input/layers/n9-g16-c16to1264-in1x1-k1x1-w-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [9, 16, 1, 1], groups: 16}
  inputs:
    dy: {shape: [9, 1264, 1, 1], formula: {seed: 27, low: -3, high: 3}}
    w: {shape: [1264, 1, 1, 1], formula: {seed: 28, low: -3, high: 3}, view: stepped}
  expect: {shape: [9, 16, 1, 1], digest: "5d9a366007d28ef008b30578a7051335ccbe78cb6d325a99c08d67f799f5e132"}
- id: conv_grad_input/layers/n24-c29to31-in4x4-k3x3-s2x2-d2x2-p2x2-x-stepped-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [24, 29, 4, 4], strides: [2, 2], pads: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [24, 31, 2, 2], formula: {seed: 238, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [31, 29, 3, 3], formula: {seed: 239, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [24, 29, 4, 4], digest: b642d9b12f7cd79ecbe9afdf2300f0f10f17e40897bf6381f61e8627e2abadba}
- id: conv_grad_input/layers/c32to32-in17x8x4-k1x1x1-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 32, 17, 8, 4]}
  inputs:
    dy: {shape: [1, 32, 17, 8, 4], formula: {seed: 497, low: -3, high: 3}}
    w: {shape: [32, 32, 1, 1, 1], formula: {seed: 498, low: -536870912, high: 536870912}}
  expect: {shape: [1, 32, 17, 8, 4], digest: "3dc4dbd0bda4cbc8ff3d07a9516fa76c577c30a47a8f08367ba2f18d8484adfc"}
- id: conv_grad_input/layers/n16-g3-c144to87-in1x1-k1x1-s2x1-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 144, 1, 1], strides: [2, 1], groups: 3}
  inputs:
    dy: {shape: [16, 87, 1, 1], formula: {seed: 142, low: -3, high: 3}, view: offset}
    w: {shape: [87, 48, 1, 1], formula: {seed: 143, low: -3, high: 3}}
  expect: {shape: [16, 144, 1, 1], digest: cf749dee21c2eddfec45ab9ca74813a895109693600fb8a1667fd3ba25814991}
- id: conv_grad_input/layers/n16-c64to1-in1x21-k3x3-p1x0to1x1-w-transposed-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 64, 1, 21], pads: [1, 0, 1, 1]}
  inputs:
    dy: {shape: [16, 1, 1, 20], formula: {seed: 815, low: -3, high: 3}, view: channels-last}
    w: {shape: [1, 64, 3, 3], formula: {seed: 816, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [16, 64, 1, 21], digest: bc0ceebcca59bc0229c7ac6a09a00e396001e2232cbc37ef84f4357f7c7eec10}
- id: conv_grad_input/layers/c48to77-in37-k4-d2-p0to1-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 37], pads: [0, 1], dilations: [2]}
  inputs:
    dy: {shape: [1, 77, 32], formula: {seed: 818, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [77, 48, 4], formula: {seed: 819, low: -3, high: 3}}
  expect: {shape: [1, 48, 37], digest: "1034f23120b5bc218de8e8616385a5e5164612b89c6b66f29d2d022b62ca7728"}
- id: conv_grad_input/layers/n16-c96to3-in1x1x3-k3x3x3-s4x4x4-d4x2x2-p4x2x2-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 96, 1, 1, 3], strides: [4, 4, 4], pads: [4, 2, 2, 4, 2, 2], dilations: [4, 2, 2]}
  inputs:
    dy: {shape: [16, 3, 1, 1, 1], formula: {seed: 109, low: -3, high: 3}}
    w: {shape: [3, 96, 3, 3, 3], formula: {seed: 110, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [16, 96, 1, 1, 3], digest: bf916ce168a5d58ad410480d0920b410da6e73a4f4d85c085760cddc1d30c916}
- id: conv_grad_input/layers/g4-c188to64-in8x8-k1x5-s2x2-d3x3-p0x5to0x6-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 188, 8, 8], strides: [2, 2], pads: [0, 5, 0, 6], dilations: [3, 3], groups: 4}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 457, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 47, 1, 5], formula: {seed: 458, low: -3, high: 3}}
  expect: {shape: [1, 188, 8, 8], digest: "26ee2a761a552662a1e72e06515770bfa3b9485689401ae17b534283e5fad37e"}
- id: conv_grad_input/layers/g129-c129to129-in2x1x43-k2x1x2-s2x1x2-x-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 129, 2, 1, 43], strides: [2, 1, 2], groups: 129}
  inputs:
    dy: {shape: [1, 129, 1, 1, 21], formula: {seed: 345, low: -3, high: 3}}
    w: {shape: [129, 1, 2, 1, 2], formula: {seed: 346, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [1, 129, 2, 1, 43], digest: "62efc03bd95a11609c78e0dea562f979b56b6e53634cb996281a7cfbe1a3fdac"}
- id: conv_grad_input/layers/g9-c9to9-in8x96-k3x3-p1x1to0x0-x-offset-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 9, 8, 96], pads: [1, 1, 0, 0], groups: 9}
  inputs:
    dy: {shape: [1, 9, 7, 95], formula: {seed: 471, low: -5, high: 5}, view: channels-last}
    w: {shape: [9, 1, 3, 3], formula: {seed: 472, low: -5, high: 5}}
  out: {view: offset}
  expect: {shape: [1, 9, 8, 96], digest: "58950b7e563a1acaa1f806ba3a4c608f01677e0f34cd3d2426b3f9d73945a21e"}
- id: conv_grad_input/layers/n16-g48-c48to48-in1x1x9-k1x1x1-s4x4x4-y-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 48, 1, 1, 9], strides: [4, 4, 4], groups: 48}
  inputs:
    dy: {shape: [16, 48, 1, 1, 3], formula: {seed: 551, low: -3, high: 3}, view: transposed}
    w: {shape: [48, 1, 1, 1, 1], formula: {seed: 552, low: -8192, high: 8192}}
  expect: {shape: [16, 48, 1, 1, 9], digest: "1d9830c41fe9d333de1e90ddbe1185ba7f341d1d90a3660e31f8c5c8eb9f3d1b"}
- id: conv_grad_input/layers/n9-g144-c144to144-in1x1-k1x1-w-stepped-x-transposed-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [9, 144, 1, 1], groups: 144}
  inputs:
    dy: {shape: [9, 144, 1, 1], formula: {seed: 210, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [144, 1, 1, 1], formula: {seed: 211, low: -3, high: 3}, view: stepped}
  out: {view: transposed, fill: finite}
  expect: {shape: [9, 144, 1, 1], digest: "6bdf4f2d436b60384aa179c07823c10e665673772dd5b053c7f4d7351f14a3cc"}
- id: conv_grad_input/layers/n3-g16-c16to16-in8x5-k4x4-d2x3-p3x4-x-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 16, 8, 5], pads: [3, 4, 3, 4], dilations: [2, 3], groups: 16}
  inputs:
    dy: {shape: [3, 16, 8, 4], formula: {seed: 796, low: -536870912, high: 536870912}}
    w: {shape: [16, 1, 4, 4], formula: {seed: 797, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [3, 16, 8, 5], digest: "4f6ca6309d64fc0ab65edff70442d1721c1c52d79de8d7dcd3d6afa1cead0e59"}
- id: conv_grad_input/layers/n3-c1to4-in40x40-k4x4-s2x1-d2x2-p0x5to0x6-w-padded-rows-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 1, 40, 40], strides: [2, 1], pads: [0, 5, 0, 6], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 4, 17, 45], formula: {seed: 95, low: -3, high: 3}}
    w: {shape: [4, 1, 4, 4], formula: {seed: 96, low: -3, high: 3}, view: padded-rows}
  out: {view: stepped}
  expect: {shape: [3, 1, 40, 40], digest: "31fbdd89b373bb55614090aa00bc619534027c068bb3445cf0d946847dfc7eef"}
- id: conv_grad_input/layers/c288to1-in1x1x64-k1x1x1-s2x2x2-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 288, 1, 1, 64], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 32], formula: {seed: 182, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [1, 288, 1, 1, 1], formula: {seed: 183, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 288, 1, 1, 64], digest: dbabfd86087f51b36ec734d944b4a3bb9608f512868ff21d185e2e49165de691}
- id: conv_grad_input/layers/n3-c96to1-in2x2x16-k3x7x1-d2x1x2-p1x2x0to2x3x0-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 96, 2, 2, 16], pads: [1, 2, 0, 2, 3, 0], dilations: [2, 1, 2]}
  inputs:
    dy: {shape: [3, 1, 1, 1, 16], formula: {seed: 591, low: -3, high: 3}, view: channel-slice}
    w: {shape: [1, 96, 3, 7, 1], formula: {seed: 592, low: -3, high: 3}}
  expect: {shape: [3, 96, 2, 2, 16], digest: c95fd98985944c61adf7676903a8dd8a2dcffc99bc404d7c19e7a66b5c37f25c}
- id: conv_grad_input/layers/g48-c48to48-in2x128-k3x3-s3x3-p1x1-w-offset-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 2, 128], strides: [3, 3], pads: [1, 1, 1, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 43], formula: {seed: 990, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [48, 1, 3, 3], formula: {seed: 991, low: -3, high: 3}, view: offset}
  out: {view: channels-last}
  expect: {shape: [1, 48, 2, 128], digest: "8b6581b2a897c2a44e7bcc16533f41effdf827bafac86736efe09e5f69a55cb9"}
- id: conv_grad_input/layers/g33-c33to33-in1x47-k5x5-s4x4-p2x2-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 33, 1, 47], strides: [4, 4], pads: [2, 2, 2, 2], groups: 33}
  inputs:
    dy: {shape: [1, 33, 1, 12], formula: {seed: 596, low: -3, high: 3}, view: stepped}
    w: {shape: [33, 1, 5, 5], formula: {seed: 597, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 33, 1, 47], digest: "5a53d319e06aa35402e25f42d86abcbdd93772f00a948302970f5d73c9a164f9"}
- id: conv_grad_input/layers/n3-g8-c24to1024-in12x12-k1x1-s4x4
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 24, 12, 12], strides: [4, 4], groups: 8}
  inputs:
    dy: {shape: [3, 1024, 3, 3], formula: {seed: 27, low: -2, high: 2}}
    w: {shape: [1024, 3, 1, 1], formula: {seed: 28, low: -2, high: 2}}
  expect: {shape: [3, 24, 12, 12], digest: "3546d89e6a793ce9918b4530823ef51dd4e4221f6c8f646c5ff70852e7dbd747"}
- id: conv_grad_input/layers/n3-g2-c2to6-in65x77-k3x3-s3x3-x-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 2, 65, 77], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [3, 6, 21, 25], formula: {seed: 814, low: -8192, high: 8192}}
    w: {shape: [6, 1, 3, 3], formula: {seed: 815, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [3, 2, 65, 77], digest: cbd074754470631768d6d3506264db7eb50377efafd33cb45d380d77ad4d73b3}
- id: conv_grad_input/layers/n3-g16-c16to16-in72x8-k1x9-s2x1-p0x0to1x4-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 16, 72, 8], strides: [2, 1], pads: [0, 0, 1, 4], groups: 16}
  inputs:
    dy: {shape: [3, 16, 37, 4], formula: {seed: 231, low: -3, high: 3}, view: channel-slice}
    w: {shape: [16, 1, 1, 9], formula: {seed: 232, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [3, 16, 72, 8], digest: "7eb558e1628e1e86d26ad62ee7bec460f1f1712973bcd0337621e6b2c8e8b0c4"}
- id: conv_grad_input/layers/c256to3-in2x2-k3x3-s2x2-p0x0to1x1-x-channel-slice-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 256, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: 2 2 -1, view: stepped}
    w: {shape: [3, 256, 3, 3], formula: {seed: 100, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 256, 2, 2], digest: "7b8fdf007f6f0169f0c8311f2c81c0659b2bd185d07f384661a2c3f420442722"}
- id: conv_grad_input/layers/n3-c64to20-in13x13-k5x3-s5x3-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 64, 13, 13], strides: [5, 3]}
  inputs:
    dy: {shape: [3, 20, 2, 4], formula: {seed: 339, low: -3, high: 3}}
    w: {shape: [20, 64, 5, 3], formula: {seed: 340, low: -8192, high: 8192}}
  expect: {shape: [3, 64, 13, 13], digest: fc280dfe0f8f453eee22b63d9a426855055950efd207257557b949e4f3591b83}
- id: conv_grad_input/layers/c1to64-in272-k5-x-padded-rows-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 272]}
  inputs:
    dy: {shape: [1, 64, 268], formula: {seed: 87, low: -2, high: 2}, view: stepped}
    w: {shape: [64, 1, 5], formula: {seed: 88, low: -2, high: 2}}
  out: {view: padded-rows}
  expect: {shape: [1, 1, 272], digest: "2fdf2fb2e73537056a68a4cc549cb86c52ae9f7332a3dbe3080ce503788a4c3f"}
- id: conv_grad_input/layers/n8-c137to1-in8x3-k5x3-s1x3-w-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 137, 8, 3], strides: [1, 3]}
  inputs:
    dy:
      shape: [8, 1, 4, 1]
      data: |
        3 3 -5 -3 -2 4 -5 2 -2 -3 1 -5 -4 -4 2 1 5 1 1 -4 1 3 -4 1 5 5 5 4 -5 -2 2 5
    w: {shape: [1, 137, 5, 3], formula: {seed: 266, low: -5, high: 5}, view: stepped}
  expect: {shape: [8, 137, 8, 3], digest: "57c7bc42489af058b36c366e3ccda3d3cc0a0b5a365a54c7a09487e8beddff9d"}
- id: conv_grad_input/layers/c64to1-in14x14-k2x2-d6x3-p1x1to2x1-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 14, 14], pads: [1, 1, 2, 1], dilations: [6, 3]}
  inputs:
    dy: {shape: [1, 1, 11, 13], formula: {seed: 207, low: -5, high: 5}}
    w: {shape: [1, 64, 2, 2], formula: {seed: 208, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 64, 14, 14], digest: "2998c2b092a0ca76380c555ec84345581013af57e184b21e39a2b62a8dbd927d"}
- id: conv_grad_input/layers/g2-c32to64-in5x111-k1x1-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 5, 111], groups: 2}
  inputs:
    dy: {shape: [1, 64, 5, 111], formula: {seed: 999, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 16, 1, 1], formula: {seed: 1000, low: -8192, high: 8192}}
  expect: {shape: [1, 32, 5, 111], digest: e287965b843f560c960792f936112a12ec8e86e06a869504c1b702b01f099c12}
- id: conv_grad_input/layers/n16-c39to192-in1x1-k1x2-p0x0to0x1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 39, 1, 1], pads: [0, 0, 0, 1]}
  inputs:
    dy: {shape: [16, 192, 1, 1], formula: {seed: 376, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [192, 39, 1, 2], formula: {seed: 377, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 39, 1, 1], digest: bcb7d7419eda1154c7701bdea5e969fcef0e39bf7bc5c56f150bdd2db3f3ab62}
- id: conv_grad_input/layers/n16-g3-c225to9-in1x1-k1x1-x-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 225, 1, 1], groups: 3}
  inputs:
    dy: {shape: [16, 9, 1, 1], formula: {seed: 148, low: -5, high: 5}}
    w: {shape: [9, 75, 1, 1], formula: {seed: 149, low: -5, high: 5}}
  out: {view: padded-rows}
  expect: {shape: [16, 225, 1, 1], digest: e545fb8eac4e4d671a6da0f100197789995f60cf6dd69cc1fcaf768c1089d1ba}
- id: conv_grad_input/layers/g16-c16to16-in36x63-k2x2-s2x2-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 36, 63], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 18, 31], formula: {seed: 514, low: -8192, high: 8192}}
    w: {shape: [16, 1, 2, 2], formula: {seed: 515, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 16, 36, 63], digest: "686fb23b86e41f2ecd61809f5d91d955db1a9f1c94bfccb072c285f89de2d147"}
- id: conv_grad_input/layers/n3-c12to80-in1x18x18-k2x2x2-s4x4x4-p0x0x0to1x1x1-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 12, 1, 18, 18], strides: [4, 4, 4], pads: [0, 0, 0, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 80, 1, 5, 5], formula: {seed: 75, low: -1, high: 1}}
    w: {shape: [80, 12, 2, 2, 2], formula: {seed: 76, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [3, 12, 1, 18, 18], digest: "1d0733b454b98691d93dbc83d9e7b9a6405865879f5155d9caeef687a141df7f"}
- id: conv_grad_input/layers/g129-c129to129-in64-k1-s2-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 129, 64], strides: [2], groups: 129}
  inputs:
    dy: {shape: [1, 129, 32], formula: {seed: 563, low: -3, high: 3}}
    w: {shape: [129, 1, 1], formula: {seed: 564, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 129, 64], digest: "81a9f70bfdcfbe9953f658055b1155350c26fba3daa9698c08295efedd7a93b4"}
- id: conv_grad_input/layers/n17-g9-c9to18-in8x2-k3x6-p1x2-x-padded-rows-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 9, 8, 2], pads: [1, 2, 1, 2], groups: 9}
  inputs:
    dy: {shape: [17, 18, 8, 1], formula: {seed: 945, low: -3, high: 3}, view: padded-rows}
    w: {shape: [18, 1, 3, 6], formula: {seed: 946, low: -8192, high: 8192}}
  out: {view: padded-rows}
  expect: {shape: [17, 9, 8, 2], digest: "1249a6fbd1b3af650be926621ca06cd3117e5826fe28decdfa91f0c19a9e5a0e"}
- id: conv_grad_input/layers/g3-c9to9-in21x21-k4x4-d2x2-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 9, 21, 21], dilations: [2, 2], groups: 3}
  inputs:
    dy: {shape: [1, 9, 15, 15], formula: {seed: 375, low: -3, high: 3}, view: channels-last}
    w: {shape: [9, 3, 4, 4], formula: {seed: 376, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 9, 21, 21], digest: "47198cb729abcc7d79310365b8f608da9ea55af8079a3ce134cf466254e3b8c1"}
- id: conv_grad_input/layers/n3-c29to47-in3x23-k3x3-w-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 29, 3, 23]}
  inputs:
    dy: {shape: [3, 47, 1, 21], formula: {seed: 255, low: -3, high: 3}}
    w: {shape: [47, 29, 3, 3], formula: {seed: 256, low: -8192, high: 8192}, view: stepped}
  out: {fill: finite}
  expect: {shape: [3, 29, 3, 23], digest: "8d80727ac1c0cc22a264eaf400703b2cdbb109e6762d6943baa0a58a6bb50937"}
- id: conv_grad_input/layers/g2-c6to192-in39-k5-p5-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 6, 39], pads: [5, 5], groups: 2}
  inputs:
    dy: {shape: [1, 192, 45], formula: {seed: 173, low: -1, high: 1}}
    w: {shape: [192, 3, 5], formula: {seed: 174, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 6, 39], digest: "890a01f27991f2914c7e6642d0f1fd2b16a5d138f81e782ded24d3e13593750b"}
- id: conv_grad_input/layers/n8-c141to3-in2x2-k3x3-s2x2-d2x2-p1x2to2x2-w-channels-last-x-channels-last-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 141, 2, 2], strides: [2, 2], pads: [1, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 3, 1, 1], formula: {seed: 417, low: -3, high: 3}, view: transposed}
    w: {shape: [3, 141, 3, 3], formula: {seed: 418, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 141, 2, 2], digest: a6b31af836d3a7d6a7c66add100ea6efc3bcbf5239bc384624ec6c6767df10b0}
- id: conv_grad_input/layers/g2-c130to6-in2x48-k3x3-d2x2-p1x2to2x1-w-transposed-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 130, 2, 48], pads: [1, 2, 2, 1], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 6, 1, 47], formula: {seed: 851, low: -3, high: 3}, view: channels-last}
    w: {shape: [6, 65, 3, 3], formula: {seed: 852, low: -8192, high: 8192}, view: transposed}
  out: {view: channel-slice}
  expect: {shape: [1, 130, 2, 48], digest: "80d7cfbeef9fd809701d1f9c98c5d6f21be43053c81fb27e617c68b4b1caf1de"}
- id: conv_grad_input/layers/c1to64-in65x3-k5x5-p2x2-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 65, 3], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 65, 3], formula: {seed: 135, low: -1, high: 1}}
    w: {shape: [64, 1, 5, 5], formula: {seed: 136, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 1, 65, 3], digest: "64e370237521e0e5bc5fafc04a21f29de0b201bc93458f2475857e51198a3282"}
- id: conv_grad_input/layers/n16-g2-c2to2-in21x21-k2x2-p1x0-w-transposed-x-channels-last-y-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 2, 21, 21], pads: [1, 0, 1, 0], groups: 2}
  inputs:
    dy: {shape: [16, 2, 22, 20], formula: {seed: 328, low: -8192, high: 8192}, view: transposed}
    w: {shape: [2, 1, 2, 2], formula: {seed: 329, low: -3, high: 3}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [16, 2, 21, 21], digest: "4cb8a50b325482a2b5751abf845f725510ac60cdf1f84017d0243bf38ef4d34f"}
- id: conv_grad_input/layers/n2-c1to64-in35x15-k3x3-p1x1-x-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 1, 35, 15], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 64, 35, 15], formula: {seed: 531, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 1, 3, 3], formula: {seed: 532, low: -1, high: 1}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [2, 1, 35, 15], digest: c8eec91ca148ed5899f1cca46fe6afbc79fb2e02c9d904ee298751e143dbf7ad}
- id: conv_grad_input/layers/c32to16-in3x65x3-k3x3x3-s3x3x3-x-channel-slice-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 32, 3, 65, 3], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 16, 1, 21, 1], formula: {seed: 238, low: -1, high: 1}, view: stepped}
    w: {shape: [16, 32, 3, 3, 3], formula: {seed: 239, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [1, 32, 3, 65, 3], digest: "0f4b5ddf85610edc6ca67c49e05ef3b4adf9543166564d7371a503abac7cd3d4"}
- id: conv_grad_input/layers/g144-c144to144-in8x8-k1x1-s2x2-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 144, 8, 8], strides: [2, 2], groups: 144}
  inputs:
    dy: {shape: [1, 144, 4, 4], formula: {seed: 262, low: -9, high: 9}, view: offset}
    w: {shape: [144, 1, 1, 1], formula: {seed: 263, low: -9, high: 9}}
  expect: {shape: [1, 144, 8, 8], digest: "78da9a1046e9c56928dc3fb0e5a54eb4a335a3caa03870af1bac8c728176bb06"}
- id: conv_grad_input/layers/n17-c96to3-in1x1-k5x5-p2x2-w-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 96, 1, 1], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [17, 3, 1, 1], formula: {seed: 426, low: -8192, high: 8192}}
    w: {shape: [3, 96, 5, 5], formula: {seed: 427, low: -3, high: 3}, view: transposed}
  expect: {shape: [17, 96, 1, 1], digest: "5a019b93432b104e071273f2446eea24b152e5a3e3d0a487ee55ba5b5c5a1785"}
- id: conv_grad_input/layers/n3-g48-c48to48-in2x16-k1x7-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 48, 2, 16], strides: [3, 3], groups: 48}
  inputs:
    dy: {shape: [3, 48, 1, 4], formula: {seed: 2, low: -5, high: 5}, view: channels-last}
    w: {shape: [48, 1, 1, 7], formula: {seed: 3, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 48, 2, 16], digest: "843c07a561f1867bb6aba1e86fd703de0c87cddf190676fa3676e1d4cede20df"}
- id: conv_grad_input/layers/c76to48-in64-k3-s2-d2-p2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 76, 64], strides: [2], pads: [2, 2], dilations: [2]}
  inputs:
    dy: {shape: [1, 48, 32], formula: {seed: 3, low: -2, high: 2}}
    w: {shape: [48, 76, 3], formula: {seed: 4, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 76, 64], digest: e4cdc8b4a3f166016321aa273e002a328aceb9e1e123230a5999c3696073d3c9}
- id: conv_grad_input/layers/c136to64-in48-k1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 136, 48]}
  inputs:
    dy: {shape: [1, 64, 48], formula: {seed: 790, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 136, 1], formula: {seed: 791, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 136, 48], digest: "2ff0c0a6fdfcafe2b60f994e6bd29495cebfb284731f15f7e1356ae48da79fa0"}
- id: conv_grad_input/layers/c1to64-in1x68x15-k3x3x3-s4x2x4-d6x2x6-p6x2x6-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 1, 68, 15], strides: [4, 2, 4], pads: [6, 2, 6, 6, 2, 6], dilations: [6, 2, 6]}
  inputs:
    dy: {shape: [1, 64, 1, 34, 4], formula: {seed: 28, low: -1, high: 1}}
    w: {shape: [64, 1, 3, 3, 3], formula: {seed: 29, low: -1, high: 1}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 1, 1, 68, 15], digest: "60a92b1a75b0d893dfcaf9807d62e95496deec730aaf162a6a8e4297e10b4532"}
- id: conv_grad_input/layers/g48-c48to48-in128-k7-s2-d6-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 128], strides: [2], dilations: [6], groups: 48}
  inputs:
    dy: {shape: [1, 48, 46], formula: {seed: 819, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 1, 7], formula: {seed: 820, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [1, 48, 128], digest: "886c261ce23c957e7077b98d8b9816bd52b9db4fd6ea148fc8d93d1a87b61bd1"}
- id: conv_grad_input/layers/n3-c3to8-in13x47-k3x3-d2x2-p2x1to1x1-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 3, 13, 47], pads: [2, 1, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 8, 12, 45], formula: {seed: 537, low: -3, high: 3}, view: channel-slice}
    w: {shape: [8, 3, 3, 3], formula: {seed: 538, low: -3, high: 3}}
  expect: {shape: [3, 3, 13, 47], digest: "593d71f5c42cff3c1c51d3b7d74a2af3c8959269b11b89943537a9f219b802c0"}
- id: conv_grad_input/layers/c64to8-in65x8-k1x1-p2x1to0x0-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 65, 8], pads: [2, 1, 0, 0]}
  inputs:
    dy: {shape: [1, 8, 67, 9], formula: {seed: 116, low: -536870912, high: 536870912}}
    w: {shape: [8, 64, 1, 1], formula: {seed: 117, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 64, 65, 8], digest: "6403069e1d616fcab6da196a44de77d8e7e8d67dd6c00a9e6d66b61cd27ad95f"}
- id: conv_grad_input/layers/n2-c1to64-in1x53x53-k1x1x1-s4x4x4-w-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 1, 1, 53, 53], strides: [4, 4, 4]}
  inputs:
    dy: {shape: [2, 64, 1, 14, 14], formula: {seed: 296, low: -3, high: 3}, view: padded-rows}
    w: {shape: [64, 1, 1, 1, 1], formula: {seed: 297, low: -3, high: 3}, view: channels-last}
  expect: {shape: [2, 1, 1, 53, 53], digest: "1e9a007ccd2a593684ba160448eae6064a06b11bd4f967a54c604047aa9bcfb6"}
- id: conv_grad_input/layers/c20to80-in13x13-k3x3-s4x4-d2x2-p2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 20, 13, 13], strides: [4, 4], pads: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 80, 4, 4], formula: {seed: 299, low: -1, high: 1}}
    w: {shape: [80, 20, 3, 3], formula: {seed: 300, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 20, 13, 13], digest: "9a36852ddcdee633067a2f3f8133f93f67bfa051f4695b9512dd6ea34634de90"}
- id: conv_grad_input/layers/c69to31-in9x9-k2x2-s2x2-w-channels-last-x-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 69, 9, 9], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 31, 4, 4], formula: {seed: 488, low: -536870912, high: 536870912}}
    w: {shape: [31, 69, 2, 2], formula: {seed: 489, low: -3, high: 3}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 69, 9, 9], digest: "128f381b5148db790dec9d966eb9ffd2660fe150553e78838191fc4aebbaace0"}
- id: conv_grad_input/layers/n3-g48-c48to48-in3x3x13-k3x3x3-s3x3x3-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 48, 3, 3, 13], strides: [3, 3, 3], groups: 48}
  inputs:
    dy: {shape: [3, 48, 1, 1, 4], formula: {seed: 162, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [48, 1, 3, 3, 3], formula: {seed: 163, low: -3, high: 3}}
  expect: {shape: [3, 48, 3, 3, 13], digest: "57d724ac50ffa6c7713b1d22b0b57af001e7f0e74558aeb8c906beb849333dba"}
- id: conv_grad_input/layers/n16-g9-c9to27-in61-k1-s3-w-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 9, 61], strides: [3], groups: 9}
  inputs:
    dy: {shape: [16, 27, 21], formula: {seed: 853, low: -5, high: 5}}
    w:
      shape: [27, 1, 1]
      data: |
        4 4 -1 2 -4 2 3 4 3 -2 3 -5 -4 -4 5 -1 -2 1 3 -5 2 3 5 3 -2 -4 -1
      view: stepped
  expect: {shape: [16, 9, 61], digest: "8b08148e56b3328b63b9fd388651f00b8750d17b9c90fb816c2d388733fa6251"}
- id: conv_grad_input/layers/c8to32-in11x66-k3x3-x-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 11, 66]}
  inputs:
    dy: {shape: [1, 32, 9, 64], formula: {seed: 100, low: -2, high: 2}, view: padded-rows}
    w: {shape: [32, 8, 3, 3], formula: {seed: 101, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [1, 8, 11, 66], digest: f1d3c33d8beb3379b117ad0b98001918869d533616a4f2a0f601275a41965179}
- id: conv_grad_input/layers/n16-c3to71-in3x3-k3x3-s2x2-w-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 3, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 71, 1, 1], formula: {seed: 523, low: -1, high: 1}}
    w: {shape: [71, 3, 3, 3], formula: {seed: 524, low: -1, high: 1}, view: offset}
  expect: {shape: [16, 3, 3, 3], digest: d2bccd0d69ff5c2339e478e986aaa5d2f0623e9ee7c8b83d75f9967eee5c6820}
- id: conv_grad_input/layers/g2-c128to6-in16x16-k1x1-p1x8-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 128, 16, 16], pads: [1, 8, 1, 8], groups: 2}
  inputs:
    dy: {shape: [1, 6, 18, 32], formula: {seed: 754, low: -5, high: 5}}
    w: {shape: [6, 64, 1, 1], formula: {seed: 755, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 128, 16, 16], digest: "8e0c834073fec6e2355bda53e117c8ce7cae29aac8d017a31a2f1fda7aeb5fbe"}
- id: conv_grad_input/layers/n8-c20to64-in8x5-k3x3-d2x2-w-channel-slice-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 20, 8, 5], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 64, 4, 1], formula: {seed: 330, low: -1, high: 1}, view: channels-last}
    w: {shape: [64, 20, 3, 3], formula: {seed: 331, low: -1, high: 1}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 20, 8, 5], digest: "3e921574d9d2e8bb3e56ef042824c515ca03fa6ad5ba343d5f709383d0ede9a3"}
- id: conv_grad_input/layers/g2-c2to264-in60-k2-s2-x-padded-rows-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 60], strides: [2], groups: 2}
  inputs:
    dy: {shape: [1, 264, 30], formula: {seed: 934, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [264, 1, 2], formula: {seed: 935, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 2, 60], digest: "4a3fd5a35ca49a4d613b8f6ab4443756606887dcc04690bd8c06214f82e0c9db"}
- id: conv_grad_input/layers/g3-c60to192-in2-k7-s3-d4-p11to12-w-transposed-x-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 60, 2], strides: [3], pads: [11, 12], dilations: [4], groups: 3}
  inputs:
    dy: {shape: [1, 192, 1], formula: {seed: 522, low: -1, high: 1}}
    w: {shape: [192, 20, 7], formula: {seed: 523, low: -1, high: 1}, view: transposed}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 60, 2], digest: a8a499d806fc3decc667634d35110b61a9e01212b5ef393218502e56d8c37bbe}
- id: conv_grad_input/layers/n16-c32to60-in2-k3-s4-p1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 32, 2], strides: [4], pads: [1, 1]}
  inputs:
    dy: {shape: [16, 60, 1], formula: {seed: 973, low: -3, high: 3}, view: channels-last}
    w: {shape: [60, 32, 3], formula: {seed: 974, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 32, 2], digest: "11ab00351a6d0576b5797c2c5c880693ed6d9ef312731dda01a7d4973189d0c6"}
- id: conv_grad_input/layers/c1to141-in3x65-k5x5-p1x2to1x1-w-stepped-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 3, 65], pads: [1, 2, 1, 1]}
  inputs:
    dy: {shape: [1, 141, 1, 64], formula: {seed: 887, low: -1, high: 1}, view: transposed}
    w: {shape: [141, 1, 5, 5], formula: {seed: 888, low: -1, high: 1}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 1, 3, 65], digest: d209d2c1044abf68f0aca4955b9d8b5985f99a4f3018a14ea26021fd212500ef}
- id: conv_grad_input/layers/n8-g129-c129to129-in2x2-k3x3-p0x0to1x1-w-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 129, 2, 2], pads: [0, 0, 1, 1], groups: 129}
  inputs:
    dy: {shape: [8, 129, 1, 1], formula: {seed: 911, low: -5, high: 5}, view: padded-rows}
    w: {shape: [129, 1, 3, 3], formula: {seed: 912, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 129, 2, 2], digest: "460307a1893787bd4d08f63ea2c45cadaeed2e1031cc48474cfa286e6db30464"}
- id: conv_grad_input/layers/n5-c1to71-in10x32-k11x4-p0x1to1x1-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [5, 1, 10, 32], pads: [0, 1, 1, 1]}
  inputs:
    dy: {shape: [5, 71, 1, 31], formula: {seed: 248, low: -1, high: 1}, view: channels-last}
    w: {shape: [71, 1, 11, 4], formula: {seed: 249, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [5, 1, 10, 32], digest: c06f52970d2c55a19fed9d93db4ab19ba14fe9c55ed55357dd1d20c9723369bd}
- id: conv_grad_input/layers/c29to29-in2x79-k3x3-s4x1-p1x1to0x3
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 29, 2, 79], strides: [4, 1], pads: [1, 1, 0, 3]}
  inputs:
    dy: {shape: [1, 29, 1, 81], formula: {seed: 239, low: -2, high: 2}}
    w: {shape: [29, 29, 3, 3], formula: {seed: 240, low: -2, high: 2}}
  expect: {shape: [1, 29, 2, 79], digest: b9fe49bb1a9e22c9a1cf7634734909e8d6b1e889e14a781e31f1e905bd79f672}
- id: conv_grad_input/layers/g2-c62to94-in1x132x1-k1x1x1-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 62, 1, 132, 1], groups: 2}
  inputs:
    dy: {shape: [1, 94, 1, 132, 1], formula: {seed: 782, low: -8192, high: 8192}}
    w: {shape: [94, 31, 1, 1, 1], formula: {seed: 783, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 62, 1, 132, 1], digest: "03c3e71e2119caa32ff16f056bbd6dbd2252be4f7d03888e04067a52101b01f8"}
- id: conv_grad_input/layers/c288to1-in4-k11-s4-d2-p8to9-w-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 288, 4], strides: [4], pads: [8, 9], dilations: [2]}
  inputs:
    dy: {shape: [1, 1, 1], formula: {seed: 896, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [1, 288, 11], formula: {seed: 897, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 288, 4], digest: a4f764edc0352039111294a486ceab77a6cfab0b61eb792573b96e4623f55b01}
- id: conv_grad_input/layers/g2-c2to1024-in73-k3-s3-p1-w-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 73], strides: [3], pads: [1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 1024, 25], formula: {seed: 502, low: -1, high: 1}}
    w: {shape: [1024, 1, 3], formula: {seed: 503, low: -1, high: 1}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 2, 73], digest: c74a5904961dcb07727510fa5ddd56fa319ca79d56d158ab3b52d2f920f51dcc}
- id: conv_grad_input/layers/n17-g5-c15to320-in2x2-k4x4-p1x1-w-transposed-x-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 15, 2, 2], pads: [1, 1, 1, 1], groups: 5}
  inputs:
    dy: {shape: [17, 320, 1, 1], formula: {seed: 599, low: -1, high: 1}}
    w: {shape: [320, 3, 4, 4], formula: {seed: 600, low: -1, high: 1}, view: transposed}
  out: {view: transposed}
  expect: {shape: [17, 15, 2, 2], digest: "94cae63ac967b2a41247c3c7a060e32d11932cbb6998e8a3291e53dc8aca5f7f"}
- id: conv_grad_input/layers/n3-c43to3-in1x263-k1x1-s2x2-w-padded-rows-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 43, 1, 263], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 3, 1, 132], formula: {seed: 277, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 43, 1, 1], formula: {seed: 278, low: -5, high: 5}, view: padded-rows}
  out: {view: channel-slice}
  expect: {shape: [3, 43, 1, 263], digest: "7b2cdd322c2100d7b398eba8a1f9e23df1b4e867f51e1713702014ae52c6c3e2"}
- id: conv_grad_input/layers/g2-c8to256-in33-k4-p1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 8, 33], pads: [1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 256, 32], formula: {seed: 888, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [256, 4, 4], formula: {seed: 889, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 8, 33], digest: "5cb4d4db91fef8a22556976f9e158928dbbba3e97564dbf54fe1a8dff2e44eac"}
- id: conv_grad_input/layers/c3to31-in143-k7-x-channels-last-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 143]}
  inputs:
    dy: {shape: [1, 31, 137], formula: {seed: 845, low: -2, high: 2}, view: stepped}
    w: {shape: [31, 3, 7], formula: {seed: 846, low: -2, high: 2}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 143], digest: "508ceea66a8b4980429cbf648c19616ca1b78fd4c7a5d5e10af2c67f77a3d9d4"}
- id: conv_grad_input/layers/n16-c1to32-in9x48-k8x3-s3x3-p2x0to3x0
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 9, 48], strides: [3, 3], pads: [2, 0, 3, 0]}
  inputs:
    dy: {shape: [16, 32, 3, 16], formula: {seed: 521, low: -1, high: 1}}
    w: {shape: [32, 1, 8, 3], formula: {seed: 522, low: -1, high: 1}}
  expect: {shape: [16, 1, 9, 48], digest: "3aa01871036d7efe3af31b7140503aeece46b12a6a3f961ab3574c9452e931a6"}
- id: conv_grad_input/layers/n2-g16-c16to48-in64-k7-d3-p9-w-transposed-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 16, 64], pads: [9, 9], dilations: [3], groups: 16}
  inputs:
    dy: {shape: [2, 48, 64], formula: {seed: 828, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 1, 7], formula: {seed: 829, low: -3, high: 3}, view: transposed}
  out: {fill: finite}
  expect: {shape: [2, 16, 64], digest: edb3fd695eb0da9038d57ce1daeffe33b8691eb938568a298b65ee1af82cbe15}
- id: conv_grad_input/layers/n2-g2-c2to6-in68x37-k8x3-s2x2-d2x2-p7x2-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 2, 68, 37], strides: [2, 2], pads: [7, 2, 7, 2], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 34, 19], formula: {seed: 762, low: -3, high: 3}}
    w: {shape: [6, 1, 8, 3], formula: {seed: 763, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 2, 68, 37], digest: c9c0a6ed916bfdae42ae81dcfd0757304c3d238c73a1e15820ff06e38c2e361f}
- id: conv_grad_input/layers/n8-c3to64-in9x32-k4x4-s4x4
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 3, 9, 32], strides: [4, 4]}
  inputs:
    dy: {shape: [8, 64, 2, 8], formula: {seed: 837, low: -1, high: 1}}
    w: {shape: [64, 3, 4, 4], formula: {seed: 838, low: -1, high: 1}}
  expect: {shape: [8, 3, 9, 32], digest: d04e55236dce700bb4d771b8a7a87321d9c5eec6bca494f5203436e8890e5f56}
- id: conv_grad_input/layers/n8-c8to44-in8x2-k3x3-p1x1-w-channels-last-x-channel-slice-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 8, 8, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 44, 8, 2], formula: {seed: 186, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [44, 8, 3, 3], formula: {seed: 187, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [8, 8, 8, 2], digest: "7789d5f846bb42f090309911c3299790a3abb9eb7e0c40281bcbb2ca923d4f33"}
- id: conv_grad_input/layers/g2-c2to136-in11x136-k6x6-d3x3-p5x5to0x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 11, 136], pads: [5, 5, 0, 2], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 136, 1, 128], formula: {seed: 398, low: -1, high: 1}}
    w: {shape: [136, 1, 6, 6], formula: {seed: 399, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 2, 11, 136], digest: "1b77783126b1c365c20a14d257d9182fb4c8e609b1299b4b7b6001de5ebf5740"}
- id: conv_grad_input/layers/n16-c192to32-in1x4-k1x1-s3x3-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 192, 1, 4], strides: [3, 3]}
  inputs:
    dy: {shape: [16, 32, 1, 2], formula: {seed: 359, low: -3, high: 3}, view: transposed}
    w: {shape: [32, 192, 1, 1], formula: {seed: 360, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [16, 192, 1, 4], digest: "2d9c4710bfa5bdf7fea853d7c24e768103d3967c5c8dc86c3630be2663b14944"}
- id: conv_grad_input/layers/g2-c2to2-in59x59-k1x1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 59, 59], groups: 2}
  inputs:
    dy: {shape: [1, 2, 59, 59], formula: {seed: 340, low: -8192, high: 8192}}
    w: {shape: [2, 1, 1, 1], formula: {seed: 341, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 2, 59, 59], digest: cbd71835b8b9cf01c859b576bed0144528146ec902c2c61400ac06d6771ceb0d}
- id: conv_grad_input/layers/n8-c128to1-in1x13-k3x3-p1x1-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 128, 1, 13], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 1, 1, 13], formula: {seed: 535, low: -5, high: 5}}
    w: {shape: [1, 128, 3, 3], formula: {seed: 536, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [8, 128, 1, 13], digest: "5684d30da69e863fd8d813819e4751e61324385121e569c3e4390f8e6c2fde4e"}
- id: conv_grad_input/layers/n8-c29to16-in8x4-k5x5-s4x4-d2x2-p4x4-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 29, 8, 4], strides: [4, 4], pads: [4, 4, 4, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 16, 2, 1], formula: {seed: 322, low: -536870912, high: 536870912}}
    w: {shape: [16, 29, 5, 5], formula: {seed: 323, low: -3, high: 3}}
  expect: {shape: [8, 29, 8, 4], digest: c26f1da6f4a51a88de483a1986ba4f0a4035b9c9c6533a4f067f82830d22688b}
- id: conv_grad_input/layers/g4-c128to4-in5x5-k7x7-s2x2-p6x6to0x0-w-channels-last-x-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 128, 5, 5], strides: [2, 2], pads: [6, 6, 0, 0], groups: 4}
  inputs:
    dy: {shape: [1, 4, 3, 3], formula: {seed: 142, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 32, 7, 7], formula: {seed: 143, low: -3, high: 3}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [1, 128, 5, 5], digest: "3ab87e548e88e27fb9faa2e0f7b637d339e8a4a7a682428ab71378aec52287c5"}
- id: conv_grad_input/layers/n16-c3to192-in17-k8-d2-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 3, 17], dilations: [2]}
  inputs:
    dy: {shape: [16, 192, 3], formula: {seed: 634, low: -1, high: 1}, view: channels-last}
    w: {shape: [192, 3, 8], formula: {seed: 635, low: -1, high: 1}}
  expect: {shape: [16, 3, 17], digest: "0ed4857c33a846ce7da15150ce1d6f9a7120ebd5c2bc75f746a7dc4ff12c0ed8"}
- id: conv_grad_input/layers/n8-g2-c2to2-in28x28-k3x3-s2x2-w-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 2, 28, 28], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 2, 13, 13], formula: {seed: 218, low: -536870912, high: 536870912}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 219, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [8, 2, 28, 28], digest: "3d830f6f0f3565f3756d69555abe1f995ecdcd9b41952194c5354e876e330cd2"}
- id: conv_grad_input/layers/n3-c1to31-in3x45-k5x5-p2x2-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 1, 3, 45], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 31, 3, 45], formula: {seed: 321, low: -1, high: 1}}
    w: {shape: [31, 1, 5, 5], formula: {seed: 322, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [3, 1, 3, 45], digest: "78801e12172116e3ff73a5f766ce5640cd0158803dea4d62a4692a06459d329d"}
- id: conv_grad_input/layers/c12to32-in10x55-k3x3-s2x2-p1x1-x-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 12, 10, 55], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 5, 28], formula: {seed: 102, low: -536870912, high: 536870912}}
    w: {shape: [32, 12, 3, 3], formula: {seed: 103, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 12, 10, 55], digest: "197f908fe83a65d8a3fc5434950f16c5965f759fd256e7ada75d984608a7cc8b"}
- id: conv_grad_input/layers/n17-c192to16-in1x3-k1x4-s2x2-p0x1-w-channels-last-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 192, 1, 3], strides: [2, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [17, 16, 1, 1], formula: {seed: 236, low: -8192, high: 8192}}
    w: {shape: [16, 192, 1, 4], formula: {seed: 237, low: -3, high: 3}, view: channels-last}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [17, 192, 1, 3], digest: "162fb45215552f85ea1879fa2b889909b7922cdac836a0cb544b7fcdc3648b39"}
- id: conv_grad_input/layers/g16-c16to16-in4x258-k1x1-s2x1-d2x2-p0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 4, 258], strides: [2, 1], pads: [0, 1, 0, 1], dilations: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 2, 260], formula: {seed: 428, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16, 1, 1, 1], formula: {seed: 429, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 4, 258], digest: "96975c0795f96e983ac321475f9b9b12ab439c927ba33ff4f7d373444f8cedf1"}
- id: conv_grad_input/layers/n2-c31to23-in1x12x45-k5x1x1-s2x2x2-p2x0x0-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 31, 1, 12, 45], strides: [2, 2, 2], pads: [2, 0, 0, 2, 0, 0]}
  inputs:
    dy: {shape: [2, 23, 1, 6, 23], formula: {seed: 975, low: -3, high: 3}}
    w: {shape: [23, 31, 5, 1, 1], formula: {seed: 976, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 31, 1, 12, 45], digest: "8753698399af24e8dac81e398658caa5435add9155e310ec3a00f94a3c35d581"}
- id: conv_grad_input/layers/n3-c31to32-in67x2-k3x3-s4x2-d1x2-p1x2-w-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 31, 67, 2], strides: [4, 2], pads: [1, 2, 1, 2], dilations: [1, 2]}
  inputs:
    dy: {shape: [3, 32, 17, 1], formula: {seed: 24, low: -8192, high: 8192}}
    w: {shape: [32, 31, 3, 3], formula: {seed: 25, low: -3, high: 3}, view: stepped}
  expect: {shape: [3, 31, 67, 2], digest: "7efc3727f8d6b43323337a9ee24d3d5e578c10c48db08f7b2b91d814f80f5fe7"}
- id: conv_grad_input/layers/c3to96-in3x64-k3x3-p0x1to0x0-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 3, 3, 64], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [1, 96, 1, 63], formula: {seed: 515, low: -1, high: 1}, view: channels-last}
    w: {shape: [96, 3, 3, 3], formula: {seed: 516, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 3, 3, 64], digest: bfb2f8b1141f0f23e06eeb04ddd20cde4a375069d1bdc5c7365d544aa0b623e7}
- id: conv_grad_input/layers/c4to64-in1x160-k1x4-s2x1-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 4, 1, 160], strides: [2, 1]}
  inputs:
    dy: {shape: [1, 64, 1, 157], formula: {seed: 799, low: -3, high: 3}}
    w: {shape: [64, 4, 1, 4], formula: {seed: 800, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [1, 4, 1, 160], digest: "71ea215f44467ded15f5dba2d24ab9d97bb9339a887344b13fb0fa60a759bcb9"}
- id: conv_grad_input/layers/n8-c1to1-in1x56x56-k1x1x3-s2x2x2-p0x0x1-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 1, 1, 56, 56], strides: [2, 2, 2], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [8, 1, 1, 28, 28], formula: {seed: 958, low: -5, high: 5}}
    w: {shape: [1, 1, 1, 1, 3], data: -2 5 5}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 1, 1, 56, 56], digest: "74f859d4f4c95b0a891338345a6a918b49e3afb25cd65bb3adc5261178f0d022"}
- id: conv_grad_input/layers/c80to23-in10x10-k6x1-s4x4-d3x2-p7x0to8x0-w-padded-rows-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 80, 10, 10], strides: [4, 4], pads: [7, 0, 8, 0], dilations: [3, 2]}
  inputs:
    dy: {shape: [1, 23, 3, 3], formula: {seed: 3, low: -2, high: 2}, view: transposed}
    w: {shape: [23, 80, 6, 1], formula: {seed: 4, low: -2, high: 2}, view: padded-rows}
  expect: {shape: [1, 80, 10, 10], digest: "3ac88fb906aee7fac848f2c4985abea592bebac033c87f86046b612d4fea1c23"}
- id: conv_grad_input/layers/n16-c3to12-in16x16-k1x1
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 3, 16, 16]}
  inputs:
    dy: {shape: [16, 12, 16, 16], formula: {seed: 71, low: -5, high: 5}}
    w: {shape: [12, 3, 1, 1], formula: {seed: 72, low: -5, high: 5}}
  expect: {shape: [16, 3, 16, 16], digest: "209f37fdcf74d2b3784bbb33681b2d1054b9b39f40ba834019146d0ca71c09bb"}
- id: conv_grad_input/layers/n3-g2-c64to6-in1x80-k1x1-s2x2-w-channel-slice-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 64, 1, 80], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 6, 1, 40], formula: {seed: 933, low: -5, high: 5}, view: channel-slice}
    w: {shape: [6, 32, 1, 1], formula: {seed: 934, low: -5, high: 5}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [3, 64, 1, 80], digest: "357c32a370f6b857ed0158c8b7c0ad5066ea46d0c5ff81dca1d0c2fadf6e63c5"}
- id: conv_grad_input/layers/g33-c33to33-in7x7-k7x7-s3x3-p3x3-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 33, 7, 7], strides: [3, 3], pads: [3, 3, 3, 3], groups: 33}
  inputs:
    dy: {shape: [1, 33, 3, 3], formula: {seed: 662, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 1, 7, 7], formula: {seed: 663, low: -3, high: 3}}
  expect: {shape: [1, 33, 7, 7], digest: "0e27932e64804d4ad09853be48963d30ad400d5d90ce39e54759f2e9ee16e219"}
- id: conv_grad_input/layers/n3-c47to28-in2x32-k2x2-s2x2-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 47, 2, 32], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 28, 1, 16], formula: {seed: 253, low: -3, high: 3}, view: channels-last}
    w: {shape: [28, 47, 2, 2], formula: {seed: 254, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [3, 47, 2, 32], digest: d9d15f4bb4f35e96dd4af9c75d6bda46467eb2c238d40b9c65180ba9a85eec2b}
- id: conv_grad_input/layers/n3-g9-c9to9-in2x65-k7x7-p2x2to3x3-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 9, 2, 65], pads: [2, 2, 3, 3], groups: 9}
  inputs:
    dy: {shape: [3, 9, 1, 64], formula: {seed: 670, low: -3, high: 3}}
    w: {shape: [9, 1, 7, 7], formula: {seed: 671, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 9, 2, 65], digest: "06a8f2508b9e64747e4c003528d86c5218b4c3cf907ac0c5e51596bd509590d5"}
- id: conv_grad_input/layers/n8-c32to32-in63-k3-s3-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 32, 63], strides: [3]}
  inputs:
    dy: {shape: [8, 32, 21], formula: {seed: 524, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [32, 32, 3], formula: {seed: 525, low: -3, high: 3}}
  expect: {shape: [8, 32, 63], digest: "1b58f21e570fd573a31b85eeb6ba21aeb3fa454c89d10b774d3f65f3f7df9a3e"}
- id: conv_grad_input/layers/n17-g16-c16to16-in2x15-k5x5-s3x2-p2x2-w-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 16, 2, 15], strides: [3, 2], pads: [2, 2, 2, 2], groups: 16}
  inputs:
    dy: {shape: [17, 16, 1, 8], formula: {seed: 886, low: -536870912, high: 536870912}}
    w: {shape: [16, 1, 5, 5], formula: {seed: 887, low: -3, high: 3}, view: stepped}
  expect: {shape: [17, 16, 2, 15], digest: e2cd8506cd5969dd6fe9742ce4818bcd1ce9c7c627f58245f863b24e000dd0f7}
- id: conv_grad_input/layers/n8-c1to271-in38x13-k5x5-s3x1-d3x3
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 1, 38, 13], strides: [3, 1], dilations: [3, 3]}
  inputs:
    dy: {shape: [8, 271, 9, 1], formula: {seed: 897, low: -1, high: 1}}
    w: {shape: [271, 1, 5, 5], formula: {seed: 898, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [8, 1, 38, 13], digest: "27f79af7bc23423025797135331070a84d0bca7125e345380cdcf95a0a88ce0b"}
- id: conv_grad_input/layers/c64to1-in17x17-k4x4-s5x1-p1x6to2x6-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 17, 17], strides: [5, 1], pads: [1, 6, 2, 6]}
  inputs:
    dy: {shape: [1, 1, 4, 26], formula: {seed: 129, low: -3, high: 3}}
    w: {shape: [1, 64, 4, 4], formula: {seed: 130, low: -536870912, high: 536870912}}
  expect: {shape: [1, 64, 17, 17], digest: "147bf1e28a86d5fab758d65b9fecc98295553f7a9ea7aec915d8eb3f8f23edd3"}
- id: conv_grad_input/layers/c64to1-in65x13-k1x9-s3x2-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 64, 65, 13], strides: [3, 2]}
  inputs:
    dy: {shape: [1, 1, 22, 3], formula: {seed: 852, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 64, 1, 9], formula: {seed: 853, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 64, 65, 13], digest: "558d019cb594e369b025f5ad03e4188c1fa64a4305025e58ac5ef373c3482268"}
- id: conv_grad_input/layers/n8-c8to4-in12x47-k1x4-p0x1-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 8, 12, 47], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [8, 4, 12, 46], formula: {seed: 102, low: -8192, high: 8192}}
    w: {shape: [4, 8, 1, 4], formula: {seed: 103, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [8, 8, 12, 47], digest: "877144b922a68acb6f39e1721e2f60ee9f26043e884a597d4c5410430e32db70"}
- id: conv_grad_input/layers/c1to4-in96x96-k3x3-s3x3-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 96, 96], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 4, 32, 32], formula: {seed: 465, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 1, 3, 3], formula: {seed: 466, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 96, 96], digest: ac6f792120c802f5a6f3eb90c9ddd85b9962980034282e8de99a0af2bd2c012b}
- id: conv_grad_input/layers/n9-g33-c33to33-in8x3-k2x2-s2x2-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 33, 8, 3], strides: [2, 2], groups: 33}
  inputs:
    dy: {shape: [9, 33, 4, 1], formula: {seed: 433, low: -5, high: 5}}
    w: {shape: [33, 1, 2, 2], formula: {seed: 434, low: -5, high: 5}, view: channels-last}
  expect: {shape: [9, 33, 8, 3], digest: "7f23dd81dd7d886079087669204ff50ebbb835b4fe616ef82fc2709d42a35fc4"}
- id: conv_grad_input/layers/n8-g129-c129to129-in2x2-k3x3-s2x2-p1x1to0x0
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 129, 2, 2], strides: [2, 2], pads: [1, 1, 0, 0], groups: 129}
  inputs:
    dy: {shape: [8, 129, 1, 1], formula: {seed: 161, low: -5, high: 5}}
    w: {shape: [129, 1, 3, 3], formula: {seed: 162, low: -5, high: 5}}
  expect: {shape: [8, 129, 2, 2], digest: "991af14c1883b1e8e008b58922d834a6f3cfc68889f3dfed21673cf2bbbe9b37"}
- id: conv_grad_input/layers/n3-c1to64-in1x23x23-k3x3x3-s2x2x2-p1x3x1-x-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 1, 1, 23, 23], strides: [2, 2, 2], pads: [1, 3, 1, 1, 3, 1]}
  inputs:
    dy: {shape: [3, 64, 1, 14, 12], formula: {seed: 151, low: -1, high: 1}}
    w: {shape: [64, 1, 3, 3, 3], formula: {seed: 152, low: -1, high: 1}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [3, 1, 1, 23, 23], digest: ab5e4fa28478217f1a050a8e22f223a4383ad206e8241eead364e5fdf85ee11a}
- id: conv_grad_input/layers/c36to17-in14x112-k2x2-s3x1-w-channel-slice-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 36, 14, 112], strides: [3, 1]}
  inputs:
    dy: {shape: [1, 17, 5, 111], formula: {seed: 355, low: -3, high: 3}, view: stepped}
    w: {shape: [17, 36, 2, 2], formula: {seed: 356, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [1, 36, 14, 112], digest: "0ad2aef200cff08425863c26be615eff454f7f048a2b303b7fc1c876226473fa"}
- id: conv_grad_input/layers/n3-g3-c27to3-in4x64-k1x1-d2x2-p1x1to3x3-w-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 27, 4, 64], pads: [1, 1, 3, 3], dilations: [2, 2], groups: 3}
  inputs:
    dy: {shape: [3, 3, 8, 68], formula: {seed: 793, low: -3, high: 3}}
    w: {shape: [3, 9, 1, 1], formula: {seed: 794, low: -8192, high: 8192}, view: offset}
  expect: {shape: [3, 27, 4, 64], digest: "17a819e69cdea6ffb4e42c53c289188af394c56bdcb3fd33030e61dd140652fd"}
- id: conv_grad_input/layers/n3-g2-c2to8-in130x2-k5x5-d3x3-p6x6to5x5
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 2, 130, 2], pads: [6, 6, 5, 5], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [3, 8, 129, 1], formula: {seed: 945, low: -2, high: 2}}
    w: {shape: [8, 1, 5, 5], formula: {seed: 946, low: -2, high: 2}}
  expect: {shape: [3, 2, 130, 2], digest: "2e525f892587110087fd0bf56f5a7a0e6ef85feae2f96b7b6abdaf7239e7055a"}
- id: conv_grad_input/layers/n8-c3to32-in80-k6-p2-w-channels-last-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 3, 80], pads: [2, 2]}
  inputs:
    dy: {shape: [8, 32, 79], formula: {seed: 393, low: -2, high: 2}}
    w: {shape: [32, 3, 6], formula: {seed: 394, low: -2, high: 2}, view: channels-last}
  out: {view: offset}
  expect: {shape: [8, 3, 80], digest: "05d7b6dffda7f43467b0e6426c24c1b80cfb08c84b8b5cbfa20206295621eb4f"}
- id: conv_grad_input/layers/c3to3-in1x270-k5x8-s2x2-p2x3-w-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 1, 270], strides: [2, 2], pads: [2, 3, 2, 3]}
  inputs:
    dy: {shape: [1, 3, 1, 135], formula: {seed: 716, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [3, 3, 5, 8], formula: {seed: 717, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 3, 1, 270], digest: "53d0f05c0fa23af0ac7b8d7ea1946816f03cea60c82b24cc494ce1331ae486c5"}
- id: conv_grad_input/layers/g9-c9to9-in8x40-k9x1-s1x2-d3x4-p12x0-w-channels-last-x-channel-slice-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 9, 8, 40], strides: [1, 2], pads: [12, 0, 12, 0], dilations: [3, 4], groups: 9}
  inputs:
    dy: {shape: [1, 9, 8, 20], formula: {seed: 610, low: -5, high: 5}, view: offset}
    w: {shape: [9, 1, 9, 1], formula: {seed: 611, low: -5, high: 5}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 9, 8, 40], digest: "16bd85c8dfd675910bb74ca746f4ef3665cb5dd0b3e9c0cf55164cc07232aabf"}
- id: conv_grad_input/layers/n8-c28to37-in12x12-k3x3-s3x3-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 28, 12, 12], strides: [3, 3]}
  inputs:
    dy: {shape: [8, 37, 4, 4], formula: {seed: 615, low: -3, high: 3}}
    w: {shape: [37, 28, 3, 3], formula: {seed: 616, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [8, 28, 12, 12], digest: "13b820af9059d8e5b260171d971709a84e720bb2df8adacbcc00c2a110e9a752"}
- id: conv_grad_input/layers/n3-c44to64-in1x3x3-k1x1x1-s2x2x2-p0x2x2to1x3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 44, 1, 3, 3], strides: [2, 2, 2], pads: [0, 2, 2, 1, 3, 3]}
  inputs:
    dy: {shape: [3, 64, 1, 4, 4], formula: {seed: 607, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 44, 1, 1, 1], formula: {seed: 608, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 44, 1, 3, 3], digest: a1e238188f984cf0007e221e23af3e8b70cac1cf787ef3940a9d24d6b017debc}
- id: conv_grad_input/layers/n17-c32to32-in4x4-k4x4-s4x4-w-padded-rows-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 32, 4, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [17, 32, 1, 1], formula: {seed: 848, low: -536870912, high: 536870912}}
    w: {shape: [32, 32, 4, 4], formula: {seed: 849, low: -3, high: 3}, view: padded-rows}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [17, 32, 4, 4], digest: "35733b3abf412885cc236beb80a334bb9ddadd946f11f4f58a1ed9e7128f3660"}
- id: conv_grad_input/layers/n16-c4to64-in64-k3-s4-d6-p6-x-padded-rows-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 4, 64], strides: [4], pads: [6, 6], dilations: [6]}
  inputs:
    dy: {shape: [16, 64, 16], formula: {seed: 238, low: -2, high: 2}, view: channel-slice}
    w: {shape: [64, 4, 3], formula: {seed: 239, low: -2, high: 2}}
  out: {view: padded-rows}
  expect: {shape: [16, 4, 64], digest: fb14fb1de05cef0a47a2a5c5918d8f1af045aaf5741be0059eef36c73a0c2aac}
- id: conv_grad_input/layers/n16-c1to29-in1x1x3-k3x3x3-p5x1x0to1x4x0-w-transposed-x-channels-last-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 1, 1, 3], pads: [5, 1, 0, 1, 4, 0]}
  inputs:
    dy: {shape: [16, 29, 5, 4, 1], formula: {seed: 517, low: -1, high: 1}, view: transposed}
    w: {shape: [29, 1, 3, 3, 3], formula: {seed: 518, low: -1, high: 1}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 1, 1, 3], digest: "5c20a4e39165d5cfedaf74014518045e6b53c50ba16fb22128bfac8ce8cdc7bc"}
- id: conv_grad_input/layers/n3-c16to3-in1x21x28-k1x1x1-s1x7x1-p0x0x2to1x2x2-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 16, 1, 21, 28], strides: [1, 7, 1], pads: [0, 0, 2, 1, 2, 2]}
  inputs:
    dy: {shape: [3, 3, 2, 4, 32], formula: {seed: 896, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 16, 1, 1, 1], formula: {seed: 897, low: -5, high: 5}}
  out: {view: channel-slice}
  expect: {shape: [3, 16, 1, 21, 28], digest: "1d5c7571b2a339861c4e5bb076ccf0322022e4db3f8c7f933af9cb891effabc6"}
- id: conv_grad_input/layers/g35-c35to35-in269-k1-s2-w-channel-slice-x-channel-slice-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 35, 269], strides: [2], groups: 35}
  inputs:
    dy: {shape: [1, 35, 135], formula: {seed: 280, low: -9, high: 9}, view: channel-slice}
    w: {shape: [35, 1, 1], formula: {seed: 281, low: -9, high: 9}, view: channel-slice}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 35, 269], digest: "0f2a786c947141d9ac1d747a1451d0f0c8ea208b985f6e01af8beedc3f9c7eb0"}
- id: conv_grad_input/layers/n3-g4-c256to4-in16-k5-s5-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 256, 16], strides: [5], groups: 4}
  inputs:
    dy: {shape: [3, 4, 3], formula: {seed: 508, low: -8192, high: 8192}}
    w: {shape: [4, 64, 5], formula: {seed: 509, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 256, 16], digest: c309e4ec9bbee1a7606f4083945e3c228cf2ca517ab8014e76b51091131ec308}
- id: conv_grad_input/layers/g33-c33to99-in2x80-k1x1-w-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 33, 2, 80], groups: 33}
  inputs:
    dy: {shape: [1, 99, 2, 80], formula: {seed: 830, low: -536870912, high: 536870912}}
    w: {shape: [99, 1, 1, 1], formula: {seed: 831, low: -3, high: 3}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 33, 2, 80], digest: "8529d71bc6978c7d70eeba56a96929a824b70d58aef029bac830beaf5d8b5c76"}
- id: conv_grad_input/layers/n3-c1to1-in69x28-k4x4-p4x4to2x2-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 1, 69, 28], pads: [4, 4, 2, 2]}
  inputs:
    dy: {shape: [3, 1, 72, 31], formula: {seed: 985, low: -5, high: 5}, view: offset}
    w: {shape: [1, 1, 4, 4], data: 1 -3 2 -5 4 5 1 4 5 -4 -3 4 -3 -2 1 4}
  out: {fill: finite}
  expect: {shape: [3, 1, 69, 28], digest: c00f3ba0f043fb0ac38d7fdc59ff78242396e96ade9a67902b699f0fea651f6d}
- id: conv_grad_input/layers/n8-g8-c8to8-in192-k3-s3-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 8, 192], strides: [3], groups: 8}
  inputs:
    dy: {shape: [8, 8, 64], formula: {seed: 281, low: -3, high: 3}, view: padded-rows}
    w: {shape: [8, 1, 3], formula: {seed: 282, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [8, 8, 192], digest: "1c23ab1941a6b6a9970fc265098cc90045d2ab1fc36c984ed2e431b6f41163f6"}
- id: conv_grad_input/layers/g8-c256to256-in8x1-k1x1-w-stepped-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 256, 8, 1], groups: 8}
  inputs:
    dy: {shape: [1, 256, 8, 1], formula: {seed: 27, low: -3, high: 3}}
    w: {shape: [256, 32, 1, 1], formula: {seed: 28, low: -8192, high: 8192}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 256, 8, 1], digest: "0d7977ed7f73a836f47c566298f5cdcd5106648d83287613c2b8b914bbf48672"}
- id: conv_grad_input/layers/c512to1-in3x8-k3x3-s2x2-w-channel-slice-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 512, 3, 8], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], formula: {seed: 649, low: -3, high: 3}}
    w: {shape: [1, 512, 3, 3], formula: {seed: 650, low: -8192, high: 8192}, view: channel-slice}
  out: {view: padded-rows}
  expect: {shape: [1, 512, 3, 8], digest: "19ef9d3c05b69480e4692219030fc80bba624dc15c16115be66df525b7514e35"}
- id: conv_grad_input/layers/n16-g2-c2to2-in6x1x32-k1x1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 2, 6, 1, 32], groups: 2}
  inputs:
    dy: {shape: [16, 2, 6, 1, 32], formula: {seed: 114, low: -9, high: 9}}
    w: {shape: [2, 1, 1, 1, 1], data: 3 -6}
  expect: {shape: [16, 2, 6, 1, 32], digest: f287d7474783b18fc43dc17da96a9b76d02562744fce5a952a8c3c207f6a24ba}
- id: conv_grad_input/layers/n3-c1to4-in3x2x270-k3x3x3-p1x1x1to0x0x0-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 1, 3, 2, 270], pads: [1, 1, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [3, 4, 2, 1, 269], formula: {seed: 891, low: -3, high: 3}}
    w: {shape: [4, 1, 3, 3, 3], formula: {seed: 892, low: -536870912, high: 536870912}}
  expect: {shape: [3, 1, 3, 2, 270], digest: "02a56c6e05c618be6bea104045191a91e345a521dc27f39b8b02dd1392ec4b3d"}
- id: conv_grad_input/layers/g8-c96to64-in8x5-k1x9-s2x2-p0x4-w-channel-slice-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 96, 8, 5], strides: [2, 2], pads: [0, 4, 0, 4], groups: 8}
  inputs:
    dy: {shape: [1, 64, 4, 3], formula: {seed: 80, low: -8192, high: 8192}, view: stepped}
    w: {shape: [64, 12, 1, 9], formula: {seed: 81, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 96, 8, 5], digest: "74d1007712ac9868cfad8bb0f43d5450417119b81424bfd20cd986a8e6ba43b8"}
- id: conv_grad_input/layers/g48-c48to48-in35x2-k5x5-p2x2to2x1-w-channel-slice-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 35, 2], pads: [2, 2, 2, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 35, 1], formula: {seed: 924, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [48, 1, 5, 5], formula: {seed: 925, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 48, 35, 2], digest: "95a41a271820a5b6ee44edfc09133caede792f12d69b08a44545463f7e17f3df"}
- id: conv_grad_input/layers/n3-g38-c38to38-in3x28-k3x3-s3x3
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 38, 3, 28], strides: [3, 3], groups: 38}
  inputs:
    dy: {shape: [3, 38, 1, 9], formula: {seed: 485, low: -5, high: 5}}
    w: {shape: [38, 1, 3, 3], formula: {seed: 486, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [3, 38, 3, 28], digest: "4c60eaeaea44611fa6e0a083e21b94de85ffa36f0480988ee0acfb7b6d6e60c2"}
- id: conv_grad_input/layers/n3-c32to76-in5x5-k1x9-s2x2-p0x4-w-channel-slice-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 32, 5, 5], strides: [2, 2], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [3, 76, 3, 3], formula: {seed: 577, low: -1, high: 1}, view: transposed}
    w: {shape: [76, 32, 1, 9], formula: {seed: 578, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [3, 32, 5, 5], digest: "2018e0e1996c6dc95e2bc927c9c104680e5f9622f3995c4f9861de8f1a1ddedf"}
- id: conv_grad_input/layers/c32to16-in3x2x64-k3x1x3-s3x1x3-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 3, 2, 64], strides: [3, 1, 3]}
  inputs:
    dy: {shape: [1, 16, 1, 2, 21], formula: {seed: 927, low: -2, high: 2}, view: channels-last}
    w: {shape: [16, 32, 3, 1, 3], formula: {seed: 928, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 3, 2, 64], digest: "4c1ff4382c0e82bb850e9ae5f0cf7fefd09ceb63c6fc50a530d1bf74474938be"}
- id: conv_grad_input/layers/c24to23-in32x32-k1x2-s2x2-d2x2-p2x0to1x1-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 24, 32, 32], strides: [2, 2], pads: [2, 0, 1, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 23, 18, 16], formula: {seed: 972, low: -3, high: 3}}
    w: {shape: [23, 24, 1, 2], formula: {seed: 973, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 24, 32, 32], digest: "0360f925e02e3ef8fc8f2f7d2b471e9aacc61a29ed4c48f0903fc736856f819a"}
- id: conv_grad_input/layers/n16-c16to16-in8x5-k5x5-s2x2-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 16, 8, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 16, 2, 1], formula: {seed: 919, low: -1, high: 1}, view: channels-last}
    w: {shape: [16, 16, 5, 5], formula: {seed: 920, low: -1, high: 1}}
  expect: {shape: [16, 16, 8, 5], digest: "4f244cb54efd99f8fbdff855140ea92606cfb27d37d3dc3d6ba3a368e43714df"}
- id: conv_grad_input/layers/g9-c9to72-in16x16-k1x1-x-channel-slice-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 9, 16, 16], groups: 9}
  inputs:
    dy: {shape: [1, 72, 16, 16], formula: {seed: 735, low: -5, high: 5}, view: stepped}
    w: {shape: [72, 1, 1, 1], formula: {seed: 736, low: -5, high: 5}}
  out: {view: channel-slice}
  expect: {shape: [1, 9, 16, 16], digest: "8722bfbc7942b02651872a250aafce1a64a22c798c381db4fcc15a37ce34f843"}
- id: conv_grad_input/layers/g2-c94to64-in8x4-k3x3-s4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 94, 8, 4], strides: [4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 64, 2, 1], formula: {seed: 148, low: -2, high: 2}, view: channels-last}
    w: {shape: [64, 47, 3, 3], formula: {seed: 149, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 94, 8, 4], digest: "8acbde1b56703e0e702bd82afa68e37bd90bf02035c272da059039d608556045"}
- id: conv_grad_input/layers/n3-c31to39-in8x8-k3x3-s2x2-p1x1-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 31, 8, 8], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 39, 4, 4], formula: {seed: 195, low: -1, high: 1}, view: channel-slice}
    w: {shape: [39, 31, 3, 3], formula: {seed: 196, low: -1, high: 1}}
  expect: {shape: [3, 31, 8, 8], digest: "1d07de4dcd8ddac04c5e526620b14fab5c3ddadd6cb4ce0466689e37b1866463"}
- id: conv_grad_input/layers/n17-c3to1-in2x29-k1x1-s10x10-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 3, 2, 29], strides: [10, 10]}
  inputs:
    dy: {shape: [17, 1, 1, 3], formula: {seed: 792, low: -9, high: 9}}
    w: {shape: [1, 3, 1, 1], data: 2 5 8}
  out: {view: transposed, fill: finite}
  expect: {shape: [17, 3, 2, 29], digest: cf6ef797362673f059921911afa100dfa058bf1e0c6725fd5ac8c82aea5d10f9}
- id: conv_grad_input/layers/g9-c9to9-in63x63-k1x1-s4x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 9, 63, 63], strides: [4, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 16, 63], formula: {seed: 747, low: -9, high: 9}}
    w: {shape: [9, 1, 1, 1], data: -4 -4 6 -5 3 8 3 -3 -7}
  expect: {shape: [1, 9, 63, 63], digest: "13de0175ed3292f32bfdb174d6656f2e64af7ec6c6fa4882640fea998171c8ad"}
- id: conv_grad_input/layers/c96to3-in2x76-k1x5-d2x2-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 96, 2, 76], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 2, 68], formula: {seed: 849, low: -3, high: 3}}
    w: {shape: [3, 96, 1, 5], formula: {seed: 850, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 96, 2, 76], digest: "060294027293e18a1bcada4845f8d18fa3c7b4cbd8de07a7f9748686e4023120"}
- id: conv_grad_input/layers/c37to47-in1x1x218-k1x1x1-s2x2x2-p1x0x3to0x4x1-w-channel-slice-x-stepped-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 37, 1, 1, 218], strides: [2, 2, 2], pads: [1, 0, 3, 0, 4, 1]}
  inputs:
    dy: {shape: [1, 47, 1, 3, 111], formula: {seed: 473, low: -3, high: 3}, view: channel-slice}
    w: {shape: [47, 37, 1, 1, 1], formula: {seed: 474, low: -536870912, high: 536870912}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [1, 37, 1, 1, 218], digest: "48950480b43231dc5c3f307a0b878bdf482bc0271ecd7dc9308c69ba5b7bde98"}
- id: conv_grad_input/layers/n8-c12to36-in6x1x8-k6x1x6-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 12, 6, 1, 8]}
  inputs:
    dy: {shape: [8, 36, 1, 1, 3], formula: {seed: 447, low: -1, high: 1}}
    w: {shape: [36, 12, 6, 1, 6], formula: {seed: 448, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 12, 6, 1, 8], digest: "8ade4b5110bea056f97a2dd5e1aa2d0817d8f403728b0102277c3d3e5f7b0e47"}
- id: conv_grad_input/layers/n8-g16-c16to16-in1x8x8-k2x2x2-s2x2x2-p1x0x0-w-channels-last-x-transposed-y-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 16, 1, 8, 8], strides: [2, 2, 2], pads: [1, 0, 0, 1, 0, 0], groups: 16}
  inputs:
    dy: {shape: [8, 16, 1, 4, 4], formula: {seed: 315, low: -3, high: 3}, view: transposed}
    w: {shape: [16, 1, 2, 2, 2], formula: {seed: 316, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [8, 16, 1, 8, 8], digest: "51e17e34e8c6f6ecf7ba39b1759e9d5bee2af3c670c4da66feebf9badf251b94"}
- id: conv_grad_input/layers/n16-g2-c8to544-in1x4-k9x1-s4x4-p4x0-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 8, 1, 4], strides: [4, 4], pads: [4, 0, 4, 0], groups: 2}
  inputs:
    dy: {shape: [16, 544, 1, 1], formula: {seed: 905, low: -1, high: 1}, view: channels-last}
    w: {shape: [544, 4, 9, 1], formula: {seed: 906, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [16, 8, 1, 4], digest: dc62a49a01c7cf9da367cb9f580fe1cae604641807d2360d2a0c1bc4fca54ff3}
- id: conv_grad_input/layers/n8-c160to128-in8x3-k1x1-s4x4-w-channel-slice-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 160, 8, 3], strides: [4, 4]}
  inputs:
    dy: {shape: [8, 128, 2, 1], formula: {seed: 680, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [128, 160, 1, 1], formula: {seed: 681, low: -3, high: 3}, view: channel-slice}
  out: {view: padded-rows}
  expect: {shape: [8, 160, 8, 3], digest: a073914cf50474ac2fa11c4ab138560ee19f6dae409a55667144f561a526363e}
- id: conv_grad_input/layers/g2-c88to64-in14x14-k1x4-s1x4-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 88, 14, 14], strides: [1, 4], groups: 2}
  inputs:
    dy: {shape: [1, 64, 14, 3], formula: {seed: 103, low: -2, high: 2}}
    w: {shape: [64, 44, 1, 4], formula: {seed: 104, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1, 88, 14, 14], digest: f6a31af3c6c8fd6889eb11ce4b393402d577323c13483e54b867f3007f22ea90}
- id: conv_grad_input/layers/g2-c8to152-in13x46-k3x3-s4x1-d2x2-p1x1to2x2-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 13, 46], strides: [4, 1], pads: [1, 1, 2, 2], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 152, 3, 45], formula: {seed: 214, low: -1, high: 1}}
    w: {shape: [152, 4, 3, 3], formula: {seed: 215, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 8, 13, 46], digest: ac52fa955845fb14a2af4eadfeead586392dffcb879ebba8926d348433dbbc7e}
- id: conv_grad_input/layers/g2-c6to158-in3x12x12-k3x3x3-s3x3x3-p0x0x0to0x1x1-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 6, 3, 12, 12], strides: [3, 3, 3], pads: [0, 0, 0, 0, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 158, 1, 4, 4], formula: {seed: 487, low: -1, high: 1}}
    w: {shape: [158, 3, 3, 3, 3], formula: {seed: 488, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 6, 3, 12, 12], digest: fd3f1aa5178e5e22c09e543ca1781c639024b1927a07f8e1821455761b585f95}
- id: conv_grad_input/layers/n16-c16to1-in1x30-k5x5-s2x2-p2x2-x-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 16, 1, 30], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [16, 1, 1, 15], formula: {seed: 174, low: -8192, high: 8192}}
    w: {shape: [1, 16, 5, 5], formula: {seed: 175, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [16, 16, 1, 30], digest: "3db240490831b0dcfcae2efdccc46985e7900f5233889e134c7d3494c78f6e5d"}
- id: conv_grad_input/layers/n8-g2-c16to90-in2x1x13-k1x3x1-s4x1x4-p0x1x0-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 16, 2, 1, 13], strides: [4, 1, 4], pads: [0, 1, 0, 0, 1, 0], groups: 2}
  inputs:
    dy: {shape: [8, 90, 1, 1, 4], formula: {seed: 19, low: -3, high: 3}, view: stepped}
    w: {shape: [90, 8, 1, 3, 1], formula: {seed: 20, low: -8192, high: 8192}}
  expect: {shape: [8, 16, 2, 1, 13], digest: fc11163bfbcd4557a2f4de8f26d0245e7e84fb2485539eb712c68c81ff9a72e0}
- id: conv_grad_input/layers/n17-c31to192-in3-k3-s3-x-offset-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 31, 3], strides: [3]}
  inputs:
    dy: {shape: [17, 192, 1], formula: {seed: 120, low: -1, high: 1}, view: padded-rows}
    w: {shape: [192, 31, 3], formula: {seed: 121, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [17, 31, 3], digest: b49fc612ee1d4c505b67063bff45daa4d75a017494b873524d9e20ed9c2c37de}
- id: conv_grad_input/layers/n8-g16-c16to16-in1x69-k3x8-s3x3-d2x2-p2x7-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 16, 1, 69], strides: [3, 3], pads: [2, 7, 2, 7], dilations: [2, 2], groups: 16}
  inputs:
    dy: {shape: [8, 16, 1, 23], formula: {seed: 38, low: -8192, high: 8192}}
    w: {shape: [16, 1, 3, 8], formula: {seed: 39, low: -3, high: 3}}
  expect: {shape: [8, 16, 1, 69], digest: db73cf85105321820afb2719e775e0d8d8fd2de84bf214a3d634fb78d99d5ce8}
- id: conv_grad_input/layers/g48-c48to192-in1x7x7-k1x1x5-s2x2x2-d2x2x2-p0x0x4-w-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 1, 7, 7], strides: [2, 2, 2], pads: [0, 0, 4, 0, 0, 4], dilations: [2, 2, 2], groups: 48}
  inputs:
    dy: {shape: [1, 192, 1, 4, 4], formula: {seed: 887, low: -3, high: 3}}
    w: {shape: [192, 1, 1, 1, 5], formula: {seed: 888, low: -3, high: 3}, view: transposed}
  expect: {shape: [1, 48, 1, 7, 7], digest: "2eca9522381c886ed170d421838ce66e489c1f4a014f9588d4b6f469a7424268"}
- id: conv_grad_input/layers/n16-c64to32-in1x3-k1x4-s3x3-p0x1-x-offset-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 64, 1, 3], strides: [3, 3], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [16, 32, 1, 1], formula: {seed: 716, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [32, 64, 1, 4], formula: {seed: 717, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [16, 64, 1, 3], digest: "90da190558c42f8c107e9bb1b45d0c9e433fdeb0da72dea15f872fdb659ed8be"}
- id: conv_grad_input/layers/n3-c141to3-in57-k7-s4-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 141, 57], strides: [4]}
  inputs:
    dy: {shape: [3, 3, 13], formula: {seed: 921, low: -3, high: 3}}
    w: {shape: [3, 141, 7], formula: {seed: 922, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [3, 141, 57], digest: "933115f2c5af5c866690a1ab3ed1daba80ddedd615f11e091e136dd7663403d5"}
- id: conv_grad_input/layers/n3-g48-c48to48-in8x8-k3x3-s3x3-p3x3to1x1-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 48, 8, 8], strides: [3, 3], pads: [3, 3, 1, 1], groups: 48}
  inputs:
    dy: {shape: [3, 48, 4, 4], formula: {seed: 475, low: -3, high: 3}, view: stepped}
    w: {shape: [48, 1, 3, 3], formula: {seed: 476, low: -536870912, high: 536870912}}
  expect: {shape: [3, 48, 8, 8], digest: c3d9d808324153a4714ab7bb36088a8ca4760e5a4799e08b1854f713f1aaec97}
- id: conv_grad_input/layers/c1to73-in65x39-k1x7-s2x2-d3x3-p0x9-w-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 1, 65, 39], strides: [2, 2], pads: [0, 9, 0, 9], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 73, 33, 20], formula: {seed: 397, low: -1, high: 1}}
    w: {shape: [73, 1, 1, 7], formula: {seed: 398, low: -1, high: 1}, view: transposed}
  expect: {shape: [1, 1, 65, 39], digest: "84dfa663ec5f49d1cb50dcadb3098ea9f6ca828d079acb60d51b887548e4b0b6"}
- id: conv_grad_input/layers/n3-c38to76-in69-k1-p1-x-transposed-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 38, 69], pads: [1, 1]}
  inputs:
    dy: {shape: [3, 76, 71], formula: {seed: 532, low: -8192, high: 8192}, view: transposed}
    w: {shape: [76, 38, 1], formula: {seed: 533, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [3, 38, 69], digest: "3f593e6a7cac03c059c215e1b029ed7bafa76213367ce1558fd411697d5b620a"}
- id: conv_grad_input/layers/n19-g16-c16to16-in7x8-k7x7-w-channels-last-x-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [19, 16, 7, 8], groups: 16}
  inputs:
    dy: {shape: [19, 16, 1, 2], formula: {seed: 463, low: -3, high: 3}}
    w: {shape: [16, 1, 7, 7], formula: {seed: 464, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [19, 16, 7, 8], digest: "5716c3a9b37955c5e8f71e7e0b5f3ef1f8c94b1cb19ebc447a06135c776f0a34"}
- id: conv_grad_input/layers/n3-g33-c33to33-in11x11-k7x7-s3x3-p3x2to0x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 33, 11, 11], strides: [3, 3], pads: [3, 2, 0, 0], groups: 33}
  inputs:
    dy: {shape: [3, 33, 3, 3], formula: {seed: 427, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 1, 7, 7], formula: {seed: 428, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 33, 11, 11], digest: f1e07b0e2f82cc77934fe7e97d9d1797f2a738e2cc0a59e70989b47c8462e5e2}
- id: conv_grad_input/layers/n3-g2-c2to2-in27x27-k7x7-s2x2-p1x1to0x1-x-channel-slice-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 2, 27, 27], strides: [2, 2], pads: [1, 1, 0, 1], groups: 2}
  inputs:
    dy: {shape: [3, 2, 11, 12], formula: {seed: 816, low: -3, high: 3}, view: channel-slice}
    w: {shape: [2, 1, 7, 7], formula: {seed: 817, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [3, 2, 27, 27], digest: b47e16b7a7c52815d077047812dbeb720de6da88ab9ce3a639ca014dd67f4d02}
- id: conv_grad_input/layers/g48-c48to384-in13x32-k5x5-d3x3-x-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 13, 32], dilations: [3, 3], groups: 48}
  inputs:
    dy: {shape: [1, 384, 1, 20], formula: {seed: 103, low: -3, high: 3}}
    w: {shape: [384, 1, 5, 5], formula: {seed: 104, low: -8192, high: 8192}}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 48, 13, 32], digest: "719ea71c03cb33ae835a87dc382dce766b5aed20057d0b3ceacfc04f559844f0"}
- id: conv_grad_input/layers/g16-c16to16-in9x64-k3x3-p1x1-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 9, 64], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 9, 64], formula: {seed: 810, low: -5, high: 5}, view: channels-last}
    w: {shape: [16, 1, 3, 3], formula: {seed: 811, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 16, 9, 64], digest: "520868741eeee284bb365909a1db7b9eea4399f44daa00cc0a9aef27ece9270d"}
- id: conv_grad_input/layers/n3-g9-c9to9-in8x89-k3x3-s2x2-p1x1-w-channels-last-x-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 9, 8, 89], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [3, 9, 4, 45], formula: {seed: 102, low: -5, high: 5}}
    w: {shape: [9, 1, 3, 3], formula: {seed: 103, low: -5, high: 5}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [3, 9, 8, 89], digest: d46e9a0ff0b8ff2630918782df9213a69ae4dec7b44ab9af14213f306eb751ad}
- id: conv_grad_input/layers/c17to265-in1x1-k3x3-p1x1-w-channels-last-x-offset-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 17, 1, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 265, 1, 1], formula: {seed: 296, low: -1, high: 1}, view: padded-rows}
    w: {shape: [265, 17, 3, 3], formula: {seed: 297, low: -1, high: 1}, view: channels-last}
  out: {view: offset}
  expect: {shape: [1, 17, 1, 1], digest: b01a41c14807e76233150a3f61c93f35f915fa2928280b9121f5b22cfb1e30aa}
- id: conv_grad_input/layers/n8-c1to3-in56x56-k1x1-s2x2-w-channels-last-x-channel-slice-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 1, 56, 56], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 3, 28, 28], formula: {seed: 842, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [3, 1, 1, 1], formula: {seed: 843, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [8, 1, 56, 56], digest: "49b15812945c4a56f21e64b20a9db3c932d6c0366dff089b1c4426fc31280420"}
- id: conv_grad_input/layers/c47to3-in1038-k1-s2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 47, 1038], strides: [2]}
  inputs:
    dy: {shape: [1, 3, 519], formula: {seed: 624, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 47, 1], formula: {seed: 625, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 47, 1038], digest: "9e827f42ffde98b1ea2ac7b369febe27c2d87d1a51a61a78f9c683fb4e3f32ea"}
- id: conv_grad_input/layers/g16-c16to64-in36x4-k1x1-w-channels-last-y-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 36, 4], groups: 16}
  inputs:
    dy: {shape: [1, 64, 36, 4], formula: {seed: 199, low: -3, high: 3}, view: offset}
    w: {shape: [64, 1, 1, 1], formula: {seed: 200, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 16, 36, 4], digest: "6e03205bdada05f5251d190f1a4c07f7c07e71c7352268a5c2f3567f3026a3a1"}
- id: conv_grad_input/layers/c64to45-in77x3-k3x3-s3x3-x-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 77, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 45, 25, 1], formula: {seed: 223, low: -3, high: 3}}
    w: {shape: [45, 64, 3, 3], formula: {seed: 224, low: -8192, high: 8192}}
  out: {view: stepped}
  expect: {shape: [1, 64, 77, 3], digest: "58eed3543b98e35863c7df817ab66944e23ad1b8f879f6f815fbc06fce0ebfe7"}
- id: conv_grad_input/layers/n3-c31to192-in4x4-k1x1-w-channels-last-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 31, 4, 4]}
  inputs:
    dy: {shape: [3, 192, 4, 4], formula: {seed: 43, low: -3, high: 3}, view: stepped}
    w: {shape: [192, 31, 1, 1], formula: {seed: 44, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [3, 31, 4, 4], digest: db31b0764ec6789e75be0fe2a7ad1f485963fa917020786265d9808be19cb539}
- id: conv_grad_input/layers/g2-c512to8-in28-k1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 512, 28], groups: 2}
  inputs:
    dy: {shape: [1, 8, 28], formula: {seed: 498, low: -5, high: 5}, view: channels-last}
    w: {shape: [8, 256, 1], formula: {seed: 499, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 512, 28], digest: "7d86d79f91b288b33a1989b2d18d01f616fdbf9885d5812f7ae3ad172ecbffbd"}
- id: conv_grad_input/layers/n2-c2to21-in68x32-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 68, 32], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 21, 34, 16], formula: {seed: 854, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [21, 2, 3, 3], formula: {seed: 855, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 2, 68, 32], digest: d61e4b6c2502496e0bf6c903280f60ffd73eb70b4e25bd9f033bad3eb4246945}
- id: conv_grad_input/layers/g16-c320to624-in45-k1-s3-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 320, 45], strides: [3], groups: 16}
  inputs:
    dy: {shape: [1, 624, 15], formula: {seed: 559, low: -3, high: 3}, view: channels-last}
    w: {shape: [624, 20, 1], formula: {seed: 560, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [1, 320, 45], digest: fba19774dec51f1337101042e2908223637547f3a1e22874d284a336a08deed3}
- id: conv_grad_input/layers/n16-c1to64-in7x28-k7x7
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 7, 28]}
  inputs:
    dy: {shape: [16, 64, 1, 22], formula: {seed: 991, low: -1, high: 1}}
    w: {shape: [64, 1, 7, 7], formula: {seed: 992, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [16, 1, 7, 28], digest: "51135d9fdefef3880986494dc466665f5db23f2caaab8d5cd3a45157cd8bbdeb"}
- id: conv_grad_input/layers/c1to288-in1x160-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1, 1, 160], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 288, 1, 80], formula: {seed: 872, low: -1, high: 1}, view: channel-slice}
    w: {shape: [288, 1, 3, 3], formula: {seed: 873, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 160], digest: d82ab0bd6a49a104415f4a80fd7520fac08218fa303f586ed9d2645d728cc25c}
- id: conv_grad_input/layers/g2-c2to2-in5x38x47-k3x4x3-s1x2x1-d2x2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 5, 38, 47], strides: [1, 2, 1], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 16, 43], formula: {seed: 837, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 3, 4, 3], formula: {seed: 838, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 2, 5, 38, 47], digest: "349adaba5b541ea510c40142151c252e5be14934f249200c16cbdbfe19f0cb39"}
- id: conv_grad_input/layers/n16-c64to31-in1x16-k1x1-w-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 64, 1, 16]}
  inputs:
    dy: {shape: [16, 31, 1, 16], formula: {seed: 110, low: -3, high: 3}}
    w: {shape: [31, 64, 1, 1], formula: {seed: 111, low: -3, high: 3}, view: transposed}
  expect: {shape: [16, 64, 1, 16], digest: "2ae67944ccd407580312f99853582f294b5c0f6fec46db2ee110e029e72c3af4"}
- id: conv_grad_input/layers/n3-c1to133-in5x28-k3x3-d2x2-w-offset-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 1, 5, 28], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 133, 1, 24], formula: {seed: 692, low: -1, high: 1}, view: channels-last}
    w: {shape: [133, 1, 3, 3], formula: {seed: 693, low: -1, high: 1}, view: offset}
  out: {view: channels-last}
  expect: {shape: [3, 1, 5, 28], digest: e170438cf48c947716f0823b118c53d54accc43b4427bbdc4986e64d6222f55e}
- id: conv_grad_input/layers/c32to28-in5x5-k5x5-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 5, 5]}
  inputs:
    dy: {shape: [1, 28, 1, 1], data: -1 -1 1 -1 -1 -1 -1 1 1 1 -1 -1 -1 1 -1 -1 1 -1 1 -1 1 1 1 1 -1 -1 1 1}
    w: {shape: [28, 32, 5, 5], formula: {seed: 238, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 32, 5, 5], digest: bc5142e72a66e0ff35391468b80a8e04ff74bc103011b026b3fb2441b3e838fc}
- id: conv_grad_input/layers/c143to31-in1x1-k2x2-s2x2-p2x2to1x5-w-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 143, 1, 1], strides: [2, 2], pads: [2, 2, 1, 5]}
  inputs:
    dy: {shape: [1, 31, 2, 4], formula: {seed: 54, low: -536870912, high: 536870912}}
    w: {shape: [31, 143, 2, 2], formula: {seed: 55, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [1, 143, 1, 1], digest: "382220f75d3c917b8d0515b5604f750c420e550364c53d27744f0ae2cb7b9f98"}
- id: conv_grad_input/layers/n3-c32to45-in1x64-k1x4-s2x2-d2x2-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 32, 1, 64], strides: [2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 45, 1, 29], formula: {seed: 46, low: -2, high: 2}, view: channels-last}
    w: {shape: [45, 32, 1, 4], formula: {seed: 47, low: -2, high: 2}, view: channels-last}
  expect: {shape: [3, 32, 1, 64], digest: "1e8e11606e6fb9345daca5442a0768332b432504199f23d391dcadbddef0a64f"}
- id: conv_grad_input/layers/c79to8-in1x4x32-k1x1x1-d3x2x3-p1x0x0to0x4x3-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 79, 1, 4, 32], pads: [1, 0, 0, 0, 4, 3], dilations: [3, 2, 3]}
  inputs:
    dy: {shape: [1, 8, 2, 8, 35], formula: {seed: 43, low: -5, high: 5}, view: channels-last}
    w: {shape: [8, 79, 1, 1, 1], formula: {seed: 44, low: -5, high: 5}}
  expect: {shape: [1, 79, 1, 4, 32], digest: "0e093bc10efa30e3b076ab167b3dfb082236502061152e9d67cf508d3644622b"}
- id: conv_grad_input/layers/n8-c3to8-in33x16-k1x1-w-transposed-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 3, 33, 16]}
  inputs:
    dy: {shape: [8, 8, 33, 16], formula: {seed: 299, low: -3, high: 3}}
    w: {shape: [8, 3, 1, 1], formula: {seed: 300, low: -8192, high: 8192}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 3, 33, 16], digest: "9134da0eeb6ddb4d2a19bd4f9408ecaeb6b3cf8b9781086c580de07564b0d7c9"}
- id: conv_grad_input/layers/g9-c9to9-in28x28-k7x3-d3x3-p4x4-w-offset-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 9, 28, 28], pads: [4, 4, 4, 4], dilations: [3, 3], groups: 9}
  inputs:
    dy: {shape: [1, 9, 18, 30], formula: {seed: 224, low: -536870912, high: 536870912}, view: padded-rows}
    w: {shape: [9, 1, 7, 3], formula: {seed: 225, low: -3, high: 3}, view: offset}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 9, 28, 28], digest: "28155dc6fb5443ab70b4cd1bea06641070b6752039dc8a683c3aeec82e3ee6a1"}
- id: conv_grad_input/layers/n17-c1to1-in65x7-k3x4-s2x2-d1x2-p1x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 1, 65, 7], strides: [2, 2], pads: [1, 3, 1, 3], dilations: [1, 2]}
  inputs:
    dy: {shape: [17, 1, 33, 4], formula: {seed: 888, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 1, 3, 4], data: 5 5 -2 -1 3 5 -4 -4 -4 -4 -5 -4, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 1, 65, 7], digest: e7184276dc6b022f092b986f36c65355fcf7c15ae1abb836c35add1199f6a1ab}
- id: conv_grad_input/layers/n8-g2-c6to8-in65x5-k3x8-p1x1to1x2-w-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 6, 65, 5], pads: [1, 1, 1, 2], groups: 2}
  inputs:
    dy: {shape: [8, 8, 65, 1], formula: {seed: 302, low: -3, high: 3}}
    w: {shape: [8, 3, 3, 8], formula: {seed: 303, low: -3, high: 3}, view: stepped}
  out: {fill: finite}
  expect: {shape: [8, 6, 65, 5], digest: "9e7ace5cf23613b764365d89cec2285395dc4bf77dca56c4fc0b83c2c73a2da6"}
- id: conv_grad_input/layers/n8-g2-c2to2-in130x4-k1x4-s1x4-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 2, 130, 4], strides: [1, 4], groups: 2}
  inputs:
    dy: {shape: [8, 2, 130, 1], formula: {seed: 459, low: -3, high: 3}, view: channels-last}
    w: {shape: [2, 1, 1, 4], formula: {seed: 460, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [8, 2, 130, 4], digest: aa860f874707cf83732325df34d8a12706f11f644cde78618cee59b34c45bb8d}
- id: conv_grad_input/layers/n2-g2-c6to2-in35x64-k2x2-s2x2-p1x1to0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 6, 35, 64], strides: [2, 2], pads: [1, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 2, 18, 32], formula: {seed: 179, low: -5, high: 5}, view: channels-last}
    w:
      shape: [2, 3, 2, 2]
      data: |
        -1 -4 3 2 -2 3 -4 2 4 1 3 -4 -3 -4 1 -1 -1 -3 5 -5 -1 -4 -5 -5
      view: channels-last
  out: {view: channels-last}
  expect: {shape: [2, 6, 35, 64], digest: "3200355f363729c0c083c7a11fe7cac5075a2a14c227f144a012c3da19f0d009"}
- id: conv_grad_input/layers/c28to11-in13x19-k3x10-s2x2-d4x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 28, 13, 19], strides: [2, 2], dilations: [4, 2]}
  inputs:
    dy: {shape: [1, 11, 3, 1], formula: {seed: 245, low: -3, high: 3}, view: channels-last}
    w: {shape: [11, 28, 3, 10], formula: {seed: 246, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 28, 13, 19], digest: df47b7beab9cc434c9886a9e726c4452e2b1a1a72448bae2e25f4f26a9d7f096}
- id: conv_grad_input/layers/n8-c64to4-in1x8x2-k3x3x3-s1x4x1-p1x0x0to1x3x1-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 64, 1, 8, 2], strides: [1, 4, 1], pads: [1, 0, 0, 1, 3, 1]}
  inputs:
    dy: {shape: [8, 4, 1, 3, 1], formula: {seed: 685, low: -2, high: 2}, view: channels-last}
    w: {shape: [4, 64, 3, 3, 3], formula: {seed: 686, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [8, 64, 1, 8, 2], digest: ede8d0a0a61f6579845721d37cf9f6424af9f107c755b39166ca38c3b79c951d}
- id: conv_grad_input/layers/n17-g9-c9to9-in16-k1-s4-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 9, 16], strides: [4], groups: 9}
  inputs:
    dy: {shape: [17, 9, 4], formula: {seed: 450, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [9, 1, 1], formula: {seed: 451, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [17, 9, 16], digest: "1f532a41d3b68260c079acb606654bf94c45832d5a955d0bbb3c3bd52f5400d7"}
- id: conv_grad_input/layers/g9-c9to9-in1x27x19-k3x3x3-p0x2x2to2x2x2-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 1, 27, 19], pads: [0, 2, 2, 2, 2, 2], groups: 9}
  inputs:
    dy: {shape: [1, 9, 1, 29, 21], formula: {seed: 969, low: -3, high: 3}, view: channel-slice}
    w: {shape: [9, 1, 3, 3, 3], formula: {seed: 970, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 9, 1, 27, 19], digest: f2ccc3e0d1ea2fe9f57555e3545267a9c56b35ea4afe04920521358232dd19b8}
- id: conv_grad_input/layers/n9-c268to1-in2x4-k3x3-s2x2-p0x0to1x0-w-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 268, 2, 4], strides: [2, 2], pads: [0, 0, 1, 0]}
  inputs:
    dy: {shape: [9, 1, 1, 1], data: -2 1 -5 5 -5 3 4 3 5, view: channels-last}
    w: {shape: [1, 268, 3, 3], formula: {seed: 295, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [9, 268, 2, 4], digest: faae2e128ba3cdd9c5245587c8e82c6ccb3b90b86d26c60287c0e75dd844b5fc}
- id: conv_grad_input/layers/n16-g9-c9to9-in8x13-k3x3-s3x3-w-channel-slice-x-channel-slice-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 9, 8, 13], strides: [3, 3], groups: 9}
  inputs:
    dy: {shape: [16, 9, 2, 4], formula: {seed: 93, low: -5, high: 5}, view: offset}
    w: {shape: [9, 1, 3, 3], formula: {seed: 94, low: -5, high: 5}, view: channel-slice}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [16, 9, 8, 13], digest: "756d4a240e442ccb5905a4ff8f4d16af0d6d6105458a5f27e2eca70245a1ff73"}
- id: conv_grad_input/layers/n16-g16-c16to16-in4x4-k1x1-s2x2-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 16, 4, 4], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [16, 16, 2, 2], formula: {seed: 277, low: -9, high: 9}, view: padded-rows}
    w: {shape: [16, 1, 1, 1], data: -3 -2 -9 9 7 4 7 -5 -9 -3 7 -4 1 6 9 -1}
  expect: {shape: [16, 16, 4, 4], digest: "56784002759b30844417fe68ae1f552a268358421fd78aa862a30f379800af2a"}
- id: conv_grad_input/layers/c44to1-in65x4-k1x1-w-channels-last-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 44, 65, 4]}
  inputs:
    dy: {shape: [1, 1, 65, 4], formula: {seed: 604, low: -9, high: 9}}
    w: {shape: [1, 44, 1, 1], formula: {seed: 605, low: -9, high: 9}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 44, 65, 4], digest: "74474580c8cd22be10a7b8681f2cf23e7d15f957c191f3e93f17816c1aeea6aa"}
- id: conv_grad_input/layers/c3to4-in67x67-k3x3-s2x2-p0x1to0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 67, 67], strides: [2, 2], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [1, 4, 33, 33], formula: {seed: 198, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 3, 3, 3], formula: {seed: 199, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 67, 67], digest: "4ae2a6c6e469b57ffc4312236610a9b362cba451f5c16f82078801b74d9e40f8"}
- id: conv_grad_input/layers/n16-c3to12-in1x47-k5x5-s2x2-p2x2-w-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 3, 1, 47], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [16, 12, 1, 24], formula: {seed: 818, low: -8192, high: 8192}}
    w: {shape: [12, 3, 5, 5], formula: {seed: 819, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [16, 3, 1, 47], digest: c220d48b00fe3758a3b7195e66566296029e604e44692ae0ebff101863d57fa2}
- id: conv_grad_input/layers/n3-c32to3-in8x8-k7x1-p1x5to0x0-x-offset-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 32, 8, 8], pads: [1, 5, 0, 0]}
  inputs:
    dy: {shape: [3, 3, 3, 13], formula: {seed: 485, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 32, 7, 1], formula: {seed: 486, low: -3, high: 3}}
  out: {view: offset, fill: finite}
  expect: {shape: [3, 32, 8, 8], digest: de396bc802256c3ea822129f579a59bb162ac70f90d83c98b18e364157b1f100}
- id: conv_grad_input/layers/n16-c1to32-in4x4x4-k4x4x4-s2x2x2-d6x3x6-p7x3x7to8x3x8-x-transposed-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 4, 4, 4], strides: [2, 2, 2], pads: [7, 3, 7, 8, 3, 8], dilations: [6, 3, 6]}
  inputs:
    dy: {shape: [16, 32, 1, 1, 1], formula: {seed: 876, low: -1, high: 1}, view: transposed}
    w: {shape: [32, 1, 4, 4, 4], formula: {seed: 877, low: -1, high: 1}}
  out: {view: transposed}
  expect: {shape: [16, 1, 4, 4, 4], digest: "9f1dcbc35c350d6027f98be0f5c8b43b42ca52b7604459c0c42be3aa88913d47"}
- id: conv_grad_input/layers/g16-c16to576-in11x11-k6x6-s3x3-d2x2-p1x1to0x5-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 11, 11], strides: [3, 3], pads: [1, 1, 0, 5], dilations: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 576, 1, 3], formula: {seed: 835, low: -1, high: 1}, view: padded-rows}
    w: {shape: [576, 1, 6, 6], formula: {seed: 836, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 16, 11, 11], digest: "91bfebc4264c5a874a979420b25f6bdc2836682eec2c5e4811dd354f00424fb6"}
- id: conv_grad_input/layers/c37to64-in1x14x14-k1x1x9-s2x2x2-w-channels-last-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 37, 1, 14, 14], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 7, 3], formula: {seed: 983, low: -1, high: 1}, view: offset}
    w: {shape: [64, 37, 1, 1, 9], formula: {seed: 984, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 37, 1, 14, 14], digest: "175bfbbd2424b2c341fdf16719d9b5f4f9a2e3eb82b4ecfbf16c1cadebb28af3"}
- id: conv_grad_input/layers/n16-c4to1-in1x1x264-k1x1x1-s4x1x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 4, 1, 1, 264], strides: [4, 1, 2]}
  inputs:
    dy: {shape: [16, 1, 1, 1, 132], formula: {seed: 797, low: -9, high: 9}}
    w: {shape: [1, 4, 1, 1, 1], data: 6 -7 -5 9}
  out: {fill: finite}
  expect: {shape: [16, 4, 1, 1, 264], digest: "955b11018b2160d5dc7f8a93fdbc511c4bd9c561733885129e2012ef90b7d51c"}
- id: conv_grad_input/layers/g48-c48to48-in2x192-k3x3-p0x0to1x1-x-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 48, 2, 192], pads: [0, 0, 1, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 191], formula: {seed: 32, low: -5, high: 5}}
    w: {shape: [48, 1, 3, 3], formula: {seed: 33, low: -5, high: 5}}
  out: {view: transposed}
  expect: {shape: [1, 48, 2, 192], digest: "097a81a9c43b80fde839d000db40841386d203c6158b2370e3c008b25042e098"}
- id: conv_grad_input/layers/g2-c90to128-in8x28-k1x1-s2x1-p2x1to0x0-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 90, 8, 28], strides: [2, 1], pads: [2, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [1, 128, 5, 29], formula: {seed: 438, low: -8192, high: 8192}, view: stepped}
    w: {shape: [128, 45, 1, 1], formula: {seed: 439, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 90, 8, 28], digest: "68fbe4a8f78dc84161e10e83a3bfc103f7714fb71eb6b5b55433da9333fe81a8"}
- id: conv_grad_input/layers/n3-c3to8-in39x75-k3x3-s2x2-p0x0to1x1-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 3, 39, 75], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [3, 8, 19, 37], formula: {seed: 98, low: -3, high: 3}}
    w: {shape: [8, 3, 3, 3], formula: {seed: 99, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 3, 39, 75], digest: "647cf209c306fcc09ab71a1cdbdfe03151251122efa3355d26553d01a45c89d1"}
- id: conv_grad_input/layers/n8-g2-c128to6-in2x9-k2x2-s2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 128, 2, 9], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 6, 1, 4], formula: {seed: 768, low: -5, high: 5}}
    w: {shape: [6, 64, 2, 2], formula: {seed: 769, low: -5, high: 5}}
  expect: {shape: [8, 128, 2, 9], digest: "974e71d4fa50731bdf4ed928a1cb7ba430de7aac6666cee2d5aae114876e1923"}
- id: conv_grad_input/layers/c141to112-in1x7x7-k1x1x1-s2x2x2-x-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 141, 1, 7, 7], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 112, 1, 4, 4], formula: {seed: 342, low: -8192, high: 8192}}
    w: {shape: [112, 141, 1, 1, 1], formula: {seed: 343, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 141, 1, 7, 7], digest: eb06c30ed566799b259784e021fff845f3ac21a16f356905a8899651675c7c8b}
- id: conv_grad_input/layers/g33-c33to132-in8x64-k4x4-s4x4-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 33, 8, 64], strides: [4, 4], groups: 33}
  inputs:
    dy: {shape: [1, 132, 2, 16], formula: {seed: 563, low: -3, high: 3}}
    w: {shape: [132, 1, 4, 4], formula: {seed: 564, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 33, 8, 64], digest: "107878a573b4e3f52e44b496eef350cba28e294bdac896a8f640831cea9f94bd"}
- id: conv_grad_input/layers/g48-c48to48-in2x265-k3x3-s2x2-p1x1-w-channels-last-x-transposed-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 48, 2, 265], strides: [2, 2], pads: [1, 1, 1, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 133], formula: {seed: 406, low: -5, high: 5}, view: channels-last}
    w: {shape: [48, 1, 3, 3], formula: {seed: 407, low: -5, high: 5}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 48, 2, 265], digest: "891a074bef693658089d7977409ea647eb16ac986e4a46bafc36637761904986"}
- id: conv_grad_input/layers/g2-c6to32-in33x32-k3x3-s1x2-p1x1-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 6, 33, 32], strides: [1, 2], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 32, 33, 16], formula: {seed: 301, low: -3, high: 3}}
    w: {shape: [32, 3, 3, 3], formula: {seed: 302, low: -8192, high: 8192}}
  expect: {shape: [1, 6, 33, 32], digest: "026bc351974c175bfe93bd7103d65450db7e77c40f4948b4cc4109c938d28edb"}
- id: conv_grad_input/layers/c8to3-in56x56-k4x1-s2x2-d4x4-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 56, 56], strides: [2, 2], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 3, 22, 28], formula: {seed: 36, low: -8192, high: 8192}}
    w: {shape: [3, 8, 4, 1], formula: {seed: 37, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 8, 56, 56], digest: "28e3059272e891c96797d0f7ddf3ba6e6f91b6108c240d05ae9b030b346a6103"}
- id: conv_grad_input/layers/n8-c32to3-in143-k2-d3-p1-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 32, 143], pads: [1, 1], dilations: [3]}
  inputs:
    dy: {shape: [8, 3, 142], formula: {seed: 403, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 32, 2], formula: {seed: 404, low: -8192, high: 8192}}
  expect: {shape: [8, 32, 143], digest: e04fd060e26c0068170861a0ca203777554e5a0fee17032f28d6c124843b0dd2}
- id: conv_grad_input/layers/n3-c21to1-in525-k1-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 21, 525]}
  inputs:
    dy: {shape: [3, 1, 525], formula: {seed: 974, low: -9, high: 9}}
    w: {shape: [1, 21, 1], data: 7 -9 7 -5 3 9 5 9 6 6 8 7 7 1 4 6 7 -1 -7 -8 5, view: channels-last}
  expect: {shape: [3, 21, 525], digest: "52aba67c1b687e66485c3a801618b6d8a15d2bfa797cc4b0948fb6249afabd95"}
- id: conv_grad_input/layers/g16-c16to16-in1x20x29-k2x2x2-s2x2x2-p1x1x1to0x0x0-w-channels-last-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 1, 20, 29], strides: [2, 2, 2], pads: [1, 1, 1, 0, 0, 0], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 10, 15], formula: {seed: 551, low: -5, high: 5}, view: stepped}
    w: {shape: [16, 1, 2, 2, 2], formula: {seed: 552, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 16, 1, 20, 29], digest: f0324d4751668e68ff5aad80863313173be7205b7e22d52c30e908135a7197f8}
- id: conv_grad_input/layers/n8-g48-c48to48-in61-k1-s2-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 48, 61], strides: [2], groups: 48}
  inputs:
    dy: {shape: [8, 48, 31], formula: {seed: 495, low: -9, high: 9}}
    w: {shape: [48, 1, 1], formula: {seed: 496, low: -9, high: 9}, view: channels-last}
  expect: {shape: [8, 48, 61], digest: abc1c13326992e95924866ec6097899a1c802236156839d721873ffe4e61bf3f}
- id: conv_grad_input/layers/n16-c28to96-in1x4-k1x4-s1x4-w-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 28, 1, 4], strides: [1, 4]}
  inputs:
    dy: {shape: [16, 96, 1, 1], formula: {seed: 291, low: -1, high: 1}}
    w: {shape: [96, 28, 1, 4], formula: {seed: 292, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [16, 28, 1, 4], digest: "14977d81493855c5f1c3ce43271a9882f536604c729e81ee68b2013e24b0c6b0"}
- id: conv_grad_input/layers/g33-c33to33-in1x16x16-k7x7x2-s4x4x4-p3x3x0-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 33, 1, 16, 16], strides: [4, 4, 4], pads: [3, 3, 0, 3, 3, 0], groups: 33}
  inputs:
    dy: {shape: [1, 33, 1, 4, 4], formula: {seed: 891, low: -3, high: 3}}
    w: {shape: [33, 1, 7, 7, 2], formula: {seed: 892, low: -536870912, high: 536870912}}
  expect: {shape: [1, 33, 1, 16, 16], digest: "028241c71241e46d15a14991126876e976416cb9ea698ff25523c3a00920bb58"}
- id: conv_grad_input/layers/c29to3-in88x5-k1x1-s2x2-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 29, 88, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 44, 3], formula: {seed: 970, low: -8192, high: 8192}}
    w: {shape: [3, 29, 1, 1], formula: {seed: 971, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 29, 88, 5], digest: "670c7f588b2708eceeb5e21830104048cd19ed6f7f2c0ae670fa548fc7ebde3a"}
- id: conv_grad_input/layers/c69to4-in65x8-k3x3-s2x2-p1x1-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 69, 65, 8], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 33, 4], formula: {seed: 572, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 69, 3, 3], formula: {seed: 573, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [1, 69, 65, 8], digest: "6677ec65589fbdb7bbe4539ba26a8c4af0219b0ca9138c39c491ea3094d7ff97"}
- id: conv_grad_input/layers/c21to3-in37x37-k1x4-d2x2-p1x2to1x0-w-stepped-x-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 21, 37, 37], pads: [1, 2, 1, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 39, 33], formula: {seed: 919, low: -3, high: 3}}
    w: {shape: [3, 21, 1, 4], formula: {seed: 920, low: -536870912, high: 536870912}, view: stepped}
  out: {view: transposed}
  expect: {shape: [1, 21, 37, 37], digest: cf166a7571bf255abb1e90444b4a82fa2f63c1b1b0cf76351d6159df5921b58b}
- id: conv_grad_input/layers/c77to4-in2x8x8-k3x3x3-s3x3x3-p1x4x1to0x0x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 77, 2, 8, 8], strides: [3, 3, 3], pads: [1, 4, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [1, 4, 1, 4, 3], formula: {seed: 307, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 77, 3, 3, 3], formula: {seed: 308, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 77, 2, 8, 8], digest: "47a0ddc48399af9e2df32724650370773e7c8f23d57f4cdca1295835b46e7013"}
- id: conv_grad_input/layers/n3-g2-c32to32-in64-k3-p1-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 32, 64], pads: [1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 32, 64], formula: {seed: 377, low: -3, high: 3}}
    w: {shape: [32, 16, 3], formula: {seed: 378, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 32, 64], digest: adb4ae1e5b333bbde5fff02c23619fed4b2d2d6d845af0a28df7ec2b94000a26}
- id: conv_grad_input/layers/n8-c1to20-in39x19-k3x3-s4x4-w-channel-slice-x-offset-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 39, 19], strides: [4, 4]}
  inputs:
    dy: {shape: [8, 20, 10, 5], formula: {seed: 445, low: -3, high: 3}, view: offset}
    w: {shape: [20, 1, 3, 3], formula: {seed: 446, low: -8192, high: 8192}, view: channel-slice}
  out: {view: offset, fill: finite}
  expect: {shape: [8, 1, 39, 19], digest: "078077ad9ed3d093db6b22a714cc578bb7488d946cdede227ddd926046bc67b4"}
- id: conv_grad_input/layers/c3to64-in1x4-k7x7-s2x2-p3x3
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 1, 4], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 64, 1, 2], formula: {seed: 533, low: -1, high: 1}}
    w: {shape: [64, 3, 7, 7], formula: {seed: 534, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 3, 1, 4], digest: c31137e7d2b92032bb4b953281faa749567c71a2a6f4ba1b1d67c6dc9c1e9ed6}
- id: conv_grad_input/layers/g3-c240to36-in1x8-k3x3-s2x2-d3x3-p3x3-w-offset-x-stepped-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 240, 1, 8], strides: [2, 2], pads: [3, 3, 3, 3], dilations: [3, 3], groups: 3}
  inputs:
    dy: {shape: [1, 36, 1, 4], formula: {seed: 201, low: -3, high: 3}, view: channels-last}
    w: {shape: [36, 80, 3, 3], formula: {seed: 202, low: -536870912, high: 536870912}, view: offset}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 240, 1, 8], digest: bd7e7087f4d81c9acac329c3fa2608dacd7bbd47012962cef9717ab558639e37}
- id: conv_grad_input/layers/n16-c1to143-in1x1-k5x5-s3x3-d2x2-p4x4-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 1, 1], strides: [3, 3], pads: [4, 4, 4, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 143, 1, 1], formula: {seed: 813, low: -1, high: 1}, view: channels-last}
    w: {shape: [143, 1, 5, 5], formula: {seed: 814, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [16, 1, 1, 1], digest: "5334dbefda59faa6fa5bfe2abd78cf3efee3a209aab521ebc6f3d90b98a92278"}
- id: conv_grad_input/layers/n16-c4to32-in64-k2-s2-p0to1-w-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 4, 64], strides: [2], pads: [0, 1]}
  inputs:
    dy: {shape: [16, 32, 32], formula: {seed: 157, low: -3, high: 3}}
    w: {shape: [32, 4, 2], formula: {seed: 158, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [16, 4, 64], digest: e59918f54347bd8654332775558a84299f5519cace8c533ec7d23ba596f29d66}
- id: conv_grad_input/layers/n8-c1to1-in5x16x16-k5x5x5-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 1, 5, 16, 16]}
  inputs:
    dy: {shape: [8, 1, 1, 12, 12], formula: {seed: 988, low: -8192, high: 8192}}
    w: {shape: [1, 1, 5, 5, 5], formula: {seed: 989, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 1, 5, 16, 16], digest: "298f061a810f80f6bc76d39196dc5c7312adc682977a17fac616517c6a064baf"}
- id: conv_grad_input/layers/n3-g3-c807to3-in3x3-k4x4-s4x4-p0x0to4x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 807, 3, 3], strides: [4, 4], pads: [0, 0, 4, 1], groups: 3}
  inputs:
    dy: {shape: [3, 3, 1, 1], data: -2 -5 -2 2 -3 2 1 2 -3}
    w: {shape: [3, 269, 4, 4], formula: {seed: 896, low: -5, high: 5}}
  expect: {shape: [3, 807, 3, 3], digest: "8efb5db7d0c02a9d07a24bfbe16fec7421e7fccb3170dd5510cd2bbb8a80bc69"}
- id: conv_grad_input/layers/c143to1-in3-k5-s3-d2-p4-w-transposed-x-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 143, 3], strides: [3], pads: [4, 4], dilations: [2]}
  inputs:
    dy: {shape: [1, 1, 1], data: "5"}
    w: {shape: [1, 143, 5], formula: {seed: 976, low: -5, high: 5}, view: transposed}
  out: {view: padded-rows}
  expect: {shape: [1, 143, 3], digest: "0d6303bcddc6ea505f330aeba3bbbb8632a22bd0b3f7d1f3ac9a8897ee7ca37f"}
- id: conv_grad_input/layers/n3-c1to1-in72x72-k3x3-s3x3-d6x6-p17x17-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 1, 72, 72], strides: [3, 3], pads: [17, 17, 17, 17], dilations: [6, 6]}
  inputs:
    dy: {shape: [3, 1, 32, 32], formula: {seed: 234, low: -8192, high: 8192}}
    w: {shape: [1, 1, 3, 3], formula: {seed: 235, low: -3, high: 3}}
  expect: {shape: [3, 1, 72, 72], digest: bebddb469bdfe77602b629c7564f27821c78a10339548a06b381fc54f593918f}
- id: conv_grad_input/layers/g2-c2to2-in12x13x32-k2x3x4-s2x2x2-d6x2x2-p2x1x2to3x2x3-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 12, 13, 32], strides: [2, 2, 2], pads: [2, 1, 2, 3, 2, 3], dilations: [6, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 6, 6, 16], formula: {seed: 756, low: -3, high: 3}}
    w: {shape: [2, 1, 2, 3, 4], formula: {seed: 757, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 2, 12, 13, 32], digest: "0fe1c7c05622e263373916f85399de18fd2c1ece8ee51b91a80233f087754edc"}
- id: conv_grad_input/layers/g9-c9to9-in522-k7-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 9, 522], groups: 9}
  inputs:
    dy: {shape: [1, 9, 516], formula: {seed: 232, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [9, 1, 7], formula: {seed: 233, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 9, 522], digest: "36756bb9719ba432786321eb7ddf5aca92c7a7fe3ad5358131c3a7eb9fd27c4d"}
- id: conv_grad_input/layers/n3-g8-c8to16-in38x29-k1x1-s2x2-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 8, 38, 29], strides: [2, 2], groups: 8}
  inputs:
    dy: {shape: [3, 16, 19, 15], formula: {seed: 610, low: -536870912, high: 536870912}}
    w: {shape: [16, 1, 1, 1], formula: {seed: 611, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 8, 38, 29], digest: "6452548ba9898d4bc6f677ae8f9a6d75d34beab7689bccc961203c9867b082dc"}
- id: conv_grad_input/layers/n16-c3to29-in28-k5-p8to0-x-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 3, 28], pads: [8, 0]}
  inputs:
    dy: {shape: [16, 29, 32], formula: {seed: 340, low: -536870912, high: 536870912}}
    w: {shape: [29, 3, 5], formula: {seed: 341, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [16, 3, 28], digest: "3bc620ce7bc373af95fa0ec5ed4f2b63e9fee0bcc35d44e96b14ab42af89ac01"}
- id: conv_grad_input/layers/n16-c1to64-in2x4-k4x4-s5x1-p1x1-w-stepped-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 2, 4], strides: [5, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 64, 1, 3], formula: {seed: 185, low: -1, high: 1}}
    w: {shape: [64, 1, 4, 4], formula: {seed: 186, low: -1, high: 1}, view: stepped}
  out: {view: stepped, fill: finite}
  expect: {shape: [16, 1, 2, 4], digest: eac5a600f8de27856b9b9038273b95c72aded7a69d4c9c84f8f5b1dcf974f2b4}
- id: conv_grad_input/layers/c29to45-in8x4-k3x3-p1x1to1x0-w-offset-x-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 29, 8, 4], pads: [1, 1, 1, 0]}
  inputs:
    dy: {shape: [1, 45, 8, 3], formula: {seed: 156, low: -1, high: 1}, view: padded-rows}
    w: {shape: [45, 29, 3, 3], formula: {seed: 157, low: -1, high: 1}, view: offset}
  out: {view: channels-last}
  expect: {shape: [1, 29, 8, 4], digest: "098fa545713cb2d520e4734e048332617fed54056a14b094491de78652a38f60"}
- id: conv_grad_input/layers/n17-c3to64-in2x32-k4x1-s1x2-d1x2-p1x0-w-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 3, 2, 32], strides: [1, 2], pads: [1, 0, 1, 0], dilations: [1, 2]}
  inputs:
    dy: {shape: [17, 64, 1, 16], formula: {seed: 234, low: -2, high: 2}, view: channel-slice}
    w: {shape: [64, 3, 4, 1], formula: {seed: 235, low: -2, high: 2}, view: channels-last}
  expect: {shape: [17, 3, 2, 32], digest: "372dead12bb089d86e272198699fc73c5d1e549333a306af8e6d32dcd2e45941"}
- id: conv_grad_input/layers/g16-c16to64-in29x29-k6x6-s2x2-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 29, 29], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 64, 12, 12], formula: {seed: 766, low: -2, high: 2}, view: channels-last}
    w: {shape: [64, 1, 6, 6], formula: {seed: 767, low: -2, high: 2}}
  expect: {shape: [1, 16, 29, 29], digest: "2e6d9a55f1b1c3070108fa95ffdc0059a9fa007864396e29ac28711f16eab042"}
- id: conv_grad_input/layers/n17-g2-c128to78-in4-k4-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 128, 4], groups: 2}
  inputs:
    dy: {shape: [17, 78, 1], formula: {seed: 199, low: -3, high: 3}, view: stepped}
    w: {shape: [78, 64, 4], formula: {seed: 200, low: -536870912, high: 536870912}}
  expect: {shape: [17, 128, 4], digest: "97f97d05c2ef955ca95b1917295c68c6aaae26687c088e1e3622c41f274e6567"}
- id: conv_grad_input/layers/n16-g48-c48to48-in6x1x1-k7x1x1-p0x0x2to1x0x1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 48, 6, 1, 1], pads: [0, 0, 2, 1, 0, 1], groups: 48}
  inputs:
    dy: {shape: [16, 48, 1, 1, 4], formula: {seed: 203, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 1, 7, 1, 1], formula: {seed: 204, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 48, 6, 1, 1], digest: e5f3e26f7da630d94667cbaf934ac18478c328c926cbfa7812e2da735b6d0312}
- id: conv_grad_input/layers/c1to64-in8x239-k1x7-s3x3-p0x3-w-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 8, 239], strides: [3, 3], pads: [0, 3, 0, 3]}
  inputs:
    dy: {shape: [1, 64, 3, 80], formula: {seed: 345, low: -3, high: 3}}
    w: {shape: [64, 1, 1, 7], formula: {seed: 346, low: -8192, high: 8192}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 1, 8, 239], digest: ec29cd0a1e9ad5f890d2fc0def06dd53ed113283ee3d0a8854ed594e2991a6b8}
- id: conv_grad_input/layers/g33-c33to132-in1x128-k4x1-s2x1-p1x2to2x1-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 33, 1, 128], strides: [2, 1], pads: [1, 2, 2, 1], groups: 33}
  inputs:
    dy: {shape: [1, 132, 1, 131], formula: {seed: 389, low: -3, high: 3}, view: channels-last}
    w: {shape: [132, 1, 4, 1], formula: {seed: 390, low: -536870912, high: 536870912}}
  out: {view: padded-rows}
  expect: {shape: [1, 33, 1, 128], digest: e82accff1d6e02b8c976638d3aced356cdd9606dd83894caeab93df04601fb4e}
- id: conv_grad_input/layers/g2-c2to2-in72x72-k3x3-p0x0to1x1-x-channels-last-y-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 72, 72], pads: [0, 0, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 71, 71], formula: {seed: 825, low: -3, high: 3}, view: offset}
    w: {shape: [2, 1, 3, 3], formula: {seed: 826, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 2, 72, 72], digest: "7b11e91260c18b68468164a0a42fbd1569d13aa83b08f0a41b9c4f1de8b0f934"}
- id: conv_grad_input/layers/g2-c32to154-in3-k6-p3-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 3], pads: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 154, 4], formula: {seed: 465, low: -3, high: 3}}
    w: {shape: [154, 16, 6], formula: {seed: 466, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [1, 32, 3], digest: "66cbda0c3293d3a3d622711da693a771d8697d9ef29022756f5d0e8ed0683290"}
- id: conv_grad_input/layers/g2-c32to2-in12x64-k3x3-s3x1-d2x2-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 32, 12, 64], strides: [3, 1], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 3, 60], formula: {seed: 829, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 16, 3, 3], formula: {seed: 830, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 32, 12, 64], digest: "9a8c740b1f78277373d75b5c83cc90b4f46a1b9316fd6f10d481e342ae6e2907"}
- id: conv_grad_input/layers/n2-c4to32-in3x41x13-k3x1x3-d2x1x2-p1x3x1-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 4, 3, 41, 13], pads: [1, 3, 1, 1, 3, 1], dilations: [2, 1, 2]}
  inputs:
    dy: {shape: [2, 32, 1, 47, 11], formula: {seed: 341, low: -2, high: 2}}
    w: {shape: [32, 4, 3, 1, 3], formula: {seed: 342, low: -2, high: 2}, view: channels-last}
  expect: {shape: [2, 4, 3, 41, 13], digest: "063dd32a691e7601b3486120c593b1e22cef45fe4cd7a0581067bc238d8c55c2"}
- id: conv_grad_input/layers/n8-g2-c128to8-in19-k5-s2-x-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 128, 19], strides: [2], groups: 2}
  inputs:
    dy: {shape: [8, 8, 8], formula: {seed: 249, low: -3, high: 3}}
    w: {shape: [8, 64, 5], formula: {seed: 250, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [8, 128, 19], digest: "28387fdd6ad27719f39423c4f1add77e3a6bd2df364cc046904eb097a925dbce"}
- id: conv_grad_input/layers/c72to1-in1x128-k3x3-s2x2-p1x1-x-transposed-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 72, 1, 128], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 64], formula: {seed: 474, low: -8192, high: 8192}, view: stepped}
    w: {shape: [1, 72, 3, 3], formula: {seed: 475, low: -3, high: 3}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 72, 1, 128], digest: "8c806f691029dfc843972e8e48a3ba100e569e0ba24fe354e3a7f3dcb25d7faa"}
- id: conv_grad_input/layers/c15to45-in24x24-k1x9-s2x2-d3x3-p0x12-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 15, 24, 24], strides: [2, 2], pads: [0, 12, 0, 12], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 45, 12, 12], formula: {seed: 824, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [45, 15, 1, 9], formula: {seed: 825, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 15, 24, 24], digest: "9a38a0436e68d3a47bcec13b033db4753f051401bab0870a585addd3648f317e"}
- id: conv_grad_input/layers/c48to3-in1x267-k3x3-s4x2-p0x0to4x0-w-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 48, 1, 267], strides: [4, 2], pads: [0, 0, 4, 0]}
  inputs:
    dy: {shape: [1, 3, 1, 133], formula: {seed: 778, low: -8192, high: 8192}}
    w: {shape: [3, 48, 3, 3], formula: {seed: 779, low: -3, high: 3}, view: offset}
  out: {fill: finite}
  expect: {shape: [1, 48, 1, 267], digest: "72174fbdc3e309eb6ea8119de45bec72596668c468644233449529879e5e92bb"}
- id: conv_grad_input/layers/n8-g2-c32to42-in12x3-k3x3-s3x1-p3x0to0x0-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 32, 12, 3], strides: [3, 1], pads: [3, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [8, 42, 5, 1], formula: {seed: 431, low: -3, high: 3}}
    w: {shape: [42, 16, 3, 3], formula: {seed: 432, low: -536870912, high: 536870912}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 32, 12, 3], digest: e4bdcbc79a8db2b55fa8f8c5a58a5a0d66543c07d5a2b88df550c198bb799786}
- id: conv_grad_input/layers/g2-c2to2-in35x35-k5x5-x-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 35, 35], groups: 2}
  inputs:
    dy: {shape: [1, 2, 31, 31], formula: {seed: 219, low: -3, high: 3}}
    w: {shape: [2, 1, 5, 5], formula: {seed: 220, low: -8192, high: 8192}}
  out: {view: padded-rows}
  expect: {shape: [1, 2, 35, 35], digest: f426e30630a0b50dbcd195d40dff274e5289d249f98b035c7449d901d7d0e7dd}
- id: conv_grad_input/layers/n3-c269to3-in2x8-k3x3-s2x2-p0x1to1x0-w-stepped-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 269, 2, 8], strides: [2, 2], pads: [0, 1, 1, 0]}
  inputs:
    dy: {shape: [3, 3, 1, 4], formula: {seed: 28, low: -536870912, high: 536870912}}
    w: {shape: [3, 269, 3, 3], formula: {seed: 29, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [3, 269, 2, 8], digest: "8df4674bf6baf243f2a9bc6228482399c471b3ebfa92ca5f2c75e226319af272"}
- id: conv_grad_input/layers/g16-c16to1168-in2x12-k1x1-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 2, 12], strides: [3, 3], groups: 16}
  inputs:
    dy: {shape: [1, 1168, 1, 4], formula: {seed: 197, low: -3, high: 3}, view: channels-last}
    w: {shape: [1168, 1, 1, 1], formula: {seed: 198, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 2, 12], digest: a073076b1e3b3b2fba023ea4fa9f35186549b45e2ae4dc5e005a65eb4ad29231}
- id: conv_grad_input/layers/n3-g2-c8to72-in65x22-k1x1-s4x3-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 8, 65, 22], strides: [4, 3], groups: 2}
  inputs:
    dy: {shape: [3, 72, 17, 8], formula: {seed: 320, low: -3, high: 3}, view: channels-last}
    w: {shape: [72, 4, 1, 1], formula: {seed: 321, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 8, 65, 22], digest: ccaac3e660d203114f0ff2941112df62b4e2b7590d9080d81d70e8e2c929c988}
- id: conv_grad_input/layers/n8-g2-c2to8-in3x73-k5x3-p0x0to2x0-w-channels-last-x-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 2, 3, 73], pads: [0, 0, 2, 0], groups: 2}
  inputs:
    dy: {shape: [8, 8, 1, 71], formula: {seed: 226, low: -536870912, high: 536870912}}
    w: {shape: [8, 1, 5, 3], formula: {seed: 227, low: -3, high: 3}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [8, 2, 3, 73], digest: "5f5399abc17be3292ca87e19abfb208e565b16f98353f6660d86d05bd80c636a"}
- id: conv_grad_input/layers/c16to512-in4-k2-s2-p1-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 4], strides: [2], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 512, 3], formula: {seed: 55, low: -1, high: 1}, view: channels-last}
    w: {shape: [512, 16, 2], formula: {seed: 56, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 16, 4], digest: "2ba5a34645ed95c091d6d3f3fd6d21ad209781dd41edf8a1a50ba16ca9c8536b"}
- id: conv_grad_input/layers/n16-c95to47-in1x1x1-k1x1x1-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 95, 1, 1, 1]}
  inputs:
    dy:
      shape: [16, 47, 1, 1, 1]
      formula: {seed: 342, low: -536870912, high: 536870912}
      view: channels-last
    w: {shape: [47, 95, 1, 1, 1], formula: {seed: 343, low: -3, high: 3}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [16, 95, 1, 1, 1], digest: e3cfedca708dc5c47136343a988200ad938cf554c87bd8d1d985de59b6f84ba7}
- id: conv_grad_input/layers/n17-g2-c2to2-in35x12-k10x3-s4x4-p4x1to5x1-w-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 2, 35, 12], strides: [4, 4], pads: [4, 1, 5, 1], groups: 2}
  inputs:
    dy: {shape: [17, 2, 9, 3], formula: {seed: 625, low: -3, high: 3}}
    w: {shape: [2, 1, 10, 3], formula: {seed: 626, low: -3, high: 3}, view: offset}
  expect: {shape: [17, 2, 35, 12], digest: cff04df23f6140dd82a80840837a31c26e4aff98f3ed723178afb47b788b49b9}
- id: conv_grad_input/layers/n3-c16to79-in13x13-k1x1-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 16, 13, 13]}
  inputs:
    dy: {shape: [3, 79, 13, 13], formula: {seed: 705, low: -3, high: 3}, view: channel-slice}
    w: {shape: [79, 16, 1, 1], formula: {seed: 706, low: -3, high: 3}}
  expect: {shape: [3, 16, 13, 13], digest: a50810c11ab5681128078d3e57802013615a8bbb75ef98278b46ce4c0018608a}
- id: conv_grad_input/layers/n3-g2-c256to64-in7x1-k1x1-s3x2-p2x4to0x0-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 256, 7, 1], strides: [3, 2], pads: [2, 4, 0, 0], groups: 2}
  inputs:
    dy: {shape: [3, 64, 3, 3], formula: {seed: 763, low: -3, high: 3}}
    w: {shape: [64, 128, 1, 1], formula: {seed: 764, low: -8192, high: 8192}}
  expect: {shape: [3, 256, 7, 1], digest: "31870e60e47279571ad163588e72c327a29e9f39d7be4c2de52c6812c60e47e8"}
- id: conv_grad_input/layers/n17-c96to64-in1x13-k1x1-s4x4-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [17, 96, 1, 13], strides: [4, 4]}
  inputs:
    dy: {shape: [17, 64, 1, 4], formula: {seed: 777, low: -3, high: 3}}
    w: {shape: [64, 96, 1, 1], formula: {seed: 778, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [17, 96, 1, 13], digest: "8c074033ddd3ad16cbde3c3067284f808a7a3e566fd8b472d3318d9ffaad64e7"}
- id: conv_grad_input/layers/c37to15-in66x8-k2x2-d2x6-p1x3-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 37, 66, 8], pads: [1, 3, 1, 3], dilations: [2, 6]}
  inputs:
    dy: {shape: [1, 15, 66, 8], formula: {seed: 610, low: -3, high: 3}}
    w: {shape: [15, 37, 2, 2], formula: {seed: 611, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 37, 66, 8], digest: "6f94644b83820e0c213b80c139a4d2d486ce55e0e71cffdd482fa9066c3e4b9f"}
- id: conv_grad_input/layers/g33-c33to33-in7x7-k3x3-s2x2-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 33, 7, 7], strides: [2, 2], groups: 33}
  inputs:
    dy: {shape: [1, 33, 3, 3], formula: {seed: 656, low: -8192, high: 8192}}
    w: {shape: [33, 1, 3, 3], formula: {seed: 657, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 33, 7, 7], digest: e19bed01bff68cf1288be6e3fd61cfccfd0cfdc42eaeedbb9e0969721a553def}
- id: conv_grad_input/layers/g2-c16to32-in8x56-k2x2-p1x1-w-channels-last-x-transposed-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 8, 56], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 32, 9, 57], formula: {seed: 835, low: -3, high: 3}}
    w: {shape: [32, 8, 2, 2], formula: {seed: 836, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 16, 8, 56], digest: "65c450db0f38c836767e55e09bd2f33dcddc3cdbf1b34da72989dfc2c062dec6"}
- id: conv_grad_input/layers/n3-g48-c48to192-in12x12-k7x7-d2x2-p0x1to1x0-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 48, 12, 12], pads: [0, 1, 1, 0], dilations: [2, 2], groups: 48}
  inputs:
    dy: {shape: [3, 192, 1, 1], formula: {seed: 168, low: -2, high: 2}, view: channels-last}
    w: {shape: [192, 1, 7, 7], formula: {seed: 169, low: -2, high: 2}, view: channels-last}
  expect: {shape: [3, 48, 12, 12], digest: a4595c6e28f8ca9815bec0c4c5ca4453089696a3ea7ffdc7f2846f5179b8159f}
- id: conv_grad_input/layers/g9-c9to18-in8x265-k3x3-s4x4-p1x1-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 9, 8, 265], strides: [4, 4], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 18, 2, 67], formula: {seed: 685, low: -3, high: 3}}
    w: {shape: [18, 1, 3, 3], formula: {seed: 686, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 9, 8, 265], digest: "8f84598e7ee8eb8e472cab8f56bc5d31e8f94756dddfb63de92509204972fbef"}
- id: conv_grad_input/layers/c39to16-in2x129-k3x3-p0x0to1x1-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 39, 2, 129], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 16, 1, 128], formula: {seed: 742, low: -536870912, high: 536870912}}
    w: {shape: [16, 39, 3, 3], formula: {seed: 743, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 39, 2, 129], digest: "0b4ef440dbb82a00bbc9edd8e36d7d0943e18ec238d1ed97f279b848e20cf699"}
- id: conv_grad_input/layers/n16-c3to1-in1x44-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 3, 1, 44]}
  inputs:
    dy: {shape: [16, 1, 1, 44], formula: {seed: 528, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1, 3, 1, 1], formula: {seed: 529, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 3, 1, 44], digest: f5a1f6d5afc7d324ee624ec4eb50948dd83e578cf92588e35ec1e765dbd0c873}
- id: conv_grad_input/layers/n3-g8-c8to256-in4x4-k6x6-s3x3-p2x2to3x3-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 8, 4, 4], strides: [3, 3], pads: [2, 2, 3, 3], groups: 8}
  inputs:
    dy: {shape: [3, 256, 2, 2], formula: {seed: 361, low: -1, high: 1}}
    w: {shape: [256, 1, 6, 6], formula: {seed: 362, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 8, 4, 4], digest: "092dc5b5d330b18c9eb13a847192889b590964a859d9224e0d9d768aaf97f1a6"}
- id: conv_grad_input/layers/g36-c36to36-in20x20-k4x4-s4x2-d4x4-w-padded-rows-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 36, 20, 20], strides: [4, 2], dilations: [4, 4], groups: 36}
  inputs:
    dy: {shape: [1, 36, 2, 4], formula: {seed: 714, low: -5, high: 5}}
    w: {shape: [36, 1, 4, 4], formula: {seed: 715, low: -5, high: 5}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [1, 36, 20, 20], digest: "90f76ec78d19b45587975fdcd7591715dc6d7c9fcbf10d8ca5db908ab76cb21a"}
- id: conv_grad_input/layers/n3-g2-c6to2-in3x17x5-k1x5x1-p1x1x1-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 6, 3, 17, 5], pads: [1, 1, 1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 2, 5, 15, 7], formula: {seed: 978, low: -5, high: 5}, view: channels-last}
    w:
      shape: [2, 3, 1, 5, 1]
      data: |
        -5 3 -1 -4 -5 5 4 2 1 -4 3 4 -3 -3 2 -2 3 -1 -2 4 1 -5 -2 4 -4 2 -5 5 5 -2
      view: channels-last
  out: {fill: finite}
  expect: {shape: [3, 6, 3, 17, 5], digest: f066e3cc0d7b41e81797a2ff42ad3352620dcddab3407c7c1b4e3a132f777dd1}
- id: conv_grad_input/layers/n3-c1to141-in1x57-k7x7-s2x2-p3x3-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 1, 1, 57], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [3, 141, 1, 29], formula: {seed: 918, low: -1, high: 1}, view: channels-last}
    w: {shape: [141, 1, 7, 7], formula: {seed: 919, low: -1, high: 1}}
  expect: {shape: [3, 1, 1, 57], digest: "30e6e37835c4f801a83cfeb4842645bcf8571fd27c71147a63b696c237ba13a2"}
- id: conv_grad_input/layers/n2-c1to80-in8x157-k5x5-s2x2-p1x1to0x0
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 1, 8, 157], strides: [2, 2], pads: [1, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 80, 3, 77], formula: {seed: 104, low: -1, high: 1}}
    w: {shape: [80, 1, 5, 5], formula: {seed: 105, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [2, 1, 8, 157], digest: "59315aa67ac523ef27d71c8dba404ff78c90a4895b92a7574dd4b1c0ec0bf2c3"}
- id: conv_grad_input/layers/n17-c4to3-in68x1-k1x1-p1x2to0x0-x-stepped-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 4, 68, 1], pads: [1, 2, 0, 0]}
  inputs:
    dy: {shape: [17, 3, 69, 3], formula: {seed: 172, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [3, 4, 1, 1], formula: {seed: 173, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [17, 4, 68, 1], digest: "1c5a5e65b6cf33386369511191dba94b06b57baaa7401b4b20714ff3c572184a"}
- id: conv_grad_input/layers/c3to268-in3x3-k4x3-s1x3-p0x0to1x0-w-stepped-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 3, 3], strides: [1, 3], pads: [0, 0, 1, 0]}
  inputs:
    dy: {shape: [1, 268, 1, 1], formula: {seed: 241, low: -1, high: 1}}
    w: {shape: [268, 3, 4, 3], formula: {seed: 242, low: -1, high: 1}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 3, 3], digest: "12eaeb868c4705fc50846e35ddd3ccc2b87a931bee410f8d2effb5d69f14b198"}
- id: conv_grad_input/layers/g2-c2to2-in43x43-k3x3-p1x1-w-stepped-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 43, 43], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 43, 43], formula: {seed: 264, low: -5, high: 5}, view: channels-last}
    w: {shape: [2, 1, 3, 3], data: 3 3 -5 -3 -2 4 -5 2 -2 -3 1 -5 -4 -4 2 1 5 1, view: stepped}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 2, 43, 43], digest: "8b1e389afcf10e268e436ad2699a9ed83258cd05968c5587efebcf217ca625fc"}
- id: conv_grad_input/layers/g2-c8to58-in13x1x192-k7x1x3-d2x2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 8, 13, 1, 192], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 58, 1, 1, 188], formula: {seed: 267, low: -1, high: 1}}
    w: {shape: [58, 4, 7, 1, 3], formula: {seed: 268, low: -1, high: 1}}
  expect: {shape: [1, 8, 13, 1, 192], digest: "047dff9873035ca43fb5825066ea67f7127a627e1766a3759d233315f2c4aed4"}
- id: conv_grad_input/layers/g16-c16to16-in2x65x3-k3x3x3-p0x1x1to1x3x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 16, 2, 65, 3], pads: [0, 1, 1, 1, 3, 0], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 67, 2], formula: {seed: 469, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 1, 3, 3, 3], formula: {seed: 470, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 2, 65, 3], digest: "865f39858665bad8db6f6a9f63f7a51e24a775df36e08ea0effbb78f42e3b145"}
- id: conv_grad_input/layers/c2to31-in40x28-k3x3-p1x1-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 40, 28], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 31, 40, 28], formula: {seed: 965, low: -2, high: 2}, view: channels-last}
    w: {shape: [31, 2, 3, 3], formula: {seed: 966, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 2, 40, 28], digest: "7bba0dffa1f7f2a7b7e96b74cd7b731263cf6cf2eef05a93eb74ee104563b66d"}
- id: conv_grad_input/layers/n16-c1to1-in3x224-k3x3-s2x3-d2x1-p2x1-w-channels-last-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 1, 3, 224], strides: [2, 3], pads: [2, 1, 2, 1], dilations: [2, 1]}
  inputs:
    dy: {shape: [16, 1, 2, 75], formula: {seed: 510, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [1, 1, 3, 3], formula: {seed: 511, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [16, 1, 3, 224], digest: f5f94962469539e37af998bc4bee5df5c5b104e22cb73efd00324a2804a018ae}
- id: conv_grad_input/layers/g2-c42to2-in1x10x45-k1x10x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 42, 1, 10, 45], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 1, 44], formula: {seed: 143, low: -3, high: 3}}
    w: {shape: [2, 21, 1, 10, 2], formula: {seed: 144, low: -3, high: 3}}
  expect: {shape: [1, 42, 1, 10, 45], digest: c4f6f6835c8635df28b6ec9381ef4141c69de83d9d024b5bd4d84c23ecc0ee5e}
- id: conv_grad_input/layers/c4to269-in8x32-k3x3-s4x4-p2x1to4x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 4, 8, 32], strides: [4, 4], pads: [2, 1, 4, 2]}
  inputs:
    dy: {shape: [1, 269, 3, 9], formula: {seed: 66, low: -1, high: 1}}
    w: {shape: [269, 4, 3, 3], formula: {seed: 67, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 4, 8, 32], digest: "66f5e48c746dbbd36f40252a6203ab58746c92a2c1b2e25bcc3db296782bdeb3"}
- id: conv_grad_input/layers/n8-c76to32-in3x8-k3x3-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 76, 3, 8], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 32, 1, 3], formula: {seed: 785, low: -2, high: 2}}
    w: {shape: [32, 76, 3, 3], formula: {seed: 786, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [8, 76, 3, 8], digest: "6e1dc4d366408de25c26795cd96da8b0fac48dc4d0a2389673c02b070b958825"}
- id: conv_grad_input/layers/n3-c137to64-in28-k1-p0to1-w-channels-last-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 137, 28], pads: [0, 1]}
  inputs:
    dy: {shape: [3, 64, 29], formula: {seed: 333, low: -3, high: 3}}
    w: {shape: [64, 137, 1], formula: {seed: 334, low: -8192, high: 8192}, view: channels-last}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [3, 137, 28], digest: "31d057f7e3ad32dfcb90bf018ea1d5f1e86872f5f36d8049a2af68a73d76d7b4"}
- id: conv_grad_input/layers/c78to45-in1x128-k1x1-s3x2-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 78, 1, 128], strides: [3, 2]}
  inputs:
    dy: {shape: [1, 45, 1, 64], formula: {seed: 458, low: -536870912, high: 536870912}}
    w: {shape: [45, 78, 1, 1], formula: {seed: 459, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 78, 1, 128], digest: "213e65cfb4a8822d7ac008e06ee72d1a5f86515457d01c7bb8862b3578120a1a"}
- id: conv_grad_input/layers/g8-c8to8-in1x141-k5x5-p2x2-w-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 1, 141], pads: [2, 2, 2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1, 141], formula: {seed: 161, low: -3, high: 3}, view: channel-slice}
    w: {shape: [8, 1, 5, 5], formula: {seed: 162, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 8, 1, 141], digest: caf47028f9f9f8ba07d1da8e9565039f57bb5491b66c9a23cc70f044d5dedfd2}
- id: conv_grad_input/layers/g2-c2to64-in48x48-k1x2-s3x1-d3x3-p0x1-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 2, 48, 48], strides: [3, 1], pads: [0, 1, 0, 1], dilations: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 64, 16, 47], formula: {seed: 54, low: -8192, high: 8192}}
    w: {shape: [64, 1, 1, 2], formula: {seed: 55, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 2, 48, 48], digest: "31b7e8763a833d6761280527dd9332350361dd9015fd454be82a53a42b500e42"}
- id: conv_grad_input/layers/c3to144-in88x5-k1x1-s2x2-w-channels-last-x-channels-last-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 88, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 144, 44, 3], formula: {seed: 582, low: -536870912, high: 536870912}, view: stepped}
    w: {shape: [144, 3, 1, 1], formula: {seed: 583, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 3, 88, 5], digest: dc9adede9a173569732c6e9ca28c9238dc05a10f337cefca0ad3e610d567952f}
- id: conv_grad_input/layers/g33-c33to33-in1x65-k5x5-p2x2to2x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 33, 1, 65], pads: [2, 2, 2, 1], groups: 33}
  inputs:
    dy: {shape: [1, 33, 1, 64], formula: {seed: 512, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [33, 1, 5, 5], formula: {seed: 513, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 33, 1, 65], digest: f93ca01fc51ce865f7cf7682fbf8bf4d6429dc0c36ca11fb5ac4ce9a6499c139}
- id: conv_grad_input/layers/g8-c8to16-in1x24x24-k3x3x3-p0x1x3to2x0x2-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 1, 24, 24], pads: [0, 1, 3, 2, 0, 2], groups: 8}
  inputs:
    dy: {shape: [1, 16, 1, 23, 27], formula: {seed: 956, low: -8192, high: 8192}, view: padded-rows}
    w: {shape: [16, 1, 3, 3, 3], formula: {seed: 957, low: -3, high: 3}}
  expect: {shape: [1, 8, 1, 24, 24], digest: db2bc58d23c86ce6a0665bb0846adb6d42785490d71c843ef53bdee62ec62e2f}
- id: conv_grad_input/layers/c8to32-in22x22-k4x4-s2x2-p2x2-w-channels-last-x-transposed-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 22, 22], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 32, 12, 12], formula: {seed: 807, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 8, 4, 4], formula: {seed: 808, low: -1, high: 1}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 8, 22, 22], digest: d47a2c6106542ecc7c4f0d49cc0e411e81b99b742e705b1ab055ee6acf27df18}
- id: conv_grad_input/layers/g16-c16to16-in9x64-k3x3-p1x1-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 9, 64], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 9, 64], formula: {seed: 461, low: -5, high: 5}, view: channels-last}
    w: {shape: [16, 1, 3, 3], formula: {seed: 462, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [1, 16, 9, 64], digest: "0ee23765a998d909b953e706996efcf7be3bcea8647ff7312a1b58a6d6a5a1c5"}
- id: conv_grad_input/layers/g129-c129to129-in5x8-k7x7-s2x2-p2x2to3x3-x-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 129, 5, 8], strides: [2, 2], pads: [2, 2, 3, 3], groups: 129}
  inputs:
    dy: {shape: [1, 129, 2, 4], formula: {seed: 924, low: -8192, high: 8192}}
    w: {shape: [129, 1, 7, 7], formula: {seed: 925, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 129, 5, 8], digest: df167a882eb8af06b1de1bb5c947bb938b8f9062b7c5c6db875a9508dd317e89}
- id: conv_grad_input/layers/n8-c12to4-in2x2x4-k4x4x4-s4x4x4-p1x4x4-x-stepped-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 12, 2, 2, 4], strides: [4, 4, 4], pads: [1, 4, 4, 1, 4, 4]}
  inputs:
    dy: {shape: [8, 4, 1, 2, 3], formula: {seed: 634, low: -2, high: 2}, view: offset}
    w: {shape: [4, 12, 4, 4, 4], formula: {seed: 635, low: -2, high: 2}}
  out: {view: stepped, fill: finite}
  expect: {shape: [8, 12, 2, 2, 4], digest: "7f34865f11e906376d71bb1c66bf046b7edc0eefe2fba850406bd22301ddab71"}
- id: conv_grad_input/layers/c1to64-in9x36x36-k3x10x10-d4x4x4-p0x0x0to0x1x1-w-channels-last-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 9, 36, 36], pads: [0, 0, 0, 0, 1, 1], dilations: [4, 4, 4]}
  inputs:
    dy: {shape: [1, 64, 1, 1, 1], formula: {seed: 921, low: -1, high: 1}}
    w: {shape: [64, 1, 3, 10, 10], formula: {seed: 922, low: -1, high: 1}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 1, 9, 36, 36], digest: "1286f41ef32aa2aaf70e52a900d2b0ea77e1329db15b9ac6b65f9dce7573b99a"}
- id: conv_grad_input/layers/g4-c640to12-in8x3-k3x3-d2x1-p0x0to1x0
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 640, 8, 3], pads: [0, 0, 1, 0], dilations: [2, 1], groups: 4}
  inputs:
    dy: {shape: [1, 12, 5, 1], formula: {seed: 4, low: -3, high: 3}}
    w: {shape: [12, 160, 3, 3], formula: {seed: 5, low: -3, high: 3}}
  expect: {shape: [1, 640, 8, 3], digest: "973d4f80e7e5339ee149de6f18b9a68f755551bf06ae91604c5089fe7d492b4e"}
- id: conv_grad_input/layers/c1to31-in45x45-k3x4-p3x3to1x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 45, 45], pads: [3, 3, 1, 2]}
  inputs:
    dy: {shape: [1, 31, 47, 47], formula: {seed: 687, low: -3, high: 3}, view: channels-last}
    w: {shape: [31, 1, 3, 4], formula: {seed: 688, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 45, 45], digest: dd59e317009218490311367eccc9cf5885f8fa623ce1bfbe629f7d7f35aa79dc}
- id: conv_grad_input/layers/n3-c64to4-in1x128-k2x2-s3x3-d2x2-p4x4-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 64, 1, 128], strides: [3, 3], pads: [4, 4, 4, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 4, 3, 45], formula: {seed: 638, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [4, 64, 2, 2], formula: {seed: 639, low: -3, high: 3}}
  expect: {shape: [3, 64, 1, 128], digest: "3381de4ca9f3a477f25989dfc8b744e7916046b7aa369f61a9a2f7dc0963ec9e"}
- id: conv_grad_input/layers/n16-g48-c48to384-in3-k2-s2-w-channel-slice-x-channels-last-y-padded-rows
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 48, 3], strides: [2], groups: 48}
  inputs:
    dy: {shape: [16, 384, 1], formula: {seed: 303, low: -5, high: 5}, view: padded-rows}
    w: {shape: [384, 1, 2], formula: {seed: 304, low: -5, high: 5}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [16, 48, 3], digest: "8f5740f4c6269a521a298faad83e0b5cf4c81275ce90fb54e7c8427c5b0d3ffc"}
- id: conv_grad_input/layers/n17-g8-c8to8-in95-k4-s4-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [17, 8, 95], strides: [4], groups: 8}
  inputs:
    dy: {shape: [17, 8, 23], formula: {seed: 716, low: -5, high: 5}, view: stepped}
    w:
      shape: [8, 1, 4]
      data: |
        -2 -2 4 1 5 -1 5 -2 5 -4 2 -1 -2 1 -3 -4 1 -3 4 -5 -5 2 -1 5 -5 4 -3 -5 1 1 3 -4
  expect: {shape: [17, 8, 95], digest: "56b2e821623b0ed6fbe7437f7322c1a1a36a886c21e12f9bedca5bca46257414"}
- id: conv_grad_input/layers/c80to269-in16x16-k1x1-s4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 80, 16, 16], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 269, 4, 4], formula: {seed: 402, low: -2, high: 2}, view: channels-last}
    w: {shape: [269, 80, 1, 1], formula: {seed: 403, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 80, 16, 16], digest: ae04f7ab8dde382d93b7c65fd13c66e7369787550462c3085167edbd27d0612e}
- id: conv_grad_input/layers/c3to8-in261x8-k2x2-s2x2-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 261, 8], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 8, 130, 4], formula: {seed: 528, low: -536870912, high: 536870912}}
    w: {shape: [8, 3, 2, 2], formula: {seed: 529, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 3, 261, 8], digest: "6f5f32cf9214abda0c8318ddb9acd7c8be8c66712307220da77fe0070e06bb9b"}
- id: conv_grad_input/layers/n16-c29to80-in3x3-k3x3-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 29, 3, 3]}
  inputs:
    dy: {shape: [16, 80, 1, 1], formula: {seed: 979, low: -1, high: 1}, view: channels-last}
    w: {shape: [80, 29, 3, 3], formula: {seed: 980, low: -1, high: 1}}
  expect: {shape: [16, 29, 3, 3], digest: "0e8d8884b032f3842205afd3d6aff083d31501223fa82c3da5e2aa190fcba97e"}
- id: conv_grad_input/layers/n16-c1to45-in3x3x61-k3x3x3-s4x4x4-w-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 1, 3, 3, 61], strides: [4, 4, 4]}
  inputs:
    dy: {shape: [16, 45, 1, 1, 15], formula: {seed: 83, low: -1, high: 1}}
    w: {shape: [45, 1, 3, 3, 3], formula: {seed: 84, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [16, 1, 3, 3, 61], digest: "3128f7f8fa76822de6ac327ad556027db0884dffb16bc1b2ee0234f761258126"}
- id: conv_grad_input/layers/n16-g16-c16to512-in4x4-k1x1-s4x4
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 16, 4, 4], strides: [4, 4], groups: 16}
  inputs:
    dy: {shape: [16, 512, 1, 1], formula: {seed: 442, low: -3, high: 3}}
    w: {shape: [512, 1, 1, 1], formula: {seed: 443, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [16, 16, 4, 4], digest: "20d31e340b5d87088b9e34364baa5cf0fa3d594d528707867998a36aaf4c91fd"}
- id: conv_grad_input/layers/n17-c13to192-in2x25-k1x7-s2x2-d4x4
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 13, 2, 25], strides: [2, 2], dilations: [4, 4]}
  inputs:
    dy: {shape: [17, 192, 1, 1], formula: {seed: 847, low: -1, high: 1}}
    w: {shape: [192, 13, 1, 7], formula: {seed: 848, low: -1, high: 1}}
  expect: {shape: [17, 13, 2, 25], digest: "4a0ff8cd263a8f5d59080b68a129b046984641c4b02dd1336b929580816226b4"}
- id: conv_grad_input/layers/c1to21-in28x28-k7x7-p3x3-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 28, 28], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 21, 28, 28], formula: {seed: 957, low: -1, high: 1}, view: channels-last}
    w: {shape: [21, 1, 7, 7], formula: {seed: 958, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 1, 28, 28], digest: "712af1df8f55d9430d937b6a5d5318b1593c0d7bd9f70105e006e566e7ece815"}
- id: conv_grad_input/layers/c39to16-in8x8-k3x3-p1x1-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 39, 8, 8], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 16, 8, 8], formula: {seed: 471, low: -2, high: 2}, view: transposed}
    w: {shape: [16, 39, 3, 3], formula: {seed: 472, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 39, 8, 8], digest: "53ed1ee0f703f3f2e8615dffc34c2ac9ef35c8500893792c447c14db5ecd87d8"}
- id: conv_grad_input/layers/n2-c4to3-in65x62-k1x1-s2x2-w-transposed-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 4, 65, 62], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 3, 33, 31], formula: {seed: 858, low: -5, high: 5}, view: channels-last}
    w: {shape: [3, 4, 1, 1], data: 3 -3 -2 -1 -2 -4 3 -4 5 4 4 -1, view: transposed}
  out: {fill: finite}
  expect: {shape: [2, 4, 65, 62], digest: "0a9644b1b4dec0172508eb25f80d62c4ca076af42bd66b1117f565feec82cf9b"}
- id: conv_grad_input/layers/n8-c64to16-in1x2x29-k1x7x1-s3x3x3-p0x3x0-w-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 64, 1, 2, 29], strides: [3, 3, 3], pads: [0, 3, 0, 0, 3, 0]}
  inputs:
    dy: {shape: [8, 16, 1, 1, 10], formula: {seed: 267, low: -3, high: 3}}
    w: {shape: [16, 64, 1, 7, 1], formula: {seed: 268, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [8, 64, 1, 2, 29], digest: "523297837e7151959c25182fa4d4b43da7a005f4a7381335da8ab51534de725f"}
- id: conv_grad_input/layers/c1to64-in1x269-k5x5-p2x2-x-channels-last-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 269], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 269], formula: {seed: 179, low: -1, high: 1}, view: stepped}
    w: {shape: [64, 1, 5, 5], formula: {seed: 180, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 269], digest: cd850c708c4d5fbf2fe76f58083118960026b66e5eed66b1f6ff3402e5fa73ba}
- id: conv_grad_input/layers/g8-c1536to8-in2-k3-s4-p1-w-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 1536, 2], strides: [4], pads: [1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1], data: 2 1 2 2 -4 -3 -3 4}
    w: {shape: [8, 192, 3], formula: {seed: 30, low: -5, high: 5}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 1536, 2], digest: "530529eb42f7486428a3167497a786a7e496c139a1c91b25d53efaa9b4e19e00"}
- id: conv_grad_input/layers/n16-c45to44-in1x1-k1x1-s3x3-p3x5to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 45, 1, 1], strides: [3, 3], pads: [3, 5, 1, 1]}
  inputs:
    dy: {shape: [16, 44, 2, 3], formula: {seed: 929, low: -3, high: 3}, view: channels-last}
    w: {shape: [44, 45, 1, 1], formula: {seed: 930, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 45, 1, 1], digest: "32ead73abab870ab0c7ba67a2337215e63ae49394d3c22dbf133e7ce1c7a2a0a"}
- id: conv_grad_input/layers/n16-c1to1-in11x47-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 1, 11, 47], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 1, 11, 47], formula: {seed: 434, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 1, 3, 3], data: -2 5 -2 -1 -5 3 -5 1 5, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 11, 47], digest: f378f9911e62d5757e19d9ec9526cf7d0f02563215a7d731d10cba85e731c36b}
- id: conv_grad_input/layers/c4to64-in1x64-k1x9-d2x3-p1x1to1x2-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 4, 1, 64], pads: [1, 1, 1, 2], dilations: [2, 3]}
  inputs:
    dy: {shape: [1, 64, 3, 43], formula: {seed: 270, low: -1, high: 1}, view: padded-rows}
    w: {shape: [64, 4, 1, 9], formula: {seed: 271, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 4, 1, 64], digest: b84f8aa8dce4bac39d7acb2294f83d49733f99313fa8f4b71be3f78f5c2737c9}
- id: conv_grad_input/layers/n3-g33-c33to33-in2x124-k2x2-p0x1to0x8-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 33, 2, 124], pads: [0, 1, 0, 8], groups: 33}
  inputs:
    dy: {shape: [3, 33, 1, 132], formula: {seed: 410, low: -5, high: 5}, view: channels-last}
    w: {shape: [33, 1, 2, 2], formula: {seed: 411, low: -5, high: 5}}
  expect: {shape: [3, 33, 2, 124], digest: d452a2a5827055a2be07d156713f24314f647c1209c629ffbb29ba8bd235180b}
- id: conv_grad_input/layers/n16-c64to1-in7-k6-s3-d2-p5-w-transposed-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 64, 7], strides: [3], pads: [5, 5], dilations: [2]}
  inputs:
    dy: {shape: [16, 1, 3], formula: {seed: 171, low: -5, high: 5}, view: transposed}
    w: {shape: [1, 64, 6], formula: {seed: 172, low: -5, high: 5}, view: transposed}
  expect: {shape: [16, 64, 7], digest: "08adae437650604b2377a06d19be54c44284acbb928aba764164aa3cabb10eb6"}
- id: conv_grad_input/layers/n9-c64to320-in1x1x1-k1x1x1-x-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 64, 1, 1, 1]}
  inputs:
    dy: {shape: [9, 320, 1, 1, 1], formula: {seed: 967, low: -2, high: 2}, view: channel-slice}
    w: {shape: [320, 64, 1, 1, 1], formula: {seed: 968, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [9, 64, 1, 1, 1], digest: "594bf66c35be0cb24b6f86685abd622d5a325780eb3d1abd143f6b3deac7e738"}
- id: conv_grad_input/layers/c1to32-in5x192-k5x5-w-transposed-x-channel-slice-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 5, 192]}
  inputs:
    dy: {shape: [1, 32, 1, 188], formula: {seed: 214, low: -1, high: 1}, view: offset}
    w: {shape: [32, 1, 5, 5], formula: {seed: 215, low: -1, high: 1}, view: transposed}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 1, 5, 192], digest: "41133640cc27567568fbe36d42e8122c940458cf9ed0e420c1cc773b45eb03f7"}
- id: conv_grad_input/layers/n2-c73to32-in1x76-k1x1-p1x2to0x2-w-offset-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 73, 1, 76], pads: [1, 2, 0, 2]}
  inputs:
    dy: {shape: [2, 32, 2, 80], formula: {seed: 616, low: -3, high: 3}, view: channels-last}
    w: {shape: [32, 73, 1, 1], formula: {seed: 617, low: -3, high: 3}, view: offset}
  out: {view: channels-last}
  expect: {shape: [2, 73, 1, 76], digest: "97c70476f4e63d0be62bcc99b6acdce376bd5c0ddd3035fdadc1c2d4e2ff1c28"}
- id: conv_grad_input/layers/n3-c43to3-in1x64-k1x1-p0x1to1x4-w-channel-slice-x-channels-last-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 43, 1, 64], pads: [0, 1, 1, 4]}
  inputs:
    dy: {shape: [3, 3, 2, 69], formula: {seed: 484, low: -5, high: 5}, view: offset}
    w: {shape: [3, 43, 1, 1], formula: {seed: 485, low: -5, high: 5}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [3, 43, 1, 64], digest: "2bd032c363a57edb79517b55c49f0ed75b6796291f985882a6ef5202eaabb3e6"}
- id: conv_grad_input/layers/c4to64-in56x56-k2x2-s2x2-w-channels-last-x-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 56, 56], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 28, 28], formula: {seed: 870, low: -8192, high: 8192}}
    w: {shape: [64, 4, 2, 2], formula: {seed: 871, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [1, 4, 56, 56], digest: "0c576db60822a2eddf25ed91460e3ec7268c9e0b56d318ed71e11e5168a04eb7"}
- id: conv_grad_input/layers/g2-c6to256-in1x135-k3x3-s3x3-d3x4-p3x4-w-padded-rows-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 6, 1, 135], strides: [3, 3], pads: [3, 4, 3, 4], dilations: [3, 4], groups: 2}
  inputs:
    dy: {shape: [1, 256, 1, 45], formula: {seed: 682, low: -1, high: 1}, view: channels-last}
    w: {shape: [256, 3, 3, 3], formula: {seed: 683, low: -1, high: 1}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [1, 6, 1, 135], digest: bda570ab1bcfcc902d18b9f4f7b036859066f872c871108208bebfd61fa4a526}
- id: conv_grad_input/layers/c32to8-in7x27-k4x4-p1x8to0x0-w-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 7, 27], pads: [1, 8, 0, 0]}
  inputs:
    dy: {shape: [1, 8, 5, 32], formula: {seed: 814, low: -8192, high: 8192}}
    w: {shape: [8, 32, 4, 4], formula: {seed: 815, low: -3, high: 3}, view: stepped}
  expect: {shape: [1, 32, 7, 27], digest: "3cc24f028ac32a4ca3c7baaac4a1fd51982782e2049f9ef341f0a382dda71a24"}
- id: conv_grad_input/layers/n8-g3-c117to96-in13-k7-d2-p2to1-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 117, 13], pads: [2, 1], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [8, 96, 4], formula: {seed: 561, low: -3, high: 3}}
    w: {shape: [96, 39, 7], formula: {seed: 562, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [8, 117, 13], digest: e9445581a10eb5e101a14a8c095d7fe66e7081ca2f071958deeb8f026afa84c7}
- id: conv_grad_input/layers/n8-c217to3-in1x1-k1x1-s3x2-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 217, 1, 1], strides: [3, 2]}
  inputs:
    dy: {shape: [8, 3, 1, 1], formula: {seed: 913, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 217, 1, 1], formula: {seed: 914, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [8, 217, 1, 1], digest: d291fd140be5cfc38f468210f93de96a3f0832899f85baaacdf3bb3dc640da09}
- id: conv_grad_input/layers/n3-g48-c48to48-in1x12x12-k1x1x1-w-channel-slice-y-channel-slice
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 48, 1, 12, 12], groups: 48}
  inputs:
    dy: {shape: [3, 48, 1, 12, 12], formula: {seed: 810, low: -9, high: 9}, view: channel-slice}
    w: {shape: [48, 1, 1, 1, 1], formula: {seed: 811, low: -9, high: 9}, view: channel-slice}
  expect: {shape: [3, 48, 1, 12, 12], digest: "8e7d1972764a53f18614e600f7c5be967c05c5c4152cd33782f99667855effda"}
- id: conv_grad_input/layers/g3-c192to96-in1x29-k1x3-d3x3-y-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 192, 1, 29], dilations: [3, 3], groups: 3}
  inputs:
    dy: {shape: [1, 96, 1, 23], formula: {seed: 256, low: -3, high: 3}, view: offset}
    w: {shape: [96, 64, 1, 3], formula: {seed: 257, low: -3, high: 3}}
  expect: {shape: [1, 192, 1, 29], digest: "2cb595a985bd4d0dbb3938740676e4c0099b8f4c05b346496c6c4960da3ad665"}
- id: conv_grad_input/layers/g2-c16to6-in1x128x4-k3x3x3-s3x3x3-p2x6x6to0x0x0-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 16, 1, 128, 4], strides: [3, 3, 3], pads: [2, 6, 6, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [1, 6, 1, 44, 3], formula: {seed: 742, low: -536870912, high: 536870912}}
    w: {shape: [6, 8, 3, 3, 3], formula: {seed: 743, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 16, 1, 128, 4], digest: b2ee07f2cc094430a2a466e5716128bd6149a146554b9954519be97ac039de55}
- id: conv_grad_input/layers/g8-c512to24-in9-k10-s3-p4-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 512, 9], strides: [3], pads: [4, 4], groups: 8}
  inputs:
    dy: {shape: [1, 24, 3], formula: {seed: 374, low: -3, high: 3}, view: channels-last}
    w: {shape: [24, 64, 10], formula: {seed: 375, low: -3, high: 3}}
  expect: {shape: [1, 512, 9], digest: "1f0ba9786ad0293d09b2aafe418cba652f9870f7ebbcdd1816370512ba41e841"}
- id: conv_grad_input/layers/c76to47-in64-k4-s2-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 76, 64], strides: [2]}
  inputs:
    dy: {shape: [1, 47, 31], formula: {seed: 975, low: -2, high: 2}, view: channels-last}
    w: {shape: [47, 76, 4], formula: {seed: 976, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 76, 64], digest: "38a547245944d4b8ab7f4a445397e2f07c0844bb0b7b75bbb8b7d16bcd5f1234"}
- id: conv_grad_input/layers/n17-g9-c9to36-in32-k4-p1-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 9, 32], pads: [1, 1], groups: 9}
  inputs:
    dy: {shape: [17, 36, 31], formula: {seed: 825, low: -3, high: 3}}
    w: {shape: [36, 1, 4], formula: {seed: 826, low: -8192, high: 8192}}
  expect: {shape: [17, 9, 32], digest: "461e9ccfa3bc624ee974aec5e0d657c8fb7761986f91647ac9d6b74e32dc6316"}
- id: conv_grad_input/layers/c32to4-in1x269-k4x4-s2x2-p1x1to2x2-x-stepped-y-stepped-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 32, 1, 269], strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 1, 135], formula: {seed: 863, low: -3, high: 3}, view: stepped}
    w: {shape: [4, 32, 4, 4], formula: {seed: 864, low: -536870912, high: 536870912}}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 32, 1, 269], digest: "5ab685f63b15ee9c5d814dcbbb38b602c1862952abd3ecf86c09d9dbd3c1dc4c"}
- id: conv_grad_input/layers/n8-g33-c33to33-in3x16-k3x3-s4x4-x-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 33, 3, 16], strides: [4, 4], groups: 33}
  inputs:
    dy: {shape: [8, 33, 1, 4], formula: {seed: 35, low: -3, high: 3}}
    w: {shape: [33, 1, 3, 3], formula: {seed: 36, low: -536870912, high: 536870912}}
  out: {view: channel-slice}
  expect: {shape: [8, 33, 3, 16], digest: "0a76e193312ec84f7fee784c8eb4492732316d903747d82194a1c700e0f5ed1d"}
- id: conv_grad_input/layers/c64to64-in5-k6-s2-p2to3-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 64, 5], strides: [2], pads: [2, 3]}
  inputs:
    dy: {shape: [1, 64, 3], formula: {seed: 465, low: -3, high: 3}, view: offset}
    w: {shape: [64, 64, 6], formula: {seed: 466, low: -8192, high: 8192}}
  expect: {shape: [1, 64, 5], digest: "796a95581e093cf226333b036c05712fa6cbe0a8de0c1e0b179ee9a81dc660fd"}
- id: conv_grad_input/layers/n8-g5-c155to145-in8-k1-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 155, 8], groups: 5}
  inputs:
    dy: {shape: [8, 145, 8], formula: {seed: 582, low: -8192, high: 8192}}
    w: {shape: [145, 31, 1], formula: {seed: 583, low: -3, high: 3}}
  expect: {shape: [8, 155, 8], digest: "400ea2f63b73a807708d96aa3e09a79b3e3517332d8cef3dd42162403e62cd4f"}
- id: conv_grad_input/layers/c192to2-in8x13-k4x4-s2x2-d2x4-w-stepped-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 192, 8, 13], strides: [2, 2], dilations: [2, 4]}
  inputs:
    dy: {shape: [1, 2, 1, 1], data: 1 2}
    w: {shape: [2, 192, 4, 4], formula: {seed: 575, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 192, 8, 13], digest: "28c05f099dd0f4b4eab57d4ffd8b8fd1199357a0f81cda9902a63f65a64b6f49"}
- id: conv_grad_input/layers/n8-c4to32-in2x80-k9x1-s2x2-d2x2-p8x0to7x0-w-channel-slice-x-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 4, 2, 80], strides: [2, 2], pads: [8, 0, 7, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 32, 1, 40], formula: {seed: 191, low: -3, high: 3}}
    w: {shape: [32, 4, 9, 1], formula: {seed: 192, low: -536870912, high: 536870912}, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [8, 4, 2, 80], digest: fb45de6b9d3e5ab194de41a5bd2fe8959fb9d608ba19085079eb699c8e5353cc}
- id: conv_grad_input/layers/n8-g33-c33to33-in1x1-k7x7-p3x3-w-stepped-x-offset-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 33, 1, 1], pads: [3, 3, 3, 3], groups: 33}
  inputs:
    dy: {shape: [8, 33, 1, 1], formula: {seed: 640, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [33, 1, 7, 7], formula: {seed: 641, low: -3, high: 3}, view: stepped}
  out: {view: offset}
  expect: {shape: [8, 33, 1, 1], digest: "36b7a9cd96137d43042a45a1ec96b430644ddde01bac38f94362779e6bd06897"}
- id: conv_grad_input/layers/n3-g144-c144to144-in1x1-k7x7-p3x3
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 144, 1, 1], pads: [3, 3, 3, 3], groups: 144}
  inputs:
    dy: {shape: [3, 144, 1, 1], formula: {seed: 885, low: -3, high: 3}}
    w: {shape: [144, 1, 7, 7], formula: {seed: 886, low: -3, high: 3}}
  expect: {shape: [3, 144, 1, 1], digest: cf2602ac938d483e3a3fdff36368a916cf798e48996b313c34322e454a2eaab2}
- id: conv_grad_input/layers/c29to69-in13x46-k2x2-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 29, 13, 46], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 69, 6, 23], formula: {seed: 605, low: -2, high: 2}}
    w: {shape: [69, 29, 2, 2], formula: {seed: 606, low: -2, high: 2}}
  expect: {shape: [1, 29, 13, 46], digest: "1bb53b23a4b378029ec1c686d18a4ac5b27b66aebfd0bf32c043a6f93d7a98cf"}
- id: conv_grad_input/layers/n8-g2-c2to2-in65x25-k1x1-s2x7-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 2, 65, 25], strides: [2, 7], groups: 2}
  inputs:
    dy: {shape: [8, 2, 33, 4], formula: {seed: 988, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [2, 1, 1, 1], formula: {seed: 989, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [8, 2, 65, 25], digest: "56f6727ed25f3757de8af017109d79cbbf557140bc27449e8633e4bbb87afbc8"}
- id: conv_grad_input/layers/n2-c1to39-in48x48-k2x2-s3x1-p0x0to1x0-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 1, 48, 48], strides: [3, 1], pads: [0, 0, 1, 0]}
  inputs:
    dy: {shape: [2, 39, 16, 47], formula: {seed: 607, low: -2, high: 2}, view: channel-slice}
    w: {shape: [39, 1, 2, 2], formula: {seed: 608, low: -2, high: 2}}
  expect: {shape: [2, 1, 48, 48], digest: c1fa29b575fd92780ca673a433dce9cd2868d8be4bea0850201161fc9cf90315}
- id: conv_grad_input/layers/n3-c64to1-in3x4x4-k3x3x3-s3x3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 64, 3, 4, 4], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [3, 1, 1, 1, 1], data: -1 3 1, view: channels-last}
    w: {shape: [1, 64, 3, 3, 3], formula: {seed: 163, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 64, 3, 4, 4], digest: "946a815354d88329d3bb71836027a00ca1d4ea15f76d121efd02a8aa05d8e9b1"}
- id: conv_grad_input/layers/n8-g2-c6to6-in16x16-k4x1-d2x2-p3x0-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 6, 16, 16], pads: [3, 0, 3, 0], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 6, 16, 16], formula: {seed: 212, low: -8192, high: 8192}}
    w: {shape: [6, 3, 4, 1], formula: {seed: 213, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [8, 6, 16, 16], digest: a7873ffc07c6d5a957a60639901458c7aefa1c85795a3a0279573cb8d960ac30}
- id: conv_grad_input/layers/n16-c3to3-in6x16-k6x6-s4x4-p0x0to0x1-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 3, 6, 16], strides: [4, 4], pads: [0, 0, 0, 1]}
  inputs:
    dy: {shape: [16, 3, 1, 3], formula: {seed: 844, low: -2, high: 2}}
    w: {shape: [3, 3, 6, 6], formula: {seed: 845, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 3, 6, 16], digest: e5e974538134b481031b19d5ae23ee0bb97b3be6505a19386cf12166019f2e7a}
- id: conv_grad_input/layers/n2-c45to1-in7x32-k7x7-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 45, 7, 32]}
  inputs:
    dy: {shape: [2, 1, 1, 26], formula: {seed: 787, low: -3, high: 3}}
    w: {shape: [1, 45, 7, 7], formula: {seed: 788, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [2, 45, 7, 32], digest: f26d7df26db64952cd095bc03018d8b601ac5df223b3ae07e0218ff9e426655f}
- id: conv_grad_input/layers/g33-c33to33-in8x3-k2x2-d4x4-p0x1to1x1-w-stepped-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 33, 8, 3], pads: [0, 1, 1, 1], dilations: [4, 4], groups: 33}
  inputs:
    dy: {shape: [1, 33, 5, 1], formula: {seed: 861, low: -3, high: 3}, view: channels-last}
    w: {shape: [33, 1, 2, 2], formula: {seed: 862, low: -536870912, high: 536870912}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 33, 8, 3], digest: "822c2cdfbc7a6e5f4dd355251f4dfc9af1b1a64152464b9b83c5007eeed0f346"}
- id: conv_grad_input/layers/n3-c64to32-in3x16-k3x3-s4x4-d1x4-p0x3to0x2-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 64, 3, 16], strides: [4, 4], pads: [0, 3, 0, 2], dilations: [1, 4]}
  inputs:
    dy: {shape: [3, 32, 1, 4], formula: {seed: 896, low: -2, high: 2}, view: channels-last}
    w: {shape: [32, 64, 3, 3], formula: {seed: 897, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [3, 64, 3, 16], digest: "6d24beea47790e4391419f329aab97aee4b6f255994e00ed6013bd4c66bed536"}
- id: conv_grad_input/layers/n8-c3to1-in1x69x3-k1x5x4-d4x4x4-p0x8x6-w-transposed-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 3, 1, 69, 3], pads: [0, 8, 6, 0, 8, 6], dilations: [4, 4, 4]}
  inputs:
    dy: {shape: [8, 1, 1, 69, 3], formula: {seed: 20, low: -3, high: 3}}
    w: {shape: [1, 3, 1, 5, 4], formula: {seed: 21, low: -3, high: 3}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [8, 3, 1, 69, 3], digest: "38ac8140ee3227eb4bee7ca38064770151da39f87d9bdf3a97efa680e26e9a2b"}
- id: conv_grad_input/layers/n3-c64to48-in2x28-k2x2-s4x4-p2x0to0x0-w-padded-rows-x-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 64, 2, 28], strides: [4, 4], pads: [2, 0, 0, 0]}
  inputs:
    dy: {shape: [3, 48, 1, 7], formula: {seed: 415, low: -2, high: 2}}
    w: {shape: [48, 64, 2, 2], formula: {seed: 416, low: -2, high: 2}, view: padded-rows}
  out: {view: offset}
  expect: {shape: [3, 64, 2, 28], digest: "793dd18194116ab34ab06e753faefa8d882fb962beba46dbf4256264c74c5006"}
- id: conv_grad_input/layers/c64to1-in2x3x32-k1x1x1-p1x0x0to3x0x1-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 2, 3, 32], pads: [1, 0, 0, 3, 0, 1]}
  inputs:
    dy: {shape: [1, 1, 6, 3, 33], formula: {seed: 265, low: -3, high: 3}, view: padded-rows}
    w: {shape: [1, 64, 1, 1, 1], formula: {seed: 266, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 2, 3, 32], digest: ad833f859e5d2f50e115d1b5532c6efb1500469ee7fef7e01e8ff6b13f3c344b}
- id: conv_grad_input/layers/n8-c33to3-in67x2-k1x1-p0x3-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 33, 67, 2], pads: [0, 3, 0, 3]}
  inputs:
    dy: {shape: [8, 3, 67, 8], formula: {seed: 780, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [3, 33, 1, 1], formula: {seed: 781, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 33, 67, 2], digest: affbfca0bbfa4c634ec5f26ee482a8ffc4243455a6f82ff29b3cca8155c04e24}
- id: conv_grad_input/layers/n16-g48-c48to192-in13-k4-d4-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 48, 13], dilations: [4], groups: 48}
  inputs:
    dy: {shape: [16, 192, 1], formula: {seed: 251, low: -3, high: 3}}
    w: {shape: [192, 1, 4], formula: {seed: 252, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 48, 13], digest: "7b7f3c1c55562ce948124a1678f8e50182adc6681fdcc482f67df97fbb4284e2"}
- id: conv_grad_input/layers/c256to76-in8x7-k1x1-s3x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 256, 8, 7], strides: [3, 2]}
  inputs:
    dy: {shape: [1, 76, 3, 4], formula: {seed: 567, low: -3, high: 3}}
    w: {shape: [76, 256, 1, 1], formula: {seed: 568, low: -3, high: 3}}
  expect: {shape: [1, 256, 8, 7], digest: "4c5daeb713c6e64b34d6673c6a4a434b66e95365bc5967d4978c88eb29fe3622"}
- id: conv_grad_input/layers/c32to3-in5x28-k5x5-p2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 5, 28], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 5, 28], formula: {seed: 271, low: -3, high: 3}}
    w: {shape: [3, 32, 5, 5], formula: {seed: 272, low: -3, high: 3}}
  expect: {shape: [1, 32, 5, 28], digest: "535201f62cd07771c1a664cf5da7517d4dd02376649b1aa47d856e3b6a81b731"}
- id: conv_grad_input/layers/c47to4-in1x268-k4x4-s2x2-p1x1to2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 47, 1, 268], strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 1, 134], formula: {seed: 245, low: -3, high: 3}}
    w: {shape: [4, 47, 4, 4], formula: {seed: 246, low: -3, high: 3}}
  expect: {shape: [1, 47, 1, 268], digest: "63e7d2bd7c5ef408bdbebab4073b0114256810bbcfa44af2f7d1b7d500c12b39"}
- id: conv_grad_input/layers/n3-c16to265-in5x5-k1x7-s3x3-d3x1-p0x3-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 16, 5, 5], strides: [3, 3], pads: [0, 3, 0, 3], dilations: [3, 1]}
  inputs:
    dy: {shape: [3, 265, 2, 2], formula: {seed: 680, low: -1, high: 1}, view: stepped}
    w: {shape: [265, 16, 1, 7], formula: {seed: 681, low: -1, high: 1}}
  expect: {shape: [3, 16, 5, 5], digest: "52541fef8df379224ed080530e102b3cb996801ddb00f27a4f3c72f144e16338"}
- id: conv_grad_input/layers/n16-c1to288-in3x8-k3x5-w-channel-slice-x-padded-rows-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 1, 3, 8]}
  inputs:
    dy: {shape: [16, 288, 1, 4], formula: {seed: 306, low: -1, high: 1}, view: offset}
    w: {shape: [288, 1, 3, 5], formula: {seed: 307, low: -1, high: 1}, view: channel-slice}
  out: {view: padded-rows}
  expect: {shape: [16, 1, 3, 8], digest: "725a3242e513bc28ae7d82777cba9486d134b17840a938f0c7797ba69e4b487a"}
- id: conv_grad_input/layers/c32to4-in10x64-k3x3-p1x1-x-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 32, 10, 64], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 10, 64], formula: {seed: 891, low: -3, high: 3}}
    w: {shape: [4, 32, 3, 3], formula: {seed: 892, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 32, 10, 64], digest: a6c7417c7996e4baf9fb83ca97bd1cac51a6cc502b31bced440a6279fb234616}
- id: conv_grad_input/layers/n3-c16to16-in8x8-k5x5-s2x2-p2x2-x-offset-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 16, 8, 8], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 16, 4, 4], formula: {seed: 716, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [16, 16, 5, 5], formula: {seed: 717, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [3, 16, 8, 8], digest: "6c73c28fb415aa8aa7d03bee2cf5b061c64a1f8a62514aa973605e1a4605aadd"}
- id: conv_grad_input/layers/c64to1-in11x64-k3x3-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 11, 64]}
  inputs:
    dy: {shape: [1, 1, 9, 62], formula: {seed: 101, low: -3, high: 3}}
    w: {shape: [1, 64, 3, 3], formula: {seed: 102, low: -536870912, high: 536870912}}
  expect: {shape: [1, 64, 11, 64], digest: "0e06f73bcbd14af44db43641ab1cb9fd792f3cb8db1cbb01cbe208d26f96ce69"}
- id: conv_grad_input/layers/g2-c2to2-in64x64-k5x5-s2x2-w-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 2, 64, 64], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 30, 30], formula: {seed: 18, low: -536870912, high: 536870912}}
    w: {shape: [2, 1, 5, 5], formula: {seed: 19, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 2, 64, 64], digest: "2321a27ff382928654115b5052edd5033e686c0c319ecd533012ba633a84a102"}
- id: conv_grad_input/layers/n8-g33-c33to33-in5x5-k6x1-s3x2-p1x0to2x0-w-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 33, 5, 5], strides: [3, 2], pads: [1, 0, 2, 0], groups: 33}
  inputs:
    dy: {shape: [8, 33, 1, 3], formula: {seed: 33, low: -3, high: 3}}
    w: {shape: [33, 1, 6, 1], formula: {seed: 34, low: -536870912, high: 536870912}, view: offset}
  out: {fill: finite}
  expect: {shape: [8, 33, 5, 5], digest: "95c477bc4ea55a13a1bbd3fe722513bd46150d199f549e3c0bfec43a26781b33"}
- id: conv_grad_input/layers/g8-c8to8-in33x60-k1x1-w-channel-slice-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 33, 60], groups: 8}
  inputs:
    dy: {shape: [1, 8, 33, 60], formula: {seed: 536, low: -9, high: 9}, view: channels-last}
    w: {shape: [8, 1, 1, 1], data: -6 7 -1 -8 7 3 4 -1, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 8, 33, 60], digest: ee0af575a7f529c3ca82c1dfb92759e2a89cf5960b08c65735576c5318946639}
- id: conv_grad_input/layers/g2-c30to128-in3x45-k1x1-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 30, 3, 45], groups: 2}
  inputs:
    dy: {shape: [1, 128, 3, 45], formula: {seed: 300, low: -3, high: 3}}
    w: {shape: [128, 15, 1, 1], formula: {seed: 301, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 30, 3, 45], digest: "1d0dd50217633f0338aae78fc8b9a0d85c7e9ff950b4d2cf9902627ecfdf0dd8"}
- id: conv_grad_input/layers/g3-c141to12-in132-k5-p4to1-w-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 141, 132], pads: [4, 1], groups: 3}
  inputs:
    dy: {shape: [1, 12, 133], formula: {seed: 973, low: -3, high: 3}}
    w: {shape: [12, 47, 5], formula: {seed: 974, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [1, 141, 132], digest: b9790cf1ef32267ce8db4d1139c913960058c8a0416b583cefe9d22d9ed892d3}
- id: conv_grad_input/layers/g8-c8to232-in4x3x3-k3x3x3-s3x3x3
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 8, 4, 3, 3], strides: [3, 3, 3], groups: 8}
  inputs:
    dy: {shape: [1, 232, 1, 1, 1], formula: {seed: 909, low: -1, high: 1}}
    w: {shape: [232, 1, 3, 3, 3], formula: {seed: 910, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [1, 8, 4, 3, 3], digest: e0d8c4bb3778aaf72799e400cf43fc7e2d244b2494b36dda3429554bd0436318}
- id: conv_grad_input/layers/n8-g2-c2to40-in2x29-k8x8-p3x3-x-padded-rows-y-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 2, 2, 29], pads: [3, 3, 3, 3], groups: 2}
  inputs:
    dy: {shape: [8, 40, 1, 28], formula: {seed: 185, low: -1, high: 1}, view: transposed}
    w: {shape: [40, 1, 8, 8], formula: {seed: 186, low: -1, high: 1}}
  out: {view: padded-rows}
  expect: {shape: [8, 2, 2, 29], digest: "8ae38f948627e9558424d7d775fda667889b4c89b62471be112a7e95abba7d8b"}
- id: conv_grad_input/layers/n2-g2-c2to6-in15x128-k1x1-s1x2-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 2, 15, 128], strides: [1, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 15, 64], formula: {seed: 572, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [6, 1, 1, 1], formula: {seed: 573, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [2, 2, 15, 128], digest: "272f846b59ff8460d5a74c74a338f1092ae995b610aed5fd4cdbab5cc08de228"}
- id: conv_grad_input/layers/n8-c4to96-in17x32-k9x1-s2x2-d2x2-y-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 4, 17, 32], strides: [2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 96, 1, 16], formula: {seed: 684, low: -1, high: 1}, view: padded-rows}
    w: {shape: [96, 4, 9, 1], formula: {seed: 685, low: -1, high: 1}}
  expect: {shape: [8, 4, 17, 32], digest: "73437fcfde1193b80a8a880c9f63004c8820aeb8190f91cf7dbae4596750ebb4"}
- id: conv_grad_input/layers/c3to64-in18x29-k1x1-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 18, 29]}
  inputs:
    dy: {shape: [1, 64, 18, 29], formula: {seed: 116, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [64, 3, 1, 1], formula: {seed: 117, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 3, 18, 29], digest: "35d7f6b96f322de2b7d4d9760bd20da9511face3da16012ad048018d607f7a7f"}
- id: conv_grad_input/layers/n8-g2-c74to8-in32-k3-s2-d2-p2-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 74, 32], strides: [2], pads: [2, 2], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [8, 8, 16], formula: {seed: 807, low: -3, high: 3}}
    w: {shape: [8, 37, 3], formula: {seed: 808, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 74, 32], digest: "6e9e31f172aba79b26d2ef635230cbaa028ed53462d7d051bed0180407027d52"}
- id: conv_grad_input/layers/n3-c141to3-in5x4-k5x5-p0x1to0x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 141, 5, 4], pads: [0, 1, 0, 2]}
  inputs:
    dy: {shape: [3, 3, 1, 3], data: -1 1 3 -1 -1 3 1 -1 3 -1 3 3 1 -2 -2 1 -1 3 1 1 1 -1 2 -1 2 2 -2}
    w: {shape: [3, 141, 5, 5], formula: {seed: 389, low: -3, high: 3}}
  expect: {shape: [3, 141, 5, 4], digest: "2b6cd86f12261cfad79678e7a188686599a7aa11166be7e9b7d13e4780d9db03"}
- id: conv_grad_input/layers/c1to16-in2x11x64-k3x7x5-s2x2x2-p0x2x1to1x3x2-w-channels-last-x-channel-slice-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 1, 2, 11, 64], strides: [2, 2, 2], pads: [0, 2, 1, 1, 3, 2]}
  inputs:
    dy: {shape: [1, 16, 1, 5, 32], formula: {seed: 807, low: -1, high: 1}, view: transposed}
    w: {shape: [16, 1, 3, 7, 5], formula: {seed: 808, low: -1, high: 1}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 1, 2, 11, 64], digest: "6b18b1f5e601036861e1f9b4ff88ef367a57ae018693439dbdf089a41f598c07"}
- id: conv_grad_input/layers/c8to64-in7x7-k7x7-s2x2
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 8, 7, 7], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 1], formula: {seed: 258, low: -1, high: 1}}
    w: {shape: [64, 8, 7, 7], formula: {seed: 259, low: -1, high: 1}}
  expect: {shape: [1, 8, 7, 7], digest: "7b0e86df91ea3ae7ca1a8381a49833522d6067b5407d9fb7eda76bbb12fd2436"}
- id: conv_grad_input/layers/c144to16-in1x1-k1x5-p0x2-w-channel-slice-x-channels-last-y-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 144, 1, 1], pads: [0, 2, 0, 2]}
  inputs:
    dy: {shape: [1, 16, 1, 1], data: -1 -2 2 3 3 -1 -2 1 2 -3 1 1 -2 3 -3 -3, view: offset}
    w: {shape: [16, 144, 1, 5], formula: {seed: 957, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 144, 1, 1], digest: "1f8e65a2f32e6506a58951fbfd8b0a265f0cfa0c5313b3f4e0d743291d7c6445"}
- id: conv_grad_input/layers/g129-c129to129-in13x13-k3x3-p0x0to1x1
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 129, 13, 13], pads: [0, 0, 1, 1], groups: 129}
  inputs:
    dy: {shape: [1, 129, 12, 12], formula: {seed: 235, low: -5, high: 5}}
    w: {shape: [129, 1, 3, 3], formula: {seed: 236, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 129, 13, 13], digest: "8df5987c1471f52a555ea858719c67bf08ead18f59015b42ff33acce71d17dad"}
- id: conv_grad_input/layers/g8-c160to8-in1x12x12-k3x3x3-s4x4x4-p1x1x1-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 160, 1, 12, 12], strides: [4, 4, 4], pads: [1, 1, 1, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1, 3, 3], formula: {seed: 175, low: -3, high: 3}}
    w: {shape: [8, 20, 3, 3, 3], formula: {seed: 176, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 160, 1, 12, 12], digest: "883bec46dba469145a3fa1201a642029dc71a7de0462e1debd76b752206b1ac8"}
- id: conv_grad_input/layers/g144-c144to144-in1x31-k3x3-s11x1-p1x8-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 144, 1, 31], strides: [11, 1], pads: [1, 8, 1, 8], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 45], formula: {seed: 865, low: -3, high: 3}}
    w: {shape: [144, 1, 3, 3], formula: {seed: 866, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 144, 1, 31], digest: e732e8cbb69e370f4300e608492d46fa056b84a8d5218d239ea2ed241b07443b}
- id: conv_grad_input/layers/n17-c1to3-in66x8-k3x3-s2x2-p0x1to1x1-w-channels-last-y-transposed-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [17, 1, 66, 8], strides: [2, 2], pads: [0, 1, 1, 1]}
  inputs:
    dy: {shape: [17, 3, 33, 4], formula: {seed: 349, low: -3, high: 3}, view: transposed}
    w: {shape: [3, 1, 3, 3], formula: {seed: 350, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [17, 1, 66, 8], digest: b9bfda7e625e3d5606e2b48b1d5d767607a5a1bb64ae08be99a0602431ed466c}
- id: conv_grad_input/layers/g4-c12to52-in19x32-k1x5-p0x1to1x0-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 12, 19, 32], pads: [0, 1, 1, 0], groups: 4}
  inputs:
    dy: {shape: [1, 52, 20, 29], formula: {seed: 745, low: -3, high: 3}}
    w: {shape: [52, 3, 1, 5], formula: {seed: 746, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [1, 12, 19, 32], digest: "2756c1b0862b8bd682c6c16cc2a96efbc8adc7b575993105e3620a80a81ead31"}
- id: conv_grad_input/layers/c1to96-in1x1x128-k3x3x3-s4x4x4-p6x6x6to0x0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 1, 128], strides: [4, 4, 4], pads: [6, 6, 6, 0, 0, 0]}
  inputs:
    dy: {shape: [1, 96, 2, 2, 33], formula: {seed: 506, low: -1, high: 1}, view: channels-last}
    w: {shape: [96, 1, 3, 3, 3], formula: {seed: 507, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 1, 128], digest: "107ccc4ff9985150ce5410604cf0204933510a65a4cdc486340f6add26c65b85"}
- id: conv_grad_input/layers/g144-c144to144-in65-k2-s2-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 144, 65], strides: [2], groups: 144}
  inputs:
    dy: {shape: [1, 144, 32], formula: {seed: 210, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [144, 1, 2], formula: {seed: 211, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 144, 65], digest: b49d8babc9e659d5900e204f9660e78d059f641a8b8a502ceb8b4abab7d610ab}
- id: conv_grad_input/layers/g3-c96to576-in14x14-k1x1-s4x4-w-channels-last-x-channel-slice-y-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 96, 14, 14], strides: [4, 4], groups: 3}
  inputs:
    dy: {shape: [1, 576, 4, 4], formula: {seed: 223, low: -3, high: 3}, view: padded-rows}
    w: {shape: [576, 32, 1, 1], formula: {seed: 224, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 96, 14, 14], digest: b8923d45b0307eea6c99c5dc52b69c266456104fb014d2b06ec8891b3832a672}
- id: conv_grad_input/layers/c32to16-in66x4-k3x3-s3x2-p0x0to0x4-w-channel-slice-x-transposed-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 32, 66, 4], strides: [3, 2], pads: [0, 0, 0, 4]}
  inputs:
    dy: {shape: [1, 16, 22, 3], formula: {seed: 970, low: -536870912, high: 536870912}, view: channel-slice}
    w: {shape: [16, 32, 3, 3], formula: {seed: 971, low: -3, high: 3}, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [1, 32, 66, 4], digest: "88fb0d900f532e1c50462b83f2c932554e6fa6e6694a39e3fcb21b883ca17f53"}
- id: conv_grad_input/layers/c141to4-in8x8-k5x5-s6x4-d1x2-p2x0to1x1-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 141, 8, 8], strides: [6, 4], pads: [2, 0, 1, 1], dilations: [1, 2]}
  inputs:
    dy: {shape: [1, 4, 2, 1], data: -1 -1 2 2 -1 1 -1 -2}
    w: {shape: [4, 141, 5, 5], formula: {seed: 867, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [1, 141, 8, 8], digest: "60f3b28a91a0acc2cffc6759459361fafeb73087b9f6da2e142d03722070069c"}
- id: conv_grad_input/layers/n16-c8to16-in12x12-k1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 8, 12, 12]}
  inputs:
    dy: {shape: [16, 16, 12, 11], formula: {seed: 991, low: -3, high: 3}, view: channels-last}
    w: {shape: [16, 8, 1, 2], formula: {seed: 992, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 8, 12, 12], digest: "74b7f73439a5429e67903047d30959c4b6c53140f98d00f2e812a9bddc90b25c"}
- id: conv_grad_input/layers/n9-c4to48-in12x7-k7x7-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [9, 4, 12, 7], strides: [2, 2]}
  inputs:
    dy: {shape: [9, 48, 3, 1], formula: {seed: 282, low: -1, high: 1}, view: channels-last}
    w: {shape: [48, 4, 7, 7], formula: {seed: 283, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [9, 4, 12, 7], digest: a78837770a4f024cf1a86f5082053aedc9a493efdae3c96c29d8ad809ef64b7a}
- id: conv_grad_input/layers/c29to3-in13x29-k7x7-s3x3-d2x3-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 29, 13, 29], strides: [3, 3], dilations: [2, 3]}
  inputs:
    dy: {shape: [1, 3, 1, 4], formula: {seed: 90, low: -536870912, high: 536870912}}
    w: {shape: [3, 29, 7, 7], formula: {seed: 91, low: -3, high: 3}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 29, 13, 29], digest: "0daa1969660dc6f5cea24af9e4b752b425b440a1924ff944ec873e1fd29981ff"}
- id: conv_grad_input/layers/c4to1-in17x17x17-k5x5x5-s2x3x2-d4x4x4-x-padded-rows-y-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 4, 17, 17, 17], strides: [2, 3, 2], dilations: [4, 4, 4]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 1], formula: {seed: 357, low: -3, high: 3}, view: channel-slice}
    w: {shape: [1, 4, 5, 5, 5], formula: {seed: 358, low: -536870912, high: 536870912}}
  out: {view: padded-rows}
  expect: {shape: [1, 4, 17, 17, 17], digest: eeaff1234c654be3a90025c0c826e6ab86ffb57e9bd3809690161b21301cbc63}
- id: conv_grad_input/layers/n16-c1to1-in46x46-k4x1-p2x1to1x1-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 1, 46, 46], pads: [2, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 1, 46, 48], formula: {seed: 627, low: -3, high: 3}, view: offset}
    w: {shape: [1, 1, 4, 1], formula: {seed: 628, low: -536870912, high: 536870912}}
  expect: {shape: [16, 1, 46, 46], digest: e02f609fae95e7049a62f3b394fecff5ddab39b087fc05453b984376345e6a9e}
- id: conv_grad_input/layers/n17-c8to32-in1x8-k5x5-p2x2-x-stepped-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 8, 1, 8], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [17, 32, 1, 8], formula: {seed: 517, low: -1, high: 1}, view: channels-last}
    w: {shape: [32, 8, 5, 5], formula: {seed: 518, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [17, 8, 1, 8], digest: "16858aae5cfbf24ec852b4264bc02d51e5152d03eb1c644a86edfeebab884bbb"}
- id: conv_grad_input/layers/n35-c3to3-in8x3-k3x3-s7x3-p0x0to1x2-w-padded-rows-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [35, 3, 8, 3], strides: [7, 3], pads: [0, 0, 1, 2]}
  inputs:
    dy: {shape: [35, 3, 1, 1], formula: {seed: 163, low: -3, high: 3}, view: channels-last}
    w: {shape: [3, 3, 3, 3], formula: {seed: 164, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [35, 3, 8, 3], digest: "1e2b3e1b04acc1a57838797c66e4858a2d67b2155f4522a39d3f1a12f8c4fde7"}
- id: conv_grad_input/layers/g16-c16to512-in4x4-k3x3-s2x2-d4x4-p3x3to4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 16, 4, 4], strides: [2, 2], pads: [3, 3, 4, 4], dilations: [4, 4], groups: 16}
  inputs:
    dy: {shape: [1, 512, 2, 2], formula: {seed: 539, low: -2, high: 2}, view: channels-last}
    w: {shape: [512, 1, 3, 3], formula: {seed: 540, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 16, 4, 4], digest: b03588bddc99e3103796f80eb44c322da08c1cdfe2354dd8dfe2a2c8db160317}
- id: conv_grad_input/layers/n2-c268to3-in4x15-k3x3-s2x2-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 268, 4, 15], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 3, 1, 7], formula: {seed: 935, low: -3, high: 3}, view: transposed}
    w: {shape: [3, 268, 3, 3], formula: {seed: 936, low: -3, high: 3}}
  expect: {shape: [2, 268, 4, 15], digest: "483971f1c4a409621e9ec2c8aa8905c9fd8a2a29249c3a2eff8cd50a1825028e"}
- id: conv_grad_input/layers/n3-g2-c8to280-in33-k1-s2-x-offset-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 8, 33], strides: [2], groups: 2}
  inputs:
    dy: {shape: [3, 280, 17], formula: {seed: 195, low: -3, high: 3}, view: channels-last}
    w: {shape: [280, 4, 1], formula: {seed: 196, low: -8192, high: 8192}}
  out: {view: offset}
  expect: {shape: [3, 8, 33], digest: e9a166c61357c5760e2867ebba7023faaf0c872fe9e16bd25d80e907e096f18f}
- id: conv_grad_input/layers/c4to79-in1x64-k3x3-p1x1-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 4, 1, 64], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 79, 1, 64], formula: {seed: 25, low: -1, high: 1}}
    w: {shape: [79, 4, 3, 3], formula: {seed: 26, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 4, 1, 64], digest: "839187463f0de95765c6cca6a7c69c353ee5d421cfb38b321a8c961505f939ce"}
- id: conv_grad_input/layers/c64to32-in3x76-k3x3-s2x2-x-channels-last-y-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 64, 3, 76], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 1, 37], formula: {seed: 52, low: -536870912, high: 536870912}, view: offset}
    w: {shape: [32, 64, 3, 3], formula: {seed: 53, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 3, 76], digest: "533ea41e1a354e41155fece7ebbd8ced8b831c9bda5af34bf26df1ab12523b56"}
- id: conv_grad_input/layers/n3-c16to31-in143-k3-s3-x-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 16, 143], strides: [3]}
  inputs:
    dy: {shape: [3, 31, 47], formula: {seed: 865, low: -3, high: 3}, view: channels-last}
    w: {shape: [31, 16, 3], formula: {seed: 866, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [3, 16, 143], digest: d15b49241a67e1247e4c570fa96d1365a1c07f2796bf78e86cc842a0ff8d20c3}
- id: conv_grad_input/layers/n8-c32to4-in3x31-k1x1-d2x2-p1x1to1x0
  clauses: [conv_grad_input.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [8, 32, 3, 31], pads: [1, 1, 1, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 4, 5, 32], formula: {seed: 721, low: -5, high: 5}}
    w: {shape: [4, 32, 1, 1], formula: {seed: 722, low: -5, high: 5}}
  expect: {shape: [8, 32, 3, 31], digest: "992d1f24444ebd2903addb62d354518ce1d5a11b099599281eb90a036e27a734"}
- id: conv_grad_input/layers/c3to3-in9x64-k1x10-s2x2-p0x4-w-offset-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 9, 64], strides: [2, 2], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [1, 3, 5, 32], formula: {seed: 492, low: -3, high: 3}}
    w: {shape: [3, 3, 1, 10], formula: {seed: 493, low: -3, high: 3}, view: offset}
  out: {view: stepped}
  expect: {shape: [1, 3, 9, 64], digest: "89d4b6c84ccb1120e8e1953fbeb671d1f2eda247027171f27e56732de648a305"}
- id: conv_grad_input/layers/n8-c3to21-in9x16-k3x3-p1x1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [8, 3, 9, 16], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 21, 9, 16], formula: {seed: 985, low: -3, high: 3}}
    w: {shape: [21, 3, 3, 3], formula: {seed: 986, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 3, 9, 16], digest: "32ea367e76bb1900e8d080607eeacebd4d1aec42499afb767be158e9ce8f898f"}
- id: conv_grad_input/layers/n3-g48-c48to48-in1x32-k3x8-s4x1-p1x3-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 48, 1, 32], strides: [4, 1], pads: [1, 3, 1, 3], groups: 48}
  inputs:
    dy: {shape: [3, 48, 1, 31], formula: {seed: 763, low: -3, high: 3}, view: channels-last}
    w: {shape: [48, 1, 3, 8], formula: {seed: 764, low: -3, high: 3}, view: channels-last}
  expect: {shape: [3, 48, 1, 32], digest: "8a96e51e9c442c07226d546c12f898f0887a85a2bc39782f7823dea395338b5e"}
- id: conv_grad_input/layers/n2-c144to1-in1x47-k3x3-s3x2-d4x3-p4x3-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 144, 1, 47], strides: [3, 2], pads: [4, 3, 4, 3], dilations: [4, 3]}
  inputs:
    dy: {shape: [2, 1, 1, 24], formula: {seed: 566, low: -5, high: 5}}
    w: {shape: [1, 144, 3, 3], formula: {seed: 567, low: -5, high: 5}}
  out: {view: stepped, fill: finite}
  expect: {shape: [2, 144, 1, 47], digest: "7af62eb8f5737dd22b18041163f22d4dc5b16475356389d6f7b42df5e1c077d3"}
- id: conv_grad_input/layers/n3-g2-c2to8-in13x45-k2x2-x-offset
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [3, 2, 13, 45], groups: 2}
  inputs:
    dy: {shape: [3, 8, 12, 44], formula: {seed: 315, low: -5, high: 5}}
    w:
      shape: [8, 1, 2, 2]
      data: |
        -4 -3 2 -2 -3 4 3 -3 2 2 -2 -5 -3 1 2 1 -2 4 -1 -3 4 5 4 4 1 4 -1 -3 -1 1 -2 -4
  out: {view: offset}
  expect: {shape: [3, 2, 13, 45], digest: "2552913971db610d5e13377450da7d6466c794b707598887a591f94f7a34a4d1"}
- id: conv_grad_input/layers/n16-c8to32-in3x45-k3x3-s3x3-d4x4-p4x4-w-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 8, 3, 45], strides: [3, 3], pads: [4, 4, 4, 4], dilations: [4, 4]}
  inputs:
    dy: {shape: [16, 32, 1, 15], formula: {seed: 27, low: -2, high: 2}, view: channels-last}
    w: {shape: [32, 8, 3, 3], formula: {seed: 28, low: -2, high: 2}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [16, 8, 3, 45], digest: "5b2eafc94a87315b73143ec2514f9160f648014cf61b1c750c789ef121ed4581"}
- id: conv_grad_input/layers/n2-c4to4-in3x22x37-k3x1x1-s1x2x1-p0x3x5-w-padded-rows-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 3, 22, 37], strides: [1, 2, 1], pads: [0, 3, 5, 0, 3, 5]}
  inputs:
    dy: {shape: [2, 4, 1, 14, 47], formula: {seed: 521, low: -3, high: 3}, view: channels-last}
    w: {shape: [4, 4, 3, 1, 1], formula: {seed: 522, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [2, 4, 3, 22, 37], digest: "6ab8945e13f0fa9cb52748441022650b9ecaf42c770fd0de1a4ba8b25299bc68"}
- id: conv_grad_input/layers/n17-c3to41-in1x14-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 3, 1, 14], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [17, 41, 1, 7], formula: {seed: 633, low: -1, high: 1}, view: channels-last}
    w: {shape: [41, 3, 3, 3], formula: {seed: 634, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 3, 1, 14], digest: b72b5702091d354486a8828c45e82d94988c3c5943273eb914c76a7931b992d4}
- id: conv_grad_input/layers/n8-g33-c33to33-in80-k1-w-channels-last-y-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [8, 33, 80], groups: 33}
  inputs:
    dy: {shape: [8, 33, 80], formula: {seed: 817, low: -3, high: 3}, view: channel-slice}
    w: {shape: [33, 1, 1], formula: {seed: 818, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [8, 33, 80], digest: "703b7ed8b9e8ae51a57af2b81a886d8b7defcf76dc68a9c17fe41d4f521e78c6"}
- id: conv_grad_input/layers/n3-c1to32-in8x1x68-k1x1x1-w-channel-slice-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 1, 8, 1, 68]}
  inputs:
    dy: {shape: [3, 32, 8, 1, 68], formula: {seed: 457, low: -3, high: 3}, view: channels-last}
    w:
      shape: [32, 1, 1, 1, 1]
      data: |
        -2 1 -3 2 2 -3 -2 -1 -3 -1 1 -3 3 -3 2 -2 -2 -1 3 2 -3 1 -2 1 2 1 2 2 -1 3 3 2
      view: channel-slice
  out: {fill: finite}
  expect: {shape: [3, 1, 8, 1, 68], digest: be934ecb87aa7b39e150895b2df35330bce88d23945b65c9c7eb47b1816f97b8}
- id: conv_grad_input/layers/n17-c1to64-in31-k5-s4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [17, 1, 31], strides: [4]}
  inputs:
    dy: {shape: [17, 64, 7], formula: {seed: 33, low: -2, high: 2}, view: channels-last}
    w: {shape: [64, 1, 5], formula: {seed: 34, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [17, 1, 31], digest: ffe0b62c5caf50b3c185e4f4eace7cb38c5c13a9737f8f7f50909ccafe6ea2c8}
- id: conv_grad_input/layers/c3to271-in1x64-k1x1-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 3, 1, 64]}
  inputs:
    dy: {shape: [1, 271, 1, 64], formula: {seed: 155, low: -3, high: 3}, view: channels-last}
    w: {shape: [271, 3, 1, 1], formula: {seed: 156, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [1, 3, 1, 64], digest: "82c107f99b232864933d7bbfbb987ac380ab0b9eec969e222e582c010087118c"}
- id: conv_grad_input/layers/c96to1-in1x4-k7x7-s2x2-p3x3-w-offset
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 96, 1, 4], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: 2 2}
    w: {shape: [1, 96, 7, 7], formula: {seed: 173, low: -3, high: 3}, view: offset}
  expect: {shape: [1, 96, 1, 4], digest: cecfb76959d5f343ea8af3207d6ea95fed56e6885b04483fbb531ef969f1b44d}
- id: conv_grad_input/layers/g129-c129to258-in8x3-k1x1-s2x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 129, 8, 3], strides: [2, 3], groups: 129}
  inputs:
    dy: {shape: [1, 258, 4, 1], formula: {seed: 374, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [258, 1, 1, 1], formula: {seed: 375, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 129, 8, 3], digest: "337d363439b3d4843133b84c1d960b28c2440a95cd0519d2cb69589951fbe508"}
- id: conv_grad_input/layers/n16-c3to3-in14x28-k1x7-s2x1-w-stepped-x-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 3, 14, 28], strides: [2, 1]}
  inputs:
    dy: {shape: [16, 3, 7, 22], formula: {seed: 616, low: -3, high: 3}}
    w: {shape: [3, 3, 1, 7], formula: {seed: 617, low: -3, high: 3}, view: stepped}
  out: {view: stepped, fill: finite}
  expect: {shape: [16, 3, 14, 28], digest: cc6fc468b076e0c1081ac42651ae4e263bef21eaa6fdd2d2fdfd971e20c11bbb}
- id: conv_grad_input/layers/c47to48-in139-k3-d2-w-channel-slice-y-stepped
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 47, 139], dilations: [2]}
  inputs:
    dy: {shape: [1, 48, 135], formula: {seed: 439, low: -2, high: 2}, view: stepped}
    w: {shape: [48, 47, 3], formula: {seed: 440, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [1, 47, 139], digest: "68caa1a600342e7d395daa0ef62c667578326b3d2efad160678a2b629b080bdd"}
- id: conv_grad_input/layers/n16-g33-c33to33-in1x8x1-k1x8x1-p0x3x0-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 33, 1, 8, 1], pads: [0, 3, 0, 0, 3, 0], groups: 33}
  inputs:
    dy: {shape: [16, 33, 1, 7, 1], formula: {seed: 615, low: -5, high: 5}}
    w: {shape: [33, 1, 1, 8, 1], formula: {seed: 616, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 33, 1, 8, 1], digest: ed81d47e2096bc58485b49197f3f7285674876893bbd1bdb373c7852b24a2878}
- id: conv_grad_input/layers/n16-c4to31-in13x13-k1x7-s4x4-d2x2-p0x5to0x4-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 4, 13, 13], strides: [4, 4], pads: [0, 5, 0, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 31, 4, 3], formula: {seed: 909, low: -2, high: 2}, view: channels-last}
    w: {shape: [31, 4, 1, 7], formula: {seed: 910, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [16, 4, 13, 13], digest: defbd5e94b6ff6fec732d70b7898e0769570e738b6df0a95faae75320f6d52f8}
- id: conv_grad_input/layers/n8-c1to29-in1x11x61-k1x1x1-s2x2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 1, 1, 11, 61], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [8, 29, 1, 6, 31], formula: {seed: 180, low: -3, high: 3}}
    w:
      shape: [29, 1, 1, 1, 1]
      data: |
        -3 -2 -3 1 2 -1 -2 3 2 -2 2 -1 -2 -2 3 -3 -2 -2 3 2 1 1 -1 2 -1 -3 -2 2 2
      view: channels-last
  out: {view: channels-last}
  expect: {shape: [8, 1, 1, 11, 61], digest: "4c4cddfad2c012312dcc1aa57723fc88d7ba1f743d45be2b23aa5cd722034f96"}
- id: conv_grad_input/layers/g129-c129to129-in4-k7-s2-p3-w-channel-slice-x-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 129, 4], strides: [2], pads: [3, 3], groups: 129}
  inputs:
    dy: {shape: [1, 129, 2], formula: {seed: 474, low: -8192, high: 8192}}
    w: {shape: [129, 1, 7], formula: {seed: 475, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [1, 129, 4], digest: "37ef6407663fb411a611f3dd876bc93b0b6ce8a6bdca272dd93f4bc3acd968a6"}
- id: conv_grad_input/layers/g8-c8to8-in4x262-k1x1-s1x2-w-channel-slice-x-offset-y-stepped-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 8, 4, 262], strides: [1, 2], groups: 8}
  inputs:
    dy: {shape: [1, 8, 4, 131], formula: {seed: 923, low: -3, high: 3}, view: stepped}
    w: {shape: [8, 1, 1, 1], formula: {seed: 924, low: -8192, high: 8192}, view: channel-slice}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 8, 4, 262], digest: "1a91bb33b0473f254a7925411a442f46ec116dbec7cdae0e25d07828c17e8b7a"}
- id: conv_grad_input/layers/n3-c1to1-in47x47-k1x1-w-channel-slice-x-channels-last-y-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [3, 1, 47, 47]}
  inputs:
    dy: {shape: [3, 1, 47, 47], formula: {seed: 308, low: -9, high: 9}, view: transposed}
    w: {shape: [1, 1, 1, 1], data: "5", view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [3, 1, 47, 47], digest: a4ea07d05bcae6aab977a7e45d024b7a6d8ed8a064ceb052b1c7b016d58411c6}
- id: conv_grad_input/layers/g2-c128to128-in15-k3-s2-d4-w-channel-slice-x-channel-slice-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 128, 15], strides: [2], dilations: [4], groups: 2}
  inputs:
    dy: {shape: [1, 128, 4], formula: {seed: 372, low: -536870912, high: 536870912}}
    w: {shape: [128, 64, 3], formula: {seed: 373, low: -3, high: 3}, view: channel-slice}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 128, 15], digest: "69e4ad48f112c7ec36927fcb360297ca70dd5d08d651579db5113f43f81b4b28"}
- id: conv_grad_input/layers/n2-g2-c258to8-in1x64-k1x1-s2x2
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [2, 258, 1, 64], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [2, 8, 1, 32], formula: {seed: 722, low: -5, high: 5}}
    w: {shape: [8, 129, 1, 1], formula: {seed: 723, low: -5, high: 5}}
  expect: {shape: [2, 258, 1, 64], digest: "304e5caac37ba6de625f5405a7fc161c9d8b23dfc80fd3d3d5be859f7df1e7a7"}
- id: conv_grad_input/layers/n3-g8-c8to8-in71x19-k7x7-s7x7-p3x3-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 8, 71, 19], strides: [7, 7], pads: [3, 3, 3, 3], groups: 8}
  inputs:
    dy: {shape: [3, 8, 11, 3], formula: {seed: 233, low: -3, high: 3}}
    w: {shape: [8, 1, 7, 7], formula: {seed: 234, low: -8192, high: 8192}}
  expect: {shape: [3, 8, 71, 19], digest: "31c5a0e1bc861439ecf7b694e1af69ee4d1a2519bc5c371a2d1599d300de6e65"}
- id: conv_grad_input/layers/g48-c48to384-in4-k10-p4-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 48, 4], pads: [4, 4], groups: 48}
  inputs:
    dy: {shape: [1, 384, 3], formula: {seed: 75, low: -3, high: 3}, view: channels-last}
    w: {shape: [384, 1, 10], formula: {seed: 76, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 48, 4], digest: fdb7b9aa886e1ca5459f1577e166a2c30ceb4da1b7fe45eb48420666fef647d5}
- id: conv_grad_input/layers/n16-c4to1-in3x1x37-k5x1x1-s2x2x2-d2x2x2-p4x4x4to4x1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 4, 3, 1, 37], strides: [2, 2, 2], pads: [4, 4, 4, 4, 1, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [16, 1, 2, 3, 22], formula: {seed: 891, low: -5, high: 5}, view: channels-last}
    w: {shape: [1, 4, 5, 1, 1], data: 3 5 -2 -5 3 4 4 3 -3 3 4 4 4 -3 3 -5 -4 -3 2 -1, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 4, 3, 1, 37], digest: "7e5d158c70bfcd2fb8b02ff935a5bbe143e0949f5b9e5946c19833c5e0fb0d2e"}
- id: conv_grad_input/layers/n3-c64to45-in64-k1-s2-w-transposed-x-padded-rows-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 64, 64], strides: [2]}
  inputs:
    dy: {shape: [3, 45, 32], formula: {seed: 322, low: -8192, high: 8192}}
    w: {shape: [45, 64, 1], formula: {seed: 323, low: -3, high: 3}, view: transposed}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [3, 64, 64], digest: "3be4fcf1fe7cd47228ec66c67ac82fa681ea2ef1d5d829ad0381948ff789d114"}
- id: conv_grad_input/layers/c140to3-in1x64-k5x5-s2x2-p2x2-y-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 140, 1, 64], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 32], formula: {seed: 588, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [3, 140, 5, 5], formula: {seed: 589, low: -3, high: 3}}
  expect: {shape: [1, 140, 1, 64], digest: b2784273d081c8ac6fde7f2df7b1224982fc228ae115ba28114e94c77684ca0a}
- id: conv_grad_input/layers/c16to16-in15x15-k3x3-p1x1-w-channels-last-y-channel-slice
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 16, 15, 15], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 16, 15, 15], formula: {seed: 9, low: -2, high: 2}, view: channel-slice}
    w: {shape: [16, 16, 3, 3], formula: {seed: 10, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1, 16, 15, 15], digest: "811e5dbd5d63f3abc5838231dd0805a009d129a34a9473cba94dba8c765a50cd"}
- id: conv_grad_input/layers/g2-c62to154-in1x133-k1x1-x-channels-last-y-stepped
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 62, 1, 133], groups: 2}
  inputs:
    dy: {shape: [1, 154, 1, 133], formula: {seed: 557, low: -3, high: 3}, view: stepped}
    w: {shape: [154, 31, 1, 1], formula: {seed: 558, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 62, 1, 133], digest: f82bb6c055af36d89500480ff20e2b27a2033526fe981b4b92adc7312b19dfc1}
- id: conv_grad_input/layers/n8-g144-c144to144-in1x1-k5x5-p2x2-x-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 144, 1, 1], pads: [2, 2, 2, 2], groups: 144}
  inputs:
    dy: {shape: [8, 144, 1, 1], formula: {seed: 475, low: -3, high: 3}}
    w: {shape: [144, 1, 5, 5], formula: {seed: 476, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 144, 1, 1], digest: "1e166561ff9615464bded4a5b4a8472bedf5a43a7e6dbe284298acb7006e8631"}
- id: conv_grad_input/layers/g48-c48to48-in1x2x64-k1x1x1-s1x3x1-p4x4x4to0x0x0
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 48, 1, 2, 64], strides: [1, 3, 1], pads: [4, 4, 4, 0, 0, 0], groups: 48}
  inputs:
    dy: {shape: [1, 48, 5, 2, 68], formula: {seed: 267, low: -9, high: 9}}
    w: {shape: [48, 1, 1, 1, 1], formula: {seed: 268, low: -9, high: 9}}
  expect: {shape: [1, 48, 1, 2, 64], digest: "2aae7dc846aaf25f1cadf55f1666862046c6db9d65d84bdc07fa039dac405606"}
- id: conv_grad_input/layers/n2-g3-c12to3-in5x28x19-k3x10x10-d2x3x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 12, 5, 28, 19], dilations: [2, 3, 2], groups: 3}
  inputs:
    dy: {shape: [2, 3, 1, 1, 1], formula: {seed: 426, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [3, 4, 3, 10, 10], formula: {seed: 427, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 12, 5, 28, 19], digest: fb9769c3edc00492136cc583bca6d508995848446c48eac38b8408918add944b}
- id: conv_grad_input/layers/c64to4-in129x1-k3x3-p1x1-w-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 64, 129, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 129, 1], formula: {seed: 243, low: -3, high: 3}}
    w: {shape: [4, 64, 3, 3], formula: {seed: 244, low: -3, high: 3}, view: transposed}
  expect: {shape: [1, 64, 129, 1], digest: d389d202945d0f2bfe92ebf32f3ab0ee35339aa1ceff8a7436dd71870822f2aa}
- id: conv_grad_input/layers/c32to23-in8x8-k3x3-d6x6-p6x6-w-channel-slice-x-offset-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 8, 8], pads: [6, 6, 6, 6], dilations: [6, 6]}
  inputs:
    dy: {shape: [1, 23, 8, 8], formula: {seed: 786, low: -8192, high: 8192}}
    w: {shape: [23, 32, 3, 3], formula: {seed: 787, low: -3, high: 3}, view: channel-slice}
  out: {view: offset, fill: finite}
  expect: {shape: [1, 32, 8, 8], digest: b933d121ccb2fa6fe62db3eb500e66cff470b9af34e299c76ced121fa97bf4cb}
- id: conv_grad_input/layers/n16-g48-c48to192-in12-k3-s3-p1to0-x-padded-rows-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [16, 48, 12], strides: [3], pads: [1, 0], groups: 48}
  inputs:
    dy: {shape: [16, 192, 4], formula: {seed: 827, low: -3, high: 3}}
    w: {shape: [192, 1, 3], formula: {seed: 828, low: -8192, high: 8192}}
  out: {view: padded-rows}
  expect: {shape: [16, 48, 12], digest: "25fa3e8420936d1a68a49d6e454635dd727e434540065124707b4a1c2460ceb1"}
- id: conv_grad_input/layers/g33-c33to33-in1x160-k1x1-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 33, 1, 160], groups: 33}
  inputs:
    dy: {shape: [1, 33, 1, 160], formula: {seed: 393, low: -3, high: 3}}
    w: {shape: [33, 1, 1, 1], formula: {seed: 394, low: -8192, high: 8192}}
  expect: {shape: [1, 33, 1, 160], digest: ccffa5a01783a4193b0f80b3306e6252804d3193abf02aee0c6a635dd868ec3b}
- id: conv_grad_input/layers/g144-c144to144-in3x3-k1x1-s2x2-x-offset-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [1, 144, 3, 3], strides: [2, 2], groups: 144}
  inputs:
    dy: {shape: [1, 144, 2, 2], formula: {seed: 109, low: -3, high: 3}}
    w: {shape: [144, 1, 1, 1], formula: {seed: 110, low: -536870912, high: 536870912}}
  out: {view: offset}
  expect: {shape: [1, 144, 3, 3], digest: "44cdde7e7b233f337c4003d421a5a79816c3f3d545cb405851bcbeacf265c6e6"}
- id: conv_grad_input/layers/c77to3-in3x47-k3x5-d2x3-p2x6-x-padded-rows
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 77, 3, 47], pads: [2, 6, 2, 6], dilations: [2, 3]}
  inputs:
    dy: {shape: [1, 3, 3, 47], formula: {seed: 475, low: -3, high: 3}}
    w: {shape: [3, 77, 3, 5], formula: {seed: 476, low: -3, high: 3}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1, 77, 3, 47], digest: "0c351b03cc64eb6d51d8733f3bfd56a2a0a8a70c3166b5b6c13519b4397e12a1"}
- id: conv_grad_input/layers/n16-g2-c128to96-in2-k3-p0to1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [16, 128, 2], pads: [0, 1], groups: 2}
  inputs:
    dy: {shape: [16, 96, 1], formula: {seed: 77, low: -3, high: 3}, view: channels-last}
    w: {shape: [96, 64, 3], formula: {seed: 78, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [16, 128, 2], digest: "31f9592fe8a81a1ce97b15d285990bde7c277f1fe29a379f7b81f1a437dd76e0"}
- id: conv_grad_input/layers/n3-g2-c62to6-in5x5-k7x7-s4x4-p3x3
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 62, 5, 5], strides: [4, 4], pads: [3, 3, 3, 3], groups: 2}
  inputs:
    dy: {shape: [3, 6, 2, 2], formula: {seed: 253, low: -2, high: 2}}
    w: {shape: [6, 31, 7, 7], formula: {seed: 254, low: -2, high: 2}}
  expect: {shape: [3, 62, 5, 5], digest: "5f0059536f61fabef457f6ba39b17c904859a1f72c48a594a3592f1f3d318159"}
- id: conv_grad_input/layers/g2-c2to8-in5x28x28-k3x3x3-d2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 5, 28, 28], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 8, 1, 24, 24], formula: {seed: 142, low: -2, high: 2}, view: channels-last}
    w: {shape: [8, 1, 3, 3, 3], formula: {seed: 143, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 2, 5, 28, 28], digest: "104597511cb78717220cbc61d1468ac63f51a96099eb48e1dceeaf15086751c3"}
- id: conv_grad_input/layers/n16-g16-c16to32-in2x13-k3x7-s4x4-p6x6to0x0-w-channel-slice-y-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [16, 16, 2, 13], strides: [4, 4], pads: [6, 6, 0, 0], groups: 16}
  inputs:
    dy: {shape: [16, 32, 2, 4], formula: {seed: 909, low: -3, high: 3}, view: transposed}
    w: {shape: [32, 1, 3, 7], formula: {seed: 910, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [16, 16, 2, 13], digest: "37f2c5043a53388e0942bbc273134fe28dc3fb1f926d4c9511eb04cfd0bba013"}
- id: conv_grad_input/layers/n2-c69to32-in1x64-k4x1-p1x0to2x0-x-transposed
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [2, 69, 1, 64], pads: [1, 0, 2, 0]}
  inputs:
    dy: {shape: [2, 32, 1, 64], formula: {seed: 254, low: -2, high: 2}}
    w: {shape: [32, 69, 4, 1], formula: {seed: 255, low: -2, high: 2}}
  out: {view: transposed}
  expect: {shape: [2, 69, 1, 64], digest: fcebeffec14568f969d2c211a018352384bef0742b3d9027091a5f034bb27d31}
- id: conv_grad_input/layers/n3-g32-c128to32-in29-k3-p4to0-w-channels-last-x-transposed-y-transposed
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 128, 29], pads: [4, 0], groups: 32}
  inputs:
    dy: {shape: [3, 32, 31], formula: {seed: 407, low: -5, high: 5}, view: transposed}
    w: {shape: [32, 4, 3], formula: {seed: 408, low: -5, high: 5}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [3, 128, 29], digest: deebfa3b60340b26a852245f54646ed35b132d5bd065395636b1fedc5bf39858}
- id: conv_grad_input/layers/n3-g2-c90to64-in29-k8-s2-d4-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {x_shape: [3, 90, 29], strides: [2], dilations: [4], groups: 2}
  inputs:
    dy: {shape: [3, 64, 1], formula: {seed: 617, low: -3, high: 3}}
    w: {shape: [64, 45, 8], formula: {seed: 618, low: -536870912, high: 536870912}}
  expect: {shape: [3, 90, 29], digest: "3e2bd1e7d8c013a38a27eece1b253115541653773ab269579877afb2e4226202"}
- id: conv_grad_input/layers/n3-c32to64-in1x130x1-k1x1x1-x-channel-slice-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 32, 1, 130, 1]}
  inputs:
    dy: {shape: [3, 64, 1, 130, 1], formula: {seed: 187, low: -3, high: 3}}
    w: {shape: [64, 32, 1, 1, 1], formula: {seed: 188, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [3, 32, 1, 130, 1], digest: e94c3ba658bf53e813538df5dcc64ba5e6be7a0c1f4350cb61778acfca6fdcd8}
- id: conv_grad_input/layers/n3-c8to45-in4x4x32-k2x2x2-d3x3x3-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 8, 4, 4, 32], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [3, 45, 1, 1, 29], formula: {seed: 702, low: -8192, high: 8192}}
    w: {shape: [45, 8, 2, 2, 2], formula: {seed: 703, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 8, 4, 4, 32], digest: a3b4c6b63a774876ba7150372d80987c15d86c43871771da39b5e2d021b9d915}
- id: conv_grad_input/layers/g144-c144to144-in65x3-k3x3-s3x5
  clauses: [conv_grad_input.sum, conv_grad_input.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 144, 65, 3], strides: [3, 5], groups: 144}
  inputs:
    dy: {shape: [1, 144, 21, 1], formula: {seed: 671, low: -5, high: 5}}
    w: {shape: [144, 1, 3, 3], formula: {seed: 672, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [1, 144, 65, 3], digest: "3139c19df826db71f80fc2491859dcf6b452a28bf6faa48c74073dff54153b97"}
- id: conv_grad_input/layers/n16-c64to64-in8x3-k1x1-s3x3-w-channels-last-x-channels-last
  clauses: [conv_grad_input.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [16, 64, 8, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [16, 64, 3, 1], formula: {seed: 774, low: -3, high: 3}}
    w: {shape: [64, 64, 1, 1], formula: {seed: 775, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 64, 8, 3], digest: "7c06808c726d5e2b51e85268a74c6e60bd53252707ac4003f9819d851e0e3b79"}
- id: conv_grad_input/layers/g2-c6to42-in36x71-k1x1-s2x2-w-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [1, 6, 36, 71], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 42, 18, 36], formula: {seed: 577, low: -3, high: 3}}
    w: {shape: [42, 3, 1, 1], formula: {seed: 578, low: -3, high: 3}, view: channels-last}
  expect: {shape: [1, 6, 36, 71], digest: "8bee587b2c3e43808f1e5c58f4e83e828b94700509905020ba41019bb8ba44f4"}
- id: conv_grad_input/layers/c32to73-in1x128-k1x4-s3x1-p0x5-wide
  clauses: [conv_grad_input.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [1, 32, 1, 128], strides: [3, 1], pads: [0, 5, 0, 5]}
  inputs:
    dy: {shape: [1, 73, 1, 135], formula: {seed: 401, low: -3, high: 3}}
    w: {shape: [73, 32, 1, 4], formula: {seed: 402, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [1, 32, 1, 128], digest: "45796fb42b764df6ce068a720937d5204239dd8dc2300b94e79fc9c96c43059c"}
- id: conv_grad_input/layers/n3-g33-c33to33-in16x16-k1x1-s7x1-wide
  clauses: [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 33, 16, 16], strides: [7, 1], groups: 33}
  inputs:
    dy: {shape: [3, 33, 3, 16], formula: {seed: 452, low: -8192, high: 8192}}
    w: {shape: [33, 1, 1, 1], formula: {seed: 453, low: -3, high: 3}}
  expect: {shape: [3, 33, 16, 16], digest: ee3ff2054ae1cd1d10188c2499eefc7b6e3cc36c475f04c8f553e31b54e4cb45}
- id: conv_grad_input/layers/n8-g2-c26to64-in2x45-k1x1-s2x2-x-channels-last-y-channels-last
  clauses: [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {x_shape: [8, 26, 2, 45], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 64, 1, 23], formula: {seed: 383, low: -3, high: 3}, view: channels-last}
    w: {shape: [64, 13, 1, 1], formula: {seed: 384, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 26, 2, 45], digest: "57a4dead07beb29576e12f3e9ca25ef99b122f091d30c51ea8eb1bf957980232"}
- id: conv_grad_input/layers/n3-c8to45-in3x133-k3x3-p0x1to0x0-x-channels-last-wide
  clauses: [conv_grad_input.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [3, 8, 3, 133], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [3, 45, 1, 132], formula: {seed: 826, low: -8192, high: 8192}}
    w: {shape: [45, 8, 3, 3], formula: {seed: 827, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 8, 3, 133], digest: ed707435aa5f04cda16f5077ee71673c1a422eee326931f60648aa926d59d0de}
