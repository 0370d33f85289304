# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: conv_grad_weight
tags: [layers]
since: 2
cases:
- id: conv_grad_weight/layers/n21-c260to5-in3x5-k1x1
  clauses: &c1 [conv_grad_weight.sum]
  dtypes: [float32]
  attrs: &a1 {w_shape: [5,260,1,1]}
  inputs:
    dy: {shape: [21,5,3,5], formula: &f1 {seed: 0, low: -2, high: 2}}
    x: {shape: [21,260,3,5], formula: &f2 {seed: 1, low: -2, high: 2}}
  expect: {shape: [5,260,1,1], digest: e97c08b294a120d86410ba2c34420c10b4937e07a1dffe0ed49a8fc554bc4677}
- id: conv_grad_weight/layers/n26-c3to264-in3x5-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a2 {w_shape: [264,3,1,1]}
  inputs:
    dy: {shape: [26,264,3,5], formula: &f3 {seed: 7, low: -1, high: 1}}
    x: {shape: [26,3,3,5], formula: &f4 {seed: 8, low: -1, high: 1}}
  expect: {shape: [264,3,1,1], digest: "76c36d4ec39087c5311afa1175fb581dec8ab0581ba7b1efbe640ec64f451125"}
- id: conv_grad_weight/layers/c258to260-in3x5-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [260,258,1,1]}
  inputs:
    dy: {shape: [1,260,3,5], formula: &f5 {seed: 2, low: -5, high: 5}}
    x: {shape: [1,258,3,5], formula: &f6 {seed: 3, low: -5, high: 5}}
  out: &o1 {fill: finite}
  expect: {shape: [260,258,1,1], digest: dffeb9cb5cbabccd8b3be0b3fb7168444d0ade14a9ea6985e0a745cc0a7e0fc9}
- id: conv_grad_weight/layers/n28-c3to5-in23x27-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a3 {w_shape: [5,3,1,1]}
  inputs:
    dy: {shape: [28,5,23,27], formula: &f7 {seed: 4, low: -1, high: 1}}
    x: {shape: [28,3,23,27], formula: &f8 {seed: 5, low: -1, high: 1}}
  expect: {shape: [5,3,1,1], digest: a56219f629cf8b41783b2ebf732dbd8f8c366d89dd050a6dcc50bda60acbc81c}
- id: conv_grad_weight/layers/n22-c3to5-in2x130-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    dy: {shape: [22,5,2,130], formula: &f9 {seed: 2, low: -1, high: 1}}
    x: {shape: [22,3,2,130], formula: &f10 {seed: 3, low: -1, high: 1}}
  expect: {shape: [5,3,1,1], digest: "228fb808787e710378d486dde3b2bd73ed6aa7d8ac9c8f0de5be4041e136c623"}
- id: conv_grad_weight/layers/n23-c3to5-in66x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    dy: {shape: [23,5,66,3], formula: *f10}
    x: {shape: [23,3,66,3], formula: *f7}
  expect: {shape: [5,3,1,1], digest: fa09752e32291009623ee56ab791dcd56c2537151e37ed72faed95a11a6b134c}
- id: conv_grad_weight/layers/c258to5-in23x32-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [5,258,1,1]}
  inputs:
    dy: {shape: [1,5,23,32], formula: &f11 {seed: 6, low: -1, high: 1}}
    x: {shape: [1,258,23,32], formula: *f3}
  expect: {shape: [5,258,1,1], digest: d4bb908b6eb5ed9a4bd589adddb6a1052b7860d217374cd7e66e9b481ab873a0}
- id: conv_grad_weight/layers/c260to5-in2x139-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    dy: {shape: [1,5,2,139], formula: &f12 {seed: 5, low: -2, high: 2}}
    x: {shape: [1,260,2,139], formula: &f13 {seed: 6, low: -2, high: 2}}
  expect: {shape: [5,260,1,1], digest: "1ec5a9d3a922bc4f96bc9589564ef4f65452dbfb4e4203e0fc69a02efd8a913a"}
- id: conv_grad_weight/layers/c263to5-in72x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [5,263,1,1]}
  inputs:
    dy: {shape: [1,5,72,3], formula: *f13}
    x: {shape: [1,263,72,3], formula: &f14 {seed: 7, low: -2, high: 2}}
  expect: {shape: [5,263,1,1], digest: c9a4f587e34dbce62335e37397a0c65562637f0f72c6aef0fabf342850b27c82}
- id: conv_grad_weight/layers/c3to261-in23x34-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a4 {w_shape: [261,3,1,1]}
  inputs:
    dy: {shape: [1,261,23,34], formula: &f15 {seed: 0, low: -1, high: 1}}
    x: {shape: [1,3,23,34], formula: &f16 {seed: 1, low: -1, high: 1}}
  expect: {shape: [261,3,1,1], digest: d4b7c8d0a90175db2c4d262d16fdd7b22745a36ff1b765a9fea305f09ef4a6ce}
- id: conv_grad_weight/layers/c3to264-in2x137-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    dy: {shape: [1,264,2,137], formula: *f14}
    x: {shape: [1,3,2,137], formula: &f17 {seed: 8, low: -2, high: 2}}
  expect: {shape: [264,3,1,1], digest: cbe2d726c0d6ef5c9ef04435107551ddebd66235f0a30ceeb23a4fc7ea02c205}
- id: conv_grad_weight/layers/c3to262-in69x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [262,3,1,1]}
  inputs:
    dy: {shape: [1,262,69,3], formula: *f14}
    x: {shape: [1,3,69,3], formula: *f17}
  expect: {shape: [262,3,1,1], digest: "995d8d7539f7eef9b03ac66c99bacb667385ea692eafe2df0f5cdbeacd5cc21f"}
- id: conv_grad_weight/layers/n17-c68to5-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [5,68,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [17,5,3,5], formula: *f12}
    x: {shape: [17,68,3,5], formula: *f13}
  out: *o1
  expect: {shape: [5,68,3,3], digest: "28df674f00bd587428895a52c4f63002bdbe422c6969a878c769ef0166d291b2"}
- id: conv_grad_weight/layers/n27-c3to71-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [71,3,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [27,71,3,5], formula: *f10}
    x: {shape: [27,3,3,5], formula: *f7}
  expect: {shape: [71,3,3,3], digest: "52bcb5694e1635592ab8e392ccc9d1dc2019c9eef40a4c5ff14d65ba87d1009e"}
- id: conv_grad_weight/layers/c71to73-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [73,71,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,73,3,5], formula: &f18 {seed: 6, low: -5, high: 5}}
    x: {shape: [1,71,3,5], formula: &f19 {seed: 7, low: -5, high: 5}}
  out: *o1
  expect: {shape: [73,71,3,3], digest: e911a7c6e42a1acb65173bd6bf620406f7570706d634939c8b50c3e75f4221f8}
- id: conv_grad_weight/layers/n28-c3to5-in23x23-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a5 {w_shape: [5,3,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [28,5,23,23], formula: *f10}
    x: {shape: [28,3,23,23], formula: *f7}
  expect: {shape: [5,3,3,3], digest: "6f8da90ff1e670d81400d42696248a935833f41688b0232970fcec36250bf3bc"}
- id: conv_grad_weight/layers/n26-c3to5-in2x134-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    dy: {shape: [26,5,2,134], formula: *f16}
    x: {shape: [26,3,2,134], formula: *f9}
  expect: {shape: [5,3,3,3], digest: cdf66c9c7b20411734e39612c686441c8ac6355bf10fb61aa2248392f50ec954}
- id: conv_grad_weight/layers/n19-c3to5-in75x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    dy: {shape: [19,5,75,3], formula: *f8}
    x: {shape: [19,3,75,3], formula: *f11}
  expect: {shape: [5,3,3,3], digest: a93da6c6327f92b3c80b0cc7bc9afb4183f46ee624bf3c3911d1720b11b51972}
- id: conv_grad_weight/layers/c66to5-in23x27-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a6 {w_shape: [5,66,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,23,27], formula: *f11}
    x: {shape: [1,66,23,27], formula: *f3}
  expect: {shape: [5,66,3,3], digest: "098af220b717d6a9e1b122b72442ff1a60cf4f3627d2436db0292ccde3a31559"}
- id: conv_grad_weight/layers/c66to5-in2x141-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a6
  inputs:
    dy: {shape: [1,5,2,141], formula: &f20 {seed: 2, low: -2, high: 2}}
    x: {shape: [1,66,2,141], formula: &f21 {seed: 3, low: -2, high: 2}}
  expect: {shape: [5,66,3,3], digest: "59ec9f7a20ed6c842a18cf9a7f69a60b5d0b4fcb7c567bfdb217f09f9a8e6604"}
- id: conv_grad_weight/layers/c72to5-in69x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [5,72,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,69,3], formula: &f22 {seed: 4, low: -2, high: 2}}
    x: {shape: [1,72,69,3], formula: *f12}
  expect: {shape: [5,72,3,3], digest: "201e16365de41aacbf18027042e18299509f6b5f98cff3b0b5604e118a8fb73b"}
- id: conv_grad_weight/layers/c3to65-in23x29-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a7 {w_shape: [65,3,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,65,23,29], formula: *f11}
    x: {shape: [1,3,23,29], formula: *f3}
  expect: {shape: [65,3,3,3], digest: b3f6c3b8e2fa086b6ef062e2d8237aec82ab292a6d7f4c01bbc300841cfbb244}
- id: conv_grad_weight/layers/c3to65-in2x138-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a7
  inputs:
    dy: {shape: [1,65,2,138], formula: *f13}
    x: {shape: [1,3,2,138], formula: *f14}
  expect: {shape: [65,3,3,3], digest: e8d9b026452924140f36d8abaeb232754bcaf72f45ba67f8195ba0796fa274b4}
- id: conv_grad_weight/layers/c3to77-in65x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [77,3,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,77,65,3], formula: *f2}
    x: {shape: [1,3,65,3], formula: *f20}
  expect: {shape: [77,3,3,3], digest: "3bc47f1ff88c0285b8e32928f1e50f8a74b32118fd5672d2402a6e27d08ecde2"}
- id: conv_grad_weight/layers/n17-g70-c70to70-in3x5-k3x3-p1x1
  clauses: &c2 [conv_grad_weight.sum, conv_grad_weight.groups]
  dtypes: [float32]
  attrs: &a8 {w_shape: [70,1,3,3], pads: [1,1,1,1], groups: 70}
  inputs:
    dy: {shape: [17,70,3,5], formula: *f1}
    x: {shape: [17,70,3,5], formula: *f2}
  expect: {shape: [70,1,3,3], digest: dca0e740a1e856dbc79590fa737b9e48e6d82427f2e61aa3284bb100e9ed7385}
- id: conv_grad_weight/layers/n29-g3-c3to3-in23x27-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: &a9 {w_shape: [3,1,3,3], pads: [1,1,1,1], groups: 3}
  inputs:
    dy: {shape: [29,3,23,27], formula: *f16}
    x: {shape: [29,3,23,27], formula: *f9}
  expect: {shape: [3,1,3,3], digest: "55fb00b8f4529a5bd80ee787348377778d7fb1368467ee4d6c7f3efc5426ae8b"}
- id: conv_grad_weight/layers/n23-g3-c3to3-in2x138-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a9
  inputs:
    dy: {shape: [23,3,2,138], formula: *f8}
    x: {shape: [23,3,2,138], formula: *f11}
  out: *o1
  expect: {shape: [3,1,3,3], digest: "9c94b6eecd174c747439da1ba4110c5322c1c09df7d429c5c42a876652a6f4c1"}
- id: conv_grad_weight/layers/n20-g3-c3to3-in65x3-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a9
  inputs:
    dy: {shape: [20,3,65,3], formula: *f10}
    x: {shape: [20,3,65,3], formula: *f7}
  expect: {shape: [3,1,3,3], digest: "6ba82f7f16aedbeabb5cc51a5da2bd3e6704cf1bd9e55beb48232179747fb3c8"}
- id: conv_grad_weight/layers/g73-c73to73-in23x30-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [73,1,3,3], pads: [1,1,1,1], groups: 73}
  inputs:
    dy: {shape: [1,73,23,30], formula: *f8}
    x: {shape: [1,73,23,30], formula: *f11}
  expect: {shape: [73,1,3,3], digest: b851ed756cb958e32ba425e39319a54ee7ed6eece2d4ee694bfa132e9647ca1d}
- id: conv_grad_weight/layers/g70-c70to70-in2x139-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a8
  inputs:
    dy: {shape: [1,70,2,139], formula: *f1}
    x: {shape: [1,70,2,139], formula: *f2}
  expect: {shape: [70,1,3,3], digest: d021c50be8e0d7376149004549db45f1421401779fabb89991e3cdc555cc948b}
- id: conv_grad_weight/layers/g66-c66to66-in76x3-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [66,1,3,3], pads: [1,1,1,1], groups: 66}
  inputs:
    dy: {shape: [1,66,76,3], formula: *f14}
    x: {shape: [1,66,76,3], formula: *f17}
  out: *o1
  expect: {shape: [66,1,3,3], digest: c10ba9bf989671446c79617d62e607d1dad7995eaa722e08c5bc6651650abcf1}
- id: conv_grad_weight/layers/n20-c268to5-in5x9-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [5,268,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [20,5,3,5], formula: *f20}
    x: {shape: [20,268,5,9], formula: *f21}
  expect: {shape: [5,268,1,1], digest: "7e5701014a2fcb3aaa718086e40cfc04bb18da1b39384ffa48e58b6b38da8caf"}
- id: conv_grad_weight/layers/n20-c3to264-in5x9-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: &a10 {w_shape: [264,3,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [20,264,3,5], formula: *f21}
    x: {shape: [20,3,5,9], formula: *f22}
  expect: {shape: [264,3,1,1], digest: "68d588c5d1d3dfe324f4a436bb8ad5cb42d0c914072ad44aab13485e4a4d1db4"}
- id: conv_grad_weight/layers/c263to257-in5x9-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [257,263,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,257,3,5], formula: &f23 {seed: 5, low: -5, high: 5}}
    x: {shape: [1,263,5,9], formula: *f18}
  expect: {shape: [257,263,1,1], digest: "0fd95c2a92d9b79090b10eb75362dec15ce4a361d615442b99f8584bae13954c"}
- id: conv_grad_weight/layers/n21-c3to5-in45x59-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: &a11 {w_shape: [5,3,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [21,5,23,30], formula: *f11}
    x: {shape: [21,3,45,59], formula: *f3}
  expect: {shape: [5,3,1,1], digest: f4f585a685b6d28998b9bb6c696486ad0f3269365d32359cb0e5b33d024b5dd8}
- id: conv_grad_weight/layers/n24-c3to5-in3x263-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a11
  inputs:
    dy: {shape: [24,5,2,132], formula: *f9}
    x: {shape: [24,3,3,263], formula: *f10}
  expect: {shape: [5,3,1,1], digest: ac661de99104c7f2ca040f7e64ef2840c01763f3990db902f1bd6d3506f13002}
- id: conv_grad_weight/layers/n21-c3to5-in129x5-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a11
  inputs:
    dy: {shape: [21,5,65,3], formula: *f9}
    x: {shape: [21,3,129,5], formula: *f10}
  expect: {shape: [5,3,1,1], digest: c4260788bad29fd951b79de6e98d1455c48408b3494a8a3f13d8c81cce3a2722}
- id: conv_grad_weight/layers/c258to5-in45x59-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [5,258,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,5,23,30], formula: *f8}
    x: {shape: [1,258,45,59], formula: *f11}
  expect: {shape: [5,258,1,1], digest: "72c740f1d51c8dc613882d66d25c8fc015082f590cd1b7249d0ec61e55eb53c2"}
- id: conv_grad_weight/layers/c257to5-in3x261-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [5,257,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,5,2,131], formula: *f12}
    x: {shape: [1,257,3,261], formula: *f13}
  expect: {shape: [5,257,1,1], digest: c878a86c8c04f0adf0db77b064db10c26f56b02cd57b0725ff04714f17b7d9e6}
- id: conv_grad_weight/layers/c269to5-in145x5-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [5,269,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,5,73,3], formula: *f2}
    x: {shape: [1,269,145,5], formula: *f20}
  out: *o1
  expect: {shape: [5,269,1,1], digest: e38568d81dfc599a13c36997f27e478289018f2e753b31b8df4133eee0ed9645}
- id: conv_grad_weight/layers/c3to264-in45x53-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a10
  inputs:
    dy: {shape: [1,264,23,27], formula: *f7}
    x: {shape: [1,3,45,53], formula: *f8}
  expect: {shape: [264,3,1,1], digest: "552fc51a3d64245186d93898162321a235a379175755f79f4451c3c3c7b33af6"}
- id: conv_grad_weight/layers/c3to262-in3x261-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [262,3,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,262,2,131], formula: *f21}
    x: {shape: [1,3,3,261], formula: *f22}
  expect: {shape: [262,3,1,1], digest: "8c2faf50c16c1484cb73be0139f1e59e8f7aabb302eb2f353f5df5d79ed9271d"}
- id: conv_grad_weight/layers/c3to269-in141x5-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [269,3,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,269,71,3], formula: *f1}
    x: {shape: [1,3,141,5], formula: *f2}
  expect: {shape: [269,3,1,1], digest: "22557009cfd001160de45b4f5da63ddf6832028b8788201803ca1b5e161525b6"}
- id: conv_grad_weight/layers/n25-c77to5-in5x9-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [5,77,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [25,5,3,5], formula: *f7}
    x: {shape: [25,77,5,9], formula: *f8}
  out: *o1
  expect: {shape: [5,77,3,3], digest: "34ea80178d46f97afe1c4f3364205f05c724ecedebd34e2f77b6f1482292e140"}
- id: conv_grad_weight/layers/n25-c3to71-in5x9-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [71,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [25,71,3,5], formula: *f16}
    x: {shape: [25,3,5,9], formula: *f9}
  expect: {shape: [71,3,3,3], digest: "39a332367036b15d4b83b593dbfc50db6497ae63bcfa7ebb873eabfcea80521a"}
- id: conv_grad_weight/layers/c70to69-in5x9-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [69,70,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,69,3,5], formula: *f23}
    x: {shape: [1,70,5,9], formula: *f18}
  expect: {shape: [69,70,3,3], digest: "23179a88dba263eb10e1d1fb56f5afeab6a16a0d26c2fc8fb0f777f15bcf38b8"}
- id: conv_grad_weight/layers/n17-c3to5-in45x51-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a12 {w_shape: [5,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [17,5,23,26], formula: *f8}
    x: {shape: [17,3,45,51], formula: *f11}
  expect: {shape: [5,3,3,3], digest: f95e430c5c89cb157da52a3a3c0ccfad3c932c3bdc87fc13c3318151d15fe743}
- id: conv_grad_weight/layers/n19-c3to5-in3x269-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a12
  inputs:
    dy: {shape: [19,5,2,135], formula: *f7}
    x: {shape: [19,3,3,269], formula: *f8}
  out: *o1
  expect: {shape: [5,3,3,3], digest: "5871eb68bb5ffd2f9385be10f316d92ae42e09a690f3bc5df185494c81a6ba0d"}
- id: conv_grad_weight/layers/n19-c3to5-in131x5-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a12
  inputs:
    dy: {shape: [19,5,66,3], formula: *f7}
    x: {shape: [19,3,131,5], formula: *f8}
  expect: {shape: [5,3,3,3], digest: "4b4fc88fda31c88fdd5d51c7d5928dd3840863262c531c59c38b6e5e2b2f5dc0"}
- id: conv_grad_weight/layers/c69to5-in45x69-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [5,69,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,23,35], formula: *f9}
    x: {shape: [1,69,45,69], formula: *f10}
  out: *o1
  expect: {shape: [5,69,3,3], digest: e75f0f22020281b7c5d20bcb5570ecca21461cbfd71f5da8f484523f50a21109}
- id: conv_grad_weight/layers/c68to5-in3x265-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [5,68,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,2,133], formula: *f1}
    x: {shape: [1,68,3,265], formula: *f2}
  out: *o1
  expect: {shape: [5,68,3,3], digest: "2cd01acdf8308fb2602a738f485b8d9c0fe3b64540e46d095d4b479517cfa1e2"}
- id: conv_grad_weight/layers/c71to5-in135x5-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [5,71,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,68,3], formula: *f1}
    x: {shape: [1,71,135,5], formula: *f2}
  expect: {shape: [5,71,3,3], digest: aef14c95bd949061abb90b226ab1d880c2ba2a8e00b1632eb39606122273ccc0}
- id: conv_grad_weight/layers/c3to77-in45x59-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [77,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,77,23,30], formula: *f3}
    x: {shape: [1,3,45,59], formula: *f4}
  expect: {shape: [77,3,3,3], digest: "71ae3afab7a9b6b6eea731d34687df0914e9c36702fb87843b051dab2949eee5"}
- id: conv_grad_weight/layers/c3to66-in3x261-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a13 {w_shape: [66,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,66,2,131], formula: *f13}
    x: {shape: [1,3,3,261], formula: *f14}
  out: *o1
  expect: {shape: [66,3,3,3], digest: df6ed1e5355dfb416091cc3bd23a9e6dad2decb835bd60518279527fa7f1682e}
- id: conv_grad_weight/layers/c3to66-in147x5-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a13
  inputs:
    dy: {shape: [1,66,74,3], formula: *f14}
    x: {shape: [1,3,147,5], formula: *f17}
  out: *o1
  expect: {shape: [66,3,3,3], digest: "44993aa9de60a46a5f26571ec78089a72ae435d0e136d3929589eefa04eee632"}
- id: conv_grad_weight/layers/n28-g76-c76to76-in5x9-k3x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [76,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 76}
  inputs:
    dy: {shape: [28,76,3,5], formula: *f16}
    x: {shape: [28,76,5,9], formula: *f9}
  expect: {shape: [76,1,3,3], digest: "956caf1ce2ce9d3c2934080114dba21db5e99f31f75f34d223e4b87b00617052"}
- id: conv_grad_weight/layers/n26-g3-c3to3-in45x63-k3x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: &a14 {w_shape: [3,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 3}
  inputs:
    dy: {shape: [26,3,23,32], formula: *f8}
    x: {shape: [26,3,45,63], formula: *f11}
  expect: {shape: [3,1,3,3], digest: "834ade4d1a0c7259ae3fb5e9a1be05fd3b890a428803d40c62eaa5c89202887d"}
- id: conv_grad_weight/layers/n29-g3-c3to3-in3x261-k3x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a14
  inputs:
    dy: {shape: [29,3,2,131], formula: *f8}
    x: {shape: [29,3,3,261], formula: *f11}
  expect: {shape: [3,1,3,3], digest: "8676d1ff8f92f0455e4668a10d852ae27eedba607c5e47d23630bdccfb4cff6e"}
- id: conv_grad_weight/layers/n17-g3-c3to3-in143x5-k3x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: *a14
  inputs:
    dy: {shape: [17,3,72,3], formula: *f10}
    x: {shape: [17,3,143,5], formula: *f7}
  expect: {shape: [3,1,3,3], digest: "771b5492ea3fa4e74c9c457bb48ad1cb3cb826c37f896da5ded4b98b662d73fb"}
- id: conv_grad_weight/layers/g69-c69to69-in45x51-k3x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [69,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 69}
  inputs:
    dy: {shape: [1,69,23,26], formula: *f3}
    x: {shape: [1,69,45,51], formula: *f4}
  expect: {shape: [69,1,3,3], digest: c325cc21ad9006820c3b07db5cd1f62183e450cfbf63b55683d9efb20a49f8e9}
- id: conv_grad_weight/layers/g73-c73to73-in3x279-k3x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [73,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 73}
  inputs:
    dy: {shape: [1,73,2,140], formula: *f14}
    x: {shape: [1,73,3,279], formula: *f17}
  expect: {shape: [73,1,3,3], digest: "68b49b1a92b1116b616310ca211e1d4974c968dafd71180a5f2322a1477ce465"}
- id: conv_grad_weight/layers/g72-c72to72-in149x5-k3x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [72,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 72}
  inputs:
    dy: {shape: [1,72,75,3], formula: *f21}
    x: {shape: [1,72,149,5], formula: *f22}
  expect: {shape: [72,1,3,3], digest: "31a4f7afcfc5c69fbbff5715748f933823bc298580bddb13924fb1c920d52b45"}
- id: conv_grad_weight/layers/n25-g75-c75to75-in3x5-k5x5-p2x2
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [75,1,5,5], pads: [2,2,2,2], groups: 75}
  inputs:
    dy: {shape: [25,75,3,5], formula: *f8}
    x: {shape: [25,75,3,5], formula: *f11}
  expect: {shape: [75,1,5,5], digest: "64295051a8140f61bf93fcec01ec8eb60d85b7d5abea2e6134674ac40aa2a36b"}
- id: conv_grad_weight/layers/n24-g3-c3to3-in23x29-k5x5-p2x2
  clauses: *c2
  dtypes: [float32]
  attrs: &a15 {w_shape: [3,1,5,5], pads: [2,2,2,2], groups: 3}
  inputs:
    dy: {shape: [24,3,23,29], formula: *f3}
    x: {shape: [24,3,23,29], formula: *f4}
  out: *o1
  expect: {shape: [3,1,5,5], digest: b0ebbb6a35c115c1a37368251f6a677113066bf0a28f54e41f3fec61c3f383fd}
- id: conv_grad_weight/layers/n21-g3-c3to3-in2x141-k5x5-p2x2
  clauses: *c2
  dtypes: [float32]
  attrs: *a15
  inputs:
    dy: {shape: [21,3,2,141], formula: *f7}
    x: {shape: [21,3,2,141], formula: *f8}
  expect: {shape: [3,1,5,5], digest: "1ccc90daf3e90cf7185129a31f6114ab654a8b69c3fb3368f2d86f1b5684312b"}
- id: conv_grad_weight/layers/n22-g3-c3to3-in68x3-k5x5-p2x2
  clauses: *c2
  dtypes: [float32]
  attrs: *a15
  inputs:
    dy: {shape: [22,3,68,3], formula: *f11}
    x: {shape: [22,3,68,3], formula: *f3}
  expect: {shape: [3,1,5,5], digest: "74b8576c0e004277b17c58ee136f678ebd3258907bca89c0bfd6c8e6f3689bdc"}
- id: conv_grad_weight/layers/g65-c65to65-in23x29-k5x5-p2x2
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [65,1,5,5], pads: [2,2,2,2], groups: 65}
  inputs:
    dy: {shape: [1,65,23,29], formula: *f7}
    x: {shape: [1,65,23,29], formula: *f8}
  out: *o1
  expect: {shape: [65,1,5,5], digest: e9173b6d1125a5427f4934f3380d766f8a5d1293a803c03ed61027c35915afbe}
- id: conv_grad_weight/layers/g68-c68to68-in2x139-k5x5-p2x2
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [68,1,5,5], pads: [2,2,2,2], groups: 68}
  inputs:
    dy: {shape: [1,68,2,139], formula: *f22}
    x: {shape: [1,68,2,139], formula: *f12}
  out: *o1
  expect: {shape: [68,1,5,5], digest: "4f525e3734e1f260be1133ae8f6c845b96faeaf52595fa45e8251306308639b7"}
- id: conv_grad_weight/layers/g73-c73to73-in76x3-k5x5-p2x2
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [73,1,5,5], pads: [2,2,2,2], groups: 73}
  inputs:
    dy: {shape: [1,73,76,3], formula: *f12}
    x: {shape: [1,73,76,3], formula: *f13}
  expect: {shape: [73,1,5,5], digest: "7bdc71e5be84fad8fad6e214617ed7b792d5c8b2265b5df30aa8b0c28247d499"}
- id: conv_grad_weight/layers/n21-c267to5-in3x5-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [5,267,1,1]}
  inputs:
    dy: {shape: [21,5,3,5], formula: *f20}
    x: {shape: [21,267,3,5], formula: *f21}
  out: *o1
  expect: {shape: [5,267,1,1], digest: fe11f66b15b818705b1cefdaa9438330872b9e98085690c21b2fdf84fd8cbacd}
- id: conv_grad_weight/layers/n25-c3to259-in3x5-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [259,3,1,1]}
  inputs:
    dy: {shape: [25,259,3,5], formula: *f8}
    x: {shape: [25,3,3,5], formula: *f11}
  expect: {shape: [259,3,1,1], digest: ef0259e4eacb6e562d2a3cc1f011b505da667202fc14cbd7f4da5c0ce3482f73}
- id: conv_grad_weight/layers/c268to268-in3x5-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [268,268,1,1]}
  inputs:
    dy: {shape: [1,268,3,5], formula: *f18}
    x: {shape: [1,268,3,5], formula: *f19}
  expect: {shape: [268,268,1,1], digest: c523aa4887c58ccde79e1466efbdc44da2d959ac7047bebdc9b665cb5f9af850}
- id: conv_grad_weight/layers/n28-c3to5-in23x30-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    dy: {shape: [28,5,23,30], formula: *f15}
    x: {shape: [28,3,23,30], formula: *f16}
  expect: {shape: [5,3,1,1], digest: "43ccb20cb28d92d3c3beee45c0d1f6b6b0946aa94f16a5763c70865e150da5f3"}
- id: conv_grad_weight/layers/n25-c3to5-in70x3-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    dy: {shape: [25,5,70,3], formula: *f7}
    x: {shape: [25,3,70,3], formula: *f8}
  expect: {shape: [5,3,1,1], digest: bed4ceefff5aad5c7b02a9a38e56081253e3045785d955ba596747167c93321a}
- id: conv_grad_weight/layers/c265to5-in23x26-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [5,265,1,1]}
  inputs:
    dy: {shape: [1,5,23,26], formula: *f7}
    x: {shape: [1,265,23,26], formula: *f8}
  expect: {shape: [5,265,1,1], digest: d9720598c4aa9f930f93c882869e2ade277df5c9036b374f2f6e2a005b3c4d10}
- id: conv_grad_weight/layers/c269to5-in2x138-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: &a16 {w_shape: [5,269,1,1]}
  inputs:
    dy: {shape: [1,5,2,138], formula: *f12}
    x: {shape: [1,269,2,138], formula: *f13}
  expect: {shape: [5,269,1,1], digest: "8575d448928df2f5083c483cfb09020580b4d1d14a8e95dad98d36925452033a"}
- id: conv_grad_weight/layers/c269to5-in67x3-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a16
  inputs:
    dy: {shape: [1,5,67,3], formula: *f12}
    x: {shape: [1,269,67,3], formula: *f13}
  expect: {shape: [5,269,1,1], digest: "9e13991ec1868c11c08eec54d7368d374fa82922e2a3b65abf7f8f46efe7b58d"}
- id: conv_grad_weight/layers/c3to263-in23x34-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: &a17 {w_shape: [263,3,1,1]}
  inputs:
    dy: {shape: [1,263,23,34], formula: *f8}
    x: {shape: [1,3,23,34], formula: *f11}
  out: *o1
  expect: {shape: [263,3,1,1], digest: b9451c341cea1f166f7e235cd0763aa0463dacb78171a7ab51c935f9e04a8cee}
- id: conv_grad_weight/layers/c3to261-in2x137-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    dy: {shape: [1,261,2,137], formula: *f20}
    x: {shape: [1,3,2,137], formula: *f21}
  expect: {shape: [261,3,1,1], digest: "6e631028d4f008fed1fc0a1857577e50bf0306913de14d699e7e0e50ec75f844"}
- id: conv_grad_weight/layers/c3to263-in65x3-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a17
  inputs:
    dy: {shape: [1,263,65,3], formula: *f12}
    x: {shape: [1,3,65,3], formula: *f13}
  expect: {shape: [263,3,1,1], digest: a638d65b47d1ec71fc7053392cc314150f664b50d1364f9a375f02d3cf66ff70}
- id: conv_grad_weight/layers/g9-c9to9-in5x45-k3x4-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,4], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,5,44], formula: *f20}
    x: {shape: [1,9,5,45], formula: *f21}
  expect: {shape: [9,1,3,4], digest: "819e70da97553c07745ad6db1dc2de13d6e70f03c67ee11b308be9f62322ea75"}
- id: conv_grad_weight/layers/g9-c9to9-in5x74-k3x4-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,4], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,3,37], formula: *f22}
    x: {shape: [1,9,5,74], formula: *f12}
  expect: {shape: [9,1,3,4], digest: "1821d2e601ffd6c4e5a4e84bea57410d392a5a3157a6477cad50d55c16c94a4a"}
- id: conv_grad_weight/layers/g9-c9to9-in5x42-k4x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,4,3], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,4,42], formula: *f1}
    x: {shape: [1,9,5,42], formula: *f2}
  out: *o1
  expect: {shape: [9,1,4,3], digest: "90a25bcfef25ba5847993b11d96567d5202f0ef960bf48309ce9136b4c1f2257"}
- id: conv_grad_weight/layers/g9-c9to9-in5x80-k4x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,4,3], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,2,40], formula: &f24 {seed: 5, low: -3, high: 3}}
    x: {shape: [1,9,5,80], formula: &f25 {seed: 6, low: -3, high: 3}}
  out: *o1
  expect: {shape: [9,1,4,3], digest: "8a8ed1bb761c5dec8bec5fbb00be729e8f767771a0d5728a3733467809e942c5"}
- id: conv_grad_weight/layers/g9-c9to9-in5x43-k3x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,5,44], formula: *f22}
    x: {shape: [1,9,5,43], formula: *f12}
  out: *o1
  expect: {shape: [9,1,3,2], digest: "5069792d6423f90ef832676da8506ca6994c7b0063c105f7a7d3be4df136f884"}
- id: conv_grad_weight/layers/g9-c9to9-in5x77-k3x2-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,2], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,3,39], formula: *f12}
    x: {shape: [1,9,5,77], formula: *f13}
  out: *o1
  expect: {shape: [9,1,3,2], digest: cdd3777795e6b9a5983c5370e89e818f3ad02df2692ff0132a2f7a945d3ee39b}
- id: conv_grad_weight/layers/g9-c9to9-in5x44-k2x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,2,3], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,6,44], formula: *f22}
    x: {shape: [1,9,5,44], formula: *f12}
  out: *o1
  expect: {shape: [9,1,2,3], digest: "01fe0a2641ac1acf502c2bdf3a431728c936ece8f6d84a70f6154b14a8b12a90"}
- id: conv_grad_weight/layers/g9-c9to9-in5x81-k2x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,2,3], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,3,41], formula: *f2}
    x: {shape: [1,9,5,81], formula: *f20}
  expect: {shape: [9,1,2,3], digest: "8e2d67df419470af9774becbd209ca1121a0838252c7dc2e3acf09a993d12c31"}
- id: conv_grad_weight/layers/g9-c9to9-in5x48-k3x5-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,5], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,5,46], formula: *f1}
    x: {shape: [1,9,5,48], formula: *f2}
  expect: {shape: [9,1,3,5], digest: "676f1efdfabe6944fd0de2cb9cefd0abd64a00c959be3f5946a449e8c02d9302"}
- id: conv_grad_weight/layers/g9-c9to9-in5x84-k3x5-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,5], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,3,41], formula: *f2}
    x: {shape: [1,9,5,84], formula: *f20}
  expect: {shape: [9,1,3,5], digest: "2473fe7e6f9d449966820d1c68c0b8a56b3ba7059d95f47d22a677238b3e559e"}
- id: conv_grad_weight/layers/g9-c9to9-in5x40-k5x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,5,3], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,3,40], formula: *f14}
    x: {shape: [1,9,5,40], formula: *f17}
  expect: {shape: [9,1,5,3], digest: "4439738ca71fa441f0d1a8a546e3cec87e35c7a162b99c977dfbaafcd67dc2e4"}
- id: conv_grad_weight/layers/g9-c9to9-in5x75-k5x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,5,3], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,2,38], formula: &f26 {seed: 3, low: -3, high: 3}}
    x: {shape: [1,9,5,75], formula: &f27 {seed: 4, low: -3, high: 3}}
  expect: {shape: [9,1,5,3], digest: "2407269599dbc08442e9ac768716761755eb5dfc398f6eaec30b3de91c4d7734"}
- id: conv_grad_weight/layers/g9-c9to9-in5x41-k3x1-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,1], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,5,43], formula: *f21}
    x: {shape: [1,9,5,41], formula: *f22}
  expect: {shape: [9,1,3,1], digest: "31939ff291645ee097e7b02749f3649b8dcd4b0f1f005dba018393116a87d6a9"}
- id: conv_grad_weight/layers/g9-c9to9-in5x80-k3x1-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,1], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,3,41], formula: *f22}
    x: {shape: [1,9,5,80], formula: *f12}
  out: *o1
  expect: {shape: [9,1,3,1], digest: "288a3a4662894919e49a4ad35fad22b3290107cf885e86074168e9399852e7f7"}
- id: conv_grad_weight/layers/g9-c9to9-in5x47-k1x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,1,3], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,7,47], formula: *f13}
    x: {shape: [1,9,5,47], formula: *f14}
  expect: {shape: [9,1,1,3], digest: "709cd3ad7744cbc3ae6079d3dd899fde845c80f4c45a2f6e94b78d93e0ed96de"}
- id: conv_grad_weight/layers/g9-c9to9-in5x81-k1x3-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,1,3], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,4,41], formula: *f14}
    x: {shape: [1,9,5,81], formula: *f17}
  expect: {shape: [9,1,1,3], digest: b2ff96e72c246687318280201b483c95bf6737eaf3a13da213baa63eeb36c189}
- id: conv_grad_weight/layers/g9-c9to9-in5x48-k1x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,1,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,7,49], formula: *f12}
    x: {shape: [1,9,5,48], formula: *f13}
  out: *o1
  expect: {shape: [9,1,1,2], digest: d59e0f5e4295d8563ca72041b6528682e4514f44fb243a29d1b52883d94bb6f5}
- id: conv_grad_weight/layers/g9-c9to9-in5x78-k1x2-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,1,2], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,4,40], formula: *f22}
    x: {shape: [1,9,5,78], formula: *f12}
  expect: {shape: [9,1,1,2], digest: "6b09e7018598fc2f0cfbfe0481a937af5a56c5cd48ebb10fca681d05a389b32c"}
- id: conv_grad_weight/layers/g9-c9to9-in5x39-k2x1-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,2,1], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,6,41], formula: *f14}
    x: {shape: [1,9,5,39], formula: *f17}
  expect: {shape: [9,1,2,1], digest: "9d9d28aa6b25c7d75e62244f19711ecf2a8c44df1cfb733f725718a1b1bfa194"}
- id: conv_grad_weight/layers/g9-c9to9-in5x81-k2x1-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,2,1], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,3,42], formula: *f1}
    x: {shape: [1,9,5,81], formula: *f2}
  expect: {shape: [9,1,2,1], digest: ca1ef1b0dd738b8364ab7ceeafaf8c9935732a06deb0cb44e0b71eef47c95be8}
- id: conv_grad_weight/layers/g9-c9to9-in5x41-k5x4-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,5,4], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,3,40], formula: *f14}
    x: {shape: [1,9,5,41], formula: *f17}
  expect: {shape: [9,1,5,4], digest: "2e0f186272030632d9cb804ae78bc1449e07c10f82a496014482034f28b2609b"}
- id: conv_grad_weight/layers/g9-c9to9-in5x85-k5x4-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,5,4], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,2,42], formula: *f24}
    x: {shape: [1,9,5,85], formula: *f25}
  out: *o1
  expect: {shape: [9,1,5,4], digest: "99491977b748c1681644cc6a01612b09635cb429342d4ed2988cee0d674835d2"}
- id: conv_grad_weight/layers/g9-c9to9-in5x47-k4x5-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,4,5], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,4,45], formula: *f14}
    x: {shape: [1,9,5,47], formula: *f17}
  expect: {shape: [9,1,4,5], digest: "2f4767f0855187e0bf28499463e0b4ed3f1fecacf12747cf5fe4eba5513d7b74"}
- id: conv_grad_weight/layers/g9-c9to9-in5x73-k4x5-s2x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,4,5], strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,2,36], formula: &f28 {seed: 1, low: -3, high: 3}}
    x: {shape: [1,9,5,73], formula: &f29 {seed: 2, low: -3, high: 3}}
  expect: {shape: [9,1,4,5], digest: ca031f310751ef91bb6cc80d0dd8da47ca07def76c6f2cd6d19f8127fbebbd59}
- id: conv_grad_weight/layers/g9-c9to9-in5x38-k3x3-d1x2-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,3], pads: [1,1,1,1], dilations: [1,2], groups: 9}
  inputs:
    dy: {shape: [1,9,5,36], formula: *f21}
    x: {shape: [1,9,5,38], formula: *f22}
  expect: {shape: [9,1,3,3], digest: f5206bf729a58078046bb07ccdab3a2faadaa920d32159a2e98a0fbfd73dbca4}
- id: conv_grad_weight/layers/g9-c9to9-in5x85-k3x3-s1x2-p0x2to1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,3], strides: [1,2], pads: [0,2,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,4,43], formula: *f14}
    x: {shape: [1,9,5,85], formula: *f17}
  expect: {shape: [9,1,3,3], digest: "312739598bd1f6847ec0bcd759ffd80ef55e77a10fa455eb72c9b57fb062a0a8"}
- id: conv_grad_weight/layers/g9-c9to9-in5x74-k3x3-s1x2-p1x2to1x0
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,3], strides: [1,2], pads: [1,2,1,0], groups: 9}
  inputs:
    dy: {shape: [1,9,5,37], formula: *f2}
    x: {shape: [1,9,5,74], formula: *f20}
  expect: {shape: [9,1,3,3], digest: "78fc499e0ceeedd4e46fbc232268310292dedba48973a42b6cbb6b1a1d5308f0"}
- id: conv_grad_weight/layers/g9-c9to9-in5x46-k3x3-p1x2to0x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,3], pads: [1,2,0,1], groups: 9}
  inputs:
    dy: {shape: [1,9,4,47], formula: *f20}
    x: {shape: [1,9,5,46], formula: *f21}
  expect: {shape: [9,1,3,3], digest: bcb9ae40d885858861ae6039122c0ab16e21c648e16c380cba5de4f521f9a026}
- id: conv_grad_weight/layers/g9-c9to9-in5x43-k3x3-d2x1-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,3], pads: [1,1,1,1], dilations: [2,1], groups: 9}
  inputs:
    dy: {shape: [1,9,3,43], formula: *f1}
    x: {shape: [1,9,5,43], formula: *f2}
  out: *o1
  expect: {shape: [9,1,3,3], digest: "676b0b35d1d0e1e41a92614665da3b17942ec4c5baed2357242314ddbb6f4a7d"}
- id: conv_grad_weight/layers/g9-c9to9-in5x44-k3x3-s2x1-p0x2to1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,3], strides: [2,1], pads: [0,2,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,2,45], formula: *f25}
    x: {shape: [1,9,5,44], formula: &f30 {seed: 7, low: -3, high: 3}}
  expect: {shape: [9,1,3,3], digest: "97f305a716c135f0c408f922475f6a8d0de94ef8503f5d30b2b75f6b17ee5795"}
- id: conv_grad_weight/layers/g9-c9to9-in5x44-k3x3-s2x1-p2x1to1x0
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,3], strides: [2,1], pads: [2,1,1,0], groups: 9}
  inputs:
    dy: {shape: [1,9,3,43], formula: *f21}
    x: {shape: [1,9,5,44], formula: *f22}
  out: *o1
  expect: {shape: [9,1,3,3], digest: "4cc0a19c2585f1a89d191a79c89853d947b9649af0e4a4dfedfe1648f1ea8088"}
- id: conv_grad_weight/layers/g9-c9to9-in5x48-k3x3-p2x1to0x1
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [9,1,3,3], pads: [2,1,0,1], groups: 9}
  inputs:
    dy: {shape: [1,9,5,48], formula: *f22}
    x: {shape: [1,9,5,48], formula: *f12}
  expect: {shape: [9,1,3,3], digest: d8c6903c3b11273ca2882fe359a23de6a1f66996c758db1c7b4386b104490613}
- id: conv_grad_weight/layers/c3to9-in5x42-k3x4-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,4], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,5,41], formula: *f2}
    x: {shape: [1,3,5,42], formula: *f20}
  expect: {shape: [9,3,3,4], digest: "2ab17e6fa2cca7928fa3da74ae8463ab7c829ec808cdad94e671ba1e1b9f290b"}
- id: conv_grad_weight/layers/c3to9-in5x81-k3x4-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,4], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,3,40], formula: *f22}
    x: {shape: [1,3,5,81], formula: *f12}
  expect: {shape: [9,3,3,4], digest: ac7ef2f9b437b72e621512e222e4a7a235a8d5d3de2a11eee8e70d9fdce64862}
- id: conv_grad_weight/layers/c3to9-in5x46-k4x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,4,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,4,46], formula: *f20}
    x: {shape: [1,3,5,46], formula: *f21}
  expect: {shape: [9,3,4,3], digest: "27d20619e33d1e17c984eb42218eb348f56f63dbb291305323645fed03f4752f"}
- id: conv_grad_weight/layers/c3to9-in5x83-k4x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,4,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,2,42], formula: *f27}
    x: {shape: [1,3,5,83], formula: *f24}
  expect: {shape: [9,3,4,3], digest: "42a77839aa1cf8b3a4f85be0b9019fcfe6d540fba82debe76b60fcc4104cffce"}
- id: conv_grad_weight/layers/c3to9-in5x44-k3x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,5,45], formula: *f14}
    x: {shape: [1,3,5,44], formula: *f17}
  expect: {shape: [9,3,3,2], digest: ccd1c58ab5474859524ca3069a1a2dd459a2e40b947630429c44d498fd4611db}
- id: conv_grad_weight/layers/c3to9-in5x81-k3x2-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,2], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,3,41], formula: *f14}
    x: {shape: [1,3,5,81], formula: *f17}
  expect: {shape: [9,3,3,2], digest: "43151e2072e9fda840d72c29b125e83f5203354e7304a32cd4cb74c0aed2d44a"}
- id: conv_grad_weight/layers/c3to9-in5x49-k2x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,2,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,6,49], formula: *f21}
    x: {shape: [1,3,5,49], formula: *f22}
  out: *o1
  expect: {shape: [9,3,2,3], digest: a80bdca7db21b8143285decf448645e1cd074c6f48bdc275874db6992522e0b9}
- id: conv_grad_weight/layers/c3to9-in5x77-k2x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,2,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,3,39], formula: *f21}
    x: {shape: [1,3,5,77], formula: *f22}
  expect: {shape: [9,3,2,3], digest: "06c6c32d248bced097bad940d524bd08a3725a63c6d853c466119b7b4f482ebf"}
- id: conv_grad_weight/layers/c3to9-in5x39-k3x5-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,5], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,5,37], formula: *f14}
    x: {shape: [1,3,5,39], formula: *f17}
  expect: {shape: [9,3,3,5], digest: d819e08f1155c5692d981941a11203aabe7aa97628c0a86194282a3233578abc}
- id: conv_grad_weight/layers/c3to9-in5x76-k3x5-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,5], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,3,37], formula: *f22}
    x: {shape: [1,3,5,76], formula: *f12}
  expect: {shape: [9,3,3,5], digest: f31a8544802b966b1b4e63a5603aeb0247ff1206d987d75fc5617109f638f2d7}
- id: conv_grad_weight/layers/c3to9-in5x49-k5x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,5,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,3,49], formula: *f20}
    x: {shape: [1,3,5,49], formula: *f21}
  expect: {shape: [9,3,5,3], digest: "6d9c9e2b979d1b09252a82f0ef009ea7b749528e5a70ee57992aa2122b442c52"}
- id: conv_grad_weight/layers/c3to9-in5x80-k5x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,5,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,2,40], formula: *f26}
    x: {shape: [1,3,5,80], formula: *f27}
  expect: {shape: [9,3,5,3], digest: fe09247f01782aafda6a7e572a53648d6c002dc2ddd3e5b90cc1702ca7a0cf31}
- id: conv_grad_weight/layers/c3to9-in5x45-k3x1-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,5,47], formula: *f2}
    x: {shape: [1,3,5,45], formula: *f20}
  out: *o1
  expect: {shape: [9,3,3,1], digest: a5b77ab65a0d028077de15747156d0577b114ee3cf4c4bbfea1a15b405b2df8a}
- id: conv_grad_weight/layers/c3to9-in5x81-k3x1-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,1], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,3,42], formula: *f13}
    x: {shape: [1,3,5,81], formula: *f14}
  expect: {shape: [9,3,3,1], digest: "4873188188ae464722180792238b32619aabbc6a5bca37187eb802f3b165be09"}
- id: conv_grad_weight/layers/c3to9-in5x45-k1x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,1,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,7,45], formula: *f14}
    x: {shape: [1,3,5,45], formula: *f17}
  expect: {shape: [9,3,1,3], digest: b6a688a2c19593033cb74d0dca1109bf0b3cfe50ecdc97fb3cf4ca423cb51de9}
- id: conv_grad_weight/layers/c3to9-in5x76-k1x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,1,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,4,38], formula: *f22}
    x: {shape: [1,3,5,76], formula: *f12}
  expect: {shape: [9,3,1,3], digest: "433558a44d99b4c8418755782746e7efc2a8f8f1f80bd5352a253363d990044b"}
- id: conv_grad_weight/layers/c3to9-in5x40-k1x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,1,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,7,41], formula: *f1}
    x: {shape: [1,3,5,40], formula: *f2}
  expect: {shape: [9,3,1,2], digest: "054652d912dcbb1004db9b23e7f906ff4acaf66d4555b96ac5fe5af9e70fbfea"}
- id: conv_grad_weight/layers/c3to9-in5x79-k1x2-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,1,2], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,4,40], formula: *f13}
    x: {shape: [1,3,5,79], formula: *f14}
  expect: {shape: [9,3,1,2], digest: "2841f6c152ad02f9cf104f13a65e22e9d556721057fd97459debbfc29755c042"}
- id: conv_grad_weight/layers/c3to9-in5x39-k2x1-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,2,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,6,41], formula: *f14}
    x: {shape: [1,3,5,39], formula: *f17}
  expect: {shape: [9,3,2,1], digest: "603915d174bb7c20cd9a2b4530cef789767573fba47d1be5fc0b0e26fac2c9db"}
- id: conv_grad_weight/layers/c3to9-in5x83-k2x1-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,2,1], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,3,43], formula: *f1}
    x: {shape: [1,3,5,83], formula: *f2}
  expect: {shape: [9,3,2,1], digest: "824e10d54997d4969c5b77e87ee0368fec0b6395ab39cd4823a68981752ffdbd"}
- id: conv_grad_weight/layers/c3to9-in5x43-k5x4-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,5,4], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,3,42], formula: *f13}
    x: {shape: [1,3,5,43], formula: *f14}
  out: *o1
  expect: {shape: [9,3,5,4], digest: "71c12470833371ec93f5e72c2560b02524d4081f26bc355bb90741749a329a52"}
- id: conv_grad_weight/layers/c3to9-in5x80-k5x4-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,5,4], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,2,40], formula: &f31 {seed: 0, low: -3, high: 3}}
    x: {shape: [1,3,5,80], formula: *f28}
  expect: {shape: [9,3,5,4], digest: "7b5c8e483effc8ad2cb6d254b22e0d56e0509b6fdf1eaceeac6decd844190ea5"}
- id: conv_grad_weight/layers/c3to9-in5x41-k4x5-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,4,5], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,4,39], formula: *f22}
    x: {shape: [1,3,5,41], formula: *f12}
  expect: {shape: [9,3,4,5], digest: "7a1d977f296eb209eb09b950ed76af41e58418de73cccd75507a2519bc436922"}
- id: conv_grad_weight/layers/c3to9-in5x82-k4x5-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,4,5], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,9,2,40], formula: *f25}
    x: {shape: [1,3,5,82], formula: *f30}
  expect: {shape: [9,3,4,5], digest: a6d6dd2cf82d0f6dc0d86923f79f0a569847d23f1e7f9d9f8397182a047d4ef0}
- id: conv_grad_weight/layers/c3to9-in5x40-k3x3-d1x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,3], pads: [1,1,1,1], dilations: [1,2]}
  inputs:
    dy: {shape: [1,9,5,38], formula: *f22}
    x: {shape: [1,3,5,40], formula: *f12}
  out: *o1
  expect: {shape: [9,3,3,3], digest: "940c03ba9724cb252f196d67d6ec8694812f14e04b5984099eef7c709a4b6516"}
- id: conv_grad_weight/layers/c3to9-in5x79-k3x3-s1x2-p0x2to1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,3], strides: [1,2], pads: [0,2,1,1]}
  inputs:
    dy: {shape: [1,9,4,40], formula: *f1}
    x: {shape: [1,3,5,79], formula: *f2}
  expect: {shape: [9,3,3,3], digest: "00e5ea3ec56181993162bde40f1aac14f6887b9e2e625c34537e6c5bd4e75685"}
- id: conv_grad_weight/layers/c3to9-in5x73-k3x3-s1x2-p1x2to1x0
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,3], strides: [1,2], pads: [1,2,1,0]}
  inputs:
    dy: {shape: [1,9,5,37], formula: *f21}
    x: {shape: [1,3,5,73], formula: *f22}
  expect: {shape: [9,3,3,3], digest: "52d869cb9715047c0297619bec30fc4f0d91fb24c9445b8810466bc92f7e50c4"}
- id: conv_grad_weight/layers/c3to9-in5x49-k3x3-p1x2to0x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,3], pads: [1,2,0,1]}
  inputs:
    dy: {shape: [1,9,4,50], formula: *f21}
    x: {shape: [1,3,5,49], formula: *f22}
  expect: {shape: [9,3,3,3], digest: "8c5af9003e6d0e752de5d47a1f19cd4e1b16e3af70dbac14b22617a0106f201f"}
- id: conv_grad_weight/layers/c3to9-in5x40-k3x3-d2x1-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,3], pads: [1,1,1,1], dilations: [2,1]}
  inputs:
    dy: {shape: [1,9,3,40], formula: *f2}
    x: {shape: [1,3,5,40], formula: *f20}
  expect: {shape: [9,3,3,3], digest: d9c737b190713311be59dd36c85bb1b5f7fd6dcde7c609b9feaa6755630e054c}
- id: conv_grad_weight/layers/c3to9-in5x49-k3x3-s2x1-p0x2to1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,3], strides: [2,1], pads: [0,2,1,1]}
  inputs:
    dy: {shape: [1,9,2,50], formula: *f14}
    x: {shape: [1,3,5,49], formula: *f17}
  expect: {shape: [9,3,3,3], digest: e4300c57d7b6507e95a7ff201bfa7145cc7460c5cb0fc6014639dc51041897c0}
- id: conv_grad_weight/layers/c3to9-in5x39-k3x3-s2x1-p2x1to1x0
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,3], strides: [2,1], pads: [2,1,1,0]}
  inputs:
    dy: {shape: [1,9,3,38], formula: *f20}
    x: {shape: [1,3,5,39], formula: *f21}
  out: *o1
  expect: {shape: [9,3,3,3], digest: "06c62afb79ce266e553c854de5e36d18ebc97451bf58ab0e3ec95f8b9c444c42"}
- id: conv_grad_weight/layers/c3to9-in5x43-k3x3-p2x1to0x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [9,3,3,3], pads: [2,1,0,1]}
  inputs:
    dy: {shape: [1,9,5,43], formula: *f20}
    x: {shape: [1,3,5,43], formula: *f21}
  expect: {shape: [9,3,3,3], digest: "898b558260f916c711ce55bc87c176cb57161a6d08c64d2d5ccbbf6f3048e383"}
- id: conv_grad_weight/layers/c1to1-in13x71-k6x3-w-channels-last-x-channels-last-y-channels-last
  clauses: &c3 [conv_grad_weight.sum, memory.views]
  dtypes: [float32]
  attrs: {w_shape: [1,1,6,3]}
  inputs:
    dy: {shape: [1,1,8,69], formula: *f9, view: channels-last}
    x: {shape: [1,1,13,71], formula: *f10, view: channels-last}
  out: &o2 {view: channels-last}
  expect: {shape: [1,1,6,3], digest: "79d63d9389f167f879d6832e0339292a50dc0322e5500b785190a126de28e454"}
- id: conv_grad_weight/layers/c96to64-in1x63-k1x1-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,96,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [1,64,1,21], formula: *f26, view: channels-last}
    x: {shape: [1,96,1,63], formula: *f27, view: channels-last}
  out: *o2
  expect: {shape: [64,96,1,1], digest: "1af679d77ed45a340ad14035951caeb79f42a7b85cb0575bb28213da9cd31e84"}
- id: conv_grad_weight/layers/n8-c32to64-in8x8-k1x1-s2x2-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,32,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [8,64,4,4], formula: *f2, view: channel-slice}
    x: {shape: [8,32,8,8], formula: *f20}
  expect: {shape: [64,32,1,1], digest: "2592cfe650aa4bf7ca46a36b4ec741c50173b546a6af776a7531e2d30b4d0670"}
- id: conv_grad_weight/layers/c1to64-in7x13x13-k1x9x1-s2x2x2-p0x3x0to0x4x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,1,1,9,1], strides: [2,2,2], pads: [0,3,0,0,4,0]}
  inputs:
    dy: {shape: [1,64,4,6,7], formula: *f12, view: channels-last}
    x: {shape: [1,1,7,13,13], formula: *f13, view: channels-last}
  out: *o2
  expect: {shape: [64,1,1,9,1], digest: eac003d8f8e94cfe5509a84a2e53e2aaea377ad3e81c124640a581f6003c57ac}
- id: conv_grad_weight/layers/g16-c16to16-in28x28-k1x1-s2x2-w-channels-last-y-channels-last-wide
  clauses: &c4 [conv_grad_weight.sum, conv_grad_weight.groups, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: &a18 {w_shape: [16,1,1,1], strides: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,14,14], formula: *f26, view: channels-last}
    x: {shape: [1,16,28,28], formula: &f32 {seed: 4, low: -8192, high: 8192}}
  out: &o3 {view: channels-last, fill: finite}
  expect: {shape: [16,1,1,1], digest: "08147b7f99ec9ec950d06f7eae50babb4630b9634abe73f817e8640df00e7899"}
- id: conv_grad_weight/layers/c32to32-in28x28-k1x4-s5x1-p0x2-x-channel-slice-wide
  clauses: &c5 [conv_grad_weight.sum, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {w_shape: [32,32,1,4], strides: [5,1], pads: [0,2,0,2]}
  inputs:
    dy: {shape: [1,32,6,29], formula: &f33 {seed: 2, low: -536870912, high: 536870912}}
    x: {shape: [1,32,28,28], formula: *f26, view: channel-slice}
  out: *o1
  expect: {shape: [32,32,1,4], digest: "7c84c707a76c5112db26ad57f54f63373e6ea30bf328f24447cfa83f2843601e"}
- id: conv_grad_weight/layers/n3-c32to32-in1x64-k1x1-s2x2-w-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [32,32,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [3,32,1,32], formula: *f28}
    x: {shape: [3,32,1,64], formula: *f33}
  out: &o4 {view: channel-slice, fill: finite}
  expect: {shape: [32,32,1,1], digest: "2d0fef148729f370dec8c1bf33970ac2152a037dd8e3baaf70c648d294667a84"}
- id: conv_grad_weight/layers/n16-c37to45-in1x8-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [45,37,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [16,45,1,4], formula: *f26, view: channels-last}
    x: {shape: [16,37,1,8], formula: *f27, view: channels-last}
  out: *o3
  expect: {shape: [45,37,1,1], digest: "7516222f2af92fae1189be2b10b23d491be210ade8c5368d9317913e1830be63"}
- id: conv_grad_weight/layers/n16-g48-c48to48-in2x2-k5x5-s2x2-p2x2to1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: &c6 [conv_grad_weight.sum, conv_grad_weight.groups, memory.views]
  dtypes: [bfloat16]
  attrs: {w_shape: [48,1,5,5], strides: [2,2], pads: [2,2,1,2], groups: 48}
  inputs:
    dy: {shape: [16,48,1,1], formula: *f19, view: channels-last}
    x: {shape: [16,48,2,2], formula: &f34 {seed: 8, low: -5, high: 5}, view: channels-last}
  out: *o2
  expect: {shape: [48,1,5,5], digest: "4c1481466fb9e9c0280b78752e49163d4581f9e4ba03b9be2a9c04dfd911430f"}
- id: conv_grad_weight/layers/n16-c1to64-in1x48-k4x4-s4x4-p2x2-w-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,1,4,4], strides: [4,4], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [16,64,1,13], formula: *f20}
    x: {shape: [16,1,1,48], formula: *f21}
  out: &o5 {view: channel-slice}
  expect: {shape: [64,1,4,4], digest: "631cbfe7bfa34d4832579bdb25434882b5a4591e12f01185f6bae8c60d0a06e4"}
- id: conv_grad_weight/layers/g2-c2to2-in112x112-k3x3-s3x3-w-stepped-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [2,1,3,3], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,2,37,37], formula: *f10}
    x: {shape: [1,2,112,112], formula: *f7, view: channels-last}
  out: &o6 {view: stepped}
  expect: {shape: [2,1,3,3], digest: d61f1f63bd670a5e4908de4a0c6af7f5535a4a4a002f3e2fbb3c03f5690ce3b1}
- id: conv_grad_weight/layers/n3-c8to64-in2x45-k6x1-s2x2-d4x4-p9x0to10x0-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,8,6,1], strides: [2,2], pads: [9,0,10,0], dilations: [4,4]}
  inputs:
    dy: {shape: [3,64,1,23], formula: *f29}
    x: {shape: [3,8,2,45], formula: *f26, view: channels-last}
  out: *o2
  expect: {shape: [64,8,6,1], digest: de676bae28a480011d3d012db14bef539324e62a841a9627863c689bea168af3}
- id: conv_grad_weight/layers/n8-g8-c8to8-in1x64-k3x3-s1x2-p3x0-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [8,1,3,3], strides: [1,2], pads: [3,0,3,0], groups: 8}
  inputs:
    dy: {shape: [8,8,5,31], formula: *f8, view: channels-last}
    x: {shape: [8,8,1,64], formula: *f11, view: channel-slice}
  out: *o1
  expect: {shape: [8,1,3,3], digest: "140604da08efa1f7882e544fac04ecdef4c0665da8dbfd81d653bc2b567f18e6"}
- id: conv_grad_weight/layers/n8-c32to32-in28-k3-p0to3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,32,3], pads: [0,3]}
  inputs:
    dy: {shape: [8,32,29], formula: *f28, view: channels-last}
    x: {shape: [8,32,28], formula: &f35 {seed: 2, low: -8192, high: 8192}, view: channels-last}
  out: *o2
  expect: {shape: [32,32,3], digest: "94aa2f420c32a89aaaacf8aa4dab9de4bb5780ef672a1d2e9d2240ef07e59136"}
- id: conv_grad_weight/layers/c64to96-in8x8-k1x1-s2x2-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: &a19 {w_shape: [96,64,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,96,4,4], formula: &f36 {seed: 0, low: -5, high: 5}}
    x: {shape: [1,64,8,8], formula: &f37 {seed: 1, low: -5, high: 5}, view: stepped}
  expect: {shape: [96,64,1,1], digest: f031974ef96c4b16f03271995d4ac39925d51c88fc75cde511297e32ef38fb4f}
- id: conv_grad_weight/layers/c64to28-in47-k4-p2-x-channels-last-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [28,64,4], pads: [2,2]}
  inputs:
    dy: {shape: [1,28,48], formula: *f30, view: padded-rows}
    x: {shape: [1,64,47], formula: &f38 {seed: 8, low: -3, high: 3}, view: channels-last}
  expect: {shape: [28,64,4], digest: ba5c63df05e8a181b7d5efe0f094d98f6da350bc8fc68aa464bfcfbd54fd3d80}
- id: conv_grad_weight/layers/n8-g16-c16to16-in77-k1-s2-w-channels-last-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [16,1,1], strides: [2], groups: 16}
  inputs:
    dy: {shape: [8,16,39], formula: &f39 {seed: 4, low: -536870912, high: 536870912}}
    x: {shape: [8,16,77], formula: *f24, view: channels-last}
  out: *o2
  expect: {shape: [16,1,1], digest: a383bf5aa5b3cfc3cf302ba9c4a1b07d51940de8e4837db691f93aefcdabb1df}
- id: conv_grad_weight/layers/c32to64-in96-k3-s2-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,32,3], strides: [2]}
  inputs:
    dy: {shape: [1,64,47], formula: *f26, view: channels-last}
    x: {shape: [1,32,96], formula: *f27}
  expect: {shape: [64,32,3], digest: "5a40c38f09f22be2ae779d0725a2fa0313183f580c2e2ec052fa59b903c8accc"}
- id: conv_grad_weight/layers/n16-c32to21-in3x3-k5x5-s2x2-p1x1to2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [21,32,5,5], strides: [2,2], pads: [1,1,2,2]}
  inputs:
    dy: {shape: [16,21,1,1], formula: &f40 {seed: 4, low: -5, high: 5}}
    x: {shape: [16,32,3,3], formula: *f23}
  expect: {shape: [21,32,5,5], digest: f2775792f0f35e5c844b0a9c053bc3424ca5552d610f3e8dd70d47df2698e9a7}
- id: conv_grad_weight/layers/c32to32-in14x28-k1x1-p1x3to2x0-w-stepped-y-transposed
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,32,1,1], pads: [1,3,2,0]}
  inputs:
    dy: {shape: [1,32,17,31], formula: *f7, view: transposed}
    x: {shape: [1,32,14,28], formula: *f8}
  out: *o6
  expect: {shape: [32,32,1,1], digest: bf1adc332325afe706234ba02c0e46941296b9e31e31439ed14f60d70967e8f7}
- id: conv_grad_weight/layers/n9-c1to1-in9x64-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,1,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [9,1,5,32], formula: *f15, view: channels-last}
    x: {shape: [9,1,9,64], formula: *f16, view: channels-last}
  out: *o3
  expect: {shape: [1,1,3,3], digest: "43926c255322271f38ccdc05e9986d4bd61f130f015ca8bf2ab881260e31f116"}
- id: conv_grad_weight/layers/c73to32-in63-k3-s3-p1-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,73,3], strides: [3], pads: [1,1]}
  inputs:
    dy: {shape: [1,32,21], formula: *f30}
    x: {shape: [1,73,63], formula: *f38}
  out: *o2
  expect: {shape: [32,73,3], digest: "1b3088a1b6b555f55ad36e6f7ebf600183f09a33484d388d765d1648b9ad6a8a"}
- id: conv_grad_weight/layers/c21to4-in13x37-k3x3-s2x1-d2x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [4,21,3,3], strides: [2,1], dilations: [2,4]}
  inputs:
    dy: {shape: [1,4,5,29], formula: &f41 {seed: 0, low: -536870912, high: 536870912}, view: channels-last}
    x: {shape: [1,21,13,37], formula: *f28, view: channels-last}
  out: *o2
  expect: {shape: [4,21,3,3], digest: fb987d0f17f0e7ff5f95452aed0f1ae4e90576baa91897b1392e4ffa2344b746}
- id: conv_grad_weight/layers/c31to32-in1x21-k4x3-p3x4to0x2-w-channel-slice-x-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,31,4,3], pads: [3,4,0,2]}
  inputs:
    dy: {shape: [1,32,1,25], formula: &f42 {seed: 0, low: -8192, high: 8192}}
    x: {shape: [1,31,1,21], formula: *f28, view: transposed}
  out: *o4
  expect: {shape: [32,31,4,3], digest: "9f80f0867ddb730d09679724aaeba0aea8969e309e9dc39c3039d31cf83cffc8"}
- id: conv_grad_weight/layers/c1to16-in64x64-k3x3-s4x1-p1x0to0x1-w-channels-last-y-padded-rows
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [16,1,3,3], strides: [4,1], pads: [1,0,0,1]}
  inputs:
    dy: {shape: [1,16,16,63], formula: *f16, view: padded-rows}
    x: {shape: [1,1,64,64], formula: *f9}
  out: *o2
  expect: {shape: [16,1,3,3], digest: d52ff1c2d5edccad8d34e504592eac0b516d2fff2a7b27edeca68452fc1e5769}
- id: conv_grad_weight/layers/n16-c64to32-in1x1-k1x4-s2x2-d2x2-p0x6-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,64,1,4], strides: [2,2], pads: [0,6,0,6], dilations: [2,2]}
  inputs:
    dy: {shape: [16,32,1,4], formula: *f35, view: channels-last}
    x: {shape: [16,64,1,1], formula: *f26}
  out: *o3
  expect: {shape: [32,64,1,4], digest: "1c39bd227b92e1c19ae472b204c2e37b6e14747e2655814aee55e7876b7d0ae8"}
- id: conv_grad_weight/layers/n8-g16-c16to16-in8x3-k3x3-w-padded-rows-y-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [16,1,3,3], groups: 16}
  inputs:
    dy: {shape: [8,16,6,1], formula: *f26, view: padded-rows}
    x: {shape: [8,16,8,3], formula: *f39}
  out: &o7 {view: padded-rows}
  expect: {shape: [16,1,3,3], digest: "7aca971de686c21d46de98d9365120f80dd1cb0dcc4b1986e297470ff119c71e"}
- id: conv_grad_weight/layers/c141to41-in1x46-k1x1-s2x2-x-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [41,141,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,41,1,23], formula: *f27}
    x: {shape: [1,141,1,46], formula: *f24, view: stepped}
  expect: {shape: [41,141,1,1], digest: "1eb5aa3668544f7064f24cd67dfce7c6e09bc4e1794e12fdbbc314efb7b947e4"}
- id: conv_grad_weight/layers/c32to45-in9x1x29-k5x2x1-d4x4x4-p4x2x1-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [45,32,5,2,1], pads: [4,2,1,4,2,1], dilations: [4,4,4]}
  inputs:
    dy: {shape: [1,45,1,1,31], formula: *f25, view: channels-last}
    x: {shape: [1,32,9,1,29], formula: *f30}
  expect: {shape: [45,32,5,2,1], digest: d8b443032200e143b1c49820b6d78c32d519553a3f63a38f48e8bc31da084f0a}
- id: conv_grad_weight/layers/g2-c128to8-in1x64-k1x4-p0x2to2x0-w-channel-slice-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [8,64,1,4], pads: [0,2,2,0], groups: 2}
  inputs:
    dy: {shape: [1,8,3,63], formula: *f2}
    x: {shape: [1,128,1,64], formula: *f20, view: channels-last}
  out: *o5
  expect: {shape: [8,64,1,4], digest: "37acd3765d1a9e1be91bb350cf63764bcb7ecd11ca483e7a8cb9655b12706a8a"}
- id: conv_grad_weight/layers/c1to1-in66x64-k4x1-s2x2-p2x0to1x0-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,1,4,1], strides: [2,2], pads: [2,0,1,0]}
  inputs:
    dy: {shape: [1,1,33,32], formula: {seed: 122, low: -1, high: 1}, view: channels-last}
    x: {shape: [1,1,66,64], formula: {seed: 123, low: -1, high: 1}}
  out: *o3
  expect: {shape: [1,1,4,1], data: 20 -36 44 10}
- id: conv_grad_weight/layers/n8-g16-c16to16-in8x8-k1x1-s3x2
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [16,1,1,1], strides: [3,2], groups: 16}
  inputs:
    dy: {shape: [8,16,3,4], formula: *f24}
    x: {shape: [8,16,8,8], formula: *f25}
  out: *o1
  expect: {shape: [16,1,1,1], digest: a91b093108cfb07afa5915793380dd5f40fac2f937844e4cf9f65021c886445d}
- id: conv_grad_weight/layers/c47to64-in1x45-k1x1-s2x1-p2x0to2x2-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,47,1,1], strides: [2,1], pads: [2,0,2,2]}
  inputs:
    dy: {shape: [1,64,3,47], formula: *f14, view: stepped}
    x: {shape: [1,47,1,45], formula: *f17, view: channels-last}
  expect: {shape: [64,47,1,1], digest: "1ff5f742e0c97204ec4a0fc89983ec449729d39337e60f9631beb72174817c01"}
- id: conv_grad_weight/layers/n16-c1to96-in2x8x8-k4x3x1-s3x3x3-p1x1x0-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [96,1,4,3,1], strides: [3,3,3], pads: [1,1,0,1,1,0]}
  inputs:
    dy: {shape: [16,96,1,3,3], formula: *f35, view: channel-slice}
    x: {shape: [16,1,2,8,8], formula: *f26}
  expect: {shape: [96,1,4,3,1], digest: "3bfb3726c601f649b9a4cf91fb6d366f9226571e39a9e9d0d0010dd559c5a3ad"}
- id: conv_grad_weight/layers/c1to32-in12x85-k5x5-d2x2-x-padded-rows-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,1,5,5], dilations: [2,2]}
  inputs:
    dy: {shape: [1,32,4,77], formula: *f26, view: stepped}
    x: {shape: [1,1,12,85], formula: *f32, view: padded-rows}
  expect: {shape: [32,1,5,5], digest: ccd7f99115829936392f623d7a8d5ba05dc82ce46b27f7a5fc203dccc4251e04}
- id: conv_grad_weight/layers/c1to1-in64x64-k3x3-p0x0to0x1-w-channels-last-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,1,3,3], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [1,1,62,63], formula: *f11}
    x: {shape: [1,1,64,64], formula: *f3, view: stepped}
  out: *o2
  expect: {shape: [1,1,3,3], digest: ea0c7fd1fd7c25340cff6a23a7b65f40caea652df33c4971ba421d5aec079dce}
- id: conv_grad_weight/layers/g48-c48to192-in45-k1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [192,1,1], groups: 48}
  inputs:
    dy: {shape: [1,192,45], formula: *f30, view: channels-last}
    x: {shape: [1,48,45], formula: *f38, view: channels-last}
  out: *o2
  expect: {shape: [192,1,1], digest: "954b7b3d73ad16bc5906d6c8b4ac464398f6d5bc413e4b1e384ab563e45d9835"}
- id: conv_grad_weight/layers/c64to1-in1x264-k3x3-s2x2-p1x1-w-channels-last-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,64,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,1,1,132], formula: *f21, view: stepped}
    x: {shape: [1,64,1,264], formula: *f22}
  out: *o2
  expect: {shape: [1,64,3,3], digest: f2885efebf543de76c8556213cb159f06826522f75e5cab9660438cf822f546c}
- id: conv_grad_weight/layers/n8-c1to3-in40x40-k1x1-s2x2-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [3,1,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [8,3,20,20], formula: {seed: 958, low: -1, high: 1}, view: channels-last}
    x: {shape: [8,1,40,40], formula: {seed: 959, low: -1, high: 1}, view: channels-last}
  expect: {shape: [3,1,1,1], data: -12 28 14}
- id: conv_grad_weight/layers/n8-c4to64-in1x45-k7x1-s2x2-d3x3-p9x0-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,4,7,1], strides: [2,2], pads: [9,0,9,0], dilations: [3,3]}
  inputs:
    dy: {shape: [8,64,1,23], formula: *f13}
    x: {shape: [8,4,1,45], formula: *f14, view: padded-rows}
  expect: {shape: [64,4,7,1], digest: "92cd4c7e6ed4a019ff28627ebbf4d28ab5623fcb920ebb469ad6c4383d2d9d5c"}
- id: conv_grad_weight/layers/g16-c16to16-in2x269-k11x1-s2x2-p5x0to4x0-w-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [16,1,11,1], strides: [2,2], pads: [5,0,4,0], groups: 16}
  inputs:
    dy: {shape: [1,16,1,135], formula: *f13, view: channels-last}
    x: {shape: [1,16,2,269], formula: *f14}
  out: *o5
  expect: {shape: [16,1,11,1], digest: c48e421e9c584560e64f86bbdd2133ed9333f5781a699895a09869a10925a677}
- id: conv_grad_weight/layers/c1to1-in40x40-k3x3-d4x4-p0x8-w-stepped-x-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,1,3,3], pads: [0,8,0,8], dilations: [4,4]}
  inputs:
    dy: {shape: [1,1,32,48], formula: *f8}
    x: {shape: [1,1,40,40], formula: *f11, view: channels-last}
  out: &o8 {view: stepped, fill: finite}
  expect: {shape: [1,1,3,3], digest: be514a47db5c4ee4aa62c4ed3c13fa3b96a0a472d87e1bf86d74fa5a0fdcc85d}
- id: conv_grad_weight/layers/n8-c1to1-in32x32-k1x5-p1x1to1x8-x-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,1,1,5], pads: [1,1,1,8]}
  inputs:
    dy: {shape: [8,1,34,37], formula: {seed: 278, low: -1, high: 1}}
    x: {shape: [8,1,32,32], formula: {seed: 279, low: -1, high: 1}, view: channels-last}
  out: *o1
  expect: {shape: [1,1,1,5], data: -12 54 28 -70 -58}
- id: conv_grad_weight/layers/n3-c64to47-in29-k3-s3-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [47,64,3], strides: [3]}
  inputs:
    dy: {shape: [3,47,9], formula: *f42, view: transposed}
    x: {shape: [3,64,29], formula: *f28}
  expect: {shape: [47,64,3], digest: "715d90ef0ec67b55ee086de90d7c7e0258e6653d8730b60d7777fe905687f8f6"}
- id: conv_grad_weight/layers/c44to32-in43-k7-wide
  clauses: &c7 [conv_grad_weight.sum, accuracy.accumulator]
  dtypes: [float64]
  attrs: {w_shape: [32,44,7]}
  inputs:
    dy: {shape: [1,32,37], formula: *f24}
    x: {shape: [1,44,43], formula: &f43 {seed: 6, low: -536870912, high: 536870912}}
  out: *o1
  expect: {shape: [32,44,7], digest: "6c1869df40b386db3c943016a80b5ae7edc5a5a9f7cda836128825e601c706ba"}
- id: conv_grad_weight/layers/g2-c128to192-in4x4-k1x1-s4x4-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [192,64,1,1], strides: [4,4], groups: 2}
  inputs:
    dy: {shape: [1,192,1,1], formula: &f44 {seed: 1, low: -9, high: 9}}
    x: {shape: [1,128,4,4], formula: &f45 {seed: 2, low: -9, high: 9}, view: channels-last}
  out: *o3
  expect: {shape: [192,64,1,1], digest: a17d576e6b56c856f1f0296258e918ecbedd638eba047333a18bf45aca69a8e3}
- id: conv_grad_weight/layers/g16-c16to32-in18x29-k1x1-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a20 {w_shape: [32,1,1,1], groups: 16}
  inputs:
    dy: {shape: [1,32,18,29], formula: *f11, view: stepped}
    x: {shape: [1,16,18,29], formula: *f3}
  expect: {shape: [32,1,1,1], digest: "65d7664cbb3144c01c6959d5f43994e788f6427dfb76430caa0b466a3296932f"}
- id: conv_grad_weight/layers/g2-c128to64-in1x64-k1x1-s2x2-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,64,1,1], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,64,1,32], formula: &f46 {seed: 6, low: -8192, high: 8192}}
    x: {shape: [1,128,1,64], formula: *f30, view: channels-last}
  out: *o1
  expect: {shape: [64,64,1,1], digest: "8324834a1f8017cc92c8afae94e68581602d468ec21ea1821d4d61206ee8d701"}
- id: conv_grad_weight/layers/c32to64-in1x68x3-k1x1x4-s3x3x3-p0x0x3to0x0x0-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,32,1,1,4], strides: [3,3,3], pads: [0,0,3,0,0,0]}
  inputs:
    dy: {shape: [1,64,1,23,1], formula: *f29}
    x: {shape: [1,32,1,68,3], formula: *f26}
  out: *o3
  expect: {shape: [64,32,1,1,4], digest: "8c17f60bfcfe4fcf98578586aeb086ee8653608025a829415c54770ca18c4aa9"}
- id: conv_grad_weight/layers/n8-c1to69-in13x13-k7x7-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [69,1,7,7], strides: [2,2]}
  inputs:
    dy: {shape: [8,69,4,4], formula: *f21, view: channels-last}
    x: {shape: [8,1,13,13], formula: *f22, view: channels-last}
  out: *o2
  expect: {shape: [69,1,7,7], digest: bd35f529d9589402786e5e12f7f207ac881f64cc373bccf6c9096c0adb379c66}
- id: conv_grad_weight/layers/c45to45-in1x64-k4x1-s2x2-p1x0to2x0-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [45,45,4,1], strides: [2,2], pads: [1,0,2,0]}
  inputs:
    dy: {shape: [1,45,1,32], formula: *f30}
    x: {shape: [1,45,1,64], formula: &f47 {seed: 8, low: -536870912, high: 536870912}}
  out: *o1
  expect: {shape: [45,45,4,1], digest: "3adf6c6b0a116cd3705c58800f7f487d44dc85f0055595c72bda220ea55baaaf"}
- id: conv_grad_weight/layers/c1to32-in39x64-k5x5-s2x2-p2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [32,1,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,32,20,32], formula: *f9}
    x: {shape: [1,1,39,64], formula: *f10}
  expect: {shape: [32,1,5,5], digest: fab46e0ff6dfe190e8d49331b09f48bbd9e2b105058c6ee5461633ba283a90b0}
- id: conv_grad_weight/layers/c64to1-in10x21-k1x7-s2x1-p0x8to2x2-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1,64,1,7], strides: [2,1], pads: [0,8,2,2]}
  inputs:
    dy: {shape: [1,1,6,25], formula: *f24, view: channels-last}
    x: {shape: [1,64,10,21], formula: *f46, view: channels-last}
  out: *o1
  expect: {shape: [1,64,1,7], digest: "76c3b731d4ec746182fb4513a17bda92e9ca74b8d8b2bdbad330b06dd517f5ed"}
- id: conv_grad_weight/layers/n16-c1to128-in3x4x4-k3x3x3-s3x3x3-w-channels-last-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [128,1,3,3,3], strides: [3,3,3]}
  inputs:
    dy: {shape: [16,128,1,1,1], formula: *f42}
    x: {shape: [16,1,3,4,4], formula: *f28, view: channel-slice}
  out: *o2
  expect: {shape: [128,1,3,3,3], digest: "5a927dd6039f334441e0b808966e9cb23efcda91569e98f3d9142eccb7f53f53"}
- id: conv_grad_weight/layers/n3-g2-c128to96-in69-k1-s3
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [96,64,1], strides: [3], groups: 2}
  inputs:
    dy: {shape: [3,96,23], formula: *f26}
    x: {shape: [3,128,69], formula: *f27}
  out: *o1
  expect: {shape: [96,64,1], digest: "683e16487b661fb07910e8cc712a8c02b95fe215140640211d2649abfa05cd7f"}
- id: conv_grad_weight/layers/n8-c1to64-in3x3x69-k3x3x3-s3x3x3-w-transposed-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [64,1,3,3,3], strides: [3,3,3]}
  inputs:
    dy: {shape: [8,64,1,1,23], formula: *f24, view: channels-last}
    x: {shape: [8,1,3,3,69], formula: *f43}
  out: &o9 {view: transposed, fill: finite}
  expect: {shape: [64,1,3,3,3], digest: eae2c3ecf7196e760f896e9f5d1f2279c12c1e647062ecedc1078ebc3c91f14f}
- id: conv_grad_weight/layers/c16to32-in65x4-k4x4-s3x3-d4x3-p6x4-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [32,16,4,4], strides: [3,3], pads: [6,4,6,4], dilations: [4,3]}
  inputs:
    dy: {shape: [1,32,22,1], formula: *f30}
    x: {shape: [1,16,65,4], formula: &f48 {seed: 8, low: -8192, high: 8192}}
  expect: {shape: [32,16,4,4], digest: "8f77b9f4a610f4994b903bea2b40c728c7e32612c5e7e425894aa68ccd7b534e"}
- id: conv_grad_weight/layers/c32to4-in70x8-k1x1-w-stepped-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: &a21 {w_shape: [4,32,1,1]}
  inputs:
    dy: {shape: [1,4,70,8], formula: *f10, view: channels-last}
    x: {shape: [1,32,70,8], formula: *f7, view: channels-last}
  out: *o6
  expect: {shape: [4,32,1,1], digest: "756dd2b6ed043d802ccf8c1e061f71f71de364aed5342e115e10b9bdb645fa81"}
- id: conv_grad_weight/layers/n3-c16to31-in1x32-k3x3-p1x1-x-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [31,16,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,31,1,32], formula: *f25}
    x: {shape: [3,16,1,32], formula: *f30, view: stepped}
  out: *o1
  expect: {shape: [31,16,3,3], digest: ca9debf02d4de71e9f87f3b6d79982c79fcd5d863e0c1686f668ff8ec82d6781}
- id: conv_grad_weight/layers/n5-c1to4-in24x24-k3x3-p1x1-w-channels-last-y-stepped
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [4,1,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [5,4,24,24], formula: *f15, view: stepped}
    x: {shape: [5,1,24,24], formula: *f16}
  out: *o3
  expect: {shape: [4,1,3,3], digest: "6f829b4771fe95e690b6e69a4dd76118dbc5424d538cf025b0cf2e4ddd818c15"}
- id: conv_grad_weight/layers/n16-g35-c35to35-in1x3-k3x3-s4x4-p8x1to1x1-w-channels-last-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [35,1,3,3], strides: [4,4], pads: [8,1,1,1], groups: 35}
  inputs:
    dy: {shape: [16,35,2,1], formula: *f46}
    x: {shape: [16,35,1,3], formula: *f30, view: channels-last}
  out: *o3
  expect: {shape: [35,1,3,3], digest: "1c71ec6b184ef378eafadf86f731339eca87693678f565d78b071e0bcbebaae7"}
- id: conv_grad_weight/layers/c1to45-in1x3x80-k3x3x3-p1x0x0to1x1x0-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [45,1,3,3,3], pads: [1,0,0,1,1,0]}
  inputs:
    dy: {shape: [1,45,1,2,78], formula: *f28, view: channels-last}
    x: {shape: [1,1,1,3,80], formula: *f33, view: channels-last}
  expect: {shape: [45,1,3,3,3], digest: b6624c7f985b328a900006eadd8cf585b20dd34d7d0d47eba90d07be30190e69}
- id: conv_grad_weight/layers/n16-g16-c16to128-in4x4-k4x4-s4x4-x-channel-slice-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [128,1,4,4], strides: [4,4], groups: 16}
  inputs:
    dy: {shape: [16,128,1,1], formula: *f6, view: transposed}
    x: {shape: [16,16,4,4], formula: *f40, view: channel-slice}
  expect: {shape: [128,1,4,4], digest: "961d8045c36a9f1561d85bd2eaf4c2053e2e6c6a4223b6eed7bb6cd7f74325b4"}
- id: conv_grad_weight/layers/g48-c48to48-in2x45-k4x1-s2x2-p1x0to2x0-x-stepped-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [48,1,4,1], strides: [2,2], pads: [1,0,2,0], groups: 48}
  inputs:
    dy: {shape: [1,48,1,23], formula: *f32, view: channel-slice}
    x: {shape: [1,48,2,45], formula: *f24, view: stepped}
  expect: {shape: [48,1,4,1], digest: "00009889089e40ee8874637d08292b845871dab5c6f3e2aa2b0d8c4aa47b1d5f"}
- id: conv_grad_weight/layers/c1to133-in8x8-k5x5-s2x2-d2x1-p1x0to2x1-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [133,1,5,5], strides: [2,2], pads: [1,0,2,1], dilations: [2,1]}
  inputs:
    dy: {shape: [1,133,2,3], formula: *f39}
    x: {shape: [1,1,8,8], formula: *f24}
  out: *o3
  expect: {shape: [133,1,5,5], digest: dd3a1a7872f9a2388e23957fc092261b22ecc91bc5d110f6a9197e7fa06f6a26}
- id: conv_grad_weight/layers/c64to47-in8x3-k1x4-s2x2-p0x1-w-channel-slice-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [47,64,1,4], strides: [2,2], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [1,47,4,1], formula: *f24, view: channel-slice}
    x: {shape: [1,64,8,3], formula: *f46}
  out: *o5
  expect: {shape: [47,64,1,4], digest: ac229510357368a624299fb45bb439e084fa0336c28c0612f5062a55a20bad92}
- id: conv_grad_weight/layers/n17-c1to64-in19x19-k7x7-d3x3-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,1,7,7], dilations: [3,3]}
  inputs:
    dy: {shape: [17,64,1,1], formula: *f5, view: channels-last}
    x: {shape: [17,1,19,19], formula: *f6, view: channels-last}
  expect: {shape: [64,1,7,7], digest: "2335360270b1c69013fc62e0bede3df47bd2ed983a544ae17560e2cb6ba078dc"}
- id: conv_grad_weight/layers/g48-c48to48-in1x158-k1x1-s2x2-y-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [48,1,1,1], strides: [2,2], groups: 48}
  inputs:
    dy: {shape: [1,48,1,79], formula: *f24, view: padded-rows}
    x: {shape: [1,48,1,158], formula: *f43}
  expect: {shape: [48,1,1,1], digest: c5dbbb33aeee4f49967b9242cf7573153ae54f0a889bbadbaaa8660e2807971c}
- id: conv_grad_weight/layers/c31to64-in1x14x39-k1x1x1-s2x2x2-w-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [64,31,1,1,1], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,64,1,7,20], formula: *f41}
    x: {shape: [1,31,1,14,39], formula: *f28}
  out: *o4
  expect: {shape: [64,31,1,1,1], digest: "22bf7e1a1552b98debbf511907edd850f2c3be565a93018fefa4ebb98639e67c"}
- id: conv_grad_weight/layers/n8-c3to4-in16x16-k1x5-s2x2-p0x2to0x1-w-stepped-x-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [4,3,1,5], strides: [2,2], pads: [0,2,0,1]}
  inputs:
    dy: {shape: [8,4,8,8], formula: *f46}
    x: {shape: [8,3,16,16], formula: *f30, view: transposed}
  out: *o6
  expect: {shape: [4,3,1,5], digest: "938fc2881652e76715f058eb4a45e8635b6a190212c9ebd209a43404cd40a7b6"}
- id: conv_grad_weight/layers/n16-g16-c16to16-in28-k3-d2-p5to0-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [16,1,3], pads: [5,0], dilations: [2], groups: 16}
  inputs:
    dy: {shape: [16,16,29], formula: *f15}
    x: {shape: [16,16,28], formula: *f16}
  out: *o2
  expect: {shape: [16,1,3], digest: e2f43344352f807773ed18d20a000c79d9fb92fa8f0d654e6b8cc3d646968ec2}
- id: conv_grad_weight/layers/g16-c16to16-in16x16-k1x1-w-channels-last-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: &a22 {w_shape: [16,1,1,1], groups: 16}
  inputs:
    dy: {shape: [1,16,16,16], formula: *f32}
    x: {shape: [1,16,16,16], formula: *f24, view: channels-last}
  out: *o2
  expect: {shape: [16,1,1,1], digest: "7596bb77dfa8b3e147d42ecef00a46f2a84d89c85199fff177f223d209f9b00d"}
- id: conv_grad_weight/layers/g9-c9to9-in29x29-k3x3-w-stepped-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [9,1,3,3], groups: 9}
  inputs:
    dy: {shape: [1,9,27,27], formula: *f8, view: channels-last}
    x: {shape: [1,9,29,29], formula: *f11, view: channel-slice}
  out: *o6
  expect: {shape: [9,1,3,3], digest: d64141fb9bddf3553b24ee89103274e525ebb39dc3ddf43bdb1ba2516518a5ad}
- id: conv_grad_weight/layers/n3-g2-c40to128-in8x2-k3x3-s3x3-p1x1-w-channels-last-x-stepped-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [128,20,3,3], strides: [3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [3,128,3,1], formula: *f24, view: channels-last}
    x: {shape: [3,40,8,2], formula: *f46, view: stepped}
  out: *o2
  expect: {shape: [128,20,3,3], digest: ebf11aeec338572627dc0e5803cfa94ae35ec0af3594cb002431244939319b78}
- id: conv_grad_weight/layers/n8-c20to3-in136-k4-p1-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,20,4], pads: [1,1]}
  inputs:
    dy: {shape: [8,3,135], formula: *f15, view: channels-last}
    x: {shape: [8,20,136], formula: *f16}
  out: *o2
  expect: {shape: [3,20,4], digest: dc6d269b4e7ef2e73aa4df56df0938f9fa066d2c906547d661663696c76c7713}
- id: conv_grad_weight/layers/n3-c1to4-in36x69-k3x1-s3x1-p0x4to1x4
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [4,1,3,1], strides: [3,1], pads: [0,4,1,4]}
  inputs:
    dy: {shape: [3,4,12,77], formula: *f16}
    x: {shape: [3,1,36,69], formula: *f9}
  out: *o1
  expect: {shape: [4,1,3,1], digest: "4d2912158d5647241ef0e629c1a1f6e1a8e1b65a3015389fd866bc2d14962f23"}
- id: conv_grad_weight/layers/g16-c16to16-in4x8x16-k3x8x8-s4x4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [16,1,3,8,8], strides: [4,4,4], groups: 16}
  inputs:
    dy: {shape: [1,16,1,1,3], formula: *f40, view: channels-last}
    x: {shape: [1,16,4,8,16], formula: *f23, view: channels-last}
  out: *o3
  expect: {shape: [16,1,3,8,8], digest: eb40d5e3b2b0097e9747f7358d86973ff9430f333e4e23b56ccebea9d5d20e4e}
- id: conv_grad_weight/layers/n16-c3to47-in7x7-k1x9-s3x3-d3x3-p0x12-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [47,3,1,9], strides: [3,3], pads: [0,12,0,12], dilations: [3,3]}
  inputs:
    dy: {shape: [16,47,3,3], formula: *f32, view: channel-slice}
    x: {shape: [16,3,7,7], formula: *f24, view: channels-last}
  out: *o2
  expect: {shape: [47,3,1,9], digest: "6e10fa33c7f36e1d54f7dfa03c8df9de4d4528da5c2e2e5c7fd2b1963236bece"}
- id: conv_grad_weight/layers/c32to45-in21x21-k1x1-s2x1-p1x1to0x1-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [45,32,1,1], strides: [2,1], pads: [1,1,0,1]}
  inputs:
    dy: {shape: [1,45,11,23], formula: *f1, view: channels-last}
    x: {shape: [1,32,21,21], formula: *f2}
  expect: {shape: [45,32,1,1], digest: "04b08885f0a5bcf3e706e2a0ac6ef0b2837e626b9b8a74f0a66e9bce89ae06ad"}
- id: conv_grad_weight/layers/n3-c1to32-in28x28-k3x3-s2x2-w-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,1,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [3,32,13,13], formula: *f16}
    x: {shape: [3,1,28,28], formula: *f9}
  out: *o5
  expect: {shape: [32,1,3,3], digest: "836ba8bee4a48374ea97657d5aae202f518dfb1f3ce06daffee9667e1d21ec03"}
- id: conv_grad_weight/layers/c3to320-in1x15-k3x3-s4x4-p1x1-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [320,3,3,3], strides: [4,4], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,320,1,4], formula: *f30, view: channels-last}
    x: {shape: [1,3,1,15], formula: *f47, view: channels-last}
  expect: {shape: [320,3,3,3], digest: "60ae85142cde9083e53a8fd62b03e41e9ff3c3a7f82af56ecbc90da00bfacce5"}
- id: conv_grad_weight/layers/n3-c1to32-in8x38-k9x1-p2x8to2x2-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,1,9,1], pads: [2,8,2,2]}
  inputs:
    dy: {shape: [3,32,4,48], formula: *f9, view: channels-last}
    x: {shape: [3,1,8,38], formula: *f10}
  out: *o2
  expect: {shape: [32,1,9,1], digest: "016c6cd543e97ef212ab44fed82082ab09fcc8131fa24ccc4fc8aa31b69fac11"}
- id: conv_grad_weight/layers/n16-g8-c8to8-in6x5x5-k5x5x5-s5x5x5-wide
  clauses: &c8 [conv_grad_weight.sum, conv_grad_weight.groups, accuracy.accumulator]
  dtypes: [float32]
  attrs: {w_shape: [8,1,5,5,5], strides: [5,5,5], groups: 8}
  inputs:
    dy: {shape: [16,8,1,1,1], formula: *f42}
    x: {shape: [16,8,6,5,5], formula: *f28}
  expect: {shape: [8,1,5,5,5], digest: a9f8d12ed58792791e94ccf2e99d325f48829d3b96093a1d3a3b9d562ce54e1a}
- id: conv_grad_weight/layers/n16-c64to140-in4x4-k1x1-s4x4-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [140,64,1,1], strides: [4,4]}
  inputs:
    dy: {shape: [16,140,1,1], formula: *f43}
    x: {shape: [16,64,4,4], formula: *f30}
  expect: {shape: [140,64,1,1], digest: "05ccda9743fcc4d7ddb6c30c7f82dd557e19223ec9eff006742e730b9e4debd7"}
- id: conv_grad_weight/layers/c77to64-in7x7-k1x1-s2x2-w-stepped-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,77,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,64,4,4], formula: *f18}
    x: {shape: [1,77,7,7], formula: *f19, view: channels-last}
  out: *o6
  expect: {shape: [64,77,1,1], digest: ee597e99c9e2d6832546fb67f6d45563710655eb539a21cb08821aaa24445edc}
- id: conv_grad_weight/layers/g48-c48to48-in1x10-k7x7-s3x3-p3x3-w-transposed-x-stepped-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [48,1,7,7], strides: [3,3], pads: [3,3,3,3], groups: 48}
  inputs:
    dy: {shape: [1,48,1,4], formula: *f41}
    x: {shape: [1,48,1,10], formula: *f28, view: stepped}
  out: &o10 {view: transposed}
  expect: {shape: [48,1,7,7], digest: "7541f019d619b175487cc7b23be53e80836ea0e5df3f712dfc6ad81f14817426"}
- id: conv_grad_weight/layers/g16-c16to64-in189-k3-p3to2-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,1,3], pads: [3,2], groups: 16}
  inputs:
    dy: {shape: [1,64,192], formula: *f32, view: channels-last}
    x: {shape: [1,16,189], formula: *f24, view: channels-last}
  out: *o4
  expect: {shape: [64,1,3], digest: eae72bc371d6bbde3285c1d99a18600f71056fbc6d6ac4ef963a46ce47a0bbac}
- id: conv_grad_weight/layers/g48-c48to48-in1x128-k1x9-s2x2-p0x4-x-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [48,1,1,9], strides: [2,2], pads: [0,4,0,4], groups: 48}
  inputs:
    dy: {shape: [1,48,1,64], formula: *f26}
    x: {shape: [1,48,1,128], formula: *f27, view: channel-slice}
  expect: {shape: [48,1,1,9], digest: "280f60f15558bcefd3cefab5cc24306123b9e53cb5c65902e6456888428fc591"}
- id: conv_grad_weight/layers/n17-g33-c33to33-in8-k5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [33,1,5], groups: 33}
  inputs:
    dy: {shape: [17,33,4], formula: *f26, view: channels-last}
    x: {shape: [17,33,8], formula: *f32, view: channels-last}
  out: *o3
  expect: {shape: [33,1,5], digest: "652bf4fab91a62b7fc0ca5c8d69e909a043c98ca7fe824bff99da15e08e803d4"}
- id: conv_grad_weight/layers/n8-c1to37-in96-k3-s2-d4-p4-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [37,1,3], strides: [2], pads: [4,4], dilations: [4]}
  inputs:
    dy: {shape: [8,37,48], formula: *f46}
    x: {shape: [8,1,96], formula: *f30}
  expect: {shape: [37,1,3], digest: e901b81dfda922b2c43a3fe726770aa0262e8f8f470037be5e81c46539c28df7}
- id: conv_grad_weight/layers/n16-c64to4-in1x3-k5x5-p2x1-x-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,64,5,5], pads: [2,1,2,1]}
  inputs:
    dy: {shape: [16,4,1,1], formula: *f5, view: channels-last}
    x: {shape: [16,64,1,3], formula: *f6, view: padded-rows}
  expect: {shape: [4,64,5,5], digest: "9f710b8f37d63327922bfb6ec429fbb65662942a6536c4b4d452985b5c7a294f"}
- id: conv_grad_weight/layers/c47to3-in35x13-k1x1-d2x2-p0x2to0x0-w-channels-last-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,47,1,1], pads: [0,2,0,0], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,35,15], formula: *f16, view: channels-last}
    x: {shape: [1,47,35,13], formula: *f9, view: transposed}
  out: *o2
  expect: {shape: [3,47,1,1], digest: "7e10567eb22d4778f2fdd16dc4751a38da5fc6bea05caba52a61126f80caf661"}
- id: conv_grad_weight/layers/n16-c1to16-in1x45-k7x7-p3x2to3x3
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [16,1,7,7], pads: [3,2,3,3]}
  inputs:
    dy: {shape: [16,16,1,44], formula: *f8}
    x: {shape: [16,1,1,45], formula: *f11}
  out: *o1
  expect: {shape: [16,1,7,7], digest: "4d941532f61d37eadfb9ba3113c021a341124d35c4665d31f246837f80ba7167"}
- id: conv_grad_weight/layers/n16-g3-c192to192-in1x1-k1x1-w-channel-slice-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [192,64,1,1], groups: 3}
  inputs:
    dy: {shape: [16,192,1,1], formula: *f32}
    x: {shape: [16,192,1,1], formula: *f24, view: stepped}
  out: *o5
  expect: {shape: [192,64,1,1], digest: ed0a1126c226ad91dd5d849e080e84bcc860c9d08c9018949a678b3d9c814141}
- id: conv_grad_weight/layers/n17-g48-c48to48-in4x4-k3x3-s2x2-w-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [48,1,3,3], strides: [2,2], groups: 48}
  inputs:
    dy: {shape: [17,48,1,1], formula: *f18}
    x: {shape: [17,48,4,4], formula: *f19}
  out: *o8
  expect: {shape: [48,1,3,3], digest: d7bc2af3acbeb4a98c0803df365352be3e2f883089351eb5358d1d2dcc481e8c}
- id: conv_grad_weight/layers/c32to77-in239-k4-s4-p4to3-w-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [77,32,4], strides: [4], pads: [4,3]}
  inputs:
    dy: {shape: [1,77,61], formula: *f42}
    x: {shape: [1,32,239], formula: *f28}
  out: *o8
  expect: {shape: [77,32,4], digest: "7d44e4c78fb00dc394eb38d338eadbcafb12604033ecff660e85e48a8efa09f5"}
- id: conv_grad_weight/layers/g48-c48to48-in3x47-k1x1-w-channel-slice-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [48,1,1,1], groups: 48}
  inputs:
    dy: {shape: [1,48,3,47], formula: *f24}
    x: {shape: [1,48,3,47], formula: *f46, view: stepped}
  out: *o5
  expect: {shape: [48,1,1,1], digest: b21b741c6d3683573fb44f3d9c54ca0ac40a50dd97012e745e61f4e26aa90885}
- id: conv_grad_weight/layers/n16-c4to79-in9x13-k5x5-d2x3-w-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [79,4,5,5], dilations: [2,3]}
  inputs:
    dy: {shape: [16,79,1,1], formula: *f37}
    x: {shape: [16,4,9,13], formula: *f5}
  out: *o8
  expect: {shape: [79,4,5,5], digest: "33aa0b61a6b008ac4e1d4c0e85be70a236f1f68dcd18708c76cd2b42cb62f5e2"}
- id: conv_grad_weight/layers/n3-c3to44-in8x45-k3x3-s3x3-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [44,3,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [3,44,2,15], formula: *f26}
    x: {shape: [3,3,8,45], formula: *f32, view: channels-last}
  out: *o2
  expect: {shape: [44,3,3,3], digest: b18311e16a167bf40891012b78a5500a110f8f7def767d04ec606389fdaa7c0e}
- id: conv_grad_weight/layers/n17-c128to47-in1x1-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [47,128,1,1]}
  inputs:
    dy: {shape: [17,47,1,1], formula: *f24, view: channels-last}
    x: {shape: [17,128,1,1], formula: *f43, view: channels-last}
  out: *o2
  expect: {shape: [47,128,1,1], digest: "00266db1e0c1f2219b5a27017d505547e6b32b58fa32906be4a32c9760dd6ee4"}
- id: conv_grad_weight/layers/n9-c32to4-in1x44-k1x4-p0x1-y-transposed-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [4,32,1,4], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [9,4,1,43], formula: *f30, view: transposed}
    x: {shape: [9,32,1,44], formula: *f47}
  out: *o1
  expect: {shape: [4,32,1,4], digest: d8b353c1b23c0a8c1c2bc8021aaeac3eeeb3190c967c9786c1f86d3eafe0af16}
- id: conv_grad_weight/layers/c1to64-in33x268-k4x4-s4x4-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,1,4,4], strides: [4,4]}
  inputs:
    dy: {shape: [1,64,8,67], formula: *f15}
    x: {shape: [1,1,33,268], formula: *f16, view: channels-last}
  expect: {shape: [64,1,4,4], digest: "66436a047a54ab1ae45629f06daed6e551460682e0c1da59c9cb1e3bb740fc35"}
- id: conv_grad_weight/layers/c80to31-in96-k1-s2-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [31,80,1], strides: [2]}
  inputs:
    dy: {shape: [1,31,48], formula: *f30}
    x: {shape: [1,80,96], formula: *f38}
  out: *o3
  expect: {shape: [31,80,1], digest: "953bff486fde32f65fa98d099b14b76bbe8535962f4607560a2137bf98c0c88d"}
- id: conv_grad_weight/layers/g2-c2to8-in34x71-k1x1-s2x2-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [8,1,1,1], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,8,17,36], formula: &f49 {seed: 714, low: -1, high: 1}}
    x: {shape: [1,2,34,71], formula: &f50 {seed: 715, low: -1, high: 1}}
  out: *o2
  expect: {shape: [8,1,1,1], data: -10 20 8 12 28 -14 -14 46}
- id: conv_grad_weight/layers/n3-g2-c2to2-in65x32-k1x1-s2x2-x-transposed-y-transposed
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [2,1,1,1], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,2,33,16], formula: {seed: 945, low: -1, high: 1}, view: transposed}
    x: {shape: [3,2,65,32], formula: {seed: 946, low: -1, high: 1}, view: transposed}
  expect: {shape: [2,1,1,1], data: -8 -10}
- id: conv_grad_weight/layers/c16to32-in31x31-k11x3-d3x3-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [32,16,11,3], dilations: [3,3]}
  inputs:
    dy: {shape: [1,32,1,25], formula: *f41}
    x: {shape: [1,16,31,31], formula: *f28}
  out: *o1
  expect: {shape: [32,16,11,3], digest: "8f36109b13272be3d7d60733963dc6412b614a96ab16f5b804a5a405cb58dd4e"}
- id: conv_grad_weight/layers/c1to47-in21x239-k3x3-s3x3-p1x1to0x1-w-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [47,1,3,3], strides: [3,3], pads: [1,1,0,1]}
  inputs:
    dy: {shape: [1,47,7,80], formula: *f7}
    x: {shape: [1,1,21,239], formula: *f8}
  out: *o7
  expect: {shape: [47,1,3,3], digest: "884fee0f02591588be475ea74384c601543cd7170cac2a715719e40cd5aee9d3"}
- id: conv_grad_weight/layers/c16to29-in3x137-k3x3-w-channels-last-x-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [29,16,3,3]}
  inputs:
    dy: {shape: [1,29,1,135], formula: *f41}
    x: {shape: [1,16,3,137], formula: *f28, view: padded-rows}
  out: *o2
  expect: {shape: [29,16,3,3], digest: a27b0f2fc8bfe9877dbc71a162d64bd3b2db4ffe90657080ae5fa6c3ff84eb05}
- id: conv_grad_weight/layers/c29to4-in2x133-k4x4-s3x3-d2x2-p3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [4,29,4,4], strides: [3,3], pads: [3,3,3,3], dilations: [2,2]}
  inputs:
    dy: {shape: [1,4,1,45], formula: *f24, view: channels-last}
    x: {shape: [1,29,2,133], formula: *f46, view: channels-last}
  out: *o2
  expect: {shape: [4,29,4,4], digest: cace3037fc7c39bd3e3db45eb012afd5bc9343062bd930a3a9c239c6fcd75688}
- id: conv_grad_weight/layers/n8-c29to64-in8x3-k3x3-s3x3
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [64,29,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [8,64,2,1], formula: *f23}
    x: {shape: [8,29,8,3], formula: *f18}
  out: *o1
  expect: {shape: [64,29,3,3], digest: "7afe924b06ecfe7051ecdf66a2bdea075de23fe28f47cb2f4835b07718c0de2a"}
- id: conv_grad_weight/layers/c32to32-in160-k6-d2-p4to5
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [32,32,6], pads: [4,5], dilations: [2]}
  inputs:
    dy: {shape: [1,32,159], formula: *f13}
    x: {shape: [1,32,160], formula: *f14}
  expect: {shape: [32,32,6], digest: bb3c085c8126b8d23515e501195a31a648b210e56af302733e49b9b8bc3d2839}
- id: conv_grad_weight/layers/n17-c32to4-in1x4-k7x7-s2x2-p3x3-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [4,32,7,7], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [17,4,1,2], formula: *f32}
    x: {shape: [17,32,1,4], formula: *f24, view: channels-last}
  expect: {shape: [4,32,7,7], digest: eaee4873e0a2259bec8fc8e755517213dac768c376ea44f2deb7a3c006bfb9e3}
- id: conv_grad_weight/layers/g2-c6to64-in28x28-k1x7-s2x2-p0x2to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,3,1,7], strides: [2,2], pads: [0,2,1,1], groups: 2}
  inputs:
    dy: {shape: [1,64,15,13], formula: *f42, view: channels-last}
    x: {shape: [1,6,28,28], formula: *f28, view: channels-last}
  out: *o2
  expect: {shape: [64,3,1,7], digest: "0fe7c4362c651647393f153a1c0ede5c60e388a769699b291dc83f74073e3558"}
- id: conv_grad_weight/layers/n17-c1to1-in11x64-k3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: &a23 {w_shape: [1,1,3,3]}
  inputs:
    dy: {shape: [17,1,9,62], formula: *f15, view: channels-last}
    x: {shape: [17,1,11,64], formula: *f16, view: channels-last}
  out: *o2
  expect: {shape: [1,1,3,3], digest: c822a93c263fae1256141b693cde855b93ed2e59a59f40ad9638a056a08a8e7e}
- id: conv_grad_weight/layers/n3-g37-c37to37-in8x15-k4x4-s4x4-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [37,1,4,4], strides: [4,4], groups: 37}
  inputs:
    dy: {shape: [3,37,2,3], formula: *f28, view: channels-last}
    x: {shape: [3,37,8,15], formula: *f33}
  out: *o1
  expect: {shape: [37,1,4,4], digest: b57b46f96967bfa1c5733f3d242a96f7c9e8a6c197d9ab13b9bb597fb115680e}
- id: conv_grad_weight/layers/n8-c1to3-in67x4-k5x5-p2x2-w-stepped-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,1,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [8,3,67,4], formula: *f15, view: stepped}
    x: {shape: [8,1,67,4], formula: *f16}
  out: *o6
  expect: {shape: [3,1,5,5], digest: "1644e8d14e9ecb1471296ab22957ddd658fcd58d76a63631515254a15d5599e5"}
- id: conv_grad_weight/layers/n3-c64to3-in2x9-k3x3-s3x3-p0x0to1x1-w-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,64,3,3], strides: [3,3], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [3,3,1,3], data: 5 1 5 5 -4 2 5 5 -2 -4 2 4 -3 1 4 -2 -4 3 3 -5 -4 5 -4 4 -1 3 1}
    x: {shape: [3,64,2,9], formula: *f19}
  out: *o7
  expect: {shape: [3,64,3,3], digest: "24ec58eb13576b9040f353608fbe518eb9752957322e63c23d109cfa6df95a81"}
- id: conv_grad_weight/layers/g144-c144to144-in8x2-k3x3-s3x3-p0x0to4x3-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [144,1,3,3], strides: [3,3], pads: [0,0,4,3], groups: 144}
  inputs:
    dy: {shape: [1,144,4,1], formula: *f40, view: channels-last}
    x: {shape: [1,144,8,2], formula: *f23}
  out: *o2
  expect: {shape: [144,1,3,3], digest: b474b56e21238781f3cefbc123466bf1e05955584eaf70ed4ae4f96ff0ad678d}
- id: conv_grad_weight/layers/n8-c1to1-in1x39x23-k1x1x1-p1x1x4to0x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,1,1,1,1], pads: [1,1,4,0,1,1]}
  inputs:
    dy: {shape: [8,1,2,41,28], formula: {seed: 993, low: -1, high: 1}, view: channels-last}
    x: {shape: [8,1,1,39,23], formula: {seed: 994, low: -1, high: 1}, view: channels-last}
  out: *o3
  expect: &e1 {shape: [1,1,1,1,1], data: "34"}
- id: conv_grad_weight/layers/g3-c12to12-in66x8-k1x1-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [12,4,1,1], groups: 3}
  inputs:
    dy: {shape: [1,12,66,8], formula: *f7, view: channels-last}
    x: {shape: [1,12,66,8], formula: *f8}
  expect: {shape: [12,4,1,1], digest: "6a9db1a1561704114c8dd53547fd0c03fa34e840eecaf017d727d26fa499a65f"}
- id: conv_grad_weight/layers/n3-c4to64-in14x31-k9x1-d2x2-p1x1to2x0-w-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,4,9,1], pads: [1,1,2,0], dilations: [2,2]}
  inputs:
    dy: {shape: [3,64,1,32], formula: *f35}
    x: {shape: [3,4,14,31], formula: *f26}
  out: *o4
  expect: {shape: [64,4,9,1], digest: "4af3406756e1508d9f51d2bedaa96c245f346b3f470f54c0f807f62d5d43b8af"}
- id: conv_grad_weight/layers/n8-c20to64-in47-k2-s2-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,20,2], strides: [2]}
  inputs:
    dy: {shape: [8,64,23], formula: *f32}
    x: {shape: [8,20,47], formula: *f24, view: stepped}
  expect: {shape: [64,20,2], digest: "2d78b9cd2a53a5955ea50d048caffca50106f19738f0c991dd90531618337aa3"}
- id: conv_grad_weight/layers/n8-c31to45-in7x7-k3x3-d3x3-p1x1to0x1-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [45,31,3,3], pads: [1,1,0,1], dilations: [3,3]}
  inputs:
    dy: {shape: [8,45,2,3], formula: *f28}
    x: {shape: [8,31,7,7], formula: *f29, view: channels-last}
  expect: {shape: [45,31,3,3], digest: da85962cc686a631672d8a9638c82970424659b9a5c109962e50ca6508992dbd}
- id: conv_grad_weight/layers/c47to3-in1x91-k5x5-s2x2-p2x2-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,47,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,3,1,46], formula: *f31, view: channels-last}
    x: {shape: [1,47,1,91], formula: *f28}
  out: *o3
  expect: {shape: [3,47,5,5], digest: "37ba623ebaee0acafb2a1d260ea1f1dc27cd1ff61e30c616b4d49255e97af934"}
- id: conv_grad_weight/layers/n8-c79to1-in4x4-k4x4-s4x4-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1,79,4,4], strides: [4,4]}
  inputs:
    dy: {shape: [8,1,1,1], formula: *f35, view: channels-last}
    x: {shape: [8,79,4,4], formula: *f26}
  out: *o1
  expect: {shape: [1,79,4,4], digest: "780fb0240fb3b126d05eafb8cfb48fc897f9f9c6de639e0b4e2003470f48a6b2"}
- id: conv_grad_weight/layers/c16to32-in32x32-k1x1-w-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,16,1,1]}
  inputs:
    dy: {shape: [1,32,32,32], formula: *f9, view: channel-slice}
    x: {shape: [1,16,32,32], formula: *f10}
  out: *o2
  expect: {shape: [32,16,1,1], digest: "7c1e79101c58ceda2d940aadce32016008a596c64cf75997961f1c7acf799cfa"}
- id: conv_grad_weight/layers/c69to20-in3x3-k3x3-s3x3-w-channels-last-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [20,69,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [1,20,1,1], data: 8 9 2 8 -5 -1 2 5 -8 2 -4 -3 -7 8 -9 -5 -6 -2 -5 6, view: stepped}
    x: {shape: [1,69,3,3], formula: &f51 {seed: 5, low: -9, high: 9}}
  out: *o2
  expect: {shape: [20,69,3,3], digest: "38c00d2afc1b661f5e264aca06a512baeda2961eb856ffec0294f43b98786b2d"}
- id: conv_grad_weight/layers/c8to68-in5x52-k5x5-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [68,8,5,5]}
  inputs:
    dy: {shape: [1,68,1,48], formula: *f46, view: channels-last}
    x: {shape: [1,8,5,52], formula: *f30}
  expect: {shape: [68,8,5,5], digest: "7c43a53d6e6e703bcc56a1cec44ca8bb5c66b0ab6a0f3a0527a2f39a92a8b8aa"}
- id: conv_grad_weight/layers/n8-g16-c16to48-in1x64-k1x1-s2x2-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [48,1,1,1], strides: [2,2], groups: 16}
  inputs:
    dy: {shape: [8,48,1,32], formula: *f1}
    x: {shape: [8,16,1,64], formula: *f2}
  out: *o2
  expect: {shape: [48,1,1,1], digest: "8a295c331b3acbfd0d169f4dad40f7ad8916c68909eaa2560ba2462965fc5318"}
- id: conv_grad_weight/layers/c76to45-in1x16x16-k1x1x1-s4x2x4-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [45,76,1,1,1], strides: [4,2,4]}
  inputs:
    dy: {shape: [1,45,1,8,4], formula: *f35, view: transposed}
    x: {shape: [1,76,1,16,16], formula: *f26}
  expect: {shape: [45,76,1,1,1], digest: "92f89d9f72f6a4bdaa38b17692c2de275fa9119ce8e86175efdedfd81b4969ee"}
- id: conv_grad_weight/layers/n16-g34-c34to34-in4x4-k5x5-s2x2-p2x2-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [34,1,5,5], strides: [2,2], pads: [2,2,2,2], groups: 34}
  inputs:
    dy: {shape: [16,34,2,2], formula: *f25, view: stepped}
    x: {shape: [16,34,4,4], formula: *f30}
  expect: {shape: [34,1,5,5], digest: "4e2999ed25a38830d35587ddb04763a0982aa326549a20c75173b905fc598de4"}
- id: conv_grad_weight/layers/c1to128-in135-k5-p8to2-w-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [128,1,5], pads: [8,2]}
  inputs:
    dy: {shape: [1,128,141], formula: *f20, view: channel-slice}
    x: {shape: [1,1,135], formula: *f21}
  out: *o3
  expect: {shape: [128,1,5], digest: "63da9900cfba118ae81dbd3a45a33c4ae37013552561523b7080da5b9d5bc918"}
- id: conv_grad_weight/layers/n3-c4to64-in65x3-k1x4-s2x2-p3x0to2x2-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,4,1,4], strides: [2,2], pads: [3,0,2,2]}
  inputs:
    dy: {shape: [3,64,35,1], formula: *f13, view: channels-last}
    x: {shape: [3,4,65,3], formula: *f14}
  expect: {shape: [64,4,1,4], digest: "88e0f0e508234607a9425ee6d4c0ee4afeb0be4f835dc69665d0e98a33cc8ab8"}
- id: conv_grad_weight/layers/g4-c124to256-in15x15-k1x1-s5x5
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [256,31,1,1], strides: [5,5], groups: 4}
  inputs:
    dy: {shape: [1,256,3,3], formula: *f5}
    x: {shape: [1,124,15,15], formula: *f6}
  expect: {shape: [256,31,1,1], digest: "3a1364801fc872048378491993324901e87f17c9ef6a881b5b735885bf11b6a8"}
- id: conv_grad_weight/layers/n8-c64to31-in1x21-k1x1-w-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [31,64,1,1]}
  inputs:
    dy: {shape: [8,31,1,21], formula: *f28}
    x: {shape: [8,64,1,21], formula: *f35}
  out: *o5
  expect: {shape: [31,64,1,1], digest: ce8470fc9fd1b0a49b905135e4c386526de30dbc2f552ce67fade2406c4671d7}
- id: conv_grad_weight/layers/n16-g48-c48to48-in1x1-k7x1-d1x3-p3x0-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [48,1,7,1], pads: [3,0,3,0], dilations: [1,3], groups: 48}
  inputs:
    dy: {shape: [16,48,1,1], formula: *f35, view: channels-last}
    x: {shape: [16,48,1,1], formula: *f26, view: channel-slice}
  out: *o3
  expect: {shape: [48,1,7,1], digest: f8d2900d5c74a1bfbb1eaee09fb5fd39742e6efa8c4c412eae7468689e64befb}
- id: conv_grad_weight/layers/n9-c76to4-in13-k7-s2-p1to0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [4,76,7], strides: [2], pads: [1,0]}
  inputs:
    dy: {shape: [9,4,4], formula: *f35, view: channels-last}
    x: {shape: [9,76,13], formula: *f26, view: channels-last}
  out: *o2
  expect: {shape: [4,76,7], digest: "7b3e5ce5ebaf6623954e9ec21500937c3725613387da70953cbb0c13fb17d314"}
- id: conv_grad_weight/layers/g16-c16to16-in34x34-k3x3-s2x1-p1x5to0x0-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [16,1,3,3], strides: [2,1], pads: [1,5,0,0], groups: 16}
  inputs:
    dy: {shape: [1,16,17,37], formula: *f15, view: transposed}
    x: {shape: [1,16,34,34], formula: *f16, view: channels-last}
  expect: {shape: [16,1,3,3], digest: "412bd70bea902c8612c4ab07a09a670949f1f9f59744584420b9db3846ed8c69"}
- id: conv_grad_weight/layers/n16-c1to3-in136-k7-s3-p8to2-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,1,7], strides: [3], pads: [8,2]}
  inputs:
    dy: {shape: [16,3,47], formula: *f11, view: stepped}
    x: {shape: [16,1,136], formula: *f3, view: channels-last}
  expect: {shape: [3,1,7], digest: "68644d48a59995dc2086218a944ecdc4c2650f3e4c5a210f3ae076df1ab62bce"}
- id: conv_grad_weight/layers/n8-c64to4-in1x8x3-k2x10x2-s4x4x4-p1x5x1to0x4x0-x-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,64,2,10,2], strides: [4,4,4], pads: [1,5,1,0,4,0]}
  inputs:
    dy: {shape: [8,4,1,2,1], formula: *f18}
    x: {shape: [8,64,1,8,3], formula: *f19, view: transposed}
  expect: {shape: [4,64,2,10,2], digest: "08d8a3609a27e441423aa0a10b7975dbe5ddeb7f3fc2431c2a4e3d8356730d35"}
- id: conv_grad_weight/layers/c32to3-in11x64-k3x3-s2x2-d2x2-p2x2-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,32,3,3], strides: [2,2], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,6,32], formula: *f26}
    x: {shape: [1,32,11,64], formula: *f32, view: channel-slice}
  expect: {shape: [3,32,3,3], digest: "5475b389359aee17aa86a11bbaf99e94570b7d0afbcce3448f72ffdc7a9abb7b"}
- id: conv_grad_weight/layers/n16-g16-c16to64-in10x10-k6x6-d4x4-p6x6to5x5-y-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,1,6,6], pads: [6,6,5,5], dilations: [4,4], groups: 16}
  inputs:
    dy: {shape: [16,64,1,1], formula: *f46, view: stepped}
    x: {shape: [16,16,10,10], formula: *f30}
  expect: {shape: [64,1,6,6], digest: ec79d55858660b59fc7e4a3231098480da65dd1e00ef7bd1fd58d561b7733e3b}
- id: conv_grad_weight/layers/n16-g16-c16to16-in1x2x32-k1x7x1-s2x2x2-d3x1x3-p0x2x0to0x3x0
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [16,1,1,7,1], strides: [2,2,2], pads: [0,2,0,0,3,0], dilations: [3,1,3], groups: 16}
  inputs:
    dy: {shape: [16,16,1,1,16], formula: *f20}
    x: {shape: [16,16,1,2,32], formula: *f21}
  expect: {shape: [16,1,1,7,1], digest: "1b26ffb079f56a5f6a8e467ff36f275620174b8e019f52067e52d2f457266841"}
- id: conv_grad_weight/layers/g33-c33to33-in2x7x7-k1x1x1-s3x2x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [33,1,1,1,1], strides: [3,2,3], groups: 33}
  inputs:
    dy: {shape: [1,33,1,4,3], formula: *f40, view: channels-last}
    x: {shape: [1,33,2,7,7], formula: *f23, view: channels-last}
  out: *o2
  expect: {shape: [33,1,1,1,1], digest: f2550f14f4c832c9d58895ea2fa60615605c9e1341436d5cb24f1b866ccdbc6a}
- id: conv_grad_weight/layers/g2-c90to78-in64-k1-p3to2-w-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [78,45,1], pads: [3,2], groups: 2}
  inputs:
    dy: {shape: [1,78,69], formula: *f32}
    x: {shape: [1,90,64], formula: *f24}
  out: *o3
  expect: {shape: [78,45,1], digest: c64815bc2a0eb4ae03755e4e98d5d4517ed84e4cc87a6a067a5ef171c42e5fb9}
- id: conv_grad_weight/layers/g48-c48to48-in4x32-k5x5-p1x0to0x0-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [48,1,5,5], pads: [1,0,0,0], groups: 48}
  inputs:
    dy: {shape: [1,48,1,28], formula: *f33}
    x: {shape: [1,48,4,32], formula: *f26, view: channels-last}
  expect: {shape: [48,1,5,5], digest: a340ca4a98f86af8f5adfb2ac0cccafb0ed4ab683dd21ac02c0dcbfe8278fb51}
- id: conv_grad_weight/layers/n8-c1to1-in28x28-k5x5-x-stepped
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,1,5,5]}
  inputs:
    dy: {shape: [8,1,24,24], formula: *f3}
    x: {shape: [8,1,28,28], formula: *f4, view: stepped}
  out: *o1
  expect: {shape: [1,1,5,5], digest: dfdfcf27dcda0f5e466e7bcc6fee49cab33e7efcc88bdcc3e86f01438e8b1886}
- id: conv_grad_weight/layers/n2-g2-c2to2-in71x71-k3x3-s4x2-p3x3to2x0
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [2,1,3,3], strides: [4,2], pads: [3,3,2,0], groups: 2}
  inputs:
    dy: {shape: [2,2,19,36], formula: *f9}
    x: {shape: [2,2,71,71], formula: *f10}
  expect: {shape: [2,1,3,3], digest: "41e6c74124a4d4cbd250bdd2e1c905b78071f2fc5d725d34fd812ceefee34825"}
- id: conv_grad_weight/layers/n3-c32to16-in8x8-k3x3-s2x2-p0x0to1x1-x-channels-last-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [16,32,3,3], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [3,16,4,4], formula: *f26, view: transposed}
    x: {shape: [3,32,8,8], formula: *f32, view: channels-last}
  expect: {shape: [16,32,3,3], digest: "14885749d464a724a961d15e7401c174d128b536c4c334106de70ee28c818fae"}
- id: conv_grad_weight/layers/n3-c4to96-in8x13-k1x9-s4x4-d3x3-p0x12-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [96,4,1,9], strides: [4,4], pads: [0,12,0,12], dilations: [3,3]}
  inputs:
    dy: {shape: [3,96,2,4], formula: *f24}
    x: {shape: [3,4,8,13], formula: *f25, view: channels-last}
  out: *o2
  expect: {shape: [96,4,1,9], digest: "9b158abcc2f437c56e237cf60067c7dfe6cf8f5e7134bd307efe0b0c3a1a962a"}
- id: conv_grad_weight/layers/c4to32-in1x266-k3x3-s2x2-d6x6-p6x6-w-stepped-y-transposed
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [32,4,3,3], strides: [2,2], pads: [6,6,6,6], dilations: [6,6]}
  inputs:
    dy: {shape: [1,32,1,133], formula: *f14, view: transposed}
    x: {shape: [1,4,1,266], formula: *f17}
  out: *o6
  expect: {shape: [32,4,3,3], digest: "636dc46ef6224dea447643bd1fa1b7c738b4660ed5b41a8c0eda6a1d858cc67f"}
- id: conv_grad_weight/layers/n8-c3to128-in2x2-k3x3-s4x2-p1x4to0x2-w-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [128,3,3,3], strides: [4,2], pads: [1,4,0,2]}
  inputs:
    dy: {shape: [8,128,1,3], formula: *f26}
    x: {shape: [8,3,2,2], formula: *f32}
  out: &o11 {view: padded-rows, fill: finite}
  expect: {shape: [128,3,3,3], digest: beca264fc5b84cbc98c2708c788899815d76dd17923ba644b55ac7f3e83c2230}
- id: conv_grad_weight/layers/g2-c94to40-in8x8-k3x3-d2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [40,47,3,3], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,40,4,4], formula: *f28, view: channels-last}
    x: {shape: [1,94,8,8], formula: *f35, view: channels-last}
  out: *o2
  expect: {shape: [40,47,3,3], digest: "1ef44223cca030390acf8af56e932bfd6d1e0b0fd2eace7a9329e902a5d71ecc"}
- id: conv_grad_weight/layers/n3-c3to45-in1x45-k3x6-s5x1-p1x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [45,3,3,6], strides: [5,1], pads: [1,2,1,2]}
  inputs:
    dy: {shape: [3,45,1,44], formula: *f39, view: channels-last}
    x: {shape: [3,3,1,45], formula: *f24, view: channels-last}
  out: *o2
  expect: {shape: [45,3,3,6], digest: "7651f7aa1a238b5184dfff3803b021a940cb3a3289a37c58ede5286d4162ed1b"}
- id: conv_grad_weight/layers/g2-c128to2-in3x32-k3x8-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [2,64,3,8], groups: 2}
  inputs:
    dy: {shape: [1,2,1,25], formula: *f28, view: channels-last}
    x: {shape: [1,128,3,32], formula: *f29}
  expect: {shape: [2,64,3,8], digest: "8051d44474770ae340f8a13bf079901ce00520f2dc6c5894b7c0a6e7784f4cc0"}
- id: conv_grad_weight/layers/c4to64-in65x29-k3x3-s5x8-d4x4-w-channel-slice-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,4,3,3], strides: [5,8], dilations: [4,4]}
  inputs:
    dy: {shape: [1,64,12,3], formula: *f32}
    x: {shape: [1,4,65,29], formula: *f24, view: channel-slice}
  out: *o5
  expect: {shape: [64,4,3,3], digest: d235e95a9fdae64145aadb5d18fd21d397f0917f65b215b39ef77ac920b4a777}
- id: conv_grad_weight/layers/c28to140-in22x32-k1x1-s3x3-p3x3to4x2-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [140,28,1,1], strides: [3,3], pads: [3,3,4,2]}
  inputs:
    dy: {shape: [1,140,10,13], formula: *f42}
    x: {shape: [1,28,22,32], formula: *f28, view: channels-last}
  out: *o2
  expect: {shape: [140,28,1,1], digest: "17157d7fd3e33cf4557dfdc2f0f386be0ec85ec3951b8e4b2ef3a10fd397a0c9"}
- id: conv_grad_weight/layers/n16-c133to3-in1x4-k9x1-s4x4-p4x0-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,133,9,1], strides: [4,4], pads: [4,0,4,0]}
  inputs:
    dy: {shape: [16,3,1,1], formula: *f5, view: channels-last}
    x: {shape: [16,133,1,4], formula: *f6}
  expect: {shape: [3,133,9,1], digest: "8d9d78ff671bd307698d3e2f512146db4845358016ca3ff1311bd7e8edbb5e4e"}
- id: conv_grad_weight/layers/g2-c64to158-in8x8-k1x1-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [158,32,1,1], groups: 2}
  inputs:
    dy: {shape: [1,158,8,8], formula: *f25, view: channels-last}
    x: {shape: [1,64,8,8], formula: *f30}
  out: *o2
  expect: {shape: [158,32,1,1], digest: "82702fb519ce13df178948b34b98b671c02940549de77a0f2827cf62ae3581eb"}
- id: conv_grad_weight/layers/n2-c28to1-in11x35-k3x3-d3x3-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,28,3,3], dilations: [3,3]}
  inputs:
    dy: {shape: [2,1,5,29], formula: *f12, view: padded-rows}
    x: {shape: [2,28,11,35], formula: *f13}
  expect: {shape: [1,28,3,3], digest: "188aa2a46df8ebaa04603ad6ed88a6c5275d5b68534d98e21c11984de480356b"}
- id: conv_grad_weight/layers/g33-c33to132-in25x25-k7x7-s3x3-d3x3-w-transposed-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [132,1,7,7], strides: [3,3], dilations: [3,3], groups: 33}
  inputs:
    dy: {shape: [1,132,3,3], formula: *f30, view: channels-last}
    x: {shape: [1,33,25,25], formula: *f48}
  out: *o10
  expect: {shape: [132,1,7,7], digest: "26a34bd52a0b01959169d1cf2b025f356b1a4264959d98ccb40c0ca82efd9dca"}
- id: conv_grad_weight/layers/g2-c90to128-in30-k3-d3-p1to0-x-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [128,45,3], pads: [1,0], dilations: [3], groups: 2}
  inputs:
    dy: {shape: [1,128,25], formula: *f26}
    x: {shape: [1,90,30], formula: *f27, view: padded-rows}
  expect: {shape: [128,45,3], digest: "3b111929ab96d5ff5baab3cf6afb739385e2b31179923915e9b98b3b0da5ec95"}
- id: conv_grad_weight/layers/n3-c1to8-in71x13-k3x3-p1x1-w-transposed
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [8,1,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,8,71,13], formula: *f8}
    x: {shape: [3,1,71,13], formula: *f11}
  out: *o10
  expect: {shape: [8,1,3,3], digest: "5d1e06568502232b27a01dd62853c7982791d55f044ba8265026a7a78ac8af60"}
- id: conv_grad_weight/layers/n8-c47to4-in3x3x3-k5x3x5-p1x0x1to1x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,47,5,3,5], pads: [1,0,1,1,1,1]}
  inputs:
    dy: {shape: [8,4,1,2,1], formula: *f36, view: channels-last}
    x: {shape: [8,47,3,3,3], formula: *f37, view: channels-last}
  out: *o2
  expect: {shape: [4,47,5,3,5], digest: dbe21f4088e534847abf42cd5748b063257a5257a39061da20d22d9e73243074}
- id: conv_grad_weight/layers/n3-c32to8-in16x16-k1x1-p0x2-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [8,32,1,1], pads: [0,2,0,2]}
  inputs:
    dy: {shape: [3,8,16,20], formula: *f8, view: channels-last}
    x: {shape: [3,32,16,16], formula: *f11}
  expect: {shape: [8,32,1,1], digest: "562206ab3927f06c9cad4168b3acf09f693056a398f800a696c0c1f3c7b62021"}
- id: conv_grad_weight/layers/g35-c35to35-in2x56-k1x1-s2x2-x-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [35,1,1,1], strides: [2,2], groups: 35}
  inputs:
    dy: {shape: [1,35,1,28], formula: *f25}
    x: {shape: [1,35,2,56], formula: *f30, view: offset}
  expect: {shape: [35,1,1,1], digest: "4b8165e0df62f6f91adb478da97bbf4e2ae8b005d45164c4b6c25ad52396f35e"}
- id: conv_grad_weight/layers/g2-c64to64-in13x1x41-k1x1x1
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [64,32,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,64,13,1,41], formula: *f9}
    x: {shape: [1,64,13,1,41], formula: *f10}
  expect: {shape: [64,32,1,1,1], digest: "310adbf1fede2f94fb0a8dbeff73f87492c9a7b406bf609c73e1b7df5561c9c0"}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x47-k3x3-s1x2-p1x1-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [16,1,3,3], strides: [1,2], pads: [1,1,1,1], groups: 16}
  inputs:
    dy: {shape: [8,16,1,24], formula: *f21, view: transposed}
    x: {shape: [8,16,1,47], formula: *f22}
  expect: {shape: [16,1,3,3], digest: e1e20cad2961ee892568c222b6fa144985269cef3a2ff6033407aa896e0f24bb}
- id: conv_grad_weight/layers/n17-c4to64-in1x32-k3x3-s2x2-p1x0to1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [64,4,3,3], strides: [2,2], pads: [1,0,1,1]}
  inputs:
    dy: {shape: [17,64,1,16], formula: *f14}
    x: {shape: [17,4,1,32], formula: *f17}
  out: *o1
  expect: {shape: [64,4,3,3], digest: c3eb05d9968124e1d58e7c860e7d826428ea4e802ac586c5023078eadf951eda}
- id: conv_grad_weight/layers/n8-c64to16-in2x8-k1x4-s2x2-d3x3-p0x4-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [16,64,1,4], strides: [2,2], pads: [0,4,0,4], dilations: [3,3]}
  inputs:
    dy: {shape: [8,16,1,4], formula: *f28, view: stepped}
    x: {shape: [8,64,2,8], formula: *f29}
  expect: {shape: [16,64,1,4], digest: "52cdefff9905fa093add2b2bc55f4e6178fce1f1b5c8b5a6f9a01a94518e00a0"}
- id: conv_grad_weight/layers/c64to96-in1x270-k1x1-s2x2-w-transposed-x-stepped-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: *a19
  inputs:
    dy: {shape: [1,96,1,135], formula: *f2, view: channels-last}
    x: {shape: [1,64,1,270], formula: *f20, view: stepped}
  out: *o10
  expect: {shape: [96,64,1,1], digest: "1992e27534728b2a543763b55ada1536f8e4988d52d37e969a4863b16bb54e6f"}
- id: conv_grad_weight/layers/n3-g2-c2to2-in1x10x64-k1x4x2-p0x1x0-w-channel-slice-x-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [2,1,1,4,2], pads: [0,1,0,0,1,0], groups: 2}
  inputs:
    dy: {shape: [3,2,1,9,63], formula: *f9}
    x: {shape: [3,2,1,10,64], formula: *f10, view: stepped}
  out: *o5
  expect: {shape: [2,1,1,4,2], digest: "98211644ed36d6d70ea304b6ebf8ad6f98ebf3127990c470195e73fc1a4081c7"}
- id: conv_grad_weight/layers/n8-c39to80-in1x16-k1x1-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [80,39,1,1]}
  inputs:
    dy: {shape: [8,80,1,16], formula: *f21, view: channels-last}
    x: {shape: [8,39,1,16], formula: *f22, view: channels-last}
  out: *o1
  expect: {shape: [80,39,1,1], digest: fbb859e55fbec67a6ae7dd17280d4ab2b44d00e162d1460ed12a863aeff88257}
- id: conv_grad_weight/layers/n16-c1to28-in1x57-k3x4-s2x2-p1x2to1x1-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [28,1,3,4], strides: [2,2], pads: [1,2,1,1]}
  inputs:
    dy: {shape: [16,28,1,29], formula: *f24}
    x: {shape: [16,1,1,57], formula: *f46}
  out: *o3
  expect: {shape: [28,1,3,4], digest: "00c0ed7d7a589d982980a89023e409c6761ac01b4c1af0035f1a2ba3c8c5b1cf"}
- id: conv_grad_weight/layers/n16-c3to4-in3x64-k3x3-s3x3-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [4,3,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [16,4,1,21], formula: *f30}
    x: {shape: [16,3,3,64], formula: *f47}
  expect: {shape: [4,3,3,3], digest: e08d608306f94f94d2eb1f58144bfb40e3c5ac4ee8344678b49e601f5df4b56c}
- id: conv_grad_weight/layers/n8-g2-c128to64-in4-k3-s2-d2-p2-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [64,64,3], strides: [2], pads: [2,2], dilations: [2], groups: 2}
  inputs:
    dy: {shape: [8,64,2], formula: *f33}
    x: {shape: [8,128,4], formula: *f26}
  expect: {shape: [64,64,3], digest: "23d61507e2b4deeb54eab653d9e688431f5daf729e17baf3f2a7279d350daa5e"}
- id: conv_grad_weight/layers/c3to76-in8x8-k4x4-s4x4-p1x1to0x4-x-channel-slice-y-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [76,3,4,4], strides: [4,4], pads: [1,1,0,4]}
  inputs:
    dy: {shape: [1,76,2,3], formula: *f19, view: transposed}
    x: {shape: [1,3,8,8], formula: *f34, view: channel-slice}
  expect: {shape: [76,3,4,4], digest: "3f1b8c7d27e68a437c1e9d6ad3c72bb61036098f22b36652caa3a0449479ece5"}
- id: conv_grad_weight/layers/c4to3-in1x37x37-k3x3x3-s5x1x5-p1x1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,4,3,3,3], strides: [5,1,5], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,3,1,37,8], formula: *f26, view: channels-last}
    x: {shape: [1,4,1,37,37], formula: *f32, view: channels-last}
  out: *o3
  expect: {shape: [3,4,3,3,3], digest: b750f3b56a051adbebb47d5240f2288aaadcc792527bc45eac051d18de060d2a}
- id: conv_grad_weight/layers/g129-c129to258-in1x4-k1x7-p1x1to0x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [258,1,1,7], pads: [1,1,0,2], groups: 129}
  inputs:
    dy: {shape: [1,258,2,1], formula: *f44, view: channels-last}
    x: {shape: [1,129,1,4], formula: *f45, view: channels-last}
  out: *o2
  expect: {shape: [258,1,1,7], digest: "7a5857ad54d33229208d96f3c08c1231cd43cf668ab077b3a4e0441076b1eeaa"}
- id: conv_grad_weight/layers/g144-c144to144-in1x1-k5x5-p2x2-w-padded-rows-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [144,1,5,5], pads: [2,2,2,2], groups: 144}
  inputs:
    dy: {shape: [1,144,1,1], formula: *f51, view: stepped}
    x: {shape: [1,144,1,1], formula: &f52 {seed: 6, low: -9, high: 9}}
  out: *o7
  expect: {shape: [144,1,5,5], digest: "0c44a20298298489e32c8c35c81c8f67539178870c876f48582db4f13864c965"}
- id: conv_grad_weight/layers/g2-c58to128-in65x2-k1x1-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [128,29,1,1], groups: 2}
  inputs:
    dy: {shape: [1,128,65,2], formula: *f24}
    x: {shape: [1,58,65,2], formula: *f46, view: padded-rows}
  expect: {shape: [128,29,1,1], digest: "259510774ab77db8de6337f510f446ce8f764c6af1a1f88e135f927b636d0132"}
- id: conv_grad_weight/layers/c64to4-in8x43-k1x1-p3x3to1x1-w-channels-last-x-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [4,64,1,1], pads: [3,3,1,1]}
  inputs:
    dy: {shape: [1,4,12,47], formula: *f8}
    x: {shape: [1,64,8,43], formula: *f11, view: transposed}
  out: *o2
  expect: {shape: [4,64,1,1], digest: "013e32f24156600ad807321aa9a33ab10a5aa95f250270a6a8190d56f323b9c0"}
- id: conv_grad_weight/layers/n3-c45to45-in2x71-k1x1-s2x2-w-transposed-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [45,45,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [3,45,1,36], formula: *f12, view: channels-last}
    x: {shape: [3,45,2,71], formula: *f13}
  out: *o10
  expect: {shape: [45,45,1,1], digest: "8fcf51830a33faae8fc4b0b30d2e8d748d4501ee9c023424abb8c9cf9f63fb34"}
- id: conv_grad_weight/layers/g8-c8to8-in69x30-k7x1-d6x6-p2x0to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [8,1,7,1], pads: [2,0,1,1], dilations: [6,6], groups: 8}
  inputs:
    dy: {shape: [1,8,36,31], formula: *f10, view: channels-last}
    x: {shape: [1,8,69,30], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [8,1,7,1], digest: "4255c29795c8ac43c93abbb871076a7d395f7e38514fddb90b3ab21e582e761f"}
- id: conv_grad_weight/layers/c32to1-in25x25-k3x3-s2x2-p0x0to1x1-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,32,3,3], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,1,12,12], formula: *f12}
    x: {shape: [1,32,25,25], formula: *f13, view: channels-last}
  expect: {shape: [1,32,3,3], digest: cb5d08e6a43a70756f3d52454a69abeb3993975fd0a7b021d9992d4069fcd2cd}
- id: conv_grad_weight/layers/n16-c8to1-in8x32-k1x1-d2x2-p4x2
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [1,8,1,1], pads: [4,2,4,2], dilations: [2,2]}
  inputs:
    dy: {shape: [16,1,16,36], formula: {seed: 321, low: -1, high: 1}}
    x: {shape: [16,8,8,32], formula: {seed: 322, low: -1, high: 1}}
  expect: {shape: [1,8,1,1], data: 8 60 -22 84 16 40 -28 -50}
- id: conv_grad_weight/layers/n16-c64to1-in1x1-k7x7-p3x3
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [1,64,7,7], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [16,1,1,1], data: 1 5 -3 -4 2 -4 -5 -3 -4 2 -4 1 -5 3 -4 -2}
    x: {shape: [16,64,1,1], formula: *f5}
  expect: {shape: [1,64,7,7], digest: "8d12281812c2a781e80b1ce7aa1150a7c54f2ee7736d596307b8da27b5c023fd"}
- id: conv_grad_weight/layers/n8-g2-c64to64-in3x3-k3x3-s3x3-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [64,32,3,3], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [8,64,1,1], formula: *f40}
    x: {shape: [8,64,3,3], formula: *f23, view: channels-last}
  expect: {shape: [64,32,3,3], digest: "91b8014804ced862c9bb7900da4cc3fa911400acaf21f99c03ec9067b337a0ad"}
- id: conv_grad_weight/layers/n3-g2-c2to6-in30x30-k1x1-s3x2-w-channel-slice-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [6,1,1,1], strides: [3,2], groups: 2}
  inputs:
    dy: {shape: [3,6,10,15], formula: {seed: 179, low: -3, high: 3}, view: channel-slice}
    x: {shape: [3,2,30,30], formula: {seed: 180, low: -8192, high: 8192}}
  out: *o5
  expect: {shape: [6,1,1,1], data: 141313 206447 -125806 32647 -169142 -197329}
- id: conv_grad_weight/layers/n3-c79to144-in1x16-k1x1-s5x4-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [144,79,1,1], strides: [5,4]}
  inputs:
    dy: {shape: [3,144,1,4], formula: *f23}
    x: {shape: [3,79,1,16], formula: *f18}
  out: *o2
  expect: {shape: [144,79,1,1], digest: f38b95393285d8d8222c7a03fb8e26f88187af1db9bece02efcb700f76487a23}
- id: conv_grad_weight/layers/n16-g2-c2to2-in1x8x69-k1x1x1-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [2,1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [16,2,1,8,69], formula: {seed: 228, low: -1, high: 1}, view: channels-last}
    x: {shape: [16,2,1,8,69], formula: {seed: 229, low: -1, high: 1}}
  out: *o2
  expect: {shape: [2,1,1,1,1], data: 26 106}
- id: conv_grad_weight/layers/c4to44-in65x32-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [44,4,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,44,33,16], formula: *f3, view: channels-last}
    x: {shape: [1,4,65,32], formula: *f4, view: channels-last}
  out: *o2
  expect: {shape: [44,4,1,1], digest: d27da63a202cba5fa312a4b851b8177ba48b68edc3669f1e44519f2b907630a7}
- id: conv_grad_weight/layers/n3-c1to15-in4x17x59-k1x1x4-s2x2x2-p0x0x2to0x0x1-x-channels-last-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [15,1,1,1,4], strides: [2,2,2], pads: [0,0,2,0,0,1]}
  inputs:
    dy: {shape: [3,15,2,9,30], formula: *f9, view: padded-rows}
    x: {shape: [3,1,4,17,59], formula: *f10, view: channels-last}
  expect: {shape: [15,1,1,1,4], digest: "4300f4664f17f6e4b58ce6236c03c7c28d1d85550f6a9ab995e4f6e1b4a06050"}
- id: conv_grad_weight/layers/n16-c4to128-in3x3-k3x3-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [128,4,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [16,128,1,1], formula: *f28, view: channels-last}
    x: {shape: [16,4,3,3], formula: *f33, view: channels-last}
  out: *o3
  expect: {shape: [128,4,3,3], digest: f0ccc71b8d5a17c11425358746c9e00abbe12daaec5c4557e3c6c82d3b98f38f}
- id: conv_grad_weight/layers/n37-c16to64-in3x3-k3x3-x-channel-slice-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,16,3,3]}
  inputs:
    dy: {shape: [37,64,1,1], formula: *f42, view: stepped}
    x: {shape: [37,16,3,3], formula: *f28, view: channel-slice}
  expect: {shape: [64,16,3,3], digest: b15d0fefd32ad7ecee2820e2cd730828390e15f1f1bf823b7053b105cdf78a2d}
- id: conv_grad_weight/layers/n3-c76to3-in1x135-k1x1-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,76,1,1]}
  inputs:
    dy: {shape: [3,3,1,135], formula: *f32, view: transposed}
    x: {shape: [3,76,1,135], formula: *f24, view: channels-last}
  out: *o3
  expect: {shape: [3,76,1,1], digest: "4a3cd4b2867ad28e56fd7e21ba9718540c49ad47a78c6542e7474a618e831598"}
- id: conv_grad_weight/layers/c1to73-in8x255-k3x3-s3x3-x-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [73,1,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [1,73,2,85], formula: *f39, view: channels-last}
    x: {shape: [1,1,8,255], formula: *f24, view: channel-slice}
  out: *o1
  expect: {shape: [73,1,3,3], digest: b8ae5ba8bbac2db539b7779e2697d14e939aecdd1407b0ec09f4bb1d92dfab6b}
- id: conv_grad_weight/layers/c3to71-in3x48-k4x1-s4x1-p2x3to3x8-w-offset-x-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [71,3,4,1], strides: [4,1], pads: [2,3,3,8]}
  inputs:
    dy: {shape: [1,71,2,59], formula: *f12}
    x: {shape: [1,3,3,48], formula: *f13, view: stepped}
  out: &o12 {view: offset}
  expect: {shape: [71,3,4,1], digest: "09d4a6be09ed26f420d98181516200530db1f551567d05046cf6003b77cbe1bb"}
- id: conv_grad_weight/layers/n16-g2-c2to2-in8x32-k3x3-p1x1-w-channels-last-x-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: &a24 {w_shape: [2,1,3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [16,2,8,32], formula: *f7}
    x: {shape: [16,2,8,32], formula: *f8, view: transposed}
  out: *o2
  expect: {shape: [2,1,3,3], digest: "988541a59990da3022c59f37afe38c263f714016588b0081764659f61d15c57f"}
- id: conv_grad_weight/layers/c143to1-in4x4-k11x1-s1x2-p5x0-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [1,143,11,1], strides: [1,2], pads: [5,0,5,0]}
  inputs:
    dy: {shape: [1,1,4,2], formula: *f30}
    x: {shape: [1,143,4,4], formula: *f47, view: channels-last}
  out: *o2
  expect: {shape: [1,143,11,1], digest: "51bda4cc8be676559cfd214bf8b83786c5e6b85fd2aff680550ca3d1f01cc17a"}
- id: conv_grad_weight/layers/g16-c16to64-in24x24-k1x8-s2x2-p0x3-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [64,1,1,8], strides: [2,2], pads: [0,3,0,3], groups: 16}
  inputs:
    dy: {shape: [1,64,12,12], formula: *f22, view: channels-last}
    x: {shape: [1,16,24,24], formula: *f12, view: channels-last}
  out: *o5
  expect: {shape: [64,1,1,8], digest: f967520cff478dabae9052877658c279f8200daad5e8441bf4b0d5b1ffa7ca0a}
- id: conv_grad_weight/layers/c128to1-in11x8-k4x3-d4x4-p1x0to1x1-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1,128,4,3], pads: [1,0,1,1], dilations: [4,4]}
  inputs:
    dy: {shape: [1,1,1,1], formula: *f46}
    x: {shape: [1,128,11,8], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [1,128,4,3], digest: "65b488578e8e22970c02fc6e8042f84a6894da38d0676018b5131323065e2c0f"}
- id: conv_grad_weight/layers/n16-c32to45-in29-k4-s4-d6-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [45,32,4], strides: [4], dilations: [6]}
  inputs:
    dy: {shape: [16,45,3], formula: *f43, view: channels-last}
    x: {shape: [16,32,29], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [45,32,4], digest: e78cf766bd096436c796bec226586b91f98531790a651a8f585928096a32e78a}
- id: conv_grad_weight/layers/g48-c48to48-in17x17-k1x4-s2x2-d4x4-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [48,1,1,4], strides: [2,2], dilations: [4,4], groups: 48}
  inputs:
    dy: {shape: [1,48,9,3], formula: *f28}
    x: {shape: [1,48,17,17], formula: *f29, view: channels-last}
  expect: {shape: [48,1,1,4], digest: "26c8f776109d8dd8a05a193081953b82cbaa0023930daa0019e59cc87f29b7ee"}
- id: conv_grad_weight/layers/n17-c31to45-in15-k10-d2-p4to0-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [45,31,10], pads: [4,0], dilations: [2]}
  inputs:
    dy: {shape: [17,45,1], formula: *f26}
    x: {shape: [17,31,15], formula: *f32}
  expect: {shape: [45,31,10], digest: "7144c63ffbe87880fc81d3bf2f7085199880e759e1aa6c02e99e171c70891d22"}
- id: conv_grad_weight/layers/g8-c32to512-in8x37-k7x1-s2x2-p0x2-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [512,4,7,1], strides: [2,2], pads: [0,2,0,2], groups: 8}
  inputs:
    dy: {shape: [1,512,1,21], formula: *f28}
    x: {shape: [1,32,8,37], formula: *f33}
  expect: {shape: [512,4,7,1], digest: "566c74e744a2812f3e5e7329bc230cf04087c0712cb23df0b4c95c822ff14052"}
- id: conv_grad_weight/layers/n17-c36to32-in4x4-k2x2-s2x2-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,36,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [17,32,2,2], formula: *f30}
    x: {shape: [17,36,4,4], formula: *f38, view: channels-last}
  out: *o2
  expect: {shape: [32,36,2,2], digest: bb06389ee69160f7d0f6bc28a85fda0b1ae9fa4e8e767478f8730c9d44db0952}
- id: conv_grad_weight/layers/g48-c48to48-in8x8-k3x3-s3x3-p5x5to2x0-w-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [48,1,3,3], strides: [3,3], pads: [5,5,2,0], groups: 48}
  inputs:
    dy: {shape: [1,48,5,4], formula: *f29}
    x: {shape: [1,48,8,8], formula: *f26}
  out: *o5
  expect: {shape: [48,1,3,3], digest: "6076c33bb4085bc847cbda6cb54e0ce9500856b0184a31a040088cdfea05dfd1"}
- id: conv_grad_weight/layers/c64to4-in2x62-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: &a25 {w_shape: [4,64,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [1,4,1,31], formula: *f24, view: channels-last}
    x: {shape: [1,64,2,62], formula: *f25, view: channels-last}
  out: *o2
  expect: {shape: [4,64,2,2], digest: "854ebe8ac38d5efd031291d8e93f807dc774391eec7008f3bb18bdc51833d4da"}
- id: conv_grad_weight/layers/n16-c31to64-in1x25-k1x9-d4x4-p0x4-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [64,31,1,9], pads: [0,4,0,4], dilations: [4,4]}
  inputs:
    dy: {shape: [16,64,1,1], formula: *f28, view: channel-slice}
    x: {shape: [16,31,1,25], formula: *f33}
  out: *o1
  expect: {shape: [64,31,1,9], digest: "8dfcbd7d809f0aa33b7db7d4623e553b1997db6ea4a94eb2a01073da8f117eea"}
- id: conv_grad_weight/layers/g48-c48to48-in128-k4-s4-w-channels-last-y-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [48,1,4], strides: [4], groups: 48}
  inputs:
    dy: {shape: [1,48,32], formula: *f26, view: stepped}
    x: {shape: [1,48,128], formula: *f32}
  out: *o2
  expect: {shape: [48,1,4], digest: "2ac9720e69be6aa58b0a3beec71eb12b12011809cb34bcb5847d6676e8b7826a"}
- id: conv_grad_weight/layers/g8-c8to32-in1x1x521-k3x3x3-s2x2x2-d6x6x6-p6x6x6-w-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [32,1,3,3,3], strides: [2,2,2], pads: [6,6,6,6,6,6], dilations: [6,6,6], groups: 8}
  inputs:
    dy: {shape: [1,32,1,1,261], formula: *f28}
    x: {shape: [1,8,1,1,521], formula: *f35}
  out: *o3
  expect: {shape: [32,1,3,3,3], digest: fb711185d14c87f4bd1778ef458571988b7d8122b17c68a93221fa0919fd0c08}
- id: conv_grad_weight/layers/n8-g2-c8to90-in35x3-k3x10-s4x4-p1x4
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [90,4,3,10], strides: [4,4], pads: [1,4,1,4], groups: 2}
  inputs:
    dy: {shape: [8,90,9,1], formula: *f28}
    x: {shape: [8,8,35,3], formula: *f29}
  expect: {shape: [90,4,3,10], digest: f10003f50f7d74de013f2b41e6ac48668da2f3967ab78cec606cc602a5483785}
- id: conv_grad_weight/layers/c64to4-in2x64-k9x1-s3x2-d3x3-p12x0-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,64,9,1], strides: [3,2], pads: [12,0,12,0], dilations: [3,3]}
  inputs:
    dy: {shape: [1,4,1,32], formula: *f26, view: channels-last}
    x: {shape: [1,64,2,64], formula: *f27}
  out: *o1
  expect: {shape: [4,64,9,1], digest: "291a635ef6b4e40253980d574dc31282fe973306f5f30c5571a0d9848c9e805a"}
- id: conv_grad_weight/layers/n8-c1to77-in28x28-k9x1-s2x2-d3x6-x-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [77,1,9,1], strides: [2,2], dilations: [3,6]}
  inputs:
    dy: {shape: [8,77,2,14], formula: *f30, view: channels-last}
    x: {shape: [8,1,28,28], formula: *f48, view: stepped}
  expect: {shape: [77,1,9,1], digest: "912626e79130ea6d4804f98c79c2aa28efb16ca7818ecf89b0c3f8c99380f56a"}
- id: conv_grad_weight/layers/g3-c192to9-in1x47-k2x2-s3x3-p0x0to3x2-x-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [9,64,2,2], strides: [3,3], pads: [0,0,3,2], groups: 3}
  inputs:
    dy: {shape: [1,9,1,16], formula: *f23}
    x: {shape: [1,192,1,47], formula: *f18, view: channel-slice}
  out: *o1
  expect: {shape: [9,64,2,2], digest: af8a75b7809d72ecb9c393c763fac50bcb41bfcc92759679a0cc4475e240f3b5}
- id: conv_grad_weight/layers/c32to1-in3x8x24-k1x4x1-p0x2x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,32,1,4,1], pads: [0,2,4,0,2,4]}
  inputs:
    dy: {shape: [1,1,3,9,32], formula: *f7, view: channels-last}
    x: {shape: [1,32,3,8,24], formula: *f8, view: channels-last}
  out: *o2
  expect: {shape: [1,32,1,4,1], digest: "2d2a60e6a70f6595f903d6ff855220233d8a480f01b276a1e618f78f421575d9"}
- id: conv_grad_weight/layers/c32to192-in65x3-k1x1-s4x3-x-channel-slice-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [192,32,1,1], strides: [4,3]}
  inputs:
    dy: {shape: [1,192,17,1], formula: *f6, view: channel-slice}
    x: {shape: [1,32,65,3], formula: *f40, view: channel-slice}
  expect: {shape: [192,32,1,1], digest: "045bd51ef57438c3568244a12f1448e8894b37d05b4a71271dfea200a2adb2dc"}
- id: conv_grad_weight/layers/n3-g2-c2to8-in67x21-k3x3-s2x1-p3x0to0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [8,1,3,3], strides: [2,1], pads: [3,0,0,0], groups: 2}
  inputs:
    dy: {shape: [3,8,34,19], formula: *f3, view: channels-last}
    x: {shape: [3,2,67,21], formula: *f4, view: channels-last}
  out: *o2
  expect: {shape: [8,1,3,3], digest: "621b4112b5fa386bf8d8ee88709e002c74f2daf6c8e40505f7d8efb7e075299f"}
- id: conv_grad_weight/layers/c29to64-in13x32-k8x1-s2x2-d2x2-p1x5-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [64,29,8,1], strides: [2,2], pads: [1,5,1,5], dilations: [2,2]}
  inputs:
    dy: {shape: [1,64,1,21], formula: *f46}
    x: {shape: [1,29,13,32], formula: *f30}
  expect: {shape: [64,29,8,1], digest: b9595a18bd7582eb8c510910fa655578cae24229d1ef14128a57277694a43a81}
- id: conv_grad_weight/layers/g8-c64to24-in16x16-k9x1-s4x4-w-channels-last-x-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [24,8,9,1], strides: [4,4], groups: 8}
  inputs:
    dy: {shape: [1,24,2,4], formula: *f26}
    x: {shape: [1,64,16,16], formula: *f32, view: channel-slice}
  out: *o2
  expect: {shape: [24,8,9,1], digest: "07c08c6e328edcc339e3bf4209c9e1195d4b387d83fb9dda1553d5239db4edf8"}
- id: conv_grad_weight/layers/g16-c16to64-in8x64-k3x3-d4x3-p2x1to2x2-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [64,1,3,3], pads: [2,1,2,2], dilations: [4,3], groups: 16}
  inputs:
    dy: {shape: [1,64,4,61], formula: *f26, view: channels-last}
    x: {shape: [1,16,8,64], formula: *f39}
  expect: {shape: [64,1,3,3], digest: bf6b9c07c63d1b28fabddd1114d8831e8ebc8feb3d74abae2e7d4b7a017361a3}
- id: conv_grad_weight/layers/g2-c8to62-in27x27-k2x2-s2x2
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [62,4,2,2], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,62,13,13], formula: *f20}
    x: {shape: [1,8,27,27], formula: *f21}
  expect: {shape: [62,4,2,2], digest: a9d6ccaa3e8b2e630649d63729f7ee90cc65b794413c0fca0b19b71832d3ccc7}
- id: conv_grad_weight/layers/c9to32-in8x31-k3x3-p1x0to0x0-y-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,9,3,3], pads: [1,0,0,0]}
  inputs:
    dy: {shape: [1,32,7,29], formula: *f20, view: offset}
    x: {shape: [1,9,8,31], formula: *f21}
  expect: {shape: [32,9,3,3], digest: "2ca229f987b61caad737c6c8ab6066fd1307939678fd762ac3f2a03b95f892b1"}
- id: conv_grad_weight/layers/n16-c32to32-in1x1x28-k1x1x1-s2x2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [32,32,1,1,1], strides: [2,2,2]}
  inputs:
    dy: {shape: [16,32,1,1,14], formula: *f21}
    x: {shape: [16,32,1,1,28], formula: *f22}
  expect: {shape: [32,32,1,1,1], digest: "484e7c76b19d1c62cd3e5ad2d90ad7162bc7f4a689e38486f1b2df75fd85df08"}
- id: conv_grad_weight/layers/g3-c384to9-in13x4-k1x4-s2x2-x-padded-rows-y-transposed-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [9,128,1,4], strides: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,9,7,1], formula: *f33, view: transposed}
    x: {shape: [1,384,13,4], formula: *f26, view: padded-rows}
  expect: {shape: [9,128,1,4], digest: "28d28057fc2fddc55d4ed5550178a58e25bc6d1d26dd68b9b344b70c8b004b12"}
- id: conv_grad_weight/layers/c77to1-in23x23-k3x3-s3x3-d1x4-p1x4-w-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,77,3,3], strides: [3,3], pads: [1,4,1,4], dilations: [1,4]}
  inputs:
    dy: {shape: [1,1,8,8], formula: *f30}
    x: {shape: [1,77,23,23], formula: *f38}
  out: *o5
  expect: {shape: [1,77,3,3], digest: e1183e345501e82570eefec4fdb147ea4357974de4c514599f8004206676861c}
- id: conv_grad_weight/layers/c64to1-in9x21-k7x7-s7x7-x-transposed
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,64,7,7], strides: [7,7]}
  inputs:
    dy: {shape: [1,1,1,3], data: 1 -3 5}
    x: {shape: [1,64,9,21], formula: *f19, view: transposed}
  expect: {shape: [1,64,7,7], digest: "3e4a42b8636806a5fde4d9b6ea5ba4cf7142a4fc41088b299ff614f221f1359b"}
- id: conv_grad_weight/layers/n17-c64to64-in4-k1-s3-w-channels-last-x-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [64,64,1], strides: [3]}
  inputs:
    dy: {shape: [17,64,2], formula: *f30}
    x: {shape: [17,64,4], formula: *f47, view: channel-slice}
  out: *o2
  expect: {shape: [64,64,1], digest: "93969dff65a81acee2b0d9b113537d1fdc80d0f669866b506c4ada051528961d"}
- id: conv_grad_weight/layers/n17-g16-c16to16-in4x4x4-k4x4x4-w-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [16,1,4,4,4], groups: 16}
  inputs:
    dy: {shape: [17,16,1,1,1], formula: *f43}
    x: {shape: [17,16,4,4,4], formula: *f30}
  out: *o2
  expect: {shape: [16,1,4,4,4], digest: e73122b1eb89fef8bc3a09462bd2d4473838daed33902e3a4287697fb1765ed7}
- id: conv_grad_weight/layers/c96to28-in48-k3-p1to0-w-channel-slice-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [28,96,3], pads: [1,0]}
  inputs:
    dy: {shape: [1,28,47], formula: *f29}
    x: {shape: [1,96,48], formula: *f26, view: padded-rows}
  out: *o5
  expect: {shape: [28,96,3], digest: ae892823397ec3be05a5df666ba7df7dc138708f1dd1c3025117d8b50dc5a2ea}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x46-k3x3-s2x2-d2x4-p2x4-w-stepped-y-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [16,1,3,3], strides: [2,2], pads: [2,4,2,4], dilations: [2,4], groups: 16}
  inputs:
    dy: {shape: [8,16,1,23], formula: *f26, view: stepped}
    x: {shape: [8,16,1,46], formula: *f32}
  out: *o8
  expect: {shape: [16,1,3,3], digest: "44e14017052e666b5b275296cd660233c302dc0b5bd4d377841c886c57bbde9f"}
- id: conv_grad_weight/layers/g16-c1024to16-in2-k4-s2-p1-w-stepped-x-stepped
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [16,64,4], strides: [2], pads: [1,1], groups: 16}
  inputs:
    dy: {shape: [1,16,1], data: 6 -8 -6 -8 2 -4 6 -7 1 8 -7 -1 -3 6 -1 2}
    x: {shape: [1,1024,2], formula: *f44, view: stepped}
  out: *o6
  expect: {shape: [16,64,4], digest: "6b2ebaad5dd5f2acfc4e810662677c5eb6ecdeffbbbd3fb7cff86f304d68c487"}
- id: conv_grad_weight/layers/c32to64-in1x10x56-k1x4x1-s2x2x2-d3x3x3-w-transposed-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,32,1,4,1], strides: [2,2,2], dilations: [3,3,3]}
  inputs:
    dy: {shape: [1,64,1,1,28], formula: *f28}
    x: {shape: [1,32,1,10,56], formula: *f35, view: channels-last}
  out: *o10
  expect: {shape: [64,32,1,4,1], digest: f1e005b821421b9b0eba558d0320df795990e04137b1d50f5757bde9ca3f7e03}
- id: conv_grad_weight/layers/c64to33-in33x5-k1x3-p2x1to2x0-w-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [33,64,1,3], pads: [2,1,2,0]}
  inputs:
    dy: {shape: [1,33,37,4], formula: *f33, view: channels-last}
    x: {shape: [1,64,33,5], formula: *f26}
  out: *o6
  expect: {shape: [33,64,1,3], digest: "0bb0fd26ea88bd888f505c0b0f1940357ea7e00d34ee03923abe09293d96bdac"}
- id: conv_grad_weight/layers/n3-g8-c8to8-in2x71-k1x1-w-stepped-x-channels-last-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [8,1,1,1], groups: 8}
  inputs:
    dy: {shape: [3,8,2,71], formula: {seed: 70, low: -1, high: 1}, view: stepped}
    x: {shape: [3,8,2,71], formula: {seed: 71, low: -1, high: 1}, view: channels-last}
  out: *o6
  expect: {shape: [8,1,1,1], data: -28 -22 20 2 -44 -2 16 -10}
- id: conv_grad_weight/layers/n16-c1to1-in8x45-k4x4-s2x1-p0x4to0x1-w-channel-slice
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,1,4,4], strides: [2,1], pads: [0,4,0,1]}
  inputs:
    dy: {shape: [16,1,3,47], formula: *f3}
    x: {shape: [16,1,8,45], formula: *f4}
  out: *o5
  expect: {shape: [1,1,4,4], digest: d3f7c384f9aa65ad22e3924142052dd04cd5e2707db5dc164bb306a003aa58ad}
- id: conv_grad_weight/layers/n16-g10-c10to170-in1x16-k1x1-s4x4-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [170,1,1,1], strides: [4,4], groups: 10}
  inputs:
    dy: {shape: [16,170,1,4], formula: *f25, view: channels-last}
    x: {shape: [16,10,1,16], formula: *f30, view: channel-slice}
  expect: {shape: [170,1,1,1], digest: "17ecc4edc9c882dbcfa4fe02f6ab1c5416d7969abbe857341041004d8eaefdb4"}
- id: conv_grad_weight/layers/n9-c96to64-in1x3x3-k1x1x1-s4x4x4-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,96,1,1,1], strides: [4,4,4]}
  inputs:
    dy: {shape: [9,64,1,1,1], formula: *f32, view: channels-last}
    x: {shape: [9,96,1,3,3], formula: *f24, view: channels-last}
  expect: {shape: [64,96,1,1,1], digest: "53f75f0038e9d566fc4032e6c04bb87612cf046b572c0c2a99ffc29c4b44d3df"}
- id: conv_grad_weight/layers/c4to320-in2x47-k3x3-s2x2-p0x0to1x1-x-stepped-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [320,4,3,3], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,320,1,23], formula: *f24, view: stepped}
    x: {shape: [1,4,2,47], formula: *f25, view: stepped}
  expect: {shape: [320,4,3,3], digest: "70b684f7074263f68725d9339d7d4de90a4c178e11d4c01d3cbf43e2fa445d9c"}
- id: conv_grad_weight/layers/n3-c1to143-in5x68-k5x5-s2x2-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [143,1,5,5], strides: [2,2]}
  inputs:
    dy: {shape: [3,143,1,32], formula: *f42, view: channels-last}
    x: {shape: [3,1,5,68], formula: *f28}
  out: *o3
  expect: {shape: [143,1,5,5], digest: d9353b69a77187d79e4045d320dc296d93d4120b5908f15446bb4059d761bdd7}
- id: conv_grad_weight/layers/g16-c16to128-in3x68x3-k3x3x3-s3x3x3-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [128,1,3,3,3], strides: [3,3,3], groups: 16}
  inputs:
    dy: {shape: [1,128,1,22,1], formula: *f24, view: channels-last}
    x: {shape: [1,16,3,68,3], formula: *f46}
  out: *o1
  expect: {shape: [128,1,3,3,3], digest: "027485d8f7b95a51c24cbe1e02af589bad761c0f75f3d30c654f58201dd94eb3"}
- id: conv_grad_weight/layers/g3-c231to9-in32-k3-s2-p1-w-stepped-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [9,77,3], strides: [2], pads: [1,1], groups: 3}
  inputs:
    dy: {shape: [1,9,16], formula: *f41}
    x: {shape: [1,231,32], formula: *f28, view: channels-last}
  out: *o8
  expect: {shape: [9,77,3], digest: "051dfdd77e91e39665f5f20a229210c80dc95014bcb0e3bf4a766d739d4d8eb5"}
- id: conv_grad_weight/layers/n2-c96to32-in63-k5-s2-d2-p4-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [32,96,5], strides: [2], pads: [4,4], dilations: [2]}
  inputs:
    dy: {shape: [2,32,32], formula: *f30}
    x: {shape: [2,96,63], formula: *f48}
  out: *o1
  expect: {shape: [32,96,5], digest: "76e97487965d8db9e5e86ddc3650c9deabd05a219a0efce759e198a18c4c1dac"}
- id: conv_grad_weight/layers/n8-g8-c8to8-in15x15-k4x4-s4x4-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [8,1,4,4], strides: [4,4], groups: 8}
  inputs:
    dy: {shape: [8,8,3,3], formula: *f30, view: channels-last}
    x: {shape: [8,8,15,15], formula: *f48, view: channels-last}
  out: *o10
  expect: {shape: [8,1,4,4], digest: "7f624f50ec8653b15e79b1808f125ae63f8f9fee1a9a359dae677b098d8de8d5"}
- id: conv_grad_weight/layers/g2-c8to6-in34x80-k2x2-s2x2-p1x0to0x2-w-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [6,4,2,2], strides: [2,2], pads: [1,0,0,2], groups: 2}
  inputs:
    dy: {shape: [1,6,17,41], formula: *f15}
    x: {shape: [1,8,34,80], formula: *f16}
  out: *o5
  expect: {shape: [6,4,2,2], digest: "3a792dcab1c938c1b78bca0a9659a3cdcf8db1ad8f61a109f30aee8b8a832de6"}
- id: conv_grad_weight/layers/g2-c6to8-in65x40-k3x3-s2x2-p1x1-x-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [8,3,3,3], strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,8,33,20], formula: *f10}
    x: {shape: [1,6,65,40], formula: *f7, view: stepped}
  out: *o1
  expect: {shape: [8,3,3,3], digest: "93ba7325189593c06e57645d0fe81bcc57619e32d9ed6003327cd28b88a8cd02"}
- id: conv_grad_weight/layers/n16-g48-c48to96-in4-k1-s2-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [96,1,1], strides: [2], groups: 48}
  inputs:
    dy: {shape: [16,96,2], formula: *f26, view: channel-slice}
    x: {shape: [16,48,4], formula: *f32}
  expect: {shape: [96,1,1], digest: "1f0ca8ca7b0ad2f766cd0f32d74fa0c06c31a096b608aa963ede0a0691a78890"}
- id: conv_grad_weight/layers/c143to1-in8-k5-s3-d2-p4-x-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1,143,5], strides: [3], pads: [4,4], dilations: [2]}
  inputs:
    dy: {shape: [1,1,3], formula: *f24, view: channels-last}
    x: {shape: [1,143,8], formula: *f46, view: padded-rows}
  expect: {shape: [1,143,5], digest: f2cf6e3cb8c632a6d100fa70b797560ff40b39595e16bf283c6c4b4d82e760cb}
- id: conv_grad_weight/layers/n2-c1to47-in38x80-k10x3-d4x2-p0x1to0x0
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [47,1,10,3], pads: [0,1,0,0], dilations: [4,2]}
  inputs:
    dy: {shape: [2,47,2,77], formula: *f2}
    x: {shape: [2,1,38,80], formula: *f20}
  expect: {shape: [47,1,10,3], digest: "36cabd1de787d5c9d75d99526257a3ee2e81218b9e9811277dba0857789f1f8b"}
- id: conv_grad_weight/layers/n17-c32to30-in2x2-k3x3-s2x2-d2x2-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [30,32,3,3], strides: [2,2], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [17,30,1,1], formula: *f18, view: channels-last}
    x: {shape: [17,32,2,2], formula: *f19, view: channels-last}
  out: *o2
  expect: {shape: [30,32,3,3], digest: "9a44f2c768c151874585c615a9b30878deb4e94ed6081db6c0f6ea6ff57baa91"}
- id: conv_grad_weight/layers/c71to64-in1x78-k1x1-p1x2to0x0-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [64,71,1,1], pads: [1,2,0,0]}
  inputs:
    dy: {shape: [1,64,2,80], formula: *f24}
    x: {shape: [1,71,1,78], formula: *f43, view: channels-last}
  out: *o2
  expect: {shape: [64,71,1,1], digest: e9da6417004b677c045417446b33500704be6849348fdd9bef749aacdb2eea91}
- id: conv_grad_weight/layers/n2-c80to1-in1x132-k3x3-s3x3-p1x0to2x3-w-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1,80,3,3], strides: [3,3], pads: [1,0,2,3]}
  inputs:
    dy: {shape: [2,1,1,45], formula: *f46}
    x: {shape: [2,80,1,132], formula: *f30}
  out: *o12
  expect: {shape: [1,80,3,3], digest: dd6db56f6b231ed00677c4ac93afb82f358f3780d83a426d1ca86e2e0377451f}
- id: conv_grad_weight/layers/n17-c13to32-in1x2x2-k3x3x3-s2x2x2-p1x1x1-w-channel-slice-x-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [32,13,3,3,3], strides: [2,2,2], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [17,32,1,1,1], formula: *f28, view: stepped}
    x: {shape: [17,13,1,2,2], formula: *f33, view: channels-last}
  out: *o5
  expect: {shape: [32,13,3,3,3], digest: d103d970c2395c1be9763f17e19bd67cb81614630c80f4bf3ffba39dcbdb0ed3}
- id: conv_grad_weight/layers/n9-c143to1-in1x1-k5x5-p2x2-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [1,143,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [9,1,1,1], formula: *f43}
    x: {shape: [9,143,1,1], formula: *f30}
  expect: {shape: [1,143,5,5], digest: "85e52a9baadaee0c997ea804ad042f25bcb08e9c69ed48a762173995cffcddd0"}
- id: conv_grad_weight/layers/n16-c48to3-in47-k3-x-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,48,3]}
  inputs:
    dy: {shape: [16,3,45], formula: *f11}
    x: {shape: [16,48,47], formula: *f3, view: transposed}
  expect: {shape: [3,48,3], digest: "9e5b2747b31ab8b3197531cd4ea8c0155e258bd18b9d602ba82fdd5b97ed9fa4"}
- id: conv_grad_weight/layers/n3-g2-c2to4-in28x28-k1x1-x-transposed
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [4,1,1,1], groups: 2}
  inputs:
    dy: {shape: [3,4,28,28], formula: {seed: 98, low: -1, high: 1}}
    x: {shape: [3,2,28,28], formula: {seed: 99, low: -1, high: 1}, view: transposed}
  out: *o1
  expect: {shape: [4,1,1,1], data: 0 -4 8 36}
- id: conv_grad_weight/layers/c4to47-in1x32-k5x5-p2x2-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [47,4,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,47,1,32], formula: *f31, view: channel-slice}
    x: {shape: [1,4,1,32], formula: *f28, view: channels-last}
  expect: {shape: [47,4,5,5], digest: "96e6a39deb2c51440457d33a854a81c79ccf117c6e57e0f010a4d6390ec3ac6d"}
- id: conv_grad_weight/layers/g48-c48to192-in8x8-k3x3-s3x3-d6x2-p6x2-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [192,1,3,3], strides: [3,3], pads: [6,2,6,2], dilations: [6,2], groups: 48}
  inputs:
    dy: {shape: [1,192,3,3], formula: *f5, view: channels-last}
    x: {shape: [1,48,8,8], formula: *f6, view: channels-last}
  expect: {shape: [192,1,3,3], digest: a4da2272176b14397a5b0cc9f8b8944abde54ef67910aa6718fedf0ead25b052}
- id: conv_grad_weight/layers/n3-c8to64-in1x8x13-k3x3x3-s5x1x5-p1x1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [64,8,3,3,3], strides: [5,1,5], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [3,64,1,8,3], formula: *f25}
    x: {shape: [3,8,1,8,13], formula: *f30}
  expect: {shape: [64,8,3,3,3], digest: "41a40dc7f8302019c2567846e7494edb927ffed3cee9e259708cc6fcee470948"}
- id: conv_grad_weight/layers/c64to16-in2x63-k3x3-s2x2-p0x0to1x1-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [16,64,3,3], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,16,1,31], formula: *f33, view: channels-last}
    x: {shape: [1,64,2,63], formula: *f26}
  out: *o2
  expect: {shape: [16,64,3,3], digest: a6e51fcde6199a0881223f868254c677968f99952d1795c2fc684ea1d6f8ec24}
- id: conv_grad_weight/layers/n2-c1to3-in50x50-k3x3-s2x2-p1x1-w-transposed-x-offset
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [3,1,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [2,3,25,25], formula: *f7}
    x: {shape: [2,1,50,50], formula: *f8, view: offset}
  out: *o10
  expect: {shape: [3,1,3,3], digest: ba49b524a1393c801d0892a9e9276952f501937b19b22fae0795b846c55f4940}
- id: conv_grad_weight/layers/n16-g48-c48to48-in3x3-k3x3-s2x2-p0x0to1x1-x-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [48,1,3,3], strides: [2,2], pads: [0,0,1,1], groups: 48}
  inputs:
    dy: {shape: [16,48,1,1], formula: *f26}
    x: {shape: [16,48,3,3], formula: *f39, view: channel-slice}
  expect: {shape: [48,1,3,3], digest: "1d43ca8128c805ab65bb78b5de0ae98e9c4a1ca9f731ce4d163f88fc2ae1c999"}
- id: conv_grad_weight/layers/n16-c32to48-in1x1-k5x5-p2x2-w-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [48,32,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [16,48,1,1], formula: *f5}
    x: {shape: [16,32,1,1], formula: *f6}
  out: *o7
  expect: {shape: [48,32,5,5], digest: c3cc15dba0d2ad1068d3eb43daaf815c13303dd7eda5c1f55267cf854591d0ba}
- id: conv_grad_weight/layers/n16-g129-c129to129-in1x1-k1x1-x-channels-last-y-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [129,1,1,1], groups: 129}
  inputs:
    dy: {shape: [16,129,1,1], formula: *f30, view: channel-slice}
    x: {shape: [16,129,1,1], formula: *f47, view: channels-last}
  expect: {shape: [129,1,1,1], digest: "07ae3ab0a88b78f7e9ceb8f596e1628f100bb68195fa33dc353a337fe6eacd6f"}
- id: conv_grad_weight/layers/n17-c64to64-in8-k7-s2-d2-p2to3-x-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,64,7], strides: [2], pads: [2,3], dilations: [2]}
  inputs:
    dy: {shape: [17,64,1], formula: *f19}
    x: {shape: [17,64,8], formula: *f34, view: padded-rows}
  expect: {shape: [64,64,7], digest: ab025b2c59bfb014a32ffb1300a73533afa61dd895d7fb82e663ec6552769e3d}
- id: conv_grad_weight/layers/g33-c33to33-in266-k1-s2-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [33,1,1], strides: [2], groups: 33}
  inputs:
    dy: {shape: [1,33,133], formula: *f2, view: channels-last}
    x: {shape: [1,33,266], formula: *f20, view: channels-last}
  expect: {shape: [33,1,1], digest: "6531c49fbfed0b5cecc7395bb96cd519216f0d61695afe74ac03288bf270dad1"}
- id: conv_grad_weight/layers/g48-c48to48-in1x95-k1x1-s3x2-w-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: &a26 {w_shape: [48,1,1,1], strides: [3,2], groups: 48}
  inputs:
    dy: {shape: [1,48,1,48], formula: *f42}
    x: {shape: [1,48,1,95], formula: *f28}
  out: *o12
  expect: {shape: [48,1,1,1], digest: fb02957f907e99c4979208e19104ccc80462db21cbe71dd54d9a7b83bc3d236b}
- id: conv_grad_weight/layers/n16-c3to256-in4x4-k1x4-s2x2-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [256,3,1,4], strides: [2,2]}
  inputs:
    dy: {shape: [16,256,2,1], formula: *f29}
    x: {shape: [16,3,4,4], formula: *f26, view: channels-last}
  expect: {shape: [256,3,1,4], digest: f8f83fc12ad76de191501b6be6dc1538073021430db9a6fc12311f7d6b28c483}
- id: conv_grad_weight/layers/n16-g33-c33to33-in8x3-k1x1-s4x4-w-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [33,1,1,1], strides: [4,4], groups: 33}
  inputs:
    dy: {shape: [16,33,2,1], formula: *f33}
    x: {shape: [16,33,8,3], formula: *f26}
  out: *o5
  expect: {shape: [33,1,1,1], digest: "7518f5e9c806ec0b297309ddf9fb914d948534034d3d394333056f6dcfb6d429"}
- id: conv_grad_weight/layers/c32to64-in1x63-k3x4-s3x2-p1x1to1x2-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,32,3,4], strides: [3,2], pads: [1,1,1,2]}
  inputs:
    dy: {shape: [1,64,1,32], formula: *f28, view: stepped}
    x: {shape: [1,32,1,63], formula: *f35}
  expect: {shape: [64,32,3,4], digest: ab9e01576f49156bfd6b09e01caf1501c382eda9b498b84cd954b5baf8704a79}
- id: conv_grad_weight/layers/n17-c1to64-in12x12-k7x3-s7x3-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [64,1,7,3], strides: [7,3]}
  inputs:
    dy: {shape: [17,64,1,4], formula: *f24, view: channel-slice}
    x: {shape: [17,1,12,12], formula: *f43}
  expect: {shape: [64,1,7,3], digest: "1a59ba747adb88a1400cca357f8ab314bd4b0a6be2d3e3b6c4e86fe16131844b"}
- id: conv_grad_weight/layers/g8-c8to64-in3x8x8-k3x8x8-w-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [64,1,3,8,8], groups: 8}
  inputs:
    dy: {shape: [1,64,1,1,1], formula: *f39}
    x: {shape: [1,8,3,8,8], formula: *f24}
  out: *o4
  expect: {shape: [64,1,3,8,8], digest: "142c54f0feea2d9554a36977e84e278aed10441fbfa58807dac0db5640328865"}
- id: conv_grad_weight/layers/g129-c129to129-in1x61-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [129,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 129}
  inputs:
    dy: {shape: [1,129,1,31], formula: *f26, view: channels-last}
    x: {shape: [1,129,1,61], formula: *f27, view: channels-last}
  out: *o2
  expect: {shape: [129,1,3,3], digest: "7ae45ec362faaba3838d42778c345915f14b282b8618fcf80bd46fa38dc49ad1"}
- id: conv_grad_weight/layers/c31to32-in7x7-k5x5-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,31,5,5]}
  inputs:
    dy: {shape: [1,32,3,3], formula: *f26, view: transposed}
    x: {shape: [1,31,7,7], formula: *f32}
  expect: {shape: [32,31,5,5], digest: "6f21138792f9a6670f55701947241557a8bc321f48a87cc7e487f6bc9a599c1d"}
- id: conv_grad_weight/layers/n3-g8-c8to8-in2x272-k3x3-p0x1to1x0-w-channel-slice-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [8,1,3,3], pads: [0,1,1,0], groups: 8}
  inputs:
    dy: {shape: [3,8,1,271], formula: *f15, view: transposed}
    x: {shape: [3,8,2,272], formula: *f16, view: channels-last}
  out: *o4
  expect: {shape: [8,1,3,3], digest: edbe267cc06a65a6bd730fdeae4d5815bee3882e2c30b42ca7c8bd43cb024657}
- id: conv_grad_weight/layers/n8-g48-c48to192-in2x8-k2x2-s2x2-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [192,1,2,2], strides: [2,2], groups: 48}
  inputs:
    dy: {shape: [8,192,1,4], formula: *f24}
    x: {shape: [8,48,2,8], formula: *f46}
  expect: {shape: [192,1,2,2], digest: "68637fd265ae01e199fee29b7df4eb540d65a98b01a9dc60e644b6e5dae8a1c6"}
- id: conv_grad_weight/layers/n8-c31to3-in52-k1-s4-w-channels-last-x-stepped-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,31,1], strides: [4]}
  inputs:
    dy: {shape: [8,3,13], formula: *f12, view: channel-slice}
    x: {shape: [8,31,52], formula: *f13, view: stepped}
  out: *o2
  expect: {shape: [3,31,1], digest: "0505b37f7e0c7ec958a954cf64df99191c8b0ed2640949dbe1fe2379329406ae"}
- id: conv_grad_weight/layers/n2-c4to23-in56x56-k1x1-s2x3-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [23,4,1,1], strides: [2,3]}
  inputs:
    dy: {shape: [2,23,28,19], formula: *f11}
    x: {shape: [2,4,56,56], formula: *f3, view: offset}
  expect: {shape: [23,4,1,1], digest: "014b07a2f67f2f1b0f7179f88e47789379fdaa442bd54b1dac98889a5f7d897d"}
- id: conv_grad_weight/layers/c256to3-in3x3-k3x3-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,256,3,3]}
  inputs:
    dy: {shape: [1,3,1,1], data: 8 1 2, view: channels-last}
    x: {shape: [1,256,3,3], formula: &f53 {seed: 0, low: -9, high: 9}, view: channels-last}
  expect: {shape: [3,256,3,3], digest: "9ea12adc2ef082dbf95e6788e21c12662a57cf702c11fbf2ac829f1ed334e815"}
- id: conv_grad_weight/layers/n17-g9-c9to9-in36-k3-d3-x-stepped-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [9,1,3], dilations: [3], groups: 9}
  inputs:
    dy: {shape: [17,9,30], formula: *f41}
    x: {shape: [17,9,36], formula: *f28, view: stepped}
  expect: {shape: [9,1,3], digest: "225cd2bb91b1b21f19d3b465b08f9dfc46bbd8330f745fc4cb37499df4f6fdaa"}
- id: conv_grad_weight/layers/c45to20-in8x8-k3x3-s2x2-p1x1-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [20,45,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,20,4,4], formula: *f19}
    x: {shape: [1,45,8,8], formula: *f34, view: stepped}
  expect: {shape: [20,45,3,3], digest: "8dbc1e5be9d4064dd3e13f7eeb37f61d302011a8f9401ed0e2ccc888f0993ea2"}
- id: conv_grad_weight/layers/g2-c6to128-in4x64-k4x4-p0x0to0x1-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [128,3,4,4], pads: [0,0,0,1], groups: 2}
  inputs:
    dy: {shape: [1,128,1,62], formula: *f26}
    x: {shape: [1,6,4,64], formula: *f27}
  out: *o2
  expect: {shape: [128,3,4,4], digest: bd32d0eea9a9ceb57ba1b56c8eed1d0f49f8cd0fb47ff13feb6efa9e35cf3c14}
- id: conv_grad_weight/layers/c1to79-in4x4-k7x7-p3x3-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [79,1,7,7], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,79,4,4], formula: *f28}
    x: {shape: [1,1,4,4], formula: *f35, view: channel-slice}
  expect: {shape: [79,1,7,7], digest: "61ddd72a882b06daab44c51db06a710d3e37f8c4d14a066d4521cd2c0122d79d"}
- id: conv_grad_weight/layers/g2-c64to64-in32-k7-d6-p18-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [64,32,7], pads: [18,18], dilations: [6], groups: 2}
  inputs:
    dy: {shape: [1,64,32], formula: *f31, view: channels-last}
    x: {shape: [1,64,32], formula: *f28, view: channels-last}
  out: *o2
  expect: {shape: [64,32,7], digest: "616a3f5f966d77c99785c40da2e5c130949fe0fdadebfd63ee9f4111862de072"}
- id: conv_grad_weight/layers/n3-g8-c8to8-in8x45-k5x5
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [8,1,5,5], groups: 8}
  inputs:
    dy: {shape: [3,8,4,41], formula: *f3}
    x: {shape: [3,8,8,45], formula: *f4}
  expect: {shape: [8,1,5,5], digest: "1d1a0bf472901f1368e781d41b3ca94cf561d3b7e37d86c3ae3e2d594d05ba9b"}
- id: conv_grad_weight/layers/g2-c320to2-in8x2-k3x3-s4x4-p1x1-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [2,160,3,3], strides: [4,4], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,2,2,1], data: -5 -5 8 4, view: channels-last}
    x: {shape: [1,320,8,2], formula: &f54 {seed: 3, low: -9, high: 9}}
  expect: {shape: [2,160,3,3], digest: "9b72b62f17b3101994a0d9d50dba7c6e85362f80159880694d3fd9de6d814ca7"}
- id: conv_grad_weight/layers/n3-c1to3-in24x229-k8x1-s3x3-p3x0-w-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,1,8,1], strides: [3,3], pads: [3,0,3,0]}
  inputs:
    dy: {shape: [3,3,8,77], formula: *f9, view: channel-slice}
    x: {shape: [3,1,24,229], formula: *f10}
  out: *o2
  expect: {shape: [3,1,8,1], digest: "5b40fb06d6b57ccb4424fe001c33b52e3d9629ab87344df87bbc6a7d9b8670ed"}
- id: conv_grad_weight/layers/n3-g3-c93to93-in9x3-k1x1-s4x2-x-transposed-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [93,31,1,1], strides: [4,2], groups: 3}
  inputs:
    dy: {shape: [3,93,3,2], formula: *f39}
    x: {shape: [3,93,9,3], formula: *f24, view: transposed}
  expect: {shape: [93,31,1,1], digest: fefc7093d06e161b1b34a2d21c1308d9de0d6187b7242a0a4313fbc83d515a40}
- id: conv_grad_weight/layers/n3-c1to1-in68x64-k5x5-s2x2-p2x0to0x2-y-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,1,5,5], strides: [2,2], pads: [2,0,0,2]}
  inputs:
    dy: {shape: [3,1,33,31], formula: *f8, view: channel-slice}
    x: {shape: [3,1,68,64], formula: *f11}
  expect: {shape: [1,1,5,5], digest: "5b43c3d27ed8224e0b6c625c99c2277840862e610c487efb62af28119e8f72f8"}
- id: conv_grad_weight/layers/n8-g9-c9to9-in8x8-k5x5-s2x2-d2x2-p4x4-w-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [9,1,5,5], strides: [2,2], pads: [4,4,4,4], dilations: [2,2], groups: 9}
  inputs:
    dy: {shape: [8,9,4,4], formula: *f43}
    x: {shape: [8,9,8,8], formula: *f30}
  out: *o2
  expect: {shape: [9,1,5,5], digest: c770ceae684e1e2bdea1447a0c5513e7fd6e53677b53d5efec28727095fddf51}
- id: conv_grad_weight/layers/n3-c47to31-in1x28-k3x3-s1x7-d2x2-p2x2-w-transposed-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [31,47,3,3], strides: [1,7], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [3,31,1,4], formula: *f35}
    x: {shape: [3,47,1,28], formula: *f26, view: channels-last}
  out: *o9
  expect: {shape: [31,47,3,3], digest: "90d6ef5622b3f9c09f7c5026df5992ab83b5e503bce547b3c1b96bc6a6e4e9fc"}
- id: conv_grad_weight/layers/c64to3-in72x3-k3x3-s2x2-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [3,64,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,35,1], formula: *f26}
    x: {shape: [1,64,72,3], formula: *f39}
  expect: {shape: [3,64,3,3], digest: "2b8582af0ef8a6f81debe209ffb7e612fd9fbbf7f9a7073279a686994635feab"}
- id: conv_grad_weight/layers/n16-c32to128-in1x7-k1x1-s3x3-w-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [128,32,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [16,128,1,3], formula: *f30, view: channels-last}
    x: {shape: [16,32,1,7], formula: *f38}
  out: *o5
  expect: {shape: [128,32,1,1], digest: c09716e9ec9fd5089c72fda7a9b36bc23fa7e31bc964f3864715ee243d922613}
- id: conv_grad_weight/layers/c64to4-in16x16-k1x1-s3x2-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [4,64,1,1], strides: [3,2]}
  inputs:
    dy: {shape: [1,4,6,8], formula: *f46}
    x: {shape: [1,64,16,16], formula: *f30}
  out: *o2
  expect: {shape: [4,64,1,1], digest: ad2c40d98c92f17d81f105a432aa3cad5b2372d8cd5e78bcb440e204a94c912c}
- id: conv_grad_weight/layers/n3-g8-c8to24-in37x37-k5x1-s3x3-d3x3-p6x0-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [24,1,5,1], strides: [3,3], pads: [6,0,6,0], dilations: [3,3], groups: 8}
  inputs:
    dy: {shape: [3,24,13,13], formula: *f42}
    x: {shape: [3,8,37,37], formula: *f28, view: channels-last}
  expect: {shape: [24,1,5,1], digest: ac578a4338a1ecb526627a9e50c9140d5ebc2b42f9eac935c0bed11788b55d9f}
- id: conv_grad_weight/layers/n16-c1to64-in1x20-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,1,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,64,1,20], formula: *f2, view: channels-last}
    x: {shape: [16,1,1,20], formula: *f20, view: channels-last}
  out: *o2
  expect: {shape: [64,1,3,3], digest: "297616ab31a6ed0783cc291a3a6a780800faec3ca00a6d24913f0e589a830977"}
- id: conv_grad_weight/layers/g2-c16to80-in2x128-k4x1-s1x2-p1x0-w-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [80,8,4,1], strides: [1,2], pads: [1,0,1,0], groups: 2}
  inputs:
    dy: {shape: [1,80,1,64], formula: *f35, view: channels-last}
    x: {shape: [1,16,2,128], formula: *f26}
  out: *o3
  expect: {shape: [80,8,4,1], digest: "7cfeacdf497521f65b5165a0ea76528118b17334ff8a704c3c8edcf939b3f8b4"}
- id: conv_grad_weight/layers/c4to16-in108x7-k3x3-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [16,4,3,3]}
  inputs:
    dy: {shape: [1,16,106,5], formula: *f9, view: stepped}
    x: {shape: [1,4,108,7], formula: *f10, view: channels-last}
  expect: {shape: [16,4,3,3], digest: "484064393b727d6acfaddcc1b95c34a3fde602c9e8c753f7f05dd5132b95439c"}
- id: conv_grad_weight/layers/g2-c8to8-in9x64-k1x5-d2x2-p0x4-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [8,4,1,5], pads: [0,4,0,4], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,8,9,64], formula: *f16, view: stepped}
    x: {shape: [1,8,9,64], formula: *f9}
  expect: {shape: [8,4,1,5], digest: ad373d2254ab402c580ee99c7caa00dde6be5398d0d518d1cb43d5ab4719aa57}
- id: conv_grad_weight/layers/g2-c6to94-in1x8x128-k1x1x1-s3x3x3-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [94,3,1,1,1], strides: [3,3,3], groups: 2}
  inputs:
    dy: {shape: [1,94,1,3,43], formula: *f1, view: channels-last}
    x: {shape: [1,6,1,8,128], formula: *f2}
  expect: {shape: [94,3,1,1,1], digest: "7eb45e3e2152fc8989bb3a77c9f7dd4eb752d40dca812e892b16eb369afc4c65"}
- id: conv_grad_weight/layers/n16-c8to192-in4-k4-s4-w-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [192,8,4], strides: [4]}
  inputs:
    dy: {shape: [16,192,1], formula: *f36, view: channels-last}
    x: {shape: [16,8,4], formula: *f37}
  out: *o5
  expect: {shape: [192,8,4], digest: "9fe6b8761278e01e46c73a696a7df1b54b699b039f33a7282890da1a0df08b1e"}
- id: conv_grad_weight/layers/n2-c8to3-in37x20-k2x2-p1x1-x-padded-rows-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,8,2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [2,3,38,21], formula: *f11, view: stepped}
    x: {shape: [2,8,37,20], formula: *f3, view: padded-rows}
  expect: {shape: [3,8,2,2], digest: "82b3540563af7766ccf3a0c5cd496760c66600abf898d07fe93ed581914ab89b"}
- id: conv_grad_weight/layers/c31to64-in12x12-k1x1-w-stepped-x-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [64,31,1,1]}
  inputs:
    dy: {shape: [1,64,12,12], formula: *f26, view: channels-last}
    x: {shape: [1,31,12,12], formula: *f39, view: stepped}
  out: *o8
  expect: {shape: [64,31,1,1], digest: "221bed404e4311cd92a52c24faff2c8fe26ad6c82a95d30c06fadf2d72d6428d"}
- id: conv_grad_weight/layers/n16-g16-c16to16-in8x3-k2x2-s2x2-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [16,1,2,2], strides: [2,2], groups: 16}
  inputs:
    dy: {shape: [16,16,4,1], formula: *f25}
    x: {shape: [16,16,8,3], formula: *f30, view: channels-last}
  out: *o3
  expect: {shape: [16,1,2,2], digest: cd85920c7ae9c1a0a387637d505726fbf3a4a0c814980f16bacbdf211d76b030}
- id: conv_grad_weight/layers/c32to32-in8x8-k1x7-s2x2-d6x6-p0x17to0x18-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [32,32,1,7], strides: [2,2], pads: [0,17,0,18], dilations: [6,6]}
  inputs:
    dy: {shape: [1,32,4,4], formula: *f26, view: channels-last}
    x: {shape: [1,32,8,8], formula: *f39, view: channels-last}
  out: *o2
  expect: {shape: [32,32,1,7], digest: "192f1b637649d2b290a73dcd3eca0f84d3bbfccd292fe2033a44079c63a4831c"}
- id: conv_grad_weight/layers/n3-g16-c16to16-in252-k4-s4-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [16,1,4], strides: [4], groups: 16}
  inputs:
    dy: {shape: [3,16,63], formula: *f28, view: channels-last}
    x: {shape: [3,16,252], formula: *f35}
  expect: {shape: [16,1,4], digest: e66ff40d96e629cf37270a8ca542499904347566e69c5b785430a07f63ac6847}
- id: conv_grad_weight/layers/n16-c8to16-in128-k7-s4-p6to0-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [16,8,7], strides: [4], pads: [6,0]}
  inputs:
    dy: {shape: [16,16,32], formula: *f30}
    x: {shape: [16,8,128], formula: *f47}
  expect: {shape: [16,8,7], digest: "6299b47fccc471b0cbd19471773279caccd96e1044a1b926a4d5f13abbcc3969"}
- id: conv_grad_weight/layers/c64to64-in17-k5-d4-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,64,5], dilations: [4]}
  inputs:
    dy: {shape: [1,64,1], formula: *f35}
    x: {shape: [1,64,17], formula: *f26, view: channels-last}
  out: *o2
  expect: {shape: [64,64,5], digest: "788600a3177af758a50ea301bc25becd7179cdbd17abe40413873d60e7a021c1"}
- id: conv_grad_weight/layers/c133to4-in8x8-k8x1-s4x4-p0x0to0x1-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,133,8,1], strides: [4,4], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [1,4,1,3], data: 2 4 -3 4 3 -5 -5 3 1 -3 3 5}
    x: {shape: [1,133,8,8], formula: *f37, view: channels-last}
  expect: {shape: [4,133,8,1], digest: "937945b2ced93ebc430f48ba518341128fc4df7f87af056ed959a993f15c7c55"}
- id: conv_grad_weight/layers/g16-c16to16-in1x72x3-k2x2x2-s2x2x2-p2x1x1to3x1x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [16,1,2,2,2], strides: [2,2,2], pads: [2,1,1,3,1,0], groups: 16}
  inputs:
    dy: {shape: [1,16,3,37,2], formula: *f24, view: channels-last}
    x: {shape: [1,16,1,72,3], formula: *f43, view: channels-last}
  out: *o2
  expect: {shape: [16,1,2,2,2], digest: "3f6cc0ff8f275eb3c3ae545b45a512c71a96eb0af782ed2b0f002e995b4e2cd1"}
- id: conv_grad_weight/layers/n16-c1to271-in1x1-k3x3-p0x3to2x2-w-stepped-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [271,1,3,3], pads: [0,3,2,2]}
  inputs:
    dy: {shape: [16,271,1,4], formula: *f35, view: channel-slice}
    x: {shape: [16,1,1,1], formula: *f26}
  out: *o6
  expect: {shape: [271,1,3,3], digest: "70f45b8f0abc9016e881ee9eb6c8a18ece5d965fe4e5c4441190461c602fc62b"}
- id: conv_grad_weight/layers/c48to32-in9x15-k1x2-p0x1-w-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,48,1,2], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [1,32,9,16], formula: *f21}
    x: {shape: [1,48,9,15], formula: *f22}
  out: *o12
  expect: {shape: [32,48,1,2], digest: fe96ad3aaa7fb33e8a96abe29ffd5b8b251340e7bea6e01f7073ef04f5b35679}
- id: conv_grad_weight/layers/n16-g2-c8to256-in1x1-k1x5-p0x2-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [256,4,1,5], pads: [0,2,0,2], groups: 2}
  inputs:
    dy: {shape: [16,256,1,1], formula: *f30, view: channels-last}
    x: {shape: [16,8,1,1], formula: *f48, view: channels-last}
  expect: {shape: [256,4,1,5], digest: ca6a6b143bb2ccfdf48eadf915d38a5b434038a2f0e8ce831491f44862da43fc}
- id: conv_grad_weight/layers/n8-c1to8-in3x143-k3x3
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [8,1,3,3]}
  inputs:
    dy: {shape: [8,8,1,141], formula: *f8}
    x: {shape: [8,1,3,143], formula: *f11}
  expect: {shape: [8,1,3,3], digest: "6a09a89d127e0f6abda3ae37ff5f745dc3410190e776b272a52f94d099dce792"}
- id: conv_grad_weight/layers/n3-g2-c2to128-in2x32-k4x3-p1x1to1x0-w-channels-last-x-transposed-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [128,1,4,3], pads: [1,1,1,0], groups: 2}
  inputs:
    dy: {shape: [3,128,1,31], formula: *f31, view: stepped}
    x: {shape: [3,2,2,32], formula: *f28, view: transposed}
  out: *o2
  expect: {shape: [128,1,4,3], digest: "0c43d349d7d4e77de75ad041cbbbcda9dde122b57a0d158a0141632a01210978"}
- id: conv_grad_weight/layers/c64to75-in7-k3-s3-p1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [75,64,3], strides: [3], pads: [1,1]}
  inputs:
    dy: {shape: [1,75,3], formula: *f30, view: channels-last}
    x: {shape: [1,64,7], formula: *f48, view: channels-last}
  out: *o2
  expect: {shape: [75,64,3], digest: "82026acf3126193a8735dc2ef1c3a9464a1db7d3e7a5a88073efa77760e84e92"}
- id: conv_grad_weight/layers/n8-g48-c48to48-in9x3-k10x3-p0x0to1x0-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [48,1,10,3], pads: [0,0,1,0], groups: 48}
  inputs:
    dy: {shape: [8,48,1,1], formula: *f37, view: channels-last}
    x: {shape: [8,48,9,3], formula: *f5, view: channels-last}
  expect: {shape: [48,1,10,3], digest: "07676eac8f85394c3998470c3f1ca777199292b1a20ce58a677d447c0bc88372"}
- id: conv_grad_weight/layers/n3-g16-c16to48-in1x139x1-k1x1x1-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [48,1,1,1,1], groups: 16}
  inputs:
    dy: {shape: [3,48,1,139,1], formula: *f10, view: channel-slice}
    x: {shape: [3,16,1,139,1], formula: *f7}
  expect: {shape: [48,1,1,1,1], digest: "7f8834e97a66dcbd16ed861779741c4bd101a56ad421090e244199d08840156b"}
- id: conv_grad_weight/layers/n17-c64to45-in1x1-k1x1-s4x2-p1x1to1x3-x-stepped
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [45,64,1,1], strides: [4,2], pads: [1,1,1,3]}
  inputs:
    dy: {shape: [17,45,1,3], formula: *f30}
    x: {shape: [17,64,1,1], formula: *f38, view: stepped}
  out: *o1
  expect: {shape: [45,64,1,1], digest: "46e2096b907947368d310929303a04005b39c4a278e3a7de2225c355b4522694"}
- id: conv_grad_weight/layers/c64to13-in13x13-k4x4-d4x4-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [13,64,4,4], dilations: [4,4]}
  inputs:
    dy: {shape: [1,13,1,1], formula: *f24}
    x: {shape: [1,64,13,13], formula: *f46}
  out: *o1
  expect: {shape: [13,64,4,4], digest: "0188961877b81f954c63656904455e7d9bc8f637aa334d114efd013ef9c5402f"}
- id: conv_grad_weight/layers/n16-c1to64-in16x16-k6x6-s4x1-d3x3
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [64,1,6,6], strides: [4,1], dilations: [3,3]}
  inputs:
    dy: {shape: [16,64,1,1], formula: *f23}
    x: {shape: [16,1,16,16], formula: *f18}
  expect: {shape: [64,1,6,6], digest: d3735b88a2eb7ee0a016455545263b40f90c4a409ae90a97351b8bf20481c7f9}
- id: conv_grad_weight/layers/n8-g16-c16to16-in57-k5-s2-p2-w-padded-rows-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [16,1,5], strides: [2], pads: [2,2], groups: 16}
  inputs:
    dy: {shape: [8,16,29], formula: *f12}
    x: {shape: [8,16,57], formula: *f13, view: channels-last}
  out: *o11
  expect: {shape: [16,1,5], digest: "8df02f62d2436581f070ce214a444ff436b34a4031b0080e11739b3df305be97"}
- id: conv_grad_weight/layers/g16-c16to64-in3x14x14-k3x3x3-s3x3x3-w-channels-last-y-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [64,1,3,3,3], strides: [3,3,3], groups: 16}
  inputs:
    dy: {shape: [1,64,1,4,4], formula: *f19, view: padded-rows}
    x: {shape: [1,16,3,14,14], formula: *f34}
  out: *o2
  expect: {shape: [64,1,3,3,3], digest: "154a15b8f151f6bdfd0768da78bad611d134fbd02605f4bf3660e9032bab4fa5"}
- id: conv_grad_weight/layers/n3-g2-c32to8-in14x14-k1x1-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [8,16,1,1], groups: 2}
  inputs:
    dy: {shape: [3,8,14,14], formula: *f3}
    x: {shape: [3,32,14,14], formula: *f4, view: channels-last}
  expect: {shape: [8,16,1,1], digest: ad9ce3ead3eecc6c7495e672c22356936298c455440119013d182914f154ef8e}
- id: conv_grad_weight/layers/n3-c32to69-in32-k1-s3-p3to2-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [69,32,1], strides: [3], pads: [3,2]}
  inputs:
    dy: {shape: [3,69,13], formula: *f28}
    x: {shape: [3,32,32], formula: *f33, view: channels-last}
  expect: {shape: [69,32,1], digest: "6368e16d90c628465deb58a5873f644e1e1e96967dd887432d3678575f678c0e"}
- id: conv_grad_weight/layers/n17-c64to1-in6x1x1-k5x3x2-s2x2x2-d2x2x2-p3x3x3to0x2x4-x-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [1,64,5,3,2], strides: [2,2,2], pads: [3,3,3,0,2,4], dilations: [2,2,2]}
  inputs:
    dy: {shape: [17,1,1,1,3], formula: *f30}
    x: {shape: [17,64,6,1,1], formula: *f47, view: channel-slice}
  expect: {shape: [1,64,5,3,2], digest: "0299f757a85a1aad6cbe1ad2b0eda925d8df667cd04e646af8917f65cbf24537"}
- id: conv_grad_weight/layers/c47to3-in4x4-k7x7-s2x2-p2x2to3x3-w-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,47,7,7], strides: [2,2], pads: [2,2,3,3]}
  inputs:
    dy: {shape: [1,3,2,2], formula: *f26, view: padded-rows}
    x: {shape: [1,47,4,4], formula: *f32}
  out: *o2
  expect: {shape: [3,47,7,7], digest: "278a810dcdd958fa4b7875e61514e6f752f8cc7eace26691a6c7157b62658d2e"}
- id: conv_grad_weight/layers/c288to8-in8x8-k3x3-s2x2-w-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [8,288,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [1,8,3,3], formula: *f30}
    x: {shape: [1,288,8,8], formula: *f48}
  out: *o7
  expect: {shape: [8,288,3,3], digest: "06541a0a9b55523f5449e49c6a4030acfc3d24eaf0d010aee02bf087c68ce236"}
- id: conv_grad_weight/layers/c3to3-in10x64-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,3,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,10,64], formula: *f8, view: channels-last}
    x: {shape: [1,3,10,64], formula: *f11, view: channels-last}
  out: *o3
  expect: {shape: [3,3,3,3], digest: "61d6013995230b46ce6ac8b3279c2c045348d45364d90dd9fc5886abc275ef49"}
- id: conv_grad_weight/layers/n3-c64to96-in61-k1-s2-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [96,64,1], strides: [2]}
  inputs:
    dy: {shape: [3,96,31], formula: *f27, view: stepped}
    x: {shape: [3,64,61], formula: *f24, view: channels-last}
  expect: {shape: [96,64,1], digest: ecb1e96fecd29081f5bf2de363005283a48c66fef266cd5bf8b6f5be058c6471}
- id: conv_grad_weight/layers/c1to64-in1x3x3-k5x5x5-s4x4x4-d2x2x2-p4x4x4-w-channels-last-x-transposed-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,1,5,5,5], strides: [4,4,4], pads: [4,4,4,4,4,4], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,64,1,1,1], formula: *f26, view: channels-last}
    x: {shape: [1,1,1,3,3], formula: *f32, view: transposed}
  out: *o3
  expect: {shape: [64,1,5,5,5], digest: fad03a50a857d7af96cf07c9097d308da14b707dbd7872d16226434d97c447f6}
- id: conv_grad_weight/layers/n16-g2-c2to2-in14x14-k3x3-w-channels-last-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [2,1,3,3], groups: 2}
  inputs:
    dy: {shape: [16,2,12,12], formula: *f3, view: stepped}
    x: {shape: [16,2,14,14], formula: *f4}
  out: *o2
  expect: {shape: [2,1,3,3], digest: "928a0bbffbc1ec7fe6a51dd3217e7a92903e963b83345342591d6c810d7c187d"}
- id: conv_grad_weight/layers/n8-c1to3-in50x50-k4x4-s4x1-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,1,4,4], strides: [4,1]}
  inputs:
    dy: {shape: [8,3,12,47], formula: *f15, view: channels-last}
    x: {shape: [8,1,50,50], formula: *f16}
  out: *o1
  expect: {shape: [3,1,4,4], digest: "88cda8f71d91d57a744d0dcc9679edfbc2c00d31a67c2ed4ca99eb02c1cd206d"}
- id: conv_grad_weight/layers/c3to64-in16x16-k3x3-w-padded-rows-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,3,3,3]}
  inputs:
    dy: {shape: [1,64,14,14], formula: *f30, view: channel-slice}
    x: {shape: [1,3,16,16], formula: *f48}
  out: *o11
  expect: {shape: [64,3,3,3], digest: eaf1ef3dcfb904fd028a98bc282c7220f98b7d5245aeab4ba36ffa87cc5adf3c}
- id: conv_grad_weight/layers/n16-c79to32-in3-k3-s3-w-stepped-x-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [32,79,3], strides: [3]}
  inputs:
    dy: {shape: [16,32,1], formula: *f41}
    x: {shape: [16,79,3], formula: *f28, view: channel-slice}
  out: *o6
  expect: {shape: [32,79,3], digest: f25c11d2eef5e3fe59d6dbb570baa975c163bde1288414fe3e5748fb3b53743f}
- id: conv_grad_weight/layers/g8-c160to184-in1x45-k1x1-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [184,20,1,1], groups: 8}
  inputs:
    dy: {shape: [1,184,1,45], formula: *f30, view: channels-last}
    x: {shape: [1,160,1,45], formula: *f48, view: channels-last}
  expect: {shape: [184,20,1,1], digest: c56a221cd2e18fe4a922ac9da1a97a1053b49222e342e2e992a2fdc317b8c531}
- id: conv_grad_weight/layers/n16-c1to1-in129x8-k1x1-s1x2-w-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,1,1,1], strides: [1,2]}
  inputs:
    dy: {shape: [16,1,129,4], formula: {seed: 732, low: -1, high: 1}}
    x: {shape: [16,1,129,8], formula: {seed: 733, low: -1, high: 1}}
  out: *o9
  expect: {shape: [1,1,1,1], data: "-74"}
- id: conv_grad_weight/layers/n8-c32to8-in1x9x16-k1x1x1-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [8,32,1,1,1]}
  inputs:
    dy: {shape: [8,8,1,9,16], formula: *f8}
    x: {shape: [8,32,1,9,16], formula: *f11, view: channels-last}
  out: *o2
  expect: {shape: [8,32,1,1,1], digest: "12d613fab13c9ce234c570e0c0a571b609a988e8fee1af806160d6a866cccb3f"}
- id: conv_grad_weight/layers/n9-c1to143-in4x5-k5x5-p0x0to1x0-w-channel-slice-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [143,1,5,5], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [9,143,1,1], formula: *f42}
    x: {shape: [9,1,4,5], formula: *f28, view: channels-last}
  out: *o4
  expect: {shape: [143,1,5,5], digest: bc6c6e6b64387c620a4b1f1925ca78043f24c3abcbc696ed87061aca76a45af2}
- id: conv_grad_weight/layers/n3-g16-c16to16-in69x3-k7x7-s4x4-d4x4-p12x12-w-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [16,1,7,7], strides: [4,4], pads: [12,12,12,12], dilations: [4,4], groups: 16}
  inputs:
    dy: {shape: [3,16,18,1], formula: *f24}
    x: {shape: [3,16,69,3], formula: *f43}
  out: *o3
  expect: {shape: [16,1,7,7], digest: "0b3e7f6ce6eee3aa3dd97b43dee7b278b2e85a93a2db09b73bdfe9be26703061"}
- id: conv_grad_weight/layers/c4to256-in1x64-k1x9-s3x3-p0x4
  clauses: *c1
  dtypes: [float64]
  attrs: {w_shape: [256,4,1,9], strides: [3,3], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [1,256,1,22], formula: *f31}
    x: {shape: [1,4,1,64], formula: *f28}
  out: *o1
  expect: {shape: [256,4,1,9], digest: "7e38f677c69e0176cf1e7feba4b2aa333d0a4a92ba119c88281186a21fe85ce5"}
- id: conv_grad_weight/layers/c3to64-in67x3-k2x2-s2x2-p1x5to1x1-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,3,2,2], strides: [2,2], pads: [1,5,1,1]}
  inputs:
    dy: {shape: [1,64,34,4], formula: *f24, view: channels-last}
    x: {shape: [1,3,67,3], formula: *f46, view: padded-rows}
  out: *o2
  expect: {shape: [64,3,2,2], digest: "240443d48c311364d9262ddbe42160677de1575f4a5854cc4ac01843e0339aed"}
- id: conv_grad_weight/layers/c1to80-in69x31-k1x1-s4x4-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [80,1,1,1], strides: [4,4]}
  inputs:
    dy: {shape: [1,80,18,8], formula: *f26, view: channel-slice}
    x: {shape: [1,1,69,31], formula: *f32}
  out: *o1
  expect: {shape: [80,1,1,1], digest: "9f8317bdfa1b9ac32217bf7221ab410e96b423298814d0b7ee30c1f81a21fe07"}
- id: conv_grad_weight/layers/c3to44-in40x43-k1x5-s3x1-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [44,3,1,5], strides: [3,1]}
  inputs:
    dy: {shape: [1,44,14,39], formula: *f8, view: channels-last}
    x: {shape: [1,3,40,43], formula: *f11}
  out: *o2
  expect: {shape: [44,3,1,5], digest: "7571271c15f2ff0b98980d84aec23ca8586936496f4e2667815580ba5ddb0afc"}
- id: conv_grad_weight/layers/g11-c11to11-in32x32-k7x1-s2x2-d2x2-p6x0-w-transposed-x-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [11,1,7,1], strides: [2,2], pads: [6,0,6,0], dilations: [2,2], groups: 11}
  inputs:
    dy: {shape: [1,11,16,16], formula: *f20}
    x: {shape: [1,11,32,32], formula: *f21, view: stepped}
  out: *o10
  expect: {shape: [11,1,7,1], digest: ea7d47e2cb213afcdc0421675ce5dbf2590e6dd17484301393e9f37327057110}
- id: conv_grad_weight/layers/c21to32-in67x8-k2x2-s2x2-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [32,21,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [1,32,33,4], formula: *f24, view: channels-last}
    x: {shape: [1,21,67,8], formula: *f43}
  expect: {shape: [32,21,2,2], digest: de039d49225bc90f8c6520aa453ae47f46fa0ec7fb54f2699294590fd5b97c4b}
- id: conv_grad_weight/layers/n3-g48-c48to96-in1x39-k1x2-s1x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [96,1,1,2], strides: [1,2], groups: 48}
  inputs:
    dy: {shape: [3,96,1,19], formula: *f41, view: channels-last}
    x: {shape: [3,48,1,39], formula: *f28, view: channels-last}
  out: *o2
  expect: {shape: [96,1,1,2], digest: "109d3ac44fc25d38a7fb077d967ca40240d5cb823acbce2335e9c7687d5480bd"}
- id: conv_grad_weight/layers/n3-c64to4-in68x1-k1x1-d4x4-p5x0to1x1-w-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,64,1,1], pads: [5,0,1,1], dilations: [4,4]}
  inputs:
    dy: {shape: [3,4,74,2], formula: *f11}
    x: {shape: [3,64,68,1], formula: *f3}
  out: *o4
  expect: {shape: [4,64,1,1], digest: "7e380c78afe621532ad057267ecef619bc1bbb7ee67ff9968a134a5f99470e1a"}
- id: conv_grad_weight/layers/n16-c143to63-in1-k1-w-channel-slice-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [63,143,1]}
  inputs:
    dy: {shape: [16,63,1], formula: *f40, view: stepped}
    x: {shape: [16,143,1], formula: *f23}
  out: *o4
  expect: {shape: [63,143,1], digest: d2b92ff01629c33aed8fcd083b5e0cc18a67f8e008db7e84628eaa1437cccba8}
- id: conv_grad_weight/layers/g48-c48to48-in4x71-k3x3-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [48,1,3,3], groups: 48}
  inputs:
    dy: {shape: [1,48,2,69], formula: *f21}
    x: {shape: [1,48,4,71], formula: *f22}
  out: *o3
  expect: {shape: [48,1,3,3], digest: "0e685c41d3e90cdcfb49a679cb173622fb0839824e3e462df9890c284ca8ed9f"}
- id: conv_grad_weight/layers/n3-c32to21-in14x14-k1x2-s2x2-p0x0to0x1-w-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [21,32,1,2], strides: [2,2], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [3,21,7,7], formula: *f14}
    x: {shape: [3,32,14,14], formula: *f17}
  out: *o12
  expect: {shape: [21,32,1,2], digest: "3e64fc6dba2bc99c60dbbe5688c21aef243d2ae2dfbdff8b47a1134d5d232b74"}
- id: conv_grad_weight/layers/n8-c3to16-in12x45-k3x3-s2x2-p1x1-x-channels-last-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [16,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,16,6,23], formula: *f8, view: offset}
    x: {shape: [8,3,12,45], formula: *f11, view: channels-last}
  expect: {shape: [16,3,3,3], digest: "10d935f04336eb836375ca489d0602c4b767a65d6cdfecdd671c41b286d5fc84"}
- id: conv_grad_weight/layers/n8-c4to64-in14x14-k1x1-s4x4-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,4,1,1], strides: [4,4]}
  inputs:
    dy: {shape: [8,64,4,4], formula: *f1}
    x: {shape: [8,4,14,14], formula: *f2}
  out: *o2
  expect: {shape: [64,4,1,1], digest: ed0655ac0f661fb530713cd71f2989632b19cfc4c88e078319885002d2b3e391}
- id: conv_grad_weight/layers/g14-c14to14-in12x45-k4x4-s2x2-d2x2-p2x2to3x3-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [14,1,4,4], strides: [2,2], pads: [2,2,3,3], dilations: [2,2], groups: 14}
  inputs:
    dy: {shape: [1,14,6,22], formula: *f14, view: stepped}
    x: {shape: [1,14,12,45], formula: *f17}
  expect: {shape: [14,1,4,4], digest: "0b5b0abeb5be663ca193e0319eae20599823095ccfd4869ce40feb28c6b77da6"}
- id: conv_grad_weight/layers/n16-g9-c9to9-in1x135-k3x3-s3x3-p1x1-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [9,1,3,3], strides: [3,3], pads: [1,1,1,1], groups: 9}
  inputs:
    dy: {shape: [16,9,1,45], formula: *f16}
    x: {shape: [16,9,1,135], formula: *f9, view: channels-last}
  expect: {shape: [9,1,3,3], digest: "5576c44872dc942afc5aeebb614c261d38d106aff61e2e302c7b79756d132fff"}
- id: conv_grad_weight/layers/n8-g2-c90to62-in11x2-k4x1-d4x4-p1x1-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [62,45,4,1], pads: [1,1,1,1], dilations: [4,4], groups: 2}
  inputs:
    dy: {shape: [8,62,1,4], formula: *f24}
    x: {shape: [8,90,11,2], formula: *f25}
  out: *o2
  expect: {shape: [62,45,4,1], digest: bc32bb6f413c870f44dbad789a13aa79646ccf8588c53cde13005f30dd61f949}
- id: conv_grad_weight/layers/c47to20-in8x8-k3x8-s3x2-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [20,47,3,8], strides: [3,2]}
  inputs:
    dy: {shape: [1,20,2,1], formula: *f44, view: channels-last}
    x: {shape: [1,47,8,8], formula: *f45, view: padded-rows}
  out: *o3
  expect: {shape: [20,47,3,8], digest: ef98a43003f73de2cc50bd63e23df0fd97b17b04a1099c7566050885576bcdad}
- id: conv_grad_weight/layers/n16-g9-c9to9-in2x32-k3x3-s2x2-p0x0to1x1-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [9,1,3,3], strides: [2,2], pads: [0,0,1,1], groups: 9}
  inputs:
    dy: {shape: [16,9,1,16], formula: *f33}
    x: {shape: [16,9,2,32], formula: *f26}
  expect: {shape: [9,1,3,3], digest: f2bbb1590f0dda3212154abd7191083789db5fbb6834c00eea5980dbd5f5cc50}
- id: conv_grad_weight/layers/n16-g48-c48to48-in3x3-k4x8-s3x3-p2x4to1x3-w-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [48,1,4,8], strides: [3,3], pads: [2,4,1,3], groups: 48}
  inputs:
    dy: {shape: [16,48,1,1], formula: *f30}
    x: {shape: [16,48,3,3], formula: *f48}
  out: *o2
  expect: {shape: [48,1,4,8], digest: "7a43c391024cf39cb3819caa36af0f1071b0ecef8f9931d7f2cbca3b02063df2"}
- id: conv_grad_weight/layers/n2-g16-c16to16-in13x32-k2x2-d2x2-p0x4to3x3-w-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [16,1,2,2], pads: [0,4,3,3], dilations: [2,2], groups: 16}
  inputs:
    dy: {shape: [2,16,14,37], formula: *f16}
    x: {shape: [2,16,13,32], formula: *f9}
  out: *o4
  expect: {shape: [16,1,2,2], digest: b6f57ce7ac2a015ddd2f25ea26572e7682a5ec6d229d3ba8724e0c15d9fc2f75}
- id: conv_grad_weight/layers/c45to16-in12x45-k1x1-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [16,45,1,1]}
  inputs:
    dy: {shape: [1,16,12,45], formula: *f11}
    x: {shape: [1,45,12,45], formula: *f3, view: channels-last}
  expect: {shape: [16,45,1,1], digest: f729d9c1fbe896826aae31b1cc0fb1cd8039b07f5e7b28d465a5f304709de512}
- id: conv_grad_weight/layers/g144-c144to144-in8x3-k5x5-s2x1-p0x1to1x1-x-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [144,1,5,5], strides: [2,1], pads: [0,1,1,1], groups: 144}
  inputs:
    dy: {shape: [1,144,3,1], formula: *f40}
    x: {shape: [1,144,8,3], formula: *f23, view: channel-slice}
  out: *o1
  expect: {shape: [144,1,5,5], digest: e57e6eef2940dfbb62c6c22c918eb3d6a2d191ff4586eb528a13ee8937b9f029}
- id: conv_grad_weight/layers/n3-g3-c3to804-in1x7-k1x10-s5x2-p0x4-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [804,1,1,10], strides: [5,2], pads: [0,4,0,4], groups: 3}
  inputs:
    dy: {shape: [3,804,1,3], formula: *f18, view: channels-last}
    x: {shape: [3,3,1,7], formula: *f19, view: channels-last}
  out: *o1
  expect: {shape: [804,1,1,10], digest: "007d435fd8b2b5f2e25f122d95b4e6d0805a3d82952857453df6424f433bc1c1"}
- id: conv_grad_weight/layers/c1to32-in8x8x71-k5x5x5-d2x2x2-p0x1x0to1x0x1-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,1,5,5,5], pads: [0,1,0,1,0,1], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,32,1,1,64], formula: *f28, view: channels-last}
    x: {shape: [1,1,8,8,71], formula: *f35, view: channels-last}
  expect: {shape: [32,1,5,5,5], digest: "0a5cc52e84937c42ddc79b05cf5c0919b05aa5e649abed2e8fa218a1d6e5226c"}
- id: conv_grad_weight/layers/g8-c8to24-in66x32-k1x1-s2x2-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [24,1,1,1], strides: [2,2], groups: 8}
  inputs:
    dy: {shape: [1,24,33,16], formula: *f7, view: transposed}
    x: {shape: [1,8,66,32], formula: *f8, view: channels-last}
  expect: {shape: [24,1,1,1], digest: "47eafbdd49abc2de8d990d7c1e092c61376593f2790ad9afb68916625d7495e9"}
- id: conv_grad_weight/layers/c1to160-in2x16x16-k3x3x3-s4x4x4-p0x0x0to1x0x1-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [160,1,3,3,3], strides: [4,4,4], pads: [0,0,0,1,0,1]}
  inputs:
    dy: {shape: [1,160,1,4,4], formula: *f18}
    x: {shape: [1,1,2,16,16], formula: *f19}
  out: *o2
  expect: {shape: [160,1,3,3,3], digest: "7af2af4511ac295abdfb989f64dfca6b3a1ca34d44aee8ffc62a3f4cda69f165"}
- id: conv_grad_weight/layers/c32to3-in16x16-k5x5-p1x1to2x0-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,32,5,5], pads: [1,1,2,0]}
  inputs:
    dy: {shape: [1,3,15,13], formula: *f30}
    x: {shape: [1,32,16,16], formula: *f48, view: offset}
  expect: {shape: [3,32,5,5], digest: dac96a8fea1d88df2adc60ed4794538b11dbf29e6cb0dd7b4a02d6f561ce84f4}
- id: conv_grad_weight/layers/g2-c2to2-in1x65x158-k1x1x1-s2x2x2-x-stepped
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [2,1,1,1,1], strides: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,2,1,33,79], formula: {seed: 570, low: -1, high: 1}}
    x: {shape: [1,2,1,65,158], formula: {seed: 571, low: -1, high: 1}, view: stepped}
  expect: {shape: [2,1,1,1,1], data: -9 75}
- id: conv_grad_weight/layers/n3-c1to1-in8x262-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,1,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [3,1,4,131], formula: {seed: 620, low: -1, high: 1}, view: channels-last}
    x: {shape: [3,1,8,262], formula: {seed: 621, low: -1, high: 1}, view: channels-last}
  out: *o3
  expect: &e2 {shape: [1,1,1,1], data: "0"}
- id: conv_grad_weight/layers/n3-c1to1-in24x129-k3x3-s2x2-p1x0to0x0-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,1,3,3], strides: [2,2], pads: [1,0,0,0]}
  inputs:
    dy: {shape: [3,1,12,64], formula: *f7, view: channels-last}
    x: {shape: [3,1,24,129], formula: *f8, view: transposed}
  expect: {shape: [1,1,3,3], digest: f4dcffc26c427fccc854fa099a380cfae30265c80f398665ee2797fda2a52be4}
- id: conv_grad_weight/layers/n16-c1to64-in34x21-k1x11-s2x2-d2x2-w-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,1,1,11], strides: [2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [16,64,17,1], formula: *f24, view: padded-rows}
    x: {shape: [16,1,34,21], formula: *f46}
  out: *o2
  expect: {shape: [64,1,1,11], digest: "94148724001305fa7468682a630fb4042f0f1186a12e74f1ff179c702bc8755b"}
- id: conv_grad_weight/layers/n17-g8-c8to8-in1x2x48-k3x1x5-s2x2x2-p1x0x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [8,1,3,1,5], strides: [2,2,2], pads: [1,0,2,1,0,2], groups: 8}
  inputs:
    dy: {shape: [17,8,1,1,24], formula: *f32, view: channels-last}
    x: {shape: [17,8,1,2,48], formula: *f24, view: channels-last}
  out: *o2
  expect: {shape: [8,1,3,1,5], digest: "8d56c25e872316f5a48acef34d019e63e5615571c499e836b653e3ee762a6d24"}
- id: conv_grad_weight/layers/n17-c32to143-in1x1-k2x1-p1x1to1x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [143,32,2,1], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [17,143,2,2], formula: *f31, view: channels-last}
    x: {shape: [17,32,1,1], formula: *f28, view: channels-last}
  out: *o2
  expect: {shape: [143,32,2,1], digest: "1d2e8e6f08f92718a93f3d299b4db73771c8029a84376fbe29dcc5d4744588f8"}
- id: conv_grad_weight/layers/c32to1-in7x45-k7x7-w-transposed-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [1,32,7,7]}
  inputs:
    dy: {shape: [1,1,1,39], formula: *f30}
    x: {shape: [1,32,7,45], formula: *f47}
  out: *o10
  expect: {shape: [1,32,7,7], digest: ba0fca4192bafcada213abc47c9f5abe2b74c7e3b35b743b7154f496463dfbc6}
- id: conv_grad_weight/layers/n17-c3to128-in5-k3-s2-d4-p4-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [128,3,3], strides: [2], pads: [4,4], dilations: [4]}
  inputs:
    dy: {shape: [17,128,3], formula: *f24}
    x: {shape: [17,3,5], formula: *f25}
  out: *o3
  expect: {shape: [128,3,3], digest: b632f61e6fbaf0a45cca213a263659107c177398b5ed08e805f16729d7eee951}
- id: conv_grad_weight/layers/n8-c1to3-in1x127-k5x5-s2x2-p2x2-w-channels-last-x-channel-slice-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,1,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [8,3,1,64], formula: *f46, view: stepped}
    x: {shape: [8,1,1,127], formula: *f30, view: channel-slice}
  out: *o2
  expect: {shape: [3,1,5,5], digest: "52a9b6b28f97d3b7624cef8b27343207f734cb5cd781549647c939298ba80448"}
- id: conv_grad_weight/layers/n2-g2-c62to64-in269-k1-s2-p5to4-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [64,31,1], strides: [2], pads: [5,4], groups: 2}
  inputs:
    dy: {shape: [2,64,139], formula: *f32}
    x: {shape: [2,62,269], formula: *f24}
  out: *o1
  expect: {shape: [64,31,1], digest: f30ae733437916f897d994baf99bcfef2596505f58a215f1ac189213d7a00f96}
- id: conv_grad_weight/layers/c31to21-in65x3-k1x5-p0x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [21,31,1,5], pads: [0,2,0,2]}
  inputs:
    dy: {shape: [1,21,65,3], formula: *f14, view: channels-last}
    x: {shape: [1,31,65,3], formula: *f17, view: channels-last}
  out: *o2
  expect: {shape: [21,31,1,5], digest: efa6194a06665d84033bf77e1af8ceb589ba80bf1ce7f230dc1200d6ac364874}
- id: conv_grad_weight/layers/n3-c41to4-in1x47-k3x3-p1x1-w-channel-slice-x-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [4,41,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,4,1,47], formula: *f30}
    x: {shape: [3,41,1,47], formula: *f48, view: padded-rows}
  out: *o5
  expect: {shape: [4,41,3,3], digest: "8007e6e2070c5e97b50795c18f2d5c470cd94284141984f908d60996723c23ef"}
- id: conv_grad_weight/layers/c1to79-in1x269-k3x3-p1x1to1x0-x-stepped-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [79,1,3,3], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [1,79,1,268], formula: *f1, view: stepped}
    x: {shape: [1,1,1,269], formula: *f2, view: stepped}
  expect: {shape: [79,1,3,3], digest: f7cef23b5bcb1c5034459451da2c1b33ea0753c279bad84c0dc81b417f8e726b}
- id: conv_grad_weight/layers/g2-c16to64-in25x89-k1x6-s4x1-d2x2
  clauses: *c2
  dtypes: [float32]
  attrs: {w_shape: [64,8,1,6], strides: [4,1], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,64,7,79], formula: *f3}
    x: {shape: [1,16,25,89], formula: *f4}
  out: *o1
  expect: {shape: [64,8,1,6], digest: b238421ebd5d2b4edb05a82c26809ea01429898701fbdd0711a4cdab97be2d52}
- id: conv_grad_weight/layers/n16-c128to31-in2x2-k1x2-s1x2-w-channel-slice-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [31,128,1,2], strides: [1,2]}
  inputs:
    dy: {shape: [16,31,2,1], formula: *f28, view: channel-slice}
    x: {shape: [16,128,2,2], formula: *f35}
  out: *o5
  expect: {shape: [31,128,1,2], digest: "51ec62833887db16f9cdfc6ca55a747eef7c179af39d496a618af8c2cc096115"}
- id: conv_grad_weight/layers/n8-g2-c128to72-in1-k3-p4to0-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [72,64,3], pads: [4,0], groups: 2}
  inputs:
    dy: {shape: [8,72,3], formula: *f39, view: channels-last}
    x: {shape: [8,128,1], formula: *f24}
  expect: {shape: [72,64,3], digest: db36117593c42a0f62c28bc3cc803a36f187818066f770894a5048a0c7e8e4c4}
- id: conv_grad_weight/layers/n16-g48-c48to48-in5-k1-s2-x-channel-slice-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a27 {w_shape: [48,1,1], strides: [2], groups: 48}
  inputs:
    dy: {shape: [16,48,3], formula: *f30, view: channel-slice}
    x: {shape: [16,48,5], formula: *f38, view: channel-slice}
  out: *o1
  expect: {shape: [48,1,1], digest: "9adb81437ed3ad07a977c80dc1fbe3d632fade842f5b315ad971e5fd5f788724"}
- id: conv_grad_weight/layers/c1to3-in77x77-k5x5-s2x2-d2x2-p4x4
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [3,1,5,5], strides: [2,2], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,39,39], formula: *f7}
    x: {shape: [1,1,77,77], formula: *f8}
  expect: {shape: [3,1,5,5], digest: "80c94ce292a3da8159b47063de2834e1116ec2f6dfde4894225e37d0ec5a4c2c"}
- id: conv_grad_weight/layers/n3-c29to13-in3x48-k3x3-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [13,29,3,3]}
  inputs:
    dy: {shape: [3,13,1,46], formula: *f33}
    x: {shape: [3,29,3,48], formula: *f26}
  out: *o1
  expect: {shape: [13,29,3,3], digest: "79bc99ad9378725afcf5a4e251501705c71acf92f3db1561a862527cc8db5e35"}
- id: conv_grad_weight/layers/n16-c69to3-in3x3-k8x3-s3x3-p2x0to3x0
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [3,69,8,3], strides: [3,3], pads: [2,0,3,0]}
  inputs:
    dy: {shape: [16,3,1,1], formula: *f36}
    x: {shape: [16,69,3,3], formula: *f37}
  out: *o1
  expect: {shape: [3,69,8,3], digest: "83e18ddb12ea5840f778cee5c282ed890226db7fe208448b95a679898ff79374"}
- id: conv_grad_weight/layers/n3-c16to8-in1x262-k2x2-s2x2-p0x0to1x1-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [8,16,2,2], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [3,8,1,131], formula: *f30}
    x: {shape: [3,16,1,262], formula: *f47}
  out: *o1
  expect: {shape: [8,16,2,2], digest: "55c9e418612214be2f1fa74e8e44bc8f51e9f1ecf79799ed66b704c96c2a996b"}
- id: conv_grad_weight/layers/c64to64-in64-k1-x-transposed-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: &a28 {w_shape: [64,64,1]}
  inputs:
    dy: {shape: [1,64,64], formula: *f26, view: padded-rows}
    x: {shape: [1,64,64], formula: *f39, view: transposed}
  expect: {shape: [64,64,1], digest: cb47dd785c195f4c5a76e4c161dcc897a7750a166c961e9399456af55942ddcd}
- id: conv_grad_weight/layers/c64to69-in1x8x53-k1x1x1-s2x2x2-p0x2x2to1x2x2-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [69,64,1,1,1], strides: [2,2,2], pads: [0,2,2,1,2,2]}
  inputs:
    dy: {shape: [1,69,1,6,29], formula: *f20}
    x: {shape: [1,64,1,8,53], formula: *f21}
  out: *o2
  expect: {shape: [69,64,1,1,1], digest: "3c4731936c4eaba9e2bc6177d72777f1fecc1a0cb84474aaae83c0faa0f27373"}
- id: conv_grad_weight/layers/n3-c1to1-in3x8x32-k3x3x3-d2x2x2-p2x2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [1,1,3,3,3], pads: [2,2,2,2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [3,1,3,8,32], formula: *f3}
    x: {shape: [3,1,3,8,32], formula: *f4}
  expect: {shape: [1,1,3,3,3], digest: "597874aa677ebea2d7b30d9434b7b863a16515c09902ba3a9ba629352624d13d"}
- id: conv_grad_weight/layers/g4-c16to180-in73-k3-s2-p1-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [180,4,3], strides: [2], pads: [1,1], groups: 4}
  inputs:
    dy: {shape: [1,180,37], formula: *f25, view: transposed}
    x: {shape: [1,16,73], formula: *f30}
  expect: {shape: [180,4,3], digest: bcbfe0594c0fb6b4e7b89f0f4b27e104b1035ddf5afaa916cdb99db70cc3ea40}
- id: conv_grad_weight/layers/n8-c1to1-in41x41-k1x3-d2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,1,1,3], dilations: [2,2]}
  inputs:
    dy: {shape: [8,1,41,37], formula: {seed: 729, low: -1, high: 1}, view: channels-last}
    x: {shape: [8,1,41,41], formula: {seed: 730, low: -1, high: 1}, view: channels-last}
  out: *o2
  expect: {shape: [1,1,1,3], data: -90 -110 -18}
- id: conv_grad_weight/layers/g48-c48to48-in46-k7-s2-d3-p9-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [48,1,7], strides: [2], pads: [9,9], dilations: [3], groups: 48}
  inputs:
    dy: {shape: [1,48,23], formula: *f27, view: channels-last}
    x: {shape: [1,48,46], formula: *f24, view: channels-last}
  out: *o2
  expect: {shape: [48,1,7], digest: e159a7a4b750e678702f170be74d7f6e83465802e8bc233b0c591dd5fbdaf867}
- id: conv_grad_weight/layers/n16-g9-c9to9-in7x7-k7x7-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [9,1,7,7], groups: 9}
  inputs:
    dy: {shape: [16,9,1,1], formula: *f36, view: channels-last}
    x: {shape: [16,9,7,7], formula: *f37}
  out: *o3
  expect: {shape: [9,1,7,7], digest: "643ec4fd3f2b81182bdc5d00bfdb9d36a1b087e9fbc08cf55adde3441fd7486c"}
- id: conv_grad_weight/layers/n8-c32to1-in8x8-k3x3-p1x1-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: &a29 {w_shape: [1,32,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,1,8,8], formula: *f30}
    x: {shape: [8,32,8,8], formula: *f48}
  out: *o2
  expect: {shape: [1,32,3,3], digest: "27358d64dc475184b031e6ac8c69c7cc929a414871f3ea3bbaf0ec410fe95b00"}
- id: conv_grad_weight/layers/c64to3-in1x268-k1x4-s2x1-p2x1to1x3
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [3,64,1,4], strides: [2,1], pads: [2,1,1,3]}
  inputs:
    dy: {shape: [1,3,2,269], formula: *f8}
    x: {shape: [1,64,1,268], formula: *f11}
  expect: {shape: [3,64,1,4], digest: "68756f73383e3b5336d8ff2a0dcd7a719f02bbc103c661cf3de9797409277b31"}
- id: conv_grad_weight/layers/n8-c1to1-in1x37x32-k1x1x1-s2x2x2-w-channel-slice-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,1,1,1,1], strides: [2,2,2]}
  inputs:
    dy: {shape: [8,1,1,19,16], formula: {seed: 871, low: -1, high: 1}, view: stepped}
    x: {shape: [8,1,1,37,32], formula: {seed: 872, low: -1, high: 1}}
  out: *o5
  expect: {shape: [1,1,1,1,1], data: "52"}
- id: conv_grad_weight/layers/c21to8-in6x128-k1x7-s2x1-d2x6-w-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [8,21,1,7], strides: [2,1], dilations: [2,6]}
  inputs:
    dy: {shape: [1,8,3,92], formula: *f1}
    x: {shape: [1,21,6,128], formula: *f2}
  out: *o10
  expect: {shape: [8,21,1,7], digest: "064fbf0e9996fa514d886eb7264ce03bf0d74fd897b226c111e8baa0bc9acf2a"}
- id: conv_grad_weight/layers/c4to128-in8x8-k5x5-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [128,4,5,5]}
  inputs:
    dy: {shape: [1,128,4,4], formula: *f19, view: channels-last}
    x: {shape: [1,4,8,8], formula: *f34, view: channel-slice}
  expect: {shape: [128,4,5,5], digest: "9359bb278726a8552ff1e7b807173cf5b1ea3ee4e0aaa27a529381630b58ad6b"}
- id: conv_grad_weight/layers/n3-g33-c33to33-in3x3-k3x3-p1x1to1x0-x-padded-rows-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [33,1,3,3], pads: [1,1,1,0], groups: 33}
  inputs:
    dy: {shape: [3,33,3,2], formula: *f27, view: channels-last}
    x: {shape: [3,33,3,3], formula: *f24, view: padded-rows}
  expect: {shape: [33,1,3,3], digest: "38c2010ba5305394216c147271416b12e2dfcbfbd720a5a14129ca0b631a7a33"}
- id: conv_grad_weight/layers/c1to32-in61x61-k11x1-s2x2-d2x2-p2x0to0x2-x-channel-slice
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [32,1,11,1], strides: [2,2], pads: [2,0,0,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,32,22,32], formula: *f7}
    x: {shape: [1,1,61,61], formula: *f8, view: channel-slice}
  expect: {shape: [32,1,11,1], digest: "5dc9089d84b239aa4e60a7a41e0956afb658a47e3d9492e62659fb21439a9ca8"}
- id: conv_grad_weight/layers/g2-c64to64-in4x47-k3x3-s2x2-d4x2-p1x1to4x2-w-channels-last-x-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [64,32,3,3], strides: [2,2], pads: [1,1,4,2], dilations: [4,2], groups: 2}
  inputs:
    dy: {shape: [1,64,1,23], formula: *f25}
    x: {shape: [1,64,4,47], formula: *f30, view: channel-slice}
  out: *o2
  expect: {shape: [64,32,3,3], digest: e98f24651ee87d71fcb40c0faf079e28eb345c105990f6def8c9f55032e00333}
- id: conv_grad_weight/layers/c69to31-in14x14-k1x1-s3x3-x-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [31,69,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [1,31,5,5], formula: *f43, view: channel-slice}
    x: {shape: [1,69,14,14], formula: *f30, view: channels-last}
  out: *o1
  expect: {shape: [31,69,1,1], digest: f51487a9961a12f32c9930b9cd966c960085fc0bb334e2c12934a8db35ec73d8}
- id: conv_grad_weight/layers/n3-g2-c134to24-in32-k4
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [24,67,4], groups: 2}
  inputs:
    dy: {shape: [3,24,29], formula: *f30}
    x: {shape: [3,134,32], formula: *f38}
  expect: {shape: [24,67,4], digest: "684c75a75d1ac210e65207c028aa88bd83291eacc651d57a6b0838d9817d7a83"}
- id: conv_grad_weight/layers/g16-c16to16-in65x16-k5x5-s3x3-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [16,1,5,5], strides: [3,3], groups: 16}
  inputs:
    dy: {shape: [1,16,21,4], formula: *f35}
    x: {shape: [1,16,65,16], formula: *f26}
  out: *o1
  expect: {shape: [16,1,5,5], digest: "554bd27f7354ad58d2c3eeacb52760c2b0ee9d613eddf7a8935306d03e79af76"}
- id: conv_grad_weight/layers/n17-c1to160-in13x13-k4x4-d4x4-p1x1to0x2-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [160,1,4,4], pads: [1,1,0,2], dilations: [4,4]}
  inputs:
    dy: {shape: [17,160,2,4], formula: *f46}
    x: {shape: [17,1,13,13], formula: *f30}
  expect: {shape: [160,1,4,4], digest: "6cad0c3ee02e37252f1334c11ca9064126c388c0e74799d6055fe713ac49db5f"}
- id: conv_grad_weight/layers/n17-g33-c33to33-in4x4-k5x5-p0x1to1x2-w-channels-last-y-offset-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [33,1,5,5], pads: [0,1,1,2], groups: 33}
  inputs:
    dy: {shape: [17,33,1,3], formula: *f33, view: offset}
    x: {shape: [17,33,4,4], formula: *f26}
  out: *o2
  expect: {shape: [33,1,5,5], digest: c162019413a1d9e77e57b5cf65f759d3fdda1aea942c5717c83ca675460da494}
- id: conv_grad_weight/layers/n17-c1to1-in32x32-k1x1-s3x2-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,1,1,1], strides: [3,2]}
  inputs:
    dy: {shape: [17,1,11,16], formula: *f4, view: offset}
    x: {shape: [17,1,32,32], formula: {seed: 9, low: -1, high: 1}}
  expect: {shape: [1,1,1,1], data: "14"}
- id: conv_grad_weight/layers/c32to32-in67x12-k1x1-x-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,32,1,1]}
  inputs:
    dy: {shape: [1,32,67,12], formula: *f3}
    x: {shape: [1,32,67,12], formula: *f4, view: channel-slice}
  expect: {shape: [32,32,1,1], digest: c8cff480eccc407c6cb04f94986af1abbe6075a48992d1a9573cb666c7d838cb}
- id: conv_grad_weight/layers/n24-g2-c2to128-in3x3-k1x1-s2x2-w-offset-x-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [128,1,1,1], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [24,128,2,2], formula: *f24}
    x: {shape: [24,2,3,3], formula: *f46, view: channel-slice}
  out: &o13 {view: offset, fill: finite}
  expect: {shape: [128,1,1,1], digest: "42615a332d2fe6881f3c783e8712aaf6ea23c42302e716f0461e07696ba63cf6"}
- id: conv_grad_weight/layers/n3-c271to1-in3x3-k4x4-s2x2-d3x3-p4x4to4x3
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [1,271,4,4], strides: [2,2], pads: [4,4,4,3], dilations: [3,3]}
  inputs:
    dy: {shape: [3,1,1,1], data: 1 4 -1}
    x: {shape: [3,271,3,3], formula: *f5}
  expect: {shape: [1,271,4,4], digest: ffea546562a92134e04a0d8c393ce9ef5c5a8f0cad262688d0ae7158dea4c07d}
- id: conv_grad_weight/layers/g2-c256to2-in2x2-k5x5-s2x1-d2x2-p4x4to5x5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [2,128,5,5], strides: [2,1], pads: [4,4,5,5], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,2,2,3], formula: *f26, view: channels-last}
    x: {shape: [1,256,2,2], formula: *f32, view: channels-last}
  out: *o2
  expect: {shape: [2,128,5,5], digest: "0568ef141c3cd040a23c003e3e11b945f25713a48f44bd8638bab1c4e589f83b"}
- id: conv_grad_weight/layers/n3-c3to64-in1x128-k3x3-s2x2-p1x1-x-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [64,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,64,1,64], formula: *f33}
    x: {shape: [3,3,1,128], formula: *f26, view: stepped}
  expect: {shape: [64,3,3,3], digest: "62f204f70e587510ebac5e0ff4a65439f5ebeb81d3a65f5cdbb728c2b242ed29"}
- id: conv_grad_weight/layers/c45to80-in37-k7-s2-d6-w-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [80,45,7], strides: [2], dilations: [6]}
  inputs:
    dy: {shape: [1,80,1], formula: &f55 {seed: 7, low: -9, high: 9}}
    x: {shape: [1,45,37], formula: &f56 {seed: 8, low: -9, high: 9}}
  out: *o4
  expect: {shape: [80,45,7], digest: "606ab9a74950e72712deb41e12fbdc8eb444af612ad18f6e2c75174b9fdc9e3c"}
- id: conv_grad_weight/layers/n16-g2-c8to8-in32-k1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [8,4,1], groups: 2}
  inputs:
    dy: {shape: [16,8,32], formula: *f3, view: channels-last}
    x: {shape: [16,8,32], formula: *f4, view: channels-last}
  out: *o2
  expect: {shape: [8,4,1], digest: "2f7065b9b52bd94a98410ef1442c68c25eb0a9b0ca88b9ec95f19e64e888174c"}
- id: conv_grad_weight/layers/n8-c1to93-in7x8x17-k3x3x3-s4x4x4-d3x2x3-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [93,1,3,3,3], strides: [4,4,4], dilations: [3,2,3]}
  inputs:
    dy: {shape: [8,93,1,1,3], formula: *f30}
    x: {shape: [8,1,7,8,17], formula: *f48, view: channels-last}
  expect: {shape: [93,1,3,3,3], digest: "4d34b0805bbd3f13a75d064f8c8ca95b07809f22cc7d061f8e21e0b56dba9ac2"}
- id: conv_grad_weight/layers/n16-c1to4-in69x7-k7x3-s2x2-d3x3-p9x3-w-channel-slice
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [4,1,7,3], strides: [2,2], pads: [9,3,9,3], dilations: [3,3]}
  inputs:
    dy: {shape: [16,4,35,4], formula: *f7}
    x: {shape: [16,1,69,7], formula: *f8}
  out: *o5
  expect: {shape: [4,1,7,3], digest: e61543f18bbee868d7f11353e58b27ccaf6b5ba7d0d70e4e6bae7e0ac156ebb4}
- id: conv_grad_weight/layers/n8-g33-c33to33-in1x32-k3x3-s2x2-p1x1-w-channel-slice-x-channel-slice-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [33,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 33}
  inputs:
    dy: {shape: [8,33,1,16], formula: *f24, view: channels-last}
    x: {shape: [8,33,1,32], formula: *f46, view: channel-slice}
  out: *o5
  expect: {shape: [33,1,3,3], digest: cea33f8d4210869cd227889f23afee6afcfee78387f73d372e47619cbd6721fb}
- id: conv_grad_weight/layers/n8-c32to80-in16-k3-s4-p0to1-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [80,32,3], strides: [4], pads: [0,1]}
  inputs:
    dy: {shape: [8,80,4], formula: *f29, view: channels-last}
    x: {shape: [8,32,16], formula: *f26, view: channels-last}
  out: *o11
  expect: {shape: [80,32,3], digest: d46365b5c50fabc0ff3282d1c0bf0f88cf72b643c7eedca46a954a9c8d7916bd}
- id: conv_grad_weight/layers/g2-c58to2-in7x1x80-k1x1x1-w-padded-rows-y-channel-slice
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [2,29,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,2,7,1,80], formula: *f7, view: channel-slice}
    x: {shape: [1,58,7,1,80], formula: *f8}
  out: *o7
  expect: {shape: [2,29,1,1,1], digest: f2c93a23b48f8c6115a84c13028daced232a8696cb5402c95fe4034467ea5b60}
- id: conv_grad_weight/layers/n16-g2-c2to2-in2x267-k2x2-s2x2-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [2,1,2,2], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [16,2,1,133], formula: {seed: 947, low: -1, high: 1}, view: channel-slice}
    x: {shape: [16,2,2,267], formula: {seed: 948, low: -1, high: 1}}
  expect: {shape: [2,1,2,2], data: 86 54 110 22 50 -42 32 28}
- id: conv_grad_weight/layers/n16-c32to32-in4x4-k3x3-s2x2-x-offset-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,32,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [16,32,1,1], formula: *f30, view: channels-last}
    x: {shape: [16,32,4,4], formula: *f48, view: offset}
  expect: {shape: [32,32,3,3], digest: "640d4d0e0ef4ed805d91624743f72bca4556b0a251e0e0405f625d627a578065"}
- id: conv_grad_weight/layers/n16-g2-c160to128-in1x3-k1x1-s3x3-y-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [128,80,1,1], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [16,128,1,1], formula: *f28, view: offset}
    x: {shape: [16,160,1,3], formula: *f35}
  expect: {shape: [128,80,1,1], digest: f08f0f156ad6e2080ec581b4bed3a32254bc01c9798e0a07bd5d7c8fb06776ac}
- id: conv_grad_weight/layers/n3-c3to3-in68x4-k3x3-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: &a30 {w_shape: [3,3,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [3,3,33,1], formula: *f24, view: channels-last}
    x: {shape: [3,3,68,4], formula: *f46, view: channels-last}
  out: *o2
  expect: {shape: [3,3,3,3], digest: "178456a5f2dc9b4ddd570d2ccff5a703019bc737f38d89d09eb15d9b4a169f3d"}
- id: conv_grad_weight/layers/c71to28-in259-k3-s2-d6-p6-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [28,71,3], strides: [2], pads: [6,6], dilations: [6]}
  inputs:
    dy: {shape: [1,28,130], formula: *f2}
    x: {shape: [1,71,259], formula: *f20, view: channels-last}
  expect: {shape: [28,71,3], digest: "22639eb1e03ac8deaa91bf00d213bf5c23edd0e87091bc172a7a345286fe9509"}
- id: conv_grad_weight/layers/g2-c2to536-in3x64-k3x3-s3x3-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [536,1,3,3], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,536,1,21], formula: *f46}
    x: {shape: [1,2,3,64], formula: *f30}
  expect: {shape: [536,1,3,3], digest: "4e951816f70eb5138c2798667411ceaa27f3c7ef99b12ea3ccf684f749381bd8"}
- id: conv_grad_weight/layers/c1to4-in37x69-k7x7-d4x4-p0x1-w-offset
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [4,1,7,7], pads: [0,1,0,1], dilations: [4,4]}
  inputs:
    dy: {shape: [1,4,13,47], formula: *f8}
    x: {shape: [1,1,37,69], formula: *f11}
  out: *o12
  expect: {shape: [4,1,7,7], digest: f451f0595b304e683afa294958b4a8f901883b027539fb252dea55620ac05b09}
- id: conv_grad_weight/layers/n9-c3to64-in40-k3-d4-p4to3-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [64,3,3], pads: [4,3], dilations: [4]}
  inputs:
    dy: {shape: [9,64,39], formula: *f26, view: channels-last}
    x: {shape: [9,3,40], formula: *f39}
  out: *o2
  expect: {shape: [64,3,3], digest: "03342e59f1a598eac4b3f71820f4968c0d3e81d9186b0006ceef62dfa4a6e923"}
- id: conv_grad_weight/layers/c48to64-in7x7-k1x2-p2x3to5x4-w-stepped-x-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,48,1,2], pads: [2,3,5,4]}
  inputs:
    dy: {shape: [1,64,14,13], formula: *f20, view: channels-last}
    x: {shape: [1,48,7,7], formula: *f21, view: padded-rows}
  out: *o6
  expect: {shape: [64,48,1,2], digest: c206f6a47d888d5560f4b3abc20ea0131cddf1adf6868e656898138c2fd5282f}
- id: conv_grad_weight/layers/n16-g8-c8to8-in1x28-k7x7-s7x7-p3x3-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [8,1,7,7], strides: [7,7], pads: [3,3,3,3], groups: 8}
  inputs:
    dy: {shape: [16,8,1,4], formula: *f24}
    x: {shape: [16,8,1,28], formula: *f25}
  out: *o2
  expect: {shape: [8,1,7,7], digest: "3b2b49a32314be924a2f305e61db22014eb1cd3b13349bc63b03144574256da9"}
- id: conv_grad_weight/layers/n3-c1to64-in68x3-k5x5-p0x2to1x1-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [64,1,5,5], pads: [0,2,1,1]}
  inputs:
    dy: {shape: [3,64,65,2], formula: *f30}
    x: {shape: [3,1,68,3], formula: *f47}
  expect: {shape: [64,1,5,5], digest: "4a9b552dd3a72ec823e0332c6cdcc7aebac6e1f71eebbe955961ff3859d0378d"}
- id: conv_grad_weight/layers/c28to1-in1x8x13-k5x5x5-s4x4x4-p4x4x4to0x0x0-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [1,28,5,5,5], strides: [4,4,4], pads: [4,4,4,0,0,0]}
  inputs:
    dy: {shape: [1,1,1,2,4], formula: *f43}
    x: {shape: [1,28,1,8,13], formula: *f30}
  out: *o2
  expect: {shape: [1,28,5,5,5], digest: f591cff370fcf5a9ac1f3f394f7ed3a141baa93a1fb6adc266f6596dbc8ac710}
- id: conv_grad_weight/layers/g48-c48to48-in4x9x4-k1x3x7-p0x1x3-x-padded-rows-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [48,1,1,3,7], pads: [0,1,3,0,1,3], groups: 48}
  inputs:
    dy: {shape: [1,48,4,9,4], formula: *f33, view: channels-last}
    x: {shape: [1,48,4,9,4], formula: *f26, view: padded-rows}
  expect: {shape: [48,1,1,3,7], digest: "17420186977fa5e56be6c4d388ea2f3fcc5cb4fbd9b2178819205dd7a2e497a4"}
- id: conv_grad_weight/layers/n3-g48-c48to48-in128-k1-s2-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a27
  inputs:
    dy: {shape: [3,48,64], formula: *f42}
    x: {shape: [3,48,128], formula: *f28}
  expect: {shape: [48,1,1], digest: bf2b31651a37d5fbd131e7b0bbf48fc7f9e6af5d624d3ba2bfb3d58876f996c5}
- id: conv_grad_weight/layers/n8-c1to31-in1x65x4-k5x5x5-s4x4x4-d2x2x2-p4x4x4-w-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [31,1,5,5,5], strides: [4,4,4], pads: [4,4,4,4,4,4], dilations: [2,2,2]}
  inputs:
    dy: {shape: [8,31,1,17,1], formula: *f22}
    x: {shape: [8,1,1,65,4], formula: *f12}
  out: *o5
  expect: {shape: [31,1,5,5,5], digest: "89949cfbbbe26221287657052d6ff8be85d475958a06a808a202524bd40124e9"}
- id: conv_grad_weight/layers/c4to96-in9x56-k4x4-d2x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [96,4,4,4], dilations: [2,3]}
  inputs:
    dy: {shape: [1,96,3,47], formula: *f39, view: channels-last}
    x: {shape: [1,4,9,56], formula: *f24, view: channels-last}
  out: *o2
  expect: {shape: [96,4,4,4], digest: "3457c6ecc514792f8248837cb700226e66d498421d523c233dca8290b82498a7"}
- id: conv_grad_weight/layers/g9-c9to27-in13x13-k1x1-w-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [27,1,1,1], groups: 9}
  inputs:
    dy: {shape: [1,27,13,13], formula: *f26}
    x: {shape: [1,9,13,13], formula: *f39}
  out: *o2
  expect: {shape: [27,1,1,1], digest: "1cccce1279eee8addda978f46279795cbf0b8cb899b8981d0bf59a673cbdf544"}
- id: conv_grad_weight/layers/n16-c71to29-in1x1-k3x3-p1x1-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [29,71,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,29,1,1], formula: *f28}
    x: {shape: [16,71,1,1], formula: *f33, view: channels-last}
  out: *o2
  expect: {shape: [29,71,3,3], digest: b4edd3c7afed2d46146fa6f22e83bcc68ec7c9741312eea0baba2bf09228236f}
- id: conv_grad_weight/layers/n3-c144to64-in1x9x5-k1x1x1-s2x2x2-w-channels-last-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,144,1,1,1], strides: [2,2,2]}
  inputs:
    dy: {shape: [3,64,1,5,3], formula: *f24, view: stepped}
    x: {shape: [3,144,1,9,5], formula: *f25}
  out: *o2
  expect: {shape: [64,144,1,1,1], digest: "57bfe2e1ae3ea6bbfc452b558a47ce9a19ac45e8e6ba0738111164cba5ab68cc"}
- id: conv_grad_weight/layers/n16-g2-c2to6-in79-k10-p4-x-stepped-y-channel-slice
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [6,1,10], pads: [4,4], groups: 2}
  inputs:
    dy: {shape: [16,6,78], formula: *f11, view: channel-slice}
    x: {shape: [16,2,79], formula: *f3, view: stepped}
  expect: {shape: [6,1,10], digest: "866dfee60cd8705388f432c5a9ee5efafa1eb0b186aac68a99b66e894015537a"}
- id: conv_grad_weight/layers/c64to64-in141-k1-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a28
  inputs:
    dy: {shape: [1,64,141], formula: *f35, view: channels-last}
    x: {shape: [1,64,141], formula: *f26}
  expect: {shape: [64,64,1], digest: "06d41cbff006a82893ffedb1247dc2c178c70f50a526c50797eb8e4e414dea52"}
- id: conv_grad_weight/layers/g2-c128to90-in1x52-k1x1-s2x3-x-channels-last-y-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [90,64,1,1], strides: [2,3], groups: 2}
  inputs:
    dy: {shape: [1,90,1,18], formula: *f29, view: padded-rows}
    x: {shape: [1,128,1,52], formula: *f26, view: channels-last}
  expect: {shape: [90,64,1,1], digest: b02af920327afe10a7acee303bc210c6513ebf80cc089372879984e9e6ca7263}
- id: conv_grad_weight/layers/n3-g16-c16to32-in3x44-k1x1-w-stepped-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a20
  inputs:
    dy: {shape: [3,32,3,44], formula: *f16, view: channels-last}
    x: {shape: [3,16,3,44], formula: *f9}
  out: *o8
  expect: {shape: [32,1,1,1], digest: "275a73078391389b9e0aede1f41e642bca5f1c41daeb2444d72c9fe7b338f3c3"}
- id: conv_grad_weight/layers/c4to64-in3x39x32-k1x1x1-s2x2x2
  clauses: *c1
  dtypes: [float64]
  attrs: {w_shape: [64,4,1,1,1], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,64,2,20,16], formula: *f8}
    x: {shape: [1,4,3,39,32], formula: *f11}
  expect: {shape: [64,4,1,1,1], digest: b3f14a824b5c74809a8471216129fc3924edfe05e20d8afd9dc3fe8c9f415ef0}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x32-k1x1-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: *a22
  inputs:
    dy: {shape: [8,16,1,32], formula: *f30, view: channels-last}
    x: {shape: [8,16,1,32], formula: *f47}
  expect: {shape: [16,1,1,1], digest: "7f26d31f995c053753295b68575a91733d81f737863cce2320667eaa60d066a2"}
- id: conv_grad_weight/layers/n8-g2-c2to16-in5x28-k2x2-p1x2to2x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [16,1,2,2], pads: [1,2,2,0], groups: 2}
  inputs:
    dy: {shape: [8,16,7,29], formula: *f3, view: channels-last}
    x: {shape: [8,2,5,28], formula: *f4, view: channels-last}
  out: *o3
  expect: {shape: [16,1,2,2], digest: b4aafdd500183cc1f72b3f000d332baaad74faab9081e541b8413d063e9227c3}
- id: conv_grad_weight/layers/c4to77-in1x8x3-k3x3x3-s2x2x2-d2x2x2-p1x0x0to3x0x3-w-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [77,4,3,3,3], strides: [2,2,2], pads: [1,0,0,3,0,3], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,77,1,2,1], formula: *f30}
    x: {shape: [1,4,1,8,3], formula: *f47}
  out: *o4
  expect: {shape: [77,4,3,3,3], digest: "3517ca9634183cb9973ef44bed646c156956c08f9a3d139fe8eb804b0ffdc35b"}
- id: conv_grad_weight/layers/g16-c16to16-in86x5-k1x1-s2x2
  clauses: *c2
  dtypes: [float16]
  attrs: *a18
  inputs:
    dy: {shape: [1,16,43,3], formula: *f20}
    x: {shape: [1,16,86,5], formula: *f21}
  expect: {shape: [16,1,1,1], digest: "1efdbaeddbdefd39cea9f9866cb03ce18a9c5dbef05db230ce87f184623c441c"}
- id: conv_grad_weight/layers/c32to77-in2x64-k2x2-s2x2-w-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [77,32,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [1,77,1,32], formula: *f24}
    x: {shape: [1,32,2,64], formula: *f46}
  out: *o7
  expect: {shape: [77,32,2,2], digest: "2abb3dcaae4acb0498d6107fd4fb63531e3f09ca78395c5081a1921dff231f6c"}
- id: conv_grad_weight/layers/g144-c144to144-in3x3-k3x3-s3x3-x-transposed-y-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [144,1,3,3], strides: [3,3], groups: 144}
  inputs:
    dy: {shape: [1,144,1,1], formula: *f26, view: transposed}
    x: {shape: [1,144,3,3], formula: *f32, view: transposed}
  expect: {shape: [144,1,3,3], digest: c42df7a81cf9ba44ab6dd5255500cbe7bd645be7f0b82865b02dfa8ff8846ce5}
- id: conv_grad_weight/layers/n8-c1to3-in12x29-k7x7-w-stepped-x-stepped
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,1,7,7]}
  inputs:
    dy: {shape: [8,3,6,23], formula: *f8}
    x: {shape: [8,1,12,29], formula: *f11, view: stepped}
  out: *o6
  expect: {shape: [3,1,7,7], digest: "49ccc746c55bb03f63fbc498b104aecd9a1ea98cb33a9df84a33688e1c170f1e"}
- id: conv_grad_weight/layers/g2-c6to64-in1x1x16-k5x5x5-s4x4x4-p2x2x2-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [64,3,5,5,5], strides: [4,4,4], pads: [2,2,2,2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,64,1,1,4], formula: *f19, view: channels-last}
    x: {shape: [1,6,1,1,16], formula: *f34}
  expect: {shape: [64,3,5,5,5], digest: b999e139d4b09b10826421294b710adc2ab8255b579f5f21fc4e3235a8905528}
- id: conv_grad_weight/layers/n3-c1to4-in72x72-k1x9-s2x2-p1x0to0x3-w-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [4,1,1,9], strides: [2,2], pads: [1,0,0,3]}
  inputs:
    dy: {shape: [3,4,37,34], formula: *f3, view: channels-last}
    x: {shape: [3,1,72,72], formula: *f4}
  out: *o7
  expect: {shape: [4,1,1,9], digest: "46d7ccc5b04f22a44e48ef733db51c2a61f30667274018a7594d41563616010b"}
- id: conv_grad_weight/layers/n17-c4to80-in5x5-k5x5-s2x2-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [80,4,5,5], strides: [2,2]}
  inputs:
    dy: {shape: [17,80,1,1], formula: *f32}
    x: {shape: [17,4,5,5], formula: *f24}
  out: *o2
  expect: {shape: [80,4,5,5], digest: "3f3d340f9e625a5f1f6b11e3c5388654a1db8eb8fb9fa58df4bf8e037ebcd41d"}
- id: conv_grad_weight/layers/n17-g2-c2to2-in11x47-k1x7-s2x2-p0x2to0x3-w-channels-last-x-stepped
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [2,1,1,7], strides: [2,2], pads: [0,2,0,3], groups: 2}
  inputs:
    dy: {shape: [17,2,6,23], formula: *f7}
    x: {shape: [17,2,11,47], formula: *f8, view: stepped}
  out: *o3
  expect: {shape: [2,1,1,7], digest: "8a9d607952ace90fb34497731160a7763c5bf37e37a5a3b1978b2c343e778e8f"}
- id: conv_grad_weight/layers/n3-g4-c256to16-in35x1-k5x1-s5x1-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [16,64,5,1], strides: [5,1], groups: 4}
  inputs:
    dy: {shape: [3,16,7,1], formula: *f31}
    x: {shape: [3,256,35,1], formula: *f28}
  out: *o3
  expect: {shape: [16,64,5,1], digest: "0b56c42402a6ea7840021538da9536930f15769a9358026b4f1d0ef77140723c"}
- id: conv_grad_weight/layers/n8-g2-c32to128-in6x4-k4x1-d2x1-p0x0to1x8-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [128,16,4,1], pads: [0,0,1,8], dilations: [2,1], groups: 2}
  inputs:
    dy: {shape: [8,128,1,12], formula: *f41}
    x: {shape: [8,32,6,4], formula: *f28}
  expect: {shape: [128,16,4,1], digest: "77a405f6c502bb6545ac3e4db7409093ad012a70c480bd06cd2e5e56c208b89e"}
- id: conv_grad_weight/layers/g144-c144to576-in3x3-k1x1-s3x3-w-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [576,1,1,1], strides: [3,3], groups: 144}
  inputs:
    dy: {shape: [1,576,1,1], formula: *f39, view: channels-last}
    x: {shape: [1,144,3,3], formula: *f24}
  out: *o2
  expect: {shape: [576,1,1,1], digest: "5b18ef4e380c1989cfb697b3583b478f90ef73b16fdae7152cb1215fba68a9dc"}
- id: conv_grad_weight/layers/n3-c44to4-in1x112-k5x5-s4x4-d2x2-p4x4-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [4,44,5,5], strides: [4,4], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    dy: {shape: [3,4,1,28], formula: *f46}
    x: {shape: [3,44,1,112], formula: *f30}
  expect: {shape: [4,44,5,5], digest: b855bc43a5c7d55c683cb2d9d95414df5e7fe9582faecd43b700d173abf3a13a}
- id: conv_grad_weight/layers/n8-c263to3-in2x3-k1x1-s3x4-w-stepped-x-stepped-y-transposed
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,263,1,1], strides: [3,4]}
  inputs:
    dy:
      shape: [8,3,1,1]
      data: |
        -4 -5 2 -2 -4 -3 -1 5 4 -3 4 -2 5 -3 1 5 -2 3 4 1 5 -5 3 1
      view: transposed
    x: {shape: [8,263,2,3], formula: *f36, view: stepped}
  out: *o6
  expect: {shape: [3,263,1,1], digest: ce011b45e1dcc9eb32c87e2eb8b2eb3696d4934d7cc615a46075b3fbc98c9489}
- id: conv_grad_weight/layers/g33-c33to33-in141-k10-d3-p13-w-transposed-x-channels-last-y-padded-rows
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [33,1,10], pads: [13,13], dilations: [3], groups: 33}
  inputs:
    dy: {shape: [1,33,140], formula: *f14, view: padded-rows}
    x: {shape: [1,33,141], formula: *f17, view: channels-last}
  out: *o10
  expect: {shape: [33,1,10], digest: fb96e5bb9701391ab789bb9f8774872026b7c15f0c00490570b3404974baab83}
- id: conv_grad_weight/layers/c32to32-in3x141-k3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,32,3,3]}
  inputs:
    dy: {shape: [1,32,1,139], formula: *f42, view: channels-last}
    x: {shape: [1,32,3,141], formula: *f28, view: channels-last}
  out: *o3
  expect: {shape: [32,32,3,3], digest: "51ee997354bdd930d9e949c56dc3dc34670fc9a21760623ffe0343544cc26bbf"}
- id: conv_grad_weight/layers/n2-c1to32-in24x24-k3x3-p1x1-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [32,1,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [2,32,24,24], formula: *f15, view: channel-slice}
    x: {shape: [2,1,24,24], formula: *f16, view: channels-last}
  out: *o1
  expect: {shape: [32,1,3,3], digest: "6ac984a84a026d0389afcc2bbb8d6c159270cd5a6780521d306c5d2cfc16b552"}
- id: conv_grad_weight/layers/c140to3-in8x4-k3x3-p0x0to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,140,3,3], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,3,7,3], formula: *f35, view: channels-last}
    x: {shape: [1,140,8,4], formula: *f26, view: channels-last}
  out: *o2
  expect: {shape: [3,140,3,3], digest: ef8faa9b0dabcbe5901dac3c33e5957a81c3387b25fe5a4fd575536baae67fe9}
- id: conv_grad_weight/layers/n8-c31to69-in22-k3-p0to1-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [69,31,3], pads: [0,1]}
  inputs:
    dy: {shape: [8,69,21], formula: *f20, view: stepped}
    x: {shape: [8,31,22], formula: *f21}
  expect: {shape: [69,31,3], digest: "5f81019fd3f7141b8167ef15a42953f69b459e46cbf6c0b791613931997d733d"}
- id: conv_grad_weight/layers/n3-c32to64-in64-k5-s2-p1to0-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,32,5], strides: [2], pads: [1,0]}
  inputs:
    dy: {shape: [3,64,31], formula: *f30}
    x: {shape: [3,32,64], formula: *f38, view: channels-last}
  expect: {shape: [64,32,5], digest: "4e663e607cb5934a31a7b9f237135cdabaa677178761dc7db0ca16afc921f10f"}
- id: conv_grad_weight/layers/n16-g33-c33to99-in3-k3-s3-p1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [99,1,3], strides: [3], pads: [1,1], groups: 33}
  inputs:
    dy: {shape: [16,99,1], formula: *f6, view: channels-last}
    x: {shape: [16,33,3], formula: *f40, view: channels-last}
  out: *o3
  expect: {shape: [99,1,3], digest: "96da9f2492b7f2c17e04c4a7795c7cc55402ae936477e1b2b5761c425a407af1"}
- id: conv_grad_weight/layers/g9-c9to9-in8x69-k5x5-s2x2-p2x2-w-padded-rows-x-channels-last-y-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [9,1,5,5], strides: [2,2], pads: [2,2,2,2], groups: 9}
  inputs:
    dy: {shape: [1,9,4,35], formula: *f41, view: channel-slice}
    x: {shape: [1,9,8,69], formula: *f28, view: channels-last}
  out: *o7
  expect: {shape: [9,1,5,5], digest: fe4ec84bd2f23fdb72772561a945479dd694ab229bdad3c0f1198e6459d301ca}
- id: conv_grad_weight/layers/c28to320-in17x17-k1x1-s4x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [320,28,1,1], strides: [4,4]}
  inputs:
    dy: {shape: [1,320,5,5], formula: *f46, view: channels-last}
    x: {shape: [1,28,17,17], formula: *f30, view: channels-last}
  out: *o3
  expect: {shape: [320,28,1,1], digest: "9545d342d613964de83bda01f05497b1798bda669b00f339f8b2e6a2711b23a3"}
- id: conv_grad_weight/layers/c64to32-in4x48-k3x3-s3x3-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [32,64,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [1,32,1,16], formula: *f28}
    x: {shape: [1,64,4,48], formula: *f33, view: channels-last}
  out: *o2
  expect: {shape: [32,64,3,3], digest: "764146e029b03ef08dc07de34fc2c95a7f6b33ca690338877910555e12d06aaa"}
- id: conv_grad_weight/layers/c32to16-in1x1x64-k2x2x2-p2x1x2to1x0x4-w-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [16,32,2,2,2], pads: [2,1,2,1,0,4]}
  inputs:
    dy: {shape: [1,16,3,1,69], formula: *f33, view: padded-rows}
    x: {shape: [1,32,1,1,64], formula: *f26}
  out: *o2
  expect: {shape: [16,32,2,2,2], digest: f5e5775c90050235f67e1810b2c8cba8f47ee273689ecdf917b652cedf99ead8}
- id: conv_grad_weight/layers/n17-g8-c24to376-in1x1-k1x1-s2x2-w-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [376,3,1,1], strides: [2,2], groups: 8}
  inputs:
    dy: {shape: [17,376,1,1], formula: *f37}
    x: {shape: [17,24,1,1], formula: *f5}
  out: *o7
  expect: {shape: [376,3,1,1], digest: "577918c946aa9cd496df3b237ddbe0e21a75a49bf06aeb98ec83aaddac61528c"}
- id: conv_grad_weight/layers/g33-c33to132-in2x21-k6x6-d1x4-p1x0to3x0-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [132,1,6,6], pads: [1,0,3,0], dilations: [1,4], groups: 33}
  inputs:
    dy: {shape: [1,132,1,1], formula: *f55}
    x: {shape: [1,33,2,21], formula: *f56, view: channels-last}
  out: *o2
  expect: {shape: [132,1,6,6], digest: dba687b346a7118ba56cf8837698335fbb88204fbf7d06ca0f6758c207f4b003}
- id: conv_grad_weight/layers/c143to64-in132-k1-s3
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [64,143,1], strides: [3]}
  inputs:
    dy: {shape: [1,64,44], formula: *f27}
    x: {shape: [1,143,132], formula: *f24}
  expect: {shape: [64,143,1], digest: bf24c0958c654e542ff44c12cf478bd2739d8bb50d2f74da7e6773e7c091a427}
- id: conv_grad_weight/layers/g9-c9to9-in66x9-k5x5-p2x2to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [9,1,5,5], pads: [2,2,1,1], groups: 9}
  inputs:
    dy: {shape: [1,9,65,8], formula: *f8, view: channels-last}
    x: {shape: [1,9,66,9], formula: *f11, view: channels-last}
  out: *o2
  expect: {shape: [9,1,5,5], digest: "6303b1e842f0d4ed41f559608b8df99aa246becc27a4be5ecae53836461bb961"}
- id: conv_grad_weight/layers/g2-c8to6-in71x29-k1x1-s2x2-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [6,4,1,1], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,6,36,15], formula: *f9}
    x: {shape: [1,8,71,29], formula: *f10, view: channels-last}
  out: *o2
  expect: {shape: [6,4,1,1], digest: "4a96dde93e353161e2bdd1d7e4dd5a96d10f04061fdfb7340c5de071000534fa"}
- id: conv_grad_weight/layers/g33-c33to33-in64-k3-s3-x-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [33,1,3], strides: [3], groups: 33}
  inputs:
    dy: {shape: [1,33,21], formula: *f24}
    x: {shape: [1,33,64], formula: *f25, view: channel-slice}
  expect: {shape: [33,1,3], digest: "3d577270c123c323ecd00bdbc5b1743fea64e3ba7a3cc801912e337f065bec8a"}
- id: conv_grad_weight/layers/n16-g8-c8to24-in9x2-k5x5-s2x2-p2x2-w-transposed-x-offset-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [24,1,5,5], strides: [2,2], pads: [2,2,2,2], groups: 8}
  inputs:
    dy: {shape: [16,24,5,1], formula: *f26, view: channel-slice}
    x: {shape: [16,8,9,2], formula: *f27, view: offset}
  out: *o10
  expect: {shape: [24,1,5,5], digest: "58e10cb807c27f15ea406ccf06eb309653963823be6f943b0c41b2c2be9987dd"}
- id: conv_grad_weight/layers/c192to1-in1x64-k3x3-p1x1-w-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,192,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,1,1,64], formula: *f24}
    x: {shape: [1,192,1,64], formula: *f25}
  out: *o7
  expect: {shape: [1,192,3,3], digest: "3ffa587178d3812554d5a18bdc5e9d89348f5a733b4e86f670dfb101829a4e55"}
- id: conv_grad_weight/layers/n16-c3to80-in64-k3-s3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [80,3,3], strides: [3]}
  inputs:
    dy: {shape: [16,80,21], formula: *f1, view: channels-last}
    x: {shape: [16,3,64], formula: *f2, view: channels-last}
  out: *o3
  expect: {shape: [80,3,3], digest: "04c1bc51f52441b993acceee4d51f62ea2919257a7c1c54956ade4a30ce2ffb7"}
- id: conv_grad_weight/layers/g9-c9to9-in8x143-k3x3-s2x2-w-channels-last-x-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [9,1,3,3], strides: [2,2], groups: 9}
  inputs:
    dy: {shape: [1,9,3,71], formula: *f14}
    x: {shape: [1,9,8,143], formula: *f17, view: stepped}
  out: *o2
  expect: {shape: [9,1,3,3], digest: "886b00433af9a93a4be3e14272881b77ea3ebd854e046a420c190794ad7bd701"}
- id: conv_grad_weight/layers/c32to32-in68x4-k3x3-s2x1-d4x2-p2x0to3x1
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [32,32,3,3], strides: [2,1], pads: [2,0,3,1], dilations: [4,2]}
  inputs:
    dy: {shape: [1,32,33,1], formula: *f31}
    x: {shape: [1,32,68,4], formula: *f28}
  out: *o1
  expect: {shape: [32,32,3,3], digest: "2446802b067facdcd4655e3ef98c56f07263685128b35bc313caa97e2a0be0da"}
- id: conv_grad_weight/layers/n8-c64to128-in8x1-k1x1-w-offset-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [128,64,1,1]}
  inputs:
    dy: {shape: [8,128,8,1], formula: *f26, view: channel-slice}
    x: {shape: [8,64,8,1], formula: *f39}
  out: *o12
  expect: {shape: [128,64,1,1], digest: "0bc658f24bb93b4c53e2707b4530355fc62a0c1544a79ebe78d94d421ded2254"}
- id: conv_grad_weight/layers/c1to71-in33x96-k3x3-s3x2-d3x3-p2x3to2x1-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [71,1,3,3], strides: [3,2], pads: [2,3,2,1], dilations: [3,3]}
  inputs:
    dy: {shape: [1,71,11,47], formula: *f16, view: channels-last}
    x: {shape: [1,1,33,96], formula: *f9, view: channels-last}
  out: *o1
  expect: {shape: [71,1,3,3], digest: "7847d260ad9a161571a13e11c66df9573d9c907e0e418ce2f8d45ccdb98a653f"}
- id: conv_grad_weight/layers/n17-g16-c16to16-in2x15-k1x1-s4x4-w-stepped-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [16,1,1,1], strides: [4,4], groups: 16}
  inputs:
    dy: {shape: [17,16,1,4], formula: *f27, view: channels-last}
    x: {shape: [17,16,2,15], formula: *f24, view: channels-last}
  out: *o6
  expect: {shape: [16,1,1,1], digest: d2b56319dc75d58b3ff63c47b2ff5d9267f6e5ff9b4c9fd45317de690e9f5e0a}
- id: conv_grad_weight/layers/n3-c3to64-in1x10x64-k1x1x1-s2x2x2-x-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,3,1,1,1], strides: [2,2,2]}
  inputs:
    dy: {shape: [3,64,1,5,32], formula: *f42}
    x: {shape: [3,3,1,10,64], formula: *f28, view: padded-rows}
  expect: {shape: [64,3,1,1,1], digest: "91b65fb937d83f67c3e438d52dbb47f258e7feb4542aa49243f35581f262e947"}
- id: conv_grad_weight/layers/n16-g16-c16to16-in2x1x7-k4x4x4-s2x2x2-d3x2x4-p4x3x6-x-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [16,1,4,4,4], strides: [2,2,2], pads: [4,3,6,4,3,6], dilations: [3,2,4], groups: 16}
  inputs:
    dy: {shape: [16,16,1,1,4], formula: *f42}
    x: {shape: [16,16,2,1,7], formula: *f28, view: offset}
  expect: {shape: [16,1,4,4,4], digest: "9f1dcbc35c350d6027f98be0f5c8b43b42ca52b7604459c0c42be3aa88913d47"}
- id: conv_grad_weight/layers/n3-g8-c8to8-in2x64-k7x7-s2x2-p3x3to3x2-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [8,1,7,7], strides: [2,2], pads: [3,3,3,2], groups: 8}
  inputs:
    dy: {shape: [3,8,1,32], formula: *f30, view: channels-last}
    x: {shape: [3,8,2,64], formula: *f38}
  out: *o1
  expect: {shape: [8,1,7,7], digest: "437c300d1ab1020297e430d85e94114d5191159ca1e5a4f28f0ff1cf52bbdfb3"}
- id: conv_grad_weight/layers/c67to32-in1x1x143-k1x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,67,1,1,1]}
  inputs:
    dy: {shape: [1,32,1,1,143], formula: *f14, view: channels-last}
    x: {shape: [1,67,1,1,143], formula: *f17, view: channels-last}
  out: *o3
  expect: {shape: [32,67,1,1,1], digest: "34e0b2771885713057ff67f8f9a993af4f7f89e8d7a88b3a733ee3ab3bbd3b5b"}
- id: conv_grad_weight/layers/g9-c9to9-in1x24x24-k1x1x1-d2x1x2-p0x12x4-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [9,1,1,1,1], pads: [0,12,4,0,12,4], dilations: [2,1,2], groups: 9}
  inputs:
    dy: {shape: [1,9,1,48,32], formula: *f7, view: channel-slice}
    x: {shape: [1,9,1,24,24], formula: *f8}
  expect: {shape: [9,1,1,1,1], digest: "494ceaa2758565ffa3b4f8cf2c5c7f8cd10f82f37d58c30722bbc9b39b1061fe"}
- id: conv_grad_weight/layers/n8-c16to16-in3x80-k3x3-s2x2
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [16,16,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [8,16,1,39], formula: *f22}
    x: {shape: [8,16,3,80], formula: *f12}
  expect: {shape: [16,16,3,3], digest: "48b54ac615a080db37ff64cf64b34ac9c6daed847159de7c1acfbb91479f43b0"}
- id: conv_grad_weight/layers/g2-c192to64-in32-k2-s2-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,96,2], strides: [2], groups: 2}
  inputs:
    dy: {shape: [1,64,16], formula: *f42, view: channels-last}
    x: {shape: [1,192,32], formula: *f28}
  expect: {shape: [64,96,2], digest: edfd7c90abbb2c56fcc13f6820ebbc1eeb9fe1d280fbd24de5239154a61baf53}
- id: conv_grad_weight/layers/c64to29-in14x25-k1x1-d2x3-p4x4to0x0-y-channel-slice
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [29,64,1,1], pads: [4,4,0,0], dilations: [2,3]}
  inputs:
    dy: {shape: [1,29,18,29], formula: *f16, view: channel-slice}
    x: {shape: [1,64,14,25], formula: *f9}
  expect: {shape: [29,64,1,1], digest: d40b4924b355f0950b72932a0bd98217f76b757fd608b4421555d526d882c89f}
- id: conv_grad_weight/layers/n2-c64to29-in1x141-k1x1-p0x3to0x0-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [29,64,1,1], pads: [0,3,0,0]}
  inputs:
    dy: {shape: [2,29,1,144], formula: *f24}
    x: {shape: [2,64,1,141], formula: *f46, view: channels-last}
  expect: {shape: [29,64,1,1], digest: ca793f9b914777bdf48ef012269804ed0d204ac8b2b650b12754f819d1b54dce}
- id: conv_grad_weight/layers/n8-c31to47-in1x55-k1x1-s1x2-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [47,31,1,1], strides: [1,2]}
  inputs:
    dy: {shape: [8,47,1,28], formula: *f41}
    x: {shape: [8,31,1,55], formula: *f28, view: channels-last}
  expect: {shape: [47,31,1,1], digest: f5caf15bf89a41e2892658d19a2df4d5ba52cda3b10c3bd5f23c55f6d3a9f10d}
- id: conv_grad_weight/layers/n3-g2-c2to2-in36x80-k3x3-s4x1
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [2,1,3,3], strides: [4,1], groups: 2}
  inputs:
    dy: {shape: [3,2,9,78], formula: *f3}
    x: {shape: [3,2,36,80], formula: *f4}
  expect: {shape: [2,1,3,3], digest: b1db298f816071513201a2f9080524c3713e3a36e96319a3eac051182bcf999b}
- id: conv_grad_weight/layers/c48to3-in2x1x128-k3x3x3-s2x1x4-p0x1x0to1x1x0-w-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,48,3,3,3], strides: [2,1,4], pads: [0,1,0,1,1,0]}
  inputs:
    dy: {shape: [1,3,1,1,32], formula: *f28, view: channels-last}
    x: {shape: [1,48,2,1,128], formula: *f35}
  out: *o5
  expect: {shape: [3,48,3,3,3], digest: "2891d80d7863ce15bff92b79f6897efdc066bc06765c57877b252bf2416bb2c8"}
- id: conv_grad_weight/layers/g48-c48to48-in13x13-k3x3-s4x4-p3x0to0x0-y-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [48,1,3,3], strides: [4,4], pads: [3,0,0,0], groups: 48}
  inputs:
    dy: {shape: [1,48,4,3], formula: *f35, view: stepped}
    x: {shape: [1,48,13,13], formula: *f26}
  expect: {shape: [48,1,3,3], digest: "38685b169b85482997264f594a6285bb9b59af3158e7f2fd0f987b215f9df1ff"}
- id: conv_grad_weight/layers/g8-c248to32-in1x8x2-k1x1x1-s2x2x2-w-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [32,31,1,1,1], strides: [2,2,2], groups: 8}
  inputs:
    dy: {shape: [1,32,1,4,1], formula: *f28}
    x: {shape: [1,248,1,8,2], formula: *f35}
  out: *o2
  expect: {shape: [32,31,1,1,1], digest: fb06f3ba131e12e2df7b531698c6d5b0a45a0faccfdb9ed1d0507b6c2752ca71}
- id: conv_grad_weight/layers/c33to192-in1x8x8-k1x1x1-s3x5x3-w-transposed-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [192,33,1,1,1], strides: [3,5,3]}
  inputs:
    dy: {shape: [1,192,1,2,3], formula: *f36, view: channels-last}
    x: {shape: [1,33,1,8,8], formula: *f37, view: channels-last}
  out: *o10
  expect: {shape: [192,33,1,1,1], digest: "3751bc1b17e0d17a5adbc895d667aca94c2e935ef69ceaae9786c54afeec2116"}
- id: conv_grad_weight/layers/c29to28-in2x2x64-k2x2x2-s2x2x2-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [28,29,2,2,2], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,28,1,1,32], formula: *f29}
    x: {shape: [1,29,2,2,64], formula: *f26, view: channels-last}
  out: *o1
  expect: {shape: [28,29,2,2,2], digest: "851fd7965cbc7c5ef1400ac0a2a282d9879d2c0348ee7ab8c417b6772006c325"}
- id: conv_grad_weight/layers/n3-g2-c6to6-in2x136-k2x2-d4x4-p2x0to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [6,3,2,2], pads: [2,0,1,1], dilations: [4,4], groups: 2}
  inputs:
    dy: {shape: [3,6,1,133], formula: *f7, view: channels-last}
    x: {shape: [3,6,2,136], formula: *f8, view: channels-last}
  out: *o3
  expect: {shape: [6,3,2,2], digest: "1a0295f4bf5986c5f74eca9153a6a4cb10b073a01a76ba4a457fd862c78966a4"}
- id: conv_grad_weight/layers/n16-c3to320-in2x2-k1x4-s5x1-d3x3-p0x4-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [320,3,1,4], strides: [5,1], pads: [0,4,0,4], dilations: [3,3]}
  inputs:
    dy: {shape: [16,320,1,1], formula: *f40, view: channels-last}
    x: {shape: [16,3,2,2], formula: *f23}
  out: *o2
  expect: {shape: [320,3,1,4], digest: "4c7eea521d2218c5965fd3666c694a967a939e29a6928d528b6ed1101176b8ac"}
- id: conv_grad_weight/layers/g8-c8to24-in11x30-k5x5-s2x1-d3x3-p5x5to6x6-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [24,1,5,5], strides: [2,1], pads: [5,5,6,6], dilations: [3,3], groups: 8}
  inputs:
    dy: {shape: [1,24,5,29], formula: *f14}
    x: {shape: [1,8,11,30], formula: *f17, view: channels-last}
  expect: {shape: [24,1,5,5], digest: abddb9dfaf08fa57ed59e7cd8d09be7356f9bc699aaae2fdbb286c0ab7b1699d}
- id: conv_grad_weight/layers/n3-c17to288-in3-k4-p2-w-channels-last-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [288,17,4], pads: [2,2]}
  inputs:
    dy: {shape: [3,288,4], formula: *f28}
    x: {shape: [3,17,3], formula: *f35, view: channel-slice}
  out: *o2
  expect: {shape: [288,17,4], digest: dfeb9bc57f59a606ff52de2b8e8f50c7a3d1ee8c4dc947990801661485b1ca08}
- id: conv_grad_weight/layers/g2-c2to2-in8x128-k3x3-p1x1-w-transposed-x-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: *a24
  inputs:
    dy: {shape: [1,2,8,128], formula: *f10}
    x: {shape: [1,2,8,128], formula: *f7, view: channels-last}
  out: *o10
  expect: {shape: [2,1,3,3], digest: "6e7efd8aad4ec2450a762c57ed9ca44d1108a9ab6b228a4613b1fb52b85585e9"}
- id: conv_grad_weight/layers/c36to1-in16x32-k1x2-d2x2-p0x0to1x8-x-padded-rows-y-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,36,1,2], pads: [0,0,1,8], dilations: [2,2]}
  inputs:
    dy: {shape: [1,1,17,38], formula: *f15, view: channel-slice}
    x: {shape: [1,36,16,32], formula: *f16, view: padded-rows}
  expect: {shape: [1,36,1,2], digest: cabf17da5aa425ffc17ed9c9c2d5bf4aae41ac76902b6508d91458d28d4bfcc2}
- id: conv_grad_weight/layers/g2-c16to26-in1x40x40-k1x9x1-s2x2x2-p0x4x0-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [26,8,1,9,1], strides: [2,2,2], pads: [0,4,0,0,4,0], groups: 2}
  inputs:
    dy: {shape: [1,26,1,20,20], formula: *f35, view: channel-slice}
    x: {shape: [1,16,1,40,40], formula: *f26}
  expect: {shape: [26,8,1,9,1], digest: dbaf3831952f35e6aa8f7ad3fcd667d6fc425f2ed06c7950e4fb1f4014f50994}
- id: conv_grad_weight/layers/c64to3-in1x71-k4x3-s1x2-p1x1to2x1-w-channels-last-x-channel-slice-y-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,64,4,3], strides: [1,2], pads: [1,1,2,1]}
  inputs:
    dy: {shape: [1,3,1,36], formula: *f26, view: offset}
    x: {shape: [1,64,1,71], formula: *f27, view: channel-slice}
  out: *o2
  expect: {shape: [3,64,4,3], digest: e96cbd0aa5e98cca26b2d14471bec533895b6c07ea9184e64a8b8192def3ed7e}
- id: conv_grad_weight/layers/g2-c74to8-in2x79-k3x3-s4x4-p1x4to1x0-w-stepped-y-transposed-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [8,37,3,3], strides: [4,4], pads: [1,4,1,0], groups: 2}
  inputs:
    dy: {shape: [1,8,1,21], formula: *f28, view: transposed}
    x: {shape: [1,74,2,79], formula: *f33}
  out: *o8
  expect: {shape: [8,37,3,3], digest: "27559efce0b63ae22c63f03554943425f6e2b39dc077880b24b4a58402f7681a"}
- id: conv_grad_weight/layers/g33-c33to33-in80x4-k7x7-s2x2-p2x2to1x1
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [33,1,7,7], strides: [2,2], pads: [2,2,1,1], groups: 33}
  inputs:
    dy: {shape: [1,33,39,1], formula: *f29}
    x: {shape: [1,33,80,4], formula: *f26}
  expect: {shape: [33,1,7,7], digest: "615b1fc5fdfc230d2e6f1ef529f31a57c773f60a96e2ddc508b9918ae6bf4464"}
- id: conv_grad_weight/layers/n3-g8-c8to16-in2x8x8-k4x4x4-s2x2x2-p1x0x1to1x4x1-w-channels-last-x-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [16,1,4,4,4], strides: [2,2,2], pads: [1,0,1,1,4,1], groups: 8}
  inputs:
    dy: {shape: [3,16,1,5,4], formula: *f29}
    x: {shape: [3,8,2,8,8], formula: *f26, view: padded-rows}
  out: *o3
  expect: {shape: [16,1,4,4,4], digest: "5ef4bc85436af48ce3b90b248c9e556481b08fa98f75358ca7ad37cc7ac8a5c8"}
- id: conv_grad_weight/layers/n16-c64to71-in4-k3-s4-d4-p4-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [71,64,3], strides: [4], pads: [4,4], dilations: [4]}
  inputs:
    dy: {shape: [16,71,1], formula: *f46, view: padded-rows}
    x: {shape: [16,64,4], formula: *f30}
  expect: {shape: [71,64,3], digest: c8466cf1a5185ad78eccd46fca3460cae911f5ef6b7fded3c927621886eed2af}
- id: conv_grad_weight/layers/c141to32-in64-k3-p0to1-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [32,141,3], pads: [0,1]}
  inputs:
    dy: {shape: [1,32,63], formula: *f31, view: channels-last}
    x: {shape: [1,141,64], formula: *f28, view: channels-last}
  expect: {shape: [32,141,3], digest: "8766279989ab0ba7d94336814449eb6982f89daf53dbf9c10a3293f47bc5c665"}
- id: conv_grad_weight/layers/g144-c144to144-in10x10-k1x1-s3x3-w-channels-last-x-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [144,1,1,1], strides: [3,3], groups: 144}
  inputs:
    dy: {shape: [1,144,4,4], formula: *f6}
    x: {shape: [1,144,10,10], formula: *f40, view: padded-rows}
  out: *o2
  expect: {shape: [144,1,1,1], digest: e6260dceefd013b68ddb24b16e3f45595b402d52d1f06958705c26002f839250}
- id: conv_grad_weight/layers/n3-c143to3-in8x8-k7x7-s2x2-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [3,143,7,7], strides: [2,2]}
  inputs:
    dy: {shape: [3,3,1,1], formula: *f26}
    x: {shape: [3,143,8,8], formula: *f32}
  expect: {shape: [3,143,7,7], digest: d76d6e68ae3217d6385825dd6a6635c2db4063de8741a2b2593aedfc6934e518}
- id: conv_grad_weight/layers/n8-c32to73-in1x4-k2x2-s3x3-p1x1to0x0-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [73,32,2,2], strides: [3,3], pads: [1,1,0,0]}
  inputs:
    dy: {shape: [8,73,1,2], formula: *f37}
    x: {shape: [8,32,1,4], formula: *f5, view: channels-last}
  expect: {shape: [73,32,2,2], digest: "465ba84f17d8a0e4e113a78601a616f06996feb11770fec2a5239d6aadfb6e7e"}
- id: conv_grad_weight/layers/n8-g2-c2to522-in2x2-k7x1-s7x1-p1x0to4x1-x-offset-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [522,1,7,1], strides: [7,1], pads: [1,0,4,1], groups: 2}
  inputs:
    dy: {shape: [8,522,1,3], formula: *f24}
    x: {shape: [8,2,2,2], formula: *f43, view: offset}
  expect: {shape: [522,1,7,1], digest: "825e2d5d4ec48fb675ca8550b882f3f49467df0d19c3d25f5f0fe3d2776270fe"}
- id: conv_grad_weight/layers/n3-g16-c16to16-in13x13-k1x1-y-offset-wide
  clauses: *c4
  dtypes: [float64]
  attrs: *a22
  inputs:
    dy: {shape: [3,16,13,13], formula: *f39, view: offset}
    x: {shape: [3,16,13,13], formula: *f24}
  expect: {shape: [16,1,1,1], digest: "7b456fec66e1dd39f5a57f44e1a333015562f485c13e1c13bf684083a2dbd123"}
- id: conv_grad_weight/layers/g2-c30to384-in1x32-k1x1
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [384,15,1,1], groups: 2}
  inputs:
    dy: {shape: [1,384,1,32], formula: *f24}
    x: {shape: [1,30,1,32], formula: *f25}
  expect: {shape: [384,15,1,1], digest: "4518316661b0c00e7dd0fdda05f0a3b9baf546cc99e0360fb2ba3e0f40480808"}
- id: conv_grad_weight/layers/n16-c64to4-in1x4-k3x3-s3x3-d2x3-p2x3-w-transposed-x-channel-slice-y-transposed
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,64,3,3], strides: [3,3], pads: [2,3,2,3], dilations: [2,3]}
  inputs:
    dy: {shape: [16,4,1,2], formula: *f25, view: transposed}
    x: {shape: [16,64,1,4], formula: *f30, view: channel-slice}
  out: *o9
  expect: {shape: [4,64,3,3], digest: "7d2527af0eff26e4c2edafb951e4a1c21f2945c0744cf56e1f3eb4d7444c36e9"}
- id: conv_grad_weight/layers/c1to32-in41x41-k1x1-w-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [32,1,1,1]}
  inputs:
    dy: {shape: [1,32,41,41], formula: *f10}
    x: {shape: [1,1,41,41], formula: *f7}
  out: *o2
  expect: {shape: [32,1,1,1], digest: a9d04bfa88ae557f564e066bebeec76ddb74f5b843fc8e9ba7b6378c46fdc365}
- id: conv_grad_weight/layers/n16-c64to28-in7x1x1-k7x1x1-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [28,64,7,1,1]}
  inputs:
    dy: {shape: [16,28,1,1,1], formula: *f35, view: channels-last}
    x: {shape: [16,64,7,1,1], formula: *f26, view: padded-rows}
  out: *o2
  expect: {shape: [28,64,7,1,1], digest: c5c35a9d9b4adb9efb0262570bd7c9b5d57f60b4cf7d64214a6987efed03995f}
- id: conv_grad_weight/layers/c192to1-in3x46-k1x4-d1x2-p0x0to0x4-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,192,1,4], pads: [0,0,0,4], dilations: [1,2]}
  inputs:
    dy: {shape: [1,1,3,44], formula: *f13}
    x: {shape: [1,192,3,46], formula: *f14, view: channels-last}
  out: *o1
  expect: {shape: [1,192,1,4], digest: cc049421f9f0fd526ce9f8093d2b738c0ab5a85d2fef0dc90726474850d81650}
- id: conv_grad_weight/layers/c28to21-in2x2x2-k4x4x4-s2x3x1-p1x1x1-x-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [21,28,4,4,4], strides: [2,3,1], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,21,1,1,1], data: 9 -4 -3 -9 -9 9 1 9 -4 9 1 -9 6 -7 2 -6 1 -1 -5 -4 7}
    x: {shape: [1,28,2,2,2], formula: *f54, view: channel-slice}
  expect: {shape: [21,28,4,4,4], digest: "2d400ecdc9ad7fca9010fb9b440e3aff9fc07131e948e4642df0a7d1c8861ebd"}
- id: conv_grad_weight/layers/n16-c1to1-in68x8-k6x6-s5x3-p2x2to3x3-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,1,6,6], strides: [5,3], pads: [2,2,3,3]}
  inputs:
    dy: {shape: [16,1,14,3], formula: *f15, view: channels-last}
    x: {shape: [16,1,68,8], formula: *f16, view: channels-last}
  expect: {shape: [1,1,6,6], digest: "7d93186ba1950dd37af71420a662e75f3ca47204507e7f04493a9681c83c0daf"}
- id: conv_grad_weight/layers/c16to4-in27x27-k3x3-p1x1-w-channel-slice-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,16,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,4,27,27], formula: *f11, view: channel-slice}
    x: {shape: [1,16,27,27], formula: *f3}
  out: *o5
  expect: {shape: [4,16,3,3], digest: c657cb0d6a55272015a588b055932d0af0435948c9a5004247f312c4be79659f}
- id: conv_grad_weight/layers/g16-c48to496-in22x22-k5x5-s3x3-d6x6-p3x4to1x1-x-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [496,3,5,5], strides: [3,3], pads: [3,4,1,1], dilations: [6,6], groups: 16}
  inputs:
    dy: {shape: [1,496,1,1], formula: *f28}
    x: {shape: [1,48,22,22], formula: *f35, view: channel-slice}
  expect: {shape: [496,3,5,5], digest: "7f3699e9718eac245e88894940ec6f180273e5299f7bfd3d9da31de42dbfc072"}
- id: conv_grad_weight/layers/g48-c48to48-in5x5-k7x3-s2x2-p3x1-w-stepped-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [48,1,7,3], strides: [2,2], pads: [3,1,3,1], groups: 48}
  inputs:
    dy: {shape: [1,48,3,3], formula: *f5, view: channels-last}
    x: {shape: [1,48,5,5], formula: *f6}
  out: *o8
  expect: {shape: [48,1,7,3], digest: "5f4926d6b59a40d7f4096d95f03bb26c1545c9af7d296b8d1276797fab3db361"}
- id: conv_grad_weight/layers/n17-c80to265-in1x2x2-k1x1x1-s2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [265,80,1,1,1], strides: [2,2,2]}
  inputs:
    dy: {shape: [17,265,1,1,1], formula: *f37, view: channels-last}
    x: {shape: [17,80,1,2,2], formula: *f5, view: channels-last}
  out: *o2
  expect: {shape: [265,80,1,1,1], digest: "5477cb8e907de57f8535bfcb10c6a29903b2941ab232c1d0476ed8c3b2f49fe2"}
- id: conv_grad_weight/layers/n16-g9-c9to9-in8x8-k2x2-s2x2-x-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [9,1,2,2], strides: [2,2], groups: 9}
  inputs:
    dy: {shape: [16,9,4,4], formula: *f35}
    x: {shape: [16,9,8,8], formula: *f26, view: channel-slice}
  out: *o1
  expect: {shape: [9,1,2,2], digest: "23cc0631671663cb805f416d4157bed1276057a2089f7575308a64c4f48db98a"}
- id: conv_grad_weight/layers/c1to4-in11x1x71-k3x1x1-s2x2x2-d6x6x6-p5x0x0to6x0x0-w-channels-last-x-channels-last-y-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,1,3,1,1], strides: [2,2,2], pads: [5,0,0,6,0,0], dilations: [6,6,6]}
  inputs:
    dy: {shape: [1,4,5,1,36], formula: *f13, view: transposed}
    x: {shape: [1,1,11,1,71], formula: *f14, view: channels-last}
  out: *o2
  expect: {shape: [4,1,3,1,1], digest: ae4273e1f45ff8573942780ba3b8d83ddf4e6a914c3c9efeea431b153231f6f3}
- id: conv_grad_weight/layers/g16-c16to16-in270-k5-s2-d6-p12-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [16,1,5], strides: [2], pads: [12,12], dilations: [6], groups: 16}
  inputs:
    dy: {shape: [1,16,135], formula: *f28, view: channels-last}
    x: {shape: [1,16,270], formula: *f33}
  expect: {shape: [16,1,5], digest: "3e766c912930885f3f5e31c289694cf1a2d8df92499295be8dfffc82a4f97288"}
- id: conv_grad_weight/layers/n16-c3to63-in3x3-k3x3-s2x2-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [63,3,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [16,63,1,1], formula: *f6, view: channels-last}
    x: {shape: [16,3,3,3], formula: *f40}
  out: *o1
  expect: {shape: [63,3,3,3], digest: a8606c8138645ac9673b9a79e4d93a19d9c9aa2dcdd816dd02d114ae887c6fd2}
- id: conv_grad_weight/layers/g3-c96to135-in9x9-k1x4-s2x2-d4x4-p0x5to0x6-w-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [135,32,1,4], strides: [2,2], pads: [0,5,0,6], dilations: [4,4], groups: 3}
  inputs:
    dy: {shape: [1,135,5,4], formula: *f35}
    x: {shape: [1,96,9,9], formula: *f26}
  out: *o2
  expect: {shape: [135,32,1,4], digest: "445084a381a5b152bd669619ea6ddf17b5eaa421687b5e8f4de91f12fb0b780d"}
- id: conv_grad_weight/layers/g9-c9to9-in28x28-k3x1-s3x1-w-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [9,1,3,1], strides: [3,1], groups: 9}
  inputs:
    dy: {shape: [1,9,9,28], formula: *f14}
    x: {shape: [1,9,28,28], formula: *f17}
  out: *o12
  expect: {shape: [9,1,3,1], digest: "7376b7713ca2f36becac2dfd405b9b06c995b275f5597cd30ec3b33c3ec57c66"}
- id: conv_grad_weight/layers/g38-c38to38-in96-k7-d6-p1to2-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [38,1,7], pads: [1,2], dilations: [6], groups: 38}
  inputs:
    dy: {shape: [1,38,63], formula: *f26, view: channels-last}
    x: {shape: [1,38,96], formula: *f32}
  expect: {shape: [38,1,7], digest: c3cdc7cd919c615587574d312c105c082387789a9b595351c137944a9f335a21}
- id: conv_grad_weight/layers/c4to37-in33x63-k8x3-s3x3-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [37,4,8,3], strides: [3,3]}
  inputs:
    dy: {shape: [1,37,9,21], formula: *f14, view: channels-last}
    x: {shape: [1,4,33,63], formula: *f17}
  expect: {shape: [37,4,8,3], digest: "4044a997ba603459c12e6fd633779d86c07fd5ac6e841462d085b668da4a3721"}
- id: conv_grad_weight/layers/c1to44-in1x80x80-k3x3x3-s1x5x2-p1x1x1
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [44,1,3,3,3], strides: [1,5,2], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,44,1,16,40], formula: *f9}
    x: {shape: [1,1,1,80,80], formula: *f10}
  expect: {shape: [44,1,3,3,3], digest: cedb5b3bc7f32139d500676f897869ffcc3f6b360dc63b5e7c95ace01aaabbb1}
- id: conv_grad_weight/layers/c45to1-in33x13-k3x3-s3x3-x-offset-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,45,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [1,1,11,4], formula: *f27, view: channels-last}
    x: {shape: [1,45,33,13], formula: *f24, view: offset}
  out: *o1
  expect: {shape: [1,45,3,3], digest: "2e1e05247ee22078f0283c19991de734cb219ca7c71a929e2f80df8383385b81"}
- id: conv_grad_weight/layers/c4to15-in56x56-k1x4-s2x2-w-transposed-x-padded-rows
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [15,4,1,4], strides: [2,2]}
  inputs:
    dy: {shape: [1,15,28,27], formula: *f10}
    x: {shape: [1,4,56,56], formula: *f7, view: padded-rows}
  out: *o9
  expect: {shape: [15,4,1,4], digest: "6f7c4e2e541569dbc797fba9da17abbe71d756c761c87332ed909be11b7f5035"}
- id: conv_grad_weight/layers/n17-g16-c16to16-in13x13-k3x3-s3x3-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [16,1,3,3], strides: [3,3], groups: 16}
  inputs:
    dy: {shape: [17,16,4,4], formula: *f21}
    x: {shape: [17,16,13,13], formula: *f22, view: channels-last}
  expect: {shape: [16,1,3,3], digest: "52621111f78ae063edfb0e7efbfeed6ceb210812bbe294b0823a456e36f80769"}
- id: conv_grad_weight/layers/n3-g2-c2to64-in13x160-k3x3-d6x2-w-channels-last-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,1,3,3], dilations: [6,2], groups: 2}
  inputs:
    dy: {shape: [3,64,1,156], formula: *f26}
    x: {shape: [3,2,13,160], formula: *f32, view: stepped}
  out: *o3
  expect: {shape: [64,1,3,3], digest: b2a58f4a02722fc2d704d2a7c1483cdb149112f2b4290553946591126d98a912}
- id: conv_grad_weight/layers/n3-c3to4-in1x72-k5x5-p2x2-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [4,3,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,4,1,72], formula: *f24}
    x: {shape: [3,3,1,72], formula: *f46, view: channels-last}
  out: *o3
  expect: {shape: [4,3,5,5], digest: "9dee20eaa5532180f0e0c9d2f06a9d7dd76c98cffce6c5a4b0f1d0971faf82c4"}
- id: conv_grad_weight/layers/n3-c3to3-in72x29-k4x3-s2x2-p1x1to2x1-x-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [3,3,4,3], strides: [2,2], pads: [1,1,2,1]}
  inputs:
    dy: {shape: [3,3,36,15], formula: *f9}
    x: {shape: [3,3,72,29], formula: *f10, view: channels-last}
  out: *o1
  expect: {shape: [3,3,4,3], digest: "63148ddd402330032d93b8fa99602372234ab3ab2799d3eae506112ef0c12a86"}
- id: conv_grad_weight/layers/n16-c96to1-in1x1-k4x4-p1x1to2x2-w-offset-x-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1,96,4,4], pads: [1,1,2,2]}
  inputs:
    dy: {shape: [16,1,1,1], formula: *f24, view: channels-last}
    x: {shape: [16,96,1,1], formula: *f46, view: padded-rows}
  out: *o12
  expect: {shape: [1,96,4,4], digest: "1190e0761230b577690a22da2f0ea7fc31d64d3e51138525cb66eb8e4ed8200f"}
- id: conv_grad_weight/layers/c64to1-in1x23-k5x5-p2x2-w-channels-last-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1,64,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,1,1,23], formula: *f28, view: offset}
    x: {shape: [1,64,1,23], formula: *f35}
  out: *o2
  expect: {shape: [1,64,5,5], digest: ccc5db4df9b7872f11aeb61c6a95506453361329038b22da2aafaa741fa780c6}
- id: conv_grad_weight/layers/n2-g2-c8to8-in14x47-k1x9-w-channel-slice-y-offset
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [8,4,1,9], groups: 2}
  inputs:
    dy: {shape: [2,8,14,39], formula: *f3, view: offset}
    x: {shape: [2,8,14,47], formula: *f4}
  out: *o5
  expect: {shape: [8,4,1,9], digest: "483e39957282d81b32c428645ed82b3c2a9599011a596c17d779d9dffdb34944"}
- id: conv_grad_weight/layers/g4-c128to16-in1x1x1-k3x7x3-d2x2x2-p2x6x2-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [16,32,3,7,3], pads: [2,6,2,2,6,2], dilations: [2,2,2], groups: 4}
  inputs:
    dy: {shape: [1,16,1,1,1], formula: *f43, view: channels-last}
    x: {shape: [1,128,1,1,1], formula: *f30, view: channels-last}
  expect: {shape: [16,32,3,7,3], digest: c27737d2428542dff4799c11622b53af711ef7d77789592d438429fe04ccb352}
- id: conv_grad_weight/layers/n16-c1to3-in8x48-k7x7-s4x4-d2x2-p6x6-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,1,7,7], strides: [4,4], pads: [6,6,6,6], dilations: [2,2]}
  inputs:
    dy: {shape: [16,3,2,12], formula: *f24, view: channels-last}
    x: {shape: [16,1,8,48], formula: *f46, view: channels-last}
  out: *o2
  expect: {shape: [3,1,7,7], digest: "870467dffdc026a1f9624d5031702f240f3fc5f44551ef5e5c5644138cabd5ca"}
- id: conv_grad_weight/layers/g8-c8to8-in5x18x18-k3x3x3-d2x2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [8,1,3,3,3], dilations: [2,2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,1,14,14], formula: *f46, view: channels-last}
    x: {shape: [1,8,5,18,18], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [8,1,3,3,3], digest: a730e6f33eec87e2635bfdea50547daca26eca2dfa29da7351f8146e69003d3b}
- id: conv_grad_weight/layers/n9-c1to4-in1x71-k5x5-p2x2-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,1,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [9,4,1,71], formula: *f15, view: channels-last}
    x: {shape: [9,1,1,71], formula: *f16, view: channels-last}
  out: *o11
  expect: {shape: [4,1,5,5], digest: f3d2fe949b9df2704e4842f81e01531967b1b5232bab9e92ce96bee70e5c03f3}
- id: conv_grad_weight/layers/n16-g16-c16to64-in1x32-k1x1-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [64,1,1,1], groups: 16}
  inputs:
    dy: {shape: [16,64,1,32], formula: *f35}
    x: {shape: [16,16,1,32], formula: *f26}
  expect: {shape: [64,1,1,1], digest: "6ce6e69c8bedc85750182077546b595155b1b580d0e35621e472b08165224027"}
- id: conv_grad_weight/layers/c79to4-in1x64-k3x3-p1x1-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [4,79,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,4,1,64], formula: *f46, view: stepped}
    x: {shape: [1,79,1,64], formula: *f30}
  expect: {shape: [4,79,3,3], digest: "702217668452ae3f1f669804f65c4e040f6abbc528b610b308f7033d55068bf6"}
- id: conv_grad_weight/layers/n2-c69to3-in1x31x3-k1x1x1-p1x1x1to2x1x0-x-channels-last-y-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,69,1,1,1], pads: [1,1,1,2,1,0]}
  inputs:
    dy: {shape: [2,3,4,33,4], formula: *f8, view: transposed}
    x: {shape: [2,69,1,31,3], formula: *f11, view: channels-last}
  expect: {shape: [3,69,1,1,1], digest: cca328c23212189d7d1bee2f89c551033a08f7973d0d166c9b77baa782afbc5b}
- id: conv_grad_weight/layers/n8-g33-c33to33-in1x8x8-k1x9x1-s4x4x4-p1x0x1to0x5x0-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [33,1,1,9,1], strides: [4,4,4], pads: [1,0,1,0,5,0], groups: 33}
  inputs:
    dy: {shape: [8,33,1,2,3], formula: *f41, view: channels-last}
    x: {shape: [8,33,1,8,8], formula: *f28}
  expect: {shape: [33,1,1,9,1], digest: d438c0a8d50f8aea3c536d70b6adc13ea658c293f0ae0adcb3f09fe02455b326}
- id: conv_grad_weight/layers/n17-c271to3-in1x1-k3x3-d2x2-p2x2-w-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,271,3,3], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [17,3,1,1], formula: *f42, view: channels-last}
    x: {shape: [17,271,1,1], formula: *f28}
  out: *o4
  expect: {shape: [3,271,3,3], digest: f3951eca200564a46f8af96f61cf9e1713a9ea23bdc47e72771ce30530c424f3}
- id: conv_grad_weight/layers/n3-c37to3-in1x14x14-k1x1x1-w-stepped
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [3,37,1,1,1]}
  inputs:
    dy: {shape: [3,3,1,14,14], formula: *f7}
    x: {shape: [3,37,1,14,14], formula: *f8}
  out: *o6
  expect: {shape: [3,37,1,1,1], digest: c5f246d969ec26d340846246774e22fe8392a5fe7258022674db31f1c4bb8183}
- id: conv_grad_weight/layers/n8-g2-c2to148-in8x4-k3x4-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [148,1,3,4], groups: 2}
  inputs:
    dy: {shape: [8,148,6,1], formula: *f28}
    x: {shape: [8,2,8,4], formula: *f35, view: channels-last}
  out: *o1
  expect: {shape: [148,1,3,4], digest: "34409626f9ec35781d1c8df10e02da7403f681416879b3b86ac1ae38c54331d7"}
- id: conv_grad_weight/layers/c1to45-in2x80-k7x7-d3x3-p9x9-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [45,1,7,7], pads: [9,9,9,9], dilations: [3,3]}
  inputs:
    dy: {shape: [1,45,2,80], formula: *f2, view: channels-last}
    x: {shape: [1,1,2,80], formula: *f20}
  expect: {shape: [45,1,7,7], digest: e44e39bc8598f5255117a3ee7b6a10b25683929268b50fbe1eb0895bff46e1eb}
- id: conv_grad_weight/layers/n8-g2-c16to6-in8x32-k3x3-s9x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [6,8,3,3], strides: [9,1], groups: 2}
  inputs:
    dy: {shape: [8,6,1,30], formula: *f28, view: channels-last}
    x: {shape: [8,16,8,32], formula: *f33, view: channels-last}
  out: *o2
  expect: {shape: [6,8,3,3], digest: dcc9d23bd15c34df2192ee5310b1c9f306aad39f14e72a09f5fa70fc6a8cc468}
- id: conv_grad_weight/layers/c32to64-in1x8-k3x3-s3x3-p1x1-x-channel-slice-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,32,3,3], strides: [3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,1,3], formula: *f35, view: channel-slice}
    x: {shape: [1,32,1,8], formula: *f26, view: channel-slice}
  expect: {shape: [64,32,3,3], digest: "57f040f9e31ab898ef61b190c3be790d35ed1b74ac3751f2660cb6e48c1bf1b4"}
- id: conv_grad_weight/layers/n3-g2-c58to128-in5x5-k1x1-s3x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [128,29,1,1], strides: [3,2], groups: 2}
  inputs:
    dy: {shape: [3,128,2,3], formula: *f31, view: channels-last}
    x: {shape: [3,58,5,5], formula: *f28, view: channels-last}
  out: *o2
  expect: {shape: [128,29,1,1], digest: "478d4c8878b4e3b6b69c13dbecceecc34728bcb6e8cbb66936426b6c16e54259"}
- id: conv_grad_weight/layers/n8-c1to64-in8x32-k10x3-s4x2-p4x1to5x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [64,1,10,3], strides: [4,2], pads: [4,1,5,1]}
  inputs:
    dy: {shape: [8,64,2,16], formula: *f28, view: channels-last}
    x: {shape: [8,1,8,32], formula: *f33, view: channels-last}
  out: *o2
  expect: {shape: [64,1,10,3], digest: "420979dd069ec1944a9f31ef0fefd1ad2d4a4fccd877668082d11f4f6a0b202a"}
- id: conv_grad_weight/layers/n16-c4to13-in3x28-k3x3-d2x2-p2x5to0x1-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [13,4,3,3], pads: [2,5,0,1], dilations: [2,2]}
  inputs:
    dy: {shape: [16,13,1,30], formula: *f7, view: channels-last}
    x: {shape: [16,4,3,28], formula: *f8, view: channels-last}
  expect: {shape: [13,4,3,3], digest: "76134c9759150a160c29d4c8f1aa059581a0f050e28f89990f1200061e1d1189"}
- id: conv_grad_weight/layers/g2-c96to282-in8x8-k1x1-s3x2-w-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [282,48,1,1], strides: [3,2], groups: 2}
  inputs:
    dy: {shape: [1,282,3,4], formula: *f30}
    x: {shape: [1,96,8,8], formula: *f47}
  out: *o5
  expect: {shape: [282,48,1,1], digest: "807c9b3b473ad92e5c9e6191661c781af568933e2d4413f4e753dd3cbc084113"}
- id: conv_grad_weight/layers/c32to32-in16x16-k3x3-s2x2-p1x1-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,32,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,32,8,8], formula: *f29, view: channels-last}
    x: {shape: [1,32,16,16], formula: *f26}
  out: *o2
  expect: {shape: [32,32,3,3], digest: "5b794f84026cf8f4490f7a49847c89c3a78909f1127558eefa5a8fc580a9eeb4"}
- id: conv_grad_weight/layers/n16-c3to3-in5x32-k1x1-w-channels-last-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,3,1,1]}
  inputs:
    dy: {shape: [16,3,5,32], formula: *f10, view: channels-last}
    x: {shape: [16,3,5,32], formula: *f7, view: transposed}
  out: *o2
  expect: {shape: [3,3,1,1], digest: af9f74d85e0963d50346c79004623061410ba64b04e79268d69d7396927b24f3}
- id: conv_grad_weight/layers/g9-c9to9-in40x40-k3x3-s4x1-p4x4to1x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [9,1,3,3], strides: [4,1], pads: [4,4,1,2], groups: 9}
  inputs:
    dy: {shape: [1,9,11,44], formula: *f33, view: channels-last}
    x: {shape: [1,9,40,40], formula: *f26, view: channels-last}
  out: *o2
  expect: {shape: [9,1,3,3], digest: "6f24d7bb0d52b5599d510c2c2c5351024c8c9da506d57cce07b2bb75bc6ce0c1"}
- id: conv_grad_weight/layers/c4to4-in8x68-k5x5-p2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [4,4,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,4,8,68], formula: *f10}
    x: {shape: [1,4,8,68], formula: *f7}
  expect: {shape: [4,4,5,5], digest: "303233c68b20440495f18e3e973e47a5655019480d84ad38287429a4331d1671"}
- id: conv_grad_weight/layers/n8-g16-c16to16-in14x14-k1x3-s3x1-p4x4to1x4-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [16,1,1,3], strides: [3,1], pads: [4,4,1,4], groups: 16}
  inputs:
    dy: {shape: [8,16,7,20], formula: *f15, view: channels-last}
    x: {shape: [8,16,14,14], formula: *f16}
  out: *o1
  expect: {shape: [16,1,1,3], digest: "4f3cd5a47b39621848eab0a49ed0011e5aa0f70ab2fa2345b33e63a49b15da39"}
- id: conv_grad_weight/layers/n16-c1to1-in1x8x63-k1x4x3-s3x1x1-p3x0x0to0x0x0-y-channel-slice
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,1,1,4,3], strides: [3,1,1], pads: [3,0,0,0,0,0]}
  inputs:
    dy: {shape: [16,1,2,5,61], formula: *f7, view: channel-slice}
    x: {shape: [16,1,1,8,63], formula: *f8}
  expect: {shape: [1,1,1,4,3], digest: "3c04071fb0e234484aa99b18aedd1098867ec9c41980457f3fb2958893760328"}
- id: conv_grad_weight/layers/n3-c45to32-in1x133-k1x1-p0x6to0x0-w-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,45,1,1], pads: [0,6,0,0]}
  inputs:
    dy: {shape: [3,32,1,139], formula: *f11}
    x: {shape: [3,45,1,133], formula: *f3}
  out: *o7
  expect: {shape: [32,45,1,1], digest: "120034a8c6e843c118bec10f2a77cb1273e783cd75ae790e948eec349eae296d"}
- id: conv_grad_weight/layers/n16-g33-c33to132-in1x4-k5x3-p2x1-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [132,1,5,3], pads: [2,1,2,1], groups: 33}
  inputs:
    dy: {shape: [16,132,1,4], formula: *f27}
    x: {shape: [16,33,1,4], formula: *f24}
  out: *o2
  expect: {shape: [132,1,5,3], digest: "494298fd23c2faef55619b0c6238dbe8b9d7b3e4d8ecdd044f87c21046f8e16e"}
- id: conv_grad_weight/layers/c3to261-in12x12-k1x5-s4x4-p0x2-w-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [261,3,1,5], strides: [4,4], pads: [0,2,0,2]}
  inputs:
    dy: {shape: [1,261,3,3], formula: *f23}
    x: {shape: [1,3,12,12], formula: *f18}
  out: *o8
  expect: {shape: [261,3,1,5], digest: bf4c4fcf37644534570e38d5cf8e9fab24d8b6cd167b53252bab093714630d4b}
- id: conv_grad_weight/layers/g34-c34to102-in63-k6-s2-p3
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [102,1,6], strides: [2], pads: [3,3], groups: 34}
  inputs:
    dy: {shape: [1,102,32], formula: *f30}
    x: {shape: [1,34,63], formula: *f38}
  out: *o1
  expect: {shape: [102,1,6], digest: "3651e76c172118088bf984dd3890fa7d0c685ea6425ffb779c5d093f692927c3"}
- id: conv_grad_weight/layers/n3-c1to29-in65x21-k1x7-d4x3-p4x0-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [29,1,1,7], pads: [4,0,4,0], dilations: [4,3]}
  inputs:
    dy: {shape: [3,29,73,3], formula: *f10, view: channels-last}
    x: {shape: [3,1,65,21], formula: *f7, view: channel-slice}
  out: *o1
  expect: {shape: [29,1,1,7], digest: "0d2c165713ac86223f881592658fcc94057af3b037fd5e49020dc56a629db6e4"}
- id: conv_grad_weight/layers/g48-c48to48-in24x24-k3x3-s3x3-p1x1-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [48,1,3,3], strides: [3,3], pads: [1,1,1,1], groups: 48}
  inputs:
    dy: {shape: [1,48,8,8], formula: *f28}
    x: {shape: [1,48,24,24], formula: *f33}
  expect: {shape: [48,1,3,3], digest: e1b6c450d10809d7218fdd9532f640210bf54426c5bedc1bcbaec98573673e58}
- id: conv_grad_weight/layers/g2-c2to128-in1x24x24-k2x2x2-s2x2x2-p1x2x0to0x1x2-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [128,1,2,2,2], strides: [2,2,2], pads: [1,2,0,0,1,2], groups: 2}
  inputs:
    dy: {shape: [1,128,1,13,13], formula: *f12, view: channels-last}
    x: {shape: [1,2,1,24,24], formula: *f13}
  out: *o1
  expect: {shape: [128,1,2,2,2], digest: "70056f1bc1d49f4976007b3e55f1580a429b75a1cc4fe34c16c3b07e69d0e7c3"}
- id: conv_grad_weight/layers/g9-c9to9-in19x79-k1x1-s3x3-w-channel-slice-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [9,1,1,1], strides: [3,3], groups: 9}
  inputs:
    dy: {shape: [1,9,7,27], formula: *f21, view: transposed}
    x: {shape: [1,9,19,79], formula: *f22}
  out: *o5
  expect: {shape: [9,1,1,1], digest: "8663c19197c5a06f0ad34922949132031b82093ecde7dd225d2e541eeff74fc1"}
- id: conv_grad_weight/layers/c69to1-in5x45-k5x5-w-channels-last-x-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,69,5,5]}
  inputs:
    dy: {shape: [1,1,1,41], formula: *f24}
    x: {shape: [1,69,5,45], formula: *f25, view: offset}
  out: *o2
  expect: {shape: [1,69,5,5], digest: "47637c4439ec06061c0d807bd3b323d0319f4423b071fc16bb28f3075b5d7bd1"}
- id: conv_grad_weight/layers/g8-c8to128-in45x45-k4x4-s4x4-p1x1to2x2
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [128,1,4,4], strides: [4,4], pads: [1,1,2,2], groups: 8}
  inputs:
    dy: {shape: [1,128,12,12], formula: *f20}
    x: {shape: [1,8,45,45], formula: *f21}
  expect: {shape: [128,1,4,4], digest: "2690c5cd245aa091ee8fc8404826240daab1601982d19588e165cada22bb0749"}
- id: conv_grad_weight/layers/g9-c9to9-in65x8-k3x3-d1x2-p1x2-x-stepped-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [9,1,3,3], pads: [1,2,1,2], dilations: [1,2], groups: 9}
  inputs:
    dy: {shape: [1,9,65,8], formula: *f11, view: channels-last}
    x: {shape: [1,9,65,8], formula: *f3, view: stepped}
  expect: {shape: [9,1,3,3], digest: "918fd4dcb7acaca3949210a8639fc4e6986cb77f18e1858ed4c844aa2c6d3036"}
- id: conv_grad_weight/layers/g16-c16to16-in42x43-k1x10-s2x1-d2x2-p2x0to0x0-w-transposed
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [16,1,1,10], strides: [2,1], pads: [2,0,0,0], dilations: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,22,25], formula: *f16}
    x: {shape: [1,16,42,43], formula: *f9}
  out: *o9
  expect: {shape: [16,1,1,10], digest: "390dded8f8616da4153db1a0ebec5e312c566baffe1815f8ad9ca778aff5659c"}
- id: conv_grad_weight/layers/n3-c20to1-in70x8-k3x3-s2x2-p1x1-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1,20,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,1,35,4], formula: *f30}
    x: {shape: [3,20,70,8], formula: *f48}
  out: *o2
  expect: {shape: [1,20,3,3], digest: "6716e9579b041716886afc837f22285b729d24d1abf5c578b7b8468773e9eb8e"}
- id: conv_grad_weight/layers/n3-g8-c376to512-in2x8-k1x1-s3x3-y-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [512,47,1,1], strides: [3,3], groups: 8}
  inputs:
    dy: {shape: [3,512,1,3], formula: *f32, view: stepped}
    x: {shape: [3,376,2,8], formula: *f24}
  expect: {shape: [512,47,1,1], digest: dab537cacda33bf1335d2ebcc32a158af565626c06c69229dc2310cab7e75513}
- id: conv_grad_weight/layers/n17-c8to64-in8x5-k5x5-s2x2-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [64,8,5,5], strides: [2,2]}
  inputs:
    dy: {shape: [17,64,2,1], formula: *f24}
    x: {shape: [17,8,8,5], formula: *f43}
  expect: {shape: [64,8,5,5], digest: "0562a425b4f2c4bfd8bb72611c3e1235e129221ed2a25308dcac0ac35ee58dfe"}
- id: conv_grad_weight/layers/c64to3-in13x13-k1x1-s2x2-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [3,64,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,7,7], formula: *f26, view: channels-last}
    x: {shape: [1,64,13,13], formula: *f39}
  expect: {shape: [3,64,1,1], digest: "791b8f7c139411af2fc586aa8dafc5c6035fc7e49c09debab9ae21005bd8c4da"}
- id: conv_grad_weight/layers/g130-c130to130-in8x8-k3x3-s2x2-x-channels-last-y-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [130,1,3,3], strides: [2,2], groups: 130}
  inputs:
    dy: {shape: [1,130,3,3], formula: *f23, view: padded-rows}
    x: {shape: [1,130,8,8], formula: *f18, view: channels-last}
  out: *o1
  expect: {shape: [130,1,3,3], digest: "6f544296dcf51f8d38cf07f4ace5d3eb7ccb0ce5c03213a51b7549128126f61e"}
- id: conv_grad_weight/layers/n16-c128to79-in1x1-k1x1-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [79,128,1,1]}
  inputs:
    dy: {shape: [16,79,1,1], formula: *f18}
    x: {shape: [16,128,1,1], formula: *f19}
  out: *o2
  expect: {shape: [79,128,1,1], digest: "47edde9a54e389509937661ed5931117e216f8756e2cca0674abc6929ad2f9b9"}
- id: conv_grad_weight/layers/n8-g2-c64to8-in64-k1-s2-p5to1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [8,32,1], strides: [2], pads: [5,1], groups: 2}
  inputs:
    dy: {shape: [8,8,35], formula: *f28, view: channels-last}
    x: {shape: [8,64,64], formula: *f35, view: channels-last}
  out: *o2
  expect: {shape: [8,32,1], digest: "68c6a6ac684b6867e662eeb7b1689320978d055a3f6b1f5ee06439d5d40f0867"}
- id: conv_grad_weight/layers/g2-c64to64-in8x8-k3x3-s2x2-p0x0to1x1-w-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [64,32,3,3], strides: [2,2], pads: [0,0,1,1], groups: 2}
  inputs:
    dy: {shape: [1,64,4,4], formula: *f36}
    x: {shape: [1,64,8,8], formula: *f37}
  out: *o4
  expect: {shape: [64,32,3,3], digest: "32997ab9083fa5453a298c826b666715838ba99d64d035b605a6d36a3bd73e2a"}
- id: conv_grad_weight/layers/n16-c3to1-in21x21-k3x3-s2x2-p1x1-x-stepped-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,1,11,11], formula: *f16, view: channels-last}
    x: {shape: [16,3,21,21], formula: *f9, view: stepped}
  out: *o1
  expect: {shape: [1,3,3,3], digest: e5b7dc65098baf35b99c418433b90909bf0408949fb76771c46954505e4a705b}
- id: conv_grad_weight/layers/n3-g4-c32to156-in10x10-k3x3-s3x3-w-offset-y-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [156,8,3,3], strides: [3,3], groups: 4}
  inputs:
    dy: {shape: [3,156,3,3], formula: *f27, view: padded-rows}
    x: {shape: [3,32,10,10], formula: *f24}
  out: *o12
  expect: {shape: [156,8,3,3], digest: aabe8562360aaaa248917897f5b875736ee4401b14928efaf2096d424086aab7}
- id: conv_grad_weight/layers/c71to144-in2x25-k1x1-s4x4-d3x2-p0x4to0x2-w-stepped-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [144,71,1,1], strides: [4,4], pads: [0,4,0,2], dilations: [3,2]}
  inputs:
    dy: {shape: [1,144,1,8], formula: *f6, view: channels-last}
    x: {shape: [1,71,2,25], formula: *f40, view: channels-last}
  out: *o6
  expect: {shape: [144,71,1,1], digest: "509ce3611e29e013595c9a0e7ba8a4398834e7239cec0c201a663d326a31b2ef"}
- id: conv_grad_weight/layers/c271to3-in1x64-k1x1-s3x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [3,271,1,1], strides: [3,2]}
  inputs:
    dy: {shape: [1,3,1,32], formula: *f27}
    x: {shape: [1,271,1,64], formula: *f24}
  out: *o1
  expect: {shape: [3,271,1,1], digest: "9c5fdb5798e6cbfab08a58d15bab8cac6b3f6d481e643895cfb61e210c607a22"}
- id: conv_grad_weight/layers/n8-c1to96-in71x3-k3x3-s4x2-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [96,1,3,3], strides: [4,2]}
  inputs:
    dy: {shape: [8,96,18,1], formula: *f28}
    x: {shape: [8,1,71,3], formula: *f35, view: channels-last}
  out: *o1
  expect: {shape: [96,1,3,3], digest: "903b4ff3ea07d6c3fea0bdf2f0fc7c7425041906dbeb9a406d157f03c8d3ed34"}
- id: conv_grad_weight/layers/c1to271-in16x16-k1x1-s4x4-x-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [271,1,1,1], strides: [4,4]}
  inputs:
    dy: {shape: [1,271,4,4], formula: *f41}
    x: {shape: [1,1,16,16], formula: *f28, view: channel-slice}
  expect: {shape: [271,1,1,1], digest: "0225634b7b46c5a178bd41eb1072803017e69f82d6d0f23f1377f02094acd837"}
- id: conv_grad_weight/layers/g4-c256to84-in2x2x36-k1x1x1-w-channels-last-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [84,64,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,84,2,2,36], formula: *f26}
    x: {shape: [1,256,2,2,36], formula: *f32, view: channels-last}
  out: *o2
  expect: {shape: [84,64,1,1,1], digest: e6f02d6ee98e73dea451a40511dae7585c7f5826fe42bc0d0748a853492e047e}
- id: conv_grad_weight/layers/c29to79-in12x32-k1x1-p0x1to2x4
  clauses: *c1
  dtypes: [float64]
  attrs: {w_shape: [79,29,1,1], pads: [0,1,2,4]}
  inputs:
    dy: {shape: [1,79,14,37], formula: *f8}
    x: {shape: [1,29,12,32], formula: *f11}
  out: *o1
  expect: {shape: [79,29,1,1], digest: "8f0ae81f0d61aba75bb7ffafe3bae0330c67789a9f831f90e2abc01413249421"}
- id: conv_grad_weight/layers/c143to64-in3-k4-s2-p1to2-y-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,143,4], strides: [2], pads: [1,2]}
  inputs:
    dy: {shape: [1,64,2], formula: *f51, view: transposed}
    x: {shape: [1,143,3], formula: *f52}
  expect: {shape: [64,143,4], digest: "3f4d44aefb94b00a24a9d1aee2944ef463e6d0b161a515b5d3362ffc4f1e0361"}
- id: conv_grad_weight/layers/n17-c16to68-in8x3-k3x3-s3x3-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [68,16,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [17,68,2,1], formula: *f28, view: channels-last}
    x: {shape: [17,16,8,3], formula: *f35}
  out: *o2
  expect: {shape: [68,16,3,3], digest: e960a794b074676eca4e89ac3556f5a37342f691f3726ed2fe7f54dfa3c67b30}
- id: conv_grad_weight/layers/c3to3-in20x128-k3x3-s2x2-y-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a30
  inputs:
    dy: {shape: [1,3,9,63], formula: *f7, view: transposed}
    x: {shape: [1,3,20,128], formula: *f8}
  expect: {shape: [3,3,3,3], digest: e46c49aa58a96786842ffe5988f9cbfbdc82337a73db07d9c91e165e33f4bd66}
- id: conv_grad_weight/layers/g3-c9to192-in3x3-k3x3-s2x2-d6x6-p6x6-w-transposed-y-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [192,3,3,3], strides: [2,2], pads: [6,6,6,6], dilations: [6,6], groups: 3}
  inputs:
    dy: {shape: [1,192,2,2], formula: *f40, view: offset}
    x: {shape: [1,9,3,3], formula: *f23}
  out: *o9
  expect: {shape: [192,3,3,3], digest: "9c9fae236f274e12aaf25620800a9bee255bcdac7d719069d11f8adb725514d0"}
- id: conv_grad_weight/layers/n16-g16-c16to48-in4x4-k3x3-d3x3-p1x1to2x2-w-offset-x-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [48,1,3,3], pads: [1,1,2,2], dilations: [3,3], groups: 16}
  inputs:
    dy: {shape: [16,48,1,1], formula: *f18}
    x: {shape: [16,16,4,4], formula: *f19, view: padded-rows}
  out: *o13
  expect: {shape: [48,1,3,3], digest: "85bd911c54c2d48d6ff666dc8b218b94d8526e07660c4149ec7d433ecff9ca94"}
- id: conv_grad_weight/layers/n8-g16-c512to512-in1x1x1-k1x1x1-w-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [512,32,1,1,1], groups: 16}
  inputs:
    dy: {shape: [8,512,1,1,1], formula: *f5, view: channel-slice}
    x: {shape: [8,512,1,1,1], formula: *f6}
  out: *o2
  expect: {shape: [512,32,1,1,1], digest: "3ddcb52d1b1753a86784c35f50bd1a7a56242323b1d3132d11008a8c28eb5da6"}
- id: conv_grad_weight/layers/c3to264-in1x31-k3x3-s2x2-p1x1-w-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [264,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,264,1,16], formula: *f30}
    x: {shape: [1,3,1,31], formula: *f47}
  out: *o13
  expect: {shape: [264,3,3,3], digest: "6461cfa5f8ce702aa5e42e8daf5606ae6486e5602b246e87e9c72da186d0f751"}
- id: conv_grad_weight/layers/n2-g16-c16to16-in16x16-k5x5-s4x4-p3x1to8x0-x-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [16,1,5,5], strides: [4,4], pads: [3,1,8,0], groups: 16}
  inputs:
    dy: {shape: [2,16,6,4], formula: *f24}
    x: {shape: [2,16,16,16], formula: *f25, view: offset}
  expect: {shape: [16,1,5,5], digest: d8772bcf0d6b8e8d7f251f0cde8e5eba9154daaae583261c71652b3a7134cd96}
- id: conv_grad_weight/layers/n8-c32to288-in1x13-k1x1-s4x4-x-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [288,32,1,1], strides: [4,4]}
  inputs:
    dy: {shape: [8,288,1,4], formula: *f32, view: channels-last}
    x: {shape: [8,32,1,13], formula: *f24, view: channel-slice}
  expect: {shape: [288,32,1,1], digest: efb15f761322fc0debb772bf02cb1432d52bbb29cec30742cdfa4ed73532bba5}
- id: conv_grad_weight/layers/n16-c44to96-in15-k1-s4-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [96,44,1], strides: [4]}
  inputs:
    dy: {shape: [16,96,4], formula: *f28, view: channels-last}
    x: {shape: [16,44,15], formula: *f29}
  expect: {shape: [96,44,1], digest: dc92c597020d00e6ce264f58c3f7ee72cc0e245a935e047ef950e92de1ce970f}
- id: conv_grad_weight/layers/g16-c16to16-in2x4x192-k2x2x2-s2x2x2-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [16,1,2,2,2], strides: [2,2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,1,2,96], formula: *f20}
    x: {shape: [1,16,2,4,192], formula: *f21}
  out: *o3
  expect: {shape: [16,1,2,2,2], digest: "5f20dafaba00bfeda26019fb7ec1d783eb91e71908b064f89a1f4027d93531c8"}
- id: conv_grad_weight/layers/n8-c1to128-in10x22-k9x1-s3x3-d2x2-p2x1to5x0-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [128,1,9,1], strides: [3,3], pads: [2,1,5,0], dilations: [2,2]}
  inputs:
    dy: {shape: [8,128,1,8], formula: *f28}
    x: {shape: [8,1,10,22], formula: *f29, view: offset}
  out: *o1
  expect: {shape: [128,1,9,1], digest: "55bffbd74089652e923795b08a9185b27dbb0655195ddb06631bdbecda322fd4"}
- id: conv_grad_weight/layers/g2-c2to516-in2x7-k3x3-s1x2-p1x1-w-channels-last-x-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [516,1,3,3], strides: [1,2], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,516,2,4], formula: *f23}
    x:
      shape: [1,2,2,7]
      data: |
        -1 4 4 4 -1 4 -4 -5 5 5 3 5 -2 5 2 2 5 2 5 1 -3 4 2 1 2 5 4 -3
      view: stepped
  out: *o2
  expect: {shape: [516,1,3,3], digest: d6e34e13d19bf3a0eaefdda81638262baec811080eb3f20dc4df37e94a148a24}
- id: conv_grad_weight/layers/n8-g16-c16to16-in8x3-k1x7-s1x7-p1x1to8x4-x-stepped-y-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [16,1,1,7], strides: [1,7], pads: [1,1,8,4], groups: 16}
  inputs:
    dy: {shape: [8,16,17,1], formula: *f32, view: offset}
    x: {shape: [8,16,8,3], formula: *f24, view: stepped}
  expect: {shape: [16,1,1,7], digest: "1d72bb98d845b59accdb95b45d0924c14dfb3daab355da84caae8cb7f6e3aa56"}
- id: conv_grad_weight/layers/n8-c31to77-in1x5-k3x4-s4x1-p1x1-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [77,31,3,4], strides: [4,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,77,1,4], formula: *f32}
    x: {shape: [8,31,1,5], formula: *f24, view: stepped}
  expect: {shape: [77,31,3,4], digest: c1c8d208756dcb129d42a87bd8aad5b990f71400a20a4ece68b9c5190745c57f}
- id: conv_grad_weight/layers/c268to4-in8x3-k5x5-s2x2-p2x2to1x1-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,268,5,5], strides: [2,2], pads: [2,2,1,1]}
  inputs:
    dy: {shape: [1,4,4,1], data: -1 4 2 -2 -3 -2 2 2 -2 -4 -4 -2 -3 -3 -2 -4}
    x: {shape: [1,268,8,3], formula: *f19, view: channels-last}
  out: *o2
  expect: {shape: [4,268,5,5], digest: "3fe28b50c9f0e4347a6afbe59009cd959f919b95ca9aaadcfd173f6c68373693"}
- id: conv_grad_weight/layers/n8-c1to3-in9x62-k2x2-s2x2-w-transposed-x-stepped-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,1,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [8,3,4,31], formula: *f11, view: channels-last}
    x: {shape: [8,1,9,62], formula: *f3, view: stepped}
  out: *o9
  expect: {shape: [3,1,2,2], digest: f4491feb8b8815aab434f7f4edaac32f9b0f593060e0f9e3ff14eda4a5016932}
- id: conv_grad_weight/layers/n8-g8-c8to8-in1x12x12-k1x4x1-d2x2x2-p1x1x0to0x1x1-w-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [8,1,1,4,1], pads: [1,1,0,0,1,1], dilations: [2,2,2], groups: 8}
  inputs:
    dy: {shape: [8,8,2,8,13], formula: *f11}
    x: {shape: [8,8,1,12,12], formula: *f3}
  out: *o5
  expect: {shape: [8,1,1,4,1], digest: dc15961475d0f69e375d9c74558ca7322a585433746a308b6ecbdcfaa420e2a2}
- id: conv_grad_weight/layers/c3to79-in5x142-k3x3-s2x2-x-channels-last-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [79,3,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [1,79,2,70], formula: *f26, view: offset}
    x: {shape: [1,3,5,142], formula: *f32, view: channels-last}
  expect: {shape: [79,3,3,3], digest: db7ca188929c0cd2f3d7d03b9031314bfbc5c41319250b562d4f0953961e7994}
- id: conv_grad_weight/layers/c69to3-in20x20-k1x2-d4x1-p1x5-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,69,1,2], pads: [1,5,1,5], dilations: [4,1]}
  inputs:
    dy: {shape: [1,3,22,29], formula: *f15, view: channels-last}
    x: {shape: [1,69,20,20], formula: *f16}
  out: *o2
  expect: {shape: [3,69,1,2], digest: "31c92a1b10585f9f3f86f0ca83bd2ba0101f50b158f9c954b76e86cac7ae98f2"}
- id: conv_grad_weight/layers/c32to64-in2x8x2-k2x2x2-s2x2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [64,32,2,2,2], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,64,1,4,1], formula: *f23}
    x: {shape: [1,32,2,8,2], formula: *f18}
  expect: {shape: [64,32,2,2,2], digest: a0a46f29194140f68b99b28023801ab37e0a3119640b549298bac7a73a49392b}
- id: conv_grad_weight/layers/n8-g16-c16to48-in1x2x61-k1x5x3-s2x2x2-p0x2x1-w-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [48,1,1,5,3], strides: [2,2,2], pads: [0,2,1,0,2,1], groups: 16}
  inputs:
    dy: {shape: [8,48,1,1,31], formula: *f30}
    x: {shape: [8,16,1,2,61], formula: *f48}
  out: *o6
  expect: {shape: [48,1,1,5,3], digest: "51147ca348fc2736630d15e1cfaa9da8557bae253801ede22fc5499658898bf9"}
- id: conv_grad_weight/layers/n3-g2-c76to82-in1x32-k1x4-p0x1-w-padded-rows-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [82,38,1,4], pads: [0,1,0,1], groups: 2}
  inputs:
    dy: {shape: [3,82,1,31], formula: *f33}
    x: {shape: [3,76,1,32], formula: *f26}
  out: *o7
  expect: {shape: [82,38,1,4], digest: "2f27f57f520e1af801e0a4d8e817dfed5e8254aa4dc99636d57defcd2fcc3757"}
- id: conv_grad_weight/layers/n16-c4to32-in2x32-k3x3-p0x0to1x0-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,4,3,3], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [16,32,1,30], formula: *f28}
    x: {shape: [16,4,2,32], formula: *f35, view: stepped}
  expect: {shape: [32,4,3,3], digest: "4aa051e6bfa9358574716e873c846e294cb6630460e7c04ffe895df9f175d281"}
- id: conv_grad_weight/layers/n16-c3to1-in1x23-k7x7-s2x2-p3x3-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,3,7,7], strides: [2,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [16,1,1,12], formula: *f22, view: padded-rows}
    x: {shape: [16,3,1,23], formula: *f12}
  out: *o1
  expect: {shape: [1,3,7,7], digest: "284b4fd3d2ff31a242caafde9f74d47e38b9ea8563ea0a88066de9af5b351873"}
- id: conv_grad_weight/layers/n3-c1to32-in1x69x32-k3x4x3-s4x4x4-p4x1x1to0x0x0-x-channel-slice-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,1,3,4,3], strides: [4,4,4], pads: [4,1,1,0,0,0]}
  inputs:
    dy: {shape: [3,32,1,17,8], formula: *f35, view: stepped}
    x: {shape: [3,1,1,69,32], formula: *f26, view: channel-slice}
  expect: {shape: [32,1,3,4,3], digest: "2d07a41ae992770085117e9815300bfd0730745883e60b24aaad5e69dfc087ae"}
- id: conv_grad_weight/layers/c1to1-in1x55x55-k2x2x2-s2x2x2-p1x1x3to1x1x1-w-transposed-x-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,1,2,2,2], strides: [2,2,2], pads: [1,1,3,1,1,1]}
  inputs:
    dy: {shape: [1,1,1,28,29], formula: {seed: 205, low: -1, high: 1}}
    x: {shape: [1,1,1,55,55], formula: {seed: 206, low: -1, high: 1}, view: channels-last}
  out: *o10
  expect: {shape: [1,1,2,2,2], data: 0 0 0 0 -27 -6 18 -24}
- id: conv_grad_weight/layers/g2-c8to2-in5x5x13-k5x5x3-s4x4x4-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [2,4,5,5,3], strides: [4,4,4], groups: 2}
  inputs:
    dy: {shape: [1,2,1,1,3], data: -4 -5 4 5 -1 2, view: channel-slice}
    x: {shape: [1,8,5,5,13], formula: *f37, view: channels-last}
  out: *o2
  expect: {shape: [2,4,5,5,3], digest: "77389b74f7a2d14f6f451650f1ee3e5527584ed29b98d7ca7ee1c7aab7a38f12"}
- id: conv_grad_weight/layers/c37to3-in89x5-k9x1-s2x2-p4x0-w-stepped-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,37,9,1], strides: [2,2], pads: [4,0,4,0]}
  inputs:
    dy: {shape: [1,3,45,3], formula: *f30, view: stepped}
    x: {shape: [1,37,89,5], formula: *f48}
  out: *o6
  expect: {shape: [3,37,9,1], digest: "400800cd7ce6f28f3097eefd5dd7016cd300ae5d0aae8667b5ca3d18a6d51ff6"}
- id: conv_grad_weight/layers/n8-c1to4-in5x29-k7x7-p3x3-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,1,7,7], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [8,4,5,29], formula: *f8, view: channels-last}
    x: {shape: [8,1,5,29], formula: *f11}
  expect: {shape: [4,1,7,7], digest: befa1d0537d8b180231544ab827a1de1f9ed38a86a145cfe2f99bcc8effe769b}
- id: conv_grad_weight/layers/g16-c16to16-in7x61-k7x7-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [16,1,7,7], groups: 16}
  inputs:
    dy: {shape: [1,16,1,55], formula: *f30}
    x: {shape: [1,16,7,61], formula: *f47, view: channels-last}
  expect: {shape: [16,1,7,7], digest: b62de7acd9861ab46c2fa7c85f7f99544af30f11bcbddfae635d766ea0108e7c}
- id: conv_grad_weight/layers/n17-c31to48-in3x3-k3x3-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [48,31,3,3]}
  inputs:
    dy: {shape: [17,48,1,1], formula: *f23}
    x: {shape: [17,31,3,3], formula: *f18}
  out: *o3
  expect: {shape: [48,31,3,3], digest: "4b15e0c906135cc75c546911e08f12c314ef0cd34b80287eaa9461938c07fb23"}
- id: conv_grad_weight/layers/n8-c64to4-in1x16-k3x3-s3x1-p1x8to3x1-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [4,64,3,3], strides: [3,1], pads: [1,8,3,1]}
  inputs:
    dy: {shape: [8,4,1,23], formula: *f24}
    x: {shape: [8,64,1,16], formula: *f43, view: channels-last}
  out: *o1
  expect: {shape: [4,64,3,3], digest: f6bbb177568da8894f8c4d5dd3fe90e5ded5749b164a458a6e53020e74dd8940}
- id: conv_grad_weight/layers/c64to64-in14x14-k2x2-s4x1-d2x1-p1x2to3x1
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [64,64,2,2], strides: [4,1], pads: [1,2,3,1], dilations: [2,1]}
  inputs:
    dy: {shape: [1,64,4,16], formula: *f27}
    x: {shape: [1,64,14,14], formula: *f24}
  expect: {shape: [64,64,2,2], digest: "94befb17ddbbcc503502a6900f291de97aff6687a42011e20c03973c559a908b"}
- id: conv_grad_weight/layers/g48-c48to48-in2x64-k3x3-s2x2-p1x0to0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [48,1,3,3], strides: [2,2], pads: [1,0,0,1], groups: 48}
  inputs:
    dy: {shape: [1,48,1,32], formula: *f30, view: channels-last}
    x: {shape: [1,48,2,64], formula: *f48, view: channels-last}
  out: *o2
  expect: {shape: [48,1,3,3], digest: "5af6dba8837656b9924895f86c5cf7a53771c1e658f371129aa34e090b2e8e53"}
- id: conv_grad_weight/layers/g8-c8to8-in32x32-k3x3-w-offset
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [8,1,3,3], groups: 8}
  inputs:
    dy: {shape: [1,8,30,30], formula: *f8}
    x: {shape: [1,8,32,32], formula: *f11}
  out: *o13
  expect: {shape: [8,1,3,3], digest: "5668a45b274a4bb12cc5a1922b6e4c0b4fe6bf2dcd7245e1bf3267115725c1a2"}
- id: conv_grad_weight/layers/n3-c4to20-in17x32-k1x1-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [20,4,1,1]}
  inputs:
    dy: {shape: [3,20,17,32], formula: *f16, view: channels-last}
    x: {shape: [3,4,17,32], formula: *f9, view: channels-last}
  out: *o1
  expect: {shape: [20,4,1,1], digest: dd84155786639eeb1f65ca1fea7cb2d01725121f5061ab8c8548be0446440d08}
- id: conv_grad_weight/layers/n2-c32to16-in1x76-k5x5-s2x2-p2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [16,32,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [2,16,1,38], formula: *f46, view: channels-last}
    x: {shape: [2,32,1,76], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [16,32,5,5], digest: "286a863cf74b7f5964870523a1ff2012080f011b0b146386ca51e0f43e47d93c"}
- id: conv_grad_weight/layers/c37to16-in66x6-k1x3-d2x1-p0x3to1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [16,37,1,3], pads: [0,3,1,1], dilations: [2,1]}
  inputs:
    dy: {shape: [1,16,67,8], formula: *f15}
    x: {shape: [1,37,66,6], formula: *f16}
  expect: {shape: [16,37,1,3], digest: "28478ac385445dd74bc188bf4d254f6192becc707ebe9036d311f993288f0080"}
- id: conv_grad_weight/layers/n16-c1to32-in5x32-k5x5-w-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,1,5,5]}
  inputs:
    dy: {shape: [16,32,1,28], formula: *f7}
    x: {shape: [16,1,5,32], formula: *f8}
  out: *o10
  expect: {shape: [32,1,5,5], digest: "3a7dddb1ffda914fb2f0d2706bf6257ea216650b98b6d4ae2bdc1a682e86ecbe"}
- id: conv_grad_weight/layers/c32to39-in1x41-k3x3-s2x2-p1x1-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [39,32,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,39,1,21], formula: *f27, view: channels-last}
    x: {shape: [1,32,1,41], formula: *f24, view: channels-last}
  out: *o7
  expect: {shape: [39,32,3,3], digest: "884ccaac7adc0f40c49a6e83e9aed88b3fdab2f1e059ec256ba08e9ef6b7479b"}
- id: conv_grad_weight/layers/n3-g2-c128to6-in9x4-k5x5-d2x2-p0x6-w-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [6,64,5,5], pads: [0,6,0,6], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,6,1,8], formula: *f30}
    x: {shape: [3,128,9,4], formula: *f48}
  out: *o5
  expect: {shape: [6,64,5,5], digest: "3cbf81b2bab47835bca9cf3fee3dbfc63624114dc583618c3c0c5417d8eb8ed5"}
- id: conv_grad_weight/layers/c39to4-in3x194-k3x3-w-offset-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,39,3,3]}
  inputs:
    dy: {shape: [1,4,1,192], formula: *f12}
    x: {shape: [1,39,3,194], formula: *f13, view: channels-last}
  out: *o12
  expect: {shape: [4,39,3,3], digest: f95ff6963383499a2e9fad353bda08d667ca6af94fe76fe48e4ebe1e8cc1c06f}
- id: conv_grad_weight/layers/g2-c16to64-in1x10x7-k3x3x3-s3x3x3-p1x1x1-x-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [64,8,3,3,3], strides: [3,3,3], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,64,1,4,3], formula: *f18}
    x: {shape: [1,16,1,10,7], formula: *f19, view: channel-slice}
  expect: {shape: [64,8,3,3,3], digest: "2fbd9753245a47f23b5525126d222c3afc257f326d149be8380570ecb246046b"}
- id: conv_grad_weight/layers/c256to1-in2x31-k1x5-d2x2-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [1,256,1,5], dilations: [2,2]}
  inputs:
    dy: {shape: [1,1,2,23], formula: *f26, view: padded-rows}
    x: {shape: [1,256,2,31], formula: *f39, view: channels-last}
  out: *o2
  expect: {shape: [1,256,1,5], digest: "5d858c6e2ac4f2f71c705ab2dcd9e5eeb55a87476263db485a317280974b0400"}
- id: conv_grad_weight/layers/n16-c31to45-in1x4-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [45,31,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,45,1,2], formula: *f26}
    x: {shape: [16,31,1,4], formula: *f27}
  expect: {shape: [45,31,3,3], digest: "3b3f27f9be5b297f3d6fe1df869780c1f4f3e1501c2555a76741b24833632218"}
- id: conv_grad_weight/layers/g129-c129to129-in5x4-k5x5-p0x1to0x0-w-stepped-x-padded-rows-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [129,1,5,5], pads: [0,1,0,0], groups: 129}
  inputs:
    dy: {shape: [1,129,1,1], formula: &f57 {seed: 4, low: -9, high: 9}, view: stepped}
    x: {shape: [1,129,5,4], formula: *f51, view: padded-rows}
  out: *o8
  expect: {shape: [129,1,5,5], digest: "1e626b857239a304bdabfcd845564be59c4bad70840009a728b462eed4815ab5"}
- id: conv_grad_weight/layers/n17-c64to32-in1x3-k1x9-s1x9-p0x4
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [32,64,1,9], strides: [1,9], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [17,32,1,1], formula: *f5}
    x: {shape: [17,64,1,3], formula: *f6}
  expect: {shape: [32,64,1,9], digest: a6a8e710bbca61e8c32a0aaa6f84cff63b99c2401547dec808e0d3b7e92dc9a9}
- id: conv_grad_weight/layers/c16to45-in24x24-k1x1-w-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [45,16,1,1]}
  inputs:
    dy: {shape: [1,45,24,24], formula: *f11}
    x: {shape: [1,16,24,24], formula: *f3}
  out: *o11
  expect: {shape: [45,16,1,1], digest: "982056952a5334ad558dc9a1c58e67fae2688f6c84b0df5ffb00564e5a98d8e9"}
- id: conv_grad_weight/layers/n8-c128to16-in1x8-k1x5-x-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [16,128,1,5]}
  inputs:
    dy: {shape: [8,16,1,4], formula: *f25}
    x: {shape: [8,128,1,8], formula: *f30, view: channel-slice}
  out: *o1
  expect: {shape: [16,128,1,5], digest: b79877f0558944a447abc82af2e7b7bd75a6ac95a533448217e4be03016c53f7}
- id: conv_grad_weight/layers/n8-c4to16-in21x21-k1x4-s1x3-p0x1-w-padded-rows-x-channels-last-y-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [16,4,1,4], strides: [1,3], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [8,16,21,7], formula: *f16, view: transposed}
    x: {shape: [8,4,21,21], formula: *f9, view: channels-last}
  out: *o7
  expect: {shape: [16,4,1,4], digest: "91ec1cf64589aebe917613f7afeaa5a4a976a7204db439c7f6fd8e65242686b2"}
- id: conv_grad_weight/layers/n17-c77to32-in3x3-k3x3-s3x2-d1x2-p0x1to0x2-y-transposed
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,77,3,3], strides: [3,2], pads: [0,1,0,2], dilations: [1,2]}
  inputs:
    dy: {shape: [17,32,1,1], formula: *f36, view: transposed}
    x: {shape: [17,77,3,3], formula: *f37}
  expect: {shape: [32,77,3,3], digest: "9e0bd8082848757a417be3b3b32a9a0f55901185f70895152b5e9b88b2543427"}
- id: conv_grad_weight/layers/n8-c3to320-in11-k3-s3-w-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [320,3,3], strides: [3]}
  inputs:
    dy: {shape: [8,320,3], formula: *f41, view: padded-rows}
    x: {shape: [8,3,11], formula: *f28}
  out: *o2
  expect: {shape: [320,3,3], digest: "1d3f7722b1bebb9693fde1ca36e5ec2095a69ba173f293e2bbe49d386d649968"}
- id: conv_grad_weight/layers/g48-c48to48-in8x8-k7x7-s2x2-p3x3-y-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: &a31 {w_shape: [48,1,7,7], strides: [2,2], pads: [3,3,3,3], groups: 48}
  inputs:
    dy: {shape: [1,48,4,4], formula: *f24, view: channel-slice}
    x: {shape: [1,48,8,8], formula: *f43}
  expect: {shape: [48,1,7,7], digest: "894a96cb1d1d43d1ea4d0b782390261d26fb32b861ba602faead2d130fd04baa"}
- id: conv_grad_weight/layers/n9-g48-c48to48-in9x9-k3x3-s3x2-w-channel-slice-x-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [48,1,3,3], strides: [3,2], groups: 48}
  inputs:
    dy: {shape: [9,48,3,4], formula: *f26}
    x: {shape: [9,48,9,9], formula: *f32, view: transposed}
  out: *o5
  expect: {shape: [48,1,3,3], digest: a2eeeaf6f56c8c7a586c8c287ff879db40a12229e7855a2f32d723210bd03f35}
- id: conv_grad_weight/layers/n8-c31to47-in1x2x23-k1x4x1-s2x2x2-p0x1x0to0x2x0-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [47,31,1,4,1], strides: [2,2,2], pads: [0,1,0,0,2,0]}
  inputs:
    dy: {shape: [8,47,1,1,12], formula: *f30, view: padded-rows}
    x: {shape: [8,31,1,2,23], formula: *f38}
  expect: {shape: [47,31,1,4,1], digest: "27e842f0d2013845a2ac930994ff9daa67204a893a67809ba503d0b3dec8e3a7"}
- id: conv_grad_weight/layers/g8-c8to512-in47-k7-p2to1-w-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [512,1,7], pads: [2,1], groups: 8}
  inputs:
    dy: {shape: [1,512,44], formula: *f24}
    x: {shape: [1,8,47], formula: *f46}
  out: *o5
  expect: {shape: [512,1,7], digest: "836a14120f3db66c8973f79306aa80407bc770156b40b1a211b0c591a4219007"}
- id: conv_grad_weight/layers/n3-g2-c142to128-in2x21-k1x1-s3x3-x-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [128,71,1,1], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [3,128,1,7], formula: *f24}
    x: {shape: [3,142,2,21], formula: *f25, view: channel-slice}
  expect: {shape: [128,71,1,1], digest: "15145b11ad2980be9b30b7778ce9d524fa8c880709b4927e72fa167f8e4b81ee"}
- id: conv_grad_weight/layers/g16-c16to16-in65x13-k1x11-w-channels-last-y-stepped-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [16,1,1,11], groups: 16}
  inputs:
    dy: {shape: [1,16,65,3], formula: *f30, view: stepped}
    x: {shape: [1,16,65,13], formula: *f47}
  out: *o2
  expect: {shape: [16,1,1,11], digest: "2a4344f37a8b71a4ec1cc6238f03626d415c2b9ea5b0664d86bb8ec0c346861f"}
- id: conv_grad_weight/layers/n3-g2-c56to32-in33-k4-p1-w-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [32,28,4], pads: [1,1], groups: 2}
  inputs:
    dy: {shape: [3,32,32], formula: *f28}
    x: {shape: [3,56,33], formula: *f29}
  out: *o5
  expect: {shape: [32,28,4], digest: ea3361dfa5759fd927468bdf5b614070a75ede97271955214dc6a9987ec5e309}
- id: conv_grad_weight/layers/n3-g2-c2to2-in1x16x3-k4x4x4-p2x2x2-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [2,1,4,4,4], pads: [2,2,2,2,2,2], groups: 2}
  inputs:
    dy: {shape: [3,2,2,17,4], formula: *f15, view: channels-last}
    x: {shape: [3,2,1,16,3], formula: *f16, view: channels-last}
  out: *o1
  expect: {shape: [2,1,4,4,4], digest: e59e710e7fef29a9e6497891596bf8838ade05e5906107dcd01db114c966cdfc}
- id: conv_grad_weight/layers/c72to69-in1x12-k2x2-s4x4-p0x0to1x1-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [69,72,2,2], strides: [4,4], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,69,1,3], formula: *f28, view: channel-slice}
    x: {shape: [1,72,1,12], formula: *f35, view: channels-last}
  out: *o2
  expect: {shape: [69,72,2,2], digest: "2195d99ceb0bc9fc0814f1d93a79670bf990c2dc02377dfc82622db204efe673"}
- id: conv_grad_weight/layers/n16-g2-c8to56-in8x8-k8x8-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [56,4,8,8], groups: 2}
  inputs:
    dy: {shape: [16,56,1,1], formula: *f6, view: channel-slice}
    x: {shape: [16,8,8,8], formula: *f40, view: channels-last}
  expect: {shape: [56,4,8,8], digest: "9ee9bfe417880c5dbcadda7a1f3f6ac078c3c50a802f596daa71c9589cff76d0"}
- id: conv_grad_weight/layers/n3-g3-c84to135-in33x3-k2x2-s2x2-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [135,28,2,2], strides: [2,2], groups: 3}
  inputs:
    dy: {shape: [3,135,16,1], formula: *f26}
    x: {shape: [3,84,33,3], formula: *f32, view: padded-rows}
  expect: {shape: [135,28,2,2], digest: "57b84981a943505c355dce313c57213624a9b2a74cea428eb0edf3bb2a29abd5"}
- id: conv_grad_weight/layers/n3-c1to64-in8x308-k1x9-s4x4-p0x4
  clauses: *c1
  dtypes: [float32]
  attrs: {w_shape: [64,1,1,9], strides: [4,4], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [3,64,2,77], formula: *f16}
    x: {shape: [3,1,8,308], formula: *f9}
  expect: {shape: [64,1,1,9], digest: "32867e297d5c04db9542039f5a2cf1f734bf5067efd3a693af838a532284c6b4"}
- id: conv_grad_weight/layers/n8-c1to4-in67x13-k3x3-s4x4-p4x8-w-offset-x-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,1,3,3], strides: [4,4], pads: [4,8,4,8]}
  inputs:
    dy: {shape: [8,4,19,7], formula: *f15}
    x: {shape: [8,1,67,13], formula: *f16, view: channel-slice}
  out: *o12
  expect: {shape: [4,1,3,3], digest: a5a4b9c664c8db91114bd6a9e949be6138a91e5249be63cdc6162124620e7be7}
- id: conv_grad_weight/layers/n8-g2-c90to88-in13-k3-s3-w-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [88,45,3], strides: [3], groups: 2}
  inputs:
    dy: {shape: [8,88,4], formula: *f42, view: channels-last}
    x: {shape: [8,90,13], formula: *f28}
  out: *o2
  expect: {shape: [88,45,3], digest: abd099ec301e67516b44c7d2ecab41841a49cb42551b3439223eeb6258e8e4c8}
- id: conv_grad_weight/layers/n8-c1to1-in1x35x32-k1x1x1-s1x3x1-p0x1x1to2x1x0-x-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,1,1,1,1], strides: [1,3,1], pads: [0,1,1,2,1,0]}
  inputs:
    dy: {shape: [8,1,3,13,33], formula: {seed: 892, low: -1, high: 1}}
    x: {shape: [8,1,1,35,32], formula: {seed: 893, low: -1, high: 1}, view: channel-slice}
  out: *o1
  expect: *e1
- id: conv_grad_weight/layers/c4to32-in1x9x69-k1x1x7-s2x2x2-d1x2x1-p0x0x3-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,4,1,1,7], strides: [2,2,2], pads: [0,0,3,0,0,3], dilations: [1,2,1]}
  inputs:
    dy: {shape: [1,32,1,5,35], formula: *f14, view: channels-last}
    x: {shape: [1,4,1,9,69], formula: *f17, view: channel-slice}
  expect: {shape: [32,4,1,1,7], digest: "87aba540d937d0e32daf2c7dc7aeb79bb4e902c5fb9fffc25674636af53f8af6"}
- id: conv_grad_weight/layers/c64to3-in1x2x45-k3x3x3-s1x4x1-p1x0x0to1x1x4-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [3,64,3,3,3], strides: [1,4,1], pads: [1,0,0,1,1,4]}
  inputs:
    dy: {shape: [1,3,1,1,47], formula: *f39}
    x: {shape: [1,64,1,2,45], formula: *f24, view: channels-last}
  out: *o2
  expect: {shape: [3,64,3,3,3], digest: "5ece56503bad89f1a20e85a238d29bd1310f0195ae1576b72b6b6a51f02f58e0"}
- id: conv_grad_weight/layers/c4to3-in66x66-k1x4-p0x1-w-channels-last-x-padded-rows
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,4,1,4], pads: [0,1,0,1]}
  inputs:
    dy: {shape: [1,3,66,65], formula: *f9}
    x: {shape: [1,4,66,66], formula: *f10, view: padded-rows}
  out: *o3
  expect: {shape: [3,4,1,4], digest: ac401a5c5d228e8442ead84692c5f758c1576b18ebaed19904e93b8e555207fc}
- id: conv_grad_weight/layers/g144-c144to144-in3-k1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [144,1,1], groups: 144}
  inputs:
    dy: {shape: [1,144,3], formula: *f28, view: channels-last}
    x: {shape: [1,144,3], formula: *f33, view: channels-last}
  out: *o2
  expect: {shape: [144,1,1], digest: "0b6b0703f28cd102ab67bc2a9da81fda863441919ecce502409470c2d25ca3ba"}
- id: conv_grad_weight/layers/n8-c64to3-in4x4-k5x5-s2x2-p2x2-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [3,64,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [8,3,2,2], formula: *f39, view: channels-last}
    x: {shape: [8,64,4,4], formula: *f24}
  expect: {shape: [3,64,5,5], digest: "56c0b27e88b9519b86f37778b78a3b8cc8e0e510dc9e4cecaa82e5b3a2959ce0"}
- id: conv_grad_weight/layers/c1to140-in4-k7-s2-p1to2-w-padded-rows-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [140,1,7], strides: [2], pads: [1,2]}
  inputs:
    dy: {shape: [1,140,1], formula: *f24, view: channels-last}
    x: {shape: [1,1,4], formula: *f43, view: channels-last}
  out: *o11
  expect: {shape: [140,1,7], digest: "71c8163d81011bd5ca428544df52616153c721bcecba08e0f23756ce395ebfa6"}
- id: conv_grad_weight/layers/n8-g8-c256to8-in2x2-k4x4-p1x2-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [8,32,4,4], pads: [1,2,1,2], groups: 8}
  inputs:
    dy: {shape: [8,8,1,3], formula: *f42}
    x: {shape: [8,256,2,2], formula: *f28}
  expect: {shape: [8,32,4,4], digest: d1bfcd603b692e1b8b75be4048a8f12593772bde44050d0a74cff439412c4a4b}
- id: conv_grad_weight/layers/c271to1-in1x13-k1x3-s1x3-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1,271,1,3], strides: [1,3]}
  inputs:
    dy: {shape: [1,1,1,4], formula: *f30}
    x: {shape: [1,271,1,13], formula: *f48}
  out: *o2
  expect: {shape: [1,271,1,3], digest: "6ba55b99404f0ad9a71fba05ad4ac915d978b61d6924c8089d35532e6ce7ef28"}
- id: conv_grad_weight/layers/n24-c80to37-in1x1-k1x9-p0x4-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [37,80,1,9], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [24,37,1,1], formula: *f24}
    x: {shape: [24,80,1,1], formula: *f46}
  expect: {shape: [37,80,1,9], digest: da5d322f82020c7a7055fc0e342ceb0d1b99ab6b389b23781cb76875f3fa905c}
- id: conv_grad_weight/layers/n16-c64to1-in8x3-k3x3-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,64,3,3]}
  inputs:
    dy: {shape: [16,1,6,1], formula: *f26}
    x: {shape: [16,64,8,3], formula: *f27}
  out: *o3
  expect: {shape: [1,64,3,3], digest: "4f1d044e17adb257f75dcc7c44245430b76d1a12177ce93682139cdf2594faa3"}
- id: conv_grad_weight/layers/n8-c1to32-in68-k3-d2-x-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,1,3], dilations: [2]}
  inputs:
    dy: {shape: [8,32,64], formula: *f8, view: channels-last}
    x: {shape: [8,1,68], formula: *f11, view: padded-rows}
  expect: {shape: [32,1,3], digest: "637da057427dfa79552c1b152c8f0e391d49cbe610d5f5ffa7fbce4adb3d6a87"}
- id: conv_grad_weight/layers/n16-c1to3-in1x8x13-k3x3x3-p1x2x0to2x0x4-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,1,3,3,3], pads: [1,2,0,2,0,4]}
  inputs:
    dy: {shape: [16,3,2,8,15], formula: *f7}
    x: {shape: [16,1,1,8,13], formula: *f8, view: channels-last}
  out: *o2
  expect: {shape: [3,1,3,3,3], digest: "012c758995913a39f1fe3a89510e41aff4ef52506e3390b22501097d4f4923ce"}
- id: conv_grad_weight/layers/c20to32-in160-k3-p1-w-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,20,3], pads: [1,1]}
  inputs:
    dy: {shape: [1,32,160], formula: *f2, view: channels-last}
    x: {shape: [1,20,160], formula: *f20}
  out: *o5
  expect: {shape: [32,20,3], digest: f2b08862e4b4a5921d62fde4928bf8b206da8942fd7559ff938bf6be7d77b560}
- id: conv_grad_weight/layers/n3-g2-c64to96-in2x32-k1x5-s3x3-p0x2-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [96,32,1,5], strides: [3,3], pads: [0,2,0,2], groups: 2}
  inputs:
    dy: {shape: [3,96,1,11], formula: *f26}
    x: {shape: [3,64,2,32], formula: *f27, view: channels-last}
  out: *o2
  expect: {shape: [96,32,1,5], digest: "4620fc6c3b4e322dc1d1e51bf872b7e04fc1bc7018cd9a5e439ba40e29fca610"}
- id: conv_grad_weight/layers/c64to64-in13x13-k2x2-s3x3-d2x2-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,64,2,2], strides: [3,3], dilations: [2,2]}
  inputs:
    dy: {shape: [1,64,4,4], formula: *f26, view: channels-last}
    x: {shape: [1,64,13,13], formula: *f32, view: channels-last}
  expect: {shape: [64,64,2,2], digest: "3f076eb7daec1c0b3ba867d35b09a22f77fb6ce3bc74ad974e4a317b937a1d50"}
- id: conv_grad_weight/layers/n3-c32to4-in10x23-k3x3-s3x3-d3x2-p0x4to0x2-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,32,3,3], strides: [3,3], pads: [0,4,0,2], dilations: [3,2]}
  inputs:
    dy: {shape: [3,4,2,9], formula: *f30, view: stepped}
    x: {shape: [3,32,10,23], formula: *f38}
  expect: {shape: [4,32,3,3], digest: cc86505d7d45cccdb8233fb49eae889423e28478953e668ccc7d8fafa2b7ea6a}
- id: conv_grad_weight/layers/n3-g2-c2to2-in32x32-k3x3-p1x0to1x1
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [2,1,3,3], pads: [1,0,1,1], groups: 2}
  inputs:
    dy: {shape: [3,2,32,31], formula: *f7}
    x: {shape: [3,2,32,32], formula: *f8}
  expect: {shape: [2,1,3,3], digest: "7bd65ba7af9902c1a1923de281364d26879119d55d52b0a1f93a04107d564779"}
- id: conv_grad_weight/layers/n16-c3to3-in1x69-k1x1-s3x3-w-channel-slice-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,3,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [16,3,1,23], formula: *f9}
    x: {shape: [16,3,1,69], formula: *f10, view: channels-last}
  out: *o4
  expect: {shape: [3,3,1,1], digest: "8d255b383d12a8cdba280a7805b4b0a50c3ef895417e6d73b4499165ed8a1ec1"}
- id: conv_grad_weight/layers/g48-c48to48-in4x79-k5x5-s3x3-p1x8to0x0-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [48,1,5,5], strides: [3,3], pads: [1,8,0,0], groups: 48}
  inputs:
    dy: {shape: [1,48,1,28], formula: *f29, view: channels-last}
    x: {shape: [1,48,4,79], formula: *f26}
  expect: {shape: [48,1,5,5], digest: ef72a1fc9cccd3c15473d26b40195e3b477a4f5a7a4d761f221e76a748024323}
- id: conv_grad_weight/layers/g144-c144to144-in1x32-k3x3-p1x1-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [144,1,3,3], pads: [1,1,1,1], groups: 144}
  inputs:
    dy: {shape: [1,144,1,32], formula: *f28, view: channels-last}
    x: {shape: [1,144,1,32], formula: *f35}
  out: *o1
  expect: {shape: [144,1,3,3], digest: "32995c2f7778b3e96dd6d28b1fc7f3ab8e8f412949d3504cf4ad848753d44a4a"}
- id: conv_grad_weight/layers/n16-c1to140-in18x18-k7x7-s3x3-d3x3-p0x0to3x1-w-transposed-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [140,1,7,7], strides: [3,3], pads: [0,0,3,1], dilations: [3,3]}
  inputs:
    dy: {shape: [16,140,1,1], formula: *f23, view: channels-last}
    x: {shape: [16,1,18,18], formula: *f18}
  out: *o10
  expect: {shape: [140,1,7,7], digest: a7807d0678803eb09f8f27ccf5ca8e05176a7e081688ae6a18823b08af007a35}
- id: conv_grad_weight/layers/n3-c3to128-in1x135-k3x3-s3x2-d2x2-p2x2-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [128,3,3,3], strides: [3,2], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [3,128,1,68], formula: *f2, view: channels-last}
    x: {shape: [3,3,1,135], formula: *f20}
  out: *o1
  expect: {shape: [128,3,3,3], digest: "5b1864d3a57835babcd57959a35918ab43d54a3946845ca535e0d6bdb3e29c16"}
- id: conv_grad_weight/layers/n2-g2-c6to72-in2x8x8-k2x2x2-s2x1x1-p1x1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [72,3,2,2,2], strides: [2,1,1], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [2,72,2,9,9], formula: *f28, view: channels-last}
    x: {shape: [2,6,2,8,8], formula: *f35, view: channels-last}
  out: *o2
  expect: {shape: [72,3,2,2,2], digest: bcad6fee9aa56dcdb9fc839f1f93d27409f2ec9f365298743a5bdd1a8780adc2}
- id: conv_grad_weight/layers/n3-g33-c33to33-in1x1x45-k3x3x3-s3x3x3-p1x1x1-w-transposed-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [33,1,3,3,3], strides: [3,3,3], pads: [1,1,1,1,1,1], groups: 33}
  inputs:
    dy: {shape: [3,33,1,1,15], formula: *f24}
    x: {shape: [3,33,1,1,45], formula: *f43}
  out: *o10
  expect: {shape: [33,1,3,3,3], digest: "231ff7cceb72153dcbd3f78409ae30b9e605fea78c25531fd01457a1b8a26539"}
- id: conv_grad_weight/layers/n2-g2-c32to2-in8x68-k1x1-p0x2to2x0-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [2,16,1,1], pads: [0,2,2,0], groups: 2}
  inputs:
    dy: {shape: [2,2,10,70], formula: *f7, view: channels-last}
    x: {shape: [2,32,8,68], formula: *f8}
  out: *o2
  expect: {shape: [2,16,1,1], digest: "33af2a96df6a194d7898ce479cc2f2bc425c9a30a57867914c9cb63b6ea456a7"}
- id: conv_grad_weight/layers/n8-g129-c129to129-in2x3-k3x3-p0x0to1x0-w-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [129,1,3,3], pads: [0,0,1,0], groups: 129}
  inputs:
    dy: {shape: [8,129,1,1], formula: *f36}
    x: {shape: [8,129,2,3], formula: *f37}
  out: *o10
  expect: {shape: [129,1,3,3], digest: "2b475d6ab71c5346054697602c0d7915c428d53debd8400eb831e7c0529da24b"}
- id: conv_grad_weight/layers/c31to77-in77-k2-s2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [77,31,2], strides: [2]}
  inputs:
    dy: {shape: [1,77,38], formula: *f26, view: channels-last}
    x: {shape: [1,31,77], formula: *f39, view: channels-last}
  out: *o2
  expect: {shape: [77,31,2], digest: "9a67cad15ae47c3c0b41e784bc7f92345f770b5f18947e26391283fe696e7705"}
- id: conv_grad_weight/layers/g129-c129to129-in70-k7-s2-d2-w-offset-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [129,1,7], strides: [2], dilations: [2], groups: 129}
  inputs:
    dy: {shape: [1,129,29], formula: *f30}
    x: {shape: [1,129,70], formula: *f47}
  out: *o13
  expect: {shape: [129,1,7], digest: d251d1e3b162a46015b19f437055753544b163f348b3039ed236523029452775}
- id: conv_grad_weight/layers/n8-g16-c16to128-in65x3-k1x1-s4x4
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [128,1,1,1], strides: [4,4], groups: 16}
  inputs:
    dy: {shape: [8,128,17,1], formula: *f20}
    x: {shape: [8,16,65,3], formula: *f21}
  expect: {shape: [128,1,1,1], digest: "6ec457450a4233fff4e8cebeb0ca851b47ec2ff04d769f0db0e0634723faa2a8"}
- id: conv_grad_weight/layers/n8-g33-c33to33-in28-k1-w-channels-last-x-offset-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [33,1,1], groups: 33}
  inputs:
    dy: {shape: [8,33,28], formula: *f2, view: channel-slice}
    x: {shape: [8,33,28], formula: *f20, view: offset}
  out: *o2
  expect: {shape: [33,1,1], digest: a90e60385d2d39112aa8dad963df1f76b018f6a008e9685ade75a1d84f4e801e}
- id: conv_grad_weight/layers/c32to261-in1x128-k1x1-s3x3
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [261,32,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [1,261,1,43], formula: *f25}
    x: {shape: [1,32,1,128], formula: *f30}
  expect: {shape: [261,32,1,1], digest: "5c3e8dc2db4d5d60de1d5bb9e8dc9a9085e3b89ed0b29864bbf9cd7eed6db814"}
- id: conv_grad_weight/layers/n2-c3to45-in45x45-k1x1-s2x2-w-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [45,3,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [2,45,23,23], formula: *f7, view: channel-slice}
    x: {shape: [2,3,45,45], formula: *f8}
  out: *o2
  expect: {shape: [45,3,1,1], digest: db1ffc0df6478275458fd851010a2f6386d3e4135fdc4756d14bc28c4750f466}
- id: conv_grad_weight/layers/n16-c1to1-in5x33-k4x4-d2x1-p3x1-x-offset-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,1,4,4], pads: [3,1,3,1], dilations: [2,1]}
  inputs:
    dy: {shape: [16,1,5,32], formula: *f15, view: channels-last}
    x: {shape: [16,1,5,33], formula: *f16, view: offset}
  out: *o1
  expect: {shape: [1,1,4,4], digest: "7fff4fcdb7e8aa35dd5ce6764fabe4bdead3bf321adce2b6beda7ec3988c2b1b"}
- id: conv_grad_weight/layers/g2-c128to8-in33x4-k1x1-p1x8-y-stepped
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [8,64,1,1], pads: [1,8,1,8], groups: 2}
  inputs:
    dy: {shape: [1,8,35,20], formula: *f9, view: stepped}
    x: {shape: [1,128,33,4], formula: *f10}
  expect: {shape: [8,64,1,1], digest: adf5ca98dd918f7a15bbea695106b47bfb91faacde9131cb3d6d64fb421dcba0}
- id: conv_grad_weight/layers/n3-c3to69-in4x4-k5x5-p2x2-w-offset-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [69,3,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,69,4,4], formula: *f24, view: padded-rows}
    x: {shape: [3,3,4,4], formula: *f46}
  out: *o12
  expect: {shape: [69,3,5,5], digest: f8f466cb266175ae040d577c7b64c73896ea99b592f26c3063d86bc8494b55ff}
- id: conv_grad_weight/layers/g34-c34to136-in1x140-k1x9-s2x1-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [136,1,1,9], strides: [2,1], groups: 34}
  inputs:
    dy: {shape: [1,136,1,132], formula: *f32}
    x: {shape: [1,34,1,140], formula: *f24, view: stepped}
  expect: {shape: [136,1,1,9], digest: "82ca2cac289edf83e621c93c8e2e100938a9ed69bc7848c98c2492657cb86778"}
- id: conv_grad_weight/layers/c4to31-in1x45-k7x7-p3x3-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [31,4,7,7], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,31,1,45], formula: *f24}
    x: {shape: [1,4,1,45], formula: *f25}
  out: *o2
  expect: {shape: [31,4,7,7], digest: "6e105a6c387e6ca6eb2dbcde82abcdec6a1e8a7190e6733b63c640358179f4b0"}
- id: conv_grad_weight/layers/g2-c2to32-in67x16-k7x3-s2x4-p3x1-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [32,1,7,3], strides: [2,4], pads: [3,1,3,1], groups: 2}
  inputs:
    dy: {shape: [1,32,34,4], formula: *f21, view: channel-slice}
    x: {shape: [1,2,67,16], formula: *f22, view: channels-last}
  out: *o3
  expect: {shape: [32,1,7,3], digest: "780fed2ad154ff867dbd8b0056018b2e758b87acb91fbe07ec06f228763b4952"}
- id: conv_grad_weight/layers/g2-c142to74-in8x13-k1x1-p1x2to0x1-x-stepped-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [74,71,1,1], pads: [1,2,0,1], groups: 2}
  inputs:
    dy: {shape: [1,74,9,16], formula: *f20, view: channels-last}
    x: {shape: [1,142,8,13], formula: *f21, view: stepped}
  out: *o1
  expect: {shape: [74,71,1,1], digest: "16fd6ffb0059c49d085d3402d40f752049e31939808db6b3bac8b36daed61bfb"}
- id: conv_grad_weight/layers/n17-g48-c48to48-in12-k3-s3-p1-x-channels-last-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [48,1,3], strides: [3], pads: [1,1], groups: 48}
  inputs:
    dy: {shape: [17,48,4], formula: *f29, view: stepped}
    x: {shape: [17,48,12], formula: *f26, view: channels-last}
  expect: {shape: [48,1,3], digest: "10887a1679f4c1edc42aa2b11485e4e3d059a505f959e642bb9f1dca83077ab0"}
- id: conv_grad_weight/layers/g16-c16to16-in29x29-k2x2-p1x0-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [16,1,2,2], pads: [1,0,1,0], groups: 16}
  inputs:
    dy: {shape: [1,16,30,28], formula: *f16}
    x: {shape: [1,16,29,29], formula: *f9, view: channels-last}
  expect: {shape: [16,1,2,2], digest: "56c8683f0d7c545ed60b2aacd81f5880d9f3aa5c2ba1d88ff53b76f678688529"}
- id: conv_grad_weight/layers/n8-c1to1-in37x64-k4x4-s4x4-w-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,1,4,4], strides: [4,4]}
  inputs:
    dy: {shape: [8,1,9,16], formula: *f7}
    x: {shape: [8,1,37,64], formula: *f8}
  out: *o2
  expect: {shape: [1,1,4,4], digest: "413e959a73185b1eb4e2bfdcd79056debf752bed2e7bc1641bb8a3d6791da371"}
- id: conv_grad_weight/layers/c1to3-in68x31-k3x3-w-stepped-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,1,3,3]}
  inputs:
    dy: {shape: [1,3,66,29], formula: *f11, view: channels-last}
    x: {shape: [1,1,68,31], formula: *f3}
  out: *o6
  expect: {shape: [3,1,3,3], digest: cb8d6e3f7fde2f4865b642abb0e6461242b0a482ac103245b0e4f7d82a59266a}
- id: conv_grad_weight/layers/g2-c2to8-in65x14-k3x8-p1x3-w-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [8,1,3,8], pads: [1,3,1,3], groups: 2}
  inputs:
    dy: {shape: [1,8,65,13], formula: *f9}
    x: {shape: [1,2,65,14], formula: *f10}
  out: *o2
  expect: {shape: [8,1,3,8], digest: "8da5dcd2211d2934fb74bce6d4581a968918d911fe6f276c0aad201cd031761e"}
- id: conv_grad_weight/layers/n2-c21to41-in14x44-k2x2-s2x2
  clauses: *c1
  dtypes: [float64]
  attrs: {w_shape: [41,21,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [2,41,7,22], formula: *f14}
    x: {shape: [2,21,14,44], formula: *f17}
  expect: {shape: [41,21,2,2], digest: "257947768fbdda6df8a952379bd59130f5633d2dc1c2826e63a7d9a800df1243"}
- id: conv_grad_weight/layers/c79to64-in80-k4-s3-d2-p3
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [64,79,4], strides: [3], pads: [3,3], dilations: [2]}
  inputs:
    dy: {shape: [1,64,27], formula: *f30}
    x: {shape: [1,79,80], formula: *f38}
  expect: {shape: [64,79,4], digest: db1521da9ab8e4da6709a6139daad06dc288fc023977d7342c7bd635900fee29}
- id: conv_grad_weight/layers/c1to1-in1x65x45-k1x1x1-w-stepped-x-stepped-y-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,1,1,1,1]}
  inputs:
    dy: {shape: [1,1,1,65,45], formula: {seed: 739, low: -1, high: 1}, view: transposed}
    x: {shape: [1,1,1,65,45], formula: {seed: 740, low: -1, high: 1}, view: stepped}
  out: *o6
  expect: {shape: [1,1,1,1,1], data: "-1"}
- id: conv_grad_weight/layers/c48to1-in2x54-k7x7-s2x2-p2x2to3x3-w-padded-rows-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1,48,7,7], strides: [2,2], pads: [2,2,3,3]}
  inputs:
    dy: {shape: [1,1,1,27], formula: *f46, view: stepped}
    x: {shape: [1,48,2,54], formula: *f30}
  out: *o7
  expect: {shape: [1,48,7,7], digest: "8f35b4fff46ed7974611209bb9f5cb5ccaf761165ef677e335c7351b8294c8b9"}
- id: conv_grad_weight/layers/g144-c144to144-in80-k6-p2-x-transposed-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [144,1,6], pads: [2,2], groups: 144}
  inputs:
    dy: {shape: [1,144,79], formula: *f31, view: channels-last}
    x: {shape: [1,144,80], formula: *f28, view: transposed}
  expect: {shape: [144,1,6], digest: ee8a108091926f592f6ee6758464e4145af58b960d5654b98dc66b1247eb855a}
- id: conv_grad_weight/layers/n3-g33-c33to33-in65x3-k3x3-w-channels-last-x-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [33,1,3,3], groups: 33}
  inputs:
    dy: {shape: [3,33,63,1], formula: *f1}
    x: {shape: [3,33,65,3], formula: *f2, view: padded-rows}
  out: *o2
  expect: {shape: [33,1,3,3], digest: "7498db97176679ead3d17279a3f04b2051d858524ed055de6581578d55343e52"}
- id: conv_grad_weight/layers/g2-c2to2-in5x37x5-k5x5x5-w-stepped-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [2,1,5,5,5], groups: 2}
  inputs:
    dy: {shape: [1,2,1,33,1], formula: *f27}
    x: {shape: [1,2,5,37,5], formula: *f24, view: channels-last}
  out: *o6
  expect: {shape: [2,1,5,5,5], digest: "9a137550878e4d2f7ba389a91fbcb0a0085c8f1aa2fbb9934802e7842640b42c"}
- id: conv_grad_weight/layers/c1to192-in4x71-k1x1-s3x1-w-channels-last-x-offset-y-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [192,1,1,1], strides: [3,1]}
  inputs:
    dy: {shape: [1,192,2,71], formula: *f33, view: padded-rows}
    x: {shape: [1,1,4,71], formula: *f26, view: offset}
  out: *o3
  expect: {shape: [192,1,1,1], digest: c06ef7f3269e48fa0ab7700352e1f0b15ed63d6d37d2c324ce59ef09a4ccd127}
- id: conv_grad_weight/layers/c3to64-in1x128-k5x5-s2x2-p2x2-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,3,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,64,1,64], formula: *f25, view: padded-rows}
    x: {shape: [1,3,1,128], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [64,3,5,5], digest: "6732d69d707378509c085ec463d70937282340ae4c324a4b458771d6ae250910"}
- id: conv_grad_weight/layers/n17-g129-c129to129-in2x2-k1x9-s2x2-d4x4-p0x16
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [129,1,1,9], strides: [2,2], pads: [0,16,0,16], dilations: [4,4], groups: 129}
  inputs:
    dy: {shape: [17,129,1,1], formula: *f5}
    x: {shape: [17,129,2,2], formula: *f6}
  expect: {shape: [129,1,1,9], digest: ba174c986fcac0df6c62e0693e5ec32598134e356f68dfcf8579a388f476c267}
- id: conv_grad_weight/layers/n16-g2-c6to8-in1x64-k1x1-s3x3-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [8,3,1,1], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [16,8,1,22], formula: *f26}
    x: {shape: [16,6,1,64], formula: *f32}
  expect: {shape: [8,3,1,1], digest: "95ef686de60308b6441aef390db699784e71f0924f328f7ebac500f05e3e902f"}
- id: conv_grad_weight/layers/n16-g2-c2to6-in3x10x10-k3x7x7-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [6,1,3,7,7], groups: 2}
  inputs:
    dy: {shape: [16,6,1,4,4], formula: *f28, view: channels-last}
    x: {shape: [16,2,3,10,10], formula: *f35, view: channels-last}
  expect: {shape: [6,1,3,7,7], digest: "90163e25ceb98a22a024a21b4d7566d385c0bd72acbd9355c5058afe5f49fe64"}
- id: conv_grad_weight/layers/n3-c128to3-in39-k3-d4-w-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,128,3], dilations: [4]}
  inputs:
    dy: {shape: [3,3,31], formula: *f32, view: channel-slice}
    x: {shape: [3,128,39], formula: *f24}
  out: *o2
  expect: {shape: [3,128,3], digest: eac40e72e35e28353728ad7bd7df52ee57dc7b0c4b759f818799cb5d51a51bab}
- id: conv_grad_weight/layers/n3-g16-c16to512-in3x3-k3x3-p0x3to0x0-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [512,1,3,3], pads: [0,3,0,0], groups: 16}
  inputs:
    dy: {shape: [3,512,1,4], formula: *f40, view: channels-last}
    x: {shape: [3,16,3,3], formula: *f23}
  expect: {shape: [512,1,3,3], digest: "99d15301c1bd728197d19cdb998fb64f3689527b29e15ae3abc9b58c2fc8571c"}
- id: conv_grad_weight/layers/n3-c3to64-in135-k1-w-offset-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,3,1]}
  inputs:
    dy: {shape: [3,64,135], formula: *f16}
    x: {shape: [3,3,135], formula: *f9, view: stepped}
  out: *o13
  expect: {shape: [64,3,1], digest: "6ccc4d3ed7773105a84288b5df79d773a3306801b305962222152765fc58c6b3"}
- id: conv_grad_weight/layers/g8-c32to64-in3x128-k3x3-p0x4
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [64,4,3,3], pads: [0,4,0,4], groups: 8}
  inputs:
    dy: {shape: [1,64,1,134], formula: *f2}
    x: {shape: [1,32,3,128], formula: *f20}
  expect: {shape: [64,4,3,3], digest: b07710b7989ab437f40011a49bb1ea23623af378b2fe1c47b712fe91a4b32d7e}
- id: conv_grad_weight/layers/g2-c6to64-in1x1x14-k3x3x3-p4x2x4to0x0x0-w-channel-slice-x-padded-rows-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,3,3,3,3], pads: [4,2,4,0,0,0], groups: 2}
  inputs:
    dy: {shape: [1,64,3,1,16], formula: *f30, view: channels-last}
    x: {shape: [1,6,1,1,14], formula: *f48, view: padded-rows}
  out: *o5
  expect: {shape: [64,3,3,3,3], digest: "712f0c4a28e4f230059f7bf3ff90e9ada46f47126fe7ae465ac8ccdce70064c4"}
- id: conv_grad_weight/layers/g33-c33to33-in11x32-k1x1-s2x1-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [33,1,1,1], strides: [2,1], groups: 33}
  inputs:
    dy: {shape: [1,33,6,32], formula: *f14, view: channels-last}
    x: {shape: [1,33,11,32], formula: *f17}
  out: *o1
  expect: {shape: [33,1,1,1], digest: f1949816129a346b9f6d41bdeadabd7ad9142d399d40017562def7c6394e0d27}
- id: conv_grad_weight/layers/c271to16-in1x64-k2x2-s2x2-p0x0to1x1
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [16,271,2,2], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,16,1,32], formula: *f28}
    x: {shape: [1,271,1,64], formula: *f29}
  out: *o1
  expect: {shape: [16,271,2,2], digest: "5ddc5d7e5f587826ff646832494b208835935c821384ef5de63c260d7a91e6de"}
- id: conv_grad_weight/layers/n8-c1to13-in8x23-k3x3-p1x1-w-channels-last-x-channel-slice-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [13,1,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,13,8,23], formula: *f7, view: stepped}
    x: {shape: [8,1,8,23], formula: *f8, view: channel-slice}
  out: *o3
  expect: {shape: [13,1,3,3], digest: "36675b20ca321f27aa09669cca6935842fdac95bb7213e7da723e1ea6aa7aff6"}
- id: conv_grad_weight/layers/c3to64-in37x6-k7x7-p0x1to0x0-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,3,7,7], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [1,64,31,1], formula: *f30}
    x: {shape: [1,3,37,6], formula: *f38, view: channels-last}
  expect: {shape: [64,3,7,7], digest: "61eb44dcb6a175d3dc11343f80f44206371e0686c6cda83fbc4e3b615edb8734"}
- id: conv_grad_weight/layers/c44to3-in8x217-k3x3-s3x3-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,44,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [1,3,2,72], formula: *f24, view: padded-rows}
    x: {shape: [1,44,8,217], formula: *f46}
  expect: {shape: [3,44,3,3], digest: e4cf7a049ecefc95c91f7166f7bce09e3faa3b90e6bd2a6868478329b935e749}
- id: conv_grad_weight/layers/c12to64-in16x16-k3x3-p1x1-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,12,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,16,16], formula: *f2, view: channels-last}
    x: {shape: [1,12,16,16], formula: *f20}
  expect: {shape: [64,12,3,3], digest: "44ff919756132160d2f6864ca14ef0442df940b18b42b2b2370ec667433821e8"}
- id: conv_grad_weight/layers/n8-c68to4-in3x5-k3x3-w-padded-rows-x-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [4,68,3,3]}
  inputs:
    dy: {shape: [8,4,1,3], formula: *f24}
    x: {shape: [8,68,3,5], formula: *f43, view: offset}
  out: *o7
  expect: {shape: [4,68,3,3], digest: "0da91c888deb3076c398dccbf736a2d0e716b738b6a28cc374c74e0f46f95868"}
- id: conv_grad_weight/layers/n16-g34-c34to34-in1x1x3-k3x3x3-s2x2x2-d2x2x2-p2x2x2-y-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [34,1,3,3,3], strides: [2,2,2], pads: [2,2,2,2,2,2], dilations: [2,2,2], groups: 34}
  inputs:
    dy: {shape: [16,34,1,1,2], formula: *f30, view: padded-rows}
    x: {shape: [16,34,1,1,3], formula: *f38}
  out: *o1
  expect: {shape: [34,1,3,3,3], digest: "4fade315e0afcf829da4199ca0f286d5b001e7ef09d3e0799b23a20cbc9b90cf"}
- id: conv_grad_weight/layers/n16-c4to45-in3x1-k5x3-p0x1to2x4-w-padded-rows-x-stepped-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [45,4,5,3], pads: [0,1,2,4]}
  inputs:
    dy: {shape: [16,45,1,4], formula: *f28, view: stepped}
    x: {shape: [16,4,3,1], formula: *f29, view: stepped}
  out: *o7
  expect: {shape: [45,4,5,3], digest: cbaf8b8880079e68a730b7749494201ce9cbc5f665f2c525c494df8a4d944746}
- id: conv_grad_weight/layers/n2-c3to31-in12x64-k1x9-s2x2-p0x4-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [31,3,1,9], strides: [2,2], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [2,31,6,32], formula: *f33, view: stepped}
    x: {shape: [2,3,12,64], formula: *f26}
  out: *o1
  expect: {shape: [31,3,1,9], digest: "41eb5bebb7b14677121aa3b5bbb3c15304bdb935912979ed71bb40c6dba683fa"}
- id: conv_grad_weight/layers/g12-c12to12-in13x62-k5x5-s2x2-w-offset-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [12,1,5,5], strides: [2,2], groups: 12}
  inputs:
    dy: {shape: [1,12,5,29], formula: *f46}
    x: {shape: [1,12,13,62], formula: *f30, view: channels-last}
  out: *o12
  expect: {shape: [12,1,5,5], digest: e2fb6d7c9073c8e8f41e4a4576fc52c4718dc980d79933aca791cd02f4bb2809}
- id: conv_grad_weight/layers/n3-g2-c2to4-in20x128-k2x2-s2x2
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [4,1,2,2], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [3,4,10,64], formula: *f7}
    x: {shape: [3,2,20,128], formula: *f8}
  expect: {shape: [4,1,2,2], digest: "88521a66c26c0c83b26dad98fec61e7c3b7673217c8bd57991bc666d97e7b2d5"}
- id: conv_grad_weight/layers/n8-g48-c48to48-in1x6-k7x7-s2x2-p3x3-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: *a31
  inputs:
    dy: {shape: [8,48,1,3], formula: *f28}
    x: {shape: [8,48,1,6], formula: *f35, view: channels-last}
  expect: {shape: [48,1,7,7], digest: "6f05f059dc3a415ea529595f0d0b4eb35dec0fa13c26df409c6a7b08ed2d4fed"}
- id: conv_grad_weight/layers/c1to64-in3x516-k5x5-p1x1to1x0-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [64,1,5,5], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [1,64,1,513], formula: *f9, view: channels-last}
    x: {shape: [1,1,3,516], formula: *f10, view: transposed}
  expect: {shape: [64,1,5,5], digest: "60d3f2f73bd3eb10a3e8b22491eb0e7935cb21bce43fcf0d9017aa288d0518d3"}
- id: conv_grad_weight/layers/n3-c1to3-in33x267-k3x3-s3x3-w-channels-last-x-offset-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,1,3,3], strides: [3,3]}
  inputs:
    dy: {shape: [3,3,11,89], formula: *f3, view: channels-last}
    x: {shape: [3,1,33,267], formula: *f4, view: offset}
  out: *o2
  expect: {shape: [3,1,3,3], digest: "1b2de315ee8d94f38785d696deb91814b34dc500be3ce9d6510452691177e2ff"}
- id: conv_grad_weight/layers/g144-c144to144-in4x4-k3x3-s2x1-d2x2-p0x2to1x1-w-channels-last-x-stepped-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [144,1,3,3], strides: [2,1], pads: [0,2,1,1], dilations: [2,2], groups: 144}
  inputs:
    dy: {shape: [1,144,1,3], formula: *f24}
    x: {shape: [1,144,4,4], formula: *f43, view: stepped}
  out: *o2
  expect: {shape: [144,1,3,3], digest: e00234f65535abfcf302ce336d1fdfe2200d375576525c730f40a7f351658591}
- id: conv_grad_weight/layers/c16to143-in64-k3-s2-d2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [143,16,3], strides: [2], dilations: [2]}
  inputs:
    dy: {shape: [1,143,30], formula: *f42, view: channels-last}
    x: {shape: [1,16,64], formula: *f28, view: channels-last}
  out: *o2
  expect: {shape: [143,16,3], digest: "84147a834bb0e0f68cf6a79f93978894ba5ac110f0d4a472ec495babbf38d1ac"}
- id: conv_grad_weight/layers/c3to64-in57x57-k5x3-s5x3-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [64,3,5,3], strides: [5,3]}
  inputs:
    dy: {shape: [1,64,11,19], formula: *f24}
    x: {shape: [1,3,57,57], formula: *f46}
  expect: {shape: [64,3,5,3], digest: "52165cdde411b1c53bbf59f0bf57576b8d9371fb2d8005909d405b4efea80dbd"}
- id: conv_grad_weight/layers/n16-g2-c8to64-in4x4-k7x7-s2x2-d2x6-p6x18-w-channel-slice-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,4,7,7], strides: [2,2], pads: [6,18,6,18], dilations: [2,6], groups: 2}
  inputs:
    dy: {shape: [16,64,2,2], formula: *f26}
    x: {shape: [16,8,4,4], formula: *f32, view: channels-last}
  out: *o4
  expect: {shape: [64,4,7,7], digest: "01f2689418ece9f46d235a68301044c62325d98556e7fdde3d168e6afc816fa9"}
- id: conv_grad_weight/layers/n8-g2-c8to40-in64-k5-s2-p4to0-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [40,4,5], strides: [2], pads: [4,0], groups: 2}
  inputs:
    dy: {shape: [8,40,32], formula: *f1, view: channel-slice}
    x: {shape: [8,8,64], formula: *f2}
  out: *o1
  expect: {shape: [40,4,5], digest: "08589f26c1ba38493b32f03b0aa3afd679d3559c4107ad573029caea63394ad0"}
- id: conv_grad_weight/layers/n8-c1to1-in8x21x21-k3x3x3-s2x2x2-d2x2x2-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,1,3,3,3], strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [8,1,2,9,9], formula: *f15, view: channels-last}
    x: {shape: [8,1,8,21,21], formula: *f16}
  expect: {shape: [1,1,3,3,3], digest: ee7baf06181171cd8ecb68b797f67072ec6940444dba553528a6d4987ca07264}
- id: conv_grad_weight/layers/n3-g129-c129to129-in3x30-k3x3-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [129,1,3,3], groups: 129}
  inputs:
    dy: {shape: [3,129,1,28], formula: *f30}
    x: {shape: [3,129,3,30], formula: *f47}
  expect: {shape: [129,1,3,3], digest: d67ceae78984479c6f55c9a0285bb8053596b546f3d3c528233fbba27ff253ee}
- id: conv_grad_weight/layers/n3-c1to32-in56x56-k3x3-s4x2-d6x6-p6x6-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [32,1,3,3], strides: [4,2], pads: [6,6,6,6], dilations: [6,6]}
  inputs:
    dy: {shape: [3,32,14,28], formula: *f10, view: channels-last}
    x: {shape: [3,1,56,56], formula: *f7, view: channels-last}
  out: *o3
  expect: {shape: [32,1,3,3], digest: c876f5be1e19d5804dcb1b9e6a5b9dfd78902f131685d6c51dd3ee0085e4968d}
- id: conv_grad_weight/layers/c12to271-in7x7-k1x9-s2x2-p0x4to0x3-w-padded-rows-x-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [271,12,1,9], strides: [2,2], pads: [0,4,0,3]}
  inputs:
    dy: {shape: [1,271,4,3], formula: *f32, view: channels-last}
    x: {shape: [1,12,7,7], formula: *f24, view: stepped}
  out: *o11
  expect: {shape: [271,12,1,9], digest: a113b69669ef0615662c8bc825d7b0a69ab8cf7ecd1ae83dd19b82a0549345f4}
- id: conv_grad_weight/layers/n3-g35-c35to35-in3x57-k3x3-s2x2-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [35,1,3,3], strides: [2,2], groups: 35}
  inputs:
    dy: {shape: [3,35,1,28], formula: *f29}
    x: {shape: [3,35,3,57], formula: *f26, view: channels-last}
  out: *o3
  expect: {shape: [35,1,3,3], digest: fc6ae49bb88e3f4d6a2f738daf069bd0eae17f7276e728ea38b947cace29f260}
- id: conv_grad_weight/layers/g4-c4to4-in11x224-k5x5-s2x2-p2x2-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [4,1,5,5], strides: [2,2], pads: [2,2,2,2], groups: 4}
  inputs:
    dy: {shape: [1,4,6,112], formula: *f10}
    x: {shape: [1,4,11,224], formula: *f7}
  out: *o2
  expect: {shape: [4,1,5,5], digest: a4442ae1ba36e168080d0c825ab7923f616d3e69d5707edd2fc8ef4a133cd068}
- id: conv_grad_weight/layers/n8-g2-c64to8-in1x9x3-k3x3x3-s3x3x3-p1x1x1-w-transposed-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [8,32,3,3,3], strides: [3,3,3], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [8,8,1,3,1], formula: *f31}
    x: {shape: [8,64,1,9,3], formula: *f28, view: channels-last}
  out: *o10
  expect: {shape: [8,32,3,3,3], digest: "8a97cb2b2cc6cc6499077599dfce4ae9d95e8b3a78bc8339dccdebfa7f0c10f9"}
- id: conv_grad_weight/layers/g48-c48to48-in8x8-k5x5-s3x2-p2x2-w-channels-last-x-channels-last-y-offset-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [48,1,5,5], strides: [3,2], pads: [2,2,2,2], groups: 48}
  inputs:
    dy: {shape: [1,48,3,4], formula: *f24, view: offset}
    x: {shape: [1,48,8,8], formula: *f46, view: channels-last}
  out: *o2
  expect: {shape: [48,1,5,5], digest: cd682707762830fd27e56514dba2c1fea8e813c9d860433890a6d8b5d17b3434}
- id: conv_grad_weight/layers/g135-c135to135-in8x8-k1x1-s3x3-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {w_shape: [135,1,1,1], strides: [3,3], groups: 135}
  inputs:
    dy: {shape: [1,135,3,3], formula: *f46}
    x: {shape: [1,135,8,8], formula: *f30}
  expect: {shape: [135,1,1,1], digest: "62d7d1e8546d9838c06a07e8cef517fa028532a0f0e05dcb7e9fc987047d9b2b"}
- id: conv_grad_weight/layers/g2-c2to192-in49x29-k1x1-s5x2-w-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [192,1,1,1], strides: [5,2], groups: 2}
  inputs:
    dy: {shape: [1,192,10,15], formula: *f21}
    x: {shape: [1,2,49,29], formula: *f22}
  out: *o12
  expect: {shape: [192,1,1,1], digest: e09fa167e67037f4fbf6e1ef1ab9508631592f95ab8b11215fb3b16a9de214cf}
- id: conv_grad_weight/layers/n3-c288to1-in1x31-k1x1-s2x1-d4x4-p0x5to2x1-w-channel-slice-x-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [1,288,1,1], strides: [2,1], pads: [0,5,2,1], dilations: [4,4]}
  inputs:
    dy: {shape: [3,1,2,37], formula: *f26, view: channels-last}
    x: {shape: [3,288,1,31], formula: *f39, view: channel-slice}
  out: *o4
  expect: {shape: [1,288,1,1], digest: e82e5c9e6b2374bdddf7387d187d569c187acceb6125c74c76864ab50d302417}
- id: conv_grad_weight/layers/n3-g9-c9to9-in5x5-k7x7-p3x3to2x2-w-channels-last-x-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [9,1,7,7], pads: [3,3,2,2], groups: 9}
  inputs:
    dy: {shape: [3,9,4,4], formula: *f46}
    x: {shape: [3,9,5,5], formula: *f30, view: stepped}
  out: *o2
  expect: {shape: [9,1,7,7], digest: e7e3d171a1bfa1d33adacaea082f1feb13ecca46cf2fcd23179e38e26f0f2558}
- id: conv_grad_weight/layers/n9-c16to1-in6x13-k6x6-s2x2-y-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [1,16,6,6], strides: [2,2]}
  inputs:
    dy: {shape: [9,1,1,4], formula: *f24, view: offset}
    x: {shape: [9,16,6,13], formula: *f43}
  expect: {shape: [1,16,6,6], digest: bdabb1b9b529cbd1f88e98a121113bcb8712e0c73dd3e818101c5f4b9c24a50f}
- id: conv_grad_weight/layers/g2-c128to24-in13x13-k3x3-s4x4-d3x6-p3x6
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [24,64,3,3], strides: [4,4], pads: [3,6,3,6], dilations: [3,6], groups: 2}
  inputs:
    dy: {shape: [1,24,4,4], formula: *f37}
    x: {shape: [1,128,13,13], formula: *f5}
  expect: {shape: [24,64,3,3], digest: "3acb43895eba5155d35e4824b3ba8534a212c9b3d2e539e8f4ca5d303e200c7a"}
- id: conv_grad_weight/layers/c1to512-in4x4-k4x4-s4x4-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [512,1,4,4], strides: [4,4]}
  inputs:
    dy: {shape: [1,512,1,1], formula: *f26}
    x: {shape: [1,1,4,4], formula: *f32, view: offset}
  expect: {shape: [512,1,4,4], digest: b1a3061841d89587ce5d6a2b671e785f72ba61061e2afbf86a2b377639f873ef}
- id: conv_grad_weight/layers/g3-c807to12-in3x3-k1x4-p0x0to0x1-x-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [12,269,1,4], pads: [0,0,0,1], groups: 3}
  inputs:
    dy: {shape: [1,12,3,1], formula: *f5, view: channel-slice}
    x: {shape: [1,807,3,3], formula: *f6, view: channels-last}
  expect: {shape: [12,269,1,4], digest: "430c5334cb48c339f3f916b29b7bd653d4686d7dc38f3810a67ec94fbafa0837"}
- id: conv_grad_weight/layers/n2-c20to21-in68x21-k2x1-s3x1-p1x0to0x8-x-transposed
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [21,20,2,1], strides: [3,1], pads: [1,0,0,8]}
  inputs:
    dy: {shape: [2,21,23,29], formula: *f10}
    x: {shape: [2,20,68,21], formula: *f7, view: transposed}
  expect: {shape: [21,20,2,1], digest: b07d7db3bf6cf819d604c39e2ba93c136bdaf4dcc42a00aa9bb5ba910c6bcada}
- id: conv_grad_weight/layers/n8-g2-c6to192-in13x13-k5x5-s2x2-d3x2-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [192,3,5,5], strides: [2,2], dilations: [3,2], groups: 2}
  inputs:
    dy: {shape: [8,192,1,3], formula: *f27, view: channels-last}
    x: {shape: [8,6,13,13], formula: *f24}
  expect: {shape: [192,3,5,5], digest: bb78df66aa1c90d83a983b5f2315f1776090b2005a24168571bada72d68ee050}
- id: conv_grad_weight/layers/c8to1-in73x28-k4x4-s2x2-p1x1to2x2-w-channel-slice-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,8,4,4], strides: [2,2], pads: [1,1,2,2]}
  inputs:
    dy: {shape: [1,1,37,14], formula: *f16, view: stepped}
    x: {shape: [1,8,73,28], formula: *f9}
  out: *o5
  expect: {shape: [1,8,4,4], digest: a1f1ad4e3fa39eaf49be40704f00f942639bfe235b94f70deef31fba669394bb}
- id: conv_grad_weight/layers/n16-g4-c128to16-in3x3-k2x2-s3x3-d6x2-p1x4to5x5-x-padded-rows
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [16,32,2,2], strides: [3,3], pads: [1,4,5,5], dilations: [6,2], groups: 4}
  inputs:
    dy: {shape: [16,16,1,4], formula: *f28}
    x: {shape: [16,128,3,3], formula: *f29, view: padded-rows}
  out: *o1
  expect: {shape: [16,32,2,2], digest: "4fe7b59af6de3b665b67788cc2f99892ab827efae3a467342b3bb4e3bc8e5bfe"}
- id: conv_grad_weight/layers/n8-c3to268-in8x3-k3x3-s2x2-w-stepped-x-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [268,3,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [8,268,3,1], formula: *f28}
    x: {shape: [8,3,8,3], formula: *f29, view: transposed}
  out: *o6
  expect: {shape: [268,3,3,3], digest: "2476684a95f9170203c8f871b1253dbb878b99aedf414744fbc1c2b5caac0224"}
- id: conv_grad_weight/layers/c128to135-in3x3-k1x1-w-channels-last-x-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [135,128,1,1]}
  inputs:
    dy: {shape: [1,135,3,3], formula: *f30}
    x: {shape: [1,128,3,3], formula: *f48, view: transposed}
  out: *o2
  expect: {shape: [135,128,1,1], digest: "2c9dc0590378bfb58d99ba66ea127de9b4ec5ca33cb463d980b262ec0be98265"}
- id: conv_grad_weight/layers/g2-c94to256-in2x39-k2x1-s2x3-p0x8to0x0-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [256,47,2,1], strides: [2,3], pads: [0,8,0,0], groups: 2}
  inputs:
    dy: {shape: [1,256,1,16], formula: *f24}
    x: {shape: [1,94,2,39], formula: *f46, view: channels-last}
  expect: {shape: [256,47,2,1], digest: "866b4e7328741b428ce901027e53623ca7fac4c5ff7ef82b354470cbd7e834fa"}
- id: conv_grad_weight/layers/c192to47-in3-k1-s3-x-offset-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [47,192,1], strides: [3]}
  inputs:
    dy: {shape: [1,47,1], formula: *f53, view: channels-last}
    x: {shape: [1,192,3], formula: *f44, view: offset}
  out: *o1
  expect: {shape: [47,192,1], digest: "067a476f1a414448503c3a1c05cd46f45057dd2eb481549e1f8910151ff321ca"}
- id: conv_grad_weight/layers/n2-c8to4-in2x36x16-k2x2x2-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [4,8,2,2,2]}
  inputs:
    dy: {shape: [2,4,1,35,15], formula: *f16, view: channels-last}
    x: {shape: [2,8,2,36,16], formula: *f9}
  out: *o2
  expect: {shape: [4,8,2,2,2], digest: "46a26e32079e638d797049caec22c5e51f2e182d8a746b2575bad5a3920ae36d"}
- id: conv_grad_weight/layers/c128to1-in8x7-k7x7-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [1,128,7,7]}
  inputs:
    dy: {shape: [1,1,2,1], formula: *f35}
    x: {shape: [1,128,8,7], formula: *f26}
  expect: {shape: [1,128,7,7], digest: "2b5093ac6834e12584a03845b3165cef845c31d482bdb5b5f8f310ba12440ad0"}
- id: conv_grad_weight/layers/c64to32-in80-k3-d2-x-channels-last-y-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [32,64,3], dilations: [2]}
  inputs:
    dy: {shape: [1,32,76], formula: *f30, view: transposed}
    x: {shape: [1,64,80], formula: *f38, view: channels-last}
  expect: {shape: [32,64,3], digest: "8290e0def619c903ca6a9e1ed45c2947604a22d005bcc7c51b58e72adfdb02f1"}
- id: conv_grad_weight/layers/n17-c1to1-in1x258-k1x1-s2x1-p1x0to2x3-w-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,1,1,1], strides: [2,1], pads: [1,0,2,3]}
  inputs:
    dy: {shape: [17,1,2,261], formula: {seed: 748, low: -1, high: 1}}
    x: {shape: [17,1,1,258], formula: {seed: 749, low: -1, high: 1}}
  out: *o2
  expect: *e2
- id: conv_grad_weight/layers/c3to20-in9x64-k5x5-p2x2-x-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [20,3,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,20,9,64], formula: *f9}
    x: {shape: [1,3,9,64], formula: *f10, view: channel-slice}
  expect: {shape: [20,3,5,5], digest: "778d81af455c0cc5ba41bb7619dacd9ecb1ca5923c7feb760b950d77d8b7f942"}
- id: conv_grad_weight/layers/n16-g2-c2to2-in132x4-k3x3-s2x2-p1x1-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: &a32 {w_shape: [2,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [16,2,66,2], formula: *f11, view: channels-last}
    x: {shape: [16,2,132,4], formula: *f3, view: channels-last}
  expect: {shape: [2,1,3,3], digest: "66aeae77026c0791c4ff7660477db147108615304273d052b4164e68ab4f5171"}
- id: conv_grad_weight/layers/c32to1-in2x269-k3x3-p1x1-x-padded-rows
  clauses: *c3
  dtypes: [float64]
  attrs: *a29
  inputs:
    dy: {shape: [1,1,2,269], formula: *f15}
    x: {shape: [1,32,2,269], formula: *f16, view: padded-rows}
  expect: {shape: [1,32,3,3], digest: "231dd888b035fe80c7489a7f75206673a4fec567a49b938f755d0f3d474111c3"}
- id: conv_grad_weight/layers/n16-g9-c9to27-in9x9-k4x4-s4x4-p1x1to2x2-w-channels-last-x-channels-last-y-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [27,1,4,4], strides: [4,4], pads: [1,1,2,2], groups: 9}
  inputs:
    dy: {shape: [16,27,3,3], formula: *f28, view: stepped}
    x: {shape: [16,9,9,9], formula: *f35, view: channels-last}
  out: *o3
  expect: {shape: [27,1,4,4], digest: a5337233229d92800e8d6d289d23a10722cf83491ab4c45dd259a373faee7cc0}
- id: conv_grad_weight/layers/n2-g2-c2to8-in48x24-k1x7-s1x7-w-channel-slice-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [8,1,1,7], strides: [1,7], groups: 2}
  inputs:
    dy: {shape: [2,8,48,3], formula: *f12, view: stepped}
    x: {shape: [2,2,48,24], formula: *f13}
  out: *o5
  expect: {shape: [8,1,1,7], digest: dd9e7b430847f3c405539c6bc74b88bd3dfd9c2a31e4f40e307e9d47e32ba3cc}
- id: conv_grad_weight/layers/c96to128-in45-k1-w-padded-rows-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [128,96,1]}
  inputs:
    dy: {shape: [1,128,45], formula: *f41}
    x: {shape: [1,96,45], formula: *f28, view: channels-last}
  out: *o11
  expect: {shape: [128,96,1], digest: "7afc77576a586f26bc3369df96420cec86aa321fcb31ea28d8605aef5c22a91f"}
- id: conv_grad_weight/layers/n16-c64to32-in1x1-k2x2-p1x1to0x2-w-padded-rows-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [32,64,2,2], pads: [1,1,0,2]}
  inputs:
    dy: {shape: [16,32,1,3], formula: *f43, view: stepped}
    x: {shape: [16,64,1,1], formula: *f30}
  out: *o7
  expect: {shape: [32,64,2,2], digest: "8ec1e192fdb43073de5519df8db8e7554dcf600be0c2e3b0e6b787e0603fa95a"}
- id: conv_grad_weight/layers/g33-c33to33-in9x9-k5x5-s2x2-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [33,1,5,5], strides: [2,2], groups: 33}
  inputs:
    dy: {shape: [1,33,3,3], formula: *f40, view: stepped}
    x: {shape: [1,33,9,9], formula: *f23}
  out: *o1
  expect: {shape: [33,1,5,5], digest: cbba7d306ac4e4eb4f756d5dbaa2153f9b6fed621a721e2e75d89d38774ab37f}
- id: conv_grad_weight/layers/c4to64-in8x4-k7x7-p3x3-w-offset-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [64,4,7,7], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,64,8,4], formula: *f33}
    x: {shape: [1,4,8,4], formula: *f26, view: channels-last}
  out: *o13
  expect: {shape: [64,4,7,7], digest: a2f953c40b8170fdae384653624ff4e98c7feeafdb4bb72d36a5790b803c4bf2}
- id: conv_grad_weight/layers/c16to265-in1x64-k1x1-w-offset-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [265,16,1,1]}
  inputs:
    dy: {shape: [1,265,1,64], formula: *f30, view: channels-last}
    x: {shape: [1,16,1,64], formula: *f38}
  out: *o12
  expect: {shape: [265,16,1,1], digest: da2b5fc5ac7038145a9b9bef32e9927fecc1c96445cffc33bf86c3db8cdc0f99}
- id: conv_grad_weight/layers/n9-c32to143-in16-k4-s4
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [143,32,4], strides: [4]}
  inputs:
    dy: {shape: [9,143,4], formula: *f30}
    x: {shape: [9,32,16], formula: *f38}
  out: *o1
  expect: {shape: [143,32,4], digest: a4f6e8ae9882fe731b3c4216c38d6f9b9ca13d1c76075ffb09947c5c374a120d}
- id: conv_grad_weight/layers/c16to3-in1x36x11-k4x4x4-s4x4x4-d1x2x6-p1x3x9to2x3x9-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,16,4,4,4], strides: [4,4,4], pads: [1,3,9,2,3,9], dilations: [1,2,6]}
  inputs:
    dy: {shape: [1,3,1,9,3], formula: *f27, view: channels-last}
    x: {shape: [1,16,1,36,11], formula: *f24}
  out: *o2
  expect: {shape: [3,16,4,4,4], digest: "4f124d94b39197183a3b68cb4c778e595701fc027259b708d7ca60bb474609d3"}
- id: conv_grad_weight/layers/n16-c320to3-in1x1-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,320,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,3,1,1], formula: *f24}
    x: {shape: [16,320,1,1], formula: *f46, view: channels-last}
  out: *o2
  expect: {shape: [3,320,3,3], digest: "00c030f27d8085e4bd0b191fe6337c00841428e9760df982e415a9ae94674ddc"}
- id: conv_grad_weight/layers/c20to140-in64-k3-s3-p8to0-w-channel-slice-x-padded-rows-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [140,20,3], strides: [3], pads: [8,0]}
  inputs:
    dy: {shape: [1,140,24], formula: *f30, view: stepped}
    x: {shape: [1,20,64], formula: *f48, view: padded-rows}
  out: *o5
  expect: {shape: [140,20,3], digest: "13cf6c45f5844994b7876b567c346cabbbcf8d932f4a2a8e73803aade5a3efe6"}
- id: conv_grad_weight/layers/n8-c32to28-in8x8-k3x1-s3x3-d2x2-w-channels-last-x-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [28,32,3,1], strides: [3,3], dilations: [2,2]}
  inputs:
    dy: {shape: [8,28,2,3], formula: *f31}
    x: {shape: [8,32,8,8], formula: *f28, view: channel-slice}
  out: *o2
  expect: {shape: [28,32,3,1], digest: "95be856ed1c6ce1efd98505a09d0c3032a4d2f337788e9c3d8b04a391292e6df"}
- id: conv_grad_weight/layers/c32to96-in3x8x8-k1x1x1-x-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [96,32,1,1,1]}
  inputs:
    dy: {shape: [1,96,3,8,8], formula: *f32, view: stepped}
    x: {shape: [1,32,3,8,8], formula: *f24, view: channels-last}
  expect: {shape: [96,32,1,1,1], digest: "517ec0b0eb66cf3acb3f868d797c505935f9d04ae213135edb71ba5685aafc56"}
- id: conv_grad_weight/layers/n8-c1to1-in34x34-k3x3-d6x1-p1x0-x-padded-rows
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,1,3,3], pads: [1,0,1,0], dilations: [6,1]}
  inputs:
    dy: {shape: [8,1,24,32], formula: *f7}
    x: {shape: [8,1,34,34], formula: *f8, view: padded-rows}
  expect: {shape: [1,1,3,3], digest: "35050dbb28246ffdab0aa07425d33689e5c229db850e8eb5ef6e233a76a4ee62"}
- id: conv_grad_weight/layers/c160to73-in1x11x11-k1x1x1-s3x3x3-wide
  clauses: *c7
  dtypes: [float64]
  attrs: {w_shape: [73,160,1,1,1], strides: [3,3,3]}
  inputs:
    dy: {shape: [1,73,1,4,4], formula: *f41}
    x: {shape: [1,160,1,11,11], formula: *f28}
  expect: {shape: [73,160,1,1,1], digest: a361160a7dd667461792dcce6dec09b85be88a7598aa014ee137ac7025dd5484}
- id: conv_grad_weight/layers/g8-c24to632-in2x32-k3x3-s2x2-d2x2-p1x1to2x2-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [632,3,3,3], strides: [2,2], pads: [1,1,2,2], dilations: [2,2], groups: 8}
  inputs:
    dy: {shape: [1,632,1,16], formula: *f18}
    x: {shape: [1,24,2,32], formula: *f19, view: channels-last}
  expect: {shape: [632,3,3,3], digest: e0063921a8aa3848a84bdf3e1a8cc4f1a2fd92a4b5e3bba23835cc7120f69c58}
- id: conv_grad_weight/layers/n3-g2-c2to2-in3x270-k4x4-p1x1-w-channels-last-x-channel-slice-y-channel-slice
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [2,1,4,4], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [3,2,2,269], formula: *f8, view: channel-slice}
    x: {shape: [3,2,3,270], formula: *f11, view: channel-slice}
  out: *o2
  expect: {shape: [2,1,4,4], digest: f3214cd277ae7549c5ae01b2fe6d7bf5bbcad54c529bc45ce0fda2dad6f82776}
- id: conv_grad_weight/layers/c32to64-in131x7-k5x1-s3x3-d2x2-p4x0-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,32,5,1], strides: [3,3], pads: [4,0,4,0], dilations: [2,2]}
  inputs:
    dy: {shape: [1,64,44,3], formula: *f13, view: stepped}
    x: {shape: [1,32,131,7], formula: *f14}
  expect: {shape: [64,32,5,1], digest: e3022af492b6e52f69e30a85a93b67feb4ad8480f162d00361c63e967db90805}
- id: conv_grad_weight/layers/g2-c64to16-in5x5-k6x6-p1x2to0x1-w-offset-x-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [16,32,6,6], pads: [1,2,0,1], groups: 2}
  inputs:
    dy: {shape: [1,16,1,3], formula: *f36}
    x: {shape: [1,64,5,5], formula: *f37, view: offset}
  out: *o12
  expect: {shape: [16,32,6,6], digest: a116aa166e6b4dab9e5caf96182137392e6f0d7b7f0f772c3979bdf7c34ba6d0}
- id: conv_grad_weight/layers/c64to3-in67-k5-p1to0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [3,64,5], pads: [1,0]}
  inputs:
    dy: {shape: [1,3,64], formula: *f30, view: channels-last}
    x: {shape: [1,64,67], formula: *f47, view: channels-last}
  out: *o2
  expect: {shape: [3,64,5], digest: "66579757e4c2510c23100f8fe8a96fb13367e8f99591371210677d43b4969581"}
- id: conv_grad_weight/layers/c64to69-in1x94-k2x2-s2x2-p0x0to1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [69,64,2,2], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,69,1,47], formula: *f30}
    x: {shape: [1,64,1,94], formula: *f38}
  expect: {shape: [69,64,2,2], digest: "8db18909852f5f18e87f61187e5b7afebf69c56df5cde15bf6abe4a5f0df14fb"}
- id: conv_grad_weight/layers/n16-c3to261-in29-k7-s7
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [261,3,7], strides: [7]}
  inputs:
    dy: {shape: [16,261,4], formula: *f31}
    x: {shape: [16,3,29], formula: *f28}
  expect: {shape: [261,3,7], digest: b6382292a0e434820d86ff235c034433f0bf7e2c273dfc351c4ccfa014298ea3}
- id: conv_grad_weight/layers/g2-c6to88-in15x15-k2x2-s2x2-p0x0to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [88,3,2,2], strides: [2,2], pads: [0,0,1,1], groups: 2}
  inputs:
    dy: {shape: [1,88,8,8], formula: *f46, view: channels-last}
    x: {shape: [1,6,15,15], formula: *f30, view: channels-last}
  out: *o3
  expect: {shape: [88,3,2,2], digest: bad69e58710b795655713d20fc55befbefcf4d1881e53806565e9a99bbd8bc73}
- id: conv_grad_weight/layers/c64to3-in269-k1-s2-w-transposed-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,64,1], strides: [2]}
  inputs:
    dy: {shape: [1,3,135], formula: *f14, view: channel-slice}
    x: {shape: [1,64,269], formula: *f17}
  out: *o10
  expect: {shape: [3,64,1], digest: "2c184c96080c944af9df60c7560043cb7824bc40c52336701994b07cc7a71c57"}
- id: conv_grad_weight/layers/n16-g130-c130to130-in1x1-k3x3-p1x1-x-channels-last-y-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [130,1,3,3], pads: [1,1,1,1], groups: 130}
  inputs:
    dy: {shape: [16,130,1,1], formula: *f37, view: offset}
    x: {shape: [16,130,1,1], formula: *f5, view: channels-last}
  out: *o1
  expect: {shape: [130,1,3,3], digest: "152f3790058a6803a3d39a7fe4bfd399e02ff2bcbba2e1f02fb176a28ef275a4"}
- id: conv_grad_weight/layers/n3-g9-c9to72-in1x237-k1x1-s4x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [72,1,1,1], strides: [4,4], groups: 9}
  inputs:
    dy: {shape: [3,72,1,60], formula: *f35, view: channels-last}
    x: {shape: [3,9,1,237], formula: *f26, view: channels-last}
  out: *o2
  expect: {shape: [72,1,1,1], digest: be4e5a24393bb768e06052044f76b9be4e2a6a82bd3b5f0695719d3645714284}
- id: conv_grad_weight/layers/c20to1-in54x54-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [1,20,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,1,27,27], formula: *f9, view: channels-last}
    x: {shape: [1,20,54,54], formula: *f10, view: channels-last}
  out: *o2
  expect: {shape: [1,20,1,1], digest: "39cb2197587868de8828003aa4a5c8c5e4561014a90171b4b6e01fe381687eda"}
- id: conv_grad_weight/layers/n16-g2-c2to522-in23-k7-d4-p1
  clauses: *c2
  dtypes: [float64]
  attrs: {w_shape: [522,1,7], pads: [1,1], dilations: [4], groups: 2}
  inputs:
    dy: {shape: [16,522,1], formula: *f40}
    x: {shape: [16,2,23], formula: *f23}
  expect: {shape: [522,1,7], digest: f3f38e38a6d1769bfe9a423d31b25189f79dc271527bda24f754cebe6809db3b}
- id: conv_grad_weight/layers/g2-c544to64-in8x1-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [64,272,1,1], groups: 2}
  inputs:
    dy: {shape: [1,64,8,1], formula: *f19, view: channels-last}
    x: {shape: [1,544,8,1], formula: *f34, view: channels-last}
  out: *o3
  expect: {shape: [64,272,1,1], digest: f8c6ea4a1760a7f82439bda5848bc41c496cef50177d2fe19ef82c79737be4ce}
- id: conv_grad_weight/layers/c1to47-in1x2x7-k3x11x3-s2x2x2-p1x5x1-w-channels-last-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [47,1,3,11,3], strides: [2,2,2], pads: [1,5,1,1,5,1]}
  inputs:
    dy: {shape: [1,47,1,1,4], formula: *f36}
    x: {shape: [1,1,1,2,7], data: -3 -1 -3 -4 -5 -3 1 1 2 3 -2 1 5 1, view: offset}
  out: *o2
  expect: {shape: [47,1,3,11,3], digest: "531195ec9d2b83cd5ea18a48eb41fc57764e3056d91876feab3b6b8f945c28f2"}
- id: conv_grad_weight/layers/g16-c16to512-in2x2-k4x4-p1x2-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [512,1,4,4], pads: [1,2,1,2], groups: 16}
  inputs:
    dy: {shape: [1,512,1,3], formula: *f36, view: stepped}
    x: {shape: [1,16,2,2], formula: *f37}
  expect: {shape: [512,1,4,4], digest: "699661e1ec8df38b3f8f500258035e626ac9e0c83cfe4964a8abe6bb9ab6cc87"}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x65-k2x2-s2x2-p0x0to1x1-x-channel-slice-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [16,1,2,2], strides: [2,2], pads: [0,0,1,1], groups: 16}
  inputs:
    dy: {shape: [8,16,1,33], formula: *f30}
    x: {shape: [8,16,1,65], formula: *f47, view: channel-slice}
  expect: {shape: [16,1,2,2], digest: "0d6f66758124781bfe6abedf37970c2759eb8d0a48c32e52abf4de1fd0f2abdc"}
- id: conv_grad_weight/layers/n8-g33-c33to33-in2x64-k2x2-s2x2
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [33,1,2,2], strides: [2,2], groups: 33}
  inputs:
    dy: {shape: [8,33,1,32], formula: *f1}
    x: {shape: [8,33,2,64], formula: *f2}
  out: *o1
  expect: {shape: [33,1,2,2], digest: "20d9dcac0c921c567e009d9e9cee0893f5c8ac3e3a0bb81c77861bd3834a3c41"}
- id: conv_grad_weight/layers/g2-c2to4-in67x31-k3x3-s2x2-d4x4-p4x4-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [4,1,3,3], strides: [2,2], pads: [4,4,4,4], dilations: [4,4], groups: 2}
  inputs:
    dy: {shape: [1,4,34,16], formula: *f11, view: stepped}
    x: {shape: [1,2,67,31], formula: *f3}
  out: *o1
  expect: {shape: [4,1,3,3], digest: "35d482b48a40402fc0686bcf89f00845fa3d1b15ddeb5121576130259d3aa51b"}
- id: conv_grad_weight/layers/g16-c512to16-in10-k11-p1to0-w-channels-last-x-stepped-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [16,32,11], pads: [1,0], groups: 16}
  inputs:
    dy: {shape: [1,16,1], data: -2 2 -5 -1 6 -3 -1 3 5 8 -6 4 9 2 -1 1, view: channels-last}
    x: {shape: [1,512,10], formula: *f51, view: stepped}
  out: *o3
  expect: {shape: [16,32,11], digest: b4a60451e6bd6ecc6c4260150c9afd47b08b70f191dfad2ad23bae54606787c2}
- id: conv_grad_weight/layers/g48-c48to48-in2x48-k1x1-s3x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a26
  inputs:
    dy: {shape: [1,48,1,24], formula: *f31, view: channels-last}
    x: {shape: [1,48,2,48], formula: *f28, view: channels-last}
  out: *o2
  expect: {shape: [48,1,1,1], digest: "0065a70b527cb7554a9e4c988dfbc23d8c4fef9d643fdc342332179b4d16f2dd"}
- id: conv_grad_weight/layers/c1to64-in10x80-k4x4
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [64,1,4,4]}
  inputs:
    dy: {shape: [1,64,7,77], formula: *f11}
    x: {shape: [1,1,10,80], formula: *f3}
  expect: {shape: [64,1,4,4], digest: "518d133f22f746fb0626127d96de5add46e834722964d2a4789b620a12c344b5"}
- id: conv_grad_weight/layers/c269to64-in1x64-k1x1-s2x2-w-channel-slice-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,269,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,64,1,32], formula: *f35, view: offset}
    x: {shape: [1,269,1,64], formula: *f26}
  out: *o5
  expect: {shape: [64,269,1,1], digest: "17b33c922ff1f67700fae63e5bd4784c84ce2fff19c29645097a55c80e8de8b1"}
- id: conv_grad_weight/layers/n3-g16-c16to16-in1x17x32-k1x1x1-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [16,1,1,1,1], groups: 16}
  inputs:
    dy: {shape: [3,16,1,17,32], formula: *f11}
    x: {shape: [3,16,1,17,32], formula: *f3, view: channels-last}
  expect: {shape: [16,1,1,1,1], digest: "2973ff0b15fd74922b6baab5937ef295abda02426d2d79c41e85dac364b37074"}
- id: conv_grad_weight/layers/n16-g4-c52to192-in4x4-k3x3-s2x2-d2x2-p0x2to1x2-w-channels-last-x-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [192,13,3,3], strides: [2,2], pads: [0,2,1,2], dilations: [2,2], groups: 4}
  inputs:
    dy: {shape: [16,192,1,2], formula: *f26}
    x: {shape: [16,52,4,4], formula: *f27, view: stepped}
  out: *o2
  expect: {shape: [192,13,3,3], digest: "5cad0b16f1b6cd29a35a5c94ae8657206d38330be025c517c5ae6bec5e9936eb"}
- id: conv_grad_weight/layers/c47to32-in67x8-k3x3-s4x4-d1x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [32,47,3,3], strides: [4,4], dilations: [1,2]}
  inputs:
    dy: {shape: [1,32,17,1], formula: *f37}
    x: {shape: [1,47,67,8], formula: *f5}
  expect: {shape: [32,47,3,3], digest: "173b900c47073cbc0ca60554b67a206715df36ba09718a2cbb87149eb344e092"}
- id: conv_grad_weight/layers/n16-c32to4-in1x37-k1x1-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a21
  inputs:
    dy: {shape: [16,4,1,37], formula: *f8, view: channels-last}
    x: {shape: [16,32,1,37], formula: *f11, view: channels-last}
  expect: {shape: [4,32,1,1], digest: "35092856f7b772720b3ff53a3dc1956c08a19970b6a967da6493586c5a674cd0"}
- id: conv_grad_weight/layers/n8-c1to3-in5x16x16-k5x1x5-s5x1x5-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [3,1,5,1,5], strides: [5,1,5]}
  inputs:
    dy: {shape: [8,3,1,16,3], formula: *f10}
    x: {shape: [8,1,5,16,16], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [3,1,5,1,5], digest: "3d8404947863f01d50ae2fe83b85dd36075c916dc3b5f9021f034855a8477476"}
- id: conv_grad_weight/layers/g2-c6to320-in67x4-k3x3-s4x4-p1x1-w-channel-slice-x-channels-last-y-stepped-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [320,3,3,3], strides: [4,4], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,320,17,1], formula: *f32, view: stepped}
    x: {shape: [1,6,67,4], formula: *f24, view: channels-last}
  out: *o5
  expect: {shape: [320,3,3,3], digest: cc1f5e34db819a0235fd8acd605897e3ff5baff47dca24ea92de4689671f1dfa}
- id: conv_grad_weight/layers/g4-c12to4-in128-k1-s2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [4,3,1], strides: [2], groups: 4}
  inputs:
    dy: {shape: [1,4,64], formula: *f27, view: channels-last}
    x: {shape: [1,12,128], formula: *f24, view: channels-last}
  out: *o2
  expect: {shape: [4,3,1], digest: "0fdeaf91fc388ac3b4ba632444d0e5523f3b66c0fb841c4474a11308f3557362"}
- id: conv_grad_weight/layers/n16-c28to31-in1x1-k3x3-s2x2-p1x1-x-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [31,28,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,31,1,1], formula: *f37}
    x: {shape: [16,28,1,1], formula: *f5, view: offset}
  expect: {shape: [31,28,3,3], digest: c71bbcc724aa6e869da0b46fcec2ed357201c1c04c8a808524b284bda3a312aa}
- id: conv_grad_weight/layers/n8-c3to32-in5x64-k2x2-d4x4-y-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [32,3,2,2], dilations: [4,4]}
  inputs:
    dy: {shape: [8,32,1,60], formula: *f30, view: offset}
    x: {shape: [8,3,5,64], formula: *f47}
  out: *o1
  expect: {shape: [32,3,2,2], digest: ddc1f860cc0948c1022f02e0d0e4a181ac98f0ea209217b947d5dbbba9ab9d0c}
- id: conv_grad_weight/layers/c48to69-in68x7-k1x3-s2x2-d2x2-p0x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [69,48,1,3], strides: [2,2], pads: [0,2,0,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,69,34,4], formula: *f14, view: channels-last}
    x: {shape: [1,48,68,7], formula: *f17, view: channels-last}
  out: *o2
  expect: {shape: [69,48,1,3], digest: a1be4f5177d2f32eb3bd9cf69fdb5b0124a09d3fdad274d766be4864aa10cd8e}
- id: conv_grad_weight/layers/n3-c29to141-in67x3-k1x1-s4x4
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [141,29,1,1], strides: [4,4]}
  inputs:
    dy: {shape: [3,141,17,1], formula: *f24}
    x: {shape: [3,29,67,3], formula: *f25}
  expect: {shape: [141,29,1,1], digest: "3b1356de885d31b3b6e6504af3903d1ee74f0cf557721bef29e9e89a8f967d77"}
- id: conv_grad_weight/layers/c1to65-in64x64-k2x2-s4x4-d2x2-p0x0to1x0-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [65,1,2,2], strides: [4,4], pads: [0,0,1,0], dilations: [2,2]}
  inputs:
    dy: {shape: [1,65,16,16], formula: *f46}
    x: {shape: [1,1,64,64], formula: *f30, view: channel-slice}
  out: *o1
  expect: {shape: [65,1,2,2], digest: "4a453d7ed32562706f04d042683e9ac08499449cb66862ea3f47a752f61d5df5"}
- id: conv_grad_weight/layers/n17-g2-c62to6-in4x4-k3x3-s3x3-x-channels-last-y-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [6,31,3,3], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [17,6,1,1], formula: *f43, view: channels-last}
    x: {shape: [17,62,4,4], formula: *f30, view: channels-last}
  expect: {shape: [6,31,3,3], digest: "9a6c568a2caaf97e069db07d8b6dfbf452a1c4b34174faab2a466efdda30fe49"}
- id: conv_grad_weight/layers/n16-c1to1-in5x28-k1x1-w-transposed-x-channels-last-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: &a33 {w_shape: [1,1,1,1]}
  inputs:
    dy: {shape: [16,1,5,28], formula: *f49, view: padded-rows}
    x: {shape: [16,1,5,28], formula: *f50, view: channels-last}
  out: *o9
  expect: {shape: [1,1,1,1], data: "-18"}
- id: conv_grad_weight/layers/n3-c1to271-in3x32-k3x3-w-transposed-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [271,1,3,3]}
  inputs:
    dy: {shape: [3,271,1,30], formula: *f24, view: channels-last}
    x: {shape: [3,1,3,32], formula: *f25}
  out: *o10
  expect: {shape: [271,1,3,3], digest: "25f0ecc59c5bc7435f34897aa10150b50a9e12c5bcd204df598550de04e85e04"}
- id: conv_grad_weight/layers/n3-g2-c2to2-in48x48-k1x1-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {w_shape: [2,1,1,1], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [3,2,16,16], formula: {seed: 798, low: -1, high: 1}, view: channels-last}
    x: {shape: [3,2,48,48], formula: {seed: 799, low: -1, high: 1}, view: channels-last}
  out: *o2
  expect: {shape: [2,1,1,1], data: -16 20}
- id: conv_grad_weight/layers/n3-g9-c9to9-in125x3-k4x4-d2x2-p8x2-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [9,1,4,4], pads: [8,2,8,2], dilations: [2,2], groups: 9}
  inputs:
    dy: {shape: [3,9,135,1], formula: *f7}
    x: {shape: [3,9,125,3], formula: *f8, view: channels-last}
  expect: {shape: [9,1,4,4], digest: "30db5c8634b55568eb4fa4e578ac3eb4b961bffae9d782f03df70de3cf734e19"}
- id: conv_grad_weight/layers/n16-c1to1-in65x4-k3x3-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: *a23
  inputs:
    dy: {shape: [16,1,63,2], formula: *f8, view: offset}
    x: {shape: [16,1,65,4], formula: *f11}
  expect: {shape: [1,1,3,3], digest: "48d2159e0ea64b5b516ae8f7f594d110729d12f992e0016c03dde1049622c8b8"}
- id: conv_grad_weight/layers/n8-c8to3-in67x1-k5x5-s2x2-d2x2-p4x4-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,8,5,5], strides: [2,2], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    dy: {shape: [8,3,34,1], formula: *f12, view: stepped}
    x: {shape: [8,8,67,1], formula: *f13, view: channels-last}
  out: *o1
  expect: {shape: [3,8,5,5], digest: "21395e5146f40fb5b21dc0b977a9941755ee6c993ebdb70c7dc6620266d6f7bf"}
- id: conv_grad_weight/layers/n16-c1to4-in10x64-k3x3-s2x2-p0x0to1x1-w-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [4,1,3,3], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [16,4,5,32], formula: *f16}
    x: {shape: [16,1,10,64], formula: *f9}
  out: *o3
  expect: {shape: [4,1,3,3], digest: "17c258cd6d7fef42de314560a4747fd984c9fc66949e5a567114f4ec06c94961"}
- id: conv_grad_weight/layers/n16-c3to143-in4x25-k5x5-s3x7-p1x0to0x0-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [143,3,5,5], strides: [3,7], pads: [1,0,0,0]}
  inputs:
    dy: {shape: [16,143,1,3], formula: *f32, view: channels-last}
    x: {shape: [16,3,4,25], formula: *f24}
  out: *o1
  expect: {shape: [143,3,5,5], digest: "4c27658cfa3447147228a41d58cfb4c2215e3b1cf5c541040ec7029731c62d4e"}
- id: conv_grad_weight/layers/n17-c1to269-in25x25-k5x5-s3x3-d6x6-x-transposed-y-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [269,1,5,5], strides: [3,3], dilations: [6,6]}
  inputs:
    dy: {shape: [17,269,1,1], formula: *f33, view: offset}
    x: {shape: [17,1,25,25], formula: *f26, view: transposed}
  expect: {shape: [269,1,5,5], digest: "09d58c161fd8745e171cfd25f36c66cb82f466f9deee2449d2f25bbe40def64a"}
- id: conv_grad_weight/layers/n8-c1to1-in1x272-k5x5-s2x2-d2x2-p4x4-w-channel-slice-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,1,5,5], strides: [2,2], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    dy: {shape: [8,1,1,136], formula: *f9, view: stepped}
    x: {shape: [8,1,1,272], formula: *f10, view: channels-last}
  out: *o5
  expect: {shape: [1,1,5,5], digest: c6c168a05a14aa72d8ecf939e650a55c9eaa6741b6f64cc83427dc8b7f2d49a8}
- id: conv_grad_weight/layers/n3-c80to32-in1x32-k2x2-s2x2-p0x0to1x1-w-channel-slice-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,80,2,2], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [3,32,1,16], formula: *f42}
    x: {shape: [3,80,1,32], formula: *f28, view: channels-last}
  out: *o5
  expect: {shape: [32,80,2,2], digest: "85a82655864322af828ed6ccbaafc9ba6cde659d5e377557a5ae981c537d1a1f"}
- id: conv_grad_weight/layers/n16-g2-c2to2-in11x46-k3x3-s2x2-p1x1-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a32
  inputs:
    dy: {shape: [16,2,6,23], formula: *f8, view: channels-last}
    x: {shape: [16,2,11,46], formula: *f11}
  expect: {shape: [2,1,3,3], digest: d95b6d091c18aa3003b6102f9488877884f504797dc6ba0260941d43bd822b63}
- id: conv_grad_weight/layers/c3to29-in9x64-k7x7-p0x2-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [29,3,7,7], pads: [0,2,0,2]}
  inputs:
    dy: {shape: [1,29,3,62], formula: *f1, view: channels-last}
    x: {shape: [1,3,9,64], formula: *f2}
  out: *o2
  expect: {shape: [29,3,7,7], digest: aed2296ea4073ebbb02a61eeb7f291f2090a679fe835c17edc079a8b918612cb}
- id: conv_grad_weight/layers/n3-g2-c32to6-in65x2-k1x1-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [6,16,1,1], groups: 2}
  inputs:
    dy: {shape: [3,6,65,2], formula: *f41}
    x: {shape: [3,32,65,2], formula: *f28}
  expect: {shape: [6,16,1,1], digest: "430ee3a964874ffdff137908aa7245f67bed1cf09e67ec6d06dc59587af2491b"}
- id: conv_grad_weight/layers/n3-c320to1-in29-k5-s5-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,320,5], strides: [5]}
  inputs:
    dy: {shape: [3,1,5], data: 1 2 -3 -2 -1 1 5 3 -2 -3 -1 1 5 1 1}
    x: {shape: [3,320,29], formula: *f37, view: channels-last}
  expect: {shape: [1,320,5], digest: c44bde8f3c6f5ab280ed2e658fa02a10bff1ea1225c7195ce507fe9ce1b63aeb}
- id: conv_grad_weight/layers/n16-c1to1-in2x271-k3x4-p1x0to0x1-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,1,3,4], pads: [1,0,0,1]}
  inputs:
    dy: {shape: [16,1,1,269], formula: *f9, view: channels-last}
    x: {shape: [16,1,2,271], formula: *f10, view: channels-last}
  expect: {shape: [1,1,3,4], digest: "31ad7f9b6c946aeb3bb9f128ea671d8b5d0a2abcecd5bea65575c9cb87115c7d"}
- id: conv_grad_weight/layers/n8-c16to3-in8x25-k1x2-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,16,1,2]}
  inputs:
    dy: {shape: [8,3,8,24], formula: *f11, view: channels-last}
    x: {shape: [8,16,8,25], formula: *f3}
  out: *o1
  expect: {shape: [3,16,1,2], digest: "5e5ccd83685a045716844c95d044ae9a204656507b4c006167f1de750c719cad"}
- id: conv_grad_weight/layers/n8-c22to64-in8x8-k1x4-d2x2-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,22,1,4], dilations: [2,2]}
  inputs:
    dy: {shape: [8,64,8,2], formula: *f26, view: channels-last}
    x: {shape: [8,22,8,8], formula: *f32}
  expect: {shape: [64,22,1,4], digest: "94ad0ba165d7d9fb688c0e51086f38a5aaac8b309090c690b16fd69d5c2aad49"}
- id: conv_grad_weight/layers/c128to4-in5x8-k5x5-s2x2-w-stepped-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [4,128,5,5], strides: [2,2]}
  inputs:
    dy: {shape: [1,4,1,2], formula: *f35}
    x: {shape: [1,128,5,8], formula: *f26, view: stepped}
  out: *o6
  expect: {shape: [4,128,5,5], digest: ce8779e9f2c1d4667ec1d7fe74a13592aa6453dc9d47eb739dc5098c450358cc}
- id: conv_grad_weight/layers/g8-c8to8-in7x9x29-k1x1x1-s2x1x2-w-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [8,1,1,1,1], strides: [2,1,2], groups: 8}
  inputs:
    dy: {shape: [1,8,4,9,15], formula: {seed: 779, low: -1, high: 1}}
    x: {shape: [1,8,7,9,29], formula: {seed: 780, low: -1, high: 1}}
  out: *o10
  expect: {shape: [8,1,1,1,1], data: -22 -32 -24 12 10 -30 4 4}
- id: conv_grad_weight/layers/g33-c33to33-in28x28-k1x1-w-stepped-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [33,1,1,1], groups: 33}
  inputs:
    dy: {shape: [1,33,28,28], formula: *f16, view: transposed}
    x: {shape: [1,33,28,28], formula: *f9, view: channels-last}
  out: *o6
  expect: {shape: [33,1,1,1], digest: "8da43f97d06a1e5df6582e636e7c5473a6023f72e9f347bbf3debd1521e947cf"}
- id: conv_grad_weight/layers/n16-g2-c2to2-in1x64-k5x5-p2x2-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [2,1,5,5], pads: [2,2,2,2], groups: 2}
  inputs:
    dy: {shape: [16,2,1,64], formula: *f9, view: channels-last}
    x: {shape: [16,2,1,64], formula: *f10, view: channels-last}
  out: *o1
  expect: {shape: [2,1,5,5], digest: a129923f083cced44004aa874209bfe6983208628089d0c6c8ba3dbeb9693fe1}
- id: conv_grad_weight/layers/c3to44-in1x2x21-k10x1x10-s10x1x10-p4x0x4to5x0x5-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [44,3,10,1,10], strides: [10,1,10], pads: [4,0,4,5,0,5]}
  inputs:
    dy: {shape: [1,44,1,2,3], formula: *f28, view: channels-last}
    x: {shape: [1,3,1,2,21], formula: *f35}
  out: *o2
  expect: {shape: [44,3,10,1,10], digest: "7bb3a385c916c79ecc3f1e2087b26021d75d47b1eca714528243c8c36c9bfc2c"}
- id: conv_grad_weight/layers/c135to32-in1x5x5-k1x1x5-s2x2x2-d3x3x3-p0x0x6-w-channel-slice-x-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [32,135,1,1,5], strides: [2,2,2], pads: [0,0,6,0,0,6], dilations: [3,3,3]}
  inputs:
    dy: {shape: [1,32,1,3,3], formula: *f40}
    x: {shape: [1,135,1,5,5], formula: *f23, view: channel-slice}
  out: *o5
  expect: {shape: [32,135,1,1,5], digest: "6e536875413e796994cc985839e19409f08c4cac744c78086e98a1e5cf6a0659"}
- id: conv_grad_weight/layers/c20to68-in1x1-k5x5-p2x2-w-channels-last-x-channel-slice-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [68,20,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,68,1,1], formula: *f28, view: stepped}
    x: {shape: [1,20,1,1], formula: *f33, view: channel-slice}
  out: *o2
  expect: {shape: [68,20,5,5], digest: b683ad47312df2685e5575a82c1850f4675769ac1e7fb7ae4630bf667e50c65a}
- id: conv_grad_weight/layers/c42to4-in8x4-k5x5-p1x0to1x1-w-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,42,5,5], pads: [1,0,1,1]}
  inputs:
    dy: {shape: [1,4,6,1], data: -5 -5 5 4 4 4 -2 2 -4 -4 5 3 1 1 -3 5 -3 -5 -4 -5 5 -1 5 2}
    x: {shape: [1,42,8,4], formula: *f23}
  out: *o7
  expect: {shape: [4,42,5,5], digest: c39b863582e793ccacafd6e23448ce030bdece644003507291a176b346f293cf}
- id: conv_grad_weight/layers/g2-c62to6-in17x17-k7x7-s7x7
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [6,31,7,7], strides: [7,7], groups: 2}
  inputs:
    dy: {shape: [1,6,2,2], data: 4 3 4 -5 -5 -4 -5 4 5 2 3 -4 4 -5 -2 5 -5 -1 3 5 -2 -1 -1 -5}
    x: {shape: [1,62,17,17], formula: *f36}
  out: *o1
  expect: {shape: [6,31,7,7], digest: "29550cc28db903953d1189cdd76c5749988f944ef78e7e4bb9e9fd584efae277"}
- id: conv_grad_weight/layers/c1to48-in1x517-k5x5-p2x2-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [48,1,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,48,1,517], formula: *f3, view: channels-last}
    x: {shape: [1,1,1,517], formula: *f4}
  expect: {shape: [48,1,5,5], digest: a0cfd9ed2795186c7933c971a977cbf5264ee1f9a1220df338240a8472419413}
- id: conv_grad_weight/layers/c271to3-in1x3-k3x3-s1x2-p3x0to1x2-w-stepped-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,271,3,3], strides: [1,2], pads: [3,0,1,2]}
  inputs:
    dy: {shape: [1,3,3,2], data: -1 -5 3 -2 -4 5 1 1 2 5 -5 -2 -2 -1 5 -4 4 -2, view: channels-last}
    x: {shape: [1,271,1,3], formula: *f5, view: transposed}
  out: *o8
  expect: {shape: [3,271,3,3], digest: "9f27303f113bbdf91d3ec49333bb189db1bf83cb9f2c936f60cd01e989d71306"}
- id: conv_grad_weight/layers/g2-c128to6-in8x29-k3x3-s2x2-d2x1-p2x1-w-channels-last-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [6,64,3,3], strides: [2,2], pads: [2,1,2,1], dilations: [2,1], groups: 2}
  inputs:
    dy: {shape: [1,6,4,15], formula: *f35}
    x: {shape: [1,128,8,29], formula: *f26, view: padded-rows}
  out: *o2
  expect: {shape: [6,64,3,3], digest: "7e27f8caf98af3730951c34d4e556ce060b26a45160124ca13477ed5c04cde5a"}
- id: conv_grad_weight/layers/n16-c1to29-in16x16-k1x1-s3x3-w-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [29,1,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [16,29,6,6], formula: *f7}
    x: {shape: [16,1,16,16], formula: *f8}
  out: *o5
  expect: {shape: [29,1,1,1], digest: f1fc2715d7f14096ecd4f18f7be2821e1e4e913529b2d82cd836778818aef94e}
- id: conv_grad_weight/layers/g2-c158to42-in72x2-k1x2-s3x3-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [42,79,1,2], strides: [3,3], groups: 2}
  inputs:
    dy: {shape: [1,42,24,1], formula: *f28}
    x: {shape: [1,158,72,2], formula: *f29, view: channels-last}
  out: *o2
  expect: {shape: [42,79,1,2], digest: "07622b47b29b6ca0038833a41dad457b685b132b72f907da765eed681d8a0498"}
- id: conv_grad_weight/layers/n16-g16-c16to16-in64-k3-s3-w-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [16,1,3], strides: [3], groups: 16}
  inputs:
    dy: {shape: [16,16,21], formula: *f24}
    x: {shape: [16,16,64], formula: *f46}
  out: *o5
  expect: {shape: [16,1,3], digest: "371cfc77a67ce368ec14a0fb3559b5e9d385ccd9b03df534017fc6ffdbc04e43"}
- id: conv_grad_weight/layers/c45to64-in11x1x4-k7x1x1-s2x1x2-d2x2x2-p1x1x1to1x0x1-x-transposed-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [64,45,7,1,1], strides: [2,1,2], pads: [1,1,1,1,0,1], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,64,1,2,3], formula: *f28, view: channel-slice}
    x: {shape: [1,45,11,1,4], formula: *f33, view: transposed}
  expect: {shape: [64,45,7,1,1], digest: "857a65bece7c192bf6fe900c056b13320dc48d50d4b12e16591bfe3012e15071"}
- id: conv_grad_weight/layers/g16-c16to128-in1x92-k1x1-s2x2-w-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [128,1,1,1], strides: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,128,1,46], formula: *f26}
    x: {shape: [1,16,1,92], formula: *f27}
  out: *o7
  expect: {shape: [128,1,1,1], digest: "1b68c57d58933953b906099a25e10d59129d494b4424d0579a249af0a829b41e"}
- id: conv_grad_weight/layers/c192to4-in4x3x3-k3x3x3-s3x3x3-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,192,3,3,3], strides: [3,3,3]}
  inputs:
    dy: {shape: [1,4,1,1,1], data: 8 -8 -5 7, view: channels-last}
    x: {shape: [1,192,4,3,3], formula: *f57, view: channels-last}
  expect: {shape: [4,192,3,3,3], digest: "4125cc80aae9bdd2667222ead35ccba67aac0897ddc1b5a15ed8bcc9f01b333c"}
- id: conv_grad_weight/layers/n8-g2-c2to2-in70x36-k3x3-s2x2-y-offset
  clauses: *c6
  dtypes: [float32]
  attrs: {w_shape: [2,1,3,3], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [8,2,34,17], formula: *f9, view: offset}
    x: {shape: [8,2,70,36], formula: *f10}
  out: *o1
  expect: {shape: [2,1,3,3], digest: "09558aac320eafcf939bb1c3f4e024845216e43c13f2e3812e5303b4e316038c"}
- id: conv_grad_weight/layers/c1to32-in6x33x33-k4x2x4-d2x2x2-p1x0x1to0x1x0
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [32,1,4,2,4], pads: [1,0,1,0,1,0], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,32,1,32,28], formula: *f8}
    x: {shape: [1,1,6,33,33], formula: *f11}
  out: *o1
  expect: {shape: [32,1,4,2,4], digest: "52b4a4f411ad2409fce452438386cbe2c7fb1f64f160fc2aeb4f70b9132a4342"}
- id: conv_grad_weight/layers/n3-c268to16-in4x4-k1x4-s3x2-p0x0to3x0-w-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [16,268,1,4], strides: [3,2], pads: [0,0,3,0]}
  inputs:
    dy: {shape: [3,16,3,1], formula: *f43}
    x: {shape: [3,268,4,4], formula: *f30}
  out: *o12
  expect: {shape: [16,268,1,4], digest: "6a740d8efe547b0f7721f955c794da10249bdfcb47126239260aa31be2eff0e1"}
- id: conv_grad_weight/layers/n3-g3-c864to12-in2x3-k3x3-p0x0to3x0-w-channels-last-y-channel-slice-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [12,288,3,3], pads: [0,0,3,0], groups: 3}
  inputs:
    dy: {shape: [3,12,3,1], formula: *f28, view: channel-slice}
    x: {shape: [3,864,2,3], formula: *f35}
  out: *o2
  expect: {shape: [12,288,3,3], digest: "4fdb9f891cf2967a889e2d5873f4ef82192f3e4850a2d9b41a543e031807a95c"}
- id: conv_grad_weight/layers/n3-c69to8-in34x2-k3x3-s2x2-p1x1-w-transposed-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [8,69,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,8,17,1], formula: *f30}
    x: {shape: [3,69,34,2], formula: *f47}
  out: *o9
  expect: {shape: [8,69,3,3], digest: "8aec337c7b1762b3287f6d82c6752e3e19bc9056350695fb34e288d7c05182a2"}
- id: conv_grad_weight/layers/n3-c3to79-in16x16-k3x3-s2x2-p1x1-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [79,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,79,8,8], formula: *f35, view: channels-last}
    x: {shape: [3,3,16,16], formula: *f26, view: channels-last}
  expect: {shape: [79,3,3,3], digest: "238ad8bf3cd1d460087513539e2dd2c012deac1c97d08a1813066976a68cfe9d"}
- id: conv_grad_weight/layers/c69to37-in41-k7-s2-p3-w-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [37,69,7], strides: [2], pads: [3,3]}
  inputs:
    dy: {shape: [1,37,21], formula: *f26}
    x: {shape: [1,69,41], formula: *f32}
  out: *o12
  expect: {shape: [37,69,7], digest: bbe30aaa32e00f9e346bcc1efb3f6e86ff8e5e35a8611e09ab5f45730d641f33}
- id: conv_grad_weight/layers/n16-c64to4-in2x7-k2x2-s2x2-w-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: *a25
  inputs:
    dy: {shape: [16,4,1,3], formula: *f29}
    x: {shape: [16,64,2,7], formula: *f26}
  out: *o5
  expect: {shape: [4,64,2,2], digest: "125792ac9d5af8aa9efb5b643fa94d669a6325ab1aef26908e7be327da9c1fca"}
- id: conv_grad_weight/layers/n3-c4to4-in1x24x24-k3x3x3-s2x2x2-d2x3x2-p2x3x2-w-offset-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,4,3,3,3], strides: [2,2,2], pads: [2,3,2,2,3,2], dilations: [2,3,2]}
  inputs:
    dy: {shape: [3,4,1,12,12], formula: *f7}
    x: {shape: [3,4,1,24,24], formula: *f8, view: channels-last}
  out: *o12
  expect: {shape: [4,4,3,3,3], digest: "742b654627627e123a4b9dd0679593775bab2866609c83dba8ef8df6dea4b5d9"}
- id: conv_grad_weight/layers/n3-g2-c2to2-in1x67x67-k1x1x5-s3x3x3-d2x2x2-p0x0x4
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [2,1,1,1,5], strides: [3,3,3], pads: [0,0,4,0,0,4], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [3,2,1,23,23], formula: *f8}
    x: {shape: [3,2,1,67,67], formula: *f11}
  expect: {shape: [2,1,1,1,5], digest: "762f53777a1be4820f3e6d27735dc64cc7786c9a22374f860f951251b891c09a"}
- id: conv_grad_weight/layers/n3-c44to64-in13x13-k1x1-s3x3-p3x1to0x0-w-channel-slice-x-stepped-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [64,44,1,1], strides: [3,3], pads: [3,1,0,0]}
  inputs:
    dy: {shape: [3,64,6,5], formula: *f31, view: offset}
    x: {shape: [3,44,13,13], formula: *f28, view: stepped}
  out: *o4
  expect: {shape: [64,44,1,1], digest: "44aea00eeb1ce0f24bd987fa651b488a3cf8c18f479c91cf197c06dcf1ff5d7e"}
- id: conv_grad_weight/layers/n5-c3to69-in1x3-k5x5-s2x2-p2x2-x-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [69,3,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [5,69,1,2], formula: *f37}
    x: {shape: [5,3,1,3], formula: *f5, view: channel-slice}
  expect: {shape: [69,3,5,5], digest: "3b619c701bec4dbf55b986cf92795048122209596820a2ede50336fdc88c28b2"}
- id: conv_grad_weight/layers/g2-c2to4-in5x34x32-k3x3x3-d2x2x2
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [4,1,3,3,3], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [1,4,1,30,28], formula: *f11}
    x: {shape: [1,2,5,34,32], formula: *f3}
  out: *o1
  expect: {shape: [4,1,3,3,3], digest: "1df3dcf9095ccbe7ae14ec8f8a0252a7f45741b8bc35c73be3aeaf9415770113"}
- id: conv_grad_weight/layers/c8to16-in11x255-k1x1-s2x2-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [16,8,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,16,6,128], formula: *f16}
    x: {shape: [1,8,11,255], formula: *f9, view: channels-last}
  expect: {shape: [16,8,1,1], digest: "8100b593f2640df54c159b4d0c4642f20c8c4a5a187a2b1484dce2b844e6e259"}
- id: conv_grad_weight/layers/c8to32-in38x13-k5x5-s2x2-p2x2-w-transposed-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [32,8,5,5], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,32,19,7], formula: *f26}
    x: {shape: [1,8,38,13], formula: *f32, view: channel-slice}
  out: *o10
  expect: {shape: [32,8,5,5], digest: "7d3627f7292152e60e8d027582099b65009650d6e0009417e92197e0ecc43102"}
- id: conv_grad_weight/layers/n8-c4to4-in24x24-k1x1-y-stepped
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [4,4,1,1]}
  inputs:
    dy: {shape: [8,4,24,24], formula: *f10, view: stepped}
    x: {shape: [8,4,24,24], formula: *f7}
  expect: {shape: [4,4,1,1], digest: "70f1d798e7217cce8dcee715aa74c0f34db16741b8eaf4431a8f9c4b343d44a9"}
- id: conv_grad_weight/layers/c1to4-in3x34x25-k3x3x5-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [4,1,3,3,5]}
  inputs:
    dy: {shape: [1,4,1,32,21], formula: *f10, view: stepped}
    x: {shape: [1,1,3,34,25], formula: *f7, view: channels-last}
  out: *o1
  expect: {shape: [4,1,3,3,5], digest: "6b999bca86e653af9fe924646fbd4ee6cb46dc0b2ca28232f672edbcfb0b1dfc"}
- id: conv_grad_weight/layers/n8-g2-c2to8-in32x32-k3x3-s1x2-p3x1to1x1-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [8,1,3,3], strides: [1,2], pads: [3,1,1,1], groups: 2}
  inputs:
    dy: {shape: [8,8,34,16], formula: *f11, view: channel-slice}
    x: {shape: [8,2,32,32], formula: *f3}
  expect: {shape: [8,1,3,3], digest: "378e791cf05310bca7de9d9ab6f49e143d345252f86bb03bb537fcc9728ce875"}
- id: conv_grad_weight/layers/n8-c3to128-in8x1-k3x3-p1x1-w-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [128,3,3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,128,8,1], formula: *f41}
    x: {shape: [8,3,8,1], formula: *f28}
  out: *o8
  expect: {shape: [128,3,3,3], digest: "97244fb7bedd001cbfb7307784bd79a402daa231fc9e2fe2215aff718657f0b0"}
- id: conv_grad_weight/layers/c45to44-in2x2-k2x2-s2x2-x-transposed-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [44,45,2,2], strides: [2,2]}
  inputs:
    dy: {shape: [1,44,1,1], formula: *f33, view: channel-slice}
    x: {shape: [1,45,2,2], formula: *f26, view: transposed}
  expect: {shape: [44,45,2,2], digest: "9c1171c13a5d24bfc35d8fd84e023a782401942aed6243038d2e37679d25dcfc"}
- id: conv_grad_weight/layers/n16-c29to64-in1x1x1-k1x1x3-p0x0x1-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [64,29,1,1,3], pads: [0,0,1,0,0,1]}
  inputs:
    dy: {shape: [16,64,1,1,1], formula: *f33}
    x: {shape: [16,29,1,1,1], formula: *f26}
  out: *o2
  expect: {shape: [64,29,1,1,3], digest: "3424ea144d995f0702882887f5cf46e341f956d8162959f04246599e4fb0c336"}
- id: conv_grad_weight/layers/n2-g4-c16to12-in4x78-k3x3-w-channel-slice-x-transposed-y-stepped-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [12,4,3,3], groups: 4}
  inputs:
    dy: {shape: [2,12,2,76], formula: *f26, view: stepped}
    x: {shape: [2,16,4,78], formula: *f39, view: transposed}
  out: *o4
  expect: {shape: [12,4,3,3], digest: f1c467f8c5daa983bda77653eb2a67c6f3ed3b1797c7790347a0c86ceebaf753}
- id: conv_grad_weight/layers/c3to64-in67x8-k3x3-s2x2-p0x0to0x1-w-channels-last-x-transposed-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,3,3,3], strides: [2,2], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [1,64,33,4], formula: *f42, view: channel-slice}
    x: {shape: [1,3,67,8], formula: *f28, view: transposed}
  out: *o3
  expect: {shape: [64,3,3,3], digest: e909a2c5a0c6eeee6a02b8f36506b4ca2faf7d77ab2d22a7caa160527097b237}
- id: conv_grad_weight/layers/c64to320-in1x4-k1x1-s2x2-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [320,64,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [1,320,1,2], formula: *f26, view: padded-rows}
    x: {shape: [1,64,1,4], formula: *f32, view: channels-last}
  out: *o3
  expect: {shape: [320,64,1,1], digest: dd4655d61d60098dabaf4c91eaa5193ef368de2c254f7a2ede6ab6166fc31180}
- id: conv_grad_weight/layers/c64to71-in1x28x28-k1x1x1-s2x2x2-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [71,64,1,1,1], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,71,1,14,14], formula: *f14, view: channels-last}
    x: {shape: [1,64,1,28,28], formula: *f17}
  expect: {shape: [71,64,1,1,1], digest: "0cbd4f7bb9dbdfd753ed093ecbbf4791960d6d0860a95bc5413071aa70c67e8c"}
- id: conv_grad_weight/layers/c96to3-in260-k3-d2-y-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [3,96,3], dilations: [2]}
  inputs:
    dy: {shape: [1,3,256], formula: *f30, view: offset}
    x: {shape: [1,96,260], formula: *f47}
  expect: {shape: [3,96,3], digest: "30552638134399be59306ffe7c4af1d820621c6f9cb020d21769cbf1c14764d9"}
- id: conv_grad_weight/layers/c29to64-in3x57-k3x3-s2x2-w-transposed-x-channels-last-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [64,29,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [1,64,1,28], formula: *f32, view: transposed}
    x: {shape: [1,29,3,57], formula: *f24, view: channels-last}
  out: *o9
  expect: {shape: [64,29,3,3], digest: "5ed433a83633544911b3afe1defd5a2ccd8e05cfa5992a86ed5c1f78a71881fa"}
- id: conv_grad_weight/layers/n8-g16-c16to16-in1x141-k1x1-x-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: *a22
  inputs:
    dy: {shape: [8,16,1,141], formula: *f7}
    x: {shape: [8,16,1,141], formula: *f8, view: channel-slice}
  out: *o1
  expect: {shape: [16,1,1,1], digest: "8d76551b9c2c8623d3d45f8039442ce685b7c61d2f2b3e5baad15c4c8bdda221"}
- id: conv_grad_weight/layers/g48-c48to192-in1x64-k1x4-d3x6-p0x9-w-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [192,1,1,4], pads: [0,9,0,9], dilations: [3,6], groups: 48}
  inputs:
    dy: {shape: [1,192,1,64], formula: *f24}
    x: {shape: [1,48,1,64], formula: *f43}
  out: *o2
  expect: {shape: [192,1,1,4], digest: "0b8a9fb731a1646017db3b9464caa9eeb11f7a15063859fab722c0573f00e65e"}
- id: conv_grad_weight/layers/n3-c1to48-in4x4x269-k3x3x3-s2x2x2-d2x2x2-p0x0x0to1x1x1-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [48,1,3,3,3], strides: [2,2,2], pads: [0,0,0,1,1,1], dilations: [2,2,2]}
  inputs:
    dy: {shape: [3,48,1,1,133], formula: *f30, view: padded-rows}
    x: {shape: [3,1,4,4,269], formula: *f48}
  expect: {shape: [48,1,3,3,3], digest: a497432fdb7b370d63d827afe9fa7eb9d49384280706e6213ae078655b44375b}
- id: conv_grad_weight/layers/c21to47-in18x64-k7x1-d3x3-p1x4to0x1-w-channels-last-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [47,21,7,1], pads: [1,4,0,1], dilations: [3,3]}
  inputs:
    dy: {shape: [1,47,1,69], formula: *f24, view: stepped}
    x: {shape: [1,21,18,64], formula: *f25, view: channels-last}
  out: *o2
  expect: {shape: [47,21,7,1], digest: c777e65d01459b50bfd6446a0fd5306c03e8597b74feb2daf4b918840ba79072}
- id: conv_grad_weight/layers/g4-c32to256-in61-k4-s2-w-transposed-x-stepped-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [256,8,4], strides: [2], groups: 4}
  inputs:
    dy: {shape: [1,256,29], formula: *f31, view: stepped}
    x: {shape: [1,32,61], formula: *f28, view: stepped}
  out: *o10
  expect: {shape: [256,8,4], digest: "167262a21fe3559f358b2f9a6b39b5e216ca2711ea406f3eb4706885a050d797"}
- id: conv_grad_weight/layers/n17-g2-c6to6-in136-k3-s3-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [6,3,3], strides: [3], groups: 2}
  inputs:
    dy: {shape: [17,6,45], formula: *f7}
    x: {shape: [17,6,136], formula: *f8}
  out: *o2
  expect: {shape: [6,3,3], digest: "130902c1d5865d87f06643d6ef695ec7369440116e105f0d8ad34983c4f7d215"}
- id: conv_grad_weight/layers/n3-c1to192-in25x25-k5x3-d6x2-w-padded-rows-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [192,1,5,3], dilations: [6,2]}
  inputs:
    dy: {shape: [3,192,1,21], formula: *f27, view: channel-slice}
    x: {shape: [3,1,25,25], formula: *f24}
  out: *o7
  expect: {shape: [192,1,5,3], digest: "538c2a2c737cb34386a60e55dbc449882d64778a67038635be64d1c0453b3eac"}
- id: conv_grad_weight/layers/g9-c9to9-in1x65x15-k3x1x11-s2x2x2-p5x0x0to0x0x0-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [9,1,3,1,11], strides: [2,2,2], pads: [5,0,0,0,0,0], groups: 9}
  inputs:
    dy: {shape: [1,9,2,33,3], formula: *f12, view: channels-last}
    x: {shape: [1,9,1,65,15], formula: *f13}
  expect: {shape: [9,1,3,1,11], digest: d438c0a8d50f8aea3c536d70b6adc13ea658c293f0ae0adcb3f09fe02455b326}
- id: conv_grad_weight/layers/g16-c16to128-in8x20-k6x6-s6x6-x-channels-last-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {w_shape: [128,1,6,6], strides: [6,6], groups: 16}
  inputs:
    dy: {shape: [1,128,1,3], formula: *f30}
    x: {shape: [1,16,8,20], formula: *f47, view: channels-last}
  expect: {shape: [128,1,6,6], digest: "5896b48c622ea7a3df6be248104bb7a7a1cb29f2f3b3c81bac6ce3b3f2a97e4d"}
- id: conv_grad_weight/layers/g144-c144to144-in13x13-k4x4-s2x2-d4x4-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [144,1,4,4], strides: [2,2], dilations: [4,4], groups: 144}
  inputs:
    dy: {shape: [1,144,1,1], formula: *f57, view: channels-last}
    x: {shape: [1,144,13,13], formula: *f51}
  out: *o3
  expect: {shape: [144,1,4,4], digest: e867e880da36232cad7fedd5a6b837ad9646602ae70d33abe46214343cafc9f8}
- id: conv_grad_weight/layers/n8-c8to31-in2x32-k4x4-s2x2-d2x2-p3x3-w-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [31,8,4,4], strides: [2,2], pads: [3,3,3,3], dilations: [2,2]}
  inputs:
    dy: {shape: [8,31,1,16], formula: *f21}
    x: {shape: [8,8,2,32], formula: *f22}
  out: *o10
  expect: {shape: [31,8,4,4], digest: "0933cdc1eb02e4a2a31315803ac4a3f9ee8b1d2bdeacd3f3451b3d1296ddd7f1"}
- id: conv_grad_weight/layers/g2-c320to64-in1x2x8-k1x1x1-s3x3x3-p0x0x0to2x3x0-x-channels-last-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [64,160,1,1,1], strides: [3,3,3], pads: [0,0,0,2,3,0], groups: 2}
  inputs:
    dy: {shape: [1,64,1,2,3], formula: *f42}
    x: {shape: [1,320,1,2,8], formula: *f28, view: channels-last}
  expect: {shape: [64,160,1,1,1], digest: "298c75d00c207d49de72867371ac85bcbdfafe1b30c34019e14318b810da963d"}
- id: conv_grad_weight/layers/c269to3-in5x5-k3x3-s2x2-p1x0to0x0-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [3,269,3,3], strides: [2,2], pads: [1,0,0,0]}
  inputs:
    dy: {shape: [1,3,2,2], formula: *f33, view: channel-slice}
    x: {shape: [1,269,5,5], formula: *f26}
  out: *o1
  expect: {shape: [3,269,3,3], digest: "56a4be8700b0b26b7cfd4becbb6bfc92d392d76cf07325fca81b636c96b1247b"}
- id: conv_grad_weight/layers/n16-c1to3-in1x64-k4x4-s3x3-p6x6to0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [3,1,4,4], strides: [3,3], pads: [6,6,0,0]}
  inputs:
    dy: {shape: [16,3,2,23], formula: *f7, view: channels-last}
    x: {shape: [16,1,1,64], formula: *f8, view: channels-last}
  out: *o3
  expect: {shape: [3,1,4,4], digest: d3119257ac86cbeb2fa9592e56b60f3d0e0497e7d56c9a665c42d7553adf6c58}
- id: conv_grad_weight/layers/c64to43-in33x3-k3x3-w-channel-slice-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [43,64,3,3]}
  inputs:
    dy: {shape: [1,43,31,1], formula: *f26}
    x: {shape: [1,64,33,3], formula: *f32, view: stepped}
  out: *o5
  expect: {shape: [43,64,3,3], digest: "96ed20c0937e6e3f3bc143ef83305e98cf13472d25e052b06cdeae44ab2d8d65"}
- id: conv_grad_weight/layers/n3-c3to3-in27x19-k5x5-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [3,3,5,5], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,3,27,19], formula: *f16, view: channels-last}
    x: {shape: [3,3,27,19], formula: *f9, view: channels-last}
  out: *o3
  expect: {shape: [3,3,5,5], digest: "677c6d496900c3e5eb6507ba4bd50bb0426611440fb61209514fc5046fadd6c1"}
- id: conv_grad_weight/layers/n8-c1to4-in39x39-k3x3-s2x2-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [4,1,3,3], strides: [2,2]}
  inputs:
    dy: {shape: [8,4,19,19], formula: *f3}
    x: {shape: [8,1,39,39], formula: *f4, view: offset}
  expect: {shape: [4,1,3,3], digest: "1dbca92201b79a61005eff57bd149b1d349ca98631b2e204501289379d1cd177"}
- id: conv_grad_weight/layers/g16-c16to16-in3x3x45-k3x3x3-s3x3x3-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [16,1,3,3,3], strides: [3,3,3], groups: 16}
  inputs:
    dy: {shape: [1,16,1,1,15], formula: *f43}
    x: {shape: [1,16,3,3,45], formula: *f30}
  expect: {shape: [16,1,3,3,3], digest: b0505921fc887bcfcb4d947e1db114e1580db8ceab3da3cdc8ad44178c1892b8}
- id: conv_grad_weight/layers/n3-c64to28-in2x64-k1x4-s4x4
  clauses: *c1
  dtypes: [float16]
  attrs: {w_shape: [28,64,1,4], strides: [4,4]}
  inputs:
    dy: {shape: [3,28,1,16], formula: *f25}
    x: {shape: [3,64,2,64], formula: *f30}
  expect: {shape: [28,64,1,4], digest: eb8e163d58be8e21490a18b39a060d5fd9ad68d558837749910a25492e2c8ed4}
- id: conv_grad_weight/layers/c64to8-in3x3-k7x7-s2x2-p2x2to3x3
  clauses: *c1
  dtypes: [float64]
  attrs: {w_shape: [8,64,7,7], strides: [2,2], pads: [2,2,3,3]}
  inputs:
    dy: {shape: [1,8,1,1], data: -5 -5 -8 -2 -8 -7 2 9}
    x: {shape: [1,64,3,3], formula: *f51}
  out: *o1
  expect: {shape: [8,64,7,7], digest: "13188fe9c3e4cd845ae68727358fc8f429640bb06bbdf731ee9729b0da377c72"}
- id: conv_grad_weight/layers/c80to288-in11x4-k1x1-s2x2-p3x0to1x1-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [288,80,1,1], strides: [2,2], pads: [3,0,1,1]}
  inputs:
    dy: {shape: [1,288,8,3], formula: *f25, view: channels-last}
    x: {shape: [1,80,11,4], formula: *f30, view: channels-last}
  out: *o1
  expect: {shape: [288,80,1,1], digest: c08cf1fe7245d4674ac0f67a9419f9223708e0ec8bd1568ebcff0762480df2a5}
- id: conv_grad_weight/layers/c3to28-in3x137-k2x2-d2x2-w-stepped-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [28,3,2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,28,1,135], formula: *f13}
    x: {shape: [1,3,3,137], formula: *f14, view: channels-last}
  out: *o6
  expect: {shape: [28,3,2,2], digest: "481cec1abb3b7ba8fc49c6878b2c97a47068da3f1fc9022d2f9ec9c72e1ec5e8"}
- id: conv_grad_weight/layers/n3-g2-c24to90-in13x13-k1x1-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [90,12,1,1], groups: 2}
  inputs:
    dy: {shape: [3,90,13,13], formula: *f8, view: channels-last}
    x: {shape: [3,24,13,13], formula: *f11}
  expect: {shape: [90,12,1,1], digest: "550ca004c9409c8dfca3b3f68d83c7d7469b4033d76a6d8d3560a40d1aca1b89"}
- id: conv_grad_weight/layers/g3-c12to132-in3x132-k3x3-d2x2-p1x8-w-channels-last-x-transposed-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {w_shape: [132,4,3,3], pads: [1,8,1,8], dilations: [2,2], groups: 3}
  inputs:
    dy: {shape: [1,132,1,144], formula: *f24}
    x: {shape: [1,12,3,132], formula: *f46, view: transposed}
  out: *o2
  expect: {shape: [132,4,3,3], digest: "8526539526568425aa43ee6d236daf11a29cdaa8855f96522304868d6e908fd2"}
- id: conv_grad_weight/layers/c4to68-in81x55-k1x1-s3x2
  clauses: *c1
  dtypes: [float64]
  attrs: {w_shape: [68,4,1,1], strides: [3,2]}
  inputs:
    dy: {shape: [1,68,27,28], formula: *f15}
    x: {shape: [1,4,81,55], formula: *f16}
  expect: {shape: [68,4,1,1], digest: "5bf411c8925fee8ac2ed21d8849877e079ab61486ed58f58e66e35706596ba9f"}
- id: conv_grad_weight/layers/n16-c1to1-in65x8-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a33
  inputs:
    dy: {shape: [16,1,65,8], formula: {seed: 755, low: -1, high: 1}, view: channels-last}
    x: {shape: [16,1,65,8], formula: {seed: 756, low: -1, high: 1}, view: channels-last}
  out: *o2
  expect: {shape: [1,1,1,1], data: "74"}
- id: conv_grad_weight/layers/c68to1-in2x8x8-k3x3x3-d3x3x3-p4x2x1to1x0x1-w-stepped-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,68,3,3,3], pads: [4,2,1,1,0,1], dilations: [3,3,3]}
  inputs:
    dy: {shape: [1,1,1,4,4], data: 4 3 -4 3 -2 -4 5 2 5 -1 -5 4 3 1 3 -4, view: channel-slice}
    x: {shape: [1,68,2,8,8], formula: *f18}
  out: *o6
  expect: {shape: [1,68,3,3,3], digest: efdcd9711462dd6cd659259af0ff1738e60f9b15fedad68ce123cd56741fc33b}
- id: conv_grad_weight/layers/c3to128-in1x2x2-k1x1x1-p0x0x0to0x1x2-w-channels-last-x-stepped-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [128,3,1,1,1], pads: [0,0,0,0,1,2]}
  inputs:
    dy: {shape: [1,128,1,3,4], formula: *f6, view: padded-rows}
    x: {shape: [1,3,1,2,2], data: 1 2 -1 3 -2 -5 -5 -3 2 2 3 4, view: stepped}
  out: *o3
  expect: {shape: [128,3,1,1,1], digest: "15c88c3e6b363bb79f7f2b63f7ab1cdd0945b44801c19500e411d8a07cc676c2"}
- id: conv_grad_weight/layers/c28to69-in14x14-k2x1-d3x6-p1x1to0x1-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [69,28,2,1], pads: [1,1,0,1], dilations: [3,6]}
  inputs:
    dy: {shape: [1,69,12,16], formula: *f22, view: offset}
    x: {shape: [1,28,14,14], formula: *f12}
  expect: {shape: [69,28,2,1], digest: "74251d04ffe899e59900eaabb9bb3732a0e05e3789503ef3cc41a81a18f0977e"}
- id: conv_grad_weight/layers/c3to141-in5x5x39-k3x3x3-d2x2x4-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [141,3,3,3,3], dilations: [2,2,4]}
  inputs:
    dy: {shape: [1,141,1,1,31], formula: *f35}
    x: {shape: [1,3,5,5,39], formula: *f26, view: channel-slice}
  expect: {shape: [141,3,3,3,3], digest: a4a2274da0c720d22e86a6e73420aecf61f14c904e2d40bd355389df6a3848bf}
- id: conv_grad_weight/layers/n3-c64to44-in7x7-k1x1-s2x2-x-transposed-y-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [44,64,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [3,44,4,4], formula: *f24, view: offset}
    x: {shape: [3,64,7,7], formula: *f25, view: transposed}
  expect: {shape: [44,64,1,1], digest: ace514cc5a524d7ccd65e3a3b54753d9d444775d8f4132d3c41202fe63b107a6}
- id: conv_grad_weight/layers/c47to132-in47-k2-s2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {w_shape: [132,47,2], strides: [2]}
  inputs:
    dy: {shape: [1,132,23], formula: *f29}
    x: {shape: [1,47,47], formula: *f26}
  out: *o1
  expect: {shape: [132,47,2], digest: dce2486ff142545a945920a45f1cbe578e7c047079449e3248834af6ffa3c201}
- id: conv_grad_weight/layers/n16-c143to44-in1x1-k1x1-x-channel-slice
  clauses: *c3
  dtypes: [float64]
  attrs: {w_shape: [44,143,1,1]}
  inputs:
    dy: {shape: [16,44,1,1], formula: *f37}
    x: {shape: [16,143,1,1], formula: *f5, view: channel-slice}
  out: *o1
  expect: {shape: [44,143,1,1], digest: "661fad9bd6eb2fbbd9eb2e3254a4c414901539e12d9947947f7eee55340ea39c"}
- id: conv_grad_weight/layers/c16to64-in10x28-k2x2-s2x1-d3x3-p1x2-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [64,16,2,2], strides: [2,1], pads: [1,2,1,2], dilations: [3,3]}
  inputs:
    dy: {shape: [1,64,5,29], formula: *f2}
    x: {shape: [1,16,10,28], formula: *f20, view: channels-last}
  out: *o3
  expect: {shape: [64,16,2,2], digest: "5e6980cd08490f524b51852fdc450d327e36ac2d57ff01de64ecc73f06a2fb8c"}
- id: conv_grad_weight/layers/c32to37-in14x14-k3x3-s4x1-d3x1-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [37,32,3,3], strides: [4,1], dilations: [3,1]}
  inputs:
    dy: {shape: [1,37,2,12], formula: *f28}
    x: {shape: [1,32,14,14], formula: *f29}
  out: *o2
  expect: {shape: [37,32,3,3], digest: "5992674243fc0a37042525b1d06bb96b95935ece3f6e90e5ef81f432b4093d0e"}
- id: conv_grad_weight/layers/g8-c8to32-in5x4x31-k2x2x2-p0x1x1to0x0x2-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [32,1,2,2,2], pads: [0,1,1,0,0,2], groups: 8}
  inputs:
    dy: {shape: [1,32,4,4,33], formula: *f10, view: channels-last}
    x: {shape: [1,8,5,4,31], formula: *f7, view: channel-slice}
  expect: {shape: [32,1,2,2,2], digest: "15537b16fc5d3c65d3180791e1d18d9da3e74b7fa0f467a711d187e0be8ab3f7"}
- id: conv_grad_weight/layers/c64to17-in67x4-k1x9-s4x2-p1x4to1x1-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [17,64,1,9], strides: [4,2], pads: [1,4,1,1]}
  inputs:
    dy: {shape: [1,17,18,1], formula: *f24}
    x: {shape: [1,64,67,4], formula: *f25, view: stepped}
  expect: {shape: [17,64,1,9], digest: "387bdb8d69162d181ed7f443fa076ec28f92be3c38061b7c63e5ffb87d42c45e"}
- id: conv_grad_weight/layers/n9-c128to1-in1x4-k1x9-s2x1-p0x5to2x2-w-padded-rows-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [1,128,1,9], strides: [2,1], pads: [0,5,2,2]}
  inputs:
    dy: {shape: [9,1,2,3], formula: *f30, view: padded-rows}
    x: {shape: [9,128,1,4], formula: *f38}
  out: *o7
  expect: {shape: [1,128,1,9], digest: "8466c6456609b5d26ba05f3161e8ef370545cc9722a8a346ffb44742ffda0cab"}
- id: conv_grad_weight/layers/n16-c1to45-in34x16-k7x7-s4x2-d3x3-p1x2to1x1-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [45,1,7,7], strides: [4,2], pads: [1,2,1,1], dilations: [3,3]}
  inputs:
    dy: {shape: [16,45,5,1], formula: *f42}
    x: {shape: [16,1,34,16], formula: *f28}
  expect: {shape: [45,1,7,7], digest: "1adc0f5fff4b7f9f8c83e398575731023aeaabd2444ca2bed9616aa289b92e49"}
- id: conv_grad_weight/layers/n16-c21to3-in1x64-k1x1-s2x1-p2x0to0x3-w-transposed-x-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [3,21,1,1], strides: [2,1], pads: [2,0,0,3]}
  inputs:
    dy: {shape: [16,3,2,67], formula: *f15}
    x: {shape: [16,21,1,64], formula: *f16, view: channels-last}
  out: *o10
  expect: {shape: [3,21,1,1], digest: fa85c834ece4dfa988f7492b0f158966cdd34bae70d7803356735c8f8531fa3c}
- id: conv_grad_weight/layers/g9-c9to9-in40x40-k3x3-s3x3-p1x1to3x0-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {w_shape: [9,1,3,3], strides: [3,3], pads: [1,1,3,0], groups: 9}
  inputs:
    dy: {shape: [1,9,14,13], formula: *f21}
    x: {shape: [1,9,40,40], formula: *f22}
  out: *o2
  expect: {shape: [9,1,3,3], digest: b26b74dd1dfcb6094ceaca6abc03a63591e17fd77428256fe46a3bdb5a676412}
- id: conv_grad_weight/layers/n17-c1to3-in11x8x3-k11x3x2-s2x5x5-x-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [3,1,11,3,2], strides: [2,5,5]}
  inputs:
    dy: {shape: [17,3,1,2,1], formula: *f32, view: channels-last}
    x: {shape: [17,1,11,8,3], formula: *f24, view: stepped}
  out: *o1
  expect: {shape: [3,1,11,3,2], digest: "8beec6a2b5f9f5f634cdaa2a74aed5b3b7727efd0613d336e18ec962434534ae"}
- id: conv_grad_weight/layers/g48-c48to192-in65x8-k8x1-s3x3-p2x0to3x3
  clauses: *c2
  dtypes: [float16]
  attrs: {w_shape: [192,1,8,1], strides: [3,3], pads: [2,0,3,3], groups: 48}
  inputs:
    dy: {shape: [1,192,21,4], formula: *f27}
    x: {shape: [1,48,65,8], formula: *f24}
  expect: {shape: [192,1,8,1], digest: "00aff507b8ffad5d4b27be2236105ecfa337daa59b79fb6f298b1604da9ab78e"}
- id: conv_grad_weight/layers/n8-c64to1-in9x9-k3x5-s2x2-d2x2-w-channel-slice-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [1,64,3,5], strides: [2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [8,1,3,1], formula: *f30}
    x: {shape: [8,64,9,9], formula: *f48, view: channels-last}
  out: *o5
  expect: {shape: [1,64,3,5], digest: "3d342cfd49d9ed3142acbbb484ef2d97bad5e59b88dd8abb41c73b3ca1556b59"}
- id: conv_grad_weight/layers/g4-c12to276-in4x4-k5x5-p1x0to1x1-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {w_shape: [276,3,5,5], pads: [1,0,1,1], groups: 4}
  inputs:
    dy: {shape: [1,276,2,1], formula: *f28}
    x: {shape: [1,12,4,4], formula: *f33}
  expect: {shape: [276,3,5,5], digest: "4ca1d548363203a8549f180b69466e4f938d5150ea929cbc8dcdf200d475ecdf"}
- id: conv_grad_weight/layers/n2-c1to79-in1x15x9-k3x3x3-p1x1x1-w-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [79,1,3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [2,79,1,15,9], formula: *f26, view: stepped}
    x: {shape: [2,1,1,15,9], formula: *f32}
  out: *o2
  expect: {shape: [79,1,3,3,3], digest: ef49f5915327c583ff3d2893336d1efecbab66965fc8880e63fa42ac1a0d0b78}
- id: conv_grad_weight/layers/n3-g2-c2to2-in69x12-k7x7-p2x1
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {w_shape: [2,1,7,7], pads: [2,1,2,1], groups: 2}
  inputs:
    dy: {shape: [3,2,67,8], formula: *f9}
    x: {shape: [3,2,69,12], formula: *f10}
  expect: {shape: [2,1,7,7], digest: c86f65bfd6d639cb6f34712bed03655837fb837b74b1dce2957fec04e12e302b}
- id: conv_grad_weight/layers/n3-c96to3-in1x64-k1x1-s3x2-x-transposed-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {w_shape: [3,96,1,1], strides: [3,2]}
  inputs:
    dy: {shape: [3,3,1,32], formula: *f28, view: channels-last}
    x: {shape: [3,96,1,64], formula: *f33, view: transposed}
  expect: {shape: [3,96,1,1], digest: "93fd5315d9c301b87563299dd10dc0affce685d844f9c1ad8c8deb3302f0b2ef"}
- id: conv_grad_weight/layers/g48-c48to48-in7x30-k7x7-x-stepped-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [48,1,7,7], groups: 48}
  inputs:
    dy: {shape: [1,48,1,24], formula: *f30, view: stepped}
    x: {shape: [1,48,7,30], formula: *f38, view: stepped}
  expect: {shape: [48,1,7,7], digest: fe969b7411149549b28673cf468d8ae96402e2c325cf2d7d84c3653297e89259}
- id: conv_grad_weight/layers/c3to272-in1x3-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [272,3,3,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,272,1,2], formula: *f57, view: channels-last}
    x: {shape: [1,3,1,3], data: -7 9 -1 3 -9 1 8 -6 -5, view: channels-last}
  out: *o2
  expect: {shape: [272,3,3,3], digest: a158b59da9ca9d44b36da0969429788bdf4844b2479a00aceb220b8c76470357}
- id: conv_grad_weight/layers/c45to1-in9x68-k1x5-w-transposed-x-offset-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [1,45,1,5]}
  inputs:
    dy: {shape: [1,1,9,64], formula: *f16, view: channels-last}
    x: {shape: [1,45,9,68], formula: *f9, view: offset}
  out: *o10
  expect: {shape: [1,45,1,5], digest: c061215c282c53d263ddb4af9495a6254373239bd3b8583d221d07c8b4099e5e}
- id: conv_grad_weight/layers/c3to160-in128-k4-s3-p4-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {w_shape: [160,3,4], strides: [3], pads: [4,4]}
  inputs:
    dy: {shape: [1,160,45], formula: *f32, view: channels-last}
    x: {shape: [1,3,128], formula: *f24, view: padded-rows}
  out: *o3
  expect: {shape: [160,3,4], digest: b1ccddd5bc0e86a9946f3ae52aee8d1b5637f72a2e0872539f1e22be948a5449}
- id: conv_grad_weight/layers/n9-g144-c144to144-in2x2-k3x3-s2x2-p1x1-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [144,1,3,3], strides: [2,2], pads: [1,1,1,1], groups: 144}
  inputs:
    dy: {shape: [9,144,1,1], formula: *f5}
    x: {shape: [9,144,2,2], formula: *f6}
  out: *o2
  expect: {shape: [144,1,3,3], digest: "52f471e2234d0771ffb04b35e5d74466337950c2fd9cd74928f286de358983a4"}
- id: conv_grad_weight/layers/n3-c32to1-in9x64-k1x1-x-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {w_shape: [1,32,1,1]}
  inputs:
    dy: {shape: [3,1,9,64], formula: *f8}
    x: {shape: [3,32,9,64], formula: *f11, view: transposed}
  expect: {shape: [1,32,1,1], digest: "029ce1623ca47894c5d6d8b637f662b0cc1036b50afee303a7462476e9b37a1f"}
- id: conv_grad_weight/layers/c79to44-in12-k3-s4-p1-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [44,79,3], strides: [4], pads: [1,1]}
  inputs:
    dy: {shape: [1,44,3], formula: *f40, view: stepped}
    x: {shape: [1,79,12], formula: *f23, view: channels-last}
  expect: {shape: [44,79,3], digest: a1e232b00c6b51b2cd23642b0738a539f9c358697bc9d866916496cbc861ca98}
- id: conv_grad_weight/layers/n16-c4to28-in16-k4-p5-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [28,4,4], pads: [5,5]}
  inputs:
    dy: {shape: [16,28,23], formula: *f10}
    x: {shape: [16,4,16], formula: *f7, view: channels-last}
  out: *o2
  expect: {shape: [28,4,4], digest: "2d6365d334e0c96463433751147e1d3a173b4f7de6811859d85a5d1ce2d47d19"}
- id: conv_grad_weight/layers/c8to4-in68x68-k3x3-s3x3-p1x1-y-offset
  clauses: *c3
  dtypes: [float32]
  attrs: {w_shape: [4,8,3,3], strides: [3,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,4,23,23], formula: *f3, view: offset}
    x: {shape: [1,8,68,68], formula: *f4}
  expect: {shape: [4,8,3,3], digest: "50b30a039862cd29e06db39e6d99eb046c50260fe1f6eeb599d46f8b1089ed63"}
- id: conv_grad_weight/layers/n3-c3to3-in23x23-k1x4-p0x2to2x2-w-stepped-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {w_shape: [3,3,1,4], pads: [0,2,2,2]}
  inputs:
    dy: {shape: [3,3,25,24], formula: *f7, view: channels-last}
    x: {shape: [3,3,23,23], formula: *f8}
  out: *o8
  expect: {shape: [3,3,1,4], digest: "2291ea48ffb53b4454947e956a51f1608d54e1852a201f95b74494c1734ae497"}
- id: conv_grad_weight/layers/n3-g9-c9to36-in61-k1-p1to2-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {w_shape: [36,1,1], pads: [1,2], groups: 9}
  inputs:
    dy: {shape: [3,36,64], formula: *f14}
    x: {shape: [3,9,61], formula: *f17, view: channels-last}
  out: *o2
  expect: {shape: [36,1,1], digest: "794a124d8682873aa38540fe95127946eaab8b49ea59ad061eb4241ab120b4b4"}
- id: conv_grad_weight/layers/n16-c8to69-in64-k2-s3-d2-p1-wide
  clauses: *c7
  dtypes: [float32]
  attrs: {w_shape: [69,8,2], strides: [3], pads: [1,1], dilations: [2]}
  inputs:
    dy: {shape: [16,69,22], formula: *f24}
    x: {shape: [16,8,64], formula: *f46}
  expect: {shape: [69,8,2], digest: c7f79838315db512cfbdce1c1a4153d8c10b9f31764babce6f5e0022a48ed5f4}
