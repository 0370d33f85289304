# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: conv
tags: [layers]
since: 2
cases:
- id: conv/layers/n16-g129-c129to129-in2x2-k1x1-s2x2-x-channel-slice-y-transposed
  clauses: &c1 [conv.window, conv.groups, memory.views]
  dtypes: [float16]
  attrs: &a1 {strides: [2,2], groups: 129}
  inputs:
    x: {shape: [16,129,2,2], formula: &f1 {seed: 5, low: -9, high: 9}, view: channel-slice}
    w: {shape: [129,1,1,1], formula: &f2 {seed: 6, low: -9, high: 9}}
  out: &o1 {view: transposed}
  expect: {shape: [16,129,1,1], digest: "13a49fda7705465414d7ac2374802d5b8f7bbefc65e13692699364d732d6d5c5"}
- id: conv/layers/n17-c16to3-in5x5-k3x3-s2x2-p1x1-bias-x-stepped
  clauses: &c2 [conv.window, conv.bias, memory.views]
  dtypes: [bfloat16]
  attrs: &a2 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [17,16,5,5], formula: &f3 {seed: 6, low: -2, high: 2}, view: stepped}
    w: {shape: [3,16,3,3], formula: &f4 {seed: 7, low: -2, high: 2}}
    bias: &b1 {shape: [3], data: 6 -30 16}
  expect: {shape: [17,3,3,3], digest: "9163662c1b558094775771f77c2479e9a0491cee38b1842e90b7e2ec541857e2"}
- id: conv/layers/n16-c16to1-in1x64-k1x1-bias-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float64]
  inputs:
    x: {shape: [16,16,1,64], formula: &f5 {seed: 7, low: -5, high: 5}, view: channels-last}
    w: {shape: [1,16,1,1], data: 3 -5 -3 -4 -4 -3 3 -2 1 -3 4 5 5 5 3 -5, view: channels-last}
    bias: &b2 {shape: [1], data: "10"}
  expect: {shape: [16,1,1,64], digest: "36481e4d64020f3d5ef4d2bca92974f182b37a377b90030bbfffbb03d148b6cf"}
- id: conv/layers/c64to1-in14x14-k1x1-bias-w-channels-last-y-offset
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,64,14,14], formula: &f6 {seed: 5, low: -3, high: 3}}
    w: {shape: [1,64,1,1], formula: &f7 {seed: 6, low: -3, high: 3}, view: channels-last}
    bias: &b3 {shape: [1], data: "-6"}
  out: &o2 {view: offset}
  expect: {shape: [1,1,14,14], digest: "0e93e3fca3b3abeef255c7dfc0efb5f5d0c77d2000c5649e6d7bb750f9ac7113"}
- id: conv/layers/n16-c1to31-in1x11x41-k1x7x1-d3x3x3-p1x4x2-w-channels-last
  clauses: &c3 [conv.window, memory.views]
  dtypes: [bfloat16]
  attrs: {pads: [1,4,2,1,4,2], dilations: [3,3,3]}
  inputs:
    x: {shape: [16,1,1,11,41], formula: &f8 {seed: 3, low: -5, high: 5}}
    w: {shape: [31,1,1,7,1], formula: &f9 {seed: 4, low: -5, high: 5}, view: channels-last}
  expect: {shape: [16,31,3,1,45], digest: "88354b8a476b55c6c73657ded2afe9c370805a22ddaec4ace54206471dfb525a"}
- id: conv/layers/n17-c3to1-in1x272-k1x1-s4x4-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: &a3 {strides: [4,4]}
  inputs:
    x: {shape: [17,3,1,272], formula: &f10 {seed: 5, low: -5, high: 5}}
    w: {shape: [1,3,1,1], data: -5 -2 -1}
  out: &o3 {view: padded-rows}
  expect: {shape: [17,1,1,68], digest: "29fdf61d146f5c8272975739ddcf6b7416273dad42e07cfb9c58478634d36a38"}
- id: conv/layers/n2-c141to39-in95-k3-s3
  clauses: &c4 [conv.window]
  dtypes: [bfloat16]
  attrs: &a4 {strides: [3]}
  inputs:
    x: {shape: [2,141,95], formula: &f11 {seed: 1, low: -1, high: 1}}
    w: {shape: [39,141,3], formula: &f12 {seed: 2, low: -1, high: 1}}
  out: &o4 {fill: finite}
  expect: {shape: [2,39,31], digest: "1fd24b1ba81d12d63eafcd7fd18200dc4731ce02f2ab29f3f9f6e45367026344"}
- id: conv/layers/n8-c13to64-in3x30-k2x2-d2x2
  clauses: *c4
  dtypes: [bfloat16]
  attrs: &a5 {dilations: [2,2]}
  inputs:
    x: {shape: [8,13,3,30], formula: &f13 {seed: 4, low: -3, high: 3}}
    w: {shape: [64,13,2,2], formula: *f6}
  expect: {shape: [8,64,1,28], digest: a9ea91a218593245439a8b14e28509dddbdd6fe975795791a9f5c8727fb50320}
- id: conv/layers/g4-c256to4-in7x13-k7x1-s7x1-bias
  clauses: &c5 [conv.window, conv.groups, conv.bias]
  dtypes: [float16]
  attrs: {strides: [7,1], groups: 4}
  inputs:
    x: {shape: [1,256,7,13], formula: *f11}
    w: {shape: [4,64,7,1], formula: *f12}
    bias: &b4 {shape: [4], data: 8 -24 -14 -12}
  expect: {shape: [1,4,1,13], digest: "2b5b0888f66ef1c65ddd5fc1f83af243324218d9cdb8fa47e1f2c28728a616e4"}
- id: conv/layers/c20to25-in1x4-k6x6-p4x2-bias-x-offset-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [4,2,4,2]}
  inputs:
    x: {shape: [1,20,1,4], formula: &f14 {seed: 4, low: -1, high: 1}, view: offset}
    w: {shape: [25,20,6,6], formula: &f15 {seed: 5, low: -1, high: 1}}
    bias: {shape: [25], formula: &f16 {seed: 6, low: -30, high: 30}}
  out: &o5 {view: channels-last}
  expect: {shape: [1,25,4,3], digest: "97a6bc97efee96849d983950dc7ac2ac038bb6db1c858682be23aba82505cf3d"}
- id: conv/layers/g16-c16to16-in1x1004-k3x3-s3x3-p1x1-w-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: &a6 {strides: [3,3], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [1,16,1,1004], formula: *f5}
    w: {shape: [16,1,3,3], formula: &f17 {seed: 8, low: -5, high: 5}, view: offset}
  expect: {shape: [1,16,1,335], digest: "31ae91f008ce1d64b5ad38e284206b92db7422e1524592afde7ce4fa48c0f5ac"}
- id: conv/layers/n16-g2-c2to2-in71x3-k3x3-s2x1-p4x0-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [4,0,4,0], groups: 2}
  inputs:
    x: {shape: [16,2,71,3], formula: *f5}
    w: {shape: [2,1,3,3], data: 3 -5 -3 -4 -4 -3 3 -2 1 -3 4 5 5 5 3 -5 -3 2}
  out: &o6 {view: stepped, fill: finite}
  expect: {shape: [16,2,39,1], digest: "051b2f53573736676db186d7e36806311cb0cb5ad74fe93b78f71aec78e97877"}
- id: conv/layers/g129-c129to129-in4x4-k5x5-s4x4-d4x2-p8x4-bias-x-transposed-wide
  clauses: &c6 [conv.window, conv.groups, conv.bias, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [8,4,8,4], dilations: [4,2], groups: 129}
  inputs:
    x: {shape: [1,129,4,4], formula: &f18 {seed: 0, low: -8192, high: 8192}, view: transposed}
    w: {shape: [129,1,5,5], formula: &f19 {seed: 1, low: -3, high: 3}}
    bias: {shape: [129], formula: &f20 {seed: 2, low: -3, high: 3}}
  expect: {shape: [1,129,1,1], digest: "0d0bb05ed526b0d46b6210dc2e5b7aa6b5b2b520f351a98a03ac6c600805fc40"}
- id: conv/layers/n3-g8-c512to256-in1x8-k1x1-s3x3-y-offset
  clauses: *c1
  dtypes: [float16]
  attrs: &a7 {strides: [3,3], groups: 8}
  inputs:
    x: {shape: [3,512,1,8], formula: *f20}
    w: {shape: [256,64,1,1], formula: &f21 {seed: 3, low: -3, high: 3}}
  out: *o2
  expect: {shape: [3,256,1,3], digest: "69a0fe46e28600f1dd6e05fd2f396c69631bbec34c818458843c10c3b742eda1"}
- id: conv/layers/g2-c18to128-in65x3-k3x3-s3x3-p1x1to1x0-bias-w-offset-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [1,1,1,0], groups: 2}
  inputs:
    x: {shape: [1,18,65,3], formula: *f6}
    w: {shape: [128,9,3,3], formula: &f22 {seed: 6, low: -8192, high: 8192}, view: offset}
    bias: {shape: [128], formula: &f23 {seed: 7, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,128,22,1], digest: "262a2be2a304ea91187b163d290bbbdf8e8de57ad3194d1950c580b9ede65145"}
- id: conv/layers/n17-g2-c6to2-in4x45-k2x2-bias-w-padded-rows-x-transposed-y-channels-last
  clauses: &c7 [conv.window, conv.groups, conv.bias, memory.views]
  dtypes: [float16]
  attrs: &a8 {groups: 2}
  inputs:
    x: {shape: [17,6,4,45], formula: *f10, view: transposed}
    w:
      shape: [2,3,2,2]
      data: |
        -5 -2 -1 -5 -4 -1 -2 -2 1 4 -1 -3 4 2 -1 -4 -1 -2 4 -3 5 -3 -3 -3
      view: padded-rows
    bias: &b5 {shape: [2], data: -6 -12}
  out: *o5
  expect: {shape: [17,2,3,44], digest: b9e07864352bb89b55ee9f22bdcd0b19991679ea02c31bdb8be76635b1b5be58}
- id: conv/layers/g2-c2to64-in1x1x45-k3x3x3-p1x1x1to1x3x4-bias-w-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [1,1,1,1,3,4], groups: 2}
  inputs:
    x: {shape: [1,2,1,1,45], formula: *f22}
    w: {shape: [64,1,3,3,3], formula: *f23, view: channels-last}
    bias: {shape: [64], formula: &f24 {seed: 8, low: -3, high: 3}}
  out: *o4
  expect: {shape: [1,64,1,3,48], digest: "3a6dcc4472e9deb337b11508e0bde47ad09e09180740d2c623b6e744bc5ff490"}
- id: conv/layers/n3-c45to47-in66x1-k1x1-s4x1-p0x0to0x2-bias-w-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [4,1], pads: [0,0,0,2]}
  inputs:
    x: {shape: [3,45,66,1], formula: *f6}
    w: {shape: [47,45,1,1], formula: *f7, view: channel-slice}
    bias: {shape: [47], formula: &f25 {seed: 7, low: -30, high: 30}}
  expect: {shape: [3,47,17,3], digest: "3ad2679cc2503b221990807a6bf679a5f6cb9fa2f72edc6cd9e786e3686f83f2"}
- id: conv/layers/g8-c8to384-in51x25-k3x3-s3x3-bias-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: *a7
  inputs:
    x: {shape: [1,8,51,25], formula: &f26 {seed: 2, low: -536870912, high: 536870912}}
    w: {shape: [384,1,3,3], formula: *f21}
    bias: {shape: [384], formula: *f13}
  out: *o5
  expect: {shape: [1,384,17,8], digest: f93723743703a0c2914dbcb8a5f9c25843203e8092f1d3bfea73d8cad2db9a51}
- id: conv/layers/n8-c272to4-in1x4-k1x7-s3x3-p0x3-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [0,3,0,3]}
  inputs:
    x: {shape: [8,272,1,4], formula: *f14}
    w: {shape: [4,272,1,7], formula: *f15, view: channels-last}
  expect: {shape: [8,4,1,2], digest: "910681aa7a4ba8fd26f6248f64a717db3d77643ef720e40d27288cad1837c90d"}
- id: conv/layers/g48-c48to192-in1x77-k5x5-s2x2-d6x6-p12x12-y-channels-last-wide
  clauses: &c8 [conv.window, conv.groups, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [12,12,12,12], dilations: [6,6], groups: 48}
  inputs:
    x: {shape: [1,48,1,77], formula: &f27 {seed: 2, low: -8192, high: 8192}}
    w: {shape: [192,1,5,5], formula: *f21}
  out: *o5
  expect: {shape: [1,192,1,39], digest: dcd1f6d511922b01ab966aec7202cd2eee98db468b6d284b88bba864279da291}
- id: conv/layers/n3-g8-c8to8-in16x27-k2x2-p2x2to1x1-bias-y-offset-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [2,2,1,1], groups: 8}
  inputs:
    x: {shape: [3,8,16,27], formula: *f22}
    w: {shape: [8,1,2,2], formula: *f23}
    bias: {shape: [8], formula: *f24}
  out: *o2
  expect: {shape: [3,8,18,29], digest: c46bfa8c491dfd326b8d5c9ee2eec0090d3c021084ed3b0c198f2cef8d45df3b}
- id: conv/layers/n16-c1to15-in135-k1-w-transposed-y-channels-last-wide
  clauses: &c9 [conv.window, memory.views, accuracy.accumulator]
  dtypes: [float32]
  inputs:
    x: {shape: [16,1,135], formula: *f22}
    w: {shape: [15,1,1], formula: *f23, view: transposed}
  out: *o5
  expect: {shape: [16,15,135], digest: fb8fc775a19a585c5fd387de02bba6cc2e54f1e8a6e4ed9ccbc4be7816e22d88}
- id: conv/layers/g16-c16to16-in3x264-k3x3-s3x3-x-offset-y-padded-rows-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a9 {strides: [3,3], groups: 16}
  inputs:
    x: {shape: [1,16,3,264], formula: *f6, view: offset}
    w: {shape: [16,1,3,3], formula: *f22}
  out: &o7 {view: padded-rows, fill: finite}
  expect: {shape: [1,16,1,88], digest: "9f4211cb73eb99915036b8a6e185fc7f09ad5a2f68eaddee4600e08acf3f2732"}
- id: conv/layers/c36to3-in1x141-k5x5-p2x2-bias-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a10 {pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,36,1,141], formula: *f11, view: channels-last}
    w: {shape: [3,36,5,5], formula: *f12, view: channels-last}
    bias: &b6 {shape: [3], data: 8 -24 -14}
  expect: {shape: [1,3,1,141], digest: "2b0e27dccaf7f176b493e2c44655398c581349fdbbf3c90b282a9adc9491b564"}
- id: conv/layers/c67to96-in131x1-k1x1-s3x2-p0x2to3x2-w-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [0,2,3,2]}
  inputs:
    x: {shape: [1,67,131,1], formula: &f28 {seed: 4, low: -8192, high: 8192}}
    w: {shape: [96,67,1,1], formula: *f6, view: channels-last}
  out: &o8 {view: channels-last, fill: finite}
  expect: {shape: [1,96,45,3], digest: "0916899674cdd30580a653d330773d5c60c386cb03ac6354478133ed665d1afe"}
- id: conv/layers/g8-c8to608-in1x8x1-k3x3x3-p1x1x1-y-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,1,1,1], groups: 8}
  inputs:
    x: {shape: [1,8,1,8,1], formula: *f19}
    w: {shape: [608,1,3,3,3], formula: *f20}
  out: &o9 {view: transposed, fill: finite}
  expect: {shape: [1,608,1,8,1], digest: "38d72dba52fd604401c8a2e63c25ce7497461b541fab5d69a5e0db9b9ee9bcf1"}
- id: conv/layers/n17-g35-c35to35-in25-k3-s2-d3-p3-w-stepped-x-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2], pads: [3,3], dilations: [3], groups: 35}
  inputs:
    x: {shape: [17,35,25], formula: *f23, view: stepped}
    w: {shape: [35,1,3], formula: &f29 {seed: 8, low: -536870912, high: 536870912}, view: stepped}
  expect: {shape: [17,35,13], digest: "16b39d128271dd00a7ba34cae4090bd6bc03ba7a9a7f3d4c786433988b280fd3"}
- id: conv/layers/n3-g2-c16to88-in1x8x5-k3x1x5-s2x2x2-p1x0x2-bias-w-channels-last-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [1,0,2,1,0,2], groups: 2}
  inputs:
    x: {shape: [3,16,1,8,5], formula: &f30 {seed: 1, low: -2, high: 2}}
    w: {shape: [88,8,3,1,5], formula: &f31 {seed: 2, low: -2, high: 2}, view: channels-last}
    bias: {shape: [88], formula: &f32 {seed: 3, low: -30, high: 30}}
  out: &o10 {view: stepped}
  expect: {shape: [3,88,1,4,3], digest: "93fab378ff42691cbc9ca7fbbb64e5fa1f2169b29c08ddd991b6de5339edc1f4"}
- id: conv/layers/n2-g2-c16to32-in10x3x16-k1x2x1-p4x0x4to0x0x2-bias-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [4,0,4,0,0,2], groups: 2}
  inputs:
    x: {shape: [2,16,10,3,16], formula: &f33 {seed: 0, low: -5, high: 5}, view: channels-last}
    w: {shape: [32,8,1,2,1], formula: &f34 {seed: 1, low: -5, high: 5}}
    bias: {shape: [32], formula: &f35 {seed: 2, low: -30, high: 30}}
  expect: {shape: [2,32,14,2,22], digest: d5bf0dca0faff99800507b96ab9366f0fa436746b179dca33a7af6af72ded1f5}
- id: conv/layers/n16-c1to1-in1x11x48-k2x3x11-s2x2x2-p0x1x5to1x1x5-w-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [0,1,5,1,1,5]}
  inputs:
    x: {shape: [16,1,1,11,48], formula: *f13}
    w: {shape: [1,1,2,3,11], formula: *f6, view: padded-rows}
  out: *o4
  expect: {shape: [16,1,1,6,24], digest: feb1c6d74a214d7a90a89cf430efb700a9373abdfad106e92d67545cef8cd8d0}
- id: conv/layers/c32to32-in1x35x35-k1x1x1-s2x2x2-bias-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a11 {strides: [2,2,2]}
  inputs:
    x: {shape: [1,32,1,35,35], formula: *f21, view: channels-last}
    w: {shape: [32,32,1,1,1], formula: *f13}
    bias: {shape: [32], formula: &f36 {seed: 5, low: -30, high: 30}}
  out: *o5
  expect: {shape: [1,32,1,18,18], digest: d13ec7e61f7870f9111efe6a95fb5fd45fa5e9419c1c840dbcef25a056f1fcea}
- id: conv/layers/c64to64-in1x3x45-k1x1x1-p0x0x0to0x1x2-bias-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [0,0,0,0,1,2]}
  inputs:
    x: {shape: [1,64,1,3,45], formula: *f23}
    w: {shape: [64,64,1,1,1], formula: *f24, view: channels-last}
    bias: {shape: [64], formula: &f37 {seed: 9, low: -30, high: 30}}
  out: *o4
  expect: {shape: [1,64,1,4,47], digest: d32ad2012db4395d3a39e0e7e9ab798bdc0dd7b02593650bc10a341bfe9f6a25}
- id: conv/layers/n5-g5-c40to380-in1x8x2-k1x3x1-s2x2x2-d3x3x3-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2,2], dilations: [3,3,3], groups: 5}
  inputs:
    x: {shape: [5,40,1,8,2], formula: *f28, view: channels-last}
    w: {shape: [380,8,1,3,1], formula: *f6}
  out: *o5
  expect: {shape: [5,380,1,1,1], digest: "0d08c40e4ebb630403bcbbc5aca5798b1e0537b652b10d435ffcc23b65978b08"}
- id: conv/layers/n8-g8-c8to8-in69x5-k5x5-s2x2-bias-w-channel-slice-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: &a12 {strides: [2,2], groups: 8}
  inputs:
    x: {shape: [8,8,69,5], formula: *f22}
    w: {shape: [8,1,5,5], formula: *f23, view: channel-slice}
    bias: {shape: [8], formula: *f24}
  out: *o8
  expect: {shape: [8,8,33,1], digest: "612ae39907dd6583a628e50c67ba4150f26e90714099b1eaf1337c73debb3933"}
- id: conv/layers/n16-g16-c16to1024-in2x2-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a13 {strides: [2,2], groups: 16}
  inputs:
    x: {shape: [16,16,2,2], formula: *f28, view: channels-last}
    w: {shape: [1024,1,1,1], formula: *f6, view: channels-last}
  out: *o5
  expect: {shape: [16,1024,1,1], digest: caff17cb10fa8f5d36a3b46aa36915aa1af63b8d4c1dec04bfcf7ffb7d75c900}
- id: conv/layers/c3to64-in1x137-k6x6-s3x3-p2x2to3x3-bias-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [2,2,3,3]}
  inputs:
    x: {shape: [1,3,1,137], formula: &f38 {seed: 4, low: -2, high: 2}, view: stepped}
    w: {shape: [64,3,6,6], formula: &f39 {seed: 5, low: -2, high: 2}}
    bias: {shape: [64], formula: *f16}
  out: *o8
  expect: {shape: [1,64,1,46], digest: b3abf12eba228c29007d0faeefed0d90812c403d5d856b93be876ff83bb610ba}
- id: conv/layers/g2-c16to2-in137x12-k3x3-s2x1-d3x2-bias-x-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2,1], dilations: [3,2], groups: 2}
  inputs:
    x: {shape: [1,16,137,12], formula: &f40 {seed: 0, low: -536870912, high: 536870912}, view: channels-last}
    w: {shape: [2,8,3,3], formula: *f19}
    bias: {shape: [2], formula: *f20}
  expect: {shape: [1,2,66,8], digest: "1563734f333263410c533234f66e366baa18517f9c98af7252c0e1b01e3af1d2"}
- id: conv/layers/g2-c64to6-in33x33-k2x2-s2x2-x-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a14 {strides: [2,2], groups: 2}
  inputs:
    x: {shape: [1,64,33,33], formula: *f23, view: channel-slice}
    w: {shape: [6,32,2,2], formula: &f41 {seed: 8, low: -8192, high: 8192}}
  out: *o4
  expect: {shape: [1,6,16,16], digest: "0ea1927621e11748f3db36e18cdd22e0266cb9911236d9a3d7ab27ac1040fbd5"}
- id: conv/layers/n3-g2-c192to6-in32-k3-bias-w-padded-rows-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [3,192,32], formula: *f23}
    w: {shape: [6,96,3], formula: *f41, view: padded-rows}
    bias: {shape: [6], formula: &f42 {seed: 9, low: -3, high: 3}}
  out: *o8
  expect: {shape: [3,6,30], digest: "6404e9faef74ae0c26725fa8b06cdb8034ce1c951df75e79c4befdea555b1c0a"}
- id: conv/layers/n3-g48-c48to48-in1x64-k3x3-s4x1-p0x0to2x3-bias-x-offset
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [4,1], pads: [0,0,2,3], groups: 48}
  inputs:
    x: {shape: [3,48,1,64], formula: *f9, view: offset}
    w: {shape: [48,1,3,3], formula: *f10}
    bias: {shape: [48], formula: *f16}
  expect: {shape: [3,48,1,65], digest: "7783913b537574b286bbbeb8eefc27ce9223e8135658b20572192f381a869621"}
- id: conv/layers/n8-c3to192-in29-k7-s3-d3-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [3], dilations: [3]}
  inputs:
    x: {shape: [8,3,29], formula: *f21, view: channels-last}
    w: {shape: [192,3,7], formula: *f13}
  out: &o11 {view: channel-slice}
  expect: {shape: [8,192,4], digest: "7d81f16d700138b6c539c23e18d9741af86a330da281a3b202fd2e8808b0af82"}
- id: conv/layers/g2-c2to2-in40x40-k5x5-p0x1to0x0-wide
  clauses: &c10 [conv.window, conv.groups, accuracy.accumulator]
  dtypes: [float64]
  attrs: {pads: [0,1,0,0], groups: 2}
  inputs:
    x: {shape: [1,2,40,40], formula: &f43 {seed: 4, low: -536870912, high: 536870912}}
    w: {shape: [2,1,5,5], formula: *f6}
  out: *o4
  expect: {shape: [1,2,36,37], digest: f646f3b60791bc7dac2b5247ab0eb4aa0bdb6c07b52082e7653daf3421882311}
- id: conv/layers/g8-c8to160-in32x32-k2x2-s2x2-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a12
  inputs:
    x: {shape: [1,8,32,32], formula: *f23}
    w: {shape: [160,1,2,2], formula: *f41, view: channels-last}
  out: *o5
  expect: {shape: [1,160,16,16], digest: c99f87faedca98720a83f6d7366e992e9f634a73dba402ff90c2371629ad6fe1}
- id: conv/layers/c3to32-in65x32-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [1,3,65,32], formula: *f23, view: channels-last}
    w: {shape: [32,3,3,3], formula: *f24, view: channels-last}
  out: *o1
  expect: {shape: [1,32,33,16], digest: "07c1469f3f7e3e70f0251f80650438df84c37fde29d58d2cbb7cb58491825bc7"}
- id: conv/layers/c32to64-in3x3-k3x3-s3x3-w-offset-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: &a15 {strides: [3,3]}
  inputs:
    x: {shape: [1,32,3,3], formula: *f22}
    w: {shape: [64,32,3,3], formula: *f23, view: offset}
  out: *o5
  expect: {shape: [1,64,1,1], digest: bca93374e902b5e70fec46dbfeca5cb1190794056c36a2d20b895b27d7c8cb63}
- id: conv/layers/n3-c3to207-in8x8-k1x1-s2x3-w-channels-last-x-channels-last-y-padded-rows-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2,3]}
  inputs:
    x: {shape: [3,3,8,8], formula: *f6, view: channels-last}
    w: {shape: [207,3,1,1], formula: *f22, view: channels-last}
  out: *o3
  expect: {shape: [3,207,4,3], digest: "9ffb188e8debe0cde6e0b8caa284a9b9239ca7e1e35994d723704f6e2786e5e2"}
- id: conv/layers/g33-c33to66-in192-k1-w-transposed-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: &a16 {groups: 33}
  inputs:
    x: {shape: [1,33,192], formula: &f44 {seed: 4, low: -9, high: 9}, view: channels-last}
    w: {shape: [66,1,1], formula: *f1, view: transposed}
  out: *o4
  expect: {shape: [1,66,192], digest: "2cca9d970d674f2945c08e5722638c6b92bf997af849219c304fb292231b9a70"}
- id: conv/layers/g48-c48to48-in7x7-k7x7-s2x2-p3x3-bias-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 48}
  inputs:
    x: {shape: [1,48,7,7], formula: *f21, view: channels-last}
    w: {shape: [48,1,7,7], formula: *f28}
    bias: {shape: [48], formula: *f6}
  out: *o8
  expect: {shape: [1,48,4,4], digest: d1c0a0ab4669777de0cb23d84e3fc971c60f9ec3660374458e303d5f2a3be581}
- id: conv/layers/c271to64-in1x133-k1x1-s3x3-w-channels-last-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [1,271,1,133], formula: *f38}
    w: {shape: [64,271,1,1], formula: *f39, view: channels-last}
  out: *o2
  expect: {shape: [1,64,1,45], digest: "586c5f26dd57ccb70d18239c17883d3d97846e157fa2a4cf578e41b044d9fa89"}
- id: conv/layers/c16to1-in4x261-k3x3-p0x0to0x1-bias-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a17 {pads: [0,0,0,1]}
  inputs:
    x: {shape: [1,16,4,261], formula: *f38}
    w: {shape: [1,16,3,3], formula: *f39, view: channels-last}
    bias: &b7 {shape: [1], data: "12"}
  out: *o5
  expect: {shape: [1,1,2,260], digest: "76a6553123792d6c0d8e3a16d7ffaece6e8d9e1dac8835671bd18daef6ab20a2"}
- id: conv/layers/g16-c16to16-in132x3-k1x9-s2x2-p0x4-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,4,0,4], groups: 16}
  inputs:
    x: {shape: [1,16,132,3], formula: *f9, view: channels-last}
    w: {shape: [16,1,1,9], formula: *f10, view: channels-last}
    bias: {shape: [16], formula: *f16}
  out: *o8
  expect: {shape: [1,16,66,2], digest: a89356e796f895d9284fba31611eff4c67ccffc2d95fe3570f435c30d71d94b2}
- id: conv/layers/n3-g16-c16to16-in8x48-k1x1-d4x4-p2x1to1x3-bias-w-channels-last-x-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {pads: [2,1,1,3], dilations: [4,4], groups: 16}
  inputs:
    x: {shape: [3,16,8,48], formula: *f26, view: channels-last}
    w: {shape: [16,1,1,1], formula: *f21, view: channels-last}
    bias: {shape: [16], formula: *f13}
  expect: {shape: [3,16,11,52], digest: "7241f527eeea97124d53e27ab6eca258f6483ab5767925c88e82f165f3b77c8a"}
- id: conv/layers/g130-c130to130-in1x45-k1x1-s3x3-x-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,3], groups: 130}
  inputs:
    x: {shape: [1,130,1,45], formula: &f45 {seed: 0, low: -9, high: 9}, view: channel-slice}
    w: {shape: [130,1,1,1], formula: &f46 {seed: 1, low: -9, high: 9}}
  expect: {shape: [1,130,1,15], digest: "45ea80ffc67db0dd2ce3a581ab8982814b497c2a178b0529f4afb02b90f836fe"}
- id: conv/layers/n8-c3to3-in9x64-k1x1-bias-x-channels-last-y-channels-last-wide
  clauses: &c11 [conv.window, conv.bias, memory.views, accuracy.accumulator]
  dtypes: [float32]
  inputs:
    x: {shape: [8,3,9,64], formula: *f21, view: channels-last}
    w: {shape: [3,3,1,1], formula: *f28}
    bias: {shape: [3], formula: *f6}
  out: *o5
  expect: {shape: [8,3,9,64], digest: "9b78d17b8c7f42ba726828c626bcaef05a1123288ca94ea7ea9e8a8b65cde240"}
- id: conv/layers/n9-c1to96-in8x13-k7x7-s2x2-bias-w-transposed-x-offset-y-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a18 {strides: [2,2]}
  inputs:
    x: {shape: [9,1,8,13], formula: *f19, view: offset}
    w: {shape: [96,1,7,7], formula: *f27, view: transposed}
    bias: {shape: [96], formula: *f21}
  out: *o11
  expect: {shape: [9,96,1,4], digest: "190ffe8914e7d747d76f80eaa0b02c61179b97ee08afb3cb4d6d07651982fd6e"}
- id: conv/layers/n16-g16-c16to16-in1x1x32-k1x11x1-s2x2x2-p0x5x0-bias-wide
  clauses: &c12 [conv.window, conv.groups, conv.bias, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [0,5,0,0,5,0], groups: 16}
  inputs:
    x: {shape: [16,16,1,1,32], formula: *f21}
    w: {shape: [16,1,1,11,1], formula: *f28}
    bias: {shape: [16], formula: *f6}
  expect: {shape: [16,16,1,1,16], digest: "19a1164577599d4b369f0d379f365cc561ad66d77199803d4cc0dd4845813c83"}
- id: conv/layers/g9-c9to27-in3x265-k3x2-s3x2-x-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,2], groups: 9}
  inputs:
    x: {shape: [1,9,3,265], formula: *f34, view: channels-last}
    w: {shape: [27,1,3,2], formula: &f47 {seed: 2, low: -5, high: 5}}
  out: *o7
  expect: {shape: [1,27,1,132], digest: a273114f3a8e6374faecf4f152459ca95ac45d332dd65ba74fa49fb211d8ce3e}
- id: conv/layers/n2-c4to45-in3x269-k2x2-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    x: {shape: [2,4,3,269], formula: *f43}
    w: {shape: [45,4,2,2], formula: *f6, view: channels-last}
    bias: {shape: [45], formula: *f7}
  expect: {shape: [2,45,2,268], digest: "00100a6b547414b947ed8bc44e9b9f096e90dafa0d061eb8f8381ef7a87e6b30"}
- id: conv/layers/n16-c4to3-in2x55-k3x3-s2x2-p1x1-bias-x-stepped-y-offset
  clauses: *c2
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [16,4,2,55], formula: &f48 {seed: 0, low: -3, high: 3}, view: stepped}
    w: {shape: [3,4,3,3], formula: *f19}
    bias: &b8 {shape: [3], data: -8 -6 -22}
  out: *o2
  expect: {shape: [16,3,1,28], digest: "251cfaacd5f00c1c704e272b99b8da3d9ef7199016da2c5c7a10ca3db399de04"}
- id: conv/layers/n8-c48to16-in8x1-k3x3-p1x1-w-channels-last-x-transposed-wide
  clauses: *c9
  dtypes: [float64]
  attrs: &a19 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [8,48,8,1], formula: *f40, view: transposed}
    w: {shape: [16,48,3,3], formula: *f19, view: channels-last}
  expect: {shape: [8,16,8,1], digest: "337ee5b8b0439c06fcfd3115b01664712678ffab595413c30eacf1d570a6c171"}
- id: conv/layers/n3-g9-c9to576-in4x4-k5x5-s2x2-p2x2-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: &a20 {strides: [2,2], pads: [2,2,2,2], groups: 9}
  inputs:
    x: {shape: [3,9,4,4], formula: *f20}
    w: {shape: [576,1,5,5], formula: *f21}
  out: *o6
  expect: {shape: [3,576,2,2], digest: "681bd77f3c622a6c7c98f12e70d43e1e88de24005dbdac26e08790788af2dcfa"}
- id: conv/layers/c76to69-in159-k3-s3-d6-p6-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [3], pads: [6,6], dilations: [6]}
  inputs:
    x: {shape: [1,76,159], formula: *f30, view: channels-last}
    w: {shape: [69,76,3], formula: *f31, view: channels-last}
    bias: {shape: [69], formula: *f32}
  out: *o5
  expect: {shape: [1,69,53], digest: a6ba2867db5dad35a9b19867a742bc58702461c7ec2fa551464f0027110e466b}
- id: conv/layers/g2-c62to90-in14x28-k1x1-s3x1-p0x1to0x0-x-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,1], pads: [0,1,0,0], groups: 2}
  inputs:
    x: {shape: [1,62,14,28], formula: *f23, view: stepped}
    w: {shape: [90,31,1,1], formula: *f24}
  out: *o4
  expect: {shape: [1,90,5,29], digest: "5b700a93cbfabf230f880edc1088b02475bf23bb0e5f02d8c127741e71e68b02"}
- id: conv/layers/g2-c192to8-in44-k2-s2-bias-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: &a21 {strides: [2], groups: 2}
  inputs:
    x: {shape: [1,192,44], formula: *f39, view: channels-last}
    w: {shape: [8,96,2], formula: *f3}
    bias: &b9 {shape: [8], data: -6 -12 28 30 -22 18 -20 -26}
  out: *o5
  expect: {shape: [1,8,22], digest: ec778c3a7768132ca8428bf4e7cc0f5e1aca66e69bdfef9fccec553c5a33ce66}
- id: conv/layers/g33-c33to33-in2x271-k1x1-s1x2-p2x1to0x1-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [1,2], pads: [2,1,0,1], groups: 33}
  inputs:
    x: {shape: [1,33,2,271], formula: *f26}
    w: {shape: [33,1,1,1], formula: *f21}
  expect: {shape: [1,33,4,137], digest: "91e18c9e17deeb6c932f1ec708ca6356df15142897208d21e013c4eca3269372"}
- id: conv/layers/n8-c1to32-in8x20-k7x7-s2x2-p0x2to1x2-bias-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,2,1,2]}
  inputs:
    x: {shape: [8,1,8,20], formula: *f20, view: channels-last}
    w: {shape: [32,1,7,7], formula: *f21}
    bias: {shape: [32], formula: &f49 {seed: 4, low: -30, high: 30}}
  expect: {shape: [8,32,2,9], digest: "46e3e97c760d39b6f4ab8b7529c3ea1e8b5a8c7811b1b9da43d9d8844ca0bee6"}
- id: conv/layers/n8-c128to1-in1x32-k1x1-w-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [8,128,1,32], formula: *f28}
    w: {shape: [1,128,1,1], formula: *f6, view: channels-last}
  expect: {shape: [8,1,1,32], digest: "8f506e5424fab493180068ec3d7d711b68a13d6dfa87d5acf281f6aab4d2fb29"}
- id: conv/layers/n16-g48-c48to48-in8x4-k1x4-s3x3-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: &a22 {strides: [3,3], groups: 48}
  inputs:
    x: {shape: [16,48,8,4], formula: *f47, view: channels-last}
    w: {shape: [48,1,1,4], formula: *f8}
  out: *o4
  expect: {shape: [16,48,3,1], digest: b6b5bb1f6147c98746934c39767359ed2b9aca71323c32039ab10531eb841c54}
- id: conv/layers/g9-c9to9-in1x8x61-k2x2x2-s3x1x1-p1x1x1-x-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [3,1,1], pads: [1,1,1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,1,8,61], formula: *f9, view: channel-slice}
    w: {shape: [9,1,2,2,2], formula: *f10}
  expect: {shape: [1,9,1,9,62], digest: "50c5e802953c539f5d8e4adb9e995d68e342179edc6bc98efbd84537a1687de9"}
- id: conv/layers/c1to16-in65x260-k2x2-s4x4
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [1,1,65,260], formula: *f9}
    w: {shape: [16,1,2,2], formula: *f10}
  expect: {shape: [1,16,16,65], digest: e34cc60ae219cb99c2e1f325e19f2e53aa26de90602baf85544602bd0ce35468}
- id: conv/layers/c1to143-in283-k7-s2-p2to3-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2], pads: [2,3]}
  inputs:
    x: {shape: [1,1,283], formula: *f43}
    w: {shape: [143,1,7], formula: *f6, view: channels-last}
    bias: {shape: [143], formula: *f7}
  expect: {shape: [1,143,141], digest: "764648d8be44428e41ae42f62371d13e5619c624b7c4a3da27552b67b8ae4f97"}
- id: conv/layers/n16-c46to1-in1x1-k7x7-p3x3-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: &a23 {pads: [3,3,3,3]}
  inputs:
    x: {shape: [16,46,1,1], formula: *f11, view: channels-last}
    w: {shape: [1,46,7,7], formula: *f12}
  out: *o8
  expect: {shape: [16,1,1,1], digest: bcc96f686149646ff5da44c9b7c91c2243ab5973ddaffab9ee59aee94a8b42fa}
- id: conv/layers/g2-c6to576-in1x4-k3x3-s4x4-p1x1-y-channel-slice
  clauses: *c1
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,6,1,4], data: -3 -1 3 2 2 -1 1 -3 1 3 -1 2 -3 -2 -1 -2 -2 -2 -2 -1 1 -1 2 -1}
    w: {shape: [576,3,3,3], formula: *f19}
  out: &o12 {view: channel-slice, fill: finite}
  expect: {shape: [1,576,1,1], digest: "07e079236e04f1551f6f55df035a5547c2ceae3bc5c61051eff475ff22f35eb7"}
- id: conv/layers/g2-c62to90-in3x3-k11x1-s2x2-d2x2-p10x0-bias
  clauses: *c5
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [10,0,10,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,62,3,3], formula: *f3}
    w: {shape: [90,31,11,1], formula: *f4}
    bias: {shape: [90], formula: &f50 {seed: 8, low: -30, high: 30}}
  expect: {shape: [1,90,2,2], digest: "813909d10592d90909ea550b069362a8c21e2a4a44ed7599e04f609e02233bcc"}
- id: conv/layers/n16-g8-c64to32-in1x2x2-k3x3x3-s2x2x2-d6x6x6-p6x6x6-bias-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [6,6,6,6,6,6], dilations: [6,6,6], groups: 8}
  inputs:
    x: {shape: [16,64,1,2,2], formula: *f18, view: channels-last}
    w: {shape: [32,8,3,3,3], formula: *f19}
    bias: {shape: [32], formula: *f20}
  out: *o5
  expect: {shape: [16,32,1,1,1], digest: "5d5dbf7f3cf88cbc6f0f1acc242c323e39596e04ae0acdcc4271c32676cb3c00"}
- id: conv/layers/c128to1-in1x28-k5x5-p2x2-w-channel-slice-x-offset
  clauses: *c3
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [1,128,1,28], formula: &f51 {seed: 7, low: -1, high: 1}, view: offset}
    w: {shape: [1,128,5,5], formula: &f52 {seed: 8, low: -1, high: 1}, view: channel-slice}
  expect: {shape: [1,1,1,28], digest: "34c6e1d60e25549ac26702a767b2c8fd3ceaf07d5061c251f49dfb40bdd838b4"}
- id: conv/layers/c4to45-in1x32-k7x7-p3x3-wide
  clauses: &c13 [conv.window, accuracy.accumulator]
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [1,4,1,32], formula: *f22}
    w: {shape: [45,4,7,7], formula: *f23}
  expect: {shape: [1,45,1,32], digest: c706ead1911ef4ec6f1e684926fc779d83aa32aa7b26f87572660f63f55164f0}
- id: conv/layers/n16-g2-c8to64-in1x44-k3x3-s3x3-p1x1-bias-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: &a24 {strides: [3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [16,8,1,44], formula: *f13}
    w: {shape: [64,4,3,3], formula: *f6, view: channels-last}
    bias: {shape: [64], formula: *f16}
  expect: {shape: [16,64,1,15], digest: "99c3abce16014e971a094ff0a2197b01261a89c7352c53956944cc3f360039ad"}
- id: conv/layers/n16-c77to3-in1x1x4-k1x1x7-s1x1x7-p0x0x3-bias-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [1,1,7], pads: [0,0,3,0,0,3]}
  inputs:
    x: {shape: [16,77,1,1,4], formula: *f15, view: channels-last}
    w: {shape: [3,77,1,1,7], formula: &f53 {seed: 6, low: -1, high: 1}, view: channels-last}
    bias: &b10 {shape: [3], data: -6 -12 28}
  expect: {shape: [16,3,1,1,1], digest: "78e5bbaf03738f5841b0d3272bb6acf302791c28cd0b3897881d86969f32aae5"}
- id: conv/layers/c29to45-in1x5x5-k1x4x1-d2x2x2-p2x2x2to1x1x1-w-padded-rows-x-padded-rows-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {pads: [2,2,2,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,29,1,5,5], formula: *f19, view: padded-rows}
    w: {shape: [45,29,1,4,1], formula: *f26, view: padded-rows}
  out: *o4
  expect: {shape: [1,45,4,2,8], digest: "1d82ee41b8e4d60d326ab55d1d8b207fc6e901840fe7bbab31ed886d4d75fc6f"}
- id: conv/layers/n16-c96to1-in1x16-k2x2-s5x1-p0x3to5x2-bias
  clauses: &c14 [conv.window, conv.bias]
  dtypes: [bfloat16]
  attrs: {strides: [5,1], pads: [0,3,5,2]}
  inputs:
    x: {shape: [16,96,1,16], formula: &f54 {seed: 3, low: -1, high: 1}}
    w: {shape: [1,96,2,2], formula: *f14}
    bias: *b2
  out: *o4
  expect: {shape: [16,1,1,20], digest: "76a572f05813f35307736e17fb034e06b9916341db1e89ad2e1bd2484f519487"}
- id: conv/layers/n16-c1to128-in5x3x16-k3x3x3-s4x4x4-d2x1x2-x-padded-rows-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [4,4,4], dilations: [2,1,2]}
  inputs:
    x: {shape: [16,1,5,3,16], formula: *f21, view: padded-rows}
    w: {shape: [128,1,3,3,3], formula: *f28}
  expect: {shape: [16,128,1,1,3], digest: "203ef135c85f594bb4ad0a2af2ed210e1e1a47f9f2655e400709712dab472f51"}
- id: conv/layers/g48-c48to144-in3x2x15-k3x3x3-s4x4x4-p0x0x0to0x1x0-x-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [4,4,4], pads: [0,0,0,0,1,0], groups: 48}
  inputs:
    x: {shape: [1,48,3,2,15], formula: *f43, view: channels-last}
    w: {shape: [144,1,3,3,3], formula: *f6}
  out: *o4
  expect: {shape: [1,144,1,1,4], digest: "92735470abae1c8ef0a222361e2373913dbb20025481167f674e27e9577f5d41"}
- id: conv/layers/g9-c9to9-in35x18-k3x3-w-offset-x-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: &a25 {groups: 9}
  inputs:
    x: {shape: [1,9,35,18], formula: &f55 {seed: 6, low: -5, high: 5}, view: transposed}
    w: {shape: [9,1,3,3], formula: *f5, view: offset}
  expect: {shape: [1,9,33,16], digest: "0987cdec0841c2c510f4d03746f9a331a3ed7a37b2f37e2469f54c925fee17f2"}
- id: conv/layers/c45to271-in8x1-k1x1-s2x2-p1x1to4x3-bias-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,4,3]}
  inputs:
    x: {shape: [1,45,8,1], formula: *f21, view: channels-last}
    w: {shape: [271,45,1,1], formula: *f13, view: channels-last}
    bias: {shape: [271], formula: *f36}
  expect: {shape: [1,271,7,3], digest: ba1c401b3c74a3b47d8c66424031f24248346db474833592304dade39b0d1fdb}
- id: conv/layers/g10-c10to10-in28x28-k2x2-s2x2-w-transposed-x-stepped-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2,2], groups: 10}
  inputs:
    x: {shape: [1,10,28,28], formula: *f19, view: stepped}
    w: {shape: [10,1,2,2], formula: *f26, view: transposed}
  out: *o4
  expect: {shape: [1,10,14,14], digest: "000b8dd7a741ccf0036d22276355c86c1c3834f4da0e874353c99aa3b8074d92"}
- id: conv/layers/c8to267-in1x73-k1x10-s4x3-p0x5to0x4-bias-wide
  clauses: &c15 [conv.window, conv.bias, accuracy.accumulator]
  dtypes: [float32]
  attrs: {strides: [4,3], pads: [0,5,0,4]}
  inputs:
    x: {shape: [1,8,1,73], formula: *f19}
    w: {shape: [267,8,1,10], formula: *f27}
    bias: {shape: [267], formula: *f21}
  expect: {shape: [1,267,1,25], digest: a580cb97fbeddd7432d78d13b823d35869b5f2c2e50b7c7ca9111d8f3b97f9c4}
- id: conv/layers/n16-g4-c768to16-in3-k1-s4-w-channel-slice-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [4], groups: 4}
  inputs:
    x: {shape: [16,768,3], formula: *f30, view: channels-last}
    w: {shape: [16,192,1], formula: *f31, view: channel-slice}
  expect: {shape: [16,16,1], digest: "687fbda9de7273a70c455c6b6b9a90a6185a6e822c11f1aad48e0f66a2db3363"}
- id: conv/layers/c191to1-in3-k4-s4-p1to0-bias-w-channel-slice-y-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a26 {strides: [4], pads: [1,0]}
  inputs:
    x: {shape: [1,191,3], formula: *f12}
    w: {shape: [1,191,4], formula: *f54, view: channel-slice}
    bias: &b11 {shape: [1], data: "-28"}
  out: *o3
  expect: {shape: [1,1,1], data: "-29"}
- id: conv/layers/c64to16-in9x61-k1x1-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,64,9,61], formula: *f23, view: stepped}
    w: {shape: [16,64,1,1], formula: *f24}
  expect: {shape: [1,16,9,61], digest: "604c9dfef95cf7b9dfb8fbb3e30ad6c149ad2deaa74eecb5a4023cb73459525e"}
- id: conv/layers/n8-g12-c12to12-in77-k4-d2-p4-bias-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [4,4], dilations: [2], groups: 12}
  inputs:
    x: {shape: [8,12,77], formula: *f10, view: channels-last}
    w: {shape: [12,1,4], formula: *f55}
    bias: {shape: [12], data: -6 -12 28 30 -22 18 -20 -26 6 -30 -28 -24}
  expect: {shape: [8,12,79], digest: "2a673c68afdb65901cbfe03f2acc147a4e484f17cbfc0a8ad4c6f5f94ecd06c7"}
- id: conv/layers/c1to32-in7x13x137-k3x3x3-s3x3x3-d3x3x3-bias-w-channels-last-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [3,3,3], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,1,7,13,137], formula: *f21, view: channels-last}
    w: {shape: [32,1,3,3,3], formula: *f28, view: channels-last}
    bias: {shape: [32], formula: *f6}
  out: *o4
  expect: {shape: [1,32,1,3,44], digest: "270f0f7be343fdbae5cb82d6a2aea328871c5c3f7f2c08b59608bcd9d58f13bc"}
- id: conv/layers/c96to48-in1x64-k2x2-s2x2-p0x0to1x1-bias-w-padded-rows-x-channels-last-y-padded-rows-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a27 {strides: [2,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,96,1,64], formula: *f22, view: channels-last}
    w: {shape: [48,96,2,2], formula: *f23, view: padded-rows}
    bias: {shape: [48], formula: *f24}
  out: *o3
  expect: {shape: [1,48,1,32], digest: "1d0d28f243b0fa388183be6332fd49b33ba2907ec8e8cbffa6ca4c33f7f604df"}
- id: conv/layers/c16to31-in16x16-k3x3-p1x1-bias-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [1,16,16,16], formula: *f19, view: channel-slice}
    w: {shape: [31,16,3,3], formula: *f27, view: channels-last}
    bias: {shape: [31], formula: *f21}
  out: *o5
  expect: {shape: [1,31,16,16], digest: "6f23a795200b719ee3f71739f202767a6a7414567ffa568873aed57d717deada"}
- id: conv/layers/g33-c33to66-in2x173-k1x1-p0x2to1x0-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [0,2,1,0], groups: 33}
  inputs:
    x: {shape: [1,33,2,173], formula: &f56 {seed: 2, low: -9, high: 9}, view: channels-last}
    w: {shape: [66,1,1,1], formula: &f57 {seed: 3, low: -9, high: 9}, view: channels-last}
  out: *o11
  expect: {shape: [1,66,3,175], digest: "5802a1f74428655d7a7e85ac172f6fa0873d6a74ddb8bd742602372976b4ffb5"}
- id: conv/layers/n16-g10-c10to10-in2x32-k5x5-s2x2-p1x1to2x2-x-stepped-y-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,1,2,2], groups: 10}
  inputs:
    x: {shape: [16,10,2,32], formula: *f19, view: stepped}
    w: {shape: [10,1,5,5], formula: *f26}
  out: *o3
  expect: {shape: [16,10,1,16], digest: "3aabb3f02f5bb3ecd0a86e012799f5de31774990e9df1a4bedb5382d4f20b17f"}
- id: conv/layers/g2-c6to128-in8x72-k9x1-p0x2to2x2-w-channels-last-x-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [0,2,2,2], groups: 2}
  inputs:
    x: {shape: [1,6,8,72], formula: *f21, view: channel-slice}
    w: {shape: [128,3,9,1], formula: *f13, view: channels-last}
  expect: {shape: [1,128,2,76], digest: "2496ae5f19f650cbb76d440f9e4ecafdcf2b0f2911e9915611603f280dd37be9"}
- id: conv/layers/g2-c2to64-in13x521-k1x1-s4x4-bias-w-stepped-x-transposed-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: &a28 {strides: [4,4], groups: 2}
  inputs:
    x: {shape: [1,2,13,521], formula: *f21, view: transposed}
    w: {shape: [64,1,1,1], formula: *f28, view: stepped}
    bias: {shape: [64], formula: *f6}
  out: *o5
  expect: {shape: [1,64,4,131], digest: "828b97a252ca57756f9963b90493240edff72dd87aed9cb7fa581cef5f9bd437"}
- id: conv/layers/n16-g2-c2to8-in1x2x80-k4x3x4-s4x4x4-p1x1x1to2x1x2-w-transposed-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [4,4,4], pads: [1,1,1,2,1,2], groups: 2}
  inputs:
    x: {shape: [16,2,1,2,80], formula: *f19}
    w: {shape: [8,1,4,3,4], formula: *f20, view: transposed}
  out: *o5
  expect: {shape: [16,8,1,1,20], digest: c26e8647945fb3ee86f306305495066027cc78883db910baf843db5c1172f2d3}
- id: conv/layers/c16to35-in65x3-k9x1-s4x4-p4x0-w-channel-slice-x-channel-slice-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [4,0,4,0]}
  inputs:
    x: {shape: [1,16,65,3], formula: *f38, view: channel-slice}
    w: {shape: [35,16,9,1], formula: *f39, view: channel-slice}
  out: *o11
  expect: {shape: [1,35,17,1], digest: "82c18470fa6599171f3c8f61745b554dd7fb547e2fad7bb6d83ebd350b84abb0"}
- id: conv/layers/n2-c3to1-in8x64-k7x7-s2x2-p2x2to3x3-bias-w-stepped-x-channels-last-y-stepped-wide
  clauses: *c11
  dtypes: [float64]
  attrs: &a29 {strides: [2,2], pads: [2,2,3,3]}
  inputs:
    x: {shape: [2,3,8,64], formula: *f19, view: channels-last}
    w: {shape: [1,3,7,7], formula: *f26, view: stepped}
    bias: {shape: [1], formula: *f21}
  out: *o10
  expect: {shape: [2,1,4,32], digest: dfdec6850b26f40bb93518b273636581070b271e8cfd2d0aa112d6af797d8a81}
- id: conv/layers/n16-g2-c2to2-in8x128-k3x3-s2x2-p1x1-bias-w-channel-slice-x-channel-slice-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a30 {strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [16,2,8,128], formula: *f55, view: channel-slice}
    w: {shape: [2,1,3,3], data: -3 5 4 5 -1 -2 1 -3 3 -5 -4 -2 1 4 -4 -1 2 -3, view: channel-slice}
    bias: &b12 {shape: [2], data: 6 -30}
  out: *o10
  expect: {shape: [16,2,4,64], digest: "52101de349c5e8c9a01e5a9941bb7b9e079099976bac78a2c557b528dfcca021"}
- id: conv/layers/n8-c45to1-in8x8-k4x1-p1x0to8x4-w-stepped-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {pads: [1,0,8,4]}
  inputs:
    x: {shape: [8,45,8,8], formula: *f6}
    w: {shape: [1,45,4,1], formula: &f58 {seed: 6, low: -536870912, high: 536870912}, view: stepped}
  out: *o8
  expect: {shape: [8,1,14,12], digest: "91b30cc3f65548de66a87a81f305463aaaf1a92dfe6d98d4ad9dff4f9e376c9d"}
- id: conv/layers/n8-c4to32-in10x13-k3x3-p1x1-bias-w-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [8,4,10,13], formula: *f21}
    w: {shape: [32,4,3,3], formula: *f13, view: padded-rows}
    bias: {shape: [32], formula: *f36}
  out: *o5
  expect: {shape: [8,32,10,13], digest: "4597d7da7f39f3cf9989fdc15f7cf592fd78b5a4903d1b4216f32c95441df961"}
- id: conv/layers/c320to1-in3x8x3-k2x2x2-d2x2x2-bias-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: &a31 {dilations: [2,2,2]}
  inputs:
    x: {shape: [1,320,3,8,3], formula: *f51, view: channels-last}
    w: {shape: [1,320,2,2,2], formula: *f52, view: channels-last}
    bias: *b2
  expect: {shape: [1,1,1,6,1], data: -54 16 20 -80 22 46}
- id: conv/layers/n16-g9-c9to27-in57-k1-s4-bias-w-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a32 {strides: [4], groups: 9}
  inputs:
    x: {shape: [16,9,57], formula: *f2}
    w:
      shape: [27,1,1]
      data: |
        4 -6 -5 -4 8 9 3 -1 3 4 -2 7 3 4 3 -7 -3 -3 -3 9 -3 5 -5 9 8 9 1
      view: channels-last
    bias: {shape: [27], formula: *f50}
  expect: {shape: [16,27,15], digest: "00c28eba485eb42e56ff537b00ccd03198291062695ceb21651b194418dbd21f"}
- id: conv/layers/n16-c1to1-in9x1x64-k2x2x2-d3x4x3-p1x2x1to2x2x2-bias-w-channel-slice-x-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [1,2,1,2,2,2], dilations: [3,4,3]}
  inputs:
    x: {shape: [16,1,9,1,64], formula: *f40, view: channels-last}
    w: {shape: [1,1,2,2,2], formula: *f19, view: channel-slice}
    bias: {shape: [1], formula: *f20}
  expect: {shape: [16,1,9,1,64], digest: "95deabfd5ac347806575e789416c182f76721c029821bf3917a687b1fcba38ff"}
- id: conv/layers/n3-c32to64-in5x7x7-k1x3x1-s1x2x2-d2x4x2-p0x1x4-bias-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [1,2,2], pads: [0,1,4,0,1,4], dilations: [2,4,2]}
  inputs:
    x: {shape: [3,32,5,7,7], formula: *f6, view: channels-last}
    w: {shape: [64,32,1,3,1], formula: *f7}
    bias: {shape: [64], formula: *f25}
  out: *o5
  expect: {shape: [3,64,5,1,8], digest: "16656f991551d04ef0dc09a7a2298e41112cecc8da5913ebf0d63297411eca51"}
- id: conv/layers/n3-c12to64-in6x8x3-k1x1x1-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [3,12,6,8,3], formula: *f8, view: channels-last}
    w: {shape: [64,12,1,1,1], formula: *f9, view: channels-last}
  out: *o4
  expect: {shape: [3,64,6,8,3], digest: "5d2314dfd9c20f8ff07e60a86593ac660796401e77ced5dea7ce465de0ff54da"}
- id: conv/layers/n8-c16to3-in67x3-k3x3-s2x2-p1x1-wide
  clauses: *c13
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [8,16,67,3], formula: *f26}
    w: {shape: [3,16,3,3], formula: *f21}
  expect: {shape: [8,3,34,2], digest: b511bbea6852596c103a6498e3ddfa07761c3521cc17f1bc1e337df99c95f9a9}
- id: conv/layers/n2-c32to3-in129x1-k4x3-p1x1to2x1-w-channels-last-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [1,1,2,1]}
  inputs:
    x: {shape: [2,32,129,1], formula: *f15, view: transposed}
    w: {shape: [3,32,4,3], formula: *f53, view: channels-last}
  out: *o8
  expect: {shape: [2,3,129,1], digest: "5174b691fbec70cc48a063a279102fb876fc28cbbecea7b86b372a8da0e2d555"}
- id: conv/layers/c3to265-in8x5-k5x5-s2x2-p2x2-bias-w-channels-last-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a33 {strides: [2,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,3,8,5], formula: *f6, view: channels-last}
    w: {shape: [265,3,5,5], formula: *f22, view: channels-last}
    bias: {shape: [265], formula: *f23}
  expect: {shape: [1,265,4,3], digest: "9e1a9c442d4b12ea96187edd9636d40f679ae54a1ce7907673373084d9596577"}
- id: conv/layers/n8-g3-c192to9-in1x22-k1x1-s2x2-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a34 {strides: [2,2], groups: 3}
  inputs:
    x: {shape: [8,192,1,22], formula: *f28}
    w: {shape: [9,64,1,1], formula: *f6}
  out: *o5
  expect: {shape: [8,9,1,11], digest: "3bdf41f7afa2695b14f5917ca8820b3818a2e2d22a04007b974c90cd45a86c77"}
- id: conv/layers/n16-c29to192-in8x8-k1x4-s4x4-d2x2-bias-x-transposed-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a35 {strides: [4,4], dilations: [2,2]}
  inputs:
    x: {shape: [16,29,8,8], formula: *f22, view: transposed}
    w: {shape: [192,29,1,4], formula: *f23}
    bias: {shape: [192], formula: *f24}
  out: *o4
  expect: {shape: [16,192,2,1], digest: "3110b7bb449ef1158719acaade79a2033982a2ac4591ee9a8f45819f581c0564"}
- id: conv/layers/n17-c68to3-in1x1x1-k1x3x11-d4x4x4-p0x4x20-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [0,4,20,0,4,20], dilations: [4,4,4]}
  inputs:
    x: {shape: [17,68,1,1,1], formula: *f14, view: channels-last}
    w: {shape: [3,68,1,3,11], formula: *f15, view: channels-last}
    bias: &b13 {shape: [3], data: 12 -24 -2}
  out: *o5
  expect: {shape: [17,3,1,1,1], digest: "553c3204003ee012f3a92e08548be239dcebb29fc852704ac9297ecd0229f315"}
- id: conv/layers/g48-c48to48-in8x8-k3x3-s2x2-p1x1-bias-w-channels-last-y-offset-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,8,8], formula: *f58}
    w: {shape: [48,1,3,3], formula: *f23, view: channels-last}
    bias: {shape: [48], formula: *f24}
  out: *o2
  expect: {shape: [1,48,4,4], digest: "2ab6507131098ffaa2412911e330f67a101cfa348f319f47a6309407e2aa0b31"}
- id: conv/layers/c4to64-in65x37-k7x7-s2x1-d6x6
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [2,1], dilations: [6,6]}
  inputs:
    x: {shape: [1,4,65,37], formula: &f59 {seed: 3, low: -2, high: 2}}
    w: {shape: [64,4,7,7], formula: *f38}
  expect: {shape: [1,64,15,1], digest: "33a48bcb9c8623bf1187127016d717a7e1f714c1a42a31b41f75f5ed41f41c04"}
- id: conv/layers/n3-c320to64-in3-k1-bias-w-channel-slice-x-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3,320,3], formula: *f3, view: padded-rows}
    w: {shape: [64,320,1], formula: *f4, view: channel-slice}
    bias: {shape: [64], formula: *f50}
  out: *o4
  expect: {shape: [3,64,3], digest: "5a5dc1505ccbf4fcbb2f0413e6a872e4a73440010400304f54c65df51baee843"}
- id: conv/layers/n2-c69to3-in10x44-k1x1-p1x0to0x4-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [1,0,0,4]}
  inputs:
    x: {shape: [2,69,10,44], formula: *f21, view: channel-slice}
    w: {shape: [3,69,1,1], formula: *f13}
  out: *o5
  expect: {shape: [2,3,11,48], digest: "9c81c88e680d126e64d97ecf7184d361e5d0b2d9e98fbd0621f5b4d62b9bacbf"}
- id: conv/layers/n16-c3to64-in2x31-k4x1-s3x2-d2x2-p3x0-bias-w-channels-last-y-stepped-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [3,2], pads: [3,0,3,0], dilations: [2,2]}
  inputs:
    x: {shape: [16,3,2,31], formula: *f40}
    w: {shape: [64,3,4,1], formula: *f19, view: channels-last}
    bias: {shape: [64], formula: *f20}
  out: *o6
  expect: {shape: [16,64,1,16], digest: a1a0901250252da23b09d41ff07af9414b20827fc72b107650f4fd0f421e6d36}
- id: conv/layers/c64to4-in12x61-k3x3-s2x2-p1x1-bias-y-transposed
  clauses: *c2
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [1,64,12,61], formula: *f15}
    w: {shape: [4,64,3,3], formula: *f53}
    bias: &b14 {shape: [4], data: -6 -12 28 30}
  out: *o1
  expect: {shape: [1,4,6,31], digest: d0578e3e6b3b64eb68ab2af90a1c563f5557622900bda43628e835d5069b0f71}
- id: conv/layers/n3-c3to1-in28x28-k3x3-p1x1-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a19
  inputs:
    x: {shape: [3,3,28,28], formula: *f7, view: offset}
    w: {shape: [1,3,3,3], data: -3 1 2 3 2 3 3 -1 3 -3 -2 1 3 -3 3 -1 -3 -3 -3 3 -3 -2 2 3 2 3 1}
  expect: {shape: [3,1,28,28], digest: "758c6bca1652f2c8011da092b0b396293d44e323082e6facae699a1144f1f5dc"}
- id: conv/layers/c32to3-in5x35-k7x7-p0x3to2x0-bias-w-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [0,3,2,0]}
  inputs:
    x: {shape: [1,32,5,35], formula: &f60 {seed: 0, low: -1, high: 1}}
    w: {shape: [3,32,7,7], formula: *f11, view: channels-last}
    bias: *b8
  expect: {shape: [1,3,1,32], digest: "8ac13da8b460c68d9acfd12dc276c0a5b385a41a2381920059d918c95844e87a"}
- id: conv/layers/n17-g16-c16to16-in3x32-k3x3-bias-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: &a36 {groups: 16}
  inputs:
    x: {shape: [17,16,3,32], formula: *f10}
    w: {shape: [16,1,3,3], formula: *f55}
    bias: {shape: [16], formula: *f25}
  out: *o5
  expect: {shape: [17,16,1,30], digest: fdbd35e4ee7dd5e7f348e394ba1fca47027b3125edb250e0077eb220924bed1f}
- id: conv/layers/n3-c3to140-in1x17-k5x5-p2x2-bias-w-transposed-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a10
  inputs:
    x: {shape: [3,3,1,17], formula: *f20, view: channels-last}
    w: {shape: [140,3,5,5], formula: *f21, view: transposed}
    bias: {shape: [140], formula: *f49}
  out: *o1
  expect: {shape: [3,140,1,17], digest: "13dd5d5f7962ef0c592cdbbb192b5ebae54e55fa0f1a0a61a2fcb88533d653fe"}
- id: conv/layers/c15to4-in36x72-k2x2-s2x2-bias-w-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,15,36,72], formula: *f27}
    w: {shape: [4,15,2,2], formula: *f21, view: channels-last}
    bias: {shape: [4], formula: *f13}
  out: *o5
  expect: {shape: [1,4,18,36], digest: "1580c735686924cbfa685f58041c5f19a20b16ba6f407c16261792f6b600051a"}
- id: conv/layers/g3-c12to48-in1x8x56-k3x3x3-s3x3x3-p5x4x5to2x1x2-bias-x-padded-rows-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [5,4,5,2,1,2], groups: 3}
  inputs:
    x: {shape: [1,12,1,8,56], formula: *f21, view: padded-rows}
    w: {shape: [48,4,3,3,3], formula: *f28}
    bias: {shape: [48], formula: *f6}
  out: *o5
  expect: {shape: [1,48,2,4,21], digest: "65b61c719b88932fb895b6d01b0e043325134f8df52be5ba3c4fda3157c375af"}
- id: conv/layers/g3-c768to6-in4x4-k3x3-s2x2-d3x3-p1x1to2x2-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,2,2], dilations: [3,3], groups: 3}
  inputs:
    x: {shape: [1,768,4,4], formula: *f12, view: channels-last}
    w: {shape: [6,256,3,3], formula: *f54, view: channels-last}
    bias: &b15 {shape: [6], data: -28 -16 -28 12 -30 -14}
  expect: {shape: [1,6,1,1], data: -16 -24 -44 44 -48 -30}
- id: conv/layers/n16-g2-c2to274-in2x13-k1x1-s4x4-bias-w-channels-last-y-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a28
  inputs:
    x: {shape: [16,2,2,13], formula: *f46}
    w: {shape: [274,1,1,1], formula: *f56, view: channels-last}
    bias: {shape: [274], formula: *f32}
  out: *o1
  expect: {shape: [16,274,1,4], digest: f19c4e31cc84c716da1862b4c539dc1116855163f9c6f546f25804e7134efe62}
- id: conv/layers/c80to48-in72-k5-s3-d2-p4-wide
  clauses: *c13
  dtypes: [float32]
  attrs: {strides: [3], pads: [4,4], dilations: [2]}
  inputs:
    x: {shape: [1,80,72], formula: *f18}
    w: {shape: [48,80,5], formula: *f19}
  expect: {shape: [1,48,24], digest: "1adfb01e73927b8606a3de977582c2e94acfb172d1b12b6f9271a450686269c7"}
- id: conv/layers/n16-g2-c4to2-in28x28-k1x1-y-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [16,4,28,28], formula: *f2}
    w: {shape: [2,2,1,1], data: 4 -6 -5 -4}
  out: *o1
  expect: {shape: [16,2,28,28], digest: "7e1045254cc44c12020698190756a691202d3d798b8490b5feb4f692ce96f5ff"}
- id: conv/layers/g144-c144to144-in8x8-k7x7-wide
  clauses: *c10
  dtypes: [float64]
  attrs: &a37 {groups: 144}
  inputs:
    x: {shape: [1,144,8,8], formula: *f58}
    w: {shape: [144,1,7,7], formula: *f23}
  out: *o4
  expect: {shape: [1,144,2,2], digest: fd3a739db6c1dd8097a39400e6d66235968fce8d21503bc790fe5287acf5d5dd}
- id: conv/layers/n16-c3to272-in3x17-k3x3-s1x4-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: &a38 {strides: [1,4]}
  inputs:
    x: {shape: [16,3,3,17], formula: *f23}
    w: {shape: [272,3,3,3], formula: *f29}
    bias: {shape: [272], formula: *f42}
  expect: {shape: [16,272,1,4], digest: fda001c6f0fc0b9230475778520dcf1cd14adf8e9802a374ee1c403875747fac}
- id: conv/layers/n16-c4to79-in3x32-k3x3-p0x1to0x0-bias-w-channel-slice-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {pads: [0,1,0,0]}
  inputs:
    x: {shape: [16,4,3,32], formula: *f19, view: channels-last}
    w: {shape: [79,4,3,3], formula: *f27, view: channel-slice}
    bias: {shape: [79], formula: *f21}
  expect: {shape: [16,79,1,31], digest: "692558bcf4447baa98f8a86b26bc335140e00e4657c7a5e13c4efb576f45eb2e"}
- id: conv/layers/c32to269-in1x31-k1x1-s2x2-w-transposed-x-channels-last-y-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,32,1,31], formula: *f27, view: channels-last}
    w: {shape: [269,32,1,1], formula: *f21, view: transposed}
  out: *o2
  expect: {shape: [1,269,1,16], digest: "276c54941a5d158e37e65861ce161365d492590ae7d5824dfc8d03d013d49086"}
- id: conv/layers/n8-c1to32-in8x64-k5x5-s2x2-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [8,1,8,64], formula: *f21}
    w: {shape: [32,1,5,5], formula: *f28}
    bias: {shape: [32], formula: *f6}
  expect: {shape: [8,32,2,30], digest: c64adf2e83772736c5b4a9a3b862e62d18699192e54825742b2b7916b3a548c2}
- id: conv/layers/n16-g2-c6to72-in1x1-k7x7-d2x2-p6x6-bias-w-offset-x-stepped-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [6,6,6,6], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,6,1,1], formula: *f18, view: stepped}
    w: {shape: [72,3,7,7], formula: *f19, view: offset}
    bias: {shape: [72], formula: *f20}
  expect: {shape: [16,72,1,1], digest: "2a73c14b4fa0afe96a8bd46fab679a76b4d6f3e01a4833440875aea32d0e35f6"}
- id: conv/layers/n16-c32to64-in12-k5-s2-d3-p1to0-bias-w-channel-slice-y-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2], pads: [1,0], dilations: [3]}
  inputs:
    x: {shape: [16,32,12], formula: *f6}
    w: {shape: [64,32,5], formula: *f22, view: channel-slice}
    bias: {shape: [64], formula: *f23}
  out: *o11
  expect: {shape: [16,64,1], digest: "897b50c10b060be4db0c846d7805ece4f8a25e377df2808a03d02cf910b519a8"}
- id: conv/layers/n3-c1to13-in33x17-k5x5-p2x2-w-channel-slice-y-stepped-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a10
  inputs:
    x: {shape: [3,1,33,17], formula: *f23}
    w: {shape: [13,1,5,5], formula: *f29, view: channel-slice}
  out: *o10
  expect: {shape: [3,13,33,17], digest: "5627b84d1e13ef6946644014a271a6aa7332140ae4466387ae86fe045fdc9b32"}
- id: conv/layers/n17-g48-c48to48-in1x1-k7x7-p3x3-w-stepped-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [3,3,3,3], groups: 48}
  inputs:
    x: {shape: [17,48,1,1], formula: *f23}
    w: {shape: [48,1,7,7], formula: *f41, view: stepped}
  out: *o5
  expect: {shape: [17,48,1,1], digest: cecb7e56e1c49e5c3dc7ef0df44eadb057dd9548606f4a460ad59a1d39afde03}
- id: conv/layers/g8-c768to24-in4x4-k1x3-s4x4-p0x1-w-channels-last-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [0,1,0,1], groups: 8}
  inputs:
    x: {shape: [1,768,4,4], formula: *f38}
    w: {shape: [24,96,1,3], formula: *f39, view: channels-last}
  out: *o10
  expect: {shape: [1,24,1,1], digest: "2970371e95e87934499487f40aee2f0cde7ff486e16dfa62c03049e044bda74a"}
- id: conv/layers/n3-g16-c16to16-in3x64-k3x3-s2x2-p0x0to0x1-bias-w-offset-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,0,0,1], groups: 16}
  inputs:
    x: {shape: [3,16,3,64], formula: *f28}
    w: {shape: [16,1,3,3], formula: *f6, view: offset}
    bias: {shape: [16], formula: *f7}
  expect: {shape: [3,16,1,32], digest: "6c7a2de61665834c4ea631500fd9e687edb59dd18462317b62548861afb7a314"}
- id: conv/layers/n16-g129-c129to129-in1x4-k3x3-s2x2-p1x1-bias-x-channels-last-y-stepped-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 129}
  inputs:
    x: {shape: [16,129,1,4], formula: *f6, view: channels-last}
    w: {shape: [129,1,3,3], formula: *f22}
    bias: {shape: [129], formula: *f23}
  out: *o10
  expect: {shape: [16,129,1,2], digest: b181b566884b661b102aaeb37797d51c68a039633daae421183a483d35c11fad}
- id: conv/layers/n8-c288to96-in1x1-k1x1-bias-x-padded-rows-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    x: {shape: [8,288,1,1], formula: *f40, view: padded-rows}
    w: {shape: [96,288,1,1], formula: *f19}
    bias: {shape: [96], formula: *f20}
  out: *o5
  expect: {shape: [8,96,1,1], digest: ac455cf810488a503cf9f16fc0b144f33cd3dbaf59a0df9e9f5b38de97865534}
- id: conv/layers/c267to3-in1x64-k1x5-s2x2-d3x3-p0x5to0x6-x-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,5,0,6], dilations: [3,3]}
  inputs:
    x: {shape: [1,267,1,64], formula: *f60, view: padded-rows}
    w: {shape: [3,267,1,5], formula: *f11}
  expect: {shape: [1,3,1,32], digest: "9d07351bcc817d98b304a339378fc688a3b4ff7628705de3390ed3cd2e6431a9"}
- id: conv/layers/c256to1-in1x45-k3x3-p1x1to1x0-bias-w-padded-rows-x-padded-rows
  clauses: *c2
  dtypes: [float32]
  attrs: &a39 {pads: [1,1,1,0]}
  inputs:
    x: {shape: [1,256,1,45], formula: *f53, view: padded-rows}
    w: {shape: [1,256,3,3], formula: *f51, view: padded-rows}
    bias: &b16 {shape: [1], data: "6"}
  expect: {shape: [1,1,1,44], digest: a14aa9852005e995a7608f368e29010e4415e043970ae04ea58c59a908c3b164}
- id: conv/layers/n2-c64to8-in8x32-k8x3-s2x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: &a40 {strides: [2,1]}
  inputs:
    x: {shape: [2,64,8,32], formula: *f15, view: channels-last}
    w: {shape: [8,64,8,3], formula: *f53, view: channels-last}
    bias: *b9
  out: *o5
  expect: {shape: [2,8,1,30], digest: c47b7b81e0f8d2bb8a6a15c20ce8933a94de3dcd72cdce4a2774c89e8c655892}
- id: conv/layers/n3-c32to8-in1x266-k1x1-p2x4to0x0-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {pads: [2,4,0,0]}
  inputs:
    x: {shape: [3,32,1,266], formula: *f19}
    w: {shape: [8,32,1,1], formula: *f27}
    bias: {shape: [8], formula: *f21}
  expect: {shape: [3,8,3,270], digest: eccf324eb44d0e5c7f121719288e2537aca29c6bfc233e67d662e7a2460b75a6}
- id: conv/layers/n16-c320to3-in1x4-k1x1-s2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [16,320,1,4], formula: *f6, view: channels-last}
    w: {shape: [3,320,1,1], formula: *f58, view: channels-last}
  out: *o8
  expect: {shape: [16,3,1,2], digest: "16faf865fd71d04bd240066e819b6c8a16e7afb9e12a63315b779bebdf891a47"}
- id: conv/layers/n3-g10-c10to10-in16x16-k5x5-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {groups: 10}
  inputs:
    x: {shape: [3,10,16,16], formula: *f28, view: channels-last}
    w: {shape: [10,1,5,5], formula: *f6, view: channels-last}
  out: *o5
  expect: {shape: [3,10,12,12], digest: "7f61cd22cbdb996e5e84bf236fee3837245f9e4146f34c4aaccd038b85d65a21"}
- id: conv/layers/g16-c16to64-in5x8x45-k3x3x3-d2x2x2-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {dilations: [2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,5,8,45], formula: *f28}
    w: {shape: [64,1,3,3,3], formula: *f6}
  expect: {shape: [1,64,1,4,41], digest: "9f8dd2b85f1d5e23734bc9f3742832f37d5703a6639353e881359c693577d42d"}
- id: conv/layers/n16-c4to128-in41x5-k11x3-d4x2
  clauses: *c4
  dtypes: [float16]
  attrs: {dilations: [4,2]}
  inputs:
    x: {shape: [16,4,41,5], formula: *f31}
    w: {shape: [128,4,11,3], formula: *f59}
  expect: {shape: [16,128,1,1], digest: "2ab106267877957cdf718320a536645adea1ae8cdccd0b52b55a1abf21375d1e"}
- id: conv/layers/n3-c20to320-in160-k1-s4-bias-w-channels-last-y-stepped-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a41 {strides: [4]}
  inputs:
    x: {shape: [3,20,160], formula: *f23}
    w: {shape: [320,20,1], formula: *f41, view: channels-last}
    bias: {shape: [320], formula: *f42}
  out: *o10
  expect: {shape: [3,320,40], digest: "8cc2c5b0c388e27a2b6502973c996ccae5ee7f4983ccf846fc09524cb6d83037"}
- id: conv/layers/n9-c1to512-in13x16-k3x3-d6x6-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {dilations: [6,6]}
  inputs:
    x: {shape: [9,1,13,16], formula: *f47, view: channels-last}
    w: {shape: [512,1,3,3], formula: *f8, view: channels-last}
    bias: {shape: [512], formula: *f49}
  out: *o5
  expect: {shape: [9,512,1,4], digest: "066d8ec8b1a8f22ae05ce0dab279bca7c00beaa87855b96be7739b280ef1b7b2"}
- id: conv/layers/c32to271-in14x14-k1x1-s4x2-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: &a42 {strides: [4,2]}
  inputs:
    x: {shape: [1,32,14,14], formula: *f23, view: channels-last}
    w: {shape: [271,32,1,1], formula: *f29}
    bias: {shape: [271], formula: *f42}
  expect: {shape: [1,271,4,7], digest: "13aae37c5520a58f895b0a912fe8ea3a048073ce17175f25f5970c09d99c7b3b"}
- id: conv/layers/g16-c16to128-in65x4-k1x5-s1x5-p0x1to2x0-bias-w-stepped-x-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [1,5], pads: [0,1,2,0], groups: 16}
  inputs:
    x: {shape: [1,16,65,4], formula: *f8, view: stepped}
    w: {shape: [128,1,1,5], formula: *f9, view: stepped}
    bias: {shape: [128], formula: *f36}
  expect: {shape: [1,128,67,1], digest: "1156622f6e09e5d969d92805985270ae9b8c167f84a0b92dcf697da27bd45472"}
- id: conv/layers/n9-c80to32-in11-k2-s4-d3-p1-y-channel-slice-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [4], pads: [1,1], dilations: [3]}
  inputs:
    x: {shape: [9,80,11], formula: *f26}
    w: {shape: [32,80,2], formula: *f21}
  out: *o12
  expect: {shape: [9,32,3], digest: "9d5cbd386b8a09473b319fc3a5b7d77d5a0a13f3be1fd7f8cac1a22eb994fd87"}
- id: conv/layers/c44to64-in1x266-k1x1-s2x2-bias-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a18
  inputs:
    x: {shape: [1,44,1,266], formula: *f6, view: channels-last}
    w: {shape: [64,44,1,1], formula: *f7, view: padded-rows}
    bias: {shape: [64], formula: *f25}
  out: *o5
  expect: {shape: [1,64,1,133], digest: "4c7e8db5e723400028dcca597e983e2d4fa58b0dc7b34b07abc3f9df802b6b78"}
- id: conv/layers/c4to1-in66x48-k4x4-d6x2-p1x2to2x2-bias
  clauses: *c14
  dtypes: [float16]
  attrs: {pads: [1,2,2,2], dilations: [6,2]}
  inputs:
    x: {shape: [1,4,66,48], formula: *f20}
    w: {shape: [1,4,4,4], formula: *f21}
    bias: *b11
  expect: {shape: [1,1,51,46], digest: "35cd6089ec94861170f80e9d0f779af455f6a6583a1724eb2531ebb8aab3acf3"}
- id: conv/layers/c20to16-in8x71-k3x3-p1x1-bias-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [1,20,8,71], formula: *f4, view: channels-last}
    w: {shape: [16,20,3,3], formula: &f61 {seed: 8, low: -2, high: 2}}
    bias: {shape: [16], formula: *f37}
  out: *o6
  expect: {shape: [1,16,8,71], digest: "8c9ddbff1cae1b25e496b03709ff273b23147651690cdea97f9da1437b942ef9"}
- id: conv/layers/c45to45-in5x32-k1x1-x-channel-slice-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,45,5,32], formula: *f22, view: channel-slice}
    w: {shape: [45,45,1,1], formula: *f23}
  out: *o5
  expect: {shape: [1,45,5,32], digest: "5278246c2a870bc4b1ebde11371389af798ddfcc1d793e329ee5f30ee6c2dd70"}
- id: conv/layers/c143to3-in7-k8-p1to0-bias-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: &a43 {pads: [1,0]}
  inputs:
    x: {shape: [1,143,7], formula: *f51, view: channel-slice}
    w: {shape: [3,143,8], formula: *f52, view: channels-last}
    bias: &b17 {shape: [3], data: 10 -30 -4}
  out: *o8
  expect: {shape: [1,3,1], data: 61 -55 -47}
- id: conv/layers/g129-c129to129-in78-k3-s3-bias-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a44 {strides: [3], groups: 129}
  inputs:
    x: {shape: [1,129,78], formula: *f55}
    w: {shape: [129,1,3], formula: *f5}
    bias: {shape: [129], formula: *f50}
  out: *o5
  expect: {shape: [1,129,26], digest: cd5a7d5268b8000c2a96bc3f8731618801d5a3bf657db6c43ff5f8c95f1e9404}
- id: conv/layers/c1to28-in2x67-k4x4-s2x1-p3x0-bias-w-padded-rows-x-stepped-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [3,0,3,0]}
  inputs:
    x: {shape: [1,1,2,67], formula: *f27, view: stepped}
    w: {shape: [28,1,4,4], formula: *f21, view: padded-rows}
    bias: {shape: [28], formula: *f13}
  expect: {shape: [1,28,3,64], digest: c5752c097d4fc066ea711b86d5466b04623878aa0f07b862b664f00542201e72}
- id: conv/layers/n9-c69to29-in2x8-k3x3-s2x2-p0x0to1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a27
  inputs:
    x: {shape: [9,69,2,8], formula: *f11, view: channels-last}
    w: {shape: [29,69,3,3], formula: *f12, view: channels-last}
    bias: {shape: [29], formula: *f32}
  out: *o5
  expect: {shape: [9,29,1,4], digest: cd59475049019af4a8099edc15cb137275ba7c3f08858c958b78f2b19509a006}
- id: conv/layers/n16-c12to4-in2x46-k4x4-s2x2-d2x2-p2x2to3x3-bias-w-channels-last-x-channel-slice-y-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,2,3,3], dilations: [2,2]}
  inputs:
    x: {shape: [16,12,2,46], formula: *f19, view: channel-slice}
    w: {shape: [4,12,4,4], formula: *f27, view: channels-last}
    bias: {shape: [4], formula: *f21}
  out: *o11
  expect: {shape: [16,4,1,23], digest: "55061f2bd6cb455da9c2e17c20bb46529c15b85c928a45f3f9e03a73f952d96d"}
- id: conv/layers/g2-c138to192-in13-k2-p1to2-w-transposed-y-stepped
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,2], groups: 2}
  inputs:
    x: {shape: [1,138,13], formula: *f3}
    w: {shape: [192,69,2], formula: *f4, view: transposed}
  out: *o10
  expect: {shape: [1,192,15], digest: "1c2fe4afdc273c328cdeac752f997e7758e50bcdafe0eb47d0b58ba612113e8b"}
- id: conv/layers/c4to4-in15x64-k7x7-w-offset
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,4,15,64], formula: *f30}
    w: {shape: [4,4,7,7], formula: *f31, view: offset}
  out: *o4
  expect: {shape: [1,4,9,58], digest: "9c6df91dc7ac0acff0f75ba80ba03f1b53b2dc846707af611b3aa1fd31084af2"}
- id: conv/layers/n17-g129-c129to387-in2x2-k2x2-d3x3-p1x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [3,3], groups: 129}
  inputs:
    x: {shape: [17,129,2,2], formula: *f23}
    w: {shape: [387,1,2,2], formula: *f41, view: channels-last}
    bias: {shape: [387], formula: *f42}
  out: *o5
  expect: {shape: [17,387,1,1], digest: "1eb2753f5fc90410a81e60390980985db49792f2fadeab9af3d0493a7f73205b"}
- id: conv/layers/n8-c1to1-in46x46-k5x5-s2x2-p2x2-x-padded-rows-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [8,1,46,46], formula: *f19, view: padded-rows}
    w: {shape: [1,1,5,5], formula: *f27}
  expect: {shape: [8,1,23,23], digest: "8f5edd7d8b9a81bffbe3e49a1313323337cc1f0fb8ec2d634698168c941837ec"}
- id: conv/layers/n16-g2-c128to46-in1x1-k1x7-p0x3-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [0,3,0,3], groups: 2}
  inputs:
    x: {shape: [16,128,1,1], formula: *f6, view: channels-last}
    w: {shape: [46,64,1,7], formula: *f58, view: channels-last}
  out: *o12
  expect: {shape: [16,46,1,1], digest: "02c6df912a7d7d8d041bd054909ff62ea1260491e9922904511f633684ecd367"}
- id: conv/layers/n17-c12to131-in4x4-k3x3-s3x3-bias-x-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    x: {shape: [17,12,4,4], formula: &f62 {seed: 0, low: -2, high: 2}, view: stepped}
    w: {shape: [131,12,3,3], formula: *f30}
    bias: {shape: [131], formula: *f35}
  expect: {shape: [17,131,1,1], digest: "72ab4de853484a5ce566c930ed51daeb2b1ac98ea3ed2b4cfd354daaf60e7bf7"}
- id: conv/layers/c3to128-in7x7-k3x3-s2x2-w-channels-last-y-transposed-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,3,7,7], formula: *f23}
    w: {shape: [128,3,3,3], formula: *f41, view: channels-last}
  out: *o1
  expect: {shape: [1,128,3,3], digest: cc2a3d1d8882457bab1aaa63b34b685ab0409ff173c144d6e023032a81495cb4}
- id: conv/layers/c29to64-in65x2-k3x3-s2x2-p0x0to1x1-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: *a27
  inputs:
    x: {shape: [1,29,65,2], formula: *f39}
    w: {shape: [64,29,3,3], formula: *f3}
  out: *o3
  expect: {shape: [1,64,32,1], digest: "3b7694e79108fc0b89fb12a02aa97754a7883f0ccaade00e9e1af8d828ef8e53"}
- id: conv/layers/n9-c3to131-in1x32-k1x1-bias-w-stepped-x-channel-slice
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [9,3,1,32], formula: *f55, view: channel-slice}
    w: {shape: [131,3,1,1], formula: *f5, view: stepped}
    bias: {shape: [131], formula: *f50}
  expect: {shape: [9,131,1,32], digest: "50f957c0354970bd539b4ac6478def0d7e399fde6318825178b415af5f89afb9"}
- id: conv/layers/n9-c271to4-in1x1x8-k1x7x1-s2x2x2-p0x3x0-bias-x-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [0,3,0,0,3,0]}
  inputs:
    x: {shape: [9,271,1,1,8], formula: *f11, view: channel-slice}
    w: {shape: [4,271,1,7,1], formula: *f12}
    bias: *b4
  expect: {shape: [9,4,1,1,4], digest: e86a4921e8bc9634241036a9bdd49ad8ccc4175d9ae1d1b0299270c6402fc243}
- id: conv/layers/c1to32-in8x94-k5x5-p1x2to1x1-bias-y-transposed-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {pads: [1,2,1,1]}
  inputs:
    x: {shape: [1,1,8,94], formula: *f28}
    w: {shape: [32,1,5,5], formula: *f6}
    bias: {shape: [32], formula: *f7}
  out: *o1
  expect: {shape: [1,32,6,93], digest: "305ac78b69d9cc0876f9ec88a17d2a9dbf0c1ca45acaded5a887093ed9db2420"}
- id: conv/layers/c1to261-in8x144-k1x1-s3x3-bias-x-stepped-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a15
  inputs:
    x: {shape: [1,1,8,144], formula: *f26, view: stepped}
    w: {shape: [261,1,1,1], formula: *f21}
    bias: {shape: [261], formula: *f13}
  out: *o4
  expect: {shape: [1,261,3,48], digest: "98c982095dff1639a6002b06764ef820ea5051ba5f02b27a17ac0c36785f2a2e"}
- id: conv/layers/n17-c16to65-in1x3-k5x5-p2x2to2x0-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {pads: [2,2,2,0]}
  inputs:
    x: {shape: [17,16,1,3], formula: *f15}
    w: {shape: [65,16,5,5], formula: *f53, view: channels-last}
  expect: {shape: [17,65,1,1], digest: cb9aa994ff471a9e87f3871c0f7b5a803a96d46ff46b3ce8f437bc10c3b8c37b}
- id: conv/layers/c260to3-in8x8-k4x4-s2x2-p0x0to1x0-bias-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: &a45 {strides: [2,2], pads: [0,0,1,0]}
  inputs:
    x: {shape: [1,260,8,8], formula: *f15}
    w: {shape: [3,260,4,4], formula: *f53}
    bias: *b10
  out: *o9
  expect: {shape: [1,3,3,3], digest: "6ce0a455a903f00f484cd2ec6efd76e4d28aee3382109710680e4479a78f779d"}
- id: conv/layers/n17-g2-c16to62-in4x4-k4x4-s4x4-bias-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a28
  inputs:
    x: {shape: [17,16,4,4], formula: *f3}
    w: {shape: [62,8,4,4], formula: *f4}
    bias: {shape: [62], formula: *f50}
  out: *o6
  expect: {shape: [17,62,1,1], digest: dde1edccda9da0dab5d789f95a262ec942e18c3ab648ecf47ac9bbd4eafc6da8}
- id: conv/layers/g48-c48to1776-in3x3-k1x1-s4x2-bias-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [4,2], groups: 48}
  inputs:
    x: {shape: [1,48,3,3], formula: *f44}
    w: {shape: [1776,1,1,1], formula: *f1}
    bias: {shape: [1776], formula: *f16}
  out: *o5
  expect: {shape: [1,1776,1,2], digest: "8df765bb34f6d956185674fff8655e16ec2ce1ede31331c032cdb5a9f56e0ff9"}
- id: conv/layers/c3to128-in1x8-k1x1-s3x3-x-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,3,1,8], formula: *f28, view: offset}
    w: {shape: [128,3,1,1], formula: *f6}
  out: *o4
  expect: {shape: [1,128,1,3], digest: dd4a2dee6f077e243009b824da061356157fd2c58b4c938b4b0aa589b8d3a7e6}
- id: conv/layers/n3-g48-c48to48-in1x33x2-k1x7x3-p0x0x1to0x0x0
  clauses: &c16 [conv.window, conv.groups]
  dtypes: [bfloat16]
  attrs: {pads: [0,0,1,0,0,0], groups: 48}
  inputs:
    x: {shape: [3,48,1,33,2], formula: *f7}
    w: {shape: [48,1,1,7,3], formula: *f23}
  expect: {shape: [3,48,1,27,1], digest: cac12e12bb8d18fa1fda50483e055bb15c67f55dc7f0a0af9bed199dd7157bc2}
- id: conv/layers/n3-g5-c80to15-in69x4-k3x3-s3x3-w-channels-last-x-channel-slice-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 5}
  inputs:
    x: {shape: [3,80,69,4], formula: *f6, view: channel-slice}
    w: {shape: [15,16,3,3], formula: *f22, view: channels-last}
  out: *o5
  expect: {shape: [3,15,23,1], digest: ef139949870bf0de806af2681e3c3152359154cdd7b78f8d6211995558e79b53}
- id: conv/layers/c1to64-in40x32-k4x4-s2x1-d3x3-p4x4-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: &a46 {strides: [2,1], pads: [4,4,4,4], dilations: [3,3]}
  inputs:
    x: {shape: [1,1,40,32], formula: *f8, view: channels-last}
    w: {shape: [64,1,4,4], formula: *f9, view: channels-last}
  expect: {shape: [1,64,20,31], digest: "02e6422aced351c4a7276fc68e37fa94cbc2cc0fe61d615dfff43d8746f9576c"}
- id: conv/layers/g2-c46to8-in2x87x3-k1x1x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [1,46,2,87,3], formula: *f20, view: channels-last}
    w: {shape: [8,23,1,1,1], formula: *f21, view: channels-last}
    bias: &b18 {shape: [8], data: -28 -16 -28 12 -30 -14 -28 -10}
  out: *o8
  expect: {shape: [1,8,2,87,3], digest: d7386799bcd894ac9798356a03a6d958dfdaafdef93544ce2b2d0fe7328a12a5}
- id: conv/layers/n16-g2-c2to2-in8x7-k5x5-bias-x-offset-wide
  clauses: *c6
  dtypes: [float64]
  attrs: *a8
  inputs:
    x: {shape: [16,2,8,7], formula: *f40, view: offset}
    w: {shape: [2,1,5,5], formula: *f19}
    bias: {shape: [2], formula: *f20}
  expect: {shape: [16,2,4,3], digest: "8e2f536b16150fc2b031f046504450aff4296b115cf4f13cc4e39fe0bd91d8a3"}
- id: conv/layers/n8-c64to3-in3x8x3-k3x3x3-s3x3x3-bias-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a47 {strides: [3,3,3]}
  inputs:
    x: {shape: [8,64,3,8,3], formula: *f14}
    w: {shape: [3,64,3,3,3], formula: *f15}
    bias: *b13
  out: *o5
  expect: {shape: [8,3,1,2,1], digest: ad0d920a18656deefe5de5124cacbf8483a8496d3fd98c2c69147c8b8decb42c}
- id: conv/layers/g3-c27to135-in16x64-k3x3-s3x3-p1x1-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [1,27,16,64], formula: *f43}
    w: {shape: [135,9,3,3], formula: *f6}
  out: *o4
  expect: {shape: [1,135,6,22], digest: "936e514db45ed2cab6a58aeb9ea17ffcd8699c73df8fc313e26a6229bed2586a"}
- id: conv/layers/g131-c131to131-in3-k11-s2-p5-bias-x-offset-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2], pads: [5,5], groups: 131}
  inputs:
    x: {shape: [1,131,3], formula: *f23, view: offset}
    w: {shape: [131,1,11], formula: *f29}
    bias: {shape: [131], formula: *f42}
  expect: {shape: [1,131,2], digest: "88588c05c0efdc9848d6ff8595d93154a2d09104ed7a87185492485380f710e2"}
- id: conv/layers/g16-c16to16-in31x31-k5x5-s3x2-p4x0to1x5-bias-x-channel-slice-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [4,0,1,5], groups: 16}
  inputs:
    x: {shape: [1,16,31,31], formula: *f21, view: channel-slice}
    w: {shape: [16,1,5,5], formula: *f28}
    bias: {shape: [16], formula: *f6}
  out: *o5
  expect: {shape: [1,16,11,16], digest: "0bc76ce0a0208be2cd31283d63d3ccbffb0eb78887400dbf9eb87030f1cb02c1"}
- id: conv/layers/c31to64-in32-k7-s2-d6-p18-bias
  clauses: *c14
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [18,18], dilations: [6]}
  inputs:
    x: {shape: [1,31,32], formula: *f30}
    w: {shape: [64,31,7], formula: *f31}
    bias: {shape: [64], formula: *f32}
  expect: {shape: [1,64,16], digest: dd11086ca53625b0b7937cccccbde7d56c37bc60c55d0ccca3b87191d948729b}
- id: conv/layers/n3-g2-c26to128-in3x13-k3x3-s3x3-bias-x-channels-last-y-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: &a48 {strides: [3,3], groups: 2}
  inputs:
    x: {shape: [3,26,3,13], formula: *f27, view: channels-last}
    w: {shape: [128,13,3,3], formula: *f21}
    bias: {shape: [128], formula: *f13}
  out: *o3
  expect: {shape: [3,128,1,4], digest: d4d0b33f018b2aa11d50a9a1a634beea88bd6dd31ee0086b990fb0d1efeed49f}
- id: conv/layers/n8-g9-c9to9-in1x13x13-k1x1x1-s2x1x2-p2x0x2to1x1x1-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,1,2], pads: [2,0,2,1,1,1], groups: 9}
  inputs:
    x: {shape: [8,9,1,13,13], formula: *f2}
    w: {shape: [9,1,1,1,1], data: 4 -6 -5 -4 8 9 3 -1 3}
  out: *o5
  expect: {shape: [8,9,2,14,8], digest: "60ed2b6a176dcab8660a327ba85f691547ca99622f4aad2f8f801d3c302e1504"}
- id: conv/layers/n16-g2-c2to2-in8x64-k1x9-s4x4-p0x4-w-channel-slice-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [0,4,0,4], groups: 2}
  inputs:
    x: {shape: [16,2,8,64], formula: *f47, view: channels-last}
    w: {shape: [2,1,1,9], data: 4 -2 4 5 -4 -3 -5 3 -1 -3 2 2 -1 5 -4 -4 -4 1, view: channel-slice}
  out: *o4
  expect: {shape: [16,2,2,16], digest: cc1f11363ca7f705813f2c7a9a93476e7deda0def5809f40c7d38442f712b344}
- id: conv/layers/n8-g48-c48to96-in1x32-k4x4-s4x2-d1x2-p4x4to0x0-w-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [4,2], pads: [4,4,0,0], dilations: [1,2], groups: 48}
  inputs:
    x: {shape: [8,48,1,32], formula: *f19}
    w: {shape: [96,1,4,4], formula: *f26, view: channels-last}
  expect: {shape: [8,96,1,15], digest: ba61c36dd3703f9a8cce36675bb7391e9a6b1ab917ea00c4a3ebf2d7c50c4fcb}
- id: conv/layers/n3-c3to143-in1x28-k1x4-s7x7-bias-w-channel-slice-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a49 {strides: [7,7]}
  inputs:
    x: {shape: [3,3,1,28], formula: *f28}
    w: {shape: [143,3,1,4], formula: *f6, view: channel-slice}
    bias: {shape: [143], formula: *f7}
  out: *o5
  expect: {shape: [3,143,1,4], digest: af06a375a7eb1f26fbb743f822b399f84acda00a51a8524976582a9d2043e47b}
- id: conv/layers/n3-c133to64-in8x3-k1x1-s3x3-bias
  clauses: *c14
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [3,133,8,3], formula: *f31}
    w: {shape: [64,133,1,1], formula: *f59}
    bias: {shape: [64], formula: *f49}
  expect: {shape: [3,64,3,1], digest: e6e769f5160487df13992dbcb51c6c20cf3d361b27b28a5fbf37a985bf26aae7}
- id: conv/layers/n3-g8-c1536to128-in1x1-k1x1-s2x1-bias-wide
  clauses: *c12
  dtypes: [float64]
  attrs: &a50 {strides: [2,1], groups: 8}
  inputs:
    x: {shape: [3,1536,1,1], formula: *f19}
    w: {shape: [128,192,1,1], formula: *f26}
    bias: {shape: [128], formula: *f21}
  out: *o4
  expect: {shape: [3,128,1,1], digest: d6ac60265db01e141bb6214b7631cbaa2f98a53a9b4057e7daea01fbf4258c3d}
- id: conv/layers/c13to15-in7x80-k1x4-d2x2-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a5
  inputs:
    x: {shape: [1,13,7,80], formula: *f6, view: channels-last}
    w: {shape: [15,13,1,4], formula: *f7, view: channels-last}
  expect: {shape: [1,15,7,74], digest: "5f99df4d81de925d2bcc6540530ec6e29fe80195fa060d66b7f54dc723d71a13"}
- id: conv/layers/c3to128-in64-k3-s3-w-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [1,3,64], formula: *f9}
    w: {shape: [128,3,3], formula: *f10, view: padded-rows}
  expect: {shape: [1,128,21], digest: a40f00cf272ef281cee4b6749e7c76b283c3c5f6f078f92aa32dbf24e0252f93}
- id: conv/layers/g16-c16to16-in28x28-k1x1-s1x2-d2x2-p8x5to1x1-w-channel-slice
  clauses: *c1
  dtypes: [float64]
  attrs: {strides: [1,2], pads: [8,5,1,1], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,28,28], formula: *f57}
    w: {shape: [16,1,1,1], data: -8 5 5 6 4 -1 -2 2 8 5 -2 7 -3 4 -3 -9, view: channel-slice}
  expect: {shape: [1,16,37,17], digest: bc592a77865f3fa3c17c541632bcae7a16c5f74118d3ee5b75f6de7d49b084fe}
- id: conv/layers/c3to41-in9x65x9-k4x4x4-s2x2x2-d3x3x3-p0x0x0to1x1x2-bias-x-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [0,0,0,1,1,2], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,3,9,65,9], formula: *f39, view: stepped}
    w: {shape: [41,3,4,4,4], formula: *f3}
    bias: {shape: [41], formula: *f25}
  out: *o4
  expect: {shape: [1,41,1,29,1], digest: "3217213e58c5b7c9f75fb699f90d20055519e3d40f06f6569c58730cb4e600a9"}
- id: conv/layers/n17-g144-c144to288-in1x1-k1x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a37
  inputs:
    x: {shape: [17,144,1,1], formula: &f63 {seed: 7, low: -9, high: 9}, view: channel-slice}
    w: {shape: [288,1,1,1], formula: &f64 {seed: 8, low: -9, high: 9}, view: channels-last}
  out: *o8
  expect: {shape: [17,288,1,1], digest: b4e261c8c152e38342087463dddeafa1bb8e329543dad87ea568ebe631ea7fde}
- id: conv/layers/n16-g2-c2to2-in68x3-k3x3-p1x0to0x1-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,0,0,1], groups: 2}
  inputs:
    x: {shape: [16,2,68,3], formula: *f33, view: channels-last}
    w: &w1 {shape: [2,1,3,3], data: 4 4 4 2 -1 -3 2 4 -2 -3 1 3 5 -2 -3 1 3 3}
  out: *o5
  expect: {shape: [16,2,67,2], digest: "70f51b4447448f5cc0b045776c0e42cd1cfdf4e6a22d2f00146cd80113e1b031"}
- id: conv/layers/g4-c12to64-in169x12-k1x1-s4x4-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a51 {strides: [4,4], groups: 4}
  inputs:
    x: {shape: [1,12,169,12], formula: *f18, view: channels-last}
    w: {shape: [64,3,1,1], formula: *f19}
  expect: {shape: [1,64,43,3], digest: "3f12e86dd04f7790cbad61585619aab697e1c7bcfdbaea86120cb83bf14e42a5"}
- id: conv/layers/g16-c16to16-in5x10x10-k4x3x3-s2x2x2-d3x2x3-p5x2x3to0x0x1-bias-x-channel-slice-y-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [5,2,3,0,0,1], dilations: [3,2,3], groups: 16}
  inputs:
    x: {shape: [1,16,5,10,10], formula: *f22, view: channel-slice}
    w: {shape: [16,1,4,3,3], formula: *f23}
    bias: {shape: [16], formula: *f24}
  out: *o3
  expect: {shape: [1,16,1,4,4], digest: f7416058315c4b7a58504fe50140fc36e5229253612531319d11f0d611bb3433}
- id: conv/layers/c64to20-in2x8x8-k3x3x3-s2x5x1-p0x0x1to1x0x1-bias
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [2,5,1], pads: [0,0,1,1,0,1]}
  inputs:
    x: {shape: [1,64,2,8,8], formula: *f53}
    w: {shape: [20,64,3,3,3], formula: *f51}
    bias: {shape: [20], data: 6 -30 16 -8 14 -6 -16 18 22 -6 28 30 10 30 -16 -30 -26 -18 -20 24}
  out: *o4
  expect: {shape: [1,20,1,2,8], digest: "54f143f660776b80768f703e17b2b9155add6e46ceb79e667dede89e3763b048"}
- id: conv/layers/n16-c32to1-in66x1-k1x1-s2x1-d3x3-p1x1to4x2-bias-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [1,1,4,2], dilations: [3,3]}
  inputs:
    x: {shape: [16,32,66,1], formula: *f20, view: channels-last}
    w:
      shape: [1,32,1,1]
      data: |
        -3 1 -1 1 -2 -3 -1 1 -1 2 2 2 -1 -2 1 -2 3 1 -3 1 3 1 -1 -2 -1 -3 -2 2 -3 -1 -2 -1
    bias: *b11
  expect: {shape: [16,1,36,4], digest: "7fc0789276d756ab2ea2031fe9e792a58fa2006dc752d718562e3775f2ede4bd"}
- id: conv/layers/n2-g2-c6to2-in3x8x80-k3x1x5-w-transposed-y-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [2,6,3,8,80], formula: *f21}
    w: {shape: [2,3,3,1,5], formula: *f13, view: transposed}
  out: *o1
  expect: {shape: [2,2,1,8,76], digest: "4146ce88d5ec1bd8297852b7183ce39f7990871eafa1a15b39f8210c67c93dc2"}
- id: conv/layers/c16to128-in1x1-k4x4-s2x2-p3x3to1x4-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [3,3,1,4]}
  inputs:
    x: {shape: [1,16,1,1], formula: *f43, view: channels-last}
    w: {shape: [128,16,4,4], formula: *f6}
    bias: {shape: [128], formula: *f7}
  out: *o4
  expect: {shape: [1,128,1,3], digest: a98a3df5703c50cd57d98266c103e7c21d71a2fdb23a8aa1fe4e5371571730cc}
- id: conv/layers/c32to1-in33x4-k5x5-p2x2-bias
  clauses: *c14
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [1,32,33,4], formula: *f60}
    w: {shape: [1,32,5,5], formula: *f11}
    bias: &b19 {shape: [1], data: "-8"}
  expect: {shape: [1,1,33,4], digest: f35bf0def8a0bda82085e0828abe4133b4272076cb32472cee5b314eb339400a}
- id: conv/layers/c1to69-in8x262-k4x4-s4x4-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [1,1,8,262], formula: *f6}
    w: {shape: [69,1,4,4], formula: *f58}
  out: *o8
  expect: {shape: [1,69,2,65], digest: cc117bc4d8617778c55533242daf644eb29a254a5afdd30b5704924a096b241a}
- id: conv/layers/g2-c158to62-in2x32-k2x2-bias-w-channel-slice-x-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,158,2,32], formula: *f62, view: channel-slice}
    w: {shape: [62,79,2,2], formula: *f30, view: channel-slice}
    bias: {shape: [62], formula: *f35}
  out: *o5
  expect: {shape: [1,62,1,31], digest: ed1ca00318e9fe400d0e70aac3961b4a1e9b9b38cccb40422616c96bb117d821}
- id: conv/layers/n16-c1to4-in16x16-k1x1-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [16,1,16,16], formula: *f46}
    w: {shape: [4,1,1,1], data: 9 -3 -5 -7}
  out: *o11
  expect: {shape: [16,4,16,16], digest: "91043bf6cffd247637ecd32a02e99f82a0ceda6eaed6b997b84409748a179985"}
- id: conv/layers/n16-c1to44-in8x1-k7x7-p3x3-bias-w-channel-slice-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a23
  inputs:
    x: {shape: [16,1,8,1], formula: *f23}
    w: {shape: [44,1,7,7], formula: *f29, view: channel-slice}
    bias: {shape: [44], formula: *f42}
  out: *o5
  expect: {shape: [16,44,8,1], digest: "5b3ba07c0a8960e602e89bdaa691c13d6e52e7722d690555b98284208021a1c2"}
- id: conv/layers/n3-g16-c16to48-in2x29-k2x2-s4x1-d1x4-bias-w-offset-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [4,1], dilations: [1,4], groups: 16}
  inputs:
    x: {shape: [3,16,2,29], formula: *f26, view: channels-last}
    w: {shape: [48,1,2,2], formula: *f21, view: offset}
    bias: {shape: [48], formula: *f13}
  out: *o5
  expect: {shape: [3,48,1,25], digest: ac100a7fbeec7ed230a52f314647f8f1fe39911625a595b5fc06a4ea429bfb5e}
- id: conv/layers/n3-c1to1-in1x71x29-k3x1x11-s2x2x2-d2x2x2-p2x0x10-bias-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [2,0,10,2,0,10], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,1,1,71,29], formula: *f19, view: channels-last}
    w: {shape: [1,1,3,1,11], formula: *f20, view: channels-last}
    bias: &b20 {shape: [1], data: "8"}
  expect: {shape: [3,1,1,36,15], digest: "206a72715fa5f01300b569898cf581141b9a736957df3fa320a070dbef11024e"}
- id: conv/layers/n3-g9-c9to9-in16x16-k3x3-s5x2-p0x0to2x1-w-transposed-x-stepped-y-padded-rows
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [5,2], pads: [0,0,2,1], groups: 9}
  inputs:
    x: {shape: [3,9,16,16], formula: *f10, view: stepped}
    w: {shape: [9,1,3,3], formula: *f55, view: transposed}
  out: *o7
  expect: {shape: [3,9,4,8], digest: "9358b5d0c636a7f16f288dd475eb450e4251f0d9a3862d7cfcbae0f406564fd6"}
- id: conv/layers/n3-c1to3-in46x46-k2x2-s2x2-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: *a18
  inputs:
    x: {shape: [3,1,46,46], formula: *f33}
    w: {shape: [3,1,2,2], data: 4 4 4 2 -1 -3 2 4 -2 -3 1 3}
  out: *o10
  expect: {shape: [3,3,23,23], digest: "948bbd2a7fe3ba7e8e9b29ffb447e2728d3588600ac626c8c2bffb672dede172"}
- id: conv/layers/c32to1-in65x9-k3x3-p1x1-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [1,32,65,9], formula: *f30}
    w: {shape: [1,32,3,3], formula: *f31, view: channels-last}
  expect: {shape: [1,1,65,9], digest: "9852d349e2f3207bb345fa2811b1a0f3ca81fc9c4392c3e2622bde74a23c8a0b"}
- id: conv/layers/g2-c6to640-in16x16-k5x5-d4x4-p1x1to1x2-bias-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,2], dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [1,6,16,16], formula: *f20}
    w: {shape: [640,3,5,5], formula: *f21}
    bias: {shape: [640], formula: *f49}
  out: *o5
  expect: {shape: [1,640,2,3], digest: "68c82e2a98e74a6137b68555ad3fbae695ba632a3825bbb0f16400d47af6937e"}
- id: conv/layers/g2-c64to2-in9x9-k5x5-s4x4-d2x2-p4x4-w-channels-last-x-offset-y-channel-slice
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [4,4,4,4], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,64,9,9], formula: *f60, view: offset}
    w: {shape: [2,32,5,5], formula: *f11, view: channels-last}
  out: *o12
  expect: {shape: [1,2,3,3], digest: bc5c14a37505e0a04b5553af18306437d647becf2f22980beccf56e90c12bdad}
- id: conv/layers/n16-c64to32-in1x3-k3x4-p1x1to1x0-y-offset
  clauses: *c3
  dtypes: [float64]
  attrs: *a39
  inputs:
    x: {shape: [16,64,1,3], formula: *f11}
    w: {shape: [32,64,3,4], formula: *f12}
  out: *o2
  expect: {shape: [16,32,1,1], digest: a7b6c6290cccdc18b67334bdb7a95c5df0beea1b9804c00ec939397e16779d7d}
- id: conv/layers/c4to32-in60x60-k1x4-s1x4-bias-x-stepped-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a38
  inputs:
    x: {shape: [1,4,60,60], formula: *f43, view: stepped}
    w: {shape: [32,4,1,4], formula: *f6}
    bias: {shape: [32], formula: *f7}
  expect: {shape: [1,32,60,15], digest: "09dacb7a51849ff7be34fef340a69f0adf772c2afd50d201915c9de9b6418823"}
- id: conv/layers/g129-c129to129-in3x3-k1x1-s3x3-w-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 129}
  inputs:
    x: {shape: [1,129,3,3], formula: *f23}
    w: {shape: [129,1,1,1], formula: *f41, view: transposed}
  expect: {shape: [1,129,1,1], digest: "968118cb9bb59fefc3de8b6ff1a9499010b1d5e49efdff6fed4693ccb9f9a26e"}
- id: conv/layers/n16-c64to1-in3x3-k3x3-d2x2-p1x1to2x2-x-stepped-y-padded-rows
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [1,1,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [16,64,3,3], formula: *f54, view: stepped}
    w: {shape: [1,64,3,3], formula: *f14}
  out: *o3
  expect: {shape: [16,1,2,2], digest: "2974f60061c72b4baf2436a8eef1af70e0a4e9d3e13c8a6de06f0d62f0fd6c1c"}
- id: conv/layers/n3-g8-c64to616-in43-k1-s3-bias
  clauses: *c5
  dtypes: [float16]
  attrs: {strides: [3], groups: 8}
  inputs:
    x: {shape: [3,64,43], formula: *f33}
    w: {shape: [616,8,1], formula: *f34}
    bias: {shape: [616], formula: *f35}
  expect: {shape: [3,616,15], digest: "1b0393145bcfa08deda51ca4efcc6547b246eccde65ba4b837821b08c632f852"}
- id: conv/layers/n2-c1to265-in1x1-k4x4-p3x4to0x1-w-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [3,4,0,1]}
  inputs:
    x: {shape: [2,1,1,1], data: -3 5}
    w: {shape: [265,1,4,4], formula: *f17, view: padded-rows}
  out: *o8
  expect: {shape: [2,265,1,3], digest: "415eb5c3f5aaf320912d120902066507ba06ad94239465df0be70460e87b24ac"}
- id: conv/layers/n17-g33-c33to33-in2x1-k1x1-w-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a16
  inputs:
    x: {shape: [17,33,2,1], formula: *f6}
    w: {shape: [33,1,1,1], formula: *f58, view: channels-last}
  expect: {shape: [17,33,2,1], digest: ecbbf6bb8f15ae8f23f24af519b75a1331cf799818480d11f28e6b4a9fa5575e}
- id: conv/layers/g16-c752to64-in2-k5-s2-p2-bias-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,2], groups: 16}
  inputs:
    x: {shape: [1,752,2], formula: *f38}
    w: {shape: [64,47,5], formula: *f39}
    bias: {shape: [64], formula: *f16}
  out: *o5
  expect: {shape: [1,64,1], digest: ad218d153420b8e95d58d35e112df2951fa40fa5c6b1fe02cd74ba8ce06146b0}
- id: conv/layers/g33-c33to33-in3x192-k3x3-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: &a52 {strides: [2,2], groups: 33}
  inputs:
    x: {shape: [1,33,3,192], formula: *f33, view: channels-last}
    w: {shape: [33,1,3,3], formula: *f34, view: channels-last}
  out: *o5
  expect: {shape: [1,33,1,95], digest: "8a3e070cac05b2d25182b77e5ce586ef906fe890e3cbbbb5b8e4f4d23d5326e4"}
- id: conv/layers/c47to32-in1x260-k1x2-s4x2-d6x3-p0x0to0x1-w-channel-slice-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [4,2], pads: [0,0,0,1], dilations: [6,3]}
  inputs:
    x: {shape: [1,47,1,260], formula: *f13, view: channels-last}
    w: {shape: [32,47,1,2], formula: *f6, view: channel-slice}
  out: *o11
  expect: {shape: [1,32,1,129], digest: "419eab3531d810ef20e6810b5fef1040cf875d517d94d7fd1d2cebf74d6a82c6"}
- id: conv/layers/g5-c715to15-in1x1-k1x4-s11x3-p5x5to2x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [11,3], pads: [5,5,2,3], groups: 5}
  inputs:
    x: {shape: [1,715,1,1], formula: *f11, view: channels-last}
    w: {shape: [15,143,1,4], formula: *f12, view: channels-last}
  out: *o5
  expect: {shape: [1,15,1,2], digest: "2dfba633817046c7f559ed4b93076048435f7e1a90f14eb8035c04b9ebae2537"}
- id: conv/layers/n16-c4to144-in1x14-k1x9-s2x2-x-padded-rows-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [16,4,1,14], formula: *f18, view: padded-rows}
    w: {shape: [144,4,1,9], formula: *f19}
  out: *o5
  expect: {shape: [16,144,1,3], digest: "44906233b702bb6b76b65a9199a283cf6107db47cb27fc5e6f0cbca1066b3e98"}
- id: conv/layers/g35-c35to35-in65x15-k10x8-s3x3-d2x2-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], dilations: [2,2], groups: 35}
  inputs:
    x: {shape: [1,35,65,15], formula: *f18}
    w: {shape: [35,1,10,8], formula: *f19, view: channels-last}
  out: *o5
  expect: {shape: [1,35,16,1], digest: "36ceafa1bc661ea6c1194da752ef20654cbf5009adf4faf41df6c2eb79ef4c8e"}
- id: conv/layers/c4to64-in28x64-k1x3-s1x3-bias-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [1,3]}
  inputs:
    x: {shape: [1,4,28,64], formula: *f27}
    w: {shape: [64,4,1,3], formula: *f21}
    bias: {shape: [64], formula: *f13}
  out: *o5
  expect: {shape: [1,64,28,21], digest: "6c644600252f34841066f884518e82c65678eaee4bd2055bffbc7b772b476928"}
- id: conv/layers/n16-g2-c56to94-in1x13-k1x1-s4x4-bias-w-padded-rows-x-offset-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a28
  inputs:
    x: {shape: [16,56,1,13], formula: *f28, view: offset}
    w: {shape: [94,28,1,1], formula: *f6, view: padded-rows}
    bias: {shape: [94], formula: *f7}
  out: *o4
  expect: {shape: [16,94,1,4], digest: "23ab1353f37330bab7f7cf95542dc3fd3e180eebe47f3c889f452cf5a63a54e2"}
- id: conv/layers/n16-c1to16-in2x2x64-k2x2x2-bias-w-channels-last-y-transposed
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16,1,2,2,64], formula: *f10}
    w: {shape: [16,1,2,2,2], formula: *f55, view: channels-last}
    bias: {shape: [16], formula: *f25}
  out: *o1
  expect: {shape: [16,16,1,1,63], digest: "83b4bb1834245f927d59aadafe22f2553f0aee0746d276d1cfc82575af95bdd3"}
- id: conv/layers/g2-c16to94-in5x5-k5x5-s2x2-p2x2-w-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a53 {strides: [2,2], pads: [2,2,2,2], groups: 2}
  inputs:
    x: {shape: [1,16,5,5], formula: *f21}
    w: {shape: [94,8,5,5], formula: *f28, view: channel-slice}
  expect: {shape: [1,94,3,3], digest: fe767ad062de08b382fac1e1882ddb0e75bae815805f1b3485101e176e66afde}
- id: conv/layers/g16-c16to1024-in13x13-k5x5-s4x4-d2x2-p2x2to3x3-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [2,2,3,3], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,13,13], formula: *f27}
    w: {shape: [1024,1,5,5], formula: *f21}
  expect: {shape: [1,1024,3,3], digest: f96626ab70c9c1609b8e9b1000180ab0e2202d71fa7c5819745e738fc8a22e6e}
- id: conv/layers/n3-c3to64-in1x32-k1x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3,3,1,32], formula: *f33, view: channel-slice}
    w: {shape: [64,3,1,1], formula: *f34, view: channels-last}
  out: *o5
  expect: {shape: [3,64,1,32], digest: aefd6d977beda24c79596913143b2b258ec21ab9cff7403de27bd75ae3dee235}
- id: conv/layers/c1to129-in1x77-k3x11-s2x2-p1x5-bias-w-channels-last-x-offset-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,5,1,5]}
  inputs:
    x: {shape: [1,1,1,77], formula: *f13, view: offset}
    w: {shape: [129,1,3,11], formula: *f6, view: channels-last}
    bias: {shape: [129], formula: *f16}
  out: *o5
  expect: {shape: [1,129,1,39], digest: "61063aa37ed51619741b0102df3b4a19293fcabc706d1c64b6d7a3ae033b6973"}
- id: conv/layers/c96to3-in128-k1-s2-w-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: &a54 {strides: [2]}
  inputs:
    x: {shape: [1,96,128], formula: *f6}
    w: {shape: [3,96,1], formula: *f22, view: channels-last}
  expect: {shape: [1,3,64], digest: "5c7e86980bc0b7c19e68e35180c8df236ba9ee6842fc7da611b18acd7cdf6c20"}
- id: conv/layers/n3-c64to32-in5x8-k5x5-bias-y-channels-last
  clauses: *c2
  dtypes: [float64]
  inputs:
    x: {shape: [3,64,5,8], formula: *f11}
    w: {shape: [32,64,5,5], formula: *f12}
    bias:
      shape: [32]
      data: |
        8 -24 -14 -12 -28 -6 12 26 -2 16 4 4 -2 10 14 -28 -8 2 -6 26 6 26 -26 -28 -2
        8 22 -10 -18 -2 22 24
  out: *o5
  expect: {shape: [3,32,1,4], digest: ef7f6cc2ca14ff50031d3ced83daa21513debed8e668954c33864a28faa2283a}
- id: conv/layers/c3to29-in4x11x96-k1x1x1-s2x2x2-bias-w-channels-last-y-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [1,3,4,11,96], formula: *f18}
    w: {shape: [29,3,1,1,1], formula: *f19, view: channels-last}
    bias: {shape: [29], formula: *f20}
  out: *o11
  expect: {shape: [1,29,2,6,48], digest: ff5b74118629f6eea16e090aeea7e84eb6c549e38f6d12f33f52319835ff5aae}
- id: conv/layers/c37to13-in8x32-k3x3-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [1,37,8,32], formula: *f4}
    w: {shape: [13,37,3,3], formula: *f61, view: channels-last}
  out: *o5
  expect: {shape: [1,13,6,30], digest: "7863ee7481dc29017f60a4a93672de4e93c9a6dd7b22c1301a5ad9d310c88501"}
- id: conv/layers/c192to32-in4x1x10-k7x1x1-s3x3x3-d3x3x3-p7x0x0to8x0x0-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [7,0,0,8,0,0], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,192,4,1,10], formula: *f53}
    w: {shape: [32,192,7,1,1], formula: *f51}
  out: *o10
  expect: {shape: [1,32,1,1,4], digest: "55514a8f041bc1225c5a9bc7d5a29d888ff4a0f3ee5304efe75757b2e9702d91"}
- id: conv/layers/n16-g2-c2to2-in65x7-k2x2-d2x2-p3x2to1x1-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {pads: [3,2,1,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,2,65,7], formula: *f18}
    w: {shape: [2,1,2,2], formula: *f19}
  expect: {shape: [16,2,67,8], digest: "8c4809239c100e160ddf0b3ed34494a616d1678dac87f7c3efc45240c5f03216"}
- id: conv/layers/n8-g2-c2to2-in38x38-k1x1-s3x2-bias-w-stepped-wide
  clauses: *c6
  dtypes: [float64]
  attrs: &a55 {strides: [3,2], groups: 2}
  inputs:
    x: {shape: [8,2,38,38], formula: *f21}
    w: {shape: [2,1,1,1], formula: *f43, view: stepped}
    bias: {shape: [2], formula: *f6}
  expect: {shape: [8,2,13,19], digest: "2f34a101754f658ad15d47dd648d3210c281b708e497acc635f44c2445e44bb9"}
- id: conv/layers/n8-g8-c24to360-in1x3-k1x9-s2x2-p0x4to0x3-bias-w-transposed-x-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,4,0,3], groups: 8}
  inputs:
    x: {shape: [8,24,1,3], formula: *f20, view: channels-last}
    w: {shape: [360,3,1,9], formula: *f21, view: transposed}
    bias: {shape: [360], formula: *f49}
  expect: {shape: [8,360,1,1], digest: "6b9658625ad09b9041a1b001b3924b20de36f2d98b01275019181d9925b27242"}
- id: conv/layers/n3-g2-c2to2-in65x65-k3x3-s2x2-p0x0to0x1-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,0,0,1], groups: 2}
  inputs:
    x: {shape: [3,2,65,65], formula: *f6}
    w: {shape: [2,1,3,3], formula: *f58}
  expect: {shape: [3,2,32,32], digest: f2de54c391dd1d40ccdd3fb06e662c1adbec129c31d1581ee993f482008ad56a}
- id: conv/layers/n16-c1to3-in129x4-k3x3-p1x1-x-padded-rows-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [16,1,129,4], formula: *f10, view: padded-rows}
    w: {shape: [3,1,3,3], data: -5 -2 -1 -5 -4 -1 -2 -2 1 4 -1 -3 4 2 -1 -4 -1 -2 4 -3 5 -3 -3 -3 5 -4 3}
  out: *o2
  expect: {shape: [16,3,129,4], digest: "72b756073175c943bf096380e0ddca865e32b530191b891111aab537d63d9a86"}
- id: conv/layers/n16-c8to1-in2x57-k1x1-p5x5to5x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [5,5,5,2]}
  inputs:
    x: {shape: [16,8,2,57], formula: *f5, view: channels-last}
    w: {shape: [1,8,1,1], data: 3 -5 -3 -4 -4 -3 3 -2, view: channels-last}
  out: *o5
  expect: {shape: [16,1,12,64], digest: "5ce820a43934275d8b12b67cce597810b2d2f3386c2ab5a52a239ec0b270831d"}
- id: conv/layers/g130-c130to130-in128-k4-p4-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [4,4], groups: 130}
  inputs:
    x: {shape: [1,130,128], formula: *f43}
    w: {shape: [130,1,4], formula: *f6, view: channels-last}
  out: *o5
  expect: {shape: [1,130,133], digest: "903226bcfd38dfe038d270a1226129ff81ee1a8a46e20147b781a0fa2c548ae0"}
- id: conv/layers/g32-c128to32-in192-k1-s4-bias-x-channels-last-y-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [4], groups: 32}
  inputs:
    x: {shape: [1,128,192], formula: *f22, view: channels-last}
    w: {shape: [32,4,1], formula: *f23}
    bias: {shape: [32], formula: *f24}
  out: *o11
  expect: {shape: [1,32,48], digest: ac7b6da5f94e0720efbd3a912322a33cff093521c7cb018ba84cd4a642e46e60}
- id: conv/layers/c28to272-in1x28-k1x1-w-stepped-wide
  clauses: *c9
  dtypes: [float64]
  inputs:
    x: {shape: [1,28,1,28], formula: *f19}
    w: {shape: [272,28,1,1], formula: *f26, view: stepped}
  out: *o4
  expect: {shape: [1,272,1,28], digest: "2bd16b27aec72c513ab948875aa5f3c6ac848a8281546d35a873ae98411088b5"}
- id: conv/layers/g8-c32to128-in2x64-k1x1-bias-w-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a56 {groups: 8}
  inputs:
    x: {shape: [1,32,2,64], formula: *f8}
    w: {shape: [128,4,1,1], formula: *f9, view: channel-slice}
    bias: {shape: [128], formula: *f36}
  out: *o5
  expect: {shape: [1,128,2,64], digest: afe3824b872d35c51ba6c0a33339b1e78f11eb7c13fdd505223a1208f9a1d016}
- id: conv/layers/c1to3-in65x64-k3x3-x-transposed
  clauses: *c3
  dtypes: [float64]
  inputs:
    x: {shape: [1,1,65,64], formula: *f8, view: transposed}
    w: {shape: [3,1,3,3], data: -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2 -3 -3 -1 -1 -3 1 5 -3 1 -5 3 -4 -4 -1 2}
  expect: {shape: [1,3,63,62], digest: "854b01a34b98452c05d8fc6ed89519c344ccbb693483cd002d76a1324726b51f"}
- id: conv/layers/c173to1-in4x3x3-k3x3x3-s4x3x1-bias-w-channels-last-x-channel-slice
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [4,3,1]}
  inputs:
    x: {shape: [1,173,4,3,3], formula: *f51, view: channel-slice}
    w: {shape: [1,173,3,3,3], formula: *f52, view: channels-last}
    bias: *b2
  out: *o4
  expect: {shape: [1,1,1,1,1], data: "65"}
- id: conv/layers/n2-c32to8-in8x17-k3x3-d4x4-p4x4-bias-w-channel-slice-x-transposed-y-channel-slice-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [4,4,4,4], dilations: [4,4]}
  inputs:
    x: {shape: [2,32,8,17], formula: *f6, view: transposed}
    w: {shape: [8,32,3,3], formula: *f58, view: channel-slice}
    bias: {shape: [8], formula: *f23}
  out: *o11
  expect: {shape: [2,8,8,17], digest: "2db246b153e8ab847802bccbf15a279ca223d5959792eca1cfa261714fe95f13"}
- id: conv/layers/n8-g33-c33to33-in64-k4-p1-bias-w-channel-slice-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [1,1], groups: 33}
  inputs:
    x: {shape: [8,33,64], formula: *f6, view: channels-last}
    w: {shape: [33,1,4], formula: *f22, view: channel-slice}
    bias: {shape: [33], formula: *f23}
  out: *o5
  expect: {shape: [8,33,63], digest: b3faa859704c6c2ca4032b6d24c2ff00183477bef3284d2745d0c2a40801e216}
- id: conv/layers/n17-g129-c129to129-in2x4-k3x3-p1x0to0x1-bias-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a57 {pads: [1,0,0,1], groups: 129}
  inputs:
    x: {shape: [17,129,2,4], formula: *f8}
    w: {shape: [129,1,3,3], formula: *f9}
    bias: {shape: [129], formula: *f36}
  out: *o12
  expect: {shape: [17,129,1,3], digest: c9058982fe2f7ca1c34d3fdbf25e350b26396a543c1fb25de0e25a85b77a8423}
- id: conv/layers/c4to79-in50x50-k3x3-s2x2-d4x2-p3x1to4x2-x-channels-last-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [3,1,4,2], dilations: [4,2]}
  inputs:
    x: {shape: [1,4,50,50], formula: *f23, view: channels-last}
    w: {shape: [79,4,3,3], formula: *f24}
  out: *o2
  expect: {shape: [1,79,25,25], digest: "369deb2324f10ce104aaff09482d4c28cefc373f6488386ea80a59f6e2fe00bc"}
- id: conv/layers/n8-c8to39-in2x13-k5x5-s2x2-p1x2to2x2-x-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,2,2,2]}
  inputs:
    x: {shape: [8,8,2,13], formula: *f40, view: channels-last}
    w: {shape: [39,8,5,5], formula: *f19}
  expect: {shape: [8,39,1,7], digest: bcaca34dde6a506ba032550063f3f7ba186b772380f39003da721613a34f1f1d}
- id: conv/layers/n8-c1to4-in34x34-k1x5-s2x1-p3x5to1x2-bias-x-channels-last-y-offset-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [3,5,1,2]}
  inputs:
    x: {shape: [8,1,34,34], formula: *f6, view: channels-last}
    w: {shape: [4,1,1,5], formula: *f22}
    bias: {shape: [4], formula: *f23}
  out: &o13 {view: offset, fill: finite}
  expect: {shape: [8,4,19,37], digest: dfd12efa78535edee29522a2f187805ec99c6c7993fcf777810d0ee8e566e00e}
- id: conv/layers/n16-c64to32-in13-k3-d6-bias-w-channels-last-x-padded-rows-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {dilations: [6]}
  inputs:
    x: {shape: [16,64,13], formula: *f40, view: padded-rows}
    w: {shape: [32,64,3], formula: *f19, view: channels-last}
    bias: {shape: [32], formula: *f20}
  out: *o5
  expect: {shape: [16,32,1], digest: b9a0125da90557b7cabb4f79bc051f70de593b9730429c6b0d7408747bfa1718}
- id: conv/layers/n16-g4-c16to560-in3-k3-bias-w-transposed-y-offset-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {groups: 4}
  inputs:
    x: {shape: [16,16,3], formula: *f6}
    w: {shape: [560,4,3], formula: *f22, view: transposed}
    bias: {shape: [560], formula: *f23}
  out: *o13
  expect: {shape: [16,560,1], digest: "0367dbfad24f56667362c92e257f7a0fbf4e08097c11a989f51ab7a5a1a1b166"}
- id: conv/layers/c13to1-in4x33x4-k5x5x5-s1x2x1-p0x1x1to1x1x0-y-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [1,2,1], pads: [0,1,1,1,1,0]}
  inputs:
    x: {shape: [1,13,4,33,4], formula: *f51}
    w: {shape: [1,13,5,5,5], formula: *f52}
  out: *o1
  expect: {shape: [1,1,1,16,1], digest: e1d7e9ffc2359b00736e4b7b5e5bdd10daa0bc5e4e5f2e9c62a56b48c71712a4}
- id: conv/layers/n3-c64to64-in8x8-k4x3-s4x3-bias
  clauses: *c14
  dtypes: [float32]
  attrs: {strides: [4,3]}
  inputs:
    x: {shape: [3,64,8,8], formula: *f11}
    w: {shape: [64,64,4,3], formula: *f12}
    bias: {shape: [64], formula: *f32}
  out: *o4
  expect: {shape: [3,64,2,2], digest: "6d85b68e0394b840e85909d75fd03929cb42cd6535a8ce589821651bb8c2c041"}
- id: conv/layers/n3-g3-c9to36-in269-k3-d3-p8to0-x-transposed-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [8,0], dilations: [3], groups: 3}
  inputs:
    x: {shape: [3,9,269], formula: *f28, view: transposed}
    w: {shape: [36,3,3], formula: *f6}
  out: *o5
  expect: {shape: [3,36,271], digest: ebe99a5ead1557413f26aa9db0028da13ca2e5a729d22eb4066faba7ac42a3f6}
- id: conv/layers/n16-c3to64-in3x11x4-k3x11x2-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16,3,3,11,4], formula: *f38, view: channels-last}
    w: {shape: [64,3,3,11,2], formula: *f39}
  expect: {shape: [16,64,1,1,3], digest: a681e4dbbc8a6f9bfdc4ec5d4f1597c7135a8c2383f8cab2277d815a0967ef46}
- id: conv/layers/n16-g144-c144to144-in2x2-k2x2-s2x2
  clauses: *c16
  dtypes: [float16]
  attrs: &a58 {strides: [2,2], groups: 144}
  inputs:
    x: {shape: [16,144,2,2], formula: *f55}
    w: {shape: [144,1,2,2], formula: *f5}
  expect: {shape: [16,144,1,1], digest: "17471d7a678e2cd52c3a9ccb120f7fb9bc7cc738db30320254109dc665e51ed2"}
- id: conv/layers/g48-c48to48-in13x13-k6x6-s3x3-bias-w-stepped-x-stepped-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a22
  inputs:
    x: {shape: [1,48,13,13], formula: *f6, view: stepped}
    w: {shape: [48,1,6,6], formula: *f22, view: stepped}
    bias: {shape: [48], formula: *f23}
  out: *o5
  expect: {shape: [1,48,3,3], digest: "3ffb75b7e16b99225d2c866390cee4ed48ffa6a282a5e865953573f90cc5475d"}
- id: conv/layers/g2-c158to90-in61-k1-s2-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: *a21
  inputs:
    x: {shape: [1,158,61], formula: *f7, view: channels-last}
    w: {shape: [90,79,1], formula: *f23}
  out: *o5
  expect: {shape: [1,90,31], digest: "1a8af4b0991db2eed5a89217d3790dfdbee05da889b2daad0ca540f7cd251275"}
- id: conv/layers/n3-g9-c9to27-in149-k7-d2-bias-wide
  clauses: *c12
  dtypes: [float64]
  attrs: {dilations: [2], groups: 9}
  inputs:
    x: {shape: [3,9,149], formula: *f6}
    w: {shape: [27,1,7], formula: *f58}
    bias: {shape: [27], formula: *f23}
  out: *o4
  expect: {shape: [3,27,137], digest: "98ba35a0cd5b0bd00944231ecbfd80e5b678054e8ca33463b600c758e0735f30"}
- id: conv/layers/n17-g48-c48to48-in15-k5-d4-p4to1-x-padded-rows-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [4,1], dilations: [4], groups: 48}
  inputs:
    x: {shape: [17,48,15], formula: *f10, view: padded-rows}
    w: {shape: [48,1,5], formula: *f55}
  out: *o10
  expect: {shape: [17,48,4], digest: df7d45642095dc0b36ca307075d7e02de4e564b907aaa088c2fdaf860e52983f}
- id: conv/layers/n17-c8to2-in1x8x15-k1x1x1-s2x1x2-bias-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,1,2]}
  inputs:
    x: {shape: [17,8,1,8,15], formula: *f55, view: transposed}
    w: {shape: [2,8,1,1,1], data: -3 5 4 5 -1 -2 1 -3 3 -5 -4 -2 1 4 -4 -1}
    bias: *b12
  out: *o5
  expect: {shape: [17,2,1,8,8], digest: "0d808f67e363261a7ad35112b7be699e67f830b3ceb7017f122349b578de15a2"}
- id: conv/layers/n17-c1to1-in1x88x5-k1x1x1-s2x2x2-bias-w-padded-rows-y-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a11
  inputs:
    x: {shape: [17,1,1,88,5], formula: *f46}
    w: {shape: [1,1,1,1,1], data: "9", view: padded-rows}
    bias: *b20
  out: *o13
  expect: {shape: [17,1,1,44,3], digest: "47581dfe892b475f961982a8577b57a931d741cc8963bb16da708b1740b69a28"}
- id: conv/layers/n3-g2-c128to64-in3x3-k1x1-s2x2-p2x0to0x5-bias-x-padded-rows-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,0,0,5], groups: 2}
  inputs:
    x: {shape: [3,128,3,3], formula: *f6, view: padded-rows}
    w: {shape: [64,64,1,1], formula: *f7}
    bias: {shape: [64], formula: *f25}
  out: *o5
  expect: {shape: [3,64,3,4], digest: "31f8b88c69243d8787d47e1e4598fb452451a7bc69284dcf1aabdc13b2ee6061"}
- id: conv/layers/n8-g4-c192to4-in16-k7-s3-p1to0-w-offset
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [3], pads: [1,0], groups: 4}
  inputs:
    x: {shape: [8,192,16], formula: *f62}
    w: {shape: [4,48,7], formula: *f30, view: offset}
  out: *o4
  expect: {shape: [8,4,4], digest: a12f8030c99a1f17108b637a8ca8d3ae40252f5ebc25ae2d85d7b61d04ee80c3}
- id: conv/layers/n16-c64to135-in1x4-k2x2-d2x4-p1x0to1x1-bias
  clauses: *c14
  dtypes: [float16]
  attrs: {pads: [1,0,1,1], dilations: [2,4]}
  inputs:
    x: {shape: [16,64,1,4], formula: *f38}
    w: {shape: [135,64,2,2], formula: *f39}
    bias: {shape: [135], formula: *f16}
  expect: {shape: [16,135,1,1], digest: abc221064754e38cf56fc72123fc8f7fdd8a73b3116b6e70f212d57179b3553b}
- id: conv/layers/g8-c632to8-in13-k4-s4-bias-x-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [4], groups: 8}
  inputs:
    x: {shape: [1,632,13], formula: *f6, view: channels-last}
    w: {shape: [8,79,4], formula: *f58}
    bias: {shape: [8], formula: *f23}
  out: *o4
  expect: {shape: [1,8,3], digest: "604e4090b769ea4612e83559341ea3671cbbc02156c6169e7f42c7745b9c2ade"}
- id: conv/layers/n16-c12to128-in2x16-k1x1-s4x4-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [16,12,2,16], formula: *f19}
    w: {shape: [128,12,1,1], formula: *f26}
    bias: {shape: [128], formula: *f21}
  expect: {shape: [16,128,1,4], digest: "2b857e84752a10988bcb93e32dc845919cb369cdb081dcb6203634cc68d0df4a"}
- id: conv/layers/n3-g2-c32to96-in2x47-k3x4-s4x4-p0x4to3x1-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [0,4,3,1], groups: 2}
  inputs:
    x: {shape: [3,32,2,47], formula: *f18}
    w: {shape: [96,16,3,4], formula: *f19, view: channels-last}
  out: *o5
  expect: {shape: [3,96,1,13], digest: "74229446ffb1c2510a99a0e203462e2b79c198bd6427229ab1c4fe0dfa125a22"}
- id: conv/layers/n2-g2-c90to2-in1x14x14-k1x3x1-s1x3x1-p0x1x1to1x1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [1,3,1], pads: [0,1,1,1,1,1], groups: 2}
  inputs:
    x: {shape: [2,90,1,14,14], formula: *f23, view: channels-last}
    w: {shape: [2,45,1,3,1], formula: *f29, view: channels-last}
    bias: {shape: [2], formula: *f42}
  out: *o5
  expect: {shape: [2,2,2,5,16], digest: ff9311dfc3769bda423ed831b32e9133ad7a6653d267be6b41721e885dc33ab4}
- id: conv/layers/n17-c32to64-in8-k1-bias-x-offset-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [17,32,8], formula: *f6, view: offset}
    w: {shape: [64,32,1], formula: *f7}
    bias: {shape: [64], formula: *f25}
  out: *o12
  expect: {shape: [17,64,8], digest: e787b9740c622b1e775720bfc29189978ed622be05826592843c36ae817db8ba}
- id: conv/layers/c4to3-in103x36-k5x5-s5x1-d2x2-bias-w-channel-slice-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [5,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,4,103,36], formula: *f22, view: channels-last}
    w: {shape: [3,4,5,5], formula: *f23, view: channel-slice}
    bias: {shape: [3], formula: *f24}
  expect: {shape: [1,3,19,28], digest: ea11640a396980e34cfcd0c292a7f2495a3c00f702b50ab6941d3aa146f66e9d}
- id: conv/layers/n16-c32to40-in12-k7-s4-p3-bias
  clauses: *c14
  dtypes: [float16]
  attrs: {strides: [4], pads: [3,3]}
  inputs:
    x: {shape: [16,32,12], formula: *f30}
    w: {shape: [40,32,7], formula: *f31}
    bias: {shape: [40], formula: *f32}
  out: *o4
  expect: {shape: [16,40,3], digest: "6c32cfeba41dfd368a0131041a38d34d5addb0571d3d1ea5856eafc7c7dee67c"}
- id: conv/layers/c32to8-in8x123-k1x10-s2x2-d4x4-w-transposed-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [4,4]}
  inputs:
    x: {shape: [1,32,8,123], formula: *f21}
    w: {shape: [8,32,1,10], formula: *f28, view: transposed}
  expect: {shape: [1,8,4,44], digest: "0fdeb065cc83bfa72edca609648934a7c3cc8e85d480dcc40f0e1fe0a294c563"}
- id: conv/layers/c3to4-in65x65-k3x4-s2x1-p1x1-bias-w-padded-rows-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,3,65,65], formula: *f28}
    w: {shape: [4,3,3,4], formula: *f6, view: padded-rows}
    bias: {shape: [4], formula: *f7}
  expect: {shape: [1,4,33,64], digest: "4bde96580a854897b9b445a4ff84b03e034b3618bcc00f84ade4aa2c5a3bd2ef"}
- id: conv/layers/g48-c48to192-in64-k3-s3-p0to1-bias-w-channels-last-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3], pads: [0,1], groups: 48}
  inputs:
    x: {shape: [1,48,64], formula: *f47, view: padded-rows}
    w: {shape: [192,1,3], formula: *f8, view: channels-last}
    bias: {shape: [192], formula: *f49}
  out: *o4
  expect: {shape: [1,192,21], digest: "662e3987477272161a4cf93c084f6f880bbaabb2b6b60cf204988c9a0dbccb53"}
- id: conv/layers/n16-c8to4-in9x32-k3x3-d2x2-bias-x-stepped-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a5
  inputs:
    x: {shape: [16,8,9,32], formula: *f19, view: stepped}
    w: {shape: [4,8,3,3], formula: *f20}
    bias: *b4
  out: *o10
  expect: {shape: [16,4,5,28], digest: "3952f653799bcfb9e1a3279a61c679b10fda7f741b8526dd3999d646b6f6a6e1"}
- id: conv/layers/c64to47-in65x3-k2x2-s2x2-bias-y-channel-slice-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [1,64,65,3], formula: *f40}
    w: {shape: [47,64,2,2], formula: *f19}
    bias: {shape: [47], formula: *f20}
  out: *o11
  expect: {shape: [1,47,32,1], digest: "1442b776b42b2a691a422e2d0b93a52e958a5add318e7120ab8ab97a8581294a"}
- id: conv/layers/n2-g2-c128to6-in1x93-k3x3-s3x3-d3x2-p3x2-bias-x-channels-last-y-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [3,2,3,2], dilations: [3,2], groups: 2}
  inputs:
    x: {shape: [2,128,1,93], formula: *f54, view: channels-last}
    w: {shape: [6,64,3,3], formula: *f14}
    bias: &b21 {shape: [6], data: 10 -20 20 26 20 10}
  out: *o7
  expect: {shape: [2,6,1,31], digest: "2df9fa5e23488a94686628513ff2e975f9a4766f25159ef6e6c1767e1bf6763e"}
- id: conv/layers/g33-c33to33-in66x13-k3x3-s2x2-p1x1-w-padded-rows-x-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 33}
  inputs:
    x: {shape: [1,33,66,13], formula: *f21, view: padded-rows}
    w: {shape: [33,1,3,3], formula: *f43, view: padded-rows}
  out: *o4
  expect: {shape: [1,33,33,7], digest: "8846b68412cb8416c458deda87e7f69f51cc96c7f780852258bdebce1895cabb"}
- id: conv/layers/n16-c96to64-in2x2-k2x2-s3x4-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [3,4]}
  inputs:
    x: {shape: [16,96,2,2], formula: *f27, view: channels-last}
    w: {shape: [64,96,2,2], formula: *f21, view: channels-last}
    bias: {shape: [64], formula: *f13}
  out: *o5
  expect: {shape: [16,64,1,1], digest: f34dfb364476837f53ea45b69d5b0e7c1dcfad187852fe0c1cbda321b42e8178}
- id: conv/layers/n16-c4to3-in16x16-k1x1-s4x4-w-channels-last-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [16,4,16,16], formula: *f18, view: channels-last}
    w: {shape: [3,4,1,1], formula: *f19, view: channels-last}
  expect: {shape: [16,3,4,4], digest: baf16133238a22abeb2da76bb78c9f6321980474d9181d6f7825ecd5ff1b9991}
- id: conv/layers/g2-c62to266-in1x33-k1x4-p0x1-bias-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [0,1,0,1], groups: 2}
  inputs:
    x: {shape: [1,62,1,33], formula: *f38}
    w: {shape: [266,31,1,4], formula: *f39}
    bias: {shape: [266], formula: *f16}
  out: *o11
  expect: {shape: [1,266,1,32], digest: b27e69fd55b16a9669976d01ca31a81d1e93c341b0c10fe2b31c80e955ac4825}
- id: conv/layers/c1to3-in1x22x239-k5x5x5-s3x3x3-p2x0x1to2x2x2-bias-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [2,0,1,2,2,2]}
  inputs:
    x: {shape: [1,1,1,22,239], formula: *f59}
    w: {shape: [3,1,5,5,5], formula: *f38, view: channels-last}
    bias: &b22 {shape: [3], data: 10 -20 20}
  expect: {shape: [1,3,1,7,80], digest: f4c487a6bfcce343e168c1f41d5f7a6fcaff55968221bf35e0be799dede8cbee}
- id: conv/layers/g144-c144to144-in8x8-k3x3-s2x1-d4x4-p1x1to1x0-bias-w-offset-x-channel-slice-y-padded-rows-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [1,1,1,0], dilations: [4,4], groups: 144}
  inputs:
    x: {shape: [1,144,8,8], formula: *f58, view: channel-slice}
    w: {shape: [144,1,3,3], formula: *f23, view: offset}
    bias: {shape: [144], formula: *f24}
  out: *o3
  expect: {shape: [1,144,1,1], digest: "25f71b636144b0844b43a5bca0c5b99e61b39d9724c1c6fe5c12408128682ed4"}
- id: conv/layers/n3-c1to64-in28x28-k3x3-s2x2-p1x1-bias-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [3,1,28,28], formula: *f21, view: channels-last}
    w: {shape: [64,1,3,3], formula: *f28}
    bias: {shape: [64], formula: *f6}
  out: *o8
  expect: {shape: [3,64,14,14], digest: f0df0ded1ba7ac11fe963bb2691186d38cc1b36c9770e5309c7a5e99c34506ce}
- id: conv/layers/n3-g3-c12to192-in13x13-k7x7-s7x1-d2x2-p3x0to0x0-bias-w-padded-rows-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [7,1], pads: [3,0,0,0], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [3,12,13,13], formula: *f26}
    w: {shape: [192,4,7,7], formula: *f21, view: padded-rows}
    bias: {shape: [192], formula: *f13}
  out: *o5
  expect: {shape: [3,192,1,1], digest: "7b985c93b14edf43901076dea4c6fd00fc4b86178ec7b3923cc74b69318af1ef"}
- id: conv/layers/n2-c28to32-in3x5x29-k1x1x1-p0x2x2to0x0x0-w-padded-rows-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {pads: [0,2,2,0,0,0]}
  inputs:
    x: {shape: [2,28,3,5,29], formula: *f40}
    w: {shape: [32,28,1,1,1], formula: *f19, view: padded-rows}
  out: *o5
  expect: {shape: [2,32,3,7,31], digest: cb9207a35804e753e55fb146f8bb5a5c5fad99a6aff28eebde0c159c21a13b8e}
- id: conv/layers/n17-g2-c2to32-in8x17-k5x5-s5x5-w-stepped-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: &a59 {strides: [5,5], groups: 2}
  inputs:
    x: {shape: [17,2,8,17], formula: *f48, view: channels-last}
    w: {shape: [32,1,5,5], formula: *f19, view: stepped}
  expect: {shape: [17,32,1,3], digest: "064f8eb3dc7f836b72b13c567b65efed1a606783519b7ecd3fd7db1edcfd6704"}
- id: conv/layers/g2-c128to530-in1x1x16-k1x1x1-s4x4x4-x-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [4,4,4], groups: 2}
  inputs:
    x: {shape: [1,128,1,1,16], formula: *f7, view: stepped}
    w: {shape: [530,64,1,1,1], formula: *f23}
  expect: {shape: [1,530,1,1,4], digest: "5fbf9642103070537a0c515c6fda5eaa7cc8ac872ae5affc4d6ae0234b0de8f5"}
- id: conv/layers/n3-c143to48-in2x16-k1x1-s4x4-w-padded-rows-x-transposed-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [3,143,2,16], formula: *f62, view: transposed}
    w: {shape: [48,143,1,1], formula: *f30, view: padded-rows}
  out: *o6
  expect: {shape: [3,48,1,4], digest: da9fb52c24ef0286736e0ac41c913c39dd4e47a2ba8ca06e1831e16aa0ad7800}
- id: conv/layers/g48-c48to384-in2x8-k1x1-s2x2-p0x0to1x0-bias-x-channels-last-y-offset
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,0,1,0], groups: 48}
  inputs:
    x: {shape: [1,48,2,8], formula: *f2, view: channels-last}
    w: {shape: [384,1,1,1], formula: *f63}
    bias: {shape: [384], formula: *f50}
  out: *o13
  expect: {shape: [1,384,2,4], digest: "7a98584cdd13ebdbfd77f766b88caab38ceffb271b36280525f5c3eb3a11fbb4"}
- id: conv/layers/c69to128-in3-k3-s2-d2-p1to2-bias-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a60 {strides: [2], pads: [1,2], dilations: [2]}
  inputs:
    x: {shape: [1,69,3], formula: *f30}
    w: {shape: [128,69,3], formula: *f31, view: channels-last}
    bias: {shape: [128], formula: *f32}
  expect: {shape: [1,128,1], digest: b29e3f04ce9b45e49947f2d2b7568d3a2ed109188e9799a7df0df01877f89e3d}
- id: conv/layers/g48-c48to48-in1x12x12-k1x1x1-bias-w-channel-slice-x-offset-wide
  clauses: *c6
  dtypes: [float32]
  attrs: &a61 {groups: 48}
  inputs:
    x: {shape: [1,48,1,12,12], formula: *f19, view: offset}
    w: {shape: [48,1,1,1,1], formula: *f27, view: channel-slice}
    bias: {shape: [48], formula: *f21}
  expect: {shape: [1,48,1,12,12], digest: "80e28c68579d1f358eeffe533cacd9f3fedd3f4b7ff4b04271b6fe3357ac3eec"}
- id: conv/layers/n16-g8-c8to8-in68x3-k4x4-s3x1-p2x1to1x0-w-channel-slice-x-channels-last-y-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [2,1,1,0], groups: 8}
  inputs:
    x: {shape: [16,8,68,3], formula: *f23, view: channels-last}
    w: {shape: [8,1,4,4], formula: *f41, view: channel-slice}
  out: *o1
  expect: {shape: [16,8,23,1], digest: "4d620e39bc67218ec038c580de5c16b760cbb19e4a83479847102a515aabe210"}
- id: conv/layers/c32to3-in3x144-k3x3-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,32,3,144], formula: *f19, view: channels-last}
    w: {shape: [3,32,3,3], formula: *f27}
  out: *o5
  expect: {shape: [1,3,1,142], digest: "354b351bc7af42555ca977fa54be6f276d201f6c0a825e6a8cce25ebc55470ce"}
- id: conv/layers/c1to132-in5x135-k6x6-p0x2to1x1-x-transposed-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [0,2,1,1]}
  inputs:
    x: {shape: [1,1,5,135], formula: *f27, view: transposed}
    w: {shape: [132,1,6,6], formula: *f21}
  expect: {shape: [1,132,1,133], digest: f09b1efdc291b1ded51a7638489a0e4057a60957601a7b814b000dbcbc27830b}
- id: conv/layers/c3to20-in73x73-k1x1-s7x1-p0x1to3x3-bias-x-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [7,1], pads: [0,1,3,3]}
  inputs:
    x: {shape: [1,3,73,73], formula: *f55, view: stepped}
    w: {shape: [20,3,1,1], formula: *f5}
    bias: {shape: [20], formula: *f50}
  out: *o4
  expect: {shape: [1,20,11,77], digest: "8813d38922297adb569125e0344327f90f216d6d4f002743b2a2f8dfa1838039"}
- id: conv/layers/g144-c144to144-in96-k3-s4-p4to0-bias-w-stepped-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [4], pads: [4,0], groups: 144}
  inputs:
    x: {shape: [1,144,96], formula: *f6}
    w: {shape: [144,1,3], formula: *f22, view: stepped}
    bias: {shape: [144], formula: *f23}
  out: *o5
  expect: {shape: [1,144,25], digest: "4442cd7ecffc3fee0e8c86879144dff3c28c5c4dc824e46558bf24e664aacd42"}
- id: conv/layers/n16-c3to64-in8x8-k2x2-s5x2-p0x0to1x1-w-offset-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [5,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [16,3,8,8], formula: *f23, view: channels-last}
    w: {shape: [64,3,2,2], formula: *f41, view: offset}
  expect: {shape: [16,64,2,4], digest: "3c42262a738674a1c003a764495c62705692e421d856fc9ec99b9a5e2ce4862c"}
- id: conv/layers/n17-g2-c160to62-in3x3-k2x2-d2x3-p0x0to0x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [0,0,0,1], dilations: [2,3], groups: 2}
  inputs:
    x: {shape: [17,160,3,3], formula: *f30, view: channels-last}
    w: {shape: [62,80,2,2], formula: *f31, view: channels-last}
    bias: {shape: [62], formula: *f32}
  out: *o5
  expect: {shape: [17,62,1,1], digest: f9fe889546014f8a5638b680d2e812b136d5c95d9df5288a2d6358a268281254}
- id: conv/layers/c64to1-in261-k3-p8to1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [8,1]}
  inputs:
    x: {shape: [1,64,261], formula: *f43, view: channels-last}
    w: {shape: [1,64,3], formula: *f6, view: channels-last}
    bias: {shape: [1], formula: *f7}
  out: *o5
  expect: {shape: [1,1,268], digest: beb48c871766a5259ce56638f169f6134770b6b8fe915a29997cc28275a4998c}
- id: conv/layers/g3-c36to9-in8x44-k7x7-d2x2-p2x0to3x0-bias-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [2,0,3,0], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,36,8,44], formula: *f11, view: channels-last}
    w: {shape: [9,12,7,7], formula: *f12}
    bias: {shape: [9], data: 8 -24 -14 -12 -28 -6 12 26 -2}
  out: *o8
  expect: {shape: [1,9,1,32], digest: "01e8d13970ea64783aea8c1528abc9022ae848c0d3052965be7af2715d52abcf"}
- id: conv/layers/n16-c45to31-in16-k5-s5-bias-w-channel-slice-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [5]}
  inputs:
    x: {shape: [16,45,16], formula: *f28}
    w: {shape: [31,45,5], formula: *f6, view: channel-slice}
    bias: {shape: [31], formula: *f7}
  out: *o5
  expect: {shape: [16,31,3], digest: afd8b6146e376755beac838d86c1e2695c0855c9032dfa8ee1d25a4ad2e4b7ac}
- id: conv/layers/n3-g33-c33to33-in1x136-k3x3-p1x1-w-stepped-x-channels-last-y-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 33}
  inputs:
    x: {shape: [3,33,1,136], formula: *f19, view: channels-last}
    w: {shape: [33,1,3,3], formula: *f27, view: stepped}
  out: *o2
  expect: {shape: [3,33,1,136], digest: "221c0e77e58fcb53fc59a04e128534e76e25964ebc3b0c4db1425454c631f759"}
- id: conv/layers/n16-g48-c48to192-in4-k1-bias-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c6
  dtypes: [float64]
  attrs: *a61
  inputs:
    x: {shape: [16,48,4], formula: *f43, view: channels-last}
    w: {shape: [192,1,1], formula: *f6, view: channels-last}
    bias: {shape: [192], formula: *f7}
  out: *o1
  expect: {shape: [16,192,4], digest: "94f0904df311c2e9324175ddbf04faa94ee7ca525129a02f4605a43accc4439b"}
- id: conv/layers/n3-g144-c144to144-in8x1-k1x1-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a37
  inputs:
    x: {shape: [3,144,8,1], formula: *f63}
    w: {shape: [144,1,1,1], formula: *f64}
    bias: {shape: [144], formula: *f37}
  out: *o5
  expect: {shape: [3,144,8,1], digest: "07fb63bb8a75ed9ef09885446c81d561ec60c48428a253c6d57f28d2c677b01f"}
- id: conv/layers/n2-g2-c82to6-in33x8-k3x1-s1x2-p1x0-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [1,2], pads: [1,0,1,0], groups: 2}
  inputs:
    x: {shape: [2,82,33,8], formula: *f19}
    w: {shape: [6,41,3,1], formula: *f26}
  expect: {shape: [2,6,33,4], digest: "72a8cce432c216825398c50a3def8ee8e4be673faefb8495e91f74d059b821ee"}
- id: conv/layers/n8-c1to4-in2x3x265-k1x1x1-s1x2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [1,2,2]}
  inputs:
    x: {shape: [8,1,2,3,265], formula: *f63, view: channels-last}
    w: {shape: [4,1,1,1,1], data: 3 -9 2 9, view: channels-last}
    bias: &b23 {shape: [4], data: 10 -30 -4 -24}
  out: *o5
  expect: {shape: [8,4,2,2,133], digest: a9694a2757c30a88731bf1c82bb37fcfc14df92577ba509117974115e2ff5ff7}
- id: conv/layers/n16-g2-c2to2-in5x47-k1x1-s2x1-bias-w-offset-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a62 {strides: [2,1], groups: 2}
  inputs:
    x: {shape: [16,2,5,47], formula: *f57}
    w: {shape: [2,1,1,1], data: -8 5, view: offset}
    bias: &b24 {shape: [2], data: 10 -20}
  out: *o3
  expect: {shape: [16,2,3,47], digest: b0d032082bd5a35e292ccf2f996af698f67c3f454b19bc1d325f55c17aa57c52}
- id: conv/layers/n2-c32to45-in257x5-k1x1-s2x2-p0x1to2x2
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,1,2,2]}
  inputs:
    x: {shape: [2,32,257,5], formula: *f13}
    w: {shape: [45,32,1,1], formula: *f6}
  expect: {shape: [2,45,130,4], digest: "3d9cab4b49d8dce97411e0fe1dbd8c75cb0d32067267ce88adfd860b08033b68"}
- id: conv/layers/n3-c4to16-in65x8-k3x3-p1x1
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a19
  inputs:
    x: {shape: [3,4,65,8], formula: *f13}
    w: {shape: [16,4,3,3], formula: *f6}
  out: *o4
  expect: {shape: [3,16,65,8], digest: ec47659403777c7ea617dee99106ff2c514874a834a00f8f25218049c884604c}
- id: conv/layers/c47to3-in65x7-k7x7-p2x0to1x0-bias
  clauses: *c14
  dtypes: [bfloat16]
  attrs: {pads: [2,0,1,0]}
  inputs:
    x: {shape: [1,47,65,7], formula: *f60}
    w: {shape: [3,47,7,7], formula: *f11}
    bias: *b8
  expect: {shape: [1,3,62,1], digest: "9a4ae2bed442b10a9f6bfa3520af1ce7390740dc83a34383a2f592a7a15e3828"}
- id: conv/layers/n3-c32to68-in66x3-k2x3-s4x3-p0x0to0x1-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [4,3], pads: [0,0,0,1]}
  inputs:
    x: {shape: [3,32,66,3], formula: *f39, view: offset}
    w: {shape: [68,32,2,3], formula: *f3}
  expect: {shape: [3,68,17,1], digest: "2df6c0b9e7f9385889dca0468654349335a45dec9a049c4f062cb19f02368e44"}
- id: conv/layers/n16-g35-c35to35-in2x1x7-k3x3x3-s3x3x3-p1x1x1-w-offset-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1], groups: 35}
  inputs:
    x: {shape: [16,35,2,1,7], formula: *f21}
    w: {shape: [35,1,3,3,3], formula: *f13, view: offset}
  out: *o5
  expect: {shape: [16,35,1,1,3], digest: c8ad62734ed735a76cfb1e2a909204dd1acfd9d3161ad9f28a2b9a542eebc19d}
- id: conv/layers/n17-c64to1-in4x2x1-k4x3x3-p0x1x4to0x0x1-bias-w-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [0,1,4,0,0,1]}
  inputs:
    x: {shape: [17,64,4,2,1], formula: *f53}
    w: {shape: [1,64,4,3,3], formula: *f51, view: channel-slice}
    bias: *b16
  out: *o4
  expect: {shape: [17,1,1,1,4], digest: "4f7c836fa310388efda835254c8529eec669996190826e18c51041d142dcbd6b"}
- id: conv/layers/n16-g2-c2to2-in5x68-k5x5-bias
  clauses: *c5
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [16,2,5,68], formula: *f23}
    w: {shape: [2,1,5,5], formula: *f24}
    bias: {shape: [2], data: 10 -30}
  expect: {shape: [16,2,1,64], digest: b4ad24cdd001b041ade5c011e218632e94c6a3cb9087fb5166a691e16efe6500}
- id: conv/layers/c192to13-in1x4-k3x3-p1x1-bias-w-transposed-x-offset-y-padded-rows
  clauses: *c2
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [1,192,1,4], formula: *f54, view: offset}
    w: {shape: [13,192,3,3], formula: *f14, view: transposed}
    bias: {shape: [13], data: 10 -20 20 26 20 10 -16 -14 6 18 10 -8 24}
  out: *o3
  expect: {shape: [1,13,1,4], digest: "520ee853f3294bbb0a9cb0ebcf00a1fc3757816713e920c868164e5d83ab5fa3"}
- id: conv/layers/n3-c15to288-in1x1-k3x3-s2x2-p1x1-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [3,15,1,1], formula: *f19}
    w: {shape: [288,15,3,3], formula: *f26}
    bias: {shape: [288], formula: *f21}
  expect: {shape: [3,288,1,1], digest: "9b0ddaedea5167598e25fc3d6952e1d57f494bd8e14056005d0509d7f6d8157f"}
- id: conv/layers/n3-c64to1-in1x2x40-k3x3x3-s2x2x2-d2x2x2-p2x2x2-bias-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [2,2,2,2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,64,1,2,40], formula: *f51, view: channels-last}
    w: {shape: [1,64,3,3,3], formula: *f52, view: channels-last}
    bias: *b2
  out: *o12
  expect: {shape: [3,1,1,1,20], digest: e659a577f520ec92085d4362eef4d22038da3b170d631fc75c5f597e3b105d43}
- id: conv/layers/c3to3-in80x80-k1x4-s2x1-d2x2-w-channels-last-x-stepped-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,3,80,80], formula: *f10, view: stepped}
    w: {shape: [3,3,1,4], formula: *f55, view: channels-last}
  out: *o5
  expect: {shape: [1,3,40,74], digest: b9b31f9f9d99a8e27239191976618bdb375ef04fe22bcf4b3ada452dc66ad386}
- id: conv/layers/g144-c144to288-in16-k5-s3-bias-w-channels-last-x-stepped-y-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3], groups: 144}
  inputs:
    x: {shape: [1,144,16], formula: *f19, view: stepped}
    w: {shape: [288,1,5], formula: *f27, view: channels-last}
    bias: {shape: [288], formula: *f21}
  out: *o12
  expect: {shape: [1,288,4], digest: c7a4bda7f9eab3bcda2d444e4afb4329020904cc215140afe53218d07fc742f7}
- id: conv/layers/g2-c4to154-in4x66x3-k4x3x3-p1x1x0to0x0x0-bias-x-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [1,1,0,0,0,0], groups: 2}
  inputs:
    x: {shape: [1,4,4,66,3], formula: *f22, view: channel-slice}
    w: {shape: [154,2,4,3,3], formula: *f23}
    bias: {shape: [154], formula: *f24}
  expect: {shape: [1,154,2,65,1], digest: "36e98dfb526ffb28cfeb3633dd259eac1f10760bad6d9ca2ac1b74b10f1f958d"}
- id: conv/layers/n2-c265to32-in10x3-k3x1-d6x6-p2x1to1x5-bias-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {pads: [2,1,1,5], dilations: [6,6]}
  inputs:
    x: {shape: [2,265,10,3], formula: *f14}
    w: {shape: [32,265,3,1], formula: *f15}
    bias: {shape: [32], formula: *f16}
  out: *o5
  expect: {shape: [2,32,1,9], digest: c7fcbc9567a6618260bcc4718631b990d337dd0582f41e335cfd75b432e30242}
- id: conv/layers/c20to71-in28x28-k1x7-s4x4-p0x3-w-channels-last-x-stepped-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [0,3,0,3]}
  inputs:
    x: {shape: [1,20,28,28], formula: *f19, view: stepped}
    w: {shape: [71,20,1,7], formula: *f26, view: channels-last}
  out: *o5
  expect: {shape: [1,71,7,7], digest: "7f28cc569ddba0730349e821ec2c370843b4aa65570fad4c9656871b200111b8"}
- id: conv/layers/c1to64-in4x268-k3x3-p0x0to0x1-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a17
  inputs:
    x: {shape: [1,1,4,268], formula: *f33, view: channels-last}
    w: {shape: [64,1,3,3], formula: *f34}
  expect: {shape: [1,64,2,267], digest: e0fe1979b2fe3d30daa594c044ec1a5cdee6ff07e38d42b0a5b24a60d03008b5}
- id: conv/layers/n3-g9-c9to9-in8x64-k3x3-s3x3-w-stepped-x-stepped-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a63 {strides: [3,3], groups: 9}
  inputs:
    x: {shape: [3,9,8,64], formula: *f6, view: stepped}
    w: {shape: [9,1,3,3], formula: *f22, view: stepped}
  out: *o5
  expect: {shape: [3,9,2,21], digest: "71f7420faf996de7f6bcc2ff28cc8d8d91cbf8de6f29c95f2b34fe1f8b65262a"}
- id: conv/layers/n3-c3to303-in4x4-k1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  inputs:
    x: {shape: [3,3,4,4], formula: *f19, view: channels-last}
    w: {shape: [303,3,1,1], formula: *f26, view: channels-last}
  out: *o5
  expect: {shape: [3,303,4,4], digest: ecaeffef9e99e217b8b3bc281f24c3d8e41ebbb5ef65471d209c9acc8124979f}
- id: conv/layers/n3-g48-c48to48-in32-k10-s3-d2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3], dilations: [2], groups: 48}
  inputs:
    x: {shape: [3,48,32], formula: *f10, view: channels-last}
    w: {shape: [48,1,10], formula: *f55, view: channels-last}
    bias: {shape: [48], formula: *f25}
  out: *o8
  expect: {shape: [3,48,5], digest: "2907c35b15377ec2add198572674fc93f42b09ee16b696e84bdd182388f65853"}
- id: conv/layers/n9-g4-c64to896-in8x3-k1x1-s4x4-bias-w-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: *a51
  inputs:
    x: {shape: [9,64,8,3], formula: *f47}
    w: {shape: [896,16,1,1], formula: *f8, view: channels-last}
    bias: {shape: [896], formula: *f49}
  expect: {shape: [9,896,2,1], digest: "642510d420345e5b81fab63415f95f0e2a509fc1f40f905f58103a6b937873b1"}
- id: conv/layers/c29to37-in66x31-k1x1-s2x2-w-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [1,29,66,31], formula: *f43}
    w: {shape: [37,29,1,1], formula: *f6, view: channels-last}
  out: *o5
  expect: {shape: [1,37,33,16], digest: b706d1fae2a0fc8c7de1e2065794320aa136a015c66d6271985fea3fb25be627}
- id: conv/layers/n16-g16-c16to16-in3x13-k3x7-d2x2-p1x0-x-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [1,0,1,0], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [16,16,3,13], formula: *f6, view: offset}
    w: {shape: [16,1,3,7], formula: *f7}
  expect: {shape: [16,16,1,1], digest: "60ffe0f6d1c5e42a10bab94050e59b51e2bded3e2f47f8bc2a96fd2f4368ebb4"}
- id: conv/layers/n9-c8to32-in4x4-k7x7-p3x3to0x0-bias-w-channels-last-x-stepped-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {pads: [3,3,0,0]}
  inputs:
    x: {shape: [9,8,4,4], formula: *f21, view: stepped}
    w: {shape: [32,8,7,7], formula: *f28, view: channels-last}
    bias: {shape: [32], formula: *f6}
  expect: {shape: [9,32,1,1], digest: "6b59a9306c9c1e8a717f4baec6493a49a94fa912b8816957959506bade3cc9ac"}
- id: conv/layers/n16-c96to32-in9x1-k9x1-bias-y-channels-last
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [16,96,9,1], formula: *f12}
    w: {shape: [32,96,9,1], formula: *f54}
    bias: {shape: [32], formula: *f49}
  out: *o8
  expect: {shape: [16,32,1,1], digest: "16f099b674cf1b8ca15cdb4dd01561f91d066f8b006d8ee14b82fdbd768ac247"}
- id: conv/layers/n17-c21to47-in8x8-k3x3-s2x2-d3x3-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: &a64 {strides: [2,2], dilations: [3,3]}
  inputs:
    x: {shape: [17,21,8,8], formula: *f23, view: channels-last}
    w: {shape: [47,21,3,3], formula: *f41}
  out: *o4
  expect: {shape: [17,47,1,1], digest: c76732ecddd15bdb8f749a1bcb13abb22ef5d6244f1f46f73efd77eeb25e1062}
- id: conv/layers/n16-c1to12-in8x45-k5x3-s2x1-p1x0to1x1-y-transposed
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [1,0,1,1]}
  inputs:
    x: {shape: [16,1,8,45], formula: *f55}
    w: {shape: [12,1,5,3], formula: *f5}
  out: *o1
  expect: {shape: [16,12,3,44], digest: "3ce56450b467d306224e929eca49f2116c7755fd64eaeb55da82bfd6b95e5f4b"}
- id: conv/layers/g2-c160to26-in3x64-k3x3-s3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a48
  inputs:
    x: {shape: [1,160,3,64], formula: *f14, view: channels-last}
    w: {shape: [26,80,3,3], formula: *f15, view: channels-last}
    bias: {shape: [26], formula: *f16}
  out: *o5
  expect: {shape: [1,26,1,21], digest: c00af3563560082aa1ac21de46829a57675ae6ba4a037540bccab2bc9a8af932}
- id: conv/layers/g2-c2to536-in5x5x5-k3x3x3-d2x2x2-bias-w-padded-rows-y-channel-slice-wide
  clauses: *c6
  dtypes: [float64]
  attrs: &a65 {dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,5,5,5], formula: *f40}
    w: {shape: [536,1,3,3,3], formula: *f19, view: padded-rows}
    bias: {shape: [536], formula: *f20}
  out: *o12
  expect: {shape: [1,536,1,1,1], digest: "70e0037dcf8f7d3e14c00829ac49ac5a2c3fa75519932e999b2478f5391c825a"}
- id: conv/layers/g129-c129to387-in8x4-k1x4-s3x3-d2x2-p0x2to0x1-bias-w-channels-last-x-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [0,2,0,1], dilations: [2,2], groups: 129}
  inputs:
    x: {shape: [1,129,8,4], formula: *f9, view: channel-slice}
    w: {shape: [387,1,1,4], formula: *f10, view: channels-last}
    bias: {shape: [387], formula: *f16}
  out: *o4
  expect: {shape: [1,387,3,1], digest: e33831902993e7f818fe14317fdbb11166ae731fff00399df983fdd2f82aa742}
- id: conv/layers/n16-c3to3-in1x267-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [16,3,1,267], formula: *f19, view: channels-last}
    w: {shape: [3,3,3,3], formula: *f26, view: channels-last}
  out: *o5
  expect: {shape: [16,3,1,134], digest: "7eccfc4f5ff896f49b3021a3a2bb7248d26609796875afa427517662e5ca95a0"}
- id: conv/layers/g2-c2to2-in71x71-k1x5-d3x3-p0x6-bias-w-transposed-x-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [0,6,0,6], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,2,71,71], formula: *f27, view: channels-last}
    w: {shape: [2,1,1,5], formula: *f21, view: transposed}
    bias: {shape: [2], formula: *f13}
  expect: {shape: [1,2,71,71], digest: "6ebb66c7ace0469765b731d32d79a602b12fccc82e825903b6b9df0653b3d1aa"}
- id: conv/layers/n3-c64to32-in8x8-k3x3-s2x2-d4x4-p3x4to3x3-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [3,4,3,3], dilations: [4,4]}
  inputs:
    x: {shape: [3,64,8,8], formula: *f12}
    w: {shape: [32,64,3,3], formula: *f54, view: channels-last}
  out: *o5
  expect: {shape: [3,32,3,4], digest: "1fd01ba72ef719c2eb4125e8fc1d362986829e2f6f4b2b6fb7c6ab177f48d27c"}
- id: conv/layers/g2-c64to24-in1x4x4-k2x2x2-p1x2x5to0x0x0-w-channels-last-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,2,5,0,0,0], groups: 2}
  inputs:
    x: {shape: [1,64,1,4,4], formula: *f18, view: channels-last}
    w: {shape: [24,32,2,2,2], formula: *f19, view: channels-last}
  expect: {shape: [1,24,1,5,8], digest: d2197dc7c457b0f776a29e88e545d5fc519962ca779ff6f60b0fed18b832a56a}
- id: conv/layers/g48-c48to48-in1x8x48-k2x2x2-s2x2x2-p1x1x4-w-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [1,1,4,1,1,4], groups: 48}
  inputs:
    x: {shape: [1,48,1,8,48], formula: *f9}
    w: {shape: [48,1,2,2,2], formula: *f10, view: channel-slice}
  expect: {shape: [1,48,1,5,28], digest: e9f48daea87ee404ebd713d26168c1f6ea3130a0778edf20708a1677f85fca61}
- id: conv/layers/c1to64-in1x8x8-k4x4x4-p2x1x2to1x1x1-w-padded-rows
  clauses: *c3
  dtypes: [float64]
  attrs: {pads: [2,1,2,1,1,1]}
  inputs:
    x: {shape: [1,1,1,8,8], formula: *f23}
    w: {shape: [64,1,4,4,4], formula: *f24, view: padded-rows}
  expect: {shape: [1,64,1,7,8], digest: "746b98505dc67e3a5b7a2381f18cbd7cab624383e6177e495c7c36dfee316e03"}
- id: conv/layers/n8-c44to133-in8-k3-s4-d4-p1to0-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4], pads: [1,0], dilations: [4]}
  inputs:
    x: {shape: [8,44,8], formula: *f28, view: channels-last}
    w: {shape: [133,44,3], formula: *f6}
    bias: {shape: [133], formula: *f7}
  expect: {shape: [8,133,1], digest: a51a2acbce05cd035b7841d93042c5dfba8246547829c15e1bab936540412bf8}
- id: conv/layers/g37-c37to111-in28x28-k1x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {groups: 37}
  inputs:
    x: {shape: [1,37,28,28], formula: *f21}
    w: {shape: [111,1,1,1], formula: *f43, view: channels-last}
    bias: {shape: [111], formula: *f6}
  out: *o5
  expect: {shape: [1,111,28,28], digest: b7746cfc5a55f33d8e56f95ab1fe06d8687bb6caa1407ec3460bf1447a04ae20}
- id: conv/layers/n8-c12to29-in2x208-k1x3-s3x3-d6x1-p0x1-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,1,0,1], dilations: [6,1]}
  inputs:
    x: {shape: [8,12,2,208], formula: *f13}
    w: {shape: [29,12,1,3], formula: *f6, view: channels-last}
  out: *o5
  expect: {shape: [8,29,1,70], digest: "003b99958ecfed7025bdb85005fd7b9478634b6ececc7fb5deb79b51ef1d075c"}
- id: conv/layers/n17-c1to64-in2x6x6-k3x3x3-s2x4x2-d2x4x2-p1x3x1to2x4x2-bias-w-channels-last-x-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,4,2], pads: [1,3,1,2,4,2], dilations: [2,4,2]}
  inputs:
    x: {shape: [17,1,2,6,6], formula: *f23, view: stepped}
    w: {shape: [64,1,3,3,3], formula: *f24, view: channels-last}
    bias: {shape: [64], formula: *f37}
  expect: {shape: [17,64,1,2,3], digest: "14a46b45be4cafe887198826358ea5bdca5ea139f75fd2cc7357fc5ea72b4c05"}
- id: conv/layers/n17-c267to3-in1x1-k3x1-s3x1-p0x1to2x1
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [3,1], pads: [0,1,2,1]}
  inputs:
    x: {shape: [17,267,1,1], formula: *f53}
    w: {shape: [3,267,3,1], formula: *f51}
  expect: {shape: [17,3,1,3], digest: ef90b51c07d3111f2e7f7dd14060fcd3c9c8b6e71a16dcffb9511f3fba8afed9}
- id: conv/layers/g2-c2to2-in10x143-k7x7-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,2,10,143], formula: *f22, view: channels-last}
    w: {shape: [2,1,7,7], formula: *f23, view: channels-last}
  out: *o1
  expect: {shape: [1,2,4,137], digest: "31b009fdeb8dd5a43134a75baf46c74edcb2474fc23c2c49a88d9dea800929ff"}
- id: conv/layers/n16-g48-c48to144-in2x2-k6x6-p2x2-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [2,2,2,2], groups: 48}
  inputs:
    x: {shape: [16,48,2,2], formula: *f26}
    w: {shape: [144,1,6,6], formula: *f21}
  out: *o5
  expect: {shape: [16,144,1,1], digest: "617bb1c93de6eac3fac8ce73ec36bf890dff783e5e82ad920888186fcb6e4635"}
- id: conv/layers/n3-g2-c6to90-in1x112-k1x1-s3x3-bias-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a48
  inputs:
    x: {shape: [3,6,1,112], formula: *f5, view: channels-last}
    w: {shape: [90,3,1,1], formula: *f17, view: channels-last}
    bias: {shape: [90], formula: *f37}
  out: *o11
  expect: {shape: [3,90,1,38], digest: "99dde7c4579e441ef258579f99aa15c1ea37d3ac25bb74093934e412c1dcdc4d"}
- id: conv/layers/n8-c32to1-in5x16-k4x4-s4x4-x-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [8,32,5,16], formula: *f53, view: channel-slice}
    w: {shape: [1,32,4,4], formula: *f51}
  expect: {shape: [8,1,1,4], digest: "3cd06e13f61cb44f4eadd0ccdca776b24f0e71241c16339cad742196ca125575"}
- id: conv/layers/c265to4-in5x5-k3x3-s2x2-p1x1-bias-w-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: *a2
  inputs:
    x: {shape: [1,265,5,5], formula: *f14}
    w: {shape: [4,265,3,3], formula: *f15, view: transposed}
    bias: &b25 {shape: [4], data: 12 -24 -2 -30}
  expect: {shape: [1,4,3,3], digest: be17467ed3cb049ab5157436f61d261f45579b9a9d486e754f19a6ca8040bbce}
- id: conv/layers/g48-c48to96-in3x9x9-k3x9x9-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a61
  inputs:
    x: {shape: [1,48,3,9,9], formula: *f59}
    w: {shape: [96,1,3,9,9], formula: *f38, view: channels-last}
  out: *o5
  expect: {shape: [1,96,1,1,1], digest: "2123474c09a5853ed3c7ab8ee8de67a0c73d779d0ded005c1a30ca881feba297"}
- id: conv/layers/n8-g8-c8to8-in5x20-k7x7-p1x1-w-offset-x-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: &a66 {pads: [1,1,1,1], groups: 8}
  inputs:
    x: {shape: [8,8,5,20], formula: *f13, view: channels-last}
    w: {shape: [8,1,7,7], formula: *f6, view: offset}
  out: *o3
  expect: {shape: [8,8,1,16], digest: ddcb762cb85165af854ad3da12ed4cf1152a2b1105317bda5d0693553f1466b9}
- id: conv/layers/c1to139-in132x16-k4x4-s4x4-p0x2to0x1-bias
  clauses: *c14
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [0,2,0,1]}
  inputs:
    x: {shape: [1,1,132,16], formula: *f33}
    w: {shape: [139,1,4,4], formula: *f34}
    bias: {shape: [139], formula: *f35}
  expect: {shape: [1,139,33,4], digest: daae190b3424c2c6fe71cf367cc6421400b8594de4a3850e51c96a7986c16b25}
- id: conv/layers/n3-c1to47-in16x16-k5x5-p2x2-wide
  clauses: *c13
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [3,1,16,16], formula: *f22}
    w: {shape: [47,1,5,5], formula: *f23}
  out: *o4
  expect: {shape: [3,47,16,16], digest: c0492ed004a9c91a60c4c3eba358be396c556ffe00838f9b2c483c6f61102b59}
- id: conv/layers/n16-c1to512-in1x4-k2x2-s2x2-p0x0to1x1-x-channel-slice-y-channel-slice-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a27
  inputs:
    x: {shape: [16,1,1,4], formula: *f21, view: channel-slice}
    w: {shape: [512,1,2,2], formula: *f43}
  out: *o11
  expect: {shape: [16,512,1,2], digest: f90f9afb93415caee59f732e2f01ae6421d85798fb0744dab415fb45f246bed1}
- id: conv/layers/c32to28-in128-k8-s4-x-channel-slice-y-channel-slice-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a41
  inputs:
    x: {shape: [1,32,128], formula: *f26, view: channel-slice}
    w: {shape: [28,32,8], formula: *f21}
  out: *o11
  expect: {shape: [1,28,31], digest: b90f3bee264266ec761a98ed4cfe477b5fde2ddd68af69e8381b84aecf602f1b}
- id: conv/layers/c256to1-in8x8-k3x3-s2x2-p1x0-bias-x-transposed-y-stepped
  clauses: *c2
  dtypes: [float32]
  attrs: &a67 {strides: [2,2], pads: [1,0,1,0]}
  inputs:
    x: {shape: [1,256,8,8], formula: *f51, view: transposed}
    w: {shape: [1,256,3,3], formula: *f52}
    bias: *b2
  out: *o10
  expect: {shape: [1,1,4,3], digest: f352ea572ea61c0646c44891d17be7af109e033e132d3f11602e716eac6d4aac}
- id: conv/layers/c144to4-in2x7-k5x5-s2x2-p1x1to2x2-w-stepped-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: &a68 {strides: [2,2], pads: [1,1,2,2]}
  inputs:
    x: {shape: [1,144,2,7], formula: *f12}
    w: {shape: [4,144,5,5], formula: *f54, view: stepped}
  out: *o5
  expect: {shape: [1,4,1,3], digest: "72b0d4f834b1413cd7f3caa07b20bcc3983409efc3ea7519512f0648564256b2"}
- id: conv/layers/g48-c48to144-in128-k6-s2-p2to3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [2], pads: [2,3], groups: 48}
  inputs:
    x: {shape: [1,48,128], formula: *f8, view: channels-last}
    w: {shape: [144,1,6], formula: *f9, view: channels-last}
  out: *o5
  expect: {shape: [1,144,64], digest: e418333a34d23a0543bfffce3b27a4e98b692c33c515c8ca407a18a409ac576b}
- id: conv/layers/n3-c265to1-in2x32-k3x3-p1x0to0x1-bias
  clauses: *c14
  dtypes: [float16]
  attrs: {pads: [1,0,0,1]}
  inputs:
    x: {shape: [3,265,2,32], formula: *f14}
    w: {shape: [1,265,3,3], formula: *f15}
    bias: *b7
  expect: {shape: [3,1,1,31], digest: "6c1f7a2fce24ad1095d9464464644890ba9fac617b8689443e76d9a4dedee5e1"}
- id: conv/layers/n3-c3to3-in2x4x46-k5x5x5-s2x3x1-p2x0x2to1x1x1-bias-x-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2,3,1], pads: [2,0,2,1,1,1]}
  inputs:
    x: {shape: [3,3,2,4,46], formula: *f15, view: transposed}
    w: {shape: [3,3,5,5,5], formula: *f53}
    bias: *b10
  expect: {shape: [3,3,1,1,45], digest: "954c7e0edbbc8d985e3ee29e70073ce608f55172852d85571d749e55612abb06"}
- id: conv/layers/n3-c1to3-in67x32-k7x7-s2x2-p3x3-bias-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: &a69 {strides: [2,2], pads: [3,3,3,3]}
  inputs:
    x: {shape: [3,1,67,32], formula: *f48}
    w: {shape: [3,1,7,7], formula: *f19}
    bias: *b8
  out: *o9
  expect: {shape: [3,3,34,16], digest: "14573ca9520e98a514dbba79dcff96d616f9bc79d60ca0081e6e33a531a5506b"}
- id: conv/layers/g9-c9to9-in1x78x69-k1x1x1-s3x3x3-bias-y-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3,3,3], groups: 9}
  inputs:
    x: {shape: [1,9,1,78,69], formula: *f6}
    w: {shape: [9,1,1,1,1], formula: *f22}
    bias: {shape: [9], formula: *f23}
  out: *o12
  expect: {shape: [1,9,1,26,23], digest: "888fc1f1a41df1627c3cfa63d8722f73e5b64ac73bb29f2b9ba51dcd6394218f"}
- id: conv/layers/g33-c33to132-in8x8-k3x3-s4x4-p4x2to1x1-bias-w-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [4,2,1,1], groups: 33}
  inputs:
    x: {shape: [1,33,8,8], formula: *f47}
    w: {shape: [132,1,3,3], formula: *f8, view: padded-rows}
    bias: {shape: [132], formula: *f49}
  out: *o4
  expect: {shape: [1,132,3,3], digest: "92dd8c81987e826e97246138e44f52d62b7de34e6b4acd711254567976ca46b3"}
- id: conv/layers/g129-c129to129-in7x7-k1x1-s2x2-bias-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    x: {shape: [1,129,7,7], formula: *f44, view: channels-last}
    w: {shape: [129,1,1,1], formula: *f1, view: channels-last}
    bias: {shape: [129], formula: *f16}
  out: *o11
  expect: {shape: [1,129,4,4], digest: d12a63f595a6e2317e813d92bb2f1a827fa9853a272a33d99269ba8aa8fbb6bb}
- id: conv/layers/n16-g16-c16to336-in1x4-k3x3-s4x2-p1x1-bias-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [4,2], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [16,16,1,4], formula: *f33, view: channels-last}
    w: {shape: [336,1,3,3], formula: *f34}
    bias: {shape: [336], formula: *f35}
  expect: {shape: [16,336,1,2], digest: "6338c066007fa2bf7141471cdd93d400bdc45e91385f615d700b0498f598363d"}
- id: conv/layers/c144to192-in8x4-k1x1-s3x3-p1x3to3x2-bias
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [1,3,3,2]}
  inputs:
    x: {shape: [1,144,8,4], formula: *f39}
    w: {shape: [192,144,1,1], formula: *f3}
    bias: {shape: [192], formula: *f25}
  expect: {shape: [1,192,4,3], digest: "77bed8b25dbfdef43e7be6c15aaa3ecef8269d5aa7215c19f52174115244ae16"}
- id: conv/layers/n3-c64to37-in8x8-k3x3-s2x2-bias-w-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: *a18
  inputs:
    x: {shape: [3,64,8,8], formula: *f60}
    w: {shape: [37,64,3,3], formula: *f11, view: stepped}
    bias: {shape: [37], formula: *f35}
  expect: {shape: [3,37,3,3], digest: bf218174c235da1990e22938e2e2d3028c737dbed61bf968c94fbd8fc0c8e0ac}
- id: conv/layers/c78to4-in4x4-k5x5-s2x2-p2x2-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a33
  inputs:
    x: {shape: [1,78,4,4], formula: *f14, view: channels-last}
    w: {shape: [4,78,5,5], formula: *f15}
  out: *o5
  expect: {shape: [1,4,2,2], digest: "63dbc64f7bae3216500907c180975bba7460317e368ebcfd145a807deb227a57"}
- id: conv/layers/c37to4-in3x5x28-k3x5x5-s3x5x5-bias-w-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [3,5,5]}
  inputs:
    x: {shape: [1,37,3,5,28], formula: *f51}
    w: {shape: [4,37,3,5,5], formula: *f52, view: channel-slice}
    bias: *b23
  out: *o5
  expect: {shape: [1,4,1,1,5], digest: "494f063337853123dcdc233911f92bd3e17d2dfb9bff0c9368a289a4a5658095"}
- id: conv/layers/c96to1-in19x19-k4x4-s3x3-d2x3-bias-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [3,3], dilations: [2,3]}
  inputs:
    x: {shape: [1,96,19,19], formula: *f11}
    w: {shape: [1,96,4,4], formula: *f12}
    bias: *b20
  out: *o8
  expect: {shape: [1,1,5,4], digest: "1fb421b8d09ee9a3e06e9e1c4c5cc496e4967c0d02ebbff568b22c0558d190be"}
- id: conv/layers/n2-c64to12-in2x87-k3x3-s2x2-p1x1-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [2,64,2,87], formula: *f12, view: channels-last}
    w: {shape: [12,64,3,3], formula: *f54}
  out: *o4
  expect: {shape: [2,12,1,44], digest: c50e3f134af260557e6ab898c639de6ae9b48d874861b666d49a5c419769f684}
- id: conv/layers/c69to12-in35x15-k1x1-w-transposed-x-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  inputs:
    x: {shape: [1,69,35,15], formula: *f40, view: channels-last}
    w: {shape: [12,69,1,1], formula: *f19, view: transposed}
  expect: {shape: [1,12,35,15], digest: "727a23679f7e45b4434bd2a043c291def0b24b22baccfda4dc1150c07f34d823"}
- id: conv/layers/n8-c1to1-in65x15-k3x3-bias-w-offset-y-channels-last
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [8,1,65,15], formula: *f55}
    w: {shape: [1,1,3,3], data: -3 5 4 5 -1 -2 1 -3 3, view: offset}
    bias: *b16
  out: *o8
  expect: {shape: [8,1,63,13], digest: "8a91c09ba2e4ab190f240e4bdf6a0d1bf91f3e41bd6605ddd6f0772776224800"}
- id: conv/layers/g33-c33to33-in13x13-k1x1-x-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [1,33,13,13], formula: *f6, view: stepped}
    w: {shape: [33,1,1,1], formula: *f22}
  expect: {shape: [1,33,13,13], digest: "2a654fce58606d32b1defbd93d7f843385f950eb2d4592b32d3f28d49de69bda"}
- id: conv/layers/c1to1-in70x140-k1x1-bias-wide
  clauses: *c15
  dtypes: [float64]
  inputs:
    x: {shape: [1,1,70,140], formula: *f40}
    w: {shape: [1,1,1,1], formula: *f19}
    bias: {shape: [1], formula: *f20}
  expect: {shape: [1,1,70,140], digest: "80ae928d953ff23279558757520123d7827c05fd65b985c213ff6113d22b90e5"}
- id: conv/layers/n3-c3to141-in1x64-k1x1-p0x8to1x1
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {pads: [0,8,1,1]}
  inputs:
    x: {shape: [3,3,1,64], formula: *f8}
    w: {shape: [141,3,1,1], formula: *f9}
  expect: {shape: [3,141,2,73], digest: f8611a2ecc650bb33ab190c579602ffcc866223b5b450b138e7e6f36bec13d45}
- id: conv/layers/g129-c129to129-in1x77-k3x3-p1x1-bias-w-channels-last-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [1,1,1,1], groups: 129}
  inputs:
    x: {shape: [1,129,1,77], formula: *f10}
    w: {shape: [129,1,3,3], formula: *f55, view: channels-last}
    bias: {shape: [129], formula: *f25}
  out: *o10
  expect: {shape: [1,129,1,77], digest: "050df16359bd80e05ed1f83924214d259c42f5f3a4f8464d3b37d638f547b8d4"}
- id: conv/layers/c64to1-in1x5-k7x7-s2x2-p3x3-x-channels-last-y-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a69
  inputs:
    x: {shape: [1,64,1,5], formula: *f14, view: channels-last}
    w: {shape: [1,64,7,7], formula: *f15}
  out: *o1
  expect: {shape: [1,1,1,3], data: -10 -16 20}
- id: conv/layers/n8-c3to64-in14x14-k4x4-s4x4-bias
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [8,3,14,14], formula: *f21}
    w: {shape: [64,3,4,4], formula: *f13}
    bias: {shape: [64], formula: *f36}
  out: *o4
  expect: {shape: [8,64,3,3], digest: "0dbb076d5a2f3d7df98f790b552af37e4b1afdfe2dad4b203e06fd9fa2a16562"}
- id: conv/layers/c4to143-in66x25-k1x9-d4x4-p8x8to0x0-w-transposed
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [8,8,0,0], dilations: [4,4]}
  inputs:
    x: {shape: [1,4,66,25], formula: *f7}
    w: {shape: [143,4,1,9], formula: *f23, view: transposed}
  out: *o4
  expect: {shape: [1,143,74,1], digest: "22b772e25e5fccc0d1e33289692c5aa03d3e8e3ebddb15f623286f9bc378f54e"}
- id: conv/layers/c19to1-in32x32-k11x1-x-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,19,32,32], formula: *f4, view: padded-rows}
    w: {shape: [1,19,11,1], formula: *f61}
  expect: {shape: [1,1,22,32], digest: d05ab9da1589230582e1f04a1d7c41d35502eaf8d2ad2b84c65a6a323fca8d30}
- id: conv/layers/n9-c3to32-in1x32-k5x5-p2x2-bias-w-channels-last-x-padded-rows-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a10
  inputs:
    x: {shape: [9,3,1,32], formula: *f58, view: padded-rows}
    w: {shape: [32,3,5,5], formula: *f23, view: channels-last}
    bias: {shape: [32], formula: *f24}
  expect: {shape: [9,32,1,32], digest: bdb3031bc486822887d0bb968d6b574cc169485c2cb10f17c5d739ae406f0b4e}
- id: conv/layers/n3-g16-c16to16-in20x20-k3x3-s3x1-p0x4to3x0-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,1], pads: [0,4,3,0], groups: 16}
  inputs:
    x: {shape: [3,16,20,20], formula: *f34, view: channels-last}
    w: {shape: [16,1,3,3], formula: *f47, view: channels-last}
    bias: {shape: [16], formula: *f32}
  out: *o5
  expect: {shape: [3,16,7,22], digest: "6359f32354b95906cd3902936833760324a7460d3a9518e5bf3cf3a8caf17ca3"}
- id: conv/layers/n9-g2-c2to2-in3x8x28-k3x7x7-s3x7x7-w-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [3,7,7], groups: 2}
  inputs:
    x: {shape: [9,2,3,8,28], formula: *f6}
    w: {shape: [2,1,3,7,7], formula: *f58, view: channels-last}
  expect: {shape: [9,2,1,1,4], digest: "1b6368d1a7a73954754a7c0fab4c2f95ae0e2860a3864a93e2c108f314d4b021"}
- id: conv/layers/n17-g2-c2to2-in33x29-k1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: *a8
  inputs:
    x: {shape: [17,2,33,29], formula: *f26, view: channels-last}
    w: {shape: [2,1,1,1], formula: *f21, view: channels-last}
    bias: {shape: [2], formula: *f13}
  out: *o8
  expect: {shape: [17,2,33,29], digest: b85a02b0682d701f1f840294629bf82c4dca04040e1c769147c67426ff866839}
- id: conv/layers/g2-c90to6-in33x17-k1x1-bias-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [1,90,33,17], formula: *f20}
    w: {shape: [6,45,1,1], formula: *f21}
    bias: *b15
  out: *o6
  expect: {shape: [1,6,33,17], digest: "80ce97f4535ee93a1a20a685998e52b2734cc60a39345e7fd166db9c8ee0b512"}
- id: conv/layers/n16-c3to1-in2x272-k3x3-s2x2-p1x0-bias-w-channels-last-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: *a67
  inputs:
    x: {shape: [16,3,2,272], formula: *f7, view: stepped}
    w:
      shape: [1,3,3,3]
      data: |
        -3 1 2 3 2 3 3 -1 3 -3 -2 1 3 -3 3 -1 -3 -3 -3 3 -3 -2 2 3 2 3 1
      view: channels-last
    bias: *b16
  out: *o5
  expect: {shape: [16,1,1,135], digest: "62eee6b470566a7d3901d06569e15e4ccfa037422133daeb8856d8ab4d96d411"}
- id: conv/layers/g16-c16to2128-in7x128-k4x1-s4x4-d2x4-bias-w-channels-last-x-stepped
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [4,4], dilations: [2,4], groups: 16}
  inputs:
    x: {shape: [1,16,7,128], formula: *f9, view: stepped}
    w: {shape: [2128,1,4,1], formula: *f10, view: channels-last}
    bias: {shape: [2128], formula: *f16}
  expect: {shape: [1,2128,1,32], digest: "2e35d96a7dee4339c49771a93d1004c761080e65df35219d854f380f133eea39"}
- id: conv/layers/n8-c1to4-in32x32-k5x1-s5x1-w-channels-last-x-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [5,1]}
  inputs:
    x: {shape: [8,1,32,32], formula: *f58, view: channels-last}
    w: {shape: [4,1,5,1], formula: *f23, view: channels-last}
  expect: {shape: [8,4,6,32], digest: "5b372d986b8c4101da2a53107d460745f22418771e07b6d3fc994689d20d4c11"}
- id: conv/layers/n16-c64to4-in8x4-k4x1-s2x2-d2x2-p2x0to1x0-bias-w-transposed-x-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [2,0,1,0], dilations: [2,2]}
  inputs:
    x: {shape: [16,64,8,4], formula: *f58, view: channels-last}
    w: {shape: [4,64,4,1], formula: *f23, view: transposed}
    bias: {shape: [4], formula: *f24}
  out: *o4
  expect: {shape: [16,4,3,2], digest: "49b54e0b9f8a6a24ac93777e5c277596507a5b74a745f9b089f3022cf9822209"}
- id: conv/layers/g9-c9to9-in65x39-k1x1-s2x2-w-channels-last-x-offset-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [2,2], groups: 9}
  inputs:
    x: {shape: [1,9,65,39], formula: *f45, view: offset}
    w: {shape: [9,1,1,1], data: 8 6 6 8 -7 -1 -9 -7 -6, view: channels-last}
  out: *o5
  expect: {shape: [1,9,33,20], digest: ed9ab441a0b1f78d422bf369c3915478bced46c29efca5212b1361993f7eafe1}
- id: conv/layers/c64to3-in1x13x42-k1x1x5-s2x2x2-d3x2x2-p0x0x4-bias-w-offset-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [0,0,4,0,0,4], dilations: [3,2,2]}
  inputs:
    x: {shape: [1,64,1,13,42], formula: *f6}
    w: {shape: [3,64,1,1,5], formula: *f58, view: offset}
    bias: {shape: [3], formula: *f23}
  out: *o4
  expect: {shape: [1,3,1,7,21], digest: "7424b13b2f29b20beb934813504ee79d3c04e883eb29584e8cd7ee311bd26308"}
- id: conv/layers/g3-c39to87-in9x71-k3x3-s3x1-d2x2-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [3,1], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,39,9,71], formula: *f38}
    w: {shape: [87,13,3,3], formula: *f39}
  out: *o5
  expect: {shape: [1,87,2,67], digest: "955fbb6690bcb84c080e8082c3e90a7107814be2e48c91628dd9ac4d1712370b"}
- id: conv/layers/c271to28-in4x4-k1x1-bias-x-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,271,4,4], formula: *f39, view: channels-last}
    w: {shape: [28,271,1,1], formula: *f3}
    bias: {shape: [28], formula: *f25}
  out: *o3
  expect: {shape: [1,28,4,4], digest: "246c14f8bdb4394330606c4e0612d440844dd39f8b6e762a8127d70743b2e64d"}
- id: conv/layers/n9-g2-c64to2-in13x4-k3x2-s3x1-d3x3-w-offset-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [3,1], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [9,64,13,4], formula: *f43}
    w: {shape: [2,32,3,2], formula: *f6, view: offset}
  out: *o5
  expect: {shape: [9,2,3,1], digest: "04f8f6d7e8402fdfee7192418d5d304c09efd9c448f6d51c6e780ff0200d33fa"}
- id: conv/layers/n3-g129-c129to129-in3x3-k3x3-bias-x-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: &a70 {groups: 129}
  inputs:
    x: {shape: [3,129,3,3], formula: *f5, view: channels-last}
    w: {shape: [129,1,3,3], formula: *f17}
    bias: {shape: [129], formula: *f37}
  expect: {shape: [3,129,1,1], digest: f56f771d40224b13b48906a065326819080fd50519b7ca2b87af517416544d7c}
- id: conv/layers/c64to144-in13-k5-s4-d6-p12-bias-w-channels-last-x-channel-slice
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [4], pads: [12,12], dilations: [6]}
  inputs:
    x: {shape: [1,64,13], formula: *f4, view: channel-slice}
    w: {shape: [144,64,5], formula: *f61, view: channels-last}
    bias: {shape: [144], formula: *f37}
  expect: {shape: [1,144,4], digest: b061e740a1a53acb645e99d4d89766fb5fce2b55fb04761f739c6a6b4dc84f81}
- id: conv/layers/n3-g8-c8to8-in65x4-k2x2-d2x2-p2x3to2x4-w-padded-rows-x-stepped-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [2,3,2,4], dilations: [2,2], groups: 8}
  inputs:
    x: {shape: [3,8,65,4], formula: *f10, view: stepped}
    w:
      shape: [8,1,2,2]
      data: |
        -5 -2 -1 -5 -4 -1 -2 -2 1 4 -1 -3 4 2 -1 -4 -1 -2 4 -3 5 -3 -3 -3 5 -4 3 1 -2 -5 -4 2
      view: padded-rows
  out: *o5
  expect: {shape: [3,8,67,9], digest: "761a2b62f1396508fb7d137c711d2c17dff3cb0567089ec137a1e7c02a52d88e"}
- id: conv/layers/n3-c16to4-in67x13-k4x4-s4x4-bias
  clauses: *c14
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [3,16,67,13], formula: *f62}
    w: {shape: [4,16,4,4], formula: *f30}
    bias: {shape: [4], data: -8 -6 -22 24}
  expect: {shape: [3,4,16,3], digest: "1385cab6c9d3192dacc044da517fd4ffc336f3e66f49800936001598532c7072"}
- id: conv/layers/c64to4-in1x66x16-k3x1x1-s2x2x2-p4x4x4to1x1x1-bias-w-stepped-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [4,4,4,1,1,1]}
  inputs:
    x: {shape: [1,64,1,66,16], formula: *f6, view: channels-last}
    w: {shape: [4,64,3,1,1], formula: *f22, view: stepped}
    bias: {shape: [4], formula: *f23}
  expect: {shape: [1,4,2,36,11], digest: "0f3b3bc17af4f62995107abe5628c7b17dbe6e8e4952c35814ddf4b96dd42fc5"}
- id: conv/layers/n8-c1to1-in3x40x16-k3x4x1-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    x: {shape: [8,1,3,40,16], formula: *f58}
    w: {shape: [1,1,3,4,1], formula: *f23, view: channels-last}
    bias: {shape: [1], formula: *f24}
  expect: {shape: [8,1,1,37,16], digest: "39d945047a11efbdbcbd7ddff76a4d83651b9c2d69599fd83f98994e51a51aed"}
- id: conv/layers/c45to32-in6x3x8-k1x3x1-d2x2x2-p0x2x0-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [0,2,0,0,2,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,45,6,3,8], formula: *f39, view: channels-last}
    w: {shape: [32,45,1,3,1], formula: *f3}
  out: *o4
  expect: {shape: [1,32,6,3,8], digest: c66acc02c03bf29e88a966ac9c0da805e227bbf2d152ddbde90c31bbf1120812}
- id: conv/layers/n3-c30to45-in8x71-k1x1-bias
  clauses: *c14
  dtypes: [float16]
  inputs:
    x: {shape: [3,30,8,71], formula: *f6}
    w: {shape: [45,30,1,1], formula: *f7}
    bias: {shape: [45], formula: *f25}
  expect: {shape: [3,45,8,71], digest: "4b440e9dd4382cef74e0ac1100b7dede9918095ef120a190794c2846a370e20c"}
- id: conv/layers/g2-c8to64-in3x8x25-k3x3x3-bias-w-transposed-x-channels-last-y-channel-slice-wide
  clauses: *c6
  dtypes: [float64]
  attrs: *a8
  inputs:
    x: {shape: [1,8,3,8,25], formula: *f26, view: channels-last}
    w: {shape: [64,4,3,3,3], formula: *f21, view: transposed}
    bias: {shape: [64], formula: *f13}
  out: *o11
  expect: {shape: [1,64,1,6,23], digest: "661517e90bf42302d4d95b8bb04d9a09be7a931dab747a64bbf5e45e7bf8b9b8"}
- id: conv/layers/n3-c1to16-in1x64x64-k3x3x3-s4x4x4-p1x1x1-w-transposed-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [3,1,1,64,64], formula: *f23}
    w: {shape: [16,1,3,3,3], formula: *f41, view: transposed}
  expect: {shape: [3,16,1,16,16], digest: d196d8935e17234faf484c2a6941fd98c7e9dde8502c2aa35f7410e6a0f57bd4}
- id: conv/layers/n16-g48-c48to48-in2x2-k1x9-d1x3-p0x12to0x11-x-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [0,12,0,11], dilations: [1,3], groups: 48}
  inputs:
    x: {shape: [16,48,2,2], formula: *f33, view: transposed}
    w: {shape: [48,1,1,9], formula: *f34}
  expect: {shape: [16,48,2,1], digest: b63e2aa7599c9ec96ba110522407d0059afb2c9ab0c3f9e4746365c77ce1d7c4}
- id: conv/layers/n16-g144-c144to144-in1x3-k1x1-s2x2-bias-w-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a58
  inputs:
    x: {shape: [16,144,1,3], formula: *f27}
    w: {shape: [144,1,1,1], formula: *f21, view: channels-last}
    bias: {shape: [144], formula: *f13}
  out: *o8
  expect: {shape: [16,144,1,2], digest: e7ff79eb58d9897918c93c1b9b6ce3b68d3e6378f99a8ed6552e57d687f611d0}
- id: conv/layers/n16-g48-c48to48-in3-k4-s3-p2-x-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [3], pads: [2,2], groups: 48}
  inputs:
    x: {shape: [16,48,3], formula: *f6, view: channels-last}
    w: {shape: [48,1,4], formula: *f58}
  expect: {shape: [16,48,2], digest: "3307d7907e4b1414af3c2a92c1973f31a0d312605bd00081fb4e3653612accca"}
- id: conv/layers/c137to64-in14x3-k2x2-s4x1-d2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [4,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,137,14,3], formula: *f15, view: channels-last}
    w: {shape: [64,137,2,2], formula: *f53, view: channels-last}
  out: *o5
  expect: {shape: [1,64,3,1], digest: "335abccc1cb523123d1803da82e19d81462683431f06c9fb25b6dbdc2ffe756a"}
- id: conv/layers/n8-g33-c33to33-in3x8-k3x3-s2x2-x-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a52
  inputs:
    x: {shape: [8,33,3,8], formula: *f22, view: stepped}
    w: {shape: [33,1,3,3], formula: *f23}
  expect: {shape: [8,33,1,3], digest: a82fbfaeff367e516080f719e6cc29fac7b2e5bc153118c2e0611f8ac56b6da9}
- id: conv/layers/c192to73-in21-k1-s7-bias-w-offset-y-stepped-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [7]}
  inputs:
    x: {shape: [1,192,21], formula: *f43}
    w: {shape: [73,192,1], formula: *f6, view: offset}
    bias: {shape: [73], formula: *f7}
  out: *o10
  expect: {shape: [1,73,3], digest: bafc25948c3a006deb4c0357b36bcd031743cc8a0778032bcab2aa473ee9d8fe}
- id: conv/layers/n16-g2-c74to6-in1x28-k1x1-s2x2-bias-w-channels-last-x-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: *a14
  inputs:
    x: {shape: [16,74,1,28], formula: *f7, view: transposed}
    w: {shape: [6,37,1,1], formula: *f23, view: channels-last}
    bias: &b26 {shape: [6], data: 6 -30 16 -8 14 -6}
  out: *o4
  expect: {shape: [16,6,1,14], digest: efa38343540b2479c946e54b8e4f698340cfa96a620516984d00c400e981b1e1}
- id: conv/layers/n3-c64to1-in64-k7-s2-p3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2], pads: [3,3]}
  inputs:
    x: {shape: [3,64,64], formula: *f51, view: channels-last}
    w: {shape: [1,64,7], formula: *f52, view: channels-last}
    bias: *b2
  out: *o5
  expect: {shape: [3,1,32], digest: ad648a0973e016aba982e38454311896a6b3d50bf7e016e4cc4e6bf5643671eb}
- id: conv/layers/n2-c44to4-in40x13-k3x3-s2x2-p1x1-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [2,44,40,13], formula: *f6, view: channels-last}
    w: {shape: [4,44,3,3], formula: *f22}
  out: *o5
  expect: {shape: [2,4,20,7], digest: c324c5debdae0608041e581d5d9db3a7ee8e53a1833ad12333bca9fafe1e8180}
- id: conv/layers/n16-c45to45-in1x1-k3x3-p1x1-w-offset
  clauses: *c3
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [16,45,1,1], formula: *f54}
    w: {shape: [45,45,3,3], formula: *f14, view: offset}
  expect: {shape: [16,45,1,1], digest: "3c7f32400e8b1683085a205ba0aa89ad6b82a6e85f08533a312f521a43404b24"}
- id: conv/layers/n16-g9-c9to9-in12x12-k3x3-s4x1-p3x3to1x0-w-transposed-y-padded-rows-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [3,3,1,0], groups: 9}
  inputs:
    x: {shape: [16,9,12,12], formula: *f23}
    w: {shape: [9,1,3,3], formula: *f41, view: transposed}
  out: *o7
  expect: {shape: [16,9,4,13], digest: "2f663bbc079504f2f4959214c17bf76f595513137b0eb16246b84387dd05402f"}
- id: conv/layers/c1to21-in18x128-k5x5-s2x2-p2x2-bias-w-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a33
  inputs:
    x: {shape: [1,1,18,128], formula: *f7}
    w: {shape: [21,1,5,5], formula: *f23, view: channels-last}
    bias: {shape: [21], formula: *f50}
  expect: {shape: [1,21,9,64], digest: "7d8d8d255e468840eeba6d4ef9b8ffef844c39e081e4ea8c47d6547780ab7cb3"}
- id: conv/layers/g129-c129to129-in8x8-k5x5-s4x4-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: &a71 {strides: [4,4], groups: 129}
  inputs:
    x: {shape: [1,129,8,8], formula: *f20}
    w: {shape: [129,1,5,5], formula: *f21}
    bias: {shape: [129], formula: *f49}
  out: *o5
  expect: {shape: [1,129,1,1], digest: "6c9c15079c6852738cef2da6a066ac6d97cb4e37b4383645283cb84f45a5db0c"}
- id: conv/layers/n2-g2-c16to128-in2x67-k1x4-d2x1-bias-w-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: &a72 {dilations: [2,1], groups: 2}
  inputs:
    x: {shape: [2,16,2,67], formula: *f19}
    w: {shape: [128,8,1,4], formula: *f27, view: channels-last}
    bias: {shape: [128], formula: *f21}
  expect: {shape: [2,128,2,64], digest: db4d05b60e6db61ea515a3396041c7bea6f0cdeca51932c61fc437671a560437}
- id: conv/layers/g2-c16to64-in33x4-k3x4-s2x2-p3x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [3,1,3,1], groups: 2}
  inputs:
    x: {shape: [1,16,33,4], formula: *f40, view: channels-last}
    w: {shape: [64,8,3,4], formula: *f19, view: channels-last}
    bias: {shape: [64], formula: *f20}
  out: *o5
  expect: {shape: [1,64,19,2], digest: "16aa4db693ce6242ed8d49e4247075041bb9cfebfe8097c4217d686513055006"}
- id: conv/layers/n2-c8to12-in8x8-k7x7-s2x2-d2x2-p6x6
  clauses: *c4
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [6,6,6,6], dilations: [2,2]}
  inputs:
    x: {shape: [2,8,8,8], formula: *f54}
    w: {shape: [12,8,7,7], formula: *f14}
  out: *o4
  expect: {shape: [2,12,4,4], digest: "1c45981cd6bb6d134affc2562a4d8fcced615dd3ec91a1a608878b3b581ae5aa"}
- id: conv/layers/n3-c3to31-in14x14-k3x3-s2x2-bias-w-channels-last-x-transposed-y-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [3,3,14,14], formula: *f48, view: transposed}
    w: {shape: [31,3,3,3], formula: *f19, view: channels-last}
    bias: {shape: [31], formula: *f35}
  out: *o1
  expect: {shape: [3,31,6,6], digest: f0578800411cef0fe70ac6f8a891166d61d45711cd50fb7bc0b738853496ccc8}
- id: conv/layers/n3-g129-c129to129-in1x13-k2x2-s4x4-d3x3-p1x1to2x2-w-channel-slice-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [1,1,2,2], dilations: [3,3], groups: 129}
  inputs:
    x: {shape: [3,129,1,13], formula: *f33, view: channels-last}
    w: {shape: [129,1,2,2], formula: *f34, view: channel-slice}
  expect: {shape: [3,129,1,4], digest: "130d0890ba45996aaa45c0af139f951a3c3b623002e52708142a0de8937d0dd7"}
- id: conv/layers/c69to1-in7x7-k6x6-s3x2-d2x2-p4x5to4x4-bias-y-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [3,2], pads: [4,5,4,4], dilations: [2,2]}
  inputs:
    x: {shape: [1,69,7,7], formula: *f53}
    w: {shape: [1,69,6,6], formula: *f51}
    bias: *b16
  out: *o2
  expect: {shape: [1,1,2,3], data: 26 36 28 -11 5 45}
- id: conv/layers/n16-g3-c9to48-in1x15-k7x7-s4x4-d2x2-p6x6-bias-w-channels-last-y-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [6,6,6,6], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [16,9,1,15], formula: *f27}
    w: {shape: [48,3,7,7], formula: *f21, view: channels-last}
    bias: {shape: [48], formula: *f13}
  out: *o3
  expect: {shape: [16,48,1,4], digest: "8edefc78492f2e252e7be6ff244aa77a5e4a53005144f6757ca9c19462c5cb68"}
- id: conv/layers/c1to64-in9x143-k7x7-s2x2-bias-x-channel-slice-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [1,1,9,143], formula: *f7, view: channel-slice}
    w: {shape: [64,1,7,7], formula: *f23}
    bias: {shape: [64], formula: *f50}
  out: *o10
  expect: {shape: [1,64,2,69], digest: "588c7ba6a8a41b1ed482750e4fcc58d090a08644f432cb00929be780dad8c708"}
- id: conv/layers/n8-g16-c16to48-in5x5x7-k5x5x5-bias-x-channels-last-y-stepped-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a36
  inputs:
    x: {shape: [8,16,5,5,7], formula: *f21, view: channels-last}
    w: {shape: [48,1,5,5,5], formula: *f28}
    bias: {shape: [48], formula: *f6}
  out: *o10
  expect: {shape: [8,48,1,1,3], digest: a9d13a3922483e172e4b24388fa36c433d466535d07cf91eb78072840b0bba3d}
- id: conv/layers/g2-c384to128-in68x1-k1x1
  clauses: *c16
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [1,384,68,1], formula: *f39}
    w: {shape: [128,192,1,1], formula: *f3}
  expect: {shape: [1,128,68,1], digest: b4e3e2f7333c0f267c1f6931851337ff03f5901d6800af7cd3abbdf44a7d5a5c}
- id: conv/layers/n3-c32to141-in1x21x13-k1x1x1-s4x4x4-bias-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a73 {strides: [4,4,4]}
  inputs:
    x: {shape: [3,32,1,21,13], formula: *f6}
    w: {shape: [141,32,1,1,1], formula: *f7}
    bias: {shape: [141], formula: *f25}
  out: *o8
  expect: {shape: [3,141,1,6,4], digest: f816b0a2997f3b6b5127873c90f73968a9afdc2272f478cb2908ad72c55a7659}
- id: conv/layers/n17-g2-c154to2-in1x3-k1x1-s3x2-y-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a55
  inputs:
    x: {shape: [17,154,1,3], formula: *f48}
    w: {shape: [2,77,1,1], formula: *f19}
  out: *o2
  expect: {shape: [17,2,1,2], digest: c2aa74aa94691df9d6ac07a9c511736462043509cc3dfb9deca784f5f25f3fed}
- id: conv/layers/c64to8-in7x64-k4x3-d2x2-bias-y-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: *a5
  inputs:
    x: {shape: [1,64,7,64], formula: *f14}
    w: {shape: [8,64,4,3], formula: *f15}
    bias: {shape: [8], data: 12 -24 -2 -30 14 20 -24 -4}
  out: *o10
  expect: {shape: [1,8,1,60], digest: d9e96954a51ff540d7241975baf36c5f24b10327c3f35fc787e7a08ed190c242}
- id: conv/layers/n3-g5-c15to15-in1x134-k3x4-s4x1-p1x1-bias-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [1,1,1,1], groups: 5}
  inputs:
    x: {shape: [3,15,1,134], formula: *f23, view: channels-last}
    w: {shape: [15,3,3,4], formula: *f41}
    bias: {shape: [15], formula: *f42}
  out: *o8
  expect: {shape: [3,15,1,133], digest: "153d4a04550ea99d73e77a602414b2a97b271c6364e5d7f2ba261d67107263ae"}
- id: conv/layers/g9-c9to9-in1x9x133-k2x2x2-s2x2x2-p0x0x0to1x1x1-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [0,0,0,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,1,9,133], formula: *f18}
    w: {shape: [9,1,2,2,2], formula: *f19}
    bias: {shape: [9], formula: *f20}
  expect: {shape: [1,9,1,5,67], digest: "63867d1390489d49b4f813f0981d480b849e3bb4487749f98745197b85f1ecc3"}
- id: conv/layers/n3-g144-c144to144-in3x16-k3x3-s4x4
  clauses: *c16
  dtypes: [float16]
  attrs: {strides: [4,4], groups: 144}
  inputs:
    x: {shape: [3,144,3,16], formula: *f10}
    w: {shape: [144,1,3,3], formula: *f55}
  expect: {shape: [3,144,1,4], digest: "5a7f46cc32d9e25168de6d48f61fc4f88e0dc141db93cd2d181f16f894e9f76b"}
- id: conv/layers/c128to13-in5x5-k3x3-s2x2
  clauses: *c4
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [1,128,5,5], formula: *f54}
    w: {shape: [13,128,3,3], formula: *f14}
  out: *o4
  expect: {shape: [1,13,2,2], digest: b40d7f99652819cf01cae12395029c2fede582283ce90b10a5b3d3d7d13e3e3e}
- id: conv/layers/g48-c48to48-in64-k2-s2-p1to0-x-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [2], pads: [1,0], groups: 48}
  inputs:
    x: {shape: [1,48,64], formula: *f46, view: channel-slice}
    w: {shape: [48,1,2], formula: *f56}
  expect: {shape: [1,48,32], digest: "042eb14be449ad1b90e3118321aad08472ee522c4a34ce53c3f635cb01499315"}
- id: conv/layers/c1to32-in8x69-k7x7-p3x3
  clauses: *c4
  dtypes: [float16]
  attrs: *a23
  inputs:
    x: {shape: [1,1,8,69], formula: *f7}
    w: {shape: [32,1,7,7], formula: *f23}
  expect: {shape: [1,32,8,69], digest: "1522c1fc5f8f408a618a40c1a3c709bf90417a32bbecd7d15c71aae7f51e244c"}
- id: conv/layers/n16-c8to8-in3x79-k1x1-bias-w-offset
  clauses: *c2
  dtypes: [float64]
  inputs:
    x: {shape: [16,8,3,79], formula: *f8}
    w: {shape: [8,8,1,1], formula: *f9, view: offset}
    bias: &b27 {shape: [8], data: 10 -20 20 26 20 10 -16 -14}
  expect: {shape: [16,8,3,79], digest: "201c174f64e59ee54681f7993910038086a887e67ea2a0087757928cbe3d14a7"}
- id: conv/layers/c3to3-in65x8-k7x7-p3x3-bias-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a23
  inputs:
    x: {shape: [1,3,65,8], formula: *f4, view: channels-last}
    w: {shape: [3,3,7,7], formula: *f61}
    bias: *b17
  out: *o4
  expect: {shape: [1,3,65,8], digest: "9213867d9bdf69083a9e86b138ce84b638f15b48d73271ad567838600b3ee3ac"}
- id: conv/layers/c266to3-in64-k7-s2-d2-p6-w-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2], pads: [6,6], dilations: [2]}
  inputs:
    x: {shape: [1,266,64], formula: *f12}
    w: {shape: [3,266,7], formula: *f54, view: transposed}
  expect: {shape: [1,3,32], digest: "61ab6708327ce2609616a3926614130fc913ba67a6d7dc92e306958c23d272ef"}
- id: conv/layers/c142to3-in8x29-k1x1-y-channel-slice-wide
  clauses: *c9
  dtypes: [float64]
  inputs:
    x: {shape: [1,142,8,29], formula: *f6}
    w: {shape: [3,142,1,1], formula: *f58}
  out: *o11
  expect: {shape: [1,3,8,29], digest: "87dd1eb6f2a07c1f76793e7dd1bc983e988388095bf7d724b32dd9c73acb9703"}
- id: conv/layers/g144-c144to576-in64-k3-s2-d3-p2to3-x-offset-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2], pads: [2,3], dilations: [3], groups: 144}
  inputs:
    x: {shape: [1,144,64], formula: *f19, view: offset}
    w: {shape: [576,1,3], formula: *f26}
  out: *o5
  expect: {shape: [1,576,32], digest: db21c2c270a393ac55f8e0aa61221432d379eef07fac2361dbb10cccb5312ad5}
- id: conv/layers/g129-c129to129-in77-k3-s3-w-channels-last-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a44
  inputs:
    x: {shape: [1,129,77], formula: *f18, view: channels-last}
    w: {shape: [129,1,3], formula: *f19, view: channels-last}
  expect: {shape: [1,129,25], digest: f490c92d7432cbbf2e63c80721f6b1064b4ec70404a4bec5afc91086e1be598a}
- id: conv/layers/n8-g9-c9to9-in138-k6-s2-d3-p8to7-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2], pads: [8,7], dilations: [3], groups: 9}
  inputs:
    x: {shape: [8,9,138], formula: *f6}
    w: {shape: [9,1,6], formula: *f22}
    bias: {shape: [9], formula: *f23}
  out: *o4
  expect: {shape: [8,9,69], digest: ab6304f4a10f8f63edee8fc5b9de79810d5d17d05c2c26c39877fa2e81b061fe}
- id: conv/layers/n3-g2-c2to8-in70x46-k2x2-s2x2-bias
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a14
  inputs:
    x: {shape: [3,2,70,46], formula: *f55}
    w:
      shape: [8,1,2,2]
      data: |
        -3 5 4 5 -1 -2 1 -3 3 -5 -4 -2 1 4 -4 -1 2 -3 2 -4 2 -4 -1 1 -1 5 1 -1 5 4 -1 -3
    bias: &b28 {shape: [8], data: 6 -30 16 -8 14 -6 -16 18}
  expect: {shape: [3,8,35,23], digest: fdb6785b5c623ac4671c97521b05d1a53d881d306e7db20f878796f0ae7a6435}
- id: conv/layers/c77to13-in269-k4-d2-bias
  clauses: *c14
  dtypes: [bfloat16]
  attrs: &a74 {dilations: [2]}
  inputs:
    x: {shape: [1,77,269], formula: *f4}
    w: {shape: [13,77,4], formula: *f61}
    bias: {shape: [13], formula: *f37}
  expect: {shape: [1,13,263], digest: a0871d48bfeda69c81c2dfc68257c9e3cc42258133b135a14f3726db3a8b4d71}
- id: conv/layers/n3-g48-c48to48-in2x7x7-k3x3x3-s2x2x2-d4x3x4-p4x3x4-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [4,3,4,4,3,4], dilations: [4,3,4], groups: 48}
  inputs:
    x: {shape: [3,48,2,7,7], formula: *f23, view: channels-last}
    w: {shape: [48,1,3,3,3], formula: *f24, view: channels-last}
  out: *o3
  expect: {shape: [3,48,1,4,4], digest: "6a037f7d3d7f496e659d5f4ba3b2f6e4846d520d01eecf3e9ae552598a072909"}
- id: conv/layers/n16-c32to69-in1x2x28-k1x1x1-s2x2x2-w-padded-rows-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a11
  inputs:
    x: {shape: [16,32,1,2,28], formula: *f19}
    w: {shape: [69,32,1,1,1], formula: *f20, view: padded-rows}
  out: *o3
  expect: {shape: [16,69,1,1,14], digest: "56115dfd88ade9d14f4da44dd1915823cc4cfffce23b9a408645090e3f320643"}
- id: conv/layers/n2-g16-c16to16-in72x4-k7x7-s4x1-p1x1to1x2
  clauses: *c16
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [1,1,1,2], groups: 16}
  inputs:
    x: {shape: [2,16,72,4], formula: *f48}
    w: {shape: [16,1,7,7], formula: *f19}
  expect: {shape: [2,16,17,1], digest: "1ca61856aa5ecbf053ba4cd32664655a8256b462917c2c3f4e8964cfded6aafa"}
- id: conv/layers/n8-c8to15-in20x20-k5x5-s5x5-p2x2-bias-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [5,5], pads: [2,2,2,2]}
  inputs:
    x: {shape: [8,8,20,20], formula: *f4}
    w: {shape: [15,8,5,5], formula: *f61}
    bias: {shape: [15], formula: *f37}
  out: *o5
  expect: {shape: [8,15,4,4], digest: "43ec017fc7a9c8c90e51b9dcb65ce7a9a0eac52315f8ac9184913e4488d1c6da"}
- id: conv/layers/g2-c128to40-in67-k3-s2-d2-p0to1-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [0,1], dilations: [2], groups: 2}
  inputs:
    x: {shape: [1,128,67], formula: *f4, view: channels-last}
    w: {shape: [40,64,3], formula: *f61}
  expect: {shape: [1,40,32], digest: dbc72ddc3774ae6e5c44cbd386d0e44a558774ec81787b09fc05e81e7460fbcc}
- id: conv/layers/c192to4-in5x2-k2x2-s2x2-bias-y-padded-rows
  clauses: *c2
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,192,5,2], formula: *f11}
    w: {shape: [4,192,2,2], formula: *f12}
    bias: *b4
  out: *o3
  expect: {shape: [1,4,2,1], data: 34 10 -42 -50 -36 -16 -42 -26}
- id: conv/layers/n8-g2-c2to4-in2x8x72-k4x4x4-s2x2x2-p1x2x2-bias-y-offset
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [1,2,2,1,2,2], groups: 2}
  inputs:
    x: {shape: [8,2,2,8,72], formula: *f7}
    w: {shape: [4,1,4,4,4], formula: *f23}
    bias: &b29 {shape: [4], data: 6 -30 16 -8}
  out: *o2
  expect: {shape: [8,4,1,5,37], digest: "7fe609feddb2ddea68980baffa3f31e5acc8b087b7f8d827569bdbd110f25cba"}
- id: conv/layers/n3-c1to256-in3x69-k3x3-s3x3-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [3,1,3,69], formula: *f6, view: channels-last}
    w: {shape: [256,1,3,3], formula: *f22}
  out: *o4
  expect: {shape: [3,256,1,23], digest: "2897cb768c006ac531be87c9a884644123dda3bec547e9f74619f81c378180bb"}
- id: conv/layers/n16-c32to64-in80-k3-s4-d2-p2-bias
  clauses: *c14
  dtypes: [float16]
  attrs: {strides: [4], pads: [2,2], dilations: [2]}
  inputs:
    x: {shape: [16,32,80], formula: *f23}
    w: {shape: [64,32,3], formula: *f24}
    bias: {shape: [64], formula: *f37}
  expect: {shape: [16,64,20], digest: bc7d77e565af95faad4884f6066f4ad449dc43c16fa1798d98b071eccf5d603f}
- id: conv/layers/n17-c1to3-in16x16-k1x9-p0x8-bias-w-stepped-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [0,8,0,8]}
  inputs:
    x: {shape: [17,1,16,16], formula: *f55, view: channels-last}
    w:
      shape: [3,1,1,9]
      data: |
        -3 5 4 5 -1 -2 1 -3 3 -5 -4 -2 1 4 -4 -1 2 -3 2 -4 2 -4 -1 1 -1 5 1
      view: stepped
    bias: *b1
  expect: {shape: [17,3,16,24], digest: "2450ef1c07e915c6a2b2129401cfcf3a19f53fe7dbc5b65d23cfffd3a4e31e11"}
- id: conv/layers/g33-c33to33-in1040-k1-s2-bias-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2], groups: 33}
  inputs:
    x: {shape: [1,33,1040], formula: *f56, view: channels-last}
    w: {shape: [33,1,1], formula: *f57}
    bias: {shape: [33], formula: *f49}
  out: *o4
  expect: {shape: [1,33,520], digest: "36cb0c33b3911d20013d0427ca11c8197b5e898b557bc7f6e187bd94fc9be460"}
- id: conv/layers/n3-c47to16-in8x45-k1x2-s2x1-d3x3-p0x1-bias-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [0,1,0,1], dilations: [3,3]}
  inputs:
    x: {shape: [3,47,8,45], formula: *f19, view: channels-last}
    w: {shape: [16,47,1,2], formula: *f20}
    bias: {shape: [16], formula: *f32}
  out: *o4
  expect: {shape: [3,16,4,44], digest: e91ba0a3f92123be7ca5948c443cf16217190d7f1da88961bcd3757bd303bd57}
- id: conv/layers/g144-c144to144-in32-k3-d2-p2-bias-x-channel-slice-y-stepped-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [2,2], dilations: [2], groups: 144}
  inputs:
    x: {shape: [1,144,32], formula: *f18, view: channel-slice}
    w: {shape: [144,1,3], formula: *f19}
    bias: {shape: [144], formula: *f20}
  out: *o10
  expect: {shape: [1,144,32], digest: "7d4b5f1b05739a78f8be266dcf79cac6701f16cbf773f66c3491095105ca0282"}
- id: conv/layers/g33-c33to33-in1x29x29-k1x1x1-s2x2x2-x-channel-slice-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2,2], groups: 33}
  inputs:
    x: {shape: [1,33,1,29,29], formula: *f23, view: channel-slice}
    w: {shape: [33,1,1,1,1], formula: *f41}
  out: *o8
  expect: {shape: [1,33,1,15,15], digest: c35a3c6185434da6a75db260b25119f5b090b7ec7dadeedbde4a6a9d7453da2c}
- id: conv/layers/n9-g54-c54to54-in3-k5-s4-p1to2-w-padded-rows
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4], pads: [1,2], groups: 54}
  inputs:
    x: {shape: [9,54,3], formula: *f8}
    w: {shape: [54,1,5], formula: *f9, view: padded-rows}
  expect: {shape: [9,54,1], digest: "55125fe3270909b953b861284ff71ea1012c35a8f3e2d90489f9822527516554"}
- id: conv/layers/n8-c33to32-in44-k1-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [8,33,44], formula: *f13, view: channels-last}
    w: {shape: [32,33,1], formula: *f6, view: channels-last}
  expect: {shape: [8,32,44], digest: f1f820bf582bfa7c241d3312b4f0fd6e16c2911dee550b7d13511ff72b0c4e61}
- id: conv/layers/n3-c32to16-in1x63-k3x3-s2x2-p1x1to1x0-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: &a75 {strides: [2,2], pads: [1,1,1,0]}
  inputs:
    x: {shape: [3,32,1,63], formula: *f27, view: channels-last}
    w: {shape: [16,32,3,3], formula: *f21}
  expect: {shape: [3,16,1,31], digest: "2525cea343634d5e9b1d1c7c70659a54f1e656a1a1732d7c2392160e7e5fa79f"}
- id: conv/layers/n3-g8-c248to168-in4-k3-w-channels-last-y-padded-rows-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a56
  inputs:
    x: {shape: [3,248,4], formula: *f22}
    w: {shape: [168,31,3], formula: *f23, view: channels-last}
  out: *o7
  expect: {shape: [3,168,2], digest: "52b454e6a52f10eece171acd2b191e92397b64e4e21d01552c13293bd0aa33bd"}
- id: conv/layers/c1to192-in5x68-k5x5-wide
  clauses: *c13
  dtypes: [float32]
  inputs:
    x: {shape: [1,1,5,68], formula: *f6}
    w: {shape: [192,1,5,5], formula: *f22}
  expect: {shape: [1,192,1,64], digest: "141ce3d20c2938d25207d86616888ebf1f38a8b7ae738fa561bba0f8468bbf74"}
- id: conv/layers/n16-c1to1-in3x270-k1x7-s2x1-x-offset
  clauses: *c3
  dtypes: [float64]
  attrs: *a40
  inputs:
    x: {shape: [16,1,3,270], formula: *f5, view: offset}
    w: {shape: [1,1,1,7], data: 3 -5 -3 -4 -4 -3 3}
  expect: {shape: [16,1,2,264], digest: "3b720440c78d11a932f4bb85d9e5a12faf4df0d2fb29945f6b6971f90066e8d8"}
- id: conv/layers/g2-c64to64-in71x5-k3x3-s3x3-d2x2-bias-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,3], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,64,71,5], formula: *f39}
    w: {shape: [64,32,3,3], formula: *f3}
    bias: {shape: [64], formula: *f25}
  out: *o10
  expect: {shape: [1,64,23,1], digest: e31ee67bf10cb14aad44e1bdb3c92bae198fc748b9a042adc8ff62d452b349ff}
- id: conv/layers/c269to1-in3x3-k1x1-s3x3-bias-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    x: {shape: [1,269,3,3], formula: *f31}
    w: {shape: [1,269,1,1], formula: *f59, view: channels-last}
    bias: *b11
  out: *o8
  expect: {shape: [1,1,1,1], data: "-133"}
- id: conv/layers/n8-g40-c40to40-in2x4x4-k3x5x3-p1x1x1to0x0x0-w-channels-last-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,1,1,0,0,0], groups: 40}
  inputs:
    x: {shape: [8,40,2,4,4], formula: *f23}
    w: {shape: [40,1,3,5,3], formula: *f41, view: channels-last}
  out: *o10
  expect: {shape: [8,40,1,1,3], digest: f066c702be030ff6c002d8020216dd6d536d0ebc3d18f683a9823fb7e2d12492}
- id: conv/layers/n3-g2-c24to8-in8x24-k7x7-s7x7
  clauses: *c16
  dtypes: [float64]
  attrs: {strides: [7,7], groups: 2}
  inputs:
    x: {shape: [3,24,8,24], formula: *f60}
    w: {shape: [8,12,7,7], formula: *f11}
  expect: {shape: [3,8,1,3], digest: efbde07207e2ca75746e8801e53194c7f22128f316daa3c9db88ac65201a004f}
- id: conv/layers/n8-g2-c2to2-in4x160-k3x3-s2x1-p2x8-bias-x-offset-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [2,8,2,8], groups: 2}
  inputs:
    x: {shape: [8,2,4,160], formula: *f23, view: offset}
    w: {shape: [2,1,3,3], formula: *f29}
    bias: {shape: [2], formula: *f42}
  out: *o5
  expect: {shape: [8,2,3,174], digest: "3c81c2aba0e0c6c1265b4b866a89bfd05ce7e52711ff74a02ac53e21a2dedbb6"}
- id: conv/layers/c42to13-in67x4-k3x3-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,42,67,4], formula: *f60, view: channels-last}
    w: {shape: [13,42,3,3], formula: *f11}
  expect: {shape: [1,13,65,2], digest: "7004e9c15d7bbdc921fe88db7e3face6310624e0c84730333405bf1949850e0e"}
- id: conv/layers/n17-g48-c48to48-in3x3-k3x3-s3x4-p4x4to3x3-bias-w-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3,4], pads: [4,4,3,3], groups: 48}
  inputs:
    x: {shape: [17,48,3,3], formula: *f22}
    w: {shape: [48,1,3,3], formula: *f23, view: channels-last}
    bias: {shape: [48], formula: *f24}
  out: *o4
  expect: {shape: [17,48,3,2], digest: d9a2c583725bd6df8615d410281fb5023ea80961454523cdc4d74792c84983bf}
- id: conv/layers/c20to1-in2x64-k6x6-s2x2-p3x1to8x8-bias-w-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,1,8,8]}
  inputs:
    x: {shape: [1,20,2,64], formula: *f15}
    w: {shape: [1,20,6,6], formula: *f53, view: channels-last}
    bias: *b3
  expect: {shape: [1,1,4,34], digest: "3063e0b99a1c9557d654a65756225cecab9d69fcfc250b55f9f547a07553aa53"}
- id: conv/layers/g16-c16to32-in15x39-k2x2-d2x2-p1x0to0x0-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {pads: [1,0,0,0], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,15,39], formula: *f19}
    w: {shape: [32,1,2,2], formula: *f26}
  expect: {shape: [1,32,14,37], digest: "48d60311534c70dcf48915229f8b13c0c279c76c220784fa2170ca5616d6d3b6"}
- id: conv/layers/n2-c192to63-in80-k1-s2-p0to2-w-stepped-x-channels-last-y-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2], pads: [0,2]}
  inputs:
    x: {shape: [2,192,80], formula: *f23, view: channels-last}
    w: {shape: [63,192,1], formula: *f41, view: stepped}
  out: *o13
  expect: {shape: [2,63,41], digest: "5d77befe7cd25d4a2fc034e83eb1d5b506f2ca06bd78c278f90561e2e2ead662"}
- id: conv/layers/n8-c1to29-in35x35-k1x9-s3x3-p0x4-bias-y-stepped
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,4,0,4]}
  inputs:
    x: {shape: [8,1,35,35], formula: *f33}
    w: {shape: [29,1,1,9], formula: *f34}
    bias: {shape: [29], formula: *f35}
  out: *o10
  expect: {shape: [8,29,12,12], digest: cc00dcd5b687e1050dce7b9182d741a44d9738d636382e7d22eba34a13a21bce}
- id: conv/layers/c1to64-in65x1-k7x7-p3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a23
  inputs:
    x: {shape: [1,1,65,1], formula: *f7, view: channels-last}
    w: {shape: [64,1,7,7], formula: *f23, view: channels-last}
    bias: {shape: [64], formula: *f50}
  out: *o5
  expect: {shape: [1,64,65,1], digest: "3a5bb5466227a9da0a83329a3d9e0743ef17e119588fff8c0cc4a2bbda7157a2"}
- id: conv/layers/n16-c28to64-in30-k4-s4-p1-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: &a76 {strides: [4], pads: [1,1]}
  inputs:
    x: {shape: [16,28,30], formula: *f19}
    w: {shape: [64,28,4], formula: *f26}
    bias: {shape: [64], formula: *f21}
  expect: {shape: [16,64,8], digest: "612b3a8b00b7f0364dc02a6ede405aa994b0342796f2f081ee672793b2a34147"}
- id: conv/layers/n8-g2-c2to2-in8x268-k5x5-s2x2-bias-w-stepped-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a14
  inputs:
    x: {shape: [8,2,8,268], formula: *f21, view: channels-last}
    w: {shape: [2,1,5,5], formula: *f13, view: stepped}
    bias: *b24
  out: *o5
  expect: {shape: [8,2,2,132], digest: "352d6fe71b2e2f4e4838274aa1a33395b8bd34fa653d404c5c0b938f3406d47e"}
- id: conv/layers/n3-g2-c2to2-in1x639-k5x5-s2x2-p2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a53
  inputs:
    x: {shape: [3,2,1,639], formula: *f23, view: channels-last}
    w: {shape: [2,1,5,5], formula: *f29, view: channels-last}
  out: *o8
  expect: {shape: [3,2,1,320], digest: b8497d79fb34c8aacd4dfd12045182d1bd96226e4695e0d46f16cd1d4ecca8a1}
- id: conv/layers/n9-c1to137-in1x28-k5x5-s2x2-p2x2-bias-x-offset-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [9,1,1,28], formula: *f22, view: offset}
    w: {shape: [137,1,5,5], formula: *f23}
    bias: {shape: [137], formula: *f24}
  out: *o4
  expect: {shape: [9,137,1,14], digest: "8d6f2e4a4a6e662516918887fd5b7dbeb3260ce865505190cc4f230891a6e498"}
- id: conv/layers/c64to3-in16x16-k6x6-s4x2-d3x3-p7x7
  clauses: *c4
  dtypes: [float16]
  attrs: {strides: [4,2], pads: [7,7,7,7], dilations: [3,3]}
  inputs:
    x: {shape: [1,64,16,16], formula: *f53}
    w: {shape: [3,64,6,6], formula: *f51}
  expect: {shape: [1,3,4,8], digest: "480507b0f18b110bbba32b9a0e495a881c1e9f2323fcc370b921436718572af7"}
- id: conv/layers/n8-g2-c2to2-in2x69x9-k2x2x2-s2x2x2-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a77 {strides: [2,2,2], groups: 2}
  inputs:
    x: {shape: [8,2,2,69,9], formula: *f27, view: channels-last}
    w: {shape: [2,1,2,2,2], formula: *f21, view: channels-last}
  out: *o11
  expect: {shape: [8,2,1,34,4], digest: fff98c4f3e7169b920e32ffde563ba7d5cfae1167d16745aef611487ae3cb94d}
- id: conv/layers/n17-c20to32-in5x5-k5x5-s2x2-bias-x-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [17,20,5,5], formula: *f60, view: padded-rows}
    w: {shape: [32,20,5,5], formula: *f11}
    bias: {shape: [32], formula: *f35}
  expect: {shape: [17,32,1,1], digest: "813ea880b56fb0a6cb870a574aa8d7e2b18b1c51cba23e2820e0b5185ac56aa2"}
- id: conv/layers/n3-g39-c39to156-in32-k1-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {groups: 39}
  inputs:
    x: {shape: [3,39,32], formula: *f23}
    w: {shape: [156,1,1], formula: *f29}
  expect: {shape: [3,156,32], digest: "403f97b2823ce8af15289a21839b1562a6b5ae752c3b769cd846ea66ce830a47"}
- id: conv/layers/g48-c48to3168-in1x61-k1x1-s1x4-y-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [1,4], groups: 48}
  inputs:
    x: {shape: [1,48,1,61], formula: *f27}
    w: {shape: [3168,1,1,1], formula: *f21}
  out: *o12
  expect: {shape: [1,3168,1,16], digest: c1fa7b54e04ff2aebea7ca38cc6db009245b6d1f8c1a2039d43f75b20cf190ee}
- id: conv/layers/n16-g9-c9to9-in8x8-k3x3-s3x3-p1x1to0x0-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [1,1,0,0], groups: 9}
  inputs:
    x: {shape: [16,9,8,8], formula: *f8}
    w: {shape: [9,1,3,3], formula: *f9}
    bias: &b30 {shape: [9], data: 10 -20 20 26 20 10 -16 -14 6}
  out: *o5
  expect: {shape: [16,9,3,3], digest: dce1205293c2267746f70d35bcee2a3c7a7d4eee0f67d6d90010eaee2ff0b9d5}
- id: conv/layers/c21to8-in1x64-k10x3-s4x2-p4x1to5x1-bias
  clauses: *c14
  dtypes: [float16]
  attrs: {strides: [4,2], pads: [4,1,5,1]}
  inputs:
    x: {shape: [1,21,1,64], formula: *f60}
    w: {shape: [8,21,10,3], formula: *f11}
    bias: {shape: [8], data: -8 -6 -22 24 8 18 -26 8}
  out: *o4
  expect: {shape: [1,8,1,32], digest: "51b844659b03cc9938d6f98ae70cc0883fe90b8721e86f7c239f591513c34944"}
- id: conv/layers/n16-c3to256-in1x4-k3x3-p1x1to1x0-bias-w-channel-slice-x-offset-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a39
  inputs:
    x: {shape: [16,3,1,4], formula: *f23, view: offset}
    w: {shape: [256,3,3,3], formula: *f41, view: channel-slice}
    bias: {shape: [256], formula: *f42}
  expect: {shape: [16,256,1,3], digest: "0df93abc4142a4ba7511a64bf62b76d32000c5df730584e447a42a1579f750e0"}
- id: conv/layers/c144to1-in1x50-k1x9-p0x0to2x1-w-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {pads: [0,0,2,1]}
  inputs:
    x: {shape: [1,144,1,50], formula: *f11}
    w: {shape: [1,144,1,9], formula: *f12, view: padded-rows}
  out: *o5
  expect: {shape: [1,1,3,43], digest: "54c06b7712bc48cb5add14736052caeeac096484859967a05f664ddc96221fa6"}
- id: conv/layers/g134-c134to134-in1x144-k3x3-p1x1-bias-w-padded-rows-x-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [1,1,1,1], groups: 134}
  inputs:
    x: {shape: [1,134,1,144], formula: *f33, view: transposed}
    w: {shape: [134,1,3,3], formula: *f34, view: padded-rows}
    bias: {shape: [134], formula: *f35}
  expect: {shape: [1,134,1,144], digest: c98c8d50c5b714a526f6e921a9d8670a6739a6a1ff01b8d41fae85b77977fe2d}
- id: conv/layers/c1to69-in3x3x384-k3x3x3-s3x3x3-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  attrs: *a47
  inputs:
    x: {shape: [1,1,3,3,384], formula: *f7}
    w: {shape: [69,1,3,3,3], formula: *f23}
  out: *o3
  expect: {shape: [1,69,1,1,128], digest: "52278155aef34a20fadb7c6efaf3082d3747ad2437c09980f78bd5fdfaa33292"}
- id: conv/layers/g4-c1076to12-in1x56-k1x1-s2x2-bias-w-padded-rows-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a78 {strides: [2,2], groups: 4}
  inputs:
    x: {shape: [1,1076,1,56], formula: *f59}
    w: {shape: [12,269,1,1], formula: *f38, view: padded-rows}
    bias: {shape: [12], data: 10 -20 20 26 20 10 -16 -14 6 18 10 -8}
  out: *o5
  expect: {shape: [1,12,1,28], digest: "9c1ef79fdd1d04b39f2b9722e352472567c5747fb9735a936d67076069d53de2"}
- id: conv/layers/n16-g4-c68to4-in1x4-k3x3-s3x2-d2x2-p2x2-w-channel-slice-y-offset-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [3,2], pads: [2,2,2,2], dilations: [2,2], groups: 4}
  inputs:
    x: {shape: [16,68,1,4], formula: *f6}
    w: {shape: [4,17,3,3], formula: *f58, view: channel-slice}
  out: *o13
  expect: {shape: [16,4,1,2], digest: "0d6aa12c61774bd7d238beafb617bdb272206ea375092fa713c3020ac7cc197b"}
- id: conv/layers/n16-g12-c12to12-in64-k1-bias-w-transposed-x-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {groups: 12}
  inputs:
    x: {shape: [16,12,64], formula: *f19, view: channel-slice}
    w: {shape: [12,1,1], formula: *f27, view: transposed}
    bias: {shape: [12], formula: *f21}
  expect: {shape: [16,12,64], digest: f235cfae205db6df047ef37f14cb326bc27ada05c3333c2e6828354c1d4b2579}
- id: conv/layers/n9-c32to1-in2x3x3-k4x4x4-s2x2x2-d3x1x3-p4x1x4-x-transposed
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [4,1,4,4,1,4], dilations: [3,1,3]}
  inputs:
    x: {shape: [9,32,2,3,3], formula: *f15, view: transposed}
    w: {shape: [1,32,4,4,4], formula: *f53}
  out: *o4
  expect: {shape: [9,1,1,1,1], digest: "834a709ba2534ebe3ee1397fd4f7bd288b2acc1d20a08d6c862dcd99b6f04400"}
- id: conv/layers/c64to32-in2x128-k3x3-s2x2-p0x0to1x1-bias
  clauses: *c14
  dtypes: [float16]
  attrs: *a27
  inputs:
    x: {shape: [1,64,2,128], formula: *f51}
    w: {shape: [32,64,3,3], formula: *f52}
    bias: {shape: [32], formula: *f37}
  expect: {shape: [1,32,1,64], digest: "1ce0a0984d19667b6575e35366d3188e8e2d4b1a57937db523dc73c730e70262"}
- id: conv/layers/c109to12-in65x3-k4x4-s3x3-d2x2-p3x3-bias-x-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [3,3,3,3], dilations: [2,2]}
  inputs:
    x: {shape: [1,109,65,3], formula: *f12, view: stepped}
    w: {shape: [12,109,4,4], formula: *f54}
    bias: {shape: [12], data: -28 -16 -28 12 -30 -14 -28 -10 -10 -16 -4 -24}
  expect: {shape: [1,12,22,1], digest: "88ddb206056b5a943b432617194fca5fd07611d4cb42bbcbec36f6e4d9f4fd13"}
- id: conv/layers/c75to32-in24x24-k1x1-bias-w-offset-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  inputs:
    x: {shape: [1,75,24,24], formula: *f6}
    w: {shape: [32,75,1,1], formula: *f22, view: offset}
    bias: {shape: [32], formula: *f23}
  out: *o8
  expect: {shape: [1,32,24,24], digest: a418148bf34c39c59b5c3f01c39bc8ccc89e6938f4868e4614e405108f2f3421}
- id: conv/layers/n3-c3to64-in8x48-k3x3-s3x3-bias-x-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    x: {shape: [3,3,8,48], formula: *f20, view: offset}
    w: {shape: [64,3,3,3], formula: *f21}
    bias: {shape: [64], formula: *f49}
  expect: {shape: [3,64,2,16], digest: "607217bb78f285c4768214b81634f5a54754bf25fdcc84f7b5c63216fc33be26"}
- id: conv/layers/g3-c12to9-in70x27-k1x1-s4x1-p0x2to0x3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [4,1], pads: [0,2,0,3], groups: 3}
  inputs:
    x: {shape: [1,12,70,27], formula: *f6, view: channels-last}
    w: {shape: [9,4,1,1], formula: *f58, view: channels-last}
    bias: {shape: [9], formula: *f23}
  out: *o5
  expect: {shape: [1,9,18,32], digest: "1fda82cad3c33b05cbd8d88d531ca4f8e74d617533623593bbd591dd69641e78"}
- id: conv/layers/g2-c2to2-in73x136-k3x3-s4x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [4,1], groups: 2}
  inputs:
    x: {shape: [1,2,73,136], formula: *f19}
    w: {shape: [2,1,3,3], formula: *f27, view: channels-last}
    bias: {shape: [2], formula: *f21}
  out: *o5
  expect: {shape: [1,2,18,134], digest: f6f45ebebe565e5e1fdec16611b294576291a432afaedea0f73f6f52776b13de}
- id: conv/layers/g33-c33to33-in21x21-k2x2-d2x2-p1x0to4x4-bias-x-channel-slice-y-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [1,0,4,4], dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [1,33,21,21], formula: *f5, view: channel-slice}
    w: {shape: [33,1,2,2], formula: *f17}
    bias: {shape: [33], formula: *f37}
  out: *o1
  expect: {shape: [1,33,24,23], digest: "1dd27f87d30b274cd351c5600512651e29e7376d96068d9ec5ba3b8f209153b9"}
- id: conv/layers/n16-g9-c9to18-in10x10-k8x5-s2x2-p1x0to2x0
  clauses: *c16
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,0,2,0], groups: 9}
  inputs:
    x: {shape: [16,9,10,10], formula: *f48}
    w: {shape: [18,1,8,5], formula: *f19}
  out: *o4
  expect: {shape: [16,18,3,3], digest: "1c3dd7f6dc20ebd3f907c7c49e54424f13c6f685930bebc211520e1ce06e2087"}
- id: conv/layers/n3-c3to44-in88x5-k1x7-s2x2-p0x3-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,3,0,3]}
  inputs:
    x: {shape: [3,3,88,5], formula: *f6, view: channels-last}
    w: {shape: [44,3,1,7], formula: *f7, view: channel-slice}
  out: *o5
  expect: {shape: [3,44,44,3], digest: "0fd8b2383b92afdd43fb54bcd0b4cbfd3a7677dcc91330fe514f34e11a257e76"}
- id: conv/layers/g2-c160to2-in1x1x3-k5x5x5-s2x2x2-p2x5x2to2x2x2-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [2,5,2,2,2,2], groups: 2}
  inputs:
    x: {shape: [1,160,1,1,3], formula: *f12, view: channels-last}
    w: {shape: [2,80,5,5,5], formula: *f54}
  out: *o5
  expect: {shape: [1,2,1,2,2], data: 0 0 -22 0 0 0 -4 -6}
- id: conv/layers/g2-c96to32-in1x1x144-k1x1x1-s3x2x2-d3x3x3-p3x1x4to1x2x3-w-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,2,2], pads: [3,1,4,1,2,3], dilations: [3,3,3], groups: 2}
  inputs:
    x: {shape: [1,96,1,1,144], formula: *f23}
    w: {shape: [32,48,1,1,1], formula: *f24, view: channels-last}
  expect: {shape: [1,32,2,2,76], digest: "114a7d83274be10327604ee62ec78adf151dd24db77969982a0472911d70b068"}
- id: conv/layers/n3-c29to272-in1x8-k1x5-x-stepped-y-padded-rows
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [3,29,1,8], formula: *f62, view: stepped}
    w: {shape: [272,29,1,5], formula: *f30}
  out: *o3
  expect: {shape: [3,272,1,4], digest: f4dd4ffe2be6093134800ec44b975bcf2f39e843338fe5a3ab62cda63d6cbc79}
- id: conv/layers/g2-c16to16-in84x8-k7x1-d3x3-bias-w-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: {dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,16,84,8], formula: *f48}
    w: {shape: [16,8,7,1], formula: *f19, view: stepped}
    bias: {shape: [16], formula: *f35}
  expect: {shape: [1,16,66,8], digest: "44788b9bdfbf87afe445a7a04123d98d70a6784f54b9d3c8a70d55f0aa61737b"}
- id: conv/layers/c1to268-in67x4-k3x3-bias-w-stepped-x-stepped
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [1,1,67,4], formula: *f10, view: stepped}
    w: {shape: [268,1,3,3], formula: *f55, view: stepped}
    bias: {shape: [268], formula: *f25}
  expect: {shape: [1,268,65,2], digest: bd254ac388331fc1f3335fb8debabc9667f5cf87584e2dfba15f544d070f38b6}
- id: conv/layers/n3-c1to128-in2x28-k1x1-bias-w-padded-rows
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [3,1,2,28], formula: *f1}
    w: {shape: [128,1,1,1], formula: *f2, view: padded-rows}
    bias: {shape: [128], formula: *f25}
  expect: {shape: [3,128,2,28], digest: bbbeefe1f19abc5f5aae9894220e280f08fbab91961c564e148b24f8a91b8b5e}
- id: conv/layers/g48-c48to48-in1x64-k1x1-s2x2-w-transposed-y-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [2,2], groups: 48}
  inputs:
    x: {shape: [1,48,1,64], formula: *f46}
    w: {shape: [48,1,1,1], formula: *f56, view: transposed}
  out: *o11
  expect: {shape: [1,48,1,32], digest: "598b3711271b7aa612c6fc41613d056601d407db90a27c11a6cc064f66636a44"}
- id: conv/layers/g129-c129to1032-in4x4-k4x4-s4x4-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a71
  inputs:
    x: {shape: [1,129,4,4], formula: *f21, view: channels-last}
    w: {shape: [1032,1,4,4], formula: *f28}
  expect: {shape: [1,1032,1,1], digest: cc8adb8c42b40885e302f13c9082b3f6c9e2d925211a0586da7e43fd828685a3}
- id: conv/layers/g8-c8to768-in45-k5-s2-bias-x-offset
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a79 {strides: [2], groups: 8}
  inputs:
    x: {shape: [1,8,45], formula: *f55, view: offset}
    w: {shape: [768,1,5], formula: *f5}
    bias: {shape: [768], formula: *f50}
  expect: {shape: [1,768,21], digest: d763f6f009fd94a56aa77db7ec9e92b8f9f70f9fa64e31082782fe41b6d4cb73}
- id: conv/layers/g4-c12to256-in17x17-k5x5-d4x4-p0x1to2x2-w-stepped-x-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [float64]
  attrs: {pads: [0,1,2,2], dilations: [4,4], groups: 4}
  inputs:
    x: {shape: [1,12,17,17], formula: *f19, view: channels-last}
    w: {shape: [256,3,5,5], formula: *f20, view: stepped}
  out: *o3
  expect: {shape: [1,256,3,4], digest: e95ebd346ef68022ca2b17b7ccfb83e76cfc50b049a78067d368520571e0128b}
- id: conv/layers/n16-c4to3-in1x92-k7x3-s4x4-p3x1-x-channel-slice-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [3,1,3,1]}
  inputs:
    x: {shape: [16,4,1,92], formula: *f6, view: channel-slice}
    w: {shape: [3,4,7,3], formula: *f7}
  out: *o10
  expect: {shape: [16,3,1,23], digest: "818e2d6143c33ad5bafaf9b70079b4231632c96b789097b97600f3796ad1a1e6"}
- id: conv/layers/g131-c131to131-in32-k7-p9-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [9,9], groups: 131}
  inputs:
    x: {shape: [1,131,32], formula: *f9, view: channels-last}
    w: {shape: [131,1,7], formula: *f10, view: channels-last}
  expect: {shape: [1,131,44], digest: d04d4eac60b07df770007bf1c2163c2d21999853a23a0da3df97303190fd2711}
- id: conv/layers/n3-c29to288-in1x5-k2x2-s2x2-p1x1to0x0-bias-w-channels-last-y-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: &a80 {strides: [2,2], pads: [1,1,0,0]}
  inputs:
    x: {shape: [3,29,1,5], formula: *f62}
    w: {shape: [288,29,2,2], formula: *f30, view: channels-last}
    bias: {shape: [288], formula: *f35}
  out: *o1
  expect: {shape: [3,288,1,3], digest: e40fa109b79cfc99e6b00a331713b18cd9212bef537030c9ee79ef075b8fe4be}
- id: conv/layers/c1to64-in3x45-k5x5-p2x2-wide
  clauses: *c13
  dtypes: [float64]
  attrs: *a10
  inputs:
    x: {shape: [1,1,3,45], formula: *f23}
    w: {shape: [64,1,5,5], formula: *f29}
  expect: {shape: [1,64,3,45], digest: a513ab02560fd50a29524c9aa4cb07f49440356c90625ff63e6f357b2bb7c363}
- id: conv/layers/n3-g10-c10to20-in134x5-k3x3-s3x1-d2x3-p2x3to1x2-w-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,1], pads: [2,3,1,2], dilations: [2,3], groups: 10}
  inputs:
    x: {shape: [3,10,134,5], formula: *f10}
    w: {shape: [20,1,3,3], formula: *f55, view: stepped}
  expect: {shape: [3,20,45,4], digest: c731fc494a7cc26134dd8e4f40e84a3f176fe9bfac7d55dc1bc73cd2036b4483}
- id: conv/layers/c8to128-in4x64-k3x4-s2x2-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,8,4,64], formula: *f23, view: channels-last}
    w: {shape: [128,8,3,4], formula: *f41}
    bias: {shape: [128], formula: *f42}
  expect: {shape: [1,128,1,31], digest: ed29982c8be16b53c5ed1e922376ed9b1e6d4b6ae50f4026e79d09bfa5e4ffc3}
- id: conv/layers/c1to3-in5x21x21-k3x11x11-s2x2x2-d3x2x2-p0x1x0to2x1x0-bias-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [0,1,0,2,1,0], dilations: [3,2,2]}
  inputs:
    x: {shape: [1,1,5,21,21], formula: *f43, view: channels-last}
    w: {shape: [3,1,3,11,11], formula: *f6}
    bias: {shape: [3], formula: *f7}
  out: *o5
  expect:
    shape: [1,3,1,2,1]
    data: |
      12204672153 3735767061 -5866066210 -9353128482 -2331444726 16931725626
- id: conv/layers/g2-c640to42-in4x4-k1x1-bias-w-transposed-x-channels-last-y-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,640,4,4], formula: *f22, view: channels-last}
    w: {shape: [42,320,1,1], formula: *f23, view: transposed}
    bias: {shape: [42], formula: *f24}
  out: *o3
  expect: {shape: [1,42,4,4], digest: "1c01b1e1202efcd4ad34a76f617b9027a9af404d1be791c8b3fa8ab4746f4b3e"}
- id: conv/layers/n8-g16-c16to32-in8x3-k11x1-p2x4to2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {pads: [2,4,2,2], groups: 16}
  inputs:
    x: {shape: [8,16,8,3], formula: *f40, view: channels-last}
    w: {shape: [32,1,11,1], formula: *f19, view: channels-last}
    bias: {shape: [32], formula: *f20}
  out: *o5
  expect: {shape: [8,32,2,9], digest: c2e6211c399e5f763a343fee52b562d5e2ad24991359dc659ff7eb074ba2b9b7}
- id: conv/layers/g8-c24to1024-in1x3-k3x3-s2x2-d2x1-p8x1to0x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [8,1,0,1], dilations: [2,1], groups: 8}
  inputs:
    x: {shape: [1,24,1,3], formula: *f18, view: channels-last}
    w: {shape: [1024,3,3,3], formula: *f19, view: channels-last}
  out: *o5
  expect: {shape: [1,1024,3,2], digest: "779decea7bd49b13b694ecad4da9126eafa15e13dd4e88953890d838598ee758"}
- id: conv/layers/g2-c2to8-in65x25-k9x1-d1x3-p1x2-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [1,2,1,2], dilations: [1,3], groups: 2}
  inputs:
    x: {shape: [1,2,65,25], formula: *f33}
    w: {shape: [8,1,9,1], formula: *f34}
  out: *o10
  expect: {shape: [1,8,59,29], digest: "2cb33b7239c2c467424f26d918623b6fb29150b5f42118d2108ac2d1f4c6b3c7"}
- id: conv/layers/n8-g8-c8to8-in14x14-k4x4-d3x2-bias-w-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {dilations: [3,2], groups: 8}
  inputs:
    x: {shape: [8,8,14,14], formula: *f5}
    w: {shape: [8,1,4,4], formula: *f17, view: channels-last}
    bias: &b31 {shape: [8], data: 10 -30 -4 -24 10 4 30 26}
  out: *o12
  expect: {shape: [8,8,5,8], digest: "7570197f43418ee104d38fb815befda6071c2dacc12108b75fe11ea65e608282"}
- id: conv/layers/g2-c64to32-in257-k3-p0to1-bias-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [0,1], groups: 2}
  inputs:
    x: {shape: [1,64,257], formula: *f20}
    w: {shape: [32,32,3], formula: *f21}
    bias: {shape: [32], formula: *f49}
  out: *o11
  expect: {shape: [1,32,256], digest: "8caead3838a9d7970aa0ca6351cf24e70ff6699f178f6f58a04655c00fa9f700"}
- id: conv/layers/n17-g16-c16to48-in3x3-k3x3-s3x3-p1x1-w-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a6
  inputs:
    x: {shape: [17,16,3,3], formula: *f34}
    w: {shape: [48,1,3,3], formula: *f47, view: stepped}
  expect: {shape: [17,48,1,1], digest: d946a503c2c247429b921563ff18b1748399cbd214c9a60752320a977b44b0a1}
- id: conv/layers/n8-c29to44-in1x52-k1x1-s4x4-w-offset-x-channel-slice-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [8,29,1,52], formula: *f18, view: channel-slice}
    w: {shape: [44,29,1,1], formula: *f19, view: offset}
  out: *o5
  expect: {shape: [8,44,1,13], digest: "08f5dd1b1fe78f68f82aa37800da0a69d1318a575bd3b12b6b49c44758b5a69d"}
- id: conv/layers/n2-g48-c48to144-in1x8x32-k1x1x1-s4x4x4-bias
  clauses: *c5
  dtypes: [float16]
  attrs: {strides: [4,4,4], groups: 48}
  inputs:
    x: {shape: [2,48,1,8,32], formula: *f63}
    w: {shape: [144,1,1,1,1], formula: *f64}
    bias: {shape: [144], formula: *f37}
  expect: {shape: [2,144,1,2,8], digest: "0b1b57d89cb7a0b2e33ddcad1084c1a031c85f0d7eb256d2a60d000dc193a7dc"}
- id: conv/layers/n17-c37to13-in3x1x1-k1x1x1-s4x4x4-p2x8x8to0x0x0-bias-w-channels-last-x-stepped-y-offset-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [2,8,8,0,0,0]}
  inputs:
    x: {shape: [17,37,3,1,1], formula: *f23, view: stepped}
    w: {shape: [13,37,1,1,1], formula: *f41, view: channels-last}
    bias: {shape: [13], formula: *f42}
  out: *o2
  expect: {shape: [17,13,2,3,3], digest: b6a0a0a81a074efea093e0c8b4f14beeb5e19153173f4b66cd4b41afdb2229b2}
- id: conv/layers/n16-g16-c16to16-in2x8-k5x5-s2x2-p2x2-bias
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 16}
  inputs:
    x: {shape: [16,16,2,8], formula: *f20}
    w: {shape: [16,1,5,5], formula: *f21}
    bias: {shape: [16], formula: *f49}
  expect: {shape: [16,16,1,4], digest: "961249541063804f0d09aaa3e4726b28ca294ae6ab255a2fb7e8b1100aa6d19d"}
- id: conv/layers/n3-c3to3-in1032-k3-s2-d3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2], dilations: [3]}
  inputs:
    x: {shape: [3,3,1032], formula: *f10, view: channels-last}
    w:
      shape: [3,3,3]
      data: |
        -5 -2 -1 -5 -4 -1 -2 -2 1 4 -1 -3 4 2 -1 -4 -1 -2 4 -3 5 -3 -3 -3 5 -4 3
      view: channels-last
    bias: *b10
  out: *o5
  expect: {shape: [3,3,513], digest: "3ed8e305cefa56a23976148b59f9178a41b70c361474cb45b55bbe8006463d44"}
- id: conv/layers/n9-c48to45-in8x4-k4x4-s4x2-bias-w-padded-rows-x-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: *a42
  inputs:
    x: {shape: [9,48,8,4], formula: *f11, view: channels-last}
    w: {shape: [45,48,4,4], formula: *f12, view: padded-rows}
    bias: {shape: [45], formula: *f32}
  expect: {shape: [9,45,2,1], digest: "890c6d30c3f79773ba6d11264a2601d9fe0240a20aaf5843baed8986e4d2a053"}
- id: conv/layers/g8-c8to8-in33x16-k7x7-p3x3
  clauses: *c16
  dtypes: [bfloat16]
  attrs: {pads: [3,3,3,3], groups: 8}
  inputs:
    x: {shape: [1,8,33,16], formula: *f19}
    w: {shape: [8,1,7,7], formula: *f20}
  expect: {shape: [1,8,33,16], digest: "7ffeb4eb3af97d575a9a96330c9121d0729c089d9d294621c3bac422e681d1cc"}
- id: conv/layers/c1to79-in28x28-k3x3-p1x1-bias-x-channels-last-y-padded-rows-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [1,1,28,28], formula: *f23, view: channels-last}
    w: {shape: [79,1,3,3], formula: *f29}
    bias: {shape: [79], formula: *f42}
  out: *o3
  expect: {shape: [1,79,28,28], digest: "9cb8130a865280d576830d910d5e79567fdb4518862e2e134af3d7f099e04620"}
- id: conv/layers/g2-c6to2-in56x56-k1x1-s2x2-x-offset-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: *a14
  inputs:
    x: {shape: [1,6,56,56], formula: *f47, view: offset}
    w: {shape: [2,3,1,1], data: 4 -2 4 5 -4 -3}
  out: *o5
  expect: {shape: [1,2,28,28], digest: "8f05e31db6084a7b4f393f6f952959c62ee36782fcde7a5b1e192d1b9c3449a4"}
- id: conv/layers/n2-c3to32-in35x28-k7x2-s2x2-w-offset-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: *a18
  inputs:
    x: {shape: [2,3,35,28], formula: *f6, view: channels-last}
    w: {shape: [32,3,7,2], formula: *f7, view: offset}
  out: *o10
  expect: {shape: [2,32,15,14], digest: "6f6bd160061fc4ee71800329086b7ed3ea673116717ae1777aa4b82e131f0586"}
- id: conv/layers/n16-g2-c2to2-in8x77-k3x3-s2x2-d2x1-p2x1-bias-w-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [2,1,2,1], dilations: [2,1], groups: 2}
  inputs:
    x: {shape: [16,2,8,77], formula: *f34}
    w: &w2 {shape: [2,1,3,3], data: -4 -3 -1 2 4 -2 -3 4 3 3 4 -3 -3 3 -1 1 -3 -4, view: channels-last}
    bias: &b32 {shape: [2], data: 8 -24}
  expect: {shape: [16,2,4,39], digest: e1571f0c08a9178308c68b8e8c12af6aed0520e5ed4b040faa922b41d84ef637}
- id: conv/layers/n8-g2-c2to42-in129x1-k1x1-bias-w-channels-last-x-padded-rows
  clauses: *c7
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [8,2,129,1], formula: *f63, view: padded-rows}
    w: {shape: [42,1,1,1], formula: *f64, view: channels-last}
    bias: {shape: [42], formula: *f37}
  out: *o4
  expect: {shape: [8,42,129,1], digest: "1fb2b8f1e408dc88a3ca59840e0370480e80523e5d49952f3e72a56f5079937a"}
- id: conv/layers/c64to1-in13x3-k7x7-s2x2-p3x3
  clauses: *c4
  dtypes: [float32]
  attrs: *a69
  inputs:
    x: {shape: [1,64,13,3], formula: *f14}
    w: {shape: [1,64,7,7], formula: *f15}
  expect: {shape: [1,1,7,2], digest: "49e412182d3dafd36f72feed663f58963c491db6f535d144d155731eceedb50d"}
- id: conv/layers/n8-g2-c146to256-in1x1-k1x4-d2x2-p0x3-bias-w-transposed-y-channel-slice
  clauses: *c7
  dtypes: [float32]
  attrs: {pads: [0,3,0,3], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,146,1,1], formula: *f59}
    w: {shape: [256,73,1,4], formula: *f38, view: transposed}
    bias: {shape: [256], formula: *f36}
  out: *o12
  expect: {shape: [8,256,1,1], digest: "0c9e6ed86ae8fc2c97c6aa080800452e7858a52bee3e8fbf925e6af060eac285"}
- id: conv/layers/g16-c16to16-in35x35-k3x3-s2x2-w-channel-slice-x-channel-slice-y-padded-rows
  clauses: *c1
  dtypes: [float16]
  attrs: *a13
  inputs:
    x: {shape: [1,16,35,35], formula: *f33, view: channel-slice}
    w: {shape: [16,1,3,3], formula: *f34, view: channel-slice}
  out: *o7
  expect: {shape: [1,16,17,17], digest: "23845191ee961a0bc800487701ae4dce71bccbb13db6c24e0e83cf3f82607bd7"}
- id: conv/layers/c16to3-in56x56-k1x1-bias-w-channels-last-x-transposed-y-transposed
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [1,16,56,56], formula: *f47, view: transposed}
    w: {shape: [3,16,1,1], formula: *f8, view: channels-last}
    bias: &b33 {shape: [3], data: -28 -16 -28}
  out: *o1
  expect: {shape: [1,3,56,56], digest: "38ef04f74e1a74deae8374fdf869c374ba195a8c38d81e65539fa2c3dd4e26ee"}
- id: conv/layers/n16-c1to32-in129x1-k1x1-bias-x-channels-last-y-offset-wide
  clauses: *c11
  dtypes: [float32]
  inputs:
    x: {shape: [16,1,129,1], formula: *f27, view: channels-last}
    w: {shape: [32,1,1,1], formula: *f21}
    bias: {shape: [32], formula: *f13}
  out: *o2
  expect: {shape: [16,32,129,1], digest: eec846330e7492777ed8c8e953eb687e02d971bef3820b9070d637728b2a9903}
- id: conv/layers/n2-g2-c4to78-in1x88x24-k1x1x1-s2x2x2-bias-w-stepped-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a77
  inputs:
    x: {shape: [2,4,1,88,24], formula: *f21}
    w: {shape: [78,2,1,1,1], formula: *f28, view: stepped}
    bias: {shape: [78], formula: *f6}
  expect: {shape: [2,78,1,44,12], digest: "40c2215d8e71a57f192a2f1a184d73e2f5138bc69c8ba6bb8406828c6874fc16"}
- id: conv/layers/n17-c143to32-in1x1-k3x3-p1x1-bias-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a19
  inputs:
    x: {shape: [17,143,1,1], formula: *f54}
    w: {shape: [32,143,3,3], formula: *f14}
    bias:
      shape: [32]
      data: |
        10 -20 20 26 20 10 -16 -14 6 18 10 -8 24 16 22 14 18 20 -20 -6 18 22 -12 -18 8
        22 -18 -28 -12 24 26 -6
  out: *o8
  expect: {shape: [17,32,1,1], digest: "8a7e4a4c58ae5564df71c22aeadc62de47e67a802525e01717d167bc5c4aa7b9"}
- id: conv/layers/n16-g2-c2to6-in1x8x8-k1x1x1-w-channels-last-y-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [16,2,1,8,8], formula: *f18}
    w: {shape: [6,1,1,1,1], formula: *f19, view: channels-last}
  out: *o2
  expect: {shape: [16,6,1,8,8], digest: d36550b730a78e2b06d733edd3a53c14e4f4722c5e370b5cb0855e17888ef751}
- id: conv/layers/n16-c37to4-in45-k3-s2-d2-p2-bias-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [2,2], dilations: [2]}
  inputs:
    x: {shape: [16,37,45], formula: *f39, view: channels-last}
    w: {shape: [4,37,3], formula: *f3}
    bias: *b14
  out: *o1
  expect: {shape: [16,4,23], digest: a851d247d4b8dd0bfedceee1e3692fc255a267d965496c6dce21b121c1361705}
- id: conv/layers/g16-c16to32-in16x16-k7x7-s3x3-d3x3-p0x0to3x3-bias-w-channels-last-x-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,0,3,3], dilations: [3,3], groups: 16}
  inputs:
    x: {shape: [1,16,16,16], formula: *f6, view: channels-last}
    w: {shape: [32,1,7,7], formula: *f22, view: channels-last}
    bias: {shape: [32], formula: *f23}
  out: *o4
  expect: {shape: [1,32,1,1], digest: "2a41d47ca158193633f38d5f88bd2f042348bda6422bdaa4850314b3d24a5aeb"}
- id: conv/layers/n8-c31to32-in8x1-k3x3-p1x1-x-channels-last-y-offset
  clauses: *c3
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [8,31,8,1], formula: *f62, view: channels-last}
    w: {shape: [32,31,3,3], formula: *f30}
  out: *o2
  expect: {shape: [8,32,8,1], digest: cdce1b2f97a28ffcfff1dcf61a6a2bba1857c3d9983a09aa1f7c4dde738c7f40}
- id: conv/layers/n3-c3to29-in40x40-k2x2-s3x3-d2x2-p1x0to1x1
  clauses: *c4
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [1,0,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [3,3,40,40], formula: *f8}
    w: {shape: [29,3,2,2], formula: *f9}
  expect: {shape: [3,29,14,13], digest: e77c7f2c25e746975c2c749bb6719b112e441518f142c930bf503b903f8e92d0}
- id: conv/layers/n16-g144-c144to144-in1x1-k3x3-p1x1-bias-w-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: &a81 {pads: [1,1,1,1], groups: 144}
  inputs:
    x: {shape: [16,144,1,1], formula: *f21}
    w: {shape: [144,1,3,3], formula: *f28, view: channels-last}
    bias: {shape: [144], formula: *f6}
  expect: {shape: [16,144,1,1], digest: "80f95d93f36165a9ff5f5a7565baed0acb06d62784b3a8c57cde29da09f0d601"}
- id: conv/layers/n3-g2-c128to94-in67x1-k1x1-s3x3-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: *a48
  inputs:
    x: {shape: [3,128,67,1], formula: *f43, view: channels-last}
    w: {shape: [94,64,1,1], formula: *f6, view: channels-last}
    bias: {shape: [94], formula: *f7}
  out: *o5
  expect: {shape: [3,94,23,1], digest: "8d0633a5a95c7f09a1c5bacf9ef451185d3b8fa3a4c67f668d4172b487b9899e"}
- id: conv/layers/n16-c3to263-in2x8-k1x6-s3x3-p0x5to0x0-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [0,5,0,0]}
  inputs:
    x: {shape: [16,3,2,8], formula: *f6}
    w: {shape: [263,3,1,6], formula: *f7}
  out: *o5
  expect: {shape: [16,263,1,3], digest: "388cc6e88df182c0342d529c7b16460bad1c8c93e9974aae44a86a7497838282"}
- id: conv/layers/g2-c538to128-in1x8x8-k1x1x1-s2x2x2-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a77
  inputs:
    x: {shape: [1,538,1,8,8], formula: *f27}
    w: {shape: [128,269,1,1,1], formula: *f21, view: channels-last}
  out: *o8
  expect: {shape: [1,128,1,4,4], digest: "68812777b66414e0a4b9907c73178f91bb85acc55d033e64b6820815a720e98d"}
- id: conv/layers/n3-c3to4-in37x124-k1x1-s3x3-w-channels-last-x-channels-last-y-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [3,3,37,124], formula: *f28, view: channels-last}
    w: {shape: [4,3,1,1], formula: *f6, view: channels-last}
  out: *o13
  expect: {shape: [3,4,13,42], digest: "6708f3b43256f7fb03a903cd8b446b36bbc1afd5ab73eb08f8f30c0b044c9b34"}
- id: conv/layers/n3-g144-c144to144-in8x8-k3x3-s2x2-p1x1-bias-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 144}
  inputs:
    x: {shape: [3,144,8,8], formula: *f33}
    w: {shape: [144,1,3,3], formula: *f34}
    bias: {shape: [144], formula: *f35}
  out: *o3
  expect: {shape: [3,144,4,4], digest: c9ddb8bc884dc8fb4f703fa64ec6f26c03b1fee5c23fac51649d895667e4414c}
- id: conv/layers/c1to16-in1x67x71-k3x3x3-s2x3x2-d2x2x2-p2x2x2-bias-y-offset-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,3,2], pads: [2,2,2,2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,1,1,67,71], formula: *f18}
    w: {shape: [16,1,3,3,3], formula: *f19}
    bias: {shape: [16], formula: *f20}
  out: *o2
  expect: {shape: [1,16,1,23,36], digest: "13ca9eb602b748cabe10d4e1dd809ec96188a93bfac72caca0a99b3d95251b35"}
- id: conv/layers/c3to32-in71x29-k1x9-s2x2-p0x4-bias-x-offset-y-transposed-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,4,0,4]}
  inputs:
    x: {shape: [1,3,71,29], formula: *f18, view: offset}
    w: {shape: [32,3,1,9], formula: *f19}
    bias: {shape: [32], formula: *f20}
  out: *o1
  expect: {shape: [1,32,36,15], digest: faa901ed06b2087176254bb4577a3d9dd29bbca02e6424dd2c2afe15f9c044f6}
- id: conv/layers/c8to192-in1x64-k3x3-s2x2-p1x1-bias-x-stepped
  clauses: *c2
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,8,1,64], formula: *f7, view: stepped}
    w: {shape: [192,8,3,3], formula: *f23}
    bias: {shape: [192], formula: *f50}
  out: *o4
  expect: {shape: [1,192,1,32], digest: "1312ed6bbbef82903e049a607081f60ca60c9531e5225a165564fa0541496da1"}
- id: conv/layers/n8-c8to1-in1x33x29-k1x1x1-bias-w-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  inputs:
    x: {shape: [8,8,1,33,29], formula: *f21}
    w: {shape: [1,8,1,1,1], formula: *f28, view: channel-slice}
    bias: {shape: [1], formula: *f6}
  expect: {shape: [8,1,1,33,29], digest: f101c65ebbf42a9302a8244712dcad9e1361acf605fbe4630f9cb521abd539e4}
- id: conv/layers/n8-g2-c538to16-in4-k7-s2-d2-p6
  clauses: *c16
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [6,6], dilations: [2], groups: 2}
  inputs:
    x: {shape: [8,538,4], formula: *f60}
    w: {shape: [16,269,7], formula: *f11}
  expect: {shape: [8,16,2], digest: "6b1c4d17ec4dac001c51504e23ba3b1370e0e8918027f940e2b9c70a9316b70d"}
- id: conv/layers/n9-g144-c144to144-in2-k2-s2-bias-w-stepped-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2], groups: 144}
  inputs:
    x: {shape: [9,144,2], formula: *f45, view: channels-last}
    w: {shape: [144,1,2], formula: *f46, view: stepped}
    bias: {shape: [144], formula: *f35}
  out: *o5
  expect: {shape: [9,144,1], digest: f5f1a919338f85223d7b9c7edac63135d8fd3de6d76c14097a2e3666b4173c8c}
- id: conv/layers/g131-c131to131-in4x4-k3x1-s3x1-bias-w-offset-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [3,1], groups: 131}
  inputs:
    x: {shape: [1,131,4,4], formula: *f23}
    w: {shape: [131,1,3,1], formula: *f41, view: offset}
    bias: {shape: [131], formula: *f42}
  expect: {shape: [1,131,1,4], digest: "75089f19c533417d07e512af4eec9f4fa76eb01ac14d8e3f80b41c130ac0399d"}
- id: conv/layers/g129-c129to129-in8x21-k7x7-s4x4-p0x0to1x0-y-offset-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [0,0,1,0], groups: 129}
  inputs:
    x: {shape: [1,129,8,21], formula: *f21}
    w: {shape: [129,1,7,7], formula: *f43}
  out: *o2
  expect: {shape: [1,129,1,4], digest: "6a17ea7af9878f0410de76e555493dfe7ba6a8d5af1cab4ecb5b2f9d4d56740a"}
- id: conv/layers/n8-c1to16-in33x64-k3x3-s2x2-p1x1-bias
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    x: {shape: [8,1,33,64], formula: *f8}
    w: {shape: [16,1,3,3], formula: *f9}
    bias: {shape: [16], formula: *f36}
  expect: {shape: [8,16,17,32], digest: e2714d93e59c9c5de36336d130e8279e901a7088a98477b5977a9145992ee8a9}
- id: conv/layers/n8-g3-c9to783-in8x3-k3x3-s3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 3}
  inputs:
    x: {shape: [8,9,8,3], formula: *f27, view: channels-last}
    w: {shape: [783,3,3,3], formula: *f21, view: channels-last}
  out: *o5
  expect: {shape: [8,783,2,1], digest: b3b258f3fd45794e420f468fad91849eb79f4f2bd9924b6c75a0f7dc4992f792}
- id: conv/layers/c64to45-in1-k3-p2-bias-w-offset-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a82 {pads: [2,2]}
  inputs:
    x: {shape: [1,64,1], formula: *f6}
    w: {shape: [45,64,3], formula: *f22, view: offset}
    bias: {shape: [45], formula: *f23}
  out: *o5
  expect: {shape: [1,45,3], digest: da83ef303a03df26c6a5081b0346c3449c590ec67264032a4a2c109891a5f7c1}
- id: conv/layers/c264to3-in140-k3-d2-p4-y-stepped
  clauses: *c3
  dtypes: [float64]
  attrs: {pads: [4,4], dilations: [2]}
  inputs:
    x: {shape: [1,264,140], formula: *f11}
    w: {shape: [3,264,3], formula: *f12}
  out: *o6
  expect: {shape: [1,3,144], digest: e5b0295cc12c225ae6982622788ceaf7ab60b02e734f67f794ebc70896c054fc}
- id: conv/layers/n17-g9-c9to9-in4x7-k3x5-s2x1-d2x1-p0x0to1x0-bias-w-channel-slice-x-padded-rows-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [0,0,1,0], dilations: [2,1], groups: 9}
  inputs:
    x: {shape: [17,9,4,7], formula: *f58, view: padded-rows}
    w: {shape: [9,1,3,5], formula: *f23, view: channel-slice}
    bias: {shape: [9], formula: *f24}
  expect: {shape: [17,9,1,3], digest: "753d5ffc47554bed5dfd2c8616af9a11089d8a448ec52a1fb1c2ab74f16d1c25"}
- id: conv/layers/n3-c192to1-in1x13-k1x1-s4x4-bias-w-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [3,192,1,13], formula: *f62}
    w: {shape: [1,192,1,1], formula: *f30, view: channels-last}
    bias: *b19
  out: *o11
  expect: {shape: [3,1,1,4], digest: "88868b136303424fcc73471e01adff126d4e3dab021ce342919af5dc1353e06d"}
- id: conv/layers/n17-g16-c16to16-in5x15-k5x5-s2x4-bias-w-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,4], groups: 16}
  inputs:
    x: {shape: [17,16,5,15], formula: *f28}
    w: {shape: [16,1,5,5], formula: *f6, view: channels-last}
    bias: {shape: [16], formula: *f7}
  expect: {shape: [17,16,1,3], digest: "85a5bfa91d72146b98fd48d4ed6e689b3cedb2fc7a63bae7f140eb2a160548ac"}
- id: conv/layers/c128to1-in16x16-k3x4-s3x3-d2x2-w-offset-x-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: &a83 {strides: [3,3], dilations: [2,2]}
  inputs:
    x: {shape: [1,128,16,16], formula: *f60, view: channels-last}
    w: {shape: [1,128,3,4], formula: *f11, view: offset}
  expect: {shape: [1,1,4,4], digest: "03f429ecbff0dbe021e140f63891b6c2d5cd385b4cf1b5ef42e62e8d3659d871"}
- id: conv/layers/c23to31-in4x96-k4x4-s2x2-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [1,23,4,96], formula: *f54}
    w: {shape: [31,23,4,4], formula: *f14}
  out: *o5
  expect: {shape: [1,31,1,47], digest: "9ad849a353641b3591278e6180c69c8bb7d147044ae9a0d2405e8ef61a5b22f2"}
- id: conv/layers/c64to16-in2x24x1-k1x1x3-s2x2x2-p1x3x4to2x2x2-bias-x-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,3,4,2,2,2]}
  inputs:
    x: {shape: [1,64,2,24,1], formula: *f21, view: channel-slice}
    w: {shape: [16,64,1,1,3], formula: *f28}
    bias: {shape: [16], formula: *f6}
  expect: {shape: [1,16,3,15,3], digest: ae2091ffcfa4032f6f53f7d51b9de74976dc1d63e33a4e80753fc5efbd980b81}
- id: conv/layers/n3-c133to3-in2x44-k2x2-s3x3-d2x2-p1x1-bias-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [3,133,2,44], formula: *f15, view: channels-last}
    w: {shape: [3,133,2,2], formula: *f53}
    bias: *b10
  out: *o5
  expect: {shape: [3,3,1,15], digest: "3a55ab3e92bc27d0c2000564963a1ba4f0df4bbc30af90acb7861522cba89192"}
- id: conv/layers/g2-c64to86-in31-k6-d6-w-channels-last-x-padded-rows
  clauses: *c1
  dtypes: [float16]
  attrs: &a84 {dilations: [6], groups: 2}
  inputs:
    x: {shape: [1,64,31], formula: *f59, view: padded-rows}
    w: {shape: [86,32,6], formula: *f38, view: channels-last}
  expect: {shape: [1,86,1], digest: "0bf95aa7a9566e2b7caa56baff5cae6dbd336b6658489c4eaf9962eb5dbd958d"}
- id: conv/layers/g16-c16to16-in13x40-k7x7-s2x2-p3x3-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 16}
  inputs:
    x: {shape: [1,16,13,40], formula: *f27}
    w: {shape: [16,1,7,7], formula: *f21, view: channels-last}
  out: *o5
  expect: {shape: [1,16,7,20], digest: "47f9572c69b3bc1623b43b7d9641942b328664af639ebebb4e1e47d3c51e8044"}
- id: conv/layers/n3-g2-c32to60-in8x8-k1x8-x-stepped
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [3,32,8,8], formula: *f3, view: stepped}
    w: {shape: [60,16,1,8], formula: *f4}
  out: *o4
  expect: {shape: [3,60,8,1], digest: "7f8af71dbf60376aba281cf8ce1e5fa1ef271c65621bda17eb21261f69bd21bd"}
- id: conv/layers/g2-c26to2-in32x32-k2x2-s2x1-d2x3-p1x1-bias-w-padded-rows-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [1,1,1,1], dilations: [2,3], groups: 2}
  inputs:
    x: {shape: [1,26,32,32], formula: *f48}
    w: {shape: [2,13,2,2], formula: *f19, view: padded-rows}
    bias: &b34 {shape: [2], data: -8 -6}
  out: *o10
  expect: {shape: [1,2,16,31], digest: "436195704e942521d14f756d22ebe147c9beee8c439a95308b8620aeb51e19e2"}
- id: conv/layers/g3-c9to576-in14x2-k1x4-s2x1-p0x1-w-channels-last-x-padded-rows
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [0,1,0,1], groups: 3}
  inputs:
    x: {shape: [1,9,14,2], formula: *f9, view: padded-rows}
    w: {shape: [576,3,1,4], formula: *f10, view: channels-last}
  expect: {shape: [1,576,7,1], digest: "795da332f2003d5e2bf533e796fa3db5bd92c4e180ba375f16375fd559208f98"}
- id: conv/layers/n16-c3to265-in3x3-k3x3-bias-w-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  inputs:
    x: {shape: [16,3,3,3], formula: *f18}
    w: {shape: [265,3,3,3], formula: *f19, view: channels-last}
    bias: {shape: [265], formula: *f20}
  out: *o5
  expect: {shape: [16,265,1,1], digest: "1559d3b3c25fcef24f8072d3df470a52dcfec19b82e22b7557fa24f4f36b2a4b"}
- id: conv/layers/n16-g16-c16to16-in2x46-k2x2-s2x2-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [16,16,2,46], formula: *f6, view: channels-last}
    w: {shape: [16,1,2,2], formula: *f22}
  expect: {shape: [16,16,1,23], digest: "40aeabf5fe279e8020c5d60f683c0237b375ebb3ab6c694246122c61f0ab405f"}
- id: conv/layers/c32to4-in44x13-k5x5-s2x2-p2x2-bias-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a33
  inputs:
    x: {shape: [1,32,44,13], formula: *f12}
    w: {shape: [4,32,5,5], formula: *f54}
    bias: {shape: [4], data: -28 -16 -28 12}
  out: *o5
  expect: {shape: [1,4,22,7], digest: "8be135f3109ec5a01bf9f932ec2cf1ddadf7a9d030fb7255558478632e123daf"}
- id: conv/layers/n3-c1to1-in70x70-k1x1-s3x1-p2x5-bias-w-offset-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [3,1], pads: [2,5,2,5]}
  inputs:
    x: {shape: [3,1,70,70], formula: *f28, view: channels-last}
    w: {shape: [1,1,1,1], formula: *f6, view: offset}
    bias: {shape: [1], formula: *f7}
  out: *o4
  expect: {shape: [3,1,25,80], digest: e1b54a88127ede6f8c56ee408eec8dc008f1ad3700f451ffb81fe9eaeae48c91}
- id: conv/layers/c1to1-in6x65x45-k2x2x2-s3x3x3-w-transposed-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a47
  inputs:
    x: {shape: [1,1,6,65,45], formula: *f47, view: channels-last}
    w: {shape: [1,1,2,2,2], data: 4 -2 4 5 -4 -3 -5 3, view: transposed}
  out: *o5
  expect: {shape: [1,1,2,22,15], digest: aeb5252731c58b46aaa74462413188dced2677915a593b8e2ef6505eac2024aa}
- id: conv/layers/n16-g9-c9to27-in8x7-k3x3-d2x2-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {dilations: [2,2], groups: 9}
  inputs:
    x: {shape: [16,9,8,7], formula: *f8, view: channels-last}
    w: {shape: [27,1,3,3], formula: *f9, view: channels-last}
  expect: {shape: [16,27,4,3], digest: "63089360e9522e1af5db5d1cd1882a5f8ea9d66033d7457874583d0c5dd0603a"}
- id: conv/layers/n3-g2-c6to8-in65x8-k3x3-d3x2-p3x2-w-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [3,2,3,2], dilations: [3,2], groups: 2}
  inputs:
    x: {shape: [3,6,65,8], formula: *f28}
    w: {shape: [8,3,3,3], formula: *f6, view: channels-last}
  out: *o8
  expect: {shape: [3,8,65,8], digest: "34b17bc4ba8f79dca934dde967c022d0f958af7e7bfc5cdba5f699ce02d11d2e"}
- id: conv/layers/c32to1-in7x7x7-k3x7x7-s2x2x2-d3x1x1-bias-w-stepped-y-channels-last
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [2,2,2], dilations: [3,1,1]}
  inputs:
    x: {shape: [1,32,7,7,7], formula: *f53}
    w: {shape: [1,32,3,7,7], formula: *f51, view: stepped}
    bias: *b16
  out: *o5
  expect: {shape: [1,1,1,1,1], data: "-14"}
- id: conv/layers/g48-c48to192-in21-k7-s7-p3-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [7], pads: [3,3], groups: 48}
  inputs:
    x: {shape: [1,48,21], formula: *f34, view: channels-last}
    w: {shape: [192,1,7], formula: *f47}
  out: *o5
  expect: {shape: [1,192,3], digest: "7fd119f6968f418f3510e58711c2251cdf8951d29a6dda327f5c6aa414407f16"}
- id: conv/layers/g2-c2to146-in66x3-k3x3-p0x1to0x2-bias-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [0,1,0,2], groups: 2}
  inputs:
    x: {shape: [1,2,66,3], formula: *f9, view: channels-last}
    w: {shape: [146,1,3,3], formula: *f10, view: channels-last}
    bias: {shape: [146], formula: *f16}
  out: *o11
  expect: {shape: [1,146,64,4], digest: "15da7d980e496eed33f0dd8dfc8b104e6bcc1f0f398149f6a2693821ef4b963f"}
- id: conv/layers/n3-g144-c144to144-in1x61-k3x3-s3x3-p1x1-bias-w-channel-slice
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 144}
  inputs:
    x: {shape: [3,144,1,61], formula: *f10}
    w: {shape: [144,1,3,3], formula: *f55, view: channel-slice}
    bias: {shape: [144], formula: *f25}
  expect: {shape: [3,144,1,21], digest: "1c3968dd03655f270889de29e5a0e6ce15a6dc645ea05a9db4c63b25c6fb80b2"}
- id: conv/layers/n8-g2-c2to2-in46x46-k1x1
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [8,2,46,46], formula: *f2}
    w: {shape: [2,1,1,1], data: 4 -6}
  expect: {shape: [8,2,46,46], digest: "7e607ca6d553b6681619a1ca7f9b27dcb05d11c3e841e16a044d588db4ddb148"}
- id: conv/layers/n3-g8-c8to64-in3x3x63-k3x3x3-s3x3x3-w-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [3,3,3], groups: 8}
  inputs:
    x: {shape: [3,8,3,3,63], formula: *f48}
    w: {shape: [64,1,3,3,3], formula: *f19, view: channels-last}
  out: *o11
  expect: {shape: [3,64,1,1,21], digest: f37239a6d219b423afce3846fa2288020a36ce1515aedbce31bd382db559fdc8}
- id: conv/layers/n8-c64to32-in1x39-k1x1-s2x1-p0x0to1x1-bias-w-channels-last-x-offset-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [0,0,1,1]}
  inputs:
    x: {shape: [8,64,1,39], formula: *f19, view: offset}
    w: {shape: [32,64,1,1], formula: *f20, view: channels-last}
    bias: {shape: [32], formula: *f32}
  out: *o5
  expect: {shape: [8,32,1,40], digest: "5d6b8e20a7f6044df63fc1a4c7f595c4112b11ce823789a73302d55ffcc2bf3e"}
- id: conv/layers/c3to47-in72x28-k7x7-s7x7-w-channel-slice-y-padded-rows
  clauses: *c3
  dtypes: [float32]
  attrs: *a49
  inputs:
    x: {shape: [1,3,72,28], formula: *f3}
    w: {shape: [47,3,7,7], formula: *f4, view: channel-slice}
  out: *o7
  expect: {shape: [1,47,10,4], digest: "32aa8dea491dcc72e036cb357cea511867a943d4eb1a7502ab7320502ac7a37c"}
- id: conv/layers/g16-c16to48-in2x20x20-k1x1x1-s1x1x4-bias-w-channels-last-x-padded-rows-y-offset
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [1,1,4], groups: 16}
  inputs:
    x: {shape: [1,16,2,20,20], formula: *f46, view: padded-rows}
    w: {shape: [48,1,1,1,1], formula: *f56, view: channels-last}
    bias: {shape: [48], formula: *f32}
  out: *o13
  expect: {shape: [1,48,2,20,5], digest: "34b2ac21eb464aee1c445b15155fc12ecee71b1e7e2cef5ea484fc60fe343f4d"}
- id: conv/layers/n17-c1to256-in22x22-k9x9-s4x1-d3x3-p1x1to2x2-w-stepped-x-stepped-y-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [4,1], pads: [1,1,2,2], dilations: [3,3]}
  inputs:
    x: {shape: [17,1,22,22], formula: *f48, view: stepped}
    w: {shape: [256,1,9,9], formula: *f19, view: stepped}
  out: *o2
  expect: {shape: [17,256,1,1], digest: a0c793418f8f3720203441b7813cf0716335442e40673fbc0b0a460559e63117}
- id: conv/layers/c3to192-in16x16-k3x3-p1x1-w-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [1,3,16,16], formula: *f20}
    w: {shape: [192,3,3,3], formula: *f21, view: channels-last}
  expect: {shape: [1,192,16,16], digest: "166044a26bca8489cb20fcc49cfe64c4b751c40f71cfdff3d62c35642e6bf5f0"}
- id: conv/layers/n9-c288to1-in2-k5-s2-p2-bias-w-channels-last-x-stepped-y-padded-rows
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2], pads: [2,2]}
  inputs:
    x: {shape: [9,288,2], formula: *f60, view: stepped}
    w: {shape: [1,288,5], formula: *f11, view: channels-last}
    bias: *b19
  out: *o3
  expect: {shape: [9,1,1], digest: a1e48b580525ce5af9695e59129ab777317a55676cf3bc6c631660671cb761a9}
- id: conv/layers/g16-c16to16-in37x63-k4x4-s2x2-p0x2to0x0-bias
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,2,0,0], groups: 16}
  inputs:
    x: {shape: [1,16,37,63], formula: *f5}
    w: {shape: [16,1,4,4], formula: *f17}
    bias: {shape: [16], formula: *f37}
  out: *o4
  expect: {shape: [1,16,17,31], digest: "135cc7089ae5401cca521219a42ed156784e3a4b3054e94c037f0961858c467c"}
- id: conv/layers/n3-g2-c88to58-in1x11x8-k1x1x4-s4x4x4-d2x2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [4,4,4], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [3,88,1,11,8], formula: *f39, view: channels-last}
    w: {shape: [58,44,1,1,4], formula: *f3, view: channels-last}
  out: *o5
  expect: {shape: [3,58,1,3,1], digest: "8ded67cb5cc679e9cd6ba95f2b9c0c4c8f01d938e688978a4664f2021a6c68ee"}
- id: conv/layers/n8-c1to32-in5x3x27-k4x1x4-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [8,1,5,3,27], formula: *f5, view: channels-last}
    w: {shape: [32,1,4,1,4], formula: *f17}
  out: *o12
  expect: {shape: [8,32,2,3,24], digest: "3f72fd8ff669e52a40a304865b4b202177700aeeed35ad1279547a7453048d81"}
- id: conv/layers/g129-c129to129-in2x8-k1x1-s2x2-w-transposed-y-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a1
  inputs:
    x: {shape: [1,129,2,8], formula: *f43}
    w: {shape: [129,1,1,1], formula: *f6, view: transposed}
  out: *o11
  expect: {shape: [1,129,1,4], digest: "5c3c7ebdf8d3151bd6c6d879549ad43c3d041eb777cbc52fb7d9ad472a52499b"}
- id: conv/layers/c1to1-in65x133-k1x1-s2x2-w-offset-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [1,1,65,133], formula: *f26}
    w: {shape: [1,1,1,1], formula: *f21, view: offset}
  expect: {shape: [1,1,33,67], digest: "9c0802fa370d75d50f63cca01f76bb0a2addc1cca1873ecaf631bde82a080d32"}
- id: conv/layers/g2-c2to6-in10x31x31-k1x5x1-s2x2x2-d4x4x4-p1x5x5-w-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [1,5,5,1,5,5], dilations: [4,4,4], groups: 2}
  inputs:
    x: {shape: [1,2,10,31,31], formula: *f10}
    w:
      shape: [6,1,1,5,1]
      data: |
        -5 -2 -1 -5 -4 -1 -2 -2 1 4 -1 -3 4 2 -1 -4 -1 -2 4 -3 5 -3 -3 -3 5 -4 3 1 -2 -5
      view: transposed
  expect: {shape: [1,6,6,13,21], digest: "25205a1fbc7b84f4032afebd05308aff79996d5c5155906466b7b48924e2492b"}
- id: conv/layers/g33-c33to132-in65x3-k5x5-s3x3-d2x1-p2x3to1x1-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [2,3,1,1], dilations: [2,1], groups: 33}
  inputs:
    x: {shape: [1,33,65,3], formula: *f7, view: channels-last}
    w: {shape: [132,1,5,5], formula: *f23, view: channels-last}
    bias: {shape: [132], formula: *f50}
  expect: {shape: [1,132,20,1], digest: "3b414022da6fa84a893a5bddaad3477d813d9016f0e306173720e7fbefe19d2d"}
- id: conv/layers/c32to45-in68x32-k1x1-s2x2-bias-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [1,32,68,32], formula: *f13, view: channels-last}
    w: {shape: [45,32,1,1], formula: *f6, view: channels-last}
    bias: {shape: [45], formula: *f16}
  expect: {shape: [1,45,34,16], digest: dcfdb7d897ab99b39035583d4496fe2d43d3e5acdfa69e9ced83825df8250eba}
- id: conv/layers/c129to4-in13x13-k1x1-s3x3-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [1,129,13,13], formula: *f38, view: channels-last}
    w: {shape: [4,129,1,1], formula: *f39}
  out: *o11
  expect: {shape: [1,4,5,5], digest: "6a9e4c5f6ce60ccaa19b0a6d2596d06115a934c83648c09a9d8b43339800a308"}
- id: conv/layers/g48-c48to48-in8x8-k3x3-s3x3-p1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,8,8], formula: *f21, view: channels-last}
    w: {shape: [48,1,3,3], formula: *f43, view: channels-last}
    bias: {shape: [48], formula: *f6}
  out: *o5
  expect: {shape: [1,48,3,3], digest: "1cc49320529240eea76f89498b9ae0cd21d3a5ea010373c75ad91d70fb7b2d75"}
- id: conv/layers/n3-g2-c128to128-in28-k1-bias-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: *a8
  inputs:
    x: {shape: [3,128,28], formula: *f26}
    w: {shape: [128,64,1], formula: *f21}
    bias: {shape: [128], formula: *f13}
  out: *o5
  expect: {shape: [3,128,28], digest: "4987358760eb88cbe3b8ef7ad10235772871dca3c8024e61b76f151a0d44e266"}
- id: conv/layers/c1to72-in65x125-k1x1-s4x4-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a3
  inputs:
    x: {shape: [1,1,65,125], formula: *f57, view: channels-last}
    w: {shape: [72,1,1,1], formula: *f44}
  out: *o4
  expect: {shape: [1,72,17,32], digest: "5f977a2a71403aff5bd47ec88568d410946153d558f67de94eb2b020f6525b92"}
- id: conv/layers/n3-c3to96-in64-k3-d2-p0to1-w-channels-last-x-transposed-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: &a85 {pads: [0,1], dilations: [2]}
  inputs:
    x: {shape: [3,3,64], formula: *f9, view: transposed}
    w: {shape: [96,3,3], formula: *f10, view: channels-last}
  out: *o3
  expect: {shape: [3,96,61], digest: "72c0453587e1756a5b32f351b48e70812daf89f288392d00c225cd95772239ac"}
- id: conv/layers/n16-c64to3-in2x2-k2x2-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [16,64,2,2], formula: *f38, view: channels-last}
    w: {shape: [3,64,2,2], formula: *f39, view: channels-last}
  out: *o8
  expect: {shape: [16,3,1,1], digest: ca0faff3eeee734706c3dd3b97900eb1caf58fdd09250da0fff4e6d819644def}
- id: conv/layers/n17-g2-c2to2-in66x8-k2x2-s2x2-bias-w-transposed-y-stepped
  clauses: *c7
  dtypes: [float32]
  attrs: *a14
  inputs:
    x: {shape: [17,2,66,8], formula: *f55}
    w: {shape: [2,1,2,2], data: -3 5 4 5 -1 -2 1 -3, view: transposed}
    bias: *b12
  out: *o6
  expect: {shape: [17,2,33,4], digest: "764c570deba9de4457bf1e83cc179a0f4c4bf5ad9b4c3c9085ce808526914286"}
- id: conv/layers/n16-g2-c2to2-in12x8-k5x5-w-transposed-y-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [16,2,12,8], formula: *f6}
    w: {shape: [2,1,5,5], formula: *f7, view: transposed}
  out: *o11
  expect: {shape: [16,2,8,4], digest: "9a048859bf93044df593e222c5f8f4f553a5aba92b04e5da691d9246c7ca4a6e"}
- id: conv/layers/n3-g2-c2to6-in4x320-k1x1-s3x3-d4x4-p4x6to5x6-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [4,6,5,6], dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [3,2,4,320], formula: *f6, view: channels-last}
    w: {shape: [6,1,1,1], formula: *f22, view: channels-last}
  out: *o5
  expect: {shape: [3,6,5,111], digest: "5cc24d474c3a55f01a0f4d39f444eca3bcb8b6cda39b85af08cfe70a3130e18a"}
- id: conv/layers/g9-c9to9-in11x44-k5x5-s2x2-p2x2-bias-w-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a20
  inputs:
    x: {shape: [1,9,11,44], formula: *f21}
    w: {shape: [9,1,5,5], formula: *f13, view: channels-last}
    bias: *b30
  expect: {shape: [1,9,6,22], digest: "27c75b883579057fead987bd2f336e06fa1e1b8e9fb2625c4672b01e35081b3a"}
- id: conv/layers/c15to70-in3x80-k3x3-bias
  clauses: *c14
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,15,3,80], formula: *f38}
    w: {shape: [70,15,3,3], formula: *f39}
    bias: {shape: [70], formula: *f16}
  expect: {shape: [1,70,1,78], digest: "6292bf7605edb92c0d10491dff45481d9d4124f278e629d3c433cedfc96888dc"}
- id: conv/layers/c3to69-in2x16x32-k2x2x2-p0x1x0-bias-w-stepped-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [0,1,0,0,1,0]}
  inputs:
    x: {shape: [1,3,2,16,32], formula: *f13, view: channels-last}
    w: {shape: [69,3,2,2,2], formula: *f6, view: stepped}
    bias: {shape: [69], formula: *f16}
  out: *o4
  expect: {shape: [1,69,1,17,31], digest: f58aae2674d9d26e1bb5432beb42a7532cd83195e38366a80d49a740e3fe5bed}
- id: conv/layers/n8-g48-c48to48-in1x5x5-k1x1x1-s2x2x2-bias-w-stepped-x-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2,2], groups: 48}
  inputs:
    x: {shape: [8,48,1,5,5], formula: *f63, view: channel-slice}
    w: {shape: [48,1,1,1,1], formula: *f64, view: stepped}
    bias: {shape: [48], formula: *f37}
  expect: {shape: [8,48,1,3,3], digest: a444301e46cd1cf6663b8d947788d8a1a7cc079748ef177fbc3a6422d92b65e9}
- id: conv/layers/c64to64-in1x13-k1x11-s2x4-p0x4to0x3-bias-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2,4], pads: [0,4,0,3]}
  inputs:
    x: {shape: [1,64,1,13], formula: *f11}
    w: {shape: [64,64,1,11], formula: *f12, view: channels-last}
    bias: {shape: [64], formula: *f32}
  expect: {shape: [1,64,1,3], digest: dd0c122a789bd720070d18b03d8486783ffb84c7a8a775dfc710afc5e4425a6a}
- id: conv/layers/c1to32-in4x69x4-k5x5x5-d1x2x1-p1x1x1to0x2x0-bias-w-transposed-y-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [1,1,1,0,2,0], dilations: [1,2,1]}
  inputs:
    x: {shape: [1,1,4,69,4], formula: *f31}
    w: {shape: [32,1,5,5,5], formula: *f59, view: transposed}
    bias: {shape: [32], formula: *f49}
  out: *o7
  expect: {shape: [1,32,1,64,1], digest: "0bf1f7b84f4886d912abd16dc24070777244d7fd4f396fdcd1811b99a254f6e1"}
- id: conv/layers/n17-g2-c2to2-in32x32-k3x3-s7x1
  clauses: *c16
  dtypes: [bfloat16]
  attrs: {strides: [7,1], groups: 2}
  inputs:
    x: {shape: [17,2,32,32], formula: *f47}
    w: {shape: [2,1,3,3], data: 4 -2 4 5 -4 -3 -5 3 -1 -3 2 2 -1 5 -4 -4 -4 1}
  expect: {shape: [17,2,5,30], digest: b8780e3dc2f39340f5231873dea92bceedc22192b20e22894934b2c6cb8d1767}
- id: conv/layers/n16-c4to192-in1x1-k5x5-p2x2-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [16,4,1,1], formula: *f19, view: channels-last}
    w: {shape: [192,4,5,5], formula: *f27, view: channels-last}
  out: *o11
  expect: {shape: [16,192,1,1], digest: "91e3462d6f673e5c59c0145aafa4cf9c62c0008bdd909a1de16613b8b93a5ea3"}
- id: conv/layers/n8-c29to4-in2x18-k3x3-p0x0to1x0-bias-w-offset-y-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a86 {pads: [0,0,1,0]}
  inputs:
    x: {shape: [8,29,2,18], formula: *f27}
    w: {shape: [4,29,3,3], formula: *f21, view: offset}
    bias: {shape: [4], formula: *f13}
  out: *o11
  expect: {shape: [8,4,1,16], digest: ad1f96acd3db230157736a70568ec06c4c30cc4703c28c84bc3db0527f3e55e8}
- id: conv/layers/n3-g129-c129to129-in8x3-k1x1-s4x2
  clauses: *c16
  dtypes: [bfloat16]
  attrs: {strides: [4,2], groups: 129}
  inputs:
    x: {shape: [3,129,8,3], formula: *f57}
    w: {shape: [129,1,1,1], formula: *f44}
  expect: {shape: [3,129,2,2], digest: "3a70f6b6ec5a31afff71a2cd06a69c4b118fa9e7c95ec4e50236b65c8e611999"}
- id: conv/layers/n8-g2-c24to2-in1x41-k3x8-s2x2-p1x3-bias-w-offset-x-stepped-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,3,1,3], groups: 2}
  inputs:
    x: {shape: [8,24,1,41], formula: *f21, view: stepped}
    w: {shape: [2,12,3,8], formula: *f28, view: offset}
    bias: {shape: [2], formula: *f6}
  expect: {shape: [8,2,1,20], digest: f8e6ab78587da1bf9f64579eb13f2671003dac455ca304ad240c90d6945f596c}
- id: conv/layers/g8-c72to544-in8-k3-p1-x-padded-rows-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [1,1], groups: 8}
  inputs:
    x: {shape: [1,72,8], formula: *f40, view: padded-rows}
    w: {shape: [544,9,3], formula: *f19}
  out: *o5
  expect: {shape: [1,544,8], digest: adcf7203b99c8be6048617e09c3e1b95c62b09b692c1f72b86f9c0000af9096b}
- id: conv/layers/n8-c23to72-in64-k2-s2-bias-w-channels-last-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a54
  inputs:
    x: {shape: [8,23,64], formula: *f19, view: stepped}
    w: {shape: [72,23,2], formula: *f20, view: channels-last}
    bias: {shape: [72], formula: *f32}
  out: *o8
  expect: {shape: [8,72,32], digest: "0d8fc0a3a4ba872440cf88a9593e6461cf5182bca12b3d936b588b18b658337a"}
- id: conv/layers/g144-c144to144-in3x3-k5x5-s2x1-p1x1to1x2-w-offset-x-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [1,1,1,2], groups: 144}
  inputs:
    x: {shape: [1,144,3,3], formula: *f13, view: offset}
    w: {shape: [144,1,5,5], formula: *f6, view: offset}
  expect: {shape: [1,144,1,2], digest: "8ea6837c37ca64b4bcf34ac9e1e5e068bca6ee2a88bd89ecd5b8c0b176500318"}
- id: conv/layers/c32to32-in8x32-k2x2-d3x4-p1x1to0x0-bias-w-padded-rows-x-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [1,1,0,0], dilations: [3,4]}
  inputs:
    x: {shape: [1,32,8,32], formula: *f31, view: stepped}
    w: {shape: [32,32,2,2], formula: *f59, view: padded-rows}
    bias: {shape: [32], formula: *f49}
  expect: {shape: [1,32,6,29], digest: "74c9734b2842ac9de928d8268132015dbac0da8110a6dac6edaf070d15d71105"}
- id: conv/layers/n24-c3to1-in14x14-k1x1-s4x4-bias-w-stepped-x-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [24,3,14,14], formula: *f22, view: channel-slice}
    w: {shape: [1,3,1,1], formula: *f23, view: stepped}
    bias: {shape: [1], formula: *f24}
  expect: {shape: [24,1,4,4], digest: "016ede6284eb6acbd11dd86ba3829afd39d364b3bf1acd8edd256b0cdac843c2"}
- id: conv/layers/n8-g4-c16to16-in1x1x58-k3x3x3-s3x3x3-p1x1x1-x-channel-slice
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    x: {shape: [8,16,1,1,58], formula: *f30, view: channel-slice}
    w: {shape: [16,4,3,3,3], formula: *f31}
  expect: {shape: [8,16,1,1,20], digest: "91262025e087c5fc68330d27c0750841732cc7f01077ee32d1f3500a54562d79"}
- id: conv/layers/n2-c8to4-in3x136-k7x7-s2x2-p3x3-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: *a69
  inputs:
    x: {shape: [2,8,3,136], formula: *f23}
    w: {shape: [4,8,7,7], formula: *f29}
    bias: {shape: [4], formula: *f42}
  out: *o4
  expect: {shape: [2,4,2,68], digest: "86997c256d9b331a7df3f2b6ff20c134c99b1f5a5fb94108b464f6aaa7a97cf4"}
- id: conv/layers/n16-c2to4-in16x16-k5x5-s3x1-d2x1-p0x2to1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [3,1], pads: [0,2,1,1], dilations: [2,1]}
  inputs:
    x: {shape: [16,2,16,16], formula: *f58, view: channels-last}
    w: {shape: [4,2,5,5], formula: *f23, view: channels-last}
    bias: {shape: [4], formula: *f24}
  out: *o5
  expect: {shape: [16,4,3,15], digest: "7313ff45f946632048f5b0a585c0762183c9667b8a835a8fad0b6793ca69e8b3"}
- id: conv/layers/g3-c192to3-in4x13-k7x7-s4x4-d1x3-p1x7to2x8-bias-w-padded-rows-x-transposed
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [1,7,2,8], dilations: [1,3], groups: 3}
  inputs:
    x: {shape: [1,192,4,13], formula: *f51, view: transposed}
    w: {shape: [3,64,7,7], formula: *f52, view: padded-rows}
    bias: *b17
  expect: {shape: [1,3,1,3], digest: "732e1d5c8154120239b36b996e791ed656e004eaebd6848e2c24e991cb0cdaae"}
- id: conv/layers/c265to1-in13-k3-s3-x-transposed-y-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: *a4
  inputs:
    x: {shape: [1,265,13], formula: *f11, view: transposed}
    w: {shape: [1,265,3], formula: *f12}
  out: *o1
  expect: {shape: [1,1,4], data: 25 -13 21 1}
- id: conv/layers/c32to64-in2x56-k1x9-s4x4-d2x2-p0x8-bias-w-offset
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [4,4], pads: [0,8,0,8], dilations: [2,2]}
  inputs:
    x: {shape: [1,32,2,56], formula: *f59}
    w: {shape: [64,32,1,9], formula: *f38, view: offset}
    bias: {shape: [64], formula: *f36}
  expect: {shape: [1,64,1,14], digest: bd58021d4606e8f605e692b35b6f0e995383d0fa9d762da9203cc400f13cea4c}
- id: conv/layers/c3to64-in7x64-k7x7-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [1,3,7,64], formula: *f59, view: channels-last}
    w: {shape: [64,3,7,7], formula: *f38, view: channels-last}
  out: *o8
  expect: {shape: [1,64,1,29], digest: e3b606c4e704918aee02260e33054dfab8e7079d5f7627443e1bf8e981e99cbd}
- id: conv/layers/n17-g33-c33to33-in3-k3-s4-d2-p4to0-w-channels-last-x-padded-rows-y-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4], pads: [4,0], dilations: [2], groups: 33}
  inputs:
    x: {shape: [17,33,3], formula: *f27, view: padded-rows}
    w: {shape: [33,1,3], formula: *f21, view: channels-last}
  out: *o13
  expect: {shape: [17,33,1], digest: "0ab914bbb185beee34f5e46d52f909477b2bc48492ef005a3cfa8c6b50b19815"}
- id: conv/layers/n3-c44to4-in8x3-k5x5-p2x2-bias-x-channel-slice
  clauses: *c2
  dtypes: [float32]
  attrs: *a10
  inputs:
    x: {shape: [3,44,8,3], formula: *f51, view: channel-slice}
    w: {shape: [4,44,5,5], formula: *f52}
    bias: *b23
  expect: {shape: [3,4,8,3], digest: "92725b384edaccda7d3dcc9a37a8fb1faead3b3a7d61e767f1e1f26f4177c1ed"}
- id: conv/layers/c1to3-in13x9x40-k5x5x5-d2x2x2-bias-x-offset-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a31
  inputs:
    x: {shape: [1,1,13,9,40], formula: *f62, view: offset}
    w: {shape: [3,1,5,5,5], formula: *f30}
    bias: *b8
  out: *o5
  expect: {shape: [1,3,5,1,32], digest: fb071df8a4d07fef7ec983c4c2c64d66639cf089353699195ddca304da175ab7}
- id: conv/layers/n3-g8-c64to32-in3x30-k3x3-s2x1-w-padded-rows-x-channel-slice-y-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: *a50
  inputs:
    x: {shape: [3,64,3,30], formula: *f19, view: channel-slice}
    w: {shape: [32,8,3,3], formula: *f20, view: padded-rows}
  out: *o11
  expect: {shape: [3,32,1,28], digest: f23e54ca1dd2f6ccd37094eec7632c533d0eae64d8cf62d9a13329240d0c6f8b}
- id: conv/layers/g48-c48to48-in1x137-k3x3-s7x1-p4x4to0x1-bias-w-channels-last-x-stepped-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [7,1], pads: [4,4,0,1], groups: 48}
  inputs:
    x: {shape: [1,48,1,137], formula: *f43, view: stepped}
    w: {shape: [48,1,3,3], formula: *f6, view: channels-last}
    bias: {shape: [48], formula: *f7}
  expect: {shape: [1,48,1,140], digest: "174cfc132dda0a90fef80f72307b8b8bf0d9cbbc918ee21c59da28fa6ef13a17"}
- id: conv/layers/c3to28-in5x29x29-k1x1x1-s2x2x2-bias-w-channels-last-x-stepped
  clauses: *c2
  dtypes: [float64]
  attrs: *a11
  inputs:
    x: {shape: [1,3,5,29,29], formula: *f5, view: stepped}
    w: {shape: [28,3,1,1,1], formula: *f17, view: channels-last}
    bias: {shape: [28], formula: *f37}
  expect: {shape: [1,28,3,15,15], digest: "9d2dc2a3b06555f6582606073e23b8e56c22c8ba38d94de7369f478c8b5e5285"}
- id: conv/layers/n8-c13to3-in6x61-k5x5-s2x2-w-channels-last-y-stepped-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [8,13,6,61], formula: *f27}
    w: {shape: [3,13,5,5], formula: *f21, view: channels-last}
  out: *o10
  expect: {shape: [8,3,1,29], digest: "6b14c0576b3e9954111b0ae08e3f48a4ff5310bff0b71501d2b4ee243d797e9a"}
- id: conv/layers/n3-g2-c4to4-in30x30-k3x3-p2x2-bias-w-padded-rows-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: &a87 {pads: [2,2,2,2], groups: 2}
  inputs:
    x: {shape: [3,4,30,30], formula: *f13, view: channels-last}
    w: {shape: [4,2,3,3], formula: *f6, view: padded-rows}
    bias: *b25
  expect: {shape: [3,4,32,32], digest: "738b4eebc33a809b77b938be99822966a113cae1971568b2583d1709b1e7fac9"}
- id: conv/layers/n2-c144to4-in66x3-k4x3-s3x3
  clauses: *c4
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [2,144,66,3], formula: *f60}
    w: {shape: [4,144,4,3], formula: *f11}
  out: *o4
  expect: {shape: [2,4,21,1], digest: "041844e4f676cc2af627c590c4bcc6b1b89adfe33fe2d94e18607e31df221241"}
- id: conv/layers/c80to44-in8x3-k3x3-s3x3-w-stepped-x-stepped-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [1,80,8,3], formula: *f54, view: stepped}
    w: {shape: [44,80,3,3], formula: *f14, view: stepped}
  out: *o5
  expect: {shape: [1,44,2,1], digest: "290703e5ca0ccdfb488d82ba753ed8f64b7569d256a77d80242d4fa75a4819d2"}
- id: conv/layers/g16-c16to32-in19x54-k1x1-s1x2-bias-x-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [1,2], groups: 16}
  inputs:
    x: {shape: [1,16,19,54], formula: *f56, view: stepped}
    w:
      shape: [32,1,1,1]
      data: |
        4 7 -1 -6 -8 -3 -1 7 -1 -5 8 8 6 -8 1 -8 -4 7 -9 1 9 -6 6 5 -1 -9 5 8 -3 -7 -8 6
    bias: {shape: [32], formula: *f49}
  expect: {shape: [1,32,19,27], digest: ce93f52824268932e66206bd971e1a9be2877623a8c33232ef0459a965b33bec}
- id: conv/layers/n5-c4to1-in5x64-k1x2-s1x2-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: &a88 {strides: [1,2]}
  inputs:
    x: {shape: [5,4,5,64], formula: *f43, view: channels-last}
    w: {shape: [1,4,1,2], formula: *f6}
    bias: {shape: [1], formula: *f7}
  out: *o4
  expect: {shape: [5,1,5,32], digest: "62c3851c9d026bcb8ce923e5c600114decb12c0067074291e98967989ebdeb21"}
- id: conv/layers/g132-c132to132-in9x5-k5x5-s2x2-w-channels-last-x-padded-rows-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2,2], groups: 132}
  inputs:
    x: {shape: [1,132,9,5], formula: *f23, view: padded-rows}
    w: {shape: [132,1,5,5], formula: *f29, view: channels-last}
  expect: {shape: [1,132,3,1], digest: "9bcd7221cc79341fbd29f9aa8a3fcc0425e4c268c4624cd5085012dfecaeb670"}
- id: conv/layers/c269to3-in5x33-k3x3-s4x4-d2x2-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a35
  inputs:
    x: {shape: [1,269,5,33], formula: *f54}
    w: {shape: [3,269,3,3], formula: *f14}
  out: *o5
  expect: {shape: [1,3,1,8], digest: "99943c5d83edfc710f36575815f746aca87d537ab8ca16f57cd3442a44127b8b"}
- id: conv/layers/n3-c16to3-in8x55-k7x7-s2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [3,16,8,55], formula: *f14, view: channels-last}
    w: {shape: [3,16,7,7], formula: *f15, view: channels-last}
  out: *o5
  expect: {shape: [3,3,1,25], digest: "3a3f56f4ecdf7141bd1e2a93825ada0eddb3a02100b270b24843d5df5e4a4da6"}
- id: conv/layers/c64to3-in25x25-k7x7-s4x4-d4x4-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [4,4], dilations: [4,4]}
  inputs:
    x: {shape: [1,64,25,25], formula: *f60}
    w: {shape: [3,64,7,7], formula: *f11}
  out: *o5
  expect: {shape: [1,3,1,1], data: -14 24 36}
- id: conv/layers/c133to69-in8x9-k3x3-s2x2
  clauses: *c4
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,133,8,9], formula: *f12}
    w: {shape: [69,133,3,3], formula: *f54}
  expect: {shape: [1,69,3,4], digest: "4512752193fa33713747d8065034ba3546e3c3851efffa8b4788502043c04bf5"}
- id: conv/layers/n16-g3-c9to3-in13x13-k5x1-s4x4-d2x6-p4x0-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [4,0,4,0], dilations: [2,6], groups: 3}
  inputs:
    x: {shape: [16,9,13,13], formula: *f34}
    w: {shape: [3,3,5,1], formula: *f47}
  out: *o5
  expect: {shape: [16,3,4,4], digest: "3846f31bbec36991ebd967b391f3932b7e3e763c3a258ad34c6c6bcdff17f078"}
- id: conv/layers/c128to32-in8x8-k3x3-s2x2-p1x1-w-stepped-x-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [1,128,8,8], formula: *f53, view: padded-rows}
    w: {shape: [32,128,3,3], formula: *f51, view: stepped}
  out: *o5
  expect: {shape: [1,32,4,4], digest: "1f115df3e6f9243733fa3ab3c2e418e78c13a59ee203b9287bfa136f47a36b62"}
- id: conv/layers/n9-c3to265-in1x1-k3x3-s3x2-p4x6to0x0-w-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [3,2], pads: [4,6,0,0]}
  inputs:
    x: {shape: [9,3,1,1], formula: *f22}
    w: {shape: [265,3,3,3], formula: *f23, view: channels-last}
  expect: {shape: [9,265,1,3], digest: f428c7bd8bd2aad854ceac1705281e591128e909e7a26a6c1c2b5bb26d73708f}
- id: conv/layers/g2-c8to128-in5x68-k3x3-d2x2-w-stepped-x-channel-slice
  clauses: *c1
  dtypes: [float32]
  attrs: &a89 {dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,8,5,68], formula: *f7, view: channel-slice}
    w: {shape: [128,4,3,3], formula: *f23, view: stepped}
  expect: {shape: [1,128,1,64], digest: fcda0505eb14838456ec983ebc2c5cb4b1aaadb02f367f13bbc825afa5ebb906}
- id: conv/layers/g5-c100to15-in136-k5-p0to1-w-channels-last-x-offset-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [0,1], groups: 5}
  inputs:
    x: {shape: [1,100,136], formula: *f59, view: offset}
    w: {shape: [15,20,5], formula: *f38, view: channels-last}
  out: *o10
  expect: {shape: [1,15,133], digest: "5250f47edb4572cd0b5873f2f764fcda30906105f0dd94f9fd6ade06e57f7f8e"}
- id: conv/layers/g9-c9to9-in1x33x16-k3x3x3-p1x1x1-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [1,1,1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,1,33,16], formula: *f13, view: channels-last}
    w: {shape: [9,1,3,3,3], formula: *f6}
  expect: {shape: [1,9,1,33,16], digest: ddc94d914181afbcd54e1bba1c4e61410d3a6ddd2f1153a6f4506a031183c54e}
- id: conv/layers/g8-c168to768-in1x1x1-k1x1x1-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a56
  inputs:
    x: {shape: [1,168,1,1,1], formula: *f26, view: channels-last}
    w: {shape: [768,21,1,1,1], formula: *f21, view: channels-last}
  out: *o8
  expect: {shape: [1,768,1,1,1], digest: fc19b1305eda85f0f20078c7163d3083c360277676f2a86b6b7d4d2b3b9f438e}
- id: conv/layers/c20to16-in10x112-k1x1-s2x2-d3x3-p3x0to4x1-w-channels-last-x-offset-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [3,0,4,1], dilations: [3,3]}
  inputs:
    x: {shape: [1,20,10,112], formula: *f21, view: offset}
    w: {shape: [16,20,1,1], formula: *f43, view: channels-last}
  out: *o8
  expect: {shape: [1,16,9,57], digest: "7c790dcc6b5d53ece1ebbbe9de95c83e685b88089fe2a81a966aed7371385125"}
- id: conv/layers/n2-c45to29-in14x28-k1x1-d6x6-p1x2to2x2-bias-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [1,2,2,2], dilations: [6,6]}
  inputs:
    x: {shape: [2,45,14,28], formula: *f20}
    w: {shape: [29,45,1,1], formula: *f21, view: channels-last}
    bias: {shape: [29], formula: *f49}
  expect: {shape: [2,29,17,32], digest: "259b9a726b87208172bd3877e265922371a273aaa96a3a760b436cbd1319496f"}
- id: conv/layers/n2-c1to263-in11x31-k6x6-d2x2-w-stepped-y-stepped-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a5
  inputs:
    x: {shape: [2,1,11,31], formula: *f23}
    w: {shape: [263,1,6,6], formula: *f29, view: stepped}
  out: *o10
  expect: {shape: [2,263,1,21], digest: "1be54d41390f3c7d9816c88ea32894a39f2da65ee50d9c76b4adf027a9d32fc5"}
- id: conv/layers/g2-c16to136-in1x4x4-k3x3x3-s2x2x2-p1x1x1to3x1x3-bias-w-stepped-y-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,1,1,3,1,3], groups: 2}
  inputs:
    x: {shape: [1,16,1,4,4], formula: *f28}
    w: {shape: [136,8,3,3,3], formula: *f6, view: stepped}
    bias: {shape: [136], formula: *f7}
  out: *o12
  expect: {shape: [1,136,2,2,3], digest: "83c6873f517fd3873e95c79d8a03bfa2086acc70076f074ea61d94686beedfc3"}
- id: conv/layers/n8-c75to4-in65x1-k1x1-s4x1-p0x1-bias-y-channel-slice-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [4,1], pads: [0,1,0,1]}
  inputs:
    x: {shape: [8,75,65,1], formula: *f43}
    w: {shape: [4,75,1,1], formula: *f6}
    bias: {shape: [4], formula: *f7}
  out: *o11
  expect: {shape: [8,4,17,3], digest: "7518298f4129d6d339faa2778f6b5b455149e068090f7fea33cb53d69882b465"}
- id: conv/layers/c21to1-in1x1x29-k5x5x5-s2x1x2-d2x2x2-p4x4x4-x-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,1,2], pads: [4,4,4,4,4,4], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,21,1,1,29], formula: *f60, view: channels-last}
    w: {shape: [1,21,5,5,5], formula: *f11}
  expect: {shape: [1,1,1,1,15], digest: "4cefc475bb4d02d700ccc5139ec9bf40d4afb31e4adc991fae297bb9a7765524"}
- id: conv/layers/g32-c32to32-in1x272-k1x2-d4x4-w-stepped-x-stepped-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {dilations: [4,4], groups: 32}
  inputs:
    x: {shape: [1,32,1,272], formula: *f28, view: stepped}
    w: {shape: [32,1,1,2], formula: *f6, view: stepped}
  out: *o6
  expect: {shape: [1,32,1,268], digest: "169611ccce7ecd7310197d3dcff8318573e14dc4defdf3260f764cafdfe7adab"}
- id: conv/layers/c4to48-in3x28x28-k2x2x2-s2x2x2-w-channels-last-x-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: *a11
  inputs:
    x: {shape: [1,4,3,28,28], formula: *f48, view: stepped}
    w: {shape: [48,4,2,2,2], formula: *f19, view: channels-last}
  expect: {shape: [1,48,1,14,14], digest: eff8888e1bea8ff156ea3e2d1eb0931518a942d12e426f7759fe097373be84b6}
- id: conv/layers/n3-c3to3-in33x117-k3x3-s3x3-p2x2to4x1-bias-w-stepped-x-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [2,2,4,1]}
  inputs:
    x: {shape: [3,3,33,117], formula: *f21, view: padded-rows}
    w: {shape: [3,3,3,3], formula: *f13, view: stepped}
    bias: *b22
  expect: {shape: [3,3,13,40], digest: "5ae3128cd964d91c8e01a34273b57b22df9baaaa45b109a543cd722cbb7c264e"}
- id: conv/layers/g3-c231to3-in8x8-k3x3-d6x6-p6x6-w-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: {pads: [6,6,6,6], dilations: [6,6], groups: 3}
  inputs:
    x: {shape: [1,231,8,8], formula: *f14}
    w: {shape: [3,77,3,3], formula: *f15, view: channels-last}
  expect: {shape: [1,3,8,8], digest: f0dca419aa71b4716a4029081112c2e976ad515fdf67218e71c6283a0b5d7e67}
- id: conv/layers/n16-c47to32-in23-k1-p4to1-w-transposed-x-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {pads: [4,1]}
  inputs:
    x: {shape: [16,47,23], formula: *f19, view: channels-last}
    w: {shape: [32,47,1], formula: *f26, view: transposed}
  expect: {shape: [16,32,28], digest: d8d3d0e45a3906d89a0bb6df979df7f03096c8e9e4de50d8b49558dd3a771af8}
- id: conv/layers/n3-g2-c2to2-in173x5-k3x3
  clauses: *c16
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [3,2,173,5], formula: *f33}
    w: *w1
  expect: {shape: [3,2,171,3], digest: bb3fa269f254aa2998c0f1bd1c10dd246a1e5bd56dca3814c9d2c824d75222dc}
- id: conv/layers/c29to29-in128-k5-d6-p12-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [12,12], dilations: [6]}
  inputs:
    x: {shape: [1,29,128], formula: *f3}
    w: {shape: [29,29,5], formula: *f4}
  out: *o8
  expect: {shape: [1,29,128], digest: "33cc9eb425bb07dc85e5ad4f7035259e64770934a8824cc02f3de7172026544d"}
- id: conv/layers/n3-c16to4-in4x141-k4x4-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [3,16,4,141], formula: *f59, view: channels-last}
    w: {shape: [4,16,4,4], formula: *f38}
  out: *o8
  expect: {shape: [3,4,1,138], digest: "45969c83276d4ab6955286f2564d39b4071b22d2001aac89b12ecaa6fa79a67a"}
- id: conv/layers/n16-c1to4-in1x65x11-k7x1x1-p3x0x0
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {pads: [3,0,0,3,0,0]}
  inputs:
    x: {shape: [16,1,1,65,11], formula: *f47}
    w: {shape: [4,1,7,1,1], data: 4 -2 4 5 -4 -3 -5 3 -1 -3 2 2 -1 5 -4 -4 -4 1 -3 3 3 3 -3 -4 -1 4 1 -5}
  out: *o4
  expect: {shape: [16,4,1,65,11], digest: "06b1ace6bf6053207fbba043cff84a000b4fb2030ddde1a921c6a93790c58c0b"}
- id: conv/layers/n3-g16-c16to16-in1x8x32-k2x2x2-d2x3x3-p1x1x1-bias-x-padded-rows
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [1,1,1,1,1,1], dilations: [2,3,3], groups: 16}
  inputs:
    x: {shape: [3,16,1,8,32], formula: *f10, view: padded-rows}
    w: {shape: [16,1,2,2,2], formula: *f55}
    bias: {shape: [16], formula: *f25}
  expect: {shape: [3,16,1,7,31], digest: "7c33b4a2be40dee344d995f4767d8423145118d77a0493cdfab6b77668ffd24b"}
- id: conv/layers/c29to3-in5x2x48-k3x3x3-d2x1x3-p1x0x1to1x1x2-bias-x-channel-slice
  clauses: *c2
  dtypes: [float64]
  attrs: {pads: [1,0,1,1,1,2], dilations: [2,1,3]}
  inputs:
    x: {shape: [1,29,5,2,48], formula: *f51, view: channel-slice}
    w: {shape: [3,29,3,3,3], formula: *f52}
    bias: *b17
  expect: {shape: [1,3,3,1,45], digest: e07c0b0f708af91fe96b5f206f775e002905033731c2baeb6c46b6892c2495ec}
- id: conv/layers/c3to44-in13x13x6-k3x3x3-s2x2x2-d3x3x3-p3x3x3-bias-w-transposed-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [3,3,3,3,3,3], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,3,13,13,6], formula: *f48, view: channels-last}
    w: {shape: [44,3,3,3,3], formula: *f19, view: transposed}
    bias: {shape: [44], formula: *f35}
  out: *o4
  expect: {shape: [1,44,7,7,3], digest: "36790e240c9c95c6053e4d07c52ac7e375d7b58b9a8f3b6a7b6787ae93425053"}
- id: conv/layers/n8-c28to1-in1x8x2-k5x5x5-s2x2x2-p2x1x2to2x2x2-x-offset
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [2,1,2,2,2,2]}
  inputs:
    x: {shape: [8,28,1,8,2], formula: *f11, view: offset}
    w: {shape: [1,28,5,5,5], formula: *f12}
  expect: {shape: [8,1,1,4,1], digest: ecb7ac679d924a88fb39fa99df0bc59f56ece6345115e17465df130fc3a902bd}
- id: conv/layers/n8-g2-c2to16-in33x28-k3x3-s2x2-d3x4-p3x4-w-channel-slice-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [3,4,3,4], dilations: [3,4], groups: 2}
  inputs:
    x: {shape: [8,2,33,28], formula: *f10, view: channel-slice}
    w: {shape: [16,1,3,3], formula: *f55, view: channel-slice}
  out: *o8
  expect: {shape: [8,16,17,14], digest: "31fb04057ec1e6c057158ae627b793416fb809a411407f8eeebdfa2448d6a2e1"}
- id: conv/layers/g4-c256to12-in73-k5-s5-bias-x-stepped-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [5], groups: 4}
  inputs:
    x: {shape: [1,256,73], formula: *f19, view: stepped}
    w: {shape: [12,64,5], formula: *f27}
    bias: {shape: [12], formula: *f21}
  expect: {shape: [1,12,14], digest: "90ec63907144d7a33211eb3f07db4f37be4acc034b61322006aae4741d3f68f0"}
- id: conv/layers/n16-g2-c2to2-in65x3-k7x7-s2x2-p2x2-bias-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: *a53
  inputs:
    x: {shape: [16,2,65,3], formula: *f13}
    w: {shape: [2,1,7,7], formula: *f6}
    bias: {shape: [2], data: 12 -24}
  out: *o10
  expect: {shape: [16,2,32,1], digest: "167d28646626f204afd2936a73db1769d8a2c83069fe13f202279c76c384c019"}
- id: conv/layers/c12to160-in10-k4-s2-p0to1-w-channels-last-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2], pads: [0,1]}
  inputs:
    x: {shape: [1,12,10], formula: *f19}
    w: {shape: [160,12,4], formula: *f20, view: channels-last}
  out: *o13
  expect: {shape: [1,160,4], digest: "79dc632042c91f80d64ba5563d3ccea3df176a550a1149a4a8f8eda303ec8a64"}
- id: conv/layers/n3-c1to4-in34x63-k7x7-s2x2-p2x2to3x3-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a29
  inputs:
    x: {shape: [3,1,34,63], formula: *f19, view: channels-last}
    w: {shape: [4,1,7,7], formula: *f27}
  out: *o4
  expect: {shape: [3,4,17,31], digest: e204954a402dc7762c431b7897fff1948efac0939d116e5eec56aeb4029b057a}
- id: conv/layers/g2-c8to64-in65x32-k1x7-s2x2-d2x2-p0x6to0x5-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,6,0,5], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,8,65,32], formula: *f23}
    w: {shape: [64,4,1,7], formula: *f41}
  expect: {shape: [1,64,33,16], digest: bbc5f52e16e0467ae8b5da3dedc9e9c8c5ade5bf7e301b34a07c0468ffac5ccf}
- id: conv/layers/c64to4-in5x31-k5x5-w-transposed-x-stepped
  clauses: *c3
  dtypes: [float64]
  inputs:
    x: {shape: [1,64,5,31], formula: *f15, view: stepped}
    w: {shape: [4,64,5,5], formula: *f53, view: transposed}
  expect: {shape: [1,4,1,27], digest: "2fea6ef20cb7bf07b6a3d6b373b2e43ca8c8002a289f4f792f8993aa088e6740"}
- id: conv/layers/g3-c960to3-in2x16-k1x9-s2x2-y-padded-rows
  clauses: *c1
  dtypes: [float64]
  attrs: *a34
  inputs:
    x: {shape: [1,960,2,16], formula: *f14}
    w: {shape: [3,320,1,9], formula: *f15}
  out: *o3
  expect: {shape: [1,3,1,4], digest: "5e0e7c6258a5d65a21fc3d789ef162084ba7a5dddc5103faed0ff0530adb94e3"}
- id: conv/layers/c3to64-in5x5-k5x5-s2x2-p2x2-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a33
  inputs:
    x: {shape: [1,3,5,5], formula: *f40}
    w: {shape: [64,3,5,5], formula: *f19}
  out: *o8
  expect: {shape: [1,64,3,3], digest: "3439f61f6a50245cd1a46e832294931bedad6cf50eaa5f19b93e3716b7b89e9e"}
- id: conv/layers/n3-c12to1-in14x47-k3x3-x-offset-wide
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [3,12,14,47], formula: *f23, view: offset}
    w: {shape: [1,12,3,3], formula: *f41}
  expect: {shape: [3,1,12,45], digest: "7346984962cd77bdf591426a0030abb9032d040dfbc55fe98e9739f119b14830"}
- id: conv/layers/n2-c64to32-in33x3-k3x3-s2x2-p0x0to1x1-bias
  clauses: *c14
  dtypes: [float64]
  attrs: *a27
  inputs:
    x: {shape: [2,64,33,3], formula: *f15}
    w: {shape: [32,64,3,3], formula: *f53}
    bias: {shape: [32], formula: *f25}
  expect: {shape: [2,32,16,1], digest: "9204d060bc0374794d33e7fb773bd8574993bd0b767b1d279935df93e19d55b3"}
- id: conv/layers/c4to69-in1x1015-k1x5-s1x5
  clauses: *c4
  dtypes: [bfloat16]
  attrs: {strides: [1,5]}
  inputs:
    x: {shape: [1,4,1,1015], formula: *f48}
    w: {shape: [69,4,1,5], formula: *f19}
  expect: {shape: [1,69,1,203], digest: "7dd9b83f816a30e4a5daa47b23544530defbfd65553bbed4a02394a12af13ba0"}
- id: conv/layers/g16-c16to64-in50x50-k2x2-s4x1-d2x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [4,1], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,50,50], formula: *f19, view: channels-last}
    w: {shape: [64,1,2,2], formula: *f27, view: channels-last}
  out: *o5
  expect: {shape: [1,64,12,48], digest: "9c8d55fca891ef86e4b43583f7c9e6d6bda61f5659a693feaeaa71420ab0a905"}
- id: conv/layers/c8to12-in52x52-k3x3-s2x2-p1x1-w-padded-rows-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a2
  inputs:
    x: {shape: [1,8,52,52], formula: *f58}
    w: {shape: [12,8,3,3], formula: *f23, view: padded-rows}
  expect: {shape: [1,12,26,26], digest: b51b2d5b7f9f77e47c4b5e784abd189f32ba33b52ef341236d8c1eb899a49d08}
- id: conv/layers/n17-c13to44-in2x60-k1x1-s3x3-w-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    x: {shape: [17,13,2,60], formula: *f33}
    w: {shape: [44,13,1,1], formula: *f34, view: channels-last}
  out: *o4
  expect: {shape: [17,44,1,20], digest: f6c7c10f99a5092c3e3ca43469361b6777c517ded0453aaf9dd9b535438c19ce}
- id: conv/layers/g33-c33to33-in32x32-k1x1-s2x2-bias
  clauses: *c5
  dtypes: [float16]
  attrs: *a52
  inputs:
    x: {shape: [1,33,32,32], formula: *f2}
    w: {shape: [33,1,1,1], formula: *f63}
    bias: {shape: [33], formula: *f50}
  out: *o4
  expect: {shape: [1,33,16,16], digest: d14fc1525ec09bcf3feaf3434d877829b05b1a6423a8513d34be07c42f536c37}
- id: conv/layers/n3-c16to3-in5x5x15-k3x3x3-s4x4x4-d2x2x2-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4,4,4], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,16,5,5,15], formula: *f22}
    w: {shape: [3,16,3,3,3], formula: *f23, view: channels-last}
    bias: {shape: [3], formula: *f24}
  out: *o4
  expect: {shape: [3,3,1,1,3], digest: cf7a28bc2e2a3b1f3302c3fd83bad8efdcec46045b8c0cdcc6ac3585ba4615b0}
- id: conv/layers/c135to1-in1x69-k3x3-s4x2-p1x1-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [4,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,135,1,69], formula: *f60, view: channel-slice}
    w: {shape: [1,135,3,3], formula: *f11, view: channels-last}
  out: *o5
  expect: {shape: [1,1,1,35], digest: "4cdc9a4d37368a5c1441fe276f4149d972294a0c58e63704858c84ef154fd68a"}
- id: conv/layers/c1to128-in14x14-k7x7-x-stepped
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,14,14], formula: *f13, view: stepped}
    w: {shape: [128,1,7,7], formula: *f6}
  out: *o4
  expect: {shape: [1,128,8,8], digest: d65954f9fdbcae6ba5080de434d15de71bb88c284e06c4dc6752acb7588871d5}
- id: conv/layers/c3to128-in1x2x4-k3x3x3-s2x1x1-p4x4x4to0x0x2-bias-w-padded-rows-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,1,1], pads: [4,4,4,0,0,2]}
  inputs:
    x: {shape: [1,3,1,2,4], formula: *f58}
    w: {shape: [128,3,3,3,3], formula: *f23, view: padded-rows}
    bias: {shape: [128], formula: *f24}
  out: *o5
  expect: {shape: [1,128,2,4,8], digest: "48ad37758a646b49cb23ba9b7373519fc710e21dda62cf6212765225110e2a5c"}
- id: conv/layers/g131-c131to262-in8x4-k1x1-p0x0to2x4-x-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [0,0,2,4], groups: 131}
  inputs:
    x: {shape: [1,131,8,4], formula: *f46, view: offset}
    w: {shape: [262,1,1,1], formula: *f56}
  expect: {shape: [1,262,10,8], digest: d28c42c6bee95875ba7749c7b071302a8271ddd34ff98d2bb412fe9fa27b2af0}
- id: conv/layers/n16-c1to64-in1x5x5-k8x1x8-s3x3x3-d2x2x2-p7x0x7-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [7,0,7,7,0,7], dilations: [2,2,2]}
  inputs:
    x: {shape: [16,1,1,5,5], formula: *f7, view: channels-last}
    w: {shape: [64,1,8,1,8], formula: *f23, view: channels-last}
  out: *o5
  expect: {shape: [16,64,1,2,2], digest: c35020473aed1b4642cd726cad727b63fff2824ad68cedd7ffb73c7cbd890479}
- id: conv/layers/g33-c33to33-in68x8-k3x3-s2x2-p0x0to1x1-x-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 33}
  inputs:
    x: {shape: [1,33,68,8], formula: *f34, view: transposed}
    w: {shape: [33,1,3,3], formula: *f47}
  out: *o4
  expect: {shape: [1,33,34,4], digest: d18167013b88fd75f9c234af72e335a0c478a8a6a751fac0775ff9699aabab7a}
- id: conv/layers/g8-c32to1080-in1x21-k2x2-s2x1-d2x2-p1x1to2x3-bias-x-stepped-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [1,1,2,3], dilations: [2,2], groups: 8}
  inputs:
    x: {shape: [1,32,1,21], formula: *f27, view: stepped}
    w: {shape: [1080,4,2,2], formula: *f21}
    bias: {shape: [1080], formula: *f13}
  out: *o5
  expect: {shape: [1,1080,1,23], digest: "011a62e07699fb5403348e0adbbe58283b42a3c18c00df72c1c11dc88c86fd94"}
- id: conv/layers/n3-c11to36-in16x16-k1x1-bias-w-stepped-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3,11,16,16], formula: *f47, view: channels-last}
    w: {shape: [36,11,1,1], formula: *f8, view: stepped}
    bias: {shape: [36], formula: *f49}
  expect: {shape: [3,36,16,16], digest: "94472625b65eb486d02c066b9cd627f0c9bd99d43ac73fde46be99e3f14ff3f5"}
- id: conv/layers/g2-c2to2-in56x267-k4x4-s4x4-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: *a28
  inputs:
    x: {shape: [1,2,56,267], formula: *f55}
    w:
      shape: [2,1,4,4]
      data: |
        -3 5 4 5 -1 -2 1 -3 3 -5 -4 -2 1 4 -4 -1 2 -3 2 -4 2 -4 -1 1 -1 5 1 -1 5 4 -1 -3
  out: *o5
  expect: {shape: [1,2,14,66], digest: "79cd3feeb03d8440fa6fe671660eb36769dbefbd2c02b40d064265f0647e3a1e"}
- id: conv/layers/c32to1-in13x64-k3x3-p1x1-x-stepped-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [1,32,13,64], formula: *f23, view: stepped}
    w: {shape: [1,32,3,3], formula: *f41}
  expect: {shape: [1,1,13,64], digest: c0fde192bca764147450c52c89865d58b7dd3e6150adc5050f635b25998c3038}
- id: conv/layers/g32-c2048to128-in1x7-k1x1-s1x2-x-channel-slice-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [1,2], groups: 32}
  inputs:
    x: {shape: [1,2048,1,7], formula: *f40, view: channel-slice}
    w: {shape: [128,64,1,1], formula: *f19}
  out: *o5
  expect: {shape: [1,128,1,4], digest: f2bbd83349015c95edb56f0f71d98285598b8ecaf68a8c0f208adadbde14d881}
- id: conv/layers/n3-c4to261-in30-k3-s2-d2-p1to2-w-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: *a60
  inputs:
    x: {shape: [3,4,30], formula: *f34}
    w: {shape: [261,4,3], formula: *f47, view: channel-slice}
  out: *o4
  expect: {shape: [3,261,15], digest: d5e1d442ecff9ad364263e86dcb9a45784dcf8bab190c2f1d6a04470edb60df7}
- id: conv/layers/n17-g16-c16to16-in13-k1-w-padded-rows-x-channel-slice-y-padded-rows-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a36
  inputs:
    x: {shape: [17,16,13], formula: *f21, view: channel-slice}
    w: {shape: [16,1,1], formula: *f28, view: padded-rows}
  out: *o3
  expect: {shape: [17,16,13], digest: "79b7881c2546ae122644dc80d186cbf792bab9691cfb95e3f5f75d8294d19b59"}
- id: conv/layers/c96to21-in8x32-k2x2-s2x2-bias-w-channel-slice-x-stepped-y-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [1,96,8,32], formula: *f54, view: stepped}
    w: {shape: [21,96,2,2], formula: *f14, view: channel-slice}
    bias: {shape: [21], formula: *f36}
  out: *o11
  expect: {shape: [1,21,4,16], digest: b10fd7ef8b6a847d8851fd0a00661fc1ab80be4c86fba48a430ac86c75bc82e6}
- id: conv/layers/g2-c32to128-in1x1x64-k1x1x4-s2x2x2-d2x2x2-p0x0x3-bias-w-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [0,0,3,0,0,3], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,32,1,1,64], formula: *f23}
    w: {shape: [128,16,1,1,4], formula: *f41, view: channels-last}
    bias: {shape: [128], formula: *f42}
  out: *o5
  expect: {shape: [1,128,1,1,32], digest: c72c85238d058668a148bf5223fd7be067b09dcbbe3cd141fe90401f65025452}
- id: conv/layers/n2-c32to16-in8x8-k7x7-s2x2-p1x3to1x1-bias-w-stepped-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,3,1,1]}
  inputs:
    x: {shape: [2,32,8,8], formula: *f15, view: channels-last}
    w: {shape: [16,32,7,7], formula: *f53, view: stepped}
    bias: {shape: [16], data: -6 -12 28 30 -22 18 -20 -26 6 -30 -28 -24 -20 8 -8 -2}
  out: *o1
  expect: {shape: [2,16,2,3], digest: "9d3f002a443c3c8f09c56cd6375100e1032919d1dab11b41b2b389d717d8ea39"}
- id: conv/layers/c44to19-in66x2-k3x3-s2x2-p0x0to1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: *a27
  inputs:
    x: {shape: [1,44,66,2], formula: *f14, view: channels-last}
    w: {shape: [19,44,3,3], formula: *f15, view: channels-last}
  out: *o8
  expect: {shape: [1,19,33,1], digest: "2ea83893a278f1ac828b249b4584428cd7d0a38ec64eaa9057f0d6a581e0d279"}
- id: conv/layers/g16-c16to16-in128x7-k5x5-s3x3-p2x2-w-offset-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [2,2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,128,7], formula: *f18}
    w: {shape: [16,1,5,5], formula: *f19, view: offset}
  out: *o10
  expect: {shape: [1,16,43,3], digest: bf9af3ac85381b07f333c5ad455778c0b1e3e9594149f319a3bcc951eac5913f}
- id: conv/layers/n3-c64to257-in1x3-k1x1-p2x1to0x0-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [2,1,0,0]}
  inputs:
    x: {shape: [3,64,1,3], formula: *f19, view: channels-last}
    w: {shape: [257,64,1,1], formula: *f20}
  out: *o11
  expect: {shape: [3,257,3,4], digest: "10d659c572862ef5a0b7a78d1a9b5e073bee1d9ce49723de1699dc347e98af25"}
- id: conv/layers/n3-g40-c40to40-in1x60-k1x1-s2x2-bias-w-offset-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2], groups: 40}
  inputs:
    x: {shape: [3,40,1,60], formula: *f21}
    w: {shape: [40,1,1,1], formula: *f28, view: offset}
    bias: {shape: [40], formula: *f6}
  expect: {shape: [3,40,1,30], digest: ff84c5788bf5f341e564a1ad4fef4000cc439d73a052f573672b324474ce3a8e}
- id: conv/layers/c45to47-in1x128-k2x2-s2x2-p3x0to0x0-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,0,0,0]}
  inputs:
    x: {shape: [1,45,1,128], formula: *f27}
    w: {shape: [47,45,2,2], formula: *f21}
    bias: {shape: [47], formula: *f13}
  expect: {shape: [1,47,2,64], digest: "820ba5f09c9d2569c03d206ef5aba9b279c5b4c8b4da502cf5a1c3b9a0303869"}
- id: conv/layers/c32to64-in1x64-k3x3-p1x1-bias-w-offset-x-stepped-y-offset
  clauses: *c2
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [1,32,1,64], formula: *f59, view: stepped}
    w: {shape: [64,32,3,3], formula: *f38, view: offset}
    bias: {shape: [64], formula: *f36}
  out: *o2
  expect: {shape: [1,64,1,64], digest: "37138500855b1d25e3ccbf4dd6bff8ee4185c0c5fcb4c91e374cdfffd18ba920"}
- id: conv/layers/c1to64-in1x51x51-k1x1x9-s2x2x2-p0x0x4to0x0x3-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [2,2,2], pads: [0,0,4,0,0,3]}
  inputs:
    x: {shape: [1,1,1,51,51], formula: *f5}
    w: {shape: [64,1,1,1,9], formula: *f17}
  out: *o5
  expect: {shape: [1,64,1,26,25], digest: a6b1ff0b9e400091b9ef228fba3b406478ce6f7c6cf8d27e561eab27a539afe1}
- id: conv/layers/n16-c3to45-in60-k1-s4-bias-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a41
  inputs:
    x: {shape: [16,3,60], formula: *f47}
    w: {shape: [45,3,1], formula: *f8}
    bias: {shape: [45], formula: *f49}
  out: *o8
  expect: {shape: [16,45,15], digest: "5080d95b22d1125810e64751551a243c2ade036327ca9fd0b8d35dcd17bd0114"}
- id: conv/layers/g2-c16to128-in3x3x47-k2x2x2-d2x2x2-x-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: *a65
  inputs:
    x: {shape: [1,16,3,3,47], formula: *f13, view: channels-last}
    w: {shape: [128,8,2,2,2], formula: *f6}
  out: *o4
  expect: {shape: [1,128,1,1,45], digest: "584b532453ec6c86ce347cc19891095386e1dc7bb7c77d925534b26aac1df428"}
- id: conv/layers/n2-g3-c117to87-in2x64-k1x1-s1x2-x-padded-rows-wide
  clauses: *c8
  dtypes: [float32]
  attrs: &a90 {strides: [1,2], groups: 3}
  inputs:
    x: {shape: [2,117,2,64], formula: *f21, view: padded-rows}
    w: {shape: [87,39,1,1], formula: *f28}
  out: *o4
  expect: {shape: [2,87,2,32], digest: "2beb7e1ee7f94f318287798887df3d96a3b03438869bfe31149f726fe59c0c5b"}
- id: conv/layers/n16-g2-c2to540-in2-k4-s2-d2-p3-bias-y-transposed-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2], pads: [3,3], dilations: [2], groups: 2}
  inputs:
    x: {shape: [16,2,2], formula: *f28}
    w: {shape: [540,1,4], formula: *f6}
    bias: {shape: [540], formula: *f7}
  out: *o1
  expect: {shape: [16,540,1], digest: "75260f6f8d705be14e30564f635ccebd884b307cb66f948d2f868722e3f39696"}
- id: conv/layers/c8to96-in2x7-k7x7-s2x2-p2x2to3x3-bias-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a29
  inputs:
    x: {shape: [1,8,2,7], formula: *f54, view: channels-last}
    w: {shape: [96,8,7,7], formula: *f14}
    bias: {shape: [96], formula: *f36}
  expect: {shape: [1,96,1,3], digest: "50ddd7f9782ed53d694fc7d6534d7e62c8678632b32ad43c28460915c1cbf30f"}
- id: conv/layers/c43to3-in1x32-k7x7-p3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a23
  inputs:
    x: {shape: [1,43,1,32], formula: *f53, view: channels-last}
    w: {shape: [3,43,7,7], formula: *f51, view: channels-last}
  out: *o5
  expect: {shape: [1,3,1,32], digest: "7e0e07b8ad5e8e20a321f69fec1697f933017da7c9b5d2b840b83f1e9df0c3bf"}
- id: conv/layers/n3-g8-c8to8-in25x24-k3x3-p1x1-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a66
  inputs:
    x: {shape: [3,8,25,24], formula: *f8}
    w: {shape: [8,1,3,3], formula: *f9}
  out: *o5
  expect: {shape: [3,8,25,24], digest: "6bdcd29a1f8b531cf668ee00cbc60ede2d4f2b15eb600a3727516e5ce69155ab"}
- id: conv/layers/c139to3-in1x8x5-k1x1x1-s2x3x2-bias-w-channels-last-x-transposed-y-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2,3,2]}
  inputs:
    x: {shape: [1,139,1,8,5], formula: *f28, view: transposed}
    w: {shape: [3,139,1,1,1], formula: *f6, view: channels-last}
    bias: {shape: [3], formula: *f7}
  out: *o11
  expect: {shape: [1,3,1,3,3], digest: "826b99e112b6f2a588968cb4ad1e6bb6d39c74aea31535717ab217d85fd30540"}
- id: conv/layers/n3-c32to96-in143-k1-s2-bias
  clauses: *c14
  dtypes: [float16]
  attrs: *a54
  inputs:
    x: {shape: [3,32,143], formula: *f13}
    w: {shape: [96,32,1], formula: *f6}
    bias: {shape: [96], formula: *f16}
  out: *o4
  expect: {shape: [3,96,72], digest: "8e59ed07c95ecf4a1dfb00b2c62b9dbb6af045039871654f38b28b6d276c5f40"}
- id: conv/layers/n8-c80to25-in1x17-k1x4-s2x2-p0x1-bias
  clauses: *c14
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,1,0,1]}
  inputs:
    x: {shape: [8,80,1,17], formula: *f62}
    w: {shape: [25,80,1,4], formula: *f30}
    bias: {shape: [25], formula: *f35}
  out: *o4
  expect: {shape: [8,25,1,8], digest: b6c2fe832793c5ac18c95e5f49743dd9332d4907d07b7baedf6eb0dc50a4abc9}
- id: conv/layers/n3-g33-c33to33-in3x64-k5x5-s2x2-p2x1to0x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [2,1,0,1], groups: 33}
  inputs:
    x: {shape: [3,33,3,64], formula: *f48, view: channels-last}
    w: {shape: [33,1,5,5], formula: *f19, view: channels-last}
    bias: {shape: [33], formula: *f35}
  out: *o8
  expect: {shape: [3,33,1,31], digest: "84b0f82a5847d4a8318da024a2a55c79f28553f2c6dc3a0bed91ef9b4826904e"}
- id: conv/layers/g2-c2to2-in66x66-k3x3-s3x3-p1x1-x-channel-slice-y-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,2,66,66], formula: *f22, view: channel-slice}
    w: {shape: [2,1,3,3], formula: *f23}
  out: *o2
  expect: {shape: [1,2,22,22], digest: "6858dcfc288835d09c08d8b5d4b44bf29c7de8871bb906cb6885094fd74a6cea"}
- id: conv/layers/g8-c8to8-in2x1x263-k1x1x1-bias-w-channels-last-y-transposed
  clauses: *c7
  dtypes: [float64]
  attrs: *a56
  inputs:
    x: {shape: [1,8,2,1,263], formula: *f56}
    w: {shape: [8,1,1,1,1], data: 4 7 -1 -6 -8 -3 -1 7, view: channels-last}
    bias: *b18
  out: *o9
  expect: {shape: [1,8,2,1,263], digest: "1dfbeb41743eaf7f5e68fa2298a97366d381d216456d877abe7a7914ba71a53d"}
- id: conv/layers/n3-c1to1-in380x3-k3x3-s3x3-p4x5-w-channels-last-x-padded-rows-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [4,5,4,5]}
  inputs:
    x: {shape: [3,1,380,3], formula: *f9, view: padded-rows}
    w: {shape: [1,1,3,3], data: 5 1 -1 3 -1 5 3 4 3, view: channels-last}
  out: *o11
  expect: {shape: [3,1,129,4], digest: "443a2ccddd36b1d0b7b423017488f24c9db876f06cf38378f88271c934e3e0c5"}
- id: conv/layers/n3-c8to1-in15x32-k4x3-p0x8to1x3-w-transposed
  clauses: *c3
  dtypes: [float64]
  attrs: {pads: [0,8,1,3]}
  inputs:
    x: {shape: [3,8,15,32], formula: *f23}
    w: {shape: [1,8,4,3], formula: *f24, view: transposed}
  out: *o4
  expect: {shape: [3,1,13,41], digest: ccc852280e08ca5567abe0c038ae791eb70d623826fc79bcc99568cc73153b81}
- id: conv/layers/n16-c77to16-in13-k7-d2-p1to2-bias-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [1,2], dilations: [2]}
  inputs:
    x: {shape: [16,77,13], formula: *f15}
    w: {shape: [16,77,7], formula: *f53}
    bias: {shape: [16], formula: *f25}
  out: *o8
  expect: {shape: [16,16,4], digest: "6d06d932c6acfc0c4e5115a3b67c24ec498a2e2fe13df7b81734d2e2aef42245"}
- id: conv/layers/n21-c3to79-in4x4-k10x3-s4x4-p4x1-bias-w-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [4,1,4,1]}
  inputs:
    x: {shape: [21,3,4,4], formula: *f20}
    w: {shape: [79,3,10,3], formula: *f21, view: channels-last}
    bias: {shape: [79], formula: *f49}
  expect: {shape: [21,79,1,1], digest: "0c98cbcecd53623a67a7b11f182125caef70bcf4dc6f91f9ae8d6a4f0a1cad7c"}
- id: conv/layers/c79to64-in13-k4-s4-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a41
  inputs:
    x: {shape: [1,79,13], formula: *f4, view: channel-slice}
    w: {shape: [64,79,4], formula: *f61, view: channels-last}
  out: *o5
  expect: {shape: [1,64,3], digest: "6d63c126fb899f2f1d072097d748c6fbac9b105379035d83e15e9da2bf7f19f7"}
- id: conv/layers/g2-c24to256-in3x70-k3x3-s3x3-w-transposed-y-offset
  clauses: *c1
  dtypes: [float64]
  attrs: *a48
  inputs:
    x: {shape: [1,24,3,70], formula: *f3}
    w: {shape: [256,12,3,3], formula: *f4, view: transposed}
  out: *o2
  expect: {shape: [1,256,1,23], digest: bc96a0c0a7993963a239177cc401e3879f5e100ee603e2bd7f4557dff61990a3}
- id: conv/layers/g2-c74to192-in2x47-k1x1-s3x3-w-padded-rows-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: *a48
  inputs:
    x: {shape: [1,74,2,47], formula: *f19, view: channels-last}
    w: {shape: [192,37,1,1], formula: *f20, view: padded-rows}
  out: *o10
  expect: {shape: [1,192,1,16], digest: aba0dbb009b9b4b0929a6016389e18f0d03fa2da441ca8db2b4e632ada8a6cea}
- id: conv/layers/n16-c16to64-in2x21-k1x7-s3x3-d2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a83
  inputs:
    x: {shape: [16,16,2,21], formula: *f62, view: channels-last}
    w: {shape: [64,16,1,7], formula: *f30, view: channels-last}
  out: *o5
  expect: {shape: [16,64,1,3], digest: "786b94bb06f4b47aae6d02a5b3fc017ab54f6b3405f2544b7708af2079d8644c"}
- id: conv/layers/g16-c16to64-in3x192-k1x1-s2x2-bias-w-channels-last-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a13
  inputs:
    x: {shape: [1,16,3,192], formula: *f1}
    w: {shape: [64,1,1,1], formula: *f2, view: channels-last}
    bias: {shape: [64], formula: *f25}
  out: *o10
  expect: {shape: [1,64,2,96], digest: "66470f1ad5a9939ec42a774504a11a14b0ee17391cb247d0f8cb0dd4aa5963c4"}
- id: conv/layers/g2-c64to94-in1x2x55-k1x3x1-s2x2x2-d2x2x2-p0x1x0to0x2x0-y-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [0,1,0,0,2,0], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,64,1,2,55], formula: *f21}
    w: {shape: [94,32,1,3,1], formula: *f13}
  out: *o1
  expect: {shape: [1,94,1,1,28], digest: "5f3d7963f2c262e37b80c5afa0d42360a65ca31b14f1538e41cd36dc67680b03"}
- id: conv/layers/n8-c79to46-in1x2x46-k1x1x4-s3x3x3-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a47
  inputs:
    x: {shape: [8,79,1,2,46], formula: *f23}
    w: {shape: [46,79,1,1,4], formula: *f29, view: channels-last}
    bias: {shape: [46], formula: *f42}
  expect: {shape: [8,46,1,1,15], digest: "7091d50a0872ff8a4a627af639e66c0220763af6f238404ec8b934e406ebf639"}
- id: conv/layers/c64to160-in6x47-k1x1-s2x1-w-stepped-x-transposed-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a40
  inputs:
    x: {shape: [1,64,6,47], formula: *f23, view: transposed}
    w: {shape: [160,64,1,1], formula: *f41, view: stepped}
  out: *o4
  expect: {shape: [1,160,3,47], digest: "0d55c5a01ea26f4474c8e217b39e1d55b9be2eb1b9274696f8eb08adce59fc01"}
- id: conv/layers/n17-c3to135-in1x1x1-k3x3x3-d2x2x2-p2x2x2-w-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {pads: [2,2,2,2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [17,3,1,1,1], formula: *f13}
    w: {shape: [135,3,3,3,3], formula: *f6, view: channel-slice}
  out: *o8
  expect: {shape: [17,135,1,1,1], digest: ff9eee6e18b6af2f7a72e7e1bb04a2b62590da046aaa713973bdb60bb75182c1}
- id: conv/layers/n3-g2-c16to64-in2x38-k5x5-d2x2-p3x3to4x4-bias-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [3,3,4,4], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,16,2,38], formula: *f30, view: padded-rows}
    w: {shape: [64,8,5,5], formula: *f31}
    bias: {shape: [64], formula: *f32}
  expect: {shape: [3,64,1,37], digest: ad20a028008a0f8efaf68f4c0e501f0832c484fc611b718d58d6ad92996a37bf}
- id: conv/layers/n16-g2-c26to530-in13-k3-d6-bias-x-transposed
  clauses: *c7
  dtypes: [float16]
  attrs: *a84
  inputs:
    x: {shape: [16,26,13], formula: *f19, view: transposed}
    w: {shape: [530,13,3], formula: *f20}
    bias: {shape: [530], formula: *f32}
  out: *o4
  expect: {shape: [16,530,1], digest: "3f3046079fbc2ac5890324f3b6006c5480156ca30be6bd0b27cee6fecb75cbdf"}
- id: conv/layers/c32to32-in1x20x23-k1x1x1-s2x2x2-p2x3x4to3x1x2-w-offset-x-channel-slice-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,2,2], pads: [2,3,4,3,1,2]}
  inputs:
    x: {shape: [1,32,1,20,23], formula: *f13, view: channel-slice}
    w: {shape: [32,32,1,1,1], formula: *f6, view: offset}
  out: *o11
  expect: {shape: [1,32,3,12,15], digest: "921bf556c06c59c0f9161418c4115711f466a519ea44075b65a1600b5212b00b"}
- id: conv/layers/n16-g2-c64to94-in7-k2-s3-d2-p0to3-w-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3], pads: [0,3], dilations: [2], groups: 2}
  inputs:
    x: {shape: [16,64,7], formula: *f28}
    w: {shape: [94,32,2], formula: *f6, view: stepped}
  expect: {shape: [16,94,3], digest: "06bbf7e6df62950d31264015f25738b6821481007808d4a33c56be9c64ca52a0"}
- id: conv/layers/n8-c1to3-in9x64-k3x3-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a19
  inputs:
    x: {shape: [8,1,9,64], formula: *f9, view: channels-last}
    w:
      shape: [3,1,3,3]
      data: |
        5 1 -1 3 -1 5 3 4 3 -2 5 -4 2 -3 1 -4 -2 -1 1 -3 -2 1 5 2 4 1 2
      view: channels-last
  out: *o5
  expect: {shape: [8,3,9,64], digest: f9b3ea6d6d0e380759b731fce588b18c738b3ef9abb9f8c89445bcce407b53ab}
- id: conv/layers/n3-g3-c213to24-in1x79-k1x1-s1x2-bias-w-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a90
  inputs:
    x: {shape: [3,213,1,79], formula: *f6}
    w: {shape: [24,71,1,1], formula: *f22, view: channels-last}
    bias: {shape: [24], formula: *f23}
  expect: {shape: [3,24,1,40], digest: dd97b092c8615fa8d30e894a1d1f3f83a96c6d328692e0934e0f3a4d5f67f676}
- id: conv/layers/g48-c48to192-in1x1x5-k4x4x4-s2x2x2-p1x1x1to2x2x2-bias-w-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [1,1,1,2,2,2], groups: 48}
  inputs:
    x: {shape: [1,48,1,1,5], formula: *f22}
    w: {shape: [192,1,4,4,4], formula: *f23, view: channels-last}
    bias: {shape: [192], formula: *f24}
  expect: {shape: [1,192,1,1,3], digest: "638b3574508d43a2f7e291b26ca5dd19559dd7ace889565dc58fef509b32af6b"}
- id: conv/layers/n16-g8-c8to32-in29-k1-w-channel-slice
  clauses: *c1
  dtypes: [float16]
  attrs: *a56
  inputs:
    x: {shape: [16,8,29], formula: *f63}
    w:
      shape: [32,1,1]
      data: |
        3 -9 2 9 1 -9 -8 -4 -2 -9 -5 -4 5 3 -2 -3 6 -9 9 -7 2 4 3 -6 1 8 -6 -2 3 -2 -6 -8
      view: channel-slice
  out: *o4
  expect: {shape: [16,32,29], digest: "8eecb9733f970aa4edaa4ae0753662f94718b348af236014dc2cc6529e428559"}
- id: conv/layers/g129-c129to129-in28-k3-d6-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {dilations: [6], groups: 129}
  inputs:
    x: {shape: [1,129,28], formula: *f5}
    w: {shape: [129,1,3], formula: *f17, view: channels-last}
    bias: {shape: [129], formula: *f37}
  out: *o5
  expect: {shape: [1,129,16], digest: c7cfc3ea9e499c09da9894971591bce98fc1df88b8c0ac82b137d51e772ec3fd}
- id: conv/layers/n8-g2-c2to2-in2x32x32-k2x2x2-s2x2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a77
  inputs:
    x: {shape: [8,2,2,32,32], formula: *f10, view: channels-last}
    w: {shape: [2,1,2,2,2], data: -5 -2 -1 -5 -4 -1 -2 -2 1 4 -1 -3 4 2 -1 -4, view: channels-last}
    bias: *b5
  out: *o8
  expect: {shape: [8,2,1,16,16], digest: e6ff0b4f4f1fa3c6a9d15a399b500392412ca922356570ea790a0504ea0e60ae}
- id: conv/layers/n3-g2-c2to8-in5x8x80-k3x3x3-d2x2x2-bias-x-transposed-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a65
  inputs:
    x: {shape: [3,2,5,8,80], formula: *f20, view: transposed}
    w: {shape: [8,1,3,3,3], formula: *f21}
    bias: *b18
  out: *o5
  expect: {shape: [3,8,1,4,76], digest: "40d88d0e89c02daa86a58ed5dc62177a812890a1c59f225016365656f85b7904"}
- id: conv/layers/c8to36-in1x16x139-k2x2x2-s2x2x2-d2x2x2-p1x1x1-x-channels-last-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [1,1,1,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,8,1,16,139], formula: *f48, view: channels-last}
    w: {shape: [36,8,2,2,2], formula: *f19}
  out: *o3
  expect: {shape: [1,36,1,8,70], digest: d3d87492714ae325f932c67db409c3ea1625b5c651f197f7023f63e04fc8c530}
- id: conv/layers/g16-c16to16-in2x287-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [1,16,2,287], formula: *f27, view: channels-last}
    w: {shape: [16,1,3,3], formula: *f21, view: channels-last}
  out: *o4
  expect: {shape: [1,16,1,144], digest: e64d36d0a95ae05759a4ec5e8e3f77006a78b81b5bfd95e9fdea4f41e611ec7f}
- id: conv/layers/c1to29-in8x69-k5x5-p2x2-bias
  clauses: *c14
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [1,1,8,69], formula: *f21}
    w: {shape: [29,1,5,5], formula: *f13}
    bias: {shape: [29], formula: *f36}
  expect: {shape: [1,29,8,69], digest: "18bf5996e44caf1ba109d80ca189ca6fded08c5ac8406957641d61c972f059d1"}
- id: conv/layers/g9-c9to9-in11x259-k1x4-s3x1-d2x2-p0x1to0x2-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {strides: [3,1], pads: [0,1,0,2], dilations: [2,2], groups: 9}
  inputs:
    x: {shape: [1,9,11,259], formula: *f40}
    w: {shape: [9,1,1,4], formula: *f19}
  expect: {shape: [1,9,4,256], digest: "621841d61946bb407f41a2c5ece12377b641ea3b6378b45f2f00cca176490cf2"}
- id: conv/layers/g8-c328to32-in1x6x28-k1x7x1-p0x1x1to0x0x0-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [0,1,1,0,0,0], groups: 8}
  inputs:
    x: {shape: [1,328,1,6,28], formula: *f59}
    w: {shape: [32,41,1,7,1], formula: *f38}
  out: *o5
  expect: {shape: [1,32,1,1,29], digest: a963d9355b61a6b4484643ac1a3ff903494ad74d41167435aad51e35264dfb8a}
- id: conv/layers/n16-c64to44-in1x8x1-k1x1x1-bias-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [16,64,1,8,1], formula: *f23}
    w: {shape: [44,64,1,1,1], formula: *f24, view: channels-last}
    bias: {shape: [44], formula: *f37}
  out: *o8
  expect: {shape: [16,44,1,8,1], digest: e679c6d8f2c6701f584ab1c0d201b3acb4271f4c587be97e3fef1cffac389d46}
- id: conv/layers/n16-c3to64-in2x64-k2x2-s2x2-bias-y-stepped
  clauses: *c2
  dtypes: [float16]
  attrs: *a18
  inputs:
    x: {shape: [16,3,2,64], formula: *f55}
    w: {shape: [64,3,2,2], formula: *f5}
    bias: {shape: [64], formula: *f50}
  out: *o6
  expect: {shape: [16,64,1,32], digest: "972aeee736f010fafeff4e97c1869ef824689f3da51728dd492ff43ae842cbb9"}
- id: conv/layers/c269to1-in32-k6-p2-w-channels-last
  clauses: *c3
  dtypes: [float32]
  attrs: *a82
  inputs:
    x: {shape: [1,269,32], formula: *f15}
    w: {shape: [1,269,6], formula: *f53, view: channels-last}
  expect: {shape: [1,1,31], digest: "65dc69884ab397adf475d62c22d0a4a481bb3603a70d0b4ee599475f5ca41eaa"}
- id: conv/layers/g2-c30to128-in1x112-k3x3-s3x3-d6x6-p6x6-bias-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [3,3], pads: [6,6,6,6], dilations: [6,6], groups: 2}
  inputs:
    x: {shape: [1,30,1,112], formula: *f4, view: channels-last}
    w: {shape: [128,15,3,3], formula: *f61}
    bias: {shape: [128], formula: *f37}
  expect: {shape: [1,128,1,38], digest: c2166384d3747e38806ef87bd8d7f84f8acf3aea7a6b0a618bffe7724d29750b}
- id: conv/layers/n3-c1to21-in2x34x11-k3x3x3-p0x8x1to1x0x5-w-channels-last-x-transposed-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [0,8,1,1,0,5]}
  inputs:
    x: {shape: [3,1,2,34,11], formula: *f18, view: transposed}
    w: {shape: [21,1,3,3,3], formula: *f19, view: channels-last}
  out: *o5
  expect: {shape: [3,21,1,40,15], digest: "955ff29ea67b007f8581c4f17ccb7d442d26e553bb99ded7e69f12a7b1f09951"}
- id: conv/layers/g8-c8to2144-in4x4-k1x1-s2x2-p1x0to2x1-bias-w-channels-last-x-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [1,0,2,1], groups: 8}
  inputs:
    x: {shape: [1,8,4,4], formula: *f44, view: padded-rows}
    w: {shape: [2144,1,1,1], formula: *f1, view: channels-last}
    bias: {shape: [2144], formula: *f16}
  expect: {shape: [1,2144,4,3], digest: "43b16df560ce5c3ab6422dcfac3535f720cd7fba60cf231644d1db68e982e382"}
- id: conv/layers/n3-c64to24-in1x5x5-k1x1x9-s2x2x2-d2x2x2-p0x0x8-bias-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [0,0,8,0,0,8], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,64,1,5,5], formula: *f12}
    w: {shape: [24,64,1,1,9], formula: *f54, view: channels-last}
    bias: {shape: [24], formula: *f49}
  out: *o5
  expect: {shape: [3,24,1,3,3], digest: "8339e644545ea1108b3442da554e108a3f28cff6fbc6f6766328f1a34708de98"}
- id: conv/layers/n2-c8to64-in1x8x268-k2x2x2-s4x4x4-p1x1x1to0x0x0-bias-x-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [4,4,4], pads: [1,1,1,0,0,0]}
  inputs:
    x: {shape: [2,8,1,8,268], formula: *f23, view: channels-last}
    w: {shape: [64,8,2,2,2], formula: *f29}
    bias: {shape: [64], formula: *f42}
  expect: {shape: [2,64,1,2,67], digest: de73f814559a56412cb2eeafe7befc3d1719416bc8888bd015d5adbafa47b849}
- id: conv/layers/g2-c2to30-in44x44-k4x4-s3x3-p1x1-bias-w-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a24
  inputs:
    x: {shape: [1,2,44,44], formula: *f21}
    w: {shape: [30,1,4,4], formula: *f28, view: padded-rows}
    bias: {shape: [30], formula: *f6}
  expect: {shape: [1,30,15,15], digest: "699feb9d4c42f21a35f040151cd0b4cee0eaffb7913a170c6d08dbb617bf3681"}
- id: conv/layers/g2-c2to2-in32x32-k5x5-p2x2-w-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: *a87
  inputs:
    x: {shape: [1,2,32,32], formula: *f19}
    w: {shape: [2,1,5,5], formula: *f20, view: channel-slice}
  out: *o5
  expect: {shape: [1,2,32,32], digest: "8dea271c60872b174f006fa63b35d8773bbd593db925b6bd94bfb7d24203843d"}
- id: conv/layers/n16-g2-c62to58-in3x3-k1x3-p0x0to2x0-bias-w-padded-rows-x-padded-rows-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [0,0,2,0], groups: 2}
  inputs:
    x: {shape: [16,62,3,3], formula: *f7, view: padded-rows}
    w: {shape: [58,31,1,3], formula: *f23, view: padded-rows}
    bias: {shape: [58], formula: *f50}
  out: *o5
  expect: {shape: [16,58,5,1], digest: "0ec655e55a37bbf4d0b4d90bf112599bad175e209a1a10f05c5df01a1011a8d1"}
- id: conv/layers/n8-g2-c56to16-in7x7-k3x3-s2x1-d2x2-bias-w-offset-x-padded-rows
  clauses: *c7
  dtypes: [float32]
  attrs: {strides: [2,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,56,7,7], formula: *f3, view: padded-rows}
    w: {shape: [16,28,3,3], formula: *f4, view: offset}
    bias: {shape: [16], formula: *f50}
  out: *o4
  expect: {shape: [8,16,2,3], digest: b480cbdc6dbe49ee435f81b7d96d96e2aab7d2a6a11a6b0499135eab923ed786}
- id: conv/layers/n16-c1to320-in3-k3-s3-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a4
  inputs:
    x: {shape: [16,1,3], formula: *f5, view: channels-last}
    w: {shape: [320,1,3], formula: *f17}
  out: *o4
  expect: {shape: [16,320,1], digest: "22b0e955b2600af5a347cc27af49fd78e0de7a746e68f25366d03b8eae5354c5"}
- id: conv/layers/n3-g2-c8to256-in37x37-k7x7-d6x6-bias
  clauses: *c5
  dtypes: [float16]
  attrs: {dilations: [6,6], groups: 2}
  inputs:
    x: {shape: [3,8,37,37], formula: *f30}
    w: {shape: [256,4,7,7], formula: *f31}
    bias: {shape: [256], formula: *f32}
  out: *o4
  expect: {shape: [3,256,1,1], digest: fcc7c460f8a0477a1d7a1f3f025dc022397051cd6eceefa6c6dc9b2804140811}
- id: conv/layers/g8-c24to24-in11x77-k3x3-s4x4-p5x5to2x2-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [5,5,2,2], groups: 8}
  inputs:
    x: {shape: [1,24,11,77], formula: *f6}
    w: {shape: [24,3,3,3], formula: *f22}
    bias: {shape: [24], formula: *f23}
  out: *o4
  expect: {shape: [1,24,4,21], digest: "38d34e381348eca5ca95ceb510d205772e87bf8da26924d4dbd14007656c5452"}
- id: conv/layers/c32to16-in1x46x46-k1x1x1-s2x2x2-bias-w-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a11
  inputs:
    x: {shape: [1,32,1,46,46], formula: *f13}
    w: {shape: [16,32,1,1,1], formula: *f6, view: channels-last}
    bias: {shape: [16], formula: *f16}
  expect: {shape: [1,16,1,23,23], digest: "1fba377ee1e8844ccd4820898eda70cac85df312a5bd226b0b0df97999540a38"}
- id: conv/layers/g48-c48to48-in8x7-k3x3-s2x2-p0x1to0x0-w-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,1,0,0], groups: 48}
  inputs:
    x: {shape: [1,48,8,7], formula: *f55}
    w: {shape: [48,1,3,3], formula: *f5, view: channels-last}
  expect: {shape: [1,48,3,3], digest: "1744f1f63b0bc0fd0c695d7303531fc001a97c776c43776deb295ccce045c8c4"}
- id: conv/layers/g8-c8to16-in67x67-k1x5-s3x2-p0x2-w-transposed-x-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [3,2], pads: [0,2,0,2], groups: 8}
  inputs:
    x: {shape: [1,8,67,67], formula: *f33, view: transposed}
    w: {shape: [16,1,1,5], formula: *f34, view: transposed}
  out: *o4
  expect: {shape: [1,16,23,34], digest: f4173dd06b3f5f04eedcf75e12a7852a43a5076072a4ac10e09818a038de571a}
- id: conv/layers/n8-g33-c33to33-in6x16-k4x4-s4x4-bias-y-transposed
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [4,4], groups: 33}
  inputs:
    x: {shape: [8,33,6,16], formula: *f33}
    w: {shape: [33,1,4,4], formula: *f34}
    bias: {shape: [33], formula: *f35}
  out: *o1
  expect: {shape: [8,33,1,4], digest: c383e11a340e33339a6a37abcce39e8bb8ea42721f94b6d6abe7cac8e0231a9e}
- id: conv/layers/n3-g2-c64to6-in264-k3-s2-p1-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [2], pads: [1,1], groups: 2}
  inputs:
    x: {shape: [3,64,264], formula: *f40}
    w: {shape: [6,32,3], formula: *f19}
  out: *o5
  expect: {shape: [3,6,132], digest: e3bf737b0b791dcaf6c181109620984efc78890f8de4c569dbc50be7ca26b4d3}
- id: conv/layers/c1to32-in3x21x128-k3x3x3-s2x2x2-d1x2x2-w-channels-last-x-channels-last-y-stepped-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [2,2,2], dilations: [1,2,2]}
  inputs:
    x: {shape: [1,1,3,21,128], formula: *f58, view: channels-last}
    w: {shape: [32,1,3,3,3], formula: *f23, view: channels-last}
  out: *o10
  expect: {shape: [1,32,1,9,62], digest: "033a343b92c0924fa2bd1fadf6a2d44efc0bacc8d7d268a5e565564a88c126e2"}
- id: conv/layers/n8-g2-c2to256-in2x5-k4x4-p1x1-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [8,2,2,5], formula: *f5}
    w: {shape: [256,1,4,4], formula: *f17}
  out: *o5
  expect: {shape: [8,256,1,4], digest: "012d4ae47c4984fb8703b5ed7548544ae01e5ab919772f98cda634a3dab40743"}
- id: conv/layers/n2-g2-c6to64-in8x32-k4x4-d3x1-p4x1-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [4,1,4,1], dilations: [3,1], groups: 2}
  inputs:
    x: {shape: [2,6,8,32], formula: *f7, view: channels-last}
    w: {shape: [64,3,4,4], formula: *f23, view: channels-last}
    bias: {shape: [64], formula: *f50}
  expect: {shape: [2,64,7,31], digest: "638fa612634947f05cd73aab1e88f32021de3da0f232e2c0074cf7de90ad3df9"}
- id: conv/layers/n16-g33-c33to33-in1x3-k5x5-p2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [2,2,2,2], groups: 33}
  inputs:
    x: {shape: [16,33,1,3], formula: *f27, view: channels-last}
    w: {shape: [33,1,5,5], formula: *f21, view: channels-last}
    bias: {shape: [33], formula: *f13}
  out: *o5
  expect: {shape: [16,33,1,3], digest: "71abba4fdc98a2755396d6342587af77a797acd3f55a8367f436e9596507f85e"}
- id: conv/layers/n2-c21to272-in1x16x16-k1x1x1-s2x2x2-w-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a11
  inputs:
    x: {shape: [2,21,1,16,16], formula: *f28}
    w: {shape: [272,21,1,1,1], formula: *f6, view: offset}
  expect: {shape: [2,272,1,8,8], digest: "1680feea2d9404ac5a7ca0ba42c99c64e9408889c34457e3df86e7d6c0ae6773"}
- id: conv/layers/n16-g129-c129to129-in3x3-k3x3-s4x4-w-stepped-x-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a71
  inputs:
    x: {shape: [16,129,3,3], formula: *f5, view: channels-last}
    w: {shape: [129,1,3,3], formula: *f17, view: stepped}
  expect: {shape: [16,129,1,1], digest: "28f958a306290b3ffffa3a0bea46b8fa00ff2e5740a36fe4e3919a4a284102a9"}
- id: conv/layers/c3to261-in16x16-k3x8-s4x4-wide
  clauses: *c13
  dtypes: [float64]
  attrs: *a3
  inputs:
    x: {shape: [1,3,16,16], formula: *f58}
    w: {shape: [261,3,3,8], formula: *f23}
  expect: {shape: [1,261,4,3], digest: f3b77fe116edc11c04d4806de35059a2ddb162a4ee235044d5c5caa39001f7b9}
- id: conv/layers/n3-g2-c6to128-in2x64-k1x9-s2x2-p0x4-bias-w-transposed-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,4,0,4], groups: 2}
  inputs:
    x: {shape: [3,6,2,64], formula: *f7}
    w: {shape: [128,3,1,9], formula: *f23, view: transposed}
    bias: {shape: [128], formula: *f50}
  out: *o2
  expect: {shape: [3,128,1,32], digest: c192a4f4e49dd75935744905543c746c9d47e04e4d4ec1359352d57f1aad38fe}
- id: conv/layers/g16-c16to16-in7x96-k7x7-s2x2-bias-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [1,16,7,96], formula: *f28}
    w: {shape: [16,1,7,7], formula: *f6}
    bias: {shape: [16], formula: *f7}
  out: *o5
  expect: {shape: [1,16,1,45], digest: "3a757100f2c62a955b7a775bc8140f687191b260c669861d6f4e6ab0c3d4fd68"}
- id: conv/layers/g2-c8to128-in10x60-k5x5-s5x5-bias-w-offset-y-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a59
  inputs:
    x: {shape: [1,8,10,60], formula: *f28}
    w: {shape: [128,4,5,5], formula: *f6, view: offset}
    bias: {shape: [128], formula: *f7}
  out: *o11
  expect: {shape: [1,128,2,12], digest: "1bf7221a4a5b72cf41d0aa10795499aa240ec0276859742df446c8fdd95af638"}
- id: conv/layers/g33-c33to99-in155-k2-s2-p4to2-bias-w-channel-slice-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [4,2], groups: 33}
  inputs:
    x: {shape: [1,33,155], formula: *f63}
    w: {shape: [99,1,2], formula: *f64, view: channel-slice}
    bias: {shape: [99], formula: *f37}
  out: *o5
  expect: {shape: [1,99,80], digest: f47db94ab1afc19a6f190c5e428a5697fb4b27e8c1ed5c46a86bc290677b98d8}
- id: conv/layers/n3-c1to128-in2x66x13-k2x1x7-s3x4x3-w-channels-last-y-stepped-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {strides: [3,4,3]}
  inputs:
    x: {shape: [3,1,2,66,13], formula: *f6}
    w: {shape: [128,1,2,1,7], formula: *f58, view: channels-last}
  out: *o10
  expect: {shape: [3,128,1,17,3], digest: "3c2ceab09ad3314410608ed22008d0f0ea005d727eb71f9a1c6dd6dabd9ecc59"}
- id: conv/layers/n8-c48to8-in1x1x34-k1x1x3-bias-y-channels-last
  clauses: *c2
  dtypes: [float16]
  inputs:
    x: {shape: [8,48,1,1,34], formula: *f3}
    w: {shape: [8,48,1,1,3], formula: *f4}
    bias: *b28
  out: *o5
  expect: {shape: [8,8,1,1,32], digest: "3f7e5d9a38c631677f68acda0c6bc816e81f934c42504932001826909c2cceee"}
- id: conv/layers/n16-g2-c2to2-in2x33x9-k3x3x3-s2x2x2-d2x2x2-p4x5x2to1x1x0-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [4,5,2,1,1,0], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [16,2,2,33,9], formula: *f48, view: channels-last}
    w: {shape: [2,1,3,3,3], formula: *f19, view: channels-last}
    bias: *b34
  out: *o5
  expect: {shape: [16,2,2,18,4], digest: "84a5e5ace1f3da2b13228e05f9a27b643e27c7001591d3291b4b7518b8f0d6e1"}
- id: conv/layers/g8-c352to24-in3x44-k1x1-w-stepped-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: *a56
  inputs:
    x: {shape: [1,352,3,44], formula: *f48, view: channels-last}
    w: {shape: [24,44,1,1], formula: *f19, view: stepped}
  expect: {shape: [1,24,3,44], digest: "76c2e947e892699464837ce08b9dc120a2160bac064cdc93bc90e1d8eacf91cf"}
- id: conv/layers/c77to3-in65x4-k1x1-w-channel-slice-x-channels-last-y-padded-rows-wide
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [1,77,65,4], formula: *f6, view: channels-last}
    w: {shape: [3,77,1,1], formula: *f22, view: channel-slice}
  out: *o3
  expect: {shape: [1,3,65,4], digest: "683ba8363f1d78aaac4d4d91d95f274f5343ac7e11fe4896fa8b23f0d9035ec1"}
- id: conv/layers/c3to44-in3x64-k5x5-p2x2-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a10
  inputs:
    x: {shape: [1,3,3,64], formula: *f48}
    w: {shape: [44,3,5,5], formula: *f19, view: channels-last}
  out: *o5
  expect: {shape: [1,44,3,64], digest: bd0a59e7cfe6efd9a368795126e4f4d855ddd4a76e49fe8509ea325b38d75aef}
- id: conv/layers/n16-g4-c12to536-in3x2x2-k2x2x2-s2x2x2-bias
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], groups: 4}
  inputs:
    x: {shape: [16,12,3,2,2], formula: *f21}
    w: {shape: [536,3,2,2,2], formula: *f13}
    bias: {shape: [536], formula: *f36}
  expect: {shape: [16,536,1,1,1], digest: e242b402eb39f7ac4352f75e9ee994064d59553892f49bbd8c71517ddef32c14}
- id: conv/layers/c4to72-in8x137-k5x5-s2x2-w-stepped-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a18
  inputs:
    x: {shape: [1,4,8,137], formula: *f3, view: channels-last}
    w: {shape: [72,4,5,5], formula: *f4, view: stepped}
  expect: {shape: [1,72,2,67], digest: b4a5dc5900ddc7bcba3f598b9218f99cc8fe043ab33be9e80ee2510daeff42a5}
- id: conv/layers/n16-c32to64-in2x2-k3x3-s2x2-p1x1-bias-w-stepped-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [16,32,2,2], formula: *f19}
    w: {shape: [64,32,3,3], formula: *f27, view: stepped}
    bias: {shape: [64], formula: *f21}
  out: *o5
  expect: {shape: [16,64,1,1], digest: "372dc21bd758b94bed53eff088b8f003b16e0a04c47968e91a679d4bc38ec4f1"}
- id: conv/layers/c43to29-in3-k9-s3-p4-w-stepped-x-transposed-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [3], pads: [4,4]}
  inputs:
    x: {shape: [1,43,3], formula: *f53, view: transposed}
    w: {shape: [29,43,9], formula: *f51, view: stepped}
  out: *o5
  expect: {shape: [1,29,1], digest: "6a76097c12a07291b1deff2ddab612362fc9ad58e08f6d7f13e00a36e6f9cb5c"}
- id: conv/layers/c272to3-in1x32-k3x3-s2x2-p1x1to1x0-bias-w-channels-last-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [float64]
  attrs: *a75
  inputs:
    x: {shape: [1,272,1,32], formula: *f51, view: channels-last}
    w: {shape: [3,272,3,3], formula: *f52, view: channels-last}
    bias: *b17
  out: *o6
  expect: {shape: [1,3,1,16], digest: dd51eeb1c35b6c696f9cf26927d06b66650fdf38dce8cb7b506c40684bbb2486}
- id: conv/layers/n16-c3to3-in112x3-k1x9-s4x4-p0x4-bias-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [0,4,0,4]}
  inputs:
    x: {shape: [16,3,112,3], formula: *f19, view: channels-last}
    w: {shape: [3,3,1,9], formula: *f20}
    bias: *b6
  out: *o8
  expect: {shape: [16,3,28,1], digest: "055391d09bf716f3788b0e722d6de4440d947317337f85089e41e78173454f58"}
- id: conv/layers/n3-c16to128-in4-k4-p1-bias-w-stepped-x-channels-last-y-padded-rows-wide
  clauses: *c11
  dtypes: [float32]
  attrs: &a91 {pads: [1,1]}
  inputs:
    x: {shape: [3,16,4], formula: *f21, view: channels-last}
    w: {shape: [128,16,4], formula: *f28, view: stepped}
    bias: {shape: [128], formula: *f6}
  out: *o3
  expect: {shape: [3,128,3], digest: c26e981031f46e00d5a95fc678362e0fa45bcf73ab6027d239b7a509e7f7492c}
- id: conv/layers/g9-c9to72-in18x31-k4x4-s2x2-p1x1to2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [1,1,2,2], groups: 9}
  inputs:
    x: {shape: [1,9,18,31], formula: *f10, view: channels-last}
    w: {shape: [72,1,4,4], formula: *f55, view: channels-last}
    bias: {shape: [72], formula: *f25}
  out: *o5
  expect: {shape: [1,72,9,16], digest: "0cb43f9cbd389603bacb6a5eaf3adf1d60a53c7a233a866bdf491ff94f0b1c65"}
- id: conv/layers/c1to1-in65x79-k7x7-s2x2-p0x0to1x0-bias-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: *a45
  inputs:
    x: {shape: [1,1,65,79], formula: *f13}
    w: {shape: [1,1,7,7], formula: *f6}
    bias: *b7
  out: *o5
  expect: {shape: [1,1,30,37], digest: "0a220177add092ff6fac7f16d05bfea6688eab7a2035ece5965b6609e925b778"}
- id: conv/layers/n8-c32to192-in3x3-k1x1-s3x3-bias-w-padded-rows-x-stepped-y-stepped
  clauses: *c2
  dtypes: [float64]
  attrs: *a15
  inputs:
    x: {shape: [8,32,3,3], formula: *f7, view: stepped}
    w: {shape: [192,32,1,1], formula: *f23, view: padded-rows}
    bias: {shape: [192], formula: *f50}
  out: *o6
  expect: {shape: [8,192,1,1], digest: "55d685e789b61502e03253a68d7f68f27435cd9a795b7c8d1e96d034697c2b8b"}
- id: conv/layers/n17-c1to1-in1x64-k3x4-p1x1-bias-y-offset-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [17,1,1,64], formula: *f23}
    w: {shape: [1,1,3,4], formula: *f29}
    bias: {shape: [1], formula: *f42}
  out: *o2
  expect: {shape: [17,1,1,63], digest: "2098cf8bd2c5093f611402e72079b710cdaec031d3fb2e720545f0b269bdca29"}
- id: conv/layers/g2-c82to6-in21x21-k1x9-s2x1-bias-w-stepped-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a62
  inputs:
    x: {shape: [1,82,21,21], formula: *f54, view: channels-last}
    w: {shape: [6,41,1,9], formula: *f14, view: stepped}
    bias: *b21
  expect: {shape: [1,6,11,13], digest: fb409e8589ba56434e775f5eab9f47a3a2ea1ed4eb21ba32ff346084be15ffbf}
- id: conv/layers/n2-g2-c64to16-in9x32-k3x3-d2x2-bias-x-channels-last
  clauses: *c7
  dtypes: [float32]
  attrs: *a89
  inputs:
    x: {shape: [2,64,9,32], formula: *f4, view: channels-last}
    w: {shape: [16,32,3,3], formula: *f61}
    bias: {shape: [16], formula: *f37}
  out: *o4
  expect: {shape: [2,16,5,28], digest: "74272178ef7259b06e96c6ba28bf32a6bf4248f2257b635c0a62350f252fef1e"}
- id: conv/layers/n17-g8-c8to8-in1x72x2-k1x1x1-s3x4x3-bias-x-channels-last-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [3,4,3], groups: 8}
  inputs:
    x: {shape: [17,8,1,72,2], formula: *f57, view: channels-last}
    w: {shape: [8,1,1,1,1], data: -8 5 5 6 4 -1 -2 2}
    bias: *b27
  out: *o3
  expect: {shape: [17,8,1,18,1], digest: "68d6b5eecc4ea29d20bf8b3fcc13a552a93dd4cdb83a82d67b31058b2dc8ce32"}
- id: conv/layers/n2-c3to21-in26x26-k3x3-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [2,3,26,26], formula: *f13}
    w: {shape: [21,3,3,3], formula: *f6}
  out: *o3
  expect: {shape: [2,21,24,24], digest: "60c0b93fd0b7501a00eccfcbaf103574a7941cc2e38f29b86b9beab201e65f2d"}
- id: conv/layers/n21-g16-c16to64-in32-k5-s2-d4-w-transposed-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2], dilations: [4], groups: 16}
  inputs:
    x: {shape: [21,16,32], formula: *f21, view: channels-last}
    w: {shape: [64,1,5], formula: *f28, view: transposed}
  expect: {shape: [21,64,8], digest: "514de17a2d3ce7069f75da01da3ed15d6268c30c2edb9132bf860ecfb058de1e"}
- id: conv/layers/c29to73-in8x78-k4x3-s2x1-d3x2-p1x2to2x1-bias-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,1], pads: [1,2,2,1], dilations: [3,2]}
  inputs:
    x: {shape: [1,29,8,78], formula: *f12}
    w: {shape: [73,29,4,3], formula: *f54, view: channels-last}
    bias: {shape: [73], formula: *f49}
  out: *o5
  expect: {shape: [1,73,1,77], digest: "2ee32c6fb8acfa9a8b983e0444bb5186950f3fd6ae416d0aa6fa93537623bb48"}
- id: conv/layers/n16-g33-c33to33-in1x11-k1x8-s4x4-d2x4-p0x14-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [4,4], pads: [0,14,0,14], dilations: [2,4], groups: 33}
  inputs:
    x: {shape: [16,33,1,11], formula: *f8}
    w: {shape: [33,1,1,8], formula: *f9}
    bias: {shape: [33], formula: *f36}
  out: *o5
  expect: {shape: [16,33,1,3], digest: "0e000dbcfac0fce0ddbe7bd7641310f3526573bbc9adfc3e86c428f5b133553a"}
- id: conv/layers/n17-c32to3-in5x5-k1x1-s1x2-x-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a88
  inputs:
    x: {shape: [17,32,5,5], formula: *f6, view: channels-last}
    w: {shape: [3,32,1,1], formula: *f58}
  expect: {shape: [17,3,5,3], digest: "8bb4c419940ce239fceddec34ea181aaf18597a80d9259957e9c0f662367ccf6"}
- id: conv/layers/n8-c16to64-in30-k2-d2-p0to1-bias-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a85
  inputs:
    x: {shape: [8,16,30], formula: *f18}
    w: {shape: [64,16,2], formula: *f19}
    bias: {shape: [64], formula: *f20}
  out: *o5
  expect: {shape: [8,64,29], digest: c83458ab8fce0a0a58a6f1cf182c3e340c81a55be5d1ca93518a0d32de303001}
- id: conv/layers/g2-c128to74-in1x261-k1x1-s2x2-bias
  clauses: *c5
  dtypes: [float64]
  attrs: *a14
  inputs:
    x: {shape: [1,128,1,261], formula: *f7}
    w: {shape: [74,64,1,1], formula: *f23}
    bias: {shape: [74], formula: *f50}
  expect: {shape: [1,74,1,131], digest: fe1fc932ef53fed7117b9c34e292a3558c8f00da1d73e609fcbba17120d359be}
- id: conv/layers/g2-c64to270-in37-k1-bias-w-channels-last-x-channel-slice
  clauses: *c7
  dtypes: [float64]
  attrs: *a8
  inputs:
    x: {shape: [1,64,37], formula: *f19, view: channel-slice}
    w: {shape: [270,32,1], formula: *f20, view: channels-last}
    bias: {shape: [270], formula: *f32}
  out: *o4
  expect: {shape: [1,270,37], digest: cfbdb480a5eb63caea7ac082146e4c0138875c0186a66cfa068a2347ea90b62b}
- id: conv/layers/c44to70-in3x3-k1x9-d3x3-p0x11to0x12-x-stepped-y-channels-last-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {pads: [0,11,0,12], dilations: [3,3]}
  inputs:
    x: {shape: [1,44,3,3], formula: *f23, view: stepped}
    w: {shape: [70,44,1,9], formula: *f29}
  out: *o8
  expect: {shape: [1,70,3,2], digest: "44361bf85ceac845f09022b0c352fce27ad8924a571c028ea3f23959dd28c5be"}
- id: conv/layers/g16-c16to16-in2x270-k7x7-p2x2to3x2-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [2,2,3,2], groups: 16}
  inputs:
    x: {shape: [1,16,2,270], formula: *f6}
    w: {shape: [16,1,7,7], formula: *f7, view: channels-last}
    bias: {shape: [16], formula: *f25}
  out: *o8
  expect: {shape: [1,16,1,268], digest: d609e3e61b91269cf65d4f511a472d50cb0b02649589a1a98a172147d7f3c9ed}
- id: conv/layers/n16-g2-c2to2-in12x61-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a30
  inputs:
    x: {shape: [16,2,12,61], formula: *f47, view: channels-last}
    w: {shape: [2,1,3,3], data: 4 -2 4 5 -4 -3 -5 3 -1 -3 2 2 -1 5 -4 -4 -4 1, view: channels-last}
  out: *o5
  expect: {shape: [16,2,6,31], digest: c3bbd9e52f7844995293308672d6d55185f39ed6cfa57d0e190b1de0705058ba}
- id: conv/layers/n17-c3to140-in5x8x8-k3x3x3-s4x5x4-d2x2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [4,5,4], dilations: [2,2,2]}
  inputs:
    x: {shape: [17,3,5,8,8], formula: *f19, view: channels-last}
    w: {shape: [140,3,3,3,3], formula: *f20, view: channels-last}
    bias: {shape: [140], formula: *f32}
  out: *o8
  expect: {shape: [17,140,1,1,1], digest: "89d2f52bdac09755bc5631a3338fda33195712a7d9eaf5d1c6a8a87349d216aa"}
- id: conv/layers/n3-g2-c2to2-in80x80-k3x3-s2x2-p0x0to1x0-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,0,1,0], groups: 2}
  inputs:
    x: {shape: [3,2,80,80], formula: *f34, view: channels-last}
    w: *w2
    bias: *b32
  out: *o4
  expect: {shape: [3,2,40,39], digest: ea6d5a583374d62cf9ac45398845d2e5b87a9a7d62d4914d237902200219bd50}
- id: conv/layers/g3-c141to93-in4x4-k1x3-s2x2-p1x1to0x3-bias-x-channels-last-y-channel-slice
  clauses: *c7
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [1,1,0,3], groups: 3}
  inputs:
    x: {shape: [1,141,4,4], formula: *f62, view: channels-last}
    w: {shape: [93,47,1,3], formula: *f30}
    bias: {shape: [93], formula: *f35}
  out: *o11
  expect: {shape: [1,93,3,3], digest: "22f479ca61670f644b1f1fe4668b1300637033ccb4f228191b54f8f309fb1fc0"}
- id: conv/layers/c64to12-in1x33x3-k1x1x1-s2x2x2-d6x2x2-p6x2x2-bias-y-channel-slice
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2,2], pads: [6,2,2,6,2,2], dilations: [6,2,2]}
  inputs:
    x: {shape: [1,64,1,33,3], formula: *f13}
    w: {shape: [12,64,1,1,1], formula: *f6}
    bias: {shape: [12], data: 12 -24 -2 -30 14 20 -24 -4 -20 8 -22 -26}
  out: *o12
  expect: {shape: [1,12,7,19,4], digest: "492f34fa93c573b390d924f1eb1f26e16878c77dd9b34b46597ef96adaa54885"}
- id: conv/layers/g4-c52to12-in33x2-k11x3-s2x2-p5x1-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [5,1,5,1], groups: 4}
  inputs:
    x: {shape: [1,52,33,2], formula: *f15}
    w: {shape: [12,13,11,3], formula: *f53, view: channels-last}
  out: *o5
  expect: {shape: [1,12,17,1], digest: "15e561b965f63f9520c4bc4d77bfb5e3fb997bf128b3241ca74578e808e36a13"}
- id: conv/layers/c32to1-in3x11x11-k3x11x11-s3x3x3-bias-w-offset-x-transposed
  clauses: *c2
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [1,32,3,11,11], formula: *f15, view: transposed}
    w: {shape: [1,32,3,11,11], formula: *f53, view: offset}
    bias: *b3
  expect: {shape: [1,1,1,1,1], data: "10"}
- id: conv/layers/c3to137-in16x16-k4x4-s4x1-p1x1to2x2-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [4,1], pads: [1,1,2,2]}
  inputs:
    x: {shape: [1,3,16,16], formula: *f28}
    w: {shape: [137,3,4,4], formula: *f6}
  out: *o5
  expect: {shape: [1,137,4,16], digest: "814fe795494304eb36ea10d2208733c1e4b4a01545815452deaebb50a889fb33"}
- id: conv/layers/c78to8-in14x14-k3x3-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [1,78,14,14], formula: *f11, view: channels-last}
    w: {shape: [8,78,3,3], formula: *f12, view: channels-last}
  out: *o5
  expect: {shape: [1,8,12,12], digest: "6150729459aee8b744b646bf6689e940aad75e5c194951893b6ba180e7e44d28"}
- id: conv/layers/n8-c1to1-in24x24-k7x7-p3x3-w-channel-slice-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a23
  inputs:
    x: {shape: [8,1,24,24], formula: *f6}
    w: {shape: [1,1,7,7], formula: *f22, view: channel-slice}
  expect: {shape: [8,1,24,24], digest: fd9f4668798b68bccf4abe432f740eef7e54adcaeceb7514c9136c947ea4fe22}
- id: conv/layers/c31to64-in7x16-k7x1-s7x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [7,1]}
  inputs:
    x: {shape: [1,31,7,16], formula: *f30, view: channels-last}
    w: {shape: [64,31,7,1], formula: *f31, view: channels-last}
  out: *o5
  expect: {shape: [1,64,1,16], digest: fa60f16907c67551458875c022a38c239913df284909f47cb6cbb005c63ef6b5}
- id: conv/layers/c32to1-in4x4x46-k4x4x4-w-channel-slice
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,32,4,4,46], formula: *f14}
    w: {shape: [1,32,4,4,4], formula: *f15, view: channel-slice}
  out: *o4
  expect: {shape: [1,1,1,1,43], digest: f19d4aeb58262d4b3a267f2b014a425d42df55da849681419a83e73dd769afab}
- id: conv/layers/n3-c21to64-in8x29-k2x2-s4x2-d2x2-bias-w-padded-rows-x-transposed-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4,2], dilations: [2,2]}
  inputs:
    x: {shape: [3,21,8,29], formula: *f23, view: transposed}
    w: {shape: [64,21,2,2], formula: *f41, view: padded-rows}
    bias: {shape: [64], formula: *f42}
  out: *o5
  expect: {shape: [3,64,2,14], digest: "935e7c8c11c8d42671c1053df4e30b6460fadc94a5483cfae2c830eeaf2bffea"}
- id: conv/layers/n3-g2-c538to264-in1x4-k1x1-y-offset
  clauses: *c1
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [3,538,1,4], formula: *f39}
    w: {shape: [264,269,1,1], formula: *f3}
  out: *o13
  expect: {shape: [3,264,1,4], digest: "050dd2c639037f70941d4aa5de57394edb1d47ed55fffa1d5815fe842d6c4746"}
- id: conv/layers/g9-c9to9-in33x33-k3x3-p1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,33,33], formula: *f23, view: channels-last}
    w: {shape: [9,1,3,3], formula: *f41, view: channels-last}
    bias: {shape: [9], formula: *f42}
  out: *o8
  expect: {shape: [1,9,33,33], digest: d020e21989d2a48de658737d351be89ab93ef9aae24e759df85228ba04d7b347}
- id: conv/layers/n16-g2-c90to94-in1x1-k1x1-w-stepped-x-transposed-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a8
  inputs:
    x: {shape: [16,90,1,1], formula: *f40, view: transposed}
    w: {shape: [94,45,1,1], formula: *f19, view: stepped}
  expect: {shape: [16,94,1,1], digest: "925b0f03bddbd560cadce7a89336a9c1631cc9f62458974a1528e04b25b91007"}
- id: conv/layers/n16-c66to21-in1x7-k1x8-s2x2-p3x0to1x1-bias-w-channels-last-x-channels-last-y-offset
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [3,0,1,1]}
  inputs:
    x: {shape: [16,66,1,7], formula: *f14, view: channels-last}
    w: {shape: [21,66,1,8], formula: *f15, view: channels-last}
    bias: {shape: [21], formula: *f16}
  out: *o2
  expect: {shape: [16,21,3,1], digest: ee0b6a97cea84dbfeca83e22b590129f50954d2be9e754984baf35c155c60cf9}
- id: conv/layers/g16-c16to400-in2x64-k1x1-y-channel-slice-wide
  clauses: *c8
  dtypes: [float64]
  attrs: *a36
  inputs:
    x: {shape: [1,16,2,64], formula: *f6}
    w: {shape: [400,1,1,1], formula: *f58}
  out: *o11
  expect: {shape: [1,400,2,64], digest: bd7d59a34325a61affae75c43c9115700942f081b1ecf532405d5e10623ade40}
- id: conv/layers/n8-g9-c9to27-in1x1x64-k3x3x3-s2x2x2-p1x1x1-bias-w-padded-rows-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], pads: [1,1,1,1,1,1], groups: 9}
  inputs:
    x: {shape: [8,9,1,1,64], formula: *f19}
    w: {shape: [27,1,3,3,3], formula: *f20, view: padded-rows}
    bias: {shape: [27], formula: *f32}
  out: *o5
  expect: {shape: [8,27,1,1,32], digest: "4228de27a3d3618d36694c84cb8249968a1cec5fc34ca701b81ce06c97594f84"}
- id: conv/layers/g8-c8to16-in70x31-k5x5-s3x3-d3x3
  clauses: *c16
  dtypes: [float16]
  attrs: {strides: [3,3], dilations: [3,3], groups: 8}
  inputs:
    x: {shape: [1,8,70,31], formula: *f6}
    w: {shape: [16,1,5,5], formula: *f7}
  expect: {shape: [1,16,20,7], digest: "5abec9a3b8d9af808136c6f46c8ee4a4135c198029398fba8172b84d765821a8"}
- id: conv/layers/n16-c13to32-in1x1x8-k3x3x3-s3x3x3-p1x1x1-bias-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [16,13,1,1,8], formula: *f21, view: channels-last}
    w: {shape: [32,13,3,3,3], formula: *f28}
    bias: {shape: [32], formula: *f6}
  out: *o5
  expect: {shape: [16,32,1,1,3], digest: "27ca78f423fc12f141d2f447af88121e156e9c7e5ea2f7b63e5fde28bb4ed1da"}
- id: conv/layers/c16to265-in40x13-k1x1-s4x4-w-channels-last-x-offset-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,16,40,13], formula: *f18, view: offset}
    w: {shape: [265,16,1,1], formula: *f19, view: channels-last}
  out: *o5
  expect: {shape: [1,265,10,4], digest: "9f0152455250fd4ca576baa4aff48dea30c6bd80a6f1e934808d454a414f72f0"}
- id: conv/layers/g2-c2to76-in7x43x12-k1x4x1-s3x1x3-d4x4x4-p0x6x0-bias-w-transposed-y-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [3,1,3], pads: [0,6,0,0,6,0], dilations: [4,4,4], groups: 2}
  inputs:
    x: {shape: [1,2,7,43,12], formula: *f58}
    w: {shape: [76,1,1,4,1], formula: *f23, view: transposed}
    bias: {shape: [76], formula: *f24}
  out: *o5
  expect: {shape: [1,76,3,43,4], digest: "18290be1715fc09b10fbe2b02e66340e283b8517bdc53038faa622c1bf239aaf"}
- id: conv/layers/g2-c2to52-in8x268-k5x5-d2x2-p2x0to0x1-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [2,0,0,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,2,8,268], formula: *f6}
    w: {shape: [52,1,5,5], formula: *f22}
    bias: {shape: [52], formula: *f23}
  expect: {shape: [1,52,2,261], digest: be6ff0495438a9290459cdfe3892efb07868c171fd88507b358056b6a5c2826c}
- id: conv/layers/c30to32-in1x8x4-k3x3x3-s3x3x3-p2x6x6to0x0x0-bias-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [2,6,6,0,0,0]}
  inputs:
    x: {shape: [1,30,1,8,4], formula: *f12}
    w: {shape: [32,30,3,3,3], formula: *f54, view: channels-last}
    bias: {shape: [32], formula: *f49}
  expect: {shape: [1,32,1,4,3], digest: "57227ed13f27ffd5b3fad3e01159d05bbb238ccac94a6f8b7956ccb128d20b55"}
- id: conv/layers/g8-c16to8-in64x8x4-k3x3x3-s3x3x3-d4x2x4-p4x2x4-w-channels-last-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [4,2,4,4,2,4], dilations: [4,2,4], groups: 8}
  inputs:
    x: {shape: [1,16,64,8,4], formula: *f19, view: channels-last}
    w: {shape: [8,2,3,3,3], formula: *f27, view: channels-last}
  expect: {shape: [1,8,22,3,2], digest: "4b708234fc4c992800207e6dfa1980cd4e064a7a191c6f5c40c2baff3dda4efe"}
- id: conv/layers/n8-g16-c16to48-in63-k4-s2-p1to2-w-offset-x-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2], pads: [1,2], groups: 16}
  inputs:
    x: {shape: [8,16,63], formula: *f5, view: transposed}
    w: {shape: [48,1,4], formula: *f17, view: offset}
  expect: {shape: [8,48,32], digest: "5e0e26db679edebcea8237e8b8ea0b151dcb9b0d56ca248d2fa8649a79bd47af"}
- id: conv/layers/n2-g33-c33to33-in36x36-k1x1-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a16
  inputs:
    x: {shape: [2,33,36,36], formula: *f6}
    w: {shape: [33,1,1,1], formula: *f22}
    bias: {shape: [33], formula: *f23}
  expect: {shape: [2,33,36,36], digest: "5f532a59479ee35ba15077a40cfea53a1d96e6da607166613b748a9d4c66baf2"}
- id: conv/layers/n3-c16to14-in1x133-k3x3-p1x1-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [3,16,1,133], formula: *f26, view: channels-last}
    w: {shape: [14,16,3,3], formula: *f21, view: channels-last}
    bias: {shape: [14], formula: *f13}
  out: *o8
  expect: {shape: [3,14,1,133], digest: "538d4b3939096ae736bff8e3200d382a24fc2a92e96bbbe35dd8235593e975b0"}
- id: conv/layers/g9-c9to27-in6x140-k6x6-bias-w-stepped-y-channel-slice-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a25
  inputs:
    x: {shape: [1,9,6,140], formula: *f21}
    w: {shape: [27,1,6,6], formula: *f28, view: stepped}
    bias: {shape: [27], formula: *f6}
  out: *o11
  expect: {shape: [1,27,1,135], digest: aecd198e84a94a478a0557c22a480ce44e6e02c26f2ee0a3d55a2237e7e99744}
- id: conv/layers/n8-g2-c2to2-in67x20-k1x7-p0x1to2x1-x-channels-last-y-stepped-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [0,1,2,1], groups: 2}
  inputs:
    x: {shape: [8,2,67,20], formula: *f6, view: channels-last}
    w: {shape: [2,1,1,7], formula: *f22}
  out: *o10
  expect: {shape: [8,2,69,16], digest: ca6102f04ac698bef292b87b070dfe439a55590b2d4b37e636ca93cf84b946b1}
- id: conv/layers/c139to4-in8x8-k2x2-s2x2-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [1,139,8,8], formula: *f53, view: channels-last}
    w: {shape: [4,139,2,2], formula: *f51, view: channels-last}
  expect: {shape: [1,4,4,4], digest: "7e362c90f14dc08f81564786a754d89b58b215cde8b2a9907d87b4d30db17142"}
- id: conv/layers/c32to272-in28-k2-p1-w-channels-last-x-offset-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a91
  inputs:
    x: {shape: [1,32,28], formula: *f19, view: offset}
    w: {shape: [272,32,2], formula: *f26, view: channels-last}
  out: *o4
  expect: {shape: [1,272,29], digest: "17b38d5f8233c277073dc6ebbec1b7d7aa690b156290cc9e6bf1ee649752875f"}
- id: conv/layers/c41to132-in1x224-k1x1-s1x2-wide
  clauses: *c13
  dtypes: [float32]
  attrs: *a88
  inputs:
    x: {shape: [1,41,1,224], formula: *f23}
    w: {shape: [132,41,1,1], formula: *f41}
  expect: {shape: [1,132,1,112], digest: ef44bacc833643468d90ef2c65d9a9811eb067bb24faa9d4fef02007367cec17}
- id: conv/layers/n3-c16to1-in1x128-k5x5-s2x2-p2x2
  clauses: *c4
  dtypes: [float32]
  attrs: *a33
  inputs:
    x: {shape: [3,16,1,128], formula: *f15}
    w: {shape: [1,16,5,5], formula: *f53}
  expect: {shape: [3,1,1,64], digest: "47ae5ab163a4d192d30e9ba3bc2ae9478093a288dcaa192d1d36df4f0465cf40"}
- id: conv/layers/n16-c4to3-in8x4-k3x3-bias-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    x: {shape: [16,4,8,4], formula: *f21, view: channels-last}
    w: {shape: [3,4,3,3], formula: *f43}
    bias: {shape: [3], formula: *f6}
  out: *o5
  expect: {shape: [16,3,6,2], digest: "29a5271eeba77668ffbae9a030c2886364bf8bc29ce4734a12d7e316785a6099"}
- id: conv/layers/n16-c8to46-in14x14-k3x3-s3x3-d2x2-p0x0to1x1-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [0,0,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [16,8,14,14], formula: *f21, view: channels-last}
    w: {shape: [46,8,3,3], formula: *f28}
  out: *o5
  expect: {shape: [16,46,4,4], digest: "53d6e3963c369cc7bbf619faeac993f2bb81b9671eaaf95b456d7fab186dd493"}
- id: conv/layers/n8-c8to32-in24x24-k1x1-s3x3-w-stepped-y-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a15
  inputs:
    x: {shape: [8,8,24,24], formula: *f9}
    w: {shape: [32,8,1,1], formula: *f10, view: stepped}
  out: *o11
  expect: {shape: [8,32,8,8], digest: eab9d41fe6f4b31cb9a07fd72257f8962a5eca5318c8bd294172fd9370f66719}
- id: conv/layers/c4to16-in28x28-k3x3-p0x0to1x0-w-transposed-y-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a86
  inputs:
    x: {shape: [1,4,28,28], formula: *f6}
    w: {shape: [16,4,3,3], formula: *f22, view: transposed}
  out: *o2
  expect: {shape: [1,16,27,26], digest: a4330101560913f61885aeb2002b44f26cfb6fbb53cd50c1ab7a44209eee9b9d}
- id: conv/layers/c1to64-in65x121-k1x1-s4x4-bias-w-transposed-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,1,65,121], formula: *f23}
    w: {shape: [64,1,1,1], formula: *f41, view: transposed}
    bias: {shape: [64], formula: *f42}
  expect: {shape: [1,64,17,31], digest: "9240a9172ca1d3fce0ca6bf165884798eac1bb0c9bebbc112d0842fd3f8b6987"}
- id: conv/layers/n16-c1to47-in9x9x16-k3x3x3-d4x4x4-bias-w-channel-slice-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {dilations: [4,4,4]}
  inputs:
    x: {shape: [16,1,9,9,16], formula: *f21}
    w: {shape: [47,1,3,3,3], formula: *f28, view: channel-slice}
    bias: {shape: [47], formula: *f6}
  expect: {shape: [16,47,1,1,8], digest: "903d62f6b6e508f319272017ad309d6b36f78f0634211258351db2828c7f91a9"}
- id: conv/layers/n8-c1to269-in2x8-k5x5-s2x2-p1x1to2x2-w-channel-slice-y-transposed
  clauses: *c3
  dtypes: [float32]
  attrs: *a68
  inputs:
    x: {shape: [8,1,2,8], formula: *f6}
    w: {shape: [269,1,5,5], formula: *f7, view: channel-slice}
  out: *o1
  expect: {shape: [8,269,1,4], digest: "8d13dcd6d37540b7a9d3ead451d6c63ce52499d62bb28d2aa75e539bdd0f8f60"}
- id: conv/layers/c261to8-in1x64-k1x8-p0x4to0x3-bias-w-stepped
  clauses: *c2
  dtypes: [float32]
  attrs: {pads: [0,4,0,3]}
  inputs:
    x: {shape: [1,261,1,64], formula: *f51}
    w: {shape: [8,261,1,8], formula: *f52, view: stepped}
    bias: *b31
  expect: {shape: [1,8,1,64], digest: "04b43362a776542778e52c877b057c19cded8d2002d3b52950f6194c26e3834b"}
- id: conv/layers/n8-c1to3-in2x192-k5x5-p2x2to1x0-bias-x-offset-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {pads: [2,2,1,0]}
  inputs:
    x: {shape: [8,1,2,192], formula: *f6, view: offset}
    w: {shape: [3,1,5,5], formula: *f22}
    bias: {shape: [3], formula: *f23}
  expect: {shape: [8,3,1,190], digest: "34521087d399bccd63a2ef26daf32ff19a705efcb97ac03335f8474bbde0ed54"}
- id: conv/layers/n2-c70to1-in1x8x15-k4x4x4-s4x4x4-d2x6x6-p3x9x9-w-channel-slice
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [3,9,9,3,9,9], dilations: [2,6,6]}
  inputs:
    x: {shape: [2,70,1,8,15], formula: *f12}
    w: {shape: [1,70,4,4,4], formula: *f54, view: channel-slice}
  out: *o4
  expect: {shape: [2,1,1,2,4], digest: "38723a2e5e8a17aa7950dc008209944e898f69a7bd10a23c839d341e935fd5ca"}
- id: conv/layers/c80to4-in5x72-k4x1-d2x2-p2x2to1x1-bias-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [2,2,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,80,5,72], formula: *f38}
    w: {shape: [4,80,4,1], formula: *f39}
    bias: *b25
  out: *o5
  expect: {shape: [1,4,2,75], digest: cd526ffbb86ac2359ba68c65bbb8203588374ce2f2026b899f7886b35428a7bf}
- id: conv/layers/n8-c13to1-in13x13-k3x3-p1x1-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [8,13,13,13], formula: *f59}
    w: {shape: [1,13,3,3], formula: *f38}
  out: *o12
  expect: {shape: [8,1,13,13], digest: d7240f7da661906bdcbd1f23ce06ac4db83169f29e94c7b72068c93b3c4ad309}
- id: conv/layers/c36to31-in1x1x61-k2x2x2-s3x3x3-p0x0x0to1x1x1-bias-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [0,0,0,1,1,1]}
  inputs:
    x: {shape: [1,36,1,1,61], formula: *f39}
    w: {shape: [31,36,2,2,2], formula: *f3, view: channels-last}
    bias: {shape: [31], formula: *f25}
  out: *o5
  expect: {shape: [1,31,1,1,21], digest: "4d2955c8149ea5851b08cc34f4cf786a8c133c56693639b1abb17398626d0413"}
- id: conv/layers/n16-c3to1-in1x192-k1x9-s2x1-p0x4to0x3-bias-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2,1], pads: [0,4,0,3]}
  inputs:
    x: {shape: [16,3,1,192], formula: *f19}
    w: {shape: [1,3,1,9], data: 3 -3 2 -1 -3 3 -1 -3 3 3 -1 2 -1 1 -3 -2 -3 1 -2 3 2 2 -1 2 1 2 -2}
    bias: *b20
  out: *o6
  expect: {shape: [16,1,1,191], digest: "378d3426c29e334118d639ce1d800eeab4e3f0f03c290482dec49670bb23dc6e"}
- id: conv/layers/n3-c4to64-in3x135-k3x3-bias-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [3,4,3,135], formula: *f7, view: channels-last}
    w: {shape: [64,4,3,3], formula: *f23, view: padded-rows}
    bias: {shape: [64], formula: *f50}
  out: *o5
  expect: {shape: [3,64,1,133], digest: d980ae9e7a56ef1b2fe2c6e183ac1c6689e985372acd9a214fc5a306640c6842}
- id: conv/layers/n17-c3to64-in1x1-k7x7-p3x3-bias-wide
  clauses: *c15
  dtypes: [float64]
  attrs: *a23
  inputs:
    x: {shape: [17,3,1,1], formula: *f23}
    w: {shape: [64,3,7,7], formula: *f29}
    bias: {shape: [64], formula: *f42}
  expect: {shape: [17,64,1,1], digest: "32a089dc170e621f7bb545f87ffde5dd2f2921f2e34a8762fb53b0e7484c9e6f"}
- id: conv/layers/g8-c8to96-in24x64-k3x4-s3x3-x-stepped-y-stepped
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a7
  inputs:
    x: {shape: [1,8,24,64], formula: *f10, view: stepped}
    w: {shape: [96,1,3,4], formula: *f55}
  out: *o10
  expect: {shape: [1,96,8,21], digest: a475eb0404af10be0d7fbfd59a52e15396e819643e93e9a3653be9740c939fa9}
- id: conv/layers/n3-g2-c64to6-in2x29-k1x2-d2x2-p1x1to2x0-w-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [1,1,2,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,64,2,29], formula: *f40}
    w: {shape: [6,32,1,2], formula: *f19, view: channels-last}
  expect: {shape: [3,6,5,28], digest: "3a69187f70bd3c64d0f475d1a0dcd70b95c0dd5c91d7ced4e61e408d228226db"}
- id: conv/layers/c269to3-in8x8-k3x3-s4x4-d1x2-p8x1to3x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [8,1,3,3], dilations: [1,2]}
  inputs:
    x: {shape: [1,269,8,8], formula: *f54, view: channels-last}
    w: {shape: [3,269,3,3], formula: *f14, view: channels-last}
    bias: *b22
  out: *o5
  expect: {shape: [1,3,5,2], digest: "40353295e6407dde48260a4f413756e23c70c5b8758b4272665bdbfb9afc3f33"}
- id: conv/layers/n8-c32to64-in1x23-k3x3-s3x3-p1x1-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: &a92 {strides: [3,3], pads: [1,1,1,1]}
  inputs:
    x: {shape: [8,32,1,23], formula: *f3}
    w: {shape: [64,32,3,3], formula: *f4}
  out: *o3
  expect: {shape: [8,64,1,8], digest: "57d9de4a89752858acb51770f4f3faed63b7ad25bbefbf833414e7f7dc0e33a1"}
- id: conv/layers/c3to320-in1x2x97-k1x1x1-s4x1x4-bias-y-padded-rows
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [4,1,4]}
  inputs:
    x: {shape: [1,3,1,2,97], formula: *f47}
    w: {shape: [320,3,1,1,1], formula: *f8}
    bias: {shape: [320], formula: *f49}
  out: *o7
  expect: {shape: [1,320,1,2,25], digest: bf8c734ba4315a0b7358fd8917e666fc686fad41c4de3d12388b238f29339212}
- id: conv/layers/n2-c25to4-in1x62-k4x4-s2x2-p0x0to4x4-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [0,0,4,4]}
  inputs:
    x: {shape: [2,25,1,62], formula: *f60, view: channels-last}
    w: {shape: [4,25,4,4], formula: *f11, view: channels-last}
  out: *o8
  expect: {shape: [2,4,1,32], digest: "9411faa4ff9a4a38f6fef69994ae8f282932c1b8d60291ed023d59b16df02ae1"}
- id: conv/layers/c1to29-in1x14x14-k3x5x8-p1x2x3-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [1,2,3,1,2,3]}
  inputs:
    x: {shape: [1,1,1,14,14], formula: *f28, view: channels-last}
    w: {shape: [29,1,3,5,8], formula: *f6}
  expect: {shape: [1,29,1,14,13], digest: "47373b1fb8b3682546ae7155f4070f47418dcfd891ee635fd4a1d639e5b986e5"}
- id: conv/layers/g48-c48to48-in3x13-k3x3-s3x3-w-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: *a22
  inputs:
    x: {shape: [1,48,3,13], formula: *f34}
    w: {shape: [48,1,3,3], formula: *f47, view: padded-rows}
  out: *o5
  expect: {shape: [1,48,1,4], digest: "32e7dead09c84ac29ac38011928a13714cd6d9a3cd39c6fce04d314dc8ae019f"}
- id: conv/layers/n16-c12to24-in8x11-k5x11-s5x11-bias-w-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [5,11]}
  inputs:
    x: {shape: [16,12,8,11], formula: *f14}
    w: {shape: [24,12,5,11], formula: *f15, view: offset}
    bias: {shape: [24], formula: *f16}
  expect: {shape: [16,24,1,1], digest: "4f404304a5fc23509f4ea8f4a0f721f673b3ba37659ccea3e5cc3a3fd05e0f55"}
- id: conv/layers/c1to143-in8x80-k3x3-p0x1to1x0-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {pads: [0,1,1,0]}
  inputs:
    x: {shape: [1,1,8,80], formula: *f10, view: channel-slice}
    w: {shape: [143,1,3,3], formula: *f55}
  out: *o8
  expect: {shape: [1,143,7,79], digest: c3a1bed53627ca6f66dd1dc2010854d2cc4b5c8c986bc141a9e6ffa078121d64}
- id: conv/layers/n17-c29to20-in2x2-k7x7-s2x2-p3x3-x-offset
  clauses: *c3
  dtypes: [float16]
  attrs: *a69
  inputs:
    x: {shape: [17,29,2,2], formula: *f60, view: offset}
    w: {shape: [20,29,7,7], formula: *f11}
  out: *o4
  expect: {shape: [17,20,1,1], digest: f4508aa9ade1b70c863e6d03d31bda4382e5f006a7fc49409e46eee7feb66399}
- id: conv/layers/n16-c28to3-in40-k6-p1to0-bias
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a43
  inputs:
    x: {shape: [16,28,40], formula: *f4}
    w: {shape: [3,28,6], formula: *f61}
    bias: *b17
  expect: {shape: [16,3,36], digest: "8da0ea6bd0eb8dd702d8e2f3b4854fbf67156debb3cbb1d300a2a75187a593cc"}
- id: conv/layers/g2-c50to2-in18x29-k1x4-p0x2-bias-w-padded-rows-x-padded-rows-y-channel-slice-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {pads: [0,2,0,2], groups: 2}
  inputs:
    x: {shape: [1,50,18,29], formula: *f21, view: padded-rows}
    w: {shape: [2,25,1,4], formula: *f43, view: padded-rows}
    bias: {shape: [2], formula: *f6}
  out: *o11
  expect: {shape: [1,2,18,30], digest: "33ee54e9e6edb69c4369de7a81bd1c932ad14b4f7ce54fbbde0f16ea9e15bc5b"}
- id: conv/layers/g8-c8to8-in76x76-k2x2-s2x2-bias
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a12
  inputs:
    x: {shape: [1,8,76,76], formula: *f5}
    w:
      shape: [8,1,2,2]
      data: |
        3 -5 -3 -4 -4 -3 3 -2 1 -3 4 5 5 5 3 -5 -3 2 1 2 4 -1 5 5 1 -3 -2 -4 -2 5 -2 5
    bias: *b31
  out: *o4
  expect: {shape: [1,8,38,38], digest: fc28e243527d476f05019b9704c4ca6c27511401f66b6cac4b1c6a9808673233}
- id: conv/layers/n16-g2-c4to32-in1x1x4-k5x5x5-s3x3x3-d6x6x6-p12x12x12-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {strides: [3,3,3], pads: [12,12,12,12,12,12], dilations: [6,6,6], groups: 2}
  inputs:
    x: {shape: [16,4,1,1,4], formula: *f19}
    w: {shape: [32,2,5,5,5], formula: *f27}
  expect: {shape: [16,32,1,1,2], digest: "059e4f703bd4d8108995b24cebeee5af117e2e75115ff83c7244ac2da45dcced"}
- id: conv/layers/g2-c34to128-in33x16-k1x5-s2x2-d2x2-p0x4-bias-w-channel-slice-y-channel-slice
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [0,4,0,4], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,34,33,16], formula: *f23}
    w: {shape: [128,17,1,5], formula: *f24, view: channel-slice}
    bias: {shape: [128], formula: *f37}
  out: *o11
  expect: {shape: [1,128,17,8], digest: ddd718c3860ddd99361dd0e803668d6ed441f6a2d27f0066cf8e969c6233f339}
- id: conv/layers/c137to3-in5x5-k5x5-bias
  clauses: *c14
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,137,5,5], formula: *f11}
    w: {shape: [3,137,5,5], formula: *f12}
    bias: *b6
  out: *o4
  expect: {shape: [1,3,1,1], data: 79 -45 47}
- id: conv/layers/n16-g2-c90to8-in2x4-k5x5-s2x1-p2x0to1x1-x-transposed-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,1], pads: [2,0,1,1], groups: 2}
  inputs:
    x: {shape: [16,90,2,4], formula: *f11, view: transposed}
    w: {shape: [8,45,5,5], formula: *f12}
  out: *o5
  expect: {shape: [16,8,1,1], digest: "9f0b219da3655880ced64be4782e9a3b98cfc2aaaf1775fd392c1f92784fd0c3"}
- id: conv/layers/g2-c32to64-in8x141-k1x3-s1x2-d2x2-p0x2-x-stepped-y-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [1,2], pads: [0,2,0,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,32,8,141], formula: *f7, view: stepped}
    w: {shape: [64,16,1,3], formula: *f23}
  out: *o1
  expect: {shape: [1,64,8,71], digest: d10c1fdfdfb1c4b9137291a1de46049b70a7cb5e16bf77ba1b5dfaba13373ab8}
- id: conv/layers/c79to3-in3x3-k5x5-p2x2-w-channels-last-x-channel-slice
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a10
  inputs:
    x: {shape: [1,79,3,3], formula: *f15, view: channel-slice}
    w: {shape: [3,79,5,5], formula: *f53, view: channels-last}
  expect: {shape: [1,3,3,3], digest: d9ae3b90f22565389ee6ab45372a37a5c36bc966ee0db39691e28fd8e4b5336e}
- id: conv/layers/n8-c79to3-in45-k2-d2-bias-w-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a74
  inputs:
    x: {shape: [8,79,45], formula: *f4}
    w: {shape: [3,79,2], formula: *f61, view: channel-slice}
    bias: *b17
  out: *o8
  expect: {shape: [8,3,43], digest: "6497e712b2bb17cd9fdba3727f553a7c1bd327aec982f99322123c08685b2f60"}
- id: conv/layers/g135-c135to135-in3x47-k1x1-bias-w-channel-slice-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {groups: 135}
  inputs:
    x: {shape: [1,135,3,47], formula: *f57}
    w: {shape: [135,1,1,1], formula: *f44, view: channel-slice}
    bias: {shape: [135], formula: *f36}
  out: *o10
  expect: {shape: [1,135,3,47], digest: "01969f80f6eb8a4ec1ebc532aa90a65ca8962dcda1af6746e9ae9fd2eb10254e"}
- id: conv/layers/n8-g129-c129to129-in3x3-k3x3-p1x0to0x1-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a57
  inputs:
    x: {shape: [8,129,3,3], formula: *f55, view: channels-last}
    w: {shape: [129,1,3,3], formula: *f5, view: channels-last}
    bias: {shape: [129], formula: *f50}
  out: *o5
  expect: {shape: [8,129,2,2], digest: "5865f7b1c5a8f84e34ea7a5cfba1aab049719de58c88e249a6fcdd8d92783703"}
- id: conv/layers/c512to8-in4-k4-s4-bias-w-channel-slice
  clauses: *c2
  dtypes: [float64]
  attrs: *a41
  inputs:
    x: {shape: [1,512,4], formula: *f51}
    w: {shape: [8,512,4], formula: *f52, view: channel-slice}
    bias: *b31
  expect: {shape: [1,8,1], data: -18 14 -2 -46 106 22 50 116}
- id: conv/layers/n16-c96to3-in4-k3-s3-bias-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a4
  inputs:
    x: {shape: [16,96,4], formula: *f40, view: channels-last}
    w: {shape: [3,96,3], formula: *f19, view: stepped}
    bias: {shape: [3], formula: *f20}
  out: *o5
  expect: {shape: [16,3,1], digest: "99df883e31e29e36441767dedb8806c07be3f2fd026d53114b03055b89c366d7"}
- id: conv/layers/g16-c16to16-in6x9x32-k2x2x2-s2x2x2-x-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,6,9,32], formula: *f22, view: channels-last}
    w: {shape: [16,1,2,2,2], formula: *f23}
  out: *o4
  expect: {shape: [1,16,3,4,16], digest: cfe35688211cfaf107ddb732d7655fd9d22bce161fd1c96e59fe3463e2180c06}
- id: conv/layers/n16-g2-c2to2-in19x19-k10x10-s3x2-d2x2-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [3,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,2,19,19], formula: *f59, view: channels-last}
    w: {shape: [2,1,10,10], formula: *f38}
  out: *o10
  expect: {shape: [16,2,1,1], digest: "5e4db064c0b5a7e752801222ec21875cd8b4fc17c2a9b0e605696c9ea8e1005d"}
- id: conv/layers/c16to68-in3x8x31-k3x3x3-s3x3x3-wide
  clauses: *c13
  dtypes: [float32]
  attrs: *a47
  inputs:
    x: {shape: [1,16,3,8,31], formula: *f22}
    w: {shape: [68,16,3,3,3], formula: *f23}
  expect: {shape: [1,68,1,2,10], digest: "22d09f08f73fe418e764bdde285f8dd82545f3d6552b92fce4a1dc5060e34c5d"}
- id: conv/layers/n9-g34-c34to34-in2x8-k4x4-s3x3-p1x1-y-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 34}
  inputs:
    x: {shape: [9,34,2,8], formula: *f19}
    w: {shape: [34,1,4,4], formula: *f26}
  out: *o5
  expect: {shape: [9,34,1,3], digest: "5fd04b95a64c7b9716b427dcd18c52662bc065ca2934322e1175c45bd22d3bf7"}
- id: conv/layers/c45to32-in4x34x4-k1x1x1-bias-x-offset
  clauses: *c2
  dtypes: [float32]
  inputs:
    x: {shape: [1,45,4,34,4], formula: *f20, view: offset}
    w: {shape: [32,45,1,1,1], formula: *f21}
    bias: {shape: [32], formula: *f49}
  expect: {shape: [1,32,4,34,4], digest: "28867a4c2192cf55486166e5b5f2301ba6bb3daa93abdb92c466b59eb3822fce"}
- id: conv/layers/n8-c32to3-in1x144-k3x3-p1x1-bias-w-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a19
  inputs:
    x: {shape: [8,32,1,144], formula: *f59}
    w: {shape: [3,32,3,3], formula: *f38, view: channels-last}
    bias: *b22
  expect: {shape: [8,3,1,144], digest: "38463c130ee7a1238eab1daa27a905c9e36a30ed24e748cbd476ea7914693270"}
- id: conv/layers/n16-g16-c16to16-in8x3-k3x3-s2x2-bias-y-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a13
  inputs:
    x: {shape: [16,16,8,3], formula: *f27}
    w: {shape: [16,1,3,3], formula: *f21}
    bias: {shape: [16], formula: *f13}
  out: *o3
  expect: {shape: [16,16,3,1], digest: "117d8b11bbab399938698bcec192260332463c73fee96d61bf68660cf8e40a3b"}
- id: conv/layers/g2-c530to2-in24-k3-s3-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [3], groups: 2}
  inputs:
    x: {shape: [1,530,24], formula: *f60}
    w: {shape: [2,265,3], formula: *f11, view: channels-last}
  out: *o5
  expect: {shape: [1,2,8], digest: d7811aee3dc4b0c2f4d56f069f19193c019632a7166a704bdeeafa5c179a926d}
- id: conv/layers/g2-c128to32-in2x63-k2x2-s2x2-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: *a14
  inputs:
    x: {shape: [1,128,2,63], formula: *f59, view: channels-last}
    w: {shape: [32,64,2,2], formula: *f38, view: channels-last}
  expect: {shape: [1,32,1,31], digest: e1ac99c8517f220bf2384efb89f154d6937d5e9a04876194055324d2c7105ba2}
- id: conv/layers/c3to64-in12x192-k3x3-s2x2-p0x0to1x1-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a27
  inputs:
    x: {shape: [1,3,12,192], formula: *f13, view: channels-last}
    w: {shape: [64,3,3,3], formula: *f6}
  out: *o5
  expect: {shape: [1,64,6,96], digest: f81f0d61357d8982f57b14f8be42d5f665dcc4a05dd19ff17be54079ccbb7f98}
- id: conv/layers/n8-c32to8-in8x8-k7x7-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float64]
  inputs:
    x: {shape: [8,32,8,8], formula: *f15}
    w: {shape: [8,32,7,7], formula: *f53, view: channels-last}
  out: *o5
  expect: {shape: [8,8,2,2], digest: "962009f8e4196b0eeb8a22064a1b9a29c4d39c6ae7a1429ef8534eced8659adc"}
- id: conv/layers/c3to21-in1x128-k7x7-s2x2-p3x3-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a69
  inputs:
    x: {shape: [1,3,1,128], formula: *f27, view: channels-last}
    w: {shape: [21,3,7,7], formula: *f21, view: channels-last}
  out: *o8
  expect: {shape: [1,21,1,64], digest: "56384e52d0f041b7417ec598d546050f5a3766c02ad2664783471f3e6460a058"}
- id: conv/layers/c64to16-in8x8-k5x5-s2x2-p1x2-x-channels-last-y-offset
  clauses: *c3
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [1,2,1,2]}
  inputs:
    x: {shape: [1,64,8,8], formula: *f12, view: channels-last}
    w: {shape: [16,64,5,5], formula: *f54}
  out: *o2
  expect: {shape: [1,16,3,4], digest: fd4b8d530de0f45c0993569ffbabb212def4e75855927c4f0810b411507d2a88}
- id: conv/layers/n8-c135to1-in1x16-k1x1-s4x4-bias-x-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [8,135,1,16], formula: *f4, view: stepped}
    w: {shape: [1,135,1,1], formula: *f61}
    bias: *b2
  expect: {shape: [8,1,1,4], digest: b7456b0ccec3fcbcf65566d64312b3d3fa78e582690292a549cd139517150c36}
- id: conv/layers/n24-g2-c2to6-in1x47-k1x1-bias-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: *a8
  inputs:
    x: {shape: [24,2,1,47], formula: *f2}
    w: {shape: [6,1,1,1], data: 4 -6 -5 -4 8 9}
    bias: *b26
  out: *o8
  expect: {shape: [24,6,1,47], digest: "07563b1e36db04e431f7b69c9e2210d995f7229f27892e09a1aae4a6528f866c"}
- id: conv/layers/n8-c1to77-in134x3-k1x10-s3x3-d2x3-p0x12to0x13-w-channels-last
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [3,3], pads: [0,12,0,13], dilations: [2,3]}
  inputs:
    x: {shape: [8,1,134,3], formula: *f5}
    w: {shape: [77,1,1,10], formula: *f17, view: channels-last}
  expect: {shape: [8,77,45,1], digest: "8c7222266117a4111f76f2533d8ac5f9c5ec2fa2fe12101dd39f9b0b885a0876"}
- id: conv/layers/n3-c64to3-in33x20-k1x1-bias-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    x: {shape: [3,64,33,20], formula: *f26, view: channels-last}
    w: {shape: [3,64,1,1], formula: *f21}
    bias: {shape: [3], formula: *f13}
  out: *o5
  expect: {shape: [3,3,33,20], digest: "10cb1fd532085cc450c78540c1f7cc1d3098371de9ab092fd25c876fa317d2e0"}
- id: conv/layers/g8-c128to24-in1x2x61-k1x1x1-s2x2x2-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [2,2,2], groups: 8}
  inputs:
    x: {shape: [1,128,1,2,61], formula: *f33, view: channels-last}
    w: {shape: [24,16,1,1,1], formula: *f34}
  out: *o5
  expect: {shape: [1,24,1,1,31], digest: "0a6407d65885674b2103e277ca7aba3e14384936b95aa742da676536ac62b9f9"}
- id: conv/layers/c48to23-in2x96-k3x3-s4x4-p1x5to0x0-bias-w-offset-y-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [1,5,0,0]}
  inputs:
    x: {shape: [1,48,2,96], formula: *f15}
    w: {shape: [23,48,3,3], formula: *f53, view: offset}
    bias: {shape: [23], formula: *f25}
  out: *o10
  expect: {shape: [1,23,1,25], digest: d6ae2aa1995688a04870197fce983ca0f3431aecdb66f1e38b95b12cce7dea9f}
- id: conv/layers/n8-g16-c16to16-in72x1-k1x1-d2x2-p1x1-w-channels-last-y-stepped
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1,1,1], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [8,16,72,1], formula: *f57}
    w: {shape: [16,1,1,1], data: -8 5 5 6 4 -1 -2 2 8 5 -2 7 -3 4 -3 -9, view: channels-last}
  out: *o10
  expect: {shape: [8,16,74,3], digest: b959e3049bd81b2c2af073acb3ed3c8a945f7513a4a7950d5f26e129ff8fac76}
- id: conv/layers/n16-c3to256-in1x3-k1x1-s2x2-w-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [16,3,1,3], formula: *f33}
    w: {shape: [256,3,1,1], formula: *f34, view: padded-rows}
  expect: {shape: [16,256,1,2], digest: "69b2e631e8e928ed2cdba2bf4793c6d8cfa0314abaf44e3a8f11ba65930c98eb"}
- id: conv/layers/n9-g16-c16to16-in133-k3-s3-x-transposed
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [3], groups: 16}
  inputs:
    x: {shape: [9,16,133], formula: *f10, view: transposed}
    w: {shape: [16,1,3], formula: *f55}
  expect: {shape: [9,16,44], digest: "803420da3bec877e5007aa972da367cbb8b5984f2646ab43c314042443e0dd93"}
- id: conv/layers/n16-c1to3-in4x80-k3x3-w-padded-rows-wide
  clauses: *c9
  dtypes: [float64]
  inputs:
    x: {shape: [16,1,4,80], formula: *f58}
    w: {shape: [3,1,3,3], formula: *f23, view: padded-rows}
  expect: {shape: [16,3,2,78], digest: "06eebf093e83abcc6fbe9041ac5af0e1b95ca2a16e8896f4e3424a19cb6808d2"}
- id: conv/layers/n8-c16to1-in65x3-k3x3-x-channel-slice-wide
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [8,16,65,3], formula: *f22, view: channel-slice}
    w: {shape: [1,16,3,3], formula: *f23}
  out: *o4
  expect: {shape: [8,1,63,1], digest: "590c6325062825a117bfe3269bfe39be0e75dc76a744595c5c37d08bb3bd9a07"}
- id: conv/layers/n2-c1to4-in66x128-k2x2-s2x2-bias-w-channels-last-x-channels-last-y-channel-slice-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [2,1,66,128], formula: *f6, view: channels-last}
    w: {shape: [4,1,2,2], formula: *f58, view: channels-last}
    bias: {shape: [4], formula: *f23}
  out: *o11
  expect: {shape: [2,4,33,64], digest: "650627c60c5d897e5882ab8cf46df3418cb6cc1147abb180b2168de28cb7e26d"}
- id: conv/layers/c133to64-in128-k3-s4-p1-bias-w-padded-rows-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a76
  inputs:
    x: {shape: [1,133,128], formula: *f23, view: channels-last}
    w: {shape: [64,133,3], formula: *f41, view: padded-rows}
    bias: {shape: [64], formula: *f42}
  expect: {shape: [1,64,32], digest: "94214a0433e56b9739625ca9b880fedb06fcb1ceb21393d7ceb1384be738d976"}
- id: conv/layers/n17-g2-c256to2-in1x1x1-k3x3x3-d2x2x2-p2x2x2-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [2,2,2,2,2,2], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [17,256,1,1,1], formula: *f60, view: channels-last}
    w: {shape: [2,128,3,3,3], formula: *f11}
  out: *o8
  expect: {shape: [17,2,1,1,1], digest: "128c08c3574441dd209d58b2fadde92b27fdb0ce0c73dac81a618360c4fb2d5c"}
- id: conv/layers/c1to261-in8x8-k1x8-d4x4-p0x14-bias-x-offset-y-channel-slice-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [0,14,0,14], dilations: [4,4]}
  inputs:
    x: {shape: [1,1,8,8], formula: *f26, view: offset}
    w: {shape: [261,1,1,8], formula: *f21}
    bias: {shape: [261], formula: *f13}
  out: *o12
  expect: {shape: [1,261,8,8], digest: d033c59b58b477c3ad1f7534401d8b65aaa5e8066a326f7309eaa832461fea28}
- id: conv/layers/g16-c16to16-in4x144-k5x5-p0x0to1x1-w-stepped-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [0,0,1,1], groups: 16}
  inputs:
    x: {shape: [1,16,4,144], formula: *f6}
    w: {shape: [16,1,5,5], formula: *f7, view: stepped}
  out: *o5
  expect: {shape: [1,16,1,141], digest: "5e31000068b2171aca3d105e24df6b5d7a8886591b898bec6a6950c30d515857"}
- id: conv/layers/c29to64-in271-k1-s2-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a54
  inputs:
    x: {shape: [1,29,271], formula: *f20, view: channel-slice}
    w: {shape: [64,29,1], formula: *f21}
  out: *o5
  expect: {shape: [1,64,136], digest: "9905d54db8e46c5de024360c6d57a4ded8abdf439c466286faa04233ef45ad2b"}
- id: conv/layers/g2-c62to56-in3x1x48-k1x1x2-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a8
  inputs:
    x: {shape: [1,62,3,1,48], formula: *f6, view: channels-last}
    w: {shape: [56,31,1,1,2], formula: *f22, view: channels-last}
  out: *o5
  expect: {shape: [1,56,3,1,47], digest: f0c201b89bd2168a8ab2c703eab960a0ae1a016f8f9ae4f2d7af5bf9d8b1ff1d}
- id: conv/layers/c3to37-in5-k5-w-channels-last-x-channels-last-y-transposed-wide
  clauses: *c9
  dtypes: [float64]
  inputs:
    x: {shape: [1,3,5], formula: *f23, view: channels-last}
    w: {shape: [37,3,5], formula: *f29, view: channels-last}
  out: *o1
  expect: {shape: [1,37,1], digest: "0626115062cf612407bf5fad4ce7940f7ca43c3b0fc66925e982e68426ff16af"}
- id: conv/layers/n3-g16-c16to4192-in4x4-k2x2-d6x6-p1x1to2x2-w-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [1,1,2,2], dilations: [6,6], groups: 16}
  inputs:
    x: {shape: [3,16,4,4], formula: *f9}
    w: {shape: [4192,1,2,2], formula: *f10, view: transposed}
  out: *o4
  expect: {shape: [3,4192,1,1], digest: "00d2d3c30171cc94ffdc6afbbe86556b9bfe12a7810c45634f84a35a3bb4298b"}
- id: conv/layers/n16-c3to96-in1x2x2-k3x3x3-d4x4x4-p4x4x4-y-channel-slice-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {pads: [4,4,4,4,4,4], dilations: [4,4,4]}
  inputs:
    x: {shape: [16,3,1,2,2], formula: *f26}
    w: {shape: [96,3,3,3,3], formula: *f21}
  out: *o11
  expect: {shape: [16,96,1,2,2], digest: "7b423f7ada11ea33c71dffd38f3ac8a4bacee883a36598c2a749702583310e92"}
- id: conv/layers/g48-c48to384-in3x3-k2x2-d2x1-p1x1-w-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [1,1,1,1], dilations: [2,1], groups: 48}
  inputs:
    x: {shape: [1,48,3,3], formula: *f47}
    w: {shape: [384,1,2,2], formula: *f8, view: offset}
  out: *o4
  expect: {shape: [1,384,3,4], digest: "3ce39438136c853352f370fdc1f2fab07e035e11610945c4fd52d242be44078d"}
- id: conv/layers/c73to1-in33x7-k3x3-s2x2-p0x1to0x0-bias-x-stepped
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [0,1,0,0]}
  inputs:
    x: {shape: [1,73,33,7], formula: *f12, view: stepped}
    w: {shape: [1,73,3,3], formula: *f54}
    bias: *b11
  expect: {shape: [1,1,16,3], digest: ccb473923ba222c49a94d8d754a259f1e01fb5efc9b471a03abf91a3ce9301ca}
- id: conv/layers/c3to64-in24x24-k1x1-w-channels-last-x-channel-slice-y-transposed
  clauses: *c3
  dtypes: [float32]
  inputs:
    x: {shape: [1,3,24,24], formula: *f9, view: channel-slice}
    w: {shape: [64,3,1,1], formula: *f10, view: channels-last}
  out: *o1
  expect: {shape: [1,64,24,24], digest: a393480a1e28d63f0ad688801477269b6422f2e3411f8eaeabe505f7dcf3001e}
- id: conv/layers/c1to267-in40-k5-d2-bias-w-stepped-x-stepped-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a74
  inputs:
    x: {shape: [1,1,40], formula: *f26, view: stepped}
    w: {shape: [267,1,5], formula: *f21, view: stepped}
    bias: {shape: [267], formula: *f13}
  expect: {shape: [1,267,32], digest: "0bae4a4f3496e7785814bc4b939f16a9169957469af4e7a5a563e1570d38f354"}
- id: conv/layers/n16-c1to32-in8x20-k5x5-s2x2-bias-w-channels-last-y-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [16,1,8,20], formula: *f7}
    w: {shape: [32,1,5,5], formula: *f23, view: channels-last}
    bias: {shape: [32], formula: *f50}
  out: *o2
  expect: {shape: [16,32,2,8], digest: "6a622398eb2ad3b8f0c4912ec0c95998e102f78b6010d0db55549637ca2ef21f"}
- id: conv/layers/c29to64-in66x8-k1x8-s4x4-p2x0-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {strides: [4,4], pads: [2,0,2,0]}
  inputs:
    x: {shape: [1,29,66,8], formula: *f3, view: channels-last}
    w: {shape: [64,29,1,8], formula: *f4, view: channels-last}
    bias: {shape: [64], formula: *f50}
  out: *o8
  expect: {shape: [1,64,18,1], digest: "500c404cbfd45b5a95bf4129bec4518a9cf7e4ddc22393ccd8a5f1c59aefd97a"}
- id: conv/layers/n16-c3to64-in39x3-k3x3-s2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [16,3,39,3], formula: *f28, view: channels-last}
    w: {shape: [64,3,3,3], formula: *f6, view: channels-last}
    bias: {shape: [64], formula: *f7}
  out: *o5
  expect: {shape: [16,64,19,1], digest: "559223fc95d62a3f0e42e44086a45b3ed09ebee50999d2afa8360ae03eda5928"}
- id: conv/layers/n16-c1to8-in2x262-k3x3-s2x2-p1x1to0x0-bias
  clauses: *c14
  dtypes: [bfloat16]
  attrs: *a80
  inputs:
    x: {shape: [16,1,2,262], formula: *f55}
    w: {shape: [8,1,3,3], formula: *f5}
    bias: *b28
  expect: {shape: [16,8,1,131], digest: e5d8417dd23519b0158273285c9d6810fcf1dc826a1c95c088dafc4a53eae48e}
- id: conv/layers/n8-c1to47-in14x14-k1x1-s2x2-bias-w-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a18
  inputs:
    x: {shape: [8,1,14,14], formula: *f44}
    w: {shape: [47,1,1,1], formula: *f1, view: channel-slice}
    bias: {shape: [47], formula: *f16}
  out: *o4
  expect: {shape: [8,47,7,7], digest: "6efc385ffd2170932f6a53a96c79754c8ff7ff9c3501cebb68c0b718d74ae2bf"}
- id: conv/layers/n8-c2to32-in9x64-k5x5-d2x4-bias-w-channel-slice-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: &a93 {dilations: [2,4]}
  inputs:
    x: {shape: [8,2,9,64], formula: *f20, view: channels-last}
    w: {shape: [32,2,5,5], formula: *f21, view: channel-slice}
    bias: {shape: [32], formula: *f49}
  out: *o1
  expect: {shape: [8,32,1,48], digest: "8797ea940e453d931ebd297836355746c4964dbb8eeeb707485a7c1b27493f1c"}
- id: conv/layers/n16-g2-c8to2-in134x1-k1x1-bias-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a8
  inputs:
    x: {shape: [16,8,134,1], formula: *f43}
    w: {shape: [2,4,1,1], formula: *f6}
    bias: {shape: [2], formula: *f7}
  expect: {shape: [16,2,134,1], digest: a17b737d7c53e2f28879cbe4d0394b047fc10a4afa3298bcf3c142667307d0ce}
- id: conv/layers/g144-c144to144-in36x2-k4x4-p1x1-bias-w-transposed-y-stepped
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a81
  inputs:
    x: {shape: [1,144,36,2], formula: *f47}
    w: {shape: [144,1,4,4], formula: *f8, view: transposed}
    bias: {shape: [144], formula: *f49}
  out: *o6
  expect: {shape: [1,144,35,1], digest: "987e61322330b733e6713aba9ee6ec208a7aa8eb2f02d4fc9f1dde3b1cd1267b"}
- id: conv/layers/n16-c3to3-in10x3-k3x3-s3x3-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a15
  inputs:
    x: {shape: [16,3,10,3], formula: *f19}
    w: {shape: [3,3,3,3], formula: *f27, view: channels-last}
    bias: {shape: [3], formula: *f21}
  expect: {shape: [16,3,3,1], digest: c56a6ae2169f0cb67890ffefc249e664b0c1bb17395a21fc780dc81f46fcb8d7}
- id: conv/layers/c265to3-in4x4-k3x4-s3x2-bias
  clauses: *c14
  dtypes: [float64]
  attrs: {strides: [3,2]}
  inputs:
    x: {shape: [1,265,4,4], formula: *f14}
    w: {shape: [3,265,3,4], formula: *f15}
    bias: *b13
  expect: {shape: [1,3,1,1], data: 62 -138 72}
- id: conv/layers/n8-c32to3-in37x2-k3x3-s4x1-p1x1to1x0-bias-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [4,1], pads: [1,1,1,0]}
  inputs:
    x: {shape: [8,32,37,2], formula: *f4, view: channel-slice}
    w: {shape: [3,32,3,3], formula: *f61, view: channels-last}
    bias: *b17
  out: *o5
  expect: {shape: [8,3,10,1], digest: c2ea7c7a52eb1e11525d69c7b693bf74d436adcb1289bf4c8c3089e0d25c007c}
- id: conv/layers/c32to32-in66x40-k2x2-s2x2-p1x0-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: *a67
  inputs:
    x: {shape: [1,32,66,40], formula: *f59}
    w: {shape: [32,32,2,2], formula: *f38}
  out: *o2
  expect: {shape: [1,32,34,20], digest: ef1680b4365c86c1bad48674dbc07bd8155b32f65aa4014bdfe3f646f229e184}
- id: conv/layers/n3-g2-c2to96-in269-k1-bias
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [3,2,269], formula: *f44}
    w: {shape: [96,1,1], formula: *f1}
    bias: {shape: [96], formula: *f16}
  out: *o4
  expect: {shape: [3,96,269], digest: f9d5e7b52102fd0959f2d421ee27ff71cec8757fd3b6ab4cda21c476b58dd274}
- id: conv/layers/g45-c45to180-in28-k7-s7-bias-w-transposed-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [7], groups: 45}
  inputs:
    x: {shape: [1,45,28], formula: *f18}
    w: {shape: [180,1,7], formula: *f19, view: transposed}
    bias: {shape: [180], formula: *f20}
  expect: {shape: [1,180,4], digest: "4168a8fc8e846af8774777e62981d220e5a146622805dc280e581abaf8746447"}
- id: conv/layers/g8-c128to512-in96-k3-s2-p1-bias-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2], pads: [1,1], groups: 8}
  inputs:
    x: {shape: [1,128,96], formula: *f13, view: channels-last}
    w: {shape: [512,16,3], formula: *f6}
    bias: {shape: [512], formula: *f16}
  expect: {shape: [1,512,48], digest: "81dc6daa575d73213b21dd65ea0eade938d48a7c42a4f3bf2806409bb020cb20"}
- id: conv/layers/n8-g2-c128to62-in14-k5-s2-d2-bias-w-channels-last-x-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {strides: [2], dilations: [2], groups: 2}
  inputs:
    x: {shape: [8,128,14], formula: *f59, view: channels-last}
    w: {shape: [62,64,5], formula: *f38, view: channels-last}
    bias: {shape: [62], formula: *f36}
  out: *o4
  expect: {shape: [8,62,3], digest: e35b2ddf7c08a71ed9c016375d871be37e179df3aa2ab5f52781c8a53bf841dc}
- id: conv/layers/g2-c2to8-in64x64-k1x1-s3x3
  clauses: *c16
  dtypes: [float64]
  attrs: *a48
  inputs:
    x: {shape: [1,2,64,64], formula: *f56}
    w: {shape: [8,1,1,1], data: 4 7 -1 -6 -8 -3 -1 7}
  expect: {shape: [1,8,22,22], digest: "235876ebdd0910c387e9aea71181ed94a852f326f971a6cc0bd3be5ee28a8db0"}
- id: conv/layers/g2-c2to264-in8x70-k3x3-s3x3-bias
  clauses: *c5
  dtypes: [float16]
  attrs: *a48
  inputs:
    x: {shape: [1,2,8,70], formula: *f5}
    w: {shape: [264,1,3,3], formula: *f17}
    bias: {shape: [264], formula: *f37}
  expect: {shape: [1,264,2,23], digest: "9cfa80348f2ba201b115c1b5077878985a09c69bf60d2d9c86d18bffe1251565"}
- id: conv/layers/n8-c16to32-in1x3x8-k3x3x3-s3x3x3-p3x0x1to2x0x1-w-stepped-x-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [3,3,3], pads: [3,0,1,2,0,1]}
  inputs:
    x: {shape: [8,16,1,3,8], formula: *f53, view: transposed}
    w: {shape: [32,16,3,3,3], formula: *f51, view: stepped}
  expect: {shape: [8,32,2,1,3], digest: a893285cd180b0e80031546976132190af3a881a7fa5459d4fab679d8e81bab3}
- id: conv/layers/g8-c8to8-in22x69-k1x4-s4x2-d2x2-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {strides: [4,2], dilations: [2,2], groups: 8}
  inputs:
    x: {shape: [1,8,22,69], formula: *f10, view: channels-last}
    w:
      shape: [8,1,1,4]
      data: |
        -5 -2 -1 -5 -4 -1 -2 -2 1 4 -1 -3 4 2 -1 -4 -1 -2 4 -3 5 -3 -3 -3 5 -4 3 1 -2 -5 -4 2
      view: channels-last
  out: *o5
  expect: {shape: [1,8,6,32], digest: "7168983ace573b2731e99a8c50b245426764a094f69feccc56694ff4aac504f2"}
- id: conv/layers/g2-c64to32-in1x6x59-k1x1x1-s1x2x1-p0x0x0to2x0x2-bias-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [1,2,1], pads: [0,0,0,2,0,2], groups: 2}
  inputs:
    x: {shape: [1,64,1,6,59], formula: *f27}
    w: {shape: [32,32,1,1,1], formula: *f21}
    bias: {shape: [32], formula: *f13}
  out: *o8
  expect: {shape: [1,32,3,3,61], digest: ce62b32f96c4f29c468041ecb4cc87b18734680a333f5b28e4edb84feea33691}
- id: conv/layers/c8to3-in8x5x64-k8x5x3-x-stepped
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [1,8,8,5,64], formula: *f60, view: stepped}
    w: {shape: [3,8,8,5,3], formula: *f11}
  expect: {shape: [1,3,1,1,62], digest: c21a2c4347ec66705ac22dc8433666e674f18412314ed56c635ff5875b5402e0}
- id: conv/layers/c1to32-in16x33-k5x5-p2x2-w-channels-last-x-padded-rows-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: *a10
  inputs:
    x: {shape: [1,1,16,33], formula: *f21, view: padded-rows}
    w: {shape: [32,1,5,5], formula: *f13, view: channels-last}
  out: *o11
  expect: {shape: [1,32,16,33], digest: "773e305bf8b04bd27d2410b76323a67709b31122969275e64bc30177f39a7ead"}
- id: conv/layers/c32to9-in2x56-k7x7-s2x2-p3x3to2x2-bias-w-padded-rows
  clauses: *c2
  dtypes: [float64]
  attrs: {strides: [2,2], pads: [3,3,2,2]}
  inputs:
    x: {shape: [1,32,2,56], formula: *f54}
    w: {shape: [9,32,7,7], formula: *f14, view: padded-rows}
    bias: *b30
  expect: {shape: [1,9,1,28], digest: "405c6395a1f77857e5bd83984b30a393b9edf6c6158a18665df9bbe0cd350d66"}
- id: conv/layers/c133to64-in1x272-k1x1-s1x2-x-padded-rows-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a88
  inputs:
    x: {shape: [1,133,1,272], formula: *f26, view: padded-rows}
    w: {shape: [64,133,1,1], formula: *f21}
  expect: {shape: [1,64,1,136], digest: a3440fa976e34389a4dc0c8331ee5378cbe341e8ace4f461d4b68c715f4197e2}
- id: conv/layers/c257to3-in1x64-k1x1-s2x1-p0x0to2x2-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [0,0,2,2]}
  inputs:
    x: {shape: [1,257,1,64], formula: *f26, view: channels-last}
    w: {shape: [3,257,1,1], formula: *f21, view: channels-last}
    bias: {shape: [3], formula: *f13}
  out: *o8
  expect: {shape: [1,3,2,66], digest: d7820c2e002b916cdbb44bcdfbbd6c705d1dcaf3f8f03818eedb42268bd8a5e2}
- id: conv/layers/g4-c128to16-in80-k3-d2-y-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {dilations: [2], groups: 4}
  inputs:
    x: {shape: [1,128,80], formula: *f48}
    w: {shape: [16,32,3], formula: *f19}
  out: *o2
  expect: {shape: [1,16,76], digest: d5e5b441152251a69f20e2ba4752890ed0eab9059e40a1dcc6daac6ac7821588}
- id: conv/layers/g3-c960to9-in4-k4-p1-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {pads: [1,1], groups: 3}
  inputs:
    x: {shape: [1,960,4], formula: *f14}
    w: {shape: [9,320,4], formula: *f15, view: channels-last}
  out: *o5
  expect: {shape: [1,9,3], digest: "00ff32fd973cc7d901b6180f8004a7da9246f9c383b798efb79ffe978dd837a9"}
- id: conv/layers/c1to30-in24x24-k3x3-p1x1-w-stepped-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: *a19
  inputs:
    x: {shape: [1,1,24,24], formula: *f34}
    w: {shape: [30,1,3,3], formula: *f47, view: stepped}
  out: *o12
  expect: {shape: [1,30,24,24], digest: "416c8049ae82bbf2edfcacd824f2f90297215ed6d7c18917149469f4d403ab95"}
- id: conv/layers/n9-c320to4-in1x3-k3x3-s3x3-p1x1-w-padded-rows-x-channels-last-y-offset
  clauses: *c3
  dtypes: [float16]
  attrs: *a92
  inputs:
    x: {shape: [9,320,1,3], formula: *f12, view: channels-last}
    w: {shape: [4,320,3,3], formula: *f54, view: padded-rows}
  out: *o2
  expect: {shape: [9,4,1,1], digest: f2f88755888be8302082d441e2f49e59e6b0152c2ea95c442ec67444c4c76477}
- id: conv/layers/n24-g48-c48to48-in15-k8-d2-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [float16]
  attrs: {dilations: [2], groups: 48}
  inputs:
    x: {shape: [24,48,15], formula: *f8}
    w: {shape: [48,1,8], formula: *f9, view: channels-last}
    bias: {shape: [48], formula: *f36}
  out: *o5
  expect: {shape: [24,48,1], digest: "4f38e4f0e465b04f423e28c1806eb074b03f06aae4ff0f1ae3f25a3d002a934a"}
- id: conv/layers/n17-c96to31-in3-k3-s3-w-channel-slice-x-stepped-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    x: {shape: [17,96,3], formula: *f30, view: stepped}
    w: {shape: [31,96,3], formula: *f31, view: channel-slice}
  out: *o3
  expect: {shape: [17,31,1], digest: d15547ee1875a17743077d86323479ecaf7f86e68395d3be036428a706e2dca7}
- id: conv/layers/c4to1-in8x78-k4x4-p2x1to1x1-bias-x-channel-slice-y-offset-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {pads: [2,1,1,1]}
  inputs:
    x: {shape: [1,4,8,78], formula: *f58, view: channel-slice}
    w: {shape: [1,4,4,4], formula: *f23}
    bias: {shape: [1], formula: *f24}
  out: *o13
  expect: {shape: [1,1,8,77], digest: "2dc5e46ca1b9c8306a029dbd3504482ebefebf4e7b809071584b39914cf369ed"}
- id: conv/layers/g16-c16to128-in19x19-k3x4-s2x2-bias-x-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a13
  inputs:
    x: {shape: [1,16,19,19], formula: *f10, view: channels-last}
    w: {shape: [128,1,3,4], formula: *f55}
    bias: {shape: [128], formula: *f25}
  expect: {shape: [1,128,9,8], digest: e7aae55397ef90ee8151bd6a63654e5b01c93aeac8c8d7370a0ec2dd2c7ef982}
- id: conv/layers/c16to16-in37x59-k3x3-s2x2-wide
  clauses: *c13
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [1,16,37,59], formula: *f22}
    w: {shape: [16,16,3,3], formula: *f23}
  expect: {shape: [1,16,18,29], digest: "1ab027dba94671d438763a55bc0806351f9e9d763f75a77ecdc1953574f7181b"}
- id: conv/layers/n3-c1to4-in66x66-k3x4-s2x2-d6x1-y-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2,2], dilations: [6,1]}
  inputs:
    x: {shape: [3,1,66,66], formula: *f21}
    w: {shape: [4,1,3,4], formula: *f28}
  out: *o2
  expect: {shape: [3,4,27,32], digest: "411c4ef13a2149615a75e6c94f959b97eed9e9558572e0781b600445b05842ff"}
- id: conv/layers/c1to192-in96-k1-bias-x-channels-last
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,1,96], formula: *f2, view: channels-last}
    w: {shape: [192,1,1], formula: *f63}
    bias: {shape: [192], formula: *f50}
  out: *o4
  expect: {shape: [1,192,96], digest: bfc0f8d8d085267d1a5cc3287e78f85ab070c7f10ea2d07817c875304618a4dc}
- id: conv/layers/n8-c1to8-in1x32x32-k2x2x2-s2x3x2-p0x0x0to1x1x1-x-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: {strides: [2,3,2], pads: [0,0,0,1,1,1]}
  inputs:
    x: {shape: [8,1,1,32,32], formula: *f9, view: channels-last}
    w: {shape: [8,1,2,2,2], formula: *f10}
  expect: {shape: [8,8,1,11,16], digest: ce1b869c0f9aa8c27422f2635df4df9960804b01e7913e964dcffa771af0004b}
- id: conv/layers/g9-c9to576-in16x16-k1x5-s1x5-p0x2-w-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [1,5], pads: [0,2,0,2], groups: 9}
  inputs:
    x: {shape: [1,9,16,16], formula: *f18}
    w: {shape: [576,1,1,5], formula: *f19, view: transposed}
  out: *o4
  expect: {shape: [1,576,16,4], digest: "2ebd1826049d443d262d8ecbf192038c5af87f24d9f1376de78efd2a488ae894"}
- id: conv/layers/c69to38-in13-k7-s2-d2-p2to3-w-channel-slice-y-padded-rows
  clauses: *c3
  dtypes: [float64]
  attrs: {strides: [2], pads: [2,3], dilations: [2]}
  inputs:
    x: {shape: [1,69,13], formula: *f12}
    w: {shape: [38,69,7], formula: *f54, view: channel-slice}
  out: *o3
  expect: {shape: [1,38,3], digest: "040ca9537c066183ff0e71b41a3ac7d9429dfed3a0a71d7e066ec1e3278e3bae"}
- id: conv/layers/n16-g2-c32to16-in8x3-k2x2-d2x1-w-channels-last-y-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: *a72
  inputs:
    x: {shape: [16,32,8,3], formula: *f6}
    w: {shape: [16,16,2,2], formula: *f22, view: channels-last}
  out: *o12
  expect: {shape: [16,16,6,2], digest: "462bc2665492474d0f6c9df24d1aa6c8a569b7509c73bfd28d1a1c5ac8ad7d36"}
- id: conv/layers/c1to80-in132x5-k5x5-p1x0to2x0-bias-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {pads: [1,0,2,0]}
  inputs:
    x: {shape: [1,1,132,5], formula: *f19, view: channels-last}
    w: {shape: [80,1,5,5], formula: *f27, view: channels-last}
    bias: {shape: [80], formula: *f21}
  out: *o8
  expect: {shape: [1,80,131,1], digest: d8ef9820dd159a821dec5a8a1e6691d3c9bc12322787de1d3dd6353d91df36e4}
- id: conv/layers/g2-c2to278-in8x8-k1x9-p0x4-w-channels-last-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [0,4,0,4], groups: 2}
  inputs:
    x: {shape: [1,2,8,8], formula: *f27}
    w: {shape: [278,1,1,9], formula: *f21, view: channels-last}
  out: *o4
  expect: {shape: [1,278,8,8], digest: c329d07f9e3dcec467440593d6477ca10ffe411695e0d29a668bd67d4021a05e}
- id: conv/layers/c3to3-in16x268-k1x1-s3x3-w-channels-last-x-channel-slice
  clauses: *c3
  dtypes: [float16]
  attrs: *a15
  inputs:
    x: {shape: [1,3,16,268], formula: *f55, view: channel-slice}
    w: {shape: [3,3,1,1], data: -3 5 4 5 -1 -2 1 -3 3, view: channels-last}
  expect: {shape: [1,3,6,90], digest: "74c0939cf5f0e6b70be9ff4286908e9617fe95e4250ae333eabdf8b05984a4da"}
- id: conv/layers/g129-c129to258-in2x72-k1x1-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: *a70
  inputs:
    x: {shape: [1,129,2,72], formula: *f27}
    w: {shape: [258,1,1,1], formula: *f21}
    bias: {shape: [258], formula: *f13}
  expect: {shape: [1,258,2,72], digest: "1a45e574c018bc93021c07a5a64d8bd9fe8e415b266e45dc7a351da93a653e70"}
- id: conv/layers/n16-g2-c58to128-in7-k3-s2-p0to1-bias-w-channels-last-y-channel-slice-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [2], pads: [0,1], groups: 2}
  inputs:
    x: {shape: [16,58,7], formula: *f43}
    w: {shape: [128,29,3], formula: *f6, view: channels-last}
    bias: {shape: [128], formula: *f7}
  out: *o11
  expect: {shape: [16,128,3], digest: "70f45f88b908c947e48afd173bae92ab7c448d8e0c4ebedb5b49795e0f01da79"}
- id: conv/layers/n2-c64to8-in2x10x16-k2x2x2-y-channel-slice
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [2,64,2,10,16], formula: *f14}
    w: {shape: [8,64,2,2,2], formula: *f15}
  out: *o11
  expect: {shape: [2,8,1,9,15], digest: "89d5684aa18643e55985a5b1cc872afd787b125bdfc4528e6d966478d8f98565"}
- id: conv/layers/c32to268-in4x4-k2x2-d3x3-bias
  clauses: *c14
  dtypes: [float64]
  attrs: {dilations: [3,3]}
  inputs:
    x: {shape: [1,32,4,4], formula: *f59}
    w: {shape: [268,32,2,2], formula: *f38}
    bias: {shape: [268], formula: *f36}
  out: *o4
  expect: {shape: [1,268,1,1], digest: c46c85d854b850751cefedf2008ec688e9a2f8de70158be737ba6af3a7015427}
- id: conv/layers/c1to64-in14x37-k3x3-p1x1-bias-w-offset-x-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [1,1,14,37], formula: *f23, view: channels-last}
    w: {shape: [64,1,3,3], formula: *f41, view: offset}
    bias: {shape: [64], formula: *f42}
  expect: {shape: [1,64,14,37], digest: "240b4b6ed9d7d30f121a2cadbedab3f9503359519a0639657d7b6c59086184f3"}
- id: conv/layers/n16-c1to1-in42x60-k3x3-s2x2-p1x1to0x0-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [float16]
  attrs: *a80
  inputs:
    x: {shape: [16,1,42,60], formula: *f10}
    w: {shape: [1,1,3,3], data: -5 -2 -1 -5 -4 -1 -2 -2 1, view: channels-last}
  out: *o5
  expect: {shape: [16,1,21,30], digest: bce482f5b03c6ed65a9ae36fcb8c7c2f083a42904273d8677fc0fe76d47dc033}
- id: conv/layers/n17-g8-c8to8-in9x16-k3x3-p1x1-bias-wide
  clauses: *c12
  dtypes: [float64]
  attrs: *a66
  inputs:
    x: {shape: [17,8,9,16], formula: *f40}
    w: {shape: [8,1,3,3], formula: *f19}
    bias: {shape: [8], formula: *f20}
  out: *o4
  expect: {shape: [17,8,9,16], digest: "591300318bb89b421338675ccc4f3940b06656d87e10c38b509935f05d87c1e9"}
- id: conv/layers/g4-c76to164-in66x8-k1x1-s2x2-bias-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a78
  inputs:
    x: {shape: [1,76,66,8], formula: *f19}
    w: {shape: [164,19,1,1], formula: *f20}
    bias: {shape: [164], formula: *f32}
  out: *o2
  expect: {shape: [1,164,33,4], digest: "061c6149001a73570346ce07fd0f2bd91a89f3534f4cdf9bcff99a97fabd784f"}
- id: conv/layers/n8-c4to39-in60-k8-d2-bias-x-offset-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: *a74
  inputs:
    x: {shape: [8,4,60], formula: *f6, view: offset}
    w: {shape: [39,4,8], formula: *f7}
    bias: {shape: [39], formula: *f25}
  out: *o8
  expect: {shape: [8,39,46], digest: "7e2efa882298369f6ef0a403942820e0e96d04bd8c02e182758492239163990b"}
- id: conv/layers/c46to3-in8x62-k6x6-s4x4
  clauses: *c4
  dtypes: [bfloat16]
  attrs: *a3
  inputs:
    x: {shape: [1,46,8,62], formula: *f14}
    w: {shape: [3,46,6,6], formula: *f15}
  out: *o4
  expect: {shape: [1,3,1,15], digest: "8cdf1a3a5aa612b2ba8eb6c689719136055f0eca6946331493ba4b3b384c5290"}
- id: conv/layers/n2-c141to32-in2x68-k1x4-s2x2-d3x3-bias
  clauses: *c14
  dtypes: [float16]
  attrs: *a64
  inputs:
    x: {shape: [2,141,2,68], formula: *f60}
    w: {shape: [32,141,1,4], formula: *f11}
    bias: {shape: [32], formula: *f35}
  out: *o4
  expect: {shape: [2,32,1,30], digest: de1c179d9383334f0838e2b7f9e4ecc98922b948d1a8399043e730f2b845a767}
- id: conv/layers/c16to268-in4x4-k4x3-p0x5-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [0,5,0,5]}
  inputs:
    x: {shape: [1,16,4,4], formula: *f4, view: channels-last}
    w: {shape: [268,16,4,3], formula: *f61, view: channels-last}
    bias: {shape: [268], formula: *f37}
  out: *o5
  expect: {shape: [1,268,1,12], digest: "1f2b45a057062c521ad70e7bfb45be80fbe9e4c2deb339e8fe50f4505ff6f1bb"}
- id: conv/layers/n3-c13to8-in20x20-k9x1-s2x2-d3x3-p12x0-x-channel-slice-y-stepped-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [12,0,12,0], dilations: [3,3]}
  inputs:
    x: {shape: [3,13,20,20], formula: *f22, view: channel-slice}
    w: {shape: [8,13,9,1], formula: *f23}
  out: *o6
  expect: {shape: [3,8,10,10], digest: "4aaaf85a350c8f53f3510421d8e7899669a8402a30c1f1eb81528abf615e0fea"}
- id: conv/layers/n9-g32-c128to1056-in1x3-k1x1-s3x3-x-channel-slice-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], groups: 32}
  inputs:
    x: {shape: [9,128,1,3], formula: *f19, view: channel-slice}
    w: {shape: [1056,4,1,1], formula: *f27}
  out: *o4
  expect: {shape: [9,1056,1,1], digest: "96e4f107a8be00040b345b0e3407734eab8beec8efe05cb96ed25ba2f40e1a09"}
- id: conv/layers/n2-c16to16-in42x42-k1x5-s2x1-d1x3-p0x1to0x0-bias-w-channels-last-x-channel-slice-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2,1], pads: [0,1,0,0], dilations: [1,3]}
  inputs:
    x: {shape: [2,16,42,42], formula: *f40, view: channel-slice}
    w: {shape: [16,16,1,5], formula: *f19, view: channels-last}
    bias: {shape: [16], formula: *f20}
  expect: {shape: [2,16,21,31], digest: bbe5e76adc8775c8b723b34a3f2629b7ee17e65e72c9c7de581431968a1b06f8}
- id: conv/layers/n9-g8-c256to184-in2-k2-s2-x-transposed
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a79
  inputs:
    x: {shape: [9,256,2], formula: *f7, view: transposed}
    w: {shape: [184,32,2], formula: *f23}
  expect: {shape: [9,184,1], digest: ed8b694f422fb28fd588446febefa5607d9eefb6a1998e108c3f8fa765032046}
- id: conv/layers/n8-g2-c128to2-in3x3-k2x2-s3x3-d2x2-p0x0to1x1
  clauses: *c16
  dtypes: [bfloat16]
  attrs: {strides: [3,3], pads: [0,0,1,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,128,3,3], formula: *f30}
    w: {shape: [2,64,2,2], formula: *f31}
  expect: {shape: [8,2,1,1], digest: b495a359fd39aaf5a6865add8d11f811771baa9e3d527302d0425cf81322e234}
- id: conv/layers/n16-c1to27-in14x14-k3x3-s2x2-p1x1-w-channels-last-x-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a2
  inputs:
    x: {shape: [16,1,14,14], formula: *f27, view: channels-last}
    w: {shape: [27,1,3,3], formula: *f21, view: channels-last}
  expect: {shape: [16,27,7,7], digest: bb419192b3b4410a220ac72ac40c61caaefe94d3df6c37d3d1dbf4a8019cf59c}
- id: conv/layers/c3to96-in269-k4-s2-d6-p9-bias-w-channels-last-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [2], pads: [9,9], dilations: [6]}
  inputs:
    x: {shape: [1,3,269], formula: *f28}
    w: {shape: [96,3,4], formula: *f6, view: channels-last}
    bias: {shape: [96], formula: *f7}
  expect: {shape: [1,96,135], digest: "5e1baaf7541cebcf188d38f8ec22ecefb7bc0b56dd919a30328f5984f0b667ee"}
- id: conv/layers/g8-c512to8-in2x44-k4x1-s3x3-p1x0to2x0-w-transposed
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [1,0,2,0], groups: 8}
  inputs:
    x: {shape: [1,512,2,44], formula: *f62}
    w: {shape: [8,64,4,1], formula: *f30, view: transposed}
  out: *o4
  expect: {shape: [1,8,1,15], digest: "5159aea133e988e9fa53ef8111f1c82de4d0a99505bd6becb008ad08a5f93353"}
- id: conv/layers/c13to269-in12-k7-s2-d2-p0to1-bias-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: {strides: [2], pads: [0,1], dilations: [2]}
  inputs:
    x: {shape: [1,13,12], formula: *f40}
    w: {shape: [269,13,7], formula: *f19}
    bias: {shape: [269], formula: *f20}
  out: *o8
  expect: {shape: [1,269,1], digest: "72104dd1158c5371762e1beeed518781138a0fc62d1de7dca0575b60f77c72e3"}
- id: conv/layers/n3-g16-c16to448-in28-k2-p1-y-offset
  clauses: *c1
  dtypes: [bfloat16]
  attrs: {pads: [1,1], groups: 16}
  inputs:
    x: {shape: [3,16,28], formula: *f63}
    w: {shape: [448,1,2], formula: *f64}
  out: *o2
  expect: {shape: [3,448,29], digest: "473ad84ccca4e549e3a26d8751a22f2fabd84f927dbb0469210bf3e5674e8f58"}
- id: conv/layers/g2-c2to262-in28x28-k10x10-s3x3-d3x3-w-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [float64]
  attrs: {strides: [3,3], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,2,28,28], formula: *f3}
    w: {shape: [262,1,10,10], formula: *f4, view: padded-rows}
  out: *o5
  expect: {shape: [1,262,1,1], digest: "5bd5028a8548a6351b266cc49506850f004bb99a7d94795b2a71799a150a291c"}
- id: conv/layers/n16-c39to1-in71x1-k1x1-p1x1to2x5-bias-w-channel-slice
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [1,1,2,5]}
  inputs:
    x: {shape: [16,39,71,1], formula: *f23}
    w: {shape: [1,39,1,1], formula: *f24, view: channel-slice}
    bias: *b2
  expect: {shape: [16,1,74,7], digest: f7d08255dc224f7d196953633ec881cb471f1c9beab2194e3007fc1ba3cead20}
- id: conv/layers/c1to320-in2x137-k4x4-p1x1-bias-w-channels-last-y-offset-wide
  clauses: *c11
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [1,1,2,137], formula: *f23}
    w: {shape: [320,1,4,4], formula: *f41, view: channels-last}
    bias: {shape: [320], formula: *f42}
  out: *o2
  expect: {shape: [1,320,1,136], digest: f80292164df805d6c181e1ccca955835b230cd026be1dbdc276c9c204adc91b4}
- id: conv/layers/n8-g2-c64to136-in69x1-k1x3-s4x4-p0x1-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [4,4], pads: [0,1,0,1], groups: 2}
  inputs:
    x: {shape: [8,64,69,1], formula: *f18}
    w: {shape: [136,32,1,3], formula: *f19}
    bias: {shape: [136], formula: *f20}
  expect: {shape: [8,136,18,1], digest: "42f33829da92f11e8540f119949f71e05a6eb62be62ca16cd65217debc2a1a3c"}
- id: conv/layers/c4to320-in32x32-k1x1-s4x4-y-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a3
  inputs:
    x: {shape: [1,4,32,32], formula: *f28}
    w: {shape: [320,4,1,1], formula: *f6}
  out: *o2
  expect: {shape: [1,320,8,8], digest: "39fbd49384713a23833eb61bc10ec2efaf34203877d07e032d719e1c4f6625b0"}
- id: conv/layers/n3-g12-c12to12-in1x40-k7x7-p3x3-bias-x-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [3,3,3,3], groups: 12}
  inputs:
    x: {shape: [3,12,1,40], formula: *f23, view: stepped}
    w: {shape: [12,1,7,7], formula: *f24}
    bias: {shape: [12], data: 10 -30 -4 -24 10 4 30 26 -2 30 6 -20}
  expect: {shape: [3,12,1,40], digest: e1cf44f99d2ccff77f575f3b2bd1d131aef50ad511ea56156e19f2ceb06dc473}
- id: conv/layers/n3-g37-c37to37-in5x19-k5x5-s4x4-bias-x-channel-slice-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [4,4], groups: 37}
  inputs:
    x: {shape: [3,37,5,19], formula: *f19, view: channel-slice}
    w: {shape: [37,1,5,5], formula: *f26}
    bias: {shape: [37], formula: *f21}
  expect: {shape: [3,37,1,4], digest: "3f704023c87fdf2bdc5b4a2142f6b84ddbd15232708e78d9c9355dd04ff81553"}
- id: conv/layers/c64to4-in2x73-k3x3-p1x1-bias-w-channel-slice-x-channel-slice-y-transposed
  clauses: *c2
  dtypes: [float32]
  attrs: *a19
  inputs:
    x: {shape: [1,64,2,73], formula: *f53, view: channel-slice}
    w: {shape: [4,64,3,3], formula: *f51, view: channel-slice}
    bias: *b29
  out: *o1
  expect: {shape: [1,4,2,73], digest: c4943bb09fb98b207782fd6fa409179e9b88c8cf2e41e9be450cfd3e7dfd955f}
- id: conv/layers/n3-c1to1-in75x75-k1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [3,1,75,75], formula: *f63, view: channels-last}
    w: {shape: [1,1,1,1], data: "3", view: channels-last}
  out: *o5
  expect: {shape: [3,1,75,75], digest: b55653ce82624e90fccf884b0addf9f9401d9143fa2518d30f6fedfafe811fa5}
- id: conv/layers/n3-c3to20-in36x21-k2x2-d6x1-p3x0-w-transposed-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [3,0,3,0], dilations: [6,1]}
  inputs:
    x: {shape: [3,3,36,21], formula: *f6, view: channels-last}
    w: {shape: [20,3,2,2], formula: *f22, view: transposed}
  out: *o5
  expect: {shape: [3,20,36,20], digest: a753f8b13ba402b4ee23842091ae27dcee0153c92428fd8c62041ecb472c4386}
- id: conv/layers/n16-g48-c48to48-in5x12-k3x4-d2x4-p0x4-bias-x-stepped-y-offset
  clauses: *c7
  dtypes: [float16]
  attrs: {pads: [0,4,0,4], dilations: [2,4], groups: 48}
  inputs:
    x: {shape: [16,48,5,12], formula: *f33, view: stepped}
    w: {shape: [48,1,3,4], formula: *f34}
    bias: {shape: [48], formula: *f35}
  out: *o2
  expect: {shape: [16,48,1,8], digest: f7a8a263ea777864c50852a387bc1613a5505867433f92274520ab2328cc90a3}
- id: conv/layers/g2-c4to42-in33x127-k3x3-s3x3-p4x4to2x4-x-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3], pads: [4,4,2,4], groups: 2}
  inputs:
    x: {shape: [1,4,33,127], formula: *f28, view: offset}
    w: {shape: [42,2,3,3], formula: *f6}
  expect: {shape: [1,42,13,45], digest: "507b4739978725b2daf93377790d9fc83ca102beb178cdbe8afa819d975e6a70"}
- id: conv/layers/n16-c1to3-in16x16-k1x1-s4x1-bias-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [float16]
  attrs: &a94 {strides: [4,1]}
  inputs:
    x: {shape: [16,1,16,16], formula: *f56, view: transposed}
    w: {shape: [3,1,1,1], data: 4 7 -1}
    bias: *b33
  out: *o3
  expect: {shape: [16,3,4,16], digest: "01aae0582395249e7670590c7f15ba9e6a9a718b75de36cf228bef6632a90b00"}
- id: conv/layers/n16-g9-c9to36-in64-k4-s4
  clauses: *c16
  dtypes: [float16]
  attrs: *a32
  inputs:
    x: {shape: [16,9,64], formula: *f34}
    w: {shape: [36,1,4], formula: *f47}
  expect: {shape: [16,36,16], digest: e7620cd73856eca2d924be8ea85f51444afd46f5de4ba23b7feb8eaedbcb6dbb}
- id: conv/layers/n3-c1to64-in1x20x20-k3x3x3-s3x3x3-p2x2x2to2x0x3-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [3,3,3], pads: [2,2,2,2,0,3]}
  inputs:
    x: {shape: [3,1,1,20,20], formula: *f21, view: channels-last}
    w: {shape: [64,1,3,3,3], formula: *f13, view: channels-last}
    bias: {shape: [64], formula: *f36}
  out: *o8
  expect: {shape: [3,64,1,7,8], digest: "02832ee6c9ca2ae27addc320e282219516b9fe8ed18a88654d8385ac68b80a27"}
- id: conv/layers/g3-c9to9-in45x45-k1x9-d2x2-bias-w-channels-last-x-channels-last-y-stepped-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,9,45,45], formula: *f6, view: channels-last}
    w: {shape: [9,3,1,9], formula: *f22, view: channels-last}
    bias: {shape: [9], formula: *f23}
  out: *o10
  expect: {shape: [1,9,45,29], digest: a873a77b91bfdcd5e64e52eafcc17d8aa10d8c704de68d2c2db3e6be8c7fd201}
- id: conv/layers/n3-g2-c2to2-in8x263-k7x7
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a8
  inputs:
    x: {shape: [3,2,8,263], formula: *f7}
    w: {shape: [2,1,7,7], formula: *f23}
  expect: {shape: [3,2,2,257], digest: b4988654e8bb986adbaf123227a8807841b6ba9607518876537024c764a33f2a}
- id: conv/layers/c1to1-in13x10x32-k1x1x7-s1x1x7-bias-y-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [1,1,7]}
  inputs:
    x: {shape: [1,1,13,10,32], formula: *f10}
    w: {shape: [1,1,1,1,7], data: -5 -2 -1 -5 -4 -1 -2}
    bias: *b3
  out: *o2
  expect: {shape: [1,1,13,10,4], digest: "4d877e5bc82f986b9cfbed1b2db637a8b6ced477b89588f72ef8b3e2db7ed035"}
- id: conv/layers/n9-g16-c16to768-in3x3x3-k3x3x3-w-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a36
  inputs:
    x: {shape: [9,16,3,3,3], formula: *f48}
    w: {shape: [768,1,3,3,3], formula: *f19, view: channels-last}
  expect: {shape: [9,768,1,1,1], digest: d37f5c3ea31043d51c01aceefc3c74f82bd4e25cf6e3f743ce1f4ebfc8c57e0c}
- id: conv/layers/c32to261-in8x1-k1x1-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [bfloat16]
  inputs:
    x: {shape: [1,32,8,1], formula: *f13, view: channels-last}
    w: {shape: [261,32,1,1], formula: *f6}
  out: *o5
  expect: {shape: [1,261,8,1], digest: de563707b8c2f33cfb69cc2d6f1415cf4488e299657ced8e5e40b792e0232f37}
- id: conv/layers/n8-c4to32-in2x31x13-k2x3x1-s2x3x1-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {strides: [2,3,1]}
  inputs:
    x: {shape: [8,4,2,31,13], formula: *f13, view: channels-last}
    w: {shape: [32,4,2,3,1], formula: *f6}
  out: *o10
  expect: {shape: [8,32,1,10,13], digest: "20b00e62d27146ba34b9cee695ca4ac4afe40fb279913cdf3e44606cdc3c001e"}
- id: conv/layers/c25to4-in67x21-k4x4-s2x1-d3x3-p4x4-bias-wide
  clauses: *c15
  dtypes: [float32]
  attrs: *a46
  inputs:
    x: {shape: [1,25,67,21], formula: *f28}
    w: {shape: [4,25,4,4], formula: *f6}
    bias: {shape: [4], formula: *f7}
  out: *o4
  expect: {shape: [1,4,33,20], digest: "9c60597d42124b849ad6312120f44f9c84dd2bf6400cffe0cbf4227f1136fcf6"}
- id: conv/layers/n16-c64to20-in1x3-k1x1-s2x2-w-channel-slice-x-offset-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [16,64,1,3], formula: *f22, view: offset}
    w: {shape: [20,64,1,1], formula: *f23, view: channel-slice}
  out: *o5
  expect: {shape: [16,20,1,2], digest: bb07fdfa645ae24de5acb60a44bc46db70c1c6dd04e5eccc7e77beb614cc9954}
- id: conv/layers/c64to1-in15x15-k5x5-p1x1to0x0-bias-w-offset
  clauses: *c2
  dtypes: [float16]
  attrs: {pads: [1,1,0,0]}
  inputs:
    x: {shape: [1,64,15,15], formula: *f53}
    w: {shape: [1,64,5,5], formula: *f51, view: offset}
    bias: *b16
  expect: {shape: [1,1,12,12], digest: fc7eff508a7feda131fbfd6d3f649a33c7d052d0455cc4cff4cd07433082c498}
- id: conv/layers/n8-c64to8-in143-k3-s4-p1to0-w-channels-last-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a26
  inputs:
    x: {shape: [8,64,143], formula: *f28, view: channels-last}
    w: {shape: [8,64,3], formula: *f6, view: channels-last}
  out: *o5
  expect: {shape: [8,8,36], digest: "662433d3e8f3a3c9164955137f2c2d6c1c3ec050e498dad08a76d6b7dce52caa"}
- id: conv/layers/g8-c8to8-in19x96-k7x7-s2x1-d3x3-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {strides: [2,1], dilations: [3,3], groups: 8}
  inputs:
    x: {shape: [1,8,19,96], formula: *f18}
    w: {shape: [8,1,7,7], formula: *f19}
    bias: {shape: [8], formula: *f20}
  expect: {shape: [1,8,1,78], digest: "5612bdd07481403cb8d5c03925750d6c2b19d2ca2202a60f83ebf3235723e139"}
- id: conv/layers/c1to1-in1x71x224-k1x1x1-s3x3x3-d2x2x2-p0x0x2to3x3x3-bias-x-channels-last
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [3,3,3], pads: [0,0,2,3,3,3], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,1,1,71,224], formula: *f56, view: channels-last}
    w: {shape: [1,1,1,1,1], data: "4"}
    bias: *b11
  out: *o4
  expect: {shape: [1,1,2,25,77], digest: "8d8936df36094af726fd2126acd419a25e5d8880bfb4cda557a99568b7fc1430"}
- id: conv/layers/c13to3-in29x40-k4x4-s1x2-p1x0to0x0-w-offset-x-padded-rows-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [1,0,0,0]}
  inputs:
    x: {shape: [1,13,29,40], formula: *f22, view: padded-rows}
    w: {shape: [3,13,4,4], formula: *f23, view: offset}
  expect: {shape: [1,3,27,19], digest: "2e519a66252bd76b1ea6fac1b84b23994917553d44e3da85c1ea357f6c4ea2e9"}
- id: conv/layers/g33-c33to99-in35x32-k6x1-s1x2-p2x0-bias-x-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {strides: [1,2], pads: [2,0,2,0], groups: 33}
  inputs:
    x: {shape: [1,33,35,32], formula: *f19, view: padded-rows}
    w: {shape: [99,1,6,1], formula: *f27}
    bias: {shape: [99], formula: *f21}
  expect: {shape: [1,99,34,16], digest: "25a9532ddeb2eeaaaa8a35411f8b04e83bb8c0c7b78b01b351b9c8ef7fc53fc2"}
- id: conv/layers/n2-c32to80-in65x2-k1x1-y-offset
  clauses: *c3
  dtypes: [float16]
  inputs:
    x: {shape: [2,32,65,2], formula: *f20}
    w: {shape: [80,32,1,1], formula: *f21}
  out: *o2
  expect: {shape: [2,80,65,2], digest: "0daf137b153661812c605d45962aec9c4de99d41f05f06723a74f85466250450"}
- id: conv/layers/n3-c260to4-in1x1x13-k1x1x1-s4x4x4-bias-w-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: *a73
  inputs:
    x: {shape: [3,260,1,1,13], formula: *f4}
    w: {shape: [4,260,1,1,1], formula: *f61, view: offset}
    bias: *b23
  expect: {shape: [3,4,1,1,4], digest: "0bf27cc6fed63211c7b82a27bdaaf3402ff52c669390526aa11fb14fa465ca0b"}
- id: conv/layers/g33-c33to132-in11x11-k1x3-p4x2-bias-w-channels-last-x-channels-last-y-offset
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [4,2,4,2], groups: 33}
  inputs:
    x: {shape: [1,33,11,11], formula: *f5, view: channels-last}
    w: {shape: [132,1,1,3], formula: *f17, view: channels-last}
    bias: {shape: [132], formula: *f37}
  out: *o13
  expect: {shape: [1,132,19,13], digest: a840459a6cbf9dde22c746dcb3b9fd4d1609a3ac24e827aa251666afe4117508}
- id: conv/layers/g2-c2to8-in3x69x29-k3x3x3-s3x3x3-w-channels-last-x-offset-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,3,3], groups: 2}
  inputs:
    x: {shape: [1,2,3,69,29], formula: *f21, view: offset}
    w: {shape: [8,1,3,3,3], formula: *f28, view: channels-last}
  expect: {shape: [1,8,1,23,9], digest: c55b3de110c4caeeb3f535733e55b0ed269299c28accf2b8446b46f3922f4762}
- id: conv/layers/g16-c16to1024-in8x1-k1x1-bias-w-channels-last-x-stepped-wide
  clauses: *c6
  dtypes: [float64]
  attrs: *a36
  inputs:
    x: {shape: [1,16,8,1], formula: *f58, view: stepped}
    w: {shape: [1024,1,1,1], formula: *f23, view: channels-last}
    bias: {shape: [1024], formula: *f24}
  out: *o4
  expect: {shape: [1,1024,8,1], digest: "5fc49aa2c4bb49b1c2dc414074d2cfef0ddbbe4c21baaa9456c0ff97cd35e151"}
- id: conv/layers/c21to21-in33x19-k3x3-p1x1-bias-w-channels-last-y-channels-last-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a19
  inputs:
    x: {shape: [1,21,33,19], formula: *f40}
    w: {shape: [21,21,3,3], formula: *f19, view: channels-last}
    bias: {shape: [21], formula: *f20}
  out: *o5
  expect: {shape: [1,21,33,19], digest: c809587b85d7abfe01c7987e0da03ed24379a39352062148654cf4b5d9f14d2d}
- id: conv/layers/n9-c32to64-in44-k1-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  inputs:
    x: {shape: [9,32,44], formula: *f28}
    w: {shape: [64,32,1], formula: *f6}
  out: *o5
  expect: {shape: [9,64,44], digest: ecde71bb9f4d87a0fa88e663d2434cf433701eaf3a15e667b553b92c675074b8}
- id: conv/layers/g8-c64to32-in17x2-k3x3-p1x4-w-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {pads: [1,4,1,4], groups: 8}
  inputs:
    x: {shape: [1,64,17,2], formula: *f28}
    w: {shape: [32,8,3,3], formula: *f6, view: transposed}
  expect: {shape: [1,32,17,8], digest: "45bd74fc37fa64437b210bf13f8b84709dbcd1f29d8ee09fb27873a66174749a"}
- id: conv/layers/n3-c3to8-in32x32-k7x7-s2x2-bias-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [float32]
  attrs: *a18
  inputs:
    x: {shape: [3,3,32,32], formula: *f3, view: transposed}
    w: {shape: [8,3,7,7], formula: *f4}
    bias: *b28
  out: *o5
  expect: {shape: [3,8,13,13], digest: dc575820db10a8f759f45f0516dc99bb580bc881fc85542283bb7331e890c939}
- id: conv/layers/n3-g8-c8to2168-in2x8-k1x9-s2x2-p0x4-x-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [2,2], pads: [0,4,0,4], groups: 8}
  inputs:
    x: {shape: [3,8,2,8], formula: *f55, view: channels-last}
    w: {shape: [2168,1,1,9], formula: *f5}
  out: *o4
  expect: {shape: [3,2168,1,4], digest: f3fd568fe5d140f5bc4ad7d5132c3c439969a6b84d0e04ef59b0b99e99a92cdc}
- id: conv/layers/g16-c16to16-in65x3-k1x1-s3x3-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [bfloat16]
  attrs: *a9
  inputs:
    x: {shape: [1,16,65,3], formula: *f45}
    w: {shape: [16,1,1,1], data: 8 6 6 8 -7 -1 -9 -7 -6 8 7 -4 9 7 8 1, view: channels-last}
  out: *o5
  expect: {shape: [1,16,22,1], digest: "0d63beec65f4dd1f3aef8a962a7469657f55a3be6e0fa1d31ec1c23bb2887812"}
- id: conv/layers/c8to3-in3x9x64-k3x3x3-p0x1x0to0x1x1-w-stepped-x-channels-last-y-channels-last-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {pads: [0,1,0,0,1,1]}
  inputs:
    x: {shape: [1,8,3,9,64], formula: *f23, view: channels-last}
    w: {shape: [3,8,3,3,3], formula: *f41, view: stepped}
  out: *o8
  expect: {shape: [1,3,1,9,63], digest: "6864e7978877de1083514065c12af30de60cd899da8c14172ed52fbcbf199f03"}
- id: conv/layers/n8-g33-c33to264-in5x5-k3x3-d2x2-bias-w-offset-y-padded-rows
  clauses: *c7
  dtypes: [float32]
  attrs: {dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [8,33,5,5], formula: *f33}
    w: {shape: [264,1,3,3], formula: *f34, view: offset}
    bias: {shape: [264], formula: *f35}
  out: *o7
  expect: {shape: [8,264,1,1], digest: e3babe4d2a117714184d7eac3062d7d6266c4e97bc755697800ef790de8386b3}
- id: conv/layers/g8-c8to8-in7x79-k5x5-p2x2-bias-w-channels-last-x-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {pads: [2,2,2,2], groups: 8}
  inputs:
    x: {shape: [1,8,7,79], formula: *f6, view: channels-last}
    w: {shape: [8,1,5,5], formula: *f7, view: channels-last}
    bias: *b9
  out: *o8
  expect: {shape: [1,8,7,79], digest: "9fb122cfed83e0aa2b190536d4e7f8e3b29db314e9f85b7303fa903b13dbbc94"}
- id: conv/layers/n8-c192to1-in1x13-k1x1-w-offset-y-stepped-wide
  clauses: *c9
  dtypes: [float64]
  inputs:
    x: {shape: [8,192,1,13], formula: *f58}
    w: {shape: [1,192,1,1], formula: *f23, view: offset}
  out: *o10
  expect: {shape: [8,1,1,13], digest: "338265efb36370a91796e7a3fe08399164858bbafdd10abca0957285f9e680c9"}
- id: conv/layers/g16-c16to256-in2x10x10-k2x2x2-s4x2x4-x-offset
  clauses: *c1
  dtypes: [float16]
  attrs: {strides: [4,2,4], groups: 16}
  inputs:
    x: {shape: [1,16,2,10,10], formula: *f33, view: offset}
    w: {shape: [256,1,2,2,2], formula: *f34}
  expect: {shape: [1,256,1,5,3], digest: b83d61e7e0f25aef149d5275217ac2036b06a131429f82be6e535b7f34412d29}
- id: conv/layers/c20to8-in13x32-k3x5-d2x4-w-offset-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a93
  inputs:
    x: {shape: [1,20,13,32], formula: *f6}
    w: {shape: [8,20,3,5], formula: *f22, view: offset}
  out: *o4
  expect: {shape: [1,8,9,16], digest: f1cb7e2329330f6a901564fae329bdcbacb15392b78f3c2a5e89f4f73f35e9c0}
- id: conv/layers/g48-c48to48-in1x1x140-k1x5x1-d1x2x1-p0x4x0-bias-wide
  clauses: *c12
  dtypes: [float32]
  attrs: {pads: [0,4,0,0,4,0], dilations: [1,2,1], groups: 48}
  inputs:
    x: {shape: [1,48,1,1,140], formula: *f19}
    w: {shape: [48,1,1,5,1], formula: *f27}
    bias: {shape: [48], formula: *f21}
  out: *o4
  expect: {shape: [1,48,1,1,140], digest: "8ca7e811dc62279c824fd61a5ab5734fefd26646c95c4a5e57fa9352b857bf9c"}
- id: conv/layers/c32to25-in8x32-k1x9-d2x2-p0x1-bias-x-offset
  clauses: *c2
  dtypes: [bfloat16]
  attrs: {pads: [0,1,0,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,32,8,32], formula: *f59, view: offset}
    w: {shape: [25,32,1,9], formula: *f38}
    bias: {shape: [25], formula: *f36}
  expect: {shape: [1,25,8,18], digest: "278d1de23acc2688bc1f7529f641982f11d446abb9ca6503a97246f14b6d3532"}
- id: conv/layers/g9-c9to2367-in3x3-k3x3-s3x3-bias-x-offset-y-channels-last-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a63
  inputs:
    x: {shape: [1,9,3,3], formula: *f19, view: offset}
    w: {shape: [2367,1,3,3], formula: *f27}
    bias: {shape: [2367], formula: *f21}
  out: *o8
  expect: {shape: [1,2367,1,1], digest: "4e885b39c7b0849885f00bb34e26b2234ea04ceba8e12c3fcb785bd5e885a621"}
- id: conv/layers/g48-c48to48-in2x1x80-k1x1x1-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [float16]
  attrs: *a61
  inputs:
    x: {shape: [1,48,2,1,80], formula: *f46, view: channels-last}
    w: {shape: [48,1,1,1,1], formula: *f56, view: channels-last}
  expect: {shape: [1,48,2,1,80], digest: "339d42ddbb6014946b0d18af65dcbf264bf8d05601dffa9e2369ea19b6711af8"}
- id: conv/layers/n3-g33-c33to132-in60-k5-s4-p0to1-bias-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [4], pads: [0,1], groups: 33}
  inputs:
    x: {shape: [3,33,60], formula: *f9}
    w: {shape: [132,1,5], formula: *f10}
    bias: {shape: [132], formula: *f16}
  out: *o8
  expect: {shape: [3,132,15], digest: "940354c53f2aa80be39ee9278ba12b05aec77231270ee47f2699a629d410be32"}
- id: conv/layers/g33-c33to33-in1x5-k1x1-s3x2-bias-x-channels-last-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {strides: [3,2], groups: 33}
  inputs:
    x: {shape: [1,33,1,5], formula: *f26, view: channels-last}
    w: {shape: [33,1,1,1], formula: *f21}
    bias: {shape: [33], formula: *f13}
  out: *o4
  expect: {shape: [1,33,1,3], digest: "65a5e43656175527717f88d200921745617031bdf4dc75145424dba724925b30"}
- id: conv/layers/g144-c144to144-in1x1-k1x1-bias-y-stepped
  clauses: *c7
  dtypes: [float16]
  attrs: *a37
  inputs:
    x: {shape: [1,144,1,1], formula: *f57}
    w: {shape: [144,1,1,1], formula: *f44}
    bias: {shape: [144], formula: *f36}
  out: *o6
  expect: {shape: [1,144,1,1], digest: bb92280ac340ccb2fd3da891bcf36e49120cddb745e2b0c3f9fe946b753fdb6b}
- id: conv/layers/c13to64-in11x64-k3x3-s2x2-bias-w-channel-slice-x-channels-last-y-stepped-wide
  clauses: *c11
  dtypes: [float64]
  attrs: *a18
  inputs:
    x: {shape: [1,13,11,64], formula: *f58, view: channels-last}
    w: {shape: [64,13,3,3], formula: *f23, view: channel-slice}
    bias: {shape: [64], formula: *f24}
  out: *o10
  expect: {shape: [1,64,5,31], digest: "086d801ba570fc1b627a25392a62df50c38bdb4b2be591953f375e6c863cfb0c"}
- id: conv/layers/n17-g2-c16to50-in1x4-k5x5-d2x2-p4x4-x-channels-last-wide
  clauses: *c8
  dtypes: [float64]
  attrs: {pads: [4,4,4,4], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [17,16,1,4], formula: *f58, view: channels-last}
    w: {shape: [50,8,5,5], formula: *f23}
  expect: {shape: [17,50,1,4], digest: "537563b43878de1402bdf71dc2e5afb1c27c7b35b6946f0a66645f791b869f6b"}
- id: conv/layers/g8-c256to256-in19x19-k1x1-s2x2-p2x0to0x2-bias
  clauses: *c5
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,0,0,2], groups: 8}
  inputs:
    x: {shape: [1,256,19,19], formula: *f7}
    w: {shape: [256,32,1,1], formula: *f23}
    bias: {shape: [256], formula: *f50}
  expect: {shape: [1,256,11,11], digest: "4e2163859234841a2780b051707b3439374d284f7dbc30debc4dc7de09db3c3b"}
- id: conv/layers/n8-c3to1-in3x3x61-k1x1x1-bias-w-channel-slice-x-channel-slice-y-channel-slice
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [8,3,3,3,61], formula: *f55, view: channel-slice}
    w: {shape: [1,3,1,1,1], data: -3 5 4, view: channel-slice}
    bias: *b16
  out: *o11
  expect: {shape: [8,1,3,3,61], digest: d6d00748b826517e4d43f261116114d37f4572d72cd02a9b5375d825aa08900b}
- id: conv/layers/n16-c1to3-in15x15-k3x3-bias-w-channel-slice-x-transposed-y-offset
  clauses: *c2
  dtypes: [bfloat16]
  inputs:
    x: {shape: [16,1,15,15], formula: *f8, view: transposed}
    w:
      shape: [3,1,3,3]
      data: |
        -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2 -3 -3 -1 -1 -3 1 5 -3 1 -5 3 -4 -4 -1 2
      view: channel-slice
    bias: *b22
  out: *o2
  expect: {shape: [16,3,13,13], digest: c2b8a1426abcf21fdf4abbf075113c6eb87a5e5f5a23201a6e951f057d9ffb88}
- id: conv/layers/c1to2-in33x301-k3x3-s2x2-d2x3-p2x3-bias-w-transposed-y-transposed
  clauses: *c2
  dtypes: [float16]
  attrs: {strides: [2,2], pads: [2,3,2,3], dilations: [2,3]}
  inputs:
    x: {shape: [1,1,33,301], formula: *f8}
    w: {shape: [2,1,3,3], data: -4 3 -4 -5 -5 4 -4 -5 -5 3 -2 -2 -3 -3 -1 -1 -3 1, view: transposed}
    bias: *b24
  out: *o9
  expect: {shape: [1,2,17,151], digest: af726ec143dab828b7a3dd44eb0ffa41b08d4c1b822e2c080dcde7dbd87d8c80}
- id: conv/layers/n3-c1to29-in40x66-k3x3-s4x1-bias-x-channel-slice-y-padded-rows
  clauses: *c2
  dtypes: [float32]
  attrs: *a94
  inputs:
    x: {shape: [3,1,40,66], formula: *f47, view: channel-slice}
    w: {shape: [29,1,3,3], formula: *f8}
    bias: {shape: [29], formula: *f49}
  out: *o3
  expect: {shape: [3,29,10,64], digest: ba12c10c7bce0d5f9c75ccf55b9ba310bdbbe1149edb1bc717c9b0bfb50bf02f}
- id: conv/layers/g129-c129to129-in2x64-k3x3-s2x2-d2x6-p2x6-bias-w-channels-last-y-channels-last
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {strides: [2,2], pads: [2,6,2,6], dilations: [2,6], groups: 129}
  inputs:
    x: {shape: [1,129,2,64], formula: *f55}
    w: {shape: [129,1,3,3], formula: *f5, view: channels-last}
    bias: {shape: [129], formula: *f50}
  out: *o8
  expect: {shape: [1,129,1,32], digest: "6dc721330f42d8de7a53bd489eff79c7b97beb5a040d98fd45f367c1c449484c"}
- id: conv/layers/n16-g8-c8to8-in64-k1-bias-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a56
  inputs:
    x: {shape: [16,8,64], formula: *f57}
    w: {shape: [8,1,1], data: -8 5 5 6 4 -1 -2 2}
    bias: *b27
  out: *o3
  expect: {shape: [16,8,64], digest: f7f776693348b269d3850d4c157efe19c925e8587b4c61d1f0805a47eb3c653b}
- id: conv/layers/g2-c16to2-in2x65x12-k4x4x4-s4x4x4-p1x1x1-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,16,2,65,12], formula: *f60, view: channels-last}
    w: {shape: [2,8,4,4,4], formula: *f11, view: channels-last}
  out: *o5
  expect: {shape: [1,2,1,16,3], digest: dc6ea774fdfdbbf1b406a218c688ab639cb105f6ce3591fd171fd903e4f3a0c6}
- id: conv/layers/n3-c1to45-in2x32x32-k4x4x4-s4x4x4-p1x1x1to1x0x0-bias-x-channels-last-y-stepped-wide
  clauses: *c11
  dtypes: [float32]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,0,0]}
  inputs:
    x: {shape: [3,1,2,32,32], formula: *f27, view: channels-last}
    w: {shape: [45,1,4,4,4], formula: *f21}
    bias: {shape: [45], formula: *f13}
  out: *o10
  expect: {shape: [3,45,1,8,8], digest: "503918ba03df5eb2e9719da67eb7fac44ddf11f53c2cf52fe4b88bd5f42e3276"}
- id: conv/layers/g48-c48to96-in26x26-k1x4
  clauses: *c16
  dtypes: [bfloat16]
  attrs: *a61
  inputs:
    x: {shape: [1,48,26,26], formula: *f8}
    w: {shape: [96,1,1,4], formula: *f9}
  expect: {shape: [1,96,26,23], digest: "86bc43f500b0b8eb13c545901fcaec9dccef6817c80a777dc513e47d77a21725"}
- id: conv/layers/n3-g8-c64to632-in1-k2-d2-p8to1-y-padded-rows
  clauses: *c1
  dtypes: [float16]
  attrs: {pads: [8,1], dilations: [2], groups: 8}
  inputs:
    x: {shape: [3,64,1], formula: *f5}
    w: {shape: [632,8,2], formula: *f17}
  out: *o3
  expect: {shape: [3,632,8], digest: ee20b8aec30025ccf7352d1cd5d42fd7248bf20710596cef1728e81de19adf73}
- id: conv/layers/n3-g2-c154to6-in3x29-k3x1-s3x1-w-transposed-wide
  clauses: *c8
  dtypes: [float32]
  attrs: {strides: [3,1], groups: 2}
  inputs:
    x: {shape: [3,154,3,29], formula: *f22}
    w: {shape: [6,77,3,1], formula: *f23, view: transposed}
  out: *o4
  expect: {shape: [3,6,1,29], digest: "9298ba057f24d2f96d0cdf3098481864e2c0fd6cd88a336420783ba218fd59c5"}
