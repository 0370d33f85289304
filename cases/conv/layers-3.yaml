# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: conv
tags: [layers, epilogue]
since: 2
cases:
- id: conv/layers/n23-c257to5-in3x5-k1x1-relu
  clauses: &c1 [conv.window, epilogue.clamp]
  dtypes: [float32]
  attrs: {clamp_min: 0}
  inputs:
    x: {shape: [23,257,3,5], formula: &f1 {seed: 4, low: -2, high: 2}}
    w: {shape: [5,257,1,1], formula: &f2 {seed: 5, low: -2, high: 2}}
  out: &o1 {fill: finite}
  expect: {shape: [23,5,3,5], digest: "8aea63b66671b08f04ebe6ac1116335e788256482321a3ffec7b3aa61294653d"}
- id: conv/layers/n29-c3to269-in3x5-k1x1-bias-residual-min0-max6
  clauses: &c2 [conv.window, conv.bias, epilogue.residual, epilogue.clamp]
  dtypes: [float32]
  attrs: {clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [29,3,3,5], formula: &f3 {seed: 7, low: -2, high: 2}}
    w: {shape: [269,3,1,1], formula: &f4 {seed: 8, low: -2, high: 2}}
    bias: {shape: [269], formula: &f5 {seed: 9, low: -2, high: 3}}
    residual: {shape: [29,269,3,5], formula: &f6 {seed: 10, low: -2, high: 3}}
  expect: {shape: [29,269,3,5], digest: "770efb394fd5248120be8468ef6c51e6144b88aff72f6f2d5ff66b485a6be0c9"}
- id: conv/layers/c258to258-in3x5-k1x1-bias-min
  clauses: &c3 [conv.window, conv.bias, epilogue.clamp]
  dtypes: [float32]
  attrs: {clamp_min: -37}
  inputs:
    x: {shape: [1,258,3,5], formula: *f1}
    w: {shape: [258,258,1,1], formula: *f2}
    bias: {shape: [258], formula: &f7 {seed: 6, low: -30, high: 30}}
  expect: {shape: [1,258,3,5], digest: "98d33f7bbaab570ac38170fa235a50a253a94c368da8e6b4e44e26aa24a7ce4a"}
- id: conv/layers/n21-c3to5-in23x34-k1x1-residual-min0-max
  clauses: &c4 [conv.window, epilogue.residual, epilogue.clamp]
  dtypes: [float32]
  attrs: {clamp_min: 0, clamp_max: 23}
  inputs:
    x: {shape: [21,3,23,34], formula: {seed: 0, low: -5, high: 5}}
    w: {shape: [5,3,1,1], data: 4 4 4 2 -1 -3 2 4 -2 -3 1 3 5 -2 -3}
    residual: {shape: [21,5,23,34], formula: &f8 {seed: 2, low: -9, high: 9}}
  expect: {shape: [21,5,23,34], digest: "311770276efb01d692ec10d56c02e4ee6bf1c154bd29454767614d30cf71b936"}
- id: conv/layers/n19-c3to5-in2x135-k1x1-bias-min0-max
  clauses: *c3
  dtypes: [float32]
  attrs: {clamp_min: 0, clamp_max: 31}
  inputs:
    x: {shape: [19,3,2,135], formula: &f9 {seed: 7, low: -5, high: 5}}
    w: {shape: [5,3,1,1], data: 3 -5 -3 -4 -4 -3 3 -2 1 -3 4 5 5 5 3}
    bias: &b1 {shape: [5], data: 10 -30 -4 -24 10}
  expect: {shape: [19,5,2,135], digest: "8c026fc5a57ace4be3a366f9d8b8ab535da4117d1119083dcee7b95a681bff03"}
- id: conv/layers/n25-c3to5-in66x3-k1x1-bias-residual
  clauses: &c5 [conv.window, conv.bias, epilogue.residual]
  dtypes: [float32]
  inputs:
    x: {shape: [25,3,66,3], formula: &f10 {seed: 2, low: -5, high: 5}}
    w: {shape: [5,3,1,1], data: 4 -2 4 5 -4 -3 -5 3 -1 -3 2 2 -1 5 -4}
    bias: &b2 {shape: [5], data: -28 -16 -28 12 -30}
    residual: {shape: [25,5,66,3], formula: &f11 {seed: 5, low: -9, high: 9}}
  expect: {shape: [25,5,66,3], digest: "4d381c53a33dd35d487936a16fe2c71fffab04dad9d4493e4b8ccdb9122cb4d0"}
- id: conv/layers/c263to5-in23x23-k1x1-bias-residual-min-max
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_min: -41, clamp_max: 37}
  inputs:
    x: {shape: [1,263,23,23], formula: *f1}
    w: {shape: [5,263,1,1], formula: *f2}
    bias: {shape: [5], data: 12 -24 -2 -30 14}
    residual: {shape: [1,5,23,23], formula: &f12 {seed: 7, low: -9, high: 9}}
  expect: {shape: [1,5,23,23], digest: "57f7262bc362bc7b5650043ec9824c7ec53c6f06da998ce1ccbf022887e0180e"}
- id: conv/layers/c257to5-in2x135-k1x1-bias-min
  clauses: *c3
  dtypes: [float32]
  attrs: {clamp_min: -35}
  inputs:
    x: {shape: [1,257,2,135], formula: *f2}
    w: {shape: [5,257,1,1], formula: &f13 {seed: 6, low: -2, high: 2}}
    bias: {shape: [5], data: -6 -12 28 30 -22}
  expect: {shape: [1,5,2,135], digest: "150b10122cca4cd5a9a701db06380f8881d9523dbd0f2f6f24bb810526a82347"}
- id: conv/layers/c262to5-in66x3-k1x1-min0-max
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: 0, clamp_max: 51}
  inputs:
    x: {shape: [1,262,66,3], formula: &f14 {seed: 3, low: -2, high: 2}}
    w: {shape: [5,262,1,1], formula: *f1}
  expect: {shape: [1,5,66,3], digest: a98d4ada2c7e9c2ccb66e2bbe0428b867e994a376698ac7a764c51225c9b8900}
- id: conv/layers/c3to261-in23x29-k1x1-min-max
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: -15, clamp_max: 19}
  inputs:
    x: {shape: [1,3,23,29], formula: *f9}
    w: {shape: [261,3,1,1], formula: &f15 {seed: 8, low: -5, high: 5}}
  out: *o1
  expect: {shape: [1,261,23,29], digest: "4e1d6f1a5b34e779f84f0df340d5cb3c0f4613f5dae6751b48306ff3bef83286"}
- id: conv/layers/c3to261-in2x135-k1x1-bias-residual-max
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_max: 23}
  inputs:
    x: {shape: [1,3,2,135], formula: &f16 {seed: 4, low: -5, high: 5}}
    w: {shape: [261,3,1,1], formula: &f17 {seed: 5, low: -5, high: 5}}
    bias: {shape: [261], formula: *f7}
    residual: {shape: [1,261,2,135], formula: *f12}
  expect: {shape: [1,261,2,135], digest: bd8459e826cd001626e3718f8cb0487277652e4a45042d8b8422677bd9f0affd}
- id: conv/layers/c3to261-in77x3-k1x1-max
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_max: 16}
  inputs:
    x: {shape: [1,3,77,3], formula: *f16}
    w: {shape: [261,3,1,1], formula: *f17}
  expect: {shape: [1,261,77,3], digest: "1446f55e028bf484cafad4410023503cd4358ff944bc56f8eec53fe28f179c69"}
- id: conv/layers/n22-c68to5-in3x5-k3x3-p1x1-bias-residual
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [1,1,1,1]}
  inputs:
    x: {shape: [22,68,3,5], formula: &f18 {seed: 7, low: -1, high: 1}}
    w: {shape: [5,68,3,3], formula: &f19 {seed: 8, low: -1, high: 1}}
    bias: *b1
    residual: {shape: [22,5,3,5], formula: &f20 {seed: 10, low: -9, high: 9}}
  expect: {shape: [22,5,3,5], digest: a69836da515764ee331a8fe954f73e7739138a259fe558ad2019c243bdd529e1}
- id: conv/layers/n23-c3to73-in3x5-k3x3-p1x1-relu
  clauses: *c1
  dtypes: [float32]
  attrs: &a1 {pads: [1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [23,3,3,5], formula: &f21 {seed: 1, low: -3, high: 3}}
    w: {shape: [73,3,3,3], formula: &f22 {seed: 2, low: -3, high: 3}}
  expect: {shape: [23,73,3,5], digest: "6df165bbb959221aaf94d0009b01de23ff5faa69e4a378223d1ec06bb86a6911"}
- id: conv/layers/c68to72-in3x5-k3x3-p1x1-relu
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,68,3,5], formula: &f23 {seed: 1, low: -1, high: 1}}
    w: {shape: [72,68,3,3], formula: &f24 {seed: 2, low: -1, high: 1}}
  out: *o1
  expect: {shape: [1,72,3,5], digest: dad51f19485c141967cbebd52b819257794040742098cdc424a114ad7a53b12d}
- id: conv/layers/n17-c3to5-in23x32-k3x3-p1x1-relu
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [17,3,23,32], formula: &f25 {seed: 3, low: -3, high: 3}}
    w: {shape: [5,3,3,3], formula: &f26 {seed: 4, low: -3, high: 3}}
  expect: {shape: [17,5,23,32], digest: e732ae3a84207c4fa3d6bab85ac7080c3f62df829e359e65dc445c597a5a2640}
- id: conv/layers/n22-c3to5-in2x133-k3x3-p1x1-residual-max
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_max: 16}
  inputs:
    x: {shape: [22,3,2,133], formula: &f27 {seed: 7, low: -3, high: 3}}
    w: {shape: [5,3,3,3], formula: &f28 {seed: 8, low: -3, high: 3}}
    residual: {shape: [22,5,2,133], formula: &f29 {seed: 9, low: -9, high: 9}}
  expect: {shape: [22,5,2,133], digest: "24084dfd2f188fb828a74db03909379b3a50f87bf99a86b2faaf20bf7530f5e7"}
- id: conv/layers/n23-c3to5-in76x3-k3x3-p1x1-bias-residual-relu-residual-padded-rows
  clauses: &c6 [conv.window, conv.bias, epilogue.residual, epilogue.clamp, memory.views]
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [23,3,76,3], formula: *f21}
    w: {shape: [5,3,3,3], formula: *f22}
    bias: {shape: [5], data: 8 -24 -14 -12 -28}
    residual: {shape: [23,5,76,3], formula: &f30 {seed: 4, low: -9, high: 9}, view: padded-rows}
  expect: {shape: [23,5,76,3], digest: a6a6d3139401e6b13a4e199bcbe9a28a17e6d66d4456b0ca3c5ff04802866b0f}
- id: conv/layers/c69to5-in23x33-k3x3-p1x1-bias-min0-max
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: 0, clamp_max: 30}
  inputs:
    x: {shape: [1,69,23,33], formula: *f24}
    w: {shape: [5,69,3,3], formula: &f31 {seed: 3, low: -1, high: 1}}
    bias: *b2
  expect: {shape: [1,5,23,33], digest: f8c911e0ba3242659e471862f7e2b58a2cd137a0a5f224501ebbe710ea1e343e}
- id: conv/layers/c70to5-in2x139-k3x3-p1x1-min-max
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -17, clamp_max: 19}
  inputs:
    x: {shape: [1,70,2,139], formula: &f32 {seed: 6, low: -1, high: 1}}
    w: {shape: [5,70,3,3], formula: *f18}
  out: *o1
  expect: {shape: [1,5,2,139], digest: c151adfc09f6a2b2813db58b3e83329a9f20887f4012cb19d3a40b022ee56762}
- id: conv/layers/c77to5-in71x3-k3x3-p1x1-min0-max
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: 0, clamp_max: 28}
  inputs:
    x: {shape: [1,77,71,3], formula: &f33 {seed: 4, low: -1, high: 1}}
    w: {shape: [5,77,3,3], formula: &f34 {seed: 5, low: -1, high: 1}}
  expect: {shape: [1,5,71,3], digest: "4127416b78f685711bd73e2ce6a76293b9721859dc5986f1bbe2f96cb631acfe"}
- id: conv/layers/c3to71-in23x34-k3x3-p1x1-min0-max
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: 0, clamp_max: 29}
  inputs:
    x: {shape: [1,3,23,34], formula: *f27}
    w: {shape: [71,3,3,3], formula: *f28}
  expect: {shape: [1,71,23,34], digest: "30025e7534c42da70c3da8b739fad8cb3bfae4d3b34aa914276ca372cd6a1a86"}
- id: conv/layers/c3to72-in2x137-k3x3-p1x1-bias-relu
  clauses: *c3
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,2,137], formula: &f35 {seed: 5, low: -3, high: 3}}
    w: {shape: [72,3,3,3], formula: &f36 {seed: 6, low: -3, high: 3}}
    bias: {shape: [72], formula: &f37 {seed: 7, low: -30, high: 30}}
  expect: {shape: [1,72,2,137], digest: c6f5525da29969e3c42e7950fe786bd76a50cf2041b8ff1186004e61ded7388b}
- id: conv/layers/c3to74-in69x3-k3x3-p1x1-bias-min
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], clamp_min: -22}
  inputs:
    x: {shape: [1,3,69,3], formula: *f36}
    w: {shape: [74,3,3,3], formula: *f27}
    bias: {shape: [74], formula: &f38 {seed: 8, low: -30, high: 30}}
  expect: {shape: [1,74,69,3], digest: b532b789ba86cf61af6c98e4e43ee60125500e02f38b81e838349c947c2c46c1}
- id: conv/layers/n28-g67-c67to67-in3x5-k3x3-p1x1-bias-residual-min
  clauses: &c7 [conv.window, conv.groups, conv.bias, epilogue.residual, epilogue.clamp]
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 67, clamp_min: -28}
  inputs:
    x: {shape: [28,67,3,5], formula: *f9}
    w: {shape: [67,1,3,3], formula: *f15}
    bias: {shape: [67], formula: &f39 {seed: 9, low: -30, high: 30}}
    residual: {shape: [28,67,3,5], formula: *f20}
  out: *o1
  expect: {shape: [28,67,3,5], digest: af63bde7fc085786c300cf3d158d6f5298ed3a71be1c37f43a06685392072fdd}
- id: conv/layers/n17-g3-c3to3-in23x23-k3x3-p1x1-bias-residual-relu
  clauses: *c7
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: 0}
  inputs:
    x: {shape: [17,3,23,23], formula: *f10}
    w: {shape: [3,1,3,3], data: 4 -2 4 5 -4 -3 -5 3 -1 -3 2 2 -1 5 -4 -4 -4 1 -3 3 3 3 -3 -4 -1 4 1}
    bias: {shape: [3], data: -28 -16 -28}
    residual: {shape: [17,3,23,23], formula: *f11}
  expect: {shape: [17,3,23,23], digest: f735d2576b40ffa61e4aa3bfc06e02ec82629dc8d96f84fa1be684bc88b61b86}
- id: conv/layers/n23-g3-c3to3-in2x135-k3x3-p1x1-bias-residual
  clauses: &c8 [conv.window, conv.groups, conv.bias, epilogue.residual]
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [23,3,2,135], formula: &f40 {seed: 6, low: -5, high: 5}}
    w: {shape: [3,1,3,3], data: -3 5 4 5 -1 -2 1 -3 3 -5 -4 -2 1 4 -4 -1 2 -3 2 -4 2 -4 -1 1 -1 5 1}
    bias: {shape: [3], data: 6 -30 16}
    residual: {shape: [23,3,2,135], formula: *f29}
  expect: {shape: [23,3,2,135], digest: "298bdd23cc5fbef745e5bf293116a8862440d13663ad71c1ce917474a739b8e9"}
- id: conv/layers/n18-g3-c3to3-in77x3-k3x3-p1x1-bias-min0-max6
  clauses: &c9 [conv.window, conv.groups, conv.bias, epilogue.clamp]
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 3, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [18,3,77,3], formula: *f31}
    w: {shape: [3,1,3,3], formula: *f33}
    bias: {shape: [3], formula: &f41 {seed: 5, low: -2, high: 3}}
  expect: {shape: [18,3,77,3], digest: "21cfaed8b20ff200a55f3eba58b2476b0ed62c774af300ce068601ff054f7493"}
- id: conv/layers/g71-c71to71-in23x27-k3x3-p1x1-bias-residual
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 71}
  inputs:
    x: {shape: [1,71,23,27], formula: *f16}
    w: {shape: [71,1,3,3], formula: *f17}
    bias: {shape: [71], formula: *f7}
    residual: {shape: [1,71,23,27], formula: *f12}
  out: *o1
  expect: {shape: [1,71,23,27], digest: e50f8e3de27b3559c44615cf741f7679104784965a1cdb031c0c7373fbeeb806}
- id: conv/layers/g77-c77to77-in2x135-k3x3-p1x1-bias-max
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 77, clamp_max: 27}
  inputs:
    x: {shape: [1,77,2,135], formula: &f42 {seed: 1, low: -5, high: 5}}
    w: {shape: [77,1,3,3], formula: *f10}
    bias: {shape: [77], formula: &f43 {seed: 3, low: -30, high: 30}}
  expect: {shape: [1,77,2,135], digest: b86b746dfd70cb99286f92296a148efb2b2c7da8291b7422214f7ec9044b864a}
- id: conv/layers/n8-c1to64-in1x8-k1x4-s4x2-p0x1to0x2-bias-residual-min0-max6-w-channel-slice
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [4,2], pads: [0,1,0,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [8,1,1,8], formula: *f32}
    w: {shape: [64,1,1,4], formula: *f18, view: channel-slice}
    bias: {shape: [64], formula: &f44 {seed: 8, low: -2, high: 3}}
    residual: {shape: [8,64,1,4], formula: *f5}
  expect: {shape: [8,64,1,4], digest: ef670f579437e9f72d35ed8e59e570109e9345b42c67b7f369e1816b2e014d67}
- id: conv/layers/n8-c1to1-in3x64-k3x3-s2x2-residual-relu-residual-channels-last-x-transposed-y-channels-last
  clauses: &c10 [conv.window, epilogue.residual, epilogue.clamp, memory.views]
  dtypes: [bfloat16]
  attrs: &a2 {strides: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [8,1,3,64], formula: *f40, view: transposed}
    w: {shape: [1,1,3,3], data: -3 5 4 5 -1 -2 1 -3 3}
    residual: {shape: [8,1,1,31], formula: &f45 {seed: 8, low: -9, high: 9}, view: channels-last}
  out: &o2 {view: channels-last}
  expect: {shape: [8,1,1,31], digest: "8a55a54e64fba44d537beb109def004c793f4ae8e9b44002d6ce1e1290c5ccc1"}
- id: conv/layers/c32to4-in1x64-k3x4-s2x2-p1x1to1x2-residual-min0-max-residual-transposed-w-channels-last-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,1,1,2], clamp_min: 0, clamp_max: 14}
  inputs:
    x: {shape: [1,32,1,64], formula: *f32, view: channels-last}
    w: {shape: [4,32,3,4], formula: *f18, view: channels-last}
    residual: {shape: [1,4,1,32], formula: *f45, view: transposed}
  out: *o2
  expect: {shape: [1,4,1,32], digest: "040d3ff246f8c1807023a9c55c4aa3f9c4a82d0d0295874f01b5d455fd778fba"}
- id: conv/layers/c32to64-in2x64-k1x1-s3x3-bias-min0-max6-w-transposed-x-channel-slice-y-stepped
  clauses: &c11 [conv.window, conv.bias, epilogue.clamp, memory.views]
  dtypes: [float32]
  attrs: {strides: [3,3], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,32,2,64], formula: *f32, view: channel-slice}
    w: {shape: [64,32,1,1], formula: *f18, view: transposed}
    bias: {shape: [64], formula: *f44}
  out: &o3 {view: stepped}
  expect: {shape: [1,64,1,22], digest: "251a26f6a23273916a0c038f6bdbc654f26b7f8b55eaf370dcd28fa51fa944f5"}
- id: conv/layers/n16-g2-c2to8-in32-k1-s2-bias-relu-wide
  clauses: &c12 [conv.window, conv.groups, conv.bias, epilogue.clamp, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [16,2,32], formula: &f46 {seed: 4, low: -8192, high: 8192}}
    w: {shape: [8,1,1], formula: *f35}
    bias: {shape: [8], formula: *f36}
  expect: {shape: [16,8,16], digest: "8c68b0bc4dc8e2946e82294265471001b93e0804491cea266e6655b504c2c06b"}
- id: conv/layers/n17-g16-c16to64-in3-k5-s3-d2-p4-bias-residual-min0-max-residual-channels-last-w-stepped-x-stepped-y-transposed
  clauses: &c13 [conv.window, conv.groups, conv.bias, epilogue.residual, epilogue.clamp, memory.views]
  dtypes: [bfloat16]
  attrs: {strides: [3], pads: [4,4], dilations: [2], groups: 16, clamp_min: 0, clamp_max: 32}
  inputs:
    x: {shape: [17,16,3], formula: *f42, view: stepped}
    w: {shape: [64,1,5], formula: *f10, view: stepped}
    bias: {shape: [64], formula: *f43}
    residual: {shape: [17,64,1], formula: *f30, view: channels-last}
  out: &o4 {view: transposed}
  expect: {shape: [17,64,1], digest: "93c76bf6342bb45812a692b38be152eaeb6b287fa85dcf6a5a67e495f4ef5311"}
- id: conv/layers/c1to1-in8x259-k1x1-s5x1-d4x1-p5x5to2x1-bias-residual-min0-max6-residual-channels-last-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [5,1], pads: [5,5,2,1], dilations: [4,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,1,8,259], formula: *f3}
    w: {shape: [1,1,1,1], formula: *f4, view: channels-last}
    bias: {shape: [1], formula: *f5}
    residual: {shape: [1,1,3,265], formula: *f6, view: channels-last}
  out: *o2
  expect: {shape: [1,1,3,265], digest: "53a3f69b3430e67ca4793ab78e5e44b8c16f84bb965f0f474bc33a6351c6b87f"}
- id: conv/layers/n16-c47to32-in1x1-k1x1-s2x2-d3x3-p2x2to1x0-bias-residual-max-residual-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,2,1,0], dilations: [3,3], clamp_max: 19}
  inputs:
    x: {shape: [16,47,1,1], formula: *f21, view: channels-last}
    w: {shape: [32,47,1,1], formula: *f22}
    bias: {shape: [32], formula: *f43}
    residual: {shape: [16,32,2,2], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [16,32,2,2], digest: ee230d4c7b59f20bc03ef9ef527e40dbbe60f71f19fe7f66b25502b4eaff9e9d}
- id: conv/layers/g8-c8to8-in47x15-k1x4-s2x2-p0x2to0x1-residual-min0-max-residual-channels-last-w-stepped-x-transposed-wide
  clauses: &c14 [conv.window, conv.groups, epilogue.residual, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,2,0,1], groups: 8, clamp_min: 0, clamp_max: 1497094912}
  inputs:
    x: {shape: [1,8,47,15], formula: &f47 {seed: 0, low: -536870912, high: 536870912}, view: transposed}
    w: {shape: [8,1,1,4], formula: *f21, view: stepped}
    residual: {shape: [1,8,24,8], formula: *f22, view: channels-last}
  out: *o1
  expect: {shape: [1,8,24,8], digest: "788fa54ff23a2301996516a1eff45a13cc01929220c6be8a8a5b6b1c2a58d51d"}
- id: conv/layers/g48-c48to48-in1x45-k1x1-s3x3-residual-max-x-channels-last-y-channel-slice-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 48, clamp_max: 8120}
  inputs:
    x: {shape: [1,48,1,45], formula: *f27, view: channels-last}
    w: {shape: [48,1,1,1], formula: &f48 {seed: 8, low: -8192, high: 8192}}
    residual: {shape: [1,48,1,15], formula: &f49 {seed: 9, low: -3, high: 3}}
  out: &o5 {view: channel-slice}
  expect: {shape: [1,48,1,15], digest: f57071e9c6ed842f53bba83733cbfe030d250e32fb4ee8cb4615579e48c94994}
- id: conv/layers/n3-c1to3-in15x45-k3x3-s5x1-p0x0to0x1-bias-relu-w-padded-rows-x-channel-slice-y-channels-last-wide
  clauses: &c15 [conv.window, conv.bias, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [5,1], pads: [0,0,0,1], clamp_min: 0}
  inputs:
    x: {shape: [3,1,15,45], formula: *f25, view: channel-slice}
    w: {shape: [3,1,3,3], formula: *f46, view: padded-rows}
    bias: {shape: [3], formula: *f35}
  out: *o2
  expect: {shape: [3,3,3,44], digest: "4f1de324e334857fca2f4b06367bb1e2abbee827138e5a3e5ce5fe4cf33e4c7d"}
- id: conv/layers/c64to4-in5x28-k3x1-s7x1-d4x4-p3x1to4x2-bias-min0-max-w-channels-last-y-padded-rows-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [7,1], pads: [3,1,4,2], dilations: [4,4], clamp_min: 0, clamp_max: 8315759538}
  inputs:
    x: {shape: [1,64,5,28], formula: &f50 {seed: 2, low: -536870912, high: 536870912}}
    w: {shape: [4,64,3,1], formula: *f25, view: channels-last}
    bias: {shape: [4], formula: *f26}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [1,4,1,31], digest: "5e52909d75609a59642c0a23e07dca5c090edf5551ed00d9c926709aca5ee576"}
- id: conv/layers/n8-g16-c16to16-in1x3-k7x7-s3x3-p3x3-residual-relu-w-channels-last
  clauses: &c16 [conv.window, conv.groups, epilogue.residual, epilogue.clamp, memory.views]
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [3,3,3,3], groups: 16, clamp_min: 0}
  inputs:
    x: {shape: [8,16,1,3], formula: *f27}
    w: {shape: [16,1,7,7], formula: *f28, view: channels-last}
    residual: {shape: [8,16,1,1], formula: *f29}
  out: *o1
  expect: {shape: [8,16,1,1], digest: "19df0c31701847819dd07e29a4e359bc5c2f7ae1a261268c05991978dbf8e36d"}
- id: conv/layers/n8-g16-c16to16-in3x3-k3x3-s3x3-bias-min0-max6-w-padded-rows-x-channel-slice-y-channels-last
  clauses: &c17 [conv.window, conv.groups, conv.bias, epilogue.clamp, memory.views]
  dtypes: [float16]
  attrs: {strides: [3,3], groups: 16, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [8,16,3,3], formula: *f31, view: channel-slice}
    w: {shape: [16,1,3,3], formula: *f33, view: padded-rows}
    bias: {shape: [16], formula: *f41}
  out: *o2
  expect: {shape: [8,16,1,1], digest: "9ad17639fcbbb0808fdf5f93c085d71c4855d93fc1c6227ed2bd74a755ce4f87"}
- id: conv/layers/n8-c1to44-in3x3-k2x11-s3x3-p0x5to1x5-bias-residual-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: &c18 [conv.window, conv.bias, epilogue.residual, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,5,1,5]}
  inputs:
    x: {shape: [8,1,3,3], formula: *f46, view: channel-slice}
    w: {shape: [44,1,2,11], formula: *f35, view: channels-last}
    bias: {shape: [44], formula: *f36}
    residual: {shape: [8,44,1,1], formula: *f27}
  out: *o2
  expect: {shape: [8,44,1,1], digest: f3a3e7826c2f7e9977b369b9871ccd2f36d5cbb136ef2fcff2070eb845f7992f}
- id: conv/layers/g2-c64to128-in62-k1-s2-residual-min0-max-residual-channels-last-w-channels-last-x-transposed
  clauses: *c16
  dtypes: [float16]
  attrs: {strides: [2], groups: 2, clamp_min: 0, clamp_max: 34}
  inputs:
    x: {shape: [1,64,62], formula: *f21, view: transposed}
    w: {shape: [128,32,1], formula: *f22, view: channels-last}
    residual: {shape: [1,128,31], formula: &f51 {seed: 3, low: -9, high: 9}, view: channels-last}
  expect: {shape: [1,128,31], digest: "9cefbf7b6b5592935b8f12450e6063bdda7bb5871836bd2fc6ce2f21c3a2daf9"}
- id: conv/layers/n3-c1to1-in65x32-k1x1-s2x2-max-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: &c19 [conv.window, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [2,2], clamp_max: 662315667}
  inputs:
    x: {shape: [3,1,65,32], formula: &f52 {seed: 4, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [1,1,1,1], formula: *f35, view: channels-last}
  out: *o2
  expect: {shape: [3,1,33,16], digest: "1a5cf453acf0b8f75a4b238173cff5ce9bbf0eb6583ac40d6fb83902b5b7e391"}
- id: conv/layers/c1to1-in68x48-k1x3-s2x1-residual-min0-max6-residual-stepped-w-channel-slice-y-stepped
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [2,1], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,1,68,48], formula: {seed: 1, low: -2, high: 2}}
    w: {shape: [1,1,1,3], formula: &f53 {seed: 2, low: -2, high: 2}, view: channel-slice}
    residual: {shape: [1,1,34,46], formula: {seed: 3, low: -2, high: 3}, view: stepped}
  out: *o3
  expect: {shape: [1,1,34,46], digest: "4218248bdec85d725fbf3bcda7da5cc199b54b355e285e091ca0230972ad25fe"}
- id: conv/layers/c28to1-in1x128-k1x7-s2x2-d2x2-p0x6-bias-relu-w-stepped-x-channels-last
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,6,0,6], dilations: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [1,28,1,128], formula: *f14, view: channels-last}
    w: {shape: [1,28,1,7], formula: *f1, view: stepped}
    bias: {shape: [1], data: "10"}
  expect: {shape: [1,1,1,64], digest: "4d726806a2f7b1283324bed55cd2a32e041b6cc0d400075253ba069f36b92038"}
- id: conv/layers/n3-g2-c32to6-in8x8-k1x4-s2x2-d2x3-p0x4-bias-residual-relu-wide
  clauses: [conv.window, conv.groups, conv.bias, epilogue.residual, epilogue.clamp, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,4,0,4], dilations: [2,3], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [3,32,8,8], formula: &f54 {seed: 6, low: -536870912, high: 536870912}}
    w: {shape: [6,16,1,4], formula: *f27}
    bias: {shape: [6], formula: *f28}
    residual: {shape: [3,6,4,4], formula: *f49}
  out: *o1
  expect: {shape: [3,6,4,4], digest: c2953d0d17af6314b84b285a74128db34e75e6f4d48773396d52069113c0dcd9}
- id: conv/layers/n16-c64to1-in1x1-k1x7-d2x3-p0x9-relu-w-channels-last-x-transposed-wide
  clauses: *c19
  dtypes: [float32]
  attrs: {pads: [0,9,0,9], dilations: [2,3], clamp_min: 0}
  inputs:
    x: {shape: [16,64,1,1], formula: *f25, view: transposed}
    w: {shape: [1,64,1,7], formula: *f46, view: channels-last}
  expect: {shape: [16,1,1,1], digest: "2cc23f2757e2780fd8be2e67a7fabad9c9939f23943ecb9fc779f15c84a1bd2e"}
- id: conv/layers/c1to2-in8x96-k3x3-p0x0to1x1-bias-residual-relu-x-channels-last-y-channels-last-wide
  clauses: &c20 [conv.window, conv.bias, epilogue.residual, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {pads: [0,0,1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,1,8,96], formula: *f21, view: channels-last}
    w: {shape: [2,1,3,3], formula: *f50}
    bias: {shape: [2], formula: *f25}
    residual: {shape: [1,2,7,95], formula: *f26}
  out: *o2
  expect: {shape: [1,2,7,95], digest: d86507b360b59768647835220eabf4699f5804a9d54ca723a0ce3cbb08dd504e}
- id: conv/layers/n16-c1to79-in3x3-k2x2-s2x2-bias-residual-max-residual-padded-rows-w-offset-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2,2], clamp_max: 23}
  inputs:
    x: {shape: [16,1,3,3], formula: *f17, view: channels-last}
    w: {shape: [79,1,2,2], formula: *f40, view: offset}
    bias: {shape: [79], formula: *f37}
    residual: {shape: [16,79,1,1], formula: *f45, view: padded-rows}
  out: &o6 {view: channel-slice, fill: finite}
  expect: {shape: [16,79,1,1], digest: "156e4eb401377d9567b91c0fd8822b865806f778f8b80599b626d1cab0e4ad0b"}
- id: conv/layers/c8to29-in33x12-k1x5-d2x3-p0x1to0x0-bias-residual-max-residual-channels-last-w-padded-rows-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [0,1,0,0], dilations: [2,3], clamp_max: 22}
  inputs:
    x: {shape: [1,8,33,12], formula: *f35, view: channel-slice}
    w: {shape: [29,8,1,5], formula: *f36, view: padded-rows}
    bias: {shape: [29], formula: *f37}
    residual: {shape: [1,29,33,1], formula: *f45, view: channels-last}
  out: *o2
  expect: {shape: [1,29,33,1], digest: "908a4ce3c0908cc4d473c4a660bf8c6f053e863c3e5f78cb1b3dd98b28f2c3cf"}
- id: conv/layers/c1to32-in16x143-k7x7-s2x2-d3x3-p1x1to2x2-bias-residual-relu-residual-padded-rows-x-padded-rows-y-padded-rows
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,2,2], dilations: [3,3], clamp_min: 0}
  inputs:
    x: {shape: [1,1,16,143], formula: *f35, view: padded-rows}
    w: {shape: [32,1,7,7], formula: *f36}
    bias: {shape: [32], formula: *f37}
    residual: {shape: [1,32,1,64], formula: *f45, view: padded-rows}
  out: &o7 {view: padded-rows}
  expect: {shape: [1,32,1,64], digest: a4465adf1a2c06d37380ddd74ee741d93ed46d549e87faf1b5c1ad7bf71133a4}
- id: conv/layers/g16-c16to16-in1x128-k1x1-s1x2-bias-residual-residual-channels-last-x-channels-last
  clauses: [conv.window, conv.groups, conv.bias, epilogue.residual, memory.views]
  dtypes: [float16]
  attrs: {strides: [1,2], groups: 16}
  inputs:
    x: {shape: [1,16,1,128], formula: *f30, view: channels-last}
    w: {shape: [16,1,1,1], data: 5 9 4 1 4 5 5 -7 -4 -4 5 -4 -7 2 -2 -6}
    bias: {shape: [16], formula: *f7}
    residual: {shape: [1,16,1,64], formula: *f12, view: channels-last}
  expect: {shape: [1,16,1,64], digest: "886c3136fa292aff836e67119765694774199861e6ed7edfad04fc67969d9011"}
- id: conv/layers/g2-c6to64-in28x28-k1x4-s5x1-p0x1-max-x-channels-last-wide
  clauses: &c21 [conv.window, conv.groups, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [5,1], pads: [0,1,0,1], groups: 2, clamp_max: 28858}
  inputs:
    x: {shape: [1,6,28,28], formula: *f35, view: channels-last}
    w: {shape: [64,3,1,4], formula: &f55 {seed: 6, low: -8192, high: 8192}}
  expect: {shape: [1,64,6,27], digest: "5084e83611fc2a2c333bc8ed6d1469fe603b9dc8bbc6934f0ebc53de7bd5745e"}
- id: conv/layers/n16-c1to3-in1x32-k3x3-s5x2-d3x2-p3x2-residual-residual-padded-rows-w-channels-last-x-channels-last-wide
  clauses: &c22 [conv.window, epilogue.residual, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [5,2], pads: [3,2,3,2], dilations: [3,2]}
  inputs:
    x: {shape: [16,1,1,32], formula: *f27, view: channels-last}
    w: {shape: [3,1,3,3], formula: *f48, view: channels-last}
    residual: {shape: [16,3,1,16], formula: *f49, view: padded-rows}
  expect: {shape: [16,3,1,16], digest: "0418d7fa7c8d626205d20cbfc00d3d3d1c664c4c97c7e92e8ea7425fda07814e"}
- id: conv/layers/c4to64-in68x3-k3x3-s2x2-bias-min0-max-w-channels-last-y-stepped-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [2,2], clamp_min: 0, clamp_max: 78525}
  inputs:
    x: {shape: [1,4,68,3], formula: *f46}
    w: {shape: [64,4,3,3], formula: *f35, view: channels-last}
    bias: {shape: [64], formula: *f36}
  out: *o3
  expect: {shape: [1,64,33,1], digest: c61bb2bb886576298f2aa7ddd8c4f7662226c803c076f5c73ba2a75dd7d1a851}
- id: conv/layers/n3-c8to1-in1x141-k3x3-p1x0to1x1-bias-relu-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c11
  dtypes: [float16]
  attrs: {pads: [1,0,1,1], clamp_min: 0}
  inputs:
    x: {shape: [3,8,1,141], formula: *f26, view: channels-last}
    w: {shape: [1,8,3,3], formula: *f35, view: channels-last}
    bias: {shape: [1], data: "12"}
  out: *o7
  expect: {shape: [3,1,1,140], digest: dbaa560890bd6431b818e73f4442303e99f5e7aa70c88c939e59e073b59c9f6d}
- id: conv/layers/n16-c1to64-in2x1x13-k2x3x11-s4x4x4-d2x1x2-p0x1x5to1x1x5-min0-max-x-stepped-wide
  clauses: *c19
  dtypes: [float64]
  attrs: {strides: [4,4,4], pads: [0,1,5,1,1,5], dilations: [2,1,2], clamp_min: 0, clamp_max: 2047709289}
  inputs:
    x: {shape: [16,1,2,1,13], formula: *f52, view: stepped}
    w: {shape: [64,1,2,3,11], formula: *f35}
  expect: {shape: [16,64,1,1,1], digest: af72f5f882ab233416d885e419a8e792b83c44d46a76e55b223c2748c35ca5bf}
- id: conv/layers/n3-c44to64-in16x4-k1x1-s5x3-residual-min0-max6-residual-channels-last-w-channels-last-x-stepped-y-channels-last
  clauses: *c10
  dtypes: [float16]
  attrs: {strides: [5,3], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [3,44,16,4], formula: &f56 {seed: 0, low: -1, high: 1}, view: stepped}
    w: {shape: [64,44,1,1], formula: *f23, view: channels-last}
    residual: {shape: [3,64,4,2], formula: {seed: 2, low: -2, high: 3}, view: channels-last}
  out: *o2
  expect: {shape: [3,64,4,2], digest: "51a7980c07c5287905ef48c26f21b252e4f2e66c6d413d8a8cd79701c2c3857e"}
- id: conv/layers/n3-c64to77-in15-k1-s4-min0-max6-w-stepped-y-channels-last
  clauses: &c23 [conv.window, epilogue.clamp, memory.views]
  dtypes: [float16]
  attrs: {strides: [4], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [3,64,15], formula: *f24}
    w: {shape: [77,64,1], formula: *f31, view: stepped}
  out: *o2
  expect: {shape: [3,77,4], digest: aab48be10c9b4e280c75e1a6bfe03755883b2fc3aec46557507904d712ddce4e}
- id: conv/layers/g48-c48to48-in1x32-k1x1-residual-max-residual-channels-last-y-channels-last-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {groups: 48, clamp_max: 403607144}
  inputs:
    x: {shape: [1,48,1,32], formula: *f27}
    w: {shape: [48,1,1,1], formula: &f57 {seed: 8, low: -536870912, high: 536870912}}
    residual: {shape: [1,48,1,32], formula: *f49, view: channels-last}
  out: *o2
  expect: {shape: [1,48,1,32], digest: "868c204ee20f7a5a38f84cf61d160bcfeaee0d3bcb9f80c45f5034ffefee015a"}
- id: conv/layers/c64to4-in65x3-k3x3-s3x3-p0x0to1x2-residual-max-w-channels-last-x-channels-last
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [0,0,1,2], clamp_max: 23}
  inputs:
    x: {shape: [1,64,65,3], formula: *f56, view: channels-last}
    w: {shape: [4,64,3,3], formula: *f23, view: channels-last}
    residual: {shape: [1,4,22,1], formula: *f8}
  expect: {shape: [1,4,22,1], digest: "58905f44516cc2c22f0b57ef32f2d327d5d980f8308c5a0d8eb1577a8c5214ac"}
- id: conv/layers/c1to8-in7x17x17-k2x2x2-s2x2x2-bias-residual-relu-residual-channels-last-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], clamp_min: 0}
  inputs:
    x: {shape: [1,1,7,17,17], formula: *f9}
    w: {shape: [8,1,2,2,2], formula: *f15, view: channels-last}
    bias: {shape: [8], data: 10 -30 -4 -24 10 4 30 26}
    residual: {shape: [1,8,3,8,8], formula: *f20, view: channels-last}
  out: *o1
  expect: {shape: [1,8,3,8,8], digest: "54e79a98186335ccdba0167bea6fb225ede4d444d2e5846964a81068efd3f73e"}
- id: conv/layers/n8-g144-c144to144-in2x2-k1x1-s3x2-bias-min0-max-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,2], groups: 144, clamp_min: 0, clamp_max: 13864}
  inputs:
    x: {shape: [8,144,2,2], formula: *f27}
    w: {shape: [144,1,1,1], formula: *f48}
    bias: {shape: [144], formula: *f49}
  out: *o1
  expect: {shape: [8,144,1,1], digest: f0fcfafd0677e2965220247198a1d463957a3456002a61ed51de91bb63a4e08f}
- id: conv/layers/c1to192-in14x29-k7x1-s2x2-d2x2-bias-residual-residual-channels-last-w-transposed-x-channels-last-y-channels-last
  clauses: &c24 [conv.window, conv.bias, epilogue.residual, memory.views]
  dtypes: [bfloat16]
  attrs: {strides: [2,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,1,14,29], formula: *f16, view: channels-last}
    w: {shape: [192,1,7,1], formula: *f17, view: transposed}
    bias: {shape: [192], formula: *f7}
    residual: {shape: [1,192,1,15], formula: *f12, view: channels-last}
  out: *o2
  expect: {shape: [1,192,1,15], digest: f09f429bdd955c948b2702ee5212e51b246c30c6a75e1dfb01f27024201db3c5}
- id: conv/layers/c20to4-in11x45-k1x5-s2x2-d6x6-p0x11to0x12-bias-residual-residual-channel-slice-w-channels-last-y-transposed
  clauses: *c24
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,11,0,12], dilations: [6,6]}
  inputs:
    x: {shape: [1,20,11,45], formula: *f53}
    w: {shape: [4,20,1,5], formula: *f14, view: channels-last}
    bias: &b3 {shape: [4], data: -28 -16 -28 12}
    residual: {shape: [1,4,6,22], formula: *f11, view: channel-slice}
  out: &o8 {view: transposed, fill: finite}
  expect: {shape: [1,4,6,22], digest: "2a572af05479d62e1bd02f23893eddb5634348398498010dc796fad5d468f8a2"}
- id: conv/layers/g2-c2to60-in8x123-k2x2-s2x2-bias-max-w-channels-last-x-channel-slice-y-stepped
  clauses: *c17
  dtypes: [bfloat16]
  attrs: {strides: [2,2], groups: 2, clamp_max: 23}
  inputs:
    x: {shape: [1,2,8,123], formula: *f16, view: channel-slice}
    w: {shape: [60,1,2,2], formula: *f17, view: channels-last}
    bias: {shape: [60], formula: *f7}
  out: *o3
  expect: {shape: [1,60,4,61], digest: "55e4dc7fcbc8538a4e857fba7df256d91486c76e772560cd5b123f5aa725c5e5"}
- id: conv/layers/g2-c192to16-in16-k3-d6-bias-residual-max-residual-stepped-w-transposed-y-stepped
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {dilations: [6], groups: 2, clamp_max: 41}
  inputs:
    x: {shape: [1,192,16], formula: *f2}
    w: {shape: [16,96,3], formula: *f13, view: transposed}
    bias: {shape: [16], formula: *f37}
    residual: {shape: [1,16,4], formula: *f45, view: stepped}
  out: {view: stepped, fill: finite}
  expect: {shape: [1,16,4], digest: ce924a441f428dd19f27b20a15011b192b52100c2abf763b31239a173c05d4cd}
- id: conv/layers/n3-c141to1-in1x4-k4x1-s4x4-p1x1to5x5-residual-relu-residual-transposed-y-stepped
  clauses: *c10
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [1,1,5,5], clamp_min: 0}
  inputs:
    x: {shape: [3,141,1,4], formula: *f33}
    w: {shape: [1,141,4,1], formula: *f34}
    residual: {shape: [3,1,1,3], formula: &f58 {seed: 6, low: -9, high: 9}, view: transposed}
  out: *o3
  expect: {shape: [3,1,1,3], digest: fac26f9a45c9dfaf8e20617f90fd954a056c473c769d26526915842b3828bc1a}
- id: conv/layers/n3-c1to1-in68x13-k3x3-p1x1to0x0-residual-residual-channels-last-w-channels-last-x-channels-last-y-channels-last
  clauses: &c25 [conv.window, epilogue.residual, memory.views]
  dtypes: [float16]
  attrs: {pads: [1,1,0,0]}
  inputs:
    x: {shape: [3,1,68,13], formula: *f42, view: channels-last}
    w: {shape: [1,1,3,3], data: -4 -3 -1 2 4 -2 -3 4 3, view: channels-last}
    residual: {shape: [3,1,67,12], formula: *f51, view: channels-last}
  out: *o2
  expect: {shape: [3,1,67,12], digest: ef57f5ce102bae6ec55f78a7429bb9c4e0ca573d8531b05e180b21dd106d71a6}
- id: conv/layers/c1to4-in107x16-k5x3-s2x1-d2x2-bias-relu-x-stepped-y-channels-last
  clauses: *c11
  dtypes: [float16]
  attrs: {strides: [2,1], dilations: [2,2], clamp_min: 0}
  inputs:
    x: {shape: [1,1,107,16], formula: *f10, view: stepped}
    w: {shape: [4,1,5,3], formula: &f59 {seed: 3, low: -5, high: 5}}
    bias: *b3
  out: *o2
  expect: {shape: [1,4,50,12], digest: b7085c27cb001f1f7202512e45adaf68f83b9fa0c04e6855186f4938181eb98e}
- id: conv/layers/n8-c1to1-in11x32-k7x7-d2x2-p1x8to1x1-bias-min0-max6-w-padded-rows-y-channels-last
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [1,8,1,1], dilations: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [8,1,11,32], formula: *f32}
    w: {shape: [1,1,7,7], formula: *f18, view: padded-rows}
    bias: {shape: [1], formula: *f44}
  out: *o2
  expect: {shape: [8,1,1,29], digest: "114a31dc60c14215460b386ad5ff9f99044475924b6639ca0f489a055517ad0b"}
- id: conv/layers/n8-c128to4-in1x1-k1x1-s3x2-p2x4to0x3-bias-residual-residual-channels-last-w-channel-slice-y-channels-last-wide
  clauses: *c18
  dtypes: [float64]
  attrs: {strides: [3,2], pads: [2,4,0,3]}
  inputs:
    x: {shape: [8,128,1,1], formula: *f47}
    w: {shape: [4,128,1,1], formula: *f21, view: channel-slice}
    bias: {shape: [4], formula: *f22}
    residual: {shape: [8,4,1,4], formula: *f25, view: channels-last}
  out: *o2
  expect: {shape: [8,4,1,4], digest: cd36cda907bfbdde57042aca6e6b41f3fe74199df2b4ec693497f8ad755b5636}
- id: conv/layers/c16to8-in8x1x16-k1x1x1-p1x1x1to1x2x1-residual-max-residual-padded-rows-w-channel-slice-x-offset-wide
  clauses: &c26 [conv.window, epilogue.residual, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,2,1], clamp_max: 2}
  inputs:
    x: {shape: [1,16,8,1,16], formula: *f55, view: offset}
    w: {shape: [8,16,1,1,1], formula: *f27, view: channel-slice}
    residual: {shape: [1,8,10,4,18], formula: *f28, view: padded-rows}
  out: *o1
  expect: {shape: [1,8,10,4,18], digest: "5a138529e10cc917537d1c6cffc4b691025b35b131c20cebf600232fab4afe50"}
- id: conv/layers/n8-g33-c33to33-in3x8-k5x5-s3x3-p2x2to0x5-bias-residual-min0-max6-residual-padded-rows-w-channels-last-x-transposed
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [2,2,0,5], groups: 33, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [8,33,3,8], formula: *f32, view: transposed}
    w: {shape: [33,1,5,5], formula: *f18, view: channels-last}
    bias: {shape: [33], formula: *f44}
    residual: {shape: [8,33,1,4], formula: *f5, view: padded-rows}
  out: *o1
  expect: {shape: [8,33,1,4], digest: "0b1ebd9f2987af95e955816c0b6e201c8cd0b03d848219a7a22c866860be53b6"}
- id: conv/layers/c47to3-in1x79-k1x9-s2x1-p1x5to0x0-residual-relu-residual-channels-last-w-channels-last-x-channels-last-y-channels-last
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [1,5,0,0], clamp_min: 0}
  inputs:
    x: {shape: [1,47,1,79], formula: *f23, view: channels-last}
    w: {shape: [3,47,1,9], formula: *f24, view: channels-last}
    residual: {shape: [1,3,1,76], formula: *f51, view: channels-last}
  out: &o9 {view: channels-last, fill: finite}
  expect: {shape: [1,3,1,76], digest: db8f43b9d0ebb2dd2bfcb6ca7f5d6de5db7cc22c228b4303fef2531cbc966291}
- id: conv/layers/c29to16-in65x3-k3x3-s3x3-bias-residual-min0-max-w-stepped-x-padded-rows
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [3,3], clamp_min: 0, clamp_max: 51}
  inputs:
    x: {shape: [1,29,65,3], formula: *f2, view: padded-rows}
    w: {shape: [16,29,3,3], formula: *f13, view: stepped}
    bias: {shape: [16], formula: *f37}
    residual: {shape: [1,16,21,1], formula: *f45}
  expect: {shape: [1,16,21,1], digest: bc47308d6693e9d97b35a60e02eeb845a242882ac05b3ddfaa272d50639535cb}
- id: conv/layers/n3-g4-c12to320-in8-k4-s3-d4-p6-min0-max-w-channels-last-y-channels-last-wide
  clauses: *c21
  dtypes: [float32]
  attrs: {strides: [3], pads: [6,6], dilations: [4], groups: 4, clamp_min: 0, clamp_max: 33742}
  inputs:
    x: {shape: [3,12,8], formula: *f55}
    w: {shape: [320,3,4], formula: *f27, view: channels-last}
  out: *o2
  expect: {shape: [3,320,3], digest: "8dafc8907497e3375d0cc365a0122034d60b25bab42294df6951339b7ef9b088"}
- id: conv/layers/n16-c1to144-in13x13-k5x5-d3x3-residual-max-residual-channels-last-w-channels-last-y-channels-last-wide
  clauses: *c26
  dtypes: [float32]
  attrs: {dilations: [3,3], clamp_max: 43896}
  inputs:
    x: {shape: [16,1,13,13], formula: *f25}
    w: {shape: [144,1,5,5], formula: *f46, view: channels-last}
    residual: {shape: [16,144,1,1], formula: *f35, view: channels-last}
  out: *o2
  expect: {shape: [16,144,1,1], digest: e4b51df3c5230298d0ade7c65e6c3e7b391f1474d0ca194f29dc9f697c7de654}
- id: conv/layers/n8-c77to16-in1x8-k2x2-s2x2-p0x0to1x1-max-w-channels-last-y-channels-last
  clauses: *c23
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,0,1,1], clamp_max: 26}
  inputs:
    x: {shape: [8,77,1,8], formula: *f53}
    w: {shape: [16,77,2,2], formula: *f14, view: channels-last}
  out: *o9
  expect: {shape: [8,16,1,4], digest: "5fc13958b72ba91884b6b9688affb2432b357ce634beb27d7875ab5b54d4f418"}
- id: conv/layers/g3-c12to48-in12x27-k5x5-s2x1-d3x3-p1x1to0x0-bias-residual-relu-x-stepped
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [1,1,0,0], dilations: [3,3], groups: 3, clamp_min: 0}
  inputs:
    x: {shape: [1,12,12,27], formula: *f3, view: stepped}
    w: {shape: [48,4,5,5], formula: *f4}
    bias: {shape: [48], formula: *f39}
    residual: {shape: [1,48,1,16], formula: *f20}
  out: *o1
  expect: {shape: [1,48,1,16], digest: "40292b6739a9215de0fdff0b10cb33c786b637b07de106ec9d01653a6385d147"}
- id: conv/layers/n3-c32to3-in8x8-k5x5-s2x2-p1x1to2x0-max-x-channels-last-y-channel-slice
  clauses: *c23
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,2,0], clamp_max: 19}
  inputs:
    x: {shape: [3,32,8,8], formula: *f23, view: channels-last}
    w: {shape: [3,32,5,5], formula: *f24}
  out: *o5
  expect: {shape: [3,3,4,3], digest: ab6dab8b85285f76402eccde8029d721e54a007bf702d9986ce908783bcf2eff}
- id: conv/layers/c1to3-in37x37-k3x3-bias-min0-max-w-channels-last-y-offset
  clauses: *c11
  dtypes: [bfloat16]
  attrs: {clamp_min: 0, clamp_max: 37}
  inputs:
    x: {shape: [1,1,37,37], formula: *f42}
    w:
      shape: [3,1,3,3]
      data: |
        -4 -3 -1 2 4 -2 -3 4 3 3 4 -3 -3 3 -1 1 -3 -4 3 -2 -1 -3 4 -1 -2 -1 3
      view: channels-last
    bias: {shape: [3], data: 8 -24 -14}
  out: &o10 {view: offset}
  expect: {shape: [1,3,35,35], digest: cf20f2a383bf3009c0a418cf9aa8bbf21a77bca3c5bcccfed20bb57993e8d77b}
- id: conv/layers/c1to271-in1x64-k3x3-s4x4-p1x1-residual-max-residual-channels-last-w-channels-last-wide
  clauses: *c26
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,1,1,1], clamp_max: 16153}
  inputs:
    x: {shape: [1,1,1,64], formula: &f60 {seed: 2, low: -8192, high: 8192}}
    w: {shape: [271,1,3,3], formula: *f25, view: channels-last}
    residual: {shape: [1,271,1,16], formula: *f26, view: channels-last}
  expect: {shape: [1,271,1,16], digest: "0bc6cec0fd68f4a340919652fb9239fa98b7549b410c491cca87e63661c47e1b"}
- id: conv/layers/c32to64-in128-k1-s3-residual-w-stepped-x-channel-slice-wide
  clauses: *c22
  dtypes: [float32]
  attrs: {strides: [3]}
  inputs:
    x: {shape: [1,32,128], formula: &f61 {seed: 0, low: -8192, high: 8192}, view: channel-slice}
    w: {shape: [64,32,1], formula: *f21, view: stepped}
    residual: {shape: [1,64,43], formula: *f22}
  out: *o1
  expect: {shape: [1,64,43], digest: "8ccb12b626b48553550516f360cecc5a06105b57152069168f113ff54672aa86"}
- id: conv/layers/g16-c16to32-in1x89-k1x1-s4x2-bias-residual-residual-stepped-w-channels-last-x-channel-slice-y-transposed-wide
  clauses: &c27 [conv.window, conv.groups, conv.bias, epilogue.residual, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [4,2], groups: 16}
  inputs:
    x: {shape: [1,16,1,89], formula: *f47, view: channel-slice}
    w: {shape: [32,1,1,1], formula: *f21, view: channels-last}
    bias: {shape: [32], formula: *f22}
    residual: {shape: [1,32,1,45], formula: *f25, view: stepped}
  out: *o4
  expect: {shape: [1,32,1,45], digest: "156ba68c977c7e439dcbd5a542cd70da7eb41f92825b2771277d961e80dbdc0e"}
- id: conv/layers/n3-c1to64-in1x12x12-k3x5x2-s4x4x4-p1x2x0to1x2x1-residual-x-channels-last-wide
  clauses: *c22
  dtypes: [float64]
  attrs: {strides: [4,4,4], pads: [1,2,0,1,2,1]}
  inputs:
    x: {shape: [3,1,1,12,12], formula: *f54, view: channels-last}
    w: {shape: [64,1,3,5,2], formula: *f27}
    residual: {shape: [3,64,1,3,3], formula: *f28}
  expect: {shape: [3,64,1,3,3], digest: "6b95a0e7054dd06dff7fbaa038241ff972b6e08c7e6b20a5e066a35dc5587b65"}
- id: conv/layers/g144-c144to144-in3x3-k1x1-s2x2-bias-residual-relu-residual-padded-rows-w-transposed
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,2], groups: 144, clamp_min: 0}
  inputs:
    x: {shape: [1,144,3,3], formula: *f30}
    w: {shape: [144,1,1,1], formula: *f11, view: transposed}
    bias: {shape: [144], formula: *f7}
    residual: {shape: [1,144,2,2], formula: *f12, view: padded-rows}
  expect: {shape: [1,144,2,2], digest: f5de066de47fe395ac62784b5d04cb8b9364c6009ba7591d8502911cdb394135}
- id: conv/layers/n16-c44to1-in1x1-k5x5-p2x2-bias-residual-min0-max-w-offset-x-transposed
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], clamp_min: 0, clamp_max: 10}
  inputs:
    x: {shape: [16,44,1,1], formula: *f32, view: transposed}
    w: {shape: [1,44,5,5], formula: *f18, view: offset}
    bias: {shape: [1], data: "6"}
    residual: {shape: [16,1,1,1], formula: *f29}
  expect: {shape: [16,1,1,1], digest: befa0e5b894b85ec81ea8bad66060459f0d9793183437df93cfd114af332be1d}
- id: conv/layers/n16-g2-c2to4-in8x8-k1x1-s3x2-residual-relu-residual-channels-last-x-channels-last-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [3,2], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [16,2,8,8], formula: *f52, view: channels-last}
    w: {shape: [4,1,1,1], formula: *f35}
    residual: {shape: [16,4,3,4], formula: *f36, view: channels-last}
  out: *o1
  expect: {shape: [16,4,3,4], digest: "27d046789c6d05955dc64de6429227cae99e5ffa98bf955c60cd3c14e911220f"}
- id: conv/layers/n16-g16-c16to16-in3x3-k3x3-s3x3-bias-residual-w-stepped-x-channels-last-wide
  clauses: *c27
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 16}
  inputs:
    x: {shape: [16,16,3,3], formula: *f60, view: channels-last}
    w: {shape: [16,1,3,3], formula: *f25, view: stepped}
    bias: {shape: [16], formula: *f26}
    residual: {shape: [16,16,1,1], formula: *f35}
  out: *o1
  expect: {shape: [16,16,1,1], digest: "67aa1d516ad101f7c738c1104bb822fd6cbb77ebcf61cfb05e179ddb67288b12"}
- id: conv/layers/c3to3-in67x32-k9x1-s2x2-p4x0-bias-residual-max-w-channel-slice-x-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [4,0,4,0], clamp_max: 18}
  inputs:
    x: {shape: [1,3,67,32], formula: *f26, view: offset}
    w: {shape: [3,3,9,1], formula: *f35, view: channel-slice}
    bias: {shape: [3], data: 12 -24 -2}
    residual: {shape: [1,3,34,16], formula: *f12}
  expect: {shape: [1,3,34,16], digest: "45fd678177053b62b0662cca0ffba99c826154ace44edb0da7c46862698fadc6"}
- id: conv/layers/c3to64-in28x28-k1x1-s2x2-residual-min0-max6-residual-stepped-y-transposed
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [2,2], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,3,28,28], formula: *f53}
    w: {shape: [64,3,1,1], formula: *f14}
    residual: {shape: [1,64,14,14], formula: {seed: 4, low: -2, high: 3}, view: stepped}
  out: *o8
  expect: {shape: [1,64,14,14], digest: "39aa3348b341ec5bc925067b6469eef9b19912712f04239fad2b6d6d304f6300"}
- id: conv/layers/n9-c64to4-in1x3-k3x4-s3x3-p1x1-bias-relu-x-offset
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [1,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [9,64,1,3], formula: *f23, view: offset}
    w: {shape: [4,64,3,4], formula: *f24}
    bias: {shape: [4], data: 8 -24 -14 -12}
  expect: {shape: [9,4,1,1], digest: "91fbf84012a7b1f1e073decabb4fb5aa99c5135bfde7ee6b47bdd724eae8a458"}
- id: conv/layers/g48-c48to48-in1x64-k1x1-relu-w-stepped-x-transposed-wide
  clauses: *c21
  dtypes: [float32]
  attrs: {groups: 48, clamp_min: 0}
  inputs:
    x: {shape: [1,48,1,64], formula: *f46, view: transposed}
    w: {shape: [48,1,1,1], formula: *f35, view: stepped}
  expect: {shape: [1,48,1,64], digest: c4b0839f9b71d69bb73470d1740f1cf85c35de9d2bae03a52897b903604dfe4e}
- id: conv/layers/n3-g2-c2to2-in8x32-k2x2-d2x2-p4x4to4x5-residual-min0-max-residual-channels-last-w-transposed-x-channel-slice-y-offset-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [4,4,4,5], dilations: [2,2], groups: 2, clamp_min: 0, clamp_max: 18314}
  inputs:
    x: {shape: [3,2,8,32], formula: *f35, view: channel-slice}
    w: {shape: [2,1,2,2], formula: *f55, view: transposed}
    residual: {shape: [3,2,14,39], formula: *f27, view: channels-last}
  out: {view: offset, fill: finite}
  expect: {shape: [3,2,14,39], digest: bab13e04c0f48060b0feacca0363c73aa10d19f6fff16250afc9673d3cb11cdd}
- id: conv/layers/c45to1-in5x32-k5x5-bias-residual-min-max-w-channels-last-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {clamp_min: -26, clamp_max: 42}
  inputs:
    x: {shape: [1,45,5,32], formula: *f23, view: channels-last}
    w: {shape: [1,45,5,5], formula: *f24, view: channels-last}
    bias: {shape: [1], data: "8"}
    residual: {shape: [1,1,1,28], formula: *f30}
  out: *o8
  expect: {shape: [1,1,1,28], digest: "8c3bcde55892889c857b5648dd900bafa8da1d46e5c464a689ccfcdd7242573e"}
- id: conv/layers/g9-c9to9-in65x16-k2x2-s2x2-residual-min0-max-residual-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 9, clamp_min: 0, clamp_max: 25621}
  inputs:
    x: {shape: [1,9,65,16], formula: *f25, view: channels-last}
    w: {shape: [9,1,2,2], formula: *f46}
    residual: {shape: [1,9,32,8], formula: *f35, view: channels-last}
  out: *o9
  expect: {shape: [1,9,32,8], digest: "12637e0fbc625c462f263acbac337f6895f6286c92995658cd295846389e5703"}
- id: conv/layers/n2-g2-c2to6-in37x29-k2x1-s2x1-p1x1to1x2-bias-relu-y-padded-rows
  clauses: *c17
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [1,1,1,2], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [2,2,37,29], formula: {seed: 1, low: -9, high: 9}}
    w: {shape: [6,1,2,1], data: 9 -3 -5 -7 -3 9 -1 4 -4 3 -7 -5}
    bias: {shape: [6], data: 8 -24 -14 -12 -28 -6}
  out: *o7
  expect: {shape: [2,6,19,32], digest: "5ac6c4be8eddf2fd27b809e6a8712b36083cc563af6141bdac5f3bae36ae901d"}
- id: conv/layers/g48-c48to48-in8x8-k3x3-s2x2-bias-relu-w-offset-x-channel-slice-wide
  clauses: &c28 [conv.window, conv.groups, conv.bias, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [2,2], groups: 48, clamp_min: 0}
  inputs:
    x: {shape: [1,48,8,8], formula: *f35, view: channel-slice}
    w: {shape: [48,1,3,3], formula: *f54, view: offset}
    bias: {shape: [48], formula: *f27}
  expect: {shape: [1,48,3,3], digest: db6b0b30a38425212565119591deffff124e21c3c49ce5f9fd64cbd55681df3a}
- id: conv/layers/n8-g8-c8to8-in2x45-k3x3-p0x0to1x0-bias-residual-min0-max6-residual-channels-last-w-transposed-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [0,0,1,0], groups: 8, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [8,8,2,45], formula: *f18}
    w: {shape: [8,1,3,3], formula: *f19, view: transposed}
    bias: {shape: [8], formula: *f5}
    residual: {shape: [8,8,1,43], formula: *f6, view: channels-last}
  out: *o2
  expect: {shape: [8,8,1,43], digest: "057341d38af65b7cb77b322efb9962a6fd5687107fa4121df9e9d4082b21c3d1"}
- id: conv/layers/g33-c33to33-in13x13-k1x2-s4x4-d2x2-p0x1to0x0-bias-max-w-channel-slice-y-channels-last
  clauses: *c17
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [0,1,0,0], dilations: [2,2], groups: 33, clamp_max: 41}
  inputs:
    x: {shape: [1,33,13,13], formula: *f58}
    w: {shape: [33,1,1,2], formula: *f12, view: channel-slice}
    bias: {shape: [33], formula: *f38}
  out: *o2
  expect: {shape: [1,33,4,3], digest: d09fe74d22c47af78800f31a0244c2fb2e086cb835deeea1b122f1d7eaa15802}
- id: conv/layers/n16-c64to64-in1x1-k1x1-s4x4-bias-residual-relu-residual-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [4,4], clamp_min: 0}
  inputs:
    x: {shape: [16,64,1,1], formula: *f25, view: channels-last}
    w: {shape: [64,64,1,1], formula: *f26}
    bias: {shape: [64], formula: &f62 {seed: 5, low: -30, high: 30}}
    residual: {shape: [16,64,1,1], formula: *f58, view: channels-last}
  out: *o9
  expect: {shape: [16,64,1,1], digest: d9266bb247dff3c70411ef9daf858ed8a67aeb6b18ebcdeb94db453bb570b743}
- id: conv/layers/c69to140-in1x46-k1x1-s1x2-bias-min0-max-x-channels-last-y-channel-slice
  clauses: *c11
  dtypes: [float16]
  attrs: {strides: [1,2], clamp_min: 0, clamp_max: 54}
  inputs:
    x: {shape: [1,69,1,46], formula: *f21, view: channels-last}
    w: {shape: [140,69,1,1], formula: *f22}
    bias: {shape: [140], formula: *f43}
  out: *o5
  expect: {shape: [1,140,1,23], digest: "5fc4656e69b7b7b8d731276040132f0f6e28f41c6260a1470cae56db4c904c2d"}
- id: conv/layers/n8-c1to45-in58x8-k11x3-d6x3-p2x1to1x1-bias-residual-residual-channels-last-x-channel-slice-y-padded-rows
  clauses: *c24
  dtypes: [bfloat16]
  attrs: {pads: [2,1,1,1], dilations: [6,3]}
  inputs:
    x: {shape: [8,1,58,8], formula: *f26, view: channel-slice}
    w: {shape: [45,1,11,3], formula: *f35}
    bias: {shape: [45], formula: *f7}
    residual: {shape: [8,45,1,4], formula: *f12, view: channels-last}
  out: *o7
  expect: {shape: [8,45,1,4], digest: d8bb54bbeb0f007aa040d8f138738158268b39e08338039c370f455dac1c9bb6}
- id: conv/layers/n3-c32to32-in4x4-k3x3-s2x2-bias-residual-residual-channels-last-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c18
  dtypes: [float32]
  attrs: {strides: [2,2]}
  inputs:
    x: {shape: [3,32,4,4], formula: *f60, view: channels-last}
    w: {shape: [32,32,3,3], formula: *f25, view: channels-last}
    bias: {shape: [32], formula: *f26}
    residual: {shape: [3,32,1,1], formula: *f35, view: channels-last}
  out: *o6
  expect: {shape: [3,32,1,1], digest: "5ceda83f7b54983d76d3357ba3d5705f9ac8b5127d3745d9d55550a055f68df4"}
- id: conv/layers/c32to64-in128-k2-d3-p8to0-bias-max-x-channel-slice-y-channels-last-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {pads: [8,0], dilations: [3], clamp_max: 4369301271}
  inputs:
    x: {shape: [1,32,128], formula: *f27, view: channel-slice}
    w: {shape: [64,32,2], formula: *f57}
    bias: {shape: [64], formula: *f49}
  out: *o2
  expect: {shape: [1,64,133], digest: a65b41279f982e18501784e37a2222588461348b69db9ef729b269f379762bed}
- id: conv/layers/n8-c29to64-in3-k4-s2-d2-p3to2-residual-residual-padded-rows
  clauses: *c25
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [3,2], dilations: [2]}
  inputs:
    x: {shape: [8,29,3], formula: *f1}
    w: {shape: [64,29,4], formula: *f2}
    residual: {shape: [8,64,1], formula: *f58, view: padded-rows}
  out: *o1
  expect: {shape: [8,64,1], digest: "2ed436cfac06e5b0b68e6374ac57e92380d2e1bd13a19364defcf0c1f521c8bd"}
- id: conv/layers/n3-c3to1-in1x283-k3x5-s1x2-p1x2-bias-residual-max-w-channels-last-wide
  clauses: *c20
  dtypes: [float64]
  attrs: {strides: [1,2], pads: [1,2,1,2], clamp_max: 1862221427}
  inputs:
    x: {shape: [3,3,1,283], formula: *f47}
    w: {shape: [1,3,3,5], formula: *f21, view: channels-last}
    bias: {shape: [1], formula: *f22}
    residual: {shape: [3,1,1,142], formula: *f25}
  out: *o1
  expect: {shape: [3,1,1,142], digest: a3fd4381b63f1269c1859dc107c02801cfa0ba5dc3a1e6d779b6afffbc074004}
- id: conv/layers/c1to64-in67x3-k5x5-p0x1to1x1-bias-relu-w-stepped-x-channels-last-y-transposed-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {pads: [0,1,1,1], clamp_min: 0}
  inputs:
    x: {shape: [1,1,67,3], formula: *f52, view: channels-last}
    w: {shape: [64,1,5,5], formula: *f35, view: stepped}
    bias: {shape: [64], formula: *f36}
  out: *o4
  expect: {shape: [1,64,64,1], digest: c4bbe81723d70b4742e9a5d208ade9004d6d660abee2a1daf70131b67bfcc8ca}
- id: conv/layers/n16-c16to29-in3x3-k3x3-residual-max-residual-transposed-w-channels-last-x-channel-slice-y-transposed
  clauses: *c10
  dtypes: [float16]
  attrs: {clamp_max: 21}
  inputs:
    x: {shape: [16,16,3,3], formula: *f1, view: channel-slice}
    w: {shape: [29,16,3,3], formula: *f2, view: channels-last}
    residual: {shape: [16,29,1,1], formula: *f58, view: transposed}
  out: *o4
  expect: {shape: [16,29,1,1], digest: b0543d815f1ae24b115dcfaf738b5ff94af58fdca6f3bdf52c0cce144cf1f874}
- id: conv/layers/n3-g2-c2to2-in69x32-k3x3-s2x2-p0x0to1x1-bias-residual-min0-max6
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 2, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [3,2,69,32], formula: *f34}
    w: {shape: [2,1,3,3], formula: *f32}
    bias: {shape: [2], formula: &f63 {seed: 7, low: -2, high: 3}}
    residual: {shape: [3,2,34,16], formula: *f44}
  expect: {shape: [3,2,34,16], digest: "2cb9d9f5a320f0ed3d2de1cb60d3142cc4bee43c261f44401836e310b89e4186"}
- id: conv/layers/n16-g2-c24to62-in1x4-k1x9-s3x3-p0x4-bias-relu-w-channels-last-x-transposed-y-channels-last-wide
  clauses: *c28
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [0,4,0,4], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [16,24,1,4], formula: *f50, view: transposed}
    w: {shape: [62,12,1,9], formula: *f25, view: channels-last}
    bias: {shape: [62], formula: *f26}
  out: *o2
  expect: {shape: [16,62,1,2], digest: "50c6c9338c39949312d5d64635d7b8393136382b13480b7fde6bc7843fef71c4"}
- id: conv/layers/g8-c24to256-in33x3-k1x4-s4x4-p0x1-residual-residual-padded-rows-w-stepped-y-channels-last-wide
  clauses: &c29 [conv.window, conv.groups, epilogue.residual, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [0,1,0,1], groups: 8}
  inputs:
    x: {shape: [1,24,33,3], formula: *f25}
    w: {shape: [256,3,1,4], formula: *f46, view: stepped}
    residual: {shape: [1,256,9,1], formula: *f35, view: padded-rows}
  out: *o9
  expect: {shape: [1,256,9,1], digest: "738e8f5d9574beba7a2996bc9fdfd788f2e13e103a68608e08dfe35b8880cc9a"}
- id: conv/layers/c1to4-in5x257-k7x7-s2x2-p1x1to1x2-min0-max-w-offset-wide
  clauses: *c19
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,2], clamp_min: 0, clamp_max: 72270}
  inputs:
    x: {shape: [1,1,5,257], formula: *f61}
    w: {shape: [4,1,7,7], formula: *f21, view: offset}
  expect: {shape: [1,4,1,127], digest: "0ae03225cc0d33107c6ccb10ea0f0b726d26eaa8316602cf72d4ce6bffecb2db"}
- id: conv/layers/n16-c1to73-in9x29-k3x11-s3x3-d3x2-bias-residual-relu-w-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [3,3], dilations: [3,2], clamp_min: 0}
  inputs:
    x: {shape: [16,1,9,29], formula: *f27}
    w: {shape: [73,1,3,11], formula: *f28, view: stepped}
    bias: {shape: [73], formula: *f39}
    residual: {shape: [16,73,1,3], formula: *f20}
  out: *o1
  expect: {shape: [16,73,1,3], digest: "551d8d1d52266d47b6805d5783af5956f920712c2b7522c09f65fff0fe50ac56"}
- id: conv/layers/c32to3-in159-k7-d3-residual-relu-x-channels-last-wide
  clauses: *c26
  dtypes: [float64]
  attrs: {dilations: [3], clamp_min: 0}
  inputs:
    x: {shape: [1,32,159], formula: *f54, view: channels-last}
    w: {shape: [3,32,7], formula: *f27}
    residual: {shape: [1,3,141], formula: *f28}
  expect: {shape: [1,3,141], digest: "61e9c76aa83c224f200e877a891a7347a5837efa1c7d63f8fb1dbf28b6b8d1cf"}
- id: conv/layers/n8-c1to3-in1x63-k3x4-p3x3to1x1-max-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c19
  dtypes: [float32]
  attrs: {pads: [3,3,1,1], clamp_max: 11751}
  inputs:
    x: {shape: [8,1,1,63], formula: *f21, view: channels-last}
    w: {shape: [3,1,3,4], formula: *f60, view: channels-last}
  out: *o4
  expect: {shape: [8,3,3,64], digest: f44f503be7428ebeb0d6f364b2bf5e24d447b596a66b90461159a26195769bf4}
- id: conv/layers/n17-g2-c2to6-in8x8-k1x1-s3x2-residual-residual-channels-last-w-channels-last-y-channels-last
  clauses: [conv.window, conv.groups, epilogue.residual, memory.views]
  dtypes: [bfloat16]
  attrs: {strides: [3,2], groups: 2}
  inputs:
    x: {shape: [17,2,8,8], formula: *f30}
    w: {shape: [6,1,1,1], data: 5 9 4 1 4 5, view: channels-last}
    residual: {shape: [17,6,3,4], formula: *f58, view: channels-last}
  out: *o9
  expect: {shape: [17,6,3,4], digest: e4c5c780dc588c0b696b9a6d7870e5c8af731b9fc22d999555783cb883c8357a}
- id: conv/layers/g2-c2to128-in7x7-k4x4-s3x3-d2x2-p3x3-bias-residual-relu-residual-channels-last-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: &c30 [conv.window, conv.groups, conv.bias, epilogue.residual, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [3,3,3,3], dilations: [2,2], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [1,2,7,7], formula: *f35, view: channel-slice}
    w: {shape: [128,1,4,4], formula: *f54, view: channels-last}
    bias: {shape: [128], formula: *f27}
    residual: {shape: [1,128,3,3], formula: *f28, view: channels-last}
  out: *o2
  expect: {shape: [1,128,3,3], digest: f64dd0898ec2e9c1e59aa3883911dc9bfdc87414a5066592e43d6c417358b26b}
- id: conv/layers/n3-c31to31-in20-k3-s3-p4to0-bias-residual-relu-residual-channels-last-w-offset-y-stepped-wide
  clauses: *c20
  dtypes: [float64]
  attrs: {strides: [3], pads: [4,0], clamp_min: 0}
  inputs:
    x: {shape: [3,31,20], formula: *f27}
    w: {shape: [31,31,3], formula: *f57, view: offset}
    bias: {shape: [31], formula: *f49}
    residual: {shape: [3,31,8], formula: {seed: 10, low: -3, high: 3}, view: channels-last}
  out: *o3
  expect: {shape: [3,31,8], digest: "2484b574fb17fe857cc4f44ffd99d1c3f1a302ac7c799bd49b873f3d6ecd30eb"}
- id: conv/layers/c44to16-in1x72-k2x1-p1x2-bias-residual-residual-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c18
  dtypes: [float64]
  attrs: {pads: [1,2,1,2]}
  inputs:
    x: {shape: [1,44,1,72], formula: *f52, view: channels-last}
    w: {shape: [16,44,2,1], formula: *f35}
    bias: {shape: [16], formula: *f36}
    residual: {shape: [1,16,2,76], formula: *f27, view: channels-last}
  out: *o2
  expect: {shape: [1,16,2,76], digest: deb9bed21d8a2b99a9e03d7fd43d6f9272cd0630d17ee7bbbb99a0b5e146dddd}
- id: conv/layers/g8-c32to8-in67x3-k1x1-s1x2-bias-residual-relu-residual-offset-x-channels-last-y-offset
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [1,2], groups: 8, clamp_min: 0}
  inputs:
    x: {shape: [1,32,67,3], formula: *f10, view: channels-last}
    w:
      shape: [8,4,1,1]
      data: |
        4 -2 4 5 -4 -3 -5 3 -1 -3 2 2 -1 5 -4 -4 -4 1 -3 3 3 3 -3 -4 -1 4 1 -5 2 -1 1 2
    bias: {shape: [8], data: -28 -16 -28 12 -30 -14 -28 -10}
    residual: {shape: [1,8,67,2], formula: *f11, view: offset}
  out: *o10
  expect: {shape: [1,8,67,2], digest: "98c243fc7448c453aa07363383b17144b0644f0e331600cfc8d67366d5acc2e7"}
- id: conv/layers/n3-g48-c48to48-in1x1-k7x7-d4x2-p12x6-residual-residual-channels-last-x-channel-slice-wide
  clauses: *c29
  dtypes: [float32]
  attrs: {pads: [12,6,12,6], dilations: [4,2], groups: 48}
  inputs:
    x: {shape: [3,48,1,1], formula: *f25, view: channel-slice}
    w: {shape: [48,1,7,7], formula: *f46}
    residual: {shape: [3,48,1,1], formula: *f35, view: channels-last}
  expect: {shape: [3,48,1,1], digest: "0d216417f82a7bd71cce8a5b76828169b2bcd7addc5a0d8b3f1861cd6e109ccb"}
- id: conv/layers/g2-c286to2-in1x24-k1x9-s2x2-d2x2-min0-max-w-stepped-y-transposed
  clauses: &c31 [conv.window, conv.groups, epilogue.clamp, memory.views]
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [2,2], groups: 2, clamp_min: 0, clamp_max: 36}
  inputs:
    x: {shape: [1,286,1,24], formula: *f24}
    w: {shape: [2,143,1,9], formula: *f31, view: stepped}
  out: *o4
  expect: {shape: [1,2,1,4], data: 0 0 36 0 36 13 5 17}
- id: conv/layers/g16-c16to32-in9x28-k3x3-d4x6-bias-relu-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c28
  dtypes: [float32]
  attrs: {dilations: [4,6], groups: 16, clamp_min: 0}
  inputs:
    x: {shape: [1,16,9,28], formula: *f61, view: channels-last}
    w: {shape: [32,1,3,3], formula: *f21, view: channels-last}
    bias: {shape: [32], formula: *f22}
  out: *o2
  expect: {shape: [1,32,1,16], digest: f65aa503b958a64ced2db478ffad7641d353b3d064a5c7251cf6f2bbbd90b44a}
- id: conv/layers/c3to79-in70x3-k5x5-s2x2-p0x1-residual-relu-residual-padded-rows-y-channels-last-wide
  clauses: *c26
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,1,0,1], clamp_min: 0}
  inputs:
    x: {shape: [1,3,70,3], formula: *f35}
    w: {shape: [79,3,5,5], formula: *f54}
    residual: {shape: [1,79,33,1], formula: *f27, view: padded-rows}
  out: *o2
  expect: {shape: [1,79,33,1], digest: d00389eec84348278808662c5eecb0c1b89ef33d0491b2dee17f85066828f643}
- id: conv/layers/c29to8-in15x31-k1x1-d3x3-p0x2to0x3-max-w-channels-last-x-transposed-wide
  clauses: *c19
  dtypes: [float64]
  attrs: {pads: [0,2,0,3], dilations: [3,3], clamp_max: 2656700860}
  inputs:
    x: {shape: [1,29,15,31], formula: *f25, view: transposed}
    w: {shape: [8,29,1,1], formula: *f52, view: channels-last}
  expect: {shape: [1,8,15,36], digest: "70491af9523da7d6cd1e5311b997c43aa0be591466e1ccb73b350e8d9527d25d"}
- id: conv/layers/g2-c64to288-in8x8-k1x1-s3x3-bias-relu-w-transposed
  clauses: *c17
  dtypes: [float16]
  attrs: {strides: [3,3], groups: 2, clamp_min: 0}
  inputs:
    x: {shape: [1,64,8,8], formula: *f36}
    w: {shape: [288,32,1,1], formula: *f27, view: transposed}
    bias: {shape: [288], formula: *f38}
  expect: {shape: [1,288,3,3], digest: "1ba86153634128f0abad9724c086ef3ab5e08dfdf849921666248a5b71c17b5a"}
- id: conv/layers/n3-g2-c64to6-in3x3-k3x3-s3x3-bias-residual-min-max-residual-padded-rows-w-transposed-y-channels-last-wide
  clauses: *c30
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 2, clamp_min: -211929, clamp_max: 199797}
  inputs:
    x: {shape: [3,64,3,3], formula: *f35}
    w: {shape: [6,32,3,3], formula: *f55, view: transposed}
    bias: {shape: [6], formula: *f27}
    residual: {shape: [3,6,1,1], formula: *f28, view: padded-rows}
  out: *o9
  expect: {shape: [3,6,1,1], digest: ebc501aad0d4cf63fbb842bbf95ef1262a94094de6828d323cba5eb4c028b2e8}
- id: conv/layers/c96to4-in2x64-k2x2-s2x2-bias-residual-relu-residual-channels-last-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [1,96,2,64], formula: *f18, view: channels-last}
    w: {shape: [4,96,2,2], formula: *f19, view: channel-slice}
    bias: {shape: [4], data: 10 -30 -4 -24}
    residual: {shape: [1,4,1,32], formula: *f20, view: channels-last}
  out: *o2
  expect: {shape: [1,4,1,32], digest: f4a840b2eced17f391df6f8725fa9d6a715c23fa58894222931c10475cf903e2}
- id: conv/layers/g3-c219to204-in8x3-k1x1-s11x3-bias-residual-max-w-channels-last-x-channels-last-wide
  clauses: *c30
  dtypes: [float32]
  attrs: {strides: [11,3], groups: 3, clamp_max: 77585}
  inputs:
    x: {shape: [1,219,8,3], formula: *f35, view: channels-last}
    w: {shape: [204,73,1,1], formula: *f55, view: channels-last}
    bias: {shape: [204], formula: *f27}
    residual: {shape: [1,204,1,1], formula: *f28}
  expect: {shape: [1,204,1,1], digest: "7a316dbb1732a5972d43e8733e714d71d2fc67d8ffbad24744e69573a137dd60"}
- id: conv/layers/n3-g16-c16to16-in8x8-k7x7-max-y-channels-last
  clauses: *c31
  dtypes: [bfloat16]
  attrs: {groups: 16, clamp_max: 28}
  inputs:
    x: {shape: [3,16,8,8], formula: *f26}
    w: {shape: [16,1,7,7], formula: *f35}
  out: *o2
  expect: {shape: [3,16,2,2], digest: "348fea2352366a7dc7dc43d9713f0d2372c90cb69422daaf102e688579b21ae0"}
- id: conv/layers/n8-c32to143-in1x2x3-k1x1x1-s4x4x4-d4x4x4-bias-residual-min0-max6-x-padded-rows-y-stepped
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [4,4,4], dilations: [4,4,4], clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [8,32,1,2,3], formula: *f31, view: padded-rows}
    w: {shape: [143,32,1,1,1], formula: *f33}
    bias: {shape: [143], formula: *f41}
    residual: {shape: [8,143,1,1,1], formula: {seed: 6, low: -2, high: 3}}
  out: *o3
  expect: {shape: [8,143,1,1,1], digest: "43256ace722a1f5a682aa752988007266997f1c04d9e983c38d1e1bac2713cb4"}
- id: conv/layers/g38-c38to76-in15x15-k7x7-s7x7-residual-min0-max6-x-transposed-y-transposed
  clauses: *c16
  dtypes: [float16]
  attrs: {strides: [7,7], groups: 38, clamp_min: 0, clamp_max: 6}
  inputs:
    x: {shape: [1,38,15,15], formula: *f34, view: transposed}
    w: {shape: [76,1,7,7], formula: *f32}
    residual: {shape: [1,76,2,2], formula: *f63}
  out: *o4
  expect: {shape: [1,76,2,2], digest: a1273aa3304fd4bba28596d714a7a4b082e2db6648acdf662961fc5be9f9318b}
- id: conv/layers/c1to32-in80x26-k3x3-s2x2-p0x0to1x1-bias-residual-min0-max-residual-padded-rows-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,0,1,1], clamp_min: 0, clamp_max: 48}
  inputs:
    x: {shape: [1,1,80,26], formula: *f59, view: channels-last}
    w: {shape: [32,1,3,3], formula: *f16}
    bias: {shape: [32], formula: *f62}
    residual: {shape: [1,32,40,13], formula: *f58, view: padded-rows}
  expect: {shape: [1,32,40,13], digest: "4552915568e37b15258cef288b5453e5b7cdb45585cff8421d9c84efcf2d4c4d"}
- id: conv/layers/n8-c1to16-in3x143-k3x3-s3x3-relu-x-channels-last-y-channels-last
  clauses: *c23
  dtypes: [float64]
  attrs: {strides: [3,3], clamp_min: 0}
  inputs:
    x: {shape: [8,1,3,143], formula: *f17, view: channels-last}
    w: {shape: [16,1,3,3], formula: *f40}
  out: *o9
  expect: {shape: [8,16,1,47], digest: "03b3f94cb2f39ee5402917cc535a27adc6e766564b9ffb402d7bfa1aca162a88"}
