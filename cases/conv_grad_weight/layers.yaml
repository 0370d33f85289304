# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
format: 1
op: conv_grad_weight
tags: [layers]
cases:
- id: conv_grad_weight/layers/n21-c260to5-in3x5-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 260, 1, 1]}
  inputs:
    dy: {shape: [21, 5, 3, 5], formula: {seed: 472, low: -2, high: 2}}
    x: {shape: [21, 260, 3, 5], formula: {seed: 473, low: -2, high: 2}}
  expect: {shape: [5, 260, 1, 1], digest: "33fb649fdf117f63f6c6b5d863df11956e581a0997ff9ce564b9326d182e6af2"}
- id: conv_grad_weight/layers/n26-c3to264-in3x5-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [264, 3, 1, 1]}
  inputs:
    dy: {shape: [26, 264, 3, 5], formula: {seed: 703, low: -1, high: 1}}
    x: {shape: [26, 3, 3, 5], formula: {seed: 704, low: -1, high: 1}}
  expect: {shape: [264, 3, 1, 1], digest: "047e2107541136880c72caec18f3afaaf61ca839aa01f95bd3b7ba131a3fa189"}
- id: conv_grad_weight/layers/c258to260-in3x5-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [260, 258, 1, 1]}
  inputs:
    dy: {shape: [1, 260, 3, 5], formula: {seed: 50, low: -5, high: 5}}
    x: {shape: [1, 258, 3, 5], formula: {seed: 51, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [260, 258, 1, 1], digest: a7d126a8f01c2d49d0f77e1795a753b3bdccc852add7021bd0bf971d46d5603c}
- id: conv_grad_weight/layers/n28-c3to5-in23x27-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 3, 1, 1]}
  inputs:
    dy: {shape: [28, 5, 23, 27], formula: {seed: 412, low: -1, high: 1}}
    x: {shape: [28, 3, 23, 27], formula: {seed: 413, low: -1, high: 1}}
  expect: {shape: [5, 3, 1, 1], digest: "5c27eab3159a470cc160cdfa01048dbf9899f370fdbf1a4f20986f9e49494dad"}
- id: conv_grad_weight/layers/n22-c3to5-in2x130-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 3, 1, 1]}
  inputs:
    dy: {shape: [22, 5, 2, 130], formula: {seed: 394, low: -1, high: 1}}
    x: {shape: [22, 3, 2, 130], formula: {seed: 395, low: -1, high: 1}}
  expect: {shape: [5, 3, 1, 1], digest: "1e1cea5b1e0abfaa3c08f791f7de289b5e4e99f5594b6af9eb363bb841834850"}
- id: conv_grad_weight/layers/n23-c3to5-in66x3-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 3, 1, 1]}
  inputs:
    dy: {shape: [23, 5, 66, 3], formula: {seed: 443, low: -1, high: 1}}
    x: {shape: [23, 3, 66, 3], formula: {seed: 444, low: -1, high: 1}}
  expect: {shape: [5, 3, 1, 1], digest: "894075dea4a308605a5ac7d14dcecf107077f210ad5d9801b28d811f2e673396"}
- id: conv_grad_weight/layers/c258to5-in23x32-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 258, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 23, 32], formula: {seed: 486, low: -1, high: 1}}
    x: {shape: [1, 258, 23, 32], formula: {seed: 487, low: -1, high: 1}}
  expect: {shape: [5, 258, 1, 1], digest: a671c7470419c8ebe54c3d552f0bbd09c8a5c91f342ca5a933b1d790b3063781}
- id: conv_grad_weight/layers/c260to5-in2x139-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 260, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 2, 139], formula: {seed: 973, low: -2, high: 2}}
    x: {shape: [1, 260, 2, 139], formula: {seed: 974, low: -2, high: 2}}
  expect: {shape: [5, 260, 1, 1], digest: ab7c5b3fa821b3176bb8fadc1fb2d77920396fd470c6d1ac6588b0e61fa2d227}
- id: conv_grad_weight/layers/c263to5-in72x3-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 263, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 72, 3], formula: {seed: 94, low: -2, high: 2}}
    x: {shape: [1, 263, 72, 3], formula: {seed: 95, low: -2, high: 2}}
  expect: {shape: [5, 263, 1, 1], digest: "2cc123f1834879ddbf32baef8e0a52350c45b7b96a78f7eef4fa7d74aca16bcf"}
- id: conv_grad_weight/layers/c3to261-in23x34-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [261, 3, 1, 1]}
  inputs:
    dy: {shape: [1, 261, 23, 34], formula: {seed: 792, low: -1, high: 1}}
    x: {shape: [1, 3, 23, 34], formula: {seed: 793, low: -1, high: 1}}
  expect: {shape: [261, 3, 1, 1], digest: "7ef5488f5bafceb16a7404d0fb2d70e2505df224e5ab384afc5b95f5c9e25cda"}
- id: conv_grad_weight/layers/c3to264-in2x137-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [264, 3, 1, 1]}
  inputs:
    dy: {shape: [1, 264, 2, 137], formula: {seed: 495, low: -2, high: 2}}
    x: {shape: [1, 3, 2, 137], formula: {seed: 496, low: -2, high: 2}}
  expect: {shape: [264, 3, 1, 1], digest: d9f55f106709e3447e320c648df294661870c31fec9f5b8b53a915dec795597c}
- id: conv_grad_weight/layers/c3to262-in69x3-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [262, 3, 1, 1]}
  inputs:
    dy: {shape: [1, 262, 69, 3], formula: {seed: 967, low: -2, high: 2}}
    x: {shape: [1, 3, 69, 3], formula: {seed: 968, low: -2, high: 2}}
  expect: {shape: [262, 3, 1, 1], digest: "7aaf4256a419e01768dc5a50cbb52164ed4d6d567875405a800212fa668f3981"}
- id: conv_grad_weight/layers/n17-c68to5-in3x5-k3x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 68, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [17, 5, 3, 5], formula: {seed: 29, low: -2, high: 2}}
    x: {shape: [17, 68, 3, 5], formula: {seed: 30, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [5, 68, 3, 3], digest: "5718938900b884140c1a06b2329d8ef7df2f890da3501301474804b955720a0e"}
- id: conv_grad_weight/layers/n27-c3to71-in3x5-k3x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [71, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [27, 71, 3, 5], formula: {seed: 883, low: -1, high: 1}}
    x: {shape: [27, 3, 3, 5], formula: {seed: 884, low: -1, high: 1}}
  expect: {shape: [71, 3, 3, 3], digest: "1573e167327d404a11212db0eabde04bd4e051ea74ba2ccae9fbfd8d971056f4"}
- id: conv_grad_weight/layers/c71to73-in3x5-k3x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [73, 71, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 73, 3, 5], formula: {seed: 774, low: -5, high: 5}}
    x: {shape: [1, 71, 3, 5], formula: {seed: 775, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [73, 71, 3, 3], digest: d8c6f4703c7acaeb634f9ff760e1f7f6233ce6133d29bf4b136122ffa167eacc}
- id: conv_grad_weight/layers/n28-c3to5-in23x23-k3x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [28, 5, 23, 23], formula: {seed: 227, low: -1, high: 1}}
    x: {shape: [28, 3, 23, 23], formula: {seed: 228, low: -1, high: 1}}
  expect: {shape: [5, 3, 3, 3], digest: afb965922b5cec4425e8e444a042cab2f51c26247c5fa923170f19297d984896}
- id: conv_grad_weight/layers/n26-c3to5-in2x134-k3x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [26, 5, 2, 134], formula: {seed: 57, low: -1, high: 1}}
    x: {shape: [26, 3, 2, 134], formula: {seed: 58, low: -1, high: 1}}
  expect: {shape: [5, 3, 3, 3], digest: c3d29d9b9cf0fb942c60baabc54cc47886dc72ed7ce583268af6982192b346d2}
- id: conv_grad_weight/layers/n19-c3to5-in75x3-k3x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [19, 5, 75, 3], formula: {seed: 165, low: -1, high: 1}}
    x: {shape: [19, 3, 75, 3], formula: {seed: 166, low: -1, high: 1}}
  expect: {shape: [5, 3, 3, 3], digest: "19c802027d9c0f47b0653f262ea307a6eac447adba49ac0bea7f1f1386c363df"}
- id: conv_grad_weight/layers/c66to5-in23x27-k3x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 66, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 23, 27], formula: {seed: 622, low: -1, high: 1}}
    x: {shape: [1, 66, 23, 27], formula: {seed: 623, low: -1, high: 1}}
  expect: {shape: [5, 66, 3, 3], digest: ac1f270e20dd7bca6a786cb375dbcc7fe3bb0e60669a8dcf81469eba7502498a}
- id: conv_grad_weight/layers/c66to5-in2x141-k3x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 66, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 2, 141], formula: {seed: 578, low: -2, high: 2}}
    x: {shape: [1, 66, 2, 141], formula: {seed: 579, low: -2, high: 2}}
  expect: {shape: [5, 66, 3, 3], digest: e1c1504f27892206a79a5144afd84bd95d249c385ac5606e43042ebd65cdf3c4}
- id: conv_grad_weight/layers/c72to5-in69x3-k3x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 72, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 69, 3], formula: {seed: 396, low: -2, high: 2}}
    x: {shape: [1, 72, 69, 3], formula: {seed: 397, low: -2, high: 2}}
  expect: {shape: [5, 72, 3, 3], digest: e55a4a596b602bdafc5c65751aaabafed0d5a21ccf4cf3e5e8925b030b890525}
- id: conv_grad_weight/layers/c3to65-in23x29-k3x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [65, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 65, 23, 29], formula: {seed: 822, low: -1, high: 1}}
    x: {shape: [1, 3, 23, 29], formula: {seed: 823, low: -1, high: 1}}
  expect: {shape: [65, 3, 3, 3], digest: "53bdb3bd7bf48680cd1262d523cb7c7f815debd9c0b24a3692c401403c12f070"}
- id: conv_grad_weight/layers/c3to65-in2x138-k3x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [65, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 65, 2, 138], formula: {seed: 718, low: -2, high: 2}}
    x: {shape: [1, 3, 2, 138], formula: {seed: 719, low: -2, high: 2}}
  expect: {shape: [65, 3, 3, 3], digest: "5b92aa106229fae84b6be35003944bc4cdfc91b766d9f18ace4ecfebb67d6060"}
- id: conv_grad_weight/layers/c3to77-in65x3-k3x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [77, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 77, 65, 3], formula: {seed: 353, low: -2, high: 2}}
    x: {shape: [1, 3, 65, 3], formula: {seed: 354, low: -2, high: 2}}
  expect: {shape: [77, 3, 3, 3], digest: edb0961c2a67576af1af4544837d483c453d30fb93beda3cab2d9f5fa066dd78}
- id: conv_grad_weight/layers/n17-g70-c70to70-in3x5-k3x3-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [70, 1, 3, 3], pads: [1, 1, 1, 1], groups: 70}
  inputs:
    dy: {shape: [17, 70, 3, 5], formula: {seed: 360, low: -2, high: 2}}
    x: {shape: [17, 70, 3, 5], formula: {seed: 361, low: -2, high: 2}}
  expect: {shape: [70, 1, 3, 3], digest: "05a77b9d065156bb77d22209e88688e2a90ff3d3b1f2ea245ede38801f3f2d83"}
- id: conv_grad_weight/layers/n29-g3-c3to3-in23x27-k3x3-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [29, 3, 23, 27], formula: {seed: 857, low: -1, high: 1}}
    x: {shape: [29, 3, 23, 27], formula: {seed: 858, low: -1, high: 1}}
  expect: {shape: [3, 1, 3, 3], digest: d37541ff821b1bf43b5784ff67ce56a9cdf9a4c5ca92edc2c36419f13a721a3b}
- id: conv_grad_weight/layers/n23-g3-c3to3-in2x138-k3x3-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [23, 3, 2, 138], formula: {seed: 421, low: -1, high: 1}}
    x: {shape: [23, 3, 2, 138], formula: {seed: 422, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 1, 3, 3], digest: "7cb4b849c4531985d987340f13a1201b27f62c36e42c7586f8f07701b34ae321"}
- id: conv_grad_weight/layers/n20-g3-c3to3-in65x3-k3x3-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [20, 3, 65, 3], formula: {seed: 939, low: -1, high: 1}}
    x: {shape: [20, 3, 65, 3], formula: {seed: 940, low: -1, high: 1}}
  expect: {shape: [3, 1, 3, 3], digest: dca93a423e6bf92c41290085c2992aa0f41756f193a45b0de32a0492690efb94}
- id: conv_grad_weight/layers/g73-c73to73-in23x30-k3x3-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [73, 1, 3, 3], pads: [1, 1, 1, 1], groups: 73}
  inputs:
    dy: {shape: [1, 73, 23, 30], formula: {seed: 749, low: -1, high: 1}}
    x: {shape: [1, 73, 23, 30], formula: {seed: 750, low: -1, high: 1}}
  expect: {shape: [73, 1, 3, 3], digest: f7db401bc4dc6340228f9fc98fe90edec68a388f05ef64739ed5d914050c65fc}
- id: conv_grad_weight/layers/g70-c70to70-in2x139-k3x3-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [70, 1, 3, 3], pads: [1, 1, 1, 1], groups: 70}
  inputs:
    dy: {shape: [1, 70, 2, 139], formula: {seed: 440, low: -2, high: 2}}
    x: {shape: [1, 70, 2, 139], formula: {seed: 441, low: -2, high: 2}}
  expect: {shape: [70, 1, 3, 3], digest: "56a45217d1d36595b3d8d0aef28bff00658d1cd13eaa65ed1e4b668f850b22f4"}
- id: conv_grad_weight/layers/g66-c66to66-in76x3-k3x3-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [66, 1, 3, 3], pads: [1, 1, 1, 1], groups: 66}
  inputs:
    dy: {shape: [1, 66, 76, 3], formula: {seed: 591, low: -2, high: 2}}
    x: {shape: [1, 66, 76, 3], formula: {seed: 592, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [66, 1, 3, 3], digest: "60dd0ba3721184893a3f129ce5c134d8bbcc5d0e437af9b590d76f3fc4b9eb2a"}
- id: conv_grad_weight/layers/n20-c268to5-in5x9-k1x1-s2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 268, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [20, 5, 3, 5], formula: {seed: 594, low: -2, high: 2}}
    x: {shape: [20, 268, 5, 9], formula: {seed: 595, low: -2, high: 2}}
  expect: {shape: [5, 268, 1, 1], digest: f384a07d4281f977a222175a4e932b0f21a38479c4d80a7e9ed8825ffac731ba}
- id: conv_grad_weight/layers/n20-c3to264-in5x9-k1x1-s2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [264, 3, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [20, 264, 3, 5], formula: {seed: 907, low: -2, high: 2}}
    x: {shape: [20, 3, 5, 9], formula: {seed: 908, low: -2, high: 2}}
  expect: {shape: [264, 3, 1, 1], digest: "0aa74dda056ab8324dccdac2a4c939fb87e98f4df02b5c7ec5e660196850c033"}
- id: conv_grad_weight/layers/c263to257-in5x9-k1x1-s2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [257, 263, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 257, 3, 5], formula: {seed: 957, low: -5, high: 5}}
    x: {shape: [1, 263, 5, 9], formula: {seed: 958, low: -5, high: 5}}
  expect: {shape: [257, 263, 1, 1], digest: f8c6267acb0ccf6c473dbd18b31e2d623be852c51ac3efb69fb206b72ae65d5a}
- id: conv_grad_weight/layers/n21-c3to5-in45x59-k1x1-s2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 3, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [21, 5, 23, 30], formula: {seed: 422, low: -1, high: 1}}
    x: {shape: [21, 3, 45, 59], formula: {seed: 423, low: -1, high: 1}}
  expect: {shape: [5, 3, 1, 1], digest: "165b53c0a5c226a37a9ea2d33fcf62a7e60f8625413bb31c8f4cf89a0233b8d4"}
- id: conv_grad_weight/layers/n24-c3to5-in3x263-k1x1-s2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 3, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [24, 5, 2, 132], formula: {seed: 362, low: -1, high: 1}}
    x: {shape: [24, 3, 3, 263], formula: {seed: 363, low: -1, high: 1}}
  expect: {shape: [5, 3, 1, 1], digest: e0952b248565062e27767cfe8bc9b4f3347e89a884f89d5151a14cd92189ba4b}
- id: conv_grad_weight/layers/n21-c3to5-in129x5-k1x1-s2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 3, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [21, 5, 65, 3], formula: {seed: 874, low: -1, high: 1}}
    x: {shape: [21, 3, 129, 5], formula: {seed: 875, low: -1, high: 1}}
  expect: {shape: [5, 3, 1, 1], digest: "17631b0209880b8ee033b3ab0e27f3092e7d3218498846fed148d1f867b9d9ae"}
- id: conv_grad_weight/layers/c258to5-in45x59-k1x1-s2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 258, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 5, 23, 30], formula: {seed: 829, low: -1, high: 1}}
    x: {shape: [1, 258, 45, 59], formula: {seed: 830, low: -1, high: 1}}
  expect: {shape: [5, 258, 1, 1], digest: b9c569537bfae0b8532c065d24b567ab07bed34ec5cd9104d954048176c827fd}
- id: conv_grad_weight/layers/c257to5-in3x261-k1x1-s2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 257, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 5, 2, 131], formula: {seed: 229, low: -2, high: 2}}
    x: {shape: [1, 257, 3, 261], formula: {seed: 230, low: -2, high: 2}}
  expect: {shape: [5, 257, 1, 1], digest: "0914db6591ecd9b9ca8c7e9d225e2de2dd27869c7f5f047dd7ad9d87bc70420c"}
- id: conv_grad_weight/layers/c269to5-in145x5-k1x1-s2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 269, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 5, 73, 3], formula: {seed: 889, low: -2, high: 2}}
    x: {shape: [1, 269, 145, 5], formula: {seed: 890, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [5, 269, 1, 1], digest: "7c50f02438d351af8a85f94a5d97aebe32831cd5cd2413993e785c25fe9bdd86"}
- id: conv_grad_weight/layers/c3to264-in45x53-k1x1-s2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [264, 3, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 264, 23, 27], formula: {seed: 500, low: -1, high: 1}}
    x: {shape: [1, 3, 45, 53], formula: {seed: 501, low: -1, high: 1}}
  expect: {shape: [264, 3, 1, 1], digest: "0f5bf04b7bdaee257c4df5b67f5bf2eefc52cd8a335f9d3c14b07f984dfef290"}
- id: conv_grad_weight/layers/c3to262-in3x261-k1x1-s2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [262, 3, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 262, 2, 131], formula: {seed: 811, low: -2, high: 2}}
    x: {shape: [1, 3, 3, 261], formula: {seed: 812, low: -2, high: 2}}
  expect: {shape: [262, 3, 1, 1], digest: "9e5ca9ebd237f5b27a86442d1d768218077865384ce1ba6a70ab543517efe18e"}
- id: conv_grad_weight/layers/c3to269-in141x5-k1x1-s2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [269, 3, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 269, 71, 3], formula: {seed: 480, low: -2, high: 2}}
    x: {shape: [1, 3, 141, 5], formula: {seed: 481, low: -2, high: 2}}
  expect: {shape: [269, 3, 1, 1], digest: b95f71c6a9312fb97c0a2f1bbef1e05e1bad08629617e4db1ffd191cb4795a95}
- id: conv_grad_weight/layers/n25-c77to5-in5x9-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 77, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [25, 5, 3, 5], formula: {seed: 212, low: -1, high: 1}}
    x: {shape: [25, 77, 5, 9], formula: {seed: 213, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [5, 77, 3, 3], digest: fe6122acd6b7aab37cd3a3de980935c513d934e9b664a5d622b8a76b922e505e}
- id: conv_grad_weight/layers/n25-c3to71-in5x9-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [71, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [25, 71, 3, 5], formula: {seed: 465, low: -1, high: 1}}
    x: {shape: [25, 3, 5, 9], formula: {seed: 466, low: -1, high: 1}}
  expect: {shape: [71, 3, 3, 3], digest: "6cc2e6f4494b5cb207b6b808840098375eb28ec9ad2ed4f9ec4235d2295ea97a"}
- id: conv_grad_weight/layers/c70to69-in5x9-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [69, 70, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 69, 3, 5], formula: {seed: 197, low: -5, high: 5}}
    x: {shape: [1, 70, 5, 9], formula: {seed: 198, low: -5, high: 5}}
  expect: {shape: [69, 70, 3, 3], digest: "1bcbcab3baac65bbfae167a66f5e842e55737e3abc96a467d1fd9d998d72e9f1"}
- id: conv_grad_weight/layers/n17-c3to5-in45x51-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [17, 5, 23, 26], formula: {seed: 621, low: -1, high: 1}}
    x: {shape: [17, 3, 45, 51], formula: {seed: 622, low: -1, high: 1}}
  expect: {shape: [5, 3, 3, 3], digest: c9f0ba266befee38dcd62413a14868478951f45df07c427b1922567e2e1f0b2e}
- id: conv_grad_weight/layers/n19-c3to5-in3x269-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [19, 5, 2, 135], formula: {seed: 804, low: -1, high: 1}}
    x: {shape: [19, 3, 3, 269], formula: {seed: 805, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [5, 3, 3, 3], digest: "8c7a0f14af27324ca960c0b13d744cad03f26b553d99acba18b7687be875bf66"}
- id: conv_grad_weight/layers/n19-c3to5-in131x5-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [19, 5, 66, 3], formula: {seed: 964, low: -1, high: 1}}
    x: {shape: [19, 3, 131, 5], formula: {seed: 965, low: -1, high: 1}}
  expect: {shape: [5, 3, 3, 3], digest: "587a5acf10f21ed7580c2f533346bb360063850bc7acbe49e48f4c30c9142c04"}
- id: conv_grad_weight/layers/c69to5-in45x69-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 69, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 23, 35], formula: {seed: 594, low: -1, high: 1}}
    x: {shape: [1, 69, 45, 69], formula: {seed: 595, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [5, 69, 3, 3], digest: df1c3026d552fb9bdfc44d4b588902ea85e38dd1a5752e1107b4d0f9112733b1}
- id: conv_grad_weight/layers/c68to5-in3x265-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 68, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 2, 133], formula: {seed: 224, low: -2, high: 2}}
    x: {shape: [1, 68, 3, 265], formula: {seed: 225, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [5, 68, 3, 3], digest: "0c460d29df59c0da3cd46c99eaf5314e9a5468af057e02af5f0feaf8d85b3256"}
- id: conv_grad_weight/layers/c71to5-in135x5-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [5, 71, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 68, 3], formula: {seed: 152, low: -2, high: 2}}
    x: {shape: [1, 71, 135, 5], formula: {seed: 153, low: -2, high: 2}}
  expect: {shape: [5, 71, 3, 3], digest: "435f3227bffa6681174e3429f4d1aaab2c09efd66474dc6b9e02bd38f1db77ae"}
- id: conv_grad_weight/layers/c3to77-in45x59-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [77, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 77, 23, 30], formula: {seed: 407, low: -1, high: 1}}
    x: {shape: [1, 3, 45, 59], formula: {seed: 408, low: -1, high: 1}}
  expect: {shape: [77, 3, 3, 3], digest: ea84483599737db09654fadd996fc984df66d19156cf177669bb2d4745a3c84d}
- id: conv_grad_weight/layers/c3to66-in3x261-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [66, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 66, 2, 131], formula: {seed: 750, low: -2, high: 2}}
    x: {shape: [1, 3, 3, 261], formula: {seed: 751, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [66, 3, 3, 3], digest: "176705eb3a80678964b50c43f94d7eaf8406b044273da99e0200a336b72d44c0"}
- id: conv_grad_weight/layers/c3to66-in147x5-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [66, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 66, 74, 3], formula: {seed: 975, low: -2, high: 2}}
    x: {shape: [1, 3, 147, 5], formula: {seed: 976, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [66, 3, 3, 3], digest: "51d0a6d88526562cb77a064a66397a505831edc8e5fde3582780939e57d2b27d"}
- id: conv_grad_weight/layers/n28-g76-c76to76-in5x9-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [76, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 76}
  inputs:
    dy: {shape: [28, 76, 3, 5], formula: {seed: 385, low: -1, high: 1}}
    x: {shape: [28, 76, 5, 9], formula: {seed: 386, low: -1, high: 1}}
  expect: {shape: [76, 1, 3, 3], digest: "2d4ccab5fc3647498b28173ae33cc52bc470eb1368f34a602bc710e66f67d987"}
- id: conv_grad_weight/layers/n26-g3-c3to3-in45x63-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [26, 3, 23, 32], formula: {seed: 61, low: -1, high: 1}}
    x: {shape: [26, 3, 45, 63], formula: {seed: 62, low: -1, high: 1}}
  expect: {shape: [3, 1, 3, 3], digest: ba72e3e9fdedcc5b50776684da55a05622b4ad5dca46875b112f4bc52219d5c2}
- id: conv_grad_weight/layers/n29-g3-c3to3-in3x261-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [29, 3, 2, 131], formula: {seed: 493, low: -1, high: 1}}
    x: {shape: [29, 3, 3, 261], formula: {seed: 494, low: -1, high: 1}}
  expect: {shape: [3, 1, 3, 3], digest: "277027edd3076e279615773277e084b9640bce9c3ae77c61dbeee4e9426924df"}
- id: conv_grad_weight/layers/n17-g3-c3to3-in143x5-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [17, 3, 72, 3], formula: {seed: 787, low: -1, high: 1}}
    x: {shape: [17, 3, 143, 5], formula: {seed: 788, low: -1, high: 1}}
  expect: {shape: [3, 1, 3, 3], digest: "9497c4deadf41a6976439187c77ff36468871aadc91b03a8a2c75306f7ae1d63"}
- id: conv_grad_weight/layers/g69-c69to69-in45x51-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [69, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 69}
  inputs:
    dy: {shape: [1, 69, 23, 26], formula: {seed: 303, low: -1, high: 1}}
    x: {shape: [1, 69, 45, 51], formula: {seed: 304, low: -1, high: 1}}
  expect: {shape: [69, 1, 3, 3], digest: "521ac34ce22f8d212d38ea3925a710168543a89be157a27f024dce1e902f083d"}
- id: conv_grad_weight/layers/g73-c73to73-in3x279-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [73, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 73}
  inputs:
    dy: {shape: [1, 73, 2, 140], formula: {seed: 359, low: -2, high: 2}}
    x: {shape: [1, 73, 3, 279], formula: {seed: 360, low: -2, high: 2}}
  expect: {shape: [73, 1, 3, 3], digest: "614cebaba970202d01b0a1f9bd6861922698bc8944519ecca2f76193c323b521"}
- id: conv_grad_weight/layers/g72-c72to72-in149x5-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [72, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 72}
  inputs:
    dy: {shape: [1, 72, 75, 3], formula: {seed: 667, low: -2, high: 2}}
    x: {shape: [1, 72, 149, 5], formula: {seed: 668, low: -2, high: 2}}
  expect: {shape: [72, 1, 3, 3], digest: "77c9702642d96f4da638cf1cb33c54ae336942d330297731372902f394d9530b"}
- id: conv_grad_weight/layers/n25-g75-c75to75-in3x5-k5x5-p2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [75, 1, 5, 5], pads: [2, 2, 2, 2], groups: 75}
  inputs:
    dy: {shape: [25, 75, 3, 5], formula: {seed: 853, low: -1, high: 1}}
    x: {shape: [25, 75, 3, 5], formula: {seed: 854, low: -1, high: 1}}
  expect: {shape: [75, 1, 5, 5], digest: "6e88a2f97c513bff7837c160fc65967b3a3b1328653b9e2b3cbbcaef9eb49730"}
- id: conv_grad_weight/layers/n24-g3-c3to3-in23x29-k5x5-p2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 5, 5], pads: [2, 2, 2, 2], groups: 3}
  inputs:
    dy: {shape: [24, 3, 23, 29], formula: {seed: 607, low: -1, high: 1}}
    x: {shape: [24, 3, 23, 29], formula: {seed: 608, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 1, 5, 5], digest: "5002700b06b0c34bdcb0d58f76f3b39452619f495fa067f669af2ba3871d9aa1"}
- id: conv_grad_weight/layers/n21-g3-c3to3-in2x141-k5x5-p2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 5, 5], pads: [2, 2, 2, 2], groups: 3}
  inputs:
    dy: {shape: [21, 3, 2, 141], formula: {seed: 972, low: -1, high: 1}}
    x: {shape: [21, 3, 2, 141], formula: {seed: 973, low: -1, high: 1}}
  expect: {shape: [3, 1, 5, 5], digest: "6794a1649e0b48491400aaf397ab22fb4ad78a8fa6cc85afbcdb0a04e0eb1fa4"}
- id: conv_grad_weight/layers/n22-g3-c3to3-in68x3-k5x5-p2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 5, 5], pads: [2, 2, 2, 2], groups: 3}
  inputs:
    dy: {shape: [22, 3, 68, 3], formula: {seed: 846, low: -1, high: 1}}
    x: {shape: [22, 3, 68, 3], formula: {seed: 847, low: -1, high: 1}}
  expect: {shape: [3, 1, 5, 5], digest: "452e88b7d4e04f6b16ab3091833745da602e50ae1c387dfc0decf314adcdf0ac"}
- id: conv_grad_weight/layers/g65-c65to65-in23x29-k5x5-p2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [65, 1, 5, 5], pads: [2, 2, 2, 2], groups: 65}
  inputs:
    dy: {shape: [1, 65, 23, 29], formula: {seed: 876, low: -1, high: 1}}
    x: {shape: [1, 65, 23, 29], formula: {seed: 877, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [65, 1, 5, 5], digest: "4fb5cef5226b60b9c96906dd25b253419e29e9e179736ae6e54813ca527bd9e3"}
- id: conv_grad_weight/layers/g68-c68to68-in2x139-k5x5-p2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [68, 1, 5, 5], pads: [2, 2, 2, 2], groups: 68}
  inputs:
    dy: {shape: [1, 68, 2, 139], formula: {seed: 300, low: -2, high: 2}}
    x: {shape: [1, 68, 2, 139], formula: {seed: 301, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [68, 1, 5, 5], digest: "04b22591b1986933fe0ed2ae82d158038a1c9a9a15e5f652124a1740f9bcdc86"}
- id: conv_grad_weight/layers/g73-c73to73-in76x3-k5x5-p2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [73, 1, 5, 5], pads: [2, 2, 2, 2], groups: 73}
  inputs:
    dy: {shape: [1, 73, 76, 3], formula: {seed: 661, low: -2, high: 2}}
    x: {shape: [1, 73, 76, 3], formula: {seed: 662, low: -2, high: 2}}
  expect: {shape: [73, 1, 5, 5], digest: aced5630d92edf024496660d0b1d3be024994b0209cc8f192032da0904562db3}
- id: conv_grad_weight/layers/n21-c267to5-in3x5-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [5, 267, 1, 1]}
  inputs:
    dy: {shape: [21, 5, 3, 5], formula: {seed: 898, low: -2, high: 2}}
    x: {shape: [21, 267, 3, 5], formula: {seed: 899, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [5, 267, 1, 1], digest: "63c2a97908a48d481f7795540b98f5bb22c76b443988664adaaae7ee1fecc8d4"}
- id: conv_grad_weight/layers/n25-c3to259-in3x5-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [259, 3, 1, 1]}
  inputs:
    dy: {shape: [25, 259, 3, 5], formula: {seed: 317, low: -1, high: 1}}
    x: {shape: [25, 3, 3, 5], formula: {seed: 318, low: -1, high: 1}}
  expect: {shape: [259, 3, 1, 1], digest: d59982e9614e30939c91bb6aa7367476e04277288631b2b67cbf8ad1232ffbf9}
- id: conv_grad_weight/layers/c268to268-in3x5-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [268, 268, 1, 1]}
  inputs:
    dy: {shape: [1, 268, 3, 5], formula: {seed: 422, low: -5, high: 5}}
    x: {shape: [1, 268, 3, 5], formula: {seed: 423, low: -5, high: 5}}
  expect: {shape: [268, 268, 1, 1], digest: "0ae79fa078f3193612291acee7c0dab5b9d3e149aab6cb76822e1fb5fa35e8c7"}
- id: conv_grad_weight/layers/n28-c3to5-in23x30-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [5, 3, 1, 1]}
  inputs:
    dy: {shape: [28, 5, 23, 30], formula: {seed: 848, low: -1, high: 1}}
    x: {shape: [28, 3, 23, 30], formula: {seed: 849, low: -1, high: 1}}
  expect: {shape: [5, 3, 1, 1], digest: "080526caf7565d167c920f0cca5cebc17cea22ae4d508fff485a907729b63ec0"}
- id: conv_grad_weight/layers/n25-c3to5-in70x3-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [5, 3, 1, 1]}
  inputs:
    dy: {shape: [25, 5, 70, 3], formula: {seed: 292, low: -1, high: 1}}
    x: {shape: [25, 3, 70, 3], formula: {seed: 293, low: -1, high: 1}}
  expect: {shape: [5, 3, 1, 1], digest: "8fb84ef1e031fe1b8d27a49a7926d1c083bd13dcaf97ccea2ffba9c449ce4c8f"}
- id: conv_grad_weight/layers/c265to5-in23x26-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [5, 265, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 23, 26], formula: {seed: 196, low: -1, high: 1}}
    x: {shape: [1, 265, 23, 26], formula: {seed: 197, low: -1, high: 1}}
  expect: {shape: [5, 265, 1, 1], digest: "7a3650495f7b48c906c321bf7d11117e0cbc5a26b934f396d29639dcddcc1bcb"}
- id: conv_grad_weight/layers/c269to5-in2x138-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [5, 269, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 2, 138], formula: {seed: 349, low: -2, high: 2}}
    x: {shape: [1, 269, 2, 138], formula: {seed: 350, low: -2, high: 2}}
  expect: {shape: [5, 269, 1, 1], digest: e139b5771e33098a4e543368a9606428a646f9f95c51cf90ae94c8e1253b2d18}
- id: conv_grad_weight/layers/c269to5-in67x3-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [5, 269, 1, 1]}
  inputs:
    dy: {shape: [1, 5, 67, 3], formula: {seed: 293, low: -2, high: 2}}
    x: {shape: [1, 269, 67, 3], formula: {seed: 294, low: -2, high: 2}}
  expect: {shape: [5, 269, 1, 1], digest: "7f08b7dafabc541a42abf9c8f7ddff995b9b8bf974812a9bed18b7d17b95f212"}
- id: conv_grad_weight/layers/c3to263-in23x34-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [263, 3, 1, 1]}
  inputs:
    dy: {shape: [1, 263, 23, 34], formula: {seed: 597, low: -1, high: 1}}
    x: {shape: [1, 3, 23, 34], formula: {seed: 598, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [263, 3, 1, 1], digest: "037c36df900967a625ea8cec64294fdd83875ce640384e56b006620ebec4ae24"}
- id: conv_grad_weight/layers/c3to261-in2x137-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [261, 3, 1, 1]}
  inputs:
    dy: {shape: [1, 261, 2, 137], formula: {seed: 378, low: -2, high: 2}}
    x: {shape: [1, 3, 2, 137], formula: {seed: 379, low: -2, high: 2}}
  expect: {shape: [261, 3, 1, 1], digest: e5a1e1c969c2a6c9ea53aae9973ec39ff8bb500afb9815ee2712450f7d2f0303}
- id: conv_grad_weight/layers/c3to263-in65x3-k1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [263, 3, 1, 1]}
  inputs:
    dy: {shape: [1, 263, 65, 3], formula: {seed: 213, low: -2, high: 2}}
    x: {shape: [1, 3, 65, 3], formula: {seed: 214, low: -2, high: 2}}
  expect: {shape: [263, 3, 1, 1], digest: b85d34408dfea84c1279da1e9ab80f9e9d2b28dff94452871aa96110de55632f}
- id: conv_grad_weight/layers/g9-c9to9-in5x45-k3x4-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 4], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 5, 44], formula: {seed: 242, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 45], formula: {seed: 243, low: -2, high: 2}}
  expect: {shape: [9, 1, 3, 4], digest: f45341f2f1c6ed0d4c0ba00dd2f2e9b21940e10bc59d6e560ff5a133e0db1f79}
- id: conv_grad_weight/layers/g9-c9to9-in5x74-k3x4-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 4], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 37], formula: {seed: 540, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 74], formula: {seed: 541, low: -2, high: 2}}
  expect: {shape: [9, 1, 3, 4], digest: d64841048d15709b501c76c953f21689024a0cc8707ec55236e782bd9328c980}
- id: conv_grad_weight/layers/g9-c9to9-in5x42-k4x3-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 4, 3], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 4, 42], formula: {seed: 352, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 42], formula: {seed: 353, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [9, 1, 4, 3], digest: "697d98234ccf587cd6ee3e55f583d5a36e2ecf1d208923c12543f850b69174d0"}
- id: conv_grad_weight/layers/g9-c9to9-in5x80-k4x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 4, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 2, 40], formula: {seed: 549, low: -3, high: 3}}
    x: {shape: [1, 9, 5, 80], formula: {seed: 550, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [9, 1, 4, 3], digest: "2bbe17d1f52c28a37104d0c755caf7cd2dd7a053c5acf23dc193c5ae9a7bc829"}
- id: conv_grad_weight/layers/g9-c9to9-in5x43-k3x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 5, 44], formula: {seed: 292, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 43], formula: {seed: 293, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [9, 1, 3, 2], digest: "7ebd90b0f9d590dd1a81e3352f7c0e8a50546dd95faa2397ec0db3b3e01aa8f7"}
- id: conv_grad_weight/layers/g9-c9to9-in5x77-k3x2-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 2], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 39], formula: {seed: 421, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 77], formula: {seed: 422, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [9, 1, 3, 2], digest: a2658833a03879fb07cb2aa23a6e950ee5bea26138d9aa67150a78312dfdbaec}
- id: conv_grad_weight/layers/g9-c9to9-in5x44-k2x3-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 2, 3], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 6, 44], formula: {seed: 132, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 44], formula: {seed: 133, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [9, 1, 2, 3], digest: c159363dc8be0fcce4d403564a12e1be92a30a76bf3d223a8e9c05a647d1b731}
- id: conv_grad_weight/layers/g9-c9to9-in5x81-k2x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 2, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 41], formula: {seed: 809, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 81], formula: {seed: 810, low: -2, high: 2}}
  expect: {shape: [9, 1, 2, 3], digest: c62691eb0e7d90278d64587d93aa2b3171dc85cc1f8aec855b561bcbcece6e02}
- id: conv_grad_weight/layers/g9-c9to9-in5x48-k3x5-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 5], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 5, 46], formula: {seed: 600, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 48], formula: {seed: 601, low: -2, high: 2}}
  expect: {shape: [9, 1, 3, 5], digest: ee1b2bbf7081b821bee9a433bcda69d0c926ac5f5373cd537c16188aca553903}
- id: conv_grad_weight/layers/g9-c9to9-in5x84-k3x5-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 5], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 41], formula: {seed: 521, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 84], formula: {seed: 522, low: -2, high: 2}}
  expect: {shape: [9, 1, 3, 5], digest: "5e28a6db8013f5e7a4f569e4f15172dbc8aeb2fa56a9f67c0734bff875a8990a"}
- id: conv_grad_weight/layers/g9-c9to9-in5x40-k5x3-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 5, 3], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 40], formula: {seed: 927, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 40], formula: {seed: 928, low: -2, high: 2}}
  expect: {shape: [9, 1, 5, 3], digest: "726de88e3622c750328af5b882a6ca0ab0ca0c5e0c551f75b430168949dedb5a"}
- id: conv_grad_weight/layers/g9-c9to9-in5x75-k5x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 5, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 2, 38], formula: {seed: 627, low: -3, high: 3}}
    x: {shape: [1, 9, 5, 75], formula: {seed: 628, low: -3, high: 3}}
  expect: {shape: [9, 1, 5, 3], digest: "53a3f1bd15e76ade5b30dd44a640bae1e10a199a61c0a13d939ca4275e1a9b28"}
- id: conv_grad_weight/layers/g9-c9to9-in5x41-k3x1-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 1], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 5, 43], formula: {seed: 827, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 41], formula: {seed: 828, low: -2, high: 2}}
  expect: {shape: [9, 1, 3, 1], digest: beb70559a47559d49575fe21dc60daab526d389f7934dd5175407331195438b8}
- id: conv_grad_weight/layers/g9-c9to9-in5x80-k3x1-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 1], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 41], formula: {seed: 764, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 80], formula: {seed: 765, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [9, 1, 3, 1], digest: "5c282ce47d5fcebec7840e17fc870d0e8c78523dd57844d7a7e062157e84bdda"}
- id: conv_grad_weight/layers/g9-c9to9-in5x47-k1x3-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 1, 3], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 7, 47], formula: {seed: 62, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 47], formula: {seed: 63, low: -2, high: 2}}
  expect: {shape: [9, 1, 1, 3], digest: c04f815e882e70c989c37fd8e76e1aeb3efa9115bfd8b33ed03f5438a0466eaf}
- id: conv_grad_weight/layers/g9-c9to9-in5x81-k1x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 1, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 4, 41], formula: {seed: 887, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 81], formula: {seed: 888, low: -2, high: 2}}
  expect: {shape: [9, 1, 1, 3], digest: "71ea181567b01ae839d92604828bb2ff6093620e03e7ba0b9b3d248b1836aafe"}
- id: conv_grad_weight/layers/g9-c9to9-in5x48-k1x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 1, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 7, 49], formula: {seed: 277, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 48], formula: {seed: 278, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [9, 1, 1, 2], digest: "05140414807767748dd454796825df6be1d443603fbc01d925df91e1573cef5d"}
- id: conv_grad_weight/layers/g9-c9to9-in5x78-k1x2-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 1, 2], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 4, 40], formula: {seed: 684, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 78], formula: {seed: 685, low: -2, high: 2}}
  expect: {shape: [9, 1, 1, 2], digest: "19fadb0c09eb6a3f2a264ebb51c7c3a5ef7dd0df1bcc9125746ec3b7f34a696f"}
- id: conv_grad_weight/layers/g9-c9to9-in5x39-k2x1-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 2, 1], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 6, 41], formula: {seed: 407, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 39], formula: {seed: 408, low: -2, high: 2}}
  expect: {shape: [9, 1, 2, 1], digest: "3d145326eb0440a1920b7366e399f404987ef631fb96c029dbbbfb7a246d851d"}
- id: conv_grad_weight/layers/g9-c9to9-in5x81-k2x1-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 2, 1], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 42], formula: {seed: 344, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 81], formula: {seed: 345, low: -2, high: 2}}
  expect: {shape: [9, 1, 2, 1], digest: d482cc8b71e033e6b30e524eb488c5486c6a8235a7797d75588892f17736328d}
- id: conv_grad_weight/layers/g9-c9to9-in5x41-k5x4-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 5, 4], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 40], formula: {seed: 463, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 41], formula: {seed: 464, low: -2, high: 2}}
  expect: {shape: [9, 1, 5, 4], digest: "8e0a3b4c90be71d8a77917986d20dff8a64988240db684eac65f6a25cab31a98"}
- id: conv_grad_weight/layers/g9-c9to9-in5x85-k5x4-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 5, 4], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 2, 42], formula: {seed: 677, low: -3, high: 3}}
    x: {shape: [1, 9, 5, 85], formula: {seed: 678, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [9, 1, 5, 4], digest: "40931fa466f9cd4d20b82a585a03a8d8d71e032a5c7dc2f27f6efc0950068a41"}
- id: conv_grad_weight/layers/g9-c9to9-in5x47-k4x5-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 4, 5], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 4, 45], formula: {seed: 935, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 47], formula: {seed: 936, low: -2, high: 2}}
  expect: {shape: [9, 1, 4, 5], digest: "08c5c3a4ed77bf0e6dcdf31a7dfe1d26f5215bc31478b429e357eb65c9819c3f"}
- id: conv_grad_weight/layers/g9-c9to9-in5x73-k4x5-s2x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 4, 5], strides: [2, 2], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 2, 36], formula: {seed: 257, low: -3, high: 3}}
    x: {shape: [1, 9, 5, 73], formula: {seed: 258, low: -3, high: 3}}
  expect: {shape: [9, 1, 4, 5], digest: f2569a934464aed50e81ee8c247bbb447a40350ea8bf5b92919b33a7c0c99716}
- id: conv_grad_weight/layers/g9-c9to9-in5x38-k3x3-d1x2-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 3], pads: [1, 1, 1, 1], dilations: [1, 2], groups: 9}
  inputs:
    dy: {shape: [1, 9, 5, 36], formula: {seed: 643, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 38], formula: {seed: 644, low: -2, high: 2}}
  expect: {shape: [9, 1, 3, 3], digest: d429fb85eaef6ea7bfbefe533c4901726b9e3c878f6479fcaa17b3f59be26208}
- id: conv_grad_weight/layers/g9-c9to9-in5x85-k3x3-s1x2-p0x2to1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 3], strides: [1, 2], pads: [0, 2, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 4, 43], formula: {seed: 87, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 85], formula: {seed: 88, low: -2, high: 2}}
  expect: {shape: [9, 1, 3, 3], digest: "114a7ddf8132c8a68084094676f9abc20a114b2ca033e3a64d314f499fba6505"}
- id: conv_grad_weight/layers/g9-c9to9-in5x74-k3x3-s1x2-p1x2to1x0
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 3], strides: [1, 2], pads: [1, 2, 1, 0], groups: 9}
  inputs:
    dy: {shape: [1, 9, 5, 37], formula: {seed: 937, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 74], formula: {seed: 938, low: -2, high: 2}}
  expect: {shape: [9, 1, 3, 3], digest: "91fc45f55c352c92c4f64d18f4ea810aeb6dcc3252985c7a8550e9c6ce37cb28"}
- id: conv_grad_weight/layers/g9-c9to9-in5x46-k3x3-p1x2to0x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 3], pads: [1, 2, 0, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 4, 47], formula: {seed: 562, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 46], formula: {seed: 563, low: -2, high: 2}}
  expect: {shape: [9, 1, 3, 3], digest: d19788ca13bdf2ddad2d91743d864e52da3beae9a3bd223f821d83fc49c8f7ab}
- id: conv_grad_weight/layers/g9-c9to9-in5x43-k3x3-d2x1-p1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 3], pads: [1, 1, 1, 1], dilations: [2, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 43], formula: {seed: 392, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 43], formula: {seed: 393, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [9, 1, 3, 3], digest: b35271eb7757796c217774b7f5d16f1b320754583fd530ccc548b04b5ad6ebf6}
- id: conv_grad_weight/layers/g9-c9to9-in5x44-k3x3-s2x1-p0x2to1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 3], strides: [2, 1], pads: [0, 2, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 2, 45], formula: {seed: 550, low: -3, high: 3}}
    x: {shape: [1, 9, 5, 44], formula: {seed: 551, low: -3, high: 3}}
  expect: {shape: [9, 1, 3, 3], digest: fc409df2f4f34d2af54011a8e5d2ccece9d593e0c884009b91866e8a75d5f594}
- id: conv_grad_weight/layers/g9-c9to9-in5x44-k3x3-s2x1-p2x1to1x0
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 3], strides: [2, 1], pads: [2, 1, 1, 0], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 43], formula: {seed: 451, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 44], formula: {seed: 452, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [9, 1, 3, 3], digest: "62adf0795b377c2e4b3ab5504521b27023501b8541dab363d2c5fdbeffeeb9bf"}
- id: conv_grad_weight/layers/g9-c9to9-in5x48-k3x3-p2x1to0x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 3, 3], pads: [2, 1, 0, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 5, 48], formula: {seed: 332, low: -2, high: 2}}
    x: {shape: [1, 9, 5, 48], formula: {seed: 333, low: -2, high: 2}}
  expect: {shape: [9, 1, 3, 3], digest: "2bee8643621ad57569ba3faea1d4a59197272a03dae05a1dacb7dc28341bd0c2"}
- id: conv_grad_weight/layers/c3to9-in5x42-k3x4-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 3, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 5, 41], formula: {seed: 713, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 42], formula: {seed: 714, low: -2, high: 2}}
  expect: {shape: [9, 3, 3, 4], digest: "4b4617b12555c442122e991a991a220b8e23f3de5f11cdfd3b40dc986d95a17c"}
- id: conv_grad_weight/layers/c3to9-in5x81-k3x4-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 3, 4], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 40], formula: {seed: 612, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 81], formula: {seed: 613, low: -2, high: 2}}
  expect: {shape: [9, 3, 3, 4], digest: bb9e38e505624b9008a7a8b9373a6e77e762c140516157965be23c4b8aee0f6c}
- id: conv_grad_weight/layers/c3to9-in5x46-k4x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 4, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 4, 46], formula: {seed: 330, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 46], formula: {seed: 331, low: -2, high: 2}}
  expect: {shape: [9, 3, 4, 3], digest: acaf4638617179c7dade90ee4d16d28fa5ca4c4f2ab642d1fb3447b407e5e89f}
- id: conv_grad_weight/layers/c3to9-in5x83-k4x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 4, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 2, 42], formula: {seed: 36, low: -3, high: 3}}
    x: {shape: [1, 3, 5, 83], formula: {seed: 37, low: -3, high: 3}}
  expect: {shape: [9, 3, 4, 3], digest: e2231872a6feeba68b3475c8b496729863830dc97c1b2cb4b4fe37400a22ea63}
- id: conv_grad_weight/layers/c3to9-in5x44-k3x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 3, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 5, 45], formula: {seed: 911, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 44], formula: {seed: 912, low: -2, high: 2}}
  expect: {shape: [9, 3, 3, 2], digest: f1732f833256383f1f9e727423aa33e02fa9a8ccd1bbc795da09f9097fdeb2c9}
- id: conv_grad_weight/layers/c3to9-in5x81-k3x2-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 3, 2], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 41], formula: {seed: 631, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 81], formula: {seed: 632, low: -2, high: 2}}
  expect: {shape: [9, 3, 3, 2], digest: "8d64eede2e926e9a4a6cb393477bba6e942ed07b668452ee2ffac248f168a7c2"}
- id: conv_grad_weight/layers/c3to9-in5x49-k2x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 2, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 6, 49], formula: {seed: 155, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 49], formula: {seed: 156, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [9, 3, 2, 3], digest: "6d2b905558dd933e20482cb4eadbce9f87e07fc2b448787ebf48ea21ea9d853b"}
- id: conv_grad_weight/layers/c3to9-in5x77-k2x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 2, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 39], formula: {seed: 843, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 77], formula: {seed: 844, low: -2, high: 2}}
  expect: {shape: [9, 3, 2, 3], digest: "1bba203b52b5341439aa0ea7f0b41d13f081ec8ab0dd3fb21e8d741aa1051fc6"}
- id: conv_grad_weight/layers/c3to9-in5x39-k3x5-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 3, 5], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 5, 37], formula: {seed: 199, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 39], formula: {seed: 200, low: -2, high: 2}}
  expect: {shape: [9, 3, 3, 5], digest: "567ee167c8826f319f24452e6eecfe1331414ba10001949ea171b7021afd6a20"}
- id: conv_grad_weight/layers/c3to9-in5x76-k3x5-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 3, 5], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 37], formula: {seed: 228, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 76], formula: {seed: 229, low: -2, high: 2}}
  expect: {shape: [9, 3, 3, 5], digest: e3be761f8bad4222f3391648ab54362fe96aae4289df61f1f31896a5dac47d12}
- id: conv_grad_weight/layers/c3to9-in5x49-k5x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 5, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 49], formula: {seed: 410, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 49], formula: {seed: 411, low: -2, high: 2}}
  expect: {shape: [9, 3, 5, 3], digest: "396570042463f478c38d5e9f6853e9b792852be2c8ee649f576791f0cc53e6ba"}
- id: conv_grad_weight/layers/c3to9-in5x80-k5x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 5, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 2, 40], formula: {seed: 931, low: -3, high: 3}}
    x: {shape: [1, 3, 5, 80], formula: {seed: 932, low: -3, high: 3}}
  expect: {shape: [9, 3, 5, 3], digest: "0bf2df09288890065c57f3794788da1ed46ac652faf16c1378ca197615424068"}
- id: conv_grad_weight/layers/c3to9-in5x45-k3x1-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 3, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 5, 47], formula: {seed: 993, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 45], formula: {seed: 994, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [9, 3, 3, 1], digest: "51dcb54af80f8ace3689a469b1f1558b66c320e148e6df57c6455cdc10ecaede"}
- id: conv_grad_weight/layers/c3to9-in5x81-k3x1-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 3, 1], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 42], formula: {seed: 86, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 81], formula: {seed: 87, low: -2, high: 2}}
  expect: {shape: [9, 3, 3, 1], digest: "7633af05a45f54e5d4692cc00992bea239a986d8de6ff274890d9030adef2618"}
- id: conv_grad_weight/layers/c3to9-in5x45-k1x3-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 1, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 7, 45], formula: {seed: 31, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 45], formula: {seed: 32, low: -2, high: 2}}
  expect: {shape: [9, 3, 1, 3], digest: f2c9a6edf2cfdfdd9b30c34c089ce7318f57fdfaf0258dc1f62cc159cd46b65c}
- id: conv_grad_weight/layers/c3to9-in5x76-k1x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 1, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 4, 38], formula: {seed: 316, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 76], formula: {seed: 317, low: -2, high: 2}}
  expect: {shape: [9, 3, 1, 3], digest: "2c992f03b2dea53b328b3b53e8741cca758be83a3ee50c259ae4e27eb72a0210"}
- id: conv_grad_weight/layers/c3to9-in5x40-k1x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 1, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 7, 41], formula: {seed: 16, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 40], formula: {seed: 17, low: -2, high: 2}}
  expect: {shape: [9, 3, 1, 2], digest: a22068a9e53e17a13d776954124c35d7f9822a2de0d7d1d159f3a12ee3342589}
- id: conv_grad_weight/layers/c3to9-in5x79-k1x2-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 1, 2], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 4, 40], formula: {seed: 830, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 79], formula: {seed: 831, low: -2, high: 2}}
  expect: {shape: [9, 3, 1, 2], digest: "8cb3bf64daaf3a6f4276c689221c82c1403b0a6c3718af4aa89648f2f4e16a5b"}
- id: conv_grad_weight/layers/c3to9-in5x39-k2x1-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 2, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 6, 41], formula: {seed: 703, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 39], formula: {seed: 704, low: -2, high: 2}}
  expect: {shape: [9, 3, 2, 1], digest: c45d64cc523683f54d4e796665b67f4399865b7306d0e35c40c2e453f0d378bd}
- id: conv_grad_weight/layers/c3to9-in5x83-k2x1-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 2, 1], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 43], formula: {seed: 136, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 83], formula: {seed: 137, low: -2, high: 2}}
  expect: {shape: [9, 3, 2, 1], digest: "3234eef960dcda747a1f3fa3ec765e2e2ae4a4183e7a064b059241eb7819eb39"}
- id: conv_grad_weight/layers/c3to9-in5x43-k5x4-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 5, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 42], formula: {seed: 150, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 43], formula: {seed: 151, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [9, 3, 5, 4], digest: "988b6e493ac2c84bccc4d5720d1b298c87fe1d207ba73c3db5988591c6f9158d"}
- id: conv_grad_weight/layers/c3to9-in5x80-k5x4-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 5, 4], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 2, 40], formula: {seed: 592, low: -3, high: 3}}
    x: {shape: [1, 3, 5, 80], formula: {seed: 593, low: -3, high: 3}}
  expect: {shape: [9, 3, 5, 4], digest: "7ded4b40e101d2567facd7aa8db79b2a966f79f489621c599aa3199936de0fb0"}
- id: conv_grad_weight/layers/c3to9-in5x41-k4x5-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 4, 5], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 4, 39], formula: {seed: 444, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 41], formula: {seed: 445, low: -2, high: 2}}
  expect: {shape: [9, 3, 4, 5], digest: a31ab52b8a66891d9cd3cac49387170d0925f35953cd49ff20a1e0bc13465c49}
- id: conv_grad_weight/layers/c3to9-in5x82-k4x5-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 4, 5], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 2, 40], formula: {seed: 214, low: -3, high: 3}}
    x: {shape: [1, 3, 5, 82], formula: {seed: 215, low: -3, high: 3}}
  expect: {shape: [9, 3, 4, 5], digest: c029bd8c3d2c7cdba48d86b4eefc60899968bb4a02a56f5b2f45986b4c024017}
- id: conv_grad_weight/layers/c3to9-in5x40-k3x3-d1x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 3, 3], pads: [1, 1, 1, 1], dilations: [1, 2]}
  inputs:
    dy: {shape: [1, 9, 5, 38], formula: {seed: 436, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 40], formula: {seed: 437, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [9, 3, 3, 3], digest: "82ae7be6899f3a43d2c48f184d448680dcf936444d7a24bb1ea583ce1619928d"}
- id: conv_grad_weight/layers/c3to9-in5x79-k3x3-s1x2-p0x2to1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 3, 3], strides: [1, 2], pads: [0, 2, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 4, 40], formula: {seed: 792, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 79], formula: {seed: 793, low: -2, high: 2}}
  expect: {shape: [9, 3, 3, 3], digest: "80db4ab98798245b1300871e66b8d6d00c15a05114483a73c1b132bf795642a7"}
- id: conv_grad_weight/layers/c3to9-in5x73-k3x3-s1x2-p1x2to1x0
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 3, 3], strides: [1, 2], pads: [1, 2, 1, 0]}
  inputs:
    dy: {shape: [1, 9, 5, 37], formula: {seed: 891, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 73], formula: {seed: 892, low: -2, high: 2}}
  expect: {shape: [9, 3, 3, 3], digest: "0d25602e315636d57c5c0556a8cdaf1e86d2bcc81c48735bfeccdabbb5266883"}
- id: conv_grad_weight/layers/c3to9-in5x49-k3x3-p1x2to0x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 3, 3], pads: [1, 2, 0, 1]}
  inputs:
    dy: {shape: [1, 9, 4, 50], formula: {seed: 243, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 49], formula: {seed: 244, low: -2, high: 2}}
  expect: {shape: [9, 3, 3, 3], digest: "08008f6976c285223e688df0b5f56fb078aed348e2b989bcdf8695900f6835f6"}
- id: conv_grad_weight/layers/c3to9-in5x40-k3x3-d2x1-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 3, 3], pads: [1, 1, 1, 1], dilations: [2, 1]}
  inputs:
    dy: {shape: [1, 9, 3, 40], formula: {seed: 257, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 40], formula: {seed: 258, low: -2, high: 2}}
  expect: {shape: [9, 3, 3, 3], digest: "84e156f45295ce85e5514e2490da64d84e18c68a1775eff42d41afa701ecffe6"}
- id: conv_grad_weight/layers/c3to9-in5x49-k3x3-s2x1-p0x2to1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 3, 3], strides: [2, 1], pads: [0, 2, 1, 1]}
  inputs:
    dy: {shape: [1, 9, 2, 50], formula: {seed: 831, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 49], formula: {seed: 832, low: -2, high: 2}}
  expect: {shape: [9, 3, 3, 3], digest: ffac554f14adf34ee44791fb031c2ea446bfa640783cc219ac17603a4d66901e}
- id: conv_grad_weight/layers/c3to9-in5x39-k3x3-s2x1-p2x1to1x0
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 3, 3], strides: [2, 1], pads: [2, 1, 1, 0]}
  inputs:
    dy: {shape: [1, 9, 3, 38], formula: {seed: 778, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 39], formula: {seed: 779, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [9, 3, 3, 3], digest: cf789628208ba538b4c9f7df25eaf6ae0fe81e93c5edc4dc5604cb68feead253}
- id: conv_grad_weight/layers/c3to9-in5x43-k3x3-p2x1to0x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 3, 3, 3], pads: [2, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 9, 5, 43], formula: {seed: 186, low: -2, high: 2}}
    x: {shape: [1, 3, 5, 43], formula: {seed: 187, low: -2, high: 2}}
  expect: {shape: [9, 3, 3, 3], digest: "9c7641a74dbbb527f1064f1ae142c9182a5ce33696331d96af6c39d72ae4272a"}
- id: conv_grad_weight/layers/c1to1-in13x71-k6x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 6, 3]}
  inputs:
    dy: {shape: [1, 1, 8, 69], formula: {seed: 962, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 1, 13, 71], formula: {seed: 963, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 6, 3], digest: "03e26e1d7907aaa0b61595da122ff46f4992148166f23b1548dad837eb946305"}
- id: conv_grad_weight/layers/c96to64-in1x63-k1x1-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 96, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 64, 1, 21], formula: {seed: 779, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 96, 1, 63], formula: {seed: 780, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 96, 1, 1], digest: f679916c878646606fd42494940a18ee66ba3b41186ebae3c12bc0bda30ec103}
- id: conv_grad_weight/layers/n8-c32to64-in8x8-k1x1-s2x2-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 32, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 64, 4, 4], formula: {seed: 473, low: -2, high: 2}, view: channel-slice}
    x: {shape: [8, 32, 8, 8], formula: {seed: 474, low: -2, high: 2}}
  expect: {shape: [64, 32, 1, 1], digest: "8242b108c72720cd7fc69a90441904b4fbf42abea5d1a4f548154458f935c798"}
- id: conv_grad_weight/layers/c1to64-in7x13x13-k1x9x1-s2x2x2-p0x3x0to0x4x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 1, 1, 9, 1], strides: [2, 2, 2], pads: [0, 3, 0, 0, 4, 0]}
  inputs:
    dy: {shape: [1, 64, 4, 6, 7], formula: {seed: 981, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 1, 7, 13, 13], formula: {seed: 982, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 1, 1, 9, 1], digest: e95e16c5c14cd4ce75b56a0799d0719480564f4293110e3e93ce66e317bbad10}
- id: conv_grad_weight/layers/g16-c16to16-in28x28-k1x1-s2x2-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 1, 1], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 14, 14], formula: {seed: 531, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 16, 28, 28], formula: {seed: 532, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 1, 1], digest: ba0db33e3faf334d70306b7fe3f549d10eff75f44cd428fdd0c3cbc7f39f9cfb}
- id: conv_grad_weight/layers/c32to32-in28x28-k1x4-s5x1-p0x2-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 32, 1, 4], strides: [5, 1], pads: [0, 2, 0, 2]}
  inputs:
    dy: {shape: [1, 32, 6, 29], formula: {seed: 658, low: -536870912, high: 536870912}}
    x: {shape: [1, 32, 28, 28], formula: {seed: 659, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [32, 32, 1, 4], digest: b2b6580e81325a6e7854fd35714476f33a47c7b3d5700125476c33332e2df1e5}
- id: conv_grad_weight/layers/n3-c32to32-in1x64-k1x1-s2x2-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 32, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 32, 1, 32], formula: {seed: 1, low: -3, high: 3}}
    x: {shape: [3, 32, 1, 64], formula: {seed: 2, low: -536870912, high: 536870912}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [32, 32, 1, 1], digest: "2d0fef148729f370dec8c1bf33970ac2152a037dd8e3baaf70c648d294667a84"}
- id: conv_grad_weight/layers/n16-c37to45-in1x8-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [45, 37, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 45, 1, 4], formula: {seed: 667, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 37, 1, 8], formula: {seed: 668, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [45, 37, 1, 1], digest: c3b3ccee8a0be128346ef8b343057f3326da715e47b8123a4b4387d88905ba91}
- id: conv_grad_weight/layers/n16-g48-c48to48-in2x2-k5x5-s2x2-p2x2to1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 5, 5], strides: [2, 2], pads: [2, 2, 1, 2], groups: 48}
  inputs:
    dy: {shape: [16, 48, 1, 1], formula: {seed: 767, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 48, 2, 2], formula: {seed: 768, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [48, 1, 5, 5], digest: "688c7fd1ee03c3a6b3f866f09e5a5d986015e3aa93a53e05451ca20d406b221d"}
- id: conv_grad_weight/layers/n16-c1to64-in1x48-k4x4-s4x4-p2x2-w-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 1, 4, 4], strides: [4, 4], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [16, 64, 1, 13], formula: {seed: 946, low: -2, high: 2}}
    x: {shape: [16, 1, 1, 48], formula: {seed: 947, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [64, 1, 4, 4], digest: "089f06faaab8fbcd062f6c9225bbbfc164816477fafa9f215a8f186d5ab69378"}
- id: conv_grad_weight/layers/g2-c2to2-in112x112-k3x3-s3x3-w-stepped-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 3, 3], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 2, 37, 37], formula: {seed: 643, low: -1, high: 1}}
    x: {shape: [1, 2, 112, 112], formula: {seed: 644, low: -1, high: 1}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [2, 1, 3, 3], digest: f3732b181d19bfa5f19a22af09d8d87972543dcb2c2210f47374244e211023bd}
- id: conv_grad_weight/layers/n3-c8to64-in2x45-k6x1-s2x2-d4x4-p9x0to10x0-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 8, 6, 1], strides: [2, 2], pads: [9, 0, 10, 0], dilations: [4, 4]}
  inputs:
    dy: {shape: [3, 64, 1, 23], formula: {seed: 234, low: -3, high: 3}}
    x: {shape: [3, 8, 2, 45], formula: {seed: 235, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 8, 6, 1], digest: de676bae28a480011d3d012db14bef539324e62a841a9627863c689bea168af3}
- id: conv_grad_weight/layers/n8-g8-c8to8-in1x64-k3x3-s1x2-p3x0-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 1, 3, 3], strides: [1, 2], pads: [3, 0, 3, 0], groups: 8}
  inputs:
    dy: {shape: [8, 8, 5, 31], formula: {seed: 173, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 8, 1, 64], formula: {seed: 174, low: -1, high: 1}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [8, 1, 3, 3], digest: c24b8c29ddf93ad8a3a70de663bf26b8a4546106d990bc90835c5b05d9c0db15}
- id: conv_grad_weight/layers/n8-c32to32-in28-k3-p0to3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 32, 3], pads: [0, 3]}
  inputs:
    dy: {shape: [8, 32, 29], formula: {seed: 145, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 32, 28], formula: {seed: 146, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 32, 3], digest: "2a40eeceeb01721529234cc11ba8b6603774a8ae2103080b353d902cce4e2966"}
- id: conv_grad_weight/layers/c64to96-in8x8-k1x1-s2x2-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [96, 64, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 96, 4, 4], formula: {seed: 744, low: -5, high: 5}}
    x: {shape: [1, 64, 8, 8], formula: {seed: 745, low: -5, high: 5}, view: stepped}
  expect: {shape: [96, 64, 1, 1], digest: "81c1857870c0965e886d96f48267dee9e724206e91efa6c20ab4985a811aa27f"}
- id: conv_grad_weight/layers/c64to28-in47-k4-p2-x-channels-last-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [28, 64, 4], pads: [2, 2]}
  inputs:
    dy: {shape: [1, 28, 48], formula: {seed: 735, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1, 64, 47], formula: {seed: 736, low: -3, high: 3}, view: channels-last}
  expect: {shape: [28, 64, 4], digest: afc956c3b189b51d71a2678ff4f46f79c1195090d3a4a7cbf98b86e1d1a2bf1a}
- id: conv_grad_weight/layers/n8-g16-c16to16-in77-k1-s2-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 1], strides: [2], groups: 16}
  inputs:
    dy: {shape: [8, 16, 39], formula: {seed: 340, low: -536870912, high: 536870912}}
    x: {shape: [8, 16, 77], formula: {seed: 341, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 1], digest: "1bc0bf6b3192dad12ae13424a23cc154acccb6e7cdd9ed651f6405dbd014d1de"}
- id: conv_grad_weight/layers/c32to64-in96-k3-s2-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 32, 3], strides: [2]}
  inputs:
    dy: {shape: [1, 64, 47], formula: {seed: 19, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 32, 96], formula: {seed: 20, low: -3, high: 3}}
  expect: {shape: [64, 32, 3], digest: "7ac68170df0e87faa4851dc33ec121c46084382310ab954aabede05fdeda6164"}
- id: conv_grad_weight/layers/n16-c32to21-in3x3-k5x5-s2x2-p1x1to2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [21, 32, 5, 5], strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [16, 21, 1, 1], formula: {seed: 748, low: -5, high: 5}}
    x: {shape: [16, 32, 3, 3], formula: {seed: 749, low: -5, high: 5}}
  expect: {shape: [21, 32, 5, 5], digest: b8a47d7e5c62f7d29bac3a8d67deb3d299f437f55aa53b715d29341d663a0202}
- id: conv_grad_weight/layers/c32to32-in14x28-k1x1-p1x3to2x0-w-stepped-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 32, 1, 1], pads: [1, 3, 2, 0]}
  inputs:
    dy: {shape: [1, 32, 17, 31], formula: {seed: 332, low: -1, high: 1}, view: transposed}
    x: {shape: [1, 32, 14, 28], formula: {seed: 333, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [32, 32, 1, 1], digest: "93c5bd18703216c1d648923ca83cb83d34051048d789bbac3888527c70b6343e"}
- id: conv_grad_weight/layers/n9-c1to1-in9x64-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [9, 1, 5, 32], formula: {seed: 512, low: -1, high: 1}, view: channels-last}
    x: {shape: [9, 1, 9, 64], formula: {seed: 513, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 3, 3], digest: "503b7c8d5551ff47483f44d862c68276e51ef4c557c9bd47fceed4e717ebfbb9"}
- id: conv_grad_weight/layers/c73to32-in63-k3-s3-p1-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 73, 3], strides: [3], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 32, 21], formula: {seed: 975, low: -3, high: 3}}
    x: {shape: [1, 73, 63], formula: {seed: 976, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [32, 73, 3], digest: "3552cd5c6f30e386e8e3aa3937db1815dfc67eaef0149ef5a91dc9453cdbdabf"}
- id: conv_grad_weight/layers/c21to4-in13x37-k3x3-s2x1-d2x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 21, 3, 3], strides: [2, 1], dilations: [2, 4]}
  inputs:
    dy: {shape: [1, 4, 5, 29], formula: {seed: 312, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 21, 13, 37], formula: {seed: 313, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 21, 3, 3], digest: "42e53a5c9f9486c68ff1dc558c05cca7b46680933b0090dae371ed122d138317"}
- id: conv_grad_weight/layers/c31to32-in1x21-k4x3-p3x4to0x2-w-channel-slice-x-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 31, 4, 3], pads: [3, 4, 0, 2]}
  inputs:
    dy: {shape: [1, 32, 1, 25], formula: {seed: 680, low: -8192, high: 8192}}
    x: {shape: [1, 31, 1, 21], formula: {seed: 681, low: -3, high: 3}, view: transposed}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [32, 31, 4, 3], digest: "6d73c63c1afe61d37081852b42521f21d05db6d3623eaaa813311b24eb66746e"}
- id: conv_grad_weight/layers/c1to16-in64x64-k3x3-s4x1-p1x0to0x1-w-channels-last-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 3, 3], strides: [4, 1], pads: [1, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 16, 16, 63], formula: {seed: 609, low: -1, high: 1}, view: padded-rows}
    x: {shape: [1, 1, 64, 64], formula: {seed: 610, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [16, 1, 3, 3], digest: "5627da26324fc57d07cf4d97c0da2df7d4c930b859e3171b13089a6bf842955b"}
- id: conv_grad_weight/layers/n16-c64to32-in1x1-k1x4-s2x2-d2x2-p0x6-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 64, 1, 4], strides: [2, 2], pads: [0, 6, 0, 6], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 32, 1, 4], formula: {seed: 562, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [16, 64, 1, 1], formula: {seed: 563, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [32, 64, 1, 4], digest: cdf6cb79fa44106cdb02ac47eda1242fc5f88ddf3eb2463481737e6b53c0c5c1}
- id: conv_grad_weight/layers/n8-g16-c16to16-in8x3-k3x3-w-padded-rows-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 3, 3], groups: 16}
  inputs:
    dy: {shape: [8, 16, 6, 1], formula: {seed: 443, low: -3, high: 3}, view: padded-rows}
    x: {shape: [8, 16, 8, 3], formula: {seed: 444, low: -536870912, high: 536870912}}
  out: {view: padded-rows}
  expect: {shape: [16, 1, 3, 3], digest: eb1b51a709a82a127d6a9ada9def6c38b057af6911c2cc2d96f9468242091dcf}
- id: conv_grad_weight/layers/c141to41-in1x46-k1x1-s2x2-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [41, 141, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 41, 1, 23], formula: {seed: 468, low: -3, high: 3}}
    x: {shape: [1, 141, 1, 46], formula: {seed: 469, low: -3, high: 3}, view: stepped}
  expect: {shape: [41, 141, 1, 1], digest: "8e78366f3cae66b18baa814c92032cb6911af5038f19bd0c19c613d664c17620"}
- id: conv_grad_weight/layers/c32to45-in9x1x29-k5x2x1-d4x4x4-p4x2x1-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [45, 32, 5, 2, 1], pads: [4, 2, 1, 4, 2, 1], dilations: [4, 4, 4]}
  inputs:
    dy: {shape: [1, 45, 1, 1, 31], formula: {seed: 542, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 32, 9, 1, 29], formula: {seed: 543, low: -3, high: 3}}
  expect: {shape: [45, 32, 5, 2, 1], digest: d8b443032200e143b1c49820b6d78c32d519553a3f63a38f48e8bc31da084f0a}
- id: conv_grad_weight/layers/g2-c128to8-in1x64-k1x4-p0x2to2x0-w-channel-slice-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 64, 1, 4], pads: [0, 2, 2, 0], groups: 2}
  inputs:
    dy: {shape: [1, 8, 3, 63], formula: {seed: 729, low: -2, high: 2}}
    x: {shape: [1, 128, 1, 64], formula: {seed: 730, low: -2, high: 2}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [8, 64, 1, 4], digest: "6a30479f410cbc9e0d557b57f62d3426571c028c41a215a1efd38ebbb100cb8d"}
- id: conv_grad_weight/layers/c1to1-in66x64-k4x1-s2x2-p2x0to1x0-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 4, 1], strides: [2, 2], pads: [2, 0, 1, 0]}
  inputs:
    dy: {shape: [1, 1, 33, 32], formula: {seed: 122, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 1, 66, 64], formula: {seed: 123, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 4, 1], data: 20 -36 44 10}
- id: conv_grad_weight/layers/n8-g16-c16to16-in8x8-k1x1-s3x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 1, 1], strides: [3, 2], groups: 16}
  inputs:
    dy: {shape: [8, 16, 3, 4], formula: {seed: 589, low: -3, high: 3}}
    x: {shape: [8, 16, 8, 8], formula: {seed: 590, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [16, 1, 1, 1], digest: "067335731e29ecdfe940871d67e931dd5302ec10acb5b99bb33756751f8fa03d"}
- id: conv_grad_weight/layers/c47to64-in1x45-k1x1-s2x1-p2x0to2x2-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 47, 1, 1], strides: [2, 1], pads: [2, 0, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 3, 47], formula: {seed: 727, low: -2, high: 2}, view: stepped}
    x: {shape: [1, 47, 1, 45], formula: {seed: 728, low: -2, high: 2}, view: channels-last}
  expect: {shape: [64, 47, 1, 1], digest: "1ffaeb2150dfc16c8e6d87fca7e8ca46b3e15d6e99ae0319fe4042ddd0aca12d"}
- id: conv_grad_weight/layers/n16-c1to96-in2x8x8-k4x3x1-s3x3x3-p1x1x0-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [96, 1, 4, 3, 1], strides: [3, 3, 3], pads: [1, 1, 0, 1, 1, 0]}
  inputs:
    dy: {shape: [16, 96, 1, 3, 3], formula: {seed: 74, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [16, 1, 2, 8, 8], formula: {seed: 75, low: -3, high: 3}}
  expect: {shape: [96, 1, 4, 3, 1], digest: cf83389a401bba8c91d25fd87d736c0fbc2e8fde15b3d0d554f76e104a804585}
- id: conv_grad_weight/layers/c1to32-in12x85-k5x5-d2x2-x-padded-rows-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 1, 5, 5], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 4, 77], formula: {seed: 115, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 1, 12, 85], formula: {seed: 116, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [32, 1, 5, 5], digest: "27b043fa9d78872facd4881a9a51573faf87c794feb8ecc437964525756c0b6f"}
- id: conv_grad_weight/layers/c1to1-in64x64-k3x3-p0x0to0x1-w-channels-last-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 3, 3], pads: [0, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 1, 62, 63], formula: {seed: 990, low: -1, high: 1}}
    x: {shape: [1, 1, 64, 64], formula: {seed: 991, low: -1, high: 1}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [1, 1, 3, 3], digest: ec2578efdecb69c05c56ca412dd3692e7db3c6bc5ff8437a592e7342f4dba5ff}
- id: conv_grad_weight/layers/g48-c48to192-in45-k1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [192, 1, 1], groups: 48}
  inputs:
    dy: {shape: [1, 192, 45], formula: {seed: 447, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 48, 45], formula: {seed: 448, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [192, 1, 1], digest: f59db0faccbd5657557d19ad74c1e65ca1395b38a2a7665ef58b450a5e204365}
- id: conv_grad_weight/layers/c64to1-in1x264-k3x3-s2x2-p1x1-w-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 64, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 132], formula: {seed: 123, low: -2, high: 2}, view: stepped}
    x: {shape: [1, 64, 1, 264], formula: {seed: 124, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 3, 3], digest: e71b9848d003880e6c128058c88fa91b6addc14b6c8a00c4e9516f786c2e616d}
- id: conv_grad_weight/layers/n8-c1to3-in40x40-k1x1-s2x2-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 1, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 3, 20, 20], formula: {seed: 958, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 1, 40, 40], formula: {seed: 959, low: -1, high: 1}, view: channels-last}
  expect: {shape: [3, 1, 1, 1], data: -12 28 14}
- id: conv_grad_weight/layers/n8-c4to64-in1x45-k7x1-s2x2-d3x3-p9x0-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 4, 7, 1], strides: [2, 2], pads: [9, 0, 9, 0], dilations: [3, 3]}
  inputs:
    dy: {shape: [8, 64, 1, 23], formula: {seed: 70, low: -2, high: 2}}
    x: {shape: [8, 4, 1, 45], formula: {seed: 71, low: -2, high: 2}, view: padded-rows}
  expect: {shape: [64, 4, 7, 1], digest: "9d1d5b1c6e1cb4dcc94f4e8155e3aec9039d2ef8123e7fa4ab2d05413f80c3c2"}
- id: conv_grad_weight/layers/g16-c16to16-in2x269-k11x1-s2x2-p5x0to4x0-w-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 11, 1], strides: [2, 2], pads: [5, 0, 4, 0], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 135], formula: {seed: 686, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 16, 2, 269], formula: {seed: 687, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [16, 1, 11, 1], digest: "1995b07f59d3ef142894cb3122bf0ca2f918f151e299737597d5edcdbf057013"}
- id: conv_grad_weight/layers/c1to1-in40x40-k3x3-d4x4-p0x8-w-stepped-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 3, 3], pads: [0, 8, 0, 8], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 1, 32, 48], formula: {seed: 509, low: -1, high: 1}}
    x: {shape: [1, 1, 40, 40], formula: {seed: 510, low: -1, high: 1}, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [1, 1, 3, 3], digest: "71819be86edff53e76a55e0041b6e89f3b3cba01aa66167aee0ea8537c6eefe5"}
- id: conv_grad_weight/layers/n8-c1to1-in32x32-k1x5-p1x1to1x8-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 1, 5], pads: [1, 1, 1, 8]}
  inputs:
    dy: {shape: [8, 1, 34, 37], formula: {seed: 278, low: -1, high: 1}}
    x: {shape: [8, 1, 32, 32], formula: {seed: 279, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 1, 1, 5], data: -12 54 28 -70 -58}
- id: conv_grad_weight/layers/n3-c64to47-in29-k3-s3-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [47, 64, 3], strides: [3]}
  inputs:
    dy: {shape: [3, 47, 9], formula: {seed: 288, low: -8192, high: 8192}, view: transposed}
    x: {shape: [3, 64, 29], formula: {seed: 289, low: -3, high: 3}}
  expect: {shape: [47, 64, 3], digest: "561e761dca304e3f61b3c462657ee79111f26f6ca2843855c67384de7e87d75e"}
- id: conv_grad_weight/layers/c44to32-in43-k7-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 44, 7]}
  inputs:
    dy: {shape: [1, 32, 37], formula: {seed: 757, low: -3, high: 3}}
    x: {shape: [1, 44, 43], formula: {seed: 758, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [32, 44, 7], digest: "7d71128f27f45938bb5606e0ba9ccbb49da8b99d02d666d40422c285ea4ceb48"}
- id: conv_grad_weight/layers/g2-c128to192-in4x4-k1x1-s4x4-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [192, 64, 1, 1], strides: [4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 192, 1, 1], formula: {seed: 857, low: -9, high: 9}}
    x: {shape: [1, 128, 4, 4], formula: {seed: 858, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [192, 64, 1, 1], digest: a8ab0902cf5f110e86b38bcd76ea744c1f05093c68cc8e1acf139c47495f5955}
- id: conv_grad_weight/layers/g16-c16to32-in18x29-k1x1-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [1, 32, 18, 29], formula: {seed: 742, low: -1, high: 1}, view: stepped}
    x: {shape: [1, 16, 18, 29], formula: {seed: 743, low: -1, high: 1}}
  expect: {shape: [32, 1, 1, 1], digest: e3da3ef287704837a5d0259a8330c194f336339a837dabf1ba741332e615885e}
- id: conv_grad_weight/layers/g2-c128to64-in1x64-k1x1-s2x2-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 64, 1, 1], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 64, 1, 32], formula: {seed: 886, low: -8192, high: 8192}}
    x: {shape: [1, 128, 1, 64], formula: {seed: 887, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [64, 64, 1, 1], digest: ad9484a36782a5e92ed1775a520e198ebc39fa45be607377e20a058aa3ecf09f}
- id: conv_grad_weight/layers/c32to64-in1x68x3-k1x1x4-s3x3x3-p0x0x3to0x0x0-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 32, 1, 1, 4], strides: [3, 3, 3], pads: [0, 0, 3, 0, 0, 0]}
  inputs:
    dy: {shape: [1, 64, 1, 23, 1], formula: {seed: 274, low: -3, high: 3}}
    x: {shape: [1, 32, 1, 68, 3], formula: {seed: 275, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 32, 1, 1, 4], digest: "64c84a0c2ce29ef9420c4a8ab1e772dd2c4cb2c5e51360899a9280302943d51e"}
- id: conv_grad_weight/layers/n8-c1to69-in13x13-k7x7-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [69, 1, 7, 7], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 69, 4, 4], formula: {seed: 699, low: -2, high: 2}, view: channels-last}
    x: {shape: [8, 1, 13, 13], formula: {seed: 700, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [69, 1, 7, 7], digest: bee6247155f110ea8fca73fd338da1bf1c48c5f9c87898383e6df81ae4c4e890}
- id: conv_grad_weight/layers/c45to45-in1x64-k4x1-s2x2-p1x0to2x0-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [45, 45, 4, 1], strides: [2, 2], pads: [1, 0, 2, 0]}
  inputs:
    dy: {shape: [1, 45, 1, 32], formula: {seed: 63, low: -3, high: 3}}
    x: {shape: [1, 45, 1, 64], formula: {seed: 64, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [45, 45, 4, 1], digest: f602e37819544974cdcb1f0ae8d00c0f32d2d003df47aa8230ab4d739ac05d28}
- id: conv_grad_weight/layers/c1to32-in39x64-k5x5-s2x2-p2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 1, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 32, 20, 32], formula: {seed: 930, low: -1, high: 1}}
    x: {shape: [1, 1, 39, 64], formula: {seed: 931, low: -1, high: 1}}
  expect: {shape: [32, 1, 5, 5], digest: "835a87be248bbd66c9fd67e1d9555894ef8947cda424301af774b3056c338304"}
- id: conv_grad_weight/layers/c64to1-in10x21-k1x7-s2x1-p0x8to2x2-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 64, 1, 7], strides: [2, 1], pads: [0, 8, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 6, 25], formula: {seed: 621, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 10, 21], formula: {seed: 622, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 64, 1, 7], digest: "8868623de3ebe09e4d4d7eb794833eb97f6e0b26ad3b3f9dcda84844da227dab"}
- id: conv_grad_weight/layers/n16-c1to128-in3x4x4-k3x3x3-s3x3x3-w-channels-last-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 1, 3, 3, 3], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [16, 128, 1, 1, 1], formula: {seed: 536, low: -8192, high: 8192}}
    x: {shape: [16, 1, 3, 4, 4], formula: {seed: 537, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [128, 1, 3, 3, 3], digest: c9d275aff13e3c42e3d7a35eca6dfe3f0e79d96f7097e35683e8870b2c38113b}
- id: conv_grad_weight/layers/n3-g2-c128to96-in69-k1-s3
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [96, 64, 1], strides: [3], groups: 2}
  inputs:
    dy: {shape: [3, 96, 23], formula: {seed: 859, low: -3, high: 3}}
    x: {shape: [3, 128, 69], formula: {seed: 860, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [96, 64, 1], digest: b2f9936a550d496586181ea919e5050e8584f802721ef58ad28f4f0dea90bbe8}
- id: conv_grad_weight/layers/n8-c1to64-in3x3x69-k3x3x3-s3x3x3-w-transposed-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 1, 3, 3, 3], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [8, 64, 1, 1, 23], formula: {seed: 653, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 1, 3, 3, 69], formula: {seed: 654, low: -536870912, high: 536870912}}
  out: {view: transposed, fill: finite}
  expect: {shape: [64, 1, 3, 3, 3], digest: "18f88fa5eb929e9000e93c9ee403de4cbb3aedd3a6fd8d4087afbe62b90c6f61"}
- id: conv_grad_weight/layers/c16to32-in65x4-k4x4-s3x3-d4x3-p6x4-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 16, 4, 4], strides: [3, 3], pads: [6, 4, 6, 4], dilations: [4, 3]}
  inputs:
    dy: {shape: [1, 32, 22, 1], formula: {seed: 591, low: -3, high: 3}}
    x: {shape: [1, 16, 65, 4], formula: {seed: 592, low: -8192, high: 8192}}
  expect: {shape: [32, 16, 4, 4], digest: "172aa0ab4bfbb08902a26118a7fd7978a5ab7f044bda735976ce7ccebcb19664"}
- id: conv_grad_weight/layers/c32to4-in70x8-k1x1-w-stepped-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 32, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 70, 8], formula: {seed: 43, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 32, 70, 8], formula: {seed: 44, low: -1, high: 1}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [4, 32, 1, 1], digest: "3665146b388facba4dc4c4d63056306a82fc8de0cbe2b68298242107069d588e"}
- id: conv_grad_weight/layers/n3-c16to31-in1x32-k3x3-p1x1-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [31, 16, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 31, 1, 32], formula: {seed: 518, low: -3, high: 3}}
    x: {shape: [3, 16, 1, 32], formula: {seed: 519, low: -3, high: 3}, view: stepped}
  out: {fill: finite}
  expect: {shape: [31, 16, 3, 3], digest: "0466bfdd487b74d4a66880b4f6acc7a49b6c2de1edded7fe870d32ffcb9bbded"}
- id: conv_grad_weight/layers/n5-c1to4-in24x24-k3x3-p1x1-w-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 1, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [5, 4, 24, 24], formula: {seed: 992, low: -1, high: 1}, view: stepped}
    x: {shape: [5, 1, 24, 24], formula: {seed: 993, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [4, 1, 3, 3], digest: a94e10eb4c09e47849e1bac83a3b7d3126ee1b40d2f5d46dfd9e01c73b6648a8}
- id: conv_grad_weight/layers/n16-g35-c35to35-in1x3-k3x3-s4x4-p8x1to1x1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [35, 1, 3, 3], strides: [4, 4], pads: [8, 1, 1, 1], groups: 35}
  inputs:
    dy: {shape: [16, 35, 2, 1], formula: {seed: 278, low: -8192, high: 8192}}
    x: {shape: [16, 35, 1, 3], formula: {seed: 279, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [35, 1, 3, 3], digest: "1c71ec6b184ef378eafadf86f731339eca87693678f565d78b071e0bcbebaae7"}
- id: conv_grad_weight/layers/c1to45-in1x3x80-k3x3x3-p1x0x0to1x1x0-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [45, 1, 3, 3, 3], pads: [1, 0, 0, 1, 1, 0]}
  inputs:
    dy: {shape: [1, 45, 1, 2, 78], formula: {seed: 313, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 1, 1, 3, 80], formula: {seed: 314, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [45, 1, 3, 3, 3], digest: "0a51823e4979f3b002b89b8cf660adc24206402a9ee04e5f87e2130a989e7177"}
- id: conv_grad_weight/layers/n16-g16-c16to128-in4x4-k4x4-s4x4-x-channel-slice-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [128, 1, 4, 4], strides: [4, 4], groups: 16}
  inputs:
    dy: {shape: [16, 128, 1, 1], formula: {seed: 267, low: -5, high: 5}, view: transposed}
    x: {shape: [16, 16, 4, 4], formula: {seed: 268, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [128, 1, 4, 4], digest: "2479f7ca423ae7328f95632988f9fc3e30ba96deba9feb974524c083d576436f"}
- id: conv_grad_weight/layers/g48-c48to48-in2x45-k4x1-s2x2-p1x0to2x0-x-stepped-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 4, 1], strides: [2, 2], pads: [1, 0, 2, 0], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 23], formula: {seed: 804, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [1, 48, 2, 45], formula: {seed: 805, low: -3, high: 3}, view: stepped}
  expect: {shape: [48, 1, 4, 1], digest: f6ffbea107555828fb25e489f6f6b0786bb87e49de028806545d08673334d18e}
- id: conv_grad_weight/layers/c1to133-in8x8-k5x5-s2x2-d2x1-p1x0to2x1-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [133, 1, 5, 5], strides: [2, 2], pads: [1, 0, 2, 1], dilations: [2, 1]}
  inputs:
    dy: {shape: [1, 133, 2, 3], formula: {seed: 668, low: -536870912, high: 536870912}}
    x: {shape: [1, 1, 8, 8], formula: {seed: 669, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [133, 1, 5, 5], digest: "29142df1eece7c530f77fb460f084443fb40268cabab8d770c49222d69dd0716"}
- id: conv_grad_weight/layers/c64to47-in8x3-k1x4-s2x2-p0x1-w-channel-slice-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [47, 64, 1, 4], strides: [2, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 47, 4, 1], formula: {seed: 653, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 64, 8, 3], formula: {seed: 654, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [47, 64, 1, 4], digest: dfe775d100edb1a4369604ca89112350d3732b1cc662d826074ce6d20492456c}
- id: conv_grad_weight/layers/n17-c1to64-in19x19-k7x7-d3x3-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 1, 7, 7], dilations: [3, 3]}
  inputs:
    dy: {shape: [17, 64, 1, 1], formula: {seed: 122, low: -5, high: 5}, view: channels-last}
    x: {shape: [17, 1, 19, 19], formula: {seed: 123, low: -5, high: 5}, view: channels-last}
  expect: {shape: [64, 1, 7, 7], digest: "6375314d5ce046622a3506a59dd9095908fea699dc18a2476e976ae1e15b047a"}
- id: conv_grad_weight/layers/g48-c48to48-in1x158-k1x1-s2x2-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 1, 1], strides: [2, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 79], formula: {seed: 845, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1, 48, 1, 158], formula: {seed: 846, low: -536870912, high: 536870912}}
  expect: {shape: [48, 1, 1, 1], digest: "0a820968ade35ecde80398202cf4682298d6016084a8257e4d6f423c86235968"}
- id: conv_grad_weight/layers/c31to64-in1x14x39-k1x1x1-s2x2x2-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 31, 1, 1, 1], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 7, 20], formula: {seed: 96, low: -536870912, high: 536870912}}
    x: {shape: [1, 31, 1, 14, 39], formula: {seed: 97, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [64, 31, 1, 1, 1], digest: fed915f5be556af6a4f68bc2295609081c5f26067e920722c2598da6af475991}
- id: conv_grad_weight/layers/n8-c3to4-in16x16-k1x5-s2x2-p0x2to0x1-w-stepped-x-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 1, 5], strides: [2, 2], pads: [0, 2, 0, 1]}
  inputs:
    dy: {shape: [8, 4, 8, 8], formula: {seed: 862, low: -8192, high: 8192}}
    x: {shape: [8, 3, 16, 16], formula: {seed: 863, low: -3, high: 3}, view: transposed}
  out: {view: stepped}
  expect: {shape: [4, 3, 1, 5], digest: "25f7cd178ada8f09173d9e233a5189380cd4127819d54e4fc2515835a6ebef56"}
- id: conv_grad_weight/layers/n16-g16-c16to16-in28-k3-d2-p5to0-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 3], pads: [5, 0], dilations: [2], groups: 16}
  inputs:
    dy: {shape: [16, 16, 29], formula: {seed: 768, low: -1, high: 1}}
    x: {shape: [16, 16, 28], formula: {seed: 769, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [16, 1, 3], digest: "0d9c0ee74ead08567bacf8757a9cc300007526790ec3d1013db379f4039c2267"}
- id: conv_grad_weight/layers/g16-c16to16-in16x16-k1x1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 16, 16], formula: {seed: 4, low: -8192, high: 8192}}
    x: {shape: [1, 16, 16, 16], formula: {seed: 5, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 1, 1], digest: "7596bb77dfa8b3e147d42ecef00a46f2a84d89c85199fff177f223d209f9b00d"}
- id: conv_grad_weight/layers/g9-c9to9-in29x29-k3x3-w-stepped-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [9, 1, 3, 3], groups: 9}
  inputs:
    dy: {shape: [1, 9, 27, 27], formula: {seed: 213, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 9, 29, 29], formula: {seed: 214, low: -1, high: 1}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [9, 1, 3, 3], digest: c99a4789938413e6fe6622d75b91d2572e78ab6e8abfac2163ee4773efd57eaa}
- id: conv_grad_weight/layers/n3-g2-c40to128-in8x2-k3x3-s3x3-p1x1-w-channels-last-x-stepped-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 20, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 128, 3, 1], formula: {seed: 869, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 40, 8, 2], formula: {seed: 870, low: -8192, high: 8192}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [128, 20, 3, 3], digest: fc80e9528f5197fb912fe553786aaf99db6a6c31825928caed4daca7093f3e18}
- id: conv_grad_weight/layers/n8-c20to3-in136-k4-p1-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 20, 4], pads: [1, 1]}
  inputs:
    dy: {shape: [8, 3, 135], formula: {seed: 16, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 20, 136], formula: {seed: 17, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [3, 20, 4], digest: db065d466b11e252275309aa80f15e48edfebcbb32fabd09d795bc7199551487}
- id: conv_grad_weight/layers/n3-c1to4-in36x69-k3x1-s3x1-p0x4to1x4
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 1, 3, 1], strides: [3, 1], pads: [0, 4, 1, 4]}
  inputs:
    dy: {shape: [3, 4, 12, 77], formula: {seed: 697, low: -1, high: 1}}
    x: {shape: [3, 1, 36, 69], formula: {seed: 698, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [4, 1, 3, 1], digest: "30c76403f061f57e8d849c2f157d762d07e7773c8068c0cc340278a68650fbe3"}
- id: conv_grad_weight/layers/g16-c16to16-in4x8x16-k3x8x8-s4x4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 3, 8, 8], strides: [4, 4, 4], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 1, 3], formula: {seed: 348, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 16, 4, 8, 16], formula: {seed: 349, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 3, 8, 8], digest: "901b9342cfddac99aef72774fe71715121b50c7789561bbb0b19030c8bf06e8c"}
- id: conv_grad_weight/layers/n16-c3to47-in7x7-k1x9-s3x3-d3x3-p0x12-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [47, 3, 1, 9], strides: [3, 3], pads: [0, 12, 0, 12], dilations: [3, 3]}
  inputs:
    dy: {shape: [16, 47, 3, 3], formula: {seed: 436, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [16, 3, 7, 7], formula: {seed: 437, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [47, 3, 1, 9], digest: c79ab40ac1f59d9da48e20363dfd46f0171384a584ef6c337d402b7d51377d6a}
- id: conv_grad_weight/layers/c32to45-in21x21-k1x1-s2x1-p1x1to0x1-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [45, 32, 1, 1], strides: [2, 1], pads: [1, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 45, 11, 23], formula: {seed: 344, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 32, 21, 21], formula: {seed: 345, low: -2, high: 2}}
  expect: {shape: [45, 32, 1, 1], digest: "383e59d056b082df2dd91d509eae5b6d42a6313dd9056848ba933b3653706a13"}
- id: conv_grad_weight/layers/n3-c1to32-in28x28-k3x3-s2x2-w-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 1, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 32, 13, 13], formula: {seed: 777, low: -1, high: 1}}
    x: {shape: [3, 1, 28, 28], formula: {seed: 778, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [32, 1, 3, 3], digest: fffc64cb26c9769ecfb437ce44e1766f6166a3a97f8ff96cac8e3c0b4452c21a}
- id: conv_grad_weight/layers/c3to320-in1x15-k3x3-s4x4-p1x1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [320, 3, 3, 3], strides: [4, 4], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 320, 1, 4], formula: {seed: 527, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 3, 1, 15], formula: {seed: 528, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [320, 3, 3, 3], digest: a3f13f6f74d396ef7abd43a33d880e07cc4284418eb97872bccebabc67161a64}
- id: conv_grad_weight/layers/n3-c1to32-in8x38-k9x1-p2x8to2x2-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 1, 9, 1], pads: [2, 8, 2, 2]}
  inputs:
    dy: {shape: [3, 32, 4, 48], formula: {seed: 426, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 1, 8, 38], formula: {seed: 427, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [32, 1, 9, 1], digest: "177416ae9068f03632bcfcd150a3c2a2d5e467d32f425434300699c250cca14f"}
- id: conv_grad_weight/layers/n16-g8-c8to8-in6x5x5-k5x5x5-s5x5x5-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 5, 5, 5], strides: [5, 5, 5], groups: 8}
  inputs:
    dy: {shape: [16, 8, 1, 1, 1], formula: {seed: 80, low: -8192, high: 8192}}
    x: {shape: [16, 8, 6, 5, 5], formula: {seed: 81, low: -3, high: 3}}
  expect: {shape: [8, 1, 5, 5, 5], digest: "891b4fe52c03af37c7196b5ed588cede37bae33b6825fa1d64c894450d85ea6d"}
- id: conv_grad_weight/layers/n16-c64to140-in4x4-k1x1-s4x4-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [140, 64, 1, 1], strides: [4, 4]}
  inputs:
    dy: {shape: [16, 140, 1, 1], formula: {seed: 150, low: -536870912, high: 536870912}}
    x: {shape: [16, 64, 4, 4], formula: {seed: 151, low: -3, high: 3}}
  expect: {shape: [140, 64, 1, 1], digest: "26ffc7be3dcde4fada835b691e0abc230059da527adcb4f177af6c9a67470059"}
- id: conv_grad_weight/layers/c77to64-in7x7-k1x1-s2x2-w-stepped-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 77, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 638, low: -5, high: 5}}
    x: {shape: [1, 77, 7, 7], formula: {seed: 639, low: -5, high: 5}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [64, 77, 1, 1], digest: e415aba6edc9a0ade432f7a168b564fe8b3a78b1f940439755ccbe588c742bda}
- id: conv_grad_weight/layers/g48-c48to48-in1x10-k7x7-s3x3-p3x3-w-transposed-x-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 7, 7], strides: [3, 3], pads: [3, 3, 3, 3], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 4], formula: {seed: 944, low: -536870912, high: 536870912}}
    x: {shape: [1, 48, 1, 10], formula: {seed: 945, low: -3, high: 3}, view: stepped}
  out: {view: transposed}
  expect: {shape: [48, 1, 7, 7], digest: "6cbf8a8a005d88b418912054565b7ed8808a102377ddfe1ab789497639d7b707"}
- id: conv_grad_weight/layers/g16-c16to64-in189-k3-p3to2-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 3], pads: [3, 2], groups: 16}
  inputs:
    dy: {shape: [1, 64, 192], formula: {seed: 76, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 16, 189], formula: {seed: 77, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [64, 1, 3], digest: a9ba8e6ab84e821f0445c1e4070e3046d3f094e2cff5e2f53d469eb320196fef}
- id: conv_grad_weight/layers/g48-c48to48-in1x128-k1x9-s2x2-p0x4-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 1, 9], strides: [2, 2], pads: [0, 4, 0, 4], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 64], formula: {seed: 667, low: -3, high: 3}}
    x: {shape: [1, 48, 1, 128], formula: {seed: 668, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [48, 1, 1, 9], digest: "71001bd4a42d2cb62cafb1bc1f2d4c5b2a3c6eae05b8bc1fa77e64283896b7cc"}
- id: conv_grad_weight/layers/n17-g33-c33to33-in8-k5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 5], groups: 33}
  inputs:
    dy: {shape: [17, 33, 4], formula: {seed: 267, low: -3, high: 3}, view: channels-last}
    x: {shape: [17, 33, 8], formula: {seed: 268, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [33, 1, 5], digest: b49f1ba5e143e0598cd5bf4403ac61833ee20f7a1c78e4f0bb9538b73ca6b91c}
- id: conv_grad_weight/layers/n8-c1to37-in96-k3-s2-d4-p4-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [37, 1, 3], strides: [2], pads: [4, 4], dilations: [4]}
  inputs:
    dy: {shape: [8, 37, 48], formula: {seed: 190, low: -8192, high: 8192}}
    x: {shape: [8, 1, 96], formula: {seed: 191, low: -3, high: 3}}
  expect: {shape: [37, 1, 3], digest: "7b5cb9992ab8f46d9c7a65fd5764a97546ca074a503e8133f57b1fd6187fe25f"}
- id: conv_grad_weight/layers/n16-c64to4-in1x3-k5x5-p2x1-x-padded-rows-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 64, 5, 5], pads: [2, 1, 2, 1]}
  inputs:
    dy: {shape: [16, 4, 1, 1], formula: {seed: 122, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 64, 1, 3], formula: {seed: 123, low: -5, high: 5}, view: padded-rows}
  expect: {shape: [4, 64, 5, 5], digest: "808082d81b7e8ec7b6bf43f206bfe774458531176ae8aba8c45ff4469f5667e9"}
- id: conv_grad_weight/layers/c47to3-in35x13-k1x1-d2x2-p0x2to0x0-w-channels-last-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 47, 1, 1], pads: [0, 2, 0, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 35, 15], formula: {seed: 665, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 47, 35, 13], formula: {seed: 666, low: -1, high: 1}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [3, 47, 1, 1], digest: "67f3bb8835bfbe7bf7869a3f9200c04c62b2367cd87461f2abc4956e314a2be2"}
- id: conv_grad_weight/layers/n16-c1to16-in1x45-k7x7-p3x2to3x3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 7, 7], pads: [3, 2, 3, 3]}
  inputs:
    dy: {shape: [16, 16, 1, 44], formula: {seed: 829, low: -1, high: 1}}
    x: {shape: [16, 1, 1, 45], formula: {seed: 830, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [16, 1, 7, 7], digest: ec7f29c7ca552b297881e614442b5bdfa5a55f6231cdc8bd41a9d439ef7e0529}
- id: conv_grad_weight/layers/n16-g3-c192to192-in1x1-k1x1-w-channel-slice-x-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [192, 64, 1, 1], groups: 3}
  inputs:
    dy: {shape: [16, 192, 1, 1], formula: {seed: 364, low: -8192, high: 8192}}
    x: {shape: [16, 192, 1, 1], formula: {seed: 365, low: -3, high: 3}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [192, 64, 1, 1], digest: "1d563fdfd87e1e23ef5f11a3c32d9f74c16272838cd7de58bf4980f956ec6b61"}
- id: conv_grad_weight/layers/n17-g48-c48to48-in4x4-k3x3-s2x2-w-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 3, 3], strides: [2, 2], groups: 48}
  inputs:
    dy: {shape: [17, 48, 1, 1], formula: {seed: 990, low: -5, high: 5}}
    x: {shape: [17, 48, 4, 4], formula: {seed: 991, low: -5, high: 5}}
  out: {view: stepped, fill: finite}
  expect: {shape: [48, 1, 3, 3], digest: b06554f95b92687559e8325556a605f079e845d31b30a9d90bf8c2f4b221d3da}
- id: conv_grad_weight/layers/c32to77-in239-k4-s4-p4to3-w-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [77, 32, 4], strides: [4], pads: [4, 3]}
  inputs:
    dy: {shape: [1, 77, 61], formula: {seed: 976, low: -8192, high: 8192}}
    x: {shape: [1, 32, 239], formula: {seed: 977, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [77, 32, 4], digest: "5a99c4a9df40d2e9a7e1a08cfdac096de8dce6a7a0772c78bdc224fb1930f843"}
- id: conv_grad_weight/layers/g48-c48to48-in3x47-k1x1-w-channel-slice-x-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 1, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 3, 47], formula: {seed: 661, low: -3, high: 3}}
    x: {shape: [1, 48, 3, 47], formula: {seed: 662, low: -8192, high: 8192}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [48, 1, 1, 1], digest: eb1aa574b788663fd7578aff1d6439c4c81e3a4dbd8891acc9ca9368283f8263}
- id: conv_grad_weight/layers/n16-c4to79-in9x13-k5x5-d2x3-w-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [79, 4, 5, 5], dilations: [2, 3]}
  inputs:
    dy: {shape: [16, 79, 1, 1], formula: {seed: 121, low: -5, high: 5}}
    x: {shape: [16, 4, 9, 13], formula: {seed: 122, low: -5, high: 5}}
  out: {view: stepped, fill: finite}
  expect: {shape: [79, 4, 5, 5], digest: efe06cfcf4724e63b9da93d397d14023c3898e233f688c4b401af7a806f761bf}
- id: conv_grad_weight/layers/n3-c3to44-in8x45-k3x3-s3x3-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [44, 3, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [3, 44, 2, 15], formula: {seed: 491, low: -3, high: 3}}
    x: {shape: [3, 3, 8, 45], formula: {seed: 492, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [44, 3, 3, 3], digest: "2a97d68dcfac11c8cfc38743197ec7f139bf269431ec8a48f313c3e0642d59bb"}
- id: conv_grad_weight/layers/n17-c128to47-in1x1-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [47, 128, 1, 1]}
  inputs:
    dy: {shape: [17, 47, 1, 1], formula: {seed: 981, low: -3, high: 3}, view: channels-last}
    x: {shape: [17, 128, 1, 1], formula: {seed: 982, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [47, 128, 1, 1], digest: "346db8325c9fd25a0887108849d7e8dd8fad5141e7b194c0677409368fbc4b9f"}
- id: conv_grad_weight/layers/n9-c32to4-in1x44-k1x4-p0x1-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 32, 1, 4], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [9, 4, 1, 43], formula: {seed: 711, low: -3, high: 3}, view: transposed}
    x: {shape: [9, 32, 1, 44], formula: {seed: 712, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [4, 32, 1, 4], digest: "0510c8005e5080eb27daaeee0c5feb895d3ac27a82568c1ee533c71cc9cd8b3a"}
- id: conv_grad_weight/layers/c1to64-in33x268-k4x4-s4x4-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 1, 4, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 64, 8, 67], formula: {seed: 80, low: -1, high: 1}}
    x: {shape: [1, 1, 33, 268], formula: {seed: 81, low: -1, high: 1}, view: channels-last}
  expect: {shape: [64, 1, 4, 4], digest: "67dd0fa43a0162b40e9f62dedc20ce968b7d4268ee5ba822cfbca9ceda957670"}
- id: conv_grad_weight/layers/c80to31-in96-k1-s2-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [31, 80, 1], strides: [2]}
  inputs:
    dy: {shape: [1, 31, 48], formula: {seed: 615, low: -3, high: 3}}
    x: {shape: [1, 80, 96], formula: {seed: 616, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [31, 80, 1], digest: d49a30530fe786facc6616db974c5032e3a5453fa2d6f03939e1a6ffed3d45bb}
- id: conv_grad_weight/layers/g2-c2to8-in34x71-k1x1-s2x2-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 1, 1, 1], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 8, 17, 36], formula: {seed: 714, low: -1, high: 1}}
    x: {shape: [1, 2, 34, 71], formula: {seed: 715, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [8, 1, 1, 1], data: -10 20 8 12 28 -14 -14 46}
- id: conv_grad_weight/layers/n3-g2-c2to2-in65x32-k1x1-s2x2-x-transposed-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 1, 1], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 2, 33, 16], formula: {seed: 945, low: -1, high: 1}, view: transposed}
    x: {shape: [3, 2, 65, 32], formula: {seed: 946, low: -1, high: 1}, view: transposed}
  expect: {shape: [2, 1, 1, 1], data: -8 -10}
- id: conv_grad_weight/layers/c16to32-in31x31-k11x3-d3x3-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 16, 11, 3], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 32, 1, 25], formula: {seed: 256, low: -536870912, high: 536870912}}
    x: {shape: [1, 16, 31, 31], formula: {seed: 257, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [32, 16, 11, 3], digest: "290e3be4c7f823df25296305ff68ba1a2605b1d39e0aec19662414e2dd9c8ba2"}
- id: conv_grad_weight/layers/c1to47-in21x239-k3x3-s3x3-p1x1to0x1-w-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [47, 1, 3, 3], strides: [3, 3], pads: [1, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 47, 7, 80], formula: {seed: 588, low: -1, high: 1}}
    x: {shape: [1, 1, 21, 239], formula: {seed: 589, low: -1, high: 1}}
  out: {view: padded-rows}
  expect: {shape: [47, 1, 3, 3], digest: a3e5df3230dd13e6fc57b6b30c48d5f9137f0a690fb75b896b936f4dbc976f87}
- id: conv_grad_weight/layers/c16to29-in3x137-k3x3-w-channels-last-x-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [29, 16, 3, 3]}
  inputs:
    dy: {shape: [1, 29, 1, 135], formula: {seed: 896, low: -536870912, high: 536870912}}
    x: {shape: [1, 16, 3, 137], formula: {seed: 897, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [29, 16, 3, 3], digest: "1bc1169f165a4d1643962ae2f7e61b9d21ac0f701799eabe30696c1e06bb6207"}
- id: conv_grad_weight/layers/c29to4-in2x133-k4x4-s3x3-d2x2-p3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 29, 4, 4], strides: [3, 3], pads: [3, 3, 3, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 1, 45], formula: {seed: 949, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 29, 2, 133], formula: {seed: 950, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 29, 4, 4], digest: "1836472f6f995851b386e98550a8e3cfc06f97fb4873be822ba2c82530fd4f4b"}
- id: conv_grad_weight/layers/n8-c29to64-in8x3-k3x3-s3x3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 29, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [8, 64, 2, 1], formula: {seed: 485, low: -5, high: 5}}
    x: {shape: [8, 29, 8, 3], formula: {seed: 486, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [64, 29, 3, 3], digest: "08bd87170d95388dbcbdb5c372f214bbc4e7a48d595df64b2b470993be9c7956"}
- id: conv_grad_weight/layers/c32to32-in160-k6-d2-p4to5
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 32, 6], pads: [4, 5], dilations: [2]}
  inputs:
    dy: {shape: [1, 32, 159], formula: {seed: 742, low: -2, high: 2}}
    x: {shape: [1, 32, 160], formula: {seed: 743, low: -2, high: 2}}
  expect: {shape: [32, 32, 6], digest: "77e7539c1d7543b90270b4c053597885bd2ea66e96a5faf6407b69e46465dd8f"}
- id: conv_grad_weight/layers/n17-c32to4-in1x4-k7x7-s2x2-p3x3-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 32, 7, 7], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [17, 4, 1, 2], formula: {seed: 76, low: -8192, high: 8192}}
    x: {shape: [17, 32, 1, 4], formula: {seed: 77, low: -3, high: 3}, view: channels-last}
  expect: {shape: [4, 32, 7, 7], digest: "944058facc5fecbf259f93c4cfc929dc5c8c25c383f09bb3d0d8bf3bf7d39b25"}
- id: conv_grad_weight/layers/g2-c6to64-in28x28-k1x7-s2x2-p0x2to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 3, 1, 7], strides: [2, 2], pads: [0, 2, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 64, 15, 13], formula: {seed: 912, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 6, 28, 28], formula: {seed: 913, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 3, 1, 7], digest: efef1133d0d97f4c754e835a2078362e4904e0c1cda871ac6dab677e115741a6}
- id: conv_grad_weight/layers/n17-c1to1-in11x64-k3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 3, 3]}
  inputs:
    dy: {shape: [17, 1, 9, 62], formula: {seed: 328, low: -1, high: 1}, view: channels-last}
    x: {shape: [17, 1, 11, 64], formula: {seed: 329, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 3, 3], digest: "9878b3e56b0b418ddcb0c41d356d49aad822d0424f88fb871e4fa40d69e49e1a"}
- id: conv_grad_weight/layers/n3-g37-c37to37-in8x15-k4x4-s4x4-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [37, 1, 4, 4], strides: [4, 4], groups: 37}
  inputs:
    dy: {shape: [3, 37, 2, 3], formula: {seed: 793, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 37, 8, 15], formula: {seed: 794, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [37, 1, 4, 4], digest: "3909426a9cb806fb0b58b1e6a8187667c22231363dd913cc32599211178cf5b7"}
- id: conv_grad_weight/layers/n8-c1to3-in67x4-k5x5-p2x2-w-stepped-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 1, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [8, 3, 67, 4], formula: {seed: 240, low: -1, high: 1}, view: stepped}
    x: {shape: [8, 1, 67, 4], formula: {seed: 241, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [3, 1, 5, 5], digest: c6107e48ca488631da93cecbb608471e6ae68008dcd8003508cf84b87428411e}
- id: conv_grad_weight/layers/n3-c64to3-in2x9-k3x3-s3x3-p0x0to1x1-w-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 64, 3, 3], strides: [3, 3], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 1, 3], data: 5 1 5 5 -4 2 5 5 -2 -4 2 4 -3 1 4 -2 -4 3 3 -5 -4 5 -4 4 -1 3 1}
    x: {shape: [3, 64, 2, 9], formula: {seed: 647, low: -5, high: 5}}
  out: {view: padded-rows}
  expect: {shape: [3, 64, 3, 3], digest: "58f7044bc54f09ff6e3ceb5f5f0bdc83b9ab78dee755646fd3c67e763230f622"}
- id: conv_grad_weight/layers/g144-c144to144-in8x2-k3x3-s3x3-p0x0to4x3-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [144, 1, 3, 3], strides: [3, 3], pads: [0, 0, 4, 3], groups: 144}
  inputs:
    dy: {shape: [1, 144, 4, 1], formula: {seed: 108, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 144, 8, 2], formula: {seed: 109, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [144, 1, 3, 3], digest: "14b0855a034909e10989d408b58497b3728a510b7e7809090401123070d58393"}
- id: conv_grad_weight/layers/n8-c1to1-in1x39x23-k1x1x1-p1x1x4to0x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 1, 1], pads: [1, 1, 4, 0, 1, 1]}
  inputs:
    dy: {shape: [8, 1, 2, 41, 28], formula: {seed: 993, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 1, 1, 39, 23], formula: {seed: 994, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 1, 1, 1], data: "34"}
- id: conv_grad_weight/layers/g3-c12to12-in66x8-k1x1-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [12, 4, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 12, 66, 8], formula: {seed: 420, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 12, 66, 8], formula: {seed: 421, low: -1, high: 1}}
  expect: {shape: [12, 4, 1, 1], digest: b697b3a837501b1621f8c97d32bae1fe0250b3c07b7af488f5ae43d3b7bb585c}
- id: conv_grad_weight/layers/n3-c4to64-in14x31-k9x1-d2x2-p1x1to2x0-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 4, 9, 1], pads: [1, 1, 2, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 64, 1, 32], formula: {seed: 754, low: -8192, high: 8192}}
    x: {shape: [3, 4, 14, 31], formula: {seed: 755, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [64, 4, 9, 1], digest: "738cf0e72176b53390c71b4850352d0fdac712c6b6b28c55d43eb6d9c3fafde6"}
- id: conv_grad_weight/layers/n8-c20to64-in47-k2-s2-x-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 20, 2], strides: [2]}
  inputs:
    dy: {shape: [8, 64, 23], formula: {seed: 580, low: -8192, high: 8192}}
    x: {shape: [8, 20, 47], formula: {seed: 581, low: -3, high: 3}, view: stepped}
  expect: {shape: [64, 20, 2], digest: "408e665b254edb5e1e02d1b476f101bba752408f3002908d871e84da7ffaad84"}
- id: conv_grad_weight/layers/n8-c31to45-in7x7-k3x3-d3x3-p1x1to0x1-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [45, 31, 3, 3], pads: [1, 1, 0, 1], dilations: [3, 3]}
  inputs:
    dy: {shape: [8, 45, 2, 3], formula: {seed: 513, low: -3, high: 3}}
    x: {shape: [8, 31, 7, 7], formula: {seed: 514, low: -3, high: 3}, view: channels-last}
  expect: {shape: [45, 31, 3, 3], digest: "2140bf1f8268bcbde02ca5ff9efa175a0d2a1514b87131720287c21b6856278c"}
- id: conv_grad_weight/layers/c47to3-in1x91-k5x5-s2x2-p2x2-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 47, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 46], formula: {seed: 688, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 47, 1, 91], formula: {seed: 689, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 47, 5, 5], digest: "1db41d72c8fed05383b814abd502a8f21a304396d9d1cb999e280c4023e6cec1"}
- id: conv_grad_weight/layers/n8-c79to1-in4x4-k4x4-s4x4-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 79, 4, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [8, 1, 1, 1], formula: {seed: 458, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [8, 79, 4, 4], formula: {seed: 459, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [1, 79, 4, 4], digest: "4a9540c970ad9cd8e2211a47a8d63731de27092a1a37a3c4af418b3e2234ea2f"}
- id: conv_grad_weight/layers/c16to32-in32x32-k1x1-w-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 16, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 32, 32], formula: {seed: 906, low: -1, high: 1}, view: channel-slice}
    x: {shape: [1, 16, 32, 32], formula: {seed: 907, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [32, 16, 1, 1], digest: "0fef0ab94352784735552e524632c82ed2d3fa83e442cbb6a0863b753ef060bc"}
- id: conv_grad_weight/layers/c69to20-in3x3-k3x3-s3x3-w-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [20, 69, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 20, 1, 1], data: 8 9 2 8 -5 -1 2 5 -8 2 -4 -3 -7 8 -9 -5 -6 -2 -5 6, view: stepped}
    x: {shape: [1, 69, 3, 3], formula: {seed: 541, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [20, 69, 3, 3], digest: e943d0e1d2d4106959a3df802b7d518d58f1738a770c3ae5019b620b0d4092b2}
- id: conv_grad_weight/layers/c8to68-in5x52-k5x5-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [68, 8, 5, 5]}
  inputs:
    dy: {shape: [1, 68, 1, 48], formula: {seed: 870, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 8, 5, 52], formula: {seed: 871, low: -3, high: 3}}
  expect: {shape: [68, 8, 5, 5], digest: "8a2bbd2472c072b5a76f7dae3d03d5f6dfe7c9395819be91fa9dc180c428e43d"}
- id: conv_grad_weight/layers/n8-g16-c16to48-in1x64-k1x1-s2x2-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 1, 1], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [8, 48, 1, 32], formula: {seed: 920, low: -2, high: 2}}
    x: {shape: [8, 16, 1, 64], formula: {seed: 921, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [48, 1, 1, 1], digest: "504bc02f8f7af84bcfdd2a9897ae9304d387f4a9cb090e4a97ac240874960c74"}
- id: conv_grad_weight/layers/c76to45-in1x16x16-k1x1x1-s4x2x4-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [45, 76, 1, 1, 1], strides: [4, 2, 4]}
  inputs:
    dy: {shape: [1, 45, 1, 8, 4], formula: {seed: 378, low: -8192, high: 8192}, view: transposed}
    x: {shape: [1, 76, 1, 16, 16], formula: {seed: 379, low: -3, high: 3}}
  expect: {shape: [45, 76, 1, 1, 1], digest: b48f5c3a1cf2987e9d07c9bbc38584daebb042682c90839383ecf90ef65f9b15}
- id: conv_grad_weight/layers/n16-g34-c34to34-in4x4-k5x5-s2x2-p2x2-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [34, 1, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2], groups: 34}
  inputs:
    dy: {shape: [16, 34, 2, 2], formula: {seed: 966, low: -3, high: 3}, view: stepped}
    x: {shape: [16, 34, 4, 4], formula: {seed: 967, low: -3, high: 3}}
  expect: {shape: [34, 1, 5, 5], digest: f1b04b8227d0533f2bf87fff87de0b89226fe2b05853b1ca11f600b230c1418d}
- id: conv_grad_weight/layers/c1to128-in135-k5-p8to2-w-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 1, 5], pads: [8, 2]}
  inputs:
    dy: {shape: [1, 128, 141], formula: {seed: 354, low: -2, high: 2}, view: channel-slice}
    x: {shape: [1, 1, 135], formula: {seed: 355, low: -2, high: 2}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [128, 1, 5], digest: "85420647a781f0e641758a8c9bec000d559934d07bf1e34cf8fbb63923af449c"}
- id: conv_grad_weight/layers/n3-c4to64-in65x3-k1x4-s2x2-p3x0to2x2-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 4, 1, 4], strides: [2, 2], pads: [3, 0, 2, 2]}
  inputs:
    dy: {shape: [3, 64, 35, 1], formula: {seed: 38, low: -2, high: 2}, view: channels-last}
    x: {shape: [3, 4, 65, 3], formula: {seed: 39, low: -2, high: 2}}
  expect: {shape: [64, 4, 1, 4], digest: "58c31915c288cf249920e0be8b8b7c4b7e68d77afd650719be50bd3e69f7cabb"}
- id: conv_grad_weight/layers/g4-c124to256-in15x15-k1x1-s5x5
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [256, 31, 1, 1], strides: [5, 5], groups: 4}
  inputs:
    dy: {shape: [1, 256, 3, 3], formula: {seed: 74, low: -5, high: 5}}
    x: {shape: [1, 124, 15, 15], formula: {seed: 75, low: -5, high: 5}}
  expect: {shape: [256, 31, 1, 1], digest: "0b5756dc6e725a2854242bf177d6f9abaa1b11d54430b7e4ce43e36bb7dd9024"}
- id: conv_grad_weight/layers/n8-c64to31-in1x21-k1x1-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [31, 64, 1, 1]}
  inputs:
    dy: {shape: [8, 31, 1, 21], formula: {seed: 761, low: -3, high: 3}}
    x: {shape: [8, 64, 1, 21], formula: {seed: 762, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [31, 64, 1, 1], digest: "798f4a53881b7ea98102f43d0d25e2a13055c6dcb2b3a4715edb553e4babd6eb"}
- id: conv_grad_weight/layers/n16-g48-c48to48-in1x1-k7x1-d1x3-p3x0-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 7, 1], pads: [3, 0, 3, 0], dilations: [1, 3], groups: 48}
  inputs:
    dy: {shape: [16, 48, 1, 1], formula: {seed: 826, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [16, 48, 1, 1], formula: {seed: 827, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [48, 1, 7, 1], digest: "5d63b96657b7be9befb8ba18f3c9f77713dda47250303ac3da741c36ce717c3f"}
- id: conv_grad_weight/layers/n9-c76to4-in13-k7-s2-p1to0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 76, 7], strides: [2], pads: [1, 0]}
  inputs:
    dy: {shape: [9, 4, 4], formula: {seed: 762, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [9, 76, 13], formula: {seed: 763, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 76, 7], digest: b3e05bb29fcecd92be9941866b9aabde72996ab7b456edc10480d9b900b4c74a}
- id: conv_grad_weight/layers/g16-c16to16-in34x34-k3x3-s2x1-p1x5to0x0-x-channels-last-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 3, 3], strides: [2, 1], pads: [1, 5, 0, 0], groups: 16}
  inputs:
    dy: {shape: [1, 16, 17, 37], formula: {seed: 144, low: -1, high: 1}, view: transposed}
    x: {shape: [1, 16, 34, 34], formula: {seed: 145, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 1, 3, 3], digest: a643bde0b9ccee4f7dadfc66e3070c5c88052b0d6209529d2e9b7819feb3cd78}
- id: conv_grad_weight/layers/n16-c1to3-in136-k7-s3-p8to2-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 7], strides: [3], pads: [8, 2]}
  inputs:
    dy: {shape: [16, 3, 47], formula: {seed: 510, low: -1, high: 1}, view: stepped}
    x: {shape: [16, 1, 136], formula: {seed: 511, low: -1, high: 1}, view: channels-last}
  expect: {shape: [3, 1, 7], digest: e7552396d78d68f3cb496735150b8c5ffc9e4ab769145a77b86565c56fbc3855}
- id: conv_grad_weight/layers/n8-c64to4-in1x8x3-k2x10x2-s4x4x4-p1x5x1to0x4x0-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 64, 2, 10, 2], strides: [4, 4, 4], pads: [1, 5, 1, 0, 4, 0]}
  inputs:
    dy: {shape: [8, 4, 1, 2, 1], formula: {seed: 6, low: -5, high: 5}}
    x: {shape: [8, 64, 1, 8, 3], formula: {seed: 7, low: -5, high: 5}, view: transposed}
  expect: {shape: [4, 64, 2, 10, 2], digest: "08d8a3609a27e441423aa0a10b7975dbe5ddeb7f3fc2431c2a4e3d8356730d35"}
- id: conv_grad_weight/layers/c32to3-in11x64-k3x3-s2x2-d2x2-p2x2-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 32, 3, 3], strides: [2, 2], pads: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 6, 32], formula: {seed: 859, low: -3, high: 3}}
    x: {shape: [1, 32, 11, 64], formula: {seed: 860, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [3, 32, 3, 3], digest: "3cf1ce1cf96dae5a485c09a1a01833536d5cfe474d007858c81bba63f3c8edaa"}
- id: conv_grad_weight/layers/n16-g16-c16to64-in10x10-k6x6-d4x4-p6x6to5x5-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 6, 6], pads: [6, 6, 5, 5], dilations: [4, 4], groups: 16}
  inputs:
    dy: {shape: [16, 64, 1, 1], formula: {seed: 454, low: -8192, high: 8192}, view: stepped}
    x: {shape: [16, 16, 10, 10], formula: {seed: 455, low: -3, high: 3}}
  expect: {shape: [64, 1, 6, 6], digest: e4a21891ee748b0d6f0cce39f2e604e1eb79d5ce26bb4ad0362bb7e77da7e793}
- id: conv_grad_weight/layers/n16-g16-c16to16-in1x2x32-k1x7x1-s2x2x2-d3x1x3-p0x2x0to0x3x0
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 1, 7, 1], strides: [2, 2, 2], pads: [0, 2, 0, 0, 3, 0], dilations: [3, 1, 3], groups: 16}
  inputs:
    dy: {shape: [16, 16, 1, 1, 16], formula: {seed: 114, low: -2, high: 2}}
    x: {shape: [16, 16, 1, 2, 32], formula: {seed: 115, low: -2, high: 2}}
  expect: {shape: [16, 1, 1, 7, 1], digest: "91115f9aab90969c4cf578be6137e593c2ea032b87accfacbc35ce55220e0c93"}
- id: conv_grad_weight/layers/g33-c33to33-in2x7x7-k1x1x1-s3x2x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 1, 1, 1], strides: [3, 2, 3], groups: 33}
  inputs:
    dy: {shape: [1, 33, 1, 4, 3], formula: {seed: 276, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 33, 2, 7, 7], formula: {seed: 277, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [33, 1, 1, 1, 1], digest: af7b5b13b3a749175a1981521220065d730b21f036674a26f0d104d1800f72e9}
- id: conv_grad_weight/layers/g2-c90to78-in64-k1-p3to2-w-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [78, 45, 1], pads: [3, 2], groups: 2}
  inputs:
    dy: {shape: [1, 78, 69], formula: {seed: 148, low: -8192, high: 8192}}
    x: {shape: [1, 90, 64], formula: {seed: 149, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [78, 45, 1], digest: ca04496a5197cb4eb151c93518087b5e5334c0bbe6102d78bb73d0fd160fd017}
- id: conv_grad_weight/layers/g48-c48to48-in4x32-k5x5-p1x0to0x0-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 5, 5], pads: [1, 0, 0, 0], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 28], formula: {seed: 74, low: -536870912, high: 536870912}}
    x: {shape: [1, 48, 4, 32], formula: {seed: 75, low: -3, high: 3}, view: channels-last}
  expect: {shape: [48, 1, 5, 5], digest: ebaf646c0d09ffe47482d8d5841ce4010e2f558a81c37cf0e4a0fbe83da08c90}
- id: conv_grad_weight/layers/n8-c1to1-in28x28-k5x5-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 5, 5]}
  inputs:
    dy: {shape: [8, 1, 24, 24], formula: {seed: 583, low: -1, high: 1}}
    x: {shape: [8, 1, 28, 28], formula: {seed: 584, low: -1, high: 1}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 1, 5, 5], digest: "9714fb957d885eba7ae99fc3192861cbac2fbbf8336a230861a356dc0a979e06"}
- id: conv_grad_weight/layers/n2-g2-c2to2-in71x71-k3x3-s4x2-p3x3to2x0
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 3, 3], strides: [4, 2], pads: [3, 3, 2, 0], groups: 2}
  inputs:
    dy: {shape: [2, 2, 19, 36], formula: {seed: 450, low: -1, high: 1}}
    x: {shape: [2, 2, 71, 71], formula: {seed: 451, low: -1, high: 1}}
  expect: {shape: [2, 1, 3, 3], digest: cd161e4e30cdb81c7a97ca131cb575d473027952ca4d1aa726ace4aa51d77a46}
- id: conv_grad_weight/layers/n3-c32to16-in8x8-k3x3-s2x2-p0x0to1x1-x-channels-last-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 32, 3, 3], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [3, 16, 4, 4], formula: {seed: 619, low: -3, high: 3}, view: transposed}
    x: {shape: [3, 32, 8, 8], formula: {seed: 620, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [16, 32, 3, 3], digest: e0be1c75d31735f236abd37b8e6cb8f9a612edc17dc31bf468a02b3acff0f4bf}
- id: conv_grad_weight/layers/n3-c4to96-in8x13-k1x9-s4x4-d3x3-p0x12-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [96, 4, 1, 9], strides: [4, 4], pads: [0, 12, 0, 12], dilations: [3, 3]}
  inputs:
    dy: {shape: [3, 96, 2, 4], formula: {seed: 573, low: -3, high: 3}}
    x: {shape: [3, 4, 8, 13], formula: {seed: 574, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [96, 4, 1, 9], digest: c77c7e1a2e84601361f8ea577fd07f231558fd29d7fa6f52d0c4c24ef7c34f54}
- id: conv_grad_weight/layers/c4to32-in1x266-k3x3-s2x2-d6x6-p6x6-w-stepped-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 4, 3, 3], strides: [2, 2], pads: [6, 6, 6, 6], dilations: [6, 6]}
  inputs:
    dy: {shape: [1, 32, 1, 133], formula: {seed: 919, low: -2, high: 2}, view: transposed}
    x: {shape: [1, 4, 1, 266], formula: {seed: 920, low: -2, high: 2}}
  out: {view: stepped}
  expect: {shape: [32, 4, 3, 3], digest: "665afefb26eb33e395e2eb426d7c967258a48ac44a91c25f988eef343d587262"}
- id: conv_grad_weight/layers/n8-c3to128-in2x2-k3x3-s4x2-p1x4to0x2-w-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 3, 3, 3], strides: [4, 2], pads: [1, 4, 0, 2]}
  inputs:
    dy: {shape: [8, 128, 1, 3], formula: {seed: 115, low: -3, high: 3}}
    x: {shape: [8, 3, 2, 2], formula: {seed: 116, low: -8192, high: 8192}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [128, 3, 3, 3], digest: "21ffacd09d773d631d4ad2bb6a89398ae9582ff49f8d6efb60061d666786717b"}
- id: conv_grad_weight/layers/g2-c94to40-in8x8-k3x3-d2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [40, 47, 3, 3], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 40, 4, 4], formula: {seed: 777, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 94, 8, 8], formula: {seed: 778, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [40, 47, 3, 3], digest: "7b0fa9148b83603f58745ad3cbbf6d668cba37fad39548f4862300a1c2bf9a59"}
- id: conv_grad_weight/layers/n3-c3to45-in1x45-k3x6-s5x1-p1x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [45, 3, 3, 6], strides: [5, 1], pads: [1, 2, 1, 2]}
  inputs:
    dy: {shape: [3, 45, 1, 44], formula: {seed: 948, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [3, 3, 1, 45], formula: {seed: 949, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [45, 3, 3, 6], digest: "32a90ccf13754ce6a69735112dbc37f36042c229e107a9d652a4219847e0ccfc"}
- id: conv_grad_weight/layers/g2-c128to2-in3x32-k3x8-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 64, 3, 8], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 25], formula: {seed: 977, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 128, 3, 32], formula: {seed: 978, low: -3, high: 3}}
  expect: {shape: [2, 64, 3, 8], digest: e118c72b4eee8fd1ff71fb07341f3588dc7cbfa5de2b8912a4d1e02c5a72d370}
- id: conv_grad_weight/layers/c4to64-in65x29-k3x3-s5x8-d4x4-w-channel-slice-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 4, 3, 3], strides: [5, 8], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 64, 12, 3], formula: {seed: 228, low: -8192, high: 8192}}
    x: {shape: [1, 4, 65, 29], formula: {seed: 229, low: -3, high: 3}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [64, 4, 3, 3], digest: "587291f088149a3c17eefec7e10ae1ae07181fdf9a93cd64dc9511b6c7aa515a"}
- id: conv_grad_weight/layers/c28to140-in22x32-k1x1-s3x3-p3x3to4x2-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [140, 28, 1, 1], strides: [3, 3], pads: [3, 3, 4, 2]}
  inputs:
    dy: {shape: [1, 140, 10, 13], formula: {seed: 952, low: -8192, high: 8192}}
    x: {shape: [1, 28, 22, 32], formula: {seed: 953, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [140, 28, 1, 1], digest: "5bfe087cf763ba58e026b28571a72d8cd67db59186d8caf2267e9a504a4a32aa"}
- id: conv_grad_weight/layers/n16-c133to3-in1x4-k9x1-s4x4-p4x0-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 133, 9, 1], strides: [4, 4], pads: [4, 0, 4, 0]}
  inputs:
    dy: {shape: [16, 3, 1, 1], formula: {seed: 898, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 133, 1, 4], formula: {seed: 899, low: -5, high: 5}}
  expect: {shape: [3, 133, 9, 1], digest: dd219015f98ceb1f3cef5d7ca7806fe55089b34787fc17ffddac7ada7401c799}
- id: conv_grad_weight/layers/g2-c64to158-in8x8-k1x1-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [158, 32, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 158, 8, 8], formula: {seed: 54, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 8, 8], formula: {seed: 55, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [158, 32, 1, 1], digest: f7f6bf032a9cfa45db824513efd05accecb43c285b8b4b692f65c7f72d11fcc2}
- id: conv_grad_weight/layers/n2-c28to1-in11x35-k3x3-d3x3-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 28, 3, 3], dilations: [3, 3]}
  inputs:
    dy: {shape: [2, 1, 5, 29], formula: {seed: 237, low: -2, high: 2}, view: padded-rows}
    x: {shape: [2, 28, 11, 35], formula: {seed: 238, low: -2, high: 2}}
  expect: {shape: [1, 28, 3, 3], digest: "94cc670866f38a8a37c036c6d20b7eac38e313157ce915248531df52feb04bbb"}
- id: conv_grad_weight/layers/g33-c33to132-in25x25-k7x7-s3x3-d3x3-w-transposed-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [132, 1, 7, 7], strides: [3, 3], dilations: [3, 3], groups: 33}
  inputs:
    dy: {shape: [1, 132, 3, 3], formula: {seed: 815, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 33, 25, 25], formula: {seed: 816, low: -8192, high: 8192}}
  out: {view: transposed}
  expect: {shape: [132, 1, 7, 7], digest: "85895a7111633c3484bafe9c84097e7bd0181ab93627a82d7b3d414491d4eaf0"}
- id: conv_grad_weight/layers/g2-c90to128-in30-k3-d3-p1to0-x-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [128, 45, 3], pads: [1, 0], dilations: [3], groups: 2}
  inputs:
    dy: {shape: [1, 128, 25], formula: {seed: 411, low: -3, high: 3}}
    x: {shape: [1, 90, 30], formula: {seed: 412, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [128, 45, 3], digest: "7e7cb27162227c80bbbebfbf84dc49abb0db29e11abbeb2c5dded4b0dc0b43f7"}
- id: conv_grad_weight/layers/n3-c1to8-in71x13-k3x3-p1x1-w-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 1, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 8, 71, 13], formula: {seed: 269, low: -1, high: 1}}
    x: {shape: [3, 1, 71, 13], formula: {seed: 270, low: -1, high: 1}}
  out: {view: transposed}
  expect: {shape: [8, 1, 3, 3], digest: "486fa7b4192c65c7f2c3d9d28a0c0c6592365d69bf582ff434cf5eacb7cf6440"}
- id: conv_grad_weight/layers/n8-c47to4-in3x3x3-k5x3x5-p1x0x1to1x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 47, 5, 3, 5], pads: [1, 0, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 4, 1, 2, 1], formula: {seed: 856, low: -5, high: 5}, view: channels-last}
    x: {shape: [8, 47, 3, 3, 3], formula: {seed: 857, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 47, 5, 3, 5], digest: c882cb7c644a84bf5340215e5fd6cd7deaf02e26d6a58ae48f9a256e19c68799}
- id: conv_grad_weight/layers/n3-c32to8-in16x16-k1x1-p0x2-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 32, 1, 1], pads: [0, 2, 0, 2]}
  inputs:
    dy: {shape: [3, 8, 16, 20], formula: {seed: 229, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 32, 16, 16], formula: {seed: 230, low: -1, high: 1}}
  expect: {shape: [8, 32, 1, 1], digest: "871da1c006fa58d04b9270b154a8c41b1c5858868acc6a85216869e0b4bfa54e"}
- id: conv_grad_weight/layers/g35-c35to35-in2x56-k1x1-s2x2-x-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [35, 1, 1, 1], strides: [2, 2], groups: 35}
  inputs:
    dy: {shape: [1, 35, 1, 28], formula: {seed: 462, low: -3, high: 3}}
    x: {shape: [1, 35, 2, 56], formula: {seed: 463, low: -3, high: 3}, view: offset}
  expect: {shape: [35, 1, 1, 1], digest: bcef3e7250a6d5b264949a1ea13194cb32e35bbdbee2202e07d840d190e6c042}
- id: conv_grad_weight/layers/g2-c64to64-in13x1x41-k1x1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 32, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 64, 13, 1, 41], formula: {seed: 58, low: -1, high: 1}}
    x: {shape: [1, 64, 13, 1, 41], formula: {seed: 59, low: -1, high: 1}}
  expect: {shape: [64, 32, 1, 1, 1], digest: "42a4f7954da3ca08eba46e2bae5d247ab00a60c1adaf077702530a294cfb6bdb"}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x47-k3x3-s1x2-p1x1-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 3, 3], strides: [1, 2], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [8, 16, 1, 24], formula: {seed: 51, low: -2, high: 2}, view: transposed}
    x: {shape: [8, 16, 1, 47], formula: {seed: 52, low: -2, high: 2}}
  expect: {shape: [16, 1, 3, 3], digest: df47bd2a9045acb8254ca6942062da2c6bf4d67e832ad99c76f87a13456ca4d2}
- id: conv_grad_weight/layers/n17-c4to64-in1x32-k3x3-s2x2-p1x0to1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 4, 3, 3], strides: [2, 2], pads: [1, 0, 1, 1]}
  inputs:
    dy: {shape: [17, 64, 1, 16], formula: {seed: 23, low: -2, high: 2}}
    x: {shape: [17, 4, 1, 32], formula: {seed: 24, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [64, 4, 3, 3], digest: dbb5b8adb2583e4623e8745afdc28ed19c99e65386c867b21d8b3814f59ab3d3}
- id: conv_grad_weight/layers/n8-c64to16-in2x8-k1x4-s2x2-d3x3-p0x4-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 64, 1, 4], strides: [2, 2], pads: [0, 4, 0, 4], dilations: [3, 3]}
  inputs:
    dy: {shape: [8, 16, 1, 4], formula: {seed: 217, low: -3, high: 3}, view: stepped}
    x: {shape: [8, 64, 2, 8], formula: {seed: 218, low: -3, high: 3}}
  expect: {shape: [16, 64, 1, 4], digest: "45a2d3e8b386aae1b70a8279b7105f04a09a1105978517d3674e9f8587d111f1"}
- id: conv_grad_weight/layers/c64to96-in1x270-k1x1-s2x2-w-transposed-x-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [96, 64, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 96, 1, 135], formula: {seed: 353, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 64, 1, 270], formula: {seed: 354, low: -2, high: 2}, view: stepped}
  out: {view: transposed}
  expect: {shape: [96, 64, 1, 1], digest: "7efb2ef9a98ca81cdb2af87f4652f77f73a81e3a50be5d6bef0c446f39717294"}
- id: conv_grad_weight/layers/n3-g2-c2to2-in1x10x64-k1x4x2-p0x1x0-w-channel-slice-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 1, 4, 2], pads: [0, 1, 0, 0, 1, 0], groups: 2}
  inputs:
    dy: {shape: [3, 2, 1, 9, 63], formula: {seed: 26, low: -1, high: 1}}
    x: {shape: [3, 2, 1, 10, 64], formula: {seed: 27, low: -1, high: 1}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [2, 1, 1, 4, 2], digest: "30e49d3936bf12fb16f070f56796c9437e358d7b97a2c836c561f1f98a617ee3"}
- id: conv_grad_weight/layers/n8-c39to80-in1x16-k1x1-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [80, 39, 1, 1]}
  inputs:
    dy: {shape: [8, 80, 1, 16], formula: {seed: 483, low: -2, high: 2}, view: channels-last}
    x: {shape: [8, 39, 1, 16], formula: {seed: 484, low: -2, high: 2}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [80, 39, 1, 1], digest: "36049fbd8c5322d679fbb8af2fd411a9760c26798f7d5dd748c040a934a200ba"}
- id: conv_grad_weight/layers/n16-c1to28-in1x57-k3x4-s2x2-p1x2to1x1-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [28, 1, 3, 4], strides: [2, 2], pads: [1, 2, 1, 1]}
  inputs:
    dy: {shape: [16, 28, 1, 29], formula: {seed: 389, low: -3, high: 3}}
    x: {shape: [16, 1, 1, 57], formula: {seed: 390, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [28, 1, 3, 4], digest: "0d6e0e3964e5c262b0e8580849d164536121578b8caf9bab916e6a146f7bfd09"}
- id: conv_grad_weight/layers/n16-c3to4-in3x64-k3x3-s3x3-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 3, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [16, 4, 1, 21], formula: {seed: 167, low: -3, high: 3}}
    x: {shape: [16, 3, 3, 64], formula: {seed: 168, low: -536870912, high: 536870912}}
  expect: {shape: [4, 3, 3, 3], digest: "4261e28df241b5cfbfa40ce526ee072b663985f15577be77ccb011ba5806cfe2"}
- id: conv_grad_weight/layers/n8-g2-c128to64-in4-k3-s2-d2-p2-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 64, 3], strides: [2], pads: [2, 2], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [8, 64, 2], formula: {seed: 978, low: -536870912, high: 536870912}}
    x: {shape: [8, 128, 4], formula: {seed: 979, low: -3, high: 3}}
  expect: {shape: [64, 64, 3], digest: aa7b395b0256a239d77e1f57cf8c3b7822e335cc3a2da51dcfebf3a0519f6dd9}
- id: conv_grad_weight/layers/c3to76-in8x8-k4x4-s4x4-p1x1to0x4-x-channel-slice-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [76, 3, 4, 4], strides: [4, 4], pads: [1, 1, 0, 4]}
  inputs:
    dy: {shape: [1, 76, 2, 3], formula: {seed: 847, low: -5, high: 5}, view: transposed}
    x: {shape: [1, 3, 8, 8], formula: {seed: 848, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [76, 3, 4, 4], digest: "904bc60d33de2e3dcb20a78944390595443fa5cacfd8ce20c6a2f34c58c6cec1"}
- id: conv_grad_weight/layers/c4to3-in1x37x37-k3x3x3-s5x1x5-p1x1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 4, 3, 3, 3], strides: [5, 1, 5], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 37, 8], formula: {seed: 43, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 4, 1, 37, 37], formula: {seed: 44, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 4, 3, 3, 3], digest: a94ea43c952609546fef4e5e7fbeba1b9eb52ea19ee013453c2cebb969cf7a6f}
- id: conv_grad_weight/layers/g129-c129to258-in1x4-k1x7-p1x1to0x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [258, 1, 1, 7], pads: [1, 1, 0, 2], groups: 129}
  inputs:
    dy: {shape: [1, 258, 2, 1], formula: {seed: 209, low: -9, high: 9}, view: channels-last}
    x: {shape: [1, 129, 1, 4], formula: {seed: 210, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [258, 1, 1, 7], digest: "328d1955bdef6d45e15b7432fe49c0a9ae16a03b3b2629e41914cd390a2c0ba3"}
- id: conv_grad_weight/layers/g144-c144to144-in1x1-k5x5-p2x2-w-padded-rows-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [144, 1, 5, 5], pads: [2, 2, 2, 2], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 1], formula: {seed: 365, low: -9, high: 9}, view: stepped}
    x: {shape: [1, 144, 1, 1], formula: {seed: 366, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [144, 1, 5, 5], digest: "67868597224232cde9d213d2e373475be82602d7e8263b43d53268097294a340"}
- id: conv_grad_weight/layers/g2-c58to128-in65x2-k1x1-x-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 29, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 128, 65, 2], formula: {seed: 589, low: -3, high: 3}}
    x: {shape: [1, 58, 65, 2], formula: {seed: 590, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [128, 29, 1, 1], digest: "2efebc643a3f6b8d45ffb97d8bf41cdc57ccaa7ffba4c98868aedd9459888c6a"}
- id: conv_grad_weight/layers/c64to4-in8x43-k1x1-p3x3to1x1-w-channels-last-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 64, 1, 1], pads: [3, 3, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 12, 47], formula: {seed: 389, low: -1, high: 1}}
    x: {shape: [1, 64, 8, 43], formula: {seed: 390, low: -1, high: 1}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [4, 64, 1, 1], digest: "30f43be66bddec0e1f0d270c770126fe44a2fe83eb557d641ac4e62449c8e7be"}
- id: conv_grad_weight/layers/n3-c45to45-in2x71-k1x1-s2x2-w-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [45, 45, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 45, 1, 36], formula: {seed: 893, low: -2, high: 2}, view: channels-last}
    x: {shape: [3, 45, 2, 71], formula: {seed: 894, low: -2, high: 2}}
  out: {view: transposed}
  expect: {shape: [45, 45, 1, 1], digest: b4c33979ded32bf6c1d4b80b59ac147a33761abe4dd8d2dfee888881e44c99c4}
- id: conv_grad_weight/layers/g8-c8to8-in69x30-k7x1-d6x6-p2x0to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 1, 7, 1], pads: [2, 0, 1, 1], dilations: [6, 6], groups: 8}
  inputs:
    dy: {shape: [1, 8, 36, 31], formula: {seed: 379, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 8, 69, 30], formula: {seed: 380, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 1, 7, 1], digest: "8b37cafab70da9764fc132c6dfc6e3bf2914d50240ccedfeb69b390a6780451f"}
- id: conv_grad_weight/layers/c32to1-in25x25-k3x3-s2x2-p0x0to1x1-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 32, 3, 3], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 12, 12], formula: {seed: 477, low: -2, high: 2}}
    x: {shape: [1, 32, 25, 25], formula: {seed: 478, low: -2, high: 2}, view: channels-last}
  expect: {shape: [1, 32, 3, 3], digest: b76d040a8502a8e625e61cc04a52a335d6974e8c2e8b74c3e67ae24a57bceee2}
- id: conv_grad_weight/layers/n16-c8to1-in8x32-k1x1-d2x2-p4x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 8, 1, 1], pads: [4, 2, 4, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 1, 16, 36], formula: {seed: 321, low: -1, high: 1}}
    x: {shape: [16, 8, 8, 32], formula: {seed: 322, low: -1, high: 1}}
  expect: {shape: [1, 8, 1, 1], data: 8 60 -22 84 16 40 -28 -50}
- id: conv_grad_weight/layers/n16-c64to1-in1x1-k7x7-p3x3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 64, 7, 7], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [16, 1, 1, 1], data: 1 5 -3 -4 2 -4 -5 -3 -4 2 -4 1 -5 3 -4 -2}
    x: {shape: [16, 64, 1, 1], formula: {seed: 498, low: -5, high: 5}}
  expect: {shape: [1, 64, 7, 7], digest: d3b26fe85c9e0f06b4331d35bdd00eda99aea6ed79a7d2ba94a3f0fd7c75614e}
- id: conv_grad_weight/layers/n8-g2-c64to64-in3x3-k3x3-s3x3-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 32, 3, 3], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [8, 64, 1, 1], formula: {seed: 956, low: -5, high: 5}}
    x: {shape: [8, 64, 3, 3], formula: {seed: 957, low: -5, high: 5}, view: channels-last}
  expect: {shape: [64, 32, 3, 3], digest: bc84c8e4869b3656f8d566327603f06f1f04a6551ee1fe0f7cc2c4928d634ff8}
- id: conv_grad_weight/layers/n3-g2-c2to6-in30x30-k1x1-s3x2-w-channel-slice-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [6, 1, 1, 1], strides: [3, 2], groups: 2}
  inputs:
    dy: {shape: [3, 6, 10, 15], formula: {seed: 179, low: -3, high: 3}, view: channel-slice}
    x: {shape: [3, 2, 30, 30], formula: {seed: 180, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [6, 1, 1, 1], data: 141313 206447 -125806 32647 -169142 -197329}
- id: conv_grad_weight/layers/n3-c79to144-in1x16-k1x1-s5x4-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [144, 79, 1, 1], strides: [5, 4]}
  inputs:
    dy: {shape: [3, 144, 1, 4], formula: {seed: 285, low: -5, high: 5}}
    x: {shape: [3, 79, 1, 16], formula: {seed: 286, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [144, 79, 1, 1], digest: b1066b06dfaa5ba9612350dd56875fa054050e080eede868b8d0cb1d1abe4c4f}
- id: conv_grad_weight/layers/n16-g2-c2to2-in1x8x69-k1x1x1-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [16, 2, 1, 8, 69], formula: {seed: 228, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 2, 1, 8, 69], formula: {seed: 229, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [2, 1, 1, 1, 1], data: 26 106}
- id: conv_grad_weight/layers/c4to44-in65x32-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [44, 4, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 44, 33, 16], formula: {seed: 583, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 4, 65, 32], formula: {seed: 584, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [44, 4, 1, 1], digest: "8b2ab94c58e665b7573b8db5aed1a48340e51df51720fa3a5ee8e7bdff02d0cb"}
- id: conv_grad_weight/layers/n3-c1to15-in4x17x59-k1x1x4-s2x2x2-p0x0x2to0x0x1-x-channels-last-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [15, 1, 1, 1, 4], strides: [2, 2, 2], pads: [0, 0, 2, 0, 0, 1]}
  inputs:
    dy: {shape: [3, 15, 2, 9, 30], formula: {seed: 802, low: -1, high: 1}, view: padded-rows}
    x: {shape: [3, 1, 4, 17, 59], formula: {seed: 803, low: -1, high: 1}, view: channels-last}
  expect: {shape: [15, 1, 1, 1, 4], digest: "534c0ddf283e665fa69a433c544a227d9caa8b66147235cd8dd7804e9553df0d"}
- id: conv_grad_weight/layers/n16-c4to128-in3x3-k3x3-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [128, 4, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 128, 1, 1], formula: {seed: 601, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 4, 3, 3], formula: {seed: 602, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [128, 4, 3, 3], digest: "1c4cba583171c525e128f192aa6b2f7706bacdd60b721a4b4ae8f330ab27bf54"}
- id: conv_grad_weight/layers/n37-c16to64-in3x3-k3x3-x-channel-slice-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 16, 3, 3]}
  inputs:
    dy: {shape: [37, 64, 1, 1], formula: {seed: 944, low: -8192, high: 8192}, view: stepped}
    x: {shape: [37, 16, 3, 3], formula: {seed: 945, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [64, 16, 3, 3], digest: cb9be071a2b7c154387b94672dd613eb68ed9f970ad1cc6ecd35f52f10293108}
- id: conv_grad_weight/layers/n3-c76to3-in1x135-k1x1-w-channels-last-x-channels-last-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 76, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 1, 135], formula: {seed: 908, low: -8192, high: 8192}, view: transposed}
    x: {shape: [3, 76, 1, 135], formula: {seed: 909, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 76, 1, 1], digest: "989f72bc71177c296958a779f008a90618dece7d820b98fb3226e5efa563f4c7"}
- id: conv_grad_weight/layers/c1to73-in8x255-k3x3-s3x3-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [73, 1, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 73, 2, 85], formula: {seed: 836, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 1, 8, 255], formula: {seed: 837, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [73, 1, 3, 3], digest: f79d8c814e141ad29c5403de1297ec3a192aea6b9ed2dc6082d3f5b7190f772b}
- id: conv_grad_weight/layers/c3to71-in3x48-k4x1-s4x1-p2x3to3x8-w-offset-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [71, 3, 4, 1], strides: [4, 1], pads: [2, 3, 3, 8]}
  inputs:
    dy: {shape: [1, 71, 2, 59], formula: {seed: 213, low: -2, high: 2}}
    x: {shape: [1, 3, 3, 48], formula: {seed: 214, low: -2, high: 2}, view: stepped}
  out: {view: offset}
  expect: {shape: [71, 3, 4, 1], digest: d1bb54dfac95e20e8b69cfab09ea270b155f3ae10075d2c8bd6b954c411a6ddf}
- id: conv_grad_weight/layers/n16-g2-c2to2-in8x32-k3x3-p1x1-w-channels-last-x-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [16, 2, 8, 32], formula: {seed: 380, low: -1, high: 1}}
    x: {shape: [16, 2, 8, 32], formula: {seed: 381, low: -1, high: 1}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [2, 1, 3, 3], digest: cacac17061f7775e5943d1dc4571aefbb7743c264e1a8cf4a25c26fd9b034373}
- id: conv_grad_weight/layers/c143to1-in4x4-k11x1-s1x2-p5x0-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 143, 11, 1], strides: [1, 2], pads: [5, 0, 5, 0]}
  inputs:
    dy: {shape: [1, 1, 4, 2], formula: {seed: 527, low: -3, high: 3}}
    x: {shape: [1, 143, 4, 4], formula: {seed: 528, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 143, 11, 1], digest: d1789ca10da328932bd995960a530c54b4b8fccf1ed5d9935773125153cec505}
- id: conv_grad_weight/layers/g16-c16to64-in24x24-k1x8-s2x2-p0x3-w-channel-slice-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 1, 8], strides: [2, 2], pads: [0, 3, 0, 3], groups: 16}
  inputs:
    dy: {shape: [1, 64, 12, 12], formula: {seed: 404, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 16, 24, 24], formula: {seed: 405, low: -2, high: 2}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [64, 1, 1, 8], digest: "5c940c88d13114629862e056023f3774006e6f4ace62062ff5b69a269ce2b7a6"}
- id: conv_grad_weight/layers/c128to1-in11x8-k4x3-d4x4-p1x0to1x1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 128, 4, 3], pads: [1, 0, 1, 1], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 1, 1, 1], formula: {seed: 30, low: -8192, high: 8192}}
    x: {shape: [1, 128, 11, 8], formula: {seed: 31, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 128, 4, 3], digest: b0264df1c463e22aa0bdc3597701dcb4077c0f2ab6b76b31c7a546f8e574cd2d}
- id: conv_grad_weight/layers/n16-c32to45-in29-k4-s4-d6-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [45, 32, 4], strides: [4], dilations: [6]}
  inputs:
    dy: {shape: [16, 45, 3], formula: {seed: 958, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [16, 32, 29], formula: {seed: 959, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [45, 32, 4], digest: f969351667a3224f66568d4efd9677603fee4d7f4d40390d7236a92dd947560c}
- id: conv_grad_weight/layers/g48-c48to48-in17x17-k1x4-s2x2-d4x4-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 1, 4], strides: [2, 2], dilations: [4, 4], groups: 48}
  inputs:
    dy: {shape: [1, 48, 9, 3], formula: {seed: 881, low: -3, high: 3}}
    x: {shape: [1, 48, 17, 17], formula: {seed: 882, low: -3, high: 3}, view: channels-last}
  expect: {shape: [48, 1, 1, 4], digest: a781b4a3f8d9344485f6f9db6ef55c0ee1fb15dde4d9d80537f8d8055e509bc9}
- id: conv_grad_weight/layers/n17-c31to45-in15-k10-d2-p4to0-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [45, 31, 10], pads: [4, 0], dilations: [2]}
  inputs:
    dy: {shape: [17, 45, 1], formula: {seed: 947, low: -3, high: 3}}
    x: {shape: [17, 31, 15], formula: {seed: 948, low: -8192, high: 8192}}
  expect: {shape: [45, 31, 10], digest: "5f24e27e44d27c5a75a8519c03a47f1c34c83c020096a308c0a3ed4ba926d701"}
- id: conv_grad_weight/layers/g8-c32to512-in8x37-k7x1-s2x2-p0x2-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [512, 4, 7, 1], strides: [2, 2], pads: [0, 2, 0, 2], groups: 8}
  inputs:
    dy: {shape: [1, 512, 1, 21], formula: {seed: 825, low: -3, high: 3}}
    x: {shape: [1, 32, 8, 37], formula: {seed: 826, low: -536870912, high: 536870912}}
  expect: {shape: [512, 4, 7, 1], digest: "2e4b3419d3f68bb7baa1206a222912aa3a9fd935c3d13cceb47570bc51df4ccd"}
- id: conv_grad_weight/layers/n17-c36to32-in4x4-k2x2-s2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 36, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [17, 32, 2, 2], formula: {seed: 199, low: -3, high: 3}}
    x: {shape: [17, 36, 4, 4], formula: {seed: 200, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 36, 2, 2], digest: "1092829da124cf59f8f3903ae5ee2b794c86b143a56c7c75118dbbbe2777443f"}
- id: conv_grad_weight/layers/g48-c48to48-in8x8-k3x3-s3x3-p5x5to2x0-w-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 3, 3], strides: [3, 3], pads: [5, 5, 2, 0], groups: 48}
  inputs:
    dy: {shape: [1, 48, 5, 4], formula: {seed: 274, low: -3, high: 3}}
    x: {shape: [1, 48, 8, 8], formula: {seed: 275, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [48, 1, 3, 3], digest: "7df0755dd2a5e3a70058843286a085be02f6da2dc4f588ebf46bd6e03ab09b74"}
- id: conv_grad_weight/layers/c64to4-in2x62-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 64, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 1, 31], formula: {seed: 709, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 2, 62], formula: {seed: 710, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 64, 2, 2], digest: "16d6f0a930f8eaebaa4aafb6b39b49950c3a2071ce41a459bb6f39c718103bf1"}
- id: conv_grad_weight/layers/n16-c31to64-in1x25-k1x9-d4x4-p0x4-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 31, 1, 9], pads: [0, 4, 0, 4], dilations: [4, 4]}
  inputs:
    dy: {shape: [16, 64, 1, 1], formula: {seed: 337, low: -3, high: 3}, view: channel-slice}
    x: {shape: [16, 31, 1, 25], formula: {seed: 338, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [64, 31, 1, 9], digest: "697aefb465bb20f07390384833e784bc2251a4a02a4e253309ad9566bdc98ec1"}
- id: conv_grad_weight/layers/g48-c48to48-in128-k4-s4-w-channels-last-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 4], strides: [4], groups: 48}
  inputs:
    dy: {shape: [1, 48, 32], formula: {seed: 27, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 48, 128], formula: {seed: 28, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [48, 1, 4], digest: cefb07d9136b7bc7d0e76cae6ae44b1515cc63506e4126ab016c8bdc78f449fd}
- id: conv_grad_weight/layers/g8-c8to32-in1x1x521-k3x3x3-s2x2x2-d6x6x6-p6x6x6-w-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 1, 3, 3, 3], strides: [2, 2, 2], pads: [6, 6, 6, 6, 6, 6], dilations: [6, 6, 6], groups: 8}
  inputs:
    dy: {shape: [1, 32, 1, 1, 261], formula: {seed: 393, low: -3, high: 3}}
    x: {shape: [1, 8, 1, 1, 521], formula: {seed: 394, low: -8192, high: 8192}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [32, 1, 3, 3, 3], digest: "09cd6e581a4e54ddaf8aef7d91ba83d8a224a6e3b087c185a9223a42969b6e71"}
- id: conv_grad_weight/layers/n8-g2-c8to90-in35x3-k3x10-s4x4-p1x4
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [90, 4, 3, 10], strides: [4, 4], pads: [1, 4, 1, 4], groups: 2}
  inputs:
    dy: {shape: [8, 90, 9, 1], formula: {seed: 865, low: -3, high: 3}}
    x: {shape: [8, 8, 35, 3], formula: {seed: 866, low: -3, high: 3}}
  expect: {shape: [90, 4, 3, 10], digest: dd1df45635decb984636d94547a2c9569bf0b8d294aa352a8d6ea81cb24c89c1}
- id: conv_grad_weight/layers/c64to4-in2x64-k9x1-s3x2-d3x3-p12x0-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 64, 9, 1], strides: [3, 2], pads: [12, 0, 12, 0], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 4, 1, 32], formula: {seed: 459, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 2, 64], formula: {seed: 460, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [4, 64, 9, 1], digest: "5ec98812a73ebdbd9053b6232e7d52d6d4dd01b2e3cad36843de6cb9a15a5f43"}
- id: conv_grad_weight/layers/n8-c1to77-in28x28-k9x1-s2x2-d3x6-x-stepped-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [77, 1, 9, 1], strides: [2, 2], dilations: [3, 6]}
  inputs:
    dy: {shape: [8, 77, 2, 14], formula: {seed: 399, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 1, 28, 28], formula: {seed: 400, low: -8192, high: 8192}, view: stepped}
  expect: {shape: [77, 1, 9, 1], digest: bbba37bf978f9a6619660bc7ce9fd3e0a244b6020b8f13232c6d62bd04225671}
- id: conv_grad_weight/layers/g3-c192to9-in1x47-k2x2-s3x3-p0x0to3x2-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [9, 64, 2, 2], strides: [3, 3], pads: [0, 0, 3, 2], groups: 3}
  inputs:
    dy: {shape: [1, 9, 1, 16], formula: {seed: 149, low: -5, high: 5}}
    x: {shape: [1, 192, 1, 47], formula: {seed: 150, low: -5, high: 5}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [9, 64, 2, 2], digest: "16c25e0808fb492efb87e1ca4ed5a1907e6694ac8dcf788a2dfe0a55ad728893"}
- id: conv_grad_weight/layers/c32to1-in3x8x24-k1x4x1-p0x2x4-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 32, 1, 4, 1], pads: [0, 2, 4, 0, 2, 4]}
  inputs:
    dy: {shape: [1, 1, 3, 9, 32], formula: {seed: 284, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 32, 3, 8, 24], formula: {seed: 285, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 32, 1, 4, 1], digest: "32839a74c9e12fa852faf68faf26b140cf53b1aa717f169f491216aeab7841c6"}
- id: conv_grad_weight/layers/c32to192-in65x3-k1x1-s4x3-x-channel-slice-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [192, 32, 1, 1], strides: [4, 3]}
  inputs:
    dy: {shape: [1, 192, 17, 1], formula: {seed: 171, low: -5, high: 5}, view: channel-slice}
    x: {shape: [1, 32, 65, 3], formula: {seed: 172, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [192, 32, 1, 1], digest: e7107d6ae468502454a1ad710daf7fde836c228721e98f0935ecfc8c7ff2a7de}
- id: conv_grad_weight/layers/n3-g2-c2to8-in67x21-k3x3-s2x1-p3x0to0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 3, 3], strides: [2, 1], pads: [3, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [3, 8, 34, 19], formula: {seed: 367, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 2, 67, 21], formula: {seed: 368, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 1, 3, 3], digest: d05327ec00a5f797c37d21e07155a14e7f9bcd00794f75bcdd27464690f75479}
- id: conv_grad_weight/layers/c29to64-in13x32-k8x1-s2x2-d2x2-p1x5-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 29, 8, 1], strides: [2, 2], pads: [1, 5, 1, 5], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 21], formula: {seed: 190, low: -8192, high: 8192}}
    x: {shape: [1, 29, 13, 32], formula: {seed: 191, low: -3, high: 3}}
  expect: {shape: [64, 29, 8, 1], digest: "2a1a6f71d3d5364c88bf5048ab2b791006e72bca13d2d915585400713d44a064"}
- id: conv_grad_weight/layers/g8-c64to24-in16x16-k9x1-s4x4-w-channels-last-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [24, 8, 9, 1], strides: [4, 4], groups: 8}
  inputs:
    dy: {shape: [1, 24, 2, 4], formula: {seed: 371, low: -3, high: 3}}
    x: {shape: [1, 64, 16, 16], formula: {seed: 372, low: -8192, high: 8192}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [24, 8, 9, 1], digest: "057716bfc0e08a141a08529acbefbb4b9d068bf030b322f596d6b2d6932baf1f"}
- id: conv_grad_weight/layers/g16-c16to64-in8x64-k3x3-d4x3-p2x1to2x2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 1, 3, 3], pads: [2, 1, 2, 2], dilations: [4, 3], groups: 16}
  inputs:
    dy: {shape: [1, 64, 4, 61], formula: {seed: 307, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 16, 8, 64], formula: {seed: 308, low: -536870912, high: 536870912}}
  expect: {shape: [64, 1, 3, 3], digest: "43cde3d31df70fb2fad87248c064e0fcdfdab63c27ed69d2d423ad739d030f6a"}
- id: conv_grad_weight/layers/g2-c8to62-in27x27-k2x2-s2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [62, 4, 2, 2], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 62, 13, 13], formula: {seed: 170, low: -2, high: 2}}
    x: {shape: [1, 8, 27, 27], formula: {seed: 171, low: -2, high: 2}}
  expect: {shape: [62, 4, 2, 2], digest: "9471a6c1ec1e8dcd97ae337f4e16311cca119552eca6490db6c3f1a8f01ee998"}
- id: conv_grad_weight/layers/c9to32-in8x31-k3x3-p1x0to0x0-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 9, 3, 3], pads: [1, 0, 0, 0]}
  inputs:
    dy: {shape: [1, 32, 7, 29], formula: {seed: 850, low: -2, high: 2}, view: offset}
    x: {shape: [1, 9, 8, 31], formula: {seed: 851, low: -2, high: 2}}
  expect: {shape: [32, 9, 3, 3], digest: "754ac898d0585494e208905da082e7f14cdaa6237d3b19cacaa56fdeb0688858"}
- id: conv_grad_weight/layers/n16-c32to32-in1x1x28-k1x1x1-s2x2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 32, 1, 1, 1], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [16, 32, 1, 1, 14], formula: {seed: 715, low: -2, high: 2}}
    x: {shape: [16, 32, 1, 1, 28], formula: {seed: 716, low: -2, high: 2}}
  expect: {shape: [32, 32, 1, 1, 1], digest: "858718755e5542b35c12607cdd40a02924fca2f81cbf7d7c6100f7ad09e9d9ba"}
- id: conv_grad_weight/layers/g3-c384to9-in13x4-k1x4-s2x2-x-padded-rows-y-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [9, 128, 1, 4], strides: [2, 2], groups: 3}
  inputs:
    dy: {shape: [1, 9, 7, 1], formula: {seed: 538, low: -536870912, high: 536870912}, view: transposed}
    x: {shape: [1, 384, 13, 4], formula: {seed: 539, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [9, 128, 1, 4], digest: df4d4b3bdd40d53d6068be2b295f161bf6a0fc6ec7b0c7278317659c315ade45}
- id: conv_grad_weight/layers/c77to1-in23x23-k3x3-s3x3-d1x4-p1x4-w-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 77, 3, 3], strides: [3, 3], pads: [1, 4, 1, 4], dilations: [1, 4]}
  inputs:
    dy: {shape: [1, 1, 8, 8], formula: {seed: 807, low: -3, high: 3}}
    x: {shape: [1, 77, 23, 23], formula: {seed: 808, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [1, 77, 3, 3], digest: "1171905204891bce3268078ec95a479762fd4b38c2e0b004babd9bb2e89c3fcb"}
- id: conv_grad_weight/layers/c64to1-in9x21-k7x7-s7x7-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 64, 7, 7], strides: [7, 7]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: 1 -3 5}
    x: {shape: [1, 64, 9, 21], formula: {seed: 719, low: -5, high: 5}, view: transposed}
  expect: {shape: [1, 64, 7, 7], digest: c3bae8aae010807f4f433dd6a06fe6dc8f4eeac2f79fef9d39b4165ca4d885fe}
- id: conv_grad_weight/layers/n17-c64to64-in4-k1-s3-w-channels-last-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 64, 1], strides: [3]}
  inputs:
    dy: {shape: [17, 64, 2], formula: {seed: 759, low: -3, high: 3}}
    x: {shape: [17, 64, 4], formula: {seed: 760, low: -536870912, high: 536870912}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [64, 64, 1], digest: "9ebaa5b4c659c32e923ab6102bff808e60080ebe93ab73084bb5e1eac8ad71e2"}
- id: conv_grad_weight/layers/n17-g16-c16to16-in4x4x4-k4x4x4-w-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 4, 4, 4], groups: 16}
  inputs:
    dy: {shape: [17, 16, 1, 1, 1], formula: {seed: 478, low: -536870912, high: 536870912}}
    x: {shape: [17, 16, 4, 4, 4], formula: {seed: 479, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 1, 4, 4, 4], digest: "022f7c5fba4626a2e19cbe92ec8760ae0c7e6a957e9bf476f7b866ec8b2551fb"}
- id: conv_grad_weight/layers/c96to28-in48-k3-p1to0-w-channel-slice-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [28, 96, 3], pads: [1, 0]}
  inputs:
    dy: {shape: [1, 28, 47], formula: {seed: 730, low: -3, high: 3}}
    x: {shape: [1, 96, 48], formula: {seed: 731, low: -3, high: 3}, view: padded-rows}
  out: {view: channel-slice}
  expect: {shape: [28, 96, 3], digest: "5e3c6d748af9e3243b1f567953d0dfef11969686429623a99bd62996b0bc4968"}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x46-k3x3-s2x2-d2x4-p2x4-w-stepped-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 3, 3], strides: [2, 2], pads: [2, 4, 2, 4], dilations: [2, 4], groups: 16}
  inputs:
    dy: {shape: [8, 16, 1, 23], formula: {seed: 107, low: -3, high: 3}, view: stepped}
    x: {shape: [8, 16, 1, 46], formula: {seed: 108, low: -8192, high: 8192}}
  out: {view: stepped, fill: finite}
  expect: {shape: [16, 1, 3, 3], digest: be88b0e14c1761cff52d8fe37cafdc79686604c55ccf90e654551efe71bdd9ba}
- id: conv_grad_weight/layers/g16-c1024to16-in2-k4-s2-p1-w-stepped-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 64, 4], strides: [2], pads: [1, 1], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1], data: 6 -8 -6 -8 2 -4 6 -7 1 8 -7 -1 -3 6 -1 2}
    x: {shape: [1, 1024, 2], formula: {seed: 121, low: -9, high: 9}, view: stepped}
  out: {view: stepped}
  expect: {shape: [16, 64, 4], digest: a362306c776211e18af7b335a5f97ab67ac1f059a9681fdccefb52a94b417ca2}
- id: conv_grad_weight/layers/c32to64-in1x10x56-k1x4x1-s2x2x2-d3x3x3-w-transposed-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 32, 1, 4, 1], strides: [2, 2, 2], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 64, 1, 1, 28], formula: {seed: 593, low: -3, high: 3}}
    x: {shape: [1, 32, 1, 10, 56], formula: {seed: 594, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [64, 32, 1, 4, 1], digest: "35579ae77661933ca16c8caf8101ca846d9fa81df1a730d0c12da2ae564a1f17"}
- id: conv_grad_weight/layers/c64to33-in33x5-k1x3-p2x1to2x0-w-stepped-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [33, 64, 1, 3], pads: [2, 1, 2, 0]}
  inputs:
    dy: {shape: [1, 33, 37, 4], formula: {seed: 898, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 64, 33, 5], formula: {seed: 899, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [33, 64, 1, 3], digest: a7de51689d315b685983d9127df46bf0f31c0a9fa386d5c8293edf48a0b77b4a}
- id: conv_grad_weight/layers/n3-g8-c8to8-in2x71-k1x1-w-stepped-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 1, 1, 1], groups: 8}
  inputs:
    dy: {shape: [3, 8, 2, 71], formula: {seed: 70, low: -1, high: 1}, view: stepped}
    x: {shape: [3, 8, 2, 71], formula: {seed: 71, low: -1, high: 1}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [8, 1, 1, 1], data: -28 -22 20 2 -44 -2 16 -10}
- id: conv_grad_weight/layers/n16-c1to1-in8x45-k4x4-s2x1-p0x4to0x1-w-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 4, 4], strides: [2, 1], pads: [0, 4, 0, 1]}
  inputs:
    dy: {shape: [16, 1, 3, 47], formula: {seed: 751, low: -1, high: 1}}
    x: {shape: [16, 1, 8, 45], formula: {seed: 752, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [1, 1, 4, 4], digest: "0a18fe8030b2a532cd2f5287aeb25d89deee82fe7cb14a5ea45f97439f9a98ac"}
- id: conv_grad_weight/layers/n16-g10-c10to170-in1x16-k1x1-s4x4-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [170, 1, 1, 1], strides: [4, 4], groups: 10}
  inputs:
    dy: {shape: [16, 170, 1, 4], formula: {seed: 126, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 10, 1, 16], formula: {seed: 127, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [170, 1, 1, 1], digest: "43cb59e385fddb779a2217187e8c818994280005abff8d51ab87867e22e28212"}
- id: conv_grad_weight/layers/n9-c96to64-in1x3x3-k1x1x1-s4x4x4-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 96, 1, 1, 1], strides: [4, 4, 4]}
  inputs:
    dy: {shape: [9, 64, 1, 1, 1], formula: {seed: 484, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [9, 96, 1, 3, 3], formula: {seed: 485, low: -3, high: 3}, view: channels-last}
  expect: {shape: [64, 96, 1, 1, 1], digest: "6da5b095b94ebcc586c8b993361c9779aff53690e1e69df3c884e0df61a82834"}
- id: conv_grad_weight/layers/c4to320-in2x47-k3x3-s2x2-p0x0to1x1-x-stepped-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [320, 4, 3, 3], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 320, 1, 23], formula: {seed: 429, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 4, 2, 47], formula: {seed: 430, low: -3, high: 3}, view: stepped}
  expect: {shape: [320, 4, 3, 3], digest: "8ad99b97626fcffcb5957d0faacc25542fa59712d76bc2b3e94b626d09bea6be"}
- id: conv_grad_weight/layers/n3-c1to143-in5x68-k5x5-s2x2-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [143, 1, 5, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 143, 1, 32], formula: {seed: 936, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [3, 1, 5, 68], formula: {seed: 937, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [143, 1, 5, 5], digest: "2628e5d6836955752d5f55863c1aa3608a9d8a4b5a594f72f4b8dedd66bac6f3"}
- id: conv_grad_weight/layers/g16-c16to128-in3x68x3-k3x3x3-s3x3x3-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 1, 3, 3, 3], strides: [3, 3, 3], groups: 16}
  inputs:
    dy: {shape: [1, 128, 1, 22, 1], formula: {seed: 693, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 16, 3, 68, 3], formula: {seed: 694, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [128, 1, 3, 3, 3], digest: d4c6f2d42e928a0eb990de8ac6b79b808dce69d0b529a8ca75ec437da2b527be}
- id: conv_grad_weight/layers/g3-c231to9-in32-k3-s2-p1-w-stepped-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [9, 77, 3], strides: [2], pads: [1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 9, 16], formula: {seed: 824, low: -536870912, high: 536870912}}
    x: {shape: [1, 231, 32], formula: {seed: 825, low: -3, high: 3}, view: channels-last}
  out: {view: stepped, fill: finite}
  expect: {shape: [9, 77, 3], digest: f0b4eac64ad38389d86a3bd2d66cf4a1b71bf3ef52cc3045d584bf23151305f1}
- id: conv_grad_weight/layers/n2-c96to32-in63-k5-s2-d2-p4-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 96, 5], strides: [2], pads: [4, 4], dilations: [2]}
  inputs:
    dy: {shape: [2, 32, 32], formula: {seed: 663, low: -3, high: 3}}
    x: {shape: [2, 96, 63], formula: {seed: 664, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [32, 96, 5], digest: c1805c7894109f025def8d9d3decd05c8fe174d573dd35182985239101e794f9}
- id: conv_grad_weight/layers/n8-g8-c8to8-in15x15-k4x4-s4x4-w-transposed-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 4, 4], strides: [4, 4], groups: 8}
  inputs:
    dy: {shape: [8, 8, 3, 3], formula: {seed: 759, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 8, 15, 15], formula: {seed: 760, low: -8192, high: 8192}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [8, 1, 4, 4], digest: be7344aea2f8cc8d956409bc5a351a1f8113053498da2e98df6f51760788b806}
- id: conv_grad_weight/layers/g2-c8to6-in34x80-k2x2-s2x2-p1x0to0x2-w-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [6, 4, 2, 2], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    dy: {shape: [1, 6, 17, 41], formula: {seed: 632, low: -1, high: 1}}
    x: {shape: [1, 8, 34, 80], formula: {seed: 633, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [6, 4, 2, 2], digest: "3f667cdead9e52e035217fa11a7ed13695e2a5b08d681d009a40fb74ce4863fa"}
- id: conv_grad_weight/layers/g2-c6to8-in65x40-k3x3-s2x2-p1x1-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 8, 33, 20], formula: {seed: 667, low: -1, high: 1}}
    x: {shape: [1, 6, 65, 40], formula: {seed: 668, low: -1, high: 1}, view: stepped}
  out: {fill: finite}
  expect: {shape: [8, 3, 3, 3], digest: "85a5bb01097df9ee41a85845cbb99c68cee7d03605ac1bf76a3b9dc546458c73"}
- id: conv_grad_weight/layers/n16-g48-c48to96-in4-k1-s2-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [96, 1, 1], strides: [2], groups: 48}
  inputs:
    dy: {shape: [16, 96, 2], formula: {seed: 587, low: -3, high: 3}, view: channel-slice}
    x: {shape: [16, 48, 4], formula: {seed: 588, low: -8192, high: 8192}}
  expect: {shape: [96, 1, 1], digest: e7dedfb3bed290504aa16ffd6c30e5968b06a741389e54844c0f52daba72de21}
- id: conv_grad_weight/layers/c143to1-in8-k5-s3-d2-p4-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 143, 5], strides: [3], pads: [4, 4], dilations: [2]}
  inputs:
    dy: {shape: [1, 1, 3], formula: {seed: 421, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 143, 8], formula: {seed: 422, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [1, 143, 5], digest: "10d4920cc60cefe3ebc77033bce5fa42df590b5f60d3c80a25631b2fb94b4bad"}
- id: conv_grad_weight/layers/n2-c1to47-in38x80-k10x3-d4x2-p0x1to0x0
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [47, 1, 10, 3], pads: [0, 1, 0, 0], dilations: [4, 2]}
  inputs:
    dy: {shape: [2, 47, 2, 77], formula: {seed: 289, low: -2, high: 2}}
    x: {shape: [2, 1, 38, 80], formula: {seed: 290, low: -2, high: 2}}
  expect: {shape: [47, 1, 10, 3], digest: "5c4fe8f28874f0daefb956e41de579b699ebf6a735872fa6158847995f7f92e9"}
- id: conv_grad_weight/layers/n17-c32to30-in2x2-k3x3-s2x2-d2x2-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [30, 32, 3, 3], strides: [2, 2], pads: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [17, 30, 1, 1], formula: {seed: 190, low: -5, high: 5}, view: channels-last}
    x: {shape: [17, 32, 2, 2], formula: {seed: 191, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [30, 32, 3, 3], digest: c7dfac6eb9cc25e0944366af9117cc351ee1357480f7f2565c667fdcf00ae9e3}
- id: conv_grad_weight/layers/c71to64-in1x78-k1x1-p1x2to0x0-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 71, 1, 1], pads: [1, 2, 0, 0]}
  inputs:
    dy: {shape: [1, 64, 2, 80], formula: {seed: 373, low: -3, high: 3}}
    x: {shape: [1, 71, 1, 78], formula: {seed: 374, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 71, 1, 1], digest: "39d30e94248cdb585e21d5cd1770e82e8e4982695155957eb6886f3915795704"}
- id: conv_grad_weight/layers/n2-c80to1-in1x132-k3x3-s3x3-p1x0to2x3-w-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 80, 3, 3], strides: [3, 3], pads: [1, 0, 2, 3]}
  inputs:
    dy: {shape: [2, 1, 1, 45], formula: {seed: 766, low: -8192, high: 8192}}
    x: {shape: [2, 80, 1, 132], formula: {seed: 767, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [1, 80, 3, 3], digest: "798b463fc32bde97f7b9885ab43db9fd6fe39de966f3a930bf811b30e1626ca4"}
- id: conv_grad_weight/layers/n17-c13to32-in1x2x2-k3x3x3-s2x2x2-p1x1x1-w-channel-slice-x-channels-last-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 13, 3, 3, 3], strides: [2, 2, 2], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [17, 32, 1, 1, 1], formula: {seed: 825, low: -3, high: 3}, view: stepped}
    x: {shape: [17, 13, 1, 2, 2], formula: {seed: 826, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [32, 13, 3, 3, 3], digest: "9d4136286d80c4ec9c6d67c68a463d2c5db53739f6779fa359d2ef4f3e6112ee"}
- id: conv_grad_weight/layers/n9-c143to1-in1x1-k5x5-p2x2-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 143, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [9, 1, 1, 1], formula: {seed: 270, low: -536870912, high: 536870912}}
    x: {shape: [9, 143, 1, 1], formula: {seed: 271, low: -3, high: 3}}
  expect: {shape: [1, 143, 5, 5], digest: d4dcb613cb0d381f2f43c5f135227def4a8a3e1702fa276e214f12c1dbc60ca9}
- id: conv_grad_weight/layers/n16-c48to3-in47-k3-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 48, 3]}
  inputs:
    dy: {shape: [16, 3, 45], formula: {seed: 374, low: -1, high: 1}}
    x: {shape: [16, 48, 47], formula: {seed: 375, low: -1, high: 1}, view: transposed}
  expect: {shape: [3, 48, 3], digest: "5351069baa56954b80c63003feae9903f761cb27d3afbdc8f717be754e08c2ea"}
- id: conv_grad_weight/layers/n3-g2-c2to4-in28x28-k1x1-x-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 4, 28, 28], formula: {seed: 98, low: -1, high: 1}}
    x: {shape: [3, 2, 28, 28], formula: {seed: 99, low: -1, high: 1}, view: transposed}
  out: {fill: finite}
  expect: {shape: [4, 1, 1, 1], data: 0 -4 8 36}
- id: conv_grad_weight/layers/c4to47-in1x32-k5x5-p2x2-x-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [47, 4, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 47, 1, 32], formula: {seed: 128, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 4, 1, 32], formula: {seed: 129, low: -3, high: 3}, view: channels-last}
  expect: {shape: [47, 4, 5, 5], digest: "77a2b7ee66509adbc0692bd3936ce5754bef4ad0dfcbf76c9f714a05d74087a0"}
- id: conv_grad_weight/layers/g48-c48to192-in8x8-k3x3-s3x3-d6x2-p6x2-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [192, 1, 3, 3], strides: [3, 3], pads: [6, 2, 6, 2], dilations: [6, 2], groups: 48}
  inputs:
    dy: {shape: [1, 192, 3, 3], formula: {seed: 762, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 48, 8, 8], formula: {seed: 763, low: -5, high: 5}, view: channels-last}
  expect: {shape: [192, 1, 3, 3], digest: cdf4bed830c76a6cb6487367277510d5c9da5c76ce34aea49e7b90a3ba1ebeac}
- id: conv_grad_weight/layers/n3-c8to64-in1x8x13-k3x3x3-s5x1x5-p1x1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 8, 3, 3, 3], strides: [5, 1, 5], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 64, 1, 8, 3], formula: {seed: 486, low: -3, high: 3}}
    x: {shape: [3, 8, 1, 8, 13], formula: {seed: 487, low: -3, high: 3}}
  expect: {shape: [64, 8, 3, 3, 3], digest: "3271bff7a2fa721c023ba3dd789cf53f6dd31cd8bc140b14a916a19778e84ae1"}
- id: conv_grad_weight/layers/c64to16-in2x63-k3x3-s2x2-p0x0to1x1-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 64, 3, 3], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 16, 1, 31], formula: {seed: 954, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 64, 2, 63], formula: {seed: 955, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 64, 3, 3], digest: "0aaf19e6e7e5981c4166e4f2df590c0054eab961c88524d3172891d21ab3e371"}
- id: conv_grad_weight/layers/n2-c1to3-in50x50-k3x3-s2x2-p1x1-w-transposed-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 3, 25, 25], formula: {seed: 780, low: -1, high: 1}}
    x: {shape: [2, 1, 50, 50], formula: {seed: 781, low: -1, high: 1}, view: offset}
  out: {view: transposed}
  expect: {shape: [3, 1, 3, 3], digest: "0d52328c764f6b17922a7f40af8923cf78863fa6194aa2e804fe3ec2966d4026"}
- id: conv_grad_weight/layers/n16-g48-c48to48-in3x3-k3x3-s2x2-p0x0to1x1-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 3, 3], strides: [2, 2], pads: [0, 0, 1, 1], groups: 48}
  inputs:
    dy: {shape: [16, 48, 1, 1], formula: {seed: 699, low: -3, high: 3}}
    x: {shape: [16, 48, 3, 3], formula: {seed: 700, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [48, 1, 3, 3], digest: "5d59b523ea2570e24406260c5229c7e87cce16948acef4f808462cc3a4934dcc"}
- id: conv_grad_weight/layers/n16-c32to48-in1x1-k5x5-p2x2-w-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 32, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [16, 48, 1, 1], formula: {seed: 818, low: -5, high: 5}}
    x: {shape: [16, 32, 1, 1], formula: {seed: 819, low: -5, high: 5}}
  out: {view: padded-rows}
  expect: {shape: [48, 32, 5, 5], digest: "097441a731505659dc2d95255333cbaeee1327b1d15d4b7b2c98c654981068d0"}
- id: conv_grad_weight/layers/n16-g129-c129to129-in1x1-k1x1-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [129, 1, 1, 1], groups: 129}
  inputs:
    dy: {shape: [16, 129, 1, 1], formula: {seed: 527, low: -3, high: 3}, view: channel-slice}
    x: {shape: [16, 129, 1, 1], formula: {seed: 528, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [129, 1, 1, 1], digest: "40b970c5a60417f23a0b60340b26f886543b2b39a36355f0c9671a05c1c11d13"}
- id: conv_grad_weight/layers/n17-c64to64-in8-k7-s2-d2-p2to3-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 64, 7], strides: [2], pads: [2, 3], dilations: [2]}
  inputs:
    dy: {shape: [17, 64, 1], formula: {seed: 319, low: -5, high: 5}}
    x: {shape: [17, 64, 8], formula: {seed: 320, low: -5, high: 5}, view: padded-rows}
  expect: {shape: [64, 64, 7], digest: b60104892ae5b8119b6b43a4bbd7b687c1de8438cb5f57166bac9445f8bd921d}
- id: conv_grad_weight/layers/g33-c33to33-in266-k1-s2-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [33, 1, 1], strides: [2], groups: 33}
  inputs:
    dy: {shape: [1, 33, 133], formula: {seed: 393, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 33, 266], formula: {seed: 394, low: -2, high: 2}, view: channels-last}
  expect: {shape: [33, 1, 1], digest: bc203de6444f40155de75411efc278e29e8f013207e9e66d3349b3934775e296}
- id: conv_grad_weight/layers/g48-c48to48-in1x95-k1x1-s3x2-w-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 1, 1], strides: [3, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 48], formula: {seed: 336, low: -8192, high: 8192}}
    x: {shape: [1, 48, 1, 95], formula: {seed: 337, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [48, 1, 1, 1], digest: c03180467d2ef78973086eb1d1f8a06bf6ab57abb2fc8aa1f6312f878499909b}
- id: conv_grad_weight/layers/n16-c3to256-in4x4-k1x4-s2x2-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [256, 3, 1, 4], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 256, 2, 1], formula: {seed: 170, low: -3, high: 3}}
    x: {shape: [16, 3, 4, 4], formula: {seed: 171, low: -3, high: 3}, view: channels-last}
  expect: {shape: [256, 3, 1, 4], digest: "192ddee663a8561f2d86a937329539e43b060976ca06ba9ec96bb3a8d3063b37"}
- id: conv_grad_weight/layers/n16-g33-c33to33-in8x3-k1x1-s4x4-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [33, 1, 1, 1], strides: [4, 4], groups: 33}
  inputs:
    dy: {shape: [16, 33, 2, 1], formula: {seed: 970, low: -536870912, high: 536870912}}
    x: {shape: [16, 33, 8, 3], formula: {seed: 971, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [33, 1, 1, 1], digest: "9bca7fce4634d5214fe4283c441754f8e29ffaab919c8a1533803ebc7c0501b3"}
- id: conv_grad_weight/layers/c32to64-in1x63-k3x4-s3x2-p1x1to1x2-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 32, 3, 4], strides: [3, 2], pads: [1, 1, 1, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 32], formula: {seed: 273, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 32, 1, 63], formula: {seed: 274, low: -8192, high: 8192}}
  expect: {shape: [64, 32, 3, 4], digest: "62d7ecdf070eb8ef4fc0deffb6306168c9c5ca187ff85621aee9f83e0c7564f1"}
- id: conv_grad_weight/layers/n17-c1to64-in12x12-k7x3-s7x3-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 1, 7, 3], strides: [7, 3]}
  inputs:
    dy: {shape: [17, 64, 1, 4], formula: {seed: 565, low: -3, high: 3}, view: channel-slice}
    x: {shape: [17, 1, 12, 12], formula: {seed: 566, low: -536870912, high: 536870912}}
  expect: {shape: [64, 1, 7, 3], digest: d574efceb08570e8721c7a1e54f3ca4334a8e6f23479dc1a41e9c212b058659c}
- id: conv_grad_weight/layers/g8-c8to64-in3x8x8-k3x8x8-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 1, 3, 8, 8], groups: 8}
  inputs:
    dy: {shape: [1, 64, 1, 1, 1], formula: {seed: 196, low: -536870912, high: 536870912}}
    x: {shape: [1, 8, 3, 8, 8], formula: {seed: 197, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [64, 1, 3, 8, 8], digest: a4bb398967f511a90c842800a0f2ad00e5c7b2dc3f3de13699693e19df27a390}
- id: conv_grad_weight/layers/g129-c129to129-in1x61-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [129, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 129}
  inputs:
    dy: {shape: [1, 129, 1, 31], formula: {seed: 563, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 129, 1, 61], formula: {seed: 564, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [129, 1, 3, 3], digest: "67039b70f0013d3be8ec5fdb1f8878b42c33bc22f54a5f8af3adfd6648c8a80b"}
- id: conv_grad_weight/layers/c31to32-in7x7-k5x5-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 31, 5, 5]}
  inputs:
    dy: {shape: [1, 32, 3, 3], formula: {seed: 707, low: -3, high: 3}, view: transposed}
    x: {shape: [1, 31, 7, 7], formula: {seed: 708, low: -8192, high: 8192}}
  expect: {shape: [32, 31, 5, 5], digest: "50b5d74f669ed1aadc1e4f30043018d7f2b6c50cf45cf4a87fc3e04f45699ec8"}
- id: conv_grad_weight/layers/n3-g8-c8to8-in2x272-k3x3-p0x1to1x0-w-channel-slice-x-channels-last-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 3, 3], pads: [0, 1, 1, 0], groups: 8}
  inputs:
    dy: {shape: [3, 8, 1, 271], formula: {seed: 808, low: -1, high: 1}, view: transposed}
    x: {shape: [3, 8, 2, 272], formula: {seed: 809, low: -1, high: 1}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [8, 1, 3, 3], digest: "01c1feb0073c90815426a03c676eda274b974b51c047c28bf05692f880be8616"}
- id: conv_grad_weight/layers/n8-g48-c48to192-in2x8-k2x2-s2x2-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [192, 1, 2, 2], strides: [2, 2], groups: 48}
  inputs:
    dy: {shape: [8, 192, 1, 4], formula: {seed: 597, low: -3, high: 3}}
    x: {shape: [8, 48, 2, 8], formula: {seed: 598, low: -8192, high: 8192}}
  expect: {shape: [192, 1, 2, 2], digest: "46976fc39cd21ac37a5f1dd4917434cb822b6b5022a805eb25458d6db94bcc4e"}
- id: conv_grad_weight/layers/n8-c31to3-in52-k1-s4-w-channels-last-x-stepped-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 31, 1], strides: [4]}
  inputs:
    dy: {shape: [8, 3, 13], formula: {seed: 821, low: -2, high: 2}, view: channel-slice}
    x: {shape: [8, 31, 52], formula: {seed: 822, low: -2, high: 2}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [3, 31, 1], digest: "722830547e96216fe007a8fd0e2687cf75ef6757bf918e6cd40d405192309c0c"}
- id: conv_grad_weight/layers/n2-c4to23-in56x56-k1x1-s2x3-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [23, 4, 1, 1], strides: [2, 3]}
  inputs:
    dy: {shape: [2, 23, 28, 19], formula: {seed: 182, low: -1, high: 1}}
    x: {shape: [2, 4, 56, 56], formula: {seed: 183, low: -1, high: 1}, view: offset}
  expect: {shape: [23, 4, 1, 1], digest: e94b65c0746dacb0e9ae65cf8d70f298947fe64aa5111373966cc245f04f69cb}
- id: conv_grad_weight/layers/c256to3-in3x3-k3x3-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 256, 3, 3]}
  inputs:
    dy: {shape: [1, 3, 1, 1], data: 8 1 2, view: channels-last}
    x: {shape: [1, 256, 3, 3], formula: {seed: 848, low: -9, high: 9}, view: channels-last}
  expect: {shape: [3, 256, 3, 3], digest: "0f9219f8fcd08cc97e4f859d6d7af5dfa0b484c0e5998305e0f30a9f4a4a0d56"}
- id: conv_grad_weight/layers/n17-g9-c9to9-in36-k3-d3-x-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [9, 1, 3], dilations: [3], groups: 9}
  inputs:
    dy: {shape: [17, 9, 30], formula: {seed: 64, low: -536870912, high: 536870912}}
    x: {shape: [17, 9, 36], formula: {seed: 65, low: -3, high: 3}, view: stepped}
  expect: {shape: [9, 1, 3], digest: "4038ba0538be6c452acc255be4a0f4c8f755ba1b669b474e596db1479e0ab2d4"}
- id: conv_grad_weight/layers/c45to20-in8x8-k3x3-s2x2-p1x1-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [20, 45, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 20, 4, 4], formula: {seed: 551, low: -5, high: 5}}
    x: {shape: [1, 45, 8, 8], formula: {seed: 552, low: -5, high: 5}, view: stepped}
  expect: {shape: [20, 45, 3, 3], digest: "3692b1f7cbe110a9e04fc6b92295573e494e4ae5bcc63588ce56d93ff3830501"}
- id: conv_grad_weight/layers/g2-c6to128-in4x64-k4x4-p0x0to0x1-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [128, 3, 4, 4], pads: [0, 0, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 128, 1, 62], formula: {seed: 163, low: -3, high: 3}}
    x: {shape: [1, 6, 4, 64], formula: {seed: 164, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [128, 3, 4, 4], digest: "1c2bf284d6c87a59b5b6cd68fb8fe25f9416991acf0c5390c88d8daec418ffe9"}
- id: conv_grad_weight/layers/c1to79-in4x4-k7x7-p3x3-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [79, 1, 7, 7], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 79, 4, 4], formula: {seed: 721, low: -3, high: 3}}
    x: {shape: [1, 1, 4, 4], formula: {seed: 722, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [79, 1, 7, 7], digest: bb42cf48193c0c2b90c308f24d3fa1e5369f089ef58193d59f2ba10753d2b43d}
- id: conv_grad_weight/layers/g2-c64to64-in32-k7-d6-p18-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 32, 7], pads: [18, 18], dilations: [6], groups: 2}
  inputs:
    dy: {shape: [1, 64, 32], formula: {seed: 536, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 32], formula: {seed: 537, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 32, 7], digest: "7c593c7e666127ec2130d0042727c3156f27f1d6e219d73cca50390156b14689"}
- id: conv_grad_weight/layers/n3-g8-c8to8-in8x45-k5x5
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 1, 5, 5], groups: 8}
  inputs:
    dy: {shape: [3, 8, 4, 41], formula: {seed: 855, low: -1, high: 1}}
    x: {shape: [3, 8, 8, 45], formula: {seed: 856, low: -1, high: 1}}
  expect: {shape: [8, 1, 5, 5], digest: "745a036d8b3a704f30006b409c69f4c029dfd66f1cf346fd2acc9254d67bbfdd"}
- id: conv_grad_weight/layers/g2-c320to2-in8x2-k3x3-s4x4-p1x1-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 160, 3, 3], strides: [4, 4], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 2, 1], data: -5 -5 8 4, view: channels-last}
    x: {shape: [1, 320, 8, 2], formula: {seed: 195, low: -9, high: 9}}
  expect: {shape: [2, 160, 3, 3], digest: ae05fe12c94b0cc97a375c07093f7515f6903fe5680d08056ad9c7ce0cfb51aa}
- id: conv_grad_weight/layers/n3-c1to3-in24x229-k8x1-s3x3-p3x0-w-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 1, 8, 1], strides: [3, 3], pads: [3, 0, 3, 0]}
  inputs:
    dy: {shape: [3, 3, 8, 77], formula: {seed: 338, low: -1, high: 1}, view: channel-slice}
    x: {shape: [3, 1, 24, 229], formula: {seed: 339, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [3, 1, 8, 1], digest: "556c380bea8c35cede4318bcb590db5e0c68a8478130c9599026e360f012bb9b"}
- id: conv_grad_weight/layers/n3-g3-c93to93-in9x3-k1x1-s4x2-x-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [93, 31, 1, 1], strides: [4, 2], groups: 3}
  inputs:
    dy: {shape: [3, 93, 3, 2], formula: {seed: 492, low: -536870912, high: 536870912}}
    x: {shape: [3, 93, 9, 3], formula: {seed: 493, low: -3, high: 3}, view: transposed}
  expect: {shape: [93, 31, 1, 1], digest: cc241f1afe5527d27805fe78067f3f59389114ff74ef2d778d2712e02678124c}
- id: conv_grad_weight/layers/n3-c1to1-in68x64-k5x5-s2x2-p2x0to0x2-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 5, 5], strides: [2, 2], pads: [2, 0, 0, 2]}
  inputs:
    dy: {shape: [3, 1, 33, 31], formula: {seed: 677, low: -1, high: 1}, view: channel-slice}
    x: {shape: [3, 1, 68, 64], formula: {seed: 678, low: -1, high: 1}}
  expect: {shape: [1, 1, 5, 5], digest: ac16677f3659f86bd1f12c5c5a06e47e49699807822120797fea9f3190e7c95b}
- id: conv_grad_weight/layers/n8-g9-c9to9-in8x8-k5x5-s2x2-d2x2-p4x4-w-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [9, 1, 5, 5], strides: [2, 2], pads: [4, 4, 4, 4], dilations: [2, 2], groups: 9}
  inputs:
    dy: {shape: [8, 9, 4, 4], formula: {seed: 38, low: -536870912, high: 536870912}}
    x: {shape: [8, 9, 8, 8], formula: {seed: 39, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [9, 1, 5, 5], digest: "994ee672a28d369eacd1e6dcb7942fa31be36cf9bfbfda65183f2e4f64586841"}
- id: conv_grad_weight/layers/n3-c47to31-in1x28-k3x3-s1x7-d2x2-p2x2-w-transposed-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [31, 47, 3, 3], strides: [1, 7], pads: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 31, 1, 4], formula: {seed: 834, low: -8192, high: 8192}}
    x: {shape: [3, 47, 1, 28], formula: {seed: 835, low: -3, high: 3}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [31, 47, 3, 3], digest: af329fb1a342a16c15e5d196098825b94cc0a15811a8b665e0dcdd13bc906fb1}
- id: conv_grad_weight/layers/c64to3-in72x3-k3x3-s2x2-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 64, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 35, 1], formula: {seed: 707, low: -3, high: 3}}
    x: {shape: [1, 64, 72, 3], formula: {seed: 708, low: -536870912, high: 536870912}}
  expect: {shape: [3, 64, 3, 3], digest: e87f1f8857e6c3968750ca50e6eadcbd9597f0552ffb132fc699e40afe75d9fe}
- id: conv_grad_weight/layers/n16-c32to128-in1x7-k1x1-s3x3-w-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 32, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [16, 128, 1, 3], formula: {seed: 335, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 32, 1, 7], formula: {seed: 336, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [128, 32, 1, 1], digest: "877a91db5ea77df953ce0b3ad41ffcc9efddfceca5faa3157695aa821397aec7"}
- id: conv_grad_weight/layers/c64to4-in16x16-k1x1-s3x2-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 64, 1, 1], strides: [3, 2]}
  inputs:
    dy: {shape: [1, 4, 6, 8], formula: {seed: 94, low: -8192, high: 8192}}
    x: {shape: [1, 64, 16, 16], formula: {seed: 95, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [4, 64, 1, 1], digest: "236cf145c4b5c16c688f3f60845f26644ae7664430df23159e72e4cbe40f327d"}
- id: conv_grad_weight/layers/n3-g8-c8to24-in37x37-k5x1-s3x3-d3x3-p6x0-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [24, 1, 5, 1], strides: [3, 3], pads: [6, 0, 6, 0], dilations: [3, 3], groups: 8}
  inputs:
    dy: {shape: [3, 24, 13, 13], formula: {seed: 864, low: -8192, high: 8192}}
    x: {shape: [3, 8, 37, 37], formula: {seed: 865, low: -3, high: 3}, view: channels-last}
  expect: {shape: [24, 1, 5, 1], digest: "3c2744ff2e89cca2eeeaf458774313f092bd03fd516832504663b066578691cf"}
- id: conv_grad_weight/layers/n16-c1to64-in1x20-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 1, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 64, 1, 20], formula: {seed: 737, low: -2, high: 2}, view: channels-last}
    x: {shape: [16, 1, 1, 20], formula: {seed: 738, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 1, 3, 3], digest: a607ba52765b2b7a8af367d15609486d7595d384c402849d78a1cadd534a3413}
- id: conv_grad_weight/layers/g2-c16to80-in2x128-k4x1-s1x2-p1x0-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [80, 8, 4, 1], strides: [1, 2], pads: [1, 0, 1, 0], groups: 2}
  inputs:
    dy: {shape: [1, 80, 1, 64], formula: {seed: 442, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 16, 2, 128], formula: {seed: 443, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [80, 8, 4, 1], digest: "2bae52fb56795adf560175f3d8cc21e42730f0abffad01aaedc89c01ed71f9d2"}
- id: conv_grad_weight/layers/c4to16-in108x7-k3x3-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 4, 3, 3]}
  inputs:
    dy: {shape: [1, 16, 106, 5], formula: {seed: 714, low: -1, high: 1}, view: stepped}
    x: {shape: [1, 4, 108, 7], formula: {seed: 715, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 4, 3, 3], digest: "20d46de42e8f9feb668e64955f6257b93df81ae87c4ad17f4e709d924426e7bd"}
- id: conv_grad_weight/layers/g2-c8to8-in9x64-k1x5-d2x2-p0x4-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 4, 1, 5], pads: [0, 4, 0, 4], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 8, 9, 64], formula: {seed: 945, low: -1, high: 1}, view: stepped}
    x: {shape: [1, 8, 9, 64], formula: {seed: 946, low: -1, high: 1}}
  expect: {shape: [8, 4, 1, 5], digest: "54cd181eb16e8fabc3a637752b7acf3bdce5d5dda339786f7b701bb944c64f8f"}
- id: conv_grad_weight/layers/g2-c6to94-in1x8x128-k1x1x1-s3x3x3-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [94, 3, 1, 1, 1], strides: [3, 3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 94, 1, 3, 43], formula: {seed: 680, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 6, 1, 8, 128], formula: {seed: 681, low: -2, high: 2}}
  expect: {shape: [94, 3, 1, 1, 1], digest: "0404c496b28fe7ef856722c74b759628abae420ede19925137e3bd51535140f3"}
- id: conv_grad_weight/layers/n16-c8to192-in4-k4-s4-w-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [192, 8, 4], strides: [4]}
  inputs:
    dy: {shape: [16, 192, 1], formula: {seed: 720, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 8, 4], formula: {seed: 721, low: -5, high: 5}}
  out: {view: channel-slice}
  expect: {shape: [192, 8, 4], digest: "24513fc7813d83e5f2be93e5785d5c4464e6246869076148ac11fc737286e984"}
- id: conv_grad_weight/layers/n2-c8to3-in37x20-k2x2-p1x1-x-padded-rows-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 8, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 3, 38, 21], formula: {seed: 142, low: -1, high: 1}, view: stepped}
    x: {shape: [2, 8, 37, 20], formula: {seed: 143, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [3, 8, 2, 2], digest: b466dd08198b2e68e7910cf4fde39ea60f4e311591330bb2b230eb65bb53439c}
- id: conv_grad_weight/layers/c31to64-in12x12-k1x1-w-stepped-x-stepped-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 31, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 12, 12], formula: {seed: 715, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 31, 12, 12], formula: {seed: 716, low: -536870912, high: 536870912}, view: stepped}
  out: {view: stepped, fill: finite}
  expect: {shape: [64, 31, 1, 1], digest: e0696f3e445ea0ac5d1a01efbe71a211dcbcfa5ed9d3e66780f4cbdd298ecdb1}
- id: conv_grad_weight/layers/n16-g16-c16to16-in8x3-k2x2-s2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 2, 2], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [16, 16, 4, 1], formula: {seed: 662, low: -3, high: 3}}
    x: {shape: [16, 16, 8, 3], formula: {seed: 663, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 2, 2], digest: bbf002005aeeabe74e5d3ca7c7263c79a3da22f2d2fe222422bafc573f4e6c9a}
- id: conv_grad_weight/layers/c32to32-in8x8-k1x7-s2x2-d6x6-p0x17to0x18-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 32, 1, 7], strides: [2, 2], pads: [0, 17, 0, 18], dilations: [6, 6]}
  inputs:
    dy: {shape: [1, 32, 4, 4], formula: {seed: 891, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 32, 8, 8], formula: {seed: 892, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 32, 1, 7], digest: cafbe4fd0556ceee2101302ffce3c46fd4f850c6a06921404d73ee4635bd34e9}
- id: conv_grad_weight/layers/n3-g16-c16to16-in252-k4-s4-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 4], strides: [4], groups: 16}
  inputs:
    dy: {shape: [3, 16, 63], formula: {seed: 497, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 16, 252], formula: {seed: 498, low: -8192, high: 8192}}
  expect: {shape: [16, 1, 4], digest: "52f3e981c2d8dac07faaca313eaa0ef5d0d7dc62f6399ba5f4e2627c2ed2e5ba"}
- id: conv_grad_weight/layers/n16-c8to16-in128-k7-s4-p6to0-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 8, 7], strides: [4], pads: [6, 0]}
  inputs:
    dy: {shape: [16, 16, 32], formula: {seed: 807, low: -3, high: 3}}
    x: {shape: [16, 8, 128], formula: {seed: 808, low: -536870912, high: 536870912}}
  expect: {shape: [16, 8, 7], digest: dc019bad605764705402397a059685a5ad3f03022f98611d56d68013676286b9}
- id: conv_grad_weight/layers/c64to64-in17-k5-d4-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 64, 5], dilations: [4]}
  inputs:
    dy: {shape: [1, 64, 1], formula: {seed: 138, low: -8192, high: 8192}}
    x: {shape: [1, 64, 17], formula: {seed: 139, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 64, 5], digest: "485d48a27ad89be7d11b2317f674f76ce3548973f976093c19098de50b863b61"}
- id: conv_grad_weight/layers/c133to4-in8x8-k8x1-s4x4-p0x0to0x1-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 133, 8, 1], strides: [4, 4], pads: [0, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 4, 1, 3], data: 2 4 -3 4 3 -5 -5 3 1 -3 3 5}
    x: {shape: [1, 133, 8, 8], formula: {seed: 489, low: -5, high: 5}, view: channels-last}
  expect: {shape: [4, 133, 8, 1], digest: af4c2e4af566f40ef9873aa6387c37f9d02c0c48ddaf1ca719c28c76adbb028d}
- id: conv_grad_weight/layers/g16-c16to16-in1x72x3-k2x2x2-s2x2x2-p2x1x1to3x1x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 2, 2, 2], strides: [2, 2, 2], pads: [2, 1, 1, 3, 1, 0], groups: 16}
  inputs:
    dy: {shape: [1, 16, 3, 37, 2], formula: {seed: 901, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 16, 1, 72, 3], formula: {seed: 902, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 1, 2, 2, 2], digest: "78b36881949e95bd47e5917b60f9eda6f717da3c44845eeb3de6c6196fc68028"}
- id: conv_grad_weight/layers/n16-c1to271-in1x1-k3x3-p0x3to2x2-w-stepped-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [271, 1, 3, 3], pads: [0, 3, 2, 2]}
  inputs:
    dy: {shape: [16, 271, 1, 4], formula: {seed: 402, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [16, 1, 1, 1], formula: {seed: 403, low: -3, high: 3}}
  out: {view: stepped}
  expect: {shape: [271, 1, 3, 3], digest: "145d687ca8f3af12e414568fdec137ef01287ac97909a9bbd30c4f6e26cae32a"}
- id: conv_grad_weight/layers/c48to32-in9x15-k1x2-p0x1-w-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 48, 1, 2], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 32, 9, 16], formula: {seed: 547, low: -2, high: 2}}
    x: {shape: [1, 48, 9, 15], formula: {seed: 548, low: -2, high: 2}}
  out: {view: offset}
  expect: {shape: [32, 48, 1, 2], digest: ba08ddb6f3bd07dab41584f64a6e24a970137918cd0a8d5a57fb2674a5c2bcd3}
- id: conv_grad_weight/layers/n16-g2-c8to256-in1x1-k1x5-p0x2-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [256, 4, 1, 5], pads: [0, 2, 0, 2], groups: 2}
  inputs:
    dy: {shape: [16, 256, 1, 1], formula: {seed: 183, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 8, 1, 1], formula: {seed: 184, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [256, 4, 1, 5], digest: "5dbcafd00425a39531937fcdcfe9313e28eae947a5f0c42814d7d5ac89977e3b"}
- id: conv_grad_weight/layers/n8-c1to8-in3x143-k3x3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 1, 3, 3]}
  inputs:
    dy: {shape: [8, 8, 1, 141], formula: {seed: 725, low: -1, high: 1}}
    x: {shape: [8, 1, 3, 143], formula: {seed: 726, low: -1, high: 1}}
  expect: {shape: [8, 1, 3, 3], digest: "906e157227e14c1e270e8d72b75c99d0712dceaf5f62e77895479dd0a4541f94"}
- id: conv_grad_weight/layers/n3-g2-c2to128-in2x32-k4x3-p1x1to1x0-w-channels-last-x-transposed-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 1, 4, 3], pads: [1, 1, 1, 0], groups: 2}
  inputs:
    dy: {shape: [3, 128, 1, 31], formula: {seed: 224, low: -3, high: 3}, view: stepped}
    x: {shape: [3, 2, 2, 32], formula: {seed: 225, low: -3, high: 3}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [128, 1, 4, 3], digest: "6723c7c506e5e60f2650a341652c50955c0766efcde53930744da8453aae3fc9"}
- id: conv_grad_weight/layers/c64to75-in7-k3-s3-p1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [75, 64, 3], strides: [3], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 75, 3], formula: {seed: 423, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 7], formula: {seed: 424, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [75, 64, 3], digest: da616d6b48c106614386e3db2baa72e5cacc8313fedf4bdb82ae25a6775872d5}
- id: conv_grad_weight/layers/n8-g48-c48to48-in9x3-k10x3-p0x0to1x0-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 10, 3], pads: [0, 0, 1, 0], groups: 48}
  inputs:
    dy: {shape: [8, 48, 1, 1], formula: {seed: 585, low: -5, high: 5}, view: channels-last}
    x: {shape: [8, 48, 9, 3], formula: {seed: 586, low: -5, high: 5}, view: channels-last}
  expect: {shape: [48, 1, 10, 3], digest: a7af84e803b7d316b481903dd43a2d7eae23c077266b95ae31510a273f92bd73}
- id: conv_grad_weight/layers/n3-g16-c16to48-in1x139x1-k1x1x1-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [3, 48, 1, 139, 1], formula: {seed: 451, low: -1, high: 1}, view: channel-slice}
    x: {shape: [3, 16, 1, 139, 1], formula: {seed: 452, low: -1, high: 1}}
  expect: {shape: [48, 1, 1, 1, 1], digest: "9853e23c9cf95ec425f042098b7dd60d41204e1df0b89d085339f9d61e046355"}
- id: conv_grad_weight/layers/n17-c64to45-in1x1-k1x1-s4x2-p1x1to1x3-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [45, 64, 1, 1], strides: [4, 2], pads: [1, 1, 1, 3]}
  inputs:
    dy: {shape: [17, 45, 1, 3], formula: {seed: 535, low: -3, high: 3}}
    x: {shape: [17, 64, 1, 1], formula: {seed: 536, low: -3, high: 3}, view: stepped}
  out: {fill: finite}
  expect: {shape: [45, 64, 1, 1], digest: "46e2096b907947368d310929303a04005b39c4a278e3a7de2225c355b4522694"}
- id: conv_grad_weight/layers/c64to13-in13x13-k4x4-d4x4-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [13, 64, 4, 4], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 13, 1, 1], formula: {seed: 181, low: -3, high: 3}}
    x: {shape: [1, 64, 13, 13], formula: {seed: 182, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [13, 64, 4, 4], digest: "2eb21c8f43fc7442f65a87df0cedafb9f9c3218f38e72f0c5f01b642ed2b6658"}
- id: conv_grad_weight/layers/n16-c1to64-in16x16-k6x6-s4x1-d3x3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 1, 6, 6], strides: [4, 1], dilations: [3, 3]}
  inputs:
    dy: {shape: [16, 64, 1, 1], formula: {seed: 509, low: -5, high: 5}}
    x: {shape: [16, 1, 16, 16], formula: {seed: 510, low: -5, high: 5}}
  expect: {shape: [64, 1, 6, 6], digest: fdb993684ded3319a323f6a4af7349dad84d21ac0c9bb80568ee62917c5cc63d}
- id: conv_grad_weight/layers/n8-g16-c16to16-in57-k5-s2-p2-w-padded-rows-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 5], strides: [2], pads: [2, 2], groups: 16}
  inputs:
    dy: {shape: [8, 16, 29], formula: {seed: 773, low: -2, high: 2}}
    x: {shape: [8, 16, 57], formula: {seed: 774, low: -2, high: 2}, view: channels-last}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [16, 1, 5], digest: "5c941f72a3f1bf8c487e0858dcf3622a3bd51e10b88d1a6025fb2f120a24d382"}
- id: conv_grad_weight/layers/g16-c16to64-in3x14x14-k3x3x3-s3x3x3-w-channels-last-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 1, 3, 3, 3], strides: [3, 3, 3], groups: 16}
  inputs:
    dy: {shape: [1, 64, 1, 4, 4], formula: {seed: 359, low: -5, high: 5}, view: padded-rows}
    x: {shape: [1, 16, 3, 14, 14], formula: {seed: 360, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [64, 1, 3, 3, 3], digest: "724770799fd6ead0681c108f5161abdcd0bfc8bd6a947ab7aaa591b013420116"}
- id: conv_grad_weight/layers/n3-g2-c32to8-in14x14-k1x1-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 16, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 8, 14, 14], formula: {seed: 647, low: -1, high: 1}}
    x: {shape: [3, 32, 14, 14], formula: {seed: 648, low: -1, high: 1}, view: channels-last}
  expect: {shape: [8, 16, 1, 1], digest: c8cad8c09c6a6794f8bebe9f025f0fe02353b72bc4687203c5febf1e5ab5412e}
- id: conv_grad_weight/layers/n3-c32to69-in32-k1-s3-p3to2-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [69, 32, 1], strides: [3], pads: [3, 2]}
  inputs:
    dy: {shape: [3, 69, 13], formula: {seed: 657, low: -3, high: 3}}
    x: {shape: [3, 32, 32], formula: {seed: 658, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [69, 32, 1], digest: "95a4371e85de596ed7f119826fd25818b72c91ea439b8bf49e92633d38a4222c"}
- id: conv_grad_weight/layers/n17-c64to1-in6x1x1-k5x3x2-s2x2x2-d2x2x2-p3x3x3to0x2x4-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 64, 5, 3, 2], strides: [2, 2, 2], pads: [3, 3, 3, 0, 2, 4], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [17, 1, 1, 1, 3], formula: {seed: 503, low: -3, high: 3}}
    x: {shape: [17, 64, 6, 1, 1], formula: {seed: 504, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [1, 64, 5, 3, 2], digest: "0299f757a85a1aad6cbe1ad2b0eda925d8df667cd04e646af8917f65cbf24537"}
- id: conv_grad_weight/layers/c47to3-in4x4-k7x7-s2x2-p2x2to3x3-w-channels-last-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 47, 7, 7], strides: [2, 2], pads: [2, 2, 3, 3]}
  inputs:
    dy: {shape: [1, 3, 2, 2], formula: {seed: 595, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1, 47, 4, 4], formula: {seed: 596, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [3, 47, 7, 7], digest: "399f7f13fa900af744a231da321964e1976b6336f826e0f31c70cdae443beefa"}
- id: conv_grad_weight/layers/c288to8-in8x8-k3x3-s2x2-w-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 288, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 8, 3, 3], formula: {seed: 407, low: -3, high: 3}}
    x: {shape: [1, 288, 8, 8], formula: {seed: 408, low: -8192, high: 8192}}
  out: {view: padded-rows}
  expect: {shape: [8, 288, 3, 3], digest: "78c8fc9bedb72444bb41c65dd310741a6c6530512144df3c2e8d115c1ae686f0"}
- id: conv_grad_weight/layers/c3to3-in10x64-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 10, 64], formula: {seed: 925, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 3, 10, 64], formula: {seed: 926, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 3, 3, 3], digest: b0f452e56191b28e393e7b990ab5f21b712a7d223d29647ec9c60e0247242c93}
- id: conv_grad_weight/layers/n3-c64to96-in61-k1-s2-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [96, 64, 1], strides: [2]}
  inputs:
    dy: {shape: [3, 96, 31], formula: {seed: 508, low: -3, high: 3}, view: stepped}
    x: {shape: [3, 64, 61], formula: {seed: 509, low: -3, high: 3}, view: channels-last}
  expect: {shape: [96, 64, 1], digest: "29c273abe488ac1bf925873581d7572c6e767d51aea6ad508e60f2b8d5bfdd1b"}
- id: conv_grad_weight/layers/c1to64-in1x3x3-k5x5x5-s4x4x4-d2x2x2-p4x4x4-w-channels-last-x-transposed-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 5, 5, 5], strides: [4, 4, 4], pads: [4, 4, 4, 4, 4, 4], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 1, 1], formula: {seed: 427, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 1, 1, 3, 3], formula: {seed: 428, low: -8192, high: 8192}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 1, 5, 5, 5], digest: "15fe0ffad040eab3712bab92b2fc7679c52a0d884b526b082238a493ebc0597b"}
- id: conv_grad_weight/layers/n16-g2-c2to2-in14x14-k3x3-w-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 3, 3], groups: 2}
  inputs:
    dy: {shape: [16, 2, 12, 12], formula: {seed: 191, low: -1, high: 1}, view: stepped}
    x: {shape: [16, 2, 14, 14], formula: {seed: 192, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [2, 1, 3, 3], digest: "94cdefd8b8a3da69889b377de1cfda2dbbcb52e2fa38e00be248508746ce56a0"}
- id: conv_grad_weight/layers/n8-c1to3-in50x50-k4x4-s4x1-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 1, 4, 4], strides: [4, 1]}
  inputs:
    dy: {shape: [8, 3, 12, 47], formula: {seed: 568, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 1, 50, 50], formula: {seed: 569, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 1, 4, 4], digest: "1e69a243e0bf4f2829ceaed7782f08dc73baddb3fa0fb6cdfe74eae69f7eab71"}
- id: conv_grad_weight/layers/c3to64-in16x16-k3x3-w-padded-rows-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 64, 14, 14], formula: {seed: 303, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 3, 16, 16], formula: {seed: 304, low: -8192, high: 8192}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [64, 3, 3, 3], digest: "2a58529428a3611c95afc70668b6c0bc3461618c2d42ce99d841defb346ed186"}
- id: conv_grad_weight/layers/n16-c79to32-in3-k3-s3-w-stepped-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 79, 3], strides: [3]}
  inputs:
    dy: {shape: [16, 32, 1], formula: {seed: 392, low: -536870912, high: 536870912}}
    x: {shape: [16, 79, 3], formula: {seed: 393, low: -3, high: 3}, view: channel-slice}
  out: {view: stepped}
  expect: {shape: [32, 79, 3], digest: "9a9a034be1411f2dec0dab38610108b1797b93785220ef0e9aafd1cf4a11f6d9"}
- id: conv_grad_weight/layers/g8-c160to184-in1x45-k1x1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [184, 20, 1, 1], groups: 8}
  inputs:
    dy: {shape: [1, 184, 1, 45], formula: {seed: 735, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 160, 1, 45], formula: {seed: 736, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [184, 20, 1, 1], digest: a798f3686a11c1efa558cd42894207f623675b83e57073b8bcb68fc22ff50527}
- id: conv_grad_weight/layers/n16-c1to1-in129x8-k1x1-s1x2-w-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 1], strides: [1, 2]}
  inputs:
    dy: {shape: [16, 1, 129, 4], formula: {seed: 732, low: -1, high: 1}}
    x: {shape: [16, 1, 129, 8], formula: {seed: 733, low: -1, high: 1}}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 1, 1, 1], data: "-74"}
- id: conv_grad_weight/layers/n8-c32to8-in1x9x16-k1x1x1-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 32, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 8, 1, 9, 16], formula: {seed: 253, low: -1, high: 1}}
    x: {shape: [8, 32, 1, 9, 16], formula: {seed: 254, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 32, 1, 1, 1], digest: "5e28d14ec57d0238799c3308d3734fe6d09061ed0d0ae706278e49a463a6e78c"}
- id: conv_grad_weight/layers/n9-c1to143-in4x5-k5x5-p0x0to1x0-w-channel-slice-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [143, 1, 5, 5], pads: [0, 0, 1, 0]}
  inputs:
    dy: {shape: [9, 143, 1, 1], formula: {seed: 264, low: -8192, high: 8192}}
    x: {shape: [9, 1, 4, 5], formula: {seed: 265, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [143, 1, 5, 5], digest: ea16c490badb395f3bee8042847fcf92395b764a634dcb615ee843b56e07bce5}
- id: conv_grad_weight/layers/n3-g16-c16to16-in69x3-k7x7-s4x4-d4x4-p12x12-w-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 7, 7], strides: [4, 4], pads: [12, 12, 12, 12], dilations: [4, 4], groups: 16}
  inputs:
    dy: {shape: [3, 16, 18, 1], formula: {seed: 845, low: -3, high: 3}}
    x: {shape: [3, 16, 69, 3], formula: {seed: 846, low: -536870912, high: 536870912}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 7, 7], digest: ecc5117eaa2b1cfa99bd918b588c7b134eb513111b9459c0b2b0a2ee8be40d45}
- id: conv_grad_weight/layers/c4to256-in1x64-k1x9-s3x3-p0x4
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [256, 4, 1, 9], strides: [3, 3], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [1, 256, 1, 22], formula: {seed: 912, low: -3, high: 3}}
    x: {shape: [1, 4, 1, 64], formula: {seed: 913, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [256, 4, 1, 9], digest: f247e064b715249615e525649820d2776d8c1ea20bd15039154b1327ad4ddc2c}
- id: conv_grad_weight/layers/c3to64-in67x3-k2x2-s2x2-p1x5to1x1-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 3, 2, 2], strides: [2, 2], pads: [1, 5, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 34, 4], formula: {seed: 821, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 3, 67, 3], formula: {seed: 822, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [64, 3, 2, 2], digest: fac90b80b5219e0cc8b1ff9068284f9d98d61d09b0f76392791b099c55c8dca3}
- id: conv_grad_weight/layers/c1to80-in69x31-k1x1-s4x4-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [80, 1, 1, 1], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 80, 18, 8], formula: {seed: 579, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 1, 69, 31], formula: {seed: 580, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [80, 1, 1, 1], digest: "8aeddef3c0bcdd3d482f22cde1349d8052429cc11dadc12c46f46d66fd25178a"}
- id: conv_grad_weight/layers/c3to44-in40x43-k1x5-s3x1-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [44, 3, 1, 5], strides: [3, 1]}
  inputs:
    dy: {shape: [1, 44, 14, 39], formula: {seed: 733, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 3, 40, 43], formula: {seed: 734, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [44, 3, 1, 5], digest: "3eec166dfb1c7971202d0fea30e16ad56a852308c3ce31e6916eed41e8ac60e7"}
- id: conv_grad_weight/layers/g11-c11to11-in32x32-k7x1-s2x2-d2x2-p6x0-w-transposed-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [11, 1, 7, 1], strides: [2, 2], pads: [6, 0, 6, 0], dilations: [2, 2], groups: 11}
  inputs:
    dy: {shape: [1, 11, 16, 16], formula: {seed: 330, low: -2, high: 2}}
    x: {shape: [1, 11, 32, 32], formula: {seed: 331, low: -2, high: 2}, view: stepped}
  out: {view: transposed}
  expect: {shape: [11, 1, 7, 1], digest: "50876046fc6822afcf6608df4da2db0729ed4cc7f91df55987bc133cb06d4bcd"}
- id: conv_grad_weight/layers/c21to32-in67x8-k2x2-s2x2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 21, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 33, 4], formula: {seed: 725, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 21, 67, 8], formula: {seed: 726, low: -536870912, high: 536870912}}
  expect: {shape: [32, 21, 2, 2], digest: "57825009586ae3b86eac18b57bc78e82e42e6b8d328ae129cc4b3397a277f429"}
- id: conv_grad_weight/layers/n3-g48-c48to96-in1x39-k1x2-s1x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [96, 1, 1, 2], strides: [1, 2], groups: 48}
  inputs:
    dy: {shape: [3, 96, 1, 19], formula: {seed: 424, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [3, 48, 1, 39], formula: {seed: 425, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [96, 1, 1, 2], digest: "3604ff6aabb9a0a75796f55df7fb740000ce2372805d8b5492e4a347ac58e9b4"}
- id: conv_grad_weight/layers/n3-c64to4-in68x1-k1x1-d4x4-p5x0to1x1-w-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 64, 1, 1], pads: [5, 0, 1, 1], dilations: [4, 4]}
  inputs:
    dy: {shape: [3, 4, 74, 2], formula: {seed: 174, low: -1, high: 1}}
    x: {shape: [3, 64, 68, 1], formula: {seed: 175, low: -1, high: 1}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [4, 64, 1, 1], digest: f7b90a240e30dc7e723034b6c66df3e203a0c0cf7e8cdb56189e2bdcd91b0807}
- id: conv_grad_weight/layers/n16-c143to63-in1-k1-w-channel-slice-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [63, 143, 1]}
  inputs:
    dy: {shape: [16, 63, 1], formula: {seed: 644, low: -5, high: 5}, view: stepped}
    x: {shape: [16, 143, 1], formula: {seed: 645, low: -5, high: 5}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [63, 143, 1], digest: bc8423907ce07524e8f5a476ddee46a0c4030db2cdd8cd3459c2dc006a06e62e}
- id: conv_grad_weight/layers/g48-c48to48-in4x71-k3x3-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 3, 3], groups: 48}
  inputs:
    dy: {shape: [1, 48, 2, 69], formula: {seed: 731, low: -2, high: 2}}
    x: {shape: [1, 48, 4, 71], formula: {seed: 732, low: -2, high: 2}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [48, 1, 3, 3], digest: "3d6231fddc18293fd7ae8d72a8a1244dd72f873ba6451ef99c4fa119fa328ce3"}
- id: conv_grad_weight/layers/n3-c32to21-in14x14-k1x2-s2x2-p0x0to0x1-w-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [21, 32, 1, 2], strides: [2, 2], pads: [0, 0, 0, 1]}
  inputs:
    dy: {shape: [3, 21, 7, 7], formula: {seed: 735, low: -2, high: 2}}
    x: {shape: [3, 32, 14, 14], formula: {seed: 736, low: -2, high: 2}}
  out: {view: offset}
  expect: {shape: [21, 32, 1, 2], digest: "498a1bcd1c19dab69e1cc628794b6e4c87b51467edba9aef8191b8b511499fbf"}
- id: conv_grad_weight/layers/n8-c3to16-in12x45-k3x3-s2x2-p1x1-x-channels-last-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 16, 6, 23], formula: {seed: 357, low: -1, high: 1}, view: offset}
    x: {shape: [8, 3, 12, 45], formula: {seed: 358, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 3, 3, 3], digest: "6217e55bdb5e107b753ed56f6806d3d5688aeab5bf0f97eac2a4368ca71373b2"}
- id: conv_grad_weight/layers/n8-c4to64-in14x14-k1x1-s4x4-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 4, 1, 1], strides: [4, 4]}
  inputs:
    dy: {shape: [8, 64, 4, 4], formula: {seed: 120, low: -2, high: 2}}
    x: {shape: [8, 4, 14, 14], formula: {seed: 121, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [64, 4, 1, 1], digest: bece937c3f9aa49abf7f305b4c9f7ffeb8f32b973545f5bb523ee921994aa601}
- id: conv_grad_weight/layers/g14-c14to14-in12x45-k4x4-s2x2-d2x2-p2x2to3x3-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [14, 1, 4, 4], strides: [2, 2], pads: [2, 2, 3, 3], dilations: [2, 2], groups: 14}
  inputs:
    dy: {shape: [1, 14, 6, 22], formula: {seed: 151, low: -2, high: 2}, view: stepped}
    x: {shape: [1, 14, 12, 45], formula: {seed: 152, low: -2, high: 2}}
  expect: {shape: [14, 1, 4, 4], digest: "69c823e164f1b4a92c0ac6a13798cbec908863e24c8e4a4310245d37a980404c"}
- id: conv_grad_weight/layers/n16-g9-c9to9-in1x135-k3x3-s3x3-p1x1-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [9, 1, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [16, 9, 1, 45], formula: {seed: 873, low: -1, high: 1}}
    x: {shape: [16, 9, 1, 135], formula: {seed: 874, low: -1, high: 1}, view: channels-last}
  expect: {shape: [9, 1, 3, 3], digest: "7fc35be16d05f7537a326e7ac02f3740d6d29289127ccff53f15a3bcfb198e20"}
- id: conv_grad_weight/layers/n8-g2-c90to62-in11x2-k4x1-d4x4-p1x1-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [62, 45, 4, 1], pads: [1, 1, 1, 1], dilations: [4, 4], groups: 2}
  inputs:
    dy: {shape: [8, 62, 1, 4], formula: {seed: 213, low: -3, high: 3}}
    x: {shape: [8, 90, 11, 2], formula: {seed: 214, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [62, 45, 4, 1], digest: bf9f7941f2734cd0be8d275b0fd4f45bdb078db0b25edabd6616f01487b22f5c}
- id: conv_grad_weight/layers/c47to20-in8x8-k3x8-s3x2-w-channels-last-x-padded-rows-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [20, 47, 3, 8], strides: [3, 2]}
  inputs:
    dy: {shape: [1, 20, 2, 1], formula: {seed: 625, low: -9, high: 9}, view: channels-last}
    x: {shape: [1, 47, 8, 8], formula: {seed: 626, low: -9, high: 9}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [20, 47, 3, 8], digest: "284188ebe1b61c61c18e407349bb2824a908903a7a089aa8d1f0fe12c40d69ac"}
- id: conv_grad_weight/layers/n16-g9-c9to9-in2x32-k3x3-s2x2-p0x0to1x1-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [9, 1, 3, 3], strides: [2, 2], pads: [0, 0, 1, 1], groups: 9}
  inputs:
    dy: {shape: [16, 9, 1, 16], formula: {seed: 658, low: -536870912, high: 536870912}}
    x: {shape: [16, 9, 2, 32], formula: {seed: 659, low: -3, high: 3}}
  expect: {shape: [9, 1, 3, 3], digest: "9bae22d3c1181db47680ba558fcac20c09d3444b493ede26c56e31842407599b"}
- id: conv_grad_weight/layers/n16-g48-c48to48-in3x3-k4x8-s3x3-p2x4to1x3-w-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 4, 8], strides: [3, 3], pads: [2, 4, 1, 3], groups: 48}
  inputs:
    dy: {shape: [16, 48, 1, 1], formula: {seed: 823, low: -3, high: 3}}
    x: {shape: [16, 48, 3, 3], formula: {seed: 824, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [48, 1, 4, 8], digest: "81cb171dd105e9dd4c2d36c837f7eb459c2cc4682b643a63cc022fe34e0bce56"}
- id: conv_grad_weight/layers/n2-g16-c16to16-in13x32-k2x2-d2x2-p0x4to3x3-w-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 2, 2], pads: [0, 4, 3, 3], dilations: [2, 2], groups: 16}
  inputs:
    dy: {shape: [2, 16, 14, 37], formula: {seed: 209, low: -1, high: 1}}
    x: {shape: [2, 16, 13, 32], formula: {seed: 210, low: -1, high: 1}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [16, 1, 2, 2], digest: "7d95cbff76dbab0904b6e9a07ae3a72aebe83c68b798fb88dacb3a6981c06728"}
- id: conv_grad_weight/layers/c45to16-in12x45-k1x1-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 45, 1, 1]}
  inputs:
    dy: {shape: [1, 16, 12, 45], formula: {seed: 462, low: -1, high: 1}}
    x: {shape: [1, 45, 12, 45], formula: {seed: 463, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 45, 1, 1], digest: "5543ac6b48b7d08fe096abb6814499fcb579f424e34e9503831642b1eeb2a3b3"}
- id: conv_grad_weight/layers/g144-c144to144-in8x3-k5x5-s2x1-p0x1to1x1-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [144, 1, 5, 5], strides: [2, 1], pads: [0, 1, 1, 1], groups: 144}
  inputs:
    dy: {shape: [1, 144, 3, 1], formula: {seed: 124, low: -5, high: 5}}
    x: {shape: [1, 144, 8, 3], formula: {seed: 125, low: -5, high: 5}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [144, 1, 5, 5], digest: "9015f827bab312610622fa707bcbde9bd7fab33f2c5c60a615c5e67123296aeb"}
- id: conv_grad_weight/layers/n3-g3-c3to804-in1x7-k1x10-s5x2-p0x4-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [804, 1, 1, 10], strides: [5, 2], pads: [0, 4, 0, 4], groups: 3}
  inputs:
    dy: {shape: [3, 804, 1, 3], formula: {seed: 990, low: -5, high: 5}, view: channels-last}
    x: {shape: [3, 3, 1, 7], formula: {seed: 991, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [804, 1, 1, 10], digest: e8dad567cf558b3fde36307e2331d04df46cb5f8adc7885f9f2a53f92164e80e}
- id: conv_grad_weight/layers/c1to32-in8x8x71-k5x5x5-d2x2x2-p0x1x0to1x0x1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 1, 5, 5, 5], pads: [0, 1, 0, 1, 0, 1], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 32, 1, 1, 64], formula: {seed: 625, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 1, 8, 8, 71], formula: {seed: 626, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [32, 1, 5, 5, 5], digest: c421b2bb9a58672c078c2108df413f4ba9dc26698f892e6cb118bed0d35306ae}
- id: conv_grad_weight/layers/g8-c8to24-in66x32-k1x1-s2x2-x-channels-last-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [24, 1, 1, 1], strides: [2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 24, 33, 16], formula: {seed: 452, low: -1, high: 1}, view: transposed}
    x: {shape: [1, 8, 66, 32], formula: {seed: 453, low: -1, high: 1}, view: channels-last}
  expect: {shape: [24, 1, 1, 1], digest: "6e661f2e90f2f29f3798a5d372d063d41fc777c0f1c8765f181259afb5f47c01"}
- id: conv_grad_weight/layers/c1to160-in2x16x16-k3x3x3-s4x4x4-p0x0x0to1x0x1-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [160, 1, 3, 3, 3], strides: [4, 4, 4], pads: [0, 0, 0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 160, 1, 4, 4], formula: {seed: 118, low: -5, high: 5}}
    x: {shape: [1, 1, 2, 16, 16], formula: {seed: 119, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [160, 1, 3, 3, 3], digest: "7411d949b0928a3245cf56c5ff27bc3d3d70f6d9c37bf3a35b07bd4c5522bcb6"}
- id: conv_grad_weight/layers/c32to3-in16x16-k5x5-p1x1to2x0-x-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 32, 5, 5], pads: [1, 1, 2, 0]}
  inputs:
    dy: {shape: [1, 3, 15, 13], formula: {seed: 647, low: -3, high: 3}}
    x: {shape: [1, 32, 16, 16], formula: {seed: 648, low: -8192, high: 8192}, view: offset}
  expect: {shape: [3, 32, 5, 5], digest: "0e12ee610852ecd0e62ccb51499e10a80ee2c7c48099cb88d1ff59e6ac257814"}
- id: conv_grad_weight/layers/g2-c2to2-in1x65x158-k1x1x1-s2x2x2-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 1, 1, 1], strides: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 33, 79], formula: {seed: 570, low: -1, high: 1}}
    x: {shape: [1, 2, 1, 65, 158], formula: {seed: 571, low: -1, high: 1}, view: stepped}
  expect: {shape: [2, 1, 1, 1, 1], data: -9 75}
- id: conv_grad_weight/layers/n3-c1to1-in8x262-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 1, 4, 131], formula: {seed: 620, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 1, 8, 262], formula: {seed: 621, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 1, 1, 1], data: "0"}
- id: conv_grad_weight/layers/n3-c1to1-in24x129-k3x3-s2x2-p1x0to0x0-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 3, 3], strides: [2, 2], pads: [1, 0, 0, 0]}
  inputs:
    dy: {shape: [3, 1, 12, 64], formula: {seed: 316, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 1, 24, 129], formula: {seed: 317, low: -1, high: 1}, view: transposed}
  expect: {shape: [1, 1, 3, 3], digest: "7e31a8ef3686ecb450c4a72906fbfb0fd875ec22a873fd9c9b5993eb4015a5f1"}
- id: conv_grad_weight/layers/n16-c1to64-in34x21-k1x11-s2x2-d2x2-w-channels-last-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 1, 11], strides: [2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 64, 17, 1], formula: {seed: 189, low: -3, high: 3}, view: padded-rows}
    x: {shape: [16, 1, 34, 21], formula: {seed: 190, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [64, 1, 1, 11], digest: "37ab36292319c36623cfb84ffa735e5e00de496f3396b252ee20ab54c857b5f8"}
- id: conv_grad_weight/layers/n17-g8-c8to8-in1x2x48-k3x1x5-s2x2x2-p1x0x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 3, 1, 5], strides: [2, 2, 2], pads: [1, 0, 2, 1, 0, 2], groups: 8}
  inputs:
    dy: {shape: [17, 8, 1, 1, 24], formula: {seed: 92, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [17, 8, 1, 2, 48], formula: {seed: 93, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 1, 3, 1, 5], digest: c65e67a120fb657d98c42e315079e933537830e88d5781f35fb26252e40c0c7e}
- id: conv_grad_weight/layers/n17-c32to143-in1x1-k2x1-p1x1to1x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [143, 32, 2, 1], pads: [1, 1, 1, 0]}
  inputs:
    dy: {shape: [17, 143, 2, 2], formula: {seed: 72, low: -3, high: 3}, view: channels-last}
    x: {shape: [17, 32, 1, 1], formula: {seed: 73, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [143, 32, 2, 1], digest: "042b6fbd990256fe686017a2d5f6a27ad79a53c55afc02c2efce0ebf5c27e821"}
- id: conv_grad_weight/layers/c32to1-in7x45-k7x7-w-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 32, 7, 7]}
  inputs:
    dy: {shape: [1, 1, 1, 39], formula: {seed: 119, low: -3, high: 3}}
    x: {shape: [1, 32, 7, 45], formula: {seed: 120, low: -536870912, high: 536870912}}
  out: {view: transposed}
  expect: {shape: [1, 32, 7, 7], digest: "1213c3ce80a2d9d560cecbd887786aefa7f65e7ce881b1d88418bd5dc432bfdd"}
- id: conv_grad_weight/layers/n17-c3to128-in5-k3-s2-d4-p4-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [128, 3, 3], strides: [2], pads: [4, 4], dilations: [4]}
  inputs:
    dy: {shape: [17, 128, 3], formula: {seed: 85, low: -3, high: 3}}
    x: {shape: [17, 3, 5], formula: {seed: 86, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [128, 3, 3], digest: "157039226a901fb4d04ada4bf01d08126102ec8009c99e6dd6e735cae5db38c4"}
- id: conv_grad_weight/layers/n8-c1to3-in1x127-k5x5-s2x2-p2x2-w-channels-last-x-channel-slice-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [8, 3, 1, 64], formula: {seed: 182, low: -8192, high: 8192}, view: stepped}
    x: {shape: [8, 1, 1, 127], formula: {seed: 183, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [3, 1, 5, 5], digest: "044879c2a724904856f50f50a7db0cb1fd61d3f9f82b5d6ed37e6b8deb40dfd8"}
- id: conv_grad_weight/layers/n2-g2-c62to64-in269-k1-s2-p5to4-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 31, 1], strides: [2], pads: [5, 4], groups: 2}
  inputs:
    dy: {shape: [2, 64, 139], formula: {seed: 260, low: -8192, high: 8192}}
    x: {shape: [2, 62, 269], formula: {seed: 261, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [64, 31, 1], digest: "81c470fda82d9ad8bc995b803da3e67903157b0fa2a021517f2e621caf3cf82f"}
- id: conv_grad_weight/layers/c31to21-in65x3-k1x5-p0x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [21, 31, 1, 5], pads: [0, 2, 0, 2]}
  inputs:
    dy: {shape: [1, 21, 65, 3], formula: {seed: 119, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 31, 65, 3], formula: {seed: 120, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [21, 31, 1, 5], digest: "711052912e1e59b8938f28eff43f7b81ac287f812798e6c9652165e7e3006d69"}
- id: conv_grad_weight/layers/n3-c41to4-in1x47-k3x3-p1x1-w-channel-slice-x-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 41, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 4, 1, 47], formula: {seed: 927, low: -3, high: 3}}
    x: {shape: [3, 41, 1, 47], formula: {seed: 928, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channel-slice}
  expect: {shape: [4, 41, 3, 3], digest: "9380112694f025f55c5b0c4a69061dcdd8a25ecae0a6f195b4646a9d48d072b3"}
- id: conv_grad_weight/layers/c1to79-in1x269-k3x3-p1x1to1x0-x-stepped-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [79, 1, 3, 3], pads: [1, 1, 1, 0]}
  inputs:
    dy: {shape: [1, 79, 1, 268], formula: {seed: 376, low: -2, high: 2}, view: stepped}
    x: {shape: [1, 1, 1, 269], formula: {seed: 377, low: -2, high: 2}, view: stepped}
  expect: {shape: [79, 1, 3, 3], digest: e7372cead974825db660645b6111283cd973be213d3a3d529574d96aff976da2}
- id: conv_grad_weight/layers/g2-c16to64-in25x89-k1x6-s4x1-d2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 8, 1, 6], strides: [4, 1], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 64, 7, 79], formula: {seed: 39, low: -1, high: 1}}
    x: {shape: [1, 16, 25, 89], formula: {seed: 40, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [64, 8, 1, 6], digest: c9c1282da49f86914dd045f572d02864b394b24a9d4a446204266622ab24675b}
- id: conv_grad_weight/layers/n16-c128to31-in2x2-k1x2-s1x2-w-channel-slice-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [31, 128, 1, 2], strides: [1, 2]}
  inputs:
    dy: {shape: [16, 31, 2, 1], formula: {seed: 473, low: -3, high: 3}, view: channel-slice}
    x: {shape: [16, 128, 2, 2], formula: {seed: 474, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [31, 128, 1, 2], digest: "1ddf7678627533613fd7ccd65c2a64b99552c09ff5fc87ecf82539656e38b992"}
- id: conv_grad_weight/layers/n8-g2-c128to72-in1-k3-p4to0-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [72, 64, 3], pads: [4, 0], groups: 2}
  inputs:
    dy: {shape: [8, 72, 3], formula: {seed: 660, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [8, 128, 1], formula: {seed: 661, low: -3, high: 3}}
  expect: {shape: [72, 64, 3], digest: "7a57d7b35b1d407ada70b165b3109459d3b816d1d17f80cc16b4760dafd67019"}
- id: conv_grad_weight/layers/n16-g48-c48to48-in5-k1-s2-x-channel-slice-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 1], strides: [2], groups: 48}
  inputs:
    dy: {shape: [16, 48, 3], formula: {seed: 911, low: -3, high: 3}, view: channel-slice}
    x: {shape: [16, 48, 5], formula: {seed: 912, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [48, 1, 1], digest: fbbd93906d7405a29965085ab0337040b09c26b4af2c50e7ecbd695820cf6c19}
- id: conv_grad_weight/layers/c1to3-in77x77-k5x5-s2x2-d2x2-p4x4
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 1, 5, 5], strides: [2, 2], pads: [4, 4, 4, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 39, 39], formula: {seed: 916, low: -1, high: 1}}
    x: {shape: [1, 1, 77, 77], formula: {seed: 917, low: -1, high: 1}}
  expect: {shape: [3, 1, 5, 5], digest: "2ad74cdd0219b0a7a4c8e7d87d398406bcebad76133fe675b0f87dea5c6cd843"}
- id: conv_grad_weight/layers/n3-c29to13-in3x48-k3x3-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [13, 29, 3, 3]}
  inputs:
    dy: {shape: [3, 13, 1, 46], formula: {seed: 122, low: -536870912, high: 536870912}}
    x: {shape: [3, 29, 3, 48], formula: {seed: 123, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [13, 29, 3, 3], digest: "88e0d5810f458f3a89882cb1002dcafc41f58a43ce9ff03ba55aa7e2e9dfa98f"}
- id: conv_grad_weight/layers/n16-c69to3-in3x3-k8x3-s3x3-p2x0to3x0
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 69, 8, 3], strides: [3, 3], pads: [2, 0, 3, 0]}
  inputs:
    dy: {shape: [16, 3, 1, 1], formula: {seed: 816, low: -5, high: 5}}
    x: {shape: [16, 69, 3, 3], formula: {seed: 817, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [3, 69, 8, 3], digest: f8886d855ebc408788532662c74580beba9ad2e06e8c1a91a2db9b5a46b6e0c5}
- id: conv_grad_weight/layers/n3-c16to8-in1x262-k2x2-s2x2-p0x0to1x1-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 16, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [3, 8, 1, 131], formula: {seed: 447, low: -3, high: 3}}
    x: {shape: [3, 16, 1, 262], formula: {seed: 448, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [8, 16, 2, 2], digest: "4e269d6930a5a101feb9635f2e1c6a494e4ead855644687e7ad67eb777855bd6"}
- id: conv_grad_weight/layers/c64to64-in64-k1-x-transposed-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 64, 1]}
  inputs:
    dy: {shape: [1, 64, 64], formula: {seed: 923, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1, 64, 64], formula: {seed: 924, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [64, 64, 1], digest: "52e958964a2b926e2186d517a693b479f6acd15a1e504191a860fc10a19fce3d"}
- id: conv_grad_weight/layers/c64to69-in1x8x53-k1x1x1-s2x2x2-p0x2x2to1x2x2-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [69, 64, 1, 1, 1], strides: [2, 2, 2], pads: [0, 2, 2, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 69, 1, 6, 29], formula: {seed: 106, low: -2, high: 2}}
    x: {shape: [1, 64, 1, 8, 53], formula: {seed: 107, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [69, 64, 1, 1, 1], digest: "36444a88c269b7bd64eaf235cc1b446c8878e6b52b83c7e0c0ab4a08dc8be802"}
- id: conv_grad_weight/layers/n3-c1to1-in3x8x32-k3x3x3-d2x2x2-p2x2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 3, 3, 3], pads: [2, 2, 2, 2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [3, 1, 3, 8, 32], formula: {seed: 87, low: -1, high: 1}}
    x: {shape: [3, 1, 3, 8, 32], formula: {seed: 88, low: -1, high: 1}}
  expect: {shape: [1, 1, 3, 3, 3], digest: d29cf453874c0c2e48410d78642932037b8ab5a8b211bce82eedefad02e7232d}
- id: conv_grad_weight/layers/g4-c16to180-in73-k3-s2-p1-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [180, 4, 3], strides: [2], pads: [1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 180, 37], formula: {seed: 446, low: -3, high: 3}, view: transposed}
    x: {shape: [1, 16, 73], formula: {seed: 447, low: -3, high: 3}}
  expect: {shape: [180, 4, 3], digest: "747ab167ef30c56de10e340eafb97e987628d387678988259778fc6db51d792e"}
- id: conv_grad_weight/layers/n8-c1to1-in41x41-k1x3-d2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 1, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 1, 41, 37], formula: {seed: 729, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 1, 41, 41], formula: {seed: 730, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 3], data: -90 -110 -18}
- id: conv_grad_weight/layers/g48-c48to48-in46-k7-s2-d3-p9-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 7], strides: [2], pads: [9, 9], dilations: [3], groups: 48}
  inputs:
    dy: {shape: [1, 48, 23], formula: {seed: 68, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 48, 46], formula: {seed: 69, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [48, 1, 7], digest: d677b847e7c68110e739c90db2037366b5f5a81aff3d33da5a2567f7894185b7}
- id: conv_grad_weight/layers/n16-g9-c9to9-in7x7-k7x7-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [9, 1, 7, 7], groups: 9}
  inputs:
    dy: {shape: [16, 9, 1, 1], formula: {seed: 448, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 9, 7, 7], formula: {seed: 449, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [9, 1, 7, 7], digest: dceedeac46646ea973186b2b2b1bc32b01b63d421da287a1b4af7b033b553a16}
- id: conv_grad_weight/layers/n8-c32to1-in8x8-k3x3-p1x1-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 32, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 1, 8, 8], formula: {seed: 135, low: -3, high: 3}}
    x: {shape: [8, 32, 8, 8], formula: {seed: 136, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 32, 3, 3], digest: "85f7cb9211e2ce64b68c4b48954abe38834d0bba6b6c44ecdc2a0c8692ee7063"}
- id: conv_grad_weight/layers/c64to3-in1x268-k1x4-s2x1-p2x1to1x3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 64, 1, 4], strides: [2, 1], pads: [2, 1, 1, 3]}
  inputs:
    dy: {shape: [1, 3, 2, 269], formula: {seed: 701, low: -1, high: 1}}
    x: {shape: [1, 64, 1, 268], formula: {seed: 702, low: -1, high: 1}}
  expect: {shape: [3, 64, 1, 4], digest: "07638a49d73651352e756b69c71647916f10c129188778eb2615f90c86ecc713"}
- id: conv_grad_weight/layers/n8-c1to1-in1x37x32-k1x1x1-s2x2x2-w-channel-slice-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 1, 1, 1], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [8, 1, 1, 19, 16], formula: {seed: 871, low: -1, high: 1}, view: stepped}
    x: {shape: [8, 1, 1, 37, 32], formula: {seed: 872, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [1, 1, 1, 1, 1], data: "52"}
- id: conv_grad_weight/layers/c21to8-in6x128-k1x7-s2x1-d2x6-w-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 21, 1, 7], strides: [2, 1], dilations: [2, 6]}
  inputs:
    dy: {shape: [1, 8, 3, 92], formula: {seed: 688, low: -2, high: 2}}
    x: {shape: [1, 21, 6, 128], formula: {seed: 689, low: -2, high: 2}}
  out: {view: transposed}
  expect: {shape: [8, 21, 1, 7], digest: "8f53aa1e95baa2a4989698148ee28733faad6cba78af359a13e962b0fe32e604"}
- id: conv_grad_weight/layers/c4to128-in8x8-k5x5-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 4, 5, 5]}
  inputs:
    dy: {shape: [1, 128, 4, 4], formula: {seed: 871, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 4, 8, 8], formula: {seed: 872, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [128, 4, 5, 5], digest: "1a29ca1c67627b5b3eb418a1f6dcc418aeadcb0e905fbc97635a62a2ab053b1d"}
- id: conv_grad_weight/layers/n3-g33-c33to33-in3x3-k3x3-p1x1to1x0-x-padded-rows-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [33, 1, 3, 3], pads: [1, 1, 1, 0], groups: 33}
  inputs:
    dy: {shape: [3, 33, 3, 2], formula: {seed: 796, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 33, 3, 3], formula: {seed: 797, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [33, 1, 3, 3], digest: c40fcb27580d0c68254b0efeceddfe8388214d40c8fe37c02566feae285f7c69}
- id: conv_grad_weight/layers/c1to32-in61x61-k11x1-s2x2-d2x2-p2x0to0x2-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 1, 11, 1], strides: [2, 2], pads: [2, 0, 0, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 32, 22, 32], formula: {seed: 644, low: -1, high: 1}}
    x: {shape: [1, 1, 61, 61], formula: {seed: 645, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [32, 1, 11, 1], digest: "298e0e1305b0d3f1692cdfbe1e1444ff873c335edc85fdd3d14269c29f619536"}
- id: conv_grad_weight/layers/g2-c64to64-in4x47-k3x3-s2x2-d4x2-p1x1to4x2-w-channels-last-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 32, 3, 3], strides: [2, 2], pads: [1, 1, 4, 2], dilations: [4, 2], groups: 2}
  inputs:
    dy: {shape: [1, 64, 1, 23], formula: {seed: 414, low: -3, high: 3}}
    x: {shape: [1, 64, 4, 47], formula: {seed: 415, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [64, 32, 3, 3], digest: "0f36a50d9dbe1a3dac67f2c206d8b61f0f5aff08e14652c62617e24f5f33f4d5"}
- id: conv_grad_weight/layers/c69to31-in14x14-k1x1-s3x3-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [31, 69, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 31, 5, 5], formula: {seed: 854, low: -536870912, high: 536870912}, view: channel-slice}
    x: {shape: [1, 69, 14, 14], formula: {seed: 855, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [31, 69, 1, 1], digest: "488a56466aace54bdc66f88d1d0b46b142033d043ad734c199c7713f32ed19de"}
- id: conv_grad_weight/layers/n3-g2-c134to24-in32-k4
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [24, 67, 4], groups: 2}
  inputs:
    dy: {shape: [3, 24, 29], formula: {seed: 39, low: -3, high: 3}}
    x: {shape: [3, 134, 32], formula: {seed: 40, low: -3, high: 3}}
  expect: {shape: [24, 67, 4], digest: "11b3b8c6f6058f93b16c2c34a0793247c8c7f9f66352bd1db61d29dce0547257"}
- id: conv_grad_weight/layers/g16-c16to16-in65x16-k5x5-s3x3-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 5, 5], strides: [3, 3], groups: 16}
  inputs:
    dy: {shape: [1, 16, 21, 4], formula: {seed: 434, low: -8192, high: 8192}}
    x: {shape: [1, 16, 65, 16], formula: {seed: 435, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [16, 1, 5, 5], digest: "409821d1e2b1bcc0b352d0c12bb8395632e7075c6fed6f41c6e634003ffd2135"}
- id: conv_grad_weight/layers/n17-c1to160-in13x13-k4x4-d4x4-p1x1to0x2-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [160, 1, 4, 4], pads: [1, 1, 0, 2], dilations: [4, 4]}
  inputs:
    dy: {shape: [17, 160, 2, 4], formula: {seed: 990, low: -8192, high: 8192}}
    x: {shape: [17, 1, 13, 13], formula: {seed: 991, low: -3, high: 3}}
  expect: {shape: [160, 1, 4, 4], digest: "3a7af39a3fdee1d5ff67205025fb75776bdf499557d3da7c294b08776590d3ab"}
- id: conv_grad_weight/layers/n17-g33-c33to33-in4x4-k5x5-p0x1to1x2-w-channels-last-y-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [33, 1, 5, 5], pads: [0, 1, 1, 2], groups: 33}
  inputs:
    dy: {shape: [17, 33, 1, 3], formula: {seed: 658, low: -536870912, high: 536870912}, view: offset}
    x: {shape: [17, 33, 4, 4], formula: {seed: 659, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [33, 1, 5, 5], digest: "392100ca039230c2e52837edffe46647370bc09710897a243f84d67dde0a8186"}
- id: conv_grad_weight/layers/n17-c1to1-in32x32-k1x1-s3x2-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 1, 1], strides: [3, 2]}
  inputs:
    dy: {shape: [17, 1, 11, 16], formula: {seed: 8, low: -1, high: 1}, view: offset}
    x: {shape: [17, 1, 32, 32], formula: {seed: 9, low: -1, high: 1}}
  expect: {shape: [1, 1, 1, 1], data: "14"}
- id: conv_grad_weight/layers/c32to32-in67x12-k1x1-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 32, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 67, 12], formula: {seed: 855, low: -1, high: 1}}
    x: {shape: [1, 32, 67, 12], formula: {seed: 856, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [32, 32, 1, 1], digest: "58eca143294cdd866630838880189770fe9d211fc7115393e53dd6a50a1bc999"}
- id: conv_grad_weight/layers/n24-g2-c2to128-in3x3-k1x1-s2x2-w-offset-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 1, 1, 1], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [24, 128, 2, 2], formula: {seed: 437, low: -3, high: 3}}
    x: {shape: [24, 2, 3, 3], formula: {seed: 438, low: -8192, high: 8192}, view: channel-slice}
  out: {view: offset, fill: finite}
  expect: {shape: [128, 1, 1, 1], digest: "48c3a7b5d1ca4cf92b32c1623a655994e95073097082a5a80d440a04a3700032"}
- id: conv_grad_weight/layers/n3-c271to1-in3x3-k4x4-s2x2-d3x3-p4x4to4x3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 271, 4, 4], strides: [2, 2], pads: [4, 4, 4, 3], dilations: [3, 3]}
  inputs:
    dy: {shape: [3, 1, 1, 1], data: 1 4 -1}
    x: {shape: [3, 271, 3, 3], formula: {seed: 354, low: -5, high: 5}}
  expect: {shape: [1, 271, 4, 4], digest: f1002a58adf474233686a9011892236cdcf6099af8ca3510ed981a5a17c561ef}
- id: conv_grad_weight/layers/g2-c256to2-in2x2-k5x5-s2x1-d2x2-p4x4to5x5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 128, 5, 5], strides: [2, 1], pads: [4, 4, 5, 5], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 2, 3], formula: {seed: 499, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 256, 2, 2], formula: {seed: 500, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 128, 5, 5], digest: f16bebef8423ed3ddf85315f175d2a4a49b9d9ccc076a64126296955600f859f}
- id: conv_grad_weight/layers/n3-c3to64-in1x128-k3x3-s2x2-p1x1-x-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 64, 1, 64], formula: {seed: 146, low: -536870912, high: 536870912}}
    x: {shape: [3, 3, 1, 128], formula: {seed: 147, low: -3, high: 3}, view: stepped}
  expect: {shape: [64, 3, 3, 3], digest: "0ea918cde956b322fd55f329e72b5c6c0559ebe4785b80a8a063adffcdea7294"}
- id: conv_grad_weight/layers/c45to80-in37-k7-s2-d6-w-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [80, 45, 7], strides: [2], dilations: [6]}
  inputs:
    dy: {shape: [1, 80, 1], formula: {seed: 879, low: -9, high: 9}}
    x: {shape: [1, 45, 37], formula: {seed: 880, low: -9, high: 9}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [80, 45, 7], digest: e6beb764d392d5aef3391a1e43070b83068f2d05e3321ce25606d327ca77ad7b}
- id: conv_grad_weight/layers/n16-g2-c8to8-in32-k1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 4, 1], groups: 2}
  inputs:
    dy: {shape: [16, 8, 32], formula: {seed: 263, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 8, 32], formula: {seed: 264, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 4, 1], digest: b411b9e4117a3998da09ee414ec1ee19265738e8cc3535b63c37a7c8c570ce8b}
- id: conv_grad_weight/layers/n8-c1to93-in7x8x17-k3x3x3-s4x4x4-d3x2x3-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [93, 1, 3, 3, 3], strides: [4, 4, 4], dilations: [3, 2, 3]}
  inputs:
    dy: {shape: [8, 93, 1, 1, 3], formula: {seed: 991, low: -3, high: 3}}
    x: {shape: [8, 1, 7, 8, 17], formula: {seed: 992, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [93, 1, 3, 3, 3], digest: "48682ece50eab6725b5b33121c85531ada14ffab9933b6a1c30b9683dedc4779"}
- id: conv_grad_weight/layers/n16-c1to4-in69x7-k7x3-s2x2-d3x3-p9x3-w-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 1, 7, 3], strides: [2, 2], pads: [9, 3, 9, 3], dilations: [3, 3]}
  inputs:
    dy: {shape: [16, 4, 35, 4], formula: {seed: 820, low: -1, high: 1}}
    x: {shape: [16, 1, 69, 7], formula: {seed: 821, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [4, 1, 7, 3], digest: b77888610a27940771c2d5fb46501901bf4a64ea3d71ea85d8dc167cb99305f1}
- id: conv_grad_weight/layers/n8-g33-c33to33-in1x32-k3x3-s2x2-p1x1-w-channel-slice-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [8, 33, 1, 16], formula: {seed: 629, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 33, 1, 32], formula: {seed: 630, low: -8192, high: 8192}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [33, 1, 3, 3], digest: "56047f73e3a52987511295e2f845f678ecff8f89ddcae9ec903fc2379d5d8781"}
- id: conv_grad_weight/layers/n8-c32to80-in16-k3-s4-p0to1-w-padded-rows-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [80, 32, 3], strides: [4], pads: [0, 1]}
  inputs:
    dy: {shape: [8, 80, 4], formula: {seed: 682, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 32, 16], formula: {seed: 683, low: -3, high: 3}, view: channels-last}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [80, 32, 3], digest: "8c53e63fd02b73819ba8a2c2378d355ec0c3c0b343cf5b08be8bb2ff7b02c7eb"}
- id: conv_grad_weight/layers/g2-c58to2-in7x1x80-k1x1x1-w-padded-rows-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 29, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 7, 1, 80], formula: {seed: 708, low: -1, high: 1}, view: channel-slice}
    x: {shape: [1, 58, 7, 1, 80], formula: {seed: 709, low: -1, high: 1}}
  out: {view: padded-rows}
  expect: {shape: [2, 29, 1, 1, 1], digest: bfde418392fe528c5c1f6583470ed786bd75dbc16525ffee95b9c0d7e2eaddab}
- id: conv_grad_weight/layers/n16-g2-c2to2-in2x267-k2x2-s2x2-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 2, 2], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [16, 2, 1, 133], formula: {seed: 947, low: -1, high: 1}, view: channel-slice}
    x: {shape: [16, 2, 2, 267], formula: {seed: 948, low: -1, high: 1}}
  expect: {shape: [2, 1, 2, 2], data: 86 54 110 22 50 -42 32 28}
- id: conv_grad_weight/layers/n16-c32to32-in4x4-k3x3-s2x2-x-offset-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 32, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 32, 1, 1], formula: {seed: 815, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 32, 4, 4], formula: {seed: 816, low: -8192, high: 8192}, view: offset}
  expect: {shape: [32, 32, 3, 3], digest: "4c15d4130d69f87a572faa6e1ddefd68a04d6a7620320774e18b4b80cc246e59"}
- id: conv_grad_weight/layers/n16-g2-c160to128-in1x3-k1x1-s3x3-y-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 80, 1, 1], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [16, 128, 1, 1], formula: {seed: 785, low: -3, high: 3}, view: offset}
    x: {shape: [16, 160, 1, 3], formula: {seed: 786, low: -8192, high: 8192}}
  expect: {shape: [128, 80, 1, 1], digest: "9d941f6f9fb1d759813bbdf4875884d3624902785ad34e2562021809f9a653ef"}
- id: conv_grad_weight/layers/n3-c3to3-in68x4-k3x3-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 3, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 3, 33, 1], formula: {seed: 437, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 3, 68, 4], formula: {seed: 438, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 3, 3, 3], digest: "968e20c7d8de308205ebf554aefcee9164ef8da901e20e26ff6868919c231e66"}
- id: conv_grad_weight/layers/c71to28-in259-k3-s2-d6-p6-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [28, 71, 3], strides: [2], pads: [6, 6], dilations: [6]}
  inputs:
    dy: {shape: [1, 28, 130], formula: {seed: 489, low: -2, high: 2}}
    x: {shape: [1, 71, 259], formula: {seed: 490, low: -2, high: 2}, view: channels-last}
  expect: {shape: [28, 71, 3], digest: "5f91b19b3ca6c63550632829ebd7401af2118eaf1999a33fc1a0bf9c3be59901"}
- id: conv_grad_weight/layers/g2-c2to536-in3x64-k3x3-s3x3-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [536, 1, 3, 3], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 536, 1, 21], formula: {seed: 214, low: -8192, high: 8192}}
    x: {shape: [1, 2, 3, 64], formula: {seed: 215, low: -3, high: 3}}
  expect: {shape: [536, 1, 3, 3], digest: "584e06a1abaef1bcca6d4fbc841b2260dbed7317424526538c22e9fa1353880c"}
- id: conv_grad_weight/layers/c1to4-in37x69-k7x7-d4x4-p0x1-w-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 1, 7, 7], pads: [0, 1, 0, 1], dilations: [4, 4]}
  inputs:
    dy: {shape: [1, 4, 13, 47], formula: {seed: 253, low: -1, high: 1}}
    x: {shape: [1, 1, 37, 69], formula: {seed: 254, low: -1, high: 1}}
  out: {view: offset}
  expect: {shape: [4, 1, 7, 7], digest: "9e63423623ae38330923b91e89b5ec750b941cb02664a66e1b208c77102f3076"}
- id: conv_grad_weight/layers/n9-c3to64-in40-k3-d4-p4to3-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 3, 3], pads: [4, 3], dilations: [4]}
  inputs:
    dy: {shape: [9, 64, 39], formula: {seed: 395, low: -3, high: 3}, view: channels-last}
    x: {shape: [9, 3, 40], formula: {seed: 396, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [64, 3, 3], digest: "7646327f2d2740e50e6d85b3c289b37ce81f7bdd0bff7fe9492ac16e0087497e"}
- id: conv_grad_weight/layers/c48to64-in7x7-k1x2-p2x3to5x4-w-stepped-x-padded-rows-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 48, 1, 2], pads: [2, 3, 5, 4]}
  inputs:
    dy: {shape: [1, 64, 14, 13], formula: {seed: 42, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 48, 7, 7], formula: {seed: 43, low: -2, high: 2}, view: padded-rows}
  out: {view: stepped}
  expect: {shape: [64, 48, 1, 2], digest: e0a3603684f9b700e49ad08790e46fea9676afeae25cb545d9852dbc98ddcfa8}
- id: conv_grad_weight/layers/n16-g8-c8to8-in1x28-k7x7-s7x7-p3x3-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 1, 7, 7], strides: [7, 7], pads: [3, 3, 3, 3], groups: 8}
  inputs:
    dy: {shape: [16, 8, 1, 4], formula: {seed: 637, low: -3, high: 3}}
    x: {shape: [16, 8, 1, 28], formula: {seed: 638, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [8, 1, 7, 7], digest: b414fa29011cfd437f734cd9c450bc788f63af294fd6f1b668c89a36dff33371}
- id: conv_grad_weight/layers/n3-c1to64-in68x3-k5x5-p0x2to1x1-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 1, 5, 5], pads: [0, 2, 1, 1]}
  inputs:
    dy: {shape: [3, 64, 65, 2], formula: {seed: 567, low: -3, high: 3}}
    x: {shape: [3, 1, 68, 3], formula: {seed: 568, low: -536870912, high: 536870912}}
  expect: {shape: [64, 1, 5, 5], digest: ffb4784ed72db4e0ace0706f23d757a30f75fb0fdb6fe7140deffd0bf33662cc}
- id: conv_grad_weight/layers/c28to1-in1x8x13-k5x5x5-s4x4x4-p4x4x4to0x0x0-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 28, 5, 5, 5], strides: [4, 4, 4], pads: [4, 4, 4, 0, 0, 0]}
  inputs:
    dy: {shape: [1, 1, 1, 2, 4], formula: {seed: 702, low: -536870912, high: 536870912}}
    x: {shape: [1, 28, 1, 8, 13], formula: {seed: 703, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [1, 28, 5, 5, 5], digest: c33a81c40f7029e108edb662659648208032d20de0d06ff9c00ff3a6b3d99908}
- id: conv_grad_weight/layers/g48-c48to48-in4x9x4-k1x3x7-p0x1x3-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 1, 3, 7], pads: [0, 1, 3, 0, 1, 3], groups: 48}
  inputs:
    dy: {shape: [1, 48, 4, 9, 4], formula: {seed: 850, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 48, 4, 9, 4], formula: {seed: 851, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [48, 1, 1, 3, 7], digest: "31ed9a24bcf574bb2f2e07aaf71830632c91d2566032db96ea9b329d7d85dbc3"}
- id: conv_grad_weight/layers/n3-g48-c48to48-in128-k1-s2-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 1], strides: [2], groups: 48}
  inputs:
    dy: {shape: [3, 48, 64], formula: {seed: 920, low: -8192, high: 8192}}
    x: {shape: [3, 48, 128], formula: {seed: 921, low: -3, high: 3}}
  expect: {shape: [48, 1, 1], digest: f8758fa53eeb58fa69248e8dc7544613dfa35b0bf22dfd1bc446f5b788416407}
- id: conv_grad_weight/layers/n8-c1to31-in1x65x4-k5x5x5-s4x4x4-d2x2x2-p4x4x4-w-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [31, 1, 5, 5, 5], strides: [4, 4, 4], pads: [4, 4, 4, 4, 4, 4], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [8, 31, 1, 17, 1], formula: {seed: 692, low: -2, high: 2}}
    x: {shape: [8, 1, 1, 65, 4], formula: {seed: 693, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [31, 1, 5, 5, 5], digest: b8cfe242d89283cf73ce95d27ce0b34a3919aca2adb74563a41696cfb4484bab}
- id: conv_grad_weight/layers/c4to96-in9x56-k4x4-d2x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [96, 4, 4, 4], dilations: [2, 3]}
  inputs:
    dy: {shape: [1, 96, 3, 47], formula: {seed: 172, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 4, 9, 56], formula: {seed: 173, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [96, 4, 4, 4], digest: "007f64c0b0b73914fab3270043ac10aea3b51891e9c18fa3476a2a44f29ddd23"}
- id: conv_grad_weight/layers/g9-c9to27-in13x13-k1x1-w-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [27, 1, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 27, 13, 13], formula: {seed: 443, low: -3, high: 3}}
    x: {shape: [1, 9, 13, 13], formula: {seed: 444, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [27, 1, 1, 1], digest: "9e57d8b6954879f190bc5a5d7c9370f79ddaf81980bcee8a6fa76e55197fae93"}
- id: conv_grad_weight/layers/n16-c71to29-in1x1-k3x3-p1x1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [29, 71, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 29, 1, 1], formula: {seed: 633, low: -3, high: 3}}
    x: {shape: [16, 71, 1, 1], formula: {seed: 634, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [29, 71, 3, 3], digest: aca42b3c63d77a5a71a7577b826350e5db0bc06a3c6dbedb2a5b83263171600e}
- id: conv_grad_weight/layers/n3-c144to64-in1x9x5-k1x1x1-s2x2x2-w-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 144, 1, 1, 1], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [3, 64, 1, 5, 3], formula: {seed: 941, low: -3, high: 3}, view: stepped}
    x: {shape: [3, 144, 1, 9, 5], formula: {seed: 942, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [64, 144, 1, 1, 1], digest: "66b2b8d15ecbfb097e9d1d991d1386535e160181e90f8842c3fcb609e0a701ba"}
- id: conv_grad_weight/layers/n16-g2-c2to6-in79-k10-p4-x-stepped-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [6, 1, 10], pads: [4, 4], groups: 2}
  inputs:
    dy: {shape: [16, 6, 78], formula: {seed: 94, low: -1, high: 1}, view: channel-slice}
    x: {shape: [16, 2, 79], formula: {seed: 95, low: -1, high: 1}, view: stepped}
  expect: {shape: [6, 1, 10], digest: a343eb98ce11b0ce4b985d129d8c6a21ea6a2e71884077ce9c501c414a3614e8}
- id: conv_grad_weight/layers/c64to64-in141-k1-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 64, 1]}
  inputs:
    dy: {shape: [1, 64, 141], formula: {seed: 810, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 64, 141], formula: {seed: 811, low: -3, high: 3}}
  expect: {shape: [64, 64, 1], digest: a30e3c4255f05fa4abbf417e876f6b36d9bd6c25e9331b3dc16670968f45b93b}
- id: conv_grad_weight/layers/g2-c128to90-in1x52-k1x1-s2x3-x-channels-last-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [90, 64, 1, 1], strides: [2, 3], groups: 2}
  inputs:
    dy: {shape: [1, 90, 1, 18], formula: {seed: 914, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1, 128, 1, 52], formula: {seed: 915, low: -3, high: 3}, view: channels-last}
  expect: {shape: [90, 64, 1, 1], digest: "61f1f9fc3e804aed05dd77e54c8eb7ac92085397fab44cbb78f5fcccedce4ab0"}
- id: conv_grad_weight/layers/n3-g16-c16to32-in3x44-k1x1-w-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [3, 32, 3, 44], formula: {seed: 657, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 16, 3, 44], formula: {seed: 658, low: -1, high: 1}}
  out: {view: stepped, fill: finite}
  expect: {shape: [32, 1, 1, 1], digest: fcdc1688ecc4cae02ae65fcfb0ec20ca4c17196d599eb953730ecccc68343382}
- id: conv_grad_weight/layers/c4to64-in3x39x32-k1x1x1-s2x2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 4, 1, 1, 1], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 2, 20, 16], formula: {seed: 525, low: -1, high: 1}}
    x: {shape: [1, 4, 3, 39, 32], formula: {seed: 526, low: -1, high: 1}}
  expect: {shape: [64, 4, 1, 1, 1], digest: ab37c779cfbfc52c2b0bbf5ed07893d6d1ae55a42bbae7cd2f726532a519948c}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x32-k1x1-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [8, 16, 1, 32], formula: {seed: 199, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 16, 1, 32], formula: {seed: 200, low: -536870912, high: 536870912}}
  expect: {shape: [16, 1, 1, 1], digest: "4fbd527a55d4af829c55c4ef7d95f67626e5d20606056dcdd46740575a1c2454"}
- id: conv_grad_weight/layers/n8-g2-c2to16-in5x28-k2x2-p1x2to2x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 2, 2], pads: [1, 2, 2, 0], groups: 2}
  inputs:
    dy: {shape: [8, 16, 7, 29], formula: {seed: 103, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 2, 5, 28], formula: {seed: 104, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 2, 2], digest: "0c3004f829df577fd08b1383ae576735d9587db11d5469138bcc3fa363d3829e"}
- id: conv_grad_weight/layers/c4to77-in1x8x3-k3x3x3-s2x2x2-d2x2x2-p1x0x0to3x0x3-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [77, 4, 3, 3, 3], strides: [2, 2, 2], pads: [1, 0, 0, 3, 0, 3], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 77, 1, 2, 1], formula: {seed: 639, low: -3, high: 3}}
    x: {shape: [1, 4, 1, 8, 3], formula: {seed: 640, low: -536870912, high: 536870912}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [77, 4, 3, 3, 3], digest: "3517ca9634183cb9973ef44bed646c156956c08f9a3d139fe8eb804b0ffdc35b"}
- id: conv_grad_weight/layers/g16-c16to16-in86x5-k1x1-s2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 1, 1], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 43, 3], formula: {seed: 890, low: -2, high: 2}}
    x: {shape: [1, 16, 86, 5], formula: {seed: 891, low: -2, high: 2}}
  expect: {shape: [16, 1, 1, 1], digest: f99aac1f934409f26f9013e9d9339991c66a2bd4470d5772d5f856bcfd693f76}
- id: conv_grad_weight/layers/c32to77-in2x64-k2x2-s2x2-w-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [77, 32, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 77, 1, 32], formula: {seed: 821, low: -3, high: 3}}
    x: {shape: [1, 32, 2, 64], formula: {seed: 822, low: -8192, high: 8192}}
  out: {view: padded-rows}
  expect: {shape: [77, 32, 2, 2], digest: df2ad13146e958e4d6d3b7bbd8b2e4accf86b923cd94e7891c716f63b824c07a}
- id: conv_grad_weight/layers/g144-c144to144-in3x3-k3x3-s3x3-x-transposed-y-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [144, 1, 3, 3], strides: [3, 3], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 1], formula: {seed: 235, low: -3, high: 3}, view: transposed}
    x: {shape: [1, 144, 3, 3], formula: {seed: 236, low: -8192, high: 8192}, view: transposed}
  expect: {shape: [144, 1, 3, 3], digest: "1b8a268269a91039a625aaa9273a2ecab85702179d9104b30fdb0b8e84b93763"}
- id: conv_grad_weight/layers/n8-c1to3-in12x29-k7x7-w-stepped-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 7, 7]}
  inputs:
    dy: {shape: [8, 3, 6, 23], formula: {seed: 829, low: -1, high: 1}}
    x: {shape: [8, 1, 12, 29], formula: {seed: 830, low: -1, high: 1}, view: stepped}
  out: {view: stepped}
  expect: {shape: [3, 1, 7, 7], digest: "6a5b47d06ecfc7e64f41fbf235d6295fa23e4b341dc68bc40ad07aca31fb1239"}
- id: conv_grad_weight/layers/g2-c6to64-in1x1x16-k5x5x5-s4x4x4-p2x2x2-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 3, 5, 5, 5], strides: [4, 4, 4], pads: [2, 2, 2, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 64, 1, 1, 4], formula: {seed: 295, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 6, 1, 1, 16], formula: {seed: 296, low: -5, high: 5}}
  expect: {shape: [64, 3, 5, 5, 5], digest: "325200d809a9556b89599b3dda087173c2128f1b4d0c4a6324928f034cc4668e"}
- id: conv_grad_weight/layers/n3-c1to4-in72x72-k1x9-s2x2-p1x0to0x3-w-padded-rows-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 1, 9], strides: [2, 2], pads: [1, 0, 0, 3]}
  inputs:
    dy: {shape: [3, 4, 37, 34], formula: {seed: 47, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 1, 72, 72], formula: {seed: 48, low: -1, high: 1}}
  out: {view: padded-rows}
  expect: {shape: [4, 1, 1, 9], digest: "15b939dd9d6ac03a463a88161d252ceffe08be5ffc429398c1aa42c934d874d3"}
- id: conv_grad_weight/layers/n17-c4to80-in5x5-k5x5-s2x2-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [80, 4, 5, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [17, 80, 1, 1], formula: {seed: 908, low: -8192, high: 8192}}
    x: {shape: [17, 4, 5, 5], formula: {seed: 909, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [80, 4, 5, 5], digest: f248ed5c46172e69b5a0aeb696aae7a3b95c275c0a5d07b14c433d10e0c880a4}
- id: conv_grad_weight/layers/n17-g2-c2to2-in11x47-k1x7-s2x2-p0x2to0x3-w-channels-last-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 1, 7], strides: [2, 2], pads: [0, 2, 0, 3], groups: 2}
  inputs:
    dy: {shape: [17, 2, 6, 23], formula: {seed: 684, low: -1, high: 1}}
    x: {shape: [17, 2, 11, 47], formula: {seed: 685, low: -1, high: 1}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 1, 1, 7], digest: "56da3a0d406552167806fed2ffb99d68d14b2e370f7b95d40ca57b2e6eaad9eb"}
- id: conv_grad_weight/layers/n3-g4-c256to16-in35x1-k5x1-s5x1-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 64, 5, 1], strides: [5, 1], groups: 4}
  inputs:
    dy: {shape: [3, 16, 7, 1], formula: {seed: 632, low: -3, high: 3}}
    x: {shape: [3, 256, 35, 1], formula: {seed: 633, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 64, 5, 1], digest: "348195738e3a8dc50af4850ba0aad650ce72e8a81653422206f771f1a863e517"}
- id: conv_grad_weight/layers/n8-g2-c32to128-in6x4-k4x1-d2x1-p0x0to1x8-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [128, 16, 4, 1], pads: [0, 0, 1, 8], dilations: [2, 1], groups: 2}
  inputs:
    dy: {shape: [8, 128, 1, 12], formula: {seed: 296, low: -536870912, high: 536870912}}
    x: {shape: [8, 32, 6, 4], formula: {seed: 297, low: -3, high: 3}}
  expect: {shape: [128, 16, 4, 1], digest: "65e0999827f7327b38f9129b5e4a7034f8538852489d766d41350192c2a1e807"}
- id: conv_grad_weight/layers/g144-c144to576-in3x3-k1x1-s3x3-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [576, 1, 1, 1], strides: [3, 3], groups: 144}
  inputs:
    dy: {shape: [1, 576, 1, 1], formula: {seed: 404, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 144, 3, 3], formula: {seed: 405, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [576, 1, 1, 1], digest: c6cdbffdf7806470cfa47d533fb20afbecab4f047be9b1584bd8bad73c064182}
- id: conv_grad_weight/layers/n3-c44to4-in1x112-k5x5-s4x4-d2x2-p4x4-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 44, 5, 5], strides: [4, 4], pads: [4, 4, 4, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 4, 1, 28], formula: {seed: 622, low: -8192, high: 8192}}
    x: {shape: [3, 44, 1, 112], formula: {seed: 623, low: -3, high: 3}}
  expect: {shape: [4, 44, 5, 5], digest: "2217a7b9f08b2485ec239b4e7c5091c283b9f656cb142ec9d97816aea92fe295"}
- id: conv_grad_weight/layers/n8-c263to3-in2x3-k1x1-s3x4-w-stepped-x-stepped-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 263, 1, 1], strides: [3, 4]}
  inputs:
    dy:
      shape: [8, 3, 1, 1]
      data: |
        -4 -5 2 -2 -4 -3 -1 5 4 -3 4 -2 5 -3 1 5 -2 3 4 1 5 -5 3 1
      view: transposed
    x: {shape: [8, 263, 2, 3], formula: {seed: 504, low: -5, high: 5}, view: stepped}
  out: {view: stepped}
  expect: {shape: [3, 263, 1, 1], digest: "64d227523603623b8e681075473157faa92d936b00e9ee9d900469b593c518cb"}
- id: conv_grad_weight/layers/g33-c33to33-in141-k10-d3-p13-w-transposed-x-channels-last-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [33, 1, 10], pads: [13, 13], dilations: [3], groups: 33}
  inputs:
    dy: {shape: [1, 33, 140], formula: {seed: 943, low: -2, high: 2}, view: padded-rows}
    x: {shape: [1, 33, 141], formula: {seed: 944, low: -2, high: 2}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [33, 1, 10], digest: "80e176130a031ca89d799d6a8ef6fbb4d21b1ee6297b55ff994482f526b57476"}
- id: conv_grad_weight/layers/c32to32-in3x141-k3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 32, 3, 3]}
  inputs:
    dy: {shape: [1, 32, 1, 139], formula: {seed: 528, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 32, 3, 141], formula: {seed: 529, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [32, 32, 3, 3], digest: ac0bb7fad1f0d60185172cf78f76cbfbcd33e58c38d26db2d6354f9c7b0e652e}
- id: conv_grad_weight/layers/n2-c1to32-in24x24-k3x3-p1x1-x-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 1, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 32, 24, 24], formula: {seed: 624, low: -1, high: 1}, view: channel-slice}
    x: {shape: [2, 1, 24, 24], formula: {seed: 625, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [32, 1, 3, 3], digest: "4243271c94c395879fb707b64d3584f6bfa5e3bb226408ece2b065abf35dc9d1"}
- id: conv_grad_weight/layers/c140to3-in8x4-k3x3-p0x0to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 140, 3, 3], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 3, 7, 3], formula: {seed: 370, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 140, 8, 4], formula: {seed: 371, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 140, 3, 3], digest: "1ff70b63fd33613d6e48ee89ae4f0b765de914c60c5a0478855c978ec707ed0c"}
- id: conv_grad_weight/layers/n8-c31to69-in22-k3-p0to1-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [69, 31, 3], pads: [0, 1]}
  inputs:
    dy: {shape: [8, 69, 21], formula: {seed: 178, low: -2, high: 2}, view: stepped}
    x: {shape: [8, 31, 22], formula: {seed: 179, low: -2, high: 2}}
  expect: {shape: [69, 31, 3], digest: d3b43eea722884c02c76348ab670bf49e5c4f7451870f545be94fbae73ca6efb}
- id: conv_grad_weight/layers/n3-c32to64-in64-k5-s2-p1to0-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 32, 5], strides: [2], pads: [1, 0]}
  inputs:
    dy: {shape: [3, 64, 31], formula: {seed: 295, low: -3, high: 3}}
    x: {shape: [3, 32, 64], formula: {seed: 296, low: -3, high: 3}, view: channels-last}
  expect: {shape: [64, 32, 5], digest: "91e55b0c9d1e3c9dc6cee76581ae35e18d3edf61727869971a61d25c17a983ec"}
- id: conv_grad_weight/layers/n16-g33-c33to99-in3-k3-s3-p1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [99, 1, 3], strides: [3], pads: [1, 1], groups: 33}
  inputs:
    dy: {shape: [16, 99, 1], formula: {seed: 331, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 33, 3], formula: {seed: 332, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [99, 1, 3], digest: bb231dd98c0b0c6d41189525e1955d7890b3f2b5aff10f2d0bfb9ded66232ad5}
- id: conv_grad_weight/layers/g9-c9to9-in8x69-k5x5-s2x2-p2x2-w-padded-rows-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [9, 1, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2], groups: 9}
  inputs:
    dy: {shape: [1, 9, 4, 35], formula: {seed: 208, low: -536870912, high: 536870912}, view: channel-slice}
    x: {shape: [1, 9, 8, 69], formula: {seed: 209, low: -3, high: 3}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [9, 1, 5, 5], digest: "2ab362eeb515b7b64fe70479b679b7169d0241fc6013b4effffbcfbd342000e2"}
- id: conv_grad_weight/layers/c28to320-in17x17-k1x1-s4x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [320, 28, 1, 1], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 320, 5, 5], formula: {seed: 806, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 28, 17, 17], formula: {seed: 807, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [320, 28, 1, 1], digest: "2b7fb7f3c0fb7f6ec15d6ea3c75856bcc888a24a13d9748e3441b190bb9e5784"}
- id: conv_grad_weight/layers/c64to32-in4x48-k3x3-s3x3-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 64, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 32, 1, 16], formula: {seed: 585, low: -3, high: 3}}
    x: {shape: [1, 64, 4, 48], formula: {seed: 586, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [32, 64, 3, 3], digest: e52a74347e5f468a4b36f5b22e1d734c01f9df49e9e60bbd4e3417db334c5997}
- id: conv_grad_weight/layers/c32to16-in1x1x64-k2x2x2-p2x1x2to1x0x4-w-channels-last-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 32, 2, 2, 2], pads: [2, 1, 2, 1, 0, 4]}
  inputs:
    dy: {shape: [1, 16, 3, 1, 69], formula: {seed: 722, low: -536870912, high: 536870912}, view: padded-rows}
    x: {shape: [1, 32, 1, 1, 64], formula: {seed: 723, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [16, 32, 2, 2, 2], digest: "9004645f936f1cb04b2fa99be3a6322c130b92acddbfd7249ec87a79b83a3fb7"}
- id: conv_grad_weight/layers/n17-g8-c24to376-in1x1-k1x1-s2x2-w-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [376, 3, 1, 1], strides: [2, 2], groups: 8}
  inputs:
    dy: {shape: [17, 376, 1, 1], formula: {seed: 857, low: -5, high: 5}}
    x: {shape: [17, 24, 1, 1], formula: {seed: 858, low: -5, high: 5}}
  out: {view: padded-rows}
  expect: {shape: [376, 3, 1, 1], digest: b7e2cb248d17d2eb99b1bfa49014d077a717a1ff4c6188a70055fd50fd03be60}
- id: conv_grad_weight/layers/g33-c33to132-in2x21-k6x6-d1x4-p1x0to3x0-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [132, 1, 6, 6], pads: [1, 0, 3, 0], dilations: [1, 4], groups: 33}
  inputs:
    dy: {shape: [1, 132, 1, 1], formula: {seed: 391, low: -9, high: 9}}
    x: {shape: [1, 33, 2, 21], formula: {seed: 392, low: -9, high: 9}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [132, 1, 6, 6], digest: be8866403d2af8e3fbbc7d3a088c7301af398e68708ce03be7e804c1e4b149c4}
- id: conv_grad_weight/layers/c143to64-in132-k1-s3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 143, 1], strides: [3]}
  inputs:
    dy: {shape: [1, 64, 44], formula: {seed: 940, low: -3, high: 3}}
    x: {shape: [1, 143, 132], formula: {seed: 941, low: -3, high: 3}}
  expect: {shape: [64, 143, 1], digest: "01c0c1b33d5aeaa477c2cf316420a6186014844fbfa987c2ec9a0f0cb3050072"}
- id: conv_grad_weight/layers/g9-c9to9-in66x9-k5x5-p2x2to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 5, 5], pads: [2, 2, 1, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 65, 8], formula: {seed: 765, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 9, 66, 9], formula: {seed: 766, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [9, 1, 5, 5], digest: "4392f40b5fefbf850b385a257b4ff81026c920a28e85fb5d35bdeb27c87ce1c4"}
- id: conv_grad_weight/layers/g2-c8to6-in71x29-k1x1-s2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [6, 4, 1, 1], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 6, 36, 15], formula: {seed: 858, low: -1, high: 1}}
    x: {shape: [1, 8, 71, 29], formula: {seed: 859, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [6, 4, 1, 1], digest: "458a86bd5b9998bc9e5477375418ec2caa26863a17850467e8100fc536381587"}
- id: conv_grad_weight/layers/g33-c33to33-in64-k3-s3-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [33, 1, 3], strides: [3], groups: 33}
  inputs:
    dy: {shape: [1, 33, 21], formula: {seed: 517, low: -3, high: 3}}
    x: {shape: [1, 33, 64], formula: {seed: 518, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [33, 1, 3], digest: "4e7aeecd26a302318191dca0e28b3bd907b000d7484f5082b87ca978e6988766"}
- id: conv_grad_weight/layers/n16-g8-c8to24-in9x2-k5x5-s2x2-p2x2-w-transposed-x-offset-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [24, 1, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2], groups: 8}
  inputs:
    dy: {shape: [16, 24, 5, 1], formula: {seed: 275, low: -3, high: 3}, view: channel-slice}
    x: {shape: [16, 8, 9, 2], formula: {seed: 276, low: -3, high: 3}, view: offset}
  out: {view: transposed}
  expect: {shape: [24, 1, 5, 5], digest: "9d2b61c7dca22c2b9cf5031e9296f56727f60723636fbbceb1198ec643433c26"}
- id: conv_grad_weight/layers/c192to1-in1x64-k3x3-p1x1-w-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 192, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 64], formula: {seed: 693, low: -3, high: 3}}
    x: {shape: [1, 192, 1, 64], formula: {seed: 694, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 192, 3, 3], digest: f41318ae41c562fe9f3c90bceecc771a62e25ec8247ef35d14711de1e38cfbad}
- id: conv_grad_weight/layers/n16-c3to80-in64-k3-s3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [80, 3, 3], strides: [3]}
  inputs:
    dy: {shape: [16, 80, 21], formula: {seed: 304, low: -2, high: 2}, view: channels-last}
    x: {shape: [16, 3, 64], formula: {seed: 305, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [80, 3, 3], digest: efb4f304070f8e851dbd5a13008648f6faf9158968338cd0a38a40cf2e962b0c}
- id: conv_grad_weight/layers/g9-c9to9-in8x143-k3x3-s2x2-w-channels-last-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [9, 1, 3, 3], strides: [2, 2], groups: 9}
  inputs:
    dy: {shape: [1, 9, 3, 71], formula: {seed: 495, low: -2, high: 2}}
    x: {shape: [1, 9, 8, 143], formula: {seed: 496, low: -2, high: 2}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [9, 1, 3, 3], digest: fed8b02b65d11a7bbe4c05e228e4dd80ed89d2faa9ce8754d4cd6ab87025fa96}
- id: conv_grad_weight/layers/c32to32-in68x4-k3x3-s2x1-d4x2-p2x0to3x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 32, 3, 3], strides: [2, 1], pads: [2, 0, 3, 1], dilations: [4, 2]}
  inputs:
    dy: {shape: [1, 32, 33, 1], formula: {seed: 664, low: -3, high: 3}}
    x: {shape: [1, 32, 68, 4], formula: {seed: 665, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [32, 32, 3, 3], digest: b1e13c5a11c2c109eb0c829b8a73900581845fc315868e7470d296c90c8f9089}
- id: conv_grad_weight/layers/n8-c64to128-in8x1-k1x1-w-offset-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [128, 64, 1, 1]}
  inputs:
    dy: {shape: [8, 128, 8, 1], formula: {seed: 299, low: -3, high: 3}, view: channel-slice}
    x: {shape: [8, 64, 8, 1], formula: {seed: 300, low: -536870912, high: 536870912}}
  out: {view: offset}
  expect: {shape: [128, 64, 1, 1], digest: "40147963575c8d02100c0d60ca1c0a9cc05295e71be597a235e270d8556e0b0e"}
- id: conv_grad_weight/layers/c1to71-in33x96-k3x3-s3x2-d3x3-p2x3to2x1-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [71, 1, 3, 3], strides: [3, 2], pads: [2, 3, 2, 1], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 71, 11, 47], formula: {seed: 537, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 1, 33, 96], formula: {seed: 538, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [71, 1, 3, 3], digest: f683270e982e04a9ec37ed69dd8b8cf3490c1ea9af1cc2b4ff823390b047a6bf}
- id: conv_grad_weight/layers/n17-g16-c16to16-in2x15-k1x1-s4x4-w-stepped-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 1, 1], strides: [4, 4], groups: 16}
  inputs:
    dy: {shape: [17, 16, 1, 4], formula: {seed: 52, low: -3, high: 3}, view: channels-last}
    x: {shape: [17, 16, 2, 15], formula: {seed: 53, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [16, 1, 1, 1], digest: f689d248f566262d4272e0f549a7b03ae23dc0c97be61d93fc76ab852d3184ba}
- id: conv_grad_weight/layers/n3-c3to64-in1x10x64-k1x1x1-s2x2x2-x-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 3, 1, 1, 1], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [3, 64, 1, 5, 32], formula: {seed: 384, low: -8192, high: 8192}}
    x: {shape: [3, 3, 1, 10, 64], formula: {seed: 385, low: -3, high: 3}, view: padded-rows}
  expect: {shape: [64, 3, 1, 1, 1], digest: "952ec61c514fb2b79871e231bdb83e7c5e8da527762f56d7a742f76145c74836"}
- id: conv_grad_weight/layers/n16-g16-c16to16-in2x1x7-k4x4x4-s2x2x2-d3x2x4-p4x3x6-x-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 4, 4, 4], strides: [2, 2, 2], pads: [4, 3, 6, 4, 3, 6], dilations: [3, 2, 4], groups: 16}
  inputs:
    dy: {shape: [16, 16, 1, 1, 4], formula: {seed: 184, low: -8192, high: 8192}}
    x: {shape: [16, 16, 2, 1, 7], formula: {seed: 185, low: -3, high: 3}, view: offset}
  expect: {shape: [16, 1, 4, 4, 4], digest: "9f1dcbc35c350d6027f98be0f5c8b43b42ca52b7604459c0c42be3aa88913d47"}
- id: conv_grad_weight/layers/n3-g8-c8to8-in2x64-k7x7-s2x2-p3x3to3x2-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 1, 7, 7], strides: [2, 2], pads: [3, 3, 3, 2], groups: 8}
  inputs:
    dy: {shape: [3, 8, 1, 32], formula: {seed: 615, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 8, 2, 64], formula: {seed: 616, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [8, 1, 7, 7], digest: "008a177de5500b54ee0ecf7532f428d7791ee04c958ad111d8ae14119f45d032"}
- id: conv_grad_weight/layers/c67to32-in1x1x143-k1x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 67, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 1, 1, 143], formula: {seed: 455, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 67, 1, 1, 143], formula: {seed: 456, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [32, 67, 1, 1, 1], digest: "37ad900c7d6d802bac1fdc30e4648b39a7dd2634c599517b952462f4efcd0f78"}
- id: conv_grad_weight/layers/g9-c9to9-in1x24x24-k1x1x1-d2x1x2-p0x12x4-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [9, 1, 1, 1, 1], pads: [0, 12, 4, 0, 12, 4], dilations: [2, 1, 2], groups: 9}
  inputs:
    dy: {shape: [1, 9, 1, 48, 32], formula: {seed: 108, low: -1, high: 1}, view: channel-slice}
    x: {shape: [1, 9, 1, 24, 24], formula: {seed: 109, low: -1, high: 1}}
  expect: {shape: [9, 1, 1, 1, 1], digest: "53f6f81ffcec3e3d2ca94beaedd241d0674e12e5706f6bc2132ccf2a685b54d1"}
- id: conv_grad_weight/layers/n8-c16to16-in3x80-k3x3-s2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 16, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 16, 1, 39], formula: {seed: 964, low: -2, high: 2}}
    x: {shape: [8, 16, 3, 80], formula: {seed: 965, low: -2, high: 2}}
  expect: {shape: [16, 16, 3, 3], digest: "536a3ff8fa43486d6b04ba317f6cc3f9631bb4b5868dffcb7b87d6b8ed37fe69"}
- id: conv_grad_weight/layers/g2-c192to64-in32-k2-s2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 96, 2], strides: [2], groups: 2}
  inputs:
    dy: {shape: [1, 64, 16], formula: {seed: 104, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 192, 32], formula: {seed: 105, low: -3, high: 3}}
  expect: {shape: [64, 96, 2], digest: "12dd40c2fa4f9aeccdbf53cf40ce9700e223cdae4449338c59e2bf0464fd44ef"}
- id: conv_grad_weight/layers/c64to29-in14x25-k1x1-d2x3-p4x4to0x0-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [29, 64, 1, 1], pads: [4, 4, 0, 0], dilations: [2, 3]}
  inputs:
    dy: {shape: [1, 29, 18, 29], formula: {seed: 305, low: -1, high: 1}, view: channel-slice}
    x: {shape: [1, 64, 14, 25], formula: {seed: 306, low: -1, high: 1}}
  expect: {shape: [29, 64, 1, 1], digest: "39cfe7735ba61ea43cba94d3aaf9be40e580073564b0801becc55cb5a42df999"}
- id: conv_grad_weight/layers/n2-c64to29-in1x141-k1x1-p0x3to0x0-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [29, 64, 1, 1], pads: [0, 3, 0, 0]}
  inputs:
    dy: {shape: [2, 29, 1, 144], formula: {seed: 941, low: -3, high: 3}}
    x: {shape: [2, 64, 1, 141], formula: {seed: 942, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [29, 64, 1, 1], digest: "025dbe91f0a3233dda3549ca6975f0809e46a3fdda50d6b70c9f20118f1066ad"}
- id: conv_grad_weight/layers/n8-c31to47-in1x55-k1x1-s1x2-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [47, 31, 1, 1], strides: [1, 2]}
  inputs:
    dy: {shape: [8, 47, 1, 28], formula: {seed: 840, low: -536870912, high: 536870912}}
    x: {shape: [8, 31, 1, 55], formula: {seed: 841, low: -3, high: 3}, view: channels-last}
  expect: {shape: [47, 31, 1, 1], digest: "5ba16538a1bc578a3bc7517e015266179c770b9b04f0ad1902b0254df4c85836"}
- id: conv_grad_weight/layers/n3-g2-c2to2-in36x80-k3x3-s4x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 3, 3], strides: [4, 1], groups: 2}
  inputs:
    dy: {shape: [3, 2, 9, 78], formula: {seed: 895, low: -1, high: 1}}
    x: {shape: [3, 2, 36, 80], formula: {seed: 896, low: -1, high: 1}}
  expect: {shape: [2, 1, 3, 3], digest: a3e9b1f8ad3792b6f188deb4e40a737e187eb26811f5d80258c3ce657b533078}
- id: conv_grad_weight/layers/c48to3-in2x1x128-k3x3x3-s2x1x4-p0x1x0to1x1x0-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 48, 3, 3, 3], strides: [2, 1, 4], pads: [0, 1, 0, 1, 1, 0]}
  inputs:
    dy: {shape: [1, 3, 1, 1, 32], formula: {seed: 369, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 48, 2, 1, 128], formula: {seed: 370, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [3, 48, 3, 3, 3], digest: "27cd12cf1c7ca6bc58d0cda605f181234e754a428cfe348ac04d14bb5fc2b9f5"}
- id: conv_grad_weight/layers/g48-c48to48-in13x13-k3x3-s4x4-p3x0to0x0-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 3, 3], strides: [4, 4], pads: [3, 0, 0, 0], groups: 48}
  inputs:
    dy: {shape: [1, 48, 4, 3], formula: {seed: 730, low: -8192, high: 8192}, view: stepped}
    x: {shape: [1, 48, 13, 13], formula: {seed: 731, low: -3, high: 3}}
  expect: {shape: [48, 1, 3, 3], digest: "333279ca9cadd754fb586417a952ae621937598b75988d2e14dee2bb832e50fa"}
- id: conv_grad_weight/layers/g8-c248to32-in1x8x2-k1x1x1-s2x2x2-w-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 31, 1, 1, 1], strides: [2, 2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 32, 1, 4, 1], formula: {seed: 713, low: -3, high: 3}}
    x: {shape: [1, 248, 1, 8, 2], formula: {seed: 714, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [32, 31, 1, 1, 1], digest: cf0eb236333a01369ef1aae22218e8ae74c43d5f11684326d38c373bf4c1c363}
- id: conv_grad_weight/layers/c33to192-in1x8x8-k1x1x1-s3x5x3-w-transposed-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [192, 33, 1, 1, 1], strides: [3, 5, 3]}
  inputs:
    dy: {shape: [1, 192, 1, 2, 3], formula: {seed: 544, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 33, 1, 8, 8], formula: {seed: 545, low: -5, high: 5}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [192, 33, 1, 1, 1], digest: "92438f91eec69eaefd60d93260bf82ee15663f2c0d242867edfc799a580e5dfd"}
- id: conv_grad_weight/layers/c29to28-in2x2x64-k2x2x2-s2x2x2-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [28, 29, 2, 2, 2], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 28, 1, 1, 32], formula: {seed: 522, low: -3, high: 3}}
    x: {shape: [1, 29, 2, 2, 64], formula: {seed: 523, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [28, 29, 2, 2, 2], digest: a22ef9ba5fe7eaacf96cb42b952bbd530c71af63fa5c9cfd87d43aac30d09eb5}
- id: conv_grad_weight/layers/n3-g2-c6to6-in2x136-k2x2-d4x4-p2x0to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [6, 3, 2, 2], pads: [2, 0, 1, 1], dilations: [4, 4], groups: 2}
  inputs:
    dy: {shape: [3, 6, 1, 133], formula: {seed: 324, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 6, 2, 136], formula: {seed: 325, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [6, 3, 2, 2], digest: "1a0295f4bf5986c5f74eca9153a6a4cb10b073a01a76ba4a457fd862c78966a4"}
- id: conv_grad_weight/layers/n16-c3to320-in2x2-k1x4-s5x1-d3x3-p0x4-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [320, 3, 1, 4], strides: [5, 1], pads: [0, 4, 0, 4], dilations: [3, 3]}
  inputs:
    dy: {shape: [16, 320, 1, 1], formula: {seed: 324, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 3, 2, 2], formula: {seed: 325, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [320, 3, 1, 4], digest: "4c7eea521d2218c5965fd3666c694a967a939e29a6928d528b6ed1101176b8ac"}
- id: conv_grad_weight/layers/g8-c8to24-in11x30-k5x5-s2x1-d3x3-p5x5to6x6-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [24, 1, 5, 5], strides: [2, 1], pads: [5, 5, 6, 6], dilations: [3, 3], groups: 8}
  inputs:
    dy: {shape: [1, 24, 5, 29], formula: {seed: 575, low: -2, high: 2}}
    x: {shape: [1, 8, 11, 30], formula: {seed: 576, low: -2, high: 2}, view: channels-last}
  expect: {shape: [24, 1, 5, 5], digest: "40a863f74b22a60e743b926e1c183d2b811fb3d1bb16f9c24b7b72201187e95d"}
- id: conv_grad_weight/layers/n3-c17to288-in3-k4-p2-w-channels-last-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [288, 17, 4], pads: [2, 2]}
  inputs:
    dy: {shape: [3, 288, 4], formula: {seed: 129, low: -3, high: 3}}
    x: {shape: [3, 17, 3], formula: {seed: 130, low: -8192, high: 8192}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [288, 17, 4], digest: "7667653de91792692c1d27cdfc25dbbc5736814f1422c955da827827a285a21d"}
- id: conv_grad_weight/layers/g2-c2to2-in8x128-k3x3-p1x1-w-transposed-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 3, 3], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 8, 128], formula: {seed: 731, low: -1, high: 1}}
    x: {shape: [1, 2, 8, 128], formula: {seed: 732, low: -1, high: 1}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [2, 1, 3, 3], digest: "54920d18c93e627dd2f8b22073f62abadc91247669ee543048fa9c30cfce0cde"}
- id: conv_grad_weight/layers/c36to1-in16x32-k1x2-d2x2-p0x0to1x8-x-padded-rows-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 36, 1, 2], pads: [0, 0, 1, 8], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 17, 38], formula: {seed: 952, low: -1, high: 1}, view: channel-slice}
    x: {shape: [1, 36, 16, 32], formula: {seed: 953, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [1, 36, 1, 2], digest: ef0f2c11a94da13f2615a42120c881255fe629f9d4bc644bbfe42110cce307cd}
- id: conv_grad_weight/layers/g2-c16to26-in1x40x40-k1x9x1-s2x2x2-p0x4x0-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [26, 8, 1, 9, 1], strides: [2, 2, 2], pads: [0, 4, 0, 0, 4, 0], groups: 2}
  inputs:
    dy: {shape: [1, 26, 1, 20, 20], formula: {seed: 570, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [1, 16, 1, 40, 40], formula: {seed: 571, low: -3, high: 3}}
  expect: {shape: [26, 8, 1, 9, 1], digest: d54c02fcb6d48f1683aac05a7d7bab478376712eb14449366733e86df0063995}
- id: conv_grad_weight/layers/c64to3-in1x71-k4x3-s1x2-p1x1to2x1-w-channels-last-x-channel-slice-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 64, 4, 3], strides: [1, 2], pads: [1, 1, 2, 1]}
  inputs:
    dy: {shape: [1, 3, 1, 36], formula: {seed: 43, low: -3, high: 3}, view: offset}
    x: {shape: [1, 64, 1, 71], formula: {seed: 44, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [3, 64, 4, 3], digest: "02557db377e69dd0473a9a4a378c68abc3c8e2f2542af52ee0568eb67260115e"}
- id: conv_grad_weight/layers/g2-c74to8-in2x79-k3x3-s4x4-p1x4to1x0-w-stepped-y-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 37, 3, 3], strides: [4, 4], pads: [1, 4, 1, 0], groups: 2}
  inputs:
    dy: {shape: [1, 8, 1, 21], formula: {seed: 673, low: -3, high: 3}, view: transposed}
    x: {shape: [1, 74, 2, 79], formula: {seed: 674, low: -536870912, high: 536870912}}
  out: {view: stepped, fill: finite}
  expect: {shape: [8, 37, 3, 3], digest: "8240bf49c6afc0599a0964a52c930372c393db43e0253ced359b86b40fddfa06"}
- id: conv_grad_weight/layers/g33-c33to33-in80x4-k7x7-s2x2-p2x2to1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 7, 7], strides: [2, 2], pads: [2, 2, 1, 1], groups: 33}
  inputs:
    dy: {shape: [1, 33, 39, 1], formula: {seed: 530, low: -3, high: 3}}
    x: {shape: [1, 33, 80, 4], formula: {seed: 531, low: -3, high: 3}}
  expect: {shape: [33, 1, 7, 7], digest: "4aea37c72b9dbe1adf69ccc35b1a68c55550ec1888239abbdf419d23ec273978"}
- id: conv_grad_weight/layers/n3-g8-c8to16-in2x8x8-k4x4x4-s2x2x2-p1x0x1to1x4x1-w-channels-last-x-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 4, 4, 4], strides: [2, 2, 2], pads: [1, 0, 1, 1, 4, 1], groups: 8}
  inputs:
    dy: {shape: [3, 16, 1, 5, 4], formula: {seed: 618, low: -3, high: 3}}
    x: {shape: [3, 8, 2, 8, 8], formula: {seed: 619, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 4, 4, 4], digest: "616dc0b02daec413706bee4e11d7d91a2e934e4ea90c16195ab58b4f3634915b"}
- id: conv_grad_weight/layers/n16-c64to71-in4-k3-s4-d4-p4-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [71, 64, 3], strides: [4], pads: [4, 4], dilations: [4]}
  inputs:
    dy: {shape: [16, 71, 1], formula: {seed: 14, low: -8192, high: 8192}, view: padded-rows}
    x: {shape: [16, 64, 4], formula: {seed: 15, low: -3, high: 3}}
  expect: {shape: [71, 64, 3], digest: f069c10cec0f8d59d174877ee2af49399c1fec456fb15505774a4aac8c7eb91d}
- id: conv_grad_weight/layers/c141to32-in64-k3-p0to1-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 141, 3], pads: [0, 1]}
  inputs:
    dy: {shape: [1, 32, 63], formula: {seed: 0, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 141, 64], formula: {seed: 1, low: -3, high: 3}, view: channels-last}
  expect: {shape: [32, 141, 3], digest: "8766279989ab0ba7d94336814449eb6982f89daf53dbf9c10a3293f47bc5c665"}
- id: conv_grad_weight/layers/g144-c144to144-in10x10-k1x1-s3x3-w-channels-last-x-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [144, 1, 1, 1], strides: [3, 3], groups: 144}
  inputs:
    dy: {shape: [1, 144, 4, 4], formula: {seed: 795, low: -5, high: 5}}
    x: {shape: [1, 144, 10, 10], formula: {seed: 796, low: -5, high: 5}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [144, 1, 1, 1], digest: df5efbb678a8c684749ddb03e8b30f89cefc3704106981f061bedc57459fba54}
- id: conv_grad_weight/layers/n3-c143to3-in8x8-k7x7-s2x2-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 143, 7, 7], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 3, 1, 1], formula: {seed: 379, low: -3, high: 3}}
    x: {shape: [3, 143, 8, 8], formula: {seed: 380, low: -8192, high: 8192}}
  expect: {shape: [3, 143, 7, 7], digest: "6c5e08b635c63b10d1ff971e616d309f2c9a147d3a61451d3fe979e9ac2557c2"}
- id: conv_grad_weight/layers/n8-c32to73-in1x4-k2x2-s3x3-p1x1to0x0-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [73, 32, 2, 2], strides: [3, 3], pads: [1, 1, 0, 0]}
  inputs:
    dy: {shape: [8, 73, 1, 2], formula: {seed: 681, low: -5, high: 5}}
    x: {shape: [8, 32, 1, 4], formula: {seed: 682, low: -5, high: 5}, view: channels-last}
  expect: {shape: [73, 32, 2, 2], digest: b9fed02b944472d985c359ca0ca6c475321c8f61bcb4f3c57135cf583d9df614}
- id: conv_grad_weight/layers/n8-g2-c2to522-in2x2-k7x1-s7x1-p1x0to4x1-x-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [522, 1, 7, 1], strides: [7, 1], pads: [1, 0, 4, 1], groups: 2}
  inputs:
    dy: {shape: [8, 522, 1, 3], formula: {seed: 213, low: -3, high: 3}}
    x: {shape: [8, 2, 2, 2], formula: {seed: 214, low: -536870912, high: 536870912}, view: offset}
  expect: {shape: [522, 1, 7, 1], digest: "29acfee378b5df4836ee53d01f6900e5c38b589a204ebf7e518d8280418a362b"}
- id: conv_grad_weight/layers/n3-g16-c16to16-in13x13-k1x1-y-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [3, 16, 13, 13], formula: {seed: 556, low: -536870912, high: 536870912}, view: offset}
    x: {shape: [3, 16, 13, 13], formula: {seed: 557, low: -3, high: 3}}
  expect: {shape: [16, 1, 1, 1], digest: e8bb908a8a10895363beff6009e6ab2850bbdd01bfb5fd137d296e81e96452d9}
- id: conv_grad_weight/layers/g2-c30to384-in1x32-k1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [384, 15, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 384, 1, 32], formula: {seed: 877, low: -3, high: 3}}
    x: {shape: [1, 30, 1, 32], formula: {seed: 878, low: -3, high: 3}}
  expect: {shape: [384, 15, 1, 1], digest: "72a6e3d29151ef01667274bf0ce2a74c9d31c12facf0223d51f2d4288a55f28b"}
- id: conv_grad_weight/layers/n16-c64to4-in1x4-k3x3-s3x3-d2x3-p2x3-w-transposed-x-channel-slice-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 64, 3, 3], strides: [3, 3], pads: [2, 3, 2, 3], dilations: [2, 3]}
  inputs:
    dy: {shape: [16, 4, 1, 2], formula: {seed: 206, low: -3, high: 3}, view: transposed}
    x: {shape: [16, 64, 1, 4], formula: {seed: 207, low: -3, high: 3}, view: channel-slice}
  out: {view: transposed, fill: finite}
  expect: {shape: [4, 64, 3, 3], digest: "0d8cb1a7fab0a3fa6207dfb3ccb949aaf7523b90a0035b216d25e1c1a5eeddf0"}
- id: conv_grad_weight/layers/c1to32-in41x41-k1x1-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 41, 41], formula: {seed: 923, low: -1, high: 1}}
    x: {shape: [1, 1, 41, 41], formula: {seed: 924, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [32, 1, 1, 1], digest: "30d8bb7e37ec24a5b9e971c962e3ea040c93992b0c2cbba7c0838ec5d5bcafa6"}
- id: conv_grad_weight/layers/n16-c64to28-in7x1x1-k7x1x1-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [28, 64, 7, 1, 1]}
  inputs:
    dy: {shape: [16, 28, 1, 1, 1], formula: {seed: 594, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [16, 64, 7, 1, 1], formula: {seed: 595, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [28, 64, 7, 1, 1], digest: c18c48ea3a584f0a3c09fefbcb7c87cc84921ab10005c416f54ceff8a86262e4}
- id: conv_grad_weight/layers/c192to1-in3x46-k1x4-d1x2-p0x0to0x4-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 192, 1, 4], pads: [0, 0, 0, 4], dilations: [1, 2]}
  inputs:
    dy: {shape: [1, 1, 3, 44], formula: {seed: 766, low: -2, high: 2}}
    x: {shape: [1, 192, 3, 46], formula: {seed: 767, low: -2, high: 2}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [1, 192, 1, 4], digest: fc84c8570c050321f15ce6df9396cb2fd1f08d84511dd51f979319a908353918}
- id: conv_grad_weight/layers/c28to21-in2x2x2-k4x4x4-s2x3x1-p1x1x1-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [21, 28, 4, 4, 4], strides: [2, 3, 1], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 21, 1, 1, 1], data: 9 -4 -3 -9 -9 9 1 9 -4 9 1 -9 6 -7 2 -6 1 -1 -5 -4 7}
    x: {shape: [1, 28, 2, 2, 2], formula: {seed: 427, low: -9, high: 9}, view: channel-slice}
  expect: {shape: [21, 28, 4, 4, 4], digest: "87905ec40cec8320beae62d0cf800b7b142c5488d561fcf95f0ca304f064ef46"}
- id: conv_grad_weight/layers/n16-c1to1-in68x8-k6x6-s5x3-p2x2to3x3-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 6, 6], strides: [5, 3], pads: [2, 2, 3, 3]}
  inputs:
    dy: {shape: [16, 1, 14, 3], formula: {seed: 280, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 1, 68, 8], formula: {seed: 281, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 1, 6, 6], digest: "9d07be4ec18a9ceac2d2b69c715f8922e12cb45800f4e2717877bf57c639417d"}
- id: conv_grad_weight/layers/c16to4-in27x27-k3x3-p1x1-w-channel-slice-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 16, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 27, 27], formula: {seed: 926, low: -1, high: 1}, view: channel-slice}
    x: {shape: [1, 16, 27, 27], formula: {seed: 927, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [4, 16, 3, 3], digest: "2740bbdaf370cbccfd082e66198c9c8b1e6d28e3f56297949db48ab1160a937d"}
- id: conv_grad_weight/layers/g16-c48to496-in22x22-k5x5-s3x3-d6x6-p3x4to1x1-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [496, 3, 5, 5], strides: [3, 3], pads: [3, 4, 1, 1], dilations: [6, 6], groups: 16}
  inputs:
    dy: {shape: [1, 496, 1, 1], formula: {seed: 473, low: -3, high: 3}}
    x: {shape: [1, 48, 22, 22], formula: {seed: 474, low: -8192, high: 8192}, view: channel-slice}
  expect: {shape: [496, 3, 5, 5], digest: "2f929f0af1b809e72daf88424b33fda58dc92c51e750aada0d64028a3af86c82"}
- id: conv_grad_weight/layers/g48-c48to48-in5x5-k7x3-s2x2-p3x1-w-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 7, 3], strides: [2, 2], pads: [3, 1, 3, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 3, 3], formula: {seed: 282, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 48, 5, 5], formula: {seed: 283, low: -5, high: 5}}
  out: {view: stepped, fill: finite}
  expect: {shape: [48, 1, 7, 3], digest: "990156f736cae36779adbd679f951cf57a7c89debfd5269b2434a19a07ac1fa2"}
- id: conv_grad_weight/layers/n17-c80to265-in1x2x2-k1x1x1-s2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [265, 80, 1, 1, 1], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [17, 265, 1, 1, 1], formula: {seed: 961, low: -5, high: 5}, view: channels-last}
    x: {shape: [17, 80, 1, 2, 2], formula: {seed: 962, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [265, 80, 1, 1, 1], digest: "35dbeecff99721a2691c221ca4ec0a591793d49289f3d2a86b8d5957a09898bd"}
- id: conv_grad_weight/layers/n16-g9-c9to9-in8x8-k2x2-s2x2-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 2, 2], strides: [2, 2], groups: 9}
  inputs:
    dy: {shape: [16, 9, 4, 4], formula: {seed: 50, low: -8192, high: 8192}}
    x: {shape: [16, 9, 8, 8], formula: {seed: 51, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [9, 1, 2, 2], digest: "2a804b9809450666444330cf7774f8d42ed86ddb3697648b36db410a06f2984c"}
- id: conv_grad_weight/layers/c1to4-in11x1x71-k3x1x1-s2x2x2-d6x6x6-p5x0x0to6x0x0-w-channels-last-x-channels-last-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 1, 3, 1, 1], strides: [2, 2, 2], pads: [5, 0, 0, 6, 0, 0], dilations: [6, 6, 6]}
  inputs:
    dy: {shape: [1, 4, 5, 1, 36], formula: {seed: 846, low: -2, high: 2}, view: transposed}
    x: {shape: [1, 1, 11, 1, 71], formula: {seed: 847, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 1, 3, 1, 1], digest: "7c9cdb51f1151268e75949db17545d1bb2e17abed7ae03967856c3eb146597ff"}
- id: conv_grad_weight/layers/g16-c16to16-in270-k5-s2-d6-p12-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 5], strides: [2], pads: [12, 12], dilations: [6], groups: 16}
  inputs:
    dy: {shape: [1, 16, 135], formula: {seed: 121, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 16, 270], formula: {seed: 122, low: -536870912, high: 536870912}}
  expect: {shape: [16, 1, 5], digest: e761dca2211dfc4ceb984501611b5b5d066a43e434593628ffb9cefff68103a7}
- id: conv_grad_weight/layers/n16-c3to63-in3x3-k3x3-s2x2-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [63, 3, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 63, 1, 1], formula: {seed: 179, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 3, 3, 3], formula: {seed: 180, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [63, 3, 3, 3], digest: f5332142b1f2a5c61c40c25b7c1709ee46d79a63a71de9a5c4216d1a578b97e3}
- id: conv_grad_weight/layers/g3-c96to135-in9x9-k1x4-s2x2-d4x4-p0x5to0x6-w-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [135, 32, 1, 4], strides: [2, 2], pads: [0, 5, 0, 6], dilations: [4, 4], groups: 3}
  inputs:
    dy: {shape: [1, 135, 5, 4], formula: {seed: 186, low: -8192, high: 8192}}
    x: {shape: [1, 96, 9, 9], formula: {seed: 187, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [135, 32, 1, 4], digest: "0fece7a4d3d921a3357905def232a472d9be219abc3a3ac9817db36875b922b6"}
- id: conv_grad_weight/layers/g9-c9to9-in28x28-k3x1-s3x1-w-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [9, 1, 3, 1], strides: [3, 1], groups: 9}
  inputs:
    dy: {shape: [1, 9, 9, 28], formula: {seed: 935, low: -2, high: 2}}
    x: {shape: [1, 9, 28, 28], formula: {seed: 936, low: -2, high: 2}}
  out: {view: offset}
  expect: {shape: [9, 1, 3, 1], digest: f2c3fbb76eae22d9e8faebd1721e463912950d3be3eb6d2442189e0af759a1a9}
- id: conv_grad_weight/layers/g38-c38to38-in96-k7-d6-p1to2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [38, 1, 7], pads: [1, 2], dilations: [6], groups: 38}
  inputs:
    dy: {shape: [1, 38, 63], formula: {seed: 851, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 38, 96], formula: {seed: 852, low: -8192, high: 8192}}
  expect: {shape: [38, 1, 7], digest: "811631cb3f90129d624e8b6ca2769e210f64e0c98b14743ae4e265b593d8f994"}
- id: conv_grad_weight/layers/c4to37-in33x63-k8x3-s3x3-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [37, 4, 8, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 37, 9, 21], formula: {seed: 503, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 4, 33, 63], formula: {seed: 504, low: -2, high: 2}}
  expect: {shape: [37, 4, 8, 3], digest: "1aec796211c7da647158472ca0b0e649c7fc4834aba4ebe56baf1dec41320992"}
- id: conv_grad_weight/layers/c1to44-in1x80x80-k3x3x3-s1x5x2-p1x1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [44, 1, 3, 3, 3], strides: [1, 5, 2], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 44, 1, 16, 40], formula: {seed: 266, low: -1, high: 1}}
    x: {shape: [1, 1, 1, 80, 80], formula: {seed: 267, low: -1, high: 1}}
  expect: {shape: [44, 1, 3, 3, 3], digest: ae65f329b4f47063fc3516979aa961e15306cb080c94eb5381100da3bfe717ea}
- id: conv_grad_weight/layers/c45to1-in33x13-k3x3-s3x3-x-offset-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 45, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 1, 11, 4], formula: {seed: 332, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 45, 33, 13], formula: {seed: 333, low: -3, high: 3}, view: offset}
  out: {fill: finite}
  expect: {shape: [1, 45, 3, 3], digest: "660d1311de373702f21c90eed79cef6c3e25071611e9fa70b4c73f2e328f6b46"}
- id: conv_grad_weight/layers/c4to15-in56x56-k1x4-s2x2-w-transposed-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [15, 4, 1, 4], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 15, 28, 27], formula: {seed: 403, low: -1, high: 1}}
    x: {shape: [1, 4, 56, 56], formula: {seed: 404, low: -1, high: 1}, view: padded-rows}
  out: {view: transposed, fill: finite}
  expect: {shape: [15, 4, 1, 4], digest: "18945f81201538735c6bfb31e329064fcfc819e15829809e8e4ac61d6c37d579"}
- id: conv_grad_weight/layers/n17-g16-c16to16-in13x13-k3x3-s3x3-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 3, 3], strides: [3, 3], groups: 16}
  inputs:
    dy: {shape: [17, 16, 4, 4], formula: {seed: 211, low: -2, high: 2}}
    x: {shape: [17, 16, 13, 13], formula: {seed: 212, low: -2, high: 2}, view: channels-last}
  expect: {shape: [16, 1, 3, 3], digest: "042f735c4b0355d728800caf6105e791724254c339eb3d2ba75d750cc3aae66a"}
- id: conv_grad_weight/layers/n3-g2-c2to64-in13x160-k3x3-d6x2-w-channels-last-x-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 3, 3], dilations: [6, 2], groups: 2}
  inputs:
    dy: {shape: [3, 64, 1, 156], formula: {seed: 571, low: -3, high: 3}}
    x: {shape: [3, 2, 13, 160], formula: {seed: 572, low: -8192, high: 8192}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 1, 3, 3], digest: e6e6ebccbcbde54707412c66ab1e0b25118c4d1e0a8fed61584c688d3fdc0d10}
- id: conv_grad_weight/layers/n3-c3to4-in1x72-k5x5-p2x2-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 3, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 4, 1, 72], formula: {seed: 605, low: -3, high: 3}}
    x: {shape: [3, 3, 1, 72], formula: {seed: 606, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [4, 3, 5, 5], digest: "622aaf1d3da9d09f8e584717a154e05338387542ec564fa3ecffe33f553d87fa"}
- id: conv_grad_weight/layers/n3-c3to3-in72x29-k4x3-s2x2-p1x1to2x1-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 3, 4, 3], strides: [2, 2], pads: [1, 1, 2, 1]}
  inputs:
    dy: {shape: [3, 3, 36, 15], formula: {seed: 322, low: -1, high: 1}}
    x: {shape: [3, 3, 72, 29], formula: {seed: 323, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 3, 4, 3], digest: "5bdf59058a9fcb1afac3ed405d3777ab96cbb8b668590438e4a88e5dc2724bd6"}
- id: conv_grad_weight/layers/n16-c96to1-in1x1-k4x4-p1x1to2x2-w-offset-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 96, 4, 4], pads: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [16, 1, 1, 1], formula: {seed: 373, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 96, 1, 1], formula: {seed: 374, low: -8192, high: 8192}, view: padded-rows}
  out: {view: offset}
  expect: {shape: [1, 96, 4, 4], digest: a905a39f798b10552c58f3624778ac713840161f6a423dec0fc9d94d61a68c6e}
- id: conv_grad_weight/layers/c64to1-in1x23-k5x5-p2x2-w-channels-last-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 64, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 23], formula: {seed: 297, low: -3, high: 3}, view: offset}
    x: {shape: [1, 64, 1, 23], formula: {seed: 298, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 64, 5, 5], digest: "7c43578eaa846ebc26e9bf28467f7d9d68689c939671802cb041da4d1bbf0b0a"}
- id: conv_grad_weight/layers/n2-g2-c8to8-in14x47-k1x9-w-channel-slice-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 4, 1, 9], groups: 2}
  inputs:
    dy: {shape: [2, 8, 14, 39], formula: {seed: 423, low: -1, high: 1}, view: offset}
    x: {shape: [2, 8, 14, 47], formula: {seed: 424, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [8, 4, 1, 9], digest: ec32fe5259183b9ca813419af7474cace54eb59ba2937ca1c0ff35f7bf95b90e}
- id: conv_grad_weight/layers/g4-c128to16-in1x1x1-k3x7x3-d2x2x2-p2x6x2-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 32, 3, 7, 3], pads: [2, 6, 2, 2, 6, 2], dilations: [2, 2, 2], groups: 4}
  inputs:
    dy: {shape: [1, 16, 1, 1, 1], formula: {seed: 670, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 128, 1, 1, 1], formula: {seed: 671, low: -3, high: 3}, view: channels-last}
  expect: {shape: [16, 32, 3, 7, 3], digest: fe1804f649f93f6803f6ea0ea33a0639a7fb167b6ef869836390d22f6f5b5e7d}
- id: conv_grad_weight/layers/n16-c1to3-in8x48-k7x7-s4x4-d2x2-p6x6-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 7, 7], strides: [4, 4], pads: [6, 6, 6, 6], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 3, 2, 12], formula: {seed: 29, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 1, 8, 48], formula: {seed: 30, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 1, 7, 7], digest: "451d9ad0c892b567aa7902c0e2900aaf6f54eecc4ad0827e23daf7796307501b"}
- id: conv_grad_weight/layers/g8-c8to8-in5x18x18-k3x3x3-d2x2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 3, 3, 3], dilations: [2, 2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 8, 1, 14, 14], formula: {seed: 822, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 8, 5, 18, 18], formula: {seed: 823, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 1, 3, 3, 3], digest: "9f62ebac5b400fb490ae4d3f7c4083afe5135fd749c92702e1214a32a619d0dd"}
- id: conv_grad_weight/layers/n9-c1to4-in1x71-k5x5-p2x2-w-padded-rows-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 1, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [9, 4, 1, 71], formula: {seed: 160, low: -1, high: 1}, view: channels-last}
    x: {shape: [9, 1, 1, 71], formula: {seed: 161, low: -1, high: 1}, view: channels-last}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [4, 1, 5, 5], digest: e6f781863ec06e215974659cad98fc38647157357ebc7ad2fa60d91db7c326fd}
- id: conv_grad_weight/layers/n16-g16-c16to64-in1x32-k1x1-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [16, 64, 1, 32], formula: {seed: 130, low: -8192, high: 8192}}
    x: {shape: [16, 16, 1, 32], formula: {seed: 131, low: -3, high: 3}}
  expect: {shape: [64, 1, 1, 1], digest: ce7a72c552964b5b06432a5fe59b76eb766afb5ec3f1a842558bd4f7976e3aec}
- id: conv_grad_weight/layers/c79to4-in1x64-k3x3-p1x1-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 79, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 1, 64], formula: {seed: 366, low: -8192, high: 8192}, view: stepped}
    x: {shape: [1, 79, 1, 64], formula: {seed: 367, low: -3, high: 3}}
  expect: {shape: [4, 79, 3, 3], digest: "4668791e7fdfc6198f920afe6f2b57f1d90cd4017c647501dd4928ae5fcbdf89"}
- id: conv_grad_weight/layers/n2-c69to3-in1x31x3-k1x1x1-p1x1x1to2x1x0-x-channels-last-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 69, 1, 1, 1], pads: [1, 1, 1, 2, 1, 0]}
  inputs:
    dy: {shape: [2, 3, 4, 33, 4], formula: {seed: 533, low: -1, high: 1}, view: transposed}
    x: {shape: [2, 69, 1, 31, 3], formula: {seed: 534, low: -1, high: 1}, view: channels-last}
  expect: {shape: [3, 69, 1, 1, 1], digest: ce38ba476a4335a43eefdc88b3b777536d8e89c43ef3ce5abc0d51b81817c6f0}
- id: conv_grad_weight/layers/n8-g33-c33to33-in1x8x8-k1x9x1-s4x4x4-p1x0x1to0x5x0-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [33, 1, 1, 9, 1], strides: [4, 4, 4], pads: [1, 0, 1, 0, 5, 0], groups: 33}
  inputs:
    dy: {shape: [8, 33, 1, 2, 3], formula: {seed: 904, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [8, 33, 1, 8, 8], formula: {seed: 905, low: -3, high: 3}}
  expect: {shape: [33, 1, 1, 9, 1], digest: d438c0a8d50f8aea3c536d70b6adc13ea658c293f0ae0adcb3f09fe02455b326}
- id: conv_grad_weight/layers/n17-c271to3-in1x1-k3x3-d2x2-p2x2-w-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 271, 3, 3], pads: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [17, 3, 1, 1], formula: {seed: 80, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [17, 271, 1, 1], formula: {seed: 81, low: -3, high: 3}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [3, 271, 3, 3], digest: "51aa077736702d30295f7c410a2a868202bf258f61e25fdbaf9e80b011a8aef2"}
- id: conv_grad_weight/layers/n3-c37to3-in1x14x14-k1x1x1-w-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 37, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 1, 14, 14], formula: {seed: 636, low: -1, high: 1}}
    x: {shape: [3, 37, 1, 14, 14], formula: {seed: 637, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [3, 37, 1, 1, 1], digest: "8c6d08a525964d004ec5bb54fcd4a8af44222ae523c377445255c59699d776b4"}
- id: conv_grad_weight/layers/n8-g2-c2to148-in8x4-k3x4-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [148, 1, 3, 4], groups: 2}
  inputs:
    dy: {shape: [8, 148, 6, 1], formula: {seed: 257, low: -3, high: 3}}
    x: {shape: [8, 2, 8, 4], formula: {seed: 258, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [148, 1, 3, 4], digest: "7f7537947a9b89898a8e6b54442cde52a726f41eaf20b98cc0b99d382e15a069"}
- id: conv_grad_weight/layers/c1to45-in2x80-k7x7-d3x3-p9x9-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [45, 1, 7, 7], pads: [9, 9, 9, 9], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 45, 2, 80], formula: {seed: 17, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 1, 2, 80], formula: {seed: 18, low: -2, high: 2}}
  expect: {shape: [45, 1, 7, 7], digest: "938ea7804d064253c0fbed8c6956e584c544fb80405c3c19173d7d39d653d6d2"}
- id: conv_grad_weight/layers/n8-g2-c16to6-in8x32-k3x3-s9x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [6, 8, 3, 3], strides: [9, 1], groups: 2}
  inputs:
    dy: {shape: [8, 6, 1, 30], formula: {seed: 721, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 16, 8, 32], formula: {seed: 722, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [6, 8, 3, 3], digest: "0dd5449d984e8e957c21cdd4cb473114132cfc5f3539ddc0c54686eab0c29613"}
- id: conv_grad_weight/layers/c32to64-in1x8-k3x3-s3x3-p1x1-x-channel-slice-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 32, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 1, 3], formula: {seed: 786, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [1, 32, 1, 8], formula: {seed: 787, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [64, 32, 3, 3], digest: ef2a7c7aa6b40bd20709c4cfea273dcb143764238e95d3a7c30aa5bfd8c663f3}
- id: conv_grad_weight/layers/n3-g2-c58to128-in5x5-k1x1-s3x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 29, 1, 1], strides: [3, 2], groups: 2}
  inputs:
    dy: {shape: [3, 128, 2, 3], formula: {seed: 400, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 58, 5, 5], formula: {seed: 401, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [128, 29, 1, 1], digest: b208b27d0079f87aa5981659817c92110db310c162b29a49535f985a23eadb08}
- id: conv_grad_weight/layers/n8-c1to64-in8x32-k10x3-s4x2-p4x1to5x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 1, 10, 3], strides: [4, 2], pads: [4, 1, 5, 1]}
  inputs:
    dy: {shape: [8, 64, 2, 16], formula: {seed: 833, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 1, 8, 32], formula: {seed: 834, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 1, 10, 3], digest: "46e0452ce6d9800a17cb56db13e5e1abccc3df9195f665ba1a9a757f404666e6"}
- id: conv_grad_weight/layers/n16-c4to13-in3x28-k3x3-d2x2-p2x5to0x1-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [13, 4, 3, 3], pads: [2, 5, 0, 1], dilations: [2, 2]}
  inputs:
    dy: {shape: [16, 13, 1, 30], formula: {seed: 716, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 4, 3, 28], formula: {seed: 717, low: -1, high: 1}, view: channels-last}
  expect: {shape: [13, 4, 3, 3], digest: c479fbee89210d58e29564c3a346992e1c8fb04a6c61abca81b1e39e6f413509}
- id: conv_grad_weight/layers/g2-c96to282-in8x8-k1x1-s3x2-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [282, 48, 1, 1], strides: [3, 2], groups: 2}
  inputs:
    dy: {shape: [1, 282, 3, 4], formula: {seed: 567, low: -3, high: 3}}
    x: {shape: [1, 96, 8, 8], formula: {seed: 568, low: -536870912, high: 536870912}}
  out: {view: channel-slice}
  expect: {shape: [282, 48, 1, 1], digest: "29f93dc4f8ac7a042de246eabe5f75d2f71197211c0c91ba16feffb1cb88ae7d"}
- id: conv_grad_weight/layers/c32to32-in16x16-k3x3-s2x2-p1x1-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 32, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 32, 8, 8], formula: {seed: 146, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 32, 16, 16], formula: {seed: 147, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [32, 32, 3, 3], digest: e5865140d0fbbd5a85797d63ab5176e1972a698e0f9b8636cb46db1f5e6dd301}
- id: conv_grad_weight/layers/n16-c3to3-in5x32-k1x1-w-channels-last-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 3, 1, 1]}
  inputs:
    dy: {shape: [16, 3, 5, 32], formula: {seed: 515, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 3, 5, 32], formula: {seed: 516, low: -1, high: 1}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [3, 3, 1, 1], digest: "4461dd3bbecbc9887cce757b84d5f94ce845ffacc81a4ef9448d823b25f42ae5"}
- id: conv_grad_weight/layers/g9-c9to9-in40x40-k3x3-s4x1-p4x4to1x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [9, 1, 3, 3], strides: [4, 1], pads: [4, 4, 1, 2], groups: 9}
  inputs:
    dy: {shape: [1, 9, 11, 44], formula: {seed: 250, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1, 9, 40, 40], formula: {seed: 251, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [9, 1, 3, 3], digest: a809f71f82d99fafd1aff394cb0594deb3bca4195950630d1b2fc1fdd000396c}
- id: conv_grad_weight/layers/c4to4-in8x68-k5x5-p2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 4, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 4, 8, 68], formula: {seed: 59, low: -1, high: 1}}
    x: {shape: [1, 4, 8, 68], formula: {seed: 60, low: -1, high: 1}}
  expect: {shape: [4, 4, 5, 5], digest: db08f4dede61365fed2ad4ec7fd55859da5cdb7b74d8bfb10de6dd44e7eb446b}
- id: conv_grad_weight/layers/n8-g16-c16to16-in14x14-k1x3-s3x1-p4x4to1x4-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 1, 1, 3], strides: [3, 1], pads: [4, 4, 1, 4], groups: 16}
  inputs:
    dy: {shape: [8, 16, 7, 20], formula: {seed: 80, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 16, 14, 14], formula: {seed: 81, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [16, 1, 1, 3], digest: a072ebfde85a07c68a0d09b4856c20d2fbfe623ee01c79eacf63386d138ed7e8}
- id: conv_grad_weight/layers/n16-c1to1-in1x8x63-k1x4x3-s3x1x1-p3x0x0to0x0x0-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 1, 4, 3], strides: [3, 1, 1], pads: [3, 0, 0, 0, 0, 0]}
  inputs:
    dy: {shape: [16, 1, 2, 5, 61], formula: {seed: 404, low: -1, high: 1}, view: channel-slice}
    x: {shape: [16, 1, 1, 8, 63], formula: {seed: 405, low: -1, high: 1}}
  expect: {shape: [1, 1, 1, 4, 3], digest: "74302973675e717055453520aa84c1dddc7e30b756defab8f347c3d383486d44"}
- id: conv_grad_weight/layers/n3-c45to32-in1x133-k1x1-p0x6to0x0-w-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 45, 1, 1], pads: [0, 6, 0, 0]}
  inputs:
    dy: {shape: [3, 32, 1, 139], formula: {seed: 78, low: -1, high: 1}}
    x: {shape: [3, 45, 1, 133], formula: {seed: 79, low: -1, high: 1}}
  out: {view: padded-rows}
  expect: {shape: [32, 45, 1, 1], digest: "2e794fcc30accfa72a4fe75bdc3b2c023f4120b44413f29fb0e53e6e64e9cd6b"}
- id: conv_grad_weight/layers/n16-g33-c33to132-in1x4-k5x3-p2x1-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [132, 1, 5, 3], pads: [2, 1, 2, 1], groups: 33}
  inputs:
    dy: {shape: [16, 132, 1, 4], formula: {seed: 796, low: -3, high: 3}}
    x: {shape: [16, 33, 1, 4], formula: {seed: 797, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [132, 1, 5, 3], digest: ef72689b276aff0785239bab53ee2d903c9725a24fe232de27eea1e7fd8c1696}
- id: conv_grad_weight/layers/c3to261-in12x12-k1x5-s4x4-p0x2-w-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [261, 3, 1, 5], strides: [4, 4], pads: [0, 2, 0, 2]}
  inputs:
    dy: {shape: [1, 261, 3, 3], formula: {seed: 669, low: -5, high: 5}}
    x: {shape: [1, 3, 12, 12], formula: {seed: 670, low: -5, high: 5}}
  out: {view: stepped, fill: finite}
  expect: {shape: [261, 3, 1, 5], digest: d04f50365f61243ad73302fb5ef8978b53a3ac3145146758b612439353e62903}
- id: conv_grad_weight/layers/g34-c34to102-in63-k6-s2-p3
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [102, 1, 6], strides: [2], pads: [3, 3], groups: 34}
  inputs:
    dy: {shape: [1, 102, 32], formula: {seed: 679, low: -3, high: 3}}
    x: {shape: [1, 34, 63], formula: {seed: 680, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [102, 1, 6], digest: "00867ce9cc468a5a40c99dba00f637e76ca28c2308d57a604952f9cdbf28d6ac"}
- id: conv_grad_weight/layers/n3-c1to29-in65x21-k1x7-d4x3-p4x0-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [29, 1, 1, 7], pads: [4, 0, 4, 0], dilations: [4, 3]}
  inputs:
    dy: {shape: [3, 29, 73, 3], formula: {seed: 75, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 1, 65, 21], formula: {seed: 76, low: -1, high: 1}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [29, 1, 1, 7], digest: "510ce16baae232684d82bb5c9a1b588672731d44636538673c9f7ec209ab5ad5"}
- id: conv_grad_weight/layers/g48-c48to48-in24x24-k3x3-s3x3-p1x1-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 8, 8], formula: {seed: 609, low: -3, high: 3}}
    x: {shape: [1, 48, 24, 24], formula: {seed: 610, low: -536870912, high: 536870912}}
  expect: {shape: [48, 1, 3, 3], digest: "44962d66bbe3c78ec4ddfff4876b994463a647fb56551397f728f8a1ad26ce77"}
- id: conv_grad_weight/layers/g2-c2to128-in1x24x24-k2x2x2-s2x2x2-p1x2x0to0x1x2-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 1, 2, 2, 2], strides: [2, 2, 2], pads: [1, 2, 0, 0, 1, 2], groups: 2}
  inputs:
    dy: {shape: [1, 128, 1, 13, 13], formula: {seed: 813, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 2, 1, 24, 24], formula: {seed: 814, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [128, 1, 2, 2, 2], digest: "8058458938f562dc6521e48b7d3bf93d4477cd5fc04ee8756714e1cd08fb6a37"}
- id: conv_grad_weight/layers/g9-c9to9-in19x79-k1x1-s3x3-w-channel-slice-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [9, 1, 1, 1], strides: [3, 3], groups: 9}
  inputs:
    dy: {shape: [1, 9, 7, 27], formula: {seed: 427, low: -2, high: 2}, view: transposed}
    x: {shape: [1, 9, 19, 79], formula: {seed: 428, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [9, 1, 1, 1], digest: ff58409988bb27d61afe5354080ae05fb553a223d158422f4ad15d9eb8840a45}
- id: conv_grad_weight/layers/c69to1-in5x45-k5x5-w-channels-last-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 69, 5, 5]}
  inputs:
    dy: {shape: [1, 1, 1, 41], formula: {seed: 805, low: -3, high: 3}}
    x: {shape: [1, 69, 5, 45], formula: {seed: 806, low: -3, high: 3}, view: offset}
  out: {view: channels-last}
  expect: {shape: [1, 69, 5, 5], digest: "5b2c81857c2d0a541a191283bf81c6aa698085c8e42bdafdf803c21e74724a0f"}
- id: conv_grad_weight/layers/g8-c8to128-in45x45-k4x4-s4x4-p1x1to2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 1, 4, 4], strides: [4, 4], pads: [1, 1, 2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 128, 12, 12], formula: {seed: 450, low: -2, high: 2}}
    x: {shape: [1, 8, 45, 45], formula: {seed: 451, low: -2, high: 2}}
  expect: {shape: [128, 1, 4, 4], digest: fa3a30eff5c2b4ce7294a52a9ffd6823280a4135215846e950162edf30399fce}
- id: conv_grad_weight/layers/g9-c9to9-in65x8-k3x3-d1x2-p1x2-x-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [9, 1, 3, 3], pads: [1, 2, 1, 2], dilations: [1, 2], groups: 9}
  inputs:
    dy: {shape: [1, 9, 65, 8], formula: {seed: 726, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 9, 65, 8], formula: {seed: 727, low: -1, high: 1}, view: stepped}
  expect: {shape: [9, 1, 3, 3], digest: "3ca7e5b46c02ab9ec1d6676d8db92be54c59417012520048558cf583ea68e8be"}
- id: conv_grad_weight/layers/g16-c16to16-in42x43-k1x10-s2x1-d2x2-p2x0to0x0-w-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 1, 10], strides: [2, 1], pads: [2, 0, 0, 0], dilations: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 22, 25], formula: {seed: 353, low: -1, high: 1}}
    x: {shape: [1, 16, 42, 43], formula: {seed: 354, low: -1, high: 1}}
  out: {view: transposed, fill: finite}
  expect: {shape: [16, 1, 1, 10], digest: f195d1e95240f4803dc5ce35a2d1a05c85531492652cdb1d92470e4de9ad1eff}
- id: conv_grad_weight/layers/n3-c20to1-in70x8-k3x3-s2x2-p1x1-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 20, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 1, 35, 4], formula: {seed: 495, low: -3, high: 3}}
    x: {shape: [3, 20, 70, 8], formula: {seed: 496, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 20, 3, 3], digest: "6ef45429a7e552833ca5d01a3cc35944758c194ac7714c48ac303ad3c338ae45"}
- id: conv_grad_weight/layers/n3-g8-c376to512-in2x8-k1x1-s3x3-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [512, 47, 1, 1], strides: [3, 3], groups: 8}
  inputs:
    dy: {shape: [3, 512, 1, 3], formula: {seed: 924, low: -8192, high: 8192}, view: stepped}
    x: {shape: [3, 376, 2, 8], formula: {seed: 925, low: -3, high: 3}}
  expect: {shape: [512, 47, 1, 1], digest: fc202e3795179f44cbf16617a3401b951707b3218c7979bb1fe051603373d01b}
- id: conv_grad_weight/layers/n17-c8to64-in8x5-k5x5-s2x2-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 8, 5, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [17, 64, 2, 1], formula: {seed: 853, low: -3, high: 3}}
    x: {shape: [17, 8, 8, 5], formula: {seed: 854, low: -536870912, high: 536870912}}
  expect: {shape: [64, 8, 5, 5], digest: "55c35c07637f194e8b21912d3c74bb14df57fe3174ccb544db3169fc0fb94e6e"}
- id: conv_grad_weight/layers/c64to3-in13x13-k1x1-s2x2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 64, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 7, 7], formula: {seed: 211, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 13, 13], formula: {seed: 212, low: -536870912, high: 536870912}}
  expect: {shape: [3, 64, 1, 1], digest: "85e9e1b29b9484544c073662dd136078dd3f8d95788ea1d8ecf430a9b071bbc3"}
- id: conv_grad_weight/layers/g130-c130to130-in8x8-k3x3-s2x2-x-channels-last-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [130, 1, 3, 3], strides: [2, 2], groups: 130}
  inputs:
    dy: {shape: [1, 130, 3, 3], formula: {seed: 309, low: -5, high: 5}, view: padded-rows}
    x: {shape: [1, 130, 8, 8], formula: {seed: 310, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [130, 1, 3, 3], digest: cc51fd14909ca246f3e2d518479b927e291a094704bd88f4ed13d5de72b90f6f}
- id: conv_grad_weight/layers/n16-c128to79-in1x1-k1x1-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [79, 128, 1, 1]}
  inputs:
    dy: {shape: [16, 79, 1, 1], formula: {seed: 934, low: -5, high: 5}}
    x: {shape: [16, 128, 1, 1], formula: {seed: 935, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [79, 128, 1, 1], digest: "6db4d2a192fbca1a92878c2c853230626f2d1bce816b9163805ada476704e83d"}
- id: conv_grad_weight/layers/n8-g2-c64to8-in64-k1-s2-p5to1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 32, 1], strides: [2], pads: [5, 1], groups: 2}
  inputs:
    dy: {shape: [8, 8, 35], formula: {seed: 185, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 64, 64], formula: {seed: 186, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [8, 32, 1], digest: "6522078eb5a2776d4dcf38ac51605e2b097d35785cd88a79ef36e39da8cda8bf"}
- id: conv_grad_weight/layers/g2-c64to64-in8x8-k3x3-s2x2-p0x0to1x1-w-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 32, 3, 3], strides: [2, 2], pads: [0, 0, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 520, low: -5, high: 5}}
    x: {shape: [1, 64, 8, 8], formula: {seed: 521, low: -5, high: 5}}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [64, 32, 3, 3], digest: "51510f4190e2c2d6d39de0f97bfbe87d37065fb9fd6cd1840bed0fa508e2737e"}
- id: conv_grad_weight/layers/n16-c3to1-in21x21-k3x3-s2x2-p1x1-x-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 1, 11, 11], formula: {seed: 593, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 3, 21, 21], formula: {seed: 594, low: -1, high: 1}, view: stepped}
  out: {fill: finite}
  expect: {shape: [1, 3, 3, 3], digest: "5ed00c13594646c62f7b1e39a2e27f08765aec4d05e6f0d7903c9c8a3840f7a7"}
- id: conv_grad_weight/layers/n3-g4-c32to156-in10x10-k3x3-s3x3-w-offset-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [156, 8, 3, 3], strides: [3, 3], groups: 4}
  inputs:
    dy: {shape: [3, 156, 3, 3], formula: {seed: 580, low: -3, high: 3}, view: padded-rows}
    x: {shape: [3, 32, 10, 10], formula: {seed: 581, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [156, 8, 3, 3], digest: d272b2eed71fe1e2a9c434ec68a6116f66ac3351e686b0f2566e375efe4fbbc1}
- id: conv_grad_weight/layers/c71to144-in2x25-k1x1-s4x4-d3x2-p0x4to0x2-w-stepped-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [144, 71, 1, 1], strides: [4, 4], pads: [0, 4, 0, 2], dilations: [3, 2]}
  inputs:
    dy: {shape: [1, 144, 1, 8], formula: {seed: 779, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 71, 2, 25], formula: {seed: 780, low: -5, high: 5}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [144, 71, 1, 1], digest: "525ec194315e18ac696133632df7dc796ce72f12c7bfa581ceacad776ec6cfa6"}
- id: conv_grad_weight/layers/c271to3-in1x64-k1x1-s3x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 271, 1, 1], strides: [3, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 32], formula: {seed: 100, low: -3, high: 3}}
    x: {shape: [1, 271, 1, 64], formula: {seed: 101, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 271, 1, 1], digest: "0ec2b65fdf10d57245a79060c59df125f4b5d6c0e872dc6414b850e2a1f6b08c"}
- id: conv_grad_weight/layers/n8-c1to96-in71x3-k3x3-s4x2-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [96, 1, 3, 3], strides: [4, 2]}
  inputs:
    dy: {shape: [8, 96, 18, 1], formula: {seed: 105, low: -3, high: 3}}
    x: {shape: [8, 1, 71, 3], formula: {seed: 106, low: -8192, high: 8192}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [96, 1, 3, 3], digest: "270035785756527b6422263d4860294d57b6b0e4f7de2c1951746c92762f0a42"}
- id: conv_grad_weight/layers/c1to271-in16x16-k1x1-s4x4-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [271, 1, 1, 1], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 271, 4, 4], formula: {seed: 656, low: -536870912, high: 536870912}}
    x: {shape: [1, 1, 16, 16], formula: {seed: 657, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [271, 1, 1, 1], digest: "74549c3fd83e210e4b866e16f0e87430d392b0872874288c7d62b35ab8305814"}
- id: conv_grad_weight/layers/g4-c256to84-in2x2x36-k1x1x1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [84, 64, 1, 1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 84, 2, 2, 36], formula: {seed: 619, low: -3, high: 3}}
    x: {shape: [1, 256, 2, 2, 36], formula: {seed: 620, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [84, 64, 1, 1, 1], digest: "721abe43f2f9845f7237acb49b16815da759d886f1901301cbd0fb5a4a9c18ad"}
- id: conv_grad_weight/layers/c29to79-in12x32-k1x1-p0x1to2x4
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [79, 29, 1, 1], pads: [0, 1, 2, 4]}
  inputs:
    dy: {shape: [1, 79, 14, 37], formula: {seed: 133, low: -1, high: 1}}
    x: {shape: [1, 29, 12, 32], formula: {seed: 134, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [79, 29, 1, 1], digest: "0c5efc0f56909998aeb9ca249e018611bee2fec8449f9bcf62eea538b9080b69"}
- id: conv_grad_weight/layers/c143to64-in3-k4-s2-p1to2-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 143, 4], strides: [2], pads: [1, 2]}
  inputs:
    dy: {shape: [1, 64, 2], formula: {seed: 293, low: -9, high: 9}, view: transposed}
    x: {shape: [1, 143, 3], formula: {seed: 294, low: -9, high: 9}}
  expect: {shape: [64, 143, 4], digest: bdd9c30b277c96dda271fec59d0952a13ebfb46394ff881dd3f1359097f7cb00}
- id: conv_grad_weight/layers/n17-c16to68-in8x3-k3x3-s3x3-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [68, 16, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [17, 68, 2, 1], formula: {seed: 641, low: -3, high: 3}, view: channels-last}
    x: {shape: [17, 16, 8, 3], formula: {seed: 642, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [68, 16, 3, 3], digest: "12075a9d69db009ef78e45bec05273f869f534267f3e605858c791bd7cc98723"}
- id: conv_grad_weight/layers/c3to3-in20x128-k3x3-s2x2-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 3, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 3, 9, 63], formula: {seed: 404, low: -1, high: 1}, view: transposed}
    x: {shape: [1, 3, 20, 128], formula: {seed: 405, low: -1, high: 1}}
  expect: {shape: [3, 3, 3, 3], digest: "4ef521d8e5f80bb90dc78e1f6800181597398e61463e716553ddf4e27a1c5393"}
- id: conv_grad_weight/layers/g3-c9to192-in3x3-k3x3-s2x2-d6x6-p6x6-w-transposed-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [192, 3, 3, 3], strides: [2, 2], pads: [6, 6, 6, 6], dilations: [6, 6], groups: 3}
  inputs:
    dy: {shape: [1, 192, 2, 2], formula: {seed: 924, low: -5, high: 5}, view: offset}
    x: {shape: [1, 9, 3, 3], formula: {seed: 925, low: -5, high: 5}}
  out: {view: transposed, fill: finite}
  expect: {shape: [192, 3, 3, 3], digest: "549039e41e4e7676a1c31d5b4374d2f63f3f9f04731740f79d4d36ef1d711f1b"}
- id: conv_grad_weight/layers/n16-g16-c16to48-in4x4-k3x3-d3x3-p1x1to2x2-w-offset-x-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 3, 3], pads: [1, 1, 2, 2], dilations: [3, 3], groups: 16}
  inputs:
    dy: {shape: [16, 48, 1, 1], formula: {seed: 70, low: -5, high: 5}}
    x: {shape: [16, 16, 4, 4], formula: {seed: 71, low: -5, high: 5}, view: padded-rows}
  out: {view: offset, fill: finite}
  expect: {shape: [48, 1, 3, 3], digest: "0c53f7e626a9242479cd3bd282eb948862840fe5939e9c3ba45caa7f138334b8"}
- id: conv_grad_weight/layers/n8-g16-c512to512-in1x1x1-k1x1x1-w-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [512, 32, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [8, 512, 1, 1, 1], formula: {seed: 34, low: -5, high: 5}, view: channel-slice}
    x: {shape: [8, 512, 1, 1, 1], formula: {seed: 35, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [512, 32, 1, 1, 1], digest: "4f3d2271bbad7ce5668e12d33fd50e0ec113424fbb91f32ef40156c77468ce4b"}
- id: conv_grad_weight/layers/c3to264-in1x31-k3x3-s2x2-p1x1-w-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [264, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 264, 1, 16], formula: {seed: 479, low: -3, high: 3}}
    x: {shape: [1, 3, 1, 31], formula: {seed: 480, low: -536870912, high: 536870912}}
  out: {view: offset, fill: finite}
  expect: {shape: [264, 3, 3, 3], digest: e28e236651892d9b248225f05767c6e2a944baa4a3cc88eb478a7ae394128229}
- id: conv_grad_weight/layers/n2-g16-c16to16-in16x16-k5x5-s4x4-p3x1to8x0-x-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 5, 5], strides: [4, 4], pads: [3, 1, 8, 0], groups: 16}
  inputs:
    dy: {shape: [2, 16, 6, 4], formula: {seed: 965, low: -3, high: 3}}
    x: {shape: [2, 16, 16, 16], formula: {seed: 966, low: -3, high: 3}, view: offset}
  expect: {shape: [16, 1, 5, 5], digest: f1577dd15b4302128858c4d86cb45b13c090238f2cc8f356e9fa90ac18665fcd}
- id: conv_grad_weight/layers/n8-c32to288-in1x13-k1x1-s4x4-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [288, 32, 1, 1], strides: [4, 4]}
  inputs:
    dy: {shape: [8, 288, 1, 4], formula: {seed: 748, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [8, 32, 1, 13], formula: {seed: 749, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [288, 32, 1, 1], digest: "58e2f044a7b8dc9d91d7ef24734af98c5ddfba6439ee41306429388d13fbcc1a"}
- id: conv_grad_weight/layers/n16-c44to96-in15-k1-s4-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [96, 44, 1], strides: [4]}
  inputs:
    dy: {shape: [16, 96, 4], formula: {seed: 841, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 44, 15], formula: {seed: 842, low: -3, high: 3}}
  expect: {shape: [96, 44, 1], digest: "8767cf5c75c011ee93b341c6b758709c84d4bd13b282589fc0a20357d4ab07db"}
- id: conv_grad_weight/layers/g16-c16to16-in2x4x192-k2x2x2-s2x2x2-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 2, 2, 2], strides: [2, 2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 2, 96], formula: {seed: 650, low: -2, high: 2}}
    x: {shape: [1, 16, 2, 4, 192], formula: {seed: 651, low: -2, high: 2}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 1, 2, 2, 2], digest: edaaae663f776ef9160d0af7dd194f10091adec75e837e55f640f560a88b59c0}
- id: conv_grad_weight/layers/n8-c1to128-in10x22-k9x1-s3x3-d2x2-p2x1to5x0-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 1, 9, 1], strides: [3, 3], pads: [2, 1, 5, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 128, 1, 8], formula: {seed: 593, low: -3, high: 3}}
    x: {shape: [8, 1, 10, 22], formula: {seed: 594, low: -3, high: 3}, view: offset}
  out: {fill: finite}
  expect: {shape: [128, 1, 9, 1], digest: "68693d78b2d3c271c6a7ed6a94b1bf090d5262ff837afbf0cf044082182a5cf4"}
- id: conv_grad_weight/layers/g2-c2to516-in2x7-k3x3-s1x2-p1x1-w-channels-last-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [516, 1, 3, 3], strides: [1, 2], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 516, 2, 4], formula: {seed: 133, low: -5, high: 5}}
    x:
      shape: [1, 2, 2, 7]
      data: |
        -1 4 4 4 -1 4 -4 -5 5 5 3 5 -2 5 2 2 5 2 5 1 -3 4 2 1 2 5 4 -3
      view: stepped
  out: {view: channels-last}
  expect: {shape: [516, 1, 3, 3], digest: f898bfad9083281205765a58a07b42824812005c4e191397c8dfef28b45b1256}
- id: conv_grad_weight/layers/n8-g16-c16to16-in8x3-k1x7-s1x7-p1x1to8x4-x-stepped-y-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 1, 7], strides: [1, 7], pads: [1, 1, 8, 4], groups: 16}
  inputs:
    dy: {shape: [8, 16, 17, 1], formula: {seed: 820, low: -8192, high: 8192}, view: offset}
    x: {shape: [8, 16, 8, 3], formula: {seed: 821, low: -3, high: 3}, view: stepped}
  expect: {shape: [16, 1, 1, 7], digest: "5927c8d77c880ccd1ccc22dddcef06359fa5a7179bb5c1a33aef7375cfbc6350"}
- id: conv_grad_weight/layers/n8-c31to77-in1x5-k3x4-s4x1-p1x1-x-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [77, 31, 3, 4], strides: [4, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 77, 1, 4], formula: {seed: 780, low: -8192, high: 8192}}
    x: {shape: [8, 31, 1, 5], formula: {seed: 781, low: -3, high: 3}, view: stepped}
  expect: {shape: [77, 31, 3, 4], digest: c5776c39b62fee656fd4bd7baf4a7905a7d0ca7bb56d97494279c88ff4f570b7}
- id: conv_grad_weight/layers/c268to4-in8x3-k5x5-s2x2-p2x2to1x1-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 268, 5, 5], strides: [2, 2], pads: [2, 2, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 4, 1], data: -1 4 2 -2 -3 -2 2 2 -2 -4 -4 -2 -3 -3 -2 -4}
    x: {shape: [1, 268, 8, 3], formula: {seed: 447, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 268, 5, 5], digest: "1cf7e8bacb34f0298e69c2901d0f5a061de8b557eb504224e704d989dcfee376"}
- id: conv_grad_weight/layers/n8-c1to3-in9x62-k2x2-s2x2-w-transposed-x-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 1, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 3, 4, 31], formula: {seed: 14, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 1, 9, 62], formula: {seed: 15, low: -1, high: 1}, view: stepped}
  out: {view: transposed, fill: finite}
  expect: {shape: [3, 1, 2, 2], digest: "00d060b74545041d058a8379f1faaaf74dca691d9991c7b30fbaede1e3892c95"}
- id: conv_grad_weight/layers/n8-g8-c8to8-in1x12x12-k1x4x1-d2x2x2-p1x1x0to0x1x1-w-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 1, 1, 4, 1], pads: [1, 1, 0, 0, 1, 1], dilations: [2, 2, 2], groups: 8}
  inputs:
    dy: {shape: [8, 8, 2, 8, 13], formula: {seed: 102, low: -1, high: 1}}
    x: {shape: [8, 8, 1, 12, 12], formula: {seed: 103, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [8, 1, 1, 4, 1], digest: bc7f8d7ef7e0e74c28992eeb1518e3d42edf346c06936eaed36f064405c70665}
- id: conv_grad_weight/layers/c3to79-in5x142-k3x3-s2x2-x-channels-last-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [79, 3, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 79, 2, 70], formula: {seed: 91, low: -3, high: 3}, view: offset}
    x: {shape: [1, 3, 5, 142], formula: {seed: 92, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [79, 3, 3, 3], digest: d6163d406658ad221576d3005296b0379d8256ff4e7f724e70fa36e18bcad013}
- id: conv_grad_weight/layers/c69to3-in20x20-k1x2-d4x1-p1x5-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 69, 1, 2], pads: [1, 5, 1, 5], dilations: [4, 1]}
  inputs:
    dy: {shape: [1, 3, 22, 29], formula: {seed: 656, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 69, 20, 20], formula: {seed: 657, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [3, 69, 1, 2], digest: "41ad542e0951abf35cc522b070a634fdf58e79aebd0e19089811f01e6b924b7f"}
- id: conv_grad_weight/layers/c32to64-in2x8x2-k2x2x2-s2x2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 32, 2, 2, 2], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 4, 1], formula: {seed: 541, low: -5, high: 5}}
    x: {shape: [1, 32, 2, 8, 2], formula: {seed: 542, low: -5, high: 5}}
  expect: {shape: [64, 32, 2, 2, 2], digest: "6ab710a2afcc0b48e1fc16086b46cffd11513b8f4f63d668ad34d376eed42006"}
- id: conv_grad_weight/layers/n8-g16-c16to48-in1x2x61-k1x5x3-s2x2x2-p0x2x1-w-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 1, 5, 3], strides: [2, 2, 2], pads: [0, 2, 1, 0, 2, 1], groups: 16}
  inputs:
    dy: {shape: [8, 48, 1, 1, 31], formula: {seed: 887, low: -3, high: 3}}
    x: {shape: [8, 16, 1, 2, 61], formula: {seed: 888, low: -8192, high: 8192}}
  out: {view: stepped}
  expect: {shape: [48, 1, 1, 5, 3], digest: "5be60eefb71585870648b84479485e734559391f1adcf9f597b308b385c963cd"}
- id: conv_grad_weight/layers/n3-g2-c76to82-in1x32-k1x4-p0x1-w-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [82, 38, 1, 4], pads: [0, 1, 0, 1], groups: 2}
  inputs:
    dy: {shape: [3, 82, 1, 31], formula: {seed: 202, low: -536870912, high: 536870912}}
    x: {shape: [3, 76, 1, 32], formula: {seed: 203, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [82, 38, 1, 4], digest: "699d8b3ea1467393f869364c9b8d0ea29645de756f274a515b04c217f9111c2e"}
- id: conv_grad_weight/layers/n16-c4to32-in2x32-k3x3-p0x0to1x0-x-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 4, 3, 3], pads: [0, 0, 1, 0]}
  inputs:
    dy: {shape: [16, 32, 1, 30], formula: {seed: 913, low: -3, high: 3}}
    x: {shape: [16, 4, 2, 32], formula: {seed: 914, low: -8192, high: 8192}, view: stepped}
  expect: {shape: [32, 4, 3, 3], digest: "03b8bf82e8d379f5b211ae1ff5c8fa9e886a01a92896ad16fb3ac38345e1a159"}
- id: conv_grad_weight/layers/n16-c3to1-in1x23-k7x7-s2x2-p3x3-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 3, 7, 7], strides: [2, 2], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [16, 1, 1, 12], formula: {seed: 420, low: -2, high: 2}, view: padded-rows}
    x: {shape: [16, 3, 1, 23], formula: {seed: 421, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [1, 3, 7, 7], digest: "9f975b07bcc67767dbd7b5cc306ce8dd7cffd4a0d2e8a46dbe7f136b839488a0"}
- id: conv_grad_weight/layers/n3-c1to32-in1x69x32-k3x4x3-s4x4x4-p4x1x1to0x0x0-x-channel-slice-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 1, 3, 4, 3], strides: [4, 4, 4], pads: [4, 1, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [3, 32, 1, 17, 8], formula: {seed: 890, low: -8192, high: 8192}, view: stepped}
    x: {shape: [3, 1, 1, 69, 32], formula: {seed: 891, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [32, 1, 3, 4, 3], digest: "2d07a41ae992770085117e9815300bfd0730745883e60b24aaad5e69dfc087ae"}
- id: conv_grad_weight/layers/c1to1-in1x55x55-k2x2x2-s2x2x2-p1x1x3to1x1x1-w-transposed-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 2, 2, 2], strides: [2, 2, 2], pads: [1, 1, 3, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 28, 29], formula: {seed: 205, low: -1, high: 1}}
    x: {shape: [1, 1, 1, 55, 55], formula: {seed: 206, low: -1, high: 1}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [1, 1, 2, 2, 2], data: 0 0 0 0 -27 -6 18 -24}
- id: conv_grad_weight/layers/g2-c8to2-in5x5x13-k5x5x3-s4x4x4-w-channels-last-x-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 4, 5, 5, 3], strides: [4, 4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 1, 3], data: -4 -5 4 5 -1 2, view: channel-slice}
    x: {shape: [1, 8, 5, 5, 13], formula: {seed: 785, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 4, 5, 5, 3], digest: "3d3b93566c47d3a8e00256fdecdff8c6059bdd6ca5eda6399259d8b5ed045a05"}
- id: conv_grad_weight/layers/c37to3-in89x5-k9x1-s2x2-p4x0-w-stepped-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 37, 9, 1], strides: [2, 2], pads: [4, 0, 4, 0]}
  inputs:
    dy: {shape: [1, 3, 45, 3], formula: {seed: 487, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 37, 89, 5], formula: {seed: 488, low: -8192, high: 8192}}
  out: {view: stepped}
  expect: {shape: [3, 37, 9, 1], digest: "9b090a17c25fc4c4b9162584af5468da66edd0ade5891b9f1142a1198982c565"}
- id: conv_grad_weight/layers/n8-c1to4-in5x29-k7x7-p3x3-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 1, 7, 7], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [8, 4, 5, 29], formula: {seed: 277, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 1, 5, 29], formula: {seed: 278, low: -1, high: 1}}
  expect: {shape: [4, 1, 7, 7], digest: aef80e1d0a14ecdb176dd54dd00093fbdf5957819ca4146ea4c2107a5ddaa587}
- id: conv_grad_weight/layers/g16-c16to16-in7x61-k7x7-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 7, 7], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 55], formula: {seed: 263, low: -3, high: 3}}
    x: {shape: [1, 16, 7, 61], formula: {seed: 264, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [16, 1, 7, 7], digest: "4aa708918e5335a8ec179b7f761d5be6e437ec880262ccd43e2751c53e797ffb"}
- id: conv_grad_weight/layers/n17-c31to48-in3x3-k3x3-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 31, 3, 3]}
  inputs:
    dy: {shape: [17, 48, 1, 1], formula: {seed: 901, low: -5, high: 5}}
    x: {shape: [17, 31, 3, 3], formula: {seed: 902, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [48, 31, 3, 3], digest: "48e302e2b5d3fe195fb7a5cb4befe6b12828907e2b7bfbf0145c390ebf0c1939"}
- id: conv_grad_weight/layers/n8-c64to4-in1x16-k3x3-s3x1-p1x8to3x1-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 64, 3, 3], strides: [3, 1], pads: [1, 8, 3, 1]}
  inputs:
    dy: {shape: [8, 4, 1, 23], formula: {seed: 61, low: -3, high: 3}}
    x: {shape: [8, 64, 1, 16], formula: {seed: 62, low: -536870912, high: 536870912}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [4, 64, 3, 3], digest: "6ff78109bab70da8ed67f6eb8eb2b5ef139597ba32ca456ff19ced4ca78cca9b"}
- id: conv_grad_weight/layers/c64to64-in14x14-k2x2-s4x1-d2x1-p1x2to3x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 64, 2, 2], strides: [4, 1], pads: [1, 2, 3, 1], dilations: [2, 1]}
  inputs:
    dy: {shape: [1, 64, 4, 16], formula: {seed: 252, low: -3, high: 3}}
    x: {shape: [1, 64, 14, 14], formula: {seed: 253, low: -3, high: 3}}
  expect: {shape: [64, 64, 2, 2], digest: "232faabd72c47d29183f1243cdbd035ab21740ec5e293d32a7d998634f693d82"}
- id: conv_grad_weight/layers/g48-c48to48-in2x64-k3x3-s2x2-p1x0to0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 3, 3], strides: [2, 2], pads: [1, 0, 0, 1], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 32], formula: {seed: 807, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 48, 2, 64], formula: {seed: 808, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [48, 1, 3, 3], digest: d50ffdcf42e0f5c52df187f4fcbe151c64f0d3c2ab3eeb341edb979f8111fd97}
- id: conv_grad_weight/layers/g8-c8to8-in32x32-k3x3-w-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 1, 3, 3], groups: 8}
  inputs:
    dy: {shape: [1, 8, 30, 30], formula: {seed: 501, low: -1, high: 1}}
    x: {shape: [1, 8, 32, 32], formula: {seed: 502, low: -1, high: 1}}
  out: {view: offset, fill: finite}
  expect: {shape: [8, 1, 3, 3], digest: "5d16f00798156b23bb904fa564d4b6ccca2e8187eeeefc94c5f8b1390764f449"}
- id: conv_grad_weight/layers/n3-c4to20-in17x32-k1x1-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [20, 4, 1, 1]}
  inputs:
    dy: {shape: [3, 20, 17, 32], formula: {seed: 801, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 4, 17, 32], formula: {seed: 802, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [20, 4, 1, 1], digest: "0b4bd081172fcb440cceac1018d60e41a438ee92b8b5893974a587f134d326f5"}
- id: conv_grad_weight/layers/n2-c32to16-in1x76-k5x5-s2x2-p2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 32, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 16, 1, 38], formula: {seed: 110, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [2, 32, 1, 76], formula: {seed: 111, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [16, 32, 5, 5], digest: "7ad59fdd9d4ea465b092134424f28a3d26f7f3e835d353357ce9115b7b471b93"}
- id: conv_grad_weight/layers/c37to16-in66x6-k1x3-d2x1-p0x3to1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 37, 1, 3], pads: [0, 3, 1, 1], dilations: [2, 1]}
  inputs:
    dy: {shape: [1, 16, 67, 8], formula: {seed: 752, low: -1, high: 1}}
    x: {shape: [1, 37, 66, 6], formula: {seed: 753, low: -1, high: 1}}
  expect: {shape: [16, 37, 1, 3], digest: eec45d108dc19691313dac0dde08707287938754a0851698c8edf75f6ff32a70}
- id: conv_grad_weight/layers/n16-c1to32-in5x32-k5x5-w-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 1, 5, 5]}
  inputs:
    dy: {shape: [16, 32, 1, 28], formula: {seed: 924, low: -1, high: 1}}
    x: {shape: [16, 1, 5, 32], formula: {seed: 925, low: -1, high: 1}}
  out: {view: transposed}
  expect: {shape: [32, 1, 5, 5], digest: e3f38f052f0e23ed0061727f71498c336600f341676bcfc46643cf5f895b4db0}
- id: conv_grad_weight/layers/c32to39-in1x41-k3x3-s2x2-p1x1-w-padded-rows-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [39, 32, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 39, 1, 21], formula: {seed: 308, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 32, 1, 41], formula: {seed: 309, low: -3, high: 3}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [39, 32, 3, 3], digest: "2a8a0eaf55c2d3568b0730a49384416234dab0e11e47559dbd3e7bd5d9ed3254"}
- id: conv_grad_weight/layers/n3-g2-c128to6-in9x4-k5x5-d2x2-p0x6-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [6, 64, 5, 5], pads: [0, 6, 0, 6], dilations: [2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 6, 1, 8], formula: {seed: 959, low: -3, high: 3}}
    x: {shape: [3, 128, 9, 4], formula: {seed: 960, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [6, 64, 5, 5], digest: c4dacc8774da18f46a613a6b8bcac28e27eafe289857d9098c05397c9cb34340}
- id: conv_grad_weight/layers/c39to4-in3x194-k3x3-w-offset-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 39, 3, 3]}
  inputs:
    dy: {shape: [1, 4, 1, 192], formula: {seed: 173, low: -2, high: 2}}
    x: {shape: [1, 39, 3, 194], formula: {seed: 174, low: -2, high: 2}, view: channels-last}
  out: {view: offset}
  expect: {shape: [4, 39, 3, 3], digest: bd8ca1dfee5c562cb1f67f4827564abb9cd70522a973aa59a58bfb23f48b07fe}
- id: conv_grad_weight/layers/g2-c16to64-in1x10x7-k3x3x3-s3x3x3-p1x1x1-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 8, 3, 3, 3], strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 64, 1, 4, 3], formula: {seed: 190, low: -5, high: 5}}
    x: {shape: [1, 16, 1, 10, 7], formula: {seed: 191, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [64, 8, 3, 3, 3], digest: "3b054fcd3f4a36e191b881d89fda3bb514cf10ed3ecbb76005364209fb31587a"}
- id: conv_grad_weight/layers/c256to1-in2x31-k1x5-d2x2-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 256, 1, 5], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 2, 23], formula: {seed: 523, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1, 256, 2, 31], formula: {seed: 524, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 256, 1, 5], digest: "4b8e260c1cd4e859fbe73f85c742046b5f5a528c72569d4f0b646dab876eb8c9"}
- id: conv_grad_weight/layers/n16-c31to45-in1x4-k3x3-s2x2-p1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [45, 31, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 45, 1, 2], formula: {seed: 163, low: -3, high: 3}}
    x: {shape: [16, 31, 1, 4], formula: {seed: 164, low: -3, high: 3}}
  expect: {shape: [45, 31, 3, 3], digest: "8100d9770d4649b65b3f003d0079384f95915edf4b444ff20e4938e56342b3ba"}
- id: conv_grad_weight/layers/g129-c129to129-in5x4-k5x5-p0x1to0x0-w-stepped-x-padded-rows-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [129, 1, 5, 5], pads: [0, 1, 0, 0], groups: 129}
  inputs:
    dy: {shape: [1, 129, 1, 1], formula: {seed: 92, low: -9, high: 9}, view: stepped}
    x: {shape: [1, 129, 5, 4], formula: {seed: 93, low: -9, high: 9}, view: padded-rows}
  out: {view: stepped, fill: finite}
  expect: {shape: [129, 1, 5, 5], digest: "59d36bd0e548f40fcd486ce856bd57c2683f6d3fdfe67f655c8c28c4b82be523"}
- id: conv_grad_weight/layers/n17-c64to32-in1x3-k1x9-s1x9-p0x4
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 64, 1, 9], strides: [1, 9], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [17, 32, 1, 1], formula: {seed: 90, low: -5, high: 5}}
    x: {shape: [17, 64, 1, 3], formula: {seed: 91, low: -5, high: 5}}
  expect: {shape: [32, 64, 1, 9], digest: e0065db834f13a9fd856eb29274a6a1745b5c24470d739cd5524bd1103d9d05f}
- id: conv_grad_weight/layers/c16to45-in24x24-k1x1-w-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [45, 16, 1, 1]}
  inputs:
    dy: {shape: [1, 45, 24, 24], formula: {seed: 494, low: -1, high: 1}}
    x: {shape: [1, 16, 24, 24], formula: {seed: 495, low: -1, high: 1}}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [45, 16, 1, 1], digest: db23be952aa2a5f937b85f5ecc689d5c12c4188247da4465533942c70e87bf1f}
- id: conv_grad_weight/layers/n8-c128to16-in1x8-k1x5-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 128, 1, 5]}
  inputs:
    dy: {shape: [8, 16, 1, 4], formula: {seed: 70, low: -3, high: 3}}
    x: {shape: [8, 128, 1, 8], formula: {seed: 71, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [16, 128, 1, 5], digest: "6bd4102779814cf57f8bbdc787d0c917d832b470fcad1b70b594193ca2717e0e"}
- id: conv_grad_weight/layers/n8-c4to16-in21x21-k1x4-s1x3-p0x1-w-padded-rows-x-channels-last-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 4, 1, 4], strides: [1, 3], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [8, 16, 21, 7], formula: {seed: 609, low: -1, high: 1}, view: transposed}
    x: {shape: [8, 4, 21, 21], formula: {seed: 610, low: -1, high: 1}, view: channels-last}
  out: {view: padded-rows}
  expect: {shape: [16, 4, 1, 4], digest: "31081fca56ec0b362b99f1d369c0d4d868b7e4990aa7360c4515bca448d820e6"}
- id: conv_grad_weight/layers/n17-c77to32-in3x3-k3x3-s3x2-d1x2-p0x1to0x2-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 77, 3, 3], strides: [3, 2], pads: [0, 1, 0, 2], dilations: [1, 2]}
  inputs:
    dy: {shape: [17, 32, 1, 1], formula: {seed: 864, low: -5, high: 5}, view: transposed}
    x: {shape: [17, 77, 3, 3], formula: {seed: 865, low: -5, high: 5}}
  expect: {shape: [32, 77, 3, 3], digest: d006bf749ff7a4c3a7668ed55eb4d533c4f25ae31ece137ecfee0250569a7d23}
- id: conv_grad_weight/layers/n8-c3to320-in11-k3-s3-w-channels-last-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [320, 3, 3], strides: [3]}
  inputs:
    dy: {shape: [8, 320, 3], formula: {seed: 784, low: -536870912, high: 536870912}, view: padded-rows}
    x: {shape: [8, 3, 11], formula: {seed: 785, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [320, 3, 3], digest: bcc8730538877d8c427b15014e56eb2bc441121d4c6bca9c08adbec63ebd28ae}
- id: conv_grad_weight/layers/g48-c48to48-in8x8-k7x7-s2x2-p3x3-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [48, 1, 7, 7], strides: [2, 2], pads: [3, 3, 3, 3], groups: 48}
  inputs:
    dy: {shape: [1, 48, 4, 4], formula: {seed: 845, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 48, 8, 8], formula: {seed: 846, low: -536870912, high: 536870912}}
  expect: {shape: [48, 1, 7, 7], digest: "2ab137b3c5c65cb7078fdcb305c3b43d7d8f46d3095a0753ce8f6930c35624da"}
- id: conv_grad_weight/layers/n9-g48-c48to48-in9x9-k3x3-s3x2-w-channel-slice-x-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 3, 3], strides: [3, 2], groups: 48}
  inputs:
    dy: {shape: [9, 48, 3, 4], formula: {seed: 99, low: -3, high: 3}}
    x: {shape: [9, 48, 9, 9], formula: {seed: 100, low: -8192, high: 8192}, view: transposed}
  out: {view: channel-slice}
  expect: {shape: [48, 1, 3, 3], digest: "6f9451966b2ae61d77b03cd65d896a92dfca4eac4617f219f7d4a9886121bd1a"}
- id: conv_grad_weight/layers/n8-c31to47-in1x2x23-k1x4x1-s2x2x2-p0x1x0to0x2x0-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [47, 31, 1, 4, 1], strides: [2, 2, 2], pads: [0, 1, 0, 0, 2, 0]}
  inputs:
    dy: {shape: [8, 47, 1, 1, 12], formula: {seed: 439, low: -3, high: 3}, view: padded-rows}
    x: {shape: [8, 31, 1, 2, 23], formula: {seed: 440, low: -3, high: 3}}
  expect: {shape: [47, 31, 1, 4, 1], digest: "8b14e883ac0819bffa8ac104549c6a926dc582070b0ac85c0478085d50c900c5"}
- id: conv_grad_weight/layers/g8-c8to512-in47-k7-p2to1-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [512, 1, 7], pads: [2, 1], groups: 8}
  inputs:
    dy: {shape: [1, 512, 44], formula: {seed: 221, low: -3, high: 3}}
    x: {shape: [1, 8, 47], formula: {seed: 222, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [512, 1, 7], digest: "51ccaaa4b927e5389cba77db729f9963483a9f29a4c21810b7a0af96f0d1a92c"}
- id: conv_grad_weight/layers/n3-g2-c142to128-in2x21-k1x1-s3x3-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [128, 71, 1, 1], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [3, 128, 1, 7], formula: {seed: 637, low: -3, high: 3}}
    x: {shape: [3, 142, 2, 21], formula: {seed: 638, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [128, 71, 1, 1], digest: f6298a9b5ea1038f59f91b91ab1aa71234db655c186f40cae2d3cb7d1150f55f}
- id: conv_grad_weight/layers/g16-c16to16-in65x13-k1x11-w-channels-last-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 1, 11], groups: 16}
  inputs:
    dy: {shape: [1, 16, 65, 3], formula: {seed: 167, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 16, 65, 13], formula: {seed: 168, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [16, 1, 1, 11], digest: c8c206aebd80db1cce57660f6d76eb7380fa7a1223b063dab6009efc2cb78a49}
- id: conv_grad_weight/layers/n3-g2-c56to32-in33-k4-p1-w-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 28, 4], pads: [1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 32, 32], formula: {seed: 865, low: -3, high: 3}}
    x: {shape: [3, 56, 33], formula: {seed: 866, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [32, 28, 4], digest: "79c1b0a5605ab2492ffc4edb5c0e87c64858d2c6389ba67610283235a786f43e"}
- id: conv_grad_weight/layers/n3-g2-c2to2-in1x16x3-k4x4x4-p2x2x2-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 4, 4, 4], pads: [2, 2, 2, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 2, 2, 17, 4], formula: {seed: 680, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 2, 1, 16, 3], formula: {seed: 681, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [2, 1, 4, 4, 4], digest: a5ddb25cb43d21a5a2a77534d8369000e144bbcff79fcbffc18e4f34df5848df}
- id: conv_grad_weight/layers/c72to69-in1x12-k2x2-s4x4-p0x0to1x1-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [69, 72, 2, 2], strides: [4, 4], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 69, 1, 3], formula: {seed: 49, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 72, 1, 12], formula: {seed: 50, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [69, 72, 2, 2], digest: c44b685c44eed55e627fa4ef47516275bfbc4106123c487f76444d75decc5a77}
- id: conv_grad_weight/layers/n16-g2-c8to56-in8x8-k8x8-x-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [56, 4, 8, 8], groups: 2}
  inputs:
    dy: {shape: [16, 56, 1, 1], formula: {seed: 931, low: -5, high: 5}, view: channel-slice}
    x: {shape: [16, 8, 8, 8], formula: {seed: 932, low: -5, high: 5}, view: channels-last}
  expect: {shape: [56, 4, 8, 8], digest: "061271498bb0e9ecba0c9714671e1d45cb9f73c6ff222ceb05b9f91316e9690b"}
- id: conv_grad_weight/layers/n3-g3-c84to135-in33x3-k2x2-s2x2-x-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [135, 28, 2, 2], strides: [2, 2], groups: 3}
  inputs:
    dy: {shape: [3, 135, 16, 1], formula: {seed: 963, low: -3, high: 3}}
    x: {shape: [3, 84, 33, 3], formula: {seed: 964, low: -8192, high: 8192}, view: padded-rows}
  expect: {shape: [135, 28, 2, 2], digest: "7c3378b4e497d79413c3308cb05b90fc9db351e2bdfbd502d170e73719e42627"}
- id: conv_grad_weight/layers/n3-c1to64-in8x308-k1x9-s4x4-p0x4
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 1, 1, 9], strides: [4, 4], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [3, 64, 2, 77], formula: {seed: 361, low: -1, high: 1}}
    x: {shape: [3, 1, 8, 308], formula: {seed: 362, low: -1, high: 1}}
  expect: {shape: [64, 1, 1, 9], digest: f484b0ef8e481859ced0adbba66c7efe153a7aaa3cb542ee656b8973c813303b}
- id: conv_grad_weight/layers/n8-c1to4-in67x13-k3x3-s4x4-p4x8-w-offset-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 1, 3, 3], strides: [4, 4], pads: [4, 8, 4, 8]}
  inputs:
    dy: {shape: [8, 4, 19, 7], formula: {seed: 536, low: -1, high: 1}}
    x: {shape: [8, 1, 67, 13], formula: {seed: 537, low: -1, high: 1}, view: channel-slice}
  out: {view: offset}
  expect: {shape: [4, 1, 3, 3], digest: "917ecc2e051b3d2bb1ac25c9af1f9d31e2ddf92abceb72ee60e4c7d8690498ae"}
- id: conv_grad_weight/layers/n8-g2-c90to88-in13-k3-s3-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [88, 45, 3], strides: [3], groups: 2}
  inputs:
    dy: {shape: [8, 88, 4], formula: {seed: 728, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [8, 90, 13], formula: {seed: 729, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [88, 45, 3], digest: "1494f8439412fd466f0b3338f3b88016878004f5d61ae6e2b0d9b88030c3a448"}
- id: conv_grad_weight/layers/n8-c1to1-in1x35x32-k1x1x1-s1x3x1-p0x1x1to2x1x0-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 1, 1, 1], strides: [1, 3, 1], pads: [0, 1, 1, 2, 1, 0]}
  inputs:
    dy: {shape: [8, 1, 3, 13, 33], formula: {seed: 892, low: -1, high: 1}}
    x: {shape: [8, 1, 1, 35, 32], formula: {seed: 893, low: -1, high: 1}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [1, 1, 1, 1, 1], data: "34"}
- id: conv_grad_weight/layers/c4to32-in1x9x69-k1x1x7-s2x2x2-d1x2x1-p0x0x3-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 4, 1, 1, 7], strides: [2, 2, 2], pads: [0, 0, 3, 0, 0, 3], dilations: [1, 2, 1]}
  inputs:
    dy: {shape: [1, 32, 1, 5, 35], formula: {seed: 919, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 4, 1, 9, 69], formula: {seed: 920, low: -2, high: 2}, view: channel-slice}
  expect: {shape: [32, 4, 1, 1, 7], digest: c87408b962e03da30861a3bc95d9fb10017299ad91f52d1b93dfb0be74276296}
- id: conv_grad_weight/layers/c64to3-in1x2x45-k3x3x3-s1x4x1-p1x0x0to1x1x4-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 64, 3, 3, 3], strides: [1, 4, 1], pads: [1, 0, 0, 1, 1, 4]}
  inputs:
    dy: {shape: [1, 3, 1, 1, 47], formula: {seed: 212, low: -536870912, high: 536870912}}
    x: {shape: [1, 64, 1, 2, 45], formula: {seed: 213, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 64, 3, 3, 3], digest: "0d89e3f887a5cec5fa502b6bba729836c02ddcde920effa237353d3a9f69dbed"}
- id: conv_grad_weight/layers/c4to3-in66x66-k1x4-p0x1-w-channels-last-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 4, 1, 4], pads: [0, 1, 0, 1]}
  inputs:
    dy: {shape: [1, 3, 66, 65], formula: {seed: 802, low: -1, high: 1}}
    x: {shape: [1, 4, 66, 66], formula: {seed: 803, low: -1, high: 1}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 4, 1, 4], digest: a967bf0ff36a12e3d0e2fa0b90845d7107eb2a364c17585bedaa882ba7e290aa}
- id: conv_grad_weight/layers/g144-c144to144-in3-k1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [144, 1, 1], groups: 144}
  inputs:
    dy: {shape: [1, 144, 3], formula: {seed: 361, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 144, 3], formula: {seed: 362, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [144, 1, 1], digest: "35ee97cd6b7ba207394febb6c71d54cfe749c67b9f0bfc9f544d6984300d67b3"}
- id: conv_grad_weight/layers/n8-c64to3-in4x4-k5x5-s2x2-p2x2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 64, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [8, 3, 2, 2], formula: {seed: 900, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [8, 64, 4, 4], formula: {seed: 901, low: -3, high: 3}}
  expect: {shape: [3, 64, 5, 5], digest: eecf511cedaa8910d388b6413636c7468df73788e35e502f9e88896fdb26d2ea}
- id: conv_grad_weight/layers/c1to140-in4-k7-s2-p1to2-w-padded-rows-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [140, 1, 7], strides: [2], pads: [1, 2]}
  inputs:
    dy: {shape: [1, 140, 1], formula: {seed: 69, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 1, 4], formula: {seed: 70, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [140, 1, 7], digest: "6bbb9b32f6a98513b9eab088944feb0ebf56bccda5b2328a7e2b08389443d61e"}
- id: conv_grad_weight/layers/n8-g8-c256to8-in2x2-k4x4-p1x2-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 32, 4, 4], pads: [1, 2, 1, 2], groups: 8}
  inputs:
    dy: {shape: [8, 8, 1, 3], formula: {seed: 256, low: -8192, high: 8192}}
    x: {shape: [8, 256, 2, 2], formula: {seed: 257, low: -3, high: 3}}
  expect: {shape: [8, 32, 4, 4], digest: c3aa5d31f48bb56c146f0209c7eea517e5123aecee2b19935344ad81b14ff205}
- id: conv_grad_weight/layers/c271to1-in1x13-k1x3-s1x3-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 271, 1, 3], strides: [1, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 4], formula: {seed: 871, low: -3, high: 3}}
    x: {shape: [1, 271, 1, 13], formula: {seed: 872, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [1, 271, 1, 3], digest: "80b01e30965d371f4c827198f4f69ac535d8203b21909c287d9442254e74ad2b"}
- id: conv_grad_weight/layers/n24-c80to37-in1x1-k1x9-p0x4-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [37, 80, 1, 9], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [24, 37, 1, 1], formula: {seed: 157, low: -3, high: 3}}
    x: {shape: [24, 80, 1, 1], formula: {seed: 158, low: -8192, high: 8192}}
  expect: {shape: [37, 80, 1, 9], digest: "6e793a2d6d184ae81df55275545938f8dab8a938156bbdbae8787b7f52902ccf"}
- id: conv_grad_weight/layers/n16-c64to1-in8x3-k3x3-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 64, 3, 3]}
  inputs:
    dy: {shape: [16, 1, 6, 1], formula: {seed: 419, low: -3, high: 3}}
    x: {shape: [16, 64, 8, 3], formula: {seed: 420, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 3, 3], digest: a8cf8d921fac74c66230ae2f386d79f8c4b8acc31a59fab6b0bb566a0d0edd5d}
- id: conv_grad_weight/layers/n8-c1to32-in68-k3-d2-x-padded-rows-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 1, 3], dilations: [2]}
  inputs:
    dy: {shape: [8, 32, 64], formula: {seed: 277, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 1, 68], formula: {seed: 278, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [32, 1, 3], digest: e398e347f1a4ad1c22e600af890cf2204f495203361405f50f6209cce2e5dfab}
- id: conv_grad_weight/layers/n16-c1to3-in1x8x13-k3x3x3-p1x2x0to2x0x4-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 1, 3, 3, 3], pads: [1, 2, 0, 2, 0, 4]}
  inputs:
    dy: {shape: [16, 3, 2, 8, 15], formula: {seed: 60, low: -1, high: 1}}
    x: {shape: [16, 1, 1, 8, 13], formula: {seed: 61, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 1, 3, 3, 3], digest: "506e15ebd22419f6ac7309ae667d6dd7173ab8cc70623d78ee39967c6f3da455"}
- id: conv_grad_weight/layers/c20to32-in160-k3-p1-w-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 20, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 32, 160], formula: {seed: 761, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 20, 160], formula: {seed: 762, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [32, 20, 3], digest: "8467932d7fd4b9e94a248ba3801d96b1628073c8d7bc0b6f0b295a94412168bf"}
- id: conv_grad_weight/layers/n3-g2-c64to96-in2x32-k1x5-s3x3-p0x2-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [96, 32, 1, 5], strides: [3, 3], pads: [0, 2, 0, 2], groups: 2}
  inputs:
    dy: {shape: [3, 96, 1, 11], formula: {seed: 139, low: -3, high: 3}}
    x: {shape: [3, 64, 2, 32], formula: {seed: 140, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [96, 32, 1, 5], digest: f5a5c6d0845bf09c481ece2505fc49dc1a516843e02cba02adb54006098a8da7}
- id: conv_grad_weight/layers/c64to64-in13x13-k2x2-s3x3-d2x2-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 64, 2, 2], strides: [3, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 4, 4], formula: {seed: 475, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 13, 13], formula: {seed: 476, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [64, 64, 2, 2], digest: cecdaf4a324d9d1ef3a3ec8bd9adf34af63eb0b60f336972ef51e76bf42886df}
- id: conv_grad_weight/layers/n3-c32to4-in10x23-k3x3-s3x3-d3x2-p0x4to0x2-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 32, 3, 3], strides: [3, 3], pads: [0, 4, 0, 2], dilations: [3, 2]}
  inputs:
    dy: {shape: [3, 4, 2, 9], formula: {seed: 31, low: -3, high: 3}, view: stepped}
    x: {shape: [3, 32, 10, 23], formula: {seed: 32, low: -3, high: 3}}
  expect: {shape: [4, 32, 3, 3], digest: "83e339ab453ffed23fb9666acfda7979f0cb47d2251dcd67059b3faf90e77083"}
- id: conv_grad_weight/layers/n3-g2-c2to2-in32x32-k3x3-p1x0to1x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 3, 3], pads: [1, 0, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 2, 32, 31], formula: {seed: 500, low: -1, high: 1}}
    x: {shape: [3, 2, 32, 32], formula: {seed: 501, low: -1, high: 1}}
  expect: {shape: [2, 1, 3, 3], digest: "0a39d6563f8501fec822d482e42c294e3acd5455be321eb1be4a7c4e069e484f"}
- id: conv_grad_weight/layers/n16-c3to3-in1x69-k1x1-s3x3-w-channel-slice-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 3, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [16, 3, 1, 23], formula: {seed: 666, low: -1, high: 1}}
    x: {shape: [16, 3, 1, 69], formula: {seed: 667, low: -1, high: 1}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [3, 3, 1, 1], digest: "8347244e511920bb58636bceb47dda806c60d4639d93b158e57547fd0f2ecebd"}
- id: conv_grad_weight/layers/g48-c48to48-in4x79-k5x5-s3x3-p1x8to0x0-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 5, 5], strides: [3, 3], pads: [1, 8, 0, 0], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 28], formula: {seed: 738, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 48, 4, 79], formula: {seed: 739, low: -3, high: 3}}
  expect: {shape: [48, 1, 5, 5], digest: "604b353d3f75d86184977b6cba26af6146070cf7acdcb3e4ab7f533a776dde11"}
- id: conv_grad_weight/layers/g144-c144to144-in1x32-k3x3-p1x1-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [144, 1, 3, 3], pads: [1, 1, 1, 1], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 32], formula: {seed: 561, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 144, 1, 32], formula: {seed: 562, low: -8192, high: 8192}}
  out: {fill: finite}
  expect: {shape: [144, 1, 3, 3], digest: c9026e1f253c6d8bbe13066f85b96a54adcd9842f187f996f7d7262dd53c650e}
- id: conv_grad_weight/layers/n16-c1to140-in18x18-k7x7-s3x3-d3x3-p0x0to3x1-w-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [140, 1, 7, 7], strides: [3, 3], pads: [0, 0, 3, 1], dilations: [3, 3]}
  inputs:
    dy: {shape: [16, 140, 1, 1], formula: {seed: 997, low: -5, high: 5}, view: channels-last}
    x: {shape: [16, 1, 18, 18], formula: {seed: 998, low: -5, high: 5}}
  out: {view: transposed}
  expect: {shape: [140, 1, 7, 7], digest: "9605d4cc3ad42371278d68f1880c070494d9a1f2f8fcac9537d23566529b9a0f"}
- id: conv_grad_weight/layers/n3-c3to128-in1x135-k3x3-s3x2-d2x2-p2x2-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [128, 3, 3, 3], strides: [3, 2], pads: [2, 2, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [3, 128, 1, 68], formula: {seed: 249, low: -2, high: 2}, view: channels-last}
    x: {shape: [3, 3, 1, 135], formula: {seed: 250, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [128, 3, 3, 3], digest: "8befa4b013ac3e7311ebf980ebab59d943c9cdadf5b6d3acb9eed40a1b8c84b2"}
- id: conv_grad_weight/layers/n2-g2-c6to72-in2x8x8-k2x2x2-s2x1x1-p1x1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [72, 3, 2, 2, 2], strides: [2, 1, 1], pads: [1, 1, 1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [2, 72, 2, 9, 9], formula: {seed: 17, low: -3, high: 3}, view: channels-last}
    x: {shape: [2, 6, 2, 8, 8], formula: {seed: 18, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [72, 3, 2, 2, 2], digest: afde422d21b856f7d93f0e94d28257e19f63e06ab7851502f2abb4d2f3d6dc58}
- id: conv_grad_weight/layers/n3-g33-c33to33-in1x1x45-k3x3x3-s3x3x3-p1x1x1-w-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [33, 1, 3, 3, 3], strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [3, 33, 1, 1, 15], formula: {seed: 853, low: -3, high: 3}}
    x: {shape: [3, 33, 1, 1, 45], formula: {seed: 854, low: -536870912, high: 536870912}}
  out: {view: transposed}
  expect: {shape: [33, 1, 3, 3, 3], digest: "23c80ecbe3a411e27ca113219a3ec20dabd9dcfd4e7096f1e8416ec2b4d6ed73"}
- id: conv_grad_weight/layers/n2-g2-c32to2-in8x68-k1x1-p0x2to2x0-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 16, 1, 1], pads: [0, 2, 2, 0], groups: 2}
  inputs:
    dy: {shape: [2, 2, 10, 70], formula: {seed: 988, low: -1, high: 1}, view: channels-last}
    x: {shape: [2, 32, 8, 68], formula: {seed: 989, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [2, 16, 1, 1], digest: "73115f8f78e340d2351a9a684c2249db8468c85e570dd516ef12e3a775abb1b0"}
- id: conv_grad_weight/layers/n8-g129-c129to129-in2x3-k3x3-p0x0to1x0-w-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [129, 1, 3, 3], pads: [0, 0, 1, 0], groups: 129}
  inputs:
    dy: {shape: [8, 129, 1, 1], formula: {seed: 256, low: -5, high: 5}}
    x: {shape: [8, 129, 2, 3], formula: {seed: 257, low: -5, high: 5}}
  out: {view: transposed}
  expect: {shape: [129, 1, 3, 3], digest: "5347dd537ee0f0e73ed3354cb3ff0fa5f489d882cf65dbf84b3424a6688eb9e2"}
- id: conv_grad_weight/layers/c31to77-in77-k2-s2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [77, 31, 2], strides: [2]}
  inputs:
    dy: {shape: [1, 77, 38], formula: {seed: 739, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 31, 77], formula: {seed: 740, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [77, 31, 2], digest: e7fbd64f72727eb01baea27815822f02877f047cec0a44d745e5e4e6ff293cca}
- id: conv_grad_weight/layers/g129-c129to129-in70-k7-s2-d2-w-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [129, 1, 7], strides: [2], dilations: [2], groups: 129}
  inputs:
    dy: {shape: [1, 129, 29], formula: {seed: 215, low: -3, high: 3}}
    x: {shape: [1, 129, 70], formula: {seed: 216, low: -536870912, high: 536870912}}
  out: {view: offset, fill: finite}
  expect: {shape: [129, 1, 7], digest: ad757b794801f0e2d2368ba13204132dc453aea7995c5adfe2bb582806dba3a6}
- id: conv_grad_weight/layers/n8-g16-c16to128-in65x3-k1x1-s4x4
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 1, 1, 1], strides: [4, 4], groups: 16}
  inputs:
    dy: {shape: [8, 128, 17, 1], formula: {seed: 338, low: -2, high: 2}}
    x: {shape: [8, 16, 65, 3], formula: {seed: 339, low: -2, high: 2}}
  expect: {shape: [128, 1, 1, 1], digest: ec01f8f3fc7618b6823da5da178be51ea6b4f7d905221c3345cdf9063826ea00}
- id: conv_grad_weight/layers/n8-g33-c33to33-in28-k1-w-channels-last-x-offset-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 1], groups: 33}
  inputs:
    dy: {shape: [8, 33, 28], formula: {seed: 569, low: -2, high: 2}, view: channel-slice}
    x: {shape: [8, 33, 28], formula: {seed: 570, low: -2, high: 2}, view: offset}
  out: {view: channels-last}
  expect: {shape: [33, 1, 1], digest: de91a2de9f25e059de3af1af5e3a76007293060ce747efe0eefae2f4bc7f1309}
- id: conv_grad_weight/layers/c32to261-in1x128-k1x1-s3x3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [261, 32, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 261, 1, 43], formula: {seed: 230, low: -3, high: 3}}
    x: {shape: [1, 32, 1, 128], formula: {seed: 231, low: -3, high: 3}}
  expect: {shape: [261, 32, 1, 1], digest: "342ee70e38a3dabbda351c561494124c763e4b3ba34a0b3b014b2ea3a7831bb8"}
- id: conv_grad_weight/layers/n2-c3to45-in45x45-k1x1-s2x2-w-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [45, 3, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 45, 23, 23], formula: {seed: 468, low: -1, high: 1}, view: channel-slice}
    x: {shape: [2, 3, 45, 45], formula: {seed: 469, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [45, 3, 1, 1], digest: "8b4f9a88cba1f74f4afed4b07cc49507ad35f06733b5d26ee96325bc631d742b"}
- id: conv_grad_weight/layers/n16-c1to1-in5x33-k4x4-d2x1-p3x1-x-offset-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 4, 4], pads: [3, 1, 3, 1], dilations: [2, 1]}
  inputs:
    dy: {shape: [16, 1, 5, 32], formula: {seed: 824, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 1, 5, 33], formula: {seed: 825, low: -1, high: 1}, view: offset}
  out: {fill: finite}
  expect: {shape: [1, 1, 4, 4], digest: "3dcc1559cff2b35e983147bac3c1b322d921bf2a5260e24d72555583c47bc78d"}
- id: conv_grad_weight/layers/g2-c128to8-in33x4-k1x1-p1x8-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 64, 1, 1], pads: [1, 8, 1, 8], groups: 2}
  inputs:
    dy: {shape: [1, 8, 35, 20], formula: {seed: 130, low: -1, high: 1}, view: stepped}
    x: {shape: [1, 128, 33, 4], formula: {seed: 131, low: -1, high: 1}}
  expect: {shape: [8, 64, 1, 1], digest: ee8127562045a309784eac18dad66b3c22d7eb1b714b5d5859d1416f09845427}
- id: conv_grad_weight/layers/n3-c3to69-in4x4-k5x5-p2x2-w-offset-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [69, 3, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 69, 4, 4], formula: {seed: 781, low: -3, high: 3}, view: padded-rows}
    x: {shape: [3, 3, 4, 4], formula: {seed: 782, low: -8192, high: 8192}}
  out: {view: offset}
  expect: {shape: [69, 3, 5, 5], digest: "0ed27670229fe845f9bef7dcd2f4da1e00573aee7d1487c0643f31583db30b5a"}
- id: conv_grad_weight/layers/g34-c34to136-in1x140-k1x9-s2x1-x-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [136, 1, 1, 9], strides: [2, 1], groups: 34}
  inputs:
    dy: {shape: [1, 136, 1, 132], formula: {seed: 916, low: -8192, high: 8192}}
    x: {shape: [1, 34, 1, 140], formula: {seed: 917, low: -3, high: 3}, view: stepped}
  expect: {shape: [136, 1, 1, 9], digest: "0ff6513c71742a29162957d7d8dd9ed94f70d1e382381ee0bcc8c146e45cf714"}
- id: conv_grad_weight/layers/c4to31-in1x45-k7x7-p3x3-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [31, 4, 7, 7], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 31, 1, 45], formula: {seed: 229, low: -3, high: 3}}
    x: {shape: [1, 4, 1, 45], formula: {seed: 230, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [31, 4, 7, 7], digest: "859a1d2c809da2ffc09a3bce9942f74ac652567ef5ef5bff7457c5af18edc9bc"}
- id: conv_grad_weight/layers/g2-c2to32-in67x16-k7x3-s2x4-p3x1-w-channels-last-x-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 1, 7, 3], strides: [2, 4], pads: [3, 1, 3, 1], groups: 2}
  inputs:
    dy: {shape: [1, 32, 34, 4], formula: {seed: 851, low: -2, high: 2}, view: channel-slice}
    x: {shape: [1, 2, 67, 16], formula: {seed: 852, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [32, 1, 7, 3], digest: "26cb34b5e3814fc149d6a08b90c57fb5d1401d5277aa6bd4573d6a4eb9ef2bb8"}
- id: conv_grad_weight/layers/g2-c142to74-in8x13-k1x1-p1x2to0x1-x-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [74, 71, 1, 1], pads: [1, 2, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 74, 9, 16], formula: {seed: 18, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 142, 8, 13], formula: {seed: 19, low: -2, high: 2}, view: stepped}
  out: {fill: finite}
  expect: {shape: [74, 71, 1, 1], digest: "41f80a501d4f479c98013fd6935fc8e902bc0b68c396ea4e0cff591c3342376c"}
- id: conv_grad_weight/layers/n17-g48-c48to48-in12-k3-s3-p1-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 3], strides: [3], pads: [1, 1], groups: 48}
  inputs:
    dy: {shape: [17, 48, 4], formula: {seed: 58, low: -3, high: 3}, view: stepped}
    x: {shape: [17, 48, 12], formula: {seed: 59, low: -3, high: 3}, view: channels-last}
  expect: {shape: [48, 1, 3], digest: "52210b498042bd61fc8cded214f78b02383d156be6d2e82db39790e1d86c18d7"}
- id: conv_grad_weight/layers/g16-c16to16-in29x29-k2x2-p1x0-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 2, 2], pads: [1, 0, 1, 0], groups: 16}
  inputs:
    dy: {shape: [1, 16, 30, 28], formula: {seed: 609, low: -1, high: 1}}
    x: {shape: [1, 16, 29, 29], formula: {seed: 610, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 1, 2, 2], digest: "70745e71b7f5f0bafc9052c2baf3f97dd2d539a9f1d5efbde9738c4cc11c17c4"}
- id: conv_grad_weight/layers/n8-c1to1-in37x64-k4x4-s4x4-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 4, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [8, 1, 9, 16], formula: {seed: 660, low: -1, high: 1}}
    x: {shape: [8, 1, 37, 64], formula: {seed: 661, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 4, 4], digest: "86be2708839acc9eda0a17286ed45a02810099cebf3f4281b9753d59a0c5a9a3"}
- id: conv_grad_weight/layers/c1to3-in68x31-k3x3-w-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 1, 3, 3]}
  inputs:
    dy: {shape: [1, 3, 66, 29], formula: {seed: 550, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 1, 68, 31], formula: {seed: 551, low: -1, high: 1}}
  out: {view: stepped}
  expect: {shape: [3, 1, 3, 3], digest: adf41a7d390b3e36cc22f67ddcf675127a6afb195b330840f46d53369b3d1207}
- id: conv_grad_weight/layers/g2-c2to8-in65x14-k3x8-p1x3-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 1, 3, 8], pads: [1, 3, 1, 3], groups: 2}
  inputs:
    dy: {shape: [1, 8, 65, 13], formula: {seed: 642, low: -1, high: 1}}
    x: {shape: [1, 2, 65, 14], formula: {seed: 643, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [8, 1, 3, 8], digest: ad7e0f6374a7b61836eae502b861d06867d4eb5a9a3072460ab86d70c6f00160}
- id: conv_grad_weight/layers/n2-c21to41-in14x44-k2x2-s2x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [41, 21, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [2, 41, 7, 22], formula: {seed: 559, low: -2, high: 2}}
    x: {shape: [2, 21, 14, 44], formula: {seed: 560, low: -2, high: 2}}
  expect: {shape: [41, 21, 2, 2], digest: "4df2473b7f1029abfaad00a7148f246205ad062186acb2913cd0752f33cfc96c"}
- id: conv_grad_weight/layers/c79to64-in80-k4-s3-d2-p3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 79, 4], strides: [3], pads: [3, 3], dilations: [2]}
  inputs:
    dy: {shape: [1, 64, 27], formula: {seed: 143, low: -3, high: 3}}
    x: {shape: [1, 79, 80], formula: {seed: 144, low: -3, high: 3}}
  expect: {shape: [64, 79, 4], digest: "2bc82c83f567a3dc62360de90ccff5ed5186f2a5dfbcab943fddecb633286a2c"}
- id: conv_grad_weight/layers/c1to1-in1x65x45-k1x1x1-w-stepped-x-stepped-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 1, 65, 45], formula: {seed: 739, low: -1, high: 1}, view: transposed}
    x: {shape: [1, 1, 1, 65, 45], formula: {seed: 740, low: -1, high: 1}, view: stepped}
  out: {view: stepped}
  expect: {shape: [1, 1, 1, 1, 1], data: "-1"}
- id: conv_grad_weight/layers/c48to1-in2x54-k7x7-s2x2-p2x2to3x3-w-padded-rows-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 48, 7, 7], strides: [2, 2], pads: [2, 2, 3, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 27], formula: {seed: 14, low: -8192, high: 8192}, view: stepped}
    x: {shape: [1, 48, 2, 54], formula: {seed: 15, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 48, 7, 7], digest: ba549f494942cea39f9c836fe31e7b854a52699ee6ff84746f04b3664cedcddf}
- id: conv_grad_weight/layers/g144-c144to144-in80-k6-p2-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [144, 1, 6], pads: [2, 2], groups: 144}
  inputs:
    dy: {shape: [1, 144, 79], formula: {seed: 424, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 144, 80], formula: {seed: 425, low: -3, high: 3}, view: transposed}
  expect: {shape: [144, 1, 6], digest: "4a5b17fb176f73167c4d8d20c0a1fd5cfee8d7cf6eab199382a49d01813b5353"}
- id: conv_grad_weight/layers/n3-g33-c33to33-in65x3-k3x3-w-channels-last-x-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 3, 3], groups: 33}
  inputs:
    dy: {shape: [3, 33, 63, 1], formula: {seed: 272, low: -2, high: 2}}
    x: {shape: [3, 33, 65, 3], formula: {seed: 273, low: -2, high: 2}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [33, 1, 3, 3], digest: "7e4db8be723bfec18b747fd8fb55b2450a503e788ca78fbe1df155d63a941776"}
- id: conv_grad_weight/layers/g2-c2to2-in5x37x5-k5x5x5-w-stepped-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [2, 1, 5, 5, 5], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 33, 1], formula: {seed: 628, low: -3, high: 3}}
    x: {shape: [1, 2, 5, 37, 5], formula: {seed: 629, low: -3, high: 3}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [2, 1, 5, 5, 5], digest: "918669408f508cef2842048c5fd167b159b1a95c94a94cb03a116b1a040fe4a6"}
- id: conv_grad_weight/layers/c1to192-in4x71-k1x1-s3x1-w-channels-last-x-offset-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [192, 1, 1, 1], strides: [3, 1]}
  inputs:
    dy: {shape: [1, 192, 2, 71], formula: {seed: 474, low: -536870912, high: 536870912}, view: padded-rows}
    x: {shape: [1, 1, 4, 71], formula: {seed: 475, low: -3, high: 3}, view: offset}
  out: {view: channels-last, fill: finite}
  expect: {shape: [192, 1, 1, 1], digest: "1faa0834a9a4de7fd08f052eaa8e6ac912532221c32e2dfdb3cc217b9687d4e5"}
- id: conv_grad_weight/layers/c3to64-in1x128-k5x5-s2x2-p2x2-w-channels-last-x-channels-last-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 3, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 64], formula: {seed: 958, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1, 3, 1, 128], formula: {seed: 959, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [64, 3, 5, 5], digest: e414c4482b939561a0828ab25decc000536e1bdfe8c543e63a69c307c5ec11e6}
- id: conv_grad_weight/layers/n17-g129-c129to129-in2x2-k1x9-s2x2-d4x4-p0x16
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [129, 1, 1, 9], strides: [2, 2], pads: [0, 16, 0, 16], dilations: [4, 4], groups: 129}
  inputs:
    dy: {shape: [17, 129, 1, 1], formula: {seed: 538, low: -5, high: 5}}
    x: {shape: [17, 129, 2, 2], formula: {seed: 539, low: -5, high: 5}}
  expect: {shape: [129, 1, 1, 9], digest: c6c84a0934aa926ff63f368fb5c76dbddcd312474252f6d245a2b99af3a3b403}
- id: conv_grad_weight/layers/n16-g2-c6to8-in1x64-k1x1-s3x3-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [8, 3, 1, 1], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [16, 8, 1, 22], formula: {seed: 27, low: -3, high: 3}}
    x: {shape: [16, 6, 1, 64], formula: {seed: 28, low: -8192, high: 8192}}
  expect: {shape: [8, 3, 1, 1], digest: "72f1e31dbc29c68085bcd9b8b72b1446f8cd5e4397e78211bbabc07c1c430a4a"}
- id: conv_grad_weight/layers/n16-g2-c2to6-in3x10x10-k3x7x7-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [6, 1, 3, 7, 7], groups: 2}
  inputs:
    dy: {shape: [16, 6, 1, 4, 4], formula: {seed: 321, low: -3, high: 3}, view: channels-last}
    x: {shape: [16, 2, 3, 10, 10], formula: {seed: 322, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [6, 1, 3, 7, 7], digest: "0e9a2bebafd108a0690bdbbcc9a81d74cb03e3e04b4611a7153f000e86171493"}
- id: conv_grad_weight/layers/n3-c128to3-in39-k3-d4-w-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 128, 3], dilations: [4]}
  inputs:
    dy: {shape: [3, 3, 31], formula: {seed: 268, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [3, 128, 39], formula: {seed: 269, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 128, 3], digest: "417233fa99a694661ccf93ef89a46bd156f163a5f51b348bc26a9d7c004edfcf"}
- id: conv_grad_weight/layers/n3-g16-c16to512-in3x3-k3x3-p0x3to0x0-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [512, 1, 3, 3], pads: [0, 3, 0, 0], groups: 16}
  inputs:
    dy: {shape: [3, 512, 1, 4], formula: {seed: 92, low: -5, high: 5}, view: channels-last}
    x: {shape: [3, 16, 3, 3], formula: {seed: 93, low: -5, high: 5}}
  expect: {shape: [512, 1, 3, 3], digest: "358e821611b98019b4465385480de7705cdcf1d926423a1129ad637dffdca1bb"}
- id: conv_grad_weight/layers/n3-c3to64-in135-k1-w-offset-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 3, 1]}
  inputs:
    dy: {shape: [3, 64, 135], formula: {seed: 281, low: -1, high: 1}}
    x: {shape: [3, 3, 135], formula: {seed: 282, low: -1, high: 1}, view: stepped}
  out: {view: offset, fill: finite}
  expect: {shape: [64, 3, 1], digest: a272d3b535f21daf506571a84f862b5ac3d32754d61fe9daa0f1256172dd217d}
- id: conv_grad_weight/layers/g8-c32to64-in3x128-k3x3-p0x4
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 4, 3, 3], pads: [0, 4, 0, 4], groups: 8}
  inputs:
    dy: {shape: [1, 64, 1, 134], formula: {seed: 249, low: -2, high: 2}}
    x: {shape: [1, 32, 3, 128], formula: {seed: 250, low: -2, high: 2}}
  expect: {shape: [64, 4, 3, 3], digest: "5ed9dc9b95d53e973a85a563ac5a120b16c5d387e7d3b66265728d5a2d32fd11"}
- id: conv_grad_weight/layers/g2-c6to64-in1x1x14-k3x3x3-p4x2x4to0x0x0-w-channel-slice-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 3, 3, 3, 3], pads: [4, 2, 4, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [1, 64, 3, 1, 16], formula: {seed: 415, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 6, 1, 1, 14], formula: {seed: 416, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channel-slice}
  expect: {shape: [64, 3, 3, 3, 3], digest: aeeadbceb839814c8a6f8f948f3007095089e67b625045bf80e48e75215f529c}
- id: conv_grad_weight/layers/g33-c33to33-in11x32-k1x1-s2x1-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 1, 1], strides: [2, 1], groups: 33}
  inputs:
    dy: {shape: [1, 33, 6, 32], formula: {seed: 167, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 33, 11, 32], formula: {seed: 168, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [33, 1, 1, 1], digest: "2c8c249d18b19c55ce82d118599de512fb59a94fa67390e3efb99f68806ad4e1"}
- id: conv_grad_weight/layers/c271to16-in1x64-k2x2-s2x2-p0x0to1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 271, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 16, 1, 32], formula: {seed: 657, low: -3, high: 3}}
    x: {shape: [1, 271, 1, 64], formula: {seed: 658, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [16, 271, 2, 2], digest: ab681f27d18a75547616953309455c86a949ba69c4a2e51bc3013afbb03f777e}
- id: conv_grad_weight/layers/n8-c1to13-in8x23-k3x3-p1x1-w-channels-last-x-channel-slice-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [13, 1, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 13, 8, 23], formula: {seed: 332, low: -1, high: 1}, view: stepped}
    x: {shape: [8, 1, 8, 23], formula: {seed: 333, low: -1, high: 1}, view: channel-slice}
  out: {view: channels-last, fill: finite}
  expect: {shape: [13, 1, 3, 3], digest: "0b7c122347e1b46e4fc6a95a0152d958fc11859953a9349e5a9792a157f8e97a"}
- id: conv_grad_weight/layers/c3to64-in37x6-k7x7-p0x1to0x0-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 3, 7, 7], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [1, 64, 31, 1], formula: {seed: 959, low: -3, high: 3}}
    x: {shape: [1, 3, 37, 6], formula: {seed: 960, low: -3, high: 3}, view: channels-last}
  expect: {shape: [64, 3, 7, 7], digest: c69c01c82f2d12b3c1c57d6f0265c9ff6c5ad4b9a98576eaad68d6cacd0cd981}
- id: conv_grad_weight/layers/c44to3-in8x217-k3x3-s3x3-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 44, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [1, 3, 2, 72], formula: {seed: 429, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1, 44, 8, 217], formula: {seed: 430, low: -8192, high: 8192}}
  expect: {shape: [3, 44, 3, 3], digest: "20a5fde8b4a476210bece5b31177be768a2bb6a1087623d548683b1a13f0a74c"}
- id: conv_grad_weight/layers/c12to64-in16x16-k3x3-p1x1-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 12, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 16, 16], formula: {seed: 353, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 12, 16, 16], formula: {seed: 354, low: -2, high: 2}}
  expect: {shape: [64, 12, 3, 3], digest: f58537656481942f7e3e31273a2a982b82505c7ddc45f0b17be9a9c0f4e18e99}
- id: conv_grad_weight/layers/n8-c68to4-in3x5-k3x3-w-padded-rows-x-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 68, 3, 3]}
  inputs:
    dy: {shape: [8, 4, 1, 3], formula: {seed: 797, low: -3, high: 3}}
    x: {shape: [8, 68, 3, 5], formula: {seed: 798, low: -536870912, high: 536870912}, view: offset}
  out: {view: padded-rows}
  expect: {shape: [4, 68, 3, 3], digest: "70401964ec07a1fb05220aeb736981d4a80f5ef57512002c3e8fb846c38ec6fb"}
- id: conv_grad_weight/layers/n16-g34-c34to34-in1x1x3-k3x3x3-s2x2x2-d2x2x2-p2x2x2-y-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [34, 1, 3, 3, 3], strides: [2, 2, 2], pads: [2, 2, 2, 2, 2, 2], dilations: [2, 2, 2], groups: 34}
  inputs:
    dy: {shape: [16, 34, 1, 1, 2], formula: {seed: 367, low: -3, high: 3}, view: padded-rows}
    x: {shape: [16, 34, 1, 1, 3], formula: {seed: 368, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [34, 1, 3, 3, 3], digest: d6581207d72de7caffd701d8b00892538e70be6fc96001d049bf39b65e490d73}
- id: conv_grad_weight/layers/n16-c4to45-in3x1-k5x3-p0x1to2x4-w-padded-rows-x-stepped-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [45, 4, 5, 3], pads: [0, 1, 2, 4]}
  inputs:
    dy: {shape: [16, 45, 1, 4], formula: {seed: 777, low: -3, high: 3}, view: stepped}
    x: {shape: [16, 4, 3, 1], formula: {seed: 778, low: -3, high: 3}, view: stepped}
  out: {view: padded-rows}
  expect: {shape: [45, 4, 5, 3], digest: "07432b3c0b6eca3b56aa2a1e2b8727915bff2582ba148b8691fa69c820935aed"}
- id: conv_grad_weight/layers/n2-c3to31-in12x64-k1x9-s2x2-p0x4-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [31, 3, 1, 9], strides: [2, 2], pads: [0, 4, 0, 4]}
  inputs:
    dy: {shape: [2, 31, 6, 32], formula: {seed: 610, low: -536870912, high: 536870912}, view: stepped}
    x: {shape: [2, 3, 12, 64], formula: {seed: 611, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [31, 3, 1, 9], digest: f046b53b31d17c0620b354b90be1e53f0e52b5a0e3ac1608b2e7ee181fcbd042}
- id: conv_grad_weight/layers/g12-c12to12-in13x62-k5x5-s2x2-w-offset-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [12, 1, 5, 5], strides: [2, 2], groups: 12}
  inputs:
    dy: {shape: [1, 12, 5, 29], formula: {seed: 478, low: -8192, high: 8192}}
    x: {shape: [1, 12, 13, 62], formula: {seed: 479, low: -3, high: 3}, view: channels-last}
  out: {view: offset}
  expect: {shape: [12, 1, 5, 5], digest: "3c4fa5c9d867d5d33ae4d6f5765e18e43c4ea73b59aa2013cfb8da225f730580"}
- id: conv_grad_weight/layers/n3-g2-c2to4-in20x128-k2x2-s2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 1, 2, 2], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 4, 10, 64], formula: {seed: 76, low: -1, high: 1}}
    x: {shape: [3, 2, 20, 128], formula: {seed: 77, low: -1, high: 1}}
  expect: {shape: [4, 1, 2, 2], digest: f2be81801994174996bd3d5034bd14f168fc45d227d06657d5245345f55a9dba}
- id: conv_grad_weight/layers/n8-g48-c48to48-in1x6-k7x7-s2x2-p3x3-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 7, 7], strides: [2, 2], pads: [3, 3, 3, 3], groups: 48}
  inputs:
    dy: {shape: [8, 48, 1, 3], formula: {seed: 497, low: -3, high: 3}}
    x: {shape: [8, 48, 1, 6], formula: {seed: 498, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [48, 1, 7, 7], digest: "8b52eb65716ad9d4f55e87ae1d2f588ca0ae0ce3574cbf94a72ddc975871447b"}
- id: conv_grad_weight/layers/c1to64-in3x516-k5x5-p1x1to1x0-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 1, 5, 5], pads: [1, 1, 1, 0]}
  inputs:
    dy: {shape: [1, 64, 1, 513], formula: {seed: 250, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 1, 3, 516], formula: {seed: 251, low: -1, high: 1}, view: transposed}
  expect: {shape: [64, 1, 5, 5], digest: "4dc34bec4346717f0decffac5407629c36a7342e3e9eed521fabca56af0757f0"}
- id: conv_grad_weight/layers/n3-c1to3-in33x267-k3x3-s3x3-w-channels-last-x-offset-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 3, 3], strides: [3, 3]}
  inputs:
    dy: {shape: [3, 3, 11, 89], formula: {seed: 767, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 1, 33, 267], formula: {seed: 768, low: -1, high: 1}, view: offset}
  out: {view: channels-last}
  expect: {shape: [3, 1, 3, 3], digest: af86b4412cd4bf2430fa8b0d70a6c15124c6564081a311909a547d206b58d1c9}
- id: conv_grad_weight/layers/g144-c144to144-in4x4-k3x3-s2x1-d2x2-p0x2to1x1-w-channels-last-x-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [144, 1, 3, 3], strides: [2, 1], pads: [0, 2, 1, 1], dilations: [2, 2], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 3], formula: {seed: 373, low: -3, high: 3}}
    x: {shape: [1, 144, 4, 4], formula: {seed: 374, low: -536870912, high: 536870912}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [144, 1, 3, 3], digest: d5dabfce6e3b8e82d618dc83670ba3fb6200f1e020c98a39901d2a2b1736893f}
- id: conv_grad_weight/layers/c16to143-in64-k3-s2-d2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [143, 16, 3], strides: [2], dilations: [2]}
  inputs:
    dy: {shape: [1, 143, 30], formula: {seed: 624, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 16, 64], formula: {seed: 625, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [143, 16, 3], digest: "2a0f441223006b7d200e5c32a28ef50c905c90c2044a3c2f8f6ec0b178cce535"}
- id: conv_grad_weight/layers/c3to64-in57x57-k5x3-s5x3-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 3, 5, 3], strides: [5, 3]}
  inputs:
    dy: {shape: [1, 64, 11, 19], formula: {seed: 413, low: -3, high: 3}}
    x: {shape: [1, 3, 57, 57], formula: {seed: 414, low: -8192, high: 8192}}
  expect: {shape: [64, 3, 5, 3], digest: b1a4a0fef15f4d2b45dab114ef6047c2c0a888c16bee9dae87c7cc81c37cabd2}
- id: conv_grad_weight/layers/n16-g2-c8to64-in4x4-k7x7-s2x2-d2x6-p6x18-w-channel-slice-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 4, 7, 7], strides: [2, 2], pads: [6, 18, 6, 18], dilations: [2, 6], groups: 2}
  inputs:
    dy: {shape: [16, 64, 2, 2], formula: {seed: 667, low: -3, high: 3}}
    x: {shape: [16, 8, 4, 4], formula: {seed: 668, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [64, 4, 7, 7], digest: "0d67eeecde1d949252096cc252b55502f89cbe626116f6d761a213a5a6a49d06"}
- id: conv_grad_weight/layers/n8-g2-c8to40-in64-k5-s2-p4to0-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [40, 4, 5], strides: [2], pads: [4, 0], groups: 2}
  inputs:
    dy: {shape: [8, 40, 32], formula: {seed: 296, low: -2, high: 2}, view: channel-slice}
    x: {shape: [8, 8, 64], formula: {seed: 297, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [40, 4, 5], digest: a344b10c053deb8a23c75c1444d5e16ed62396fb6a7fb1b6981217e65508f506}
- id: conv_grad_weight/layers/n8-c1to1-in8x21x21-k3x3x3-s2x2x2-d2x2x2-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 3, 3, 3], strides: [2, 2, 2], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [8, 1, 2, 9, 9], formula: {seed: 88, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 1, 8, 21, 21], formula: {seed: 89, low: -1, high: 1}}
  expect: {shape: [1, 1, 3, 3, 3], digest: cb725f86fa7e66e2ec34686b1996acda19cd77b6103ab676c0d2c24381b0de49}
- id: conv_grad_weight/layers/n3-g129-c129to129-in3x30-k3x3-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [129, 1, 3, 3], groups: 129}
  inputs:
    dy: {shape: [3, 129, 1, 28], formula: {seed: 743, low: -3, high: 3}}
    x: {shape: [3, 129, 3, 30], formula: {seed: 744, low: -536870912, high: 536870912}}
  expect: {shape: [129, 1, 3, 3], digest: "2e71870287396052312f729ccbcd1e6b3887ef4a5986a474fb2019290f9a3cb8"}
- id: conv_grad_weight/layers/n3-c1to32-in56x56-k3x3-s4x2-d6x6-p6x6-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [32, 1, 3, 3], strides: [4, 2], pads: [6, 6, 6, 6], dilations: [6, 6]}
  inputs:
    dy: {shape: [3, 32, 14, 28], formula: {seed: 307, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 1, 56, 56], formula: {seed: 308, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [32, 1, 3, 3], digest: "70cdd942a8e7c1eac87960f42ccf7ee302940702b7510423da8ba6ec2fb31f05"}
- id: conv_grad_weight/layers/c12to271-in7x7-k1x9-s2x2-p0x4to0x3-w-padded-rows-x-stepped-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [271, 12, 1, 9], strides: [2, 2], pads: [0, 4, 0, 3]}
  inputs:
    dy: {shape: [1, 271, 4, 3], formula: {seed: 884, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 12, 7, 7], formula: {seed: 885, low: -3, high: 3}, view: stepped}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [271, 12, 1, 9], digest: f40f93c0d2d55563c3ce5637b38b87ea2b2b3112f6c8bda53839eb518313c6b7}
- id: conv_grad_weight/layers/n3-g35-c35to35-in3x57-k3x3-s2x2-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [35, 1, 3, 3], strides: [2, 2], groups: 35}
  inputs:
    dy: {shape: [3, 35, 1, 28], formula: {seed: 42, low: -3, high: 3}}
    x: {shape: [3, 35, 3, 57], formula: {seed: 43, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [35, 1, 3, 3], digest: "166524c89764d14c36ce9dbf089a337f03008e3e66f360fcacc8430843bfc301"}
- id: conv_grad_weight/layers/g4-c4to4-in11x224-k5x5-s2x2-p2x2-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 1, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2], groups: 4}
  inputs:
    dy: {shape: [1, 4, 6, 112], formula: {seed: 763, low: -1, high: 1}}
    x: {shape: [1, 4, 11, 224], formula: {seed: 764, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [4, 1, 5, 5], digest: "70b0c937935588961dfaebf8b4af39fd10e46ff7abc131f32603ce221a8c4bc9"}
- id: conv_grad_weight/layers/n8-g2-c64to8-in1x9x3-k3x3x3-s3x3x3-p1x1x1-w-transposed-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 32, 3, 3, 3], strides: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [8, 8, 1, 3, 1], formula: {seed: 144, low: -3, high: 3}}
    x: {shape: [8, 64, 1, 9, 3], formula: {seed: 145, low: -3, high: 3}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [8, 32, 3, 3, 3], digest: a7d931cb58a61c05b5ee1299ff2844603d41069dfffedb8948c857d9cae341a0}
- id: conv_grad_weight/layers/g48-c48to48-in8x8-k5x5-s3x2-p2x2-w-channels-last-x-channels-last-y-offset-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 5, 5], strides: [3, 2], pads: [2, 2, 2, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 3, 4], formula: {seed: 669, low: -3, high: 3}, view: offset}
    x: {shape: [1, 48, 8, 8], formula: {seed: 670, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [48, 1, 5, 5], digest: fb8698c82591d28c6bb12fb6a2560f62ff29556090f1f4ca4b05b06e8995d6b3}
- id: conv_grad_weight/layers/g135-c135to135-in8x8-k1x1-s3x3-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [135, 1, 1, 1], strides: [3, 3], groups: 135}
  inputs:
    dy: {shape: [1, 135, 3, 3], formula: {seed: 166, low: -8192, high: 8192}}
    x: {shape: [1, 135, 8, 8], formula: {seed: 167, low: -3, high: 3}}
  expect: {shape: [135, 1, 1, 1], digest: de4fa8c9e6d7e43fbc3df3134610bfc086a605e7e123579c150347058594e914}
- id: conv_grad_weight/layers/g2-c2to192-in49x29-k1x1-s5x2-w-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [192, 1, 1, 1], strides: [5, 2], groups: 2}
  inputs:
    dy: {shape: [1, 192, 10, 15], formula: {seed: 843, low: -2, high: 2}}
    x: {shape: [1, 2, 49, 29], formula: {seed: 844, low: -2, high: 2}}
  out: {view: offset}
  expect: {shape: [192, 1, 1, 1], digest: b2582330ac04852e31aa914df3ebca5d04aa34c376d41070ecdf4e0e77c50325}
- id: conv_grad_weight/layers/n3-c288to1-in1x31-k1x1-s2x1-d4x4-p0x5to2x1-w-channel-slice-x-channel-slice-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 288, 1, 1], strides: [2, 1], pads: [0, 5, 2, 1], dilations: [4, 4]}
  inputs:
    dy: {shape: [3, 1, 2, 37], formula: {seed: 971, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 288, 1, 31], formula: {seed: 972, low: -536870912, high: 536870912}, view: channel-slice}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [1, 288, 1, 1], digest: "982bc72fc2d23f3dbf5f46c8d3e06c1ccc97a6f89a87afbec59b8a9f38edc980"}
- id: conv_grad_weight/layers/n3-g9-c9to9-in5x5-k7x7-p3x3to2x2-w-channels-last-x-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [9, 1, 7, 7], pads: [3, 3, 2, 2], groups: 9}
  inputs:
    dy: {shape: [3, 9, 4, 4], formula: {seed: 182, low: -8192, high: 8192}}
    x: {shape: [3, 9, 5, 5], formula: {seed: 183, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [9, 1, 7, 7], digest: "570f6211cb7bf72619b8f0de873d69ef2cae32e2c11aa811741ae99f8f655dc2"}
- id: conv_grad_weight/layers/n9-c16to1-in6x13-k6x6-s2x2-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 16, 6, 6], strides: [2, 2]}
  inputs:
    dy: {shape: [9, 1, 1, 4], formula: {seed: 173, low: -3, high: 3}, view: offset}
    x: {shape: [9, 16, 6, 13], formula: {seed: 174, low: -536870912, high: 536870912}}
  expect: {shape: [1, 16, 6, 6], digest: "7446a84610f47909952af3ff24b8b04498f2e7709ba5d63d19fc1f4998cd13ac"}
- id: conv_grad_weight/layers/g2-c128to24-in13x13-k3x3-s4x4-d3x6-p3x6
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [24, 64, 3, 3], strides: [4, 4], pads: [3, 6, 3, 6], dilations: [3, 6], groups: 2}
  inputs:
    dy: {shape: [1, 24, 4, 4], formula: {seed: 73, low: -5, high: 5}}
    x: {shape: [1, 128, 13, 13], formula: {seed: 74, low: -5, high: 5}}
  expect: {shape: [24, 64, 3, 3], digest: "6d4f1cfc4834561a8f686ff2fefc9dbb43b1eb8839fbf1755caf5aae682e8f9b"}
- id: conv_grad_weight/layers/c1to512-in4x4-k4x4-s4x4-x-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [512, 1, 4, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [1, 512, 1, 1], formula: {seed: 579, low: -3, high: 3}}
    x: {shape: [1, 1, 4, 4], formula: {seed: 580, low: -8192, high: 8192}, view: offset}
  expect: {shape: [512, 1, 4, 4], digest: b068c3a8124aac03ee2631893f680fa02688d554b0f173a63c4f09722980b221}
- id: conv_grad_weight/layers/g3-c807to12-in3x3-k1x4-p0x0to0x1-x-channels-last-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [12, 269, 1, 4], pads: [0, 0, 0, 1], groups: 3}
  inputs:
    dy: {shape: [1, 12, 3, 1], formula: {seed: 666, low: -5, high: 5}, view: channel-slice}
    x: {shape: [1, 807, 3, 3], formula: {seed: 667, low: -5, high: 5}, view: channels-last}
  expect: {shape: [12, 269, 1, 4], digest: a2dc08a7bfa12753818e8f52116d76ba1b3ec40dbce6f86d6baebbe8233a2d7c}
- id: conv_grad_weight/layers/n2-c20to21-in68x21-k2x1-s3x1-p1x0to0x8-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [21, 20, 2, 1], strides: [3, 1], pads: [1, 0, 0, 8]}
  inputs:
    dy: {shape: [2, 21, 23, 29], formula: {seed: 883, low: -1, high: 1}}
    x: {shape: [2, 20, 68, 21], formula: {seed: 884, low: -1, high: 1}, view: transposed}
  expect: {shape: [21, 20, 2, 1], digest: be5d9b59f67c1ace749384d96a4d5f3abec90109827922ca75391d8998701a07}
- id: conv_grad_weight/layers/n8-g2-c6to192-in13x13-k5x5-s2x2-d3x2-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [192, 3, 5, 5], strides: [2, 2], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [8, 192, 1, 3], formula: {seed: 444, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 6, 13, 13], formula: {seed: 445, low: -3, high: 3}}
  expect: {shape: [192, 3, 5, 5], digest: "624135b5a1abbe4f8b68876ffef5ac353af725353be09be92eb0b702d72bfd49"}
- id: conv_grad_weight/layers/c8to1-in73x28-k4x4-s2x2-p1x1to2x2-w-channel-slice-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 8, 4, 4], strides: [2, 2], pads: [1, 1, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 37, 14], formula: {seed: 225, low: -1, high: 1}, view: stepped}
    x: {shape: [1, 8, 73, 28], formula: {seed: 226, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [1, 8, 4, 4], digest: "57960c4ac1b153f3e4fec53b8ae5c62358910b956d528e733a86bfb0ddc1ee32"}
- id: conv_grad_weight/layers/n16-g4-c128to16-in3x3-k2x2-s3x3-d6x2-p1x4to5x5-x-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 32, 2, 2], strides: [3, 3], pads: [1, 4, 5, 5], dilations: [6, 2], groups: 4}
  inputs:
    dy: {shape: [16, 16, 1, 4], formula: {seed: 169, low: -3, high: 3}}
    x: {shape: [16, 128, 3, 3], formula: {seed: 170, low: -3, high: 3}, view: padded-rows}
  out: {fill: finite}
  expect: {shape: [16, 32, 2, 2], digest: "4fe7b59af6de3b665b67788cc2f99892ab827efae3a467342b3bb4e3bc8e5bfe"}
- id: conv_grad_weight/layers/n8-c3to268-in8x3-k3x3-s2x2-w-stepped-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [268, 3, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 268, 3, 1], formula: {seed: 721, low: -3, high: 3}}
    x: {shape: [8, 3, 8, 3], formula: {seed: 722, low: -3, high: 3}, view: transposed}
  out: {view: stepped}
  expect: {shape: [268, 3, 3, 3], digest: da38a50fbdd3b74e29f2a2045d085b23d27c35240d56b7796ee75d2eff65fe80}
- id: conv_grad_weight/layers/c128to135-in3x3-k1x1-w-channels-last-x-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [135, 128, 1, 1]}
  inputs:
    dy: {shape: [1, 135, 3, 3], formula: {seed: 703, low: -3, high: 3}}
    x: {shape: [1, 128, 3, 3], formula: {seed: 704, low: -8192, high: 8192}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [135, 128, 1, 1], digest: "9f715bebfcc9dd403af91f689ee6f19f78e6d6f93af0e45aac723678b8eb7951"}
- id: conv_grad_weight/layers/g2-c94to256-in2x39-k2x1-s2x3-p0x8to0x0-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [256, 47, 2, 1], strides: [2, 3], pads: [0, 8, 0, 0], groups: 2}
  inputs:
    dy: {shape: [1, 256, 1, 16], formula: {seed: 61, low: -3, high: 3}}
    x: {shape: [1, 94, 2, 39], formula: {seed: 62, low: -8192, high: 8192}, view: channels-last}
  expect: {shape: [256, 47, 2, 1], digest: e53af86699d515d4769f67b1c994887764ac17443dc583a2b9a22b30b4c25281}
- id: conv_grad_weight/layers/c192to47-in3-k1-s3-x-offset-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [47, 192, 1], strides: [3]}
  inputs:
    dy: {shape: [1, 47, 1], formula: {seed: 608, low: -9, high: 9}, view: channels-last}
    x: {shape: [1, 192, 3], formula: {seed: 609, low: -9, high: 9}, view: offset}
  out: {fill: finite}
  expect: {shape: [47, 192, 1], digest: "90e7861583fc45a08f0914dd146df67ebc4441b4a0f3345999b652381f0269a2"}
- id: conv_grad_weight/layers/n2-c8to4-in2x36x16-k2x2x2-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [4, 8, 2, 2, 2]}
  inputs:
    dy: {shape: [2, 4, 1, 35, 15], formula: {seed: 601, low: -1, high: 1}, view: channels-last}
    x: {shape: [2, 8, 2, 36, 16], formula: {seed: 602, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [4, 8, 2, 2, 2], digest: "002771c5aaa70681857236bb542a817372870fe692bc350b5fa229009ede9ad2"}
- id: conv_grad_weight/layers/c128to1-in8x7-k7x7-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 128, 7, 7]}
  inputs:
    dy: {shape: [1, 1, 2, 1], formula: {seed: 450, low: -8192, high: 8192}}
    x: {shape: [1, 128, 8, 7], formula: {seed: 451, low: -3, high: 3}}
  expect: {shape: [1, 128, 7, 7], digest: "4f9f30467015f9efb4b246074155954938af2562bdf9710a8f61ea92da8667c1"}
- id: conv_grad_weight/layers/c64to32-in80-k3-d2-x-channels-last-y-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 64, 3], dilations: [2]}
  inputs:
    dy: {shape: [1, 32, 76], formula: {seed: 255, low: -3, high: 3}, view: transposed}
    x: {shape: [1, 64, 80], formula: {seed: 256, low: -3, high: 3}, view: channels-last}
  expect: {shape: [32, 64, 3], digest: "99e12d875f0a3a5812a4be0efb841d5a9e0f57280c79cc827ac1619483b5ed30"}
- id: conv_grad_weight/layers/n17-c1to1-in1x258-k1x1-s2x1-p1x0to2x3-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 1, 1, 1], strides: [2, 1], pads: [1, 0, 2, 3]}
  inputs:
    dy: {shape: [17, 1, 2, 261], formula: {seed: 748, low: -1, high: 1}}
    x: {shape: [17, 1, 1, 258], formula: {seed: 749, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 1], data: "0"}
- id: conv_grad_weight/layers/c3to20-in9x64-k5x5-p2x2-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [20, 3, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 20, 9, 64], formula: {seed: 634, low: -1, high: 1}}
    x: {shape: [1, 3, 9, 64], formula: {seed: 635, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [20, 3, 5, 5], digest: "8d08bf3a1e174332ec13eb86968c00388bb8df85e963df6e4dfc0f5effab5d0d"}
- id: conv_grad_weight/layers/n16-g2-c2to2-in132x4-k3x3-s2x2-p1x1-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [16, 2, 66, 2], formula: {seed: 582, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 2, 132, 4], formula: {seed: 583, low: -1, high: 1}, view: channels-last}
  expect: {shape: [2, 1, 3, 3], digest: "59c02a49f80d155589e684edd7020eb4515cc74c995c4734b9ee5d800bcf25c4"}
- id: conv_grad_weight/layers/c32to1-in2x269-k3x3-p1x1-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 32, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 1, 2, 269], formula: {seed: 360, low: -1, high: 1}}
    x: {shape: [1, 32, 2, 269], formula: {seed: 361, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [1, 32, 3, 3], digest: bf64f393873d2c7a99f5bdde4800f4f3f6b18485bcd91b7aeb932eab3999312c}
- id: conv_grad_weight/layers/n16-g9-c9to27-in9x9-k4x4-s4x4-p1x1to2x2-w-channels-last-x-channels-last-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [27, 1, 4, 4], strides: [4, 4], pads: [1, 1, 2, 2], groups: 9}
  inputs:
    dy: {shape: [16, 27, 3, 3], formula: {seed: 305, low: -3, high: 3}, view: stepped}
    x: {shape: [16, 9, 9, 9], formula: {seed: 306, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [27, 1, 4, 4], digest: a91b34c5bbd2bcc44ebc49e86179fe6473c5231df4ecc2258e314a1cd768b9ae}
- id: conv_grad_weight/layers/n2-g2-c2to8-in48x24-k1x7-s1x7-w-channel-slice-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 1, 1, 7], strides: [1, 7], groups: 2}
  inputs:
    dy: {shape: [2, 8, 48, 3], formula: {seed: 573, low: -2, high: 2}, view: stepped}
    x: {shape: [2, 2, 48, 24], formula: {seed: 574, low: -2, high: 2}}
  out: {view: channel-slice}
  expect: {shape: [8, 1, 1, 7], digest: "93ab49925b81c4d9ab79953153d07b5c9fbd537c88315507065ed1ad67aa5d0a"}
- id: conv_grad_weight/layers/c96to128-in45-k1-w-padded-rows-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [128, 96, 1]}
  inputs:
    dy: {shape: [1, 128, 45], formula: {seed: 160, low: -536870912, high: 536870912}}
    x: {shape: [1, 96, 45], formula: {seed: 161, low: -3, high: 3}, view: channels-last}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [128, 96, 1], digest: "8fe9e53b5b097a70dcc3e147e0210e311c6abf57b71359a2d9ae2f0bcb77c715"}
- id: conv_grad_weight/layers/n16-c64to32-in1x1-k2x2-p1x1to0x2-w-padded-rows-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 64, 2, 2], pads: [1, 1, 0, 2]}
  inputs:
    dy: {shape: [16, 32, 1, 3], formula: {seed: 918, low: -536870912, high: 536870912}, view: stepped}
    x: {shape: [16, 64, 1, 1], formula: {seed: 919, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [32, 64, 2, 2], digest: d77869060ad83b4bf07fcccb654d7885d87b434169032eae1f61b116b3501c32}
- id: conv_grad_weight/layers/g33-c33to33-in9x9-k5x5-s2x2-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 5, 5], strides: [2, 2], groups: 33}
  inputs:
    dy: {shape: [1, 33, 3, 3], formula: {seed: 372, low: -5, high: 5}, view: stepped}
    x: {shape: [1, 33, 9, 9], formula: {seed: 373, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [33, 1, 5, 5], digest: "6919b1845336168e0263130852cd4a639fa148284b16a85be30f49a4e53ca4e8"}
- id: conv_grad_weight/layers/c4to64-in8x4-k7x7-p3x3-w-offset-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 4, 7, 7], pads: [3, 3, 3, 3]}
  inputs:
    dy: {shape: [1, 64, 8, 4], formula: {seed: 650, low: -536870912, high: 536870912}}
    x: {shape: [1, 4, 8, 4], formula: {seed: 651, low: -3, high: 3}, view: channels-last}
  out: {view: offset, fill: finite}
  expect: {shape: [64, 4, 7, 7], digest: "5d615c8ad8e9bef11ce7925178e77dae7bf5f079872f9069e247202cf9214035"}
- id: conv_grad_weight/layers/c16to265-in1x64-k1x1-w-offset-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [265, 16, 1, 1]}
  inputs:
    dy: {shape: [1, 265, 1, 64], formula: {seed: 855, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 16, 1, 64], formula: {seed: 856, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [265, 16, 1, 1], digest: c8b45dfdd0b4c6d89a454980048065e34152622bc67c0dae94823e3bc5675293}
- id: conv_grad_weight/layers/n9-c32to143-in16-k4-s4
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [143, 32, 4], strides: [4]}
  inputs:
    dy: {shape: [9, 143, 4], formula: {seed: 863, low: -3, high: 3}}
    x: {shape: [9, 32, 16], formula: {seed: 864, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [143, 32, 4], digest: ff789c44a17e8e1d3b294fefcea8adb804f05c5ee09702ca2679b79c78538801}
- id: conv_grad_weight/layers/c16to3-in1x36x11-k4x4x4-s4x4x4-d1x2x6-p1x3x9to2x3x9-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 16, 4, 4, 4], strides: [4, 4, 4], pads: [1, 3, 9, 2, 3, 9], dilations: [1, 2, 6]}
  inputs:
    dy: {shape: [1, 3, 1, 9, 3], formula: {seed: 868, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 16, 1, 36, 11], formula: {seed: 869, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [3, 16, 4, 4, 4], digest: d4123e551c989fbb68e5d5f19751b79297d3259562a429dd5ee489b247088dd4}
- id: conv_grad_weight/layers/n16-c320to3-in1x1-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 320, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 3, 1, 1], formula: {seed: 5, low: -3, high: 3}}
    x: {shape: [16, 320, 1, 1], formula: {seed: 6, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 320, 3, 3], digest: "00c030f27d8085e4bd0b191fe6337c00841428e9760df982e415a9ae94674ddc"}
- id: conv_grad_weight/layers/c20to140-in64-k3-s3-p8to0-w-channel-slice-x-padded-rows-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [140, 20, 3], strides: [3], pads: [8, 0]}
  inputs:
    dy: {shape: [1, 140, 24], formula: {seed: 303, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 20, 64], formula: {seed: 304, low: -8192, high: 8192}, view: padded-rows}
  out: {view: channel-slice}
  expect: {shape: [140, 20, 3], digest: "1af0dc3b127dd63e2d06d3b79232c383a71909339b1b53d1ae6deaa546bea540"}
- id: conv_grad_weight/layers/n8-c32to28-in8x8-k3x1-s3x3-d2x2-w-channels-last-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [28, 32, 3, 1], strides: [3, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 28, 2, 3], formula: {seed: 896, low: -3, high: 3}}
    x: {shape: [8, 32, 8, 8], formula: {seed: 897, low: -3, high: 3}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [28, 32, 3, 1], digest: a56829fd70f97010e069c2e218ff321927ccd6e2969907db3ee2a0020194f027}
- id: conv_grad_weight/layers/c32to96-in3x8x8-k1x1x1-x-channels-last-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [96, 32, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 96, 3, 8, 8], formula: {seed: 124, low: -8192, high: 8192}, view: stepped}
    x: {shape: [1, 32, 3, 8, 8], formula: {seed: 125, low: -3, high: 3}, view: channels-last}
  expect: {shape: [96, 32, 1, 1, 1], digest: "8618e50916af6b96cd9c639ce19981c3bbc72d5235165d39a0f96654b65b9c71"}
- id: conv_grad_weight/layers/n8-c1to1-in34x34-k3x3-d6x1-p1x0-x-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 3, 3], pads: [1, 0, 1, 0], dilations: [6, 1]}
  inputs:
    dy: {shape: [8, 1, 24, 32], formula: {seed: 436, low: -1, high: 1}}
    x: {shape: [8, 1, 34, 34], formula: {seed: 437, low: -1, high: 1}, view: padded-rows}
  expect: {shape: [1, 1, 3, 3], digest: df2dedcd30fb3bb00788efa884589d5cd753d7d69c2b38f7ed56804c208f6162}
- id: conv_grad_weight/layers/c160to73-in1x11x11-k1x1x1-s3x3x3-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [73, 160, 1, 1, 1], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 73, 1, 4, 4], formula: {seed: 744, low: -536870912, high: 536870912}}
    x: {shape: [1, 160, 1, 11, 11], formula: {seed: 745, low: -3, high: 3}}
  expect: {shape: [73, 160, 1, 1, 1], digest: "161d58f8e567663258744e3df70834f415748835945b35daff21b70f4f3aa702"}
- id: conv_grad_weight/layers/g8-c24to632-in2x32-k3x3-s2x2-d2x2-p1x1to2x2-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [632, 3, 3, 3], strides: [2, 2], pads: [1, 1, 2, 2], dilations: [2, 2], groups: 8}
  inputs:
    dy: {shape: [1, 632, 1, 16], formula: {seed: 822, low: -5, high: 5}}
    x: {shape: [1, 24, 2, 32], formula: {seed: 823, low: -5, high: 5}, view: channels-last}
  expect: {shape: [632, 3, 3, 3], digest: a1ed76a1a0aaaec656befbacb14a2e4e6d11df97aea34d25f3b587320cb9b3ef}
- id: conv_grad_weight/layers/n3-g2-c2to2-in3x270-k4x4-p1x1-w-channels-last-x-channel-slice-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 4, 4], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 2, 2, 269], formula: {seed: 245, low: -1, high: 1}, view: channel-slice}
    x: {shape: [3, 2, 3, 270], formula: {seed: 246, low: -1, high: 1}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [2, 1, 4, 4], digest: "31ccd92660d3ad64c84b9b93b94d54a7104c50cc472240731fb25dcfa3d80fd7"}
- id: conv_grad_weight/layers/c32to64-in131x7-k5x1-s3x3-d2x2-p4x0-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 32, 5, 1], strides: [3, 3], pads: [4, 0, 4, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 44, 3], formula: {seed: 518, low: -2, high: 2}, view: stepped}
    x: {shape: [1, 32, 131, 7], formula: {seed: 519, low: -2, high: 2}}
  expect: {shape: [64, 32, 5, 1], digest: "4212a2caa6b704acb5ac2cde8e613f834504582fcebf8c76ae6083ce9a5cbfa0"}
- id: conv_grad_weight/layers/g2-c64to16-in5x5-k6x6-p1x2to0x1-w-offset-x-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [16, 32, 6, 6], pads: [1, 2, 0, 1], groups: 2}
  inputs:
    dy: {shape: [1, 16, 1, 3], formula: {seed: 176, low: -5, high: 5}}
    x: {shape: [1, 64, 5, 5], formula: {seed: 177, low: -5, high: 5}, view: offset}
  out: {view: offset}
  expect: {shape: [16, 32, 6, 6], digest: "579f1e8b0fff2c2d33a6a61b8691df3a9fd64f33b884bf5b54d6d9c4a06dc977"}
- id: conv_grad_weight/layers/c64to3-in67-k5-p1to0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 64, 5], pads: [1, 0]}
  inputs:
    dy: {shape: [1, 3, 64], formula: {seed: 775, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 64, 67], formula: {seed: 776, low: -536870912, high: 536870912}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 64, 5], digest: a8ad9a8649adb06dc98d6f2118053d64d1c91ef16f9e58803586c337a305fb5d}
- id: conv_grad_weight/layers/c64to69-in1x94-k2x2-s2x2-p0x0to1x1
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [69, 64, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 69, 1, 47], formula: {seed: 687, low: -3, high: 3}}
    x: {shape: [1, 64, 1, 94], formula: {seed: 688, low: -3, high: 3}}
  expect: {shape: [69, 64, 2, 2], digest: "9589627472d11f127096afdc447f0cb2ea1de8d233abb2f85a3b46eb584b9b05"}
- id: conv_grad_weight/layers/n16-c3to261-in29-k7-s7
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [261, 3, 7], strides: [7]}
  inputs:
    dy: {shape: [16, 261, 4], formula: {seed: 552, low: -3, high: 3}}
    x: {shape: [16, 3, 29], formula: {seed: 553, low: -3, high: 3}}
  expect: {shape: [261, 3, 7], digest: ce3eeaf3f1ae0aa9940097910647230f4c009f6f7098900ac2c65316b9278774}
- id: conv_grad_weight/layers/g2-c6to88-in15x15-k2x2-s2x2-p0x0to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [88, 3, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 88, 8, 8], formula: {seed: 310, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 6, 15, 15], formula: {seed: 311, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [88, 3, 2, 2], digest: b57b364594f0c2c0a9c906b23a3fd5555804e9bb7a09f8e5ed15a5ad07bd1199}
- id: conv_grad_weight/layers/c64to3-in269-k1-s2-w-transposed-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 64, 1], strides: [2]}
  inputs:
    dy: {shape: [1, 3, 135], formula: {seed: 159, low: -2, high: 2}, view: channel-slice}
    x: {shape: [1, 64, 269], formula: {seed: 160, low: -2, high: 2}}
  out: {view: transposed}
  expect: {shape: [3, 64, 1], digest: a8a48b82d3678b7216df12d9dfb3f4249494538e6858ea6d81b47803a6c619aa}
- id: conv_grad_weight/layers/n16-g130-c130to130-in1x1-k3x3-p1x1-x-channels-last-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [130, 1, 3, 3], pads: [1, 1, 1, 1], groups: 130}
  inputs:
    dy: {shape: [16, 130, 1, 1], formula: {seed: 89, low: -5, high: 5}, view: offset}
    x: {shape: [16, 130, 1, 1], formula: {seed: 90, low: -5, high: 5}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [130, 1, 3, 3], digest: "8619bc23650b0db4c75c8a28847cb3194704602dfcb66c15a4e5a73af9f24e28"}
- id: conv_grad_weight/layers/n3-g9-c9to72-in1x237-k1x1-s4x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [72, 1, 1, 1], strides: [4, 4], groups: 9}
  inputs:
    dy: {shape: [3, 72, 1, 60], formula: {seed: 330, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [3, 9, 1, 237], formula: {seed: 331, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [72, 1, 1, 1], digest: "9f456eee94a895933ee4845f8b2da142b7463f5a0e8bc4d7784ba48ad8c101ad"}
- id: conv_grad_weight/layers/c20to1-in54x54-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [1, 20, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 27, 27], formula: {seed: 418, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 20, 54, 54], formula: {seed: 419, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 20, 1, 1], digest: bb4960c7841014bf5278fb1af8c3a5f4b976032d0353437e04da983820548565}
- id: conv_grad_weight/layers/n16-g2-c2to522-in23-k7-d4-p1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [522, 1, 7], pads: [1, 1], dilations: [4], groups: 2}
  inputs:
    dy: {shape: [16, 522, 1], formula: {seed: 108, low: -5, high: 5}}
    x: {shape: [16, 2, 23], formula: {seed: 109, low: -5, high: 5}}
  expect: {shape: [522, 1, 7], digest: cc93a43f6b426ad275c0474c84bec0d29a675a7df1939e0295d481112bc0c1c7}
- id: conv_grad_weight/layers/g2-c544to64-in8x1-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 272, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 64, 8, 1], formula: {seed: 951, low: -5, high: 5}, view: channels-last}
    x: {shape: [1, 544, 8, 1], formula: {seed: 952, low: -5, high: 5}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 272, 1, 1], digest: "984bfe898b900511edcd443e56ef94753de171ff8ef6a24fcec57f581f5be5c7"}
- id: conv_grad_weight/layers/c1to47-in1x2x7-k3x11x3-s2x2x2-p1x5x1-w-channels-last-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [47, 1, 3, 11, 3], strides: [2, 2, 2], pads: [1, 5, 1, 1, 5, 1]}
  inputs:
    dy: {shape: [1, 47, 1, 1, 4], formula: {seed: 872, low: -5, high: 5}}
    x: {shape: [1, 1, 1, 2, 7], data: -3 -1 -3 -4 -5 -3 1 1 2 3 -2 1 5 1, view: offset}
  out: {view: channels-last}
  expect: {shape: [47, 1, 3, 11, 3], digest: "9a1aa70b369d776decfdb706ed4fb32f97885059cc4dde657c7b42f25b7a7bd2"}
- id: conv_grad_weight/layers/g16-c16to512-in2x2-k4x4-p1x2-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [512, 1, 4, 4], pads: [1, 2, 1, 2], groups: 16}
  inputs:
    dy: {shape: [1, 512, 1, 3], formula: {seed: 744, low: -5, high: 5}, view: stepped}
    x: {shape: [1, 16, 2, 2], formula: {seed: 745, low: -5, high: 5}}
  expect: {shape: [512, 1, 4, 4], digest: ef81de679db126c414970c4f960d68de0f144fd6f7d491b013c096c59c31c60b}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x65-k2x2-s2x2-p0x0to1x1-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1], groups: 16}
  inputs:
    dy: {shape: [8, 16, 1, 33], formula: {seed: 623, low: -3, high: 3}}
    x: {shape: [8, 16, 1, 65], formula: {seed: 624, low: -536870912, high: 536870912}, view: channel-slice}
  expect: {shape: [16, 1, 2, 2], digest: aab3917a64baab310946ba767eaed8cf6cd232ae4081d9f14797eb95eba0c622}
- id: conv_grad_weight/layers/n8-g33-c33to33-in2x64-k2x2-s2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [33, 1, 2, 2], strides: [2, 2], groups: 33}
  inputs:
    dy: {shape: [8, 33, 1, 32], formula: {seed: 720, low: -2, high: 2}}
    x: {shape: [8, 33, 2, 64], formula: {seed: 721, low: -2, high: 2}}
  out: {fill: finite}
  expect: {shape: [33, 1, 2, 2], digest: "807a92f6ae82c858564c7c1d6d7092d7b41c57838965ee18f705f3e07e8cd36b"}
- id: conv_grad_weight/layers/g2-c2to4-in67x31-k3x3-s2x2-d4x4-p4x4-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 1, 3, 3], strides: [2, 2], pads: [4, 4, 4, 4], dilations: [4, 4], groups: 2}
  inputs:
    dy: {shape: [1, 4, 34, 16], formula: {seed: 486, low: -1, high: 1}, view: stepped}
    x: {shape: [1, 2, 67, 31], formula: {seed: 487, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [4, 1, 3, 3], digest: "728700766fd602a64b06e3ca7a243d2992122c9761752225deb2fbd4a1a94a1c"}
- id: conv_grad_weight/layers/g16-c512to16-in10-k11-p1to0-w-channels-last-x-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 32, 11], pads: [1, 0], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1], data: -2 2 -5 -1 6 -3 -1 3 5 8 -6 4 9 2 -1 1, view: channels-last}
    x: {shape: [1, 512, 10], formula: {seed: 781, low: -9, high: 9}, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [16, 32, 11], digest: adb5a13909c791f0d71dbf1ed77268f350a0bf893bc8f589114c982e4d8b0a8e}
- id: conv_grad_weight/layers/g48-c48to48-in2x48-k1x1-s3x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [48, 1, 1, 1], strides: [3, 2], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 24], formula: {seed: 80, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 48, 2, 48], formula: {seed: 81, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [48, 1, 1, 1], digest: "4713c2bb0878fca984db12476b5a1d16fd722ae9240557cdef19a6a2ef5d492e"}
- id: conv_grad_weight/layers/c1to64-in10x80-k4x4
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 1, 4, 4]}
  inputs:
    dy: {shape: [1, 64, 7, 77], formula: {seed: 726, low: -1, high: 1}}
    x: {shape: [1, 1, 10, 80], formula: {seed: 727, low: -1, high: 1}}
  expect: {shape: [64, 1, 4, 4], digest: "37407f69c0178ddcc1f49966721fd969134e94b54702bf4d3c66059ab82ea3d7"}
- id: conv_grad_weight/layers/c269to64-in1x64-k1x1-s2x2-w-channel-slice-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 269, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 32], formula: {seed: 666, low: -8192, high: 8192}, view: offset}
    x: {shape: [1, 269, 1, 64], formula: {seed: 667, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [64, 269, 1, 1], digest: "4448793efcae38c08ddf87c872ec7fe55f19055e961afebb2d932d958df48d5a"}
- id: conv_grad_weight/layers/n3-g16-c16to16-in1x17x32-k1x1x1-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [3, 16, 1, 17, 32], formula: {seed: 358, low: -1, high: 1}}
    x: {shape: [3, 16, 1, 17, 32], formula: {seed: 359, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 1, 1, 1, 1], digest: dabf12ca56952521833ac90ff86e24a4ab73cc746ded2b640a66367077daa45e}
- id: conv_grad_weight/layers/n16-g4-c52to192-in4x4-k3x3-s2x2-d2x2-p0x2to1x2-w-channels-last-x-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [192, 13, 3, 3], strides: [2, 2], pads: [0, 2, 1, 2], dilations: [2, 2], groups: 4}
  inputs:
    dy: {shape: [16, 192, 1, 2], formula: {seed: 315, low: -3, high: 3}}
    x: {shape: [16, 52, 4, 4], formula: {seed: 316, low: -3, high: 3}, view: stepped}
  out: {view: channels-last}
  expect: {shape: [192, 13, 3, 3], digest: "06fa2562fb20d38fce33707d6a57ba298679ccf9b2dab7bb5bf15bbbf0f41706"}
- id: conv_grad_weight/layers/c47to32-in67x8-k3x3-s4x4-d1x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 47, 3, 3], strides: [4, 4], dilations: [1, 2]}
  inputs:
    dy: {shape: [1, 32, 17, 1], formula: {seed: 657, low: -5, high: 5}}
    x: {shape: [1, 47, 67, 8], formula: {seed: 658, low: -5, high: 5}}
  expect: {shape: [32, 47, 3, 3], digest: d2fa85fe7bb445b1cba92d7539e5fde0908bb7031c90bd1884457ece8d0f67a9}
- id: conv_grad_weight/layers/n16-c32to4-in1x37-k1x1-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 32, 1, 1]}
  inputs:
    dy: {shape: [16, 4, 1, 37], formula: {seed: 269, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 32, 1, 37], formula: {seed: 270, low: -1, high: 1}, view: channels-last}
  expect: {shape: [4, 32, 1, 1], digest: "4ab8cc39c85e9e41f8a07ddd9997e9384f2f21b1f8803af04ee7c19d74bc66b3"}
- id: conv_grad_weight/layers/n8-c1to3-in5x16x16-k5x1x5-s5x1x5-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 1, 5, 1, 5], strides: [5, 1, 5]}
  inputs:
    dy: {shape: [8, 3, 1, 16, 3], formula: {seed: 851, low: -1, high: 1}}
    x: {shape: [8, 1, 5, 16, 16], formula: {seed: 852, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [3, 1, 5, 1, 5], digest: d77b812c8a63f41a5e9305bcf5d715304cdef71a146b95b8738b302abe4e0d9c}
- id: conv_grad_weight/layers/g2-c6to320-in67x4-k3x3-s4x4-p1x1-w-channel-slice-x-channels-last-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [320, 3, 3, 3], strides: [4, 4], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 320, 17, 1], formula: {seed: 620, low: -8192, high: 8192}, view: stepped}
    x: {shape: [1, 6, 67, 4], formula: {seed: 621, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [320, 3, 3, 3], digest: "5fabfed19736ed354e79f60b2705c2e8d84e12d6f6bc528b8326f47a0feb829b"}
- id: conv_grad_weight/layers/g4-c12to4-in128-k1-s2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 3, 1], strides: [2], groups: 4}
  inputs:
    dy: {shape: [1, 4, 64], formula: {seed: 676, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 12, 128], formula: {seed: 677, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [4, 3, 1], digest: "6115751b9c6e36d6ecd2e5c6fef1f09ff85dfc3239e1554dc1b3f6cc95ec5b61"}
- id: conv_grad_weight/layers/n16-c28to31-in1x1-k3x3-s2x2-p1x1-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [31, 28, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 31, 1, 1], formula: {seed: 737, low: -5, high: 5}}
    x: {shape: [16, 28, 1, 1], formula: {seed: 738, low: -5, high: 5}, view: offset}
  expect: {shape: [31, 28, 3, 3], digest: "1c596471d8d3699d28b160bb090ffb6ce2be5eb36ebeb9109d7f105c94c606ae"}
- id: conv_grad_weight/layers/n8-c3to32-in5x64-k2x2-d4x4-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [32, 3, 2, 2], dilations: [4, 4]}
  inputs:
    dy: {shape: [8, 32, 1, 60], formula: {seed: 735, low: -3, high: 3}, view: offset}
    x: {shape: [8, 3, 5, 64], formula: {seed: 736, low: -536870912, high: 536870912}}
  out: {fill: finite}
  expect: {shape: [32, 3, 2, 2], digest: "48a48dc7e2f110435cc5874618ef4ba9c912f0cd7ae7b4f8dc5d361a414e1c8d"}
- id: conv_grad_weight/layers/c48to69-in68x7-k1x3-s2x2-d2x2-p0x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [69, 48, 1, 3], strides: [2, 2], pads: [0, 2, 0, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 69, 34, 4], formula: {seed: 279, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 48, 68, 7], formula: {seed: 280, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [69, 48, 1, 3], digest: "7698c7bef34fde7a7aab8d4ad4af7c670ecd3e0fbeefed3eadd8c49882a1034f"}
- id: conv_grad_weight/layers/n3-c29to141-in67x3-k1x1-s4x4
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [141, 29, 1, 1], strides: [4, 4]}
  inputs:
    dy: {shape: [3, 141, 17, 1], formula: {seed: 85, low: -3, high: 3}}
    x: {shape: [3, 29, 67, 3], formula: {seed: 86, low: -3, high: 3}}
  expect: {shape: [141, 29, 1, 1], digest: a720a926ad916e4a868254c467c92779c7a23f432d0158f7f35803b9084e0c2f}
- id: conv_grad_weight/layers/c1to65-in64x64-k2x2-s4x4-d2x2-p0x0to1x0-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [65, 1, 2, 2], strides: [4, 4], pads: [0, 0, 1, 0], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 65, 16, 16], formula: {seed: 622, low: -8192, high: 8192}}
    x: {shape: [1, 1, 64, 64], formula: {seed: 623, low: -3, high: 3}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [65, 1, 2, 2], digest: "0a841f4de9ce69e1ec72135b6b11b193a56d130503366925a16880ea5edfec74"}
- id: conv_grad_weight/layers/n17-g2-c62to6-in4x4-k3x3-s3x3-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [6, 31, 3, 3], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [17, 6, 1, 1], formula: {seed: 30, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [17, 62, 4, 4], formula: {seed: 31, low: -3, high: 3}, view: channels-last}
  expect: {shape: [6, 31, 3, 3], digest: "5c568df0ff27a86c58f73f704611f5d7f4425971db137f266483f1c24cce38be"}
- id: conv_grad_weight/layers/n16-c1to1-in5x28-k1x1-w-transposed-x-channels-last-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 1, 5, 28], formula: {seed: 714, low: -1, high: 1}, view: padded-rows}
    x: {shape: [16, 1, 5, 28], formula: {seed: 715, low: -1, high: 1}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [1, 1, 1, 1], data: "-18"}
- id: conv_grad_weight/layers/n3-c1to271-in3x32-k3x3-w-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [271, 1, 3, 3]}
  inputs:
    dy: {shape: [3, 271, 1, 30], formula: {seed: 165, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 1, 3, 32], formula: {seed: 166, low: -3, high: 3}}
  out: {view: transposed}
  expect: {shape: [271, 1, 3, 3], digest: "55a19fb73e75dc333a722b412092fc9fd7fafdee1fde23478b025e3ac5bd4338"}
- id: conv_grad_weight/layers/n3-g2-c2to2-in48x48-k1x1-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [2, 1, 1, 1], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [3, 2, 16, 16], formula: {seed: 798, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 2, 48, 48], formula: {seed: 799, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [2, 1, 1, 1], data: -16 20}
- id: conv_grad_weight/layers/n3-g9-c9to9-in125x3-k4x4-d2x2-p8x2-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [9, 1, 4, 4], pads: [8, 2, 8, 2], dilations: [2, 2], groups: 9}
  inputs:
    dy: {shape: [3, 9, 135, 1], formula: {seed: 140, low: -1, high: 1}}
    x: {shape: [3, 9, 125, 3], formula: {seed: 141, low: -1, high: 1}, view: channels-last}
  expect: {shape: [9, 1, 4, 4], digest: "0066e7eff742227557b674f4c01e81e6773918b43aab91f929d195eff6ccb5e7"}
- id: conv_grad_weight/layers/n16-c1to1-in65x4-k3x3-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 3, 3]}
  inputs:
    dy: {shape: [16, 1, 63, 2], formula: {seed: 821, low: -1, high: 1}, view: offset}
    x: {shape: [16, 1, 65, 4], formula: {seed: 822, low: -1, high: 1}}
  expect: {shape: [1, 1, 3, 3], digest: "72880bba961621074b44ab4d6929bf7293f6c8d62e06f3e63f1fb2e7609161f4"}
- id: conv_grad_weight/layers/n8-c8to3-in67x1-k5x5-s2x2-d2x2-p4x4-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 8, 5, 5], strides: [2, 2], pads: [4, 4, 4, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 3, 34, 1], formula: {seed: 221, low: -2, high: 2}, view: stepped}
    x: {shape: [8, 8, 67, 1], formula: {seed: 222, low: -2, high: 2}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [3, 8, 5, 5], digest: c95e226cda49299038f084e075fa8288fa07fe0c6f01857c1f28adabf06319c7}
- id: conv_grad_weight/layers/n16-c1to4-in10x64-k3x3-s2x2-p0x0to1x1-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 1, 3, 3], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [16, 4, 5, 32], formula: {seed: 897, low: -1, high: 1}}
    x: {shape: [16, 1, 10, 64], formula: {seed: 898, low: -1, high: 1}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [4, 1, 3, 3], digest: "12922195ca3cae851f80f5202f4ef8231af24b2ba3266ada97721b36dfc04dce"}
- id: conv_grad_weight/layers/n16-c3to143-in4x25-k5x5-s3x7-p1x0to0x0-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [143, 3, 5, 5], strides: [3, 7], pads: [1, 0, 0, 0]}
  inputs:
    dy: {shape: [16, 143, 1, 3], formula: {seed: 484, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [16, 3, 4, 25], formula: {seed: 485, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [143, 3, 5, 5], digest: "687cf5bc71bf137fdeef70085a9075aaa41a175d8407b4942e9ce37d6758c53a"}
- id: conv_grad_weight/layers/n17-c1to269-in25x25-k5x5-s3x3-d6x6-x-transposed-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [269, 1, 5, 5], strides: [3, 3], dilations: [6, 6]}
  inputs:
    dy: {shape: [17, 269, 1, 1], formula: {seed: 346, low: -536870912, high: 536870912}, view: offset}
    x: {shape: [17, 1, 25, 25], formula: {seed: 347, low: -3, high: 3}, view: transposed}
  expect: {shape: [269, 1, 5, 5], digest: d942ae187ddd27ebda3ceb48dbd65406fdc706398658bceaae8fabf307b17b53}
- id: conv_grad_weight/layers/n8-c1to1-in1x272-k5x5-s2x2-d2x2-p4x4-w-channel-slice-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 1, 5, 5], strides: [2, 2], pads: [4, 4, 4, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 1, 1, 136], formula: {seed: 442, low: -1, high: 1}, view: stepped}
    x: {shape: [8, 1, 1, 272], formula: {seed: 443, low: -1, high: 1}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 1, 5, 5], digest: ca923f1f15511186d13465ca721a5ee62479494d5ce1682e3f4bbcf69ed423ba}
- id: conv_grad_weight/layers/n3-c80to32-in1x32-k2x2-s2x2-p0x0to1x1-w-channel-slice-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 80, 2, 2], strides: [2, 2], pads: [0, 0, 1, 1]}
  inputs:
    dy: {shape: [3, 32, 1, 16], formula: {seed: 200, low: -8192, high: 8192}}
    x: {shape: [3, 80, 1, 32], formula: {seed: 201, low: -3, high: 3}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [32, 80, 2, 2], digest: "020d4a4a8169e2d8e00498ff16713339b6414f81a946e5a50abda6a0fa675807"}
- id: conv_grad_weight/layers/n16-g2-c2to2-in11x46-k3x3-s2x2-p1x1-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [16, 2, 6, 23], formula: {seed: 541, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 2, 11, 46], formula: {seed: 542, low: -1, high: 1}}
  expect: {shape: [2, 1, 3, 3], digest: a6877153c4ebc9f60a68be5233ac6cad8353aeb8c48d9b50d72191f4895d1af7}
- id: conv_grad_weight/layers/c3to29-in9x64-k7x7-p0x2-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [29, 3, 7, 7], pads: [0, 2, 0, 2]}
  inputs:
    dy: {shape: [1, 29, 3, 62], formula: {seed: 600, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 3, 9, 64], formula: {seed: 601, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [29, 3, 7, 7], digest: "72ee04c447cf97a41e85b941ac5f7f1f41c7525df4169590915e3fb23b5f0279"}
- id: conv_grad_weight/layers/n3-g2-c32to6-in65x2-k1x1-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [6, 16, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 6, 65, 2], formula: {seed: 440, low: -536870912, high: 536870912}}
    x: {shape: [3, 32, 65, 2], formula: {seed: 441, low: -3, high: 3}}
  expect: {shape: [6, 16, 1, 1], digest: cd65650060926c20f4aae6626bc517c39f201f35a3f799c64ce3ddef2ee7d029}
- id: conv_grad_weight/layers/n3-c320to1-in29-k5-s5-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 320, 5], strides: [5]}
  inputs:
    dy: {shape: [3, 1, 5], data: 1 2 -3 -2 -1 1 5 3 -2 -3 -1 1 5 1 1}
    x: {shape: [3, 320, 29], formula: {seed: 913, low: -5, high: 5}, view: channels-last}
  expect: {shape: [1, 320, 5], digest: d4576979ee075be664c30e1d6eb140ce69ed921c36812bd46d203ba58083c9a3}
- id: conv_grad_weight/layers/n16-c1to1-in2x271-k3x4-p1x0to0x1-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 1, 3, 4], pads: [1, 0, 0, 1]}
  inputs:
    dy: {shape: [16, 1, 1, 269], formula: {seed: 194, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 1, 2, 271], formula: {seed: 195, low: -1, high: 1}, view: channels-last}
  expect: {shape: [1, 1, 3, 4], digest: "8231dd2e873499c04a7650fe6ab544786c017c640be4f9204b68875d340bc265"}
- id: conv_grad_weight/layers/n8-c16to3-in8x25-k1x2-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 16, 1, 2]}
  inputs:
    dy: {shape: [8, 3, 8, 24], formula: {seed: 70, low: -1, high: 1}, view: channels-last}
    x: {shape: [8, 16, 8, 25], formula: {seed: 71, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [3, 16, 1, 2], digest: "61c3875a89657b63cb9ad7a447c0d5f7042e6b8cef0e9ec3c0ad53ac420e5555"}
- id: conv_grad_weight/layers/n8-c22to64-in8x8-k1x4-d2x2-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 22, 1, 4], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 64, 8, 2], formula: {seed: 979, low: -3, high: 3}, view: channels-last}
    x: {shape: [8, 22, 8, 8], formula: {seed: 980, low: -8192, high: 8192}}
  expect: {shape: [64, 22, 1, 4], digest: a34d2ea09362b47860b7d823b636b3c96776542e06a9b95c2c201b5e24294138}
- id: conv_grad_weight/layers/c128to4-in5x8-k5x5-s2x2-w-stepped-x-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 128, 5, 5], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 4, 1, 2], formula: {seed: 858, low: -8192, high: 8192}}
    x: {shape: [1, 128, 5, 8], formula: {seed: 859, low: -3, high: 3}, view: stepped}
  out: {view: stepped}
  expect: {shape: [4, 128, 5, 5], digest: "72cb2b514f65e5e43957ad297c641be004c11620e38dda62af9ae235a3d30fd0"}
- id: conv_grad_weight/layers/g8-c8to8-in7x9x29-k1x1x1-s2x1x2-w-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [8, 1, 1, 1, 1], strides: [2, 1, 2], groups: 8}
  inputs:
    dy: {shape: [1, 8, 4, 9, 15], formula: {seed: 779, low: -1, high: 1}}
    x: {shape: [1, 8, 7, 9, 29], formula: {seed: 780, low: -1, high: 1}}
  out: {view: transposed}
  expect: {shape: [8, 1, 1, 1, 1], data: -22 -32 -24 12 10 -30 4 4}
- id: conv_grad_weight/layers/g33-c33to33-in28x28-k1x1-w-stepped-x-channels-last-y-transposed
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [33, 1, 1, 1], groups: 33}
  inputs:
    dy: {shape: [1, 33, 28, 28], formula: {seed: 585, low: -1, high: 1}, view: transposed}
    x: {shape: [1, 33, 28, 28], formula: {seed: 586, low: -1, high: 1}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [33, 1, 1, 1], digest: "6dbe9207c44b5fa444a5eb4da1600691adbe1cca875ca8a2e1ce48449694cfb0"}
- id: conv_grad_weight/layers/n16-g2-c2to2-in1x64-k5x5-p2x2-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 5, 5], pads: [2, 2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [16, 2, 1, 64], formula: {seed: 418, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 2, 1, 64], formula: {seed: 419, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [2, 1, 5, 5], digest: "69f75ce36afb03298e0f3accca119d069d108d53a68e8720fa7cf81379313142"}
- id: conv_grad_weight/layers/c3to44-in1x2x21-k10x1x10-s10x1x10-p4x0x4to5x0x5-w-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [44, 3, 10, 1, 10], strides: [10, 1, 10], pads: [4, 0, 4, 5, 0, 5]}
  inputs:
    dy: {shape: [1, 44, 1, 2, 3], formula: {seed: 385, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 3, 1, 2, 21], formula: {seed: 386, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [44, 3, 10, 1, 10], digest: f808b8bd19845407214f5830fbede18312499cbd0fb3287dcac4917fdf27f92d}
- id: conv_grad_weight/layers/c135to32-in1x5x5-k1x1x5-s2x2x2-d3x3x3-p0x0x6-w-channel-slice-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 135, 1, 1, 5], strides: [2, 2, 2], pads: [0, 0, 6, 0, 0, 6], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 32, 1, 3, 3], formula: {seed: 948, low: -5, high: 5}}
    x: {shape: [1, 135, 1, 5, 5], formula: {seed: 949, low: -5, high: 5}, view: channel-slice}
  out: {view: channel-slice}
  expect: {shape: [32, 135, 1, 1, 5], digest: "2eb7b2bbda8a018f7fced99d3d79adf9011e0e2bb9ff1a1b5ff914173fc0779c"}
- id: conv_grad_weight/layers/c20to68-in1x1-k5x5-p2x2-w-channels-last-x-channel-slice-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [68, 20, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 68, 1, 1], formula: {seed: 601, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 20, 1, 1], formula: {seed: 602, low: -536870912, high: 536870912}, view: channel-slice}
  out: {view: channels-last}
  expect: {shape: [68, 20, 5, 5], digest: a2ecf954434fb4000d07f7f063a93e5069848675e0b3783022491fe73ef496d2}
- id: conv_grad_weight/layers/c42to4-in8x4-k5x5-p1x0to1x1-w-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 42, 5, 5], pads: [1, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 6, 1], data: -5 -5 5 4 4 4 -2 2 -4 -4 5 3 1 1 -3 5 -3 -5 -4 -5 5 -1 5 2}
    x: {shape: [1, 42, 8, 4], formula: {seed: 909, low: -5, high: 5}}
  out: {view: padded-rows}
  expect: {shape: [4, 42, 5, 5], digest: "971ddcf2c425149af7a93b6d244454c884191c71538332effc8343b808583972"}
- id: conv_grad_weight/layers/g2-c62to6-in17x17-k7x7-s7x7
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [6, 31, 7, 7], strides: [7, 7], groups: 2}
  inputs:
    dy: {shape: [1, 6, 2, 2], data: 4 3 4 -5 -5 -4 -5 4 5 2 3 -4 4 -5 -2 5 -5 -1 3 5 -2 -1 -1 -5}
    x: {shape: [1, 62, 17, 17], formula: {seed: 72, low: -5, high: 5}}
  out: {fill: finite}
  expect: {shape: [6, 31, 7, 7], digest: "79885c341a291f44c7b3621e9b47bc7404794cd2ad15aff2bbdb902017e0e518"}
- id: conv_grad_weight/layers/c1to48-in1x517-k5x5-p2x2-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 48, 1, 517], formula: {seed: 215, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 1, 1, 517], formula: {seed: 216, low: -1, high: 1}}
  expect: {shape: [48, 1, 5, 5], digest: dc5c597da41b5419a3e24bf15865261b7fc8706d61d9fd7a2b33d115f4bf75e0}
- id: conv_grad_weight/layers/c271to3-in1x3-k3x3-s1x2-p3x0to1x2-w-stepped-x-transposed-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 271, 3, 3], strides: [1, 2], pads: [3, 0, 1, 2]}
  inputs:
    dy: {shape: [1, 3, 3, 2], data: -1 -5 3 -2 -4 5 1 1 2 5 -5 -2 -2 -1 5 -4 4 -2, view: channels-last}
    x: {shape: [1, 271, 1, 3], formula: {seed: 930, low: -5, high: 5}, view: transposed}
  out: {view: stepped, fill: finite}
  expect: {shape: [3, 271, 3, 3], digest: cea80675a81f19027923d418f2953a6d5a0c5afef2ee1c39adbe133b06a876f9}
- id: conv_grad_weight/layers/g2-c128to6-in8x29-k3x3-s2x2-d2x1-p2x1-w-channels-last-x-padded-rows-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [6, 64, 3, 3], strides: [2, 2], pads: [2, 1, 2, 1], dilations: [2, 1], groups: 2}
  inputs:
    dy: {shape: [1, 6, 4, 15], formula: {seed: 306, low: -8192, high: 8192}}
    x: {shape: [1, 128, 8, 29], formula: {seed: 307, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last}
  expect: {shape: [6, 64, 3, 3], digest: "56e0105215ba4a0e5cb0b7fb70dd8faaf89f0bef8548abbaa07cf8f1fb4454ef"}
- id: conv_grad_weight/layers/n16-c1to29-in16x16-k1x1-s3x3-w-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [29, 1, 1, 1], strides: [3, 3]}
  inputs:
    dy: {shape: [16, 29, 6, 6], formula: {seed: 60, low: -1, high: 1}}
    x: {shape: [16, 1, 16, 16], formula: {seed: 61, low: -1, high: 1}}
  out: {view: channel-slice}
  expect: {shape: [29, 1, 1, 1], digest: "80581b567a4ebc41b6c1a219b1236e97530726219c22fcffca1b1a75544081ae"}
- id: conv_grad_weight/layers/g2-c158to42-in72x2-k1x2-s3x3-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [42, 79, 1, 2], strides: [3, 3], groups: 2}
  inputs:
    dy: {shape: [1, 42, 24, 1], formula: {seed: 849, low: -3, high: 3}}
    x: {shape: [1, 158, 72, 2], formula: {seed: 850, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [42, 79, 1, 2], digest: "2f98d1d9594bb1202e9823df41c870ce759773738ad0f355b2412d35bf10c158"}
- id: conv_grad_weight/layers/n16-g16-c16to16-in64-k3-s3-w-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [16, 1, 3], strides: [3], groups: 16}
  inputs:
    dy: {shape: [16, 16, 21], formula: {seed: 837, low: -3, high: 3}}
    x: {shape: [16, 16, 64], formula: {seed: 838, low: -8192, high: 8192}}
  out: {view: channel-slice}
  expect: {shape: [16, 1, 3], digest: "2dc627aec84f38715f8230206a0f095a529c3c5a1475063861634bf1ab6ec8a5"}
- id: conv_grad_weight/layers/c45to64-in11x1x4-k7x1x1-s2x1x2-d2x2x2-p1x1x1to1x0x1-x-transposed-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 45, 7, 1, 1], strides: [2, 1, 2], pads: [1, 1, 1, 1, 0, 1], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 2, 3], formula: {seed: 905, low: -3, high: 3}, view: channel-slice}
    x: {shape: [1, 45, 11, 1, 4], formula: {seed: 906, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [64, 45, 7, 1, 1], digest: c414a51050509133a7d331bd65d848057cba00a9a8226144664e11629d62d9c0}
- id: conv_grad_weight/layers/g16-c16to128-in1x92-k1x1-s2x2-w-padded-rows
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [128, 1, 1, 1], strides: [2, 2], groups: 16}
  inputs:
    dy: {shape: [1, 128, 1, 46], formula: {seed: 323, low: -3, high: 3}}
    x: {shape: [1, 16, 1, 92], formula: {seed: 324, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [128, 1, 1, 1], digest: "77c0299bed940906722521dc89bde72c103bcf6f003a57c3e7d20ae5a49c9323"}
- id: conv_grad_weight/layers/c192to4-in4x3x3-k3x3x3-s3x3x3-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 192, 3, 3, 3], strides: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 4, 1, 1, 1], data: 8 -8 -5 7, view: channels-last}
    x: {shape: [1, 192, 4, 3, 3], formula: {seed: 164, low: -9, high: 9}, view: channels-last}
  expect: {shape: [4, 192, 3, 3, 3], digest: dc18d634b05444a611e982523cd5d9a0037c69a941207462213b868f57641cb1}
- id: conv_grad_weight/layers/n8-g2-c2to2-in70x36-k3x3-s2x2-y-offset
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [2, 1, 3, 3], strides: [2, 2], groups: 2}
  inputs:
    dy: {shape: [8, 2, 34, 17], formula: {seed: 834, low: -1, high: 1}, view: offset}
    x: {shape: [8, 2, 70, 36], formula: {seed: 835, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [2, 1, 3, 3], digest: b0ca766147bb70a6e4165ecaf147d5c72b93cefcf4f2148f82180664247f5e13}
- id: conv_grad_weight/layers/c1to32-in6x33x33-k4x2x4-d2x2x2-p1x0x1to0x1x0
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 1, 4, 2, 4], pads: [1, 0, 1, 0, 1, 0], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 32, 1, 32, 28], formula: {seed: 421, low: -1, high: 1}}
    x: {shape: [1, 1, 6, 33, 33], formula: {seed: 422, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [32, 1, 4, 2, 4], digest: b33008268c30c0ba03131248ad20d236ebf661df3e23e9b99618d7186421a0a5}
- id: conv_grad_weight/layers/n3-c268to16-in4x4-k1x4-s3x2-p0x0to3x0-w-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 268, 1, 4], strides: [3, 2], pads: [0, 0, 3, 0]}
  inputs:
    dy: {shape: [3, 16, 3, 1], formula: {seed: 30, low: -536870912, high: 536870912}}
    x: {shape: [3, 268, 4, 4], formula: {seed: 31, low: -3, high: 3}}
  out: {view: offset}
  expect: {shape: [16, 268, 1, 4], digest: "1583346bc41ede7eb67646021b71094923936c91f88471d6c315d9ab193cfe93"}
- id: conv_grad_weight/layers/n3-g3-c864to12-in2x3-k3x3-p0x0to3x0-w-channels-last-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [12, 288, 3, 3], pads: [0, 0, 3, 0], groups: 3}
  inputs:
    dy: {shape: [3, 12, 3, 1], formula: {seed: 313, low: -3, high: 3}, view: channel-slice}
    x: {shape: [3, 864, 2, 3], formula: {seed: 314, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [12, 288, 3, 3], digest: "5e9a1931a75d789d27f93ce57e71fc5b072bb9f6381845067e9bda4087263943"}
- id: conv_grad_weight/layers/n3-c69to8-in34x2-k3x3-s2x2-p1x1-w-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 69, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 8, 17, 1], formula: {seed: 319, low: -3, high: 3}}
    x: {shape: [3, 69, 34, 2], formula: {seed: 320, low: -536870912, high: 536870912}}
  out: {view: transposed, fill: finite}
  expect: {shape: [8, 69, 3, 3], digest: "44b7126cff2f058d070c0e5a920fcb542e6248cda08520d7baad5ed124f48bbd"}
- id: conv_grad_weight/layers/n3-c3to79-in16x16-k3x3-s2x2-p1x1-x-channels-last-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [79, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 79, 8, 8], formula: {seed: 178, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [3, 3, 16, 16], formula: {seed: 179, low: -3, high: 3}, view: channels-last}
  expect: {shape: [79, 3, 3, 3], digest: "535b73ea642a3b36ecbd5dc4fae0c4766a175d00c04bb464b647f315778f5978"}
- id: conv_grad_weight/layers/c69to37-in41-k7-s2-p3-w-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [37, 69, 7], strides: [2], pads: [3, 3]}
  inputs:
    dy: {shape: [1, 37, 21], formula: {seed: 331, low: -3, high: 3}}
    x: {shape: [1, 69, 41], formula: {seed: 332, low: -8192, high: 8192}}
  out: {view: offset}
  expect: {shape: [37, 69, 7], digest: "79e09070c137be0cb4e8cb01a646b798438f28722e38042c995c50ca1e55ee9c"}
- id: conv_grad_weight/layers/n16-c64to4-in2x7-k2x2-s2x2-w-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 64, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [16, 4, 1, 3], formula: {seed: 258, low: -3, high: 3}}
    x: {shape: [16, 64, 2, 7], formula: {seed: 259, low: -3, high: 3}}
  out: {view: channel-slice}
  expect: {shape: [4, 64, 2, 2], digest: "87f89cc575fdcba35db9b472d3b3af5dc52cf2e5394b6735e5649d00e11a77a9"}
- id: conv_grad_weight/layers/n3-c4to4-in1x24x24-k3x3x3-s2x2x2-d2x3x2-p2x3x2-w-offset-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 4, 3, 3, 3], strides: [2, 2, 2], pads: [2, 3, 2, 2, 3, 2], dilations: [2, 3, 2]}
  inputs:
    dy: {shape: [3, 4, 1, 12, 12], formula: {seed: 236, low: -1, high: 1}}
    x: {shape: [3, 4, 1, 24, 24], formula: {seed: 237, low: -1, high: 1}, view: channels-last}
  out: {view: offset}
  expect: {shape: [4, 4, 3, 3, 3], digest: "65e62867fee19b2eed6005bee5f75c0d122682521b4835efd1ced28e30b46769"}
- id: conv_grad_weight/layers/n3-g2-c2to2-in1x67x67-k1x1x5-s3x3x3-d2x2x2-p0x0x4
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 1, 1, 5], strides: [3, 3, 3], pads: [0, 0, 4, 0, 0, 4], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [3, 2, 1, 23, 23], formula: {seed: 869, low: -1, high: 1}}
    x: {shape: [3, 2, 1, 67, 67], formula: {seed: 870, low: -1, high: 1}}
  expect: {shape: [2, 1, 1, 1, 5], digest: af56b3ecdb780900b0c570fd2c6edbdbddbbe3d27d0d230d6501f202a89312e8}
- id: conv_grad_weight/layers/n3-c44to64-in13x13-k1x1-s3x3-p3x1to0x0-w-channel-slice-x-stepped-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [64, 44, 1, 1], strides: [3, 3], pads: [3, 1, 0, 0]}
  inputs:
    dy: {shape: [3, 64, 6, 5], formula: {seed: 8, low: -3, high: 3}, view: offset}
    x: {shape: [3, 44, 13, 13], formula: {seed: 9, low: -3, high: 3}, view: stepped}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [64, 44, 1, 1], digest: db4c7b84ad55517358b50ab90d7adfe03078f75e21d86237ec2fab508085c9ef}
- id: conv_grad_weight/layers/n5-c3to69-in1x3-k5x5-s2x2-p2x2-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [69, 3, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [5, 69, 1, 2], formula: {seed: 617, low: -5, high: 5}}
    x: {shape: [5, 3, 1, 3], formula: {seed: 618, low: -5, high: 5}, view: channel-slice}
  expect: {shape: [69, 3, 5, 5], digest: ebd0650f7bf5eea9cd1eaeca19ff79374428da5a5e31f1d74e0470fd5135839f}
- id: conv_grad_weight/layers/g2-c2to4-in5x34x32-k3x3x3-d2x2x2
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 1, 3, 3, 3], dilations: [2, 2, 2], groups: 2}
  inputs:
    dy: {shape: [1, 4, 1, 30, 28], formula: {seed: 614, low: -1, high: 1}}
    x: {shape: [1, 2, 5, 34, 32], formula: {seed: 615, low: -1, high: 1}}
  out: {fill: finite}
  expect: {shape: [4, 1, 3, 3, 3], digest: "229087b1e1353dc94f5c52fa40a955bc257c971678787c04bdaab2a6aceab0d1"}
- id: conv_grad_weight/layers/c8to16-in11x255-k1x1-s2x2-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 8, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 16, 6, 128], formula: {seed: 521, low: -1, high: 1}}
    x: {shape: [1, 8, 11, 255], formula: {seed: 522, low: -1, high: 1}, view: channels-last}
  expect: {shape: [16, 8, 1, 1], digest: "8a70b17794f7bbafe0d7b215507d75932b30714664a1261c399e7ec5024415a4"}
- id: conv_grad_weight/layers/c8to32-in38x13-k5x5-s2x2-p2x2-w-transposed-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [32, 8, 5, 5], strides: [2, 2], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [1, 32, 19, 7], formula: {seed: 507, low: -3, high: 3}}
    x: {shape: [1, 8, 38, 13], formula: {seed: 508, low: -8192, high: 8192}, view: channel-slice}
  out: {view: transposed}
  expect: {shape: [32, 8, 5, 5], digest: "38cab9ad38dadcd27509e1d6f74e374a5d024146c17a141a9b0f74b2a0080a2d"}
- id: conv_grad_weight/layers/n8-c4to4-in24x24-k1x1-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 4, 1, 1]}
  inputs:
    dy: {shape: [8, 4, 24, 24], formula: {seed: 435, low: -1, high: 1}, view: stepped}
    x: {shape: [8, 4, 24, 24], formula: {seed: 436, low: -1, high: 1}}
  expect: {shape: [4, 4, 1, 1], digest: "5a7296baebd76d1714c2fd204f3cb1e866d9b117e4759cb77a0c80880d6e41f4"}
- id: conv_grad_weight/layers/c1to4-in3x34x25-k3x3x5-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [4, 1, 3, 3, 5]}
  inputs:
    dy: {shape: [1, 4, 1, 32, 21], formula: {seed: 907, low: -1, high: 1}, view: stepped}
    x: {shape: [1, 1, 3, 34, 25], formula: {seed: 908, low: -1, high: 1}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [4, 1, 3, 3, 5], digest: "76824290797ff63690842d79cbeac975d147dae8703f6037055d3f5093e9692a"}
- id: conv_grad_weight/layers/n8-g2-c2to8-in32x32-k3x3-s1x2-p3x1to1x1-y-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [8, 1, 3, 3], strides: [1, 2], pads: [3, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [8, 8, 34, 16], formula: {seed: 198, low: -1, high: 1}, view: channel-slice}
    x: {shape: [8, 2, 32, 32], formula: {seed: 199, low: -1, high: 1}}
  expect: {shape: [8, 1, 3, 3], digest: "023fa1bd92a4935c75fb13af25ab8dacce4259a878df892d886f07c478b779a2"}
- id: conv_grad_weight/layers/n8-c3to128-in8x1-k3x3-p1x1-w-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [128, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [8, 128, 8, 1], formula: {seed: 776, low: -536870912, high: 536870912}}
    x: {shape: [8, 3, 8, 1], formula: {seed: 777, low: -3, high: 3}}
  out: {view: stepped, fill: finite}
  expect: {shape: [128, 3, 3, 3], digest: "2521371e571b715a9093c4566fd56935be68e97b1176cdaee74f39f5383c53fa"}
- id: conv_grad_weight/layers/c45to44-in2x2-k2x2-s2x2-x-transposed-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [44, 45, 2, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 44, 1, 1], formula: {seed: 282, low: -536870912, high: 536870912}, view: channel-slice}
    x: {shape: [1, 45, 2, 2], formula: {seed: 283, low: -3, high: 3}, view: transposed}
  expect: {shape: [44, 45, 2, 2], digest: "7dba965ba4ae1c4562898ecd40dcc720f5f12660e62a70bea65213cf440cf0d4"}
- id: conv_grad_weight/layers/n16-c29to64-in1x1x1-k1x1x3-p0x0x1-w-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [64, 29, 1, 1, 3], pads: [0, 0, 1, 0, 0, 1]}
  inputs:
    dy: {shape: [16, 64, 1, 1, 1], formula: {seed: 610, low: -536870912, high: 536870912}}
    x: {shape: [16, 29, 1, 1, 1], formula: {seed: 611, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [64, 29, 1, 1, 3], digest: "93748cad71b5ea06c2cfee03daa529d0155be58899ba6cf8c85948b7b64889cf"}
- id: conv_grad_weight/layers/n2-g4-c16to12-in4x78-k3x3-w-channel-slice-x-transposed-y-stepped-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [12, 4, 3, 3], groups: 4}
  inputs:
    dy: {shape: [2, 12, 2, 76], formula: {seed: 571, low: -3, high: 3}, view: stepped}
    x: {shape: [2, 16, 4, 78], formula: {seed: 572, low: -536870912, high: 536870912}, view: transposed}
  out: {view: channel-slice, fill: finite}
  expect: {shape: [12, 4, 3, 3], digest: "380c689c1ff35f0e7d0a28a22c26c4477a3725b165ab00b7d0d1ee13fbc0d76c"}
- id: conv_grad_weight/layers/c3to64-in67x8-k3x3-s2x2-p0x0to0x1-w-channels-last-x-transposed-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 3, 3, 3], strides: [2, 2], pads: [0, 0, 0, 1]}
  inputs:
    dy: {shape: [1, 64, 33, 4], formula: {seed: 264, low: -8192, high: 8192}, view: channel-slice}
    x: {shape: [1, 3, 67, 8], formula: {seed: 265, low: -3, high: 3}, view: transposed}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 3, 3, 3], digest: db90189753b605cea2d14238d4166214dcade5062d2630a814af37ccd18e1e57}
- id: conv_grad_weight/layers/c64to320-in1x4-k1x1-s2x2-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [320, 64, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 320, 1, 2], formula: {seed: 139, low: -3, high: 3}, view: padded-rows}
    x: {shape: [1, 64, 1, 4], formula: {seed: 140, low: -8192, high: 8192}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [320, 64, 1, 1], digest: "0d83121594f34050e698cf5874d287e573253d14106a14c8c7556412c29237c2"}
- id: conv_grad_weight/layers/c64to71-in1x28x28-k1x1x1-s2x2x2-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [71, 64, 1, 1, 1], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 71, 1, 14, 14], formula: {seed: 911, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 64, 1, 28, 28], formula: {seed: 912, low: -2, high: 2}}
  expect: {shape: [71, 64, 1, 1, 1], digest: "42529004ac63bc006eb37bd01c3f45b9e92b77ec8c1a830adfdd2129860a9a14"}
- id: conv_grad_weight/layers/c96to3-in260-k3-d2-y-offset-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 96, 3], dilations: [2]}
  inputs:
    dy: {shape: [1, 3, 256], formula: {seed: 583, low: -3, high: 3}, view: offset}
    x: {shape: [1, 96, 260], formula: {seed: 584, low: -536870912, high: 536870912}}
  expect: {shape: [3, 96, 3], digest: "56c1ac708e67262c4ef1c8a211fe0659e6e9ae94ba1d3ca0dfe9e76532344bc7"}
- id: conv_grad_weight/layers/c29to64-in3x57-k3x3-s2x2-w-transposed-x-channels-last-y-transposed-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 29, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 64, 1, 28], formula: {seed: 548, low: -8192, high: 8192}, view: transposed}
    x: {shape: [1, 29, 3, 57], formula: {seed: 549, low: -3, high: 3}, view: channels-last}
  out: {view: transposed, fill: finite}
  expect: {shape: [64, 29, 3, 3], digest: a46067948108964ea04e53fb55a222b735fc3dbfadefce7a7cdc9c49c211684c}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x141-k1x1-x-channel-slice
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [16, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [8, 16, 1, 141], formula: {seed: 124, low: -1, high: 1}}
    x: {shape: [8, 16, 1, 141], formula: {seed: 125, low: -1, high: 1}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [16, 1, 1, 1], digest: "237c47f842cadeae73f36431d3b66169a97a22eda1a5c70f8f8ef40a40bc04a6"}
- id: conv_grad_weight/layers/g48-c48to192-in1x64-k1x4-d3x6-p0x9-w-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [192, 1, 1, 4], pads: [0, 9, 0, 9], dilations: [3, 6], groups: 48}
  inputs:
    dy: {shape: [1, 192, 1, 64], formula: {seed: 877, low: -3, high: 3}}
    x: {shape: [1, 48, 1, 64], formula: {seed: 878, low: -536870912, high: 536870912}}
  out: {view: channels-last}
  expect: {shape: [192, 1, 1, 4], digest: "52862d5a892eec3d8949c870d60ab178cd0f1fb4566e9779e5d23d282c12ae77"}
- id: conv_grad_weight/layers/n3-c1to48-in4x4x269-k3x3x3-s2x2x2-d2x2x2-p0x0x0to1x1x1-y-padded-rows-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [48, 1, 3, 3, 3], strides: [2, 2, 2], pads: [0, 0, 0, 1, 1, 1], dilations: [2, 2, 2]}
  inputs:
    dy: {shape: [3, 48, 1, 1, 133], formula: {seed: 927, low: -3, high: 3}, view: padded-rows}
    x: {shape: [3, 1, 4, 4, 269], formula: {seed: 928, low: -8192, high: 8192}}
  expect: {shape: [48, 1, 3, 3, 3], digest: d3a7496f45ff3b108522097c8d973da5bd451acbc90881c40142b27fd3022e48}
- id: conv_grad_weight/layers/c21to47-in18x64-k7x1-d3x3-p1x4to0x1-w-channels-last-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [47, 21, 7, 1], pads: [1, 4, 0, 1], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 47, 1, 69], formula: {seed: 109, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 21, 18, 64], formula: {seed: 110, low: -3, high: 3}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [47, 21, 7, 1], digest: "73f1457db5bf7e7366a047b8eb43dd2cc9f84d216a6978f462ac7e40df99933a"}
- id: conv_grad_weight/layers/g4-c32to256-in61-k4-s2-w-transposed-x-stepped-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [256, 8, 4], strides: [2], groups: 4}
  inputs:
    dy: {shape: [1, 256, 29], formula: {seed: 408, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 32, 61], formula: {seed: 409, low: -3, high: 3}, view: stepped}
  out: {view: transposed}
  expect: {shape: [256, 8, 4], digest: "6aa6ab6c714e1bd4e9e5e7de8362bb7ab0f8d2e5954093ee8a640b30b2febdc5"}
- id: conv_grad_weight/layers/n17-g2-c6to6-in136-k3-s3-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [6, 3, 3], strides: [3], groups: 2}
  inputs:
    dy: {shape: [17, 6, 45], formula: {seed: 644, low: -1, high: 1}}
    x: {shape: [17, 6, 136], formula: {seed: 645, low: -1, high: 1}}
  out: {view: channels-last}
  expect: {shape: [6, 3, 3], digest: "01fb76855b0a981843cc8f413f6e2970bba1bee9c6dfbd0c719dbd1d7b21e7c4"}
- id: conv_grad_weight/layers/n3-c1to192-in25x25-k5x3-d6x2-w-padded-rows-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [192, 1, 5, 3], dilations: [6, 2]}
  inputs:
    dy: {shape: [3, 192, 1, 21], formula: {seed: 196, low: -3, high: 3}, view: channel-slice}
    x: {shape: [3, 1, 25, 25], formula: {seed: 197, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [192, 1, 5, 3], digest: "0220a3895ddd7d255f3178594ae775c55be7d9adbea9928df3eeb37bcc25b4cf"}
- id: conv_grad_weight/layers/g9-c9to9-in1x65x15-k3x1x11-s2x2x2-p5x0x0to0x0x0-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [9, 1, 3, 1, 11], strides: [2, 2, 2], pads: [5, 0, 0, 0, 0, 0], groups: 9}
  inputs:
    dy: {shape: [1, 9, 2, 33, 3], formula: {seed: 341, low: -2, high: 2}, view: channels-last}
    x: {shape: [1, 9, 1, 65, 15], formula: {seed: 342, low: -2, high: 2}}
  expect: {shape: [9, 1, 3, 1, 11], digest: d438c0a8d50f8aea3c536d70b6adc13ea658c293f0ae0adcb3f09fe02455b326}
- id: conv_grad_weight/layers/g16-c16to128-in8x20-k6x6-s6x6-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [128, 1, 6, 6], strides: [6, 6], groups: 16}
  inputs:
    dy: {shape: [1, 128, 1, 3], formula: {seed: 407, low: -3, high: 3}}
    x: {shape: [1, 16, 8, 20], formula: {seed: 408, low: -536870912, high: 536870912}, view: channels-last}
  expect: {shape: [128, 1, 6, 6], digest: bdeb2a8e0ef66c090965f163acc8be5e2a21774bf65b11c81ca7f813c07fef66}
- id: conv_grad_weight/layers/g144-c144to144-in13x13-k4x4-s2x2-d4x4-w-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [144, 1, 4, 4], strides: [2, 2], dilations: [4, 4], groups: 144}
  inputs:
    dy: {shape: [1, 144, 1, 1], formula: {seed: 988, low: -9, high: 9}, view: channels-last}
    x: {shape: [1, 144, 13, 13], formula: {seed: 989, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [144, 1, 4, 4], digest: d89c8357f889e6998a1ae3d8f2b131c2cff60744a210844f02dd682207a2cdec}
- id: conv_grad_weight/layers/n8-c8to31-in2x32-k4x4-s2x2-d2x2-p3x3-w-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [31, 8, 4, 4], strides: [2, 2], pads: [3, 3, 3, 3], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 31, 1, 16], formula: {seed: 979, low: -2, high: 2}}
    x: {shape: [8, 8, 2, 32], formula: {seed: 980, low: -2, high: 2}}
  out: {view: transposed}
  expect: {shape: [31, 8, 4, 4], digest: "4bf7a472ab3006dbe0d4b4b6a70ccc2e44b6cfae5fb3b92571e1a0dec94ea701"}
- id: conv_grad_weight/layers/g2-c320to64-in1x2x8-k1x1x1-s3x3x3-p0x0x0to2x3x0-x-channels-last-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [64, 160, 1, 1, 1], strides: [3, 3, 3], pads: [0, 0, 0, 2, 3, 0], groups: 2}
  inputs:
    dy: {shape: [1, 64, 1, 2, 3], formula: {seed: 816, low: -8192, high: 8192}}
    x: {shape: [1, 320, 1, 2, 8], formula: {seed: 817, low: -3, high: 3}, view: channels-last}
  expect: {shape: [64, 160, 1, 1, 1], digest: "5f29946c3512fcd5f76a55b68f3ab62b314583662c238a8693f539498f60b06e"}
- id: conv_grad_weight/layers/c269to3-in5x5-k3x3-s2x2-p1x0to0x0-y-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 269, 3, 3], strides: [2, 2], pads: [1, 0, 0, 0]}
  inputs:
    dy: {shape: [1, 3, 2, 2], formula: {seed: 698, low: -536870912, high: 536870912}, view: channel-slice}
    x: {shape: [1, 269, 5, 5], formula: {seed: 699, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [3, 269, 3, 3], digest: "37e68a308e1d062aa006874216e088e61d8c3bcbaab65dce3a557ee8ee43367c"}
- id: conv_grad_weight/layers/n16-c1to3-in1x64-k4x4-s3x3-p6x6to0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [3, 1, 4, 4], strides: [3, 3], pads: [6, 6, 0, 0]}
  inputs:
    dy: {shape: [16, 3, 2, 23], formula: {seed: 508, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 1, 1, 64], formula: {seed: 509, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 1, 4, 4], digest: bf4fe7c845759ed846c741a8a4e3bf349d07ff0af8a2be1a99e667ed8510045c}
- id: conv_grad_weight/layers/c64to43-in33x3-k3x3-w-channel-slice-x-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [43, 64, 3, 3]}
  inputs:
    dy: {shape: [1, 43, 31, 1], formula: {seed: 283, low: -3, high: 3}}
    x: {shape: [1, 64, 33, 3], formula: {seed: 284, low: -8192, high: 8192}, view: stepped}
  out: {view: channel-slice}
  expect: {shape: [43, 64, 3, 3], digest: f931cd6fb9232a05a40a18c3435e9121bafb03c495a2d70873c84eafb4e5438b}
- id: conv_grad_weight/layers/n3-c3to3-in27x19-k5x5-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 3, 5, 5], pads: [2, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 3, 27, 19], formula: {seed: 809, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 3, 27, 19], formula: {seed: 810, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [3, 3, 5, 5], digest: da941baf89b269c0b0e5e6381ef8274f6d4d0563b7f21db5b615d25894b67366}
- id: conv_grad_weight/layers/n8-c1to4-in39x39-k3x3-s2x2-x-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [4, 1, 3, 3], strides: [2, 2]}
  inputs:
    dy: {shape: [8, 4, 19, 19], formula: {seed: 391, low: -1, high: 1}}
    x: {shape: [8, 1, 39, 39], formula: {seed: 392, low: -1, high: 1}, view: offset}
  expect: {shape: [4, 1, 3, 3], digest: "00ec5f70287c72faf722911a01cf78f58bd3aac32363fe5af9da467d350a0a98"}
- id: conv_grad_weight/layers/g16-c16to16-in3x3x45-k3x3x3-s3x3x3-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [16, 1, 3, 3, 3], strides: [3, 3, 3], groups: 16}
  inputs:
    dy: {shape: [1, 16, 1, 1, 15], formula: {seed: 862, low: -536870912, high: 536870912}}
    x: {shape: [1, 16, 3, 3, 45], formula: {seed: 863, low: -3, high: 3}}
  expect: {shape: [16, 1, 3, 3, 3], digest: "25409163afede688b12e22d4439a81434c4ab3c1ecafd60b9dd344af54d66b41"}
- id: conv_grad_weight/layers/n3-c64to28-in2x64-k1x4-s4x4
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [28, 64, 1, 4], strides: [4, 4]}
  inputs:
    dy: {shape: [3, 28, 1, 16], formula: {seed: 438, low: -3, high: 3}}
    x: {shape: [3, 64, 2, 64], formula: {seed: 439, low: -3, high: 3}}
  expect: {shape: [28, 64, 1, 4], digest: b449dbc27840d9f626221df54577a107c31a1e8dbe0464c5dee13520cae5f8b0}
- id: conv_grad_weight/layers/c64to8-in3x3-k7x7-s2x2-p2x2to3x3
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [8, 64, 7, 7], strides: [2, 2], pads: [2, 2, 3, 3]}
  inputs:
    dy: {shape: [1, 8, 1, 1], data: -5 -5 -8 -2 -8 -7 2 9}
    x: {shape: [1, 64, 3, 3], formula: {seed: 173, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [8, 64, 7, 7], digest: "4ea295c65f8335454e0e4ff1fcb24614b8cc957b588ba93a0a2a126d92d81495"}
- id: conv_grad_weight/layers/c80to288-in11x4-k1x1-s2x2-p3x0to1x1-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [288, 80, 1, 1], strides: [2, 2], pads: [3, 0, 1, 1]}
  inputs:
    dy: {shape: [1, 288, 8, 3], formula: {seed: 566, low: -3, high: 3}, view: channels-last}
    x: {shape: [1, 80, 11, 4], formula: {seed: 567, low: -3, high: 3}, view: channels-last}
  out: {fill: finite}
  expect: {shape: [288, 80, 1, 1], digest: d7ede7237585f40c0ff528205a1fd96df8699ffc80509e47105b6946211ca372}
- id: conv_grad_weight/layers/c3to28-in3x137-k2x2-d2x2-w-stepped-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [28, 3, 2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [1, 28, 1, 135], formula: {seed: 950, low: -2, high: 2}}
    x: {shape: [1, 3, 3, 137], formula: {seed: 951, low: -2, high: 2}, view: channels-last}
  out: {view: stepped}
  expect: {shape: [28, 3, 2, 2], digest: b174586d8e889e94f020f3fba056605f215e376513338820319dd9526c36dced}
- id: conv_grad_weight/layers/n3-g2-c24to90-in13x13-k1x1-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [90, 12, 1, 1], groups: 2}
  inputs:
    dy: {shape: [3, 90, 13, 13], formula: {seed: 157, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 24, 13, 13], formula: {seed: 158, low: -1, high: 1}}
  expect: {shape: [90, 12, 1, 1], digest: b464e7ae343f51977ff60e75839fec0e8c2bb5d1f8c96e46f9c38298caca159d}
- id: conv_grad_weight/layers/g3-c12to132-in3x132-k3x3-d2x2-p1x8-w-channels-last-x-transposed-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [132, 4, 3, 3], pads: [1, 8, 1, 8], dilations: [2, 2], groups: 3}
  inputs:
    dy: {shape: [1, 132, 1, 144], formula: {seed: 485, low: -3, high: 3}}
    x: {shape: [1, 12, 3, 132], formula: {seed: 486, low: -8192, high: 8192}, view: transposed}
  out: {view: channels-last}
  expect: {shape: [132, 4, 3, 3], digest: d8cca653acaa09d824fc0786850ebafe534ea2e55f584ccbdce7db0fc1121615}
- id: conv_grad_weight/layers/c4to68-in81x55-k1x1-s3x2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [68, 4, 1, 1], strides: [3, 2]}
  inputs:
    dy: {shape: [1, 68, 27, 28], formula: {seed: 624, low: -1, high: 1}}
    x: {shape: [1, 4, 81, 55], formula: {seed: 625, low: -1, high: 1}}
  expect: {shape: [68, 4, 1, 1], digest: c67e97186d18eecc7eaa5b9110d57d844879e3a2fd8ce1e6903fffa803d5d0bd}
- id: conv_grad_weight/layers/n16-c1to1-in65x8-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [16, 1, 65, 8], formula: {seed: 755, low: -1, high: 1}, view: channels-last}
    x: {shape: [16, 1, 65, 8], formula: {seed: 756, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [1, 1, 1, 1], data: "74"}
- id: conv_grad_weight/layers/c68to1-in2x8x8-k3x3x3-d3x3x3-p4x2x1to1x0x1-w-stepped-y-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 68, 3, 3, 3], pads: [4, 2, 1, 1, 0, 1], dilations: [3, 3, 3]}
  inputs:
    dy: {shape: [1, 1, 1, 4, 4], data: 4 3 -4 3 -2 -4 5 2 5 -1 -5 4 3 1 3 -4, view: channel-slice}
    x: {shape: [1, 68, 2, 8, 8], formula: {seed: 142, low: -5, high: 5}}
  out: {view: stepped}
  expect: {shape: [1, 68, 3, 3, 3], digest: efdcd9711462dd6cd659259af0ff1738e60f9b15fedad68ce123cd56741fc33b}
- id: conv_grad_weight/layers/c3to128-in1x2x2-k1x1x1-p0x0x0to0x1x2-w-channels-last-x-stepped-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [128, 3, 1, 1, 1], pads: [0, 0, 0, 0, 1, 2]}
  inputs:
    dy: {shape: [1, 128, 1, 3, 4], formula: {seed: 83, low: -5, high: 5}, view: padded-rows}
    x: {shape: [1, 3, 1, 2, 2], data: 1 2 -1 3 -2 -5 -5 -3 2 2 3 4, view: stepped}
  out: {view: channels-last, fill: finite}
  expect: {shape: [128, 3, 1, 1, 1], digest: d29db06ff67814917d69a870a7632f12a416c30d7e5c8807d64422bc7be7b964}
- id: conv_grad_weight/layers/c28to69-in14x14-k2x1-d3x6-p1x1to0x1-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [69, 28, 2, 1], pads: [1, 1, 0, 1], dilations: [3, 6]}
  inputs:
    dy: {shape: [1, 69, 12, 16], formula: {seed: 156, low: -2, high: 2}, view: offset}
    x: {shape: [1, 28, 14, 14], formula: {seed: 157, low: -2, high: 2}}
  expect: {shape: [69, 28, 2, 1], digest: df70c67d91be2b511ae7e2d7eed6d8b55b2270b5a0d60bcdec9f46058b1ac3e9}
- id: conv_grad_weight/layers/c3to141-in5x5x39-k3x3x3-d2x2x4-x-channel-slice-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [141, 3, 3, 3, 3], dilations: [2, 2, 4]}
  inputs:
    dy: {shape: [1, 141, 1, 1, 31], formula: {seed: 562, low: -8192, high: 8192}}
    x: {shape: [1, 3, 5, 5, 39], formula: {seed: 563, low: -3, high: 3}, view: channel-slice}
  expect: {shape: [141, 3, 3, 3, 3], digest: "1365d4f192c5047ebcac68bcb12eabb56552169430157314b8f6c1561e8cb40d"}
- id: conv_grad_weight/layers/n3-c64to44-in7x7-k1x1-s2x2-x-transposed-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [44, 64, 1, 1], strides: [2, 2]}
  inputs:
    dy: {shape: [3, 44, 4, 4], formula: {seed: 13, low: -3, high: 3}, view: offset}
    x: {shape: [3, 64, 7, 7], formula: {seed: 14, low: -3, high: 3}, view: transposed}
  expect: {shape: [44, 64, 1, 1], digest: a685d804ac4219aa0f1a600e909972533081a30c4d5bde5bca5756e143ceb89f}
- id: conv_grad_weight/layers/c47to132-in47-k2-s2
  clauses: [conv_grad_weight.sum]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [132, 47, 2], strides: [2]}
  inputs:
    dy: {shape: [1, 132, 23], formula: {seed: 402, low: -3, high: 3}}
    x: {shape: [1, 47, 47], formula: {seed: 403, low: -3, high: 3}}
  out: {fill: finite}
  expect: {shape: [132, 47, 2], digest: a887da77f11727f98e095b5c6051679bcdd78d1c7b57945c22b7adc3194d9968}
- id: conv_grad_weight/layers/n16-c143to44-in1x1-k1x1-x-channel-slice
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [44, 143, 1, 1]}
  inputs:
    dy: {shape: [16, 44, 1, 1], formula: {seed: 393, low: -5, high: 5}}
    x: {shape: [16, 143, 1, 1], formula: {seed: 394, low: -5, high: 5}, view: channel-slice}
  out: {fill: finite}
  expect: {shape: [44, 143, 1, 1], digest: d4893f1acb733a71cbfe151d84cd4fd619b397a577d087d6cf21d794921f2b3c}
- id: conv_grad_weight/layers/c16to64-in10x28-k2x2-s2x1-d3x3-p1x2-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [64, 16, 2, 2], strides: [2, 1], pads: [1, 2, 1, 2], dilations: [3, 3]}
  inputs:
    dy: {shape: [1, 64, 5, 29], formula: {seed: 729, low: -2, high: 2}}
    x: {shape: [1, 16, 10, 28], formula: {seed: 730, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last, fill: finite}
  expect: {shape: [64, 16, 2, 2], digest: "9a32a467bc2766ea6da358fd5503ed9f1fd0f7026b74c0a72ac3533e4c00f18b"}
- id: conv_grad_weight/layers/c32to37-in14x14-k3x3-s4x1-d3x1-w-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [37, 32, 3, 3], strides: [4, 1], dilations: [3, 1]}
  inputs:
    dy: {shape: [1, 37, 2, 12], formula: {seed: 809, low: -3, high: 3}}
    x: {shape: [1, 32, 14, 14], formula: {seed: 810, low: -3, high: 3}}
  out: {view: channels-last}
  expect: {shape: [37, 32, 3, 3], digest: "9c61273290a1184b7c9ae44d35479135b72685337c54a17336a19a01d5d5e5b3"}
- id: conv_grad_weight/layers/g8-c8to32-in5x4x31-k2x2x2-p0x1x1to0x0x2-x-channel-slice-y-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [32, 1, 2, 2, 2], pads: [0, 1, 1, 0, 0, 2], groups: 8}
  inputs:
    dy: {shape: [1, 32, 4, 4, 33], formula: {seed: 523, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 8, 5, 4, 31], formula: {seed: 524, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [32, 1, 2, 2, 2], digest: e55c32fadea5f09d73bffac6ac5ec006c576ee44d4c986d16a2823a59c3f7096}
- id: conv_grad_weight/layers/c64to17-in67x4-k1x9-s4x2-p1x4to1x1-x-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [17, 64, 1, 9], strides: [4, 2], pads: [1, 4, 1, 1]}
  inputs:
    dy: {shape: [1, 17, 18, 1], formula: {seed: 469, low: -3, high: 3}}
    x: {shape: [1, 64, 67, 4], formula: {seed: 470, low: -3, high: 3}, view: stepped}
  expect: {shape: [17, 64, 1, 9], digest: ef800b35c77ba68d114709c9987ebd3a703c21761e27f2b7efcb274d02885e0a}
- id: conv_grad_weight/layers/n9-c128to1-in1x4-k1x9-s2x1-p0x5to2x2-w-padded-rows-y-padded-rows
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [1, 128, 1, 9], strides: [2, 1], pads: [0, 5, 2, 2]}
  inputs:
    dy: {shape: [9, 1, 2, 3], formula: {seed: 967, low: -3, high: 3}, view: padded-rows}
    x: {shape: [9, 128, 1, 4], formula: {seed: 968, low: -3, high: 3}}
  out: {view: padded-rows}
  expect: {shape: [1, 128, 1, 9], digest: e3442447426d345cdd4dda3c00c911b94ad7e7b5a08ee28b4a1ca40fa9efd243}
- id: conv_grad_weight/layers/n16-c1to45-in34x16-k7x7-s4x2-d3x3-p1x2to1x1-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [45, 1, 7, 7], strides: [4, 2], pads: [1, 2, 1, 1], dilations: [3, 3]}
  inputs:
    dy: {shape: [16, 45, 5, 1], formula: {seed: 344, low: -8192, high: 8192}}
    x: {shape: [16, 1, 34, 16], formula: {seed: 345, low: -3, high: 3}}
  expect: {shape: [45, 1, 7, 7], digest: "5964700746c8fbb6e7191592521c65c8c0f6a8130a935c494580dfc7045699c9"}
- id: conv_grad_weight/layers/n16-c21to3-in1x64-k1x1-s2x1-p2x0to0x3-w-transposed-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 21, 1, 1], strides: [2, 1], pads: [2, 0, 0, 3]}
  inputs:
    dy: {shape: [16, 3, 2, 67], formula: {seed: 432, low: -1, high: 1}}
    x: {shape: [16, 21, 1, 64], formula: {seed: 433, low: -1, high: 1}, view: channels-last}
  out: {view: transposed}
  expect: {shape: [3, 21, 1, 1], digest: "00ca51177500abf6bfcb0bd745c374852de26b042cfda4e0637f93b5f56c66cf"}
- id: conv_grad_weight/layers/g9-c9to9-in40x40-k3x3-s3x3-p1x1to3x0-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [9, 1, 3, 3], strides: [3, 3], pads: [1, 1, 3, 0], groups: 9}
  inputs:
    dy: {shape: [1, 9, 14, 13], formula: {seed: 27, low: -2, high: 2}}
    x: {shape: [1, 9, 40, 40], formula: {seed: 28, low: -2, high: 2}}
  out: {view: channels-last}
  expect: {shape: [9, 1, 3, 3], digest: "1393f7c9887e0a3d4feaea718fd9f1a7c91464e8e46f5c3bcc2bf36c2433b4dd"}
- id: conv_grad_weight/layers/n17-c1to3-in11x8x3-k11x3x2-s2x5x5-x-stepped-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [3, 1, 11, 3, 2], strides: [2, 5, 5]}
  inputs:
    dy: {shape: [17, 3, 1, 2, 1], formula: {seed: 668, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [17, 1, 11, 8, 3], formula: {seed: 669, low: -3, high: 3}, view: stepped}
  out: {fill: finite}
  expect: {shape: [3, 1, 11, 3, 2], digest: "4c6036acbf1b8bd7d6762511de58a849da84dc81c560d44a9b7e5fef1fdc77b6"}
- id: conv_grad_weight/layers/g48-c48to192-in65x8-k8x1-s3x3-p2x0to3x3
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [192, 1, 8, 1], strides: [3, 3], pads: [2, 0, 3, 3], groups: 48}
  inputs:
    dy: {shape: [1, 192, 21, 4], formula: {seed: 716, low: -3, high: 3}}
    x: {shape: [1, 48, 65, 8], formula: {seed: 717, low: -3, high: 3}}
  expect: {shape: [192, 1, 8, 1], digest: "1bb701697caf1eb170f168e056dd73a10264fe141d31ff670de4a3bc9fd6eba1"}
- id: conv_grad_weight/layers/n8-c64to1-in9x9-k3x5-s2x2-d2x2-w-channel-slice-x-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 64, 3, 5], strides: [2, 2], dilations: [2, 2]}
  inputs:
    dy: {shape: [8, 1, 3, 1], formula: {seed: 711, low: -3, high: 3}}
    x: {shape: [8, 64, 9, 9], formula: {seed: 712, low: -8192, high: 8192}, view: channels-last}
  out: {view: channel-slice}
  expect: {shape: [1, 64, 3, 5], digest: c20fc51eb1a7df0b8885bc35c55b4d8dd0c08e3f14da66e8a4e90d9a659d0a28}
- id: conv_grad_weight/layers/g4-c12to276-in4x4-k5x5-p1x0to1x1-wide
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [276, 3, 5, 5], pads: [1, 0, 1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 276, 2, 1], formula: {seed: 65, low: -3, high: 3}}
    x: {shape: [1, 12, 4, 4], formula: {seed: 66, low: -536870912, high: 536870912}}
  expect: {shape: [276, 3, 5, 5], digest: "7249ede5df004439c4b3103db7faea509b8f54ed93f7ff2979973908b7cea17a"}
- id: conv_grad_weight/layers/n2-c1to79-in1x15x9-k3x3x3-p1x1x1-w-channels-last-y-stepped-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [79, 1, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 79, 1, 15, 9], formula: {seed: 611, low: -3, high: 3}, view: stepped}
    x: {shape: [2, 1, 1, 15, 9], formula: {seed: 612, low: -8192, high: 8192}}
  out: {view: channels-last}
  expect: {shape: [79, 1, 3, 3, 3], digest: "05c854d170cb84fcb07a6d192086e247a1c5a6e8fdab6fa8d39eb7eac00319e9"}
- id: conv_grad_weight/layers/n3-g2-c2to2-in69x12-k7x7-p2x1
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [2, 1, 7, 7], pads: [2, 1, 2, 1], groups: 2}
  inputs:
    dy: {shape: [3, 2, 67, 8], formula: {seed: 538, low: -1, high: 1}}
    x: {shape: [3, 2, 69, 12], formula: {seed: 539, low: -1, high: 1}}
  expect: {shape: [2, 1, 7, 7], digest: "2f443e403c8d583d7a95fa5539a5046bf52d35c52a5d9c04a54531dd1f55a943"}
- id: conv_grad_weight/layers/n3-c96to3-in1x64-k1x1-s3x2-x-transposed-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float64]
  attrs: {w_shape: [3, 96, 1, 1], strides: [3, 2]}
  inputs:
    dy: {shape: [3, 3, 1, 32], formula: {seed: 369, low: -3, high: 3}, view: channels-last}
    x: {shape: [3, 96, 1, 64], formula: {seed: 370, low: -536870912, high: 536870912}, view: transposed}
  expect: {shape: [3, 96, 1, 1], digest: "0d5eefd8069accb3f805e6d691b6145dae07ce761947d8a0c8493ea9b54781dd"}
- id: conv_grad_weight/layers/g48-c48to48-in7x30-k7x7-x-stepped-y-stepped
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [48, 1, 7, 7], groups: 48}
  inputs:
    dy: {shape: [1, 48, 1, 24], formula: {seed: 415, low: -3, high: 3}, view: stepped}
    x: {shape: [1, 48, 7, 30], formula: {seed: 416, low: -3, high: 3}, view: stepped}
  expect: {shape: [48, 1, 7, 7], digest: "3d0078751711eb7d4f20593a075aa195e7b67001adecb6790182c9ee91365aca"}
- id: conv_grad_weight/layers/c3to272-in1x3-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [272, 3, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 272, 1, 2], formula: {seed: 580, low: -9, high: 9}, view: channels-last}
    x: {shape: [1, 3, 1, 3], data: -7 9 -1 3 -9 1 8 -6 -5, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [272, 3, 3, 3], digest: "7583cf0c7b0f6b1040a6126b0c8c7c2cc0ae1e9e14c14d5d54d9489334b9d310"}
- id: conv_grad_weight/layers/c45to1-in9x68-k1x5-w-transposed-x-offset-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [1, 45, 1, 5]}
  inputs:
    dy: {shape: [1, 1, 9, 64], formula: {seed: 345, low: -1, high: 1}, view: channels-last}
    x: {shape: [1, 45, 9, 68], formula: {seed: 346, low: -1, high: 1}, view: offset}
  out: {view: transposed}
  expect: {shape: [1, 45, 1, 5], digest: "0a223795bb5177e9434e61f39be02c81621ce2b45ee4dc0d844cf969dc01294a"}
- id: conv_grad_weight/layers/c3to160-in128-k4-s3-p4-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [160, 3, 4], strides: [3], pads: [4, 4]}
  inputs:
    dy: {shape: [1, 160, 45], formula: {seed: 756, low: -8192, high: 8192}, view: channels-last}
    x: {shape: [1, 3, 128], formula: {seed: 757, low: -3, high: 3}, view: padded-rows}
  out: {view: channels-last, fill: finite}
  expect: {shape: [160, 3, 4], digest: d78648e16aa0beaf7629474651fbcd2967d959c1fb97db4d45aaba4091c49023}
- id: conv_grad_weight/layers/n9-g144-c144to144-in2x2-k3x3-s2x2-p1x1-w-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [144, 1, 3, 3], strides: [2, 2], pads: [1, 1, 1, 1], groups: 144}
  inputs:
    dy: {shape: [9, 144, 1, 1], formula: {seed: 962, low: -5, high: 5}}
    x: {shape: [9, 144, 2, 2], formula: {seed: 963, low: -5, high: 5}}
  out: {view: channels-last}
  expect: {shape: [144, 1, 3, 3], digest: "489c1ebbd50e212d9fc67e377269007e706ad66cd62ba4703fcbabf60eb582d1"}
- id: conv_grad_weight/layers/n3-c32to1-in9x64-k1x1-x-transposed
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [bfloat16]
  attrs: {w_shape: [1, 32, 1, 1]}
  inputs:
    dy: {shape: [3, 1, 9, 64], formula: {seed: 301, low: -1, high: 1}}
    x: {shape: [3, 32, 9, 64], formula: {seed: 302, low: -1, high: 1}, view: transposed}
  expect: {shape: [1, 32, 1, 1], digest: f0f0f042d3a3e2628c67d64d67fbbdb23efb2a6437ffa2e910c4c02651c2e461}
- id: conv_grad_weight/layers/c79to44-in12-k3-s4-p1-x-channels-last-y-stepped
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [44, 79, 3], strides: [4], pads: [1, 1]}
  inputs:
    dy: {shape: [1, 44, 3], formula: {seed: 316, low: -5, high: 5}, view: stepped}
    x: {shape: [1, 79, 12], formula: {seed: 317, low: -5, high: 5}, view: channels-last}
  expect: {shape: [44, 79, 3], digest: "0e54a37d45633ce26626f2c52d278fd0d7ad3226c1e01b3d853d1494b74bd1b2"}
- id: conv_grad_weight/layers/n16-c4to28-in16-k4-p5-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [28, 4, 4], pads: [5, 5]}
  inputs:
    dy: {shape: [16, 28, 23], formula: {seed: 811, low: -1, high: 1}}
    x: {shape: [16, 4, 16], formula: {seed: 812, low: -1, high: 1}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [28, 4, 4], digest: "0e9b7f8f462c661ca1d8b2a27d6fbce26af3573420d2affd1c20fd9c9c9537db"}
- id: conv_grad_weight/layers/c8to4-in68x68-k3x3-s3x3-p1x1-y-offset
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [4, 8, 3, 3], strides: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 4, 23, 23], formula: {seed: 991, low: -1, high: 1}, view: offset}
    x: {shape: [1, 8, 68, 68], formula: {seed: 992, low: -1, high: 1}}
  expect: {shape: [4, 8, 3, 3], digest: c68c91ebb2d86445cd934cad74dbcbaa0812c24f8f52e554a44f065c0f3fe14e}
- id: conv_grad_weight/layers/n3-c3to3-in23x23-k1x4-p0x2to2x2-w-stepped-y-channels-last
  clauses: [conv_grad_weight.sum, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [3, 3, 1, 4], pads: [0, 2, 2, 2]}
  inputs:
    dy: {shape: [3, 3, 25, 24], formula: {seed: 772, low: -1, high: 1}, view: channels-last}
    x: {shape: [3, 3, 23, 23], formula: {seed: 773, low: -1, high: 1}}
  out: {view: stepped, fill: finite}
  expect: {shape: [3, 3, 1, 4], digest: "5e976c2a82a97802ce13c663e466fdceb69af816abb7d94986658d4dfa93ac38"}
- id: conv_grad_weight/layers/n3-g9-c9to36-in61-k1-p1to2-w-channels-last-x-channels-last
  clauses: [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  since: 2
  dtypes: [float16]
  attrs: {w_shape: [36, 1, 1], pads: [1, 2], groups: 9}
  inputs:
    dy: {shape: [3, 36, 64], formula: {seed: 199, low: -2, high: 2}}
    x: {shape: [3, 9, 61], formula: {seed: 200, low: -2, high: 2}, view: channels-last}
  out: {view: channels-last}
  expect: {shape: [36, 1, 1], digest: "3fb4d4f77c7b3161648bc345f81754f351780f54694b4263059c48c5ed15966b"}
- id: conv_grad_weight/layers/n16-c8to69-in64-k2-s3-d2-p1-wide
  clauses: [conv_grad_weight.sum, accuracy.accumulator]
  since: 2
  dtypes: [float32]
  attrs: {w_shape: [69, 8, 2], strides: [3], pads: [1, 1], dilations: [2]}
  inputs:
    dy: {shape: [16, 69, 22], formula: {seed: 973, low: -3, high: 3}}
    x: {shape: [16, 8, 64], formula: {seed: 974, low: -8192, high: 8192}}
  expect: {shape: [69, 8, 2], digest: "19d02444d405bebb8ba5b3bd52b8038d408d4335d23f59a5465b5306e1cb70ba"}
