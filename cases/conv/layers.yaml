# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: conv
tags: [layers]
since: 2
cases:
- id: conv/layers/n25-c258to5-in3x5-k1x1
  clauses: &c1 [conv.window]
  dtypes: [float32]
  inputs:
    x: {shape: [25,258,3,5], formula: &f1 {seed: 7, low: -2, high: 2}}
    w: {shape: [5,258,1,1], formula: &f2 {seed: 8, low: -2, high: 2}}
  expect: {shape: [25,5,3,5], digest: c6e9e0845218dd5715b6e609a45a13dc0d30a8f6513e66a7383d3ef109a4c623}
- id: conv/layers/n23-c3to268-in3x5-k1x1-bias
  clauses: &c2 [conv.window, conv.bias]
  dtypes: [float32]
  inputs:
    x: {shape: [23,3,3,5], formula: &f3 {seed: 5, low: -5, high: 5}}
    w: {shape: [268,3,1,1], formula: &f4 {seed: 6, low: -5, high: 5}}
    bias: {shape: [268], formula: &f5 {seed: 7, low: -30, high: 30}}
  expect: {shape: [23,268,3,5], digest: c22f53d0a60fd6f83a07ace5f7e96b8d6bdf4ec6d2f0900ad9df09893f25643a}
- id: conv/layers/c268to260-in3x5-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [1,268,3,5], formula: &f6 {seed: 6, low: -2, high: 2}}
    w: {shape: [260,268,1,1], formula: *f1}
  expect: {shape: [1,260,3,5], digest: a716cd4706b35dbce768d9638c55be0a2753f4acfd483a0fb006beafaff2b948}
- id: conv/layers/n23-c3to5-in23x35-k1x1-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [23,3,23,35], formula: *f4}
    w: {shape: [5,3,1,1], data: -3 5 4 5 -1 -2 1 -3 3 -5 -4 -2 1 4 -4}
    bias: &b1 {shape: [5], data: 6 -30 16 -8 14}
  expect: {shape: [23,5,23,35], digest: "23f288ffc6f63f49d156b7a17262578d5aa6d32c394a7595df1b8c266794183e"}
- id: conv/layers/n28-c3to5-in2x132-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [28,3,2,132], formula: &f7 {seed: 4, low: -5, high: 5}}
    w: &w1 {shape: [5,3,1,1], data: 5 1 -1 3 -1 5 3 4 3 -2 5 -4 2 -3 1}
  out: &o1 {fill: finite}
  expect: {shape: [28,5,2,132], digest: d297cc4ebda09b49382776607d2e4b3b724dea9b85fbc25f0ae5f5580adf2114}
- id: conv/layers/n25-c3to5-in76x3-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [25,3,76,3], formula: &f8 {seed: 3, low: -5, high: 5}}
    w: &w2 {shape: [5,3,1,1], data: -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2 -3 -3 -1}
  expect: {shape: [25,5,76,3], digest: b43568a492c7d5d3740024a6ce8dfdaa66170eef871f6c4da26e1dc787a5126c}
- id: conv/layers/c266to5-in23x30-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [1,266,23,30], formula: *f1}
    w: {shape: [5,266,1,1], formula: *f2}
  expect: {shape: [1,5,23,30], digest: d7366f8f890d1051069e76ea0f7ce134a57c16acf34020a99dc31820cd00520a}
- id: conv/layers/c264to5-in2x135-k1x1-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,264,2,135], formula: &f9 {seed: 0, low: -2, high: 2}}
    w: {shape: [5,264,1,1], formula: &f10 {seed: 1, low: -2, high: 2}}
    bias: &b2 {shape: [5], data: -8 -6 -22 24 8}
  expect: {shape: [1,5,2,135], digest: e55a11500ecea18f711d9cf51f2fb00411bce48678c2d017be63ad3148d287a5}
- id: conv/layers/c265to5-in76x3-k1x1-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,265,76,3], formula: &f11 {seed: 4, low: -2, high: 2}}
    w: {shape: [5,265,1,1], formula: &f12 {seed: 5, low: -2, high: 2}}
    bias: &b3 {shape: [5], data: 12 -24 -2 -30 14}
  expect: {shape: [1,5,76,3], digest: ad89da200c7c8efada35cf0c7131076a85db8173637c2316de3a7e6252bfb452}
- id: conv/layers/c3to257-in23x30-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,23,30], formula: &f13 {seed: 7, low: -5, high: 5}}
    w: {shape: [257,3,1,1], formula: &f14 {seed: 8, low: -5, high: 5}}
  expect: {shape: [1,257,23,30], digest: "30fbc298f11147207e3fc0c53235888855888e36c0b0571eb286c307ad67e50b"}
- id: conv/layers/c3to257-in2x131-k1x1-bias
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,2,131], formula: &f15 {seed: 1, low: -5, high: 5}}
    w: {shape: [257,3,1,1], formula: &f16 {seed: 2, low: -5, high: 5}}
    bias: {shape: [257], formula: &f17 {seed: 3, low: -30, high: 30}}
  expect: {shape: [1,257,2,131], digest: "5748c3b170457f4a845a086bf3f0eb79fba24852cb15f38ad5123d598e53bf35"}
- id: conv/layers/c3to263-in65x3-k1x1
  clauses: *c1
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,65,3], formula: *f16}
    w: {shape: [263,3,1,1], formula: *f8}
  expect: {shape: [1,263,65,3], digest: "9e416f177385cd04163e2005cf3caf0774fae4684dcafccf9c8cf29c2a87d55c"}
- id: conv/layers/n19-c77to5-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a1 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [19,77,3,5], formula: &f18 {seed: 0, low: -1, high: 1}}
    w: {shape: [5,77,3,3], formula: &f19 {seed: 1, low: -1, high: 1}}
  expect: {shape: [19,5,3,5], digest: "69cf4c782f4498dbf80a14c6346213705d7d83f9ae12aabe7f0c81f52b831862"}
- id: conv/layers/n20-c3to70-in3x5-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [20,3,3,5], formula: &f20 {seed: 6, low: -3, high: 3}}
    w: {shape: [70,3,3,3], formula: &f21 {seed: 7, low: -3, high: 3}}
    bias: {shape: [70], formula: &f22 {seed: 8, low: -30, high: 30}}
  expect: {shape: [20,70,3,5], digest: "7c39266cf639f2d6dfacff1cf00d6c70b7a92ccd47149ee3cd411de058d22a02"}
- id: conv/layers/c68to74-in3x5-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,68,3,5], formula: &f23 {seed: 2, low: -1, high: 1}}
    w: {shape: [74,68,3,3], formula: &f24 {seed: 3, low: -1, high: 1}}
    bias: {shape: [74], formula: &f25 {seed: 4, low: -30, high: 30}}
  expect: {shape: [1,74,3,5], digest: "1c9e246269220e4c0a16bd262d86d1cf5896a87622bd5f0b8a0c22a608ba95d9"}
- id: conv/layers/n24-c3to5-in23x33-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [24,3,23,33], formula: &f26 {seed: 2, low: -3, high: 3}}
    w: {shape: [5,3,3,3], formula: &f27 {seed: 3, low: -3, high: 3}}
    bias: &b4 {shape: [5], data: -28 -16 -28 12 -30}
  expect: {shape: [24,5,23,33], digest: cc1f875a593dcf838e55ceb143d575d3b42070096a93228c3546c26d61aaf1ef}
- id: conv/layers/n28-c3to5-in2x134-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [28,3,2,134], formula: *f27}
    w: {shape: [5,3,3,3], formula: &f28 {seed: 4, low: -3, high: 3}}
  expect: {shape: [28,5,2,134], digest: c46af2813760501bfd9178fead5e14244b39dca1465e9820d5f859e7cfe2b443}
- id: conv/layers/n20-c3to5-in68x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [20,3,68,3], formula: *f27}
    w: {shape: [5,3,3,3], formula: *f28}
  expect: {shape: [20,5,68,3], digest: e914e65b9d2b4b3429d6a59bdb7493f63d4df3360b991421c28fe9933bf9b2fa}
- id: conv/layers/c68to5-in23x23-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,68,23,23], formula: &f29 {seed: 4, low: -1, high: 1}}
    w: {shape: [5,68,3,3], formula: &f30 {seed: 5, low: -1, high: 1}}
    bias: *b3
  expect: {shape: [1,5,23,23], digest: "2c67dc4271b18baf05af480842dd146755758b6a421296b17b23d26d67614040"}
- id: conv/layers/c65to5-in2x141-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,65,2,141], formula: &f31 {seed: 6, low: -1, high: 1}}
    w: {shape: [5,65,3,3], formula: &f32 {seed: 7, low: -1, high: 1}}
  expect: {shape: [1,5,2,141], digest: a7f1fe31aa825488787e2978b4a2c13af2187a7059fe74e1091e9538830735d8}
- id: conv/layers/c65to5-in75x3-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,65,75,3], formula: *f18}
    w: {shape: [5,65,3,3], formula: *f19}
    bias: *b2
  expect: {shape: [1,5,75,3], digest: "5a62c452ebd9bde5ae86aafc1c6ddcbc61081253daa1e6dc0eb88272b7b8821b"}
- id: conv/layers/c3to72-in23x26-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,23,26], formula: *f26}
    w: {shape: [72,3,3,3], formula: *f27}
    bias: {shape: [72], formula: *f25}
  expect: {shape: [1,72,23,26], digest: ef11767f6e7d1ae491677c1914905276662bca998ebf1a24f28331031492ceaf}
- id: conv/layers/c3to71-in2x139-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,2,139], formula: *f20}
    w: {shape: [71,3,3,3], formula: *f21}
  expect: {shape: [1,71,2,139], digest: "2b84f0be57ca4eb525710b7e4b9cdb4bfe45dec78cfbe5c916204d15098440d7"}
- id: conv/layers/c3to76-in75x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,75,3], formula: &f33 {seed: 5, low: -3, high: 3}}
    w: {shape: [76,3,3,3], formula: *f20}
  out: *o1
  expect: {shape: [1,76,75,3], digest: "0d7fb7155362d1114e91d0e4cd0724767bd0837992b890003b50c8d4a79a6a05"}
- id: conv/layers/n20-g76-c76to76-in3x5-k3x3-p1x1-bias
  clauses: &c3 [conv.window, conv.groups, conv.bias]
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 76}
  inputs:
    x: {shape: [20,76,3,5], formula: *f8}
    w: {shape: [76,1,3,3], formula: *f7}
    bias: {shape: [76], formula: &f34 {seed: 5, low: -30, high: 30}}
  expect: {shape: [20,76,3,5], digest: "735eb92b713711f48778e9c7343b24fce3ec42691a84d0bdb979bf91e51f5d0c"}
- id: conv/layers/n27-g3-c3to3-in23x28-k3x3-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: &a2 {pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [27,3,23,28], formula: *f3}
    w: {shape: [3,1,3,3], data: -5 -2 -1 -5 -4 -1 -2 -2 1 4 -1 -3 4 2 -1 -4 -1 -2 4 -3 5 -3 -3 -3 5 -4 3}
    bias: &b5 {shape: [3], data: -6 -12 28}
  expect: {shape: [27,3,23,28], digest: "30e4f221a8bc2cb51c05ae9566f8b35f278622d8635cfeb2df212f5797972269"}
- id: conv/layers/n29-g3-c3to3-in2x134-k3x3-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [29,3,2,134], formula: *f7}
    w: {shape: [3,1,3,3], data: 5 1 -1 3 -1 5 3 4 3 -2 5 -4 2 -3 1 -4 -2 -1 1 -3 -2 1 5 2 4 1 2}
    bias: &b6 {shape: [3], data: 12 -24 -2}
  expect: {shape: [29,3,2,134], digest: b240f4de2108efcf35b1b31ffd52d8febbfe52c7a2aa7038ef17485524bfb695}
- id: conv/layers/n19-g3-c3to3-in71x3-k3x3-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [19,3,71,3], formula: *f15}
    w: &w3 {shape: [3,1,3,3], data: -4 -3 -1 2 4 -2 -3 4 3 3 4 -3 -3 3 -1 1 -3 -4 3 -2 -1 -3 4 -1 -2 -1 3}
    bias: &b7 {shape: [3], data: 8 -24 -14}
  out: *o1
  expect: {shape: [19,3,71,3], digest: "9ed15ee7d5b77a59559bc511be51feef6df4d8ef14b3a8fc7413ad1f704395ab"}
- id: conv/layers/g74-c74to74-in23x31-k3x3-p1x1
  clauses: &c4 [conv.window, conv.groups]
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 74}
  inputs:
    x: {shape: [1,74,23,31], formula: *f7}
    w: {shape: [74,1,3,3], formula: *f3}
  out: *o1
  expect: {shape: [1,74,23,31], digest: "7f12b70003c135766694a7b017d883d5140e38510642c0d54cbaa8b71f8272c0"}
- id: conv/layers/g70-c70to70-in2x139-k3x3-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 70}
  inputs:
    x: {shape: [1,70,2,139], formula: *f16}
    w: {shape: [70,1,3,3], formula: *f8}
  expect: {shape: [1,70,2,139], digest: e94bbfe10be7c311125bb3d68f944e3fd7944083a5b52b653c16d19c59952dd0}
- id: conv/layers/g67-c67to67-in74x3-k3x3-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 67}
  inputs:
    x: {shape: [1,67,74,3], formula: *f15}
    w: {shape: [67,1,3,3], formula: *f16}
  expect: {shape: [1,67,74,3], digest: "2271605e720c6c79bbc02e0f3266f0618438f6fb7c01ca5c3616e333426a64df"}
- id: conv/layers/n20-c265to5-in5x9-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: &a3 {strides: [2,2]}
  inputs:
    x: {shape: [20,265,5,9], formula: *f11}
    w: {shape: [5,265,1,1], formula: *f12}
  expect: {shape: [20,5,3,5], digest: "2ab509a657b6284e4b0688222549c432b7baf9f0075027ab77b6958c67b8af10"}
- id: conv/layers/n25-c3to266-in5x9-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [25,3,5,9], formula: *f8}
    w: {shape: [266,3,1,1], formula: *f7}
    bias: {shape: [266], formula: *f34}
  out: *o1
  expect: {shape: [25,266,3,5], digest: "5748d619bc2f3bb06577414ee8dbe0bfe7430c2d3c9579182ba32db70db5c1b1"}
- id: conv/layers/c262to258-in5x9-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,262,5,9], formula: *f10}
    w: {shape: [258,262,1,1], formula: &f35 {seed: 2, low: -2, high: 2}}
  expect: {shape: [1,258,3,5], digest: be6036999389dd50cd2935af4609414d235e7f2eb2ee9d248e63ba2405ed8f31}
- id: conv/layers/n28-c3to5-in45x67-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [28,3,45,67], formula: *f7}
    w: *w1
    bias: *b3
  expect: {shape: [28,5,23,34], digest: "09b34550f016e52776315773b4fa907e6e7d8be0e7e2fccb2b2a704d6138d9c3"}
- id: conv/layers/n19-c3to5-in3x271-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [19,3,3,271], formula: *f8}
    w: *w2
    bias: &b8 {shape: [5], data: 10 -20 20 26 20}
  expect: {shape: [19,5,2,136], digest: "481b34228e5ee2c1b83241f5a246cef3b0ce250a0f5d1ce69f2604f2fd5f7c79"}
- id: conv/layers/n18-c3to5-in129x5-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [18,3,129,5], formula: *f8}
    w: *w2
    bias: *b8
  expect: {shape: [18,5,65,3], digest: bd34fb8f44f444f6850e985ae3c2ebbc4b558a22b1acccfe559dd610d993dc87}
- id: conv/layers/c267to5-in45x51-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,267,45,51], formula: *f9}
    w: {shape: [5,267,1,1], formula: *f10}
    bias: *b2
  out: *o1
  expect: {shape: [1,5,23,26], digest: "8faee586baf3e4eb8ee7d5dc93d552f06f789e68db54dc976bd4893b5100d276"}
- id: conv/layers/c265to5-in3x279-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,265,3,279], formula: &f36 {seed: 3, low: -2, high: 2}}
    w: {shape: [5,265,1,1], formula: *f11}
  expect: {shape: [1,5,2,140], digest: cb095358dbbf17c833ff425895633c8882e9e2e5b906de3fe33bb3fc855f53cd}
- id: conv/layers/c262to5-in147x5-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,262,147,5], formula: *f35}
    w: {shape: [5,262,1,1], formula: *f36}
    bias: *b4
  expect: {shape: [1,5,74,3], digest: "69b77ff33dd5dd7ef770833ebe3fcbbbcd329a71fc9049d805589eff554f5d83"}
- id: conv/layers/c3to266-in45x45-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,3,45,45], formula: &f37 {seed: 0, low: -5, high: 5}}
    w: {shape: [266,3,1,1], formula: *f15}
  expect: {shape: [1,266,23,23], digest: "57721087454519ea897c1784f289654aeaf48f3980ed979999b250e83f25fa2c"}
- id: conv/layers/c3to259-in3x263-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,3,3,263], formula: *f4}
    w: {shape: [259,3,1,1], formula: *f13}
    bias: {shape: [259], formula: *f22}
  expect: {shape: [1,259,2,132], digest: d15f937f9b218b847398a8afa4fa3f612c16f5d709865b1c85472d0e56a20b61}
- id: conv/layers/c3to265-in137x5-k1x1-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,3,137,5], formula: *f3}
    w: {shape: [265,3,1,1], formula: *f4}
    bias: {shape: [265], formula: *f5}
  expect: {shape: [1,265,69,3], digest: b5d776294a2d3b145aa5474c81d507f96f9ee2805e016f8f068edbcf4dc33201}
- id: conv/layers/n28-c69to5-in5x9-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a4 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [28,69,5,9], formula: *f23}
    w: {shape: [5,69,3,3], formula: *f24}
  expect: {shape: [28,5,3,5], digest: "08c28596a0841f1c24cde4525ce0297d7a82ec515132d9383cc9241274c437e8"}
- id: conv/layers/n29-c3to70-in5x9-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [29,3,5,9], formula: *f33}
    w: {shape: [70,3,3,3], formula: *f20}
  expect: {shape: [29,70,3,5], digest: d156cbd869d37a90b21d7bd8db99d43f01c42868af020d37cf1af469409c3cd1}
- id: conv/layers/c68to69-in5x9-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,68,5,9], formula: *f29}
    w: {shape: [69,68,3,3], formula: *f30}
    bias: {shape: [69], formula: &f38 {seed: 6, low: -30, high: 30}}
  expect: {shape: [1,69,3,5], digest: fe2d2e1d5a20c2bf89287e48acc6723dbae668c55b2d0a1f0997f680a22dd0c9}
- id: conv/layers/n18-c3to5-in45x69-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [18,3,45,69], formula: &f39 {seed: 1, low: -3, high: 3}}
    w: {shape: [5,3,3,3], formula: *f26}
    bias: {shape: [5], data: 8 -24 -14 -12 -28}
  expect: {shape: [18,5,23,35], digest: "6ac6a1e24d18b1192d7ab356d564bb1ddb33ebc29addbcfcbd72c38c01c4a054"}
- id: conv/layers/n25-c3to5-in3x261-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [25,3,3,261], formula: &f40 {seed: 0, low: -3, high: 3}}
    w: {shape: [5,3,3,3], formula: *f39}
  expect: {shape: [25,5,2,131], digest: d52a2446d238ac383b2ccff6c4a776066532d3fe13a3282e3c7025bddd67df29}
- id: conv/layers/n29-c3to5-in143x5-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [29,3,143,5], formula: *f28}
    w: {shape: [5,3,3,3], formula: *f33}
    bias: *b3
  expect: {shape: [29,5,72,3], digest: "44edb8391c254b8fb8a85d2ae670db6a3e497eab75495d9b82e3ecf76ed9196c"}
- id: conv/layers/c74to5-in45x61-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,74,45,61], formula: *f29}
    w: {shape: [5,74,3,3], formula: *f30}
  expect: {shape: [1,5,23,31], digest: "652e7d88c87cc6ac30c86885c35d904f4549c4f01f1a385d7a3e2c2989768107"}
- id: conv/layers/c67to5-in3x269-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,67,3,269], formula: *f31}
    w: {shape: [5,67,3,3], formula: *f32}
  expect: {shape: [1,5,2,135], digest: "0e083ce701fbdc58c5ea8f9b085c4856c240877703c54e950ed20cc39c409d61"}
- id: conv/layers/c65to5-in147x5-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,65,147,5], formula: *f23}
    w: {shape: [5,65,3,3], formula: *f24}
  expect: {shape: [1,5,74,3], digest: "83d936dbe8f5c92578aa3c1cd243bed6719adf4182fbdf9bbc79a84f6473c04a"}
- id: conv/layers/c3to68-in45x67-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,45,67], formula: *f39}
    w: {shape: [68,3,3,3], formula: *f26}
    bias: {shape: [68], formula: *f17}
  expect: {shape: [1,68,23,34], digest: "858f075eb216998a6d85e2eefd7412f2a0683b171b01a706d0f0323f2f00a789"}
- id: conv/layers/c3to66-in3x279-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,3,279], formula: *f40}
    w: {shape: [66,3,3,3], formula: *f39}
  expect: {shape: [1,66,2,140], digest: "7c1e59501020c7a56033570bbabebf76322879bb133729b0c60d56969b3d6d6d"}
- id: conv/layers/c3to77-in137x5-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,137,5], formula: *f21}
    w: {shape: [77,3,3,3], formula: &f41 {seed: 8, low: -3, high: 3}}
  out: *o1
  expect: {shape: [1,77,69,3], digest: f8d142d01410a3e4858d84f4e34c81b3ec6f026f57e99fdeb5cb795a1e40a52a}
- id: conv/layers/n17-g71-c71to71-in5x9-k3x3-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 71}
  inputs:
    x: {shape: [17,71,5,9], formula: *f37}
    w: {shape: [71,1,3,3], formula: *f15}
    bias: {shape: [71], formula: &f42 {seed: 2, low: -30, high: 30}}
  expect: {shape: [17,71,3,5], digest: eee8ff8c84c30e26c571d0a4ea29acc850321c79dcb69b8bf30a9f61c040409f}
- id: conv/layers/n23-g3-c3to3-in45x61-k3x3-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: &a5 {strides: [2,2], pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [23,3,45,61], formula: *f15}
    w: *w3
    bias: *b7
  expect: {shape: [23,3,23,31], digest: "5ee1b3c34d1fbdaa322283fc741d75005e841497d37900fee31f2085b3b93d36"}
- id: conv/layers/n26-g3-c3to3-in3x263-k3x3-s2x2-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [26,3,3,263], formula: *f15}
    w: *w3
  expect: {shape: [26,3,2,132], digest: "94ff2a1bc1d673b6c157a1abdaaf303aef198abcc86a018cf0894dcf2eae1fab"}
- id: conv/layers/n27-g3-c3to3-in143x5-k3x3-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a5
  inputs:
    x: {shape: [27,3,143,5], formula: *f13}
    w: {shape: [3,1,3,3], data: 3 -5 -3 -4 -4 -3 3 -2 1 -3 4 5 5 5 3 -5 -3 2 1 2 4 -1 5 5 1 -3 -2}
    bias: &b9 {shape: [3], data: 10 -30 -4}
  expect: {shape: [27,3,72,3], digest: "067f05446b4db1f72c8f6d19f53c7dc9ae5bd7ce55862f513cb9ce164c0617a6"}
- id: conv/layers/g68-c68to68-in45x69-k3x3-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 68}
  inputs:
    x: {shape: [1,68,45,69], formula: *f7}
    w: {shape: [68,1,3,3], formula: *f3}
    bias: {shape: [68], formula: *f38}
  expect: {shape: [1,68,23,35], digest: "3122aca1ac683a497b875131fcfa88b7ed4289c7f87dbfd315da620a1ef80af9"}
- id: conv/layers/g65-c65to65-in3x263-k3x3-s2x2-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 65}
  inputs:
    x: {shape: [1,65,3,263], formula: *f7}
    w: {shape: [65,1,3,3], formula: *f3}
  out: *o1
  expect: {shape: [1,65,2,132], digest: d6df8684509a2f9e75dc093bc09a0cc3670bec5a6c7c78d3e9414b899ee7873a}
- id: conv/layers/g67-c67to67-in135x5-k3x3-s2x2-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 67}
  inputs:
    x: {shape: [1,67,135,5], formula: *f4}
    w: {shape: [67,1,3,3], formula: *f13}
  expect: {shape: [1,67,68,3], digest: "5550bef5d844aa4f2cd888acf2e47c62bfc3d41e56743c1d71adfe8cf7296a1a"}
- id: conv/layers/n26-g72-c72to72-in3x5-k5x5-p2x2
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 72}
  inputs:
    x: {shape: [26,72,3,5], formula: *f33}
    w: {shape: [72,1,5,5], formula: *f20}
  expect: {shape: [26,72,3,5], digest: "9d252fba908d9be2500f413aee274659c3f463fa5e5bb78f1f38b38743d5e30e"}
- id: conv/layers/n19-g3-c3to3-in23x28-k5x5-p2x2-bias
  clauses: *c3
  dtypes: [float32]
  attrs: &a6 {pads: [2,2,2,2], groups: 3}
  inputs:
    x: {shape: [19,3,23,28], formula: *f21}
    w: {shape: [3,1,5,5], formula: *f41}
    bias: *b9
  expect: {shape: [19,3,23,28], digest: "098f60383c8801da7b9228f6ce4f9c8260848f4aaa0ab83aceba64b2975b6b70"}
- id: conv/layers/n24-g3-c3to3-in2x132-k5x5-p2x2
  clauses: *c4
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [24,3,2,132], formula: *f27}
    w: {shape: [3,1,5,5], formula: *f28}
  out: *o1
  expect: {shape: [24,3,2,132], digest: "0b33871bc3f3b1a2df009ddf9af68c5619962cbadaca5579d0edd57937421d1f"}
- id: conv/layers/n21-g3-c3to3-in73x3-k5x5-p2x2-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a6
  inputs:
    x: {shape: [21,3,73,3], formula: *f40}
    w: {shape: [3,1,5,5], formula: *f39}
    bias: &b10 {shape: [3], data: -8 -6 -22}
  expect: {shape: [21,3,73,3], digest: "568696b89592f4a333a793da62a56bf0e9a14cf3c2ca0a5156b9641b22e023b4"}
- id: conv/layers/g65-c65to65-in23x33-k5x5-p2x2
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 65}
  inputs:
    x: {shape: [1,65,23,33], formula: *f33}
    w: {shape: [65,1,5,5], formula: *f20}
  expect: {shape: [1,65,23,33], digest: "1aa77d8e3285952ad03d97b56f94035a3b60b05d4a6090931ede5cc526ec3ee3"}
- id: conv/layers/g71-c71to71-in2x139-k5x5-p2x2
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 71}
  inputs:
    x: {shape: [1,71,2,139], formula: *f20}
    w: {shape: [71,1,5,5], formula: *f21}
  out: *o1
  expect: {shape: [1,71,2,139], digest: "647ca86e47b38f8a8f1a5e0556b9f1d8ccf44e4f1d59b6abc52714df920dfd59"}
- id: conv/layers/g69-c69to69-in73x3-k5x5-p2x2
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 69}
  inputs:
    x: {shape: [1,69,73,3], formula: *f28}
    w: {shape: [69,1,5,5], formula: *f33}
  expect: {shape: [1,69,73,3], digest: b2ac9cf4d50e83144df4e13e5018f4c6a84379c1733ae127f62832e1cc2b8eb1}
- id: conv/layers/n18-c266to5-in3x5-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [18,266,3,5], formula: *f6}
    w: {shape: [5,266,1,1], formula: *f1}
    bias: *b1
  expect: {shape: [18,5,3,5], digest: "3fce75ec9a6cb0ed2c268350fab958370a72374cfea4b4049e4cc063b2b4116e"}
- id: conv/layers/n29-c3to260-in3x5-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    x: {shape: [29,3,3,5], formula: *f16}
    w: {shape: [260,3,1,1], formula: *f8}
  expect: {shape: [29,260,3,5], digest: ea391a71d9817db5fdc3048ef099ca6093c45e4c5f1fd2a743ec1f3aa2688972}
- id: conv/layers/c266to261-in3x5-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,266,3,5], formula: *f10}
    w: {shape: [261,266,1,1], formula: *f35}
    bias: {shape: [261], formula: *f17}
  expect: {shape: [1,261,3,5], digest: "68e4dc5c631fbedf414a0d1a34b31001bc0c35cb0e44ac891ab2f88b38c3e048"}
- id: conv/layers/n27-c3to5-in23x30-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [27,3,23,30], formula: *f13}
    w: {shape: [5,3,1,1], data: 3 -5 -3 -4 -4 -3 3 -2 1 -3 4 5 5 5 3}
    bias: {shape: [5], data: 10 -30 -4 -24 10}
  out: *o1
  expect: {shape: [27,5,23,30], digest: "17f0ead4deccf4b99b5296a0742b13f7b5e446e02b39b69ee7d7d08ffd8c84e3"}
- id: conv/layers/n17-c3to5-in2x129-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    x: {shape: [17,3,2,129], formula: *f15}
    w: {shape: [5,3,1,1], data: -4 -3 -1 2 4 -2 -3 4 3 3 4 -3 -3 3 -1}
  expect: {shape: [17,5,2,129], digest: "89da6bcd811a67049802b17d7eb1302c56ac3b4716ea44d7536202af1920f38e"}
- id: conv/layers/n22-c3to5-in66x3-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [22,3,66,3], formula: *f16}
    w: {shape: [5,3,1,1], data: 4 -2 4 5 -4 -3 -5 3 -1 -3 2 2 -1 5 -4}
    bias: *b4
  expect: {shape: [22,5,66,3], digest: "9818d13ceaf33bc9c289fda32b842d22c89bcf3bcec0dff09f38a47277f4a3e7"}
- id: conv/layers/c269to5-in23x24-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,269,23,24], formula: *f9}
    w: {shape: [5,269,1,1], formula: *f10}
  expect: {shape: [1,5,23,24], digest: "2797335faec08a884bd9dc52198bad46e202cf6675b6805eebefcffdccbd326e"}
- id: conv/layers/c263to5-in2x135-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,263,2,135], formula: *f9}
    w: {shape: [5,263,1,1], formula: *f10}
    bias: *b2
  expect: {shape: [1,5,2,135], digest: e13eb3babc139cdf8685093da6ecfdd54d34e3e36823bb6347ba77e69386b73e}
- id: conv/layers/c266to5-in66x3-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,266,66,3], formula: *f6}
    w: {shape: [5,266,1,1], formula: *f1}
  out: *o1
  expect: {shape: [1,5,66,3], digest: "0057b7c22961c2d1fedc559936c97d41b0a16f13116080fdea047d132562aeed"}
- id: conv/layers/c3to259-in23x35-k1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,3,23,35], formula: *f16}
    w: {shape: [259,3,1,1], formula: *f8}
    bias: {shape: [259], formula: *f25}
  expect: {shape: [1,259,23,35], digest: "4da514ab10c133e6c495ff80977be8db4e50889ca0137b9c3929b89a9704673a"}
- id: conv/layers/c3to259-in2x134-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,3,2,134], formula: *f3}
    w: {shape: [259,3,1,1], formula: *f4}
  expect: {shape: [1,259,2,134], digest: d8aed0ce1307c9dcd12de5347b87a5d177663caa69581532016b9c5898e8475d}
- id: conv/layers/c3to264-in69x3-k1x1
  clauses: *c1
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,3,69,3], formula: *f3}
    w: {shape: [264,3,1,1], formula: *f4}
  out: *o1
  expect: {shape: [1,264,69,3], digest: ef25d1118112fa4f8bf55f4fa940fe6fc67153ec3c8f37a1841ff93bc71ec880}
- id: conv/layers/g9-c9to9-in5x40-k3x4-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: &a7 {pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,40], formula: *f13}
    w: {shape: [9,1,3,4], formula: *f14}
    bias: &b11 {shape: [9], data: 10 -30 -4 -24 10 4 30 26 -2}
  expect: {shape: [1,9,5,39], digest: "74be09c19adc3fa4d084b3d4622814706f1ec33cca7d0d797e9101cff0207ff7"}
- id: conv/layers/g9-c9to9-in5x80-k3x4-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: &a8 {strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,80], formula: *f3}
    w: {shape: [9,1,3,4], formula: *f4}
    bias: &b12 {shape: [9], data: -6 -12 28 30 -22 18 -20 -26 6}
  expect: {shape: [1,9,3,40], digest: "3db36d750ead5d10bd7b823bcf8987b6b0e64d4cfe9adf88e697706382efe111"}
- id: conv/layers/g9-c9to9-in5x46-k4x3-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,46], formula: *f37}
    w: {shape: [9,1,4,3], formula: *f15}
    bias: &b13 {shape: [9], data: -8 -6 -22 24 8 18 -26 8 6}
  expect: {shape: [1,9,4,46], digest: fbdda920af96591ae9b78ff2aa5c306a158591bc44ae4e57f98d54a6a35642f6}
- id: conv/layers/g9-c9to9-in5x84-k4x3-s2x2-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,84], formula: *f16}
    w: {shape: [9,1,4,3], formula: *f8}
  out: *o1
  expect: {shape: [1,9,2,42], digest: "23d8461a17d8b6e8812d1e5bb28b125ee90dd1d36100640f4f37e793ad96b052"}
- id: conv/layers/g9-c9to9-in5x45-k3x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,45], formula: *f16}
    w: {shape: [9,1,3,2], formula: *f8}
    bias: &b14 {shape: [9], data: -28 -16 -28 12 -30 -14 -28 -10 -10}
  out: *o1
  expect: {shape: [1,9,5,46], digest: "5a12ee4bf12581d6bc914c9c998f31432640457fd3dee7c05fac9e7e4b2214aa"}
- id: conv/layers/g9-c9to9-in5x81-k3x2-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,81], formula: *f13}
    w: {shape: [9,1,3,2], formula: *f14}
    bias: *b11
  expect: {shape: [1,9,3,41], digest: "94b82fbe2d6fd73ee5c846dcd27b9a66b50fe84b8269bedbe7533d02b8b75c81"}
- id: conv/layers/g9-c9to9-in5x37-k2x3-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,37], formula: *f8}
    w: {shape: [9,1,2,3], formula: *f7}
  expect: {shape: [1,9,6,37], digest: e164c1a0f37563ed8855104c3044f1250ea556093d777daa4db293d70bc54436}
- id: conv/layers/g9-c9to9-in5x79-k2x3-s2x2-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,79], formula: *f8}
    w: {shape: [9,1,2,3], formula: *f7}
  expect: {shape: [1,9,3,40], digest: "9d3052c86643d4a0930ee10a152778f3c1e3f5c1aedf0e907f9ce8906810bbc0"}
- id: conv/layers/g9-c9to9-in5x44-k3x5-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,44], formula: *f37}
    w: {shape: [9,1,3,5], formula: *f15}
    bias: *b13
  expect: {shape: [1,9,5,42], digest: b6e43359bb2ddca3d5db27a615309edf4acab4113d563487a02a959d51265206}
- id: conv/layers/g9-c9to9-in5x75-k3x5-s2x2-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,75], formula: *f3}
    w: {shape: [9,1,3,5], formula: *f4}
  out: *o1
  expect: {shape: [1,9,3,37], digest: "0833c30d84d823efa06061b1a48cc24e3055bb83c9b5e954f4db91421937e117"}
- id: conv/layers/g9-c9to9-in5x38-k5x3-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,38], formula: *f3}
    w: {shape: [9,1,5,3], formula: *f4}
    bias: *b12
  expect: {shape: [1,9,3,38], digest: "5276d4943dfb243e70fd702cc32e75c458680416e82771c08566dcd41ab9e85e"}
- id: conv/layers/g9-c9to9-in5x81-k5x3-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,81], formula: *f8}
    w: {shape: [9,1,5,3], formula: *f7}
    bias: &b15 {shape: [9], data: 10 -20 20 26 20 10 -16 -14 6}
  expect: {shape: [1,9,2,41], digest: "60b6e1a00a1b6dd616c0075eff02730096ef5ec5bd005c6a51a27c55e9436860"}
- id: conv/layers/g9-c9to9-in5x44-k3x1-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,44], formula: *f16}
    w: {shape: [9,1,3,1], data: 4 -2 4 5 -4 -3 -5 3 -1 -3 2 2 -1 5 -4 -4 -4 1 -3 3 3 3 -3 -4 -1 4 1}
    bias: *b14
  out: *o1
  expect: {shape: [1,9,5,46], digest: "4b90876d27723e36ab9e4af55d52b2e2aef0510255013bfd476631095b6c8a62"}
- id: conv/layers/g9-c9to9-in5x77-k3x1-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,77], formula: *f8}
    w: {shape: [9,1,3,1], data: -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2 -3 -3 -1 -1 -3 1 5 -3 1 -5 3 -4 -4 -1 2}
    bias: *b15
  expect: {shape: [1,9,3,40], digest: "608090ab01acd94ef08f8a52dd2d0e632fe26cc375932f584b89a710e3e2b824"}
- id: conv/layers/g9-c9to9-in5x45-k1x3-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,45], formula: *f4}
    w: {shape: [9,1,1,3], data: -3 5 4 5 -1 -2 1 -3 3 -5 -4 -2 1 4 -4 -1 2 -3 2 -4 2 -4 -1 1 -1 5 1}
  expect: {shape: [1,9,7,45], digest: efc0c76b505fb11b01c737b194c6a65ab9c14f3fa93580ef42947f349d2c75a5}
- id: conv/layers/g9-c9to9-in5x76-k1x3-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,76], formula: *f3}
    w: {shape: [9,1,1,3], data: -5 -2 -1 -5 -4 -1 -2 -2 1 4 -1 -3 4 2 -1 -4 -1 -2 4 -3 5 -3 -3 -3 5 -4 3}
    bias: *b12
  out: *o1
  expect: {shape: [1,9,4,38], digest: "66643504b0947e1f818030c9e037caa0838fda1350dda2585bd1d65d846035d3"}
- id: conv/layers/g9-c9to9-in5x41-k1x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,41], formula: &f43 {seed: 6, low: -9, high: 9}}
    w: {shape: [9,1,1,2], data: 4 -6 -5 -4 8 9 3 -1 3 4 -2 7 3 4 3 -7 -3 -3}
    bias: &b16 {shape: [9], data: 6 -30 16 -8 14 -6 -16 18 22}
  expect: {shape: [1,9,7,42], digest: "17259e36874ae2616dafa2c1fd6a9604ad61d50d29b64c68a9ce9547e2ad0a4f"}
- id: conv/layers/g9-c9to9-in5x73-k1x2-s2x2-p1x1
  clauses: *c4
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,73], formula: &f44 {seed: 1, low: -9, high: 9}}
    w: {shape: [9,1,1,2], data: 9 -3 -5 -7 -3 9 -1 4 -4 3 -7 -5 6 7 -9 -8 4 7}
  expect: {shape: [1,9,4,37], digest: "8438ed94d794b7dc921779b30e1fe47b57113c7630b3072eaf91053e6f4e36cc"}
- id: conv/layers/g9-c9to9-in5x41-k2x1-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,41], formula: *f44}
    w: {shape: [9,1,2,1], data: 9 -3 -5 -7 -3 9 -1 4 -4 3 -7 -5 6 7 -9 -8 4 7}
    bias: &b17 {shape: [9], data: 8 -24 -14 -12 -28 -6 12 26 -2}
  expect: {shape: [1,9,6,43], digest: "83f4c52b529fd88e2c5d0085cfa86bf511367829cd73ce229648886d8072e71d"}
- id: conv/layers/g9-c9to9-in5x85-k2x1-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,85], formula: &f45 {seed: 7, low: -9, high: 9}}
    w: {shape: [9,1,2,1], data: 3 -9 2 9 1 -9 -8 -4 -2 -9 -5 -4 5 3 -2 -3 6 -9}
    bias: *b11
  expect: {shape: [1,9,3,44], digest: "31e875a6065fa3dcd40479a9d7ae72b246ceb2ab01cd997a8d9141b43f9afeb0"}
- id: conv/layers/g9-c9to9-in5x41-k5x4-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,41], formula: *f27}
    w: {shape: [9,1,5,4], formula: *f28}
    bias: *b15
  expect: {shape: [1,9,3,40], digest: "9cda943e29e948eb2ddae7687ffc61b28fc99f0f8b57962ee8f7d41b38f2b5f9"}
- id: conv/layers/g9-c9to9-in5x82-k5x4-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,82], formula: *f33}
    w: {shape: [9,1,5,4], formula: *f20}
    bias: *b12
  expect: {shape: [1,9,2,41], digest: "08ec079bd433994351606ac8764154298f734a09ab6eae7ef113837b1e96f499"}
- id: conv/layers/g9-c9to9-in5x37-k4x5-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a7
  inputs:
    x: {shape: [1,9,5,37], formula: *f39}
    w: {shape: [9,1,4,5], formula: *f26}
    bias: *b17
  expect: {shape: [1,9,4,35], digest: d86527fbb29951f0f1b9a7fb6bf20a814b786ee7b9738bea238508ed4f682dd8}
- id: conv/layers/g9-c9to9-in5x78-k4x5-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,78], formula: *f20}
    w: {shape: [9,1,4,5], formula: *f21}
    bias: *b16
  expect: {shape: [1,9,2,38], digest: "6c046f8d5ed658ceb3735b4e25b919433473d18627ada64acadd65ab89d643d5"}
- id: conv/layers/g9-c9to9-in5x45-k3x3-d1x2-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [1,2], groups: 9}
  inputs:
    x: {shape: [1,9,5,45], formula: *f13}
    w: {shape: [9,1,3,3], formula: *f14}
    bias: *b11
  expect: {shape: [1,9,5,43], digest: ed8e5484fafa5f830f03abd424ff1df4f389aa506247239fbf28894870ef9c2f}
- id: conv/layers/g9-c9to9-in5x73-k3x3-s1x2-p0x2to1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [0,2,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,73], formula: *f15}
    w: {shape: [9,1,3,3], formula: *f16}
    bias: *b17
  expect: {shape: [1,9,4,37], digest: "02754648348d86ec75f695e80a978402ee1039e9bf0e9876b4127d2229762feb"}
- id: conv/layers/g9-c9to9-in5x80-k3x3-s1x2-p1x2to1x0
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [1,2,1,0], groups: 9}
  inputs:
    x: {shape: [1,9,5,80], formula: *f3}
    w: {shape: [9,1,3,3], formula: *f4}
  expect: {shape: [1,9,5,40], digest: b44844337909212f5940d02abd57f71293b0acc9e4361687a4145a8b7ff4e3b7}
- id: conv/layers/g9-c9to9-in5x38-k3x3-p1x2to0x1
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [1,2,0,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,38], formula: *f16}
    w: {shape: [9,1,3,3], formula: *f8}
  expect: {shape: [1,9,4,39], digest: "01c5e8c0ca8f15e0a8ad6919bff38099b81c31f22b3751be47b8871868bff2aa"}
- id: conv/layers/g9-c9to9-in5x48-k3x3-d2x1-p1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,48], formula: *f8}
    w: {shape: [9,1,3,3], formula: *f7}
    bias: *b15
  expect: {shape: [1,9,3,48], digest: ff11705a3213877371e587b6a0388472abb45ed84d5f49d088a598814cfec76b}
- id: conv/layers/g9-c9to9-in5x48-k3x3-s2x1-p0x2to1x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [0,2,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,48], formula: *f4}
    w: {shape: [9,1,3,3], formula: *f13}
    bias: *b16
  expect: {shape: [1,9,2,49], digest: "409ca108ec90478150601da53fb82b09cee397202c53a9aa6a63d943c1f135b2"}
- id: conv/layers/g9-c9to9-in5x43-k3x3-s2x1-p2x1to1x0-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [2,1,1,0], groups: 9}
  inputs:
    x: {shape: [1,9,5,43], formula: *f3}
    w: {shape: [9,1,3,3], formula: *f4}
    bias: *b12
  out: *o1
  expect: {shape: [1,9,3,42], digest: "82e2a6b3c3c6748a12b50637d6dfb3c1872cf36fa95accbf61b03a51d42a1326"}
- id: conv/layers/g9-c9to9-in5x38-k3x3-p2x1to0x1-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [2,1,0,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,38], formula: *f37}
    w: {shape: [9,1,3,3], formula: *f15}
    bias: *b13
  expect: {shape: [1,9,5,38], digest: "5aed12fb6ebc6c691f230b8193554943440e3e5c88ad14121e6e86ebd9a00bb4"}
- id: conv/layers/c3to9-in5x48-k3x4-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,48], formula: *f40}
    w: {shape: [9,3,3,4], formula: *f39}
    bias: *b13
  out: *o1
  expect: {shape: [1,9,5,47], digest: aad79618c2d6510ad527d33a0e994bf08519aa250949c4d72907996b0044e08f}
- id: conv/layers/c3to9-in5x81-k3x4-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,81], formula: *f21}
    w: {shape: [9,3,3,4], formula: *f41}
  expect: {shape: [1,9,3,40], digest: "061f0bd7ac5d67deaf7c8cebd8c93fb1280a0790ee40ddf71c61501e3347fe63"}
- id: conv/layers/c3to9-in5x40-k4x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,40], formula: *f28}
    w: {shape: [9,3,4,3], formula: *f33}
    bias: &b18 {shape: [9], data: 12 -24 -2 -30 14 20 -24 -4 -20}
  expect: {shape: [1,9,4,40], digest: "02d5f24ac816829b410eb7604bd83218dac62d0afbd97d866e8a6670e3e50dce"}
- id: conv/layers/c3to9-in5x78-k4x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,78], formula: *f20}
    w: {shape: [9,3,4,3], formula: *f21}
    bias: *b16
  expect: {shape: [1,9,2,39], digest: baeae8d8c41254795b9c2a9cb94a8c4c7a1fe2ae09fa62f8d1f5645d2d4b2c25}
- id: conv/layers/c3to9-in5x43-k3x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,43], formula: *f20}
    w: {shape: [9,3,3,2], formula: *f21}
    bias: *b16
  expect: {shape: [1,9,5,44], digest: "45165fc6ae44ba35ec1b521aa8318675b908ae30ce829001e2287e4c12dca065"}
- id: conv/layers/c3to9-in5x74-k3x2-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,74], formula: *f21}
    w: {shape: [9,3,3,2], formula: *f41}
  expect: {shape: [1,9,3,38], digest: "62724941843f6c9eec32a18eb274f5eade6d6e381a324b59464b070aab5351f7"}
- id: conv/layers/c3to9-in5x40-k2x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,40], formula: *f39}
    w: {shape: [9,3,2,3], formula: *f26}
    bias: *b17
  expect: {shape: [1,9,6,40], digest: "4fd550471f17d76cb6825e2e350fb9d4f96a2a2ed88deb738065814b8ed5c0fc"}
- id: conv/layers/c3to9-in5x74-k2x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,74], formula: *f26}
    w: {shape: [9,3,2,3], formula: *f27}
  out: *o1
  expect: {shape: [1,9,3,37], digest: "703917105bb377d12fc5d9d0d57d3cece0b0acdb52483fcef7e729c2dd812480"}
- id: conv/layers/c3to9-in5x49-k3x5-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,49], formula: *f39}
    w: {shape: [9,3,3,5], formula: *f26}
    bias: *b17
  out: *o1
  expect: {shape: [1,9,5,47], digest: fe23ef36af022c259a45d3f6c5dc51d6036ff461e478f07e6776c2560048856f}
- id: conv/layers/c3to9-in5x78-k3x5-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,78], formula: *f28}
    w: {shape: [9,3,3,5], formula: *f33}
  expect: {shape: [1,9,3,38], digest: "70e0aefa5a46329b35e08a4a1190d08ba7e6e59d17062280fb6ae02cf18a48a7"}
- id: conv/layers/c3to9-in5x49-k5x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,49], formula: *f21}
    w: {shape: [9,3,5,3], formula: *f41}
    bias: *b11
  out: *o1
  expect: {shape: [1,9,3,49], digest: e1d596a508431d4691e15da92de85e7bb3412076aab9ab9fdb6c9566a3ea87e1}
- id: conv/layers/c3to9-in5x80-k5x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,80], formula: *f39}
    w: {shape: [9,3,5,3], formula: *f26}
    bias: *b17
  expect: {shape: [1,9,2,40], digest: "78a3024ee770cf132c4f426ee517c03ccb4c23bf772d2976e16c1c8bef60a85e"}
- id: conv/layers/c3to9-in5x43-k3x1-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,43], formula: *f15}
    w: {shape: [9,3,3,1], formula: *f16}
  out: *o1
  expect: {shape: [1,9,5,45], digest: e377c87068ec32161f46f457fc6a133306302b026db247cf778476350d206a54}
- id: conv/layers/c3to9-in5x82-k3x1-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,82], formula: *f16}
    w: {shape: [9,3,3,1], formula: *f8}
    bias: *b14
  expect: {shape: [1,9,3,42], digest: "4b038ceae67065d6e54a796cfd62dbe2edf471f822a3eb57253717cef3b6e403"}
- id: conv/layers/c3to9-in5x47-k1x3-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,47], formula: *f16}
    w: {shape: [9,3,1,3], formula: *f8}
    bias: *b14
  expect: {shape: [1,9,7,47], digest: "6b715f9550c3ad76c4e250caf701d9354031ab53b3f80bcacb99f27765e73d12"}
- id: conv/layers/c3to9-in5x82-k1x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,82], formula: *f16}
    w: {shape: [9,3,1,3], formula: *f8}
    bias: *b14
  expect: {shape: [1,9,4,41], digest: "1c0db3ed4a25edbd07eacee54a36e4edf10abe3f7b2618c8fd03fb25f304c846"}
- id: conv/layers/c3to9-in5x40-k1x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,40], formula: *f8}
    w: {shape: [9,3,1,2], formula: *f7}
  out: *o1
  expect: {shape: [1,9,7,41], digest: "23d7ba79e880cecc0926a4967362deffda75c0510ba456f4f73e8159ac2cb3e7"}
- id: conv/layers/c3to9-in5x76-k1x2-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,76], formula: *f37}
    w: {shape: [9,3,1,2], formula: *f15}
    bias: *b13
  expect: {shape: [1,9,4,39], digest: f45f9e004bd35c97de9d706d5856983810157ae6ddbaa24238d4ffb1ccce5909}
- id: conv/layers/c3to9-in5x46-k2x1-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,46], formula: *f3}
    w: {shape: [9,3,2,1], formula: *f4}
  expect: {shape: [1,9,6,48], digest: ccf1e1abaa50ef8e4ffc2642e6e205d5412ab7b32ee78da1e8939c9c910fa235}
- id: conv/layers/c3to9-in5x82-k2x1-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,82], formula: *f16}
    w: {shape: [9,3,2,1], formula: *f8}
  expect: {shape: [1,9,3,42], digest: b839f47aceb45c731975f8159eadd34bd9af9c665aa3462a26fa189198299d6b}
- id: conv/layers/c3to9-in5x42-k5x4-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,42], formula: *f33}
    w: {shape: [9,3,5,4], formula: *f20}
  expect: {shape: [1,9,3,41], digest: "0cc7f95bcb758717e9f0eb2a7c6c92411f11224629a4dd26b08da9f195d2e0fa"}
- id: conv/layers/c3to9-in5x84-k5x4-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,84], formula: *f21}
    w: {shape: [9,3,5,4], formula: *f41}
    bias: *b11
  out: *o1
  expect: {shape: [1,9,2,42], digest: "37e20d58609a85305c53dc342b275ac5abe31dbf74d18e58cfc586fdaa4f3955"}
- id: conv/layers/c3to9-in5x49-k4x5-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,49], formula: *f26}
    w: {shape: [9,3,4,5], formula: *f27}
  out: *o1
  expect: {shape: [1,9,4,47], digest: d0f9df6e1b4acd34b51ad65581e522830261595dc1d3f471e8ab06980aa2c131}
- id: conv/layers/c3to9-in5x74-k4x5-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,74], formula: *f21}
    w: {shape: [9,3,4,5], formula: *f41}
    bias: *b11
  out: *o1
  expect: {shape: [1,9,2,36], digest: "29606aab13715ba65b5c60a28e31405f8302a104f27b2ea0915b57232ae178b5"}
- id: conv/layers/c3to9-in5x38-k3x3-d1x2-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [1,2]}
  inputs:
    x: {shape: [1,3,5,38], formula: *f40}
    w: {shape: [9,3,3,3], formula: *f39}
    bias: *b13
  expect: {shape: [1,9,5,36], digest: "0090aa01c2f2b1bd9218d29b76cf4979cf5563cc2e5b2bab3fc0c08f6d14c176"}
- id: conv/layers/c3to9-in5x74-k3x3-s1x2-p0x2to1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [0,2,1,1]}
  inputs:
    x: {shape: [1,3,5,74], formula: *f27}
    w: {shape: [9,3,3,3], formula: *f28}
    bias: *b15
  out: *o1
  expect: {shape: [1,9,4,38], digest: acf7c27782d0669fc409624043d646c03679b74f34450164c3c58338ae98ea0a}
- id: conv/layers/c3to9-in5x77-k3x3-s1x2-p1x2to1x0
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [1,2,1,0]}
  inputs:
    x: {shape: [1,3,5,77], formula: *f39}
    w: {shape: [9,3,3,3], formula: *f26}
  expect: {shape: [1,9,5,39], digest: c87dbe508daaab2f294438780a953bb265dd60244b317a620ae76d521514bea3}
- id: conv/layers/c3to9-in5x46-k3x3-p1x2to0x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,2,0,1]}
  inputs:
    x: {shape: [1,3,5,46], formula: *f27}
    w: {shape: [9,3,3,3], formula: *f28}
    bias: *b15
  out: *o1
  expect: {shape: [1,9,4,47], digest: "1211d6b70acef9dde89e470030d6c380e77a4410b9f00b66922238e6e410d532"}
- id: conv/layers/c3to9-in5x46-k3x3-d2x1-p1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,1]}
  inputs:
    x: {shape: [1,3,5,46], formula: *f21}
    w: {shape: [9,3,3,3], formula: *f41}
    bias: *b11
  out: *o1
  expect: {shape: [1,9,3,46], digest: "81836f05bfa3ef2adad32e3c5b9a1d10798ca286609ec1222e20b6f91eabd2f2"}
- id: conv/layers/c3to9-in5x46-k3x3-s2x1-p0x2to1x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [0,2,1,1]}
  inputs:
    x: {shape: [1,3,5,46], formula: *f21}
    w: {shape: [9,3,3,3], formula: *f41}
    bias: *b11
  expect: {shape: [1,9,2,47], digest: ee25f350dc6d0a1ba9e38da24e69146cc18d4b430b2a904f0540ec0eb97f3908}
- id: conv/layers/c3to9-in5x45-k3x3-s2x1-p2x1to1x0-bias
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [2,1,1,0]}
  inputs:
    x: {shape: [1,3,5,45], formula: *f40}
    w: {shape: [9,3,3,3], formula: *f39}
    bias: *b13
  out: *o1
  expect: {shape: [1,9,3,44], digest: "8ebb92f49d64c668c65f8ecd139f2284a4d54f28d90ff8c25bad0420c796bf58"}
- id: conv/layers/c3to9-in5x45-k3x3-p2x1to0x1-bias
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [2,1,0,1]}
  inputs:
    x: {shape: [1,3,5,45], formula: *f21}
    w: {shape: [9,3,3,3], formula: *f41}
    bias: *b11
  expect: {shape: [1,9,5,45], digest: fe27d223650a65801f994d2378052b5d45f428a1bf8bf8112a6a2f43ef3a8a50}
- id: conv/layers/c1to64-in10x62-k1x1-s2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: &c5 [conv.window, conv.bias, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,1,10,62], formula: &f46 {seed: 6, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64,1,1,1], formula: *f21, view: channels-last}
    bias: {shape: [64], formula: *f41}
  out: &o2 {view: channels-last, fill: finite}
  expect: {shape: [1,64,5,31], digest: a84264870e961a200a2ce26adb78375250caa059e370478c13dd0237d8fedba2}
- id: conv/layers/n8-c32to64-in8x8-k1x1-s4x2-y-channels-last
  clauses: &c6 [conv.window, memory.views]
  dtypes: [float16]
  attrs: {strides: [4,2]}
  inputs:
    x: {shape: [8,32,8,8], formula: *f20}
    w: {shape: [64,32,1,1], formula: *f21}
  out: &o3 {view: channels-last}
  expect: {shape: [8,64,2,4], digest: "8aeb48c8cf957ca22bca6cbb723432532dcdcf6f1d6d2ba26f767f9d4078fd80"}
- id: conv/layers/n8-c1to64-in1x43-k4x4-s2x2-p2x1-bias-w-channels-last-x-channels-last-y-padded-rows
  clauses: &c7 [conv.window, conv.bias, memory.views]
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,1,2,1]}
  inputs:
    x: {shape: [8,1,1,43], formula: *f8, view: channels-last}
    w: {shape: [64,1,4,4], formula: *f7, view: channels-last}
    bias: {shape: [64], formula: *f34}
  out: &o4 {view: padded-rows}
  expect: {shape: [8,64,1,21], digest: "42a4a84f0899f6d3a40084608b649447dc98f07031313581b2e15178c4da6199"}
- id: conv/layers/c4to32-in32x32-k1x1-s2x2-w-channels-last-x-channels-last-wide
  clauses: &c8 [conv.window, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [1,4,32,32], formula: &f47 {seed: 0, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [32,4,1,1], formula: *f39, view: channels-last}
  out: *o1
  expect: {shape: [1,32,16,16], digest: "05c8ebda10b7520d17e5331f4a981fe43ce9d292dd56e8e6fe89bc5bcfa99a9a"}
- id: conv/layers/n16-c1to1-in271-k5-p2to0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [2,0]}
  inputs:
    x: {shape: [16,1,271], formula: *f27, view: channels-last}
    w: {shape: [1,1,5], formula: &f48 {seed: 4, low: -8192, high: 8192}, view: channels-last}
  out: *o3
  expect: {shape: [16,1,269], digest: "9d0e9cf3166b50fa0d6d4af4dcd45b72872010cc7f528bcac6bf94b50b28651b"}
- id: conv/layers/n8-c32to32-in5x5-k9x1-s2x2-d3x3-p11x0to12x0-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [11,0,12,0], dilations: [3,3]}
  inputs:
    x: {shape: [8,32,5,5], formula: *f27}
    w: {shape: [32,32,9,1], formula: *f48}
  out: &o5 {view: stepped}
  expect: {shape: [8,32,2,3], digest: ad67d3ac62e28c4b48cb75732d1319b53fd94ab29c2067e4f4002bdf6fc3a3ba}
- id: conv/layers/c64to32-in1x62-k7x1-s2x2-p3x0-bias-w-transposed-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: &a9 {strides: [2,2], pads: [3,0,3,0]}
  inputs:
    x: {shape: [1,64,1,62], formula: *f24}
    w: {shape: [32,64,7,1], formula: *f29, view: transposed}
    bias: {shape: [32], formula: *f34}
  out: *o3
  expect: {shape: [1,32,1,31], digest: "5d98fcdb238f3f272fe638bcfd731e6ab6c579ada365b96fab4cb71a4633dfaa"}
- id: conv/layers/c1to1-in65x16-k1x9-p0x12-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [0,12,0,12]}
  inputs:
    x: {shape: [1,1,65,16], formula: *f21, view: channels-last}
    w: {shape: [1,1,1,9], formula: &f49 {seed: 8, low: -8192, high: 8192}, view: channels-last}
    bias: {shape: [1], formula: &f50 {seed: 9, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,1,65,32], digest: d80e76ec622d6adc70d718024606552f61da7dfd052a71d46c01d2b4e6581913}
- id: conv/layers/c1to1-in40x61-k1x1-s2x2-x-padded-rows-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,1,40,61], formula: &f51 {seed: 3, low: -9, high: 9}, view: padded-rows}
    w: &w4 {shape: [1,1,1,1], data: "-8"}
  out: *o5
  expect: {shape: [1,1,20,31], digest: "582ecc3a2271e8600bbdb94285c6a0ed9ca67e99cc5c328079f4ba4554bc13b4"}
- id: conv/layers/c8to64-in8x96-k1x4-s2x2-p0x1to0x2-bias-w-stepped-x-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,1,0,2]}
  inputs:
    x: {shape: [1,8,8,96], formula: *f28, view: transposed}
    w: {shape: [64,8,1,4], formula: *f33, view: stepped}
    bias: {shape: [64], formula: *f38}
  expect: {shape: [1,64,4,48], digest: "07c7dc6f991d11786cf31db6943997e108e3348e16f7b3101095cebc2aa422e7"}
- id: conv/layers/c32to47-in1x495-k1x1-s3x3-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a10 {strides: [3,3]}
  inputs:
    x: {shape: [1,32,1,495], formula: *f33}
    w: {shape: [47,32,1,1], formula: *f20, view: channels-last}
  out: *o1
  expect: {shape: [1,47,1,165], digest: c19ce4566483e0c53e0d3e778d56da9fd12445e7b3108387ce996e5a8bef56e3}
- id: conv/layers/c21to64-in64-k3-s3-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a11 {strides: [3]}
  inputs:
    x: {shape: [1,21,64], formula: &f52 {seed: 0, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [64,21,3], formula: *f39}
  out: *o3
  expect: {shape: [1,64,21], digest: a79c41d0eb658b0c6bad04c38353c33f2bc28cc76e86c634c1d1b0f9626b483a}
- id: conv/layers/g48-c48to48-in1x64-k3x3-s2x2-p1x0to1x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: &c9 [conv.window, conv.groups, conv.bias, memory.views]
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,0,1,2], groups: 48}
  inputs:
    x: {shape: [1,48,1,64], formula: *f37, view: channels-last}
    w: {shape: [48,1,3,3], formula: *f15, view: channels-last}
    bias: {shape: [48], formula: *f42}
  out: *o2
  expect: {shape: [1,48,1,32], digest: "3622366b79bc7bc573a62fc6d88c2a727b9c748875b92dd29b4d0744b67e131b"}
- id: conv/layers/n16-c77to79-in2x2-k1x1-s2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [16,77,2,2], formula: *f28, view: channels-last}
    w: {shape: [79,77,1,1], formula: *f33, view: channels-last}
    bias: {shape: [79], formula: *f38}
  out: *o2
  expect: {shape: [16,79,1,1], digest: "564bfab72a5809bd62073f62ca2909e888bff6b5d182d87e6aab27fc48db0475"}
- id: conv/layers/n8-c1to1-in13x63-k3x3-bias-x-padded-rows-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    x: {shape: [8,1,13,63], formula: *f21, view: padded-rows}
    w: {shape: [1,1,3,3], formula: &f53 {seed: 8, low: -536870912, high: 536870912}}
    bias: {shape: [1], formula: *f50}
  out: &o6 {view: channel-slice}
  expect: {shape: [8,1,11,61], digest: "37726e0703cdf86c8e3706d6f074c7923a1937ccb75bda4717e944b222294fca"}
- id: conv/layers/n3-c32to45-in8x8-k1x5-s2x2-p0x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,2,0,2]}
  inputs:
    x: {shape: [3,32,8,8], formula: *f11, view: channels-last}
    w: {shape: [45,32,1,5], formula: *f12, view: channels-last}
    bias: {shape: [45], formula: *f38}
  out: *o3
  expect: {shape: [3,45,4,4], digest: "976f48737950cd16b4b56d2ef20d19f60d25733323736729c27f840583ff8baa"}
- id: conv/layers/n8-c1to1-in10x64-k1x4-p0x1-w-padded-rows-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a12 {pads: [0,1,0,1]}
  inputs:
    x: {shape: [8,1,10,64], formula: *f8}
    w: {shape: [1,1,1,4], data: -4 3 -4 -5, view: padded-rows}
  out: *o3
  expect: {shape: [8,1,10,63], digest: "382bdec07fa9402355778d8f72df18598d7c72ebeaeb39365570ba838c0d5b14"}
- id: conv/layers/c32to64-in1x46-k1x1-p1x1to1x0-y-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [1,1,1,0]}
  inputs:
    x: {shape: [1,32,1,46], formula: *f27}
    w: {shape: [64,32,1,1], formula: &f54 {seed: 4, low: -536870912, high: 536870912}}
  out: &o7 {view: padded-rows, fill: finite}
  expect: {shape: [1,64,3,47], digest: b7d031aea5951483bf009fe9d62466bafb4a5301f47c8c435452f694d58c078e}
- id: conv/layers/n3-c60to64-in8x3-k1x1-s4x4-bias-x-channel-slice-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a13 {strides: [4,4]}
  inputs:
    x: {shape: [3,60,8,3], formula: *f21, view: channel-slice}
    w: {shape: [64,60,1,1], formula: *f41}
    bias: {shape: [64], formula: &f55 {seed: 9, low: -30, high: 30}}
  out: *o4
  expect: {shape: [3,64,2,1], digest: "6cbd71549488990942250f5cdc9776aacfd1d1ad6054fefb62ca8aa2433e491e"}
- id: conv/layers/c32to4-in10x59-k1x1-d2x2-p0x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [0,1,0,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,32,10,59], formula: *f27, view: channels-last}
    w: {shape: [4,32,1,1], formula: *f28, view: channels-last}
    bias: &b19 {shape: [4], data: 10 -20 20 26}
  out: *o3
  expect: {shape: [1,4,10,61], digest: "859124deef7b63aa42479b55312f43bebeaa181455661a00d73f21b7cd55e2ee"}
- id: conv/layers/n8-g48-c48to48-in4x4-k3x3-s2x2-bias-w-stepped-y-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: &a14 {strides: [2,2], groups: 48}
  inputs:
    x: {shape: [8,48,4,4], formula: *f8}
    w: {shape: [48,1,3,3], formula: *f7, view: stepped}
    bias: {shape: [48], formula: *f34}
  out: *o6
  expect: {shape: [8,48,1,1], digest: "20be816d9ff3f4e9f6e3a7a292dc611aa13cec5f1ddc1b58a563ceba707ccd75"}
- id: conv/layers/n8-c32to32-in1x64-k1x1-s2x2-bias-w-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [8,32,1,64], formula: *f33}
    w: {shape: [32,32,1,1], formula: *f46, view: stepped}
    bias: {shape: [32], formula: *f21}
  expect: {shape: [8,32,1,32], digest: "0d275d188a6f1706a25bf021897fa9d6aad2b287007a4faad013842f901842ee"}
- id: conv/layers/n3-c1to96-in66x13-k3x3-s4x4-w-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a13
  inputs:
    x: {shape: [3,1,66,13], formula: &f56 {seed: 6, low: -536870912, high: 536870912}}
    w: {shape: [96,1,3,3], formula: *f21, view: channel-slice}
  expect: {shape: [3,96,16,3], digest: "17ee3d6d3b47b4e12e8e2314540b7a42bb84d0361ec1452e50c02854c0283a4f"}
- id: conv/layers/n2-g2-c2to2-in58x58-k4x1-s2x2-w-channels-last-y-channels-last-wide
  clauses: &c10 [conv.window, conv.groups, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: &a15 {strides: [2,2], groups: 2}
  inputs:
    x: {shape: [2,2,58,58], formula: *f21}
    w: {shape: [2,1,4,1], formula: *f49, view: channels-last}
  out: *o3
  expect: {shape: [2,2,28,29], digest: "46b2c228ec0a70f2af50f4319308376bb3208e208f9ab0bc7c57eed114f1058b"}
- id: conv/layers/n16-c1to64-in11x11-k7x7-d3x2-p4x1-bias-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [4,1,4,1], dilations: [3,2]}
  inputs:
    x: {shape: [16,1,11,11], formula: *f20, view: channels-last}
    w: {shape: [64,1,7,7], formula: *f21}
    bias: {shape: [64], formula: *f22}
  out: *o1
  expect: {shape: [16,64,1,1], digest: ea3beea2c1cb0e2e061b811c709a81ebb2528e147b0df31e8f2374928a7a0bce}
- id: conv/layers/n16-c32to47-in1x3-k3x3-s3x3-p0x0to3x0-bias-x-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,0,3,0]}
  inputs:
    x: {shape: [16,32,1,3], formula: *f48, view: transposed}
    w: {shape: [47,32,3,3], formula: *f33}
    bias: {shape: [47], formula: *f20}
  expect: {shape: [16,47,1,1], digest: "842efc85c886e536d542c58efd9ffe4852ff4cef903c47595a7050dc095443e2"}
- id: conv/layers/n16-g16-c16to16-in8x8-k1x1-s3x3-bias-w-channels-last-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: &a16 {strides: [3,3], groups: 16}
  inputs:
    x: {shape: [16,16,8,8], formula: &f57 {seed: 2, low: -9, high: 9}, view: channels-last}
    w: &w5 {shape: [16,1,1,1], data: 4 7 -1 -6 -8 -3 -1 7 -1 -5 8 8 6 -8 1 -8, view: channels-last}
    bias: {shape: [16], formula: *f25}
  out: *o1
  expect: {shape: [16,16,3,3], digest: "3d044a213dbae4d9b93031a67aeae03623d87e6925a54db2bb61730305630b2f"}
- id: conv/layers/g3-c87to132-in1x142-k1x1-p0x0to0x1-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [0,0,0,1], groups: 3}
  inputs:
    x: {shape: [1,87,1,142], formula: *f21, view: channels-last}
    w: {shape: [132,29,1,1], formula: *f49, view: stepped}
  out: *o3
  expect: {shape: [1,132,1,143], digest: "8f52ce3c9ca54926551f87ef87d9d16dca6f23ea348a6c5a8c6e5a6288d08af5"}
- id: conv/layers/n8-c47to47-in1x32-k4x1-s2x2-p2x0to1x0
  clauses: *c1
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [2,0,1,0]}
  inputs:
    x: {shape: [8,47,1,32], formula: *f35}
    w: {shape: [47,47,4,1], formula: *f36}
  expect: {shape: [8,47,1,16], digest: c29e7f24c20e2dee3a235e5393daaed7703d197c5fbd8f962ea332765652b822}
- id: conv/layers/g16-c16to16-in16x16-k5x1-p2x2to3x3-bias-x-channels-last-y-stepped
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [2,2,3,3], groups: 16}
  inputs:
    x: {shape: [1,16,16,16], formula: *f37, view: channels-last}
    w: {shape: [16,1,5,1], formula: *f15}
    bias: {shape: [16], formula: *f42}
  out: &o8 {view: stepped, fill: finite}
  expect: {shape: [1,16,17,21], digest: eddb3c7a48899b64b2661920bd60890ab33c8083d4b7ecd29fb3403eabb76aa4}
- id: conv/layers/n16-c1to64-in3x3-k3x4-p0x4-x-padded-rows-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [0,4,0,4]}
  inputs:
    x: {shape: [16,1,3,3], formula: *f48, view: padded-rows}
    w: {shape: [64,1,3,4], formula: *f33}
  out: *o3
  expect: {shape: [16,64,1,8], digest: e168d88aaa5ea11b16fd989f95ca1ad6d80b33a20b257bf247dfd0619ca15862}
- id: conv/layers/g16-c16to16-in14x32-k5x5-s2x1-wide
  clauses: &c11 [conv.window, conv.groups, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [2,1], groups: 16}
  inputs:
    x: {shape: [1,16,14,32], formula: *f47}
    w: {shape: [16,1,5,5], formula: *f39}
  expect: {shape: [1,16,5,28], digest: "4f5e80d27762eed9c8e4d2ae6154876e1638c7425ec8bbad31c61588c2023ee6"}
- id: conv/layers/c1to47-in2x10x63-k3x3x3-s2x2x2-d6x2x6-p5x1x5to6x2x6-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [5,1,5,6,2,6], dilations: [6,2,6]}
  inputs:
    x: {shape: [1,1,2,10,63], formula: *f40, view: channels-last}
    w: {shape: [47,1,3,3,3], formula: *f39, view: channels-last}
  out: *o2
  expect: {shape: [1,47,1,5,31], digest: "57094bd4ac6416fafaac6f6bd957580f6a2c502facb2ba280f73a741ac2ea8c3"}
- id: conv/layers/n8-c32to32-in1x41-k1x7-s3x2-p0x6to0x0-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [3,2], pads: [0,6,0,0]}
  inputs:
    x: {shape: [8,32,1,41], formula: *f9, view: channels-last}
    w: {shape: [32,32,1,7], formula: *f10}
  expect: {shape: [8,32,1,21], digest: cd1fe665266ebfd22c31ff904b535cc27170c068631aa50d173edb825c586dfd}
- id: conv/layers/c64to3-in3x80-k3x3-s2x2-bias-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [1,64,3,80], formula: *f23, view: channels-last}
    w: {shape: [3,64,3,3], formula: *f24}
    bias: &b20 {shape: [3], data: -28 -16 -28}
  out: *o3
  expect: {shape: [1,3,1,39], digest: d1902228091d9f0a9b9c1dcb6e3ba616ba2be97574c5203b67261b84158a21f8}
- id: conv/layers/c32to64-in1x33x16-k1x1x5-s4x4x4-d2x2x2-p0x0x4-bias
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [4,4,4], pads: [0,0,4,0,0,4], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,32,1,33,16], formula: *f12}
    w: {shape: [64,32,1,1,5], formula: *f6}
    bias: {shape: [64], formula: *f5}
  expect: {shape: [1,64,1,9,4], digest: "1333e4cc50e0870a51c5411594f6b8c60758d496f237268def6d3de31bb5e76d"}
- id: conv/layers/c16to20-in9x31-k3x3-w-channels-last-x-channel-slice-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  inputs:
    x: {shape: [1,16,9,31], formula: *f52, view: channel-slice}
    w: {shape: [20,16,3,3], formula: *f39, view: channels-last}
  out: *o8
  expect: {shape: [1,20,7,29], digest: "19bbcc27872b9995a59b855d62e75efc956b66749e9eb6debb6626e175be27ee"}
- id: conv/layers/g16-c16to64-in1x71-k11x1-s2x2-p5x0-bias-x-transposed-wide
  clauses: &c12 [conv.window, conv.groups, conv.bias, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [5,0,5,0], groups: 16}
  inputs:
    x: {shape: [1,16,1,71], formula: *f39, view: transposed}
    w: {shape: [64,1,11,1], formula: &f58 {seed: 2, low: -8192, high: 8192}}
    bias: {shape: [64], formula: *f27}
  out: *o1
  expect: {shape: [1,64,1,36], digest: "5cc955eba4b1763ba28ae5be2d45854f4ebe69aae346d191a3413de05d81d053"}
- id: conv/layers/n3-c32to64-in3x1x45-k1x1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3,32,3,1,45], formula: *f40, view: channels-last}
    w: {shape: [64,32,1,1,1], formula: *f39, view: channels-last}
    bias: {shape: [64], formula: *f42}
  out: *o3
  expect: {shape: [3,64,3,1,45], digest: "9a5f1472603e5900f08e8c400dab0f261bc9f7e08be62386ca317ed62218a234"}
- id: conv/layers/c1to64-in1x20x64-k3x3x3-s3x3x3-p1x1x1to1x0x1-bias-w-padded-rows-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,0,1]}
  inputs:
    x: {shape: [1,1,1,20,64], formula: *f27}
    w: {shape: [64,1,3,3,3], formula: *f48, view: padded-rows}
    bias: {shape: [64], formula: *f33}
  out: &o9 {view: channel-slice, fill: finite}
  expect: {shape: [1,64,1,7,22], digest: f9043b94a3939c8f3ee0a2a88282045de5edef9dcc2d01aca16e6a7dbaaea376}
- id: conv/layers/g48-c48to48-in5x5x5-k5x5x5-w-channels-last-x-channels-last-y-padded-rows
  clauses: &c13 [conv.window, conv.groups, memory.views]
  dtypes: [float16]
  attrs: &a17 {groups: 48}
  inputs:
    x: {shape: [1,48,5,5,5], formula: *f12, view: channels-last}
    w: {shape: [48,1,5,5,5], formula: *f6, view: channels-last}
  out: *o4
  expect: {shape: [1,48,1,1,1], digest: "6eb78403278901128507e3254bea711a587cf1b0829236c1949dd9d39fc6a48a"}
- id: conv/layers/c47to44-in1x96-k1x6-p0x2-bias-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {pads: [0,2,0,2]}
  inputs:
    x: {shape: [1,47,1,96], formula: *f56}
    w: {shape: [44,47,1,6], formula: *f21, view: channels-last}
    bias: {shape: [44], formula: *f41}
  out: *o3
  expect: {shape: [1,44,1,95], digest: "763b90f6ac4733435b095873aefc485d7c5ee357803e627fe97f7937735f5981"}
- id: conv/layers/c47to140-in8x8-k1x1-s3x2-bias-w-stepped-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: &a18 {strides: [3,2]}
  inputs:
    x: {shape: [1,47,8,8], formula: *f39}
    w: {shape: [140,47,1,1], formula: *f26, view: stepped}
    bias: {shape: [140], formula: *f17}
  out: *o5
  expect: {shape: [1,140,3,4], digest: b3deb487bb4d1601f4b4040a00e34135ad9212a2ac2f1593e527029a6cfb81d5}
- id: conv/layers/c36to64-in1x12x45-k1x1x1-s2x2x2
  clauses: *c1
  dtypes: [float16]
  attrs: &a19 {strides: [2,2,2]}
  inputs:
    x: {shape: [1,36,1,12,45], formula: *f33}
    w: {shape: [64,36,1,1,1], formula: *f20}
  expect: {shape: [1,64,1,6,23], digest: f8befd32969f9dc9a5d5076d809bd643519796d28b43e027df1d52aaaa9e4600}
- id: conv/layers/n16-c29to32-in2x2-k3x3-s2x2-p1x1to0x0-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,0,0]}
  inputs:
    x: {shape: [16,29,2,2], formula: *f1}
    w: {shape: [32,29,3,3], formula: *f2, view: channels-last}
    bias: {shape: [32], formula: *f55}
  out: *o3
  expect: {shape: [16,32,1,1], digest: "832b411e77448a4e12c5847c269f1ecc95a271a8fabd225f1fc74708db59783c"}
- id: conv/layers/n8-c1to96-in1x112-k3x3-s1x4-p1x1-x-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [1,4], pads: [1,1,1,1]}
  inputs:
    x: {shape: [8,1,1,112], formula: *f15, view: channel-slice}
    w: {shape: [96,1,3,3], formula: *f16}
  expect: {shape: [8,96,1,28], digest: "94a49349427b73ef6a54e84d671f9092d96dbe0da8ec13357ecdf77a39ba6a86"}
- id: conv/layers/c64to96-in32-k3-d2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a20 {dilations: [2]}
  inputs:
    x: {shape: [1,64,32], formula: *f58, view: channels-last}
    w: {shape: [96,64,3], formula: *f27, view: channels-last}
  out: *o2
  expect: {shape: [1,96,28], digest: "56e00d5bef2610e0a4da8b1805a23fb248ed5788287ad178d61870bf4123007a"}
- id: conv/layers/n3-g2-c128to2-in1x30-k1x1-p2x0to2x2-bias-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [2,0,2,2], groups: 2}
  inputs:
    x: {shape: [3,128,1,30], formula: *f26}
    w: {shape: [2,64,1,1], formula: *f27}
    bias: {shape: [2], data: -28 -16}
  out: *o3
  expect: {shape: [3,2,5,32], digest: "0fad047126bd6d91c14f512d0ff01ec88cd7e20ecb885d7fc0fa5f2441de874b"}
- id: conv/layers/n3-g2-c2to2-in13x47-k3x3-p1x0to0x0-w-channels-last-x-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {pads: [1,0,0,0], groups: 2}
  inputs:
    x: {shape: [3,2,13,47], formula: *f56, view: channels-last}
    w: {shape: [2,1,3,3], formula: *f21, view: channels-last}
  expect: {shape: [3,2,12,45], digest: "049cc1866032fed30023eaa1e3c8ca8dfb1ab4c23c7c1777e47d8fde7a90011d"}
- id: conv/layers/c16to32-in38x48-k1x1-s4x1-p2x1to2x2-bias-wide
  clauses: &c14 [conv.window, conv.bias, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [4,1], pads: [2,1,2,2]}
  inputs:
    x: {shape: [1,16,38,48], formula: *f47}
    w: {shape: [32,16,1,1], formula: *f39}
    bias: {shape: [32], formula: *f26}
  expect: {shape: [1,32,11,51], digest: "081f61b46b5d36eba544351dfa3476e296321e5a257f4e18b9c97de95c9d3a66"}
- id: conv/layers/g4-c84to256-in2x2-k1x1-s2x2
  clauses: *c4
  dtypes: [bfloat16]
  attrs: &a21 {strides: [2,2], groups: 4}
  inputs:
    x: {shape: [1,84,2,2], formula: *f27}
    w: {shape: [256,21,1,1], formula: *f28}
  expect: {shape: [1,256,1,1], digest: "449f28f2e5a6809b35eb7f3401fc69a5bdf1d0c42295784859342080bfe174f3"}
- id: conv/layers/n17-c4to64-in5x5-k5x5-bias-w-transposed-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [17,4,5,5], formula: *f52}
    w: {shape: [64,4,5,5], formula: *f39, view: transposed}
    bias: {shape: [64], formula: *f26}
  expect: {shape: [17,64,1,1], digest: "6e02d0c7ce973c4214d78293b3091e9ff0c92f69c5b7170497c9f345f4dfba03"}
- id: conv/layers/n8-g2-c2to2-in11x64-k3x3-w-stepped
  clauses: *c13
  dtypes: [float16]
  attrs: &a22 {groups: 2}
  inputs:
    x: {shape: [8,2,11,64], formula: *f13}
    w: {shape: [2,1,3,3], data: 3 -5 -3 -4 -4 -3 3 -2 1 -3 4 5 5 5 3 -5 -3 2, view: stepped}
  out: *o1
  expect: {shape: [8,2,9,62], digest: "7b0c3bd376ca38642d60222564984324da52f53351e433560db46e18b5f22300"}
- id: conv/layers/c3to21-in65x63-k3x3-s3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [1,3,65,63], formula: *f27, view: channels-last}
    w: {shape: [21,3,3,3], formula: *f28, view: channels-last}
    bias: {shape: [21], formula: *f34}
  out: *o3
  expect: {shape: [1,21,21,21], digest: efc274100656c19d0d90fdd118066eac6c14788fd641d29ed93d52953c98e877}
- id: conv/layers/n3-c8to3-in26x26-k7x1-s2x2-p3x0-w-stepped-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a9
  inputs:
    x: {shape: [3,8,26,26], formula: *f48, view: channels-last}
    w: {shape: [3,8,7,1], formula: *f33, view: stepped}
  expect: {shape: [3,3,13,13], digest: "4fc26da01e05a0b0219e336303276f837979c7809474ff592c83ca356c434f42"}
- id: conv/layers/g8-c8to8-in46x46-k3x3-s3x1-p0x0to1x4-bias-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [0,0,1,4], groups: 8}
  inputs:
    x: {shape: [1,8,46,46], formula: *f58}
    w: {shape: [8,1,3,3], formula: *f27}
    bias: {shape: [8], formula: *f28}
  out: *o6
  expect: {shape: [1,8,15,48], digest: "50535247a2f552202df20d88cb164dfd0d5905641b3986e66f9fb17ac6dce6c9"}
- id: conv/layers/n16-g8-c8to8-in1x1x46-k1x4x1-s2x2x2-p0x2x0to0x1x0-bias-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [0,2,0,0,1,0], groups: 8}
  inputs:
    x: {shape: [16,8,1,1,46], formula: *f27, view: channels-last}
    w: {shape: [8,1,1,4,1], formula: *f54}
    bias: {shape: [8], formula: *f33}
  out: *o3
  expect: {shape: [16,8,1,1,23], digest: "2404b0e1c27c5057df05657c8a62fe6d1a5bd3561fbd21bad3aeba1f69b23c65"}
- id: conv/layers/g2-c2to8-in3x13x80-k1x1x1-s2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: &a23 {strides: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,3,13,80], formula: &f59 {seed: 0, low: -9, high: 9}, view: channels-last}
    w: {shape: [8,1,1,1,1], data: 8 6 6 8 -7 -1 -9 -7, view: channels-last}
  out: *o3
  expect: {shape: [1,8,2,7,40], digest: b26610b6b3b1dad88531bf96fb37384b2e0208dbb443721f3cc202ba10c36998}
- id: conv/layers/n16-c1to77-in13x13-k7x7-d2x2-w-channels-last-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a24 {dilations: [2,2]}
  inputs:
    x: {shape: [16,1,13,13], formula: *f40}
    w: {shape: [77,1,7,7], formula: *f39, view: channels-last}
  out: &o10 {view: transposed}
  expect: {shape: [16,77,1,1], digest: "23d973ab56d4e87f0e1e414b9815d00b771cff02b8a0de5d4cb8c8919242ccc9"}
- id: conv/layers/c31to31-in1x64-k3x3-s2x2-p1x1-w-channels-last-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,31,1,64], formula: *f52}
    w: {shape: [31,31,3,3], formula: *f39, view: channels-last}
  out: *o5
  expect: {shape: [1,31,1,32], digest: "2b8fdd15145c247ce5810c47d43522003e002c9875be00ae96041a7eecefe8f1"}
- id: conv/layers/c32to1-in14x14-k4x3-d2x4-p0x8to2x2-bias-x-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {pads: [0,8,2,2], dilations: [2,4]}
  inputs:
    x: {shape: [1,32,14,14], formula: *f27, view: channel-slice}
    w: {shape: [1,32,4,3], formula: *f54}
    bias: {shape: [1], formula: *f33}
  expect: {shape: [1,1,10,16], digest: dae55fb389a9d734ec84820cc9dcd928ed9f9c694e71b09a767f875e869d21a5}
- id: conv/layers/g9-c9to9-in32x32-k1x1-bias-w-channel-slice-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: &a25 {groups: 9}
  inputs:
    x: {shape: [1,9,32,32], formula: *f56}
    w: {shape: [9,1,1,1], formula: *f21, view: channel-slice}
    bias: {shape: [9], formula: *f41}
  out: *o3
  expect: {shape: [1,9,32,32], digest: "061297181f8cc161b78e9138582968ebedabb3f0325dc24ae3f74aa8d3814a69"}
- id: conv/layers/c3to3-in44x35-k3x8-s2x1-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,1]}
  inputs:
    x: {shape: [1,3,44,35], formula: *f21, view: channels-last}
    w: {shape: [3,3,3,8], formula: *f41}
  out: *o2
  expect: {shape: [1,3,21,28], digest: dd79b8e46c81cafb35dfac012a80ac01738f5cd60c4b066faa57135a6a9a334d}
- id: conv/layers/c32to79-in1x3x3-k1x5x1-s4x2x4-p0x2x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,2,4], pads: [0,2,0,0,2,0]}
  inputs:
    x: {shape: [1,32,1,3,3], formula: *f48, view: channels-last}
    w: {shape: [79,32,1,5,1], formula: *f33, view: channels-last}
  out: *o3
  expect: {shape: [1,79,1,2,1], digest: "261e9b228931a91ad06e7c7bbee37821159fc5d47186141a6c14f6409edf681a"}
- id: conv/layers/n8-c1to1-in32x32-k2x2-d4x1-p2x0-bias-w-channels-last-x-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [2,0,2,0], dilations: [4,1]}
  inputs:
    x: {shape: [8,1,32,32], formula: *f21, view: padded-rows}
    w: {shape: [1,1,2,2], formula: *f49, view: channels-last}
    bias: {shape: [1], formula: *f50}
  expect: {shape: [8,1,32,31], digest: cdaea680e4929443d23eb5f01966a994635ff331024c58e0d6378a3a66a9db5d}
- id: conv/layers/g48-c48to48-in13x13-k4x4-s4x4-x-transposed
  clauses: *c13
  dtypes: [bfloat16]
  attrs: &a26 {strides: [4,4], groups: 48}
  inputs:
    x: {shape: [1,48,13,13], formula: *f3, view: transposed}
    w: {shape: [48,1,4,4], formula: *f4}
  expect: {shape: [1,48,3,3], digest: bac7b5455badcfd46fa12e9d6592d7528a58ed2a8a5058c10ad32088a303e154}
- id: conv/layers/c20to48-in1x16x31-k1x9x1-s2x2x2-d3x2x3-p2x1x4to0x0x4-bias-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [2,1,4,0,0,4], dilations: [3,2,3]}
  inputs:
    x: {shape: [1,20,1,16,31], formula: *f52, view: channels-last}
    w: {shape: [48,20,1,9,1], formula: *f39, view: channels-last}
    bias: {shape: [48], formula: *f26}
  expect: {shape: [1,48,2,1,20], digest: "136170e951a330dd39191fcb2d5168b398cd24da32b469577d86d692e5b6d094"}
- id: conv/layers/n16-c1to269-in4x4-k5x5-p0x0to1x1-x-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: &a27 {pads: [0,0,1,1]}
  inputs:
    x: {shape: [16,1,4,4], formula: *f47, view: channels-last}
    w: {shape: [269,1,5,5], formula: *f39}
  expect: {shape: [16,269,1,1], digest: "2bea299dd312956bd09771a5cec967555843c753ece0140c0d4944d487bc2512"}
- id: conv/layers/n8-c32to16-in45-k3-d2-p6to0-w-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [6,0], dilations: [2]}
  inputs:
    x: {shape: [8,32,45], formula: *f39}
    w: {shape: [16,32,3], formula: *f26, view: stepped}
  expect: {shape: [8,16,47], digest: da520a3dad90e3d5f5486700c6a73a179352ee77cb7f290f61b1854e8ee54713}
- id: conv/layers/n16-g48-c48to48-in3x3-k3x3-s3x3-bias-x-padded-rows-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 48}
  inputs:
    x: {shape: [16,48,3,3], formula: *f27, view: padded-rows}
    w: {shape: [48,1,3,3], formula: *f48}
    bias: {shape: [48], formula: *f33}
  out: *o2
  expect: {shape: [16,48,1,1], digest: "0ef71b9b2472b2f03c4fae25f372937a57a3d43dd7d0fb10e2422d3c5619c7ca"}
- id: conv/layers/n8-g3-c12to96-in77-k3-s3-bias-wide
  clauses: &c15 [conv.window, conv.groups, conv.bias, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [3], groups: 3}
  inputs:
    x: {shape: [8,12,77], formula: *f47}
    w: {shape: [96,4,3], formula: *f39}
    bias: {shape: [96], formula: *f26}
  expect: {shape: [8,96,25], digest: "0e6f7b9e938f8198a55bc8534a0b86d6dbb7699d772793c52666150b70484d5f"}
- id: conv/layers/n3-c1to1-in80x80-k1x1-s3x2-x-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [3,1,80,80], formula: *f48, view: channel-slice}
    w: {shape: [1,1,1,1], formula: *f33}
  expect: {shape: [3,1,27,40], digest: e1366f46340ff2bb9d8c9eaf586b6b5aa5d3cd5e5a6709576219f4b733055b10}
- id: conv/layers/g2-c128to2-in8x4-k5x5-s4x4-p0x4to0x5-bias-y-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [0,4,0,5], groups: 2}
  inputs:
    x: {shape: [1,128,8,4], formula: *f31}
    w: {shape: [2,64,5,5], formula: *f32}
    bias: {shape: [2], data: 6 -30}
  out: *o6
  expect: {shape: [1,2,1,3], data: 18 6 6 -38 -78 -30}
- id: conv/layers/g3-c96to3-in13x13-k3x3-s3x3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: &a28 {strides: [3,3], groups: 3}
  inputs:
    x: {shape: [1,96,13,13], formula: *f33, view: channels-last}
    w: {shape: [3,32,3,3], formula: *f46, view: channels-last}
    bias: {shape: [3], formula: *f21}
  out: *o3
  expect: {shape: [1,3,4,4], digest: d0464e56fd4c9318a9b21ff31b6a87042f6d42eb98563b142168d0d744ba090e}
- id: conv/layers/n9-c1to47-in1x79-k4x4-s2x2-d2x2-p3x3-w-channels-last-x-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [3,3,3,3], dilations: [2,2]}
  inputs:
    x: {shape: [9,1,1,79], formula: *f37, view: padded-rows}
    w: {shape: [47,1,4,4], formula: *f15, view: channels-last}
  out: *o1
  expect: {shape: [9,47,1,40], digest: "5a806f214d1ca31922734a08f837246113d443c55d15e0a1e524d6ae1e01b411"}
- id: conv/layers/n3-c1to64-in1x65-k3x3-p1x0to1x1-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [1,0,1,1]}
  inputs:
    x: {shape: [3,1,1,65], formula: *f8}
    w: {shape: [64,1,3,3], formula: *f7}
  out: *o10
  expect: {shape: [3,64,1,64], digest: "6ac57488c02d040c60d4bfe863590d0f494ac3da9cbf9f4957b8a468867f10f9"}
- id: conv/layers/n9-g8-c8to8-in64-k7-s2-p3-y-channel-slice
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [2], pads: [3,3], groups: 8}
  inputs:
    x: {shape: [9,8,64], formula: *f3}
    w: {shape: [8,1,7], formula: *f4}
  out: *o6
  expect: {shape: [9,8,32], digest: bb49b85f87cd9b42aae39ff63a5a192c827a96f0013cb4a98c3416b735c813e7}
- id: conv/layers/c3to32-in134x4-k5x5-s2x2-p2x2-bias-w-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a29 {strides: [2,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,3,134,4], formula: *f20}
    w: {shape: [32,3,5,5], formula: *f21, view: channels-last}
    bias: {shape: [32], formula: *f22}
  expect: {shape: [1,32,67,2], digest: f1b18aa9c8d4a539feb3769b99fd7e55f7a4b65edf1d3b37afb984a07730ae51}
- id: conv/layers/n16-g8-c8to8-in1x64-k3x3-s1x2-p1x1to1x0-bias-w-channels-last-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [1,2], pads: [1,1,1,0], groups: 8}
  inputs:
    x: {shape: [16,8,1,64], formula: *f37, view: channels-last}
    w: {shape: [8,1,3,3], formula: *f15, view: channels-last}
    bias: &b21 {shape: [8], data: -8 -6 -22 24 8 18 -26 8}
  expect: {shape: [16,8,1,32], digest: "727d15bc3bc2aa9dfc6006fc8a24d67a1d8e2822ef03c3f4a0839b23d9ab390d"}
- id: conv/layers/g9-c9to9-in20x20-k5x5-w-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: *a25
  inputs:
    x: {shape: [1,9,20,20], formula: *f33}
    w: {shape: [9,1,5,5], formula: *f20, view: channels-last}
  out: *o3
  expect: {shape: [1,9,16,16], digest: "0bc1496e5f3896d99545e3fe8e3f2bc6fd0613f4ce1425efcbdfdbdf13d8edf0"}
- id: conv/layers/n17-c32to8-in32-k4-bias-y-transposed
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [17,32,32], formula: *f12}
    w: {shape: [8,32,4], formula: *f6}
    bias: {shape: [8], data: -6 -12 28 30 -22 18 -20 -26}
  out: *o10
  expect: {shape: [17,8,29], digest: "7a76f2c98bd0dc443ba3b50e6ebe5c180a0cb344a168c90924a63aca83de499a"}
- id: conv/layers/c16to3-in32x32-k1x4-p0x1-w-channel-slice-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: *a12
  inputs:
    x: {shape: [1,16,32,32], formula: *f20}
    w: {shape: [3,16,1,4], formula: *f21, view: channel-slice}
  out: *o6
  expect: {shape: [1,3,32,31], digest: fa39a1ef6c4ed6daae39f4ff412e30c55175b33927b4d5d43db1489dc76294d0}
- id: conv/layers/g2-c32to96-in65x4-k1x1-w-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: *a22
  inputs:
    x: {shape: [1,32,65,4], formula: *f27}
    w: {shape: [96,16,1,1], formula: *f54, view: channels-last}
  expect: {shape: [1,96,65,4], digest: ae3631ee37f6fe861d2c8b6bb8453067439c7ed00b6ddb158bda2952253fd0c7}
- id: conv/layers/g16-c16to64-in143-k3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: &a30 {groups: 16}
  inputs:
    x: {shape: [1,16,143], formula: *f48, view: channels-last}
    w: {shape: [64,1,3], formula: *f33, view: channels-last}
    bias: {shape: [64], formula: *f20}
  out: *o3
  expect: {shape: [1,64,141], digest: aa75b7165d72009f332fd442ebfda89d724eefb545c8f5de9b3115f2b7b1ca8a}
- id: conv/layers/n16-g48-c48to48-in3x3-k3x3-y-transposed-wide
  clauses: *c10
  dtypes: [float64]
  attrs: *a17
  inputs:
    x: {shape: [16,48,3,3], formula: *f39}
    w: {shape: [48,1,3,3], formula: &f60 {seed: 2, low: -536870912, high: 536870912}}
  out: *o10
  expect: {shape: [16,48,1,1], digest: "4cff17f7a07f1f7dd8612464251f6aa4b5a7eea32f070640aff5272190461701"}
- id: conv/layers/n17-c1to4-in8x80-k3x3-s2x2-p1x1-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [17,1,8,80], formula: *f15, view: channels-last}
    w: {shape: [4,1,3,3], formula: *f16}
  out: *o1
  expect: {shape: [17,4,4,40], digest: abb3acf6ee90a76b74769529c7cbacbeff243386d2c784684def430df76e8551}
- id: conv/layers/n8-c1to1-in40x40-k1x1-w-channels-last-x-stepped-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  inputs:
    x: {shape: [8,1,40,40], formula: *f33, view: stepped}
    w: {shape: [1,1,1,1], formula: *f56, view: channels-last}
  out: *o2
  expect: {shape: [8,1,40,40], digest: b38618c3297d217b7cc8263787e03a01e3979f112b61ba437712d6e122a94d3f}
- id: conv/layers/n16-g48-c48to48-in1x5-k1x7-s2x2-d3x3-p0x9-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,9,0,9], dilations: [3,3], groups: 48}
  inputs:
    x: {shape: [16,48,1,5], formula: *f54, view: channels-last}
    w: {shape: [48,1,1,7], formula: *f33, view: channels-last}
    bias: {shape: [48], formula: *f20}
  out: *o3
  expect: {shape: [16,48,1,3], digest: "03a1df6cd645cb680f5d36583f244a261e73585c820a5234fe36cd40a77b1e25"}
- id: conv/layers/g48-c48to192-in35x12-k7x7-d6x2-p1x0to1x1-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {pads: [1,0,1,1], dilations: [6,2], groups: 48}
  inputs:
    x: {shape: [1,48,35,12], formula: *f40}
    w: {shape: [192,1,7,7], formula: *f39}
  out: *o3
  expect: {shape: [1,192,1,1], digest: "523b9c6743bb8efa7b49d02487474204b80c20a51cf1fbe65e8b1c93cc2db8c3"}
- id: conv/layers/n9-c128to8-in1x1-k3x3-s3x3-p2x2to0x8-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [2,2,0,8]}
  inputs:
    x: {shape: [9,128,1,1], formula: *f19, view: channels-last}
    w: {shape: [8,128,3,3], formula: *f23, view: channels-last}
  out: *o2
  expect: {shape: [9,8,1,3], digest: e9f94d34ba5043e2af67e6cf674e01b4b055dfb3237e4f4cd074ef55af02e71e}
- id: conv/layers/n8-c128to47-in1x1-k1x1-s3x1-p0x1-w-stepped-x-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [3,1], pads: [0,1,0,1]}
  inputs:
    x: {shape: [8,128,1,1], formula: *f56, view: stepped}
    w: {shape: [47,128,1,1], formula: *f21, view: stepped}
  expect: {shape: [8,47,1,3], digest: bd49165bc92989d6cc5a1b58f28741059a70cf7e21ba95545f962b99d670b8ca}
- id: conv/layers/c4to45-in1x61-k5x5-s2x2-p2x2-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a29
  inputs:
    x: {shape: [1,4,1,61], formula: *f36}
    w: {shape: [45,4,5,5], formula: *f11}
  out: *o6
  expect: {shape: [1,45,1,31], digest: "727f1de02801660fab8fe98548d3c22e101e080a7ed22dd160e6cdb5b818388a"}
- id: conv/layers/c45to32-in13x13-k7x1-s4x4-d3x1-p9x0-w-channel-slice-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [9,0,9,0], dilations: [3,1]}
  inputs:
    x: {shape: [1,45,13,13], formula: *f52}
    w: {shape: [32,45,7,1], formula: *f39, view: channel-slice}
  out: *o3
  expect: {shape: [1,32,4,4], digest: "1ce89ba8426cbf85d51edb72fc1389eb6babad318ed459dac144140150f8f72a"}
- id: conv/layers/n9-c79to1-in1x1-k5x5-p2x2-bias-x-padded-rows-y-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: &a31 {pads: [2,2,2,2]}
  inputs:
    x: {shape: [9,79,1,1], formula: *f29, view: padded-rows}
    w: {shape: [1,79,5,5], formula: *f30}
    bias: &b22 {shape: [1], data: "12"}
  out: *o10
  expect: {shape: [9,1,1,1], digest: "25f4ed6c5e9cf1d2dd21fdd3bdafb4df36b8f3d5d391269e90a0d0fb61bcd832"}
- id: conv/layers/n8-c8to31-in11x16-k5x5-d3x1-p1x1to1x2-bias
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [1,1,1,2], dilations: [3,1]}
  inputs:
    x: {shape: [8,8,11,16], formula: *f35}
    w: {shape: [31,8,5,5], formula: *f36}
    bias: {shape: [31], formula: *f25}
  out: *o1
  expect: {shape: [8,31,1,15], digest: "516045884375b19d03590c1e70a33bae10a79e2abc93b8bf7474dc72bd3c7817"}
- id: conv/layers/n8-c1to4-in65x8-k4x4-s2x2-p1x1to2x2-bias-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: &a32 {strides: [2,2], pads: [1,1,2,2]}
  inputs:
    x: {shape: [8,1,65,8], formula: *f39, view: channels-last}
    w: {shape: [4,1,4,4], formula: *f58}
    bias: {shape: [4], formula: *f27}
  out: *o3
  expect: {shape: [8,4,33,4], digest: afb38602fb2b2886ef1e46ca60f5555c36d0d34e93b31074f4c5dd8863b3b7b1}
- id: conv/layers/c1to32-in19x43-k3x3-w-channel-slice-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,19,43], formula: *f16, view: channels-last}
    w: {shape: [32,1,3,3], formula: *f8, view: channel-slice}
  expect: {shape: [1,32,17,41], digest: "931b961c4e4b3ec0d40dc8abbf391bdef5201730a33372f4815bc006fd45edb2"}
- id: conv/layers/c3to64-in47x47-k5x1-s2x2-p1x0to2x0-bias
  clauses: *c2
  dtypes: [float16]
  attrs: &a33 {strides: [2,2], pads: [1,0,2,0]}
  inputs:
    x: {shape: [1,3,47,47], formula: *f16}
    w: {shape: [64,3,5,1], formula: *f8}
    bias: {shape: [64], formula: *f25}
  expect: {shape: [1,64,23,24], digest: ba497dd7871841368fac7bb16e3834bd25e8f7193e67ba2e0f96ce5e9fd338c6}
- id: conv/layers/n8-c32to31-in4x4-k4x4-s4x4-w-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [8,32,4,4], formula: *f52}
    w: {shape: [31,32,4,4], formula: *f39, view: channels-last}
  expect: {shape: [8,31,1,1], digest: "972f347ebf3b04b2de52dafe897bb70d96a24a01d3c7dfc69d72693724daa727"}
- id: conv/layers/c44to64-in94-k2-s2-bias-x-transposed-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: &a34 {strides: [2]}
  inputs:
    x: {shape: [1,44,94], formula: *f52, view: transposed}
    w: {shape: [64,44,2], formula: *f39}
    bias: {shape: [64], formula: *f26}
  out: *o6
  expect: {shape: [1,64,47], digest: "193e9f5ca9f04b30f853ae7aa208fbff7a8b6452e6849f3f2a62d48efb26d4f9"}
- id: conv/layers/n16-g3-c192to192-in1x1x1-k1x1x1-bias-w-stepped-x-stepped
  clauses: *c9
  dtypes: [float16]
  attrs: &a35 {groups: 3}
  inputs:
    x: {shape: [16,192,1,1,1], formula: *f28, view: stepped}
    w: {shape: [192,64,1,1,1], formula: *f33, view: stepped}
    bias: {shape: [192], formula: *f38}
  expect: {shape: [16,192,1,1,1], digest: "08fc9ae5a1a33bd6a5d8a53d869e6191d3bb8a2ede46dac41f4851725e852a3d"}
- id: conv/layers/g2-c8to128-in1x141-k1x1-x-channel-slice-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: *a22
  inputs:
    x: {shape: [1,8,1,141], formula: *f13, view: channel-slice}
    w: {shape: [128,4,1,1], formula: *f14}
  out: *o3
  expect: {shape: [1,128,1,141], digest: b4e554f37a409ced37b5f123f0696861a1d1e94bac0dffafde20e3e6a121c6df}
- id: conv/layers/c64to64-in65x1-k1x1-bias-w-padded-rows-x-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [1,64,65,1], formula: *f52, view: channels-last}
    w: {shape: [64,64,1,1], formula: *f39, view: padded-rows}
    bias: {shape: [64], formula: *f26}
  out: *o8
  expect: {shape: [1,64,65,1], digest: "27278c5d84b59f1dfc5f942a2ee0606b5345f235ac44fc403cdf1b8c05e2a5df"}
- id: conv/layers/c128to32-in64-k4-s2-p1to0
  clauses: *c1
  dtypes: [float32]
  attrs: &a36 {strides: [2], pads: [1,0]}
  inputs:
    x: {shape: [1,128,64], formula: *f24}
    w: {shape: [32,128,4], formula: *f29}
  expect: {shape: [1,32,31], digest: b734ce7ef9743b628573679957aa04959b711dc793ae7deb52641ee5c4396d10}
- id: conv/layers/n3-c32to32-in3x71-k3x3-s3x3-bias-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a10
  inputs:
    x: {shape: [3,32,3,71], formula: *f10}
    w: {shape: [32,32,3,3], formula: *f35}
    bias: {shape: [32], formula: *f17}
  out: *o3
  expect: {shape: [3,32,1,23], digest: "80386d2a4ef312a9c3890270f5094146570573477393c70ed9be6a6957aed849"}
- id: conv/layers/n16-g33-c33to132-in2x2-k4x4-s9x1-p1x2-w-channels-last-y-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [9,1], pads: [1,2,1,2], groups: 33}
  inputs:
    x: {shape: [16,33,2,2], formula: *f27}
    w: {shape: [132,1,4,4], formula: *f48, view: channels-last}
  out: *o10
  expect: {shape: [16,132,1,3], digest: "23aab23501f16188089f8c945006633464bb8ec9bef1c5fd9ba33aff40c9ee42"}
- id: conv/layers/c16to41-in70-k7-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,16,70], formula: *f36, view: channels-last}
    w: {shape: [41,16,7], formula: *f11}
  out: *o3
  expect: {shape: [1,41,64], digest: d11b6458151afeaf003f2b680170b0efe32d0159f53b68cf29d8cd5659b34041}
- id: conv/layers/n16-c47to128-in1x4-k1x1-s3x2-bias-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [16,47,1,4], formula: *f40, view: channels-last}
    w: {shape: [128,47,1,1], formula: *f39}
    bias: {shape: [128], formula: *f42}
  expect: {shape: [16,128,1,2], digest: a1e480990de99d1d1626d6138103aa3666b3e2bfdfd1304eee771d826cf3c56c}
- id: conv/layers/g2-c2to2-in81x64-k3x3-s3x3-w-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: &a37 {strides: [3,3], groups: 2}
  inputs:
    x: {shape: [1,2,81,64], formula: *f27}
    w: {shape: [2,1,3,3], formula: *f48, view: transposed}
  out: *o1
  expect: {shape: [1,2,27,21], digest: "967f93e152d8b0cabc93e3f933f991ea54d0ffcdc7098f0620b48ef24dfedd30"}
- id: conv/layers/n3-c32to3-in1x137-k3x3-s2x2-p1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [3,32,1,137], formula: *f1, view: channels-last}
    w: {shape: [3,32,3,3], formula: *f2, view: channels-last}
    bias: *b9
  out: *o3
  expect: {shape: [3,3,1,69], digest: ba4349fb24f2f9d01a7362d122babef1160a02b1eb7b61b5c89fbd0329ed7e34}
- id: conv/layers/g16-c16to16-in1x10x74-k1x1x1-s2x2x2-bias-w-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: &a38 {strides: [2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,1,10,74], formula: *f44}
    w: {shape: [16,1,1,1,1], data: 9 -3 -5 -7 -3 9 -1 4 -4 3 -7 -5 6 7 -9 -8, view: channels-last}
    bias: {shape: [16], formula: *f17}
  out: *o3
  expect: {shape: [1,16,1,5,37], digest: f7d1a063450fe369563b9755f67894d41bc4b8b0e986941c4d8602cbe887facf}
- id: conv/layers/n16-g2-c2to2-in268-k1-s2-x-padded-rows
  clauses: *c13
  dtypes: [float64]
  attrs: &a39 {strides: [2], groups: 2}
  inputs:
    x: {shape: [16,2,268], formula: &f61 {seed: 5, low: -9, high: 9}, view: padded-rows}
    w: {shape: [2,1,1], data: -7 -6}
  expect: {shape: [16,2,134], digest: "36c93ec8cac2841e6e83ccacf3f09fb12cfb64d83668d45a079cf65e665cdc5f"}
- id: conv/layers/c143to3-in1x60-k3x3-s3x3-p4x4to0x0-bias-w-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [4,4,0,0]}
  inputs:
    x: {shape: [1,143,1,60], formula: *f32}
    w: {shape: [3,143,3,3], formula: &f62 {seed: 8, low: -1, high: 1}, view: channel-slice}
    bias: *b9
  expect: {shape: [1,3,1,21], digest: f8acde0bf9fc20b239b55c222493c05b53f87727ff974f68262161d094bce21a}
- id: conv/layers/n16-c64to64-in3-k3-s3-bias-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a11
  inputs:
    x: {shape: [16,64,3], formula: *f9}
    w: {shape: [64,64,3], formula: *f10, view: channels-last}
    bias: {shape: [64], formula: *f42}
  expect: {shape: [16,64,1], digest: b47a752a6c86ebd2b146b5dc1ddf63017c0e22d3020f4b4c61f0d46fb633c8b6}
- id: conv/layers/n8-c1to32-in1x68x4-k3x9x5-s3x9x5-p1x4x2
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [3,9,5], pads: [1,4,2,1,4,2]}
  inputs:
    x: {shape: [8,1,1,68,4], formula: *f6}
    w: {shape: [32,1,3,9,5], formula: *f1}
  expect: {shape: [8,32,1,8,1], digest: "58002ea730c7dcdbe15aef5acfc33e462af206709d1fce35d5ed78dee270c29f"}
- id: conv/layers/g2-c64to192-in1x64-k1x1-s4x4-bias
  clauses: *c3
  dtypes: [float16]
  attrs: &a40 {strides: [4,4], groups: 2}
  inputs:
    x: {shape: [1,64,1,64], formula: *f26}
    w: {shape: [192,32,1,1], formula: *f27}
    bias: {shape: [192], formula: *f25}
  expect: {shape: [1,192,1,16], digest: "2ec53bf0ff32114ecbe8f8822e8fdff3bf9797080ee564650d76c6c2ff0daf03"}
- id: conv/layers/g33-c33to33-in10x20-k5x5-s1x4-d3x3-p1x1to2x5-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [1,4], pads: [1,1,2,5], dilations: [3,3], groups: 33}
  inputs:
    x: {shape: [1,33,10,20], formula: *f27, view: channels-last}
    w: {shape: [33,1,5,5], formula: *f48, view: channels-last}
    bias: {shape: [33], formula: *f33}
  out: *o2
  expect: {shape: [1,33,1,4], digest: f5d1c22749f3ddb4557eb78c3b36acc79a394e7fa52770063406f7b79b3f8cdf}
- id: conv/layers/g9-c9to9-in65x7-k3x3-p1x1to1x2-bias-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,2], groups: 9}
  inputs:
    x: {shape: [1,9,65,7], formula: *f7, view: padded-rows}
    w: {shape: [9,1,3,3], formula: *f3, view: channels-last}
    bias: *b18
  out: *o3
  expect: {shape: [1,9,65,8], digest: "15e2da6b9826d80bd83d29328ed24fef6e933a8e90c04df80751180e71575c39"}
- id: conv/layers/n17-c69to32-in1x1-k1x5-s3x3-d4x4-p0x8-bias-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [0,8,0,8], dilations: [4,4]}
  inputs:
    x: {shape: [17,69,1,1], formula: *f56}
    w: {shape: [32,69,1,5], formula: *f21}
    bias: {shape: [32], formula: *f41}
  out: *o1
  expect: {shape: [17,32,1,1], digest: f3f7d90b1b68badcc0e7155c91e712c2f2827bc8939491925dd1c9c6047ebcb6}
- id: conv/layers/c1to3-in65x127-k7x1-s3x2-d4x3-p12x0-bias-w-channel-slice-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [3,2], pads: [12,0,12,0], dilations: [4,3]}
  inputs:
    x: {shape: [1,1,65,127], formula: *f39}
    w: {shape: [3,1,7,1], formula: *f60, view: channel-slice}
    bias: {shape: [3], formula: *f27}
  out: *o5
  expect: {shape: [1,3,22,64], digest: "6768b124cf99359dfc6e0872403f1fc9440244f12d29f942cac7ad98fc4abc60"}
- id: conv/layers/n8-c1to1-in9x64-k3x3-p1x1-bias-w-channel-slice-x-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [8,1,9,64], formula: *f3, view: channel-slice}
    w: {shape: [1,1,3,3], data: -5 -2 -1 -5 -4 -1 -2 -2 1, view: channel-slice}
    bias: &b23 {shape: [1], data: "-6"}
  expect: {shape: [8,1,9,64], digest: c609cbc463b8477d17d0e6911524c105783103fd451cbed01dc12508081f1baa}
- id: conv/layers/n16-g2-c2to8-in11x11-k7x7-s3x3-p3x3-bias-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [3,3,3,3], groups: 2}
  inputs:
    x: {shape: [16,2,11,11], formula: *f27, view: channel-slice}
    w: {shape: [8,1,7,7], formula: *f54, view: channels-last}
    bias: {shape: [8], formula: *f33}
  out: *o3
  expect: {shape: [16,8,4,4], digest: d9f38dfb8c9bd8a0bdc588430d66a0cf7991b49e65828cfdbc7b95abc1d51990}
- id: conv/layers/g2-c8to128-in17x30-k1x9-s2x2-d4x4-p0x15to0x16
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,15,0,16], dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [1,8,17,30], formula: *f33}
    w: {shape: [128,4,1,9], formula: *f20}
  expect: {shape: [1,128,9,15], digest: "1ad1137fc0e5b55f279097ace5b86977b2b25dcac0e07db0150f2431e3fca9ee"}
- id: conv/layers/g2-c2to2-in14x269-k3x3-s4x2-p1x1-w-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float64]
  attrs: {strides: [4,2], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,14,269], formula: *f8}
    w: {shape: [2,1,3,3], data: -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2 -3 -3 -1 -1 -3 1, view: channels-last}
  out: *o2
  expect: {shape: [1,2,4,135], digest: fb84e7e0f4ce8741098acbf7cf245c71ebdb35d787e580498657878476a917c7}
- id: conv/layers/n3-g16-c16to16-in16x16-k1x1-x-channels-last-y-channel-slice
  clauses: *c13
  dtypes: [float32]
  attrs: *a30
  inputs:
    x: {shape: [3,16,16,16], formula: *f43, view: channels-last}
    w: {shape: [16,1,1,1], data: 4 -6 -5 -4 8 9 3 -1 3 4 -2 7 3 4 3 -7}
  out: *o6
  expect: {shape: [3,16,16,16], digest: cd5ed5b91b88df0ae3f24ac54db564cf7d33c9538770cf7f288c15e703f704e9}
- id: conv/layers/n3-c45to45-in128-k1-s3-bias-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a11
  inputs:
    x: {shape: [3,45,128], formula: *f26, view: channels-last}
    w: {shape: [45,45,1], formula: *f27}
    bias: {shape: [45], formula: *f25}
  out: *o1
  expect: {shape: [3,45,43], digest: ec81cea81f791624524d15c5ea3c9ac977e2272df0e1ee8279e386601b07fbd6}
- id: conv/layers/n8-c1to1-in4x131-k1x1-d3x3-p0x2to0x0-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [0,2,0,0], dilations: [3,3]}
  inputs:
    x: {shape: [8,1,4,131], formula: &f63 {seed: 4, low: -9, high: 9}, view: channels-last}
    w: {shape: [1,1,1,1], data: "5"}
  out: *o3
  expect: {shape: [8,1,4,133], digest: "6dc1b778addc1485d4ebcaa912eb566a8789ba0f3f5d1517156ea5553c678a26"}
- id: conv/layers/n8-g48-c48to48-in1x3x3-k1x1x4-s2x3x2-p2x0x1to0x0x0-bias-w-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,3,2], pads: [2,0,1,0,0,0], groups: 48}
  inputs:
    x: {shape: [8,48,1,3,3], formula: *f33}
    w: {shape: [48,1,1,1,4], formula: *f46, view: padded-rows}
    bias: {shape: [48], formula: *f21}
  expect: {shape: [8,48,2,1,1], digest: b319f2050d0b7a061905e05c5721fb84949a4a4216e5af175d15c6d80d044a75}
- id: conv/layers/c31to64-in16x16-k1x1-p0x2to1x1-x-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [0,2,1,1]}
  inputs:
    x: {shape: [1,31,16,16], formula: *f27, view: channel-slice}
    w: {shape: [64,31,1,1], formula: *f48}
  out: *o1
  expect: {shape: [1,64,17,19], digest: "0da1035db58002008eb97218a96c29eba538970ff219dc82dda3552e49e69b1f"}
- id: conv/layers/g2-c8to128-in64-k8-p20to0-bias-w-channels-last-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [20,0], groups: 2}
  inputs:
    x: {shape: [1,8,64], formula: *f26, view: channels-last}
    w: {shape: [128,4,8], formula: *f27, view: channels-last}
    bias: {shape: [128], formula: *f25}
  expect: {shape: [1,128,77], digest: "9cab64d144d91c6375830ea8940adbd4fa639b72fae484746de899835776cbfd"}
- id: conv/layers/n3-g130-c130to130-in4x4-k5x5-p1x1to0x0-bias-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [1,1,0,0], groups: 130}
  inputs:
    x: {shape: [3,130,4,4], formula: *f27, view: channels-last}
    w: {shape: [130,1,5,5], formula: *f28}
    bias: {shape: [130], formula: *f34}
  out: *o2
  expect: {shape: [3,130,1,1], digest: c411cf65c86a351bc1277102149ca07124caf613f94fd9ca07c165817a6e1d5a}
- id: conv/layers/c1to3-in75x75-k4x4-s2x2-d2x2-p0x4to0x0-wide
  clauses: &c16 [conv.window, accuracy.accumulator]
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,4,0,0], dilations: [2,2]}
  inputs:
    x: {shape: [1,1,75,75], formula: *f54}
    w: {shape: [3,1,4,4], formula: *f33}
  expect: {shape: [1,3,35,37], digest: "58ae9d15a0dc9a4f7497ccc9485b083a494890ba9179ef61c4983e2a2646f211"}
- id: conv/layers/n16-c32to32-in8x3-k3x3-s2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [16,32,8,3], formula: *f35}
    w: {shape: [32,32,3,3], formula: *f36}
  expect: {shape: [16,32,3,1], digest: "94e6ccb270cc2692b064a5203eae2ea1e004bf790696303b3e1aaeb065f9bf7f"}
- id: conv/layers/n3-g2-c64to6-in1x32-k3x3-s2x2-d2x3-p2x3-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [2,3,2,3], dilations: [2,3], groups: 2}
  inputs:
    x: {shape: [3,64,1,32], formula: *f47}
    w: {shape: [6,32,3,3], formula: *f39}
  expect: {shape: [3,6,1,16], digest: "4670adb4601c1e8ca75671cc7265d699589137f93715e09c1844f6aba3adc924"}
- id: conv/layers/n3-c64to13-in143-k4-p1
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [1,1]}
  inputs:
    x: {shape: [3,64,143], formula: *f6}
    w: {shape: [13,64,4], formula: *f1}
  expect: {shape: [3,13,142], digest: "34c757afd36903885d8de0d7ae5cee26ab1026f1630855f060b40977e376f0a7"}
- id: conv/layers/n16-g48-c48to48-in16-k1-s4-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: &a41 {strides: [4], groups: 48}
  inputs:
    x: {shape: [16,48,16], formula: *f48}
    w: {shape: [48,1,1], formula: *f33}
  out: *o3
  expect: {shape: [16,48,4], digest: de3eb9206dce68fda9532ec52a4674c7ad5940805562807382042e09f1b4d587}
- id: conv/layers/c3to143-in10x63-k3x3-s3x3-bias-w-padded-rows-x-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a10
  inputs:
    x: {shape: [1,3,10,63], formula: *f60, view: channel-slice}
    w: {shape: [143,3,3,3], formula: *f27, view: padded-rows}
    bias: {shape: [143], formula: *f28}
  expect: {shape: [1,143,3,21], digest: "76bc8477e8b9cb15763031a9989dbd1b5ab532a40538a6c6ab6229dcbf9e7397"}
- id: conv/layers/c1to48-in5x4x80-k4x4x4-x-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  inputs:
    x: {shape: [1,1,5,4,80], formula: *f54, view: channel-slice}
    w: {shape: [48,1,4,4,4], formula: *f33}
  out: *o1
  expect: {shape: [1,48,2,1,77], digest: "9a9d8a27f84abce99f997de04dea254f74b2110662cff2c27de08c3b25c8d810"}
- id: conv/layers/n3-c1to65-in2x144-k4x4-p1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [3,1,2,144], formula: *f3, view: channels-last}
    w: {shape: [65,1,4,4], formula: *f4, view: channels-last}
    bias: {shape: [65], formula: *f5}
  out: *o3
  expect: {shape: [3,65,1,143], digest: ff4f6b375e054c306c1bc30905f95ce84e3746e481d831277a043f582f074307}
- id: conv/layers/n3-c29to32-in12x12-k1x1-p0x1to0x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a42 {pads: [0,1,0,0]}
  inputs:
    x: {shape: [3,29,12,12], formula: *f39, view: channels-last}
    w: {shape: [32,29,1,1], formula: *f26, view: channels-last}
  out: *o3
  expect: {shape: [3,32,12,13], digest: "37f720a3d7662ec5087e84e479f84952121b98b698105205aa0d53699e2b9265"}
- id: conv/layers/c4to40-in80x25-k1x9-s2x2-d6x4-p0x16-bias-x-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,16,0,16], dilations: [6,4]}
  inputs:
    x: {shape: [1,4,80,25], formula: *f33, view: channel-slice}
    w: {shape: [40,4,1,9], formula: *f20}
    bias: {shape: [40], formula: *f5}
  out: *o2
  expect: {shape: [1,40,40,13], digest: "66255efe8be8cf60a81b164f273ec81d70a60057e49929d3ee1535c73222fc65"}
- id: conv/layers/n8-c79to32-in4-k4-d2-p2to1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [2,1], dilations: [2]}
  inputs:
    x: {shape: [8,79,4], formula: *f12, view: channels-last}
    w: {shape: [32,79,4], formula: *f6, view: channels-last}
    bias: {shape: [32], formula: *f5}
  out: *o3
  expect: {shape: [8,32,1], digest: "8051e9ba75e215a2524aaef9069fffd3fbbbefe29199791e0423fadd9b637934"}
- id: conv/layers/g16-c16to16-in12x45-k1x4-p0x1-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [0,1,0,1], groups: 16}
  inputs:
    x: {shape: [1,16,12,45], formula: *f3, view: channels-last}
    w: {shape: [16,1,1,4], formula: *f4}
  out: *o3
  expect: {shape: [1,16,12,44], digest: "16db09ce44aadc0409c17e23965bd278d3b204d240fc84f397aa605c8115b2cd"}
- id: conv/layers/g2-c256to94-in8x8-k1x1-s2x2-bias-x-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,256,8,8], formula: *f21, view: padded-rows}
    w: {shape: [94,128,1,1], formula: *f49}
    bias: {shape: [94], formula: *f50}
  expect: {shape: [1,94,4,4], digest: a15c753d9db8244a1c3eb7f4f199f831326170d23a0f91bac59320451b5f26d0}
- id: conv/layers/c47to1-in2x43-k7x7-s2x2-p2x2to3x3-x-channel-slice
  clauses: *c6
  dtypes: [float64]
  attrs: &a43 {strides: [2,2], pads: [2,2,3,3]}
  inputs:
    x: {shape: [1,47,2,43], formula: *f32, view: channel-slice}
    w: {shape: [1,47,7,7], formula: *f62}
  out: *o1
  expect: {shape: [1,1,1,21], digest: c83c082ba206fdbed1ac75278498899d6b136ccd3d35b2739ab1f7b8b603c3ce}
- id: conv/layers/n17-c21to4-in2x13-k6x3-s4x4-p4x4to0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [4,4,0,1]}
  inputs:
    x: {shape: [17,21,2,13], formula: *f24, view: channels-last}
    w: {shape: [4,21,6,3], formula: *f29, view: channels-last}
  out: *o2
  expect: {shape: [17,4,1,4], digest: "06412c6bf1a7ad2d7c53ee6fcce43b2b39f9b7991fd17e41379a81b2a0648c14"}
- id: conv/layers/g9-c9to27-in59x59-k1x1-s4x4-bias-x-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: &a44 {strides: [4,4], groups: 9}
  inputs:
    x: {shape: [1,9,59,59], formula: *f56, view: channels-last}
    w: {shape: [27,1,1,1], formula: *f21}
    bias: {shape: [27], formula: *f41}
  expect: {shape: [1,27,15,15], digest: "880009e5ec1004807dab3a59acba0e6a560b719c15602e9f7ef61c4f15aac31a"}
- id: conv/layers/n16-c47to23-in1x1-k3x3-p1x1-w-channel-slice-x-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [16,47,1,1], formula: *f18, view: transposed}
    w: {shape: [23,47,3,3], formula: *f19, view: channel-slice}
  expect: {shape: [16,23,1,1], digest: e64b9ccbfeee02a75e0abf25f9695729dd34fa2676ad5a054a8adc4c34062629}
- id: conv/layers/g48-c48to48-in1x61-k1x1-s2x2-w-padded-rows-x-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a14
  inputs:
    x: {shape: [1,48,1,61], formula: *f57, view: channels-last}
    w: {shape: [48,1,1,1], formula: *f51, view: padded-rows}
  out: *o1
  expect: {shape: [1,48,1,31], digest: ede0dea18370afc1dfd035a8230eea4eef6fbf90a995dcb4fb739693473b7bc3}
- id: conv/layers/c128to144-in1x64-k1x1-s2x2-bias-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [1,128,1,64], formula: *f1}
    w: {shape: [144,128,1,1], formula: *f2}
    bias: {shape: [144], formula: *f55}
  out: *o2
  expect: {shape: [1,144,1,32], digest: ea112d67bf8fbde8eec0428beb754b958155b864f212afe730337109b482e051}
- id: conv/layers/n8-g2-c74to128-in8x1-k1x1-y-channel-slice-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [8,74,8,1], formula: *f21}
    w: {shape: [128,37,1,1], formula: *f49}
  out: *o6
  expect: {shape: [8,128,8,1], digest: "3d0551bed2cd0cc3192ee98888ba0829898cc283e897960f59ba96bb5a8e346f"}
- id: conv/layers/g2-c64to8-in1x71-k2x2-p5x5to2x2-bias-w-channels-last-x-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [5,5,2,2], groups: 2}
  inputs:
    x: {shape: [1,64,1,71], formula: *f36, view: channel-slice}
    w: {shape: [8,32,2,2], formula: *f11, view: channels-last}
    bias: {shape: [8], data: 10 -20 20 26 20 10 -16 -14}
  expect: {shape: [1,8,7,77], digest: de2b349c5fef15940f4312ca3b0408c45a33167b8c92490f69c120317c62931f}
- id: conv/layers/c64to3-in144-k5-d2-p3to4-x-stepped-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [3,4], dilations: [2]}
  inputs:
    x: {shape: [1,64,144], formula: *f52, view: stepped}
    w: {shape: [3,64,5], formula: *f39}
  out: *o5
  expect: {shape: [1,3,143], digest: "911e41503216606a43f5301e249a040d1e9c603a4b94070fbccc86bc65de099f"}
- id: conv/layers/c45to4-in1x1x63-k3x3x3-s2x2x2-d2x4x2-p2x4x2-bias-x-channels-last-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [2,4,2,2,4,2], dilations: [2,4,2]}
  inputs:
    x: {shape: [1,45,1,1,63], formula: *f30, view: channels-last}
    w: {shape: [4,45,3,3,3], formula: *f31}
    bias: &b24 {shape: [4], data: -6 -12 28 30}
  out: *o5
  expect: {shape: [1,4,1,1,32], digest: "2edcfdbefbc6072c13c5fa0f9d939480592578486a10b57682445afe319f9ae3"}
- id: conv/layers/g48-c48to144-in1x141-k1x1-w-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [1,48,1,141], formula: *f27}
    w: {shape: [144,1,1,1], formula: *f48, view: channels-last}
  expect: {shape: [1,144,1,141], digest: df905a4acf47debdec13815077bb38d9b4ac38b9485845823a196b929c37aa4b}
- id: conv/layers/n16-c1to23-in1x16-k7x7-p3x3-bias-w-padded-rows-x-channels-last-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: &a45 {pads: [3,3,3,3]}
  inputs:
    x: {shape: [16,1,1,16], formula: *f21, view: channels-last}
    w: {shape: [23,1,7,7], formula: *f49, view: padded-rows}
    bias: {shape: [23], formula: *f50}
  out: *o10
  expect: {shape: [16,23,1,16], digest: db39a68c7ea68cf31c162a48d71803625aa4a5059fc3e8efcd1e5776be7810bd}
- id: conv/layers/c71to64-in2x80-k1x1-bias-w-channels-last-y-transposed
  clauses: *c7
  dtypes: [float16]
  inputs:
    x: {shape: [1,71,2,80], formula: *f40}
    w: {shape: [64,71,1,1], formula: *f39, view: channels-last}
    bias: {shape: [64], formula: *f42}
  out: *o10
  expect: {shape: [1,64,2,80], digest: c257673f1e2827efcb937c601694108962c678111943fb6db1a52df2b20f3813}
- id: conv/layers/n8-c48to64-in8x4-k1x4-s4x4-x-channels-last-y-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a13
  inputs:
    x: {shape: [8,48,8,4], formula: *f47, view: channels-last}
    w: {shape: [64,48,1,4], formula: *f39}
  out: *o5
  expect: {shape: [8,64,2,1], digest: "372792ca41af32c99567223e6857fd9367a5b0b9d31b2b7f055ea64f360ae136"}
- id: conv/layers/c61to1-in5x8x8-k5x5x5-s5x5x5-bias-x-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [5,5,5]}
  inputs:
    x: {shape: [1,61,5,8,8], formula: *f23, view: channels-last}
    w: {shape: [1,61,5,5,5], formula: *f24}
    bias: {shape: [1], data: "-28"}
  expect: {shape: [1,1,1,1,1], data: "47"}
- id: conv/layers/n3-c32to64-in8x3-k2x2-s2x2-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [3,32,8,3], formula: *f33}
    w: {shape: [64,32,2,2], formula: *f56, view: channels-last}
    bias: {shape: [64], formula: *f21}
  expect: {shape: [3,64,4,1], digest: bfcf8e8d2659d1330558b0f6520cc4f128ee34d6c19a6c538c056cdc4863cde7}
- id: conv/layers/n16-g9-c9to9-in28-k1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a25
  inputs:
    x: {shape: [16,9,28], formula: *f44, view: channels-last}
    w: {shape: [9,1,1], data: 9 -3 -5 -7 -3 9 -1 4 -4, view: channels-last}
  out: *o3
  expect: {shape: [16,9,28], digest: "94adb7418762a6ba686b64f77c2ac7080045e6b0fabff7dceb226b7220e49cb1"}
- id: conv/layers/c1to1-in68x96-k3x3-s2x2-bias-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [1,1,68,96], formula: *f37}
    w: {shape: [1,1,3,3], data: 4 4 4 2 -1 -3 2 4 -2}
    bias: &b25 {shape: [1], data: "-8"}
  out: *o9
  expect: {shape: [1,1,33,47], digest: "1146f0d082b05e231c517abe34976cccfa013912e57af00834f1b634c93bdaf3"}
- id: conv/layers/n3-c1to64-in33x28-k2x2-s3x2-p0x0to0x1-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [0,0,0,1]}
  inputs:
    x: {shape: [3,1,33,28], formula: *f58}
    w: {shape: [64,1,2,2], formula: *f27, view: channels-last}
    bias: {shape: [64], formula: *f28}
  expect: {shape: [3,64,11,14], digest: "5b6f5bf56b4d2bebee7769f660805b9bd9509b4960292b1cb1471801740597c1"}
- id: conv/layers/n16-g16-c16to32-in10x4-k1x1-s3x3-bias-w-transposed-x-channels-last
  clauses: *c9
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [16,16,10,4], formula: *f44, view: channels-last}
    w:
      shape: [32,1,1,1]
      data: |
        9 -3 -5 -7 -3 9 -1 4 -4 3 -7 -5 6 7 -9 -8 4 7 -8 3 8 8 -1 -5 -6 2 5 -1 -8 -5 -3 -4
      view: transposed
    bias: {shape: [32], formula: *f17}
  out: *o1
  expect: {shape: [16,32,4,2], digest: b9a90cf5d625e7b1733c1aef32a7d965d7e391f4c7161dc6f7640237ed2aa76c}
- id: conv/layers/g48-c48to48-in15x29-k11x3-d2x2-p5x5to1x2-w-channel-slice
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [5,5,1,2], dilations: [2,2], groups: 48}
  inputs:
    x: {shape: [1,48,15,29], formula: *f27}
    w: {shape: [48,1,11,3], formula: *f28, view: channel-slice}
  out: *o1
  expect: {shape: [1,48,1,32], digest: c9ac1522766978085076cf45a3675562c5a0953d1a4af51e39eaa15fb8dc44cd}
- id: conv/layers/g48-c48to192-in4x4-k4x4-s4x4-bias-w-channel-slice-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a26
  inputs:
    x: {shape: [1,48,4,4], formula: *f16}
    w: {shape: [192,1,4,4], formula: *f8, view: channel-slice}
    bias: {shape: [192], formula: *f25}
  out: *o3
  expect: {shape: [1,192,1,1], digest: b947ae07388a5398c1a0d03e414d172e347ddfbe8c45951e4a85df0d2128c6d9}
- id: conv/layers/n8-c32to32-in8x3-k3x3-s3x2-d3x3-p4x5to0x0-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [4,5,0,0], dilations: [3,3]}
  inputs:
    x: {shape: [8,32,8,3], formula: *f10, view: channels-last}
    w: {shape: [32,32,3,3], formula: *f35, view: channels-last}
    bias: {shape: [32], formula: *f17}
  expect: {shape: [8,32,2,1], digest: "25606f036e8c84efb3d71c0c66aabdfaa05926a7d53bd9142fef52fb559a0e35"}
- id: conv/layers/c32to69-in1x46-k3x4-s3x1-d3x4-p4x6to4x5-w-channels-last-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [4,6,4,5], dilations: [3,4]}
  inputs:
    x: {shape: [1,32,1,46], formula: *f48}
    w: {shape: [69,32,3,4], formula: *f33, view: channels-last}
  out: *o5
  expect: {shape: [1,69,1,45], digest: "168ac2373d046fc2f79115501b8de8b7cb4dae2d1caef8e3d9f52af55b119d20"}
- id: conv/layers/c1to32-in3x175x3-k3x3x3-p1x3x0-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [1,3,0,1,3,0]}
  inputs:
    x: {shape: [1,1,3,175,3], formula: *f54}
    w: {shape: [32,1,3,3,3], formula: *f33}
  out: *o3
  expect: {shape: [1,32,3,179,1], digest: d064335b10f1a1c5106e91a6bb34b484ceb5a43381a74019c77b58c3e044e0e6}
- id: conv/layers/n16-c4to32-in1x93-k1x1-s2x2-bias-y-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [16,4,1,93], formula: *f15}
    w: {shape: [32,4,1,1], formula: *f16}
    bias: {shape: [32], formula: *f17}
  out: *o3
  expect: {shape: [16,32,1,47], digest: ed2cd150bdcde01a4dcc723ae3cd1c94c408da1fb3fc73542e0c1dc82b104776}
- id: conv/layers/c1to32-in8x139-k5x5-bias-w-channels-last-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,8,139], formula: *f28}
    w: {shape: [32,1,5,5], formula: *f33, view: channels-last}
    bias: {shape: [32], formula: *f38}
  out: &o11 {view: offset, fill: finite}
  expect: {shape: [1,32,4,135], digest: "487a789c0d5d9fe986c432dfc65d116f9b1a4d1a0bc350b58f3602d28d9e3379"}
- id: conv/layers/n2-c1to8-in44x44-k3x3-d4x4-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {dilations: [4,4]}
  inputs:
    x: {shape: [2,1,44,44], formula: *f4}
    w: {shape: [8,1,3,3], formula: *f13}
    bias: {shape: [8], data: 6 -30 16 -8 14 -6 -16 18}
  out: *o3
  expect: {shape: [2,8,36,36], digest: c97a07e5a936b9ed69c2586d6f3def3a6e48479d75d502f21e0b3aff928e3a04}
- id: conv/layers/g48-c48to48-in65x2-k3x3-s3x3-p1x1-bias-x-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,65,2], formula: *f15, view: channel-slice}
    w: {shape: [48,1,3,3], formula: *f16}
    bias: {shape: [48], formula: *f17}
  out: *o1
  expect: {shape: [1,48,22,1], digest: "1c6cd15adf4f6813619c9f61037894486993d81e56af753a325322a37387fefa"}
- id: conv/layers/g16-c16to16-in13x2x32-k1x1x1-bias
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a30
  inputs:
    x: {shape: [1,16,13,2,32], formula: *f63}
    w: {shape: [16,1,1,1,1], data: 5 9 4 1 4 5 5 -7 -4 -4 5 -4 -7 2 -2 -6}
    bias: {shape: [16], formula: *f38}
  out: *o1
  expect: {shape: [1,16,13,2,32], digest: "3a0a42656201c1537e700ad7770a156035d272b7196e285d100c476bb69f4ddf"}
- id: conv/layers/c1to32-in40x40-k5x5-s2x2-d3x3-p6x6-x-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [6,6,6,6], dilations: [3,3]}
  inputs:
    x: {shape: [1,1,40,40], formula: *f20, view: padded-rows}
    w: {shape: [32,1,5,5], formula: *f21}
  out: *o1
  expect: {shape: [1,32,20,20], digest: "163859bdabd1779896a96a14aeca98f91c3debc2af256d3aac8221ec6b9d557a"}
- id: conv/layers/c44to4-in1x5x96-k1x1x1-s2x2x2-bias-w-transposed-x-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [1,44,1,5,96], formula: *f21, view: stepped}
    w: {shape: [4,44,1,1,1], formula: *f53, view: transposed}
    bias: {shape: [4], formula: *f50}
  expect: {shape: [1,4,1,3,48], digest: d0851a633404ae20904355763b5ef448037fbf52e1eab3c8755f06447f3dbaf8}
- id: conv/layers/n8-g16-c16to16-in8x7-k7x7-s2x2-w-channels-last-x-stepped-wide
  clauses: *c10
  dtypes: [float32]
  attrs: &a46 {strides: [2,2], groups: 16}
  inputs:
    x: {shape: [8,16,8,7], formula: *f58, view: stepped}
    w: {shape: [16,1,7,7], formula: *f27, view: channels-last}
  out: *o1
  expect: {shape: [8,16,1,1], digest: "0f951849a592f3c63730b6a80371d096b4ea24611bdba7d7fad40d0643a7a698"}
- id: conv/layers/n16-c1to1-in9x64-k1x7-s2x2-d6x6-p0x17to0x18-bias-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,17,0,18], dilations: [6,6]}
  inputs:
    x: {shape: [16,1,9,64], formula: *f48}
    w: {shape: [1,1,1,7], formula: *f33}
    bias: {shape: [1], formula: *f20}
  out: *o10
  expect: {shape: [16,1,5,32], digest: "7a9a11787d0e8e953897ba640d48e26b9a122a84b5dfc41c11ec7e902f13386b"}
- id: conv/layers/c3to37-in8x64-k7x7-s2x2-bias
  clauses: *c2
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,3,8,64], formula: *f11}
    w: {shape: [37,3,7,7], formula: *f12}
    bias: {shape: [37], formula: *f38}
  out: *o1
  expect: {shape: [1,37,1,29], digest: "6c4b526f6a167f03e8e589f8db8ede6ccccd6822b6db01c953ade6097899c733"}
- id: conv/layers/n16-c44to3-in3x3-k7x7-s2x2-p2x2to3x3-bias-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a43
  inputs:
    x: {shape: [16,44,3,3], formula: *f18}
    w: {shape: [3,44,7,7], formula: *f19}
    bias: *b10
  out: *o2
  expect: {shape: [16,3,1,1], digest: "255cc1e19aad5230e3807d030c8da029542c603ca72093dcb53aad1481f53cdd"}
- id: conv/layers/n3-c3to188-in2x36-k5x1-s1x3-p2x0to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [1,3], pads: [2,0,1,1]}
  inputs:
    x: {shape: [3,3,2,36], formula: *f54, view: channels-last}
    w: {shape: [188,3,5,1], formula: *f33, view: channels-last}
  out: *o3
  expect: {shape: [3,188,1,13], digest: "58f21c0fa4af1c842c075ef6f3ce6158010c63b44fea8c6266f5a23f76aea52b"}
- id: conv/layers/c32to28-in3x47-k3x3-bias-x-transposed-y-stepped
  clauses: *c7
  dtypes: [float16]
  inputs:
    x: {shape: [1,32,3,47], formula: *f11, view: transposed}
    w: {shape: [28,32,3,3], formula: *f12}
    bias: {shape: [28], formula: *f38}
  out: *o8
  expect: {shape: [1,28,1,45], digest: b92ed5fbdd026c8dea89cfa052ef260b1e9107256ffadc88669f9d4d5d6bc13d}
- id: conv/layers/c3to80-in4x4-k5x5-s2x2-p1x1to2x1-bias-w-stepped-x-stepped-y-stepped
  clauses: *c7
  dtypes: [float32]
  attrs: &a47 {strides: [2,2], pads: [1,1,2,1]}
  inputs:
    x: {shape: [1,3,4,4], formula: *f21, view: stepped}
    w: {shape: [80,3,5,5], formula: *f41, view: stepped}
    bias: {shape: [80], formula: *f55}
  out: *o8
  expect: {shape: [1,80,2,1], digest: "81239d87eeb93bb5d4bc47bc39fe825d57f537bfbe6f1532c7090c18197af662"}
- id: conv/layers/n16-c20to32-in1x5-k3x3-s2x2-p1x1-x-padded-rows-y-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [16,20,1,5], formula: *f60, view: padded-rows}
    w: {shape: [32,20,3,3], formula: *f27}
  out: *o5
  expect: {shape: [16,32,1,3], digest: "9996376fe5dce859fe76ded87af84b22e16871d45da80c3047567ba59d0b988c"}
- id: conv/layers/c3to96-in14x14-k3x3-p0x1to0x0-bias-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a42
  inputs:
    x: {shape: [1,3,14,14], formula: *f54, view: channels-last}
    w: {shape: [96,3,3,3], formula: *f33, view: channels-last}
    bias: {shape: [96], formula: *f20}
  out: *o1
  expect: {shape: [1,96,12,13], digest: "795c88c694b9969db781f4f2e4e8a519c95c239afe812812fbf77de82f0deff6"}
- id: conv/layers/n3-c79to32-in37-k5-d2
  clauses: *c1
  dtypes: [float64]
  attrs: *a20
  inputs:
    x: {shape: [3,79,37], formula: *f29}
    w: {shape: [32,79,5], formula: *f30}
  expect: {shape: [3,32,29], digest: "8955a3ba078c638f436d1704cf1b1969d4913425b0794f91fee9435ec8b02416"}
- id: conv/layers/n16-g3-c384to3-in1x1-k4x3-s2x2-p1x1to2x1-bias-y-channels-last
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,2,1], groups: 3}
  inputs:
    x: {shape: [16,384,1,1], formula: *f19}
    w: {shape: [3,128,4,3], formula: *f23}
    bias: *b7
  out: *o3
  expect: {shape: [16,3,1,1], digest: e5be496d4419f475dc4100e5f4c78777a88b106d5e746acf4088f3203fb59e88}
- id: conv/layers/c32to64-in14-k10-s2-d2-p9-bias-w-channel-slice-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [9,9], dilations: [2]}
  inputs:
    x: {shape: [1,32,14], formula: *f12, view: channels-last}
    w: {shape: [64,32,10], formula: *f6, view: channel-slice}
    bias: {shape: [64], formula: *f5}
  expect: {shape: [1,64,7], digest: "8e538b2acc1a06547a2430060c7ca2995f851575114d2d6534ac63a82dea4d65"}
- id: conv/layers/g8-c8to8-in9x269-k1x1-s2x2-bias-y-padded-rows-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2], groups: 8}
  inputs:
    x: {shape: [1,8,9,269], formula: *f60}
    w: {shape: [8,1,1,1], formula: *f27}
    bias: {shape: [8], formula: *f28}
  out: *o4
  expect: {shape: [1,8,5,135], digest: "4d78639ce89330303c16566400bad19dae4ef60b28c0fa4aa2da48c8cfcecff7"}
- id: conv/layers/c32to16-in9x64-k1x1-bias-w-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [1,32,9,64], formula: *f39}
    w: {shape: [16,32,1,1], formula: *f58, view: channel-slice}
    bias: {shape: [16], formula: *f27}
  out: *o1
  expect: {shape: [1,16,9,64], digest: b9f65ca8725419f6bb9969a90dfd0bc1226d6bb26d9e3afac64a22a2186f885b}
- id: conv/layers/g129-c129to129-in1x64-k3x3-s5x2-p1x1-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [5,2], pads: [1,1,1,1], groups: 129}
  inputs:
    x: {shape: [1,129,1,64], formula: *f8}
    w: {shape: [129,1,3,3], formula: *f7}
  out: *o3
  expect: {shape: [1,129,1,32], digest: d42477804f3ddac05ae54dfe5f87b4340413707e1b67cbd876b6eef09c58ca6c}
- id: conv/layers/n3-c141to4-in8x8-k3x3-s2x2-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [3,141,8,8], formula: *f23}
    w: {shape: [4,141,3,3], formula: *f24, view: channels-last}
  out: *o3
  expect: {shape: [3,4,3,3], digest: "6ca4568e2482569e06edf5f67c8a1ec88a55ad7396a95e01fde6db1d2c1d43b5"}
- id: conv/layers/g16-c16to16-in40x40-k1x1-s3x2-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3,2], groups: 16}
  inputs:
    x: {shape: [1,16,40,40], formula: *f46, view: channels-last}
    w: {shape: [16,1,1,1], formula: *f21, view: channel-slice}
  out: *o3
  expect: {shape: [1,16,14,20], digest: "34d5197d8d0631acb11640e9003f7236a345adce4bff764f3682f1265d884561"}
- id: conv/layers/n16-g33-c33to33-in1x21-k3x3-s3x3-p1x5to2x2-w-channels-last-y-channel-slice
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [1,5,2,2], groups: 33}
  inputs:
    x: {shape: [16,33,1,21], formula: *f15}
    w: {shape: [33,1,3,3], formula: *f16, view: channels-last}
  out: *o6
  expect: {shape: [16,33,1,9], digest: a7b6fde7cab51b86a498bc0cc313e09bf0a345f465524d9f7467e9203c024d76}
- id: conv/layers/n3-g2-c2to64-in3x48-k6x6-p1x1to2x2-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {pads: [1,1,2,2], groups: 2}
  inputs:
    x: {shape: [3,2,3,48], formula: *f48}
    w: {shape: [64,1,6,6], formula: *f33}
    bias: {shape: [64], formula: *f20}
  expect: {shape: [3,64,1,46], digest: ca460e5eafe9c93e4a56d56731b07f2db2fa36ab2710ea09ae1f97ae70b53ef9}
- id: conv/layers/n3-c4to48-in31x31-k1x4-s3x2-d2x2-w-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  attrs: &a48 {strides: [3,2], dilations: [2,2]}
  inputs:
    x: {shape: [3,4,31,31], formula: *f47}
    w: {shape: [48,4,1,4], formula: *f39, view: padded-rows}
  expect: {shape: [3,48,11,13], digest: cf64f1b7d121de7a2d7813ec313e98c79a2d4bead783eaeb13785901c7c3c4f3}
- id: conv/layers/n16-c32to32-in2x3x3-k2x2x2-s2x2x2-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [16,32,2,3,3], formula: *f21, view: channel-slice}
    w: {shape: [32,32,2,2,2], formula: *f49, view: channels-last}
  out: *o3
  expect: {shape: [16,32,1,1,1], digest: "03019594b39a235690c7bc3556557d115dfd6f122518b5a1d86db9315fc4f184"}
- id: conv/layers/c64to64-in69x3-k1x4-s3x3-d2x2-p0x3-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,3,0,3], dilations: [2,2]}
  inputs:
    x: {shape: [1,64,69,3], formula: *f21, view: channels-last}
    w: {shape: [64,64,1,4], formula: *f49}
  expect: {shape: [1,64,23,1], digest: d9883901d3bae44e2ef4c5e84717a76f70f5b5309a3da1e45ce38828c97fc7bd}
- id: conv/layers/n8-g3-c93to141-in3x3-k1x2-s1x2-y-stepped
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [1,2], groups: 3}
  inputs:
    x: {shape: [8,93,3,3], formula: *f27}
    w: {shape: [141,31,1,2], formula: *f28}
  out: *o5
  expect: {shape: [8,141,3,1], digest: "94a4abff92852ac2db2610956b8c4bf854fb494603746c9ab70c8709879c420d"}
- id: conv/layers/n16-c64to47-in3-k5-s2-p2-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2], pads: [2,2]}
  inputs:
    x: {shape: [16,64,3], formula: *f33}
    w: {shape: [47,64,5], formula: *f56}
  out: *o2
  expect: {shape: [16,47,2], digest: "19270df1adeed0dbc9b7dbeb257713b87e636301fdff415a1b3437354514f153"}
- id: conv/layers/g3-c192to9-in8x3-k3x5-p1x1to4x1-bias-w-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [1,1,4,1], groups: 3}
  inputs:
    x: {shape: [1,192,8,3], formula: *f32}
    w: {shape: [9,64,3,5], formula: *f62, view: channels-last}
    bias: *b11
  out: *o1
  expect: {shape: [1,9,11,1], digest: b61e9f220a7f02c7871094531c539e57b6aa32f3329ddeb68eb139fe3b64d47e}
- id: conv/layers/n9-g16-c16to16-in2x47-k5x5-p2x2to1x1-bias-w-stepped-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {pads: [2,2,1,1], groups: 16}
  inputs:
    x: {shape: [9,16,2,47], formula: *f54}
    w: {shape: [16,1,5,5], formula: *f33, view: stepped}
    bias: {shape: [16], formula: *f20}
  out: *o1
  expect: {shape: [9,16,1,46], digest: "7380b99056068cf930bf56cd1c00178dd2d2542b9e375223657797cef01f8caa"}
- id: conv/layers/g33-c33to33-in4x96-k3x3-bias-w-channels-last-x-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: &a49 {groups: 33}
  inputs:
    x: {shape: [1,33,4,96], formula: *f4, view: channel-slice}
    w: {shape: [33,1,3,3], formula: *f13, view: channels-last}
    bias: {shape: [33], formula: *f22}
  out: *o1
  expect: {shape: [1,33,2,94], digest: "601097f9ff4e67e63a06d3a11dc280b7fa8a200c78a8a0e3544d41c66aee33d0"}
- id: conv/layers/c144to64-in2x7x7-k1x1x1-s2x2x2-bias-x-channels-last-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [1,144,2,7,7], formula: *f10, view: channels-last}
    w: {shape: [64,144,1,1,1], formula: *f35}
    bias: {shape: [64], formula: *f17}
  out: *o8
  expect: {shape: [1,64,1,4,4], digest: "8bc3592010ec9436ee854d96a24f0a75bb85cdc3bdd8d6c5a4d30b4f0a13644d"}
- id: conv/layers/n16-c1to135-in8x3-k1x5-s4x4-p0x2-y-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [0,2,0,2]}
  inputs:
    x: {shape: [16,1,8,3], formula: *f15}
    w: {shape: [135,1,1,5], formula: *f16}
  out: &o12 {view: offset}
  expect: {shape: [16,135,2,1], digest: "76bf9c6420ada9a58886d174d2bec8e53d16c1dfb4c12809eff0c92c25cf4c9f"}
- id: conv/layers/c68to1-in7x7-k7x7-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float32]
  inputs:
    x: {shape: [1,68,7,7], formula: *f31, view: channels-last}
    w: {shape: [1,68,7,7], formula: *f32, view: channels-last}
  expect: *w4
- id: conv/layers/n3-g2-c128to64-in41-k1-s2-w-channels-last-x-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a39
  inputs:
    x: {shape: [3,128,41], formula: *f46, view: channels-last}
    w: {shape: [64,64,1], formula: *f21, view: channels-last}
  out: *o1
  expect: {shape: [3,64,21], digest: c2f20616e8a4bce9e19e0b869df758a01fa29da5f468a913d92cc399c5a8a4ab}
- id: conv/layers/n3-c20to32-in2x8-k3x3-s2x2-p1x1-bias-w-padded-rows-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [3,20,2,8], formula: *f60, view: channels-last}
    w: {shape: [32,20,3,3], formula: *f27, view: padded-rows}
    bias: {shape: [32], formula: *f28}
  expect: {shape: [3,32,1,4], digest: "5f73e075753d38200b79850a7fc10612465908ce1c7ffb5a9b183010f07ade97"}
- id: conv/layers/c32to32-in1x32-k3x3-p1x1-w-padded-rows-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [1,32,1,32], formula: *f11}
    w: {shape: [32,32,3,3], formula: *f12, view: padded-rows}
  out: *o6
  expect: {shape: [1,32,1,32], digest: ac295a0e7868be0e84fea1c366811b88dd7b190a5e64dcc1db586f448f3184b2}
- id: conv/layers/n16-c1to1-in38x16-k1x4-s2x1-p8x8to4x0-bias-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [8,8,4,0]}
  inputs:
    x: {shape: [16,1,38,16], formula: *f7}
    w: {shape: [1,1,1,4], data: 5 1 -1 3, view: channels-last}
    bias: *b22
  out: *o1
  expect: {shape: [16,1,25,21], digest: f196ed33b9c48477588a274f65de46ec10c28cfb028cd0a559f8fd3cdc243975}
- id: conv/layers/c4to31-in1x48x48-k3x3x3-s3x3x3-p1x1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,4,1,48,48], formula: *f11}
    w: {shape: [31,4,3,3,3], formula: *f12}
  out: *o1
  expect: {shape: [1,31,1,16,16], digest: f72c2aed8340479fbe8c25a1595d329e79c29713711a26aca27132743977b900}
- id: conv/layers/g2-c32to128-in1x67x2-k1x1x1-s2x2x2-bias-w-channel-slice-y-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a23
  inputs:
    x: {shape: [1,32,1,67,2], formula: *f4}
    w: {shape: [128,16,1,1,1], formula: *f13, view: channel-slice}
    bias: {shape: [128], formula: *f22}
  out: *o6
  expect: {shape: [1,128,1,34,1], digest: a10369d8b3ba7b04d18b33e226ed1791cb9a539e1be443061d201b45eadf98fb}
- id: conv/layers/c4to3-in2x16x16-k3x3x3-p0x1x2to2x0x8-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [0,1,2,2,0,8]}
  inputs:
    x: {shape: [1,4,2,16,16], formula: *f35, view: channel-slice}
    w: {shape: [3,4,3,3,3], formula: *f36}
  out: *o3
  expect: {shape: [1,3,2,15,24], digest: b8da1ad9db0758dbbabb413ea5c951503234a9139403a9b4c3a02d716f56d98e}
- id: conv/layers/n8-g2-c2to6-in16x16-k1x1-bias
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a22
  inputs:
    x: {shape: [8,2,16,16], formula: *f59}
    w: {shape: [6,1,1,1], data: 8 6 6 8 -7 -1}
    bias: {shape: [6], data: -8 -6 -22 24 8 18}
  expect: {shape: [8,6,16,16], digest: "6620fe19153792f7aaecb26f49d60ceb237416ecca5fb8f87d6034a785a452ba"}
- id: conv/layers/c79to28-in2x31-k4x1-s2x2-p4x17to4x18-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [4,17,4,18]}
  inputs:
    x: {shape: [1,79,2,31], formula: *f33, view: channels-last}
    w: {shape: [28,79,4,1], formula: *f46}
  out: *o1
  expect: {shape: [1,28,4,33], digest: "45898686dc4583972087de016c16c6bf56d92ea46a061c3d3d853b6254b0cc27"}
- id: conv/layers/n9-c1to3-in4x8x48-k1x1x1-s2x2x2-p3x2x4to0x0x0-w-channel-slice-y-padded-rows-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [3,2,4,0,0,0]}
  inputs:
    x: {shape: [9,1,4,8,48], formula: *f27}
    w: {shape: [3,1,1,1,1], formula: *f48, view: channel-slice}
  out: *o4
  expect: {shape: [9,3,4,5,26], digest: "291f1893541857ace84409491d26ff8763a96d827cafdc8fd86da0cab6522507"}
- id: conv/layers/c3to4-in64x64-k3x3-s3x3-p4x4to1x1-bias-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [4,4,1,1]}
  inputs:
    x: {shape: [1,3,64,64], formula: *f21}
    w: {shape: [4,3,3,3], formula: *f53}
    bias: {shape: [4], formula: *f50}
  out: *o3
  expect: {shape: [1,4,23,23], digest: e6d56e52e0d422ed040adb26d111be0b1a56426dff2132d60560a1c76ce35615}
- id: conv/layers/g33-c33to33-in33x11-k3x3-d6x6-p2x1to3x1-x-channels-last-y-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [2,1,3,1], dilations: [6,6], groups: 33}
  inputs:
    x: {shape: [1,33,33,11], formula: *f48, view: channels-last}
    w: {shape: [33,1,3,3], formula: *f33}
  out: *o10
  expect: {shape: [1,33,26,1], digest: a675c312d26241a7f444a1773fa3b63defd5befc145777c5b491221318d4bdeb}
- id: conv/layers/c64to3-in1x191-k1x4-p1x1to1x3-bias-x-channels-last-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [1,1,1,3]}
  inputs:
    x: {shape: [1,64,1,191], formula: *f48, view: channels-last}
    w: {shape: [3,64,1,4], formula: *f33}
    bias: {shape: [3], formula: *f20}
  out: *o6
  expect: {shape: [1,3,3,192], digest: "23a5cd99eccd7f15e5434e260836849284ded61349c166dd38819d3334eca56e"}
- id: conv/layers/g2-c8to6-in11x64-k5x5-s2x2-d3x4-p6x8-bias-w-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [6,8,6,8], dilations: [3,4], groups: 2}
  inputs:
    x: {shape: [1,8,11,64], formula: *f39}
    w: {shape: [6,4,5,5], formula: *f60, view: channels-last}
    bias: {shape: [6], formula: *f27}
  out: *o2
  expect: {shape: [1,6,6,32], digest: "7bee96d31e2d07436c9066534a95addd66ccc8c78da70053690c548680bb7980"}
- id: conv/layers/n9-g48-c48to192-in15-k1-s4-y-channel-slice
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a41
  inputs:
    x: {shape: [9,48,15], formula: *f43}
    w: {shape: [192,1,1], formula: *f45}
  out: *o6
  expect: {shape: [9,192,4], digest: "3e138fdb371ad21109ada519cb0c0cb44fe89c6c9ae269e11729382173283fa2"}
- id: conv/layers/c32to265-in1x7-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,32,1,7], formula: *f26, view: channels-last}
    w: {shape: [265,32,1,1], formula: *f27, view: channels-last}
  out: *o3
  expect: {shape: [1,265,1,4], digest: c2c13dcfd75a770e3056618a2187070fa044ac4d7f4f761aede24e4fdc09d6e7}
- id: conv/layers/n8-c1to1-in45x45-k1x4-s2x2-d2x2-p0x3-bias-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,3,0,3], dilations: [2,2]}
  inputs:
    x: {shape: [8,1,45,45], formula: *f7, view: channels-last}
    w: {shape: [1,1,1,4], data: 5 1 -1 3}
    bias: *b22
  expect: {shape: [8,1,23,23], digest: "2725bae53a615220a0ff8c26979f62243cb1bd73a75680b3b30a7802553226b5"}
- id: conv/layers/n5-c96to3-in1x12-k1x9-s3x1-w-channels-last-x-transposed-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [3,1]}
  inputs:
    x: {shape: [5,96,1,12], formula: *f19, view: transposed}
    w: {shape: [3,96,1,9], formula: *f23, view: channels-last}
  out: *o8
  expect: {shape: [5,3,1,4], digest: "367577a7f42c87f2f699bfa98c80fa8f4f4da1153d360288791fb6e00e76a29c"}
- id: conv/layers/n8-c13to32-in1x46-k3x3-s2x2-p1x1-bias-w-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [8,13,1,46], formula: *f36}
    w: {shape: [32,13,3,3], formula: *f11, view: transposed}
    bias: {shape: [32], formula: *f34}
  out: *o1
  expect: {shape: [8,32,1,23], digest: "48f1077c30bb57f8a27f19cc9f208ae6a4d6c647c5e8f99db45789e35f6db5e3"}
- id: conv/layers/n2-c64to71-in1x1x63-k1x1x1-s3x3x3-x-padded-rows-y-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a50 {strides: [3,3,3]}
  inputs:
    x: {shape: [2,64,1,1,63], formula: *f58, view: padded-rows}
    w: {shape: [71,64,1,1,1], formula: *f27}
  out: *o6
  expect: {shape: [2,71,1,1,21], digest: "4b2a7ce58b722705a882b514ef109dbc1620f8dfdb6e4068f22cc85b5f9200c2"}
- id: conv/layers/n16-g16-c16to48-in1x15-k3x11-s4x4-d2x2-p3x4to2x2-w-stepped-x-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [3,4,2,2], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [16,16,1,15], formula: *f46, view: channels-last}
    w: {shape: [48,1,3,11], formula: *f21, view: stepped}
  expect: {shape: [16,48,1,1], digest: fd9243e1ba57263ed469c3bdbd7ade6ec5254e7ed924a9f5737fa44749933cc0}
- id: conv/layers/g2-c8to42-in33x17-k1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,8,33,17], formula: *f46, view: channels-last}
    w: {shape: [42,4,1,1], formula: *f21, view: channels-last}
    bias: {shape: [42], formula: *f41}
  out: *o2
  expect: {shape: [1,42,33,17], digest: "86e7c3631cc7d31e1870a9011f49273484d8d8a141e4b97bf4e7b692f5d04ca7"}
- id: conv/layers/c64to96-in13x13-k4x1-s4x4-d3x3-bias-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [4,4], dilations: [3,3]}
  inputs:
    x: {shape: [1,64,13,13], formula: *f21}
    w: {shape: [96,64,4,1], formula: *f53}
    bias: {shape: [96], formula: *f50}
  out: *o1
  expect: {shape: [1,96,1,4], digest: "44f7739d4d09e53b9962481e7c3b541da541d12062fc5c9a40fc48ae1e77eb8d"}
- id: conv/layers/n16-c128to45-in3-k1-x-channels-last-y-transposed-wide
  clauses: *c8
  dtypes: [float64]
  inputs:
    x: {shape: [16,128,3], formula: *f47, view: channels-last}
    w: {shape: [45,128,1], formula: *f39}
  out: *o10
  expect: {shape: [16,45,3], digest: ee27aea61e296951023eed763571e4d28a23ea854a17b590e53f76ef39ff5c93}
- id: conv/layers/g16-c16to16-in9x256-k1x1-s2x2-bias-x-transposed-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a46
  inputs:
    x: {shape: [1,16,9,256], formula: *f21, view: transposed}
    w: {shape: [16,1,1,1], formula: *f49}
    bias: {shape: [16], formula: *f50}
  expect: {shape: [1,16,5,128], digest: f0b7e3d165bbf9cd2fb245b8ee58534a73826aa9669a278553899c8f7c16488e}
- id: conv/layers/g144-c144to144-in8x8-k3x3-s2x2-p0x0to0x1-w-channel-slice-x-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: &a51 {strides: [2,2], pads: [0,0,0,1], groups: 144}
  inputs:
    x: {shape: [1,144,8,8], formula: *f46, view: channels-last}
    w: {shape: [144,1,3,3], formula: *f21, view: channel-slice}
  expect: {shape: [1,144,3,4], digest: fe4adf1df65a94850d27647b6fb15dce05eece14272efec60ea7d75df364156e}
- id: conv/layers/c68to69-in128-k4-s4-p1to4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [4], pads: [1,4]}
  inputs:
    x: {shape: [1,68,128], formula: *f9, view: channels-last}
    w: {shape: [69,68,4], formula: *f10, view: channels-last}
  out: *o3
  expect: {shape: [1,69,33], digest: "7da0e107c3def0e7e632abacbc0edf23a16aea373766ca704a64a495438039c8"}
- id: conv/layers/c1to79-in7x7-k4x3-s4x3-bias-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [4,3]}
  inputs:
    x: {shape: [1,1,7,7], formula: *f56, view: channels-last}
    w: {shape: [79,1,4,3], formula: *f21, view: transposed}
    bias: {shape: [79], formula: *f41}
  out: *o3
  expect: {shape: [1,79,1,2], digest: c6faf3fd5980595f295fc4bd7c542d7b7bd795c1bd772658e518cd007d5f851d}
- id: conv/layers/n3-c32to47-in1x12x12-k1x4x1-d4x4x4-p0x0x0to0x1x3-bias-w-transposed-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [0,0,0,0,1,3], dilations: [4,4,4]}
  inputs:
    x: {shape: [3,32,1,12,12], formula: *f27}
    w: {shape: [47,32,1,4,1], formula: *f48, view: transposed}
    bias: {shape: [47], formula: *f33}
  out: *o3
  expect: {shape: [3,47,1,1,15], digest: "01add6614dd47b2c4710b5f24cf7213678b5ff85a2788f0daee5766e38a4d0d7"}
- id: conv/layers/c3to64-in6x143-k3x3-s2x2-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,3,6,143], formula: *f33, view: channels-last}
    w: {shape: [64,3,3,3], formula: *f20, view: channels-last}
  out: *o1
  expect: {shape: [1,64,2,71], digest: bb035fe6edcea217e61fc12ca1767934a325d650058600c1c1e103048df75eb0}
- id: conv/layers/g2-c6to94-in8x128-k1x6-s3x3-p0x2to0x3-bias-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [0,2,0,3], groups: 2}
  inputs:
    x: {shape: [1,6,8,128], formula: *f21, view: channels-last}
    w: {shape: [94,3,1,6], formula: *f41}
    bias: {shape: [94], formula: *f55}
  out: *o1
  expect: {shape: [1,94,3,43], digest: ca894b9f33f5fa26d7a28c37f723e059906066e0c2a1ab45c73a650e0d212102}
- id: conv/layers/c4to47-in47x7-k5x5-bias-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [1,4,47,7], formula: *f33, view: stepped}
    w: {shape: [47,4,5,5], formula: *f46}
    bias: {shape: [47], formula: *f21}
  expect: {shape: [1,47,43,3], digest: "159d236e220e055fba82134914a267bc114a3f26816fd7a9c2ff38142827dd80"}
- id: conv/layers/n8-g33-c33to66-in8x8-k1x1-s3x3-w-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [3,3], groups: 33}
  inputs:
    x: {shape: [8,33,8,8], formula: *f61}
    w: {shape: [66,1,1,1], formula: *f43, view: channels-last}
  out: *o1
  expect: {shape: [8,66,3,3], digest: "2c2d6984d78fd6ad979c2ef53e711c360ca5856ba781f0748a20e5954f2e343f"}
- id: conv/layers/g2-c128to94-in61-k3-s2-d2-p2-bias-w-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: &a52 {strides: [2], pads: [2,2], dilations: [2], groups: 2}
  inputs:
    x: {shape: [1,128,61], formula: *f11}
    w: {shape: [94,64,3], formula: *f12, view: channels-last}
    bias: {shape: [94], formula: *f38}
  out: *o3
  expect: {shape: [1,94,31], digest: "00223dbf5c5066e652c3b1e59c56d908d692d8dd5c9ccd4d9b36790ef79553e1"}
- id: conv/layers/n16-c32to64-in3-k7-p4to0-bias-w-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [4,0]}
  inputs:
    x: {shape: [16,32,3], formula: *f21}
    w: {shape: [64,32,7], formula: *f49, view: channel-slice}
    bias: {shape: [64], formula: *f50}
  expect: {shape: [16,64,1], digest: "9939cecff12df009d6383ddff994b3fcc018195f42a15f6a1d70de91915da8a2"}
- id: conv/layers/n3-g16-c16to16-in1x59-k7x7-s2x2-p3x3
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 16}
  inputs:
    x: {shape: [3,16,1,59], formula: *f27}
    w: {shape: [16,1,7,7], formula: *f28}
  out: *o1
  expect: {shape: [3,16,1,30], digest: "133d572a931bf9fcd085e5955edbbf2f2a8a8f069cecf79ccc2b7b145555f009"}
- id: conv/layers/n8-c1to3-in1x56x56-k1x10x1-s2x2x2-bias-x-transposed-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [8,1,1,56,56], formula: *f33, view: transposed}
    w: {shape: [3,1,1,10,1], formula: *f46}
    bias: {shape: [3], formula: *f21}
  out: *o3
  expect: {shape: [8,3,1,24,28], digest: "9960ad5f4630e99606c3c5f7527e6ad73e502d7253d63e21bb0e5d9d185bb722"}
- id: conv/layers/c64to71-in65x3-k1x1-s1x2-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: &a53 {strides: [1,2]}
  inputs:
    x: {shape: [1,64,65,3], formula: *f27}
    w: {shape: [71,64,1,1], formula: *f54, view: channels-last}
    bias: {shape: [71], formula: *f33}
  out: *o1
  expect: {shape: [1,71,65,2], digest: f0304d5958b5e6f8d8f1c63ca6b7fb6928dc25204319ead7b7c3cfb80c6dfbdc}
- id: conv/layers/c32to45-in16x16-k1x1-w-stepped-x-channels-last
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [1,32,16,16], formula: *f40, view: channels-last}
    w: {shape: [45,32,1,1], formula: *f39, view: stepped}
  out: *o1
  expect: {shape: [1,45,16,16], digest: ef4117770761d69aa64897b7bd72ade64ef251576d429d5f5ecfa15ab41938bf}
- id: conv/layers/n3-c271to1-in4-k3-d3-p3-bias-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [3,3], dilations: [3]}
  inputs:
    x: {shape: [3,271,4], formula: *f30, view: channels-last}
    w: {shape: [1,271,3], formula: *f31, view: channel-slice}
    bias: *b23
  out: *o2
  expect: {shape: [3,1,4], digest: "7f496ff8911ba76344956cd8ccb79d5b5fcadd605f7929ec30412e046d3b6edf"}
- id: conv/layers/c31to32-in1x272-k2x2-s3x2-p1x4-bias-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [1,4,1,4]}
  inputs:
    x: {shape: [1,31,1,272], formula: *f52}
    w: {shape: [32,31,2,2], formula: *f39}
    bias: {shape: [32], formula: *f26}
  out: *o3
  expect: {shape: [1,32,1,140], digest: a2e4f86d453629bd0385b01ed7db7e895abd55ab4a20602498eed124c95b6d21}
- id: conv/layers/n16-c3to32-in3x137-k3x3-s3x3-x-transposed-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [16,3,3,137], formula: *f39, view: transposed}
    w: {shape: [32,3,3,3], formula: *f58}
  out: *o5
  expect: {shape: [16,32,1,45], digest: e27c7bb711e3731631caa93cd6cda44ee4da0750f3fd7181c4f04e24f958639c}
- id: conv/layers/g48-c48to192-in31x31-k6x6-s2x2-d6x6-bias-w-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2], dilations: [6,6], groups: 48}
  inputs:
    x: {shape: [1,48,31,31], formula: *f27}
    w: {shape: [192,1,6,6], formula: *f54, view: channels-last}
    bias: {shape: [192], formula: *f33}
  expect: {shape: [1,192,1,1], digest: "0cce9c30ce959bb65ec4b611702b0af42d997e4d5828a1b5942683ab782b96c4"}
- id: conv/layers/n16-c32to68-in1x37-k1x7-s2x2-d6x6-bias-w-offset
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], dilations: [6,6]}
  inputs:
    x: {shape: [16,32,1,37], formula: *f12}
    w: {shape: [68,32,1,7], formula: *f6, view: offset}
    bias: {shape: [68], formula: *f5}
  out: *o1
  expect: {shape: [16,68,1,1], digest: "707eff2370d223a158b9eeafd38d8d5d835c53726fae74ff0c29b264e6824450"}
- id: conv/layers/n3-g130-c130to130-in4x4-k3x3-s2x2-p1x1-bias-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 130}
  inputs:
    x: {shape: [3,130,4,4], formula: *f15, view: padded-rows}
    w: {shape: [130,1,3,3], formula: *f16, view: channels-last}
    bias: {shape: [130], formula: *f17}
  out: *o3
  expect: {shape: [3,130,2,2], digest: "5433a3ad62698b7ed9a1343b5f43141413179148d26371c5e5c3b783e8bbf44c"}
- id: conv/layers/c128to3-in127-k3-s4-p1-w-stepped-x-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a54 {strides: [4], pads: [1,1]}
  inputs:
    x: {shape: [1,128,127], formula: *f52, view: transposed}
    w: {shape: [3,128,3], formula: *f39, view: stepped}
  expect: {shape: [1,3,32], digest: "941142070056b84b56ddb1cddb4717f43095f6a2c5901c29500c5c6bccf4195b"}
- id: conv/layers/n8-c1to1-in65x33-k3x3-s3x1-d2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,1], dilations: [2,2]}
  inputs:
    x: {shape: [8,1,65,33], formula: *f39, view: channels-last}
    w: {shape: [1,1,3,3], formula: *f58, view: channels-last}
  out: *o3
  expect: {shape: [8,1,21,29], digest: a049824247a50170d5db44a346a7fa4ad531d140a1dd2dec84cd0bd59405f884}
- id: conv/layers/n3-c1to4-in32x32-k3x3-p0x1to0x0-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a42
  inputs:
    x: {shape: [3,1,32,32], formula: *f48, view: channels-last}
    w: {shape: [4,1,3,3], formula: *f33, view: channels-last}
    bias: {shape: [4], formula: *f20}
  out: *o3
  expect: {shape: [3,4,30,31], digest: "584e8c8cc48e3627fb727c38d027f2403cb82edc0d65d3e502a5dedad04c5603"}
- id: conv/layers/n3-g8-c256to384-in4x4-k1x1-s3x3-bias-w-channel-slice-x-stepped
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [3,3], groups: 8}
  inputs:
    x: {shape: [3,256,4,4], formula: *f21, view: stepped}
    w: {shape: [384,32,1,1], formula: *f41, view: channel-slice}
    bias: {shape: [384], formula: *f55}
  out: *o1
  expect: {shape: [3,384,2,2], digest: f28d8ecbfe49fed516324abbe6231342d3a2edb03e6c403af545bc77f36d9eaf}
- id: conv/layers/c64to23-in25x25-k1x1-s3x1-p1x4-bias-w-padded-rows-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,1], pads: [1,4,1,4]}
  inputs:
    x: {shape: [1,64,25,25], formula: *f21}
    w: {shape: [23,64,1,1], formula: *f41, view: padded-rows}
    bias: {shape: [23], formula: *f55}
  out: *o2
  expect: {shape: [1,23,9,33], digest: fe335b28b952329f29d737565fa457a52adda57dfde22c24b41cc998643b58f6}
- id: conv/layers/n8-g3-c144to12-in3x3-k11x2-s3x3-p5x0-bias-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [5,0,5,0], groups: 3}
  inputs:
    x: {shape: [8,144,3,3], formula: *f24, view: channels-last}
    w: {shape: [12,48,11,2], formula: *f29}
    bias: &b26 {shape: [12], data: 10 -20 20 26 20 10 -16 -14 6 18 10 -8}
  expect: {shape: [8,12,1,1], digest: f51983358fe8aa5ac32e314c2c3c48424771fea8046d81b0d5264cc0600f15de}
- id: conv/layers/c32to4-in1x44-k7x7-p3x3
  clauses: *c1
  dtypes: [float64]
  attrs: *a45
  inputs:
    x: {shape: [1,32,1,44], formula: *f29}
    w: {shape: [4,32,7,7], formula: *f30}
  out: *o1
  expect: {shape: [1,4,1,44], digest: d53c5094eee644e72c72e278140b5a23573c97596529ec755be38b005d2e1a63}
- id: conv/layers/c8to32-in36x36-k3x3-s3x3-bias
  clauses: *c2
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [1,8,36,36], formula: *f26}
    w: {shape: [32,8,3,3], formula: *f27}
    bias: {shape: [32], formula: *f25}
  expect: {shape: [1,32,12,12], digest: "3fa82be04f0c88ad548a0e02ee5b6c53add3dbbb5395e0049b52ef403aac015d"}
- id: conv/layers/n16-c1to64-in16x20-k4x4-d6x6-p1x1to2x1-bias-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [1,1,2,1], dilations: [6,6]}
  inputs:
    x: {shape: [16,1,16,20], formula: *f4}
    w: {shape: [64,1,4,4], formula: *f13}
    bias: {shape: [64], formula: *f22}
  out: *o6
  expect: {shape: [16,64,1,4], digest: eaf54d8b1ee083160af582a0e5ac3cf00f2f9258e370a5ec95d1f6c299a5a8dc}
- id: conv/layers/n9-g2-c8to192-in7x7-k3x4-d1x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {dilations: [1,2], groups: 2}
  inputs:
    x: {shape: [9,8,7,7], formula: *f21, view: channels-last}
    w: {shape: [192,4,3,4], formula: *f41, view: channels-last}
    bias: {shape: [192], formula: *f55}
  out: *o2
  expect: {shape: [9,192,5,1], digest: "2561dc20d97b6d3930bc72fe5211b295622c1b2cb2ce027e1c92e6ece9a841bd"}
- id: conv/layers/c3to192-in8x29-k1x11-d3x3-p0x1to2x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [0,1,2,1], dilations: [3,3]}
  inputs:
    x: {shape: [1,3,8,29], formula: *f33}
    w: {shape: [192,3,1,11], formula: *f46, view: channels-last}
    bias: {shape: [192], formula: *f21}
  out: *o3
  expect: {shape: [1,192,10,1], digest: "7bfac6d6620f67df678b9a6ed25e65f4280daf28859c5ac184369bb1ea98fe84"}
- id: conv/layers/c141to64-in1x64-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  inputs:
    x: {shape: [1,141,1,64], formula: *f21, view: channels-last}
    w: {shape: [64,141,1,1], formula: *f53, view: channels-last}
  out: *o2
  expect: {shape: [1,64,1,64], digest: a2d6976a8337be97df57f8ff2ced6c6ee930c83861739aad4bc3bdf39e4f2ac7}
- id: conv/layers/c268to3-in8x4-k5x5-p2x0to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [2,0,1,1]}
  inputs:
    x: {shape: [1,268,8,4], formula: *f29, view: channels-last}
    w: {shape: [3,268,5,5], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [1,3,7,1], digest: fb988aea7e589a663a87e6e4c54ef6f394024d064e41e092fdff56c317f661ef}
- id: conv/layers/n8-c1to3-in8x32-k5x5-p2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a31
  inputs:
    x: {shape: [8,1,8,32], formula: *f26}
    w: {shape: [3,1,5,5], formula: *f27}
  out: *o1
  expect: {shape: [8,3,8,32], digest: "6ab2509f0595df8595cff8ed5d310585eba802c857c36356ac0ba95e21997413"}
- id: conv/layers/n8-g8-c8to8-in8x8-k7x7-s2x2-p3x3-w-channels-last-y-padded-rows
  clauses: *c13
  dtypes: [float16]
  attrs: &a55 {strides: [2,2], pads: [3,3,3,3], groups: 8}
  inputs:
    x: {shape: [8,8,8,8], formula: *f40}
    w: {shape: [8,1,7,7], formula: *f39, view: channels-last}
  out: *o4
  expect: {shape: [8,8,4,4], digest: "52643c4d4f01a9d73cfebf24805fd72d06b8a63cb07b50b02f840507e504375d"}
- id: conv/layers/n9-c1to269-in2x16-k5x5-s4x4-d3x3-p6x6-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [6,6,6,6], dilations: [3,3]}
  inputs:
    x: {shape: [9,1,2,16], formula: *f21}
    w: {shape: [269,1,5,5], formula: *f41}
    bias: {shape: [269], formula: *f55}
  expect: {shape: [9,269,1,4], digest: f7998dc779e3bb0206ea9afabe9f4292ac724aa124b64f2fd01aaa1fa31c55e0}
- id: conv/layers/c45to1-in1x80-k3x10-s2x1-p1x4-bias-w-channel-slice-x-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [1,4,1,4]}
  inputs:
    x: {shape: [1,45,1,80], formula: *f24, view: stepped}
    w: {shape: [1,45,3,10], formula: *f29, view: channel-slice}
    bias: &b27 {shape: [1], data: "10"}
  out: *o1
  expect: {shape: [1,1,1,79], digest: "499712d791b8030fd9688a4903414e80acb35e4a8313bee76be0c13f9196e22c"}
- id: conv/layers/n3-c16to3-in38x16-k3x3-p0x0to1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a27
  inputs:
    x: {shape: [3,16,38,16], formula: *f10}
    w: {shape: [3,16,3,3], formula: *f35}
  out: *o1
  expect: {shape: [3,3,37,15], digest: "8a9c9425e8546d5b1a681457a2e53bda782c6225f7dc495264f8a68b5c2878fd"}
- id: conv/layers/c21to4-in33x33-k1x1-d2x2-p3x1to2x2-bias-x-padded-rows-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [3,1,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,21,33,33], formula: *f40, view: padded-rows}
    w: {shape: [4,21,1,1], formula: *f39}
    bias: &b28 {shape: [4], data: -8 -6 -22 24}
  out: *o4
  expect: {shape: [1,4,38,36], digest: "101c903e02006bd2340a456b34e5b30b9cee38b2b70102c59a1da8a75e9e09b1"}
- id: conv/layers/c32to31-in10x13x4-k1x1x1-bias-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    x: {shape: [1,32,10,13,4], formula: *f27}
    w: {shape: [31,32,1,1,1], formula: *f54}
    bias: {shape: [31], formula: *f33}
  out: *o5
  expect: {shape: [1,31,10,13,4], digest: "6c5329d14b60fba1c735d8efc37d10d3f2ed818f120384cf4eaa119ab6355f7f"}
- id: conv/layers/c44to128-in1x65x4-k1x1x1-s4x4x4-w-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a56 {strides: [4,4,4]}
  inputs:
    x: {shape: [1,44,1,65,4], formula: *f21}
    w: {shape: [128,44,1,1,1], formula: *f41, view: transposed}
  expect: {shape: [1,128,1,17,1], digest: bc0e2bd8ebfe4a2638313a966d4fd1e4e02b3774b737e91beca9e365cfdca440}
- id: conv/layers/c269to3-in8x3-k3x3-s2x2-p1x1-x-transposed-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [1,269,8,3], formula: *f31, view: transposed}
    w: {shape: [3,269,3,3], formula: *f32}
  out: *o3
  expect: {shape: [1,3,4,2], digest: dc37d1a953692f0f3c32b8bb3c93dbf6148922e15d900611bbb87cbe40c0cc4a}
- id: conv/layers/n8-c3to79-in13x13-k3x3-s4x4-p1x1-bias-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a57 {strides: [4,4], pads: [1,1,1,1]}
  inputs:
    x: {shape: [8,3,13,13], formula: *f39, view: channels-last}
    w: {shape: [79,3,3,3], formula: *f26}
    bias: {shape: [79], formula: *f17}
  expect: {shape: [8,79,4,4], digest: "3aa50be8009261acfc63927426af06cac2aa4d7e32ad18923e1f8fc9cecb9bfd"}
- id: conv/layers/n16-c96to3-in1x1-k5x5-p2x2-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: *a31
  inputs:
    x: {shape: [16,96,1,1], formula: *f31}
    w: {shape: [3,96,5,5], formula: *f32, view: channels-last}
  out: *o3
  expect: {shape: [16,3,1,1], digest: "25726e117d475e804381edeaf26c98a68811d9aae0a0c64b516908c8689cf52f"}
- id: conv/layers/n3-g33-c33to33-in16x16-k7x7-s11x3-p2x0to0x2-bias-y-transposed-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [11,3], pads: [2,0,0,2], groups: 33}
  inputs:
    x: {shape: [3,33,16,16], formula: *f54}
    w: {shape: [33,1,7,7], formula: *f33}
    bias: {shape: [33], formula: *f20}
  out: &o13 {view: transposed, fill: finite}
  expect: {shape: [3,33,2,4], digest: "2872fe9790de17f344ef4e0966af1c2de0a4acd934cac2acb893c243a82718e8"}
- id: conv/layers/n17-c29to96-in8-k1-s2-w-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: *a34
  inputs:
    x: {shape: [17,29,8], formula: *f26}
    w: {shape: [96,29,1], formula: *f27, view: channel-slice}
  expect: {shape: [17,96,4], digest: c1fa96eb35cbc34a1da9c98573852e1f7d5baff6cf2a48673a5f96b552b2a91b}
- id: conv/layers/n8-g2-c62to42-in3x3-k4x4-p1x1to0x0-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {pads: [1,1,0,0], groups: 2}
  inputs:
    x: {shape: [8,62,3,3], formula: *f47}
    w: {shape: [42,31,4,4], formula: *f39}
    bias: {shape: [42], formula: *f26}
  expect: {shape: [8,42,1,1], digest: "78dcac8d1b1347b5689fa395ac5eb584ab0e862f4c5e1129ab59a5167340b2cc"}
- id: conv/layers/n16-c4to64-in9x9-k1x1-s3x3-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a10
  inputs:
    x: {shape: [16,4,9,9], formula: *f8}
    w: {shape: [64,4,1,1], formula: *f7}
    bias: {shape: [64], formula: *f34}
  out: *o1
  expect: {shape: [16,64,3,3], digest: d7650a03593de9719a13c7212ec2fced9afbe3466333a642efb4a766cebe437e}
- id: conv/layers/n17-c32to71-in3x3-k3x3-s2x2-p0x0to1x1-bias-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: &a58 {strides: [2,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [17,32,3,3], formula: *f46}
    w: {shape: [71,32,3,3], formula: *f21}
    bias: {shape: [71], formula: *f41}
  out: *o11
  expect: {shape: [17,71,1,1], digest: "47d423a64e76165c2a425d8149ac045e7219e08005064b9614ebfe02bad2aa60"}
- id: conv/layers/n3-c1to4-in1x11x128-k3x1x11-s2x2x2-d2x2x2-p2x0x10-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [2,0,10,2,0,10], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,1,1,11,128], formula: *f40}
    w: {shape: [4,1,3,1,11], formula: *f39, view: channels-last}
  out: *o1
  expect: {shape: [3,4,1,6,64], digest: "2d6a8b00e03bdbeb7b35272972223f82c711ce68f917f9700319c74b78967853"}
- id: conv/layers/c3to3-in56x56-k3x3-s2x2-p1x1-w-offset-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [1,3,56,56], formula: *f21}
    w: {shape: [3,3,3,3], formula: *f41, view: offset}
  out: *o2
  expect: {shape: [1,3,28,28], digest: "313f54409c9e7f5c9de10ac41d25a6e1a2717f4a30adceddbd72def61cfb2b95"}
- id: conv/layers/c47to64-in1x7-k1x10-s2x2-p0x4-w-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,4,0,4]}
  inputs:
    x: {shape: [1,47,1,7], formula: *f60}
    w: {shape: [64,47,1,10], formula: *f27, view: padded-rows}
  expect: {shape: [1,64,1,3], digest: "2881e872901fcfb0c6c708da2e6fd0ddf825e5eb47b1d6ca158cc417fdf43a35"}
- id: conv/layers/n3-c64to64-in8x8-k5x1-s3x3-d2x2-p1x4to2x0-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [1,4,2,0], dilations: [2,2]}
  inputs:
    x: {shape: [3,64,8,8], formula: *f35}
    w: {shape: [64,64,5,1], formula: *f36, view: channels-last}
  out: *o1
  expect: {shape: [3,64,1,4], digest: f3715c65e6ad4bdcccfce3200c0fdd4d4613960da027d80a7172c8487e9184e1}
- id: conv/layers/c64to32-in14x14-k3x3-s4x4-d6x6-p5x4to6x5-x-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [5,4,6,5], dilations: [6,6]}
  inputs:
    x: {shape: [1,64,14,14], formula: *f31, view: channel-slice}
    w: {shape: [32,64,3,3], formula: *f32}
  expect: {shape: [1,32,4,3], digest: "88a504fb41937a5f88033d1aae990ec03a91ac5d834dcde5de1a864007e10438"}
- id: conv/layers/n16-g16-c16to16-in33-k3-d2-p1to2-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [1,2], dilations: [2], groups: 16}
  inputs:
    x: {shape: [16,16,33], formula: *f27}
    w: {shape: [16,1,3], formula: *f54}
  expect: {shape: [16,16,32], digest: "3bbb0fec936ae5b689f9e7aab8d6b6db3070a43a6cea1261c8862231f9aceda2"}
- id: conv/layers/g144-c144to144-in5x5-k3x3-s2x2-d1x6-p1x6-x-stepped-y-offset
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,6,1,6], dilations: [1,6], groups: 144}
  inputs:
    x: {shape: [1,144,5,5], formula: *f13, view: stepped}
    w: {shape: [144,1,3,3], formula: *f14}
  out: *o12
  expect: {shape: [1,144,3,3], digest: bb926bf18c6108f0c628a8744c6ae4cf41d83c0b5a3b462362e3f3d257ee4e28}
- id: conv/layers/g2-c2to2-in1x32x32-k1x3x10-p0x1x4-bias-w-channels-last-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [0,1,4,0,1,4], groups: 2}
  inputs:
    x: {shape: [1,2,1,32,32], formula: *f52}
    w: {shape: [2,1,1,3,10], formula: *f39, view: channels-last}
    bias: {shape: [2], formula: *f26}
  out: *o6
  expect: {shape: [1,2,1,32,31], digest: "14fb9dd943ac2f18a2de0d5927d645feecea79502377b3eccd09522a1b99dc7e"}
- id: conv/layers/g48-c48to144-in1x1x29-k3x3x3-s2x2x2-d3x3x3-p3x3x3-bias-x-channel-slice-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [3,3,3,3,3,3], dilations: [3,3,3], groups: 48}
  inputs:
    x: {shape: [1,48,1,1,29], formula: *f27, view: channel-slice}
    w: {shape: [144,1,3,3,3], formula: *f28}
    bias: {shape: [144], formula: *f34}
  out: *o3
  expect: {shape: [1,144,1,1,15], digest: "8ca55572cebef0875799506d3317ac5700752813d40252c7848d4a3237f221c0"}
- id: conv/layers/g2-c2to16-in65x72-k3x3-s3x3-d2x2-p2x2-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [2,2,2,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,2,65,72], formula: *f58}
    w: {shape: [16,1,3,3], formula: *f27}
  expect: {shape: [1,16,22,24], digest: "78a1dbb7fcc068182cac602b1378e7c975f6ce5b0fa2bc4957c47772f28a783c"}
- id: conv/layers/c16to1-in32x32-k3x3-s2x2-p1x1-bias-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [1,16,32,32], formula: *f27}
    w: {shape: [1,16,3,3], formula: *f54}
    bias: {shape: [1], formula: *f33}
  out: *o9
  expect: {shape: [1,1,16,16], digest: "817fa326bbb9c4f5248a0937c4652deb1ce03033604618ec51ed7ac04599991b"}
- id: conv/layers/n16-c64to45-in3x3-k3x3-bias-w-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [float64]
  inputs:
    x: {shape: [16,64,3,3], formula: *f19}
    w: {shape: [45,64,3,3], formula: *f23, view: channels-last}
    bias: {shape: [45], formula: *f17}
  out: *o6
  expect: {shape: [16,45,1,1], digest: "0edb813b1ea8c29280ef6f54cdcb6ebbe54e3578d6f56ed792f35c4ae08bf953"}
- id: conv/layers/n9-g37-c37to37-in3x3x3-k3x3x3-s3x3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3,3,3], groups: 37}
  inputs:
    x: {shape: [9,37,3,3,3], formula: *f39, view: channels-last}
    w: {shape: [37,1,3,3,3], formula: *f58, view: channels-last}
  out: *o3
  expect: {shape: [9,37,1,1,1], digest: a7f6aaa8bbcca1999148ba90b9e519a3b7f9ca94bd153baaf23dfcaae48265c9}
- id: conv/layers/n8-c1to1-in39x39-k3x3-p1x1-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [8,1,39,39], formula: *f39, view: channels-last}
    w: {shape: [1,1,3,3], formula: *f60}
  out: *o3
  expect: {shape: [8,1,39,39], digest: "3d24e10842ca31ad49a44fde26b47fa9d4eadd614a9f3a3784dcfae87b902525"}
- id: conv/layers/n8-c1to64-in7x29-k7x7-bias-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [8,1,7,29], formula: *f21}
    w: {shape: [64,1,7,7], formula: *f49}
    bias: {shape: [64], formula: *f50}
  out: *o2
  expect: {shape: [8,64,1,23], digest: "29fbc53ef72fade0e47626d9c0d1437c7db2d629824c07749fb9e9309fa52f6c"}
- id: conv/layers/n8-g2-c2to2-in3x155-k1x5-s2x2-d2x1-p0x1to0x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,1,0,2], dilations: [2,1], groups: 2}
  inputs:
    x: {shape: [8,2,3,155], formula: *f37, view: channels-last}
    w: {shape: [2,1,1,5], data: 4 4 4 2 -1 -3 2 4 -2 -3, view: channels-last}
    bias: &b29 {shape: [2], data: -8 -6}
  out: *o3
  expect: {shape: [8,2,2,77], digest: "6b3e22fbd85ef4a7d586e2317d6a8838c664e8d05c6fffcc6ed1e6df017d1b02"}
- id: conv/layers/c31to64-in48-k5-d2-p4-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [4,4], dilations: [2]}
  inputs:
    x: {shape: [1,31,48], formula: *f12, view: channels-last}
    w: {shape: [64,31,5], formula: *f6, view: channels-last}
  expect: {shape: [1,64,48], digest: f7508d213b82a06ff68923deba0f0c4d1610635d69bdd92844c56f2e40ca571a}
- id: conv/layers/n3-g2-c8to54-in9x5-k1x8-s2x2-p0x4to0x3-bias-x-transposed-y-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,4,0,3], groups: 2}
  inputs:
    x: {shape: [3,8,9,5], formula: *f21, view: transposed}
    w: {shape: [54,4,1,8], formula: *f49}
    bias: {shape: [54], formula: *f50}
  out: *o4
  expect: {shape: [3,54,5,3], digest: "038f9c537d403e408e8eea33ae713ac52d759e501a097f7c4ad11fae687f5591"}
- id: conv/layers/g2-c2to512-in8x8-k3x3-s3x3-p1x1-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,8,8], formula: *f48}
    w: {shape: [512,1,3,3], formula: *f33}
  out: *o2
  expect: {shape: [1,512,3,3], digest: d066d38309ef9a817d27bd5518c640395dc327e408457e76136f9a05f6fe1f81}
- id: conv/layers/c96to1-in2x2x32-k11x1x3-s2x2x2-p5x0x1to4x0x0-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [5,0,1,4,0,0]}
  inputs:
    x: {shape: [1,96,2,2,32], formula: *f23}
    w: {shape: [1,96,11,1,3], formula: *f24}
  out: *o3
  expect: {shape: [1,1,1,1,16], digest: "6c4ecd72e607a09b7a88c23c701e74c108be4cfe9e7213ce311872a5e82a2ba3"}
- id: conv/layers/n16-g272-c272to272-in1x1-k1x1-bias-w-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {groups: 272}
  inputs:
    x: {shape: [16,272,1,1], formula: *f51}
    w: {shape: [272,1,1,1], formula: *f63, view: channels-last}
    bias: {shape: [272], formula: *f34}
  expect: {shape: [16,272,1,1], digest: "649b5a2e6f8f83dc2b2c00c033617fdd7b3e122eac131533d19375ffc29d9d49"}
- id: conv/layers/n3-g144-c144to144-in1x29-k1x1-bias-x-stepped-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {groups: 144}
  inputs:
    x: {shape: [3,144,1,29], formula: *f54, view: stepped}
    w: {shape: [144,1,1,1], formula: *f33}
    bias: {shape: [144], formula: *f20}
  expect: {shape: [3,144,1,29], digest: "7f0b6df403d4facd020b2024924f4f0db3ed59bf35ae48319267edad9810c505"}
- id: conv/layers/c64to128-in111-k1-s3-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a11
  inputs:
    x: {shape: [1,64,111], formula: *f33}
    w: {shape: [128,64,1], formula: *f56, view: channels-last}
  out: *o3
  expect: {shape: [1,128,37], digest: c8c18c3b88469624cfb59aa4c998b3d86cc632373bcab255dfe72e485d054824}
- id: conv/layers/n16-c1to3-in1x263-k1x1-s2x2-bias-w-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [16,1,1,263], formula: *f63}
    w: {shape: [3,1,1,1], data: 5 9 4, view: channels-last}
    bias: *b6
  out: *o6
  expect: {shape: [16,3,1,132], digest: "64579cb26c79b9f6ed0c7fdf860f926900588601c27e6f09eeba4b4a3da18a23"}
- id: conv/layers/g3-c87to87-in32-k3-p5to2-x-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {pads: [5,2], groups: 3}
  inputs:
    x: {shape: [1,87,32], formula: *f28, view: channels-last}
    w: {shape: [87,29,3], formula: *f33}
  expect: {shape: [1,87,37], digest: "4ec69624c66bc18e27cb30bcc5d4a138ffe569691088d59623e309b523552dc7"}
- id: conv/layers/c1to23-in7x82x32-k4x1x4-s2x2x2-d2x2x2-w-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,1,7,82,32], formula: *f21}
    w: {shape: [23,1,4,1,4], formula: *f49, view: transposed}
  expect: {shape: [1,23,1,41,13], digest: "4c375e524a07993f3f05589a1ef5ab543f51b998c0102ce0d74dec3af1362a52"}
- id: conv/layers/g48-c48to48-in141-k4-s3-d3-x-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3], dilations: [3], groups: 48}
  inputs:
    x: {shape: [1,48,141], formula: *f58, view: channels-last}
    w: {shape: [48,1,4], formula: *f27}
  out: *o1
  expect: {shape: [1,48,44], digest: f9dde0d4ae0a265a7384ab2efe386e1ac6e0ff1f9e83a486c76baaa77c389f12}
- id: conv/layers/n16-c8to3-in1x32-k7x7-s4x2-d4x2-p12x6-bias-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4,2], pads: [12,6,12,6], dilations: [4,2]}
  inputs:
    x: {shape: [16,8,1,32], formula: *f48, view: offset}
    w: {shape: [3,8,7,7], formula: *f33}
    bias: {shape: [3], formula: *f20}
  expect: {shape: [16,3,1,16], digest: "80caac39af5a4496d02b6d05fde04a6f78af4b65ccbade3861265708182e63ce"}
- id: conv/layers/c32to32-in1x3x64-k1x1x1-s2x2x2-p1x5x5-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,5,5,1,5,5]}
  inputs:
    x: {shape: [1,32,1,3,64], formula: *f52, view: channels-last}
    w: {shape: [32,32,1,1,1], formula: *f39}
  expect: {shape: [1,32,2,7,37], digest: "863e880a80e871bfc4c435a5811a44a87ba26116a754f2f04396b65ca3a85f1c"}
- id: conv/layers/c47to80-in65x1-k1x1-bias-w-channels-last-x-transposed
  clauses: *c7
  dtypes: [float16]
  inputs:
    x: {shape: [1,47,65,1], formula: *f28, view: transposed}
    w: {shape: [80,47,1,1], formula: *f33, view: channels-last}
    bias: {shape: [80], formula: *f38}
  expect: {shape: [1,80,65,1], digest: "24803ac250b51ffbfd1914cdc110cd3524b503538d34129eb7fa7136dac52615"}
- id: conv/layers/c4to96-in18x32-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,4,18,32], formula: *f27, view: channels-last}
    w: {shape: [96,4,2,2], formula: *f48, view: channels-last}
  out: *o2
  expect: {shape: [1,96,9,16], digest: "38a9114946f41af56151ef13c3937a08b31c9c5c63beb4aa63bf0e171cbf07e9"}
- id: conv/layers/g2-c62to48-in21x21-k1x1-s1x2-bias-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [1,2], groups: 2}
  inputs:
    x: {shape: [1,62,21,21], formula: *f28}
    w: {shape: [48,31,1,1], formula: *f33}
    bias: {shape: [48], formula: *f38}
  out: *o3
  expect: {shape: [1,48,21,11], digest: "09bd525bcb740801d987c5e3c39923a85aa7575a385f5abcda7ae78f1818eba3"}
- id: conv/layers/n3-g48-c48to48-in2x27-k3x3-s2x2-p0x0to1x1-bias
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 48}
  inputs:
    x: {shape: [3,48,2,27], formula: *f37}
    w: {shape: [48,1,3,3], formula: *f15}
    bias: {shape: [48], formula: *f42}
  expect: {shape: [3,48,1,13], digest: b416aae0a6cc64039d7ea510dc7bd8461274cd16281e38248d0c3a57a51e5ed4}
- id: conv/layers/g35-c35to35-in47-k4-p0to1-w-channel-slice-y-padded-rows-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {pads: [0,1], groups: 35}
  inputs:
    x: {shape: [1,35,47], formula: *f33}
    w: {shape: [35,1,4], formula: *f56, view: channel-slice}
  out: *o4
  expect: {shape: [1,35,45], digest: f713080b196188021a46352c2ebdb10346e5c820d875727bd25933fc27dbba5c}
- id: conv/layers/n16-g48-c48to48-in3x3-k1x1-s4x4-bias-x-offset-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a26
  inputs:
    x: {shape: [16,48,3,3], formula: *f45, view: offset}
    w: {shape: [48,1,1,1], formula: &f64 {seed: 8, low: -9, high: 9}}
    bias: {shape: [48], formula: *f55}
  out: *o3
  expect: {shape: [16,48,1,1], digest: "0b8e035f877d62dc82692e8c5196ef4d489f84d2194899677b7f69c2a87c5ed2"}
- id: conv/layers/n17-c1to1-in12x45-k1x1-bias-w-stepped-x-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [float16]
  inputs:
    x: {shape: [17,1,12,45], formula: *f59, view: channels-last}
    w: {shape: [1,1,1,1], data: "8", view: stepped}
    bias: *b25
  out: *o6
  expect: {shape: [17,1,12,45], digest: "4b9775017fb52ae5f8294f08dc2fd7a715e17889946c537fbd605a2c5b0cd1f5"}
- id: conv/layers/n16-c3to45-in8x4-k3x3-s4x4-p0x1to0x0-bias-w-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [0,1,0,0]}
  inputs:
    x: {shape: [16,3,8,4], formula: *f39}
    w: {shape: [45,3,3,3], formula: *f60, view: padded-rows}
    bias: {shape: [45], formula: *f27}
  out: *o3
  expect: {shape: [16,45,2,1], digest: "268a6981d9acac60afa80bb36ce6d9c6cc256b593199e8edc16ee267d33c5e65"}
- id: conv/layers/c64to29-in9x25-k1x1-d4x4-p4x3-x-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [4,3,4,3], dilations: [4,4]}
  inputs:
    x: {shape: [1,64,9,25], formula: *f27, view: channels-last}
    w: {shape: [29,64,1,1], formula: *f54}
  expect: {shape: [1,29,17,31], digest: "2c26c576ae6b4752886954cc46d48c703f73b5bd53ad80ec464fc4dbc66f3691"}
- id: conv/layers/n3-c1to32-in44x44-k3x3-s3x1-p1x1to0x0-w-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [1,1,0,0]}
  inputs:
    x: {shape: [3,1,44,44], formula: *f27}
    w: {shape: [32,1,3,3], formula: *f48, view: stepped}
  expect: {shape: [3,32,15,43], digest: "19a2d449bbc6839faa128bd68fe2ece411ec8659effe3403b5b1bb816bab314e"}
- id: conv/layers/n16-g2-c2to2-in65x2-k3x3-s2x2-p4x4-bias-w-stepped-x-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [4,4,4,4], groups: 2}
  inputs:
    x: {shape: [16,2,65,2], formula: *f60, view: channels-last}
    w: {shape: [2,1,3,3], formula: *f27, view: stepped}
    bias: {shape: [2], formula: *f28}
  out: *o1
  expect: {shape: [16,2,36,4], digest: "98ef7023bf16ad4afbaf20501a35b0600349af21483ebfbd5c50ec92ad894836"}
- id: conv/layers/n8-g9-c9to9-in8x32-k1x4-p0x1-x-transposed-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {pads: [0,1,0,1], groups: 9}
  inputs:
    x: {shape: [8,9,8,32], formula: *f60, view: transposed}
    w: {shape: [9,1,1,4], formula: *f27}
  out: *o1
  expect: {shape: [8,9,8,31], digest: "120efea9df0cff12a28596681e6ec4aecc137bfaaddc2455b1c74c49cabc41d2"}
- id: conv/layers/c3to256-in1x5-k3x3-s2x2-p1x1-w-channel-slice-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [1,3,1,5], data: -3 1 -1 1 -2 -3 -1 1 -1 2 2 2 -1 -2 1, view: channels-last}
    w: {shape: [256,3,3,3], formula: *f28, view: channel-slice}
  out: *o13
  expect: {shape: [1,256,1,3], digest: "08d6a999f25d515181b9330f33ea3c88ecd25626395b36de70a07c44ad7e82cc"}
- id: conv/layers/g2-c2to4-in66x133-k8x3-s3x3-p3x1-w-channels-last-x-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [3,1,3,1], groups: 2}
  inputs:
    x: {shape: [1,2,66,133], formula: *f27, view: channels-last}
    w: {shape: [4,1,8,3], formula: *f54, view: channels-last}
  out: *o1
  expect: {shape: [1,4,22,45], digest: "1842a9d444e9e8b69acb38eb261d5002b360b685758788056bbda34adf7740d7"}
- id: conv/layers/n8-g33-c33to33-in8x2-k5x5-s2x2-p2x2-bias-w-channel-slice-x-stepped
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 33}
  inputs:
    x: {shape: [8,33,8,2], formula: *f39, view: stepped}
    w: {shape: [33,1,5,5], formula: *f26, view: channel-slice}
    bias: {shape: [33], formula: *f17}
  expect: {shape: [8,33,4,1], digest: "34093f2e38a21abe69332fd9bed1a4f2bbcf76125a5b02e38921f0d1c8963dc6"}
- id: conv/layers/c8to64-in8x284-k3x3-s4x4-p1x1-bias-x-offset
  clauses: *c7
  dtypes: [float16]
  attrs: *a57
  inputs:
    x: {shape: [1,8,8,284], formula: *f20, view: offset}
    w: {shape: [64,8,3,3], formula: *f21}
    bias: {shape: [64], formula: *f22}
  out: *o1
  expect: {shape: [1,64,2,71], digest: "40961c94d019e4c1f71a6facdf4ba3ca9282a33896e286592d8ad62e463a1095"}
- id: conv/layers/g16-c16to16-in8x27-k3x3-bias-w-offset-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a30
  inputs:
    x: {shape: [1,16,8,27], formula: *f7}
    w: {shape: [16,1,3,3], formula: *f3, view: offset}
    bias: {shape: [16], formula: *f38}
  out: *o3
  expect: {shape: [1,16,6,25], digest: "44163e43b9d407065d0d8cc49ec0f103453f62a4479e438728d9d416369e3b07"}
- id: conv/layers/c64to4-in1x1-k5x5-p2x2-bias-y-offset
  clauses: *c7
  dtypes: [float64]
  attrs: *a31
  inputs:
    x: {shape: [1,64,1,1], formula: *f24}
    w: {shape: [4,64,5,5], formula: *f29}
    bias: *b19
  out: *o11
  expect: {shape: [1,4,1,1], data: -2 -6 24 26}
- id: conv/layers/g8-c8to8-in3x32x32-k2x8x2-d2x2x2-bias-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {dilations: [2,2,2], groups: 8}
  inputs:
    x: {shape: [1,8,3,32,32], formula: *f39}
    w: {shape: [8,1,2,8,2], formula: *f58}
    bias: {shape: [8], formula: *f27}
  out: *o3
  expect: {shape: [1,8,1,18,30], digest: "5bc0457756b9f47b1266eb35f619a8491b59964d3d4310c430d2eae766470072"}
- id: conv/layers/n16-c1to64-in3x64-k3x3-s2x2-bias-w-channels-last-x-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [16,1,3,64], formula: *f21, view: transposed}
    w: {shape: [64,1,3,3], formula: *f49, view: channels-last}
    bias: {shape: [64], formula: *f50}
  expect: {shape: [16,64,1,31], digest: "97c468740cccac3908a6a5a1ede6b3781030b96aa8800745574c2043e5762c4d"}
- id: conv/layers/n3-c45to32-in9x16-k1x1-bias-x-stepped
  clauses: *c7
  dtypes: [float64]
  inputs:
    x: {shape: [3,45,9,16], formula: *f39, view: stepped}
    w: {shape: [32,45,1,1], formula: *f26}
    bias: {shape: [32], formula: *f17}
  out: *o1
  expect: {shape: [3,32,9,16], digest: d8144612791257323afa8fcb577f49a4d2689a4f459288bb475ed6bef06e6bb9}
- id: conv/layers/n8-c47to4-in1x40-k1x1-p2x2to0x3-bias-w-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [2,2,0,3]}
  inputs:
    x: {shape: [8,47,1,40], formula: *f58}
    w: {shape: [4,47,1,1], formula: *f27, view: channel-slice}
    bias: {shape: [4], formula: *f28}
  expect: {shape: [8,4,3,45], digest: "1ef16dc53e5cb21a06615460d1f5bd9fb3bf6eefa590029ffcf40bc64d6f3f94"}
- id: conv/layers/g16-c64to48-in2x64-k2x2-s2x2-y-transposed-wide
  clauses: *c10
  dtypes: [float64]
  attrs: *a46
  inputs:
    x: {shape: [1,64,2,64], formula: *f54}
    w: {shape: [48,4,2,2], formula: *f33}
  out: *o13
  expect: {shape: [1,48,1,32], digest: "2603b5da0e924fdb2b43321fed4d0264b7d61f2fed1270bf91573613bf1414cb"}
- id: conv/layers/n17-c3to64-in8x3-k5x5-s2x2-p2x1to1x2-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,1,1,2]}
  inputs:
    x: {shape: [17,3,8,3], formula: *f46}
    w: {shape: [64,3,5,5], formula: *f21}
  out: *o2
  expect: {shape: [17,64,4,1], digest: "8a3ba648007849f67bb60d47363c9811de87d6d6769305c8ab63182780c012c7"}
- id: conv/layers/n3-c80to45-in48-k3-s3-p1-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: &a59 {strides: [3], pads: [1,1]}
  inputs:
    x: {shape: [3,80,48], formula: *f60}
    w: {shape: [45,80,3], formula: *f27, view: channels-last}
    bias: {shape: [45], formula: *f28}
  expect: {shape: [3,45,16], digest: "7ba2719694686ad91104eca61ea298abb344c2a19f4ea9adad58465cc8d81b24"}
- id: conv/layers/n8-g2-c2to134-in3x64-k3x3-s3x3-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a37
  inputs:
    x: {shape: [8,2,3,64], formula: *f52}
    w: {shape: [134,1,3,3], formula: *f39}
  expect: {shape: [8,134,1,21], digest: "8b705f393b45071c06ecdf28b39cb7c78679754e5ccae74ff29a29e6740161d3"}
- id: conv/layers/c64to1-in5x44-k5x5-s2x2-p0x0to1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a58
  inputs:
    x: {shape: [1,64,5,44], formula: *f29}
    w: {shape: [1,64,5,5], formula: *f30}
    bias: *b22
  out: *o1
  expect: {shape: [1,1,1,21], digest: "0d7823b460a25aa2bd77e2a3a391495898e9c3378cb86b5e4098ce8e6f3cc3ec"}
- id: conv/layers/c1to68-in1x258-k3x3-p1x0-w-transposed-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [1,0,1,0]}
  inputs:
    x: {shape: [1,1,1,258], formula: *f21}
    w: {shape: [68,1,3,3], formula: *f53, view: transposed}
  expect: {shape: [1,68,1,256], digest: a24cb8ecaa677a1cbed781f637d879179ca8991b16dede362dd1119f846955b2}
- id: conv/layers/c45to4-in8x64-k4x4-s4x4-bias-w-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a13
  inputs:
    x: {shape: [1,45,8,64], formula: *f32}
    w: {shape: [4,45,4,4], formula: *f62, view: channels-last}
    bias: {shape: [4], data: 10 -30 -4 -24}
  expect: {shape: [1,4,2,16], digest: "1604b0f56eeae1e40c8120f26717ab84a695917ddf5c7fd521f900bec21910a7"}
- id: conv/layers/g2-c6to64-in67x37-k4x4-s4x4-y-channel-slice-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a40
  inputs:
    x: {shape: [1,6,67,37], formula: *f21}
    w: {shape: [64,3,4,4], formula: *f49}
  out: *o6
  expect: {shape: [1,64,16,9], digest: a6d8b0e37d1bd3ec55f27f98eedc08eff98aa43c7beb0261cd8fcbbd3325381f}
- id: conv/layers/n3-g2-c32to64-in2x47-k3x3-s2x2-d2x2-p1x1to2x2-bias-x-transposed-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,1,2,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,32,2,47], formula: *f47, view: transposed}
    w: {shape: [64,16,3,3], formula: *f39}
    bias: {shape: [64], formula: *f26}
  expect: {shape: [3,64,1,23], digest: ed92029887b2a6fb4c1e840c676aa06cc9cbfe053596834da4c5f80ee082b9e1}
- id: conv/layers/n3-c4to29-in72x8-k3x3-s2x2-p0x0to1x1-bias-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: *a58
  inputs:
    x: {shape: [3,4,72,8], formula: *f21, view: padded-rows}
    w: {shape: [29,4,3,3], formula: *f41}
    bias: {shape: [29], formula: *f55}
  expect: {shape: [3,29,36,4], digest: "296fe4098366f0aa3ccd76d48700690d239f8437d1874c5508a9a553c0248abd"}
- id: conv/layers/c3to3-in66x3-k5x5-p2x2-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a31
  inputs:
    x: {shape: [1,3,66,3], formula: *f39, view: channels-last}
    w: {shape: [3,3,5,5], formula: *f26, view: channels-last}
    bias: *b7
  out: *o1
  expect: {shape: [1,3,66,3], digest: e4cdeb6fc61cd1d5acaf23c21e3c4713e247e8a36d40287b9535f612c6d7c776}
- id: conv/layers/n2-c1to44-in16x16-k3x3-p1x1-bias-x-stepped-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [2,1,16,16], formula: *f4, view: stepped}
    w: {shape: [44,1,3,3], formula: *f13}
    bias: {shape: [44], formula: *f22}
  out: *o8
  expect: {shape: [2,44,16,16], digest: "98e59c2770a738b42cc585ae819e67fcd3b7e0c5be58646b0bcf8247c6a613b7"}
- id: conv/layers/c4to32-in56x56-k3x3-s2x2-p1x1-bias-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [1,4,56,56], formula: *f27, view: channel-slice}
    w: {shape: [32,4,3,3], formula: *f54, view: channels-last}
    bias: {shape: [32], formula: *f33}
  out: *o3
  expect: {shape: [1,32,28,28], digest: bdbf34021f360b442fb7f6c7401dc8602e2b9fba2ca55fe9a2f117b668f0020f}
- id: conv/layers/n17-g2-c2to262-in3x3-k1x1-w-channels-last-x-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: *a22
  inputs:
    x: {shape: [17,2,3,3], formula: *f63, view: channels-last}
    w: {shape: [262,1,1,1], formula: *f61, view: channels-last}
  expect: {shape: [17,262,3,3], digest: "82d2ae55da3433047ca43c31c42768b979f9c89ff3c5e09d42c419be90c7ae0a"}
- id: conv/layers/n16-c1to4-in239-k3-s3-w-channel-slice-y-padded-rows-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [16,1,239], formula: *f48}
    w: {shape: [4,1,3], formula: *f33, view: channel-slice}
  out: *o4
  expect: {shape: [16,4,79], digest: "1ca6c37c91c47b6b40aa11db05b1dad581d658ef460bac612edc0b711b038268"}
- id: conv/layers/c96to144-in1x4x4-k1x1x1-s2x2x2-d3x3x3-p0x2x1to1x1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [0,2,1,1,1,1], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,96,1,4,4], formula: *f26, view: channels-last}
    w: {shape: [144,96,1,1,1], formula: *f27, view: channels-last}
    bias: {shape: [144], formula: *f25}
  out: *o3
  expect: {shape: [1,144,1,4,3], digest: "0fb8ff429847da879f2d6061e1571eee31aefc228a91cbcdc56e1f2148073e49"}
- id: conv/layers/n17-g2-c26to128-in3x3-k3x3-s3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a37
  inputs:
    x: {shape: [17,26,3,3], formula: *f35, view: channels-last}
    w: {shape: [128,13,3,3], formula: *f36, view: channels-last}
  out: *o3
  expect: {shape: [17,128,1,1], digest: "3a67d1d7d5a0c8e87e4749da26b29ac5bf675f3127ec7d947dfa1bdf29bb0428"}
- id: conv/layers/n8-c1to288-in1x4-k7x7-s2x2-p3x3-w-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a60 {strides: [2,2], pads: [3,3,3,3]}
  inputs:
    x: {shape: [8,1,1,4], formula: *f46}
    w: {shape: [288,1,7,7], formula: *f21, view: offset}
  out: *o1
  expect: {shape: [8,288,1,2], digest: c15db0ad7f87fbab9158cc63288261bc905da0b1eb8c319a768f6a0cf3c88db4}
- id: conv/layers/n16-g2-c128to286-in3x1x1-k1x1x1-s7x5x1-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [7,5,1], groups: 2}
  inputs:
    x: {shape: [16,128,3,1,1], formula: *f21}
    w: {shape: [286,64,1,1,1], formula: *f53}
  expect: {shape: [16,286,1,1,1], digest: f3f1ca4781aa7c8a6ab4abc3f5e25bc0a54b9d9868e2fb112d57211a2a56a2e8}
- id: conv/layers/n16-c1to96-in13x13x13-k5x5x5-d3x3x3-bias-w-channel-slice-x-padded-rows
  clauses: *c7
  dtypes: [float64]
  attrs: {dilations: [3,3,3]}
  inputs:
    x: {shape: [16,1,13,13,13], formula: *f10, view: padded-rows}
    w: {shape: [96,1,5,5,5], formula: *f35, view: channel-slice}
    bias: {shape: [96], formula: *f17}
  out: *o1
  expect: {shape: [16,96,1,1,1], digest: "417dbfb364ee488b0ffbe1a069c91787aa68390d21c72a45da27c0cbf782653d"}
- id: conv/layers/g48-c48to48-in382-k5-s2-p2-bias-w-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2], pads: [2,2], groups: 48}
  inputs:
    x: {shape: [1,48,382], formula: *f7}
    w: {shape: [48,1,5], formula: *f3, view: channel-slice}
    bias: {shape: [48], formula: *f38}
  expect: {shape: [1,48,191], digest: "1a55a9834fea9bf20b8348dff75549a80866d7ebed888432ee34e83785241820"}
- id: conv/layers/c32to4-in65x14-k1x7-s2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,32,65,14], formula: *f9, view: channels-last}
    w: {shape: [4,32,1,7], formula: *f10, view: channels-last}
    bias: *b28
  out: *o3
  expect: {shape: [1,4,33,4], digest: d5941f425dbc036f234725d16abe36116eeaa0de0a64e29b1ae2413f2d201802}
- id: conv/layers/n16-c4to3-in1x34x15-k1x1x1-s2x2x2-wide
  clauses: *c16
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [16,4,1,34,15], formula: *f33}
    w: {shape: [3,4,1,1,1], formula: *f56}
  out: *o1
  expect: {shape: [16,3,1,17,8], digest: f8d46c7cf91025b8784849a880fb03148a04ae54c899662d7bb86cc8303cd9c9}
- id: conv/layers/n3-c16to64-in65x7-k1x1-s2x2-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [3,16,65,7], formula: *f58}
    w: {shape: [64,16,1,1], formula: *f27}
  out: *o3
  expect: {shape: [3,64,33,4], digest: "9e150d1c6d2d6a0a18a11c4c22b64b0b186d8c13d756bad246a8ef0c0afa3f98"}
- id: conv/layers/n16-c47to3-in3x3x3-k3x3x3-w-channels-last-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16,47,3,3,3], formula: *f29, view: channels-last}
    w: {shape: [3,47,3,3,3], formula: *f30, view: channels-last}
  out: *o13
  expect: {shape: [16,3,1,1,1], digest: e2c6a10f85c94d76e10d036cbfef00f455e6f34befb28a67e402f29eb204e3ac}
- id: conv/layers/n17-c4to4-in8x28-k4x1-d2x1-p2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], dilations: [2,1]}
  inputs:
    x: {shape: [17,4,8,28], formula: *f33, view: channels-last}
    w: {shape: [4,4,4,1], formula: *f46, view: channels-last}
  out: *o3
  expect: {shape: [17,4,6,32], digest: "1944cef1c3afd0a3826048039e4fae531c36ba1dcdc89a61f7ef4dc7d518b1eb"}
- id: conv/layers/n3-g2-c32to2-in13x13-k5x1-p3x2to1x1-w-channel-slice-x-padded-rows-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [3,2,1,1], groups: 2}
  inputs:
    x: {shape: [3,32,13,13], formula: *f33, view: padded-rows}
    w: {shape: [2,16,5,1], formula: *f46, view: channel-slice}
  expect: {shape: [3,2,13,16], digest: "0fd7d6980dcf0d44c86d10e8bc9b7ba71086db74d403005c1ab88e83b7095a8e"}
- id: conv/layers/n8-g33-c33to33-in44-k3-s3-p1-bias-x-padded-rows-y-stepped
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [3], pads: [1,1], groups: 33}
  inputs:
    x: {shape: [8,33,44], formula: *f37, view: padded-rows}
    w: {shape: [33,1,3], formula: *f15}
    bias: {shape: [33], formula: *f42}
  out: *o5
  expect: {shape: [8,33,15], digest: "9bc30cd98fa768b0f5a0e00d2b68e6897c56cf77d35b3b1a45208e04e1bc722c"}
- id: conv/layers/g16-c16to16-in4x15x15-k3x3x3-s3x3x3-y-transposed
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [3,3,3], groups: 16}
  inputs:
    x: {shape: [1,16,4,15,15], formula: *f39}
    w: {shape: [16,1,3,3,3], formula: *f26}
  out: *o10
  expect: {shape: [1,16,1,5,5], digest: "0aaa7d9e7766b4ebb514e1db97b45dc1d0a05f7d3a2932f32d7a9eb2a0b16325"}
- id: conv/layers/c65to3-in5x8x7-k3x3x3-d2x3x2-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {dilations: [2,3,2]}
  inputs:
    x: {shape: [1,65,5,8,7], formula: *f23}
    w: {shape: [3,65,3,3,3], formula: *f24, view: channels-last}
    bias: *b20
  out: *o3
  expect: {shape: [1,3,1,2,3], digest: bae0a62e5864742759b610a06f614ecc49ea42ea814b220bfd69ab7dfd02f93c}
- id: conv/layers/n8-c133to4-in1x7-k5x5-s2x2-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [8,133,1,7], formula: *f29}
    w: {shape: [4,133,5,5], formula: *f30}
  out: *o1
  expect: {shape: [8,4,1,4], digest: e35a3650075c72da994438f6ae3757d72dad53dd6169a935bcb4e6c74ba20c20}
- id: conv/layers/n16-g16-c16to16-in1x32-k3x3-p1x1-bias-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: &a61 {pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [16,16,1,32], formula: *f8}
    w: {shape: [16,1,3,3], formula: *f7}
    bias: {shape: [16], formula: *f34}
  out: *o3
  expect: {shape: [16,16,1,32], digest: a8002ec9c42b6f2a64f58d1e2094917cdf319afaee2260a8cd7f052cc807b92b}
- id: conv/layers/n3-g16-c64to512-in1x1-k1x5-p0x6to0x0-bias-w-channels-last-y-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [0,6,0,0], groups: 16}
  inputs:
    x: {shape: [3,64,1,1], formula: *f26}
    w: {shape: [512,4,1,5], formula: *f27, view: channels-last}
    bias: {shape: [512], formula: *f25}
  out: *o4
  expect: {shape: [3,512,1,3], digest: e8fb96fc37acd336ba704572f9b5c04e6599ebf9fbe957bc8618e0c2fda4fdc6}
- id: conv/layers/n3-g2-c2to2-in70x32-k1x1-s2x2-bias-w-padded-rows
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    x: {shape: [3,2,70,32], formula: *f61}
    w: {shape: [2,1,1,1], data: -7 -6, view: padded-rows}
    bias: &b30 {shape: [2], data: -6 -12}
  expect: {shape: [3,2,35,16], digest: "06209a19ede83072dcaef9a2e658a9051583e9293c52624b6b57f0085cecf00c"}
- id: conv/layers/n16-g33-c33to33-in8x3-k3x3-s2x2-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: &a62 {strides: [2,2], groups: 33}
  inputs:
    x: {shape: [16,33,8,3], formula: *f27, view: channels-last}
    w: {shape: [33,1,3,3], formula: *f54}
  out: *o3
  expect: {shape: [16,33,3,1], digest: c49a692b38c18212ba6a80b7713b2dcc6d5845cadb99be722727515915efb312}
- id: conv/layers/n3-c1to16-in16x16-k3x4-p1x1-bias-w-offset-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [3,1,16,16], formula: *f56}
    w: {shape: [16,1,3,4], formula: *f21, view: offset}
    bias: {shape: [16], formula: *f41}
  out: *o6
  expect: {shape: [3,16,16,15], digest: "78621ae47e98a0b9103bfb8bd837e97e91fcf0f110961eb35f495b5f89bb3cd4"}
- id: conv/layers/n8-g9-c9to9-in1x1x132-k1x1x1
  clauses: *c4
  dtypes: [float16]
  attrs: *a25
  inputs:
    x: {shape: [8,9,1,1,132], formula: *f63}
    w: {shape: [9,1,1,1,1], data: 5 9 4 1 4 5 5 -7 -4}
  expect: {shape: [8,9,1,1,132], digest: "59ed814e78282db8c13cc382dcd12f6a0a82bcf8d125ee933548eb66f93ef2fb"}
- id: conv/layers/g2-c16to64-in69x8-k2x2-s2x2-bias-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    x: {shape: [1,16,69,8], formula: *f39, view: channels-last}
    w: {shape: [64,8,2,2], formula: *f26}
    bias: {shape: [64], formula: *f17}
  expect: {shape: [1,64,34,4], digest: d2cc2201dce9665e271c9ec2c6e8e27ce687e9f5c7ef6c5782032c51a26d42ab}
- id: conv/layers/c15to64-in269-k3-s2-d2-p4to0-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2], pads: [4,0], dilations: [2]}
  inputs:
    x: {shape: [1,15,269], formula: *f39}
    w: {shape: [64,15,3], formula: *f26}
    bias: {shape: [64], formula: *f17}
  out: *o3
  expect: {shape: [1,64,135], digest: "221889dca86ec125523e90bf9ae58d2dcc022837ddac5a582495ef185cde4721"}
- id: conv/layers/c1to64-in38x16-k2x2-w-channels-last-x-offset-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,38,16], formula: *f7, view: offset}
    w: {shape: [64,1,2,2], formula: *f3, view: channels-last}
  out: *o5
  expect: {shape: [1,64,37,15], digest: ec3b9a9b4962604a000dfbb5a988c7dd2492ef9e394cae484aa15764fe0c64f3}
- id: conv/layers/n8-g16-c16to16-in1x96-k1x7-d2x2-bias-x-transposed
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [8,16,1,96], formula: *f8, view: transposed}
    w: {shape: [16,1,1,7], formula: *f7}
    bias: {shape: [16], formula: *f34}
  expect: {shape: [8,16,1,84], digest: "4fb8ee7603c31998d6a8c138db18bc18b05e3c6edb20352f1daac7f92e434c99"}
- id: conv/layers/n16-c8to64-in3x3-k3x3-x-transposed
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [16,8,3,3], formula: *f27, view: transposed}
    w: {shape: [64,8,3,3], formula: *f28}
  expect: {shape: [16,64,1,1], digest: c4dacb2fdba55dd58e1933ae3a66601670e6b2fb75087660d0b1b00f658457f2}
- id: conv/layers/c47to79-in8x47-k4x1-s3x3-d2x2-bias-y-transposed-wide
  clauses: *c5
  dtypes: [float32]
  attrs: &a63 {strides: [3,3], dilations: [2,2]}
  inputs:
    x: {shape: [1,47,8,47], formula: *f58}
    w: {shape: [79,47,4,1], formula: *f27}
    bias: {shape: [79], formula: *f28}
  out: *o13
  expect: {shape: [1,79,1,16], digest: "840515216cd3b7ec8423a182f208f21ba9f7baa098ecf69af8b806d06f7d973e"}
- id: conv/layers/g33-c33to33-in224-k7-s3-d2-w-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [3], dilations: [2], groups: 33}
  inputs:
    x: {shape: [1,33,224], formula: *f3}
    w: {shape: [33,1,7], formula: *f4, view: channels-last}
  out: *o3
  expect: {shape: [1,33,71], digest: "5825d8b8c98d7421ead2b96d41eaacd95163cb388f60565a3799bfe903ed600b"}
- id: conv/layers/c80to31-in133-k1-bias-x-padded-rows-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [1,80,133], formula: *f21, view: padded-rows}
    w: {shape: [31,80,1], formula: *f49}
    bias: {shape: [31], formula: *f50}
  out: *o2
  expect: {shape: [1,31,133], digest: "4ab41d4120a2c5b6e3424b03f811ad5ed841efcf35b35fd6c409b1acdc7d572a"}
- id: conv/layers/n3-c44to96-in1x62-k1x2-s3x3-p0x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,1,0,1]}
  inputs:
    x: {shape: [3,44,1,62], formula: *f20, view: channels-last}
    w: {shape: [96,44,1,2], formula: *f21, view: channels-last}
    bias: {shape: [96], formula: *f22}
  out: *o3
  expect: {shape: [3,96,1,21], digest: "68844127331df300d7f0412d432db71e8e6c929842c76b68bc8ad71eb57f22e3"}
- id: conv/layers/n9-c1to1-in32x32-k1x1-s1x2-bias-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a53
  inputs:
    x: {shape: [9,1,32,32], formula: *f21}
    w: {shape: [1,1,1,1], formula: *f53, view: channels-last}
    bias: {shape: [1], formula: *f50}
  out: *o2
  expect: {shape: [9,1,32,16], digest: "7042f8f3591d8b0ae1f9168636edcb83fb00cbebe484e2b0d4379ecb75b454e3"}
- id: conv/layers/n16-c137to64-in1x1-k1x1-bias-w-transposed-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16,137,1,1], formula: *f11}
    w: {shape: [64,137,1,1], formula: *f12, view: transposed}
    bias: {shape: [64], formula: *f38}
  out: *o6
  expect: {shape: [16,64,1,1], digest: "826f0f849e1d502f1de854758dc2fe387f2a1bb34ce110de1c7c503d427d515b"}
- id: conv/layers/n16-c12to32-in2x32-k3x3-s2x2-d2x2-p1x1to2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [16,12,2,32], formula: *f9}
    w: {shape: [32,12,3,3], formula: *f10}
  out: *o1
  expect: {shape: [16,32,1,16], digest: "95e857915301acd0505f2644b99110ce8a674ff293bba20c9015c349038ac509"}
- id: conv/layers/g16-c16to48-in65x1-k1x4-p4x4to2x1-x-offset-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [4,4,2,1], groups: 16}
  inputs:
    x: {shape: [1,16,65,1], formula: *f27, view: offset}
    w: {shape: [48,1,1,4], formula: *f48}
  out: *o1
  expect: {shape: [1,48,71,3], digest: "3614938cfcfc207e344cf98dcb5fb554f58e569eafed3025857de8c8b3536e6f"}
- id: conv/layers/n17-g2-c74to6-in2x2-k1x9-s2x2-p0x4-bias-w-transposed-y-transposed-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,4,0,4], groups: 2}
  inputs:
    x: {shape: [17,74,2,2], formula: *f52}
    w: {shape: [6,37,1,9], formula: *f39, view: transposed}
    bias: {shape: [6], formula: *f26}
  out: *o10
  expect: {shape: [17,6,1,1], digest: "813cb2947138440e80e1ef1f3f8a773b092b94fe1f52bf38d7a16735251fce90"}
- id: conv/layers/c111to44-in1x111-k1x1-s2x3-bias-x-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [2,3]}
  inputs:
    x: {shape: [1,111,1,111], formula: *f60, view: offset}
    w: {shape: [44,111,1,1], formula: *f27}
    bias: {shape: [44], formula: *f28}
  out: *o1
  expect: {shape: [1,44,1,37], digest: bd1c691c7c6f5ec6e1f4535f3170303a5d7c45f368fc03f7217ab5c5e65d8c18}
- id: conv/layers/g16-c48to128-in1x1-k6x6-s2x2-p3x3to2x2-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [3,3,2,2], groups: 16}
  inputs:
    x: {shape: [1,48,1,1], formula: *f9, view: channels-last}
    w: {shape: [128,3,6,6], formula: *f10}
  out: *o3
  expect: {shape: [1,128,1,1], digest: "4f9919a6f4a89ddd2b8f796f0eb612af996d8cfadb890da1b25f45a5ffc3b410"}
- id: conv/layers/c13to20-in18x128-k1x2-s2x2
  clauses: *c1
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,13,18,128], formula: *f27}
    w: {shape: [20,13,1,2], formula: *f28}
  expect: {shape: [1,20,9,64], digest: a0ec7916ece65d1aa39823486310227e42bccbc425937a8cfd8b5a46ae871c9e}
- id: conv/layers/g48-c48to192-in13x13-k1x4-s3x3-p0x1-bias-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [0,1,0,1], groups: 48}
  inputs:
    x: {shape: [1,48,13,13], formula: *f13}
    w: {shape: [192,1,1,4], formula: *f14}
    bias: {shape: [192], formula: *f55}
  out: *o3
  expect: {shape: [1,192,5,4], digest: "43112a7ef1a172db888db28cd77cb95039609a37dc5f9c81edbdb6b417dd9690"}
- id: conv/layers/n8-g2-c96to64-in1x31-k1x11-d3x3
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [8,96,1,31], formula: *f30}
    w: {shape: [64,48,1,11], formula: *f31}
  expect: {shape: [8,64,1,1], digest: c417c662e9ae2225329afda1e3b3940f099081096f4977c98f009c3375c72d0d}
- id: conv/layers/c3to36-in40x40-k3x3-s2x2-p0x0to1x1-w-padded-rows-y-offset
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a58
  inputs:
    x: {shape: [1,3,40,40], formula: *f27}
    w: {shape: [36,3,3,3], formula: *f28, view: padded-rows}
  out: *o11
  expect: {shape: [1,36,20,20], digest: ba8f87f7fc3287d07b3e46be91bfee388c905f123c17ae2846c22619116fa421}
- id: conv/layers/g33-c33to33-in69x8-k1x1-bias-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a49
  inputs:
    x: {shape: [1,33,69,8], formula: *f51, view: channels-last}
    w: {shape: [33,1,1,1], formula: *f63}
    bias: {shape: [33], formula: *f34}
  expect: {shape: [1,33,69,8], digest: "1dfefd7b2d36a2814cbcf66a4add3737f3489f5f28194482b7c4465bd267b7b1"}
- id: conv/layers/n8-g2-c2to2-in3x59-k5x5-s2x1-p2x8-bias-x-channel-slice-y-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [2,8,2,8], groups: 2}
  inputs:
    x: {shape: [8,2,3,59], formula: *f27, view: channel-slice}
    w: {shape: [2,1,5,5], formula: *f28}
    bias: &b31 {shape: [2], data: 10 -20}
  out: *o6
  expect: {shape: [8,2,2,71], digest: "41492e9e672406244f62470a918f45de6b6758c41d6657a8ff2d834c03010912"}
- id: conv/layers/g36-c36to36-in3x11x11-k3x11x11-s2x2x2-bias-x-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], groups: 36}
  inputs:
    x: {shape: [1,36,3,11,11], formula: *f19, view: channel-slice}
    w: {shape: [36,1,3,11,11], formula: *f23}
    bias: {shape: [36], formula: *f17}
  expect: {shape: [1,36,1,1,1], digest: fb6c0430ebda321f599671a72e8327fde2ee41daa7af0cf99e34104f0262c2ca}
- id: conv/layers/g48-c48to48-in3x79-k1x10-s3x1-p0x1to1x0-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [0,1,1,0], groups: 48}
  inputs:
    x: {shape: [1,48,3,79], formula: *f48, view: channels-last}
    w: {shape: [48,1,1,10], formula: *f33, view: channels-last}
    bias: {shape: [48], formula: *f20}
  out: *o3
  expect: {shape: [1,48,2,71], digest: "7879503464a3ef70a8965a541406dea09843ffec3b03f0d2e5a66bfceaee7399"}
- id: conv/layers/n8-c32to29-in63-k2-s2-bias-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [8,32,63], formula: *f39, view: channels-last}
    w: {shape: [29,32,2], formula: *f58}
    bias: {shape: [29], formula: *f27}
  expect: {shape: [8,29,31], digest: d8ffea7b7227f788a0cb5fc18de8902f89889140423fcc0365d893e9a7599c3b}
- id: conv/layers/n16-g4-c16to92-in3x3-k5x5-s3x3-d1x2-p2x4-w-channels-last-x-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [2,4,2,4], dilations: [1,2], groups: 4}
  inputs:
    x: {shape: [16,16,3,3], formula: *f12, view: channels-last}
    w: {shape: [92,4,5,5], formula: *f6, view: channels-last}
  out: *o1
  expect: {shape: [16,92,1,1], digest: d8e715f150f5ca28d6df75fdb4391dac04eb58c4e0b06ac9a67a0a872d9f8ed1}
- id: conv/layers/n3-c3to1-in16x133-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [3,3,16,133], formula: *f16, view: channels-last}
    w: {shape: [1,3,1,1], data: 4 -2 4, view: channels-last}
  out: *o3
  expect: {shape: [3,1,8,67], digest: da4abcc05d3b5de80e8e31c690e6c483b72dcad6fce1fdfbc27901b13e6a12ec}
- id: conv/layers/c45to4-in8x21-k3x3-s3x3-w-channel-slice-x-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,45,8,21], formula: *f46, view: stepped}
    w: {shape: [4,45,3,3], formula: *f21, view: channel-slice}
  out: *o1
  expect: {shape: [1,4,2,7], digest: b1fe7922754bdbe9393b0af2eb01dd592c154a488fc4a869e3b247e829ee86ba}
- id: conv/layers/n8-g2-c2to6-in14x61-k2x2-s2x2-w-stepped
  clauses: *c13
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [8,2,14,61], formula: *f8}
    w:
      shape: [6,1,2,2]
      data: |
        -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2 -3 -3 -1 -1 -3 1 5 -3 1 -5 3 -4
      view: stepped
  expect: {shape: [8,6,7,30], digest: ccba6320076f3ffb9ede4735d491448db39fc3d7f4fe7c683a9df204754ab749}
- id: conv/layers/n2-g3-c192to12-in47-k6-s2-p2-bias
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [2,2], groups: 3}
  inputs:
    x: {shape: [2,192,47], formula: *f32}
    w: {shape: [12,64,6], formula: *f62}
    bias: {shape: [12], data: 10 -30 -4 -24 10 4 30 26 -2 30 6 -20}
  out: *o1
  expect: {shape: [2,12,23], digest: "511f045ac1edc1334b1c6939fa86ede69e58aa55581ae6a0dd36bc7f5732539c"}
- id: conv/layers/n16-c1to1-in1x252-k4x4-s4x4-p2x0to1x1-bias-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [2,0,1,1]}
  inputs:
    x: {shape: [16,1,1,252], formula: *f27}
    w: {shape: [1,1,4,4], formula: *f48}
    bias: {shape: [1], formula: *f33}
  out: *o1
  expect: {shape: [16,1,1,63], digest: ffb974d73f3cbf53dfe158fe45352c19e6e753c630dac1da0002afb617d0c191}
- id: conv/layers/c1to44-in64x64-k1x1-s3x2-w-padded-rows-x-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: *a18
  inputs:
    x: {shape: [1,1,64,64], formula: *f45, view: transposed}
    w: {shape: [44,1,1,1], formula: *f64, view: padded-rows}
  expect: {shape: [1,44,22,32], digest: "74676416f0bee8e8a365ce93f5b75f7fd93663761b038bbb25544296135bdc55"}
- id: conv/layers/c31to69-in1x16-k3x3-p1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1,31,1,16], formula: *f1, view: channels-last}
    w: {shape: [69,31,3,3], formula: *f2, view: channels-last}
    bias: {shape: [69], formula: *f55}
  out: *o3
  expect: {shape: [1,69,1,16], digest: "14def5fe386595bc5163325fe44237c110ea64f2a7540573db0aab45726aff41"}
- id: conv/layers/c64to4-in1x272-k3x3-s1x2-d1x6-p1x6-bias-w-stepped-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [1,6,1,6], dilations: [1,6]}
  inputs:
    x: {shape: [1,64,1,272], formula: *f31}
    w: {shape: [4,64,3,3], formula: *f32, view: stepped}
    bias: &b32 {shape: [4], data: 6 -30 16 -8}
  out: *o3
  expect: {shape: [1,4,1,136], digest: "473187c6e2410eac898fa21f773019f5c25651a49e4015bf136b546cd269dedb"}
- id: conv/layers/n3-c16to21-in2x14-k5x5-s2x2-p2x2-w-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: *a29
  inputs:
    x: {shape: [3,16,2,14], formula: *f18}
    w: {shape: [21,16,5,5], formula: *f19, view: padded-rows}
  out: *o1
  expect: {shape: [3,21,1,7], digest: f3b7e363d1035a0cedbd79f3a39f2ef06dc4fd6ebd173828fa41c385d0e8d812}
- id: conv/layers/n3-g16-c16to16-in70x3-k3x3-s3x3-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: *a16
  inputs:
    x: {shape: [3,16,70,3], formula: *f47}
    w: {shape: [16,1,3,3], formula: *f39}
    bias: {shape: [16], formula: *f26}
  expect: {shape: [3,16,23,1], digest: "5e850db43a4cddfc31fe8118340fce7c1a3c86ec365c07edf9844a61910d4dcb"}
- id: conv/layers/n8-g8-c64to64-in8x2-k3x3-s2x1-p3x1to0x0
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [3,1,0,0], groups: 8}
  inputs:
    x: {shape: [8,64,8,2], formula: *f39}
    w: {shape: [64,8,3,3], formula: *f26}
  expect: {shape: [8,64,5,1], digest: fadbad2b7a2185bdd63005b02d93fd57d61adf08337828eb0797c308e81276a4}
- id: conv/layers/n16-c1to1-in5x8x31-k5x1x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  inputs:
    x: {shape: [16,1,5,8,31], formula: *f21, view: channels-last}
    w: {shape: [1,1,5,1,3], formula: *f53, view: channels-last}
  out: *o2
  expect: {shape: [16,1,1,8,29], digest: ff70a3afdb2bb67b97bb8539f7f1b2d1b03ad8d70e408200047ee0ca6c717c4b}
- id: conv/layers/n16-c45to96-in3-k1-s2-bias-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a34
  inputs:
    x: {shape: [16,45,3], formula: *f48, view: channels-last}
    w: {shape: [96,45,1], formula: *f33, view: channels-last}
    bias: {shape: [96], formula: *f20}
  expect: {shape: [16,96,2], digest: "0e8dc776045456ee356901edbbb428449e01c3b18aef2f843ad53dfa955dc238"}
- id: conv/layers/c75to3-in1x8x13-k1x1x1-p1x2x5to1x3x2-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [1,2,5,1,3,2]}
  inputs:
    x: {shape: [1,75,1,8,13], formula: *f27}
    w: {shape: [3,75,1,1,1], formula: *f28, view: channels-last}
  expect: {shape: [1,3,3,13,20], digest: a166c6e0d2dcccd7e9bd0b2bccb4ed7055c118e982287fc07c1ad393563b1d50}
- id: conv/layers/c21to1-in65x16-k4x4-s3x3-d3x3-p0x1to1x0-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [0,1,1,0], dilations: [3,3]}
  inputs:
    x: {shape: [1,21,65,16], formula: *f39, view: channels-last}
    w: {shape: [1,21,4,4], formula: *f60, view: channels-last}
    bias: {shape: [1], formula: *f27}
  out: *o3
  expect: {shape: [1,1,19,3], digest: d839dfc3f7e06fafc9d9b23cad09b9be994c54696f91011f534fde3928dde584}
- id: conv/layers/g35-c35to70-in1x192-k1x1-s4x2-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [4,2], groups: 35}
  inputs:
    x: {shape: [1,35,1,192], formula: *f58}
    w: {shape: [70,1,1,1], formula: *f27}
    bias: {shape: [70], formula: *f28}
  expect: {shape: [1,70,1,96], digest: afce349342a4519c65346a57cc86df5d2ad7d383a7c4d8aa1db5c5f256a6427c}
- id: conv/layers/c32to31-in26x26-k2x2-s2x2-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,32,26,26], formula: *f12}
    w: {shape: [31,32,2,2], formula: *f6}
    bias: {shape: [31], formula: *f5}
  out: *o2
  expect: {shape: [1,31,13,13], digest: "589d4ea58fda3de8f8e538f9e6cffdf8168b1d79b78a76d56b5690b3faa42379"}
- id: conv/layers/n3-c16to4-in8x32-k3x3-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [3,16,8,32], formula: *f12}
    w: {shape: [4,16,3,3], formula: *f6}
    bias: *b24
  expect: {shape: [3,4,6,30], digest: c64788955d8693c86042d37d5d6161fbdd1bda692099d3739101bc8cacbc4923}
- id: conv/layers/n17-c192to44-in1x1-k1x1-p1x0to0x1-bias-w-offset-x-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [1,0,0,1]}
  inputs:
    x: {shape: [17,192,1,1], formula: *f9, view: transposed}
    w: {shape: [44,192,1,1], formula: *f10, view: offset}
    bias: {shape: [44], formula: *f42}
  expect: {shape: [17,44,2,2], digest: "6b06fdd738a2ffd421a3111e33e5702c2f540529969716c1ff9c3d08de05652d"}
- id: conv/layers/n16-g9-c9to9-in1x64-k1x1-s3x2-w-channels-last-x-channels-last-y-stepped-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3,2], groups: 9}
  inputs:
    x: {shape: [16,9,1,64], formula: *f46, view: channels-last}
    w: {shape: [9,1,1,1], formula: *f21, view: channels-last}
  out: *o5
  expect: {shape: [16,9,1,32], digest: e478c63e12a569a845b5662eacfe682a52a97e5c3b05f06e6a3f3f2a9f33afd9}
- id: conv/layers/n9-g48-c48to48-in16-k10-s2-d2-p9to8-bias-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2], pads: [9,8], dilations: [2], groups: 48}
  inputs:
    x: {shape: [9,48,16], formula: *f52, view: channels-last}
    w: {shape: [48,1,10], formula: *f39}
    bias: {shape: [48], formula: *f26}
  out: *o3
  expect: {shape: [9,48,8], digest: "9c4f074cc73e773ca0e0914572ce95c7623cf738404c355276b323e23576b00b"}
- id: conv/layers/g16-c16to16-in65x4-k3x3-p0x1to0x0-bias-w-transposed-y-stepped
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [0,1,0,0], groups: 16}
  inputs:
    x: {shape: [1,16,65,4], formula: *f16}
    w: {shape: [16,1,3,3], formula: *f8, view: transposed}
    bias: {shape: [16], formula: *f25}
  out: *o5
  expect: {shape: [1,16,63,3], digest: daf84e58c20f8d26d10a653d78aaf94a5d20e383e6e44e643c6fd1a81938e154}
- id: conv/layers/n8-g2-c62to64-in1x4x4-k2x2x2-s4x4x4-p1x1x0-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [1,1,0,1,1,0], groups: 2}
  inputs:
    x: {shape: [8,62,1,4,4], formula: *f58}
    w: {shape: [64,31,2,2,2], formula: *f27}
  expect: {shape: [8,64,1,2,1], digest: "389fbb8181c843d0472c81c24ce1b19c52222b451890e8699be9b5932341160e"}
- id: conv/layers/n16-g48-c48to48-in4x4-k5x5-s1x2-p0x1to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [1,2], pads: [0,1,1,1], groups: 48}
  inputs:
    x: {shape: [16,48,4,4], formula: *f21, view: channels-last}
    w: {shape: [48,1,5,5], formula: *f41, view: channels-last}
  out: *o2
  expect: {shape: [16,48,1,1], digest: e2188f1298984d7810a1ba239e0506bb72d30a04a1b71765d823d910cdf78499}
- id: conv/layers/n24-g2-c2to6-in1x10x4-k3x3x3-s2x2x2-d2x2x2-p2x2x2-x-transposed-y-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [2,2,2,2,2,2], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [24,2,1,10,4], formula: *f27, view: transposed}
    w: {shape: [6,1,3,3,3], formula: *f48}
  out: *o10
  expect: {shape: [24,6,1,5,2], digest: a9da7284e9017af8c2785a2526a3fe4c40aea4ecd3ac90892729d1861e341952}
- id: conv/layers/c80to3-in28x28-k1x1-s1x2-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a53
  inputs:
    x: {shape: [1,80,28,28], formula: *f20, view: channel-slice}
    w: {shape: [3,80,1,1], formula: *f21}
  out: *o3
  expect: {shape: [1,3,28,14], digest: da4994822bdb3b337c3586b222f0ff05be0224f0f3b3cedff093a49c930cc3c7}
- id: conv/layers/n3-c1to44-in32x32-k3x3-s2x2-wide
  clauses: *c16
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [3,1,32,32], formula: *f27}
    w: {shape: [44,1,3,3], formula: *f54}
  expect: {shape: [3,44,15,15], digest: "53d79d00b6338482efb18545776b32900e2ab06871d038ca9cfd28e655324a61"}
- id: conv/layers/n16-c3to32-in1x128-k1x9-s4x4-d3x3-p0x12-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [0,12,0,12], dilations: [3,3]}
  inputs:
    x: {shape: [16,3,1,128], formula: *f39, view: channels-last}
    w: {shape: [32,3,1,9], formula: *f58}
  expect: {shape: [16,32,1,32], digest: "9716a655b50b5b722be5b5b46bd5f0265f696aea58e53d915bba96f344edf7d8"}
- id: conv/layers/n3-c1to272-in8x105-k5x5-s5x5-bias-x-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: &a64 {strides: [5,5]}
  inputs:
    x: {shape: [3,1,8,105], formula: *f33, view: transposed}
    w: {shape: [272,1,5,5], formula: *f20}
    bias: {shape: [272], formula: *f5}
  expect: {shape: [3,272,1,21], digest: "93d955b229cbfb3af6b3ab4e18b302bae92ddeb0792438dc379b58e18303a577"}
- id: conv/layers/n3-c1to288-in1x1-k3x3-p1x1-bias-w-stepped-x-padded-rows-y-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [3,1,1,1], formula: *f39, view: padded-rows}
    w: {shape: [288,1,3,3], formula: *f58, view: stepped}
    bias: {shape: [288], formula: *f27}
  out: *o6
  expect: {shape: [3,288,1,1], digest: "8a5db6aba138b3d177ef469772137f5f7cbfff79ceb9d539cdc1571f29992136"}
- id: conv/layers/n17-g48-c48to48-in1x1x8-k1x1x1-s2x2x2-bias-x-stepped
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], groups: 48}
  inputs:
    x: {shape: [17,48,1,1,8], formula: *f44, view: stepped}
    w: {shape: [48,1,1,1,1], formula: *f57}
    bias: {shape: [48], formula: *f17}
  expect: {shape: [17,48,1,1,4], digest: "96730ca134dd746b4efea32d7705077d1ef621986edc2d2937fbb897494494d9"}
- id: conv/layers/g2-c160to136-in1x32-k1x1-w-channels-last-x-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a22
  inputs:
    x: {shape: [1,160,1,32], formula: *f21, view: channels-last}
    w: {shape: [136,80,1,1], formula: *f41, view: channels-last}
  expect: {shape: [1,136,1,32], digest: "8cef0e19e1bf95b563174997a97ee30603c0e5e96d9bf54849d6f651c1838447"}
- id: conv/layers/g2-c94to8-in8x8-k3x3-p0x5-w-stepped-y-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {pads: [0,5,0,5], groups: 2}
  inputs:
    x: {shape: [1,94,8,8], formula: *f56}
    w: {shape: [8,47,3,3], formula: *f21, view: stepped}
  out: *o3
  expect: {shape: [1,8,6,16], digest: eefae729b2763b6cd27da70bbc914701f8a07769d8d58489f0e8a94221ef4336}
- id: conv/layers/n16-c4to29-in28-k3-d2-x-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: *a20
  inputs:
    x: {shape: [16,4,28], formula: *f16, view: transposed}
    w: {shape: [29,4,3], formula: *f8}
  expect: {shape: [16,29,24], digest: "19c74b4ca4e3391c2e9b5a228037c1a86e04ace63408908e462e916db5519043"}
- id: conv/layers/c64to269-in1x8x8-k1x1x1-s3x3x3-bias-w-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a50
  inputs:
    x: {shape: [1,64,1,8,8], formula: *f27}
    w: {shape: [269,64,1,1,1], formula: *f48, view: padded-rows}
    bias: {shape: [269], formula: *f33}
  expect: {shape: [1,269,1,3,3], digest: f5e9eeceedfd9718d4727670841e1cf96770a27fe65cbacbb131b18b2ac941f5}
- id: conv/layers/c1to269-in70x13-k3x3-s4x4-d1x2-p0x0to4x2-w-channels-last-x-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [0,0,4,2], dilations: [1,2]}
  inputs:
    x: {shape: [1,1,70,13], formula: *f3, view: padded-rows}
    w: {shape: [269,1,3,3], formula: *f4, view: channels-last}
  expect: {shape: [1,269,18,3], digest: c891aa1087d4f3489b7d86672a8dcc4402f793e7c7058fe1229ecd6472d0a99f}
- id: conv/layers/c8to77-in3x45-k4x4-d2x2-p2x4to2x1-bias-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [2,4,2,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,8,3,45], formula: *f11, view: channels-last}
    w: {shape: [77,8,4,4], formula: *f12}
    bias: {shape: [77], formula: *f38}
  expect: {shape: [1,77,1,44], digest: d6411379b225788c0e1e6ccb9c8acd8b4a8a0c5ba25d7a236452efd4a84767e2}
- id: conv/layers/g48-c48to192-in8x4-k1x4-p0x1-x-stepped-y-stepped
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [0,1,0,1], groups: 48}
  inputs:
    x: {shape: [1,48,8,4], formula: *f13, view: stepped}
    w: {shape: [192,1,1,4], formula: *f14}
  out: *o8
  expect: {shape: [1,192,8,3], digest: "9272df37e5845c6941b4077d0579435599c37e3dc751e371fa67cb956fcc4ef1"}
- id: conv/layers/g16-c16to496-in1x2x4-k3x5x1-p1x2x0-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [1,2,0,1,2,0], groups: 16}
  inputs:
    x: {shape: [1,16,1,2,4], formula: *f21, view: channels-last}
    w: {shape: [496,1,3,5,1], formula: *f49, view: channels-last}
    bias: {shape: [496], formula: *f50}
  out: *o3
  expect: {shape: [1,496,1,2,4], digest: e5190f33d1277b7f3384b767f6cda11e81ec6971ed1b58799cad9c013c3bdbe3}
- id: conv/layers/g3-c96to393-in3x3-k1x1-s3x3-x-transposed-y-stepped-wide
  clauses: *c10
  dtypes: [float64]
  attrs: *a28
  inputs:
    x: {shape: [1,96,3,3], formula: *f56, view: transposed}
    w: {shape: [393,32,1,1], formula: *f21}
  out: *o5
  expect: {shape: [1,393,1,1], digest: "4ed844f47bb60ac0b2684b36568d4b32dd7d79c1152cd234d03c7f6bd6519301"}
- id: conv/layers/c64to32-in19x19-k1x1-s3x1-p0x1to2x0-bias-w-channels-last-x-transposed-y-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [0,1,2,0]}
  inputs:
    x: {shape: [1,64,19,19], formula: *f39, view: transposed}
    w: {shape: [32,64,1,1], formula: *f58, view: channels-last}
    bias: {shape: [32], formula: *f27}
  out: *o11
  expect: {shape: [1,32,7,20], digest: e142bc74f97904d8464fbdba073dfc9937a6d0cfad7af82661175f1535e911af}
- id: conv/layers/n8-c69to32-in28-k3-s2-p6to0-bias-x-channel-slice-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2], pads: [6,0]}
  inputs:
    x: {shape: [8,69,28], formula: *f46, view: channel-slice}
    w: {shape: [32,69,3], formula: *f21}
    bias: {shape: [32], formula: *f41}
  expect: {shape: [8,32,16], digest: "02da85d9d4aa2fbc736e1122efdc15504727b795306ddb0a90af25d28d420695"}
- id: conv/layers/g2-c72to64-in70-k7-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,72,70], formula: *f52}
    w: {shape: [64,36,7], formula: *f39}
  out: *o1
  expect: {shape: [1,64,64], digest: "8ccfbe9af5e2a64ff43f4fa833507b55b7ff601cf1ec743af41e217721093120"}
- id: conv/layers/g8-c24to32-in1x13x47-k1x1x1-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: &a65 {groups: 8}
  inputs:
    x: {shape: [1,24,1,13,47], formula: *f56}
    w: {shape: [32,3,1,1,1], formula: *f21}
    bias: {shape: [32], formula: *f41}
  expect: {shape: [1,32,1,13,47], digest: dfcd2c03cd979c06c77c02e60046e6989762ac4f8b84de9976bb2dbc09bdb327}
- id: conv/layers/n3-g8-c8to8-in2x128-k3x3-s3x3-p1x4to0x1-x-channels-last-y-channel-slice
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [1,4,0,1], groups: 8}
  inputs:
    x: {shape: [3,8,2,128], formula: *f4, view: channels-last}
    w: {shape: [8,1,3,3], formula: *f13}
  out: *o6
  expect: {shape: [3,8,1,44], digest: "0060ebb65f104230d6b45c826363ddfe3aabdc7c4cee1fa672bb02414ed98a6d"}
- id: conv/layers/c48to68-in269-k1-s2-bias-w-padded-rows-x-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a34
  inputs:
    x: {shape: [1,48,269], formula: *f26, view: channel-slice}
    w: {shape: [68,48,1], formula: *f27, view: padded-rows}
    bias: {shape: [68], formula: *f25}
  expect: {shape: [1,68,135], digest: "203554d095d18fe6d527dd783eb3c88f3d0f013e2baace474fb89a36d5821bcc"}
- id: conv/layers/g2-c6to58-in35x17-k3x3-d2x4-p2x4to1x3-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [2,4,1,3], dilations: [2,4], groups: 2}
  inputs:
    x: {shape: [1,6,35,17], formula: *f33}
    w: {shape: [58,3,3,3], formula: *f20}
  out: *o3
  expect: {shape: [1,58,34,16], digest: a92fbd9b7b4375ebaf36dee4733c75caed7a8de991d62b77ba15fce671ff900d}
- id: conv/layers/c16to4-in9x96-k5x5-s2x2-p0x2to0x1-bias-w-channels-last-x-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,2,0,1]}
  inputs:
    x: {shape: [1,16,9,96], formula: *f39, view: channels-last}
    w: {shape: [4,16,5,5], formula: *f58, view: channels-last}
    bias: {shape: [4], formula: *f27}
  out: *o1
  expect: {shape: [1,4,3,48], digest: cccea332572e8fdfd3d16ebaecf0e4d8cbaf2834e7eb77c716d8f30b2f21f476}
- id: conv/layers/n8-g3-c9to192-in1x8x8-k3x3x3-s3x3x3-p1x1x1-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1], groups: 3}
  inputs:
    x: {shape: [8,9,1,8,8], formula: *f60}
    w: {shape: [192,3,3,3,3], formula: *f27}
    bias: {shape: [192], formula: *f28}
  expect: {shape: [8,192,1,3,3], digest: "151fba114bc04a59a7c3b4e3352bf8315cef019e39081f7c16c47fdc2605a71d"}
- id: conv/layers/c64to64-in1x16-k2x2-s4x4-p0x0to1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,64,1,16], formula: *f46, view: channels-last}
    w: {shape: [64,64,2,2], formula: *f21, view: channels-last}
  out: *o3
  expect: {shape: [1,64,1,4], digest: f79fcac40703ee4d683d6c4238ec756180f2a93a5ebea8988081c8e5d3141aa0}
- id: conv/layers/n8-c3to44-in1x64-k3x3-s2x2-p1x1-bias
  clauses: *c2
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [8,3,1,64], formula: *f26}
    w: {shape: [44,3,3,3], formula: *f27}
    bias: {shape: [44], formula: *f25}
  expect: {shape: [8,44,1,32], digest: "494539557d54631029911b272a4cc21ab49dbb0597adcc8b91b8cd2e2a17479f"}
- id: conv/layers/c4to76-in7x7-k7x7-s2x2-p3x3-bias-w-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a60
  inputs:
    x: {shape: [1,4,7,7], formula: *f11}
    w: {shape: [76,4,7,7], formula: *f12, view: channels-last}
    bias: {shape: [76], formula: *f38}
  expect: {shape: [1,76,4,4], digest: "5b30c42b6fd2e3b2cbd4c34a5e49a49fafe45d00e94e2246eb8e2f6adc37d8f4"}
- id: conv/layers/n8-c1to47-in1x32-k3x3-p1x1-w-channels-last-y-offset-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [8,1,1,32], formula: *f39}
    w: {shape: [47,1,3,3], formula: *f60, view: channels-last}
  out: *o12
  expect: {shape: [8,47,1,32], digest: eb253752c855d3d3b89ed6c4c7035e83c9dba9e6bc4799ffd4ed3db8accd1394}
- id: conv/layers/n17-g9-c9to9-in7x7-k7x7-s5x1
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [5,1], groups: 9}
  inputs:
    x: {shape: [17,9,7,7], formula: *f39}
    w: {shape: [9,1,7,7], formula: *f26}
  expect: {shape: [17,9,1,1], digest: c17928453dfb9ebfaf78ec5e46e0734fb0082987b0c94f231145fcf24c5fa82b}
- id: conv/layers/n8-g2-c2to2-in65x9-k1x1-y-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [8,2,65,9], formula: *f27}
    w: {shape: [2,1,1,1], formula: *f48}
  out: *o13
  expect: {shape: [8,2,65,9], digest: "30766248cd36f466a6f2aec5d918157b973f00008eb6aa727e830037c3ee3cf7"}
- id: conv/layers/c64to4-in73x7-k3x3-s2x2-d2x1-p2x1-w-channels-last-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,1,2,1], dilations: [2,1]}
  inputs:
    x: {shape: [1,64,73,7], formula: *f23}
    w: {shape: [4,64,3,3], formula: *f24, view: channels-last}
  out: *o13
  expect: {shape: [1,4,37,4], digest: "966d0bffd98e545e529b9898c6a4b4091a66887e73d1de1e649e9f8bb0333f22"}
- id: conv/layers/n17-c192to64-in1x1-k1x1-s3x2-x-offset-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [17,192,1,1], formula: *f21, view: offset}
    w: {shape: [64,192,1,1], formula: *f49}
  out: *o5
  expect: {shape: [17,64,1,1], digest: eb63df6df83b79d8b2ed2f62056aef4b7e6a605813b8c697e8db8f2da1096898}
- id: conv/layers/c1to48-in16x9x28-k1x7x1-d2x2x2-p1x3x0to1x1x1-w-padded-rows-x-stepped-y-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,3,0,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,1,16,9,28], formula: *f58, view: stepped}
    w: {shape: [48,1,1,7,1], formula: *f27, view: padded-rows}
  out: *o6
  expect: {shape: [1,48,18,1,29], digest: "80550cc9a0ae93a2c2db7e4441c2e3455bd4c88dff9bcec05de432a90877966b"}
- id: conv/layers/g8-c8to8-in46x46-k2x2-d3x3-p0x0to1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [0,0,1,1], dilations: [3,3], groups: 8}
  inputs:
    x: {shape: [1,8,46,46], formula: *f16, view: channels-last}
    w:
      shape: [8,1,2,2]
      data: |
        4 -2 4 5 -4 -3 -5 3 -1 -3 2 2 -1 5 -4 -4 -4 1 -3 3 3 3 -3 -4 -1 4 1 -5 2 -1 1 2
      view: channels-last
    bias: {shape: [8], data: -28 -16 -28 12 -30 -14 -28 -10}
  out: *o3
  expect: {shape: [1,8,44,44], digest: "6ff40d5e2cffcecc32acc155c3305f8cb0ad7883e34983909dd5c4af56111025"}
- id: conv/layers/g48-c48to48-in2x64-k7x7-s2x2-p3x3-w-padded-rows-x-offset
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 48}
  inputs:
    x: {shape: [1,48,2,64], formula: *f26, view: offset}
    w: {shape: [48,1,7,7], formula: *f27, view: padded-rows}
  out: *o1
  expect: {shape: [1,48,1,32], digest: f91770fa9780c3976f3b0488eeb90b6faae814330e95b4b8a52b85e718bea821}
- id: conv/layers/n3-g37-c37to148-in37x3-k3x3-s3x3-bias-w-transposed-x-channels-last-y-transposed
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,3], groups: 37}
  inputs:
    x: {shape: [3,37,37,3], formula: *f13, view: channels-last}
    w: {shape: [148,1,3,3], formula: *f14, view: transposed}
    bias: {shape: [148], formula: *f55}
  out: *o10
  expect: {shape: [3,148,12,1], digest: "529ee0c591fc711aa8fc042f88f0f427b196e7630725fed80cdb43e6eaab0d6d"}
- id: conv/layers/n9-g3-c96to96-in4-k7-s4-d3-p9-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [4], pads: [9,9], dilations: [3], groups: 3}
  inputs:
    x: {shape: [9,96,4], formula: *f46, view: channels-last}
    w: {shape: [96,32,7], formula: *f21, view: channels-last}
  out: *o3
  expect: {shape: [9,96,1], digest: "5eb776021a3c2640e6965a6ed92088389059bf0189314486b34a27ecd24037b9"}
- id: conv/layers/n17-g48-c48to48-in8-k2-s2-w-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: &a66 {strides: [2], groups: 48}
  inputs:
    x: {shape: [17,48,8], formula: *f56}
    w: {shape: [48,1,2], formula: *f21, view: channels-last}
  out: *o1
  expect: {shape: [17,48,4], digest: e8eb6331ac636e4c6c3bba4306ac22938f1870e5bf704bba9d87fb9fbde6acde}
- id: conv/layers/n16-c1to1-in1x23x23-k1x1x1-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  inputs:
    x: {shape: [16,1,1,23,23], formula: *f46, view: channels-last}
    w: {shape: [1,1,1,1,1], formula: *f21}
  expect: {shape: [16,1,1,23,23], digest: b2c1ace144e55cc9894c00579a0784e6b3648fb86a116c4b9846c1951961aa32}
- id: conv/layers/n8-c4to3-in31x31-k3x3-s2x2-p0x1to1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,1,1,1]}
  inputs:
    x: {shape: [8,4,31,31], formula: *f40, view: channels-last}
    w: {shape: [3,4,3,3], formula: *f39, view: channels-last}
    bias: *b10
  out: *o3
  expect: {shape: [8,3,15,16], digest: "85d04943317e4a91c1dd201d3d0e5d79445a9fe1f70a2f3c160795d89ff09076"}
- id: conv/layers/n17-g8-c8to768-in1x1x2-k1x1x1-s2x2x2-y-offset
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [2,2,2], groups: 8}
  inputs:
    x: {shape: [17,8,1,1,2], formula: *f51}
    w: {shape: [768,1,1,1,1], formula: *f63}
  out: *o12
  expect: {shape: [17,768,1,1,1], digest: "24af59d8761b4e1180a0e4d167148e157f4082dd73e02936f91d9af6f491c05e"}
- id: conv/layers/c261to1-in8x4-k1x1-s4x4-w-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [1,261,8,4], formula: *f39}
    w: {shape: [1,261,1,1], formula: *f58, view: offset}
  expect: {shape: [1,1,2,1], data: 108264 -25404}
- id: conv/layers/g2-c2to2-in2x1031-k3x3-s2x2-p0x0to1x1-bias-w-transposed-x-channels-last-y-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,2,1031], formula: *f46, view: channels-last}
    w: {shape: [2,1,3,3], formula: *f21, view: transposed}
    bias: {shape: [2], formula: *f41}
  out: *o4
  expect: {shape: [1,2,1,515], digest: efeb0354b0db91fb59c135da8bfcb3c25bb188d765cb39075c5c6b92aeae8968}
- id: conv/layers/n8-c80to64-in64-k1-s3-wide
  clauses: *c16
  dtypes: [float64]
  attrs: *a11
  inputs:
    x: {shape: [8,80,64], formula: *f54}
    w: {shape: [64,80,1], formula: *f33}
  expect: {shape: [8,64,22], digest: "79b3ab5aa8025094b5098b75826b9c4ff42937cd6634388d6da0942b0da90540"}
- id: conv/layers/n3-c29to4-in66x2-k5x1-d6x6-p4x1-bias-w-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [4,1,4,1], dilations: [6,6]}
  inputs:
    x: {shape: [3,29,66,2], formula: *f52}
    w: {shape: [4,29,5,1], formula: *f39, view: stepped}
    bias: {shape: [4], formula: *f26}
  out: *o1
  expect: {shape: [3,4,50,4], digest: b27049aeb2282fa8b47b650c74894cb8c58ac6184a670027c5be8a990adcbc84}
- id: conv/layers/n16-c1to4-in14x42-k2x2-s2x2-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [16,1,14,42], formula: *f4, view: channels-last}
    w: {shape: [4,1,2,2], data: -3 5 4 5 -1 -2 1 -3 3 -5 -4 -2 1 4 -4 -1}
  out: *o3
  expect: {shape: [16,4,7,21], digest: c225cb15aeff101c0f00911de19022e41787d06e18b9b3b41282f8515909b679}
- id: conv/layers/n16-g9-c9to36-in4x4-k4x4-s4x4-bias-x-channel-slice-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a44
  inputs:
    x: {shape: [16,9,4,4], formula: *f60, view: channel-slice}
    w: {shape: [36,1,4,4], formula: *f27}
    bias: {shape: [36], formula: *f28}
  expect: {shape: [16,36,1,1], digest: "4916731f97f037d5d51b25cc1ffa584d5fa8fcc673349c7d062a0b415d6585d0"}
- id: conv/layers/n3-c16to4-in3x1x47-k2x2x2-s2x2x2-p2x3x2to1x1x2-bias-x-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [2,3,2,1,1,2]}
  inputs:
    x: {shape: [3,16,3,1,47], formula: *f11, view: transposed}
    w: {shape: [4,16,2,2,2], formula: *f12}
    bias: &b33 {shape: [4], data: 12 -24 -2 -30}
  expect: {shape: [3,4,3,2,25], digest: "00fa59b0aca2b698150e1d4fa055e571b79e1b068ee026fa0509e6501a2e49ce"}
- id: conv/layers/g8-c32to640-in6x32-k2x2-d6x6-p1x1to0x0-w-padded-rows-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [1,1,0,0], dilations: [6,6], groups: 8}
  inputs:
    x: {shape: [1,32,6,32], formula: *f33}
    w: {shape: [640,4,2,2], formula: *f46, view: padded-rows}
  expect: {shape: [1,640,1,27], digest: "6463280b25e0e68b2156ec8af3915dd80e2c7c5f4b69136ebb04ce0750776de9"}
- id: conv/layers/n17-c1to269-in1x1-k7x7-p3x3-bias-x-stepped-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a45
  inputs:
    x: {shape: [17,1,1,1], data: -2 3 -3 1 -3 -2 -2 -1 3 3 -2 3 -1 2 -2 1 3, view: stepped}
    w: {shape: [269,1,7,7], formula: *f20}
    bias: {shape: [269], formula: *f5}
  out: *o3
  expect: {shape: [17,269,1,1], digest: c18adfc76b03c4ff579575bc4f001095d72238c405e368ed2383c553d2b0e88d}
- id: conv/layers/c64to1-in5x32-k5x5-y-stepped
  clauses: *c6
  dtypes: [float32]
  inputs:
    x: {shape: [1,64,5,32], formula: *f30}
    w: {shape: [1,64,5,5], formula: *f31}
  out: *o8
  expect: {shape: [1,1,1,28], digest: "2b36ceee8591224782764af61c6850617613f60936489966363b42f0aeaf673e"}
- id: conv/layers/n3-c32to192-in20-k3-s5-p1-bias-x-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [5], pads: [1,1]}
  inputs:
    x: {shape: [3,32,20], formula: *f26, view: channel-slice}
    w: {shape: [192,32,3], formula: *f27}
    bias: {shape: [192], formula: *f25}
  out: *o3
  expect: {shape: [3,192,4], digest: "445fe5ef906159b3799d87c677b6cdaed4624a8beb1fa4f9343143cdc6212d01"}
- id: conv/layers/n3-g2-c2to2-in38x127-k1x1-s3x3
  clauses: *c4
  dtypes: [float16]
  attrs: *a37
  inputs:
    x: {shape: [3,2,38,127], formula: *f61}
    w: {shape: [2,1,1,1], data: -7 -6}
  out: *o1
  expect: {shape: [3,2,13,43], digest: "26abc9d68fbf92f11597b6a031be62fac69df25980821acf4ba60030da5eaa1b"}
- id: conv/layers/n16-c32to64-in2x2x2-k4x1x2-p1x0x0-bias-x-padded-rows-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [1,0,0,1,0,0]}
  inputs:
    x: {shape: [16,32,2,2,2], formula: *f9, view: padded-rows}
    w: {shape: [64,32,4,1,2], formula: *f10}
    bias: {shape: [64], formula: *f42}
  out: *o4
  expect: {shape: [16,64,1,2,1], digest: c5594927af01322c5ef83e51dcee3fc2b6e893be7f8bd5be73d3fb0c54f356db}
- id: conv/layers/n8-c1to69-in45-k5-p2to1-bias-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [2,1]}
  inputs:
    x: {shape: [8,1,45], formula: *f37}
    w: {shape: [69,1,5], formula: *f15, view: channels-last}
    bias: {shape: [69], formula: *f42}
  expect: {shape: [8,69,44], digest: d87f7c2c753cdca6c320ea76915e9d7efb25fd5371ae60eed97d7991445d4c8e}
- id: conv/layers/n3-c38to1-in1x16x16-k1x1x1-d2x2x2-p1x1x1to0x3x0-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,0,3,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,38,1,16,16], formula: *f40}
    w: {shape: [1,38,1,1,1], formula: *f39}
  out: *o9
  expect: {shape: [3,1,2,20,17], digest: cf7035863b1d668a0607d07b085dbd780acb32ff38392c57e64c4d83313bda77}
- id: conv/layers/g2-c152to32-in8x3-k3x3-s4x1-w-stepped
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [4,1], groups: 2}
  inputs:
    x: {shape: [1,152,8,3], formula: *f32}
    w: {shape: [32,76,3,3], formula: *f62, view: stepped}
  expect: {shape: [1,32,2,1], digest: b6788de8f15f3e3df48e0ae59da50274bdfc61a0af2fdea4b4b438527b112758}
- id: conv/layers/n3-g2-c96to128-in4-k5-p2to1-bias-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [2,1], groups: 2}
  inputs:
    x: {shape: [3,96,4], formula: *f10, view: channels-last}
    w: {shape: [128,48,5], formula: *f35}
    bias: {shape: [128], formula: *f17}
  out: *o1
  expect: {shape: [3,128,3], digest: "55d193888790b69a9a3cc850c1a68f3bde778a0630b39f8d814fc6b64ab0ad6c"}
- id: conv/layers/n3-g16-c16to16-in1x4x4-k5x5x5-s3x3x3-p4x4x4to1x1x4-bias-y-offset-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [3,3,3], pads: [4,4,4,1,1,4], groups: 16}
  inputs:
    x: {shape: [3,16,1,4,4], formula: *f39}
    w: {shape: [16,1,5,5,5], formula: *f60}
    bias: {shape: [16], formula: *f27}
  out: *o12
  expect: {shape: [3,16,1,2,3], digest: "8a1d2acc92aaf03666f26145145bd0f6b156228e3a1b20f4073caa3329821429"}
- id: conv/layers/n8-c29to4-in64-k3-d2-p0to1-bias-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [0,1], dilations: [2]}
  inputs:
    x: {shape: [8,29,64], formula: *f48}
    w: {shape: [4,29,3], formula: *f33}
    bias: {shape: [4], formula: *f20}
  out: *o5
  expect: {shape: [8,4,61], digest: ff153130e2c9f2e1e29cecca3fd1b25158c5f437b6dd190227b36f7fc2d4ed2a}
- id: conv/layers/c72to3-in2x46-k3x3-p0x0to1x1-w-channel-slice-x-padded-rows-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a27
  inputs:
    x: {shape: [1,72,2,46], formula: *f18, view: padded-rows}
    w: {shape: [3,72,3,3], formula: *f19, view: channel-slice}
  out: *o5
  expect: {shape: [1,3,1,45], digest: d35a0ba23d7b120caf8d34933a31f69f0df96953bd472c0161d52dd1022dcbd1}
- id: conv/layers/n2-c1to33-in2x8x80-k3x3x3-p0x0x0to1x1x1-bias-w-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [0,0,0,1,1,1]}
  inputs:
    x: {shape: [2,1,2,8,80], formula: *f33}
    w: {shape: [33,1,3,3,3], formula: *f20, view: padded-rows}
    bias: {shape: [33], formula: *f5}
  expect: {shape: [2,33,1,7,79], digest: "3a6646c8de622f0d1aab1e15af7854b4ba645ee4fd293b42d372d4df50cb28b0"}
- id: conv/layers/g10-c10to10-in1x1021-k3x3-s4x4-p1x1-bias-y-offset
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [1,1,1,1], groups: 10}
  inputs:
    x: {shape: [1,10,1,1021], formula: *f8}
    w: {shape: [10,1,3,3], formula: *f7}
    bias: {shape: [10], data: 10 -20 20 26 20 10 -16 -14 6 18}
  out: *o12
  expect: {shape: [1,10,1,256], digest: eaeeb55c77a0737be8ff5876af7c4dec0a2294976224ab078e6f7e24928858c5}
- id: conv/layers/c1to96-in1x141-k3x3-p1x1-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [1,1,1,141], formula: *f16, view: channels-last}
    w: {shape: [96,1,3,3], formula: *f8}
  expect: {shape: [1,96,1,141], digest: "3fe4e0bf9bf9d99c85a356d8b5a176356b377c296162ea8d52e679787c3ff86e"}
- id: conv/layers/n3-c80to96-in1x8x4-k1x1x1-s2x2x2-x-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [3,80,1,8,4], formula: *f47, view: channel-slice}
    w: {shape: [96,80,1,1,1], formula: *f39}
  out: *o1
  expect: {shape: [3,96,1,4,2], digest: bc92a79e75e724fb82289ed5ac5e226784e1c5bbe8e412e1b9efe1ffd6712d7d}
- id: conv/layers/g2-c2to32-in3x64-k5x5-d3x3-p6x6-bias-y-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [6,6,6,6], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,2,3,64], formula: *f27}
    w: {shape: [32,1,5,5], formula: *f28}
    bias: {shape: [32], formula: *f34}
  out: *o6
  expect: {shape: [1,32,3,64], digest: "9c877867b67983a3904e2f5459f4e2abae5ce7e3102b992c55b44b02b3dacb97"}
- id: conv/layers/c12to64-in32x32-k7x1-s7x1-p1x4to1x3-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [7,1], pads: [1,4,1,3]}
  inputs:
    x: {shape: [1,12,32,32], formula: *f28}
    w: {shape: [64,12,7,1], formula: *f33}
    bias: {shape: [64], formula: *f38}
  expect: {shape: [1,64,4,39], digest: "67eb0837b1bb92f0fbb512185214758fd205c6b1e6fa6520f5df947ad1634a7b"}
- id: conv/layers/n8-c1to1-in139x12-k7x7-d2x2-p0x0to2x1-w-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [0,0,2,1], dilations: [2,2]}
  inputs:
    x: {shape: [8,1,139,12], formula: *f54}
    w: {shape: [1,1,7,7], formula: *f33, view: channels-last}
  out: *o1
  expect: {shape: [8,1,129,1], digest: afd8e3b8373d28407fd833b5952cb5661ab66ad79b109e873aef3423bf1c4009}
- id: conv/layers/g2-c2to128-in15x96-k5x6-d4x4-p2x1to0x2-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {pads: [2,1,0,2], dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [1,2,15,96], formula: *f54, view: channels-last}
    w: {shape: [128,1,5,6], formula: *f33, view: channel-slice}
  out: *o3
  expect: {shape: [1,128,1,79], digest: f301ec9b9c5ca2fb66f6b25fbf668ffcba484f892af387279efa31ac196a8545}
- id: conv/layers/n16-c1to1-in69x4-k11x1-d4x3-p8x4-bias-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {pads: [8,4,8,4], dilations: [4,3]}
  inputs:
    x: {shape: [16,1,69,4], formula: *f27}
    w: {shape: [1,1,11,1], formula: *f54}
    bias: {shape: [1], formula: *f33}
  expect: {shape: [16,1,45,12], digest: da5c48790a6acbe18b1747ebab32ef6ae4bae431a8e65237ee26f1f0e4e73af3}
- id: conv/layers/g2-c2to2-in10x128-k7x7-p0x2to1x1-w-offset-x-padded-rows-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [0,2,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,10,128], formula: *f58, view: padded-rows}
    w: {shape: [2,1,7,7], formula: *f27, view: offset}
  out: *o2
  expect: {shape: [1,2,5,125], digest: "9665967f8f281c60186fba480e7387929c7c01a45255895d3ed03d8e0d994bc9"}
- id: conv/layers/g2-c192to88-in28-k1-w-padded-rows-y-channel-slice-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,192,28], formula: *f39}
    w: {shape: [88,96,1], formula: *f58, view: padded-rows}
  out: *o6
  expect: {shape: [1,88,28], digest: "38475bc12d04082de625680d411634e978d2d9939d4d7b18fa356a99f06f55c1"}
- id: conv/layers/n2-g16-c16to16-in271-k2-s2-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2], groups: 16}
  inputs:
    x: {shape: [2,16,271], formula: *f63}
    w:
      shape: [16,1,2]
      data: |
        5 9 4 1 4 5 5 -7 -4 -4 5 -4 -7 2 -2 -6 9 -3 9 -9 3 -2 1 -9 -3 -2 -9 -2 1 -1 -6 -3
  out: *o3
  expect: {shape: [2,16,135], digest: ee0f92c427ee252ffd3969acc61d171d46ae9ab5a0dfd50efdac872864d89e69}
- id: conv/layers/g16-c16to16-in13x13-k5x5-s3x3-p1x0to3x1-bias-w-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [1,0,3,1], groups: 16}
  inputs:
    x: {shape: [1,16,13,13], formula: *f27}
    w: {shape: [16,1,5,5], formula: *f28, view: channel-slice}
    bias: {shape: [16], formula: *f34}
  expect: {shape: [1,16,5,4], digest: "2a63cb590173fe1d9360a89281b6c5cf4ec8dda93f5fa9508d7bda5329a6926c"}
- id: conv/layers/n17-g64-c64to192-in4-k8-p3-w-channels-last-x-channel-slice-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [3,3], groups: 64}
  inputs:
    x: {shape: [17,64,4], formula: *f27, view: channel-slice}
    w: {shape: [192,1,8], formula: *f48, view: channels-last}
  out: *o1
  expect: {shape: [17,192,3], digest: "7bf984e665d54df0efb24df1e515bef69b6f1b2492762f8d826cb840d7ae5754"}
- id: conv/layers/c64to31-in133-k5-s3-p2-bias-w-transposed
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [3], pads: [2,2]}
  inputs:
    x: {shape: [1,64,133], formula: *f35}
    w: {shape: [31,64,5], formula: *f36, view: transposed}
    bias: {shape: [31], formula: *f25}
  expect: {shape: [1,31,45], digest: "1e3361451c93e2b0babb5f0835a37a672356ebd1995c843dbeee5882cdfcda87"}
- id: conv/layers/n3-g2-c2to8-in14x44-k1x1-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [3,2,14,44], formula: *f39}
    w: {shape: [8,1,1,1], formula: *f58}
  out: *o3
  expect: {shape: [3,8,14,44], digest: "537653ba63aa9983650baa8271c6e6cfdd9138968592a8fffcec3a8ef7b177aa"}
- id: conv/layers/n16-c1to69-in9x21-k3x11-s4x4-d2x2-bias-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4,4], dilations: [2,2]}
  inputs:
    x: {shape: [16,1,9,21], formula: *f33, view: channels-last}
    w: {shape: [69,1,3,11], formula: *f46, view: channel-slice}
    bias: {shape: [69], formula: *f21}
  out: *o3
  expect: {shape: [16,69,2,1], digest: d217e70967a1271d9253b344c8c0a3d05957783070ca02fbbe65d464647e185b}
- id: conv/layers/n3-c13to47-in66x3-k3x3-s4x4-d4x3-p4x3-bias-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [4,3,4,3], dilations: [4,3]}
  inputs:
    x: {shape: [3,13,66,3], formula: *f46}
    w: {shape: [47,13,3,3], formula: *f21}
    bias: {shape: [47], formula: *f41}
  expect: {shape: [3,47,17,1], digest: daa1e9007c096a6be7624368f6d5d60e185f58d02c6b0599fba01659f6e14f11}
- id: conv/layers/c44to20-in33x17-k1x3-p0x0to2x1-x-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [0,0,2,1]}
  inputs:
    x: {shape: [1,44,33,17], formula: *f35, view: transposed}
    w: {shape: [20,44,1,3], formula: *f36}
  expect: {shape: [1,20,35,16], digest: dc930929444bc486b845b520391f920556bcb5c81ee22822b45866b551d1d88b}
- id: conv/layers/g129-c129to129-in8x2-k3x3-p1x1to0x0-bias-w-channels-last-x-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [1,1,0,0], groups: 129}
  inputs:
    x: {shape: [1,129,8,2], formula: *f39, view: channels-last}
    w: {shape: [129,1,3,3], formula: *f58, view: channels-last}
    bias: {shape: [129], formula: *f27}
  expect: {shape: [1,129,7,1], digest: "41aa0c1dabceb556f021b4d4c50032a07126cbc402b46fd165f3f1e4fb96b868"}
- id: conv/layers/g144-c144to144-in8x11-k1x1-s4x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [4,4], groups: 144}
  inputs:
    x: {shape: [1,144,8,11], formula: *f39, view: channels-last}
    w: {shape: [144,1,1,1], formula: *f60, view: channels-last}
  out: *o3
  expect: {shape: [1,144,2,3], digest: "65ad2e8b4167368c216604669684268134440eaf45029159fccaffa2c0318bdb"}
- id: conv/layers/c64to69-in2x64-k1x1-s2x2-d2x2-p4x4to2x1-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [4,4,2,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,64,2,64], formula: *f40}
    w: {shape: [69,64,1,1], formula: *f39}
  out: *o3
  expect: {shape: [1,69,4,35], digest: "40875c6946bbec41719e8c8a980289925d718a6aa405b4639d2f6da3ea719699"}
- id: conv/layers/c30to32-in14x14-k4x3-d4x4-p0x0to1x3
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [0,0,1,3], dilations: [4,4]}
  inputs:
    x: {shape: [1,30,14,14], formula: *f24}
    w: {shape: [32,30,4,3], formula: *f29}
  out: *o1
  expect: {shape: [1,32,3,9], digest: ba8d5254f2f94e0f0285f04ade8abd0d6b34ee997836ea0ea340ee7287d0f574}
- id: conv/layers/g2-c64to16-in1x64-k2x2-p5x5to0x3-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [5,5,0,3], groups: 2}
  inputs:
    x: {shape: [1,64,1,64], formula: *f27}
    w: {shape: [16,32,2,2], formula: *f54}
  out: *o1
  expect: {shape: [1,16,5,71], digest: e2c2d66416b0f510203affee782d6f03fc0910e3550bdfb18c9b5dccce183fa0}
- id: conv/layers/g16-c16to64-in1x269-k3x3-s3x2-d2x6-p2x6-bias-w-channels-last-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [3,2], pads: [2,6,2,6], dilations: [2,6], groups: 16}
  inputs:
    x: {shape: [1,16,1,269], formula: *f4, view: channels-last}
    w: {shape: [64,1,3,3], formula: *f13, view: channels-last}
    bias: {shape: [64], formula: *f22}
  out: *o1
  expect: {shape: [1,64,1,135], digest: ed8dad0d972e2ba6cb11a46116ebe4f5d678f251ae9fb846e1d7e026d94265f3}
- id: conv/layers/g2-c2to2-in257x8-k5x5-s2x2-d3x3-p6x6-x-channels-last-y-padded-rows-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [6,6,6,6], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,2,257,8], formula: *f27, view: channels-last}
    w: {shape: [2,1,5,5], formula: *f54}
  out: *o4
  expect: {shape: [1,2,129,4], digest: de5f76110f81bb173b7390a2cefc659f3aa6cc48cd540a70a09f37af46e61508}
- id: conv/layers/g8-c368to32-in1x32-k3x3-s1x4-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [1,4], pads: [1,1,1,1], groups: 8}
  inputs:
    x: {shape: [1,368,1,32], formula: *f46, view: channels-last}
    w: {shape: [32,46,3,3], formula: *f21, view: channels-last}
  out: *o3
  expect: {shape: [1,32,1,8], digest: "23aeafdef5c782d4513565ea5bb6c849c5d52719bc07b7fb9f0cba9cef172015"}
- id: conv/layers/g16-c16to64-in1x8x8-k3x3x3-s2x2x2-d2x2x2-p2x2x2-bias-w-channels-last-x-transposed
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [2,2,2,2,2,2], dilations: [2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,1,8,8], formula: *f20, view: transposed}
    w: {shape: [64,1,3,3,3], formula: *f21, view: channels-last}
    bias: {shape: [64], formula: *f22}
  expect: {shape: [1,64,1,4,4], digest: "3af3ca7188be671d2c87805aa69d30e7ab9ab9bfa111e6d58510ea6e55984a2d"}
- id: conv/layers/g2-c8to64-in3x143-k4x4-s2x2-d2x2-p2x1to2x2-bias-w-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,1,2,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,8,3,143], formula: *f21}
    w: {shape: [64,4,4,4], formula: *f41, view: channel-slice}
    bias: {shape: [64], formula: *f55}
  expect: {shape: [1,64,1,70], digest: "5e50cc873eb0feda5fde2667fa659e8a47bf9bad7686978c287e1aa49c41d009"}
- id: conv/layers/n8-c41to1-in5x5-k3x3-w-stepped-y-channels-last
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [8,41,5,5], formula: *f23}
    w: {shape: [1,41,3,3], formula: *f24, view: stepped}
  out: *o2
  expect: {shape: [8,1,3,3], digest: "77a6a8eac06db12b3d1ae84aefab000d38920208aceff686529fbac1549ee540"}
- id: conv/layers/n16-c64to45-in4-k3-s2-d6-p6-bias-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2], pads: [6,6], dilations: [6]}
  inputs:
    x: {shape: [16,64,4], formula: *f52}
    w: {shape: [45,64,3], formula: *f39}
    bias: {shape: [45], formula: *f26}
  out: *o8
  expect: {shape: [16,45,2], digest: a3b783dcfea0f3d7c89f639ee2ab12c491185a8ebba978930b85236f783c06ac}
- id: conv/layers/c141to1-in8x46-k5x1-s2x2-d3x3-p2x1to3x2-bias-w-channels-last-x-stepped-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,1,3,2], dilations: [3,3]}
  inputs:
    x: {shape: [1,141,8,46], formula: *f32, view: stepped}
    w: {shape: [1,141,5,1], formula: *f62, view: channels-last}
    bias: *b27
  out: *o3
  expect: {shape: [1,1,1,25], digest: cebd261c66f2d9cd71f9ba0c34d7a2ecb9bdf00967889f6f85e8d82c288595e7}
- id: conv/layers/c1to3-in3x69x8-k1x1x1-s2x1x2-bias-w-offset-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [2,1,2]}
  inputs:
    x: {shape: [1,1,3,69,8], formula: *f43, view: channels-last}
    w: {shape: [3,1,1,1,1], data: 4 -6 -5, view: offset}
    bias: &b34 {shape: [3], data: 6 -30 16}
  out: *o2
  expect: {shape: [1,3,2,69,4], digest: d43bd9b529a90b57a830c89b8ac8b71c57804a1810859313d79c7290931a9db0}
- id: conv/layers/n3-c192to3-in1x15-k10x1-s4x4-p4x0to5x0-bias
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [4,0,5,0]}
  inputs:
    x: {shape: [3,192,1,15], formula: *f19}
    w: {shape: [3,192,10,1], formula: *f23}
    bias: *b7
  expect: {shape: [3,3,1,4], digest: d97b0917f6617583fa6f42bad77cdf576b9d50d3bc5dd430427105af0bc7bee7}
- id: conv/layers/n3-c1to3-in12x29-k7x7-bias-w-transposed-x-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3,1,12,29], formula: *f28, view: offset}
    w: {shape: [3,1,7,7], formula: *f33, view: transposed}
    bias: *b6
  expect: {shape: [3,3,6,23], digest: "57fec7659400178400597c5b7ae0bffabccaf6286390d7e398a62d6de1411fb1"}
- id: conv/layers/n16-c1to192-in31x31-k11x11-d3x3-x-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {dilations: [3,3]}
  inputs:
    x: {shape: [16,1,31,31], formula: *f54, view: channels-last}
    w: {shape: [192,1,11,11], formula: *f33}
  expect: {shape: [16,192,1,1], digest: "1974ea5bf8ad157cae40061d90d0a7530a89045fdf651b33b5f8e5df3a74e056"}
- id: conv/layers/n17-c1to128-in17x17-k5x5-s2x1-d4x4-p0x0to0x2-bias-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [0,0,0,2], dilations: [4,4]}
  inputs:
    x: {shape: [17,1,17,17], formula: *f33}
    w: {shape: [128,1,5,5], formula: *f56}
    bias: {shape: [128], formula: *f21}
  out: *o3
  expect: {shape: [17,128,1,3], digest: "769f5bd9ca088eb8c55e708c5b11336a7bf47f271215cc3ded68d5812355d8d0"}
- id: conv/layers/n3-g9-c9to9-in69x4-k3x3-s3x3-p3x3to1x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [3,3,1,2], groups: 9}
  inputs:
    x: {shape: [3,9,69,4], formula: *f52, view: channels-last}
    w: {shape: [9,1,3,3], formula: *f39, view: channels-last}
  out: *o2
  expect: {shape: [3,9,24,3], digest: "57baf81b271ab5834188125759b78733368b38c60539be8d90aefcba15bde518"}
- id: conv/layers/n9-g8-c8to8-in15x15-k3x8-s3x8-bias-w-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,8], groups: 8}
  inputs:
    x: {shape: [9,8,15,15], formula: *f40}
    w: {shape: [8,1,3,8], formula: *f39, view: padded-rows}
    bias: *b21
  out: *o1
  expect: {shape: [9,8,5,1], digest: "0b9d6321349a03d5bd066ddd6e15010b66d61425c38c830ad7a6c8c7d73d86d3"}
- id: conv/layers/g129-c129to129-in2x2-k3x3-s2x2-p1x1-w-stepped-y-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 129}
  inputs:
    x: {shape: [1,129,2,2], formula: *f60}
    w: {shape: [129,1,3,3], formula: *f27, view: stepped}
  out: *o2
  expect: {shape: [1,129,1,1], digest: d5061bdeba8816cef4e87e5540c100bfaa10727d52f3a6ba578aca9af5ffad05}
- id: conv/layers/n8-g2-c2to2-in1x14x53-k1x1x1-s2x2x2-d3x3x3-p1x1x3to2x2x2-bias-w-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,1,3,2,2,2], dilations: [3,3,3], groups: 2}
  inputs:
    x: {shape: [8,2,1,14,53], formula: *f39}
    w: {shape: [2,1,1,1,1], formula: *f58, view: channels-last}
    bias: {shape: [2], formula: *f27}
  expect: {shape: [8,2,2,9,29], digest: "89b7ff65d38e500f77ac60e4d525c669a8bee16da2cf13691c68473d9ac4931a"}
- id: conv/layers/c3to320-in3x3-k4x4-s4x4-p4x1to1x2-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [4,1,1,2]}
  inputs:
    x:
      shape: [1,3,3,3]
      data: |
        -2 3 -3 1 -3 -2 -2 -1 3 3 -2 3 -1 2 -2 1 3 -3 3 -3 3 -2 1 -3 -3 -2 -3
      view: channels-last
    w: {shape: [320,3,4,4], formula: *f20, view: channels-last}
  expect: {shape: [1,320,2,1], digest: f86f3cd9c545f0f85785e5d8a0824e7314e63a8d7e960b6d2a0f1e58cb4c0da3}
- id: conv/layers/n2-c32to16-in5x64-k5x5-s2x2-w-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [2,32,5,64], formula: *f31}
    w: {shape: [16,32,5,5], formula: *f32, view: channels-last}
  expect: {shape: [2,16,1,30], digest: ebf37890b72e859d096fba6e2177c9ba9bd9b2d5220c49f2671cc40d7c7fa3e9}
- id: conv/layers/n16-c1to32-in1x2x63-k3x3x3-s4x4x4-d2x2x2-p2x2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [4,4,4], pads: [2,2,2,2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [16,1,1,2,63], formula: *f54, view: channels-last}
    w: {shape: [32,1,3,3,3], formula: *f33, view: channels-last}
    bias: {shape: [32], formula: *f20}
  out: *o3
  expect: {shape: [16,32,1,1,16], digest: b82d425c0e27f868972cef626ca81264add8fe36a8b2a1fbc40433e39f20ac95}
- id: conv/layers/n8-g16-c16to16-in8x8-k3x3-s4x4-p3x4to1x4-x-padded-rows-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [3,4,1,4], groups: 16}
  inputs:
    x: {shape: [8,16,8,8], formula: *f21, view: padded-rows}
    w: {shape: [16,1,3,3], formula: *f53}
  expect: {shape: [8,16,3,4], digest: "8d23d90b0cb301808b25131de2218c94af8c674e0d3604478e3dca7f6937900a"}
- id: conv/layers/n8-g3-c9to237-in3x3-k3x3-s2x2-d2x2-p2x2-bias-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [2,2,2,2], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [8,9,3,3], formula: *f47, view: channels-last}
    w: {shape: [237,3,3,3], formula: *f39}
    bias: {shape: [237], formula: *f26}
  out: *o3
  expect: {shape: [8,237,2,2], digest: "23a6dc2b026ecf416ce76c8747b2293db193ad8c4892dcb8bab00387da9a91ab"}
- id: conv/layers/n8-c4to140-in61-k3-s4-p1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a54
  inputs:
    x: {shape: [8,4,61], formula: *f7, view: channels-last}
    w: {shape: [140,4,3], formula: *f3, view: channels-last}
    bias: {shape: [140], formula: *f38}
  out: *o3
  expect: {shape: [8,140,16], digest: "008128fcf32e91ec1a084d2d57cbf21c7a526daaa9654e16bc9824733d3e16c8"}
- id: conv/layers/n16-g33-c33to33-in5-k7-s2-p3-bias-w-stepped
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [2], pads: [3,3], groups: 33}
  inputs:
    x: {shape: [16,33,5], formula: *f3}
    w: {shape: [33,1,7], formula: *f4, view: stepped}
    bias: {shape: [33], formula: *f5}
  out: *o1
  expect: {shape: [16,33,3], digest: d62113a5db2499d186ba34e791a4e24f76848ef8d7942e8842e9e198366b1379}
- id: conv/layers/g33-c33to33-in1x71-k3x3-p1x1-bias-w-padded-rows-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: &a67 {pads: [1,1,1,1], groups: 33}
  inputs:
    x: {shape: [1,33,1,71], formula: *f33, view: channels-last}
    w: {shape: [33,1,3,3], formula: *f56, view: padded-rows}
    bias: {shape: [33], formula: *f21}
  out: *o3
  expect: {shape: [1,33,1,71], digest: "555e32b7d24b1cac4d2a00988a0f1ab5b2752bd344badbad0f464d462e8c406f"}
- id: conv/layers/n16-c1to32-in1x1x8-k3x7x7-s3x3x3-p1x3x3-bias-w-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [1,3,3,1,3,3]}
  inputs:
    x: {shape: [16,1,1,1,8], formula: *f48}
    w: {shape: [32,1,3,7,7], formula: *f33, view: channels-last}
    bias: {shape: [32], formula: *f20}
  out: *o2
  expect: {shape: [16,32,1,1,3], digest: "18ae59af591ae7d25c94a3966a051ab02663e2ac69f0d1dc65703f3e734d9dc2"}
- id: conv/layers/g8-c568to24-in4x4-k4x4-d3x3-p4x4
  clauses: *c4
  dtypes: [float32]
  attrs: {pads: [4,4,4,4], dilations: [3,3], groups: 8}
  inputs:
    x: {shape: [1,568,4,4], formula: *f23}
    w: {shape: [24,71,4,4], formula: *f24}
  out: *o1
  expect: {shape: [1,24,3,3], digest: c5091cea14dbfadcd0f7604a47676ed7bc7e94c4631b0299319fc3dadd0819d8}
- id: conv/layers/c8to4-in67x64-k1x5-s3x2-p0x2to0x1-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [3,2], pads: [0,2,0,1]}
  inputs:
    x: {shape: [1,8,67,64], formula: *f39}
    w: {shape: [4,8,1,5], formula: *f26, view: channels-last}
  out: *o2
  expect: {shape: [1,4,23,32], digest: "2ea461c3eae788650aeb066a13c84ef49233fe28429b59b9509d69d7d1166110"}
- id: conv/layers/g2-c256to2-in29-k8-s8-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [8], groups: 2}
  inputs:
    x: {shape: [1,256,29], formula: *f23, view: channels-last}
    w: {shape: [2,128,8], formula: *f24, view: channels-last}
  out: *o3
  expect: {shape: [1,2,3], data: 42 22 -30 -86 -2 -72}
- id: conv/layers/g2-c128to128-in8x3-k1x1-s3x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [3,2], groups: 2}
  inputs:
    x: {shape: [1,128,8,3], formula: *f40, view: channels-last}
    w: {shape: [128,64,1,1], formula: *f39, view: channels-last}
    bias: {shape: [128], formula: *f42}
  out: *o2
  expect: {shape: [1,128,3,2], digest: "5a85e689f52b11725e67c64b694d9e0dda8f9a1e63772393b18950a332e21e06"}
- id: conv/layers/n3-c3to47-in1x269-k4x3-s2x2-p1x1to2x1-w-channel-slice-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [3,3,1,269], formula: *f21, view: channels-last}
    w: {shape: [47,3,4,3], formula: *f49, view: channel-slice}
  expect: {shape: [3,47,1,135], digest: "9e1a5a03d71038e39fb04475983c7befaedbcfab7387c2ddd006778471ad973f"}
- id: conv/layers/n8-c64to64-in4-k4-s4-d2-p3
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [4], pads: [3,3], dilations: [2]}
  inputs:
    x: {shape: [8,64,4], formula: *f35}
    w: {shape: [64,64,4], formula: *f36}
  out: *o1
  expect: {shape: [8,64,1], digest: "4370ffc126bc993788a6bc534734bcd529e4ec53f9deeb69563f23a3d33e6d6a"}
- id: conv/layers/g2-c2to530-in32-k5-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a22
  inputs:
    x: {shape: [1,2,32], formula: *f8}
    w: {shape: [530,1,5], formula: *f7}
  out: *o2
  expect: {shape: [1,530,28], digest: "411196302f4d858086b47ac4881ece878b440848ef0bc8c933c307dc7f2c35dc"}
- id: conv/layers/c3to3-in65x39-k5x5-s2x2-p1x1to2x2-w-channels-last-x-stepped
  clauses: *c6
  dtypes: [float32]
  attrs: *a32
  inputs:
    x: {shape: [1,3,65,39], formula: *f21, view: stepped}
    w: {shape: [3,3,5,5], formula: *f41, view: channels-last}
  expect: {shape: [1,3,32,19], digest: fb5b4fc869e8bc20323d9e7e5b8fed15c39394d7503f245d5b261d8893e40e92}
- id: conv/layers/g2-c8to128-in1x13x13-k3x1x6-s4x4x4-p2x1x1to4x1x1-x-channels-last-y-channel-slice-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [2,1,1,4,1,1], groups: 2}
  inputs:
    x: {shape: [1,8,1,13,13], formula: *f48, view: channels-last}
    w: {shape: [128,4,3,1,6], formula: *f33}
  out: *o6
  expect: {shape: [1,128,2,4,3], digest: ff9bf151d8fdbbde1c488ac16849745d20ff9e1ca4b1b1c9043f13f9358bfda6}
- id: conv/layers/n16-g3-c96to423-in1x1-k1x1-bias-w-channels-last-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a35
  inputs:
    x: {shape: [16,96,1,1], formula: *f39}
    w: {shape: [423,32,1,1], formula: *f26, view: channels-last}
    bias: {shape: [423], formula: *f17}
  out: *o3
  expect: {shape: [16,423,1,1], digest: "299c55e4417407809e900ac353f61b17b634ac7950641369aa8aebb30f755825"}
- id: conv/layers/n8-g2-c128to2-in8x4-k1x1-p4x4to1x3-bias-x-offset-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [4,4,1,3], groups: 2}
  inputs:
    x: {shape: [8,128,8,4], formula: *f58, view: offset}
    w: {shape: [2,64,1,1], formula: *f27}
    bias: {shape: [2], formula: *f28}
  expect: {shape: [8,2,13,11], digest: "67eec32882ccaaef56ea4be870ae2140353a7c9089bc1a64c47b1b069f191f78"}
- id: conv/layers/c1to256-in11x4-k6x6-s3x3-p2x2to3x3-w-transposed-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [2,2,3,3]}
  inputs:
    x: {shape: [1,1,11,4], formula: *f21}
    w: {shape: [256,1,6,6], formula: *f41, view: transposed}
  out: *o6
  expect: {shape: [1,256,4,2], digest: "8333f39ee5e03fbfa5463881969166933efef34bb0f7b58ee5b60d8ff30e1fa3"}
- id: conv/layers/n17-g2-c8to128-in7x7-k2x2-s2x2-bias-w-transposed-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [17,8,7,7], formula: *f21}
    w: {shape: [128,4,2,2], formula: *f49, view: transposed}
    bias: {shape: [128], formula: *f50}
  expect: {shape: [17,128,3,3], digest: "4e3a05f05c3c598bd381dbbb0931df15ec757b90389b09b333ffe9f9e1931e04"}
- id: conv/layers/g2-c90to128-in158-k1-s2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a39
  inputs:
    x: {shape: [1,90,158], formula: *f27, view: channels-last}
    w: {shape: [128,45,1], formula: *f54, view: channels-last}
    bias: {shape: [128], formula: *f33}
  out: *o3
  expect: {shape: [1,128,79], digest: "83a5005fe042aa98471a56703c9864ab50ab11979a35189224acd381d6e57376"}
- id: conv/layers/n8-c64to1-in33x3-k1x1-s3x3-bias-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [8,64,33,3], formula: *f48}
    w: {shape: [1,64,1,1], formula: *f33}
    bias: {shape: [1], formula: *f20}
  out: *o5
  expect: {shape: [8,1,11,1], digest: e5ed2360499a22bbc815afd85dbf715b8a5ca961d2fef52b0d91ad42edaa3e2a}
- id: conv/layers/c4to1-in3x8x124-k3x3x3-s3x3x3-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a50
  inputs:
    x: {shape: [1,4,3,8,124], formula: *f1, view: channels-last}
    w: {shape: [1,4,3,3,3], formula: *f2, view: channels-last}
  out: *o1
  expect: {shape: [1,1,1,2,41], digest: "9e0d0f725136e7a954e87cde8b8b5198eb1f693eb1d2e0d1ad762827b750473a"}
- id: conv/layers/c320to3-in3x3-k3x3-s4x3-d1x3-p1x3-bias-w-stepped-x-channels-last-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [4,3], pads: [1,3,1,3], dilations: [1,3]}
  inputs:
    x: {shape: [1,320,3,3], formula: *f23, view: channels-last}
    w: {shape: [3,320,3,3], formula: *f24, view: stepped}
    bias: *b20
  out: *o5
  expect: {shape: [1,3,1,1], data: -20 -50 6}
- id: conv/layers/n3-c1to141-in7x7-k5x5-bias-x-offset-y-channel-slice
  clauses: *c7
  dtypes: [float16]
  inputs:
    x: {shape: [3,1,7,7], formula: *f33, view: offset}
    w: {shape: [141,1,5,5], formula: *f20}
    bias: {shape: [141], formula: *f5}
  out: *o6
  expect: {shape: [3,141,3,3], digest: "110062a0e10485c841498ebf997261f2ab5bc2634618cb4588c838127e5e3560"}
- id: conv/layers/c3to64-in4x13-k7x7-s2x2-p0x0to3x0-bias-x-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,0,3,0]}
  inputs:
    x: {shape: [1,3,4,13], formula: *f52, view: stepped}
    w: {shape: [64,3,7,7], formula: *f39}
    bias: {shape: [64], formula: *f26}
  expect: {shape: [1,64,1,4], digest: "148c2cd35180c1e32583065d4122ab166f8c36d37d9de67c3ceed9606eaa4f25"}
- id: conv/layers/n16-g33-c33to33-in1x1-k3x3-p1x1-w-padded-rows-x-padded-rows-y-transposed
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a67
  inputs:
    x: {shape: [16,33,1,1], formula: *f4, view: padded-rows}
    w: {shape: [33,1,3,3], formula: *f13, view: padded-rows}
  out: *o10
  expect: {shape: [16,33,1,1], digest: a41471afeef3f0f590f9de00966ff10e08133ed7d7d3419e18974f38ad37cf8f}
- id: conv/layers/g48-c48to48-in16x16-k3x3-s4x1-p0x3to3x3-bias-w-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [4,1], pads: [0,3,3,3], groups: 48}
  inputs:
    x: {shape: [1,48,16,16], formula: *f13}
    w: {shape: [48,1,3,3], formula: *f14, view: channels-last}
    bias: {shape: [48], formula: *f55}
  expect: {shape: [1,48,5,20], digest: "761a936482b64b5c037182415e1c3077faa2a12b774ea2b0c1e30f898a94de2a"}
- id: conv/layers/n16-c1to3-in40x40-k1x1-s3x3-bias-w-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [16,1,40,40], formula: *f44}
    w: {shape: [3,1,1,1], data: 9 -3 -5, view: channel-slice}
    bias: *b7
  expect: {shape: [16,3,14,14], digest: "1ce5a9b61fdcbc7e6deb82cba1fd4be749677df989b5ed106096775f98ed9cc5"}
- id: conv/layers/c27to268-in2x31-k1x1-s1x2-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a53
  inputs:
    x: {shape: [1,27,2,31], formula: *f39, view: channels-last}
    w: {shape: [268,27,1,1], formula: *f26}
  out: *o3
  expect: {shape: [1,268,2,16], digest: "8e24be1f7a6a2cb98a32fc683ad9f830512d6451235bc7fd29ef24ff086b7283"}
- id: conv/layers/n2-g16-c16to16-in17x32-k4x4-s2x2-d3x3-p5x5to4x4-bias-y-offset
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [5,5,4,4], dilations: [3,3], groups: 16}
  inputs:
    x: {shape: [2,16,17,32], formula: *f4}
    w: {shape: [16,1,4,4], formula: *f13}
    bias: {shape: [16], formula: *f22}
  out: *o12
  expect: {shape: [2,16,9,16], digest: "63498c7e09d8b956b5a7f24b17c10c99ae871e77b5dd93da2563076a4d1a526c"}
- id: conv/layers/g48-c48to48-in1x71x8-k1x1x1-s1x1x3
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [1,1,3], groups: 48}
  inputs:
    x: {shape: [1,48,1,71,8], formula: *f45}
    w: {shape: [48,1,1,1,1], formula: *f64}
  expect: {shape: [1,48,1,71,3], digest: "2fd0a8b87ccfccaab05712074f274b582c22cc1e5561fe76cf6761b4a613fcb7"}
- id: conv/layers/n3-g9-c9to9-in16x16-k5x5-s2x2-p2x1to0x2-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,1,0,2], groups: 9}
  inputs:
    x: {shape: [3,9,16,16], formula: *f21}
    w: {shape: [9,1,5,5], formula: *f49}
    bias: {shape: [9], formula: *f50}
  out: *o1
  expect: {shape: [3,9,7,8], digest: "22e07ca4c6c3719260baee8d28b79732ae1de55bcfe4e037035b91b40ccb8a46"}
- id: conv/layers/n3-c8to3-in18x32-k3x3-p1x1-bias-w-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [3,8,18,32], formula: *f58}
    w: {shape: [3,8,3,3], formula: *f27, view: channels-last}
    bias: {shape: [3], formula: *f28}
  out: *o7
  expect: {shape: [3,3,18,32], digest: bad24ea008d7e701995434bc44129801d9a09412bb884811ae6b46518cece803}
- id: conv/layers/n3-g2-c2to6-in12x143-k3x3-d4x4-x-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [3,2,12,143], formula: *f52, view: channels-last}
    w: {shape: [6,1,3,3], formula: *f39}
  out: *o1
  expect: {shape: [3,6,4,135], digest: "8535a3eaf87d43cbf836903ab7c60f38132a687528bc1aee3fbf23f52031eb44"}
- id: conv/layers/n3-c16to1-in8x70-k4x4-s2x2-d2x2-w-channels-last-x-channel-slice-y-padded-rows
  clauses: *c6
  dtypes: [bfloat16]
  attrs: &a68 {strides: [2,2], dilations: [2,2]}
  inputs:
    x: {shape: [3,16,8,70], formula: *f36, view: channel-slice}
    w: {shape: [1,16,4,4], formula: *f11, view: channels-last}
  out: *o4
  expect: {shape: [3,1,1,32], digest: "0254690bc1fde2f89a5f1cef7bb090dea0c3d8f624c9c4bd475af9ad5ac06eb9"}
- id: conv/layers/c8to8-in45x45-k1x1-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [1,8,45,45], formula: *f37}
    w: {shape: [8,8,1,1], formula: *f15, view: channels-last}
  out: *o2
  expect: {shape: [1,8,45,45], digest: "1b9ae6e333643dd6ec19d6c9e36617669cae8f4a4750291b420cf06aad7fb515"}
- id: conv/layers/g33-c33to33-in4x56-k5x5-s2x2-p1x1to0x2-w-channels-last-y-channel-slice
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,0,2], groups: 33}
  inputs:
    x: {shape: [1,33,4,56], formula: *f39}
    w: {shape: [33,1,5,5], formula: *f26, view: channels-last}
  out: *o6
  expect: {shape: [1,33,1,28], digest: "0d22a1e151df932b9bbc9e0af5cbdba11d7af6862b2e9b978df61214f2a6de26"}
- id: conv/layers/g129-c129to129-in5x5-k5x5-w-stepped-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {groups: 129}
  inputs:
    x: {shape: [1,129,5,5], formula: *f46}
    w: {shape: [129,1,5,5], formula: *f21, view: stepped}
  expect: {shape: [1,129,1,1], digest: "1ff9eb7d9eb73a997c06ae9765ccf6723eee7f4d98b8003fea95b283109736be"}
- id: conv/layers/g3-c576to3-in2x29-k3x3-s4x4-p1x4to0x2-x-padded-rows-y-offset
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,4,0,2], groups: 3}
  inputs:
    x: {shape: [1,576,2,29], formula: *f19, view: padded-rows}
    w: {shape: [3,192,3,3], formula: *f23}
  out: *o11
  expect: {shape: [1,3,1,9], digest: "199c11c232a5bb36b7302177a76346451488a443ab149d3c0072c6079c25729c"}
- id: conv/layers/n3-c1to1-in67x124-k7x7-s4x4-d2x4-p6x12-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [6,12,6,12], dilations: [2,4]}
  inputs:
    x: {shape: [3,1,67,124], formula: *f20}
    w: {shape: [1,1,7,7], formula: *f21}
  out: *o3
  expect: {shape: [3,1,17,31], digest: "497d7e50a81d3f6f6c4fbf098828e406dca7277ff87b0190e9665b1b7452154a"}
- id: conv/layers/n17-g2-c62to6-in2x2-k1x1-bias-x-channel-slice-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a22
  inputs:
    x: {shape: [17,62,2,2], formula: *f60, view: channel-slice}
    w: {shape: [6,31,1,1], formula: *f27}
    bias: {shape: [6], formula: *f28}
  out: *o2
  expect: {shape: [17,6,2,2], digest: eac924cb75bdd494bc81a4fc0e765c0c9ae9823280a26324bd073717f557106b}
- id: conv/layers/c44to31-in92-k3-s2-d2-bias-w-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  attrs: &a69 {strides: [2], dilations: [2]}
  inputs:
    x: {shape: [1,44,92], formula: *f54}
    w: {shape: [31,44,3], formula: *f33, view: channel-slice}
    bias: {shape: [31], formula: *f20}
  expect: {shape: [1,31,44], digest: "0d986f824f503366bab8aaed7242045bc19f3c7e19d9dacbbea7c1bcb4b4c4c6"}
- id: conv/layers/n3-g33-c33to99-in1x28-k1x9-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: *a49
  inputs:
    x: {shape: [3,33,1,28], formula: *f16, view: channels-last}
    w: {shape: [99,1,1,9], formula: *f8, view: channels-last}
  out: *o3
  expect: {shape: [3,99,1,20], digest: "8df1218c72dd7c03629f2a5df477755272f8aded22d41003f42e923ce5a60012"}
- id: conv/layers/n23-g16-c16to48-in3x7-k4x4-p0x0to1x0-bias-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [0,0,1,0], groups: 16}
  inputs:
    x: {shape: [23,16,3,7], formula: *f13, view: channels-last}
    w: {shape: [48,1,4,4], formula: *f14}
    bias: {shape: [48], formula: *f55}
  out: *o2
  expect: {shape: [23,48,1,4], digest: d2faa8d5be887815cfc8cfa9e72caf59ebce3fb21f1ca22e0f5065c657969379}
- id: conv/layers/g8-c248to248-in8x8-k1x1-s3x2-w-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [3,2], groups: 8}
  inputs:
    x: {shape: [1,248,8,8], formula: *f56}
    w: {shape: [248,31,1,1], formula: *f21, view: channels-last}
  expect: {shape: [1,248,3,4], digest: "1b7230ef929fbb1ed8b34ac68a8ef04870859fabcd33f599b793288460d5b582"}
- id: conv/layers/g3-c405to96-in4-k3-d2-p1to0-bias-x-transposed-y-channel-slice
  clauses: *c9
  dtypes: [float64]
  attrs: {pads: [1,0], dilations: [2], groups: 3}
  inputs:
    x: {shape: [1,405,4], formula: *f31, view: transposed}
    w: {shape: [96,135,3], formula: *f32}
    bias: {shape: [96], formula: *f22}
  out: *o9
  expect: {shape: [1,96,1], digest: "985ab12c09250363fc13bb3ff4e8d9acf8d54a6a7134eca53bf9c005509e2fe1"}
- id: conv/layers/n16-g8-c8to8-in3x53-k3x3-s4x4-x-channels-last-y-offset-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [4,4], groups: 8}
  inputs:
    x: {shape: [16,8,3,53], formula: *f33, view: channels-last}
    w: {shape: [8,1,3,3], formula: *f46}
  out: *o12
  expect: {shape: [16,8,1,13], digest: d86c1531223df0e1d0a96ecd82a642d2c1b32af5b2cfc328584394a0524d7450}
- id: conv/layers/c3to29-in32x32-k2x10-s2x10-x-stepped-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,10]}
  inputs:
    x: {shape: [1,3,32,32], formula: *f20, view: stepped}
    w: {shape: [29,3,2,10], formula: *f21}
  out: *o6
  expect: {shape: [1,29,16,3], digest: "375f18e13008e2f7223d2fdfac3456e0bc6251af7d862386ef8259c4f65d4063"}
- id: conv/layers/n17-g9-c9to9-in1x1-k7x7-p3x3-bias-w-channels-last-x-channels-last-y-stepped-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {pads: [3,3,3,3], groups: 9}
  inputs:
    x: {shape: [17,9,1,1], formula: *f60, view: channels-last}
    w: {shape: [9,1,7,7], formula: *f27, view: channels-last}
    bias: {shape: [9], formula: *f28}
  out: *o5
  expect: {shape: [17,9,1,1], digest: "6934ec4b496aa9201e98cd8545f5ee719739bc68ae3c0d39080df27d01cb55e4"}
- id: conv/layers/n17-c3to144-in1x3-k11x2-s3x3-p5x0-bias-w-offset-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [5,0,5,0]}
  inputs:
    x: {shape: [17,3,1,3], formula: *f28}
    w: {shape: [144,3,11,2], formula: *f33, view: offset}
    bias: {shape: [144], formula: *f38}
  out: *o6
  expect: {shape: [17,144,1,1], digest: "55fa2e35b39c69b655f271401aeba827a9a250218f35256b565f19bea6b9d49b"}
- id: conv/layers/n3-c269to31-in1x4x4-k1x1x1-s2x2x2-p1x0x1to4x1x1-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [1,0,1,4,1,1]}
  inputs:
    x: {shape: [3,269,1,4,4], formula: *f27}
    w: {shape: [31,269,1,1,1], formula: *f54}
  out: *o3
  expect: {shape: [3,31,3,3,3], digest: e18ac857b59753e91f68c8edbf35847bd1b5bf82a5e1065ffe1e7c52655468c6}
- id: conv/layers/n8-c1to8-in3x264-k2x2-s2x2-bias-x-offset-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [8,1,3,264], formula: *f27, view: offset}
    w: {shape: [8,1,2,2], formula: *f54}
    bias: {shape: [8], formula: *f33}
  out: *o2
  expect: {shape: [8,8,1,132], digest: "46aa03e26c347a29213e727395f036149b67188dc0e274a44d7be6633d3ad04d"}
- id: conv/layers/n3-g9-c9to9-in9x9x9-k5x5x5-s2x2x2-d2x2x2-bias-w-channels-last-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2,2], dilations: [2,2,2], groups: 9}
  inputs:
    x: {shape: [3,9,9,9,9], formula: *f52}
    w: {shape: [9,1,5,5,5], formula: *f39, view: channels-last}
    bias: {shape: [9], formula: *f26}
  out: *o6
  expect: {shape: [3,9,1,1,1], digest: a1822f7abd77f37d3789d9acf950907d180374d90ce0794df1feb196ff3382de}
- id: conv/layers/g48-c48to48-in128-k1-p5to2-bias-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [5,2], groups: 48}
  inputs:
    x: {shape: [1,48,128], formula: *f51}
    w: {shape: [48,1,1], formula: *f63}
    bias: {shape: [48], formula: *f34}
  out: *o3
  expect: {shape: [1,48,135], digest: f11bd24ad2deef5f8a9975e376df475eb3bd80d9431aa3ddf8a5f0f377aed68f}
- id: conv/layers/c96to45-in8x8-k1x3-d2x2-w-channels-last-x-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,96,8,8], formula: *f39, view: channel-slice}
    w: {shape: [45,96,1,3], formula: *f58, view: channels-last}
  expect: {shape: [1,45,8,4], digest: "8b38878821a6be5ad884610315ff7eb738731c88d6bf961c8cad9d238e80a6b0"}
- id: conv/layers/n3-c64to20-in13x13-k5x5-s2x2-d3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [3,3]}
  inputs:
    x: {shape: [3,64,13,13], formula: *f24, view: channels-last}
    w: {shape: [20,64,5,5], formula: *f29, view: channels-last}
  out: *o3
  expect: {shape: [3,20,1,1], digest: "8e059efad94be2ec0959a268498ee0bf24170c48b9c6e48b5d706684e69e9fe1"}
- id: conv/layers/c64to1-in33x8-k7x7-s2x2-p1x0to0x0-bias-w-channels-last-y-stepped
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,0,0,0]}
  inputs:
    x: {shape: [1,64,33,8], formula: *f30}
    w: {shape: [1,64,7,7], formula: *f31, view: channels-last}
    bias: *b23
  out: *o5
  expect: {shape: [1,1,14,1], digest: "8686388e1cf4a913ff3d7c4e98b2b5848b3eacff051ad09a7cb9c1410f005754"}
- id: conv/layers/n17-c64to1-in1x8-k5x5-s2x2-p2x2-w-channel-slice-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a29
  inputs:
    x: {shape: [17,64,1,8], formula: *f30, view: channels-last}
    w: {shape: [1,64,5,5], formula: *f31, view: channel-slice}
  expect: {shape: [17,1,1,4], digest: d4cddf028a066f4aa78c8624d11a5f6655ba2caa7d803cd67b7bfe57f63dc4ac}
- id: conv/layers/n3-g48-c48to48-in11x11-k1x1-s4x4-bias-w-channel-slice-y-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [3,48,11,11], formula: *f48}
    w: {shape: [48,1,1,1], formula: *f33, view: channel-slice}
    bias: {shape: [48], formula: *f20}
  out: *o7
  expect: {shape: [3,48,3,3], digest: "7ec2b08f19808bb756dd5ecc0a387152ed9ee3ee58df18fe8a764fea9ef17728"}
- id: conv/layers/g9-c9to36-in1x11x11-k1x1x1-s4x4x4-bias-w-offset-x-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [4,4,4], groups: 9}
  inputs:
    x: {shape: [1,9,1,11,11], formula: *f48, view: stepped}
    w: {shape: [36,1,1,1,1], formula: *f33, view: offset}
    bias: {shape: [36], formula: *f20}
  out: *o1
  expect: {shape: [1,36,1,3,3], digest: "83e3ed2fd78db2f5e89bb142a605b04b99240a7ebbb1d3e4064e3f39b50546d7"}
- id: conv/layers/n17-c1to71-in1x1x3-k3x3x3-p0x0x1to2x2x2-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [0,0,1,2,2,2]}
  inputs:
    x: {shape: [17,1,1,1,3], formula: *f21, view: channels-last}
    w: {shape: [71,1,3,3,3], formula: *f49, view: stepped}
  out: *o3
  expect: {shape: [17,71,1,1,4], digest: f193403bfb77d8c186882816cbcbc6b1ed073f4da85604ea4ed9d103b4a7a3ac}
- id: conv/layers/n3-c64to3-in1x269-k1x1-w-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  inputs:
    x: {shape: [3,64,1,269], formula: *f47}
    w: {shape: [3,64,1,1], formula: *f39, view: padded-rows}
  expect: {shape: [3,3,1,269], digest: a4ba507ef562eebaae6819a414af6632d951c5eca20e8eaa70878a26569e14df}
- id: conv/layers/c4to144-in12x64-k1x9-s2x2-bias-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,4,12,64], formula: *f26, view: channels-last}
    w: {shape: [144,4,1,9], formula: *f27, view: channels-last}
    bias: {shape: [144], formula: *f25}
  out: *o7
  expect: {shape: [1,144,6,28], digest: b0f9285b3d47446772e437f40b2f4dbc374fbb0513427ab546eb9d853aa22941}
- id: conv/layers/g2-c8to192-in33-k4-p1-bias-w-channel-slice-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [1,1], groups: 2}
  inputs:
    x: {shape: [1,8,33], formula: *f4}
    w: {shape: [192,4,4], formula: *f13, view: channel-slice}
    bias: {shape: [192], formula: *f22}
  out: *o2
  expect: {shape: [1,192,32], digest: "1bbde2f6d39d68be104c5570499342c3689c28cfb531875476622816a216a341"}
- id: conv/layers/g8-c8to248-in2x80-k10x3-p4x0to4x1-bias
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {pads: [4,0,4,1], groups: 8}
  inputs:
    x: {shape: [1,8,2,80], formula: *f20}
    w: {shape: [248,1,10,3], formula: *f21}
    bias: {shape: [248], formula: *f22}
  out: *o1
  expect: {shape: [1,248,1,79], digest: aadddad24405cb590022ad4afba3c3aee11c77012e29fbf38375a8e581ef528d}
- id: conv/layers/n8-c3to32-in68x4-k4x4-s4x4-w-padded-rows-x-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a13
  inputs:
    x: {shape: [8,3,68,4], formula: *f21, view: stepped}
    w: {shape: [32,3,4,4], formula: *f53, view: padded-rows}
  expect: {shape: [8,32,17,1], digest: b5778a0d8deb66028d464a8baa41c04b25ec7ce85f417a5a784f5a3fc505fc50}
- id: conv/layers/g2-c8to32-in1033-k3-s2-d2-p2-x-stepped
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a52
  inputs:
    x: {shape: [1,8,1033], formula: *f7, view: stepped}
    w: {shape: [32,4,3], formula: *f3}
  out: *o1
  expect: {shape: [1,32,517], digest: af66f977ed8d2e161fb247756503a2a1ed1c335982762d137dedc42d620c2b3b}
- id: conv/layers/g2-c6to64-in1x8x71-k3x3x3-s2x2x2-p1x1x1-x-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,6,1,8,71], formula: *f39, view: channels-last}
    w: {shape: [64,3,3,3,3], formula: *f26}
  expect: {shape: [1,64,1,4,36], digest: b7581aa9bc1a2fdb379b9273e09a1dc80728d2136008916e5ca812ac3e19f4fa}
- id: conv/layers/g2-c64to128-in64-k5-s2-d2-p4to3-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {strides: [2], pads: [4,3], dilations: [2], groups: 2}
  inputs:
    x: {shape: [1,64,64], formula: *f21}
    w: {shape: [128,32,5], formula: *f53}
    bias: {shape: [128], formula: *f50}
  expect: {shape: [1,128,32], digest: "1176118a76badc6b2f54cbf07be6eeeb665941768c47313156e15a11f4e8f45b"}
- id: conv/layers/g144-c144to144-in8x8-k4x10-s4x4-p1x4-y-channel-slice-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,4,1,4], groups: 144}
  inputs:
    x: {shape: [1,144,8,8], formula: *f48}
    w: {shape: [144,1,4,10], formula: *f33}
  out: *o6
  expect: {shape: [1,144,2,2], digest: "7aa9271859fcc4ab9f63e8c8d66a40eaad1cbcf251356807c987ab787c902315"}
- id: conv/layers/g144-c144to576-in3-k1-s3-bias-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: &a70 {strides: [3], groups: 144}
  inputs:
    x: {shape: [1,144,3], formula: *f27, view: channels-last}
    w: {shape: [576,1,1], formula: *f48}
    bias: {shape: [576], formula: *f33}
  out: *o3
  expect: {shape: [1,576,1], digest: c0ff8fc9f8b25d2bb817e86d96aeec9ca64a54672e4995d7ab6bd0b776e7078d}
- id: conv/layers/n8-c77to37-in3x3-k3x3-s3x3-bias-w-channel-slice-x-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [8,77,3,3], formula: *f19, view: channels-last}
    w: {shape: [37,77,3,3], formula: *f23, view: channel-slice}
    bias: {shape: [37], formula: *f17}
  expect: {shape: [8,37,1,1], digest: e16b6f273c4ab46735033ff84ead3ac95aac3581dcc5516f3cbd44a05c929228}
- id: conv/layers/g33-c33to132-in13x13-k4x4-d4x4-w-channel-slice
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {dilations: [4,4], groups: 33}
  inputs:
    x: {shape: [1,33,13,13], formula: *f8}
    w: {shape: [132,1,4,4], formula: *f7, view: channel-slice}
  out: *o1
  expect: {shape: [1,132,1,1], digest: "9fe96069195a1d9e07c44aff6d38da3ca2c2d2a701909ecfaded6844cedb076a"}
- id: conv/layers/n3-g33-c33to33-in3x96-k2x2-s2x2-bias-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a62
  inputs:
    x: {shape: [3,33,3,96], formula: *f4, view: channels-last}
    w: {shape: [33,1,2,2], formula: *f13}
    bias: {shape: [33], formula: *f22}
  expect: {shape: [3,33,1,48], digest: "8fdeda0c7ad9280b18902c86f2b5c45ef54ac81eea12d8ee7dc3e9ba4136e82a"}
- id: conv/layers/n8-g129-c129to516-in1-k3-d2-p2-y-channel-slice
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [2,2], dilations: [2], groups: 129}
  inputs:
    x: {shape: [8,129,1], formula: *f37}
    w: {shape: [516,1,3], formula: *f15}
  out: *o6
  expect: {shape: [8,516,1], digest: "716cd73401f3bf8bae584b43f1aa5c4f2626873be22b174a23d6bcf24363019d"}
- id: conv/layers/n2-c32to45-in2x29-k3x3-s4x1-d4x4-p4x4to3x3-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [4,4,3,3], dilations: [4,4]}
  inputs:
    x: {shape: [2,32,2,29], formula: *f27}
    w: {shape: [45,32,3,3], formula: *f48}
  out: *o3
  expect: {shape: [2,45,1,28], digest: "413e1c46f53e0050fe645d5213df40877d42e3fa91107105362d4511a5ea46fc"}
- id: conv/layers/n8-c1to64-in5x19x19-k3x10x10-d2x2x2-bias-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {dilations: [2,2,2]}
  inputs:
    x: {shape: [8,1,5,19,19], formula: *f39}
    w: {shape: [64,1,3,10,10], formula: *f58}
    bias: {shape: [64], formula: *f27}
  expect: {shape: [8,64,1,1,1], digest: a2522c260943dbfd10315e0f1f814347829023b06a52d71cdf056228ac860466}
- id: conv/layers/n8-c13to29-in11x11-k8x3-s3x3-p2x0to3x0
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [2,0,3,0]}
  inputs:
    x: {shape: [8,13,11,11], formula: *f10}
    w: {shape: [29,13,8,3], formula: *f35}
  expect: {shape: [8,29,3,3], digest: ee0c8fb829861352b573cd73c86a4ba3919449bc90880656bba20058bfbb4418}
- id: conv/layers/n3-c32to1-in1x12x12-k3x3x3-s4x4x4-p1x1x1
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [3,32,1,12,12], formula: *f30}
    w: {shape: [1,32,3,3,3], formula: *f31}
  expect: {shape: [3,1,1,3,3], digest: "1a024f1f73746fdad65c60b52e49054f9d36f59a0f8283db4b8115bdf32cf985"}
- id: conv/layers/n3-g9-c9to9-in4x45-k3x4-d4x4-p4x6-w-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [4,6,4,6], dilations: [4,4], groups: 9}
  inputs:
    x: {shape: [3,9,4,45], formula: *f3}
    w: {shape: [9,1,3,4], formula: *f4, view: channels-last}
  out: *o3
  expect: {shape: [3,9,4,45], digest: "44117952402a0700c43421e7dec3600e3fce7ff6c03a410dc46e18e5a498e823"}
- id: conv/layers/n8-c4to4-in5x112-k1x1-bias-x-channel-slice
  clauses: *c7
  dtypes: [float16]
  inputs:
    x: {shape: [8,4,5,112], formula: *f15, view: channel-slice}
    w: {shape: [4,4,1,1], data: -4 -3 -1 2 4 -2 -3 4 3 3 4 -3 -3 3 -1 1}
    bias: {shape: [4], data: 8 -24 -14 -12}
  expect: {shape: [8,4,5,112], digest: e284a2e7fa9838d966d822d0fd1cf735c6d8d6612bc35c0fc733216fc34373ad}
- id: conv/layers/c64to4-in8x8-k7x7-bias-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  inputs:
    x: {shape: [1,64,8,8], formula: *f23, view: padded-rows}
    w: {shape: [4,64,7,7], formula: *f24}
    bias: {shape: [4], data: -28 -16 -28 12}
  out: *o1
  expect: {shape: [1,4,2,2], digest: "1ab48051bfb922e98e8875b589d9b0af5476f46b266cdb666aabf61035b1a8c4"}
- id: conv/layers/n3-g2-c2to6-in35x32-k1x5-bias-w-stepped-x-stepped-y-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [3,2,35,32], formula: *f46, view: stepped}
    w: {shape: [6,1,1,5], formula: *f21, view: stepped}
    bias: {shape: [6], formula: *f41}
  out: *o5
  expect: {shape: [3,6,35,28], digest: "09249997c0421e54ce8c7b761fc31a300e6fc9f9c00a042b63160e14d23d63aa"}
- id: conv/layers/g3-c399to48-in31-k1-s2-p4-x-stepped-y-padded-rows
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [2], pads: [4,4], groups: 3}
  inputs:
    x: {shape: [1,399,31], formula: *f36, view: stepped}
    w: {shape: [48,133,1], formula: *f11}
  out: *o7
  expect: {shape: [1,48,20], digest: "349ef8cb84fe6bf62da50cab0a4c5447da34880ef23469e7c45d8fd6de260860"}
- id: conv/layers/c64to64-in1x200-k1x1-s3x3-p1x1to4x4-w-channels-last-x-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [1,1,4,4]}
  inputs:
    x: {shape: [1,64,1,200], formula: *f52, view: channel-slice}
    w: {shape: [64,64,1,1], formula: *f39, view: channels-last}
  expect: {shape: [1,64,2,69], digest: "20b8f8ea34d860e8156eca66c4d31fc63dd5a2a78e5a1e9b556ca240fb8ff999"}
- id: conv/layers/c21to21-in8x1-k7x7-p3x3-bias-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: *a45
  inputs:
    x: {shape: [1,21,8,1], formula: *f29}
    w: {shape: [21,21,7,7], formula: *f30}
    bias: {shape: [21], data: 12 -24 -2 -30 14 20 -24 -4 -20 8 -22 -26 28 24 -2 14 -22 -24 28 -6 10}
  out: *o5
  expect: {shape: [1,21,8,1], digest: "96621df50d8f28f087c77a91926e765795c2968bd27689f604e38fb54e2c30d3"}
- id: conv/layers/c64to64-in3x3-k3x3-bias-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,64,3,3], formula: *f18, view: channels-last}
    w: {shape: [64,64,3,3], formula: *f19}
    bias: {shape: [64], formula: *f42}
  out: *o3
  expect: {shape: [1,64,1,1], digest: ee8ea518050993a99cbdead9656c46278cb07706335809d8a399a30119545dfc}
- id: conv/layers/c1to64-in11x48-k5x5-p2x2-bias-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a31
  inputs:
    x: {shape: [1,1,11,48], formula: *f27, view: channels-last}
    w: {shape: [64,1,5,5], formula: *f48}
    bias: {shape: [64], formula: *f33}
  out: *o2
  expect: {shape: [1,64,11,48], digest: "9e66e23f4ee827bf530ef8aa4fdfeb90d76d8f758cb21dad1a615d13a1b15989"}
- id: conv/layers/n17-c1to3-in65x29-k1x1-s2x2-p4x1to0x0-bias-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [4,1,0,0]}
  inputs:
    x: {shape: [17,1,65,29], formula: *f63, view: padded-rows}
    w: {shape: [3,1,1,1], data: 5 9 4}
    bias: *b6
  out: *o1
  expect: {shape: [17,3,35,15], digest: "24f42d8664de013d670398c805739cd604026e042baf5758434949f8c8be9e0c"}
- id: conv/layers/c21to32-in19x55-k1x1-s1x2-x-channels-last-y-offset-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a53
  inputs:
    x: {shape: [1,21,19,55], formula: *f56, view: channels-last}
    w: {shape: [32,21,1,1], formula: *f21}
  out: *o12
  expect: {shape: [1,32,19,28], digest: "88ae26e0855d96cc0b0617bb3d9ed89e10d22e4c6a9eab659b233cc9550c7abf"}
- id: conv/layers/n8-c16to4-in35x5-k5x5-s5x5-bias-w-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a64
  inputs:
    x: {shape: [8,16,35,5], formula: *f29}
    w: {shape: [4,16,5,5], formula: *f30, view: padded-rows}
    bias: *b33
  expect: {shape: [8,4,7,1], digest: "6dfd44077729a3c0af98f45618f23fd4af1ee638b4943b19cd4c4390c7208d7f"}
- id: conv/layers/c2to16-in65x29-k1x1-p1x0to1x3-bias-w-transposed-x-channel-slice-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [1,0,1,3]}
  inputs:
    x: {shape: [1,2,65,29], formula: *f58, view: channel-slice}
    w: {shape: [16,2,1,1], formula: *f27, view: transposed}
    bias: {shape: [16], formula: *f28}
  out: *o4
  expect: {shape: [1,16,67,32], digest: "7ee45da324e99ad81c0a236e2a0399eb090306d1af50783e34c5498b68f55e8f"}
- id: conv/layers/g2-c32to192-in8x128-k1x1-s3x3-y-stepped
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a37
  inputs:
    x: {shape: [1,32,8,128], formula: *f16}
    w: {shape: [192,16,1,1], formula: *f8}
  out: *o5
  expect: {shape: [1,192,3,43], digest: "6fb2d23aee53bf505e86d9a6223ed481083ed3b572ff8475253d4d5b4575ef63"}
- id: conv/layers/c32to4-in260x3-k3x3-s2x2-bias-w-transposed-x-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,32,260,3], formula: *f27, view: stepped}
    w: {shape: [4,32,3,3], formula: *f48, view: transposed}
    bias: {shape: [4], formula: *f33}
  out: *o3
  expect: {shape: [1,4,129,1], digest: "409a6549bda44f5afdbed3df082b9de627553a548e071a2d458728ae27fe4591"}
- id: conv/layers/g144-c144to144-in1x47-k4x3-s2x4-p1x1to2x1-bias-x-channel-slice-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,4], pads: [1,1,2,1], groups: 144}
  inputs:
    x: {shape: [1,144,1,47], formula: *f39, view: channel-slice}
    w: {shape: [144,1,4,3], formula: *f60}
    bias: {shape: [144], formula: *f27}
  expect: {shape: [1,144,1,12], digest: "8c7a40f0f9e101fcd45488817613b8733e4f7daad5d69e479291e5e913ceb6b6"}
- id: conv/layers/n8-g8-c512to8-in2x2-k3x3-s4x4-d1x2-p1x2to1x1-w-stepped
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [1,2,1,1], dilations: [1,2], groups: 8}
  inputs:
    x: {shape: [8,512,2,2], formula: *f19}
    w: {shape: [8,64,3,3], formula: *f23, view: stepped}
  expect: {shape: [8,8,1,1], digest: f5702fd57110af6c7957ea041218f1c0efabdb0bd70373a8867fe03fe936cdce}
- id: conv/layers/g2-c8to58-in10x63-k1x9-s2x2-d3x3-p0x12-bias-w-channels-last-x-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,12,0,12], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,8,10,63], formula: *f46, view: channels-last}
    w: {shape: [58,4,1,9], formula: *f21, view: channels-last}
    bias: {shape: [58], formula: *f41}
  expect: {shape: [1,58,5,32], digest: c29d0f3ff687169cfa8c7345272426db9a957e3e74ef5b62ea7c0c9839e9d7c2}
- id: conv/layers/n16-g2-c32to8-in32-k3-p0to1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [0,1], groups: 2}
  inputs:
    x: {shape: [16,32,32], formula: *f33, view: channels-last}
    w: {shape: [8,16,3], formula: *f20, view: channels-last}
  out: *o3
  expect: {shape: [16,8,31], digest: "2ffd05e9f106e6b4453bc0ad4d79d33a68d39da9abcd17ab8ca93e3991b84edb"}
- id: conv/layers/c8to16-in9x64-k3x3-d6x2-p6x2-bias-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [6,2,6,2], dilations: [6,2]}
  inputs:
    x: {shape: [1,8,9,64], formula: *f28}
    w: {shape: [16,8,3,3], formula: *f33, view: channels-last}
    bias: {shape: [16], formula: *f38}
  out: *o1
  expect: {shape: [1,16,9,64], digest: a1f75b231df012075c7ed880c5233aa492e7232bc309b0e700fff49c7c32b50c}
- id: conv/layers/n3-c64to71-in21-k7-s3-d4-p1to3-x-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [3], pads: [1,3], dilations: [4]}
  inputs:
    x: {shape: [3,64,21], formula: *f23, view: channels-last}
    w: {shape: [71,64,7], formula: *f24}
  expect: {shape: [3,71,1], digest: "2c2a1855b9b88fc71f83f97fe8467234829668db834404d922f588207fb8ca8a"}
- id: conv/layers/c64to1-in14x14-k4x4-p1x1-bias-y-channel-slice
  clauses: *c7
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,64,14,14], formula: *f31}
    w: {shape: [1,64,4,4], formula: *f32}
    bias: {shape: [1], data: "6"}
  out: *o6
  expect: {shape: [1,1,13,13], digest: "7e60e15ac4e79274f790ec407e41c12dd68d769f3acc84a005a9ccde6e72bcd3"}
- id: conv/layers/n2-c37to64-in2x1x65-k1x1x1-w-stepped-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  inputs:
    x: {shape: [2,37,2,1,65], formula: *f48}
    w: {shape: [64,37,1,1,1], formula: *f33, view: stepped}
  out: *o2
  expect: {shape: [2,64,2,1,65], digest: aa28c449f2d3f50d37dcfa7bf2270661eda73e75d96736970862eb098e4e59a2}
- id: conv/layers/c20to3-in33x31-k3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,20,33,31], formula: *f35, view: channels-last}
    w: {shape: [3,20,3,3], formula: *f36, view: channels-last}
    bias: *b20
  out: *o3
  expect: {shape: [1,3,31,29], digest: "1493b534b057af15f8e464f3a00563b8d280b6e97e78f4c346748b7aa53931ab"}
- id: conv/layers/n17-c143to3-in3x3-k3x3-s2x2-bias-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [17,143,3,3], formula: *f19, view: channels-last}
    w: {shape: [3,143,3,3], formula: *f23}
    bias: *b7
  expect: {shape: [17,3,1,1], digest: ae679893345178f1b6b4953a9857b664d5cea82f403a7c59a64c94678d68da04}
- id: conv/layers/g2-c50to96-in13x13-k3x3-s2x2-d3x3-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [2,2], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,50,13,13], formula: *f10, view: channels-last}
    w: {shape: [96,25,3,3], formula: *f35, view: channel-slice}
  out: *o2
  expect: {shape: [1,96,4,4], digest: d8043d898e12cf21c7bbb3dd983d8aa9b5c221fefa8ac724a057121c5d59d379}
- id: conv/layers/n2-c4to4-in4x37-k7x7-p3x3-bias-wide
  clauses: *c14
  dtypes: [float32]
  attrs: *a45
  inputs:
    x: {shape: [2,4,4,37], formula: *f33}
    w: {shape: [4,4,7,7], formula: *f46}
    bias: {shape: [4], formula: *f21}
  expect: {shape: [2,4,4,37], digest: da69d6914c669f10f3b61edc93c789276ecb1f1844040a8781593602f6c8e688}
- id: conv/layers/c8to79-in16x3x43-k7x1x1-s1x4x1-d3x3x3-p0x4x1to3x2x1-bias-w-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [1,4,1], pads: [0,4,1,3,2,1], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,8,16,3,43], formula: *f27}
    w: {shape: [79,8,7,1,1], formula: *f54, view: offset}
    bias: {shape: [79], formula: *f33}
  expect: {shape: [1,79,1,3,45], digest: e62d6479fe255dadf8d399a5bdf13162a23310816531d49f8548bc17e8936f8c}
- id: conv/layers/n16-g9-c9to9-in2x4x4-k4x1x4-s2x2x2-p1x3x4to1x0x1-w-channels-last-x-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [1,3,4,1,0,1], groups: 9}
  inputs:
    x: {shape: [16,9,2,4,4], formula: *f37, view: channels-last}
    w: {shape: [9,1,4,1,4], formula: *f15, view: channels-last}
  out: *o1
  expect: {shape: [16,9,1,4,3], digest: af1cdd092c4dd3d87cd95100dc3338970407fc4cc1688c9442fc24562ce20c75}
- id: conv/layers/n8-g16-c16to16-in2x8x17-k2x2x2-s2x2x2-bias-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a38
  inputs:
    x: {shape: [8,16,2,8,17], formula: *f13}
    w: {shape: [16,1,2,2,2], formula: *f14}
    bias: {shape: [16], formula: *f55}
  out: *o3
  expect: {shape: [8,16,1,4,8], digest: "4cd8abc015600c498a4ce39924c1180b5aa41033c91c681924a0a2ec3e6907e6"}
- id: conv/layers/n16-c4to320-in2x2-k3x3-s2x2-p0x0to1x1-w-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a58
  inputs:
    x: {shape: [16,4,2,2], formula: *f56}
    w: {shape: [320,4,3,3], formula: *f21, view: channels-last}
  expect: {shape: [16,320,1,1], digest: "15e794e661ccb82051634ec6da00ab8042d620de0580c663b2ecb241ac96f552"}
- id: conv/layers/n16-c25to80-in15-k8-s2-d2-x-stepped-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a69
  inputs:
    x: {shape: [16,25,15], formula: *f1, view: stepped}
    w: {shape: [80,25,8], formula: *f2}
  out: *o2
  expect: {shape: [16,80,1], digest: "9e52f1b361c480c2d9991c304de9186dfc0e00388c46973bf054c3995df1ac98"}
- id: conv/layers/g40-c40to40-in16x16-k3x3-p1x1-bias-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,1], groups: 40}
  inputs:
    x: {shape: [1,40,16,16], formula: *f8, view: channels-last}
    w: {shape: [40,1,3,3], formula: *f7}
    bias: {shape: [40], formula: *f34}
  out: *o1
  expect: {shape: [1,40,16,16], digest: "9ed2005e5acc8c9480bc8c1b3e3747e4a3454b94d83f3b699436a8c5f9942407"}
- id: conv/layers/c144to1-in14x14-k5x5-s3x3-d2x4-p0x1to0x2-y-channel-slice
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [0,1,0,2], dilations: [2,4]}
  inputs:
    x: {shape: [1,144,14,14], formula: *f18}
    w: {shape: [1,144,5,5], formula: *f19}
  out: *o6
  expect: {shape: [1,1,2,1], data: -2 -18}
- id: conv/layers/n16-c45to64-in2x2-k2x2-s2x2-x-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [16,45,2,2], formula: *f1, view: stepped}
    w: {shape: [64,45,2,2], formula: *f2}
  expect: {shape: [16,64,1,1], digest: ad92aef861e6ee447ddbdb8c9dab1ffbdc87d6e2292333edc3c206e9d441c4d7}
- id: conv/layers/c32to64-in1x33x16-k1x1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  inputs:
    x: {shape: [1,32,1,33,16], formula: *f58, view: channels-last}
    w: {shape: [64,32,1,1,1], formula: *f27, view: channels-last}
  out: *o3
  expect: {shape: [1,64,1,33,16], digest: "18b760d10308c709a28c65f881e1f94fece5336dc12b1fe1cb0e6d6e9cb2e735"}
- id: conv/layers/g2-c2to532-in65x4-k4x3-s4x4-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a40
  inputs:
    x: {shape: [1,2,65,4], formula: *f39, view: channels-last}
    w: {shape: [532,1,4,3], formula: *f58, view: channels-last}
    bias: {shape: [532], formula: *f27}
  out: *o3
  expect: {shape: [1,532,16,1], digest: "2d2ec930e3900d64eeee24ef9fb28774b747af52178d51d03e56b0ab0d68e2f0"}
- id: conv/layers/n16-g9-c9to9-in10x10-k1x1-s3x3-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [3,3], groups: 9}
  inputs:
    x: {shape: [16,9,10,10], formula: *f54}
    w: {shape: [9,1,1,1], formula: *f33}
  expect: {shape: [16,9,4,4], digest: ddd1f778317a198b22b5108b3cd6c234e2000112473877ae604fb635ac41e751}
- id: conv/layers/c31to64-in5x128-k3x3-s4x4-d2x3-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [4,4], dilations: [2,3]}
  inputs:
    x: {shape: [1,31,5,128], formula: *f60}
    w: {shape: [64,31,3,3], formula: *f27, view: channels-last}
    bias: {shape: [64], formula: *f28}
  expect: {shape: [1,64,1,31], digest: "0bbe953a054bbef31a2f337a601ca8f27f0cac4ed9c782a21441d4e727c78cf3"}
- id: conv/layers/n8-c68to1-in1x41-k1x1-p2x4to0x0-bias-w-channels-last-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [2,4,0,0]}
  inputs:
    x: {shape: [8,68,1,41], formula: *f28}
    w: {shape: [1,68,1,1], formula: *f33, view: channels-last}
    bias: *b22
  out: *o7
  expect: {shape: [8,1,3,45], digest: abb94f18fc2f59e61af9780e145e54121e495604bc5e3779b0f7ab4831161201}
- id: conv/layers/n17-c32to133-in5-k3-s2-d2-bias-x-offset
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a69
  inputs:
    x: {shape: [17,32,5], formula: *f40, view: offset}
    w: {shape: [133,32,3], formula: *f39}
    bias: {shape: [133], formula: *f42}
  out: *o1
  expect: {shape: [17,133,1], digest: d9df32d2bcf5a4f50a95515e7c9ff2fa4c7e3a78c7cf0ac62e7cca6170fb7c95}
- id: conv/layers/n3-g2-c26to2-in18x6x3-k8x5x3-d3x2x3-p1x0x1to3x3x3-bias-w-channels-last-x-channels-last-y-transposed
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [1,0,1,3,3,3], dilations: [3,2,3], groups: 2}
  inputs:
    x: {shape: [3,26,18,6,3], formula: *f19, view: channels-last}
    w: {shape: [2,13,8,5,3], formula: *f23, view: channels-last}
    bias: {shape: [2], data: 8 -24}
  out: *o13
  expect: {shape: [3,2,1,1,1], data: 26 -18 -14 -12 16 -44}
- id: conv/layers/n8-g9-c9to9-in2x66-k3x3-p0x0to1x0-bias-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [0,0,1,0], groups: 9}
  inputs:
    x: {shape: [8,9,2,66], formula: *f52, view: channel-slice}
    w: {shape: [9,1,3,3], formula: *f39, view: channels-last}
    bias: {shape: [9], formula: *f26}
  out: *o3
  expect: {shape: [8,9,1,64], digest: "0e4f039c6da4e339c4ed079830eec156a229eb4d7a40e762fb3eb9452ab5dbaf"}
- id: conv/layers/n3-c76to3-in33x1-k1x1-s3x2-d4x4-p4x16-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [3,2], pads: [4,16,4,16], dilations: [4,4]}
  inputs:
    x: {shape: [3,76,33,1], formula: *f40}
    w: {shape: [3,76,1,1], formula: *f39, view: channels-last}
  expect: {shape: [3,3,14,17], digest: d0c75395fd2d22648665179af97c7599cb8f190cdbe09df13c105ad6962ffc5d}
- id: conv/layers/n2-g3-c48to45-in14x14-k1x1-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a35
  inputs:
    x: {shape: [2,48,14,14], formula: *f39}
    w: {shape: [45,16,1,1], formula: *f58}
  expect: {shape: [2,45,14,14], digest: da8144660b678117e36a224ddfa4742377463d635730c7bd0fe252efccfd8a24}
- id: conv/layers/n2-g16-c16to64-in37x37-k7x1-d6x6-p4x1to1x3-w-channels-last
  clauses: *c13
  dtypes: [float32]
  attrs: {pads: [4,1,1,3], dilations: [6,6], groups: 16}
  inputs:
    x: {shape: [2,16,37,37], formula: *f4}
    w: {shape: [64,1,7,1], formula: *f13, view: channels-last}
  out: *o1
  expect: {shape: [2,64,6,41], digest: "7aeca99487a6ce1ea9e21cbadc73639a84f7e473198d9695cedf9d8c1afabebc"}
- id: conv/layers/n16-g16-c16to16-in7x7-k7x7-bias-x-channels-last-y-offset
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a30
  inputs:
    x: {shape: [16,16,7,7], formula: *f26, view: channels-last}
    w: {shape: [16,1,7,7], formula: *f27}
    bias: {shape: [16], formula: *f25}
  out: *o12
  expect: {shape: [16,16,1,1], digest: "3e63ea5c9b28760a8383a305a74973d6d953f05c951700a1dfdc85d1fdc984c2"}
- id: conv/layers/c45to32-in1x69-k2x2-p0x4to1x4-bias-w-offset-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [0,4,1,4]}
  inputs:
    x: {shape: [1,45,1,69], formula: *f12, view: channels-last}
    w: {shape: [32,45,2,2], formula: *f6, view: offset}
    bias: {shape: [32], formula: *f5}
  expect: {shape: [1,32,1,76], digest: "32a4b0bb33ad1577638bc18d06dd692bb7c6dc2bdedb89f5d9076ab85d3da55a"}
- id: conv/layers/n2-c4to64-in1x37x37-k1x1x5-s3x3x3-p0x0x2-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [0,0,2,0,0,2]}
  inputs:
    x: {shape: [2,4,1,37,37], formula: *f27}
    w: {shape: [64,4,1,1,5], formula: *f48}
  out: *o1
  expect: {shape: [2,64,1,13,13], digest: e60bea66598eb06e597f0c7849aebcec4b3749a83bf0eee61888ce2985b15485}
- id: conv/layers/c8to1-in70x32-k4x4-s4x1-p1x1-x-channels-last-y-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a71 {strides: [4,1], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,8,70,32], formula: *f21, view: channels-last}
    w: {shape: [1,8,4,4], formula: *f49}
  out: *o6
  expect: {shape: [1,1,18,31], digest: "37c96149d68e690c9e419679b4df24223a4e708a620ac7adc32be44455a7d65a"}
- id: conv/layers/c48to69-in5x64-k2x2-s2x2-w-padded-rows
  clauses: *c6
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [1,48,5,64], formula: *f11}
    w: {shape: [69,48,2,2], formula: *f12, view: padded-rows}
  expect: {shape: [1,69,2,32], digest: "3b8dc66d266491f7ae37892c731cd41a0e44c1818be64c50b5a2fde22bc2f6b7"}
- id: conv/layers/n16-c64to16-in1x5-k9x1-s2x2-p4x0-bias-w-channels-last-x-transposed
  clauses: *c7
  dtypes: [float32]
  attrs: &a72 {strides: [2,2], pads: [4,0,4,0]}
  inputs:
    x: {shape: [16,64,1,5], formula: *f31, view: transposed}
    w: {shape: [16,64,9,1], formula: *f32, view: channels-last}
    bias: {shape: [16], formula: *f22}
  expect: {shape: [16,16,1,3], digest: "726e639d19f199b953af77a0e12de7538fac69dd2064cc3d4402f965b084efdf"}
- id: conv/layers/n16-c3to96-in1x1-k2x2-s3x1-p0x4to2x0-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,1], pads: [0,4,2,0]}
  inputs:
    x: {shape: [16,3,1,1], formula: *f8}
    w: {shape: [96,3,2,2], formula: *f7, view: channels-last}
    bias: {shape: [96], formula: *f34}
  out: *o3
  expect: {shape: [16,96,1,4], digest: "6d4e602a780006f43c1d55460e65eb943f7660c261f5dc48ec9ba746bc2c8355"}
- id: conv/layers/c64to68-in1x61-k4x1-s2x2-p1x0to2x0-bias-x-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a33
  inputs:
    x: {shape: [1,64,1,61], formula: *f6, view: channel-slice}
    w: {shape: [68,64,4,1], formula: *f1}
    bias: {shape: [68], formula: *f22}
  out: *o3
  expect: {shape: [1,68,1,31], digest: "70b63b3f277f5d9f98874ec5e605d2f8452a404698d70f3299ea27d1a6f6c68a"}
- id: conv/layers/n8-c3to45-in39x13-k1x7-s2x2-d2x2-y-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a68
  inputs:
    x: {shape: [8,3,39,13], formula: *f56}
    w: {shape: [45,3,1,7], formula: *f21}
  out: *o6
  expect: {shape: [8,45,20,1], digest: "44ff648c1dbb94802e24e2d066561ac21ca0d5729359bf04d27606b9f5504922"}
- id: conv/layers/n3-c271to69-in1x15-k1x1-s4x4-bias-x-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a13
  inputs:
    x: {shape: [3,271,1,15], formula: *f6, view: channel-slice}
    w: {shape: [69,271,1,1], formula: *f1}
    bias: {shape: [69], formula: *f22}
  out: *o2
  expect: {shape: [3,69,1,4], digest: "0d0086dbc5950138739c783ea68a9e999470fade72fa6439e5327383f7cf1471"}
- id: conv/layers/c4to8-in1x2x32-k3x10x10-s3x1x1-p1x4x4-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [3,1,1], pads: [1,4,4,1,4,4]}
  inputs:
    x: {shape: [1,4,1,2,32], formula: *f31, view: channels-last}
    w: {shape: [8,4,3,10,10], formula: *f32, view: channel-slice}
  out: *o3
  expect: {shape: [1,8,1,1,31], digest: "5a228fcb7f72d3f7a0036c08cf1a6353d3eac45c5b001a59fcb77049ff6f0c36"}
- id: conv/layers/n17-c4to79-in1x13-k4x4-s4x4-p1x1to2x2-bias-w-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [1,1,2,2]}
  inputs:
    x: {shape: [17,4,1,13], formula: *f27}
    w: {shape: [79,4,4,4], formula: *f54, view: channels-last}
    bias: {shape: [79], formula: *f33}
  out: *o5
  expect: {shape: [17,79,1,4], digest: "8443ffed9dabb12f1610868699a8f8d9db0fbe8593b33a3067bbc7e098ed9b0d"}
- id: conv/layers/g2-c6to94-in64-k7-s2-p3-bias-x-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2], pads: [3,3], groups: 2}
  inputs:
    x: {shape: [1,6,64], formula: *f58, view: stepped}
    w: {shape: [94,3,7], formula: *f27}
    bias: {shape: [94], formula: *f28}
  expect: {shape: [1,94,32], digest: "40a52c1739aa4078ae2938782a2c70a5dce947a680a72ddb8240b8fdc4217152"}
- id: conv/layers/g48-c48to144-in1x59-k2x2-s4x4-d1x2-p0x1to1x1-bias-x-channels-last-y-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [0,1,1,1], dilations: [1,2], groups: 48}
  inputs:
    x: {shape: [1,48,1,59], formula: *f3, view: channels-last}
    w: {shape: [144,1,2,2], formula: *f4}
    bias: {shape: [144], formula: *f5}
  out: *o7
  expect: {shape: [1,144,1,15], digest: e22b7ee88f3d8209720b3932161c72bd93869bdf8f956428f5bf77b0d497cb88}
- id: conv/layers/n16-c64to64-in1x1x15-k1x1x1-s4x4x4-bias-w-transposed-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a56
  inputs:
    x: {shape: [16,64,1,1,15], formula: *f27, view: channels-last}
    w: {shape: [64,64,1,1,1], formula: *f28, view: transposed}
    bias: {shape: [64], formula: *f34}
  expect: {shape: [16,64,1,1,4], digest: "54c701fdb43eafbba43380ac96df5dbfd6d85a35f3ef13eb5f485b3c1c6b135f"}
- id: conv/layers/n16-c3to128-in17x8-k9x1-s3x2-d2x2-bias-w-channels-last-x-padded-rows-y-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: *a48
  inputs:
    x: {shape: [16,3,17,8], formula: *f33, view: padded-rows}
    w: {shape: [128,3,9,1], formula: *f20, view: channels-last}
    bias: {shape: [128], formula: *f5}
  out: *o10
  expect: {shape: [16,128,1,4], digest: "09f1929abd6a314c4d01ca749f002c9ecc8a546426601860395c5a4dd813f309"}
- id: conv/layers/g2-c2to512-in4-k7-s2-p1to2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [1,2], groups: 2}
  inputs:
    x: {shape: [1,2,4], data: 5 1 -1 3 -1 5 3 4, view: channels-last}
    w: {shape: [512,1,7], formula: *f4, view: channels-last}
  out: *o3
  expect: {shape: [1,512,1], digest: "930cde9d85c281ef171d2c839b66e50e66458722795f958a06aa571286fa24d7"}
- id: conv/layers/g131-c131to131-in5x5-k3x8-s2x2-d2x2-p2x7-bias-w-stepped-y-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,7,2,7], dilations: [2,2], groups: 131}
  inputs:
    x: {shape: [1,131,5,5], formula: *f28}
    w: {shape: [131,1,3,8], formula: *f33, view: stepped}
    bias: {shape: [131], formula: *f38}
  out: *o9
  expect: {shape: [1,131,3,3], digest: b73791d4a1468f3ae2590329e9979fff6d68c637f55f6d3edb675a4e4b4badbe}
- id: conv/layers/c32to64-in57-k5-s2-p6to5-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2], pads: [6,5]}
  inputs:
    x: {shape: [1,32,57], formula: *f1}
    w: {shape: [64,32,5], formula: *f2, view: channels-last}
  expect: {shape: [1,64,32], digest: "4e0ed92ce3e7efaf4adced53dd3600cb6f163bd84097ed3e42c941afaee0b72b"}
- id: conv/layers/g2-c2to2-in36x36-k3x3-p1x8to2x0-bias-w-stepped-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {pads: [1,8,2,0], groups: 2}
  inputs:
    x: {shape: [1,2,36,36], formula: *f21}
    w: {shape: [2,1,3,3], formula: *f53, view: stepped}
    bias: {shape: [2], formula: *f50}
  expect: {shape: [1,2,37,42], digest: f961c147004de91ecf6dc420c9e9bfb6db3590fb9591fc5873bdaff5d4b94732}
- id: conv/layers/g4-c12to128-in3x8x63-k1x1x1-s2x2x2-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2,2], groups: 4}
  inputs:
    x: {shape: [1,12,3,8,63], formula: *f39}
    w: {shape: [128,3,1,1,1], formula: *f58}
  expect: {shape: [1,128,2,4,32], digest: def8f5da92b6f35f46b7fda8e24c11a185488d408cbe9c79a2bf58efb96094eb}
- id: conv/layers/n8-g12-c12to36-in65x2-k1x1-s5x4-bias
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [5,4], groups: 12}
  inputs:
    x: {shape: [8,12,65,2], formula: *f57}
    w: {shape: [36,1,1,1], formula: *f51}
    bias: {shape: [36], formula: *f25}
  expect: {shape: [8,36,13,1], digest: d32d7e999e70f41575144f93b761e1ee3387a74ac47272dd5a7669e0bc7a3040}
- id: conv/layers/n16-c29to21-in4x4-k4x3-d2x2-p1x1to2x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,1,2,1], dilations: [2,2]}
  inputs:
    x: {shape: [16,29,4,4], formula: *f58, view: channels-last}
    w: {shape: [21,29,4,3], formula: *f27, view: channels-last}
  out: *o3
  expect: {shape: [16,21,1,2], digest: "548a6063f5545fb83a1aaabbc90de0c257c466a4c5b66c131ab43f2315bc1d6d"}
- id: conv/layers/n8-g2-c88to160-in1x2x8-k1x1x1-s3x3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float64]
  attrs: &a73 {strides: [3,3,3], groups: 2}
  inputs:
    x: {shape: [8,88,1,2,8], formula: *f40, view: channels-last}
    w: {shape: [160,44,1,1,1], formula: *f39, view: channels-last}
  out: *o2
  expect: {shape: [8,160,1,1,3], digest: df7ae82268d68518bd096b55bbdc49f820ec4611871ab87ede20de748e03ea16}
- id: conv/layers/n16-c1to3-in71x27-k1x7-s1x7-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [1,7]}
  inputs:
    x: {shape: [16,1,71,27], formula: *f21}
    w: {shape: [3,1,1,7], formula: *f49}
  out: *o2
  expect: {shape: [16,3,71,3], digest: "07eeb90d90f3cce41941c6e5469d053548cd094f011bf38c85248acaba3f077b"}
- id: conv/layers/n16-g16-c16to64-in1x3x3-k3x3x3-s3x7x7-p3x1x0to0x0x0-bias-w-channels-last-y-padded-rows-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [3,7,7], pads: [3,1,0,0,0,0], groups: 16}
  inputs:
    x: {shape: [16,16,1,3,3], formula: *f39}
    w: {shape: [64,1,3,3,3], formula: *f60, view: channels-last}
    bias: {shape: [64], formula: *f27}
  out: *o7
  expect: {shape: [16,64,1,1,1], digest: "1a47ca17c956a4e38b28a5f418e71c4ba2d8775a1caa841734fb846cdbf1b559"}
- id: conv/layers/c29to192-in1x47-k1x1-bias-w-channels-last-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [1,29,1,47], formula: *f21}
    w: {shape: [192,29,1,1], formula: *f49, view: channels-last}
    bias: {shape: [192], formula: *f50}
  out: *o5
  expect: {shape: [1,192,1,47], digest: "5e8700fed43be7ff6f31c0b8cc694b1d68e8be7a6aee0143222676242b4735a7"}
- id: conv/layers/g2-c2to2-in53x53-k3x3-s2x2-p1x1-w-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,53,53], formula: *f13}
    w: {shape: [2,1,3,3], data: 3 -5 -3 -4 -4 -3 3 -2 1 -3 4 5 5 5 3 -5 -3 2, view: channels-last}
  expect: {shape: [1,2,27,27], digest: "157c103d1b875cddccad17ba9d43d46630385b15b3b8cd935782f534596190ae"}
- id: conv/layers/c1to32-in1x269-k3x3-p1x1-bias-w-channels-last-x-stepped-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [1,1,1,269], formula: *f15, view: stepped}
    w: {shape: [32,1,3,3], formula: *f16, view: channels-last}
    bias: {shape: [32], formula: *f17}
  out: *o3
  expect: {shape: [1,32,1,269], digest: "647a57dc48083d9b8eeb87c7b5de83084bed0dced7adbf74a11b155bbf07d503"}
- id: conv/layers/c1to3-in48x48-k7x7-s2x2-w-channel-slice-y-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,1,48,48], formula: *f52}
    w: {shape: [3,1,7,7], formula: *f39, view: channel-slice}
  out: *o12
  expect: {shape: [1,3,21,21], digest: "4a634fc46cd07621306f753de46a5f484acb71c9691424dae6c51f5767ca4814"}
- id: conv/layers/c3to128-in64-k1-bias-y-channel-slice-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    x: {shape: [1,3,64], formula: *f56}
    w: {shape: [128,3,1], formula: *f21}
    bias: {shape: [128], formula: *f41}
  out: *o9
  expect: {shape: [1,128,64], digest: "8136b3ae1a10644d583d815d81560f646da7db22cebc6163a861102a492201ac"}
- id: conv/layers/g144-c144to144-in12-k3-s3-bias-w-channels-last-x-channel-slice-y-stepped-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a70
  inputs:
    x: {shape: [1,144,12], formula: *f47, view: channel-slice}
    w: {shape: [144,1,3], formula: *f39, view: channels-last}
    bias: {shape: [144], formula: *f26}
  out: *o8
  expect: {shape: [1,144,4], digest: "3b8cc32c852cd1f76e6b3625ab098121e21ff3200edf86018e6f6219ce631f4a"}
- id: conv/layers/g48-c48to48-in4x4-k5x5-p2x2-bias-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [2,2,2,2], groups: 48}
  inputs:
    x: {shape: [1,48,4,4], formula: *f27, view: channels-last}
    w: {shape: [48,1,5,5], formula: *f28, view: channels-last}
    bias: {shape: [48], formula: *f34}
  out: *o7
  expect: {shape: [1,48,4,4], digest: aeb5782264bd40bff9d4e66ba1b30e993d64d43eaae2a8ff83f58b9acd5f9242}
- id: conv/layers/g48-c48to48-in1x8x8-k5x5x5-s3x3x3-d2x3x3-p4x6x6-w-channels-last-x-stepped-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [4,6,6,4,6,6], dilations: [2,3,3], groups: 48}
  inputs:
    x: {shape: [1,48,1,8,8], formula: *f48, view: stepped}
    w: {shape: [48,1,5,5,5], formula: *f33, view: channels-last}
  out: *o3
  expect: {shape: [1,48,1,3,3], digest: fc63f5a7b404108959886b5a34b47b5b5d5414e199c7eaeef3e8b2de21629808}
- id: conv/layers/n9-c21to1-in63-k3-s3-y-offset-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a11
  inputs:
    x: {shape: [9,21,63], formula: *f27}
    w: {shape: [1,21,3], formula: *f54}
  out: *o12
  expect: {shape: [9,1,21], digest: "829e64a26bde14107d1ca7e09cab5b80685b06dac810bac5821b289a22cf102c"}
- id: conv/layers/n17-g48-c48to48-in1x13-k3x3-s1x4-p1x1-bias-w-padded-rows-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [1,4], pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [17,48,1,13], formula: *f16}
    w: {shape: [48,1,3,3], formula: *f8, view: padded-rows}
    bias: {shape: [48], formula: *f25}
  out: *o2
  expect: {shape: [17,48,1,4], digest: fd701ce09d365cbd26031d1dd1ec5b8bd3d64fa999649bdc5cfc14f2b5cf211d}
- id: conv/layers/n16-c32to39-in1x8-k1x9-s3x3-p0x4-bias-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [0,4,0,4]}
  inputs:
    x: {shape: [16,32,1,8], formula: *f56, view: channels-last}
    w: {shape: [39,32,1,9], formula: *f21}
    bias: {shape: [39], formula: *f41}
  out: *o3
  expect: {shape: [16,39,1,3], digest: "87b5ac615f7ac6067d8ea83510026e50109aae8dd935ba0417883d70a0bd119a"}
- id: conv/layers/g16-c16to16-in5x109-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a30
  inputs:
    x: {shape: [1,16,5,109], formula: *f46, view: channels-last}
    w: {shape: [16,1,1,1], formula: *f21, view: channels-last}
  out: *o3
  expect: {shape: [1,16,5,109], digest: "3a0dc1a3fd022769c903e38b906f29cd96fdbe62e54fc928d5bee44d5544fe33"}
- id: conv/layers/n3-c45to141-in1x45-k1x1-s2x2-bias-wide
  clauses: *c14
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [3,45,1,45], formula: *f48}
    w: {shape: [141,45,1,1], formula: *f33}
    bias: {shape: [141], formula: *f20}
  out: *o1
  expect: {shape: [3,141,1,23], digest: "47f0407c8664472f29975963542cbbc01598240aa14c126bf1bdb90ef596ddbf"}
- id: conv/layers/n16-c12to64-in1x1-k5x5-p2x2-bias
  clauses: *c2
  dtypes: [float16]
  attrs: *a31
  inputs:
    x: {shape: [16,12,1,1], formula: *f11}
    w: {shape: [64,12,5,5], formula: *f12}
    bias: {shape: [64], formula: *f38}
  expect: {shape: [16,64,1,1], digest: bb696efa04de557e949a0c16ce5f6d512b5614da7ddbfb7b49382dcd3b79c7bd}
- id: conv/layers/g3-c42to3-in35x16-k5x5-s3x3-p1x0to3x0-x-channel-slice-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [1,0,3,0], groups: 3}
  inputs:
    x: {shape: [1,42,35,16], formula: *f18, view: channel-slice}
    w: {shape: [3,14,5,5], formula: *f19}
  out: *o3
  expect: {shape: [1,3,12,4], digest: "8fe8ddbecbb304096d204da05d997deff6de52026b662c3ba212a14f3bf86cd1"}
- id: conv/layers/g2-c128to50-in1x136-k1x1-bias
  clauses: *c3
  dtypes: [float16]
  attrs: *a22
  inputs:
    x: {shape: [1,128,1,136], formula: *f21}
    w: {shape: [50,64,1,1], formula: *f41}
    bias: {shape: [50], formula: *f55}
  expect: {shape: [1,50,1,136], digest: "5bf049053b65a8fc45160c7fe548a9849b04236d19fa7d7be8e86c195252f1cb"}
- id: conv/layers/n8-c32to12-in1x32-k3x3-p1x1-bias-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [8,32,1,32], formula: *f39, view: channels-last}
    w: {shape: [12,32,3,3], formula: *f58}
    bias: {shape: [12], formula: *f27}
  out: *o2
  expect: {shape: [8,12,1,32], digest: e47f118d8198ff1e53061801d0669b3bccd73d7b1628be6c68ee7a93c7e09186}
- id: conv/layers/c3to29-in1x76-k5x5-s2x2-p2x2-x-channel-slice-y-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a29
  inputs:
    x: {shape: [1,3,1,76], formula: *f21, view: channel-slice}
    w: {shape: [29,3,5,5], formula: *f53}
  out: *o4
  expect: {shape: [1,29,1,38], digest: "5a746c6ca7764862274a8e984650c70e106e17bab9a8989b35aaa6d17f4fcc14"}
- id: conv/layers/n3-c64to32-in1x1-k3x3-s4x1-p0x2to3x3-x-channels-last-y-transposed
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [4,1], pads: [0,2,3,3]}
  inputs:
    x: {shape: [3,64,1,1], formula: *f30, view: channels-last}
    w: {shape: [32,64,3,3], formula: *f31}
  out: *o13
  expect: {shape: [3,32,1,4], digest: "4f8ea334b997a6ec3d85e4f6bbda12967491182e46e420f4916b72268078231b"}
- id: conv/layers/n3-g5-c15to15-in12x46-k1x1-s2x2-w-channels-last-y-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 5}
  inputs:
    x: {shape: [3,15,12,46], formula: *f48}
    w: {shape: [15,3,1,1], formula: *f33, view: channels-last}
  out: *o10
  expect: {shape: [3,15,6,23], digest: c0f70979b00701638c14b1a0a51eeb2fdc56027b7d2969fd0a1636aad3653a8d}
- id: conv/layers/g2-c2to530-in5x32-k4x1-s4x1-p0x5to0x0-bias-w-padded-rows-x-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [0,5,0,0], groups: 2}
  inputs:
    x: {shape: [1,2,5,32], formula: *f39, view: channels-last}
    w: {shape: [530,1,4,1], formula: *f58, view: padded-rows}
    bias: {shape: [530], formula: *f27}
  expect: {shape: [1,530,1,37], digest: "969fa5c94c73544ce32ab5462f2a36f7a1e2c133c530841100de7ee7d8b4ff7c"}
- id: conv/layers/n17-g16-c16to2176-in1x4-k3x3-s2x2-d2x2-p1x1to4x1-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,4,1], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [17,16,1,4], formula: *f21}
    w: {shape: [2176,1,3,3], formula: *f49}
    bias: {shape: [2176], formula: *f50}
  expect: {shape: [17,2176,1,1], digest: c566ba2ef131f37eeca13724e886bb16d8c711939bfbdc7a2154a8524f463865}
- id: conv/layers/g2-c4to6-in68x125-k8x3-s3x3-p3x5to3x2-bias
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [3,5,3,2], groups: 2}
  inputs:
    x: {shape: [1,4,68,125], formula: *f21}
    w: {shape: [6,2,8,3], formula: *f41}
    bias: {shape: [6], data: 10 -30 -4 -24 10 4}
  expect: {shape: [1,6,23,44], digest: "025ab0539c6150a40f5f83dfc32cad4d62c2ab571dbcd6d300fac7724e80e798"}
- id: conv/layers/g33-c33to33-in16x16-k3x4-s4x4-p1x1to1x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,1,1,2], groups: 33}
  inputs:
    x: {shape: [1,33,16,16], formula: *f27, view: channels-last}
    w: {shape: [33,1,3,4], formula: *f48, view: channels-last}
    bias: {shape: [33], formula: *f33}
  out: *o3
  expect: {shape: [1,33,4,4], digest: "2bcacbd5362982074ee266a0d6f53f99d26babb3ed96d2b35ebd5159e882b98d"}
- id: conv/layers/c37to3-in33x16-k2x2-s3x1-d4x4-p0x1to1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [3,1], pads: [0,1,1,2], dilations: [4,4]}
  inputs:
    x: {shape: [1,37,33,16], formula: *f10, view: channels-last}
    w: {shape: [3,37,2,2], formula: *f35, view: channels-last}
  out: *o3
  expect: {shape: [1,3,10,15], digest: f29cc9b92ce212e00dcdb7c05549eb2ffc6da44af766b895af9dc1ae59ccd65e}
- id: conv/layers/n3-g2-c2to8-in56x56-k1x1-s2x2-w-channel-slice-x-channel-slice-y-channel-slice
  clauses: *c13
  dtypes: [float64]
  attrs: *a15
  inputs:
    x: {shape: [3,2,56,56], formula: *f51, view: channel-slice}
    w: {shape: [8,1,1,1], data: -8 5 5 6 4 -1 -2 2, view: channel-slice}
  out: *o6
  expect: {shape: [3,8,28,28], digest: "047aa2f69dc27f85bdad3ef490dc3057e0abc3e7f6c8eeec051dbcbb01568946"}
- id: conv/layers/c1to3-in68x68-k1x1-bias-w-stepped-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,68,68], formula: *f45}
    w: {shape: [3,1,1,1], data: 3 -9 2, view: stepped}
    bias: *b9
  out: *o3
  expect: {shape: [1,3,68,68], digest: b563820d4fed8514d413f0542b1d50b09c9ff6fcb9d5837600828cfc6f7a4659}
- id: conv/layers/n16-g2-c2to2-in14x14-k3x3-bias-w-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [16,2,14,14], formula: *f48}
    w: {shape: [2,1,3,3], formula: *f33, view: channels-last}
    bias: {shape: [2], formula: *f20}
  expect: {shape: [16,2,12,12], digest: fd0ee4f51fa82097ca0f449c03d6a4d45d3875343cc57640411f78dc427f764c}
- id: conv/layers/c64to16-in1x45-k5x5-s2x2-p2x2-bias-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [1,64,1,45], formula: *f18, view: channels-last}
    w: {shape: [16,64,5,5], formula: *f19, view: channel-slice}
    bias: {shape: [16], data: -8 -6 -22 24 8 18 -26 8 6 6 -14 16 -26 26 20 22}
  out: *o3
  expect: {shape: [1,16,1,23], digest: "29d4a7ac64cf208592db523c63a1e69859d3543aec14c6caf93d7697eaa83db0"}
- id: conv/layers/n16-g9-c9to9-in1x64-k4x5-s3x3-d2x2-p3x4-bias-w-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [3,4,3,4], dilations: [2,2], groups: 9}
  inputs:
    x: {shape: [16,9,1,64], formula: *f48}
    w: {shape: [9,1,4,5], formula: *f33, view: padded-rows}
    bias: {shape: [9], formula: *f20}
  expect: {shape: [16,9,1,22], digest: d4e4b68ee44adb9e1c2c674f1bb9ef7801e46aead3163c80b10b918f4a4c5c1d}
- id: conv/layers/n3-c1to64-in2x271-k3x11-s4x2-p1x5-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [4,2], pads: [1,5,1,5]}
  inputs:
    x: {shape: [3,1,2,271], formula: *f20}
    w: {shape: [64,1,3,11], formula: *f21}
    bias: {shape: [64], formula: *f22}
  expect: {shape: [3,64,1,136], digest: "1a6394efeb448b744abae0ca27a2557d3cb179e8c50adce0bdf233f0c8a94486"}
- id: conv/layers/g16-c16to32-in32x32-k1x1-bias-x-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a30
  inputs:
    x: {shape: [1,16,32,32], formula: *f51, view: channels-last}
    w:
      shape: [32,1,1,1]
      data: |
        -8 5 5 6 4 -1 -2 2 8 5 -2 7 -3 4 -3 -9 2 -4 1 -9 -4 8 -2 9 -4 2 -3 -2 2 -8 6 6
    bias: {shape: [32], formula: *f34}
  out: *o1
  expect: {shape: [1,32,32,32], digest: d79863631543214e69b369fc2d43d642ad18c4dc420cda7ffc9dd1ee97ef9f1f}
- id: conv/layers/n3-c64to4-in12x12-k2x2-d2x2-p1x1-w-transposed-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [3,64,12,12], formula: *f21, view: channels-last}
    w: {shape: [4,64,2,2], formula: *f49, view: transposed}
  expect: {shape: [3,4,12,12], digest: "049e2a14280b5489d5473846149498fb966470fb5d02530d8f265a24ea676096"}
- id: conv/layers/n3-g2-c2to576-in64-k1-s4-bias-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [4], groups: 2}
  inputs:
    x: {shape: [3,2,64], formula: *f61, view: channels-last}
    w: {shape: [576,1,1], formula: *f43}
    bias: {shape: [576], formula: *f5}
  expect: {shape: [3,576,16], digest: "06ffc547bd47e7e248fe7122b5009fcf92f03409dffebaade566f866317283bc"}
- id: conv/layers/n8-c16to8-in5x1x8-k5x1x5-w-channels-last-x-channels-last-y-offset
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [8,16,5,1,8], formula: *f30, view: channels-last}
    w: {shape: [8,16,5,1,5], formula: *f31, view: channels-last}
  out: *o11
  expect: {shape: [8,8,1,1,4], digest: "05daafb6645d66ae661333bdd4fd42fcd937687742b95bdc400803de3edc4069"}
- id: conv/layers/n16-c268to16-in3-k4-p0to1-x-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {pads: [0,1]}
  inputs:
    x: {shape: [16,268,3], formula: *f24, view: stepped}
    w: {shape: [16,268,4], formula: *f29}
  expect: {shape: [16,16,1], digest: ab13c6877f1e39731ca0e30f975c2613c60dd0b24fdc84a2a5a5c83682f5a03d}
- id: conv/layers/n16-c64to1-in37-k4-d2-bias-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a20
  inputs:
    x: {shape: [16,64,37], formula: *f36}
    w: {shape: [1,64,4], formula: *f11, view: channels-last}
    bias: *b27
  expect: {shape: [16,1,31], digest: b1bad7df01529d6c660a11fda9aecdb81e5805f4594fc816364ec347869e1e3d}
- id: conv/layers/n16-g9-c9to9-in64-k1-y-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: *a25
  inputs:
    x: {shape: [16,9,64], formula: *f33}
    w: {shape: [9,1,1], formula: *f56}
  out: *o3
  expect: {shape: [16,9,64], digest: ead53b70a46e522236b1936ea9136ba4e8cc3c4f65069d7b1b4b01e3db320360}
- id: conv/layers/n8-c16to3-in1x16x16-k7x1x1-s5x2x5-d2x2x2-p6x0x0-w-padded-rows-x-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [5,2,5], pads: [6,0,0,6,0,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [8,16,1,16,16], formula: *f48, view: transposed}
    w: {shape: [3,16,7,1,1], formula: *f33, view: padded-rows}
  expect: {shape: [8,3,1,8,4], digest: "3af1ac79b1982c1541c8b7274a7d5731596f317231bfc052db2b85c62fbd4c0d"}
- id: conv/layers/n17-c36to4-in4x3x3-k4x4x4-p0x0x0to0x1x1-w-transposed-y-channel-slice
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [0,0,0,0,1,1]}
  inputs:
    x: {shape: [17,36,4,3,3], formula: *f31}
    w: {shape: [4,36,4,4,4], formula: *f32, view: transposed}
  out: *o9
  expect: {shape: [17,4,1,1,1], digest: b9b26120eb1edcf788a52bf2ada635c24188847709665a5b4148558c3415cef5}
- id: conv/layers/n16-c41to1-in8x8-k3x3-s2x2-p1x1-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [16,41,8,8], formula: *f18}
    w: {shape: [1,41,3,3], formula: *f19, view: channels-last}
  expect: {shape: [16,1,4,4], digest: "9999d0caeab54e059a2dc733e08b8d8008286f105577ec3f421c1cf0108cf220"}
- id: conv/layers/n3-c16to64-in64-k2-s2-w-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: *a34
  inputs:
    x: {shape: [3,16,64], formula: *f26}
    w: {shape: [64,16,2], formula: *f27, view: channel-slice}
  expect: {shape: [3,64,32], digest: c3cecbe778360423499dacfedcc65b4b100937db04a9116970e95d5a58985e31}
- id: conv/layers/g144-c144to144-in9x2-k3x3-s2x2-p0x0to0x1-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a51
  inputs:
    x: {shape: [1,144,9,2], formula: *f21}
    w: {shape: [144,1,3,3], formula: *f49}
  out: *o3
  expect: {shape: [1,144,4,1], digest: "5ed3bb28cf7e95b4aada459971c1d28e2aa3d5fda612e4582ca1b39df187aecb"}
- id: conv/layers/c32to16-in4x4-k5x5-s2x2-p0x0to1x1-w-offset
  clauses: *c6
  dtypes: [float16]
  attrs: *a58
  inputs:
    x: {shape: [1,32,4,4], formula: *f24}
    w: {shape: [16,32,5,5], formula: *f29, view: offset}
  out: *o1
  expect: {shape: [1,16,1,1], digest: ecab4ac1a53ebdf69a45dd4aabffb992f541d20cba688db6f30aff74ae52b45c}
- id: conv/layers/n3-c1to128-in1x32-k11x3-p5x1-bias-wide
  clauses: *c14
  dtypes: [float32]
  attrs: {pads: [5,1,5,1]}
  inputs:
    x: {shape: [3,1,1,32], formula: *f33}
    w: {shape: [128,1,11,3], formula: *f46}
    bias: {shape: [128], formula: *f21}
  expect: {shape: [3,128,1,32], digest: "5811c7e8966d9eea2aa5a20fe87d6f32ec9b22e38f73ae8c1a0d592e5e8379ba"}
- id: conv/layers/n3-c1to3-in2x47x47-k3x3x3-s2x2x2-d2x2x2-p1x1x1to2x2x2-bias-y-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [1,1,1,2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,1,2,47,47], formula: *f20}
    w: {shape: [3,1,3,3,3], formula: *f21}
    bias: *b34
  out: *o13
  expect: {shape: [3,3,1,23,23], digest: "16522e507de53c2258e7a1e42e82b6919c091b6687e5b07301394b7682bdb6a8"}
- id: conv/layers/g2-c88to90-in8x15-k2x2-s2x2-p2x0to2x2-y-channel-slice
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,0,2,2], groups: 2}
  inputs:
    x: {shape: [1,88,8,15], formula: *f12}
    w: {shape: [90,44,2,2], formula: *f6}
  out: *o9
  expect: {shape: [1,90,6,8], digest: "9dd1e739ce9e90353ea8a87b3189de8ea1cace94ca2b4b021d897a74786f431e"}
- id: conv/layers/n16-c3to45-in8x3-k6x6-s7x1-p2x2-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [7,1], pads: [2,2,2,2]}
  inputs:
    x: {shape: [16,3,8,3], formula: *f58}
    w: {shape: [45,3,6,6], formula: *f27}
  expect: {shape: [16,45,1,2], digest: c4f7e3ded818e1007ee609e67bd44d5cd7a7b648e577e37ce73f08b4732680b5}
- id: conv/layers/n2-g16-c16to16-in5x45-k3x3-x-stepped
  clauses: *c13
  dtypes: [bfloat16]
  attrs: *a30
  inputs:
    x: {shape: [2,16,5,45], formula: *f3, view: stepped}
    w: {shape: [16,1,3,3], formula: *f4}
  out: *o1
  expect: {shape: [2,16,3,43], digest: fa90f248722c2f62c91b3a6460e673001aed92c637480d12e536bfc25d60793c}
- id: conv/layers/c41to29-in14x14-k3x3-s3x3-p1x0to0x0-bias-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [1,0,0,0]}
  inputs:
    x: {shape: [1,41,14,14], formula: *f60, view: channels-last}
    w: {shape: [29,41,3,3], formula: *f27}
    bias: {shape: [29], formula: *f28}
  out: *o3
  expect: {shape: [1,29,5,4], digest: aa10640fb06b31db89d55b7542d5c74801d1031da0509ae1198b98eebd8114a4}
- id: conv/layers/c1to13-in33x24-k7x7-p1x1to0x2-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {pads: [1,1,0,2]}
  inputs:
    x: {shape: [1,1,33,24], formula: *f48}
    w: {shape: [13,1,7,7], formula: *f33}
  expect: {shape: [1,13,28,21], digest: "7f4438fcc16ca118290cd7b20ff1c44a853d7bcd3784c16f2c309b5e4e9565a5"}
- id: conv/layers/n3-c96to29-in8x1-k3x3-p1x1-x-offset-y-padded-rows
  clauses: *c6
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [3,96,8,1], formula: *f18, view: offset}
    w: {shape: [29,96,3,3], formula: *f19}
  out: *o7
  expect: {shape: [3,29,8,1], digest: "9de61a64037cd930e95dbfa34d7c744183b455db68354ad592da0c60a3e7c948"}
- id: conv/layers/c3to31-in68x68-k3x3-s2x2-bias-x-channels-last-y-padded-rows-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,3,68,68], formula: *f21, view: channels-last}
    w: {shape: [31,3,3,3], formula: *f49}
    bias: {shape: [31], formula: *f50}
  out: *o7
  expect: {shape: [1,31,33,33], digest: d542ca541d7ee51b6253f6dfa0508d5017d144e6a655fe5f2cb63277534adb92}
- id: conv/layers/g16-c16to16-in129x4-k3x3-p1x1-bias-x-transposed-y-channel-slice-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a61
  inputs:
    x: {shape: [1,16,129,4], formula: *f27, view: transposed}
    w: {shape: [16,1,3,3], formula: *f54}
    bias: {shape: [16], formula: *f33}
  out: *o6
  expect: {shape: [1,16,129,4], digest: "117f2154ea29237272139f5a8c606e7078046d55a3cebe726d2fe98dbd02fc84"}
- id: conv/layers/n3-c8to32-in1x272-k1x2-d3x2-p0x0to0x1-y-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [0,0,0,1], dilations: [3,2]}
  inputs:
    x: {shape: [3,8,1,272], formula: *f52}
    w: {shape: [32,8,1,2], formula: *f39}
  out: *o11
  expect: {shape: [3,32,1,271], digest: de0eaa2a5939deae0e32513d21503cff5c88324b0c33f904b471b68253f42ccc}
- id: conv/layers/n16-c1to128-in3x3x13-k3x3x3-s3x3x3-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a50
  inputs:
    x: {shape: [16,1,3,3,13], formula: *f21}
    w: {shape: [128,1,3,3,3], formula: *f41, view: channels-last}
  out: *o3
  expect: {shape: [16,128,1,1,4], digest: "48d1826d5a735cfb58e70d74c959f74f55f4f095645e1209469009ca944e490d"}
- id: conv/layers/c320to32-in1x60-k1x1-s3x2-bias-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,320,1,60], formula: *f33, view: channels-last}
    w: {shape: [32,320,1,1], formula: *f46}
    bias: {shape: [32], formula: *f21}
  out: *o3
  expect: {shape: [1,32,1,30], digest: "2d0c4fef93095743f690f7ca037100e726fa67f5340962d889a61afeddc59577"}
- id: conv/layers/c1to64-in52x52-k2x2-s2x2-p2x4to0x2-w-channels-last-x-padded-rows-y-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,4,0,2]}
  inputs:
    x: {shape: [1,1,52,52], formula: *f15, view: padded-rows}
    w: {shape: [64,1,2,2], formula: *f16, view: channels-last}
  out: *o5
  expect: {shape: [1,64,27,29], digest: "4dbca85d56ca2df056226a326cd097860c6d3ccf05bb38d740c28e7096c17ae7"}
- id: conv/layers/g2-c64to64-in3x8x4-k3x1x3-s3x1x3-bias
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,1,3], groups: 2}
  inputs:
    x: {shape: [1,64,3,8,4], formula: *f6}
    w: {shape: [64,32,3,1,3], formula: *f1}
    bias: {shape: [64], formula: *f22}
  expect: {shape: [1,64,1,8,1], digest: ac1f8964980a22141cb36ae142b8cb7ab85c1fd81f658597f9dd20d2a3381885}
- id: conv/layers/g9-c9to9-in2x128-k5x5-s2x2-p2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 9}
  inputs:
    x: {shape: [1,9,2,128], formula: *f39, view: channels-last}
    w: {shape: [9,1,5,5], formula: *f58, view: channels-last}
    bias: {shape: [9], formula: *f27}
  out: *o3
  expect: {shape: [1,9,1,64], digest: "627963ad2959e4a124c224a8e659da02116bb91c3b18c97a77967b14f7873a56"}
- id: conv/layers/n2-c4to16-in65x32-k1x1-s2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [2,4,65,32], formula: *f4, view: channels-last}
    w: {shape: [16,4,1,1], formula: *f13, view: channels-last}
    bias: {shape: [16], formula: *f22}
  out: *o2
  expect: {shape: [2,16,33,16], digest: "549a62d81cee373b5e0f8cf54f11e5373baaa2dadb278e19756996949d7ed87c"}
- id: conv/layers/n3-c45to3-in12x12-k5x5-s2x2-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [3,45,12,12], formula: *f23}
    w: {shape: [3,45,5,5], formula: *f24}
    bias: *b20
  out: *o3
  expect: {shape: [3,3,4,4], digest: "9f0ead99c4f0e33be3ded8d2fcd6ee510f7e435532cd95e3dd4e0c30721264c2"}
- id: conv/layers/c1to31-in1x32x32-k1x1x1-w-channels-last-x-stepped
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,1,32,32], formula: *f43, view: stepped}
    w:
      shape: [31,1,1,1,1]
      data: |
        4 -6 -5 -4 8 9 3 -1 3 4 -2 7 3 4 3 -7 -3 -3 -3 9 -3 5 -5 9 8 9 1 -7 -6 2 8
      view: channels-last
  expect: {shape: [1,31,1,32,32], digest: "106d6be21fb0592e4ce1b1029ffeb65656efd15e967566b41b667b06d98332a0"}
- id: conv/layers/g2-c2to32-in16x45-k4x3-bias-w-transposed
  clauses: *c9
  dtypes: [float16]
  attrs: *a22
  inputs:
    x: {shape: [1,2,16,45], formula: *f13}
    w: {shape: [32,1,4,3], formula: *f14, view: transposed}
    bias: {shape: [32], formula: *f55}
  expect: {shape: [1,32,13,43], digest: "49d21f38ac9a2daa25f8974a70f2d62e798bb1746ee578eb8164a250048d1d5b"}
- id: conv/layers/n16-c13to4-in8x8-k5x5-s2x2-p2x2-bias-wide
  clauses: *c14
  dtypes: [float64]
  attrs: *a29
  inputs:
    x: {shape: [16,13,8,8], formula: *f60}
    w: {shape: [4,13,5,5], formula: *f27}
    bias: {shape: [4], formula: *f28}
  expect: {shape: [16,4,4,4], digest: ec5ec08b7793a583d1978b74912dbb85cdc7137fdb036dbd30b15d8bcbc30a71}
- id: conv/layers/g16-c16to16-in11x64-k3x3-p1x1-w-padded-rows-y-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a61
  inputs:
    x: {shape: [1,16,11,64], formula: *f46}
    w: {shape: [16,1,3,3], formula: *f21, view: padded-rows}
  out: *o10
  expect: {shape: [1,16,11,64], digest: "2845aea8ee3cdbb33a7fe4b63d78d6399f70c26168bd93fd78cdc4a55964680d"}
- id: conv/layers/n16-g2-c2to6-in8x32-k4x1-s4x1-p1x3to8x2-bias-x-transposed-y-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [1,3,8,2], groups: 2}
  inputs:
    x: {shape: [16,2,8,32], formula: *f27, view: transposed}
    w: {shape: [6,1,4,1], formula: *f48}
    bias: {shape: [6], formula: *f33}
  out: *o5
  expect: {shape: [16,6,4,37], digest: "2fff0ef0617207357cbc3fb9073ba12447d551fe016304ea05d0667ef7380c92"}
- id: conv/layers/g16-c16to64-in160-k4-p1-w-transposed-x-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {pads: [1,1], groups: 16}
  inputs:
    x: {shape: [1,16,160], formula: *f39, view: channels-last}
    w: {shape: [64,1,4], formula: *f60, view: transposed}
  out: *o1
  expect: {shape: [1,64,159], digest: "4c32a36e61a9257cbd17923d8d62d222d2a0a893cc325c458a6171a7d1a4cd8e"}
- id: conv/layers/n8-g129-c129to258-in8-k3-s2-p1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2], pads: [1,1], groups: 129}
  inputs:
    x: {shape: [8,129,8], formula: *f52, view: channels-last}
    w: {shape: [258,1,3], formula: *f39, view: channels-last}
  out: *o3
  expect: {shape: [8,258,4], digest: "3c246a15e4db096c14da6bc0ec41b0a7ef7349e76bc024220fbc8b2bae6c0234"}
- id: conv/layers/n17-c3to3-in8x5-k7x7-p2x1to3x1-x-channels-last-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [2,1,3,1]}
  inputs:
    x: {shape: [17,3,8,5], formula: *f21, view: channels-last}
    w: {shape: [3,3,7,7], formula: *f49}
  out: *o5
  expect: {shape: [17,3,7,1], digest: e31987d8e5ded0c438b4546ef1e9623937b0613f47dffc6c312afa08c5369441}
- id: conv/layers/n8-c1to1-in67x8-k5x5-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  inputs:
    x: {shape: [8,1,67,8], formula: *f27, view: channels-last}
    w: {shape: [1,1,5,5], data: -2 -2 -2 -1 -3 -1 -2 2 2 -2 -2 1 -3 -3 -3 -3 2 3 1 -3 3 2 -2 3 3}
  expect: {shape: [8,1,63,4], digest: d74d853816a86a85b9a3394dacaa44e46c8d1f6d614fafdffb12f4170e3be3fd}
- id: conv/layers/n8-c4to77-in14x9-k4x1-s4x2-d6x2-p3x2to2x4-w-offset
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [4,2], pads: [3,2,2,4], dilations: [6,2]}
  inputs:
    x: {shape: [8,4,14,9], formula: *f4}
    w: {shape: [77,4,4,1], formula: *f13, view: offset}
  expect: {shape: [8,77,1,8], digest: "7f5385a49a25e2792198299d1f51ea4736af66d5e3bf96f90f33469cf74d7f03"}
- id: conv/layers/g33-c33to33-in6x47-k7x7-s3x3-p1x5to0x5-bias
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [1,5,0,5], groups: 33}
  inputs:
    x: {shape: [1,33,6,47], formula: *f33}
    w: {shape: [33,1,7,7], formula: *f20}
    bias: {shape: [33], formula: *f5}
  out: *o1
  expect: {shape: [1,33,1,17], digest: "279d068f1ae4ca866c8f6cbdb9ffe62fcc5038a2a4d13314ef5de44a66009b52"}
- id: conv/layers/g16-c16to128-in37x7-k3x3-s3x3-d3x3-p3x3-bias-w-channels-last-x-transposed-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [3,3,3,3], dilations: [3,3], groups: 16}
  inputs:
    x: {shape: [1,16,37,7], formula: *f58, view: transposed}
    w: {shape: [128,1,3,3], formula: *f27, view: channels-last}
    bias: {shape: [128], formula: *f28}
  out: *o3
  expect: {shape: [1,128,13,3], digest: ab784a2f5c7cfe1ee1c9b52a38fdf9d2d31fabeb4f659cb2c139abedd3f3d7d7}
- id: conv/layers/c64to3-in171x8-k1x1-s1x3-bias-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a74 {strides: [1,3]}
  inputs:
    x: {shape: [1,64,171,8], formula: *f27}
    w: {shape: [3,64,1,1], formula: *f28}
    bias: &b35 {shape: [3], data: 10 -20 20}
  out: *o4
  expect: {shape: [1,3,171,3], digest: cf06dc065a7decaab66bdbf838c9769a214f3290d48098c818bf3aa08982100a}
- id: conv/layers/g32-c1024to128-in2x13-k1x1-s2x4-bias-w-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,4], groups: 32}
  inputs:
    x: {shape: [1,1024,2,13], formula: *f33}
    w: {shape: [128,32,1,1], formula: *f46, view: stepped}
    bias: {shape: [128], formula: *f21}
  expect: {shape: [1,128,1,4], digest: fde34af8c6cbf89fe0cffb332249375692f11d9d6d81b71506766a19c8c23320}
- id: conv/layers/g8-c248to512-in1x29-k1x1-bias-x-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a65
  inputs:
    x: {shape: [1,248,1,29], formula: *f48, view: stepped}
    w: {shape: [512,31,1,1], formula: *f33}
    bias: {shape: [512], formula: *f20}
  expect: {shape: [1,512,1,29], digest: "2fe18988610a41ab02820e3bfd0eba695301880a2767331525d7059fd8510479"}
- id: conv/layers/n8-c1to69-in7x64-k10x3-s2x2-p1x1to2x1-w-channels-last-x-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [8,1,7,64], formula: *f48, view: offset}
    w: {shape: [69,1,10,3], formula: *f33, view: channels-last}
  expect: {shape: [8,69,1,32], digest: "714b78fc52208bd93d1978a80e409e91e497b3c396dc00ab9212f4233cc9ccb4"}
- id: conv/layers/g8-c64to32-in1x2x45-k3x3x3-s3x3x3-d3x3x3-p3x3x3-w-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [3,3,3], pads: [3,3,3,3,3,3], dilations: [3,3,3], groups: 8}
  inputs:
    x: {shape: [1,64,1,2,45], formula: *f35}
    w: {shape: [32,8,3,3,3], formula: *f36, view: channels-last}
  out: *o1
  expect: {shape: [1,32,1,1,15], digest: "1045e244b102b6e111a7869f172061a035051d6368d1b0c229bdfcc44821c445"}
- id: conv/layers/g48-c48to48-in7x7-k2x2-s2x2-bias-w-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [1,48,7,7], formula: *f52}
    w: {shape: [48,1,2,2], formula: *f39, view: channels-last}
    bias: {shape: [48], formula: *f26}
  expect: {shape: [1,48,3,3], digest: "8c2aea95f017f7b2ab80b7c9893e2010dda966667a877401a4731425736bfc76"}
- id: conv/layers/c64to64-in267x1-k2x1-p0x0to1x0-bias-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: &a75 {pads: [0,0,1,0]}
  inputs:
    x: {shape: [1,64,267,1], formula: *f27, view: channels-last}
    w: {shape: [64,64,2,1], formula: *f54}
    bias: {shape: [64], formula: *f33}
  expect: {shape: [1,64,267,1], digest: "709671b11f72b54dacbc8b0f66beab76a936075f525bf1d4499887eef80e30c4"}
- id: conv/layers/g2-c128to2-in2x32-k6x6-s6x10-p2x2-bias-w-channels-last-x-transposed
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [6,10], pads: [2,2,2,2], groups: 2}
  inputs:
    x: {shape: [1,128,2,32], formula: *f30, view: transposed}
    w: {shape: [2,64,6,6], formula: *f31, view: channels-last}
    bias: *b30
  expect: {shape: [1,2,1,4], data: 6 8 -78 -26 -46 2 6 -8}
- id: conv/layers/g9-c9to9-in12x64-k1x1
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a25
  inputs:
    x: {shape: [1,9,12,64], formula: *f57}
    w: {shape: [9,1,1,1], data: 4 7 -1 -6 -8 -3 -1 7 -1}
  expect: {shape: [1,9,12,64], digest: "9e781f9c887f7432528fc6f351f3018151279e38e285e1d3780e0bbe23f16425"}
- id: conv/layers/g144-c144to144-in2x27-k5x5-p2x1to1x1-bias-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [2,1,1,1], groups: 144}
  inputs:
    x: {shape: [1,144,2,27], formula: *f39}
    w: {shape: [144,1,5,5], formula: *f58}
    bias: {shape: [144], formula: *f27}
  out: *o9
  expect: {shape: [1,144,1,25], digest: "474b3664c433e8d8d6c509c4a061461d5b2b215e27c93732b9f67bc9c3b81da7"}
- id: conv/layers/n2-c1to4-in3x75x64-k3x3x3-s3x3x3-bias-wide
  clauses: *c14
  dtypes: [float64]
  attrs: *a50
  inputs:
    x: {shape: [2,1,3,75,64], formula: *f27}
    w: {shape: [4,1,3,3,3], formula: *f54}
    bias: {shape: [4], formula: *f33}
  out: *o1
  expect: {shape: [2,4,1,25,21], digest: b62582692b92e6cd9ff888c5f99f35a5917a8eaa10f81279106fd51ed2f1b6f6}
- id: conv/layers/c12to47-in5x4x21-k1x4x1-p0x2x1-bias-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {pads: [0,2,1,0,2,1]}
  inputs:
    x: {shape: [1,12,5,4,21], formula: *f60, view: channels-last}
    w: {shape: [47,12,1,4,1], formula: *f27}
    bias: {shape: [47], formula: *f28}
  out: *o3
  expect: {shape: [1,47,5,5,23], digest: "4372bec2d6f1a9e28debfcdaa1eb15843ec47672501dfb5998cd2d840ebf7747"}
- id: conv/layers/n8-c1to45-in5x96-k5x5-s2x2-w-offset-x-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [8,1,5,96], formula: *f28, view: stepped}
    w: {shape: [45,1,5,5], formula: *f33, view: offset}
  out: *o1
  expect: {shape: [8,45,1,46], digest: c3783441f91196a08e29197b1cffce84512e064d651bb233782e4a3968f61019}
- id: conv/layers/n17-g8-c8to32-in28-k3-p3to0-bias-x-channel-slice-y-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [3,0], groups: 8}
  inputs:
    x: {shape: [17,8,28], formula: *f7, view: channel-slice}
    w: {shape: [32,1,3], formula: *f3}
    bias: {shape: [32], formula: *f38}
  out: *o9
  expect: {shape: [17,32,29], digest: "84578f90be12183513562793e86593c4a29afb1d5a066462b2df1bcec14b6578"}
- id: conv/layers/n8-c64to1-in1x128-k2x2-s2x2-p3x0to0x4-bias-w-stepped-x-transposed-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [3,0,0,4]}
  inputs:
    x: {shape: [8,64,1,128], formula: *f33, view: transposed}
    w: {shape: [1,64,2,2], formula: *f56, view: stepped}
    bias: {shape: [1], formula: *f21}
  out: *o3
  expect: {shape: [8,1,2,66], digest: d6ba6918e01c74e45a03985e0e9b0878f7e1215aec4e637f8eb087f449e52e89}
- id: conv/layers/n3-c4to64-in1x45-k3x3-p1x1-x-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [3,4,1,45], formula: *f27, view: channel-slice}
    w: {shape: [64,4,3,3], formula: *f54}
  expect: {shape: [3,64,1,45], digest: "27ced0f3921b68fcebe7b6bb084d4da32962422b8d02412020231b2f373e5872"}
- id: conv/layers/g2-c30to40-in3x13x13-k3x3x3-s3x3x3-bias
  clauses: *c3
  dtypes: [float16]
  attrs: *a73
  inputs:
    x: {shape: [1,30,3,13,13], formula: *f18}
    w: {shape: [40,15,3,3,3], formula: *f19}
    bias: {shape: [40], formula: *f42}
  out: *o1
  expect: {shape: [1,40,1,4,4], digest: "874f6a72b76a4592b8856fce0fcfe356a54732cb8620fa85fb3cf187b0df5480"}
- id: conv/layers/n16-c3to3-in1x262-k1x4-s2x2-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [16,3,1,262], formula: *f16, view: channels-last}
    w: {shape: [3,3,1,4], formula: *f8, view: channels-last}
    bias: *b20
  out: *o1
  expect: {shape: [16,3,1,130], digest: "0878a2433cf26eb6953ddcbd3795c2e2cf6b46548a7ca19b8aabcfb62b43f6d9"}
- id: conv/layers/n16-g48-c48to48-in1x1x1-k5x5x5-d2x2x2-p4x4x4-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {pads: [4,4,4,4,4,4], dilations: [2,2,2], groups: 48}
  inputs:
    x: {shape: [16,48,1,1,1], formula: *f56}
    w: {shape: [48,1,5,5,5], formula: *f21}
    bias: {shape: [48], formula: *f41}
  out: *o1
  expect: {shape: [16,48,1,1,1], digest: d55f0a36637207e722daa5ce5fdf323b0e5b5901b5cfde5eeb8893d1b5d7e631}
- id: conv/layers/n16-c64to144-in3-k1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  inputs:
    x: {shape: [16,64,3], formula: *f28, view: channels-last}
    w: {shape: [144,64,1], formula: *f33, view: channels-last}
    bias: {shape: [144], formula: *f38}
  out: *o2
  expect: {shape: [16,144,3], digest: f031c911e8c1c669605852e67a9ebd863ee0103723cdb8fc46dbdb92933d9dd8}
- id: conv/layers/n16-g16-c16to16-in8x4-k2x2-s2x2-bias-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: *a46
  inputs:
    x: {shape: [16,16,8,4], formula: *f15}
    w: {shape: [16,1,2,2], formula: *f16}
    bias: {shape: [16], formula: *f17}
  out: *o2
  expect: {shape: [16,16,4,2], digest: "2891b72e7598ff8d75b817a27ddc4daefe109dabf33764118e1d8f158eef8fb1"}
- id: conv/layers/n3-g34-c34to34-in72-k5-d2-bias-w-channels-last-x-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {dilations: [2], groups: 34}
  inputs:
    x: {shape: [3,34,72], formula: *f58, view: channels-last}
    w: {shape: [34,1,5], formula: *f27, view: channels-last}
    bias: {shape: [34], formula: *f28}
  out: *o1
  expect: {shape: [3,34,64], digest: "2541c97f6e814de99bab4ebd227da381f7e97b01b4c743d6bd635994dd44f2d4"}
- id: conv/layers/c96to3-in12x12-k2x2-p1x0to2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [1,0,2,2]}
  inputs:
    x: {shape: [1,96,12,12], formula: *f47, view: channels-last}
    w: {shape: [3,96,2,2], formula: *f39, view: channels-last}
  out: *o3
  expect: {shape: [1,3,14,13], digest: "5b1afa69ddceee92b836ebe66be48a78545552c001410bcb10947ed472cfc832"}
- id: conv/layers/c1to64-in4x135-k7x7-s2x2-p3x3-w-offset-y-padded-rows
  clauses: *c6
  dtypes: [float32]
  attrs: *a60
  inputs:
    x: {shape: [1,1,4,135], formula: *f28}
    w: {shape: [64,1,7,7], formula: *f33, view: offset}
  out: *o4
  expect: {shape: [1,64,2,68], digest: "0585cbc74e653a09191bf3c38a3954c257dcf12feebc4108edeae52707136ed7"}
- id: conv/layers/g3-c801to9-in2x32-k1x1-d2x2-p2x2to0x2-bias-y-offset-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [2,2,0,2], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,801,2,32], formula: *f33}
    w: {shape: [9,267,1,1], formula: *f46}
    bias: {shape: [9], formula: *f21}
  out: *o12
  expect: {shape: [1,9,4,36], digest: "624e6a1d6a49e2eed4a954b11e6acf1b6ab515e4de92e16917aaa6c0672c9f2c"}
- id: conv/layers/g16-c16to16-in16x129-k3x3-s2x2-p1x1-bias
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [1,16,16,129], formula: *f13}
    w: {shape: [16,1,3,3], formula: *f14}
    bias: {shape: [16], formula: *f55}
  out: *o1
  expect: {shape: [1,16,8,65], digest: "82d1a3840f1b589f33ef8a53a31e23848b7ef9f3fb03ae04f94556ab439a850d"}
- id: conv/layers/n16-g2-c64to6-in14-k7-p4-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {pads: [4,4], groups: 2}
  inputs:
    x: {shape: [16,64,14], formula: *f56}
    w: {shape: [6,32,7], formula: *f21}
    bias: {shape: [6], formula: *f41}
  expect: {shape: [16,6,16], digest: "4229ff4955cb31e53e0fd53787369049967017c2065860e47668da5b4e10b221"}
- id: conv/layers/n16-c64to288-in4x4-k1x1-s4x4-w-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a13
  inputs:
    x: {shape: [16,64,4,4], formula: *f21}
    w: {shape: [288,64,1,1], formula: *f41, view: channels-last}
  expect: {shape: [16,288,1,1], digest: "462c9e92e859ddd0445a0472bc422374dc3b37a7e26194a372c394e5ec6407eb"}
- id: conv/layers/c64to77-in64-k4-s4-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4]}
  inputs:
    x: {shape: [1,64,64], formula: *f39, view: channels-last}
    w: {shape: [77,64,4], formula: *f58, view: channels-last}
    bias: {shape: [77], formula: *f27}
  out: *o3
  expect: {shape: [1,77,16], digest: cfa91609c20140cc7d946a31f9ab9f923d3cbce50d2fe60d78d0ede73a8b934f}
- id: conv/layers/n2-c21to3-in35x35-k1x1-x-padded-rows-y-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  inputs:
    x: {shape: [2,21,35,35], formula: *f21, view: padded-rows}
    w: {shape: [3,21,1,1], formula: *f49}
  out: *o9
  expect: {shape: [2,3,35,35], digest: "183d193aab1345f13a9e289a93fe2d6c46db9294f56074592a468b9e02e0413e"}
- id: conv/layers/g33-c33to132-in11x64-k2x2-s2x2-d1x2-x-transposed-y-stepped
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [1,2], groups: 33}
  inputs:
    x: {shape: [1,33,11,64], formula: *f8, view: transposed}
    w: {shape: [132,1,2,2], formula: *f7}
  out: *o8
  expect: {shape: [1,132,5,31], digest: "4c90509b66abd4919e67e2f7812cf78404b17d0b830be4a1ef2ffbf387fb1c4a"}
- id: conv/layers/g2-c16to16-in3x517-k1x5-s2x2-p0x2-bias-w-channel-slice-y-stepped-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,2,0,2], groups: 2}
  inputs:
    x: {shape: [1,16,3,517], formula: *f60}
    w: {shape: [16,8,1,5], formula: *f27, view: channel-slice}
    bias: {shape: [16], formula: *f28}
  out: *o8
  expect: {shape: [1,16,2,259], digest: "7adcbe366f31c8dd840c4ef0e9b392ddef89bd190d2766436583f52257353022"}
- id: conv/layers/c271to1-in2x23-k1x8-s3x3-d2x2-w-padded-rows-x-offset
  clauses: *c6
  dtypes: [float16]
  attrs: *a63
  inputs:
    x: {shape: [1,271,2,23], formula: *f24, view: offset}
    w: {shape: [1,271,1,8], formula: *f29, view: padded-rows}
  expect: {shape: [1,1,1,3], data: -34 44 -10}
- id: conv/layers/c16to8-in4x4-k7x7-p3x3-w-channels-last-y-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a45
  inputs:
    x: {shape: [1,16,4,4], formula: *f32}
    w: {shape: [8,16,7,7], formula: *f62, view: channels-last}
  out: *o9
  expect: {shape: [1,8,4,4], digest: "03629d290c95808a862b6d35004086aa7ee2bc5597f2d7832834be51fddaddbe"}
- id: conv/layers/c3to76-in9x13x40-k5x1x1-d3x3x3-p0x0x4to4x0x0-wide
  clauses: *c16
  dtypes: [float64]
  attrs: {pads: [0,0,4,4,0,0], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,3,9,13,40], formula: *f54}
    w: {shape: [76,3,5,1,1], formula: *f33}
  expect: {shape: [1,76,1,13,44], digest: "9c66496a6e2648c4485922cb015f9f1f3a46029fa1460c9b1e3d54f25502113e"}
- id: conv/layers/c4to8-in65x64-k2x2-s2x2-p0x0to1x1-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a58
  inputs:
    x: {shape: [1,4,65,64], formula: *f52}
    w: {shape: [8,4,2,2], formula: *f39, view: channels-last}
    bias: {shape: [8], formula: *f26}
  expect: {shape: [1,8,33,32], digest: f33b7651cee280f147ea37612bd9e48b916d11b457efdf339a28d690225f2f12}
- id: conv/layers/c192to1-in1x67-k1x4-p0x1to0x0-w-channels-last-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a42
  inputs:
    x: {shape: [1,192,1,67], formula: *f23, view: channels-last}
    w: {shape: [1,192,1,4], formula: *f24, view: channels-last}
  out: *o1
  expect: {shape: [1,1,1,65], digest: "963e156fe9fb872865c76fed87e4d6230a27428a0d22a94636e370a0e64c7415"}
- id: conv/layers/n3-c71to3-in1x63-k1x1-s2x2-w-padded-rows-x-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [3,71,1,63], formula: *f21, view: channels-last}
    w: {shape: [3,71,1,1], formula: *f41, view: padded-rows}
  out: *o1
  expect: {shape: [3,3,1,32], digest: e154c705e7b82f199d46ecaae170679ef7b279790ebde4299e145f976efff8e6}
- id: conv/layers/c64to64-in16-k3-s3-d2-bias-w-channels-last-x-channel-slice-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3], dilations: [2]}
  inputs:
    x: {shape: [1,64,16], formula: *f11, view: channel-slice}
    w: {shape: [64,64,3], formula: *f12, view: channels-last}
    bias: {shape: [64], formula: *f38}
  out: *o9
  expect: {shape: [1,64,4], digest: c870df5d55b0bfb4dbd867af37306ac528e085606719ca4e4d0c15519db350c6}
- id: conv/layers/n3-c29to80-in65x3-k9x1-s3x3-p4x0-bias-x-stepped-wide
  clauses: *c5
  dtypes: [float64]
  attrs: &a76 {strides: [3,3], pads: [4,0,4,0]}
  inputs:
    x: {shape: [3,29,65,3], formula: *f60, view: stepped}
    w: {shape: [80,29,9,1], formula: *f27}
    bias: {shape: [80], formula: *f28}
  expect: {shape: [3,80,22,1], digest: "6506ac79e80d4687a92a7a973249b197cce5d2d534ca6d100d8feedc9b3cf62c"}
- id: conv/layers/c268to3-in1x39-k3x3-s3x3-p1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,268,1,39], formula: *f30}
    w: {shape: [3,268,3,3], formula: *f31}
  out: *o1
  expect: {shape: [1,3,1,13], digest: "48933582b22b30a118211a64a5aa8a5d95517d38f26adb3cf7e45f7ed3ba9dd4"}
- id: conv/layers/n8-g4-c128to128-in1x15-k1x1-s2x2-bias-x-channels-last-y-transposed-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a21
  inputs:
    x: {shape: [8,128,1,15], formula: *f39, view: channels-last}
    w: {shape: [128,32,1,1], formula: *f60}
    bias: {shape: [128], formula: *f27}
  out: *o13
  expect: {shape: [8,128,1,8], digest: "23f82bea855ffb3450e3591486df699cc623d0093a8ed75b8a09abd96d34b745"}
- id: conv/layers/n3-c3to76-in1x13x96-k1x1x1-s3x3x3-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a50
  inputs:
    x: {shape: [3,3,1,13,96], formula: *f27}
    w: {shape: [76,3,1,1,1], formula: *f48}
  out: *o3
  expect: {shape: [3,76,1,5,32], digest: a511073df9c545537fac2b009e3f83026a93a19113646a1efaed7aed95b01d1f}
- id: conv/layers/n8-c8to12-in4x64-k1x1-p3x2to1x1-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [3,2,1,1]}
  inputs:
    x: {shape: [8,8,4,64], formula: *f8, view: channels-last}
    w: {shape: [12,8,1,1], formula: *f7, view: channels-last}
    bias: *b26
  expect: {shape: [8,12,8,67], digest: "186ec56d13d9e02e23a3d020de8d339b0140cd791eeb2d71452d1ba39e6bbc7e"}
- id: conv/layers/n3-g16-c16to16-in136-k3-d2-bias-w-padded-rows-y-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: {dilations: [2], groups: 16}
  inputs:
    x: {shape: [3,16,136], formula: *f3}
    w: {shape: [16,1,3], formula: *f4, view: padded-rows}
    bias: {shape: [16], formula: *f5}
  out: *o6
  expect: {shape: [3,16,132], digest: "0ccc075de9b7f3c49b5b833cffaf59f8ad23751ff73dd04964991bcc591189ee"}
- id: conv/layers/c45to28-in16x16-k1x1-p3x8-bias-wide
  clauses: *c14
  dtypes: [float64]
  attrs: {pads: [3,8,3,8]}
  inputs:
    x: {shape: [1,45,16,16], formula: *f39}
    w: {shape: [28,45,1,1], formula: *f60}
    bias: {shape: [28], formula: *f27}
  expect: {shape: [1,28,22,32], digest: d66dba3ccb55ac5b4b0a8211537383fef46a70ac175e82e7b2494411e8104bdb}
- id: conv/layers/n3-c1to96-in12x12-k6x6-s3x3
  clauses: *c1
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [3,1,12,12], formula: *f21}
    w: {shape: [96,1,6,6], formula: *f41}
  expect: {shape: [3,96,3,3], digest: "9c6139513717bd822ef5a4bbe1994ae0de1d2d25cff3cca839cb7c9fdbfcdefa"}
- id: conv/layers/n9-g8-c8to8-in1x112-k1x11-s4x4-p4x4to1x3-w-transposed-x-stepped-y-padded-rows-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [4,4,1,3], groups: 8}
  inputs:
    x: {shape: [9,8,1,112], formula: *f27, view: stepped}
    w: {shape: [8,1,1,11], formula: *f54, view: transposed}
  out: *o7
  expect: {shape: [9,8,2,28], digest: ae4365cf42f48e695516f8f2d115a60b29a90c8cb7d6883a5e4ffd152354e3b5}
- id: conv/layers/c29to43-in39x5-k5x5-s2x2
  clauses: *c1
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,29,39,5], formula: *f19}
    w: {shape: [43,29,5,5], formula: *f23}
  expect: {shape: [1,43,18,1], digest: "95bb9cef052a1c53d7e4b96e8114da4a4799843effc83e4ab543c9b1cc85d816"}
- id: conv/layers/c29to32-in4x31-k5x5-s4x4-d4x6-p6x10to7x11-w-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [6,10,7,11], dilations: [4,6]}
  inputs:
    x: {shape: [1,29,4,31], formula: *f32}
    w: {shape: [32,29,5,5], formula: *f62, view: channels-last}
  expect: {shape: [1,32,1,7], digest: "5a3644401eb7964b20c0e78669f5fffd701813f699496ed29137841be64216d3"}
- id: conv/layers/g144-c144to144-in2x7-k7x7-s2x2-p3x3to2x2-bias
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [3,3,2,2], groups: 144}
  inputs:
    x: {shape: [1,144,2,7], formula: *f39}
    w: {shape: [144,1,7,7], formula: *f26}
    bias: {shape: [144], formula: *f17}
  expect: {shape: [1,144,1,3], digest: "093ab7c1f97d0de4d96ca8ed60c76f03abc609d3717c6654e8eb6d7e486c08bf"}
- id: conv/layers/n3-c3to3-in5x140-k5x5-w-channels-last
  clauses: *c6
  dtypes: [float64]
  inputs:
    x: {shape: [3,3,5,140], formula: *f27}
    w: {shape: [3,3,5,5], formula: *f28, view: channels-last}
  expect: {shape: [3,3,1,136], digest: "6d6c32e02cb4e629ab736cdca662d7fe8d8e58278115d6d9081b1d5c03c7bfaf"}
- id: conv/layers/n8-c1to17-in13x13-k5x5-p2x2-bias-w-padded-rows-x-stepped
  clauses: *c7
  dtypes: [float32]
  attrs: *a31
  inputs:
    x: {shape: [8,1,13,13], formula: *f40, view: stepped}
    w: {shape: [17,1,5,5], formula: *f39, view: padded-rows}
    bias: {shape: [17], formula: *f42}
  expect: {shape: [8,17,13,13], digest: "73109a79f34381c16714b97660741f1e391ff9e2c7af1004a2766d197444b56b"}
- id: conv/layers/n2-g2-c32to96-in16x16-k2x2-s2x2-bias-w-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [2,32,16,16], formula: *f28}
    w: {shape: [96,16,2,2], formula: *f33, view: channels-last}
    bias: {shape: [96], formula: *f38}
  expect: {shape: [2,96,8,8], digest: d0ec06b808ae878d6cc6b65c4de2d01bda672d5376afa7df65fa4f2064207278}
- id: conv/layers/g33-c33to33-in2x4x29-k3x3x3-d1x2x1-p1x1x0to4x0x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {pads: [1,1,0,4,0,3], dilations: [1,2,1], groups: 33}
  inputs:
    x: {shape: [1,33,2,4,29], formula: *f60, view: channels-last}
    w: {shape: [33,1,3,3,3], formula: *f27, view: channels-last}
  out: *o3
  expect: {shape: [1,33,5,1,30], digest: "5ff7317e2948d20fd6d4e03912c89bbeb17842003509676b6c207719200a12ec"}
- id: conv/layers/g3-c87to69-in2x1x25-k5x3x1-s2x2x2-p2x1x0-bias-w-stepped-x-transposed
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [2,1,0,2,1,0], groups: 3}
  inputs:
    x: {shape: [1,87,2,1,25], formula: *f18, view: transposed}
    w: {shape: [69,29,5,3,1], formula: *f19, view: stepped}
    bias: {shape: [69], formula: *f42}
  expect: {shape: [1,69,1,1,13], digest: c3e9cef695c663e0111d568e06ca6925f53801eb19135c2d4b801f8763625aa0}
- id: conv/layers/c3to192-in144-k3-d2-bias-x-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a20
  inputs:
    x: {shape: [1,3,144], formula: *f60, view: channels-last}
    w: {shape: [192,3,3], formula: *f27}
    bias: {shape: [192], formula: *f28}
  expect: {shape: [1,192,140], digest: "31cd7a0d3fa9f219fc201a4456b7d2043c7212911261b0577a5ea0b6890c1f12"}
- id: conv/layers/g48-c48to48-in1x265-k1x1-w-padded-rows-y-offset
  clauses: *c13
  dtypes: [float16]
  attrs: *a17
  inputs:
    x: {shape: [1,48,1,265], formula: *f44}
    w: {shape: [48,1,1,1], formula: *f57, view: padded-rows}
  out: *o12
  expect: {shape: [1,48,1,265], digest: "9320e8a97e15470f4a7f7135112853e3a50c3ddb71aa7c41b8ce34a97730f53a"}
- id: conv/layers/n3-g48-c48to48-in8x8-k1x9-p3x0to3x1-bias-w-offset-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {pads: [3,0,3,1], groups: 48}
  inputs:
    x: {shape: [3,48,8,8], formula: *f33}
    w: {shape: [48,1,1,9], formula: *f56, view: offset}
    bias: {shape: [48], formula: *f21}
  out: *o1
  expect: {shape: [3,48,14,1], digest: "44f2f0160fa9f178063b711f78eb62b9fe1e820c22e413d195b44c5711506d48"}
- id: conv/layers/g8-c24to256-in66x3-k4x3-s2x1-bias-y-transposed-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,1], groups: 8}
  inputs:
    x: {shape: [1,24,66,3], formula: *f33}
    w: {shape: [256,3,4,3], formula: *f46}
    bias: {shape: [256], formula: *f21}
  out: *o10
  expect: {shape: [1,256,32,1], digest: "93f1f012c34b1f42ceab217d7423fb129de66f30c04fa7dfe134573b3410c686"}
- id: conv/layers/n3-c45to31-in3x45-k3x3-w-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  inputs:
    x: {shape: [3,45,3,45], formula: *f27}
    w: {shape: [31,45,3,3], formula: *f48, view: channels-last}
  expect: {shape: [3,31,1,43], digest: "83900efcc00674d82319df254d1a1856180c452ccfa5a01de96e9082f1ff463d"}
- id: conv/layers/c4to64-in1x65x20-k3x3x3-s7x3x7-p4x3x1to1x2x4-x-transposed-y-transposed
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [7,3,7], pads: [4,3,1,1,2,4]}
  inputs:
    x: {shape: [1,4,1,65,20], formula: *f6, view: transposed}
    w: {shape: [64,4,3,3,3], formula: *f1}
  out: *o10
  expect: {shape: [1,64,1,23,4], digest: "961fc9bf866c5b58401d3c91735f9a7b7b4fc93c94038c504c965491f622b52b"}
- id: conv/layers/c4to139-in2x128-k3x3-s3x1-p2x4to0x0-bias-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,1], pads: [2,4,0,0]}
  inputs:
    x: {shape: [1,4,2,128], formula: *f21}
    w: {shape: [139,4,3,3], formula: *f41}
    bias: {shape: [139], formula: *f55}
  out: *o8
  expect: {shape: [1,139,1,130], digest: "5298ebc2021e9875cbbeb8f461d5ccc20551f28cddaa0cc3e6c8bb6483beb685"}
- id: conv/layers/n9-c3to64-in18x18-k4x4-s4x4-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [9,3,18,18], formula: *f27, view: channels-last}
    w: {shape: [64,3,4,4], formula: *f48, view: channels-last}
    bias: {shape: [64], formula: *f33}
  out: *o3
  expect: {shape: [9,64,4,4], digest: "8417306edd45b844a157d04fbf8c62d99a4add95b318b3b9ad7831655947dd53"}
- id: conv/layers/g2-c32to64-in5x64-k1x5-s2x1-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,1], groups: 2}
  inputs:
    x: {shape: [1,32,5,64], formula: *f58}
    w: {shape: [64,16,1,5], formula: *f27}
  out: *o3
  expect: {shape: [1,64,3,60], digest: f745139374845f875eb12ebe256a1f3158e36575753a3554b6f3808990a90e11}
- id: conv/layers/n2-g33-c33to33-in3x63-k1x8-bias-x-channels-last-y-padded-rows-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a49
  inputs:
    x: {shape: [2,33,3,63], formula: *f21, view: channels-last}
    w: {shape: [33,1,1,8], formula: *f53}
    bias: {shape: [33], formula: *f50}
  out: *o4
  expect: {shape: [2,33,3,56], digest: "63f8c9cb325c47f2839740149ebbec718b2425dbbfb3f0ef96a858e1f83e6221"}
- id: conv/layers/n3-c3to3-in20x64-k1x9-s3x1-p1x1to4x4-w-channels-last-x-transposed-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [3,1], pads: [1,1,4,4]}
  inputs:
    x: {shape: [3,3,20,64], formula: *f33, view: transposed}
    w: {shape: [3,3,1,9], formula: *f20, view: channels-last}
  out: *o2
  expect: {shape: [3,3,9,61], digest: "87f9dba3bb49de159b855a565ea3166e1bef003948824d8a4fb505a0f069e204"}
- id: conv/layers/n16-g2-c70to94-in1x3-k1x2-s4x4-p0x0to3x0-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [0,0,3,0], groups: 2}
  inputs:
    x: {shape: [16,70,1,3], formula: *f33, view: channels-last}
    w: {shape: [94,35,1,2], formula: *f20, view: padded-rows}
  out: *o3
  expect: {shape: [16,94,1,1], digest: "7bc29af2f7607878dbac9668e71070741c597a5b9c3fe050ef9e5cc73a295e11"}
- id: conv/layers/n16-g2-c2to8-in1x2x71-k1x1x1-s2x2x2-bias-w-channels-last-x-channel-slice
  clauses: *c9
  dtypes: [float16]
  attrs: *a23
  inputs:
    x: {shape: [16,2,1,2,71], formula: *f44, view: channel-slice}
    w: {shape: [8,1,1,1,1], data: 9 -3 -5 -7 -3 9 -1 4, view: channels-last}
    bias: {shape: [8], data: 8 -24 -14 -12 -28 -6 12 26}
  expect: {shape: [16,8,1,1,36], digest: "2b12a386954a58ca701461db764bac0fe6a2a3bb284e7f21c21d9aa21cfb2c07"}
- id: conv/layers/g144-c144to144-in3x3-k3x3-s4x1-w-offset-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [4,1], groups: 144}
  inputs:
    x: {shape: [1,144,3,3], formula: *f7, view: channels-last}
    w: {shape: [144,1,3,3], formula: *f3, view: offset}
  out: *o2
  expect: {shape: [1,144,1,1], digest: "16c06d8879e089451e8e1dbcfa9b71dece0d9df62d6c6fabfefdca99a21c155f"}
- id: conv/layers/n17-c45to4-in1x32-k1x5-s2x2-x-offset-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [17,45,1,32], formula: *f6, view: offset}
    w: {shape: [4,45,1,5], formula: *f1}
  out: *o3
  expect: {shape: [17,4,1,14], digest: a2c0e5a084879eb12050ce84dc2dcb3cea105e38feeb3ea2810ac70b7d87ab59}
- id: conv/layers/g2-c64to152-in3-k3-s3-w-padded-rows-x-channel-slice-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [3], groups: 2}
  inputs:
    x: {shape: [1,64,3], formula: *f33, view: channel-slice}
    w: {shape: [152,32,3], formula: *f56, view: padded-rows}
  expect: {shape: [1,152,1], digest: "9ff64ef9fdfa8f33085dd8c056290d20599c7d456e7df80cdfe0a6a0ba2fb9ba"}
- id: conv/layers/n9-c28to44-in7x7-k2x2-s4x4-d2x2-p4x4-bias-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    x: {shape: [9,28,7,7], formula: *f27, view: channels-last}
    w: {shape: [44,28,2,2], formula: *f54, view: channel-slice}
    bias: {shape: [44], formula: *f33}
  out: *o3
  expect: {shape: [9,44,4,4], digest: "2280ffdac9b613d7252068b445f966c95350b00bac4768c4d9860ffa442fa205"}
- id: conv/layers/g144-c144to288-in64-k7-s2-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: &a77 {strides: [2], groups: 144}
  inputs:
    x: {shape: [1,144,64], formula: *f27}
    w: {shape: [288,1,7], formula: *f54}
    bias: {shape: [288], formula: *f33}
  expect: {shape: [1,288,29], digest: "357c922b0a37047bb8c385e77a34b12e6f92f75595fcbe5816830721e2ebcf7d"}
- id: conv/layers/n16-c1to71-in8x31-k3x3-s4x11-d6x6-p6x6-x-padded-rows-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,11], pads: [6,6,6,6], dilations: [6,6]}
  inputs:
    x: {shape: [16,1,8,31], formula: *f58, view: padded-rows}
    w: {shape: [71,1,3,3], formula: *f27}
  out: *o3
  expect: {shape: [16,71,2,3], digest: e78c299889d97bf9ffdb8fa73b4add42b8b46006908a36e8dbc5ec2c06cd558b}
- id: conv/layers/n8-g33-c33to33-in1x21-k5x5-s5x5-p2x0
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [5,5], pads: [2,0,2,0], groups: 33}
  inputs:
    x: {shape: [8,33,1,21], formula: *f27}
    w: {shape: [33,1,5,5], formula: *f28}
  out: *o1
  expect: {shape: [8,33,1,4], digest: c489c29ee779917b85d2c6163ce56257bbd1fd3d45bb85543dd6dcae06b64734}
- id: conv/layers/c32to32-in20x20-k4x4-s4x4-p2x1-bias-w-channels-last-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [2,1,2,1]}
  inputs:
    x: {shape: [1,32,20,20], formula: *f58, view: offset}
    w: {shape: [32,32,4,4], formula: *f27, view: channels-last}
    bias: {shape: [32], formula: *f28}
  out: *o1
  expect: {shape: [1,32,6,5], digest: cd5d912e78ac29b0d4e893cf1366450de69dc9d81dec0b3522d34d9733520680}
- id: conv/layers/n3-c1to4-in65x20-k3x3-p1x1-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a1
  inputs:
    x: {shape: [3,1,65,20], formula: *f4}
    w: {shape: [4,1,3,3], formula: *f13, view: channels-last}
    bias: *b32
  out: *o3
  expect: {shape: [3,4,65,20], digest: bd885d0d9844ccf1cdc2d64307699e097f8f28435234f7cb176224550b10698d}
- id: conv/layers/n3-c3to32-in28x28-k3x3-s4x1-d2x2-w-padded-rows-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {strides: [4,1], dilations: [2,2]}
  inputs:
    x: {shape: [3,3,28,28], formula: *f26}
    w: {shape: [32,3,3,3], formula: *f27, view: padded-rows}
  out: *o2
  expect: {shape: [3,32,6,24], digest: e6d60efa300821c0e0ff3ff0eb1762d9261a7f5d8b74df1e30f8d7fe6b548a03}
- id: conv/layers/c31to79-in261-k1-s2-p1to4-bias-w-channels-last-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [1,4]}
  inputs:
    x: {shape: [1,31,261], formula: *f39}
    w: {shape: [79,31,1], formula: *f26, view: channels-last}
    bias: {shape: [79], formula: *f17}
  out: *o4
  expect: {shape: [1,79,133], digest: "9dc7a06b8a6748b91d0112f88fd46349f9f7e5c66b0dfaf6d9f0c7299426cc23"}
- id: conv/layers/n16-g4-c256to12-in4-k3-s3-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [3], groups: 4}
  inputs:
    x: {shape: [16,256,4], formula: *f35}
    w: {shape: [12,64,3], formula: *f36}
  out: *o3
  expect: {shape: [16,12,1], digest: eeefca56305d73dc97129fb915cf7962f40a9897debecfe06c43df08f2f599d6}
- id: conv/layers/c45to265-in1x13-k1x1-s4x4-p1x0to4x3-bias-x-channel-slice-y-stepped-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,0,4,3]}
  inputs:
    x: {shape: [1,45,1,13], formula: *f33, view: channel-slice}
    w: {shape: [265,45,1,1], formula: *f46}
    bias: {shape: [265], formula: *f21}
  out: *o5
  expect: {shape: [1,265,2,4], digest: "39331a9edd3ee2063dee0c4938aee75bc476c800e9784f1cc90c76227530c664"}
- id: conv/layers/n2-c3to1-in176x13-k3x3-s2x2-bias-w-offset-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [2,3,176,13], formula: *f56}
    w: {shape: [1,3,3,3], formula: *f21, view: offset}
    bias: {shape: [1], formula: *f41}
  expect: {shape: [2,1,87,6], digest: adfbfef27724d275ec57d4994d0e7f683b2cc93c99dfaae6d0e0bf0710ed52cd}
- id: conv/layers/n3-g8-c8to16-in3x160-k1x9-s2x2-p0x4to0x3
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,4,0,3], groups: 8}
  inputs:
    x: {shape: [3,8,3,160], formula: *f37}
    w: {shape: [16,1,1,9], formula: *f15}
  out: *o1
  expect: {shape: [3,16,2,80], digest: d6205bb4c5baa2b3503d225e4565dcee55068e585a7bdbfc6a5d31848f568102}
- id: conv/layers/c32to21-in66x14-k1x2-d6x6-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {dilations: [6,6]}
  inputs:
    x: {shape: [1,32,66,14], formula: *f33}
    w: {shape: [21,32,1,2], formula: *f20}
  out: *o2
  expect: {shape: [1,21,66,8], digest: ddb7e63072b1417b9a4ea2e23ab96a4c11c76a3f80237fb6cf946348d536a281}
- id: conv/layers/c77to32-in2x48-k3x3-p0x1to1x0-x-channels-last-y-padded-rows
  clauses: *c6
  dtypes: [float64]
  attrs: &a78 {pads: [0,1,1,0]}
  inputs:
    x: {shape: [1,77,2,48], formula: *f19, view: channels-last}
    w: {shape: [32,77,3,3], formula: *f23}
  out: *o4
  expect: {shape: [1,32,1,47], digest: f0aab5eee92927cc474bb60dfb201bbc38fde08c17679282f8ad558ab4cb3464}
- id: conv/layers/n3-g2-c2to8-in20x119-k1x1-s2x2-bias-w-offset-y-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [3,2,20,119], formula: *f59}
    w: {shape: [8,1,1,1], data: 8 6 6 8 -7 -1 -9 -7, view: offset}
    bias: *b21
  out: *o4
  expect: {shape: [3,8,10,60], digest: "3005e0e33f2fe799dd03fb3518ef4159299817fd293e602b0c2045f8c3aa0726"}
- id: conv/layers/n17-c144to64-in1x3-k1x1-s3x3-p4x0-bias-w-stepped-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a76
  inputs:
    x: {shape: [17,144,1,3], formula: *f58}
    w: {shape: [64,144,1,1], formula: *f27, view: stepped}
    bias: {shape: [64], formula: *f28}
  out: *o3
  expect: {shape: [17,64,3,1], digest: "076bd6de90e21eb6afec973605f2b1493536ae511f660ede849f71ae705d9c1c"}
- id: conv/layers/n2-c80to23-in3x96-k1x1-s1x2-bias-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: *a53
  inputs:
    x: {shape: [2,80,3,96], formula: *f40}
    w: {shape: [23,80,1,1], formula: *f39}
    bias: {shape: [23], formula: *f42}
  out: *o5
  expect: {shape: [2,23,3,48], digest: "4a0f4c1e24428bfcb69e3b7a4946b733358fbcc156ab47481139619a011b2d6d"}
- id: conv/layers/g8-c256to64-in1x1x1-k4x1x4-d2x2x2-p3x0x3-w-stepped
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [3,0,3,3,0,3], dilations: [2,2,2], groups: 8}
  inputs:
    x: {shape: [1,256,1,1,1], formula: *f23}
    w: {shape: [64,32,4,1,4], formula: *f24, view: stepped}
  out: *o1
  expect: {shape: [1,64,1,1,1], digest: "076a27c79e5ace2a3d47f9dd2e83e4ff6ea8872b3c2218f66c92b89b55f36560"}
- id: conv/layers/c32to20-in10x4-k4x4-s4x1-p1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a71
  inputs:
    x: {shape: [1,32,10,4], formula: *f32}
    w: {shape: [20,32,4,4], formula: *f62}
  expect: {shape: [1,20,3,3], digest: "6d4d7e240508c5a5f5d0c9b3b7529edbb2386e106d153fff46c0522ff37ba543"}
- id: conv/layers/n8-c4to32-in128-k7-p8to2-x-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [8,2]}
  inputs:
    x: {shape: [8,4,128], formula: *f27, view: channel-slice}
    w: {shape: [32,4,7], formula: *f48}
  out: *o1
  expect: {shape: [8,32,132], digest: "8538bdb46585809e2aab4ec2e58f9aef57707e6f899f25153ee505f24848cf2b"}
- id: conv/layers/n8-c16to12-in3x3x13-k3x3x3-s3x3x3-bias-w-channel-slice-y-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: *a50
  inputs:
    x: {shape: [8,16,3,3,13], formula: *f24}
    w: {shape: [12,16,3,3,3], formula: *f29, view: channel-slice}
    bias: *b26
  out: *o6
  expect: {shape: [8,12,1,1,4], digest: "49aed98430667433c61974f84cf4b87651f8324e52fc71cbd428518d72c4ce9f"}
- id: conv/layers/c64to64-in9x9-k2x2-d2x1-p1x4-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [1,4,1,4], dilations: [2,1]}
  inputs:
    x: {shape: [1,64,9,9], formula: *f12}
    w: {shape: [64,64,2,2], formula: *f6}
    bias: {shape: [64], formula: *f5}
  expect: {shape: [1,64,9,16], digest: "7f58a7fd4c84b5958e43cf6fd8e3b0fef7de6fac26ba108632f7a32224b8e377"}
- id: conv/layers/c3to47-in16x16-k3x3-d3x3-p1x1to0x1-bias-w-stepped-x-offset
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [1,1,0,1], dilations: [3,3]}
  inputs:
    x: {shape: [1,3,16,16], formula: *f40, view: offset}
    w: {shape: [47,3,3,3], formula: *f39, view: stepped}
    bias: {shape: [47], formula: *f42}
  expect: {shape: [1,47,11,12], digest: "17be507e111a860d6f216dd81fa53aee882f319b69c00e49718226a6d2319918"}
- id: conv/layers/c32to64-in12x12-k3x4-s3x3-d4x4-p0x0to8x1-bias-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [0,0,8,1], dilations: [4,4]}
  inputs:
    x: {shape: [1,32,12,12], formula: *f18, view: channels-last}
    w: {shape: [64,32,3,4], formula: *f19}
    bias: {shape: [64], formula: *f42}
  out: *o3
  expect: {shape: [1,64,4,1], digest: "33dd8801c08239b957b900171eac66d26d300ffc00961b430b8bd595e4afa910"}
- id: conv/layers/g2-c138to64-in2x31-k1x4-s4x1-d2x2-bias-x-stepped
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [4,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,138,2,31], formula: *f11, view: stepped}
    w: {shape: [64,69,1,4], formula: *f12}
    bias: {shape: [64], formula: *f38}
  expect: {shape: [1,64,1,25], digest: b873aaf721892fcf6c5b3350bd3d105f00e7d7bfebd311e9b14032df4f983b3e}
- id: conv/layers/g2-c64to58-in8x4-k4x4-s2x2-d2x2-p3x3-w-channel-slice-x-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [3,3,3,3], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,64,8,4], formula: *f33, view: channels-last}
    w: {shape: [58,32,4,4], formula: *f56, view: channel-slice}
  expect: {shape: [1,58,4,2], digest: "28e8a2655cc51649db6d1d4dd17861807d26f19cc0044c6504e8ffb93939ba02"}
- id: conv/layers/c143to1-in2x64-k3x3-s2x2-p0x0to1x1-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: *a58
  inputs:
    x: {shape: [1,143,2,64], formula: *f18, view: channels-last}
    w: {shape: [1,143,3,3], formula: *f19}
  expect: {shape: [1,1,1,32], digest: "25aa095ed43ee9b86f292b65a0295a1fd05b836b0a4817fe5df72cb05f9d0187"}
- id: conv/layers/n2-c20to31-in269-k2-s2-p1to0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a36
  inputs:
    x: {shape: [2,20,269], formula: *f60, view: channels-last}
    w: {shape: [31,20,2], formula: *f27, view: channels-last}
  out: *o3
  expect: {shape: [2,31,135], digest: bf4004efa9b1521ae3c574a3e09d924882fa4c9aef575a5ff52e6c1cdc8bff2f}
- id: conv/layers/n16-c3to1-in4x48-k4x4-bias-w-offset-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [16,3,4,48], formula: *f46, view: channels-last}
    w: {shape: [1,3,4,4], formula: *f21, view: offset}
    bias: {shape: [1], formula: *f41}
  out: *o2
  expect: {shape: [16,1,1,45], digest: "25771bc566a162dba5d52dc7b7131dbe063c468c9a141143ff9f6af9b0040b09"}
- id: conv/layers/n8-c37to4-in1x14x14-k1x1x1-bias-w-padded-rows-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    x: {shape: [8,37,1,14,14], formula: *f27}
    w: {shape: [4,37,1,1,1], formula: *f54, view: padded-rows}
    bias: {shape: [4], formula: *f33}
  expect: {shape: [8,4,1,14,14], digest: ab6bb814ee307df55edc6751c1235a005055a056d00ca3234a35ba826baec846}
- id: conv/layers/n16-c45to68-in1x1-k2x2-s2x2-p1x4to0x1-w-stepped-x-channels-last-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,4,0,1]}
  inputs:
    x: {shape: [16,45,1,1], formula: *f6, view: channels-last}
    w: {shape: [68,45,2,2], formula: *f1, view: stepped}
  out: *o8
  expect: {shape: [16,68,1,3], digest: d30c9aa30acd647674bd529adecaf4623d1293880b16b377a149c06b1567cbab}
- id: conv/layers/n8-c16to3-in13x13-k3x3-s2x2-p1x1-bias-w-padded-rows-y-stepped
  clauses: *c7
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [8,16,13,13], formula: *f11}
    w: {shape: [3,16,3,3], formula: *f12, view: padded-rows}
    bias: *b6
  out: *o5
  expect: {shape: [8,3,7,7], digest: e381fc7fbbcc489e2dea2cf73023cb36f3b777fae84826e493788154e4d0f064}
- id: conv/layers/g2-c2to8-in28x28-k4x4-p2x1-bias-x-offset-y-offset-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [2,1,2,1], groups: 2}
  inputs:
    x: {shape: [1,2,28,28], formula: *f33, view: offset}
    w: {shape: [8,1,4,4], formula: *f46}
    bias: {shape: [8], formula: *f21}
  out: *o12
  expect: {shape: [1,8,29,27], digest: "0d1c6d563d06a4739ce7b29390081a0a97645e33d520528fad4457692424a503"}
- id: conv/layers/n8-c269to31-in1x1-k1x1-y-channels-last
  clauses: *c6
  dtypes: [float16]
  inputs:
    x: {shape: [8,269,1,1], formula: *f10}
    w: {shape: [31,269,1,1], formula: *f35}
  out: *o3
  expect: {shape: [8,31,1,1], digest: "166b07103c43f014a184519dfd1a45a85a8e6b00386bc04390b6f325f0a6ee21"}
- id: conv/layers/n3-c31to4-in79-k4-p2-w-offset-x-channels-last-y-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [2,2]}
  inputs:
    x: {shape: [3,31,79], formula: *f21, view: channels-last}
    w: {shape: [4,31,4], formula: *f53, view: offset}
  out: *o8
  expect: {shape: [3,4,80], digest: d3ae7c36be9ca80088ec180e7ef2e24a684c896bcf9f17b08e609a3fd85ba877}
- id: conv/layers/n3-g8-c24to64-in13x13-k1x1-x-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float64]
  attrs: *a65
  inputs:
    x: {shape: [3,24,13,13], formula: *f8, view: channels-last}
    w: {shape: [64,3,1,1], formula: *f7}
  out: *o3
  expect: {shape: [3,64,13,13], digest: "271acdd0ed2bfe52a4ab88c41d43b7cde8572319393ab9def2547c04c21468d2"}
- id: conv/layers/n17-c1to37-in1x37x4-k3x3x3-s3x3x3-p3x2x1to1x1x0-w-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [3,3,3], pads: [3,2,1,1,1,0]}
  inputs:
    x: {shape: [17,1,1,37,4], formula: *f21}
    w: {shape: [37,1,3,3,3], formula: *f41, view: channels-last}
  out: *o3
  expect: {shape: [17,37,1,13,1], digest: "43c87eccd9b10aa809d1f61a481f1fb6d61de2662cf5d79624d12488543adfcd"}
- id: conv/layers/n3-c32to64-in1x28-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [3,32,1,28], formula: *f36, view: channels-last}
    w: {shape: [64,32,3,3], formula: *f11, view: channels-last}
  out: *o3
  expect: {shape: [3,64,1,14], digest: f1d66c8d4920f97a9455a07da36bd319925d1b99235b55dc4d74fbc355011a9e}
- id: conv/layers/n8-c13to8-in8x8-k5x5-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  inputs:
    x: {shape: [8,13,8,8], formula: *f58, view: channels-last}
    w: {shape: [8,13,5,5], formula: *f27, view: channels-last}
    bias: {shape: [8], formula: *f28}
  out: *o3
  expect: {shape: [8,8,4,4], digest: "7aa425737cc873a09de3ce495a1c91accd88fb7d300c3fb452c2b8c20241bd44"}
- id: conv/layers/n8-g4-c12to32-in3x26-k9x1-p3x3-w-channels-last-y-stepped-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [3,3,3,3], groups: 4}
  inputs:
    x: {shape: [8,12,3,26], formula: *f48}
    w: {shape: [32,3,9,1], formula: *f33, view: channels-last}
  out: *o5
  expect: {shape: [8,32,1,32], digest: "9cb9d3a3bc6ff7cc0244015e5b022a84e5174c8031117c29d4aecb2f4309a09b"}
- id: conv/layers/n8-g16-c16to16-in1x128-k1x11-s4x3-d2x2-bias-w-channel-slice
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [4,3], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [8,16,1,128], formula: *f13}
    w: {shape: [16,1,1,11], formula: *f14, view: channel-slice}
    bias: {shape: [16], formula: *f55}
  out: *o1
  expect: {shape: [8,16,1,36], digest: aa26eece617047bc784645dc1c5cdc9a599f5263dab7ddfdf3f847273a444356}
- id: conv/layers/c47to45-in7x7-k1x1-s3x3-w-channels-last-x-stepped-y-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a10
  inputs:
    x: {shape: [1,47,7,7], formula: *f54, view: stepped}
    w: {shape: [45,47,1,1], formula: *f33, view: channels-last}
  out: *o6
  expect: {shape: [1,45,3,3], digest: cc785bf0ef1fd31c9b66f4d15235a275263db325f785fb029c190fa5823797cf}
- id: conv/layers/n16-g8-c24to24-in1x21-k3x3-d2x4-p2x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [2,4,2,4], dilations: [2,4], groups: 8}
  inputs:
    x: {shape: [16,24,1,21], formula: *f39, view: channels-last}
    w: {shape: [24,3,3,3], formula: *f58, view: channels-last}
  out: *o3
  expect: {shape: [16,24,1,21], digest: "5e3bcbf1bc331b5523687720331ea9a454e9bbb5face03b3ccfc192144f1d422"}
- id: conv/layers/g9-c9to27-in1x16x16-k1x1x1-bias-x-transposed-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a25
  inputs:
    x: {shape: [1,9,1,16,16], formula: *f21, view: transposed}
    w: {shape: [27,1,1,1,1], formula: *f49}
    bias: {shape: [27], formula: *f50}
  out: *o6
  expect: {shape: [1,27,1,16,16], digest: fcef75608889f4bc52301e221730699cb400f4041bdd9fd41155f5e3e3baafb0}
- id: conv/layers/g15-c15to15-in8x71-k3x3-y-offset-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {groups: 15}
  inputs:
    x: {shape: [1,15,8,71], formula: *f60}
    w: {shape: [15,1,3,3], formula: *f27}
  out: *o12
  expect: {shape: [1,15,6,69], digest: "184772c1ea91f3f409d3b93b9a6c28986861495ccb376a9bf8ca9b1098f306f6"}
- id: conv/layers/g8-c8to24-in32x32-k3x3-s2x2-d2x2-p1x1to2x2-w-padded-rows-x-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,2,2], dilations: [2,2], groups: 8}
  inputs:
    x: {shape: [1,8,32,32], formula: *f48, view: transposed}
    w: {shape: [24,1,3,3], formula: *f33, view: padded-rows}
  expect: {shape: [1,24,16,16], digest: "6f788f4dc8a6de907cb3363297eab9baeae6759eb841a0d0b43d6128ed5276c2"}
- id: conv/layers/c36to16-in12x47-k3x3-s2x2-p0x0to1x1-bias-w-transposed-x-offset-wide
  clauses: *c5
  dtypes: [float32]
  attrs: *a58
  inputs:
    x: {shape: [1,36,12,47], formula: *f52, view: offset}
    w: {shape: [16,36,3,3], formula: *f39, view: transposed}
    bias: {shape: [16], formula: *f26}
  expect: {shape: [1,16,6,23], digest: "9bc24d99a9fa3790ba67fa465cae2b9704eec94462dbda50886449b7d5e33b22"}
- id: conv/layers/g144-c144to144-in63-k1-s2-bias-w-padded-rows
  clauses: *c9
  dtypes: [float16]
  attrs: *a77
  inputs:
    x: {shape: [1,144,63], formula: *f63}
    w: {shape: [144,1,1], formula: *f61, view: padded-rows}
    bias: {shape: [144], formula: *f38}
  expect: {shape: [1,144,32], digest: "0a4bcf0352b7067071decba3ded56a3a4f752890d22c68c37e3b08d0c085465f"}
- id: conv/layers/n9-g16-c16to32-in13x13-k3x3-s3x3-bias-w-padded-rows-x-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a16
  inputs:
    x: {shape: [9,16,13,13], formula: *f54, view: channels-last}
    w: {shape: [32,1,3,3], formula: *f33, view: padded-rows}
    bias: {shape: [32], formula: *f20}
  expect: {shape: [9,32,4,4], digest: b87a75b020a603e1a224dfa00e5760951c4f74eb06f9445526c3adcc3bd13d1a}
- id: conv/layers/n16-c73to77-in1x1x1-k1x1x1-w-channels-last-x-stepped-wide
  clauses: *c8
  dtypes: [float32]
  inputs:
    x: {shape: [16,73,1,1,1], formula: *f39, view: stepped}
    w: {shape: [77,73,1,1,1], formula: *f58, view: channels-last}
  expect: {shape: [16,77,1,1,1], digest: "76c33038089bd6c6d5d6c26469d63b9af7ca055313329e4b5c3bf0b2fc1f402a"}
- id: conv/layers/c32to32-in65x3-k3x3-s3x3-x-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: *a10
  inputs:
    x: {shape: [1,32,65,3], formula: *f1, view: channels-last}
    w: {shape: [32,32,3,3], formula: *f2}
  out: *o1
  expect: {shape: [1,32,21,1], digest: "6ffc677810146f79e708abcaa9987b0db21c86d78f66f1166c96b03e45a24e1b"}
- id: conv/layers/c47to3-in28x28-k2x2-s4x1-p0x0to0x4-bias-w-channels-last-y-padded-rows
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [4,1], pads: [0,0,0,4]}
  inputs:
    x: {shape: [1,47,28,28], formula: *f35}
    w: {shape: [3,47,2,2], formula: *f36, view: channels-last}
    bias: *b20
  out: *o4
  expect: {shape: [1,3,7,31], digest: b1840817469860c7a2de67ed1a0479628ff76c3038fb5baf1b96e6609c0500f6}
- id: conv/layers/n8-c1to141-in1x1x7-k3x6x6-s2x2x2-d2x2x2-p2x5x5-w-transposed-y-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [2,5,5,2,5,5], dilations: [2,2,2]}
  inputs:
    x: {shape: [8,1,1,1,7], formula: *f10}
    w: {shape: [141,1,3,6,6], formula: *f35, view: transposed}
  out: *o6
  expect: {shape: [8,141,1,1,4], digest: "01849883cf86c2ef8dcf14fc8604348d05e7a7ff860bf8463e7b5598f4773658"}
- id: conv/layers/n17-c45to48-in2x3-k3x3-p0x0to1x0-w-transposed-x-stepped-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a75
  inputs:
    x: {shape: [17,45,2,3], formula: *f48, view: stepped}
    w: {shape: [48,45,3,3], formula: *f33, view: transposed}
  out: *o3
  expect: {shape: [17,48,1,1], digest: "93b2d6d15f3c207c8ba77af1888e6653b1399b6fb9c19df83742a2ee667429ea"}
- id: conv/layers/n8-g3-c9to3-in12x12-k4x4-p3x4to1x0-x-channel-slice
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [3,4,1,0], groups: 3}
  inputs:
    x: {shape: [8,9,12,12], formula: *f28, view: channel-slice}
    w: {shape: [3,3,4,4], formula: *f33}
  out: *o1
  expect: {shape: [8,3,13,13], digest: "85b403a6866eb0e06e9100f8ea685234e5618c57243ce64269ff7686ec67145e"}
- id: conv/layers/c69to3-in1x192-k3x3-p1x1-bias
  clauses: *c2
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [1,69,1,192], formula: *f30}
    w: {shape: [3,69,3,3], formula: *f31}
    bias: *b5
  out: *o1
  expect: {shape: [1,3,1,192], digest: "3418ed0c3b4027a6f9d29749525ca71b9e5f7db0e896d7495a3a37780486bfde"}
- id: conv/layers/g2-c16to282-in19x19-k1x4-s4x4-d2x2-p0x1to0x2-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [0,1,0,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,16,19,19], formula: *f46}
    w: {shape: [282,8,1,4], formula: *f21}
    bias: {shape: [282], formula: *f41}
  expect: {shape: [1,282,5,4], digest: "808d9de162d616e6e738ce527303724ea1a2528cb659565a82a43c85080836f9"}
- id: conv/layers/c32to141-in2x59-k3x3-s2x2-p0x0to1x1-w-channels-last-x-channel-slice
  clauses: *c6
  dtypes: [float16]
  attrs: *a58
  inputs:
    x: {shape: [1,32,2,59], formula: *f1, view: channel-slice}
    w: {shape: [141,32,3,3], formula: *f2, view: channels-last}
  expect: {shape: [1,141,1,29], digest: "9be62c999a198de9ecf026555a163909f7754b76f0048cca5d3efd07dfc79422"}
- id: conv/layers/n16-g16-c16to16-in23-k7-s7-bias-x-stepped-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [7], groups: 16}
  inputs:
    x: {shape: [16,16,23], formula: *f48, view: stepped}
    w: {shape: [16,1,7], formula: *f33}
    bias: {shape: [16], formula: *f20}
  out: *o6
  expect: {shape: [16,16,3], digest: b8763f164a01d838dd04f4399efdfb4bca6a9b92e956d0ecb818fc9db52d5103}
- id: conv/layers/g34-c34to34-in27x27-k3x3-s2x2-bias
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,2], groups: 34}
  inputs:
    x: {shape: [1,34,27,27], formula: *f7}
    w: {shape: [34,1,3,3], formula: *f3}
    bias: {shape: [34], formula: *f38}
  expect: {shape: [1,34,13,13], digest: c9ee07a3bad52e90972abfeb186cb7396eb972d1aea3436799ca3a58f574305d}
- id: conv/layers/c64to72-in4-k5-s3-d2-p4-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [3], pads: [4,4], dilations: [2]}
  inputs:
    x: {shape: [1,64,4], formula: *f60, view: channels-last}
    w: {shape: [72,64,5], formula: *f27, view: stepped}
  out: *o3
  expect: {shape: [1,72,2], digest: "7424316e19d175993dc8a230a81c5da70684c458b890fffb7b11c23626aa0b73"}
- id: conv/layers/c96to29-in224-k3-s3-p1-x-channels-last-y-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: *a59
  inputs:
    x: {shape: [1,96,224], formula: *f35, view: channels-last}
    w: {shape: [29,96,3], formula: *f36}
  out: *o5
  expect: {shape: [1,29,75], digest: "625b86488a78f320e28a853ffcd83de86e4ffaa9c2f34dbd0c77c747b352e528"}
- id: conv/layers/c32to1-in28x28-k3x3-s4x1-x-offset-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [4,1]}
  inputs:
    x: {shape: [1,32,28,28], formula: *f60, view: offset}
    w: {shape: [1,32,3,3], formula: *f27}
  out: *o1
  expect: {shape: [1,1,7,26], digest: "51118de1d8e0438a0d867db46e8341cd0a09a6d8f44212034e2ffac38bea3ca9"}
- id: conv/layers/g2-c286to2-in2x48-k1x10-s3x3-d6x6-p0x4to0x3-bias
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,4,0,3], dilations: [6,6], groups: 2}
  inputs:
    x: {shape: [1,286,2,48], formula: *f24}
    w: {shape: [2,143,1,10], formula: *f29}
    bias: *b31
  expect: {shape: [1,2,1,1], data: 16 -44}
- id: conv/layers/g3-c9to384-in4x4x4-k4x1x4-s3x3x3-bias-w-channel-slice-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], groups: 3}
  inputs:
    x: {shape: [1,9,4,4,4], formula: *f39, view: channels-last}
    w: {shape: [384,3,4,1,4], formula: *f26, view: channel-slice}
    bias: {shape: [384], formula: *f17}
  out: *o1
  expect: {shape: [1,384,1,2,1], digest: aae232d2fedc27660d2c99d48b03930a57ae153744fca88dcbae1c6c54be48cc}
- id: conv/layers/c3to260-in3x44-k3x3-s2x2-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [1,3,3,44], formula: *f39}
    w: {shape: [260,3,3,3], formula: *f26}
    bias: {shape: [260], formula: *f17}
  expect: {shape: [1,260,1,21], digest: d1d8a4945acbc33cc25321fbfbe4a298f0f727d5c802c8c9986ce55b92d1f070}
- id: conv/layers/n3-g33-c33to66-in8x3-k3x11-s2x2-p0x4to1x5-w-offset-x-channel-slice-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,4,1,5], groups: 33}
  inputs:
    x: {shape: [3,33,8,3], formula: *f39, view: channel-slice}
    w: {shape: [66,1,3,11], formula: *f58, view: offset}
  expect: {shape: [3,66,4,1], digest: "69263285e76634f68a9224e8559c292bab94a06df0ff73180f2d0f7a0ac2c6f6"}
- id: conv/layers/c141to64-in268-k1-p1to2-bias
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [1,2]}
  inputs:
    x: {shape: [1,141,268], formula: *f1}
    w: {shape: [64,141,1], formula: *f2}
    bias: {shape: [64], formula: *f55}
  out: *o1
  expect: {shape: [1,64,271], digest: "44ac40db95339b8eefb47e25f31e5f3a88518712a82def21e0739da87c99893f"}
- id: conv/layers/c28to3-in2x55-k3x8-p1x3-y-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {pads: [1,3,1,3]}
  inputs:
    x: {shape: [1,28,2,55], formula: *f23}
    w: {shape: [3,28,3,8], formula: *f24}
  out: *o2
  expect: {shape: [1,3,2,54], digest: "8afff4938775dd639554a0bb2eaa8ea91175350ab4df8d228663fda51e90de34"}
- id: conv/layers/n16-c1to16-in4x1x133-k3x6x1-s2x2x2-d2x2x2-p2x5x0-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [2,5,0,2,5,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [16,1,4,1,133], formula: *f28}
    w: {shape: [16,1,3,6,1], formula: *f33}
  out: *o3
  expect: {shape: [16,16,2,1,67], digest: e88bbed1c8d4f548fd47a40f5be2f2541d8258ba2058230335f2e46e5f185cbc}
- id: conv/layers/n3-c32to64-in1x1-k3x3-p1x1-w-offset-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [3,32,1,1], formula: *f39, view: channels-last}
    w: {shape: [64,32,3,3], formula: *f58, view: offset}
  expect: {shape: [3,64,1,1], digest: "2890edf34304a3929c5664edbbbff9ba619afaa6f0cef7d0597f61b2246efc50"}
- id: conv/layers/c141to1-in8x3-k3x3-bias-w-channels-last-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,141,8,3], formula: *f29}
    w: {shape: [1,141,3,3], formula: *f30, view: channels-last}
    bias: *b22
  out: *o11
  expect: {shape: [1,1,6,1], data: 5 45 5 -29 5 73}
- id: conv/layers/g2-c2to8-in5x5x47-k5x5x5-s2x2x2-p2x2x2to1x2x0-w-transposed-x-stepped
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [2,2,2,1,2,0], groups: 2}
  inputs:
    x: {shape: [1,2,5,5,47], formula: *f12, view: stepped}
    w: {shape: [8,1,5,5,5], formula: *f6, view: transposed}
  out: *o1
  expect: {shape: [1,8,2,3,23], digest: "8a9fff87e3cbd1f445f2cb57ae8b894bbe88c45fd75feee6ac08650062860b43"}
- id: conv/layers/g9-c9to9-in143x7-k7x7-bias-x-stepped-y-channels-last
  clauses: *c9
  dtypes: [float64]
  attrs: *a25
  inputs:
    x: {shape: [1,9,143,7], formula: *f28, view: stepped}
    w: {shape: [9,1,7,7], formula: *f33}
    bias: *b18
  out: *o3
  expect: {shape: [1,9,137,1], digest: e63dedebdb065ab234bd7ba41501fac4819981b98256d31601416a3df18b1e34}
- id: conv/layers/g144-c144to288-in3x3-k1x1-s2x2-w-channels-last-x-transposed-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 144}
  inputs:
    x: {shape: [1,144,3,3], formula: *f27, view: transposed}
    w: {shape: [288,1,1,1], formula: *f48, view: channels-last}
  expect: {shape: [1,288,2,2], digest: "36cccf2ee8a337e837aff4bd4fb7a97e590feb742d8856b040639fb2dc949230"}
- id: conv/layers/n3-c64to4-in7x7-k7x7-s2x2-bias
  clauses: *c2
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [3,64,7,7], formula: *f24}
    w: {shape: [4,64,7,7], formula: *f29}
    bias: *b19
  expect: {shape: [3,4,1,1], digest: "7c60dc5d1eea3e92d9c4e489382e190f22c835bfb3b64b79f84c2b6d93512a3e"}
- id: conv/layers/n2-c45to16-in16x16-k4x4-s4x4-y-stepped
  clauses: *c6
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [2,45,16,16], formula: *f32}
    w: {shape: [16,45,4,4], formula: *f62}
  out: *o8
  expect: {shape: [2,16,4,4], digest: f3e75440544f53c91cbf59cb2988601f100c2e2e08cfaacaa932c193673cfb67}
- id: conv/layers/n8-g48-c48to96-in1x32-k3x3-s4x4-d4x4-p4x4-bias-x-channel-slice-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [4,4,4,4], dilations: [4,4], groups: 48}
  inputs:
    x: {shape: [8,48,1,32], formula: *f4, view: channel-slice}
    w: {shape: [96,1,3,3], formula: *f13}
    bias: {shape: [96], formula: *f22}
  out: *o2
  expect: {shape: [8,96,1,8], digest: c0daee4dcf12a3f096a33855f7b7d9bb1223ca5e681777c9fce5e1defb366ca4}
- id: conv/layers/n8-g48-c48to48-in61-k3-s3-w-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3], groups: 48}
  inputs:
    x: {shape: [8,48,61], formula: *f46}
    w: {shape: [48,1,3], formula: *f21, view: channels-last}
  expect: {shape: [8,48,20], digest: a551bb31172c9af2a3c056150ff5712cb1e806edbcdc18539aac68304d28b6a0}
- id: conv/layers/c64to31-in8x7-k3x3-s2x2-p0x0to0x1-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,0,0,1]}
  inputs:
    x: {shape: [1,64,8,7], formula: *f32, view: channels-last}
    w: {shape: [31,64,3,3], formula: *f62}
  out: *o2
  expect: {shape: [1,31,3,3], digest: "3ab46ba805d9988b3be897d872e5a4a5befba87e11acf311e57f0dfc4e54d1cb"}
- id: conv/layers/n16-c1to320-in10x3-k10x3-bias-w-channels-last-x-stepped-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16,1,10,3], formula: *f26, view: stepped}
    w: {shape: [320,1,10,3], formula: *f27, view: channels-last}
    bias: {shape: [320], formula: *f25}
  out: *o3
  expect: {shape: [16,320,1,1], digest: bb540b4399daba764a8544631bf4fd357c92394205f5ca66a90961a4fa8dba0b}
- id: conv/layers/n16-c3to4-in4x13-k7x7-s3x3-d2x2-p6x6-w-stepped
  clauses: *c6
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [6,6,6,6], dilations: [2,2]}
  inputs:
    x: {shape: [16,3,4,13], formula: *f11}
    w: {shape: [4,3,7,7], formula: *f12, view: stepped}
  expect: {shape: [16,4,2,5], digest: "221b94f69587aa995c66a3934c26db81c7c31b2611a6d81d5fea6d77820975f6"}
- id: conv/layers/n16-c269to1-in1x1-k3x3-p1x1-bias-w-channels-last-x-offset-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [16,269,1,1], formula: *f30, view: offset}
    w: {shape: [1,269,3,3], formula: *f31, view: channels-last}
    bias: *b23
  out: *o3
  expect: {shape: [16,1,1,1], digest: "2fb2895b4fa7020aee7604351f4cb3d2e71f17cbd7ca306d4f991f69b20a9630"}
- id: conv/layers/g2-c2to2-in16x143-k5x5-s2x2-p1x1to2x2-x-offset
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,16,143], formula: *f27, view: offset}
    w: {shape: [2,1,5,5], formula: *f28}
  expect: {shape: [1,2,8,71], digest: "2092e53e9507a0918ee47df834d2d6b6eda1994fa4a3ff65270614e3fa238b2f"}
- id: conv/layers/n17-c1to1-in1x2x271-k1x1x1-s2x2x2-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [17,1,1,2,271], formula: *f33, view: channels-last}
    w: {shape: [1,1,1,1,1], formula: *f46, view: transposed}
  out: *o3
  expect: {shape: [17,1,1,1,136], digest: "30cfe5bd0c8b995f682edbf81bf9bf9e77d9cb3a419b1ea6869ec1decfea5745"}
- id: conv/layers/g48-c48to48-in65x3-k5x5-s5x5-p2x2-w-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [5,5], pads: [2,2,2,2], groups: 48}
  inputs:
    x: {shape: [1,48,65,3], formula: *f21}
    w: {shape: [48,1,5,5], formula: *f53, view: channels-last}
  out: *o3
  expect: {shape: [1,48,13,1], digest: "3d5fbbf907fa7acbebb7af5aa5eaa059badae91bbd6f9a3530f42406520cebce"}
- id: conv/layers/c1to269-in1x62-k3x3-s2x2-p1x1-bias-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [1,1,1,62], formula: *f37}
    w: {shape: [269,1,3,3], formula: *f15}
    bias: {shape: [269], formula: *f42}
  out: *o11
  expect: {shape: [1,269,1,31], digest: "88f498d0899baed5ea00cf7cb378a2ca3779502c3f0a24b7b512026a100c6617"}
- id: conv/layers/c1to77-in71x32-k1x7-s2x2-d2x2-p0x5to0x6-bias-w-transposed-x-transposed-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,5,0,6], dilations: [2,2]}
  inputs:
    x: {shape: [1,1,71,32], formula: *f16, view: transposed}
    w: {shape: [77,1,1,7], formula: *f8, view: transposed}
    bias: {shape: [77], formula: *f25}
  out: *o3
  expect: {shape: [1,77,36,16], digest: "862c6d30a5d09e3ecbbfbe74d82cd644527f68c55fcdbcf7cbe954e3c53d80c6"}
- id: conv/layers/n16-g3-c204to108-in2-k3-s4-p1
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [4], pads: [1,1], groups: 3}
  inputs:
    x: {shape: [16,204,2], formula: *f12}
    w: {shape: [108,68,3], formula: *f6}
  expect: {shape: [16,108,1], digest: "91cdba4f6d8d79adbee942206e5696f8fd56a22b819fc53b72d79d95bc325555"}
- id: conv/layers/c192to1-in4x4-k3x10-p1x4-w-channel-slice-x-channels-last
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [1,4,1,4]}
  inputs:
    x: {shape: [1,192,4,4], formula: *f31, view: channels-last}
    w: {shape: [1,192,3,10], formula: *f32, view: channel-slice}
  out: *o1
  expect: {shape: [1,1,4,3], digest: aed11d5ac8e0c6eaf50d60c9af51419481786927fa59313ec039e1c0b34c6d81}
- id: conv/layers/n8-c1to32-in67x3-k3x3-p0x1to1x0-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a78
  inputs:
    x: {shape: [8,1,67,3], formula: *f16}
    w: {shape: [32,1,3,3], formula: *f8}
    bias: {shape: [32], formula: *f25}
  expect: {shape: [8,32,66,2], digest: "81ef8f5ca3bf6e7d536cdcef9d513cd8f123b6a856d0baf81540221a7d451706"}
- id: conv/layers/n16-c1to192-in7x7-k7x7-bias-w-offset-wide
  clauses: *c5
  dtypes: [float64]
  inputs:
    x: {shape: [16,1,7,7], formula: *f60}
    w: {shape: [192,1,7,7], formula: *f27, view: offset}
    bias: {shape: [192], formula: *f28}
  expect: {shape: [16,192,1,1], digest: "2715dfc3450162fa0520d439d8d75642d05b9cca8f8d81d0ed090a97756cbd0c"}
- id: conv/layers/c128to64-in8x13-k1x7-d2x2-bias-w-channel-slice-x-padded-rows-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: *a24
  inputs:
    x: {shape: [1,128,8,13], formula: *f32, view: padded-rows}
    w: {shape: [64,128,1,7], formula: *f62, view: channel-slice}
    bias: {shape: [64], formula: *f55}
  out: *o5
  expect: {shape: [1,64,8,1], digest: "38dccefe815d0193c1f8236baa6ac9dc80cba4c939ae2d5c8b02b81cba82a633"}
- id: conv/layers/n3-g16-c16to16-in8x79-k1x4-s3x1-p0x1-y-stepped-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [0,1,0,1], groups: 16}
  inputs:
    x: {shape: [3,16,8,79], formula: *f27}
    w: {shape: [16,1,1,4], formula: *f48}
  out: *o5
  expect: {shape: [3,16,3,78], digest: "1a0d6a2a7fd248fa355191e16857580b3f2e7e3c519e43ce85b1a1197e8b7cf1"}
- id: conv/layers/n3-g2-c8to158-in8x8-k4x4-d2x2-p0x0to0x1-bias-x-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [0,0,0,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,8,8,8], formula: *f39, view: padded-rows}
    w: {shape: [158,4,4,4], formula: *f58}
    bias: {shape: [158], formula: *f27}
  out: *o1
  expect: {shape: [3,158,2,3], digest: "120033e3a15666c53dd290c677e5c3a3aace71289fa645ff2c6a87a9ddfd5cfe"}
- id: conv/layers/n8-c8to1-in65x2-k3x3-p1x1-w-stepped
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [8,8,65,2], formula: *f33}
    w: {shape: [1,8,3,3], formula: *f20, view: stepped}
  expect: {shape: [8,1,65,2], digest: "51f813a647b81345d751acd1eb7b1f2c117de600e67ab49ccbbcdc2accfbca09"}
- id: conv/layers/n2-c1to20-in9x128-k5x5-bias
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [2,1,9,128], formula: *f40}
    w: {shape: [20,1,5,5], formula: *f39}
    bias: {shape: [20], formula: *f42}
  out: *o1
  expect: {shape: [2,20,5,124], digest: "739ff84d04a8645caa4860e2b10d409515b226c49513912beb943ecf1f550bcb"}
- id: conv/layers/g16-c16to16-in37x37-k6x3-s2x1-d1x4-y-channel-slice
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [2,1], dilations: [1,4], groups: 16}
  inputs:
    x: {shape: [1,16,37,37], formula: *f28}
    w: {shape: [16,1,6,3], formula: *f33}
  out: *o9
  expect: {shape: [1,16,16,29], digest: "8db9cdcd5c1c8923c8aeea46917506628435dbab39a3a251a268a78a1326006e"}
- id: conv/layers/g131-c131to131-in1x64-k3x3-s2x2-p1x1-bias-x-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 131}
  inputs:
    x: {shape: [1,131,1,64], formula: *f8, view: channels-last}
    w: {shape: [131,1,3,3], formula: *f7}
    bias: {shape: [131], formula: *f34}
  expect: {shape: [1,131,1,32], digest: "64566547d00424adf53426426963f3d7f953a838f881c7e4eb5f78146fbeae65"}
- id: conv/layers/n16-c1to3-in144-k1-s2-d2-p3to8-y-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2], pads: [3,8], dilations: [2]}
  inputs:
    x: {shape: [16,1,144], formula: *f39}
    w: {shape: [3,1,1], formula: *f60}
  out: *o5
  expect: {shape: [16,3,78], digest: "680c5ab225f317fc5bc199b569d0825904b5db22c1368fbeb87dfbb4e1f92cd2"}
- id: conv/layers/n2-c1to80-in56x56-k1x1-s4x4-bias-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a13
  inputs:
    x: {shape: [2,1,56,56], formula: *f45, view: padded-rows}
    w: {shape: [80,1,1,1], formula: *f64}
    bias: {shape: [80], formula: *f55}
  expect: {shape: [2,80,14,14], digest: ca08fd706bd73d241e1a9f3ff157d544342dd665904aad4943c966502a61cf43}
- id: conv/layers/n3-g2-c2to2-in70x95-k1x8-s3x3-p0x4to0x3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,4,0,3], groups: 2}
  inputs:
    x: {shape: [3,2,70,95], formula: *f39, view: channels-last}
    w: {shape: [2,1,1,8], formula: *f58, view: channels-last}
    bias: {shape: [2], formula: *f27}
  out: *o3
  expect: {shape: [3,2,24,32], digest: "4bf9adf707add9db3d9b4f74717a8af4efb4c937cf96f1d275d8d984ff297b9a"}
- id: conv/layers/g48-c48to48-in80-k1-bias-w-channels-last-x-transposed-y-padded-rows-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a17
  inputs:
    x: {shape: [1,48,80], formula: *f39, view: transposed}
    w: {shape: [48,1,1], formula: *f58, view: channels-last}
    bias: {shape: [48], formula: *f27}
  out: *o4
  expect: {shape: [1,48,80], digest: eaca3ff3bfecf159960e6d93e1b82b685400a275e824a693fe35a6d2a9c3e18b}
- id: conv/layers/n3-c3to160-in8x2-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [3,3,8,2], formula: *f39, view: channels-last}
    w: {shape: [160,3,3,3], formula: *f26, view: channels-last}
  out: *o2
  expect: {shape: [3,160,4,1], digest: "001ea6c44e96512c0f1dd93fcdbcbe5e34e213daf329532f611a2d0f4f07ff0a"}
- id: conv/layers/n16-c192to31-in4-k1-s3-x-channel-slice
  clauses: *c6
  dtypes: [bfloat16]
  attrs: *a11
  inputs:
    x: {shape: [16,192,4], formula: *f10, view: channel-slice}
    w: {shape: [31,192,1], formula: *f35}
  expect: {shape: [16,31,2], digest: "0a69adc15a8b3487f424d638df1c896cc296a605374de47ad3dedcaba04f41a1"}
- id: conv/layers/c64to3-in1x16x16-k3x3x3-s5x5x5-d6x6x6-p6x6x6-x-channels-last
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [5,5,5], pads: [6,6,6,6,6,6], dilations: [6,6,6]}
  inputs:
    x: {shape: [1,64,1,16,16], formula: *f19, view: channels-last}
    w: {shape: [3,64,3,3,3], formula: *f23}
  expect: {shape: [1,3,1,4,4], digest: bf131d3eab490c83127fccc3ecd2bec3122e578d5e3706943ccef99f04faff34}
- id: conv/layers/c16to64-in14x14-k3x3-y-stepped-wide
  clauses: *c8
  dtypes: [float64]
  inputs:
    x: {shape: [1,16,14,14], formula: *f54}
    w: {shape: [64,16,3,3], formula: *f33}
  out: *o5
  expect: {shape: [1,64,12,12], digest: "6e6a238a49110bb18fdb48e25c2860084c440b171cb47f0c79bfc7d9cfb59dff"}
- id: conv/layers/n3-c16to3-in3x1x64-k2x2x2-d2x2x2-p1x1x1-bias
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,16,3,1,64], formula: *f36}
    w: {shape: [3,16,2,2,2], formula: *f11}
    bias: *b35
  out: *o1
  expect: {shape: [3,3,3,1,64], digest: eea6013100553f3ab73944bac9453e4cd9f65b3ee803a0aa896cc2a8e3aa7725}
- id: conv/layers/n9-c3to3-in1x264-k9x1-s2x2-p4x0-bias-y-transposed-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a72
  inputs:
    x: {shape: [9,3,1,264], formula: *f21}
    w: {shape: [3,3,9,1], formula: *f53}
    bias: {shape: [3], formula: *f50}
  out: *o10
  expect: {shape: [9,3,1,132], digest: "9be8c2c0f3c16835aa07da28557c46a52fc74446a81ef4c6b6341fdddafdc9e7"}
- id: conv/layers/n17-g48-c48to48-in5-k1-s2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: *a66
  inputs:
    x: {shape: [17,48,5], formula: *f43, view: channels-last}
    w: {shape: [48,1,1], formula: *f45, view: channels-last}
    bias: {shape: [48], formula: *f22}
  out: *o3
  expect: {shape: [17,48,3], digest: c0b037599489759a7851dc20fc34c69eaa66c5d1077636a00514623dfcac43e7}
- id: conv/layers/c47to21-in8x70-k2x2-d2x3-p1x1-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,3]}
  inputs:
    x: {shape: [1,47,8,70], formula: *f27}
    w: {shape: [21,47,2,2], formula: *f48, view: channels-last}
    bias: {shape: [21], formula: *f33}
  out: *o1
  expect: {shape: [1,21,8,69], digest: "4e94cb78bb18dcd9d3a345e3c9eae291df71223454dda9a4d6baa545dd2e2055"}
- id: conv/layers/n16-c8to3-in8x31-k3x3-s2x2-p0x0to1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a58
  inputs:
    x: {shape: [16,8,8,31], formula: *f33}
    w: {shape: [3,8,3,3], formula: *f20}
  expect: {shape: [16,3,4,15], digest: "07389ac448c7ba0741b72af9345b11f267230583eef4c62c3ee936f355a78975"}
- id: conv/layers/n17-g2-c2to2-in1x23x23-k1x1x1-bias-x-stepped
  clauses: *c9
  dtypes: [float16]
  attrs: *a22
  inputs:
    x: {shape: [17,2,1,23,23], formula: *f59, view: stepped}
    w: {shape: [2,1,1,1,1], data: 8 6}
    bias: *b29
  expect: {shape: [17,2,1,23,23], digest: d5a8b3f109578b74da4ca7e70ca7fd91d655a33406a435c43d68f4b0949237d7}
- id: conv/layers/g36-c36to144-in2x3x3-k3x3x3-p1x0x3to0x0x0-bias-w-channel-slice-x-transposed-y-channels-last
  clauses: *c9
  dtypes: [float16]
  attrs: {pads: [1,0,3,0,0,0], groups: 36}
  inputs:
    x: {shape: [1,36,2,3,3], formula: *f21, view: transposed}
    w: {shape: [144,1,3,3,3], formula: *f41, view: channel-slice}
    bias: {shape: [144], formula: *f55}
  out: *o2
  expect: {shape: [1,144,1,1,4], digest: "3bc22c7a8d6229121013d1c8451260c380265add4cc06a553f4f583a352c12c1"}
- id: conv/layers/n17-g16-c16to16-in1x1x3-k4x4x4-s4x4x4-p1x1x1to2x2x1-bias-w-channels-last-x-stepped-y-channels-last
  clauses: *c9
  dtypes: [bfloat16]
  attrs: {strides: [4,4,4], pads: [1,1,1,2,2,1], groups: 16}
  inputs:
    x: {shape: [17,16,1,1,3], formula: *f40, view: stepped}
    w: {shape: [16,1,4,4,4], formula: *f39, view: channels-last}
    bias: {shape: [16], formula: *f42}
  out: *o2
  expect: {shape: [17,16,1,1,1], digest: b4a5039a34517ed256b148541ed37d4406d762c393e63aa5b07cb47ae8c883b3}
- id: conv/layers/c64to1-in3x3x60-k1x1x4-d2x6x2-p0x0x3-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c6
  dtypes: [bfloat16]
  attrs: {pads: [0,0,3,0,0,3], dilations: [2,6,2]}
  inputs:
    x: {shape: [1,64,3,3,60], formula: *f35, view: channel-slice}
    w: {shape: [1,64,1,1,4], formula: *f36, view: channels-last}
  out: *o2
  expect: {shape: [1,1,3,3,60], digest: d34ed5425881b3535019cb14426c9e33599681aa67309511689db928c8b36232}
- id: conv/layers/c29to4-in19x29-k3x3-p1x1-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a1
  inputs:
    x: {shape: [1,29,19,29], formula: *f33, view: channels-last}
    w: {shape: [4,29,3,3], formula: *f46, view: transposed}
  out: *o3
  expect: {shape: [1,4,19,29], digest: "104a7df68f3ca8c3bfac2cb46f8e8092fee5a02fd15fe8be27881e3d72f2c9df"}
- id: conv/layers/n17-c64to1-in1x3x3-k3x9x9-s3x3x3-p1x4x4-bias
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [3,3,3], pads: [1,4,4,1,4,4]}
  inputs:
    x: {shape: [17,64,1,3,3], formula: *f19}
    w: {shape: [1,64,3,9,9], formula: *f23}
    bias: {shape: [1], data: "8"}
  expect: {shape: [17,1,1,1,1], digest: "12438ab60fd425e7a83c88196537ee5b08b57af39c5da75b78198189f0b36725"}
- id: conv/layers/g2-c138to56-in8x39-k3x3-s3x3-d3x2-p3x2-w-stepped
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [3,2,3,2], dilations: [3,2], groups: 2}
  inputs:
    x: {shape: [1,138,8,39], formula: *f29}
    w: {shape: [56,69,3,3], formula: *f30, view: stepped}
  expect: {shape: [1,56,3,13], digest: e77cc9e7e387c093cbeda98174298c33ee811012beafa32f02fab5404a842619}
- id: conv/layers/n3-g144-c144to288-in3x17-k1x9-s2x2-d2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [2,2], groups: 144}
  inputs:
    x: {shape: [3,144,3,17], formula: *f33, view: channels-last}
    w: {shape: [288,1,1,9], formula: *f46, view: channels-last}
  out: *o3
  expect: {shape: [3,288,2,1], digest: "1a782a872f37813ec98ffc120e5034849ef6dd1c61bac7cca0d2c40afa36e68b"}
- id: conv/layers/g8-c8to8-in20x29-k3x3-p1x1-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {pads: [1,1,1,1], groups: 8}
  inputs:
    x: {shape: [1,8,20,29], formula: *f8, view: padded-rows}
    w: {shape: [8,1,3,3], formula: *f7, view: channels-last}
  out: *o3
  expect: {shape: [1,8,20,29], digest: "8228f9365cc78679656c89642b0d1fbb0e78ea6fd9ad2f3d6f5eab3a718eb042"}
- id: conv/layers/n17-g32-c1536to96-in1x1-k1x1-x-channels-last-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {groups: 32}
  inputs:
    x: {shape: [17,1536,1,1], formula: *f58, view: channels-last}
    w: {shape: [96,48,1,1], formula: *f27}
  expect: {shape: [17,96,1,1], digest: cb6db86b96c4381d888274201c27ee1d7265c43bb2616bb6411c2238e4fc2d96}
- id: conv/layers/n3-g2-c2to2-in34x17-k5x5-p2x2-w-channels-last-y-padded-rows
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {pads: [2,2,2,2], groups: 2}
  inputs:
    x: {shape: [3,2,34,17], formula: *f39}
    w: {shape: [2,1,5,5], formula: *f26, view: channels-last}
  out: *o7
  expect: {shape: [3,2,34,17], digest: c1a14bc6c6b7d679ac7a54547512c9862a0f503aa379caaea3d648b7345f87bb}
- id: conv/layers/c32to32-in10x4x4-k1x1x4-p0x0x1to0x0x2-bias-w-channels-last-x-offset-y-transposed
  clauses: *c7
  dtypes: [float32]
  attrs: {pads: [0,0,1,0,0,2]}
  inputs:
    x: {shape: [1,32,10,4,4], formula: *f12, view: offset}
    w: {shape: [32,32,1,1,4], formula: *f6, view: channels-last}
    bias: {shape: [32], formula: *f5}
  out: *o13
  expect: {shape: [1,32,10,4,4], digest: d3d99c5e42ad4a76776a1d31c981752610a05b7e49ae107876233a93debdd6f1}
- id: conv/layers/n8-g16-c16to16-in66x2-k1x1-bias-w-channels-last-x-offset
  clauses: *c9
  dtypes: [float16]
  attrs: *a30
  inputs:
    x: {shape: [8,16,66,2], formula: *f57, view: offset}
    w: *w5
    bias: {shape: [16], formula: *f25}
  out: *o1
  expect: {shape: [8,16,66,2], digest: dbbd18093c516a1a8bd35ec519478512224f04a14695edf372eaffed70771c45}
- id: conv/layers/c1to48-in24x14x14-k2x2x2-s2x2x2-bias-w-channels-last-wide
  clauses: *c5
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [1,1,24,14,14], formula: *f27}
    w: {shape: [48,1,2,2,2], formula: *f54, view: channels-last}
    bias: {shape: [48], formula: *f33}
  out: *o1
  expect: {shape: [1,48,12,7,7], digest: "8b4461c40a78a0fc54bc3bb8dd98fb800ba96ccfab39bb01aeceb9ce007afbcb"}
- id: conv/layers/n16-c3to1-in9x3-k1x1-s1x3-w-stepped-x-stepped-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a74
  inputs:
    x: {shape: [16,3,9,3], formula: *f60, view: stepped}
    w: {shape: [1,3,1,1], formula: *f27, view: stepped}
  out: *o3
  expect: {shape: [16,1,9,1], digest: "677958fc0d8e37147b6c4523d49751269e9416096bc918a6756e49bdd09dce12"}
- id: conv/layers/c32to3-in32x32-k3x4-s2x2-d2x2-bias-x-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: *a68
  inputs:
    x: {shape: [1,32,32,32], formula: *f30, view: transposed}
    w: {shape: [3,32,3,4], formula: *f31}
    bias: *b5
  expect: {shape: [1,3,14,13], digest: "72a4aff6871e528d985ad58eec558e874ea663b768240bbfd0b39b27e8007275"}
- id: conv/layers/g2-c42to32-in36x16-k1x1-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,42,36,16], formula: *f58}
    w: {shape: [32,21,1,1], formula: *f27}
  expect: {shape: [1,32,36,16], digest: e8ccc713cc74327d12dba70087b0a657089af9f77163c2f262fe9b192259fb6c}
- id: conv/layers/g8-c8to8-in28x28-k7x7-s2x2-p3x3-bias-w-offset-x-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a55
  inputs:
    x: {shape: [1,8,28,28], formula: *f47, view: channels-last}
    w: {shape: [8,1,7,7], formula: *f39, view: offset}
    bias: {shape: [8], formula: *f26}
  expect: {shape: [1,8,14,14], digest: "94657ac35bbc7ab77828cb4c668b23661cdfc76ee6eaeef2d6bc9abdda8033d0"}
- id: conv/layers/c32to1-in2x65-k6x6-d3x1-p7x2-w-offset
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [7,2,7,2], dilations: [3,1]}
  inputs:
    x: {shape: [1,32,2,65], formula: *f29}
    w: {shape: [1,32,6,6], formula: *f30, view: offset}
  expect: {shape: [1,1,1,64], digest: "076a27c79e5ace2a3d47f9dd2e83e4ff6ea8872b3c2218f66c92b89b55f36560"}
- id: conv/layers/n3-g9-c9to9-in70x8-k1x9-s2x2-d2x3-p0x12-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,12,0,12], dilations: [2,3], groups: 9}
  inputs:
    x: {shape: [3,9,70,8], formula: *f13}
    w: {shape: [9,1,1,9], formula: *f14}
  out: *o3
  expect: {shape: [3,9,35,4], digest: a94e28526d97adb74ca234972201921d860bbe8b3732360d8968b3e5d7a7ad04}
- id: conv/layers/n16-c3to48-in1x93-k9x1-s3x3-p4x0-w-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a76
  inputs:
    x: {shape: [16,3,1,93], formula: *f27}
    w: {shape: [48,3,9,1], formula: *f48, view: channel-slice}
  expect: {shape: [16,48,1,31], digest: "1dfcb1bd572627aa724e62256c79bba6ff205cac60ad924d35fd96e1c82faaa5"}
- id: conv/layers/n16-g2-c42to128-in1x4-k1x4-s3x2-d2x2-p0x1to0x2-w-channels-last-x-channels-last-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [3,2], pads: [0,1,0,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,42,1,4], formula: *f47, view: channels-last}
    w: {shape: [128,21,1,4], formula: *f39, view: channels-last}
  expect: {shape: [16,128,1,1], digest: "0bbeda47751f66eee9261a4dc0b55d45981d12b0492878e7a744a2a77640cdf9"}
