# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: conv_grad_input
tags: [layers]
since: 2
cases:
- id: conv_grad_input/layers/n23-c262to5-in3x5-k1x1
  clauses: &c1 [conv_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [23,262,3,5]}
  inputs:
    dy: {shape: [23,5,3,5], formula: &f1 {seed: 0, low: -5, high: 5}}
    w: {shape: [5,262,1,1], formula: &f2 {seed: 1, low: -5, high: 5}}
  expect: {shape: [23,262,3,5], digest: "07daf9743cdf40b6aacc736f20331589db41070335dacd5425974b188a3bdbe4"}
- id: conv_grad_input/layers/n27-c3to268-in3x5-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [27,3,3,5]}
  inputs:
    dy: {shape: [27,268,3,5], formula: &f3 {seed: 5, low: -2, high: 2}}
    w: {shape: [268,3,1,1], formula: &f4 {seed: 6, low: -2, high: 2}}
  expect: {shape: [27,3,3,5], digest: "466f81f16ca1aa8c04cc376d32fd1cfcc1a8ce061be6c1f1c2e8a420a307bd67"}
- id: conv_grad_input/layers/c268to262-in3x5-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,268,3,5]}
  inputs:
    dy: {shape: [1,262,3,5], formula: &f5 {seed: 4, low: -2, high: 2}}
    w: {shape: [262,268,1,1], formula: *f3}
  out: &o1 {fill: finite}
  expect: {shape: [1,268,3,5], digest: "89972a6608a66b8f19233292cb92da02e6a06c85b14c5d5a3194f977ef7d7081"}
- id: conv_grad_input/layers/n19-c3to5-in23x24-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [19,3,23,24]}
  inputs:
    dy: {shape: [19,5,23,24], formula: &f6 {seed: 2, low: -5, high: 5}}
    w: {shape: [5,3,1,1], data: 2 -5 -4 -3 3 5 -2 -3 2 -4 -3 4 -4 2 3}
  out: *o1
  expect: {shape: [19,3,23,24], digest: "0f4e8715ae48bea854b9c74f6b3a5a10430c7b7c45a8b3b87f94a4383d6f3b71"}
- id: conv_grad_input/layers/n28-c3to5-in2x129-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [28,3,2,129]}
  inputs:
    dy: {shape: [28,5,2,129], formula: &f7 {seed: 5, low: -5, high: 5}}
    w: {shape: [5,3,1,1], data: 5 5 5 2 -1 -2 4 4 2 -4 5 -1 1 1 -1}
  expect: {shape: [28,3,2,129], digest: "6962bd2b473b2eb36f7ef6e92d76e0f0b3364abf5fbaa0165c546ce5634549d2"}
- id: conv_grad_input/layers/n25-c3to5-in68x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [25,3,68,3]}
  inputs:
    dy: {shape: [25,5,68,3], formula: &f8 {seed: 6, low: -5, high: 5}}
    w: {shape: [5,3,1,1], data: -3 -5 1 -3 5 -5 -2 3 2 3 5 1 3 -1 1}
  expect: {shape: [25,3,68,3], digest: "5bcb871c2b3bacf0c55431ea4db692074569aa7b552cc1a3372951dd40c7009d"}
- id: conv_grad_input/layers/c259to5-in23x24-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,259,23,24]}
  inputs:
    dy: {shape: [1,5,23,24], formula: &f9 {seed: 7, low: -5, high: 5}}
    w: {shape: [5,259,1,1], formula: &f10 {seed: 8, low: -5, high: 5}}
  expect: {shape: [1,259,23,24], digest: "681632dd04d904cdea758357c1eb017a4ffae674f381fd218ee0cf7bc6b93413"}
- id: conv_grad_input/layers/c265to5-in2x134-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,265,2,134]}
  inputs:
    dy: {shape: [1,5,2,134], formula: &f11 {seed: 4, low: -5, high: 5}}
    w: {shape: [5,265,1,1], formula: *f7}
  expect: {shape: [1,265,2,134], digest: "3faf954d39a2e9f38bf0ae616206ea5784e0b14a3ca33414b5e9e7ab27659f43"}
- id: conv_grad_input/layers/c259to5-in66x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,259,66,3]}
  inputs:
    dy: {shape: [1,5,66,3], formula: *f6}
    w: {shape: [5,259,1,1], formula: &f12 {seed: 3, low: -5, high: 5}}
  out: *o1
  expect: {shape: [1,259,66,3], digest: "670c3dab9d5ecaf27a50b1542e7edd2a94e09167a40caf81405b63a4d77e7c23"}
- id: conv_grad_input/layers/c3to267-in23x27-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a1 {x_shape: [1,3,23,27]}
  inputs:
    dy: {shape: [1,267,23,27], formula: &f13 {seed: 7, low: -2, high: 2}}
    w: {shape: [267,3,1,1], formula: &f14 {seed: 8, low: -2, high: 2}}
  expect: {shape: [1,3,23,27], digest: "116101681aff06c33a984483f78d9cd9a639cf224d8819da0d348c85e6a0f2a2"}
- id: conv_grad_input/layers/c3to261-in2x133-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,133]}
  inputs:
    dy: {shape: [1,261,2,133], formula: *f13}
    w: {shape: [261,3,1,1], formula: *f14}
  expect: {shape: [1,3,2,133], digest: "728f2f4daa9c3e6b87bcdf54499e0287eee8f876ee28de2c4e1e7001a6313136"}
- id: conv_grad_input/layers/c3to261-in68x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,68,3]}
  inputs:
    dy: {shape: [1,261,68,3], formula: &f15 {seed: 2, low: -2, high: 2}}
    w: {shape: [261,3,1,1], formula: &f16 {seed: 3, low: -2, high: 2}}
  out: *o1
  expect: {shape: [1,3,68,3], digest: a6abffaec7fdcb4125dc1b1cd0b78b9f9c6b5934f69c051cf93a519e1ebfbbaa}
- id: conv_grad_input/layers/n22-c67to5-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [22,67,3,5], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [22,5,3,5], formula: &f17 {seed: 4, low: -3, high: 3}}
    w: {shape: [5,67,3,3], formula: &f18 {seed: 5, low: -3, high: 3}}
  out: *o1
  expect: {shape: [22,67,3,5], digest: d23549e5d96907c3ab9eea3f09eca7e5fdf4911fe6799d383b81bd7380096156}
- id: conv_grad_input/layers/n20-c3to77-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [20,3,3,5], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [20,77,3,5], formula: &f19 {seed: 7, low: -1, high: 1}}
    w: {shape: [77,3,3,3], formula: &f20 {seed: 8, low: -1, high: 1}}
  expect: {shape: [20,3,3,5], digest: "9937042948b4b57eb51d152f02fa1e2a2cbc7decc84535f22b050edbdb06a4fb"}
- id: conv_grad_input/layers/c66to66-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,66,3,5], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,66,3,5], formula: &f21 {seed: 4, low: -1, high: 1}}
    w: {shape: [66,66,3,3], formula: &f22 {seed: 5, low: -1, high: 1}}
  expect: {shape: [1,66,3,5], digest: "616a2ffff34d6a20bd0e1f9ca932293aa0107e25fc46868ffe3faa331f331811"}
- id: conv_grad_input/layers/n19-c3to5-in23x33-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [19,3,23,33], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [19,5,23,33], formula: &f23 {seed: 7, low: -3, high: 3}}
    w: {shape: [5,3,3,3], formula: &f24 {seed: 8, low: -3, high: 3}}
  out: *o1
  expect: {shape: [19,3,23,33], digest: "50af62537fc195c961ac8707fc88eabfc28366fa20e6fd4b451c24176165b351"}
- id: conv_grad_input/layers/n18-c3to5-in2x133-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [18,3,2,133], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [18,5,2,133], formula: &f25 {seed: 6, low: -3, high: 3}}
    w: {shape: [5,3,3,3], formula: *f23}
  out: *o1
  expect: {shape: [18,3,2,133], digest: c7c73eaf911a288092b3f87f414335d035237019cd9551d7f94b6544363fd633}
- id: conv_grad_input/layers/n19-c3to5-in65x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [19,3,65,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [19,5,65,3], formula: &f26 {seed: 0, low: -3, high: 3}}
    w: {shape: [5,3,3,3], formula: &f27 {seed: 1, low: -3, high: 3}}
  expect: {shape: [19,3,65,3], digest: "16b405899193b85d00aec8df60cbf5ed1fadf3c76d35f8ca218313b72b504a9e"}
- id: conv_grad_input/layers/c76to5-in23x29-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,76,23,29], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,23,29], formula: *f25}
    w: {shape: [5,76,3,3], formula: *f23}
  expect: {shape: [1,76,23,29], digest: "1ff99b4484a67cbb484fe013ede5f4bc7f170c83fd03feca82735c3cf1ba07fc"}
- id: conv_grad_input/layers/c69to5-in2x131-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,69,2,131], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,2,131], formula: *f23}
    w: {shape: [5,69,3,3], formula: *f24}
  out: *o1
  expect: {shape: [1,69,2,131], digest: "9883976f4db7f48974657d8cde5021521785d5389b3de5f4777982a5bd5d76c9"}
- id: conv_grad_input/layers/c68to5-in69x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,68,69,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,69,3], formula: *f26}
    w: {shape: [5,68,3,3], formula: *f27}
  expect: {shape: [1,68,69,3], digest: "4b08ff86e1652950717d65e1ef40eead75dd11a6f5d017956ff789ea1126c7d0"}
- id: conv_grad_input/layers/c3to68-in23x35-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,23,35], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,68,23,35], formula: &f28 {seed: 3, low: -1, high: 1}}
    w: {shape: [68,3,3,3], formula: *f21}
  expect: {shape: [1,3,23,35], digest: "85decdc28475e8c21a5374c2ed94a3e403e313827a702ae35306b978dad97343"}
- id: conv_grad_input/layers/c3to68-in2x130-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,130], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,68,2,130], formula: &f29 {seed: 6, low: -1, high: 1}}
    w: {shape: [68,3,3,3], formula: *f19}
  expect: {shape: [1,3,2,130], digest: "39cef00f76ce5820130e60920e021e19bea9c2cf69001da3da93fa64e27deedb"}
- id: conv_grad_input/layers/c3to69-in74x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,74,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,69,74,3], formula: *f21}
    w: {shape: [69,3,3,3], formula: *f22}
  expect: {shape: [1,3,74,3], digest: "1148d52633d6cbb09df1af966ab2ddbe54c94063dfdafa11c9c03ee571c1ea0e"}
- id: conv_grad_input/layers/n23-g67-c67to67-in3x5-k3x3-p1x1
  clauses: &c2 [conv_grad_input.sum, conv_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [23,67,3,5], pads: [1,1,1,1], groups: 67}
  inputs:
    dy: {shape: [23,67,3,5], formula: *f8}
    w: {shape: [67,1,3,3], formula: *f9}
  out: *o1
  expect: {shape: [23,67,3,5], digest: cd09968dba4aa1684fad67fb25cce3a97e18595d681575cb9d8d906da91b871d}
- id: conv_grad_input/layers/n21-g3-c3to3-in23x35-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [21,3,23,35], pads: [1,1,1,1], groups: 3}
  inputs:
    dy: {shape: [21,3,23,35], formula: *f1}
    w: {shape: [3,1,3,3], data: 3 2 -5 4 -2 -3 1 3 -3 -4 -1 4 3 5 3 -5 2 5 -1 -1 4 -3 4 4 -1 1 5}
  expect: {shape: [21,3,23,35], digest: f322b035803bfa4aa4536fe02a4975df97f16bec9cee9c08e9a0b289d024daf8}
- id: conv_grad_input/layers/n26-g3-c3to3-in2x133-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [26,3,2,133], pads: [1,1,1,1], groups: 3}
  inputs:
    dy: {shape: [26,3,2,133], formula: *f9}
    w: {shape: [3,1,3,3], data: 3 -1 -4 4 2 -3 -3 5 -5 -5 -3 3 -3 4 3 -5 1 -1 3 5 -5 5 1 2 2 -3 1}
  out: *o1
  expect: {shape: [26,3,2,133], digest: "63f2038f78f3e51ebaa165052479c93efe5db0767e80c32ad751ac6d8b5c5b0c"}
- id: conv_grad_input/layers/n18-g3-c3to3-in71x3-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [18,3,71,3], pads: [1,1,1,1], groups: 3}
  inputs:
    dy: {shape: [18,3,71,3], formula: *f2}
    w: {shape: [3,1,3,3], data: 2 1 -2 -2 -4 -1 -3 5 2 1 5 -5 5 -5 4 -4 4 -4 3 -2 -4 -5 -2 -2 3 -1 -1}
  expect: {shape: [18,3,71,3], digest: a0318e5c181eb393585c251f80d8abad48de186abd8698ddb606cca88fa38bcf}
- id: conv_grad_input/layers/g71-c71to71-in23x29-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,71,23,29], pads: [1,1,1,1], groups: 71}
  inputs:
    dy: {shape: [1,71,23,29], formula: *f6}
    w: {shape: [71,1,3,3], formula: *f12}
  expect: {shape: [1,71,23,29], digest: "2cc486e58e9b3fe0731dbe7c48160c34325b0fe232d331db03989eabba92f920"}
- id: conv_grad_input/layers/g67-c67to67-in2x139-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,67,2,139], pads: [1,1,1,1], groups: 67}
  inputs:
    dy: {shape: [1,67,2,139], formula: *f1}
    w: {shape: [67,1,3,3], formula: *f2}
  out: *o1
  expect: {shape: [1,67,2,139], digest: "5550244cb7a7db24b58ea385743922ba0073b3cd56d19d3ecb9ceef9ffa316c6"}
- id: conv_grad_input/layers/g76-c76to76-in70x3-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,76,70,3], pads: [1,1,1,1], groups: 76}
  inputs:
    dy: {shape: [1,76,70,3], formula: *f12}
    w: {shape: [76,1,3,3], formula: *f11}
  expect: {shape: [1,76,70,3], digest: ae080f5cb42d675b0c8d66875c773edd5580997ff8cc423bc2e41af1ae6b8dd1}
- id: conv_grad_input/layers/n26-c267to5-in5x9-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [26,267,5,9], strides: [2,2]}
  inputs:
    dy: {shape: [26,5,3,5], formula: *f1}
    w: {shape: [5,267,1,1], formula: *f2}
  out: *o1
  expect: {shape: [26,267,5,9], digest: "22842ff07a3f50b060b7457b0efffc257f83ff4bc1d0a4f30b409c7f9b2d6c9d"}
- id: conv_grad_input/layers/n22-c3to261-in5x9-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [22,3,5,9], strides: [2,2]}
  inputs:
    dy: {shape: [22,261,3,5], formula: *f13}
    w: {shape: [261,3,1,1], formula: *f14}
  expect: {shape: [22,3,5,9], digest: "21dd57e7bee6bd8a8ebde101e99d82f5f04b0ad858ca71b91c532b236326f5f3"}
- id: conv_grad_input/layers/c260to261-in5x9-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,260,5,9], strides: [2,2]}
  inputs:
    dy: {shape: [1,261,3,5], formula: *f3}
    w: {shape: [261,260,1,1], formula: *f4}
  expect: {shape: [1,260,5,9], digest: "5999c2815d67fb4bb2dfbc4bec45fd8f6a1ccfa8ae2d81174254792a2fe836ea"}
- id: conv_grad_input/layers/n24-c3to5-in45x69-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [24,3,45,69], strides: [2,2]}
  inputs:
    dy: {shape: [24,5,23,35], formula: *f8}
    w: {shape: [5,3,1,1], data: 5 -2 -5 4 2 -4 3 1 5 -1 4 -3 -2 4 3}
  out: *o1
  expect: {shape: [24,3,45,69], digest: c1aabc7723e472c01ddc6f958ece625f33f4d3e187bdb04d8ed33b573e17ddae}
- id: conv_grad_input/layers/n29-c3to5-in3x267-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [29,3,3,267], strides: [2,2]}
  inputs:
    dy: {shape: [29,5,2,134], formula: *f9}
    w: {shape: [5,3,1,1], data: 3 5 -3 -3 4 -3 -5 -1 5 -2 1 3 3 -2 2}
  expect: {shape: [29,3,3,267], digest: eb2fdceaf686f3b12718959db75a0a5ed64166d994668d97ecfca3c8eac35623}
- id: conv_grad_input/layers/n25-c3to5-in149x5-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [25,3,149,5], strides: [2,2]}
  inputs:
    dy: {shape: [25,5,75,3], formula: *f6}
    w: {shape: [5,3,1,1], data: 4 5 4 5 2 4 3 -4 1 -1 4 -2 3 -5 3}
  expect: {shape: [25,3,149,5], digest: abcf68331917f7b7270d42036c4a9aabe0f3b03b4d9c36a013afb9f29efdfe47}
- id: conv_grad_input/layers/c257to5-in45x53-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,257,45,53], strides: [2,2]}
  inputs:
    dy: {shape: [1,5,23,27], formula: *f12}
    w: {shape: [5,257,1,1], formula: *f11}
  out: *o1
  expect: {shape: [1,257,45,53], digest: "5409379dc05a1787370146a8c59d64ee1b3aeed6101b3476f3be73e7c776f432"}
- id: conv_grad_input/layers/c261to5-in3x259-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,261,3,259], strides: [2,2]}
  inputs:
    dy: {shape: [1,5,2,130], formula: *f9}
    w: {shape: [5,261,1,1], formula: *f10}
  out: *o1
  expect: {shape: [1,261,3,259], digest: "05b4fa78fe400f0f9eca0ae6583e8596ca6d03011bd58d70d52a1a53eb2b5320"}
- id: conv_grad_input/layers/c264to5-in137x5-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,264,137,5], strides: [2,2]}
  inputs:
    dy: {shape: [1,5,69,3], formula: *f1}
    w: {shape: [5,264,1,1], formula: *f2}
  expect: {shape: [1,264,137,5], digest: "69d1e8fb9779635bd9db3cea1cf9d1b6afead583467ebd4d076d53b496074f30"}
- id: conv_grad_input/layers/c3to268-in45x69-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,45,69], strides: [2,2]}
  inputs:
    dy: {shape: [1,268,23,35], formula: *f3}
    w: {shape: [268,3,1,1], formula: *f4}
  out: *o1
  expect: {shape: [1,3,45,69], digest: a9202ffb7ae2e8d257a0d1d39dd9726017678d375dca3d287eb94a8526b60194}
- id: conv_grad_input/layers/c3to265-in3x267-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,3,267], strides: [2,2]}
  inputs:
    dy: {shape: [1,265,2,134], formula: &f30 {seed: 1, low: -2, high: 2}}
    w: {shape: [265,3,1,1], formula: *f15}
  expect: {shape: [1,3,3,267], digest: "39398c9cf6adf8a3d5bafc9b5247027eb1b3aa2a363bcb7c11982b0f79bbb9f6"}
- id: conv_grad_input/layers/c3to260-in135x5-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,135,5], strides: [2,2]}
  inputs:
    dy: {shape: [1,260,68,3], formula: *f30}
    w: {shape: [260,3,1,1], formula: *f15}
  expect: {shape: [1,3,135,5], digest: "98b276590bf1ed2dd3966f9bbf94158d40fdee7dc6d018f76b4d27ba9a64482f"}
- id: conv_grad_input/layers/n21-c68to5-in5x9-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [21,68,5,9], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [21,5,3,5], formula: *f23}
    w: {shape: [5,68,3,3], formula: *f24}
  expect: {shape: [21,68,5,9], digest: ea3fe36946f72208f38e4ebb83f23114f5e6f04a8b385cbe2a5ae8a221a65a44}
- id: conv_grad_input/layers/n21-c3to77-in5x9-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [21,3,5,9], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [21,77,3,5], formula: &f31 {seed: 2, low: -1, high: 1}}
    w: {shape: [77,3,3,3], formula: *f28}
  out: *o1
  expect: {shape: [21,3,5,9], digest: "302f63547fe083cdd5ca87f6d0b7aab115bebbce4660ec00daaef651cb08ede6"}
- id: conv_grad_input/layers/c74to66-in5x9-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,74,5,9], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,66,3,5], formula: *f19}
    w: {shape: [66,74,3,3], formula: *f20}
  expect: {shape: [1,74,5,9], digest: "76d7362aee2d98df3c37914a5c6fe63323160fcc8e6c67226da570421d3ffbee"}
- id: conv_grad_input/layers/n27-c3to5-in45x45-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [27,3,45,45], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [27,5,23,23], formula: *f25}
    w: {shape: [5,3,3,3], formula: *f23}
  expect: {shape: [27,3,45,45], digest: c6f963b141ecf96def673cf8c42598e92124e9acf703b2326e227f6c3a01e219}
- id: conv_grad_input/layers/n28-c3to5-in3x271-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [28,3,3,271], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [28,5,2,136], formula: *f23}
    w: {shape: [5,3,3,3], formula: *f24}
  expect: {shape: [28,3,3,271], digest: "9f6a6d17ff1fa5a074de85d1ab514db83b16e5a72651f68a7213dcb4fbbae3c3"}
- id: conv_grad_input/layers/n27-c3to5-in147x5-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [27,3,147,5], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [27,5,74,3], formula: *f17}
    w: {shape: [5,3,3,3], formula: *f18}
  out: *o1
  expect: {shape: [27,3,147,5], digest: "05530afae68ea561e1c86e53d257b2f4b461a33bbc94b9f184d5a857eaa6dfed"}
- id: conv_grad_input/layers/c70to5-in45x69-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,70,45,69], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,23,35], formula: &f32 {seed: 3, low: -3, high: 3}}
    w: {shape: [5,70,3,3], formula: *f17}
  expect: {shape: [1,70,45,69], digest: "990592aa88c29a83848fb64778a379f852ca9a48c1ddeb46f0eb4c26f02682e5"}
- id: conv_grad_input/layers/c67to5-in3x277-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,67,3,277], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,2,139], formula: *f32}
    w: {shape: [5,67,3,3], formula: *f17}
  expect: {shape: [1,67,3,277], digest: "626f8ce0dd6c5c6fc3423bc5709f21d210a7901332095c897709d5540ca53e4a"}
- id: conv_grad_input/layers/c73to5-in147x5-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,73,147,5], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,74,3], formula: *f18}
    w: {shape: [5,73,3,3], formula: *f25}
  expect: {shape: [1,73,147,5], digest: "3f93d9bace280c8d23e9c381ac2e23c762b19d954402d1aa917398bf15f23e8d"}
- id: conv_grad_input/layers/c3to73-in45x51-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,45,51], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,73,23,26], formula: &f33 {seed: 0, low: -1, high: 1}}
    w: {shape: [73,3,3,3], formula: &f34 {seed: 1, low: -1, high: 1}}
  expect: {shape: [1,3,45,51], digest: d8956149086b49baa31e3ecdd5029cc3045922bd1ee74d399e7f41fbf17f8626}
- id: conv_grad_input/layers/c3to70-in3x271-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,3,271], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,70,2,136], formula: *f21}
    w: {shape: [70,3,3,3], formula: *f22}
  expect: {shape: [1,3,3,271], digest: d314511aedb3adade8f2ae41124d8253570b5f55815f887d6c3236d0c360b0d4}
- id: conv_grad_input/layers/c3to70-in147x5-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,147,5], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,70,74,3], formula: *f29}
    w: {shape: [70,3,3,3], formula: *f19}
  expect: {shape: [1,3,147,5], digest: "784d6b6a7593afba91a1f898716f66531739c7cd8bd44a10f20d44fb9d94309b"}
- id: conv_grad_input/layers/n17-g68-c68to68-in5x9-k3x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [17,68,5,9], strides: [2,2], pads: [1,1,1,1], groups: 68}
  inputs:
    dy: {shape: [17,68,3,5], formula: *f8}
    w: {shape: [68,1,3,3], formula: *f9}
  expect: {shape: [17,68,5,9], digest: "7e475e13a6bfd0bf2d4372cbf66d6da858b5279b942b7fb286dec5eeb93c1921"}
- id: conv_grad_input/layers/n29-g3-c3to3-in45x45-k3x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [29,3,45,45], strides: [2,2], pads: [1,1,1,1], groups: 3}
  inputs:
    dy: {shape: [29,3,23,23], formula: *f12}
    w: {shape: [3,1,3,3], data: 5 5 -5 1 -5 3 -3 5 -3 4 4 -2 -2 -2 3 -4 -3 1 -5 -3 5 -2 -5 -3 -4 2 1}
  out: *o1
  expect: {shape: [29,3,45,45], digest: "1b748e3bf5b9ef204668f15d222c9faec300a5e616ba1d0325f58a64ae76e2c8"}
- id: conv_grad_input/layers/n24-g3-c3to3-in3x279-k3x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [24,3,3,279], strides: [2,2], pads: [1,1,1,1], groups: 3}
  inputs:
    dy: {shape: [24,3,2,140], formula: *f6}
    w: {shape: [3,1,3,3], data: 2 -4 5 4 -3 -2 -2 -4 2 -4 -1 -5 4 -2 -5 -3 4 -5 4 -2 -5 -5 -3 -5 -4 -4 -5}
  expect: {shape: [24,3,3,279], digest: "5ca56eab2644f57e000ea18c39f6c65e23e7a5420307f915dc540624ff1b73cb"}
- id: conv_grad_input/layers/n26-g3-c3to3-in131x5-k3x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [26,3,131,5], strides: [2,2], pads: [1,1,1,1], groups: 3}
  inputs:
    dy: {shape: [26,3,66,3], formula: *f9}
    w: {shape: [3,1,3,3], data: 2 -2 2 4 -2 -5 -5 1 -4 -4 -3 4 -5 2 -3 -1 -1 -5 2 -5 3 5 -3 3 1 2 -4}
  expect: {shape: [26,3,131,5], digest: e794098b203d4071259999d928a40d5e849996f731b93e5f6566bfe62fd2d66a}
- id: conv_grad_input/layers/g73-c73to73-in45x57-k3x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,73,45,57], strides: [2,2], pads: [1,1,1,1], groups: 73}
  inputs:
    dy: {shape: [1,73,23,29], formula: *f8}
    w: {shape: [73,1,3,3], formula: *f9}
  out: *o1
  expect: {shape: [1,73,45,57], digest: ede76dcb6ef1d994820c2a227eba2018cf1cc93edf3bd2e43b5a33bf671fb5d9}
- id: conv_grad_input/layers/g69-c69to69-in3x265-k3x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,69,3,265], strides: [2,2], pads: [1,1,1,1], groups: 69}
  inputs:
    dy: {shape: [1,69,2,133], formula: *f2}
    w: {shape: [69,1,3,3], formula: *f6}
  expect: {shape: [1,69,3,265], digest: "455054b5eb6ebb19c60f7a2fda00f20e4a6369db49a0e600a4f947298508911e"}
- id: conv_grad_input/layers/g73-c73to73-in135x5-k3x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,73,135,5], strides: [2,2], pads: [1,1,1,1], groups: 73}
  inputs:
    dy: {shape: [1,73,68,3], formula: *f11}
    w: {shape: [73,1,3,3], formula: *f7}
  expect: {shape: [1,73,135,5], digest: "9499fae46e4d1c6f9d2ec338e3753fbb138c014f326a7cba5c12fdce9a8af609"}
- id: conv_grad_input/layers/n27-g77-c77to77-in3x5-k5x5-p2x2
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [27,77,3,5], pads: [2,2,2,2], groups: 77}
  inputs:
    dy: {shape: [27,77,3,5], formula: *f26}
    w: {shape: [77,1,5,5], formula: *f27}
  out: *o1
  expect: {shape: [27,77,3,5], digest: "40dd5e10918665507d31c0fb97d2ce3d6c2c200ddef9d12ac2e12d72c9682a34"}
- id: conv_grad_input/layers/n17-g3-c3to3-in23x34-k5x5-p2x2
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [17,3,23,34], pads: [2,2,2,2], groups: 3}
  inputs:
    dy: {shape: [17,3,23,34], formula: *f32}
    w: {shape: [3,1,5,5], formula: *f17}
  out: *o1
  expect: {shape: [17,3,23,34], digest: "98a75c69d6660fdc70072775e05a3a361161e7f073f19bfa7adc57418d4a5615"}
- id: conv_grad_input/layers/n18-g3-c3to3-in2x139-k5x5-p2x2
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [18,3,2,139], pads: [2,2,2,2], groups: 3}
  inputs:
    dy: {shape: [18,3,2,139], formula: *f26}
    w: {shape: [3,1,5,5], formula: *f27}
  expect: {shape: [18,3,2,139], digest: "63b2a70c711bad2c0da8cbdfb8b49e085fc76a5ab60abe23439ad2708b907026"}
- id: conv_grad_input/layers/n29-g3-c3to3-in75x3-k5x5-p2x2
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [29,3,75,3], pads: [2,2,2,2], groups: 3}
  inputs:
    dy: {shape: [29,3,75,3], formula: *f26}
    w: {shape: [3,1,5,5], formula: *f27}
  expect: {shape: [29,3,75,3], digest: eeb39ef656627506ade10c8092cc1806d07a5d759b3da700d93747cddc9dc52e}
- id: conv_grad_input/layers/g73-c73to73-in23x24-k5x5-p2x2
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,73,23,24], pads: [2,2,2,2], groups: 73}
  inputs:
    dy: {shape: [1,73,23,24], formula: *f25}
    w: {shape: [73,1,5,5], formula: *f23}
  expect: {shape: [1,73,23,24], digest: a1553062fdbebb210747f18f1a86815430569ae4e9891b9cc4062d8515f384ac}
- id: conv_grad_input/layers/g76-c76to76-in2x138-k5x5-p2x2
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,76,2,138], pads: [2,2,2,2], groups: 76}
  inputs:
    dy: {shape: [1,76,2,138], formula: *f26}
    w: {shape: [76,1,5,5], formula: *f27}
  out: *o1
  expect: {shape: [1,76,2,138], digest: f4907c949debcd95aec29f1e27ea7237c859b5dc522e16bb08924ef8febb2ae6}
- id: conv_grad_input/layers/g77-c77to77-in69x3-k5x5-p2x2
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,77,69,3], pads: [2,2,2,2], groups: 77}
  inputs:
    dy: {shape: [1,77,69,3], formula: &f35 {seed: 2, low: -3, high: 3}}
    w: {shape: [77,1,5,5], formula: *f32}
  expect: {shape: [1,77,69,3], digest: a50ba6f0405ff8ba2d5b2381d9b3308277fe17e00b7e40aa7246153b404824ec}
- id: conv_grad_input/layers/n19-c264to5-in3x5-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [19,264,3,5]}
  inputs:
    dy: {shape: [19,5,3,5], formula: *f9}
    w: {shape: [5,264,1,1], formula: *f10}
  expect: {shape: [19,264,3,5], digest: eee0bda3b6601a3ffa7b381e523059be1b5978c2b480554c61ab199435fedd30}
- id: conv_grad_input/layers/n24-c3to265-in3x5-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [24,3,3,5]}
  inputs:
    dy: {shape: [24,265,3,5], formula: *f30}
    w: {shape: [265,3,1,1], formula: *f15}
  expect: {shape: [24,3,3,5], digest: aa98f701eadf665bf1b29f484f34f975818eee2b4ce98bbe4225183b3954bbc1}
- id: conv_grad_input/layers/c262to264-in3x5-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,262,3,5]}
  inputs:
    dy: {shape: [1,264,3,5], formula: *f3}
    w: {shape: [264,262,1,1], formula: *f4}
  out: *o1
  expect: {shape: [1,262,3,5], digest: "2b5972bc5117fe8479e1f4b81c7ca77fcffc2242c2d3e01e42cf3d9c3c3de471"}
- id: conv_grad_input/layers/n23-c3to5-in23x31-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [23,3,23,31]}
  inputs:
    dy: {shape: [23,5,23,31], formula: *f1}
    w: {shape: [5,3,1,1], data: -3 4 3 -1 5 -2 3 5 -4 5 1 -3 -2 -2 4}
  expect: {shape: [23,3,23,31], digest: "6433fc959fba2746aee5526d4f1b3c681d1ab45db28e27701cc7a9a830d4f7f0"}
- id: conv_grad_input/layers/n24-c3to5-in2x133-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [24,3,2,133]}
  inputs:
    dy: {shape: [24,5,2,133], formula: *f11}
    w: {shape: [5,3,1,1], data: -3 3 -5 -2 3 -3 -4 -3 3 5 2 -5 -3 -5 -4}
  expect: {shape: [24,3,2,133], digest: fa9da96f4ecf170c495fe41da6fafdfea2932ece56345bb236a81dcc6f86aa63}
- id: conv_grad_input/layers/n17-c3to5-in71x3-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [17,3,71,3]}
  inputs:
    dy: {shape: [17,5,71,3], formula: *f7}
    w: {shape: [5,3,1,1], data: -5 -2 2 -1 -1 -4 -3 2 2 -2 4 -3 1 -2 3}
  expect: {shape: [17,3,71,3], digest: af9971a3ab2f0bd2ea5e8c3bb83113d856be663eb9c0f6d381c29073704bac83}
- id: conv_grad_input/layers/c265to5-in23x32-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,265,23,32]}
  inputs:
    dy: {shape: [1,5,23,32], formula: *f7}
    w: {shape: [5,265,1,1], formula: *f8}
  expect: {shape: [1,265,23,32], digest: "684732bac05a5e117b81803a688b794046558a8f28952822ee7baabedc481a07"}
- id: conv_grad_input/layers/c267to5-in2x130-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,267,2,130]}
  inputs:
    dy: {shape: [1,5,2,130], formula: *f7}
    w: {shape: [5,267,1,1], formula: *f8}
  out: *o1
  expect: {shape: [1,267,2,130], digest: "50488b88423ee7c133b8afa3a026b56485ecc2fb2cff7e8171d00172bdcfbb19"}
- id: conv_grad_input/layers/c266to5-in67x3-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,266,67,3]}
  inputs:
    dy: {shape: [1,5,67,3], formula: *f6}
    w: {shape: [5,266,1,1], formula: *f12}
  expect: {shape: [1,266,67,3], digest: "43d6e969d6051018102d46ba79967128458a8b595b02e7f9c0193c292df63717"}
- id: conv_grad_input/layers/c3to259-in23x27-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    dy: {shape: [1,259,23,27], formula: *f4}
    w: {shape: [259,3,1,1], formula: *f13}
  expect: {shape: [1,3,23,27], digest: "3feb1323b5d6e086f627502f9897f3c83a72744eaae29b0131a9e2a7247ecc16"}
- id: conv_grad_input/layers/c3to265-in2x140-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,3,2,140]}
  inputs:
    dy: {shape: [1,265,2,140], formula: *f5}
    w: {shape: [265,3,1,1], formula: *f3}
  expect: {shape: [1,3,2,140], digest: "002d2a8d1ab1903763f599d1bf8e56c3889545bafb48a65b4a45458bf2f7bc79"}
- id: conv_grad_input/layers/c3to263-in72x3-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,3,72,3]}
  inputs:
    dy: {shape: [1,263,72,3], formula: *f15}
    w: {shape: [263,3,1,1], formula: *f16}
  expect: {shape: [1,3,72,3], digest: "292bb27ac4c9a83d3d1931a13edcc7295f4199e10dd58f7b67f3eb492a47eac3"}
- id: conv_grad_input/layers/g9-c9to9-in5x37-k3x4-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: &a2 {x_shape: [1,9,5,37], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,5,36], formula: *f8}
    w: {shape: [9,1,3,4], formula: *f9}
  expect: {shape: [1,9,5,37], digest: "54ab85f8b94bdc9a849b5f9a3c5c4afcbc0a582bab57fbab5de9ac8069500b3b"}
- id: conv_grad_input/layers/g9-c9to9-in5x74-k3x4-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: &a3 {x_shape: [1,9,5,74], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,3,37], formula: *f12}
    w: {shape: [9,1,3,4], formula: *f11}
  expect: {shape: [1,9,5,74], digest: f09e950bf82ab57b06f683b602efa6536dd6e91c59c1cb53d2f6cdd5f3b8ac01}
- id: conv_grad_input/layers/g9-c9to9-in5x45-k4x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,9,5,45], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,4,45], formula: *f2}
    w: {shape: [9,1,4,3], formula: *f6}
  out: *o1
  expect: {shape: [1,9,5,45], digest: "59ecbed0a1a6d48b56a8a52b645d13a662a3a54508176a1008b3c89f57c24fe5"}
- id: conv_grad_input/layers/g9-c9to9-in5x80-k4x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: &a4 {x_shape: [1,9,5,80], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,2,40], formula: *f6}
    w: {shape: [9,1,4,3], formula: *f12}
  expect: {shape: [1,9,5,80], digest: "60dcb97d3598397827cdf692a860958ff4d6b6fbb8ee844068b33ff6f9702dc0"}
- id: conv_grad_input/layers/g9-c9to9-in5x43-k3x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: &a5 {x_shape: [1,9,5,43], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,5,44], formula: *f8}
    w: {shape: [9,1,3,2], formula: *f9}
  out: *o1
  expect: {shape: [1,9,5,43], digest: b7eae1fdfc5256da1d7daa808e3d599176e8b0954be2342a7670dd2db5466dc1}
- id: conv_grad_input/layers/g9-c9to9-in5x80-k3x2-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    dy: {shape: [1,9,3,41], formula: *f6}
    w: {shape: [9,1,3,2], formula: *f12}
  expect: {shape: [1,9,5,80], digest: "08a11e7cf8c69f44646e3f86545be0d40769adf103bf611e24616aa3eac21f8b"}
- id: conv_grad_input/layers/g9-c9to9-in5x49-k2x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: &a6 {x_shape: [1,9,5,49], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,6,49], formula: *f2}
    w: {shape: [9,1,2,3], formula: *f6}
  out: *o1
  expect: {shape: [1,9,5,49], digest: ea615e145e915192fb1861fc27f71dbe4f79dd3520be3441284cecee49290c0a}
- id: conv_grad_input/layers/g9-c9to9-in5x82-k2x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: &a7 {x_shape: [1,9,5,82], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,3,41], formula: *f11}
    w: {shape: [9,1,2,3], formula: *f7}
  expect: {shape: [1,9,5,82], digest: "41ae4c53d59fd6b52ef5a8ab99441ad9e0c60965edf1dca0c17bbef888211040"}
- id: conv_grad_input/layers/g9-c9to9-in5x46-k3x5-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,9,5,46], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,5,44], formula: *f11}
    w: {shape: [9,1,3,5], formula: *f7}
  out: *o1
  expect: {shape: [1,9,5,46], digest: a6fc06ec5d4739efd8e17d6b60d537e81e7c11df45225e32cee5c15903cb7563}
- id: conv_grad_input/layers/g9-c9to9-in5x82-k3x5-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a7
  inputs:
    dy: {shape: [1,9,3,40], formula: *f6}
    w: {shape: [9,1,3,5], formula: *f12}
  out: *o1
  expect: {shape: [1,9,5,82], digest: "1e96d4ad0902265f8a551295040e453bc3b48bf35f33c7da11e08f3f8a1f4672"}
- id: conv_grad_input/layers/g9-c9to9-in5x44-k5x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: &a8 {x_shape: [1,9,5,44], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,3,44], formula: *f9}
    w: {shape: [9,1,5,3], formula: *f10}
  out: *o1
  expect: {shape: [1,9,5,44], digest: b4fdf97b85310c6649c7b4778cbd3196370c0e32157e7f9dbb9bb7eeaf7880c5}
- id: conv_grad_input/layers/g9-c9to9-in5x82-k5x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a7
  inputs:
    dy: {shape: [1,9,2,41], formula: *f11}
    w: {shape: [9,1,5,3], formula: *f7}
  expect: {shape: [1,9,5,82], digest: "537a1f8f4773a6a64c3121a9fc8630e3ad124d15dde6a24c7cc3d37c4fd555b7"}
- id: conv_grad_input/layers/g9-c9to9-in5x43-k3x1-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a5
  inputs:
    dy: {shape: [1,9,5,45], formula: *f1}
    w: {shape: [9,1,3,1], data: -3 4 3 -1 5 -2 3 5 -4 5 1 -3 -2 -2 4 1 -3 -3 3 1 3 -2 -2 3 -1 -3 2}
  out: *o1
  expect: {shape: [1,9,5,43], digest: d50483c0f9f6785693547de39cae4345bb882b26556b1984f63dcbf72c47611e}
- id: conv_grad_input/layers/g9-c9to9-in5x77-k3x1-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,9,5,77], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,3,40], formula: *f12}
    w: {shape: [9,1,3,1], data: 3 5 -2 -5 3 4 4 3 -3 3 4 4 4 -3 3 -5 -4 -3 2 -1 -3 -1 -3 -4 -2 4 1}
  out: *o1
  expect: {shape: [1,9,5,77], digest: e7ea136fc0dd525ee542db1df04218de9c63775d87c48e1ab3c2d8abf499f066}
- id: conv_grad_input/layers/g9-c9to9-in5x44-k1x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a8
  inputs:
    dy: {shape: [1,9,7,44], formula: *f7}
    w: {shape: [9,1,1,3], data: -2 -2 -4 1 -4 4 -3 -2 -2 4 -5 4 -1 1 2 -2 4 -1 3 4 -2 -4 4 -4 1 5 -2}
  expect: {shape: [1,9,5,44], digest: e3712a85d33efcc87b42a356d04b3c9ba16cf9e61dda98daf670753708ebbc8c}
- id: conv_grad_input/layers/g9-c9to9-in5x75-k1x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,9,5,75], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,4,38], formula: *f6}
    w: {shape: [9,1,1,3], data: 4 -4 -1 5 -2 -5 -5 -3 5 -5 2 5 -3 -4 -4 -5 1 1 -5 -2 5 1 -5 2 -4 -1 5}
  out: *o1
  expect: {shape: [1,9,5,75], digest: "9c504eb9bf396ff19f37b89b936d79822cfa4ac16c9d79544a169668544b01c1"}
- id: conv_grad_input/layers/g9-c9to9-in5x37-k1x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a2
  inputs:
    dy: {shape: [1,9,7,38], formula: &f36 {seed: 6, low: -9, high: 9}}
    w: {shape: [9,1,1,2], data: -1 8 5 -3 -6 8 -3 8 -2 3 -1 -5 6 -2 7 -2 -9 5}
  expect: {shape: [1,9,5,37], digest: "769a3ea5dd25c5ec4037a3b615dc19a39f8aa8c283c1dbfb2617970a0f310a57"}
- id: conv_grad_input/layers/g9-c9to9-in5x82-k1x2-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a7
  inputs:
    dy: {shape: [1,9,4,42], formula: &f37 {seed: 2, low: -9, high: 9}}
    w: {shape: [9,1,1,2], data: 3 4 -8 6 8 6 -7 -7 8 8 -7 4 -2 9 -7 -4 3 2}
  expect: {shape: [1,9,5,82], digest: "586b55cebdf936e05d04b921eeb9f23f6918305dc8aa16b63094be0e0ab29392"}
- id: conv_grad_input/layers/g9-c9to9-in5x38-k2x1-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,9,5,38], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,6,40], formula: &f38 {seed: 5, low: -9, high: 9}}
    w: {shape: [9,1,2,1], data: -3 3 5 -2 9 3 5 9 -1 4 -6 -8 5 -4 -4 1 9 7}
  expect: {shape: [1,9,5,38], digest: "40d0d5e1458e02644ecddc533cc66647e693a77cf4d2313f0a2990095337288f"}
- id: conv_grad_input/layers/g9-c9to9-in5x74-k2x1-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    dy: {shape: [1,9,3,38], formula: &f39 {seed: 4, low: -9, high: 9}}
    w: {shape: [9,1,2,1], data: -1 -2 3 -8 4 1 7 1 5 3 7 9 -8 -5 -7 9 -3 7}
  expect: {shape: [1,9,5,74], digest: a6a49632f8ed5c3e8a1c92e97125c2e5545ca0872bf3a20d530e52e227ca0cff}
- id: conv_grad_input/layers/g9-c9to9-in5x44-k5x4-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a8
  inputs:
    dy: {shape: [1,9,3,43], formula: *f23}
    w: {shape: [9,1,5,4], formula: *f24}
  expect: {shape: [1,9,5,44], digest: "060021d9e74d766821cefb63039c07072618479d4ec931e8fa4ec4fcae4e8b70"}
- id: conv_grad_input/layers/g9-c9to9-in5x79-k5x4-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: &a9 {x_shape: [1,9,5,79], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,2,39], formula: *f23}
    w: {shape: [9,1,5,4], formula: *f24}
  expect: {shape: [1,9,5,79], digest: "0a01f6c494f23f620629de1da2fbb5828de53136da1035c497cf5866055dc01a"}
- id: conv_grad_input/layers/g9-c9to9-in5x49-k4x5-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a6
  inputs:
    dy: {shape: [1,9,4,47], formula: *f32}
    w: {shape: [9,1,4,5], formula: *f17}
  expect: {shape: [1,9,5,49], digest: "862254c4ecbdfe8ace335f282f2296580b1e849874e631606436bff7b9a5c3d5"}
- id: conv_grad_input/layers/g9-c9to9-in5x79-k4x5-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a9
  inputs:
    dy: {shape: [1,9,2,39], formula: *f35}
    w: {shape: [9,1,4,5], formula: *f32}
  expect: {shape: [1,9,5,79], digest: "3d15c9008256eba4dd607f71c1f0f9d5f68652afc1cf4d7b022828f077f9eaba"}
- id: conv_grad_input/layers/g9-c9to9-in5x39-k3x3-d1x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,9,5,39], pads: [1,1,1,1], dilations: [1,2], groups: 9}
  inputs:
    dy: {shape: [1,9,5,37], formula: *f7}
    w: {shape: [9,1,3,3], formula: *f8}
  expect: {shape: [1,9,5,39], digest: "27d9453e71123475e5a1f87c3b01277d1fc58987afd06853a342706014fca777"}
- id: conv_grad_input/layers/g9-c9to9-in5x75-k3x3-s1x2-p0x2to1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,9,5,75], strides: [1,2], pads: [0,2,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,4,38], formula: *f6}
    w: {shape: [9,1,3,3], formula: *f12}
  out: *o1
  expect: {shape: [1,9,5,75], digest: "531fb439a52744e0f3d8096851bac2e0b7f7856f0d0e7991b4f646462f4d87c5"}
- id: conv_grad_input/layers/g9-c9to9-in5x79-k3x3-s1x2-p1x2to1x0
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,9,5,79], strides: [1,2], pads: [1,2,1,0], groups: 9}
  inputs:
    dy: {shape: [1,9,5,40], formula: *f9}
    w: {shape: [9,1,3,3], formula: *f10}
  expect: {shape: [1,9,5,79], digest: c2c54c608247d1d394d3a3b0583a8289cd4c5ba6d64a5cc0c48062b898000e22}
- id: conv_grad_input/layers/g9-c9to9-in5x45-k3x3-p1x2to0x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,9,5,45], pads: [1,2,0,1], groups: 9}
  inputs:
    dy: {shape: [1,9,4,46], formula: *f9}
    w: {shape: [9,1,3,3], formula: *f10}
  out: *o1
  expect: {shape: [1,9,5,45], digest: "6bd02dbf8062c975ad0112e769d0529b8949d7e84f1fe21c3ed74651c034bbca"}
- id: conv_grad_input/layers/g9-c9to9-in5x38-k3x3-d2x1-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,9,5,38], pads: [1,1,1,1], dilations: [2,1], groups: 9}
  inputs:
    dy: {shape: [1,9,3,38], formula: *f2}
    w: {shape: [9,1,3,3], formula: *f6}
  expect: {shape: [1,9,5,38], digest: d37b1544b1a89c50d026f15651994ba1cdc90ff8f8a9041dfd075b9bd627fda0}
- id: conv_grad_input/layers/g9-c9to9-in5x46-k3x3-s2x1-p0x2to1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,9,5,46], strides: [2,1], pads: [0,2,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,2,47], formula: *f8}
    w: {shape: [9,1,3,3], formula: *f9}
  expect: {shape: [1,9,5,46], digest: d9334f5b3c03dbc5f654eda3982311417c3c86a5aba763e9b505a6fceb7f8d1b}
- id: conv_grad_input/layers/g9-c9to9-in5x43-k3x3-s2x1-p2x1to1x0
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,9,5,43], strides: [2,1], pads: [2,1,1,0], groups: 9}
  inputs:
    dy: {shape: [1,9,3,42], formula: *f8}
    w: {shape: [9,1,3,3], formula: *f9}
  expect: {shape: [1,9,5,43], digest: "76fc9178d49daf47193c7fcc0c40f499c3b570532c6424ff6ab4ba345ec73a8c"}
- id: conv_grad_input/layers/g9-c9to9-in5x42-k3x3-p2x1to0x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,9,5,42], pads: [2,1,0,1], groups: 9}
  inputs:
    dy: {shape: [1,9,5,42], formula: *f9}
    w: {shape: [9,1,3,3], formula: *f10}
  out: *o1
  expect: {shape: [1,9,5,42], digest: "4dd914c0f2fbe2d0b7118ce621e6112e27462d61851639a9c39718a50fc01c04"}
- id: conv_grad_input/layers/c3to9-in5x49-k3x4-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a10 {x_shape: [1,3,5,49], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,5,48], formula: &f40 {seed: 0, low: -2, high: 2}}
    w: {shape: [9,3,3,4], formula: *f30}
  expect: {shape: [1,3,5,49], digest: "077781d8bcda6b4aee518491d7710dfcd5ac84d518001d7349e2246beb9a8338"}
- id: conv_grad_input/layers/c3to9-in5x84-k3x4-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a11 {x_shape: [1,3,5,84], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,3,42], formula: *f13}
    w: {shape: [9,3,3,4], formula: *f14}
  expect: {shape: [1,3,5,84], digest: c458da94506f4ad315fcde2efd6e2c689a498ddc954ad86c1fdc7cbc31e2e3a8}
- id: conv_grad_input/layers/c3to9-in5x49-k4x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a10
  inputs:
    dy: {shape: [1,9,4,49], formula: *f30}
    w: {shape: [9,3,4,3], formula: *f15}
  expect: {shape: [1,3,5,49], digest: "7404350c4677f6eabc42e1e5407e4ce67076adf93298c408c64510e1be5c11e9"}
- id: conv_grad_input/layers/c3to9-in5x73-k4x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a12 {x_shape: [1,3,5,73], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,2,37], formula: *f5}
    w: {shape: [9,3,4,3], formula: *f3}
  out: *o1
  expect: {shape: [1,3,5,73], digest: dbd88abf523e440de50a05ab2a258feb7f1e8faa0e90d3b354e12f0cda31e839}
- id: conv_grad_input/layers/c3to9-in5x40-k3x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,40], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,5,41], formula: *f26}
    w: {shape: [9,3,3,2], formula: *f27}
  expect: {shape: [1,3,5,40], digest: e95dce64dc334f27b1b8d42ff3b78f726b8a179b46ca06f803c2e1356bd3a289}
- id: conv_grad_input/layers/c3to9-in5x78-k3x2-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a13 {x_shape: [1,3,5,78], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,3,40], formula: *f27}
    w: {shape: [9,3,3,2], formula: *f35}
  out: *o1
  expect: {shape: [1,3,5,78], digest: "2701741d589be09dd05e04cfcf8e355c20cd5a85e39ae8314bdab81c3ffd0f98"}
- id: conv_grad_input/layers/c3to9-in5x38-k2x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,38], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,6,38], formula: *f27}
    w: {shape: [9,3,2,3], formula: *f35}
  out: *o1
  expect: {shape: [1,3,5,38], digest: "77c76914b24792c73b974bc1b6aebb9bacf4a93d14d70c38d1d2360907b07604"}
- id: conv_grad_input/layers/c3to9-in5x83-k2x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a14 {x_shape: [1,3,5,83], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,3,42], formula: *f17}
    w: {shape: [9,3,2,3], formula: *f18}
  out: *o1
  expect: {shape: [1,3,5,83], digest: d6b9011323889b958bbde34d5d69072268ce7dd4f620fd8962a0200e5bb37d45}
- id: conv_grad_input/layers/c3to9-in5x44-k3x5-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a15 {x_shape: [1,3,5,44], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,5,42], formula: *f15}
    w: {shape: [9,3,3,5], formula: *f16}
  out: *o1
  expect: {shape: [1,3,5,44], digest: c1c7c426633234be7e69839b8322598b5816874ebfe97381457bf3a8e33d3330}
- id: conv_grad_input/layers/c3to9-in5x82-k3x5-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,82], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,3,40], formula: *f16}
    w: {shape: [9,3,3,5], formula: *f5}
  expect: {shape: [1,3,5,82], digest: "984819896b312bb8c5794629788bb12435dcf986275dec798c592fea137d6443"}
- id: conv_grad_input/layers/c3to9-in5x39-k5x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,39], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,3,39], formula: *f40}
    w: {shape: [9,3,5,3], formula: *f30}
  expect: {shape: [1,3,5,39], digest: "7dafe174074122a83cbbcd47f4bd9c434e430254568402fee10f6eb306efcf97"}
- id: conv_grad_input/layers/c3to9-in5x78-k5x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a13
  inputs:
    dy: {shape: [1,9,2,39], formula: *f5}
    w: {shape: [9,3,5,3], formula: *f3}
  expect: {shape: [1,3,5,78], digest: "2917190b64de668bae3f926c46044c34d4c3fe064b9550d51946d56b514617c8"}
- id: conv_grad_input/layers/c3to9-in5x47-k3x1-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a16 {x_shape: [1,3,5,47], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,5,49], formula: *f18}
    w: {shape: [9,3,3,1], formula: *f25}
  expect: {shape: [1,3,5,47], digest: "4a95e4098945ef2a37f6835115aacb4a39d8e2d6e58556409b5605b08d9f1b98"}
- id: conv_grad_input/layers/c3to9-in5x73-k3x1-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a12
  inputs:
    dy: {shape: [1,9,3,38], formula: *f18}
    w: {shape: [9,3,3,1], formula: *f25}
  expect: {shape: [1,3,5,73], digest: b866ad2fcd9eb075ed1c0696c224ffaf757bd4527541518d2eeacff6d53e5bb8}
- id: conv_grad_input/layers/c3to9-in5x46-k1x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a17 {x_shape: [1,3,5,46], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,7,46], formula: *f32}
    w: {shape: [9,3,1,3], formula: *f17}
  expect: {shape: [1,3,5,46], digest: d1293aa4e8f67e358c4e1e4eb9c76b4a3c2182886aa5d186d2a7b5cbc2b8aa7d}
- id: conv_grad_input/layers/c3to9-in5x84-k1x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a11
  inputs:
    dy: {shape: [1,9,4,42], formula: *f23}
    w: {shape: [9,3,1,3], formula: *f24}
  out: *o1
  expect: {shape: [1,3,5,84], digest: ca43ae46e3dcc4086973f70f9d1764d7361de5dae32eaee6a3fe9c9ecc15c333}
- id: conv_grad_input/layers/c3to9-in5x41-k1x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,41], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,7,42], formula: *f18}
    w: {shape: [9,3,1,2], formula: *f25}
  expect: {shape: [1,3,5,41], digest: "694d14cd66613596971d8ca966e9baeee338cf3f03fc80edf0e5fd472f181ed6"}
- id: conv_grad_input/layers/c3to9-in5x79-k1x2-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,79], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,4,40], formula: *f32}
    w: {shape: [9,3,1,2], formula: *f17}
  expect: {shape: [1,3,5,79], digest: eb57680819786cd93723994c82928fb31ee71402c967005213eae11e8181b647}
- id: conv_grad_input/layers/c3to9-in5x44-k2x1-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a15
  inputs:
    dy: {shape: [1,9,6,46], formula: *f35}
    w: {shape: [9,3,2,1], formula: *f32}
  out: *o1
  expect: {shape: [1,3,5,44], digest: da1e92c173166a7b44c81ca76d9d63bc69297416595d8ee1fe7e25db32381815}
- id: conv_grad_input/layers/c3to9-in5x75-k2x1-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,75], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,3,39], formula: *f17}
    w: {shape: [9,3,2,1], formula: *f18}
  expect: {shape: [1,3,5,75], digest: "7e707176a27b288c7eea01247ba22dfb3e9a4969b50dcd4322d1890ff3f78027"}
- id: conv_grad_input/layers/c3to9-in5x46-k5x4-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a17
  inputs:
    dy: {shape: [1,9,3,45], formula: *f30}
    w: {shape: [9,3,5,4], formula: *f15}
  expect: {shape: [1,3,5,46], digest: acdd8310283f38c934d0aa91b7d2ad419ca017e5a784e661e197f3960c6ff266}
- id: conv_grad_input/layers/c3to9-in5x83-k5x4-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a14
  inputs:
    dy: {shape: [1,9,2,41], formula: *f13}
    w: {shape: [9,3,5,4], formula: *f14}
  expect: {shape: [1,3,5,83], digest: b2de7ea50667a1ecb198c4f8366bae94ed48a99b9006bf05876f57e21285210c}
- id: conv_grad_input/layers/c3to9-in5x47-k4x5-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a16
  inputs:
    dy: {shape: [1,9,4,45], formula: *f15}
    w: {shape: [9,3,4,5], formula: *f16}
  expect: {shape: [1,3,5,47], digest: "236c1122f965fc54c308f3b38bb4b14826ca98faced67313a1103fd3e26883ed"}
- id: conv_grad_input/layers/c3to9-in5x85-k4x5-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,85], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,2,42], formula: *f4}
    w: {shape: [9,3,4,5], formula: *f13}
  expect: {shape: [1,3,5,85], digest: c823ae3606e123e255df5af37df039a13204ea06c9fcb6fe68dd4aa9ca11a226}
- id: conv_grad_input/layers/c3to9-in5x49-k3x3-d1x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,49], pads: [1,1,1,1], dilations: [1,2]}
  inputs:
    dy: {shape: [1,9,5,47], formula: *f23}
    w: {shape: [9,3,3,3], formula: *f24}
  out: *o1
  expect: {shape: [1,3,5,49], digest: "63f82e9f6a79e7b3542d09b1f78cbfd57dae10039499933af8b3de11171279b9"}
- id: conv_grad_input/layers/c3to9-in5x78-k3x3-s1x2-p0x2to1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,78], strides: [1,2], pads: [0,2,1,1]}
  inputs:
    dy: {shape: [1,9,4,40], formula: *f35}
    w: {shape: [9,3,3,3], formula: *f32}
  expect: {shape: [1,3,5,78], digest: "6f048914f4b315c4cd0adb25b5586811875c039a9fd7bd932c93246ca5e3610b"}
- id: conv_grad_input/layers/c3to9-in5x76-k3x3-s1x2-p1x2to1x0
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,76], strides: [1,2], pads: [1,2,1,0]}
  inputs:
    dy: {shape: [1,9,5,38], formula: *f35}
    w: {shape: [9,3,3,3], formula: *f32}
  expect: {shape: [1,3,5,76], digest: "49e9a1c144c843524a26737c6f4f8454b5f51bd2621919b8463c90168dae4191"}
- id: conv_grad_input/layers/c3to9-in5x37-k3x3-p1x2to0x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,37], pads: [1,2,0,1]}
  inputs:
    dy: {shape: [1,9,4,38], formula: *f25}
    w: {shape: [9,3,3,3], formula: *f23}
  expect: {shape: [1,3,5,37], digest: "892d1c1141ee2df59929910f3f66c432ae2ee0a271c08ba8059413514c32ab09"}
- id: conv_grad_input/layers/c3to9-in5x48-k3x3-d2x1-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,48], pads: [1,1,1,1], dilations: [2,1]}
  inputs:
    dy: {shape: [1,9,3,48], formula: *f32}
    w: {shape: [9,3,3,3], formula: *f17}
  expect: {shape: [1,3,5,48], digest: "2e878dd174ee41685da747f0be1c84bce3c071d0d2f3a8ccd8e3d5e82e4ec9a6"}
- id: conv_grad_input/layers/c3to9-in5x41-k3x3-s2x1-p0x2to1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,41], strides: [2,1], pads: [0,2,1,1]}
  inputs:
    dy: {shape: [1,9,2,42], formula: *f18}
    w: {shape: [9,3,3,3], formula: *f25}
  expect: {shape: [1,3,5,41], digest: c754cceaea6303d77f899cead992b647702c75d71575695598297a5be0e5ff89}
- id: conv_grad_input/layers/c3to9-in5x40-k3x3-s2x1-p2x1to1x0
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,40], strides: [2,1], pads: [2,1,1,0]}
  inputs:
    dy: {shape: [1,9,3,39], formula: *f25}
    w: {shape: [9,3,3,3], formula: *f23}
  out: *o1
  expect: {shape: [1,3,5,40], digest: a43d58afb3252c28a3ec3442765a6522e568cdaca9d34ab6d05a6f696723aa8b}
- id: conv_grad_input/layers/c3to9-in5x40-k3x3-p2x1to0x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,5,40], pads: [2,1,0,1]}
  inputs:
    dy: {shape: [1,9,5,40], formula: *f18}
    w: {shape: [9,3,3,3], formula: *f25}
  expect: {shape: [1,3,5,40], digest: "26101077693a0634e4a4850142034260a2117b781e4b0bac0f500280f7e0761c"}
- id: conv_grad_input/layers/c64to64-in1x1x56-k1x1x1-s2x2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: &c3 [conv_grad_input.sum, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {x_shape: [1,64,1,1,56], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,64,1,1,28], formula: *f27, view: channels-last}
    w: {shape: [64,64,1,1,1], formula: &f41 {seed: 2, low: -8192, high: 8192}, view: channels-last}
  out: &o2 {view: channels-last}
  expect: {shape: [1,64,1,1,56], digest: "1120eae577f0018a6fb243c0f4afb1115e62ac439ade14b773843f66bf3176b3"}
- id: conv_grad_input/layers/n16-c1to64-in3x8x4-k4x4x4-s1x3x1-p1x1x0to0x0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: &c4 [conv_grad_input.sum, memory.views]
  dtypes: [float32]
  attrs: {x_shape: [16,1,3,8,4], strides: [1,3,1], pads: [1,1,0,0,0,0]}
  inputs:
    dy: {shape: [16,64,1,2,1], formula: *f29, view: channels-last}
    w: {shape: [64,1,4,4,4], formula: *f19, view: channels-last}
  out: &o3 {view: channels-last, fill: finite}
  expect: {shape: [16,1,3,8,4], digest: "51ce04223cffee072d120b5735bcfac876537f048b7549ed027406097fca93ab"}
- id: conv_grad_input/layers/n16-c64to64-in2x2-k4x1-s2x2-p1x0
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,64,2,2], strides: [2,2], pads: [1,0,1,0]}
  inputs:
    dy: {shape: [16,64,1,1], formula: *f15}
    w: {shape: [64,64,4,1], formula: *f16}
  out: *o1
  expect: {shape: [16,64,2,2], digest: "4206e963cf020dd6bfd39800eb462ed940476f5f335c382f385af3649cd90c1a"}
- id: conv_grad_input/layers/c1to1-in14x112-k4x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,1,14,112]}
  inputs:
    dy: {shape: [1,1,11,109], formula: &f42 {seed: 4, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1,1,4,4], formula: *f18, view: channels-last}
  out: *o2
  expect: {shape: [1,1,14,112], digest: "1e18b0073900f27ae32890d9873fc0199e15d8e18b672c0d88b332a6c6d9d714"}
- id: conv_grad_input/layers/c32to32-in9x64-k1x1-s2x2-x-padded-rows-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,32,9,64], strides: [2,2]}
  inputs:
    dy: {shape: [1,32,5,32], formula: &f43 {seed: 0, low: -536870912, high: 536870912}}
    w: {shape: [32,32,1,1], formula: *f27}
  out: &o4 {view: padded-rows}
  expect: {shape: [1,32,9,64], digest: d7907c33c59c7dbda53f5367ed3d5cea600e70f47ea16800be855487bec9f922}
- id: conv_grad_input/layers/c16to32-in24x24-k3x3-s2x2-p0x1to0x3-w-stepped-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,24,24], strides: [2,2], pads: [0,1,0,3]}
  inputs:
    dy: {shape: [1,32,11,13], formula: *f4}
    w: {shape: [32,16,3,3], formula: *f13, view: stepped}
  out: *o2
  expect: {shape: [1,16,24,24], digest: e95901ca741f539fd8fc933e522e779cd70eae56e728a4af1bf82b40eacc08f4}
- id: conv_grad_input/layers/c16to64-in1x8x73-k1x1x1-s2x2x2-y-padded-rows
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,16,1,8,73], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,64,1,4,37], formula: *f23, view: padded-rows}
    w: {shape: [64,16,1,1,1], formula: *f24}
  expect: {shape: [1,16,1,8,73], digest: "567c6619c478ef11f78b088e0b48ea5e810e187e508d3af5d31d5247dcc34c7f"}
- id: conv_grad_input/layers/g16-c16to16-in27x27-k1x1-s1x3-w-channels-last-x-channels-last-y-channels-last
  clauses: &c5 [conv_grad_input.sum, conv_grad_input.groups, memory.views]
  dtypes: [float16]
  attrs: {x_shape: [1,16,27,27], strides: [1,3], groups: 16}
  inputs:
    dy: {shape: [1,16,27,9], formula: *f37, view: channels-last}
    w: {shape: [16,1,1,1], data: 3 4 -8 6 8 6 -7 -7 8 8 -7 4 -2 9 -7 -4, view: channels-last}
  out: *o3
  expect: {shape: [1,16,27,27], digest: "602ab81e0eb45c4fca08085e44c08feb79e946c7a299ad1fbe14c6cdc011745d"}
- id: conv_grad_input/layers/n3-c32to32-in44-k4-p4to0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,32,44], pads: [4,0]}
  inputs:
    dy: {shape: [3,32,45], formula: *f30, view: channels-last}
    w: {shape: [32,32,4], formula: *f15, view: channels-last}
  out: *o2
  expect: {shape: [3,32,44], digest: c8af052ef81c29915f4353350efe0366fb5b90e34839ba5c75148fd9ce17cca4}
- id: conv_grad_input/layers/n16-g2-c2to2-in128-k3-s2-p0to2-w-channels-last-x-stepped-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [16,2,128], strides: [2], pads: [0,2], groups: 2}
  inputs:
    dy: {shape: [16,2,64], formula: *f7, view: channels-last}
    w: {shape: [2,1,3], data: 5 -2 -4 3 4 -1, view: channels-last}
  out: &o5 {view: stepped}
  expect: {shape: [16,2,128], digest: e4ea50815ed3da90dd99547b97deb9f3fc76c177e9599e515e887f800c2ba6b5}
- id: conv_grad_input/layers/c32to47-in127x4-k1x1-s3x3-p2x0to1x4-w-padded-rows-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,32,127,4], strides: [3,3], pads: [2,0,1,4]}
  inputs:
    dy: {shape: [1,47,44,3], formula: *f42}
    w: {shape: [47,32,1,1], formula: *f18, view: padded-rows}
  out: *o2
  expect: {shape: [1,32,127,4], digest: "595e115c900dea3b657e320abea025ffbf8aff191a7cc3b909e96f193a4f13a1"}
- id: conv_grad_input/layers/n8-c1to32-in10x39-k7x7-d2x2-p2x1to1x1-w-channel-slice-x-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,1,10,39], pads: [2,1,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [8,32,1,29], formula: *f19}
    w: {shape: [32,1,7,7], formula: *f20, view: channel-slice}
  out: &o6 {view: channel-slice}
  expect: {shape: [8,1,10,39], digest: "3806df48b26addd0ff02ab02aab673bb366be33e246d8de6422a208c50ab4e86"}
- id: conv_grad_input/layers/g8-c8to64-in9x96-k1x1-s3x2-w-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,9,96], strides: [3,2], groups: 8}
  inputs:
    dy: {shape: [1,64,3,48], formula: *f9}
    w: {shape: [64,1,1,1], formula: *f10, view: stepped}
  expect: {shape: [1,8,9,96], digest: "66d212080d070e54c82baf491eec554b05f791e412af0ee327c2316704467e44"}
- id: conv_grad_input/layers/n8-c21to32-in1x45-k5x1-s2x2-p2x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,21,1,45], strides: [2,2], pads: [2,0,2,0]}
  inputs:
    dy: {shape: [8,32,1,23], formula: *f23, view: channels-last}
    w: {shape: [32,21,5,1], formula: &f44 {seed: 8, low: -8192, high: 8192}, view: channels-last}
  out: *o2
  expect: {shape: [8,21,1,45], digest: bc05d04e15a4e729a09a8bc84313a9fc6030a46b1bacb4a798131894eddfeb76}
- id: conv_grad_input/layers/n8-c36to32-in64-k3-s2-wide
  clauses: &c6 [conv_grad_input.sum, accuracy.accumulator]
  dtypes: [float32]
  attrs: {x_shape: [8,36,64], strides: [2]}
  inputs:
    dy: {shape: [8,32,31], formula: *f27}
    w: {shape: [32,36,3], formula: *f41}
  expect: {shape: [8,36,64], digest: ff29b5fb9668ccb83457df26a86c36f77afafed8e93227c5c002a1457bfed0dc}
- id: conv_grad_input/layers/n3-c64to43-in1x46-k1x1-s4x2-w-channels-last-x-stepped
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,64,1,46], strides: [4,2]}
  inputs:
    dy: {shape: [3,43,1,23], formula: *f35}
    w: {shape: [43,64,1,1], formula: *f32, view: channels-last}
  out: &o7 {view: stepped, fill: finite}
  expect: {shape: [3,64,1,46], digest: f148c2688d994ed8d63d35b2d630af88d9bfa94bb9f436e643e0fbc7ab5eec03}
- id: conv_grad_input/layers/c45to64-in16x16-k4x1-s3x4-p1x0-x-channel-slice-y-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,45,16,16], strides: [3,4], pads: [1,0,1,0]}
  inputs:
    dy: {shape: [1,64,5,4], formula: *f18, view: transposed}
    w: {shape: [64,45,4,1], formula: &f45 {seed: 6, low: -8192, high: 8192}}
  out: *o6
  expect: {shape: [1,45,16,16], digest: acd1f359a33a9314951f3d7780be273a2e44d63d08eda5d655b100e39933a16b}
- id: conv_grad_input/layers/n8-c32to64-in9x9-k1x1-s4x3-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,32,9,9], strides: [4,3]}
  inputs:
    dy: {shape: [8,64,3,3], formula: *f35, view: channels-last}
    w: {shape: [64,32,1,1], formula: *f32}
  out: *o2
  expect: {shape: [8,32,9,9], digest: abca1bd4292e0519f5818ee51ced96ad190b2a9211b347dd71b678b47d04b07d}
- id: conv_grad_input/layers/n3-c1to1-in34x61-k5x5-s2x2-p2x2-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [3,1,34,61], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,1,17,31], formula: *f27, view: channels-last}
    w: {shape: [1,1,5,5], formula: &f46 {seed: 2, low: -536870912, high: 536870912}}
  expect: {shape: [3,1,34,61], digest: c8cf1235adad10b781f4f0e484a6a533fc49882c2e6efc086b72f91d3515b2b8}
- id: conv_grad_input/layers/g48-c48to48-in8x8-k5x5-s2x2-p1x1to2x2-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,48,8,8], strides: [2,2], pads: [1,1,2,2], groups: 48}
  inputs:
    dy: {shape: [1,48,4,4], formula: *f25, view: channels-last}
    w: {shape: [48,1,5,5], formula: *f23}
  out: *o2
  expect: {shape: [1,48,8,8], digest: "6afea45425bc49b95b69b2b4da8bc125037a6ca222822b7003c45c18116188e6"}
- id: conv_grad_input/layers/n16-c1to1-in1x64-k3x4-p3x4-w-transposed-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [16,1,1,64], pads: [3,4,3,4]}
  inputs:
    dy: {shape: [16,1,5,69], formula: *f32}
    w: {shape: [1,1,3,4], formula: &f47 {seed: 4, low: -536870912, high: 536870912}, view: transposed}
  out: *o2
  expect: {shape: [16,1,1,64], digest: "5675c2124dde929bfcfe48e5422c8af3bbd0e63dcdfe09c182d26df7c0846f58"}
- id: conv_grad_input/layers/c32to32-in1x73-k4x1-p3x3to1x1-x-transposed
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,32,1,73], pads: [3,3,1,1]}
  inputs:
    dy: {shape: [1,32,2,77], formula: *f30}
    w: {shape: [32,32,4,1], formula: *f15}
  out: &o8 {view: transposed, fill: finite}
  expect: {shape: [1,32,1,73], digest: b58f6eee994c43ad1185102e56cb6658bf77e0f7ef2751cca3ed599154a5fb3a}
- id: conv_grad_input/layers/n16-g48-c48to48-in3x3-k3x3-x-channel-slice-y-channel-slice-wide
  clauses: &c7 [conv_grad_input.sum, conv_grad_input.groups, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {x_shape: [16,48,3,3], groups: 48}
  inputs:
    dy: {shape: [16,48,1,1], formula: *f42, view: channel-slice}
    w: {shape: [48,1,3,3], formula: *f18}
  out: &o9 {view: channel-slice, fill: finite}
  expect: {shape: [16,48,3,3], digest: a96565b474cd60334a9963b1095a88d80bc4f8f4888a800a1a3a21eec1f10d9a}
- id: conv_grad_input/layers/c32to4-in1x64-k5x5-s2x2-p2x2-w-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,32,1,64], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,4,1,32], formula: *f3}
    w: {shape: [4,32,5,5], formula: *f4, view: channels-last}
  expect: {shape: [1,32,1,64], digest: "0a4916367340ddde1fd633f07be7001dab7a73f8c33a3001bbfe378aced722e3"}
- id: conv_grad_input/layers/c64to4-in1x75-k3x3-s2x2-p1x0to1x1-w-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,64,1,75], strides: [2,2], pads: [1,0,1,1]}
  inputs:
    dy: {shape: [1,4,1,37], formula: *f45}
    w: {shape: [4,64,3,3], formula: *f23, view: channel-slice}
  expect: {shape: [1,64,1,75], digest: "44dacaa1e8987d9584df34ea58cc512432235e3422f661a8c1193ca2f25be7a4"}
- id: conv_grad_input/layers/c47to47-in111-k3-s3-d3-p3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,47,111], strides: [3], pads: [3,3], dilations: [3]}
  inputs:
    dy: {shape: [1,47,37], formula: *f27, view: channels-last}
    w: {shape: [47,47,3], formula: *f41, view: channels-last}
  out: *o2
  expect: {shape: [1,47,111], digest: cef165043d5ac7913b47d960c367d3f5a58b12e19a5300fdf88d6ebe7774e83b}
- id: conv_grad_input/layers/c28to31-in1x128-k3x4-s3x4-p1x0to1x1-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,28,1,128], strides: [3,4], pads: [1,0,1,1]}
  inputs:
    dy: {shape: [1,31,1,32], formula: *f19, view: channels-last}
    w: {shape: [31,28,3,4], formula: *f20}
  expect: {shape: [1,28,1,128], digest: a0483cace1192556368e7c5fb0b034ed8c1c5fa8833d321aa5a65883774173f9}
- id: conv_grad_input/layers/c32to32-in10x44-k1x1-p0x4-y-stepped
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,32,10,44], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [1,32,10,52], formula: *f32, view: stepped}
    w: {shape: [32,32,1,1], formula: *f17}
  out: *o1
  expect: {shape: [1,32,10,44], digest: b635f4abf3b60c0f1dc6e34683b169e619008f2323e2b2e737a495c07527009b}
- id: conv_grad_input/layers/n32-g16-c16to16-in8x2-k3x3-s3x1-p0x0to0x1-w-channels-last-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [32,16,8,2], strides: [3,1], pads: [0,0,0,1], groups: 16}
  inputs:
    dy: {shape: [32,16,2,1], formula: *f2, view: padded-rows}
    w: {shape: [16,1,3,3], formula: *f6, view: channels-last}
  expect: {shape: [32,16,8,2], digest: "9c318988a5c42c9e1b19622c3e6d9bdc1554b86c0d58d553fa6e4d6298f0d5a1"}
- id: conv_grad_input/layers/n16-c32to77-in4x4-k1x1-s4x4-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [16,32,4,4], strides: [4,4]}
  inputs:
    dy: {shape: [16,77,1,1], formula: *f17, view: channels-last}
    w: {shape: [77,32,1,1], formula: *f18, view: channels-last}
  expect: {shape: [16,32,4,4], digest: "0e3f685f72e9ccc1dbba7ee6f54ba58d3ca3bf6729693f1210232598abc3d262"}
- id: conv_grad_input/layers/n17-c64to48-in3-k3-s3-w-stepped-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [17,64,3], strides: [3]}
  inputs:
    dy: {shape: [17,48,1], formula: *f41}
    w: {shape: [48,64,3], formula: *f32, view: stepped}
  out: *o2
  expect: {shape: [17,64,3], digest: c26c0080bef35e11e557872c91c4355865bd802a28e3ef7024aac6d4cbeac87e}
- id: conv_grad_input/layers/n8-c64to64-in1x21-k1x1-x-stepped-y-stepped-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [8,64,1,21]}
  inputs:
    dy: {shape: [8,64,1,21], formula: *f32, view: stepped}
    w: {shape: [64,64,1,1], formula: *f47}
  out: *o7
  expect: {shape: [8,64,1,21], digest: b9f9b024bd6ffdcf37b2ad5b9cf52160a347022c2152a08c1088bfd21782ea53}
- id: conv_grad_input/layers/g2-c2to2-in33x63-k3x3-s2x2-p1x1to2x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,2,33,63], strides: [2,2], pads: [1,1,2,1], groups: 2}
  inputs:
    dy: {shape: [1,2,17,32], formula: *f2, view: channels-last}
    w: {shape: [2,1,3,3], data: 3 -5 -3 -3 -4 1 1 -2 -3 4 -2 3 -5 -4 -3 5 -4 -4, view: channels-last}
  out: *o2
  expect: {shape: [1,2,33,63], digest: e1792157fd6177c483d41249df148c18a417772d1cae82450679e9b9c329291c}
- id: conv_grad_input/layers/g2-c2to2-in8x137-k1x1-p0x2to0x4-w-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,2,8,137], pads: [0,2,0,4], groups: 2}
  inputs:
    dy: {shape: [1,2,8,143], formula: *f43}
    w: {shape: [2,1,1,1], formula: *f27, view: channels-last}
  expect: {shape: [1,2,8,137], digest: "8f5127aeb4c16bb8d960f4008ae021b51ed9bd8e9ae19118bc2568fef6fe126d"}
- id: conv_grad_input/layers/c1to32-in76x76-k3x4-s4x4-w-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,1,76,76], strides: [4,4]}
  inputs:
    dy: {shape: [1,32,19,19], formula: *f32}
    w: {shape: [32,1,3,4], formula: *f42, view: channels-last}
  expect: {shape: [1,1,76,76], digest: "8384a97450f041a60c1974e20a71e7f5957288fde95823c3dbc7b07cd2d7932b"}
- id: conv_grad_input/layers/g3-c96to192-in1x141-k1x1-s3x3-wide
  clauses: &c8 [conv_grad_input.sum, conv_grad_input.groups, accuracy.accumulator]
  dtypes: [float32]
  attrs: {x_shape: [1,96,1,141], strides: [3,3], groups: 3}
  inputs:
    dy: {shape: [1,192,1,47], formula: *f23}
    w: {shape: [192,32,1,1], formula: *f44}
  expect: {shape: [1,96,1,141], digest: e414bfcec058f3532141ea994970d01c1bc7b8fe6c518c8d4b554eb50552c4b7}
- id: conv_grad_input/layers/g16-c16to16-in2x272-k1x4-p0x1-x-stepped-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,16,2,272], pads: [0,1,0,1], groups: 16}
  inputs:
    dy: {shape: [1,16,2,271], formula: *f9, view: padded-rows}
    w: {shape: [16,1,1,4], formula: *f10}
  out: *o7
  expect: {shape: [1,16,2,272], digest: "5bfb6a96503fe03ac9042281ca87842f05736f9feebd320c5c340322c3471914"}
- id: conv_grad_input/layers/n8-c1to79-in8x8-k5x2-s2x2-p2x0-w-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,1,8,8], strides: [2,2], pads: [2,0,2,0]}
  inputs:
    dy: {shape: [8,79,4,4], formula: *f33}
    w: {shape: [79,1,5,2], formula: *f34, view: channel-slice}
  expect: {shape: [8,1,8,8], digest: "045f47455a52577cd7050fe5b2e7cd3e98af8442df234592b1ef5ad9c1681963"}
- id: conv_grad_input/layers/g16-c16to16-in5x96-k1x1-s2x2-x-stepped-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,16,5,96], strides: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,3,48], formula: *f42}
    w: {shape: [16,1,1,1], formula: *f18}
  out: *o5
  expect: {shape: [1,16,5,96], digest: e526063a3dc06866af6fc58ef9b916ed6f8c51ae16cbabc579e2024747d37b82}
- id: conv_grad_input/layers/n8-c32to32-in8x3-k3x3-s2x2-d2x2-p1x1to2x2-y-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,32,8,3], strides: [2,2], pads: [1,1,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [8,32,4,1], formula: *f42, view: transposed}
    w: {shape: [32,32,3,3], formula: *f18}
  expect: {shape: [8,32,8,3], digest: "27d0b6985e6f7544e2753c62219a0fbe3d9f2047ef3f4ba1019e4ce62a2b28d7"}
- id: conv_grad_input/layers/c64to45-in12x12-k1x1-w-padded-rows-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,64,12,12]}
  inputs:
    dy: {shape: [1,45,12,12], formula: *f25, view: channels-last}
    w: {shape: [45,64,1,1], formula: *f23, view: padded-rows}
  out: *o1
  expect: {shape: [1,64,12,12], digest: "3c808bfec8dab8067a5c2f8ee2e8338fb36ad6e4c6f9604a430ee5fe95e00399"}
- id: conv_grad_input/layers/n3-c1to4-in28x28-k1x9-x-channels-last-y-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,1,28,28]}
  inputs:
    dy: {shape: [3,4,28,20], formula: *f42, view: channel-slice}
    w: {shape: [4,1,1,9], formula: *f18}
  out: *o2
  expect: {shape: [3,1,28,28], digest: "6b028fd4829c6a723a8f518d73175ced4352a7ba217401d69ff609555eee5da1"}
- id: conv_grad_input/layers/g3-c12to9-in14x14-k1x4-p0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,12,14,14], pads: [0,1,0,1], groups: 3}
  inputs:
    dy: {shape: [1,9,14,13], formula: *f2, view: channels-last}
    w: {shape: [9,4,1,4], formula: *f6, view: channels-last}
  out: *o2
  expect: {shape: [1,12,14,14], digest: e9eaa1faa2f7a306254c344de705bd49737bdb1d13e38222fb67d18fdb27972a}
- id: conv_grad_input/layers/c32to64-in64-k7-d3-p1to0-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,32,64], pads: [1,0], dilations: [3]}
  inputs:
    dy: {shape: [1,64,47], formula: *f23}
    w: {shape: [64,32,7], formula: &f48 {seed: 8, low: -536870912, high: 536870912}}
  expect: {shape: [1,32,64], digest: "15bc685cd9f6ae5629c16d7a6617b3ed29cf5b26381e573601e448993f39264d"}
- id: conv_grad_input/layers/n3-c1to64-in1x64-k1x7-s2x2-d3x2-p0x5to0x6-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,1,1,64], strides: [2,2], pads: [0,5,0,6], dilations: [3,2]}
  inputs:
    dy: {shape: [3,64,1,32], formula: *f21}
    w: {shape: [64,1,1,7], formula: *f22}
  out: *o3
  expect: {shape: [3,1,1,64], digest: "9aeebfec9289bbe94da0d2ac4eaf57a5dab62f0da535e2c8dda6bfb1ef311193"}
- id: conv_grad_input/layers/n17-c79to45-in12-k5-d4-p5to0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [17,79,12], pads: [5,0], dilations: [4]}
  inputs:
    dy: {shape: [17,45,1], formula: *f32, view: channels-last}
    w: {shape: [45,79,5], formula: *f42, view: channels-last}
  out: *o2
  expect: {shape: [17,79,12], digest: "2d3d65b0838062261f1394c5513b70f8c2500188ff2494abb953ff9b6f69a689"}
- id: conv_grad_input/layers/n3-c1to128-in1x64-k3x3-s2x2-p1x1-w-channels-last-y-stepped
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [3,1,1,64], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,128,1,32], formula: *f31, view: stepped}
    w: {shape: [128,1,3,3], formula: *f28, view: channels-last}
  expect: {shape: [3,1,1,64], digest: "1607ca1919554786e441987e6cf06144aaefbcc3e94f1ac15becea228b84ed27"}
- id: conv_grad_input/layers/n8-c1to1-in1x1035-k1x9-s2x2-p0x4to0x3-y-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,1,1,1035], strides: [2,2], pads: [0,4,0,3]}
  inputs:
    dy: {shape: [8,1,1,517], formula: *f11, view: stepped}
    w: {shape: [1,1,1,9], data: -3 2 1 -3 2 -1 5 3 -1}
  out: *o1
  expect: {shape: [8,1,1,1035], digest: "83c503e2aac1890e8a0644e6393fdff698e594db310d1c0719870615c674a2a9"}
- id: conv_grad_input/layers/n16-c45to45-in1x1-k1x5-s2x2-d2x2-p0x4-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [16,45,1,1], strides: [2,2], pads: [0,4,0,4], dilations: [2,2]}
  inputs:
    dy: {shape: [16,45,1,1], formula: *f47}
    w: {shape: [45,45,1,5], formula: *f18}
  expect: {shape: [16,45,1,1], digest: "7acdef918803f674b92d2e08d2c7496d728eb35fa9d7d206adb02da4bfe5ac0f"}
- id: conv_grad_input/layers/n8-c1to1-in12x63-k3x3-d2x2-p0x0to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,1,12,63], pads: [0,0,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [8,1,9,60], formula: *f1, view: channels-last}
    w: {shape: [1,1,3,3], data: 1 3 4 4 -3 -5 1 2 -4, view: channels-last}
  out: *o3
  expect: {shape: [8,1,12,63], digest: "9f9d13057d0a82e3e13612e30e2c8cc0889c3ff28ec2e3513fd09b8120105d1d"}
- id: conv_grad_input/layers/n3-c47to96-in1x16-k1x1-s4x4-w-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,47,1,16], strides: [4,4]}
  inputs:
    dy: {shape: [3,96,1,4], formula: *f35}
    w: {shape: [96,47,1,1], formula: *f32, view: transposed}
  out: *o1
  expect: {shape: [3,47,1,16], digest: "73b5fa85fadb760d6e48a80151360c906a4b5e0da900310cbb53683df16a3afc"}
- id: conv_grad_input/layers/c3to64-in9x61-k1x4-s2x2-d2x2-p0x1to0x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,3,9,61], strides: [2,2], pads: [0,1,0,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,64,5,29], formula: *f27, view: channels-last}
    w: {shape: [64,3,1,4], formula: *f46, view: channels-last}
  out: *o2
  expect: {shape: [1,3,9,61], digest: df214524f65c19000d328b439ba0fadf93edda36ab13af4e205881efe941ffe9}
- id: conv_grad_input/layers/n16-c1to1-in66x9-k3x3-s2x2-p0x0to1x1-x-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,1,66,9], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [16,1,33,4], formula: *f6}
    w: {shape: [1,1,3,3], data: 1 2 -5 -2 2 1 -5 -2 1}
  out: *o6
  expect: {shape: [16,1,66,9], digest: c6c419367aff5940d31d01efb5fae9e7b4520943657a942743f23b9137528d36}
- id: conv_grad_input/layers/g2-c158to6-in1x28-k3x3-p2x1to0x2-w-channel-slice-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,158,1,28], pads: [2,1,0,2], groups: 2}
  inputs:
    dy: {shape: [1,6,1,29], formula: *f17}
    w: {shape: [6,79,3,3], formula: *f18, view: channel-slice}
  out: *o2
  expect: {shape: [1,158,1,28], digest: "2b9ed6677a90da0892ee1993f0c05d182afb4d7746aa97e6162fbb78a8b0bd19"}
- id: conv_grad_input/layers/n9-c64to4-in3x3-k3x3-s3x3-w-channels-last-x-stepped-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [9,64,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [9,4,1,1], formula: *f23, view: channels-last}
    w: {shape: [4,64,3,3], formula: *f24, view: channels-last}
  out: *o5
  expect: {shape: [9,64,3,3], digest: "0ea9eb8ffff6831f62c5b24c49b88ee8fe18bc00b2ffdeba4117cde8b19001d8"}
- id: conv_grad_input/layers/n17-g33-c33to33-in3x3-k11x3-s3x10-p5x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [17,33,3,3], strides: [3,10], pads: [5,1,5,1], groups: 33}
  inputs:
    dy: {shape: [17,33,1,1], formula: *f45, view: channels-last}
    w: {shape: [33,1,11,3], formula: *f23, view: channels-last}
  out: *o3
  expect: {shape: [17,33,3,3], digest: ce83f37a361de28324de0477fb5ffb0a22c265dcc817e75761b9e5386f2e9f5b}
- id: conv_grad_input/layers/c29to32-in4x63-k3x3-s3x3-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,29,4,63], strides: [3,3]}
  inputs:
    dy: {shape: [1,32,1,21], formula: *f27}
    w: {shape: [32,29,3,3], formula: *f46}
  expect: {shape: [1,29,4,63], digest: dc1c2e0cd0c906ea2d8bb9c8a79ef98add1e83c99f85262f0004663c0ec0a6c8}
- id: conv_grad_input/layers/c8to16-in65x8-k1x7-d3x2-p0x6-w-channel-slice-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,8,65,8], pads: [0,6,0,6], dilations: [3,2]}
  inputs:
    dy: {shape: [1,16,65,8], formula: *f45, view: channels-last}
    w: {shape: [16,8,1,7], formula: *f23, view: channel-slice}
  out: *o1
  expect: {shape: [1,8,65,8], digest: a7bb683fbb7b138e63645ef97ce964ab3786003643ceaad9a5e8f9ac784a945f}
- id: conv_grad_input/layers/g48-c48to48-in13x13-k4x4-s4x4-w-transposed-y-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,48,13,13], strides: [4,4], groups: 48}
  inputs:
    dy: {shape: [1,48,3,3], formula: *f27, view: padded-rows}
    w: {shape: [48,1,4,4], formula: *f46, view: transposed}
  expect: {shape: [1,48,13,13], digest: "94d3a8ffe18891dda48b26adcbb1f04390a46bf0054b1a69f65e5a1645e4df08"}
- id: conv_grad_input/layers/g2-c88to128-in1x12x4-k1x1x1-s2x2x2-w-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,88,1,12,4], strides: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,128,1,6,2], formula: *f25}
    w: {shape: [128,44,1,1,1], formula: *f23, view: channels-last}
  expect: {shape: [1,88,1,12,4], digest: "781ce725999861f93a396ce8bc4a4b8c876ca233fd6eed6dec37aab451eac750"}
- id: conv_grad_input/layers/n16-c1to128-in13x13-k5x5-d3x3-x-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,13,13], dilations: [3,3]}
  inputs:
    dy: {shape: [16,128,1,1], formula: *f28}
    w: {shape: [128,1,5,5], formula: *f21}
  out: &o10 {view: padded-rows, fill: finite}
  expect: {shape: [16,1,13,13], digest: c8ad3c7710114ad8c62eb0df23963bc90ee069c2faa43e39165f680367122f8d}
- id: conv_grad_input/layers/n8-c64to4-in15x1-k6x1-s2x2-d3x3-p0x2to1x4-w-channels-last-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,64,15,1], strides: [2,2], pads: [0,2,1,4], dilations: [3,3]}
  inputs:
    dy: {shape: [8,4,1,4], formula: *f42}
    w: {shape: [4,64,6,1], formula: *f18, view: channels-last}
  out: *o3
  expect: {shape: [8,64,15,1], digest: "3627473d30036596c09286c321d58945ffc5dc7949a2ecbdbff28b8ce9c1b5cf"}
- id: conv_grad_input/layers/n8-g2-c2to2-in25x21-k1x1-w-padded-rows-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [8,2,25,21], groups: 2}
  inputs:
    dy: {shape: [8,2,25,21], formula: *f27, view: channels-last}
    w: {shape: [2,1,1,1], formula: *f41, view: padded-rows}
  expect: {shape: [8,2,25,21], digest: "437caa685c022fccd4b652efc5dd5b0ca03f6c7311fcf3b18f1396c34537201c"}
- id: conv_grad_input/layers/n16-g16-c16to16-in5x5-k4x4-s4x4-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [16,16,5,5], strides: [4,4], groups: 16}
  inputs:
    dy: {shape: [16,16,1,1], formula: *f6}
    w: {shape: [16,1,4,4], formula: *f12}
  out: *o2
  expect: {shape: [16,16,5,5], digest: "26319cf3936ae8c0d6f1f00ae26fce9a721d3f3257aa0565d99b8e239089ced6"}
- id: conv_grad_input/layers/c65to69-in1x113-k1x1-s1x4-w-channels-last-x-channels-last-y-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,65,1,113], strides: [1,4]}
  inputs:
    dy: {shape: [1,69,1,29], formula: *f23, view: stepped}
    w: {shape: [69,65,1,1], formula: *f24, view: channels-last}
  out: *o2
  expect: {shape: [1,65,1,113], digest: "51ce554710e8c84313779ffdbc5a65d01880437179efb4666aa9685848f174e7"}
- id: conv_grad_input/layers/n3-c16to3-in8x64-k1x4-p0x4to0x3-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [3,16,8,64], pads: [0,4,0,3]}
  inputs:
    dy: {shape: [3,3,8,68], formula: *f45}
    w: {shape: [3,16,1,4], formula: *f23}
  expect: {shape: [3,16,8,64], digest: c832aa1876b4de2314594352574d5d09e04884c731ee958fe5ae6984a8e13555}
- id: conv_grad_input/layers/n3-c1to1-in64x64-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [3,1,64,64]}
  inputs:
    dy: {shape: [3,1,64,64], formula: *f43, view: channels-last}
    w: {shape: [1,1,1,1], formula: *f27, view: channels-last}
  out: *o2
  expect: {shape: [3,1,64,64], digest: e592e76a764b2226a5b1b5170b19a20c9d8be6b12278c2e97256d911cd23c369}
- id: conv_grad_input/layers/n17-g8-c8to8-in2x29-k3x3-s4x1-p1x1to0x3-x-channels-last-y-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [17,8,2,29], strides: [4,1], pads: [1,1,0,3], groups: 8}
  inputs:
    dy: {shape: [17,8,1,31], formula: *f1, view: channel-slice}
    w: {shape: [8,1,3,3], formula: *f2}
  out: *o2
  expect: {shape: [17,8,2,29], digest: c39e46bc5e06ff3d37db9fadcefe2bb413aaafa5b24a3b671063cbf17f7a5c09}
- id: conv_grad_input/layers/g48-c48to48-in5x5-k5x5-w-padded-rows-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,48,5,5], groups: 48}
  inputs:
    dy: {shape: [1,48,1,1], formula: *f23}
    w: {shape: [48,1,5,5], formula: *f24, view: padded-rows}
  out: *o3
  expect: {shape: [1,48,5,5], digest: fe8b6c7a5dd060889cf5a931c737491b55cac2d234985a76955c365bf3233ce4}
- id: conv_grad_input/layers/g2-c16to64-in10x21-k4x2-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,16,10,21], groups: 2}
  inputs:
    dy: {shape: [1,64,7,20], formula: *f13}
    w: {shape: [64,8,4,2], formula: *f14}
  out: *o2
  expect: {shape: [1,16,10,21], digest: "2febd71a5986294ae09064cf6b197ef9cba29952388984bbe918112fe1c25282"}
- id: conv_grad_input/layers/g48-c48to192-in64-k3-s3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,48,64], strides: [3], groups: 48}
  inputs:
    dy: {shape: [1,192,21], formula: *f23, view: channels-last}
    w: {shape: [192,1,3], formula: *f48, view: channels-last}
  out: *o3
  expect: {shape: [1,48,64], digest: "884a81090e4a8dbd2ec3751ad37cea0951200d4abb1a35e335e544c790811087"}
- id: conv_grad_input/layers/n8-g16-c16to16-in1x128-k1x1-s3x3
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [8,16,1,128], strides: [3,3], groups: 16}
  inputs:
    dy: {shape: [8,16,1,43], formula: *f36}
    w: {shape: [16,1,1,1], data: 1 -7 -6 -7 4 6 5 -9 8 5 9 6 7 1 -8 -6}
  expect: {shape: [8,16,1,128], digest: "054d0800cfd31b86f8753eb7dfdc676473b98eaaa091726f115f81a6000219ac"}
- id: conv_grad_input/layers/g16-c16to16-in1x127-k3x3-p3x2to0x1-x-padded-rows-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,16,1,127], pads: [3,2,0,1], groups: 16}
  inputs:
    dy: {shape: [1,16,2,128], formula: *f27, view: channels-last}
    w: {shape: [16,1,3,3], formula: *f46}
  out: *o4
  expect: {shape: [1,16,1,127], digest: a7300741fdf6fc80371e800b61f5c48e71df91b361edd6cad0c39b129eab39d1}
- id: conv_grad_input/layers/n16-g2-c256to64-in1x1x1-k1x1x1-w-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [16,256,1,1,1], groups: 2}
  inputs:
    dy: {shape: [16,64,1,1,1], formula: *f47}
    w: {shape: [64,128,1,1,1], formula: *f18, view: channels-last}
  expect: {shape: [16,256,1,1,1], digest: f1a912f96355ac8a3bc44138923d0e1aa5ff03251f4800a54a23903ca40ce831}
- id: conv_grad_input/layers/n3-c96to1-in1x39-k3x3-s3x3-p0x0to4x2-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,96,1,39], strides: [3,3], pads: [0,0,4,2]}
  inputs:
    dy: {shape: [3,1,1,13], formula: *f27, view: channels-last}
    w: {shape: [1,96,3,3], formula: *f41}
  out: *o2
  expect: {shape: [3,96,1,39], digest: "526b81b4c91733493a9260172123ce57c241b216ad4b9bbf24244d1219d3c182"}
- id: conv_grad_input/layers/c16to32-in33x37-k1x1-s3x1-p2x8to1x1
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,16,33,37], strides: [3,1], pads: [2,8,1,1]}
  inputs:
    dy: {shape: [1,32,12,46], formula: *f26}
    w: {shape: [32,16,1,1], formula: *f27}
  expect: {shape: [1,16,33,37], digest: "0e912eed24eb971c71b07d6018cc6e28c928637cdeba3a0d119f1e46575a4462"}
- id: conv_grad_input/layers/c1to3-in39x39-k3x3-s2x2-d2x4-p2x4-x-padded-rows-y-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,39,39], strides: [2,2], pads: [2,4,2,4], dilations: [2,4]}
  inputs:
    dy: {shape: [1,3,20,20], formula: *f25, view: padded-rows}
    w: {shape: [3,1,3,3], data: -1 1 3 -3 2 -1 -1 3 -3 -1 2 3 -3 1 1 1 -2 1 -3 -1 2 -3 -3 2 1 3 -2}
  out: *o4
  expect: {shape: [1,1,39,39], digest: "652b23f3863571f786985ed2f1c6963796d58a30c79c425ee7414872e8fb1a5b"}
- id: conv_grad_input/layers/n8-c1to3-in32x32-k1x1-s2x2-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,1,32,32], strides: [2,2]}
  inputs:
    dy: {shape: [8,3,16,16], formula: *f2, view: channels-last}
    w: {shape: [3,1,1,1], data: 4 5 -3}
  out: *o1
  expect: {shape: [8,1,32,32], digest: "0899095d8aead4f3dfb7e3d44b8aca356f303581de81748ea5770d5509739724"}
- id: conv_grad_input/layers/n3-c192to1-in1x16-k1x9-s4x4-p0x4
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,192,1,16], strides: [4,4], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [3,1,1,4], data: -4 5 2 3 1 5 1 5 3 1 -1 -2}
    w: {shape: [1,192,1,9], formula: *f6}
  out: *o1
  expect: {shape: [3,192,1,16], digest: "453093f7621f87893b58af6c32d381b0cc532cd52b3a93d0ece3ee0a3395e1bc"}
- id: conv_grad_input/layers/n16-c1to4-in15x15-k3x3-w-channels-last-x-channel-slice-y-stepped-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [16,1,15,15]}
  inputs:
    dy: {shape: [16,4,13,13], formula: *f47, view: stepped}
    w: {shape: [4,1,3,3], formula: *f18, view: channels-last}
  out: *o6
  expect: {shape: [16,1,15,15], digest: f7787fa08cd4d5e78677417fdcddd1364d1ddef3d9b595a15c81f1ecae61cc6b}
- id: conv_grad_input/layers/g48-c48to144-in1x48-k1x11-s2x2-p0x5-x-channels-last-y-transposed-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,48,1,48], strides: [2,2], pads: [0,5,0,5], groups: 48}
  inputs:
    dy: {shape: [1,144,1,24], formula: &f49 {seed: 0, low: -8192, high: 8192}, view: transposed}
    w: {shape: [144,1,1,11], formula: *f27}
  out: *o2
  expect: {shape: [1,48,1,48], digest: a9ceff087eb3eef3434cc80eb3601ead4be67f5313d3f6fb5fedcacf40e23d31}
- id: conv_grad_input/layers/n3-c4to1-in17x32-k3x3-p1x1-w-stepped-x-channel-slice-y-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,4,17,32], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,1,17,32], formula: *f2, view: stepped}
    w: {shape: [1,4,3,3], formula: *f6, view: stepped}
  out: *o6
  expect: {shape: [3,4,17,32], digest: dee3fa07272ce6a82db72f11dbaa0f3d937fd0f65119afd8628d3f607c28576e}
- id: conv_grad_input/layers/n16-g2-c2to2-in4x1x64-k1x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [16,2,4,1,64], groups: 2}
  inputs:
    dy: {shape: [16,2,4,1,64], formula: &f50 {seed: 0, low: -9, high: 9}, view: channels-last}
    w: {shape: [2,1,1,1,1], data: -1 -6, view: channels-last}
  out: *o2
  expect: {shape: [16,2,4,1,64], digest: eb41101e88f6bc9b3acfa22d10f50a28acc2deb44397ea3289c531a9ea0865a4}
- id: conv_grad_input/layers/c64to47-in8x13-k1x1-p2x2to0x1-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,64,8,13], pads: [2,2,0,1]}
  inputs:
    dy: {shape: [1,47,10,16], formula: *f43}
    w: {shape: [47,64,1,1], formula: *f27}
  out: *o2
  expect: {shape: [1,64,8,13], digest: b1725ae2019a4ae576681539dc5d97550f05afc9aa584df93ba52ef2fcb31308}
- id: conv_grad_input/layers/n16-g2-c50to94-in1x1-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [16,50,1,1], groups: 2}
  inputs:
    dy: {shape: [16,94,1,1], formula: *f49, view: channels-last}
    w: {shape: [94,25,1,1], formula: *f27, view: channels-last}
  out: *o2
  expect: {shape: [16,50,1,1], digest: "3ac10364d5ac03ef08e5a77bb134f1348a00f4c84259af6435c0c650d6f8c037"}
- id: conv_grad_input/layers/c1to79-in3x64-k3x3-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,1,3,64], strides: [2,2]}
  inputs:
    dy: {shape: [1,79,1,31], formula: *f28, view: channels-last}
    w: {shape: [79,1,3,3], formula: *f21, view: channels-last}
  out: *o2
  expect: {shape: [1,1,3,64], digest: "49ddd5be6d225dc7e29176700f4e6d1f8dc1817714db425889d7e176fd5a13e3"}
- id: conv_grad_input/layers/n3-c1to1-in1x65x32-k1x1x1-s2x2x2-w-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,1,1,65,32], strides: [2,2,2]}
  inputs:
    dy: {shape: [3,1,1,33,16], formula: *f23}
    w: {shape: [1,1,1,1,1], formula: *f44, view: channels-last}
  out: *o1
  expect: {shape: [3,1,1,65,32], digest: "352224be98132953041c5f1af9b17530f1fad6102577109750d4233c03286934"}
- id: conv_grad_input/layers/g2-c96to64-in2x32-k4x1-s2x2-p1x0to2x0-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,96,2,32], strides: [2,2], pads: [1,0,2,0], groups: 2}
  inputs:
    dy: {shape: [1,64,1,16], formula: *f32, view: channels-last}
    w: {shape: [64,48,4,1], formula: *f47}
  expect: {shape: [1,96,2,32], digest: "0c374d83001400094918eeb065db6e10f3efdb0f21dfd7d4f7225983f1978b97"}
- id: conv_grad_input/layers/c45to32-in13x13-k1x1-x-padded-rows-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,45,13,13]}
  inputs:
    dy: {shape: [1,32,13,13], formula: *f41, view: channels-last}
    w: {shape: [32,45,1,1], formula: *f32}
  out: *o4
  expect: {shape: [1,45,13,13], digest: f33d1adc02b07f2fcf264c8ba743f0a7e173cc1def7f56786bbd5b35caa2633b}
- id: conv_grad_input/layers/n9-c39to29-in8x3-k3x3-s2x2-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [9,39,8,3], strides: [2,2]}
  inputs:
    dy: {shape: [9,29,3,1], formula: &f51 {seed: 6, low: -536870912, high: 536870912}}
    w: {shape: [29,39,3,3], formula: *f23}
  out: *o3
  expect: {shape: [9,39,8,3], digest: bcda33a0e6342ea0ce4748b008c05548caeeac3940c490f08573eb21e8be0b12}
- id: conv_grad_input/layers/c64to79-in80-k1-s4-y-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,64,80], strides: [4]}
  inputs:
    dy: {shape: [1,79,20], formula: *f49, view: stepped}
    w: {shape: [79,64,1], formula: *f27}
  expect: {shape: [1,64,80], digest: "54fba3f57f4f83b7ff8b01fb0311c224f9fd7965c16cb7a2d2001c69ab2f0278"}
- id: conv_grad_input/layers/c3to64-in65x3-k1x7-s2x2-p1x1to1x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,3,65,3], strides: [2,2], pads: [1,1,1,3]}
  inputs:
    dy: {shape: [1,64,34,1], formula: *f34, view: channels-last}
    w: {shape: [64,3,1,7], formula: *f31, view: channels-last}
  out: *o2
  expect: {shape: [1,3,65,3], digest: "7b9394c8b8ac1be5c891a075d88215f48841aad75b508832d4240f75b71fedf2"}
- id: conv_grad_input/layers/n8-g4-c12to256-in13-k3-s3-w-transposed-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [8,12,13], strides: [3], groups: 4}
  inputs:
    dy: {shape: [8,256,4], formula: *f27, view: channels-last}
    w: {shape: [256,3,3], formula: *f41, view: transposed}
  expect: {shape: [8,12,13], digest: b7f2d77f9a886ea28477b75d8e9860e128026a83fcb4b3ba9900aa24c8df8d65}
- id: conv_grad_input/layers/n2-c32to29-in3x32-k3x3-x-channels-last-y-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [2,32,3,32]}
  inputs:
    dy: {shape: [2,29,1,30], formula: *f30, view: padded-rows}
    w: {shape: [29,32,3,3], formula: *f15}
  out: *o2
  expect: {shape: [2,32,3,32], digest: "02deaa8f2c9c14843756971afebd464c8aaefae77a5020fd2afc8eb136a20711"}
- id: conv_grad_input/layers/c64to3-in2x165-k3x3-d2x4-p1x0to2x2-w-channels-last-y-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,64,2,165], pads: [1,0,2,2], dilations: [2,4]}
  inputs:
    dy: {shape: [1,3,1,159], formula: *f49, view: padded-rows}
    w: {shape: [3,64,3,3], formula: *f27, view: channels-last}
  expect: {shape: [1,64,2,165], digest: "4b19dae2ef72d9c2c85b0854f56ee2121f0274a3f291b1106d830b16ec345cfe"}
- id: conv_grad_input/layers/n8-g2-c2to2-in32x32-k3x3-s2x2-p1x1to1x0-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [8,2,32,32], strides: [2,2], pads: [1,1,1,0], groups: 2}
  inputs:
    dy: {shape: [8,2,16,16], formula: *f27, view: channels-last}
    w: {shape: [2,1,3,3], formula: *f41}
  expect: {shape: [8,2,32,32], digest: "252b6f3dd8d3a034c603671d0665747ea8b4182503fd9e7c0e0be2c8d82568c3"}
- id: conv_grad_input/layers/c64to32-in64-k4-p1-w-padded-rows-y-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,64], pads: [1,1]}
  inputs:
    dy: {shape: [1,32,63], formula: *f3, view: padded-rows}
    w: {shape: [32,64,4], formula: *f4, view: padded-rows}
  expect: {shape: [1,64,64], digest: "9dfcbd4ce54f8e0026c2304b736809f89a62db52e3772a5f89739c286c8d4a39"}
- id: conv_grad_input/layers/n17-c21to64-in3-k5-s2-p4to5
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [17,21,3], strides: [2], pads: [4,5]}
  inputs:
    dy: {shape: [17,64,4], formula: *f30}
    w: {shape: [64,21,5], formula: *f15}
  out: *o1
  expect: {shape: [17,21,3], digest: ad4b804750a86860a4703a75406f6cd3f99a8a28be86dec0fcb678312e7ffbf6}
- id: conv_grad_input/layers/n8-g2-c8to64-in1x63-k3x3-s3x3-p1x1-x-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [8,8,1,63], strides: [3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [8,64,1,21], formula: *f13}
    w: {shape: [64,4,3,3], formula: *f14}
  out: *o7
  expect: {shape: [8,8,1,63], digest: d68bd9c212fdc5ea758888888aca4c5ab2f3dfc6445faee36a7ba5f733b92c5d}
- id: conv_grad_input/layers/c1to32-in32x32-k3x3-d2x2-w-stepped-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,1,32,32], dilations: [2,2]}
  inputs:
    dy: {shape: [1,32,28,28], formula: *f18}
    w: {shape: [32,1,3,3], formula: *f51, view: stepped}
  expect: {shape: [1,1,32,32], digest: "25249fbb9ab0497937e7004b4bc449b91cdd7f275e5afd5a2613a2399299760f"}
- id: conv_grad_input/layers/g16-c16to32-in1x12x44-k1x1x1
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [1,16,1,12,44], groups: 16}
  inputs:
    dy: {shape: [1,32,1,12,44], formula: &f52 {seed: 7, low: -9, high: 9}}
    w:
      shape: [32,1,1,1,1]
      data: |
        3 2 7 -6 -7 -7 -6 1 -7 7 8 7 -5 -8 -4 -1 2 -9 -4 5 8 2 4 9 7 6 -3 8 2 -7 -8 3
  expect: {shape: [1,16,1,12,44], digest: "3418f5d43e3b9202bf2dd93ddcdf545254609430f73411901f41de94442cdc37"}
- id: conv_grad_input/layers/n16-g16-c16to16-in29-k7-s2-p3-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [16,16,29], strides: [2], pads: [3,3], groups: 16}
  inputs:
    dy: {shape: [16,16,15], formula: *f6}
    w: {shape: [16,1,7], formula: *f12, view: channels-last}
  out: *o3
  expect: {shape: [16,16,29], digest: "84ba3135cb31c20f19a86ae4ca93b73d680759c9eb610899e5ec50be48f0b1b1"}
- id: conv_grad_input/layers/n8-g16-c16to64-in8x8-k1x1-s3x2-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [8,16,8,8], strides: [3,2], groups: 16}
  inputs:
    dy: {shape: [8,64,3,4], formula: *f51}
    w: {shape: [64,1,1,1], formula: *f23}
  out: *o1
  expect: {shape: [8,16,8,8], digest: "6083d7156b430a9c7c2ba5fb12ca6354447a9ef07855cd269325c5ce708ea2b9"}
- id: conv_grad_input/layers/n3-c96to45-in8x8-k1x1-s2x2-w-channels-last-x-channels-last-y-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,96,8,8], strides: [2,2]}
  inputs:
    dy: {shape: [3,45,4,4], formula: *f41, view: stepped}
    w: {shape: [45,96,1,1], formula: *f32, view: channels-last}
  out: *o2
  expect: {shape: [3,96,8,8], digest: "8724e669131ff2ece63aa03e18e7381021778d1ee2591e318d83a42ad1299473"}
- id: conv_grad_input/layers/n17-c1to96-in13x13-k7x7-s3x1-d2x2-w-stepped-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [17,1,13,13], strides: [3,1], dilations: [2,2]}
  inputs:
    dy: {shape: [17,96,1,1], formula: *f33, view: channels-last}
    w: {shape: [96,1,7,7], formula: *f34, view: stepped}
  out: *o1
  expect: {shape: [17,1,13,13], digest: "0747f88d880d8bac8fc76694eaa553108b7fa7a513b8e5668fb6383f326f52da"}
- id: conv_grad_input/layers/g2-c64to6-in143-k3-x-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,64,143], groups: 2}
  inputs:
    dy: {shape: [1,6,141], formula: *f49}
    w: {shape: [6,32,3], formula: *f27}
  out: *o4
  expect: {shape: [1,64,143], digest: "8b7ba6daa7ccb916cbba1834d8a81ec3dd4c0aa010204edc28e1d04e4aed027a"}
- id: conv_grad_input/layers/c32to80-in8x8-k7x1-s3x3-d2x1-p6x0-w-channels-last-x-transposed-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,32,8,8], strides: [3,3], pads: [6,0,6,0], dilations: [2,1]}
  inputs:
    dy: {shape: [1,80,3,3], formula: *f21, view: channels-last}
    w: {shape: [80,32,7,1], formula: *f22, view: channels-last}
  out: &o11 {view: transposed}
  expect: {shape: [1,32,8,8], digest: b632dbeb867ad45d09ccaae6518cc59c175db2a19815600a18fa5066a8d1d5f2}
- id: conv_grad_input/layers/c64to47-in63-k5-s2-p2-w-padded-rows-x-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,64,63], strides: [2], pads: [2,2]}
  inputs:
    dy: {shape: [1,47,32], formula: *f45}
    w: {shape: [47,64,5], formula: *f23, view: padded-rows}
  out: *o11
  expect: {shape: [1,64,63], digest: "59215e960ff5f38669c0d2ac49049a116e3ea7cd649b95a63453520500fdc042"}
- id: conv_grad_input/layers/n16-c29to45-in3x3-k3x3-s3x3-y-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,29,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [16,45,1,1], formula: *f29, view: channel-slice}
    w: {shape: [45,29,3,3], formula: *f19}
  expect: {shape: [16,29,3,3], digest: ef14f5fa982dc35318aa8d8c50e4b2632b0b3868b8893a036c69473284d2917a}
- id: conv_grad_input/layers/c1to1-in40x40-k4x4-d2x2-p2x0to1x1-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,40,40], pads: [2,0,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,1,37,35], formula: *f9, view: channels-last}
    w: {shape: [1,1,4,4], data: -5 3 1 -1 -3 -3 -3 -4 -5 1 2 -2 5 4 -1 2}
  out: *o1
  expect: {shape: [1,1,40,40], digest: "7f6f8185274bf7168cb204a818785e9b6eddd74537ae05c858ae752f61addeea"}
- id: conv_grad_input/layers/n3-c4to1-in17x17-k5x5-p2x2to2x0-w-stepped
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,4,17,17], pads: [2,2,2,0]}
  inputs:
    dy: {shape: [3,1,17,15], formula: *f32}
    w: {shape: [1,4,5,5], formula: *f17, view: stepped}
  out: *o1
  expect: {shape: [3,4,17,17], digest: "0ddb773c131455e4680d8d95d56892323948fa278fb1f2b970f96cbcdb77de6e"}
- id: conv_grad_input/layers/n2-c3to32-in68x9-k3x4-s3x3-p3x1to1x1-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [2,3,68,9], strides: [3,3], pads: [3,1,1,1]}
  inputs:
    dy: {shape: [2,32,24,3], formula: *f21, view: channels-last}
    w: {shape: [32,3,3,4], formula: *f22, view: channels-last}
  expect: {shape: [2,3,68,9], digest: "1eb9fce21c3ff313fe9b64d4884a4bf5ed418874ac1ed3e0acd82c61a0730501"}
- id: conv_grad_input/layers/n8-g8-c8to8-in4x48-k4x4-d2x2-p2x2to1x1-w-channel-slice-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [8,8,4,48], pads: [2,2,1,1], dilations: [2,2], groups: 8}
  inputs:
    dy: {shape: [8,8,1,45], formula: *f32}
    w: {shape: [8,1,4,4], formula: *f42, view: channel-slice}
  expect: {shape: [8,8,4,48], digest: "83a12bfde370f92716c4ad4fef1919a8f4177e36ab28b7e05221058d59faa418"}
- id: conv_grad_input/layers/n8-g4-c116to548-in1x2x2-k1x1x1-s2x2x2-x-transposed-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [8,116,1,2,2], strides: [2,2,2], groups: 4}
  inputs:
    dy: {shape: [8,548,1,1,1], formula: *f45}
    w: {shape: [548,29,1,1,1], formula: *f23}
  out: *o11
  expect: {shape: [8,116,1,2,2], digest: "4da48e8fef903841bfd53f525c98080710a5ddac2509c5fb8eb8c051aea3d0f6"}
- id: conv_grad_input/layers/n16-g48-c48to48-in1x15-k3x3-s4x4-d2x2-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [16,48,1,15], strides: [4,4], pads: [2,2,2,2], dilations: [2,2], groups: 48}
  inputs:
    dy: {shape: [16,48,1,4], formula: *f8, view: channels-last}
    w: {shape: [48,1,3,3], formula: *f9, view: channels-last}
  out: *o2
  expect: {shape: [16,48,1,15], digest: ec67f058632507bf9ed8c7682330dd992c60c79423c934c7552cdaae5abf942f}
- id: conv_grad_input/layers/g16-c16to16-in14x41-k1x4-s2x2-p0x1to0x2-w-transposed-x-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,16,14,41], strides: [2,2], pads: [0,1,0,2], groups: 16}
  inputs:
    dy: {shape: [1,16,7,21], formula: *f51}
    w: {shape: [16,1,1,4], formula: *f23, view: transposed}
  out: *o10
  expect: {shape: [1,16,14,41], digest: "5f8e80a5034fe83cf27b308eecb45e76aa5eb1d1adce21abb4b85a77187d62ca"}
- id: conv_grad_input/layers/g2-c64to90-in1x64-k1x1-w-channels-last-x-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,1,64], groups: 2}
  inputs:
    dy: {shape: [1,90,1,64], formula: *f25}
    w: {shape: [90,32,1,1], formula: *f23, view: channels-last}
  out: *o6
  expect: {shape: [1,64,1,64], digest: b84cb6bf86603b40551e4ff90625ea89d5f021e240f27aa8d853fac3e2018340}
- id: conv_grad_input/layers/g129-c129to129-in4x4-k5x5-p1x1to1x0-w-channels-last-x-stepped-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,129,4,4], pads: [1,1,1,0], groups: 129}
  inputs:
    dy: {shape: [1,129,2,1], formula: *f23}
    w: {shape: [129,1,5,5], formula: *f48, view: channels-last}
  out: *o5
  expect: {shape: [1,129,4,4], digest: b5322d5d0b21ac7d965d428526ec3ad67bb43edd31a5ca843cd172a786466d85}
- id: conv_grad_input/layers/n17-c32to23-in2x2-k5x5-s2x2-p1x1to2x2-x-stepped
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [17,32,2,2], strides: [2,2], pads: [1,1,2,2]}
  inputs:
    dy: {shape: [17,23,1,1], formula: *f19}
    w: {shape: [23,32,5,5], formula: *f20}
  out: *o5
  expect: {shape: [17,32,2,2], digest: c001324430146851839ed28544fc785353496d142e63859b98f41c2910f723bd}
- id: conv_grad_input/layers/c23to37-in10x32-k1x4-s2x1-p0x0to3x0-w-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,23,10,32], strides: [2,1], pads: [0,0,3,0]}
  inputs:
    dy: {shape: [1,37,7,29], formula: *f43}
    w: {shape: [37,23,1,4], formula: *f27, view: channels-last}
  expect: {shape: [1,23,10,32], digest: "9513e2363a279cce8a8ebad6b2cb71b096f687b1aec5ac70a782120c2443d0bd"}
- id: conv_grad_input/layers/c64to29-in2x2x41-k9x1x1-s2x2x2-d2x2x2-p8x0x0to7x0x0
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,2,2,41], strides: [2,2,2], pads: [8,0,0,7,0,0], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,29,1,1,21], formula: *f13}
    w: {shape: [29,64,9,1,1], formula: *f14}
  expect: {shape: [1,64,2,2,41], digest: "1227975ea911823533b5cc5573599c6f7274229858bbdcc15e251bf89bbd9c6e"}
- id: conv_grad_input/layers/n8-c1to160-in1x32-k10x1-s4x2-p4x0to5x0-x-transposed
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [8,1,1,32], strides: [4,2], pads: [4,0,5,0]}
  inputs:
    dy: {shape: [8,160,1,16], formula: *f19}
    w: {shape: [160,1,10,1], formula: *f20}
  out: *o8
  expect: {shape: [8,1,1,32], digest: "9a45145575faed175523c1590bc6ce36e6c84191961b62cf93743f23bcee5743"}
- id: conv_grad_input/layers/g2-c2to2-in72x63-k1x1-s2x2-w-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,2,72,63], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,2,36,32], formula: &f53 {seed: 3, low: -9, high: 9}}
    w: {shape: [2,1,1,1], data: -4 1, view: padded-rows}
  expect: {shape: [1,2,72,63], digest: bf86159aae635f99038a17a15c647097e1fcbc41b3060b4ec89a756f3144aac2}
- id: conv_grad_input/layers/c1to3-in65x78-k1x1-s2x2-w-padded-rows-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,1,65,78], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,33,39], formula: *f27, view: channels-last}
    w: {shape: [3,1,1,1], formula: *f41, view: padded-rows}
  out: *o3
  expect: {shape: [1,1,65,78], digest: ab623348d0689e677a32daf32cd9c1b7dba48dcb67bb3f43cbd6016805b66973}
- id: conv_grad_input/layers/n16-g33-c33to33-in3x3-k8x1-s2x2-d2x2-p7x0-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [16,33,3,3], strides: [2,2], pads: [7,0,7,0], dilations: [2,2], groups: 33}
  inputs:
    dy: {shape: [16,33,2,2], formula: *f9, view: channels-last}
    w: {shape: [33,1,8,1], formula: *f10}
  expect: {shape: [16,33,3,3], digest: "7aed36a20ef78f5b31a891007ac7f4db447c9cc560c05a3de8f259d7c7a07830"}
- id: conv_grad_input/layers/g33-c33to33-in13x13-k3x3-p1x1to0x0-x-channels-last-y-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,33,13,13], pads: [1,1,0,0], groups: 33}
  inputs:
    dy: {shape: [1,33,12,12], formula: *f1, view: stepped}
    w: {shape: [33,1,3,3], formula: *f2}
  out: *o3
  expect: {shape: [1,33,13,13], digest: dd3c0c2631f5162e28b7fa630068c055061ea2598e618bc0a9a3fc0d16cb3aef}
- id: conv_grad_input/layers/g8-c8to24-in8x279-k3x3-s3x3
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [1,8,8,279], strides: [3,3], groups: 8}
  inputs:
    dy: {shape: [1,24,2,93], formula: *f25}
    w: {shape: [24,1,3,3], formula: *f23}
  expect: {shape: [1,8,8,279], digest: "6682689ead8971b3bd5aee151df61f14c885ccf4449a6087a4775cbff991d491"}
- id: conv_grad_input/layers/c47to192-in3x3-k1x1-s3x3-w-stepped-x-channel-slice-y-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,47,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [1,192,1,1], formula: *f3, view: padded-rows}
    w: {shape: [192,47,1,1], formula: *f4, view: stepped}
  out: *o6
  expect: {shape: [1,47,3,3], digest: "2e3faa0beab9ee0e4d3daed4d44555902d60a2b34072c61c96ffb742c9fa0552"}
- id: conv_grad_input/layers/n16-c80to64-in4-k1-s2-x-stepped-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [16,80,4], strides: [2]}
  inputs:
    dy: {shape: [16,64,2], formula: *f32}
    w: {shape: [64,80,1], formula: *f47}
  out: *o7
  expect: {shape: [16,80,4], digest: "4b68506bb44905901e6938df2a1c377672bd09de5447e47486ef07114bdc1652"}
- id: conv_grad_input/layers/g3-c96to192-in70x3-k1x1-s3x3-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,96,70,3], strides: [3,3], groups: 3}
  inputs:
    dy: {shape: [1,192,24,1], formula: *f23, view: channels-last}
    w: {shape: [192,32,1,1], formula: *f48}
  out: *o2
  expect: {shape: [1,96,70,3], digest: "3e042cede385fdc96ea14ee1f1599dbb3a3783159fd76095e8d1550ec268b4ff"}
- id: conv_grad_input/layers/n3-g2-c2to2-in9x64-k3x3-s1x2-p1x1-w-channels-last-x-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [3,2,9,64], strides: [1,2], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [3,2,9,32], formula: *f27}
    w: {shape: [2,1,3,3], formula: *f41, view: channels-last}
  out: *o2
  expect: {shape: [3,2,9,64], digest: "0baf50b8d1f4debcf44482760fd6e70a3949b75ed02b8b9485d4b6fd867fa8e5"}
- id: conv_grad_input/layers/n3-c16to64-in1x263-k1x1-s2x2-p0x3to1x0-w-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,16,1,263], strides: [2,2], pads: [0,3,1,0]}
  inputs:
    dy: {shape: [3,64,1,133], formula: *f41, view: channels-last}
    w: {shape: [64,16,1,1], formula: *f32, view: channels-last}
  expect: {shape: [3,16,1,263], digest: "1c245b68a27a8bc4bb74fe7d8f98385e321fbd8785dd03dfc6a31f7175fb85af"}
- id: conv_grad_input/layers/n8-g16-c16to16-in44-k1-x-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [8,16,44], groups: 16}
  inputs:
    dy: {shape: [8,16,44], formula: *f32}
    w: {shape: [16,1,1], formula: *f42}
  out: *o2
  expect: {shape: [8,16,44], digest: df7a877da6a8cddf749022bb4108b6d194adc553571a8c0042060a3b80629237}
- id: conv_grad_input/layers/n16-g2-c96to32-in1x1-k1x9-p0x4-w-channel-slice-y-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [16,96,1,1], pads: [0,4,0,4], groups: 2}
  inputs:
    dy: {shape: [16,32,1,1], formula: *f16, view: channel-slice}
    w: {shape: [32,48,1,9], formula: *f5, view: channel-slice}
  expect: {shape: [16,96,1,1], digest: "090454e2b9ed341f9bd71a8a135cfc25f20fcc06cbb57b5184b29bddb21b5a42"}
- id: conv_grad_input/layers/n16-g48-c48to48-in4-k5-p2to1-y-transposed-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [16,48,4], pads: [2,1], groups: 48}
  inputs:
    dy: {shape: [16,48,3], formula: *f27, view: transposed}
    w: {shape: [48,1,5], formula: *f41}
  expect: {shape: [16,48,4], digest: "06868088db632aa35f279c76bc033510e9e8e8d15438db5be0ab2f08da632d4d"}
- id: conv_grad_input/layers/g16-c16to16-in16x16-k1x1-w-channels-last-y-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,16,16], groups: 16}
  inputs:
    dy: {shape: [1,16,16,16], formula: *f36, view: stepped}
    w: {shape: [16,1,1,1], data: -9 9 4 1 7 5 6 -4 5 -1 1 -3 6 5 -8 -6, view: channels-last}
  expect: {shape: [1,16,16,16], digest: "2506c4522ce8ba1bee75fd25661dc98da0e1bda8a5850c20925ffc537a1237a7"}
- id: conv_grad_input/layers/n16-c32to32-in1x8-k3x3-s2x2-p1x1-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,32,1,8], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,32,1,4], formula: *f5, view: channels-last}
    w: {shape: [32,32,3,3], formula: *f3}
  out: *o2
  expect: {shape: [16,32,1,8], digest: "70cc7f02cde187bb12704e9ef3bfadc052bb40761f9132426ff71f8c5135c16a"}
- id: conv_grad_input/layers/g33-c33to33-in158-k1-s2-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,33,158], strides: [2], groups: 33}
  inputs:
    dy: {shape: [1,33,79], formula: *f50, view: channels-last}
    w: {shape: [33,1,1], formula: &f54 {seed: 1, low: -9, high: 9}}
  out: *o1
  expect: {shape: [1,33,158], digest: ac3ab41394fe6bc099854f4eef2778d033339275fafb085ac9b42cd112c6c9b9}
- id: conv_grad_input/layers/n3-c1to4-in24x24-k3x3-p1x1-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,1,24,24], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,4,24,24], formula: *f25}
    w: {shape: [4,1,3,3], formula: *f23, view: channels-last}
  out: *o2
  expect: {shape: [3,1,24,24], digest: "5c5c8248f539347e9ee5d095f41cef685d380702e665b3762abc29c811d94620"}
- id: conv_grad_input/layers/n8-c39to48-in32-k1-w-transposed-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [8,39,32]}
  inputs:
    dy: {shape: [8,48,32], formula: *f32}
    w: {shape: [48,39,1], formula: *f47, view: transposed}
  out: *o1
  expect: {shape: [8,39,32], digest: a01f2913a736233b74c5a218d3ad2e8e5aefad946de0f16530c78ffafed8ceb0}
- id: conv_grad_input/layers/g33-c33to33-in3x41-k3x3-w-padded-rows-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,33,3,41], groups: 33}
  inputs:
    dy: {shape: [1,33,1,39], formula: *f2, view: channels-last}
    w: {shape: [33,1,3,3], formula: *f6, view: padded-rows}
  expect: {shape: [1,33,3,41], digest: "7130b8c3ca318f76c179c0a7b3aa9bb2e9e4f1615ed53840d62c20753b6e0e0d"}
- id: conv_grad_input/layers/c17to4-in2x61-k5x5-s2x2-d2x2-p4x4-w-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,17,2,61], strides: [2,2], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    dy: {shape: [1,4,1,31], formula: *f40}
    w: {shape: [4,17,5,5], formula: *f30, view: channels-last}
  out: *o1
  expect: {shape: [1,17,2,61], digest: aaff76bb4b827e52518e765fd28d70201b0fbb6a1936cc810aa9f36efb8f735e}
- id: conv_grad_input/layers/c1to45-in1x31x31-k5x1x1-s2x2x2-p2x0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,1,31,31], strides: [2,2,2], pads: [2,0,0,2,0,0]}
  inputs:
    dy: {shape: [1,45,1,16,16], formula: *f5, view: channels-last}
    w: {shape: [45,1,5,1,1], formula: *f3, view: channels-last}
  out: *o2
  expect: {shape: [1,1,1,31,31], digest: "1cbe33c64ea6e6c5c1e2f3774deed579492d583289b4cdc23da9948694764fdb"}
- id: conv_grad_input/layers/g8-c8to8-in71x32-k3x3-s2x2-x-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,8,71,32], strides: [2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,35,15], formula: *f7}
    w: {shape: [8,1,3,3], formula: *f8}
  out: *o6
  expect: {shape: [1,8,71,32], digest: "17c77419e235e378459815ce47f0a234348bc732b928a6613f23671f10391d95"}
- id: conv_grad_input/layers/c32to32-in24x24-k1x1-s2x2-w-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,32,24,24], strides: [2,2]}
  inputs:
    dy: {shape: [1,32,12,12], formula: *f27}
    w: {shape: [32,32,1,1], formula: *f35, view: channels-last}
  expect: {shape: [1,32,24,24], digest: e1b050a45a2a36671f34c0c0cf004913b7560444e87eee1321f476f98c40e7a4}
- id: conv_grad_input/layers/c41to4-in8x8-k7x7-p1x1to0x0-w-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,41,8,8], pads: [1,1,0,0]}
  inputs:
    dy: {shape: [1,4,3,3], formula: *f15}
    w: {shape: [4,41,7,7], formula: *f16, view: channels-last}
  expect: {shape: [1,41,8,8], digest: "02ec2c97d965222053e3db9436b922d88044b8fa01910a639d042b23b624fd99"}
- id: conv_grad_input/layers/c31to3-in32x32-k3x3-s2x2-y-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,31,32,32], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,15,15], formula: *f25, view: padded-rows}
    w: {shape: [3,31,3,3], formula: *f23}
  expect: {shape: [1,31,32,32], digest: c22068765a521e2abec7dcea7f2fd56aa09d1b48f2b9ac42df40bf251afba89a}
- id: conv_grad_input/layers/n8-c1to1-in37x37-k1x5-d2x2-w-channels-last-y-padded-rows
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,1,37,37], dilations: [2,2]}
  inputs:
    dy: {shape: [8,1,37,29], formula: *f12, view: padded-rows}
    w: {shape: [1,1,1,5], data: 3 -2 2 -4 -3, view: channels-last}
  expect: {shape: [8,1,37,37], digest: "7bbf83168aa6daff938638542c19094aa83107ef081642ca7000c616155433cb"}
- id: conv_grad_input/layers/n3-c32to16-in8x14-k4x4-s4x4
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,32,8,14], strides: [4,4]}
  inputs:
    dy: {shape: [3,16,2,3], formula: *f5}
    w: {shape: [16,32,4,4], formula: *f3}
  out: *o1
  expect: {shape: [3,32,8,14], digest: "6c27c52dcd46ba8536768d60f35b9b469c39ace52539cf6852497cc1a9257ef9"}
- id: conv_grad_input/layers/g129-c129to129-in11x3-k1x1-s2x2-y-channel-slice-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,129,11,3], strides: [2,2], groups: 129}
  inputs:
    dy: {shape: [1,129,6,2], formula: *f23, view: channel-slice}
    w: {shape: [129,1,1,1], formula: *f48}
  expect: {shape: [1,129,11,3], digest: "0d4f2898494d7175582d0bf441f6baf03538a63ad26fd7cb61e002ba1a34a592"}
- id: conv_grad_input/layers/n8-g2-c2to128-in41-k7-s2-d2-p6-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [8,2,41], strides: [2], pads: [6,6], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [8,128,21], formula: *f18}
    w: {shape: [128,1,7], formula: *f51}
  expect: {shape: [8,2,41], digest: "5473ce337896d2c0bb2026bf55a51b651808b9b7cbc2340f1dc29f02382968ec"}
- id: conv_grad_input/layers/n3-g48-c48to48-in47-k9-w-padded-rows-x-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,48,47], groups: 48}
  inputs:
    dy: {shape: [3,48,39], formula: *f7}
    w: {shape: [48,1,9], formula: *f8, view: padded-rows}
  out: *o6
  expect: {shape: [3,48,47], digest: "8ff76d53111a8dd47d7f872e8a02eebfe584f07425e62b92850822d55a7e1770"}
- id: conv_grad_input/layers/c1to96-in17x17x47-k5x5x5-d4x4x4-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,1,17,17,47], dilations: [4,4,4]}
  inputs:
    dy: {shape: [1,96,1,1,31], formula: *f22, view: channels-last}
    w: {shape: [96,1,5,5,5], formula: *f29}
  out: *o3
  expect: {shape: [1,1,17,17,47], digest: ee0c9c15034aa99b35374c73ef18aa923dbceba61a87b3961986a28e7da1d896}
- id: conv_grad_input/layers/g4-c16to256-in1x3x3-k3x3x3-s5x1x5-p1x1x1-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,16,1,3,3], strides: [5,1,5], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,256,1,3,1], formula: *f34}
    w: {shape: [256,4,3,3,3], formula: *f31, view: channels-last}
  out: *o3
  expect: {shape: [1,16,1,3,3], digest: "4a7e1964eb7326573ce2af8914bd7c719edaee08d8f7ea6c4bd47335447a7f9b"}
- id: conv_grad_input/layers/c96to32-in8-k7-s2-d2-p6-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,96,8], strides: [2], pads: [6,6], dilations: [2]}
  inputs:
    dy: {shape: [1,32,4], formula: *f49}
    w: {shape: [32,96,7], formula: *f27}
  out: *o2
  expect: {shape: [1,96,8], digest: "04c3d1b255c12b668dbac2f41332962a2a60fa9d9aa035db00e0ffd1ad1ef196"}
- id: conv_grad_input/layers/c16to45-in24x24-k2x2-s2x2-p0x0to0x2-x-offset
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,16,24,24], strides: [2,2], pads: [0,0,0,2]}
  inputs:
    dy: {shape: [1,45,12,13], formula: *f40}
    w: {shape: [45,16,2,2], formula: *f30}
  out: &o12 {view: offset}
  expect: {shape: [1,16,24,24], digest: "4cd7f2cad697f88cb92e8213b7c8d298dc930a58825271b43174b755d605699a"}
- id: conv_grad_input/layers/n16-c32to69-in4-k7-p2to1
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,32,4], pads: [2,1]}
  inputs:
    dy: {shape: [16,69,1], formula: *f33}
    w: {shape: [69,32,7], formula: *f34}
  expect: {shape: [16,32,4], digest: "189af4ba6c0f3d269bc00260735a92d4ac4f1aa35db608374579f9a38b18f13c"}
- id: conv_grad_input/layers/n8-c1to13-in26x26-k8x1-s2x2-d2x2-w-transposed-x-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,1,26,26], strides: [2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [8,13,6,13], formula: *f42}
    w: {shape: [13,1,8,1], formula: *f18, view: transposed}
  out: *o7
  expect: {shape: [8,1,26,26], digest: "20ad4f01f3ee2e8cd280eccb629f8ca93ddc6fdb34fced76983ad483b806b065"}
- id: conv_grad_input/layers/c4to1-in65x64-k1x5-s2x2-d4x4-p0x8-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,4,65,64], strides: [2,2], pads: [0,8,0,8], dilations: [4,4]}
  inputs:
    dy: {shape: [1,1,33,32], formula: *f47}
    w: {shape: [1,4,1,5], formula: *f18}
  out: *o1
  expect: {shape: [1,4,65,64], digest: "60f04b3cf28d2b110021406947bbf64e59cf8b5049aabb0de7e90ce54c2e5154"}
- id: conv_grad_input/layers/c32to32-in1x14x14-k1x1x9-s4x4x4-p0x0x4-w-stepped
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,32,1,14,14], strides: [4,4,4], pads: [0,0,4,0,0,4]}
  inputs:
    dy: {shape: [1,32,1,4,4], formula: *f13}
    w: {shape: [32,32,1,1,9], formula: *f14, view: stepped}
  expect: {shape: [1,32,1,14,14], digest: "5781dca81e1f11f156ee70a60b128baeac8b01ad3f91855f6c90a9bfef643557"}
- id: conv_grad_input/layers/n3-c1to36-in3x135-k3x3-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,1,3,135]}
  inputs:
    dy: {shape: [3,36,1,133], formula: *f15, view: channels-last}
    w: {shape: [36,1,3,3], formula: *f16}
  out: *o3
  expect: {shape: [3,1,3,135], digest: "70bcd6ec59730f9d773f08a4a4eda6529584b755ce8ced40d815b87850b5f81e"}
- id: conv_grad_input/layers/n3-c1to1-in8x224-k2x2-s4x2-d2x2-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,1,8,224], strides: [4,2], dilations: [2,2]}
  inputs:
    dy: {shape: [3,1,2,111], formula: *f12}
    w: {shape: [1,1,2,2], data: -1 3 3 3, view: channels-last}
  out: *o2
  expect: {shape: [3,1,8,224], digest: ff02cfec0b56e211c919a8ef336f5a6ee255640ded0f560ce18c6e2414f97ff5}
- id: conv_grad_input/layers/c37to32-in46-k3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,37,46]}
  inputs:
    dy: {shape: [1,32,44], formula: *f18, view: channels-last}
    w: {shape: [32,37,3], formula: *f25, view: channels-last}
  out: *o2
  expect: {shape: [1,37,46], digest: ea24713ae1c24524e21e7e6872b7986387fb4fab1ea0f8afdb64065f439b463b}
- id: conv_grad_input/layers/n8-g2-c2to6-in2x2x24-k4x4x4-p1x1x1-w-channels-last-x-transposed-y-channels-last
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [8,2,2,2,24], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [8,6,1,1,23], formula: *f4, view: channels-last}
    w: {shape: [6,1,4,4,4], formula: *f13, view: channels-last}
  out: *o8
  expect: {shape: [8,2,2,2,24], digest: ff4dcca617a07f233b04d736a2f201c2ff16a183aa531504c7860950f8c5beb0}
- id: conv_grad_input/layers/n16-c8to45-in1x1-k5x5-p2x2-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,8,1,1], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [16,45,1,1], formula: *f19, view: channels-last}
    w: {shape: [45,8,5,5], formula: *f20}
  expect: {shape: [16,8,1,1], digest: b51104b8e30bba404e1af7bd0b044347bffbefdf43279442fd65261caaa0fbe1}
- id: conv_grad_input/layers/n16-c1to1-in33x16-k3x3-d3x6-p3x6-w-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,1,33,16], pads: [3,6,3,6], dilations: [3,6]}
  inputs:
    dy: {shape: [16,1,33,16], formula: *f9}
    w: {shape: [1,1,3,3], data: 2 2 -2 -1 -2 4 -3 3 4, view: transposed}
  out: *o1
  expect: {shape: [16,1,33,16], digest: "027879cf66231f6ad1519e78cd5da910dded21fec583e646a33ee00e173a361c"}
- id: conv_grad_input/layers/c1to64-in8x142-k4x4-s2x2-d6x2-p9x3-y-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,1,8,142], strides: [2,2], pads: [9,3,9,3], dilations: [6,2]}
  inputs:
    dy: {shape: [1,64,4,71], formula: *f28, view: transposed}
    w: {shape: [64,1,4,4], formula: *f21}
  expect: {shape: [1,1,8,142], digest: c09ea688a6ae27de2f6d53dfc391dba715900973ca4099dca44701b79f415690}
- id: conv_grad_input/layers/g48-c48to192-in2x63-k4x4-s4x4-p1x1to1x2-w-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,48,2,63], strides: [4,4], pads: [1,1,1,2], groups: 48}
  inputs:
    dy: {shape: [1,192,1,16], formula: *f18}
    w: {shape: [192,1,4,4], formula: *f25, view: transposed}
  out: *o1
  expect: {shape: [1,48,2,63], digest: "065341decc43efb9f94a5a90145c9d2a93d2917825712f0a1aa36e779f277043"}
- id: conv_grad_input/layers/n17-g8-c8to8-in43-k4-d4-p8-x-stepped-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [17,8,43], pads: [8,8], dilations: [4], groups: 8}
  inputs:
    dy: {shape: [17,8,47], formula: *f1, view: channels-last}
    w: {shape: [8,1,4], data: 4 4 4 2 -1 -3 2 4 -2 -3 1 3 5 -2 -3 1 3 3 -3 4 1 1 -2 1 -2 3 4 4 -4 3 -5 3}
  out: *o7
  expect: {shape: [17,8,43], digest: "42f991ac684aeff72ac73abb5cf3657a4d1a9f53eb988c41d0d524cfeda71ee8"}
- id: conv_grad_input/layers/g2-c128to6-in1x64-k3x11-s3x3-p1x5-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [1,128,1,64], strides: [3,3], pads: [1,5,1,5], groups: 2}
  inputs:
    dy: {shape: [1,6,1,22], formula: *f18}
    w: {shape: [6,64,3,11], formula: *f51}
  expect: {shape: [1,128,1,64], digest: "5564afc1e4f8f2c4a536006071595ac52a2d09f3e64f9721015efd68368d34a1"}
- id: conv_grad_input/layers/g2-c2to8-in36x36-k5x5-s2x1-p0x1to0x0-x-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,2,36,36], strides: [2,1], pads: [0,1,0,0], groups: 2}
  inputs:
    dy: {shape: [1,8,16,33], formula: *f41}
    w: {shape: [8,1,5,5], formula: *f32}
  out: *o2
  expect: {shape: [1,2,36,36], digest: "418deb3eea99b980dac7b5f16181bf15b465e2ca7ecb44fbdee7d2869c1ba131"}
- id: conv_grad_input/layers/c28to128-in73-k3-s3-x-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,28,73], strides: [3]}
  inputs:
    dy: {shape: [1,128,24], formula: *f22}
    w: {shape: [128,28,3], formula: *f29}
  out: *o11
  expect: {shape: [1,28,73], digest: e1c490fbd853e6d9300a67967f120d7ab4b3c3c1230f718b50d10e9a31cbbcc4}
- id: conv_grad_input/layers/c32to1-in14x47-k3x3-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,32,14,47]}
  inputs:
    dy: {shape: [1,1,12,45], formula: *f7, view: channels-last}
    w: {shape: [1,32,3,3], formula: *f8, view: channels-last}
  out: *o9
  expect: {shape: [1,32,14,47], digest: "6b2bfa4b14dbdab8299f7bb92ffefe56f68f5f7beb3047729de2f82ccc8329bb"}
- id: conv_grad_input/layers/n3-c1to64-in5x47-k5x5-p0x1to0x0-w-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [3,1,5,47], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [3,64,1,44], formula: *f31}
    w: {shape: [64,1,5,5], formula: *f28, view: channels-last}
  expect: {shape: [3,1,5,47], digest: "5972b43880af31faa9334995327b5a9679d37fbb9bae1d6bda8f9d87adf842db"}
- id: conv_grad_input/layers/g48-c48to48-in64-k6-w-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,48,64], groups: 48}
  inputs:
    dy: {shape: [1,48,59], formula: *f27}
    w: {shape: [48,1,6], formula: *f41, view: channels-last}
  expect: {shape: [1,48,64], digest: f7d234ae96a90e84b437d33225631f13b3a066bd4aea831d29b534833adb7a46}
- id: conv_grad_input/layers/n8-c31to31-in1x44-k2x2-s2x2-p0x0to1x3-y-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,31,1,44], strides: [2,2], pads: [0,0,1,3]}
  inputs:
    dy: {shape: [8,31,1,23], formula: *f41, view: stepped}
    w: {shape: [31,31,2,2], formula: *f32}
  expect: {shape: [8,31,1,44], digest: "2f62b7013e2335d8883c485c5617e9a66fccc4625d041c9eeca4d107f48dd6dd"}
- id: conv_grad_input/layers/c141to1-in1x13-k6x6-s4x4-d2x2-p5x5-w-padded-rows-x-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,141,1,13], strides: [4,4], pads: [5,5,5,5], dilations: [2,2]}
  inputs:
    dy: {shape: [1,1,1,4], formula: *f27}
    w: {shape: [1,141,6,6], formula: *f41, view: padded-rows}
  out: *o6
  expect: {shape: [1,141,1,13], digest: a2a4bdbbfe7ee046e0049053cf2ea87d31616c5b285993753fd361933a7f469b}
- id: conv_grad_input/layers/n8-c64to32-in45-k1-s2-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,64,45], strides: [2]}
  inputs:
    dy: {shape: [8,32,23], formula: *f23, view: channels-last}
    w: {shape: [32,64,1], formula: *f24, view: channels-last}
  expect: {shape: [8,64,45], digest: "24f51a8edd218e1ffb0da79fd7afc81d8e0b955450a73d9dde97fadaf3cb97c1"}
- id: conv_grad_input/layers/n3-g2-c2to2-in1x65x56-k1x1x1-s2x2x2-y-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [3,2,1,65,56], strides: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [3,2,1,33,28], formula: *f37, view: channel-slice}
    w: {shape: [2,1,1,1,1], data: 8 -1}
  expect: {shape: [3,2,1,65,56], digest: e544791c568e3835e683e6ba4879201f647214949b6b2f07befa64e2858fab51}
- id: conv_grad_input/layers/c37to64-in1x32-k1x1-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,37,1,32]}
  inputs:
    dy: {shape: [1,64,1,32], formula: *f23, view: channel-slice}
    w: {shape: [64,37,1,1], formula: *f44, view: channels-last}
  out: *o2
  expect: {shape: [1,37,1,32], digest: "898105691f02121c16c701a94929586e65a317e71aa7d9ea14266f9aef23af5d"}
- id: conv_grad_input/layers/g2-c62to32-in73x3-k4x4-p1x1to2x0-x-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,62,73,3], pads: [1,1,2,0], groups: 2}
  inputs:
    dy: {shape: [1,32,73,1], formula: *f32}
    w: {shape: [32,31,4,4], formula: *f42}
  out: *o2
  expect: {shape: [1,62,73,3], digest: b856938285deb0bc25bbe237fc60930be63c815eeb96ff5050887408f50a1d25}
- id: conv_grad_input/layers/g144-c144to144-in3x3-k3x3-s3x3-w-channels-last-x-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,144,3,3], strides: [3,3], groups: 144}
  inputs:
    dy: {shape: [1,144,1,1], formula: *f23}
    w: {shape: [144,1,3,3], formula: *f44, view: channels-last}
  out: *o2
  expect: {shape: [1,144,3,3], digest: "98fee031d55035727879e48991e1f27aae061eb6a979fac4ac0f116c914c7526"}
- id: conv_grad_input/layers/n17-g9-c9to9-in2x56-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [17,9,2,56], strides: [2,2], groups: 9}
  inputs:
    dy: {shape: [17,9,1,28], formula: *f51, view: channels-last}
    w: {shape: [9,1,2,2], formula: *f23, view: channels-last}
  out: *o2
  expect: {shape: [17,9,2,56], digest: a1f7ced9ae1bb10a5438f863989ec0df4a96dea6a73c038c2a4ace2a73c4401b}
- id: conv_grad_input/layers/c32to128-in2x69-k1x3-s2x2-d3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,32,2,69], strides: [2,2], dilations: [3,3]}
  inputs:
    dy: {shape: [1,128,1,32], formula: *f45, view: channels-last}
    w: {shape: [128,32,1,3], formula: *f23, view: channels-last}
  out: *o2
  expect: {shape: [1,32,2,69], digest: "062fa8a98dca48fb5e192d6b88ffc87d60961e3a79716f00768464ef3cebbc7b"}
- id: conv_grad_input/layers/c3to39-in13x140-k3x4-s3x4-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,3,13,140], strides: [3,4]}
  inputs:
    dy: {shape: [1,39,4,35], formula: *f46, view: channels-last}
    w: {shape: [39,3,3,4], formula: *f32}
  out: *o2
  expect: {shape: [1,3,13,140], digest: "917f4c973c831d09a98376f639986cf32e09b0fe5c8d2ef67fee81637411bdc6"}
- id: conv_grad_input/layers/c1to4-in3x9x128-k3x3x3-s2x2x2-d2x2x2-p2x2x2-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,3,9,128], strides: [2,2,2], pads: [2,2,2,2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,4,2,5,64], formula: *f40, view: channels-last}
    w: {shape: [4,1,3,3,3], formula: *f30}
  expect: {shape: [1,1,3,9,128], digest: c65b107272b8e5b4aa54680e53884f99dfe31d51a94437181418ef98b06fd852}
- id: conv_grad_input/layers/n3-c32to16-in1x64-k3x3-s2x2-p1x1to1x0
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,32,1,64], strides: [2,2], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [3,16,1,32], formula: *f13}
    w: {shape: [16,32,3,3], formula: *f14}
  expect: {shape: [3,32,1,64], digest: "64fdb1ac2a8eb9bf43e9457deeb8d2217890d92ca05c62cd547df4a618d319b4"}
- id: conv_grad_input/layers/g2-c64to46-in17x17-k1x1-y-channel-slice-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,64,17,17], groups: 2}
  inputs:
    dy: {shape: [1,46,17,17], formula: *f47, view: channel-slice}
    w: {shape: [46,32,1,1], formula: *f18}
  out: *o1
  expect: {shape: [1,64,17,17], digest: "0047300b6e1279a258fd1577e78be29a6861bb1db67db1c6afef3bc34bba23e7"}
- id: conv_grad_input/layers/n3-c3to4-in56x56-k3x3-s2x2-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [3,3,56,56], strides: [2,2]}
  inputs:
    dy: {shape: [3,4,27,27], formula: *f18}
    w: {shape: [4,3,3,3], formula: *f51}
  expect: {shape: [3,3,56,56], digest: "71c9cc4d9ce25b03ab631ae367baf5d61577fe2581a8c626f11b7b24dc9262a9"}
- id: conv_grad_input/layers/n3-g8-c136to32-in1x1x32-k1x3x1-s2x2x2-d2x2x2-p0x2x0-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [3,136,1,1,32], strides: [2,2,2], pads: [0,2,0,0,2,0], dilations: [2,2,2], groups: 8}
  inputs:
    dy: {shape: [3,32,1,1,16], formula: *f49}
    w: {shape: [32,17,1,3,1], formula: *f27}
  expect: {shape: [3,136,1,1,32], digest: "5b7e0a2be7f40adbcd526be17a4077ed94edad59ed031ba00d7d34d606969ac1"}
- id: conv_grad_input/layers/c29to96-in64-k1-p5-w-transposed-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,29,64], pads: [5,5]}
  inputs:
    dy: {shape: [1,96,74], formula: *f49, view: channels-last}
    w: {shape: [96,29,1], formula: *f27, view: transposed}
  expect: {shape: [1,29,64], digest: "341eabe63ad5fb47044233e1f511f4ca5845004d8407efcd591de70a5e57129d"}
- id: conv_grad_input/layers/c1to8-in39x32-k3x3-p0x1to0x0-w-channels-last-x-transposed-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,1,39,32], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [1,8,37,31], formula: *f51}
    w: {shape: [8,1,3,3], formula: *f23, view: channels-last}
  out: *o8
  expect: {shape: [1,1,39,32], digest: "7f031304a6e4615fc15aaac5536a2119624b4d6af9528e4426f154acd0777a4d"}
- id: conv_grad_input/layers/c143to3-in9x13-k5x5-d2x3-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,143,9,13], dilations: [2,3]}
  inputs:
    dy: {shape: [1,3,1,1], data: 1 2 1, view: channels-last}
    w: {shape: [3,143,5,5], formula: *f23}
  out: *o2
  expect: {shape: [1,143,9,13], digest: b297c6657fe5718a5feda0e87b2886a9687182f6fd453be0bc68d006d93b057f}
- id: conv_grad_input/layers/g3-c9to12-in20x61-k1x1-s1x2-x-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,9,20,61], strides: [1,2], groups: 3}
  inputs:
    dy: {shape: [1,12,20,31], formula: *f8}
    w: {shape: [12,3,1,1], formula: *f9}
  out: *o8
  expect: {shape: [1,9,20,61], digest: "12a02a3f9288af5349812148fdbda347d43b3500b5a3e6f04ea986b555849256"}
- id: conv_grad_input/layers/n8-c4to45-in1x32-k3x3-p1x1-y-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,4,1,32], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,45,1,32], formula: *f22, view: transposed}
    w: {shape: [45,4,3,3], formula: *f29}
  expect: {shape: [8,4,1,32], digest: b2de7793a8cc9ab04936c5531df1c04e7284a181b4f85911b133eb1ece4428e4}
- id: conv_grad_input/layers/n16-g2-c64to128-in16-k3-s4-d2
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [16,64,16], strides: [4], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [16,128,3], formula: *f3}
    w: {shape: [128,32,3], formula: *f4}
  out: *o1
  expect: {shape: [16,64,16], digest: e4f40abd21ff14cf599fe871ffd16a00d8efa4babd87743e397829a1da7d7ae2}
- id: conv_grad_input/layers/n16-c8to45-in13x13-k3x3-s4x4-d2x2-w-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,8,13,13], strides: [4,4], dilations: [2,2]}
  inputs:
    dy: {shape: [16,45,3,3], formula: *f33}
    w: {shape: [45,8,3,3], formula: *f34, view: channels-last}
  expect: {shape: [16,8,13,13], digest: "969d319c505a0deb80cca0f5074328cf13de7f98f146d5fc874736bea02389bb"}
- id: conv_grad_input/layers/c64to3-in7x7-k7x7-y-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,64,7,7]}
  inputs:
    dy: {shape: [1,3,1,1], formula: *f41, view: padded-rows}
    w: {shape: [3,64,7,7], formula: *f32}
  out: *o1
  expect: {shape: [1,64,7,7], digest: "7a740e687a892bbd4049865fc5abfef3080ca80f49376461436b8d9f75c22ea0"}
- id: conv_grad_input/layers/c47to31-in1x62-k3x3-s2x2-p1x1-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,47,1,62], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,31,1,31], formula: *f40, view: channels-last}
    w: {shape: [31,47,3,3], formula: *f30}
  expect: {shape: [1,47,1,62], digest: "7533f3cff9a833d432dddab5e1e074542405605f1be640bcbb4c6b7fc626de19"}
- id: conv_grad_input/layers/n8-c4to4-in4x96-k3x3-w-stepped
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,4,4,96]}
  inputs:
    dy: {shape: [8,4,2,94], formula: *f17}
    w: {shape: [4,4,3,3], formula: *f18, view: stepped}
  expect: {shape: [8,4,4,96], digest: c3ed3490ed152a68d001a9d893c85d928cef6ea3c5eebc8aed40df536223c171}
- id: conv_grad_input/layers/c29to31-in2x263-k1x1-p0x3to0x2-w-channels-last-x-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,29,2,263], pads: [0,3,0,2]}
  inputs:
    dy: {shape: [1,31,2,268], formula: *f32}
    w: {shape: [31,29,1,1], formula: *f17, view: channels-last}
  out: *o11
  expect: {shape: [1,29,2,263], digest: "736dc8cd26960a92c7d5fe582aedf61cc98f6b5a6f857ae118cdacb87a13baf5"}
- id: conv_grad_input/layers/g8-c256to512-in4-k1-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,256,4], groups: 8}
  inputs:
    dy: {shape: [1,512,4], formula: *f17, view: channels-last}
    w: {shape: [512,32,1], formula: *f18}
  expect: {shape: [1,256,4], digest: "6092bb83cf0f0e8c03f4343dfefc2d801a992a79a65deb2a298c08bcf372b8c5"}
- id: conv_grad_input/layers/c1to32-in65x73-k1x10-s3x3-p0x4-x-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,65,73], strides: [3,3], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [1,32,22,24], formula: *f4}
    w: {shape: [32,1,1,10], formula: *f13}
  out: *o5
  expect: {shape: [1,1,65,73], digest: "658dfa03ebd5147170801fbddbbd7b7f96ddc29562fde9a065d54baa52d9b7bb"}
- id: conv_grad_input/layers/g176-c176to176-in4x4-k5x5-s2x2-p0x1to4x4-w-transposed-y-channels-last
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,176,4,4], strides: [2,2], pads: [0,1,4,4], groups: 176}
  inputs:
    dy: {shape: [1,176,2,3], formula: *f17, view: channels-last}
    w: {shape: [176,1,5,5], formula: *f18, view: transposed}
  expect: {shape: [1,176,4,4], digest: ad92e61b40b2664fe40b883609ed029d38764014c5ab1acd74a515bf8e042f6e}
- id: conv_grad_input/layers/n16-g33-c33to132-in1x1-k1x1-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [16,33,1,1], groups: 33}
  inputs:
    dy: {shape: [16,132,1,1], formula: *f12, view: channels-last}
    w: {shape: [132,1,1,1], formula: *f11}
  out: *o2
  expect: {shape: [16,33,1,1], digest: "9b0192befbcd5e231c0d849db8b5b1270fded5ae70bd154b9f8ad40b969497d9"}
- id: conv_grad_input/layers/n8-c133to32-in2x8-k1x1-s1x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,133,2,8], strides: [1,3]}
  inputs:
    dy: {shape: [8,32,2,3], formula: *f35, view: channels-last}
    w: {shape: [32,133,1,1], formula: *f32, view: channels-last}
  out: *o2
  expect: {shape: [8,133,2,8], digest: "6eef6d00be73c093261c9e3e66a8af93e44edee9b9e005b05e7acd66e8bfae73"}
- id: conv_grad_input/layers/c48to140-in5-k1-s2-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,48,5], strides: [2]}
  inputs:
    dy: {shape: [1,140,3], formula: *f43, view: channels-last}
    w: {shape: [140,48,1], formula: *f27, view: transposed}
  out: *o2
  expect: {shape: [1,48,5], digest: ab1c7c1af13228de4e28761883848e16cf0bbb5839919bafdcd33dad1a4c86b8}
- id: conv_grad_input/layers/c4to139-in8x8-k5x5-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,4,8,8]}
  inputs:
    dy: {shape: [1,139,4,4], formula: *f34, view: padded-rows}
    w: {shape: [139,4,5,5], formula: *f31, view: channels-last}
  out: *o3
  expect: {shape: [1,4,8,8], digest: "3a95a9c013d99d80fc232568b91d3dd28e97cf0024a19fdb14e30c2b5a72a811"}
- id: conv_grad_input/layers/n3-c64to32-in71-k5-s2-d2-p4
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,64,71], strides: [2], pads: [4,4], dilations: [2]}
  inputs:
    dy: {shape: [3,32,36], formula: *f40}
    w: {shape: [32,64,5], formula: *f30}
  out: *o1
  expect: {shape: [3,64,71], digest: "131ffd613bb75fe04c5fe4b9e9451555bc287bd8fc4bdb1367329a7504e08c5f"}
- id: conv_grad_input/layers/n3-c1to44-in24x64-k3x3-s3x3-w-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,1,24,64], strides: [3,3]}
  inputs:
    dy: {shape: [3,44,8,21], formula: *f41, view: channels-last}
    w: {shape: [44,1,3,3], formula: *f32, view: channels-last}
  out: *o1
  expect: {shape: [3,1,24,64], digest: e869d95c897e793a843abc10574fd5480381e7c9c589bc6efd37a33c49490d11}
- id: conv_grad_input/layers/n16-g2-c8to128-in8x3-k3x3-s3x3-x-channels-last
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,8,8,3], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [16,128,2,1], formula: *f21}
    w: {shape: [128,4,3,3], formula: *f22}
  out: *o2
  expect: {shape: [16,8,8,3], digest: ca3097a08772f0ebb54193252fade75729093eb6e3acc237ca603179ce73a892}
- id: conv_grad_input/layers/c3to96-in8x126-k4x1-d3x3-p1x0to1x3-w-transposed-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,3,8,126], pads: [1,0,1,3], dilations: [3,3]}
  inputs:
    dy: {shape: [1,96,1,129], formula: *f32}
    w: {shape: [96,3,4,1], formula: *f42, view: transposed}
  out: *o2
  expect: {shape: [1,3,8,126], digest: "1d1482bbc3e406f6830d8a3b17d98f9f0771c72b4f83a2d37fde9d94d9079b79"}
- id: conv_grad_input/layers/n9-c69to39-in3x3-k4x1-p0x1to1x1-w-channels-last-x-channel-slice-y-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [9,69,3,3], pads: [0,1,1,1]}
  inputs:
    dy: {shape: [9,39,1,5], formula: *f15, view: channel-slice}
    w: {shape: [39,69,4,1], formula: *f16, view: channels-last}
  out: *o6
  expect: {shape: [9,69,3,3], digest: b061d921024114a5adfd4c110ccbfa5c23a4fb04829309dd801c9481f2fe8f14}
- id: conv_grad_input/layers/n3-c1to32-in1x37x32-k3x3x3-s3x3x3-p1x1x1
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,1,1,37,32], strides: [3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [3,32,1,13,11], formula: *f22}
    w: {shape: [32,1,3,3,3], formula: *f29}
  expect: {shape: [3,1,1,37,32], digest: e251ea8b0d85c7b9b41adc9ee1de5a5e06114e5b5974635b8ebc609eea0d9b62}
- id: conv_grad_input/layers/n8-g48-c48to48-in8x7-k7x7
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [8,48,8,7], groups: 48}
  inputs:
    dy: {shape: [8,48,2,1], formula: *f23}
    w: {shape: [48,1,7,7], formula: *f24}
  expect: {shape: [8,48,8,7], digest: aa5fba61b2572fb9c6cf811ad659d1544f624811ad39873ca7d45662340bc799}
- id: conv_grad_input/layers/n16-g16-c16to16-in9x4-k5x5-s2x1-p0x0to1x1-x-stepped
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [16,16,9,4], strides: [2,1], pads: [0,0,1,1], groups: 16}
  inputs:
    dy: {shape: [16,16,3,1], formula: *f23}
    w: {shape: [16,1,5,5], formula: *f24}
  out: *o5
  expect: {shape: [16,16,9,4], digest: "597ff9287e011cf19b923463f78128daaf32edc0b82013fed1d4848eb5369afd"}
- id: conv_grad_input/layers/c1to4-in18x29-k7x7-p3x3-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,1,18,29], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,4,18,29], formula: *f23}
    w: {shape: [4,1,7,7], formula: *f48}
  out: *o2
  expect: {shape: [1,1,18,29], digest: "677982dc4b6a305798849fe0afe98f050783e27ff07c34d8f044d3cdf21c2a3a"}
- id: conv_grad_input/layers/n3-c32to3-in1x259-k1x1-s2x1-p1x0to2x2-x-padded-rows-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [3,32,1,259], strides: [2,1], pads: [1,0,2,2]}
  inputs:
    dy: {shape: [3,3,2,261], formula: *f43}
    w: {shape: [3,32,1,1], formula: *f27}
  out: *o4
  expect: {shape: [3,32,1,259], digest: d6ab7cb3dc76f19172e88067f34e8146aaed2a334396a113562b4a3581ad0b52}
- id: conv_grad_input/layers/n16-c79to32-in1x1-k3x3-p1x1-w-padded-rows-x-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,79,1,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,32,1,1], formula: *f32}
    w: {shape: [32,79,3,3], formula: *f42, view: padded-rows}
  out: *o6
  expect: {shape: [16,79,1,1], digest: "4ce36198743ae2a9386366ba61475a4b10daa3a345e5cf3f606615e33531f0bd"}
- id: conv_grad_input/layers/c79to3-in8x5-k5x5-s2x2-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,79,8,5], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,2,1], formula: *f49}
    w: {shape: [3,79,5,5], formula: *f27}
  out: *o1
  expect: {shape: [1,79,8,5], digest: "7260789fa61d07641f407789df254e8af2dc5077900803b76e6b8166380eacb6"}
- id: conv_grad_input/layers/c1to1-in46x46-k7x1-s2x2-d4x2-p11x0to12x0-w-channels-last-x-transposed-y-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,1,46,46], strides: [2,2], pads: [11,0,12,0], dilations: [4,2]}
  inputs:
    dy: {shape: [1,1,23,23], formula: *f49, view: stepped}
    w: {shape: [1,1,7,1], formula: *f27, view: channels-last}
  out: *o8
  expect: {shape: [1,1,46,46], digest: c54f05b4657bb0a761f84a0fcd119f2473a888708c9616060a198d632ecc7aec}
- id: conv_grad_input/layers/n3-g129-c129to129-in1x16-k3x3-s4x4-p1x1-w-stepped-x-stepped-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,129,1,16], strides: [4,4], pads: [1,1,1,1], groups: 129}
  inputs:
    dy: {shape: [3,129,1,4], formula: *f7, view: channels-last}
    w: {shape: [129,1,3,3], formula: *f8, view: stepped}
  out: *o5
  expect: {shape: [3,129,1,16], digest: "2d50dad10d81f90f01a1eb9355e59b5c6cb695caf2f50e4d0e164fcf5c14d4ac"}
- id: conv_grad_input/layers/n16-c96to3-in3x3-k10x3-p3x0to4x0-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,96,3,3], pads: [3,0,4,0]}
  inputs:
    dy: {shape: [16,3,1,1], formula: *f49, view: channels-last}
    w: {shape: [3,96,10,3], formula: *f27}
  out: *o2
  expect: {shape: [16,96,3,3], digest: "2f910e66ce868a1148fb4072487005b4e5f15e278799becd9be5a715b768359c"}
- id: conv_grad_input/layers/g16-c16to16-in8x80-k1x4-p0x1-w-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,8,80], pads: [0,1,0,1], groups: 16}
  inputs:
    dy: {shape: [1,16,8,79], formula: *f7}
    w: {shape: [16,1,1,4], formula: *f8, view: padded-rows}
  expect: {shape: [1,16,8,80], digest: "05398bfc41aa4ae3cdb703f6572fcaf67cbb8540265df7f491f1e0277e7c1353"}
- id: conv_grad_input/layers/n16-g16-c16to16-in8x8-k1x1-s4x4-w-channel-slice-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [16,16,8,8], strides: [4,4], groups: 16}
  inputs:
    dy: {shape: [16,16,2,2], formula: *f27}
    w: {shape: [16,1,1,1], formula: *f41, view: channel-slice}
  expect: {shape: [16,16,8,8], digest: "3834623b445adcd90545ee89d1f9114667a779f93c11b46ac9ff1cdd68d9d702"}
- id: conv_grad_input/layers/n3-c1to64-in1x64-k7x7-p3x3
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [3,1,1,64], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [3,64,1,64], formula: *f34}
    w: {shape: [64,1,7,7], formula: *f31}
  out: *o1
  expect: {shape: [3,1,1,64], digest: cfa21ec1580688b814a2b331cee9f6c4cd8006a0bd7fa7c3205259b447078573}
- id: conv_grad_input/layers/n3-g2-c2to2-in8x96-k1x1-x-transposed
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,2,8,96], groups: 2}
  inputs:
    dy: {shape: [3,2,8,96], formula: *f50}
    w: {shape: [2,1,1,1], data: 4 -3}
  out: *o11
  expect: {shape: [3,2,8,96], digest: c5db7f2b00253ddae0a60f7dc17d96ef0fbe868f7f7ec730179c9f24aa79a874}
- id: conv_grad_input/layers/n3-g2-c2to384-in4x53-k4x4-s4x4
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [3,2,4,53], strides: [4,4], groups: 2}
  inputs:
    dy: {shape: [3,384,1,13], formula: *f21}
    w: {shape: [384,1,4,4], formula: *f22}
  expect: {shape: [3,2,4,53], digest: "51905e2b076d1f3f3206e0a4b86658e6569d6a04e4aff3fa9e84a7cc1cce6d6c"}
- id: conv_grad_input/layers/g8-c768to32-in3x3-k1x1-s3x3-w-channels-last-y-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,768,3,3], strides: [3,3], groups: 8}
  inputs:
    dy:
      shape: [1,32,1,1]
      data: |
        -5 -2 -1 -3 1 4 -1 1 -2 -3 -4 1 -1 3 -3 5 -4 -5 4 -3 4 -1 5 1 -3 -5 5 4 5 -3 -3 -4
      view: channel-slice
    w: {shape: [32,96,1,1], formula: *f8, view: channels-last}
  expect: {shape: [1,768,3,3], digest: b4cc5c352335cb8a29b3728fa1e679f54492e8143333bffe536e19e6269c0db0}
- id: conv_grad_input/layers/n17-c141to64-in1x3-k1x1-s3x3-w-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [17,141,1,3], strides: [3,3]}
  inputs:
    dy: {shape: [17,64,1,1], formula: *f18}
    w: {shape: [64,141,1,1], formula: *f51, view: channel-slice}
  expect: {shape: [17,141,1,3], digest: "8a57d246577b06016b4b01d1f5c95b041b5d1e031fb4a1f104687f1d9ad44a3a"}
- id: conv_grad_input/layers/n16-g2-c2to2-in3x64-k3x3-p1x1-x-offset-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [16,2,3,64], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [16,2,3,64], formula: *f27}
    w: {shape: [2,1,3,3], formula: *f46}
  out: &o13 {view: offset, fill: finite}
  expect: {shape: [16,2,3,64], digest: "0dd22b865ac5146ec514b73c36d53d02d0adcb60cce0e65c219bc613ad377571"}
- id: conv_grad_input/layers/c20to3-in1x10x45-k3x3x3-s2x2x2-p1x2x1to2x2x2-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,20,1,10,45], strides: [2,2,2], pads: [1,2,1,2,2,2]}
  inputs:
    dy: {shape: [1,3,1,6,23], formula: *f35}
    w: {shape: [3,20,3,3,3], formula: *f32, view: channels-last}
  out: *o2
  expect: {shape: [1,20,1,10,45], digest: "8716059b6e560dcbba094fffcd9ae2e77459b0c7f184907b30295c5d5a6d57f7"}
- id: conv_grad_input/layers/n16-c1to96-in2x3x3-k3x3x3-s2x2x2-d2x2x2-p1x1x1to2x2x2-w-stepped
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,1,2,3,3], strides: [2,2,2], pads: [1,1,1,2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [16,96,1,1,1], formula: *f19}
    w: {shape: [96,1,3,3,3], formula: *f20, view: stepped}
  expect: {shape: [16,1,2,3,3], digest: df5b293317ca940ef0f2113f45e7f238ee7d974f63ef69a9bb30106802cfdb9f}
- id: conv_grad_input/layers/n16-c3to192-in1x12-k3x3-s3x3-p0x0to3x0-w-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,3,1,12], strides: [3,3], pads: [0,0,3,0]}
  inputs:
    dy: {shape: [16,192,1,4], formula: *f28}
    w: {shape: [192,3,3,3], formula: *f21, view: channels-last}
  out: *o1
  expect: {shape: [16,3,1,12], digest: "1f34f1695d190999ee1b327c5be6c58d4f3126d6a572ffaaee0e12d138962182"}
- id: conv_grad_input/layers/c32to39-in128-k3-p4to1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,32,128], pads: [4,1]}
  inputs:
    dy: {shape: [1,39,131], formula: *f15, view: channels-last}
    w: {shape: [39,32,3], formula: *f16, view: channels-last}
  out: *o3
  expect: {shape: [1,32,128], digest: "31c3a9d1072c9eb7659a890dd77c99e5ff49ff3f8d898526e998e81d5b61df21"}
- id: conv_grad_input/layers/c32to32-in28x28-k4x1-s3x2-d2x2-p3x0-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,32,28,28], strides: [3,2], pads: [3,0,3,0], dilations: [2,2]}
  inputs:
    dy: {shape: [1,32,10,14], formula: *f49, view: channels-last}
    w: {shape: [32,32,4,1], formula: *f27}
  expect: {shape: [1,32,28,28], digest: "0d9a5d90221ab6088113ff9a1e92d5f204ce803816446d947d614d3018ea6ffc"}
- id: conv_grad_input/layers/n3-g48-c48to192-in1x31-k1x1-s2x2-w-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [3,48,1,31], strides: [2,2], groups: 48}
  inputs:
    dy: {shape: [3,192,1,16], formula: *f32, view: channels-last}
    w: {shape: [192,1,1,1], formula: *f42, view: channels-last}
  expect: {shape: [3,48,1,31], digest: ee9f36e03b21160bbb7bac5a4f69cb258f3e902f5208f091da212c9a98eea2de}
- id: conv_grad_input/layers/c3to3-in133x4-k3x3-p1x1-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,3,133,4], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,133,4], formula: *f23, view: channel-slice}
    w: {shape: [3,3,3,3], formula: *f48, view: channels-last}
  out: *o2
  expect: {shape: [1,3,133,4], digest: "2d82238d8fffed142c47f2dc70586fc83cfcb7184979b0fa0ffb13f31317af58"}
- id: conv_grad_input/layers/c128to3-in1x132-k1x4-s2x1-p0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,128,1,132], strides: [2,1], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [1,3,1,131], formula: *f6, view: channels-last}
    w: {shape: [3,128,1,4], formula: *f12, view: channels-last}
  out: *o2
  expect: {shape: [1,128,1,132], digest: aca283c4aa0891bcf69eb857a8867680fa24c4f64a40eae57a300a8bfb05ac40}
- id: conv_grad_input/layers/n16-c29to32-in2x2-k4x4-d3x3-p4x4-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [16,29,2,2], pads: [4,4,4,4], dilations: [3,3]}
  inputs:
    dy: {shape: [16,32,1,1], formula: *f45}
    w: {shape: [32,29,4,4], formula: *f23}
  expect: {shape: [16,29,2,2], digest: "028f5531e8593ce6faf30dd5c5131abf1400fc4deb4d322f3f39578f14348be1"}
- id: conv_grad_input/layers/n16-g33-c33to33-in1x1-k3x3-p2x4to0x0-w-transposed-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [16,33,1,1], pads: [2,4,0,0], groups: 33}
  inputs:
    dy: {shape: [16,33,1,3], formula: *f11}
    w: {shape: [33,1,3,3], formula: *f7, view: transposed}
  out: *o4
  expect: {shape: [16,33,1,1], digest: "471643d1a708d95621d2fe6d7c9004fa99b7d43b1f3a52696c142af371bd17ed"}
- id: conv_grad_input/layers/n17-g144-c144to144-in2x2-k3x3-s3x3-p1x1
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [17,144,2,2], strides: [3,3], pads: [1,1,1,1], groups: 144}
  inputs:
    dy: {shape: [17,144,1,1], formula: *f6}
    w: {shape: [144,1,3,3], formula: *f12}
  expect: {shape: [17,144,2,2], digest: a26ff57ce889aeef619be41fde55ba1ed47bb22cf0f8d041bc7e974fb7ed4a01}
- id: conv_grad_input/layers/c64to31-in35x3-k2x2-s2x2-x-offset
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,35,3], strides: [2,2]}
  inputs:
    dy: {shape: [1,31,17,1], formula: *f16}
    w: {shape: [31,64,2,2], formula: *f5}
  out: *o12
  expect: {shape: [1,64,35,3], digest: "2d9cc44e49fed02a8d4eb23d0d9cb05092e8717429cc476d23f82f42f6b844a2"}
- id: conv_grad_input/layers/c37to1-in32x32-k3x3-s2x2-p1x1-w-channel-slice-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,37,32,32], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,1,16,16], formula: *f8}
    w: {shape: [1,37,3,3], formula: *f9, view: channel-slice}
  out: *o2
  expect: {shape: [1,37,32,32], digest: "4a59fea11af3a7db2a6621fd8e75894d113ac8b4c07cccc628b44d7957689a50"}
- id: conv_grad_input/layers/c4to1-in68x68-k1x1-s2x1-p2x0to1x1-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,4,68,68], strides: [2,1], pads: [2,0,1,1]}
  inputs:
    dy: {shape: [1,1,36,69], formula: *f53, view: channels-last}
    w: {shape: [1,4,1,1], data: -4 3 6 1}
  out: *o2
  expect: {shape: [1,4,68,68], digest: f83809a53062bfe9969b80da2309f21a0e184b512322f374b0fe8d438c34656d}
- id: conv_grad_input/layers/g2-c2to2-in65x37-k1x1-y-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,2,65,37], groups: 2}
  inputs:
    dy: {shape: [1,2,65,37], formula: *f32, view: padded-rows}
    w: {shape: [2,1,1,1], formula: *f47}
  expect: {shape: [1,2,65,37], digest: "55ba537d899f59752b4de7c04181ecdfba62928611b4546456e1dfccd185d72c"}
- id: conv_grad_input/layers/g16-c16to16-in71x23-k7x7-s2x1-d4x4-p4x0to2x2-y-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,71,23], strides: [2,1], pads: [4,0,2,2], dilations: [4,4], groups: 16}
  inputs:
    dy: {shape: [1,16,27,1], formula: *f27, view: stepped}
    w: {shape: [16,1,7,7], formula: *f35}
  expect: {shape: [1,16,71,23], digest: "69b5410043c502645c5d0fc068fae2c1d05795e95b3e7510bff6a6af82d361be"}
- id: conv_grad_input/layers/n3-g2-c2to2-in3x6x28-k1x7x1-p3x3x3to0x0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [3,2,3,6,28], pads: [3,3,3,0,0,0], groups: 2}
  inputs:
    dy: {shape: [3,2,6,3,31], formula: *f12, view: channels-last}
    w: {shape: [2,1,1,7,1], data: -5 -4 2 -2 -1 -4 -1 -3 3 3 -1 4 -5 5, view: channels-last}
  out: *o2
  expect: {shape: [3,2,3,6,28], digest: "7dba8965d86dc45b1370cb9ac0ebc7b0f121db531dbb34767304b541cd5868e3"}
- id: conv_grad_input/layers/c31to268-in16x16-k1x1-s3x2-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,31,16,16], strides: [3,2]}
  inputs:
    dy: {shape: [1,268,6,8], formula: *f23}
    w: {shape: [268,31,1,1], formula: *f44}
  out: *o2
  expect: {shape: [1,31,16,16], digest: eff65eb4a568f34977c5b514e6fddf4680c1905824358831f0cc8cbc6f40b8d5}
- id: conv_grad_input/layers/n16-c3to3-in1x128-k3x3-s2x2-p1x1-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [16,3,1,128], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,3,1,64], formula: *f51}
    w: {shape: [3,3,3,3], formula: *f23}
  expect: {shape: [16,3,1,128], digest: "0a745d6e61496bddfa000498f65bf3bbbc99c035f8f7a6fe30f6bff91692fc8e"}
- id: conv_grad_input/layers/n8-g16-c16to16-in4x25-k5x5-p1x1to0x0
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [8,16,4,25], pads: [1,1,0,0], groups: 16}
  inputs:
    dy: {shape: [8,16,1,22], formula: *f23}
    w: {shape: [16,1,5,5], formula: *f24}
  expect: {shape: [8,16,4,25], digest: dac2f7ceb1089cd755af0ec8d2203d913c96aac75aeced802cd07cb80b4199c8}
- id: conv_grad_input/layers/n8-c28to28-in31-k2-d2-w-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,28,31], dilations: [2]}
  inputs:
    dy: {shape: [8,28,29], formula: *f27}
    w: {shape: [28,28,2], formula: *f35, view: stepped}
  expect: {shape: [8,28,31], digest: ad4ff32383947052400727b9f416a265a6826af3d9f796c0e1867b3848a231d8}
- id: conv_grad_input/layers/c137to64-in1x44-k1x1-s3x3-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,137,1,44], strides: [3,3]}
  inputs:
    dy: {shape: [1,64,1,15], formula: *f26, view: channels-last}
    w: {shape: [64,137,1,1], formula: *f27}
  expect: {shape: [1,137,1,44], digest: "81fceb3ce25068e8a5e5a11a2360f7b40d81e3d71239280c34e9c46bf7329357"}
- id: conv_grad_input/layers/n3-g2-c16to64-in3x3-k3x4-d1x2-p3x4to2x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,16,3,3], pads: [3,4,2,1], dilations: [1,2], groups: 2}
  inputs:
    dy: {shape: [3,64,6,2], formula: *f31, view: channels-last}
    w: {shape: [64,8,3,4], formula: *f28, view: channels-last}
  out: *o2
  expect: {shape: [3,16,3,3], digest: c2d690f0496d55b75f4263529ccbbef3f0c3332f37203d69550b0bc07a3b5781}
- id: conv_grad_input/layers/g4-c320to4-in47-k5-p0to1-w-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,320,47], pads: [0,1], groups: 4}
  inputs:
    dy: {shape: [1,4,44], formula: *f18, view: channels-last}
    w: {shape: [4,80,5], formula: *f45, view: channels-last}
  expect: {shape: [1,320,47], digest: "3e2c7cc5882a4bb2138ef2f910fdf767f944d40d5039a63f3f7b1d653c8f08a8"}
- id: conv_grad_input/layers/n8-c64to4-in4x4-k5x5-s2x2-p1x1to2x2-w-channel-slice-y-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [8,64,4,4], strides: [2,2], pads: [1,1,2,2]}
  inputs:
    dy: {shape: [8,4,2,2], formula: *f18, view: channel-slice}
    w: {shape: [4,64,5,5], formula: *f51, view: channel-slice}
  expect: {shape: [8,64,4,4], digest: "6f998caf274309523d787d948081f7a6f33e6a46579487ca52b5f5be508e7d75"}
- id: conv_grad_input/layers/c4to64-in66x128-k1x1-s4x4-y-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,4,66,128], strides: [4,4]}
  inputs:
    dy: {shape: [1,64,17,32], formula: *f18, view: padded-rows}
    w: {shape: [64,4,1,1], formula: *f45}
  expect: {shape: [1,4,66,128], digest: ddea03da31d64d0731f559d7af1fe3f903a3140bcceb3c05588fe2f7829704d9}
- id: conv_grad_input/layers/n3-g48-c48to48-in17x2-k9x1-s2x2-d2x2-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [3,48,17,2], strides: [2,2], dilations: [2,2], groups: 48}
  inputs:
    dy: {shape: [3,48,1,1], formula: *f43, view: channels-last}
    w: {shape: [48,1,9,1], formula: *f27}
  expect: {shape: [3,48,17,2], digest: "2b67f621cfd2406c595cfc14816bd3a6a4a862cc649cc9c4eab24e5d9d153ee9"}
- id: conv_grad_input/layers/n17-g2-c8to192-in4x4-k3x4-s3x4-x-channels-last-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [17,8,4,4], strides: [3,4], groups: 2}
  inputs:
    dy: {shape: [17,192,1,1], formula: *f29, view: padded-rows}
    w: {shape: [192,4,3,4], formula: *f19}
  out: *o2
  expect: {shape: [17,8,4,4], digest: "11eec86e8bf5b24aaacc0bd31b9344bf352213edc6213bb6850330fb4d712e8c"}
- id: conv_grad_input/layers/c268to3-in1x16-k3x3-p1x1-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,268,1,16], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,1,16], formula: *f23, view: channels-last}
    w: {shape: [3,268,3,3], formula: *f48}
  out: *o2
  expect: {shape: [1,268,1,16], digest: d4cac6a9ce98218c68b9a42e5c906de94b4dca00daff0e716cdbf67e71e34796}
- id: conv_grad_input/layers/n3-c1to268-in8x3-k7x7-s2x2-p2x2to3x3-y-offset
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,1,8,3], strides: [2,2], pads: [2,2,3,3]}
  inputs:
    dy: {shape: [3,268,4,1], formula: *f22, view: offset}
    w: {shape: [268,1,7,7], formula: *f29}
  out: *o1
  expect: {shape: [3,1,8,3], digest: "35e3c025b516e4f4b594d58b7278e3405dd5474a17f9c6aa8abe7762c8f0e11f"}
- id: conv_grad_input/layers/g8-c8to24-in61x61-k1x1-s2x2-x-channels-last-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,8,61,61], strides: [2,2], groups: 8}
  inputs:
    dy: {shape: [1,24,31,31], formula: *f49, view: padded-rows}
    w: {shape: [24,1,1,1], formula: *f27}
  out: *o2
  expect: {shape: [1,8,61,61], digest: "49be63f2a822f378f33f89a166a64275e339543b0a5ed9e2841969bd455bc966"}
- id: conv_grad_input/layers/g96-c96to96-in1x64-k3x3-s1x2-p1x0to1x1-w-stepped-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,96,1,64], strides: [1,2], pads: [1,0,1,1], groups: 96}
  inputs:
    dy: {shape: [1,96,1,32], formula: *f42}
    w: {shape: [96,1,3,3], formula: *f18, view: stepped}
  expect: {shape: [1,96,1,64], digest: bd6ef8050c119e3db03953b567bb0db82f35db5f7c8feadf8fdee841439667e9}
- id: conv_grad_input/layers/c3to64-in25x25-k3x3-s2x2-w-stepped-y-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,3,25,25], strides: [2,2]}
  inputs:
    dy: {shape: [1,64,12,12], formula: *f28, view: stepped}
    w: {shape: [64,3,3,3], formula: *f21, view: stepped}
  expect: {shape: [1,3,25,25], digest: be2c93be3df6e8255a07f33d091d38f9f437d2806a137c7902fe7e88d47bb417}
- id: conv_grad_input/layers/n9-c64to39-in8-k3-s3-p1-w-channel-slice-y-stepped
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [9,64,8], strides: [3], pads: [1,1]}
  inputs:
    dy: {shape: [9,39,3], formula: *f15, view: stepped}
    w: {shape: [39,64,3], formula: *f16, view: channel-slice}
  out: *o1
  expect: {shape: [9,64,8], digest: "62a30e7685cdfac43e67ac6a8e64ed1cc92532795157c59415e0bb5fbf0edfcc"}
- id: conv_grad_input/layers/c64to3-in37x4-k3x3-s3x2-d2x2-p1x4to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,64,37,4], strides: [3,2], pads: [1,4,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,12,3], formula: *f47, view: channels-last}
    w: {shape: [3,64,3,3], formula: *f18, view: channels-last}
  out: *o3
  expect: {shape: [1,64,37,4], digest: "026220eccf1587a3c0b63138022b1fd8cee1b56e2a2fd8d64a4cf5b011d440e8"}
- id: conv_grad_input/layers/n2-c28to31-in3x141-k4x1-p0x0to1x1-w-padded-rows-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [2,28,3,141], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [2,31,1,142], formula: *f32, view: channels-last}
    w: {shape: [31,28,4,1], formula: *f47, view: padded-rows}
  expect: {shape: [2,28,3,141], digest: "48440f69c9a001c627ecd6310c183df00891f116fb6aa3ebe4641ce8c4f31b13"}
- id: conv_grad_input/layers/g2-c2to32-in8x63-k1x7-p2x4to0x0-w-channels-last-x-offset-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,2,8,63], pads: [2,4,0,0], groups: 2}
  inputs:
    dy: {shape: [1,32,10,61], formula: *f45, view: channels-last}
    w: {shape: [32,1,1,7], formula: *f23, view: channels-last}
  out: *o12
  expect: {shape: [1,2,8,63], digest: "981c64002060ffe28460767825c5c665b09b8c53443c97ebf72cfa52ec127faa"}
- id: conv_grad_input/layers/c32to77-in1x64-k1x1-w-channel-slice-x-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,32,1,64]}
  inputs:
    dy: {shape: [1,77,1,64], formula: *f32}
    w: {shape: [77,32,1,1], formula: *f42, view: channel-slice}
  out: *o4
  expect: {shape: [1,32,1,64], digest: "2081e2913c8e8da5b2bf0cd05a376fcf3736421c66ac028544cb2fe00e8f7b06"}
- id: conv_grad_input/layers/g16-c16to16-in1x96-k7x7-s2x2-p3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,1,96], strides: [2,2], pads: [3,3,3,3], groups: 16}
  inputs:
    dy: {shape: [1,16,1,48], formula: *f32, view: channels-last}
    w: {shape: [16,1,7,7], formula: *f17, view: channels-last}
  out: *o3
  expect: {shape: [1,16,1,96], digest: "65d6b87cd4c884bafe55e0ed448982ade40bb6687797f8f47ab951f36be0b7de"}
- id: conv_grad_input/layers/n3-g4-c32to12-in14x14-k1x1-w-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [3,32,14,14], groups: 4}
  inputs:
    dy: {shape: [3,12,14,14], formula: *f11}
    w: {shape: [12,8,1,1], formula: *f7, view: padded-rows}
  expect: {shape: [3,32,14,14], digest: "4f82d6ef0048778c6c00130de14cbd4f87a27b939185d3c121c717895fbef22a"}
- id: conv_grad_input/layers/n8-g2-c8to288-in5x13-k4x3-d2x6-p1x0-y-transposed
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [8,8,5,13], pads: [1,0,1,0], dilations: [2,6], groups: 2}
  inputs:
    dy: {shape: [8,288,1,1], formula: *f22, view: transposed}
    w: {shape: [288,4,4,3], formula: *f29}
  expect: {shape: [8,8,5,13], digest: d878511a5af889d8e7a97b249395f57ae7957afe7f54828d394e8b51397ea786}
- id: conv_grad_input/layers/c1to271-in1x31-k3x3-p1x1-w-stepped-x-channel-slice
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,1,1,31], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,271,1,31], formula: *f19}
    w: {shape: [271,1,3,3], formula: *f20, view: stepped}
  out: *o6
  expect: {shape: [1,1,1,31], digest: bfd840c780fb98ce44655c15670c48f40ac15bd133e97c52aeacf0bb1012660a}
- id: conv_grad_input/layers/n17-c29to32-in3x3-k3x3-w-channels-last-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [17,29,3,3]}
  inputs:
    dy: {shape: [17,32,1,1], formula: *f27}
    w: {shape: [32,29,3,3], formula: *f46, view: channels-last}
  out: *o2
  expect: {shape: [17,29,3,3], digest: b75fe1ebc0063ef9f62c1fc65c9722bbca0246c27163054650b55b3a06afad20}
- id: conv_grad_input/layers/g144-c144to144-in20x3-k9x1-d3x1-p3x1to2x0-w-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,144,20,3], pads: [3,1,2,0], dilations: [3,1], groups: 144}
  inputs:
    dy: {shape: [1,144,1,4], formula: *f7, view: channels-last}
    w: {shape: [144,1,9,1], formula: *f8, view: channels-last}
  expect: {shape: [1,144,20,3], digest: "3bda5809c008eb81eb2987fb92bf6f9a7fb6335b5a36848dd4f4e7ac52a58cd7"}
- id: conv_grad_input/layers/c4to64-in1x47-k3x3-p3x0to1x0-y-offset
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,4,1,47], pads: [3,0,1,0]}
  inputs:
    dy: {shape: [1,64,3,45], formula: *f28, view: offset}
    w: {shape: [64,4,3,3], formula: *f21}
  expect: {shape: [1,4,1,47], digest: "4fcee022889536fd76b6543f1ade14d979841f7205aa52707b8a684a2980b835"}
- id: conv_grad_input/layers/g2-c6to42-in64x64-k3x8-s3x8-w-channel-slice
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,6,64,64], strides: [3,8], groups: 2}
  inputs:
    dy: {shape: [1,42,21,8], formula: *f22}
    w: {shape: [42,3,3,8], formula: *f29, view: channel-slice}
  out: *o1
  expect: {shape: [1,6,64,64], digest: c69f64697adec6f0bfe72147d0e777a5dfda141b44e511a451d488783f2ec0a4}
- id: conv_grad_input/layers/n16-c1to3-in31x31-k10x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,31,31], strides: [2,2]}
  inputs:
    dy: {shape: [16,3,11,16], formula: *f26, view: channels-last}
    w:
      shape: [3,1,10,1]
      data: |
        3 -2 1 -2 3 1 -3 -3 1 2 -1 -3 -2 -3 2 -2 2 -2 -2 2 -1 -3 2 2 1 3 -1 3 2 -3
      view: channels-last
  out: *o3
  expect: {shape: [16,1,31,31], digest: "2da6accc3b80b2b8726f72ac2af2d710d874ab55ec733a20583ec0e18e56e134"}
- id: conv_grad_input/layers/n16-c1to64-in3x9x8-k3x10x10-p0x0x1to0x1x1-y-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [16,1,3,9,8], pads: [0,0,1,0,1,1]}
  inputs:
    dy: {shape: [16,64,1,1,1], formula: *f34, view: channels-last}
    w: {shape: [64,1,3,10,10], formula: *f31}
  expect: {shape: [16,1,3,9,8], digest: "8bbaa23a1d81bde05dc20edf7be5fc2e5073ab5f425aa43b648c743dd11d079b"}
- id: conv_grad_input/layers/c8to4-in40x13-k7x7-s2x2-p3x3-y-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,40,13], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,4,20,7], formula: *f15, view: padded-rows}
    w: {shape: [4,8,7,7], formula: *f16}
  expect: {shape: [1,8,40,13], digest: e388f2adb01f1baffe5db9cee3336f3203614098d3dfb29bbeece32b9adbdaf5}
- id: conv_grad_input/layers/n16-c16to4-in1x64-k1x1-s3x1-p1x1to3x3-w-channels-last-y-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,16,1,64], strides: [3,1], pads: [1,1,3,3]}
  inputs:
    dy: {shape: [16,4,2,68], formula: *f23, view: padded-rows}
    w: {shape: [4,16,1,1], formula: *f44, view: channels-last}
  expect: {shape: [16,16,1,64], digest: fa43239bcee7b97ca62f007cc68487560a39e19f74f3dde7486db3f98df8e471}
- id: conv_grad_input/layers/n3-c4to16-in33x16-k1x4-p0x1to0x2-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [3,4,33,16], pads: [0,1,0,2]}
  inputs:
    dy: {shape: [3,16,33,16], formula: *f51}
    w: {shape: [16,4,1,4], formula: *f23}
  expect: {shape: [3,4,33,16], digest: "6348d7565d5cb05d82ff3e1af066bf44b461dd52b38fd57d37a7c86d74939f9c"}
- id: conv_grad_input/layers/c47to64-in12x12-k1x1-p1x4to0x0-w-offset
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,47,12,12], pads: [1,4,0,0]}
  inputs:
    dy: {shape: [1,64,13,16], formula: *f18}
    w: {shape: [64,47,1,1], formula: *f25, view: offset}
  expect: {shape: [1,47,12,12], digest: "0546725d6a392cfa953708692e6337fa813d94cde53f9ce0c730d140663feaac"}
- id: conv_grad_input/layers/g16-c16to1024-in4-k3-d2-p4-y-transposed
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,16,4], pads: [4,4], dilations: [2], groups: 16}
  inputs:
    dy: {shape: [1,1024,8], formula: *f15, view: transposed}
    w: {shape: [1024,1,3], formula: *f16}
  expect: {shape: [1,16,4], digest: b20b12fadd0694631f62a8c5e92acc8a7dce7557b80c75e11af7874c342ee5f1}
- id: conv_grad_input/layers/c1to16-in36x36-k5x5-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,1,36,36]}
  inputs:
    dy: {shape: [1,16,32,32], formula: *f32, view: channels-last}
    w: {shape: [16,1,5,5], formula: *f42}
  out: *o2
  expect: {shape: [1,1,36,36], digest: "7904645bb005d25eeceee4c93d35c1ba352d3b7cd32d8e046dddc9d3d701b745"}
- id: conv_grad_input/layers/g2-c128to8-in2x63-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,128,2,63], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,8,1,31], formula: *f23, view: channels-last}
    w: {shape: [8,64,2,2], formula: *f44, view: channels-last}
  out: *o3
  expect: {shape: [1,128,2,63], digest: "98790c26cdc518d34fe79c61e0959c56ff395fd33ff1f0cb7bfbbfed0270003c"}
- id: conv_grad_input/layers/g33-c33to33-in204x4-k1x1-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,33,204,4], strides: [3,3], groups: 33}
  inputs:
    dy: {shape: [1,33,68,2], formula: *f39, view: channels-last}
    w: {shape: [33,1,1,1], formula: *f38, view: channels-last}
  out: *o2
  expect: {shape: [1,33,204,4], digest: "4efef5230a941ef5edbcb1727782221ffdfed2b5d1b8179de2b0170989f433a4"}
- id: conv_grad_input/layers/n16-g48-c48to144-in1x3x3-k1x1x1-s4x4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [16,48,1,3,3], strides: [4,4,4], groups: 48}
  inputs:
    dy: {shape: [16,144,1,1,1], formula: *f12, view: channels-last}
    w: {shape: [144,1,1,1,1], formula: *f11, view: channels-last}
  out: *o3
  expect: {shape: [16,48,1,3,3], digest: "83ba75d51215eecf21aa0582516994f147d3b05423c99d9aa0a380df22b7c69c"}
- id: conv_grad_input/layers/n16-g33-c33to33-in1x15-k3x3-s1x4-p1x1-x-channels-last-y-stepped-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [16,33,1,15], strides: [1,4], pads: [1,1,1,1], groups: 33}
  inputs:
    dy: {shape: [16,33,1,4], formula: *f47, view: stepped}
    w: {shape: [33,1,3,3], formula: *f18}
  out: *o3
  expect: {shape: [16,33,1,15], digest: "8959993cd413b07014dd6469fa6acb454409fcac8d22e9c6e9b6ef55f730c0c8"}
- id: conv_grad_input/layers/n9-g48-c48to48-in7-k1-s2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [9,48,7], strides: [2], groups: 48}
  inputs:
    dy: {shape: [9,48,4], formula: *f37, view: channels-last}
    w: {shape: [48,1,1], formula: *f53, view: channels-last}
  out: *o2
  expect: {shape: [9,48,7], digest: c66e92fb7e517baf05e008e6977cefa9a8f51e84394800b88f585c2e5fb32fd0}
- id: conv_grad_input/layers/g8-c8to8-in8x128-k2x2-s2x2-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,8,128], strides: [2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,4,64], formula: *f8}
    w:
      shape: [8,1,2,2]
      data: |
        -1 4 -1 4 5 3 3 3 4 -4 5 -2 5 2 -1 4 -1 2 -5 -3 -3 3 -3 -1 -1 -5 -5 -4 -4 3 5 2
  out: *o10
  expect: {shape: [1,8,8,128], digest: a2c43ccd8c39e36c246a7c5e88667cffa00fad3d6d20623044ee303bc7e754e8}
- id: conv_grad_input/layers/n8-c3to96-in32-k1-s2-w-padded-rows-x-channels-last-y-offset
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,3,32], strides: [2]}
  inputs:
    dy: {shape: [8,96,16], formula: *f26, view: offset}
    w: {shape: [96,3,1], formula: *f27, view: padded-rows}
  out: *o2
  expect: {shape: [8,3,32], digest: deb0ed6e19d7295b5b13a97d3a867407bc11a236358ccaf1473be5233be11920}
- id: conv_grad_input/layers/n16-c32to3-in4x4-k5x5-s2x2-p2x2-w-stepped-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,32,4,4], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [16,3,2,2], formula: *f25}
    w: {shape: [3,32,5,5], formula: *f23, view: stepped}
  out: *o2
  expect: {shape: [16,32,4,4], digest: f4d929f76a9fa9916c3018ba141340a5648762afa816fadf77df42545af2c51c}
- id: conv_grad_input/layers/n3-c1to256-in3x44-k3x3-s2x2-d2x2-p0x1to2x1-x-padded-rows
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [3,1,3,44], strides: [2,2], pads: [0,1,2,1], dilations: [2,2]}
  inputs:
    dy: {shape: [3,256,1,21], formula: *f28}
    w: {shape: [256,1,3,3], formula: *f21}
  out: *o4
  expect: {shape: [3,1,3,44], digest: d15c1a6b70a39fedeb0f45576f2f6846312a4a4a6567d9565de5bef307bb7d03}
- id: conv_grad_input/layers/c64to77-in141-k1-s3-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,141], strides: [3]}
  inputs:
    dy: {shape: [1,77,47], formula: *f25}
    w: {shape: [77,64,1], formula: *f23}
  out: *o3
  expect: {shape: [1,64,141], digest: "7a252ee31b2d3a2699b844a1a9c52efe72829837ebcc549cdd37fb0fddb35490"}
- id: conv_grad_input/layers/n3-c4to268-in1x22-k4x3-s1x3-p2x1to1x1-w-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,4,1,22], strides: [1,3], pads: [2,1,1,1]}
  inputs:
    dy: {shape: [3,268,1,8], formula: *f34}
    w: {shape: [268,4,4,3], formula: *f31, view: channels-last}
  out: *o1
  expect: {shape: [3,4,1,22], digest: ac04d7834b6d2ffc620c246b01cdeb73a8c3435b13d251cb51267e3f887616a2}
- id: conv_grad_input/layers/c192to64-in5x5-k1x1-s4x2-w-padded-rows-x-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,192,5,5], strides: [4,2]}
  inputs:
    dy: {shape: [1,64,2,3], formula: *f25}
    w: {shape: [64,192,1,1], formula: *f23, view: padded-rows}
  out: *o11
  expect: {shape: [1,192,5,5], digest: "09fb7283aa5838ec5d9292c22c0799600d7477197ab23669ee88629d8ee9a191"}
- id: conv_grad_input/layers/n3-c32to1-in5x36-k5x5-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [3,32,5,36]}
  inputs:
    dy: {shape: [3,1,1,32], formula: *f42}
    w: {shape: [1,32,5,5], formula: *f18}
  out: *o1
  expect: {shape: [3,32,5,36], digest: "0c45422c2dae5a1c8e5e359e1e4fc9b9ab59cb46c1a461bc3a007049d1b7346d"}
- id: conv_grad_input/layers/c1to1-in2x70x80-k4x1x4-s2x3x1-p1x0x1-w-stepped-y-stepped-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,1,2,70,80], strides: [2,3,1], pads: [1,0,1,1,0,1]}
  inputs:
    dy: {shape: [1,1,1,24,79], formula: *f23, view: stepped}
    w: {shape: [1,1,4,1,4], formula: *f48, view: stepped}
  out: *o1
  expect: {shape: [1,1,2,70,80], digest: "11945eff50fc20520f0c670c3a3c88e41f93402d5d2d442616b32b29167e334f"}
- id: conv_grad_input/layers/n16-g2-c2to4-in2x80-k1x1-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [16,2,2,80], groups: 2}
  inputs:
    dy: {shape: [16,4,2,80], formula: *f27}
    w: {shape: [4,1,1,1], formula: *f41}
  expect: {shape: [16,2,2,80], digest: a862f89b9eefbfc32825ef49862545953b591e0145a3f227bdb6c4e35f3ca543}
- id: conv_grad_input/layers/g2-c32to88-in65x3-k1x7-s9x3-d2x2-p0x6
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [1,32,65,3], strides: [9,3], pads: [0,6,0,6], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,88,8,1], formula: *f5}
    w: {shape: [88,16,1,7], formula: *f3}
  out: *o1
  expect: {shape: [1,32,65,3], digest: "31a9fd2a7c461c20d352e2594d6873a36eef57901c144155f706e3b49afcd70b"}
- id: conv_grad_input/layers/n16-c4to16-in2x64-k3x3-s2x2-p0x0to1x1-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,4,2,64], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [16,16,1,32], formula: *f32, view: channels-last}
    w: {shape: [16,4,3,3], formula: *f42, view: channels-last}
  out: *o6
  expect: {shape: [16,4,2,64], digest: af7ef62f0fae2846ec1a0706cc3da49ba49778b41cf3b9fa95f2071aff0f0764}
- id: conv_grad_input/layers/g2-c72to56-in2x32-k1x7-s3x2-x-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,72,2,32], strides: [3,2], groups: 2}
  inputs:
    dy: {shape: [1,56,1,13], formula: *f13}
    w: {shape: [56,36,1,7], formula: *f14}
  out: *o6
  expect: {shape: [1,72,2,32], digest: b66dff5038715bf362eb24e108b968d51df85d4c7c39533ac557289afc011c9d}
- id: conv_grad_input/layers/n16-c1to1-in32x32-k4x1-s2x2-d6x6-p1x2to1x0-x-channels-last-y-offset-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,1,32,32], strides: [2,2], pads: [1,2,1,0], dilations: [6,6]}
  inputs:
    dy: {shape: [16,1,8,17], formula: *f32, view: offset}
    w: {shape: [1,1,4,1], formula: *f42}
  out: *o2
  expect: {shape: [16,1,32,32], digest: "5b7be7ef6cb32eaf7171d1f954a5d71221c84c4db444c247999bd02aec92fff4"}
- id: conv_grad_input/layers/g16-c16to16-in1x14x32-k2x2x2-d2x2x2-p0x1x3to2x4x0-x-stepped-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,16,1,14,32], pads: [0,1,3,2,4,0], dilations: [2,2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,1,17,33], formula: *f42}
    w: {shape: [16,1,2,2,2], formula: *f18}
  out: *o7
  expect: {shape: [1,16,1,14,32], digest: "7ac1d7e512fdb61946b933893edbd3128c2c875bc691512e94f22e2f89e20cc1"}
- id: conv_grad_input/layers/n3-c12to37-in66x8-k1x1-s2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,12,66,8], strides: [2,2]}
  inputs:
    dy: {shape: [3,37,33,4], formula: *f26}
    w: {shape: [37,12,1,1], formula: *f27}
  expect: {shape: [3,12,66,8], digest: "7649eec112b3718dd980bd8f116d84883b3ec4163bc51c8f334823ee9ff7e54e"}
- id: conv_grad_input/layers/c77to31-in1x66x1-k1x1x1-s2x2x2-p0x1x3-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,77,1,66,1], strides: [2,2,2], pads: [0,1,3,0,1,3]}
  inputs:
    dy: {shape: [1,31,1,34,4], formula: *f18}
    w: {shape: [31,77,1,1,1], formula: *f45}
  expect: {shape: [1,77,1,66,1], digest: "8af58c73214faf8b25d9c002d8a1f324e20645be223d577ed8182551839ffcbd"}
- id: conv_grad_input/layers/n3-g33-c33to33-in8x8-k5x5-s4x4-y-stepped-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [3,33,8,8], strides: [4,4], groups: 33}
  inputs:
    dy: {shape: [3,33,1,1], formula: *f18, view: stepped}
    w: {shape: [33,1,5,5], formula: *f45}
  expect: {shape: [3,33,8,8], digest: a05c4c81471d3a6daefe15049df0ba9ec1ec1c46cde44ef9005dc32366d20bf4}
- id: conv_grad_input/layers/n8-c3to133-in8x8-k3x3-s3x3-p1x1-x-stepped-y-padded-rows
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [8,3,8,8], strides: [3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,133,3,3], formula: *f22, view: padded-rows}
    w: {shape: [133,3,3,3], formula: *f29}
  out: *o5
  expect: {shape: [8,3,8,8], digest: "131cede8cb8c940bfed5e81e4ebaff1efd6d856ed7ac72cd55793e4a4b7e4bb2"}
- id: conv_grad_input/layers/c21to64-in14x14-k3x3-s3x3-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,21,14,14], strides: [3,3]}
  inputs:
    dy: {shape: [1,64,4,4], formula: *f31, view: channels-last}
    w: {shape: [64,21,3,3], formula: *f28, view: channels-last}
  expect: {shape: [1,21,14,14], digest: "29755accb718dd14d9b0c6e9c3cb15ed58c9f9a2abc2f78f0efe5d74db3556e6"}
- id: conv_grad_input/layers/c320to1-in1x1-k7x7-p3x3-x-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,320,1,1], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,1,1,1], data: "1"}
    w: {shape: [1,320,7,7], formula: *f23}
  out: *o11
  expect: {shape: [1,320,1,1], digest: dc03aaef0295cc3beffc57859e60827c4ba401781a92371494362b6db52677b5}
- id: conv_grad_input/layers/n3-c64to3-in33x4-k1x1-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,64,33,4]}
  inputs:
    dy: {shape: [3,3,33,4], formula: *f8}
    w: {shape: [3,64,1,1], formula: *f9}
  out: *o2
  expect: {shape: [3,64,33,4], digest: "59d463f8fbf5336f2cb7f33ec5ca562eaae1bbd3b5346b6818a463446bbb6669"}
- id: conv_grad_input/layers/n2-c1to79-in2x269-k5x5-s2x2-p1x1to2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [2,1,2,269], strides: [2,2], pads: [1,1,2,2]}
  inputs:
    dy: {shape: [2,79,1,134], formula: *f33, view: channels-last}
    w: {shape: [79,1,5,5], formula: *f34, view: channels-last}
  out: *o3
  expect: {shape: [2,1,2,269], digest: "20ed3ecc2d7e9a9f43a82d2b7e989d69cde94a9c633634792a7dc4c278de2ad3"}
- id: conv_grad_input/layers/n9-g2-c2to2-in3x3x64-k3x3x3-s3x3x3-w-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [9,2,3,3,64], strides: [3,3,3], groups: 2}
  inputs:
    dy: {shape: [9,2,1,1,21], formula: *f17}
    w: {shape: [2,1,3,3,3], formula: *f18, view: stepped}
  expect: {shape: [9,2,3,3,64], digest: "833e612be0f8efcca29d8f819568a18f50ee1b2aadfec983bbfc6986202be7e7"}
- id: conv_grad_input/layers/g192-c192to192-in1x4x4-k1x1x1-s4x4x4-w-offset-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,192,1,4,4], strides: [4,4,4], groups: 192}
  inputs:
    dy: {shape: [1,192,1,1,1], formula: *f39}
    w: {shape: [192,1,1,1,1], formula: *f38, view: offset}
  out: *o10
  expect: {shape: [1,192,1,4,4], digest: df437737680a0c6b126c953298b2a417e2e8cde57b4a8468a6d1c04858d953ae}
- id: conv_grad_input/layers/n8-c269to1-in1x5-k3x3-s2x2-p1x1-w-channels-last-x-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,269,1,5], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,1,1,3], data: -4 -1 1 5 4 4 -2 1 -5 -4 -3 -5 -2 2 -2 2 -5 3 4 5 -2 4 1 -3}
    w: {shape: [1,269,3,3], formula: *f1, view: channels-last}
  out: *o9
  expect: {shape: [8,269,1,5], digest: "8ab44e435845774f7c9228ecc17621b11492d9d3824f77d68c82e81606862a24"}
- id: conv_grad_input/layers/n16-c1to3-in1x17x28-k1x5x4-d4x4x4-w-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,1,1,17,28], dilations: [4,4,4]}
  inputs:
    dy: {shape: [16,3,1,1,16], formula: *f27}
    w: {shape: [3,1,1,5,4], formula: *f41, view: channel-slice}
  out: *o1
  expect: {shape: [16,1,1,17,28], digest: "2e8b79c4b6da092024236658288db00e59daab7ce43b8e726f7ddf4ecfa05ae1"}
- id: conv_grad_input/layers/g16-c16to16-in269-k3-s2-d4-p4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,16,269], strides: [2], pads: [4,4], dilations: [4], groups: 16}
  inputs:
    dy: {shape: [1,16,135], formula: *f46, view: channels-last}
    w: {shape: [16,1,3], formula: *f32, view: channels-last}
  out: *o2
  expect: {shape: [1,16,269], digest: "24aad9532a6273715ed305af80c3df1f7281a477a4c249e2559b5a0ae68c36d7"}
- id: conv_grad_input/layers/c1to64-in16x16-k5x5-p1x0to0x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,16,16], pads: [1,0,0,1]}
  inputs:
    dy: {shape: [1,64,13,13], formula: *f33}
    w: {shape: [64,1,5,5], formula: *f34}
  out: *o1
  expect: {shape: [1,1,16,16], digest: "729282c4eb20c4689fa1a8ce1a89fc01ebaf55fda3a18bc31a06a9cc7a7beaf2"}
- id: conv_grad_input/layers/g2-c94to88-in79-k3-s4-p4to0-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,94,79], strides: [4], pads: [4,0], groups: 2}
  inputs:
    dy: {shape: [1,88,21], formula: *f23, view: channels-last}
    w: {shape: [88,47,3], formula: *f44}
  expect: {shape: [1,94,79], digest: c9e70877ba435df8966c489b984b02d13c9a68bdda96dbd217c74d027f72af84}
- id: conv_grad_input/layers/c4to45-in8x4-k5x5-p2x2-x-padded-rows
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,4,8,4], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,45,8,4], formula: *f33}
    w: {shape: [45,4,5,5], formula: *f34}
  out: *o4
  expect: {shape: [1,4,8,4], digest: "9ca053b34c418ecd06ec2472c469fd2ae2b9b4b92022297631c91f00b3b7bb09"}
- id: conv_grad_input/layers/c128to64-in3x42-k2x2-s2x2-w-padded-rows-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,128,3,42], strides: [2,2]}
  inputs:
    dy: {shape: [1,64,1,21], formula: *f47}
    w: {shape: [64,128,2,2], formula: *f18, view: padded-rows}
  expect: {shape: [1,128,3,42], digest: "7814af9f1786764ab22e542226242d65519020539ca4ccc6491f5503989d79b4"}
- id: conv_grad_input/layers/n8-c48to76-in5-k2-s2-p0to1-x-channels-last-y-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,48,5], strides: [2], pads: [0,1]}
  inputs:
    dy: {shape: [8,76,3], formula: *f30, view: channel-slice}
    w: {shape: [76,48,2], formula: *f15}
  out: *o2
  expect: {shape: [8,48,5], digest: "8bf98572a52612cfae08792a1f48259ad8afa58fda5610ed20a887488dcabb0e"}
- id: conv_grad_input/layers/c71to31-in64-k3-d2-x-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,71,64], dilations: [2]}
  inputs:
    dy: {shape: [1,31,60], formula: *f26}
    w: {shape: [31,71,3], formula: *f27}
  out: *o6
  expect: {shape: [1,71,64], digest: e004019e0cba746af49f0919a12078d40a1f33497b047c13ef9b72b51c9a8a68}
- id: conv_grad_input/layers/g8-c512to8-in8x3-k9x1-s2x2-p3x0to4x0-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,512,8,3], strides: [2,2], pads: [3,0,4,0], groups: 8}
  inputs:
    dy: {shape: [1,8,4,2], formula: *f1}
    w: {shape: [8,64,9,1], formula: *f2}
  out: *o4
  expect: {shape: [1,512,8,3], digest: "1727d52200f382d7b70c27156ce5f42744e53949d033ad893abac8061c81b85d"}
- id: conv_grad_input/layers/n8-c1to3-in5x14x9-k5x5x5-s5x5x5-w-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [8,1,5,14,9], strides: [5,5,5]}
  inputs:
    dy: {shape: [8,3,1,2,1], formula: *f47}
    w: {shape: [3,1,5,5,5], formula: *f18, view: channels-last}
  expect: {shape: [8,1,5,14,9], digest: "2d00739a9d31ac8bc029217ce9d592e22a558eb27fc071a868add86e93bb524c"}
- id: conv_grad_input/layers/c256to4-in4x4-k4x4-s4x4-w-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,256,4,4], strides: [4,4]}
  inputs:
    dy: {shape: [1,4,1,1], formula: *f45, view: channels-last}
    w: {shape: [4,256,4,4], formula: *f23, view: channels-last}
  out: *o1
  expect: {shape: [1,256,4,4], digest: "7f28443fee21f44113988cc0babdedc9cd37558089df41b54e41f2820ddfab60"}
- id: conv_grad_input/layers/n16-g9-c9to9-in1x64-k3x3-p1x0-w-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [16,9,1,64], pads: [1,0,1,0], groups: 9}
  inputs:
    dy: {shape: [16,9,1,62], formula: *f11}
    w: {shape: [9,1,3,3], formula: *f7, view: channels-last}
  expect: {shape: [16,9,1,64], digest: "02280ab202f42334fe342c91079834ecd237fef4e284fd859b184510cec223c7"}
- id: conv_grad_input/layers/n16-g2-c64to58-in8x1-k1x5-s3x1-d6x6-p0x12-w-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [16,64,8,1], strides: [3,1], pads: [0,12,0,12], dilations: [6,6], groups: 2}
  inputs:
    dy: {shape: [16,58,3,1], formula: *f41}
    w: {shape: [58,32,1,5], formula: *f32, view: channels-last}
  expect: {shape: [16,64,8,1], digest: fce79a8ef27b0afaae4cd187299b286ecfbd333907da1ffbc35393952e833067}
- id: conv_grad_input/layers/n3-c64to80-in37x3-k2x2-s4x4-d3x2-p1x1to2x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,64,37,3], strides: [4,4], pads: [1,1,2,1], dilations: [3,2]}
  inputs:
    dy: {shape: [3,80,10,1], formula: *f41, view: channels-last}
    w: {shape: [80,64,2,2], formula: *f32, view: channels-last}
  out: *o2
  expect: {shape: [3,64,37,3], digest: "85bd2e0363705a5a002f92d7b9e78398bb52d8f72664772910b6062f2f7b47bc"}
- id: conv_grad_input/layers/c37to8-in40x13-k4x1-p2x0to1x0-y-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,37,40,13], pads: [2,0,1,0]}
  inputs:
    dy: {shape: [1,8,40,13], formula: *f35, view: channel-slice}
    w: {shape: [8,37,4,1], formula: *f32}
  out: *o1
  expect: {shape: [1,37,40,13], digest: f2b480335904dbddfbec49bb5d22f34b0e63a1f5ce9869b3f65341d2ebe1f82e}
- id: conv_grad_input/layers/n16-c64to21-in3x3-k2x2-s3x3-d2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,64,3,3], strides: [3,3], dilations: [2,2]}
  inputs:
    dy: {shape: [16,21,1,1], formula: *f32}
    w: {shape: [21,64,2,2], formula: *f17}
  expect: {shape: [16,64,3,3], digest: "2431dc5565dd61b5f16a5ecd66100a54b7b19f5e9cebf609bec2bed81107c033"}
- id: conv_grad_input/layers/c4to4-in65x30-k3x3-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,4,65,30]}
  inputs:
    dy: {shape: [1,4,63,28], formula: *f18}
    w: {shape: [4,4,3,3], formula: *f25, view: channels-last}
  out: *o3
  expect: {shape: [1,4,65,30], digest: "36ec0a26c317630a325bb842a00434bc5c125b75886af08cabbe5465d5bf5d1c"}
- id: conv_grad_input/layers/n8-c64to29-in1x32-k2x2-s4x4-p0x0to1x1-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [8,64,1,32], strides: [4,4], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [8,29,1,8], formula: *f49}
    w: {shape: [29,64,2,2], formula: *f27}
  out: *o1
  expect: {shape: [8,64,1,32], digest: "865e4031cddb02a007a6da0a6dd7aa074933bb81eba8f17542cd8aa49b9d1920"}
- id: conv_grad_input/layers/c64to1-in19x19-k3x3-w-offset
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,19,19]}
  inputs:
    dy: {shape: [1,1,17,17], formula: *f6}
    w: {shape: [1,64,3,3], formula: *f12, view: offset}
  expect: {shape: [1,64,19,19], digest: "20240a89b801498c459dad3a320139d01299f2713f7f3a90a51dada717305a7e"}
- id: conv_grad_input/layers/n16-c1to1-in32x32-k1x1-p1x3to1x2-x-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,1,32,32], pads: [1,3,1,2]}
  inputs:
    dy: {shape: [16,1,34,37], formula: *f36}
    w: {shape: [1,1,1,1], data: "-4"}
  out: *o11
  expect: {shape: [16,1,32,32], digest: "30a2b59823df729094107735f27a14468e91df1f60053e1f3ca9fae2102901bb"}
- id: conv_grad_input/layers/c4to268-in79-k5-s2-p2to1
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,4,79], strides: [2], pads: [2,1]}
  inputs:
    dy: {shape: [1,268,39], formula: *f34}
    w: {shape: [268,4,5], formula: *f31}
  expect: {shape: [1,4,79], digest: "55497ecd3ecd397021c6a291739a3fb54d92869990ab764579d6a62ae3e96354"}
- id: conv_grad_input/layers/c288to1-in8x3-k5x5-s3x3-d2x1-p4x2-y-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,288,8,3], strides: [3,3], pads: [4,2,4,2], dilations: [2,1]}
  inputs:
    dy: {shape: [1,1,3,1], data: -1 3 3, view: padded-rows}
    w: {shape: [1,288,5,5], formula: *f26}
  out: *o1
  expect: {shape: [1,288,8,3], digest: "9966d7a48a174f151e68d60d3ea9c2152de8c94441054b2dba6c958fb38c8e63"}
- id: conv_grad_input/layers/n3-c3to16-in28x28-k9x1-s2x2-p0x0to1x2-w-channel-slice-x-channels-last-y-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,3,28,28], strides: [2,2], pads: [0,0,1,2]}
  inputs:
    dy: {shape: [3,16,11,15], formula: *f40, view: channel-slice}
    w: {shape: [16,3,9,1], formula: *f30, view: channel-slice}
  out: *o2
  expect: {shape: [3,3,28,28], digest: "654ffb8dbb3d4fc34d7cf4bd3df2937b624ea8f6a1ef2753208617b7f6f46ea8"}
- id: conv_grad_input/layers/n16-c3to45-in8x4-k5x5-s2x1-p0x1to0x2-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,3,8,4], strides: [2,1], pads: [0,1,0,2]}
  inputs:
    dy: {shape: [16,45,2,3], formula: *f28, view: channels-last}
    w: {shape: [45,3,5,5], formula: *f21}
  expect: {shape: [16,3,8,4], digest: c26036cacd57e46161da1499ca7054402b9b973f9318e2c114dd15661c90369b}
- id: conv_grad_input/layers/n3-g144-c144to144-in28-k1-s2-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [3,144,28], strides: [2], groups: 144}
  inputs:
    dy: {shape: [3,144,14], formula: *f27}
    w: {shape: [144,1,1], formula: *f46}
  expect: {shape: [3,144,28], digest: "0ba93ed3a776e151d6599cfb924da95857481774833b60b95622b1f7006d6986"}
- id: conv_grad_input/layers/c47to3-in1x32-k5x5-p2x2-x-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,47,1,32], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,3,1,32], formula: *f45}
    w: {shape: [3,47,5,5], formula: *f23}
  out: *o4
  expect: {shape: [1,47,1,32], digest: "92853c7173ba5f972bc2241f1c553b55f934b7066732da9cdd772a3b8956fe5e"}
- id: conv_grad_input/layers/n2-c4to64-in1x269-k1x1-s4x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [2,4,1,269], strides: [4,2]}
  inputs:
    dy: {shape: [2,64,1,135], formula: *f27, view: channels-last}
    w: {shape: [64,4,1,1], formula: *f46, view: channels-last}
  out: *o2
  expect: {shape: [2,4,1,269], digest: e8a4c028b6d98c0cdccaf7991f794bba830dc0aa837f1adec489a42b49e850b2}
- id: conv_grad_input/layers/c16to44-in1x32-k5x3-d4x4-p8x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,1,32], pads: [8,4,8,4], dilations: [4,4]}
  inputs:
    dy: {shape: [1,44,1,32], formula: *f33, view: channels-last}
    w: {shape: [44,16,5,3], formula: *f34, view: channels-last}
  out: *o2
  expect: {shape: [1,16,1,32], digest: f48a2567a770283cfb1202229c1f58034577cea3fc2a19b63c8f2ae83beed063}
- id: conv_grad_input/layers/n16-c3to64-in1x8x8-k1x1x1-s3x3x3-x-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,3,1,8,8], strides: [3,3,3]}
  inputs:
    dy: {shape: [16,64,1,3,3], formula: *f49}
    w: {shape: [64,3,1,1,1], formula: *f27}
  out: *o5
  expect: {shape: [16,3,1,8,8], digest: "2ee6528f26c98a49be3786eacf980f26cbcd496f33e2ff5d679232549e19bf05"}
- id: conv_grad_input/layers/g33-c33to99-in8x8-k4x4-s4x4-p0x2to0x5-w-channel-slice-x-transposed-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,33,8,8], strides: [4,4], pads: [0,2,0,5], groups: 33}
  inputs:
    dy: {shape: [1,99,2,3], formula: *f42}
    w: {shape: [99,1,4,4], formula: *f18, view: channel-slice}
  out: *o11
  expect: {shape: [1,33,8,8], digest: "7301a1145c33c7347c45fca2e1a06a986a6a9c3f2b5d9b1772ff153b07283592"}
- id: conv_grad_input/layers/g3-c132to135-in8-k1-s2-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,132,8], strides: [2], groups: 3}
  inputs:
    dy: {shape: [1,135,4], formula: *f32}
    w: {shape: [135,44,1], formula: *f17}
  out: *o3
  expect: {shape: [1,132,8], digest: ea5d3652ea0e708b9bb594ad84210becf1c5163504dbb7e31c115052da39d237}
- id: conv_grad_input/layers/c16to16-in1x14x53-k1x1x1-s2x2x2-p1x1x5to1x2x3-x-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,16,1,14,53], strides: [2,2,2], pads: [1,1,5,1,2,3]}
  inputs:
    dy: {shape: [1,16,2,9,31], formula: *f23}
    w: {shape: [16,16,1,1,1], formula: *f44}
  out: *o6
  expect: {shape: [1,16,1,14,53], digest: "4d719e419299d0a4d00e982b653c33c01ff0964c5481c32db2b012b98451206f"}
- id: conv_grad_input/layers/n3-c3to192-in2x111-k3x3-s4x4-p1x1-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,3,2,111], strides: [4,4], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,192,1,28], formula: *f22, view: channels-last}
    w: {shape: [192,3,3,3], formula: *f29}
  out: *o1
  expect: {shape: [3,3,2,111], digest: "4ab6bcde07fa9a083a884ef72334ba26cd4efd3c12839143f727be7f0c3df7df"}
- id: conv_grad_input/layers/c1to3-in65x32-k3x3-p1x1-w-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,65,32], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,65,32], formula: *f18}
    w:
      shape: [3,1,3,3]
      data: |
        -2 2 1 1 -2 1 1 -3 3 -2 2 -3 -2 -2 -1 -3 -1 3 -2 3 -2 -2 -3 -2 3 2 3
      view: channel-slice
  expect: {shape: [1,1,65,32], digest: "497f71a30b2744c15e5d54db6344ed1b7a509358dbd61f093b1593fc91cc6245"}
- id: conv_grad_input/layers/n3-c1to1-in65x171-k9x1-s4x4-d4x4-p15x0to14x0-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [3,1,65,171], strides: [4,4], pads: [15,0,14,0], dilations: [4,4]}
  inputs:
    dy: {shape: [3,1,16,43], formula: *f41}
    w: {shape: [1,1,9,1], formula: *f32}
  expect: {shape: [3,1,65,171], digest: "76fbd3655045f80975236b2ad6f09cf558df2f78ca88848ed23247e718872d7b"}
- id: conv_grad_input/layers/c1to1-in16x271-k1x1-s3x3-y-offset-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,1,16,271], strides: [3,3]}
  inputs:
    dy: {shape: [1,1,6,91], formula: *f51, view: offset}
    w: {shape: [1,1,1,1], formula: *f23}
  expect: {shape: [1,1,16,271], digest: "8af1169af5262ff9cc4299d6c809b314adfaad12179e114fdd082af31addf49a"}
- id: conv_grad_input/layers/c71to269-in1x32-k1x1-p0x0to0x4-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,71,1,32], pads: [0,0,0,4]}
  inputs:
    dy: {shape: [1,269,1,36], formula: *f41, view: channels-last}
    w: {shape: [269,71,1,1], formula: *f32}
  out: *o2
  expect: {shape: [1,71,1,32], digest: a3904c71f06c6df92aac5d9fb4ca8e6b4ad1b5f3b44714271c8b450c2a34ebca}
- id: conv_grad_input/layers/n3-c69to3-in13x13-k1x1-w-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [3,69,13,13]}
  inputs:
    dy: {shape: [3,3,13,13], formula: *f18}
    w: {shape: [3,69,1,1], formula: *f51, view: channels-last}
  out: *o1
  expect: {shape: [3,69,13,13], digest: "4afec21a4207ac1d4ea7d348a7e61629291dc2fc3aef641b074ab808666bd57c"}
- id: conv_grad_input/layers/n16-c64to32-in3x3-k3x3-w-transposed-y-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,64,3,3]}
  inputs:
    dy: {shape: [16,32,1,1], formula: *f27, view: channel-slice}
    w: {shape: [32,64,3,3], formula: *f41, view: transposed}
  expect: {shape: [16,64,3,3], digest: cb4e28edaa7f464de82204447fd6ab5ee011af1456a8b2f89606b3e34e8663fb}
- id: conv_grad_input/layers/n17-g2-c42to88-in13-k1-s4-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [17,42,13], strides: [4], groups: 2}
  inputs:
    dy: {shape: [17,88,4], formula: *f32}
    w: {shape: [88,21,1], formula: *f17, view: channels-last}
  out: *o2
  expect: {shape: [17,42,13], digest: "07f5e1ceb305a5926b1858a33a1c2efb8325e79dbabaa4bc5788b1d075668d87"}
- id: conv_grad_input/layers/g33-c33to33-in8x13-k5x5-s3x3-w-channels-last-x-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,33,8,13], strides: [3,3], groups: 33}
  inputs:
    dy: {shape: [1,33,2,3], formula: *f46}
    w: {shape: [33,1,5,5], formula: *f32, view: channels-last}
  out: *o2
  expect: {shape: [1,33,8,13], digest: d760409b10ca2f503bb809356d602dfced92578d3a4b8ffdf0b203e864f458f6}
- id: conv_grad_input/layers/c1to47-in14x18x31-k3x3x3-d6x6x6-p0x0x12-w-channels-last-y-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,14,18,31], pads: [0,0,12,0,0,12], dilations: [6,6,6]}
  inputs:
    dy: {shape: [1,47,2,6,43], formula: *f19, view: padded-rows}
    w: {shape: [47,1,3,3,3], formula: *f20, view: channels-last}
  expect: {shape: [1,1,14,18,31], digest: "57f3faeb00ae8fe6bd5de159d0a4aece6c6c67dc2449ef7bbb77f388b59b3ff7"}
- id: conv_grad_input/layers/n8-g5-c160to160-in4-k1-s3-w-channels-last-x-transposed-y-stepped-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [8,160,4], strides: [3], groups: 5}
  inputs:
    dy: {shape: [8,160,2], formula: *f18, view: stepped}
    w: {shape: [160,32,1], formula: *f45, view: channels-last}
  out: *o8
  expect: {shape: [8,160,4], digest: "6125ce54db403931f49213ea8ccf5f4bed49470c7022ef4747204a1d0531d8f6"}
- id: conv_grad_input/layers/g48-c48to48-in13x13-k3x10-s4x4-p1x4-x-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,48,13,13], strides: [4,4], pads: [1,4,1,4], groups: 48}
  inputs:
    dy: {shape: [1,48,4,3], formula: *f27}
    w: {shape: [48,1,3,10], formula: *f41}
  out: *o3
  expect: {shape: [1,48,13,13], digest: fba3903590f5b715255ec8752e4051d03ecaf7d6e066c2d3ea45cc81f7e8df94}
- id: conv_grad_input/layers/c73to32-in1x7-k4x3-s4x4-p1x4to3x0-x-channels-last-y-transposed-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,73,1,7], strides: [4,4], pads: [1,4,3,0]}
  inputs:
    dy: {shape: [1,32,1,3], formula: *f51, view: transposed}
    w: {shape: [32,73,4,3], formula: *f23}
  out: *o2
  expect: {shape: [1,73,1,7], digest: "3a9f0e35681fead34e27e0412c1361d2cc9d708ea06546b56ed428e90a1f825b"}
- id: conv_grad_input/layers/n16-g48-c48to48-in3x3-k3x3-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [16,48,3,3], strides: [2,2], groups: 48}
  inputs:
    dy: {shape: [16,48,1,1], formula: *f1, view: channels-last}
    w: {shape: [48,1,3,3], formula: *f2, view: channels-last}
  out: *o2
  expect: {shape: [16,48,3,3], digest: a81c6de55c60b238b80f25c2b3f5956e8c43e505ca3e76170048f3a72b44c352}
- id: conv_grad_input/layers/g16-c16to16-in2x19x19-k3x9x9-s3x9x9-p1x4x4-x-transposed-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,16,2,19,19], strides: [3,9,9], pads: [1,4,4,1,4,4], groups: 16}
  inputs:
    dy: {shape: [1,16,1,3,3], formula: *f16, view: channels-last}
    w: {shape: [16,1,3,9,9], formula: *f5}
  out: *o8
  expect: {shape: [1,16,2,19,19], digest: a83f046f1c0a04d27d28bb6d017a37c38e4d4413026d3817388d8ffc15af7600}
- id: conv_grad_input/layers/c8to16-in37x37-k2x2-d6x6
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,37,37], dilations: [6,6]}
  inputs:
    dy: {shape: [1,16,31,31], formula: *f35}
    w: {shape: [16,8,2,2], formula: *f32}
  expect: {shape: [1,8,37,37], digest: "88ac00193331e0ad112f70382caee02dec3e96ad49cb2914e6b0fb67a36ec718"}
- id: conv_grad_input/layers/n16-c3to96-in4x4-k3x3-s2x2-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [16,3,4,4], strides: [2,2]}
  inputs:
    dy: {shape: [16,96,1,1], formula: *f33, view: channels-last}
    w: {shape: [96,3,3,3], formula: *f34}
  out: *o2
  expect: {shape: [16,3,4,4], digest: b8bea3712861e1175916f1e6db78c2761b4d9f2ca225f00e5b29bf5f226be33f}
- id: conv_grad_input/layers/c256to1-in1x13-k3x3-s4x4-p0x1to5x1-w-channels-last-x-offset
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,256,1,13], strides: [4,4], pads: [0,1,5,1]}
  inputs:
    dy: {shape: [1,1,1,4], data: -3 2 -4 4}
    w: {shape: [1,256,3,3], formula: *f1, view: channels-last}
  out: *o13
  expect: {shape: [1,256,1,13], digest: "12df1d00e69979fce1f48bfdaa024acd1aba207d45627f31610b02474793d3ce"}
- id: conv_grad_input/layers/c32to1-in16x16-k3x3-p1x1-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,32,16,16], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,1,16,16], formula: *f8, view: channels-last}
    w: {shape: [1,32,3,3], formula: *f9}
  expect: {shape: [1,32,16,16], digest: "7e55a6710314e77965665789b139caa3c9c293cff05d6d7fbd84e45d6b5ea7fb"}
- id: conv_grad_input/layers/n8-c1to1-in70x69-k3x3-s3x3-w-stepped-y-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,1,70,69], strides: [3,3]}
  inputs:
    dy: {shape: [8,1,23,23], formula: *f6, view: channel-slice}
    w: {shape: [1,1,3,3], data: 2 4 -4 -3 1 5 2 -2 4, view: stepped}
  expect: {shape: [8,1,70,69], digest: daab810e4bd20babfebcf84817beace037ede95dca79c71044eea93da5dd7ce6}
- id: conv_grad_input/layers/n8-g2-c2to6-in10x64-k2x2-s2x2-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [8,2,10,64], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [8,6,5,32], formula: *f2}
    w: {shape: [6,1,2,2], data: -1 -5 3 -2 1 -1 1 3 -3 -5 -1 -3 -5 3 2 4 4 4 1 2 1 1 -1 -3}
  out: *o3
  expect: {shape: [8,2,10,64], digest: "57844302ab87e2d9248be4fa30e28e46254558ddcd58eb30ed2459aa7af6514b"}
- id: conv_grad_input/layers/n16-g144-c144to432-in4-k3-s3-d2-p0to1-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [16,144,4], strides: [3], pads: [0,1], dilations: [2], groups: 144}
  inputs:
    dy: {shape: [16,432,1], formula: *f32, view: channels-last}
    w: {shape: [432,1,3], formula: *f47}
  out: *o1
  expect: {shape: [16,144,4], digest: f447724c6078b19f9aca5b1a402ce9f1628eb66648af7537d0b5c366e2176a0e}
- id: conv_grad_input/layers/n16-g3-c60to36-in3-k4-p2-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [16,60,3], pads: [2,2], groups: 3}
  inputs:
    dy: {shape: [16,36,4], formula: *f25}
    w: {shape: [36,20,4], formula: *f23}
  out: *o3
  expect: {shape: [16,60,3], digest: "222e8ce2c8018f132bdd548641642fa3d093c18927ce444c7a387931590b2226"}
- id: conv_grad_input/layers/g3-c135to285-in8x8-k1x1-s3x3-w-transposed-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,135,8,8], strides: [3,3], groups: 3}
  inputs:
    dy: {shape: [1,285,3,3], formula: *f42, view: channels-last}
    w: {shape: [285,45,1,1], formula: *f18, view: transposed}
  out: *o1
  expect: {shape: [1,135,8,8], digest: "026a148eec9ff0ad7ca4fdff233e16aaeb7c4bcae00af1e052d56dcafd965f0d"}
- id: conv_grad_input/layers/n3-g48-c48to48-in129x1-k1x1-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [3,48,129,1], groups: 48}
  inputs:
    dy: {shape: [3,48,129,1], formula: *f53}
    w: {shape: [48,1,1,1], formula: *f39}
  out: *o2
  expect: {shape: [3,48,129,1], digest: cc211b0599239d2d967e090932152debdf66960eff9a3a2d07663af280e53704}
- id: conv_grad_input/layers/n9-g11-c11to11-in1x47-k3x3-p1x1to1x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [9,11,1,47], pads: [1,1,1,0], groups: 11}
  inputs:
    dy: {shape: [9,11,1,46], formula: *f18, view: channels-last}
    w: {shape: [11,1,3,3], formula: *f45, view: channels-last}
  out: *o2
  expect: {shape: [9,11,1,47], digest: "8e84841ab6fe527afec2f583009be0bea5ca701e85b70b8f1f835a39d27e9dd0"}
- id: conv_grad_input/layers/g2-c2to16-in47x47-k3x3-s2x2-d6x4-p6x4-w-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,2,47,47], strides: [2,2], pads: [6,4,6,4], dilations: [6,4], groups: 2}
  inputs:
    dy: {shape: [1,16,24,24], formula: *f32}
    w: {shape: [16,1,3,3], formula: *f47, view: channels-last}
  expect: {shape: [1,2,47,47], digest: "285a2f37dbd003ddcb5badb423b4f32cb0f24b2713b033cb418626d277bad15e"}
- id: conv_grad_input/layers/g2-c128to2-in16x16-k1x1-d2x2-p8x2-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,128,16,16], pads: [8,2,8,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,2,32,20], formula: *f52, view: channels-last}
    w: {shape: [2,64,1,1], formula: &f55 {seed: 8, low: -9, high: 9}}
  out: *o3
  expect: {shape: [1,128,16,16], digest: "6740f5214b6b6e6dbec3ef270f453bdb0a62ff10e87f0f6b1f25b0db7c93814e"}
- id: conv_grad_input/layers/g2-c8to128-in72x3-k3x3-s3x3-w-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,8,72,3], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,128,24,1], formula: *f29, view: channels-last}
    w: {shape: [128,4,3,3], formula: *f19, view: channels-last}
  expect: {shape: [1,8,72,3], digest: "2a6f929e10184973468a9d08afe8804414916d43135d6346fc5fb220020408e0"}
- id: conv_grad_input/layers/n17-g48-c48to48-in5x5-k3x3-s4x1-d2x2-w-stepped
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [17,48,5,5], strides: [4,1], dilations: [2,2], groups: 48}
  inputs:
    dy: {shape: [17,48,1,1], formula: *f1}
    w: {shape: [48,1,3,3], formula: *f2, view: stepped}
  expect: {shape: [17,48,5,5], digest: "2abc10af4a443688328584eb8473a59efbb4b93f69f0bbfab7740846d37c281f"}
- id: conv_grad_input/layers/n8-c29to23-in1x12-k1x8-s3x3-p3x4to0x0-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,29,1,12], strides: [3,3], pads: [3,4,0,0]}
  inputs:
    dy: {shape: [8,23,2,3], formula: *f4}
    w: {shape: [23,29,1,8], formula: *f13, view: channels-last}
  out: *o2
  expect: {shape: [8,29,1,12], digest: "643a18b94b6aa574c7513bf819ef0a4dfcbba2596895be06302d942690d6d039"}
- id: conv_grad_input/layers/n16-c1to1-in70x4-k2x2-p5x2to0x3-w-channels-last-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,1,70,4], pads: [5,2,0,3]}
  inputs:
    dy: {shape: [16,1,74,8], formula: *f27}
    w: {shape: [1,1,2,2], formula: *f41, view: channels-last}
  out: *o2
  expect: {shape: [16,1,70,4], digest: "59699cf44a153fc60c506b01e07532d2d08b9a8bdfc5da63ba68d7a13ace7555"}
- id: conv_grad_input/layers/c32to13-in1x1029-k1x1-s2x2-w-transposed-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,32,1,1029], strides: [2,2]}
  inputs:
    dy: {shape: [1,13,1,515], formula: *f18}
    w: {shape: [13,32,1,1], formula: *f51, view: transposed}
  expect: {shape: [1,32,1,1029], digest: d5c7f951642e1048544012e3f6096dcf8cbb62a7659a7636c6789ce988501046}
- id: conv_grad_input/layers/n8-c1to32-in4x63-k4x4-s2x2-w-offset-x-channel-slice-y-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,1,4,63], strides: [2,2]}
  inputs:
    dy: {shape: [8,32,1,30], formula: *f32, view: channel-slice}
    w: {shape: [32,1,4,4], formula: *f42, view: offset}
  out: *o6
  expect: {shape: [8,1,4,63], digest: "24458cf8d7f0456eb226e2a250e10165ed7bf6629d327e30b9d998a396d03dfb"}
- id: conv_grad_input/layers/n3-c3to32-in1x264-k3x3-s2x2-p1x1-w-padded-rows-x-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,3,1,264], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,32,1,132], formula: *f32}
    w: {shape: [32,3,3,3], formula: *f42, view: padded-rows}
  out: *o5
  expect: {shape: [3,3,1,264], digest: "7e48978fcfff181c4b613c3bf042a439c094b68482371fa9561c619998f5eed6"}
- id: conv_grad_input/layers/n3-c32to31-in268-k3-s2-d2-p2
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,32,268], strides: [2], pads: [2,2], dilations: [2]}
  inputs:
    dy: {shape: [3,31,134], formula: *f35}
    w: {shape: [31,32,3], formula: *f32}
  out: *o1
  expect: {shape: [3,32,268], digest: "60baadc43d9d30bf9fbf2e62a961c07c7e758628106be18e773d0cd66d6fa36b"}
- id: conv_grad_input/layers/n3-c64to32-in9x9-k3x3-s2x2-p1x0to0x0-x-stepped-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [3,64,9,9], strides: [2,2], pads: [1,0,0,0]}
  inputs:
    dy: {shape: [3,32,4,4], formula: *f47, view: channels-last}
    w: {shape: [32,64,3,3], formula: *f18}
  out: *o7
  expect: {shape: [3,64,9,9], digest: c50743f940ef444429d57b8c57db2b525879f3493b77429ba8f04be6920b662f}
- id: conv_grad_input/layers/n3-c1to4-in2x28x28-k3x4x5-s2x2x2-d3x3x3-p3x4x6to2x4x5-w-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,1,2,28,28], strides: [2,2,2], pads: [3,4,6,2,4,5], dilations: [3,3,3]}
  inputs:
    dy: {shape: [3,4,1,14,14], formula: *f32, view: channels-last}
    w: {shape: [4,1,3,4,5], formula: *f42, view: channels-last}
  expect: {shape: [3,1,2,28,28], digest: "5c26b8367e4d0a4143a9c249b615bec48548cc0f66ffd2174af298c079ef18b9"}
- id: conv_grad_input/layers/n8-g2-c2to2-in33x33-k1x4-s3x1-p1x3-w-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [8,2,33,33], strides: [3,1], pads: [1,3,1,3], groups: 2}
  inputs:
    dy: {shape: [8,2,12,36], formula: *f12, view: channels-last}
    w: {shape: [2,1,1,4], data: 3 -1 -1 -1 -5 5 5 -3, view: channels-last}
  out: *o1
  expect: {shape: [8,2,33,33], digest: "0cdb4813ea5f4df2e6b4585a14d97cbb65277f887843118cbf4f75d8912e9d25"}
- id: conv_grad_input/layers/n9-g129-c129to129-in2x2-k4x4-p1x1-w-channel-slice-y-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [9,129,2,2], pads: [1,1,1,1], groups: 129}
  inputs:
    dy: {shape: [9,129,1,1], formula: *f8, view: transposed}
    w: {shape: [129,1,4,4], formula: *f9, view: channel-slice}
  expect: {shape: [9,129,2,2], digest: "31110594a8b721a1fd4fb8627ee03e104bc672332820c64e013783acbea0917d"}
- id: conv_grad_input/layers/n3-g16-c16to128-in10x13-k8x8-s2x2-d2x2-p2x1to3x1-w-transposed-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [3,16,10,13], strides: [2,2], pads: [2,1,3,1], dilations: [2,2], groups: 16}
  inputs:
    dy: {shape: [3,128,1,1], formula: *f23}
    w: {shape: [128,1,8,8], formula: *f44, view: transposed}
  expect: {shape: [3,16,10,13], digest: c889ea2880ea32e042c8f42029874b896dd91328d1297f0ced9aa7fdca215838}
- id: conv_grad_input/layers/n3-g2-c62to64-in8x8-k3x3-d3x3-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [3,62,8,8], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [3,64,2,2], formula: *f4, view: padded-rows}
    w: {shape: [64,31,3,3], formula: *f13}
  expect: {shape: [3,62,8,8], digest: "753bd6d6c619a844e9553a82711f31ffd315995dad645339271749e1830f81e6"}
- id: conv_grad_input/layers/c4to32-in29x29-k3x3-s2x2-p1x1-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,4,29,29], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,32,15,15], formula: *f45, view: channels-last}
    w: {shape: [32,4,3,3], formula: *f23, view: stepped}
  out: *o2
  expect: {shape: [1,4,29,29], digest: "1af1ca8501fa88652c28767c7080ca1c18b4f7351e001c21ce819eb5ec135f47"}
- id: conv_grad_input/layers/c32to96-in1x69x3-k7x1x1-s4x4x4-d6x3x1-p18x0x0
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,32,1,69,3], strides: [4,4,4], pads: [18,0,0,18,0,0], dilations: [6,3,1]}
  inputs:
    dy: {shape: [1,96,1,18,1], formula: *f33}
    w: {shape: [96,32,7,1,1], formula: *f34}
  expect: {shape: [1,32,1,69,3], digest: ba28e09d07e22cc9318a0d29383f5df253c751a11c427d0528df9f7785a5dced}
- id: conv_grad_input/layers/g48-c48to48-in271-k7-s2-p3to2
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [1,48,271], strides: [2], pads: [3,2], groups: 48}
  inputs:
    dy: {shape: [1,48,135], formula: *f1}
    w: {shape: [48,1,7], formula: *f2}
  out: *o1
  expect: {shape: [1,48,271], digest: "05c44882b70ae2a0597b42dd8971dcd232a7ef305dbfd761bb377247c4b4d919"}
- id: conv_grad_input/layers/n8-c32to3-in44-k4-d4-x-channel-slice-y-padded-rows
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,32,44], dilations: [4]}
  inputs:
    dy: {shape: [8,3,32], formula: *f9, view: padded-rows}
    w: {shape: [3,32,4], formula: *f10}
  out: *o6
  expect: {shape: [8,32,44], digest: cf6b2a3157d880d07f38547d972f4270e4364c0d0bb463fa4dc9deaa783184cc}
- id: conv_grad_input/layers/g48-c48to48-in2x88-k3x3-s2x2-p1x1-y-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,48,2,88], strides: [2,2], pads: [1,1,1,1], groups: 48}
  inputs:
    dy: {shape: [1,48,1,44], formula: *f23, view: padded-rows}
    w: {shape: [48,1,3,3], formula: *f48}
  expect: {shape: [1,48,2,88], digest: fa466fa638257c75711d02b5faf5065824dfab120836cb5a3f183822e5753d1e}
- id: conv_grad_input/layers/c32to64-in1x1x21-k1x3x4-p0x1x1-w-channels-last-y-stepped
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,32,1,1,21], pads: [0,1,1,0,1,1]}
  inputs:
    dy: {shape: [1,64,1,1,20], formula: *f21, view: stepped}
    w: {shape: [64,32,1,3,4], formula: *f22, view: channels-last}
  expect: {shape: [1,32,1,1,21], digest: aea131bc2cb21474f811757da2cb6ae7e79d10d191dbbadfdd2b1ceea94ffa92}
- id: conv_grad_input/layers/c64to31-in1x1x112-k3x1x3-s3x3x3-p1x0x1-w-channels-last-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,64,1,1,112], strides: [3,3,3], pads: [1,0,1,1,0,1]}
  inputs:
    dy: {shape: [1,31,1,1,38], formula: *f45}
    w: {shape: [31,64,3,1,3], formula: *f23, view: channels-last}
  out: *o2
  expect: {shape: [1,64,1,1,112], digest: "6ce7a64e469252b9bd181afab2c23e67dfb5a75729d6fa90b795b2c5e46e80e4"}
- id: conv_grad_input/layers/n3-c64to79-in8x7-k1x4-d2x2-x-stepped-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [3,64,8,7], dilations: [2,2]}
  inputs:
    dy: {shape: [3,79,8,1], formula: *f51}
    w: {shape: [79,64,1,4], formula: *f23}
  out: *o5
  expect: {shape: [3,64,8,7], digest: "7d2dcd473a2e8453e7103bbc0f7685c8ad35de24292fb1dc3da90b3889c879cb"}
- id: conv_grad_input/layers/c1to29-in76x60-k3x3-s4x2-p0x0to0x1-w-channel-slice-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,1,76,60], strides: [4,2], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [1,29,19,30], formula: *f41, view: channels-last}
    w: {shape: [29,1,3,3], formula: *f32, view: channel-slice}
  expect: {shape: [1,1,76,60], digest: "629bc345d17fafe0ebca4627e205ed41486cdb69556a1236fbcd751cf7765b76"}
- id: conv_grad_input/layers/n16-g9-c9to9-in1x1x32-k1x9x1-s2x2x2-p0x4x0-w-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [16,9,1,1,32], strides: [2,2,2], pads: [0,4,0,0,4,0], groups: 9}
  inputs:
    dy: {shape: [16,9,1,1,16], formula: *f2}
    w: {shape: [9,1,1,9,1], formula: *f6, view: channel-slice}
  out: *o1
  expect: {shape: [16,9,1,1,32], digest: b96d6ab86cc1167ddfb0cc920933b33d89bfd974d1940abc8f82ae33395acd74}
- id: conv_grad_input/layers/n3-c32to268-in1x12x12-k1x1x1-s3x3x3-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [3,32,1,12,12], strides: [3,3,3]}
  inputs:
    dy: {shape: [3,268,1,4,4], formula: *f18}
    w: {shape: [268,32,1,1,1], formula: *f51}
  expect: {shape: [3,32,1,12,12], digest: "61c6d4b65ec2242c9e00dffc5dc4c4d8e5140bf6d7ba280901c6142bc8760ea4"}
- id: conv_grad_input/layers/n16-g2-c128to46-in3-k4-s4-p1-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [16,128,3], strides: [4], pads: [1,1], groups: 2}
  inputs:
    dy: {shape: [16,46,1], formula: *f32}
    w: {shape: [46,64,4], formula: *f47}
  expect: {shape: [16,128,3], digest: "28bd9e0dfb09a8e75660853e2f2b634a6ac3e3b17e00adb460b8311a75230c2e"}
- id: conv_grad_input/layers/n3-c77to128-in1x47-k1x1-s3x3-y-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,77,1,47], strides: [3,3]}
  inputs:
    dy: {shape: [3,128,1,16], formula: *f42, view: padded-rows}
    w: {shape: [128,77,1,1], formula: *f18}
  expect: {shape: [3,77,1,47], digest: "31b27acdfee891ba1387ae577bd7b6c1299cd04f152e1db958cc0be437736a30"}
- id: conv_grad_input/layers/n8-g2-c8to8-in8x8-k3x9-s2x2-p1x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [8,8,8,8], strides: [2,2], pads: [1,4,1,4], groups: 2}
  inputs:
    dy: {shape: [8,8,4,4], formula: *f23, view: channels-last}
    w: {shape: [8,4,3,9], formula: *f48, view: channels-last}
  out: *o2
  expect: {shape: [8,8,8,8], digest: "0cd2798f2edbb27ad9f86470949378be8a1fab772b9571a205ec83106030830d"}
- id: conv_grad_input/layers/n3-g16-c16to16-in16x16-k3x3-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [3,16,16,16], groups: 16}
  inputs:
    dy: {shape: [3,16,14,14], formula: *f46}
    w: {shape: [16,1,3,3], formula: *f32}
  expect: {shape: [3,16,16,16], digest: d2de6f92d32156bd1cbc5715e764d5e8dfcc9ecccda0e34aa0df530b85e18ac2}
- id: conv_grad_input/layers/c269to3-in61-k4-s2-p2to1-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,269,61], strides: [2], pads: [2,1]}
  inputs:
    dy: {shape: [1,3,31], formula: *f27}
    w: {shape: [3,269,4], formula: *f41}
  out: *o2
  expect: {shape: [1,269,61], digest: "6d69066ddd1c02953a1bd1d3a808b6c86abe0b589a86b46a284097a9a19573a8"}
- id: conv_grad_input/layers/n16-g9-c9to9-in1x61-k1x9-d3x2-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [16,9,1,61], dilations: [3,2], groups: 9}
  inputs:
    dy: {shape: [16,9,1,45], formula: *f32}
    w: {shape: [9,1,1,9], formula: *f47}
  expect: {shape: [16,9,1,61], digest: e73aeeefc32d3620145e7f7e5c3b99c169d8c3e0bf17eb5a144dcdc5c7995f1b}
- id: conv_grad_input/layers/n16-c1to39-in7x32-k7x7-s2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,7,32], strides: [2,2]}
  inputs:
    dy: {shape: [16,39,1,13], formula: *f19}
    w: {shape: [39,1,7,7], formula: *f20}
  expect: {shape: [16,1,7,32], digest: ca4607948a73e860ee8a3afeeadb24237559d34471a57d8d643492d46a8e739b}
- id: conv_grad_input/layers/c1to4-in66x71-k1x1-w-channels-last-x-stepped-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,1,66,71]}
  inputs:
    dy: {shape: [1,4,66,71], formula: *f6, view: channels-last}
    w: {shape: [4,1,1,1], data: -4 1 3 1, view: channels-last}
  out: *o7
  expect: {shape: [1,1,66,71], digest: aedbf8dc696bd6901d4f230252d46341e699b6b475fc010735af54d9af4d43e8}
- id: conv_grad_input/layers/g2-c6to256-in2x68-k4x1-s4x1-p2x0to0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,6,2,68], strides: [4,1], pads: [2,0,0,1], groups: 2}
  inputs:
    dy: {shape: [1,256,1,69], formula: *f45, view: channels-last}
    w: {shape: [256,3,4,1], formula: *f23, view: channels-last}
  out: *o2
  expect: {shape: [1,6,2,68], digest: "0d33cd699c7e6a6b1118321370070069f9d8e0ae5208899855c7769edaf7cf20"}
- id: conv_grad_input/layers/g16-c16to64-in24x24-k10x1-p2x0to3x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,16,24,24], pads: [2,0,3,4], groups: 16}
  inputs:
    dy: {shape: [1,64,20,28], formula: *f49, view: channels-last}
    w: {shape: [64,1,10,1], formula: *f27, view: channels-last}
  out: *o2
  expect: {shape: [1,16,24,24], digest: "68d55396a00cda470caf617a020d9d66e5f9a237a272bf15915b5bffaf332d33"}
- id: conv_grad_input/layers/n3-g9-c9to18-in133-k1-y-stepped-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [3,9,133], groups: 9}
  inputs:
    dy: {shape: [3,18,133], formula: *f23, view: stepped}
    w: {shape: [18,1,1], formula: *f48}
  out: *o1
  expect: {shape: [3,9,133], digest: "4f8f90e06f1a014730c758f1f7300fd7fbda2283adb655fead5569b3aec2d78e"}
- id: conv_grad_input/layers/n3-c1to37-in68x4-k3x3-w-transposed-x-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,1,68,4]}
  inputs:
    dy: {shape: [3,37,66,2], formula: *f3}
    w: {shape: [37,1,3,3], formula: *f4, view: transposed}
  out: *o6
  expect: {shape: [3,1,68,4], digest: "9f278d092c49402dcd99d7d6ece9fdf9698a241c885759ad79182311eaf5f070"}
- id: conv_grad_input/layers/n16-c1to143-in1x1-k1x9-p0x4-w-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [16,1,1,1], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [16,143,1,1], formula: *f31}
    w: {shape: [143,1,1,9], formula: *f28, view: channels-last}
  expect: {shape: [16,1,1,1], digest: f829a9ac5ad5dc72fc09082c033bb5b42cb28c6f49d5bc31b0e06091ae1400ed}
- id: conv_grad_input/layers/g2-c8to128-in128-k7-s2-p3-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,8,128], strides: [2], pads: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,128,64], formula: *f18}
    w: {shape: [128,4,7], formula: *f45}
  expect: {shape: [1,8,128], digest: "749e8562ef15a67155d50bc91205c752aeff1eabe04e1d10f654043d8b8418e6"}
- id: conv_grad_input/layers/n16-c4to32-in79-k4-s4-w-channels-last-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,4,79], strides: [4]}
  inputs:
    dy: {shape: [16,32,19], formula: *f45}
    w: {shape: [32,4,4], formula: *f23, view: channels-last}
  out: *o2
  expect: {shape: [16,4,79], digest: "7ebeb7117d49c1c21ff1bde64b8784b3fd1202b7cf8ea61b911b93d6542da8ac"}
- id: conv_grad_input/layers/n16-g2-c2to2-in1x14x39-k1x1x1-s2x2x2-x-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [16,2,1,14,39], strides: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [16,2,1,7,20], formula: *f18}
    w: {shape: [2,1,1,1,1], formula: *f51}
  out: *o2
  expect: {shape: [16,2,1,14,39], digest: "89ac6c9e654a46cfa9c49b28afba1c3ea8214e38a80e363dc6edaef0434bcead"}
- id: conv_grad_input/layers/n8-c3to37-in9x78-k1x3-s3x3-p4x0to0x0-w-padded-rows-y-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,3,9,78], strides: [3,3], pads: [4,0,0,0]}
  inputs:
    dy: {shape: [8,37,5,26], formula: *f27, view: stepped}
    w: {shape: [37,3,1,3], formula: *f41, view: padded-rows}
  expect: {shape: [8,3,9,78], digest: "294ff190a5d8edcb8b5a0eae1acb1ebf7b2a2f0f46fa34e6840c0c38bb557057"}
- id: conv_grad_input/layers/g144-c144to576-in16-k3-s4-p1-w-transposed-y-stepped
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,144,16], strides: [4], pads: [1,1], groups: 144}
  inputs:
    dy: {shape: [1,576,4], formula: *f6, view: stepped}
    w: {shape: [576,1,3], formula: *f12, view: transposed}
  expect: {shape: [1,144,16], digest: "3e6dd5c6f617ca8537f5567030f7851779feff57e088646df9c08785bf552fd0"}
- id: conv_grad_input/layers/c32to36-in65x8-k1x1-w-channels-last-y-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,32,65,8]}
  inputs:
    dy: {shape: [1,36,65,8], formula: *f32, view: transposed}
    w: {shape: [36,32,1,1], formula: *f17, view: channels-last}
  expect: {shape: [1,32,65,8], digest: a900bb5349085a5269b558891f7678182c2150c5718b78be8752fa760f6ab349}
- id: conv_grad_input/layers/g2-c2to2-in24x24-k3x3-p1x2to0x3-w-padded-rows-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,2,24,24], pads: [1,2,0,3], groups: 2}
  inputs:
    dy: {shape: [1,2,23,27], formula: *f7, view: channels-last}
    w: {shape: [2,1,3,3], data: -5 -4 2 1 2 3 -5 5 1 -5 3 3 1 4 4 -2 5 -3, view: padded-rows}
  expect: {shape: [1,2,24,24], digest: "4fa5263c35b3881195aed17201d9ad3031932fd7bafd89939992208fa4593ca3"}
- id: conv_grad_input/layers/c4to32-in5x21x13-k3x6x6-d2x4x2-w-stepped-y-channel-slice
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,4,5,21,13], dilations: [2,4,2]}
  inputs:
    dy: {shape: [1,32,1,1,3], formula: *f34, view: channel-slice}
    w: {shape: [32,4,3,6,6], formula: *f31, view: stepped}
  out: *o1
  expect: {shape: [1,4,5,21,13], digest: "0fb7dbeb4b389bb4962f411d359a28058085c410f9acfa1eca9da399ebf86454"}
- id: conv_grad_input/layers/c32to32-in4x4x4-k4x1x4-s4x1x4-d1x2x1-p0x0x0to0x1x0-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,32,4,4,4], strides: [4,1,4], pads: [0,0,0,0,1,0], dilations: [1,2,1]}
  inputs:
    dy: {shape: [1,32,1,5,1], formula: *f21, view: channels-last}
    w: {shape: [32,32,4,1,4], formula: *f22, view: channel-slice}
  out: *o2
  expect: {shape: [1,32,4,4,4], digest: "750346f8e69fdb6583773b164dff17ae7155ba6563eab7d23bf53ac2f68d3ff8"}
- id: conv_grad_input/layers/n3-g16-c16to16-in1x64-k5x5-s2x2-p2x2
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [3,16,1,64], strides: [2,2], pads: [2,2,2,2], groups: 16}
  inputs:
    dy: {shape: [3,16,1,32], formula: *f25}
    w: {shape: [16,1,5,5], formula: *f23}
  expect: {shape: [3,16,1,64], digest: "4134d217ec9f36ca64860d12ca77fda34dd34877df299b0be997e2421b1becf7"}
- id: conv_grad_input/layers/g4-c308to128-in1x1x64-k1x1x1-s2x2x2
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [1,308,1,1,64], strides: [2,2,2], groups: 4}
  inputs:
    dy: {shape: [1,128,1,1,32], formula: *f18}
    w: {shape: [128,77,1,1,1], formula: *f25}
  out: *o1
  expect: {shape: [1,308,1,1,64], digest: "65a745b513bd04e8e7b2a008b54b8b52772c23a5156ac4d8fe86c4611f786c7f"}
- id: conv_grad_input/layers/c32to64-in16x16-k1x9-s1x9
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,32,16,16], strides: [1,9]}
  inputs:
    dy: {shape: [1,64,16,1], formula: *f31}
    w: {shape: [64,32,1,9], formula: *f28}
  out: *o1
  expect: {shape: [1,32,16,16], digest: e4944ca21199a31d43ae6f221ada3e7cd6368b9ce5aee55c090cddc0a1029f1e}
- id: conv_grad_input/layers/g2-c128to8-in5x21-k5x5-s3x3-d2x4-p4x4to0x2-x-transposed-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,128,5,21], strides: [3,3], pads: [4,4,0,2], dilations: [2,4], groups: 2}
  inputs:
    dy: {shape: [1,8,1,4], formula: *f49, view: padded-rows}
    w: {shape: [8,64,5,5], formula: *f27}
  out: *o11
  expect: {shape: [1,128,5,21], digest: e6e27361cd375aa9541321ed7dce37fa844f884f0cdc0618db0293222b3864f0}
- id: conv_grad_input/layers/c15to143-in33x15-k1x1-s4x4-x-padded-rows-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,15,33,15], strides: [4,4]}
  inputs:
    dy: {shape: [1,143,9,4], formula: *f30, view: channels-last}
    w: {shape: [143,15,1,1], formula: *f15}
  out: *o4
  expect: {shape: [1,15,33,15], digest: ceb5230fa8bfb0dc4623ae7cae2c67b57a85a771035fa1db709b58ac9b8215d6}
- id: conv_grad_input/layers/n8-c3to4-in1x47-k7x7-p3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,3,1,47], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [8,4,1,47], formula: *f15, view: channels-last}
    w: {shape: [4,3,7,7], formula: *f16, view: channels-last}
  out: *o3
  expect: {shape: [8,3,1,47], digest: c3dc2dd1df9988e750e13b0836a498e312dd63e4f30510f5c3df5b34e79253e0}
- id: conv_grad_input/layers/g129-c129to516-in3x3-k3x3-s3x3-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,129,3,3], strides: [3,3], groups: 129}
  inputs:
    dy: {shape: [1,516,1,1], formula: *f23, view: channels-last}
    w: {shape: [516,1,3,3], formula: *f44}
  expect: {shape: [1,129,3,3], digest: cf69deec98b2bc0bfebb559669a2c6605e6a3bea2b94f65331728576495f4255}
- id: conv_grad_input/layers/c64to64-in1x128-k4x1-s3x3-p2x0to1x0-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,1,128], strides: [3,3], pads: [2,0,1,0]}
  inputs:
    dy: {shape: [1,64,1,43], formula: *f15}
    w: {shape: [64,64,4,1], formula: *f16, view: channels-last}
  out: *o2
  expect: {shape: [1,64,1,128], digest: "03af3711944094f46212fe90aa414db5bf7a7e3fc3084109929681dbc63db565"}
- id: conv_grad_input/layers/g4-c128to560-in2x31-k1x1-s2x2-w-channel-slice-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,128,2,31], strides: [2,2], groups: 4}
  inputs:
    dy: {shape: [1,560,1,16], formula: *f42}
    w: {shape: [560,32,1,1], formula: *f18, view: channel-slice}
  expect: {shape: [1,128,2,31], digest: "4cd7c1766f892488f80ab1b6b6a9b75dcc0ad93193d4f3e1b2a91d0a68ed834c"}
- id: conv_grad_input/layers/n2-g2-c64to128-in32-k3-p2to4-w-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [2,64,32], pads: [2,4], groups: 2}
  inputs:
    dy: {shape: [2,128,36], formula: *f5}
    w: {shape: [128,32,3], formula: *f3, view: transposed}
  expect: {shape: [2,64,32], digest: fd2adf45233509ffeed69e8c2607396593096c749e820e797d9218cef3d28825}
- id: conv_grad_input/layers/c269to8-in1x57-k3x3-s2x2-p1x1-w-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,269,1,57], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,8,1,29], formula: *f18}
    w: {shape: [8,269,3,3], formula: *f25, view: channels-last}
  expect: {shape: [1,269,1,57], digest: "41136fe41c9253982944f84fc9a140be1f8ab5b54eb185315b96c21ad17fa439"}
- id: conv_grad_input/layers/n16-c32to133-in4-k1-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,32,4]}
  inputs:
    dy: {shape: [16,133,4], formula: *f15, view: channels-last}
    w: {shape: [133,32,1], formula: *f16, view: channels-last}
  out: *o6
  expect: {shape: [16,32,4], digest: "75bff0114850559311469febc169fd0d660e28801f94a3f54cea83934bb2e655"}
- id: conv_grad_input/layers/n16-g16-c16to16-in3x3-k7x7-s2x2-p2x2to2x3-w-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [16,16,3,3], strides: [2,2], pads: [2,2,2,3], groups: 16}
  inputs:
    dy: {shape: [16,16,1,1], formula: *f32}
    w: {shape: [16,1,7,7], formula: *f42, view: channels-last}
  out: *o1
  expect: {shape: [16,16,3,3], digest: "2e72472b6e6b3a838ba84321f5bc712cef5f257a8ee6c13fd046694288c3555a"}
- id: conv_grad_input/layers/c1to3-in68x64-k1x1-s2x3-x-offset
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,68,64], strides: [2,3]}
  inputs:
    dy: {shape: [1,3,34,22], formula: *f9}
    w: {shape: [3,1,1,1], data: 1 1 2}
  out: *o12
  expect: {shape: [1,1,68,64], digest: c32855dd78e5cc4d5d143af2bd37638e0072bd3f6aaa5758c638de9ae5941006}
- id: conv_grad_input/layers/g144-c144to144-in65-k3-d2-w-transposed-x-channels-last-y-stepped-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,144,65], dilations: [2], groups: 144}
  inputs:
    dy: {shape: [1,144,61], formula: *f41, view: stepped}
    w: {shape: [144,1,3], formula: *f32, view: transposed}
  out: *o2
  expect: {shape: [1,144,65], digest: "7e6a0cf8c8f7ed000d82cfc722b9a4065be6f92c64c9dec0931671e867970b01"}
- id: conv_grad_input/layers/g2-c2to4-in1x35x69-k4x4x4-s2x2x2-p1x1x1to2x2x2-w-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,2,1,35,69], strides: [2,2,2], pads: [1,1,1,2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,4,1,18,35], formula: *f15}
    w: {shape: [4,1,4,4,4], formula: *f16, view: padded-rows}
  expect: {shape: [1,2,1,35,69], digest: bec1ec24473728d083b52cc1a0846c691502557bdc3fb1486c4d7a454422b3f2}
- id: conv_grad_input/layers/c8to144-in2x384-k1x1-s2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,8,2,384], strides: [2,2]}
  inputs:
    dy: {shape: [1,144,1,192], formula: *f15}
    w: {shape: [144,8,1,1], formula: *f16}
  expect: {shape: [1,8,2,384], digest: "3c52f0d85f9ba2913686d62a7d625980d6afb11ca8cfb8e79e625d8196229476"}
- id: conv_grad_input/layers/g48-c48to48-in66x2-k3x3-s2x2-p1x1to1x0-w-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,48,66,2], strides: [2,2], pads: [1,1,1,0], groups: 48}
  inputs:
    dy: {shape: [1,48,33,1], formula: *f18}
    w: {shape: [48,1,3,3], formula: *f51, view: channels-last}
  out: *o1
  expect: {shape: [1,48,66,2], digest: a4b4183efb6f23349b7dc8593f5da9b9fc31cace4428859305cc0684f5f63adc}
- id: conv_grad_input/layers/c3to137-in21x21-k6x6-s2x2-d3x3-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,3,21,21], strides: [2,2], dilations: [3,3]}
  inputs:
    dy: {shape: [1,137,3,3], formula: *f33}
    w: {shape: [137,3,6,6], formula: *f34, view: channels-last}
  out: *o3
  expect: {shape: [1,3,21,21], digest: f110eee14cf94402ca01d2859923923503313f46d81f2913fff5240718050232}
- id: conv_grad_input/layers/g16-c16to16-in28x28-k3x3-s3x1-p1x1to0x3-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,28,28], strides: [3,1], pads: [1,1,0,3], groups: 16}
  inputs:
    dy: {shape: [1,16,9,30], formula: *f11}
    w: {shape: [16,1,3,3], formula: *f7}
  out: *o4
  expect: {shape: [1,16,28,28], digest: cb49219778698ce5b8f8553997c234b43fabd6608194eb0bfff5490dd9c89341}
- id: conv_grad_input/layers/n3-c69to4-in8x1-k8x1-s3x2-d2x2-p4x4to8x2-w-transposed-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,69,8,1], strides: [3,2], pads: [4,4,8,2], dilations: [2,2]}
  inputs:
    dy: {shape: [3,4,2,4], formula: *f35, view: channels-last}
    w: {shape: [4,69,8,1], formula: *f32, view: transposed}
  out: *o2
  expect: {shape: [3,69,8,1], digest: "44a6cd7dd45f3d4185078e11db13e793588ca420d537cf6fcd58995ba93fb7c8"}
- id: conv_grad_input/layers/n3-c76to4-in1x48-k1x4-d2x1-x-channel-slice-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,76,1,48], dilations: [2,1]}
  inputs:
    dy: {shape: [3,4,1,45], formula: *f49, view: channels-last}
    w: {shape: [4,76,1,4], formula: *f27}
  out: *o6
  expect: {shape: [3,76,1,48], digest: "39212062a34e8646fcedc2350878de77c8ae515d8c7f1beaa809ace4cc545e28"}
- id: conv_grad_input/layers/n9-c4to32-in1x45-k3x3-p1x1-w-offset-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [9,4,1,45], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [9,32,1,45], formula: *f32}
    w: {shape: [32,4,3,3], formula: *f47, view: offset}
  expect: {shape: [9,4,1,45], digest: a174b84e11f3e7341a8f19aa8486458b32c6f96da32a8cbf767b395a8281a900}
- id: conv_grad_input/layers/c32to69-in4x4-k3x3-s1x4-d2x1-p2x1-x-channels-last-y-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,32,4,4], strides: [1,4], pads: [2,1,2,1], dilations: [2,1]}
  inputs:
    dy: {shape: [1,69,4,1], formula: *f31, view: channel-slice}
    w: {shape: [69,32,3,3], formula: *f28}
  out: *o2
  expect: {shape: [1,32,4,4], digest: "49e2209a3a403a3dc08307ca17cd6829890e238ea25250804dc4dfe1497a72a3"}
- id: conv_grad_input/layers/n8-g2-c2to2-in65x8-k3x3-p1x1-w-offset-y-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [8,2,65,8], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [8,2,65,8], formula: *f6, view: channel-slice}
    w: {shape: [2,1,3,3], data: 2 -4 5 4 -3 -2 -2 -4 2 -4 -1 -5 4 -2 -5 -3 4 -5, view: offset}
  out: *o1
  expect: {shape: [8,2,65,8], digest: "231a65a932cb2f943d994446b2574c2004770ce036c20153b2c86ac2d6f25f55"}
- id: conv_grad_input/layers/c4to28-in32x32-k3x3-s2x2-p1x1-y-offset
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,4,32,32], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,28,16,16], formula: *f3, view: offset}
    w: {shape: [28,4,3,3], formula: *f4}
  expect: {shape: [1,4,32,32], digest: "2ba4b86a27deacf657139c4e44fe5487caf811577acbb420c2a0787fc365b2f8"}
- id: conv_grad_input/layers/c4to4-in69x45-k5x5-s2x2-w-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,4,69,45], strides: [2,2]}
  inputs:
    dy: {shape: [1,4,33,21], formula: *f5}
    w: {shape: [4,4,5,5], formula: *f3, view: stepped}
  expect: {shape: [1,4,69,45], digest: "426d673ab4a5f7690d2c68427e202317041ba35e6ba0857ec1ebe7fab3ca2276"}
- id: conv_grad_input/layers/c47to32-in5x47-k2x2-d2x2-y-transposed-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,47,5,47], dilations: [2,2]}
  inputs:
    dy: {shape: [1,32,3,45], formula: *f51, view: transposed}
    w: {shape: [32,47,2,2], formula: *f23}
  expect: {shape: [1,47,5,47], digest: "7d2b0a35caf1662aab33ab20c49417a62f5c940c12bf83672db2212edfa00a91"}
- id: conv_grad_input/layers/g2-c6to2-in4x4x40-k1x1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,6,4,4,40], groups: 2}
  inputs:
    dy: {shape: [1,2,4,4,40], formula: *f18, view: channels-last}
    w: {shape: [2,3,1,1,1], formula: *f45, view: channels-last}
  out: *o3
  expect: {shape: [1,6,4,4,40], digest: "3a44262ca03a9ed90227499cd7906a02d32ecb640c21648062aa93228c55feda"}
- id: conv_grad_input/layers/n16-c1to64-in7x7-k5x5-s3x3-d2x2-p4x4-w-channels-last-y-padded-rows
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [16,1,7,7], strides: [3,3], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    dy: {shape: [16,64,3,3], formula: *f34, view: padded-rows}
    w: {shape: [64,1,5,5], formula: *f31, view: channels-last}
  expect: {shape: [16,1,7,7], digest: dafff6e5b2cbfaf94ce5023b0187f3b05d218131e901d69564b529923f891d86}
- id: conv_grad_input/layers/g16-c752to16-in4x4-k4x4-s3x2-x-stepped-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,752,4,4], strides: [3,2], groups: 16}
  inputs:
    dy: {shape: [1,16,1,1], formula: *f18, view: channels-last}
    w: {shape: [16,47,4,4], formula: *f51}
  out: *o7
  expect: {shape: [1,752,4,4], digest: "923d5db321ef9661c39c0de5ca4986be6148e031dcbca0b21e7826126952e5aa"}
- id: conv_grad_input/layers/n8-c1to3-in16x16-k5x5-p2x2-w-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,1,16,16], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [8,3,16,16], formula: *f45, view: channels-last}
    w: {shape: [3,1,5,5], formula: *f23, view: channels-last}
  expect: {shape: [8,1,16,16], digest: "6c7db9faed9eef9fe4c457a7c51d50e0537e7a0e3d339da994c77fadb1fb6856"}
- id: conv_grad_input/layers/n17-g3-c96to240-in2x2-k1x1-s2x2-w-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [17,96,2,2], strides: [2,2], groups: 3}
  inputs:
    dy: {shape: [17,240,1,1], formula: *f32}
    w: {shape: [240,32,1,1], formula: *f17, view: transposed}
  expect: {shape: [17,96,2,2], digest: "572dbdf81cfe7efbaf8516abd9ee872c1fb463ddbbf0b564932c29e2c9d009d7"}
- id: conv_grad_input/layers/n8-g2-c64to42-in32-k4-p1
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [8,64,32], pads: [1,1], groups: 2}
  inputs:
    dy: {shape: [8,42,31], formula: *f35}
    w: {shape: [42,32,4], formula: *f32}
  expect: {shape: [8,64,32], digest: "034c4fe32e8cbad663e6d73953ac4c0da64e51b3888f58412fce97bb33771a5f"}
- id: conv_grad_input/layers/n3-c32to32-in80-k3-d2-p2to1-w-channels-last-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,32,80], pads: [2,1], dilations: [2]}
  inputs:
    dy: {shape: [3,32,79], formula: *f45}
    w: {shape: [32,32,3], formula: *f23, view: channels-last}
  out: *o2
  expect: {shape: [3,32,80], digest: "49777a2badd658db94e56b739382d3905b3610b4d86cd11217409076bbbac9d4"}
- id: conv_grad_input/layers/n8-c8to64-in8x8-k5x5-d2x2-p1x1to0x3-x-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [8,8,8,8], pads: [1,1,0,3], dilations: [2,2]}
  inputs:
    dy: {shape: [8,64,1,4], formula: *f21}
    w: {shape: [64,8,5,5], formula: *f22}
  out: *o3
  expect: {shape: [8,8,8,8], digest: "31211f904a2cdf5a23fc755ebf5f74d02a05c65cb391119a5109be36ddfc4799"}
- id: conv_grad_input/layers/c23to31-in65x2-k4x4-p1x1-w-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,23,65,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,31,64,1], formula: *f18, view: channels-last}
    w: {shape: [31,23,4,4], formula: *f51, view: channels-last}
  expect: {shape: [1,23,65,2], digest: "15072442028027c5a37f5827dc87e2805d63852d10aaee701631d0545cc60c3d"}
- id: conv_grad_input/layers/c143to4-in2x48-k3x1-s2x2-d2x2-p1x0to2x0-w-stepped-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,143,2,48], strides: [2,2], pads: [1,0,2,0], dilations: [2,2]}
  inputs:
    dy: {shape: [1,4,1,24], formula: *f9, view: channels-last}
    w: {shape: [4,143,3,1], formula: *f10, view: stepped}
  out: *o1
  expect: {shape: [1,143,2,48], digest: e672ebb17e7c5ec0dd8f20c4f73819cb3d96c4eb900081ab036879c3b9558102}
- id: conv_grad_input/layers/n16-c1to64-in38x3-k2x2-s2x2-x-offset-y-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,1,38,3], strides: [2,2]}
  inputs:
    dy: {shape: [16,64,19,1], formula: *f42, view: padded-rows}
    w: {shape: [64,1,2,2], formula: *f18}
  out: *o12
  expect: {shape: [16,1,38,3], digest: "9dfcf7e92efef0387642994c7934ffacc2fd8d8cf4f88a6fdfe3512bf10470b7"}
- id: conv_grad_input/layers/g3-c141to12-in1x61-k3x5-s2x2-d6x6-p6x12-y-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,141,1,61], strides: [2,2], pads: [6,12,6,12], dilations: [6,6], groups: 3}
  inputs:
    dy: {shape: [1,12,1,31], formula: *f18, view: stepped}
    w: {shape: [12,47,3,5], formula: *f25}
  expect: {shape: [1,141,1,61], digest: b5eabe7ca47a57583147a91efe7079e02b2fda1915f3e21c53763b1e69e08dba}
- id: conv_grad_input/layers/c64to3-in16x16-k6x6-s4x4-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,64,16,16], strides: [4,4]}
  inputs:
    dy: {shape: [1,3,3,3], formula: *f45}
    w: {shape: [3,64,6,6], formula: *f23}
  expect: {shape: [1,64,16,16], digest: "0d5cc577e50b56b9d17a310ac77e65c8884c858ee28d19bd0bc12e7cbb6542b4"}
- id: conv_grad_input/layers/n8-g48-c48to48-in1x20-k1x5-s2x2-d2x4-p0x3to1x1-x-stepped-y-stepped
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [8,48,1,20], strides: [2,2], pads: [0,3,1,1], dilations: [2,4], groups: 48}
  inputs:
    dy: {shape: [8,48,1,4], formula: *f11, view: stepped}
    w: {shape: [48,1,1,5], formula: *f7}
  out: *o5
  expect: {shape: [8,48,1,20], digest: c3be73390e36e0248640b0f42a6ccdabc4c84044997b4e3968ed9fb9c2572e38}
- id: conv_grad_input/layers/c64to32-in1x13x13-k1x1x1-w-stepped-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,64,1,13,13]}
  inputs:
    dy: {shape: [1,32,1,13,13], formula: *f27, view: channels-last}
    w: {shape: [32,64,1,1,1], formula: *f35, view: stepped}
  out: *o2
  expect: {shape: [1,64,1,13,13], digest: "3d8a4deb7d9cdc2acdea145c6a949b5f2c24f2e86a2c5f0332123bf2a704e777"}
- id: conv_grad_input/layers/c128to3-in8x8-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,128,8,8], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,4,4], formula: *f9, view: channels-last}
    w: {shape: [3,128,2,2], formula: *f10, view: channels-last}
  out: *o2
  expect: {shape: [1,128,8,8], digest: "7d7fd1100274925fb67cdcf0b9d914c6b41bace41d4eb484a53a1c8d8283d022"}
- id: conv_grad_input/layers/n16-g48-c48to192-in1x1-k1x9-s3x1-p0x4
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [16,48,1,1], strides: [3,1], pads: [0,4,0,4], groups: 48}
  inputs:
    dy: {shape: [16,192,1,1], formula: *f17}
    w: {shape: [192,1,1,9], formula: *f18}
  out: *o1
  expect: {shape: [16,48,1,1], digest: bfa9768a4c817f7eb083f79e0eb2daf74245028d3561dd29ebe8039a4d675a0a}
- id: conv_grad_input/layers/n16-c1to8-in2x128-k7x7-s2x2-p3x3-w-transposed-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,1,2,128], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [16,8,1,64], formula: *f18}
    w: {shape: [8,1,7,7], formula: *f45, view: transposed}
  out: *o2
  expect: {shape: [16,1,2,128], digest: "3689632516cd246132c73f2e4e6cad326b20ad0a209428b6492a2a01b87d55da"}
- id: conv_grad_input/layers/g2-c2to126-in2x192-k3x3-d2x2-p1x1to2x2-x-channels-last
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,2,2,192], pads: [1,1,2,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,126,1,191], formula: *f33}
    w: {shape: [126,1,3,3], formula: *f34}
  out: *o2
  expect: {shape: [1,2,2,192], digest: "3cf025b0857a5903ee73ff1b703a6fca31d83ae3d0d6616fbd0fc8a79f0df240"}
- id: conv_grad_input/layers/n3-c64to1-in1x1x1-k3x9x9-p1x4x4-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,64,1,1,1], pads: [1,4,4,1,4,4]}
  inputs:
    dy: {shape: [3,1,1,1,1], formula: *f45}
    w: {shape: [1,64,3,9,9], formula: *f23}
  out: *o2
  expect: {shape: [3,64,1,1,1], digest: "359d2d3c05adaa8e639ed0bcedd64b7c4838fa49b8801f58257cc324aad46058"}
- id: conv_grad_input/layers/g48-c48to144-in8x8-k5x5-s4x2-d2x2-p4x4-w-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,48,8,8], strides: [4,2], pads: [4,4,4,4], dilations: [2,2], groups: 48}
  inputs:
    dy: {shape: [1,144,2,4], formula: *f42, view: channels-last}
    w: {shape: [144,1,5,5], formula: *f18, view: channels-last}
  out: *o1
  expect: {shape: [1,48,8,8], digest: "90eb03a56d6dcd13362d861289c58b9e79668300ccf8fd8893738ea5903b397b"}
- id: conv_grad_input/layers/c3to32-in19x129-k3x3-s2x2-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,3,19,129], strides: [2,2]}
  inputs:
    dy: {shape: [1,32,9,64], formula: *f49}
    w: {shape: [32,3,3,3], formula: *f27}
  expect: {shape: [1,3,19,129], digest: "4c8265e8df78c5f397531d87eb8ee6abd71a0f203adbc4fac10e12d3729f8dfb"}
- id: conv_grad_input/layers/n8-c64to64-in71x1-k1x1-s5x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,64,71,1], strides: [5,1]}
  inputs:
    dy: {shape: [8,64,15,1], formula: *f25}
    w: {shape: [64,64,1,1], formula: *f23}
  expect: {shape: [8,64,71,1], digest: b750ddbc452923d6ca750993f705cf90a69b7f60a7d6e8a6d6d0188ce0c54e33}
- id: conv_grad_input/layers/n9-c3to320-in5x5-k5x5-s2x2-x-channel-slice-y-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [9,3,5,5], strides: [2,2]}
  inputs:
    dy: {shape: [9,320,1,1], formula: *f29, view: channel-slice}
    w: {shape: [320,3,5,5], formula: *f19}
  out: *o6
  expect: {shape: [9,3,5,5], digest: "1bca18e2d9496aac63e6a1b1a963de97ba9de1aa3aa517928b15a9d0f5fdb019"}
- id: conv_grad_input/layers/g2-c64to2-in1x1x13-k5x5x5-s2x2x2-p2x2x2-x-offset
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,64,1,1,13], strides: [2,2,2], pads: [2,2,2,2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,2,1,1,7], data: -2 -2 -2 -2 2 -1 1 2 1 -1 1 1 2 -1}
    w: {shape: [2,32,5,5,5], formula: *f3}
  out: *o12
  expect: {shape: [1,64,1,1,13], digest: "93dc2186621b5aba2b053e9fd1258f742a5c6ca647a7bdafd89460a69d3de522"}
- id: conv_grad_input/layers/g16-c16to48-in65x1-k4x3-p0x4to0x0-x-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,16,65,1], pads: [0,4,0,0], groups: 16}
  inputs:
    dy: {shape: [1,48,62,3], formula: *f46}
    w: {shape: [48,1,4,3], formula: *f32}
  out: *o4
  expect: {shape: [1,16,65,1], digest: "818e44316e1c09bdc13756a603db9a63182fd6f09e3a1a7ed1a63ea3312bee1c"}
- id: conv_grad_input/layers/c3to96-in28x28-k3x3-s2x2-w-offset
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,3,28,28], strides: [2,2]}
  inputs:
    dy: {shape: [1,96,13,13], formula: *f19}
    w: {shape: [96,3,3,3], formula: *f20, view: offset}
  expect: {shape: [1,3,28,28], digest: c76ff7f908c9935c36daa3d92c906da1271033c969c10b1bad910f9a9aed691a}
- id: conv_grad_input/layers/g33-c33to33-in65x4-k3x3-s3x3-p0x0to1x4-w-stepped
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,33,65,4], strides: [3,3], pads: [0,0,1,4], groups: 33}
  inputs:
    dy: {shape: [1,33,22,2], formula: *f9}
    w: {shape: [33,1,3,3], formula: *f10, view: stepped}
  expect: {shape: [1,33,65,4], digest: "718db09ea5ca8abbfaa8024c709b723e6d0d598e0071411bcf93f0fe56086821"}
- id: conv_grad_input/layers/n16-g9-c9to9-in9x5-k3x3-s2x2-p1x1-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [16,9,9,5], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [16,9,5,3], formula: *f11}
    w: {shape: [9,1,3,3], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [16,9,9,5], digest: a5e65656f550db6d66af823f2d56bc6afe96025b1fa68d48705c75e68dfc6553}
- id: conv_grad_input/layers/g8-c184to32-in8x8-k5x5-s5x5-w-offset-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,184,8,8], strides: [5,5], groups: 8}
  inputs:
    dy: {shape: [1,32,1,1], formula: *f27}
    w: {shape: [32,23,5,5], formula: *f41, view: offset}
  expect: {shape: [1,184,8,8], digest: ccac13bf36a64a0e8a6f100faf90027a18bb1e2ec323347664b0d646e517d246}
- id: conv_grad_input/layers/n8-c32to64-in1x1x45-k1x1x1-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,32,1,1,45]}
  inputs:
    dy: {shape: [8,64,1,1,45], formula: *f49}
    w: {shape: [64,32,1,1,1], formula: *f27}
  out: *o3
  expect: {shape: [8,32,1,1,45], digest: "63d40bb3c580f94ac772b280c2f3673ce87462ad5fc942e3f522efeaaa8bf977"}
- id: conv_grad_input/layers/c64to32-in1x1-k2x2-s4x1-p1x2to4x2-w-channels-last-x-channels-last-y-offset-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,64,1,1], strides: [4,1], pads: [1,2,4,2]}
  inputs:
    dy: {shape: [1,32,2,4], formula: *f27, view: offset}
    w: {shape: [32,64,2,2], formula: *f41, view: channels-last}
  out: *o2
  expect: {shape: [1,64,1,1], digest: "8355c1756e30c5c274488789776c79b1eee953a688b365b3448f4b6c21a742f8"}
- id: conv_grad_input/layers/n17-c77to16-in1x1-k3x3-p1x1-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [17,77,1,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [17,16,1,1], formula: *f16, view: channels-last}
    w: {shape: [16,77,3,3], formula: *f5}
  expect: {shape: [17,77,1,1], digest: "7c580072b39747d9d54eea4e2d7885443179604efedb1c60537fbb4b41b6dec2"}
- id: conv_grad_input/layers/g144-c144to144-in1x16-k3x3-p1x1-w-channels-last-x-stepped-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,144,1,16], pads: [1,1,1,1], groups: 144}
  inputs:
    dy: {shape: [1,144,1,16], formula: *f49}
    w: {shape: [144,1,3,3], formula: *f27, view: channels-last}
  out: *o5
  expect: {shape: [1,144,1,16], digest: b5b2704b0606da5f9abc9399d952b4ee4325f0721315aae4df06fe44a5942ca0}
- id: conv_grad_input/layers/g33-c33to264-in8x4-k4x3-s2x2-d3x1-p1x1to2x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,33,8,4], strides: [2,2], pads: [1,1,2,3], dilations: [3,1], groups: 33}
  inputs:
    dy: {shape: [1,264,1,3], formula: *f18, view: channels-last}
    w: {shape: [264,1,4,3], formula: *f25, view: channels-last}
  out: *o3
  expect: {shape: [1,33,8,4], digest: de0115699581f78b7ad025aa330e9363c3856f0a6728b58a5c24cb4eced4f281}
- id: conv_grad_input/layers/c1to68-in71x8-k5x5-s2x2-p2x2-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,1,71,8], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,68,36,4], formula: *f28, view: channels-last}
    w: {shape: [68,1,5,5], formula: *f21}
  out: *o1
  expect: {shape: [1,1,71,8], digest: eee3103fe901d0987d8ce39f4411eb6350583ccb49474a1e7d4a8e7428ae374d}
- id: conv_grad_input/layers/g33-c33to33-in3x127-k3x11-s1x2-d2x2-p2x10-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,33,3,127], strides: [1,2], pads: [2,10,2,10], dilations: [2,2], groups: 33}
  inputs:
    dy: {shape: [1,33,3,64], formula: *f17}
    w: {shape: [33,1,3,11], formula: *f18}
  out: *o2
  expect: {shape: [1,33,3,127], digest: "0e59abb444f80a93aaf4265f333c819e5b0c82352ee2340f5a94dd63417aaef9"}
- id: conv_grad_input/layers/n3-c8to141-in65x4-k4x1-s4x4-p1x0-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [3,8,65,4], strides: [4,4], pads: [1,0,1,0]}
  inputs:
    dy: {shape: [3,141,16,1], formula: *f33, view: channels-last}
    w: {shape: [141,8,4,1], formula: *f34}
  out: *o1
  expect: {shape: [3,8,65,4], digest: "5208dd65b6ce45de5edfc84b336450ed27e11e3af074a4ede2a64c4286d9db30"}
- id: conv_grad_input/layers/n9-g16-c16to1264-in1x1-k1x1-w-stepped
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [9,16,1,1], groups: 16}
  inputs:
    dy: {shape: [9,1264,1,1], formula: *f32}
    w: {shape: [1264,1,1,1], formula: *f17, view: stepped}
  expect: {shape: [9,16,1,1], digest: "87305fb252a0ccc0fcbc69ebad9245836a2959ec939b353f057667e0c384189b"}
- id: conv_grad_input/layers/n24-c29to31-in4x4-k3x3-s2x2-d2x2-p2x2-x-stepped-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [24,29,4,4], strides: [2,2], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [24,31,2,2], formula: *f45, view: channels-last}
    w: {shape: [31,29,3,3], formula: *f23}
  out: *o5
  expect: {shape: [24,29,4,4], digest: "0750edc9968c2d371d47eac04e3d7d608e54b5dfa8c97f29c8727f85f9448b34"}
- id: conv_grad_input/layers/c32to32-in17x8x4-k1x1x1-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,32,17,8,4]}
  inputs:
    dy: {shape: [1,32,17,8,4], formula: *f27}
    w: {shape: [32,32,1,1,1], formula: *f46}
  expect: {shape: [1,32,17,8,4], digest: "83589acd46922228a9e4f739e820681b8ba45b74d4923e58fd16fdaae601c415"}
- id: conv_grad_input/layers/n16-g3-c144to87-in1x1-k1x1-s2x1-y-offset
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [16,144,1,1], strides: [2,1], groups: 3}
  inputs:
    dy: {shape: [16,87,1,1], formula: *f25, view: offset}
    w: {shape: [87,48,1,1], formula: *f23}
  expect: {shape: [16,144,1,1], digest: a011fb91aad8a655231d7ff1dda4043219d3da6d7a8881e0bb3cd4c6e671c146}
- id: conv_grad_input/layers/n16-c64to1-in1x21-k3x3-p1x0to1x1-w-transposed-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [16,64,1,21], pads: [1,0,1,1]}
  inputs:
    dy: {shape: [16,1,1,20], formula: *f23, view: channels-last}
    w: {shape: [1,64,3,3], formula: *f48, view: transposed}
  expect: {shape: [16,64,1,21], digest: aaef5b452b4a6faddd5254dc5cd5922fedc45e5bfb89930d9092a8ecf0da408f}
- id: conv_grad_input/layers/c48to77-in37-k4-d2-p0to1-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,48,37], pads: [0,1], dilations: [2]}
  inputs:
    dy: {shape: [1,77,32], formula: *f41, view: channels-last}
    w: {shape: [77,48,4], formula: *f32}
  expect: {shape: [1,48,37], digest: "7a88667974a3a037d2745a289ca86f2f135b0d846147786c8114d600b6ef6f0d"}
- id: conv_grad_input/layers/n16-c96to3-in1x1x3-k3x3x3-s4x4x4-d4x2x2-p4x2x2-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [16,96,1,1,3], strides: [4,4,4], pads: [4,2,2,4,2,2], dilations: [4,2,2]}
  inputs:
    dy: {shape: [16,3,1,1,1], formula: *f18}
    w: {shape: [3,96,3,3,3], formula: *f45}
  out: *o1
  expect: {shape: [16,96,1,1,3], digest: d13aae8d24c6d11efa4a306b79d824472b363643ea808a6085790367afb9d8b5}
- id: conv_grad_input/layers/g4-c188to64-in8x8-k1x5-s2x2-d3x3-p0x5to0x6-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,188,8,8], strides: [2,2], pads: [0,5,0,6], dilations: [3,3], groups: 4}
  inputs:
    dy: {shape: [1,64,4,4], formula: *f27, view: channels-last}
    w: {shape: [64,47,1,5], formula: *f35}
  expect: {shape: [1,188,8,8], digest: "67af7afe7a5fddce6e6ee9bb264160c713e5339521ae35f3e313337dec562e78"}
- id: conv_grad_input/layers/g129-c129to129-in2x1x43-k2x1x2-s2x1x2-x-channel-slice-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,129,2,1,43], strides: [2,1,2], groups: 129}
  inputs:
    dy: {shape: [1,129,1,1,21], formula: *f27}
    w: {shape: [129,1,2,1,2], formula: *f41}
  out: *o6
  expect: {shape: [1,129,2,1,43], digest: "32be0b2fe918f76857f29bf598c1c98a2ef88ca3e884f87129f4b7b5197e535b"}
- id: conv_grad_input/layers/g9-c9to9-in8x96-k3x3-p1x1to0x0-x-offset-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,9,8,96], pads: [1,1,0,0], groups: 9}
  inputs:
    dy: {shape: [1,9,7,95], formula: *f9, view: channels-last}
    w: {shape: [9,1,3,3], formula: *f10}
  out: *o12
  expect: {shape: [1,9,8,96], digest: bf0104f79ce36babfa55760b84d239d030c4639b01c0fd7cedf784e6de99aca8}
- id: conv_grad_input/layers/n16-g48-c48to48-in1x1x9-k1x1x1-s4x4x4-y-transposed-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [16,48,1,1,9], strides: [4,4,4], groups: 48}
  inputs:
    dy: {shape: [16,48,1,1,3], formula: *f23, view: transposed}
    w: {shape: [48,1,1,1,1], formula: *f44}
  expect: {shape: [16,48,1,1,9], digest: f587b3f39af5e4c8aae77296745897e5bde3d619dcd32531cc98f88c0c59bf59}
- id: conv_grad_input/layers/n9-g144-c144to144-in1x1-k1x1-w-stepped-x-transposed-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [9,144,1,1], groups: 144}
  inputs:
    dy: {shape: [9,144,1,1], formula: *f46, view: channels-last}
    w: {shape: [144,1,1,1], formula: *f32, view: stepped}
  out: *o8
  expect: {shape: [9,144,1,1], digest: "442bd1ab248a21a6c1fc86579cebaf1836bd76951d90029e952d5fa08e18db1c"}
- id: conv_grad_input/layers/n3-g16-c16to16-in8x5-k4x4-d2x3-p3x4-x-channel-slice-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [3,16,8,5], pads: [3,4,3,4], dilations: [2,3], groups: 16}
  inputs:
    dy: {shape: [3,16,8,4], formula: *f47}
    w: {shape: [16,1,4,4], formula: *f18}
  out: *o6
  expect: {shape: [3,16,8,5], digest: "6b2ed748f45ba2c1daf7638084b72c7bad8b5d94e55837b10a727ae6587d7d96"}
- id: conv_grad_input/layers/n3-c1to4-in40x40-k4x4-s2x1-d2x2-p0x5to0x6-w-padded-rows-x-stepped
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,1,40,40], strides: [2,1], pads: [0,5,0,6], dilations: [2,2]}
  inputs:
    dy: {shape: [3,4,17,45], formula: *f23}
    w: {shape: [4,1,4,4], formula: *f24, view: padded-rows}
  out: *o5
  expect: {shape: [3,1,40,40], digest: "14846f635e9c74fa592c7325f9f46a76ff9f4281c37c71fa7819f291cd6d27e2"}
- id: conv_grad_input/layers/c288to1-in1x1x64-k1x1x1-s2x2x2-w-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,288,1,1,64], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,1,1,1,32], formula: *f51, view: channels-last}
    w: {shape: [1,288,1,1,1], formula: *f23, view: channels-last}
  out: *o1
  expect: {shape: [1,288,1,1,64], digest: fa962a0855db78b9b2127ac45f58057baf86352479c4e37373cbf2ccb44d96f9}
- id: conv_grad_input/layers/n3-c96to1-in2x2x16-k3x7x1-d2x1x2-p1x2x0to2x3x0-y-channel-slice
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [3,96,2,2,16], pads: [1,2,0,2,3,0], dilations: [2,1,2]}
  inputs:
    dy: {shape: [3,1,1,1,16], formula: *f23, view: channel-slice}
    w: {shape: [1,96,3,7,1], formula: *f24}
  expect: {shape: [3,96,2,2,16], digest: "060625c3db7049dc659da6110bb6cea8bc08a296878352e2021af95d91e8fcad"}
- id: conv_grad_input/layers/g48-c48to48-in2x128-k3x3-s3x3-p1x1-w-offset-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,48,2,128], strides: [3,3], pads: [1,1,1,1], groups: 48}
  inputs:
    dy: {shape: [1,48,1,43], formula: *f45, view: channels-last}
    w: {shape: [48,1,3,3], formula: *f23, view: offset}
  out: *o2
  expect: {shape: [1,48,2,128], digest: "62753a17272db3ea3c75b8c4830c2fc3de697cadd865317755f110705ded3e38"}
- id: conv_grad_input/layers/g33-c33to33-in1x47-k5x5-s4x4-p2x2-y-stepped
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,33,1,47], strides: [4,4], pads: [2,2,2,2], groups: 33}
  inputs:
    dy: {shape: [1,33,1,12], formula: *f17, view: stepped}
    w: {shape: [33,1,5,5], formula: *f18}
  out: *o1
  expect: {shape: [1,33,1,47], digest: a2a37e7295a45b9068d66472b0b406cf6d39aec1402556d530d6bc3baf150e76}
- id: conv_grad_input/layers/n3-g8-c24to1024-in12x12-k1x1-s4x4
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [3,24,12,12], strides: [4,4], groups: 8}
  inputs:
    dy: {shape: [3,1024,3,3], formula: *f16}
    w: {shape: [1024,3,1,1], formula: *f5}
  expect: {shape: [3,24,12,12], digest: c3dc6bbbf87c5fc970d2358840e96402f9cd973c175447cabc36de24b52194d6}
- id: conv_grad_input/layers/n3-g2-c2to6-in65x77-k3x3-s3x3-x-transposed-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [3,2,65,77], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [3,6,21,25], formula: *f45}
    w: {shape: [6,1,3,3], formula: *f23}
  out: *o11
  expect: {shape: [3,2,65,77], digest: "6ab4eec130778433145b176b5c7da4874f96829a8871bf5e848842eeb03eb25a"}
- id: conv_grad_input/layers/n3-g16-c16to16-in72x8-k1x9-s2x1-p0x0to1x4-y-channel-slice-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [3,16,72,8], strides: [2,1], pads: [0,0,1,4], groups: 16}
  inputs:
    dy: {shape: [3,16,37,4], formula: *f23, view: channel-slice}
    w: {shape: [16,1,1,9], formula: *f44}
  out: *o1
  expect: {shape: [3,16,72,8], digest: "47dca631d5ee4167d267ec08d25e7e83ae0e26e4afc77e767a5a2caf24639254"}
- id: conv_grad_input/layers/c256to3-in2x2-k3x3-s2x2-p0x0to1x1-x-channel-slice-y-stepped
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,256,2,2], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,3,1,1], data: 2 2 -1, view: stepped}
    w: {shape: [3,256,3,3], formula: *f17}
  out: *o6
  expect: {shape: [1,256,2,2], digest: ab2c8f434990e318657796c4ec36ac87ac833264774487fd04877e4803641159}
- id: conv_grad_input/layers/n3-c64to20-in13x13-k5x3-s5x3-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [3,64,13,13], strides: [5,3]}
  inputs:
    dy: {shape: [3,20,2,4], formula: *f32}
    w: {shape: [20,64,5,3], formula: *f42}
  expect: {shape: [3,64,13,13], digest: b52cb51866be15d6ca93d9242b7dec91cf28c1d5787532fafaf296759e7300a6}
- id: conv_grad_input/layers/c1to64-in272-k5-x-padded-rows-y-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,272]}
  inputs:
    dy: {shape: [1,64,268], formula: *f13, view: stepped}
    w: {shape: [64,1,5], formula: *f14}
  out: *o4
  expect: {shape: [1,1,272], digest: "9cfb91a6cacbc43394afc2e8a52bc32df88a72e6130d38c17c9ee0eca6ce63bf"}
- id: conv_grad_input/layers/n8-c137to1-in8x3-k5x3-s1x3-w-stepped
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,137,8,3], strides: [1,3]}
  inputs:
    dy:
      shape: [8,1,4,1]
      data: |
        3 3 -5 -3 -2 4 -5 2 -2 -3 1 -5 -4 -4 2 1 5 1 1 -4 1 3 -4 1 5 5 5 4 -5 -2 2 5
    w: {shape: [1,137,5,3], formula: *f6, view: stepped}
  expect: {shape: [8,137,8,3], digest: e2e084da53879e895fc6fee2259f3b96046d925b81bf388b8c4f6158f52c5a7f}
- id: conv_grad_input/layers/c64to1-in14x14-k2x2-d6x3-p1x1to2x1-w-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,64,14,14], pads: [1,1,2,1], dilations: [6,3]}
  inputs:
    dy: {shape: [1,1,11,13], formula: *f9}
    w: {shape: [1,64,2,2], formula: *f10, view: channels-last}
  expect: {shape: [1,64,14,14], digest: "62c9e820dd29d4f7fa4907d60bb91dc1d28fc0a1767151903bbd71f12a428e16"}
- id: conv_grad_input/layers/g2-c32to64-in5x111-k1x1-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,32,5,111], groups: 2}
  inputs:
    dy: {shape: [1,64,5,111], formula: *f23, view: channels-last}
    w: {shape: [64,16,1,1], formula: *f44}
  expect: {shape: [1,32,5,111], digest: "63c25372e41ff3b9337a7e5e7b9afc78091818c9f5cddcf2c94834b436a8bebd"}
- id: conv_grad_input/layers/n16-c39to192-in1x1-k1x2-p0x0to0x1-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [16,39,1,1], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [16,192,1,1], formula: *f43, view: channels-last}
    w: {shape: [192,39,1,2], formula: *f27}
  out: *o3
  expect: {shape: [16,39,1,1], digest: "1fd2ce615b2fecaa755d8ff8926f7b80a7ceb20552c303d911227775f95b5564"}
- id: conv_grad_input/layers/n16-g3-c225to9-in1x1-k1x1-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [16,225,1,1], groups: 3}
  inputs:
    dy: {shape: [16,9,1,1], formula: *f11}
    w: {shape: [9,75,1,1], formula: *f7}
  out: *o4
  expect: {shape: [16,225,1,1], digest: "33d51fa3a5cdcf24883498466c779a9c10b029fdb6b8d122cfd0f519d703ba39"}
- id: conv_grad_input/layers/g16-c16to16-in36x63-k2x2-s2x2-w-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,16,36,63], strides: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,18,31], formula: *f41}
    w: {shape: [16,1,2,2], formula: *f32, view: channels-last}
  expect: {shape: [1,16,36,63], digest: "0a9242701135fb28f68d4e3424d915abe265f31815f413234f372738d153c67d"}
- id: conv_grad_input/layers/n3-c12to80-in1x18x18-k2x2x2-s4x4x4-p0x0x0to1x1x1-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,12,1,18,18], strides: [4,4,4], pads: [0,0,0,1,1,1]}
  inputs:
    dy: {shape: [3,80,1,5,5], formula: *f28}
    w: {shape: [80,12,2,2,2], formula: *f21}
  out: *o2
  expect: {shape: [3,12,1,18,18], digest: "376a8b8f176e1c2d1b197da354ef35747d90120f9f444cf0eadd98e58c3022f7"}
- id: conv_grad_input/layers/g129-c129to129-in64-k1-s2-w-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,129,64], strides: [2], groups: 129}
  inputs:
    dy: {shape: [1,129,32], formula: *f32}
    w: {shape: [129,1,1], formula: *f47, view: channels-last}
  expect: {shape: [1,129,64], digest: d4f5e9eac60e6130cbbce65f84acbd76bccf40f268e7a691b05105aec4807fed}
- id: conv_grad_input/layers/n17-g9-c9to18-in8x2-k3x6-p1x2-x-padded-rows-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [17,9,8,2], pads: [1,2,1,2], groups: 9}
  inputs:
    dy: {shape: [17,18,8,1], formula: *f27, view: padded-rows}
    w: {shape: [18,1,3,6], formula: *f41}
  out: *o4
  expect: {shape: [17,9,8,2], digest: "4b2afc4720de2d21ed08264aef3da961871d7cf67a439de8d5283980d8757c04"}
- id: conv_grad_input/layers/g3-c9to9-in21x21-k4x4-d2x2-w-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,9,21,21], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,9,15,15], formula: *f23, view: channels-last}
    w: {shape: [9,3,4,4], formula: *f48, view: channels-last}
  expect: {shape: [1,9,21,21], digest: "6e70df0f3e2a46de56cacce95d4538aae415f8aeebf9b35169316e3ae3986fd3"}
- id: conv_grad_input/layers/n3-c29to47-in3x23-k3x3-w-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,29,3,23]}
  inputs:
    dy: {shape: [3,47,1,21], formula: *f23}
    w: {shape: [47,29,3,3], formula: *f44, view: stepped}
  out: *o1
  expect: {shape: [3,29,3,23], digest: "17dea42ecd33aa233ee0e1c7d4d40d60d795abd72b453487153914af7da54934"}
- id: conv_grad_input/layers/g2-c6to192-in39-k5-p5-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,6,39], pads: [5,5], groups: 2}
  inputs:
    dy: {shape: [1,192,45], formula: *f22}
    w: {shape: [192,3,5], formula: *f29}
  out: *o3
  expect: {shape: [1,6,39], digest: "5bef44d9f104bd35dac82126a3e887049b42bb0d87ed7e3067104469b343775b"}
- id: conv_grad_input/layers/n8-c141to3-in2x2-k3x3-s2x2-d2x2-p1x2to2x2-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,141,2,2], strides: [2,2], pads: [1,2,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [8,3,1,1], formula: *f27, view: transposed}
    w: {shape: [3,141,3,3], formula: *f41, view: channels-last}
  out: *o3
  expect: {shape: [8,141,2,2], digest: "692d7095f77cb5a43476a97eabf88d0e9eb4dcce65132a727aaf2e6b2b9ec260"}
- id: conv_grad_input/layers/g2-c130to6-in2x48-k3x3-d2x2-p1x2to2x1-w-transposed-x-channel-slice-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,130,2,48], pads: [1,2,2,1], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,6,1,47], formula: *f32, view: channels-last}
    w: {shape: [6,65,3,3], formula: *f42, view: transposed}
  out: *o6
  expect: {shape: [1,130,2,48], digest: d11926c7a9bda14b39986f53adcb3ffa2dc46216c1f526f78a5bc0e9678038a0}
- id: conv_grad_input/layers/c1to64-in65x3-k5x5-p2x2-w-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,1,65,3], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,64,65,3], formula: *f19}
    w: {shape: [64,1,5,5], formula: *f20, view: channels-last}
  expect: {shape: [1,1,65,3], digest: a85e158c7d383cde539e2f6024a18b377f6798ccd5139755c47cc55097bf28b5}
- id: conv_grad_input/layers/n16-g2-c2to2-in21x21-k2x2-p1x0-w-transposed-x-channels-last-y-transposed-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [16,2,21,21], pads: [1,0,1,0], groups: 2}
  inputs:
    dy: {shape: [16,2,22,20], formula: *f49, view: transposed}
    w: {shape: [2,1,2,2], formula: *f27, view: transposed}
  out: *o2
  expect: {shape: [16,2,21,21], digest: "674d370d0d6279acb44f9378e7f32330e63baaa5a24623346e8ab2c28afd66ba"}
- id: conv_grad_input/layers/n2-c1to64-in35x15-k3x3-p1x1-x-padded-rows-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [2,1,35,15], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [2,64,35,15], formula: *f28, view: channels-last}
    w: {shape: [64,1,3,3], formula: *f21}
  out: *o10
  expect: {shape: [2,1,35,15], digest: "333faed8bda6b851734bb60b5f1fccaefe01470a3e3c5b88dc4ba0f66399f24f"}
- id: conv_grad_input/layers/c32to16-in3x65x3-k3x3x3-s3x3x3-x-channel-slice-y-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,32,3,65,3], strides: [3,3,3]}
  inputs:
    dy: {shape: [1,16,1,21,1], formula: *f29, view: stepped}
    w: {shape: [16,32,3,3,3], formula: *f19}
  out: *o6
  expect: {shape: [1,32,3,65,3], digest: "519d59240777ecee812973f87ac7bb96a30f7f3de7c42d49ae16730e81a53599"}
- id: conv_grad_input/layers/g144-c144to144-in8x8-k1x1-s2x2-y-offset
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,144,8,8], strides: [2,2], groups: 144}
  inputs:
    dy: {shape: [1,144,4,4], formula: *f36, view: offset}
    w: {shape: [144,1,1,1], formula: *f52}
  expect: {shape: [1,144,8,8], digest: fdd0c84db94002585b7dfcf556b6a416df4c3f6e73f4b16ea3a7f82103720dfe}
- id: conv_grad_input/layers/n17-c96to3-in1x1-k5x5-p2x2-w-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [17,96,1,1], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [17,3,1,1], formula: *f41}
    w: {shape: [3,96,5,5], formula: *f32, view: transposed}
  expect: {shape: [17,96,1,1], digest: "3a077c2b571b67a3b2245cbad9680984cb6829f25d0e9b04ef1fe78efe012bf7"}
- id: conv_grad_input/layers/n3-g48-c48to48-in2x16-k1x7-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [3,48,2,16], strides: [3,3], groups: 48}
  inputs:
    dy: {shape: [3,48,1,4], formula: *f6, view: channels-last}
    w: {shape: [48,1,1,7], formula: *f12, view: channels-last}
  out: *o2
  expect: {shape: [3,48,2,16], digest: "843c07a561f1867bb6aba1e86fd703de0c87cddf190676fa3676e1d4cede20df"}
- id: conv_grad_input/layers/c76to48-in64-k3-s2-d2-p2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,76,64], strides: [2], pads: [2,2], dilations: [2]}
  inputs:
    dy: {shape: [1,48,32], formula: *f16}
    w: {shape: [48,76,3], formula: *f5}
  out: *o1
  expect: {shape: [1,76,64], digest: e4cdc8b4a3f166016321aa273e002a328aceb9e1e123230a5999c3696073d3c9}
- id: conv_grad_input/layers/c136to64-in48-k1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,136,48]}
  inputs:
    dy: {shape: [1,64,48], formula: *f25, view: channels-last}
    w: {shape: [64,136,1], formula: *f23, view: channels-last}
  out: *o2
  expect: {shape: [1,136,48], digest: f129fd066f10f89b53778696750a795c6ce554e5b1b7f4ccd2b3c665683db844}
- id: conv_grad_input/layers/c1to64-in1x68x15-k3x3x3-s4x2x4-d6x2x6-p6x2x6-x-channel-slice
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,1,1,68,15], strides: [4,2,4], pads: [6,2,6,6,2,6], dilations: [6,2,6]}
  inputs:
    dy: {shape: [1,64,1,34,4], formula: *f21}
    w: {shape: [64,1,3,3,3], formula: *f22}
  out: *o9
  expect: {shape: [1,1,1,68,15], digest: "2fb5a12be6d683730a1d0f8cdc2650fcede1522595a18d407891a27687d3c30a"}
- id: conv_grad_input/layers/g48-c48to48-in128-k7-s2-d6-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,48,128], strides: [2], dilations: [6], groups: 48}
  inputs:
    dy: {shape: [1,48,46], formula: *f32, view: channels-last}
    w: {shape: [48,1,7], formula: *f42}
  out: *o1
  expect: {shape: [1,48,128], digest: ce08949612c88d6f7f769549ed8a696e15273c06b5a096fac7324d6f3e2c1d26}
- id: conv_grad_input/layers/n3-c3to8-in13x47-k3x3-d2x2-p2x1to1x1-y-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,3,13,47], pads: [2,1,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [3,8,12,45], formula: *f27, view: channel-slice}
    w: {shape: [8,3,3,3], formula: *f35}
  expect: {shape: [3,3,13,47], digest: "2cde874b015ddba2e1602abeaafc20e643be37d38a79c629115751866ad062e7"}
- id: conv_grad_input/layers/c64to8-in65x8-k1x1-p2x1to0x0-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,64,65,8], pads: [2,1,0,0]}
  inputs:
    dy: {shape: [1,8,67,9], formula: *f47}
    w: {shape: [8,64,1,1], formula: *f18}
  out: *o1
  expect: {shape: [1,64,65,8], digest: "56722f08750eceef5741b36e77b7781f7370fb78e211b3a451fd1d35938aab16"}
- id: conv_grad_input/layers/n2-c1to64-in1x53x53-k1x1x1-s4x4x4-w-channels-last-y-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [2,1,1,53,53], strides: [4,4,4]}
  inputs:
    dy: {shape: [2,64,1,14,14], formula: *f26, view: padded-rows}
    w: {shape: [64,1,1,1,1], formula: *f27, view: channels-last}
  expect: {shape: [2,1,1,53,53], digest: f5156c2bb19328db07e6f93920c42ab8f5ac0b532c15488097be36551d83ec52}
- id: conv_grad_input/layers/c20to80-in13x13-k3x3-s4x4-d2x2-p2x2-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,20,13,13], strides: [4,4], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,80,4,4], formula: *f28}
    w: {shape: [80,20,3,3], formula: *f21, view: channels-last}
  out: *o2
  expect: {shape: [1,20,13,13], digest: "43915c38de06d19ed0f1661700cd5bca710bcd5ccdb08183e79090d86c3c3405"}
- id: conv_grad_input/layers/c69to31-in9x9-k2x2-s2x2-w-channels-last-x-transposed-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,69,9,9], strides: [2,2]}
  inputs:
    dy: {shape: [1,31,4,4], formula: *f43}
    w: {shape: [31,69,2,2], formula: *f27, view: channels-last}
  out: *o11
  expect: {shape: [1,69,9,9], digest: "5ce73e2fc0b22346c414405b6d34411428efb9f45e896a712b47f39c1772db2a"}
- id: conv_grad_input/layers/n3-g48-c48to48-in3x3x13-k3x3x3-s3x3x3-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [3,48,3,3,13], strides: [3,3,3], groups: 48}
  inputs:
    dy: {shape: [3,48,1,1,4], formula: *f41, view: channels-last}
    w: {shape: [48,1,3,3,3], formula: *f32}
  expect: {shape: [3,48,3,3,13], digest: cf5dd5ca3a6b670dc44768f2b7b56d6d57d7b2f6a8a8c528362c3ed7ed4e584e}
- id: conv_grad_input/layers/n16-g9-c9to27-in61-k1-s3-w-stepped
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [16,9,61], strides: [3], groups: 9}
  inputs:
    dy: {shape: [16,27,21], formula: *f7}
    w:
      shape: [27,1,1]
      data: |
        4 4 -1 2 -4 2 3 4 3 -2 3 -5 -4 -4 5 -1 -2 1 3 -5 2 3 5 3 -2 -4 -1
      view: stepped
  expect: {shape: [16,9,61], digest: "4ade23965f4c30390ac28a3a25b076b9493c6a1ac8fa5df275d7d128eda2f1f4"}
- id: conv_grad_input/layers/c8to32-in11x66-k3x3-x-channels-last-y-padded-rows
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,8,11,66]}
  inputs:
    dy: {shape: [1,32,9,64], formula: *f5, view: padded-rows}
    w: {shape: [32,8,3,3], formula: *f3}
  out: *o2
  expect: {shape: [1,8,11,66], digest: "2fdb952a817c54fd5fe39815a6a2119adc37ed8d4d6395f456b7ac64f97580ea"}
- id: conv_grad_input/layers/n16-c3to71-in3x3-k3x3-s2x2-w-offset
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [16,3,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [16,71,1,1], formula: *f28}
    w: {shape: [71,3,3,3], formula: *f21, view: offset}
  expect: {shape: [16,3,3,3], digest: ff9bb1490b390e9c8f96e694c55a7e72f9551531194c929a089c3a954ae049ce}
- id: conv_grad_input/layers/g2-c128to6-in16x16-k1x1-p1x8-w-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,128,16,16], pads: [1,8,1,8], groups: 2}
  inputs:
    dy: {shape: [1,6,18,32], formula: *f6}
    w: {shape: [6,64,1,1], formula: *f12, view: channels-last}
  expect: {shape: [1,128,16,16], digest: "1a63f322f14ca1305dd22b159c0e0da2cbf7aacf29952691642cd231457a72bb"}
- id: conv_grad_input/layers/n8-c20to64-in8x5-k3x3-d2x2-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,20,8,5], dilations: [2,2]}
  inputs:
    dy: {shape: [8,64,4,1], formula: *f31, view: channels-last}
    w: {shape: [64,20,3,3], formula: *f28, view: channel-slice}
  out: *o3
  expect: {shape: [8,20,8,5], digest: c2ddb744dd055625032776a0ea57cb56f79fce6eedf80b055c4fd20410347df9}
- id: conv_grad_input/layers/g2-c2to264-in60-k2-s2-x-padded-rows-y-channel-slice-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,2,60], strides: [2], groups: 2}
  inputs:
    dy: {shape: [1,264,30], formula: *f45, view: channel-slice}
    w: {shape: [264,1,2], formula: *f23}
  out: *o4
  expect: {shape: [1,2,60], digest: "74cee707b582837760354dfc4f9ae0858c5d9e53579a11ec41e41ee77b24cbb5"}
- id: conv_grad_input/layers/g3-c60to192-in2-k7-s3-d4-p11to12-w-transposed-x-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,60,2], strides: [3], pads: [11,12], dilations: [4], groups: 3}
  inputs:
    dy: {shape: [1,192,1], formula: *f31}
    w: {shape: [192,20,7], formula: *f28, view: transposed}
  out: *o8
  expect: {shape: [1,60,2], digest: "06310e894993d0b0e83787b5f3713a724dee0dcbbd7b49d54b105edaef328381"}
- id: conv_grad_input/layers/n16-c32to60-in2-k3-s4-p1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,32,2], strides: [4], pads: [1,1]}
  inputs:
    dy: {shape: [16,60,1], formula: *f18, view: channels-last}
    w: {shape: [60,32,3], formula: *f45, view: channels-last}
  out: *o3
  expect: {shape: [16,32,2], digest: "8c118957c39e8a3de59fbba852eb7ab7ce85d6633ebad5f27cdc487f6d77ac14"}
- id: conv_grad_input/layers/c1to141-in3x65-k5x5-p1x2to1x1-w-stepped-y-transposed
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,3,65], pads: [1,2,1,1]}
  inputs:
    dy: {shape: [1,141,1,64], formula: *f19, view: transposed}
    w: {shape: [141,1,5,5], formula: *f20, view: stepped}
  out: *o1
  expect: {shape: [1,1,3,65], digest: a81e7fea64c4c289f55be3deb85d7372aaad39e58aae8911d69f7f7b4219bfdc}
- id: conv_grad_input/layers/n8-g129-c129to129-in2x2-k3x3-p0x0to1x1-w-channels-last-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [8,129,2,2], pads: [0,0,1,1], groups: 129}
  inputs:
    dy: {shape: [8,129,1,1], formula: *f9, view: padded-rows}
    w: {shape: [129,1,3,3], formula: *f10, view: channels-last}
  out: *o1
  expect: {shape: [8,129,2,2], digest: e3cd56f26e8180474aba4ce1008e6ff092fd16d1d367323b5506c652a0d35c52}
- id: conv_grad_input/layers/n5-c1to71-in10x32-k11x4-p0x1to1x1-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [5,1,10,32], pads: [0,1,1,1]}
  inputs:
    dy: {shape: [5,71,1,31], formula: *f33, view: channels-last}
    w: {shape: [71,1,11,4], formula: *f34}
  out: *o2
  expect: {shape: [5,1,10,32], digest: ea276473dfce5f19f6e326cecaa00f77956f882ef0dae943120a000a2b9f6012}
- id: conv_grad_input/layers/c29to29-in2x79-k3x3-s4x1-p1x1to0x3
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,29,2,79], strides: [4,1], pads: [1,1,0,3]}
  inputs:
    dy: {shape: [1,29,1,81], formula: *f13}
    w: {shape: [29,29,3,3], formula: *f14}
  expect: {shape: [1,29,2,79], digest: ee7c881f419337e4a47850e5fb8dc4fa7b10b8010137c8f3029ad6abbcddfacc}
- id: conv_grad_input/layers/g2-c62to94-in1x132x1-k1x1x1-w-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,62,1,132,1], groups: 2}
  inputs:
    dy: {shape: [1,94,1,132,1], formula: *f45}
    w: {shape: [94,31,1,1,1], formula: *f23, view: channels-last}
  out: *o1
  expect: {shape: [1,62,1,132,1], digest: e5e9649ad3c74a3d463fca972540047fb1d70913e963cf926964d3f006fa28a4}
- id: conv_grad_input/layers/c288to1-in4-k11-s4-d2-p8to9-w-channels-last-y-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,288,4], strides: [4], pads: [8,9], dilations: [2]}
  inputs:
    dy: {shape: [1,1,1], formula: *f43, view: channel-slice}
    w: {shape: [1,288,11], formula: *f27, view: channels-last}
  expect: {shape: [1,288,4], digest: ebe866a5a5c402d0132a1bc49294532589453b93ed1226cdac7b0ec7e55ec8f0}
- id: conv_grad_input/layers/g2-c2to1024-in73-k3-s3-p1-w-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,2,73], strides: [3], pads: [1,1], groups: 2}
  inputs:
    dy: {shape: [1,1024,25], formula: *f29}
    w: {shape: [1024,1,3], formula: *f19, view: stepped}
  out: *o1
  expect: {shape: [1,2,73], digest: f2df6efc3ef01cae4b02377d7a40142ccd9e4c87505bafc6a80dc9f0f9ea40d1}
- id: conv_grad_input/layers/n17-g5-c15to320-in2x2-k4x4-p1x1-w-transposed-x-transposed
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [17,15,2,2], pads: [1,1,1,1], groups: 5}
  inputs:
    dy: {shape: [17,320,1,1], formula: *f19}
    w: {shape: [320,3,4,4], formula: *f20, view: transposed}
  out: *o11
  expect: {shape: [17,15,2,2], digest: "05b82aec8735defdfa4c828d471c6d9b7f35a2570b9212eab5bbcbb2b6fc1d3e"}
- id: conv_grad_input/layers/n3-c43to3-in1x263-k1x1-s2x2-w-padded-rows-x-channel-slice-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,43,1,263], strides: [2,2]}
  inputs:
    dy: {shape: [3,3,1,132], formula: *f7, view: channels-last}
    w: {shape: [3,43,1,1], formula: *f8, view: padded-rows}
  out: *o6
  expect: {shape: [3,43,1,263], digest: dbd8bd4bb7cb05f138395233cc36be69a804160497c12d877d29989a3e3fb71d}
- id: conv_grad_input/layers/g2-c8to256-in33-k4-p1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,8,33], pads: [1,1], groups: 2}
  inputs:
    dy: {shape: [1,256,32], formula: *f43, view: channels-last}
    w: {shape: [256,4,4], formula: *f27, view: channels-last}
  out: *o2
  expect: {shape: [1,8,33], digest: a90b8c927649ba628a70cd7f8fe943b54aac43ad5c947fb0a1bc043ef071eef9}
- id: conv_grad_input/layers/c3to31-in143-k7-x-channels-last-y-stepped
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,3,143]}
  inputs:
    dy: {shape: [1,31,137], formula: *f3, view: stepped}
    w: {shape: [31,3,7], formula: *f4}
  out: *o3
  expect: {shape: [1,3,143], digest: c9d260db312e369e81dc0da6195ceeb39b8fa7cfc926744de3cf4be1bd081901}
- id: conv_grad_input/layers/n16-c1to32-in9x48-k8x3-s3x3-p2x0to3x0
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,1,9,48], strides: [3,3], pads: [2,0,3,0]}
  inputs:
    dy: {shape: [16,32,3,16], formula: *f34}
    w: {shape: [32,1,8,3], formula: *f31}
  expect: {shape: [16,1,9,48], digest: a374b89821c73db5f817d2ecfd9c513b252bb6cba771b30889b8655d087edb26}
- id: conv_grad_input/layers/n2-g16-c16to48-in64-k7-d3-p9-w-transposed-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [2,16,64], pads: [9,9], dilations: [3], groups: 16}
  inputs:
    dy: {shape: [2,48,64], formula: *f17, view: channels-last}
    w: {shape: [48,1,7], formula: *f18, view: transposed}
  out: *o1
  expect: {shape: [2,16,64], digest: "8277fdf23390163206d1bbb18bb309829ea51d49c32d84ccccf5087a70573e99"}
- id: conv_grad_input/layers/n2-g2-c2to6-in68x37-k8x3-s2x2-d2x2-p7x2-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [2,2,68,37], strides: [2,2], pads: [7,2,7,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [2,6,34,19], formula: *f35}
    w: {shape: [6,1,8,3], formula: *f32, view: channels-last}
  out: *o3
  expect: {shape: [2,2,68,37], digest: da9235fa36733677cc2e265793f16e39745424552230bdefc07febf8e20b548c}
- id: conv_grad_input/layers/n8-c3to64-in9x32-k4x4-s4x4
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,3,9,32], strides: [4,4]}
  inputs:
    dy: {shape: [8,64,2,8], formula: *f22}
    w: {shape: [64,3,4,4], formula: *f29}
  expect: {shape: [8,3,9,32], digest: "39e62fe2f47dd7938e0f9ce47da1df24646044ea9fc30958e68aeb6575588451"}
- id: conv_grad_input/layers/n8-c8to44-in8x2-k3x3-p1x1-w-channels-last-x-channel-slice-y-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,8,8,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,44,8,2], formula: *f41, view: padded-rows}
    w: {shape: [44,8,3,3], formula: *f32, view: channels-last}
  out: *o6
  expect: {shape: [8,8,8,2], digest: "8827ea4bb1c3d63be5417813026cb34e23a4730469d821bd981de5a1015710e1"}
- id: conv_grad_input/layers/g2-c2to136-in11x136-k6x6-d3x3-p5x5to0x2
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,2,11,136], pads: [5,5,0,2], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,136,1,128], formula: *f29}
    w: {shape: [136,1,6,6], formula: *f19}
  out: *o1
  expect: {shape: [1,2,11,136], digest: "3eaed6412d3544146069a25d3b802c5aa2831f1c3a7967badc00fbae7ebe9062"}
- id: conv_grad_input/layers/n16-c192to32-in1x4-k1x1-s3x3-y-transposed
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,192,1,4], strides: [3,3]}
  inputs:
    dy: {shape: [16,32,1,2], formula: *f23, view: transposed}
    w: {shape: [32,192,1,1], formula: *f24}
  out: *o1
  expect: {shape: [16,192,1,4], digest: eb1cacbd5855be921964cf39c536488cac88f1b0659520f74606f9e461da1f13}
- id: conv_grad_input/layers/g2-c2to2-in59x59-k1x1-w-channels-last-x-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,2,59,59], groups: 2}
  inputs:
    dy: {shape: [1,2,59,59], formula: *f42}
    w: {shape: [2,1,1,1], formula: *f18, view: channels-last}
  out: *o2
  expect: {shape: [1,2,59,59], digest: c59893626962e19f14d5813bb1958d979f1dd8f4e5a9eb787a0f8a9b483919a3}
- id: conv_grad_input/layers/n8-c128to1-in1x13-k3x3-p1x1-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,128,1,13], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,1,1,13], formula: *f9}
    w: {shape: [1,128,3,3], formula: *f10}
  out: *o2
  expect: {shape: [8,128,1,13], digest: a4d3355a90bb63818de5213d6c80a9c941004a4f3fd7147f774ad9151e3ea55e}
- id: conv_grad_input/layers/n8-c29to16-in8x4-k5x5-s4x4-d2x2-p4x4-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [8,29,8,4], strides: [4,4], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    dy: {shape: [8,16,2,1], formula: *f46}
    w: {shape: [16,29,5,5], formula: *f32}
  expect: {shape: [8,29,8,4], digest: "28fc334d2e396ce4f28e5b130827e103b2ad6502680abd3a376f7e0b96a2e8e7"}
- id: conv_grad_input/layers/g4-c128to4-in5x5-k7x7-s2x2-p6x6to0x0-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,128,5,5], strides: [2,2], pads: [6,6,0,0], groups: 4}
  inputs:
    dy: {shape: [1,4,3,3], formula: *f25, view: channels-last}
    w: {shape: [4,32,7,7], formula: *f23, view: channels-last}
  out: *o4
  expect: {shape: [1,128,5,5], digest: "80b99c4e9f742e4abc100f2c2959c54636d1e0de8735af595ab497688feb91ed"}
- id: conv_grad_input/layers/n16-c3to192-in17-k8-d2-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,3,17], dilations: [2]}
  inputs:
    dy: {shape: [16,192,3], formula: *f31, view: channels-last}
    w: {shape: [192,3,8], formula: *f28}
  expect: {shape: [16,3,17], digest: "361644f6bab41552ffa3539c34a1330bb6ee1f3297d7cbf9e81e5ba00e9570d3"}
- id: conv_grad_input/layers/n8-g2-c2to2-in28x28-k3x3-s2x2-w-channel-slice-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [8,2,28,28], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [8,2,13,13], formula: *f46}
    w: {shape: [2,1,3,3], formula: *f32, view: channel-slice}
  expect: {shape: [8,2,28,28], digest: "267b6d62809c5f7d12fa5514cd1ebc4ad5769d36532eae7bcc4ad3a560906cb0"}
- id: conv_grad_input/layers/n3-c1to31-in3x45-k5x5-p2x2-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,1,3,45], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,31,3,45], formula: *f34}
    w: {shape: [31,1,5,5], formula: *f31}
  out: *o2
  expect: {shape: [3,1,3,45], digest: "64da32cf36775c08f2d3eaa24cf5bc394670b8e6c1e19c441cc899fdf5d210e5"}
- id: conv_grad_input/layers/c12to32-in10x55-k3x3-s2x2-p1x1-x-offset-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,12,10,55], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,32,5,28], formula: *f51}
    w: {shape: [32,12,3,3], formula: *f23}
  out: *o12
  expect: {shape: [1,12,10,55], digest: "06b5254107d70de4011c020e554bff2bcb7d1c5a2b421352eacdfa63666a09d5"}
- id: conv_grad_input/layers/n17-c192to16-in1x3-k1x4-s2x2-p0x1-w-channels-last-x-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [17,192,1,3], strides: [2,2], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [17,16,1,1], formula: *f42}
    w: {shape: [16,192,1,4], formula: *f18, view: channels-last}
  out: *o10
  expect: {shape: [17,192,1,3], digest: aa9b0b8a8502e3e01fd83d93dcf8ac804c082d6e9014c5546609eee682dc09f0}
- id: conv_grad_input/layers/g16-c16to16-in4x258-k1x1-s2x1-d2x2-p0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,16,4,258], strides: [2,1], pads: [0,1,0,1], dilations: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,2,260], formula: *f42, view: channels-last}
    w: {shape: [16,1,1,1], formula: *f18, view: channels-last}
  out: *o2
  expect: {shape: [1,16,4,258], digest: cdc04fb02dc7bb44a03e957abdbf83b7acb909b0346041515b84116d94bb5559}
- id: conv_grad_input/layers/n2-c31to23-in1x12x45-k5x1x1-s2x2x2-p2x0x0-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [2,31,1,12,45], strides: [2,2,2], pads: [2,0,0,2,0,0]}
  inputs:
    dy: {shape: [2,23,1,6,23], formula: *f23}
    w: {shape: [23,31,5,1,1], formula: *f44}
  out: *o3
  expect: {shape: [2,31,1,12,45], digest: cb684f9747f77234184cf8b493c369c53f584dd16ef2fa1ac02da5658a8763a3}
- id: conv_grad_input/layers/n3-c31to32-in67x2-k3x3-s4x2-d1x2-p1x2-w-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,31,67,2], strides: [4,2], pads: [1,2,1,2], dilations: [1,2]}
  inputs:
    dy: {shape: [3,32,17,1], formula: *f49}
    w: {shape: [32,31,3,3], formula: *f27, view: stepped}
  expect: {shape: [3,31,67,2], digest: "26d25476e43d76ce28446bb4c4265c88c3b6f12966384fe9b84062885527256f"}
- id: conv_grad_input/layers/c3to96-in3x64-k3x3-p0x1to0x0-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,3,3,64], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [1,96,1,63], formula: *f28, view: channels-last}
    w: {shape: [96,3,3,3], formula: *f21, view: channels-last}
  expect: {shape: [1,3,3,64], digest: "0702ec62b133b77c5e652e588ff80add26a031704d66a1a8cac9321c9b0a2c1d"}
- id: conv_grad_input/layers/c4to64-in1x160-k1x4-s2x1-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,4,1,160], strides: [2,1]}
  inputs:
    dy: {shape: [1,64,1,157], formula: *f23}
    w: {shape: [64,4,1,4], formula: *f48}
  out: *o2
  expect: {shape: [1,4,1,160], digest: "8d8fdf3c7a340ea323364980ae81b433fa9de0da05c9d7ed129c9024c3f4bf58"}
- id: conv_grad_input/layers/n8-c1to1-in1x56x56-k1x1x3-s2x2x2-p0x0x1-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,1,1,56,56], strides: [2,2,2], pads: [0,0,1,0,0,1]}
  inputs:
    dy: {shape: [8,1,1,28,28], formula: *f8}
    w: {shape: [1,1,1,1,3], data: -2 5 5}
  out: *o3
  expect: {shape: [8,1,1,56,56], digest: ca1677203b61b4a7ad30197002611daa0528966bc2b52772c928c11781ddd9e4}
- id: conv_grad_input/layers/c80to23-in10x10-k6x1-s4x4-d3x2-p7x0to8x0-w-padded-rows-y-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,80,10,10], strides: [4,4], pads: [7,0,8,0], dilations: [3,2]}
  inputs:
    dy: {shape: [1,23,3,3], formula: *f16, view: transposed}
    w: {shape: [23,80,6,1], formula: *f5, view: padded-rows}
  expect: {shape: [1,80,10,10], digest: "3ac88fb906aee7fac848f2c4985abea592bebac033c87f86046b612d4fea1c23"}
- id: conv_grad_input/layers/n16-c3to12-in16x16-k1x1
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,3,16,16]}
  inputs:
    dy: {shape: [16,12,16,16], formula: *f9}
    w: {shape: [12,3,1,1], formula: *f10}
  expect: {shape: [16,3,16,16], digest: "3491048b920865d2b0b8745a16536d0ea4969fa2706a127921579c1f58457eee"}
- id: conv_grad_input/layers/n3-g2-c64to6-in1x80-k1x1-s2x2-w-channel-slice-x-channels-last-y-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,64,1,80], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,6,1,40], formula: *f7, view: channel-slice}
    w: {shape: [6,32,1,1], formula: *f8, view: channel-slice}
  out: *o2
  expect: {shape: [3,64,1,80], digest: "169a8766ebfc55faac1bf24aa27fe241ce00b1632bbcf570850ef56c732691ee"}
- id: conv_grad_input/layers/g33-c33to33-in7x7-k7x7-s3x3-p3x3-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,33,7,7], strides: [3,3], pads: [3,3,3,3], groups: 33}
  inputs:
    dy: {shape: [1,33,3,3], formula: *f25, view: channels-last}
    w: {shape: [33,1,7,7], formula: *f23}
  expect: {shape: [1,33,7,7], digest: "80cb76964202d37d861ea15a023d10a290e79e7a12fef01489a34a2483d6aec2"}
- id: conv_grad_input/layers/n3-c47to28-in2x32-k2x2-s2x2-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [3,47,2,32], strides: [2,2]}
  inputs:
    dy: {shape: [3,28,1,16], formula: *f18, view: channels-last}
    w: {shape: [28,47,2,2], formula: *f51}
  out: *o2
  expect: {shape: [3,47,2,32], digest: "88af9d038e5ad5c0fd68e3773bc5f4f5f00f4e35a44f6a723adf6661a306f855"}
- id: conv_grad_input/layers/n3-g9-c9to9-in2x65-k7x7-p2x2to3x3-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [3,9,2,65], pads: [2,2,3,3], groups: 9}
  inputs:
    dy: {shape: [3,9,1,64], formula: *f25}
    w: {shape: [9,1,7,7], formula: *f23}
  out: *o2
  expect: {shape: [3,9,2,65], digest: f0c1d7e2b28731204ee77d53f6673fe257fc93914ab440834b7fedcc389a8651}
- id: conv_grad_input/layers/n8-c32to32-in63-k3-s3-y-transposed-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [8,32,63], strides: [3]}
  inputs:
    dy: {shape: [8,32,21], formula: *f47, view: transposed}
    w: {shape: [32,32,3], formula: *f18}
  expect: {shape: [8,32,63], digest: da3b545fb768ed76fc07b5c0434975511f55bf3173abd1a6aea5f24f42d24dca}
- id: conv_grad_input/layers/n17-g16-c16to16-in2x15-k5x5-s3x2-p2x2-w-stepped-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [17,16,2,15], strides: [3,2], pads: [2,2,2,2], groups: 16}
  inputs:
    dy: {shape: [17,16,1,8], formula: *f51}
    w: {shape: [16,1,5,5], formula: *f23, view: stepped}
  expect: {shape: [17,16,2,15], digest: "6d7151a889e28393d025ed4c299b447b5ac247adec39a4edc042d4ace65395d8"}
- id: conv_grad_input/layers/n8-c1to271-in38x13-k5x5-s3x1-d3x3
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [8,1,38,13], strides: [3,1], dilations: [3,3]}
  inputs:
    dy: {shape: [8,271,9,1], formula: *f34}
    w: {shape: [271,1,5,5], formula: *f31}
  out: *o1
  expect: {shape: [8,1,38,13], digest: f964d19c49484c7d8a6263de30d2bf7217da1ae827f5e732caaa0e30af7373ee}
- id: conv_grad_input/layers/c64to1-in17x17-k4x4-s5x1-p1x6to2x6-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,64,17,17], strides: [5,1], pads: [1,6,2,6]}
  inputs:
    dy: {shape: [1,1,4,26], formula: *f27}
    w: {shape: [1,64,4,4], formula: *f46}
  expect: {shape: [1,64,17,17], digest: "306a4aad9fe950cc69e8fd872879821414d1d45070f6513eeec6816d4f8f7cb6"}
- id: conv_grad_input/layers/c64to1-in65x13-k1x9-s3x2-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,65,13], strides: [3,2]}
  inputs:
    dy: {shape: [1,1,22,3], formula: *f11, view: channels-last}
    w: {shape: [1,64,1,9], formula: *f7, view: channels-last}
  out: *o1
  expect: {shape: [1,64,65,13], digest: "2e38f990e0aaabdbad196251247560faac17e550aa39608f6fa59a296c9e7b63"}
- id: conv_grad_input/layers/n8-c8to4-in12x47-k1x4-p0x1-x-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,8,12,47], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [8,4,12,46], formula: *f45}
    w: {shape: [4,8,1,4], formula: *f23}
  out: *o4
  expect: {shape: [8,8,12,47], digest: "61d0ee6546adcf424e96ddad7033b2aa9ff0602be59f9d8779ba9d682ea307bc"}
- id: conv_grad_input/layers/c1to4-in96x96-k3x3-s3x3-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,1,96,96], strides: [3,3]}
  inputs:
    dy: {shape: [1,4,32,32], formula: *f27, view: channels-last}
    w: {shape: [4,1,3,3], formula: *f35}
  out: *o2
  expect: {shape: [1,1,96,96], digest: "6068a114f3ac11b46a9e051fb53b2266ad34415591d9323fb3832ea2bd3fafed"}
- id: conv_grad_input/layers/n9-g33-c33to33-in8x3-k2x2-s2x2-w-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [9,33,8,3], strides: [2,2], groups: 33}
  inputs:
    dy: {shape: [9,33,4,1], formula: *f2}
    w: {shape: [33,1,2,2], formula: *f6, view: channels-last}
  expect: {shape: [9,33,8,3], digest: eb935dd022e0fea5eed63d5f86435a36537b27548412e2ad6bcc591deadef732}
- id: conv_grad_input/layers/n8-g129-c129to129-in2x2-k3x3-s2x2-p1x1to0x0
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [8,129,2,2], strides: [2,2], pads: [1,1,0,0], groups: 129}
  inputs:
    dy: {shape: [8,129,1,1], formula: *f2}
    w: {shape: [129,1,3,3], formula: *f6}
  expect: {shape: [8,129,2,2], digest: "38d98845d1592129e079ef137a90f7e1a6a88a94925831dc20b330dc0cb0b27f"}
- id: conv_grad_input/layers/n3-c1to64-in1x23x23-k3x3x3-s2x2x2-p1x3x1-x-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,1,1,23,23], strides: [2,2,2], pads: [1,3,1,1,3,1]}
  inputs:
    dy: {shape: [3,64,1,14,12], formula: *f19}
    w: {shape: [64,1,3,3,3], formula: *f20}
  out: *o10
  expect: {shape: [3,1,1,23,23], digest: c31872b165e9bc35e2ca373e8318bab722900da77ad624dc541dcac7d3f1c960}
- id: conv_grad_input/layers/c36to17-in14x112-k2x2-s3x1-w-channel-slice-y-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,36,14,112], strides: [3,1]}
  inputs:
    dy: {shape: [1,17,5,111], formula: *f32, view: stepped}
    w: {shape: [17,36,2,2], formula: *f42, view: channel-slice}
  expect: {shape: [1,36,14,112], digest: b60eec77db9998f46aa4f323f74dbd579ff01f37cc819390dc883327229e02c7}
- id: conv_grad_input/layers/n3-g3-c27to3-in4x64-k1x1-d2x2-p1x1to3x3-w-offset-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [3,27,4,64], pads: [1,1,3,3], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [3,3,8,68], formula: *f27}
    w: {shape: [3,9,1,1], formula: *f41, view: offset}
  expect: {shape: [3,27,4,64], digest: "5ed7c73903d7133cfa32128ded254a70a7f1bf2603edf57a4b5c0186eb953ec4"}
- id: conv_grad_input/layers/n3-g2-c2to8-in130x2-k5x5-d3x3-p6x6to5x5
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [3,2,130,2], pads: [6,6,5,5], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [3,8,129,1], formula: *f30}
    w: {shape: [8,1,5,5], formula: *f15}
  expect: {shape: [3,2,130,2], digest: "67f6dd4a90fccd5d89ccf42a824bdd55e637e9f1f27c52aea4c6f6f26f187f0b"}
- id: conv_grad_input/layers/n8-c3to32-in80-k6-p2-w-channels-last-x-offset
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,3,80], pads: [2,2]}
  inputs:
    dy: {shape: [8,32,79], formula: *f30}
    w: {shape: [32,3,6], formula: *f15, view: channels-last}
  out: *o12
  expect: {shape: [8,3,80], digest: "7651871645bb12be36edd6df94fe4e319a7b08f4f649b9cea0ad6d462baf672d"}
- id: conv_grad_input/layers/c3to3-in1x270-k5x8-s2x2-p2x3-w-channels-last-y-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,3,1,270], strides: [2,2], pads: [2,3,2,3]}
  inputs:
    dy: {shape: [1,3,1,135], formula: *f42, view: padded-rows}
    w: {shape: [3,3,5,8], formula: *f18, view: channels-last}
  expect: {shape: [1,3,1,270], digest: f950774aced3f6009f41eb59e48d54f26a92a0a8bafe5eebc5aca94fc55e190e}
- id: conv_grad_input/layers/g9-c9to9-in8x40-k9x1-s1x2-d3x4-p12x0-w-channels-last-x-channel-slice-y-offset
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,9,8,40], strides: [1,2], pads: [12,0,12,0], dilations: [3,4], groups: 9}
  inputs:
    dy: {shape: [1,9,8,20], formula: *f6, view: offset}
    w: {shape: [9,1,9,1], formula: *f12, view: channels-last}
  out: *o6
  expect: {shape: [1,9,8,40], digest: cd3c83177f24033ef18a6f191f2ec36792ac7e4ac7b17b3a3202dfc1a931df9b}
- id: conv_grad_input/layers/n8-c28to37-in12x12-k3x3-s3x3-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [8,28,12,12], strides: [3,3]}
  inputs:
    dy: {shape: [8,37,4,4], formula: *f23}
    w: {shape: [37,28,3,3], formula: *f44}
  out: *o1
  expect: {shape: [8,28,12,12], digest: "412fd675bb6a1eaf759808b86be874b05e3f2de03890ea59c5933810ef27dc6e"}
- id: conv_grad_input/layers/n3-c44to64-in1x3x3-k1x1x1-s2x2x2-p0x2x2to1x3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,44,1,3,3], strides: [2,2,2], pads: [0,2,2,1,3,3]}
  inputs:
    dy: {shape: [3,64,1,4,4], formula: *f23, view: channels-last}
    w: {shape: [64,44,1,1,1], formula: *f24, view: channels-last}
  out: *o2
  expect: {shape: [3,44,1,3,3], digest: ac44d1d2a40ac97251fd69c8dd0b2b5e5dc430b50e409f357a507f57adb863d6}
- id: conv_grad_input/layers/n17-c32to32-in4x4-k4x4-s4x4-w-padded-rows-x-padded-rows-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [17,32,4,4], strides: [4,4]}
  inputs:
    dy: {shape: [17,32,1,1], formula: *f43}
    w: {shape: [32,32,4,4], formula: *f27, view: padded-rows}
  out: *o10
  expect: {shape: [17,32,4,4], digest: ee9f08987ab4070949981d690ec74ef9c4de191fd04ddcc0c71b6bd286e2540f}
- id: conv_grad_input/layers/n16-c4to64-in64-k3-s4-d6-p6-x-padded-rows-y-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,4,64], strides: [4], pads: [6,6], dilations: [6]}
  inputs:
    dy: {shape: [16,64,16], formula: *f4, view: channel-slice}
    w: {shape: [64,4,3], formula: *f13}
  out: *o4
  expect: {shape: [16,4,64], digest: "0c968ec8aced34a719cd1b0179a8da20bb2a8760043fc020ed6e7f632b2cc362"}
- id: conv_grad_input/layers/n16-c1to29-in1x1x3-k3x3x3-p5x1x0to1x4x0-w-transposed-x-channels-last-y-transposed
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,1,1,3], pads: [5,1,0,1,4,0]}
  inputs:
    dy: {shape: [16,29,5,4,1], formula: *f22, view: transposed}
    w: {shape: [29,1,3,3,3], formula: *f29, view: transposed}
  out: *o3
  expect: {shape: [16,1,1,1,3], digest: a46200e2270129076577c5f7ca6c4ef7db93f36dd0712595d558094f0ab5faa4}
- id: conv_grad_input/layers/n3-c16to3-in1x21x28-k1x1x1-s1x7x1-p0x0x2to1x2x2-x-channel-slice-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,16,1,21,28], strides: [1,7,1], pads: [0,0,2,1,2,2]}
  inputs:
    dy: {shape: [3,3,2,4,32], formula: *f1, view: channels-last}
    w: {shape: [3,16,1,1,1], formula: *f2}
  out: *o6
  expect: {shape: [3,16,1,21,28], digest: "6b4551be6255f27d2fd1e357975bd1a8bbbb8a8038c1ed648b748c2d66c307c3"}
- id: conv_grad_input/layers/g35-c35to35-in269-k1-s2-w-channel-slice-x-channel-slice-y-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,35,269], strides: [2], groups: 35}
  inputs:
    dy: {shape: [1,35,135], formula: *f50, view: channel-slice}
    w: {shape: [35,1,1], formula: *f54, view: channel-slice}
  out: *o9
  expect: {shape: [1,35,269], digest: da244f53812fb93346d6e828be30c00e5f92d9294fa4024dd5d9523cff08442f}
- id: conv_grad_input/layers/n3-g4-c256to4-in16-k5-s5-x-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [3,256,16], strides: [5], groups: 4}
  inputs:
    dy: {shape: [3,4,3], formula: *f42}
    w: {shape: [4,64,5], formula: *f18}
  out: *o2
  expect: {shape: [3,256,16], digest: b554bb86316456f531c6993daa9d0bee3c1df535917bbfe861162068ccd89464}
- id: conv_grad_input/layers/g33-c33to99-in2x80-k1x1-w-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,33,2,80], groups: 33}
  inputs:
    dy: {shape: [1,99,2,80], formula: *f51}
    w: {shape: [99,1,1,1], formula: *f23, view: padded-rows}
  out: *o1
  expect: {shape: [1,33,2,80], digest: c106cf8623502ab5a92cc712cc6e66761e39ba0c5f566338f0182702e58df664}
- id: conv_grad_input/layers/n3-c1to1-in69x28-k4x4-p4x4to2x2-y-offset
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,1,69,28], pads: [4,4,2,2]}
  inputs:
    dy: {shape: [3,1,72,31], formula: *f2, view: offset}
    w: {shape: [1,1,4,4], data: 1 -3 2 -5 4 5 1 4 5 -4 -3 4 -3 -2 1 4}
  out: *o1
  expect: {shape: [3,1,69,28], digest: f39539260bb0a0a9133cd675126f37a6e93c92f2c522f2e85a103dec66e0f73c}
- id: conv_grad_input/layers/n8-g8-c8to8-in192-k3-s3-x-channels-last-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [8,8,192], strides: [3], groups: 8}
  inputs:
    dy: {shape: [8,8,64], formula: *f27, view: padded-rows}
    w: {shape: [8,1,3], formula: *f41}
  out: *o2
  expect: {shape: [8,8,192], digest: "994837479df0729fe134107175a569787cacb9f8b5617beeaae3b032811ce30e"}
- id: conv_grad_input/layers/g8-c256to256-in8x1-k1x1-w-stepped-x-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,256,8,1], groups: 8}
  inputs:
    dy: {shape: [1,256,8,1], formula: *f32}
    w: {shape: [256,32,1,1], formula: *f42, view: stepped}
  out: *o2
  expect: {shape: [1,256,8,1], digest: "3b66a61dc2fa0383e6ea7f335537cb36b85ca1ac3bfc0533239ac305f044d830"}
- id: conv_grad_input/layers/c512to1-in3x8-k3x3-s2x2-w-channel-slice-x-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,512,3,8], strides: [2,2]}
  inputs:
    dy: {shape: [1,1,1,3], formula: *f27}
    w: {shape: [1,512,3,3], formula: *f41, view: channel-slice}
  out: *o4
  expect: {shape: [1,512,3,8], digest: "1f91157cf1f5b29c94c8a87cc7468260fe24a8c0ccb34a7182839e3f7ffde00b"}
- id: conv_grad_input/layers/n16-g2-c2to2-in6x1x32-k1x1x1
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [16,2,6,1,32], groups: 2}
  inputs:
    dy: {shape: [16,2,6,1,32], formula: *f37}
    w: {shape: [2,1,1,1,1], data: 3 -6}
  expect: {shape: [16,2,6,1,32], digest: "9e76119cbfbd3c81b577e9a204c0a6b2fb8fdfc3665f4a20b7bc6a7cdf84fafe"}
- id: conv_grad_input/layers/n3-c1to4-in3x2x270-k3x3x3-p1x1x1to0x0x0-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [3,1,3,2,270], pads: [1,1,1,0,0,0]}
  inputs:
    dy: {shape: [3,4,2,1,269], formula: *f32}
    w: {shape: [4,1,3,3,3], formula: *f47}
  expect: {shape: [3,1,3,2,270], digest: "0984c7dbc0734b6db3d552a0825835678208500004f3d84b9f64bd941a62fa93"}
- id: conv_grad_input/layers/g8-c96to64-in8x5-k1x9-s2x2-p0x4-w-channel-slice-y-stepped-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,96,8,5], strides: [2,2], pads: [0,4,0,4], groups: 8}
  inputs:
    dy: {shape: [1,64,4,3], formula: *f49, view: stepped}
    w: {shape: [64,12,1,9], formula: *f27, view: channel-slice}
  out: *o1
  expect: {shape: [1,96,8,5], digest: "8cb24c41e331b538f35298a583d14125d86db94d6e456476537b2353fff1e840"}
- id: conv_grad_input/layers/g48-c48to48-in35x2-k5x5-p2x2to2x1-w-channel-slice-x-channels-last-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,48,35,2], pads: [2,2,2,1], groups: 48}
  inputs:
    dy: {shape: [1,48,35,1], formula: *f42, view: padded-rows}
    w: {shape: [48,1,5,5], formula: *f18, view: channel-slice}
  out: *o3
  expect: {shape: [1,48,35,2], digest: "836664a4204be146cb81ba95156fc21f9123cd1e2415a9d0b4708de38cd5408d"}
- id: conv_grad_input/layers/n3-g38-c38to38-in3x28-k3x3-s3x3
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [3,38,3,28], strides: [3,3], groups: 38}
  inputs:
    dy: {shape: [3,38,1,9], formula: *f7}
    w: {shape: [38,1,3,3], formula: *f8}
  out: *o1
  expect: {shape: [3,38,3,28], digest: dfeaf56a5dac51267c2127e0e0c5bb37eee9ce4f407eec06e7c038007ec706bb}
- id: conv_grad_input/layers/n3-c32to76-in5x5-k1x9-s2x2-p0x4-w-channel-slice-y-transposed
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [3,32,5,5], strides: [2,2], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [3,76,3,3], formula: *f34, view: transposed}
    w: {shape: [76,32,1,9], formula: *f31, view: channel-slice}
  expect: {shape: [3,32,5,5], digest: dd5c3c2a7a05f21d3eda463d1411fe225588b8718164aa18777e51a376747476}
- id: conv_grad_input/layers/c32to16-in3x2x64-k3x1x3-s3x1x3-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,32,3,2,64], strides: [3,1,3]}
  inputs:
    dy: {shape: [1,16,1,2,21], formula: *f13, view: channels-last}
    w: {shape: [16,32,3,1,3], formula: *f14}
  out: *o2
  expect: {shape: [1,32,3,2,64], digest: "03fa8c34a1111526234ccfc00d283701095385bdeaeef869dc679530d0769ba2"}
- id: conv_grad_input/layers/c24to23-in32x32-k1x2-s2x2-d2x2-p2x0to1x1-x-stepped
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,24,32,32], strides: [2,2], pads: [2,0,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,23,18,16], formula: *f17}
    w: {shape: [23,24,1,2], formula: *f18}
  out: *o5
  expect: {shape: [1,24,32,32], digest: "1daf3a74a26f7453e5a5288ca71c69386c9461d751167a671f142857d6afb493"}
- id: conv_grad_input/layers/n16-c16to16-in8x5-k5x5-s2x2-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,16,8,5], strides: [2,2]}
  inputs:
    dy: {shape: [16,16,2,1], formula: *f19, view: channels-last}
    w: {shape: [16,16,5,5], formula: *f20}
  expect: {shape: [16,16,8,5], digest: eccce0ec8ca617d950f824388960aa374641fc836be9e39647ee88afe5d684d2}
- id: conv_grad_input/layers/g9-c9to72-in16x16-k1x1-x-channel-slice-y-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,9,16,16], groups: 9}
  inputs:
    dy: {shape: [1,72,16,16], formula: *f9, view: stepped}
    w: {shape: [72,1,1,1], formula: *f10}
  out: *o6
  expect: {shape: [1,9,16,16], digest: "4f691b78089aedf751c3d8f526d1cb09774c01e50ef7cc49457bff60ef721684"}
- id: conv_grad_input/layers/g2-c94to64-in8x4-k3x3-s4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,94,8,4], strides: [4,4], groups: 2}
  inputs:
    dy: {shape: [1,64,2,1], formula: *f5, view: channels-last}
    w: {shape: [64,47,3,3], formula: *f3, view: channels-last}
  out: *o2
  expect: {shape: [1,94,8,4], digest: b408e92decd0d2e345051a5f6c5b741d159f80a5f0241011b6b1dea4cfe5ed68}
- id: conv_grad_input/layers/n3-c31to39-in8x8-k3x3-s2x2-p1x1-y-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,31,8,8], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,39,4,4], formula: *f28, view: channel-slice}
    w: {shape: [39,31,3,3], formula: *f21}
  expect: {shape: [3,31,8,8], digest: "895dfe641beea9f628823f5d120e92f592fd598772b602ec3a4ef2800ba7df6c"}
- id: conv_grad_input/layers/n17-c3to1-in2x29-k1x1-s10x10-x-transposed
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [17,3,2,29], strides: [10,10]}
  inputs:
    dy: {shape: [17,1,1,3], formula: *f50}
    w: {shape: [1,3,1,1], data: 2 5 8}
  out: *o8
  expect: {shape: [17,3,2,29], digest: bb90a84b44bd53d7b74448550682de6b478838fe6716b41a4b5a6430a4d6c6a0}
- id: conv_grad_input/layers/g9-c9to9-in63x63-k1x1-s4x1
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [1,9,63,63], strides: [4,1], groups: 9}
  inputs:
    dy: {shape: [1,9,16,63], formula: *f53}
    w: {shape: [9,1,1,1], data: -4 -4 6 -5 3 8 3 -3 -7}
  expect: {shape: [1,9,63,63], digest: "8c3e845764fd073fe70568e3d7c04df1a73dd2ab2d351f413bd72a336fcd1c79"}
- id: conv_grad_input/layers/c96to3-in2x76-k1x5-d2x2-w-channels-last-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,96,2,76], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,2,68], formula: *f27}
    w: {shape: [3,96,1,5], formula: *f46, view: channels-last}
  out: *o3
  expect: {shape: [1,96,2,76], digest: fb1ce39109617dce3779b8045702297b57a9fbfe66b14557243e9ed1afe94348}
- id: conv_grad_input/layers/c37to47-in1x1x218-k1x1x1-s2x2x2-p1x0x3to0x4x1-w-channel-slice-x-stepped-y-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,37,1,1,218], strides: [2,2,2], pads: [1,0,3,0,4,1]}
  inputs:
    dy: {shape: [1,47,1,3,111], formula: *f27, view: channel-slice}
    w: {shape: [47,37,1,1,1], formula: *f46, view: channel-slice}
  out: *o5
  expect: {shape: [1,37,1,1,218], digest: "48950480b43231dc5c3f307a0b878bdf482bc0271ecd7dc9308c69ba5b7bde98"}
- id: conv_grad_input/layers/n8-c12to36-in6x1x8-k6x1x6-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,12,6,1,8]}
  inputs:
    dy: {shape: [8,36,1,1,3], formula: *f19}
    w: {shape: [36,12,6,1,6], formula: *f20, view: channels-last}
  out: *o2
  expect: {shape: [8,12,6,1,8], digest: "7fc370f0b681abeb0c30819b05f1a32c00d21b479e6e7a437db2bde4af4ee72f"}
- id: conv_grad_input/layers/n8-g16-c16to16-in1x8x8-k2x2x2-s2x2x2-p1x0x0-w-channels-last-x-transposed-y-transposed-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [8,16,1,8,8], strides: [2,2,2], pads: [1,0,0,1,0,0], groups: 16}
  inputs:
    dy: {shape: [8,16,1,4,4], formula: *f32, view: transposed}
    w: {shape: [16,1,2,2,2], formula: *f42, view: channels-last}
  out: *o11
  expect: {shape: [8,16,1,8,8], digest: dcbb6983c1f9bd976c4e54d46eb1690c0c9722f32bc9847199f25160a5fec6f0}
- id: conv_grad_input/layers/n16-g2-c8to544-in1x4-k9x1-s4x4-p4x0-x-stepped-y-channels-last
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,8,1,4], strides: [4,4], pads: [4,0,4,0], groups: 2}
  inputs:
    dy: {shape: [16,544,1,1], formula: *f34, view: channels-last}
    w: {shape: [544,4,9,1], formula: *f31}
  out: *o5
  expect: {shape: [16,8,1,4], digest: "77812e6e9421da04f48a041f42abc1251fbe3b6d07ae530b5127c57176471754"}
- id: conv_grad_input/layers/n8-c160to128-in8x3-k1x1-s4x4-w-channel-slice-x-padded-rows-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,160,8,3], strides: [4,4]}
  inputs:
    dy: {shape: [8,128,2,1], formula: *f49, view: channels-last}
    w: {shape: [128,160,1,1], formula: *f27, view: channel-slice}
  out: *o4
  expect: {shape: [8,160,8,3], digest: "07fbe0c3582c9009f319892d1ddff707dded3167c49ca4438297b23655cdbd69"}
- id: conv_grad_input/layers/g2-c88to64-in14x14-k1x4-s1x4-w-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,88,14,14], strides: [1,4], groups: 2}
  inputs:
    dy: {shape: [1,64,14,3], formula: *f13}
    w: {shape: [64,44,1,4], formula: *f14, view: channels-last}
  expect: {shape: [1,88,14,14], digest: c57e97813ec41f1938b1dce24f79df83c4a0fe678d9ac00f0d892dbf9a46fa88}
- id: conv_grad_input/layers/g2-c8to152-in13x46-k3x3-s4x1-d2x2-p1x1to2x2-w-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,13,46], strides: [4,1], pads: [1,1,2,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,152,3,45], formula: *f29}
    w: {shape: [152,4,3,3], formula: *f19, view: channels-last}
  expect: {shape: [1,8,13,46], digest: efc6883cc6110915fbe55d4abca1210bb2ddf603a4259f42988c849641df646f}
- id: conv_grad_input/layers/g2-c6to158-in3x12x12-k3x3x3-s3x3x3-p0x0x0to0x1x1-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,6,3,12,12], strides: [3,3,3], pads: [0,0,0,0,1,1], groups: 2}
  inputs:
    dy: {shape: [1,158,1,4,4], formula: *f19}
    w: {shape: [158,3,3,3,3], formula: *f20}
  out: *o3
  expect: {shape: [1,6,3,12,12], digest: "2c99118c76cda9f95d1ca0645c24d06f8a5b76758c86a0e586b3cba746fdaaa8"}
- id: conv_grad_input/layers/n16-c16to1-in1x30-k5x5-s2x2-p2x2-x-offset-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,16,1,30], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [16,1,1,15], formula: *f45}
    w: {shape: [1,16,5,5], formula: *f23}
  out: *o12
  expect: {shape: [16,16,1,30], digest: "0ec7ae19f6d898f7957131628f48c5835093aaa17c1d962a55de4a69c2be6db6"}
- id: conv_grad_input/layers/n8-g2-c16to90-in2x1x13-k1x3x1-s4x1x4-p0x1x0-y-stepped-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [8,16,2,1,13], strides: [4,1,4], pads: [0,1,0,0,1,0], groups: 2}
  inputs:
    dy: {shape: [8,90,1,1,4], formula: *f32, view: stepped}
    w: {shape: [90,8,1,3,1], formula: *f42}
  expect: {shape: [8,16,2,1,13], digest: bc1ec0d0ec7b1c0f0e61565c26292ace8833bd8a8fd674c98a08fe1ad33a9f1f}
- id: conv_grad_input/layers/n17-c31to192-in3-k3-s3-x-offset-y-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [17,31,3], strides: [3]}
  inputs:
    dy: {shape: [17,192,1], formula: *f33, view: padded-rows}
    w: {shape: [192,31,3], formula: *f34}
  out: *o12
  expect: {shape: [17,31,3], digest: "45572ae8ca5b484e9474d8660a13f20bb0b147f0c6b019656ada4f2fb3a8ef70"}
- id: conv_grad_input/layers/n8-g16-c16to16-in1x69-k3x8-s3x3-d2x2-p2x7-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [8,16,1,69], strides: [3,3], pads: [2,7,2,7], dilations: [2,2], groups: 16}
  inputs:
    dy: {shape: [8,16,1,23], formula: *f45}
    w: {shape: [16,1,3,8], formula: *f23}
  expect: {shape: [8,16,1,69], digest: fc921a763213452fd8d7898ca7b31c83adeb636c42da34382aaa27fa34148c28}
- id: conv_grad_input/layers/g48-c48to192-in1x7x7-k1x1x5-s2x2x2-d2x2x2-p0x0x4-w-transposed
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,48,1,7,7], strides: [2,2,2], pads: [0,0,4,0,0,4], dilations: [2,2,2], groups: 48}
  inputs:
    dy: {shape: [1,192,1,4,4], formula: *f23}
    w: {shape: [192,1,1,1,5], formula: *f24, view: transposed}
  expect: {shape: [1,48,1,7,7], digest: "0b49f01b71656ef307a36b235dfce9c6042e934fa002183397372ff0a9a7f293"}
- id: conv_grad_input/layers/n16-c64to32-in1x3-k1x4-s3x3-p0x1-x-offset-y-transposed-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [16,64,1,3], strides: [3,3], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [16,32,1,1], formula: *f47, view: transposed}
    w: {shape: [32,64,1,4], formula: *f18}
  out: *o12
  expect: {shape: [16,64,1,3], digest: d6827e7b2cce93118d062f66b4ce5fbfa642b916dddde095b7e1b13bf8f06247}
- id: conv_grad_input/layers/n3-c141to3-in57-k7-s4-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [3,141,57], strides: [4]}
  inputs:
    dy: {shape: [3,3,13], formula: *f27}
    w: {shape: [3,141,7], formula: *f46}
  out: *o1
  expect: {shape: [3,141,57], digest: "9fa7ceebd04d290e2ebd28ea98e16997d7a0ece826a7585ff940e94766765f29"}
- id: conv_grad_input/layers/n3-g48-c48to48-in8x8-k3x3-s3x3-p3x3to1x1-y-stepped-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [3,48,8,8], strides: [3,3], pads: [3,3,1,1], groups: 48}
  inputs:
    dy: {shape: [3,48,4,4], formula: *f32, view: stepped}
    w: {shape: [48,1,3,3], formula: *f47}
  expect: {shape: [3,48,8,8], digest: a6e73d5a070e8dbc43c7c3c4af659a2c6f917d51f042f06b99906160c8086c25}
- id: conv_grad_input/layers/c1to73-in65x39-k1x7-s2x2-d3x3-p0x9-w-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,1,65,39], strides: [2,2], pads: [0,9,0,9], dilations: [3,3]}
  inputs:
    dy: {shape: [1,73,33,20], formula: *f22}
    w: {shape: [73,1,1,7], formula: *f29, view: transposed}
  expect: {shape: [1,1,65,39], digest: "6bed5b47657b7144fbe6cecd02c13aa98040b72221d4087e08db70076f982a0a"}
- id: conv_grad_input/layers/n3-c38to76-in69-k1-p1-x-transposed-y-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,38,69], pads: [1,1]}
  inputs:
    dy: {shape: [3,76,71], formula: *f42, view: transposed}
    w: {shape: [76,38,1], formula: *f18}
  out: *o11
  expect: {shape: [3,38,69], digest: d542d1a95aa5772ab8164b84adaee117cebd7f71f9033071e1c2b0d02d5348a3}
- id: conv_grad_input/layers/n19-g16-c16to16-in7x8-k7x7-w-channels-last-x-channel-slice-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [19,16,7,8], groups: 16}
  inputs:
    dy: {shape: [19,16,1,2], formula: *f23}
    w: {shape: [16,1,7,7], formula: *f44, view: channels-last}
  out: *o6
  expect: {shape: [19,16,7,8], digest: "2c479bee600355b4985157a699cd97e64a850b2be37dfb00c2b089405b760cc2"}
- id: conv_grad_input/layers/n3-g33-c33to33-in11x11-k7x7-s3x3-p3x2to0x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [3,33,11,11], strides: [3,3], pads: [3,2,0,0], groups: 33}
  inputs:
    dy: {shape: [3,33,3,3], formula: *f32, view: channels-last}
    w: {shape: [33,1,7,7], formula: *f47, view: channels-last}
  out: *o3
  expect: {shape: [3,33,11,11], digest: "09b08e9757dc0bb9bb9430766ee1b912c952f45b168b2df2f8d636bd75303f34"}
- id: conv_grad_input/layers/n3-g2-c2to2-in27x27-k7x7-s2x2-p1x1to0x1-x-channel-slice-y-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,2,27,27], strides: [2,2], pads: [1,1,0,1], groups: 2}
  inputs:
    dy: {shape: [3,2,11,12], formula: *f26, view: channel-slice}
    w: {shape: [2,1,7,7], formula: *f27}
  out: *o6
  expect: {shape: [3,2,27,27], digest: "313277e7cc9838c0e9833a3782187b6824ec48619575f40420e7792fdb84409c"}
- id: conv_grad_input/layers/g48-c48to384-in13x32-k5x5-d3x3-x-offset-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,48,13,32], dilations: [3,3], groups: 48}
  inputs:
    dy: {shape: [1,384,1,20], formula: *f23}
    w: {shape: [384,1,5,5], formula: *f44}
  out: *o13
  expect: {shape: [1,48,13,32], digest: bde7a0053b6a1c0776df89b42c91c5aae06e27a05792814bb9656cf2d2973bbe}
- id: conv_grad_input/layers/g16-c16to16-in9x64-k3x3-p1x1-w-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: &a18 {x_shape: [1,16,9,64], pads: [1,1,1,1], groups: 16}
  inputs:
    dy: {shape: [1,16,9,64], formula: *f6, view: channels-last}
    w: {shape: [16,1,3,3], formula: *f12, view: channels-last}
  expect: {shape: [1,16,9,64], digest: db074dd0980954f112d1bbfb30e42977c4dd8226ec42ad5f8f6baf61d96c7d45}
- id: conv_grad_input/layers/n3-g9-c9to9-in8x89-k3x3-s2x2-p1x1-w-channels-last-x-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [3,9,8,89], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [3,9,4,45], formula: *f8}
    w: {shape: [9,1,3,3], formula: *f9, view: channels-last}
  out: *o6
  expect: {shape: [3,9,8,89], digest: "2e3d51595fb8afe7592cdd8b81c3e22af6b0aa3b534ab5f39c2051b227d999ad"}
- id: conv_grad_input/layers/c17to265-in1x1-k3x3-p1x1-w-channels-last-x-offset-y-padded-rows
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,17,1,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,265,1,1], formula: *f33, view: padded-rows}
    w: {shape: [265,17,3,3], formula: *f34, view: channels-last}
  out: *o12
  expect: {shape: [1,17,1,1], digest: c42833a6c8850fee8b64cf9acc0c28835508bec2600dbd318e777b20b50b96ba}
- id: conv_grad_input/layers/n8-c1to3-in56x56-k1x1-s2x2-w-channels-last-x-channel-slice-y-stepped-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [8,1,56,56], strides: [2,2]}
  inputs:
    dy: {shape: [8,3,28,28], formula: *f46, view: stepped}
    w: {shape: [3,1,1,1], formula: *f32, view: channels-last}
  out: *o6
  expect: {shape: [8,1,56,56], digest: "0297e1b0e0092529f979caa65b9f4cf8d2e446b3ec48924f56ce04e7b1515fdd"}
- id: conv_grad_input/layers/c47to3-in1038-k1-s2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,47,1038], strides: [2]}
  inputs:
    dy: {shape: [1,3,519], formula: *f1, view: channels-last}
    w: {shape: [3,47,1], formula: *f2, view: channels-last}
  out: *o2
  expect: {shape: [1,47,1038], digest: "825c1116e96a62325ac8b1a64f8f7ed865e7aee6280a15f160a1216b13edee1a"}
- id: conv_grad_input/layers/g16-c16to64-in36x4-k1x1-w-channels-last-y-offset-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,16,36,4], groups: 16}
  inputs:
    dy: {shape: [1,64,36,4], formula: *f23, view: offset}
    w: {shape: [64,1,1,1], formula: *f44, view: channels-last}
  out: *o1
  expect: {shape: [1,16,36,4], digest: cda95784a3f37641f1a3880c0443881bfb52d84b4d5023fba8b933e17561bdf2}
- id: conv_grad_input/layers/c64to45-in77x3-k3x3-s3x3-x-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,64,77,3], strides: [3,3]}
  inputs:
    dy: {shape: [1,45,25,1], formula: *f23}
    w: {shape: [45,64,3,3], formula: *f44}
  out: *o5
  expect: {shape: [1,64,77,3], digest: "9d3dd2a2ed14bba8c6e7db6896a628e07333989edac176487e1ebdc840323f59"}
- id: conv_grad_input/layers/n3-c31to192-in4x4-k1x1-w-channels-last-y-stepped-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [3,31,4,4]}
  inputs:
    dy: {shape: [3,192,4,4], formula: *f32, view: stepped}
    w: {shape: [192,31,1,1], formula: *f47, view: channels-last}
  expect: {shape: [3,31,4,4], digest: e97c210f65eb447ce7f6227012e80e2783dbadacd066d439e1ab51ce817240f1}
- id: conv_grad_input/layers/g2-c512to8-in28-k1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,512,28], groups: 2}
  inputs:
    dy: {shape: [1,8,28], formula: *f6, view: channels-last}
    w: {shape: [8,256,1], formula: *f12, view: channels-last}
  out: *o2
  expect: {shape: [1,512,28], digest: "1b8f4aee6b924efd07912630a369eee852eb08ca6411e7cb650634c3659f6766"}
- id: conv_grad_input/layers/n2-c2to21-in68x32-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [2,2,68,32], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [2,21,34,16], formula: *f45, view: channels-last}
    w: {shape: [21,2,3,3], formula: *f23, view: channels-last}
  out: *o2
  expect: {shape: [2,2,68,32], digest: "08262f5bd5c1b49cdd1fc0a68456f6de7d78a67d27aafb8040955ca5ebc97b13"}
- id: conv_grad_input/layers/g16-c320to624-in45-k1-s3-w-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,320,45], strides: [3], groups: 16}
  inputs:
    dy: {shape: [1,624,15], formula: *f23, view: channels-last}
    w: {shape: [624,20,1], formula: *f48, view: channels-last}
  expect: {shape: [1,320,45], digest: "27c1e56e14f995a621ea6c4c7e73bf50ff6737ad74ed0feb27797f401b57f823"}
- id: conv_grad_input/layers/n16-c1to64-in7x28-k7x7
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,1,7,28]}
  inputs:
    dy: {shape: [16,64,1,22], formula: *f19}
    w: {shape: [64,1,7,7], formula: *f20}
  out: *o1
  expect: {shape: [16,1,7,28], digest: cf11ac0bf0827072a04871f0e53a91032817e12c66aa8981c0dea52933a346ba}
- id: conv_grad_input/layers/c1to288-in1x160-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,1,160], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,288,1,80], formula: *f33, view: channel-slice}
    w: {shape: [288,1,3,3], formula: *f34, view: channels-last}
  out: *o2
  expect: {shape: [1,1,1,160], digest: "47fe51a953113fcc1b33ec950521ae808084d2caa60e1b09d58c9355cece284b"}
- id: conv_grad_input/layers/g2-c2to2-in5x38x47-k3x4x3-s1x2x1-d2x2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,2,5,38,47], strides: [1,2,1], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,2,1,16,43], formula: *f18, view: channels-last}
    w: {shape: [2,1,3,4,3], formula: *f51, view: channels-last}
  out: *o2
  expect: {shape: [1,2,5,38,47], digest: "700e5bbb8e881b3e9ffb6de8d9ff5adbc43ef4b4f8b98b0b53f19477146ed671"}
- id: conv_grad_input/layers/n16-c64to31-in1x16-k1x1-w-transposed
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,64,1,16]}
  inputs:
    dy: {shape: [16,31,1,16], formula: *f25}
    w: {shape: [31,64,1,1], formula: *f23, view: transposed}
  expect: {shape: [16,64,1,16], digest: d4c60be729d1b691ab7d68aed791d6bad78ffba08edde89cc3dc0e9407efc11b}
- id: conv_grad_input/layers/n3-c1to133-in5x28-k3x3-d2x2-w-offset-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [3,1,5,28], dilations: [2,2]}
  inputs:
    dy: {shape: [3,133,1,24], formula: *f21, view: channels-last}
    w: {shape: [133,1,3,3], formula: *f22, view: offset}
  out: *o2
  expect: {shape: [3,1,5,28], digest: c8e7b1fbf72e9f67ea3cd67b5bf6f8bf7f4b5722ed6c4661fa5a0d7ea3bd1ada}
- id: conv_grad_input/layers/c32to28-in5x5-k5x5-w-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,32,5,5]}
  inputs:
    dy: {shape: [1,28,1,1], data: -1 -1 1 -1 -1 -1 -1 1 1 1 -1 -1 -1 1 -1 -1 1 -1 1 -1 1 1 1 1 -1 -1 1 1}
    w: {shape: [28,32,5,5], formula: *f29, view: channels-last}
  expect: {shape: [1,32,5,5], digest: ce4592c5e7f277ffa37ace062eae7fc2794d68f9351f5b34ae732a6fdbf28a39}
- id: conv_grad_input/layers/c143to31-in1x1-k2x2-s2x2-p2x2to1x5-w-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,143,1,1], strides: [2,2], pads: [2,2,1,5]}
  inputs:
    dy: {shape: [1,31,2,4], formula: *f51}
    w: {shape: [31,143,2,2], formula: *f23, view: channel-slice}
  expect: {shape: [1,143,1,1], digest: "9bde148b2a79b3cf171a43df40a3695dba16adb9bd0f59f0cee468e2db3823d7"}
- id: conv_grad_input/layers/n3-c32to45-in1x64-k1x4-s2x2-d2x2-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,32,1,64], strides: [2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [3,45,1,29], formula: *f4, view: channels-last}
    w: {shape: [45,32,1,4], formula: *f13, view: channels-last}
  expect: {shape: [3,32,1,64], digest: "1fb7b9c32d6b3e7b45ee18cf151a5b13f5718f5f1e266237697ead50f92a7cdd"}
- id: conv_grad_input/layers/c79to8-in1x4x32-k1x1x1-d3x2x3-p1x0x0to0x4x3-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,79,1,4,32], pads: [1,0,0,0,4,3], dilations: [3,2,3]}
  inputs:
    dy: {shape: [1,8,2,8,35], formula: *f12, view: channels-last}
    w: {shape: [8,79,1,1,1], formula: *f11}
  expect: {shape: [1,79,1,4,32], digest: "5994b81d504623cd9ba3445c76bc56a3f8d0922d19658835b51e1aac06ae3087"}
- id: conv_grad_input/layers/n8-c3to8-in33x16-k1x1-w-transposed-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,3,33,16]}
  inputs:
    dy: {shape: [8,8,33,16], formula: *f32}
    w: {shape: [8,3,1,1], formula: *f42, view: transposed}
  out: *o3
  expect: {shape: [8,3,33,16], digest: a62ffbca8fd974880f643f15e706cb6adcbfdf057c2c92a1f2c811a48973676e}
- id: conv_grad_input/layers/g9-c9to9-in28x28-k7x3-d3x3-p4x4-w-offset-x-channels-last-y-padded-rows-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,9,28,28], pads: [4,4,4,4], dilations: [3,3], groups: 9}
  inputs:
    dy: {shape: [1,9,18,30], formula: *f43, view: padded-rows}
    w: {shape: [9,1,7,3], formula: *f27, view: offset}
  out: *o3
  expect: {shape: [1,9,28,28], digest: f015a78900bfd91691f9c7ff736bbabf2652d22aa19996a5f59af495e45fa03d}
- id: conv_grad_input/layers/n17-c1to1-in65x7-k3x4-s2x2-d1x2-p1x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [17,1,65,7], strides: [2,2], pads: [1,3,1,3], dilations: [1,2]}
  inputs:
    dy: {shape: [17,1,33,4], formula: *f1, view: channels-last}
    w: {shape: [1,1,3,4], data: 5 5 -2 -1 3 5 -4 -4 -4 -4 -5 -4, view: channels-last}
  out: *o2
  expect: {shape: [17,1,65,7], digest: c30f2f2e41838d19cc131624a6fae5209a71fee53c51457aa132e491f22d7c2b}
- id: conv_grad_input/layers/n8-g2-c6to8-in65x5-k3x8-p1x1to1x2-w-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [8,6,65,5], pads: [1,1,1,2], groups: 2}
  inputs:
    dy: {shape: [8,8,65,1], formula: *f25}
    w: {shape: [8,3,3,8], formula: *f23, view: stepped}
  out: *o1
  expect: {shape: [8,6,65,5], digest: "957a0cc98cc78ff04b4d1a1ad7b341e1aa83fe9e44de248cf203e8e67f1636bc"}
- id: conv_grad_input/layers/n8-g2-c2to2-in130x4-k1x4-s1x4-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [8,2,130,4], strides: [1,4], groups: 2}
  inputs:
    dy: {shape: [8,2,130,1], formula: *f32, view: channels-last}
    w: {shape: [2,1,1,4], formula: *f42}
  out: *o1
  expect: {shape: [8,2,130,4], digest: ff592fb5a3a3eec44f547a1516cbc604bc32d3e459fa6547ea0d0dd4397fcebd}
- id: conv_grad_input/layers/n2-g2-c6to2-in35x64-k2x2-s2x2-p1x1to0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [2,6,35,64], strides: [2,2], pads: [1,1,0,0], groups: 2}
  inputs:
    dy: {shape: [2,2,18,32], formula: *f12, view: channels-last}
    w:
      shape: [2,3,2,2]
      data: |
        -1 -4 3 2 -2 3 -4 2 4 1 3 -4 -3 -4 1 -1 -1 -3 5 -5 -1 -4 -5 -5
      view: channels-last
  out: *o2
  expect: {shape: [2,6,35,64], digest: "079e1d1e27ae0a7b7c62f294d2a89bd58fd08cf664da417d3c48cb7e71e794a2"}
- id: conv_grad_input/layers/c28to11-in13x19-k3x10-s2x2-d4x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,28,13,19], strides: [2,2], dilations: [4,2]}
  inputs:
    dy: {shape: [1,11,3,1], formula: *f18, view: channels-last}
    w: {shape: [11,28,3,10], formula: *f45, view: channels-last}
  out: *o2
  expect: {shape: [1,28,13,19], digest: "4b2f4f65b8981486b665055d3fa9596883b63d8563ccecad426cc375c32a27e9"}
- id: conv_grad_input/layers/n8-c64to4-in1x8x2-k3x3x3-s1x4x1-p1x0x0to1x3x1-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,64,1,8,2], strides: [1,4,1], pads: [1,0,0,1,3,1]}
  inputs:
    dy: {shape: [8,4,1,3,1], formula: *f3, view: channels-last}
    w: {shape: [4,64,3,3,3], formula: *f4}
  out: *o1
  expect: {shape: [8,64,1,8,2], digest: "91a357260e30388d609f4e8a752df464fcca59d6eb49ed37d99617e6f6d07c5a"}
- id: conv_grad_input/layers/n17-g9-c9to9-in16-k1-s4-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [17,9,16], strides: [4], groups: 9}
  inputs:
    dy: {shape: [17,9,4], formula: *f41, view: channels-last}
    w: {shape: [9,1,1], formula: *f32}
  out: *o2
  expect: {shape: [17,9,16], digest: "3d596bdb21630415dc61091d9ce12249f170a05c3aa977b999e4867a8e650413"}
- id: conv_grad_input/layers/g9-c9to9-in1x27x19-k3x3x3-p0x2x2to2x2x2-x-channels-last-y-channel-slice-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,9,1,27,19], pads: [0,2,2,2,2,2], groups: 9}
  inputs:
    dy: {shape: [1,9,1,29,21], formula: *f27, view: channel-slice}
    w: {shape: [9,1,3,3,3], formula: *f41}
  out: *o2
  expect: {shape: [1,9,1,27,19], digest: "05565dd4a683bf98b1464171f3b5c09d7ebc2e9257b846df56ee7cf69d277c24"}
- id: conv_grad_input/layers/n9-c268to1-in2x4-k3x3-s2x2-p0x0to1x0-w-channel-slice-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [9,268,2,4], strides: [2,2], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [9,1,1,1], data: -2 1 -5 5 -5 3 4 3 5, view: channels-last}
    w: {shape: [1,268,3,3], formula: *f9, view: channel-slice}
  expect: {shape: [9,268,2,4], digest: "4b7a0ed001aa7cf251dbe25ebfea1e685241acf77b9efa5e8ca7c2531d8a8672"}
- id: conv_grad_input/layers/n16-g9-c9to9-in8x13-k3x3-s3x3-w-channel-slice-x-channel-slice-y-offset
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,9,8,13], strides: [3,3], groups: 9}
  inputs:
    dy: {shape: [16,9,2,4], formula: *f7, view: offset}
    w: {shape: [9,1,3,3], formula: *f8, view: channel-slice}
  out: *o9
  expect: {shape: [16,9,8,13], digest: b59fad345fc864a29c226c4f3d73feffc707b1624fce57cf06a777df5ca7be7c}
- id: conv_grad_input/layers/n16-g16-c16to16-in4x4-k1x1-s2x2-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [16,16,4,4], strides: [2,2], groups: 16}
  inputs:
    dy: {shape: [16,16,2,2], formula: *f38, view: padded-rows}
    w: {shape: [16,1,1,1], data: -3 -2 -9 9 7 4 7 -5 -9 -3 7 -4 1 6 9 -1}
  expect: {shape: [16,16,4,4], digest: "2b241537ad4358963dcfeddff6e8edd52ea269a2d7c37a783ece266375649986"}
- id: conv_grad_input/layers/c44to1-in65x4-k1x1-w-channels-last-x-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,44,65,4]}
  inputs:
    dy: {shape: [1,1,65,4], formula: *f39}
    w: {shape: [1,44,1,1], formula: *f38, view: channels-last}
  out: *o9
  expect: {shape: [1,44,65,4], digest: "2c5677e2127feb629d5f34875875e5af90f1de251d31f2917ab71b91a68a28cb"}
- id: conv_grad_input/layers/c3to4-in67x67-k3x3-s2x2-p0x1to0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,3,67,67], strides: [2,2], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [1,4,33,33], formula: *f25, view: channels-last}
    w: {shape: [4,3,3,3], formula: *f23, view: channels-last}
  out: *o3
  expect: {shape: [1,3,67,67], digest: "8a3d5fe172736139d1b6f89677bcdc97daa81e9430fe355a4c03d3d04ac748a2"}
- id: conv_grad_input/layers/n16-c3to12-in1x47-k5x5-s2x2-p2x2-w-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,3,1,47], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [16,12,1,24], formula: *f41}
    w: {shape: [12,3,5,5], formula: *f32, view: channel-slice}
  expect: {shape: [16,3,1,47], digest: "291e34e75563894bc3291f0cc06a60b4c9185f36e880d38f8c1a5eb897deac53"}
- id: conv_grad_input/layers/n3-c32to3-in8x8-k7x1-p1x5to0x0-x-offset-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,32,8,8], pads: [1,5,0,0]}
  inputs:
    dy: {shape: [3,3,3,13], formula: *f18, view: channels-last}
    w: {shape: [3,32,7,1], formula: *f25}
  out: *o13
  expect: {shape: [3,32,8,8], digest: "8c00f4bac1dab9e499d557453c6ac2d23ef5c4472bbf9817a759b8e51d66920e"}
- id: conv_grad_input/layers/n16-c1to32-in4x4x4-k4x4x4-s2x2x2-d6x3x6-p7x3x7to8x3x8-x-transposed-y-transposed
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,4,4,4], strides: [2,2,2], pads: [7,3,7,8,3,8], dilations: [6,3,6]}
  inputs:
    dy: {shape: [16,32,1,1,1], formula: *f21, view: transposed}
    w: {shape: [32,1,4,4,4], formula: *f22}
  out: *o11
  expect: {shape: [16,1,4,4,4], digest: "9f1dcbc35c350d6027f98be0f5c8b43b42ca52b7604459c0c42be3aa88913d47"}
- id: conv_grad_input/layers/g16-c16to576-in11x11-k6x6-s3x3-d2x2-p1x1to0x5-y-padded-rows
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,16,11,11], strides: [3,3], pads: [1,1,0,5], dilations: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,576,1,3], formula: *f28, view: padded-rows}
    w: {shape: [576,1,6,6], formula: *f21}
  out: *o1
  expect: {shape: [1,16,11,11], digest: "6746e31cd054fb66c39088244b76bbb344f451f9db395ac7c0b942394522afe6"}
- id: conv_grad_input/layers/c37to64-in1x14x14-k1x1x9-s2x2x2-w-channels-last-y-offset
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,37,1,14,14], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,64,1,7,3], formula: *f19, view: offset}
    w: {shape: [64,37,1,1,9], formula: *f20, view: channels-last}
  expect: {shape: [1,37,1,14,14], digest: e438bd583b88883905c8513b11a7b38491702c9c57e787e97975d32e925f904c}
- id: conv_grad_input/layers/n16-c4to1-in1x1x264-k1x1x1-s4x1x2
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [16,4,1,1,264], strides: [4,1,2]}
  inputs:
    dy: {shape: [16,1,1,1,132], formula: *f38}
    w: {shape: [1,4,1,1,1], data: 6 -7 -5 9}
  out: *o1
  expect: {shape: [16,4,1,1,264], digest: "11ad279c1bac6e920b912ae7d0e56fd1a47e4c4386ffe7aa10a9e015491179bd"}
- id: conv_grad_input/layers/g48-c48to48-in2x192-k3x3-p0x0to1x1-x-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,48,2,192], pads: [0,0,1,1], groups: 48}
  inputs:
    dy: {shape: [1,48,1,191], formula: *f1}
    w: {shape: [48,1,3,3], formula: *f2}
  out: *o11
  expect: {shape: [1,48,2,192], digest: "4ae67a77a3443ef040c4f57fdec1c44b169ab871bbc3edc7b3f55ba67fada206"}
- id: conv_grad_input/layers/g2-c90to128-in8x28-k1x1-s2x1-p2x1to0x0-y-stepped-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,90,8,28], strides: [2,1], pads: [2,1,0,0], groups: 2}
  inputs:
    dy: {shape: [1,128,5,29], formula: *f45, view: stepped}
    w: {shape: [128,45,1,1], formula: *f23}
  out: *o1
  expect: {shape: [1,90,8,28], digest: "12b61ffa4ad1b03ce06618b9ca576257b76149fe984464f262d120b16a652d1c"}
- id: conv_grad_input/layers/n3-c3to8-in39x75-k3x3-s2x2-p0x0to1x1-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,3,39,75], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [3,8,19,37], formula: *f35}
    w: {shape: [8,3,3,3], formula: *f32, view: channels-last}
  out: *o2
  expect: {shape: [3,3,39,75], digest: "6519867d935a2c75bdf4b08700b149d411c6b7caad31b785d6215d0d75e17ea1"}
- id: conv_grad_input/layers/n8-g2-c128to6-in2x9-k2x2-s2x2
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [8,128,2,9], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [8,6,1,4], formula: *f1}
    w: {shape: [6,64,2,2], formula: *f2}
  expect: {shape: [8,128,2,9], digest: "241d65cdb12e106d64e92df37be65a6cd45b786a9c2d8173b1cd2491ef93e574"}
- id: conv_grad_input/layers/c141to112-in1x7x7-k1x1x1-s2x2x2-x-offset-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,141,1,7,7], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,112,1,4,4], formula: *f45}
    w: {shape: [112,141,1,1,1], formula: *f23}
  out: *o12
  expect: {shape: [1,141,1,7,7], digest: "4615eb41a16ac20345111cf9580ea977d833135d50e060b3c4579924209b2754"}
- id: conv_grad_input/layers/g33-c33to132-in8x64-k4x4-s4x4-w-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,33,8,64], strides: [4,4], groups: 33}
  inputs:
    dy: {shape: [1,132,2,16], formula: *f32}
    w: {shape: [132,1,4,4], formula: *f17, view: channels-last}
  expect: {shape: [1,33,8,64], digest: b3abdc153af473a97b195dd144a4a634c5870d49972cefaa1c26cfd37fbd7b9c}
- id: conv_grad_input/layers/g48-c48to48-in2x265-k3x3-s2x2-p1x1-w-channels-last-x-transposed-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,48,2,265], strides: [2,2], pads: [1,1,1,1], groups: 48}
  inputs:
    dy: {shape: [1,48,1,133], formula: *f8, view: channels-last}
    w: {shape: [48,1,3,3], formula: *f9, view: channels-last}
  out: *o11
  expect: {shape: [1,48,2,265], digest: e26d737339c84f7f10ded86b70f26feeb071d1d1c2b6722f80f68508349f1c74}
- id: conv_grad_input/layers/g2-c6to32-in33x32-k3x3-s1x2-p1x1-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,6,33,32], strides: [1,2], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,32,33,16], formula: *f18}
    w: {shape: [32,3,3,3], formula: *f45}
  expect: {shape: [1,6,33,32], digest: b8c5a64be738d1917b6334e17e40e2efeee2219d08e20ab0856846681a6a9331}
- id: conv_grad_input/layers/c8to3-in56x56-k4x1-s2x2-d4x4-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,8,56,56], strides: [2,2], dilations: [4,4]}
  inputs:
    dy: {shape: [1,3,22,28], formula: *f42}
    w: {shape: [3,8,4,1], formula: *f18}
  out: *o3
  expect: {shape: [1,8,56,56], digest: f370addf216fdd8a16d164a03868afe95862327d1f5aa65397980beadb71cf27}
- id: conv_grad_input/layers/n8-c32to3-in143-k2-d3-p1-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,32,143], pads: [1,1], dilations: [3]}
  inputs:
    dy: {shape: [8,3,142], formula: *f32, view: channels-last}
    w: {shape: [3,32,2], formula: *f42}
  expect: {shape: [8,32,143], digest: bcce074962b9cb80ec3e13a89ae04b0a176db68c398a8263b1c84eaaf0507659}
- id: conv_grad_input/layers/n3-c21to1-in525-k1-w-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,21,525]}
  inputs:
    dy: {shape: [3,1,525], formula: *f36}
    w: {shape: [1,21,1], data: 7 -9 7 -5 3 9 5 9 6 6 8 7 7 1 4 6 7 -1 -7 -8 5, view: channels-last}
  expect: {shape: [3,21,525], digest: bb067341213f3dbfd606b3b4e4b3c3261b68a4ba23e4f240879ae10b6cdcc5b7}
- id: conv_grad_input/layers/g16-c16to16-in1x20x29-k2x2x2-s2x2x2-p1x1x1to0x0x0-w-channels-last-y-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,1,20,29], strides: [2,2,2], pads: [1,1,1,0,0,0], groups: 16}
  inputs:
    dy: {shape: [1,16,1,10,15], formula: *f9, view: stepped}
    w: {shape: [16,1,2,2,2], formula: *f10, view: channels-last}
  expect: {shape: [1,16,1,20,29], digest: "199de0cfa2fd5b7ce00c41f2ffbe83d0ea3dbf966ba934d49581a0d161c0121a"}
- id: conv_grad_input/layers/n8-g48-c48to48-in61-k1-s2-w-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [8,48,61], strides: [2], groups: 48}
  inputs:
    dy: {shape: [8,48,31], formula: *f52}
    w: {shape: [48,1,1], formula: *f55, view: channels-last}
  expect: {shape: [8,48,61], digest: "862e884b3289804c69ad38cb7af51ad4ecda6949011ae08668c009e24f18ccf7"}
- id: conv_grad_input/layers/n16-c28to96-in1x4-k1x4-s1x4-w-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,28,1,4], strides: [1,4]}
  inputs:
    dy: {shape: [16,96,1,1], formula: *f28}
    w: {shape: [96,28,1,4], formula: *f21, view: padded-rows}
  expect: {shape: [16,28,1,4], digest: "5de6bf4bbafca07a4fcfdd81d1fe80c1b3773fb4ed63b2b2be66e7739b880981"}
- id: conv_grad_input/layers/g33-c33to33-in1x16x16-k7x7x2-s4x4x4-p3x3x0-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [1,33,1,16,16], strides: [4,4,4], pads: [3,3,0,3,3,0], groups: 33}
  inputs:
    dy: {shape: [1,33,1,4,4], formula: *f32}
    w: {shape: [33,1,7,7,2], formula: *f47}
  expect: {shape: [1,33,1,16,16], digest: "7cd7276949716ecc384a53d87f77d9925123d24e027d6c2e25a49256ebdd70df"}
- id: conv_grad_input/layers/c29to3-in88x5-k1x1-s2x2-w-channels-last-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,29,88,5], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,44,3], formula: *f41}
    w: {shape: [3,29,1,1], formula: *f32, view: channels-last}
  out: *o2
  expect: {shape: [1,29,88,5], digest: "2e5f8c252f30eb8ae196cf09fc557fb9d8a4b887d70c806cb04e599d17b805ed"}
- id: conv_grad_input/layers/c69to4-in65x8-k3x3-s2x2-p1x1-x-stepped-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,69,65,8], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,4,33,4], formula: *f17, view: channels-last}
    w: {shape: [4,69,3,3], formula: *f18}
  out: *o5
  expect: {shape: [1,69,65,8], digest: "0b4986c7cbd0b8d798f93e2a0ce36ea201176d38fce60afa5a29b4b18104c9f5"}
- id: conv_grad_input/layers/c21to3-in37x37-k1x4-d2x2-p1x2to1x0-w-stepped-x-transposed-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,21,37,37], pads: [1,2,1,0], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,39,33], formula: *f23}
    w: {shape: [3,21,1,4], formula: *f48, view: stepped}
  out: *o11
  expect: {shape: [1,21,37,37], digest: "1f70111a0b31fc53163da1750e93dcb5629ceea42b8d704ccb347ad5bc3cf67f"}
- id: conv_grad_input/layers/c77to4-in2x8x8-k3x3x3-s3x3x3-p1x4x1to0x0x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,77,2,8,8], strides: [3,3,3], pads: [1,4,1,0,0,0]}
  inputs:
    dy: {shape: [1,4,1,4,3], formula: *f32, view: channels-last}
    w: {shape: [4,77,3,3,3], formula: *f42, view: channels-last}
  out: *o2
  expect: {shape: [1,77,2,8,8], digest: "6e7358a1e03b203066981f7768d672c1f79adc593bec7b85fa8b38777ec97b4e"}
- id: conv_grad_input/layers/n3-g2-c32to32-in64-k3-p1-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,32,64], pads: [1,1], groups: 2}
  inputs:
    dy: {shape: [3,32,64], formula: *f27}
    w: {shape: [32,16,3], formula: *f35}
  out: *o2
  expect: {shape: [3,32,64], digest: "99d3dcfdd352800d2f3334b9c39a5a4aac73340b7b33c9937a362a938c551569"}
- id: conv_grad_input/layers/n8-c1to20-in39x19-k3x3-s4x4-w-channel-slice-x-offset-y-offset-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,1,39,19], strides: [4,4]}
  inputs:
    dy: {shape: [8,20,10,5], formula: *f18, view: offset}
    w: {shape: [20,1,3,3], formula: *f45, view: channel-slice}
  out: *o13
  expect: {shape: [8,1,39,19], digest: f11f95b72d2623cd231155abe44443a6798a0c6b2dedc279c4834e1dabcda5e1}
- id: conv_grad_input/layers/c3to64-in1x4-k7x7-s2x2-p3x3
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,3,1,4], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,64,1,2], formula: *f22}
    w: {shape: [64,3,7,7], formula: *f29}
  out: *o1
  expect: {shape: [1,3,1,4], digest: a00c4571eddabc0bc738504e5a55f620560e664f9f4e6399a3c472fd4a15b547}
- id: conv_grad_input/layers/g3-c240to36-in1x8-k3x3-s2x2-d3x3-p3x3-w-offset-x-stepped-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,240,1,8], strides: [2,2], pads: [3,3,3,3], dilations: [3,3], groups: 3}
  inputs:
    dy: {shape: [1,36,1,4], formula: *f27, view: channels-last}
    w: {shape: [36,80,3,3], formula: *f46, view: offset}
  out: *o7
  expect: {shape: [1,240,1,8], digest: ad2b7ef20a0045e91ec989d11d2f3285c1d39688609cb76ccdd2e57a0d1acf86}
- id: conv_grad_input/layers/n16-c1to143-in1x1-k5x5-s3x3-d2x2-p4x4-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,1,1,1], strides: [3,3], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    dy: {shape: [16,143,1,1], formula: *f22, view: channels-last}
    w: {shape: [143,1,5,5], formula: *f29}
  out: *o2
  expect: {shape: [16,1,1,1], digest: "8b515f4da1dc784e801db48088edfc896a19de696a3f1e0731b0433b8cbdb4b6"}
- id: conv_grad_input/layers/n16-c4to32-in64-k2-s2-p0to1-w-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,4,64], strides: [2], pads: [0,1]}
  inputs:
    dy: {shape: [16,32,32], formula: *f18}
    w: {shape: [32,4,2], formula: *f45, view: channel-slice}
  expect: {shape: [16,4,64], digest: e7eac941d9d2b2b01d9feb77df46c7bd125f3804cb9cb70554e5b08902241e7f}
- id: conv_grad_input/layers/n8-c1to1-in5x16x16-k5x5x5-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [8,1,5,16,16]}
  inputs:
    dy: {shape: [8,1,1,12,12], formula: *f42}
    w: {shape: [1,1,5,5,5], formula: *f18}
  out: *o1
  expect: {shape: [8,1,5,16,16], digest: "0e95cd827685d82b31ad78cceb2630d8e8af9054f669ca156eed60cd18c7d728"}
- id: conv_grad_input/layers/n3-g3-c807to3-in3x3-k4x4-s4x4-p0x0to4x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [3,807,3,3], strides: [4,4], pads: [0,0,4,1], groups: 3}
  inputs:
    dy: {shape: [3,3,1,1], data: -2 -5 -2 2 -3 2 1 2 -3}
    w: {shape: [3,269,4,4], formula: *f1}
  expect: {shape: [3,807,3,3], digest: dc7256b8707ff79c06cb0d5ff843c704cc7004a5aeb1f83d4a10099675b95138}
- id: conv_grad_input/layers/c143to1-in3-k5-s3-d2-p4-w-transposed-x-padded-rows
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,143,3], strides: [3], pads: [4,4], dilations: [2]}
  inputs:
    dy: {shape: [1,1,1], data: "5"}
    w: {shape: [1,143,5], formula: *f1, view: transposed}
  out: *o4
  expect: {shape: [1,143,3], digest: "4a7501e130a4833fe4b18c85f41fc1886f3916ef9e73a0c123b042e7e5cae140"}
- id: conv_grad_input/layers/n3-c1to1-in72x72-k3x3-s3x3-d6x6-p17x17-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [3,1,72,72], strides: [3,3], pads: [17,17,17,17], dilations: [6,6]}
  inputs:
    dy: {shape: [3,1,32,32], formula: *f41}
    w: {shape: [1,1,3,3], formula: *f32}
  expect: {shape: [3,1,72,72], digest: "801b99e97d233378bf5ee9c9eb0b98bfd7cffaf64a3b2bd0e6e7a813aa63184d"}
- id: conv_grad_input/layers/g2-c2to2-in12x13x32-k2x3x4-s2x2x2-d6x2x2-p2x1x2to3x2x3-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,2,12,13,32], strides: [2,2,2], pads: [2,1,2,3,2,3], dilations: [6,2,2], groups: 2}
  inputs:
    dy: {shape: [1,2,6,6,16], formula: *f17}
    w: {shape: [2,1,2,3,4], formula: *f18}
  out: *o2
  expect: {shape: [1,2,12,13,32], digest: cc2bfc9168e105b05ae5a6fbba554337d037811e39c7ffeebfd6081b6adf320f}
- id: conv_grad_input/layers/g9-c9to9-in522-k7-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,9,522], groups: 9}
  inputs:
    dy: {shape: [1,9,516], formula: *f49, view: channels-last}
    w: {shape: [9,1,7], formula: *f27, view: channels-last}
  out: *o3
  expect: {shape: [1,9,522], digest: a0c2dbd9343f19cc5a5452b900ce9f59431183e77905af0571da35b08953fabf}
- id: conv_grad_input/layers/n3-g8-c8to16-in38x29-k1x1-s2x2-x-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [3,8,38,29], strides: [2,2], groups: 8}
  inputs:
    dy: {shape: [3,16,19,15], formula: *f46}
    w: {shape: [16,1,1,1], formula: *f32}
  out: *o2
  expect: {shape: [3,8,38,29], digest: "1a429de08541e7606d22eafb5274bc2dff3237a534ffc4acecab6dddd16d0ff3"}
- id: conv_grad_input/layers/n16-c3to29-in28-k5-p8to0-x-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [16,3,28], pads: [8,0]}
  inputs:
    dy: {shape: [16,29,32], formula: *f47}
    w: {shape: [29,3,5], formula: *f18}
  out: *o9
  expect: {shape: [16,3,28], digest: fe4f16c5c99dc12584acd115257517cfa67d5906f7d254039a115369193671c5}
- id: conv_grad_input/layers/n16-c1to64-in2x4-k4x4-s5x1-p1x1-w-stepped-x-stepped
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [16,1,2,4], strides: [5,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,64,1,3], formula: *f34}
    w: {shape: [64,1,4,4], formula: *f31, view: stepped}
  out: *o7
  expect: {shape: [16,1,2,4], digest: "22809f120ef82dfe7b2c8f6cf3f4721c3b286a1d2be6cf51ae5088a46587fb56"}
- id: conv_grad_input/layers/c29to45-in8x4-k3x3-p1x1to1x0-w-offset-x-channels-last-y-padded-rows
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,29,8,4], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [1,45,8,3], formula: *f21, view: padded-rows}
    w: {shape: [45,29,3,3], formula: *f22, view: offset}
  out: *o2
  expect: {shape: [1,29,8,4], digest: "338f949fe3706af4852429d83cec176dca7c16d87738c2569511ad07c100807f"}
- id: conv_grad_input/layers/n17-c3to64-in2x32-k4x1-s1x2-d1x2-p1x0-w-channels-last-y-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [17,3,2,32], strides: [1,2], pads: [1,0,1,0], dilations: [1,2]}
  inputs:
    dy: {shape: [17,64,1,16], formula: *f15, view: channel-slice}
    w: {shape: [64,3,4,1], formula: *f16, view: channels-last}
  expect: {shape: [17,3,2,32], digest: c89f19a9c263610d77ce7403daed90d333d758bb63b20a6fca470973c4b248c0}
- id: conv_grad_input/layers/g16-c16to64-in29x29-k6x6-s2x2-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,29,29], strides: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,64,12,12], formula: *f4, view: channels-last}
    w: {shape: [64,1,6,6], formula: *f13}
  expect: {shape: [1,16,29,29], digest: bf3f58aef54b1f8faf8c9f864cc0da84beb97f351a52d981fef03cd8d3496457}
- id: conv_grad_input/layers/n17-g2-c128to78-in4-k4-y-stepped-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [17,128,4], groups: 2}
  inputs:
    dy: {shape: [17,78,1], formula: *f23, view: stepped}
    w: {shape: [78,64,4], formula: *f48}
  expect: {shape: [17,128,4], digest: "907de5176414b673fb8a9a0057b4f178e34cce0a99a72773b1fc3f34d49513ee"}
- id: conv_grad_input/layers/n16-g48-c48to48-in6x1x1-k7x1x1-p0x0x2to1x0x1-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [16,48,6,1,1], pads: [0,0,2,1,0,1], groups: 48}
  inputs:
    dy: {shape: [16,48,1,1,4], formula: *f32, view: channels-last}
    w: {shape: [48,1,7,1,1], formula: *f42}
  out: *o3
  expect: {shape: [16,48,6,1,1], digest: "8da76da43f9f438133649dae3011044d9e95824d3345ab1e567065df56cd8925"}
- id: conv_grad_input/layers/c1to64-in8x239-k1x7-s3x3-p0x3-w-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,1,8,239], strides: [3,3], pads: [0,3,0,3]}
  inputs:
    dy: {shape: [1,64,3,80], formula: *f27}
    w: {shape: [64,1,1,7], formula: *f41, view: channel-slice}
  out: *o1
  expect: {shape: [1,1,8,239], digest: f8480ab8b55a66ba298dc4985232201e9c051583b69829721187d6aeb9cabba7}
- id: conv_grad_input/layers/g33-c33to132-in1x128-k4x1-s2x1-p1x2to2x1-x-padded-rows-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,33,1,128], strides: [2,1], pads: [1,2,2,1], groups: 33}
  inputs:
    dy: {shape: [1,132,1,131], formula: *f18, view: channels-last}
    w: {shape: [132,1,4,1], formula: *f51}
  out: *o4
  expect: {shape: [1,33,1,128], digest: "11cecbe2eaacff5f0ef1c259240fa31e520511c093cd73f81a6437c21dc8aeb6"}
- id: conv_grad_input/layers/g2-c2to2-in72x72-k3x3-p0x0to1x1-x-channels-last-y-offset-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,2,72,72], pads: [0,0,1,1], groups: 2}
  inputs:
    dy: {shape: [1,2,71,71], formula: *f27, view: offset}
    w: {shape: [2,1,3,3], formula: *f41}
  out: *o3
  expect: {shape: [1,2,72,72], digest: a2e10d748aecaec5844918eb6bf15414881b394024a275a5b91ae20318544d66}
- id: conv_grad_input/layers/g2-c32to154-in3-k6-p3-w-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,32,3], pads: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,154,4], formula: *f27}
    w: {shape: [154,16,6], formula: *f41, view: channels-last}
  expect: {shape: [1,32,3], digest: "88483f5657cd9fe1c99938f4fde546907ef6393106c62adf797434f834195c31"}
- id: conv_grad_input/layers/g2-c32to2-in12x64-k3x3-s3x1-d2x2-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,32,12,64], strides: [3,1], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,2,3,60], formula: *f7, view: channels-last}
    w: {shape: [2,16,3,3], formula: *f8}
  out: *o1
  expect: {shape: [1,32,12,64], digest: "4456376dd9da89ac05fb9edef63cca0210bdeab2fd6f64693ea405ec903695c7"}
- id: conv_grad_input/layers/n2-c4to32-in3x41x13-k3x1x3-d2x1x2-p1x3x1-w-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [2,4,3,41,13], pads: [1,3,1,1,3,1], dilations: [2,1,2]}
  inputs:
    dy: {shape: [2,32,1,47,11], formula: *f3}
    w: {shape: [32,4,3,1,3], formula: *f4, view: channels-last}
  expect: {shape: [2,4,3,41,13], digest: e2a8002a2f69c012cee0c1c4326d2acaf88edc915b1c85908e408c3c77fe3ae0}
- id: conv_grad_input/layers/n8-g2-c128to8-in19-k5-s2-x-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [8,128,19], strides: [2], groups: 2}
  inputs:
    dy: {shape: [8,8,8], formula: *f27}
    w: {shape: [8,64,5], formula: *f35}
  out: *o5
  expect: {shape: [8,128,19], digest: "38e58b2007f4eafee5e6d60537bea16f97be38142a59c90c1eb5dc6bec914299"}
- id: conv_grad_input/layers/c72to1-in1x128-k3x3-s2x2-p1x1-x-transposed-y-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,72,1,128], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,1,1,64], formula: *f41, view: stepped}
    w: {shape: [1,72,3,3], formula: *f32}
  out: *o8
  expect: {shape: [1,72,1,128], digest: "07c3c20a1c16b3771b135b4ac4a147f2e4d8e0716180236e8610398c2bdbd637"}
- id: conv_grad_input/layers/c15to45-in24x24-k1x9-s2x2-d3x3-p0x12-x-channels-last-y-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,15,24,24], strides: [2,2], pads: [0,12,0,12], dilations: [3,3]}
  inputs:
    dy: {shape: [1,45,12,12], formula: *f49, view: channel-slice}
    w: {shape: [45,15,1,9], formula: *f27}
  out: *o3
  expect: {shape: [1,15,24,24], digest: "8336ea9d7d946d4054f69c695443614965a908478d0fbe0f65eb78fb1ea2f515"}
- id: conv_grad_input/layers/c48to3-in1x267-k3x3-s4x2-p0x0to4x0-w-offset-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,48,1,267], strides: [4,2], pads: [0,0,4,0]}
  inputs:
    dy: {shape: [1,3,1,133], formula: *f41}
    w: {shape: [3,48,3,3], formula: *f32, view: offset}
  out: *o1
  expect: {shape: [1,48,1,267], digest: b5e1901b22cc52e52780b9f2e86bb4248bcbbcb8e5f05b6692a49dc42f8d2bcd}
- id: conv_grad_input/layers/n8-g2-c32to42-in12x3-k3x3-s3x1-p3x0to0x0-w-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [8,32,12,3], strides: [3,1], pads: [3,0,0,0], groups: 2}
  inputs:
    dy: {shape: [8,42,5,1], formula: *f23}
    w: {shape: [42,16,3,3], formula: *f48, view: channels-last}
  out: *o1
  expect: {shape: [8,32,12,3], digest: c1a2c52850c93834c84214dedd28c0832c656b692fba9984930776e100d2ab38}
- id: conv_grad_input/layers/g2-c2to2-in35x35-k5x5-x-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,2,35,35], groups: 2}
  inputs:
    dy: {shape: [1,2,31,31], formula: *f32}
    w: {shape: [2,1,5,5], formula: *f42}
  out: *o4
  expect: {shape: [1,2,35,35], digest: "6ea5df3d8a67fcd8d16ca8e1cf96c781413d832874b41a55f248af948e86df41"}
- id: conv_grad_input/layers/n3-c269to3-in2x8-k3x3-s2x2-p0x1to1x0-w-stepped-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [3,269,2,8], strides: [2,2], pads: [0,1,1,0]}
  inputs:
    dy: {shape: [3,3,1,4], formula: *f47}
    w: {shape: [3,269,3,3], formula: *f18, view: stepped}
  out: *o2
  expect: {shape: [3,269,2,8], digest: c6164b725750b0cb43ee50169b0ad767ed14a03d37b14f6ab47e6bfc3d160116}
- id: conv_grad_input/layers/g16-c16to1168-in2x12-k1x1-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,2,12], strides: [3,3], groups: 16}
  inputs:
    dy: {shape: [1,1168,1,4], formula: *f18, view: channels-last}
    w: {shape: [1168,1,1,1], formula: *f25, view: channels-last}
  out: *o2
  expect: {shape: [1,16,2,12], digest: "84136b5e4c0c3f2782d109a4c7ce36a4030523c6d6a1ea9d5f5adb37e512fd36"}
- id: conv_grad_input/layers/n3-g2-c8to72-in65x22-k1x1-s4x3-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [3,8,65,22], strides: [4,3], groups: 2}
  inputs:
    dy: {shape: [3,72,17,8], formula: *f26, view: channels-last}
    w: {shape: [72,4,1,1], formula: *f27}
  out: *o1
  expect: {shape: [3,8,65,22], digest: "472d047fdcd317009f9f89472f9b52a4af97e84ca9a443ca940ab690062c356b"}
- id: conv_grad_input/layers/n8-g2-c2to8-in3x73-k5x3-p0x0to2x0-w-channels-last-x-transposed-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [8,2,3,73], pads: [0,0,2,0], groups: 2}
  inputs:
    dy: {shape: [8,8,1,71], formula: *f46}
    w: {shape: [8,1,5,3], formula: *f32, view: channels-last}
  out: *o11
  expect: {shape: [8,2,3,73], digest: b8973981d6efa7b058ba16c2998625e8fa1d72da2278dd7b6d7526a118b60c6f}
- id: conv_grad_input/layers/c16to512-in4-k2-s2-p1-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,16,4], strides: [2], pads: [1,1]}
  inputs:
    dy: {shape: [1,512,3], formula: *f19, view: channels-last}
    w: {shape: [512,16,2], formula: *f20}
  out: *o3
  expect: {shape: [1,16,4], digest: a5a7f032ae946a9704a0d9ef0618c141c6989ca45f57b7e5eeee2f0f0f931dfa}
- id: conv_grad_input/layers/n16-c95to47-in1x1x1-k1x1x1-x-padded-rows-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [16,95,1,1,1]}
  inputs:
    dy:
      shape: [16,47,1,1,1]
      formula: *f51
      view: channels-last
    w: {shape: [47,95,1,1,1], formula: *f23}
  out: *o10
  expect: {shape: [16,95,1,1,1], digest: "1a34934b156203abf773196df8c0efd147ea09390524617e5eea04bf05b659ef"}
- id: conv_grad_input/layers/n17-g2-c2to2-in35x12-k10x3-s4x4-p4x1to5x1-w-offset
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [17,2,35,12], strides: [4,4], pads: [4,1,5,1], groups: 2}
  inputs:
    dy: {shape: [17,2,9,3], formula: *f27}
    w: {shape: [2,1,10,3], formula: *f35, view: offset}
  expect: {shape: [17,2,35,12], digest: a106ef9d0c6cda54cadad47a1b22949a2738757b1d5a476e71d34a13dffe5baa}
- id: conv_grad_input/layers/n3-c16to79-in13x13-k1x1-y-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,16,13,13]}
  inputs:
    dy: {shape: [3,79,13,13], formula: *f27, view: channel-slice}
    w: {shape: [79,16,1,1], formula: *f35}
  expect: {shape: [3,16,13,13], digest: "44092acbff76cc59f614d80cef54472c9b2a0ab4f62cdfe75411f2808b39e97e"}
- id: conv_grad_input/layers/n3-g2-c256to64-in7x1-k1x1-s3x2-p2x4to0x0-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [3,256,7,1], strides: [3,2], pads: [2,4,0,0], groups: 2}
  inputs:
    dy: {shape: [3,64,3,3], formula: *f32}
    w: {shape: [64,128,1,1], formula: *f42}
  expect: {shape: [3,256,7,1], digest: e566e8ef82a6801b454f4db905179ccbd5b8310c34a02b586ac13b2e4dbf81c3}
- id: conv_grad_input/layers/n17-c96to64-in1x13-k1x1-s4x4-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [17,96,1,13], strides: [4,4]}
  inputs:
    dy: {shape: [17,64,1,4], formula: *f27}
    w: {shape: [64,96,1,1], formula: *f35}
  out: *o2
  expect: {shape: [17,96,1,13], digest: c90222e3df961c0707f17170e4d153603c20a2bdf11f74fabd0cb8ba463db785}
- id: conv_grad_input/layers/c37to15-in66x8-k2x2-d2x6-p1x3-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,37,66,8], pads: [1,3,1,3], dilations: [2,6]}
  inputs:
    dy: {shape: [1,15,66,8], formula: *f35}
    w: {shape: [15,37,2,2], formula: *f32}
  out: *o2
  expect: {shape: [1,37,66,8], digest: fe2c9cff7a8429a11578714635e18d52287937ad91b6b305aed66660f0a0cc27}
- id: conv_grad_input/layers/g33-c33to33-in7x7-k3x3-s2x2-w-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,33,7,7], strides: [2,2], groups: 33}
  inputs:
    dy: {shape: [1,33,3,3], formula: *f49}
    w: {shape: [33,1,3,3], formula: *f27, view: channels-last}
  expect: {shape: [1,33,7,7], digest: "791b567100f3a3533bbcc32848dec846c1baa3238219614d894e069fa0ca501a"}
- id: conv_grad_input/layers/g2-c16to32-in8x56-k2x2-p1x1-w-channels-last-x-transposed-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,16,8,56], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,32,9,57], formula: *f32}
    w: {shape: [32,8,2,2], formula: *f47, view: channels-last}
  out: *o11
  expect: {shape: [1,16,8,56], digest: "38a62a8eb234f1a42005be52f96b04b4eec11d8246125a5cf01f959e0a2e4fe7"}
- id: conv_grad_input/layers/n3-g48-c48to192-in12x12-k7x7-d2x2-p0x1to1x0-w-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,48,12,12], pads: [0,1,1,0], dilations: [2,2], groups: 48}
  inputs:
    dy: {shape: [3,192,1,1], formula: *f40, view: channels-last}
    w: {shape: [192,1,7,7], formula: *f30, view: channels-last}
  expect: {shape: [3,48,12,12], digest: b635037d87619493a8d0822f58ef754b194ce101d787416726aa8747aab2ee4b}
- id: conv_grad_input/layers/g9-c9to18-in8x265-k3x3-s4x4-p1x1-w-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,9,8,265], strides: [4,4], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,18,2,67], formula: *f18}
    w: {shape: [18,1,3,3], formula: *f25, view: channels-last}
  expect: {shape: [1,9,8,265], digest: "7f2b298deecfdaf8e37f705be512fb2cf1f8cafdf82348f3e2b693a8ea721156"}
- id: conv_grad_input/layers/c39to16-in2x129-k3x3-p0x0to1x1-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,39,2,129], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,16,1,128], formula: *f51}
    w: {shape: [16,39,3,3], formula: *f23}
  out: *o2
  expect: {shape: [1,39,2,129], digest: "6b25b9b0074bb078737f550fe81783dbaee50bc98d7c5efa24561ef2f85d106f"}
- id: conv_grad_input/layers/n16-c3to1-in1x44-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,3,1,44]}
  inputs:
    dy: {shape: [16,1,1,44], formula: *f49, view: channels-last}
    w: {shape: [1,3,1,1], formula: *f27, view: channels-last}
  out: *o3
  expect: {shape: [16,3,1,44], digest: f7a247618c1372a6f396540bc334c2176af1b16b03315856b636a4891feb2a79}
- id: conv_grad_input/layers/n3-g8-c8to256-in4x4-k6x6-s3x3-p2x2to3x3-x-channels-last
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [3,8,4,4], strides: [3,3], pads: [2,2,3,3], groups: 8}
  inputs:
    dy: {shape: [3,256,2,2], formula: *f34}
    w: {shape: [256,1,6,6], formula: *f31}
  out: *o3
  expect: {shape: [3,8,4,4], digest: "39376d30ebb2a8f7fe6a939c1f2f1eba270b922a22679051fef568b85f993a08"}
- id: conv_grad_input/layers/g36-c36to36-in20x20-k4x4-s4x2-d4x4-w-padded-rows-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,36,20,20], strides: [4,2], dilations: [4,4], groups: 36}
  inputs:
    dy: {shape: [1,36,2,4], formula: *f6}
    w: {shape: [36,1,4,4], formula: *f12, view: padded-rows}
  out: *o2
  expect: {shape: [1,36,20,20], digest: d5e3af557daa58f1e2723b42c8dd08254d633e9ecf10530e97013630d07f6543}
- id: conv_grad_input/layers/n3-g2-c6to2-in3x17x5-k1x5x1-p1x1x1-w-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,6,3,17,5], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [3,2,5,15,7], formula: *f6, view: channels-last}
    w:
      shape: [2,3,1,5,1]
      data: |
        -5 3 -1 -4 -5 5 4 2 1 -4 3 4 -3 -3 2 -2 3 -1 -2 4 1 -5 -2 4 -4 2 -5 5 5 -2
      view: channels-last
  out: *o1
  expect: {shape: [3,6,3,17,5], digest: d2c0ee6e71609e07c3719515db1fc718c113afeea6b205d926884583ad93db24}
- id: conv_grad_input/layers/n3-c1to141-in1x57-k7x7-s2x2-p3x3-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [3,1,1,57], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [3,141,1,29], formula: *f29, view: channels-last}
    w: {shape: [141,1,7,7], formula: *f19}
  expect: {shape: [3,1,1,57], digest: ae8b2cf3ff51047274019d28a87f484620a34f497e4d719fdadbc127f6d22c3c}
- id: conv_grad_input/layers/n2-c1to80-in8x157-k5x5-s2x2-p1x1to0x0
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,1,8,157], strides: [2,2], pads: [1,1,0,0]}
  inputs:
    dy: {shape: [2,80,3,77], formula: *f33}
    w: {shape: [80,1,5,5], formula: *f34}
  out: *o1
  expect: {shape: [2,1,8,157], digest: "0195be986f5ec1e31d7fed3a36619a2356e806b0fa57f6c1dbf822d1dd9bce82"}
- id: conv_grad_input/layers/n17-c4to3-in68x1-k1x1-p1x2to0x0-x-stepped-y-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [17,4,68,1], pads: [1,2,0,0]}
  inputs:
    dy: {shape: [17,3,69,3], formula: *f42, view: channel-slice}
    w: {shape: [3,4,1,1], formula: *f18}
  out: *o5
  expect: {shape: [17,4,68,1], digest: "0d190b086b11b1eb5416e01a4e94ed9ee1bad04c6e938cd3d68bf916560f4f32"}
- id: conv_grad_input/layers/c3to268-in3x3-k4x3-s1x3-p0x0to1x0-w-stepped-x-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,3,3,3], strides: [1,3], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [1,268,1,1], formula: *f34}
    w: {shape: [268,3,4,3], formula: *f31, view: stepped}
  out: *o3
  expect: {shape: [1,3,3,3], digest: "11c8cadc6b9239d8c2eaabb23b4f8e8b6c31df11956bf06d95c716c77a526f36"}
- id: conv_grad_input/layers/g2-c2to2-in43x43-k3x3-p1x1-w-stepped-x-channel-slice-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,2,43,43], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,2,43,43], formula: *f1, view: channels-last}
    w: {shape: [2,1,3,3], data: 3 3 -5 -3 -2 4 -5 2 -2 -3 1 -5 -4 -4 2 1 5 1, view: stepped}
  out: *o9
  expect: {shape: [1,2,43,43], digest: "9f699c16b9378d8de1ee75c66d06200e273389e38c0d64d55786e4a448023070"}
- id: conv_grad_input/layers/g2-c8to58-in13x1x192-k7x1x3-d2x2x2
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [1,8,13,1,192], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,58,1,1,188], formula: *f28}
    w: {shape: [58,4,7,1,3], formula: *f21}
  expect: {shape: [1,8,13,1,192], digest: "7a87cef6508068bc44f52c933b20ab6be9fd4d9183c9e286999a8fb4cc941429"}
- id: conv_grad_input/layers/g16-c16to16-in2x65x3-k3x3x3-p0x1x1to1x3x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,16,2,65,3], pads: [0,1,1,1,3,0], groups: 16}
  inputs:
    dy: {shape: [1,16,1,67,2], formula: *f18, view: channels-last}
    w: {shape: [16,1,3,3,3], formula: *f25, view: channels-last}
  out: *o2
  expect: {shape: [1,16,2,65,3], digest: "4cfa7aa8e9c195300c839f0b5186047a75ec026d68482a7dd996814c0b3d237c"}
- id: conv_grad_input/layers/c2to31-in40x28-k3x3-p1x1-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,2,40,28], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,31,40,28], formula: *f3, view: channels-last}
    w: {shape: [31,2,3,3], formula: *f4}
  out: *o1
  expect: {shape: [1,2,40,28], digest: "9fe014a4b2a3351e899eb1ecc4092f9e151a5a2c60ef54b9c8a11d3e2c0cd8a1"}
- id: conv_grad_input/layers/n16-c1to1-in3x224-k3x3-s2x3-d2x1-p2x1-w-channels-last-y-offset-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [16,1,3,224], strides: [2,3], pads: [2,1,2,1], dilations: [2,1]}
  inputs:
    dy: {shape: [16,1,2,75], formula: *f51, view: offset}
    w: {shape: [1,1,3,3], formula: *f23, view: channels-last}
  out: *o1
  expect: {shape: [16,1,3,224], digest: "7905426b1877f12a8a96e88685aa88160d00c1273576f3b1f7666263547e6979"}
- id: conv_grad_input/layers/g2-c42to2-in1x10x45-k1x10x2
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [1,42,1,10,45], groups: 2}
  inputs:
    dy: {shape: [1,2,1,1,44], formula: *f23}
    w: {shape: [2,21,1,10,2], formula: *f24}
  expect: {shape: [1,42,1,10,45], digest: e117a0863eec753bf55ead7dadbf3176c5e7a534a5c547e1b4f78954e9761132}
- id: conv_grad_input/layers/c4to269-in8x32-k3x3-s4x4-p2x1to4x2
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,4,8,32], strides: [4,4], pads: [2,1,4,2]}
  inputs:
    dy: {shape: [1,269,3,9], formula: *f31}
    w: {shape: [269,4,3,3], formula: *f28}
  out: *o1
  expect: {shape: [1,4,8,32], digest: c3995218b55d667795823ec08be2953039714d6e8328c86890f850a97c5b5d4b}
- id: conv_grad_input/layers/n8-c76to32-in3x8-k3x3-s2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,76,3,8], strides: [2,2]}
  inputs:
    dy: {shape: [8,32,1,3], formula: *f30}
    w: {shape: [32,76,3,3], formula: *f15}
  out: *o1
  expect: {shape: [8,76,3,8], digest: "2694e669283deb50b05ae70c33c0a2876b2b42a74ce1e7723d1b8ed4e3875e04"}
- id: conv_grad_input/layers/n3-c137to64-in28-k1-p0to1-w-channels-last-x-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,137,28], pads: [0,1]}
  inputs:
    dy: {shape: [3,64,29], formula: *f18}
    w: {shape: [64,137,1], formula: *f45, view: channels-last}
  out: *o10
  expect: {shape: [3,137,28], digest: cea256a785ae607a7decfb4332cba38263dcf25aceabdecbbd717915c7283eea}
- id: conv_grad_input/layers/c78to45-in1x128-k1x1-s3x2-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,78,1,128], strides: [3,2]}
  inputs:
    dy: {shape: [1,45,1,64], formula: *f46}
    w: {shape: [45,78,1,1], formula: *f32}
  out: *o1
  expect: {shape: [1,78,1,128], digest: a665a102a07215f356c31712b606938179b9327e909806b8d5e5e0f9c069b513}
- id: conv_grad_input/layers/g8-c8to8-in1x141-k5x5-p2x2-w-channels-last-y-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,1,141], pads: [2,2,2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,1,141], formula: *f27, view: channel-slice}
    w: {shape: [8,1,5,5], formula: *f35, view: channels-last}
  expect: {shape: [1,8,1,141], digest: d156934fe8690980b7d796b334a7093de0be0c9d5bd7ebb05247fa84569a700d}
- id: conv_grad_input/layers/g2-c2to64-in48x48-k1x2-s3x1-d3x3-p0x1-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,2,48,48], strides: [3,1], pads: [0,1,0,1], dilations: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,64,16,47], formula: *f45}
    w: {shape: [64,1,1,2], formula: *f23}
  out: *o1
  expect: {shape: [1,2,48,48], digest: c8029211386cf8dbdca38987ac46c3c28f3d8342c07ef4444af94bbd8180fa81}
- id: conv_grad_input/layers/c3to144-in88x5-k1x1-s2x2-w-channels-last-x-channels-last-y-stepped-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,3,88,5], strides: [2,2]}
  inputs:
    dy: {shape: [1,144,44,3], formula: *f51, view: stepped}
    w: {shape: [144,3,1,1], formula: *f23, view: channels-last}
  out: *o3
  expect: {shape: [1,3,88,5], digest: "0f13d769ef81ea7b7502a491c43a5ff6ab358ceab573dc45b8a20836c093932d"}
- id: conv_grad_input/layers/g33-c33to33-in1x65-k5x5-p2x2to2x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,33,1,65], pads: [2,2,2,1], groups: 33}
  inputs:
    dy: {shape: [1,33,1,64], formula: *f49, view: channels-last}
    w: {shape: [33,1,5,5], formula: *f27, view: channels-last}
  out: *o3
  expect: {shape: [1,33,1,65], digest: a211299ace671a9b0eb0ad3bb9580326357dfcc0b6fc52edcb9cd068cae4345a}
- id: conv_grad_input/layers/g8-c8to16-in1x24x24-k3x3x3-p0x1x3to2x0x2-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,8,1,24,24], pads: [0,1,3,2,0,2], groups: 8}
  inputs:
    dy: {shape: [1,16,1,23,27], formula: *f42, view: padded-rows}
    w: {shape: [16,1,3,3,3], formula: *f18}
  expect: {shape: [1,8,1,24,24], digest: f879cd57eeac89f726917876d64a4ad27f54239ccbb9d4c18717e4ed0151b45c}
- id: conv_grad_input/layers/c8to32-in22x22-k4x4-s2x2-p2x2-w-channels-last-x-transposed-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,22,22], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,32,12,12], formula: *f19, view: channels-last}
    w: {shape: [32,8,4,4], formula: *f20, view: channels-last}
  out: *o8
  expect: {shape: [1,8,22,22], digest: "4428832a4a4462fcf26c232569c47d043566ed25ef3c758fe7211af5a48710b0"}
- id: conv_grad_input/layers/g16-c16to16-in9x64-k3x3-p1x1-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    dy: {shape: [1,16,9,64], formula: *f7, view: channels-last}
    w: {shape: [16,1,3,3], formula: *f8}
  out: *o2
  expect: {shape: [1,16,9,64], digest: "252cbe36078c2ada131c8fa741676158e150c6672d16fac89acd1013701ad92f"}
- id: conv_grad_input/layers/g129-c129to129-in5x8-k7x7-s2x2-p2x2to3x3-x-channel-slice-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,129,5,8], strides: [2,2], pads: [2,2,3,3], groups: 129}
  inputs:
    dy: {shape: [1,129,2,4], formula: *f42}
    w: {shape: [129,1,7,7], formula: *f18}
  out: *o6
  expect: {shape: [1,129,5,8], digest: be49999943b43ae012be3403846785ec79144df9e2add5650e2782deb72a5f7a}
- id: conv_grad_input/layers/n8-c12to4-in2x2x4-k4x4x4-s4x4x4-p1x4x4-x-stepped-y-offset
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,12,2,2,4], strides: [4,4,4], pads: [1,4,4,1,4,4]}
  inputs:
    dy: {shape: [8,4,1,2,3], formula: *f15, view: offset}
    w: {shape: [4,12,4,4,4], formula: *f16}
  out: *o7
  expect: {shape: [8,12,2,2,4], digest: "578b9a24121f2fc93de48f493f5ecc23d4e9f00e4c590181e9b7c130eae5c4aa"}
- id: conv_grad_input/layers/c1to64-in9x36x36-k3x10x10-d4x4x4-p0x0x0to0x1x1-w-channels-last-x-transposed
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,1,9,36,36], pads: [0,0,0,0,1,1], dilations: [4,4,4]}
  inputs:
    dy: {shape: [1,64,1,1,1], formula: *f34}
    w: {shape: [64,1,3,10,10], formula: *f31, view: channels-last}
  out: *o11
  expect: {shape: [1,1,9,36,36], digest: "8c6e7fa1d471cca83059803ab43dbc6fac109d7e9607e43c6955151bbe613c08"}
- id: conv_grad_input/layers/g4-c640to12-in8x3-k3x3-d2x1-p0x0to1x0
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [1,640,8,3], pads: [0,0,1,0], dilations: [2,1], groups: 4}
  inputs:
    dy: {shape: [1,12,5,1], formula: *f17}
    w: {shape: [12,160,3,3], formula: *f18}
  expect: {shape: [1,640,8,3], digest: "973d4f80e7e5339ee149de6f18b9a68f755551bf06ae91604c5089fe7d492b4e"}
- id: conv_grad_input/layers/c1to31-in45x45-k3x4-p3x3to1x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,1,45,45], pads: [3,3,1,2]}
  inputs:
    dy: {shape: [1,31,47,47], formula: *f23, view: channels-last}
    w: {shape: [31,1,3,4], formula: *f44, view: channels-last}
  out: *o2
  expect: {shape: [1,1,45,45], digest: "545eec19ee73737f2e874cf1b5535fc66212cb94a21c0a9f47c3b396c83ee004"}
- id: conv_grad_input/layers/n3-c64to4-in1x128-k2x2-s3x3-d2x2-p4x4-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [3,64,1,128], strides: [3,3], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    dy: {shape: [3,4,3,45], formula: *f51, view: channels-last}
    w: {shape: [4,64,2,2], formula: *f23}
  expect: {shape: [3,64,1,128], digest: "3381de4ca9f3a477f25989dfc8b744e7916046b7aa369f61a9a2f7dc0963ec9e"}
- id: conv_grad_input/layers/n16-g48-c48to384-in3-k2-s2-w-channel-slice-x-channels-last-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [16,48,3], strides: [2], groups: 48}
  inputs:
    dy: {shape: [16,384,1], formula: *f9, view: padded-rows}
    w: {shape: [384,1,2], formula: *f10, view: channel-slice}
  out: *o2
  expect: {shape: [16,48,3], digest: "2a5b82cc8d9a5a1a7ef2462d712edf25569942fa269f3076931a5df1ea1be5e0"}
- id: conv_grad_input/layers/n17-g8-c8to8-in95-k4-s4-y-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [17,8,95], strides: [4], groups: 8}
  inputs:
    dy: {shape: [17,8,23], formula: *f11, view: stepped}
    w:
      shape: [8,1,4]
      data: |
        -2 -2 4 1 5 -1 5 -2 5 -4 2 -1 -2 1 -3 -4 1 -3 4 -5 -5 2 -1 5 -5 4 -3 -5 1 1 3 -4
  expect: {shape: [17,8,95], digest: b46a99bf8da01ea203256afb20284eee7ce1223c038a519892463851f26d69a4}
- id: conv_grad_input/layers/c80to269-in16x16-k1x1-s4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,80,16,16], strides: [4,4]}
  inputs:
    dy: {shape: [1,269,4,4], formula: *f15, view: channels-last}
    w: {shape: [269,80,1,1], formula: *f16, view: channels-last}
  out: *o3
  expect: {shape: [1,80,16,16], digest: "640829661414fd3916a8983faf6cf0a7cf2f640a4dba1fc0bf8853847223268b"}
- id: conv_grad_input/layers/c3to8-in261x8-k2x2-s2x2-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,3,261,8], strides: [2,2]}
  inputs:
    dy: {shape: [1,8,130,4], formula: *f43}
    w: {shape: [8,3,2,2], formula: *f27}
  out: *o2
  expect: {shape: [1,3,261,8], digest: fcedd65edf09a84d5d9e1b0a4100510e7b9c1aa5d2095ef02dabf3fae492daa3}
- id: conv_grad_input/layers/n16-c29to80-in3x3-k3x3-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,29,3,3]}
  inputs:
    dy: {shape: [16,80,1,1], formula: *f28, view: channels-last}
    w: {shape: [80,29,3,3], formula: *f21}
  expect: {shape: [16,29,3,3], digest: "80d7f49e926f1e54a22aea418056106455b903932bbe726d65746ab01d05dbaf"}
- id: conv_grad_input/layers/n16-c1to45-in3x3x61-k3x3x3-s4x4x4-w-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [16,1,3,3,61], strides: [4,4,4]}
  inputs:
    dy: {shape: [16,45,1,1,15], formula: *f28}
    w: {shape: [45,1,3,3,3], formula: *f21, view: channels-last}
  out: *o1
  expect: {shape: [16,1,3,3,61], digest: "76a5f88cd4145d777b743af778198d4d1cc2f40b4ad6c868e659723d9f18fb0f"}
- id: conv_grad_input/layers/n16-g16-c16to512-in4x4-k1x1-s4x4
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [16,16,4,4], strides: [4,4], groups: 16}
  inputs:
    dy: {shape: [16,512,1,1], formula: *f35}
    w: {shape: [512,1,1,1], formula: *f32}
  out: *o1
  expect: {shape: [16,16,4,4], digest: e26aaedfe7618aebbdf7b4b364b72609a8d29c6b293589eeb0906bdd5cca49bd}
- id: conv_grad_input/layers/n17-c13to192-in2x25-k1x7-s2x2-d4x4
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [17,13,2,25], strides: [2,2], dilations: [4,4]}
  inputs:
    dy: {shape: [17,192,1,1], formula: *f19}
    w: {shape: [192,13,1,7], formula: *f20}
  expect: {shape: [17,13,2,25], digest: "9fd3842c79ca27d2b09d4d54afc1557f97b43b7ad6a7cdce48da7e508abfeb9e"}
- id: conv_grad_input/layers/c1to21-in28x28-k7x7-p3x3-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,1,28,28], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,21,28,28], formula: *f22, view: channels-last}
    w: {shape: [21,1,7,7], formula: *f29}
  out: *o1
  expect: {shape: [1,1,28,28], digest: "7ed6df783cf7d5b78ae8b7091b82276e453cbfa82c221063a35b70f2024aebaf"}
- id: conv_grad_input/layers/c39to16-in8x8-k3x3-p1x1-y-transposed
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,39,8,8], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,16,8,8], formula: *f13, view: transposed}
    w: {shape: [16,39,3,3], formula: *f14}
  out: *o1
  expect: {shape: [1,39,8,8], digest: e1c4222b957febe508c11bf0eb7f23f2858a9d6c3f3a812117fb3b76a498aa46}
- id: conv_grad_input/layers/n2-c4to3-in65x62-k1x1-s2x2-w-transposed-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [2,4,65,62], strides: [2,2]}
  inputs:
    dy: {shape: [2,3,33,31], formula: *f6, view: channels-last}
    w: {shape: [3,4,1,1], data: 3 -3 -2 -1 -2 -4 3 -4 5 4 4 -1, view: transposed}
  out: *o1
  expect: {shape: [2,4,65,62], digest: b66a96f463683c8514762f6ef7005950ab8df2d76a67803f6850c2c7a33402b0}
- id: conv_grad_input/layers/n8-c64to16-in1x2x29-k1x7x1-s3x3x3-p0x3x0-w-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,64,1,2,29], strides: [3,3,3], pads: [0,3,0,0,3,0]}
  inputs:
    dy: {shape: [8,16,1,1,10], formula: *f32}
    w: {shape: [16,64,1,7,1], formula: *f42, view: channel-slice}
  expect: {shape: [8,64,1,2,29], digest: "83a6c158b9d36ad65b14b09ecfb5a8e7c546434dd6bc65e8f1d48b3720692446"}
- id: conv_grad_input/layers/c1to64-in1x269-k5x5-p2x2-x-channels-last-y-stepped
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,1,1,269], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,64,1,269], formula: *f28, view: stepped}
    w: {shape: [64,1,5,5], formula: *f21}
  out: *o2
  expect: {shape: [1,1,1,269], digest: "065a566fc25c88482f1081556a96b1d0e15c7efdb41bb59506f98a194f28ac1c"}
- id: conv_grad_input/layers/g8-c1536to8-in2-k3-s4-p1-w-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1536,2], strides: [4], pads: [1,1], groups: 8}
  inputs:
    dy: {shape: [1,8,1], data: 2 1 2 2 -4 -3 -3 4}
    w: {shape: [8,192,3], formula: *f8, view: stepped}
  out: *o1
  expect: {shape: [1,1536,2], digest: a6707761c61c136fe32ef26ec9e659fbfee2d0441ed254bc114d756b4e6b6fc9}
- id: conv_grad_input/layers/n16-c45to44-in1x1-k1x1-s3x3-p3x5to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,45,1,1], strides: [3,3], pads: [3,5,1,1]}
  inputs:
    dy: {shape: [16,44,2,3], formula: *f27, view: channels-last}
    w: {shape: [44,45,1,1], formula: *f41, view: channels-last}
  out: *o2
  expect: {shape: [16,45,1,1], digest: "32ead73abab870ab0c7ba67a2337215e63ae49394d3c22dbf133e7ce1c7a2a0a"}
- id: conv_grad_input/layers/n16-c1to1-in11x47-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,11,47], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,1,11,47], formula: *f6, view: channels-last}
    w: {shape: [1,1,3,3], data: -2 5 -2 -1 -5 3 -5 1 5, view: channels-last}
  out: *o3
  expect: {shape: [16,1,11,47], digest: fc19bd284ba09711b2f24fdfc3f825d12c5b4cf41e64c7e08327bdc73e654d3e}
- id: conv_grad_input/layers/c4to64-in1x64-k1x9-d2x3-p1x1to1x2-y-padded-rows
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,4,1,64], pads: [1,1,1,2], dilations: [2,3]}
  inputs:
    dy: {shape: [1,64,3,43], formula: *f29, view: padded-rows}
    w: {shape: [64,4,1,9], formula: *f19}
  out: *o1
  expect: {shape: [1,4,1,64], digest: e209f2021a6132c61c9efff5e2805d43d7ecafa80554cfc2202bc296bf5e6c79}
- id: conv_grad_input/layers/n3-g33-c33to33-in2x124-k2x2-p0x1to0x8-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [3,33,2,124], pads: [0,1,0,8], groups: 33}
  inputs:
    dy: {shape: [3,33,1,132], formula: *f6, view: channels-last}
    w: {shape: [33,1,2,2], formula: *f12}
  expect: {shape: [3,33,2,124], digest: "3cfe7b3343f82b5cc8f8f76747586c5ecab4f450058302e514313a5e01861d80"}
- id: conv_grad_input/layers/n16-c64to1-in7-k6-s3-d2-p5-w-transposed-y-transposed
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,64,7], strides: [3], pads: [5,5], dilations: [2]}
  inputs:
    dy: {shape: [16,1,3], formula: *f12, view: transposed}
    w: {shape: [1,64,6], formula: *f11, view: transposed}
  expect: {shape: [16,64,7], digest: "8e9e30eb7ff884092e83024006ea301b280db3a643460eabba863f41bd88b2e5"}
- id: conv_grad_input/layers/n9-c64to320-in1x1x1-k1x1x1-x-channels-last-y-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [9,64,1,1,1]}
  inputs:
    dy: {shape: [9,320,1,1,1], formula: *f13, view: channel-slice}
    w: {shape: [320,64,1,1,1], formula: *f14}
  out: *o2
  expect: {shape: [9,64,1,1,1], digest: "554458205e81e48fc84f2d02c796b9bef187e0ebce827fb2a77e62021368c06d"}
- id: conv_grad_input/layers/c1to32-in5x192-k5x5-w-transposed-x-channel-slice-y-offset
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,1,5,192]}
  inputs:
    dy: {shape: [1,32,1,188], formula: *f29, view: offset}
    w: {shape: [32,1,5,5], formula: *f19, view: transposed}
  out: *o9
  expect: {shape: [1,1,5,192], digest: "1659cc9c449d65ca140102f6476f50e39187ed6ef60568f70cae9a713b33b78f"}
- id: conv_grad_input/layers/n2-c73to32-in1x76-k1x1-p1x2to0x2-w-offset-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [2,73,1,76], pads: [1,2,0,2]}
  inputs:
    dy: {shape: [2,32,2,80], formula: *f26, view: channels-last}
    w: {shape: [32,73,1,1], formula: *f27, view: offset}
  out: *o2
  expect: {shape: [2,73,1,76], digest: "0c4e362ec5fe5ded46665c4c32f163031d9abd7188ddefb3a0289ba947a3ad65"}
- id: conv_grad_input/layers/n3-c43to3-in1x64-k1x1-p0x1to1x4-w-channel-slice-x-channels-last-y-offset
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,43,1,64], pads: [0,1,1,4]}
  inputs:
    dy: {shape: [3,3,2,69], formula: *f11, view: offset}
    w: {shape: [3,43,1,1], formula: *f7, view: channel-slice}
  out: *o2
  expect: {shape: [3,43,1,64], digest: fe043c0fa2af744b5d9ae8a294dededf5831828740b792a0821996fb35b279b9}
- id: conv_grad_input/layers/c4to64-in56x56-k2x2-s2x2-w-channels-last-x-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,4,56,56], strides: [2,2]}
  inputs:
    dy: {shape: [1,64,28,28], formula: *f45}
    w: {shape: [64,4,2,2], formula: *f23, view: channels-last}
  out: *o5
  expect: {shape: [1,4,56,56], digest: f65979139bb2e6f49ec34dadf06539d280047fb5ce6cb2dedfb9fb1956f35c7a}
- id: conv_grad_input/layers/g2-c6to256-in1x135-k3x3-s3x3-d3x4-p3x4-w-padded-rows-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,6,1,135], strides: [3,3], pads: [3,4,3,4], dilations: [3,4], groups: 2}
  inputs:
    dy: {shape: [1,256,1,45], formula: *f31, view: channels-last}
    w: {shape: [256,3,3,3], formula: *f28, view: padded-rows}
  out: *o1
  expect: {shape: [1,6,1,135], digest: "17a8fec01bca712f5492360eb1482a5011d22e9f433809ece77fad49affccaba"}
- id: conv_grad_input/layers/c32to8-in7x27-k4x4-p1x8to0x0-w-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,32,7,27], pads: [1,8,0,0]}
  inputs:
    dy: {shape: [1,8,5,32], formula: *f45}
    w: {shape: [8,32,4,4], formula: *f23, view: stepped}
  expect: {shape: [1,32,7,27], digest: c64146aeebee92eb5ccefe15e2b34d884c347b4b816dd179aed12df01e904378}
- id: conv_grad_input/layers/n8-g3-c117to96-in13-k7-d2-p2to1-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [8,117,13], pads: [2,1], dilations: [2], groups: 3}
  inputs:
    dy: {shape: [8,96,4], formula: *f27}
    w: {shape: [96,39,7], formula: *f41}
  out: *o1
  expect: {shape: [8,117,13], digest: "5ea9718087b3a1dabe84c1a1104730d8206d05979f2208583ee86b3393045004"}
- id: conv_grad_input/layers/n8-c217to3-in1x1-k1x1-s3x2-w-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,217,1,1], strides: [3,2]}
  inputs:
    dy: {shape: [8,3,1,1], formula: *f27, view: channels-last}
    w: {shape: [3,217,1,1], formula: *f41, view: channels-last}
  expect: {shape: [8,217,1,1], digest: "690997a0aca970b210eb351869a65df34070886934409cab23431307cee92728"}
- id: conv_grad_input/layers/n3-g48-c48to48-in1x12x12-k1x1x1-w-channel-slice-y-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,48,1,12,12], groups: 48}
  inputs:
    dy: {shape: [3,48,1,12,12], formula: *f37, view: channel-slice}
    w: {shape: [48,1,1,1,1], formula: *f53, view: channel-slice}
  expect: {shape: [3,48,1,12,12], digest: be26c60b44a786cda2f20542f9aa25e79ff78157a41cfe79e87147f65461eb89}
- id: conv_grad_input/layers/g3-c192to96-in1x29-k1x3-d3x3-y-offset
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,192,1,29], dilations: [3,3], groups: 3}
  inputs:
    dy: {shape: [1,96,1,23], formula: *f26, view: offset}
    w: {shape: [96,64,1,3], formula: *f27}
  expect: {shape: [1,192,1,29], digest: dd8a45352d99b165aa38a35aa99ba0bdf7078ca0056e669b9b37eb9cbea4fa58}
- id: conv_grad_input/layers/g2-c16to6-in1x128x4-k3x3x3-s3x3x3-p2x6x6to0x0x0-w-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,16,1,128,4], strides: [3,3,3], pads: [2,6,6,0,0,0], groups: 2}
  inputs:
    dy: {shape: [1,6,1,44,3], formula: *f51}
    w: {shape: [6,8,3,3,3], formula: *f23, view: channels-last}
  out: *o1
  expect: {shape: [1,16,1,128,4], digest: "3762941c74496b80e0ea2343cfba7aa6e681a0b40644caf847c52fdebca033ec"}
- id: conv_grad_input/layers/g8-c512to24-in9-k10-s3-p4-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,512,9], strides: [3], pads: [4,4], groups: 8}
  inputs:
    dy: {shape: [1,24,3], formula: *f25, view: channels-last}
    w: {shape: [24,64,10], formula: *f23}
  expect: {shape: [1,512,9], digest: "507ab340731a3a9c77ea270777fc43b5a40d6ed2e837a06150f8eb04bcc1b08e"}
- id: conv_grad_input/layers/c76to47-in64-k4-s2-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,76,64], strides: [2]}
  inputs:
    dy: {shape: [1,47,31], formula: *f13, view: channels-last}
    w: {shape: [47,76,4], formula: *f14}
  out: *o1
  expect: {shape: [1,76,64], digest: d69c909a13bc2ed1583568129a3ac8d2c7284941fb490280967b7adef7806e49}
- id: conv_grad_input/layers/n17-g9-c9to36-in32-k4-p1-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [17,9,32], pads: [1,1], groups: 9}
  inputs:
    dy: {shape: [17,36,31], formula: *f27}
    w: {shape: [36,1,4], formula: *f41}
  expect: {shape: [17,9,32], digest: "9b22009f788122b0c5b0a9f1b58c838c704c876778e946342b10e22d14c5eef8"}
- id: conv_grad_input/layers/c32to4-in1x269-k4x4-s2x2-p1x1to2x2-x-stepped-y-stepped-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,32,1,269], strides: [2,2], pads: [1,1,2,2]}
  inputs:
    dy: {shape: [1,4,1,135], formula: *f23, view: stepped}
    w: {shape: [4,32,4,4], formula: *f48}
  out: *o7
  expect: {shape: [1,32,1,269], digest: "0270977f4f8323db61be34eab1e2f5cb7e49722ca074e6edd80fd195e415480b"}
- id: conv_grad_input/layers/n8-g33-c33to33-in3x16-k3x3-s4x4-x-channel-slice-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [8,33,3,16], strides: [4,4], groups: 33}
  inputs:
    dy: {shape: [8,33,1,4], formula: *f32}
    w: {shape: [33,1,3,3], formula: *f47}
  out: *o6
  expect: {shape: [8,33,3,16], digest: c97e588f53f9efda2cc056a2f3561975aa775d8ae33de6d4b31117f95b4a07a8}
- id: conv_grad_input/layers/c64to64-in5-k6-s2-p2to3-y-offset-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,64,5], strides: [2], pads: [2,3]}
  inputs:
    dy: {shape: [1,64,3], formula: *f27, view: offset}
    w: {shape: [64,64,6], formula: *f41}
  expect: {shape: [1,64,5], digest: b166f8d560d399255522aae1415e0c05854ac15f971ac90221362651f7f6fdff}
- id: conv_grad_input/layers/n8-g5-c155to145-in8-k1-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [8,155,8], groups: 5}
  inputs:
    dy: {shape: [8,145,8], formula: *f45}
    w: {shape: [145,31,1], formula: *f23}
  expect: {shape: [8,155,8], digest: "9f5f29fc2b312ad4029a48322e35595ef97e806c975096caec14320864b5bcd2"}
- id: conv_grad_input/layers/c192to2-in8x13-k4x4-s2x2-d2x4-w-stepped-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,192,8,13], strides: [2,2], dilations: [2,4]}
  inputs:
    dy: {shape: [1,2,1,1], data: 1 2}
    w: {shape: [2,192,4,4], formula: *f23, view: stepped}
  out: *o2
  expect: {shape: [1,192,8,13], digest: "657e0a42b26907f5f230ac4f0713e7c2c0eac38fde0aa889949436c81336bd58"}
- id: conv_grad_input/layers/n8-c4to32-in2x80-k9x1-s2x2-d2x2-p8x0to7x0-w-channel-slice-x-transposed-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [8,4,2,80], strides: [2,2], pads: [8,0,7,0], dilations: [2,2]}
  inputs:
    dy: {shape: [8,32,1,40], formula: *f23}
    w: {shape: [32,4,9,1], formula: *f48, view: channel-slice}
  out: *o11
  expect: {shape: [8,4,2,80], digest: d5255f9e88c672d0996cf04493a451d430c71a5ccfe263e482d3ec7944cefc65}
- id: conv_grad_input/layers/n8-g33-c33to33-in1x1-k7x7-p3x3-w-stepped-x-offset-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [8,33,1,1], pads: [3,3,3,3], groups: 33}
  inputs:
    dy: {shape: [8,33,1,1], formula: *f49, view: channels-last}
    w: {shape: [33,1,7,7], formula: *f27, view: stepped}
  out: *o12
  expect: {shape: [8,33,1,1], digest: "89da21b50b4126d371be89bb911b8dbf8a9c724066bfb2d1c7ad9c5df618a814"}
- id: conv_grad_input/layers/n3-g144-c144to144-in1x1-k7x7-p3x3
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [3,144,1,1], pads: [3,3,3,3], groups: 144}
  inputs:
    dy: {shape: [3,144,1,1], formula: *f18}
    w: {shape: [144,1,7,7], formula: *f25}
  expect: {shape: [3,144,1,1], digest: "0bac1db6bf8164fa2fa5d5c964534f7584dc672af1b7e28581833c31794e536b"}
- id: conv_grad_input/layers/c29to69-in13x46-k2x2-s2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,29,13,46], strides: [2,2]}
  inputs:
    dy: {shape: [1,69,6,23], formula: *f3}
    w: {shape: [69,29,2,2], formula: *f4}
  expect: {shape: [1,29,13,46], digest: "9f6bba4769a0358daf0715cfad61071b4a175b6b602fec2e716d09bb8401e264"}
- id: conv_grad_input/layers/n8-g2-c2to2-in65x25-k1x1-s2x7-w-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [8,2,65,25], strides: [2,7], groups: 2}
  inputs:
    dy: {shape: [8,2,33,4], formula: *f47, view: channels-last}
    w: {shape: [2,1,1,1], formula: *f18, view: channels-last}
  out: *o1
  expect: {shape: [8,2,65,25], digest: "00c77e9eecaa0b9c6bd65d7fd0bed36d79d331cd03d38bcf7cafe828109205b6"}
- id: conv_grad_input/layers/n2-c1to39-in48x48-k2x2-s3x1-p0x0to1x0-y-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [2,1,48,48], strides: [3,1], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [2,39,16,47], formula: *f13, view: channel-slice}
    w: {shape: [39,1,2,2], formula: *f14}
  expect: {shape: [2,1,48,48], digest: "9656cddd1cd2a73bcc0c3d74045dfb99f4a0c38dac34a37096ee7ddec4182f89"}
- id: conv_grad_input/layers/n3-c64to1-in3x4x4-k3x3x3-s3x3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,64,3,4,4], strides: [3,3,3]}
  inputs:
    dy: {shape: [3,1,1,1,1], data: -1 3 1, view: channels-last}
    w: {shape: [1,64,3,3,3], formula: *f32, view: channels-last}
  out: *o2
  expect: {shape: [3,64,3,4,4], digest: "8d609b7f7a0f9ade807ee99ee24ce6826d5175ece75fe5187f46a3133a2b409b"}
- id: conv_grad_input/layers/n8-g2-c6to6-in16x16-k4x1-d2x2-p3x0-x-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [8,6,16,16], pads: [3,0,3,0], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [8,6,16,16], formula: *f42}
    w: {shape: [6,3,4,1], formula: *f18}
  out: *o3
  expect: {shape: [8,6,16,16], digest: e8541d9ddbcf52770337d18307cf80c021b5b58e45a91394aa4b74e22363fe46}
- id: conv_grad_input/layers/n16-c3to3-in6x16-k6x6-s4x4-p0x0to0x1-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,3,6,16], strides: [4,4], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [16,3,1,3], formula: *f5}
    w: {shape: [3,3,6,6], formula: *f3, view: channels-last}
  out: *o2
  expect: {shape: [16,3,6,16], digest: da0a4492132fc7cd13b7a072899a49d313242b6153a3ff5a1e6694295a39b049}
- id: conv_grad_input/layers/n2-c45to1-in7x32-k7x7-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [2,45,7,32]}
  inputs:
    dy: {shape: [2,1,1,26], formula: *f32}
    w: {shape: [1,45,7,7], formula: *f42}
  out: *o2
  expect: {shape: [2,45,7,32], digest: e8fd8f2ece4b71bf793150dc9b44a542cd6ebd8b28b8581fd60f2aab5d7c140e}
- id: conv_grad_input/layers/g33-c33to33-in8x3-k2x2-d4x4-p0x1to1x1-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,33,8,3], pads: [0,1,1,1], dilations: [4,4], groups: 33}
  inputs:
    dy: {shape: [1,33,5,1], formula: *f18, view: channels-last}
    w: {shape: [33,1,2,2], formula: *f51, view: stepped}
  out: *o2
  expect: {shape: [1,33,8,3], digest: "822c2cdfbc7a6e5f4dd355251f4dfc9af1b1a64152464b9b83c5007eeed0f346"}
- id: conv_grad_input/layers/n3-c64to32-in3x16-k3x3-s4x4-d1x4-p0x3to0x2-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,64,3,16], strides: [4,4], pads: [0,3,0,2], dilations: [1,4]}
  inputs:
    dy: {shape: [3,32,1,4], formula: *f40, view: channels-last}
    w: {shape: [32,64,3,3], formula: *f30}
  out: *o2
  expect: {shape: [3,64,3,16], digest: d909df5eac4676a906c9313a2d03fa52c214bada75beed18bd5fba91d6c45dfa}
- id: conv_grad_input/layers/n8-c3to1-in1x69x3-k1x5x4-d4x4x4-p0x8x6-w-transposed-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,3,1,69,3], pads: [0,8,6,0,8,6], dilations: [4,4,4]}
  inputs:
    dy: {shape: [8,1,1,69,3], formula: *f17}
    w: {shape: [1,3,1,5,4], formula: *f18, view: transposed}
  out: *o2
  expect: {shape: [8,3,1,69,3], digest: "386e27a02f9cdd3e463d8f557ac627d5acc72e21a24e36d0d294696682c36f4e"}
- id: conv_grad_input/layers/n3-c64to48-in2x28-k2x2-s4x4-p2x0to0x0-w-padded-rows-x-offset
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,64,2,28], strides: [4,4], pads: [2,0,0,0]}
  inputs:
    dy: {shape: [3,48,1,7], formula: *f13}
    w: {shape: [48,64,2,2], formula: *f14, view: padded-rows}
  out: *o12
  expect: {shape: [3,64,2,28], digest: "793dd18194116ab34ab06e753faefa8d882fb962beba46dbf4256264c74c5006"}
- id: conv_grad_input/layers/c64to1-in2x3x32-k1x1x1-p1x0x0to3x0x1-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,64,2,3,32], pads: [1,0,0,3,0,1]}
  inputs:
    dy: {shape: [1,1,6,3,33], formula: *f27, view: padded-rows}
    w: {shape: [1,64,1,1,1], formula: *f46, view: channels-last}
  out: *o3
  expect: {shape: [1,64,2,3,32], digest: "27d7e63d82bcf489f991e32eeee57c83317138ac2c726789b0bd508920fc2e76"}
- id: conv_grad_input/layers/n8-c33to3-in67x2-k1x1-p0x3-y-transposed-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [8,33,67,2], pads: [0,3,0,3]}
  inputs:
    dy: {shape: [8,3,67,8], formula: *f47, view: transposed}
    w: {shape: [3,33,1,1], formula: *f18}
  out: *o1
  expect: {shape: [8,33,67,2], digest: "2ef2b3d3e1beaecf258101ff0b97ee7ddf99630c17c33690455d02b56b9e3f9c"}
- id: conv_grad_input/layers/n16-g48-c48to192-in13-k4-d4-w-channels-last-x-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [16,48,13], dilations: [4], groups: 48}
  inputs:
    dy: {shape: [16,192,1], formula: *f32}
    w: {shape: [192,1,4], formula: *f42, view: channels-last}
  out: *o3
  expect: {shape: [16,48,13], digest: d7545d05ca3e919a2bca7f5fed16f60d997d4d18ddcc6cd968d35a9c3ea15b3a}
- id: conv_grad_input/layers/c256to76-in8x7-k1x1-s3x2
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,256,8,7], strides: [3,2]}
  inputs:
    dy: {shape: [1,76,3,4], formula: *f23}
    w: {shape: [76,256,1,1], formula: *f24}
  expect: {shape: [1,256,8,7], digest: "849cd8fc64332e143995e5c03adbbda95c608a15895320a7d44377933b27d225"}
- id: conv_grad_input/layers/c32to3-in5x28-k5x5-p2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,32,5,28], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,3,5,28], formula: *f23}
    w: {shape: [3,32,5,5], formula: *f24}
  expect: {shape: [1,32,5,28], digest: e8218d92cf0e2c0159a148fdf09057695dc3de1dbe2fed8d116f65669d2ee8b7}
- id: conv_grad_input/layers/c47to4-in1x268-k4x4-s2x2-p1x1to2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,47,1,268], strides: [2,2], pads: [1,1,2,2]}
  inputs:
    dy: {shape: [1,4,1,134], formula: *f18}
    w: {shape: [4,47,4,4], formula: *f25}
  expect: {shape: [1,47,1,268], digest: "7584ac6c58bd9345eb7169cbbc06e4c8911b6ca7b2e5a899303b2ad49dbc9c67"}
- id: conv_grad_input/layers/n3-c16to265-in5x5-k1x7-s3x3-d3x1-p0x3-y-stepped
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [3,16,5,5], strides: [3,3], pads: [0,3,0,3], dilations: [3,1]}
  inputs:
    dy: {shape: [3,265,2,2], formula: *f33, view: stepped}
    w: {shape: [265,16,1,7], formula: *f34}
  expect: {shape: [3,16,5,5], digest: "177f66b48b3353547db247caa11b6f0421cb01a0dbb4120620a5a618955dca40"}
- id: conv_grad_input/layers/n16-c1to288-in3x8-k3x5-w-channel-slice-x-padded-rows-y-offset
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,1,3,8]}
  inputs:
    dy: {shape: [16,288,1,4], formula: *f31, view: offset}
    w: {shape: [288,1,3,5], formula: *f28, view: channel-slice}
  out: *o4
  expect: {shape: [16,1,3,8], digest: "00b2eaf737b56b37d207d290fbaabdc12cfd93747e188e7c1652d232d3af354c"}
- id: conv_grad_input/layers/c32to4-in10x64-k3x3-p1x1-x-channel-slice
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,32,10,64], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,4,10,64], formula: *f32}
    w: {shape: [4,32,3,3], formula: *f17}
  out: *o9
  expect: {shape: [1,32,10,64], digest: "6e9fe830436f2e437a23059c5e32f4e33b8a5511d58f313c16935801d16cf8df"}
- id: conv_grad_input/layers/n3-c16to16-in8x8-k5x5-s2x2-p2x2-x-offset-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,16,8,8], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,16,4,4], formula: *f42, view: channels-last}
    w: {shape: [16,16,5,5], formula: *f18}
  out: *o12
  expect: {shape: [3,16,8,8], digest: "89ba33b5f128c3d8f491265e28ef20772f2699af7011606e0ea47babd0ec79cd"}
- id: conv_grad_input/layers/c64to1-in11x64-k3x3-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,64,11,64]}
  inputs:
    dy: {shape: [1,1,9,62], formula: *f18}
    w: {shape: [1,64,3,3], formula: *f51}
  expect: {shape: [1,64,11,64], digest: "4b118d404808b9bb13a1ec475bccf1a02875bfc2a6a0e3afdd3eca45a425e222"}
- id: conv_grad_input/layers/g2-c2to2-in64x64-k5x5-s2x2-w-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,2,64,64], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,2,30,30], formula: *f46}
    w: {shape: [2,1,5,5], formula: *f32, view: channels-last}
  out: *o1
  expect: {shape: [1,2,64,64], digest: a17a210df5bceaba53ef2b742058b042b1b0f7830d8b0af9bd2cb5986d526a03}
- id: conv_grad_input/layers/n8-g33-c33to33-in5x5-k6x1-s3x2-p1x0to2x0-w-offset-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [8,33,5,5], strides: [3,2], pads: [1,0,2,0], groups: 33}
  inputs:
    dy: {shape: [8,33,1,3], formula: *f27}
    w: {shape: [33,1,6,1], formula: *f46, view: offset}
  out: *o1
  expect: {shape: [8,33,5,5], digest: "37761fc2dbb73613334e9bc5182fc662c521ce7d1822796f51adfc3ecc66c68e"}
- id: conv_grad_input/layers/g8-c8to8-in33x60-k1x1-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,33,60], groups: 8}
  inputs:
    dy: {shape: [1,8,33,60], formula: *f50, view: channels-last}
    w: {shape: [8,1,1,1], data: -6 7 -1 -8 7 3 4 -1, view: channel-slice}
  out: *o3
  expect: {shape: [1,8,33,60], digest: ad4a447131f92a5c557f9aae28340e0ba8bdded4bac17307bfe2dc6d2b01dcbb}
- id: conv_grad_input/layers/g2-c30to128-in3x45-k1x1-w-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,30,3,45], groups: 2}
  inputs:
    dy: {shape: [1,128,3,45], formula: *f17}
    w: {shape: [128,15,1,1], formula: *f18, view: channels-last}
  out: *o1
  expect: {shape: [1,30,3,45], digest: "8d92889dc9464dab2e3e704d67f0a136d1d512527f8edd269e86887ea147266c"}
- id: conv_grad_input/layers/g3-c141to12-in132-k5-p4to1-w-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,141,132], pads: [4,1], groups: 3}
  inputs:
    dy: {shape: [1,12,133], formula: *f18}
    w: {shape: [12,47,5], formula: *f45, view: padded-rows}
  expect: {shape: [1,141,132], digest: "03dd9ba4d5cd91ce78912a0400601678ade35bc956ea314fc465157592d9b68e"}
- id: conv_grad_input/layers/g8-c8to232-in4x3x3-k3x3x3-s3x3x3
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,4,3,3], strides: [3,3,3], groups: 8}
  inputs:
    dy: {shape: [1,232,1,1,1], formula: *f22}
    w: {shape: [232,1,3,3,3], formula: *f29}
  out: *o1
  expect: {shape: [1,8,4,3,3], digest: ce3e56bc916c0d82e103fdde010078cc56d6c3cee71a1bb74e1586fc41a65a25}
- id: conv_grad_input/layers/n8-g2-c2to40-in2x29-k8x8-p3x3-x-padded-rows-y-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [8,2,2,29], pads: [3,3,3,3], groups: 2}
  inputs:
    dy: {shape: [8,40,1,28], formula: *f34, view: transposed}
    w: {shape: [40,1,8,8], formula: *f31}
  out: *o4
  expect: {shape: [8,2,2,29], digest: "45ad947680abec59cef73e3b18c32f338d720148237ea751c12c922321b40154"}
- id: conv_grad_input/layers/n2-g2-c2to6-in15x128-k1x1-s1x2-x-channel-slice-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [2,2,15,128], strides: [1,2], groups: 2}
  inputs:
    dy: {shape: [2,6,15,64], formula: *f42, view: channels-last}
    w: {shape: [6,1,1,1], formula: *f18}
  out: *o6
  expect: {shape: [2,2,15,128], digest: f3046a1640e97ade7f973a9819c0b8afb186a5490c95bb175f603ddcaf5ef8a9}
- id: conv_grad_input/layers/n8-c4to96-in17x32-k9x1-s2x2-d2x2-y-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,4,17,32], strides: [2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [8,96,1,16], formula: *f21, view: padded-rows}
    w: {shape: [96,4,9,1], formula: *f22}
  expect: {shape: [8,4,17,32], digest: d5a2240173ec4a3c81bed2fd1c8677a6534205be7460e0882f56a9941f8e5f46}
- id: conv_grad_input/layers/c3to64-in18x29-k1x1-x-channels-last-y-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,3,18,29]}
  inputs:
    dy: {shape: [1,64,18,29], formula: *f47, view: channel-slice}
    w: {shape: [64,3,1,1], formula: *f18}
  out: *o2
  expect: {shape: [1,3,18,29], digest: cde9c30b9e70028d3136030582c7c9b71ad42a3e4dad672b07d8a5ec588781e7}
- id: conv_grad_input/layers/n8-g2-c74to8-in32-k3-s2-d2-p2-w-channels-last-x-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [8,74,32], strides: [2], pads: [2,2], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [8,8,16], formula: *f23}
    w: {shape: [8,37,3], formula: *f44, view: channels-last}
  out: *o2
  expect: {shape: [8,74,32], digest: "2d781ff7ec70fce11f35e5ebe9b214c6348baabed0be1cd6a62fe156054224b3"}
- id: conv_grad_input/layers/n3-c141to3-in5x4-k5x5-p0x1to0x2
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,141,5,4], pads: [0,1,0,2]}
  inputs:
    dy: {shape: [3,3,1,3], data: -1 1 3 -1 -1 3 1 -1 3 -1 3 3 1 -2 -2 1 -1 3 1 1 1 -1 2 -1 2 2 -2}
    w: {shape: [3,141,5,5], formula: *f18}
  expect: {shape: [3,141,5,4], digest: "9986cff31ec8acbd46762d7b42d7aa608eb477573aefb24713a55f2fbb09cdb0"}
- id: conv_grad_input/layers/c1to16-in2x11x64-k3x7x5-s2x2x2-p0x2x1to1x3x2-w-channels-last-x-channel-slice-y-transposed
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,1,2,11,64], strides: [2,2,2], pads: [0,2,1,1,3,2]}
  inputs:
    dy: {shape: [1,16,1,5,32], formula: *f19, view: transposed}
    w: {shape: [16,1,3,7,5], formula: *f20, view: channels-last}
  out: *o9
  expect: {shape: [1,1,2,11,64], digest: eaf27a12525edb0d16445edb80f4160a2f8df5b69f8f28d22f651a1da7a16666}
- id: conv_grad_input/layers/c8to64-in7x7-k7x7-s2x2
  clauses: *c1
  dtypes: [float64]
  attrs: {x_shape: [1,8,7,7], strides: [2,2]}
  inputs:
    dy: {shape: [1,64,1,1], formula: *f31}
    w: {shape: [64,8,7,7], formula: *f28}
  expect: {shape: [1,8,7,7], digest: "5db005f358ac7caa782f02468b9731d4eb71c7dff88fca8f8319379e29b0fd09"}
- id: conv_grad_input/layers/c144to16-in1x1-k1x5-p0x2-w-channel-slice-x-channels-last-y-offset
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,144,1,1], pads: [0,2,0,2]}
  inputs:
    dy: {shape: [1,16,1,1], data: -1 -2 2 3 3 -1 -2 1 2 -3 1 1 -2 3 -3 -3, view: offset}
    w: {shape: [16,144,1,5], formula: *f18, view: channel-slice}
  out: *o3
  expect: {shape: [1,144,1,1], digest: bfc9cf5ad592a6b9c7346fdc59f4f0472d3c47a1600b9f0841d2ca1ceb165cd9}
- id: conv_grad_input/layers/g129-c129to129-in13x13-k3x3-p0x0to1x1
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [1,129,13,13], pads: [0,0,1,1], groups: 129}
  inputs:
    dy: {shape: [1,129,12,12], formula: *f12}
    w: {shape: [129,1,3,3], formula: *f11}
  out: *o1
  expect: {shape: [1,129,13,13], digest: "0e3b6bf813b2d481a45e0b111f3123e25f24be2430a32bd594ae779705589991"}
- id: conv_grad_input/layers/g8-c160to8-in1x12x12-k3x3x3-s4x4x4-p1x1x1-w-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,160,1,12,12], strides: [4,4,4], pads: [1,1,1,1,1,1], groups: 8}
  inputs:
    dy: {shape: [1,8,1,3,3], formula: *f23}
    w: {shape: [8,20,3,3,3], formula: *f24, view: channels-last}
  expect: {shape: [1,160,1,12,12], digest: e16f75f0407aa564a71c1df114cdab4b49f3bee6d9811c8b018a6179382f7166}
- id: conv_grad_input/layers/g144-c144to144-in1x31-k3x3-s11x1-p1x8-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [1,144,1,31], strides: [11,1], pads: [1,8,1,8], groups: 144}
  inputs:
    dy: {shape: [1,144,1,45], formula: *f27}
    w: {shape: [144,1,3,3], formula: *f46}
  out: *o1
  expect: {shape: [1,144,1,31], digest: "71685d3b68928bd1aae0cb6a58028e646888fb468e2d6f75beb4f150f8d3cf5a"}
- id: conv_grad_input/layers/n17-c1to3-in66x8-k3x3-s2x2-p0x1to1x1-w-channels-last-y-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [17,1,66,8], strides: [2,2], pads: [0,1,1,1]}
  inputs:
    dy: {shape: [17,3,33,4], formula: *f18, view: transposed}
    w: {shape: [3,1,3,3], formula: *f45, view: channels-last}
  out: *o1
  expect: {shape: [17,1,66,8], digest: ee7d45af35180701cbbf736ca164613a8a0eb7943eb30a538327ecb92d57d061}
- id: conv_grad_input/layers/g4-c12to52-in19x32-k1x5-p0x1to1x0-x-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,12,19,32], pads: [0,1,1,0], groups: 4}
  inputs:
    dy: {shape: [1,52,20,29], formula: *f27}
    w: {shape: [52,3,1,5], formula: *f46}
  out: *o2
  expect: {shape: [1,12,19,32], digest: f35bd9f5a4a4e4d2f94906c20ed9023f46a821e837372f0faa6a6b7b1e776ab6}
- id: conv_grad_input/layers/c1to96-in1x1x128-k3x3x3-s4x4x4-p6x6x6to0x0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,1,1,1,128], strides: [4,4,4], pads: [6,6,6,0,0,0]}
  inputs:
    dy: {shape: [1,96,2,2,33], formula: *f31, view: channels-last}
    w: {shape: [96,1,3,3,3], formula: *f28, view: channels-last}
  out: *o2
  expect: {shape: [1,1,1,1,128], digest: fd0a4b32e488c5cf9d89a7315282f4a6645f6e2f712c76b67ddd837ba573235f}
- id: conv_grad_input/layers/g144-c144to144-in65-k2-s2-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,144,65], strides: [2], groups: 144}
  inputs:
    dy: {shape: [1,144,32], formula: *f41, view: channels-last}
    w: {shape: [144,1,2], formula: *f32, view: channels-last}
  out: *o9
  expect: {shape: [1,144,65], digest: "092223173f4caa2781e5451d2ad6599697d86b660f8b46d4fe9e8798366aa6ad"}
- id: conv_grad_input/layers/g3-c96to576-in14x14-k1x1-s4x4-w-channels-last-x-channel-slice-y-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,96,14,14], strides: [4,4], groups: 3}
  inputs:
    dy: {shape: [1,576,4,4], formula: *f23, view: padded-rows}
    w: {shape: [576,32,1,1], formula: *f44, view: channels-last}
  out: *o6
  expect: {shape: [1,96,14,14], digest: bb2dd22aea5a42ea2fc9df6368be7376ca4cefcdc1ffa6370107e39881e8bb14}
- id: conv_grad_input/layers/c32to16-in66x4-k3x3-s3x2-p0x0to0x4-w-channel-slice-x-transposed-y-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,32,66,4], strides: [3,2], pads: [0,0,0,4]}
  inputs:
    dy: {shape: [1,16,22,3], formula: *f46, view: channel-slice}
    w: {shape: [16,32,3,3], formula: *f32, view: channel-slice}
  out: *o11
  expect: {shape: [1,32,66,4], digest: "82a54368281b701025a8c7b8f75e722ea11934fc47a40ddb86456ff6d008611a"}
- id: conv_grad_input/layers/c141to4-in8x8-k5x5-s6x4-d1x2-p2x0to1x1-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,141,8,8], strides: [6,4], pads: [2,0,1,1], dilations: [1,2]}
  inputs:
    dy: {shape: [1,4,2,1], data: -1 -1 2 2 -1 1 -1 -2}
    w: {shape: [4,141,5,5], formula: *f16}
  out: *o2
  expect: {shape: [1,141,8,8], digest: "89db28c16b76a38dfce5957d3a6c8b145e6270754f4a2215a00340db0616db71"}
- id: conv_grad_input/layers/n16-c8to16-in12x12-k1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [16,8,12,12]}
  inputs:
    dy: {shape: [16,16,12,11], formula: *f23, view: channels-last}
    w: {shape: [16,8,1,2], formula: *f24, view: channels-last}
  out: *o2
  expect: {shape: [16,8,12,12], digest: d6294b05c336eb73e5b38cd24e662e8bca7e198ab7734c84bcbcbb7b9466a82f}
- id: conv_grad_input/layers/n9-c4to48-in12x7-k7x7-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [9,4,12,7], strides: [2,2]}
  inputs:
    dy: {shape: [9,48,3,1], formula: *f31, view: channels-last}
    w: {shape: [48,4,7,7], formula: *f28, view: channels-last}
  out: *o2
  expect: {shape: [9,4,12,7], digest: "0b16d84e4b872f4c6571d462cd357d277ae00357cc8f012969f5e277661de0a5"}
- id: conv_grad_input/layers/c29to3-in13x29-k7x7-s3x3-d2x3-x-padded-rows-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,29,13,29], strides: [3,3], dilations: [2,3]}
  inputs:
    dy: {shape: [1,3,1,4], formula: *f46}
    w: {shape: [3,29,7,7], formula: *f32}
  out: *o10
  expect: {shape: [1,29,13,29], digest: c7a666048cfe20b38d8eda4478a78ce1333e867d6aab412021581ac7e71396e2}
- id: conv_grad_input/layers/c4to1-in17x17x17-k5x5x5-s2x3x2-d4x4x4-x-padded-rows-y-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,4,17,17,17], strides: [2,3,2], dilations: [4,4,4]}
  inputs:
    dy: {shape: [1,1,1,1,1], formula: *f18, view: channel-slice}
    w: {shape: [1,4,5,5,5], formula: *f51}
  out: *o4
  expect: {shape: [1,4,17,17,17], digest: a7c6ec2fa7eee79406d912372275c738af48caa27f8e982847da5b38ef5f6530}
- id: conv_grad_input/layers/n16-c1to1-in46x46-k4x1-p2x1to1x1-y-offset-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [16,1,46,46], pads: [2,1,1,1]}
  inputs:
    dy: {shape: [16,1,46,48], formula: *f32, view: offset}
    w: {shape: [1,1,4,1], formula: *f47}
  expect: {shape: [16,1,46,46], digest: "9c52ee74919233916dcd2cc9b8eb584ea70f2eee0bc05a57bc3a6d9cfc164c39"}
- id: conv_grad_input/layers/n17-c8to32-in1x8-k5x5-p2x2-x-stepped-y-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [17,8,1,8], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [17,32,1,8], formula: *f22, view: channels-last}
    w: {shape: [32,8,5,5], formula: *f29}
  out: *o5
  expect: {shape: [17,8,1,8], digest: "38911d0c6e854371c5eb84b51b7c9575f2f289f3bf81bd48d139132adae64372"}
- id: conv_grad_input/layers/n35-c3to3-in8x3-k3x3-s7x3-p0x0to1x2-w-padded-rows-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [35,3,8,3], strides: [7,3], pads: [0,0,1,2]}
  inputs:
    dy: {shape: [35,3,1,1], formula: *f32, view: channels-last}
    w: {shape: [3,3,3,3], formula: *f42, view: padded-rows}
  out: *o3
  expect: {shape: [35,3,8,3], digest: fc457b2bcb8108bb8df9935846d54be36cdefbf3ad25d023c016a4787e38b716}
- id: conv_grad_input/layers/g16-c16to512-in4x4-k3x3-s2x2-d4x4-p3x3to4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,4,4], strides: [2,2], pads: [3,3,4,4], dilations: [4,4], groups: 16}
  inputs:
    dy: {shape: [1,512,2,2], formula: *f16, view: channels-last}
    w: {shape: [512,1,3,3], formula: *f5, view: channels-last}
  out: *o2
  expect: {shape: [1,16,4,4], digest: "8db2daa49692185474060ec32a172fcff79123e0b51c5f8e600e881c4e38dc17"}
- id: conv_grad_input/layers/n2-c268to3-in4x15-k3x3-s2x2-y-transposed
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [2,268,4,15], strides: [2,2]}
  inputs:
    dy: {shape: [2,3,1,7], formula: *f23, view: transposed}
    w: {shape: [3,268,3,3], formula: *f24}
  expect: {shape: [2,268,4,15], digest: cf01fbfe5e666846ad8255c38941508c9028f863b629293d3526d53754fae6ba}
- id: conv_grad_input/layers/n3-g2-c8to280-in33-k1-s2-x-offset-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [3,8,33], strides: [2], groups: 2}
  inputs:
    dy: {shape: [3,280,17], formula: *f32, view: channels-last}
    w: {shape: [280,4,1], formula: *f42}
  out: *o12
  expect: {shape: [3,8,33], digest: "80afbf77f1134c4e5ee1db6d74f11f615844651dff17c5ad17ee16fc0dcfc1f2"}
- id: conv_grad_input/layers/c4to79-in1x64-k3x3-p1x1-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,4,1,64], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,79,1,64], formula: *f34}
    w: {shape: [79,4,3,3], formula: *f31, view: channels-last}
  out: *o2
  expect: {shape: [1,4,1,64], digest: eb644b8a6e7f310324c1fcb05f4e026b520b722324a119076b2c9c932d465590}
- id: conv_grad_input/layers/c64to32-in3x76-k3x3-s2x2-x-channels-last-y-offset-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,64,3,76], strides: [2,2]}
  inputs:
    dy: {shape: [1,32,1,37], formula: *f47, view: offset}
    w: {shape: [32,64,3,3], formula: *f18}
  out: *o2
  expect: {shape: [1,64,3,76], digest: "89ab8a33bb41f276cdbe0722ddcab5159072955dc2d1b301b2aec2e7bdc9ffe4"}
- id: conv_grad_input/layers/n3-c16to31-in143-k3-s3-x-channel-slice-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,16,143], strides: [3]}
  inputs:
    dy: {shape: [3,31,47], formula: *f27, view: channels-last}
    w: {shape: [31,16,3], formula: *f35}
  out: *o9
  expect: {shape: [3,16,143], digest: "0b056b8770ac36c02d3250ab69dcdad35535667fa2db6c68e345da668d838107"}
- id: conv_grad_input/layers/n8-c32to4-in3x31-k1x1-d2x2-p1x1to1x0
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,32,3,31], pads: [1,1,1,0], dilations: [2,2]}
  inputs:
    dy: {shape: [8,4,5,32], formula: *f2}
    w: {shape: [4,32,1,1], formula: *f6}
  expect: {shape: [8,32,3,31], digest: a50c462d37f2f85e7e827f0d67b43ad0c4a6f1cf7094e369752cd0f7cf07c45f}
- id: conv_grad_input/layers/c3to3-in9x64-k1x10-s2x2-p0x4-w-offset-x-stepped
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,3,9,64], strides: [2,2], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [1,3,5,32], formula: *f17}
    w: {shape: [3,3,1,10], formula: *f18, view: offset}
  out: *o5
  expect: {shape: [1,3,9,64], digest: "066099b33a7b3cc2c78079011e39c088c63df73d6b032084fef6bef001716a9c"}
- id: conv_grad_input/layers/n8-c3to21-in9x16-k3x3-p1x1-w-channels-last-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [8,3,9,16], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,21,9,16], formula: *f27}
    w: {shape: [21,3,3,3], formula: *f46, view: channels-last}
  out: *o2
  expect: {shape: [8,3,9,16], digest: "2b5f96951cc9d1d907facaba1cb7dd969f47c83735dcd25f16b538e5791003cd"}
- id: conv_grad_input/layers/n3-g48-c48to48-in1x32-k3x8-s4x1-p1x3-w-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,48,1,32], strides: [4,1], pads: [1,3,1,3], groups: 48}
  inputs:
    dy: {shape: [3,48,1,31], formula: *f32, view: channels-last}
    w: {shape: [48,1,3,8], formula: *f17, view: channels-last}
  expect: {shape: [3,48,1,32], digest: c727a23890ada005964b04b2afb3f33491bfa5065c7976535b6e65d329575780}
- id: conv_grad_input/layers/n2-c144to1-in1x47-k3x3-s3x2-d4x3-p4x3-x-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [2,144,1,47], strides: [3,2], pads: [4,3,4,3], dilations: [4,3]}
  inputs:
    dy: {shape: [2,1,1,24], formula: *f8}
    w: {shape: [1,144,3,3], formula: *f9}
  out: *o7
  expect: {shape: [2,144,1,47], digest: b60a5ef635246f8dd8f1980c16c21aa8241079c509e08c708dedcab49527cb39}
- id: conv_grad_input/layers/n3-g2-c2to8-in13x45-k2x2-x-offset
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,2,13,45], groups: 2}
  inputs:
    dy: {shape: [3,8,12,44], formula: *f12}
    w:
      shape: [8,1,2,2]
      data: |
        -4 -3 2 -2 -3 4 3 -3 2 2 -2 -5 -3 1 2 1 -2 4 -1 -3 4 5 4 4 1 4 -1 -3 -1 1 -2 -4
  out: *o12
  expect: {shape: [3,2,13,45], digest: df3801d312a64cd057c074bdcabee074d227a24bcc4eda32bf309cb5fcefcee5}
- id: conv_grad_input/layers/n16-c8to32-in3x45-k3x3-s3x3-d4x4-p4x4-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,8,3,45], strides: [3,3], pads: [4,4,4,4], dilations: [4,4]}
  inputs:
    dy: {shape: [16,32,1,15], formula: *f16, view: channels-last}
    w: {shape: [32,8,3,3], formula: *f5, view: channels-last}
  out: *o1
  expect: {shape: [16,8,3,45], digest: "4b4ae564d9d1ec19aaa039b8cbdb4905b9ef149e26f1c686f8872aa365e8f66b"}
- id: conv_grad_input/layers/n2-c4to4-in3x22x37-k3x1x1-s1x2x1-p0x3x5-w-padded-rows-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,22,37], strides: [1,2,1], pads: [0,3,5,0,3,5]}
  inputs:
    dy: {shape: [2,4,1,14,47], formula: *f27, view: channels-last}
    w: {shape: [4,4,3,1,1], formula: *f41, view: padded-rows}
  expect: {shape: [2,4,3,22,37], digest: ffa47ba68181582368c0667e9853f599cb396b11775e5f4eaff968fb3cfbf95d}
- id: conv_grad_input/layers/n17-c3to41-in1x14-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [17,3,1,14], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [17,41,1,7], formula: *f34, view: channels-last}
    w: {shape: [41,3,3,3], formula: *f31, view: channels-last}
  out: *o2
  expect: {shape: [17,3,1,14], digest: "417da016955a9b43a7dbb16a8fb773866b2ce910cef9fbf06445b77a9efcf9ff"}
- id: conv_grad_input/layers/n8-g33-c33to33-in80-k1-w-channels-last-y-channel-slice-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [8,33,80], groups: 33}
  inputs:
    dy: {shape: [8,33,80], formula: *f27, view: channel-slice}
    w: {shape: [33,1,1], formula: *f41, view: channels-last}
  expect: {shape: [8,33,80], digest: "71446642bab5e50f9a728d8b7fdd301fab15e9080477a6b33954c7be006c3119"}
- id: conv_grad_input/layers/n3-c1to32-in8x1x68-k1x1x1-w-channel-slice-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,1,8,1,68]}
  inputs:
    dy: {shape: [3,32,8,1,68], formula: *f27, view: channels-last}
    w:
      shape: [32,1,1,1,1]
      data: |
        -2 1 -3 2 2 -3 -2 -1 -3 -1 1 -3 3 -3 2 -2 -2 -1 3 2 -3 1 -2 1 2 1 2 2 -1 3 3 2
      view: channel-slice
  out: *o1
  expect: {shape: [3,1,8,1,68], digest: ee5cb18579103b30e2c87ddae8869309d04c7caf3c2777b31422fd6349d3294e}
- id: conv_grad_input/layers/n17-c1to64-in31-k5-s4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [17,1,31], strides: [4]}
  inputs:
    dy: {shape: [17,64,7], formula: *f30, view: channels-last}
    w: {shape: [64,1,5], formula: *f15, view: channels-last}
  out: *o2
  expect: {shape: [17,1,31], digest: b35f50a3a4f20819fc89c68bedc8700b210779a02ec6a2f1b4cfd0faf6f633a0}
- id: conv_grad_input/layers/c3to271-in1x64-k1x1-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,3,1,64]}
  inputs:
    dy: {shape: [1,271,1,64], formula: *f32, view: channels-last}
    w: {shape: [271,3,1,1], formula: *f47}
  out: *o1
  expect: {shape: [1,3,1,64], digest: "9ddec097c327868f79c07a926491092819c39e9c84d6fabf94fac47775863e45"}
- id: conv_grad_input/layers/c96to1-in1x4-k7x7-s2x2-p3x3-w-offset
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,96,1,4], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,1,1,2], data: 2 2}
    w: {shape: [1,96,7,7], formula: *f18, view: offset}
  expect: {shape: [1,96,1,4], digest: afa7f0ef5353010b627085a9c1b6420c7aa95e7d933db46bcb8d59de20a56b1f}
- id: conv_grad_input/layers/g129-c129to258-in8x3-k1x1-s2x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,129,8,3], strides: [2,3], groups: 129}
  inputs:
    dy: {shape: [1,258,4,1], formula: *f51, view: channels-last}
    w: {shape: [258,1,1,1], formula: *f23, view: channels-last}
  out: *o3
  expect: {shape: [1,129,8,3], digest: "1fae92c7ca89e45ef5dfdcfb64ae656ab3e8500e698fbf5fda684dcf452fe3b3"}
- id: conv_grad_input/layers/n16-c3to3-in14x28-k1x7-s2x1-w-stepped-x-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,3,14,28], strides: [2,1]}
  inputs:
    dy: {shape: [16,3,7,22], formula: *f26}
    w: {shape: [3,3,1,7], formula: *f27, view: stepped}
  out: *o7
  expect: {shape: [16,3,14,28], digest: "1d4c124aadc1743a45bfded8485af6eb7a512368cbaf824ae4a8f5035f3aa0bf"}
- id: conv_grad_input/layers/c47to48-in139-k3-d2-w-channel-slice-y-stepped
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,47,139], dilations: [2]}
  inputs:
    dy: {shape: [1,48,135], formula: *f13, view: stepped}
    w: {shape: [48,47,3], formula: *f14, view: channel-slice}
  expect: {shape: [1,47,139], digest: be2b674641e747e1462ed1aa0134530df98e34d8ac3a7f3a03bcac71c6f765c3}
- id: conv_grad_input/layers/n16-g33-c33to33-in1x8x1-k1x8x1-p0x3x0-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [16,33,1,8,1], pads: [0,3,0,0,3,0], groups: 33}
  inputs:
    dy: {shape: [16,33,1,7,1], formula: *f9}
    w: {shape: [33,1,1,8,1], formula: *f10, view: channels-last}
  out: *o2
  expect: {shape: [16,33,1,8,1], digest: "2caa9d41597d556fda772bdfeef02df9dfc165d2423e5370f4ea31d72f4cc85f"}
- id: conv_grad_input/layers/n16-c4to31-in13x13-k1x7-s4x4-d2x2-p0x5to0x4-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,4,13,13], strides: [4,4], pads: [0,5,0,4], dilations: [2,2]}
  inputs:
    dy: {shape: [16,31,4,3], formula: *f3, view: channels-last}
    w: {shape: [31,4,1,7], formula: *f4}
  out: *o2
  expect: {shape: [16,4,13,13], digest: "932f82e77739569f5169e0f2e38f8eb1be3681f854a89b1ddd28eb813436b6b2"}
- id: conv_grad_input/layers/n8-c1to29-in1x11x61-k1x1x1-s2x2x2-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,1,1,11,61], strides: [2,2,2]}
  inputs:
    dy: {shape: [8,29,1,6,31], formula: *f17}
    w:
      shape: [29,1,1,1,1]
      data: |
        -3 -2 -3 1 2 -1 -2 3 2 -2 2 -1 -2 -2 3 -3 -2 -2 3 2 1 1 -1 2 -1 -3 -2 2 2
      view: channels-last
  out: *o2
  expect: {shape: [8,1,1,11,61], digest: "815bcb2732712d4dff70f5c5cfaa7afd20451fc700e12251f1ffcdd562d83387"}
- id: conv_grad_input/layers/g129-c129to129-in4-k7-s2-p3-w-channel-slice-x-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,129,4], strides: [2], pads: [3,3], groups: 129}
  inputs:
    dy: {shape: [1,129,2], formula: *f41}
    w: {shape: [129,1,7], formula: *f32, view: channel-slice}
  out: *o2
  expect: {shape: [1,129,4], digest: a0e2d4d8b0bacba40a365eafc9492a56bf3c5589b33c71665742267cf8f71c24}
- id: conv_grad_input/layers/g8-c8to8-in4x262-k1x1-s1x2-w-channel-slice-x-offset-y-stepped-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,8,4,262], strides: [1,2], groups: 8}
  inputs:
    dy: {shape: [1,8,4,131], formula: *f32, view: stepped}
    w: {shape: [8,1,1,1], formula: *f42, view: channel-slice}
  out: *o13
  expect: {shape: [1,8,4,262], digest: ad9441d445cc268af10b69770174c03a7d37337ccc1c4d42e0d7d997f8637ba2}
- id: conv_grad_input/layers/n3-c1to1-in47x47-k1x1-w-channel-slice-x-channels-last-y-transposed
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,1,47,47]}
  inputs:
    dy: {shape: [3,1,47,47], formula: *f39, view: transposed}
    w: {shape: [1,1,1,1], data: "5", view: channel-slice}
  out: *o2
  expect: {shape: [3,1,47,47], digest: "6ef289249d77618b4be8718b19d61d51088cc21f776a526f51b311735a97bda8"}
- id: conv_grad_input/layers/g2-c128to128-in15-k3-s2-d4-w-channel-slice-x-channel-slice-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,128,15], strides: [2], dilations: [4], groups: 2}
  inputs:
    dy: {shape: [1,128,4], formula: *f47}
    w: {shape: [128,64,3], formula: *f18, view: channel-slice}
  out: *o9
  expect: {shape: [1,128,15], digest: "794a69500073978ecfb3ef1e0869a6154b629b52a1bd2efa8ff7b2de0d102c26"}
- id: conv_grad_input/layers/n2-g2-c258to8-in1x64-k1x1-s2x2
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [2,258,1,64], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [2,8,1,32], formula: *f6}
    w: {shape: [8,129,1,1], formula: *f12}
  expect: {shape: [2,258,1,64], digest: b25ba01667e9f78caff333e6c75f6bcae4df68e326889e2939759adc2252fa96}
- id: conv_grad_input/layers/n3-g8-c8to8-in71x19-k7x7-s7x7-p3x3-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [3,8,71,19], strides: [7,7], pads: [3,3,3,3], groups: 8}
  inputs:
    dy: {shape: [3,8,11,3], formula: *f27}
    w: {shape: [8,1,7,7], formula: *f41}
  expect: {shape: [3,8,71,19], digest: c94282b65ac7eb0760efa99197b92fa6c40a90fe989261c279286399e4ba73f3}
- id: conv_grad_input/layers/g48-c48to384-in4-k10-p4-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,48,4], pads: [4,4], groups: 48}
  inputs:
    dy: {shape: [1,384,3], formula: *f32, view: channels-last}
    w: {shape: [384,1,10], formula: *f17}
  out: *o2
  expect: {shape: [1,48,4], digest: "07981b77c494be21100ec3458acd0b545f928118e99b56947759c22e2f023852"}
- id: conv_grad_input/layers/n16-c4to1-in3x1x37-k5x1x1-s2x2x2-d2x2x2-p4x4x4to4x1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,4,3,1,37], strides: [2,2,2], pads: [4,4,4,4,1,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [16,1,2,3,22], formula: *f12, view: channels-last}
    w: {shape: [1,4,5,1,1], data: 3 5 -2 -5 3 4 4 3 -3 3 4 4 4 -3 3 -5 -4 -3 2 -1, view: channels-last}
  out: *o2
  expect: {shape: [16,4,3,1,37], digest: "59ceb6854e0acc4c60ebaf3c8cae6b5047a4e57b2282e3336ccc4fda9f4d6af5"}
- id: conv_grad_input/layers/n3-c64to45-in64-k1-s2-w-transposed-x-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,64,64], strides: [2]}
  inputs:
    dy: {shape: [3,45,32], formula: *f41}
    w: {shape: [45,64,1], formula: *f32, view: transposed}
  out: *o10
  expect: {shape: [3,64,64], digest: "16150f1cfedc84ee0b0b0493fca08c2d3eaab1b7cecdeb7c1069bc786104da91"}
- id: conv_grad_input/layers/c140to3-in1x64-k5x5-s2x2-p2x2-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,140,1,64], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,3,1,32], formula: *f42, view: channels-last}
    w: {shape: [3,140,5,5], formula: *f18}
  expect: {shape: [1,140,1,64], digest: "891adbd182a1f5164843a86237f35ec013458e2081b7f888900aba6d319f01d3"}
- id: conv_grad_input/layers/c16to16-in15x15-k3x3-p1x1-w-channels-last-y-channel-slice
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,16,15,15], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,16,15,15], formula: *f30, view: channel-slice}
    w: {shape: [16,16,3,3], formula: *f15, view: channels-last}
  expect: {shape: [1,16,15,15], digest: "8b826518df4da57ae7b3dd324c163e1b4f9087bf01acfc26a4d7825dd1ab1988"}
- id: conv_grad_input/layers/g2-c62to154-in1x133-k1x1-x-channels-last-y-stepped
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,62,1,133], groups: 2}
  inputs:
    dy: {shape: [1,154,1,133], formula: *f18, view: stepped}
    w: {shape: [154,31,1,1], formula: *f25}
  out: *o2
  expect: {shape: [1,62,1,133], digest: "1d7d15a3fa38fec003beaee91b9b7adad4d4d5f18e64c17da4ffe40919aad49a"}
- id: conv_grad_input/layers/n8-g144-c144to144-in1x1-k5x5-p2x2-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [8,144,1,1], pads: [2,2,2,2], groups: 144}
  inputs:
    dy: {shape: [8,144,1,1], formula: *f32}
    w: {shape: [144,1,5,5], formula: *f17}
  out: *o2
  expect: {shape: [8,144,1,1], digest: "1966bd274c2871406a7a821c994a62cfe9481d634b1de20bf5f06b725f6a3c60"}
- id: conv_grad_input/layers/g48-c48to48-in1x2x64-k1x1x1-s1x3x1-p4x4x4to0x0x0
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [1,48,1,2,64], strides: [1,3,1], pads: [4,4,4,0,0,0], groups: 48}
  inputs:
    dy: {shape: [1,48,5,2,68], formula: *f53}
    w: {shape: [48,1,1,1,1], formula: *f39}
  expect: {shape: [1,48,1,2,64], digest: "2aae7dc846aaf25f1cadf55f1666862046c6db9d65d84bdc07fa039dac405606"}
- id: conv_grad_input/layers/n2-g3-c12to3-in5x28x19-k3x10x10-d2x3x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [2,12,5,28,19], dilations: [2,3,2], groups: 3}
  inputs:
    dy: {shape: [2,3,1,1,1], formula: *f41, view: channels-last}
    w: {shape: [3,4,3,10,10], formula: *f32, view: channels-last}
  out: *o3
  expect: {shape: [2,12,5,28,19], digest: "6c7d6c2e91257f6e0fce44f051cd88bf712d84f11fb7b8115366ee4a272ddac8"}
- id: conv_grad_input/layers/c64to4-in129x1-k3x3-p1x1-w-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,64,129,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,4,129,1], formula: *f32}
    w: {shape: [4,64,3,3], formula: *f17, view: transposed}
  expect: {shape: [1,64,129,1], digest: d8fad5a3e9cfb29171ba6a02e99c5313909ae02e1ce6005d19b9df36c12d00cf}
- id: conv_grad_input/layers/c32to23-in8x8-k3x3-d6x6-p6x6-w-channel-slice-x-offset-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,32,8,8], pads: [6,6,6,6], dilations: [6,6]}
  inputs:
    dy: {shape: [1,23,8,8], formula: *f41}
    w: {shape: [23,32,3,3], formula: *f32, view: channel-slice}
  out: *o13
  expect: {shape: [1,32,8,8], digest: "7427638a4cf24def4ee11658a917ab13cb1749fe9bfa8069e25d59141945c19d"}
- id: conv_grad_input/layers/n16-g48-c48to192-in12-k3-s3-p1to0-x-padded-rows-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [16,48,12], strides: [3], pads: [1,0], groups: 48}
  inputs:
    dy: {shape: [16,192,4], formula: *f32}
    w: {shape: [192,1,3], formula: *f42}
  out: *o4
  expect: {shape: [16,48,12], digest: "8b5918741a5710f0105c891b6af722df23c767fe88197bdb8add85168257aece"}
- id: conv_grad_input/layers/g33-c33to33-in1x160-k1x1-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,33,1,160], groups: 33}
  inputs:
    dy: {shape: [1,33,1,160], formula: *f27}
    w: {shape: [33,1,1,1], formula: *f41}
  expect: {shape: [1,33,1,160], digest: ec5cafd35649a80d2f8e42b6b9c2aa3d7753176fa2701ce9bcf7ae6f62ed6e27}
- id: conv_grad_input/layers/g144-c144to144-in3x3-k1x1-s2x2-x-offset-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,144,3,3], strides: [2,2], groups: 144}
  inputs:
    dy: {shape: [1,144,2,2], formula: *f18}
    w: {shape: [144,1,1,1], formula: *f51}
  out: *o12
  expect: {shape: [1,144,3,3], digest: e3f2412dc8ff3cc8f513ac70fd3884a4b432c4232cc922a00b3fc2a997bf2249}
- id: conv_grad_input/layers/c77to3-in3x47-k3x5-d2x3-p2x6-x-padded-rows
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,77,3,47], pads: [2,6,2,6], dilations: [2,3]}
  inputs:
    dy: {shape: [1,3,3,47], formula: *f32}
    w: {shape: [3,77,3,5], formula: *f17}
  out: *o10
  expect: {shape: [1,77,3,47], digest: ebfcc1fdb7f8a8c00c531a22288f0280a6724226dd5e8b9e66e72dc862742949}
- id: conv_grad_input/layers/n16-g2-c128to96-in2-k3-p0to1-x-channels-last-y-channels-last-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [16,128,2], pads: [0,1], groups: 2}
  inputs:
    dy: {shape: [16,96,1], formula: *f18, view: channels-last}
    w: {shape: [96,64,3], formula: *f51}
  out: *o2
  expect: {shape: [16,128,2], digest: "8ca499aafa5111cbac4affbde6895f90656f002dd63e78344bff4d764a239f94"}
- id: conv_grad_input/layers/n3-g2-c62to6-in5x5-k7x7-s4x4-p3x3
  clauses: *c2
  dtypes: [float64]
  attrs: {x_shape: [3,62,5,5], strides: [4,4], pads: [3,3,3,3], groups: 2}
  inputs:
    dy: {shape: [3,6,2,2], formula: *f3}
    w: {shape: [6,31,7,7], formula: *f4}
  expect: {shape: [3,62,5,5], digest: b623fb52f8affb619f384d76c343b0f76bf5c41151545edc1e701369bbc33a45}
- id: conv_grad_input/layers/g2-c2to8-in5x28x28-k3x3x3-d2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,2,5,28,28], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,8,1,24,24], formula: *f4, view: channels-last}
    w: {shape: [8,1,3,3,3], formula: *f13, view: channels-last}
  out: *o3
  expect: {shape: [1,2,5,28,28], digest: bab456144ca59d2e142fd809c475dc54aa752e29256ecc547ed49328919739f4}
- id: conv_grad_input/layers/n16-g16-c16to32-in2x13-k3x7-s4x4-p6x6to0x0-w-channel-slice-y-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [16,16,2,13], strides: [4,4], pads: [6,6,0,0], groups: 16}
  inputs:
    dy: {shape: [16,32,2,4], formula: *f18, view: transposed}
    w: {shape: [32,1,3,7], formula: *f25, view: channel-slice}
  expect: {shape: [16,16,2,13], digest: "3aca3bf8a79fd7b27688314b31f9480018d374e2a4d808b362ff6c877a1f2cf4"}
- id: conv_grad_input/layers/n2-c69to32-in1x64-k4x1-p1x0to2x0-x-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [2,69,1,64], pads: [1,0,2,0]}
  inputs:
    dy: {shape: [2,32,1,64], formula: *f4}
    w: {shape: [32,69,4,1], formula: *f13}
  out: *o11
  expect: {shape: [2,69,1,64], digest: "16c0540b540fa408b239820077e71b92c218fa29c12df0dc87d6a04738498758"}
- id: conv_grad_input/layers/n3-g32-c128to32-in29-k3-p4to0-w-channels-last-x-transposed-y-transposed
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [3,128,29], pads: [4,0], groups: 32}
  inputs:
    dy: {shape: [3,32,31], formula: *f9, view: transposed}
    w: {shape: [32,4,3], formula: *f10, view: channels-last}
  out: *o8
  expect: {shape: [3,128,29], digest: fd81a5fad093dd49e9aa9f7c4291a72ef3e90c55d4597027495c556f79a98624}
- id: conv_grad_input/layers/n3-g2-c90to64-in29-k8-s2-d4-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [3,90,29], strides: [2], dilations: [4], groups: 2}
  inputs:
    dy: {shape: [3,64,1], formula: *f27}
    w: {shape: [64,45,8], formula: *f46}
  expect: {shape: [3,90,29], digest: "597b85b825adc1342b7b966a8d1d9c32353efe42b6c6bb61a9acf9e8cde0bb97"}
- id: conv_grad_input/layers/n3-c32to64-in1x130x1-k1x1x1-x-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,32,1,130,1]}
  inputs:
    dy: {shape: [3,64,1,130,1], formula: *f32}
    w: {shape: [64,32,1,1,1], formula: *f42}
  out: *o6
  expect: {shape: [3,32,1,130,1], digest: fc4858bfed30393b419927184e86356070423f4f881266ecb00b6f41277af076}
- id: conv_grad_input/layers/n3-c8to45-in4x4x32-k2x2x2-d3x3x3-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [3,8,4,4,32], dilations: [3,3,3]}
  inputs:
    dy: {shape: [3,45,1,1,29], formula: *f45}
    w: {shape: [45,8,2,2,2], formula: *f23}
  out: *o1
  expect: {shape: [3,8,4,4,32], digest: ce28507eb01c00b3846cb6d2be29aecfc11d6dbc81d459b50d5f385fe070dac3}
- id: conv_grad_input/layers/g144-c144to144-in65x3-k3x3-s3x5
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [1,144,65,3], strides: [3,5], groups: 144}
  inputs:
    dy: {shape: [1,144,21,1], formula: *f9}
    w: {shape: [144,1,3,3], formula: *f10}
  out: *o1
  expect: {shape: [1,144,65,3], digest: "8ae68d401e678ae10131393d10594671cb0ee457b5d3af7482c63f16d2800de8"}
- id: conv_grad_input/layers/n16-c64to64-in8x3-k1x1-s3x3-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,64,8,3], strides: [3,3]}
  inputs:
    dy: {shape: [16,64,3,1], formula: *f25}
    w: {shape: [64,64,1,1], formula: *f23, view: channels-last}
  out: *o2
  expect: {shape: [16,64,8,3], digest: d41003b44839e1c4ac7370eb07b8a0f843edeb1ac56e0302c3097330bbace527}
- id: conv_grad_input/layers/g2-c6to42-in36x71-k1x1-s2x2-w-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,6,36,71], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,42,18,36], formula: *f27}
    w: {shape: [42,3,1,1], formula: *f35, view: channels-last}
  expect: {shape: [1,6,36,71], digest: "00b9da5630f533821fcf590724e4fe09e7d019df528d59b61a35b9bdab452a7f"}
- id: conv_grad_input/layers/c32to73-in1x128-k1x4-s3x1-p0x5-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,32,1,128], strides: [3,1], pads: [0,5,0,5]}
  inputs:
    dy: {shape: [1,73,1,135], formula: *f27}
    w: {shape: [73,32,1,4], formula: *f41}
  out: *o1
  expect: {shape: [1,32,1,128], digest: "417111b652f5f54a5ae2530345fb602d94dd40b5865ab726bdc87e38d00e2b3b"}
- id: conv_grad_input/layers/n3-g33-c33to33-in16x16-k1x1-s7x1-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [3,33,16,16], strides: [7,1], groups: 33}
  inputs:
    dy: {shape: [3,33,3,16], formula: *f42}
    w: {shape: [33,1,1,1], formula: *f18}
  expect: {shape: [3,33,16,16], digest: "6a2d132b675e26a49d3d1849cec8e685ee38ee3f80330cfb1bb377e210f1c46d"}
- id: conv_grad_input/layers/n8-g2-c26to64-in2x45-k1x1-s2x2-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [8,26,2,45], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [8,64,1,23], formula: *f23, view: channels-last}
    w: {shape: [64,13,1,1], formula: *f24}
  out: *o2
  expect: {shape: [8,26,2,45], digest: "5032ba4067a5be2cd4eeeb0bb5da05cda63ead4e8f44d59248b26661e968fb58"}
- id: conv_grad_input/layers/n3-c8to45-in3x133-k3x3-p0x1to0x0-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,8,3,133], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [3,45,1,132], formula: *f41}
    w: {shape: [45,8,3,3], formula: *f32}
  out: *o2
  expect: {shape: [3,8,3,133], digest: "86852d0cdec6ac986711eab0ca6104d0e04adc3fb6f162ee32e7ea9a1e9956f9"}
