# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: conv_transpose_grad_input
tags: [layers]
since: 2
cases:
- id: conv_transpose_grad_input/layers/n18-c268to5-in3x5-k1x1
  clauses: &c1 [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [18,268,3,5]}
  inputs:
    dy: {shape: [18,5,3,5], formula: &f1 {seed: 4, low: -5, high: 5}}
    w: {shape: [268,5,1,1], formula: &f2 {seed: 5, low: -5, high: 5}}
  expect: {shape: [18,268,3,5], digest: "88e9cd55c2ab1b40a5422312f193eee97b90d835c58d67398e38699b9a5320ec"}
- id: conv_transpose_grad_input/layers/n28-c3to258-in3x5-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [28,3,3,5]}
  inputs:
    dy: {shape: [28,258,3,5], formula: &f3 {seed: 3, low: -2, high: 2}}
    w: {shape: [3,258,1,1], formula: &f4 {seed: 4, low: -2, high: 2}}
  expect: {shape: [28,3,3,5], digest: "3c6bb332cdb288da9813c8c233d595e9abddce47e57ba162e34566bbdfd535e6"}
- id: conv_transpose_grad_input/layers/c269to258-in3x5-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,269,3,5]}
  inputs:
    dy: {shape: [1,258,3,5], formula: &f5 {seed: 2, low: -2, high: 2}}
    w: {shape: [269,258,1,1], formula: *f3}
  out: &o1 {fill: finite}
  expect: {shape: [1,269,3,5], digest: "48143b5f9bc46757aa473f3e6fc072aec3163a168d0be6f6409adce02d1c1363"}
- id: conv_transpose_grad_input/layers/n23-c3to5-in23x34-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [23,3,23,34]}
  inputs:
    dy: {shape: [23,5,23,34], formula: &f6 {seed: 2, low: -5, high: 5}}
    w: {shape: [3,5,1,1], data: 5 4 5 -3 5 2 -5 -2 -5 4 -2 -3 2 5 -1}
  expect: {shape: [23,3,23,34], digest: fc9487f9e8ad7408006bf8f618f83a5a9a3ea89ff191404b4e27143cffd913ba}
- id: conv_transpose_grad_input/layers/n26-c3to5-in2x137-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [26,3,2,137]}
  inputs:
    dy: {shape: [26,5,2,137], formula: &f7 {seed: 7, low: -5, high: 5}}
    w: {shape: [3,5,1,1], data: 5 3 -4 1 -4 4 2 3 1 -2 5 -5 -3 3 -5}
  expect: {shape: [26,3,2,137], digest: a41061b4f39b19f022150786e3bcd7febfbe2cb4173d92e62f7ca721d36f2199}
- id: conv_transpose_grad_input/layers/n24-c3to5-in67x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [24,3,67,3]}
  inputs:
    dy: {shape: [24,5,67,3], formula: &f8 {seed: 3, low: -5, high: 5}}
    w: {shape: [3,5,1,1], data: 4 -1 4 -5 4 -3 -5 -2 5 -3 3 4 4 3 3}
  out: *o1
  expect: {shape: [24,3,67,3], digest: ea5420a78dc1d4bc1475af5071e72af48d9c637a50091afb0b7bcc10e943c4b2}
- id: conv_transpose_grad_input/layers/c258to5-in23x27-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,258,23,27]}
  inputs:
    dy: {shape: [1,5,23,27], formula: &f9 {seed: 0, low: -5, high: 5}}
    w: {shape: [258,5,1,1], formula: &f10 {seed: 1, low: -5, high: 5}}
  out: *o1
  expect: {shape: [1,258,23,27], digest: e6873f825ad783376476b1cc98c6ebde54ca22f9fadadb33d7c748b34508c02d}
- id: conv_transpose_grad_input/layers/c261to5-in2x135-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,261,2,135]}
  inputs:
    dy: {shape: [1,5,2,135], formula: *f1}
    w: {shape: [261,5,1,1], formula: *f2}
  expect: {shape: [1,261,2,135], digest: "7b6867b9dfc15cc2bc406cb1b9b026f000a748dfd9a651e14f867894f9336b9c"}
- id: conv_transpose_grad_input/layers/c266to5-in76x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,266,76,3]}
  inputs:
    dy: {shape: [1,5,76,3], formula: *f2}
    w: {shape: [266,5,1,1], formula: &f11 {seed: 6, low: -5, high: 5}}
  expect: {shape: [1,266,76,3], digest: "2bfd84a7c417f8014595fd2b92cba9ca871686059c6afdf9817990dd5fea5757"}
- id: conv_transpose_grad_input/layers/c3to258-in23x23-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,23,23]}
  inputs:
    dy: {shape: [1,258,23,23], formula: *f4}
    w: {shape: [3,258,1,1], formula: &f12 {seed: 5, low: -2, high: 2}}
  expect: {shape: [1,3,23,23], digest: "1d2af912b3dc93c56b64510ae55c2083de43504d947fc511657a7676f4d18f06"}
- id: conv_transpose_grad_input/layers/c3to258-in2x138-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,138]}
  inputs:
    dy: {shape: [1,258,2,138], formula: &f13 {seed: 7, low: -2, high: 2}}
    w: {shape: [3,258,1,1], formula: &f14 {seed: 8, low: -2, high: 2}}
  out: *o1
  expect: {shape: [1,3,2,138], digest: f812dd7e2886ff37d8a3e092d6f769e2ca0312a7d646c8624efa590bde1330fe}
- id: conv_transpose_grad_input/layers/c3to262-in73x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,73,3]}
  inputs:
    dy: {shape: [1,262,73,3], formula: *f3}
    w: {shape: [3,262,1,1], formula: *f4}
  out: *o1
  expect: {shape: [1,3,73,3], digest: b8f1adeed34d88a10f9f2bca1a8f43b30fda0f851f76b8aa1de052d99fbae080}
- id: conv_transpose_grad_input/layers/n17-c76to5-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [17,76,3,5], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [17,5,3,5], formula: &f15 {seed: 3, low: -3, high: 3}}
    w: {shape: [76,5,3,3], formula: &f16 {seed: 4, low: -3, high: 3}}
  expect: {shape: [17,76,3,5], digest: "2c304d1338f642f353924ad7f138e56e47c75b89c99189db68ef5caf8f10d4f2"}
- id: conv_transpose_grad_input/layers/n22-c3to67-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [22,3,3,5], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [22,67,3,5], formula: &f17 {seed: 5, low: -1, high: 1}}
    w: {shape: [3,67,3,3], formula: &f18 {seed: 6, low: -1, high: 1}}
  out: *o1
  expect: {shape: [22,3,3,5], digest: be81c060e53f4432ac9e2b2007b14510847413099abeabbbf4c8974fc5bad2d2}
- id: conv_transpose_grad_input/layers/c66to75-in3x5-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,66,3,5], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,75,3,5], formula: &f19 {seed: 0, low: -1, high: 1}}
    w: {shape: [66,75,3,3], formula: &f20 {seed: 1, low: -1, high: 1}}
  expect: {shape: [1,66,3,5], digest: "9a09f1e7886c4af10207c470e5c2a3cb232166327056ac9bb16a0c7b2a40b454"}
- id: conv_transpose_grad_input/layers/n21-c3to5-in23x30-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [21,3,23,30], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [21,5,23,30], formula: &f21 {seed: 7, low: -3, high: 3}}
    w: {shape: [3,5,3,3], formula: &f22 {seed: 8, low: -3, high: 3}}
  expect: {shape: [21,3,23,30], digest: "1a416a97a22d8affae9fe05e2babfa53ef1572f8097b2af6e5bd1e99c7e143ad"}
- id: conv_transpose_grad_input/layers/n29-c3to5-in2x140-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [29,3,2,140], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [29,5,2,140], formula: &f23 {seed: 0, low: -3, high: 3}}
    w: {shape: [3,5,3,3], formula: &f24 {seed: 1, low: -3, high: 3}}
  expect: {shape: [29,3,2,140], digest: adbeacdd21f9f60dbe4fed03fde9c39955c7c20896ecab571db541589f374939}
- id: conv_transpose_grad_input/layers/n21-c3to5-in66x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [21,3,66,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [21,5,66,3], formula: *f21}
    w: {shape: [3,5,3,3], formula: *f22}
  expect: {shape: [21,3,66,3], digest: d04598acc38bd762c39d666681e5c2e3ed63439b020ac584ce8f57be2a6cdf3d}
- id: conv_transpose_grad_input/layers/c69to5-in23x35-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,69,23,35], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,23,35], formula: *f24}
    w: {shape: [69,5,3,3], formula: &f25 {seed: 2, low: -3, high: 3}}
  expect: {shape: [1,69,23,35], digest: "1b283d7e1c39d4be793ed6b4ae64af2c4cb79552dfec8db0b78fa8e68a606b73"}
- id: conv_transpose_grad_input/layers/c72to5-in2x137-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,72,2,137], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,2,137], formula: *f15}
    w: {shape: [72,5,3,3], formula: *f16}
  out: *o1
  expect: {shape: [1,72,2,137], digest: "6d43c1668cd91aa09cbc77047cb62862ce8266b329ecdfb4b58b16355fc6a042"}
- id: conv_transpose_grad_input/layers/c69to5-in76x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,69,76,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,5,76,3], formula: *f16}
    w: {shape: [69,5,3,3], formula: &f26 {seed: 5, low: -3, high: 3}}
  expect: {shape: [1,69,76,3], digest: "3f5c99569ff52b1f68b4e10be01acadd6051bf3d78746682cf5ca634b7d9685b"}
- id: conv_transpose_grad_input/layers/c3to71-in23x23-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,23,23], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,71,23,23], formula: &f27 {seed: 7, low: -1, high: 1}}
    w: {shape: [3,71,3,3], formula: &f28 {seed: 8, low: -1, high: 1}}
  expect: {shape: [1,3,23,23], digest: ddc85469f7c46793cb36c13d97bf6afdb12bcd87584d9601dd01c45d4e162303}
- id: conv_transpose_grad_input/layers/c3to71-in2x133-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,133], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,71,2,133], formula: *f27}
    w: {shape: [3,71,3,3], formula: *f28}
  out: *o1
  expect: {shape: [1,3,2,133], digest: d1802f839d328c40c2fb488e608cdc88894f714fddac2617071ae3c88e2a4f9a}
- id: conv_transpose_grad_input/layers/c3to69-in74x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,74,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,69,74,3], formula: *f17}
    w: {shape: [3,69,3,3], formula: *f18}
  out: *o1
  expect: {shape: [1,3,74,3], digest: "968a97ff72d4b6eb117132e16687eac5f27eb3a653a342415caefe52af7e66a4"}
- id: conv_transpose_grad_input/layers/n25-g67-c67to67-in3x5-k3x3-p1x1
  clauses: &c2 [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups]
  dtypes: [float32]
  attrs: {x_shape: [25,67,3,5], pads: [1,1,1,1], groups: 67}
  inputs:
    dy: {shape: [25,67,3,5], formula: *f9}
    w: {shape: [67,1,3,3], formula: *f10}
  expect: {shape: [25,67,3,5], digest: "7bf0b0d00049c7f2741893fee75af4e7f875ef0a39b6432291c555231b4080d7"}
- id: conv_transpose_grad_input/layers/n28-g3-c3to3-in23x30-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [28,3,23,30], pads: [1,1,1,1], groups: 3}
  inputs:
    dy: {shape: [28,3,23,30], formula: *f6}
    w: {shape: [3,1,3,3], data: 3 -3 -4 -3 -5 3 1 -4 -5 -5 -2 2 4 1 5 -1 -4 2 -3 4 -1 -3 1 1 -1 2 2}
  expect: {shape: [28,3,23,30], digest: "1475924178b7faffb3c28de256069a5cf0ccc85b594de8432586d600d0e68cc0"}
- id: conv_transpose_grad_input/layers/n23-g3-c3to3-in2x132-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [23,3,2,132], pads: [1,1,1,1], groups: 3}
  inputs:
    dy: {shape: [23,3,2,132], formula: *f8}
    w: {shape: [3,1,3,3], data: -5 -5 5 4 4 4 -2 2 -4 -4 5 3 1 1 -3 5 -3 -5 -4 -5 5 -1 5 2 4 4 -4}
  expect: {shape: [23,3,2,132], digest: "023ca4594306195f14285e090ad935121a21a3b577c54ee76cc96856fae161b8"}
- id: conv_transpose_grad_input/layers/n19-g3-c3to3-in67x3-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [19,3,67,3], pads: [1,1,1,1], groups: 3}
  inputs:
    dy: {shape: [19,3,67,3], formula: *f6}
    w: {shape: [3,1,3,3], data: -4 -4 -5 -4 4 4 4 -1 -3 -5 1 4 4 3 -4 1 -2 5 -3 -2 3 -2 -4 2 -3 -5 4}
  expect: {shape: [19,3,67,3], digest: "2e16abd32530f8dba667b69a84f9e551fdc787a9cb27f9fb85d8bb34aaf2bff6"}
- id: conv_transpose_grad_input/layers/g66-c66to66-in23x32-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,66,23,32], pads: [1,1,1,1], groups: 66}
  inputs:
    dy: {shape: [1,66,23,32], formula: *f7}
    w: {shape: [66,1,3,3], formula: &f29 {seed: 8, low: -5, high: 5}}
  out: *o1
  expect: {shape: [1,66,23,32], digest: c632db87bfa819127aa27aaebd47725b26a41fe34bcbd87460c41df2e2aa34ab}
- id: conv_transpose_grad_input/layers/g74-c74to74-in2x132-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,74,2,132], pads: [1,1,1,1], groups: 74}
  inputs:
    dy: {shape: [1,74,2,132], formula: *f11}
    w: {shape: [74,1,3,3], formula: *f7}
  expect: {shape: [1,74,2,132], digest: c76659ff5ccda8db463f21fa00dd12701964646c33af3a9b27f2c0b2fc34638a}
- id: conv_transpose_grad_input/layers/g65-c65to65-in68x3-k3x3-p1x1
  clauses: *c2
  dtypes: [float32]
  attrs: {x_shape: [1,65,68,3], pads: [1,1,1,1], groups: 65}
  inputs:
    dy: {shape: [1,65,68,3], formula: *f6}
    w: {shape: [65,1,3,3], formula: *f8}
  expect: {shape: [1,65,68,3], digest: a7ad28c4ab518807cb73c6bd95429d10a9ec20f73266a3d056993c3a4c500ca8}
- id: conv_transpose_grad_input/layers/c1to1-in7x79-k1x5-s2x2-p1x1to1x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: &c3 [conv_transpose_grad_input.sum, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {x_shape: [1,1,7,79], strides: [2,2], pads: [1,1,1,3]}
  inputs:
    dy: {shape: [1,1,11,157], formula: &f30 {seed: 4, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [1,1,1,5], formula: *f26, view: channels-last}
  out: &o2 {view: channels-last, fill: finite}
  expect: {shape: [1,1,7,79], digest: e47cc557cd72051a0d8b3c448812227e65ce84bb62e761fee0a9f59789d55a1a}
- id: conv_transpose_grad_input/layers/c32to1-in17x32-k1x1-s4x4-op1x0-w-channels-last-y-channels-last
  clauses: &c4 [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views]
  dtypes: [bfloat16]
  attrs: {x_shape: [1,32,17,32], strides: [4,4], output_padding: [1,0]}
  inputs:
    dy: {shape: [1,1,66,125], formula: &f31 {seed: 3, low: -9, high: 9}, view: channels-last}
    w:
      shape: [32,1,1,1]
      data: |
        7 3 -3 -2 4 -1 -6 7 3 3 -6 -9 1 3 -5 -2 -4 -9 3 4 9 -8 -7 6 5 -2 -9 3 4 5 -1 -6
      view: channels-last
  expect: {shape: [1,32,17,32], digest: "18e3c18c49ae078db14d6b7d9bbfa8e5cb78fddbb5f0a90afdcfadbef6c6ba87"}
- id: conv_transpose_grad_input/layers/c32to32-in3x192-k1x1-p1x0to1x2-x-transposed
  clauses: &c5 [conv_transpose_grad_input.sum, memory.views]
  dtypes: [float16]
  attrs: {x_shape: [1,32,3,192], pads: [1,0,1,2]}
  inputs:
    dy: {shape: [1,32,1,190], formula: &f32 {seed: 6, low: -3, high: 3}}
    w: {shape: [32,32,1,1], formula: *f21}
  out: &o3 {view: transposed}
  expect: {shape: [1,32,3,192], digest: "6d8281ced531cb503e8ef5fb0b6fa67649afa2d3e759eb14251c25d2e71bba5c"}
- id: conv_transpose_grad_input/layers/c1to1-in32x21-k3x3-s2x2-op1x1-x-channels-last-wide
  clauses: &c6 [conv_transpose_grad_input.sum, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {x_shape: [1,1,32,21], strides: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,1,66,44], formula: *f26}
    w: {shape: [1,1,3,3], formula: &f33 {seed: 6, low: -536870912, high: 536870912}}
  out: *o2
  expect: {shape: [1,1,32,21], digest: "5da0d7d301276c93b868cb066c14b1bb2154498c73bea2a53b145f4292ae7a14"}
- id: conv_transpose_grad_input/layers/n3-c64to32-in1x39-k1x1-s2x2-y-stepped-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [3,64,1,39], strides: [2,2]}
  inputs:
    dy: {shape: [3,32,1,77], formula: *f15, view: stepped}
    w: {shape: [64,32,1,1], formula: &f34 {seed: 4, low: -536870912, high: 536870912}}
  expect: {shape: [3,64,1,39], digest: "200d9f903b085bc7ffe4082fb7730c6aec6072451ef77e937d7f502ab84e59fd"}
- id: conv_transpose_grad_input/layers/c16to1-in22x32-k3x3-s3x3-p1x1-op1x1-w-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,16,22,32], strides: [3,3], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,1,65,95], formula: *f10}
    w: {shape: [16,1,3,3], formula: *f6, view: transposed}
  expect: {shape: [1,16,22,32], digest: "1e88499278fed1d1b43dde244e73a74a11b9dda5d72fed63ac09c25088c0e090"}
- id: conv_transpose_grad_input/layers/n16-g8-c8to8-in1x39-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: &c7 [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views]
  dtypes: [float16]
  attrs: {x_shape: [16,8,1,39], strides: [2,2], groups: 8}
  inputs:
    dy: {shape: [16,8,1,77], formula: &f35 {seed: 0, low: -9, high: 9}, view: channels-last}
    w: {shape: [8,1,1,1], data: -8 -5 -7 -8 -4 -2 -7 9, view: channels-last}
  out: *o2
  expect: {shape: [16,8,1,39], digest: e1b4b85fc3b2ce5fc1a698584786552cfdaa77d4ebb6be7e554e93fff27a137d}
- id: conv_transpose_grad_input/layers/c64to3-in6x23-k1x7-s2x2-p0x3-w-stepped-x-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,6,23], strides: [2,2], pads: [0,3,0,3]}
  inputs:
    dy: {shape: [1,3,11,45], formula: *f16}
    w: {shape: [64,3,1,7], formula: *f26, view: stepped}
  out: &o4 {view: stepped}
  expect: {shape: [1,64,6,23], digest: "7779b67ead7356856180d4070c7a8066944573e41f030d64dd9d5f766132c746"}
- id: conv_transpose_grad_input/layers/c69to64-in1x1x39-k1x1x1-s2x2x2-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,69,1,1,39], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,64,1,1,77], formula: &f36 {seed: 0, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [69,64,1,1,1], formula: *f24, view: transposed}
  out: *o2
  expect: {shape: [1,69,1,1,39], digest: "01501b09abde73bde40bd1708c1c1ebbe29c6ed08e3ebaa26a76e3f7ad420443"}
- id: conv_transpose_grad_input/layers/g2-c2to2-in3x256-k3x3-p1x1to3x3-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {x_shape: [1,2,3,256], pads: [1,1,3,3], groups: 2}
  inputs:
    dy: {shape: [1,2,1,254], formula: *f8, view: channels-last}
    w: {shape: [2,1,3,3], data: -2 3 1 3 4 4 1 -1 -3 5 -3 4 2 -2 5 -2 1 1}
  out: &o5 {view: channels-last}
  expect: {shape: [1,2,3,256], digest: b65e38bfd60dfa7648662425a68ec59c1d5b0699504c8e3f8de9ffde50546313}
- id: conv_transpose_grad_input/layers/c32to47-in48-k4-p4to0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,32,48], pads: [4,0]}
  inputs:
    dy: {shape: [1,47,47], formula: &f37 {seed: 6, low: -8192, high: 8192}, view: channels-last}
    w: {shape: [32,47,4], formula: *f21, view: channels-last}
  out: *o5
  expect: {shape: [1,32,48], digest: "60e3201aaa331059d2574f69e7d2053ab174e130fa45107f5f9106ecb9c59e92"}
- id: conv_transpose_grad_input/layers/n8-c1to1-in33x16-k1x1-s2x2-op0x1-y-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [8,1,33,16], strides: [2,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [8,1,65,32], formula: *f24, view: channel-slice}
    w: {shape: [1,1,1,1], formula: &f38 {seed: 2, low: -8192, high: 8192}}
  expect: {shape: [8,1,33,16], digest: "8a9514816fddd420f9ff2e0d41fbe63a5a699cfe5c7d2b738b672799d6baafc5"}
- id: conv_transpose_grad_input/layers/n8-c32to4-in1x31-k1x7-s3x3-p0x3-op0x1
  clauses: &c8 [conv_transpose_grad_input.sum, conv_transpose.output-padding]
  dtypes: [bfloat16]
  attrs: {x_shape: [8,32,1,31], strides: [3,3], pads: [0,3,0,3], output_padding: [0,1]}
  inputs:
    dy: {shape: [8,4,1,92], formula: *f26}
    w: {shape: [32,4,1,7], formula: *f32}
  expect: {shape: [8,32,1,31], digest: "3684b96997c25e3dd0ab1cded324b7e82b146017fb1b0c5533ee163b3fe20bfa"}
- id: conv_transpose_grad_input/layers/n8-c1to1-in17x8-k9x1-s4x4-d3x3-p12x0-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [8,1,17,8], strides: [4,4], pads: [12,0,12,0], dilations: [3,3]}
  inputs:
    dy: {shape: [8,1,65,29], formula: *f10}
    w: {shape: [1,1,9,1], data: -5 -3 -3 1 5 -1 -1 -2 -4}
  out: *o5
  expect: {shape: [8,1,17,8], digest: "44027d5351d6ec9a311013291da8bf074ff7358b0d8b400d32b255ea433fca87"}
- id: conv_transpose_grad_input/layers/c64to64-in79-k1-s2-op1-w-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,64,79], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1,64,158], formula: *f32}
    w: {shape: [64,64,1], formula: *f21, view: channels-last}
  expect: {shape: [1,64,79], digest: aa126c4b9a51a7888ea9fe10d869424f1b38d63a9c8d0cc66c441a4caded06da}
- id: conv_transpose_grad_input/layers/n8-c1to1-in14x46-k5x1-p1x0to0x1-x-transposed-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [8,1,14,46], pads: [1,0,0,1]}
  inputs:
    dy: {shape: [8,1,17,45], formula: *f21}
    w: {shape: [1,1,5,1], formula: &f39 {seed: 8, low: -536870912, high: 536870912}}
  out: *o3
  expect: {shape: [8,1,14,46], digest: "4d5142d91ef89483fa9a672d02f6137962fa7a51e507c80d70d885d7540328de"}
- id: conv_transpose_grad_input/layers/n8-c64to1-in3x3-k7x7-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [8,64,3,3]}
  inputs:
    dy: {shape: [8,1,9,9], formula: *f26}
    w: {shape: [64,1,7,7], formula: *f32, view: channels-last}
  out: *o5
  expect: {shape: [8,64,3,3], digest: "1c6148c2e9631a3dc1139389fa76d25995f303ea70880971f5e2118203811db4"}
- id: conv_transpose_grad_input/layers/g16-c16to16-in16x16-k1x1-s2x2-w-channels-last-wide
  clauses: &c9 [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {x_shape: [1,16,16,16], strides: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,31,31], formula: *f34}
    w: {shape: [16,1,1,1], formula: *f26, view: channels-last}
  expect: {shape: [1,16,16,16], digest: "0cf23041d29523a6005ede825291e1dd9706d6a203ce06c2e696fda0a005db16"}
- id: conv_transpose_grad_input/layers/n9-c1to1-in4x76-k7x1-s1x2-p4x4to5x5-op0x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [9,1,4,76], strides: [1,2], pads: [4,4,5,5], output_padding: [0,1]}
  inputs:
    dy: {shape: [9,1,1,143], formula: *f11, view: channels-last}
    w: {shape: [1,1,7,1], data: -5 2 -1 4 -5 -5 -2, view: channels-last}
  out: *o5
  expect: {shape: [9,1,4,76], digest: cd6a637642352cfb1a40c681951e3607baeaae62a6d14600c006b52b41103689}
- id: conv_transpose_grad_input/layers/c32to8-in33x20-k1x1-s2x2-x-stepped-y-channels-last
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,32,33,20], strides: [2,2]}
  inputs:
    dy: {shape: [1,8,65,39], formula: *f8, view: channels-last}
    w: {shape: [32,8,1,1], formula: *f1}
  out: *o4
  expect: {shape: [1,32,33,20], digest: "7814b78052c89faf6bc2f4d37e09153f8ffe5724f4529ab0976d6f3f17b1a540"}
- id: conv_transpose_grad_input/layers/n8-c1to1-in271-k3-s2-d6-p6-w-channels-last-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [8,1,271], strides: [2], pads: [6,6], dilations: [6]}
  inputs:
    dy: {shape: [8,1,541], formula: *f1, view: padded-rows}
    w: {shape: [1,1,3], data: -5 5 2, view: channels-last}
  expect: {shape: [8,1,271], digest: d00021606d8c6ee85033066d6ccd1c9f96963747bb4c28816ec324bd680c0f0a}
- id: conv_transpose_grad_input/layers/c47to1-in12x44-k7x1-s3x3-d6x6-p2x4to1x4-op3x3-y-padded-rows
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,47,12,44], strides: [3,3], pads: [2,4,1,4], dilations: [6,6], output_padding: [3,3]}
  inputs:
    dy: {shape: [1,1,70,125], formula: *f8, view: padded-rows}
    w: {shape: [47,1,7,1], formula: *f1}
  out: *o1
  expect: {shape: [1,47,12,44], digest: "11886540a13ae1df3bc01d54fa12a36d5926df17ffb8829d503d3945fec87a34"}
- id: conv_transpose_grad_input/layers/n8-g8-c8to8-in1x32-k3x3-s3x3-p1x2to1x1-w-stepped-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [8,8,1,32], strides: [3,3], pads: [1,2,1,1], groups: 8}
  inputs:
    dy: {shape: [8,8,1,93], formula: *f26}
    w: {shape: [8,1,3,3], formula: *f37, view: stepped}
  out: *o1
  expect: {shape: [8,8,1,32], digest: "4fdb513b2a1d4ee92ce94afc47e17185252ad26e76c6fe0b12d4272faae1685f"}
- id: conv_transpose_grad_input/layers/n3-g2-c2to8-in9x62-k1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {x_shape: [3,2,9,62], groups: 2}
  inputs:
    dy: {shape: [3,8,9,63], formula: *f8, view: channels-last}
    w: {shape: [2,4,1,2], data: -3 -3 4 -4 -2 -3 3 -3 -5 5 4 4 3 2 5 -2, view: channels-last}
  out: *o5
  expect: {shape: [3,2,9,62], digest: b78be9c35ef8c334c8feba2a3c6ef1cee60429e96f672fdf3e8a65863973b51a}
- id: conv_transpose_grad_input/layers/g48-c48to48-in1x45-k3x3-s3x3-p1x1-x-channel-slice-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {x_shape: [1,48,1,45], strides: [3,3], pads: [1,1,1,1], groups: 48}
  inputs:
    dy: {shape: [1,48,1,133], formula: *f2, view: padded-rows}
    w: {shape: [48,1,3,3], formula: *f11}
  out: &o6 {view: channel-slice}
  expect: {shape: [1,48,1,45], digest: f584cb18d62aae0f2ec4cc40fd01aecef61c60cbe0cad2d6592b7a8146e6e08e}
- id: conv_transpose_grad_input/layers/n3-c1to1-in5x128-k5x5-w-transposed-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,1,5,128]}
  inputs:
    dy: {shape: [3,1,9,132], formula: *f26, view: channels-last}
    w:
      shape: [1,1,5,5]
      data: |
        -2 2 1 1 3 -3 -2 1 -1 -2 1 2 2 -1 2 -3 -2 -1 -3 -3 3 3 -1 -2 -3
      view: transposed
  expect: {shape: [3,1,5,128], digest: "8be55f1e3ee7ec51bf0a8d5990209359aec2bd74439d2f09cc81aaabdc06e6d4"}
- id: conv_transpose_grad_input/layers/n8-c20to32-in5x8-k1x1-s2x2-p0x4to0x2-y-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [8,20,5,8], strides: [2,2], pads: [0,4,0,2]}
  inputs:
    dy: {shape: [8,32,9,9], formula: *f15, view: transposed}
    w: {shape: [20,32,1,1], formula: *f16}
  expect: {shape: [8,20,5,8], digest: b078293d0abcbce7eed962753b3cbe8f7a35589d95049e3164db1b5d20252f58}
- id: conv_transpose_grad_input/layers/c1to32-in1x64-k10x3-s2x2-p4x1to5x1-op0x1-y-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,1,1,64], strides: [2,2], pads: [4,1,5,1], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,32,1,128], formula: *f17, view: channels-last}
    w: {shape: [1,32,10,3], formula: *f18}
  expect: {shape: [1,1,1,64], digest: "9ca61cc7fdb80509a24f9c7eef1ef519d6d577bed7b156bdc6294376f9a35329"}
- id: conv_transpose_grad_input/layers/c32to17-in144-k7-s2-d2-p6-wide
  clauses: &c10 [conv_transpose_grad_input.sum, accuracy.accumulator]
  dtypes: [float32]
  attrs: {x_shape: [1,32,144], strides: [2], pads: [6,6], dilations: [2]}
  inputs:
    dy: {shape: [1,17,287], formula: *f26}
    w: {shape: [32,17,7], formula: *f37}
  expect: {shape: [1,32,144], digest: e75090e0ade2c02839da9324d7b58a950f722e981c97743db0c0033461917a76}
- id: conv_transpose_grad_input/layers/c29to31-in1x32-k3x3-s2x2-p1x1-op0x1-x-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,29,1,32], strides: [2,2], pads: [1,1,1,1], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,31,1,64], formula: *f12}
    w: {shape: [29,31,3,3], formula: &f40 {seed: 6, low: -2, high: 2}}
  out: *o4
  expect: {shape: [1,29,1,32], digest: "9fd43ca67e67ed347339c035663af7a9c10f371a647a8a3908b4d972c098e4db"}
- id: conv_transpose_grad_input/layers/c64to20-in7x20-k1x1-s2x2-op1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,64,7,20], strides: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,20,14,40], formula: *f30, view: channels-last}
    w: {shape: [64,20,1,1], formula: *f26, view: channels-last}
  out: *o2
  expect: {shape: [1,64,7,20], digest: acc97448b9fcba8dcacae40d02f2d5dc3fc548cd8dd7a65cf35d36d06fea0b0f}
- id: conv_transpose_grad_input/layers/c16to28-in33x4-k5x1-s3x3-p2x5-op2x1-wide
  clauses: &c11 [conv_transpose_grad_input.sum, conv_transpose.output-padding, accuracy.accumulator]
  dtypes: [float64]
  attrs: {x_shape: [1,16,33,4], strides: [3,3], pads: [2,5,2,5], output_padding: [2,1]}
  inputs:
    dy: {shape: [1,28,99,1], formula: *f24}
    w: {shape: [16,28,5,1], formula: &f41 {seed: 2, low: -536870912, high: 536870912}}
  out: *o1
  expect: {shape: [1,16,33,4], digest: f57511198cd295e9187ab5e6153bd837c4ee91d0217ea593d6b767ca37fa74c2}
- id: conv_transpose_grad_input/layers/n16-c64to32-in1x1-k1x5-d2x2-p0x4-op1x1
  clauses: *c8
  dtypes: [float16]
  attrs: {x_shape: [16,64,1,1], pads: [0,4,0,4], dilations: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [16,32,2,2], formula: *f5}
    w: {shape: [64,32,1,5], formula: *f3}
  expect: {shape: [16,64,1,1], digest: "28ac9b18fb74c70e94930bd7ea003c028358bbe167b1ede2e97617c935594296"}
- id: conv_transpose_grad_input/layers/g2-c2to2-in17x79-k2x2-s2x2-op0x1-x-padded-rows-wide
  clauses: &c12 [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {x_shape: [1,2,17,79], strides: [2,2], groups: 2, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,2,34,159], formula: *f26}
    w: {shape: [2,1,2,2], formula: *f37}
  out: &o7 {view: padded-rows}
  expect: {shape: [1,2,17,79], digest: a0ed24cfb8f8dcfe56887136aae7c69f1cf28ef2bd3f84879d357185e265f46c}
- id: conv_transpose_grad_input/layers/c29to16-in14x21-k4x1-s2x2-d3x3-p4x0to5x0-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,29,14,21], strides: [2,2], pads: [4,0,5,0], dilations: [3,3]}
  inputs:
    dy: {shape: [1,16,27,41], formula: *f26}
    w: {shape: [29,16,4,1], formula: *f32}
  out: *o5
  expect: {shape: [1,29,14,21], digest: "02bb6840980e2fa8b0d79ce99eae274ab28aa4e1796343069cf222d8c7bd5997"}
- id: conv_transpose_grad_input/layers/n2-c20to1-in21x21-k3x3-s3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [2,20,21,21], strides: [3,3]}
  inputs:
    dy: {shape: [2,1,63,63], formula: *f15, view: channels-last}
    w: {shape: [20,1,3,3], formula: *f30, view: channels-last}
  out: *o5
  expect: {shape: [2,20,21,21], digest: "9c680bf757133ccb1430dcc5c71e6838fe6b504f1d7e8050bd75607e4ce0f80b"}
- id: conv_transpose_grad_input/layers/n16-c32to64-in1-k5-s2-p1to2-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,32,1], strides: [2], pads: [1,2]}
  inputs:
    dy: {shape: [16,64,2], formula: *f15, view: padded-rows}
    w: {shape: [32,64,5], formula: *f30, view: channels-last}
  out: *o2
  expect: {shape: [16,32,1], digest: ed4aaf3903c76c7f866754a2075bf40c5eb5fe0fa35079ba52af326666924d12}
- id: conv_transpose_grad_input/layers/c44to1-in3x64-k5x5-d2x2-p2x2to1x1-w-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,44,3,64], pads: [2,2,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,1,8,69], formula: *f16}
    w: {shape: [44,1,5,5], formula: *f26, view: transposed}
  expect: {shape: [1,44,3,64], digest: b8b1c7d5201f904d636ebcdefdbd904a773be05978619c37cbdc1565e04ec745}
- id: conv_transpose_grad_input/layers/n16-c37to64-in1x1-k1x4-p0x1to0x2-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [16,37,1,1], pads: [0,1,0,2]}
  inputs:
    dy: {shape: [16,64,1,1], formula: &f42 {seed: 1, low: -2, high: 2}, view: channels-last}
    w: {shape: [37,64,1,4], formula: *f5, view: padded-rows}
  out: *o5
  expect: {shape: [16,37,1,1], digest: cc472124a26afc66a4b37c1515b1469dc4df2e6d497ad07e37d171f2ab6b9bcf}
- id: conv_transpose_grad_input/layers/g8-c8to8-in19x29-k1x7-s2x1-d2x2-p2x4-w-channel-slice-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [1,8,19,29], strides: [2,1], pads: [2,4,2,4], dilations: [2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,33,33], formula: *f37, view: channels-last}
    w: {shape: [8,1,1,7], formula: *f21, view: channel-slice}
  out: *o1
  expect: {shape: [1,8,19,29], digest: "5bfb681a0af6f02b7a1208fc62e5dcfc070afd18ab6af7f4c097d254be5365c3"}
- id: conv_transpose_grad_input/layers/c3to4-in3x3x64-k1x4x1-s2x2x1-p2x1x2to2x5x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,3,3,3,64], strides: [2,2,1], pads: [2,1,2,2,5,2]}
  inputs:
    dy: {shape: [1,4,1,2,60], formula: *f8, view: channels-last}
    w: {shape: [3,4,1,4,1], formula: *f1, view: channels-last}
  out: *o5
  expect: {shape: [1,3,3,3,64], digest: "37769ac6262b4dd914426954329f2b315e5504b59e813b3b8a33c669867980ba"}
- id: conv_transpose_grad_input/layers/c140to47-in1x32-k1x1-s3x2-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,140,1,32], strides: [3,2]}
  inputs:
    dy: {shape: [1,47,1,63], formula: *f24}
    w: {shape: [140,47,1,1], formula: *f25}
  out: *o5
  expect: {shape: [1,140,1,32], digest: "1f9b218fc20dd70d22867ff4dbcb03dd32f46c02b42a0f050860efa768ffec82"}
- id: conv_transpose_grad_input/layers/n8-c1to1-in17x31-k3x3-s2x2-p0x0to1x1-op0x1-y-stepped
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,1,17,31], strides: [2,2], pads: [0,0,1,1], output_padding: [0,1]}
  inputs:
    dy: {shape: [8,1,34,63], formula: *f9, view: stepped}
    w: {shape: [1,1,3,3], data: 1 -1 5 1 4 -4 -4 5 -5}
  expect: {shape: [8,1,17,31], digest: "1bbd1788e819893136352a571992557ea8d7ed1c3f22c6960876884bd44f7e69"}
- id: conv_transpose_grad_input/layers/n8-c32to32-in31-k3-s3-x-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [8,32,31], strides: [3]}
  inputs:
    dy: {shape: [8,32,93], formula: *f26}
    w: {shape: [32,32,3], formula: *f32}
  out: &o8 {view: transposed, fill: finite}
  expect: {shape: [8,32,31], digest: "6b8a1fa35e31f0decb5c44b18fb33e0807b56dbca1b89fa249983d666296d719"}
- id: conv_transpose_grad_input/layers/g4-c64to4-in15x15-k3x4-s2x2-p1x1to1x2-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {x_shape: [1,64,15,15], strides: [2,2], pads: [1,1,1,2], groups: 4}
  inputs:
    dy: {shape: [1,4,29,29], formula: *f33, view: channels-last}
    w: {shape: [64,1,3,4], formula: *f21}
  out: *o5
  expect: {shape: [1,64,15,15], digest: "53a545117ea5ea4dd7b8da6b7f2a86f6c3e921eff54f13fd868504f9ee8869c9"}
- id: conv_transpose_grad_input/layers/c1to32-in6x1x38-k1x9x1-p5x5x5to0x2x2-w-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,6,1,38], pads: [5,5,5,0,2,2]}
  inputs:
    dy: {shape: [1,32,1,2,31], formula: *f4}
    w: {shape: [1,32,1,9,1], formula: *f12, view: channel-slice}
  expect: {shape: [1,1,6,1,38], digest: a333e81e8f12356a82c798be0cbe19fdc627ac3868653b7140cb6267afba4877}
- id: conv_transpose_grad_input/layers/n8-g2-c2to2-in33x16-k1x1-w-channels-last-x-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {x_shape: [8,2,33,16], groups: 2}
  inputs:
    dy: {shape: [8,2,33,16], formula: {seed: 2, low: -9, high: 9}}
    w: {shape: [2,1,1,1], data: -4 3, view: channels-last}
  out: &o9 {view: stepped, fill: finite}
  expect: {shape: [8,2,33,16], digest: "564c8c741f940d544915aed0e7c861b637c6d2d5f55798a5cd560ed7cdf78cc8"}
- id: conv_transpose_grad_input/layers/c96to4-in1x32-k3x3-p1x0to1x1-w-channels-last-x-stepped-y-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,96,1,32], pads: [1,0,1,1]}
  inputs:
    dy: {shape: [1,4,1,33], formula: *f38, view: padded-rows}
    w: {shape: [96,4,3,3], formula: *f15, view: channels-last}
  out: *o4
  expect: {shape: [1,96,1,32], digest: "8cc3fa3ac5b051a006f6fd204766e78591402447e58d2c83f235152216afb55e"}
- id: conv_transpose_grad_input/layers/n3-g16-c16to16-in143-k1-s2-w-transposed-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [3,16,143], strides: [2], groups: 16}
  inputs:
    dy: {shape: [3,16,285], formula: *f36}
    w: {shape: [16,1,1], formula: *f24, view: transposed}
  expect: {shape: [3,16,143], digest: b4c68cc261be87781382953dca690a0304e9a9ec489b3ba9e359786d44cf800b}
- id: conv_transpose_grad_input/layers/g8-c32to32-in1x4x48-k1x1x1-s2x1x2-x-channels-last-y-channel-slice-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [1,32,1,4,48], strides: [2,1,2], groups: 8}
  inputs:
    dy: {shape: [1,32,1,4,95], formula: *f21, view: channel-slice}
    w: {shape: [32,4,1,1,1], formula: &f43 {seed: 8, low: -8192, high: 8192}}
  out: *o5
  expect: {shape: [1,32,1,4,48], digest: cb965ead084aa8d3e16a3da37223bebcb4876ec77677998cea5f91e5eb8e912a}
- id: conv_transpose_grad_input/layers/g2-c128to94-in1x15-k1x1-s3x3-op2x2-y-channels-last
  clauses: &c13 [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, memory.views]
  dtypes: [bfloat16]
  attrs: {x_shape: [1,128,1,15], strides: [3,3], groups: 2, output_padding: [2,2]}
  inputs:
    dy: {shape: [1,94,3,45], formula: *f24, view: channels-last}
    w: {shape: [128,47,1,1], formula: *f25}
  expect: {shape: [1,128,1,15], digest: f8641775b2f5cbc311d7bafbaa78f0bac94fb69b51b2bda1a0dd23f4c74c51a4}
- id: conv_transpose_grad_input/layers/c64to32-in1x1x37-k2x2x1-s1x2x3-p0x0x0to1x0x0-op0x0x2-x-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,64,1,1,37], strides: [1,2,3], pads: [0,0,0,1,0,0], output_padding: [0,0,2]}
  inputs:
    dy: {shape: [1,32,1,2,111], formula: *f15}
    w: {shape: [64,32,2,2,1], formula: *f30}
  out: *o2
  expect: {shape: [1,64,1,1,37], digest: "99d837b559a261494af19c48596a7830ec0c313229fc4e7971513e7be3c0a2f9"}
- id: conv_transpose_grad_input/layers/n16-c45to13-in3x1-k3x3-p1x1to3x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [16,45,3,1], pads: [1,1,3,1]}
  inputs:
    dy: {shape: [16,13,1,1], formula: &f44 {seed: 0, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [45,13,3,3], formula: *f24, view: channels-last}
  out: *o5
  expect: {shape: [16,45,3,1], digest: b67999552543f6a23468f95a5a866a858cefb0e184803992d8d778e64bec65f8}
- id: conv_transpose_grad_input/layers/g2-c128to2-in137-k5-y-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {x_shape: [1,128,137], groups: 2}
  inputs:
    dy: {shape: [1,2,141], formula: *f7, view: transposed}
    w: {shape: [128,1,5], formula: *f29}
  out: *o1
  expect: {shape: [1,128,137], digest: ae4c8a3bcfaffce150e5b9f2bcfbfe1d06d24b0dc47d3d8ddc7d7ea7863e7f3c}
- id: conv_transpose_grad_input/layers/c20to96-in23-k3-s3-d4-op2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,20,23], strides: [3], dilations: [4], output_padding: [2]}
  inputs:
    dy: {shape: [1,96,77], formula: *f24, view: channels-last}
    w: {shape: [20,96,3], formula: *f41, view: channels-last}
  out: *o5
  expect: {shape: [1,20,23], digest: "2322a133835de43419f96f665d08b592654c8bcad7136a4d391a1542d8d7e6ce"}
- id: conv_transpose_grad_input/layers/n16-g48-c48to48-in1x1-k3x3-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {x_shape: [16,48,1,1], groups: 48}
  inputs:
    dy: {shape: [16,48,3,3], formula: *f9, view: padded-rows}
    w: {shape: [48,1,3,3], formula: *f10}
  out: *o1
  expect: {shape: [16,48,1,1], digest: e78d99b10922667fda2baf1c61047c1f72f05eb01860b4701372cb3249f0d1df}
- id: conv_transpose_grad_input/layers/n8-g16-c16to16-in1x28-k3x3-d3x2-p3x2-op1x1-x-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [8,16,1,28], pads: [3,2,3,2], dilations: [3,2], groups: 16, output_padding: [1,1]}
  inputs:
    dy: {shape: [8,16,2,29], formula: *f15}
    w: {shape: [16,1,3,3], formula: *f30}
  out: *o5
  expect: {shape: [8,16,1,28], digest: "77f522634e4ca23ba8d2538e056ec4feda788a755d0e7ec3b2765b4ffaaf7f23"}
- id: conv_transpose_grad_input/layers/c4to32-in65x8-k1x1-w-channel-slice-x-channel-slice
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [1,4,65,8]}
  inputs:
    dy: {shape: [1,32,65,8], formula: *f32}
    w: {shape: [4,32,1,1], formula: *f21, view: channel-slice}
  out: &o10 {view: channel-slice, fill: finite}
  expect: {shape: [1,4,65,8], digest: ffadaac400b4b319f9e74f9f7b0962c1ff631dfaf10336a6716f2d302cd21d09}
- id: conv_transpose_grad_input/layers/n16-c32to1-in1x16-k11x3-s11x3-p0x4to1x3-w-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,32,1,16], strides: [11,3], pads: [0,4,1,3]}
  inputs:
    dy: {shape: [16,1,10,41], formula: *f36}
    w: {shape: [32,1,11,3], formula: *f24, view: channels-last}
  expect: {shape: [16,32,1,16], digest: "7f66c12b43e6932dbb7df46eb6df77622dda83948df85292ce8739202af32104"}
- id: conv_transpose_grad_input/layers/n3-c32to31-in45-k5-p0to1-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {x_shape: [3,32,45], pads: [0,1]}
  inputs:
    dy: {shape: [3,31,48], formula: *f44}
    w: {shape: [32,31,5], formula: *f24}
  out: *o1
  expect: {shape: [3,32,45], digest: bcd54ae24b4e45f1e0c9f5cdda6b463a5422307a2c559de4ea653103a1665761}
- id: conv_transpose_grad_input/layers/c1to1-in48x48-k3x3-s2x2-p1x0to0x1-w-channels-last-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,48,48], strides: [2,2], pads: [1,0,0,1]}
  inputs:
    dy: {shape: [1,1,96,96], formula: *f10, view: padded-rows}
    w: {shape: [1,1,3,3], data: 4 -2 -2 -2 1 -5 2 -1 -1, view: channels-last}
  expect: {shape: [1,1,48,48], digest: "9000a856a1f28d1debe48d8acf3d30bc301ffc2cf47331f88bee6fb12c9271f7"}
- id: conv_transpose_grad_input/layers/g8-c8to8-in3x48-k4x3-d2x2-p1x5to0x0-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {x_shape: [1,8,3,48], pads: [1,5,0,0], dilations: [2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,8,47], formula: *f8, view: padded-rows}
    w: {shape: [8,1,4,3], formula: *f1, view: channels-last}
  out: *o5
  expect: {shape: [1,8,3,48], digest: "2df388966e7142d87894ddad3ac507be196d50db740dc467494f8fc2b3b79c34"}
- id: conv_transpose_grad_input/layers/c39to48-in48-k3-s3-op1-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {x_shape: [1,39,48], strides: [3], output_padding: [1]}
  inputs:
    dy: {shape: [1,48,145], formula: *f44}
    w: {shape: [39,48,3], formula: *f24}
  expect: {shape: [1,39,48], digest: "4c607571c4825a033ec8a42bb5da3b54e7a5c86fa3226c6485117bc79482e982"}
- id: conv_transpose_grad_input/layers/n3-c29to64-in1x32-k1x1-s4x3-op0x1-w-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [3,29,1,32], strides: [4,3], output_padding: [0,1]}
  inputs:
    dy: {shape: [3,64,1,95], formula: *f37}
    w: {shape: [29,64,1,1], formula: *f21, view: channel-slice}
  expect: {shape: [3,29,1,32], digest: "9e58629c040e80137cc690754ba565845a103a3099ffa175bceb764bb4fc81d0"}
- id: conv_transpose_grad_input/layers/g2-c2to576-in2x2-k1x1-s2x2-op1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,2], strides: [2,2], groups: 2, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,576,4,4], formula: {seed: 249, low: -3, high: 3}, view: channels-last}
    w: {shape: [2,288,1,1], formula: {seed: 250, low: -8192, high: 8192}, view: channels-last}
  out: *o5
  expect: {shape: [1,2,2,2], data: -21290 -101562 -32455 211140 -356681 92331 -98646 -95171}
- id: conv_transpose_grad_input/layers/c31to47-in6x31-k1x1-p4x2to1x0-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,31,6,31], pads: [4,2,1,0]}
  inputs:
    dy: {shape: [1,47,1,29], formula: *f16}
    w: {shape: [31,47,1,1], formula: *f26, view: channels-last}
  out: *o5
  expect: {shape: [1,31,6,31], digest: "1ceaae3fc0b0faf7d6da34924867a0c021e13031ce710a01ce2b7df05d259dff"}
- id: conv_transpose_grad_input/layers/n3-c96to3-in1x47-k9x1-s4x4-p4x0-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,96,1,47], strides: [4,4], pads: [4,0,4,0]}
  inputs:
    dy: {shape: [3,3,1,185], formula: *f30, view: channels-last}
    w: {shape: [96,3,9,1], formula: *f26}
  expect: {shape: [3,96,1,47], digest: "4ab0c0c27f80f1aa28e1033a7790cd5ea2c7425cdeea7f8a7e087152386d0add"}
- id: conv_transpose_grad_input/layers/n3-c3to47-in1x23-k5x5-s2x2-p2x2-x-stepped
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,3,1,23], strides: [2,2], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [3,47,1,45], formula: *f20}
    w: {shape: [3,47,5,5], formula: &f45 {seed: 2, low: -1, high: 1}}
  out: *o9
  expect: {shape: [3,3,1,23], digest: "9e81e4e5a5114767b659f58d8809c869b05a56ae48a854890a82482e532b83fa"}
- id: conv_transpose_grad_input/layers/g16-c16to16-in159-k8-p3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [1,16,159], pads: [3,3], groups: 16}
  inputs:
    dy: {shape: [1,16,160], formula: *f10, view: channels-last}
    w: {shape: [16,1,8], formula: *f6, view: channels-last}
  out: *o5
  expect: {shape: [1,16,159], digest: "63d6950e377a74a84e141a3abc019e5dcf5222523a217964531ff133c78cc581"}
- id: conv_transpose_grad_input/layers/g16-c16to16-in16x16-k3x3-p1x1to0x0-x-padded-rows-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [1,16,16,16], pads: [1,1,0,0], groups: 16}
  inputs:
    dy: {shape: [1,16,17,17], formula: *f37, view: channels-last}
    w: {shape: [16,1,3,3], formula: *f21}
  out: &o11 {view: padded-rows, fill: finite}
  expect: {shape: [1,16,16,16], digest: "8e066f7255d44f383499de6bd4130f818699fcc76fe047fad4e669121351aa1d"}
- id: conv_transpose_grad_input/layers/n16-g33-c33to33-in1x1-k5x5-p2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {x_shape: [16,33,1,1], pads: [2,2,2,2], groups: 33}
  inputs:
    dy: {shape: [16,33,1,1], formula: *f26, view: channels-last}
    w: {shape: [33,1,5,5], formula: *f32, view: channels-last}
  out: *o5
  expect: {shape: [16,33,1,1], digest: "6e6aa0a53eafd6551427ede42e759aab845b5df4126c23152ffba8704406c412"}
- id: conv_transpose_grad_input/layers/c1to45-in1x36-k5x5-d4x4-p8x8-op3x3-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float64]
  attrs: {x_shape: [1,1,1,36], pads: [8,8,8,8], dilations: [4,4], output_padding: [3,3]}
  inputs:
    dy: {shape: [1,45,4,39], formula: *f17, view: channels-last}
    w: {shape: [1,45,5,5], formula: *f18, view: channels-last}
  out: *o1
  expect: {shape: [1,1,1,36], digest: "0bb6b6c1cb4bdca79daa78663d9f2be5e0b310807cc9563fb79146f54c3410f7"}
- id: conv_transpose_grad_input/layers/n3-c3to1-in17x32-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [3,3,17,32], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,1,33,63], formula: *f1, view: channels-last}
    w:
      shape: [3,1,3,3]
      data: |
        -1 -3 -3 5 -2 1 2 -1 1 -5 -1 4 4 3 3 4 4 -5 -2 4 1 3 -1 -3 -3 -5 -1
      view: channels-last
  out: *o5
  expect: {shape: [3,3,17,32], digest: f2bfce433e684d020c851c8405178d8539e8c422081bb5adc34b570d8b0f99b0}
- id: conv_transpose_grad_input/layers/c96to4-in5x32-k1x1-s2x2-op0x1
  clauses: *c8
  dtypes: [float16]
  attrs: {x_shape: [1,96,5,32], strides: [2,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,4,9,64], formula: *f2}
    w: {shape: [96,4,1,1], formula: *f11}
  expect: {shape: [1,96,5,32], digest: ba0bd7cfe91a4e915e98790c08c13db0f4fa913b68bba46b29819f8b2c83e13b}
- id: conv_transpose_grad_input/layers/c21to64-in12x12-k1x1-w-channels-last-y-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,21,12,12]}
  inputs:
    dy: {shape: [1,64,12,12], formula: *f15, view: channel-slice}
    w: {shape: [21,64,1,1], formula: *f16, view: channels-last}
  expect: {shape: [1,21,12,12], digest: "17bbcc7dd04d527ba560ce96cebce428b2536bcc33cb2d036f76c04b37175046"}
- id: conv_transpose_grad_input/layers/c16to4-in33x16-k3x3-s2x2-d2x3-p2x3-op1x2-x-transposed-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,16,33,16], strides: [2,2], pads: [2,3,2,3], dilations: [2,3], output_padding: [1,2]}
  inputs:
    dy: {shape: [1,4,66,33], formula: *f38}
    w: {shape: [16,4,3,3], formula: *f15}
  out: *o8
  expect: {shape: [1,16,33,16], digest: dd1a007eab151b495c073d909ea25787e1ece93e9caab4d883dc23900e932a78}
- id: conv_transpose_grad_input/layers/c64to28-in33x5-k1x1-s3x2-p2x2to2x3-w-padded-rows-y-transposed
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,64,33,5], strides: [3,2], pads: [2,2,2,3]}
  inputs:
    dy: {shape: [1,28,93,4], formula: *f24, view: transposed}
    w: {shape: [64,28,1,1], formula: *f25, view: padded-rows}
  expect: {shape: [1,64,33,5], digest: "8fb6491a4db66dd5a83ae69fbc8dcdefca1e417683f20a6687dc360c00c65d4c"}
- id: conv_transpose_grad_input/layers/c47to8-in34x4-k1x7-s2x2-d3x3-p0x8to0x9-w-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,47,34,4], strides: [2,2], pads: [0,8,0,9], dilations: [3,3]}
  inputs:
    dy: {shape: [1,8,67,8], formula: *f32}
    w: {shape: [47,8,1,7], formula: *f21, view: channels-last}
  expect: {shape: [1,47,34,4], digest: "132bf025712663cb2f092e818b8c8f24d9c4dd19257b7231f3f9909b639f9e40"}
- id: conv_transpose_grad_input/layers/c32to8-in1x141-k3x3-s2x1-d2x2-p2x2-op1x1
  clauses: *c8
  dtypes: [float64]
  attrs: {x_shape: [1,32,1,141], strides: [2,1], pads: [2,2,2,2], dilations: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,8,2,142], formula: *f26}
    w: {shape: [32,8,3,3], formula: *f32}
  expect: {shape: [1,32,1,141], digest: e69085b7a431c234f1238e49d69fea8c87877c3fba8a969d1280f3596410ff31}
- id: conv_transpose_grad_input/layers/n16-c1to128-in1x1-k5x5-p2x2-w-padded-rows
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [16,1,1,1], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [16,128,1,1], formula: *f20}
    w: {shape: [1,128,5,5], formula: *f45, view: padded-rows}
  out: *o1
  expect: {shape: [16,1,1,1], digest: cabc8d834534bc4b1bc239918d80e0f5668973ca7f0118b34b0270b17706fe36}
- id: conv_transpose_grad_input/layers/n8-c1to1-in14x40-k1x4-s2x2-p0x1to0x2-op1x1-w-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [8,1,14,40], strides: [2,2], pads: [0,1,0,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [8,1,28,80], formula: *f36}
    w: {shape: [1,1,1,4], formula: *f24, view: padded-rows}
  expect: {shape: [8,1,14,40], digest: b8a0a563abf5090721c92480c25f82a60aa01125d3713594f4835b8398ebd0f5}
- id: conv_transpose_grad_input/layers/g16-c16to16-in46x3-k1x1-s2x2-y-stepped-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [1,16,46,3], strides: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,91,5], formula: *f26, view: stepped}
    w: {shape: [16,1,1,1], formula: *f37}
  out: *o1
  expect: {shape: [1,16,46,3], digest: "121d54115f67b6f81b0062a04def157e6a69be9696d9fe51c260b04ee8019a9b"}
- id: conv_transpose_grad_input/layers/c1to4-in66x32-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,1,66,32]}
  inputs:
    dy: {shape: [1,4,66,32], formula: *f30, view: channels-last}
    w: {shape: [1,4,1,1], formula: *f26, view: channels-last}
  out: *o5
  expect: {shape: [1,1,66,32], digest: "244fd2130beaff511d7dab02cdd15180362cd354c67e99a4e0846333db52a545"}
- id: conv_transpose_grad_input/layers/c16to4-in11x47-k3x3-w-transposed-y-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,11,47]}
  inputs:
    dy: {shape: [1,4,13,49], formula: *f23, view: stepped}
    w: {shape: [16,4,3,3], formula: *f24, view: transposed}
  expect: {shape: [1,16,11,47], digest: "0f4f0acbf4bc558872683f86d4a6946467089d956cfa3cd32f30744040b562c2"}
- id: conv_transpose_grad_input/layers/c64to32-in1x32-k1x4-s1x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,1,32], strides: [1,4]}
  inputs:
    dy: {shape: [1,32,1,128], formula: &f46 {seed: 0, low: -2, high: 2}, view: channels-last}
    w: {shape: [64,32,1,4], formula: *f42, view: channels-last}
  out: *o2
  expect: {shape: [1,64,1,32], digest: fbc3dbf2518dea3c1cdb9abc2819a3015537135aefae97dad94dcbd554af1ae7}
- id: conv_transpose_grad_input/layers/n8-g8-c632to8-in1x1-k4x4-d4x4-w-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [8,632,1,1], dilations: [4,4], groups: 8}
  inputs:
    dy: {shape: [8,8,13,13], formula: *f26}
    w: {shape: [632,1,4,4], formula: *f37, view: channels-last}
  out: *o1
  expect: {shape: [8,632,1,1], digest: "24ed155fb6f041d01e02ef1a57e1de9aae2c6a5340641c7c96090ca769a757e3"}
- id: conv_transpose_grad_input/layers/n16-c192to29-in1x1-k1x1-s4x4-op3x3-x-transposed-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,192,1,1], strides: [4,4], output_padding: [3,3]}
  inputs:
    dy: {shape: [16,29,4,4], formula: *f16, view: channels-last}
    w: {shape: [192,29,1,1], formula: *f26}
  out: *o3
  expect: {shape: [16,192,1,1], digest: "4d093c03a6ea62733b991ce3274c79f29bf45edbc51254f44ed98a901fef5b21"}
- id: conv_transpose_grad_input/layers/n16-c1to1-in2x79-k1x1-s2x2-op1x0-w-stepped-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,2,79], strides: [2,2], output_padding: [1,0]}
  inputs:
    dy: {shape: [16,1,4,157], formula: &f47 {seed: 4, low: -9, high: 9}}
    w: {shape: [1,1,1,1], data: "7", view: stepped}
  out: *o5
  expect: {shape: [16,1,2,79], digest: bdc8f7de436548ea8cf532aa4d6ec357995f20e893f64b7eb63a033caf8b0324}
- id: conv_transpose_grad_input/layers/c20to1-in17x32-k4x4-s4x4-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {x_shape: [1,20,17,32], strides: [4,4]}
  inputs:
    dy: {shape: [1,1,68,128], formula: *f15}
    w: {shape: [20,1,4,4], formula: *f34}
  expect: {shape: [1,20,17,32], digest: "156bc1942f91d25740073605f0f4ce44872ee3535316ba14f25d407d0ba1b44c"}
- id: conv_transpose_grad_input/layers/n17-c29to32-in1x1-k3x3-p1x0to0x0-w-transposed-x-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [17,29,1,1], pads: [1,0,0,0]}
  inputs:
    dy: {shape: [17,32,2,3], formula: *f12}
    w: {shape: [29,32,3,3], formula: *f40, view: transposed}
  out: *o6
  expect: {shape: [17,29,1,1], digest: "48f511457f2ef39cbfce4e6b82ccfc47ce99d5a71fb2d8c4cb7b1a2e69558c56"}
- id: conv_transpose_grad_input/layers/g33-c33to33-in3x45-k3x3-w-stepped-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {x_shape: [1,33,3,45], groups: 33}
  inputs:
    dy: {shape: [1,33,5,47], formula: *f15, view: channels-last}
    w: {shape: [33,1,3,3], formula: *f34, view: stepped}
  out: *o1
  expect: {shape: [1,33,3,45], digest: "33686c2c943038973c961f3318502b09917d8f85e0ebff8f9cfed085563bc06a"}
- id: conv_transpose_grad_input/layers/c48to32-in1x45-k3x3-s2x2-p1x1-w-stepped-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,48,1,45], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,32,1,89], formula: *f3, view: channels-last}
    w: {shape: [48,32,3,3], formula: *f4, view: stepped}
  expect: {shape: [1,48,1,45], digest: b57c1081f8371fbf54ab1ad581320c734dbaffbf4e286f4820ff8e76f5d27f24}
- id: conv_transpose_grad_input/layers/n3-g2-c2to2-in130x4-k1x9-p0x4-y-transposed-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {x_shape: [3,2,130,4], pads: [0,4,0,4], groups: 2}
  inputs:
    dy: {shape: [3,2,130,4], formula: *f33, view: transposed}
    w: {shape: [2,1,1,9], formula: *f21}
  expect: {shape: [3,2,130,4], digest: fd9fc1d515492926f384b29b9277c2cdd1d535e96f156d4d1ee9938871eff3d8}
- id: conv_transpose_grad_input/layers/c4to64-in134-k4-d2-op1-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {x_shape: [1,4,134], dilations: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1,64,141], formula: *f36}
    w: {shape: [4,64,4], formula: *f24}
  expect: {shape: [1,4,134], digest: c19bd23acfefe34ac2c21953286547ee23e80cbcc25861ef92a7de18844bb24b}
- id: conv_transpose_grad_input/layers/c1to45-in9x16-k4x1-d4x4-p1x1to1x2-x-transposed-y-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,1,9,16], pads: [1,1,1,2], dilations: [4,4]}
  inputs:
    dy: {shape: [1,45,19,13], formula: *f21, view: stepped}
    w: {shape: [1,45,4,1], formula: *f43}
  out: *o3
  expect: {shape: [1,1,9,16], digest: ea10560a65cea4ba4e7536bd757303bfcd640c5225a2a73172abe46079838c78}
- id: conv_transpose_grad_input/layers/n8-c1to1-in39x15-k4x4-s2x2-d2x2-p1x2to2x1-w-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [8,1,39,15], strides: [2,2], pads: [1,2,2,1], dilations: [2,2]}
  inputs:
    dy: {shape: [8,1,80,32], formula: *f6}
    w: {shape: [1,1,4,4], data: -5 -3 -4 5 4 3 4 -2 3 4 2 -2 -5 -1 3 1, view: channels-last}
  expect: {shape: [8,1,39,15], digest: f1c6f8c1a486985f0d1d2670b5c1bc30b9cea9dc4bd67520edc4fe4814af137f}
- id: conv_transpose_grad_input/layers/c64to3-in37x4-k4x3-s2x2-p1x1to2x1-op1x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,64,37,4], strides: [2,2], pads: [1,1,2,1], output_padding: [1,0]}
  inputs:
    dy: {shape: [1,3,74,7], formula: *f24, view: channels-last}
    w: {shape: [64,3,4,3], formula: *f25, view: channels-last}
  out: *o2
  expect: {shape: [1,64,37,4], digest: b6c293d7c2746ac32c7569fc6e688efcc3b9e8c3e9ad1bf0d150f6905ce210e6}
- id: conv_transpose_grad_input/layers/n3-g9-c9to9-in144-k7-s2-p3-op1-x-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {x_shape: [3,9,144], strides: [2], pads: [3,3], groups: 9, output_padding: [1]}
  inputs:
    dy: {shape: [3,9,288], formula: *f1}
    w: {shape: [9,1,7], formula: *f2}
  out: *o5
  expect: {shape: [3,9,144], digest: "64345928097747079a5d1b317977fc8224081776ae961c2f92c6646983376c5b"}
- id: conv_transpose_grad_input/layers/c77to4-in1x5x27-k1x1x1-s3x3x3-x-channel-slice-y-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,77,1,5,27], strides: [3,3,3]}
  inputs:
    dy: {shape: [1,4,1,13,79], formula: *f2, view: channel-slice}
    w: {shape: [77,4,1,1,1], formula: *f11}
  out: *o6
  expect: {shape: [1,77,1,5,27], digest: fdfe2be05d3adddd837d03e91b202d9c5cea23c0fe7405f9bd7726eac35e23a9}
- id: conv_transpose_grad_input/layers/c32to1-in11x47-k10x1-d2x2-p9x0-op0x1-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,32,11,47], pads: [9,0,9,0], dilations: [2,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,1,11,48], formula: *f1, view: channels-last}
    w: {shape: [32,1,10,1], formula: *f2}
  out: *o5
  expect: {shape: [1,32,11,47], digest: "1dbff5704aa2197dad1eaed628cd0a09c221f09f4c479a06b7b1a4125bdab116"}
- id: conv_transpose_grad_input/layers/c4to64-in10x53-k1x1-p5x2to2x4-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,4,10,53], pads: [5,2,2,4]}
  inputs:
    dy: {shape: [1,64,3,47], formula: *f38, view: channels-last}
    w: {shape: [4,64,1,1], formula: *f15}
  expect: {shape: [1,4,10,53], digest: "4fbc5661100ba0f78b2216017d7c39e028a95f8d82e7bb55218a871b1f9d4e9e"}
- id: conv_transpose_grad_input/layers/n16-c1to1-in8x8-k3x3-p1x1-w-channel-slice-x-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [16,1,8,8], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,1,8,8], formula: *f1}
    w: {shape: [1,1,3,3], data: -2 2 -3 3 -3 -3 -4 4 4, view: channel-slice}
  out: *o7
  expect: {shape: [16,1,8,8], digest: eae558026051124c1acb9ed51947647078f7c0e9d573473013853668b0ef891a}
- id: conv_transpose_grad_input/layers/g16-c16to16-in14x14-k2x2-s2x2
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,14,14], strides: [2,2], groups: 16}
  inputs:
    dy: {shape: [1,16,28,28], formula: *f8}
    w: {shape: [16,1,2,2], formula: *f1}
  expect: {shape: [1,16,14,14], digest: "59f3c0935c66e764fdf2f3915a8f6a4f61e7ae0d3aa8e1ae3036a9037fd608d9"}
- id: conv_transpose_grad_input/layers/c133to3-in1x39-k3x3-s4x4-d4x4-p4x4-w-channels-last-x-transposed-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,133,1,39], strides: [4,4], pads: [4,4,4,4], dilations: [4,4]}
  inputs:
    dy: {shape: [1,3,1,153], formula: *f21}
    w: {shape: [133,3,3,3], formula: *f39, view: channels-last}
  out: *o3
  expect: {shape: [1,133,1,39], digest: "4fe8ef17111c6c60605c9867f2f8fb3f69f526149b0af4d12e12fa00e8459fa9"}
- id: conv_transpose_grad_input/layers/n16-c64to4-in1x1-k3x3-s2x2-d6x6-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [16,64,1,1], strides: [2,2], dilations: [6,6]}
  inputs:
    dy: {shape: [16,4,13,13], formula: *f23, view: channels-last}
    w: {shape: [64,4,3,3], formula: *f24, view: channels-last}
  out: *o2
  expect: {shape: [16,64,1,1], digest: ec6d0423206fd2578db6b5325e6bc34bf2d1f4073a231f1e0479743df4a7998d}
- id: conv_transpose_grad_input/layers/n16-c47to44-in1x1-k1x1-x-channel-slice-y-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [16,47,1,1]}
  inputs:
    dy: {shape: [16,44,1,1], formula: *f15, view: channel-slice}
    w: {shape: [47,44,1,1], formula: *f34}
  out: *o6
  expect: {shape: [16,47,1,1], digest: "30dbaee257983e316c5b50e5f089f2b1e25515989b395e7f7936a575d23ade21"}
- id: conv_transpose_grad_input/layers/n8-g2-c2to2-in5x31-k3x3-s2x2-p0x0to1x1-op0x1-w-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {x_shape: [8,2,5,31], strides: [2,2], pads: [0,0,1,1], groups: 2, output_padding: [0,1]}
  inputs:
    dy: {shape: [8,2,10,63], formula: *f24}
    w: {shape: [2,1,3,3], formula: *f41, view: channels-last}
  expect: {shape: [8,2,5,31], digest: "7e393af8b531b1fc2a82c6374905631382ca594c63e82abee253f31ae7921139"}
- id: conv_transpose_grad_input/layers/g33-c33to33-in1x192-k1x1-s2x2-op0x1-w-stepped-y-stepped
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {x_shape: [1,33,1,192], strides: [2,2], groups: 33, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,33,1,384], formula: *f31, view: stepped}
    w: {shape: [33,1,1,1], formula: *f47, view: stepped}
  out: *o1
  expect: {shape: [1,33,1,192], digest: a425f43446bebaf6d14d5dc2af30f034576c26f3b73cc43374f5c25b0b41f17f}
- id: conv_transpose_grad_input/layers/c64to13-in16x16-k1x1-s2x2-op1x1-w-stepped-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,64,16,16], strides: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,13,32,32], formula: *f33}
    w: {shape: [64,13,1,1], formula: *f21, view: stepped}
  expect: {shape: [1,64,16,16], digest: "749000f97a6e0d4396e360c4eb44d6bd2e70cdf1845f20092c29c1ea350dc4d7"}
- id: conv_transpose_grad_input/layers/g33-c33to99-in32-k3-s3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {x_shape: [1,33,32], strides: [3], groups: 33}
  inputs:
    dy: {shape: [1,99,96], formula: *f6, view: channels-last}
    w: {shape: [33,3,3], formula: *f8, view: channels-last}
  out: *o5
  expect: {shape: [1,33,32], digest: "00c984cca92fc9e6a7ed5e770adc7e54219ae0138a88b39840a9756f0a29d751"}
- id: conv_transpose_grad_input/layers/g48-c48to48-in1x36-k5x5-s2x2-p2x2-x-channels-last-y-stepped
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,48,1,36], strides: [2,2], pads: [2,2,2,2], groups: 48}
  inputs:
    dy: {shape: [1,48,1,71], formula: *f23, view: stepped}
    w: {shape: [48,1,5,5], formula: *f24}
  out: *o5
  expect: {shape: [1,48,1,36], digest: "0be3a9db899e993b0da307722cdff48fcad0a57e51dc192292b7e25ac10ac935"}
- id: conv_transpose_grad_input/layers/n17-g4-c256to128-in1x1-k1x1-s3x1-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {x_shape: [17,256,1,1], strides: [3,1], groups: 4}
  inputs:
    dy: {shape: [17,128,1,1], formula: *f24}
    w: {shape: [256,32,1,1], formula: *f25}
  out: *o2
  expect: {shape: [17,256,1,1], digest: "981dae37387a11bc232bbddcd13dbecc37c89b13f68e183147a9f49a8125e51e"}
- id: conv_transpose_grad_input/layers/g16-c16to16-in2x72-k5x5-s2x2-p4x4to0x2-op0x1
  clauses: &c14 [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding]
  dtypes: [float16]
  attrs: {x_shape: [1,16,2,72], strides: [2,2], pads: [4,4,0,2], groups: 16, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,16,3,142], formula: *f32}
    w: {shape: [16,1,5,5], formula: *f21}
  expect: {shape: [1,16,2,72], digest: "1ce7a88db3142deb4ffce1b6b2414a081b0199836e25e47e3b4103f23dbf9290"}
- id: conv_transpose_grad_input/layers/c1to68-in1x45-k1x4-s2x2-w-channel-slice-y-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,1,1,45], strides: [2,2]}
  inputs:
    dy: {shape: [1,68,1,92], formula: *f24, view: channel-slice}
    w: {shape: [1,68,1,4], formula: *f38, view: channel-slice}
  out: *o1
  expect: {shape: [1,1,1,45], digest: de94737591574eb1bcdc0706fe9045303ad0aa01a9ce1ed3e2aac6013ff85539}
- id: conv_transpose_grad_input/layers/n8-c3to1-in33x4-k7x2-s7x2-p0x4to1x1-op3x0-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [8,3,33,4], strides: [7,2], pads: [0,4,1,1], output_padding: [3,0]}
  inputs:
    dy: {shape: [8,1,233,3], formula: *f36, view: channels-last}
    w: {shape: [3,1,7,2], formula: *f24}
  out: *o5
  expect: {shape: [8,3,33,4], digest: f1e132411279641274680ab79ce4457f1f53f3e2dba321ff60071f988f22bfe5}
- id: conv_transpose_grad_input/layers/n3-c45to1-in1x143-k5x5-p1x2to1x1-y-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,45,1,143], pads: [1,2,1,1]}
  inputs:
    dy: {shape: [3,1,3,144], formula: *f26, view: stepped}
    w: {shape: [45,1,5,5], formula: *f37}
  expect: {shape: [3,45,1,143], digest: "5f8eacb66b5cbd3d4081f7e63f81ad4e6a8f839eb14181c85b3b19124c832b30"}
- id: conv_transpose_grad_input/layers/n3-c44to3-in7x19-k3x3-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [3,44,7,19]}
  inputs:
    dy: {shape: [3,3,9,21], formula: *f24}
    w: {shape: [44,3,3,3], formula: *f41}
  out: *o5
  expect: {shape: [3,44,7,19], digest: f8699232c5813d6237f94d1d9b99c8d35a05d115d7b6e41088324b2154da3607}
- id: conv_transpose_grad_input/layers/n8-g16-c16to64-in1x31-k1x1-w-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {x_shape: [8,16,1,31], groups: 16}
  inputs:
    dy: {shape: [8,64,1,31], formula: *f6}
    w: {shape: [16,4,1,1], formula: *f8, view: channel-slice}
  expect: {shape: [8,16,1,31], digest: "36b1a9f0864005fd9d987d94b055fe7b326ffe24962e646e014e0ecd6e99f9f3"}
- id: conv_transpose_grad_input/layers/n16-c64to32-in1x1-k2x2-s2x2-op1x1-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {x_shape: [16,64,1,1], strides: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [16,32,3,3], formula: *f34}
    w: {shape: [64,32,2,2], formula: *f26}
  expect: {shape: [16,64,1,1], digest: "950b20ed4d414e699b86cc3cd1f7bebeef44bdc481991ad42aa113db4c4d7311"}
- id: conv_transpose_grad_input/layers/n17-c96to1-in1x1-k7x7-p3x3-y-channel-slice
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [17,96,1,1], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [17,1,1,1], data: -1 -1 2 1 -1 -3 3 -2 2 2 3 -1 1 3 -3 -2 -1, view: channel-slice}
    w: {shape: [96,1,7,7], formula: *f23}
  out: *o1
  expect: {shape: [17,96,1,1], digest: b5cfb59e4ab61dbc1ad115e4ad57ca6f94af0cdbb1ebcf56be1f306235621e1b}
- id: conv_transpose_grad_input/layers/g2-c2to8-in6x96-k4x4-d3x3-p4x4-op2x2-w-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [1,2,6,96], pads: [4,4,4,4], dilations: [3,3], groups: 2, output_padding: [2,2]}
  inputs:
    dy: {shape: [1,8,9,99], formula: *f37}
    w: {shape: [2,4,4,4], formula: *f21, view: channels-last}
  out: *o1
  expect: {shape: [1,2,6,96], digest: "92e99608dc18df9c66b01b2d80a7dcfa781e056fcee391c32a0a3b56d4758bd4"}
- id: conv_transpose_grad_input/layers/n3-c32to4-in1x64-k3x3-s2x2-p1x1-op1x1-x-channels-last-y-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [3,32,1,64], strides: [2,2], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    dy: {shape: [3,4,2,128], formula: *f24, view: channel-slice}
    w: {shape: [32,4,3,3], formula: *f38}
  out: *o5
  expect: {shape: [3,32,1,64], digest: "6754977c05a80d4a73fadd372dd00be51b5288361db117ff9584e49f4257edc4"}
- id: conv_transpose_grad_input/layers/n17-c1to1-in2x320-k3x3-s4x4-p4x3to2x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [17,1,2,320], strides: [4,4], pads: [4,3,2,1]}
  inputs:
    dy: {shape: [17,1,1,1275], formula: *f11}
    w: {shape: [1,1,3,3], data: -2 5 5 4 3 -5 -4 3 5}
  expect: {shape: [17,1,2,320], digest: "9c2d128159af9c5ce157c1b8f1708e67d548a09867103efd478fd2bec95a7493"}
- id: conv_transpose_grad_input/layers/c64to1-in22x22-k3x3-s3x3-d6x6
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,64,22,22], strides: [3,3], dilations: [6,6]}
  inputs:
    dy: {shape: [1,1,76,76], formula: *f1}
    w: {shape: [64,1,3,3], formula: *f2}
  expect: {shape: [1,64,22,22], digest: "08750cec253865d28b1f841e7d07dd32755f13b3551f10eec83cbe27a86743ab"}
- id: conv_transpose_grad_input/layers/n8-c31to17-in1x16-k9x1-s4x4-p4x0
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [8,31,1,16], strides: [4,4], pads: [4,0,4,0]}
  inputs:
    dy: {shape: [8,17,1,61], formula: *f4}
    w: {shape: [31,17,9,1], formula: *f12}
  expect: {shape: [8,31,1,16], digest: "0c56cd2a96dd0d0ecddda72cce145f2bb2bf75aa6c5be2051207b6fb7aa0a93e"}
- id: conv_transpose_grad_input/layers/n3-c3to1-in35x15-k3x3-s3x3-op1x0-w-channel-slice
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,3,35,15], strides: [3,3], output_padding: [1,0]}
  inputs:
    dy: {shape: [3,1,106,45], formula: *f8}
    w:
      shape: [3,1,3,3]
      data: |
        3 3 -3 4 3 -3 1 -3 -3 2 3 1 1 5 -3 2 -3 -5 4 5 -1 -5 -5 1 4 5 4
      view: channel-slice
  expect: {shape: [3,3,35,15], digest: "203aef869de3df779e7b47615af70ca44cd3844f116f0762bc92ac205beec9f4"}
- id: conv_transpose_grad_input/layers/g2-c16to16-in11x48-k1x1
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,11,48], groups: 2}
  inputs:
    dy: {shape: [1,16,11,48], formula: *f2}
    w: {shape: [16,8,1,1], formula: *f11}
  expect: {shape: [1,16,11,48], digest: abd9976577b7542f4162ddd42abbc7bb272954931c3c9cf93a48d89b553094e8}
- id: conv_transpose_grad_input/layers/c45to16-in26x21-k1x1-s3x1-p0x3to1x1-op1x0
  clauses: *c8
  dtypes: [float16]
  attrs: {x_shape: [1,45,26,21], strides: [3,1], pads: [0,3,1,1], output_padding: [1,0]}
  inputs:
    dy: {shape: [1,16,76,17], formula: *f11}
    w: {shape: [45,16,1,1], formula: *f7}
  expect: {shape: [1,45,26,21], digest: "1df9aa271a014973e1240f207ef36a514eaf0be505820ebe53a79bc62b89c9f9"}
- id: conv_transpose_grad_input/layers/n3-c32to64-in32-k3-s2-d2-p2-op1
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {x_shape: [3,32,32], strides: [2], pads: [2,2], dilations: [2], output_padding: [1]}
  inputs:
    dy: {shape: [3,64,64], formula: *f40}
    w: {shape: [32,64,3], formula: *f13}
  expect: {shape: [3,32,32], digest: "99bbbc40aaaa5b744d5be6fdb08ab1f3172349d55499b588dc534095bfe0d98f"}
- id: conv_transpose_grad_input/layers/g48-c48to48-in23x1-k3x3-s3x3-p3x0to1x1-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {x_shape: [1,48,23,1], strides: [3,3], pads: [3,0,1,1], groups: 48}
  inputs:
    dy: {shape: [1,48,65,2], formula: *f8}
    w: {shape: [48,1,3,3], formula: *f1, view: channels-last}
  out: *o5
  expect: {shape: [1,48,23,1], digest: d6bcfe607e18db3344c36c462a2d5ab5726c8a43540f759814ad2fcdb4907ff7}
- id: conv_transpose_grad_input/layers/n2-g2-c2to32-in4x12-k7x1-s2x2-p3x0-op1x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {x_shape: [2,2,4,12], strides: [2,2], pads: [3,0,3,0], groups: 2, output_padding: [1,0]}
  inputs:
    dy: {shape: [2,32,8,23], formula: *f21, view: channels-last}
    w: {shape: [2,16,7,1], formula: *f39, view: channels-last}
  out: *o5
  expect: {shape: [2,2,4,12], digest: "8431d2d2437f021af06f6de5248531da1d3ffbe3c35a0e17a770949bbcf81d55"}
- id: conv_transpose_grad_input/layers/g2-c2to2-in1x33x4-k3x3x3-s4x4x4-p1x1x1-w-channels-last-x-stepped-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {x_shape: [1,2,1,33,4], strides: [4,4,4], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,2,1,129,13], formula: *f15, view: channels-last}
    w: {shape: [2,1,3,3,3], formula: *f16, view: channels-last}
  out: *o4
  expect: {shape: [1,2,1,33,4], digest: e234eb7fdd74a8dff5f47214f8afb43937486485fe392d5f94d71b27519eaeeb}
- id: conv_transpose_grad_input/layers/c64to3-in14x14-k1x1-w-padded-rows-x-padded-rows-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,64,14,14]}
  inputs:
    dy: {shape: [1,3,14,14], formula: *f37, view: channels-last}
    w: {shape: [64,3,1,1], formula: *f21, view: padded-rows}
  out: *o11
  expect: {shape: [1,64,14,14], digest: "8a019c526bdcf8989d1ebc80b897070d3ed339791c7fe013b9addc5e36641fa8"}
- id: conv_transpose_grad_input/layers/n3-c64to1-in1x133-k4x4-s2x2-d3x3-p1x4to2x5-op1x0-x-transposed-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [3,64,1,133], strides: [2,2], pads: [1,4,2,5], dilations: [3,3], output_padding: [1,0]}
  inputs:
    dy: {shape: [3,1,8,265], formula: *f21, view: channels-last}
    w: {shape: [64,1,4,4], formula: *f43}
  out: *o3
  expect: {shape: [3,64,1,133], digest: "9254f2b851c695c4e9127bfdeb601b1eca9ce698340cb9ece71786f295754c70"}
- id: conv_transpose_grad_input/layers/n3-c3to64-in1x32-k4x1-s2x2-p2x0to1x0-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,3,1,32], strides: [2,2], pads: [2,0,1,0]}
  inputs:
    dy: {shape: [3,64,1,63], formula: *f15}
    w: {shape: [3,64,4,1], formula: *f30}
  out: *o5
  expect: {shape: [3,3,1,32], digest: d5b80843a204c293b444c76b7831715c61000aaeb604133ec058ee09c2ddcf7e}
- id: conv_transpose_grad_input/layers/c16to4-in4x8x20-k1x1x4-p0x0x1-w-channels-last-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,16,4,8,20], pads: [0,0,1,0,0,1]}
  inputs:
    dy: {shape: [1,4,4,8,21], formula: *f11}
    w: {shape: [16,4,1,1,4], formula: *f7, view: channels-last}
  out: *o5
  expect: {shape: [1,16,4,8,20], digest: "4075a71a4c4705494d5186c25a18b1b807524768b9a7a03752705223a34fa8e6"}
- id: conv_transpose_grad_input/layers/n3-c32to1-in5x29-k3x3-s3x3-op1x0-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,32,5,29], strides: [3,3], output_padding: [1,0]}
  inputs:
    dy: {shape: [3,1,16,87], formula: *f1, view: channels-last}
    w: {shape: [32,1,3,3], formula: *f2}
  expect: {shape: [3,32,5,29], digest: "4b6feff6a88fde4e7d43f8bbb060c153dc325bd7974e1eb6c4ff7c6d30ed95b0"}
- id: conv_transpose_grad_input/layers/c28to3-in4x75-k3x3-s2x1-p4x0-w-offset-y-padded-rows-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,28,4,75], strides: [2,1], pads: [4,0,4,0]}
  inputs:
    dy: {shape: [1,3,1,77], formula: *f44, view: padded-rows}
    w: {shape: [28,3,3,3], formula: *f24, view: offset}
  expect: {shape: [1,28,4,75], digest: e1e59baadf310b42bfe5ab93945fcb5eff811e34691dd07323bca34c54a310d6}
- id: conv_transpose_grad_input/layers/c1to1-in1x12x45-k3x3x3-s2x2x2-d6x6x6-p6x6x6-op1x3x2-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,1,1,12,45], strides: [2,2,2], pads: [6,6,6,6,6,6], dilations: [6,6,6], output_padding: [1,3,2]}
  inputs:
    dy: {shape: [1,1,2,26,91], formula: *f16, view: channels-last}
    w:
      shape: [1,1,3,3,3]
      data: |
        -2 -2 3 -1 -3 2 3 3 2 -3 -3 3 -1 -3 1 -1 -2 -1 -1 3 3 -3 -1 -3 2 -2 -3
      view: channels-last
  out: *o1
  expect: {shape: [1,1,1,12,45], digest: d7791673a90b9c158d0350980f1788686577e79e64df33693519d552a5876eb3}
- id: conv_transpose_grad_input/layers/n8-c47to1-in31-k7-s2-p3-w-transposed-x-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,47,31], strides: [2], pads: [3,3]}
  inputs:
    dy: {shape: [8,1,61], formula: *f36}
    w: {shape: [47,1,7], formula: *f24, view: transposed}
  out: *o6
  expect: {shape: [8,47,31], digest: "1300be82225c8e7410eaef7f05bceda9b741d2da0f73637571deac436f56b316"}
- id: conv_transpose_grad_input/layers/n2-g2-c2to6-in17x32-k1x1-s2x2-wide
  clauses: &c15 [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, accuracy.accumulator]
  dtypes: [float64]
  attrs: {x_shape: [2,2,17,32], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [2,6,33,63], formula: *f34}
    w: {shape: [2,3,1,1], formula: *f26}
  expect: {shape: [2,2,17,32], digest: c5d9d308cd3ffbb436c0c58688c532cdc6c709b9e94b52a8c46bca285e6a7bfe}
- id: conv_transpose_grad_input/layers/n8-c32to1-in1x32-k5x5-p2x2-x-stepped-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,32,1,32], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [8,1,1,32], formula: *f15, view: channels-last}
    w: {shape: [32,1,5,5], formula: *f30}
  out: *o4
  expect: {shape: [8,32,1,32], digest: f78d39b47575733fcc6fed5eaaf4edac7ce1318a3294553a867ef9270f6e7369}
- id: conv_transpose_grad_input/layers/c31to64-in33-k7-d2-x-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,31,33], dilations: [2]}
  inputs:
    dy: {shape: [1,64,45], formula: &f48 {seed: 4, low: -1, high: 1}}
    w: {shape: [31,64,7], formula: *f17}
  out: *o8
  expect: {shape: [1,31,33], digest: "31df68007a0c6cc66e7d60c159579d3112487d176f43852e4e14d86c237b3468"}
- id: conv_transpose_grad_input/layers/n3-g33-c33to33-in29-k7-s7-op2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [3,33,29], strides: [7], groups: 33, output_padding: [2]}
  inputs:
    dy: {shape: [3,33,205], formula: *f38, view: channels-last}
    w: {shape: [33,1,7], formula: *f15, view: channels-last}
  out: *o5
  expect: {shape: [3,33,29], digest: "4cc1ec7defbb1e24afcde83240f3a07794af08cbacbb9e7a97d999dacd2e6407"}
- id: conv_transpose_grad_input/layers/n16-g9-c9to9-in44-k3-p1to0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {x_shape: [16,9,44], pads: [1,0], groups: 9}
  inputs:
    dy: {shape: [16,9,45], formula: *f15, view: channels-last}
    w: {shape: [9,1,3], formula: *f34, view: channels-last}
  out: *o2
  expect: {shape: [16,9,44], digest: dfc35748276682b02dca53579c918db76c9ae5106f8ef9ff621d0018e18e8ebc}
- id: conv_transpose_grad_input/layers/n3-c3to31-in141-k1-s2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,3,141], strides: [2]}
  inputs:
    dy: {shape: [3,31,281], formula: *f26, view: channels-last}
    w: {shape: [3,31,1], formula: *f32, view: channels-last}
  out: *o5
  expect: {shape: [3,3,141], digest: "127c9f76a44b8d5fa306a31cd3794c72ac40275031bf4e2da6f6c646c41c92ee"}
- id: conv_transpose_grad_input/layers/n8-g2-c2to2-in9x62-k3x3-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {x_shape: [8,2,9,62], groups: 2}
  inputs:
    dy: {shape: [8,2,11,64], formula: *f2}
    w: {shape: [2,1,3,3], data: 3 -5 -5 -2 -4 -4 -3 2 -5 -4 5 -2 -2 5 2 -5 1 -2, view: channels-last}
  out: *o5
  expect: {shape: [8,2,9,62], digest: afcd299a6260237b83dc0e78827046ca5690605ac5151d26425d6f739a5fe999}
- id: conv_transpose_grad_input/layers/c32to4-in37x15-k1x4-s2x2-p0x1to0x2-w-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,32,37,15], strides: [2,2], pads: [0,1,0,2]}
  inputs:
    dy: {shape: [1,4,73,29], formula: *f26}
    w: {shape: [32,4,1,4], formula: *f37, view: channels-last}
  expect: {shape: [1,32,37,15], digest: "93d91efdfd91430d476c2c4eeab00b1ab78947ed73b5595011202315e5abd940"}
- id: conv_transpose_grad_input/layers/n3-c1to32-in4x137-k1x1-p1x1to2x1-w-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [3,1,4,137], pads: [1,1,2,1]}
  inputs:
    dy: {shape: [3,32,1,135], formula: *f25, view: channels-last}
    w:
      shape: [1,32,1,1]
      data: |
        3 3 -3 -1 -3 -1 3 -3 2 3 1 -1 2 1 -2 1 3 3 1 -2 -2 -3 -3 2 -1 -1 1 -2 -2 -3 1 3
      view: channels-last
  out: *o1
  expect: {shape: [3,1,4,137], digest: "1ced4a1838d1d8755fe6ebef2f67d10cc3e48a1d0748b3098d0a4ec40b489577"}
- id: conv_transpose_grad_input/layers/n3-c8to32-in1x30-k4x4-p1x1-x-channel-slice-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [3,8,1,30], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,32,2,31], formula: *f48, view: padded-rows}
    w: {shape: [8,32,4,4], formula: *f17}
  out: *o6
  expect: {shape: [3,8,1,30], digest: c429ed9e1799879bedf5051fa8f80bae182379c2edb11be090acb3cd882b94b5}
- id: conv_transpose_grad_input/layers/c79to16-in45x3-k1x1-s2x2-w-channel-slice-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,79,45,3], strides: [2,2]}
  inputs:
    dy: {shape: [1,16,89,5], formula: *f8}
    w: {shape: [79,16,1,1], formula: *f1, view: channel-slice}
  out: *o5
  expect: {shape: [1,79,45,3], digest: "75870984f01030110db58003e6609a03a5eb1ebb8d4d37d0ec9e0eb80bc52924"}
- id: conv_transpose_grad_input/layers/n3-g16-c16to64-in1x16-k3x3-s3x3-d2x2-p2x2-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {x_shape: [3,16,1,16], strides: [3,3], pads: [2,2,2,2], dilations: [2,2], groups: 16}
  inputs:
    dy: {shape: [3,64,1,46], formula: *f44, view: channels-last}
    w: {shape: [16,4,3,3], formula: *f24}
  expect: {shape: [3,16,1,16], digest: "07b9815bb09589c1d888d9bf87afbf728511185521a6e0f376b0eadccd8b2c0a"}
- id: conv_transpose_grad_input/layers/g16-c16to16-in23x23-k1x1-w-stepped-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [1,16,23,23], groups: 16}
  inputs:
    dy: {shape: [1,16,23,23], formula: *f21}
    w: {shape: [16,1,1,1], formula: *f43, view: stepped}
  out: *o5
  expect: {shape: [1,16,23,23], digest: b5d2244ff9d1ce45b1a7d9451da577eed577c50f210d59fc1ce13d434a2df09f}
- id: conv_transpose_grad_input/layers/n16-c3to64-in1x1-k5x5-s2x2-p1x1to2x2-op1x1
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {x_shape: [16,3,1,1], strides: [2,2], pads: [1,1,2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [16,64,3,3], formula: *f45}
    w: {shape: [3,64,5,5], formula: &f49 {seed: 3, low: -1, high: 1}}
  expect: {shape: [16,3,1,1], digest: "18770550d647929989df8d0413b5c108714bd9699c6c7126b027fa28e676a735"}
- id: conv_transpose_grad_input/layers/n3-c16to4-in3x8x23-k1x1x1
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,16,3,8,23]}
  inputs:
    dy: {shape: [3,4,3,8,23], formula: *f6}
    w: {shape: [16,4,1,1,1], formula: *f8}
  expect: {shape: [3,16,3,8,23], digest: ad49b52f9b4e8ff0ff1bfbb2c5d1fb951c4f64f5cb1085a9c104e6153876257e}
- id: conv_transpose_grad_input/layers/n17-c45to1-in1x4x4-k1x1x1-s2x2x2-op1x1x1-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [17,45,1,4,4], strides: [2,2,2], output_padding: [1,1,1]}
  inputs:
    dy: {shape: [17,1,2,8,8], formula: *f38, view: channels-last}
    w: {shape: [45,1,1,1,1], formula: *f15}
  expect: {shape: [17,45,1,4,4], digest: f153d9e520cdedc464904a26252d6bcf8c590b296e6d1340bbd29b8537dde807}
- id: conv_transpose_grad_input/layers/n16-c1to1-in11x64-k1x4-d1x2-op0x1
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,11,64], dilations: [1,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [16,1,11,71], formula: *f10}
    w: {shape: [1,1,1,4], data: 2 3 5 -2}
  out: *o1
  expect: {shape: [16,1,11,64], digest: "659edc74f0159317ae56570437711ed8c385c3714c2b4a7ea2e48490f5ad8372"}
- id: conv_transpose_grad_input/layers/n16-g2-c2to2-in12x12-k1x1-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {x_shape: [16,2,12,12], groups: 2}
  inputs:
    dy: {shape: [16,2,12,12], formula: *f24, view: channels-last}
    w: {shape: [2,1,1,1], formula: *f41}
  expect: {shape: [16,2,12,12], digest: "5fab9281afec353e99c103860b52148b1b452fd3c567fe5491244b53a9c5d791"}
- id: conv_transpose_grad_input/layers/g2-c26to64-in2x80-k2x2-s1x3-p1x0-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {x_shape: [1,26,2,80], strides: [1,3], pads: [1,0,1,0], groups: 2}
  inputs:
    dy: {shape: [1,64,1,239], formula: *f38}
    w: {shape: [26,32,2,2], formula: *f15}
  out: *o1
  expect: {shape: [1,26,2,80], digest: "181f557068848f2405e4192f766f4efcf3aaf6de0855d3e429095f8291dda9a8"}
- id: conv_transpose_grad_input/layers/g8-c24to8-in64-k1-s4-w-channel-slice-x-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {x_shape: [1,24,64], strides: [4], groups: 8}
  inputs:
    dy: {shape: [1,8,253], formula: *f31}
    w:
      shape: [24,1,1]
      data: |
        8 -6 -9 -9 4 -7 -1 -2 7 2 2 -4 -1 6 7 2 1 -2 8 -3 -8 2 -6 -7
      view: channel-slice
  out: *o10
  expect: {shape: [1,24,64], digest: bb2bf8d1f2e6083da74de7dba93dcf76bb6d67b3061b3513324c145612e010a6}
- id: conv_transpose_grad_input/layers/n9-g3-c192to93-in1x1-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {x_shape: [9,192,1,1], groups: 3}
  inputs:
    dy: {shape: [9,93,1,1], formula: *f16, view: channels-last}
    w: {shape: [192,31,1,1], formula: *f26, view: channels-last}
  out: *o5
  expect: {shape: [9,192,1,1], digest: "0a28a810ac8270cf2ceb7f6e545f1da11dc2470e82796b2468dff36af680b6d6"}
- id: conv_transpose_grad_input/layers/n3-g3-c96to24-in47-k4-p4to2
  clauses: *c2
  dtypes: [float16]
  attrs: {x_shape: [3,96,47], pads: [4,2], groups: 3}
  inputs:
    dy: {shape: [3,24,44], formula: *f32}
    w: {shape: [96,8,4], formula: *f21}
  expect: {shape: [3,96,47], digest: "22ff08de6c34bd0538d6ff00c71e8d476633bb979ab5d3fdb948dd7ae3781b5f"}
- id: conv_transpose_grad_input/layers/c144to1-in1x6x28-k1x9x1-s5x5x5-p2x1x5to2x2x0-op4x4x4-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {x_shape: [1,144,1,6,28], strides: [5,5,5], pads: [2,1,5,2,2,0], output_padding: [4,4,4]}
  inputs:
    dy: {shape: [1,1,1,35,135], formula: *f33}
    w: {shape: [144,1,1,9,1], formula: *f21}
  expect: {shape: [1,144,1,6,28], digest: "8de5e216df7365778a9df2a50922cc390a2a900c1854ce3c1d19b1da882722e1"}
- id: conv_transpose_grad_input/layers/n16-g48-c48to48-in1x1-k9x1-s3x2-p4x0-op1x1-w-channels-last-x-stepped-y-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [16,48,1,1], strides: [3,2], pads: [4,0,4,0], groups: 48, output_padding: [1,1]}
  inputs:
    dy: {shape: [16,48,2,2], formula: *f21, view: stepped}
    w: {shape: [48,1,9,1], formula: *f43, view: channels-last}
  out: *o4
  expect: {shape: [16,48,1,1], digest: c7e3fc1371458453b54ed1d5116f324dcf4eb51c84aa9d98a02dc51f3d4880e3}
- id: conv_transpose_grad_input/layers/c44to80-in15x15-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,44,15,15]}
  inputs:
    dy: {shape: [1,80,15,15], formula: *f41, view: channels-last}
    w: {shape: [44,80,1,1], formula: *f15, view: channels-last}
  out: *o5
  expect: {shape: [1,44,15,15], digest: "95fb4e77abebdf124a744e34e7cb31bfd6f9622ad0665d928acbe88eb613b320"}
- id: conv_transpose_grad_input/layers/n3-c1to1-in28x29-k2x2-d2x2-op1x0-y-transposed
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [3,1,28,29], dilations: [2,2], output_padding: [1,0]}
  inputs:
    dy: {shape: [3,1,31,31], formula: *f10, view: transposed}
    w: {shape: [1,1,2,2], data: 2 -5 -3 -5}
  expect: {shape: [3,1,28,29], digest: "6451bd10e3402eb060a3be82a3952c3726de49ca20bbf5bd0d5a83f5d9529d5e"}
- id: conv_transpose_grad_input/layers/c64to32-in1x47-k3x3-s2x2-op0x1-w-channels-last-x-channel-slice
  clauses: *c4
  dtypes: [float32]
  attrs: {x_shape: [1,64,1,47], strides: [2,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,32,3,96], formula: *f3}
    w: {shape: [64,32,3,3], formula: *f4, view: channels-last}
  out: *o6
  expect: {shape: [1,64,1,47], digest: "5dcff056d8fe030cbfb9384884cd6cf9f291711f03139bb6e0ba4d16e9d3bb96"}
- id: conv_transpose_grad_input/layers/n2-g2-c2to2-in1x33x21-k1x3x4-s2x2x2-d2x2x2-p0x2x3-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {x_shape: [2,2,1,33,21], strides: [2,2,2], pads: [0,2,3,0,2,3], dilations: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [2,2,1,65,41], formula: *f21}
    w: {shape: [2,1,1,3,4], formula: *f43}
  expect: {shape: [2,2,1,33,21], digest: bd796142f1ed1232ad6798e86e8349f0516db17c55a60dca39d56a98f5a2798e}
- id: conv_transpose_grad_input/layers/n16-c3to12-in1x23-k3x3-s2x2-p1x1-x-offset-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [16,3,1,23], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,12,1,45], formula: *f42, view: padded-rows}
    w: {shape: [3,12,3,3], formula: *f5}
  out: &o12 {view: offset}
  expect: {shape: [16,3,1,23], digest: "26b02c03af63894c18d3c5f079717e9d914b735deb62b2ba0cf10c5513d67a54"}
- id: conv_transpose_grad_input/layers/n17-g10-c10to10-in6x1-k3x3-s2x2-p2x0to3x1-op1x0-w-stepped-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {x_shape: [17,10,6,1], strides: [2,2], pads: [2,0,3,1], groups: 10, output_padding: [1,0]}
  inputs:
    dy: {shape: [17,10,9,2], formula: *f10, view: channels-last}
    w: {shape: [10,1,3,3], formula: *f6, view: stepped}
  expect: {shape: [17,10,6,1], digest: b4092e35720593d50132554ee80b8e5837ce464f16134dea76906fb600f30246}
- id: conv_transpose_grad_input/layers/g129-c129to129-in1x1-k5x5-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {x_shape: [1,129,1,1], groups: 129}
  inputs:
    dy: {shape: [1,129,5,5], formula: *f26, view: channels-last}
    w: {shape: [129,1,5,5], formula: *f32}
  out: *o5
  expect: {shape: [1,129,1,1], digest: "99fb998c7728bc504b06e1b8e28944b1b1bbd230479bb42e4a5d0ac3e48d7e94"}
- id: conv_transpose_grad_input/layers/g2-c94to64-in48-k3-p5to0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {x_shape: [1,94,48], pads: [5,0], groups: 2}
  inputs:
    dy: {shape: [1,64,45], formula: *f16, view: channels-last}
    w: {shape: [94,32,3], formula: *f26, view: channels-last}
  out: *o2
  expect: {shape: [1,94,48], digest: "15ed8eaeff707725f4fe44ee657468a654d98042b715d0a01aff89ff6a3053e1"}
- id: conv_transpose_grad_input/layers/n8-c64to47-in1x31-k1x1-s3x3-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {x_shape: [8,64,1,31], strides: [3,3]}
  inputs:
    dy: {shape: [8,47,1,91], formula: *f15}
    w: {shape: [64,47,1,1], formula: *f30}
  expect: {shape: [8,64,1,31], digest: "2c43c3e8b8a4eb0caeb745e4afff2eb6e2040bb3ebe713dc1c3162d4e73ba51f"}
- id: conv_transpose_grad_input/layers/c29to4-in525-k3-s3-op2-w-channel-slice-x-channels-last-y-transposed-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,29,525], strides: [3], output_padding: [2]}
  inputs:
    dy: {shape: [1,4,1577], formula: *f38, view: transposed}
    w: {shape: [29,4,3], formula: *f15, view: channel-slice}
  out: *o2
  expect: {shape: [1,29,525], digest: e3b52c5dbf1577dc5ce37f7d66bb087bb1e0cf3fa7961f319cbdafd44b342aad}
- id: conv_transpose_grad_input/layers/c32to1-in8x31-k5x5-p2x2-w-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,32,8,31], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,1,8,31], formula: *f21}
    w: {shape: [32,1,5,5], formula: *f22, view: channels-last}
  expect: {shape: [1,32,8,31], digest: caac9d98a54845913928bb8c8f087a549d54f95eb52830d2ab86bc956532aa67}
- id: conv_transpose_grad_input/layers/n16-g16-c16to128-in1x4-k7x1-s2x2-d4x1-p24x6to0x0-x-padded-rows-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [16,16,1,4], strides: [2,2], pads: [24,6,0,0], dilations: [4,1], groups: 16}
  inputs:
    dy: {shape: [16,128,1,1], formula: *f36}
    w: {shape: [16,8,7,1], formula: *f24}
  out: *o11
  expect: {shape: [16,16,1,4], digest: ca18dc7d3c53ab2796ee63820df672697c396941df735ae2a55e625752f1f829}
- id: conv_transpose_grad_input/layers/g2-c192to2-in1x47-k3x3-s3x3-d2x4-p2x4-op1x2-w-stepped
  clauses: *c13
  dtypes: [float16]
  attrs: {x_shape: [1,192,1,47], strides: [3,3], pads: [2,4,2,4], dilations: [2,4], groups: 2, output_padding: [1,2]}
  inputs:
    dy: {shape: [1,2,2,141], formula: *f8}
    w: {shape: [192,1,3,3], formula: *f1, view: stepped}
  expect: {shape: [1,192,1,47], digest: "054ff5334f6196f673a40651efe8ada5a343813d5b9111f57d772fc83537b089"}
- id: conv_transpose_grad_input/layers/n3-c16to47-in20x1-k1x5-s4x2-p0x2-w-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [3,16,20,1], strides: [4,2], pads: [0,2,0,2]}
  inputs:
    dy: {shape: [3,47,77,1], formula: *f3}
    w: {shape: [16,47,1,5], formula: *f4, view: transposed}
  expect: {shape: [3,16,20,1], digest: "4f68a0c94bd64f9f1907acce62f68902177f4c60b654f7047c3e15365d192e8d"}
- id: conv_transpose_grad_input/layers/n3-g9-c9to9-in5x28-k3x3-s2x2-x-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: {x_shape: [3,9,5,28], strides: [2,2], groups: 9}
  inputs:
    dy: {shape: [3,9,11,57], formula: *f8}
    w: {shape: [9,1,3,3], formula: *f1}
  out: *o3
  expect: {shape: [3,9,5,28], digest: b59069242accc89e4c067f30c3095639e48c9dcaadc4438479906a2b446163b6}
- id: conv_transpose_grad_input/layers/n8-c64to32-in1x8-k2x2-s3x3-p1x1to0x3-w-channel-slice-y-padded-rows-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [8,64,1,8], strides: [3,3], pads: [1,1,0,3]}
  inputs:
    dy: {shape: [8,32,1,19], formula: *f34, view: padded-rows}
    w: {shape: [64,32,2,2], formula: *f26, view: channel-slice}
  expect: {shape: [8,64,1,8], digest: c8b21107e6f0b330f9f17820d3320503bb11232ef8daf846bc538a9ea7de5eab}
- id: conv_transpose_grad_input/layers/g8-c8to8-in20x28-k1x10-s2x2-p0x4-op1x0
  clauses: *c14
  dtypes: [bfloat16]
  attrs: {x_shape: [1,8,20,28], strides: [2,2], pads: [0,4,0,4], groups: 8, output_padding: [1,0]}
  inputs:
    dy: {shape: [1,8,40,56], formula: *f9}
    w: {shape: [8,1,1,10], formula: *f10}
  expect: {shape: [1,8,20,28], digest: "8c78c665e0dc0c83313d01223232cab6567a4df4de64b60ce5970ac194594fa9"}
- id: conv_transpose_grad_input/layers/n3-c3to32-in3x8-k3x4-d2x2-p0x6-op1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [3,3,3,8], pads: [0,6,0,6], dilations: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [3,32,8,3], formula: *f26, view: channels-last}
    w: {shape: [3,32,3,4], formula: *f37, view: channels-last}
  out: *o5
  expect: {shape: [3,3,3,8], digest: be495943fae5cf6be254df59ed758c570f0012ca895b136fa271996a290be363}
- id: conv_transpose_grad_input/layers/c1to1-in17x39-k5x5-s4x4-d2x2-p4x4-op3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,1,17,39], strides: [4,4], pads: [4,4,4,4], dilations: [2,2], output_padding: [3,3]}
  inputs:
    dy: {shape: [1,1,68,156], formula: *f36, view: channels-last}
    w: {shape: [1,1,5,5], formula: *f24, view: channels-last}
  out: *o2
  expect: {shape: [1,1,17,39], digest: "9f2a2a5ad37a4f6eca595c8758342b8183504455bb34931c4cc533cf002c54b3"}
- id: conv_transpose_grad_input/layers/n8-g2-c40to8-in32-k3-d2-op1-y-stepped
  clauses: *c13
  dtypes: [float16]
  attrs: {x_shape: [8,40,32], dilations: [2], groups: 2, output_padding: [1]}
  inputs:
    dy: {shape: [8,8,37], formula: *f7, view: stepped}
    w: {shape: [40,4,3], formula: *f29}
  out: *o1
  expect: {shape: [8,40,32], digest: f5d297208d2dd429a530c4a513c92dfb37806333e517c0f06b2e503676fe46a6}
- id: conv_transpose_grad_input/layers/c1to141-in2x2-k5x5-s2x2-p1x1to2x2-x-padded-rows-y-channel-slice
  clauses: *c5
  dtypes: [float32]
  attrs: {x_shape: [1,1,2,2], strides: [2,2], pads: [1,1,2,2]}
  inputs:
    dy: {shape: [1,141,4,4], formula: {seed: 411, low: -1, high: 1}, view: channel-slice}
    w: {shape: [1,141,5,5], formula: {seed: 412, low: -1, high: 1}}
  out: *o11
  expect: {shape: [1,1,2,2], data: -74 22 -48 13}
- id: conv_transpose_grad_input/layers/g2-c2to2-in23x48-k3x3-s3x2-p1x1-op0x1-y-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {x_shape: [1,2,23,48], strides: [3,2], pads: [1,1,1,1], groups: 2, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,2,67,96], formula: *f21, view: channels-last}
    w: {shape: [2,1,3,3], formula: *f39}
  out: *o1
  expect: {shape: [1,2,23,48], digest: "03cfbd0ce52ad65e60e5f54cc454ff4a9b6fe0135c1bf932ad863b63f6351c90"}
- id: conv_transpose_grad_input/layers/n3-c3to79-in6x3-k3x3-s2x2-p2x1to3x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,3,6,3], strides: [2,2], pads: [2,1,3,2]}
  inputs:
    dy: {shape: [3,79,8,4], formula: *f19, view: channels-last}
    w: {shape: [3,79,3,3], formula: *f20, view: channels-last}
  out: *o5
  expect: {shape: [3,3,6,3], digest: "75dced2154847d9a170544498befd2208294293343fd004c5553cc129444da0e"}
- id: conv_transpose_grad_input/layers/n16-c36to3-in1x1x23-k1x7x1-s2x2x2-p0x3x0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [16,36,1,1,23], strides: [2,2,2], pads: [0,3,0,0,3,0]}
  inputs:
    dy: {shape: [16,3,1,1,45], formula: *f24, view: channels-last}
    w: {shape: [36,3,1,7,1], formula: *f41, view: channels-last}
  out: *o5
  expect: {shape: [16,36,1,1,23], digest: "0b29b29810aa3b7aabf59a421fdea967c0a29518cb1c7180c197142f245a2783"}
- id: conv_transpose_grad_input/layers/c45to13-in1x64-k1x4-s3x2-p0x1to0x2-x-channel-slice-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,45,1,64], strides: [3,2], pads: [0,1,0,2]}
  inputs:
    dy: {shape: [1,13,1,127], formula: *f41, view: channels-last}
    w: {shape: [45,13,1,4], formula: *f15}
  out: *o6
  expect: {shape: [1,45,1,64], digest: "6a9118f49011699019f25b5cdabbc564b65780b7d8fa776f7dc59ba220f291e1"}
- id: conv_transpose_grad_input/layers/c3to3-in28x28-k3x3-s2x2-d3x3-x-offset-y-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,3,28,28], strides: [2,2], dilations: [3,3]}
  inputs:
    dy: {shape: [1,3,61,61], formula: *f15, view: transposed}
    w: {shape: [3,3,3,3], formula: *f30}
  out: {view: offset, fill: finite}
  expect: {shape: [1,3,28,28], digest: e1da40f0218448cd98b95f91a04a09ae084544cd562f1008c6192d32e6436829}
- id: conv_transpose_grad_input/layers/c4to32-in2x93-k3x3-s3x3-p1x1to4x1-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,4,2,93], strides: [3,3], pads: [1,1,4,1]}
  inputs:
    dy: {shape: [1,32,1,277], formula: *f38}
    w: {shape: [4,32,3,3], formula: *f15}
  out: *o5
  expect: {shape: [1,4,2,93], digest: "3cabc3c4b048dce6b5e57fc7e8898e02ac65fdc2148b5f5d9068987e4aa9497a"}
- id: conv_transpose_grad_input/layers/c1to3-in33x47-k3x3-x-padded-rows-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,33,47]}
  inputs:
    dy: {shape: [1,3,35,49], formula: *f21, view: channels-last}
    w: {shape: [1,3,3,3], data: 1 3 3 3 3 -3 -3 1 3 -2 1 2 2 -2 2 -3 -1 -2 -3 1 -3 3 2 3 3 -2 2}
  out: *o7
  expect: {shape: [1,1,33,47], digest: c431d0e0db8ba44472db7e859e1306ac018f1f6d49bbe148020f89c85d54ab6b}
- id: conv_transpose_grad_input/layers/c32to4-in55x4-k8x1-d2x2-p0x1to1x0-x-channels-last-y-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,32,55,4], pads: [0,1,1,0], dilations: [2,2]}
  inputs:
    dy: {shape: [1,4,68,3], formula: *f34, view: channel-slice}
    w: {shape: [32,4,8,1], formula: *f26}
  out: *o5
  expect: {shape: [1,32,55,4], digest: "34da0f62038aa6327bd7100698f163b4ff65da739826e014c9c4a6f4838b3d77"}
- id: conv_transpose_grad_input/layers/n8-c31to79-in16-k1-s2-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [8,31,16], strides: [2]}
  inputs:
    dy: {shape: [8,79,31], formula: *f15, view: channels-last}
    w: {shape: [31,79,1], formula: *f16}
  expect: {shape: [8,31,16], digest: "00539f2ceb69e5e5982e06d4ca4dac06400bbac95c242fd8d319eb3cbff5e872"}
- id: conv_transpose_grad_input/layers/n8-c31to32-in1x1-k3x3-s2x2-op1x1-w-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,31,1,1], strides: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [8,32,4,4], formula: *f42}
    w: {shape: [31,32,3,3], formula: *f5, view: channels-last}
  expect: {shape: [8,31,1,1], digest: da15a59e118ce850e3d82fdbb630ace6af1dc655f6e637c294c4074135b962bd}
- id: conv_transpose_grad_input/layers/c32to45-in141-k3-w-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,32,141]}
  inputs:
    dy: {shape: [1,45,143], formula: *f46}
    w: {shape: [32,45,3], formula: *f42, view: channels-last}
  expect: {shape: [1,32,141], digest: a55658813188b8c9eaa6727640afcd959e59289d4f1fb7074df2d1a79c9c24ab}
- id: conv_transpose_grad_input/layers/c4to20-in1x18x18-k1x1x7-s2x2x2-p0x0x3-x-channels-last-y-padded-rows-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,4,1,18,18], strides: [2,2,2], pads: [0,0,3,0,0,3]}
  inputs:
    dy: {shape: [1,20,1,35,35], formula: *f37, view: padded-rows}
    w: {shape: [4,20,1,1,7], formula: *f21}
  out: *o5
  expect: {shape: [1,4,1,18,18], digest: fac3f05844070fbbda2cc456558617403dd3fd7b97b2064b31748e44317c5df8}
- id: conv_transpose_grad_input/layers/c39to80-in29-k3-p1to0-w-padded-rows-y-padded-rows-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,39,29], pads: [1,0]}
  inputs:
    dy: {shape: [1,80,30], formula: *f26, view: padded-rows}
    w: {shape: [39,80,3], formula: *f33, view: padded-rows}
  out: *o1
  expect: {shape: [1,39,29], digest: bf98ff15b415f4862b4f8c80a2086113abbcc482ee46115819d37520aaf460b6}
- id: conv_transpose_grad_input/layers/c269to1-in1x16-k7x7-x-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,269,1,16]}
  inputs:
    dy: {shape: [1,1,7,22], formula: *f30}
    w: {shape: [269,1,7,7], formula: *f26}
  out: *o6
  expect: {shape: [1,269,1,16], digest: f602f3ad9fb8529eef339bd6fc30d24462fc71acb3150dcd5cbdce492c494f72}
- id: conv_transpose_grad_input/layers/n16-g2-c2to2-in64-k3-s3-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {x_shape: [16,2,64], strides: [3], groups: 2}
  inputs:
    dy: {shape: [16,2,192], formula: *f15}
    w: {shape: [2,1,3], formula: *f30}
  out: *o1
  expect: {shape: [16,2,64], digest: f874c4986375dcf22066e030e11a3d5b5322f3f1c8d31daa3c95b3c521a2b6c9}
- id: conv_transpose_grad_input/layers/c4to4-in9x64-k3x3-p1x1-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,4,9,64], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,4,9,64], formula: *f23, view: channels-last}
    w: {shape: [4,4,3,3], formula: *f24}
  expect: {shape: [1,4,9,64], digest: "597d9d754a79830fdc6bcfbf1b6464b82b3c9ffd9a3250770cda3068188de024"}
- id: conv_transpose_grad_input/layers/g2-c64to128-in2x16-k2x1-s3x3-d2x2-p2x4to2x2
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,2,16], strides: [3,3], pads: [2,4,2,2], dilations: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,128,2,40], formula: *f5}
    w: {shape: [64,64,2,1], formula: *f3}
  expect: {shape: [1,64,2,16], digest: "41b77b38c37386108057e7114e0782ffc6a4ea3dedb870c60d870718173d95d9"}
- id: conv_transpose_grad_input/layers/c64to71-in4-k4-d3-p4-w-channel-slice
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,64,4], pads: [4,4], dilations: [3]}
  inputs:
    dy: {shape: [1,71,5], formula: *f3}
    w: {shape: [64,71,4], formula: *f4, view: channel-slice}
  expect: {shape: [1,64,4], digest: d91418472dd8320b827b6eaa27c8f22a0a78ca02edadf8127145286bf82d58dc}
- id: conv_transpose_grad_input/layers/n8-c64to1-in1x1x12-k4x4x4-s4x4x4-p1x1x1to2x2x2
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,64,1,1,12], strides: [4,4,4], pads: [1,1,1,2,2,2]}
  inputs:
    dy: {shape: [8,1,1,1,45], formula: *f25}
    w: {shape: [64,1,4,4,4], formula: *f15}
  expect: {shape: [8,64,1,1,12], digest: "93a22a5e1aba10ad5db0f422c665c5831153c816bfe365b1304c6348f8bd6104"}
- id: conv_transpose_grad_input/layers/g48-c48to48-in4x1-k7x7-p1x1to0x2-w-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {x_shape: [1,48,4,1], pads: [1,1,0,2], groups: 48}
  inputs:
    dy: {shape: [1,48,9,4], formula: *f21}
    w: {shape: [48,1,7,7], formula: *f39, view: channels-last}
  expect: {shape: [1,48,4,1], digest: "23cc020f39126e50cdae7d60f0113d46c083927d76abfb82daccad2357866eeb"}
- id: conv_transpose_grad_input/layers/n3-c64to3-in2x72-k2x2-s2x2-p3x1to0x0-w-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,64,2,72], strides: [2,2], pads: [3,1,0,0]}
  inputs:
    dy: {shape: [3,3,1,143], formula: *f6}
    w: {shape: [64,3,2,2], formula: *f8, view: channels-last}
  out: *o1
  expect: {shape: [3,64,2,72], digest: "920ce8596c444e6d1cd1e28515f7953dac7a6924c4f68b83765cdb4018e93bd5"}
- id: conv_transpose_grad_input/layers/c128to32-in44-k1-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,128,44]}
  inputs:
    dy: {shape: [1,32,44], formula: *f26}
    w: {shape: [128,32,1], formula: *f33}
  out: *o2
  expect: {shape: [1,128,44], digest: ad41aa87e2a4f3fe427322e4d53939c485c4a03394cb2430435cdbc77b6daf40}
- id: conv_transpose_grad_input/layers/n16-g16-c16to16-in1x1x21-k1x1x1-s2x2x2-op0x1x0-wide
  clauses: &c16 [conv_transpose_grad_input.sum, conv_transpose_grad_input.groups, conv_transpose.output-padding, accuracy.accumulator]
  dtypes: [float64]
  attrs: {x_shape: [16,16,1,1,21], strides: [2,2,2], groups: 16, output_padding: [0,1,0]}
  inputs:
    dy: {shape: [16,16,1,2,41], formula: *f41}
    w: {shape: [16,1,1,1,1], formula: *f15}
  out: *o1
  expect: {shape: [16,16,1,1,21], digest: dc336a5a1c1761b3f46b3cd20ccde60c7aed3542113489d8a4ea92e66b6262a7}
- id: conv_transpose_grad_input/layers/n8-c1to1-in5x112-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,1,5,112], strides: [2,2]}
  inputs:
    dy: {shape: [8,1,10,224], formula: *f38, view: channels-last}
    w: {shape: [1,1,2,2], formula: *f15, view: channels-last}
  out: *o5
  expect: {shape: [8,1,5,112], digest: c7f3ece1ef59e69c71927548d9225da5084f204fb330135e179237bcb561c68b}
- id: conv_transpose_grad_input/layers/c32to143-in47-k1-s2-op1-x-padded-rows-y-transposed-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,32,47], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1,143,94], formula: *f37, view: transposed}
    w: {shape: [32,143,1], formula: *f21}
  out: *o7
  expect: {shape: [1,32,47], digest: "179ea7d9e65133190cc057e1ebfb888063f67fd5f7eb9fd0ab0db52e0707039d"}
- id: conv_transpose_grad_input/layers/g2-c58to2-in2x79-k4x3-s4x4-op3x1-w-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {x_shape: [1,58,2,79], strides: [4,4], groups: 2, output_padding: [3,1]}
  inputs:
    dy: {shape: [1,2,11,316], formula: *f15}
    w: {shape: [58,1,4,3], formula: *f34, view: channels-last}
  expect: {shape: [1,58,2,79], digest: "46e2dfc19b8d5c1c51213f4316e4190b06999deae70443f18c0a2acca5aaafc6"}
- id: conv_transpose_grad_input/layers/c96to1-in1x1x139-k5x1x5-s2x2x2-d3x3x3-p5x0x5to6x0x6-op2x2x2-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,96,1,1,139], strides: [2,2,2], pads: [5,0,5,6,0,6], dilations: [3,3,3], output_padding: [2,2,2]}
  inputs:
    dy: {shape: [1,1,4,3,280], formula: *f23}
    w: {shape: [96,1,5,1,5], formula: *f24, view: channels-last}
  out: *o5
  expect: {shape: [1,96,1,1,139], digest: "4a8b12ef1f9352c4474ab069dd7ae64304ebd00cdb5ace95139a36678bdbc4c2"}
- id: conv_transpose_grad_input/layers/c32to32-in4x4-k3x3-s3x3-op1x1-w-padded-rows
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,32,4,4], strides: [3,3], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,32,13,13], formula: *f42}
    w: {shape: [32,32,3,3], formula: *f5, view: padded-rows}
  expect: {shape: [1,32,4,4], digest: "6939a71f87f035fc8c16bde7bede595b7d0e10dbb8345c53864205d031769271"}
- id: conv_transpose_grad_input/layers/n8-g33-c33to132-in1x2-k5x5-s2x1-p0x1to4x4-y-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {x_shape: [8,33,1,2], strides: [2,1], pads: [0,1,4,4], groups: 33}
  inputs:
    dy: {shape: [8,132,1,1], formula: *f42, view: channel-slice}
    w: {shape: [33,4,5,5], formula: *f5}
  expect: {shape: [8,33,1,2], digest: bbd25730be3539530083def991af47f99c1d637246eed5b696d267551810ca3c}
- id: conv_transpose_grad_input/layers/n16-g33-c33to33-in1x1-k7x7-s2x2-p3x3to2x2-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {x_shape: [16,33,1,1], strides: [2,2], pads: [3,3,2,2], groups: 33}
  inputs:
    dy: {shape: [16,33,2,2], formula: *f37}
    w: {shape: [33,1,7,7], formula: *f21}
  expect: {shape: [16,33,1,1], digest: d77c0ff886cba017c46d64bfbb626ded8b7ac017cbff4ea2162122c940f3ceac}
- id: conv_transpose_grad_input/layers/c8to69-in3x64-k1x4-d2x2-p1x4to0x1-op0x1-w-stepped-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,8,3,64], pads: [1,4,0,1], dilations: [2,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,69,2,66], formula: *f21}
    w: {shape: [8,69,1,4], formula: *f43, view: stepped}
  expect: {shape: [1,8,3,64], digest: "66eda3c65ae99e8d17136331d4f4d4072c0f6a899baf22204ce21b9b1c8d44a3"}
- id: conv_transpose_grad_input/layers/g2-c2to24-in1x143-k3x3-s2x2-d2x6-p2x6-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {x_shape: [1,2,1,143], strides: [2,2], pads: [2,6,2,6], dilations: [2,6], groups: 2}
  inputs:
    dy: {shape: [1,24,1,285], formula: *f13, view: channels-last}
    w: {shape: [2,12,3,3], formula: *f14}
  expect: {shape: [1,2,1,143], digest: "2f7199a022937d027e2a7e402ce58c1d541288bc4a5c77de377c521602bede90"}
- id: conv_transpose_grad_input/layers/g2-c2to2-in2x28x3-k3x3x3-s3x3x3-op1x0x0-w-channels-last-y-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,28,3], strides: [3,3,3], groups: 2, output_padding: [1,0,0]}
  inputs:
    dy: {shape: [1,2,7,84,9], formula: *f24, view: stepped}
    w: {shape: [2,1,3,3,3], formula: *f38, view: channels-last}
  expect: {shape: [1,2,2,28,3], digest: "01c804e5aefd74ba94f970e2bf0013a3d5b20037ac3744ef05fb61babbdda3b0"}
- id: conv_transpose_grad_input/layers/g2-c128to64-in1x28-k4x1-d2x2-op1x1-x-channel-slice
  clauses: *c13
  dtypes: [float16]
  attrs: {x_shape: [1,128,1,28], dilations: [2,2], groups: 2, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,64,8,29], formula: *f5}
    w: {shape: [128,32,4,1], formula: *f3}
  out: *o6
  expect: {shape: [1,128,1,28], digest: fdf19c7f365711b0459913acd60193b74500f0bee0bd06926524ff15d4800c62}
- id: conv_transpose_grad_input/layers/n16-c4to1-in33x4-k1x7-s2x2-d3x1-w-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [16,4,33,4], strides: [2,2], dilations: [3,1]}
  inputs:
    dy: {shape: [16,1,65,13], formula: *f33, view: channels-last}
    w: {shape: [4,1,1,7], formula: *f21, view: channels-last}
  expect: {shape: [16,4,33,4], digest: b8a3920d3cd225f0e9c0c77da19286c209c08cd8a8e34c0ebef03964c4b0d835}
- id: conv_transpose_grad_input/layers/n3-g16-c16to16-in1x160-k1x1-s2x2-op0x1-w-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [3,16,1,160], strides: [2,2], groups: 16, output_padding: [0,1]}
  inputs:
    dy: {shape: [3,16,1,320], formula: *f24, view: channels-last}
    w: {shape: [16,1,1,1], formula: *f38, view: channels-last}
  expect: {shape: [3,16,1,160], digest: "124c4aab8cf9277789dd4a7d7149958d0959fad95338a21b239a09a314fac836"}
- id: conv_transpose_grad_input/layers/c192to1-in1x64-k3x3-s2x2-y-offset
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,192,1,64], strides: [2,2]}
  inputs:
    dy: {shape: [1,1,3,129], formula: *f11, view: offset}
    w: {shape: [192,1,3,3], formula: *f7}
  expect: {shape: [1,192,1,64], digest: e1ccc4c358342c624c1359fa2b315a1d3a43941a3129def95de5a387cd31e247}
- id: conv_transpose_grad_input/layers/n8-c1to32-in3x34x3-k1x1x1-s2x2x2-p4x0x3to0x2x1-x-transposed
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [8,1,3,34,3], strides: [2,2,2], pads: [4,0,3,0,2,1]}
  inputs:
    dy: {shape: [8,32,1,65,1], formula: *f21}
    w:
      shape: [1,32,1,1,1]
      data: |
        3 3 -2 -2 -1 -2 3 -1 -3 -1 -1 1 -2 -1 2 -1 1 -3 -2 -3 1 1 2 -1 2 1 -2 1 3 -3 1 -3
  out: *o3
  expect: {shape: [8,1,3,34,3], digest: c6fd4c028c69dc5e0bbbfeff507e8787741b8b22759a4663915ef75919f95357}
- id: conv_transpose_grad_input/layers/n8-c1to45-in2x2-k8x3-p1x2to0x1-x-offset-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [8,1,2,2], pads: [1,2,0,1]}
  inputs:
    dy: {shape: [8,45,8,1], formula: *f18, view: channels-last}
    w: {shape: [1,45,8,3], formula: *f27}
  out: *o12
  expect: {shape: [8,1,2,2], digest: "55cfd0cac79cf7c9240c11d4279b89367775ec3aa9a8258b700e0e19dd53d585"}
- id: conv_transpose_grad_input/layers/g2-c64to64-in31-k5-s2-p2-op1-w-stepped-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [1,64,31], strides: [2], pads: [2,2], groups: 2, output_padding: [1]}
  inputs:
    dy: {shape: [1,64,62], formula: *f26}
    w: {shape: [64,32,5], formula: *f37, view: stepped}
  out: *o1
  expect: {shape: [1,64,31], digest: "96f4ffbcc10a65a2c84153f120ade3b1b2d8a607f6f880e8c0aa0cfae8bf11de"}
- id: conv_transpose_grad_input/layers/g33-c33to33-in79-k1-s2-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {x_shape: [1,33,79], strides: [2], groups: 33}
  inputs:
    dy: {shape: [1,33,157], formula: {seed: 6, low: -9, high: 9}}
    w: {shape: [33,1,1], formula: {seed: 7, low: -9, high: 9}}
  out: *o5
  expect: {shape: [1,33,79], digest: "415440c4b58fa6b5e8ea63e82462595f1224c14ee1c4fba5b6d32c2a9d9a75dc"}
- id: conv_transpose_grad_input/layers/c1to44-in1x140-k3x3-p1x1to1x0-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,1,1,140], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [1,44,1,141], formula: *f49, view: channels-last}
    w: {shape: [1,44,3,3], formula: *f48}
  out: *o1
  expect: {shape: [1,1,1,140], digest: "4923e6fade0eebed2bc5f36071053fba0f54e6846fa93834f84c00ddfd3ae332"}
- id: conv_transpose_grad_input/layers/n17-g2-c8to128-in1x1x1-k1x5x1-d6x3x6-p0x6x0-w-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [17,8,1,1,1], pads: [0,6,0,0,6,0], dilations: [6,3,6], groups: 2}
  inputs:
    dy: {shape: [17,128,1,1,1], formula: *f15}
    w: {shape: [8,64,1,5,1], formula: *f30, view: channels-last}
  expect: {shape: [17,8,1,1,1], digest: "6f48d43f9b933a53a33c246d1d01187ff7f01c52c185d15c20f74354eb8b2412"}
- id: conv_transpose_grad_input/layers/c47to79-in4x3-k1x1-s3x2-w-stepped-x-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,47,4,3], strides: [3,2]}
  inputs:
    dy: {shape: [1,79,10,5], formula: *f37}
    w: {shape: [47,79,1,1], formula: *f21, view: stepped}
  out: *o9
  expect: {shape: [1,47,4,3], digest: "2fbaa357d1470b7faac1be88f6c9df9d682ccd181c9bc301fb17b9161e519467"}
- id: conv_transpose_grad_input/layers/c47to47-in47-k2-s2-p1to0-w-channels-last-y-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,47,47], strides: [2], pads: [1,0]}
  inputs:
    dy: {shape: [1,47,93], formula: *f24, view: channel-slice}
    w: {shape: [47,47,2], formula: *f38, view: channels-last}
  expect: {shape: [1,47,47], digest: c885ca9fc33ecf89ec0304d368cc8e7f95ad36058fdb76ea69538ea4323f59dc}
- id: conv_transpose_grad_input/layers/n8-c32to32-in23-k1-w-padded-rows-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,32,23]}
  inputs:
    dy: {shape: [8,32,23], formula: *f38, view: channels-last}
    w: {shape: [32,32,1], formula: *f15, view: padded-rows}
  expect: {shape: [8,32,23], digest: "3b0908f74242c5d2d0ae00a13ce29f9c1513175e2cd600f123af8875d58c2a92"}
- id: conv_transpose_grad_input/layers/n8-g3-c12to96-in3x1-k3x3-s3x3-w-channels-last-x-channel-slice-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [8,12,3,1], strides: [3,3], groups: 3}
  inputs:
    dy: {shape: [8,96,9,3], formula: *f15}
    w: {shape: [12,32,3,3], formula: *f30, view: channels-last}
  out: *o6
  expect: {shape: [8,12,3,1], digest: "183df44349037da37507fe4bbee46ffc33c7a949dd49878b96472d57e17cf8d1"}
- id: conv_transpose_grad_input/layers/c76to1-in1x140-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,76,1,140], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,1,1,279], formula: *f1, view: channels-last}
    w: {shape: [76,1,3,3], formula: *f2, view: channels-last}
  out: *o5
  expect: {shape: [1,76,1,140], digest: "1ddcae085fdb1875b613165bea744bae29ee2e0dc2e783f7fbe55b8c288fd46a"}
- id: conv_transpose_grad_input/layers/g48-c48to144-in1x31-k1x1-s4x3-op0x2-w-channels-last-x-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [1,48,1,31], strides: [4,3], groups: 48, output_padding: [0,2]}
  inputs:
    dy: {shape: [1,144,1,93], formula: *f37}
    w: {shape: [48,3,1,1], formula: *f21, view: channels-last}
  out: *o5
  expect: {shape: [1,48,1,31], digest: "06b1c42514288a13a6bb4d670f565c83b6109656b45cd1f794a39b344835f31b"}
- id: conv_transpose_grad_input/layers/n8-c1to1-in1x26x20-k1x1x1-s3x3x2-w-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,1,1,26,20], strides: [3,3,2]}
  inputs:
    dy: {shape: [8,1,1,76,39], formula: *f15}
    w: {shape: [1,1,1,1,1], formula: *f30, view: transposed}
  expect: {shape: [8,1,1,26,20], digest: a7e57eb7f80bd9dfd2bb66c6788dcef58299f67b9c29eddf5dfa14fe01cd1da0}
- id: conv_transpose_grad_input/layers/n16-g8-c8to8-in4x4-k5x5-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [16,8,4,4], groups: 8}
  inputs:
    dy: {shape: [16,8,8,8], formula: *f15}
    w: {shape: [8,1,5,5], formula: *f30}
  out: *o5
  expect: {shape: [16,8,4,4], digest: b01b4897a9835e69574d73562c9db1cc42cab416e05bf596ebb56ed61a6db70e}
- id: conv_transpose_grad_input/layers/n8-c3to3-in1x160-k1x1-s1x2-op0x1-x-padded-rows-y-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,3,1,160], strides: [1,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [8,3,1,320], formula: *f2, view: stepped}
    w: {shape: [3,3,1,1], data: -5 -2 2 -1 -1 -4 -3 2 2}
  out: *o7
  expect: {shape: [8,3,1,160], digest: "42a0330c09546c8a991abddab0fbe1702f76c4ebc8f5a9e2d8f6a3741d8f54c7"}
- id: conv_transpose_grad_input/layers/g48-c48to96-in4x47-k1x4-p3x4to0x0-w-channel-slice-x-stepped-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [1,48,4,47], pads: [3,4,0,0], groups: 48}
  inputs:
    dy: {shape: [1,96,1,46], formula: *f15}
    w: {shape: [48,2,1,4], formula: *f30, view: channel-slice}
  out: *o4
  expect: {shape: [1,48,4,47], digest: "2b119c712565fb568ae03c0b58bfd20882e83707975ee30217c3a0f73f9de21f"}
- id: conv_transpose_grad_input/layers/n16-g16-c16to32-in1-k7-d6-p6-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {x_shape: [16,16,1], pads: [6,6], dilations: [6], groups: 16}
  inputs:
    dy: {shape: [16,32,25], formula: *f1, view: channels-last}
    w: {shape: [16,2,7], formula: *f2, view: channels-last}
  out: *o2
  expect: {shape: [16,16,1], digest: "5b2665a2c5a33a92be3d6727fdce41248a7e96b79c761c8414fb019ad719f2c6"}
- id: conv_transpose_grad_input/layers/n8-g2-c2to2-in1x8x1-k4x4x4-p1x1x1to0x2x0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {x_shape: [8,2,1,8,1], pads: [1,1,1,0,2,0], groups: 2}
  inputs:
    dy: {shape: [8,2,3,8,3], formula: *f26, view: channels-last}
    w: {shape: [2,1,4,4,4], formula: *f32, view: channels-last}
  out: *o5
  expect: {shape: [8,2,1,8,1], digest: "93e664072d50fee503a58bd558eedce3c1a12ebfd47a36f315bf0354ea4571a9"}
- id: conv_transpose_grad_input/layers/g16-c16to32-in13x13-k1x1-y-channel-slice
  clauses: *c7
  dtypes: [float64]
  attrs: {x_shape: [1,16,13,13], groups: 16}
  inputs:
    dy: {shape: [1,32,13,13], formula: *f31, view: channel-slice}
    w:
      shape: [16,2,1,1]
      data: |
        9 9 9 9 -9 7 -5 -7 -3 3 -9 -1 9 3 -6 -5 -8 -6 -9 -9 6 4 8 -1 -1 6 9 -3 -4 4 -5 -7
  expect: {shape: [1,16,13,13], digest: "2905facd9ea91085de65f6c350109aa62884233997fab0dedc1b7a20598a927c"}
- id: conv_transpose_grad_input/layers/n8-c4to32-in8x1-k3x3-p1x1-x-channel-slice-y-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [8,4,8,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,32,8,1], formula: *f26, view: channel-slice}
    w: {shape: [4,32,3,3], formula: *f33}
  out: *o6
  expect: {shape: [8,4,8,1], digest: ba85bd592c5c92e716dbd2506549e6e83e3ff61048f1585bd769df4c6a16a241}
- id: conv_transpose_grad_input/layers/c16to16-in32x32-k1x1-s2x2-w-channels-last-y-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,16,32,32], strides: [2,2]}
  inputs:
    dy: {shape: [1,16,63,63], formula: *f37, view: channel-slice}
    w: {shape: [16,16,1,1], formula: *f21, view: channels-last}
  expect: {shape: [1,16,32,32], digest: "9d60087256b68c07b9b905ff5ba51e83ad7af57b763afdab40eae5b3448309c6"}
- id: conv_transpose_grad_input/layers/g144-c144to144-in24x1-k3x3-s3x3-p4x4to3x0-op2x2-x-stepped-y-channels-last
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {x_shape: [1,144,24,1], strides: [3,3], pads: [4,4,3,0], groups: 144, output_padding: [2,2]}
  inputs:
    dy: {shape: [1,144,67,1], formula: *f10, view: channels-last}
    w: {shape: [144,1,3,3], formula: *f6}
  out: *o4
  expect: {shape: [1,144,24,1], digest: "0a182a88ffcf20dcc892515a01db9af1a707814b982b9c21e1d9b3b4b203ceef"}
- id: conv_transpose_grad_input/layers/n3-c32to3-in8x8-k3x3-s2x2-p1x1-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {x_shape: [3,32,8,8], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [3,3,15,15], formula: *f41}
    w: {shape: [32,3,3,3], formula: *f15}
  expect: {shape: [3,32,8,8], digest: b565bb687077ac0e2d699f40ea284bc4c1740e56a1d17d6d257b64ef84063961}
- id: conv_transpose_grad_input/layers/c4to64-in1x134-k1x7-s2x2-p0x3-op0x1-w-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,4,1,134], strides: [2,2], pads: [0,3,0,3], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,64,1,268], formula: *f34}
    w: {shape: [4,64,1,7], formula: *f26, view: channels-last}
  expect: {shape: [1,4,1,134], digest: bbfa6fe59ae7c630aaa65e6a2c8252e936ce2f972badf3c82adf1d36b148433f}
- id: conv_transpose_grad_input/layers/g33-c33to33-in4x4-k7x7-s2x2-w-stepped-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {x_shape: [1,33,4,4], strides: [2,2], groups: 33}
  inputs:
    dy: {shape: [1,33,13,13], formula: *f32}
    w: {shape: [33,1,7,7], formula: *f21, view: stepped}
  out: *o5
  expect: {shape: [1,33,4,4], digest: b3099a2c0341b8ab51846b3a11466bda1543571bd5ef908b3c4502f02e588592}
- id: conv_transpose_grad_input/layers/g2-c90to8-in2x76-k2x2-s2x2-op0x1
  clauses: *c14
  dtypes: [bfloat16]
  attrs: {x_shape: [1,90,2,76], strides: [2,2], groups: 2, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,8,4,153], formula: *f9}
    w: {shape: [90,4,2,2], formula: *f10}
  expect: {shape: [1,90,2,76], digest: "92b4dc312cc9a74d8dba9226ca76bd3bd6705862d8da9c6c2c9880f8f358a41f"}
- id: conv_transpose_grad_input/layers/n16-c1to64-in4-k7-s2-p3-op1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [16,1,4], strides: [2], pads: [3,3], output_padding: [1]}
  inputs:
    dy: {shape: [16,64,8], formula: *f45, view: channels-last}
    w: {shape: [1,64,7], formula: *f49, view: channels-last}
  out: *o5
  expect: {shape: [16,1,4], digest: "0643025efe6d7afc29b32101a680eecaf2f0ee69e49c3440a5b0c67d5a204c02"}
- id: conv_transpose_grad_input/layers/c8to32-in62x1-k5x5
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,8,62,1]}
  inputs:
    dy: {shape: [1,32,66,5], formula: *f18}
    w: {shape: [8,32,5,5], formula: *f27}
  expect: {shape: [1,8,62,1], digest: "8c1d3988a952e04c39f518eba1aa1355c7f99ef7c5c1ea6cc495de71f0d1f659"}
- id: conv_transpose_grad_input/layers/n16-c64to1-in1x16-k3x3-p1x1-w-channel-slice-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [16,64,1,16], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,1,1,16], formula: *f7}
    w: {shape: [64,1,3,3], formula: *f29, view: channel-slice}
  out: *o5
  expect: {shape: [16,64,1,16], digest: c9d109eef604835360d1cf202273dd4b8eb11732b63578cdf5ef92797c37d211}
- id: conv_transpose_grad_input/layers/c3to1-in17x45-k7x7-s4x2-p3x3-x-offset
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,3,17,45], strides: [4,2], pads: [3,3,3,3]}
  inputs:
    dy: {shape: [1,1,65,89], formula: *f32}
    w: {shape: [3,1,7,7], formula: *f21}
  out: *o12
  expect: {shape: [1,3,17,45], digest: d2f366c63fa55702f77dc6e2ee9a4340c5a650556f22d71a709f5d4b9ba2ae38}
- id: conv_transpose_grad_input/layers/g2-c6to2-in9x1x64-k3x3x3-p2x0x1to1x1x4-w-channels-last-x-stepped-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {x_shape: [1,6,9,1,64], pads: [2,0,1,1,1,4], groups: 2}
  inputs:
    dy: {shape: [1,2,8,2,61], formula: *f41}
    w: {shape: [6,1,3,3,3], formula: *f15, view: channels-last}
  out: *o4
  expect: {shape: [1,6,9,1,64], digest: "0525cacb5a10ad716d006258e339bd87514f96327fed7e8b28cc20c6ddb12bf4"}
- id: conv_transpose_grad_input/layers/g8-c8to8-in9x64-k9x1-s2x2-d2x2-op0x1-x-padded-rows
  clauses: *c13
  dtypes: [float16]
  attrs: {x_shape: [1,8,9,64], strides: [2,2], dilations: [2,2], groups: 8, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,8,33,128], formula: *f9}
    w: {shape: [8,1,9,1], formula: *f10}
  out: *o11
  expect: {shape: [1,8,9,64], digest: "6dd863e210733a5c53d98f5e06679f9cfb123f3841333130ec5640ee795088e6"}
- id: conv_transpose_grad_input/layers/c64to3-in20x29-k1x1-s4x4-w-offset-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,64,20,29], strides: [4,4]}
  inputs:
    dy: {shape: [1,3,77,113], formula: *f10}
    w: {shape: [64,3,1,1], formula: *f6, view: offset}
  out: *o5
  expect: {shape: [1,64,20,29], digest: c0f07ec8e20689e704616ee37aea8b595cbd9cff6711c312f42b269128e0f452}
- id: conv_transpose_grad_input/layers/n8-c1to4-in9x8x8-k1x1x1-w-stepped-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [8,1,9,8,8]}
  inputs:
    dy: {shape: [8,4,9,8,8], formula: *f7}
    w: {shape: [1,4,1,1,1], data: 2 -3 -4 -1, view: stepped}
  out: *o5
  expect: {shape: [8,1,9,8,8], digest: "2ecf498249bb12fb14dffb5b5a6f39dcbe582901836cafc1344417e728473558"}
- id: conv_transpose_grad_input/layers/n8-g2-c6to8-in2x80-k1x1-s2x2-op0x1-x-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {x_shape: [8,6,2,80], strides: [2,2], groups: 2, output_padding: [0,1]}
  inputs:
    dy: {shape: [8,8,3,160], formula: *f9}
    w: {shape: [6,4,1,1], data: 2 -5 3 -2 -1 -2 -4 5 3 4 5 3 3 5 2 2 -5 3 -3 5 -1 -4 -2 5}
  out: *o5
  expect: {shape: [8,6,2,80], digest: "1ad240bf7b4dc8a6df95469ba1815a7a2028daabc7ef98d291557a33db15fabf"}
- id: conv_transpose_grad_input/layers/n16-c32to79-in3-k3-d2-p1to2-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,32,3], pads: [1,2], dilations: [2]}
  inputs:
    dy: {shape: [16,79,4], formula: *f38}
    w: {shape: [32,79,3], formula: *f15}
  out: *o5
  expect: {shape: [16,32,3], digest: cc3ba8e05dee9bc17303d38145e6af2c2ac5a025b3f6bc3795c8642fb9327321}
- id: conv_transpose_grad_input/layers/n16-g9-c9to9-in1x13-k5x5-s2x5-p2x2-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {x_shape: [16,9,1,13], strides: [2,5], pads: [2,2,2,2], groups: 9}
  inputs:
    dy: {shape: [16,9,1,61], formula: *f34}
    w: {shape: [9,1,5,5], formula: *f26}
  expect: {shape: [16,9,1,13], digest: "9fc8ed271c2877c3879eb80a758e92640f02c287ea56ea76c04e84df17aa71a4"}
- id: conv_transpose_grad_input/layers/g16-c16to16-in14x37-k3x3-s1x2-p3x2to0x2-w-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,14,37], strides: [1,2], pads: [3,2,0,2], groups: 16}
  inputs:
    dy: {shape: [1,16,13,71], formula: *f11}
    w: {shape: [16,1,3,3], formula: *f7, view: channels-last}
  expect: {shape: [1,16,14,37], digest: "874d21b30f554b2ee45908dba81f058d492a2b21308a681fef5c5b3be33d62e0"}
- id: conv_transpose_grad_input/layers/c23to8-in17x32-k2x2-d2x2-p1x1-op0x1-y-padded-rows-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,23,17,32], pads: [1,1,1,1], dilations: [2,2], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,8,17,33], formula: *f24, view: padded-rows}
    w: {shape: [23,8,2,2], formula: *f41}
  expect: {shape: [1,23,17,32], digest: "698fbf591196df1ed82ba446485fdb894a73bf112f667020b6b7d287f56ce065"}
- id: conv_transpose_grad_input/layers/n3-c3to1-in6x96-k5x5-s2x2-p0x1to0x2-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {x_shape: [3,3,6,96], strides: [2,2], pads: [0,1,0,2]}
  inputs:
    dy: {shape: [3,1,15,192], formula: *f15}
    w: {shape: [3,1,5,5], formula: *f34}
  expect: {shape: [3,3,6,96], digest: "60766d44ab98e38e722a066b6132cd9fe2f73ec49b761198c493a1c39f4eb283"}
- id: conv_transpose_grad_input/layers/c4to44-in68x4-k1x3-p2x4to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,4,68,4], pads: [2,4,1,1]}
  inputs:
    dy: {shape: [1,44,65,1], formula: *f42, view: channels-last}
    w: {shape: [4,44,1,3], formula: *f5, view: channels-last}
  out: *o5
  expect: {shape: [1,4,68,4], digest: "140fe48c187f1d6c21f0f92fa4c03a4484b0f8c66adf41ee76f81b15f76b527e"}
- id: conv_transpose_grad_input/layers/n16-c144to4-in1x1-k3x3-s2x2-w-padded-rows-y-channel-slice-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,144,1,1], strides: [2,2]}
  inputs:
    dy: {shape: [16,4,3,3], formula: *f21, view: channel-slice}
    w: {shape: [144,4,3,3], formula: *f43, view: padded-rows}
  out: *o1
  expect: {shape: [16,144,1,1], digest: dc447f2c34ea97a7b21bb83d1e10c95d9d9e03f9faa7a2969b5c8f2b7798565b}
- id: conv_transpose_grad_input/layers/n3-c96to1-in1x32-k3x4-d3x2-p1x1to2x1-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,96,1,32], pads: [1,1,2,1], dilations: [3,2]}
  inputs:
    dy: {shape: [3,1,4,36], formula: *f2, view: channels-last}
    w: {shape: [96,1,3,4], formula: *f11}
  expect: {shape: [3,96,1,32], digest: "0c27ac9fd9c3348b27d7d1ebd9580b409ffe174d1066cc81261c888d222be269"}
- id: conv_transpose_grad_input/layers/n8-g8-c64to8-in17x1-k3x3-s4x4-d2x2-p2x2-op0x2
  clauses: *c14
  dtypes: [bfloat16]
  attrs: {x_shape: [8,64,17,1], strides: [4,4], pads: [2,2,2,2], dilations: [2,2], groups: 8, output_padding: [0,2]}
  inputs:
    dy: {shape: [8,8,65,3], formula: *f9}
    w: {shape: [64,1,3,3], formula: *f10}
  expect: {shape: [8,64,17,1], digest: "79434693a320e94534f71753d17740f84f588be8af875150870ce0eea91184dd"}
- id: conv_transpose_grad_input/layers/n3-g16-c16to16-in1x32-k7x7-s1x2-p3x3-op0x1-y-padded-rows
  clauses: *c13
  dtypes: [float16]
  attrs: {x_shape: [3,16,1,32], strides: [1,2], pads: [3,3,3,3], groups: 16, output_padding: [0,1]}
  inputs:
    dy: {shape: [3,16,1,64], formula: *f25, view: padded-rows}
    w: {shape: [16,1,7,7], formula: *f15}
  out: *o1
  expect: {shape: [3,16,1,32], digest: "9ee801bd64b68c8c2b9124f91602988f6860c370536eb4a18a17aadcd1cbec71"}
- id: conv_transpose_grad_input/layers/c3to1-in32x32-k4x4-s4x4-w-channel-slice-x-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,3,32,32], strides: [4,4]}
  inputs:
    dy: {shape: [1,1,128,128], formula: *f36}
    w: {shape: [3,1,4,4], formula: *f24, view: channel-slice}
  out: *o5
  expect: {shape: [1,3,32,32], digest: "74f1d647f4527bf0200bd3a960dc42b4604ca45b2aebf31d1025de9e626c941f"}
- id: conv_transpose_grad_input/layers/c80to64-in5x1-k1x3-s2x3-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,80,5,1], strides: [2,3]}
  inputs:
    dy: {shape: [1,64,9,3], formula: *f26, view: channels-last}
    w: {shape: [80,64,1,3], formula: *f33}
  out: *o1
  expect: {shape: [1,80,5,1], digest: a45924bf6d8cece32a3a972cd4f300a3a17fc57aadf28c9cdbae11e6f21f3c0d}
- id: conv_transpose_grad_input/layers/n16-g3-c129to12-in2x1-k3x3-s4x4-p1x1-op3x3-x-channels-last-y-stepped-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {x_shape: [16,129,2,1], strides: [4,4], pads: [1,1,1,1], groups: 3, output_padding: [3,3]}
  inputs:
    dy: {shape: [16,12,8,4], formula: *f41, view: stepped}
    w: {shape: [129,4,3,3], formula: *f15}
  out: *o5
  expect: {shape: [16,129,2,1], digest: "8da77f9a601b19b34547a172224c7b9e129571e487d1a2913add8dd38d0d4d96"}
- id: conv_transpose_grad_input/layers/n8-c96to80-in1x1-k1x1-s3x3-op2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [8,96,1,1], strides: [3,3], output_padding: [2,2]}
  inputs:
    dy: {shape: [8,80,3,3], formula: *f32, view: channels-last}
    w: {shape: [96,80,1,1], formula: *f21, view: channels-last}
  out: *o5
  expect: {shape: [8,96,1,1], digest: "22ad42cdb763c238c22af4836c9180bf23447bdb69c935845557326f316dea54"}
- id: conv_transpose_grad_input/layers/c1to4-in1x3x173-k2x3x4-p0x1x1-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,1,1,3,173], pads: [0,1,1,0,1,1]}
  inputs:
    dy: {shape: [1,4,2,3,174], formula: *f26, view: channels-last}
    w: {shape: [1,4,2,3,4], formula: *f33}
  out: *o2
  expect: {shape: [1,1,1,3,173], digest: d4e02bc4343c915d10582fac8e600de8bc00121357269ef4a75f70ce8a4a80a7}
- id: conv_transpose_grad_input/layers/n3-c143to4-in4x4-k5x5
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [3,143,4,4]}
  inputs:
    dy: {shape: [3,4,8,8], formula: *f46}
    w: {shape: [143,4,5,5], formula: *f42}
  out: *o1
  expect: {shape: [3,143,4,4], digest: "0fc9e04019d7f8ebc23f29515bb34da4e3597b740586155f4c8e604e59ee00ab"}
- id: conv_transpose_grad_input/layers/c64to1-in8x24-k7x3-d4x4-w-transposed-x-padded-rows-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,64,8,24], dilations: [4,4]}
  inputs:
    dy: {shape: [1,1,32,32], formula: *f21}
    w: {shape: [64,1,7,3], formula: *f39, view: transposed}
  out: *o7
  expect: {shape: [1,64,8,24], digest: "981ae585ec218adc04e30949806ae8f3443bdbb83e20c6cc1f82c46c7da15b1a"}
- id: conv_transpose_grad_input/layers/c3to8-in16x39-k3x3-s2x2-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {x_shape: [1,3,16,39], strides: [2,2]}
  inputs:
    dy: {shape: [1,8,33,79], formula: *f44}
    w: {shape: [3,8,3,3], formula: *f24}
  expect: {shape: [1,3,16,39], digest: "3b71ccecec30c85da1367f7b4933279e530434b5ddbb00ff7ffd84771352dfad"}
- id: conv_transpose_grad_input/layers/c1to4-in22x22-k3x3-s4x4-d2x2-p6x6-w-channels-last-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,1,22,22], strides: [4,4], pads: [6,6,6,6], dilations: [2,2]}
  inputs:
    dy: {shape: [1,4,77,77], formula: *f15, view: channels-last}
    w: {shape: [1,4,3,3], formula: *f16, view: channels-last}
  out: *o5
  expect: {shape: [1,1,22,22], digest: "08c060cd6072ecd0a117c9bd0ee1f7043aff4d44cc797a57961b17986483a11c"}
- id: conv_transpose_grad_input/layers/n16-c1to4-in2x43-k4x1-s3x2-p2x3to3x3-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [16,1,2,43], strides: [3,2], pads: [2,3,3,3]}
  inputs:
    dy: {shape: [16,4,2,79], formula: *f9, view: channels-last}
    w: {shape: [1,4,4,1], data: -4 -5 -4 2 5 -2 4 4 -1 3 4 -2 -1 -3 -2 -5, view: channels-last}
  out: *o6
  expect: {shape: [16,1,2,43], digest: a716da3a3996688cf8fd036b9960176be90cb2176350a771d3bad94f6ab216c2}
- id: conv_transpose_grad_input/layers/g2-c58to94-in1x133-k1x1-s2x2-w-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {x_shape: [1,58,1,133], strides: [2,2], groups: 2}
  inputs:
    dy: {shape: [1,94,1,265], formula: *f32}
    w: {shape: [58,47,1,1], formula: *f21, view: channel-slice}
  out: *o1
  expect: {shape: [1,58,1,133], digest: b41132461e6ca40a75fa5a7bc47732751597cccb521bb0fbc1e1b08f95609b83}
- id: conv_transpose_grad_input/layers/n16-g2-c128to64-in1x4-k1x1-s1x4-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {x_shape: [16,128,1,4], strides: [1,4], groups: 2}
  inputs:
    dy: {shape: [16,64,1,13], formula: *f32}
    w: {shape: [128,32,1,1], formula: *f21, view: channels-last}
  expect: {shape: [16,128,1,4], digest: "6eb3f550b3139b42b082b01050bdd15fff350bf9a1a9b9e3c5467acc24031bdc"}
- id: conv_transpose_grad_input/layers/n3-c1to20-in3x35x5-k1x1x1-p1x1x0to1x1x1-x-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,1,3,35,5], pads: [1,1,0,1,1,1]}
  inputs:
    dy: {shape: [3,20,1,33,4], formula: *f37}
    w: {shape: [1,20,1,1,1], formula: *f21}
  out: *o4
  expect: {shape: [3,1,3,35,5], digest: "17fe9ccc9cdafc5d9e5da6f628828400f58ccba84c8ecac04de58ba9762f409b"}
- id: conv_transpose_grad_input/layers/c39to37-in1x32-k1x9-s3x2-p0x4-op0x1-y-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,39,1,32], strides: [3,2], pads: [0,4,0,4], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,37,1,64], formula: *f38, view: padded-rows}
    w: {shape: [39,37,1,9], formula: *f15}
  expect: {shape: [1,39,1,32], digest: "2747058af6f2885e79c06c5f8a70be6d8871f80c8b361c403630d80a55603fe6"}
- id: conv_transpose_grad_input/layers/n8-g2-c64to2-in32-k3-s4-p1-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {x_shape: [8,64,32], strides: [4], pads: [1,1], groups: 2}
  inputs:
    dy: {shape: [8,2,125], formula: *f34}
    w: {shape: [64,1,3], formula: *f26}
  expect: {shape: [8,64,32], digest: "853c2de792c692c963022399e7ac75d1a8b5abd3cba7a3e45a1103ac321305f3"}
- id: conv_transpose_grad_input/layers/c3to39-in1x32-k3x3-s3x3-op1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [1,3,1,32], strides: [3,3], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,39,4,97], formula: *f45, view: channels-last}
    w: {shape: [3,39,3,3], formula: *f49, view: channels-last}
  out: *o2
  expect: {shape: [1,3,1,32], digest: "753cd2d1448db6e59364a9cf322a2ab7acd1f7bb056792994909d1e7cde27005"}
- id: conv_transpose_grad_input/layers/n8-c8to1-in5x31-k3x3-p0x1to0x0-w-channels-last-x-channels-last-y-offset
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [8,8,5,31], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [8,1,7,32], formula: *f10, view: offset}
    w: {shape: [8,1,3,3], formula: *f6, view: channels-last}
  out: *o5
  expect: {shape: [8,8,5,31], digest: "84d87f4e762e9b17b1e6eaf83898a7803f85f1b56d6dad2d9eee1d6545e7d88d"}
- id: conv_transpose_grad_input/layers/n3-c32to32-in31-k8-d2-w-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [3,32,31], dilations: [2]}
  inputs:
    dy: {shape: [3,32,45], formula: *f4, view: channels-last}
    w: {shape: [32,32,8], formula: *f12, view: channels-last}
  expect: {shape: [3,32,31], digest: "15d7adde883f59cceeaad498df03bfbdc6bad3eea808dd25b6a145ebfb55c368"}
- id: conv_transpose_grad_input/layers/g48-c48to48-in1x1x44-k1x11x1-d2x4x2-p0x20x0-op0x1x1-x-padded-rows
  clauses: *c13
  dtypes: [float16]
  attrs: {x_shape: [1,48,1,1,44], pads: [0,20,0,0,20,0], dilations: [2,4,2], groups: 48, output_padding: [0,1,1]}
  inputs:
    dy: {shape: [1,48,1,2,45], formula: *f10}
    w: {shape: [48,1,1,11,1], formula: *f6}
  out: *o7
  expect: {shape: [1,48,1,1,44], digest: "8fc88f32c20d5f4b1b13fece7f4d547ae1c1f2e6b81b1f96d2a624ad459885a0"}
- id: conv_transpose_grad_input/layers/n16-c192to64-in1x1-k1x1-w-channels-last-x-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [16,192,1,1]}
  inputs:
    dy: {shape: [16,64,1,1], formula: *f21}
    w: {shape: [192,64,1,1], formula: *f22, view: channels-last}
  out: *o4
  expect: {shape: [16,192,1,1], digest: d939cc5951cf2758056083b990dc4368da936e04bb25d2bd69826afd42a8d8cb}
- id: conv_transpose_grad_input/layers/n8-c4to4-in14x14-k3x3-p1x1-w-offset-x-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [8,4,14,14], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [8,4,14,14], formula: *f24}
    w: {shape: [4,4,3,3], formula: *f25, view: offset}
  out: *o4
  expect: {shape: [8,4,14,14], digest: "474dce47e85be9cd20924a49217ef86bea627a426b0e52617259ba5dd3bca55e"}
- id: conv_transpose_grad_input/layers/g2-c64to74-in5x29-k1x1-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [1,64,5,29], groups: 2}
  inputs:
    dy: {shape: [1,74,5,29], formula: *f38}
    w: {shape: [64,37,1,1], formula: *f15}
  out: *o5
  expect: {shape: [1,64,5,29], digest: "7cfbd9094c13eae03c9ca6773626d041ed44fa1c51444294b9d65399062d9576"}
- id: conv_transpose_grad_input/layers/n3-g2-c2to2-in2x261-k1x11-s2x1-p0x0to0x1-x-transposed-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [3,2,2,261], strides: [2,1], pads: [0,0,0,1], groups: 2}
  inputs:
    dy: {shape: [3,2,3,270], formula: *f36}
    w: {shape: [2,1,1,11], formula: *f24}
  out: *o8
  expect: {shape: [3,2,2,261], digest: a9c0bee8a6af414a5b5e5afa069fbfab45e530d24205932d026442275cb334aa}
- id: conv_transpose_grad_input/layers/n8-c64to1-in1x17x1-k3x3x3-s4x4x4-op0x1x0-x-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [8,64,1,17,1], strides: [4,4,4], output_padding: [0,1,0]}
  inputs:
    dy: {shape: [8,1,3,68,3], formula: *f24}
    w: {shape: [64,1,3,3,3], formula: *f25}
  out: *o5
  expect: {shape: [8,64,1,17,1], digest: "91076990a0b67363cc4eb6341df67de60021f453feb0aa19166d8506a6c88b94"}
- id: conv_transpose_grad_input/layers/n9-c41to160-in1x1-k1x1-s3x3-w-offset
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [9,41,1,1], strides: [3,3]}
  inputs:
    dy: {shape: [9,160,1,1], formula: *f13}
    w: {shape: [41,160,1,1], formula: *f14, view: offset}
  expect: {shape: [9,41,1,1], digest: "961f6eb64db1de0607c076baeed7caf0c32105b95120833c0ae42b00ca62ffc6"}
- id: conv_transpose_grad_input/layers/n3-c45to20-in1x47-k2x2-s2x2-x-channel-slice
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [3,45,1,47], strides: [2,2]}
  inputs:
    dy: {shape: [3,20,2,94], formula: *f32}
    w: {shape: [45,20,2,2], formula: *f21}
  out: *o6
  expect: {shape: [3,45,1,47], digest: "7d4b660216bb12dae898ccf0d8066f406d464f48386d65a76c643458ce63ce0a"}
- id: conv_transpose_grad_input/layers/n8-c1to1-in7x77-k3x9-w-channels-last-y-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [8,1,7,77]}
  inputs:
    dy: {shape: [8,1,9,85], formula: *f30, view: transposed}
    w: {shape: [1,1,3,9], formula: *f26, view: channels-last}
  expect: {shape: [8,1,7,77], digest: c71e5d97b8713baba0e0102d790cf16c0b49f808d2dffe95298265cd8863d140}
- id: conv_transpose_grad_input/layers/g129-c129to129-in1x4-k3x3-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [1,129,1,4], strides: [2,2], groups: 129}
  inputs:
    dy: {shape: [1,129,3,9], formula: *f15, view: channels-last}
    w: {shape: [129,1,3,3], formula: *f30, view: channels-last}
  out: *o5
  expect: {shape: [1,129,1,4], digest: "6fe11609db485c1a7140f79fe714f352e1e32a6c0ed8d13f44dfe0b1b5863674"}
- id: conv_transpose_grad_input/layers/n3-c80to48-in32-k1-p0to1-w-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [3,80,32], pads: [0,1]}
  inputs:
    dy: {shape: [3,48,31], formula: *f32}
    w: {shape: [80,48,1], formula: *f21, view: stepped}
  expect: {shape: [3,80,32], digest: "13ed92ff65dd16165469327d5bd42c26ab15f28b72dfaf45a0fefdad3707ec78"}
- id: conv_transpose_grad_input/layers/n17-g2-c64to94-in1x1x2-k1x1x1-s2x2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {x_shape: [17,64,1,1,2], strides: [2,2,2], groups: 2}
  inputs:
    dy: {shape: [17,94,1,1,3], formula: *f21, view: channels-last}
    w: {shape: [64,47,1,1,1], formula: *f39, view: channels-last}
  out: *o5
  expect: {shape: [17,64,1,1,2], digest: d201da644b9b43ab08f66496c2d537cc397107aa941faf5a7c7199e52bc99f04}
- id: conv_transpose_grad_input/layers/c29to31-in3x3-k4x4-s3x3-d3x3-p4x4-y-stepped
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,29,3,3], strides: [3,3], pads: [4,4,4,4], dilations: [3,3]}
  inputs:
    dy: {shape: [1,31,8,8], formula: *f19, view: stepped}
    w: {shape: [29,31,4,4], formula: *f20}
  expect: {shape: [1,29,3,3], digest: "1a384a3ba1f719f7a85a3196e02b7023fc1daa3a3e54836cccf9f71965a8a5d9"}
- id: conv_transpose_grad_input/layers/c64to1-in1x3x45-k3x3x3-s3x3x3-p0x1x0to0x0x0-y-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,1,3,45], strides: [3,3,3], pads: [0,1,0,0,0,0]}
  inputs:
    dy: {shape: [1,1,3,8,135], formula: *f23, view: transposed}
    w: {shape: [64,1,3,3,3], formula: *f24}
  expect: {shape: [1,64,1,3,45], digest: b6133f192005c964409e71353208e2760b19254809126e6ef3cf25ac97095f63}
- id: conv_transpose_grad_input/layers/n16-c47to29-in1x1-k3x3-d2x2-p1x1to2x2-op1x1-w-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [16,47,1,1], pads: [1,1,2,2], dilations: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [16,29,3,3], formula: *f26, view: channels-last}
    w: {shape: [47,29,3,3], formula: *f37, view: channels-last}
  out: *o1
  expect: {shape: [16,47,1,1], digest: "2e9549c6e8d47e256136f2922aec2bf3f66c4ab291ed418e999ee2619f0659e1"}
- id: conv_transpose_grad_input/layers/n8-c79to32-in1x3-k2x2-d2x2-p1x1-op1x1-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [8,79,1,3], pads: [1,1,1,1], dilations: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [8,32,2,4], formula: *f37, view: channels-last}
    w: {shape: [79,32,2,2], formula: *f21}
  out: *o5
  expect: {shape: [8,79,1,3], digest: "19d2cf065efbe87a2ad9ed8c107e1c3fc5d793f236d9440aa28772663ab2dbb3"}
- id: conv_transpose_grad_input/layers/n16-c4to3-in1x64-k1x1-s4x4-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [16,4,1,64], strides: [4,4]}
  inputs:
    dy: {shape: [16,3,1,253], formula: *f21, view: channels-last}
    w: {shape: [4,3,1,1], formula: *f39, view: channels-last}
  out: *o2
  expect: {shape: [16,4,1,64], digest: "187c11d1b07f1628664df303c68904f86cd5571e59beda53bc288963278c7bb1"}
- id: conv_transpose_grad_input/layers/c1to1-in23x47-k1x1-s3x2-x-transposed-y-offset-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,1,23,47], strides: [3,2]}
  inputs:
    dy: {shape: [1,1,67,93], formula: *f15, view: offset}
    w: {shape: [1,1,1,1], formula: *f34}
  out: *o3
  expect: {shape: [1,1,23,47], digest: "38925c05bf21def70c794d5c581fb2928faac00a149d55cf32c676cbcb3504e0"}
- id: conv_transpose_grad_input/layers/g8-c8to8-in4x64-k3x3-s3x3-p3x0to1x2-op1x1-x-offset-y-channel-slice-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [1,8,4,64], strides: [3,3], pads: [3,0,1,2], groups: 8, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,8,9,191], formula: *f37, view: channel-slice}
    w: {shape: [8,1,3,3], formula: *f21}
  out: *o12
  expect: {shape: [1,8,4,64], digest: "8714f13bc306a7fd9b37eeb7e38d1723cb36f7793895a532dcc47070085e7ef1"}
- id: conv_transpose_grad_input/layers/g3-c135to12-in22x1-k3x3-s3x3-op1x1-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {x_shape: [1,135,22,1], strides: [3,3], groups: 3, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,12,67,4], formula: *f24}
    w: {shape: [135,4,3,3], formula: *f38}
  expect: {shape: [1,135,22,1], digest: b9add321220edd4ac87bf216281a65bb8c23e99f4bd170e46fcf0286d2d5f74d}
- id: conv_transpose_grad_input/layers/c160to69-in1x8x1-k1x1x1-w-transposed-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,160,1,8,1]}
  inputs:
    dy: {shape: [1,69,1,8,1], formula: *f26}
    w: {shape: [160,69,1,1,1], formula: *f33, view: transposed}
  out: *o2
  expect: {shape: [1,160,1,8,1], digest: "6fc37226254247013e8f98e680934ec5a0283bf71ca60cbe0bf714ad6e19ad4b"}
- id: conv_transpose_grad_input/layers/c64to32-in8x8-k1x5-s2x2-p0x2-y-transposed
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,64,8,8], strides: [2,2], pads: [0,2,0,2]}
  inputs:
    dy: {shape: [1,32,15,15], formula: *f13, view: transposed}
    w: {shape: [64,32,1,5], formula: *f14}
  expect: {shape: [1,64,8,8], digest: "7b1cffa68ead814c8cd1b8785119eee2ec0daf3484552e73cad84086543d1103"}
- id: conv_transpose_grad_input/layers/c1to29-in32x32-k1x1-x-channels-last-y-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,1,32,32]}
  inputs:
    dy: {shape: [1,29,32,32], formula: *f24, view: transposed}
    w: {shape: [1,29,1,1], data: 1 3 2 -3 1 2 -2 -3 -2 1 -1 -3 1 -2 2 2 2 -1 1 3 -3 -3 3 -3 2 -1 -1 -1 -3}
  out: *o2
  expect: {shape: [1,1,32,32], digest: ecfff8d40bb69b72eb57a41200b7faa47fb70570949701d71fb686398489f921}
- id: conv_transpose_grad_input/layers/n8-c32to4-in17x1-k4x4-s4x4-w-stepped-x-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [8,32,17,1], strides: [4,4]}
  inputs:
    dy: {shape: [8,4,68,4], formula: *f24}
    w: {shape: [32,4,4,4], formula: *f25, view: stepped}
  out: *o7
  expect: {shape: [8,32,17,1], digest: ea6ed786459697e354865c844e73feab754346f894eca912cdf73db3cf112c16}
- id: conv_transpose_grad_input/layers/n16-c68to64-in4-k1-s4-op2-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {x_shape: [16,68,4], strides: [4], output_padding: [2]}
  inputs:
    dy: {shape: [16,64,15], formula: *f21}
    w: {shape: [68,64,1], formula: *f39}
  out: *o1
  expect: {shape: [16,68,4], digest: "8c62a7065d27bd3870321fc01534b057321f616a02e11cd0ed72c20b6f71a734"}
- id: conv_transpose_grad_input/layers/g2-c2to8-in14x14-k3x3-s3x3-op2x2-w-transposed-x-transposed
  clauses: *c13
  dtypes: [float16]
  attrs: {x_shape: [1,2,14,14], strides: [3,3], groups: 2, output_padding: [2,2]}
  inputs:
    dy: {shape: [1,8,44,44], formula: *f15}
    w: {shape: [2,4,3,3], formula: *f16, view: transposed}
  out: *o3
  expect: {shape: [1,2,14,14], digest: "493d463e61f66eca64bc1a7f24ff7b24c6c1728f90eaa5ca250e2cc08be857a4"}
- id: conv_transpose_grad_input/layers/n2-g2-c8to2-in2x17x26-k2x2x2-s2x4x1-p4x3x0to0x1x0-op1x3x0-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [2,8,2,17,26], strides: [2,4,1], pads: [4,3,0,0,1,0], groups: 2, output_padding: [1,3,0]}
  inputs:
    dy: {shape: [2,2,1,65,27], formula: *f24, view: channels-last}
    w: {shape: [8,1,2,2,2], formula: *f38}
  out: *o1
  expect: {shape: [2,8,2,17,26], digest: ecebdb3bb26de645d61eae8b1427a7256e98c03b1690ba213b9e0d1929dab6b0}
- id: conv_transpose_grad_input/layers/g16-c16to16-in34x4-k5x5-s2x2-p1x1to2x2-op0x1-w-channels-last-x-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [1,16,34,4], strides: [2,2], pads: [1,1,2,2], groups: 16, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,16,68,9], formula: *f26}
    w: {shape: [16,1,5,5], formula: *f37, view: channels-last}
  out: *o2
  expect: {shape: [1,16,34,4], digest: e69ada32dd76d592b0ef2c387c53637d3e856907ef242e47204ecc2b4e4b2c16}
- id: conv_transpose_grad_input/layers/n16-c32to64-in1x2-k1x4-s2x1-d2x2-p0x3-op1x1-w-stepped-x-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [16,32,1,2], strides: [2,1], pads: [0,3,0,3], dilations: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [16,64,2,3], formula: *f37}
    w: {shape: [32,64,1,4], formula: *f21, view: stepped}
  out: *o11
  expect: {shape: [16,32,1,2], digest: ecc1b8a1878d98e517c58794e5572600958a06346fcf4f4d70162c1c9c5e9182}
- id: conv_transpose_grad_input/layers/n16-c32to1-in1x32-k1x1-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {x_shape: [16,32,1,32]}
  inputs:
    dy: {shape: [16,1,1,32], formula: *f41}
    w: {shape: [32,1,1,1], formula: *f15}
  expect: {shape: [16,32,1,32], digest: de1a2ae0ff811fe2c4853d25785ffa044381fbefd3c56e6ca6d970576f834678}
- id: conv_transpose_grad_input/layers/n8-c128to3-in4x1-k7x3-s3x1-p3x1to2x0
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [8,128,4,1], strides: [3,1], pads: [3,1,2,0]}
  inputs:
    dy: {shape: [8,3,11,2], formula: *f23}
    w: {shape: [128,3,7,3], formula: *f24}
  expect: {shape: [8,128,4,1], digest: e536a26871c3e9ec115746dd7ad52298689f65173fabcaf7324ea74b8ca1509a}
- id: conv_transpose_grad_input/layers/c16to32-in3x21-k3x3-s3x1-d1x6-p1x1to0x1-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [1,16,3,21], strides: [3,1], pads: [1,1,0,1], dilations: [1,6]}
  inputs:
    dy: {shape: [1,32,8,31], formula: *f26, view: transposed}
    w: {shape: [16,32,3,3], formula: *f37, view: channels-last}
  out: *o5
  expect: {shape: [1,16,3,21], digest: ec8e0f13708dd0fdbfb118effdc98d0180aa2e8938672bcd068b6710975db21b}
- id: conv_transpose_grad_input/layers/n3-g2-c32to2-in15x15-k1x5-s2x2-p0x2-op1x1-w-padded-rows-y-padded-rows-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {x_shape: [3,32,15,15], strides: [2,2], pads: [0,2,0,2], groups: 2, output_padding: [1,1]}
  inputs:
    dy: {shape: [3,2,30,30], formula: *f41, view: padded-rows}
    w: {shape: [32,1,1,5], formula: *f15, view: padded-rows}
  expect: {shape: [3,32,15,15], digest: a8a5c40699635e5b34020c821d18ffd4562fb8f2bb6c38a95532f0df9305d871}
- id: conv_transpose_grad_input/layers/n16-g2-c6to2-in5x31-k2x2-p2x1to3x2-w-channel-slice-x-channels-last-y-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: {x_shape: [16,6,5,31], pads: [2,1,3,2], groups: 2}
  inputs:
    dy: {shape: [16,2,1,29], formula: *f8, view: transposed}
    w:
      shape: [6,1,2,2]
      data: |
        -3 5 1 -2 -2 4 4 -2 -5 2 -1 -1 2 3 -4 4 5 2 -3 -4 5 -3 -5 -3
      view: channel-slice
  out: *o5
  expect: {shape: [16,6,5,31], digest: "7e626a929ee91491ca8d8f269fe59afb0cc9a28081c432d85a69ce44b73ad734"}
- id: conv_transpose_grad_input/layers/g33-c33to33-in1x4x4-k5x5x5-s4x4x4-d2x2x2-p4x4x4
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {x_shape: [1,33,1,4,4], strides: [4,4,4], pads: [4,4,4,4,4,4], dilations: [2,2,2], groups: 33}
  inputs:
    dy: {shape: [1,33,1,13,13], formula: *f42}
    w: {shape: [33,1,5,5,5], formula: *f5}
  expect: {shape: [1,33,1,4,4], digest: "7dd76ddaa13c2d6834877491c3445464684d9550658c76eeb32e1f4be8df1807"}
- id: conv_transpose_grad_input/layers/n3-g2-c94to2-in4x2-k7x7-d2x4-p6x12-op1x3-x-channels-last-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {x_shape: [3,94,4,2], pads: [6,12,6,12], dilations: [2,4], groups: 2, output_padding: [1,3]}
  inputs:
    dy: {shape: [3,2,5,5], formula: *f21}
    w: {shape: [94,1,7,7], formula: *f39}
  out: *o5
  expect: {shape: [3,94,4,2], digest: b57dd18fc82cf8d8609ffe6e33bb04dbda472dc838237dbf6cfce1eb299fdc00}
- id: conv_transpose_grad_input/layers/g9-c9to18-in5x31-k2x2-s2x2-op0x1-w-transposed-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [1,9,5,31], strides: [2,2], groups: 9, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,18,10,63], formula: *f21, view: channels-last}
    w: {shape: [9,2,2,2], formula: *f43, view: transposed}
  out: *o1
  expect: {shape: [1,9,5,31], digest: cbf328bac842c3bcc5592b4a6994529c7269a10d247eb432e3329694a209abd5}
- id: conv_transpose_grad_input/layers/n8-g4-c116to32-in1x23-k1x1-s2x2-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [8,116,1,23], strides: [2,2], groups: 4}
  inputs:
    dy: {shape: [8,32,1,45], formula: *f26, view: channels-last}
    w: {shape: [116,8,1,1], formula: *f37}
  expect: {shape: [8,116,1,23], digest: "1678608b567fd28289ccaa72b7c4e45a2dc482933cd3f2ae6d89b68d4acaf4b7"}
- id: conv_transpose_grad_input/layers/c64to4-in38x4-k3x3-s2x2-p1x0to0x1-op0x1-x-stepped-y-stepped
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,38,4], strides: [2,2], pads: [1,0,0,1], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,4,76,9], formula: *f26, view: stepped}
    w: {shape: [64,4,3,3], formula: *f32}
  out: *o4
  expect: {shape: [1,64,38,4], digest: "8859e42d2b4083eca10ba84e7e7cad572cdbcce4ffc8184b62fc6d278f71dfeb"}
- id: conv_transpose_grad_input/layers/g8-c512to256-in4-k1-s4-op2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {x_shape: [1,512,4], strides: [4], groups: 8, output_padding: [2]}
  inputs:
    dy: {shape: [1,256,15], formula: *f36, view: channels-last}
    w: {shape: [512,32,1], formula: *f24, view: channels-last}
  out: *o5
  expect: {shape: [1,512,4], digest: "17feedefbb0d207305f8629b3abc3c588ff9de44ad3bc264f5de4588b1dbd979"}
- id: conv_transpose_grad_input/layers/g12-c12to12-in1x517-k1x1-s3x3-op1x0
  clauses: *c14
  dtypes: [float16]
  attrs: {x_shape: [1,12,1,517], strides: [3,3], groups: 12, output_padding: [1,0]}
  inputs:
    dy: {shape: [1,12,2,1549], formula: *f35}
    w: {shape: [12,1,1,1], data: -5 5 -3 -7 9 5 2 1 -5 -2 6 -1}
  out: *o1
  expect: {shape: [1,12,1,517], digest: d3482d9a87fb17c8f6d3388c65ede0e0b469b1f5aeadebcb736991b1a051d02f}
- id: conv_transpose_grad_input/layers/n3-c1to1-in36x47-k3x3-s2x2-d2x2-p0x1to0x2-op1x1-x-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [3,1,36,47], strides: [2,2], pads: [0,1,0,2], dilations: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [3,1,76,95], formula: *f10}
    w: {shape: [1,1,3,3], data: 5 -3 3 -5 5 -5 -2 1 -1}
  out: *o5
  expect: {shape: [3,1,36,47], digest: "92ab425169ba610f4498622734920a2835317ea7e2105958ce1fc9196145d98a"}
- id: conv_transpose_grad_input/layers/n3-g8-c512to32-in13-k3-s3-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {x_shape: [3,512,13], strides: [3], groups: 8}
  inputs:
    dy: {shape: [3,32,39], formula: *f2}
    w: {shape: [512,4,3], formula: *f11}
  out: *o5
  expect: {shape: [3,512,13], digest: adb43e6042181570602760a9aa9eea190cbdaa3678f8211c0dac151b88f170c9}
- id: conv_transpose_grad_input/layers/n16-c15to4-in1x32-k2x2-s3x3-d2x2-p1x1-op1x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [float16]
  attrs: {x_shape: [16,15,1,32], strides: [3,3], pads: [1,1,1,1], dilations: [2,2], output_padding: [1,2]}
  inputs:
    dy: {shape: [16,4,2,96], formula: *f8, view: channels-last}
    w: {shape: [15,4,2,2], formula: *f1, view: channels-last}
  out: *o5
  expect: {shape: [16,15,1,32], digest: "67c9a113f8185ebb4cab42bd4669023cfc482467f82cf46a57bfa04c1150c03e"}
- id: conv_transpose_grad_input/layers/g2-c8to2-in33x28-k1x4-s2x1-p0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {x_shape: [1,8,33,28], strides: [2,1], pads: [0,1,0,1], groups: 2}
  inputs:
    dy: {shape: [1,2,65,29], formula: *f21, view: channels-last}
    w: {shape: [8,1,1,4], formula: *f39, view: channels-last}
  out: *o2
  expect: {shape: [1,8,33,28], digest: "17dace9c09cb755189f5d87bab3e49e113d4cc6b2840746199f10750a1fbfb69"}
- id: conv_transpose_grad_input/layers/n3-c1to1-in66x64-k1x2-p0x0to1x0-w-stepped-x-channels-last-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [3,1,66,64], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [3,1,65,65], formula: *f21}
    w: {shape: [1,1,1,2], formula: *f39, view: stepped}
  out: *o5
  expect: {shape: [3,1,66,64], digest: "78f59df70bbff7c94d30aca79b0396a62141888be403c4bf17b780d52dde9821"}
- id: conv_transpose_grad_input/layers/c32to47-in1x15-k4x4-s4x4-op0x2
  clauses: *c8
  dtypes: [float32]
  attrs: {x_shape: [1,32,1,15], strides: [4,4], output_padding: [0,2]}
  inputs:
    dy: {shape: [1,47,4,62], formula: *f45}
    w: {shape: [32,47,4,4], formula: *f49}
  out: *o1
  expect: {shape: [1,32,1,15], digest: "1f2c79d26a76b2c08e2bd191d4209e4226e6246ab0442c5a4319ff9c281e8862"}
- id: conv_transpose_grad_input/layers/n9-c1to128-in3-k10-p4-x-transposed-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [9,1,3], pads: [4,4]}
  inputs:
    dy: {shape: [9,128,4], formula: *f27, view: channels-last}
    w: {shape: [1,128,10], formula: *f28}
  out: *o8
  expect: {shape: [9,1,3], digest: "5497c44574c10cd6a08e083d7cc77bdb34ed2b92e2aa85a4489f829871b95239"}
- id: conv_transpose_grad_input/layers/c77to16-in4x1-k4x4-s2x2-p0x0to0x1-op0x1-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {x_shape: [1,77,4,1], strides: [2,2], pads: [0,0,0,1], output_padding: [0,1]}
  inputs:
    dy: {shape: [1,16,10,4], formula: *f37, view: channels-last}
    w: {shape: [77,16,4,4], formula: *f21}
  out: *o5
  expect: {shape: [1,77,4,1], digest: d2b342352412425b402dbe4712d5a4fbad3232bd0fb584594793f9615fa64688}
- id: conv_transpose_grad_input/layers/c47to37-in2x269-k1x1-d2x2-p0x1-w-channel-slice-wide
  clauses: *c3
  dtypes: [float64]
  attrs: {x_shape: [1,47,2,269], pads: [0,1,0,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,37,2,267], formula: *f21}
    w: {shape: [47,37,1,1], formula: *f39, view: channel-slice}
  expect: {shape: [1,47,2,269], digest: e67544844bc858ea0a78d064951169c7a70573e3bf8df5fe0ff95f5f548730ab}
- id: conv_transpose_grad_input/layers/c8to80-in64-k5-s3-p1to2
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [1,8,64], strides: [3], pads: [1,2]}
  inputs:
    dy: {shape: [1,80,191], formula: *f48}
    w: {shape: [8,80,5], formula: *f17}
  expect: {shape: [1,8,64], digest: "29411015f63d50509eae1ce6162bbac2d23c1d521fcb6f094137d95f15b1d49f"}
- id: conv_transpose_grad_input/layers/g48-c48to48-in1x2x2-k11x1x3-s2x2x2-p5x0x1-w-padded-rows-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [1,48,1,2,2], strides: [2,2,2], pads: [5,0,1,5,0,1], groups: 48}
  inputs:
    dy: {shape: [1,48,1,3,3], formula: *f37}
    w: {shape: [48,1,11,1,3], formula: *f21, view: padded-rows}
  expect: {shape: [1,48,1,2,2], digest: "99cf66680caa6d661c01e4eadaf22fcd11f346dbacaa5d52e021c6185da0c0c8"}
- id: conv_transpose_grad_input/layers/g16-c16to16-in1x135-k4x4-s3x2-d3x3-p4x4to5x5-op0x1-w-channels-last-x-stepped
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,1,135], strides: [3,2], pads: [4,4,5,5], dilations: [3,3], groups: 16, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,16,1,270], formula: *f2}
    w: {shape: [16,1,4,4], formula: *f11, view: channels-last}
  out: *o9
  expect: {shape: [1,16,1,135], digest: "55ecc6e1af2de98d63e14a413199b378c013252b5d30ed742aec47414350b24d"}
- id: conv_transpose_grad_input/layers/n16-c320to3-in1x1-k3x3-x-channels-last-y-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [16,320,1,1]}
  inputs:
    dy: {shape: [16,3,3,3], formula: *f16, view: channels-last}
    w: {shape: [320,3,3,3], formula: *f26}
  out: *o5
  expect: {shape: [16,320,1,1], digest: acddb97153d633b97f73906698abe60fcdd42f73c6ccb4536387268dc3057549}
- id: conv_transpose_grad_input/layers/c3to3-in69x8-k1x9-s3x3-p0x4
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {x_shape: [1,3,69,8], strides: [3,3], pads: [0,4,0,4]}
  inputs:
    dy: {shape: [1,3,205,22], formula: *f26}
    w: {shape: [3,3,1,9], formula: *f32}
  expect: {shape: [1,3,69,8], digest: d6066fd9eed56052da29fb6718f472749ad8f8d0f255a3ca2375303459da2d9e}
- id: conv_transpose_grad_input/layers/g34-c34to34-in7x32-k1x5-d4x4-p3x2-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [1,34,7,32], pads: [3,2,3,2], dilations: [4,4], groups: 34}
  inputs:
    dy: {shape: [1,34,1,44], formula: *f38, view: channels-last}
    w: {shape: [34,1,1,5], formula: *f15}
  out: *o5
  expect: {shape: [1,34,7,32], digest: "08636cf9a727c3c0ed95a1914f0d81b29e432437d60f63ab3e5c272bd0c24a27"}
- id: conv_transpose_grad_input/layers/g16-c16to16-in3x3x64-k1x1x4-s2x2x2-p1x2x2to1x3x3-op0x1x1-w-channel-slice-y-stepped
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {x_shape: [1,16,3,3,64], strides: [2,2,2], pads: [1,2,2,1,3,3], groups: 16, output_padding: [0,1,1]}
  inputs:
    dy: {shape: [1,16,3,1,126], formula: *f7, view: stepped}
    w: {shape: [16,1,1,1,4], formula: *f29, view: channel-slice}
  out: *o1
  expect: {shape: [1,16,3,3,64], digest: "303c008d29fff1b398b078132307638cfc77c25125df71a7cdc358465176be35"}
- id: conv_transpose_grad_input/layers/g2-c128to8-in77-k3-d6-p5to6-op5-x-stepped-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {x_shape: [1,128,77], pads: [5,6], dilations: [6], groups: 2, output_padding: [5]}
  inputs:
    dy: {shape: [1,8,83], formula: *f21}
    w: {shape: [128,4,3], formula: *f39}
  out: *o4
  expect: {shape: [1,128,77], digest: f9d4084b97dd516063e9ae27ea41690554d885ca72509616c68e65792d64c65c}
- id: conv_transpose_grad_input/layers/n17-g48-c48to48-in1x1-k3x3-s2x2-op1x1-w-channels-last-x-stepped
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {x_shape: [17,48,1,1], strides: [2,2], groups: 48, output_padding: [1,1]}
  inputs:
    dy: {shape: [17,48,4,4], formula: *f11}
    w: {shape: [48,1,3,3], formula: *f7, view: channels-last}
  out: *o9
  expect: {shape: [17,48,1,1], digest: "9748680336ecc6156e180d4a6b1346a1fde3fe135a263b49f0039524c3afddb0"}
- id: conv_transpose_grad_input/layers/n8-g144-c144to144-in1x4-k3x3-s2x2-p1x4-w-padded-rows-x-stepped-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {x_shape: [8,144,1,4], strides: [2,2], pads: [1,4,1,4], groups: 144}
  inputs:
    dy: {shape: [8,144,1,1], formula: *f21}
    w: {shape: [144,1,3,3], formula: *f39, view: padded-rows}
  out: *o9
  expect: {shape: [8,144,1,4], digest: "00168f260c7d94e601c825c6e08894981f39a6e292a63c5e06370b873cd21c66"}
- id: conv_transpose_grad_input/layers/n3-c45to32-in17x1-k3x3-s4x3-p1x0to0x0
  clauses: *c1
  dtypes: [float16]
  attrs: {x_shape: [3,45,17,1], strides: [4,3], pads: [1,0,0,0]}
  inputs:
    dy: {shape: [3,32,66,3], formula: *f42}
    w: {shape: [45,32,3,3], formula: *f5}
  expect: {shape: [3,45,17,1], digest: bd2ca31e9bdab7220b362a0015f431801f60e411c07967de3c660c19d5643be2}
- id: conv_transpose_grad_input/layers/n16-c1to1-in5x128-k3x3-d2x2-p8x8to0x2-w-transposed-x-stepped-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,1,5,128], pads: [8,8,0,2], dilations: [2,2]}
  inputs:
    dy: {shape: [16,1,1,122], formula: *f15}
    w: {shape: [1,1,3,3], formula: *f30, view: transposed}
  out: *o4
  expect: {shape: [16,1,5,128], digest: b903a9dff06f1c6759aefd9a9fdebd836c297ecd613905044234f34d5f37c202}
- id: conv_transpose_grad_input/layers/n2-c8to32-in12x12-k1x7-s2x2-d2x3-p0x9-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {x_shape: [2,8,12,12], strides: [2,2], pads: [0,9,0,9], dilations: [2,3]}
  inputs:
    dy: {shape: [2,32,23,23], formula: *f26}
    w: {shape: [8,32,1,7], formula: *f33}
  expect: {shape: [2,8,12,12], digest: a98a20796982a16c8ccb79e8706bd3dda2c3955cf4e09b5be8c60195f0b16b7c}
- id: conv_transpose_grad_input/layers/n3-c31to44-in34x4-k1x1-w-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [3,31,34,4]}
  inputs:
    dy: {shape: [3,44,34,4], formula: *f24}
    w: {shape: [31,44,1,1], formula: *f38, view: channels-last}
  expect: {shape: [3,31,34,4], digest: aff552a4e30b618965d3fe1e5478a873621e2719c26f07888e1c3c7dc90674cb}
- id: conv_transpose_grad_input/layers/c1to4-in1x518-k8x1-s3x3-p3x0to4x0-w-channel-slice-x-channels-last
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,1,1,518], strides: [3,3], pads: [3,0,4,0]}
  inputs:
    dy: {shape: [1,4,1,1552], formula: *f24}
    w:
      shape: [1,4,8,1]
      data: |
        -3 -2 3 1 -2 -1 -3 2 2 2 -3 1 -3 -3 1 3 1 3 -1 2 -3 -2 3 3 -2 2 2 2 1 2 -3 3
      view: channel-slice
  out: *o5
  expect: {shape: [1,1,1,518], digest: "055b2ee6c26a8b4f3cbb5a44cbe8d9d1e7762cf045fded1daad012a7f8806948"}
- id: conv_transpose_grad_input/layers/c1to128-in1x1-k7x7-s3x2-d2x2-p2x3to2x1-w-transposed-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: {x_shape: [1,1,1,1], strides: [3,2], pads: [2,3,2,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,128,9,9], formula: {seed: 171, low: -1, high: 1}, view: padded-rows}
    w: {shape: [1,128,7,7], formula: {seed: 172, low: -1, high: 1}, view: transposed}
  expect: {shape: [1,1,1,1], data: "-10"}
- id: conv_transpose_grad_input/layers/c143to3-in24x8-k1x1-s3x3-p3x3to2x3-op1x0-w-transposed-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {x_shape: [1,143,24,8], strides: [3,3], pads: [3,3,2,3], output_padding: [1,0]}
  inputs:
    dy: {shape: [1,3,66,16], formula: *f24, view: channels-last}
    w: {shape: [143,3,1,1], formula: *f41, view: transposed}
  expect: {shape: [1,143,24,8], digest: "66c980502f42e137a2b5c056c896476045415e591797dc535215de8f75d57d0a"}
- id: conv_transpose_grad_input/layers/n3-c47to1-in1x1x32-k3x3x3-s3x3x3-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {x_shape: [3,47,1,1,32], strides: [3,3,3]}
  inputs:
    dy: {shape: [3,1,3,3,96], formula: *f21}
    w: {shape: [47,1,3,3,3], formula: *f39}
  expect: {shape: [3,47,1,1,32], digest: "86f9caf10ecebc6aae94674d40cebaaed215d698c0c9fe14cff4ade14f84ba11"}
- id: conv_transpose_grad_input/layers/n8-c1to143-in1x2-k3x3-s2x2-p1x1-op0x1
  clauses: *c8
  dtypes: [float16]
  attrs: {x_shape: [8,1,1,2], strides: [2,2], pads: [1,1,1,1], output_padding: [0,1]}
  inputs:
    dy: {shape: [8,143,1,4], formula: *f49}
    w: {shape: [1,143,3,3], formula: *f48}
  expect: {shape: [8,1,1,2], digest: bba858b96d6f21642622244890ca3638a67c1e7967640cef9459e1635ff7e915}
- id: conv_transpose_grad_input/layers/g48-c48to48-in1x28-k5x5-p0x1to0x0-w-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {x_shape: [1,48,1,28], pads: [0,1,0,0], groups: 48}
  inputs:
    dy: {shape: [1,48,5,31], formula: *f16, view: channels-last}
    w: {shape: [48,1,5,5], formula: *f26, view: channel-slice}
  expect: {shape: [1,48,1,28], digest: "571649f473933f18d4549a82063f310a2ccc630ea2e6ebfa801127f4f51a38d0"}
- id: conv_transpose_grad_input/layers/n8-c16to79-in3x1-k1x7-s2x1-p3x1to0x4-x-channels-last
  clauses: *c5
  dtypes: [float64]
  attrs: {x_shape: [8,16,3,1], strides: [2,1], pads: [3,1,0,4]}
  inputs:
    dy: {shape: [8,79,2,2], formula: *f49}
    w: {shape: [16,79,1,7], formula: *f48}
  out: *o2
  expect: {shape: [8,16,3,1], digest: "8a6a0cf8837cffc207e7a1267e52c253ef1facdcca4307884b70f6e38b974d87"}
- id: conv_transpose_grad_input/layers/g5-c80to5-in65x3-k1x9-d2x2-p0x8-op0x1-w-channels-last-y-channels-last
  clauses: *c13
  dtypes: [float16]
  attrs: {x_shape: [1,80,65,3], pads: [0,8,0,8], dilations: [2,2], groups: 5, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,5,65,4], formula: *f7, view: channels-last}
    w: {shape: [80,1,1,9], formula: *f29, view: channels-last}
  expect: {shape: [1,80,65,3], digest: eb8ff38ca2b864ad2723c6a8a3d5270d6c956eede5865a824f7fde2170620b0e}
- id: conv_transpose_grad_input/layers/c31to3-in129x1-k5x5-p2x2-x-channels-last
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {x_shape: [1,31,129,1], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,3,129,1], formula: *f21}
    w: {shape: [31,3,5,5], formula: *f22}
  out: *o5
  expect: {shape: [1,31,129,1], digest: "535e82f5737de7d94850420514a8a0f758d38591a2b21f1ce22dadde9134114b"}
- id: conv_transpose_grad_input/layers/n16-c1to1-in8x32-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c3
  dtypes: [float32]
  attrs: {x_shape: [16,1,8,32], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,1,8,32], formula: *f24, view: channels-last}
    w: {shape: [1,1,3,3], formula: *f38, view: channels-last}
  out: *o2
  expect: {shape: [16,1,8,32], digest: "72f1077f05da3dc2821e5e8cd8e681723a8c103ba28729337b055bf2e5ce09c7"}
- id: conv_transpose_grad_input/layers/n8-g33-c33to33-in1x47-k1x1-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [8,33,1,47], groups: 33}
  inputs:
    dy: {shape: [8,33,1,47], formula: *f38, view: transposed}
    w: {shape: [33,1,1,1], formula: *f15, view: channels-last}
  out: *o5
  expect: {shape: [8,33,1,47], digest: ee05558cfa9e06e356cc51dbe676dd80b078fec5d2ebd4041eefd2f58f4f3d83}
- id: conv_transpose_grad_input/layers/n8-g144-c144to144-in1x1-k2x2-s2x2-op1x1-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c13
  dtypes: [float16]
  attrs: {x_shape: [8,144,1,1], strides: [2,2], groups: 144, output_padding: [1,1]}
  inputs:
    dy: {shape: [8,144,3,3], formula: *f11, view: padded-rows}
    w: {shape: [144,1,2,2], formula: *f7, view: channels-last}
  out: *o5
  expect: {shape: [8,144,1,1], digest: "75740b8b7ac92ede6c0f0e91f96fa0c797fcc2c8f0bb6afc1601642b719c8c20"}
- id: conv_transpose_grad_input/layers/g9-c9to9-in43x12-k5x5-wide
  clauses: *c15
  dtypes: [float64]
  attrs: {x_shape: [1,9,43,12], groups: 9}
  inputs:
    dy: {shape: [1,9,47,16], formula: *f24}
    w: {shape: [9,1,5,5], formula: *f41}
  expect: {shape: [1,9,43,12], digest: "35348e57eaa5503b15b0e45d3482f1525230d7a273791d59b935f8351b090c2e"}
- id: conv_transpose_grad_input/layers/n8-g2-c128to32-in1x12-k6x1-s2x2-p3x0to2x0-op1x1-wide
  clauses: *c16
  dtypes: [float32]
  attrs: {x_shape: [8,128,1,12], strides: [2,2], pads: [3,0,2,0], groups: 2, output_padding: [1,1]}
  inputs:
    dy: {shape: [8,32,2,24], formula: *f36}
    w: {shape: [128,16,6,1], formula: *f24}
  expect: {shape: [8,128,1,12], digest: e87cdc891cc72d630fb5fea376758cf40c81d2b99665593c431eb04d07cdccee}
- id: conv_transpose_grad_input/layers/g2-c64to42-in1x7-k3x3-s1x7-p1x1-op0x2-w-channels-last-y-channel-slice
  clauses: *c13
  dtypes: [bfloat16]
  attrs: {x_shape: [1,64,1,7], strides: [1,7], pads: [1,1,1,1], groups: 2, output_padding: [0,2]}
  inputs:
    dy: {shape: [1,42,1,45], formula: *f13, view: channel-slice}
    w: {shape: [64,21,3,3], formula: *f14, view: channels-last}
  expect: {shape: [1,64,1,7], digest: "837c1211b58a79ac4b4e6dafa2cb09e511f8f8d2d07c5576bdae8272be5d7d78"}
- id: conv_transpose_grad_input/layers/n17-c32to4-in1x16-k5x1-s2x2-p2x0-op0x1-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [17,32,1,16], strides: [2,2], pads: [2,0,2,0], output_padding: [0,1]}
  inputs:
    dy: {shape: [17,4,1,32], formula: *f21, view: channels-last}
    w: {shape: [32,4,5,1], formula: *f22, view: channel-slice}
  out: *o5
  expect: {shape: [17,32,1,16], digest: b1c3cc2b704a7a88849788c9fd56a00793c09755becf812d897fd60e60db85b9}
- id: conv_transpose_grad_input/layers/c37to132-in28-k3-d2-p2-op1-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {x_shape: [1,37,28], pads: [2,2], dilations: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1,132,29], formula: *f18, view: channels-last}
    w: {shape: [37,132,3], formula: *f27}
  out: *o2
  expect: {shape: [1,37,28], digest: a8918aa2d786dc3b45bd05db223d070ed0010d308835e6b2ce876a07f3759a5c}
- id: conv_transpose_grad_input/layers/g2-c2to128-in80-k1-x-offset-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {x_shape: [1,2,80], groups: 2}
  inputs:
    dy: {shape: [1,128,80], formula: *f15, view: channels-last}
    w: {shape: [2,64,1], formula: *f30}
  out: *o12
  expect: {shape: [1,2,80], digest: f69531679bef2617578728dabb3fe0fe564725a3099f6c19de9ec3cd76b75860}
- id: conv_transpose_grad_input/layers/n3-c1to96-in3x47-k1x1-s2x2-p2x1to3x2-op1x1
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {x_shape: [3,1,3,47], strides: [2,2], pads: [2,1,3,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [3,96,1,91], formula: *f32}
    w: {shape: [1,96,1,1], formula: *f21}
  out: *o1
  expect: {shape: [3,1,3,47], digest: "756d027635e07b66f3512b4e6476f1a9c7ffb0383f4581c2ce5df60c825a8f99"}
- id: conv_transpose_grad_input/layers/n16-g129-c129to129-in1x1-k3x3-p1x0to0x0-w-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {x_shape: [16,129,1,1], pads: [1,0,0,0], groups: 129}
  inputs:
    dy: {shape: [16,129,2,3], formula: *f7}
    w: {shape: [129,1,3,3], formula: *f29, view: padded-rows}
  out: *o1
  expect: {shape: [16,129,1,1], digest: b115a2f742d5c96ba66821bf951b0161b970ad4797ced0fccafc7475f9271cec}
