# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: qlinear_conv
tags: [layers, extended]
since: 2
cases:
- id: qlinear_conv/layers/g3-c192to3-in8x16-k5x5-s5x5-u8s8u8-z0.0.127-x-padded-rows
  clauses: &c1 [qlinear_conv.formula, memory.views, quant.requantize]
  dtypes: [uint8]
  attrs: {strides: [5,5], groups: 3}
  inputs:
    x: {shape: [1,192,8,16], formula: {seed: 144, low: 0, high: 255}, view: padded-rows}
    x_scale: &x1 {shape: [], dtype: float32, bits: "3CC0C0BA"}
    x_zero_point: &x2 {shape: [], data: "0"}
    w: {shape: [3,64,5,5], dtype: int8, formula: &f1 {seed: 145, low: -63, high: 63}}
    w_scale: &w1 {shape: [], dtype: float32, bits: "3B87958B"}
    w_zero_point: &w2 {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.25934725999832153"}
    y_zero_point: &y1 {shape: [], dtype: uint8, data: "127"}
  expect: {shape: [1,3,1,3], digest: e49a63c8db7c1a95e4d64ab7a65a95099ccd3a43403ff73aa3eef87c7d8ec5bd}
- id: qlinear_conv/layers/n16-c3to64-in1x4-k7x7-s2x2-p3x3-bias-u8u8u8-z0.130.127-x-channels-last
  clauses: &c2 [qlinear_conv.formula, qlinear_conv.bias, memory.views, quant.requantize]
  dtypes: [uint8]
  attrs: &a1 {strides: [2,2], pads: [3,3,3,3]}
  inputs:
    x: {shape: [16,3,1,4], formula: {seed: 219, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,3,7,7], dtype: uint8, formula: {seed: 220, low: 5, high: 255}}
    w_scale: *w1
    w_zero_point: &w3 {shape: [], dtype: uint8, data: "130"}
    y_scale: {shape: [], dtype: float32, data: "0.08616682887077332"}
    y_zero_point: *y1
    b: {shape: [64], dtype: int32, formula: {seed: 223, low: -39281, high: 39281}}
  expect: {shape: [16,64,1,2], digest: "6ba7df9014587b7e42b4f0077650bdd5abd0f4240abd57a8db2ef3ea86104ecb", ties: 267 41 487 92 1333 28 1982 136}
- id: qlinear_conv/layers/n8-c1to29-in12x16-k3x3-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,1,12,16], formula: {seed: 206, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x3 {shape: [], data: "-128"}
    w: {shape: [29,1,3,3], dtype: int8, formula: {seed: 207, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [29]
      dtype: float32
      patterns: &p1 {first: "3B87958B", step: CCCCC, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [29], dtype: int8, patterns: &p2 {first: "00", step: "0"}}
    y_scale: {shape: [], dtype: float32, data: "0.08988606184720993"}
    y_zero_point: &y2 {shape: [], dtype: int8, data: "-128"}
    b: {shape: [29], dtype: int32, formula: {seed: 210, low: 31756, high: 63512}}
  out: &o1 {fill: finite}
  expect: {shape: [8,29,10,14], digest: "79d57dce652a35da696de67789bab7b50a7f4042395013b889f6433c2e392830", ties: 67 -78 1229 -86 1477 36 1614 -12 2421 -10 2475 -53 3328 -62 3423 108 3694 -45 3981 -74 4949 -85 5254 -43 5258 -89 5568 -24 5804 -87 6530 -11 6743 105 6748 101 7210 7 7281 -79 7372 -55 7466 116 7669 -38 7695 -14 8152 -97 8780 -59 9772 -3 10514 8 11054 -70 11499 120 11556 90 11595 77 11609 88 11816 -58 11877 -31 12212 -99 12611 -44 12707 -24 13177 -38 13327 -95 13659 17 13965 -11 14694 10 15463 -70 15866 -32 16132 -75 16655 -34 16701 -46 16769 -54 17394 -83 17495 -91 17707 11 17752 -8 18000 -37 18226 -54 18461 8 19014 89 19171 -59 19453 -37 20369 -92 20767 -94 21113 15 21324 -69 21592 -49 22077 -1 22474 11 22495 43 22508 27 22538 22 22820 -17 23127 -47 23996 -5 24071 -35 24088 14 24210 -5 24245 -51 24516 -99 24577 -91 24660 -23 24845 -70 24860 -80 25094 -18 25106 12 25357 -62 25459 -66 25612 -62 26963 -10 27442 -4 27730 101 28156 -10 28894 -52 28971 -74 29567 -76 29568 -90 29830 46 29915 -6 30570 36 31064 8 31175 65 31282 -71 31861 106 31905 79 32188 -23 32219 -8}
- id: qlinear_conv/layers/c32to32-in24x24-k2x2-s2x2-bias-s8s8u8-zm128.0.128-per-channel-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: &a2 {strides: [2,2]}
  inputs:
    x: {shape: [1,32,24,24], formula: {seed: 384, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,32,2,2], dtype: int8, formula: &f2 {seed: 385, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.5442923903465271"}
    y_zero_point: &y3 {shape: [], dtype: uint8, data: "128"}
    b: {shape: [32], dtype: int32, formula: {seed: 388, low: -67036, high: 67036}}
  out: &o2 {view: padded-rows, fill: finite}
  expect: {shape: [1,32,12,12], digest: "9871f8282a00e34356269f0768bc882ecafd6be69f2db4bf7d766b52610e751a", ties: 983 161 2543 103 4422 127}
- id: qlinear_conv/layers/g2-c6to32-in5x8x8-k5x5x5-bias-u8s8s8-z94.0.m128-per-channel-w-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: &a3 {groups: 2}
  inputs:
    x: {shape: [1,6,5,8,8], formula: {seed: 174, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x4 {shape: [], data: "94"}
    w: {shape: [32,3,5,5,5], dtype: int8, formula: &f3 {seed: 175, low: -63, high: 63}, view: stepped}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.3054664433002472"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 178, low: 112204, high: 224408}}
  out: &o3 {view: transposed}
  expect: {shape: [1,32,1,4,4], digest: "5e3cd719c90ad9cc344df314146391f705731a59c85c3986c3bb46a990e9c1e9"}
- id: qlinear_conv/layers/c8to143-in1x130-k1x4-s4x4-s8s8s8-z0.0.0-per-channel-x-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a4 {strides: [4,4]}
  inputs:
    x: {shape: [1,8,1,130], formula: &f4 {seed: 401, low: -3, high: 3}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [143,8,1,4], dtype: int8, formula: &f5 {seed: 402, low: -3, high: 3}}
    w_scale:
      shape: [143]
      dtype: float32
      patterns: &p3 {first: "3B87958B", step: "30C30", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [143], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00012926133058499545"}
    y_zero_point: *w2
  expect: {shape: [1,143,1,32], digest: "09371d6d58dcbc37994922a815f4b5db04ffbfedd0fc5ea64026646fc4f6d113"}
- id: qlinear_conv/layers/n16-c1to128-in37x37-k10x10-d4x4-bias-u8u8u8-z119.133.0-per-channel-zeros
  clauses: &c3 [qlinear_conv.formula, qlinear_conv.bias, quant.requantize]
  dtypes: [uint8]
  attrs: &a5 {dilations: [4,4]}
  inputs:
    x: {shape: [16,1,37,37], formula: &f6 {seed: 640, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x5 {shape: [], data: "119"}
    w: {shape: [128,1,10,10], dtype: uint8, formula: {seed: 641, low: 11, high: 255}}
    w_scale:
      shape: [128]
      dtype: float32
      patterns: &p4 {first: "3B87958B", step: "35E50", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [128], dtype: uint8, formula: {seed: 642, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.3235541880130768"}
    y_zero_point: &y4 {shape: [], dtype: uint8, data: "0"}
    b: {shape: [128], dtype: int32, formula: {seed: 644, low: 105820, high: 211640}}
  expect: {shape: [16,128,1,1], digest: "1d792eedee10a67a5b4b8218bc90cc300d950c84f06b6cb491e6fa0f690a7cac"}
- id: qlinear_conv/layers/g129-c129to129-in1x37-k1x1-s3x3-s8s8s8-z0.0.0-w-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], groups: 129}
  inputs:
    x: {shape: [1,129,1,37], formula: {seed: 214, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [129,1,1,1], dtype: int8, formula: {seed: 215, low: -3, high: 3}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: &y5 {shape: [], dtype: float32, data: "1.2327905096753966e-05"}
    y_zero_point: *w2
  out: *o1
  expect: {shape: [1,129,1,13], digest: a34064616ac4b3e5f60fe2d0269d1112f9e60404ac1dbfa910501e772d877201}
- id: qlinear_conv/layers/g2-c2to2-in72x72-k1x1-bias-s8s8s8-zm128.0.m128-x-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,2,72,72], formula: {seed: 569, low: -128, high: -125}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,1,1], dtype: int8, formula: {seed: 570, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 573, low: 8, high: 16}}
  expect: {shape: [1,2,72,72], digest: e0a333c1b79550dd699b4d0fc3d85edec6035eac7b0c991ac3ddec98758486b3}
- id: qlinear_conv/layers/n16-g48-c48to144-in1x9-k2x2-s3x3-d2x2-p1x1-u8s8u8-z0.0.117-per-channel-tiny
  clauses: &c4 [qlinear_conv.formula, quant.requantize]
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,1,1,1], dilations: [2,2], groups: 48}
  inputs:
    x: {shape: [16,48,1,9], formula: &f7 {seed: 705, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [144,1,2,2], dtype: int8, formula: {seed: 706, low: -3, high: 3}}
    w_scale:
      shape: [144]
      dtype: float32
      patterns: *p3
    w_zero_point: {shape: [144], dtype: int8, patterns: *p2}
    y_scale: &y6 {shape: [], dtype: float32, data: "4.216681918478571e-05"}
    y_zero_point: &y7 {shape: [], dtype: uint8, data: "117"}
  expect: {shape: [16,144,1,3], digest: "34b2d26f58a93cc413c2457ca587df5274ce36cd34257fe8e1085486aca467c4"}
- id: qlinear_conv/layers/g2-c2to2-in17x128-k7x7-s2x2-p3x3-bias-u8u8u8-z135.133.0-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 2}
  inputs:
    x: {shape: [1,2,17,128], formula: {seed: 252, low: 132, high: 138}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x6 {shape: [], data: "135"}
    w: {shape: [2,1,7,7], dtype: uint8, formula: {seed: 253, low: 130, high: 136}, view: channels-last}
    w_scale: *w1
    w_zero_point: &w4 {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, data: "4.7314431867562234e-05"}
    y_zero_point: *y4
    b: {shape: [2], dtype: int32, formula: {seed: 256, low: 48, high: 96}}
  out: &o4 {view: channels-last, fill: finite}
  expect: {shape: [1,2,9,64], digest: "6e79914e4881d830aded8634f569f2e3f1fae3ea543bb5964863bf907f09e07d"}
- id: qlinear_conv/layers/n16-c45to3-in12-k1-s4-s8u8s8-zm128.130.0-w-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a6 {strides: [4]}
  inputs:
    x: {shape: [16,45,12], formula: {seed: 123, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,45,1], dtype: uint8, formula: {seed: 124, low: 127, high: 133}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "3.7758174585178494e-05"}
    y_zero_point: *w2
  expect: {shape: [16,3,3], digest: "2981b2954fcdaff03954693b58bdeba8d3d1100e48b3542171f5bfb2e1191850"}
- id: qlinear_conv/layers/c96to96-in1x8x8-k1x2x1-s4x4x4-d6x6x6-p0x3x0-u8s8u8-z117.0.104-w-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,4,4], pads: [0,3,0,0,3,0], dilations: [6,6,6]}
  inputs:
    x: {shape: [1,96,1,8,8], formula: {seed: 230, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x7 {shape: [], data: "117"}
    w: {shape: [96,96,1,2,1], dtype: int8, formula: {seed: 231, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0741085484623909"}
    y_zero_point: &y8 {shape: [], dtype: uint8, data: "104"}
  expect: {shape: [1,96,1,2,2], digest: c54faf9b6159968fed163c840dd97a743787b936213fd362121d4eb259dac381, ties: 28 131}
- id: qlinear_conv/layers/n3-c31to1-in8x28-k4x4-s4x4-bias-s8s8u8-zm32.0.0-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [3,31,8,28], formula: {seed: 763, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x8 {shape: [], data: "-32"}
    w: {shape: [1,31,4,4], dtype: int8, formula: {seed: 764, low: -63, high: 63}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: &p5 {first: "3B87958B", step: "400000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.10705149173736572"}
    y_zero_point: *y4
    b: {shape: [1], dtype: int32, formula: {seed: 767, low: 120868, high: 241736}}
  expect: {shape: [3,1,2,7], digest: cb392017d8619e530d2432afaa31323cf17ba0bd05d9b2638308aa7840932086}
- id: qlinear_conv/layers/c3to32-in1x65x32-k1x1x1-s2x2x2-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a7 {strides: [2,2,2]}
  inputs:
    x: {shape: [1,3,1,65,32], formula: {seed: 981, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,3,1,1,1], dtype: int8, formula: {seed: 982, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: &y9 {shape: [], dtype: float32, data: "4.0393395465798676e-05"}
    y_zero_point: *w2
  out: *o1
  expect: {shape: [1,32,1,33,16], digest: fc6e490601ce2facb69ce1ce2b0bf5b1387df06cafd995760494d75421803a57}
- id: qlinear_conv/layers/n8-g16-c16to16-in16x16-k4x4-s3x3-d4x2-u8u8s8-z140.121.m6-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], dilations: [4,2], groups: 16}
  inputs:
    x: {shape: [8,16,16,16], formula: {seed: 852, low: 137, high: 143}}
    x_scale: *x1
    x_zero_point: &x9 {shape: [], data: "140"}
    w: {shape: [16,1,4,4], dtype: uint8, formula: {seed: 853, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: &w5 {shape: [], dtype: uint8, data: "121"}
    y_scale: {shape: [], dtype: float32, data: "3.377221219125204e-05"}
    y_zero_point: &y10 {shape: [], dtype: int8, data: "-6"}
  out: &o5 {view: channels-last}
  expect: {shape: [8,16,2,4], digest: "171bbcd72bf5b8ae0dc0084595b451d4b1c8d06a3572438d62a1f263c6957003"}
- id: qlinear_conv/layers/g16-c16to16-in10x109-k1x9-s2x2-d2x2-s8u8s8-zm128.130.36-y-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,10,109], formula: &f8 {seed: 501, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,1,9], dtype: uint8, formula: {seed: 502, low: 127, high: 133}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "3.780737824854441e-05"}
    y_zero_point: &y11 {shape: [], dtype: int8, data: "36"}
  out: *o2
  expect: {shape: [1,16,5,47], digest: "20c9a3949b57716c41d727bc33647a01ffdebc4a66123638a15b19558b585fb9"}
- id: qlinear_conv/layers/n3-c64to45-in3x3-k1x1-bias-s8s8u8-zm128.0.150-w-transposed-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [3,64,3,3], formula: {seed: 834, low: -128, high: -125}, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [45,64,1,1], dtype: int8, formula: {seed: 835, low: -3, high: 3}, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "8.79694998729974e-05"}
    y_zero_point: &y12 {shape: [], dtype: uint8, data: "150"}
    b: {shape: [45], dtype: int32, formula: {seed: 838, low: -31, high: 31}}
  expect: {shape: [3,45,3,3], digest: "5885a5a935b85d90fc386643bc0ee36131e0c4790d5006c7074b6c6771acf418"}
- id: qlinear_conv/layers/c31to4-in21x21-k6x6-d4x4-u8s8u8-z128.0.136-per-channel-y-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [1,31,21,21], formula: &f9 {seed: 448, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x10 {shape: [], data: "128"}
    w: {shape: [4,31,6,6], dtype: int8, formula: &f10 {seed: 449, low: -63, high: 63}}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.14700141549110413"}
    y_zero_point: &y13 {shape: [], dtype: uint8, data: "136"}
  out: &o6 {view: offset, fill: finite}
  expect: {shape: [1,4,1,1], data: 89 121 91 0}
- id: qlinear_conv/layers/n3-g16-c16to16-in2x61-k7x7-s2x2-p3x3-bias-u8u8s8-z0.121.m128-per-channel-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 16}
  inputs:
    x: {shape: [3,16,2,61], formula: {seed: 87, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,7,7], dtype: uint8, formula: {seed: 88, low: 118, high: 124}}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: &p6 {first: "3B87958B", step: "155555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [16], dtype: uint8, patterns: &p7 {first: "79", step: "0"}}
    y_scale: {shape: [], dtype: float32, data: "6.544460484292358e-05"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 91, low: 36, high: 72}}
  expect: {shape: [3,16,1,31], digest: "0fa68f096a129323ccd72dad3a374ef489cc4728ff6e1967ddb5ba1cc633d442", ties: 969 89 984 89 1463 89 1471 89}
- id: qlinear_conv/layers/g129-c129to387-in1x45-k7x1-s2x2-p3x0-bias-u8u8u8-z0.121.128-per-channel-zeros-w-transposed-x-channel-slice-y-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [3,0,3,0], groups: 129}
  inputs:
    x: {shape: [1,129,1,45], formula: {seed: 572, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [387,1,7,1], dtype: uint8, formula: {seed: 573, low: 118, high: 124}, view: transposed}
    w_scale:
      shape: [387]
      dtype: float32
      patterns: {first: "3B87958B", step: "12492", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [387], dtype: uint8, formula: {seed: 574, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "4.23053716076538e-05"}
    y_zero_point: *y3
    b: {shape: [387], dtype: int32, formula: {seed: 576, low: -6, high: 6}}
  out: &o7 {view: channel-slice}
  expect: {shape: [1,387,1,23], digest: c5e68c890cddc53845ee99ea8a54bef9af6b7ce735b6bd5e83482a73891521d7}
- id: qlinear_conv/layers/g3-c288to39-in64-k7-s2-p1to2-s8s8s8-z0.0.m25
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2], pads: [1,2], groups: 3}
  inputs:
    x: {shape: [1,288,64], formula: {seed: 652, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [39,96,7], dtype: int8, formula: {seed: 653, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.18486854434013367"}
    y_zero_point: &y14 {shape: [], dtype: int8, data: "-25"}
  expect: {shape: [1,39,31], digest: "736aad26f2215ce0a2fad22091747d77a1e37afdedbc5d00a435e49f9ed2eb5d", ties: 385 -41}
- id: qlinear_conv/layers/c21to16-in65x15-k3x3-s2x2-p0x0to1x1-bias-s8s8s8-zm128.0.m128-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: &a8 {strides: [2,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,21,65,15], formula: {seed: 844, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,21,3,3], dtype: int8, formula: {seed: 845, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.14818212389945984"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 848, low: 140916, high: 281832}}
  out: *o7
  expect: {shape: [1,16,32,7], digest: "8a6a2c52042792a29fffb4456f31467da9b6b97931becb9302ad8e6cad66436f", ties: 312 39 859 26 2442 -18 2963 -63 3433 45}
- id: qlinear_conv/layers/n8-c1to16-in8x31-k3x3-bias-s8s8s8-z0.0.m128-x-offset-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,1,8,31], formula: &f11 {seed: 728, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,3,3], dtype: int8, formula: {seed: 729, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.019315877929329872"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 732, low: 16526, high: 33052}}
  out: *o4
  expect: {shape: [8,16,6,29], digest: "5bd0f514917c5972c540fff4dd6fa1f26b609d17aed1b22bca81935ca0c9b8e7", ties: 163 -128 222 -35 305 -58 317 -33 333 -5 355 64 412 -121 582 55 599 3 797 19 1018 37 1034 48 1124 32 1162 -2 1216 -54 1244 57 1387 47 1502 -11 1658 5 1916 31 2044 57 2088 22 2106 -36 2791 -63 2892 56 2895 28 2943 -43 2968 -86 3053 -9 3151 -41 3311 13 3387 40 3545 53 3690 -33 3706 -30 3745 -31 3758 -60 3919 51 3941 35 3980 28 4096 -43 4125 -45 4266 46 4291 70 4374 -23 4429 9 4832 35 4833 59 4845 20 4903 31 5629 -39 5918 -53 5981 -10 5988 45 6021 12 6090 10 6126 -32 6149 30 6317 39 6370 77 6372 0 6472 -37 6563 20 6584 -101 6607 0 6682 -28 6858 -12 7052 7 7098 -4 7262 -40 7433 -18 7434 -72 7620 44 7766 5 7862 -39 8047 -82 8145 -13 8162 -25 8385 -57 8730 -15 8843 -15 9026 -41 9583 70 9601 43 9691 104 9769 3 9775 2 9844 -4 9900 -18 10014 -16 10071 20 10180 5 10242 20 10313 24 10332 50 10525 55 10577 -4 10589 39 10833 -85 11008 -97 11765 5 11777 -20 11904 86 11981 44 12063 -105 12248 33 12461 60 12571 -13 12825 -81 13032 -50 13078 51 13152 65 13216 32 13227 57 13384 35 13453 3 14058 10 14250 -63 14312 21 14382 -86 14506 -25 14554 20 14607 -34 14815 -26 14828 -5 14918 -78 15069 -38 15524 -21 15528 -30 15564 16 15659 -80 15904 58 15906 -44 16002 33 16053 -29 16080 70 16101 42 16247 -24 16284 72 16319 22 16379 19 16494 -71 16569 0 16911 -13 16944 -56 16974 -38 17057 -33 17069 -13 17230 0 17294 0 17320 -26 17554 -12 17661 56 17766 19 17791 8 17859 30 17995 23 18063 61 18234 -3 18320 42 18440 -60 18474 35 18494 23 18683 12 18708 60 18830 120 18939 32 18943 69 18960 -23 18972 -25 19004 -69 19029 -7 19061 10 19099 -40 19197 29 19200 27 19313 -74 19358 -27 19426 -23 19466 -23 19478 -36 19527 -32 20032 -40 20086 -6 20189 16 20654 -28 20778 -81 20855 112 20882 13 20916 13 21116 -8 21396 11 21639 70 21687 -19 21775 -39 21794 -28 21877 17 21936 -7 22035 -29 22178 -45 22235 -72}
- id: qlinear_conv/layers/c13to31-in8x71-k5x5-s2x2-p2x2-bias-u8u8u8-z153.130.0-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: &a9 {strides: [2,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,13,8,71], formula: &f12 {seed: 227, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x11 {shape: [], data: "153"}
    w: {shape: [31,13,5,5], dtype: uint8, formula: {seed: 228, low: 5, high: 255}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.21827930212020874"}
    y_zero_point: *y4
    b: {shape: [31], dtype: int32, formula: {seed: 231, low: 191004, high: 382008}}
  out: *o7
  expect: {shape: [1,31,4,36], digest: "6d60109561db0e9ee7605263a2abcd2e0babc5d84c73b87ae41131c7b90df18c", ties: 888 101 1129 175 3992 209 4289 128}
- id: qlinear_conv/layers/g130-c130to130-in12-k1-s4-s8s8s8-zm128.0.0-per-channel-y-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4], groups: 130}
  inputs:
    x: {shape: [1,130,12], formula: &f13 {seed: 812, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [130,1,1], dtype: int8, formula: &f14 {seed: 813, low: -3, high: 3}}
    w_scale:
      shape: [130]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [130], dtype: int8, patterns: *p2}
    y_scale: &y15 {shape: [], dtype: float32, data: "4.210848419461399e-05"}
    y_zero_point: *w2
  out: &o8 {view: offset}
  expect: {shape: [1,130,3], digest: "4ce7af0d5b1bf05c77afa4782d62120f3410db1e98903802eba9b1b0b8081424"}
- id: qlinear_conv/layers/g33-c33to8646-in2x2-k1x1-s3x2-bias-u8s8u8-z128.5.0-per-channel-zeros-w-channels-last-y-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,2], groups: 33}
  inputs:
    x: {shape: [1,33,2,2], formula: {seed: 480, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [8646,1,1,1], dtype: int8, formula: {seed: 481, low: 2, high: 8}, view: channels-last}
    w_scale:
      shape: [8646]
      dtype: float32
      patterns: {first: "3B87958B", step: D41, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [8646], dtype: int8, formula: {seed: 482, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "4.2700696212705225e-05"}
    y_zero_point: *y4
    b: {shape: [8646], dtype: int32, formula: {seed: 484, low: 12, high: 24}}
  out: &o9 {view: stepped}
  expect: {shape: [1,8646,1,1], digest: d44a7679963be019d7b58e9f80689ff27031f981205b16da879468454fa38fc6, ties: 358 49 6609 148}
- id: qlinear_conv/layers/n16-g9-c9to9-in8x1-k3x3-s3x3-p1x1to4x4-s8u8s8-zm128.121.m11-w-offset-x-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [1,1,4,4], groups: 9}
  inputs:
    x: {shape: [16,9,8,1], formula: {seed: 760, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [9,1,3,3], dtype: uint8, formula: {seed: 761, low: 0, high: 242}, view: offset}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.03366762027144432"}
    y_zero_point: &y16 {shape: [], dtype: int8, data: "-11"}
  expect: {shape: [16,9,4,2], digest: b01f406b857f1ecae7f2bb87b455c136dc0159d44260fd4324cd4e059ef7faed, ties: 188 -7 476 -26 730 5 808 -43}
- id: qlinear_conv/layers/n3-c192to3-in2x6-k2x2-s2x2-bias-s8u8s8-zm128.130.m128-w-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [3,192,2,6], formula: {seed: 396, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,192,2,2], dtype: uint8, formula: {seed: 397, low: 5, high: 255}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.3995838165283203"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 400, low: 416046, high: 832092}}
  out: *o4
  expect: {shape: [3,3,1,3], digest: "6d8cd494af8232a19b2bc0e223419a943f026b7638e0d7b3a984b019c3cd4146"}
- id: qlinear_conv/layers/n3-c20to160-in1x33x3-k1x1x3-s4x4x4-p0x0x1-u8u8u8-z128.121.128-per-channel-zeros-y-transposed-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,4,4], pads: [0,0,1,0,0,1]}
  inputs:
    x: {shape: [3,20,1,33,3], formula: {seed: 210, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [160,20,1,1,3], dtype: uint8, formula: {seed: 211, low: 118, high: 124}}
    w_scale:
      shape: [160]
      dtype: float32
      patterns: &p8 {first: "3B87958B", step: "2C859", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [160], dtype: uint8, formula: {seed: 212, low: 117, high: 125}}
    y_scale: &y17 {shape: [], dtype: float32, data: "0.00018129905220121145"}
    y_zero_point: *y3
  out: *o3
  expect: {shape: [3,160,1,9,1], digest: "6d03d12de27d5a24b0824434078d7a12b86f079c37baebb3b1304f8ebeaaa9bd"}
- id: qlinear_conv/layers/n16-c4to29-in8x1-k7x7-p3x3-s8u8s8-z25.133.27-x-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: &a10 {pads: [3,3,3,3]}
  inputs:
    x: {shape: [16,4,8,1], formula: {seed: 432, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "25"}
    w: {shape: [29,4,7,7], dtype: uint8, formula: {seed: 433, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.06272505223751068"}
    y_zero_point: &y18 {shape: [], dtype: int8, data: "27"}
  out: *o7
  expect: {shape: [16,29,8,1], digest: b273ea51be21c1fd014251ce2d91d6cde3ada8aa74edcf408d9d7a9e7c0227f1, ties: 897 42 1232 30 1245 12 2779 -13 2847 5 2939 -98 3414 83}
- id: qlinear_conv/layers/n16-g2-c2to8-in1x263-k1x1-s2x2-bias-s8s8s8-z0.m3.6-per-channel-zeros-w-channels-last-x-transposed-y-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a11 {strides: [2,2], groups: 2}
  inputs:
    x: {shape: [16,2,1,263], formula: &f15 {seed: 24, low: -3, high: 3}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,1,1,1], dtype: int8, formula: {seed: 25, low: -6, high: 0}, view: channels-last}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: &p9 {first: "3B87958B", step: "200000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [8], dtype: int8, formula: {seed: 26, low: -7, high: 1}}
    y_scale: &y19 {shape: [], dtype: float32, data: "3.108274904661812e-05"}
    y_zero_point: &y20 {shape: [], dtype: int8, data: "6"}
    b: {shape: [8], dtype: int32, formula: {seed: 28, low: -4, high: 4}}
  out: &o10 {view: padded-rows}
  expect: {shape: [16,8,1,132], digest: "97eeae91b3b6afa07fc177af7e669f58f4bca7d60185037c4e71db151df08a67"}
- id: qlinear_conv/layers/n8-g33-c33to33-in5x4-k5x3-s5x3-bias-s8u8u8-zm32.133.0-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [5,3], groups: 33}
  inputs:
    x: {shape: [8,33,5,4], formula: {seed: 827, low: -35, high: -29}}
    x_scale: *x1
    x_zero_point: *x8
    w: {shape: [33,1,5,3], dtype: uint8, formula: {seed: 828, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "3.323753844597377e-05"}
    y_zero_point: *y4
    b: {shape: [33], dtype: int32, formula: {seed: 831, low: 28, high: 56}}
  out: *o9
  expect: {shape: [8,33,1,1], digest: "6f3c579b3ea3679b1d24133e6847b49ad01fc2cd9a245a4ac5335bbf4eab3def"}
- id: qlinear_conv/layers/n9-c64to64-in8x1-k1x1-bias-s8s8s8-z0.0.m128-per-channel-w-channels-last-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [9,64,8,1], formula: {seed: 80, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,64,1,1], dtype: int8, formula: &f16 {seed: 81, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: &p10 {first: "3B87958B", step: "66666", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.12574411928653717"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 84, low: 43990, high: 87980}}
  out: *o9
  expect: {shape: [9,64,8,1], digest: "2122c52740df619b56f48358659a6b020fddf6e478b3a662de65f78c7b4119f9", ties: 582 -4 694 -34 931 -63 2424 37 3600 -88 3910 4}
- id: qlinear_conv/layers/n8-c1to64-in2x2x65-k3x3x3-s1x1x3-p1x1x1to0x0x0-bias-u8u8u8-z0.130.0-per-channel-x-channel-slice-y-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a12 {strides: [1,1,3], pads: [1,1,1,0,0,0]}
  inputs:
    x: {shape: [8,1,2,2,65], formula: {seed: 264, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,3,3,3], dtype: uint8, formula: {seed: 265, low: 127, high: 133}}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: uint8, patterns: &p11 {first: "82", step: "0"}}
    y_scale: {shape: [], dtype: float32, data: "8.359139610547572e-05"}
    y_zero_point: *y4
    b: {shape: [64], dtype: int32, formula: {seed: 268, low: 28, high: 56}}
  out: *o9
  expect: {shape: [8,64,1,1,22], digest: "03f67418860f85bcba3358e1bc75b78a6a0dc05b9938dded14910000e053eb42"}
- id: qlinear_conv/layers/n8-g9-c9to9-in8x32-k3x3-s2x2-p0x1to0x0-u8s8u8-z0.0.160-per-channel-w-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,1,0,0], groups: 9}
  inputs:
    x: {shape: [8,9,8,32], formula: {seed: 874, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,3,3], dtype: int8, formula: {seed: 875, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [9]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.7915949835442007e-05"}
    y_zero_point: &y21 {shape: [], dtype: uint8, data: "160"}
  expect: {shape: [8,9,3,16], digest: "2d9123fe65d3f1fd348aca1dda9755f7f72806768cdee6b15d496d473cb9db60"}
- id: qlinear_conv/layers/n3-c3to29-in9x9-k5x5-s2x2-p2x2-s8u8u8-z0.125.159-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [3,3,9,9], formula: {seed: 300, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [29,3,5,5], dtype: uint8, formula: {seed: 301, low: 0, high: 250}}
    w_scale: *w1
    w_zero_point: &w6 {shape: [], dtype: uint8, data: "125"}
    y_scale: {shape: [], dtype: float32, data: "0.1124887466430664"}
    y_zero_point: &y22 {shape: [], dtype: uint8, data: "159"}
  out: *o5
  expect: {shape: [3,29,5,5], digest: "6362bc24729c847975d1f5405b3eb98666eb7c55b478832d5abdc3419ea84d23", ties: 602 178 1029 195 1385 148}
- id: qlinear_conv/layers/n8-g48-c48to48-in3x8-k5x5-s2x2-p2x2to1x1-bias-s8s8s8-zm128.0.m128-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,1,1], groups: 48}
  inputs:
    x: {shape: [8,48,3,8], formula: {seed: 387, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,5,5], dtype: int8, formula: {seed: 388, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "3.283578553237021e-05"}
    y_zero_point: *y2
    b: {shape: [48], dtype: int32, formula: {seed: 391, low: 28, high: 56}}
  expect: {shape: [8,48,1,4], digest: "873a4a696a6d3e82603039ad07a8465533b44ba36cbfd1e63ff632ec6796c5e2"}
- id: qlinear_conv/layers/n17-g33-c33to33-in1x1-k7x7-p3x3-s8s8s8-zm128.0.0-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [3,3,3,3], groups: 33}
  inputs:
    x: {shape: [17,33,1,1], formula: {seed: 939, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,7,7], dtype: int8, formula: {seed: 940, low: -3, high: 3}}
    w_scale:
      shape: [33]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [33], dtype: int8, patterns: *p2}
    y_scale: *y9
    y_zero_point: *w2
  expect: {shape: [17,33,1,1], digest: "6e9d0c7217e3e16bf48c8f6121985b7701f8bfe91207af6247d26d407c2c8adc"}
- id: qlinear_conv/layers/c288to2-in1x28-k3x3-p1x1-u8s8s8-z109.0.0-per-channel-w-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: &a13 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,288,1,28], formula: {seed: 126, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x12 {shape: [], data: "109"}
    w: {shape: [2,288,3,3], dtype: int8, formula: &f17 {seed: 127, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.2949908673763275"}
    y_zero_point: *w2
  out: *o1
  expect: {shape: [1,2,1,28], digest: de5737e50b2a55ad161ddc2a3462b8927e96ddd65d8f26a98fb45ee5aa22c703}
- id: qlinear_conv/layers/n3-c64to1-in41x4-k1x1-p1x4-bias-s8s8s8-z0.0.m128-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a14 {pads: [1,4,1,4]}
  inputs:
    x: {shape: [3,64,41,4], formula: {seed: 976, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,64,1,1], dtype: int8, formula: {seed: 977, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "5.1764647650998086e-05"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 980, low: 40, high: 80}}
  out: *o1
  expect: {shape: [3,1,43,12], digest: "467b6550f5e7d56aa66779e681cd3840683d31d49fb2caed93a36423278c1010"}
- id: qlinear_conv/layers/c64to79-in1x1-k2x2-p1x3to1x0-s8s8s8-zm128.0.0-per-channel-w-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,3,1,0]}
  inputs:
    x: {shape: [1,64,1,1], formula: {seed: 144, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [79,64,2,2], dtype: int8, formula: *f1, view: padded-rows}
    w_scale:
      shape: [79]
      dtype: float32
      patterns: &p12 {first: "3B87958B", step: "55555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [79], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.18276257812976837"}
    y_zero_point: *w2
  expect: {shape: [1,79,2,3], digest: "0a10d9b9ddfc68fd9dea888e27af000a4e64afe326f13f478784021c9c56120e"}
- id: qlinear_conv/layers/n2-g2-c2to64-in65x2-k3x3-d1x2-p2x4to0x0-u8u8u8-z166.133.104-per-channel-zeros-w-channel-slice-y-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [2,4,0,0], dilations: [1,2], groups: 2}
  inputs:
    x: {shape: [2,2,65,2], formula: {seed: 314, low: 163, high: 169}}
    x_scale: *x1
    x_zero_point: &x13 {shape: [], data: "166"}
    w: {shape: [64,1,3,3], dtype: uint8, formula: {seed: 315, low: 130, high: 136}, view: channel-slice}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 316, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "5.76266975258477e-05"}
    y_zero_point: *y8
  out: *o10
  expect: {shape: [2,64,65,2], digest: "16d5cffdc034a02879fc0f69da2d1f7ee66a6b7da91abc2a635bf091d75e71ae"}
- id: qlinear_conv/layers/g16-c16to336-in3x1x1-k3x3x3-s2x2x2-d2x2x1-p1x0x0to1x5x4-s8s8s8-z0.m3.m26-per-channel-zeros-w-transposed-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [1,0,0,1,5,4], dilations: [2,2,1], groups: 16}
  inputs:
    x: {shape: [1,16,3,1,1], formula: {seed: 920, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [336,1,3,3,3], dtype: int8, formula: {seed: 921, low: -6, high: 0}, view: transposed}
    w_scale:
      shape: [336]
      dtype: float32
      patterns: {first: "3B87958B", step: "15555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [336], dtype: int8, formula: {seed: 922, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "4.2478561226744205e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "-26"}
  out: *o1
  expect: {shape: [1,336,1,1,2], digest: da91b4246c71ed6db54e0859358745bbc112a898cb6d3e8da1e273b4e19165eb}
- id: qlinear_conv/layers/n17-c64to1-in1x29-k1x1-s2x2-bias-u8u8u8-z159.125.0-per-channel-zeros-w-channels-last-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [17,64,1,29], formula: {seed: 602, low: 156, high: 162}, view: transposed}
    x_scale: *x1
    x_zero_point: &x14 {shape: [], data: "159"}
    w: {shape: [1,64,1,1], dtype: uint8, formula: {seed: 603, low: 122, high: 128}, view: channels-last}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 604, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "9.366890299133956e-05"}
    y_zero_point: *y4
    b: {shape: [1], dtype: int32, formula: {seed: 606, low: 100, high: 200}}
  out: *o1
  expect: {shape: [17,1,1,15], digest: "7b21ba31aec46bebbcc9ac95528f3280b30b74be29c5507c9e62449be09e5842"}
- id: qlinear_conv/layers/c32to32-in3x3x13-k3x3x3-s3x3x3-u8s8s8-z101.m7.0-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: &a15 {strides: [3,3,3]}
  inputs:
    x: {shape: [1,32,3,3,13], formula: &f18 {seed: 987, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x15 {shape: [], data: "101"}
    w: {shape: [32,32,3,3,3], dtype: int8, formula: {seed: 988, low: -63, high: 49}, view: channels-last}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, formula: {seed: 989, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "0.44907838106155396"}
    y_zero_point: *w2
  expect: {shape: [1,32,1,1,4], digest: c221f3e47df1b3a5b5489b738cfff768ffea95f21451f8ca4a6ad31c65576c79}
- id: qlinear_conv/layers/n8-c4to3-in143-k1-bias-s8u8s8-zm128.130.m128-per-channel-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,4,143], formula: {seed: 892, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,4,1], dtype: uint8, formula: {seed: 893, low: 127, high: 133}, view: transposed}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: uint8, patterns: *p11}
    y_scale: &y23 {shape: [], dtype: float32, data: "2.2063682990847155e-05"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 896, low: 10, high: 20}}
  expect: {shape: [8,3,143], digest: "07bdf93b28ddf342827b0110c59348c3ae9110666c270a1c7e07385c5dcfba2b"}
- id: qlinear_conv/layers/n8-c3to268-in8x8-k1x1-s4x2-s8s8s8-z0.0.0-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a16 {strides: [4,2]}
  inputs:
    x: {shape: [8,3,8,8], formula: &f19 {seed: 323, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [268,3,1,1], dtype: int8, formula: &f20 {seed: 324, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.5494617400690913e-05"}
    y_zero_point: *w2
  out: *o4
  expect: {shape: [8,268,2,4], digest: c75a23cd87913af2cd2d471f07711ebd47052510fed329ca10a7db92de075d5d}
- id: qlinear_conv/layers/c133to64-in1x43-k1x1-s3x3-p1x0to4x4-bias-u8s8s8-z0.0.20-per-channel-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,0,4,4]}
  inputs:
    x: {shape: [1,133,1,43], formula: &f21 {seed: 788, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,133,1,1], dtype: int8, formula: {seed: 789, low: -63, high: 63}}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: *y9
    y_zero_point: &y24 {shape: [], dtype: int8, data: "20"}
    b: {shape: [64], dtype: int32, formula: {seed: 792, low: -2, high: 2}}
  out: *o10
  expect: {shape: [1,64,2,16], digest: a00fb644fe17fd9df10d37f83962918eb9e3727cff8a40b54e068afc6b6bda6d}
- id: qlinear_conv/layers/n2-g8-c8to24-in38x38-k1x1-s3x3-bias-u8s8u8-z134.5.0-per-channel-zeros-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], groups: 8}
  inputs:
    x: {shape: [2,8,38,38], formula: {seed: 130, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x16 {shape: [], data: "134"}
    w: {shape: [24,1,1,1], dtype: int8, formula: {seed: 131, low: -53, high: 63}, view: channels-last}
    w_scale:
      shape: [24]
      dtype: float32
      patterns: &p13 {first: "3B87958B", step: "100000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [24], dtype: int8, formula: {seed: 132, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "0.014423110522329807"}
    y_zero_point: *y4
    b: {shape: [24], dtype: int32, formula: {seed: 134, low: 5136, high: 10272}}
  out: *o1
  expect: {shape: [2,24,13,13], digest: "4b4bcd5bf415b5ceff69c952461198de9bbbefd746ad9bd0b1f5a70e861fc98b", ties: 157 51 185 143 233 94 238 94 382 33 446 33 482 64 626 188 653 188 672 177 790 115 832 93 851 94 854 85 866 94 883 76 986 103 1074 74 1182 74 1289 67 1418 114 1423 114 1445 35 1494 110 1538 89 1578 89 1628 107 1678 107 1729 246 1734 118 1763 130 1777 217 1793 147 1798 147 1808 159 1820 130 1843 147 1898 62 2066 113 2080 154 2160 121 2221 84 2304 84 2318 84 2393 93 2397 103 2414 97 2427 99 2445 103 2501 101 2510 103 2537 89 2761 63 2893 190 2918 231 2937 231 2943 231 2949 132 2958 173 2959 248 3006 173 3057 131 3067 128 3107 134 3122 128 3175 128 3235 147 3243 64 3283 64 3311 147 3425 98 3430 9 3439 98 3444 34 3551 11 3569 72 3591 14 3595 75 3625 14 3664 11 3692 72 3734 132 3775 140 3778 132 3787 180 3908 8 3939 37 3957 37 4336 94 4546 79 4552 33 4570 199 4573 74 4668 96 4675 85 4696 74 4733 115 4752 104 4768 104 4877 104 4913 103 4927 67 4943 94 4963 67 4985 103 5017 85 5108 87 5163 74 5200 28 5209 87 5241 67 5383 67 5468 110 5512 114 5535 31 5584 89 5671 106 5747 118 5764 217 5859 246 5860 188 5861 188 5913 89 6007 132 6028 62 6121 113 6192 109 6199 154 6206 113 6252 125 6306 84 6331 107 6333 84 6374 84 6514 93 6527 99 6565 103 6629 135 6683 135 6701 135 6860 53 6969 132 7015 248 7024 248 7041 207 7044 207 7059 156 7083 156 7096 132 7336 232 7378 145 7395 149 7410 145 7500 123 7526 123 7532 9 7552 34 7593 98 7737 72 7860 164 7862 156 7864 172 7901 164 7904 172 7926 172 8092 95}
- id: qlinear_conv/layers/g2-c2to6-in5x2x271-k5x5x5-s3x2x2-p0x2x0to0x1x0-u8s8u8-z0.0.112-y-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,2,2], pads: [0,2,0,0,1,0], groups: 2}
  inputs:
    x: {shape: [1,2,5,2,271], formula: {seed: 398, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,1,5,5,5], dtype: int8, formula: &f22 {seed: 399, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0776413232088089"}
    y_zero_point: {shape: [], dtype: uint8, data: "112"}
  out: &o11 {view: channel-slice, fill: finite}
  expect: {shape: [1,6,1,1,134], digest: e0176802d2916b7499a3aa6eac313df9ce1d5bccd15d6ba7c611013a2221cec5, ties: 612 109}
- id: qlinear_conv/layers/g2-c2to16-in33x32-k1x1-s8s8s8-zm128.0.30-per-channel-w-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,2,33,32], formula: &f23 {seed: 162, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,1,1], dtype: int8, formula: &f24 {seed: 163, low: -63, high: 63}, view: stepped}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.023116974160075188"}
    y_zero_point: {shape: [], dtype: int8, data: "30"}
  expect: {shape: [1,16,33,32], digest: "03d3cf7cc9b643e8c63435454a2cd3bdc046ad550ffdbba92e7d567cae459130", ties: 196 61 207 61 474 56 575 56 652 56 769 56 808 61 962 61 1093 -42 1422 -42 1466 8 1531 8 1606 -42 1674 -42 1775 8 1823 -42 1938 8 3175 23 3197 16 3205 10 3284 3 3305 3 3322 16 3534 10 3554 -3 3634 3 3665 -3 3718 10 3786 10 3896 23 3909 16 3935 10 3954 -3 4002 23 4079 23 4112 3 4139 -3 4211 -3 4516 44 4668 37 4920 37 5089 44 5253 37 5309 38 5346 47 5423 49 5433 47 5434 38 5483 47 5512 34 5582 36 5652 49 5748 34 6021 38 6035 47 6072 34 6109 36 6197 47 6313 49 6363 26 6383 26 6807 24 6846 24 7021 24 7049 25 7262 25 7363 24 7488 18 7578 18 7640 -26 7718 -26 7830 18 7905 18 7998 -26 8070 18 8098 -3 8123 -26 8275 -26 8292 -3 8368 -26 8401 18 8458 29 8467 8 8497 8 8535 29 8599 7 8610 8 8650 15 8660 7 8732 8 8790 29 8871 7 8874 15 8961 7 8968 15 8972 29 8980 22 9019 22 9055 7 9090 8 9109 29 9137 7 9153 22 9350 29 9459 29 9560 33 9746 33 9813 36 10058 33 10153 31 10238 36 10243 31 10328 33 10350 31 10393 33 10490 33 10496 31 10498 31 10501 31 10512 36 10578 -99 10599 -118 10670 -30 10752 -30 10817 20 10842 -49 10871 -99 10912 -30 10945 -49 11025 20 11039 20 11081 -49 11089 -118 11127 -99 11142 -49 11159 -30 11188 -118 11207 -118 11268 -30 11323 -118 11346 20 11422 -49 11460 -99 11501 -99 11518 -30 11874 3 12498 3 12652 3 12773 32 12794 31 12821 31 12894 31 12921 30 12999 31 13000 32 13064 30 13074 32 13149 30 13164 32 13266 30 13267 30 13287 30 13293 31 13330 32 13388 31 13391 32 13500 31 13519 31 13625 31 13667 32 13730 47 13731 47 13916 47 14017 82 14031 82 14033 82 14143 47 14144 82 14230 47 14333 47 14388 47 14439 47 14459 47 14592 82 14711 47 14985 43 15138 50 15223 43 15446 43 15476 50 15522 50 15613 50 15639 43 15826 50 15924 -54 15958 -54 15962 -39 15977 -1 15989 -39 16021 -16 16033 -16 16062 -39 16091 -1 16154 22 16167 -39 16208 -54 16244 22 16283 22 16349 -54 16524 22 16531 -16 16556 -39 16561 -1 16582 -16 16625 -1 16716 -54 16726 -77 16736 22 16780 -54 16793 -39 16813 22}
- id: qlinear_conv/layers/n3-g3-c96to3-in1x2x16-k3x3x3-s4x4x4-p1x1x1-bias-s8s8s8-z15.0.m128-w-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1], groups: 3}
  inputs:
    x: {shape: [3,96,1,2,16], formula: {seed: 790, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x17 {shape: [], data: "15"}
    w: {shape: [3,32,3,3,3], dtype: int8, formula: {seed: 791, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0703812688589096"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 794, low: 70514, high: 141028}}
  out: *o10
  expect: {shape: [3,3,1,1,4], digest: b49bd5fe3f2ef9dad80600452fdca493f1c5dc08b1a84060714824deea322f2b}
- id: qlinear_conv/layers/c1to64-in10x271-k3x3-s2x1-d6x3-p2x2to1x2-s8s8s8-z0.0.0-per-channel-w-channels-last-x-transposed-y-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [2,2,1,2], dilations: [6,3]}
  inputs:
    x: {shape: [1,1,10,271], formula: {seed: 999, low: -128, high: 127}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,3,3], dtype: int8, formula: {seed: 1000, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.023342542350292206"}
    y_zero_point: *w2
  out: *o8
  expect: {shape: [1,64,1,269], digest: "8911c1628cda0e562c4a8a7efa82f17fce4d289ccef93774015179770e848207", ties: 141 16 239 4 331 7 386 -42 691 -23 724 20 801 -34 823 105 857 -35 977 -19 995 -100 1035 -116 1082 1 1185 -29 1240 13 1251 22 1258 -23 1479 15 1542 -20 1708 -44 1823 35 2236 33 2430 66 2696 -3 2728 62 2752 -68 3021 3 3029 0 3040 6 3154 -27 3205 -12 3297 -53 3402 -18 3837 -11 4089 35 4091 -11 4100 -18 4138 -5 4232 -11 4695 50 4708 -42 4748 35 4768 -91 4859 0 4862 39 4890 73 5067 58 5076 -35 5085 84 5146 -75 5343 38 5466 -12 5570 -9 5645 43 5655 -29 5850 -46 6089 33 6124 -33 6165 -28 6176 -20 6195 34 6221 62 6426 -10 6475 41 6551 -25 6701 51 6745 8 6760 31 6850 3 6858 12 7135 51 7151 13 7221 5 7233 6 7237 -16 7433 40 7523 -11 7677 4 7792 39 7907 27 8059 -39 8124 34 8144 3 8292 -4 8381 73 8401 4 8550 17 8581 2 8657 10 8684 26 8916 3 9025 16 9308 6 9316 32 9356 13 9397 -33 9521 24 9564 -19 9854 33 9923 29 10017 16 10053 -4 10063 -25 10182 -1 10314 72 10356 -61 10379 46 10388 -68 10417 -62 10481 -98 10525 96 10562 86 10624 48 10686 -79 10768 69 10834 -46 10922 2 11139 -19 11157 4 11353 -4 11387 -5 11444 41 11580 -80 11674 -68 11836 9 11876 2 12104 35 12265 -75 12436 39 12605 -21 12674 -1 12851 4 12886 -23 12906 -17 12908 10 12911 13 12964 -7 12986 24 13004 34 13088 -68 13210 48 13618 -63 13748 36 13792 -26 13985 -25 13998 -34 14041 -98 14078 -46 14142 88 14194 63 14495 -6 14754 -31 14770 21 15044 15 15254 -7 15331 -9 15449 28 15493 -46 15712 -4 15908 -44 15945 -69 16129 -42 16151 24 16171 8 16236 -1 16319 21 16499 76 16554 -13 16788 21 17186 -8}
- id: qlinear_conv/layers/n2-g48-c48to96-in8x48-k1x1-s2x2-p1x1to2x1-u8s8u8-z88.0.145-per-channel-x-offset-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,2,1], groups: 48}
  inputs:
    x: {shape: [2,48,8,48], formula: {seed: 199, low: 85, high: 91}, view: offset}
    x_scale: *x1
    x_zero_point: &x18 {shape: [], data: "88"}
    w: {shape: [96,1,1,1], dtype: int8, formula: {seed: 200, low: -3, high: 3}}
    w_scale:
      shape: [96]
      dtype: float32
      patterns: &p14 {first: "3B87958B", step: "49249", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [96], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.188975435681641e-05"}
    y_zero_point: &y25 {shape: [], dtype: uint8, data: "145"}
  out: *o5
  expect: {shape: [2,96,6,25], digest: d1fd2f2b9200f147e17cef46d31ff1a5018bd93ddac60d55ac59db8b956a75a1}
- id: qlinear_conv/layers/c32to3-in256-k1-u8s8u8-z0.0.129-per-channel-w-channel-slice-x-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [1,32,256], formula: &f25 {seed: 669, low: 0, high: 3}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,32,1], dtype: int8, formula: {seed: 670, low: -3, high: 3}, view: channel-slice}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "5.913681525271386e-05"}
    y_zero_point: &y26 {shape: [], dtype: uint8, data: "129"}
  expect: {shape: [1,3,256], digest: b5c247e39926c2888d805c5d28813c1a09817609fd72a978c74502cbfe275dac}
- id: qlinear_conv/layers/n2-g2-c522to2-in1x29-k1x5-s2x2-p0x2-u8s8u8-z94.0.128-per-channel-w-transposed
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,2,0,2], groups: 2}
  inputs:
    x: {shape: [2,522,1,29], formula: {seed: 752, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [2,261,1,5], dtype: int8, formula: {seed: 753, low: -63, high: 63}, view: transposed}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.35297414660453796"}
    y_zero_point: *y3
  expect: {shape: [2,2,1,15], digest: "96ce8ffd2e900ae49c034840a3e49bb92b0d77a119a6660cff44ba86f2484ade"}
- id: qlinear_conv/layers/n8-c22to44-in3x8-k3x3-s2x2-u8u8u8-z0.130.116-per-channel-zeros-x-padded-rows
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [8,22,3,8], formula: {seed: 436, low: 0, high: 255}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [44,22,3,3], dtype: uint8, formula: {seed: 437, low: 5, high: 255}}
    w_scale:
      shape: [44]
      dtype: float32
      patterns: &p15 {first: "3B87958B", step: "92492", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [44], dtype: uint8, formula: {seed: 438, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.571382999420166"}
    y_zero_point: &y27 {shape: [], dtype: uint8, data: "116"}
  out: *o1
  expect: {shape: [8,44,1,3], digest: ad4cb6786547f5f195f855f4cc83940d041bd21de601e62520299c954d37c80a}
- id: qlinear_conv/layers/n16-c20to3-in1x3x29-k1x1x1-s2x2x2-bias-u8s8s8-z159.2.12-per-channel-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a7
  inputs:
    x: {shape: [16,20,1,3,29], formula: {seed: 352, low: 156, high: 162}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x14
    w: {shape: [3,20,1,1,1], dtype: int8, formula: {seed: 353, low: -1, high: 5}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: &p16 {first: "02", step: "0"}}
    y_scale: {shape: [], dtype: float32, data: "6.245954864425585e-05"}
    y_zero_point: &y28 {shape: [], dtype: int8, data: "12"}
    b: {shape: [3], dtype: int32, formula: {seed: 356, low: -17, high: 17}}
  expect: {shape: [16,3,1,2,15], digest: "45449b55eb77febbbc673fc3a692ea6d6afd745b60d545ae81b93a1872ecd97b"}
- id: qlinear_conv/layers/n2-g33-c33to33-in1x12x12-k1x1x1-s8u8u8-zm31.130.124-w-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a17 {groups: 33}
  inputs:
    x: {shape: [2,33,1,12,12], formula: {seed: 698, low: -34, high: -28}}
    x_scale: *x1
    x_zero_point: &x19 {shape: [], data: "-31"}
    w: {shape: [33,1,1,1,1], dtype: uint8, formula: {seed: 699, low: 127, high: 133}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y5
    y_zero_point: &y29 {shape: [], dtype: uint8, data: "124"}
  out: *o1
  expect: {shape: [2,33,1,12,12], digest: a6412b7becf1bb4b448313a6ed3ac2d92d44900705e0e09038b76e499bcb7108}
- id: qlinear_conv/layers/g34-c34to102-in55-k10-d3-u8s8s8-z0.0.0-x-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: {dilations: [3], groups: 34}
  inputs:
    x: {shape: [1,34,55], formula: &f26 {seed: 509, low: 0, high: 255}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [102,1,10], dtype: int8, formula: &f27 {seed: 510, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.03526013717055321"}
    y_zero_point: *w2
  expect: {shape: [1,102,28], digest: b8e416feca2d19b3bf17252e0fc35db6bbcbce77adfd8ea36679a7080bd57530, ties: 25 69 335 -7 671 77 673 -32 742 42 811 -9 849 -49 929 -22 993 50 996 14 1002 13 1358 25 1527 29 1826 86 1828 84 1955 -3 2123 38 2283 2 2292 60 2375 -55 2459 18}
- id: qlinear_conv/layers/n8-g9-c9to27-in15x15-k7x3-d3x2-p4x2to0x3-u8u8s8-z150.133.2-x-offset-y-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [4,2,0,3], dilations: [3,2], groups: 9}
  inputs:
    x: {shape: [8,9,15,15], formula: {seed: 129, low: 147, high: 153}, view: offset}
    x_scale: *x1
    x_zero_point: &x20 {shape: [], data: "150"}
    w: {shape: [27,1,7,3], dtype: uint8, formula: {seed: 130, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "3.148387622786686e-05"}
    y_zero_point: &y30 {shape: [], dtype: int8, data: "2"}
  out: *o9
  expect: {shape: [8,27,1,16], digest: d00769a3dbc57f45365694b0d66cf473da50da49080f90ab77b61738cb2f1868}
- id: qlinear_conv/layers/n8-c32to32-in31-k7-s3-d4-s8s8s8-zm128.0.m4-per-channel-w-padded-rows-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3], dilations: [4]}
  inputs:
    x: {shape: [8,32,31], formula: {seed: 270, low: -128, high: 127}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,32,7], dtype: int8, formula: &f28 {seed: 271, low: -63, high: 63}, view: padded-rows}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.552595853805542"}
    y_zero_point: &y31 {shape: [], dtype: int8, data: "-4"}
  out: *o5
  expect: {shape: [8,32,3], digest: "224848241ea81fd78017981fc95780d9fba1a9d18a485f4ffb11890b17c1e7a2"}
- id: qlinear_conv/layers/c1to31-in38x17-k3x3-p1x1-bias-u8s8u8-z0.m7.0-per-channel-zeros-w-channel-slice-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [1,1,38,17], formula: {seed: 112, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,1,3,3], dtype: int8, formula: {seed: 113, low: -63, high: 49}, view: channel-slice}
    w_scale:
      shape: [31]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [31], dtype: int8, formula: {seed: 114, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "0.05964858457446098"}
    y_zero_point: *y4
    b: {shape: [31], dtype: int32, formula: {seed: 116, low: 25824, high: 51648}}
  out: &o12 {view: stepped, fill: finite}
  expect: {shape: [1,31,38,17], digest: d5567b4a3c999abeed815f903f72a399bfae0ca079125b76816aed792f90d1d2, ties: 102 63 535 126 708 106 812 98 885 107 1543 94 1783 87 1820 93 1934 81 1994 180 2034 166 2114 166 2403 212 2414 189 2463 219 2573 166 2705 171 3468 18 3980 48 4067 51 4181 13 4450 36 5004 90 5186 68 5365 54 5611 62 5757 86 5906 72 6026 77 6521 181 6740 162 6853 202 6943 230 6952 151 7130 104 7282 74 7383 100 8036 122 8198 160 8657 141 8668 109 10354 88 10760 71 10810 75 10910 58 11103 108 11105 145 11193 192 11240 141 11257 124 11607 128 11669 150 11715 102 12181 125 12617 120 12680 95 13315 72 13320 77 13609 62 13880 58 14178 56 14275 100 14286 143 14298 155 14646 134 14982 96 15099 87 15332 89 15343 91 15512 193 15548 226 15597 234 15735 210 15905 232 15996 116 16062 182 16122 205 16364 183 16386 192 16698 147 16772 180 16865 173 17126 195 17214 188 17370 251 17407 212 17468 83 17656 58 17708 115 17883 94 17961 74 17991 65 18069 71 18086 106 18099 114 18159 135 18819 161 18860 174 18996 168 19022 124 19063 156 19829 138 19847 86 19880 134 19920 118 19942 137}
- id: qlinear_conv/layers/c29to29-in13x13-k2x7-s2x7-u8u8u8-z128.133.128-w-channels-last-x-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,7]}
  inputs:
    x: {shape: [1,29,13,13], formula: {seed: 168, low: 0, high: 255}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [29,29,2,7], dtype: uint8, formula: {seed: 169, low: 11, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.18580187857151031"}
    y_zero_point: *y3
  expect: {shape: [1,29,6,1], digest: fb3545048649f7e904536cc5d8c0e3f71cf35d3a0eac8ecf4dca4e44ce726de7}
- id: qlinear_conv/layers/c13to96-in3x128-k1x1-s1x2-bias-s8s8s8-z0.2.m32-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a18 {strides: [1,2]}
  inputs:
    x: {shape: [1,13,3,128], formula: &f29 {seed: 454, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [96,13,1,1], dtype: int8, formula: {seed: 455, low: -59, high: 63}}
    w_scale:
      shape: [96]
      dtype: float32
      patterns: *p14
    w_zero_point: {shape: [96], dtype: int8, formula: {seed: 456, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, data: "0.0667940005660057"}
    y_zero_point: &y32 {shape: [], dtype: int8, data: "-32"}
    b: {shape: [96], dtype: int32, formula: {seed: 458, low: -9263, high: 9263}}
  out: *o4
  expect: {shape: [1,96,3,64], digest: d483a452328bf05e84cfa52411f0bfe30db46e5be90ec63b7eb1e9165d39f038, ties: 489 -48 626 -28 909 -41 914 -67 1070 -41 1250 -39 1364 -15 1507 -52 1560 -31 1823 -38 1833 -39 2339 -29 2585 -24 2976 -34 2983 -41 3201 -50 3362 -95 3806 -31 4639 -22 4938 -9 5078 -61 5403 9 5901 11 5960 16 6497 -27 6620 -33 6639 -34 6658 -23 6995 0 7189 -19 7360 -56 7415 -90 7430 -40 7598 -7 7790 -27 7890 -31 8055 -39 8450 -34 8685 -92 8691 -83 8694 -89 8780 -49 8791 -73 9203 -43 9350 -30 9648 44 9911 5 10009 -66 10021 -70 10317 -34 10424 -8 10815 -45 10866 -32 10981 3 11061 -23 11113 -59 11151 -14 11160 13 11424 3 11426 -85 11881 39 12038 -69 12137 -31 12783 -59 13055 -51 13171 -51 13799 -60 14029 -16 14118 -43 14238 20 14850 -42 15024 -77 15154 -53 15402 -67 15850 -14 16314 -39 16385 -6 16472 -20 16744 -64 16833 -46 17200 -9 17227 21 17346 -76 17430 -10 18210 -79 18283 -70}
- id: qlinear_conv/layers/n8-g2-c2to2-in65x13-k3x3-s4x4-p4x1to1x0-bias-s8s8s8-z0.2.m128-per-channel-zeros-w-channels-last-x-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [4,1,1,0], groups: 2}
  inputs:
    x: {shape: [8,2,65,13], formula: &f30 {seed: 421, low: -3, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,3,3], dtype: int8, formula: {seed: 422, low: -1, high: 5}, view: channels-last}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, formula: {seed: 423, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, data: "3.3822339901234955e-05"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 425, low: 22, high: 44}}
  expect: {shape: [8,2,17,3], digest: "6a755fa6ac66339eb196bf40eb95f3d13e6ace9c48ac6b115fac45bfff6deccb"}
- id: qlinear_conv/layers/n8-g3-c813to96-in1x1-k1x1-s2x2-bias-s8s8u8-z0.0.137-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a19 {strides: [2,2], groups: 3}
  inputs:
    x: {shape: [8,813,1,1], formula: {seed: 246, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [96,271,1,1], dtype: int8, formula: {seed: 247, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.1014278456568718"}
    y_zero_point: &y33 {shape: [], dtype: uint8, data: "137"}
    b: {shape: [96], dtype: int32, formula: {seed: 250, low: -46155, high: 46155}}
  out: *o5
  expect: {shape: [8,96,1,1], digest: d7680ab081a315f60e4e320e4d97223801f7dcf0970cf9b33962621415c28049, ties: 369 82 411 114 751 137}
- id: qlinear_conv/layers/n16-g144-c144to144-in1x2-k3x3-s2x2-p1x1-s8s8s8-zm128.5.0-w-channels-last-x-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: &a20 {strides: [2,2], pads: [1,1,1,1], groups: 144}
  inputs:
    x: {shape: [16,144,1,2], formula: &f31 {seed: 209, low: -128, high: 127}, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,3,3], dtype: int8, formula: {seed: 210, low: -53, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: &w7 {shape: [], dtype: int8, data: "5"}
    y_scale: {shape: [], dtype: float32, data: "0.01524326391518116"}
    y_zero_point: *w2
  expect: {shape: [16,144,1,1], digest: "68e699c2aac305d4dae24ee2794ad74ca8012da89f5616505a30962cd66ad3dc", ties: 190 -2 217 9 274 -40 303 -26 460 -3 505 10 600 26 727 -46 842 41 895 84 974 73 1046 11 1194 -59 1211 53 1350 11 1371 -19 1471 72 1576 -34 1607 -69 1892 68}
- id: qlinear_conv/layers/c64to4-in8x5-k7x7-s2x2-p3x3-u8s8s8-z128.0.35-per-channel-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,64,8,5], formula: {seed: 182, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [4,64,7,7], dtype: int8, formula: {seed: 183, low: -63, high: 63}, view: channel-slice}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.5552893280982971"}
    y_zero_point: &y34 {shape: [], dtype: int8, data: "35"}
  out: *o5
  expect: {shape: [1,4,4,3], digest: f39c6007edcb75ef946c7eca3a74b50130bc930b2623b2138ad87ce178267b13}
- id: qlinear_conv/layers/n2-g2-c30to6-in8x71-k1x1-bias-s8s8s8-zm35.2.0-w-stepped-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [2,30,8,71], formula: &f32 {seed: 798, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-35"}
    w: {shape: [6,15,1,1], dtype: int8, formula: {seed: 799, low: -59, high: 63}, view: stepped}
    w_scale: *w1
    w_zero_point: *y30
    y_scale: {shape: [], dtype: float32, data: "0.021521558985114098"}
    y_zero_point: *w2
    b: {shape: [6], dtype: int32, formula: {seed: 802, low: -9556, high: 9556}}
  out: *o1
  expect: {shape: [2,6,8,71], digest: e69cd5db4d66d1cc9a447e7d3d3ccb20a8cf64083f21381aee7f35f61db28c40, ties: 32 22 194 -12 234 11 299 82 437 -21 458 42 459 63 470 16 481 5 804 -1 1020 -66 1692 4 2422 8 2485 16 2507 -21 2613 -75 2746 2 3043 -4 3105 -37 3549 -47 3615 -19 3742 -2 3913 29 3931 -16 4094 -39 4178 -14 4203 -51 4349 -32 4573 -11 4626 17 4803 35 4835 4 4909 -65 5010 38 5052 -16 5140 51 5163 47 5200 66 5292 -23 5352 58 5656 14 5678 -4 5710 70 6479 -17 6538 21 6640 -4 6749 -53}
- id: qlinear_conv/layers/n3-g2-c2to8-in12x128-k3x3-s2x1-d1x2-s8s8s8-zm128.5.0-per-channel-zeros-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], dilations: [1,2], groups: 2}
  inputs:
    x: {shape: [3,2,12,128], formula: &f33 {seed: 523, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,3,3], dtype: int8, formula: {seed: 524, low: -53, high: 63}}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: int8, formula: {seed: 525, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "0.0312664769589901"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [3,8,5,124], digest: "0d0ddd117f636b35642cd790760d73399dc7313e987965c2dffd469d74fcfd38", ties: 30 45 182 30 521 52 864 -20 999 -21 1438 -5 1492 13 1671 5 1674 31 1804 1 1871 -63 1933 -26 1935 7 2169 -110 2207 -27 2504 32 2630 41 2665 25 2730 39 2795 41 2855 -10 2956 -6 3250 -65 3388 -48 3402 -34 3449 5 3483 -95 3551 -63 3580 1 4012 62 4318 84 4658 37 4676 36 4923 29 5209 26 5253 54 5596 -22 5773 -81 5921 6 5992 -96 6060 -67 6199 31 6227 17 6527 -7 6866 -42 6887 -1 6895 50 6923 10 6979 -24 7066 -25 7095 36 7289 -33 7348 -9 7413 2 7414 -13 7647 19 7722 48 7727 57 7784 38 7809 97 7818 12 8210 -48 8283 -15 8456 -103 8512 -110 8686 57 8689 91 9113 122 9292 76 9296 82 9401 41 9409 32 9568 18 9711 34 10035 45 10054 24 10120 8 10219 45 10591 22 10957 23 11502 7 11798 -49 11835 -41 11920 -125 12033 7 12082 -41 12098 -22 12218 2 12221 -12 12406 -3 12446 46 12504 8 12549 22 12570 52 12595 26 12675 -12 12692 50 12715 -19 12872 71 13048 6 13070 -107 13134 -85 13215 -106 13431 -84 13458 -30 13513 48 13537 -36 13588 -94 13696 41 13862 90 13995 69 14091 48 14174 55 14694 39 14798 -54}
- id: qlinear_conv/layers/g4-c12to1024-in3x3-k1x1-s4x4-s8s8u8-z0.0.134-w-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: &a21 {strides: [4,4], groups: 4}
  inputs:
    x: {shape: [1,12,3,3], formula: {seed: 296, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1024,3,1,1], dtype: int8, formula: {seed: 297, low: -63, high: 63}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.00976934377104044"}
    y_zero_point: &y35 {shape: [], dtype: uint8, data: "134"}
  expect: {shape: [1,1024,1,1], digest: b5dc6efb7d5231688188ec1783ae20d24942509fd20931394f49ccfa1dd0dd82, ties: 75 63 152 123 157 71 226 71 275 138 276 94 366 135 380 196 393 184 420 29 422 56 494 98 506 118 530 60 547 64 683 194 731 113 741 241 841 124 880 164 961 164}
- id: qlinear_conv/layers/g3-c60to3-in2x8x1-k3x3x3-p1x1x1to0x0x2-s8s8s8-z0.0.0-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,0,0,2], groups: 3}
  inputs:
    x: {shape: [1,60,2,8,1], formula: {seed: 539, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,20,3,3,3], dtype: int8, formula: {seed: 540, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.05771841108798981"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [1,3,1,7,2], digest: "472365ceea398dcb657fb78a4ee9d5762e51bb6e5bcecc6d995dd5bd8db3eaff"}
- id: qlinear_conv/layers/n8-c4to1-in17x32-k3x3-p1x1-bias-u8s8u8-z128.0.0-per-channel-x-stepped-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [8,4,17,32], formula: {seed: 118, low: 125, high: 131}, view: stepped}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [1,4,3,3], dtype: int8, formula: {seed: 119, low: -3, high: 3}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "5.5241376685444266e-05"}
    y_zero_point: *y4
    b: {shape: [1], dtype: int32, formula: {seed: 122, low: 50, high: 100}}
  out: *o5
  expect: {shape: [8,1,17,32], digest: "964921b73e1cb7d89b6792657f7168cc25fb8e4cb922fccd1226386c47eefd56"}
- id: qlinear_conv/layers/n17-c1to1-in8x128-k1x1-s2x2-s8s8s8-zm128.0.m11-x-channel-slice-y-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [17,1,8,128], formula: {seed: 158, low: -128, high: -125}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,1,1], dtype: int8, formula: {seed: 159, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *y16
  out: *o8
  expect: {shape: [17,1,4,64], digest: "6d6879301aee44666ca870ffaec9d7973205306ea2c3456e4da42658eb9520f8"}
- id: qlinear_conv/layers/n16-g2-c6to90-in2x28-k3x3-s2x2-d2x2-p2x2-u8s8u8-z0.0.114-per-channel-x-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: &a22 {strides: [2,2], pads: [2,2,2,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,6,2,28], formula: {seed: 49, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [90,3,3,3], dtype: int8, formula: {seed: 50, low: -3, high: 3}}
    w_scale:
      shape: [90]
      dtype: float32
      patterns: &p17 {first: "3B87958B", step: "4EC4E", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [90], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "8.626849012216553e-05"}
    y_zero_point: &y36 {shape: [], dtype: uint8, data: "114"}
  out: *o7
  expect: {shape: [16,90,1,14], digest: "421c61de9b2cbb29869493adf0a3b70d63b3734ec60f9e485a97997d4fcbc204", ties: 669 174 3189 174 4445 174 5703 174 8224 174 9484 174 9486 174 10744 174 13262 174 14523 174 18305 174 18310 174}
- id: qlinear_conv/layers/c13to15-in16x16-k3x3-p1x1-s8s8s8-zm128.0.m33-per-channel-w-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,13,16,16], formula: &f34 {seed: 735, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [15,13,3,3], dtype: int8, formula: &f35 {seed: 736, low: -63, high: 63}, view: channel-slice}
    w_scale:
      shape: [15]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [15], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.3424682319164276"}
    y_zero_point: &y37 {shape: [], dtype: int8, data: "-33"}
  out: *o1
  expect: {shape: [1,15,16,16], digest: "540b10caaf20f193ad6db27e7774c6b80eb2434538923d7b635944801a99399f", ties: 2058 -46 2237 -65 2505 -33 2778 -10}
- id: qlinear_conv/layers/g33-c33to33-in11x23-k6x6-d2x2-u8u8u8-z0.125.157-per-channel-zeros-w-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [1,33,11,23], formula: {seed: 420, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,6,6], dtype: uint8, formula: {seed: 421, low: 122, high: 128}, view: offset}
    w_scale:
      shape: [33]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [33], dtype: uint8, formula: {seed: 422, low: 121, high: 129}}
    y_scale: *y17
    y_zero_point: &y38 {shape: [], dtype: uint8, data: "157"}
  expect: {shape: [1,33,1,13], digest: "9bee5e895453a6c0c5a206f5763cb9de60944e1554267261c7539d0e65ee012f"}
- id: qlinear_conv/layers/n9-c3to224-in7-k3-s4-p6to0-s8s8s8-z0.0.0-w-offset-x-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4], pads: [6,0]}
  inputs:
    x: {shape: [9,3,7], formula: {seed: 191, low: -3, high: 3}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [224,3,3], dtype: int8, formula: {seed: 192, low: -3, high: 3}, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.169246545236092e-05"}
    y_zero_point: *w2
  expect: {shape: [9,224,3], digest: "4494d59d4b4f73e19e3b7effa2acfc7ca7642c09ca07cb90877052eb6f101f8a"}
- id: qlinear_conv/layers/n17-c29to64-in4-k7-s2-d3-p9-bias-u8s8u8-z128.0.95-per-channel-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], pads: [9,9], dilations: [3]}
  inputs:
    x: {shape: [17,29,4], formula: {seed: 978, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [64,29,7], dtype: int8, formula: &f36 {seed: 979, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.13149532675743103"}
    y_zero_point: &y39 {shape: [], dtype: uint8, data: "95"}
    b: {shape: [64], dtype: int32, formula: {seed: 982, low: -17533, high: 17533}}
  out: *o1
  expect: {shape: [17,64,2], digest: e5e45ee25fa305507b3f5e45c59174346658fc1be307e5288fb0815326fed986, ties: 360 155 502 53 629 90 1727 81}
- id: qlinear_conv/layers/g4-c116to4-in8x4-k7x7-s3x5-d1x2-p3x6-bias-s8u8s8-zm8.125.m128-per-channel-zeros-x-padded-rows-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,5], pads: [3,6,3,6], dilations: [1,2], groups: 4}
  inputs:
    x: {shape: [1,116,8,4], formula: {seed: 468, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-8"}
    w: {shape: [4,29,7,7], dtype: uint8, formula: {seed: 469, low: 0, high: 250}}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: uint8, formula: {seed: 470, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.4236091673374176"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 472, low: 227472, high: 454944}}
  out: *o10
  expect: {shape: [1,4,3,1], digest: "1c7d5613a752b9a4cd6c719c9fb86e5621d3426f369b61cebb5c0720d7ed15df"}
- id: qlinear_conv/layers/c1to67-in4x79-k3x3-bias-s8s8s8-zm128.0.m128-w-channels-last-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,1,4,79], formula: {seed: 187, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [67,1,3,3], dtype: int8, formula: &f37 {seed: 188, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.4881797799025662e-05"}
    y_zero_point: *y2
    b: {shape: [67], dtype: int32, formula: {seed: 191, low: 20, high: 40}}
  out: *o9
  expect: {shape: [1,67,2,77], digest: b09b2e8f579b22ad88e35404b1cff96d0c87e3620ff848b9954214047a004dba}
- id: qlinear_conv/layers/n5-c64to3-in8x8-k3x3-s2x2-u8u8u8-z134.130.128-w-channel-slice-x-channels-last-y-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [5,64,8,8], formula: {seed: 165, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x16
    w: {shape: [3,64,3,3], dtype: uint8, formula: {seed: 166, low: 5, high: 255}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.3176714777946472"}
    y_zero_point: *y3
  out: *o6
  expect: {shape: [5,3,3,3], digest: ca6186e1b9b367038efd45f2277edcc6270068764f27e4d7063aa038a89ca5db}
- id: qlinear_conv/layers/n16-c4to3-in67x1-k2x2-d3x3-p0x5to0x1-bias-u8s8u8-z105.0.0-per-channel-w-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,5,0,1], dilations: [3,3]}
  inputs:
    x: {shape: [16,4,67,1], formula: {seed: 287, low: 102, high: 108}}
    x_scale: *x1
    x_zero_point: &x21 {shape: [], data: "105"}
    w: {shape: [3,4,2,2], dtype: int8, formula: {seed: 288, low: -3, high: 3}, view: offset}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "2.281556044181343e-05"}
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: {seed: 291, low: 10, high: 20}}
  out: *o1
  expect: {shape: [16,3,64,4], digest: c9681140a1ddd49ee9de1e05a67c09e6309358eb6aa6fddc3963a7429c1a64a2}
- id: qlinear_conv/layers/n16-g2-c2to128-in19x3-k7x1-s2x2-d3x3-p0x4to0x0-bias-u8s8s8-z0.0.m128-w-channels-last-x-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,4,0,0], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [16,2,19,3], formula: {seed: 449, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,1,7,1], dtype: int8, formula: {seed: 450, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: &y40 {shape: [], dtype: float32, data: "2.047407724603545e-05"}
    y_zero_point: *y2
    b: {shape: [128], dtype: int32, formula: {seed: 453, low: 16, high: 32}}
  out: *o1
  expect: {shape: [16,128,1,4], digest: "9504b3f3b4997a48422a8c45f8fe86bd8c07f728c524232313ab6fd36799d87b"}
- id: qlinear_conv/layers/g2-c282to6-in78-k3-s2-d4-p4-bias-s8s8s8-z0.0.0-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [4,4], dilations: [4], groups: 2}
  inputs:
    x: {shape: [1,282,78], formula: {seed: 743, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,141,3], dtype: int8, formula: {seed: 744, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.12812642753124237"}
    y_zero_point: *w2
    b: {shape: [6], dtype: int32, formula: {seed: 747, low: -56864, high: 56864}}
  out: *o5
  expect: {shape: [1,6,39], digest: a0ecef31416e18d33a483f8c6386473a1428d9a959a573ed6dfc7b9ee1a0d6c0}
- id: qlinear_conv/layers/n3-g16-c16to16-in3x132-k6x6-s2x1-p1x1to2x1-bias-u8u8u8-z128.130.145-per-channel-zeros-w-channels-last-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,1,2,1], groups: 16}
  inputs:
    x: {shape: [3,16,3,132], formula: {seed: 978, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [16,1,6,6], dtype: uint8, formula: {seed: 979, low: 127, high: 133}, view: channels-last}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: uint8, formula: {seed: 980, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.0001419501204509288"}
    y_zero_point: *y25
    b: {shape: [16], dtype: int32, formula: {seed: 982, low: -27, high: 27}}
  expect: {shape: [3,16,1,129], digest: a6e80b6b5414509decf4833076c6a1e6af332885fd6bade3632f5e177cec57e3}
- id: qlinear_conv/layers/n8-c64to70-in31-k1-p5-bias-s8u8s8-zm128.130.0-per-channel-zeros
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [5,5]}
  inputs:
    x: {shape: [8,64,31], formula: {seed: 658, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [70,64,1], dtype: uint8, formula: {seed: 659, low: 5, high: 255}}
    w_scale:
      shape: [70]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [70], dtype: uint8, formula: {seed: 660, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.5110733509063721"}
    y_zero_point: *w2
    b: {shape: [70], dtype: int32, formula: {seed: 662, low: -71715, high: 71715}}
  out: *o1
  expect: {shape: [8,70,41], digest: a47d3ff3d9f7a958d4eee86c55fe82c357002a285c5acb57944eb0ba85ef7469, ties: 2549 -9 10194 22 18918 23 21120 23 21847 -22}
- id: qlinear_conv/layers/n16-c1to3-in65x8-k4x4-s1x2-d4x2-p2x1to2x2-s8s8s8-zm128.0.14-per-channel-w-transposed-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [1,2], pads: [2,1,2,2], dilations: [4,2]}
  inputs:
    x: {shape: [16,1,65,8], formula: &f38 {seed: 747, low: -128, high: 127}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,1,4,4], dtype: int8, formula: &f39 {seed: 748, low: -63, high: 63}, view: transposed}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.05653795599937439"}
    y_zero_point: &y41 {shape: [], dtype: int8, data: "14"}
  out: *o4
  expect: {shape: [16,3,57,3], digest: ffb41fe07163fde2cd0cce369c2b5b0eb0623837c7a4be2364edce5ebae24518, ties: 286 -21 355 33 697 47 827 -108 1001 56 1010 65 1527 30 2128 -2 2972 40 3662 27 3725 14 3865 -78 4014 33 4462 63 4473 21 4494 59 5120 86 5938 -72 6060 15 6080 82 6274 -36 6613 44 6894 -4 6982 -32 7018 73 7382 -38 7533 62 8138 51}
- id: qlinear_conv/layers/c140to4-in1x264-k1x1-s2x1-d3x3-p1x0to1x4-u8u8u8-z0.125.110
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,0,1,4], dilations: [3,3]}
  inputs:
    x: {shape: [1,140,1,264], formula: {seed: 511, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,140,1,1], dtype: uint8, formula: {seed: 512, low: 0, high: 250}}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: *y5
    y_zero_point: &y42 {shape: [], dtype: uint8, data: "110"}
  expect: {shape: [1,4,2,268], digest: "475021ac829a18a36d67abe2ef24eb614329c5be924db99b2ec087bbbbab068c"}
- id: qlinear_conv/layers/c32to1-in12x66-k3x3-u8s8u8-z166.0.128
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [1,32,12,66], formula: {seed: 73, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x13
    w: {shape: [1,32,3,3], dtype: int8, formula: {seed: 74, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.13053305447101593"}
    y_zero_point: *y3
  out: *o1
  expect: {shape: [1,1,10,64], digest: c014135e002c3e0f2a018165f4f7e0289209de1d5273da72c6dac84f9444193c}
- id: qlinear_conv/layers/c64to1-in9x61-k1x4-p0x1-bias-u8u8s8-z0.121.m128-per-channel-zeros-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a23 {pads: [0,1,0,1]}
  inputs:
    x: {shape: [1,64,9,61], formula: {seed: 596, low: 0, high: 255}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,64,1,4], dtype: uint8, formula: {seed: 597, low: 0, high: 242}, view: channels-last}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 598, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.15529517829418182"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 600, low: 162974, high: 325948}}
  out: *o5
  expect: {shape: [1,1,9,60], digest: d1b62fe069aab0f373b521bf2d716cbd06bff4f8f7fcbcab9ef0315caadc819c}
- id: qlinear_conv/layers/c64to37-in3-k5-s3-d3-p6-bias-u8u8u8-z0.133.128-x-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3], pads: [6,6], dilations: [3]}
  inputs:
    x: {shape: [1,64,3], formula: {seed: 281, low: 0, high: 255}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [37,64,5], dtype: uint8, formula: {seed: 282, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.15334799885749817"}
    y_zero_point: *y3
    b: {shape: [37], dtype: int32, formula: {seed: 285, low: -98760, high: 98760}}
  expect: {shape: [1,37,1], digest: fe3b0ccb278b2a90e1015051cecf291a3e92f8e9d26fd14e64c041ff6bfca177}
- id: qlinear_conv/layers/c79to3-in1x29-k5x5-p2x2-bias-s8s8s8-z0.0.m128-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a24 {pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,79,1,29], formula: &f40 {seed: 509, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,79,5,5], dtype: int8, formula: *f27}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.2153523564338684"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 513, low: 113444, high: 226888}}
  out: *o4
  expect: {shape: [1,3,1,29], digest: "18426105cdab9228ef113cfa70d2906e75658ab134c704d4fd3b5feff1db2008"}
- id: qlinear_conv/layers/g9-c9to9-in14x53-k3x7-d4x4-p2x2to1x1-bias-s8u8s8-zm12.121.0-w-transposed-x-channel-slice-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,2,1,1], dilations: [4,4], groups: 9}
  inputs:
    x: {shape: [1,9,14,53], formula: {seed: 866, low: -15, high: -9}, view: channel-slice}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-12"}
    w: {shape: [9,1,3,7], dtype: uint8, formula: {seed: 867, low: 118, high: 124}, view: transposed}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "4.338493090472184e-05"}
    y_zero_point: *w2
    b: {shape: [9], dtype: int32, formula: {seed: 870, low: -16, high: 16}}
  out: *o8
  expect: {shape: [1,9,9,32], digest: "38264b200ff76de6a79b9fdd7e1a7f1e2ee54dbf8dd1534381fe532fc979e6b9"}
- id: qlinear_conv/layers/g3-c204to48-in8x8-k1x1-p2x4-bias-s8s8u8-zm1.0.0-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,4,2,4], groups: 3}
  inputs:
    x: {shape: [1,204,8,8], formula: &f41 {seed: 261, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x22 {shape: [], data: "-1"}
    w: {shape: [48,68,1,1], dtype: int8, formula: {seed: 262, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.034795455634593964"}
    y_zero_point: *y4
    b: {shape: [48], dtype: int32, formula: {seed: 265, low: 25818, high: 51636}}
  expect: {shape: [1,48,12,16], digest: "3fea10a279436f83532048f09d188261b42eff87cbf3781870cd4e48d5cc8822", ties: 1668 122 1728 85 1729 85 1730 85 1731 85 1732 85 1733 85 1734 85 1735 85 1736 85 1737 85 1738 85 1739 85 1740 85 1741 85 1742 85 1743 85 1744 85 1745 85 1746 85 1747 85 1748 85 1749 85 1750 85 1751 85 1752 85 1753 85 1754 85 1755 85 1756 85 1757 85 1758 85 1759 85 1760 85 1761 85 1762 85 1763 85 1772 85 1773 85 1774 85 1775 85 1776 85 1777 85 1778 85 1779 85 1788 85 1789 85 1790 85 1791 85 1792 85 1793 85 1794 85 1795 85 1804 85 1805 85 1806 85 1807 85 1808 85 1809 85 1810 85 1811 85 1820 85 1821 85 1822 85 1823 85 1824 85 1825 85 1826 85 1827 85 1836 85 1837 85 1838 85 1839 85 1840 85 1841 85 1842 85 1843 85 1852 85 1853 85 1854 85 1855 85 1856 85 1857 85 1858 85 1859 85 1868 85 1869 85 1870 85 1871 85 1872 85 1873 85 1874 85 1875 85 1884 85 1885 85 1886 85 1887 85 1888 85 1889 85 1890 85 1891 85 1892 85 1893 85 1894 85 1895 85 1896 85 1897 85 1898 85 1899 85 1900 85 1901 85 1902 85 1903 85 1904 85 1905 85 1906 85 1907 85 1908 85 1909 85 1910 85 1911 85 1912 85 1913 85 1914 85 1915 85 1916 85 1917 85 1918 85 1919 85 2036 152 2728 200 2823 220 3323 171 4472 173 5030 162 5097 138}
- id: qlinear_conv/layers/n3-g2-c2to264-in3x8-k3x9-p0x3to0x0-bias-u8u8u8-z107.133.0-w-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,3,0,0], groups: 2}
  inputs:
    x: {shape: [3,2,3,8], formula: {seed: 30, low: 104, high: 110}}
    x_scale: *x1
    x_zero_point: &x23 {shape: [], data: "107"}
    w: {shape: [264,1,3,9], dtype: uint8, formula: {seed: 31, low: 130, high: 136}, view: stepped}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "3.983559872722253e-05"}
    y_zero_point: *y4
    b: {shape: [264], dtype: int32, formula: {seed: 34, low: 34, high: 68}}
  out: *o1
  expect: {shape: [3,264,1,3], digest: "37a67be2af937f60c8c72f05f3d4ddd9e21cb843f994d60a1568c6e8cef1f33d"}
- id: qlinear_conv/layers/n16-c12to1-in64-k5-s3-p1to2-u8u8u8-z168.121.128-per-channel-zeros-w-channels-last-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3], pads: [1,2]}
  inputs:
    x: {shape: [16,12,64], formula: {seed: 723, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "168"}
    w: {shape: [1,12,5], dtype: uint8, formula: {seed: 724, low: 0, high: 242}, view: channels-last}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 725, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.08390437811613083"}
    y_zero_point: *y3
  out: *o9
  expect: {shape: [16,1,21], digest: "1c54a483396fb394c3a4c330e615e5ef22db0afc46869947f2f0046771b1d19d"}
- id: qlinear_conv/layers/c4to1-in4x131-k5x5-p2x2-u8u8u8-z128.130.92-w-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [1,4,4,131], formula: {seed: 269, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [1,4,5,5], dtype: uint8, formula: {seed: 270, low: 5, high: 255}, view: offset}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.11645101010799408"}
    y_zero_point: &y43 {shape: [], dtype: uint8, data: "92"}
  out: *o1
  expect: {shape: [1,1,4,131], digest: a472a5364cd838256954b38715b57bec31cdf61777067a766fb3b7e55222682e}
- id: qlinear_conv/layers/g2-c64to2-in9x9x9-k5x5x5-d2x2x2-u8u8u8-z0.133.128-per-channel-x-channels-last-y-transposed
  clauses: *c1
  dtypes: [uint8]
  attrs: {dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,64,9,9,9], formula: {seed: 578, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,32,5,5,5], dtype: uint8, formula: {seed: 579, low: 11, high: 255}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: uint8, patterns: &p18 {first: "85", step: "0"}}
    y_scale: {shape: [], dtype: float32, data: "0.7333593964576721"}
    y_zero_point: *y3
  out: *o3
  expect: {shape: [1,2,1,1,1], data: 255 132}
- id: qlinear_conv/layers/g16-c16to16-in34x18-k3x3-p1x0to0x0-bias-s8s8s8-zm128.0.m128-per-channel-w-stepped-x-channels-last-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,0,0,0], groups: 16}
  inputs:
    x: {shape: [1,16,34,18], formula: {seed: 78, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,3,3], dtype: int8, formula: &f42 {seed: 79, low: -3, high: 3}, view: stepped}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "3.874682806781493e-05"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 82, low: 22, high: 44}}
  out: *o12
  expect: {shape: [1,16,33,16], digest: "20ea4aa57f7150d25b89dac624f4dece72cdfa465aef856c197e5e92c45ec3d8"}
- id: qlinear_conv/layers/c8to16-in49x49-k3x3-s2x2-p1x1-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a25 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,8,49,49], formula: {seed: 795, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,8,3,3], dtype: int8, formula: {seed: 796, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.19679945707321167"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 799, low: 88550, high: 177100}}
  out: *o4
  expect: {shape: [1,16,25,25], digest: "9f36573cef9d8f40f5acba467dc797715e35e818086e97c11b833ef5425eda17", ties: 936 53 2025 -57 2055 -108 2680 -20 3703 99 4703 -56 4843 -35 4982 -47 5202 -42 5387 -42 5476 -31 7030 -3 7795 101 9188 -67 9560 56}
- id: qlinear_conv/layers/c4to271-in15x15-k3x3-s4x4-p1x1-bias-u8u8u8-z0.130.0-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,4,15,15], formula: &f43 {seed: 29, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [271,4,3,3], dtype: uint8, formula: {seed: 30, low: 127, high: 133}}
    w_scale:
      shape: [271]
      dtype: float32
      patterns: &p19 {first: "3B87958B", step: "1A41A", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [271], dtype: uint8, formula: {seed: 31, low: 126, high: 134}}
    y_scale: *y17
    y_zero_point: *y4
    b: {shape: [271], dtype: int32, formula: {seed: 33, low: 332, high: 664}}
  expect: {shape: [1,271,4,4], digest: "0c824b6295feec12c8e377f5c37fa88dd3e04871b8b50179074a6b8570a6597c"}
- id: qlinear_conv/layers/n16-g16-c16to16-in1x45-k3x3-s2x2-p1x1-bias-u8s8s8-z139.m7.0-x-transposed-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [16,16,1,45], formula: {seed: 79, low: 136, high: 142}, view: transposed}
    x_scale: *x1
    x_zero_point: &x24 {shape: [], data: "139"}
    w: {shape: [16,1,3,3], dtype: int8, formula: {seed: 80, low: -10, high: -4}}
    w_scale: *w1
    w_zero_point: &w8 {shape: [], dtype: int8, data: "-7"}
    y_scale: &y44 {shape: [], dtype: float32, data: "1.69112336152466e-05"}
    y_zero_point: *w2
    b: {shape: [16], dtype: int32, formula: {seed: 83, low: -7, high: 7}}
  out: *o5
  expect: {shape: [16,16,1,23], digest: efac371092b17237ae4ecdccd95b7ccca4f051c1f1deb0fabca9c2e2167d0c2a}
- id: qlinear_conv/layers/n16-c32to1-in8x8-k4x3-s4x2-p1x1to2x1-bias-u8s8u8-z0.0.91-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,2], pads: [1,1,2,1]}
  inputs:
    x: {shape: [16,32,8,8], formula: {seed: 431, low: 0, high: 255}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,32,4,3], dtype: int8, formula: &f44 {seed: 432, low: -63, high: 63}, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.15500980615615845"}
    y_zero_point: &y45 {shape: [], dtype: uint8, data: "91"}
    b: {shape: [1], dtype: int32, formula: {seed: 435, low: -82258, high: 82258}}
  expect: {shape: [16,1,2,4], digest: c391020391f0fca3582497fc4bab7400ef39e719d964f82446ad3f5f7b07c77e, ties: 99 74}
- id: qlinear_conv/layers/n16-g48-c48to48-in2x4-k2x2-s2x2-bias-u8s8u8-z0.0.91-w-channel-slice-x-channel-slice-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a26 {strides: [2,2], groups: 48}
  inputs:
    x: {shape: [16,48,2,4], formula: {seed: 176, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,2,2], dtype: int8, formula: &f45 {seed: 177, low: -3, high: 3}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "3.132611163891852e-05"}
    y_zero_point: *y45
    b: {shape: [48], dtype: int32, formula: {seed: 180, low: -8, high: 8}}
  out: *o5
  expect: {shape: [16,48,1,2], digest: "7f116aadadc16833797518bd51d3f926f97139e226a0c94233fe23c97eee1689"}
- id: qlinear_conv/layers/c16to64-in2x268-k1x1-u8s8u8-z0.0.150-w-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [1,16,2,268], formula: &f46 {seed: 654, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,16,1,1], dtype: int8, formula: &f47 {seed: 655, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "4.589305535773747e-05"}
    y_zero_point: *y12
  out: *o5
  expect: {shape: [1,64,2,268], digest: "689bdfd89169666226df86efb57e0ea0af403c8f990afe904e67abc8d05f11dd"}
- id: qlinear_conv/layers/n3-c8to8-in14x40-k1x9-s3x1-d2x1-s8s8s8-zm128.0.0-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,1], dilations: [2,1]}
  inputs:
    x: {shape: [3,8,14,40], formula: {seed: 204, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,8,1,9], dtype: int8, formula: {seed: 205, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.08514803647994995"}
    y_zero_point: *w2
  out: *o4
  expect: {shape: [3,8,5,32], digest: "3ae1b2b1cc5dc66ef436ceef175ebd67ac2f51842bb8bd5c113e46b6789a12ba", ties: 592 19 1152 -20 1551 75 2171 49 2557 -77 2712 43 2808 75 2857 79}
- id: qlinear_conv/layers/n16-g48-c48to576-in1x3x3-k1x3x3-s3x3x3-p0x1x1-bias-u8s8u8-z0.0.123-w-offset-x-stepped-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [0,1,1,0,1,1], groups: 48}
  inputs:
    x: {shape: [16,48,1,3,3], formula: {seed: 586, low: 0, high: 3}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [576,1,1,3,3], dtype: int8, formula: {seed: 587, low: -3, high: 3}, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.2396194253815338e-05"}
    y_zero_point: &y46 {shape: [], dtype: uint8, data: "123"}
    b: {shape: [576], dtype: int32, formula: {seed: 590, low: -9, high: 9}}
  out: *o5
  expect: {shape: [16,576,1,1,1], digest: e5861c88943adc9a727f437c4f6af105d344612bd83c5ebb3806ab1acb6087c4}
- id: qlinear_conv/layers/n17-c44to64-in1x3-k1x1-s4x4-bias-s8s8s8-zm128.5.m30-per-channel-zeros-w-channels-last-x-offset-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [17,44,1,3], formula: {seed: 329, low: -128, high: -125}, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,44,1,1], dtype: int8, formula: {seed: 330, low: 2, high: 8}, view: channels-last}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, formula: {seed: 331, low: 1, high: 9}}
    y_scale: *y17
    y_zero_point: &y47 {shape: [], dtype: int8, data: "-30"}
    b: {shape: [64], dtype: int32, formula: {seed: 333, low: -164, high: 164}}
  out: *o5
  expect: {shape: [17,64,1,1], digest: "841b6d237cf1a2334c0a99e909a5ffcbdc066a6673c3c9356dcf7f1821834c17"}
- id: qlinear_conv/layers/n3-g33-c33to33-in1x141-k1x1-bias-u8s8u8-z0.5.111-w-channels-last-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a17
  inputs:
    x: {shape: [3,33,1,141], formula: {seed: 85, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,1,1], dtype: int8, formula: {seed: 86, low: 2, high: 8}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: *y5
    y_zero_point: &y48 {shape: [], dtype: uint8, data: "111"}
    b: {shape: [33], dtype: int32, formula: {seed: 89, low: -4, high: 4}}
  out: *o1
  expect: {shape: [3,33,1,141], digest: "629d06a6716a2fb8347ddce9386d13e369111c8bcf9b39723520b8071b865184"}
- id: qlinear_conv/layers/n8-c32to71-in25-k3-s2-d2-p2-u8u8u8-z0.130.161-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2], pads: [2,2], dilations: [2]}
  inputs:
    x: {shape: [8,32,25], formula: &f48 {seed: 855, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [71,32,3], dtype: uint8, formula: {seed: 856, low: 5, high: 255}}
    w_scale:
      shape: [71]
      dtype: float32
      patterns: &p20 {first: "3B87958B", step: "5D174", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [71], dtype: uint8, formula: {seed: 857, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.49007320404052734"}
    y_zero_point: &y49 {shape: [], dtype: uint8, data: "161"}
  out: *o4
  expect: {shape: [8,71,13], digest: "58eb33667e87eeedeb0e66ea88886660402ff0d35f372e3593e62602626406aa", ties: 1331 113 3084 141 6546 131}
- id: qlinear_conv/layers/n16-g2-c534to92-in1x1-k1x1-bias-u8s8u8-z0.0.151-per-channel-w-channels-last-x-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [16,534,1,1], formula: {seed: 499, low: 0, high: 255}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [92,267,1,1], dtype: int8, formula: {seed: 500, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [92]
      dtype: float32
      patterns: *p14
    w_zero_point: {shape: [92], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.5210185647010803"}
    y_zero_point: &y50 {shape: [], dtype: uint8, data: "151"}
    b: {shape: [92], dtype: int32, formula: {seed: 503, low: -83033, high: 83033}}
  expect: {shape: [16,92,1,1], digest: "4b99e176ae79deb111359d7b75af51939914b21589705a9461422d48b587a3e7", ties: 823 120}
- id: qlinear_conv/layers/g16-c16to16-in1x1x64-k4x4x4-s2x2x2-p2x2x2to1x1x1-s8u8s8-zm34.121.0-per-channel-zeros
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [2,2,2,1,1,1], groups: 16}
  inputs:
    x: {shape: [1,16,1,1,64], formula: {seed: 471, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-34"}
    w: {shape: [16,1,4,4,4], dtype: uint8, formula: {seed: 472, low: 0, high: 242}}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: uint8, formula: {seed: 473, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.0402926504611969"}
    y_zero_point: *w2
  expect: {shape: [1,16,1,1,32], digest: e5bfcbe4d0588d2e5aceba69206d3359613719bf409bfa3cc517c1c4ceaf14d2, ties: 57 78 217 -20 355 -41 413 44}
- id: qlinear_conv/layers/n3-c133to64-in32-k1-bias-s8s8s8-zm128.5.10-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [3,133,32], formula: {seed: 650, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,133,1], dtype: int8, formula: {seed: 651, low: -53, high: 63}}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.14039842784404755"}
    y_zero_point: &y51 {shape: [], dtype: int8, data: "10"}
    b: {shape: [64], dtype: int32, formula: {seed: 654, low: -61392, high: 61392}}
  out: *o5
  expect: {shape: [3,64,32], digest: bfb734790d803fabf99a24bfba8fecf112ad5fc69b73f9c6ccbb58824360a7fb, ties: 233 -68 1757 105 4567 -9}
- id: qlinear_conv/layers/g2-c128to6-in13x39-k1x1-s2x2-bias-s8s8s8-zm128.0.m128-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [1,128,13,39], formula: {seed: 525, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [6,64,1,1], dtype: int8, formula: {seed: 526, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.05780735984444618"}
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 529, low: 61188, high: 122376}}
  out: *o5
  expect: {shape: [1,6,7,20], digest: "08cbc5cea0de188e88c79fafed61771728167a0c87eccf826dc99e1a6849bd33", ties: 603 -59 828 60}
- id: qlinear_conv/layers/g2-c2to2-in71x71-k1x1-s2x2-bias-u8u8s8-z128.133.0-per-channel-zeros-w-channels-last-x-stepped-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [1,2,71,71], formula: {seed: 133, low: 125, high: 131}, view: stepped}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [2,1,1,1], dtype: uint8, formula: {seed: 134, low: 130, high: 136}, view: channels-last}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: uint8, formula: {seed: 135, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "2.3571570636704564e-05"}
    y_zero_point: *w2
    b: {shape: [2], dtype: int32, formula: {seed: 137, low: -5, high: 5}}
  out: *o10
  expect: {shape: [1,2,36,36], digest: "8677989842a3e82ff01786016b7c3737d9bdfc8f7ff4fb7965caf02d81ff7ce0"}
- id: qlinear_conv/layers/n16-g48-c48to48-in4x4-k1x1-s3x3-u8u8u8-z0.125.163-per-channel-zeros-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], groups: 48}
  inputs:
    x: {shape: [16,48,4,4], formula: {seed: 910, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,1,1], dtype: uint8, formula: {seed: 911, low: 122, high: 128}}
    w_scale:
      shape: [48]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [48], dtype: uint8, formula: {seed: 912, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "4.4003911170875654e-05"}
    y_zero_point: &y52 {shape: [], dtype: uint8, data: "163"}
  out: *o1
  expect: {shape: [16,48,2,2], digest: "8836a34876141ddd0654258316f58809665768f3f9590ce182c83a810b482cd4"}
- id: qlinear_conv/layers/n3-c47to192-in37-k1-s4-d6-p1to8-bias-u8s8u8-z128.0.0-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4], pads: [1,8], dilations: [6]}
  inputs:
    x: {shape: [3,47,37], formula: {seed: 967, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [192,47,1], dtype: int8, formula: {seed: 968, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "6.064962508389726e-05"}
    y_zero_point: *y4
    b: {shape: [192], dtype: int32, formula: {seed: 971, low: 50, high: 100}}
  out: *o5
  expect: {shape: [3,192,12], digest: "4ce0773939be3a1667256e0dd08f0fc68403983210b52c8c0f50e0861983bdf0"}
- id: qlinear_conv/layers/n16-c1to8-in4x3x61-k5x5x5-s2x1x2-p0x1x0to1x1x1-s8s8s8-z0.0.13-per-channel-w-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1,2], pads: [0,1,0,1,1,1]}
  inputs:
    x: {shape: [16,1,4,3,61], formula: {seed: 659, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,1,5,5,5], dtype: int8, formula: {seed: 660, low: -63, high: 63}, view: offset}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.08808746933937073"}
    y_zero_point: &y53 {shape: [], dtype: int8, data: "13"}
  expect: {shape: [16,8,1,1,29], digest: cfdb49385a30bcc0a9ba579e084c96abf132fa965c9e67a58e4c29d47e16e432, ties: 102 19 279 63 605 89 1010 3 1205 13 1556 -42 2432 -37 3217 81}
- id: qlinear_conv/layers/n3-c28to31-in8x8-k1x1-u8u8s8-z0.125.9-y-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [3,28,8,8], formula: {seed: 595, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,28,1,1], dtype: uint8, formula: {seed: 596, low: 122, high: 128}}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "4.418454773258418e-05"}
    y_zero_point: &y54 {shape: [], dtype: int8, data: "9"}
  out: *o2
  expect: {shape: [3,31,8,8], digest: "333a9b2c28f71f0c7859818718788f6de5ad70aa7d04502699e49e9aeb0e1b52"}
- id: qlinear_conv/layers/n3-c4to45-in3x3x64-k3x3x3-s3x3x3-s8s8u8-z0.0.113
  clauses: *c4
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [3,4,3,3,64], formula: {seed: 841, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [45,4,3,3,3], dtype: int8, formula: {seed: 842, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.062487050890922546"}
    y_zero_point: &y55 {shape: [], dtype: uint8, data: "113"}
  expect: {shape: [3,45,1,1,21], digest: e81bf99238fd3f2ee3967adb3e45d7a312bba8aa634f8688741d846ff6cfe3da, ties: 12 109 157 112 987 115 1052 207}
- id: qlinear_conv/layers/c64to17-in68x8-k1x7-s2x2-p0x2to0x3-bias-u8s8u8-z108.m3.94-per-channel-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,2,0,3]}
  inputs:
    x: {shape: [1,64,68,8], formula: {seed: 379, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x25 {shape: [], data: "108"}
    w: {shape: [17,64,1,7], dtype: int8, formula: {seed: 380, low: -63, high: 57}}
    w_scale:
      shape: [17]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [17], dtype: int8, patterns: &p21 {first: FD, step: "0"}}
    y_scale: {shape: [], dtype: float32, data: "0.2691873013973236"}
    y_zero_point: {shape: [], dtype: uint8, data: "94"}
    b: {shape: [17], dtype: int32, formula: {seed: 383, low: -49966, high: 49966}}
  out: *o2
  expect: {shape: [1,17,34,4], digest: "5a2af36d32eedde1fac305427c4e8659f1cdb62cc4b83bbfa37b9d9bd8cad661", ties: 1302 88 1552 88}
- id: qlinear_conv/layers/n8-c64to1-in4x16-k4x4-s4x4-bias-u8u8u8-z0.121.118-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [8,64,4,16], formula: {seed: 423, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,64,4,4], dtype: uint8, formula: {seed: 424, low: 0, high: 242}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.6989147663116455"}
    y_zero_point: &y56 {shape: [], dtype: uint8, data: "118"}
    b: {shape: [1], dtype: int32, formula: {seed: 427, low: -502731, high: 502731}}
  out: *o4
  expect: {shape: [8,1,1,4], digest: "19ffe6616df0a1aa5c31056603cd1deed99f051fd441dcfd72b3b2054257394c"}
- id: qlinear_conv/layers/c64to4-in8x80-k2x2-d3x3-p1x1-s8s8s8-zm128.m7.0-x-channels-last-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], dilations: [3,3]}
  inputs:
    x: {shape: [1,64,8,80], formula: {seed: 815, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,64,2,2], dtype: int8, formula: {seed: 816, low: -63, high: 49}}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, data: "0.14795048534870148"}
    y_zero_point: *w2
  out: &o13 {view: transposed, fill: finite}
  expect: {shape: [1,4,7,79], digest: "98091ee654613e694f586b165dbb55f866a2f95514a5d58f1305a4c64fde439f", ties: 257 34 1649 -12 2122 23}
- id: qlinear_conv/layers/c29to3-in5x266-k4x4-s2x2-s8s8s8-zm128.0.m15-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,29,5,266], formula: {seed: 835, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,29,4,4], dtype: int8, formula: {seed: 836, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.18144625425338745"}
    y_zero_point: &y57 {shape: [], dtype: int8, data: "-15"}
  out: *o5
  expect: {shape: [1,3,1,132], digest: "38d5e1bc4efe6e4d1f33b4d023fb7e23608d0a561901229aee668437a5ace350", ties: 279 -4}
- id: qlinear_conv/layers/n8-g2-c128to72-in5-k3-s2-p1-bias-u8s8s8-z114.0.0-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], pads: [1,1], groups: 2}
  inputs:
    x: {shape: [8,128,5], formula: {seed: 935, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x26 {shape: [], data: "114"}
    w: {shape: [72,64,3], dtype: int8, formula: {seed: 936, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.07824800163507462"}
    y_zero_point: *w2
    b: {shape: [72], dtype: int32, formula: {seed: 939, low: -33249, high: 33249}}
  out: *o7
  expect: {shape: [8,72,3], digest: dbd3899b38d89455953fe6c21c7f8c9ca3a29730aba8f133c7a57e1d6ab5c17e, ties: 1668 39}
- id: qlinear_conv/layers/g9-c9to9-in67x8-k3x4-p1x1to1x2-s8u8s8-z0.121.0-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,2], groups: 9}
  inputs:
    x: {shape: [1,9,67,8], formula: {seed: 322, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,3,4], dtype: uint8, formula: {seed: 323, low: 118, high: 124}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "2.9210314096417278e-05"}
    y_zero_point: *w2
  expect: {shape: [1,9,67,8], digest: d0e68468f4e76005523e464fb14cd97dd9aa745538827bda3d8aa63af495e134}
- id: qlinear_conv/layers/c32to28-in5x5-k5x5-s8s8s8-zm128.0.0-per-channel
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [1,32,5,5], formula: {seed: 809, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [28,32,5,5], dtype: int8, formula: {seed: 810, low: -63, high: 63}}
    w_scale:
      shape: [28]
      dtype: float32
      patterns: *p13
    w_zero_point: {shape: [28], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.6397544741630554"}
    y_zero_point: *w2
  expect: {shape: [1,28,1,1], digest: "41884793c8b981e324db75b7acc9ccb21c454ffc1144d7d1965d9943b078a6c8"}
- id: qlinear_conv/layers/c1to31-in66x32-k3x3-s2x2-p1x0to1x1-bias-u8s8s8-z106.0.m128-w-offset-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,0,1,1]}
  inputs:
    x: {shape: [1,1,66,32], formula: {seed: 310, low: 103, high: 109}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x27 {shape: [], data: "106"}
    w: {shape: [31,1,3,3], dtype: int8, formula: {seed: 311, low: -3, high: 3}, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.8200143788126297e-05"}
    y_zero_point: *y2
    b: {shape: [31], dtype: int32, formula: {seed: 314, low: 24, high: 48}}
  expect: {shape: [1,31,33,16], digest: "61c82d5fca8fd204f7da1611d182aaf6bb918b898a5e495c1bd86bb721e99f34", ties: 31 -56 33 89 39 -56 58 -56 81 -56 205 -56 221 -56 225 -56 241 -56 247 -56 265 -56 269 -56 353 -56 357 89 358 -56 393 -56 421 -56 439 -56 474 -56 478 -56 734 -56 789 -56 837 89 849 -56 911 -56 953 -56 1050 -56 1055 -56 1067 -56 1074 -56 1127 -56 1215 -56 1268 -56 1297 -56 1323 -56 1336 -56 1339 -56 1362 -56 1369 -56 1375 -56 1376 -56 1399 -56 1464 -56 1500 -56 1509 -56 1639 -56 1649 -56 1698 -56 1760 -56 1810 -56 1918 -56 1982 -56 2056 -56 2234 89 2336 89 2344 89 2385 89 2451 89 2457 89 2468 89 2587 -56 2620 89 2675 89 2757 89 2788 89 2794 -56 2832 -56 2844 89 2962 -56 3090 89 3118 -56 3132 -56 3202 -56 3286 -56 3309 -56 3339 -56 3344 -56 3359 -56 3482 -56 3485 -56 3540 -56 3549 -56 3555 -56 3611 -56 3634 -56 3639 -56 3666 -56 3734 -56 3797 -56 3841 89 3853 89 3868 -56 4029 -56 4076 89 4237 -56 4300 89 4343 -56 4484 -56 4615 -56 4653 -56 4664 -56 4679 89 4682 89 4763 89 4787 -56 4794 -56 4807 89 4851 -56 4864 -56 4878 89 4932 89 4966 89 5070 -56 5085 -56 5112 -56 5190 -56 5207 89 5382 89 5455 89 5497 89 5536 89 5609 89 5625 89 5732 89 5735 89 5798 89 5809 -56 5828 -56 5849 -56 5919 -56 5947 -56 5981 -56 5994 -56 6047 -56 6059 -56 6061 -56 6111 -56 6158 -56 6277 -56 6286 -56 6300 -56 6321 -56 6364 -56 6370 -56 6377 89 6635 -56 6653 -56 6688 -56 6691 89 6732 -56 6747 -56 6759 -56 6760 -56 6779 89 6793 89 6862 -56 6928 -56 6996 -56 7039 -56 7062 -56 7067 -56 7179 -56 7361 -56 7530 89 7577 89 7602 -56 7630 -56 7657 -56 7669 89 7684 -56 7736 -56 7819 -56 7853 -56 8038 -56 8044 -56 8054 -56 8061 -56 8123 -56 8133 -56 8154 -56 8155 -56 8188 -56 8305 -56 8308 -56 8334 -56 8337 -56 8356 -56 8433 -56 8504 89 8544 89 8643 89 8922 -56 8945 89 8973 -56 9098 -56 9126 89 9482 89 9521 -56 9528 -56 9622 -56 9627 -56 9654 -56 9657 -56 9719 -56 9726 -56 9755 -56 9774 -56 9775 -56 9789 -56 9796 -56 9826 -56 9942 -56 9952 -56 9995 -56 9996 -56 10141 -56 10334 -56 10361 89 10529 -56 10753 -56 10904 89 10911 -56 11007 -56 11033 -56 11134 89 11192 -56 11225 89 11312 -56 11384 89 11661 -56 11677 -56 11699 -56 11711 -56 11718 -56 11755 -56 11757 -56 11837 -56 11877 -56 11889 -56 11924 -56 11977 -56 12027 -56 12064 -56 12090 -56 12193 89 12198 89 12267 89 12313 -56 12451 89 12498 -56 12590 89 12616 89 12694 89 12812 -56 12868 -56 12876 -56 12906 89 13370 -56 13469 -56 13482 -56 13487 89 13490 -56 13524 -56 13553 -56 13723 -56 13747 -56 13749 -56 13750 -56 13751 -56 13753 -56 13755 -56 13792 -56 13800 -56 13803 -56 13829 -56 13860 -56 13888 -56 13909 -56 13938 -56 13971 -56 13984 -56 14001 -56 14034 -56 14070 -56 14096 -56 14106 -56 14139 -56 14194 -56 14202 -56 14227 -56 14243 -56 14294 -56 14366 -56 14396 -56 14457 -56 14481 -56 14530 -56 14696 -56 14698 -56 14720 -56 14737 -56 14763 -56 14803 -56 14805 -56 14815 -56 14825 -56 14974 -56 14979 -56 15050 -56 15105 -56 15145 -56 15151 -56 15167 -56 15217 -56 15227 -56 15245 -56 15443 89 15483 89 15484 89 15489 89 15532 -56 15655 89 15664 -56 15711 89 15771 89 15772 89 15800 89 15809 -56 15976 -56 16169 -56 16211 -56 16228 -56 16327 -56}
- id: qlinear_conv/layers/c64to45-in1x25x19-k1x1x1-s3x1x3-s8s8s8-zm128.0.0-w-transposed-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: &a27 {strides: [3,1,3]}
  inputs:
    x: {shape: [1,64,1,25,19], formula: {seed: 421, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [45,64,1,1,1], dtype: int8, formula: {seed: 422, low: -63, high: 63}, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.08238846808671951"}
    y_zero_point: *w2
  out: *o1
  expect: {shape: [1,45,1,25,7], digest: a2fc298f49555e870ad0e65f0fe06d04b66a534ac2958ef0659d95e83ddccb53, ties: 1779 50 1927 -10 2241 75 2573 27 2936 -122 3543 91 4630 7 5808 39 7319 39 7392 -2}
- id: qlinear_conv/layers/n3-c1to16-in32x32-k3x3-s4x1-d2x2-bias-u8u8u8-z0.121.0-per-channel-zeros-x-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,1], dilations: [2,2]}
  inputs:
    x: {shape: [3,1,32,32], formula: {seed: 504, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,3,3], dtype: uint8, formula: {seed: 505, low: 118, high: 124}}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: uint8, formula: {seed: 506, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.0001611141924513504"}
    y_zero_point: *y4
    b: {shape: [16], dtype: int32, formula: {seed: 508, low: 98, high: 196}}
  expect: {shape: [3,16,7,28], digest: d59c1ca2aee8b1998d8f2694f299e93bd804dced5fb17533a233a234d7fb2eef}
- id: qlinear_conv/layers/n8-c1to3-in28x28-k3x3-p1x1-s8s8s8-zm128.0.m13-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [8,1,28,28], formula: {seed: 286, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,1,3,3], dtype: int8, formula: {seed: 287, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.2239413738134317e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "-13"}
  out: *o1
  expect: {shape: [8,3,28,28], digest: "9a81d00d7a4321883f5405c2c2b000e0080012be19332a05c26d5f1f8c2953a3"}
- id: qlinear_conv/layers/c12to1-in5x4x80-k4x4x4-bias-s8s8s8-zm128.m7.m128-per-channel-zeros-x-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,12,5,4,80], formula: &f49 {seed: 926, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,12,4,4,4], dtype: int8, formula: {seed: 927, low: -63, high: 49}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, formula: {seed: 928, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "0.15040545165538788"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 930, low: 135088, high: 270176}}
  expect: {shape: [1,1,2,1,77], digest: ae09c4e3947cc317d747f3a8947d5974156cb9b5862b4ef79e5bd11f596f4c0c}
- id: qlinear_conv/layers/g39-c39to39-in68x3-k3x3-s3x3-u8u8u8-z0.130.133-per-channel-zeros-w-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], groups: 39}
  inputs:
    x: {shape: [1,39,68,3], formula: *f25}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [39,1,3,3], dtype: uint8, formula: {seed: 670, low: 127, high: 133}, view: channels-last}
    w_scale:
      shape: [39]
      dtype: float32
      patterns: &p22 {first: "3B87958B", step: AAAAA, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [39], dtype: uint8, formula: {seed: 671, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.00017381037469021976"}
    y_zero_point: *w4
  expect: {shape: [1,39,22,1], digest: "43412a0023b6ce1d730a65bf76252a280572ecafc81d7bfd9dc65763724acae1"}
- id: qlinear_conv/layers/n3-c47to3-in64-k3-s4-p1-u8s8s8-z128.0.0-per-channel-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: &a28 {strides: [4], pads: [1,1]}
  inputs:
    x: {shape: [3,47,64], formula: {seed: 52, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [3,47,3], dtype: int8, formula: {seed: 53, low: -63, high: 63}, view: channel-slice}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1163325235247612"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [3,3,16], digest: b7f25b94c4647f977d06d1bb143f46e89bf0068a0abf6cc495dbb0346e08d70b}
- id: qlinear_conv/layers/c141to3-in1x64-k3x4-s2x1-p1x1-bias-s8s8s8-zm128.0.m128-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: &a29 {strides: [2,1], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,141,1,64], formula: {seed: 463, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,141,3,4], dtype: int8, formula: &f50 {seed: 464, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.2888024151325226"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 467, low: 253032, high: 506064}}
  out: *o9
  expect: {shape: [1,3,1,63], digest: d44894826b87205a00f0c35478bbbe719ad36c30fb4642421b3ed79966416634}
- id: qlinear_conv/layers/n3-c23to3-in6x70-k3x3-s2x1-d4x6-p3x3to0x3-bias-u8u8u8-z142.125.0-per-channel-zeros-w-stepped-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [3,3,0,3], dilations: [4,6]}
  inputs:
    x: {shape: [3,23,6,70], formula: {seed: 567, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x28 {shape: [], data: "142"}
    w: {shape: [3,23,3,3], dtype: uint8, formula: {seed: 568, low: 0, high: 250}, view: stepped}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 569, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.25747713446617126"}
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: {seed: 571, low: 130138, high: 260276}}
  out: *o5
  expect: {shape: [3,3,1,64], digest: "49c757ca59f815b12549a5a809f08857d26eef2abad5ea0ced73fca6189f5d7d"}
- id: qlinear_conv/layers/g8-c8to8-in271-k1-bias-u8u8u8-z0.121.166-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: &a30 {groups: 8}
  inputs:
    x: {shape: [1,8,271], formula: {seed: 448, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,1,1], dtype: uint8, formula: {seed: 449, low: 118, high: 124}}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: uint8, formula: {seed: 450, low: 117, high: 125}}
    y_scale: *y19
    y_zero_point: &y58 {shape: [], dtype: uint8, data: "166"}
    b: {shape: [8], dtype: int32, formula: {seed: 452, low: -8, high: 8}}
  expect: {shape: [1,8,271], digest: "0e8e62cb021e2a62a20543fb077da57689402daa0b68030eaef1f1c68efb1876"}
- id: qlinear_conv/layers/n17-c1to3-in8x128-k1x9-s4x4-p8x0to2x2-s8s8s8-zm128.0.3-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [8,0,2,2]}
  inputs:
    x: {shape: [17,1,8,128], formula: {seed: 811, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,1,1,9], dtype: int8, formula: &f51 {seed: 812, low: -3, high: 3}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "2.6464686015970074e-05"}
    y_zero_point: &y59 {shape: [], dtype: int8, data: "3"}
  out: *o1
  expect: {shape: [17,3,5,31], digest: "502aaf7aac6687747e957e7cd36714820fed6e47ef16e1393e23830029ccb521"}
- id: qlinear_conv/layers/n3-c32to64-in8-k8-bias-u8s8u8-z0.0.0-w-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [3,32,8], formula: {seed: 510, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,32,8], dtype: int8, formula: {seed: 511, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.17191831767559052"}
    y_zero_point: *y4
    b: {shape: [64], dtype: int32, formula: {seed: 514, low: 168282, high: 336564}}
  out: *o7
  expect: {shape: [3,64,1], digest: ecfc903824b43d71cdbf20f33ff3ccb74987ef253e0271281351e26807650c30}
- id: qlinear_conv/layers/n16-g8-c8to8-in8x8-k1x1-s8u8u8-z33.130.128-per-channel-w-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [16,8,8,8], formula: {seed: 194, low: 30, high: 36}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "33"}
    w: {shape: [8,1,1,1], dtype: uint8, formula: {seed: 195, low: 127, high: 133}, view: channels-last}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: uint8, patterns: *p11}
    y_scale: *y19
    y_zero_point: *y3
  out: *o5
  expect: {shape: [16,8,8,8], digest: "8d3f082f4d885a03ce8619b13fb9c96a51e23d76ab8265baddde475960f3437f"}
- id: qlinear_conv/layers/n8-c4to64-in20x20-k7x7-d4x4-p2x2to3x3-bias-u8s8u8-z128.0.0-per-channel-w-channels-last-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,2,3,3], dilations: [4,4]}
  inputs:
    x: {shape: [8,4,20,20], formula: {seed: 434, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [64,4,7,7], dtype: int8, formula: {seed: 435, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.17387717962265015"}
    y_zero_point: *y4
    b: {shape: [64], dtype: int32, formula: {seed: 438, low: 51890, high: 103780}}
  out: *o12
  expect: {shape: [8,64,1,1], digest: cd10902b65ee540e6fef63a8e48aef1462045e0c27c636b0ca8758640a0f80ca, ties: 108 94}
- id: qlinear_conv/layers/c4to1-in3x8x64-k1x1x1-bias-s8s8s8-zm128.0.0-per-channel-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,4,3,8,64], formula: &f52 {seed: 173, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,4,1,1,1], dtype: int8, formula: &f53 {seed: 174, low: -3, high: 3}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: *y5
    y_zero_point: *w2
    b: {shape: [1], dtype: int32, formula: {seed: 177, low: -7, high: 7}}
  out: *o5
  expect: {shape: [1,1,3,8,64], digest: "929eb50fb04afd32ab095610ab426fd6366ab4810a6cf0c22f0e8c6083d91a37"}
- id: qlinear_conv/layers/c1to25-in40x13-k7x7-p3x3-bias-u8u8u8-z0.133.0-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a10
  inputs:
    x: {shape: [1,1,40,13], formula: {seed: 832, low: 0, high: 3}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [25,1,7,7], dtype: uint8, formula: {seed: 833, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: &y60 {shape: [], dtype: float32, data: "6.605787348235026e-05"}
    y_zero_point: *y4
    b: {shape: [25], dtype: int32, formula: {seed: 836, low: 56, high: 112}}
  expect: {shape: [1,25,40,13], digest: "8ec72293054352330f1a83b992b3e00e5ce3fda60ab158aa697daf3ef5aee711"}
- id: qlinear_conv/layers/n3-c1to29-in14x13x13-k4x3x4-d3x3x3-bias-u8u8u8-z0.121.0-w-channels-last-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: &a31 {dilations: [3,3,3]}
  inputs:
    x: {shape: [3,1,14,13,13], formula: &f54 {seed: 676, low: 0, high: 255}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [29,1,4,3,4], dtype: uint8, formula: {seed: 677, low: 0, high: 242}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.14060819149017334"}
    y_zero_point: *y4
    b: {shape: [29], dtype: int32, formula: {seed: 680, low: 138612, high: 277224}}
  expect: {shape: [3,29,5,7,4], digest: "183d5c115b6b355c4ad3941d6332ae990471827b80d6d99a0cfc7ceb1e4f4780", ties: 336 51 1189 75 3028 114 5006 113 5244 118 6030 111 6179 168 6622 78 6715 39 7442 227 7706 119 8178 112 9221 231 9464 189 9754 152}
- id: qlinear_conv/layers/g2-c2to536-in25x17-k5x5-s3x3-d6x4-bias-u8s8s8-z0.0.13-w-channels-last-x-channel-slice-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], dilations: [6,4], groups: 2}
  inputs:
    x: {shape: [1,2,25,17], formula: {seed: 818, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [536,1,5,5], dtype: int8, formula: {seed: 819, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "5.3772531828144565e-05"}
    y_zero_point: *y53
    b: {shape: [536], dtype: int32, formula: {seed: 822, low: -23, high: 23}}
  out: *o4
  expect: {shape: [1,536,1,1], digest: "481ac8e5cfc9f688c8333ec9c5c8a10b9290828c45ac6543398727cf8200ad82"}
- id: qlinear_conv/layers/c3to320-in7x55-k4x4-s3x3-d2x2-u8s8s8-z0.0.m18-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], dilations: [2,2]}
  inputs:
    x: {shape: [1,3,7,55], formula: {seed: 562, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [320,3,4,4], dtype: int8, formula: {seed: 563, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [320]
      dtype: float32
      patterns: &p23 {first: "3B87958B", step: "1642C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [320], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00017873696924652904"}
    y_zero_point: {shape: [], dtype: int8, data: "-18"}
  out: *o5
  expect: {shape: [1,320,1,17], digest: d210caefd451c3ee17536a288b6d7e93b2b269df5a4e0bb1101062d3ca134917}
- id: qlinear_conv/layers/g144-c144to144-in3x13-k5x5-p2x1to0x2-bias-s8s8s8-zm128.5.m128-per-channel-zeros-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,1,0,2], groups: 144}
  inputs:
    x: {shape: [1,144,3,13], formula: {seed: 167, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,5,5], dtype: int8, formula: {seed: 168, low: 2, high: 8}}
    w_scale:
      shape: [144]
      dtype: float32
      patterns: *p3
    w_zero_point: {shape: [144], dtype: int8, formula: {seed: 169, low: 1, high: 9}}
    y_scale: *y17
    y_zero_point: *y2
    b: {shape: [144], dtype: int32, formula: {seed: 171, low: 118, high: 236}}
  out: *o4
  expect: {shape: [1,144,1,12], digest: "96943fb3e3c460aa2f7b566bc71d839e1922aa8f896d46792c0c823c6668af41"}
- id: qlinear_conv/layers/n3-c3to64-in5x140-k4x4-s4x4-bias-u8u8u8-z128.125.125-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [3,3,5,140], formula: {seed: 470, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [64,3,4,4], dtype: uint8, formula: {seed: 471, low: 122, high: 128}, view: offset}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "6.879227294120938e-05"}
    y_zero_point: *w6
    b: {shape: [64], dtype: int32, formula: {seed: 474, low: -28, high: 28}}
  out: *o5
  expect: {shape: [3,64,1,35], digest: f8d8c8494a8a866a2bee04b8b4c901c0d180ffa24bd4e8464826480836d16d26}
- id: qlinear_conv/layers/g144-c144to144-in64-k2-s2-bias-s8u8s8-zm128.121.m23-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], groups: 144}
  inputs:
    x: {shape: [1,144,64], formula: {seed: 365, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,2], dtype: uint8, formula: {seed: 366, low: 118, high: 124}, view: channels-last}
    w_scale:
      shape: [144]
      dtype: float32
      patterns: *p3
    w_zero_point: {shape: [144], dtype: uint8, patterns: *p7}
    y_scale: *y6
    y_zero_point: &y61 {shape: [], dtype: int8, data: "-23"}
    b: {shape: [144], dtype: int32, formula: {seed: 369, low: -5, high: 5}}
  out: *o5
  expect: {shape: [1,144,32], digest: "015415635d5cc1c61fef7e36b61bdc29ef487b8aee47e089f4711e1f1de8f298"}
- id: qlinear_conv/layers/g2-c2to2-in67x67-k1x4-p1x3to3x8-bias-u8s8s8-z0.0.0-per-channel-x-stepped-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,3,3,8], groups: 2}
  inputs:
    x: {shape: [1,2,67,67], formula: {seed: 495, low: 0, high: 3}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,1,4], dtype: int8, formula: {seed: 496, low: -3, high: 3}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "3.0266626708908007e-05"}
    y_zero_point: *w2
    b: {shape: [2], dtype: int32, formula: {seed: 499, low: -8, high: 8}}
  out: *o10
  expect: {shape: [1,2,71,75], digest: "82d04d953af8f72d67131439e13aeaee037e2b2fb40c7bb9ef58a5ec51c9a181"}
- id: qlinear_conv/layers/c1to31-in132x64-k3x3-s4x4-d6x1-p5x0to4x0-u8u8u8-z0.133.138-per-channel-zeros-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [5,0,4,0], dilations: [6,1]}
  inputs:
    x: {shape: [1,1,132,64], formula: {seed: 45, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,1,3,3], dtype: uint8, formula: {seed: 46, low: 130, high: 136}}
    w_scale:
      shape: [31]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [31], dtype: uint8, formula: {seed: 47, low: 129, high: 137}}
    y_scale: *y17
    y_zero_point: &y62 {shape: [], dtype: uint8, data: "138"}
  out: *o5
  expect: {shape: [1,31,33,16], digest: "5fb129aa266750ded0eb01c924035b1fd7e547880723701dca32634f7c998ca2"}
- id: qlinear_conv/layers/c3to288-in1x1-k3x3-s2x1-p1x1to3x2-bias-u8u8u8-z88.133.128-per-channel-zeros-x-channels-last-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,1,3,2]}
  inputs:
    x: {shape: [1,3,1,1], formula: {seed: 315, low: 85, high: 91}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x18
    w: {shape: [288,3,3,3], dtype: uint8, formula: {seed: 316, low: 130, high: 136}}
    w_scale:
      shape: [288]
      dtype: float32
      patterns: &p24 {first: "3B87958B", step: "18618", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [288], dtype: uint8, formula: {seed: 317, low: 129, high: 137}}
    y_scale: *y6
    y_zero_point: *y3
    b: {shape: [288], dtype: int32, formula: {seed: 319, low: -4, high: 4}}
  out: *o2
  expect: {shape: [1,288,2,2], digest: "5485b45717a9eb08384f447c81b76678c934d31af8e4a0efb4dd6a5a5bc77eb4", ties: 478 122 479 122}
- id: qlinear_conv/layers/n8-c3to16-in6x2x12-k1x1x1-bias-s8s8s8-z37.2.m128-per-channel-zeros-w-offset-x-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,3,6,2,12], formula: {seed: 246, low: 34, high: 40}, view: channel-slice}
    x_scale: *x1
    x_zero_point: {shape: [], data: "37"}
    w: {shape: [16,3,1,1,1], dtype: int8, formula: {seed: 247, low: -1, high: 5}, view: offset}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, formula: {seed: 248, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, data: "6.136194861028343e-05"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 250, low: 24, high: 48}}
  expect: {shape: [8,16,6,2,12], digest: "9e76e6ebf831a1d9ce237e8f5d49637036b7d665b54da9b4003302be72d7f21e"}
- id: qlinear_conv/layers/n17-g33-c33to99-in5-k3-p0to1-s8u8s8-zm4.130.0-w-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,1], groups: 33}
  inputs:
    x: {shape: [17,33,5], formula: {seed: 142, low: -7, high: -1}}
    x_scale: *x1
    x_zero_point: &x29 {shape: [], data: "-4"}
    w: {shape: [99,1,3], dtype: uint8, formula: {seed: 143, low: 127, high: 133}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: &y63 {shape: [], dtype: float32, data: "1.3945155842520762e-05"}
    y_zero_point: *w2
  out: *o4
  expect: {shape: [17,99,4], digest: "7b94eef3a59b3cb57c664151dfd16f05e897d4fa05d14d73a8c07ab41e251df4"}
- id: qlinear_conv/layers/g8-c200to128-in2x2-k3x3-s7x3-d4x4-p4x4-bias-s8s8s8-z24.m7.m128-per-channel-zeros-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [7,3], pads: [4,4,4,4], dilations: [4,4], groups: 8}
  inputs:
    x: {shape: [1,200,2,2], formula: &f55 {seed: 122, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x30 {shape: [], data: "24"}
    w: {shape: [128,25,3,3], dtype: int8, formula: {seed: 123, low: -63, high: 49}, view: channels-last}
    w_scale:
      shape: [128]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [128], dtype: int8, formula: {seed: 124, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "0.0701725035905838"}
    y_zero_point: *y2
    b: {shape: [128], dtype: int32, formula: {seed: 126, low: 24258, high: 48516}}
  expect: {shape: [1,128,1,1], digest: e07e9f4a2e225299b615691be94423e98bf19e2666b39a98427e10c17ce87bc1, ties: 104 -16}
- id: qlinear_conv/layers/n3-c21to1-in8x47-k5x5-s2x2-bias-s8s8s8-zm128.5.0-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [3,21,8,47], formula: &f56 {seed: 827, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,21,5,5], dtype: int8, formula: {seed: 828, low: -53, high: 63}}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.151896670460701"}
    y_zero_point: *w2
    b: {shape: [1], dtype: int32, formula: {seed: 831, low: -119443, high: 119443}}
  expect: {shape: [3,1,2,22], digest: "16efe372acffe699d8f604aa471e5a90f8b82c20b80034e6ccd394626f7e5b4b"}
- id: qlinear_conv/layers/n3-g2-c8to128-in32-k1-u8u8u8-z0.130.128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [3,8,32], formula: {seed: 278, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,4,1], dtype: uint8, formula: {seed: 279, low: 127, high: 133}, view: channels-last}
    w_scale:
      shape: [128]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [128], dtype: uint8, patterns: *p11}
    y_scale: &y64 {shape: [], dtype: float32, data: "4.149594315094873e-05"}
    y_zero_point: *y3
  out: *o4
  expect: {shape: [3,128,32], digest: e41dfe357ac58447e5777c9d04c9b280a9371867f09d49611eb620a6e3badc2f}
- id: qlinear_conv/layers/c1to31-in5x28x28-k3x3x3-d2x2x2-u8u8u8-z97.133.138-per-channel-zeros-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: &a32 {dilations: [2,2,2]}
  inputs:
    x: {shape: [1,1,5,28,28], formula: {seed: 774, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x31 {shape: [], data: "97"}
    w: {shape: [31,1,3,3,3], dtype: uint8, formula: {seed: 775, low: 11, high: 255}}
    w_scale:
      shape: [31]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [31], dtype: uint8, formula: {seed: 776, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.14234186708927155"}
    y_zero_point: *y62
  out: *o5
  expect: {shape: [1,31,1,24,24], digest: f9c22a46acc6b2919efea4451e316e4fa99aa1c87f7d7cd0b4ada876bd47a589, ties: 566 129 1127 109 1134 128 1699 180 2260 215 2342 172 2563 113 2807 101 2924 165 3048 161 3377 241 3397 116 3971 162 4301 161 4668 142 4778 133 4994 170 5002 132 5325 108 7150 38 8595 160 8890 66 9208 7 9925 28 9966 138 11251 208 11832 174 12788 148 12793 107 12842 184 14045 92 14051 80 14101 160 14687 145 17473 131}
- id: qlinear_conv/layers/c32to45-in1x61-k3x3-s2x2-p1x1-u8s8s8-z0.0.0-w-offset-y-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [1,32,1,61], formula: {seed: 864, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [45,32,3,3], dtype: int8, formula: &f57 {seed: 865, low: -63, high: 63}, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.12642405927181244"}
    y_zero_point: *w2
  out: *o7
  expect: {shape: [1,45,1,31], digest: efa24ba95038d2108516c02a2d03be3effe3c39f134c4dc3ca4d1420bf01a122, ties: 1175 -47}
- id: qlinear_conv/layers/g3-c9to396-in2x32-k3x3-d3x4-p2x2to3x3-bias-u8s8s8-z154.0.0-per-channel-w-padded-rows-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,2,3,3], dilations: [3,4], groups: 3}
  inputs:
    x: {shape: [1,9,2,32], formula: {seed: 541, low: 151, high: 157}}
    x_scale: *x1
    x_zero_point: &x32 {shape: [], data: "154"}
    w: {shape: [396,3,3,3], dtype: int8, formula: {seed: 542, low: -3, high: 3}, view: padded-rows}
    w_scale:
      shape: [396]
      dtype: float32
      patterns: &p25 {first: "3B87958B", step: "11F70", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [396], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "6.921622843947262e-05"}
    y_zero_point: *w2
    b: {shape: [396], dtype: int32, formula: {seed: 545, low: -12, high: 12}}
  out: *o5
  expect: {shape: [1,396,1,29], digest: "865e4959b2b3bd4f47aef7d6a67f49a1695e27cf2e76b8855444d11d90d6a429"}
- id: qlinear_conv/layers/c12to4-in12x62-k2x2-s2x2-u8s8u8-z0.0.111-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,12,12,62], formula: {seed: 616, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,12,2,2], dtype: int8, formula: {seed: 617, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "3.392001599422656e-05"}
    y_zero_point: *y48
  expect: {shape: [1,4,6,31], digest: "9f7e55245a26008174ec2ec5f1f7c211ed2270764cf7adbfef8f11e8d1039637"}
- id: qlinear_conv/layers/n3-g33-c33to33-in11x11-k3x3-s3x3-p1x1-bias-s8s8u8-z20.0.0-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 33}
  inputs:
    x: {shape: [3,33,11,11], formula: *f32}
    x_scale: *x1
    x_zero_point: {shape: [], data: "20"}
    w: {shape: [33,1,3,3], dtype: int8, formula: {seed: 799, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.018022751435637474"}
    y_zero_point: *y4
    b: {shape: [33], dtype: int32, formula: {seed: 802, low: 15752, high: 31504}}
  out: *o5
  expect: {shape: [3,33,4,4], digest: "3584abda86124d59f24d48f970d4981324454c3ca987c51eea2b2316463a3cd5", ties: 101 101 119 151 278 142 398 109 535 218 573 82 1031 121 1236 132 1278 194 1409 166 1433 27 1497 162}
- id: qlinear_conv/layers/n8-c46to32-in1x4x4-k1x1x4-s2x2x2-bias-s8s8u8-zm128.0.0-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [8,46,1,4,4], formula: {seed: 661, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,46,1,1,4], dtype: int8, formula: {seed: 662, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.13663116097450256"}
    y_zero_point: *y4
    b: {shape: [32], dtype: int32, formula: {seed: 665, low: 146370, high: 292740}}
  out: *o5
  expect: {shape: [8,32,1,2,1], digest: f9eb3fc703b83b885e1bd328d352eb6d185e929a8657aaffb4e3c31682a9363e, ties: 183 136 232 179}
- id: qlinear_conv/layers/n3-c8to64-in7x13-k7x7-s2x2-s8s8s8-zm128.2.12-per-channel-zeros-y-offset
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [3,8,7,13], formula: {seed: 664, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,8,7,7], dtype: int8, formula: {seed: 665, low: -59, high: 63}}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, formula: {seed: 666, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, data: "0.6259623765945435"}
    y_zero_point: *y28
  out: *o8
  expect: {shape: [3,64,1,4], digest: "8d43bce7869d1b4d3c40e1d5e803b5187b362de2a05149c33f606afcbe914d7e"}
- id: qlinear_conv/layers/g2-c16to138-in9x64-k1x1-u8s8u8-z0.0.128-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,16,9,64], formula: {seed: 912, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [138,8,1,1], dtype: int8, formula: {seed: 913, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.4450506316497922e-05"}
    y_zero_point: *y3
  out: *o1
  expect: {shape: [1,138,9,64], digest: "4ae649ce3ff99b44b672f90180019a16d58f42fa98fcf5653b943f8209d39d65"}
- id: qlinear_conv/layers/c143to1-in10x10-k7x7-bias-s8s8u8-z1.m3.0-w-channels-last-x-offset-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,143,10,10], formula: {seed: 317, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: &x33 {shape: [], data: "1"}
    w: {shape: [1,143,7,7], dtype: int8, formula: {seed: 318, low: -63, high: 57}, view: channels-last}
    w_scale: *w1
    w_zero_point: &w9 {shape: [], dtype: int8, data: "-3"}
    y_scale: {shape: [], dtype: float32, data: "0.4671612083911896"}
    y_zero_point: *y4
    b: {shape: [1], dtype: int32, formula: {seed: 321, low: 541038, high: 1082076}}
  out: *o4
  expect: {shape: [1,1,4,4], digest: bec0b540f3e514d7e8ee6c72ccd06ce274ed4a70424faaff8afeba081d5b6d59}
- id: qlinear_conv/layers/n8-g2-c16to128-in8x4-k2x2-s3x1-d3x3-p1x1-bias-u8u8s8-z0.133.m31-per-channel-zeros-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,1], pads: [1,1,1,1], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [8,16,8,4], formula: {seed: 276, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,8,2,2], dtype: uint8, formula: {seed: 277, low: 130, high: 136}, view: channels-last}
    w_scale:
      shape: [128]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [128], dtype: uint8, formula: {seed: 278, low: 129, high: 137}}
    y_scale: *y17
    y_zero_point: &y65 {shape: [], dtype: int8, data: "-31"}
    b: {shape: [128], dtype: int32, formula: {seed: 280, low: -86, high: 86}}
  out: *o5
  expect: {shape: [8,128,3,3], digest: c4b2d7d5dd6d57e83fbc76dea722a44006fea812f7d29d6b459e9a3b4efeeb70, ties: 5313 37}
- id: qlinear_conv/layers/n16-c1to16-in8x128-k1x8-s3x3-p0x10-bias-u8u8u8-z0.130.0-w-transposed-y-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,10,0,10]}
  inputs:
    x: {shape: [16,1,8,128], formula: {seed: 676, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,1,8], dtype: uint8, formula: {seed: 677, low: 127, high: 133}, view: transposed}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "1.8156257283408195e-05"}
    y_zero_point: *y4
    b: {shape: [16], dtype: int32, formula: {seed: 680, low: 22, high: 44}}
  out: *o7
  expect: {shape: [16,16,3,47], digest: "66ceb0bfbadbeb36ec4d83a4180f861748a7b812b2dd28d056016e00b418646f"}
- id: qlinear_conv/layers/n8-c15to12-in1x9x16-k1x1x1-s8s8u8-zm128.0.145-w-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [8,15,1,9,16], formula: &f58 {seed: 760, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [12,15,1,1,1], dtype: int8, formula: &f59 {seed: 761, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.7718228011508472e-05"}
    y_zero_point: *y25
  out: *o1
  expect: {shape: [8,12,1,9,16], digest: "19444d7cef26331d80144bc473af7663516120751b7e9605352e90b2a9be069b"}
- id: qlinear_conv/layers/c3to32-in1x44-k7x7-p3x3-s8u8s8-zm128.121.m5-per-channel-zeros-w-transposed-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: *a10
  inputs:
    x: {shape: [1,3,1,44], formula: {seed: 552, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,3,7,7], dtype: uint8, formula: {seed: 553, low: 0, high: 242}, view: transposed}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: uint8, formula: {seed: 554, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.22964337468147278"}
    y_zero_point: &y66 {shape: [], dtype: int8, data: "-5"}
  out: *o10
  expect: {shape: [1,32,1,44], digest: e037e3bcf9c886724a95a0c6c9662a031d6098711ce41dc13f2dbbaeba57f9d5, ties: 326 11 1091 53}
- id: qlinear_conv/layers/n3-g32-c96to128-in4x4-k1x1-s8s8s8-z0.0.0-per-channel-w-channel-slice-x-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {groups: 32}
  inputs:
    x: {shape: [3,96,4,4], formula: {seed: 408, low: -3, high: 3}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,3,1,1], dtype: int8, formula: {seed: 409, low: -3, high: 3}, view: channel-slice}
    w_scale:
      shape: [128]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [128], dtype: int8, patterns: *p2}
    y_scale: *y64
    y_zero_point: *w2
  expect: {shape: [3,128,4,4], digest: a2d04a363a7eba99918bd5c9caf90e23ce495c1dc72e39cb7345fc53e8b2239a, ties: 901 -23 903 22 907 22 2946 22 2948 -23 5002 -23}
- id: qlinear_conv/layers/g48-c48to192-in5x33-k1x9-s2x1-d4x4-s8s8s8-zm128.0.0-w-padded-rows-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], dilations: [4,4], groups: 48}
  inputs:
    x: {shape: [1,48,5,33], formula: {seed: 909, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [192,1,1,9], dtype: int8, formula: {seed: 910, low: -3, high: 3}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.487488745828159e-05"}
    y_zero_point: *w2
  expect: {shape: [1,192,3,1], digest: a5f992ae0506285eb71ddbd9bfa24d3ce885cb330acc8232cec7e5c0fced298e}
- id: qlinear_conv/layers/n3-g2-c2to2-in1x72x30-k1x1x3-s3x2x1-d2x2x2-p0x0x1to0x0x2-s8u8s8-z2.133.9-per-channel-zeros-x-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,2,1], pads: [0,0,1,0,0,2], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [3,2,1,72,30], formula: {seed: 686, low: -1, high: 5}, view: channel-slice}
    x_scale: *x1
    x_zero_point: &x34 {shape: [], data: "2"}
    w: {shape: [2,1,1,1,3], dtype: uint8, formula: {seed: 687, low: 130, high: 136}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: uint8, formula: {seed: 688, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "5.072968633612618e-05"}
    y_zero_point: *y54
  out: *o1
  expect: {shape: [3,2,1,36,29], digest: "4fda17ef602408f103f01be7419837de127567d24e1eae98632bb310fb2124c6"}
- id: qlinear_conv/layers/c3to4-in9x268-k3x3-s2x2-bias-s8s8s8-z0.0.0-x-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,3,9,268], formula: {seed: 494, low: -3, high: 3}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,3,3,3], dtype: int8, formula: {seed: 495, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "6.042901077307761e-05"}
    y_zero_point: *w2
    b: {shape: [4], dtype: int32, formula: {seed: 498, low: -24, high: 24}}
  expect: {shape: [1,4,4,133], digest: "8e93be7c0fdd99e3b78a6a3fe276f7ff8ec299509a60e2fe8b2328150bfe1720"}
- id: qlinear_conv/layers/n8-c75to32-in8x2-k3x3-s2x2-p1x1-bias-s8s8s8-zm128.0.m128-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [8,75,8,2], formula: {seed: 103, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,75,3,3], dtype: int8, formula: &f60 {seed: 104, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.2397770881652832"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 107, low: 222030, high: 444060}}
  expect: {shape: [8,32,4,1], digest: ef5f2f4783d9de23bd9e3e675d5f20423826dff301a58b01853e776f6c3f739e, ties: 142 -15 559 79}
- id: qlinear_conv/layers/c3to3-in32x32-k3x3-s3x1-d2x2-p0x2to5x5-s8s8s8-z0.0.0-w-channel-slice-x-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [0,2,5,5], dilations: [2,2]}
  inputs:
    x: {shape: [1,3,32,32], formula: {seed: 846, low: -128, high: 127}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,3,3,3], dtype: int8, formula: {seed: 847, low: -63, high: 63}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.028660936281085014"}
    y_zero_point: *w2
  expect: {shape: [1,3,11,35], digest: "2cfc42549dd52bae9791469f36ae9001e9ad83c6b376191325ba0ac7d6073d72", ties: 89 57 301 -27 312 -22 476 -6 684 24 977 -18 1053 10}
- id: qlinear_conv/layers/g9-c9to9-in32x32-k3x3-s2x2-bias-s8s8s8-zm128.0.0-per-channel-w-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a33 {strides: [2,2], groups: 9}
  inputs:
    x: {shape: [1,9,32,32], formula: {seed: 488, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [9,1,3,3], dtype: int8, formula: {seed: 489, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [9]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "3.305153222754598e-05"}
    y_zero_point: *w2
    b: {shape: [9], dtype: int32, formula: {seed: 492, low: -9, high: 9}}
  expect: {shape: [1,9,15,15], digest: b9162a48e1a630bca793abfd9aadce6d2436fbf9275ecb4b6b5f53a74a083151}
- id: qlinear_conv/layers/n2-c12to31-in43x43-k1x1-s2x1-p1x1to3x1-bias-s8s8s8-z2.0.0-per-channel-x-transposed-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,1,3,1]}
  inputs:
    x: {shape: [2,12,43,43], formula: {seed: 930, low: -1, high: 5}, view: transposed}
    x_scale: *x1
    x_zero_point: *x34
    w: {shape: [31,12,1,1], dtype: int8, formula: {seed: 931, low: -3, high: 3}}
    w_scale:
      shape: [31]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [31], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "7.484438538085669e-05"}
    y_zero_point: *w2
    b: {shape: [31], dtype: int32, formula: {seed: 934, low: -13, high: 13}}
  out: *o4
  expect: {shape: [2,31,24,45], digest: "09765a5448dc3668e9cd736f5a2775e624895bcfbb880d260022ead99cf467bf"}
- id: qlinear_conv/layers/n16-c3to13-in69x4-k4x4-s4x4-s8s8u8-zm128.0.132-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [16,3,69,4], formula: {seed: 303, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [13,3,4,4], dtype: int8, formula: {seed: 304, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "5.519062324310653e-05"}
    y_zero_point: &y67 {shape: [], dtype: uint8, data: "132"}
  expect: {shape: [16,13,17,1], digest: "5f8ad99e25dbd847c4c8db63eabb775b665663964ed5cc4fd7a5e5a45e9ac70e"}
- id: qlinear_conv/layers/g33-c33to33-in129x1-k3x3-p1x1-s8s8s8-z0.0.35-per-channel-w-stepped-x-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 33}
  inputs:
    x: {shape: [1,33,129,1], formula: {seed: 67, low: -128, high: 127}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,3,3], dtype: int8, formula: {seed: 68, low: -63, high: 63}, view: stepped}
    w_scale:
      shape: [33]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [33], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.02947504073381424"}
    y_zero_point: *y34
  expect: {shape: [1,33,129,1], digest: "3d78bb031821f3e6b85b9f5b1cdb86e4d1ddc3b08e66473deb8e6458a6af7434", ties: 155 13 308 12 665 -36 848 28 849 39 1273 53 1313 -22 1347 -62 1372 43 1607 16 2013 20 2220 -42 2378 43 2446 81 2469 3 2553 -28 2955 -19 3037 90 3064 27 3234 53 3356 51 3388 34 3452 84 3776 -18 3862 32 3863 49 4184 12}
- id: qlinear_conv/layers/c12to1-in9x64-k3x3-p1x1-u8u8u8-z94.125.118-per-channel-zeros-x-stepped-y-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [1,12,9,64], formula: {seed: 164, low: 0, high: 255}, view: stepped}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [1,12,3,3], dtype: uint8, formula: {seed: 165, low: 0, high: 250}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 166, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.12443491816520691"}
    y_zero_point: *y56
  out: *o12
  expect: {shape: [1,1,9,64], digest: "668182dd033edb950292024f117d53ba7cccfdf53973f0f2599a396061e7ce8a"}
- id: qlinear_conv/layers/n16-g16-c16to16-in4x2x2-k2x2x2-d4x4x4-p1x1x1to0x2x2-u8s8s8-z0.5.m9-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1,1,0,2,2], dilations: [4,4,4], groups: 16}
  inputs:
    x: {shape: [16,16,4,2,2], formula: {seed: 626, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,2,2,2], dtype: int8, formula: {seed: 627, low: -53, high: 63}, view: channels-last}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, formula: {seed: 628, low: 1, high: 9}}
    y_scale: &y68 {shape: [], dtype: float32, data: "3.496218778309412e-05"}
    y_zero_point: &y69 {shape: [], dtype: int8, data: "-9"}
  out: *o5
  expect: {shape: [16,16,1,1,1], digest: "1cda9eae7ddacaff2b2efca0a7f6e9027032a69bfc7be43fc0c74b178fe3e8c2"}
- id: qlinear_conv/layers/n17-c4to3-in1x65x3-k1x4x3-s4x4x4-s8s8s8-z0.m3.m40-per-channel-zeros-x-channels-last-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a34 {strides: [4,4,4]}
  inputs:
    x: {shape: [17,4,1,65,3], formula: {seed: 841, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,4,1,4,3], dtype: int8, formula: {seed: 842, low: -6, high: 0}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, formula: {seed: 843, low: -7, high: 1}}
    y_scale: *y17
    y_zero_point: &y70 {shape: [], dtype: int8, data: "-40"}
  out: *o9
  expect: {shape: [17,3,1,16,1], digest: c5b0327b433f99432acf9f82330adb13a948536eefa72d7fc2a6eda03a9f6284}
- id: qlinear_conv/layers/g2-c128to128-in63-k2-s2-p0to1-u8u8u8-z90.125.164-per-channel-zeros
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2], pads: [0,1], groups: 2}
  inputs:
    x: {shape: [1,128,63], formula: {seed: 986, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x35 {shape: [], data: "90"}
    w: {shape: [128,64,2], dtype: uint8, formula: {seed: 987, low: 0, high: 250}}
    w_scale:
      shape: [128]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [128], dtype: uint8, formula: {seed: 988, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.4305320382118225"}
    y_zero_point: &y71 {shape: [], dtype: uint8, data: "164"}
  out: *o1
  expect: {shape: [1,128,32], digest: cf562eb3e4c7840e0c98aebc91dff295bfb7e1550d1aade02844cfe61a7009eb, ties: 1489 122 1644 180 2631 142 2972 191}
- id: qlinear_conv/layers/c46to64-in1x272-k1x4-s2x2-bias-s8u8s8-zm128.125.3-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,46,1,272], formula: &f61 {seed: 613, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,46,1,4], dtype: uint8, formula: &f62 {seed: 614, low: 0, high: 250}}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: uint8, patterns: &p26 {first: "7D", step: "0"}}
    y_scale: {shape: [], dtype: float32, data: "0.7269180417060852"}
    y_zero_point: *y59
    b: {shape: [64], dtype: int32, formula: {seed: 617, low: -131210, high: 131210}}
  out: *o1
  expect: {shape: [1,64,1,135], digest: "9fc8b0be4f4a879178dbadd89623e4c428782f9e05a058487a844d953a92e1be", ties: 6221 -63}
- id: qlinear_conv/layers/n3-c16to4-in2x64-k3x5-s3x2-p0x1to1x2-s8s8u8-z0.0.114-w-offset-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [0,1,1,2]}
  inputs:
    x: {shape: [3,16,2,64], formula: {seed: 832, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,16,3,5], dtype: int8, formula: {seed: 833, low: -63, high: 63}, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.08109746873378754"}
    y_zero_point: *y36
  expect: {shape: [3,4,1,32], digest: "8a4c03cb0de97c5fb9778067034993e5e850342b6f61cc488ca203620260cb8d"}
- id: qlinear_conv/layers/g33-c33to33-in17x17-k3x3-s2x1-p1x0to1x1-s8s8s8-zm128.0.m30-per-channel-w-transposed-x-offset-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,0,1,1], groups: 33}
  inputs:
    x: {shape: [1,33,17,17], formula: {seed: 146, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,3,3], dtype: int8, formula: {seed: 147, low: -63, high: 63}, view: transposed}
    w_scale:
      shape: [33]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [33], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1033150777220726"}
    y_zero_point: *y47
  out: *o3
  expect: {shape: [1,33,9,16], digest: "2ecfc9b00da56de41e0b3bbc2786ac81b808b56f91f2c1749db7907613e64942", ties: 249 -18 863 -40 1363 -11 1493 -34 1815 35 4202 -71 4485 -125}
- id: qlinear_conv/layers/c29to1-in1x8x141-k1x1x1-bias-u8s8u8-z0.0.114-w-channels-last-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,29,1,8,141], formula: {seed: 226, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,29,1,1,1], dtype: int8, formula: {seed: 227, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "4.885793896391988e-05"}
    y_zero_point: *y36
    b: {shape: [1], dtype: int32, formula: {seed: 230, low: -52, high: 52}}
  expect: {shape: [1,1,1,8,141], digest: "4756e60821c532b9b285663650b837bd0645cb804b578004b7d6b101b3f418a4"}
- id: qlinear_conv/layers/n2-g16-c16to16-in33x17-k3x3-p1x1-u8u8s8-z145.133.m1-w-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: &a35 {pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [2,16,33,17], formula: {seed: 87, low: 142, high: 148}}
    x_scale: *x1
    x_zero_point: &x36 {shape: [], data: "145"}
    w: {shape: [16,1,3,3], dtype: uint8, formula: {seed: 88, low: 130, high: 136}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "2.2467196686193347e-05"}
    y_zero_point: &y72 {shape: [], dtype: int8, data: "-1"}
  expect: {shape: [2,16,33,17], digest: b2fbed53c5bf2094617fefda14af32b709656029320cc8c71bd4d1c6b3338e5e}
- id: qlinear_conv/layers/c3to192-in1x3-k5x5-s4x4-p4x1to0x3-bias-s8s8s8-z0.0.0-per-channel-w-channels-last-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [4,1,0,3]}
  inputs:
    x: {shape: [1,3,1,3], formula: &f63 {seed: 745, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [192,3,5,5], dtype: int8, formula: &f64 {seed: 746, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [192]
      dtype: float32
      patterns: &p27 {first: "3B87958B", step: "24924", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [192], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.04490865767002106"}
    y_zero_point: *w2
    b: {shape: [192], dtype: int32, formula: {seed: 749, low: -8844, high: 8844}}
  out: *o12
  expect: {shape: [1,192,1,1], digest: "8a87964cb39303b41acc06e51e27c7562c9b56c3df271f89f91692080d662e6c"}
- id: qlinear_conv/layers/n8-c32to32-in68x1-k1x1-s3x1-p2x3to0x0-bias-s8u8s8-zm11.133.m128-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [2,3,0,0]}
  inputs:
    x: {shape: [8,32,68,1], formula: {seed: 535, low: -14, high: -8}}
    x_scale: *x1
    x_zero_point: &x37 {shape: [], data: "-11"}
    w: {shape: [32,32,1,1], dtype: uint8, formula: {seed: 536, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "3.051796375075355e-05"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 539, low: 20, high: 40}}
  out: *o7
  expect: {shape: [8,32,24,4], digest: "333f7bdea5e362c5e66a8813cccd6fcdc9520df172402841f6032f054321d1aa"}
- id: qlinear_conv/layers/g160-c160to160-in3x8-k3x3-s2x2-u8u8u8-z0.133.133-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], groups: 160}
  inputs:
    x: {shape: [1,160,3,8], formula: {seed: 999, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [160,1,3,3], dtype: uint8, formula: {seed: 1000, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.06523020565509796"}
    y_zero_point: *w4
  out: *o5
  expect: {shape: [1,160,1,3], digest: "10f935d952b5cd49d01eb868c02688e747012e45c4d7e1bb744c48ee2807b44c", ties: 9 103}
- id: qlinear_conv/layers/g2-c32to160-in36x9-k1x9-s2x2-p3x0to1x0-u8u8u8-z150.130.146
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [3,0,1,0], groups: 2}
  inputs:
    x: {shape: [1,32,36,9], formula: {seed: 261, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x20
    w: {shape: [160,16,1,9], dtype: uint8, formula: {seed: 262, low: 5, high: 255}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.1615706831216812"}
    y_zero_point: &y73 {shape: [], dtype: uint8, data: "146"}
  expect: {shape: [1,160,20,1], digest: ef4d38f361bd9de3bcde3f6be4e7c2030cf59c950a36b72d8bc184cefb3457e4, ties: 267 183 2736 127}
- id: qlinear_conv/layers/g9-c9to27-in69x5-k2x2-d2x2-bias-s8s8u8-zm128.0.118-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {dilations: [2,2], groups: 9}
  inputs:
    x: {shape: [1,9,69,5], formula: {seed: 66, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [27,1,2,2], dtype: int8, formula: {seed: 67, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.084176776406821e-05"}
    y_zero_point: *y56
    b: {shape: [27], dtype: int32, formula: {seed: 70, low: -8, high: 8}}
  out: *o12
  expect: {shape: [1,27,67,3], digest: c8965c102696a3e912a3d94e66c6eb2efe26b75d291945c5ba3b6a7f09c5ce65}
- id: qlinear_conv/layers/n2-g2-c160to38-in8x8-k3x3-s3x3-p1x1-bias-u8u8s8-z128.130.40-per-channel-zeros-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a36 {strides: [3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [2,160,8,8], formula: {seed: 268, low: 0, high: 255}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [38,80,3,3], dtype: uint8, formula: {seed: 269, low: 5, high: 255}}
    w_scale:
      shape: [38]
      dtype: float32
      patterns: *p22
    w_zero_point: {shape: [38], dtype: uint8, formula: {seed: 270, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.9740329384803772"}
    y_zero_point: &y74 {shape: [], dtype: int8, data: "40"}
    b: {shape: [38], dtype: int32, formula: {seed: 272, low: -125481, high: 125481}}
  out: *o5
  expect: {shape: [2,38,3,3], digest: "448e3037ece4b981972102bd394b93175f86d4abb7a1d51b96d080f36315586f"}
- id: qlinear_conv/layers/c266to32-in3x3-k1x1-s3x2-bias-s8u8u8-zm128.130.0-per-channel-zeros-w-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: &a37 {strides: [3,2]}
  inputs:
    x: {shape: [1,266,3,3], formula: &f65 {seed: 17, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,266,1,1], dtype: uint8, formula: {seed: 18, low: 5, high: 255}, view: transposed}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: uint8, formula: {seed: 19, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "1.072184681892395"}
    y_zero_point: *y4
    b: {shape: [32], dtype: int32, formula: {seed: 21, low: 370866, high: 741732}}
  expect: {shape: [1,32,1,2], digest: ed932155ceaeeab8df96dececbb131cbf16a6c3369dfa1a873b05b0788d9ef00}
- id: qlinear_conv/layers/n8-c1to1-in68x64-k3x3-s2x2-p0x0to1x1-bias-u8s8u8-z0.0.128-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a8
  inputs:
    x: {shape: [8,1,68,64], formula: {seed: 858, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,3,3], dtype: int8, formula: {seed: 859, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *y3
    b: {shape: [1], dtype: int32, formula: {seed: 862, low: -4, high: 4}}
  out: *o5
  expect: {shape: [8,1,34,32], digest: "804ed1683b6eb6627ffaaa9a458805c94136d7ef95dc80bab856640a2d09c6b3"}
- id: qlinear_conv/layers/n8-g4-c12to60-in5x15-k5x5-s5x5-bias-s8u8s8-zm128.130.0-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [5,5], groups: 4}
  inputs:
    x: {shape: [8,12,5,15], formula: {seed: 410, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [60,3,5,5], dtype: uint8, formula: {seed: 411, low: 5, high: 255}}
    w_scale:
      shape: [60]
      dtype: float32
      patterns: &p28 {first: "3B87958B", step: "71C71", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [60], dtype: uint8, formula: {seed: 412, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.46783533692359924"}
    y_zero_point: *w2
    b: {shape: [60], dtype: int32, formula: {seed: 414, low: -88223, high: 88223}}
  out: *o1
  expect: {shape: [8,60,1,3], digest: "920ec2b60f40343c204b0c235f4434d6fad674c219c29ec82e0308be6f9d818f"}
- id: qlinear_conv/layers/n8-g2-c2to2-in8x43-k5x5-bias-u8s8u8-z0.0.128-w-padded-rows-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [8,2,8,43], formula: {seed: 201, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,5,5], dtype: int8, formula: {seed: 202, low: -3, high: 3}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: &y75 {shape: [], dtype: float32, data: "2.3060772946337238e-05"}
    y_zero_point: *y3
    b: {shape: [2], dtype: int32, formula: {seed: 205, low: -22, high: 22}}
  expect: {shape: [8,2,4,39], digest: f27971feae51e06628487e6112339aed71470c2e420c700d9c279a06ad1d721d}
- id: qlinear_conv/layers/n16-c29to4-in6x6-k3x3-s2x2-p0x0to1x1-bias-s8s8s8-z0.0.0-per-channel-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [16,29,6,6], formula: *f23}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,29,3,3], dtype: int8, formula: *f24}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.22070050239562988"}
    y_zero_point: *w2
    b: {shape: [4], dtype: int32, formula: {seed: 166, low: -39148, high: 39148}}
  out: *o4
  expect: {shape: [16,4,3,3], digest: f5fd96b97feef9c3a2b812fb986198cc99faeda1adc021bfc12a3c1703b994fc}
- id: qlinear_conv/layers/c64to32-in267-k3-s2-d2-p1to2-bias-u8u8u8-z0.121.0
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2], pads: [1,2], dilations: [2]}
  inputs:
    x: {shape: [1,64,267], formula: {seed: 655, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,64,3], dtype: uint8, formula: {seed: 656, low: 0, high: 242}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.35720428824424744"}
    y_zero_point: *y4
    b: {shape: [32], dtype: int32, formula: {seed: 659, low: 309094, high: 618188}}
  expect: {shape: [1,32,133], digest: "8b20e4d7fcaeff5d421d30536568d2913ffea7215f13edc034f58ded5520eb30", ties: 2426 147 3443 59}
- id: qlinear_conv/layers/g34-c34to34-in14x14-k3x3-s2x2-p1x1-bias-u8u8u8-z131.130.96-per-channel-zeros-x-stepped-y-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 34}
  inputs:
    x: {shape: [1,34,14,14], formula: {seed: 545, low: 128, high: 134}, view: stepped}
    x_scale: *x1
    x_zero_point: &x38 {shape: [], data: "131"}
    w: {shape: [34,1,3,3], dtype: uint8, formula: {seed: 546, low: 127, high: 133}}
    w_scale:
      shape: [34]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [34], dtype: uint8, formula: {seed: 547, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.00012321132817305624"}
    y_zero_point: &y76 {shape: [], dtype: uint8, data: "96"}
    b: {shape: [34], dtype: int32, formula: {seed: 549, low: -17, high: 17}}
  out: *o9
  expect: {shape: [1,34,7,7], digest: "554894fd9472d816c2add738f95cff17ea21a466aff33dee2337bd929d9a9611"}
- id: qlinear_conv/layers/c3to79-in1x64-k5x5-p2x0to2x2-s8s8u8-zm19.m3.132-per-channel-zeros-w-padded-rows-x-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [2,0,2,2]}
  inputs:
    x: {shape: [1,3,1,64], formula: {seed: 958, low: -128, high: 127}, view: channel-slice}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-19"}
    w: {shape: [79,3,5,5], dtype: int8, formula: {seed: 959, low: -63, high: 57}, view: padded-rows}
    w_scale:
      shape: [79]
      dtype: float32
      patterns: *p12
    w_zero_point: {shape: [79], dtype: int8, formula: {seed: 960, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "0.05234348028898239"}
    y_zero_point: *y67
  expect: {shape: [1,79,1,62], digest: "57ffde8cdcafae4a357200d84180ce3deccee5e7bcdb19deab5940c6d7c6ed9c", ties: 189 144 246 173 373 145 638 177 751 167 967 124 976 113 1214 110 1276 168 1401 169 1487 113 1665 110 1752 130 1908 115 2417 97 2504 147 2532 122 3133 94 3136 151 3809 60 3945 142 4249 200 4273 77 4444 116}
- id: qlinear_conv/layers/n3-c80to1-in5x12-k5x5-u8s8u8-z152.0.91-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [3,80,5,12], formula: {seed: 512, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x39 {shape: [], data: "152"}
    w: {shape: [1,80,5,5], dtype: int8, formula: {seed: 513, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.26106587052345276"}
    y_zero_point: *y45
  out: *o4
  expect: {shape: [3,1,1,8], digest: dd15581d3f2a095a52348580732afb75dc5d598dfdd03758f9bff258e855069e}
- id: qlinear_conv/layers/n3-c32to16-in1x64-k1x5-p0x2-s8u8s8-zm128.133.27-x-channels-last-y-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,2,0,2]}
  inputs:
    x: {shape: [3,32,1,64], formula: &f66 {seed: 680, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,32,1,5], dtype: uint8, formula: {seed: 681, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.5147389769554138"}
    y_zero_point: *y18
  out: *o8
  expect: {shape: [3,16,1,64], digest: "8536d111b8b104df8944ba4c9a2fbc534072a94cc1cde4379775d9d78651cf82", ties: 2670 48}
- id: qlinear_conv/layers/g129-c129to258-in16-k4-d4-u8s8u8-z128.0.160-w-channels-last-x-offset-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {dilations: [4], groups: 129}
  inputs:
    x: {shape: [1,129,16], formula: {seed: 446, low: 125, high: 131}, view: offset}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [258,1,4], dtype: int8, formula: {seed: 447, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.0697427316918038e-05"}
    y_zero_point: *y21
  out: *o5
  expect: {shape: [1,258,4], digest: f72e0240d5f5e3315ade573bab1aa8b6a0e85bae038eb89f619d1ba5a83ccbf4}
- id: qlinear_conv/layers/g3-c795to3-in13-k3-s4-p1-bias-u8u8u8-z103.125.117-per-channel-zeros-x-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4], pads: [1,1], groups: 3}
  inputs:
    x: {shape: [1,795,13], formula: {seed: 40, low: 0, high: 255}, view: channel-slice}
    x_scale: *x1
    x_zero_point: {shape: [], data: "103"}
    w: {shape: [3,265,3], dtype: uint8, formula: {seed: 41, low: 0, high: 250}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 42, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.23278400301933289"}
    y_zero_point: *y7
    b: {shape: [3], dtype: int32, formula: {seed: 44, low: -111543, high: 111543}}
  expect: {shape: [1,3,4], digest: "170daea9d5bb73b6fb930ecd25bacd42c69d0ab29707029ad1c1e7c802d04266"}
- id: qlinear_conv/layers/n16-c69to32-in1x4-k2x2-p0x1to1x0-bias-s8s8s8-zm128.5.m128-per-channel-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: &a38 {pads: [0,1,1,0]}
  inputs:
    x: {shape: [16,69,1,4], formula: {seed: 516, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,69,2,2], dtype: int8, formula: {seed: 517, low: -53, high: 63}}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: &p29 {first: "05", step: "0"}}
    y_scale: {shape: [], dtype: float32, data: "0.3059145212173462"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 520, low: 106600, high: 213200}}
  out: *o3
  expect: {shape: [16,32,1,4], digest: "650cb65d08c6749fd5bb2a37403607e1e0d7fdc67930685f1ffb0a54a86a29a2", ties: 1088 -38 1635 74}
- id: qlinear_conv/layers/n16-g129-c129to129-in1x1-k3x3-p1x1-bias-u8u8s8-z132.121.m128-per-channel-zeros-w-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a39 {pads: [1,1,1,1], groups: 129}
  inputs:
    x: {shape: [16,129,1,1], formula: {seed: 736, low: 129, high: 135}}
    x_scale: *x1
    x_zero_point: &x40 {shape: [], data: "132"}
    w: {shape: [129,1,3,3], dtype: uint8, formula: {seed: 737, low: 118, high: 124}, view: stepped}
    w_scale:
      shape: [129]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [129], dtype: uint8, formula: {seed: 738, low: 117, high: 125}}
    y_scale: *y64
    y_zero_point: *y2
    b: {shape: [129], dtype: int32, formula: {seed: 740, low: 12, high: 24}}
  expect: {shape: [16,129,1,1], digest: "1aae2105aa220f8092678d2f5a039e5ba81568527d04975ef373200791bd9cc7"}
- id: qlinear_conv/layers/g33-c33to33-in66x4-k2x2-s4x4-d2x2-s8s8u8-zm128.0.163-w-channels-last-x-channels-last-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4], dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [1,33,66,4], formula: {seed: 914, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,2,2], dtype: int8, formula: &f67 {seed: 915, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.2823320250608958e-05"}
    y_zero_point: *y52
  out: *o9
  expect: {shape: [1,33,16,1], digest: "475d0f83cce3ad18c9cc4dcc5510a60ac20aa24d7a2cdf6a76f77c3a4ebe0316"}
- id: qlinear_conv/layers/g2-c2to144-in2x2x2-k3x3x3-s3x3x3-p0x1x0to1x1x1-bias-u8s8s8-z160.0.0-w-stepped-x-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [0,1,0,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,2,2,2], formula: {seed: 202, low: 157, high: 163}, view: stepped}
    x_scale: *x1
    x_zero_point: &x41 {shape: [], data: "160"}
    w: {shape: [144,1,3,3,3], dtype: int8, formula: {seed: 203, low: -3, high: 3}, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.9873623134335503e-05"}
    y_zero_point: *w2
    b: {shape: [144], dtype: int32, formula: {seed: 206, low: -13, high: 13}}
  out: *o1
  expect: {shape: [1,144,1,1,1], digest: cdfb5a744d8ff5aa58811217bde78061c4e7c808159081343f5a4cea6dc71ae9}
- id: qlinear_conv/layers/g48-c48to3072-in1x1-k1x1-bias-u8s8s8-z0.0.m128-per-channel-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a40 {groups: 48}
  inputs:
    x: {shape: [1,48,1,1], formula: {seed: 187, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3072,1,1,1], dtype: int8, formula: *f37, view: channels-last}
    w_scale:
      shape: [3072]
      dtype: float32
      patterns: &p30 {first: "3B87958B", step: "2552", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [3072], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.269428609404713e-05"}
    y_zero_point: *y2
    b: {shape: [3072], dtype: int32, formula: {seed: 191, low: 8, high: 16}}
  out: *o5
  expect: {shape: [1,3072,1,1], digest: "28eb1b576b7cc9ee74d4b6fb50cfec15e1726ec88f39d0199f1104ef19f73a73"}
- id: qlinear_conv/layers/c142to1-in9x4-k11x3-s2x2-d3x3-p14x1to15x2-bias-s8u8s8-zm128.125.3
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [14,1,15,2], dilations: [3,3]}
  inputs:
    x: {shape: [1,142,9,4], formula: *f61}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,142,11,3], dtype: uint8, formula: *f62}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.27367734909057617"}
    y_zero_point: *y59
    b: {shape: [1], dtype: int32, formula: {seed: 617, low: -159406, high: 159406}}
  expect: {shape: [1,1,4,1], data: 8 126 18 104}
- id: qlinear_conv/layers/c1to64-in13x13-k5x5-p2x2-bias-u8s8u8-z141.0.128-w-padded-rows-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [1,1,13,13], formula: {seed: 270, low: 0, high: 255}, view: stepped}
    x_scale: *x1
    x_zero_point: &x42 {shape: [], data: "141"}
    w: {shape: [64,1,5,5], dtype: int8, formula: *f28, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.03342582657933235"}
    y_zero_point: *y3
    b: {shape: [64], dtype: int32, formula: {seed: 274, low: -14230, high: 14230}}
  out: *o5
  expect: {shape: [1,64,13,13], digest: d80c2b9246fced6046da3ab824a9c66a2d17a0493372a7ad0783993283b58be2, ties: 518 191 568 64 688 177 1528 106 1562 79 1710 224 2561 137 2967 146 2990 131 3139 164 3414 90 3510 50 3929 116 3986 155 4005 160 4169 134 4195 146 4400 76 4509 141 4686 85 4810 26 5208 81 5261 71 5536 145 5590 137 5611 196 5641 120 5649 115 5855 204 5982 158 6229 150 7209 161 7257 71 7355 43 7452 65 7834 228 7848 120 7893 110 8157 115 8415 204 8535 73 8549 143 9606 185 9644 141 9736 143 10460 109 10512 206 10518 170 10681 150}
- id: qlinear_conv/layers/g2-c2to2-in39x144-k3x3-s4x2-p1x1to1x3-bias-s8s8s8-zm128.0.m128-w-offset-x-stepped-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,2], pads: [1,1,1,3], groups: 2}
  inputs:
    x: {shape: [1,2,39,144], formula: {seed: 881, low: -128, high: -125}, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,3,3], dtype: int8, formula: {seed: 882, low: -3, high: 3}, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.4723412934690714e-05"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 885, low: 20, high: 40}}
  out: *o5
  expect: {shape: [1,2,10,73], digest: "0c02d8ff91ad2672a42f4e1037093a0ad532bdd461329975f11cdbb14d5e3025"}
- id: qlinear_conv/layers/n2-c16to4-in37x37-k2x1-p0x0to3x4-bias-u8u8s8-z0.130.14-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [0,0,3,4]}
  inputs:
    x: {shape: [2,16,37,37], formula: {seed: 397, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,16,2,1], dtype: uint8, formula: {seed: 398, low: 127, high: 133}}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: uint8, formula: {seed: 399, low: 126, high: 134}}
    y_scale: *y17
    y_zero_point: *y41
    b: {shape: [4], dtype: int32, formula: {seed: 401, low: -147, high: 147}}
  expect: {shape: [2,4,39,41], digest: f16ac14fc6424d32f6e0ece0e81dd2a31f1ed23900cacfe15610fb1226a47306}
- id: qlinear_conv/layers/c3to3-in2x43x43-k2x2x2-s2x2x2-u8s8u8-z88.0.125-w-channels-last-x-channels-last-y-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a7
  inputs:
    x: {shape: [1,3,2,43,43], formula: {seed: 455, low: 85, high: 91}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x18
    w: {shape: [3,3,2,2,2], dtype: int8, formula: {seed: 456, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "4.005859591416083e-05"}
    y_zero_point: *w6
  out: *o2
  expect: {shape: [1,3,1,21,21], digest: "268cf3f1f0a5b2beaa9a1cc7fdbac1f479df7c2b7da30ecd703030b960f6a616"}
- id: qlinear_conv/layers/n8-g48-c48to48-in2x2-k7x7-s2x2-p3x3-bias-s8s8s8-zm128.0.m128-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 48}
  inputs:
    x: {shape: [8,48,2,2], formula: {seed: 753, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,7,7], dtype: int8, formula: {seed: 754, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.023699894547462463"}
    y_zero_point: *y2
    b: {shape: [48], dtype: int32, formula: {seed: 757, low: 20504, high: 41008}}
  expect: {shape: [8,48,1,1], digest: "87103f6193ca338653e9627a421ebed5fd159d55a7d542b7fd55101a915d8a25", ties: 265 -15 298 -16 341 -28}
- id: qlinear_conv/layers/n3-c4to69-in2x127-k1x7-s4x2-d3x3-p0x9-bias-u8u8u8-z146.130.0-per-channel-w-channel-slice-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,2], pads: [0,9,0,9], dilations: [3,3]}
  inputs:
    x: {shape: [3,4,2,127], formula: {seed: 24, low: 143, high: 149}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x43 {shape: [], data: "146"}
    w: {shape: [69,4,1,7], dtype: uint8, formula: {seed: 25, low: 127, high: 133}, view: channel-slice}
    w_scale:
      shape: [69]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [69], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, data: "0.00013152463361620903"}
    y_zero_point: *y4
    b: {shape: [69], dtype: int32, formula: {seed: 28, low: 42, high: 84}}
  out: *o1
  expect: {shape: [3,69,1,64], digest: a96d551c54f3fc27c45f68bff8a8a71e66d8b656eda9b0b7bad0398106830293}
- id: qlinear_conv/layers/g132-c132to132-in8x29-k3x3-u8u8u8-z128.130.132-per-channel-zeros-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {groups: 132}
  inputs:
    x: {shape: [1,132,8,29], formula: {seed: 531, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [132,1,3,3], dtype: uint8, formula: {seed: 532, low: 127, high: 133}}
    w_scale:
      shape: [132]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [132], dtype: uint8, formula: {seed: 533, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.00010903439397225156"}
    y_zero_point: *y67
  out: *o1
  expect: {shape: [1,132,6,27], digest: "9836260e80633055fb343ab305db7e937eb4463f61efddb2cf99ee8dfdcadced"}
- id: qlinear_conv/layers/c261to1-in31-k7-s2-p6to0-s8u8s8-zm128.133.29-x-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], pads: [6,0]}
  inputs:
    x: {shape: [1,261,31], formula: {seed: 854, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,261,7], dtype: uint8, formula: {seed: 855, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.3829490542411804"}
    y_zero_point: &y77 {shape: [], dtype: int8, data: "29"}
  out: *o1
  expect: {shape: [1,1,16], digest: "233b50766a8c3911429f48175bd252f213ab9caf31584e38aefc859217de30b0"}
- id: qlinear_conv/layers/g2-c2to2-in1x68x16-k5x3x1-p2x1x0-bias-u8s8u8-z117.0.90-per-channel
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [2,1,0,2,1,0], groups: 2}
  inputs:
    x: {shape: [1,2,1,68,16], formula: {seed: 527, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x7
    w: {shape: [2,1,5,3,1], dtype: int8, formula: {seed: 528, low: -63, high: 63}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.01857544109225273"}
    y_zero_point: &y78 {shape: [], dtype: uint8, data: "90"}
    b: {shape: [2], dtype: int32, formula: {seed: 531, low: -3084, high: 3084}}
  expect: {shape: [1,2,1,68,16], digest: "5e366fc7e2258b550e0054f322bd04a04b3514d05a82d96fb82d3c87c43405ca", ties: 217 74 226 96 676 67 865 110 1004 74 1159 108 1244 109 1440 24 1462 47 1642 58 1875 140 1892 22 2017 138}
- id: qlinear_conv/layers/n3-g8-c8to8-in2x9x21-k4x3x4-p1x1x1-u8s8u8-z128.m7.128-per-channel-zeros-w-transposed-y-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1,1,1], groups: 8}
  inputs:
    x: {shape: [3,8,2,9,21], formula: {seed: 383, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [8,1,4,3,4], dtype: int8, formula: {seed: 384, low: -10, high: -4}, view: transposed}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: int8, formula: {seed: 385, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "0.00011418772919569165"}
    y_zero_point: *y3
  out: *o12
  expect: {shape: [3,8,1,9,20], digest: "9091c89baf7cb9425bf1995f7fb25b9027fe5f8beac317583c89fe806dd7cc60"}
- id: qlinear_conv/layers/n8-c1to28-in37x77-k10x3-d4x1-s8s8s8-zm128.0.m33-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {dilations: [4,1]}
  inputs:
    x: {shape: [8,1,37,77], formula: {seed: 998, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [28,1,10,3], dtype: int8, formula: {seed: 999, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "5.898766903555952e-05"}
    y_zero_point: *y37
  expect: {shape: [8,28,1,75], digest: ee8ba19cbc8474bff7a8a91d3add9744de1894c402ebe504c78f4a2eea9a073a}
- id: qlinear_conv/layers/c1to3-in56x56-k7x7-s2x2-p3x3to2x2-bias-s8s8s8-zm38.0.m128-per-channel-w-channels-last-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,3,2,2]}
  inputs:
    x: {shape: [1,1,56,56], formula: {seed: 88, low: -41, high: -35}}
    x_scale: *x1
    x_zero_point: &x44 {shape: [], data: "-38"}
    w: {shape: [3,1,7,7], dtype: int8, formula: {seed: 89, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.000118723874038551"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 92, low: 60, high: 120}}
  out: *o3
  expect: {shape: [1,3,28,28], digest: fa8102048666b3f06ee58dee3103aad238d0c45377a60a92861299d17ea67b26}
- id: qlinear_conv/layers/n3-g2-c8to64-in239-k4-s4-bias-s8u8s8-zm128.121.m128-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4], groups: 2}
  inputs:
    x: {shape: [3,8,239], formula: {seed: 818, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,4,4], dtype: uint8, formula: {seed: 819, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: &y79 {shape: [], dtype: float32, data: "3.090426616836339e-05"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 822, low: 26, high: 52}}
  out: *o1
  expect: {shape: [3,64,59], digest: bcfbae78fc288ba6a7178fe83fcfecf5141471704ac6565c7edbfceb0112d66a}
- id: qlinear_conv/layers/n3-c1to4-in47x47-k5x5-s2x2-p1x1to1x2-bias-u8s8s8-z0.0.m128-per-channel-w-offset-x-padded-rows-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,2]}
  inputs:
    x: {shape: [3,1,47,47], formula: {seed: 964, low: 0, high: 3}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,1,5,5], dtype: int8, formula: &f68 {seed: 965, low: -3, high: 3}, view: offset}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "8.376392361242324e-05"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 968, low: 38, high: 76}}
  out: *o5
  expect: {shape: [3,4,23,23], digest: c94d7648dac6d6831d1ca755a648647e174cd17b7140e3806a47eb2b83e0ca39}
- id: qlinear_conv/layers/c320to64-in7x7-k1x1-s4x2-bias-s8s8s8-z0.0.m128-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: *a16
  inputs:
    x: {shape: [1,320,7,7], formula: &f69 {seed: 91, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,320,1,1], dtype: int8, formula: &f70 {seed: 92, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.10495753586292267"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 95, low: 95220, high: 190440}}
  out: *o8
  expect: {shape: [1,64,2,4], digest: "4fcc9a15fe76865bdd97273a27924d27cb52e6b1dc7403daf6bd4ea57adc7458"}
- id: qlinear_conv/layers/g9-c9to27-in68x2-k1x1-s3x3-s8u8s8-zm13.121.0-per-channel-w-channel-slice-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], groups: 9}
  inputs:
    x: {shape: [1,9,68,2], formula: {seed: 151, low: -16, high: -10}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x45 {shape: [], data: "-13"}
    w: {shape: [27,1,1,1], dtype: uint8, formula: {seed: 152, low: 118, high: 124}, view: channel-slice}
    w_scale:
      shape: [27]
      dtype: float32
      patterns: *p13
    w_zero_point: {shape: [27], dtype: uint8, patterns: *p7}
    y_scale: &y80 {shape: [], dtype: float32, data: "3.9811489841667935e-05"}
    y_zero_point: *w2
  out: *o1
  expect: {shape: [1,27,23,1], digest: "19a2ad964d055b591c4f7d92ca2a13f8a4afa16690c41f7a21863eb3103f366a"}
- id: qlinear_conv/layers/c1to1-in65x65-k3x3-p1x1-s8u8s8-z0.121.m27-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,1,65,65], formula: {seed: 797, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,3,3], dtype: uint8, formula: &f71 {seed: 798, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "3.1154431781033054e-05"}
    y_zero_point: &y81 {shape: [], dtype: int8, data: "-27"}
  expect: {shape: [1,1,65,65], digest: f01807b64392c3c4ac1bc808b8440e63a5f6b7d19a6d371039ffc41ccd4861f8, ties: 29 -15 44 35 45 10 46 -65 47 -90 52 -15 56 10 64 -15 73 -40 92 60 97 10 104 -15 112 35 128 10 139 10 154 -65 165 -65 171 -40 204 -15 214 -90 218 -90 224 -40 238 35 240 -15 245 35 269 -115 271 -40 284 10 296 10 319 85 329 -90 335 -90 341 -90 342 -15 343 -40 355 10 363 -65 371 35 379 -40 386 -65 397 -90 398 85 399 -65 404 -15 415 10 417 -15 426 35 428 -65 434 -65 442 10 445 -15 447 -40 451 -15 476 10 482 -115 485 110 489 -90 506 35 518 -15 519 10 522 -15 525 -15 540 -15 556 -65 559 10 571 -115 578 -115 579 60 580 -40 587 -40 598 -65 599 -40 600 -65 602 -65 603 -15 606 10 629 60 632 -15 650 -15 654 10 658 -15 660 35 666 -40 675 -40 678 -65 684 -115 691 10 703 -90 704 10 706 10 709 10 724 -40 731 -15 736 -15 751 -90 753 -15 759 -65 787 10 796 -40 802 -90 809 10 815 10 834 35 840 -90 841 35 845 -40 854 -15 862 35 867 -15 882 10 887 -65 890 -115 891 10 903 -65 907 -15 915 10 918 -40 920 10 935 -90 936 -65 942 -65 947 -90 953 -40 956 -40 960 -40 982 -90 985 -15 992 10 993 -90 994 -40 997 10 1003 10 1008 -15 1013 -15 1016 -40 1024 -40 1029 10 1037 -65 1042 10 1059 -40 1072 -40 1073 35 1078 35 1089 -40 1090 10 1092 -65 1097 -15 1099 10 1113 -65 1115 35 1124 10 1126 85 1133 -40 1139 35 1142 -40 1143 -65 1158 -40 1160 -15 1162 -40 1168 -15 1176 -65 1184 10 1185 35 1186 -40 1194 10 1213 -40 1215 -65 1216 -40 1218 35 1220 -65 1235 -40 1239 -90 1252 -40 1259 -40 1261 -15 1264 -90 1272 35 1282 -40 1283 -115 1298 -90 1301 10 1302 -90 1303 10 1333 -15 1336 -40 1341 10 1353 -40 1365 -40 1366 -15 1367 10 1368 -15 1375 10 1377 -65 1424 10 1425 10 1429 -15 1433 35 1444 10 1452 -90 1467 -90 1473 -40 1475 10 1489 35 1492 85 1497 60 1504 -15 1511 35 1513 35 1520 -15 1523 -15 1525 60 1531 -65 1542 -15 1545 -40 1548 -90 1566 -65 1577 10 1582 10 1583 10 1590 -40 1600 -40 1601 -15 1604 -40 1611 -40 1619 -15 1635 -90 1642 -115 1670 -65 1671 -40 1676 -40 1681 -15 1687 -65 1702 10 1716 -90 1719 -40 1721 -65 1722 -15 1737 -115 1739 -40 1741 -65 1744 -40 1746 35 1750 -15 1751 -65 1759 -65 1769 -40 1773 60 1793 35 1796 10 1797 -15 1798 -115 1800 -15 1801 -40 1803 -15 1807 -40 1810 -90 1813 35 1831 -40 1856 -40 1857 -65 1861 -40 1864 -15 1877 -115 1887 -40 1904 -40 1908 60 1909 -40 1926 -40 1932 -65 1942 10 1945 -90 1949 10 1964 -65 1965 -65 1975 -65 1986 10 1988 -40 1997 10 1999 -40 2012 -65 2024 35 2030 10 2035 -65 2037 -40 2053 10 2059 -15 2073 10 2076 -40 2084 -40 2085 -40 2088 -65 2093 60 2094 -15 2107 -65 2122 -40 2149 -40 2161 -65 2175 10 2181 -15 2184 -90 2191 -15 2192 10 2195 -90 2197 10 2211 -65 2221 -65 2224 10 2231 -40 2250 -65 2252 -15 2254 10 2260 -15 2264 60 2268 -15 2269 35 2297 -90 2308 -15 2310 -40 2311 -90 2339 -15 2342 -15 2345 -90 2354 -40 2358 -40 2359 -15 2364 35 2374 10 2376 35 2377 -115 2394 10 2412 -15 2418 -15 2420 -65 2430 -15 2432 -90 2434 -65 2439 -15 2441 -65 2459 10 2461 -40 2465 -40 2467 -15 2468 -65 2487 -40 2493 -40 2503 -65 2514 110 2523 -15 2526 35 2535 -15 2536 -40 2547 -15 2571 -115 2577 -40 2587 10 2594 10 2595 -115 2597 -40 2604 -90 2613 35 2637 -40 2640 -65 2643 -15 2646 10 2650 10 2665 10 2675 60 2692 -40 2693 -15 2695 -65 2696 -15 2699 -40 2722 -15 2724 -15 2726 35 2733 -15 2739 35 2742 -15 2745 -15 2760 -115 2763 -65 2771 10 2779 -90 2780 -65 2786 35 2788 -65 2793 -115 2797 -90 2807 10 2816 -65 2817 10 2823 35 2826 -15 2837 35 2847 35 2851 -40 2858 10 2859 -65 2861 -15 2862 -90 2863 -40 2864 35 2865 -65 2867 -15 2871 -65 2876 -15 2881 -65 2885 -65 2913 -65 2918 -15 2930 10 2938 35 2942 60 2951 35 2958 -40 2966 -40 2971 10 2983 -40 2988 -40 2992 -40 2999 -65 3004 -40 3012 -115 3032 -65 3033 60 3040 -90 3057 10 3061 35 3063 -65 3087 -15 3102 -40 3116 -40 3119 10 3126 -40 3127 -65 3144 -40 3146 -40 3153 -15 3158 -65 3163 60 3172 -40 3178 10 3180 -40 3181 10 3186 -90 3191 -15 3209 -65 3212 -15 3234 -90 3246 35 3256 -90 3265 -90 3268 -15 3274 -65 3280 60 3289 -65 3294 -15 3307 -40 3312 -115 3323 -40 3330 -40 3332 -40 3340 10 3347 -15 3348 60 3358 35 3359 -40 3371 35 3383 35 3384 -65 3397 -40 3403 -65 3404 35 3406 -65 3411 -90 3419 -40 3429 -15 3435 -40 3436 35 3437 -65 3438 35 3455 -65 3464 -90 3470 -40 3480 -90 3491 -40 3496 -40 3500 -40 3501 -65 3505 -40 3508 -40 3512 -65 3535 -40 3546 -40 3559 -15 3568 10 3574 -15 3576 -15 3578 -40 3582 -65 3584 -65 3585 -40 3605 -65 3606 -65 3613 10 3649 -15 3650 10 3666 -15 3689 10 3691 -15 3692 -40 3710 -40 3716 10 3718 -40 3724 60 3730 10 3741 -15 3747 -65 3766 -40 3774 10 3781 10 3782 35 3800 -15 3803 10 3823 -65 3828 -65 3830 -90 3843 -115 3856 -40 3872 60 3877 -40 3883 -115 3890 -40 3910 -115 3914 -115 3917 35 3921 10 3923 10 3925 60 3926 -40 3928 -65 3936 -15 3937 -65 3941 -65 3959 -15 3969 -40 3970 -15 3982 -40 3985 -15 3986 -65 3988 -15 3992 -90 3998 10 4002 35 4019 10 4020 -15 4023 -65 4030 -15 4051 -115 4060 -65 4061 -65 4062 -40 4068 60 4071 -90 4074 10 4113 -15 4125 10 4127 -15 4142 -40 4143 -15 4155 35 4166 -40 4175 -15 4179 -40 4188 -15 4195 -40 4199 -90 4201 -40}
- id: qlinear_conv/layers/n3-c45to2-in14x14-k3x3-bias-u8s8u8-z158.0.0-per-channel-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [3,45,14,14], formula: {seed: 90, low: 0, high: 255}, view: transposed}
    x_scale: *x1
    x_zero_point: &x46 {shape: [], data: "158"}
    w: {shape: [2,45,3,3], dtype: int8, formula: &f72 {seed: 91, low: -63, high: 63}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.247663676738739"}
    y_zero_point: *y4
    b: {shape: [2], dtype: int32, formula: {seed: 94, low: 120744, high: 241488}}
  expect: {shape: [3,2,12,12], digest: "248677f57abf35ebebdc843283b48f8917ca9283b225473f631c7d985b9ca4ed"}
- id: qlinear_conv/layers/c144to1-in16x16-k1x1-s3x3-bias-u8s8u8-z149.2.100-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a41 {strides: [3,3]}
  inputs:
    x: {shape: [1,144,16,16], formula: *f21, view: channels-last}
    x_scale: *x1
    x_zero_point: &x47 {shape: [], data: "149"}
    w: {shape: [1,144,1,1], dtype: int8, formula: {seed: 789, low: -59, high: 63}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, formula: {seed: 790, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, data: "0.12085321545600891"}
    y_zero_point: &y82 {shape: [], dtype: uint8, data: "100"}
    b: {shape: [1], dtype: int32, formula: {seed: 792, low: -41563, high: 41563}}
  out: *o4
  expect: {shape: [1,1,6,6], digest: "07035d652dd184ab7aae225dec4267cb8540e8c42ae5ed7cd977b10381746d7a"}
- id: qlinear_conv/layers/n16-g8-c24to1024-in1-k1-bias-s8s8u8-z0.0.128-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [16,24,1], formula: {seed: 460, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1024,3,1], dtype: int8, formula: {seed: 461, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.859354233602062e-05"}
    y_zero_point: *y3
    b: {shape: [1024], dtype: int32, formula: {seed: 464, low: -8, high: 8}}
  out: *o11
  expect: {shape: [16,1024,1], digest: "9bd54ce15f07175cdff2d893627d042e5c46692515b162b610412f0c16c582c6"}
- id: qlinear_conv/layers/n8-c128to3-in1x16-k3x3-s1x5-p1x1-s8s8u8-zm15.m3.137-per-channel-w-channels-last-x-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [1,5], pads: [1,1,1,1]}
  inputs:
    x: {shape: [8,128,1,16], formula: {seed: 547, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: &x48 {shape: [], data: "-15"}
    w: {shape: [3,128,3,3], dtype: int8, formula: {seed: 548, low: -63, high: 57}, view: channels-last}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p21}
    y_scale: {shape: [], dtype: float32, data: "0.14778415858745575"}
    y_zero_point: *y33
  expect: {shape: [8,3,1,4], digest: "13a9455cb57aac8f48b8c7caaf5ef44c87c2c46dce3763feede423a6d0e75bd8"}
- id: qlinear_conv/layers/c64to8-in1x258-k3x3-s2x2-p1x1-bias-s8s8s8-zm128.m7.m128-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [1,64,1,258], formula: {seed: 887, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,64,3,3], dtype: int8, formula: {seed: 888, low: -63, high: 49}}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: int8, formula: {seed: 889, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "0.39709994196891785"}
    y_zero_point: *y2
    b: {shape: [8], dtype: int32, formula: {seed: 891, low: 255806, high: 511612}}
  expect: {shape: [1,8,1,129], digest: "6ec367a1e70e9972ed9651034fdc6b6ebfa93f93a2b9db1583b03c64108fe91f", ties: 1022 -70}
- id: qlinear_conv/layers/n2-g48-c48to48-in1x9x32-k1x5x3-d2x2x2-bias-u8s8u8-z0.0.0-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [2,2,2], groups: 48}
  inputs:
    x: {shape: [2,48,1,9,32], formula: *f46, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,1,5,3], dtype: int8, formula: *f47}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: &y83 {shape: [], dtype: float32, data: "3.785772787523456e-05"}
    y_zero_point: *y4
    b: {shape: [48], dtype: int32, formula: {seed: 658, low: 34, high: 68}}
  expect: {shape: [2,48,1,1,28], digest: "6d9e4846b866cb21ec764571580e9889f281f3cb072d687929eb0a3e23fa5f25"}
- id: qlinear_conv/layers/c64to64-in1x4-k3x4-p1x1-bias-s8u8s8-zm38.125.0-per-channel-zeros
  clauses: *c3
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,64,1,4], formula: {seed: 558, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x44
    w: {shape: [64,64,3,4], dtype: uint8, formula: {seed: 559, low: 0, high: 250}}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 560, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.5822545886039734"}
    y_zero_point: *w2
    b: {shape: [64], dtype: int32, formula: {seed: 562, low: -82644, high: 82644}}
  expect: {shape: [1,64,1,3], digest: "881825a3d16b28300a2637448622d53b3f20fc68169c59bb1d7e447fd66338e8"}
- id: qlinear_conv/layers/g48-c48to384-in2-k2-s2-s8u8s8-zm128.130.0-per-channel-zeros-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], groups: 48}
  inputs:
    x: {shape: [1,48,2], formula: {seed: 700, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [384,1,2], dtype: uint8, formula: {seed: 701, low: 127, high: 133}}
    w_scale:
      shape: [384]
      dtype: float32
      patterns: {first: "3B87958B", step: "129E4", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [384], dtype: uint8, formula: {seed: 702, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "5.833173781866208e-05"}
    y_zero_point: *w2
  expect: {shape: [1,384,1], digest: "88748d11439e843a6115442d743ac5cacfd677ce9676cee582057c976cf93ef7"}
- id: qlinear_conv/layers/n16-g9-c9to27-in1x1x4-k3x3x3-s3x3x3-p2x2x3to5x0x1-bias-s8s8s8-zm25.0.m128-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [2,2,3,5,0,1], groups: 9}
  inputs:
    x: {shape: [16,9,1,1,4], formula: &f73 {seed: 416, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x49 {shape: [], data: "-25"}
    w: {shape: [27,1,3,3,3], dtype: int8, formula: &f74 {seed: 417, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.006423559971153736"}
    y_zero_point: *y2
    b: {shape: [27], dtype: int32, formula: {seed: 420, low: 4406, high: 8812}}
  expect: {shape: [16,27,2,1,2], digest: bc5b210358759472c4b28579c5a48c56a21d8105366aa40f9527cf764762baf9, ties: 13 20 821 -25 933 -1 1025 -11}
- id: qlinear_conv/layers/c79to16-in36x3-k3x3-s3x3-bias-u8s8s8-z0.0.m128-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [1,79,36,3], formula: {seed: 402, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,79,3,3], dtype: int8, formula: {seed: 403, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.8266323804855347"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 406, low: 349420, high: 698840}}
  out: *o5
  expect: {shape: [1,16,12,1], digest: "7ac88dd07b0200a0fb56e31e996e208f0b494d759831cdf11044ffb348875bc2"}
- id: qlinear_conv/layers/n2-g2-c2to8-in102x16-k3x3-s3x3-d2x2-bias-u8u8s8-z98.125.m11-per-channel-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [2,2,102,16], formula: {seed: 746, low: 0, high: 255}, view: transposed}
    x_scale: *x1
    x_zero_point: {shape: [], data: "98"}
    w: {shape: [8,1,3,3], dtype: uint8, formula: {seed: 747, low: 0, high: 250}}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: uint8, patterns: *p26}
    y_scale: {shape: [], dtype: float32, data: "0.10605844110250473"}
    y_zero_point: *y16
    b: {shape: [8], dtype: int32, formula: {seed: 750, low: -18392, high: 18392}}
  expect: {shape: [2,8,33,4], digest: "515c260709e86284d58e33af988fbfa5d94261870c796c375374386b0f94d155", ties: 238 -55 685 -24 1516 -109}
- id: qlinear_conv/layers/c132to4-in68x3-k3x3-bias-u8s8u8-z0.0.0-per-channel-w-channel-slice-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,132,68,3], formula: {seed: 475, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,132,3,3], dtype: int8, formula: {seed: 476, low: -63, high: 63}, view: channel-slice}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.6541118621826172"}
    y_zero_point: *y4
    b: {shape: [4], dtype: int32, formula: {seed: 479, low: 311550, high: 623100}}
  out: *o9
  expect: {shape: [1,4,66,1], digest: ed583cc65124b641bae8c477bf75b1598f6536e255a6e900b2f9b2ed2060b703}
- id: qlinear_conv/layers/n16-g2-c128to6-in1x1-k3x3-s5x1-p1x1-bias-s8s8s8-z0.m7.m128-per-channel-w-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [5,1], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [16,128,1,1], formula: &f75 {seed: 119, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,64,3,3], dtype: int8, formula: {seed: 120, low: -63, high: 49}, view: padded-rows}
    w_scale:
      shape: [6]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [6], dtype: int8, patterns: &p31 {first: F9, step: "0"}}
    y_scale: {shape: [], dtype: float32, data: "0.08281684666872025"}
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 123, low: 36202, high: 72404}}
  out: *o5
  expect: {shape: [16,6,1,1], digest: a21a903d8764879632b408def30ab549715656cdcc2039b82928b6087bb9093a, ties: 3 116}
- id: qlinear_conv/layers/g9-c9to9-in4x140-k1x1-bias-s8u8s8-z27.125.m14-per-channel-zeros-w-stepped-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a42 {groups: 9}
  inputs:
    x: {shape: [1,9,4,140], formula: {seed: 904, low: -128, high: 127}, view: stepped}
    x_scale: *x1
    x_zero_point: &x50 {shape: [], data: "27"}
    w: {shape: [9,1,1,1], dtype: uint8, formula: {seed: 905, low: 0, high: 250}, view: stepped}
    w_scale:
      shape: [9]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [9], dtype: uint8, formula: {seed: 906, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.02779538184404373"}
    y_zero_point: &y84 {shape: [], dtype: int8, data: "-14"}
    b: {shape: [9], dtype: int32, formula: {seed: 908, low: -4834, high: 4834}}
  out: *o5
  expect: {shape: [1,9,4,140], digest: "5b56f6e4bac2929f565a9e4f7dfc52b5c03633a51f82513209d0c80405813a70", ties: 1165 -6 1168 -11 1195 -11 1472 -6 1640 -11 1666 -11 1764 8 1797 8 1880 34 1923 -91 1943 -91 2053 34 2079 34 2124 -91 2215 34 2251 -9 2269 -9 2298 -34 2303 -34 2346 -9 2512 -59 2581 -59 2626 -34 2902 -58 2928 -58 2950 -27 3014 -27 3022 -58 3311 -58 3384 -15 3598 12 3665 -15 3691 12 3821 -15 3904 -15 4132 -8 4145 -8 4148 0 4160 -8 4231 0 4387 -8 4445 0 4464 -8 4544 -52 4593 -52 4850 -52 4869 8 4952 -52}
- id: qlinear_conv/layers/n16-c64to16-in3x3-k4x4-s2x2-d3x3-p4x4-bias-u8s8u8-z94.0.121-per-channel-w-channel-slice-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [4,4,4,4], dilations: [3,3]}
  inputs:
    x: {shape: [16,64,3,3], formula: {seed: 504, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [16,64,4,4], dtype: int8, formula: &f76 {seed: 505, low: -63, high: 63}, view: channel-slice}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.12048153579235077"}
    y_zero_point: *w5
    b: {shape: [16], dtype: int32, formula: {seed: 508, low: -25169, high: 25169}}
  out: *o12
  expect: {shape: [16,16,1,1], digest: f435338fc68d551de60d55a703d739d9d88ab23904a1625964e63d99bd6dd8a9, ties: 149 82}
- id: qlinear_conv/layers/n17-c3to64-in9x1-k9x1-s4x4-d2x2-p4x4-bias-s8s8u8-z0.0.139-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    x: {shape: [17,3,9,1], formula: {seed: 161, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,3,9,1], dtype: int8, formula: &f77 {seed: 162, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "3.307228325866163e-05"}
    y_zero_point: &y85 {shape: [], dtype: uint8, data: "139"}
    b: {shape: [64], dtype: int32, formula: {seed: 165, low: -10, high: 10}}
  out: *o7
  expect: {shape: [17,64,1,3], digest: "60b0ac276c0c38e90e7300620bd8002e63b6bc160f900bda384d8ceda83a95e0"}
- id: qlinear_conv/layers/g9-c9to9-in1x261-k5x5-p2x2-bias-u8s8u8-z128.0.128-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a43 {pads: [2,2,2,2], groups: 9}
  inputs:
    x: {shape: [1,9,1,261], formula: {seed: 964, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [9,1,5,5], dtype: int8, formula: *f68, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y75
    y_zero_point: *y3
    b: {shape: [9], dtype: int32, formula: {seed: 968, low: -9, high: 9}}
  out: *o5
  expect: {shape: [1,9,1,261], digest: "47b7de0a552088cf6eab99c36efd146b324ec925da63776bf65fb3fcf72b412c"}
- id: qlinear_conv/layers/g3-c9to135-in19x41-k4x1-s2x2-d6x6-bias-u8s8s8-z0.0.0-per-channel-w-channel-slice-x-offset-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], dilations: [6,6], groups: 3}
  inputs:
    x: {shape: [1,9,19,41], formula: {seed: 151, low: 0, high: 255}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [135,3,4,1], dtype: int8, formula: {seed: 152, low: -63, high: 63}, view: channel-slice}
    w_scale:
      shape: [135]
      dtype: float32
      patterns: &p32 {first: "3B87958B", step: "33333", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [135], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.11997663974761963"}
    y_zero_point: *w2
    b: {shape: [135], dtype: int32, formula: {seed: 155, low: -19455, high: 19455}}
  out: *o10
  expect: {shape: [1,135,1,21], digest: cdae3dc00c2d7d8412e513d57010b77a1d6c1ae90c7a9767e36ca0810cb79ebd, ties: 75 73 216 -6 1004 0 1380 -39 1701 7 2296 -2 2535 5 2828 -115}
- id: qlinear_conv/layers/n2-c1to16-in1x47x64-k1x1x1-s1x2x3-bias-s8s8s8-zm128.0.m128-per-channel-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,2,3]}
  inputs:
    x: {shape: [2,1,1,47,64], formula: {seed: 980, low: -128, high: 127}, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,1,1,1], dtype: int8, formula: {seed: 981, low: -63, high: 63}}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.034558773040771484"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 984, low: 11924, high: 23848}}
  out: *o10
  expect: {shape: [2,16,1,24,22], digest: a746c5d1db6f4a22f3e30f9dfde7e5e16cc655015c28d327421efaf07cb434c7, ties: 483 -82 547 -49 740 -49 1048 -49 1269 -72 1282 -72 1479 -72 1611 -56 1676 -56 1858 -49 1910 -56 1957 -63 1996 -63 2039 -63 2047 -49 2255 -66 2331 -50 2476 -66 2659 -82 2680 -101 3476 -89 3600 -89 4472 -14 4699 -14 4863 -55 5250 -55 5465 45 5970 -87 6152 -87 6264 -50 6394 88 6395 60 6406 88 6634 116 6861 116 6882 -71 6901 -97 6980 -71 7127 -84 7149 -71 7185 -71 7243 -97 7312 -97 7354 -71 7560 -54 7802 -54 8425 -32 8524 -82 8758 -82 8904 -82 9137 -49 9253 -49 9501 -49 9896 -72 10212 -49 10230 -49 10244 -49 10256 -56 10262 -63 10277 -49 10279 -49 10327 -49 10386 -63 10523 -63 10756 -59 10945 -50 10992 -59 11137 -101 11139 -101 11249 -82 11415 -101 11613 -82 11636 -89 11984 -89 12101 -89 12118 -89 12119 -89 12872 -9 13067 -14 13077 -14 13092 -9 13258 -55 13841 45 13845 45 14012 45 14045 45 14495 -50 14729 -87 14907 60 14930 116 14935 88 14978 60 15024 60 15099 60 15162 88 15256 116 15511 -71 15544 -97 15577 -71 15582 -97 15749 -97 15822 -84 15871 -54 15995 -62 16125 -54 16458 -32 16544 -32 16634 -19 16803 -32}
- id: qlinear_conv/layers/n3-g33-c33to33-in7x7-k7x7-s2x2-bias-s8u8s8-zm128.130.m128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a44 {strides: [2,2], groups: 33}
  inputs:
    x: {shape: [3,33,7,7], formula: {seed: 917, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,7,7], dtype: uint8, formula: {seed: 918, low: 127, high: 133}, view: channels-last}
    w_scale:
      shape: [33]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [33], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, data: "0.00016242694982793182"}
    y_zero_point: *y2
    b: {shape: [33], dtype: int32, formula: {seed: 921, low: 50, high: 100}}
  out: *o5
  expect: {shape: [3,33,1,1], digest: "064e557b82c87af7ee49085f1614523adab9d0b0cb7eafe7ff7244b2eeae2cb5"}
- id: qlinear_conv/layers/n3-c320to1-in3x3-k3x3-p1x1-s8s8s8-zm128.0.0-w-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [3,320,3,3], formula: {seed: 114, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,320,3,3], dtype: int8, formula: {seed: 115, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.20964457094669342"}
    y_zero_point: *w2
  out: *o2
  expect: {shape: [3,1,3,3], digest: "73e43994e84fa6d5138ec8660293ed6da160bbf569785cdba0d87d0ba1adeb43"}
- id: qlinear_conv/layers/c21to64-in271-k3-s2-p0to1-u8s8u8-z99.0.141-y-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2], pads: [0,1]}
  inputs:
    x: {shape: [1,21,271], formula: {seed: 188, low: 96, high: 102}}
    x_scale: *x1
    x_zero_point: &x51 {shape: [], data: "99"}
    w: {shape: [64,21,3], dtype: int8, formula: {seed: 189, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "7.420471229124814e-05"}
    y_zero_point: &y86 {shape: [], dtype: uint8, data: "141"}
  out: *o8
  expect: {shape: [1,64,135], digest: db3bc5e67e64edee5dd098e4828aad77482d2677a8027b1a49b5fef01f63cc9b}
- id: qlinear_conv/layers/n8-g16-c16to16-in93-k1-s3-bias-u8s8u8-z120.0.146-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a45 {strides: [3], groups: 16}
  inputs:
    x: {shape: [8,16,93], formula: {seed: 911, low: 117, high: 123}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x52 {shape: [], data: "120"}
    w: {shape: [16,1,1], dtype: int8, formula: {seed: 912, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: *y68
    y_zero_point: *y73
    b: {shape: [16], dtype: int32, formula: *f67}
  out: *o5
  expect: {shape: [8,16,31], digest: fd56bf66f0ef5fa5d93f05f97033cc7ea4503892cf5671bf5cda2e6e661e3374}
- id: qlinear_conv/layers/n3-c257to45-in1x4-k1x1-s2x2-p0x0to1x1-s8s8u8-z35.2.99-x-offset
  clauses: *c1
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [3,257,1,4], formula: {seed: 99, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: &x53 {shape: [], data: "35"}
    w: {shape: [45,257,1,1], dtype: int8, formula: {seed: 100, low: -59, high: 63}}
    w_scale: *w1
    w_zero_point: *y30
    y_scale: {shape: [], dtype: float32, data: "0.09707064926624298"}
    y_zero_point: &y87 {shape: [], dtype: uint8, data: "99"}
  expect: {shape: [3,45,1,3], digest: "47810e6f830f09bb372abac1e63655fc6420cc51e10cce8c88e2bed5a3b4e06e", ties: 190 35 219 139}
- id: qlinear_conv/layers/n3-c269to4-in4x4-k5x5-p1x1to1x0-s8s8s8-z0.0.m30-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,0]}
  inputs:
    x: {shape: [3,269,4,4], formula: &f78 {seed: 989, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,269,5,5], dtype: int8, formula: &f79 {seed: 990, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.25762036442756653"}
    y_zero_point: *y47
  out: *o3
  expect: {shape: [3,4,2,1], digest: "7add1052aa5ec5a36a915a316ef88351b07eb27c79a9f42c8e8047672fe7bc41"}
- id: qlinear_conv/layers/c260to3-in8x3-k5x5-s2x2-p1x1to2x2-bias-u8u8u8-z128.125.128-x-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: &a46 {strides: [2,2], pads: [1,1,2,2]}
  inputs:
    x: {shape: [1,260,8,3], formula: {seed: 166, low: 0, high: 255}, view: offset}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [3,260,5,5], dtype: uint8, formula: {seed: 167, low: 0, high: 250}}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.38038331270217896"}
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: {seed: 170, low: -223712, high: 223712}}
  expect: {shape: [1,3,4,1], digest: "64581cae49b1aecda58691552737eafbae9fb6e064f74a220ec87d91790bd7ec"}
- id: qlinear_conv/layers/g2-c536to2-in2-k4-s4-p1-s8s8u8-zm128.0.128-per-channel-x-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4], pads: [1,1], groups: 2}
  inputs:
    x: {shape: [1,536,2], formula: {seed: 367, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,268,4], dtype: int8, formula: {seed: 368, low: -63, high: 63}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.11398192495107651"}
    y_zero_point: *y3
  expect: {shape: [1,2,1], data: 73 255}
- id: qlinear_conv/layers/n3-c133to3-in1x64-k1x1-p1x3to0x0-s8s8u8-zm128.0.128-per-channel-y-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,3,0,0]}
  inputs:
    x: {shape: [3,133,1,64], formula: {seed: 991, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,133,1,1], dtype: int8, formula: {seed: 992, low: -63, high: 63}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1430191695690155"}
    y_zero_point: *y3
  out: *o9
  expect: {shape: [3,3,2,67], digest: "1977021f06f760453129ea58d8f454f8d6cf9687fde533ded0ee520c5a026926", ties: 487 215 1045 98}
- id: qlinear_conv/layers/n16-c1to31-in35x1-k5x5-p2x2-bias-s8s8s8-zm25.0.m128-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [16,1,35,1], formula: {seed: 351, low: -28, high: -22}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x49
    w: {shape: [31,1,5,5], dtype: int8, formula: {seed: 352, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y40
    y_zero_point: *y2
    b: {shape: [31], dtype: int32, formula: {seed: 355, low: 18, high: 36}}
  expect: {shape: [16,31,35,1], digest: ff83d2224506aacac95a6dc9de6367a6fc2c3c8685104f20579bd89f5d2c0e5b}
- id: qlinear_conv/layers/c3to64-in1x73x28-k1x1x1-s4x4x4-bias-s8u8s8-zm128.133.m128-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a34
  inputs:
    x: {shape: [1,3,1,73,28], formula: {seed: 585, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,3,1,1,1], dtype: uint8, formula: {seed: 586, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.04260425269603729"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 589, low: 38324, high: 76648}}
  out: *o5
  expect: {shape: [1,64,1,19,7], digest: ef33372d344fb75f4144dd1705ebb6eb74959275dc683d6aacd242b2a98ce277, ties: 51 27 79 -23 420 -59 480 -67 1770 8 1902 48 2254 -5 2480 12 2742 25 2842 2 3013 -25 3192 69 3300 -8 3548 24 3860 10 3990 60 4305 -26 4317 8 4335 -51 4381 -26 4484 61 4777 55 5057 -84 5114 -46 5633 2 5858 53 6214 -12 6436 -15 6856 -30 7876 -24 7903 -31 7933 -44 7938 -117 8298 -2}
- id: qlinear_conv/layers/g2-c640to2-in8-k1-s4-p4to0-bias-s8s8s8-zm128.0.m128-per-channel-w-transposed-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4], pads: [4,0], groups: 2}
  inputs:
    x: {shape: [1,640,8], formula: {seed: 138, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,320,1], dtype: int8, formula: {seed: 139, low: -63, high: 63}, view: transposed}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.384713739156723"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 142, low: 212216, high: 424432}}
  out: *o1
  expect: {shape: [1,2,3], data: -51 -61 -53 16 54 126}
- id: qlinear_conv/layers/g8-c64to8-in1x1x136-k7x1x1-p5x1x3to2x0x1-s8u8u8-zm40.133.147-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [5,1,3,2,0,1], groups: 8}
  inputs:
    x: {shape: [1,64,1,1,136], formula: {seed: 881, low: -43, high: -37}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x54 {shape: [], data: "-40"}
    w: {shape: [8,8,7,1,1], dtype: uint8, formula: {seed: 882, low: 130, high: 136}, view: channels-last}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: uint8, patterns: *p18}
    y_scale: {shape: [], dtype: float32, data: "4.3140677007613704e-05"}
    y_zero_point: &y88 {shape: [], dtype: uint8, data: "147"}
  out: *o5
  expect: {shape: [1,8,2,2,140], digest: debd9e83818971627395497bcbbb0e96909d5c06e3ec46cf87d6b178136f02d2}
- id: qlinear_conv/layers/g33-c33to66-in1x8x133-k1x9x1-s3x3x3-p0x3x0to0x4x0-bias-s8s8s8-z0.0.m128-per-channel-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [0,3,0,0,4,0], groups: 33}
  inputs:
    x: {shape: [1,33,1,8,133], formula: {seed: 951, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [66,1,1,9,1], dtype: int8, formula: &f80 {seed: 952, low: -3, high: 3}}
    w_scale:
      shape: [66]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [66], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "6.581924390047789e-05"}
    y_zero_point: *y2
    b: {shape: [66], dtype: int32, formula: {seed: 955, low: 22, high: 44}}
  out: *o1
  expect: {shape: [1,66,1,3,45], digest: "65752d8a2685a10c40912bc60d37a98b3c9b32b4d74dbba9f394227c8cb9a5d1", ties: 15 -93 18 -93 69 -93 127 -93}
- id: qlinear_conv/layers/g144-c144to144-in2x80-k3x3-p1x1-bias-s8u8s8-zm128.130.m25-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: &a47 {pads: [1,1,1,1], groups: 144}
  inputs:
    x: {shape: [1,144,2,80], formula: {seed: 136, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,3,3], dtype: uint8, formula: {seed: 137, low: 127, high: 133}}
    w_scale:
      shape: [144]
      dtype: float32
      patterns: *p3
    w_zero_point: {shape: [144], dtype: uint8, formula: {seed: 138, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.00013606708671431988"}
    y_zero_point: *y14
    b: {shape: [144], dtype: int32, formula: {seed: 140, low: -27, high: 27}}
  expect: {shape: [1,144,2,80], digest: "3b8e55d871793d22b32f27dad47a22ee27a6646d23247e464d38c63a3e1cd27d"}
- id: qlinear_conv/layers/n3-c1to269-in5x5-k5x5-s5x5-s8s8s8-z24.0.0-w-channels-last-x-channels-last-y-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [5,5]}
  inputs:
    x: {shape: [3,1,5,5], formula: &f81 {seed: 724, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x30
    w: {shape: [269,1,5,5], dtype: int8, formula: {seed: 725, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.02765960805118084"}
    y_zero_point: *w2
  out: *o8
  expect: {shape: [3,269,1,1], digest: "4c43bac5faf590abd0ba69d11c12d3a65f761b807f64acfc48f04fd13cc0d5a6", ties: 39 17 393 22 695 -13}
- id: qlinear_conv/layers/g8-c8to24-in4x19x6-k3x3x3-bias-u8u8u8-z163.125.120-per-channel-zeros-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a30
  inputs:
    x: {shape: [1,8,4,19,6], formula: {seed: 111, low: 160, high: 166}}
    x_scale: *x1
    x_zero_point: &x55 {shape: [], data: "163"}
    w: {shape: [24,1,3,3,3], dtype: uint8, formula: {seed: 112, low: 122, high: 128}}
    w_scale:
      shape: [24]
      dtype: float32
      patterns: *p13
    w_zero_point: {shape: [24], dtype: uint8, formula: {seed: 113, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.0001717982959235087"}
    y_zero_point: &y89 {shape: [], dtype: uint8, data: "120"}
    b: {shape: [24], dtype: int32, formula: {seed: 115, low: -32, high: 32}}
  out: *o8
  expect: {shape: [1,24,2,17,4], digest: "0ba6b8a7598e24e748a374d1aa6b1ae0df6000ac6e269152295d917a7ad4de2d"}
- id: qlinear_conv/layers/g2-c256to2-in4x31-k1x4-s2x1-d3x1-p2x3-u8s8s8-z141.0.m28-w-offset-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [2,3,2,3], dilations: [3,1], groups: 2}
  inputs:
    x: {shape: [1,256,4,31], formula: &f82 {seed: 353, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x42
    w: {shape: [2,128,1,4], dtype: int8, formula: &f83 {seed: 354, low: -63, high: 63}, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.12836581468582153"}
    y_zero_point: &y90 {shape: [], dtype: int8, data: "-28"}
  out: *o4
  expect: {shape: [1,2,4,34], digest: "56b2d51e9977677f9c8110b2bc4d0e25e9322760ca9985836c2152e9d16350b9"}
- id: qlinear_conv/layers/g2-c42to2-in1x63-k7x7-s4x2-d2x6-p6x18-u8s8u8-z154.5.128-per-channel-zeros-w-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,2], pads: [6,18,6,18], dilations: [2,6], groups: 2}
  inputs:
    x: {shape: [1,42,1,63], formula: {seed: 399, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x32
    w: {shape: [2,21,7,7], dtype: int8, formula: {seed: 400, low: -53, high: 63}, view: channels-last}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, formula: {seed: 401, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "0.07129789888858795"}
    y_zero_point: *y3
  expect: {shape: [1,2,1,32], digest: bf746d065e8333977c7a58edaf55eec8477b8f28363d61f1da3b99d7525a9448}
- id: qlinear_conv/layers/g16-c16to16-in47x47-k2x2-s2x2-s8s8s8-zm128.0.0-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: &a48 {strides: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,47,47], formula: {seed: 401, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,2,2], dtype: int8, formula: *f5}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: *y68
    y_zero_point: *w2
  expect: {shape: [1,16,23,23], digest: f87feb372602d06db4937b349ba977d9a0504ec53251e40876ed97ee50d28990}
- id: qlinear_conv/layers/n8-g2-c2to90-in4x32-k3x3-d2x2-p0x8to1x0-s8s8s8-zm18.0.0-per-channel-w-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,8,1,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,2,4,32], formula: {seed: 710, low: -21, high: -15}}
    x_scale: *x1
    x_zero_point: &x56 {shape: [], data: "-18"}
    w: {shape: [90,1,3,3], dtype: int8, formula: {seed: 711, low: -3, high: 3}, view: offset}
    w_scale:
      shape: [90]
      dtype: float32
      patterns: *p17
    w_zero_point: {shape: [90], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.673435978475027e-05"}
    y_zero_point: *w2
  expect: {shape: [8,90,1,36], digest: a28c0b3d548cfff0778357d8c95906b2815549fa04ba78d501c43bfdfcbf639d}
- id: qlinear_conv/layers/n3-c44to1-in10x10-k10x10-s4x4-u8u8u8-z135.133.120-per-channel-zeros-x-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [3,44,10,10], formula: {seed: 232, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x6
    w: {shape: [1,44,10,10], dtype: uint8, formula: {seed: 233, low: 11, high: 255}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 234, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.14501020312309265"}
    y_zero_point: *y89
  out: *o7
  expect: {shape: [3,1,1,1], data: 226 254 173}
- id: qlinear_conv/layers/c32to64-in1x13x31-k1x1x1-d3x3x3-p0x3x0to0x1x1-bias-s8u8s8-zm128.130.13-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,3,0,0,1,1], dilations: [3,3,3]}
  inputs:
    x: {shape: [1,32,1,13,31], formula: {seed: 918, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,32,1,1,1], dtype: uint8, formula: {seed: 919, low: 127, high: 133}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "5.349642378860153e-05"}
    y_zero_point: *y53
    b: {shape: [64], dtype: int32, formula: {seed: 922, low: -18, high: 18}}
  expect: {shape: [1,64,1,17,32], digest: a5f4738acea5994059d7cec6adaf232b52bd26ad1f23cecf433693bb2d52b52d}
- id: qlinear_conv/layers/n8-c69to45-in31-k2-s2-bias-u8s8s8-z128.0.9-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a49 {strides: [2]}
  inputs:
    x: {shape: [8,69,31], formula: {seed: 925, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [45,69,2], dtype: int8, formula: {seed: 926, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0792645737528801"}
    y_zero_point: *y54
    b: {shape: [45], dtype: int32, formula: {seed: 929, low: -32336, high: 32336}}
  out: *o5
  expect: {shape: [8,45,15], digest: d0108af2f4d0d427abcec6ef790cb56bbe9a7fae5ab27d7e3d296cd085a96621, ties: 68 -2 564 14 639 -52 662 38 1667 19 2703 40 2734 7 3345 -1 3348 -39 3481 -21 3798 2 3977 5 3980 -29 4168 43 5230 -34 5247 10}
- id: qlinear_conv/layers/c32to4-in1x32x32-k1x1x5-s4x2x2-p1x0x5to1x1x1-u8s8u8-z0.m7.137-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,2,2], pads: [1,0,5,1,1,1]}
  inputs:
    x: {shape: [1,32,1,32,32], formula: {seed: 945, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,32,1,1,5], dtype: int8, formula: {seed: 946, low: -63, high: 49}, view: channels-last}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, formula: {seed: 947, low: -11, high: -3}}
    y_scale: *y19
    y_zero_point: *y33
  expect: {shape: [1,4,1,17,17], digest: bef0121fceaa7595cc8c74c8840ba3a9bdaefa69face9eb4e72a03670c9ab199}
- id: qlinear_conv/layers/g133-c133to133-in3-k3-s2-d2-p2-u8u8s8-z128.130.0-per-channel-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2], pads: [2,2], dilations: [2], groups: 133}
  inputs:
    x: {shape: [1,133,3], formula: {seed: 510, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [133,1,3], dtype: uint8, formula: {seed: 511, low: 127, high: 133}}
    w_scale:
      shape: [133]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [133], dtype: uint8, patterns: *p11}
    y_scale: *y15
    y_zero_point: *w2
  expect: {shape: [1,133,2], digest: e5372385aa6f09db37268a8c9a53c1fc90fa3f75e7b237ff1e8c4ff9604733d3}
- id: qlinear_conv/layers/g48-c48to48-in7x7-k5x5-s2x2-p2x2-bias-u8s8u8-z94.0.0-w-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a50 {strides: [2,2], pads: [2,2,2,2], groups: 48}
  inputs:
    x: {shape: [1,48,7,7], formula: {seed: 579, low: 91, high: 97}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [48,1,5,5], dtype: int8, formula: &f84 {seed: 580, low: -3, high: 3}, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "4.062365769641474e-05"}
    y_zero_point: *y4
    b: {shape: [48], dtype: int32, formula: {seed: 583, low: 36, high: 72}}
  out: *o1
  expect: {shape: [1,48,4,4], digest: c436813abbc25304fd7f5037f42b218f9f2ebbfc465a92adb6147a954c26f7ac}
- id: qlinear_conv/layers/n3-c1to320-in1x7x7-k3x1x4-s3x3x3-p1x0x1to1x0x2-u8s8s8-z169.m3.0-per-channel-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [1,0,1,1,0,2]}
  inputs:
    x: {shape: [3,1,1,7,7], formula: {seed: 968, low: 166, high: 172}}
    x_scale: *x1
    x_zero_point: &x57 {shape: [], data: "169"}
    w: {shape: [320,1,3,1,4], dtype: int8, formula: {seed: 969, low: -6, high: 0}}
    w_scale:
      shape: [320]
      dtype: float32
      patterns: *p23
    w_zero_point: {shape: [320], dtype: int8, patterns: *p21}
    y_scale: &y91 {shape: [], dtype: float32, data: "4.246799653628841e-05"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [3,320,1,3,3], digest: cceb26b9b633d43432658c74ec1bcfe18f9d86a860688b5f79a41cd4d7830694}
- id: qlinear_conv/layers/n16-c269to3-in1x2x2-k5x1x1-s2x2x2-d2x6x1-p4x0x0-s8s8u8-z0.0.91-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [4,0,0,4,0,0], dilations: [2,6,1]}
  inputs:
    x: {shape: [16,269,1,2,2], formula: &f85 {seed: 469, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,269,5,1,1], dtype: int8, formula: &f86 {seed: 470, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.06814003735780716"}
    y_zero_point: *y45
  out: *o5
  expect: {shape: [16,3,1,1,1], digest: c6f4a99047caf8f120d040f97f242b117df9dfd163ec8855743bda8a6cfeb69b}
- id: qlinear_conv/layers/n3-g16-c16to16-in2x64-k1x4-s4x4-d4x2-bias-s8s8s8-z0.0.m128-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], dilations: [4,2], groups: 16}
  inputs:
    x: {shape: [3,16,2,64], formula: {seed: 34, low: -3, high: 3}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,1,4], dtype: int8, formula: {seed: 35, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y40
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 38, low: 18, high: 36}}
  out: *o1
  expect: {shape: [3,16,1,15], digest: "91199a2c2ded31996d35ab1a62447dfdaa0634be22ec6ac9758a2f35a96c75bb"}
- id: qlinear_conv/layers/n3-c16to3-in1x267-k1x2-s3x1-p2x2to2x1-bias-u8s8s8-z0.5.m128-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,1], pads: [2,2,2,1]}
  inputs:
    x: {shape: [3,16,1,267], formula: {seed: 342, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,16,1,2], dtype: int8, formula: {seed: 343, low: 2, high: 8}}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: *y5
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 346, low: 4, high: 8}}
  out: *o5
  expect: {shape: [3,3,2,269], digest: "55621b15c74e170a1a0e5880c32b4c79735e9082b627b7810157f498f1839e14"}
- id: qlinear_conv/layers/n3-c64to64-in8x3-k3x3-s3x3-s8s8u8-zm128.0.133-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [3,64,8,3], formula: {seed: 256, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,64,3,3], dtype: int8, formula: &f87 {seed: 257, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.21565914154052734"}
    y_zero_point: *w4
  out: *o5
  expect: {shape: [3,64,2,1], digest: "6d8535cd56b3de7a4f30588ffc8c29f91e2c2319680a08092a04b2958b782ee7", ties: 86 131 118 131}
- id: qlinear_conv/layers/c3to64-in60x60-k1x5-s4x4-p0x0to0x1-bias-s8s8s8-zm128.m3.0-per-channel-w-offset-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a51 {strides: [4,4], pads: [0,0,0,1]}
  inputs:
    x: {shape: [1,3,60,60], formula: {seed: 99, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,3,1,5], dtype: int8, formula: {seed: 100, low: -6, high: 0}, view: offset}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p21}
    y_scale: {shape: [], dtype: float32, data: "8.503364369971678e-05"}
    y_zero_point: *w2
    b: {shape: [64], dtype: int32, formula: {seed: 103, low: -17, high: 17}}
  expect: {shape: [1,64,15,15], digest: "2e5da27bb31307df52da2fceb5679acc1836d6facf14886a50b6df4c6ca2a024"}
- id: qlinear_conv/layers/c31to64-in20x20-k1x1-s4x1-d3x3-p2x2to0x2-u8s8u8-z152.0.102-per-channel-w-channels-last-x-offset-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,1], pads: [2,2,0,2], dilations: [3,3]}
  inputs:
    x: {shape: [1,31,20,20], formula: {seed: 825, low: 0, high: 255}, view: offset}
    x_scale: *x1
    x_zero_point: *x39
    w: {shape: [64,31,1,1], dtype: int8, formula: &f88 {seed: 826, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.08251538127660751"}
    y_zero_point: {shape: [], dtype: uint8, data: "102"}
  out: *o4
  expect: {shape: [1,64,6,24], digest: "246446ed24ad2be987ccaa9a6a7c8c871a7a4ad0c6f9da8d2114d43460fdec34", ties: 66 96 229 108 255 133 771 178 1617 73 1864 115 2637 62 2762 35 3232 83 3439 136 3449 82 3952 57 4946 85 5720 94 5750 91 6267 155 6272 50 6466 34 6739 99 7267 109 7547 135 7834 40 8019 120}
- id: qlinear_conv/layers/n2-g2-c2to2-in39x39-k3x3-p1x0to1x1-s8s8s8-zm128.0.0-per-channel-w-channels-last-y-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,0,1,1], groups: 2}
  inputs:
    x: {shape: [2,2,39,39], formula: {seed: 457, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,3,3], dtype: int8, formula: {seed: 458, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "3.439389547565952e-05"}
    y_zero_point: *w2
  out: *o8
  expect: {shape: [2,2,39,38], digest: "15bf9c11cbbefe40f738521cbf9455d41bbd021ec5354340ad0b975b59b859d7"}
- id: qlinear_conv/layers/n8-c45to4-in1x37-k3x3-s2x2-p1x1-bias-u8u8u8-z0.130.128-per-channel-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [8,45,1,37], formula: {seed: 240, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,45,3,3], dtype: uint8, formula: {seed: 241, low: 5, high: 255}}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, data: "0.38611024618148804"}
    y_zero_point: *y3
    b: {shape: [4], dtype: int32, formula: {seed: 244, low: -88699, high: 88699}}
  out: *o5
  expect: {shape: [8,4,1,19], digest: "03c2e813dc8a8e64cb6d9d73e86983f05ba5fc5050cabe6b15c32a7e89ca2fff", ties: 287 69}
- id: qlinear_conv/layers/n3-g2-c16to6-in3x9x9-k3x9x9-s3x3x3-bias-s8s8s8-zm27.0.0-w-transposed-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a52 {strides: [3,3,3], groups: 2}
  inputs:
    x: {shape: [3,16,3,9,9], formula: *f55, view: stepped}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-27"}
    w: {shape: [6,8,3,9,9], dtype: int8, formula: {seed: 123, low: -63, high: 63}, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.20424464344978333"}
    y_zero_point: *w2
    b: {shape: [6], dtype: int32, formula: {seed: 126, low: -95918, high: 95918}}
  out: *o5
  expect: {shape: [3,6,1,1,1], digest: "334fb4ffe559968737af5a879b63c5ca0d5c9e448631577d920960c88b65b0cb"}
- id: qlinear_conv/layers/n8-c16to3-in9x9-k7x7-bias-s8u8s8-zm128.121.m128-per-channel-zeros-w-channel-slice-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,16,9,9], formula: &f89 {seed: 328, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,16,7,7], dtype: uint8, formula: {seed: 329, low: 0, high: 242}, view: channel-slice}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 330, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "1.688232660293579"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 332, low: 1000072, high: 2000144}}
  out: *o3
  expect: {shape: [8,3,3,3], digest: da3ff93926d869c9d287cbc2e24491eb3864658404d4a333ce84cb91e13f3f3a}
- id: qlinear_conv/layers/n2-c140to32-in1x128-k1x1-s2x1-p1x4to0x1-bias-s8s8s8-z0.0.m128-per-channel-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,4,0,1]}
  inputs:
    x: {shape: [2,140,1,128], formula: {seed: 84, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,140,1,1], dtype: int8, formula: &f90 {seed: 85, low: -63, high: 63}}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: *y9
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 88, low: 4, high: 8}}
  expect: {shape: [2,32,1,133], digest: cbc33bd975ef457df0911079250e2faabf6025090640d7aad6eb1e62a9c420ba}
- id: qlinear_conv/layers/n3-c32to3-in1x32-k5x5-s4x4-d3x3-p6x6-bias-u8u8u8-z169.133.111-per-channel-zeros-x-stepped-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [6,6,6,6], dilations: [3,3]}
  inputs:
    x: {shape: [3,32,1,32], formula: {seed: 705, low: 0, high: 255}, view: stepped}
    x_scale: *x1
    x_zero_point: *x57
    w: {shape: [3,32,5,5], dtype: uint8, formula: {seed: 706, low: 11, high: 255}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 707, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.21292440593242645"}
    y_zero_point: *y48
    b: {shape: [3], dtype: int32, formula: {seed: 709, low: -74648, high: 74648}}
  out: *o12
  expect: {shape: [3,3,1,8], digest: e874596eaf8b8cc2c38bb478f1bc7a2e7763db76a1221f058c0ccfc1887bc57a}
- id: qlinear_conv/layers/c45to16-in2x32-k3x3-p1x1-s8s8s8-z0.0.0-per-channel-w-stepped-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,45,2,32], formula: {seed: 687, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,45,3,3], dtype: int8, formula: {seed: 688, low: -63, high: 63}, view: stepped}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1907079517841339"}
    y_zero_point: *w2
  expect: {shape: [1,16,2,32], digest: "53b4788f50dfe09e64920d4b4a09420151099100bed87a253cb239a3a9b00e56"}
- id: qlinear_conv/layers/n16-c288to8-in3x3-k3x3-s3x3-u8u8u8-z128.130.128-per-channel-zeros-w-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [16,288,3,3], formula: {seed: 972, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [8,288,3,3], dtype: uint8, formula: {seed: 973, low: 5, high: 255}, view: channels-last}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: uint8, formula: {seed: 974, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.7947892546653748"}
    y_zero_point: *y3
  expect: {shape: [16,8,1,1], digest: "83bc4590354dc4d4a46f6506425e76b478409f171c21e23df7ee977a0cd31795"}
- id: qlinear_conv/layers/g2-c2to84-in14x263-k9x1-s1x2-d2x2-p2x2to1x1-u8u8u8-z0.133.110-per-channel-zeros-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [1,2], pads: [2,2,1,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,2,14,263], formula: {seed: 608, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [84,1,9,1], dtype: uint8, formula: {seed: 609, low: 130, high: 136}}
    w_scale:
      shape: [84]
      dtype: float32
      patterns: *p12
    w_zero_point: {shape: [84], dtype: uint8, formula: {seed: 610, low: 129, high: 137}}
    y_scale: *y17
    y_zero_point: *y42
  expect: {shape: [1,84,1,133], digest: c5d935c966d3de601ee7f29830adbfa908f0dffe6aec7d66f3ea5ade702d30af}
- id: qlinear_conv/layers/g48-c48to48-in1x31-k2x2-s3x2-p3x0to0x0-u8u8u8-z99.121.128-per-channel-zeros-w-padded-rows-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,2], pads: [3,0,0,0], groups: 48}
  inputs:
    x: {shape: [1,48,1,31], formula: {seed: 843, low: 96, high: 102}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x51
    w: {shape: [48,1,2,2], dtype: uint8, formula: {seed: 844, low: 118, high: 124}, view: padded-rows}
    w_scale:
      shape: [48]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [48], dtype: uint8, formula: {seed: 845, low: 117, high: 125}}
    y_scale: &y92 {shape: [], dtype: float32, data: "4.10584470955655e-05"}
    y_zero_point: *y3
  out: *o5
  expect: {shape: [1,48,1,15], digest: c8dc155db456e36cbe602eb6830c317acb7e1c5ae791f493e37df3dc35849b9a}
- id: qlinear_conv/layers/n8-g2-c64to138-in32-k1-s2-u8s8u8-z129.m3.128-w-channel-slice-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: &a53 {strides: [2], groups: 2}
  inputs:
    x: {shape: [8,64,32], formula: {seed: 488, low: 126, high: 132}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x58 {shape: [], data: "129"}
    w: {shape: [138,32,1], dtype: int8, formula: {seed: 489, low: -6, high: 0}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "4.1060739022213966e-05"}
    y_zero_point: *y3
  expect: {shape: [8,138,16], digest: b8d4fb196c68ea48c3fc27acbb88b49924bd45f5ade33dd21a3ed08fabc54b70}
- id: qlinear_conv/layers/g2-c64to58-in32-k8-p4to3-bias-s8s8s8-zm128.0.m16-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [4,3], groups: 2}
  inputs:
    x: {shape: [1,64,32], formula: {seed: 349, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [58,32,8], dtype: int8, formula: {seed: 350, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.20904667675495148"}
    y_zero_point: &y93 {shape: [], dtype: int8, data: "-16"}
    b: {shape: [58], dtype: int32, formula: {seed: 353, low: -89318, high: 89318}}
  out: *o4
  expect: {shape: [1,58,32], digest: "7a9f4570fb597863923eb35c672b01e0ba965172ffe4625dcb63662f8e454f76", ties: 1649 -40}
- id: qlinear_conv/layers/n3-c28to12-in11x16-k6x6-s2x2-d2x2-s8s8s8-zm11.0.0-w-channels-last-x-channel-slice-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: &a54 {strides: [2,2], dilations: [2,2]}
  inputs:
    x: {shape: [3,28,11,16], formula: {seed: 51, low: -128, high: 127}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x37
    w: {shape: [12,28,6,6], dtype: int8, formula: {seed: 52, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.15636928379535675"}
    y_zero_point: *w2
  out: *o10
  expect: {shape: [3,12,1,3], digest: ab0f7173bb4cd19a5791c1b41bcd624888c6fefdcdea523e2b83af5bf3dede95}
- id: qlinear_conv/layers/n17-g2-c64to32-in1x32-k1x1-s3x3-s8s8s8-zm128.0.5-x-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a55 {strides: [3,3], groups: 2}
  inputs:
    x: {shape: [17,64,1,32], formula: {seed: 170, low: -128, high: -125}, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,32,1,1], dtype: int8, formula: {seed: 171, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "4.6029555960558355e-05"}
    y_zero_point: *w7
  expect: {shape: [17,32,1,11], digest: c335139790f8efbb5516de4163defec6ac8576eb3fd5306f90a957ba6f8ffb4d}
- id: qlinear_conv/layers/n3-c8to4-in100x9-k3x3-s3x3-p3x2to0x2-bias-s8s8s8-zm128.0.0-per-channel-w-stepped-x-offset-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [3,2,0,2]}
  inputs:
    x: {shape: [3,8,100,9], formula: &f91 {seed: 860, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,8,3,3], dtype: int8, formula: {seed: 861, low: -63, high: 63}, view: stepped}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.23707041144371033"}
    y_zero_point: *w2
    b: {shape: [4], dtype: int32, formula: {seed: 864, low: -34152, high: 34152}}
  out: *o8
  expect: {shape: [3,4,34,4], digest: edd9c2dae85d0d806c0c344c41dbd3217e91647ab76618a72781a2dfbdc23eb3, ties: 249 -28}
- id: qlinear_conv/layers/n16-g16-c16to48-in2x13-k1x1-s4x4-bias-u8s8u8-z0.0.110-w-channels-last-x-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a56 {strides: [4,4], groups: 16}
  inputs:
    x: {shape: [16,16,2,13], formula: {seed: 389, low: 0, high: 3}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,1,1], dtype: int8, formula: {seed: 390, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *y42
    b: {shape: [48], dtype: int32, formula: {seed: 393, low: -4, high: 4}}
  out: *o3
  expect: {shape: [16,48,1,4], digest: "59667b45e9bf0851d9254288c48a3527e01f1c997f3db3b9acec9e4c1b61a132"}
- id: qlinear_conv/layers/n3-c320to32-in1x8-k1x1-s8u8u8-zm40.125.158-w-channels-last-x-transposed-y-channels-last
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [3,320,1,8], formula: {seed: 429, low: -128, high: 127}, view: transposed}
    x_scale: *x1
    x_zero_point: *x54
    w: {shape: [32,320,1,1], dtype: uint8, formula: {seed: 430, low: 0, high: 250}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.282248854637146"}
    y_zero_point: &y94 {shape: [], dtype: uint8, data: "158"}
  out: *o4
  expect: {shape: [3,32,1,8], digest: d21d6d91aecbf8e95ee66cfb51102625528b870b71663cb9eee8b9225f969957}
- id: qlinear_conv/layers/c3to16-in64x64-k3x3-s2x2-bias-u8u8u8-z128.130.90-per-channel-zeros-x-offset-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,3,64,64], formula: {seed: 740, low: 125, high: 131}, view: offset}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [16,3,3,3], dtype: uint8, formula: {seed: 741, low: 127, high: 133}}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: uint8, formula: {seed: 742, low: 126, high: 134}}
    y_scale: *y17
    y_zero_point: *y78
    b: {shape: [16], dtype: int32, formula: {seed: 744, low: -37, high: 37}}
  out: *o5
  expect: {shape: [1,16,31,31], digest: "63d971d8b5a85336518f3749c4ca7f451b2dbc10233bf51cf3bf1d30734463d7"}
- id: qlinear_conv/layers/n16-c1to1-in7x63-k2x2-p0x8to1x5-bias-u8u8s8-z106.121.0-w-channels-last-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,8,1,5]}
  inputs:
    x: {shape: [16,1,7,63], formula: {seed: 447, low: 103, high: 109}}
    x_scale: *x1
    x_zero_point: *x27
    w: {shape: [1,1,2,2], dtype: uint8, formula: {seed: 448, low: 118, high: 124}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: &y95 {shape: [], dtype: float32, data: "1.9217312001273967e-05"}
    y_zero_point: *w2
    b: {shape: [1], dtype: int32, formula: {seed: 451, low: -9, high: 9}}
  out: *o8
  expect: {shape: [16,1,7,75], digest: "274c8163093401c57a24500815a0c1f84cd4656f9cd1a9169e48d274484eff3d"}
- id: qlinear_conv/layers/g16-c16to16-in16x16-k3x3-p1x1-s8s8u8-z3.m7.164-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a35
  inputs:
    x: {shape: [1,16,16,16], formula: *f33, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "3"}
    w: {shape: [16,1,3,3], dtype: int8, formula: {seed: 524, low: -63, high: 49}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, data: "0.018131380900740623"}
    y_zero_point: *y71
  out: *o5
  expect: {shape: [1,16,16,16], digest: "909710302dd7c0341a1529d39f2d6279bd07aac344f027817add708089541a21", ties: 10 225 34 183 77 145 190 170 242 164 424 212 575 140 650 106 1109 174 1220 160 1342 164 1432 114 1442 165 1451 138 1471 134 1473 105 1581 158 1782 152 1820 146 2515 158 2595 153 2707 102 2791 144 2903 164 2994 174 3107 184 3139 135 3277 158 3645 150 3663 144 3679 213 3687 176 3862 152 3976 146 3992 166 4000 154 4024 183}
- id: qlinear_conv/layers/n3-c1to45-in3x44-k3x3-p1x1-bias-s8s8s8-zm128.5.20-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [3,1,3,44], formula: {seed: 368, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [45,1,3,3], dtype: int8, formula: {seed: 369, low: -53, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.02928237058222294"}
    y_zero_point: *y24
    b: {shape: [45], dtype: int32, formula: {seed: 372, low: -12900, high: 12900}}
  out: *o10
  expect: {shape: [3,45,3,44], digest: a47c13bc67108ba1276c1bd978de5726f9aebe8ce2ea46d48a11921fd80fe1ac, ties: 143 24 169 31 439 23 531 -18 854 21 949 -24 1095 61 1321 -50 1793 34 1912 102 2006 -14 2042 -29 2510 -60 2554 -24 2596 -73 2600 -33 2673 20 2697 45 3261 24 3336 48 3352 28 4071 48 4686 33 4691 32 4979 -36 5247 -24 5559 96 5595 49 5690 -9 6099 59 6847 -9 6890 27 6893 -3 6956 54 7058 45 7348 -6 8072 24 8516 -112 8678 77 8981 54 9305 62 9395 2 9574 -12 9617 -2 9755 -25 10166 -15 10172 -15 10306 86 10316 98 10568 79 11098 -3 11482 -47 11660 33 11877 -10 12013 55 12265 1 12344 6 12546 64 13308 -6 13311 6 13407 -4 13673 9 13769 -7 13774 114 13793 59 14431 -18 15656 15 15666 25 15741 5 15766 10 16032 108 16076 91 16363 46 16373 25 17072 14 17333 -8 17489 74}
- id: qlinear_conv/layers/g48-c48to192-in2x64-k2x2-s2x2-bias-s8s8s8-z0.0.0-per-channel-x-channel-slice-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a26
  inputs:
    x: {shape: [1,48,2,64], formula: {seed: 953, low: -3, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [192,1,2,2], dtype: int8, formula: {seed: 954, low: -3, high: 3}}
    w_scale:
      shape: [192]
      dtype: float32
      patterns: *p27
    w_zero_point: {shape: [192], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "5.104181764181703e-05"}
    y_zero_point: *w2
    b: {shape: [192], dtype: int32, formula: {seed: 957, low: -9, high: 9}}
  out: *o12
  expect: {shape: [1,192,1,32], digest: "1fb9602c512271583b4522585dd7a936a14e494d8d750515cbdad8a589dc233e", ties: 871 -25}
- id: qlinear_conv/layers/c4to320-in1x8x3-k1x9x1-p0x0x0to1x1x1-u8u8s8-z109.125.3-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [0,0,0,1,1,1]}
  inputs:
    x: {shape: [1,4,1,8,3], formula: {seed: 984, low: 106, high: 112}}
    x_scale: *x1
    x_zero_point: *x12
    w: {shape: [320,4,1,9,1], dtype: uint8, formula: {seed: 985, low: 122, high: 128}}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "4.459071715245955e-05"}
    y_zero_point: *y59
  expect: {shape: [1,320,2,1,4], digest: "8d728427c1b99fe0ab9e6b02aee5cfbf1a868f5fe11762e945854629ff5ca365"}
- id: qlinear_conv/layers/n16-c3to128-in3x3-k3x3-s2x2-p1x1to0x1-s8s8s8-zm128.0.0-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,0,1]}
  inputs:
    x: {shape: [16,3,3,3], formula: *f29}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [128,3,3,3], dtype: int8, formula: &f92 {seed: 455, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.041318632662296295"}
    y_zero_point: *w2
  out: *o4
  expect: {shape: [16,128,1,2], digest: beabb0b2521e2e00ac8bd718eb9405a2ad881cb8eeadd538ec180ca4e1631036, ties: 205 112 357 55 461 88 517 42 647 -38 904 -45 1294 3 1509 -56 1711 9 2182 -4 2607 30 2684 47 3450 -55 3472 -49}
- id: qlinear_conv/layers/n2-c64to1-in7x16-k7x7-s8s8s8-z0.0.0-w-channels-last-x-channels-last-y-transposed
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [2,64,7,16], formula: {seed: 842, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,64,7,7], dtype: int8, formula: {seed: 843, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.23024630546569824"}
    y_zero_point: *w2
  out: *o3
  expect: {shape: [2,1,1,10], digest: cd71ed528132568dd743397ab1c652fe2bcb777d452249a83941e0f93f75f7bc}
- id: qlinear_conv/layers/c3to31-in3-k1-s4-u8s8u8-z0.0.128-per-channel-x-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a6
  inputs:
    x: {shape: [1,3,3], formula: {seed: 465, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,3,1], dtype: int8, formula: {seed: 466, low: -3, high: 3}}
    w_scale:
      shape: [31]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [31], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "3.8065732951508835e-05"}
    y_zero_point: *y3
  expect: {shape: [1,31,1], digest: a8bc054d7f6fc66a9fc4c61d8fdb7e1bf12131b17ca5b52bffbbd5dc8418731b}
- id: qlinear_conv/layers/n16-c1to28-in2x4x4-k4x4x4-s2x2x2-p1x2x2-u8s8u8-z112.0.88-per-channel-x-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [1,2,2,1,2,2]}
  inputs:
    x: {shape: [16,1,2,4,4], formula: *f82, view: offset}
    x_scale: *x1
    x_zero_point: &x59 {shape: [], data: "112"}
    w: {shape: [28,1,4,4,4], dtype: int8, formula: *f83}
    w_scale:
      shape: [28]
      dtype: float32
      patterns: *p13
    w_zero_point: {shape: [28], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.07339715957641602"}
    y_zero_point: {shape: [], dtype: uint8, data: "88"}
  expect: {shape: [16,28,1,3,3], digest: b5d6a5dba6f1d7e17a4b7de23b0e98af04ea794469befe7e7b76c638823fbd1d, ties: 65 70 273 109 629 87 1774 62 1819 117 1971 72 2009 73 2151 103 2425 99 2732 83 2931 76 3388 131}
- id: qlinear_conv/layers/n2-c4to4-in56x56-k2x2-s5x1-d1x2-p5x5-bias-s8s8u8-zm25.0.0-w-padded-rows-y-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [5,1], pads: [5,5,5,5], dilations: [1,2]}
  inputs:
    x: {shape: [2,4,56,56], formula: {seed: 538, low: -28, high: -22}}
    x_scale: *x1
    x_zero_point: *x49
    w: {shape: [4,4,2,2], dtype: int8, formula: {seed: 539, low: -3, high: 3}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "3.465913687250577e-05"}
    y_zero_point: *y4
    b: {shape: [4], dtype: int32, formula: {seed: 542, low: 30, high: 60}}
  out: *o10
  expect: {shape: [2,4,13,64], digest: b618be277ab563a95684351ee1c552bdd07c67ffb597797c144f11733f737090}
- id: qlinear_conv/layers/c288to3-in1x47-k1x9-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,288,1,47], formula: {seed: 988, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,288,1,9], dtype: int8, formula: {seed: 989, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.8181774616241455"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [1,3,1,39], digest: ecc12e3a8063aa3916d281acfcdbbeb3f174d2fd72523eaabcc08b5596dbc80d, ties: 46 -47}
- id: qlinear_conv/layers/c1to16-in4x10x47-k3x3x3-s1x4x1-p1x1x1-u8u8u8-z92.125.131-per-channel-zeros-x-offset-y-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [1,4,1], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,1,4,10,47], formula: {seed: 938, low: 0, high: 255}, view: offset}
    x_scale: *x1
    x_zero_point: &x60 {shape: [], data: "92"}
    w: {shape: [16,1,3,3,3], dtype: uint8, formula: {seed: 939, low: 0, high: 250}}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: uint8, formula: {seed: 940, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.10777707397937775"}
    y_zero_point: &y96 {shape: [], dtype: uint8, data: "131"}
  out: *o12
  expect: {shape: [1,16,4,3,47], digest: dccb3fdbe3bfa4d76d97bd4552c77b1efe2555ac64a42accc2a58c19b7ef243e, ties: 1759 80 2350 118 2526 118 3072 119 3821 104 3904 121 3948 129 4121 137 4326 128 6927 130 7320 141 8257 96 8323 149 8670 138 8759 85}
- id: qlinear_conv/layers/n17-c1to1-in1x24x24-k3x2x4-s3x3x3-d2x2x2-p4x2x6to0x0x0-bias-s8u8s8-z0.125.m128-per-channel-zeros-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [4,2,6,0,0,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [17,1,1,24,24], formula: &f93 {seed: 766, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,3,2,4], dtype: uint8, formula: {seed: 767, low: 122, high: 128}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 768, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "2.300822779943701e-05"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 770, low: 18, high: 36}}
  out: *o7
  expect: {shape: [17,1,1,8,8], digest: "47cc940971fc03868bbbfb2d11d96de62bb16b9701a842ec00d5257a13ce7773"}
- id: qlinear_conv/layers/n2-g11-c11to11-in1x68x7-k2x2x2-s3x1x2-p0x0x0to1x0x0-bias-s8u8s8-zm128.130.m3-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,1,2], pads: [0,0,0,1,0,0], groups: 11}
  inputs:
    x: {shape: [2,11,1,68,7], formula: {seed: 384, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [11,1,2,2,2], dtype: uint8, formula: {seed: 385, low: 127, high: 133}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y5
    y_zero_point: *w9
    b: {shape: [11], dtype: int32, formula: {seed: 388, low: -6, high: 6}}
  out: *o1
  expect: {shape: [2,11,1,67,3], digest: "2e1c9017d57a122cdb7c69cfeeddcea8eb965a3d7097e2566171ef98a7b2c050"}
- id: qlinear_conv/layers/g2-c2to2-in65x64-k1x1-s2x3-bias-s8s8s8-z0.0.m9-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,3], groups: 2}
  inputs:
    x: {shape: [1,2,65,64], formula: {seed: 176, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,1,1], dtype: int8, formula: *f45}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *y69
    b: {shape: [2], dtype: int32, formula: {seed: 180, low: -5, high: 5}}
  expect: {shape: [1,2,33,22], digest: "6d04bd4567e7fba433c6853d6ea263a828e5875b41fe51ab6c2cbe44be68c49d"}
- id: qlinear_conv/layers/c269to1-in128-k5-s3-d2-p4-u8u8u8-z0.125.96-per-channel-zeros-w-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3], pads: [4,4], dilations: [2]}
  inputs:
    x: {shape: [1,269,128], formula: {seed: 444, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,269,5], dtype: uint8, formula: {seed: 445, low: 0, high: 250}, view: offset}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 446, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.5366562008857727"}
    y_zero_point: *y76
  out: *o1
  expect: {shape: [1,1,43], digest: "380b549d23239bdb28ce0944c367b382257a79af95d82523422df1d655dc204f"}
- id: qlinear_conv/layers/c141to143-in1x66x3-k1x1x1-s4x4x4-u8u8u8-z151.121.122-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a34
  inputs:
    x: {shape: [1,141,1,66,3], formula: {seed: 541, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x61 {shape: [], data: "151"}
    w:
      shape: [143,141,1,1,1]
      dtype: uint8
      formula: {seed: 542, low: 0, high: 242}
      view: channels-last
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.1297750324010849"}
    y_zero_point: &y97 {shape: [], dtype: uint8, data: "122"}
  out: *o5
  expect: {shape: [1,143,1,17,1], digest: d3bed36a698b254bcbd6d805be5a46232648f886c77f0dd0427e9d7bbfb02ab1, ties: 117 156 126 185 1053 111}
- id: qlinear_conv/layers/c1to64-in65x62-k6x6-s7x3-d4x2-p10x5-s8s8s8-zm128.0.0-per-channel
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [7,3], pads: [10,5,10,5], dilations: [4,2]}
  inputs:
    x: {shape: [1,1,65,62], formula: {seed: 26, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,1,6,6], dtype: int8, formula: {seed: 27, low: -63, high: 63}}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.163155660033226"}
    y_zero_point: *w2
  out: *o1
  expect: {shape: [1,64,10,21], digest: "352d2a64ce8a68761b263e26db1bdcf3c47f82166c5ea98dfcf469ccd09bba29", ties: 196 -17 344 0 782 -28 826 2 1167 17 1353 5 2582 22 3985 -23 4828 48 5806 17 6822 46 6982 -11 7946 24 8530 59 8751 -24 8983 17 9887 1 10152 49 10688 4 11466 -23 12707 59 12833 -73}
- id: qlinear_conv/layers/c16to64-in9x44-k5x5-d2x2-s8s8s8-z0.0.m22-per-channel-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: &a57 {dilations: [2,2]}
  inputs:
    x: {shape: [1,16,9,44], formula: {seed: 689, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,16,5,5], dtype: int8, formula: {seed: 690, low: -63, high: 63}}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.2922559380531311"}
    y_zero_point: &y98 {shape: [], dtype: int8, data: "-22"}
  expect: {shape: [1,64,1,36], digest: "366a4d55ba5105c1a909ddd7d999afde7bb1ce48370c1173f13efb2c2fb33196", ties: 54 -29 2126 42}
- id: qlinear_conv/layers/c1to271-in2x269-k3x3-p0x0to1x1-s8s8s8-z0.2.19-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: &a58 {pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,1,2,269], formula: {seed: 855, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [271,1,3,3], dtype: int8, formula: {seed: 856, low: -1, high: 5}}
    w_scale:
      shape: [271]
      dtype: float32
      patterns: *p19
    w_zero_point: {shape: [271], dtype: int8, patterns: *p16}
    y_scale: {shape: [], dtype: float32, data: "6.087327710702084e-05"}
    y_zero_point: &y99 {shape: [], dtype: int8, data: "19"}
  expect: {shape: [1,271,1,268], digest: "5f5767444a5e7dac8e6f7257f21d61c6b18d3f2a621c59690b91e138875c8ecc"}
- id: qlinear_conv/layers/n8-g8-c8to8-in4x41-k1x1-bias-s8s8u8-zm128.0.147
  clauses: *c3
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [8,8,4,41], formula: {seed: 260, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,1,1], dtype: int8, formula: {seed: 261, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.010974430479109287"}
    y_zero_point: *y88
    b: {shape: [8], dtype: int32, formula: {seed: 264, low: -4397, high: 4397}}
  expect: {shape: [8,8,4,41], digest: "27f10bfaaa925877028bec2207f5cd25b2b63204770d3a724e9589f731565a24", ties: 35 149 50 149 78 145 87 165 116 165 151 153 223 139 333 137 423 99 440 99 527 152 693 103 764 103 818 103 819 84 851 137 864 137 888 138 974 135 1080 125 1195 20 1307 32 1353 149 1371 149 1407 169 1447 173 1451 173 1645 137 1663 99 1872 153 1910 154 2116 103 2260 137 2347 125 2469 38 2473 20 2501 20 2530 38 2616 32 2663 169 2770 157 2986 99 2992 114 3278 155 3329 103 3398 92 3426 111 3448 139 3460 135 3549 137 3685 147 3766 147 3777 32 3927 26 3936 149 3948 161 3986 161 4060 153 4064 153 4081 169 4128 139 4380 137 4495 152 4641 73 4648 103 4656 103 4685 92 4726 111 4752 111 4899 137 4906 137 4981 125 5104 14 5117 26 5122 20 5142 32 5160 38 5217 38 5247 14 5290 169 5309 149 5312 149 5377 145 5400 153 5586 99 5630 99 5632 99 5657 137 5683 137 5715 114 5873 153 5883 154 5938 111 5990 84 6020 92 6025 103 6054 84 6140 137 6191 136 6255 146 6339 147 6369 125 6396 32 6439 20 6502 38 6543 32 6573 145 6593 145 6619 173 6679 157 6698 149 6912 137 6968 160 7074 153 7106 152 7158 155 7159 153 7169 152 7190 155 7245 73 7369 103 7385 136 7549 125 7616 124 7662 146 7702 124 7815 38 7900 169 7910 149 7918 149 7925 153 7928 173 7942 157 7992 145 7994 145 8062 139 8204 160 8241 160 8296 114 8309 114 8379 154 8512 152 8549 103 8589 111 8615 103 8641 84 8650 84 8655 84 8703 137 8776 139 8837 135 8838 138 8840 135 8907 125 9014 125 9057 32 9073 38 9087 32 9120 14 9190 157 9347 165 9379 139 9384 139 9407 139 9587 160 9651 137 9671 137 9708 153 9736 153 9832 152 9906 103 9916 103 9951 73 10017 139 10021 135 10056 137 10080 137 10223 146 10276 125 10350 32 10404 32 10442 26 10466 32}
- id: qlinear_conv/layers/n3-c16to1-in67x3-k3x4-s1x2-p0x1to0x2-s8s8s8-z0.0.0-w-transposed-x-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [1,2], pads: [0,1,0,2]}
  inputs:
    x: {shape: [3,16,67,3], formula: &f94 {seed: 722, low: -128, high: 127}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,16,3,4], dtype: int8, formula: {seed: 723, low: -63, high: 63}, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.05697231367230415"}
    y_zero_point: *w2
  expect: {shape: [3,1,65,2], digest: "32f2fae02d5bb11835c3465a03cce5b72d4b565508e76f0229f7b9fa4fd7c2a2"}
- id: qlinear_conv/layers/n17-g3-c9to48-in8x8-k2x2-s3x3-d2x2-p5x5to0x0-s8u8s8-zm128.133.14-w-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [5,5,0,0], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [17,9,8,8], formula: {seed: 433, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,3,2,2], dtype: uint8, formula: {seed: 434, low: 130, high: 136}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "2.437291004753206e-05"}
    y_zero_point: *y41
  expect: {shape: [17,48,4,4], digest: "185dff6bc0101aaf3daea225b6dd65cf8e1019cbdb978140de8c57f24ee1c0a7"}
- id: qlinear_conv/layers/g2-c128to288-in127-k1-s3-bias-s8s8s8-zm128.0.m128-per-channel-x-channels-last-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a59 {strides: [3], groups: 2}
  inputs:
    x: {shape: [1,128,127], formula: {seed: 693, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [288,64,1], dtype: int8, formula: &f95 {seed: 694, low: -3, high: 3}}
    w_scale:
      shape: [288]
      dtype: float32
      patterns: *p24
    w_zero_point: {shape: [288], dtype: int8, patterns: *p2}
    y_scale: *y17
    y_zero_point: *y2
    b: {shape: [288], dtype: int32, formula: {seed: 697, low: 64, high: 128}}
  out: *o13
  expect: {shape: [1,288,43], digest: "33654982c66914723a1d6ac8e85841e6799e9014038008b6ae72a7b195a99c11", ties: 850 -60 10664 90 10671 90}
- id: qlinear_conv/layers/n3-g134-c134to1072-in2x1-k2x2-p1x0to0x2-s8s8s8-zm22.0.0-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,0,0,2], groups: 134}
  inputs:
    x: {shape: [3,134,2,1], formula: {seed: 73, low: -25, high: -19}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x62 {shape: [], data: "-22"}
    w: {shape: [1072,1,2,2], dtype: int8, formula: {seed: 74, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [1072]
      dtype: float32
      patterns: {first: "3B87958B", step: "6A63", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [1072], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.256960892234929e-05"}
    y_zero_point: *w2
  out: *o4
  expect: {shape: [3,1072,2,2], digest: "2e6f0c278edfc9300c2c4e9a0dcff3c331eef8d9a304f5d4abe14236774a4c97"}
- id: qlinear_conv/layers/n32-c29to47-in1x1-k1x9-d3x2-p0x8-bias-s8s8s8-zm128.0.m128-x-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,8,0,8], dilations: [3,2]}
  inputs:
    x: {shape: [32,29,1,1], formula: {seed: 505, low: -128, high: 127}, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [47,29,1,9], dtype: int8, formula: {seed: 506, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.06702017039060593"}
    y_zero_point: *y2
    b: {shape: [47], dtype: int32, formula: {seed: 509, low: 60682, high: 121364}}
  out: *o1
  expect: {shape: [32,47,1,1], digest: a734e4fced4c8b0b7ca9c4eb9edf0d55a6149b2e74c4e36f170331cdb7b960c4, ties: 684 42 882 -104 931 -108 1086 10}
- id: qlinear_conv/layers/c28to32-in14x14-k5x5-s2x2-p2x2-bias-s8s8s8-z0.0.m128-per-channel-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,28,14,14], formula: {seed: 953, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,28,5,5], dtype: int8, formula: {seed: 954, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.38756322860717773"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 957, low: 135090, high: 270180}}
  expect: {shape: [1,32,7,7], digest: "96b429bda5a64f8b1acbd9ca4b14230790389cbf7647673c08671bc9d2e281c2"}
- id: qlinear_conv/layers/c1to64-in37x173-k7x7-d6x6-bias-u8s8u8-z160.0.0-x-channels-last-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [6,6]}
  inputs:
    x: {shape: [1,1,37,173], formula: {seed: 848, low: 157, high: 163}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x41
    w: {shape: [64,1,7,7], dtype: int8, formula: {seed: 849, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y60
    y_zero_point: *y4
    b: {shape: [64], dtype: int32, formula: {seed: 852, low: 58, high: 116}}
  out: *o3
  expect: {shape: [1,64,1,137], digest: "193c8a9885aed622b16131628eae6d8a5eca57f769663f17bba189d2df801c61"}
- id: qlinear_conv/layers/n8-c3to45-in9x16-k1x1-bias-s8u8s8-z0.121.m128-w-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,3,9,16], formula: {seed: 443, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [45,3,1,1], dtype: uint8, formula: {seed: 444, low: 118, high: 124}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: &y100 {shape: [], dtype: float32, data: "1.6611043974990025e-05"}
    y_zero_point: *y2
    b: {shape: [45], dtype: int32, formula: {seed: 447, low: 14, high: 28}}
  expect: {shape: [8,45,9,16], digest: dffb9caa49a5ceac6bf8b5c507491b48f513b83902b9542aef52da96b9edbe16}
- id: qlinear_conv/layers/n3-c64to268-in3x3-k1x1-s3x3-p2x8to0x0-s8s8s8-z0.0.0-x-transposed-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [2,8,0,0]}
  inputs:
    x: {shape: [3,64,3,3], formula: &f96 {seed: 656, low: -3, high: 3}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [268,64,1,1], dtype: int8, formula: &f97 {seed: 657, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "5.2271087042754516e-05"}
    y_zero_point: *w2
  out: *o7
  expect: {shape: [3,268,2,4], digest: "3bc59d71d43a77b65e9ff4bc66fe8dd9d393ec287f3478b3fbc86d55f50acb32"}
- id: qlinear_conv/layers/n16-g2-c8to2-in14x14-k2x2-bias-u8u8u8-z0.133.0-per-channel-zeros-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [16,8,14,14], formula: *f43, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,4,2,2], dtype: uint8, formula: {seed: 30, low: 130, high: 136}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: uint8, formula: {seed: 31, low: 129, high: 137}}
    y_scale: *y17
    y_zero_point: *y4
    b: {shape: [2], dtype: int32, formula: {seed: 33, low: 134, high: 268}}
  out: *o5
  expect: {shape: [16,2,13,13], digest: a35cdd7a81c1c4cdee9af28eb5f8132fd5c0496c75682bfa759ce08e7ebaa538}
- id: qlinear_conv/layers/g8-c4096to8-in1x2x2-k1x1x1-s8s8s8-zm128.0.0
  clauses: *c4
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [1,4096,1,2,2], formula: &f98 {seed: 667, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,512,1,1,1], dtype: int8, formula: {seed: 668, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.2153201550245285"}
    y_zero_point: *w2
  expect: {shape: [1,8,1,2,2], digest: b59156723d9a2247a9cde90d7bc6d8ae1d23ed149c16a2e34f8907a2196961cf}
- id: qlinear_conv/layers/n16-g2-c2to2-in191-k1-s2-bias-u8u8u8-z113.125.0
  clauses: *c3
  dtypes: [uint8]
  attrs: *a53
  inputs:
    x: {shape: [16,2,191], formula: {seed: 355, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x63 {shape: [], data: "113"}
    w: {shape: [2,1,1], dtype: uint8, formula: &f99 {seed: 356, low: 0, high: 250}}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.007135795429348946"}
    y_zero_point: *y4
    b: {shape: [2], dtype: int32, formula: {seed: 359, low: 9444, high: 18888}}
  expect: {shape: [16,2,96], digest: "0323cac8847ce7982c491ae0bbeb4aa260099ccd985d79caf3d2b160352058df", ties: 39 145 158 86 174 108 196 145 293 97 527 64 534 108 535 97 546 75 621 200 699 86 721 97 748 64 784 200 795 83 841 145 880 97 964 145 1089 108 1269 86 1364 83 1492 108 1533 64 1673 108 1774 83 1795 83 1823 83 1880 108 1890 97 2026 75 2125 145 2218 97 2247 75 2271 108 2286 75 2301 86 2349 145 2447 86 2473 86 2585 145 2618 97 2632 97 2666 75 2682 64 2707 83 2783 145 2838 97 2912 200 2928 83 2939 200}
- id: qlinear_conv/layers/n3-c139to269-in1x1x1-k1x1x1-u8s8s8-z0.0.39-per-channel-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [3,139,1,1,1], formula: {seed: 156, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [269,139,1,1,1], dtype: int8, formula: {seed: 157, low: -63, high: 63}}
    w_scale:
      shape: [269]
      dtype: float32
      patterns: *p19
    w_zero_point: {shape: [269], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.5095358490943909"}
    y_zero_point: {shape: [], dtype: int8, data: "39"}
  expect: {shape: [3,269,1,1,1], digest: "6ca4359c2e56d28c8aa2dfb558580b8da6fe7f3888a279b42a85668c79a3d74e", ties: 167 14 760 60}
- id: qlinear_conv/layers/n3-g8-c768to32-in4-k3-s3-d3-p3-bias-s8s8s8-zm128.0.m128
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3], pads: [3,3], dilations: [3], groups: 8}
  inputs:
    x: {shape: [3,768,4], formula: {seed: 311, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,96,3], dtype: int8, formula: {seed: 312, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.18639913201332092"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 315, low: 169664, high: 339328}}
  expect: {shape: [3,32,2], digest: "2974a130f88266a394359cba3406f9fdf1ef41c5002ef987143a2ba4b2d7d3e0"}
- id: qlinear_conv/layers/c39to31-in44-k7-d2-bias-s8s8s8-z0.0.m128-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: &a60 {dilations: [2]}
  inputs:
    x: {shape: [1,39,44], formula: {seed: 174, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,39,7], dtype: int8, formula: *f3}
    w_scale:
      shape: [31]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [31], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.24152754247188568"}
    y_zero_point: *y2
    b: {shape: [31], dtype: int32, formula: {seed: 178, low: 87928, high: 175856}}
  expect: {shape: [1,31,32], digest: "73a3bb150c549f3e63af3aa9b25cea206db98007d6caae4ebfce77035a0bc3b9", ties: 45 -13 626 -10 845 66 908 -56 971 -93}
- id: qlinear_conv/layers/n16-g16-c16to64-in4x3x3-k3x3x3-s3x3x3-s8s8s8-zm128.0.m21-per-channel-w-offset-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3,3], groups: 16}
  inputs:
    x: {shape: [16,16,4,3,3], formula: {seed: 977, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,1,3,3,3], dtype: int8, formula: {seed: 978, low: -3, high: 3}, view: offset}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0001037342517520301"}
    y_zero_point: &y101 {shape: [], dtype: int8, data: "-21"}
  out: *o1
  expect: {shape: [16,64,1,1,1], digest: "41846787326be7fab6e2c2be3205260e1db06faa416b8a897f491ab554bb948c"}
- id: qlinear_conv/layers/n9-g32-c128to96-in3-k7-s2-d2-p6-bias-u8u8u8-z0.121.122-w-channels-last-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], pads: [6,6], dilations: [2], groups: 32}
  inputs:
    x: {shape: [9,128,3], formula: {seed: 472, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [96,4,7], dtype: uint8, formula: {seed: 473, low: 118, high: 124}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "2.5804936740314588e-05"}
    y_zero_point: *y97
    b: {shape: [96], dtype: int32, formula: {seed: 476, low: -12, high: 12}}
  expect: {shape: [9,96,2], digest: "3388c02fe73145f1fe8fc50ea5924ccee590013f70b8889a223d015ec075d206"}
- id: qlinear_conv/layers/g16-c16to16-in64-k1-s3-s8s8s8-z0.0.0-w-stepped-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a45
  inputs:
    x: {shape: [1,16,64], formula: {seed: 431, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,1], dtype: int8, formula: *f44, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.00562039390206337"}
    y_zero_point: *w2
  expect: {shape: [1,16,22], digest: "7f0ea4ded0fb756579175af599e2db4b11a93c78167ed21032edd733e1f57c7d", ties: 24 -51 62 48 82 52 130 -6 170 -20 180 -24 192 115 208 24}
- id: qlinear_conv/layers/g3-c9to9-in1005-k3-s3-d4-p4-bias-u8s8s8-z128.0.m128-w-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3], pads: [4,4], dilations: [4], groups: 3}
  inputs:
    x: {shape: [1,9,1005], formula: {seed: 39, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [9,3,3], dtype: int8, formula: {seed: 40, low: -3, high: 3}, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.6268626243108884e-05"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: {seed: 43, low: 24, high: 48}}
  expect: {shape: [1,9,335], digest: "027451337b2c3a3b153301ea738f5e7c7564f3c5c7c9bdbd8bbe41573c26aab7"}
- id: qlinear_conv/layers/n17-c3to320-in1x2x13-k1x1x1-s4x4x4-bias-u8u8s8-z0.121.32-per-channel-zeros-w-transposed-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a34
  inputs:
    x: {shape: [17,3,1,2,13], formula: {seed: 814, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [320,3,1,1,1], dtype: uint8, formula: {seed: 815, low: 118, high: 124}, view: transposed}
    w_scale:
      shape: [320]
      dtype: float32
      patterns: *p23
    w_zero_point: {shape: [320], dtype: uint8, formula: {seed: 816, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.00013027955719735473"}
    y_zero_point: &y102 {shape: [], dtype: int8, data: "32"}
    b: {shape: [320], dtype: int32, formula: {seed: 818, low: -17, high: 17}}
  expect: {shape: [17,320,1,1,4], digest: "71a3a4fb2e8ba2812380c1cf057ee2847ee43426df1e5111ecd279bb7e22c8d8"}
- id: qlinear_conv/layers/c80to3-in16x16-k3x3-s2x2-s8s8s8-zm128.m7.8
  clauses: *c4
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,80,16,16], formula: {seed: 217, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,80,3,3], dtype: int8, formula: {seed: 218, low: -63, high: 49}}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, data: "0.23244957625865936"}
    y_zero_point: &y103 {shape: [], dtype: int8, data: "8"}
  out: *o1
  expect: {shape: [1,3,7,7], digest: "0b7b17de1b78c9cc32ecbec8e52f82278dc14b6057b6fee0091c1a9b036ca567"}
- id: qlinear_conv/layers/c1to45-in28x28-k4x4-p2x0to1x0-bias-s8s8u8-zm128.0.0-per-channel-w-offset-x-channel-slice-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,0,1,0]}
  inputs:
    x: {shape: [1,1,28,28], formula: {seed: 476, low: -128, high: 127}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [45,1,4,4], dtype: int8, formula: {seed: 477, low: -63, high: 63}, view: offset}
    w_scale:
      shape: [45]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [45], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.13954296708106995"}
    y_zero_point: *y4
    b: {shape: [45], dtype: int32, formula: {seed: 480, low: 43902, high: 87804}}
  out: *o13
  expect: {shape: [1,45,28,25], digest: "810f871b9502d378f439b942e973573a1992052e8c21d488e249b076d1a88469", ties: 471 45 1188 70 2492 92 2942 98 2993 75 5564 70 5688 58 5913 62 7015 125 7381 135 7801 47 8174 48 8340 69 8381 27 8439 109 8440 101 8731 166 9206 77 9283 68 9641 83 9659 90 9797 66 9832 5 10984 27 11336 81 11419 64 12229 132 12763 18 12960 15 13349 93 13650 104 14343 75 15321 65 15965 103 16132 101 16326 97 16610 108 17228 174 17277 186 17370 176 17425 184 18007 64 18718 183 18791 187 19082 85 19538 75 19703 85 20524 124 20706 143 21113 79 21756 186 21907 197 21914 159 21921 143 22608 96 22738 113 23810 45 24015 70 24614 59 25660 31 25971 68 26977 121 27028 113 27244 109 27511 101 27543 52 27944 99 28018 201 29521 82 30861 71 31296 74}
- id: qlinear_conv/layers/n3-c96to3-in14-k6-s4-s8s8s8-zm128.0.0-per-channel-x-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: *a6
  inputs:
    x: {shape: [3,96,14], formula: {seed: 762, low: -128, high: 127}, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,96,6], dtype: int8, formula: &f100 {seed: 763, low: -63, high: 63}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1917390674352646"}
    y_zero_point: *w2
  out: *o1
  expect: {shape: [3,3,3], digest: b9c22273ffa8d4aa26d7f5d79c83a49517740c1e9f65efb50fa77e03b8dedb2f}
- id: qlinear_conv/layers/c3to64-in28x28-k3x3-s2x2-p1x1-bias-u8u8s8-z0.133.m128-w-channels-last-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [1,3,28,28], formula: {seed: 5, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,3,3,3], dtype: uint8, formula: {seed: 6, low: 130, high: 136}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "4.569195880321786e-05"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 9, low: 40, high: 80}}
  expect: {shape: [1,64,14,14], digest: "0a094fb0dbae3f261169f8e36ff6132e585fe58cade30ecc016f626c6e07a8c8"}
- id: qlinear_conv/layers/c3to29-in1x270-k7x7-s2x2-p3x3-bias-u8u8u8-z133.125.99-per-channel-zeros-w-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,1,270], formula: {seed: 866, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x64 {shape: [], data: "133"}
    w: {shape: [29,3,7,7], dtype: uint8, formula: {seed: 867, low: 0, high: 250}, view: stepped}
    w_scale:
      shape: [29]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [29], dtype: uint8, formula: {seed: 868, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.163503497838974"}
    y_zero_point: *y87
    b: {shape: [29], dtype: int32, formula: {seed: 870, low: -23982, high: 23982}}
  expect: {shape: [1,29,1,135], digest: d675d991ea308e2e890c8a74975b6d5b00d4a03d582f4dea5a63cf96c1bbaca0, ties: 114 95 124 116 1253 97 1263 84 2679 61 2728 59 3027 49 3225 125 3374 102}
- id: qlinear_conv/layers/c270to1-in3x64-k3x3-s3x3-bias-u8u8u8-z142.130.0-per-channel-zeros-w-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [1,270,3,64], formula: {seed: 51, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x28
    w: {shape: [1,270,3,3], dtype: uint8, formula: {seed: 52, low: 5, high: 255}, view: channel-slice}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 53, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.4641253650188446"}
    y_zero_point: *y4
    b: {shape: [1], dtype: int32, formula: {seed: 55, low: 496442, high: 992884}}
  out: *o5
  expect: {shape: [1,1,1,21], digest: cf8281985e0532e9892937e2c779eab6854c0eb0b5c03f2f1ad3a813e63a64d1}
- id: qlinear_conv/layers/n8-g2-c2to138-in1x2x21-k2x2x2-d2x1x2-p1x0x1-s8s8u8-z0.0.107-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [1,0,1,1,0,1], dilations: [2,1,2], groups: 2}
  inputs:
    x: {shape: [8,2,1,2,21], formula: {seed: 593, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [138,1,2,2,2], dtype: int8, formula: {seed: 594, low: -3, high: 3}}
    w_scale:
      shape: [138]
      dtype: float32
      patterns: *p32
    w_zero_point: {shape: [138], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.2139141442021355e-05"}
    y_zero_point: {shape: [], dtype: uint8, data: "107"}
  out: *o1
  expect: {shape: [8,138,1,1,21], digest: da5db7280a6feccd1e67e87287817dc1768b75976aa26543f06af0ed089e6bd4}
- id: qlinear_conv/layers/n3-g48-c48to48-in64-k7-s2-p6to0-s8s8u8-zm128.0.146-per-channel-x-stepped-y-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], pads: [6,0], groups: 48}
  inputs:
    x: {shape: [3,48,64], formula: {seed: 3, low: -128, high: -125}, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,7], dtype: int8, formula: {seed: 4, low: -3, high: 3}}
    w_scale:
      shape: [48]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [48], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "5.247437002253719e-05"}
    y_zero_point: *y73
  out: *o10
  expect: {shape: [3,48,32], digest: "48462c38a05c776a81844c1157bf83bad711d21cf2aa0f9b10c66e44d170dc09"}
- id: qlinear_conv/layers/g16-c16to32-in3x7x64-k1x1x1-s2x3x2-u8u8u8-z0.121.118-w-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,3,2], groups: 16}
  inputs:
    x: {shape: [1,16,3,7,64], formula: *f6}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,1,1,1,1], dtype: uint8, formula: {seed: 641, low: 0, high: 242}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.022148963063955307"}
    y_zero_point: *y56
  out: *o1
  expect: {shape: [1,32,2,3,32], digest: cf458d8667e5b1195edf699351581155ce04fb8eea3ff1feb0faeef328764b22, ties: 594 71 645 71 782 113 812 113 900 113 903 113 1210 136 1263 136 1387 99 1402 62 1455 62 1793 164 1866 164 2161 117 2317 84 2330 84 2654 58 2716 200 2771 219 2789 219 2805 219 3144 124 3243 124 3807 137 3850 54 3957 60 4283 127 4343 152 4374 127 4430 118 4457 118 4498 118 5193 80 5268 33 5593 47 6082 98}
- id: qlinear_conv/layers/g48-c48to48-in159-k5-s2-p2-bias-s8s8s8-z0.m3.0-per-channel-zeros-w-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [2,2], groups: 48}
  inputs:
    x: {shape: [1,48,159], formula: {seed: 814, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,5], dtype: int8, formula: {seed: 815, low: -6, high: 0}, view: channels-last}
    w_scale:
      shape: [48]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [48], dtype: int8, formula: {seed: 816, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "8.439422526862472e-05"}
    y_zero_point: *w2
    b: {shape: [48], dtype: int32, formula: {seed: 818, low: -12, high: 12}}
  expect: {shape: [1,48,80], digest: "184d7325a2b6bcd6706e6a462cc4908b34b317c71828615b4af9b2f44267665a"}
- id: qlinear_conv/layers/n3-g3-c420to12-in13-k3-s3-s8s8s8-zm2.m3.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: &a61 {strides: [3], groups: 3}
  inputs:
    x: {shape: [3,420,13], formula: &f101 {seed: 97, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x65 {shape: [], data: "-2"}
    w: {shape: [12,140,3], dtype: int8, formula: {seed: 98, low: -63, high: 57}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.10426944494247437"}
    y_zero_point: *w2
  out: *o4
  expect: {shape: [3,12,4], digest: "02a5a874c9812f7fe6bc84cd1bb75bcfa98703c4998649d25490878cff29bcb6"}
- id: qlinear_conv/layers/n17-g3-c39to3-in2x1-k4x4-s7x1-p2x2to0x4-u8s8s8-z0.m3.0-per-channel-zeros-w-stepped-x-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [7,1], pads: [2,2,0,4], groups: 3}
  inputs:
    x: {shape: [17,39,2,1], formula: {seed: 405, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,13,4,4], dtype: int8, formula: {seed: 406, low: -63, high: 57}, view: stepped}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, formula: {seed: 407, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "0.1106761246919632"}
    y_zero_point: *w2
  out: *o7
  expect: {shape: [17,3,1,4], digest: "44e00534c6bda83b99950adecc241d5e05307682b5dd53f77512cc1e88ad28ae"}
- id: qlinear_conv/layers/g36-c36to36-in2x64-k6x6-s2x2-p2x1-bias-u8s8u8-z128.0.128-w-stepped-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,1,2,1], groups: 36}
  inputs:
    x: {shape: [1,36,2,64], formula: &f102 {seed: 929, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [36,1,6,6], dtype: int8, formula: {seed: 930, low: -63, high: 63}, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.022557079792022705"}
    y_zero_point: *y3
    b: {shape: [36], dtype: int32, formula: {seed: 933, low: -9105, high: 9105}}
  out: *o4
  expect: {shape: [1,36,1,31], digest: ea621cd7531c8127ab33986dc75908a439a1b7946dfec52c5cb2410832459db9, ties: 120 125 330 66 631 180 771 152 929 151 1109 136}
- id: qlinear_conv/layers/n8-c4to1-in28x28-k1x1-bias-s8u8s8-zm128.130.0-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,4,28,28], formula: {seed: 230, low: -128, high: -125}, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,4,1,1], dtype: uint8, formula: {seed: 231, low: 127, high: 133}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y44
    y_zero_point: *w2
    b: {shape: [1], dtype: int32, formula: {seed: 234, low: -14, high: 14}}
  expect: {shape: [8,1,28,28], digest: "7e4e4f23d47c395912cc413c12536c25fca8057b19981f9af4769f3f23505251"}
- id: qlinear_conv/layers/c4to16-in1x65x32-k2x2x2-s1x1x3-p1x1x1to0x0x0-s8s8s8-z0.0.33-w-channels-last-x-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: *a12
  inputs:
    x: {shape: [1,4,1,65,32], formula: &f103 {seed: 621, low: -128, high: 127}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,4,2,2,2], dtype: int8, formula: {seed: 622, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.029242681339383125"}
    y_zero_point: &y104 {shape: [], dtype: int8, data: "33"}
  expect: {shape: [1,16,1,65,11], digest: "3b68e9c522960eb2f83bf8f5911784a0f75e59434772e2533b3860d80941f0c7", ties: 407 -30 686 5 730 95 1028 75 1070 19 1074 -3 1288 51 1304 -29 1433 62 1522 74 1523 34 2543 23 2591 122 2970 19 3175 4 3196 58 3667 65 4194 31 5343 45 6319 103 6330 25 6788 -2 7402 -15 7496 66 7615 -13 7761 34 7973 75 7988 55 8394 7 8447 23 10154 71 10353 -19 10566 38 10678 82 11050 115 11175 35 11220 33}
- id: qlinear_conv/layers/g2-c128to32-in40x13-k1x1-bias-s8s8s8-zm128.0.m128-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,128,40,13], formula: {seed: 123, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,64,1,1], dtype: int8, formula: {seed: 124, low: -63, high: 63}}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.20453894138336182"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 127, low: 79008, high: 158016}}
  expect: {shape: [1,32,40,13], digest: "6f8187b201b781bdb1bea5519515a2236a30962f3065814acf6f1564e954c43c", ties: 4606 -24 4954 -33 5416 38 5602 20 5859 -2 6073 -53 8811 -57 8971 -7 9344 -4 10699 -39 11292 -39 12365 -17 13666 66 13768 24 13900 31 14145 -51 14247 -53 15124 93 15208 73 15440 108 16350 34 16498 28 16526 29 16537 111}
- id: qlinear_conv/layers/c21to32-in3x134-k3x3-s8s8u8-zm32.0.147-w-stepped-x-channels-last-y-offset
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,21,3,134], formula: {seed: 660, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x8
    w: {shape: [32,21,3,3], dtype: int8, formula: {seed: 661, low: -63, high: 63}, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.09299823641777039"}
    y_zero_point: *y88
  out: *o8
  expect: {shape: [1,32,1,132], digest: "09b3cf25774ac717291329f3bc127fa01e08b9e0fa2cc63b9200525c391ae8b5", ties: 603 116 818 213 1136 137 1210 58 1237 159 1743 126 1809 154 1939 126 2482 219 2772 177 3219 68 3422 167}
- id: qlinear_conv/layers/n16-c64to32-in1x16-k1x2-s4x4-p0x0to0x1-bias-s8u8u8-z0.130.160-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a51
  inputs:
    x: {shape: [16,64,1,16], formula: *f32, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,64,1,2], dtype: uint8, formula: {seed: 799, low: 5, high: 255}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.17272421717643738"}
    y_zero_point: *y21
    b: {shape: [32], dtype: int32, formula: {seed: 802, low: -59364, high: 59364}}
  out: *o4
  expect: {shape: [16,32,1,4], digest: "650d4c7c2dbb2a7ff4f8e5913191f0528787d34cd311f1b479b2a56df55f1f82", ties: 932 93 1763 155}
- id: qlinear_conv/layers/n8-c1to64-in4x4-k6x6-p1x1to2x8-s8u8s8-z0.121.10-per-channel-zeros-w-channel-slice-x-stepped-y-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,2,8]}
  inputs:
    x: {shape: [8,1,4,4], formula: &f104 {seed: 640, low: -3, high: 3}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,6,6], dtype: uint8, formula: {seed: 641, low: 118, high: 124}, view: channel-slice}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 642, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "9.810122719500214e-05"}
    y_zero_point: *y51
  out: *o6
  expect: {shape: [8,64,2,8], digest: d98c31d4cc13d32da14740b0df7d8ca92daf8701354dcb147b24f2659c8d737a}
- id: qlinear_conv/layers/c1to256-in2x38x16-k4x4x4-s4x4x4-p1x1x1-u8u8u8-z0.121.168-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: &a62 {strides: [4,4,4], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,1,2,38,16], formula: {seed: 236, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [256,1,4,4,4], dtype: uint8, formula: {seed: 237, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "6.326347647700459e-05"}
    y_zero_point: &y105 {shape: [], dtype: uint8, data: "168"}
  out: *o1
  expect: {shape: [1,256,1,10,4], digest: "0cf0c6e61d633a2f77e5511c63b7675390b0119ed27a331d25950a1807d07200"}
- id: qlinear_conv/layers/c3to133-in89-k1-s2-s8s8s8-z35.5.0-per-channel-zeros-w-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a49
  inputs:
    x: {shape: [1,3,89], formula: &f105 {seed: 352, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x53
    w: {shape: [133,3,1], dtype: int8, formula: {seed: 353, low: -53, high: 63}, view: channels-last}
    w_scale:
      shape: [133]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [133], dtype: int8, formula: {seed: 354, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "0.023464106023311615"}
    y_zero_point: *w2
  expect: {shape: [1,133,45], digest: afe441c3b5adb67583f32d7b373127c494fb647cd07d746c9430387e32d32fd7, ties: 19 5 33 -14 362 -38 426 3 448 0 566 -2 575 -10 724 -15 775 -59 1026 -26 1106 -12 1113 92 1128 -84 1183 -30 1187 53 1311 42 1353 -14 1385 -15 1391 -14 1485 72 1519 -39 1715 -68 1716 39 1726 -18 1732 -71 1757 -42 2231 23 2272 18 2457 -7 2552 42 2582 73 2623 -11 2683 13 2704 55 2733 10 2781 -14 2784 -4 2883 -18 3005 36 3072 -11 3097 -41 3100 -56 3231 -35 3364 14 3390 1 3391 27 3397 -56 3725 -46 3747 -2 3818 -55 3840 -118 3971 -9 4046 73 4061 35 4156 -40 4254 67 4327 -36 4441 -29 4442 -34 4472 18 4477 -19 4562 84 4596 -35 4608 55 4626 -5 4679 -22 4786 1 4831 -11 4945 3 5024 -17 5094 34 5160 -46 5168 -12 5496 30 5508 -12 5561 25 5591 -69 5735 -11 5739 13 5744 38 5801 -16 5822 26 5837 35}
- id: qlinear_conv/layers/g2-c6to256-in4x69x4-k3x3x3-s4x4x4-d6x6x6-p4x4x4to5x5x5-s8u8s8-z9.130.0-per-channel
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [4,4,4,5,5,5], dilations: [6,6,6], groups: 2}
  inputs:
    x: {shape: [1,6,4,69,4], formula: {seed: 192, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "9"}
    w: {shape: [256,3,3,3,3], dtype: uint8, formula: {seed: 193, low: 5, high: 255}}
    w_scale:
      shape: [256]
      dtype: float32
      patterns: &p33 {first: "3B87958B", step: "1BACF", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [256], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, data: "0.07949904352426529"}
    y_zero_point: *w2
  expect: {shape: [1,256,1,17,1], digest: "4707b2262afb3804c4d48326f765b66a40408c1b571dfef9f9c9cadb0008f71d", ties: 343 33 359 -16 475 38 535 -46 1228 -49 1398 -53 2055 14 2206 -88 2542 -39 2673 -88 2709 22 3427 -54 3636 -64 3647 -11 4124 65}
- id: qlinear_conv/layers/c129to1-in8x41-k1x1-s4x4-u8s8u8-z0.0.128-per-channel-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [1,129,8,41], formula: {seed: 474, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,129,1,1], dtype: int8, formula: {seed: 475, low: -63, high: 63}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0563402995467186"}
    y_zero_point: *y3
  out: *o1
  expect: {shape: [1,1,2,11], digest: b762d164201e44a03ee9b1a57f36503c912999011f8a03dd216e0d9e4fb81118}
- id: qlinear_conv/layers/n8-c29to29-in1x8-k3x3-s2x2-p1x1-bias-s8s8u8-zm128.0.0-w-transposed-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [8,29,1,8], formula: {seed: 978, low: -128, high: 127}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [29,29,3,3], dtype: int8, formula: *f36, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.11095446348190308"}
    y_zero_point: *y4
    b: {shape: [29], dtype: int32, formula: {seed: 982, low: 103922, high: 207844}}
  expect: {shape: [8,29,1,4], digest: "0ee1d36232dda7314d0f0c65150fd5bebd1351c6fdba9261d6ca1cefb2a3a7a2", ties: 754 110}
- id: qlinear_conv/layers/g8-c360to360-in8x3-k1x1-s8s8s8-zm128.0.m39-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [1,360,8,3], formula: *f13}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [360,45,1,1], dtype: int8, formula: *f14}
    w_scale:
      shape: [360]
      dtype: float32
      patterns: {first: "3B87958B", step: "13B13", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [360], dtype: int8, patterns: *p2}
    y_scale: *y17
    y_zero_point: &y106 {shape: [], dtype: int8, data: "-39"}
  expect: {shape: [1,360,8,3], digest: "140250e8346a306acb6c8c04dbe81d3906d6bdf15ec2c9f69a8685fa3e1e6afa"}
- id: qlinear_conv/layers/n16-c1to3-in3x140-k7x7-s2x2-p2x2to2x1-u8u8u8-z145.130.128-per-channel-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,2,1]}
  inputs:
    x: {shape: [16,1,3,140], formula: {seed: 749, low: 142, high: 148}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x36
    w: {shape: [3,1,7,7], dtype: uint8, formula: {seed: 750, low: 127, high: 133}, view: offset}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, data: "5.1365259423619136e-05"}
    y_zero_point: *y3
  out: *o5
  expect: {shape: [16,3,1,69], digest: "60106e9938823987fa893fcbfdcc0a19e629ee402810ef26b1d6a2bf79a17f04"}
- id: qlinear_conv/layers/n3-c4to4-in67x4-k3x3-bias-u8s8u8-z0.m3.106-per-channel-zeros-x-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [3,4,67,4], formula: {seed: 834, low: 0, high: 3}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,4,3,3], dtype: int8, formula: {seed: 835, low: -6, high: 0}}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, formula: {seed: 836, low: -7, high: 1}}
    y_scale: *y17
    y_zero_point: &y107 {shape: [], dtype: uint8, data: "106"}
    b: {shape: [4], dtype: int32, formula: {seed: 838, low: -130, high: 130}}
  expect: {shape: [3,4,65,2], digest: "15884bea19dc1c330109caf37b1cf27b412b83443fdf18ce676b657c677b7701"}
- id: qlinear_conv/layers/c64to4-in2x69-k3x3-p1x1-bias-u8u8u8-z128.130.0-per-channel-zeros-w-offset-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [1,64,2,69], formula: {seed: 544, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [4,64,3,3], dtype: uint8, formula: {seed: 545, low: 5, high: 255}, view: offset}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: uint8, formula: {seed: 546, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.4322216212749481"}
    y_zero_point: *y4
    b: {shape: [4], dtype: int32, formula: {seed: 548, low: 211786, high: 423572}}
  out: *o7
  expect: {shape: [1,4,2,69], digest: "1727aed201e37a6dac00b4a86a63f0425c07b64901c3740a8e628025496423b8"}
- id: qlinear_conv/layers/g2-c6to46-in65x3-k1x6-d2x1-p1x5-s8s8s8-z0.0.m22-per-channel-y-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,5,1,5], dilations: [2,1], groups: 2}
  inputs:
    x: {shape: [1,6,65,3], formula: {seed: 76, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [46,3,1,6], dtype: int8, formula: {seed: 77, low: -3, high: 3}}
    w_scale:
      shape: [46]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [46], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "6.819221744081005e-05"}
    y_zero_point: *y98
  out: *o6
  expect: {shape: [1,46,67,8], digest: f5d185dd5bd7233515013cb249384407c1ee454b53aa0bf870b0f2cccf877710}
- id: qlinear_conv/layers/g16-c1264to16-in2x13-k4x4-s1x3-p1x1-s8s8s8-zm128.0.m27-w-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [1,3], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [1,1264,2,13], formula: {seed: 398, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,79,4,4], dtype: int8, formula: *f22, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.251281201839447"}
    y_zero_point: *y81
  out: *o1
  expect: {shape: [1,16,1,4], digest: f2368a5526e3c1716db7342607ac05ccc959b21e08d39ff292e65744c21e34f0}
- id: qlinear_conv/layers/c64to3-in2x128-k1x1-s2x2-u8u8u8-z0.133.137-per-channel-zeros-w-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,64,2,128], formula: {seed: 793, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,64,1,1], dtype: uint8, formula: {seed: 794, low: 130, high: 136}, view: padded-rows}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 795, low: 129, high: 137}}
    y_scale: *y17
    y_zero_point: *y33
  expect: {shape: [1,3,1,64], digest: "57385c2eb21e85d7d93dcc5b322c3bdfb9fa253926ca60354366e36d2a8038e5"}
- id: qlinear_conv/layers/c3to271-in11x44-k2x2-s2x2-p1x0to0x3-s8s8u8-zm128.0.118-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,0,0,3]}
  inputs:
    x: {shape: [1,3,11,44], formula: {seed: 103, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [271,3,2,2], dtype: int8, formula: {seed: 104, low: -3, high: 3}}
    w_scale:
      shape: [271]
      dtype: float32
      patterns: *p19
    w_zero_point: {shape: [271], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "7.436625310219824e-05"}
    y_zero_point: *y56
  expect: {shape: [1,271,6,23], digest: "8107ad6152633174f7491a9bb749a6fa10e249e93b57ca48ee152cf939b92f6c", ties: 31615 144 31621 144 31645 144 31653 250 31687 197 31695 197 31714 197 31731 197}
- id: qlinear_conv/layers/n8-c1to192-in2x8-k5x5-s2x2-p2x2-u8u8s8-z169.121.m15-w-channels-last-x-channels-last-y-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a9
  inputs:
    x: {shape: [8,1,2,8], formula: {seed: 972, low: 166, high: 172}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x57
    w: {shape: [192,1,5,5], dtype: uint8, formula: {seed: 973, low: 118, high: 124}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "2.6113833882845938e-05"}
    y_zero_point: *y57
  out: *o8
  expect: {shape: [8,192,1,4], digest: "1675664af155e46c763834879ff95aa6ec7fc5a30f541c62791530455a1b427b"}
- id: qlinear_conv/layers/n16-c76to1-in29-k4-p1-s8s8s8-zm128.0.0-per-channel-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: &a63 {pads: [1,1]}
  inputs:
    x: {shape: [16,76,29], formula: &f106 {seed: 105, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,76,4], dtype: int8, formula: &f107 {seed: 106, low: -63, high: 63}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.15396051108837128"}
    y_zero_point: *w2
  out: *o3
  expect: {shape: [16,1,28], digest: "5d718939c9807fc762db078fd132cc1ecc73111d1da0ea9737917889d75f46d9"}
- id: qlinear_conv/layers/g16-c16to16-in14x13x3-k1x1x5-p0x0x2-bias-s8s8s8-z0.0.19-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,0,2,0,0,2], groups: 16}
  inputs:
    x: {shape: [1,16,14,13,3], formula: *f49, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,1,1,5], dtype: int8, formula: {seed: 927, low: -63, high: 63}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.011662894859910011"}
    y_zero_point: *y99
    b: {shape: [16], dtype: int32, formula: {seed: 930, low: -4417, high: 4417}}
  out: *o5
  expect: {shape: [1,16,14,13,3], digest: cc65bc40b463ac754e039f72f1c44dbdf2e9d59fd28b62f03024ab9e935dcb36, ties: 79 40 171 -81 185 -101 197 14 280 -31 347 -47 393 -40 489 40 503 22 550 -37 561 15 615 -57 620 15 804 34 873 19 962 11 1006 21 1018 -12 1121 -27 1126 -49 1183 -24 1298 -9 1329 18 1524 25 1601 -10 1619 0 1698 50 1761 -12 1792 12 1947 105 1958 86 2089 87 2113 1 2186 12 2214 -8 2419 34 2422 -19 2492 26 2506 3 2545 7 2592 12 2663 -41 2790 -16 3074 35 3144 41 3163 -43 3187 65 3201 -34 3231 29 3281 84 3329 -2 3354 25 3418 -48 3433 -40 3481 53 3626 -75 3672 -58 3702 36 3735 -19 3754 38 3821 12 3829 27 4015 57 4088 30 4208 44 4296 76 4455 34 4481 28 4553 50 4718 42 4899 83 5264 22 5340 46 5350 45 5376 39 5586 -26 5596 6 5707 -62 5796 -23 5815 -34 5880 11 6075 -21 6203 65 6237 57 6246 15 6353 8 6440 12 6472 45 6510 -5 6566 18 6585 46 6609 36 6716 26 6755 58 6767 50 6817 57 6843 69 7051 35 7090 30 7210 25 7331 43 7334 15 7385 23 7457 -3 7460 9 7544 35 7546 42 7604 49 7698 45 7711 67 7733 -61 7748 3 7800 32 7845 40 7906 -23 7917 22 7951 -40 7969 5 7997 92 8091 26 8098 18 8138 38 8331 -48 8339 58 8346 44 8352 -26 8460 73 8483 -86}
- id: qlinear_conv/layers/c29to28-in176x1-k1x1-d2x2-p1x0to1x2-u8u8u8-z121.130.128-per-channel-zeros
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [1,0,1,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,29,176,1], formula: &f108 {seed: 447, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x66 {shape: [], data: "121"}
    w: {shape: [28,29,1,1], dtype: uint8, formula: {seed: 448, low: 5, high: 255}}
    w_scale:
      shape: [28]
      dtype: float32
      patterns: *p13
    w_zero_point: {shape: [28], dtype: uint8, formula: {seed: 449, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.09963607043027878"}
    y_zero_point: *y3
  out: *o1
  expect: {shape: [1,28,178,3], digest: "8875911e830504817a26a0b574860de70d40fa96563ec761739671c390a1a1d5", ties: 1506 188 2064 135 2799 86 5199 156 6342 181 7320 190 7530 146 9414 30 9777 194 10173 183 10302 217 10452 93 12147 90 12588 98 13212 232 13305 204 13554 176}
- id: qlinear_conv/layers/g2-c2to30-in1x16x139-k3x3x3-s2x2x2-p1x1x1-bias-u8s8u8-z136.0.0-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,1,16,139], formula: {seed: 95, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x67 {shape: [], data: "136"}
    w: {shape: [30,1,3,3,3], dtype: int8, formula: {seed: 96, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.017769567668437958"}
    y_zero_point: *y4
    b: {shape: [30], dtype: int32, formula: {seed: 99, low: 16332, high: 32664}}
  expect: {shape: [1,30,1,8,70], digest: "7cab5dd99dd73cc4cb730ed137998e8dd5a417b6c1bc627b6523a9043cfffa61", ties: 123 138 326 124 702 50 1101 105 1173 53 1208 209 1564 109 1643 176 1713 111 1798 131 1839 43 2048 142 2086 77 2119 111 2596 122 2736 194 2748 112 2792 115 2862 117 2926 40 2959 94 3261 175 3276 174 3350 171 4004 154 4093 112 4118 236 4138 63 4522 145 4567 41 4604 56 4694 158 4960 129 5011 86 5028 93 5200 48 5349 119 5397 4 5400 180 5416 112 5692 157 5876 39 5906 70 5951 62 6014 122 6227 111 6274 116 6332 86 6734 95 7040 30 7076 70 7211 156 7218 96 7266 28 7325 106 7519 159 7874 108 8246 99 8362 121 8432 146 8473 194 8802 157 9102 124 9141 82 9325 83 9459 72 9512 101 9770 191 9938 176 9969 103 10024 162 10172 226 10205 130 10226 184 10351 162 10356 142 10359 78 10406 139 10488 82 10530 151 10777 147 10831 120 10893 157 11156 191 11374 162 11390 205 11410 167 11425 131 11660 172 11927 99 11941 133 12149 130 12371 201 12401 209 12450 149 12477 170 12534 76 12656 53 12670 128 12952 160 13075 155 13130 80 13170 56 13196 111 13207 149 13832 53 14055 209 14182 149 14377 181 14449 58 14548 147 14903 99 14942 35 15001 182 15133 207 15154 155 15200 200 15323 193 15640 157 15763 49 15838 208 16224 155 16250 62 16285 70 16421 165 16480 83 16735 46}
- id: qlinear_conv/layers/c256to3-in9x7-k3x3-s2x2-p1x1-bias-u8s8u8-z0.0.0-w-stepped-y-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [1,256,9,7], formula: &f109 {seed: 607, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,256,3,3], dtype: int8, formula: {seed: 608, low: -63, high: 63}, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.45097315311431885"}
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: {seed: 611, low: 462088, high: 924176}}
  out: *o8
  expect: {shape: [1,3,5,4], digest: "65423bcfdce527bec6b250f9aea466851736f29f9f3f4830b7435e932e7a8e02"}
- id: qlinear_conv/layers/g2-c24to8-in13x62-k7x7-s2x2-d2x2-bias-u8u8u8-z0.130.0-w-stepped-x-channels-last-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,24,13,62], formula: {seed: 696, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,12,7,7], dtype: uint8, formula: {seed: 697, low: 5, high: 255}, view: stepped}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.3439652621746063"}
    y_zero_point: *y4
    b: {shape: [8], dtype: int32, formula: {seed: 700, low: 323886, high: 647772}}
  out: *o10
  expect: {shape: [1,8,1,25], digest: "3d64733cdb00a83a58f79677c8219dcce37f97eb46a6e8353590c654aebd9cff"}
- id: qlinear_conv/layers/c320to31-in1x32-k1x1-p1x0to2x1-bias-s8u8s8-zm128.133.m128-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,0,2,1]}
  inputs:
    x: {shape: [1,320,1,32], formula: &f110 {seed: 504, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [31,320,1,1], dtype: uint8, formula: {seed: 505, low: 11, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.2361796796321869"}
    y_zero_point: *y2
    b: {shape: [31], dtype: int32, formula: {seed: 508, low: 150306, high: 300612}}
  expect: {shape: [1,31,4,33], digest: "68c5c80506308e111be0df9b0ff6d511ec0486c544dbe37e45ae31a485e757ed"}
- id: qlinear_conv/layers/g2-c2to2-in67x45-k7x7-s2x2-s8s8u8-z17.0.97-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [1,2,67,45], formula: {seed: 12, low: 14, high: 20}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "17"}
    w: {shape: [2,1,7,7], dtype: int8, formula: &f111 {seed: 13, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "7.784445188008249e-05"}
    y_zero_point: {shape: [], dtype: uint8, data: "97"}
  expect: {shape: [1,2,31,20], digest: "64239f75b7a74d30f87a3c0cd3c653cb05865cdd04822b34c81581298a802372"}
- id: qlinear_conv/layers/n17-c1to144-in4x4-k7x7-p2x2to1x1-u8u8u8-z128.121.128-x-transposed-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [2,2,1,1]}
  inputs:
    x: {shape: [17,1,4,4], formula: {seed: 639, low: 0, high: 255}, view: transposed}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [144,1,7,7], dtype: uint8, formula: {seed: 640, low: 0, high: 242}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.04614557325839996"}
    y_zero_point: *y3
  out: *o5
  expect: {shape: [17,144,1,1], digest: "3248e17c89707cc4d583375a0a81e64347a80b584e378b2dd46e5f8175e71e48", ties: 15 113 342 150 410 74 850 145 851 195 886 149 903 115 1079 78 1086 160 1408 119 1428 46 1626 47 2125 129 2306 95}
- id: qlinear_conv/layers/g33-c33to33-in1x12x60-k1x1x1-s2x2x2-bias-u8u8u8-z128.125.0-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2,2], groups: 33}
  inputs:
    x: {shape: [1,33,1,12,60], formula: {seed: 473, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [33,1,1,1,1], dtype: uint8, formula: {seed: 474, low: 122, high: 128}}
    w_scale:
      shape: [33]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [33], dtype: uint8, formula: {seed: 475, low: 121, high: 129}}
    y_scale: *y9
    y_zero_point: *y4
    b: {shape: [33], dtype: int32, formula: {seed: 477, low: 12, high: 24}}
  expect: {shape: [1,33,1,6,30], digest: "252940ad68155d16e13938ca8daa5ae77f08242820b70dd7488a971fffe35a24"}
- id: qlinear_conv/layers/g2-c64to24-in9x9-k5x5-s4x4-d3x3-p6x6-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [6,6,6,6], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,64,9,9], formula: {seed: 363, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [24,32,5,5], dtype: int8, formula: {seed: 364, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [24]
      dtype: float32
      patterns: *p13
    w_zero_point: {shape: [24], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.40982121229171753"}
    y_zero_point: *w2
  out: *o4
  expect: {shape: [1,24,3,3], digest: dc64c7317613981e7a30b1b4d7d041fde800246692dfcc837af048e973815b1d}
- id: qlinear_conv/layers/n8-c8to64-in1x1x68-k1x1x3-d2x2x2-s8u8s8-z40.121.20-w-channel-slice-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a32
  inputs:
    x: {shape: [8,8,1,1,68], formula: {seed: 723, low: 37, high: 43}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "40"}
    w: {shape: [64,8,1,1,3], dtype: uint8, formula: {seed: 724, low: 118, high: 124}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "4.5956778194522485e-05"}
    y_zero_point: *y24
  out: *o5
  expect: {shape: [8,64,1,1,64], digest: b6179c8f9e84bc7a95868c553fc3e0ac98d12d3f79e8c508eb12c9670fba4c4d}
- id: qlinear_conv/layers/n3-g48-c48to48-in16-k3-d6-p6-s8s8s8-zm128.5.0-per-channel-zeros-y-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [6,6], dilations: [6], groups: 48}
  inputs:
    x: {shape: [3,48,16], formula: {seed: 403, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,3], dtype: int8, formula: {seed: 404, low: 2, high: 8}}
    w_scale:
      shape: [48]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [48], dtype: int8, formula: {seed: 405, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "5.3732353990199044e-05"}
    y_zero_point: *w2
  out: *o6
  expect: {shape: [3,48,16], digest: "842a029325e99ab40b4d2277293d89344b08f580b95b04847e4cc4d2bbcbedcd"}
- id: qlinear_conv/layers/n17-c1to45-in5x21x21-k3x11x11-d2x2x2-s8s8s8-zm128.m7.0-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a32
  inputs:
    x: {shape: [17,1,5,21,21], formula: {seed: 13, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [45,1,3,11,11], dtype: int8, formula: {seed: 14, low: -63, high: 49}, view: channels-last}
    w_scale:
      shape: [45]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [45], dtype: int8, formula: {seed: 15, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "0.4309360682964325"}
    y_zero_point: *w2
  out: *o4
  expect: {shape: [17,45,1,1,1], digest: f5e252ad07987096bf9957145a17ec5ddeae727fb2f5409076352f52607d9e3b}
- id: qlinear_conv/layers/g2-c128to6-in3x29-k4x4-s4x4-p2x0to1x1-bias-u8u8s8-z135.133.0-per-channel-zeros
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [2,0,1,1], groups: 2}
  inputs:
    x: {shape: [1,128,3,29], formula: {seed: 445, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x6
    w: {shape: [6,64,4,4], dtype: uint8, formula: {seed: 446, low: 11, high: 255}}
    w_scale:
      shape: [6]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [6], dtype: uint8, formula: {seed: 447, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.6026495099067688"}
    y_zero_point: *w2
    b: {shape: [6], dtype: int32, formula: {seed: 449, low: -124123, high: 124123}}
  expect: {shape: [1,6,1,7], digest: "5281dc58818de62b3e2d51f6b23fc09798bf3c22c255bb63b923af6b86e492e4"}
- id: qlinear_conv/layers/n3-c1to3-in8x1485-k1x1-s3x3-u8s8u8-z0.0.165-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [3,1,8,1485], formula: {seed: 119, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,1,1,1], dtype: int8, formula: &f112 {seed: 120, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.008985275402665138"}
    y_zero_point: &y108 {shape: [], dtype: uint8, data: "165"}
  out: *o4
  expect: {shape: [3,3,3,495], digest: d932f0bef8327e5fdf7d277557f5b475439bc43c201d9646c9ec2ee618412348, ties: 39 70 71 70 213 113 308 53 327 53 447 156 532 53 570 156 602 156 604 53 632 113 650 113 762 70 792 53 798 70 968 70 1105 113 1262 53 1284 70 1288 113 1302 113 1444 53 1702 185 1757 185 2155 167 2178 167 2203 167 2243 180 2332 167 2439 190 2534 167 2645 185 2716 180 2722 167 2820 185 2847 167 2916 180 3189 132 3249 145 3253 132 3438 132 3500 132 3666 132 3727 132 3813 158 3831 132 3889 145 3937 132 4052 132 4223 145 4323 132 4385 158 4564 113 4609 156 4614 113 4871 53 5042 113 5092 53 5116 53 5127 70 5130 156 5302 70 5328 70 5333 70 5394 70 5445 53 5537 70 5644 113 5695 156 5814 113 5939 156 6085 180 6170 167 6195 167 6317 180 6345 185 6359 185 6385 180 6540 185 6675 185 6729 180 6775 185 6860 185 6885 190 6904 167 6929 180 6965 185 6978 180 7064 167 7126 180 7183 190 7352 185 7482 132 7529 145 7741 132 7801 145 7886 158 8162 158 8605 132 8660 158 8860 158 8896 145 8971 156 9036 53 9073 113 9176 53 9219 53 9246 156 9262 156 9312 113 9323 113 9383 53 9418 53 9434 53 9550 156 9582 70 9638 53 9667 53 10019 113 10174 156 10228 113 10252 156 10317 70 10405 185 10418 190 10422 167 10504 190 10518 185 10555 167 10695 190 10778 185 10800 185 10856 167 10863 180 10885 185 10898 190 10915 190 10917 167 11192 167 11221 185 11236 180 11291 167 11449 185 11466 180 11500 180 11689 190 11697 185 11767 167 11778 167 11781 185 11850 185 11905 158 11997 132 11998 145 12141 132 12205 158 12212 145 12294 132 12377 158 12418 145 12458 132 12740 145 12808 132 12885 132 13028 145 13101 158 13129 158 13151 132 13187 145 13233 158 13296 132}
- id: qlinear_conv/layers/n16-c271to16-in3-k4-p0to1-bias-u8u8s8-z0.133.m27-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,1]}
  inputs:
    x: {shape: [16,271,3], formula: {seed: 719, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,271,4], dtype: uint8, formula: {seed: 720, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.7965837717056274"}
    y_zero_point: *y81
    b: {shape: [16], dtype: int32, formula: {seed: 723, low: -311070, high: 311070}}
  expect: {shape: [16,16,1], digest: "07248c34b54dfcd8f6200780ef2c582411e4c6b9e7d62fba62bc92eb63c577e3"}
- id: qlinear_conv/layers/c41to29-in251-k3-s4-d3-bias-s8s8s8-zm128.0.m128-w-transposed-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4], dilations: [3]}
  inputs:
    x: {shape: [1,41,251], formula: {seed: 364, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [29,41,3], dtype: int8, formula: {seed: 365, low: -63, high: 63}, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.1725205034017563"}
    y_zero_point: *y2
    b: {shape: [29], dtype: int32, formula: {seed: 368, low: 146088, high: 292176}}
  out: *o9
  expect: {shape: [1,29,62], digest: "60132b950c2285b6f46163aad413f55c55d45f2757c76c0467fce98f74a1896e"}
- id: qlinear_conv/layers/g3-c24to87-in1x3x46-k1x3x5-s2x2x2-bias-u8u8u8-z0.133.113-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], groups: 3}
  inputs:
    x: {shape: [1,24,1,3,46], formula: {seed: 115, low: 0, high: 255}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [87,8,1,3,5], dtype: uint8, formula: {seed: 116, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.30671384930610657"}
    y_zero_point: *y55
    b: {shape: [87], dtype: int32, formula: {seed: 119, low: -98954, high: 98954}}
  out: *o1
  expect: {shape: [1,87,1,1,21], digest: "53da1e5cf4fe331958c77d7cfe2d6e8b213eee3d04c86880e9f819b701a28c9a", ties: 96 104 1361 81 1591 95}
- id: qlinear_conv/layers/g8-c120to120-in8x8-k2x2-s3x3-p1x0to0x0-u8u8u8-z0.125.128-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,0,0,0], groups: 8}
  inputs:
    x: {shape: [1,120,8,8], formula: {seed: 165, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [120,15,2,2], dtype: uint8, formula: {seed: 166, low: 122, high: 128}, view: channels-last}
    w_scale:
      shape: [120]
      dtype: float32
      patterns: &p34 {first: "3B87958B", step: "38E38", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [120], dtype: uint8, formula: {seed: 167, low: 121, high: 129}}
    y_scale: *y17
    y_zero_point: *y3
  out: *o5
  expect: {shape: [1,120,3,3], digest: "84042ec054a5cde19fa3c6a6223a77fef643bd435224d914aa3c4c06663d9d7f"}
- id: qlinear_conv/layers/n3-g129-c129to129-in1x1x7-k1x1x1-s2x2x2-bias-u8s8s8-z0.0.m128-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], groups: 129}
  inputs:
    x: {shape: [3,129,1,1,7], formula: {seed: 84, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [129,1,1,1,1], dtype: int8, formula: *f90, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.012575680390000343"}
    y_zero_point: *y2
    b: {shape: [129], dtype: int32, formula: {seed: 88, low: 11388, high: 22776}}
  out: *o5
  expect: {shape: [3,129,1,1,4], digest: "9618cf17206b3ce802983e64794a8d575df06d7201bc1f72afd7902c3a5ee1cf", ties: 127 -47 212 26 727 -29 795 -71 837 29 851 32 856 51 929 -91 959 46 960 91 1062 52 1135 49 1159 -31 1423 -44 1525 52}
- id: qlinear_conv/layers/g12-c12to12-in1x71-k5x5-s2x1-p3x1-u8s8s8-z128.0.0-per-channel-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [3,1,3,1], groups: 12}
  inputs:
    x: {shape: [1,12,1,71], formula: {seed: 565, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [12,1,5,5], dtype: int8, formula: {seed: 566, low: -3, high: 3}}
    w_scale:
      shape: [12]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [12], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.1417573811486363e-05"}
    y_zero_point: *w2
  expect: {shape: [1,12,2,69], digest: "22b8c8e21d78775814b92d2d14da26c2b1f11860fc759f1c63aeae86e5c586ff"}
- id: qlinear_conv/layers/c1to272-in1x4-k1x1-s2x2-bias-s8s8s8-z0.0.0-w-channel-slice-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,1,1,4], formula: &f113 {seed: 257, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [272,1,1,1], dtype: int8, formula: {seed: 258, low: -3, high: 3}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *w2
    b: {shape: [272], dtype: int32, formula: {seed: 261, low: -2, high: 2}}
  out: *o7
  expect: {shape: [1,272,1,2], digest: e5dd2b3505e2b1cf68d2188ca60478fb868670036b059e53eccc5ecf1b31527a}
- id: qlinear_conv/layers/n2-g33-c33to33-in5x5-k7x7-p2x2to3x3-bias-s8s8s8-z4.m7.m128-per-channel-zeros-x-transposed-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,2,3,3], groups: 33}
  inputs:
    x: {shape: [2,33,5,5], formula: {seed: 692, low: 1, high: 7}, view: transposed}
    x_scale: *x1
    x_zero_point: {shape: [], data: "4"}
    w: {shape: [33,1,7,7], dtype: int8, formula: {seed: 693, low: -10, high: -4}}
    w_scale:
      shape: [33]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [33], dtype: int8, formula: {seed: 694, low: -11, high: -3}}
    y_scale: *y17
    y_zero_point: *y2
    b: {shape: [33], dtype: int32, formula: {seed: 696, low: 60, high: 120}}
  out: *o5
  expect: {shape: [2,33,4,4], digest: fafb6aa348f9caed1b67a6748ed27696949969da20605c4e132e9e5da3d3b22f}
- id: qlinear_conv/layers/c35to4-in2x9x65-k1x1x3-s2x1x1-p0x0x0to0x0x1-s8s8s8-zm128.0.m10-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1,1], pads: [0,0,0,0,0,1]}
  inputs:
    x: {shape: [1,35,2,9,65], formula: &f114 {seed: 309, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,35,1,1,3], dtype: int8, formula: &f115 {seed: 310, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.19939419627189636"}
    y_zero_point: &y109 {shape: [], dtype: int8, data: "-10"}
  out: *o5
  expect: {shape: [1,4,1,9,64], digest: "6a80527d4a5163328c17786da6c81e6757ede99e62c5e5d711011fb5d207ed25", ties: 792 82 1526 42 1568 30 1882 -2}
- id: qlinear_conv/layers/c32to3-in19x32-k3x3-p0x0to0x1-s8s8s8-zm128.0.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: &a64 {pads: [0,0,0,1]}
  inputs:
    x: {shape: [1,32,19,32], formula: {seed: 993, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,32,3,3], dtype: int8, formula: {seed: 994, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.20895808935165405"}
    y_zero_point: *w2
  out: *o4
  expect: {shape: [1,3,17,31], digest: f677e31fe444028cdd21dc9ec3919fcd6e2c29fa5e1d05a2cf2e6b47e1fe37ce}
- id: qlinear_conv/layers/n3-c143to1-in66x1-k2x2-s3x1-d2x2-p1x1-bias-s8s8s8-z0.0.m128-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [3,143,66,1], formula: {seed: 412, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,143,2,2], dtype: int8, formula: {seed: 413, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 416, low: 4, high: 8}}
  out: *o9
  expect: {shape: [3,1,22,1], digest: "273d664e13a245540934dd2e28e03a2da9283c877e72ce755ef7968afbb9bba7"}
- id: qlinear_conv/layers/n3-c3to8-in2x224-k3x3-p0x0to1x0-s8u8s8-zm128.133.0-per-channel-zeros-w-channels-last-x-channel-slice-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,0,1,0]}
  inputs:
    x: {shape: [3,3,2,224], formula: &f116 {seed: 745, low: -128, high: -125}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,3,3,3], dtype: uint8, formula: {seed: 746, low: 130, high: 136}, view: channels-last}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: uint8, formula: {seed: 747, low: 129, high: 137}}
    y_scale: *y17
    y_zero_point: *w2
  out: *o12
  expect: {shape: [3,8,1,222], digest: fad401e41db0b05d942dcafb24e0ad8af609575109e3ce80bf13ae6ba19b1ec4}
- id: qlinear_conv/layers/n3-g144-c144to144-in8x2-k3x3-s2x2-p1x1-bias-s8s8s8-zm128.0.m128-per-channel-w-channel-slice-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a20
  inputs:
    x: {shape: [3,144,8,2], formula: {seed: 350, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,3,3], dtype: int8, formula: {seed: 351, low: -3, high: 3}, view: channel-slice}
    w_scale:
      shape: [144]
      dtype: float32
      patterns: *p3
    w_zero_point: {shape: [144], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "5.2309504098957404e-05"}
    y_zero_point: *y2
    b: {shape: [144], dtype: int32, formula: {seed: 354, low: 18, high: 36}}
  out: *o4
  expect: {shape: [3,144,4,1], digest: "7d244d5cc609d59e7fbfb9f48768f714196aad19b832d6e804136458d22bebb9", ties: 71 -7}
- id: qlinear_conv/layers/c64to3-in8x8-k5x5-p2x2-s8s8s8-zm128.m3.0
  clauses: *c4
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [1,64,8,8], formula: &f117 {seed: 858, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,64,5,5], dtype: int8, formula: {seed: 859, low: -63, high: 57}}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.4212298095226288"}
    y_zero_point: *w2
  expect: {shape: [1,3,8,8], digest: b7adb5e184ae48b9b90dd64453cf95f18510bf419347237e4a6c8dff3f14f8fb}
- id: qlinear_conv/layers/n16-c1to64-in64-k3-s3-d3-p3-bias-s8s8s8-z0.0.m128-w-transposed-x-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3], pads: [3,3], dilations: [3]}
  inputs:
    x: {shape: [16,1,64], formula: {seed: 221, low: -3, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,3], dtype: int8, formula: {seed: 222, low: -3, high: 3}, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y100
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 225, low: 14, high: 28}}
  expect: {shape: [16,64,22], digest: "4376a9453b390c033fbd21126781424172eee51030815cb7359e5806ad860a13"}
- id: qlinear_conv/layers/n8-c13to8-in10x10-k8x3-bias-s8s8s8-zm128.0.26-per-channel-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,13,10,10], formula: {seed: 690, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,13,8,3], dtype: int8, formula: {seed: 691, low: -63, high: 63}}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.6043283939361572"}
    y_zero_point: &y110 {shape: [], dtype: int8, data: "26"}
    b: {shape: [8], dtype: int32, formula: {seed: 694, low: -98997, high: 98997}}
  out: *o3
  expect: {shape: [8,8,3,8], digest: "60580c5487104caff6e7c3695a6eae02fe419c1a4e159675b886a32407729aa0"}
- id: qlinear_conv/layers/g2-c138to2-in2x2x2-k3x6x6-s2x2x2-d3x3x3-p2x7x7to3x7x7-bias-u8u8u8-z97.130.128-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [2,7,7,3,7,7], dilations: [3,3,3], groups: 2}
  inputs:
    x: {shape: [1,138,2,2,2], formula: &f118 {seed: 673, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x31
    w: {shape: [2,69,3,6,6], dtype: uint8, formula: {seed: 674, low: 5, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y5
    y_zero_point: *y3
    b: {shape: [2], dtype: int32, formula: {seed: 677, low: -2, high: 2}}
  expect: {shape: [1,2,1,1,1], data: 136 120}
- id: qlinear_conv/layers/n8-g2-c2to2-in65x29-k3x3-s2x2-bias-s8s8s8-zm25.0.0-per-channel-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [8,2,65,29], formula: {seed: 627, low: -28, high: -22}}
    x_scale: *x1
    x_zero_point: *x49
    w: {shape: [2,1,3,3], dtype: int8, formula: {seed: 628, low: -3, high: 3}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "3.8521160604432225e-05"}
    y_zero_point: *w2
    b: {shape: [2], dtype: int32, formula: {seed: 631, low: -12, high: 12}}
  out: *o7
  expect: {shape: [8,2,32,14], digest: "01f90f66a208479d9a1cbff643d1805f08345a8e32d6a416667657ccb105c2dc"}
- id: qlinear_conv/layers/c3to48-in69x5-k5x5-s2x2-bias-s8u8s8-zm128.133.37-x-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,3,69,5], formula: *f29, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,3,5,5], dtype: uint8, formula: {seed: 455, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.2754421532154083"}
    y_zero_point: &y111 {shape: [], dtype: int8, data: "37"}
    b: {shape: [48], dtype: int32, formula: {seed: 458, low: -91052, high: 91052}}
  expect: {shape: [1,48,33,1], digest: "5ffef5db4ea1d9ff05513ba3b6f955537aa118988064765e0804fb37f2e1f113"}
- id: qlinear_conv/layers/n3-c1to135-in1x32-k3x3-p1x1-bias-s8s8u8-z0.0.0-per-channel-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [3,1,1,32], formula: {seed: 32, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [135,1,3,3], dtype: int8, formula: {seed: 33, low: -3, high: 3}}
    w_scale:
      shape: [135]
      dtype: float32
      patterns: *p32
    w_zero_point: {shape: [135], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.512398663791828e-05"}
    y_zero_point: *y4
    b: {shape: [135], dtype: int32, formula: {seed: 36, low: 14, high: 28}}
  expect: {shape: [3,135,1,32], digest: "2a56db506d8bfb536ad7d1388cafc5c66518e224af014bad149e94132dfa1e0b"}
- id: qlinear_conv/layers/n17-c3to268-in1x16-k1x8-s4x4-u8s8u8-z0.0.125-w-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [17,3,1,16], formula: {seed: 771, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [268,3,1,8], dtype: int8, formula: {seed: 772, low: -3, high: 3}, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "4.5651620894204825e-05"}
    y_zero_point: *w6
  out: *o1
  expect: {shape: [17,268,1,3], digest: a63b1318a1a6368cc6e21010ee0e181b68f8d2ea3a0df60ba1f385fbc19f5eb5}
- id: qlinear_conv/layers/g48-c48to48-in5x32-k1x1-bias-s8s8s8-z0.0.m128-per-channel-w-stepped-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a40
  inputs:
    x: {shape: [1,48,5,32], formula: {seed: 903, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,1,1], dtype: int8, formula: &f119 {seed: 904, low: -3, high: 3}, view: stepped}
    w_scale:
      shape: [48]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [48], dtype: int8, patterns: *p2}
    y_scale: *y92
    y_zero_point: *y2
    b: {shape: [48], dtype: int32, formula: {seed: 907, low: 8, high: 16}}
  out: *o1
  expect: {shape: [1,48,5,32], digest: bf7251e8c374509bfd338948454fbcfbc261a8ac7c4ed1b00a26253aa43cca2b}
- id: qlinear_conv/layers/c29to261-in29-k1-u8u8u8-z129.133.111-per-channel-zeros-tiny
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [1,29,29], formula: {seed: 102, low: 126, high: 132}}
    x_scale: *x1
    x_zero_point: *x58
    w: {shape: [261,29,1], dtype: uint8, formula: {seed: 103, low: 130, high: 136}}
    w_scale:
      shape: [261]
      dtype: float32
      patterns: &p35 {first: "3B87958B", step: "1AF28", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [261], dtype: uint8, formula: {seed: 104, low: 129, high: 137}}
    y_scale: *y17
    y_zero_point: *y48
  expect: {shape: [1,261,29], digest: de1b17a6581bee015145dbca18150749857815a5ad15e16058d0985d620d2685, ties: 876 156 6784 155}
- id: qlinear_conv/layers/n8-g9-c9to9-in1x32-k5x5-p2x2-bias-s8s8s8-z30.m3.m128-w-channel-slice-x-offset-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a43
  inputs:
    x: {shape: [8,9,1,32], formula: {seed: 231, low: 27, high: 33}, view: offset}
    x_scale: *x1
    x_zero_point: {shape: [], data: "30"}
    w: {shape: [9,1,5,5], dtype: int8, formula: {seed: 232, low: -6, high: 0}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "1.5452133084181696e-05"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: {seed: 235, low: 14, high: 28}}
  out: *o7
  expect: {shape: [8,9,1,32], digest: f1bc688e2db026fdab3bcb569930bd7bd0e530ff2c2f43c95b24a50224b39004}
- id: qlinear_conv/layers/n16-g8-c24to24-in13-k7-d2-s8s8s8-zm128.0.0-per-channel-w-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [2], groups: 8}
  inputs:
    x: {shape: [16,24,13], formula: {seed: 13, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [24,3,7], dtype: int8, formula: {seed: 14, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [24]
      dtype: float32
      patterns: *p13
    w_zero_point: {shape: [24], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "8.945405716076493e-05"}
    y_zero_point: *w2
  out: *o7
  expect: {shape: [16,24,1], digest: "1c80048fec0fce7b85bb12972109c8a63f464443d59ac79e41823ffde994341b"}
- id: qlinear_conv/layers/g8-c8to8-in1x32x32-k1x1x1-s2x2x2-bias-s8s8s8-zm128.5.m128-per-channel-w-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], groups: 8}
  inputs:
    x: {shape: [1,8,1,32,32], formula: {seed: 697, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,1,1,1], dtype: int8, formula: {seed: 698, low: 2, high: 8}, view: stepped}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: int8, patterns: *p29}
    y_scale: *y19
    y_zero_point: *y2
    b: {shape: [8], dtype: int32, formula: {seed: 701, low: 6, high: 12}}
  expect: {shape: [1,8,1,16,16], digest: "9934a77724db643fcb9bba5d312fe8519c67552751359b3e11de3544d378cfe2"}
- id: qlinear_conv/layers/n2-c144to1-in4x8-k7x7-s2x2-p2x2to1x2-u8u8u8-z0.121.128-w-channel-slice-x-transposed-y-transposed
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,1,2]}
  inputs:
    x: {shape: [2,144,4,8], formula: {seed: 177, low: 0, high: 255}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,144,7,7], dtype: uint8, formula: {seed: 178, low: 0, high: 242}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.3904227018356323"}
    y_zero_point: *y3
  out: *o13
  expect: {shape: [2,1,1,3], data: 140 211 185 127 255 177}
- id: qlinear_conv/layers/c1to64-in133-k1-s8s8u8-zm128.0.122-per-channel-w-padded-rows-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,1,133], formula: {seed: 680, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,1,1], dtype: int8, formula: {seed: 681, low: -3, high: 3}, view: padded-rows}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: *y9
    y_zero_point: *y97
  out: *o11
  expect: {shape: [1,64,133], digest: "7dc512c73b47e57bd08782f2c1105ead55da4261be9f54a73d0aad8713547c17"}
- id: qlinear_conv/layers/n17-g2-c64to6-in2x13-k1x7-s3x3-p0x0to0x1-bias-s8s8s8-zm128.5.m128-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [0,0,0,1], groups: 2}
  inputs:
    x: {shape: [17,64,2,13], formula: {seed: 18, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [6,32,1,7], dtype: int8, formula: {seed: 19, low: -53, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.09961900115013123"}
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 22, low: 98444, high: 196888}}
  out: *o5
  expect: {shape: [17,6,1,3], digest: adeb6cd3e074c03d96291117e52a40a7fb9d6061f6d05878fa79189b61b5c1e6}
- id: qlinear_conv/layers/c3to269-in13x13-k1x7-s4x4-p0x3to1x0-bias-s8s8s8-z0.0.m128-w-channels-last-x-channels-last-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [0,3,1,0]}
  inputs:
    x: {shape: [1,3,13,13], formula: {seed: 256, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [269,3,1,7], dtype: int8, formula: *f113, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "4.668862311518751e-05"}
    y_zero_point: *y2
    b: {shape: [269], dtype: int32, formula: {seed: 260, low: 40, high: 80}}
  out: *o8
  expect: {shape: [1,269,4,3], digest: "30c26aeeb0df605da50f8b9a6d6283e2dcfc04269dec10094a30d1d1d9f3e9ae"}
- id: qlinear_conv/layers/n8-c64to1-in67x1-k1x1-p0x0to0x2-u8s8u8-z0.m3.93-w-transposed-x-stepped-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [0,0,0,2]}
  inputs:
    x: {shape: [8,64,67,1], formula: {seed: 103, low: 0, high: 3}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,64,1,1], dtype: int8, formula: {seed: 104, low: -6, high: 0}, view: transposed}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.00012046199844917282"}
    y_zero_point: &y112 {shape: [], dtype: uint8, data: "93"}
  out: *o5
  expect: {shape: [8,1,67,3], digest: d5d95f8c426c23d68db7253eb939e2050a1e50ce67fcf7e65ca380fa84ba1f69}
- id: qlinear_conv/layers/c8to15-in13x13x19-k3x5x7-s2x2x2-d6x3x3-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], dilations: [6,3,3]}
  inputs:
    x: {shape: [1,8,13,13,19], formula: {seed: 448, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [15,8,3,5,7], dtype: int8, formula: *f10, view: channels-last}
    w_scale:
      shape: [15]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [15], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.7849916219711304"}
    y_zero_point: *y2
    b: {shape: [15], dtype: int32, formula: {seed: 452, low: 305278, high: 610556}}
  expect: {shape: [1,15,1,1,1], digest: "654cfa756d4e1ad1cd37886f4194d60f48e528fc3510f396b291c8937b492745"}
- id: qlinear_conv/layers/n17-g129-c129to129-in1x3-k1x1-bias-s8s8s8-zm22.0.0-x-stepped-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: &a65 {groups: 129}
  inputs:
    x: {shape: [17,129,1,3], formula: {seed: 157, low: -128, high: 127}, view: stepped}
    x_scale: *x1
    x_zero_point: *x62
    w: {shape: [129,1,1,1], dtype: int8, formula: {seed: 158, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.007454948965460062"}
    y_zero_point: *w2
    b: {shape: [129], dtype: int32, formula: {seed: 161, low: -2799, high: 2799}}
  out: *o9
  expect: {shape: [17,129,1,3], digest: "395b33d01ffd042525471f9e39362df917efe6c3a6524e50457047bd5671aa51", ties: 17 -45 18 45 69 24 152 -4 177 -38 215 -93 229 -82 436 11 492 11 545 36 590 18 728 -74 756 27 800 -14 873 -28 972 58 1055 24 1145 -50 1148 -8 1230 24 1232 31 1321 20 1428 33 1439 -22 1500 31 1528 9 1620 21 1653 11 1659 8 1672 -9 1765 15 1949 119 1950 -45 1960 -22 2051 9 2180 107 2286 -12 2302 9 2320 -37 2394 23 2476 16 2549 79 2676 49 2681 36 2732 -4 2765 -55 2786 0 2804 13 2834 23 2954 66 3026 -31 3041 -95 3099 -10 3194 -68 3213 41 3269 83 3363 23 3413 -31 3429 13 3635 0 3669 -30 3734 0 3747 49 3750 -34 3986 58 4059 2 4118 -12 4162 -18 4220 -30 4410 65 4461 -10 4465 -77 4516 -22 4529 -43 4575 10 4624 23 4647 -10 4798 16 4858 -46 4863 -5 4911 33 4939 -36 4946 -5 4976 -92 5002 -12 5061 33 5199 11 5244 48 5416 -10 5439 17 5505 122 5515 -52 5518 -32 5694 -41 5850 25 5863 -63 5887 77 5910 -27 5916 -8 5925 1 5993 -26 6002 -17 6038 -18 6100 -1 6121 3 6129 -46 6177 -14 6197 -38 6261 31 6282 -54 6284 -37 6313 -5 6339 10 6425 -18 6540 4}
- id: qlinear_conv/layers/n8-g33-c33to33-in10x4-k3x7-s3x3-d4x2-p4x6-bias-s8s8s8-zm128.0.m128-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [4,6,4,6], dilations: [4,2], groups: 33}
  inputs:
    x: {shape: [8,33,10,4], formula: {seed: 189, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,3,7], dtype: int8, formula: {seed: 190, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.8326230929233134e-05"}
    y_zero_point: *y2
    b: {shape: [33], dtype: int32, formula: {seed: 193, low: 16, high: 32}}
  expect: {shape: [8,33,4,2], digest: "661f431b61e447e84e3b804ab66cd28ede1db45d81b2b1a15bcd835631b0dc4f"}
- id: qlinear_conv/layers/n16-c3to32-in8x27-k6x6-s3x3-bias-s8s8u8-zm128.0.155
  clauses: *c3
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [16,3,8,27], formula: {seed: 464, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,3,6,6], dtype: int8, formula: &f120 {seed: 465, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.13229091465473175"}
    y_zero_point: &y113 {shape: [], dtype: uint8, data: "155"}
    b: {shape: [32], dtype: int32, formula: {seed: 468, low: -53394, high: 53394}}
  out: *o1
  expect: {shape: [16,32,1,8], digest: "6762f0ea124c41645ed6b63c2b8cf96a66a7bddaa1273972d00eee8f66a26e2b", ties: 3635 208 3703 171}
- id: qlinear_conv/layers/n3-g48-c48to48-in9x9-k4x4-d2x2-bias-u8u8s8-z157.121.m35-per-channel-zeros-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [2,2], groups: 48}
  inputs:
    x: {shape: [3,48,9,9], formula: {seed: 11, low: 154, high: 160}, view: stepped}
    x_scale: *x1
    x_zero_point: {shape: [], data: "157"}
    w: {shape: [48,1,4,4], dtype: uint8, formula: {seed: 12, low: 118, high: 124}}
    w_scale:
      shape: [48]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [48], dtype: uint8, formula: {seed: 13, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.0001736929698381573"}
    y_zero_point: &y114 {shape: [], dtype: int8, data: "-35"}
    b: {shape: [48], dtype: int32, formula: {seed: 15, low: -25, high: 25}}
  out: *o3
  expect: {shape: [3,48,3,3], digest: "4bbd6711245ba119c7c121de479e79374c8af21ab83ea56cc86b4df3ce8e5ff5"}
- id: qlinear_conv/layers/n17-g16-c16to16-in2x16-k3x3-p0x0to1x1-bias-u8u8s8-z110.130.m128-w-stepped-x-offset-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,0,1,1], groups: 16}
  inputs:
    x: {shape: [17,16,2,16], formula: {seed: 936, low: 107, high: 113}, view: offset}
    x_scale: *x1
    x_zero_point: {shape: [], data: "110"}
    w: {shape: [16,1,3,3], dtype: uint8, formula: {seed: 937, low: 127, high: 133}, view: stepped}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: &y115 {shape: [], dtype: float32, data: "1.892886393761728e-05"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 940, low: 16, high: 32}}
  out: *o5
  expect: {shape: [17,16,1,15], digest: "6b7779a9816b642634f40005e840b937b68a68597ef33c5f3b42f817eab8bb28"}
- id: qlinear_conv/layers/n16-g33-c33to33-in3x3-k5x5-s3x3-d6x6-p12x12-s8s8s8-zm128.5.32-w-padded-rows-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [12,12,12,12], dilations: [6,6], groups: 33}
  inputs:
    x: {shape: [16,33,3,3], formula: {seed: 225, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,5,5], dtype: int8, formula: {seed: 226, low: 2, high: 8}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: *y5
    y_zero_point: *y102
  out: *o5
  expect: {shape: [16,33,1,1], digest: be30e2671b9c3015f0f632fdfe48310fedd6dd824aecc1dcb1135f053b40907c}
- id: qlinear_conv/layers/n3-g48-c48to192-in11x5-k11x3-s3x1-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,1], groups: 48}
  inputs:
    x: {shape: [3,48,11,5], formula: &f121 {seed: 38, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [192,1,11,3], dtype: int8, formula: &f122 {seed: 39, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [192]
      dtype: float32
      patterns: *p27
    w_zero_point: {shape: [192], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.184862419962883"}
    y_zero_point: *y2
    b: {shape: [192], dtype: int32, formula: {seed: 42, low: 61666, high: 123332}}
  out: *o5
  expect: {shape: [3,192,1,3], digest: a2b241878b39dc527707d8395afa0f710699b7a8edf08b2e5cd9c6d352362c64, ties: 221 74 584 -18 1177 4}
- id: qlinear_conv/layers/n3-g2-c2to2-in67x47-k3x3-s4x1-u8s8u8-z0.0.148-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,1], groups: 2}
  inputs:
    x: {shape: [3,2,67,47], formula: {seed: 387, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,3,3], dtype: int8, formula: {seed: 388, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.03277416527271271"}
    y_zero_point: &y116 {shape: [], dtype: uint8, data: "148"}
  out: *o5
  expect: {shape: [3,2,17,45], digest: dd4a096d82e0c9036669cd144ec20ff8279cfeb63df2bb00d5e6a3ecefb09123, ties: 60 127 66 172 464 137 513 172 713 139 845 62 1078 47 1276 36 1369 9 1560 202 2048 182 2145 172 2297 72 2502 85 2536 49 2597 78 2731 67 2774 92 2865 102 2889 44 3017 83 3054 61 3278 140 3460 164 4192 89 4235 41 4256 113 4423 115}
- id: qlinear_conv/layers/n3-g16-c16to16-in67x4-k3x3-p0x0to0x1-bias-u8s8u8-z129.0.128-per-channel-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [0,0,0,1], groups: 16}
  inputs:
    x: {shape: [3,16,67,4], formula: {seed: 477, low: 126, high: 132}}
    x_scale: *x1
    x_zero_point: *x58
    w: {shape: [16,1,3,3], dtype: int8, formula: {seed: 478, low: -3, high: 3}}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "6.496826972579584e-05"}
    y_zero_point: *y3
    b: {shape: [16], dtype: int32, formula: {seed: 481, low: -12, high: 12}}
  expect: {shape: [3,16,65,3], digest: "75046311df03417b04bac3f5426b2b9f2b7b31af3b2a1fb9f047368a5780bf40"}
- id: qlinear_conv/layers/g8-c8to8-in9x67-k7x7-bias-s8s8s8-zm128.0.m128-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [1,8,9,67], formula: {seed: 297, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,7,7], dtype: int8, formula: {seed: 298, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "6.207122351042926e-05"}
    y_zero_point: *y2
    b: {shape: [8], dtype: int32, formula: {seed: 301, low: 62, high: 124}}
  out: *o1
  expect: {shape: [1,8,3,61], digest: "1c616cf6f3bf4b1bb49e69f98383ad9f5b3795a2b3a45ca46e4f07db742761d0"}
- id: qlinear_conv/layers/g2-c2to78-in4x265-k5x3-p1x4-bias-s8s8u8-z0.0.141-w-padded-rows-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,4,1,4], groups: 2}
  inputs:
    x: {shape: [1,2,4,265], formula: {seed: 12, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [78,1,5,3], dtype: int8, formula: {seed: 13, low: -63, high: 63}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.025065438821911812"}
    y_zero_point: *y86
    b: {shape: [78], dtype: int32, formula: {seed: 16, low: -9533, high: 9533}}
  out: *o13
  expect: {shape: [1,78,2,271], digest: b251f8e2cade2c9e53bae7f2b6032abb303c5df1ef621fea3ded890fd6839cc7, ties: 202 130 305 190 450 123 505 100 589 122 625 222 1188 158 1234 223 1378 220 1862 101 2516 168 2669 117 3371 181 3705 175 4363 97 4374 173 5165 162 5230 176 5746 111 5762 141 5818 138 6167 170 6216 58 6454 150 6891 151 7019 102 7099 176 7483 100 7533 231 7877 205 8088 138 8151 139 8772 254 9109 217 9267 150 9278 209 9328 193 9386 147 9814 183 10211 131 10322 106 10355 146 10785 125 11406 127 11461 69 11682 79 12319 228 12833 96 12945 137 13281 152 13459 155 13811 88 14059 128 14481 121 14488 120 14788 123 14851 96 15745 197 16404 67 16468 64 16939 116 16953 85 17065 87 17717 129 17823 138 18449 163 19000 89 19107 163 19119 73 19752 177 19791 152 19945 137 21222 126 21285 104 21401 164 22284 93 22298 146 22503 95 22817 158 22867 216 23040 217 23135 157 23215 142 24474 137 24583 197 24839 123 24909 204 24922 175 25072 51 25109 102 25228 105 25674 60 25733 81 25747 135 25784 121 26284 165 26423 123 26519 210 26609 88 27552 86 27713 111 27908 35 28951 78 29086 157 29102 187 29231 158 29246 90 29358 89 29561 94 29601 121 30307 41 30768 165 30821 126 30914 114 31030 87 31085 101 31342 79 31561 75 31766 92 31969 107 32383 130 32487 66 32664 133 33093 177 33450 136 34256 131 34277 100 34549 143 35476 146 35947 78 36018 202 36081 138 36634 81 37019 48 37215 190 37287 94 37315 166 37324 131 37865 168 38705 199 39186 192 39412 150 39586 156 39640 100 41003 162 41394 168 41712 143}
- id: qlinear_conv/layers/g2-c130to64-in3x64-k2x2-s2x2-bias-u8s8u8-z128.0.128-per-channel-w-channels-last-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [1,130,3,64], formula: {seed: 333, low: 0, high: 255}, view: transposed}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [64,65,2,2], dtype: int8, formula: &f123 {seed: 334, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.24178004264831543"}
    y_zero_point: *y3
    b: {shape: [64], dtype: int32, formula: {seed: 337, low: -44723, high: 44723}}
  out: *o5
  expect: {shape: [1,64,1,32], digest: "7284eac554cbdb94ea0ac3fe5ef7f3e666d5732dbf96e9e481e507e94325b655", ties: 525 89 742 202 930 200 1836 96 1863 142}
- id: qlinear_conv/layers/c32to128-in135-k3-s3-d2-p2-bias-s8s8s8-z0.0.m128-x-stepped-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3], pads: [2,2], dilations: [2]}
  inputs:
    x: {shape: [1,32,135], formula: *f63, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,32,3], dtype: int8, formula: *f64}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.06232965737581253"}
    y_zero_point: *y2
    b: {shape: [128], dtype: int32, formula: {seed: 749, low: 53544, high: 107088}}
  out: *o11
  expect: {shape: [1,128,45], digest: "0dc0928d54634ae7ee836408892c10dcb72a9ebb2875382c1deb9b61a76b1f6a", ties: 367 9 1231 -60 1576 61 2139 -85 3362 16 3389 57 3732 3 4012 -5 4083 -47 4177 16 4577 -55 5096 46 5403 47 5521 74 5522 71}
- id: qlinear_conv/layers/c16to64-in7x7-k5x5-bias-u8u8u8-z105.121.101-per-channel-zeros-w-offset-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,16,7,7], formula: {seed: 619, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x21
    w: {shape: [64,16,5,5], dtype: uint8, formula: {seed: 620, low: 0, high: 242}, view: offset}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 621, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.5998293161392212"}
    y_zero_point: &y117 {shape: [], dtype: uint8, data: "101"}
    b: {shape: [64], dtype: int32, formula: {seed: 623, low: -108251, high: 108251}}
  out: *o5
  expect: {shape: [1,64,3,3], digest: "72bf551ccd69942dce61416299f40cff51dd9c511d3fccd8e6bce606a05d66cc"}
- id: qlinear_conv/layers/n16-c3to192-in3x3x3-k2x2x2-d3x3x3-p0x0x0to1x1x1-bias-s8s8u8-zm128.0.153-w-channels-last-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,0,0,1,1,1], dilations: [3,3,3]}
  inputs:
    x: {shape: [16,3,3,3,3], formula: {seed: 571, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [192,3,2,2,2], dtype: int8, formula: {seed: 572, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: &y118 {shape: [], dtype: float32, data: "1.9281182176200673e-05"}
    y_zero_point: &y119 {shape: [], dtype: uint8, data: "153"}
    b: {shape: [192], dtype: int32, formula: {seed: 575, low: -7, high: 7}}
  out: *o1
  expect: {shape: [16,192,1,1,1], digest: bc75a41055f1a89f1f9392270b3d69db9e1ce7b01fdd54ccd4e1357fb20c2b7a}
- id: qlinear_conv/layers/n17-c20to3-in1x1-k7x7-p3x3-u8s8u8-z116.0.126-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a10
  inputs:
    x: {shape: [17,20,1,1], formula: {seed: 103, low: 0, high: 255}, view: channel-slice}
    x_scale: *x1
    x_zero_point: &x68 {shape: [], data: "116"}
    w: {shape: [3,20,7,7], dtype: int8, formula: *f60, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.025979073718190193"}
    y_zero_point: &y120 {shape: [], dtype: uint8, data: "126"}
  out: *o5
  expect: {shape: [17,3,1,1], digest: e42848153e434ba1a6e841926cb7e5290944f930cd041837b3f3b0b0fbde8018}
- id: qlinear_conv/layers/n8-c32to31-in31-k2-s4-d3-p2-bias-s8s8s8-z0.0.m128-per-channel-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4], pads: [2,2], dilations: [3]}
  inputs:
    x: {shape: [8,32,31], formula: {seed: 579, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,32,2], dtype: int8, formula: *f84}
    w_scale:
      shape: [31]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [31], dtype: int8, patterns: *p2}
    y_scale: *y17
    y_zero_point: *y2
    b: {shape: [31], dtype: int32, formula: {seed: 583, low: 72, high: 144}}
  expect: {shape: [8,31,8], digest: "642e6a3ee033648b5ba91e1be552f1548dbc616e05fc72a0532239e4bbd09a4d"}
- id: qlinear_conv/layers/n3-g48-c48to48-in1x8x8-k1x4x1-s2x2x2-d2x2x2-p0x3x0-s8s8u8-zm36.0.128-per-channel-w-transposed-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,3,0,0,3,0], dilations: [2,2,2], groups: 48}
  inputs:
    x: {shape: [3,48,1,8,8], formula: {seed: 634, low: -39, high: -33}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-36"}
    w: {shape: [48,1,1,4,1], dtype: int8, formula: {seed: 635, low: -3, high: 3}, view: transposed}
    w_scale:
      shape: [48]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [48], dtype: int8, patterns: *p2}
    y_scale: *y92
    y_zero_point: *y3
  out: *o9
  expect: {shape: [3,48,1,4,4], digest: "2f351a335b0ae161d99a6eca6a4eea32b40a529c6219657923f865084563f3c2"}
- id: qlinear_conv/layers/n16-g16-c16to16-in3x16-k3x3-s4x4-s8s8s8-z26.0.0-per-channel-x-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a56
  inputs:
    x: {shape: [16,16,3,16], formula: {seed: 532, low: 23, high: 29}, view: offset}
    x_scale: *x1
    x_zero_point: {shape: [], data: "26"}
    w: {shape: [16,1,3,3], dtype: int8, formula: {seed: 533, low: -3, high: 3}}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "5.653790867654607e-05"}
    y_zero_point: *w2
  expect: {shape: [16,16,1,4], digest: "4c6cec5d6c5911ec3e3fd86d134b232ee2cc5193d1c43ea30ce0e9bd7a096388"}
- id: qlinear_conv/layers/n3-g3-c6to9-in8x79-k4x4-d2x2-s8s8s8-z28.m3.16-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [3,6,8,79], formula: &f124 {seed: 823, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x69 {shape: [], data: "28"}
    w: {shape: [9,2,4,4], dtype: int8, formula: {seed: 824, low: -63, high: 57}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.034858956933021545"}
    y_zero_point: &y121 {shape: [], dtype: int8, data: "16"}
  out: *o5
  expect: {shape: [3,9,2,73], digest: "9dc32db299dfae51f8e71d81a80d63c9cf4991fecc03bdaa20c47ffa1e9f54ed", ties: 149 71 273 61 533 22 617 -34 619 -37 1248 73 1312 -25 2369 45 2705 -15 2826 35 2836 79 3389 1 3413 27 3695 -77 3766 67}
- id: qlinear_conv/layers/c13to268-in13-k5-s2-d3-bias-s8s8s8-zm128.0.m128-w-channel-slice-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], dilations: [3]}
  inputs:
    x: {shape: [1,13,13], formula: {seed: 825, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [268,13,5], dtype: int8, formula: *f88, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.09953294694423676"}
    y_zero_point: *y2
    b: {shape: [268], dtype: int32, formula: {seed: 829, low: 89002, high: 178004}}
  out: *o1
  expect: {shape: [1,268,1], digest: "4046bf61b106c805587af6cd5bda96c5a9ac18625e268a5ed2ec7ba1c9c1b5c8"}
- id: qlinear_conv/layers/g48-c48to48-in2x2-k1x10-s1x10-p0x4-bias-u8u8u8-z0.121.113-x-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [1,10], pads: [0,4,0,4], groups: 48}
  inputs:
    x: {shape: [1,48,2,2], formula: {seed: 797, low: 0, high: 3}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,1,10], dtype: uint8, formula: *f71}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "1.4380017091752961e-05"}
    y_zero_point: *y55
    b: {shape: [48], dtype: int32, formula: {seed: 801, low: -6, high: 6}}
  expect: {shape: [1,48,2,1], digest: fffcfbaf82c3e37df7d2ca7a01d07c9c9bbe67d726c66b8ea476609a4ec1ff83}
- id: qlinear_conv/layers/c44to8-in4x4-k7x7-s2x2-p3x3-s8s8s8-zm128.0.m34-x-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,44,4,4], formula: {seed: 88, low: -128, high: 127}, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,44,7,7], dtype: int8, formula: {seed: 89, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.17446202039718628"}
    y_zero_point: &y122 {shape: [], dtype: int8, data: "-34"}
  expect: {shape: [1,8,2,2], digest: f6d7a53d3ea3ead9f2bd0ca1e82db9baa4161a2119806066a4b77cfc6e234a56}
- id: qlinear_conv/layers/n16-c1to1-in28x28-k1x1-s2x2-bias-s8s8u8-zm128.0.128-per-channel-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [16,1,28,28], formula: {seed: 452, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,1,1], dtype: int8, formula: {seed: 453, low: -63, high: 63}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.012639734894037247"}
    y_zero_point: *y3
    b: {shape: [1], dtype: int32, formula: {seed: 456, low: -7794, high: 7794}}
  out: *o5
  expect: {shape: [16,1,14,14], digest: d7c4bfe307c7401231dc18a82fd35b8bc588b66c75f23750472a8827b3325095, ties: 108 245 321 245 348 225 358 245 368 225 411 225 863 245 865 225 899 245 918 245 1113 245 1190 245 1223 225 1367 245 1500 245 2123 245 2215 225 2274 245 2384 245 2479 225 2601 245 2686 245 2695 245 2713 225 2865 245 2961 245 2979 245 2994 225 3005 225 3042 225 3120 245}
- id: qlinear_conv/layers/n16-c64to38-in1x1-k3x3-p1x1-s8u8s8-zm16.130.0-per-channel-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [16,64,1,1], formula: {seed: 737, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x70 {shape: [], data: "-16"}
    w: {shape: [38,64,3,3], dtype: uint8, formula: {seed: 738, low: 5, high: 255}}
    w_scale:
      shape: [38]
      dtype: float32
      patterns: *p22
    w_zero_point: {shape: [38], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, data: "0.19592930376529694"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [16,38,1,1], digest: d7bb1c2b2d45d131eaafaeade3202c5b31f6563f37155ed0fdeaf9a93f41ac5d, ties: 76 18}
- id: qlinear_conv/layers/g2-c58to64-in129x4-k1x1-s2x2-u8s8u8-z0.0.163-per-channel-w-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [1,58,129,4], formula: {seed: 99, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,29,1,1], dtype: int8, formula: {seed: 100, low: -3, high: 3}, view: offset}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00015154032735154033"}
    y_zero_point: *y52
  expect: {shape: [1,64,65,2], digest: "68f392dbffd09b5394b8f93b02a5b6becfc65861aa054611eaa03de772b6d59b"}
- id: qlinear_conv/layers/n16-c16to132-in2x2-k3x3-s2x2-p1x1-u8u8u8-z133.121.120-per-channel-zeros-w-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [16,16,2,2], formula: {seed: 146, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x64
    w: {shape: [132,16,3,3], dtype: uint8, formula: {seed: 147, low: 0, high: 242}, view: stepped}
    w_scale:
      shape: [132]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [132], dtype: uint8, formula: {seed: 148, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.2174396961927414"}
    y_zero_point: *y89
  expect: {shape: [16,132,1,1], digest: d141b1e4e188951f6c364fc1ee9eeba7cf2da90cc16d94cbada3a2c49bdb26d5, ties: 1013 160 1923 169}
- id: qlinear_conv/layers/g3-c9to9-in41x13-k5x5-d2x2-p4x4-s8s8s8-zm128.0.12-per-channel-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [4,4,4,4], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,9,41,13], formula: &f125 {seed: 855, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [9,3,5,5], dtype: int8, formula: &f126 {seed: 856, low: -63, high: 63}}
    w_scale:
      shape: [9]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1570311039686203"}
    y_zero_point: *y28
  out: *o4
  expect: {shape: [1,9,41,13], digest: ab5ecf9581e444182ad626eabdf704c75cce3b37158db40a7745e146f8462d3d, ties: 782 -1 1662 -29 2459 54 2515 50 3052 8 3236 56 4108 2 4438 83}
- id: qlinear_conv/layers/n17-c47to263-in2x2-k1x1-s3x2-u8s8s8-z164.0.m39-x-offset-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a37
  inputs:
    x: {shape: [17,47,2,2], formula: {seed: 161, low: 161, high: 167}, view: offset}
    x_scale: *x1
    x_zero_point: &x71 {shape: [], data: "164"}
    w: {shape: [263,47,1,1], dtype: int8, formula: *f77}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "8.02294016466476e-05"}
    y_zero_point: *y106
  out: *o4
  expect: {shape: [17,263,1,1], digest: "42f51e446b210da9002f4354062fdcf7ab1313e6ab68321b4afee4dcce5f69f0"}
- id: qlinear_conv/layers/c1to48-in4x56x56-k3x9x1-s2x2x2-d2x2x2-p1x4x0to0x3x0-s8s8s8-zm128.0.0
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [1,4,0,0,3,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,1,4,56,56], formula: {seed: 637, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,3,9,1], dtype: int8, formula: {seed: 638, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.04271968454122543"}
    y_zero_point: *w2
  expect: {shape: [1,48,1,24,28], digest: "835583b82fe153e09d34062d7d19c0a2e710c25dc322d588503a8622f62e4d5e", ties: 126 38 352 29 592 -50 692 -72 755 -101 1727 80 1786 75 2013 33 2216 -15 2590 -2 3327 63 3578 -36 3582 -39 3859 -41 3980 -57 4019 -18 4035 1 4714 -42 4769 -47 4855 -42 4937 -49 4982 -62 5009 -50 5085 -67 5710 -52 6028 33 6134 -22 6229 -51 6247 -39 6263 -44 6635 -29 6638 -16 6870 -44 6988 -81 7260 -43 7517 44 7836 80 7906 49 8022 55 8486 10 9091 41 9490 43 9673 65 9753 42 9864 59 10010 67 10172 43 10498 6 10910 -73 11322 -58 11644 9 12126 51 12455 65 12762 40 12781 43 13135 -4 13203 31 13532 65 14046 15 14517 22 14767 29 15028 75 15602 -24 15631 -36 15893 -108 15917 -62 16224 12 16458 27 16471 35 16823 35 17291 6 17509 -39 17817 -12 18127 52 18233 -16 18317 -17 18604 32 18620 8 19553 82 19569 94 19677 102 19802 56 19945 48 20601 28 20798 44 20864 -79 20936 -47 22040 42 22960 48 23146 28 23571 -31 23891 -39 24133 -54 24367 40 24685 45 24837 -29 24862 -46 24940 6 25242 55 25479 8 25555 -1 25586 -26 25666 -6 25749 -31 25820 -11 26753 -19 27582 -88 27725 -60 27770 -76 27913 -10 27940 -43 28083 -47 28100 -5 28473 67 28637 67 28718 48 28837 68 29005 -72 29706 -18 29920 -18 30055 -62 30403 -40 30669 -39 30742 -20 30855 12 30886 34 30907 12 30995 41 31033 15 31112 81 31125 80 31301 1 31809 34 31831 78 31903 56 32027 20}
- id: qlinear_conv/layers/n16-c1to3-in65x8-k3x3-p1x1-s8s8s8-zm128.2.0-per-channel-zeros-w-padded-rows-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [16,1,65,8], formula: {seed: 168, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,1,3,3], dtype: int8, formula: {seed: 169, low: -1, high: 5}, view: padded-rows}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, formula: {seed: 170, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, data: "4.482786243897863e-05"}
    y_zero_point: *w2
  out: *o9
  expect: {shape: [16,3,65,8], digest: "56d56fe6dbb07db8a425bbd316c9525447415e574f782e8ea9fb79bbfbb099c3"}
- id: qlinear_conv/layers/n17-g9-c9to9-in1x10x10-k1x1x1-s3x3x3-u8s8u8-z0.0.146-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3,3], groups: 9}
  inputs:
    x: {shape: [17,9,1,10,10], formula: {seed: 422, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,1,1,1], dtype: int8, formula: {seed: 423, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.009575717151165009"}
    y_zero_point: *y73
  out: *o5
  expect: {shape: [17,9,1,4,4], digest: "9c36abc72129b988ed44643351d01a2a2bc8b37dd47a0c3e68d76c6609fdcb35", ties: 60 158 133 156 147 48 211 130 222 115 282 243 364 120 365 120 499 130 502 135 524 71 570 229 580 48 638 176 659 139 865 135 867 48 944 71 1092 125 1105 185 1171 152 1300 62 1323 147 1361 130 1511 115 1527 125 1571 149 1886 55 1929 176 2084 115 2145 229 2223 158 2311 55 2376 130 2378 115}
- id: qlinear_conv/layers/g8-c512to128-in1x1x3-k1x1x1-s1x1x3-bias-u8u8s8-z0.125.10-w-channels-last-x-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [1,1,3], groups: 8}
  inputs:
    x: {shape: [1,512,1,1,3], formula: &f127 {seed: 658, low: 0, high: 255}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,64,1,1,1], dtype: uint8, formula: {seed: 659, low: 0, high: 250}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.17945855855941772"}
    y_zero_point: *y51
    b: {shape: [128], dtype: int32, formula: {seed: 662, low: -88345, high: 88345}}
  expect: {shape: [1,128,1,1,1], digest: f53d03fab480caa723d7c7b6725a8687d4c63f217e8d5555f1d557840f4054f7, ties: 7 33}
- id: qlinear_conv/layers/n2-c1to47-in65x31-k3x3-s1x10-d3x2-bias-s8u8s8-zm128.130.m128-w-channels-last-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,10], dilations: [3,2]}
  inputs:
    x: {shape: [2,1,65,31], formula: {seed: 332, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [47,1,3,3], dtype: uint8, formula: {seed: 333, low: 5, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.0796261727809906"}
    y_zero_point: *y2
    b: {shape: [47], dtype: int32, formula: {seed: 336, low: 64650, high: 129300}}
  out: *o3
  expect: {shape: [2,47,59,3], digest: "9e4f166592c50ebf53816c2b063f428a8d54601fe02d8a76284965cc21ac9474", ties: 668 15 2208 17 4174 10 4724 -39 5262 22 5853 -51 5927 -47 5928 -52 6515 27 6563 29 7858 -24 9353 -46 9567 -5 9666 -22 9784 20 11242 -7 11935 53 12107 31 12239 63 12619 70 12851 -71 13417 9 13736 -4 14893 25 14902 19 15553 7 16517 52}
- id: qlinear_conv/layers/n16-g16-c16to16-in1x13-k1x1-bias-u8s8u8-z140.0.0-per-channel-w-offset-x-channels-last-y-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a66 {groups: 16}
  inputs:
    x: {shape: [16,16,1,13], formula: {seed: 765, low: 137, high: 143}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x9
    w: {shape: [16,1,1,1], dtype: int8, formula: *f93, view: offset}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: *y68
    y_zero_point: *y4
    b: {shape: [16], dtype: int32, formula: {seed: 769, low: 6, high: 12}}
  out: *o7
  expect: {shape: [16,16,1,13], digest: "3ccf8212bcf83349447a9efb501b3133a7256710dbfe8b93ecea229f562a6b47"}
- id: qlinear_conv/layers/n16-g2-c2to120-in8x8-k7x7-s7x7-bias-u8u8s8-z0.125.0-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [7,7], groups: 2}
  inputs:
    x: {shape: [16,2,8,8], formula: {seed: 244, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [120,1,7,7], dtype: uint8, formula: {seed: 245, low: 0, high: 250}}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.15712720155715942"}
    y_zero_point: *w2
    b: {shape: [120], dtype: int32, formula: {seed: 248, low: -74221, high: 74221}}
  expect: {shape: [16,120,1,1], digest: "9a0169c308147d78ffb68f52779e7a4986b721fc83763310393b777422f0dc44", ties: 308 38}
- id: qlinear_conv/layers/g48-c48to48-in5x64-k1x4-p2x3to1x1-bias-u8u8u8-z0.133.128-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,3,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,5,64], formula: {seed: 404, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,1,4], dtype: uint8, formula: {seed: 405, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: &y123 {shape: [], dtype: float32, data: "2.0143002984696068e-05"}
    y_zero_point: *y3
    b: {shape: [48], dtype: int32, formula: {seed: 408, low: -7, high: 7}}
  out: *o5
  expect: {shape: [1,48,8,65], digest: e1791338d1200111e85ee743d9fbe216c24bec020ebe258619fb323384d763fe}
- id: qlinear_conv/layers/g8-c360to512-in2x2-k1x1-p0x8to0x0-bias-u8s8u8-z111.0.0-x-stepped-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,8,0,0], groups: 8}
  inputs:
    x: {shape: [1,360,2,2], formula: &f128 {seed: 23, low: 0, high: 255}, view: stepped}
    x_scale: *x1
    x_zero_point: &x72 {shape: [], data: "111"}
    w: {shape: [512,45,1,1], dtype: int8, formula: &f129 {seed: 24, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.02427336946129799"}
    y_zero_point: *y4
    b: {shape: [512], dtype: int32, formula: {seed: 27, low: 17026, high: 34052}}
  out: *o7
  expect: {shape: [1,512,2,10], digest: a96a2ca28b9ce7e895bf193ae81c8e7bea18c1f90c38fcf18b27835ee8db936d, ties: 159 116 178 120 220 104 221 104 222 104 223 104 224 104 225 104 226 104 227 104 230 104 231 104 232 104 233 104 234 104 235 104 236 104 237 104 619 136 1960 94 1961 94 1962 94 1963 94 1964 94 1965 94 1966 94 1967 94 1970 94 1971 94 1972 94 1973 94 1974 94 1975 94 1976 94 1977 94 4069 111 4169 235 5240 95 5241 95 5242 95 5243 95 5244 95 5245 95 5246 95 5247 95 5250 95 5251 95 5252 95 5253 95 5254 95 5255 95 5256 95 5257 95 5259 24 5938 44 6039 91 6640 117 6641 117 6642 117 6643 117 6644 117 6645 117 6646 117 6647 117 6650 117 6651 117 6652 117 6653 117 6654 117 6655 117 6656 117 6657 117 6958 133 7389 73 7809 220 8598 131 9188 206 9640 123 9641 123 9642 123 9643 123 9644 123 9645 123 9646 123 9647 123 9650 123 9651 123 9652 123 9653 123 9654 123 9655 123 9656 123 9657 123 9800 82 9801 82 9802 82 9803 82 9804 82 9805 82 9806 82 9807 82 9810 82 9811 82 9812 82 9813 82 9814 82 9815 82 9816 82 9817 82}
- id: qlinear_conv/layers/g8-c568to24-in32-k1-s2-u8s8u8-z0.0.137-per-channel-y-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: &a67 {strides: [2], groups: 8}
  inputs:
    x: {shape: [1,568,32], formula: {seed: 471, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [24,71,1], dtype: int8, formula: {seed: 472, low: -63, high: 63}}
    w_scale:
      shape: [24]
      dtype: float32
      patterns: *p13
    w_zero_point: {shape: [24], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.26694613695144653"}
    y_zero_point: *y33
  out: *o8
  expect: {shape: [1,24,16], digest: bc7647545100717910f43b14a7b53901c6b7b6ebf64fefe4ebd703518a6c7262, ties: 301 116}
- id: qlinear_conv/layers/n17-c32to3-in2x28-k2x2-s2x2-d4x4-p1x1to2x1-bias-u8u8u8-z138.125.0-per-channel-zeros-x-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,2,1], dilations: [4,4]}
  inputs:
    x: {shape: [17,32,2,28], formula: {seed: 950, low: 0, high: 255}, view: stepped}
    x_scale: *x1
    x_zero_point: &x73 {shape: [], data: "138"}
    w: {shape: [3,32,2,2], dtype: uint8, formula: {seed: 951, low: 0, high: 250}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 952, low: 121, high: 129}}
    y_scale: *y23
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: {seed: 954, low: 4, high: 8}}
  expect: {shape: [17,3,1,13], digest: "78579f91345b0dc97dd912d39df181726060c229a2c417512b4df3ee0a4aff67"}
- id: qlinear_conv/layers/c32to1-in35x64-k2x2-s2x2-s8s8s8-zm128.0.0-per-channel-y-offset
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,32,35,64], formula: &f130 {seed: 718, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,32,2,2], dtype: int8, formula: {seed: 719, low: -63, high: 63}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0866875872015953"}
    y_zero_point: *w2
  out: *o8
  expect: {shape: [1,1,17,32], digest: df1f9ffca04ef2570874b508756492af2e1e67fcc48ba52bdea44c5d804a18a5, ties: 2 16}
- id: qlinear_conv/layers/n2-c1to13-in38x56-k5x5-s2x2-p2x2-bias-s8s8s8-z0.0.m128-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [2,1,38,56], formula: &f131 {seed: 90, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [13,1,5,5], dtype: int8, formula: *f72, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.03077145665884018"}
    y_zero_point: *y2
    b: {shape: [13], dtype: int32, formula: {seed: 94, low: 26582, high: 53164}}
  expect: {shape: [2,13,19,28], digest: "9b481541f4cc880913511650d268858f28379f3f19cce36a0ecbf32fd812ce7c", ties: 88 8 152 -27 362 2 1095 33 1104 81 1125 111 1533 19 1654 -76 2086 -65 2246 -48 2302 -62 2351 1 3031 -66 3242 -97 3361 -17 3628 -30 3755 67 4349 -70 4639 -27 4698 -105 4807 45 4820 47 5066 108 5106 0 5269 31 5360 -51 5581 -64 5752 39 6016 -4 6214 14 6436 -86 6461 -30 6852 -30 6975 -19 7075 3 7138 -23 7296 -85 7298 -9 7507 -81 8195 -6 8235 -46 8457 13 8962 -54 9208 -74 9324 -46 9584 56 9588 15 9707 -54 10667 16 11520 -21 11634 16 12265 -90 12309 -27 12451 -28 12536 -26 12689 -21 12948 -44 13251 28 13259 -38 13288 -9 13563 -25 13804 38}
- id: qlinear_conv/layers/c32to32-in1x2x1-k3x3x3-d3x2x2-p3x2x2-s8u8s8-z1.125.0-w-channels-last-x-padded-rows-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [3,2,2,3,2,2], dilations: [3,2,2]}
  inputs:
    x: {shape: [1,32,1,2,1], formula: {seed: 545, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x33
    w: {shape: [32,32,3,3,3], dtype: uint8, formula: {seed: 546, low: 0, high: 250}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.05461527407169342"}
    y_zero_point: *w2
  out: *o3
  expect: {shape: [1,32,1,2,1], digest: c64dfdf501a80830eb87f933f7243b2baa2de291d65af5868dc90f4d1e7cf464}
- id: qlinear_conv/layers/n3-c4to37-in1x66x4-k4x1x1-s3x3x3-p0x2x0to8x1x3-bias-u8s8u8-z111.0.167-w-channels-last-x-offset-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [0,2,0,8,1,3]}
  inputs:
    x: {shape: [3,4,1,66,4], formula: {seed: 863, low: 108, high: 114}, view: offset}
    x_scale: *x1
    x_zero_point: *x72
    w: {shape: [37,4,4,1,1], dtype: int8, formula: {seed: 864, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.0104398572584614e-05"}
    y_zero_point: &y124 {shape: [], dtype: uint8, data: "167"}
    b: {shape: [37], dtype: int32, formula: {seed: 867, low: -4, high: 4}}
  out: *o8
  expect: {shape: [3,37,2,23,3], digest: "13842df9127248de5daeccd8af97dfb144e79e30e14deb1d2b0a50a8ab1ba505"}
- id: qlinear_conv/layers/n3-g2-c58to32-in2x12-k3x3-s3x3-d6x6-p6x5to5x5-bias-s8s8u8-z0.0.149-per-channel-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [6,5,5,5], dilations: [6,6], groups: 2}
  inputs:
    x: {shape: [3,58,2,12], formula: &f132 {seed: 965, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,29,3,3], dtype: int8, formula: &f133 {seed: 966, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1379787176847458"}
    y_zero_point: &y125 {shape: [], dtype: uint8, data: "149"}
    b: {shape: [32], dtype: int32, formula: {seed: 969, low: -22185, high: 22185}}
  expect: {shape: [3,32,1,4], digest: "0095e3c2754c59620a072bf9307777b6b8529c6b4cc88489f200cb725266df0c", ties: 365 72}
- id: qlinear_conv/layers/c64to4-in13x13-k3x4-s5x1-p1x2-s8s8s8-zm15.0.0-w-padded-rows-x-padded-rows-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [5,1], pads: [1,2,1,2]}
  inputs:
    x: {shape: [1,64,13,13], formula: {seed: 544, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x48
    w: {shape: [4,64,3,4], dtype: int8, formula: {seed: 545, low: -63, high: 63}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.14277955889701843"}
    y_zero_point: *w2
  out: *o13
  expect: {shape: [1,4,3,14], digest: "984576e6145e07d0d9f2fce856b4c2027d06e77719259e6cd1620528ba7f45d4"}
- id: qlinear_conv/layers/n8-g2-c2to2-in3x11x11-k3x11x11-s3x11x11-bias-s8s8s8-z0.0.m128-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,11,11], groups: 2}
  inputs:
    x: {shape: [8,2,3,11,11], formula: &f134 {seed: 830, low: -128, high: 127}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,3,11,11], dtype: int8, formula: {seed: 831, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.11749371141195297"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 834, low: 119052, high: 238104}}
  out: *o5
  expect: {shape: [8,2,1,1,1], digest: "17878e338c27003479ae06d3f211102aa34afd1f7a65e1890a488ccb5df5c2ca"}
- id: qlinear_conv/layers/g2-c2to6-in7x27x27-k3x3x3-s3x3x3-u8u8s8-z0.125.0-w-padded-rows-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a52
  inputs:
    x: {shape: [1,2,7,27,27], formula: {seed: 973, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,1,3,3,3], dtype: uint8, formula: {seed: 974, low: 122, high: 128}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "3.459116123849526e-05"}
    y_zero_point: *w2
  expect: {shape: [1,6,2,9,9], digest: f24583303ccf6ca5416f241947dcdfdd7314923561084bd55d20a9f50e6dade9}
- id: qlinear_conv/layers/c260to4-in3-k1-s3-bias-u8s8u8-z152.0.0-per-channel-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: &a68 {strides: [3]}
  inputs:
    x: {shape: [1,260,3], formula: {seed: 373, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x39
    w: {shape: [4,260,1], dtype: int8, formula: {seed: 374, low: -63, high: 63}}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1043708324432373"}
    y_zero_point: *y4
    b: {shape: [4], dtype: int32, formula: {seed: 377, low: 172296, high: 344592}}
  out: *o7
  expect: {shape: [1,4,1], data: 252 186 212 246}
- id: qlinear_conv/layers/n3-c3to320-in1x32-k3x3-s3x3-p0x2to3x3-bias-s8s8s8-zm128.0.0-per-channel-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [0,2,3,3]}
  inputs:
    x: {shape: [3,3,1,32], formula: {seed: 308, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [320,3,3,3], dtype: int8, formula: {seed: 309, low: -3, high: 3}}
    w_scale:
      shape: [320]
      dtype: float32
      patterns: *p23
    w_zero_point: {shape: [320], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "7.244305743370205e-05"}
    y_zero_point: *w2
    b: {shape: [320], dtype: int32, formula: {seed: 312, low: -11, high: 11}}
  expect: {shape: [3,320,1,12], digest: "979a6df0e2fa903ea7fd664fbe326c6068b97fe23ee01843025d7a1a30d1e699"}
- id: qlinear_conv/layers/g144-c144to3168-in3x3-k1x5-s3x1-p0x0to1x2-bias-s8u8s8-zm128.125.0-per-channel-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [0,0,1,2], groups: 144}
  inputs:
    x: {shape: [1,144,3,3], formula: {seed: 599, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3168,1,1,5], dtype: uint8, formula: {seed: 600, low: 122, high: 128}}
    w_scale:
      shape: [3168]
      dtype: float32
      patterns: {first: "3B87958B", step: "242A", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [3168], dtype: uint8, patterns: *p26}
    y_scale: {shape: [], dtype: float32, data: "4.269418786861934e-05"}
    y_zero_point: *w2
    b: {shape: [3168], dtype: int32, formula: {seed: 603, low: -4, high: 4}}
  out: *o1
  expect: {shape: [1,3168,2,1], digest: "18f50278ad51cbb529a577d22013c1e52ddd01fbd5f47d9ff7e3f68479e5977d", ties: 3873 -13}
- id: qlinear_conv/layers/n17-c8to260-in3x3-k4x3-s4x4-d6x2-p9x2-bias-u8s8s8-z0.0.m128-per-channel-w-stepped-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [9,2,9,2], dilations: [6,2]}
  inputs:
    x: {shape: [17,8,3,3], formula: {seed: 136, low: 0, high: 255}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [260,8,4,3], dtype: int8, formula: {seed: 137, low: -63, high: 63}, view: stepped}
    w_scale:
      shape: [260]
      dtype: float32
      patterns: *p35
    w_zero_point: {shape: [260], dtype: int8, patterns: *p2}
    y_scale: *y15
    y_zero_point: *y2
    b: {shape: [260], dtype: int32, formula: {seed: 140, low: 4, high: 8}}
  expect: {shape: [17,260,1,1], digest: "20e8419751cd19b1fc410cc1123d20c724676c080c6bfea7b0e721db7deeb6e1"}
- id: qlinear_conv/layers/n3-g3-c75to24-in1x5x5-k2x2x2-s2x2x2-d4x2x4-p2x1x2-bias-s8u8s8-zm128.133.36-per-channel-zeros-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [2,1,2,2,1,2], dilations: [4,2,4], groups: 3}
  inputs:
    x: {shape: [3,75,1,5,5], formula: {seed: 549, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [24,25,2,2,2], dtype: uint8, formula: {seed: 550, low: 11, high: 255}}
    w_scale:
      shape: [24]
      dtype: float32
      patterns: *p13
    w_zero_point: {shape: [24], dtype: uint8, formula: {seed: 551, low: 129, high: 137}}
    y_scale: &y126 {shape: [], dtype: float32, data: "3.6901907151332125e-05"}
    y_zero_point: *y11
    b: {shape: [24], dtype: int32, formula: {seed: 553, low: -2, high: 2}}
  out: *o8
  expect: {shape: [3,24,1,3,3], digest: ba49d55a76bb0f80cb66c225eaa456b6892fb44b9b8148bf22b4d7195ae40149}
- id: qlinear_conv/layers/n16-c3to3-in1x191-k4x4-s3x3-p1x1to2x2-bias-u8s8u8-z0.0.128-per-channel-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,1,2,2]}
  inputs:
    x: {shape: [16,3,1,191], formula: {seed: 474, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,3,4,4], dtype: int8, formula: {seed: 475, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "6.74120310577564e-05"}
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: {seed: 478, low: -22, high: 22}}
  out: *o5
  expect: {shape: [16,3,1,64], digest: a865664e6eb6a5f09a2710b225747ccd7baa5e70b24aff18bc8ee2c125cba058}
- id: qlinear_conv/layers/n3-c3to32-in37x37-k1x7-s3x2-bias-s8s8u8-zm128.0.0-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a37
  inputs:
    x: {shape: [3,3,37,37], formula: *f52, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,3,1,7], dtype: int8, formula: *f53, view: channels-last}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "9.058191790245473e-05"}
    y_zero_point: *y4
    b: {shape: [32], dtype: int32, formula: {seed: 177, low: 34, high: 68}}
  out: *o5
  expect: {shape: [3,32,13,16], digest: "593e0dd5c4cbd14b201990eaafc59539308911d6c1648b61ff73eb2cbcc03b04", ties: 234 138 282 138 298 138 314 138 324 138 343 138 6877 138 6914 138 6931 138 6933 138 6952 138 6959 138 6974 138 7020 138 7050 138 7058 138 13546 138 13550 138 13622 138 13629 138 13652 138 13659 138 13663 138}
- id: qlinear_conv/layers/n16-g2-c8to2-in10x14x1-k1x1x1-s2x1x1-p2x3x2to1x2x1-bias-s8s8s8-z0.0.m128
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,1,1], pads: [2,3,2,1,2,1], groups: 2}
  inputs:
    x: {shape: [16,8,10,14,1], formula: {seed: 869, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,4,1,1,1], dtype: int8, formula: {seed: 870, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.006601506844162941"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 873, low: 4198, high: 8396}}
  expect: {shape: [16,2,7,19,4], digest: e25361bb04d204d2283c22c12aa7ac31c8dfbdd6c343e2e7be31bb403231127c, ties: 974 -117 1330 84 1470 -93 4614 6 4674 17 4698 -38 5418 -53 5490 -87 6562 38 6574 -15 7778 -47 8382 -83 8802 -29 9466 53 9742 -120 9994 -103 10306 -63 10390 -82 10754 -68 11310 -56 11458 -119 11610 15 11878 -61 12034 -65 12122 -4 14086 -33 15242 15 15306 -52 16686 -4 16770 -92}
- id: qlinear_conv/layers/g3-c48to795-in2x3-k1x1-bias-u8u8s8-z0.125.m128-y-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a69 {groups: 3}
  inputs:
    x: {shape: [1,48,2,3], formula: {seed: 40, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [795,16,1,1], dtype: uint8, formula: {seed: 41, low: 122, high: 128}}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "4.0619797800900415e-05"}
    y_zero_point: *y2
    b: {shape: [795], dtype: int32, formula: {seed: 44, low: 34, high: 68}}
  out: *o7
  expect: {shape: [1,795,2,3], digest: "3ac2ff58d607cc827e3d61b2f59157280c7919f142991a786d6f44319762669f"}
- id: qlinear_conv/layers/n17-c64to192-in13-k3-d6-u8u8u8-z99.125.128-w-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {dilations: [6]}
  inputs:
    x: {shape: [17,64,13], formula: &f135 {seed: 772, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x51
    w: {shape: [192,64,3], dtype: uint8, formula: {seed: 773, low: 0, high: 250}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.15792281925678253"}
    y_zero_point: *y3
  out: *o5
  expect: {shape: [17,192,1], digest: "238ea28f1ce51dd4796dc73189aeb6c569ac0374dd5820d5cb13bd9b7fa48d17", ties: 855 48 1493 99 1571 189 2813 203 3168 135}
- id: qlinear_conv/layers/n3-g8-c32to1024-in8x3-k1x1-s4x3-u8s8u8-z152.0.116-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,3], groups: 8}
  inputs:
    x: {shape: [3,32,8,3], formula: &f136 {seed: 178, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x39
    w: {shape: [1024,4,1,1], dtype: int8, formula: {seed: 179, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.013173114508390427"}
    y_zero_point: *y27
  out: *o5
  expect: {shape: [3,1024,2,1], digest: "36a24f9e6cceb66d98dcd0c5f81f58e077cf0d42c432c965f1878cd2f8ae6451", ties: 200 108 364 128 462 172 865 141 982 120 1066 173 1194 64 1214 81 1602 114 1947 99 2082 99 2147 179 2257 148 2387 126 2434 124 2539 118 2737 158 2832 141 3159 27 3178 106 3443 33 3473 134 3588 63 3609 87 3692 74 3830 220 4202 17 4349 165 4375 49 4498 195 4604 103 4637 65 4642 156 4732 102 5008 184 5269 84 5374 109 5489 191 5586 109 5718 149 5759 133 5852 73 5969 135 6008 100 6010 49}
- id: qlinear_conv/layers/n16-c3to64-in8x8-k1x1-s5x3-u8s8s8-z139.0.14-x-transposed-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [5,3]}
  inputs:
    x: {shape: [16,3,8,8], formula: {seed: 298, low: 136, high: 142}, view: transposed}
    x_scale: *x1
    x_zero_point: *x24
    w: {shape: [64,3,1,1], dtype: int8, formula: {seed: 299, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.653876097407192e-05"}
    y_zero_point: *y41
  out: *o7
  expect: {shape: [16,64,2,3], digest: ff364fa5cb45548d83e326f0cd5c478be76bc7288acf973247eabbbc7a3b0601}
- id: qlinear_conv/layers/g2-c2to8-in79x79-k3x3-s3x3-bias-s8s8s8-zm128.5.m128-w-channels-last-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a55
  inputs:
    x: {shape: [1,2,79,79], formula: {seed: 886, low: -128, high: -125}, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,3,3], dtype: int8, formula: {seed: 887, low: 2, high: 8}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "2.5109717171289958e-05"}
    y_zero_point: *y2
    b: {shape: [8], dtype: int32, formula: {seed: 890, low: 22, high: 44}}
  out: *o1
  expect: {shape: [1,8,26,26], digest: "56490cd004c35db73d5334473ef0ee77ae253256c7695c9cefd048f35093a38b"}
- id: qlinear_conv/layers/g192-c192to192-in4-k2-s2-u8s8u8-z106.2.105-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2], groups: 192}
  inputs:
    x: {shape: [1,192,4], formula: {seed: 467, low: 103, high: 109}}
    x_scale: *x1
    x_zero_point: *x27
    w: {shape: [192,1,2], dtype: int8, formula: {seed: 468, low: -1, high: 5}}
    w_scale: *w1
    w_zero_point: *y30
    y_scale: {shape: [], dtype: float32, data: "1.4048894627194386e-05"}
    y_zero_point: &y127 {shape: [], dtype: uint8, data: "105"}
  expect: {shape: [1,192,2], digest: "219546975e6f520a0ce8e5b3b718018c860e52af3b9bbf0fd0a44a2196ef8c15"}
- id: qlinear_conv/layers/n16-c1to1-in12x128-k1x1-s1x3-bias-u8u8u8-z97.125.117-w-offset-x-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a70 {strides: [1,3]}
  inputs:
    x: {shape: [16,1,12,128], formula: {seed: 587, low: 94, high: 100}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x31
    w: {shape: [1,1,1,1], dtype: uint8, formula: {seed: 588, low: 122, high: 128}, view: offset}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: *y5
    y_zero_point: *y7
    b: {shape: [1], dtype: int32, formula: {seed: 591, low: -2, high: 2}}
  out: *o1
  expect: {shape: [16,1,12,43], digest: eacf938dbf1462696766e46baa53aade30b68a5e077aba1732ddd0256929d6e8}
- id: qlinear_conv/layers/g48-c48to48-in1x1x32-k1x3x4-p0x1x1-u8u8s8-z0.121.41-w-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [0,1,1,0,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,1,1,32], formula: {seed: 478, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,1,3,4], dtype: uint8, formula: {seed: 479, low: 118, high: 124}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "2.514149855414871e-05"}
    y_zero_point: &y128 {shape: [], dtype: int8, data: "41"}
  expect: {shape: [1,48,1,1,31], digest: "145c7f3524e175f0694eb266f3bd5c521974d5e926c8edf31b3ea2fd2d508353"}
- id: qlinear_conv/layers/c3to46-in32x32-k5x5-s2x2-p1x1to2x2-s8s8s8-z11.m3.38-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a46
  inputs:
    x: {shape: [1,3,32,32], formula: {seed: 243, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "11"}
    w: {shape: [46,3,5,5], dtype: int8, formula: {seed: 244, low: -63, high: 57}}
    w_scale:
      shape: [46]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [46], dtype: int8, formula: {seed: 245, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "0.14327296614646912"}
    y_zero_point: &y129 {shape: [], dtype: int8, data: "38"}
  out: *o5
  expect: {shape: [1,46,16,16], digest: "68db49ab835e55b30bd29a29b46e00c8a5b195722a357e8ad7e95aeb1ae61ca9", ties: 1019 54 1022 90 1225 44 2087 51 2634 40 2941 29 3349 28 3829 48 4725 55 4965 -42 5642 40 5951 24 6367 48 6494 46 7142 21 7451 39 7627 77 7874 43 7884 50 8123 -15 8186 104 8696 -19 9310 45 9819 27 10418 118 10810 51}
- id: qlinear_conv/layers/n17-g34-c34to102-in3-k1-bias-s8s8s8-zm128.0.m128-x-padded-rows-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {groups: 34}
  inputs:
    x: {shape: [17,34,3], formula: {seed: 676, low: -128, high: -125}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [102,1,1], dtype: int8, formula: {seed: 677, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *y2
    b: {shape: [102], dtype: int32, formula: {seed: 680, low: 6, high: 12}}
  out: *o8
  expect: {shape: [17,102,3], digest: f4656782dd3515acba6769200d8cd5b0338017188ca98aeab135a59c9ecb22a3}
- id: qlinear_conv/layers/n8-c32to1-in13x13-k3x3-s4x4-d1x4-p1x4-bias-s8s8s8-zm128.0.m128-w-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [1,4,1,4], dilations: [1,4]}
  inputs:
    x: {shape: [8,32,13,13], formula: {seed: 304, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,32,3,3], dtype: int8, formula: {seed: 305, low: -63, high: 63}, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.19156262278556824"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 308, low: 188612, high: 377224}}
  out: *o1
  expect: {shape: [8,1,4,4], digest: f4194ff052f83b7197e28befdb94b5ba97f30059ebbdbf8a3076d9ff5b80bd5c}
- id: qlinear_conv/layers/c8to32-in1x272-k1x9-p0x3to0x4-u8s8u8-z128.0.166-per-channel-w-stepped-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [0,3,0,4]}
  inputs:
    x: {shape: [1,8,1,272], formula: {seed: 226, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [32,8,1,9], dtype: int8, formula: {seed: 227, low: -63, high: 63}, view: stepped}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.15866199135780334"}
    y_zero_point: *y58
  expect: {shape: [1,32,1,271], digest: "3294084157f76d3497d55af4dfb49e2a033506ad4e1ca1489359fae6a2dc76fb", ties: 2155 195 2597 177 2768 181 2874 210 3465 193 3726 176 7578 124 7581 150 7628 197 7994 179 8193 154 8633 165}
- id: qlinear_conv/layers/n16-c3to128-in8x3-k3x3-s2x2-p0x0to1x1-s8s8s8-z14.5.19-per-channel-zeros-x-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [16,3,8,3], formula: &f137 {seed: 986, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: {shape: [], data: "14"}
    w: {shape: [128,3,3,3], dtype: int8, formula: {seed: 987, low: -53, high: 63}}
    w_scale:
      shape: [128]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [128], dtype: int8, formula: {seed: 988, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "0.07068677991628647"}
    y_zero_point: *y99
  expect: {shape: [16,128,4,1], digest: f6d083c7e08a56c3ee585c566bb35ef0a20f29f085af002663a9272d4fceba01, ties: 411 -11 1424 57 1584 43 1715 19 1968 49 2236 -28 2284 -1 2449 -9 2671 -4 2730 52 3032 19 3047 61 3284 14 4713 -3 5076 -9 5091 14 5552 13 5621 70 5852 3 6303 34 7330 36 7339 11 7385 19 7531 41 7976 62}
- id: qlinear_conv/layers/n3-c15to32-in8x8-k5x5-s2x2-p2x2-s8s8s8-z0.0.0-w-channel-slice-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [3,15,8,8], formula: {seed: 976, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,15,5,5], dtype: int8, formula: {seed: 977, low: -63, high: 63}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0941167026758194"}
    y_zero_point: *w2
  expect: {shape: [3,32,4,4], digest: ea7357b68ea60329a054dc090380fbe0a7210f17978e5ba711aaeb57a8ae2613, ties: 429 -2 475 32 1023 -24 1125 72 1401 -35}
- id: qlinear_conv/layers/n2-c44to2-in9x11x1-k1x1x1-p1x1x1to0x1x2-bias-u8u8u8-z88.133.143-x-padded-rows-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,1,1,0,1,2]}
  inputs:
    x: {shape: [2,44,9,11,1], formula: {seed: 279, low: 85, high: 91}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x18
    w: {shape: [2,44,1,1,1], dtype: uint8, formula: {seed: 280, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "4.180290488875471e-05"}
    y_zero_point: &y130 {shape: [], dtype: uint8, data: "143"}
    b: {shape: [2], dtype: int32, formula: {seed: 283, low: -11, high: 11}}
  out: *o8
  expect: {shape: [2,2,10,13,4], digest: "6faf6ce1ccd28ef23a4d5f9e62240a938173f7b8cc251e77c8050d10ec976e88"}
- id: qlinear_conv/layers/c16to29-in40x40-k3x1-s3x1-p1x0-s8u8u8-zm23.121.106-per-channel-zeros-w-channels-last-x-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [1,0,1,0]}
  inputs:
    x: {shape: [1,16,40,40], formula: {seed: 711, low: -26, high: -20}, view: padded-rows}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-23"}
    w: {shape: [29,16,3,1], dtype: uint8, formula: {seed: 712, low: 118, high: 124}, view: channels-last}
    w_scale:
      shape: [29]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [29], dtype: uint8, formula: {seed: 713, low: 117, high: 125}}
    y_scale: *y17
    y_zero_point: *y107
  out: *o1
  expect: {shape: [1,29,14,40], digest: a45ec46d78d036c6864669521a33ae6671adf69aed21b228ab134e71f20decc9}
- id: qlinear_conv/layers/n3-g144-c144to576-in1x1x12-k1x1x1-bias-u8u8u8-z128.125.0-w-padded-rows-y-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {groups: 144}
  inputs:
    x: {shape: [3,144,1,1,12], formula: {seed: 871, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [576,1,1,1,1], dtype: uint8, formula: {seed: 872, low: 122, high: 128}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: *y5
    y_zero_point: *y4
    b: {shape: [576], dtype: int32, formula: {seed: 875, low: 8, high: 16}}
  out: *o7
  expect: {shape: [3,576,1,1,12], digest: "27dcfc1ad2437171763effbf61cad30daad4ad39ed5c0505a6049300e5dce936"}
- id: qlinear_conv/layers/c20to128-in3-k5-s2-p2-s8s8u8-zm128.0.128
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2], pads: [2,2]}
  inputs:
    x: {shape: [1,20,3], formula: {seed: 604, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [128,20,5], dtype: int8, formula: {seed: 605, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.07383420318365097"}
    y_zero_point: *y3
  expect: {shape: [1,128,2], digest: "679032a340be2f3f0f784d5cf5fa027fbb37344e8f646384ce8237dae9092dbd"}
- id: qlinear_conv/layers/n17-g33-c33to33-in1x1x29-k1x1x1-s4x4x4-s8s8s8-zm1.2.5-per-channel-zeros-w-transposed-x-channel-slice-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4,4], groups: 33}
  inputs:
    x: {shape: [17,33,1,1,29], formula: {seed: 265, low: -4, high: 2}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x22
    w: {shape: [33,1,1,1,1], dtype: int8, formula: {seed: 266, low: -1, high: 5}, view: transposed}
    w_scale:
      shape: [33]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [33], dtype: int8, formula: {seed: 267, low: -2, high: 6}}
    y_scale: *y9
    y_zero_point: *w7
  out: *o5
  expect: {shape: [17,33,1,1,8], digest: "52a4e12fdf87394cbf0e2dec59c5e93fa40894c58f2ddcb7e0d8fbfe30fe7b97"}
- id: qlinear_conv/layers/n17-c1to16-in142-k3-s2-d2-p4to0-u8u8s8-z95.133.0-per-channel-zeros-w-padded-rows-x-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2], pads: [4,0], dilations: [2]}
  inputs:
    x: {shape: [17,1,142], formula: {seed: 151, low: 92, high: 98}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x74 {shape: [], data: "95"}
    w: {shape: [16,1,3], dtype: uint8, formula: {seed: 152, low: 130, high: 136}, view: padded-rows}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: uint8, formula: {seed: 153, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "5.232065450400114e-05"}
    y_zero_point: *w2
  out: *o7
  expect: {shape: [17,16,71], digest: "477ef862d136ca29c526edc80721255333953800607a08996c0e1a80c7db54f1"}
- id: qlinear_conv/layers/g16-c16to16-in39x132-k11x1-s2x2-d2x2-p0x4-bias-u8s8u8-z0.0.118-per-channel-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,4,0,4], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,39,132], formula: {seed: 435, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,11,1], dtype: int8, formula: {seed: 436, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "5.2948649681638926e-05"}
    y_zero_point: *y56
    b: {shape: [16], dtype: int32, formula: {seed: 439, low: -12, high: 12}}
  out: *o5
  expect: {shape: [1,16,10,70], digest: "5b02939f81d604e7ef03712ed19c4330c9273ea878e63c9ad5b897a8d686e34c"}
- id: qlinear_conv/layers/n8-g2-c2to16-in5x2x56-k2x2x2-s2x2x2-u8u8u8-z0.130.132-per-channel-zeros-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: &a71 {strides: [2,2,2], groups: 2}
  inputs:
    x: {shape: [8,2,5,2,56], formula: {seed: 801, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,2,2,2], dtype: uint8, formula: {seed: 802, low: 127, high: 133}}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: uint8, formula: {seed: 803, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.00014004652621224523"}
    y_zero_point: *y67
  expect: {shape: [8,16,2,1,28], digest: "8c6589e975e513b5b7d126549b4bdb607f1c8e932926ed42e59588f9afccf539"}
- id: qlinear_conv/layers/g2-c32to58-in1x16x16-k1x1x1-u8s8u8-z93.5.109-w-offset-x-padded-rows-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,32,1,16,16], formula: {seed: 897, low: 90, high: 96}, view: padded-rows}
    x_scale: *x1
    x_zero_point: {shape: [], data: "93"}
    w: {shape: [58,16,1,1,1], dtype: int8, formula: {seed: 898, low: 2, high: 8}, view: offset}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "3.609267878346145e-05"}
    y_zero_point: &y131 {shape: [], dtype: uint8, data: "109"}
  out: *o5
  expect: {shape: [1,58,1,16,16], digest: bda6d000e2e34f1913d4cdf690e94df55bd09b5145ad2dee7066ce64bf5f509d}
- id: qlinear_conv/layers/n16-c3to320-in5x5-k5x5-bias-s8s8s8-z10.m3.m128-per-channel-zeros-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [16,3,5,5], formula: {seed: 584, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x75 {shape: [], data: "10"}
    w: {shape: [320,3,5,5], dtype: int8, formula: {seed: 585, low: -63, high: 57}}
    w_scale:
      shape: [320]
      dtype: float32
      patterns: *p23
    w_zero_point: {shape: [320], dtype: int8, formula: {seed: 586, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "0.14276373386383057"}
    y_zero_point: *y2
    b: {shape: [320], dtype: int32, formula: {seed: 588, low: 46858, high: 93716}}
  out: *o4
  expect: {shape: [16,320,1,1], digest: "81d23dd7760d43bb8e6997b29f90b09d75798bd9867dcc3e4345836c4b521683", ties: 720 -33 1617 -31 1638 48 1840 -49 1972 -41 2284 -61 2367 -79 2554 -71 3073 -69 3281 -40 3822 23 4093 -60 4400 -33 4442 -27 4937 -15 5069 -18}
- id: qlinear_conv/layers/n17-c1to141-in6x10-k6x6-s2x2-bias-u8s8u8-z0.0.0-per-channel-w-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [17,1,6,10], formula: &f138 {seed: 454, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [141,1,6,6], dtype: int8, formula: *f92, view: channels-last}
    w_scale:
      shape: [141]
      dtype: float32
      patterns: *p3
    w_zero_point: {shape: [141], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.19643716514110565"}
    y_zero_point: *y4
    b: {shape: [141], dtype: int32, formula: {seed: 458, low: 62770, high: 125540}}
  out: *o9
  expect: {shape: [17,141,1,3], digest: "94dc2ceacefbaff32496b6fed6b77e0e5277c1ae88b093483cbe34c95545f84c", ties: 188 84 856 61 2087 154 2241 48 3347 80 3350 224 4002 40 4352 49 4682 84 5601 76 5651 103 6655 103}
- id: qlinear_conv/layers/n16-c4to13-in16x16-k1x5-p0x1to0x2-bias-s8s8s8-zm128.0.m128-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,1,0,2]}
  inputs:
    x: {shape: [16,4,16,16], formula: {seed: 520, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [13,4,1,5], dtype: int8, formula: {seed: 521, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "3.129057222395204e-05"}
    y_zero_point: *y2
    b: {shape: [13], dtype: int32, formula: {seed: 524, low: 32, high: 64}}
  out: *o4
  expect: {shape: [16,13,16,15], digest: "175ded03f307a12a3c905779e98af1559f99c89a5dc7adc7c935c8d478c30e77"}
- id: qlinear_conv/layers/n16-c261to1-in1x4-k3x3-s2x1-d1x2-p1x1to2x2-bias-s8s8s8-z2.0.m128-per-channel-w-channel-slice-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,1,2,2], dilations: [1,2]}
  inputs:
    x: {shape: [16,261,1,4], formula: {seed: 551, low: -128, high: 127}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x34
    w: {shape: [1,261,3,3], dtype: int8, formula: {seed: 552, low: -63, high: 63}, view: channel-slice}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.13070610165596008"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 555, low: 133694, high: 267388}}
  out: *o1
  expect: {shape: [16,1,1,3], digest: "49f97b681190a42a528714481f7f08cf1669fc68c218f6c00e3fe3f3a4b0e09e"}
- id: qlinear_conv/layers/n3-c64to1-in1x224-k1x5-s1x5-bias-s8s8u8-zm128.0.0-per-channel-w-padded-rows-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,5]}
  inputs:
    x: {shape: [3,64,1,224], formula: {seed: 325, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,64,1,5], dtype: int8, formula: {seed: 326, low: -63, high: 63}, view: padded-rows}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.12658995389938354"}
    y_zero_point: *y4
    b: {shape: [1], dtype: int32, formula: {seed: 329, low: 132304, high: 264608}}
  out: *o10
  expect: {shape: [3,1,1,44], digest: "0c9b8e4d47089ede3f1f69333fc192c5d6711761cab1026769106367c2fb8e5a"}
- id: qlinear_conv/layers/g144-c144to1152-in8x3-k5x3-s5x3-p2x1-bias-s8u8s8-zm9.130.0-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [5,3], pads: [2,1,2,1], groups: 144}
  inputs:
    x: {shape: [1,144,8,3], formula: {seed: 966, low: -12, high: -6}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-9"}
    w: {shape: [1152,1,5,3], dtype: uint8, formula: {seed: 967, low: 127, high: 133}, view: channels-last}
    w_scale:
      shape: [1152]
      dtype: float32
      patterns: {first: "3B87958B", step: "634C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [1152], dtype: uint8, formula: {seed: 968, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.00012550526298582554"}
    y_zero_point: *w2
    b: {shape: [1152], dtype: int32, formula: {seed: 970, low: -19, high: 19}}
  out: *o4
  expect: {shape: [1,1152,2,1], digest: "4c48aaeb9facb5f2e812bc60a24eb1338e5e0931d2194a24c48c6e462d504e1b"}
- id: qlinear_conv/layers/n16-g129-c129to129-in1-k1-u8u8u8-z0.121.128-x-channel-slice-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a65
  inputs:
    x: {shape: [16,129,1], formula: {seed: 945, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [129,1,1], dtype: uint8, formula: {seed: 946, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: *y5
    y_zero_point: *y3
  out: *o5
  expect: {shape: [16,129,1], digest: "38a27347e6d11494d55ddd965679bbb4fa65d8ca726ebbebd696ae655ee125bf"}
- id: qlinear_conv/layers/n3-c1to16-in3x386-k3x3-bias-s8s8u8-z0.0.129-w-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [3,1,3,386], formula: {seed: 447, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,3,3], dtype: int8, formula: &f139 {seed: 448, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.018166720867156982"}
    y_zero_point: *y26
    b: {shape: [16], dtype: int32, formula: {seed: 451, low: -7869, high: 7869}}
  expect: {shape: [3,16,1,384], digest: d5cb99cbdc1d26ff596dfc3bf15ff8f17690b6bdd9c4609f867f045fcb4269b3, ties: 22 102 257 106 312 98 314 138 330 146 680 175 759 157 826 74 937 121 968 77 1028 161 1303 108 1343 69 1373 125 1388 96 1443 133 1532 96 1592 42 1614 133 1806 130 1837 74 1946 84 2109 53 2125 243 2253 56 2274 142 2329 76 2425 100 2502 138 2528 191 2535 74 2723 86 2811 176 2915 139 2928 148 2975 183 3236 111 3405 89 3434 171 3673 87 3950 61 4161 7 4162 51 4251 74 4292 158 4441 128 4532 111 4573 156 5005 138 5022 176 5066 116 5119 136 5226 123 5487 155 5550 91 5615 133 5645 106 5657 135 5692 149 5877 88 5886 146 6364 103 6573 105 6629 185 6843 210 7319 112 7414 65 7672 121 7860 129 7891 73 7957 131 8222 129 8372 46 9105 54 9166 156 9263 104 9295 208 9366 75 9434 87 9556 106 9591 191 9711 86 9777 115 9943 74 9954 106 9961 131 9967 111 9968 101 10100 129 10360 139 10452 161 10563 104 10602 133 10725 198 10851 158 10860 126 10910 241 10976 176 11012 148 11064 173 11425 126 11473 131 11667 136 11808 146 11953 162 11996 86 12046 84 12124 134 12132 134 12348 27 12464 126 12500 141 12539 56 12586 78 12644 198 12695 151 12762 99 12812 62 12840 134 13321 84 13436 56 13445 79 13517 43 13651 115 13779 128 13946 71 13964 125 13982 85 14082 25 14098 173 14429 119 14670 153 14958 58 14981 141 15156 149 15237 91 15800 134 15915 83 16228 148 16452 31 16564 162 16597 74 16598 82 16661 196 16717 174 16748 109 16758 109 16902 216 16982 183 17054 164 17203 69 17428 87 17476 118 18089 104 18250 53 18396 117 18424 76}
- id: qlinear_conv/layers/n16-c3to32-in1x32-k1x1-s8s8s8-zm128.0.25-w-channels-last-x-channels-last-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [16,3,1,32], formula: {seed: 925, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,3,1,1], dtype: int8, formula: {seed: 926, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.5424944649566896e-05"}
    y_zero_point: &y132 {shape: [], dtype: int8, data: "25"}
  out: *o9
  expect: {shape: [16,32,1,32], digest: e697efaa56e6c6275638940832cc9d09b921fa01aa55c2b3d87d1ad708a38c36}
- id: qlinear_conv/layers/g2-c158to64-in13x13-k1x9-s3x3-p0x4-s8s8s8-z0.0.31-per-channel
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [0,4,0,4], groups: 2}
  inputs:
    x: {shape: [1,158,13,13], formula: {seed: 973, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,79,1,9], dtype: int8, formula: {seed: 974, low: -63, high: 63}}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.4039347469806671"}
    y_zero_point: &y133 {shape: [], dtype: int8, data: "31"}
  out: *o1
  expect: {shape: [1,64,5,5], digest: a9a51dfcc6e833614e29ee88ad5e0b0b89d5f0b53ff00aa16f4923bdba76c211, ties: 315 -32}
- id: qlinear_conv/layers/g48-c48to48-in3x5x5-k5x5x5-s3x1x1-p0x0x0to3x0x0-bias-u8s8s8-z158.0.m128-per-channel-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,1,1], pads: [0,0,0,3,0,0], groups: 48}
  inputs:
    x: {shape: [1,48,3,5,5], formula: *f127}
    x_scale: *x1
    x_zero_point: *x46
    w: {shape: [48,1,5,5,5], dtype: int8, formula: {seed: 659, low: -63, high: 63}}
    w_scale:
      shape: [48]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [48], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.11754268407821655"}
    y_zero_point: *y2
    b: {shape: [48], dtype: int32, formula: {seed: 662, low: 45430, high: 90860}}
  out: *o4
  expect: {shape: [1,48,1,1,1], digest: "70f7dbee7438fbeb0e11c705ad85a2688607cdf3b69e8a61c17fcf38258e9c8d"}
- id: qlinear_conv/layers/c29to1-in28x28-k4x4-p0x0to1x4-bias-s8u8s8-z0.121.10-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,0,1,4]}
  inputs:
    x: {shape: [1,29,28,28], formula: {seed: 254, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,29,4,4], dtype: uint8, formula: &f140 {seed: 255, low: 0, high: 242}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.29850947856903076"}
    y_zero_point: *y51
    b: {shape: [1], dtype: int32, formula: {seed: 258, low: -106333, high: 106333}}
  out: *o4
  expect: {shape: [1,1,26,29], digest: b8ab74f82ff0c37b50fc0dbe3a16b8899eb004d4e386a0a128ff26303cdc2a51}
- id: qlinear_conv/layers/n2-c1to261-in7x5x32-k3x3x3-s2x2x2-d3x2x3-bias-s8u8s8-zm128.125.m128-w-channels-last-x-offset-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], dilations: [3,2,3]}
  inputs:
    x: {shape: [2,1,7,5,32], formula: {seed: 355, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [261,1,3,3,3], dtype: uint8, formula: *f99, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.12972156703472137"}
    y_zero_point: *y2
    b: {shape: [261], dtype: int32, formula: {seed: 359, low: 113864, high: 227728}}
  out: *o5
  expect: {shape: [2,261,1,1,13], digest: d6530d8ac958a068811bc2c0c7e9d5308e3c0f73d7d93a57e8f73526915581e7, ties: 2004 -68 5913 -31 6214 66}
- id: qlinear_conv/layers/g33-c33to33-in65x5-k5x5-s4x4-bias-u8s8s8-z95.0.m128-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a72 {strides: [4,4], groups: 33}
  inputs:
    x: {shape: [1,33,65,5], formula: {seed: 295, low: 92, high: 98}}
    x_scale: *x1
    x_zero_point: *x74
    w: {shape: [33,1,5,5], dtype: int8, formula: {seed: 296, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "4.790161256096326e-05"}
    y_zero_point: *y2
    b: {shape: [33], dtype: int32, formula: {seed: 299, low: 42, high: 84}}
  out: *o4
  expect: {shape: [1,33,16,1], digest: "3bd95a9460938691a93a4d6ce0a3635e54bb3ca9f8efc247ac58491598fa5f1a"}
- id: qlinear_conv/layers/g16-c16to32-in154-k3-d6-p1to0-bias-s8u8u8-z19.121.140-x-channels-last-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,0], dilations: [6], groups: 16}
  inputs:
    x: {shape: [1,16,154], formula: {seed: 188, low: 16, high: 22}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "19"}
    w: {shape: [32,1,3], dtype: uint8, formula: {seed: 189, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "1.6251879060291685e-05"}
    y_zero_point: &y134 {shape: [], dtype: uint8, data: "140"}
    b: {shape: [32], dtype: int32, formula: {seed: 192, low: -6, high: 6}}
  out: *o9
  expect: {shape: [1,32,143], digest: d3f0e2e20f1bba81f70a0573374704cdee38a14f9454ad33f296d1015222f72f}
- id: qlinear_conv/layers/g2-c2to288-in1x69-k1x1-bias-u8u8u8-z128.121.144-per-channel-zeros-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,2,1,69], formula: {seed: 130, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [288,1,1,1], dtype: uint8, formula: {seed: 131, low: 118, high: 124}}
    w_scale:
      shape: [288]
      dtype: float32
      patterns: *p24
    w_zero_point: {shape: [288], dtype: uint8, formula: {seed: 132, low: 117, high: 125}}
    y_scale: *y6
    y_zero_point: &y135 {shape: [], dtype: uint8, data: "144"}
    b: {shape: [288], dtype: int32, formula: {seed: 134, low: -6, high: 6}}
  out: *o4
  expect: {shape: [1,288,1,69], digest: "38231201bf1f5855bb234de9ff0b76544d13aad21afedeffffc88e2451622285", ties: 8211 149 8216 138 8219 138 8220 138 8221 149 8223 149 8224 149 8225 149 8226 138 8236 149 8241 149 8247 149 8252 149 8255 138 8258 149 8264 149 8265 138 8269 138 8270 138 8273 138 8274 138 8276 138 8279 149}
- id: qlinear_conv/layers/g16-c128to16-in39x5-k1x1-s1x2-bias-u8u8s8-z0.121.0-per-channel-zeros-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a73 {strides: [1,2], groups: 16}
  inputs:
    x: {shape: [1,128,39,5], formula: {seed: 293, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,8,1,1], dtype: uint8, formula: {seed: 294, low: 118, high: 124}}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: uint8, formula: {seed: 295, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.00017130158084910363"}
    y_zero_point: *w2
    b: {shape: [16], dtype: int32, formula: {seed: 297, low: -42, high: 42}}
  out: *o4
  expect: {shape: [1,16,39,3], digest: "58047249e01cc4d4443dfc17d77d1a8db9af7f327907b2c9969229a6c0f7eb1e"}
- id: qlinear_conv/layers/g16-c16to16-in5x9x4-k5x5x5-d2x2x2-p2x0x1to2x0x4-bias-s8s8s8-zm32.0.m128-w-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,0,1,2,0,4], dilations: [2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,5,9,4], formula: &f141 {seed: 895, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x8
    w: {shape: [16,1,5,5,5], dtype: int8, formula: &f142 {seed: 896, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.02993191033601761"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 899, low: 33550, high: 67100}}
  out: *o1
  expect: {shape: [1,16,1,1,1], digest: "721ffc2f9866c966f207965a665136790ddf5df4fc92728ddd7416f3e9d91d80"}
- id: qlinear_conv/layers/c1to8-in9x64-k7x7-p3x3-bias-s8s8s8-z0.0.0-per-channel-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a10
  inputs:
    x: {shape: [1,1,9,64], formula: &f143 {seed: 206, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,1,7,7], dtype: int8, formula: {seed: 207, low: -3, high: 3}}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00011717210145434365"}
    y_zero_point: *w2
    b: {shape: [8], dtype: int32, formula: {seed: 210, low: -26, high: 26}}
  expect: {shape: [1,8,9,64], digest: "193f0a3321a79d5d36fa0af763d5cc54dc8afa6757e0b8715887e2f735240438"}
- id: qlinear_conv/layers/n17-g2-c18to256-in1-k3-p4to1-bias-u8u8u8-z0.133.0-w-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [4,1], groups: 2}
  inputs:
    x: {shape: [17,18,1], formula: {seed: 480, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [256,9,3], dtype: uint8, formula: {seed: 481, low: 130, high: 136}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "2.201929055445362e-05"}
    y_zero_point: *y4
    b: {shape: [256], dtype: int32, formula: {seed: 484, low: 16, high: 32}}
  expect: {shape: [17,256,4], digest: a739a25e22edef0cbeed2c04a6af7b7c7a7c9bf9ae9c8f007d27e30d1c4b3a3a}
- id: qlinear_conv/layers/n16-g129-c129to129-in1x2x2-k1x1x1-s4x4x4-s8u8s8-zm128.130.31-w-channels-last-y-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4,4], groups: 129}
  inputs:
    x: {shape: [16,129,1,2,2], formula: {seed: 524, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w:
      shape: [129,1,1,1,1]
      dtype: uint8
      formula: {seed: 525, low: 127, high: 133}
      view: channels-last
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y5
    y_zero_point: *y133
  out: *o2
  expect: {shape: [16,129,1,1,1], digest: "9b788b7a1cd2322919b6e6bb95667fd265263392f5a83a43fa41b91fedbcfca6"}
- id: qlinear_conv/layers/c32to65-in64-k7-s2-bias-s8s8u8-zm128.0.0-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a49
  inputs:
    x: {shape: [1,32,64], formula: *f69}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [65,32,7], dtype: int8, formula: *f70, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.17092975974082947"}
    y_zero_point: *y4
    b: {shape: [65], dtype: int32, formula: {seed: 95, low: 151924, high: 303848}}
  expect: {shape: [1,65,29], digest: "00c8156e1315d6d4ed1b11f05b2f0fb56b0b84c6c29da351218367825c57331f", ties: 516 135}
- id: qlinear_conv/layers/g2-c2to6-in65x137-k3x3-s4x4-p1x1-s8s8s8-z0.2.0-per-channel-zeros
  clauses: *c4
  dtypes: [int8]
  attrs: &a74 {strides: [4,4], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,65,137], formula: {seed: 306, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,1,3,3], dtype: int8, formula: {seed: 307, low: -59, high: 63}}
    w_scale:
      shape: [6]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [6], dtype: int8, formula: {seed: 308, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, data: "0.027475696057081223"}
    y_zero_point: *w2
  out: *o1
  expect: {shape: [1,6,17,35], digest: "4ad2fa1f3a7c0527e928fcba50fc6e7a6cdfd963c2681e11a1232f41648c025e", ties: 436 6 469 -3 562 -12 735 19 783 39 802 -67 814 -24 1040 -69 1072 72 1238 12 1286 -21 1292 -68 1302 -48 1345 11 1364 -41 1415 3 1440 -4 1478 12 1529 1 1649 -29 1696 -41 2016 -7 2156 39 2183 -67 2347 -38 2793 -3 3161 90}
- id: qlinear_conv/layers/c137to3-in1x8x3-k3x3x3-s4x2x4-p1x1x1-u8s8u8-z128.0.128-per-channel
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,2,4], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,137,1,8,3], formula: {seed: 682, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [3,137,3,3,3], dtype: int8, formula: {seed: 683, low: -63, high: 63}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.18206439912319183"}
    y_zero_point: *y3
  out: *o1
  expect: {shape: [1,3,1,4,1], digest: "685e02f521a1f16395d971550edf09225e33eed8755d55d26e138e28f5829503"}
- id: qlinear_conv/layers/c4to32-in77x27-k4x4-s2x2-d2x4-p3x6-u8u8s8-z166.121.24-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [3,6,3,6], dilations: [2,4]}
  inputs:
    x: {shape: [1,4,77,27], formula: {seed: 910, low: 163, high: 169}}
    x_scale: *x1
    x_zero_point: *x13
    w: {shape: [32,4,4,4], dtype: uint8, formula: {seed: 911, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "7.351394015131518e-05"}
    y_zero_point: &y136 {shape: [], dtype: int8, data: "24"}
  out: *o7
  expect: {shape: [1,32,39,14], digest: e2cd64ee8b840f6d9c18f6a3c22f215f96bae6b60b6ca080068a6491945ed844}
- id: qlinear_conv/layers/n3-g3-c9to192-in1x1x28-k3x1x3-s2x2x2-d2x2x2-p2x0x2-bias-u8u8u8-z0.121.0-w-channels-last-x-offset-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [2,0,2,2,0,2], dilations: [2,2,2], groups: 3}
  inputs:
    x: {shape: [3,9,1,1,28], formula: {seed: 176, low: 0, high: 255}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [192,3,3,1,3], dtype: uint8, formula: {seed: 177, low: 0, high: 242}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.06357862055301666"}
    y_zero_point: *y4
    b: {shape: [192], dtype: int32, formula: {seed: 180, low: 57362, high: 114724}}
  out: *o5
  expect: {shape: [3,192,1,1,14], digest: df65707f52b24db4a5d98f4981fb46bfdc4b57bb3c5465746d7faa71b676f691, ties: 71 216 487 68 3002 209 3201 102 4813 168 5096 215 5301 160 5525 101 5586 133 5653 90 6268 132 6293 38 6355 107 6412 143 6511 92 7250 75 7381 169 8037 171}
- id: qlinear_conv/layers/n16-g48-c48to144-in3x3x3-k3x3x3-bias-s8s8s8-z0.5.0-w-padded-rows-x-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a40
  inputs:
    x: {shape: [16,48,3,3,3], formula: *f81, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [144,1,3,3,3], dtype: int8, formula: {seed: 725, low: -53, high: 63}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.03071749024093151"}
    y_zero_point: *w2
    b: {shape: [144], dtype: int32, formula: {seed: 728, low: -13031, high: 13031}}
  expect: {shape: [16,144,1,1,1], digest: "74bc7d779c409c23adf8803dfe47a3dd558738d513379545c822b0f028af7aa4", ties: 59 -114 430 -13 436 100 900 -34 1108 19 1820 -30 2146 2 2221 77 2223 -104}
- id: qlinear_conv/layers/c3to47-in40x40-k1x2-s3x1-d2x2-p1x0to1x1-u8s8u8-z143.0.108-per-channel-w-channels-last-x-channel-slice-y-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,1], pads: [1,0,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,3,40,40], formula: {seed: 46, low: 140, high: 146}, view: channel-slice}
    x_scale: *x1
    x_zero_point: {shape: [], data: "143"}
    w: {shape: [47,3,1,2], dtype: int8, formula: {seed: 47, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [47]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [47], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "5.635722118313424e-05"}
    y_zero_point: &y137 {shape: [], dtype: uint8, data: "108"}
  out: *o2
  expect: {shape: [1,47,14,39], digest: "727c58bfa30234e4eb3ce84651bbefc4dea42aaa822e8840892aa12f8206dea5"}
- id: qlinear_conv/layers/n3-g2-c58to64-in1x1x89-k1x1x1-s2x2x2-bias-u8u8s8-z0.121.0-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a71
  inputs:
    x: {shape: [3,58,1,1,89], formula: {seed: 48, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,29,1,1,1], dtype: uint8, formula: {seed: 49, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "5.073370266472921e-05"}
    y_zero_point: *w2
    b: {shape: [64], dtype: int32, formula: {seed: 52, low: -24, high: 24}}
  expect: {shape: [3,64,1,1,45], digest: "9e8e58d6787d550076d8cf4167e51389eedc9a06221cb3a6fcddeb46709a1952"}
- id: qlinear_conv/layers/n3-c8to4-in20x20-k10x8-s10x8-bias-s8u8s8-z0.133.m128
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [10,8]}
  inputs:
    x: {shape: [3,8,20,20], formula: *f117}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,8,10,8], dtype: uint8, formula: {seed: 859, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.2551939785480499"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 862, low: 261412, high: 522824}}
  expect: {shape: [3,4,2,2], digest: "462b2fd2d3ef8a481bc74500fc8b2c0d00c91b1c05de068104a63ab3a852ae51"}
- id: qlinear_conv/layers/c32to133-in2x80-k1x1-s8u8s8-zm128.133.m14-per-channel-zeros-w-offset-x-channels-last-y-transposed-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,32,2,80], formula: {seed: 469, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [133,32,1,1], dtype: uint8, formula: {seed: 470, low: 130, high: 136}, view: offset}
    w_scale:
      shape: [133]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [133], dtype: uint8, formula: {seed: 471, low: 129, high: 137}}
    y_scale: *y17
    y_zero_point: *y84
  out: *o3
  expect: {shape: [1,133,2,80], digest: bc4c227482c09771b1841690f7536b099433f18b7bbc3c9744e9c67fd5dbeb08, ties: 12485 -83 12517 -83 12544 -83 12625 -83 18098 107 18136 107 18168 107}
- id: qlinear_conv/layers/c1to1-in66x259-k3x3-s2x2-p1x1-bias-u8u8u8-z94.130.128-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [1,1,66,259], formula: &f144 {seed: 806, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [1,1,3,3], dtype: uint8, formula: {seed: 807, low: 5, high: 255}, view: channels-last}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 808, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.03727209195494652"}
    y_zero_point: *y3
    b: {shape: [1], dtype: int32, formula: {seed: 810, low: -16456, high: 16456}}
  out: *o5
  expect: {shape: [1,1,33,130], digest: a2fe5c6fa4d67078dcb8b3592a8c3d922c7cea08dabd9b15f94814d40aa7e53a, ties: 202 168 379 5 474 91 1533 115 1639 80 1689 133 2037 71 2132 103 2209 128 2217 126 2589 97 3095 55 3173 91 3734 48}
- id: qlinear_conv/layers/n16-c1to4-in5x35x3-k1x1x1-s8s8s8-zm6.m3.0-per-channel-tiny
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [16,1,5,35,3], formula: {seed: 886, low: -9, high: -3}}
    x_scale: *x1
    x_zero_point: &x76 {shape: [], data: "-6"}
    w: {shape: [4,1,1,1,1], dtype: int8, formula: {seed: 887, low: -6, high: 0}}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p21}
    y_scale: *y19
    y_zero_point: *w2
  expect: {shape: [16,4,5,35,3], digest: "1189648d480231853647df1968eb164e80778d87aa8d28cabe3c2aae61a3c702"}
- id: qlinear_conv/layers/g129-c129to129-in16x16-k4x4-s4x4-s8s8s8-zm128.2.0-per-channel-zeros-x-channels-last-y-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4], groups: 129}
  inputs:
    x: {shape: [1,129,16,16], formula: {seed: 707, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [129,1,4,4], dtype: int8, formula: {seed: 708, low: -1, high: 5}}
    w_scale:
      shape: [129]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [129], dtype: int8, formula: {seed: 709, low: -2, high: 6}}
    y_scale: *y17
    y_zero_point: *w2
  out: *o10
  expect: {shape: [1,129,4,4], digest: a24366baf741af754780545af799687530373cba7d04c65387acc08798376a2e}
- id: qlinear_conv/layers/c64to1-in5x1x32-k5x1x3-bias-u8u8u8-z0.121.114-per-channel-zeros
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [1,64,5,1,32], formula: {seed: 670, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,64,5,1,3], dtype: uint8, formula: {seed: 671, low: 0, high: 242}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 672, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "1.0007193088531494"}
    y_zero_point: *y36
    b: {shape: [1], dtype: int32, formula: {seed: 674, low: -884746, high: 884746}}
  expect: {shape: [1,1,1,1,30], digest: cb8f5223f81ce68fe9a571fa8263bcedade108b5066a0a6740f7473ca0bcc2ab}
- id: qlinear_conv/layers/g144-c144to144-in3x3-k3x3-p1x1-bias-s8s8s8-zm128.0.m128-w-channels-last-x-padded-rows-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a47
  inputs:
    x: {shape: [1,144,3,3], formula: {seed: 5, low: -128, high: -125}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,3,3], dtype: int8, formula: {seed: 6, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.0674955521826632e-05"}
    y_zero_point: *y2
    b: {shape: [144], dtype: int32, formula: {seed: 9, low: 18, high: 36}}
  out: *o5
  expect: {shape: [1,144,3,3], digest: f9a84386838707d23337e2144d84f02c0074d41aa44412ce63afbf98214fdaa1}
- id: qlinear_conv/layers/n2-c33to29-in271-k1-s3-bias-u8s8u8-z0.5.117-w-offset-x-stepped-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a68
  inputs:
    x: {shape: [2,33,271], formula: {seed: 678, low: 0, high: 3}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [29,33,1], dtype: int8, formula: {seed: 679, low: 2, high: 8}, view: offset}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "4.991776586393826e-05"}
    y_zero_point: *y7
    b: {shape: [29], dtype: int32, formula: {seed: 682, low: -22, high: 22}}
  out: *o8
  expect: {shape: [2,29,91], digest: "0cc941c8aff1c4ce7f5a5dbf0e6a89a176112980b8a7f2acdbd82c97884836b3"}
- id: qlinear_conv/layers/c31to261-in1x8x29-k1x1x1-s4x4x4-bias-u8s8u8-z0.0.0-w-padded-rows-x-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a34
  inputs:
    x: {shape: [1,31,1,8,29], formula: {seed: 842, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [261,31,1,1,1], dtype: int8, formula: {seed: 843, low: -3, high: 3}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "6.112863775342703e-05"}
    y_zero_point: *y4
    b: {shape: [261], dtype: int32, formula: {seed: 846, low: 56, high: 112}}
  expect: {shape: [1,261,1,2,8], digest: "1a1e1a7c1e44526621a01de801b9d9d33eed968936575c389ebe00be2fbaad3f"}
- id: qlinear_conv/layers/c3to128-in259x4-k1x4-s2x2-p2x0to0x0-bias-u8s8u8-z128.2.0-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,0,0,0]}
  inputs:
    x: {shape: [1,3,259,4], formula: {seed: 53, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [128,3,1,4], dtype: int8, formula: {seed: 54, low: -1, high: 5}, view: channels-last}
    w_scale: *w1
    w_zero_point: *y30
    y_scale: *y79
    y_zero_point: *y4
    b: {shape: [128], dtype: int32, formula: {seed: 57, low: 26, high: 52}}
  out: *o4
  expect: {shape: [1,128,131,1], digest: "3243cc175dcbf99647c65695590caf29aba251d84d1f91ad0cef227f59283bd7"}
- id: qlinear_conv/layers/c64to4-in65x1-k5x5-p2x2-bias-u8u8u8-z128.121.117-per-channel-w-transposed-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [1,64,65,1], formula: {seed: 127, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [4,64,5,5], dtype: uint8, formula: {seed: 128, low: 0, high: 242}, view: transposed}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: uint8, patterns: *p7}
    y_scale: {shape: [], dtype: float32, data: "0.35513103008270264"}
    y_zero_point: *y7
    b: {shape: [4], dtype: int32, formula: {seed: 131, low: -93487, high: 93487}}
  out: *o5
  expect: {shape: [1,4,65,1], digest: bbccc2cfc03cfbfe3c39b6ed5071c99f199a40800eac9207ff3340e03090a67a, ties: 240 154}
- id: qlinear_conv/layers/c32to1-in7x28-k7x7-bias-s8s8s8-zm128.0.0-per-channel-x-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,32,7,28], formula: {seed: 370, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,32,7,7], dtype: int8, formula: {seed: 371, low: -63, high: 63}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.5894660353660583"}
    y_zero_point: *w2
    b: {shape: [1], dtype: int32, formula: {seed: 374, low: -374548, high: 374548}}
  out: *o1
  expect: {shape: [1,1,1,22], digest: "4d0f13b6526296fd90c1e65ba17ff6827294a3e361a0d5be052394dbf119013f"}
- id: qlinear_conv/layers/g16-c16to48-in133x8-k1x5-u8u8u8-z0.125.128-w-channels-last-x-channel-slice-y-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a66
  inputs:
    x: {shape: [1,16,133,8], formula: {seed: 346, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,1,5], dtype: uint8, formula: {seed: 347, low: 122, high: 128}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: *y123
    y_zero_point: *y3
  out: *o10
  expect: {shape: [1,48,133,4], digest: "60dd78ded821eac0cd8802ad3e07bedf4a5c4b05f207b10d6f0eec5148d92b9b"}
- id: qlinear_conv/layers/n16-c224to1-in8-k3-s3-p3to0-u8s8u8-z0.0.155
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3], pads: [3,0]}
  inputs:
    x: {shape: [16,224,8], formula: {seed: 957, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,224,3], dtype: int8, formula: {seed: 958, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.11630722135305405"}
    y_zero_point: *y113
  expect: {shape: [16,1,3], digest: "803c13c1d70f7f17223b4366fba768b3b39fe051a16fa7f97899e330ec94f869"}
- id: qlinear_conv/layers/n16-g133-c133to133-in1x6-k1x3-s2x2-d2x2-bias-u8u8s8-z0.125.m35-w-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], dilations: [2,2], groups: 133}
  inputs:
    x: {shape: [16,133,1,6], formula: {seed: 642, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [133,1,1,3], dtype: uint8, formula: {seed: 643, low: 122, high: 128}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "2.2198157239472494e-05"}
    y_zero_point: *y114
    b: {shape: [133], dtype: int32, formula: {seed: 646, low: -7, high: 7}}
  expect: {shape: [16,133,1,1], digest: c5aedce9c579d6d6743d7bcfc8cfdb01d4cd13258b08d7f240ee6c73eae38e51}
- id: qlinear_conv/layers/n3-c3to2-in1x49x49-k1x1x1-u8s8u8-z0.0.122-w-stepped-y-offset
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [3,3,1,49,49], formula: {seed: 995, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,3,1,1,1], dtype: int8, formula: {seed: 996, low: -63, high: 63}, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.018368057906627655"}
    y_zero_point: *y97
  out: *o8
  expect: {shape: [3,2,1,49,49], digest: fb9fbf4d4eb6d38cb0ca866a28bf1d87f21881ed820e8d1bbeb8d138fd40b361, ties: 31 5 54 95 555 101 1221 68 1358 94 1445 71 1570 88 2113 35 2296 82 2386 148 2459 190 2502 146 2547 130 2549 156 2860 94 3112 141 3305 99 3318 211 3336 149 3874 160 4203 130 4290 170 4379 95 4503 100 4560 114 4581 181 4676 166 4721 226 4884 103 4886 81 5257 100 5281 94 5336 145 5532 19 5589 73 5698 44 5811 44 5858 92 6018 56 6096 65 6108 26 6346 58 6366 125 6655 56 6780 113 6956 53 7067 48 7086 73 7170 69 7314 131 7490 199 7653 175 7655 131 7777 101 7778 173 7881 105 8068 195 8168 179 8189 98 8374 178 8573 154 8651 189 8858 157 9010 111 9072 65 9106 138 9143 175 9182 86 9318 133 9368 188 9492 163 9512 178 9724 37 9862 98 10162 80 10169 20 10202 88 10906 109 10978 78 11090 41 11283 154 11423 70 11468 62 11573 56 11613 92 11681 98 11684 92 11742 56 11902 103 12209 132 12277 152 12814 157 12863 138 12938 149 13346 98 13400 134 13493 157 13549 215 13627 80 13683 66 13714 125 13793 145 13925 170 14274 152}
- id: qlinear_conv/layers/n16-c4to128-in9x2-k2x2-s2x2-s8s8s8-z0.m3.m4-per-channel-zeros-w-channel-slice-x-stepped-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [16,4,9,2], formula: *f131, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,4,2,2], dtype: int8, formula: {seed: 91, low: -63, high: 57}, view: channel-slice}
    w_scale:
      shape: [128]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [128], dtype: int8, formula: {seed: 92, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "0.05037090927362442"}
    y_zero_point: *y31
  out: *o5
  expect: {shape: [16,128,4,1], digest: "0bf3eed87b74134dcd6edc08106b28ef9726f36bc8196b638d701f73d1fd3226", ties: 534 59 543 14 940 30 1235 37 1454 18 1978 -36 2018 44 2064 -30 2155 79 2279 -23 2732 -27 2863 63 3020 37 3420 -37 3496 50 3664 0 3739 -9 3861 31 3944 11 3955 69 4183 -27 4462 33 4473 -65 4550 -16 4629 6 4841 -38 4863 3 4923 23 4930 -36 5467 -10 5763 -12 5778 -20 5907 49 5999 -7 6028 -17 6286 -13 6498 20 6680 -21 7022 31 7145 59 7221 -53 7591 -15 7952 -19 8065 33}
- id: qlinear_conv/layers/n16-c80to8-in1x1-k5x5-p2x2-bias-u8u8s8-z0.121.m12-x-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [16,80,1,1], formula: &f145 {seed: 716, low: 0, high: 255}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,80,5,5], dtype: uint8, formula: {seed: 717, low: 0, high: 242}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.16900518536567688"}
    y_zero_point: {shape: [], dtype: int8, data: "-12"}
    b: {shape: [8], dtype: int32, formula: {seed: 720, low: -84183, high: 84183}}
  out: *o1
  expect: {shape: [16,8,1,1], digest: "6372b0f1a70a528a0192330374384dd6d70be4a873182a57fa9d7800571303f6"}
- id: qlinear_conv/layers/n16-g2-c6to526-in12-k4-d4-p0to1-u8u8u8-z156.121.154-per-channel-zeros-x-transposed-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [0,1], dilations: [4], groups: 2}
  inputs:
    x: {shape: [16,6,12], formula: {seed: 734, low: 153, high: 159}, view: transposed}
    x_scale: *x1
    x_zero_point: {shape: [], data: "156"}
    w: {shape: [526,3,4], dtype: uint8, formula: {seed: 735, low: 118, high: 124}}
    w_scale:
      shape: [526]
      dtype: float32
      patterns: {first: "3B87958B", step: D794, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [526], dtype: uint8, formula: {seed: 736, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.00012025047180941328"}
    y_zero_point: {shape: [], dtype: uint8, data: "154"}
  out: *o1
  expect: {shape: [16,526,1], digest: "684a122f8acb901a270e36852aee506de6fb59fad0e981a04d9427d0dcf9f860"}
- id: qlinear_conv/layers/g3-c96to48-in2x64-k1x9-s3x2-p0x4-u8u8u8-z0.121.128-per-channel-zeros-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,2], pads: [0,4,0,4], groups: 3}
  inputs:
    x: {shape: [1,96,2,64], formula: {seed: 583, low: 0, high: 255}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,32,1,9], dtype: uint8, formula: {seed: 584, low: 0, high: 242}}
    w_scale:
      shape: [48]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [48], dtype: uint8, formula: {seed: 585, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.8626364469528198"}
    y_zero_point: *y3
  out: *o4
  expect: {shape: [1,48,1,32], digest: "01379b3ed476b97bf640c1c51ded5be52804c72830eb768d06bd95b297362d92"}
- id: qlinear_conv/layers/g2-c2to2-in78x61-k11x3-s11x3-u8s8u8-z151.0.162-w-channels-last-x-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [11,3], groups: 2}
  inputs:
    x: {shape: [1,2,78,61], formula: {seed: 17, low: 148, high: 154}, view: stepped}
    x_scale: *x1
    x_zero_point: *x61
    w: {shape: [2,1,11,3], dtype: int8, formula: &f146 {seed: 18, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "7.314821414183825e-05"}
    y_zero_point: &y138 {shape: [], dtype: uint8, data: "162"}
  expect: {shape: [1,2,7,20], digest: "02eec28c05bcaa4bedfb1bd4294e91634c5ca08a8edd2fa99327681113c2071a"}
- id: qlinear_conv/layers/n8-g2-c2to2-in2x128-k3x3-p1x1-bias-s8s8s8-z0.0.0-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: &a75 {pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [8,2,2,128], formula: {seed: 665, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,3,3], dtype: int8, formula: {seed: 666, low: -63, high: 63}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.030326461419463158"}
    y_zero_point: *w2
    b: {shape: [2], dtype: int32, formula: {seed: 669, low: -6593, high: 6593}}
  out: *o1
  expect: {shape: [8,2,2,128], digest: "8275b6b545dddeab15cc4ebace5db38ef8f3ed4a64cc8625dab2c2030441813c", ties: 41 5 88 -22 359 12 488 30 617 -22 862 20 1329 94 1367 -26 1923 60 1928 8 2217 -13 2421 32 2468 22 2711 -28 2825 46 3025 57 3040 39 3065 44 3118 -15 3261 -9 3448 -11 3568 -16 3615 3 3852 -14 3972 31 4066 22}
- id: qlinear_conv/layers/c47to29-in1x32-k3x3-p1x1-u8u8u8-z0.125.149-y-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [1,47,1,32], formula: *f9}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [29,47,3,3], dtype: uint8, formula: {seed: 449, low: 0, high: 250}}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.28029459714889526"}
    y_zero_point: *y125
  out: *o6
  expect: {shape: [1,29,1,32], digest: "7c53e8880e3b11b9b28c1f33cd398f5c9d29b6ac4e95bbb353848d74e6cb3825", ties: 241 157}
- id: qlinear_conv/layers/n3-g8-c8to8-in66x4-k5x5-s2x2-p2x2-u8u8s8-z0.121.0-x-channels-last-y-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 8}
  inputs:
    x: {shape: [3,8,66,4], formula: {seed: 47, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,1,5,5], dtype: uint8, formula: {seed: 48, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "3.718708467204124e-05"}
    y_zero_point: *w2
  out: *o10
  expect: {shape: [3,8,33,2], digest: "57d11f57d46fec26c4ad3556b3b9569294be76283d9e4692d4f0264bec005f5b"}
- id: qlinear_conv/layers/n16-c1to3-in28x28-k5x5-s2x2-p2x2-u8s8u8-z166.0.139-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a9
  inputs:
    x: {shape: [16,1,28,28], formula: {seed: 801, low: 163, high: 169}}
    x_scale: *x1
    x_zero_point: *x13
    w: {shape: [3,1,5,5], dtype: int8, formula: {seed: 802, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "4.494438326219097e-05"}
    y_zero_point: *y85
  expect: {shape: [16,3,14,14], digest: "3419ab31ceba4cbc5640ceaae68ead6cffdeaf48cb7a8a255a7018d064f5707e"}
- id: qlinear_conv/layers/c1to320-in1x1x13-k3x3x3-s4x4x4-p1x1x1-bias-u8s8u8-z128.0.128-per-channel-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a62
  inputs:
    x: {shape: [1,1,1,1,13], formula: {seed: 878, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [320,1,3,3,3], dtype: int8, formula: {seed: 879, low: -3, high: 3}, view: offset}
    w_scale:
      shape: [320]
      dtype: float32
      patterns: *p23
    w_zero_point: {shape: [320], dtype: int8, patterns: *p2}
    y_scale: *y91
    y_zero_point: *y3
    b: {shape: [320], dtype: int32, formula: {seed: 882, low: -7, high: 7}}
  out: *o4
  expect: {shape: [1,320,1,1,4], digest: "93daaa0107656697b70bf186c3e6500fc4ef4af5fa0203f64b22fcadad84b192"}
- id: qlinear_conv/layers/g32-c800to512-in8-k2-s3-p0to1-bias-u8u8u8-z114.125.128-per-channel-zeros-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3], pads: [0,1], groups: 32}
  inputs:
    x: {shape: [1,800,8], formula: {seed: 350, low: 111, high: 117}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x26
    w: {shape: [512,25,2], dtype: uint8, formula: {seed: 351, low: 122, high: 128}}
    w_scale:
      shape: [512]
      dtype: float32
      patterns: &p36 {first: "3B87958B", step: DD67, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [512], dtype: uint8, formula: {seed: 352, low: 121, high: 129}}
    y_scale: *y17
    y_zero_point: *y3
    b: {shape: [512], dtype: int32, formula: {seed: 354, low: -47, high: 47}}
  out: *o5
  expect: {shape: [1,512,3], digest: "613c6679b20e75109d81a10e3941d8330c4bd248348958bc52b9fbe581cfc134"}
- id: qlinear_conv/layers/g130-c130to130-in3-k3-s3-u8u8u8-z0.125.128-per-channel-zeros-y-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3], groups: 130}
  inputs:
    x: {shape: [1,130,3], formula: {seed: 749, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [130,1,3], dtype: uint8, formula: {seed: 750, low: 122, high: 128}}
    w_scale:
      shape: [130]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [130], dtype: uint8, formula: {seed: 751, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "7.256420940393582e-05"}
    y_zero_point: *y3
  out: *o12
  expect: {shape: [1,130,1], digest: fdf01b315d4dd91fb1893e27ace7f00afb8024dade61c82ad2ee1ce5e0caf28c, ties: 49 159}
- id: qlinear_conv/layers/n2-g48-c48to48-in8x3-k5x5-s2x2-p2x2-s8s8s8-zm128.m3.10-per-channel-zeros-w-stepped-x-stepped-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a50
  inputs:
    x: {shape: [2,48,8,3], formula: {seed: 239, low: -128, high: -125}, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,5,5], dtype: int8, formula: {seed: 240, low: -6, high: 0}, view: stepped}
    w_scale:
      shape: [48]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [48], dtype: int8, formula: {seed: 241, low: -7, high: 1}}
    y_scale: *y17
    y_zero_point: *y51
  out: *o5
  expect: {shape: [2,48,4,2], digest: "878b4d59b0e9e32f5c6406bf46036c8dc0f97d4e4e3dd3a0500598659cb626a1"}
- id: qlinear_conv/layers/g135-c135to135-in1x111-k3x3-s3x3-p1x1-s8u8s8-zm128.133.m20-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 135}
  inputs:
    x: {shape: [1,135,1,111], formula: {seed: 543, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [135,1,3,3], dtype: uint8, formula: {seed: 544, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.03912084922194481"}
    y_zero_point: &y139 {shape: [], dtype: int8, data: "-20"}
  out: *o5
  expect: {shape: [1,135,1,37], digest: "34c4b715f128d7a0be1d87c780fe466a0edd8a4b6c0b9c0044023a2731541315", ties: 141 -28 678 -52 780 -30 827 54 1589 -38 1932 53 2112 -17 4064 20 4217 -50 4250 -1 4772 -7 4949 -1 4965 56}
- id: qlinear_conv/layers/g33-c33to33-in70x1-k3x3-p3x4-bias-u8u8u8-z0.130.140-x-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [3,4,3,4], groups: 33}
  inputs:
    x: {shape: [1,33,70,1], formula: {seed: 320, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,3,3], dtype: uint8, formula: {seed: 321, low: 127, high: 133}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "1.4541154996550176e-05"}
    y_zero_point: *y134
    b: {shape: [33], dtype: int32, formula: {seed: 324, low: -4, high: 4}}
  out: *o1
  expect: {shape: [1,33,74,7], digest: "83bcc65b22ce72ede9b8a270e53e09823e90dcbfff6fb343acccbf27950928fd"}
- id: qlinear_conv/layers/n16-g8-c8to8-in7x7-k5x5-p0x1to0x0-s8s8s8-zm128.0.m40-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,1,0,0], groups: 8}
  inputs:
    x: {shape: [16,8,7,7], formula: {seed: 742, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,5,5], dtype: int8, formula: {seed: 743, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "6.254702020669356e-05"}
    y_zero_point: *y70
  expect: {shape: [16,8,3,4], digest: f723507dc602dbb72fdf4f7bcfb27a1e4e4d3b27794e7038f9a572e673fefd19}
- id: qlinear_conv/layers/c3to31-in32x32-k5x5-s2x2-p2x2-bias-s8s8s8-zm128.2.0-per-channel-zeros-w-offset-x-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,3,32,32], formula: &f147 {seed: 111, low: -128, high: 127}, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [31,3,5,5], dtype: int8, formula: {seed: 112, low: -59, high: 63}, view: offset}
    w_scale:
      shape: [31]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [31], dtype: int8, formula: {seed: 113, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, data: "0.3264518082141876"}
    y_zero_point: *w2
    b: {shape: [31], dtype: int32, formula: {seed: 115, low: -51890, high: 51890}}
  out: *o1
  expect: {shape: [1,31,16,16], digest: "5ee00030245515babf873a995b6d6ab84e5ed6e9e5c94d78fa9b0fb7cbf71cce", ties: 64 -12 3341 25 7881 19}
- id: qlinear_conv/layers/n2-c1to64-in17x41-k3x3-bias-u8s8u8-z0.0.0-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [2,1,17,41], formula: {seed: 599, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,3,3], dtype: int8, formula: {seed: 600, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y79
    y_zero_point: *y4
    b: {shape: [64], dtype: int32, formula: {seed: 603, low: 26, high: 52}}
  out: *o4
  expect: {shape: [2,64,15,39], digest: "1650d1dab36e4d53985fd3f8e0ab5f17504f52504ac8cdc11424cf4a10d5605b"}
- id: qlinear_conv/layers/g2-c2to2-in6x9x261-k3x3x3-d4x4x4-p2x0x2-bias-s8s8s8-zm128.0.m128-per-channel-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,0,2,2,0,2], dilations: [4,4,4], groups: 2}
  inputs:
    x: {shape: [1,2,6,9,261], formula: {seed: 108, low: -128, high: -125}, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,3,3,3], dtype: int8, formula: {seed: 109, low: -3, high: 3}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "3.387764809303917e-05"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 112, low: 28, high: 56}}
  expect: {shape: [1,2,2,1,257], digest: "8144730f7f5bc8f155073411e0958ebb2145003315a5a5f95155329017383bf8"}
- id: qlinear_conv/layers/c64to12-in8x8-k4x4-s3x2-d4x4-p5x6to5x5-bias-s8s8s8-z0.0.m128-per-channel-w-channels-last-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [5,6,5,5], dilations: [4,4]}
  inputs:
    x: {shape: [1,64,8,8], formula: &f148 {seed: 241, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [12,64,4,4], dtype: int8, formula: &f149 {seed: 242, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [12]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [12], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.2072429060935974"}
    y_zero_point: *y2
    b: {shape: [12], dtype: int32, formula: {seed: 245, low: 90126, high: 180252}}
  out: *o9
  expect: {shape: [1,12,2,4], digest: ddc45383e7f0468558684cfb900a0bbb3aaf82bc989810fabd8b44713665d80a}
- id: qlinear_conv/layers/n3-c1to16-in11x38x16-k6x1x2-d2x2x2-p0x0x0to0x3x1-s8u8s8-zm128.130.m15-w-channel-slice-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,0,0,0,3,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,1,11,38,16], formula: {seed: 412, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,6,1,2], dtype: uint8, formula: {seed: 413, low: 127, high: 133}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "2.6336494556744583e-05"}
    y_zero_point: *y57
  out: *o5
  expect: {shape: [3,16,1,41,15], digest: a4e5053bd35f949aac5bf72e8288a01ba792a0dde735d3a5784926b4d39b2e8f}
- id: qlinear_conv/layers/n17-g2-c156to66-in8-k1-s2-bias-s8u8s8-z0.133.0-per-channel-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a53
  inputs:
    x: {shape: [17,156,8], formula: {seed: 867, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [66,78,1], dtype: uint8, formula: {seed: 868, low: 11, high: 255}}
    w_scale:
      shape: [66]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [66], dtype: uint8, patterns: *p18}
    y_scale: {shape: [], dtype: float32, data: "0.26826930046081543"}
    y_zero_point: *w2
    b: {shape: [66], dtype: int32, formula: {seed: 871, low: -46516, high: 46516}}
  out: *o5
  expect: {shape: [17,66,4], digest: "5651fa42cd29bcbf46363b2c2127b6a7bbc484c66b77d83936662155cd47c15d", ties: 240 -66 1705 -30 2548 50 4347 33}
- id: qlinear_conv/layers/c192to64-in1x6x6-k1x1x1-s2x2x2-s8s8s8-zm128.0.0
  clauses: *c4
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [1,192,1,6,6], formula: {seed: 590, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,192,1,1,1], dtype: int8, formula: {seed: 591, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.1588282585144043"}
    y_zero_point: *w2
  out: *o1
  expect: {shape: [1,64,1,3,3], digest: c236cc62b1a332a063d591163441f14857de43fdf355ecf42a40bce1c877f229}
- id: qlinear_conv/layers/c32to31-in5x63-k5x5-s2x2-p1x2to2x2-s8s8u8-zm128.0.163
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,2,2,2]}
  inputs:
    x: {shape: [1,32,5,63], formula: *f141}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [31,32,5,5], dtype: int8, formula: *f142}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.44488024711608887"}
    y_zero_point: *y52
  out: *o1
  expect: {shape: [1,31,2,32], digest: "706c1da4638da968f3c0033bc62e0a0d0aba0f63c9be41065d86c0020c38d06c"}
- id: qlinear_conv/layers/n3-c133to47-in1x1x44-k1x1x1-s3x3x3-bias-s8s8s8-zm128.0.0
  clauses: *c3
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [3,133,1,1,44], formula: {seed: 210, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [47,133,1,1,1], dtype: int8, formula: {seed: 211, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.12431854754686356"}
    y_zero_point: *w2
    b: {shape: [47], dtype: int32, formula: {seed: 214, low: -55220, high: 55220}}
  expect: {shape: [3,47,1,1,15], digest: "61a8ebc606778853a15bd3e3c2f425e194a7ab6f804f7af87bcaeaf859918257", ties: 478 25 557 -39 1339 14}
- id: qlinear_conv/layers/n3-g48-c48to48-in1x133-k1x3-s3x3-d2x6-p3x9-bias-s8s8s8-zm128.0.m128-per-channel-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [3,9,3,9], dilations: [2,6], groups: 48}
  inputs:
    x: {shape: [3,48,1,133], formula: {seed: 628, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,1,3], dtype: int8, formula: {seed: 629, low: -63, high: 63}}
    w_scale:
      shape: [48]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [48], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.026040391996502876"}
    y_zero_point: *y2
    b: {shape: [48], dtype: int32, formula: {seed: 632, low: 10064, high: 20128}}
  out: *o3
  expect: {shape: [3,48,3,47], digest: b8e853875c4291711f9a7b317d6c2e98bd6d7b6f9cc3a13be6881dfc04e2ed2b, ties: 62 -82 352 -61 374 -89 489 107 2324 63 3054 -69 3171 -18 3181 -81 3432 31 3447 -30 3611 23 3724 -21 3745 -31 3749 -57 4419 69 4588 -8 4879 -106 5134 39 6126 42 6553 -65 6563 -44 6993 41 7131 -47 7557 45 7830 -86 7964 89 8225 -20 8226 -73 8247 -99 8263 -94 8265 -108 8807 4 8811 -10 8934 -127 9793 -87 9961 74 10379 46 10514 -29 10948 63 11346 20 11476 106 11480 21 12756 -62 12879 68 12912 79 13028 -105 13064 -117 13184 -9 13197 -46 13484 -95 15011 -104 15452 -37 15712 -48 15868 -4 16154 -118 16297 -21 16442 -62 16691 -31 16849 -70 16995 26 17704 53 18108 3 18243 103 19263 -125 19526 -31 20079 -55 20102 -48}
- id: qlinear_conv/layers/n8-g33-c33to33-in32-k2-s2-bias-s8s8u8-zm128.0.153
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2], groups: 33}
  inputs:
    x: {shape: [8,33,32], formula: {seed: 307, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,2], dtype: int8, formula: {seed: 308, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0231383815407753"}
    y_zero_point: *y119
    b: {shape: [33], dtype: int32, formula: {seed: 311, low: -7648, high: 7648}}
  expect: {shape: [8,33,16], digest: "0cdf93d436994d6312e6cacb23fff5e064a9b21125565ff1b43504f6accf272f", ties: 12 177 82 242 218 178 719 115 901 95 1107 199 1340 131 1379 188 1416 155 1509 131 1730 137 1776 196 1866 171 1927 111 2222 94 2242 170 2827 114 3014 80 3112 169 3165 142 3304 192 3406 195 3550 86 3556 226 3575 132 3638 144 3667 165 3853 132 4186 176}
- id: qlinear_conv/layers/c45to2-in3x3x32-k3x3x3-s3x3x3-s8s8u8-zm128.2.128-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [1,45,3,3,32], formula: *f134}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,45,3,3,3], dtype: int8, formula: {seed: 831, low: -59, high: 63}}
    w_scale: *w1
    w_zero_point: *y30
    y_scale: {shape: [], dtype: float32, data: "0.2364594042301178"}
    y_zero_point: *y3
  out: *o10
  expect: {shape: [1,2,1,1,10], digest: "6a7dd9b194923c4481380e8d352f1d839437d6527cced838e148e31b0d6513c9"}
- id: qlinear_conv/layers/n16-c29to8-in1x16-k3x3-s2x2-p1x1-s8u8s8-zm28.121.m10-w-padded-rows-x-channels-last-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [16,29,1,16], formula: *f98, view: channels-last}
    x_scale: *x1
    x_zero_point: &x77 {shape: [], data: "-28"}
    w: {shape: [8,29,3,3], dtype: uint8, formula: {seed: 668, low: 0, high: 242}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.10775577276945114"}
    y_zero_point: *y109
  out: *o3
  expect: {shape: [16,8,1,8], digest: f1492b678092ccdd9ea3b77bcb1caed2cfe9f4c32316404ae969ade1fdddf65b, ties: 160 27}
- id: qlinear_conv/layers/n16-c1to8-in3x65x9-k3x3x3-s3x3x3-s8s8s8-zm128.0.0-w-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [16,1,3,65,9], formula: *f147}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,3,3,3], dtype: int8, formula: &f150 {seed: 112, low: -63, high: 63}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.06412121653556824"}
    y_zero_point: *w2
  expect: {shape: [16,8,1,21,3], digest: "1805ae9047a3084b3d6b940f0169443301279e0adeb8d5f093afcaf26e341921", ties: 25 2 637 79 1057 7 1680 85 2417 41 4256 -35 4513 12 4519 40 4566 15 5476 11 6288 -10 6339 -92 6403 -7 7047 39 7233 103}
- id: qlinear_conv/layers/n3-c32to3-in36x36-k2x1-s2x1-p1x1-s8s8s8-zm128.0.9-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a29
  inputs:
    x: {shape: [3,32,36,36], formula: {seed: 792, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,32,2,1], dtype: int8, formula: {seed: 793, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "4.705614264821634e-05"}
    y_zero_point: *y54
  expect: {shape: [3,3,19,38], digest: "3154181ee6c4d6a7d050fdab557a368425892ba233f53cdf12732b06ded072d2"}
- id: qlinear_conv/layers/g130-c130to130-in8x14-k7x7-s2x1-p0x0to2x0-bias-s8s8s8-z0.0.m128-per-channel-w-offset-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [0,0,2,0], groups: 130}
  inputs:
    x: {shape: [1,130,8,14], formula: {seed: 789, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [130,1,7,7], dtype: int8, formula: {seed: 790, low: -63, high: 63}, view: offset}
    w_scale:
      shape: [130]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [130], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.11516359448432922"}
    y_zero_point: *y2
    b: {shape: [130], dtype: int32, formula: {seed: 793, low: 36180, high: 72360}}
  expect: {shape: [1,130,2,8], digest: d73339579e6e4316a974a88655f974a7db5a1603f9b0c79fbcea063beb4c76eb, ties: 496 -44 501 7 678 -60 1706 31 1729 96 1896 -45}
- id: qlinear_conv/layers/c3to32-in5x269-k5x5-u8u8s8-z128.125.0-per-channel-w-channels-last-x-channels-last-y-transposed
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [1,3,5,269], formula: {seed: 467, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [32,3,5,5], dtype: uint8, formula: {seed: 468, low: 0, high: 250}, view: channels-last}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: uint8, patterns: *p26}
    y_scale: {shape: [], dtype: float32, data: "0.2106163501739502"}
    y_zero_point: *w2
  out: *o3
  expect: {shape: [1,32,1,265], digest: bd766237db6c171fa1cfbfdc95ac3a2ef8b57a825a92e4254c59e1e88d0f9c4c, ties: 465 -37 1001 31 2764 -80 2765 2 2911 1 3305 -123 3477 -28 3859 14 4532 -65 4684 79 5848 -15 5890 -4 5991 10 7130 50 7724 55 7753 34 8294 107}
- id: qlinear_conv/layers/g33-c33to33-in3x3x25-k3x3x3-s3x3x3-bias-s8u8s8-z0.130.11-per-channel-zeros-w-channel-slice-x-channels-last-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3,3], groups: 33}
  inputs:
    x: {shape: [1,33,3,3,25], formula: {seed: 851, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,3,3,3], dtype: uint8, formula: {seed: 852, low: 127, high: 133}, view: channel-slice}
    w_scale:
      shape: [33]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [33], dtype: uint8, formula: {seed: 853, low: 126, high: 134}}
    y_scale: *y17
    y_zero_point: &y140 {shape: [], dtype: int8, data: "11"}
    b: {shape: [33], dtype: int32, formula: {seed: 855, low: -39, high: 39}}
  out: *o9
  expect: {shape: [1,33,1,1,8], digest: "5a12ed3d18cbd3855ea6467351cbf538de7f5890ec23a663d1ca526df39ac7a8"}
- id: qlinear_conv/layers/n3-c3to4-in9x69-k3x3-p1x1to0x0-s8u8s8-zm128.133.0-per-channel-zeros-w-transposed-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,0,0]}
  inputs:
    x: {shape: [3,3,9,69], formula: &f151 {seed: 969, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,3,3,3], dtype: uint8, formula: {seed: 970, low: 11, high: 255}, view: transposed}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: uint8, formula: {seed: 971, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.13986216485500336"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [3,4,8,68], digest: cb6af8ad6340f96353aefaf7a659bcaf0a56ad056ada32e43afdea6d78b04303, ties: 905 115 2033 42 2802 68 3922 -21 5215 59 6149 -51 6174 59 6453 51}
- id: qlinear_conv/layers/n2-g2-c2to2-in64x64-k7x7-s4x4-p8x2to2x0-s8s8u8-z0.0.128-w-padded-rows-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [8,2,2,0], groups: 2}
  inputs:
    x: {shape: [2,2,64,64], formula: {seed: 889, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,7,7], dtype: int8, formula: {seed: 890, low: -63, high: 63}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.036675624549388885"}
    y_zero_point: *y3
  out: *o5
  expect: {shape: [2,2,17,15], digest: "55f9540c0aa047333090152b7deffed754f1e35e0061e94d1338e0f2f181311c", ties: 33 133 526 115 632 217}
- id: qlinear_conv/layers/n8-g4-c64to256-in4-k3-d2-p2-s8s8u8-z0.2.139-per-channel-zeros-x-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [2,2], dilations: [2], groups: 4}
  inputs:
    x: {shape: [8,64,4], formula: {seed: 889, low: -3, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [256,16,3], dtype: int8, formula: {seed: 890, low: -1, high: 5}}
    w_scale:
      shape: [256]
      dtype: float32
      patterns: *p33
    w_zero_point: {shape: [256], dtype: int8, formula: {seed: 891, low: -2, high: 6}}
    y_scale: *y17
    y_zero_point: *y85
  expect: {shape: [8,256,4], digest: b4a367de591862f5face8896f8b7c8470d2d18d3b5668ee9ed3695dcc765b677}
- id: qlinear_conv/layers/n8-c1to1-in11x47-k5x5-p2x2-s8s8u8-zm128.0.98-per-channel
  clauses: *c4
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [8,1,11,47], formula: {seed: 61, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,5,5], dtype: int8, formula: {seed: 62, low: -63, high: 63}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.05282285064458847"}
    y_zero_point: &y141 {shape: [], dtype: uint8, data: "98"}
  expect: {shape: [8,1,11,47], digest: cbb7dbeb55bc1262b7ddfb74725d52bdf43116798b649f04dc276169faa70818, ties: 45 21 465 81 1414 86 1515 104 2488 58}
- id: qlinear_conv/layers/n16-g16-c16to16-in32-k1-d2-p1to0-u8u8s8-z128.130.m21-per-channel-zeros-w-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,0], dilations: [2], groups: 16}
  inputs:
    x: {shape: [16,16,32], formula: {seed: 326, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [16,1,1], dtype: uint8, formula: {seed: 327, low: 127, high: 133}, view: stepped}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: uint8, formula: {seed: 328, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "4.171403270447627e-05"}
    y_zero_point: *y101
  expect: {shape: [16,16,33], digest: "87c53397f2038d3be9fab49bfa41ba45a2ba945867db4bd38bc83b8c9c274b42"}
- id: qlinear_conv/layers/n16-g9-c9to9-in8x3-k1x1-s4x4-bias-s8u8u8-z0.125.121-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a76 {strides: [4,4], groups: 9}
  inputs:
    x: {shape: [16,9,8,3], formula: *f20}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,1,1], dtype: uint8, formula: {seed: 325, low: 122, high: 128}}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: *y5
    y_zero_point: *w5
    b: {shape: [9], dtype: int32, formula: {seed: 328, low: -4, high: 4}}
  out: *o6
  expect: {shape: [16,9,2,1], digest: "568f16fd3f7827a8723a68421967adf8f4a66c9dace9533f77f962ce23bca8c1"}
- id: qlinear_conv/layers/g33-c33to33-in19x19-k1x1-p0x0to0x2-s8s8s8-zm128.0.4-w-channels-last-x-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,0,0,2], groups: 33}
  inputs:
    x: {shape: [1,33,19,19], formula: {seed: 202, low: -128, high: 127}, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,1,1], dtype: int8, formula: {seed: 203, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0104741882532835"}
    y_zero_point: {shape: [], dtype: int8, data: "4"}
  expect: {shape: [1,33,19,21], digest: "1f2a09b6c4b12073c76b285c566a8931f893d2a06bd3fa920ed5bf76f7692530", ties: 168 24 400 -5 485 -3 564 -3 825 5 831 10 867 4 890 9 900 4 919 9 921 4 936 5 974 9 1037 4 1115 4 1192 5 1344 -15 1381 -10 1418 -10 1453 -19 1565 -19 1570 -15 1584 -15 1664 13 1750 13 1779 10 1818 13 1842 5 1899 16 1929 16 2049 5 2064 67 2082 4 2096 5 2201 5 2310 4 2313 4 2369 5 2394 5 2629 4 2638 4 2870 -11 2969 -69 3045 -11 3057 -40 3246 5 3365 45 3455 4 3469 5 3519 5 3602 27 3624 27 3637 74 3713 74 3796 16 3834 38 3914 74 3921 27 3960 74 4040 122 4045 67 4065 67 4079 67 4118 67 4203 122 4276 50 4298 12 4356 12 4368 12 4383 122 4389 7 4441 18 4459 29 4614 7 4677 18 4757 7 4823 109 4946 10 5257 -71 5326 -17 5469 -17 5493 -17 5596 -17 5691 -33 5704 -17 5713 -9 5720 -41 5727 -25 5784 -17 5803 -41 5842 -41 5855 -17 5913 -9 5926 -33 6013 -121 6018 -112 6055 -32 6063 -112 6225 -32 6545 9 6637 8 6692 8 6856 18 6951 29 7157 7 7206 36 7233 33 7249 5 7353 5 7405 33 7470 36 7485 36 7530 36 7678 16 7712 45 7783 45 8001 10 8006 5 8019 5 8070 5 8092 4 8139 5 8155 4 8285 10 8296 4 8338 9 8344 4 8352 10 8380 0 8429 -83 8510 0 8532 -83 8823 -3 8855 -6 8906 2 8926 -6 8997 2 9094 -3 9153 -6 9586 47 9607 48 9608 47 9823 47 9991 70 10040 70 10082 37 10093 37 10127 104 10243 37 10345 37 10369 4 10471 16 10497 10 10516 13 10556 10 10557 5 10578 5 10753 5 10858 48 11007 10 11056 16 11106 16 11111 16 11167 67 11269 4 11301 4 11308 4 11309 5 11319 5 11392 5 11420 4 11539 5 11553 4 11561 5 11613 75 11639 24 11659 29 11684 70 11814 29 11819 75 11827 29 11849 29 11892 70 11894 29 11934 29 11941 24 11950 29 12124 8 12147 22 12301 17 12342 22 12442 -11 12446 -69 12474 -40 12628 -11 12706 -40 13116 76}
- id: qlinear_conv/layers/n3-c69to77-in128-k1-s3-s8u8s8-zm128.130.38-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a68
  inputs:
    x: {shape: [3,69,128], formula: *f33, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [77,69,1], dtype: uint8, formula: {seed: 524, low: 5, high: 255}, view: channels-last}
    w_scale:
      shape: [77]
      dtype: float32
      patterns: *p20
    w_zero_point: {shape: [77], dtype: uint8, formula: {seed: 525, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.6312268972396851"}
    y_zero_point: *y129
  out: *o5
  expect: {shape: [3,77,43], digest: feb8c9a013bbd9a1a4cc87d7c48eed5c30dc783a348bd1d8782e543d0b7329bc, ties: 1519 50}
- id: qlinear_conv/layers/g16-c16to16-in3x14x14-k1x1x1-bias-s8s8s8-zm128.0.m33-per-channel-w-channels-last-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a66
  inputs:
    x: {shape: [1,16,3,14,14], formula: {seed: 711, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,1,1,1], dtype: int8, formula: {seed: 712, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: *y68
    y_zero_point: *y37
    b: {shape: [16], dtype: int32, formula: {seed: 715, low: -4, high: 4}}
  out: *o1
  expect: {shape: [1,16,3,14,14], digest: eeaaa6901e85a4fc2154dd3dda99813f4c601931c2bbfa86ba4eb6afa77446c3}
- id: qlinear_conv/layers/n8-g2-c2to16-in32x32-k4x3-s2x2-d1x2-p1x2-s8s8s8-zm128.0.m27-per-channel-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,2,1,2], dilations: [1,2], groups: 2}
  inputs:
    x: {shape: [8,2,32,32], formula: {seed: 997, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,4,3], dtype: int8, formula: {seed: 998, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "5.798269921797328e-05"}
    y_zero_point: *y81
  expect: {shape: [8,16,16,16], digest: d264337ddad4031747f2a5f2e5211ed1d13d6bece4b8f13d88edde6c77350afd}
- id: qlinear_conv/layers/n16-c12to31-in16-k5-d2-p2to3-bias-u8s8u8-z0.0.110-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,3], dilations: [2]}
  inputs:
    x: {shape: [16,12,16], formula: {seed: 699, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,12,5], dtype: int8, formula: {seed: 700, low: -3, high: 3}, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.00010193154594162479"}
    y_zero_point: *y42
    b: {shape: [31], dtype: int32, formula: {seed: 703, low: -38, high: 38}}
  out: *o5
  expect: {shape: [16,31,13], digest: ce96262e2ed0c6e7a34cbfe958cdb0667ad0f27a4419c989d6aa4fb0d6c1d25d}
- id: qlinear_conv/layers/n16-c29to3-in3x5x3-k3x5x3-bias-s8s8s8-zm128.0.m38-per-channel-w-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [16,29,3,5,3], formula: {seed: 371, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,29,3,5,3], dtype: int8, formula: {seed: 372, low: -63, high: 63}, view: transposed}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.8206841349601746"}
    y_zero_point: &y142 {shape: [], dtype: int8, data: "-38"}
    b: {shape: [3], dtype: int32, formula: {seed: 375, low: -204818, high: 204818}}
  out: *o8
  expect: {shape: [16,3,1,1,1], digest: "456e7f0ba9fd35809c203e68f1788e140a7fa9a9ef2f13b66ca7547834eb7248"}
- id: qlinear_conv/layers/n8-g2-c2to2-in49x64-k1x1-s2x2-bias-s8s8u8-z36.0.128-per-channel-w-channels-last-y-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [8,2,49,64], formula: {seed: 229, low: 33, high: 39}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "36"}
    w: {shape: [2,1,1,1], dtype: int8, formula: {seed: 230, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: *y23
    y_zero_point: *y3
    b: {shape: [2], dtype: int32, formula: {seed: 233, low: -5, high: 5}}
  out: *o2
  expect: {shape: [8,2,25,32], digest: c47097da9ae504cddc7664aa4bc80617e6038c7091e7bdd56b64312a0f9eddc1}
- id: qlinear_conv/layers/c32to129-in1x9x79-k1x1x1-s3x3x3-d2x2x2-p0x0x1to0x4x2-bias-u8u8s8-z119.133.m20-w-channels-last-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [0,0,1,0,4,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,32,1,9,79], formula: {seed: 557, low: 116, high: 122}}
    x_scale: *x1
    x_zero_point: *x5
    w:
      shape: [129,32,1,1,1]
      dtype: uint8
      formula: {seed: 558, low: 130, high: 136}
      view: channels-last
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "5.190696901991032e-05"}
    y_zero_point: *y139
    b: {shape: [129], dtype: int32, formula: {seed: 561, low: -17, high: 17}}
  out: *o3
  expect: {shape: [1,129,1,5,28], digest: "1e0e9e97ce7895b3e146f8779e7adb13c95b4109e0f604abd8197c79872fcd89"}
- id: qlinear_conv/layers/n2-g8-c8to8-in32x32-k3x3-bias-s8s8s8-z12.m7.38-per-channel-zeros-w-channels-last-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [2,8,32,32], formula: {seed: 323, low: 9, high: 15}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "12"}
    w: {shape: [8,1,3,3], dtype: int8, formula: {seed: 324, low: -10, high: -4}, view: channels-last}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: int8, formula: {seed: 325, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "8.989940397441387e-05"}
    y_zero_point: *y129
    b: {shape: [8], dtype: int32, formula: {seed: 327, low: -16, high: 16}}
  out: *o13
  expect: {shape: [2,8,30,30], digest: f326bc55128a9ece8cfb107c7d8b07e5bff3c148c93fc0159550d43ba9ec534a}
- id: qlinear_conv/layers/n16-c36to69-in13-k5-s5-bias-u8u8s8-z126.121.m128-w-channel-slice-x-channel-slice-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [5]}
  inputs:
    x: {shape: [16,36,13], formula: {seed: 994, low: 0, high: 255}, view: channel-slice}
    x_scale: *x1
    x_zero_point: &x78 {shape: [], data: "126"}
    w: {shape: [69,36,5], dtype: uint8, formula: {seed: 995, low: 0, high: 242}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.1589660346508026"}
    y_zero_point: *y2
    b: {shape: [69], dtype: int32, formula: {seed: 998, low: 139732, high: 279464}}
  out: *o9
  expect: {shape: [16,69,2], digest: "215117b12613f2a3c7361e15d7bfcd063d8425c02879f11afdc57c0f9d5da136", ties: 195 -84 1437 -53}
- id: qlinear_conv/layers/c1to3-in72x72-k1x9-u8s8u8-z146.2.131
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [1,1,72,72], formula: {seed: 430, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x43
    w: {shape: [3,1,1,9], dtype: int8, formula: {seed: 431, low: -59, high: 63}}
    w_scale: *w1
    w_zero_point: *y30
    y_scale: {shape: [], dtype: float32, data: "0.017174281179904938"}
    y_zero_point: *y96
  expect: {shape: [1,3,72,64], digest: "3cbb87166f77f90369a65f2c0fe5be8191055d9c9b5255538090c25f8b352e28", ties: 361 184 583 127 602 204 633 196 872 219 954 169 1146 147 1191 178 1211 168 1262 185 1272 151 1327 226 1370 146 1441 195 1590 144 1786 171 2123 178 2178 137 2191 107 2196 112 2222 226 2793 105 3425 152 3434 201 3504 103 3573 67 3641 202 3986 131 4189 164 4297 60 4364 164 4375 176 4445 144 4459 125 4757 170 4907 77 4987 124 5056 149 5495 142 5584 119 5670 177 5683 163 5773 163 5779 164 5841 123 5923 127 5954 210 6023 109 6033 92 6318 148 6401 219 6781 99 6797 148 6808 118 6912 122 7017 154 7032 218 7129 175 7330 95 7638 126 7660 97 7895 70 8144 81 8273 86 8274 69 8396 151 8435 138 8525 89 9348 225 9360 100 9502 171 9589 139 9605 213 9756 222 9996 117 10045 171 10159 202 10343 218 10552 130 10586 229 10932 136 10969 143 11214 154 11225 142 11324 176 11720 153 11776 161 11825 176 12015 206 12068 120 12070 118 12141 108 12270 158 12649 148 12986 147 13068 131 13121 201 13149 158 13257 225 13295 110 13416 127 13417 124 13504 156 13683 125 13694 154}
- id: qlinear_conv/layers/n3-c1to1-in65x141-k2x2-s3x1-d2x1-p1x0-bias-s8u8s8-zm128.133.m128-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [1,0,1,0], dilations: [2,1]}
  inputs:
    x: {shape: [3,1,65,141], formula: {seed: 926, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,2,2], dtype: uint8, formula: {seed: 927, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: *y5
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 930, low: 6, high: 12}}
  expect: {shape: [3,1,22,140], digest: "0765dc93d54c4b168f96d34ebd2bca7529d21ffe6a273d5310c9a3e8837ee95e"}
- id: qlinear_conv/layers/n3-c288to1-in1x3-k4x3-p1x0to2x0-u8s8u8-z0.0.124-per-channel-x-offset-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,0,2,0]}
  inputs:
    x: {shape: [3,288,1,3], formula: &f152 {seed: 584, low: 0, high: 255}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,288,4,3], dtype: int8, formula: &f153 {seed: 585, low: -63, high: 63}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.07244965434074402"}
    y_zero_point: *y29
  out: *o5
  expect: {shape: [3,1,1,1], data: 205 132 254}
- id: qlinear_conv/layers/n17-c1to1-in256-k1-s8s8u8-zm128.0.126-per-channel-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [17,1,256], formula: {seed: 968, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,1], dtype: int8, formula: {seed: 969, low: -63, high: 63}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.008524465374648571"}
    y_zero_point: *y120
  out: *o5
  expect: {shape: [17,1,256], digest: "00c57b4e70c3405cb1fd03ad5e0932d0083c38f22b9fa03c8cf6f6ed471deaea", ties: 52 226 187 225 340 127 368 225 414 226 465 225 545 126 832 224 838 126 843 126 952 224 1083 225 1117 225 1153 226 1169 224 1175 126 1216 226 1267 126 1303 224 1304 224 1335 226 1426 226 1460 127 1624 224 1669 225 1761 127 1849 224 1851 126 1935 127 2076 226 2104 127 2135 226 2312 127 2736 126 2737 127 2846 226 2849 226 3006 126 3019 127 3021 225 3053 225 3074 127 3083 224 3097 224 3148 224 3225 127 3251 226 3290 225 3420 127 3533 127 3844 225 3867 225 3973 225 3977 224 4041 127 4063 126 4148 224 4286 226 4289 224}
- id: qlinear_conv/layers/n8-g2-c2to2-in4x264-k3x3-bias-u8s8u8-z88.0.167-per-channel-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [8,2,4,264], formula: {seed: 6, low: 85, high: 91}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x18
    w: {shape: [2,1,3,3], dtype: int8, formula: {seed: 7, low: -3, high: 3}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "6.396719254553318e-05"}
    y_zero_point: *y124
    b: {shape: [2], dtype: int32, formula: {seed: 10, low: -15, high: 15}}
  out: *o5
  expect: {shape: [8,2,2,262], digest: "00275fdf46f722cea9b4494088981c795ac4ad53db64324a97dce16fc4cd9c8e"}
- id: qlinear_conv/layers/c261to1-in1x1-k3x3-s3x3-p4x4to0x2-s8s8s8-z0.0.0-per-channel-x-transposed-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [4,4,0,2]}
  inputs:
    x: {shape: [1,261,1,1], formula: {seed: 803, low: -128, high: 127}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,261,3,3], dtype: int8, formula: {seed: 804, low: -63, high: 63}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: *y5
    y_zero_point: *w2
  out: *o4
  expect: {shape: [1,1,1,2], data: 0 0}
- id: qlinear_conv/layers/n8-c1to3-in65x63-k1x1-s4x2-u8u8u8-z119.130.119-per-channel-zeros-w-stepped-x-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a16
  inputs:
    x: {shape: [8,1,65,63], formula: {seed: 345, low: 116, high: 122}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x5
    w: {shape: [3,1,1,1], dtype: uint8, formula: &f154 {seed: 346, low: 127, high: 133}, view: stepped}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: uint8, formula: &f155 {seed: 347, low: 126, high: 134}}
    y_scale: *y23
    y_zero_point: &y143 {shape: [], dtype: uint8, data: "119"}
  expect: {shape: [8,3,17,32], digest: a9a084e0b055e4fdaff6f93b48e16b9b80f992b946cf7c886d5fb408acff28ae}
- id: qlinear_conv/layers/c25to3-in34x34-k2x2-d1x2-u8u8u8-z115.130.128-per-channel-zeros-w-transposed-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {dilations: [1,2]}
  inputs:
    x: {shape: [1,25,34,34], formula: {seed: 982, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x79 {shape: [], data: "115"}
    w: {shape: [3,25,2,2], dtype: uint8, formula: {seed: 983, low: 5, high: 255}, view: transposed}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 984, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.1653863489627838"}
    y_zero_point: *y3
  expect: {shape: [1,3,33,32], digest: cf8dc162f83560cbacbe69135ed570bc5dc1f556fc64505d5a531f6719ec57f7, ties: 1008 145 1195 198}
- id: qlinear_conv/layers/n3-c132to261-in1x1-k1x1-s2x2-p0x0to2x0-bias-s8s8s8-z0.0.m128-per-channel-w-padded-rows-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,0,2,0]}
  inputs:
    x: {shape: [3,132,1,1], formula: *f148, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [261,132,1,1], dtype: int8, formula: *f149, view: padded-rows}
    w_scale:
      shape: [261]
      dtype: float32
      patterns: *p35
    w_zero_point: {shape: [261], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1529805064201355"}
    y_zero_point: *y2
    b: {shape: [261], dtype: int32, formula: {seed: 245, low: 46256, high: 92512}}
  out: *o1
  expect: {shape: [3,261,2,1], digest: "5019a40000e9f9cbdf4811817553b8822e30febad5b9884ea27b38dfc0cc0aba", ties: 22 -37 260 31 1348 63}
- id: qlinear_conv/layers/n16-g33-c33to33-in1x17-k5x5-s5x5-p4x4to0x0-bias-s8s8s8-z0.0.6-x-channels-last-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [5,5], pads: [4,4,0,0], groups: 33}
  inputs:
    x: {shape: [16,33,1,17], formula: {seed: 400, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,5,5], dtype: int8, formula: *f4}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.47493117058184e-05"}
    y_zero_point: *y20
    b: {shape: [33], dtype: int32, formula: {seed: 404, low: -9, high: 9}}
  out: *o3
  expect: {shape: [16,33,1,4], digest: "4d09ed68d580ea36c723fd6feef3325626091935e0ddc95571a6eff7c97d30c9"}
- id: qlinear_conv/layers/g3-c9to288-in8x64-k5x3-s2x2-d2x2-p1x2to0x1-bias-s8s8s8-zm128.0.m128-w-stepped-x-transposed-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,2,0,1], dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [1,9,8,64], formula: &f156 {seed: 625, low: -128, high: 127}, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [288,3,5,3], dtype: int8, formula: {seed: 626, low: -63, high: 63}, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.07966063171625137"}
    y_zero_point: *y2
    b: {shape: [288], dtype: int32, formula: {seed: 629, low: 65416, high: 130832}}
  out: *o5
  expect: {shape: [1,288,1,32], digest: "0cbf68033fdecdd685b846cee087214d94ba51fe008619b3846c40849ab6ab31", ties: 545 14 671 -15 1525 7 1635 -15 2135 -11 2541 -63 3271 -75 3641 -42 3664 12 3920 -28 5009 45 5171 -48 5237 -21 5781 -26 6971 -43 7142 18 7596 58 7776 -117}
- id: qlinear_conv/layers/n3-c129to64-in30-k2-d2-bias-s8s8s8-zm128.0.m128-per-channel-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a60
  inputs:
    x: {shape: [3,129,30], formula: {seed: 685, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,129,2], dtype: int8, formula: {seed: 686, low: -63, high: 63}, view: channel-slice}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.4917348325252533"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 689, low: 189786, high: 379572}}
  out: *o1
  expect: {shape: [3,64,28], digest: "9a7913e907ad2046b53c3ec8dccf52aa62d5efa117ebd4a789513478b103f707", ties: 2276 114 4528 58}
- id: qlinear_conv/layers/g2-c94to6-in2x272-k1x1-s8s8s8-z5.0.0-per-channel-w-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,94,2,272], formula: {seed: 9, low: 2, high: 8}}
    x_scale: *x1
    x_zero_point: &x80 {shape: [], data: "5"}
    w: {shape: [6,47,1,1], dtype: int8, formula: &f157 {seed: 10, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [6]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [6], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00012404027802404016"}
    y_zero_point: *w2
  out: *o7
  expect: {shape: [1,6,2,272], digest: b6a11c71954b39afb789254ad372fd73baad55b1b9623c9a0bb1441761793ec3}
- id: qlinear_conv/layers/g2-c2to8-in13x23x5-k1x10x3-d2x2x2-p0x4x1to0x5x1-bias-u8u8s8-z0.121.5-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,4,1,0,5,1], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,13,23,5], formula: *f7}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,1,1,10,3], dtype: uint8, formula: {seed: 706, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "4.112661918043159e-05"}
    y_zero_point: *w7
    b: {shape: [8], dtype: int32, formula: {seed: 709, low: -17, high: 17}}
  out: *o5
  expect: {shape: [1,8,13,14,3], digest: "2dc7d7b5a009ddc9b7955782c928ff7b9222fac01ee88042eeb36ce8f427ee62"}
- id: qlinear_conv/layers/c1to47-in1x264-k7x7-s2x2-p3x3-s8s8s8-z0.m3.0-per-channel-zeros-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,1,1,264], formula: {seed: 846, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [47,1,7,7], dtype: int8, formula: {seed: 847, low: -6, high: 0}}
    w_scale:
      shape: [47]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [47], dtype: int8, formula: {seed: 848, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "9.417181718163192e-05"}
    y_zero_point: *w2
  expect: {shape: [1,47,1,132], digest: b09cb0aad7fbb736dceaf575f5983f6872084855a8cde057ff1f5955f63e7ac8}
- id: qlinear_conv/layers/n32-g10-c10to80-in6-k7-s2-p6to0-bias-s8s8s8-zm128.0.m128-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [6,0], groups: 10}
  inputs:
    x: {shape: [32,10,6], formula: {seed: 30, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [80,1,7], dtype: int8, formula: {seed: 31, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.023067254573106766"}
    y_zero_point: *y2
    b: {shape: [80], dtype: int32, formula: {seed: 34, low: 19582, high: 39164}}
  out: *o12
  expect: {shape: [32,80,3], digest: "7f57aa3f925a64de67eeb3c38ac6dcd1bd13899a7d20c4484d01cf6ea00cf25d", ties: 152 110 217 -92 236 -22 294 -32 303 -6 373 -20 674 28 965 -30 988 14 1122 -29 1123 -41 1229 13 1455 35 1693 44 1932 -4 2031 -66 2205 0 2229 -43 2323 -22 2441 -100 2449 45 2484 -6 2510 69 2620 1 2698 25 2730 12 2821 72 2924 -21 2942 -45 3068 -17 3123 -2 3246 -9 3645 0 3660 -42 3664 21 3886 29 3892 -75 3959 -92 4353 3 4449 32 4570 26 4659 -5 4680 -11 4685 90 4817 6 5092 -33 5114 -96 5181 15 5273 -58 5380 66 5439 -18 5568 -34 6132 -13 6217 -79 6337 62 6389 40 6485 -17 6507 -40 6511 -70 6539 21 6540 -48 6541 -72 6666 -26 7459 -57 7573 -5}
- id: qlinear_conv/layers/n8-c3to3-in1x4x4-k1x1x1-s3x3x3-bias-u8s8s8-z128.0.3-w-channels-last-x-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [8,3,1,4,4], formula: {seed: 322, low: 125, high: 131}, view: stepped}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [3,3,1,1,1], dtype: int8, formula: *f19, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.8117232684744522e-05"}
    y_zero_point: *y59
    b: {shape: [3], dtype: int32, formula: {seed: 326, low: -8, high: 8}}
  out: *o1
  expect: {shape: [8,3,1,2,2], digest: a3dea41a9942252e4670fcc13d2f92388bbae2b70c39073aeb4e9f81b3e6e331}
- id: qlinear_conv/layers/g16-c16to64-in257-k1-s2-bias-u8u8u8-z123.130.0-per-channel-zeros-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], groups: 16}
  inputs:
    x: {shape: [1,16,257], formula: {seed: 790, low: 120, high: 126}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x81 {shape: [], data: "123"}
    w: {shape: [64,1,1], dtype: uint8, formula: {seed: 791, low: 127, high: 133}, view: offset}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 792, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "4.479507697396912e-05"}
    y_zero_point: *y4
    b: {shape: [64], dtype: int32, formula: {seed: 794, low: 14, high: 28}}
  out: *o5
  expect: {shape: [1,64,129], digest: "800717c5bd3c38e15b106d2ea30a06b3e1558f9e852138c79d9715facc69ce8c"}
- id: qlinear_conv/layers/n8-c4to32-in1x69-k3x3-p1x1-bias-s8s8s8-zm128.0.m128-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [8,4,1,69], formula: {seed: 843, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,4,3,3], dtype: int8, formula: {seed: 844, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.858644802472554e-05"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 847, low: 26, high: 52}}
  out: *o11
  expect: {shape: [8,32,1,69], digest: "093084898de60ca4a9901633c30b63ad2526106b96123c9f2e5ceff5fc4190c7"}
- id: qlinear_conv/layers/n8-g2-c32to128-in60-k1-s2-s8s8s8-z0.0.0-w-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a53
  inputs:
    x: {shape: [8,32,60], formula: {seed: 639, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,16,1], dtype: int8, formula: *f104, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "3.641235161921941e-05"}
    y_zero_point: *w2
  expect: {shape: [8,128,30], digest: e0811590fd620612537d3ce201e88b19b013ab2737a634f9825a40e1d0b53b6c}
- id: qlinear_conv/layers/n3-c45to4-in1x64-k3x3-p1x0-u8s8u8-z154.0.136-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: &a77 {pads: [1,0,1,0]}
  inputs:
    x: {shape: [3,45,1,64], formula: *f152}
    x_scale: *x1
    x_zero_point: *x32
    w: {shape: [4,45,3,3], dtype: int8, formula: *f153, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.06821861118078232"}
    y_zero_point: *y13
  out: *o5
  expect: {shape: [3,4,1,62], digest: b9822441b0396666ec9d0446a6dfb8680b3c64340e3f071846b8352100ea6aa6, ties: 161 114 392 109}
- id: qlinear_conv/layers/n8-c3to96-in1x5-k3x3-s2x2-p1x1-bias-s8s8u8-zm128.0.0-per-channel-w-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [8,3,1,5], formula: {seed: 983, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [96,3,3,3], dtype: int8, formula: {seed: 984, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [96]
      dtype: float32
      patterns: *p14
    w_zero_point: {shape: [96], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "6.283917173277587e-05"}
    y_zero_point: *y4
    b: {shape: [96], dtype: int32, formula: {seed: 987, low: 20, high: 40}}
  expect: {shape: [8,96,1,3], digest: "9377edf33bafc3766d47dc25a8646fe6d6694f878cf2add41de06d6984d3f2aa"}
- id: qlinear_conv/layers/g129-c129to129-in2x2-k7x7-p3x3-u8u8u8-z102.133.118-per-channel-zeros-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [3,3,3,3], groups: 129}
  inputs:
    x: {shape: [1,129,2,2], formula: {seed: 288, low: 99, high: 105}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x82 {shape: [], data: "102"}
    w: {shape: [129,1,7,7], dtype: uint8, formula: {seed: 289, low: 130, high: 136}, view: channels-last}
    w_scale:
      shape: [129]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [129], dtype: uint8, formula: {seed: 290, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "7.039558113319799e-05"}
    y_zero_point: *y56
  expect: {shape: [1,129,2,2], digest: fac1163e99d2705b80be05f5113d2dcbf9ae1ca0c451f79464065f5fdc831a2e}
- id: qlinear_conv/layers/c8to64-in8x72-k3x1-s3x1-bias-u8u8s8-z128.130.0-per-channel-zeros-w-channels-last-x-channels-last-y-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,1]}
  inputs:
    x: {shape: [1,8,8,72], formula: {seed: 222, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [64,8,3,1], dtype: uint8, formula: {seed: 223, low: 5, high: 255}, view: channels-last}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 224, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.14707030355930328"}
    y_zero_point: *w2
    b: {shape: [64], dtype: int32, formula: {seed: 226, low: -26045, high: 26045}}
  out: *o8
  expect: {shape: [1,64,2,72], digest: "507f41ace859ee8b2e696a0065b1560e7b6b5a8e14ed361409fd157dd6c1302e", ties: 198 -12 676 -44 1050 -22 1076 -13 2312 5 2475 -71 3390 9 5293 12 5372 -17 5560 -88 5632 11 5714 -6 7356 30 7373 -14 7423 -48 7526 54 7617 83 8928 -63}
- id: qlinear_conv/layers/n8-g2-c2to2-in2x79-k7x7-s2x2-p2x2to3x3-bias-u8s8u8-z128.0.159-per-channel-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,3,3], groups: 2}
  inputs:
    x: {shape: [8,2,2,79], formula: {seed: 912, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [2,1,7,7], dtype: int8, formula: {seed: 913, low: -63, high: 63}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.03326142206788063"}
    y_zero_point: *y22
    b: {shape: [2], dtype: int32, formula: {seed: 916, low: -9436, high: 9436}}
  out: *o12
  expect: {shape: [8,2,1,39], digest: "971286caa71f1840c0defb34019af806f2939129a4f0f9dd903f7cb2f02f6406", ties: 96 179}
- id: qlinear_conv/layers/g16-c16to16-in33x33-k2x2-s2x1-d4x3-p2x1-u8s8s8-z0.0.16-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [2,1,2,1], dilations: [4,3], groups: 16}
  inputs:
    x: {shape: [1,16,33,33], formula: {seed: 7, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,2,2], dtype: int8, formula: {seed: 8, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.026641283184289932"}
    y_zero_point: *y121
  expect: {shape: [1,16,17,32], digest: "4e198ebbcac171699ec630dfa2f64e02a8a441be32dfb12177a1f3ca9344cf8a", ties: 341 104 954 7 1010 21 1017 20 1488 58 1717 59 2645 37 2700 31 2784 36 2919 0 2989 3 3228 -13 3416 -15 3886 0 4319 13 4519 14 4893 61 4944 81 5679 -47 5689 -3 6059 3 6129 29 6756 2 7216 7 7342 -6 7471 12 8266 -22 8354 19 8448 7}
- id: qlinear_conv/layers/n3-g9-c9to9-in5x31-k3x3-p1x1-u8u8s8-z0.130.0-per-channel-y-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: &a78 {pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [3,9,5,31], formula: *f138}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,3,3], dtype: uint8, formula: {seed: 455, low: 5, high: 255}}
    w_scale:
      shape: [9]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [9], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, data: "0.0960359200835228"}
    y_zero_point: *w2
  out: *o8
  expect: {shape: [3,9,5,31], digest: ab796d8f6e4020afdd93f27b26c5ca4da4d487632780694549e70e7c4273701e, ties: 110 -14 223 76 334 16 662 -70 754 -4 1358 45 2123 -54 3049 18 3178 -8 3592 -6 4029 -34}
- id: qlinear_conv/layers/n16-g33-c33to33-in4-k6-s2-p5to0-s8s8u8-zm128.0.145-w-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], pads: [5,0], groups: 33}
  inputs:
    x: {shape: [16,33,4], formula: {seed: 671, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,6], dtype: int8, formula: {seed: 672, low: -3, high: 3}, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.609445462236181e-05"}
    y_zero_point: *y25
  out: *o1
  expect: {shape: [16,33,2], digest: "3ed02f90f6a36ee02131d4dc705daa8b80c19434cbfd00acc0fd2edc16f29949"}
- id: qlinear_conv/layers/n3-g129-c129to129-in1x6-k3x3-s3x2-p1x1-s8s8s8-z0.0.0-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [1,1,1,1], groups: 129}
  inputs:
    x: {shape: [3,129,1,6], formula: {seed: 603, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [129,1,3,3], dtype: int8, formula: {seed: 604, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y63
    y_zero_point: *w2
  expect: {shape: [3,129,1,3], digest: d73a7c5eb3ad3d3f05dd53d2230a987b924f1ea426ceeb994941a76c6323a68f}
- id: qlinear_conv/layers/c3to77-in8x4-k7x7-s2x2-p3x3-s8s8s8-z6.m7.0-w-channel-slice-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,8,4], formula: {seed: 213, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x83 {shape: [], data: "6"}
    w: {shape: [77,3,7,7], dtype: int8, formula: {seed: 214, low: -63, high: 49}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, data: "0.039515282958745956"}
    y_zero_point: *w2
  out: *o2
  expect: {shape: [1,77,4,2], digest: cd20723e58baec57d6ae7dedbc958ba4f090df3f589ef71aea8d42d095193747, ties: 101 -2 238 -21 268 37 336 19}
- id: qlinear_conv/layers/n8-c1to3-in3x192-k1x1-bias-u8u8s8-z128.121.m128-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [8,1,3,192], formula: {seed: 709, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [3,1,1,1], dtype: uint8, formula: {seed: 710, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: *y5
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 713, low: 6, high: 12}}
  out: *o13
  expect: {shape: [8,3,3,192], digest: "6240ebc4d028026c8d38de9738ec7b64cf23d2e4c55e5b623f931df1a2db7614"}
- id: qlinear_conv/layers/c4to1-in1x3x46-k3x3x3-s3x1x1-d2x3x2-p2x3x2-bias-s8s8s8-z0.0.0-w-channels-last-x-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,1,1], pads: [2,3,2,2,3,2], dilations: [2,3,2]}
  inputs:
    x: {shape: [1,4,1,3,46], formula: {seed: 730, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,4,3,3,3], dtype: int8, formula: {seed: 731, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.01539554912596941"}
    y_zero_point: *w2
    b: {shape: [1], dtype: int32, formula: {seed: 734, low: -7677, high: 7677}}
  out: *o1
  expect: {shape: [1,1,1,3,46], digest: bae235805743c3c8615ca3be3ca3cd3a14b51bc4c28753236a1f93769577090c, ties: 73 -5 107 -20 131 59}
- id: qlinear_conv/layers/n2-c13to32-in20x20-k3x3-s3x2-d2x2-s8s8s8-z0.m3.m31
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,2], dilations: [2,2]}
  inputs:
    x: {shape: [2,13,20,20], formula: {seed: 963, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,13,3,3], dtype: int8, formula: {seed: 964, low: -63, high: 57}}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.06928382813930511"}
    y_zero_point: *y65
  expect: {shape: [2,32,6,8], digest: "758ff871787b8bf25444ec12cdba659b609412c64147881cbef4648f8fbd4993", ties: 402 -54 486 34 2017 -34 2100 -11 2482 -27 3057 -42}
- id: qlinear_conv/layers/n8-c32to32-in2x45-k1x9-s3x3-bias-s8s8s8-z0.0.0-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [8,32,2,45], formula: {seed: 458, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,32,1,9], dtype: int8, formula: {seed: 459, low: -63, high: 63}}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.27557188272476196"}
    y_zero_point: *w2
    b: {shape: [32], dtype: int32, formula: {seed: 462, low: -45210, high: 45210}}
  out: *o1
  expect: {shape: [8,32,1,13], digest: "16cae54ac497e584e29fd807e62b1ce7f96955753ecc1b2ed184822d9e2745c9", ties: 1491 27 1780 20 2908 -27}
- id: qlinear_conv/layers/g2-c128to128-in3x46-k1x1-u8s8u8-z97.0.128-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,128,3,46], formula: {seed: 679, low: 94, high: 100}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x31
    w: {shape: [128,64,1,1], dtype: int8, formula: {seed: 680, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "7.050050771795213e-05"}
    y_zero_point: *y3
  expect: {shape: [1,128,3,46], digest: c6a61677f4b72df3720d56883000b3ae11e5e93c9298a0a117a6394dc41ac2c7}
- id: qlinear_conv/layers/n3-g16-c16to16-in14x32-k2x2-d2x2-p3x1to1x2-bias-s8s8s8-z0.0.m37-w-offset-x-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [3,1,1,2], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [3,16,14,32], formula: {seed: 205, low: -3, high: 3}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,2,2], dtype: int8, formula: *f143, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.4844846848282032e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "-37"}
    b: {shape: [16], dtype: int32, formula: {seed: 209, low: -8, high: 8}}
  out: *o1
  expect: {shape: [3,16,16,33], digest: "5d78667e22deeebccbb8b464e30ae2ff438f6ff78c2e9de8e2702c245cdbd11b"}
- id: qlinear_conv/layers/n3-c64to1-in6x7-k7x7-s2x2-p1x1to0x0-bias-s8s8s8-z0.0.m128-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: &a79 {strides: [2,2], pads: [1,1,0,0]}
  inputs:
    x: {shape: [3,64,6,7], formula: {seed: 117, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,64,7,7], dtype: int8, formula: {seed: 118, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.39987170696258545"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 121, low: 428374, high: 856748}}
  expect: {shape: [3,1,1,1], data: 124 100 53}
- id: qlinear_conv/layers/n8-c47to31-in3x3-k3x3-s3x3-bias-s8s8s8-z0.0.m128
  clauses: *c3
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [8,47,3,3], formula: {seed: 521, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [31,47,3,3], dtype: int8, formula: {seed: 522, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.12841486930847168"}
    y_zero_point: *y2
    b: {shape: [31], dtype: int32, formula: {seed: 525, low: 114502, high: 229004}}
  expect: {shape: [8,31,1,1], digest: "98e875234c70e5ad91a0fbeba1ea87057d1ee07d7f4a17e9a64d5d6431b487f3"}
- id: qlinear_conv/layers/n16-c16to20-in5x4-k7x7-p0x1to2x2-bias-s8s8s8-zm128.0.0-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,1,2,2]}
  inputs:
    x: {shape: [16,16,5,4], formula: *f73, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [20,16,7,7], dtype: int8, formula: *f74}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.2012665569782257"}
    y_zero_point: *w2
    b: {shape: [20], dtype: int32, formula: {seed: 420, low: -97849, high: 97849}}
  out: *o4
  expect: {shape: [16,20,1,1], digest: aa7891ec5ac847b63501bf5768f09431d7517ccab323de947482cd446d5d5e60}
- id: qlinear_conv/layers/n3-c64to64-in2x25-k1x9-s3x1-d1x3-s8s8s8-zm128.0.37-per-channel-w-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,1], dilations: [1,3]}
  inputs:
    x: {shape: [3,64,2,25], formula: {seed: 214, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,64,1,9], dtype: int8, formula: {seed: 215, low: -63, high: 63}, view: offset}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.8052011132240295"}
    y_zero_point: *y111
  expect: {shape: [3,64,1,1], digest: "23d441d6e76daf500a5aa969a1747a8ef740e718f1161fec50bee0502650c6be"}
- id: qlinear_conv/layers/g8-c768to8-in1x1-k3x3-s3x1-d2x2-p2x8to3x3-u8s8u8-z131.0.99-per-channel-x-offset-y-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,1], pads: [2,8,3,3], dilations: [2,2], groups: 8}
  inputs:
    x: {shape: [1,768,1,1], formula: {seed: 31, low: 0, high: 255}, view: offset}
    x_scale: *x1
    x_zero_point: *x38
    w: {shape: [8,96,3,3], dtype: int8, formula: {seed: 32, low: -63, high: 63}}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.04436467960476875"}
    y_zero_point: *y87
  out: *o7
  expect: {shape: [1,8,1,8], digest: "59b3d7ec9473807987f1ad342427b61d5b6f13976432f0a0bbb23205b1b7a0f5"}
- id: qlinear_conv/layers/g9-c9to9-in7x130-k3x3-s8s8s8-z0.0.m22-per-channel-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: *a42
  inputs:
    x: {shape: [1,9,7,130], formula: *f125}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,3,3], dtype: int8, formula: *f126}
    w_scale:
      shape: [9]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.04240705445408821"}
    y_zero_point: *y98
  out: *o3
  expect: {shape: [1,9,5,128], digest: cf31220b80fdb1eff4af2e7080fac6ad0ecda330fea63d7c2eac49b2ec51f200, ties: 302 -14 433 -38 562 -61 605 7 835 -38 912 -28 1665 -14 1960 -100 2374 84 2408 -38 2573 11 2792 -14 2857 -38 3339 86 3445 -86 4468 -29 4542 -26 4563 5 5000 -2 5359 -49 5416 -46 5438 -47 5530 -43 5584 -22}
- id: qlinear_conv/layers/n8-g16-c16to16-in128-k2-s3-p0to3-s8s8s8-zm128.0.0
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3], pads: [0,3], groups: 16}
  inputs:
    x: {shape: [8,16,128], formula: {seed: 247, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,2], dtype: int8, formula: {seed: 248, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.017686598002910614"}
    y_zero_point: *w2
  expect: {shape: [8,16,44], digest: "2d3b7491d4e8ddcc9905a03ec7dca739ad52d511354430947bf6aab70a6b5ac3", ties: 39 37 77 14 300 -20 414 52 463 14 590 59 619 -12 719 28 864 0 938 43 1037 63 1061 58 1293 63 1642 43 1820 25 2056 -44 2256 21 2346 37 2373 10 2539 41 2620 -6 2740 -43 2908 -8 3124 61 3132 85 3265 -4 3567 2 3576 14 3593 48 3614 -20 3685 43 4044 8 4083 -49 4188 -50 4244 36 4523 -80 4804 34 4843 -12 4915 -89 4975 43 5092 1 5233 -101 5269 42 5506 60 5580 -11}
- id: qlinear_conv/layers/n3-c1to64-in70x9-k3x3-s2x2-s8s8s8-zm33.5.m15-per-channel-zeros
  clauses: *c4
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [3,1,70,9], formula: {seed: 678, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x84 {shape: [], data: "-33"}
    w: {shape: [64,1,3,3], dtype: int8, formula: {seed: 679, low: -53, high: 63}}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, formula: {seed: 680, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "0.040033213794231415"}
    y_zero_point: *y57
  out: *o1
  expect: {shape: [3,64,34,4], digest: "99798cbab018ce5d5700c7b7127fb0b99f6672a891e33c13b3793e6b23cb9cb5", ties: 160 23 247 24 444 -113 470 -60 603 -18 699 -24 847 5 1340 -24 1343 1 1451 85 1657 14 1660 -42 1735 22 1780 -16 2346 62 2355 30 2467 2 2539 -7 2594 5 2614 11 2725 -3 2822 -18 3026 46 3090 -11 3458 -65 3907 -31 4077 21 4442 -3 4490 -82 4498 -57 4597 -82 4656 -66 4848 -51 5283 1 5316 -78 5852 -46 6093 18 6228 61 6521 0 6596 16 6932 12 7322 -23 7658 19 8110 46 8187 20 8371 111 8380 36 8407 -45 8480 -22 8698 11 8760 25 9211 29 9368 -61 9680 -13 9792 6 10172 123 10178 -16 10634 -37 10681 -35 10703 -18 11055 52 11267 14 11824 -47 11967 18 12338 8 12350 2 12431 -19 12939 -16 13069 0 13323 -15 13624 26 13702 3 14008 -1 14012 64 14082 -48 14198 -53 14210 -60 14291 -14 14305 -8 14376 -34 14390 8 14405 -27 14454 -20 14623 29 14652 -32 14841 -42 15251 21 15338 -3 15400 8 15425 48 15548 -93 15686 4 15754 -39 15873 93 15907 43 15910 92 16295 -23 16577 28 16769 31 16778 -35 16796 43 16901 1 16924 46 16944 27 16958 46 17156 -104 17178 -19 17303 -12 17314 -9 17358 9 17365 13 17401 -63 17495 -42 17564 -39 17668 38 17729 -12 17776 -32 17836 -2 17924 -38 17945 -43 18558 -80 19088 -6 19139 18 19785 -67 19832 81 20067 1 20545 4 20716 40 20790 -6 21432 -62 21485 -42 21559 4 21638 -20 21740 24 21889 20 22020 -36 22288 -49 22384 17 22419 31 22605 -80 22624 -17 22963 -21 23093 -56 23119 -21 23617 68 23916 -56 24251 -72 24260 -11 24267 -16 24515 73 24792 -119 24826 14 25170 -60 25303 6 25407 -40 25546 41 25596 8 25632 -19 25851 -9 25907 20 25961 -26}
- id: qlinear_conv/layers/n3-g9-c9to36-in1x1x16-k5x5x5-s4x4x4-p2x2x2-s8s8s8-zm128.0.9-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [2,2,2,2,2,2], groups: 9}
  inputs:
    x: {shape: [3,9,1,1,16], formula: &f158 {seed: 526, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [36,1,5,5,5], dtype: int8, formula: &f159 {seed: 527, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.021662404760718346"}
    y_zero_point: *y54
  out: *o5
  expect: {shape: [3,36,1,1,4], digest: f957399b9e1a674bead5416f9dadbaa589db6efbe2f624bef9810c79108b77c5, ties: 5 -57 25 -46 154 39 190 20 429 36}
- id: qlinear_conv/layers/n8-g8-c1024to24-in1x1-k1x3-p0x1-s8u8s8-zm128.130.m22-per-channel-w-stepped-x-transposed-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,1,0,1], groups: 8}
  inputs:
    x: {shape: [8,1024,1,1], formula: {seed: 698, low: -128, high: 127}, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [24,128,1,3], dtype: uint8, formula: {seed: 699, low: 5, high: 255}, view: stepped}
    w_scale:
      shape: [24]
      dtype: float32
      patterns: *p13
    w_zero_point: {shape: [24], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, data: "0.43011605739593506"}
    y_zero_point: *y98
  out: *o13
  expect: {shape: [8,24,1,1], digest: "0fa57e36248f432e7815c8860be25667a54124a2828e51f7f75fa11b6f97229a"}
- id: qlinear_conv/layers/n8-c21to132-in1x33x1-k1x5x1-s3x3x3-d6x6x6-u8s8u8-z0.0.159-per-channel-x-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3,3], dilations: [6,6,6]}
  inputs:
    x: {shape: [8,21,1,33,1], formula: {seed: 180, low: 0, high: 255}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [132,21,1,5,1], dtype: int8, formula: {seed: 181, low: -63, high: 63}}
    w_scale:
      shape: [132]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [132], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.3994138538837433"}
    y_zero_point: *y22
  expect: {shape: [8,132,1,3,1], digest: c051b5e5e9df4efd3e6c21c8ceaaead418679e6284abb3d3b931a01094d16708, ties: 3159 194}
- id: qlinear_conv/layers/g33-c33to33-in269-k4-s4-d2-p1to2-bias-u8s8u8-z0.0.0-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4], pads: [1,2], dilations: [2], groups: 33}
  inputs:
    x: {shape: [1,33,269], formula: {seed: 741, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,4], dtype: int8, formula: {seed: 742, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.5861076210276224e-05"}
    y_zero_point: *y4
    b: {shape: [33], dtype: int32, formula: {seed: 745, low: 22, high: 44}}
  out: *o5
  expect: {shape: [1,33,67], digest: "7ffc68215b5cc98e05356e5206aead6833e12ef7b2e849a4ed0945bc3e51e310"}
- id: qlinear_conv/layers/n3-g40-c40to40-in128-k7-s4-p3-u8u8u8-z0.121.118-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4], pads: [3,3], groups: 40}
  inputs:
    x: {shape: [3,40,128], formula: {seed: 919, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [40,1,7], dtype: uint8, formula: {seed: 920, low: 0, high: 242}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.05114157497882843"}
    y_zero_point: *y56
  expect: {shape: [3,40,32], digest: "3bf0f78f2856768b1786f4db1298f85c0ace0744ac529ba87db2a9af21359144", ties: 755 74 1657 49 3393 107 3531 100 3633 138}
- id: qlinear_conv/layers/n3-g16-c16to16-in16x16-k7x1-s7x1-bias-u8s8u8-z133.m3.118-w-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [7,1], groups: 16}
  inputs:
    x: {shape: [3,16,16,16], formula: {seed: 278, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x64
    w: {shape: [16,1,7,1], dtype: int8, formula: {seed: 279, low: -63, high: 57}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.01900118961930275"}
    y_zero_point: *y56
    b: {shape: [16], dtype: int32, formula: {seed: 282, low: -6856, high: 6856}}
  out: *o9
  expect: {shape: [3,16,2,16], digest: f0c70eb7d38aae2768a50e33d2bda4b4d94f48e1a5bd226215bf54c0873cb003, ties: 177 126 544 103 987 205 1149 120 1187 174 1208 198 1247 131 1424 93 1431 148 1467 119 1503 160}
- id: qlinear_conv/layers/n16-c3to29-in1x69-k3x3-s3x3-p0x0to3x3-bias-s8u8s8-z28.121.m128-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [0,0,3,3]}
  inputs:
    x: {shape: [16,3,1,69], formula: {seed: 531, low: 25, high: 31}}
    x_scale: *x1
    x_zero_point: *x69
    w: {shape: [29,3,3,3], dtype: uint8, formula: {seed: 532, low: 118, high: 124}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: &y144 {shape: [], dtype: float32, data: "2.5882323825499043e-05"}
    y_zero_point: *y2
    b: {shape: [29], dtype: int32, formula: {seed: 535, low: 22, high: 44}}
  out: *o5
  expect: {shape: [16,29,1,24], digest: "0b8eb4c42eb7b8dbb1439b4fc7dfb234ef4f538758cd91e505af3714ef39badb"}
- id: qlinear_conv/layers/c45to3-in65x4-k3x3-p0x0to0x1-s8s8s8-zm128.0.5-x-offset
  clauses: *c1
  dtypes: [int8]
  attrs: *a64
  inputs:
    x: {shape: [1,45,65,4], formula: {seed: 885, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,45,3,3], dtype: int8, formula: {seed: 886, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.16638587415218353"}
    y_zero_point: *w7
  out: *o1
  expect: {shape: [1,3,63,3], digest: "483accd1f6a42941ef5e0fc13fe2ea9f2b4676c687391d13e6dba1bc2e46ad24", ties: 63 -8}
- id: qlinear_conv/layers/c512to4-in1x14-k1x1-s2x2-u8u8u8-z139.121.128-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,512,1,14], formula: {seed: 525, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x24
    w: {shape: [4,512,1,1], dtype: uint8, formula: {seed: 526, low: 0, high: 242}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.1821645200252533"}
    y_zero_point: *y3
  out: *o1
  expect: {shape: [1,4,1,7], digest: "5a9e6d132d9f0cafca37dc1db020edb48ba797db625471a534da38d8d360961b"}
- id: qlinear_conv/layers/n8-c21to4-in8x5-k7x7-p2x1to1x1-bias-u8u8u8-z94.121.0-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,1,1,1]}
  inputs:
    x: {shape: [8,21,8,5], formula: {seed: 485, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [4,21,7,7], dtype: uint8, formula: {seed: 486, low: 0, high: 242}, view: channels-last}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: uint8, formula: {seed: 487, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.5026978850364685"}
    y_zero_point: *y4
    b: {shape: [4], dtype: int32, formula: {seed: 489, low: 283498, high: 566996}}
  out: *o4
  expect: {shape: [8,4,5,1], digest: cec37b12defe039d86c22a030fd1d589a700b862c5c5c823fcfc37fee4ef8b1a}
- id: qlinear_conv/layers/n8-c64to32-in64-k3-s4-p1-bias-u8s8u8-z0.0.0-w-transposed-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a28
  inputs:
    x: {shape: [8,64,64], formula: &f160 {seed: 750, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,64,3], dtype: int8, formula: {seed: 751, low: -63, high: 63}, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.14265744388103485"}
    y_zero_point: *y4
    b: {shape: [32], dtype: int32, formula: {seed: 754, low: 142164, high: 284328}}
  out: *o5
  expect: {shape: [8,32,16], digest: dcbe22fe564e1474619287e4199e1444a8c9ba83ff491188120e9de87b4912fa, ties: 1415 122 1827 136 2868 139 3228 160}
- id: qlinear_conv/layers/c1to16-in13x64-k5x5-bias-s8s8s8-zm128.m3.m23-w-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,1,13,64], formula: {seed: 996, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,5,5], dtype: int8, formula: {seed: 997, low: -6, high: 0}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "8.410605369135737e-05"}
    y_zero_point: *y61
    b: {shape: [16], dtype: int32, formula: {seed: 1000, low: -28, high: 28}}
  expect: {shape: [1,16,9,60], digest: "00cc74c5bb86d321abafef7e24b8fa10fbf2baf83aa84236526ce2e46dbca087"}
- id: qlinear_conv/layers/n16-c144to16-in1x3-k1x2-u8u8s8-z0.133.13-per-channel-w-channels-last-y-offset
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [16,144,1,3], formula: {seed: 414, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,144,1,2], dtype: uint8, formula: {seed: 415, low: 11, high: 255}, view: channels-last}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: uint8, patterns: *p18}
    y_scale: {shape: [], dtype: float32, data: "1.0311576128005981"}
    y_zero_point: *y53
  out: *o8
  expect: {shape: [16,16,1,2], digest: e2613bd4878cb2f898de9b2d843975a324b4b284be5f63b38e57dd411efad15c, ties: 318 -31}
- id: qlinear_conv/layers/n16-g2-c530to62-in1x1-k1x1-s2x1-bias-u8s8u8-z136.2.128-per-channel-zeros-w-transposed-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,1], groups: 2}
  inputs:
    x: {shape: [16,530,1,1], formula: {seed: 620, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x67
    w: {shape: [62,265,1,1], dtype: int8, formula: {seed: 621, low: -59, high: 63}, view: transposed}
    w_scale:
      shape: [62]
      dtype: float32
      patterns: *p28
    w_zero_point: {shape: [62], dtype: int8, formula: {seed: 622, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, data: "0.24840106070041656"}
    y_zero_point: *y3
    b: {shape: [62], dtype: int32, formula: {seed: 624, low: -44326, high: 44326}}
  out: *o10
  expect: {shape: [16,62,1,1], digest: "8cfda72ab8d6b604e169c20bc59c769159a59d77ceb9294f0c90a8aa71c872a1", ties: 834 142}
- id: qlinear_conv/layers/n3-c1to263-in40-k4-p1to0-bias-s8s8s8-zm128.0.24-per-channel-w-channel-slice-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,0]}
  inputs:
    x: {shape: [3,1,40], formula: {seed: 439, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [263,1,4], dtype: int8, formula: {seed: 440, low: -63, high: 63}, view: channel-slice}
    w_scale:
      shape: [263]
      dtype: float32
      patterns: *p35
    w_zero_point: {shape: [263], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.07294010370969772"}
    y_zero_point: *y136
    b: {shape: [263], dtype: int32, formula: {seed: 443, low: -9931, high: 9931}}
  out: *o8
  expect: {shape: [3,263,38], digest: "219580f5aae51a13dfa3f3f7e08e345070869a2c33a185b46f94179a3e6245c1", ties: 918 -27 1184 82 1403 -4 1454 -10 2173 13 2277 46 2560 40 2904 27 3118 45 3191 23 3615 41 4069 -39 4490 44 5017 78 5129 93 5421 40 6048 63 6504 77 6511 21 6531 56 6780 7 7149 30 7377 38 7535 28 7572 56 7791 -11 7818 31 7862 -93 8272 34 8418 8 8771 53 9082 46 9548 67 9693 50 9730 65 9814 48 9932 18 10413 -3 11095 -27 11111 0 11431 31 11539 20 11679 24 11763 -1 11788 -2 11929 -4 12055 2 12185 -1 12698 20 12707 17 12913 39 13172 35 13385 46 13445 14 13456 20 13579 7 13791 2 13952 31 14166 38 14448 31 14990 15 15198 48 15236 12 15512 22 15607 25 15608 26 15653 -5 15746 54 15887 9 16024 34 16107 21 16513 50 16520 50 16707 11 16735 13 17407 35 17586 15 17877 -27 18655 -30 18806 54 18812 -35 19079 21 19216 -10 19255 24 19363 52 19524 13 19705 33 19812 7 19913 11 19923 -7 20534 14 20740 38 20833 52 21497 4 21731 -16 21738 10 22110 42 22187 16 22299 43 22566 39 23179 42 23410 32 24361 -23 24636 -17 24834 46 24900 -4 24920 -7 25327 -2 25467 5 25509 60 25633 22 25675 17 25706 -4 25842 51 26574 20 26935 35 27022 -8 27043 -4 27374 17 28077 29 28105 48 28167 50 28370 51 28442 45 28482 15 28993 55 29646 -3 29740 19 29753 6 29828 59 29929 12}
- id: qlinear_conv/layers/n3-c1to68-in8x64-k7x7-s4x4-d2x3-p6x9-bias-s8u8s8-zm128.125.26-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [6,9,6,9], dilations: [2,3]}
  inputs:
    x: {shape: [3,1,8,64], formula: {seed: 740, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [68,1,7,7], dtype: uint8, formula: {seed: 741, low: 122, high: 128}}
    w_scale:
      shape: [68]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [68], dtype: uint8, formula: {seed: 742, low: 121, high: 129}}
    y_scale: *y17
    y_zero_point: *y110
    b: {shape: [68], dtype: int32, formula: {seed: 744, low: -117, high: 117}}
  expect: {shape: [3,68,2,16], digest: "7ae67ed42ea34e33ab05626b3677bf3c4a56c322dc5ce244ba4c8f1c89aedc99"}
- id: qlinear_conv/layers/n16-c1to3-in72x7-k3x3-s2x2-p1x1-s8s8u8-zm128.0.159-x-stepped-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [16,1,72,7], formula: {seed: 903, low: -128, high: -125}, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,1,3,3], dtype: int8, formula: *f119}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.741012601996772e-05"}
    y_zero_point: *y22
  out: *o5
  expect: {shape: [16,3,36,4], digest: "64bab717b07e9fb2a865976c4360a3601cde1accbd92af10dc053dcb39a62aa5"}
- id: qlinear_conv/layers/g129-c129to387-in4x8x4-k3x3x3-s2x2x2-d2x2x2-p0x0x5to1x1x1-u8u8u8-z128.125.136-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [0,0,5,1,1,1], dilations: [2,2,2], groups: 129}
  inputs:
    x: {shape: [1,129,4,8,4], formula: {seed: 362, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w:
      shape: [387,1,3,3,3]
      dtype: uint8
      formula: {seed: 363, low: 122, high: 128}
      view: channels-last
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "2.397379830654245e-05"}
    y_zero_point: *y13
  out: *o5
  expect: {shape: [1,387,1,3,3], digest: "74bf3e4136f9baf6c694c57868f4a532d68d92bed35b39a2f6d66af4a6a43cb1"}
- id: qlinear_conv/layers/n16-c1to1-in24x22x1-k1x1x1-u8u8s8-z158.121.0-per-channel-w-channel-slice-x-transposed-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [16,1,24,22,1], formula: {seed: 851, low: 155, high: 161}, view: transposed}
    x_scale: *x1
    x_zero_point: *x46
    w: {shape: [1,1,1,1,1], dtype: uint8, formula: {seed: 852, low: 118, high: 124}, view: channel-slice}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, patterns: *p7}
    y_scale: *y5
    y_zero_point: *w2
  expect: {shape: [16,1,24,22,1], digest: a1ae9e5569c42e8e1111269f4ffc19dfd0d0365520d9eaf5ea2ccd987e6e30e9}
- id: qlinear_conv/layers/n8-g16-c16to16-in1x32-k3x3-s2x1-p1x1to3x0-s8u8s8-zm128.125.27-per-channel-zeros-x-transposed-y-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,1,3,0], groups: 16}
  inputs:
    x: {shape: [8,16,1,32], formula: {seed: 155, low: -128, high: 127}, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,3,3], dtype: uint8, formula: {seed: 156, low: 0, high: 250}}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: uint8, formula: {seed: 157, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.11212766170501709"}
    y_zero_point: *y18
  out: *o9
  expect: {shape: [8,16,2,31], digest: d5141afeaf1b3ef7c9b93b0ad397677a01715d59d254e22971a41a28d491ecf2, ties: 1562 40 1759 69 4172 96 4715 64 4898 46 7761 -16}
- id: qlinear_conv/layers/g2-c256to6-in136-k5-s3-d3-p6-bias-s8u8u8-zm128.125.108-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3], pads: [6,6], dilations: [3], groups: 2}
  inputs:
    x: {shape: [1,256,136], formula: {seed: 242, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [6,128,5], dtype: uint8, formula: {seed: 243, low: 0, high: 250}}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.6342167258262634"}
    y_zero_point: *y137
    b: {shape: [6], dtype: int32, formula: {seed: 246, low: -283767, high: 283767}}
  out: *o5
  expect: {shape: [1,6,46], digest: "8991a3de630464b47ac34492efc94e00dde08fbba4f4ac46915287dd4e7a3916"}
- id: qlinear_conv/layers/n2-c8to42-in72x31-k1x1-s2x2-s8s8u8-z0.0.121-w-channel-slice-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [2,8,72,31], formula: {seed: 276, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [42,8,1,1], dtype: int8, formula: {seed: 277, low: -3, high: 3}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.7643778594210744e-05"}
    y_zero_point: *w5
  out: *o5
  expect: {shape: [2,42,36,16], digest: "27b4c5ed964470b17392e1d831db7bba034d7175099e663d02b352970683ed7f"}
- id: qlinear_conv/layers/n16-g2-c2to4-in16x16-k3x3-s2x2-d2x2-p1x1to2x2-bias-u8u8s8-z0.121.m128-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,2,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,2,16,16], formula: &f161 {seed: 308, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,1,3,3], dtype: uint8, formula: {seed: 309, low: 0, high: 242}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.05009014531970024"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 312, low: 57512, high: 115024}}
  out: *o5
  expect: {shape: [16,4,8,8], digest: "25d124df8e3bfb9c2c66d45fac548f082d4605556853787277e0161e1f47963c", ties: 689 -95 1483 11 2031 6 2635 62 3028 25 3358 94 3602 38}
- id: qlinear_conv/layers/c1to31-in11x48-k5x5-p2x2-bias-u8s8s8-z128.0.m128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [1,1,11,48], formula: {seed: 252, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [31,1,5,5], dtype: int8, formula: {seed: 253, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [31]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [31], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00010133704199688509"}
    y_zero_point: *y2
    b: {shape: [31], dtype: int32, formula: {seed: 256, low: 38, high: 76}}
  out: *o4
  expect: {shape: [1,31,11,48], digest: "64a99f53a79163ebc5234c17a58ad3178d03d67387df270089bda3f54aebc7b6"}
- id: qlinear_conv/layers/c45to3-in1x141-k3x3-p1x1-bias-s8u8u8-zm128.133.0-w-stepped-x-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,45,1,141], formula: {seed: 612, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,45,3,3], dtype: uint8, formula: {seed: 613, low: 11, high: 255}, view: stepped}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.22664368152618408"}
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: {seed: 616, low: 198842, high: 397684}}
  expect: {shape: [1,3,1,141], digest: "95fde613b5f6835cf11c34c4bbf00de7362997cb093b335329aeeab674318246", ties: 328 140}
- id: qlinear_conv/layers/n3-g9-c9to9-in3x266-k3x3-s2x2-bias-s8s8s8-z0.0.m128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a33
  inputs:
    x: {shape: [3,9,3,266], formula: *f95, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,3,3], dtype: int8, formula: {seed: 695, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [9]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "6.623427907470614e-05"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: {seed: 698, low: 28, high: 56}}
  out: *o5
  expect: {shape: [3,9,1,132], digest: e7deb34ae32023d6d3abe6bd7e863ccbbb0ab4823735e2e67bbb4291d8d23e9b}
- id: qlinear_conv/layers/n9-g9-c9to9-in4-k11-s4-p4to3-bias-u8u8u8-z132.130.128-per-channel-zeros-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4], pads: [4,3], groups: 9}
  inputs:
    x: {shape: [9,9,4], formula: &f162 {seed: 42, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x40
    w: {shape: [9,1,11], dtype: uint8, formula: {seed: 43, low: 5, high: 255}, view: channels-last}
    w_scale:
      shape: [9]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [9], dtype: uint8, formula: {seed: 44, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.04096125066280365"}
    y_zero_point: *y3
    b: {shape: [9], dtype: int32, formula: {seed: 46, low: -11252, high: 11252}}
  expect: {shape: [9,9,1], digest: b00acc4f20d7f926310a66f636637488aad4ce3aa064f5a58fb02d7b74e5283a, ties: 46 158 65 133}
- id: qlinear_conv/layers/n8-g2-c16to2-in1x8x28-k1x1x1-s1x3x1-d2x2x2-p1x5x5to1x1x4-bias-s8s8s8-z15.5.m128-per-channel-zeros-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,3,1], pads: [1,5,5,1,1,4], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [8,16,1,8,28], formula: {seed: 43, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x17
    w: {shape: [2,8,1,1,1], dtype: int8, formula: {seed: 44, low: -53, high: 63}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, formula: {seed: 45, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "0.014648281037807465"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 47, low: 5740, high: 11480}}
  out: *o10
  expect: {shape: [8,2,3,5,37], digest: "974e177e3b3150dd6d2a98eaf6af83711d560c9317fdddb64b959a7224a6cf13", ties: 831 58 2007 88 3088 -78 5284 -75 6449 84 7495 -30 7573 82 8669 51}
- id: qlinear_conv/layers/c32to12-in1x70x7-k7x1x1-s3x3x3-p3x0x0-u8u8u8-z0.133.168
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [3,0,0,3,0,0]}
  inputs:
    x: {shape: [1,32,1,70,7], formula: *f136}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [12,32,7,1,1], dtype: uint8, formula: {seed: 179, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.09204930812120438"}
    y_zero_point: *y105
  expect: {shape: [1,12,1,24,3], digest: b9c24800ceb03bfe9ab9a51cc1591a08119c6995527042e194d9490ff8b99964, ties: 365 141 679 118 829 216}
- id: qlinear_conv/layers/c47to15-in3x8x8-k3x1x3-s3x1x3-bias-u8s8u8-z107.0.0-per-channel-w-channel-slice-x-stepped-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: *a27
  inputs:
    x: {shape: [1,47,3,8,8], formula: {seed: 404, low: 0, high: 255}, view: stepped}
    x_scale: *x1
    x_zero_point: *x23
    w: {shape: [15,47,3,1,3], dtype: int8, formula: {seed: 405, low: -63, high: 63}, view: channel-slice}
    w_scale:
      shape: [15]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [15], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.295158714056015"}
    y_zero_point: *y4
    b: {shape: [15], dtype: int32, formula: {seed: 408, low: 114986, high: 229972}}
  out: *o10
  expect: {shape: [1,15,1,8,2], digest: "21ecaca92203a3d218299c260eee711262c245a3bb4619b091aeac3647b11a71"}
- id: qlinear_conv/layers/n9-c1to47-in10x63-k9x3-s3x3-u8u8s8-z0.125.41-w-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [9,1,10,63], formula: {seed: 357, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [47,1,9,3], dtype: uint8, formula: {seed: 358, low: 0, high: 250}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.1586887389421463"}
    y_zero_point: *y128
  expect: {shape: [9,47,1,21], digest: "22e1e070ab7dd3323e2812305a8c7e60cea793aaa6020e220b33282c669941ef", ties: 1580 58 2953 21 4360 88 4398 29 8803 82}
- id: qlinear_conv/layers/c1to287-in3x146-k3x3-bias-u8u8s8-z0.133.0-per-channel-zeros-x-channel-slice-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,1,3,146], formula: *f145, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [287,1,3,3], dtype: uint8, formula: {seed: 717, low: 11, high: 255}}
    w_scale:
      shape: [287]
      dtype: float32
      patterns: {first: "3B87958B", step: "18F9C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [287], dtype: uint8, formula: {seed: 718, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.1791524738073349"}
    y_zero_point: *w2
    b: {shape: [287], dtype: int32, formula: {seed: 720, low: -32152, high: 32152}}
  out: *o5
  expect: {shape: [1,287,1,144], digest: "008a6b7d65558c1d7b4214a8843a7d1f0f720d727900f8432bdc239936b176cc", ties: 1581 -2 2512 77 3295 -43 3817 48 4272 -17 4561 90 5247 -20 5822 -30 7504 25 7895 25 8482 -6 8966 10 10291 -48 10313 -57 10620 -4 12153 -42 12157 -17 12345 36 12843 3 13580 32 16385 10 16570 -90 18098 1 18670 36 19975 89 20755 -37 20963 -18 21182 28 22004 -91 22027 -82 22124 -57 22671 -31 23359 11 23722 49 23723 -18 24287 23 24509 3 25403 74 25436 67 25441 72 25714 113 25827 10 26016 87 26059 101 26668 -36 27749 73 28879 2 29873 60 30809 -91 31035 36 32829 -19 32844 -28 33788 -35 34060 -18 34710 -28 34942 8 36380 31 37038 52 38065 -2 38548 -9 38727 63 39244 -6 39588 13}
- id: qlinear_conv/layers/n8-c1to144-in71-k5-s4-d2-bias-u8u8s8-z113.130.0
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4], dilations: [2]}
  inputs:
    x: {shape: [8,1,71], formula: {seed: 528, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x63
    w: {shape: [144,1,5], dtype: uint8, formula: {seed: 529, low: 5, high: 255}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.030178217217326164"}
    y_zero_point: *w2
    b: {shape: [144], dtype: int32, formula: {seed: 532, low: -12619, high: 12619}}
  out: *o1
  expect: {shape: [8,144,16], digest: c0c97a7419c824a003ee01b33dad463a1f1883e8aba8ccb22375063800819882, ties: 76 18 273 65 355 22 884 62 1184 19 1666 21 2424 -44 2498 -50 2802 -72 3152 126 3322 8 3666 -10 3925 -18 4053 56 4220 121 4391 -48 4449 68 4487 -15 4583 -30 4630 -30 4651 48 4816 46 4983 10 5244 10 5602 -2 5755 18 5970 22 6426 -52 6492 64 6521 52 6611 54 6843 16 7264 39 7269 47 7273 52 7506 -22 7619 10 8224 41 8334 -20 8417 -58 8727 6 8731 18 8852 -4 9020 -53 9264 -34 9280 -15 9534 -3 9910 6 9926 12 10348 -33 10420 -87 10482 -19 10533 46 10618 -5 10840 -16 10929 -2 11273 -18 11448 -5 11642 10 11840 20 11900 92 11996 -98 12147 89 12194 -27 12273 -3 12374 -43 12510 49 13045 -27 13836 -56 14861 9 14953 -26 14956 -19 15278 -33 15855 64 15892 -17 16365 -22 16622 98 16921 -59 17018 -46 17071 17 17348 34 17715 59 18145 88 18237 21 18366 13}
- id: qlinear_conv/layers/n2-g2-c2to2-in77x111-k4x4-s4x4-bias-u8u8u8-z127.121.0-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: &a80 {strides: [4,4], groups: 2}
  inputs:
    x: {shape: [2,2,77,111], formula: {seed: 611, low: 124, high: 130}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "127"}
    w: {shape: [2,1,4,4], dtype: uint8, formula: {seed: 612, low: 118, high: 124}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: uint8, formula: {seed: 613, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.00011008161527570337"}
    y_zero_point: *y4
    b: {shape: [2], dtype: int32, formula: {seed: 615, low: 56, high: 112}}
  out: *o1
  expect: {shape: [2,2,19,27], digest: "734fd09e709f9a9e43af6980fcd3e7cbb8ae8f9f87f8ce47330610de6c077169"}
- id: qlinear_conv/layers/g33-c33to132-in17x17-k1x2-s2x1-bias-u8s8u8-z159.0.0
  clauses: *c3
  dtypes: [uint8]
  attrs: &a81 {strides: [2,1], groups: 33}
  inputs:
    x: {shape: [1,33,17,17], formula: {seed: 821, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x14
    w: {shape: [132,1,1,2], dtype: int8, formula: {seed: 822, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.010264342650771141"}
    y_zero_point: *y4
    b: {shape: [132], dtype: int32, formula: {seed: 825, low: 8672, high: 17344}}
  expect: {shape: [1,132,9,16], digest: de306cb00570c34ce38eec5ce00b77bf1b2fc6f9b21dc857ed984d557ea408df, ties: 56 166 155 136 173 121 207 239 231 191 276 250 640 118 783 182 796 202 870 133 990 161 1003 184 1032 114 1058 57 1094 105 1111 97 1240 119 1360 147 1361 79 1369 147 1524 46 1536 180 1615 188 1803 119 1821 83 1934 77 2070 68 2170 139 2179 150 2354 103 2367 139 2390 154 2462 140 2464 31 2506 137 2549 95 2553 70 2598 209 2674 240 2692 135 2847 77 2925 137 2981 105 3026 49 3051 96 3070 121 3107 126 3120 84 3143 60 3147 74 3195 187 3200 211 3290 164 3307 135 3427 188 3465 72 3558 95 3625 127 3696 67 3792 163 3894 148 3989 160 4137 190 4201 85 4246 115 4265 76 4330 87 4352 71 4481 81 4543 114 4689 85 4712 46 4719 160 4753 167 4763 134 4764 145 4854 167 4871 169 4922 174 4950 105 5080 170 5164 79 5170 109 5318 199 5322 173 5512 114 5593 19 5599 20 5680 135 5681 91 5736 74 5752 79 5829 158 5913 144 5943 155 5993 90 6017 147 6051 92 6086 106 6155 90 6165 110 6217 185 6252 161 6274 137 6440 130 6476 130 6549 180 6557 166 6563 161 6589 133 6800 99 6830 78 6853 197 6861 144 6905 80 6923 136 6940 59 6945 86 6946 44 6980 120 7014 118 7186 116 7204 162 7231 154 7279 162 7296 146 7301 152 7315 121 7381 114 7526 164 7605 66 7935 137 8022 64 8048 71 8080 111 8225 118 8248 113 8287 130 8331 155 8435 97 8519 91 8584 142 8644 74 8645 103 8696 125 8716 97 8819 179 8844 154 8954 161 9074 103 9089 84 9215 90 9227 65 9276 98 9294 148 9441 109 9452 144 9627 113 9663 95 9678 106 9688 112 9823 123 9849 119 9928 106 9944 66 9980 88 10114 58 10159 55 10199 49 10458 127 10471 121 10472 147 10481 125 10523 86 10537 147 10567 130 10718 98 10747 120 10813 134 10875 137 10899 153 10906 135 11016 237 11098 169 11178 105 11203 95 11215 102 11238 105 11315 144 11424 132 11442 53 11478 99 11516 97 11579 158 11622 56 11631 136 11654 162 11753 169 11809 87 11841 78 11845 81 11878 168 11915 121 11969 147 11996 65 11997 137 12111 132 12125 115 12166 111 12208 136 12239 121 12286 60 12322 118 12344 65 12419 76 12447 104 12573 153 12673 160 12718 223 12754 187 12830 126 13094 87 13130 212 13147 185 13191 225 13437 151 13441 129 13475 135 13542 72 13556 142 13559 123 13616 141 13664 102 13829 34 13907 81 13985 185 14010 148 14168 177 14187 92 14200 165 14271 77 14381 79 14806 91 14867 14 14925 65 15044 124 15179 90 15213 142 15404 152 15462 117 15482 93 15497 147 15675 160 15683 127 15876 75 15980 140 16135 209 16198 128 16246 191 16275 62 16391 64 16429 68 16460 86 16568 125 16587 188 16680 182 16706 130 16785 132 16843 156 16852 99 17010 50 17048 78 17216 109 17226 138 17274 76 17376 200 17416 188 17417 162 17420 144 17501 116 17656 145 17664 176 17672 104 17709 128 17778 81 17883 69 17956 185 18059 42 18069 20 18094 42 18219 202 18314 78 18363 43 18480 83 18625 99 18647 107 18694 148 18698 119 18733 137 18805 53 18815 156 18830 93 18910 34}
- id: qlinear_conv/layers/n3-g4-c12to4-in5x5x5-k5x5x5-s2x1x2-bias-u8u8u8-z125.130.93-per-channel-zeros
  clauses: *c3
  dtypes: [uint8]
  attrs: &a82 {strides: [2,1,2], groups: 4}
  inputs:
    x: {shape: [3,12,5,5,5], formula: {seed: 948, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "125"}
    w: {shape: [4,3,5,5,5], dtype: uint8, formula: {seed: 949, low: 5, high: 255}}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: uint8, formula: {seed: 950, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.44054123759269714"}
    y_zero_point: *y112
    b: {shape: [4], dtype: int32, formula: {seed: 952, low: -83725, high: 83725}}
  expect: {shape: [3,4,1,1,1], digest: "9b3e4f64fddc91bb8725813a45188beb466f0f4e64fcc52f278ad010c08326a6"}
- id: qlinear_conv/layers/n2-g144-c144to288-in8x8-k3x3-d4x4-p4x0to3x1-s8s8u8-zm128.0.148-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [4,0,3,1], dilations: [4,4], groups: 144}
  inputs:
    x: {shape: [2,144,8,8], formula: *f34}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [288,1,3,3], dtype: int8, formula: *f35, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.025429686531424522"}
    y_zero_point: *y116
  out: *o5
  expect: {shape: [2,288,7,1], digest: "7a510b25ba22ef9900657ba43cea7cb87c8e6c0dfeb3f353fecfeac123a84273", ties: 513 195 750 148 836 176 973 136 1008 143 1171 144 1280 186 1305 146 1652 194 1901 97 2145 120 2532 147 2802 97 2901 188 2912 125 3305 205 3492 208 3504 156 3511 54 3856 166 3936 184}
- id: qlinear_conv/layers/n8-g3-c12to12-in5x32-k2x2-d4x2-s8u8s8-zm128.133.0-w-padded-rows-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [4,2], groups: 3}
  inputs:
    x: {shape: [8,12,5,32], formula: {seed: 381, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [12,4,2,2], dtype: uint8, formula: {seed: 382, low: 11, high: 255}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.0855633094906807"}
    y_zero_point: *w2
  expect: {shape: [8,12,1,30], digest: "75efb7357dec372769207ae92547cc7c426b73a3fb5acef1d8143b48fa336198", ties: 101 48 251 36 668 -29 857 -104 876 -105 1161 11 2345 21 2364 11}
- id: qlinear_conv/layers/c96to64-in1x1x47-k1x1x1-bias-u8u8u8-z0.125.0-w-channel-slice-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,96,1,1,47], formula: {seed: 93, low: 0, high: 255}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,96,1,1,1], dtype: uint8, formula: {seed: 94, low: 0, high: 250}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.22084879875183105"}
    y_zero_point: *y4
    b: {shape: [64], dtype: int32, formula: {seed: 97, low: 184764, high: 369528}}
  expect: {shape: [1,64,1,1,47], digest: b0a19e9f998902e7ccc2e251dcc830a95802899609b0414adeefdb212661a888}
- id: qlinear_conv/layers/n3-g9-c9to144-in45-k1-u8s8u8-z119.0.128-per-channel-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a42
  inputs:
    x: {shape: [3,9,45], formula: {seed: 78, low: 116, high: 122}}
    x_scale: *x1
    x_zero_point: *x5
    w: {shape: [144,1,1], dtype: int8, formula: *f42}
    w_scale:
      shape: [144]
      dtype: float32
      patterns: *p3
    w_zero_point: {shape: [144], dtype: int8, patterns: *p2}
    y_scale: *y6
    y_zero_point: *y3
  expect: {shape: [3,144,45], digest: cd9ff606127a5ca40115a489f3cc7c9858b635f9f7ea669589e4043ecc22fd7c}
- id: qlinear_conv/layers/n3-g3-c6to192-in8x62-k9x1-p1x2to0x0-bias-s8s8u8-z32.0.0-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,2,0,0], groups: 3}
  inputs:
    x: {shape: [3,6,8,62], formula: {seed: 763, low: 29, high: 35}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "32"}
    w: {shape: [192,2,9,1], dtype: int8, formula: {seed: 764, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y83
    y_zero_point: *y4
    b: {shape: [192], dtype: int32, formula: {seed: 767, low: 32, high: 64}}
  expect: {shape: [3,192,1,64], digest: b48f574889d6d90c90a0766978c0d4eb66f2c851827e8b3b40d04e6f0fca4087}
- id: qlinear_conv/layers/c4to32-in28x28-k1x1-s3x3-s8u8s8-z0.121.0-w-channels-last-x-offset-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [1,4,28,28], formula: {seed: 58, low: -3, high: 3}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,4,1,1], dtype: uint8, formula: {seed: 59, low: 118, high: 124}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "1.7818811102188192e-05"}
    y_zero_point: *w2
  out: *o7
  expect: {shape: [1,32,10,10], digest: "2cd8b4ca3b9cee73ee2d541e194d05c3cb7a8cf4c0b4ce5976100ce53361dd5c"}
- id: qlinear_conv/layers/n3-c8to96-in65x32-k1x1-s4x4-s8s8s8-z0.0.0-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [3,8,65,32], formula: {seed: 536, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [96,8,1,1], dtype: int8, formula: {seed: 537, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.556611980253365e-05"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [3,96,17,8], digest: "6689ee63648aafa487f82a4324d361af615bd08234a7d12c33339753b1232eed"}
- id: qlinear_conv/layers/n3-c32to1-in1x4x64-k3x6x6-s4x4x4-p3x1x4to1x1x0-bias-s8s8s8-zm128.m3.m128-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [3,1,4,1,1,0]}
  inputs:
    x: {shape: [3,32,1,4,64], formula: *f94, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,32,3,6,6], dtype: int8, formula: {seed: 723, low: -63, high: 57}, view: channels-last}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, formula: {seed: 724, low: -7, high: 1}}
    y_scale: *y5
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 726, low: 4, high: 8}}
  out: *o5
  expect: {shape: [3,1,1,1,16], digest: da3f3dad67b6759ac2748cde301c3b37a62817c61e516ea0f97dd2eca7127d88}
- id: qlinear_conv/layers/n16-g16-c16to128-in9x3-k3x3-s3x3-u8s8u8-z136.0.93-w-padded-rows-x-padded-rows-y-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], groups: 16}
  inputs:
    x: {shape: [16,16,9,3], formula: {seed: 713, low: 133, high: 139}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x67
    w: {shape: [128,1,3,3], dtype: int8, formula: {seed: 714, low: -3, high: 3}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "3.382576323929243e-05"}
    y_zero_point: *y112
  out: *o8
  expect: {shape: [16,128,3,1], digest: "7260bf6bc92e9fcd054ea5041caf5643c53546fa5bb63302bed06431c790b572"}
- id: qlinear_conv/layers/n17-c144to3-in1-k1-bias-u8u8s8-z0.121.m128-per-channel-zeros-w-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [17,144,1], formula: &f163 {seed: 684, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,144,1], dtype: uint8, formula: {seed: 685, low: 0, high: 242}, view: stepped}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 686, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.2812354564666748"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 688, low: 261558, high: 523116}}
  expect: {shape: [17,3,1], digest: "85d396e0ad42ac1f5d1797c4be8508a05e75f41df45ccf61e3d62ff575c1a93a"}
- id: qlinear_conv/layers/n16-g9-c9to9-in2x76-k3x3-s2x2-p1x1-u8s8u8-z0.m7.128-per-channel-zeros
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [16,9,2,76], formula: &f164 {seed: 233, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,3,3], dtype: int8, formula: {seed: 234, low: -63, high: 49}}
    w_scale:
      shape: [9]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [9], dtype: int8, formula: {seed: 235, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "0.03123515285551548"}
    y_zero_point: *y3
  out: *o1
  expect: {shape: [16,9,1,38], digest: "74c593672bc15429206c69899a1cce98bbdbadfcfe8ffbc26b0b10c4e1a905ec", ties: 146 59 310 158 517 53 544 95 826 34 928 113 1010 75 1024 116 1151 119 1162 94 1276 153 1483 63 1515 93 1537 86 1586 85 1625 133 1712 99 1820 159 1839 165 1844 143 1922 75 2006 115 2031 126 2116 124 2175 220 2179 109 2226 66 2229 113 2366 115 2601 113 2907 76 2977 107 2980 128 3051 159 3588 50 3826 112 4061 138 4612 12 4752 128 4965 76 5041 77 5451 100}
- id: qlinear_conv/layers/c1to64-in15x130-k7x7-s2x2-p3x3-bias-s8s8s8-zm128.0.25-w-channels-last-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,1,15,130], formula: *f89, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,1,7,7], dtype: int8, formula: {seed: 329, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.08744323998689651"}
    y_zero_point: *y132
    b: {shape: [64], dtype: int32, formula: {seed: 332, low: -32952, high: 32952}}
  out: *o1
  expect: {shape: [1,64,8,65], digest: fe629c895a98337c208ee7153a9c61c1c455f9d251ee365dec8e95e8198a4cf6, ties: 173 45 259 73 2163 -22 4274 20 4542 35 4743 5 6538 81 6698 100 6741 92 9313 2 10508 32 11617 -20 11682 -46 12257 16 12811 -31 13834 -60 14782 66 15375 38 17092 29 17361 17 17398 51 17579 58 17609 51 18166 76 19562 -53 20682 24 20752 24 20965 41 22592 42 22662 71 23797 17 24290 16 24668 68 25191 38 26073 -36 27437 80 27545 89 27879 60 28264 82 28281 93 28692 70 29852 -7 30026 -17 31857 74 32065 74 32213 60 32747 47 32807 90 32809 66 32946 43 33239 71}
- id: qlinear_conv/layers/c128to69-in14x14-k1x2-s4x1-bias-u8u8u8-z158.133.0-per-channel-zeros-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a83 {strides: [4,1]}
  inputs:
    x: {shape: [1,128,14,14], formula: {seed: 87, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x46
    w: {shape: [69,128,1,2], dtype: uint8, formula: {seed: 88, low: 11, high: 255}}
    w_scale:
      shape: [69]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [69], dtype: uint8, formula: {seed: 89, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.5296046137809753"}
    y_zero_point: *y4
    b: {shape: [69], dtype: int32, formula: {seed: 91, low: 179680, high: 359360}}
  out: *o5
  expect: {shape: [1,69,4,13], digest: "5c3261308604c28808a868cc18b251a0a3c92f3347612e11aca794b26ed953e2"}
- id: qlinear_conv/layers/g4-c12to420-in16x16-k1x1-s4x4-u8s8s8-z100.0.m28-per-channel-x-channel-slice-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a21
  inputs:
    x: {shape: [1,12,16,16], formula: {seed: 533, low: 97, high: 103}, view: channel-slice}
    x_scale: *x1
    x_zero_point: &x85 {shape: [], data: "100"}
    w: {shape: [420,3,1,1], dtype: int8, formula: {seed: 534, low: -3, high: 3}}
    w_scale:
      shape: [420]
      dtype: float32
      patterns: {first: "3B87958B", step: "11111", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [420], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.84058000438381e-05"}
    y_zero_point: *y90
  out: *o7
  expect: {shape: [1,420,4,4], digest: c0aebdd2ffea087c3019e3428e88c931620be3bbe20ca8dfcd99f518257573f8}
- id: qlinear_conv/layers/n3-g8-c8to8-in3x3x136-k3x3x3-s3x3x3-bias-u8s8u8-z132.0.0-per-channel-x-padded-rows-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3,3], groups: 8}
  inputs:
    x: {shape: [3,8,3,3,136], formula: {seed: 265, low: 129, high: 135}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x40
    w: {shape: [8,1,3,3,3], dtype: int8, formula: {seed: 266, low: -3, high: 3}}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "9.856871474767104e-05"}
    y_zero_point: *y4
    b: {shape: [8], dtype: int32, formula: {seed: 269, low: 44, high: 88}}
  out: *o6
  expect: {shape: [3,8,1,1,45], digest: "9a67454e43b1a13e0959c3dd91213cadd41993a70fb50ec086dcc3fc056cf8b1"}
- id: qlinear_conv/layers/n2-c3to3-in48x48-k3x3-s2x2-p1x1-bias-s8u8u8-zm128.125.165-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [2,3,48,48], formula: {seed: 594, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,3,3,3], dtype: uint8, formula: {seed: 595, low: 122, high: 128}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 596, low: 121, high: 129}}
    y_scale: *y17
    y_zero_point: *y108
    b: {shape: [3], dtype: int32, formula: {seed: 598, low: -91, high: 91}}
  out: *o1
  expect: {shape: [2,3,24,24], digest: "15706498b8290aa6bb5dbad9b61a30cd830d646c4ba323e99af426c052d08da8"}
- id: qlinear_conv/layers/n16-c2to1-in131x3-k3x3-u8u8u8-z136.125.95-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [16,2,131,3], formula: {seed: 946, low: 133, high: 139}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x67
    w: {shape: [1,2,3,3], dtype: uint8, formula: {seed: 947, low: 122, high: 128}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "4.449946936802007e-05"}
    y_zero_point: *y39
  out: *o4
  expect: {shape: [16,1,129,1], digest: ed8520899bc96c0fcadb0aa83c0f569659b62cf1af0661620deb9cc4715a3964}
- id: qlinear_conv/layers/g16-c16to16-in1x64-k7x7-p3x3-bias-s8s8s8-zm128.0.0-per-channel-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: &a84 {pads: [3,3,3,3], groups: 16}
  inputs:
    x: {shape: [1,16,1,64], formula: {seed: 128, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,7,7], dtype: int8, formula: {seed: 129, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.07364930212497711"}
    y_zero_point: *w2
    b: {shape: [16], dtype: int32, formula: {seed: 132, low: -13068, high: 13068}}
  out: *o5
  expect: {shape: [1,16,1,64], digest: ac6a785e4a5f8d0973a943146cd42f31bee61e07c7da8037b6f5de56fe47bbb5, ties: 131 9 442 -15 698 -1}
- id: qlinear_conv/layers/n16-c320to1-in1x3-k3x3-p1x0-bias-s8s8s8-z0.0.m17-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a77
  inputs:
    x: {shape: [16,320,1,3], formula: {seed: 64, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,320,3,3], dtype: int8, formula: {seed: 65, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.18324248492717743"}
    y_zero_point: &y145 {shape: [], dtype: int8, data: "-17"}
    b: {shape: [1], dtype: int32, formula: {seed: 68, low: -99247, high: 99247}}
  out: *o5
  expect: {shape: [16,1,1,1], digest: "7f7e6b1f043b3cb398adc41136df4f7969f68cba54d424ddd44e055d35f99152"}
- id: qlinear_conv/layers/g144-c144to288-in2x4x4-k4x4x4-s2x4x1-p1x1x1-bias-s8s8s8-zm128.0.m128-x-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,4,1], pads: [1,1,1,1,1,1], groups: 144}
  inputs:
    x: {shape: [1,144,2,4,4], formula: {seed: 171, low: -128, high: -125}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [288,1,4,4,4], dtype: int8, formula: {seed: 172, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "4.352866017143242e-05"}
    y_zero_point: *y2
    b: {shape: [288], dtype: int32, formula: {seed: 175, low: 36, high: 72}}
  expect: {shape: [1,288,1,1,3], digest: e32881591fdb961a3e03f6373572344e31ca75af00e8c9caf297b15a97099aa3}
- id: qlinear_conv/layers/n2-c36to64-in1x14x14-k1x1x1-s8u8s8-zm2.130.m38-per-channel-zeros-y-offset-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [2,36,1,14,14], formula: {seed: 765, low: -5, high: 1}}
    x_scale: *x1
    x_zero_point: *x65
    w: {shape: [64,36,1,1,1], dtype: uint8, formula: {seed: 766, low: 127, high: 133}}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 767, low: 126, high: 134}}
    y_scale: *y17
    y_zero_point: *y142
  out: *o6
  expect: {shape: [2,64,1,14,14], digest: "6a0cfc69f93586718dddc9e8e76fcd7864f6b35460a02418b4e3078982d0aa93"}
- id: qlinear_conv/layers/g2-c64to64-in132-k3-s3-bias-s8s8s8-zm18.0.0-w-offset-x-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: *a59
  inputs:
    x: {shape: [1,64,132], formula: {seed: 853, low: -128, high: 127}, view: transposed}
    x_scale: *x1
    x_zero_point: *x56
    w: {shape: [64,32,3], dtype: int8, formula: {seed: 854, low: -63, high: 63}, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.06205266714096069"}
    y_zero_point: *w2
    b: {shape: [64], dtype: int32, formula: {seed: 857, low: -27324, high: 27324}}
  out: *o8
  expect: {shape: [1,64,44], digest: "22ebd246a41bce94e7a7aac96596babd455ed198d78cc834d1384032962c14f0", ties: 692 40 1933 -19 1965 -74 2144 13 2568 2}
- id: qlinear_conv/layers/n3-g2-c16to58-in2x109-k3x3-s4x4-p1x1-u8s8u8-z90.5.100
  clauses: *c4
  dtypes: [uint8]
  attrs: *a74
  inputs:
    x: {shape: [3,16,2,109], formula: {seed: 129, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x35
    w: {shape: [58,8,3,3], dtype: int8, formula: {seed: 130, low: -53, high: 63}}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.0488630086183548"}
    y_zero_point: *y82
  expect: {shape: [3,58,1,28], digest: "9ab983b96fc1b738c81d4a9f4650eb4cfa88163c4e930a533ad8409534e6f5e2", ties: 130 83 234 49 350 123 694 9 768 114 1682 65 1848 87 2230 136 2566 106 2743 76 2963 20 3175 105 3247 91 3303 124 3528 112 3739 31 3745 75 3877 134 4634 96}
- id: qlinear_conv/layers/n17-c3to29-in1x3-k3x3-s2x2-p1x1-u8s8u8-z128.0.162-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [17,3,1,3], formula: {seed: 23, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [29,3,3,3], dtype: int8, formula: *f15, view: channels-last}
    w_scale:
      shape: [29]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [29], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "6.352303171297535e-05"}
    y_zero_point: *y138
  out: *o5
  expect: {shape: [17,29,1,2], digest: "4c9b6278bcb176ea69471dbd96b48bff9d789fe689281be119f5e77438a0a67c"}
- id: qlinear_conv/layers/g8-c8to32-in4x18x71-k1x1x1-s1x5x2-bias-s8s8u8-zm16.0.0-per-channel-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,5,2], groups: 8}
  inputs:
    x: {shape: [1,8,4,18,71], formula: *f137}
    x_scale: *x1
    x_zero_point: *x70
    w: {shape: [32,1,1,1,1], dtype: int8, formula: &f165 {seed: 987, low: -63, high: 63}}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.012813474051654339"}
    y_zero_point: *y4
    b: {shape: [32], dtype: int32, formula: {seed: 990, low: 4994, high: 9988}}
  out: *o10
  expect: {shape: [1,32,4,4,36], digest: "4c66d3f67f69882d256c9edfbb7cf41fadca5b8fc60568595d7d2a3e3bba20ad", ties: 111 82 117 82 175 14 277 14 361 82 671 98 743 130 790 98 861 60 873 98 955 98 961 98 1017 95 1149 95 1238 91 1278 93 1378 89 1416 91 1419 89 1426 90 1450 89 1546 93 1822 126 1835 126 1868 122 1919 124 1967 183 1996 183 2059 126 2117 122 2131 124 2148 122 2157 124 2158 181 2161 181 2175 65 2198 63 2299 124 2379 64 2432 80 2464 72 2468 88 2538 88 2734 72 2774 64 2806 64 2821 64 2885 161 2934 161 2975 141 3046 75 3116 151 3143 118 3146 161 3170 174 3268 108 3275 98 3316 141 3338 174 3404 161 3436 161 3501 76 3506 76 3522 92 3578 92 3589 79 3717 92 3798 79 3799 92 3968 79 4133 52 4337 52 4354 52 4394 52 4443 52 4488 71 4520 52 4602 71 4650 51 4696 125 4700 160 4721 160 4824 197 4878 197 4891 51 4907 51 4944 197 4946 88 4967 125 5008 197 5052 51 5135 51 5164 51 5196 51 5393 53 5577 52 5631 52 5663 52 5710 53 5790 196 5988 196 6008 196 6023 193 6097 233 6110 236 6115 193 6187 193 6209 153 6234 150 6307 236 6318 150 6319 236 6368 73 6388 71 6398 73 6432 73 6456 73 6496 65 6521 71 6533 65 6566 71 6642 63 6737 71 6743 63 6818 69 6840 63 6853 61 6987 88 7088 83 7090 152 7143 120 7196 115 7221 88 7292 88 7310 78 7314 88 7343 78 7393 83 7409 78 7478 152 7541 76 7570 151 7592 151 7601 84 7659 159 7687 151 7708 84 7803 84 7880 76 8002 84 8031 76 8040 151 8665 132 8745 132 8764 135 8796 137 8821 134 8833 133 8874 136 8907 138 8940 136 8961 133 8969 135 9000 134 9049 132 9056 132 9069 132 9087 132 9109 136 9118 134 9166 136 9181 138 9266 80 9282 80 9423 97 9476 85 9485 97 9529 85 9719 97 9737 92 9814 183 9820 206 9827 182 9842 184 9858 184 9908 206 9922 185 9926 205 9964 227 10012 205 10043 204 10075 183 10110 183 10138 204 10140 206 10143 183 10155 227 10187 227 10191 205 10195 227 10238 206 10255 182 10309 182 10310 182 10347 183 10360 205 10362 206 10382 122 10436 138 10490 154 10560 154 10614 138 10688 154 10753 154 10774 154 10828 154 10882 154 10955 62 11008 120 11037 91 11051 178 11106 58 11108 91 11144 87 11174 58 11212 91 11245 149 11302 91 11374 120 11508 91 11562 35 11917 75 11963 115 12369 24 12558 24 12585 67 12627 67 12679 151 12684 124 12690 124 12696 157 12726 157 12728 149 12788 157 12859 155 12860 122 12877 157 12884 153 12904 151 12906 122 12931 155 12948 155 12968 153 13111 149 13112 122 13158 149 13176 122 13237 157 13241 151 13554 103 13572 103 13674 95 13824 143 13835 138 13918 144 13950 143 13956 140 13978 135 14001 141 14005 138 14065 135 14089 143 14111 140 14132 141 14195 140 14237 144 14322 141 14323 137 14332 144 14398 140 14414 67 14894 67 14895 139 14958 67 14972 60 14979 247 14997 92 14999 253 15032 110 15062 116 15135 116 15139 86 15142 86 15148 104 15151 92 15163 253 15182 86 15187 104 15200 241 15279 253 15280 116 15281 104 15332 104 15370 247 15371 241 15432 241 15442 241 15453 116 16155 20 16192 20 16234 74 16282 74 16286 20 16316 74 16470 20 16491 150 16496 123 16506 74 16550 150 16574 47 16652 74 16755 52 16902 185 16903 139 16912 231 16928 144 16932 93 16937 52 16941 185 16942 98 16943 98 16959 231 16980 57 16988 226 17022 52 17092 139 17124 57 17159 52 17219 139 17246 139 17253 185 17277 93 17297 81 17381 75 17596 81 17618 72 17641 81 17647 75 17710 72 17780 81 17825 78 17851 78 17857 142 17891 181 17908 155 17945 211 17970 168 17981 142 17982 211 18020 211 18084 224 18091 194 18117 250 18130 155 18141 181 18175 250 18181 168 18191 155 18201 237 18247 168 18256 142 18418 237 18423 168 18425 194 18429 224}
- id: qlinear_conv/layers/c4to32-in1x65x39-k2x2x2-s2x2x2-p1x1x1-bias-s8s8u8-z0.0.128-per-channel-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,4,1,65,39], formula: {seed: 799, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,4,2,2,2], dtype: int8, formula: {seed: 800, low: -3, high: 3}}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "9.791359480004758e-05"}
    y_zero_point: *y3
    b: {shape: [32], dtype: int32, formula: {seed: 803, low: -18, high: 18}}
  expect: {shape: [1,32,1,33,20], digest: "93f5a58c9dc7001128171e4405254823eda5b96ae28ffd7a0dd3e70b455927fe"}
- id: qlinear_conv/layers/n8-c32to32-in8x35-k1x1-s4x1-p8x3to0x1-u8s8u8-z117.m7.128-per-channel-zeros-w-channel-slice-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,1], pads: [8,3,0,1]}
  inputs:
    x: {shape: [8,32,8,35], formula: *f160, view: channels-last}
    x_scale: *x1
    x_zero_point: *x7
    w: {shape: [32,32,1,1], dtype: int8, formula: {seed: 751, low: -63, high: 49}, view: channel-slice}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, formula: {seed: 752, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "0.05499208718538284"}
    y_zero_point: *y3
  out: *o1
  expect: {shape: [8,32,4,39], digest: a76ad2f172693326bbcbfce2184cabf296907683fd32fd769e6a3bc8176acba0, ties: 449 103 3545 142 3846 191 4630 105 4655 106 4980 175 5397 175 6345 98 7452 110 8052 152 8244 105 8838 193 9141 14 10549 146 10762 65 11627 145 11654 22 11808 90 11980 73 12143 145 12789 153 13056 64 13560 231 14930 73 15084 82 15575 142 15728 112 15848 103 16051 114 16200 154 17138 129 17759 158 18071 84 18231 178 18679 152 18811 206 18842 82 19496 147 19620 113 19641 56 21010 192 21194 107 21612 199 21656 127 22460 95 22722 137 22927 127 23082 92 23224 73 23348 187 23647 120 23688 121 23796 130 23797 93 23968 119 24170 90 26042 138 26819 96 27282 145 27286 130 28027 234 28338 187 28380 70 29413 126 29566 101 31308 108 31446 154 31661 66 31924 29 31925 220 31937 10 31954 90 32398 78 32594 67 33002 164 33018 102 33020 122 33049 43 33514 95 34466 104 35068 97 35659 146 37075 170 38056 95 39101 187}
- id: qlinear_conv/layers/g9-c9to9-in69x8-k7x7-s2x2-p3x3-bias-s8s8s8-z0.5.0-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 9}
  inputs:
    x: {shape: [1,9,69,8], formula: {seed: 547, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,7,7], dtype: int8, formula: {seed: 548, low: 2, high: 8}}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "6.097132063587196e-05"}
    y_zero_point: *w2
    b: {shape: [9], dtype: int32, formula: {seed: 551, low: -25, high: 25}}
  out: *o1
  expect: {shape: [1,9,35,4], digest: "36463042d823f97b1ab66e2c19204348036e0b85f77569a0f7c60d36b7803fb9"}
- id: qlinear_conv/layers/n3-g16-c16to16-in2x12-k7x7-p3x3-u8s8u8-z0.0.128-x-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: *a84
  inputs:
    x: {shape: [3,16,2,12], formula: {seed: 53, low: 0, high: 255}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,7,7], dtype: int8, formula: {seed: 54, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.03357745707035065"}
    y_zero_point: *y3
  expect: {shape: [3,16,2,12], digest: "4241b70bf5e1b5dfb9e93c545e655d01df7f4e445c724319ad490ce4466ba17f", ties: 88 145 368 73 662 121 893 126 908 117 1063 128}
- id: qlinear_conv/layers/n17-g48-c48to48-in8x1-k1x1-u8s8u8-z142.0.168-per-channel-x-padded-rows
  clauses: *c1
  dtypes: [uint8]
  attrs: *a40
  inputs:
    x: {shape: [17,48,8,1], formula: {seed: 89, low: 0, high: 255}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x28
    w: {shape: [48,1,1,1], dtype: int8, formula: {seed: 90, low: -63, high: 63}}
    w_scale:
      shape: [48]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [48], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0170299019664526"}
    y_zero_point: *y105
  out: *o1
  expect: {shape: [17,48,8,1], digest: c3b1f484d4cd8cc064fa8bdf1278e0bfe1ac16a61d3c9382e069ee9d9166bd05, ties: 8 154 17 150 91 174 194 211 265 176 372 89 431 143 786 175 917 192 977 200 989 174 1096 201 1133 125 1134 161 1162 152 1206 147 1234 243 1295 142 1398 203 1456 207 1460 199 1472 179 1529 159 1675 137 1688 164 1765 163 1963 89 2011 161 2018 159 2119 211 2211 248 2231 207 2233 172 2267 232 2440 137 2475 170 2557 173 2634 134 2709 175 2756 176 2775 245 2957 159 2999 207 3022 150 3077 141 3084 152 3136 185 3193 149 3268 144 3314 207 3474 165 3598 193 3599 193 3629 170 3652 144 3657 164 3750 222 3812 179 3832 174 3837 159 3885 192 4025 221 4077 170 4116 169 4146 199 4171 201 4181 216 4197 156 4205 246 4213 224 4217 162 4243 180 4466 205 4486 168 4493 171 4596 224 4860 222 4862 173 4895 198 4973 125 5004 152 5009 150 5128 254 5196 204 5232 203 5241 143 5276 137 5297 149 5301 136 5304 144 5318 179 5337 197 5370 162 5381 194 5431 147 5477 176 5498 149 5516 198 5587 135 5617 205 5979 158 5981 158 6083 208 6122 161 6165 185 6264 187 6280 109 6294 177 6342 144}
- id: qlinear_conv/layers/c1to29-in32x32-k2x2-p1x1-bias-u8s8u8-z0.0.128-x-offset-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [1,1,32,32], formula: {seed: 879, low: 0, high: 3}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [29,1,2,2], dtype: int8, formula: {seed: 880, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.176606358261779e-05"}
    y_zero_point: *y3
    b: {shape: [29], dtype: int32, formula: {seed: 883, low: -9, high: 9}}
  out: *o4
  expect: {shape: [1,29,33,33], digest: "324af0ac3363376d593205076be7661b51efa639a2e06c27438fcb4f30f713ed"}
- id: qlinear_conv/layers/c74to64-in1x129x1-k1x1x1-s8s8s8-zm128.0.40-per-channel-w-padded-rows-x-offset-y-channels-last
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,74,1,129,1], formula: {seed: 334, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,74,1,1,1], dtype: int8, formula: {seed: 335, low: -63, high: 63}, view: padded-rows}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.4829058051109314"}
    y_zero_point: *y74
  out: *o5
  expect: {shape: [1,64,1,129,1], digest: "15c0c63eeaeb187e103350f227d140cce09ebb052eb2d98a3cd973c60d10cff5", ties: 307 58 5021 33 5222 4 5931 86 6002 46 6260 50 7390 36}
- id: qlinear_conv/layers/n16-c16to1-in1x8x8-k3x3x3-s3x3x3-d4x3x2-p4x3x2-s8u8s8-zm28.133.0-per-channel-zeros
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [4,3,2,4,3,2], dilations: [4,3,2]}
  inputs:
    x: {shape: [16,16,1,8,8], formula: {seed: 929, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x77
    w: {shape: [1,16,3,3,3], dtype: uint8, formula: {seed: 930, low: 11, high: 255}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 931, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.1133330911397934"}
    y_zero_point: *w2
  expect: {shape: [16,1,1,3,3], digest: "4d402bb7b651f2fcbce1cd03ba856479fe26f9c0b1639bd7f4a5f436746d542a"}
- id: qlinear_conv/layers/c3to3-in8x192-k3x2-s3x2-p1x0-u8u8u8-z0.133.134-x-channel-slice-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: &a85 {strides: [3,2], pads: [1,0,1,0]}
  inputs:
    x: {shape: [1,3,8,192], formula: {seed: 997, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,3,3,2], dtype: uint8, formula: {seed: 998, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "2.8196653147460893e-05"}
    y_zero_point: *y35
  out: *o7
  expect: {shape: [1,3,3,96], digest: "9491b2e12ad414bb299684be7e3eb02d26975da8ecc23ec01b93dd07e603e0db"}
- id: qlinear_conv/layers/n2-c15to16-in8x13x17-k1x3x1-s1x3x1-s8s8s8-zm128.0.m38-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [1,3,1]}
  inputs:
    x: {shape: [2,15,8,13,17], formula: {seed: 617, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,15,1,3,1], dtype: int8, formula: {seed: 618, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.00010047993418993428"}
    y_zero_point: *y142
  out: *o1
  expect: {shape: [2,16,8,4,17], digest: "686d198f10df79418078f359455c6aa91e7456070d290e662fbcea55c85aec9c"}
- id: qlinear_conv/layers/g14-c14to14-in8x32-k5x5-s2x2-u8u8u8-z106.121.160-per-channel-zeros-x-offset-y-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], groups: 14}
  inputs:
    x: {shape: [1,14,8,32], formula: {seed: 782, low: 103, high: 109}, view: offset}
    x_scale: *x1
    x_zero_point: *x27
    w: {shape: [14,1,5,5], dtype: uint8, formula: {seed: 783, low: 118, high: 124}}
    w_scale:
      shape: [14]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [14], dtype: uint8, formula: {seed: 784, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.00015352643094956875"}
    y_zero_point: *y21
  out: *o6
  expect: {shape: [1,14,2,14], digest: "7eb26a637d5a4fcdccf473a75fc799acf8e183977147fb42190a6a275f98753c"}
- id: qlinear_conv/layers/n16-c4to3-in2x8x16-k2x2x2-s4x4x4-u8s8u8-z97.0.114-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a34
  inputs:
    x: {shape: [16,4,2,8,16], formula: {seed: 113, low: 0, high: 255}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x31
    w: {shape: [3,4,2,2,2], dtype: int8, formula: {seed: 114, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.038655687123537064"}
    y_zero_point: *y36
  out: *o5
  expect: {shape: [16,3,1,2,4], digest: "3ce087d5bcb53fed07da7149bc165027755504d88f655d096403ff2ed6a9aeac", ties: 120 98 251 111 381 72}
- id: qlinear_conv/layers/n3-c8to4-in11x64-k3x3-p1x1-bias-u8s8s8-z0.0.26-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [3,8,11,64], formula: {seed: 638, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,8,3,3], dtype: int8, formula: {seed: 639, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.11883639544248581"}
    y_zero_point: *y110
    b: {shape: [4], dtype: int32, formula: {seed: 642, low: -45064, high: 45064}}
  expect: {shape: [3,4,11,64], digest: bf16a47bf7706ebd45d5d0495d0776d41e98388a6aeedebc1e01744e0713bbc5, ties: 621 94 666 86 1033 -11 2261 37 4036 -8 4954 32 6979 4 8233 18}
- id: qlinear_conv/layers/n2-c1to32-in136x7-k1x4-s8s8s8-zm31.0.36-w-channels-last-x-stepped-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [2,1,136,7], formula: {seed: 715, low: -34, high: -28}, view: stepped}
    x_scale: *x1
    x_zero_point: *x19
    w: {shape: [32,1,1,4], dtype: int8, formula: {seed: 716, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.3764636353007518e-05"}
    y_zero_point: *y11
  out: *o9
  expect: {shape: [2,32,136,4], digest: "5888b0448c72a206b045e06a9324b319a5bbdd90be40ed9487df8f030d1b707f"}
- id: qlinear_conv/layers/g4-c8to12-in64x64-k1x1-s3x2-bias-s8s8s8-zm10.0.0-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,2], groups: 4}
  inputs:
    x: {shape: [1,8,64,64], formula: {seed: 212, low: -13, high: -7}, view: transposed}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-10"}
    w: {shape: [12,2,1,1], dtype: int8, formula: {seed: 213, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.3170425518183038e-05"}
    y_zero_point: *w2
    b: {shape: [12], dtype: int32, formula: {seed: 216, low: -6, high: 6}}
  expect: {shape: [1,12,22,32], digest: "46425dec895a5e4cbd1db9660730fe5f7cd260edf919eca02e876994fd8b8690"}
- id: qlinear_conv/layers/n3-g2-c6to6-in262-k8-p3-bias-u8s8u8-z0.0.0-per-channel-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [3,3], groups: 2}
  inputs:
    x: {shape: [3,6,262], formula: {seed: 762, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,3,8], dtype: int8, formula: {seed: 763, low: -3, high: 3}}
    w_scale:
      shape: [6]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [6], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "9.252991731045768e-05"}
    y_zero_point: *y4
    b: {shape: [6], dtype: int32, formula: {seed: 766, low: 44, high: 88}}
  out: *o8
  expect: {shape: [3,6,261], digest: db61abb556d4fcdbb95646fc0af8432982f825aa9b468e213ea6bcd810b9a15a}
- id: qlinear_conv/layers/n3-g16-c16to16-in8x39-k1x1-s1x2-s8s8s8-z0.0.0-per-channel-w-offset-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a73
  inputs:
    x: {shape: [3,16,8,39], formula: &f166 {seed: 502, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,1,1], dtype: int8, formula: &f167 {seed: 503, low: -3, high: 3}, view: offset}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: *y68
    y_zero_point: *w2
  out: *o1
  expect: {shape: [3,16,8,20], digest: "27630ef32349179ec4befd168d7102540066d8d904fb06dff583414c5391d56f"}
- id: qlinear_conv/layers/n16-c192to3-in8x1-k1x1-s8s8s8-zm128.0.14-per-channel-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [16,192,8,1], formula: {seed: 987, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,192,1,1], dtype: int8, formula: {seed: 988, low: -63, high: 63}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.15515770018100739"}
    y_zero_point: *y41
  out: *o4
  expect: {shape: [16,3,8,1], digest: d49da42c77e4fa1cf704f956c6a69dc1c932785320325abcb89462873999acf0}
- id: qlinear_conv/layers/c64to64-in1x31-k3x4-s2x2-p1x2to1x1-bias-u8s8u8-z122.0.128-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: &a86 {strides: [2,2], pads: [1,2,1,1]}
  inputs:
    x: {shape: [1,64,1,31], formula: {seed: 324, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "122"}
    w: {shape: [64,64,3,4], dtype: int8, formula: {seed: 325, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.09828649461269379"}
    y_zero_point: *y3
    b: {shape: [64], dtype: int32, formula: {seed: 328, low: -42532, high: 42532}}
  out: *o1
  expect: {shape: [1,64,1,16], digest: "3eec6f4d0601f3494a947e71e59f5344920907d4b314433fc88d16d6892f1756", ties: 164 127 397 165}
- id: qlinear_conv/layers/g2-c16to128-in3x3x96-k3x3x3-s3x3x3-bias-s8s8s8-z0.0.m128-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: *a52
  inputs:
    x: {shape: [1,16,3,3,96], formula: &f168 {seed: 864, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,8,3,3,3], dtype: int8, formula: *f57}
    w_scale:
      shape: [128]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [128], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.24375255405902863"}
    y_zero_point: *y2
    b: {shape: [128], dtype: int32, formula: {seed: 868, low: 80926, high: 161852}}
  expect: {shape: [1,128,1,1,32], digest: "54597ecf995f20a1385109069d6d0b03e8fd299e29234ec7345110f6f415f9ca", ties: 185 -14 1965 49 2334 -21 2390 -15 3301 26 3641 24}
- id: qlinear_conv/layers/n9-g2-c6to6-in159-k2-s2-u8s8u8-z0.0.146-x-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a53
  inputs:
    x: {shape: [9,6,159], formula: {seed: 802, low: 0, high: 3}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,3,2], dtype: int8, formula: {seed: 803, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.2245843865675852e-05"}
    y_zero_point: *y73
  expect: {shape: [9,6,79], digest: "1a513014d9d546916224b48135e53ce98bd37b9dbe93d04d4f3053c1c9b61c39"}
- id: qlinear_conv/layers/g48-c48to48-in3x8x13-k3x3x3-s3x3x3-bias-s8s8s8-zm128.0.m128-w-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3,3], groups: 48}
  inputs:
    x: {shape: [1,48,3,8,13], formula: &f169 {seed: 502, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [48,1,3,3,3], dtype: int8, formula: *f167, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "3.64670340786688e-05"}
    y_zero_point: *y2
    b: {shape: [48], dtype: int32, formula: {seed: 506, low: 36, high: 72}}
  expect: {shape: [1,48,1,2,4], digest: "99ffd89a775002f20af39f8a927755b8024c6fc70f18219f05a3f087ed722599"}
- id: qlinear_conv/layers/c264to4-in39-k6-d2-p1to2-u8u8s8-z128.130.m5-per-channel-zeros-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,2], dilations: [2]}
  inputs:
    x: {shape: [1,264,39], formula: {seed: 558, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [4,264,6], dtype: uint8, formula: {seed: 559, low: 5, high: 255}}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: uint8, formula: {seed: 560, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.9466672539710999"}
    y_zero_point: *y66
  out: *o1
  expect: {shape: [1,4,32], digest: ff445aa442df84e9a015be1ca068392f1efb75d7215fca8c8841b0e93fabb4e5}
- id: qlinear_conv/layers/g16-c16to64-in1x34x8-k5x1x5-s3x3x3-d4x4x4-p8x0x8-bias-u8s8u8-z108.0.0-per-channel-x-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [8,0,8,8,0,8], dilations: [4,4,4], groups: 16}
  inputs:
    x: {shape: [1,16,1,34,8], formula: {seed: 754, low: 0, high: 255}, view: stepped}
    x_scale: *x1
    x_zero_point: *x25
    w: {shape: [64,1,5,1,5], dtype: int8, formula: {seed: 755, low: -63, high: 63}}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.020887600257992744"}
    y_zero_point: *y4
    b: {shape: [64], dtype: int32, formula: {seed: 758, low: 7602, high: 15204}}
  expect: {shape: [1,64,1,12,3], digest: c77ef84d8eea7e86bfcb54e226bf26d1dcead88775ddc5df4f988a9a58a206aa, ties: 69 111 211 41 246 80 594 41 773 44 822 161 870 122 878 220 1190 237 1311 110 1426 131 1431 97 1461 52 1517 119 1569 123 1721 223 1831 75 1865 97 1889 138 1927 86 1957 204 2086 173}
- id: qlinear_conv/layers/n17-c1to1-in5x45-k5x5-bias-s8s8s8-zm128.0.0-w-channels-last-x-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [17,1,5,45], formula: {seed: 610, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,5,5], dtype: int8, formula: &f170 {seed: 611, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.05847405642271042"}
    y_zero_point: *w2
    b: {shape: [1], dtype: int32, formula: {seed: 614, low: -36471, high: 36471}}
  expect: {shape: [17,1,1,41], digest: "58e011c525a7fbddb9e2a2a3a3028adaa685650e30c95043102bc1203f71af07"}
- id: qlinear_conv/layers/g2-c6to62-in3x5x144-k3x3x3-s4x1x1-d1x2x1-u8u8u8-z102.125.145-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,1,1], dilations: [1,2,1], groups: 2}
  inputs:
    x: {shape: [1,6,3,5,144], formula: {seed: 663, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x82
    w: {shape: [62,3,3,3,3], dtype: uint8, formula: {seed: 664, low: 0, high: 250}, view: channels-last}
    w_scale:
      shape: [62]
      dtype: float32
      patterns: *p28
    w_zero_point: {shape: [62], dtype: uint8, formula: {seed: 665, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.25970369577407837"}
    y_zero_point: *y25
  expect: {shape: [1,62,1,1,142], digest: ad40baa4fb3c80971219ad1c474b0da5f545077ebd57c631413a1af130a84c06, ties: 1834 119 5491 123 5497 195 5784 100 5934 146 7466 113 7702 149 8670 165}
- id: qlinear_conv/layers/n3-c32to27-in8x2-k5x5-p2x2-u8s8u8-z128.0.99-w-stepped-x-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [3,32,8,2], formula: &f171 {seed: 524, low: 0, high: 255}, view: offset}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [27,32,5,5], dtype: int8, formula: {seed: 525, low: -63, high: 63}, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.10724189877510071"}
    y_zero_point: *y87
  out: *o1
  expect: {shape: [3,27,8,2], digest: bdcffe0c5771c17f77b030497f51ea94f08eaa16a12b3ed665f84afd7bae20b3}
- id: qlinear_conv/layers/n2-c29to15-in65x3-k9x1-s3x3-p2x0to3x0-u8s8s8-z131.0.0-per-channel-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [2,0,3,0]}
  inputs:
    x: {shape: [2,29,65,3], formula: {seed: 998, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x38
    w: {shape: [15,29,9,1], dtype: int8, formula: {seed: 999, low: -63, high: 63}}
    w_scale:
      shape: [15]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [15], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.19169801473617554"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [2,15,21,1], digest: "5e1e346c51ec89b9adab7e68f76966fff186f581459a2f2cbf6a32dc4855fbcb"}
- id: qlinear_conv/layers/n16-c1to46-in8x32-k9x1-s9x1-p1x3to1x1-s8s8s8-z0.0.m39-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [9,1], pads: [1,3,1,1]}
  inputs:
    x: {shape: [16,1,8,32], formula: &f172 {seed: 465, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [46,1,9,1], dtype: int8, formula: &f173 {seed: 466, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [46]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [46], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.047816354781389236"}
    y_zero_point: *y106
  out: *o4
  expect: {shape: [16,46,1,36], digest: "93ff9c1909be52e8ff128957c6c1cf3f8e18745598912d8ea0862880af77eb0b", ties: 165 -29 213 -95 378 -121 449 -58 499 1 558 -63 623 -58 725 -15 738 -29 831 -39 870 -72 888 -30 1379 5 1631 -75 1633 -91 1844 -21 2014 -40 2213 -31 2350 -41 2478 -65 2608 -35 2657 -38 2945 -51 3174 -26 3484 -44 3750 -23 3819 -62 3990 -51 4047 -97 4472 -39 5094 -48 5133 -4 5164 -50 5856 11 5862 -8 5934 -18 6987 -7 7008 0 7064 -78 7421 -32 7465 -40 7486 -64 7493 -42 7866 -79 8443 1 8469 10 8854 -29 8970 -82 8986 -28 9119 -72 9138 -24 9274 -8 9351 -105 9411 10 9478 -51 9894 -95 9903 -80 9904 1 10016 -23 10436 -95 10834 -27 10897 0 11199 -39 11420 -47 11469 -39 11554 -35 11731 -12 11840 -71 11970 -58 12173 3 12231 -97 12289 -91 12863 -41 13269 -56 13359 -49 13400 -32 13562 -62 13913 -43 14020 -19 14245 -87 14447 -38 14451 45 14710 -31 14719 -28 14749 -64 14752 -30 14794 -35 15025 -1 15187 -63 15349 -39 15423 -14 15469 -24 16300 20 16450 -67 16735 -50 16764 -59 16872 -45 17128 -82 17212 -66 17366 -103 17456 -10 17474 -108 17721 -104 17753 -13 17943 -84 17981 -72 18409 -25 18737 -58 18799 -60 18986 -51 19041 -33 19231 -47 19934 -58 20024 -18 20209 -53 20264 -10 20497 -56 20502 -58 20584 7 20741 -44 20764 -5 20847 -32 21225 -29 21342 4 21595 -36 21654 -61 21982 -43 22078 -80 22194 -46 22450 -28 22564 -35 22721 -108 22765 -59 22876 -50 23632 -3 23986 -83 24059 -93 24279 -53 24380 -34 24538 -13 25210 -40 25390 -73 25822 -38 25830 -54 26075 -10 26082 -12 26147 -54 26241 -2 26408 -51 26447 -9}
- id: qlinear_conv/layers/g3-c9to192-in128-k5-s2-d3-p6-s8u8s8-zm128.121.m40-x-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], pads: [6,6], dilations: [3], groups: 3}
  inputs:
    x: {shape: [1,9,128], formula: {seed: 495, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [192,3,5], dtype: uint8, formula: {seed: 496, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "4.467643884709105e-05"}
    y_zero_point: *y70
  out: *o11
  expect: {shape: [1,192,64], digest: b6c02696e2709d161d28de87865e23daa4f9fc7a9bdee025b0c3998562cf82e8}
- id: qlinear_conv/layers/n3-c37to141-in4x4-k2x2-s2x2-s8u8s8-z0.133.0-per-channel-zeros-w-channels-last-y-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [3,37,4,4], formula: {seed: 770, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [141,37,2,2], dtype: uint8, formula: {seed: 771, low: 11, high: 255}, view: channels-last}
    w_scale:
      shape: [141]
      dtype: float32
      patterns: *p3
    w_zero_point: {shape: [141], dtype: uint8, formula: {seed: 772, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.29865917563438416"}
    y_zero_point: *w2
  out: *o7
  expect: {shape: [3,141,2,2], digest: e5e13111e71b90c4ee2eefd0500de31060b0ddca656031e78caa288aff483d9b, ties: 1066 -18}
- id: qlinear_conv/layers/n16-g2-c8to2-in8x8-k3x3-d2x2-p4x4to0x0-bias-u8u8u8-z0.130.109-per-channel-zeros
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [4,4,0,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,8,8,8], formula: {seed: 321, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,4,3,3], dtype: uint8, formula: {seed: 322, low: 5, high: 255}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: uint8, formula: {seed: 323, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.13725614547729492"}
    y_zero_point: *y131
    b: {shape: [2], dtype: int32, formula: {seed: 325, low: -33406, high: 33406}}
  expect: {shape: [16,2,8,8], digest: be0719656b880bb51b5a374ed917db83799caa08cb4495b67d3f49ff37bcfc91, ties: 498 113 1018 66 1627 75 1881 85}
- id: qlinear_conv/layers/c32to32-in14x14-k3x3-s2x2-p1x1to0x0-u8u8u8-z130.125.133-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a79
  inputs:
    x: {shape: [1,32,14,14], formula: {seed: 671, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x86 {shape: [], data: "130"}
    w: {shape: [32,32,3,3], dtype: uint8, formula: {seed: 672, low: 0, high: 250}, view: channels-last}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: uint8, formula: {seed: 673, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.39724674820899963"}
    y_zero_point: *w4
  out: *o5
  expect: {shape: [1,32,7,7], digest: "80c08e463258c96ffded5b0c349fe897d2329bbcb30bc18ce63e967132942bd2", ties: 606 88}
- id: qlinear_conv/layers/g8-c64to24-in2x8-k7x7-d1x2-p5x5to2x2-bias-u8s8u8-z126.0.0
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [5,5,2,2], dilations: [1,2], groups: 8}
  inputs:
    x: {shape: [1,64,2,8], formula: {seed: 301, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x78
    w: {shape: [24,8,7,7], dtype: int8, formula: {seed: 302, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.051518265157938004"}
    y_zero_point: *y4
    b: {shape: [24], dtype: int32, formula: {seed: 305, low: 44648, high: 89296}}
  expect: {shape: [1,24,3,3], digest: "3029459ed77d102c7f17f1e237c7b8706e6dbea0848d203c8af7009383617db6"}
- id: qlinear_conv/layers/g144-c144to144-in2x5x1-k3x9x3-p1x4x4to0x0x0-s8s8s8-zm128.0.38
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [1,4,4,0,0,0], groups: 144}
  inputs:
    x: {shape: [1,144,2,5,1], formula: &f174 {seed: 932, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,3,9,3], dtype: int8, formula: {seed: 933, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.044267237186431885"}
    y_zero_point: *y129
  expect: {shape: [1,144,1,1,3], digest: "5616688b59639695697c8846b3b2bdc7c62dd9dd3c6817d0e84a1b381be1e137"}
- id: qlinear_conv/layers/n8-c1to1-in68x68-k1x9-s3x3-p0x4-bias-s8s8s8-zm128.0.0-per-channel-x-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: &a87 {strides: [3,3], pads: [0,4,0,4]}
  inputs:
    x: {shape: [8,1,68,68], formula: {seed: 692, low: -128, high: 127}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,1,9], dtype: int8, formula: {seed: 693, low: -63, high: 63}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.02130037546157837"}
    y_zero_point: *w2
    b: {shape: [1], dtype: int32, formula: {seed: 696, low: -25752, high: 25752}}
  expect: {shape: [8,1,23,23], digest: "72ec8f62a4cfb4204c05c9b614160ea2e005902849ace5ba21c6f191e7d90248", ties: 117 -108 469 28 574 23 597 -50 834 -62 1171 -10 2336 -42 2360 -40 2421 -96 2520 -63 2530 23 2752 -50 2776 -65 2799 -55 2851 -49 3001 -39 3010 -41 3050 -25 3175 -32 3215 -101 3275 -11 3423 -53 3659 -14 3923 -19 3950 -32}
- id: qlinear_conv/layers/n16-g4-c8to12-in1x2x61-k1x1x1-s2x1x2-u8u8u8-z128.130.106-per-channel-zeros-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a82
  inputs:
    x: {shape: [16,8,1,2,61], formula: {seed: 34, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [12,2,1,1,1], dtype: uint8, formula: {seed: 35, low: 127, high: 133}}
    w_scale:
      shape: [12]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [12], dtype: uint8, formula: {seed: 36, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "5.106912794872187e-05"}
    y_zero_point: *y107
  expect: {shape: [16,12,1,2,31], digest: "7b2c347a2aeee6c445d7fcad0cab90e88bb464d905ad01d4266dcf7f9785dadf"}
- id: qlinear_conv/layers/n5-c3to64-in5x12x12-k3x6x6-d3x3x3-p1x2x2-s8s8s8-zm38.0.21-per-channel-w-offset-x-offset-y-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,2,2,1,2,2], dilations: [3,3,3]}
  inputs:
    x: {shape: [5,3,5,12,12], formula: {seed: 684, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x44
    w: {shape: [64,3,3,6,6], dtype: int8, formula: {seed: 685, low: -63, high: 63}, view: offset}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.10863181948661804"}
    y_zero_point: &y146 {shape: [], dtype: int8, data: "21"}
  out: *o9
  expect: {shape: [5,64,1,1,1], digest: "833dc0609e449266f16eb7f1479104bc2f1c1393f3b9930c56779d0fc04ad766"}
- id: qlinear_conv/layers/g2-c40to74-in1x4x4-k1x3x9-s2x2x2-p0x1x4-s8s8s8-z24.m7.0-per-channel-zeros-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,1,4,0,1,4], groups: 2}
  inputs:
    x: {shape: [1,40,1,4,4], formula: {seed: 303, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x30
    w: {shape: [74,20,1,3,9], dtype: int8, formula: {seed: 304, low: -63, high: 49}}
    w_scale:
      shape: [74]
      dtype: float32
      patterns: *p20
    w_zero_point: {shape: [74], dtype: int8, formula: {seed: 305, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "0.17694418132305145"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [1,74,1,2,2], digest: "5686613b96bbf755732b90c11374be04572da058853fd54a45ba25a9a487710e", ties: 90 54}
- id: qlinear_conv/layers/c33to3-in94x8-k3x3-s2x2-bias-u8s8u8-z155.0.0-w-channels-last-x-channels-last-y-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,33,94,8], formula: {seed: 420, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x87 {shape: [], data: "155"}
    w: {shape: [3,33,3,3], dtype: int8, formula: {seed: 421, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.1025388315320015"}
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: {seed: 424, low: 93276, high: 186552}}
  out: *o8
  expect: {shape: [1,3,46,3], digest: "21673b73e56ad6841486b80bf508cc525b0b934dc3b39f7dfe5d670087c13d91", ties: 141 162}
- id: qlinear_conv/layers/g2-c64to82-in62-k5-s2-p2-s8u8s8-zm128.133.0-w-transposed-y-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], pads: [2,2], groups: 2}
  inputs:
    x: {shape: [1,64,62], formula: *f41}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [82,32,5], dtype: uint8, formula: {seed: 262, low: 11, high: 255}, view: transposed}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.35211634635925293"}
    y_zero_point: *w2
  out: *o8
  expect: {shape: [1,82,31], digest: c55ab1452b862efd8442a689b7765b9f4994cf2df3914f30bad3b5a8b654ad3c}
- id: qlinear_conv/layers/c1to1-in4x64x64-k2x2x2-d3x3x3-bias-s8u8s8-zm128.125.m128-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a31
  inputs:
    x: {shape: [1,1,4,64,64], formula: {seed: 0, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,2,2,2], dtype: uint8, formula: {seed: 1, low: 0, high: 250}, view: channels-last}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 2, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.04135533422231674"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: 38298, high: 76596}}
  out: *o5
  expect: {shape: [1,1,1,61,61], digest: "4e04541dae2a2f224d4d708607c2a7db853c6416fbc0e7e8ac603bf80f7e56ee", ties: 291 17 444 -9 720 3 1042 -7 1162 65 1254 35 1571 51 1825 68 1885 39 2007 10 2148 75 2917 32 3104 105 3269 99 3352 5 3354 71 3441 19}
- id: qlinear_conv/layers/n16-g129-c129to129-in1x1x8-k1x1x3-s2x2x2-d2x2x2-p0x0x2-bias-s8s8u8-zm21.0.0-per-channel-w-channels-last-x-transposed-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,0,2,0,0,2], dilations: [2,2,2], groups: 129}
  inputs:
    x: {shape: [16,129,1,1,8], formula: {seed: 17, low: -24, high: -18}, view: transposed}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-21"}
    w: {shape: [129,1,1,1,3], dtype: int8, formula: *f146, view: channels-last}
    w_scale:
      shape: [129]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [129], dtype: int8, patterns: *p2}
    y_scale: *y64
    y_zero_point: *y4
    b: {shape: [129], dtype: int32, formula: {seed: 21, low: 12, high: 24}}
  out: *o5
  expect: {shape: [16,129,1,1,4], digest: "843cf4e477aa3edd7970efea1f4615eb599a4095462cdf01a812c52aa2746018", ties: 224 22 740 67 1257 67 1772 67 2288 67 3322 22 3837 22 3839 67}
- id: qlinear_conv/layers/n2-c64to64-in8x17-k1x9-s2x2-d2x2-bias-u8u8u8-z0.121.128-per-channel-zeros-w-offset-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a54
  inputs:
    x: {shape: [2,64,8,17], formula: {seed: 179, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,64,1,9], dtype: uint8, formula: {seed: 180, low: 0, high: 242}, view: offset}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 181, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "1.5053848028182983"}
    y_zero_point: *y3
    b: {shape: [64], dtype: int32, formula: {seed: 183, low: -273069, high: 273069}}
  out: *o7
  expect: {shape: [2,64,4,1], digest: b576fa179a1e59ef1509a1b64379dde51413b5457c9f613394a81f2b2fa64878}
- id: qlinear_conv/layers/c76to3-in16x16-k9x1-p1x4-bias-s8s8u8-zm128.0.0-w-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [1,76,16,16], formula: {seed: 408, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,76,9,1], dtype: int8, formula: {seed: 409, low: -63, high: 63}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.2983659505844116"}
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: {seed: 412, low: 266786, high: 533572}}
  out: *o4
  expect: {shape: [1,3,10,24], digest: "7505d5d83d6fc7f05ee5c6b807bb7dedf981fea6243b5c3757fc4b8177146471"}
- id: qlinear_conv/layers/n17-c1to28-in6x28-k7x7-s3x3-p0x0to1x1-u8u8u8-z101.121.127-w-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,0,1,1]}
  inputs:
    x: {shape: [17,1,6,28], formula: {seed: 298, low: 98, high: 104}}
    x_scale: *x1
    x_zero_point: *x15
    w: {shape: [28,1,7,7], dtype: uint8, formula: {seed: 299, low: 118, high: 124}, view: stepped}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "5.345643148757517e-05"}
    y_zero_point: *y1
  expect: {shape: [17,28,1,8], digest: "6eeb1a2792cb72f987d363050222e622def875e898124e2f1a11241b154235ab"}
- id: qlinear_conv/layers/n3-g8-c64to128-in1x45-k2x2-s2x2-p1x0to0x0-u8s8u8-z0.0.91-w-channel-slice-y-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,0,0,0], groups: 8}
  inputs:
    x: {shape: [3,64,1,45], formula: {seed: 531, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,8,2,2], dtype: int8, formula: {seed: 532, low: -3, high: 3}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "5.18501183250919e-05"}
    y_zero_point: *y45
  out: *o9
  expect: {shape: [3,128,1,22], digest: f43a8563680e3924d8c3bf983b58c90c720a5f1dc9874d346a9329c380b89bc9}
- id: qlinear_conv/layers/g2-c2to6-in2x72x32-k2x2x2-s2x2x2-bias-s8s8s8-z23.5.m128-w-transposed-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a71
  inputs:
    x: {shape: [1,2,2,72,32], formula: *f130, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "23"}
    w: {shape: [6,1,2,2,2], dtype: int8, formula: {seed: 719, low: -53, high: 63}, view: transposed}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.01927373930811882"}
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 722, low: 16032, high: 32064}}
  out: *o3
  expect: {shape: [1,6,1,36,16], digest: "67d8f8c0881cd57439cb322943a90ea68a8a2c5823155123ece14f2f424e7868", ties: 103 7 294 21 350 -46 462 -10 715 105 756 48 937 -7 1038 8 1302 -11 1409 87 1595 60 1781 -13 1898 -8 2287 38 2359 -114 2370 13 2386 -4 2389 -103 2478 -30 2623 -41 2788 -15 3049 -25 3148 -56 3160 3 3218 -112 3265 7}
- id: qlinear_conv/layers/n8-c44to1-in1x1-k6x6-s2x1-p5x5to0x0-u8u8s8-z128.125.0-w-offset-y-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [5,5,0,0]}
  inputs:
    x: {shape: [8,44,1,1], formula: {seed: 926, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [1,44,6,6], dtype: uint8, formula: {seed: 927, low: 0, high: 250}, view: offset}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.03973248228430748"}
    y_zero_point: *w2
  out: *o11
  expect: {shape: [8,1,1,1], data: -33 25 -46 -57 -68 60 15 -128}
- id: qlinear_conv/layers/n3-c75to32-in1x71-k1x1-p0x1to1x0-bias-s8u8u8-zm128.130.0-w-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: *a38
  inputs:
    x: {shape: [3,75,1,71], formula: {seed: 512, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,75,1,1], dtype: uint8, formula: {seed: 513, low: 5, high: 255}, view: stepped}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.1657947450876236"}
    y_zero_point: *y4
    b: {shape: [32], dtype: int32, formula: {seed: 516, low: 138584, high: 277168}}
  out: *o1
  expect: {shape: [3,32,2,72], digest: "6ecf59432abc6bb1d313e310561d23bbfd3f4999bdb1df8edb627d88b1c7cb06", ties: 4205 192 4495 228 7119 148 8504 59 9384 74 11532 112 12592 231}
- id: qlinear_conv/layers/c3to160-in2x16-k3x11-s4x2-p0x0to8x0-bias-s8s8s8-zm128.0.m128-per-channel-x-channels-last-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,2], pads: [0,0,8,0]}
  inputs:
    x: {shape: [1,3,2,16], formula: {seed: 406, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [160,3,3,11], dtype: int8, formula: {seed: 407, low: -63, high: 63}}
    w_scale:
      shape: [160]
      dtype: float32
      patterns: *p8
    w_zero_point: {shape: [160], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.16898421943187714"}
    y_zero_point: *y2
    b: {shape: [160], dtype: int32, formula: {seed: 410, low: 59544, high: 119088}}
  out: *o6
  expect: {shape: [1,160,2,3], digest: bf9133044bacef27c9cfbff6a3e00ea29bf35556ee7c5d15b51c3696b8186690}
- id: qlinear_conv/layers/g144-c144to288-in18-k3-s2-d6-bias-s8u8s8-z0.125.0-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2], dilations: [6], groups: 144}
  inputs:
    x: {shape: [1,144,18], formula: {seed: 726, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [288,1,3], dtype: uint8, formula: {seed: 727, low: 122, high: 128}}
    w_scale:
      shape: [288]
      dtype: float32
      patterns: *p24
    w_zero_point: {shape: [288], dtype: uint8, formula: {seed: 728, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "5.795504694106057e-05"}
    y_zero_point: *w2
    b: {shape: [288], dtype: int32, formula: {seed: 730, low: -11, high: 11}}
  expect: {shape: [1,288,3], digest: e1666e36777c7c3c44106475f9c256a3e10b0371da2ec9c3c8ac0178eb1560c4}
- id: qlinear_conv/layers/g16-c16to3072-in1-k3-p5to0-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [5,0], groups: 16}
  inputs:
    x: {shape: [1,16,1], formula: *f85, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3072,1,3], dtype: int8, formula: *f86, view: channels-last}
    w_scale:
      shape: [3072]
      dtype: float32
      patterns: *p30
    w_zero_point: {shape: [3072], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.019395843148231506"}
    y_zero_point: *y2
    b: {shape: [3072], dtype: int32, formula: {seed: 473, low: 5572, high: 11144}}
  expect: {shape: [1,3072,4], digest: b752a87124b2c681a303d188fb708426faf8f125d18679d4a4c91cb4b9921a4a, ties: 23 -35 163 -29 228 -44 229 -44 230 -44 692 -60 693 -60 694 -60 724 -78 725 -78 726 -78 760 -32 761 -32 762 -32 799 -6 855 54 967 -25 1024 -72 1025 -72 1026 -72 1140 -61 1141 -61 1142 -61 1188 -38 1189 -38 1190 -38 1404 -62 1405 -62 1406 -62 1420 -62 1421 -62 1422 -62 1503 -28 1547 -20 1699 -78 1711 -95 1824 -65 1825 -65 1826 -65 1840 -61 1841 -61 1842 -61 2091 -66 2148 -59 2149 -59 2150 -59 2256 -47 2257 -47 2258 -47 2387 28 2403 -118 3056 -35 3057 -35 3058 -35 3108 -79 3109 -79 3110 -79 3280 -72 3281 -72 3282 -72 3335 -28 3484 -3 3485 -3 3486 -3 3627 71 3783 -13 3900 -67 3901 -67 3902 -67 4027 -3 4207 51 4300 -77 4301 -77 4302 -77 4575 -35 4647 -118 4900 -92 4901 -92 4902 -92 4927 -97 4999 87 5036 -49 5037 -49 5038 -49 5088 -37 5089 -37 5090 -37 5143 35 5159 -11 5432 -79 5433 -79 5434 -79 5559 23 5820 -63 5821 -63 5822 -63 5940 -32 5941 -32 5942 -32 6352 -50 6353 -50 6354 -50 6571 -54 6579 -19 7723 47 7800 -43 7801 -43 7802 -43 7824 -35 7825 -35 7826 -35 7999 -61 8036 -56 8037 -56 8038 -56 8104 27 8105 27 8106 27 8155 -6 8187 -4 8304 -76 8305 -76 8306 -76 8612 -70 8613 -70 8614 -70 8880 -34 8881 -34 8882 -34 8911 63 8939 -70 8968 -45 8969 -45 8970 -45 9280 -29 9281 -29 9282 -29 9340 -37 9341 -37 9342 -37 9400 -32 9401 -32 9402 -32 9644 6 9645 6 9646 6 9935 -13 10087 -50 10263 -77 10288 36 10289 36 10290 36 10319 71 10667 -58 10811 -38 10920 -77 10921 -77 10922 -77 10940 -5 10941 -5 10942 -5 11068 -53 11069 -53 11070 -53 11391 64 11443 -94 11508 -50 11509 -50 11510 -50 11691 10 11740 -76 11741 -76 11742 -76 11887 -7 11932 -47 11933 -47 11934 -47 11952 -26 11953 -26 11954 -26 12032 -32 12033 -32 12034 -32 12096 -87 12097 -87 12098 -87 12172 -17 12173 -17 12174 -17}
- id: qlinear_conv/layers/n3-g129-c129to258-in3x3-k1x11-s2x2-p0x5-s8s8u8-z0.m3.148-per-channel-zeros-x-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,5,0,5], groups: 129}
  inputs:
    x: {shape: [3,129,3,3], formula: *f65, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [258,1,1,11], dtype: int8, formula: {seed: 18, low: -63, high: 57}}
    w_scale:
      shape: [258]
      dtype: float32
      patterns: *p33
    w_zero_point: {shape: [258], dtype: int8, formula: {seed: 19, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "0.0252683162689209"}
    y_zero_point: *y116
  expect: {shape: [3,258,2,2], digest: "9360d08b753a45e1d95e682cd97c6bdbf007557736c638db9a97a6152bebecf5", ties: 244 149 304 163 324 145 356 156 384 165 392 156 418 83 517 226 717 113 791 177 874 59 905 130 1015 131 1031 69 1044 125 1186 161 1297 115 1598 172 1624 155 1780 134 1797 116 1825 102 1849 118 1885 106 1924 124 1934 147 2025 187 2062 77 2181 192 2288 166 2291 129 2378 136 2504 185 2617 82 2659 111 2703 135 2709 127 3091 183}
- id: qlinear_conv/layers/g144-c144to144-in3x3-k3x3-s2x2-p0x0to1x1-bias-u8s8s8-z0.0.m128-per-channel-x-channels-last-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 144}
  inputs:
    x: {shape: [1,144,3,3], formula: {seed: 677, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [144,1,3,3], dtype: int8, formula: {seed: 678, low: -3, high: 3}}
    w_scale:
      shape: [144]
      dtype: float32
      patterns: *p3
    w_zero_point: {shape: [144], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "7.965086115291342e-05"}
    y_zero_point: *y2
    b: {shape: [144], dtype: int32, formula: {seed: 681, low: 26, high: 52}}
  out: *o13
  expect: {shape: [1,144,1,1], digest: edbfd0f4d0ffbfe42b2883b794959aee6882ea51848436fd737a2a03206f8ec5}
- id: qlinear_conv/layers/n9-c37to4-in5x4-k7x7-s2x2-p1x2to1x1-u8s8u8-z138.0.98-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a86
  inputs:
    x: {shape: [9,37,5,4], formula: {seed: 463, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x73
    w: {shape: [4,37,7,7], dtype: int8, formula: *f50}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.12286616116762161"}
    y_zero_point: *y141
  out: *o1
  expect: {shape: [9,4,1,1], digest: "062731b2ab23a49828858bfb6bdf6c5bf642fb704b95540a66e3882eda74afce"}
- id: qlinear_conv/layers/g144-c144to144-in2x8x3-k2x2x2-s2x2x2-bias-u8u8s8-z0.133.m128-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2,2], groups: 144}
  inputs:
    x: {shape: [1,144,2,8,3], formula: {seed: 693, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [144,1,2,2,2], dtype: uint8, formula: {seed: 694, low: 130, high: 136}}
    w_scale:
      shape: [144]
      dtype: float32
      patterns: *p3
    w_zero_point: {shape: [144], dtype: uint8, formula: {seed: 695, low: 129, high: 137}}
    y_scale: *y17
    y_zero_point: *y2
    b: {shape: [144], dtype: int32, formula: {seed: 697, low: 78, high: 156}}
  out: *o1
  expect: {shape: [1,144,1,4,1], digest: "7ee186c70a401ff78f7d3833471388fdcaf8bd3064fded0d66e0f7b33a267922"}
- id: qlinear_conv/layers/n3-c64to65-in1x2x16-k1x4x1-p0x1x0-s8s8s8-zm128.0.0-per-channel-w-channel-slice-y-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,1,0,0,1,0]}
  inputs:
    x: {shape: [3,64,1,2,16], formula: {seed: 277, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [65,64,1,4,1], dtype: int8, formula: {seed: 278, low: -63, high: 63}, view: channel-slice}
    w_scale:
      shape: [65]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [65], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.26933494210243225"}
    y_zero_point: *w2
  out: *o8
  expect: {shape: [3,65,1,1,16], digest: "819ec21b84d3282b820b8e86aeec131d61f8e2a6737dc70d147617ef89244582", ties: 1547 -18 1842 105 2584 -14}
- id: qlinear_conv/layers/g49-c49to49-in72x3-k1x1-u8u8s8-z88.125.0-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {groups: 49}
  inputs:
    x: {shape: [1,49,72,3], formula: {seed: 682, low: 85, high: 91}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x18
    w: {shape: [49,1,1,1], dtype: uint8, formula: {seed: 683, low: 122, high: 128}, view: offset}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: *y5
    y_zero_point: *w2
  out: *o5
  expect: {shape: [1,49,72,3], digest: "224bf137a6cb9d7ca2699444910763a2aa5766a5c7958192ee06901620d9a322"}
- id: qlinear_conv/layers/c1to38-in13x259-k5x5-s2x2-bias-u8u8u8-z0.121.0-per-channel-zeros
  clauses: *c3
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,1,13,259], formula: {seed: 234, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [38,1,5,5], dtype: uint8, formula: {seed: 235, low: 0, high: 242}}
    w_scale:
      shape: [38]
      dtype: float32
      patterns: *p22
    w_zero_point: {shape: [38], dtype: uint8, formula: {seed: 236, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.28340768814086914"}
    y_zero_point: *y4
    b: {shape: [38], dtype: int32, formula: {seed: 238, low: 111452, high: 222904}}
  expect: {shape: [1,38,5,128], digest: decadb11fcc6e65ec690c5c48b507969ef954c2f0610054329947c40dc819dee, ties: 497 46 778 124 951 148 3390 108 5652 73 8947 131 9277 74 11206 143 11254 169 13171 56 13949 103 14224 47 14517 44 14869 117 14931 143 15968 202 16219 81 16233 105 19154 115 20732 97 21272 181 21429 194 21536 180 22845 28 23929 98}
- id: qlinear_conv/layers/g144-c144to144-in2x64-k1x1-s4x2-bias-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,2], groups: 144}
  inputs:
    x: {shape: [1,144,2,64], formula: {seed: 484, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,1,1], dtype: int8, formula: {seed: 485, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [144]
      dtype: float32
      patterns: *p3
    w_zero_point: {shape: [144], dtype: int8, patterns: *p2}
    y_scale: *y6
    y_zero_point: *w2
    b: {shape: [144], dtype: int32, formula: {seed: 488, low: -3, high: 3}}
  out: *o5
  expect: {shape: [1,144,1,32], digest: "4f5423b16d9a91ef111e0fabe7d7ec314eaa7ad3d8fc7eab0ab788d0e1f38b0b"}
- id: qlinear_conv/layers/g2-c6to64-in51x51-k2x2-s2x2-bias-u8s8u8-z128.0.120-per-channel
  clauses: *c3
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [1,6,51,51], formula: *f162}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [64,3,2,2], dtype: int8, formula: {seed: 43, low: -63, high: 63}}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.04909539967775345"}
    y_zero_point: *y89
    b: {shape: [64], dtype: int32, formula: {seed: 46, low: -9369, high: 9369}}
  out: *o1
  expect: {shape: [1,64,25,25], digest: a690ad285fbb4517d5dfb8e048e01ec9075d202052fbd9e3277c574a803cb6ba, ties: 608 99 640 129 641 99 932 193 1018 181 1279 102 1336 73 1558 117 1564 132 1645 98 2117 235 2429 159 2542 151 2563 138 2771 127 3120 171 3141 116 3816 135 4146 101 4370 157 4414 103 4430 83 4578 150 4710 100 5666 118 5687 100 6096 108 6505 188 6554 128 6619 112 6814 103 6845 95 6865 178 6928 126 7552 150 7851 123 8137 124 8325 140 8383 168 8686 125 8733 142 8773 120 8832 103 9365 80 9375 97 9688 129 10768 207 10858 81 11023 208 11577 89 11861 105 12062 121 12134 142 12287 164 12419 71 12456 138 12740 100 12742 83 12987 145 13178 96 13247 135 13505 140 13783 122 13828 114 13967 143 14087 115 14156 174 14165 149 14252 98 14379 157 14443 124 14465 136 14697 110 15214 230 15232 179 15352 246 15418 213 15584 139 16090 149 16440 107 16627 102 16749 142 16801 137 17625 120 17723 134 18130 187 18189 108 18558 128 18653 83 18839 141 18873 158 19810 68 19941 134 20344 56 20374 170 20470 172 20712 67 20754 89 20780 96 20826 53 21046 80 21157 117 21162 113 21238 102 21325 181 21483 171 21800 99 21821 201 21848 165 21879 107 21974 106 22056 104 22272 146 22393 74 22446 70 22633 191 22879 98 22898 78 22924 123 22964 127 23090 155 23094 133 23142 120 23171 173 23588 98 23767 7 23788 126 23919 116 23987 7 24002 131 24149 74 24979 135 25174 117 25348 76 25433 132 25605 117 25715 179 25957 85 26018 117 26284 110 26443 135 26497 129 26588 102 26828 78 27189 136 27345 157 28140 58 28306 180 28358 144 28409 181 28729 19 28787 121 28999 129 29376 80 29487 21 29591 32 29606 42 29641 127 29688 112 29798 75 29916 116 30262 84 30271 138 30660 172 31223 95 31269 124 31375 97 31418 152 31426 141 31565 1 31645 61 31739 89 31747 100 31861 128 31914 109 32432 124 32541 163 32614 78 32640 124 32732 175 32734 172 32742 194 32936 157 33099 205 33276 137 33366 178 33636 110 33847 215 33973 67 34072 97 34151 166 34305 189 34387 85 34761 145 35284 106 35363 121 35653 82 35755 125 35762 115 35771 109 35989 174 36679 116 36794 113 37216 209 37935 184 38447 111 38564 155 38616 151 38711 51 38768 165 39601 94 39665 125 39767 162 39985 149}
- id: qlinear_conv/layers/n16-g3-c24to12-in2x2x2-k4x4x4-d3x3x3-p4x4x4-bias-u8s8u8-z123.0.0-per-channel-w-stepped-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [4,4,4,4,4,4], dilations: [3,3,3], groups: 3}
  inputs:
    x: {shape: [16,24,2,2,2], formula: {seed: 907, low: 0, high: 255}, view: transposed}
    x_scale: *x1
    x_zero_point: *x81
    w: {shape: [12,8,4,4,4], dtype: int8, formula: {seed: 908, low: -63, high: 63}, view: stepped}
    w_scale:
      shape: [12]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [12], dtype: int8, patterns: *p2}
    y_scale: *y126
    y_zero_point: *y4
    b: {shape: [12], dtype: int32, formula: {seed: 911, low: 4, high: 8}}
  expect: {shape: [16,12,1,1,1], digest: "920ce2aa34b6ab4df4e2b3a762a4dcc2ec006fe7744eca23e1707b5c11873417"}
- id: qlinear_conv/layers/n16-c3to3-in237-k1-s4-u8s8u8-z0.0.128-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a6
  inputs:
    x: {shape: [16,3,237], formula: {seed: 168, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,3,1], dtype: int8, formula: {seed: 169, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y63
    y_zero_point: *y3
  out: *o5
  expect: {shape: [16,3,60], digest: f87e294bf157bc42b63ee685811a2bf3e4802d94bc11451f79163ba635824b37}
- id: qlinear_conv/layers/g33-c33to33-in70x1-k5x3-p3x1to3x3-bias-u8u8u8-z0.121.161-per-channel-zeros-w-channel-slice-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [3,1,3,3], groups: 33}
  inputs:
    x: {shape: [1,33,70,1], formula: {seed: 305, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,5,3], dtype: uint8, formula: {seed: 306, low: 118, high: 124}, view: channel-slice}
    w_scale:
      shape: [33]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [33], dtype: uint8, formula: {seed: 307, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.00010082883090944961"}
    y_zero_point: *y49
    b: {shape: [33], dtype: int32, formula: {seed: 309, low: -23, high: 23}}
  out: *o2
  expect: {shape: [1,33,72,3], digest: "4f86fff9ba1ab62e3af56bd1c7cdfd3227dbbfb34122f431752a53e92e826232"}
- id: qlinear_conv/layers/n8-g2-c6to6-in1x9x31-k7x1x1-s2x1x2-d6x6x6-p18x0x0-bias-s8s8s8-zm128.0.0-per-channel-w-channel-slice-x-channel-slice-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1,2], pads: [18,0,0,18,0,0], dilations: [6,6,6], groups: 2}
  inputs:
    x: {shape: [8,6,1,9,31], formula: {seed: 927, low: -128, high: 127}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [6,3,7,1,1], dtype: int8, formula: {seed: 928, low: -63, high: 63}, view: channel-slice}
    w_scale:
      shape: [6]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [6], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.03982217237353325"}
    y_zero_point: *w2
    b: {shape: [6], dtype: int32, formula: {seed: 931, low: -10214, high: 10214}}
  out: *o3
  expect: {shape: [8,6,1,9,16], digest: b2caecfd209a7405bf268f5e702a8109f2fdecbb731feb1af5ca824a62282f22, ties: 166 -44 216 17 433 114 651 13 708 -8 745 2 809 -11 815 -6 852 -1 950 -16 1030 -2 1077 -9 1129 -46 1365 43 1376 47 1492 -27 1728 -13 1790 -15 2176 57 2199 66 2249 28 2251 113 2528 4 2742 -29 2840 -20 3079 110 3091 94 3136 17 3238 -33 3288 -22 3459 -27 3896 82 3905 107 4039 25 4526 -54 4585 -32 4890 76 4993 4 5081 1 5165 -5 5171 -31 5305 -12 6517 77 6801 -28}
- id: qlinear_conv/layers/n3-c64to32-in4-k6-p4to0-bias-s8s8s8-zm128.0.0-per-channel-w-channel-slice-x-stepped-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [4,0]}
  inputs:
    x: {shape: [3,64,4], formula: {seed: 759, low: -128, high: 127}, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,64,6], dtype: int8, formula: {seed: 760, low: -63, high: 63}, view: channel-slice}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.42319241166114807"}
    y_zero_point: *w2
    b: {shape: [32], dtype: int32, formula: {seed: 763, low: -73414, high: 73414}}
  out: *o7
  expect: {shape: [3,32,3], digest: "1fc14e1770c2f823096ab09a6ab7b71586cd106b4c75fee42c3584c1f86515fb"}
- id: qlinear_conv/layers/c64to73-in27x63-k1x1-s1x3-u8u8u8-z102.125.141-per-channel-zeros-x-transposed
  clauses: *c1
  dtypes: [uint8]
  attrs: *a70
  inputs:
    x: {shape: [1,64,27,63], formula: {seed: 459, low: 0, high: 255}, view: transposed}
    x_scale: *x1
    x_zero_point: *x82
    w: {shape: [73,64,1,1], dtype: uint8, formula: {seed: 460, low: 0, high: 250}}
    w_scale:
      shape: [73]
      dtype: float32
      patterns: *p20
    w_zero_point: {shape: [73], dtype: uint8, formula: {seed: 461, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.24593986570835114"}
    y_zero_point: *y86
  expect: {shape: [1,73,27,21], digest: "5f610eb7c0e394b657e8d1d1d69c1e27b11b69a6d08c4a7f0e9b92a3cc58d405", ties: 2254 160 2724 175 2946 118 3526 148 4209 137 4416 118 5723 172 6075 72 6205 127 6666 142 6671 170 9746 163 10076 69 11117 112 11711 202 13959 207 14799 117 15014 185 17465 107 18880 155 18919 151 21735 245 23433 164 24554 110 24679 130 25575 113 26934 156 30040 177 30731 71 31015 138 34017 158 37438 122 37453 101 37555 209 37809 214 38473 114 38775 110 39935 152 40128 150 40554 117 41049 95}
- id: qlinear_conv/layers/c1to261-in3x3-k7x7-p3x3-u8s8u8-z0.0.152-w-padded-rows-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a10
  inputs:
    x: {shape: [1,1,3,3], formula: {seed: 610, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [261,1,7,7], dtype: int8, formula: *f170, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.039363134652376175"}
    y_zero_point: &y147 {shape: [], dtype: uint8, data: "152"}
  expect: {shape: [1,261,3,3], digest: "680c51fe947d34c43d7838b02b6f310de6f6f04f8a4825c4c32d6ec992378e6b", ties: 183 175 665 135 691 114 849 111 961 162 1046 86 1081 238 1309 223 1608 176 2298 150}
- id: qlinear_conv/layers/n2-g16-c16to432-in13x13-k1x1-s4x4-s8s8s8-zm128.0.m30-y-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a56
  inputs:
    x: {shape: [2,16,13,13], formula: {seed: 774, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [432,1,1,1], dtype: int8, formula: {seed: 775, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *y47
  out: *o2
  expect: {shape: [2,432,4,4], digest: "20973a738bd22b7fcd3a70a09f037b2b8ab79c33989f7a97fa10298e9e86c47b"}
- id: qlinear_conv/layers/n16-c1to37-in19x2x21-k7x1x7-d3x4x3-bias-s8s8u8-z0.0.117-w-padded-rows-x-channels-last-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {dilations: [3,4,3]}
  inputs:
    x: {shape: [16,1,19,2,21], formula: {seed: 697, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [37,1,7,1,7], dtype: int8, formula: {seed: 698, low: -3, high: 3}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "7.482922956114635e-05"}
    y_zero_point: *y7
    b: {shape: [37], dtype: int32, formula: {seed: 701, low: -32, high: 32}}
  out: *o3
  expect: {shape: [16,37,1,2,3], digest: "4af2a9f7f9e373ba726f51ce6545c8024786c11c2341b0ca55f040498b18c563"}
- id: qlinear_conv/layers/g3-c9to3-in1914-k3-s2-d3-p3-bias-s8s8s8-zm128.5.m5-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [3,3], dilations: [3], groups: 3}
  inputs:
    x: {shape: [1,9,1914], formula: {seed: 940, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,3,3], dtype: int8, formula: {seed: 941, low: -53, high: 63}}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.02033592015504837"}
    y_zero_point: *y66
    b: {shape: [3], dtype: int32, formula: {seed: 944, low: -16308, high: 16308}}
  out: *o7
  expect: {shape: [1,3,957], digest: "2ba8065742ca6af1e7f335620cd95a0018d2a69e2433b034659e0751ceea143b", ties: 395 -16 451 -14 588 -107 653 -54 717 -37 876 -87 919 11 1105 -6 1190 50 1299 -21 1401 19 1573 -24 1602 60 1676 -48 1747 -41 2022 -54 2025 41 2090 26 2104 -4 2135 -3 2182 69 2198 13 2324 20 2493 -3}
- id: qlinear_conv/layers/c132to12-in1x112-k1x9-s3x3-p0x4-bias-u8s8u8-z159.0.0-x-transposed-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a87
  inputs:
    x: {shape: [1,132,1,112], formula: {seed: 341, low: 0, high: 255}, view: transposed}
    x_scale: *x1
    x_zero_point: *x14
    w: {shape: [12,132,1,9], dtype: int8, formula: {seed: 342, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.22500306367874146"}
    y_zero_point: *y4
    b: {shape: [12], dtype: int32, formula: {seed: 345, low: 192224, high: 384448}}
  out: *o7
  expect: {shape: [1,12,1,38], digest: "4e56aecff0189c78b7ec10be9222b988c3649d07804c1679260e61ed32c7010a"}
- id: qlinear_conv/layers/g16-c16to16-in13x13-k4x4-s4x4-u8u8s8-z124.130.m30-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a56
  inputs:
    x: {shape: [1,16,13,13], formula: {seed: 888, low: 121, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x88 {shape: [], data: "124"}
    w: {shape: [16,1,4,4], dtype: uint8, formula: {seed: 889, low: 127, high: 133}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "3.0339439035742544e-05"}
    y_zero_point: *y47
  out: *o5
  expect: {shape: [1,16,3,3], digest: f7c9a103357a72cd067ffbb27f461c2dbd17b29fd2149084381b1b7fb4c2adb4}
- id: qlinear_conv/layers/c32to64-in103-k5-s4-p8-bias-s8s8u8-z0.m7.128-per-channel-zeros-w-channels-last-x-channel-slice-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4], pads: [8,8]}
  inputs:
    x: {shape: [1,32,103], formula: {seed: 56, low: -128, high: 127}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,32,5], dtype: int8, formula: {seed: 57, low: -63, high: 49}, view: channels-last}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, formula: {seed: 58, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "0.15427829325199127"}
    y_zero_point: *y3
    b: {shape: [64], dtype: int32, formula: {seed: 60, low: -28082, high: 28082}}
  out: *o2
  expect: {shape: [1,64,29], digest: "0f10dd3b9b82be101f62000a2768252e5212b38edd39ad531077c1c832617347", ties: 583 100 1819 131}
- id: qlinear_conv/layers/g2-c2to2-in67x80-k5x5-s4x4-p0x0to1x1-bias-u8s8u8-z0.0.141-per-channel
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [0,0,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,67,80], formula: {seed: 748, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,5,5], dtype: int8, formula: {seed: 749, low: -63, high: 63}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.06676443666219711"}
    y_zero_point: *y86
    b: {shape: [2], dtype: int32, formula: {seed: 752, low: -14852, high: 14852}}
  expect: {shape: [1,2,16,20], digest: e5ca16314254884e56c57158e1955c3dd3a36b9d61ecc70ae258574ac13eea0a, ties: 402 153}
- id: qlinear_conv/layers/g3-c9to3-in4x45x3-k3x3x3-d4x4x4-p4x4x4-bias-u8s8u8-z0.0.128-per-channel-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [4,4,4,4,4,4], dilations: [4,4,4], groups: 3}
  inputs:
    x: {shape: [1,9,4,45,3], formula: {seed: 33, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,3,3,3,3], dtype: int8, formula: {seed: 34, low: -63, high: 63}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.026678794994950294"}
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: {seed: 37, low: -14602, high: 14602}}
  out: *o1
  expect: {shape: [1,3,4,45,3], digest: "6bbcf2e731b506080692e5aafdf8a08216819416e04aa053882ad586159a3f02", ties: 556 181 588 170 611 126 715 209 1204 188 1258 217 1438 237 1471 145}
- id: qlinear_conv/layers/n8-c1to3-in16x16-k7x7-s2x2-p3x3-bias-s8s8s8-z0.0.0-per-channel-w-stepped-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [8,1,16,16], formula: {seed: 235, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,1,7,7], dtype: int8, formula: {seed: 236, low: -63, high: 63}, view: stepped}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.06383025646209717"}
    y_zero_point: *w2
    b: {shape: [3], dtype: int32, formula: {seed: 239, low: -16608, high: 16608}}
  out: *o1
  expect: {shape: [8,3,8,8], digest: "77a7e1d086f5127639639de7eded7dfa829f6ebbda6ba30de1f77e0b57618519", ties: 51 -69 130 26 976 -5}
- id: qlinear_conv/layers/c2to45-in13x13-k7x7-bias-u8u8s8-z154.125.m128-per-channel-x-offset-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,2,13,13], formula: {seed: 263, low: 0, high: 255}, view: offset}
    x_scale: *x1
    x_zero_point: *x32
    w: {shape: [45,2,7,7], dtype: uint8, formula: {seed: 264, low: 0, high: 250}}
    w_scale:
      shape: [45]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [45], dtype: uint8, patterns: *p26}
    y_scale: {shape: [], dtype: float32, data: "0.31900864839553833"}
    y_zero_point: *y2
    b: {shape: [45], dtype: int32, formula: {seed: 267, low: 111144, high: 222288}}
  out: *o5
  expect: {shape: [1,45,7,7], digest: ce7b204eb36669738cefd551572d4485cb129d786d50519716eb56e62955d657}
- id: qlinear_conv/layers/n3-c38to320-in1x2x13-k1x1x1-s4x4x4-s8u8s8-zm128.125.m28-x-channel-slice-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a34
  inputs:
    x: {shape: [3,38,1,2,13], formula: {seed: 819, low: -128, high: -125}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [320,38,1,1,1], dtype: uint8, formula: {seed: 820, low: 122, high: 128}}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "5.8013672969536856e-05"}
    y_zero_point: *y90
  out: *o5
  expect: {shape: [3,320,1,1,4], digest: "87cbd5cb418ce1f1d8b08bf6c6ae0504ce346b9164e67e4571e16240b0211545"}
- id: qlinear_conv/layers/n3-c261to16-in8x1-k1x2-s3x3-d2x2-p6x6-s8u8s8-zm128.133.0-per-channel-zeros-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [6,6,6,6], dilations: [2,2]}
  inputs:
    x: {shape: [3,261,8,1], formula: {seed: 226, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,261,1,2], dtype: uint8, formula: {seed: 227, low: 11, high: 255}}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: uint8, formula: {seed: 228, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.6319307088851929"}
    y_zero_point: *w2
  out: *o12
  expect: {shape: [3,16,7,4], digest: "8100faf286baa89ca9d10908cc2898e6ec1490488467f473936095275de5417e"}
- id: qlinear_conv/layers/n2-c32to13-in67x11-k1x1-bias-u8u8u8-z0.125.128-per-channel-zeros-w-channel-slice-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [2,32,67,11], formula: {seed: 647, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [13,32,1,1], dtype: uint8, formula: {seed: 648, low: 0, high: 250}, view: channel-slice}
    w_scale:
      shape: [13]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [13], dtype: uint8, formula: {seed: 649, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.34829309582710266"}
    y_zero_point: *y3
    b: {shape: [13], dtype: int32, formula: {seed: 651, low: -55319, high: 55319}}
  out: *o7
  expect: {shape: [2,13,67,11], digest: "944bb3038c26d600100224b7ab6c5a613dda2c1c1b0cde368c69b9502d2844f5", ties: 2236 163 3319 116 4690 105 6187 80 7702 51 7997 53 8264 132 9399 67 9556 45 10465 124 11051 120 15742 81 17400 44 18721 96}
- id: qlinear_conv/layers/n2-g2-c6to8-in1x39x64-k1x1x1-s2x2x2-bias-s8u8s8-z0.130.m128-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a71
  inputs:
    x: {shape: [2,6,1,39,64], formula: {seed: 675, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,3,1,1,1], dtype: uint8, formula: {seed: 676, low: 5, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.02074085734784603"}
    y_zero_point: *y2
    b: {shape: [8], dtype: int32, formula: {seed: 679, low: 16998, high: 33996}}
  out: *o5
  expect: {shape: [2,8,1,20,32], digest: "05f78d5696ed9110339a9a442aedc0493bb480da1fbcff8d333d201f47711420", ties: 16 122 50 87 456 68 709 -57 744 -17 1129 -60 1138 -45 1173 0 1362 7 1396 3 1399 -22 1408 -31 1419 -19 1502 1 1586 21 1598 0 1647 32 1962 -12 2016 36 2183 10 2235 15 3065 -65 3242 -48 3312 -27 3371 -15 3637 -54 3844 1 4491 8 4699 -21 4738 72 4927 10 5021 -74 5201 99 5290 92 5302 79 5357 102 5451 45 5479 -9 5537 60 5669 64 5735 10 5838 -72 5852 -75 6076 7 6106 -22 6308 -18 6417 57 6510 34 6566 47 6738 -1 6781 -3 7064 26 7387 -17 7401 -27 7405 19 7503 3 7527 -1 7563 -26 7595 -14 7610 38 7651 32 8001 52 8069 102 8247 -2 8344 -17 8738 -70 8780 -58 9028 -54 9331 -32 9451 48 9464 45 9619 -19 9726 -54 9745 41 9781 -68 10044 -26 10070 3}
- id: qlinear_conv/layers/n16-c46to3-in1x5x4-k3x7x1-s4x4x4-p1x1x4to1x1x1-bias-s8s8s8-z0.2.m128
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [1,1,4,1,1,1]}
  inputs:
    x: {shape: [16,46,1,5,4], formula: &f175 {seed: 121, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,46,3,7,1], dtype: int8, formula: {seed: 122, low: -59, high: 63}}
    w_scale: *w1
    w_zero_point: *y30
    y_scale: {shape: [], dtype: float32, data: "0.05056063458323479"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 125, low: 42076, high: 84152}}
  expect: {shape: [16,3,1,1,3], digest: dbf9c4e9ed65a8236fa360907dcf6662f9027ffac73b80ef9a802d38cc903d5a}
- id: qlinear_conv/layers/n8-g2-c32to6-in34x3-k3x3-s3x3-u8u8u8-z0.133.153-w-offset-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a55
  inputs:
    x: {shape: [8,32,34,3], formula: *f163}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,16,3,3], dtype: uint8, formula: {seed: 685, low: 11, high: 255}, view: offset}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.2284797579050064"}
    y_zero_point: *y119
  out: *o4
  expect: {shape: [8,6,11,1], digest: "53f2360d44017a0d87da8323ff9eb3077a92edc6a0d6af73bad75f17e1ba8df5"}
- id: qlinear_conv/layers/n3-g2-c8to64-in65x3-k5x5-s3x2-p1x1to1x2-bias-u8u8u8-z128.121.0-per-channel-zeros-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,2], pads: [1,1,1,2], groups: 2}
  inputs:
    x: {shape: [3,8,65,3], formula: {seed: 739, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [64,4,5,5], dtype: uint8, formula: {seed: 740, low: 0, high: 242}, view: channels-last}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 741, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.23787909746170044"}
    y_zero_point: *y4
    b: {shape: [64], dtype: int32, formula: {seed: 743, low: 78290, high: 156580}}
  expect: {shape: [3,64,21,1], digest: "2948bd37122c49c73270b3926bee77d209147b5e68ea4203d46d48aad8993a2b", ties: 816 183 1122 138 3245 189 3359 75}
- id: qlinear_conv/layers/g16-c16to32-in8x265-k5x1-s5x1-bias-s8s8s8-zm128.0.m128-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [5,1], groups: 16}
  inputs:
    x: {shape: [1,16,8,265], formula: *f116}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,1,5,1], dtype: int8, formula: {seed: 746, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.9701470591826364e-05"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 749, low: 16, high: 32}}
  expect: {shape: [1,32,1,265], digest: "7b1adb714bc7f664c51fa83e8e73d160e2e8b93810294a4fd821879f596e2388"}
- id: qlinear_conv/layers/c64to25-in1x137-k2x2-s2x1-p1x1-s8s8s8-z0.0.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a29
  inputs:
    x: {shape: [1,64,1,137], formula: *f132, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [25,64,2,2], dtype: int8, formula: *f133, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.05930371209979057"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [1,25,1,138], digest: "8619e92dd132375ed4db0334b5fcfef164e58acd3bd9f912e7a9c56fda99a4a9", ties: 766 -26 1349 -58 1446 12 3329 15}
- id: qlinear_conv/layers/c77to4-in4x4x4-k4x4x4-s4x4x4-s8s8s8-z0.0.0-per-channel-x-channel-slice-y-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: *a34
  inputs:
    x: {shape: [1,77,4,4,4], formula: {seed: 9, low: -128, high: 127}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,77,4,4,4], dtype: int8, formula: {seed: 10, low: -63, high: 63}}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.39078086614608765"}
    y_zero_point: *w2
  out: *o3
  expect: {shape: [1,4,1,1,1], data: 126 -104 -45 89}
- id: qlinear_conv/layers/n2-c160to192-in1x29-k1x1-s2x2-u8s8u8-z137.0.92-x-offset-y-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [2,160,1,29], formula: {seed: 464, low: 0, high: 255}, view: offset}
    x_scale: *x1
    x_zero_point: {shape: [], data: "137"}
    w: {shape: [192,160,1,1], dtype: int8, formula: *f120}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.09714549779891968"}
    y_zero_point: *y43
  out: *o12
  expect: {shape: [2,192,1,15], digest: ec46e3521becd68751905fd39a804b4092546c785d7eda2f58a539f951dc1659, ties: 229 85 577 82 665 78 783 92 989 205 1105 140 1342 123 1918 103 1975 73 2149 75 3004 126 3152 77 3296 127 4218 79 4495 100 4541 97}
- id: qlinear_conv/layers/g3-c12to960-in9x9-k3x3-s4x1-d3x1-p0x3-bias-s8u8s8-zm128.130.m128-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,1], pads: [0,3,0,3], dilations: [3,1], groups: 3}
  inputs:
    x: {shape: [1,12,9,9], formula: {seed: 750, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [960,4,3,3], dtype: uint8, formula: {seed: 751, low: 5, high: 255}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.12526071071624756"}
    y_zero_point: *y2
    b: {shape: [960], dtype: int32, formula: {seed: 754, low: 105000, high: 210000}}
  out: *o1
  expect: {shape: [1,960,1,13], digest: e1b73d9b41406126e3385374d8e15a71c78f0f9656843873d07e99ed5e7b4b78, ties: 2328 13 2670 38 5752 30 5829 3 6313 10 6478 80 6690 -34 7258 16 8393 -47 8976 4 11123 24 11261 -41}
- id: qlinear_conv/layers/n3-g144-c144to144-in3-k1-d2-p8to0-bias-s8s8s8-z0.0.m128-per-channel-x-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [8,0], dilations: [2], groups: 144}
  inputs:
    x: {shape: [3,144,3], formula: {seed: 120, low: -3, high: 3}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [144,1,1], dtype: int8, formula: {seed: 121, low: -3, high: 3}}
    w_scale:
      shape: [144]
      dtype: float32
      patterns: *p3
    w_zero_point: {shape: [144], dtype: int8, patterns: *p2}
    y_scale: *y6
    y_zero_point: *y2
    b: {shape: [144], dtype: int32, formula: {seed: 124, low: 4, high: 8}}
  expect: {shape: [3,144,11], digest: a45f183edbf793372bcf1312c6a002534e5ad901767e18b28d96da280ab8ba5d}
- id: qlinear_conv/layers/c23to3-in65x16-k3x4-d4x4-u8s8u8-z111.0.114-per-channel
  clauses: *c4
  dtypes: [uint8]
  attrs: *a5
  inputs:
    x: {shape: [1,23,65,16], formula: *f144}
    x_scale: *x1
    x_zero_point: *x72
    w: {shape: [3,23,3,4], dtype: int8, formula: {seed: 807, low: -63, high: 63}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1582694798707962"}
    y_zero_point: *y36
  expect: {shape: [1,3,57,4], digest: "27eddf915cab061910baa15aaf9960e5e5254cbff85cba7b071001971d709164", ties: 349 169}
- id: qlinear_conv/layers/n17-c29to288-in3-k1-s3-bias-s8s8u8-z0.0.132-per-channel-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a68
  inputs:
    x: {shape: [17,29,3], formula: {seed: 271, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [288,29,1], dtype: int8, formula: {seed: 272, low: -3, high: 3}}
    w_scale:
      shape: [288]
      dtype: float32
      patterns: *p24
    w_zero_point: {shape: [288], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00013491431309375912"}
    y_zero_point: *y67
    b: {shape: [288], dtype: int32, formula: {seed: 275, low: -24, high: 24}}
  out: *o5
  expect: {shape: [17,288,1], digest: dcbaae2e6b6a606b0e6fa3b05f1f9f46071f2f44e9556c32c26fa090b814923b}
- id: qlinear_conv/layers/n3-g48-c48to2064-in1-k1-s8u8s8-zm128.125.m16-per-channel-zeros-w-channels-last-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a40
  inputs:
    x: {shape: [3,48,1], formula: {seed: 446, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2064,1,1], dtype: uint8, formula: {seed: 447, low: 122, high: 128}, view: channels-last}
    w_scale:
      shape: [2064]
      dtype: float32
      patterns: {first: "3B87958B", step: "3789", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [2064], dtype: uint8, formula: {seed: 448, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "4.2680818296503276e-05"}
    y_zero_point: *y93
  out: *o9
  expect: {shape: [3,2064,1], digest: "8ca7b56029806db2f6c0d2a153b3e89272a1b3593e37c103e2f86a66d5ed1573"}
- id: qlinear_conv/layers/n8-g129-c129to129-in1x13-k3x3-p1x1-bias-u8s8u8-z132.0.0-y-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a39
  inputs:
    x: {shape: [8,129,1,13], formula: {seed: 241, low: 129, high: 135}}
    x_scale: *x1
    x_zero_point: *x40
    w: {shape: [129,1,3,3], dtype: int8, formula: {seed: 242, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.622473973839078e-05"}
    y_zero_point: *y4
    b: {shape: [129], dtype: int32, formula: {seed: 245, low: 14, high: 28}}
  out: *o9
  expect: {shape: [8,129,1,13], digest: "4ec0cbd5a8d39caae5791fd6c9a532bb47d56e1b0de4ac1829b4c6f8b6899e84"}
- id: qlinear_conv/layers/c256to4-in3x3-k3x3-s2x2-bias-u8s8s8-z0.0.m128-per-channel-w-channels-last-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [1,256,3,3], formula: {seed: 85, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,256,3,3], dtype: int8, formula: {seed: 86, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.7565852999687195"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 89, low: 497032, high: 994064}}
  out: *o12
  expect: {shape: [1,4,1,1], data: -54 118 -26 124}
- id: qlinear_conv/layers/n3-c1to320-in9x15x13-k4x4x4-d6x6x6-p5x2x4to5x2x3-bias-s8s8s8-z0.0.0-w-channels-last-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [5,2,4,5,2,3], dilations: [6,6,6]}
  inputs:
    x: {shape: [3,1,9,15,13], formula: {seed: 224, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [320,1,4,4,4], dtype: int8, formula: {seed: 225, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "3.129912875010632e-05"}
    y_zero_point: *w2
    b: {shape: [320], dtype: int32, formula: {seed: 228, low: -13, high: 13}}
  out: *o6
  expect: {shape: [3,320,1,1,2], digest: "538bcd49a28ad54e152224a32d67a56dc7c3863a7a4eda681eb244bbb77b8bdb"}
- id: qlinear_conv/layers/c64to38-in13-k6-s2-d3-p2to1-s8s8u8-z0.0.130-per-channel-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], pads: [2,1], dilations: [3]}
  inputs:
    x: {shape: [1,64,13], formula: {seed: 785, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [38,64,6], dtype: int8, formula: {seed: 786, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [38]
      dtype: float32
      patterns: *p22
    w_zero_point: {shape: [38], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.14953945577144623"}
    y_zero_point: *w3
  out: *o4
  expect: {shape: [1,38,1], digest: a4d9f082b0c3e819fa0913ee0289c8530a23aeb833acd84eccebb5b40e889182}
- id: qlinear_conv/layers/g2-c2to128-in23x23-k3x3-s3x3-p0x0to2x3-bias-u8u8u8-z0.130.0-y-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,0,2,3], groups: 2}
  inputs:
    x: {shape: [1,2,23,23], formula: {seed: 847, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,1,3,3], dtype: uint8, formula: {seed: 848, low: 127, high: 133}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "3.360839036758989e-05"}
    y_zero_point: *y4
    b: {shape: [128], dtype: int32, formula: {seed: 851, low: 26, high: 52}}
  out: *o7
  expect: {shape: [1,128,8,8], digest: a8fbe8d2ce2a4c29982240e367b5167d75b1529f1dc8a87d07e17f31c17629a4, ties: 147 182 1084 182 1511 182 1763 182 1768 182 1790 182 1892 182 1907 182 2050 182 2070 182 2072 182 2074 182 2099 182 2478 182 3563 182 3565 182 4634 182 4648 182 4651 182 4670 182 4751 182 4755 182 4780 182 4994 182 4995 182 5942 182 5945 182 5950 182 5965 182 6406 182 6421 182 6427 182 6455 182 7016 182 7074 182 7080 182 7311 182 7317 182 7319 182 7320 182 7332 182}
- id: qlinear_conv/layers/n17-c128to28-in1x6-k1x1-p0x1-bias-u8s8u8-z151.0.135-per-channel-w-padded-rows-x-stepped-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a23
  inputs:
    x: {shape: [17,128,1,6], formula: {seed: 315, low: 0, high: 255}, view: stepped}
    x_scale: *x1
    x_zero_point: *x61
    w: {shape: [28,128,1,1], dtype: int8, formula: {seed: 316, low: -63, high: 63}, view: padded-rows}
    w_scale:
      shape: [28]
      dtype: float32
      patterns: *p13
    w_zero_point: {shape: [28], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1674741804599762"}
    y_zero_point: {shape: [], dtype: uint8, data: "135"}
    b: {shape: [28], dtype: int32, formula: {seed: 319, low: -27190, high: 27190}}
  out: *o12
  expect: {shape: [17,28,1,8], digest: "8460f26a88fb371bfb9592e187c1d5061244701fc2eef7173fa2656f8297ec70", ties: 157 103 1537 70 1916 147 2197 112 2277 134 2841 128 2859 98}
- id: qlinear_conv/layers/n16-c1to261-in3-k2-s2-u8u8u8-z128.121.113-per-channel-zeros-w-channels-last-x-channels-last-y-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a49
  inputs:
    x: {shape: [16,1,3], formula: {seed: 360, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [261,1,2], dtype: uint8, formula: {seed: 361, low: 118, high: 124}, view: channels-last}
    w_scale:
      shape: [261]
      dtype: float32
      patterns: *p35
    w_zero_point: {shape: [261], dtype: uint8, formula: {seed: 362, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "4.651745257433504e-05"}
    y_zero_point: *y55
  out: *o9
  expect: {shape: [16,261,1], digest: "652b83342458e6a2689440405de060194452d07fb3279eb0beea53868174536a"}
- id: qlinear_conv/layers/c32to64-in1x39-k3x3-p1x1-s8s8s8-z0.0.0-w-transposed-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,32,1,39], formula: *f78, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,32,3,3], dtype: int8, formula: *f79, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.054018110036849976"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [1,64,1,39], digest: "2b5dde296ad1ed49442f256905bf8f8351e67451d12ac66799dc0b373f1185a3", ties: 278 23 621 -24 1036 35 1080 3 1182 53 1525 -32 1849 3 1929 27}
- id: qlinear_conv/layers/n16-g33-c33to264-in4x4-k3x3-d6x6-p4x4to5x5-s8s8s8-zm128.m3.m25-per-channel-zeros-x-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [4,4,5,5], dilations: [6,6], groups: 33}
  inputs:
    x: {shape: [16,33,4,4], formula: {seed: 130, low: -128, high: -125}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [264,1,3,3], dtype: int8, formula: {seed: 131, low: -6, high: 0}}
    w_scale:
      shape: [264]
      dtype: float32
      patterns: *p35
    w_zero_point: {shape: [264], dtype: int8, formula: {seed: 132, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "4.241475471644662e-05"}
    y_zero_point: *y14
  out: *o1
  expect: {shape: [16,264,1,1], digest: c0dc9ac96c1726d5d1c7a069366b1e0994ae3d2051af2b3530756a9e9d829cb8}
- id: qlinear_conv/layers/g2-c32to6-in2x16x16-k4x4x4-s4x4x4-d2x2x2-p2x2x2to3x3x3-bias-s8s8s8-zm128.2.32-w-channel-slice-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [2,2,2,3,3,3], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [1,32,2,16,16], formula: *f137, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [6,16,4,4,4], dtype: int8, formula: {seed: 987, low: -59, high: 63}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y30
    y_scale: {shape: [], dtype: float32, data: "0.15438877046108246"}
    y_zero_point: *y102
    b: {shape: [6], dtype: int32, formula: {seed: 990, low: -61613, high: 61613}}
  expect: {shape: [1,6,1,4,4], digest: "711ba29405edae1eedc8c27f29c205efe5e4e538946e066d9c8a105cac3f346e"}
- id: qlinear_conv/layers/g4-c8to4-in68x36-k2x2-p2x2to1x0-s8s8s8-zm128.0.m9-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [2,2,1,0], groups: 4}
  inputs:
    x: {shape: [1,8,68,36], formula: {seed: 1, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,2,2,2], dtype: int8, formula: {seed: 2, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.02104184404015541"}
    y_zero_point: *y69
  expect: {shape: [1,4,70,37], digest: "58049b55581cadb6cdb4e4474ca55af08408882783126d134e56908a7a344741", ties: 346 -60 363 -44 715 -43 872 1 1038 -61 1151 -68 1395 -46 1439 -73 1530 -3 2141 -23 2174 7 2355 11 2417 -2 2572 -105 2654 24 2846 -8 2868 -40 2909 23 2957 -7 3150 -3 3482 -24 3580 -22 3656 11 3708 -7 3931 -10 4071 -5 4099 -43 4239 -66 4285 -83 4390 41 4613 -28 4645 44 4664 7 4789 -42 4868 13 5125 30 5318 32 5352 15 5377 38 5580 67 5647 46 6025 -25 6197 58 6336 12 6420 23 6434 -5 6525 -29 6528 25 6731 104 6793 32 6931 55 6951 18 7077 1 7151 110 7217 -11 7314 0 7331 25 7743 82 7814 28 7962 -6 7972 32 8007 65 8102 65 8243 71 8405 -26 8480 -4 8528 -33 8636 70 8736 3 8749 72 8768 23 8773 63 8779 89 8849 -5 8908 89 8948 71 8962 38 8977 19 9062 -40 9103 -50 9307 17 9445 43 9486 68 9523 66 9549 20 9675 1 9725 8 9762 27 9781 18 9840 35 10005 82 10023 1 10097 -77 10116 71 10253 46 10309 67 10321 60}
- id: qlinear_conv/layers/c32to64-in1x16x16-k1x1x1-bias-u8s8u8-z0.0.0-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,32,1,16,16], formula: {seed: 655, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,32,1,1,1], dtype: int8, formula: *f96}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "5.910441177547909e-05"}
    y_zero_point: *y4
    b: {shape: [64], dtype: int32, formula: {seed: 659, low: 54, high: 108}}
  out: *o5
  expect: {shape: [1,64,1,16,16], digest: "2260ee0976f668364b385d7c44412a41d935f0e75bdf0b75c5c7e59bb394db7b"}
- id: qlinear_conv/layers/n5-g2-c2to6-in257-k4-p1-u8s8u8-z0.0.128-w-padded-rows-x-transposed-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1], groups: 2}
  inputs:
    x: {shape: [5,2,257], formula: {seed: 727, low: 0, high: 3}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,1,4], dtype: int8, formula: {seed: 728, low: -3, high: 3}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.9833110854960978e-05"}
    y_zero_point: *y3
  expect: {shape: [5,6,256], digest: "60c55f8a909638acc5e7009818dbde0b0ef5d8069e5ce5f05cb6e60fa052c7e5"}
- id: qlinear_conv/layers/c64to21-in1x224-k1x1-s2x2-p4x0-bias-u8u8u8-z0.130.0-w-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [4,0,4,0]}
  inputs:
    x: {shape: [1,64,1,224], formula: {seed: 993, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [21,64,1,1], dtype: uint8, formula: {seed: 994, low: 127, high: 133}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "4.36522786912974e-05"}
    y_zero_point: *y4
    b: {shape: [21], dtype: int32, formula: {seed: 997, low: 34, high: 68}}
  expect: {shape: [1,21,5,112], digest: "703077ea367b894b09f90da333d65fcb45838259bb99645e4c4012268abeb0a7"}
- id: qlinear_conv/layers/g2-c2to2-in70x70-k3x3-s2x1-p1x3to1x1-u8u8u8-z111.133.128-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,3,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,70,70], formula: *f18, view: channels-last}
    x_scale: *x1
    x_zero_point: *x72
    w: {shape: [2,1,3,3], dtype: uint8, formula: {seed: 988, low: 11, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.0337110199034214"}
    y_zero_point: *y3
  out: *o5
  expect: {shape: [1,2,35,72], digest: c588f64d9b4503c643d75422cdc617cc816894970aa1f923876ef79ca3087567, ties: 271 168 457 66 929 130 941 188 1048 79 1482 129 1567 115 1861 161 2116 79 2894 118 3362 172 3491 94 3501 81 4259 205 4722 132}
- id: qlinear_conv/layers/n16-g16-c16to400-in3x21-k3x3-s5x5-d2x2-p1x0to1x1-bias-u8u8u8-z158.133.0-x-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [5,5], pads: [1,0,1,1], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [16,16,3,21], formula: {seed: 10, low: 155, high: 161}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x46
    w: {shape: [400,1,3,3], dtype: uint8, formula: {seed: 11, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "1.4679527339467313e-05"}
    y_zero_point: *y4
    b: {shape: [400], dtype: int32, formula: {seed: 14, low: 12, high: 24}}
  out: *o1
  expect: {shape: [16,400,1,4], digest: d50db1a800de4771191f5b392b0054cd5b4dea61a9a03810dba23a94977f0b4e}
- id: qlinear_conv/layers/c1to133-in5x134x5-k4x4x4-d4x4x4-p4x4x4-bias-s8u8s8-zm128.130.m128-w-padded-rows-x-transposed-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [4,4,4,4,4,4], dilations: [4,4,4]}
  inputs:
    x: {shape: [1,1,5,134,5], formula: *f56, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [133,1,4,4,4], dtype: uint8, formula: {seed: 828, low: 5, high: 255}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.09463634341955185"}
    y_zero_point: *y2
    b: {shape: [133], dtype: int32, formula: {seed: 831, low: 87100, high: 174200}}
  out: *o11
  expect: {shape: [1,133,1,130,1], digest: daaade448459361ffffaf7914dc475072dfdb46a99e4c7e92c91c824dd066875, ties: 1516 -50 1867 -42 1900 -54 2902 4 2926 -46 3088 80 3596 -37 3995 51 5388 -91 6179 -98 6815 63 7439 49 8041 40 8051 26 8180 -34 8552 -100 9014 65 9275 43 9986 81 10429 54 11377 81 12060 2 12348 47 13139 14 13877 -27 15601 8 15809 61 15978 18 16037 10 16473 -50 16512 -8 16550 -68 16704 2 17022 -56 17160 -52}
- id: qlinear_conv/layers/n16-c47to1-in1x16-k3x3-p1x1-s8s8u8-zm128.2.90-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [16,47,1,16], formula: &f176 {seed: 100, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,47,3,3], dtype: int8, formula: {seed: 101, low: -59, high: 63}}
    w_scale: *w1
    w_zero_point: *y30
    y_scale: {shape: [], dtype: float32, data: "0.1442769169807434"}
    y_zero_point: *y78
  out: *o5
  expect: {shape: [16,1,1,16], digest: e57915f41e00cec91ee3181ff6698c6a1f39aa773e70e6e999036c8174fdd6a0}
- id: qlinear_conv/layers/n8-c3to29-in1x47-k1x11-u8u8u8-z128.130.128-per-channel-zeros-w-channels-last-x-transposed-y-channel-slice
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [8,3,1,47], formula: &f177 {seed: 924, low: 0, high: 255}, view: transposed}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [29,3,1,11], dtype: uint8, formula: {seed: 925, low: 5, high: 255}, view: channels-last}
    w_scale:
      shape: [29]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [29], dtype: uint8, formula: {seed: 926, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.13457438349723816"}
    y_zero_point: *y3
  out: *o11
  expect: {shape: [8,29,1,37], digest: "016a86a4d979d1592e406bdc449aed56e0afcaf4cc25e1f62d0496af1d927798", ties: 169 156 268 107 837 51 1024 82 1475 100 1691 106 2028 146 2413 117 2460 155 3023 120 3091 85 3188 74 3755 220 4698 137 4789 109 4997 65 5471 181 5487 143 6004 73 6066 114 6708 116 6781 126 7056 77 7168 75}
- id: qlinear_conv/layers/n8-g144-c144to144-in3x3-k1x1-s3x2-u8s8u8-z128.0.116-x-channel-slice-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,2], groups: 144}
  inputs:
    x: {shape: [8,144,3,3], formula: {seed: 292, low: 125, high: 131}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [144,1,1,1], dtype: int8, formula: {seed: 293, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *y27
  out: *o7
  expect: {shape: [8,144,1,2], digest: "9b9569469e6ab9642690d007f82f7bf42404ee28b1baaf9ccfd8f883960e7b7e"}
- id: qlinear_conv/layers/c32to69-in2x96-k2x2-s2x2-bias-s8s8s8-z7.0.m128-per-channel-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,32,2,96], formula: {seed: 843, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: {shape: [], data: "7"}
    w: {shape: [69,32,2,2], dtype: int8, formula: {seed: 844, low: -63, high: 63}}
    w_scale:
      shape: [69]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [69], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1936304122209549"}
    y_zero_point: *y2
    b: {shape: [69], dtype: int32, formula: {seed: 847, low: 62616, high: 125232}}
  out: *o5
  expect: {shape: [1,69,1,48], digest: e59c9913c5abeb5a4948f2986c6cada11cbbe37a19dbfef2c0083094ff752d10, ties: 179 -49 392 -67 871 -48 1664 -11 2614 81 2819 -58 3049 -105}
- id: qlinear_conv/layers/n8-c64to1-in3-k1-s2-s8s8s8-z0.0.0-x-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: *a49
  inputs:
    x: {shape: [8,64,3], formula: {seed: 559, low: -128, high: 127}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,64,1], dtype: int8, formula: {seed: 560, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.03306588903069496"}
    y_zero_point: *w2
  out: *o1
  expect: {shape: [8,1,2], digest: "77ebf4827ed196b96f5817fce2147774c9deebbbbcf12d77ea44334696ea11b7"}
- id: qlinear_conv/layers/n8-c32to3-in79-k3-d2-bias-u8u8s8-z128.130.m128-per-channel-zeros
  clauses: *c3
  dtypes: [uint8]
  attrs: *a60
  inputs:
    x: {shape: [8,32,79], formula: {seed: 782, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [3,32,3], dtype: uint8, formula: {seed: 783, low: 5, high: 255}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 784, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.20742662250995636"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 786, low: 100796, high: 201592}}
  expect: {shape: [8,3,75], digest: "1ddcf0ab4682cf07f05f9d3eecf84ad35a10f7b4f8effb7505128a8083cc4ad0", ties: 1261 56}
- id: qlinear_conv/layers/g48-c48to48-in3x8x8-k3x3x3-s4x2x1-p0x0x1to0x1x1-bias-s8s8u8-z0.0.0-w-channels-last-x-channels-last-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,2,1], pads: [0,0,1,0,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,3,8,8], formula: {seed: 96, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,3,3,3], dtype: int8, formula: {seed: 97, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "5.008036532672122e-05"}
    y_zero_point: *y4
    b: {shape: [48], dtype: int32, formula: {seed: 100, low: 44, high: 88}}
  out: *o8
  expect: {shape: [1,48,1,4,8], digest: c43262cc6aba907a3f89641ef45613fa449d43a9c9e3f7496577e9f7619081e5}
- id: qlinear_conv/layers/n16-c128to3-in2-k3-s3-p0to1-bias-s8u8u8-z0.125.0-w-channels-last-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3], pads: [0,1]}
  inputs:
    x: {shape: [16,128,2], formula: {seed: 245, low: -128, high: 127}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,128,3], dtype: uint8, formula: {seed: 246, low: 0, high: 250}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.17640121281147003"}
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: {seed: 249, low: 170692, high: 341384}}
  out: *o5
  expect: {shape: [16,3,1], digest: "53cfef25440c0c9c501848ea59710c10273083d5eceda296df3aaa353de1d3c9"}
- id: qlinear_conv/layers/c4to16-in1x64-k6x6-p2x2to3x3-s8s8s8-z0.0.40-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [2,2,3,3]}
  inputs:
    x: {shape: [1,4,1,64], formula: *f158, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,4,6,6], dtype: int8, formula: *f159, view: channels-last}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.07509977370500565"}
    y_zero_point: *y74
  out: *o5
  expect: {shape: [1,16,1,64], digest: fc63ab4080ff8b54795dd596a2da87cd25cfa4efa2af6790530eaa1c5c1f361e, ties: 58 71 63 15 89 51 247 55 314 65 680 126}
- id: qlinear_conv/layers/g131-c131to131-in6x6-k3x3-s2x2-p0x0to1x1-s8s8s8-z0.0.m21-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 131}
  inputs:
    x: {shape: [1,131,6,6], formula: *f30}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [131,1,3,3], dtype: int8, formula: {seed: 422, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "3.40080150635913e-05"}
    y_zero_point: *y101
  out: *o1
  expect: {shape: [1,131,3,3], digest: "25b2957b4c1deb48d8f82d71c59380aa93bacf27a8f62aa7389b5b780cad66c3"}
- id: qlinear_conv/layers/n8-c16to64-in65x2-k2x2-s2x2-bias-u8s8u8-z0.0.0-per-channel-w-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [8,16,65,2], formula: {seed: 475, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,16,2,2], dtype: int8, formula: {seed: 476, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: *y17
    y_zero_point: *y4
    b: {shape: [64], dtype: int32, formula: {seed: 479, low: 74, high: 148}}
  out: *o1
  expect: {shape: [8,64,32,1], digest: a92f5a879aee7749e27b6be6fbc6aa546a14749b51ee7b8685a94ae988fa4a0e}
- id: qlinear_conv/layers/n16-c37to32-in1x2x16-k1x3x1-s3x1x2-p0x1x0-bias-s8s8s8-zm128.0.m128-per-channel-w-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,1,2], pads: [0,1,0,0,1,0]}
  inputs:
    x: {shape: [16,37,1,2,16], formula: {seed: 289, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,37,1,3,1], dtype: int8, formula: {seed: 290, low: -63, high: 63}, view: offset}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.23610298335552216"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 293, low: 86442, high: 172884}}
  out: *o1
  expect: {shape: [16,32,1,2,8], digest: c83bb2a3c47c7014f5b012c54576e6368c9626ddbde7fc70d0da5ca4e7af6db7, ties: 287 15 1216 22 2123 -50 3102 -10 3275 -17 3655 -65 3661 -24 4974 72 6529 90}
- id: qlinear_conv/layers/g2-c160to2-in1x3x3-k5x5x5-s4x4x4-p2x2x2-bias-s8u8s8-z27.125.m2-per-channel-zeros-w-channels-last-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [2,2,2,2,2,2], groups: 2}
  inputs:
    x: {shape: [1,160,1,3,3], formula: {seed: 901, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x50
    w: {shape: [2,80,5,5,5], dtype: uint8, formula: {seed: 902, low: 0, high: 250}, view: channels-last}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: uint8, formula: {seed: 903, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.13711030781269073"}
    y_zero_point: &y148 {shape: [], dtype: int8, data: "-2"}
    b: {shape: [2], dtype: int32, formula: {seed: 905, low: -130044, high: 130044}}
  out: *o1
  expect: {shape: [1,2,1,1,1], data: 127 2}
- id: qlinear_conv/layers/c1to64-in2x4x4-k4x3x4-p1x5x5-u8s8u8-z97.0.119-per-channel-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,5,5,1,5,5]}
  inputs:
    x: {shape: [1,1,2,4,4], formula: &f178 {seed: 801, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x31
    w: {shape: [64,1,4,3,4], dtype: int8, formula: &f179 {seed: 802, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.03851043060421944"}
    y_zero_point: *y143
  out: *o5
  expect: {shape: [1,64,1,12,11], digest: "36221b6ae8ddcd72741a5fb67b9ae094bb40c143bfd5b239a10e940548fb4ff3", ties: 434 84 1116 194 1368 24 2016 111 3094 99 3907 134 5095 124 5750 169 7341 97 7431 135 7872 29 8122 98}
- id: qlinear_conv/layers/n16-c272to3-in1x1-k1x1-bias-s8u8u8-zm128.130.130-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [16,272,1,1], formula: &f180 {seed: 554, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,272,1,1], dtype: uint8, formula: {seed: 555, low: 5, high: 255}, view: channels-last}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 556, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.4004466235637665"}
    y_zero_point: *w3
    b: {shape: [3], dtype: int32, formula: {seed: 558, low: -151625, high: 151625}}
  expect: {shape: [16,3,1,1], digest: "9b08129653e01007cebd41b8e9e7e7c3760e5679f02bda95d6fdb84c81bb0351"}
- id: qlinear_conv/layers/n3-g2-c2to2-in56x56-k5x5-s2x2-s8s8s8-zm128.5.0-per-channel-zeros-w-channel-slice-x-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [3,2,56,56], formula: {seed: 351, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,5,5], dtype: int8, formula: {seed: 352, low: 2, high: 8}, view: channel-slice}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, formula: {seed: 353, low: 1, high: 9}}
    y_scale: *y17
    y_zero_point: *w2
  out: *o7
  expect: {shape: [3,2,26,26], digest: d0bbb07ddadbd6438db66e61fbb6e6770b926511b97d71fbfda9c541b3f50679}
- id: qlinear_conv/layers/n8-c4to16-in1x45-k5x5-p2x2-bias-s8s8s8-zm128.0.0-per-channel-w-stepped-x-channels-last-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [8,4,1,45], formula: *f147, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,4,5,5], dtype: int8, formula: *f150, view: stepped}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.10860416293144226"}
    y_zero_point: *w2
    b: {shape: [16], dtype: int32, formula: {seed: 115, low: -23909, high: 23909}}
  out: *o7
  expect: {shape: [8,16,1,45], digest: e9aa8d37046ad0476266b1db01660e9e4aa94b66802272c9cebbe3858a11f208, ties: 855 35 1125 34 1234 19 1267 4 1900 -19 2096 -17 3043 13 3168 3 3183 39 3375 28 3545 -14 3860 -14 4881 3}
- id: qlinear_conv/layers/g2-c146to282-in16x16-k1x1-s4x4-bias-s8s8s8-zm128.m3.m20
  clauses: *c3
  dtypes: [int8]
  attrs: *a80
  inputs:
    x: {shape: [1,146,16,16], formula: {seed: 644, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [282,73,1,1], dtype: int8, formula: {seed: 645, low: -63, high: 57}}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "0.11111541092395782"}
    y_zero_point: *y139
    b: {shape: [282], dtype: int32, formula: {seed: 648, low: -42326, high: 42326}}
  expect: {shape: [1,282,4,4], digest: d6aa6f839fa4149f56edd2715c537228b0473bbccd6db50a0dd8f92c52fab60e, ties: 3173 -18 3571 -77 4440 -22}
- id: qlinear_conv/layers/g2-c16to158-in152-k4-d3-bias-s8s8s8-zm128.0.m128-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {dilations: [3], groups: 2}
  inputs:
    x: {shape: [1,16,152], formula: {seed: 481, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [158,8,4], dtype: int8, formula: {seed: 482, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "5.09920391777996e-05"}
    y_zero_point: *y2
    b: {shape: [158], dtype: int32, formula: {seed: 485, low: 44, high: 88}}
  out: *o5
  expect: {shape: [1,158,143], digest: a7a9776e43f74fb152f35420af275e7646fe997a89c4137eb640e01157ea1d65}
- id: qlinear_conv/layers/n3-c1to1-in65x31-k4x4-d3x6-s8s8s8-zm128.0.0-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {dilations: [3,6]}
  inputs:
    x: {shape: [3,1,65,31], formula: {seed: 809, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,4,4], dtype: int8, formula: {seed: 810, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.3829466954339296e-05"}
    y_zero_point: *w2
  expect: {shape: [3,1,56,13], digest: f3a28f0a9297af110e90f4e172a92a36518d543b27c4402e68d533073646d36d}
- id: qlinear_conv/layers/c3to64-in33x128-k5x1-s4x2-p2x0-s8u8s8-zm128.130.19-per-channel-zeros-w-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,2], pads: [2,0,2,0]}
  inputs:
    x: {shape: [1,3,33,128], formula: {seed: 405, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,3,5,1], dtype: uint8, formula: {seed: 406, low: 127, high: 133}, view: channels-last}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 407, low: 126, high: 134}}
    y_scale: *y17
    y_zero_point: *y99
  out: *o1
  expect: {shape: [1,64,9,64], digest: "701dcd78788251c49332b5fb0e677f6785f64409bd6f738a816ed986768b69b9"}
- id: qlinear_conv/layers/c1to32-in64x64-k9x1-s2x2-d3x3-bias-s8s8s8-z0.0.m128-per-channel-w-padded-rows-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], dilations: [3,3]}
  inputs:
    x: {shape: [1,1,64,64], formula: {seed: 943, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,1,9,1], dtype: int8, formula: {seed: 944, low: -3, high: 3}, view: padded-rows}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "8.959015394793823e-05"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 947, low: 28, high: 56}}
  out: *o5
  expect: {shape: [1,32,20,32], digest: "9ce4585fbbba2b9b690d664b8f466c54f983b458cbd2e1eeba8aae6902acbc5e"}
- id: qlinear_conv/layers/n2-g8-c8to8-in1x128-k5x5-p2x2-u8u8s8-z162.121.0-per-channel-zeros-x-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: &a88 {pads: [2,2,2,2], groups: 8}
  inputs:
    x: {shape: [2,8,1,128], formula: {seed: 353, low: 159, high: 165}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x89 {shape: [], data: "162"}
    w: {shape: [8,1,5,5], dtype: uint8, formula: {seed: 354, low: 118, high: 124}}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: uint8, formula: {seed: 355, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "4.00955650547985e-05"}
    y_zero_point: *w2
  out: *o7
  expect: {shape: [2,8,1,128], digest: "9e9d42a2c4f43bfbab3ea470cabc713d779985478991ff02cecc63d236d730db"}
- id: qlinear_conv/layers/n16-c1to4-in2x257-k3x3-p1x1-u8u8s8-z108.125.26-w-channels-last-x-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [16,1,2,257], formula: {seed: 738, low: 0, high: 255}, view: offset}
    x_scale: *x1
    x_zero_point: *x25
    w: {shape: [4,1,3,3], dtype: uint8, formula: {seed: 739, low: 0, high: 250}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.03741094097495079"}
    y_zero_point: *y110
  out: *o1
  expect: {shape: [16,4,2,257], digest: "732161b229cf0fb4b103ac7bc2d4f081902783cca12731d8ab807df0d31bfa49", ties: 166 46 469 46 473 4 1136 70 1231 83 1525 31 2607 55 2884 93 3071 50 3345 59 3560 -26 3634 36 3637 18 3866 30 4096 42 4126 39 4526 61 4754 61 4833 -13 5329 58 5661 25 6620 47 6777 58 6911 20 7205 107 7365 93 7993 9 8280 -57 8495 32 8969 53 9704 43 9829 -72 9840 11 9870 -11 10032 -13 11058 113 11268 89 11834 5 12104 35 12364 67 12886 -7 13378 -7 13529 64 14015 -64 15033 20 15287 89 15526 -46 15586 -18 15865 12 15929 47 16104 5 16261 31 16593 27 16604 -25 16722 -26 17019 -5 17205 25 17347 45 17601 -15 17822 16 17918 44 18440 11 18656 1 18854 -38 19053 115 19894 -49 20025 4 20102 -19 20152 29 21054 13 21172 48 21454 26 21664 30 21941 -9 22623 106 22952 69 23508 57 23971 -29 24036 -37 24162 17 24403 88 24499 51 24831 57 25070 -22 25187 64 25305 -7 25422 24 25770 32 26099 57 26167 3 26287 85 26513 8 26582 23 26931 -37 27030 31 27584 38 28197 47 28308 11 28821 0 29086 -11 29128 56 29267 -28 29550 -17 29969 -47 30428 5 30782 -43 30914 27 30941 -45 31364 18 31728 26 32121 -16 32171 16 32401 -25 32519 -11 32888 -37}
- id: qlinear_conv/layers/g2-c4to256-in5x69-k5x5-d1x2-s8s8s8-z0.0.21-per-channel-w-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [1,2], groups: 2}
  inputs:
    x: {shape: [1,4,5,69], formula: *f121}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [256,2,5,5], dtype: int8, formula: *f122, view: offset}
    w_scale:
      shape: [256]
      dtype: float32
      patterns: *p33
    w_zero_point: {shape: [256], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1060226783156395"}
    y_zero_point: *y146
  expect: {shape: [1,256,1,61], digest: a01ce4a1e572485c7e8a739cb2a461ba470b21f6bc080ce8bc67948508aad491, ties: 790 -3 1073 59 1270 16 1507 80 1826 -9 1898 -96 2372 13 4212 26 4593 7 4659 16 5805 23 6239 16 6594 42 6924 58 7606 101 8323 -20 8352 77 8771 -12 8887 49 9738 -63 9805 51 10188 16 10451 123 10581 48 10868 101 11236 -10 11706 21 12156 -7 12273 -24 12489 -6 12756 -1 12856 21 13006 17 13164 28 13227 -19 13631 21 14171 9 14964 26 14968 53 15287 91 15525 12}
- id: qlinear_conv/layers/c132to32-in32-k4-d2-p7-u8u8s8-z121.133.0-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [7,7], dilations: [2]}
  inputs:
    x: {shape: [1,132,32], formula: {seed: 674, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x66
    w: {shape: [32,132,4], dtype: uint8, formula: {seed: 675, low: 11, high: 255}, view: channels-last}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: uint8, formula: {seed: 676, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.5276156663894653"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [1,32,40], digest: "7a1b2ecb78cfc1cb8a56413f9b9318d03639c28aaff6af5c3adf84f9c944fd37", ties: 537 39}
- id: qlinear_conv/layers/c8to3-in40x40-k3x3-p1x1-u8s8u8-z0.0.128-per-channel-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [1,8,40,40], formula: {seed: 649, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,8,3,3], dtype: int8, formula: {seed: 650, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1307292878627777"}
    y_zero_point: *y3
  out: *o5
  expect: {shape: [1,3,40,40], digest: "4e65a6dec27309082cd5c98a787572c4c35834971b5a76a5e1a5c717ba7a5d86", ties: 968 139 1066 146 1678 155 2539 161 2936 140 3761 210}
- id: qlinear_conv/layers/n3-c1to3-in29x29-k5x5-p2x2-u8u8u8-z101.130.134-per-channel-zeros-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [3,1,29,29], formula: {seed: 32, low: 98, high: 104}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x15
    w: {shape: [3,1,5,5], dtype: uint8, formula: {seed: 33, low: 127, high: 133}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 34, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.00011759844346670434"}
    y_zero_point: *y35
  out: *o4
  expect: {shape: [3,3,29,29], digest: "6dec84f95578e8d7326ef2d5d6c12c0a0aa09375310d625be05315c8129c9f18"}
- id: qlinear_conv/layers/n3-g2-c2to2-in2x75-k7x7-p3x3-s8u8s8-zm7.130.m35-w-stepped-x-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [3,3,3,3], groups: 2}
  inputs:
    x: {shape: [3,2,2,75], formula: {seed: 429, low: -10, high: -4}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-7"}
    w: {shape: [2,1,7,7], dtype: uint8, formula: {seed: 430, low: 127, high: 133}, view: stepped}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "4.281073415768333e-05"}
    y_zero_point: *y114
  out: *o7
  expect: {shape: [3,2,2,75], digest: "8ddf0d062d59170f81b37c8b6f5610945da2b2ea8526558c27751590694d5150"}
- id: qlinear_conv/layers/n17-g2-c64to522-in1x1-k1x1-s8s8s8-z0.0.0-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [17,64,1,1], formula: {seed: 817, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [522,32,1,1], dtype: int8, formula: {seed: 818, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "5.3808471420779824e-05"}
    y_zero_point: *w2
  expect: {shape: [17,522,1,1], digest: "0772c12bcc884a737c8687fd794da0580a61dfddb4c6c9e38ab2d613f7547040"}
- id: qlinear_conv/layers/c4to47-in69x69-k1x9-s3x3-p0x4-bias-u8u8u8-z0.133.128-per-channel-zeros-w-transposed-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a87
  inputs:
    x: {shape: [1,4,69,69], formula: {seed: 444, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [47,4,1,9], dtype: uint8, formula: {seed: 445, low: 130, high: 136}, view: transposed}
    w_scale:
      shape: [47]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [47], dtype: uint8, formula: {seed: 446, low: 129, high: 137}}
    y_scale: *y17
    y_zero_point: *y3
    b: {shape: [47], dtype: int32, formula: {seed: 448, low: -171, high: 171}}
  out: *o5
  expect: {shape: [1,47,23,23], digest: "29ba12ef46e2d2536a58ce0faa5150759a41f4a9baecbf18bab95b5214ba51bf"}
- id: qlinear_conv/layers/n2-g2-c8to82-in5x48-k3x11-d2x2-s8u8u8-z0.133.103-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: &a89 {dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [2,8,5,48], formula: *f91, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [82,4,3,11], dtype: uint8, formula: {seed: 861, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.14598435163497925"}
    y_zero_point: &y149 {shape: [], dtype: uint8, data: "103"}
  out: *o5
  expect: {shape: [2,82,1,28], digest: ebfb0ff8baeed9bc57e349979a4b6b5fcd9e67e64939d76972f00513dee6729a, ties: 2687 156 2828 128}
- id: qlinear_conv/layers/c8to1-in8x112-k5x5-p0x0to1x1-bias-s8s8s8-z0.0.m128-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: *a58
  inputs:
    x: {shape: [1,8,8,112], formula: {seed: 133, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,8,5,5], dtype: int8, formula: {seed: 134, low: -63, high: 63}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.06921036541461945"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 137, low: 73002, high: 146004}}
  expect: {shape: [1,1,5,109], digest: "8caebc7cab05a4ca3d03870eac0584dbc12ffbdaabe3f05a1af963097626e8c6", ties: 406 -118}
- id: qlinear_conv/layers/c4to262-in169x9-k1x1-s4x4-u8u8u8-z102.121.139-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [1,4,169,9], formula: {seed: 119, low: 99, high: 105}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x82
    w: {shape: [262,4,1,1], dtype: uint8, formula: {seed: 120, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "1.7808151824283414e-05"}
    y_zero_point: *y85
  out: *o1
  expect: {shape: [1,262,43,3], digest: "1ab8aa6b77f7c37335dd0c70e4985cdb7582329fd17a5f0a24920e1564a88cd8"}
- id: qlinear_conv/layers/n16-g16-c16to16-in8x6-k2x2-s2x2-s8s8u8-zm128.0.128-w-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a48
  inputs:
    x: {shape: [16,16,8,6], formula: {seed: 700, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,1,2,2], dtype: int8, formula: {seed: 701, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.028503485023975372"}
    y_zero_point: *y3
  expect: {shape: [16,16,4,3], digest: "00ab4de754e1677edad5bf87fe2950d86f457de9dd7d74b91ba6d67bf2e87716", ties: 102 122 489 128 599 156 910 158 1496 143 1848 66 2241 43 2521 94 2551 98}
- id: qlinear_conv/layers/g48-c48to192-in65x2-k1x1-bias-u8s8s8-z100.0.m128-per-channel-w-channel-slice-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a40
  inputs:
    x: {shape: [1,48,65,2], formula: {seed: 365, low: 97, high: 103}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x85
    w: {shape: [192,1,1,1], dtype: int8, formula: {seed: 366, low: -3, high: 3}, view: channel-slice}
    w_scale:
      shape: [192]
      dtype: float32
      patterns: *p27
    w_zero_point: {shape: [192], dtype: int8, patterns: *p2}
    y_scale: &y150 {shape: [], dtype: float32, data: "4.188971797702834e-05"}
    y_zero_point: *y2
    b: {shape: [192], dtype: int32, formula: {seed: 369, low: 8, high: 16}}
  out: *o5
  expect: {shape: [1,192,65,2], digest: a0e22a94020f045da7515d416a1e09f39ddad111945259dcd52c1900e9a3fefa}
- id: qlinear_conv/layers/n16-c3to32-in128-k2-s2-bias-s8s8s8-zm128.0.m128-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a49
  inputs:
    x: {shape: [16,3,128], formula: {seed: 336, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,3,2], dtype: int8, formula: {seed: 337, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.0087773009436205e-05"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 340, low: 18, high: 36}}
  expect: {shape: [16,32,64], digest: "5ee5d8220a501c21734eb5cdfbb7318a33b1d71cabdc3f359fc537a722ad8c49"}
- id: qlinear_conv/layers/c31to32-in528-k4-s4-p4to5-bias-s8s8s8-zm128.0.m128-w-channel-slice-x-padded-rows-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4], pads: [4,5]}
  inputs:
    x: {shape: [1,31,528], formula: {seed: 920, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,31,4], dtype: int8, formula: {seed: 921, low: -63, high: 63}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.12948274612426758"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 924, low: 110900, high: 221800}}
  out: *o5
  expect: {shape: [1,32,134], digest: "1898797d3c0410eced46b8b9fd85941a738d9d88a2b5f106482bd0ec0f97d921", ties: 214 -16 2033 4 2056 23 2220 -18 2315 -77}
- id: qlinear_conv/layers/c4to320-in2-k10-s2-p4to5-bias-s8s8s8-zm128.5.m128-per-channel-w-channels-last-x-channel-slice-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [4,5]}
  inputs:
    x: {shape: [1,4,2], formula: {seed: 518, low: -128, high: -125}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [320,4,10], dtype: int8, formula: {seed: 519, low: 2, high: 8}, view: channels-last}
    w_scale:
      shape: [320]
      dtype: float32
      patterns: *p23
    w_zero_point: {shape: [320], dtype: int8, patterns: *p29}
    y_scale: {shape: [], dtype: float32, data: "6.61919912090525e-05"}
    y_zero_point: *y2
    b: {shape: [320], dtype: int32, formula: {seed: 522, low: 20, high: 40}}
  out: *o5
  expect: {shape: [1,320,1], digest: "0f0aae45dc92abea267cd92774f215e5127a3b829175a9c638424a86c12a92b1"}
- id: qlinear_conv/layers/g144-c144to144-in35x1-k3x3-p1x1-s8s8s8-zm128.0.0-per-channel-x-transposed-y-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: *a47
  inputs:
    x: {shape: [1,144,35,1], formula: {seed: 110, low: -128, high: 127}, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,3,3], dtype: int8, formula: {seed: 111, low: -63, high: 63}}
    w_scale:
      shape: [144]
      dtype: float32
      patterns: *p3
    w_zero_point: {shape: [144], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.047435592859983444"}
    y_zero_point: *w2
  out: *o7
  expect: {shape: [1,144,35,1], digest: "1b6f6e78d808bb5882b48d334dff0dae3749099034dc169f3effd6f6cc5eb60c", ties: 46 -14 428 -62 583 -13 669 28 939 34 1159 -52 1281 -1 1398 -15 1590 -10 1893 28 1907 -14 2025 -23 2198 -21 2227 36 2532 -56 2618 -18 2663 37 2813 17 3127 -25 3331 -54 3461 -15 3521 -9 3612 -50 3716 -117 3977 55 4076 24 4156 -38 4284 19 4301 -104 4704 -62 4714 -52 4773 -23 4832 -36 4842 -80}
- id: qlinear_conv/layers/c263to1-in1x61-k1x1-s4x4-bias-u8u8s8-z104.121.m128-per-channel-zeros-w-offset-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [1,263,1,61], formula: &f181 {seed: 220, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "104"}
    w: {shape: [1,263,1,1], dtype: uint8, formula: {seed: 221, low: 0, high: 242}, view: offset}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 222, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.18296700716018677"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 224, low: 206906, high: 413812}}
  out: *o11
  expect: {shape: [1,1,1,16], digest: aa537fadf1e9ad458af0d6c930b1198987fbf93b372b5f3e291bbe98f7d28afa}
- id: qlinear_conv/layers/n17-c9to32-in1x1-k7x7-p3x3-bias-u8u8u8-z108.133.128-per-channel-zeros-w-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a10
  inputs:
    x: {shape: [17,9,1,1], formula: {seed: 645, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x25
    w: {shape: [32,9,7,7], dtype: uint8, formula: {seed: 646, low: 11, high: 255}, view: channels-last}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: uint8, formula: {seed: 647, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.09298420697450638"}
    y_zero_point: *y3
    b: {shape: [32], dtype: int32, formula: {seed: 649, low: -16471, high: 16471}}
  expect: {shape: [17,32,1,1], digest: bcb63f345d63fecad8c3809988d22dac3f099088788f2ab9ce61467623ffb61e, ties: 26 173 332 151}
- id: qlinear_conv/layers/n8-c1to47-in8x128-k1x4-s3x3-d4x4-p0x6-u8u8u8-z0.130.128-w-channels-last-x-channel-slice-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,6,0,6], dilations: [4,4]}
  inputs:
    x: {shape: [8,1,8,128], formula: {seed: 261, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [47,1,1,4], dtype: uint8, formula: {seed: 262, low: 127, high: 133}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y95
    y_zero_point: *y3
  out: *o5
  expect: {shape: [8,47,3,43], digest: "782eb907784fc89cf9b28e7649057695b16366fb7a569742de28ca7fcd2e87f4"}
- id: qlinear_conv/layers/c29to31-in19x26-k3x3-s2x2-p1x1-bias-u8u8u8-z115.130.0-per-channel-zeros-x-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [1,29,19,26], formula: {seed: 125, low: 0, high: 255}, view: offset}
    x_scale: *x1
    x_zero_point: *x79
    w: {shape: [31,29,3,3], dtype: uint8, formula: {seed: 126, low: 5, high: 255}}
    w_scale:
      shape: [31]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [31], dtype: uint8, formula: {seed: 127, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.4346805810928345"}
    y_zero_point: *y4
    b: {shape: [31], dtype: int32, formula: {seed: 129, low: 168274, high: 336548}}
  expect: {shape: [1,31,10,13], digest: "5f16b6dfa7a64d8849fa62e97230a2a8f5aae3061a50b7ae220349848366a6ce", ties: 949 64 1137 106 1979 42 3420 176 3697 50}
- id: qlinear_conv/layers/c32to260-in2x1x79-k1x1x1-s2x1x2-s8s8u8-z0.0.109-w-channel-slice-y-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1,2]}
  inputs:
    x: {shape: [1,32,2,1,79], formula: {seed: 22, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [260,32,1,1,1], dtype: int8, formula: {seed: 23, low: -3, high: 3}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "6.135755393188447e-05"}
    y_zero_point: *y131
  out: *o7
  expect: {shape: [1,260,1,1,40], digest: "3564fa05abd1b11f436229535f111e560b1232766b04d9cf84491579ad8fc8a7"}
- id: qlinear_conv/layers/n16-c31to3-in1x19-k1x10-s7x3-bias-s8s8s8-z0.5.0-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [7,3]}
  inputs:
    x: {shape: [16,31,1,19], formula: *f124, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,31,1,10], dtype: int8, formula: {seed: 824, low: -53, high: 63}, view: channels-last}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, formula: {seed: 825, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "0.16574572026729584"}
    y_zero_point: *w2
    b: {shape: [3], dtype: int32, formula: {seed: 827, low: -46167, high: 46167}}
  expect: {shape: [16,3,1,4], digest: "91905c1e2532bfe973252db3f0137fed328439da03f70c05c45795c9d46cfded"}
- id: qlinear_conv/layers/g3-c399to9-in2x32-k1x1-u8u8u8-z0.121.141-per-channel-zeros-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a69
  inputs:
    x: {shape: [1,399,2,32], formula: {seed: 254, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,133,1,1], dtype: uint8, formula: *f140}
    w_scale:
      shape: [9]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [9], dtype: uint8, formula: {seed: 256, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.4814256429672241"}
    y_zero_point: *y86
  expect: {shape: [1,9,2,32], digest: "67b987fa4bcf7367fcb2c0df117a33cc012af90cdd2c2f0918065b4240eab26d", ties: 218 70 241 30}
- id: qlinear_conv/layers/g40-c40to40-in9x64-k1x1-s8s8s8-zm128.0.0
  clauses: *c4
  dtypes: [int8]
  attrs: {groups: 40}
  inputs:
    x: {shape: [1,40,9,64], formula: {seed: 281, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [40,1,1,1], dtype: int8, formula: {seed: 282, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.011335862800478935"}
    y_zero_point: *w2
  expect: {shape: [1,40,9,64], digest: "02e7eac4782eb9f6b9d62183f294dc7f4e7ff69babc18d5f3a1410c3468ff3f9", ties: 0 -102 15 -31 29 -36 107 -31 124 -31 191 -31 193 -31 269 -97 292 -36 372 -92 605 32 685 15 748 32 757 8 812 25 900 8 955 32 968 15 1000 25 1028 32 1100 25 1209 12 1300 12 1321 6 1527 50 1607 6 1620 31 1714 12 1745 12 1784 113 1795 50 1857 113 1880 12 1887 88 1893 50 1942 88 1995 113 2101 88 2103 12 2113 113 2152 12 2173 113 2244 12 2294 88 2372 -6 2411 -6 2463 -53 2498 -6 2504 -42 2525 -53 2568 -6 2601 -53 2615 -42 2617 -31 2620 -42 3029 71 3041 25 3060 88 3089 8 3171 54 3222 25 3244 71 3337 71 3378 88 3751 -2 3762 -48 3796 -51 3811 -48 4019 -54 4022 -51 4140 3 4155 13 4249 6 4256 13 4294 13 4377 13 4388 3 4527 13 4644 7 4647 40 4678 24 4697 24 4792 8 4843 39 4849 39 4982 7 5096 39 5117 8 5152 39 5165 24 5184 1 5271 1 5358 0 5541 1 5626 1 5744 0 5790 -24 5804 -55 5812 -8 5833 -55 5853 -8 6061 -71 6248 -55 6301 -71 6429 65 6440 106 6482 106 6534 16 6602 106 6605 65 6717 24 6750 16 6752 65 6778 24 7048 32 7124 56 7413 32 7528 -4 7577 -103 7578 -4 7591 -4 7603 -50 7758 -103 7846 -110 7877 -50 7886 -110 8014 -110 8044 -4 8066 -102 8162 -31 8252 -97 8313 -92 8331 -97 8355 -31 8509 -97 8706 -6 8724 -6 8725 -13 8765 -4 8789 -6 9033 -6 9114 -4 9208 -15 9246 101 9255 30 9307 96 9329 30 9348 30 9496 101 9544 35 9593 101 9609 35 9641 35 9693 30 9730 96 9820 -7 9839 -8 9896 -8 9907 -8 9950 -10 10066 -8 10088 -9 10141 -8 10145 -7 10208 -10 10236 -9 10244 -7 10245 -10 10284 -9 10366 -9 10671 16 10731 16 10745 106 10811 106 10837 106 10855 65 10864 16 10875 106 11239 33 11413 33 11514 35 11549 -41 11555 -41 11615 -24 11687 -7 11712 -71 11733 -7 11798 -71 11799 -7 11810 -7 11815 -7 11938 -24 11992 -7 12012 -41 12097 -50 12130 -33 12216 -50 12383 -16 12467 -33 12586 -16 12602 -33 12683 -55 12766 -99 12792 -99 12816 -78 12855 -34 13090 -99 13105 -34 13108 -78 13178 -55 13204 -78 13217 -99 13239 -11 13257 1 13300 3 13326 1 13364 3 13421 6 13428 2 13484 2 13513 2 13556 1 13723 6 13738 1 13944 -11 13964 -57 13972 -13 14013 -34 14079 -11 14148 -36 14307 -13 14338 -11 14416 6 14501 6 14509 8 14662 3 14756 3 14759 8 14843 8 14851 1 14864 1 14977 50 15022 6 15074 12 15084 31 15108 12 15130 50 15167 12 15189 31 15261 31 15316 12 15345 31 15415 31 15473 6 15585 -66 15641 -62 15665 -25 15870 -17 15872 -25 15917 -25 16000 -66 16068 -62 16118 -62 16124 -21 16152 67 16198 67 16217 50 16278 33 16283 33 16295 33 16568 67 16595 50 16728 30 16734 77 16821 77 16961 70 17048 23 17072 30 17087 23 17281 102 17301 25 17420 68 17432 68 17445 68 17485 8 17489 68 17509 8 17518 68 17534 68 17557 102 17566 68 17647 85 17665 68 17666 25 17697 25 17712 8 17775 25 17799 25 17837 8 17982 23 18000 30 18089 30 18121 30 18158 5 18187 30 18261 12 18266 23 18278 23 18295 23 18377 12 18458 9 18608 40 18611 15 18631 9 18644 65 18688 40 18693 9 18767 9 18792 65 18830 65 18843 65 18850 9 18856 40 18866 40 19073 -2 19107 -2 19169 -2 19173 -13 19308 -13 19333 -7 19342 -2 19343 -7 19356 -10 19381 -10 19440 -2 19477 -2 19492 -7 19498 -2 19506 -13 19544 -10 19578 -13 19626 12 19651 14 19655 5 19697 14 19715 3 19740 3 19774 14 19782 14 19909 3 19950 5 20010 12 20068 3 20080 5 20194 -7 20388 -7 20469 -9 20522 -7 20592 -9 20716 -9 20770 7 20772 7 20839 8 20912 24 21027 7 21040 40 21209 24 21215 40 21235 39 21237 8 21561 -40 21638 -2 21652 -37 21675 -37 21709 -34 21747 -40 21755 -37 21757 -2 21774 -40 21775 -2 21819 -2 21845 -2 21849 -34 21872 -40 21987 -6 22045 -6 22119 -6 22150 -34 22214 -40 22241 -40 22320 -23 22342 -34 22350 -40 22375 -40 22397 -6 22494 -86 22495 -69 22517 -86 22544 -26 22567 -86 22615 -103 22787 -9 22822 -26 22849 -69 22938 -103 22967 -86 22975 -103}
- id: qlinear_conv/layers/g2-c2to2-in2x128-k5x5-p2x2-u8s8u8-z0.0.128-w-channel-slice-y-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [2,2,2,2], groups: 2}
  inputs:
    x: {shape: [1,2,2,128], formula: {seed: 656, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,5,5], dtype: int8, formula: *f97, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.661023088672664e-05"}
    y_zero_point: *y3
  out: *o8
  expect: {shape: [1,2,2,128], digest: "8b38917d2dcf0109a9fc02534db0d196089186a54642dc7d5df7de1580bd5280"}
- id: qlinear_conv/layers/c78to263-in6-k2-s3-p1-bias-u8u8s8-z136.121.m128
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3], pads: [1,1]}
  inputs:
    x: {shape: [1,78,6], formula: {seed: 612, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x67
    w: {shape: [263,78,2], dtype: uint8, formula: {seed: 613, low: 0, high: 242}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.12521420419216156"}
    y_zero_point: *y2
    b: {shape: [263], dtype: int32, formula: {seed: 616, low: 106564, high: 213128}}
  expect: {shape: [1,263,3], digest: "8bc2c2e83c0b51b84f68bbb5cae7724f6402f1513baa314b91e037aeb908c283", ties: 702 18 711 -39}
- id: qlinear_conv/layers/g48-c48to192-in32-k4-p1-u8u8u8-z0.130.147-per-channel-zeros-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1], groups: 48}
  inputs:
    x: {shape: [1,48,32], formula: {seed: 14, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [192,1,4], dtype: uint8, formula: {seed: 15, low: 127, high: 133}}
    w_scale:
      shape: [192]
      dtype: float32
      patterns: *p27
    w_zero_point: {shape: [192], dtype: uint8, formula: {seed: 16, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.00011729604011634365"}
    y_zero_point: *y88
  out: *o5
  expect: {shape: [1,192,31], digest: "8c48fc28c94fd6dc1646f8c52eb59859568c360e86fbd86a75406e12d0b33629"}
- id: qlinear_conv/layers/n8-g8-c256to256-in7-k2-s2-s8u8s8-zm128.130.m6-per-channel-zeros-y-offset
  clauses: *c1
  dtypes: [int8]
  attrs: *a67
  inputs:
    x: {shape: [8,256,7], formula: *f103}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [256,32,2], dtype: uint8, formula: {seed: 622, low: 5, high: 255}}
    w_scale:
      shape: [256]
      dtype: float32
      patterns: *p33
    w_zero_point: {shape: [256], dtype: uint8, formula: {seed: 623, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.46295106410980225"}
    y_zero_point: *y10
  out: *o8
  expect: {shape: [8,256,3], digest: f7926587ef57968511d3c2bc47f986a331d6f5af32870b9921bd0eaee76816f3, ties: 2916 37 6015 6}
- id: qlinear_conv/layers/n16-c64to64-in1x1-k1x2-p0x4to0x0-bias-u8u8u8-z92.130.0-per-channel-zeros-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,4,0,0]}
  inputs:
    x: {shape: [16,64,1,1], formula: {seed: 172, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x60
    w: {shape: [64,64,1,2], dtype: uint8, formula: {seed: 173, low: 5, high: 255}}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 174, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.15022823214530945"}
    y_zero_point: *y4
    b: {shape: [64], dtype: int32, formula: {seed: 176, low: 46090, high: 92180}}
  out: *o10
  expect: {shape: [16,64,1,4], digest: "6d1eba187ca10a81189c48c0608d0196a8086d91a5e2dce55e8dc51fe9052ac7", ties: 619 120 1327 38 2395 145 2799 13}
- id: qlinear_conv/layers/n17-c192to1-in4x4-k3x3-s2x2-bias-s8u8s8-zm128.130.m128-per-channel-zeros-x-padded-rows-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [17,192,4,4], formula: {seed: 85, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,192,3,3], dtype: uint8, formula: {seed: 86, low: 5, high: 255}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 87, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.4083414077758789"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 89, low: 546846, high: 1093692}}
  out: *o9
  expect: {shape: [17,1,1,1], digest: "0ffd4023c0c0ae1353050c82764864563f5eeaa37754148a09183e80583881b4"}
- id: qlinear_conv/layers/g33-c33to1056-in8x16-k3x3-s4x4-p4x0to1x1-bias-u8s8u8-z0.0.156-w-channels-last-x-channels-last-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [4,0,1,1], groups: 33}
  inputs:
    x: {shape: [1,33,8,16], formula: &f182 {seed: 157, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1056,1,3,3], dtype: int8, formula: {seed: 158, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "3.575464870664291e-05"}
    y_zero_point: {shape: [], dtype: uint8, data: "156"}
    b: {shape: [1056], dtype: int32, formula: {seed: 161, low: -11, high: 11}}
  out: *o2
  expect: {shape: [1,1056,3,4], digest: "432ce04b4325eca75e8d8f5be62ecbcc59cba8a90166d357a2a696f5a5baecc2"}
- id: qlinear_conv/layers/n8-g2-c24to16-in3x128-k1x1-s3x3-d2x2-p4x4to0x0-bias-s8s8s8-zm128.m7.m128-x-channels-last-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [4,4,0,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,24,3,128], formula: {seed: 740, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,12,1,1], dtype: int8, formula: {seed: 741, low: -63, high: 49}}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, data: "0.029586710035800934"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 744, low: 21602, high: 43204}}
  out: *o8
  expect: {shape: [8,16,3,44], digest: c2f6f58403c1d62da32eb5fbc6fbfe6ed4c334f2b1785e34370d9b8846032a1a, ties: 1154 -44 1563 4 1681 -28 4606 17 4717 -104 4746 -94 4853 32 5920 -14 6068 22 6195 -75 6301 42 6308 72 8682 104 8696 82 9236 -80 9478 -80 10659 -87 11845 -103 12658 79 12772 -67 12909 79 14367 -60 14484 10 14885 -93 14893 -92 15537 -86}
- id: qlinear_conv/layers/g2-c254to32-in12-k3-s4-p1to0-u8u8s8-z155.125.0-per-channel-zeros-w-channels-last-x-channel-slice-y-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4], pads: [1,0], groups: 2}
  inputs:
    x: {shape: [1,254,12], formula: *f109, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x87
    w: {shape: [32,127,3], dtype: uint8, formula: {seed: 608, low: 0, high: 250}, view: channels-last}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: uint8, formula: {seed: 609, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.4637194871902466"}
    y_zero_point: *w2
  out: *o9
  expect: {shape: [1,32,3], digest: "1d183a396f42359fb4b578aad4cbd26f915eec4269d60d0fefa734f81f3b4aa2"}
- id: qlinear_conv/layers/g33-c33to33-in73x25-k1x1-s4x4-u8s8u8-z94.0.90-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a72
  inputs:
    x: {shape: [1,33,73,25], formula: {seed: 512, low: 91, high: 97}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [33,1,1,1], dtype: int8, formula: {seed: 513, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *y78
  out: *o1
  expect: {shape: [1,33,19,7], digest: a41f7ae9405843571b0782a61dfa78752c074e560799be40221daf92fa0a5829}
- id: qlinear_conv/layers/n8-c32to28-in61-k7-s3-d2-p6-u8u8s8-z117.121.0-per-channel-zeros-w-transposed-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3], pads: [6,6], dilations: [2]}
  inputs:
    x: {shape: [8,32,61], formula: {seed: 429, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x7
    w: {shape: [28,32,7], dtype: uint8, formula: {seed: 430, low: 0, high: 242}, view: transposed}
    w_scale:
      shape: [28]
      dtype: float32
      patterns: *p13
    w_zero_point: {shape: [28], dtype: uint8, formula: {seed: 431, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.36294177174568176"}
    y_zero_point: *w2
  expect: {shape: [8,28,21], digest: bd503f000f3c5907b461827bf244782cce36154215803786375f4a46d46b0963, ties: 1979 -92}
- id: qlinear_conv/layers/c144to3-in1x143-k1x1-p3x0to1x1-bias-s8s8u8-zm128.0.128-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [3,0,1,1]}
  inputs:
    x: {shape: [1,144,1,143], formula: {seed: 441, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,144,1,1], dtype: int8, formula: {seed: 442, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.22782865166664124"}
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: {seed: 445, low: -34520, high: 34520}}
  out: *o5
  expect: {shape: [1,3,5,144], digest: "708d15b3512d1b01479c1a0727911b0bc1984a6fe4b510a6d59265a3ef55fea0"}
- id: qlinear_conv/layers/c288to8-in55-k6-s2-d2-p5-bias-u8s8u8-z0.0.0-per-channel-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], pads: [5,5], dilations: [2]}
  inputs:
    x: {shape: [1,288,55], formula: *f164, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,288,6], dtype: int8, formula: {seed: 234, low: -63, high: 63}}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "1.3238383531570435"}
    y_zero_point: *y4
    b: {shape: [8], dtype: int32, formula: {seed: 237, low: 502858, high: 1005716}}
  out: *o12
  expect: {shape: [1,8,28], digest: "3726edcbdd81365a5d19dfddfcbbc32c51d41ec8c07a7b2703ce8ce9a2ac9eb5"}
- id: qlinear_conv/layers/n3-c1to3-in65x32-k1x1-s8u8s8-zm128.121.0-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [3,1,65,32], formula: *f169, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,1,1,1], dtype: uint8, formula: {seed: 503, low: 118, high: 124}, view: channels-last}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: uint8, formula: {seed: 504, low: 117, high: 125}}
    y_scale: *y23
    y_zero_point: *w2
  out: *o5
  expect: {shape: [3,3,65,32], digest: e29925a5af51aabbc1ee04aedec6aba1d2b6bc2c84fb742d8164a2da8fb1c8fd}
- id: qlinear_conv/layers/n3-c1to1-in65x140-k1x1-bias-s8s8u8-zm128.0.105-x-channels-last-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [3,1,65,140], formula: {seed: 179, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,1,1,1], dtype: int8, formula: {seed: 180, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.3112301530782133e-05"}
    y_zero_point: *y127
    b: {shape: [1], dtype: int32, formula: {seed: 183, low: -5, high: 5}}
  out: *o8
  expect: {shape: [3,1,65,140], digest: "89e529723b996fde8ad44324a8872badf916fbca1dfc849f4704f2a919c536d5"}
- id: qlinear_conv/layers/c64to3-in6x7x13-k1x1x1-s8s8s8-zm128.0.3-w-offset-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,64,6,7,13], formula: {seed: 133, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,64,1,1,1], dtype: int8, formula: {seed: 134, low: -3, high: 3}, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "6.109404057497159e-05"}
    y_zero_point: *y59
  out: *o9
  expect: {shape: [1,3,6,7,13], digest: "2b5d4394534da7cc9aaca539f9fb08774d1d13e153a86cff3b5fc23d698ef9d1"}
- id: qlinear_conv/layers/c257to3-in3x31-k3x3-u8u8u8-z167.125.128-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [1,257,3,31], formula: *f54, view: padded-rows}
    x_scale: *x1
    x_zero_point: {shape: [], data: "167"}
    w: {shape: [3,257,3,3], dtype: uint8, formula: {seed: 677, low: 0, high: 250}}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.6003637909889221"}
    y_zero_point: *y3
  out: *o5
  expect: {shape: [1,3,1,29], digest: "4348b05ded5911fcbfa4515c33e85bc78083a2f7e186b2d796d6561b3a9017f6"}
- id: qlinear_conv/layers/n16-c1to1-in65x64-k1x1-s3x1-p4x2to1x3-bias-u8u8u8-z96.121.126-per-channel-zeros-w-stepped-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,1], pads: [4,2,1,3]}
  inputs:
    x: {shape: [16,1,65,64], formula: {seed: 765, low: 93, high: 99}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x90 {shape: [], data: "96"}
    w: {shape: [1,1,1,1], dtype: uint8, formula: {seed: 766, low: 118, high: 124}, view: stepped}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 767, low: 117, high: 125}}
    y_scale: *y5
    y_zero_point: *y120
    b: {shape: [1], dtype: int32, formula: {seed: 769, low: -7, high: 7}}
  expect: {shape: [16,1,24,69], digest: "6bd8c4d47a5214015a0bf1b75276fae1e5571281ee487b4374cc943207ef4859"}
- id: qlinear_conv/layers/g2-c540to58-in7x7-k1x1-s3x3-bias-s8s8s8-zm128.0.m128-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a55
  inputs:
    x: {shape: [1,540,7,7], formula: {seed: 173, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [58,270,1,1], dtype: int8, formula: {seed: 174, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.20093032717704773"}
    y_zero_point: *y2
    b: {shape: [58], dtype: int32, formula: {seed: 177, low: 180912, high: 361824}}
  out: *o5
  expect: {shape: [1,58,3,3], digest: "522b36f0ab0830db4a416601a62a14cc176a0dc2354855948ed2a288fb4d76f0"}
- id: qlinear_conv/layers/n9-g132-c132to132-in8x3-k1x1-s3x3-bias-u8u8u8-z108.130.0-x-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], groups: 132}
  inputs:
    x: {shape: [9,132,8,3], formula: {seed: 298, low: 0, high: 255}, view: transposed}
    x_scale: *x1
    x_zero_point: *x25
    w: {shape: [132,1,1,1], dtype: uint8, formula: {seed: 299, low: 5, high: 255}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.011742408387362957"}
    y_zero_point: *y4
    b: {shape: [132], dtype: int32, formula: {seed: 302, low: 10336, high: 20672}}
  expect: {shape: [9,132,3,1], digest: ebf6f4c36a545fdabca7eba13472b3d23400e7baebfd554dd0b6847e47671c47, ties: 77 107 93 124 140 69 165 188 311 154 382 134 622 124 1019 123 1107 145 1159 114 1199 68 1363 154 1433 54 1457 206 1817 113 2030 208 2064 136 2243 176 2244 54 2406 62 2468 189 2486 149 2528 55 2535 122 2638 131 2661 64 2739 128 2815 155 2890 131 3032 146 3035 176 3036 143 3054 129 3302 182 3399 136 3471 75}
- id: qlinear_conv/layers/c13to4-in4x267-k5x5-p1x0to1x1-u8u8u8-z138.133.120-x-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,0,1,1]}
  inputs:
    x: {shape: [1,13,4,267], formula: {seed: 356, low: 0, high: 255}, view: stepped}
    x_scale: *x1
    x_zero_point: *x73
    w: {shape: [4,13,5,5], dtype: uint8, formula: {seed: 357, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.17069697380065918"}
    y_zero_point: *y89
  out: *o1
  expect: {shape: [1,4,2,264], digest: "0761a4d5d31edacdc641d09b4a5823ef40603b5f76d101ea487c63478ed95de2", ties: 1301 191 1802 214}
- id: qlinear_conv/layers/g3-c111to24-in12x12-k2x2-s2x2-bias-u8u8u8-z164.121.0-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a19
  inputs:
    x: {shape: [1,111,12,12], formula: &f183 {seed: 878, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x71
    w: {shape: [24,37,2,2], dtype: uint8, formula: &f184 {seed: 879, low: 0, high: 242}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.1525387167930603"}
    y_zero_point: *y4
    b: {shape: [24], dtype: int32, formula: {seed: 882, low: 145604, high: 291208}}
  out: *o1
  expect: {shape: [1,24,6,6], digest: "6ef639853978a0b10de4db589fe9f106d26925ea89fb9bedfc1988d837173e35", ties: 675 127}
- id: qlinear_conv/layers/g2-c82to16-in65x4-k4x4-s4x4-u8s8u8-z92.0.128-w-transposed-x-stepped-y-transposed
  clauses: *c1
  dtypes: [uint8]
  attrs: *a80
  inputs:
    x: {shape: [1,82,65,4], formula: {seed: 529, low: 0, high: 255}, view: stepped}
    x_scale: *x1
    x_zero_point: *x60
    w: {shape: [16,41,4,4], dtype: int8, formula: {seed: 530, low: -63, high: 63}, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.16286690533161163"}
    y_zero_point: *y3
  out: *o3
  expect: {shape: [1,16,16,1], digest: "231e05386d520ba4cad3cbb51e842d1afb4e724659964b61a184746db9001aff", ties: 236 198}
- id: qlinear_conv/layers/n3-c271to12-in1x8-k3x2-s3x2-p1x0-s8s8s8-zm128.0.0-per-channel-x-channels-last-y-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: *a85
  inputs:
    x: {shape: [3,271,1,8], formula: {seed: 389, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [12,271,3,2], dtype: int8, formula: {seed: 390, low: -63, high: 63}}
    w_scale:
      shape: [12]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [12], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.4694955348968506"}
    y_zero_point: *w2
  out: *o9
  expect: {shape: [3,12,1,4], digest: b2d16027b8f3b4477db7cc27935cd7cd63f600be3c674267683de726e4ee0fcc}
- id: qlinear_conv/layers/c1to8-in67x29-k3x3-p1x1-s8s8s8-zm128.0.m30-per-channel-w-offset-x-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,1,67,29], formula: {seed: 203, low: -128, high: 127}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,3,3], dtype: int8, formula: {seed: 204, low: -63, high: 63}, view: offset}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.048666682094335556"}
    y_zero_point: *y47
  expect: {shape: [1,8,67,29], digest: "4fd3e355f179f4c48f300878ed7d828ac39480e3f00b8cc5e6701a2418ed3ef3", ties: 182 -25 708 -38 928 -24 1349 -13 1610 -21 1766 -10 1840 -42 1890 -48 1921 -15 2008 -24 2050 -6 2087 39 2234 -50 2302 -1 2707 -63 2911 -12 3567 -47 3908 -50 4094 -79 4111 -62 4265 -69 5883 -33 6076 -44 6491 -110 6648 -51 6980 -78 7103 -82 7264 -72 7295 -101 7450 -85 7659 -44 8011 -60 8650 -62 8915 -60 9054 -76 9257 -53 9324 -88 9419 -59 9601 -59 9703 -52 10003 -11 10330 -92 10358 -37 10501 -34 10553 -64 10688 -42 10729 -41 10801 -24 11063 -7 11327 -15 11453 -15 11607 6 11648 5 11938 -76 12195 -25 12333 -40 12754 -77 13048 -47 13189 -59 13680 -67 14037 -104 14168 -88 14563 -78 14778 -48 14842 -77 14953 -72 15102 -60 15162 -90}
- id: qlinear_conv/layers/g142-c142to142-in3-k3-d2-p1-u8s8u8-z0.m3.126-per-channel-zeros-w-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,1], dilations: [2], groups: 142}
  inputs:
    x: {shape: [1,142,3], formula: {seed: 564, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [142,1,3], dtype: int8, formula: {seed: 565, low: -6, high: 0}, view: offset}
    w_scale:
      shape: [142]
      dtype: float32
      patterns: *p3
    w_zero_point: {shape: [142], dtype: int8, formula: {seed: 566, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "4.161261676927097e-05"}
    y_zero_point: *y120
  out: *o1
  expect: {shape: [1,142,1], digest: "386c2eea9cef13ab9e03aab52153938bd291f40d45240d0b1d91d713c33f3d5c"}
- id: qlinear_conv/layers/c37to1-in70x29-k3x3-s2x2-p1x1-bias-u8s8u8-z128.0.0-per-channel-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [1,37,70,29], formula: {seed: 990, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [1,37,3,3], dtype: int8, formula: {seed: 991, low: -63, high: 63}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.08152410387992859"}
    y_zero_point: *y4
    b: {shape: [1], dtype: int32, formula: {seed: 994, low: 92278, high: 184556}}
  out: *o7
  expect: {shape: [1,1,35,15], digest: "0f089c20168622315009a69ca10771efc42e1edfe40a0a587d513bf1a5c6123f", ties: 56 132}
- id: qlinear_conv/layers/c32to3-in7x268-k1x1-s2x2-bias-s8s8u8-zm128.0.165-w-transposed-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,32,7,268], formula: {seed: 265, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,32,1,1], dtype: int8, formula: {seed: 266, low: -63, high: 63}, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.0879557654261589"}
    y_zero_point: *y108
    b: {shape: [3], dtype: int32, formula: {seed: 269, low: -24626, high: 24626}}
  out: *o5
  expect: {shape: [1,3,4,134], digest: "7053cd7b42ee4b8ee6d0dd2f35f160c38c4665a6270b33e0f2f965bbe185709b", ties: 837 181 873 208 956 178}
- id: qlinear_conv/layers/g3-c231to9-in133-k3-s3-s8s8s8-z0.0.m36-per-channel-w-stepped-x-channel-slice
  clauses: *c1
  dtypes: [int8]
  attrs: *a61
  inputs:
    x: {shape: [1,231,133], formula: {seed: 822, low: -128, high: 127}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,77,3], dtype: int8, formula: {seed: 823, low: -63, high: 63}, view: stepped}
    w_scale:
      shape: [9]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.18703389167785645"}
    y_zero_point: {shape: [], dtype: int8, data: "-36"}
  expect: {shape: [1,9,44], digest: d80c0ffff884d66627f28a49f26d3d8260971b449fc2131b0affba7c81d8b191, ties: 261 -24 361 -49}
- id: qlinear_conv/layers/n3-g9-c9to18-in65x7-k4x4-s2x2-d2x2-bias-u8s8u8-z0.0.136-per-channel-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], dilations: [2,2], groups: 9}
  inputs:
    x: {shape: [3,9,65,7], formula: *f178}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [18,1,4,4], dtype: int8, formula: *f179}
    w_scale:
      shape: [18]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [18], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.07817046344280243"}
    y_zero_point: *y13
    b: {shape: [18], dtype: int32, formula: {seed: 805, low: -22674, high: 22674}}
  out: *o4
  expect: {shape: [3,18,30,1], digest: aa32a81a516964bbd5ade8bba3bea0c456876b3179f68dfc9ad2b1fd65c5d546, ties: 487 165 779 107}
- id: qlinear_conv/layers/c64to39-in136-k2-p1-u8s8u8-z0.0.144-per-channel-w-transposed-x-stepped-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a63
  inputs:
    x: {shape: [1,64,136], formula: {seed: 839, low: 0, high: 255}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [39,64,2], dtype: int8, formula: {seed: 840, low: -63, high: 63}, view: transposed}
    w_scale:
      shape: [39]
      dtype: float32
      patterns: *p22
    w_zero_point: {shape: [39], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.31856468319892883"}
    y_zero_point: *y135
  out: *o4
  expect: {shape: [1,39,137], digest: db0c5588a73b38ed31c084c118077ce1315d162880c76f53f59249f193213a31, ties: 1460 103}
- id: qlinear_conv/layers/n3-g8-c72to512-in9x3-k1x1-s4x4-bias-s8s8s8-zm128.0.23-per-channel-w-transposed-x-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a90 {strides: [4,4], groups: 8}
  inputs:
    x: {shape: [3,72,9,3], formula: *f8, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [512,9,1,1], dtype: int8, formula: *f166, view: transposed}
    w_scale:
      shape: [512]
      dtype: float32
      patterns: *p36
    w_zero_point: {shape: [512], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "7.983519753906876e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "23"}
    b: {shape: [512], dtype: int32, formula: {seed: 505, low: -12, high: 12}}
  expect: {shape: [3,512,3,1], digest: "5820a72f358b47634d5b559bc75073421c8b19b0c11848cd689ac9008d693c57"}
- id: qlinear_conv/layers/c1to29-in39x63-k5x5-s2x2-d2x2-p4x4-bias-u8s8u8-z153.0.115-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    x: {shape: [1,1,39,63], formula: {seed: 762, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x11
    w: {shape: [29,1,5,5], dtype: int8, formula: *f100}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.03419959917664528"}
    y_zero_point: {shape: [], dtype: uint8, data: "115"}
    b: {shape: [29], dtype: int32, formula: {seed: 766, low: -13535, high: 13535}}
  out: *o9
  expect: {shape: [1,29,20,32], digest: "0f58f0ef3189c5cd16f24587ec2d06b72adea3bf240cf6d47d289c3e7d0a1d5e", ties: 236 103 304 140 320 97 835 127 923 55 1440 69 1733 136 1960 113 2011 126 2573 73 2697 81 2990 36 3307 192 4112 85 4311 100 4341 56 4391 95 4817 60 5018 136 5451 97 5564 134 5713 93 5831 101 5882 75 5900 83 5988 107 6134 89 6348 136 6536 91 7346 170 7597 133 8051 68 8573 188 8931 183 9021 104 9657 90 9939 104 9949 116 11189 64 11219 60 11272 53 11665 87 11979 89 12540 173 12829 93 13234 121 13239 147 13327 126 13500 172 14177 151 14372 164 14607 91 14638 71 14813 189 14845 181 15126 95 15161 133 15238 205 15592 157 15851 169 15989 187 16022 143 16512 89 16801 126 17627 88 17729 104 17878 138 17975 18 18022 64 18120 105 18232 223 18346 108 18516 144}
- id: qlinear_conv/layers/c64to4-in224-k6-s3-p2to3-s8s8u8-zm128.0.130-per-channel-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3], pads: [2,3]}
  inputs:
    x: {shape: [1,64,224], formula: {seed: 358, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,64,6], dtype: int8, formula: {seed: 359, low: -63, high: 63}}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.31147509813308716"}
    y_zero_point: *w3
  out: *o5
  expect: {shape: [1,4,75], digest: "301f5c44dc9d44cd79338613448d05cd3da88fa1cd1639d1dd21cf0c0154004b"}
- id: qlinear_conv/layers/g144-c144to432-in45-k5-s4-d2-p8to0-s8s8s8-zm128.m3.0-per-channel-zeros-w-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4], pads: [8,0], dilations: [2], groups: 144}
  inputs:
    x: {shape: [1,144,45], formula: {seed: 390, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [432,1,5], dtype: int8, formula: {seed: 391, low: -63, high: 57}, view: channel-slice}
    w_scale:
      shape: [432]
      dtype: float32
      patterns: {first: "3B87958B", step: "10842", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [432], dtype: int8, formula: {seed: 392, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "0.0553411990404129"}
    y_zero_point: *w2
  out: *o4
  expect: {shape: [1,432,12], digest: "924f299947d82905d2370a26a46aefa512cf60ab631dcd283f34b125d4486938", ties: 461 74 1130 43 1160 119 1437 -18 1750 -41 1762 -26 2059 -50 2437 40 2530 13 2751 33 2782 -1 2885 36 2987 4 3284 7 3366 -14 3464 81 3510 41 3553 5 3557 -10 3567 -38 3706 13 3733 -48 3736 39 3895 66 3933 -72 4139 120 4438 4 4442 -17 4888 11 4957 30}
- id: qlinear_conv/layers/c16to4-in26x26-k3x9-s3x1-p0x3to1x4-bias-s8s8s8-z22.0.m128-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [0,3,1,4]}
  inputs:
    x: {shape: [1,16,26,26], formula: {seed: 308, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "22"}
    w: {shape: [4,16,3,9], dtype: int8, formula: {seed: 309, low: -63, high: 63}}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.32450681924819946"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 312, low: 106738, high: 213476}}
  expect: {shape: [1,4,9,25], digest: "4de9d5bede22ae5fc2b20db9630ed89dce50ccef8eb075fdcf5ffb10b1f06258"}
- id: qlinear_conv/layers/c3to128-in4x4-k5x5-p2x2-bias-s8s8s8-zm128.0.m14-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [1,3,4,4], formula: {seed: 462, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [128,3,5,5], dtype: int8, formula: {seed: 463, low: -63, high: 63}}
    w_scale:
      shape: [128]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [128], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1737998127937317"}
    y_zero_point: *y84
    b: {shape: [128], dtype: int32, formula: {seed: 466, low: -27715, high: 27715}}
  expect: {shape: [1,128,4,4], digest: dbad843d3f7df3c42ff5fd8bedfcd28518beb15a395ca06ccd305309ad15b0ea, ties: 160 -51 349 11 419 24 1807 20}
- id: qlinear_conv/layers/c3to64-in4x4-k3x3-p1x1-bias-s8s8u8-zm128.5.146-per-channel-zeros-x-transposed-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,3,4,4], formula: {seed: 447, low: -128, high: -125}, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,3,3,3], dtype: int8, formula: {seed: 448, low: 2, high: 8}}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, formula: {seed: 449, low: 1, high: 9}}
    y_scale: *y17
    y_zero_point: *y73
    b: {shape: [64], dtype: int32, formula: {seed: 451, low: -70, high: 70}}
  out: *o12
  expect: {shape: [1,64,4,4], digest: "6901a6af5cd54c1d6d8e13e385dca692acd372156d2ac008065c2d61d6f856a5"}
- id: qlinear_conv/layers/n3-c80to16-in3x4x4-k2x2x2-s2x2x2-bias-s8s8s8-zm128.0.m128-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [3,80,3,4,4], formula: *f114, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [16,80,2,2,2], dtype: int8, formula: *f115, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.4462374448776245"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 313, low: 391322, high: 782644}}
  out: *o5
  expect: {shape: [3,16,1,2,2], digest: "92ffd4a9333e96b867d678a43a254891a751dba23135ccb5e7419bb3d326b2a9"}
- id: qlinear_conv/layers/g129-c129to129-in112-k5-s5-bias-s8s8s8-zm14.m3.m128-per-channel-zeros-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [5], groups: 129}
  inputs:
    x: {shape: [1,129,112], formula: {seed: 946, low: -17, high: -11}, view: transposed}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-14"}
    w: {shape: [129,1,5], dtype: int8, formula: {seed: 947, low: -6, high: 0}, view: transposed}
    w_scale:
      shape: [129]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [129], dtype: int8, formula: {seed: 948, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "7.784983608871698e-05"}
    y_zero_point: *y2
    b: {shape: [129], dtype: int32, formula: {seed: 950, low: 24, high: 48}}
  expect: {shape: [1,129,22], digest: "9aaf97657da4029b429c819f33d6525af4d5fdb9639670f01e0242f379dd8f0b", ties: 2486 -29 2501 -29}
- id: qlinear_conv/layers/g3-c807to24-in38-k3-s2-d6-bias-u8u8u8-z128.121.128-w-offset-y-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], dilations: [6], groups: 3}
  inputs:
    x: {shape: [1,807,38], formula: {seed: 283, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [24,269,3], dtype: uint8, formula: {seed: 284, low: 0, high: 242}, view: offset}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.3692589998245239"}
    y_zero_point: *y3
    b: {shape: [24], dtype: int32, formula: {seed: 287, low: -151675, high: 151675}}
  out: *o3
  expect: {shape: [1,24,13], digest: "3520186ab1eb9f2c6c9d80498a0bf428e61094822cfc132b9f8e08c5d478d43e", ties: 277 87}
- id: qlinear_conv/layers/n3-c64to8-in269-k1-s8s8s8-zm128.0.0-w-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [3,64,269], formula: {seed: 714, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,64,1], dtype: int8, formula: {seed: 715, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "7.669835758861154e-05"}
    y_zero_point: *w2
  expect: {shape: [3,8,269], digest: c1bb698e6a69e3aa2abe45e7882fa827b6358d4bb917ee6b6bd4056174395c08}
- id: qlinear_conv/layers/n17-c64to1-in1x8-k3x9-s3x3-p1x1to3x1-bias-u8u8u8-z124.125.152-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,1,3,1]}
  inputs:
    x: {shape: [17,64,1,8], formula: {seed: 629, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x88
    w: {shape: [1,64,3,9], dtype: uint8, formula: {seed: 630, low: 0, high: 250}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 631, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.21482272446155548"}
    y_zero_point: *y147
    b: {shape: [1], dtype: int32, formula: {seed: 633, low: -102907, high: 102907}}
  expect: {shape: [17,1,1,1], digest: "8c76ea9ce39ad3a2943e1996fcd037c12ee25b11da699ee8247826ac80c16c84"}
- id: qlinear_conv/layers/g129-c129to129-in2x63-k3x3-p0x0to1x1-bias-u8u8u8-z116.125.0-per-channel-zeros-w-channels-last-x-stepped-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,0,1,1], groups: 129}
  inputs:
    x: {shape: [1,129,2,63], formula: *f177, view: stepped}
    x_scale: *x1
    x_zero_point: *x68
    w: {shape: [129,1,3,3], dtype: uint8, formula: {seed: 925, low: 0, high: 250}, view: channels-last}
    w_scale:
      shape: [129]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [129], dtype: uint8, formula: {seed: 926, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.08021935820579529"}
    y_zero_point: *y4
    b: {shape: [129], dtype: int32, formula: {seed: 928, low: 25930, high: 51860}}
  out: *o5
  expect: {shape: [1,129,1,62], digest: "144387ea198455113fbd39fe76cc4633aa55b419dd89da3bf1fabbbe6a6e9390", ties: 243 64 1097 129 1321 10 1756 48 1868 85 1942 103 2073 118 2400 174 2406 166 2427 87 2458 68 2713 61 2912 64 3108 35 3554 107 4204 50 4215 63 5159 37 5544 87 5995 184 6181 143 6801 83 6964 42 7270 181 7273 127 7571 192 7872 46 7997 85}
- id: qlinear_conv/layers/c31to101-in8x3-k3x3-bias-s8s8s8-zm31.0.0-per-channel-w-channels-last-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,31,8,3], formula: {seed: 35, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x19
    w: {shape: [101,31,3,3], dtype: int8, formula: {seed: 36, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [101]
      dtype: float32
      patterns: {first: "3B87958B", step: "44444", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [101], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.25740641355514526"}
    y_zero_point: *w2
    b: {shape: [101], dtype: int32, formula: {seed: 39, low: -49365, high: 49365}}
  out: *o8
  expect: {shape: [1,101,6,1], digest: a3863dd1e01b1d56a5e13ac36d83f93f5f70d3003ffea8134d9a3fe3ffd7d87f, ties: 315 7}
- id: qlinear_conv/layers/g48-c48to144-in14x14-k1x1-s8u8s8-zm128.130.7-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a40
  inputs:
    x: {shape: [1,48,14,14], formula: {seed: 867, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,1,1], dtype: uint8, formula: {seed: 868, low: 127, high: 133}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y5
    y_zero_point: {shape: [], dtype: int8, data: "7"}
  expect: {shape: [1,144,14,14], digest: "8d392a0393ebb10cef4b5c63875944c54e4becf1ad0c0d6a36bf8f32b6692f94"}
- id: qlinear_conv/layers/c3to144-in1x143-k3x3-s2x2-p1x1-u8u8u8-z128.130.143-w-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [1,3,1,143], formula: {seed: 778, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [144,3,3,3], dtype: uint8, formula: {seed: 779, low: 5, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.03703467175364494"}
    y_zero_point: *y130
  out: *o1
  expect: {shape: [1,144,1,72], digest: "4594f0881711f6d444358fb90436b73886db0fdeb9875ca472dc5e3504157ec6", ties: 167 88 203 105 396 201 644 114 801 162 990 192 1346 166 1666 161 1937 123 1960 204 1967 156 2112 91 2137 151 2265 94 2510 76 3281 131 3642 237 4398 132 4706 147 4848 159 5828 141 5845 199 6188 160 6416 181 6763 128 6862 116 6871 179 7301 110 7539 131 7733 124 7889 118 8092 160 8136 194 8367 154 8447 109 8536 113 8711 181 9504 111 9506 89 9769 105 9786 71 9833 128 10264 154}
- id: qlinear_conv/layers/n8-g9-c9to9-in6x16-k1x4-p0x0to1x8-u8s8u8-z131.0.111-per-channel-w-offset-x-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [0,0,1,8], groups: 9}
  inputs:
    x: {shape: [8,9,6,16], formula: {seed: 337, low: 128, high: 134}, view: offset}
    x_scale: *x1
    x_zero_point: *x38
    w: {shape: [9,1,1,4], dtype: int8, formula: {seed: 338, low: -3, high: 3}, view: offset}
    w_scale:
      shape: [9]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.021487620775588e-05"}
    y_zero_point: *y48
  expect: {shape: [8,9,7,21], digest: "6bb23c357e34bf863f9bbb296d4430bc86a0ad098358b51beb9dd6314be8d394"}
- id: qlinear_conv/layers/g2-c32to158-in128-k3-s2-p1to0-bias-s8u8s8-zm128.130.m128-per-channel-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [1,0], groups: 2}
  inputs:
    x: {shape: [1,32,128], formula: {seed: 290, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [158,16,3], dtype: uint8, formula: {seed: 291, low: 127, high: 133}, view: transposed}
    w_scale:
      shape: [158]
      dtype: float32
      patterns: *p8
    w_zero_point: {shape: [158], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, data: "0.00016258860705420375"}
    y_zero_point: *y2
    b: {shape: [158], dtype: int32, formula: {seed: 294, low: 52, high: 104}}
  expect: {shape: [1,158,64], digest: "29673d937214bafaa29c2f4e89df87cb9e539bfd3258e956ff8abf9a724d8d9b", ties: 9403 -14}
- id: qlinear_conv/layers/n8-g33-c33to33-in1x64-k1x1-s2x2-d2x2-p0x2to0x0-s8u8s8-zm20.133.0-per-channel-zeros-w-channels-last-x-offset-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,2,0,0], dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [8,33,1,64], formula: {seed: 679, low: -23, high: -17}, view: offset}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-20"}
    w: {shape: [33,1,1,1], dtype: uint8, formula: {seed: 680, low: 130, high: 136}, view: channels-last}
    w_scale:
      shape: [33]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [33], dtype: uint8, formula: {seed: 681, low: 129, high: 137}}
    y_scale: *y9
    y_zero_point: *w2
  out: *o5
  expect: {shape: [8,33,1,33], digest: "24a512df97214de0f735bea2c7784fedb7b3156945f8fdd72d8a36f99d274072"}
- id: qlinear_conv/layers/n3-c3to265-in2x4-k3x3-p1x1-u8s8u8-z0.0.128-w-offset-x-transposed-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [3,3,2,4], formula: {seed: 434, low: 0, high: 3}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [265,3,3,3], dtype: int8, formula: {seed: 435, low: -3, high: 3}, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "3.81167592422571e-05"}
    y_zero_point: *y3
  out: *o7
  expect: {shape: [3,265,2,4], digest: f354552994ee70e9d9fee8bff6c60540b7450d6f2da0879c255bda8a41db4801}
- id: qlinear_conv/layers/c263to3-in5-k9-p1to3-bias-u8s8u8-z96.0.0-per-channel
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,3]}
  inputs:
    x: {shape: [1,263,5], formula: {seed: 523, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x90
    w: {shape: [3,263,9], dtype: int8, formula: {seed: 524, low: -63, high: 63}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.17830891907215118"}
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: {seed: 527, low: 164548, high: 329096}}
  out: *o1
  expect: {shape: [1,3,1], data: 143 253 184}
- id: qlinear_conv/layers/g33-c33to99-in10x53-k9x3-s2x2-d2x2-p8x2-bias-s8s8s8-zm30.0.0-w-stepped-x-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [8,2,8,2], dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [1,33,10,53], formula: {seed: 677, low: -128, high: 127}, view: transposed}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-30"}
    w: {shape: [99,1,9,3], dtype: int8, formula: {seed: 678, low: -63, high: 63}, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.024841642007231712"}
    y_zero_point: *w2
    b: {shape: [99], dtype: int32, formula: {seed: 681, low: -10984, high: 10984}}
  expect: {shape: [1,99,5,27], digest: "71b2a528f7e95bb9937756a59df6ef763b52fd257942909df098b3abb160086f", ties: 424 30 517 -68 602 89 652 94 659 27 720 -49 733 -43 769 -23 964 9 1144 -7 1381 -64 1433 -41 1789 87 2029 32 2032 79 2214 72 2489 -85 2626 1 2671 39 2792 -9 2931 13 3306 -39 3318 -9 3399 27 3449 -18 3538 -22 3547 -51 3725 -46 3814 32 3848 65 3856 1 4152 -65 4308 -59 4362 75 4374 52 4528 -23 4600 -47 4771 -53 5172 25 5335 46 5348 -20 5351 31 5709 -59 5786 -20 5853 5 6023 -109 6101 -7 6245 -6 6427 -86 6588 -57 6731 -83 6765 8 6790 66 6835 61 7091 62 7109 -14 7122 50 7524 5 7581 -32 7731 70 7736 33 7810 -16 7840 -12 7921 -48 8208 23 8217 56 8290 -12 8449 8 8494 -57 8691 53 8701 27 8715 54 8764 30 8765 36 8888 -92 9290 -5 9296 64 9565 34 9800 -45 9815 -65 9839 32 10030 101 10161 -66 10199 -53 10357 -20 10392 18 10558 -60 10605 -14 10669 43 10985 -35 11047 45 11190 -9 11199 -72 11478 -13 11493 -59 11646 72 12108 -33 12203 69 12372 66 12447 1 12511 31 12570 19 12597 80 12682 72 13025 40 13072 -3 13082 -5 13200 -2}
- id: qlinear_conv/layers/c41to31-in61-k6-s2-p3to2-bias-s8u8s8-zm128.121.0-w-channels-last-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [3,2]}
  inputs:
    x: {shape: [1,41,61], formula: {seed: 443, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [31,41,6], dtype: uint8, formula: {seed: 444, low: 0, high: 242}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.33369025588035583"}
    y_zero_point: *w2
    b: {shape: [31], dtype: int32, formula: {seed: 447, low: -172888, high: 172888}}
  expect: {shape: [1,31,31], digest: daa8e9ea13231540b7400ca68182973fd3083b907cce12b424b38aa8804c0225}
- id: qlinear_conv/layers/c1to21-in7x1x135-k5x5x5-s3x3x3-d4x4x4-p8x8x8-s8s8s8-zm128.0.29-x-channel-slice-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [8,8,8,8,8,8], dilations: [4,4,4]}
  inputs:
    x: {shape: [1,1,7,1,135], formula: &f185 {seed: 531, low: -128, high: 127}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [21,1,5,5,5], dtype: int8, formula: &f186 {seed: 532, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.042874373495578766"}
    y_zero_point: *y77
  out: *o10
  expect: {shape: [1,21,3,1,45], digest: "4501d861f65665aafd59d428092b4d7ae18212dc2c2b4942fd8dd19153d76303", ties: 705 30 707 -20 749 40 1644 8 1735 -10 2166 75 2336 85 2400 27 2454 55 2605 -24}
- id: qlinear_conv/layers/g2-c192to2-in16x16-k2x2-p1x0to0x0-bias-s8s8s8-zm29.2.0-w-offset-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,0,0,0], groups: 2}
  inputs:
    x: {shape: [1,192,16,16], formula: {seed: 540, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-29"}
    w: {shape: [2,96,2,2], dtype: int8, formula: {seed: 541, low: -59, high: 63}, view: offset}
    w_scale: *w1
    w_zero_point: *y30
    y_scale: {shape: [], dtype: float32, data: "0.10979641228914261"}
    y_zero_point: *w2
    b: {shape: [2], dtype: int32, formula: {seed: 544, low: -55774, high: 55774}}
  out: *o10
  expect: {shape: [1,2,16,15], digest: b6e5365281e809b8a4b38ceae074ddbc0323504d8c000bae82417fce72f3ea22}
- id: qlinear_conv/layers/n17-g2-c2to2-in1x2x133-k1x1x1-p0x1x2-bias-u8u8u8-z0.130.167-w-offset-x-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,1,2,0,1,2], groups: 2}
  inputs:
    x: {shape: [17,2,1,2,133], formula: *f182, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,1,1,1], dtype: uint8, formula: {seed: 158, low: 127, high: 133}, view: offset}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y5
    y_zero_point: *y124
    b: {shape: [2], dtype: int32, formula: {seed: 161, low: -2, high: 2}}
  out: *o1
  expect: {shape: [17,2,1,4,137], digest: "092cc5a3447e7fe733571b91b4eda5d57f8c64bd03a0a920c12f402b3b6c9291"}
- id: qlinear_conv/layers/g33-c33to33-in133-k1-s8s8s8-zm128.0.m30-per-channel-x-channel-slice-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a17
  inputs:
    x: {shape: [1,33,133], formula: {seed: 831, low: -128, high: -125}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [33,1,1], dtype: int8, formula: {seed: 832, low: -3, high: 3}}
    w_scale:
      shape: [33]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [33], dtype: int8, patterns: *p2}
    y_scale: *y9
    y_zero_point: *y47
  out: *o4
  expect: {shape: [1,33,133], digest: fe1d0ad6047eb00e61d1746ce301276796fbdaf1bdc255f20e35128a2829e0ae}
- id: qlinear_conv/layers/n8-c9to3-in133-k7-p2to0-bias-u8s8s8-z162.0.m128-w-stepped-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,0]}
  inputs:
    x: {shape: [8,9,133], formula: {seed: 40, low: 159, high: 165}}
    x_scale: *x1
    x_zero_point: *x89
    w: {shape: [3,9,7], dtype: int8, formula: {seed: 41, low: -3, high: 3}, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "7.939305942272767e-05"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 44, low: 68, high: 136}}
  out: *o5
  expect: {shape: [8,3,129], digest: "38776684615b28e77b1a43f966fd5ac4af49c831a306556a6957589158a9e4cf"}
- id: qlinear_conv/layers/n2-c8to64-in41x53-k1x1-s2x2-bias-u8u8s8-z128.125.m128-w-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [2,8,41,53], formula: {seed: 569, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [64,8,1,1], dtype: uint8, formula: {seed: 570, low: 122, high: 128}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: *y144
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 573, low: 22, high: 44}}
  out: *o4
  expect: {shape: [2,64,21,27], digest: b05ba7bcbb386ebd83dfc38ca30f2fc49c480d1f2dc4dea3de13182a36bf3104}
- id: qlinear_conv/layers/c16to25-in32x32-k2x2-s2x2-bias-s8u8s8-z0.130.0-per-channel-zeros-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,16,32,32], formula: &f187 {seed: 345, low: -3, high: 3}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [25,16,2,2], dtype: uint8, formula: *f154}
    w_scale:
      shape: [25]
      dtype: float32
      patterns: *p13
    w_zero_point: {shape: [25], dtype: uint8, formula: *f155}
    y_scale: *y17
    y_zero_point: *w2
    b: {shape: [25], dtype: int32, formula: {seed: 349, low: -53, high: 53}}
  out: *o1
  expect: {shape: [1,25,16,16], digest: ce9dbf86142ad45ee4a5792d817ea582f7ceaf806ca114a01f626216c2b516c0}
- id: qlinear_conv/layers/c1to267-in1x46-k3x3-s2x2-p1x1-s8s8u8-z0.0.153-w-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [1,1,1,46], formula: &f188 {seed: 78, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [267,1,3,3], dtype: int8, formula: *f42, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y118
    y_zero_point: *y119
  out: *o5
  expect: {shape: [1,267,1,23], digest: a1950c0883b3e0a10f4224c7449437a1e5f294703e4c61d649c2fa4db518702d}
- id: qlinear_conv/layers/c31to128-in1x4-k2x2-s4x4-p0x0to1x1-s8s8s8-zm128.m7.m14-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,31,1,4], formula: *f11, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [128,31,2,2], dtype: int8, formula: {seed: 729, low: -63, high: 49}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, data: "0.059738464653491974"}
    y_zero_point: *y84
  out: *o5
  expect: {shape: [1,128,1,1], digest: cb8e69c06fca59cdefbf47849470e8c8fdca29f1372511e3a6409273780373e0, ties: 84 -11}
- id: qlinear_conv/layers/g2-c34to8-in73x32-k1x5-s2x2-d2x2-p0x4to1x2-s8u8s8-z0.121.m33-per-channel-zeros-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,4,1,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,34,73,32], formula: {seed: 340, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,17,1,5], dtype: uint8, formula: {seed: 341, low: 0, high: 242}}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: uint8, formula: {seed: 342, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.2222665548324585"}
    y_zero_point: *y37
  out: *o2
  expect: {shape: [1,8,37,15], digest: "05636c1665eb6771b7f3bf25f657944b977be58c1f0061e2d56773ffbd610d87", ties: 777 -50 2322 -12 2560 -2 3169 34 4133 -35 4284 -45}
- id: qlinear_conv/layers/n17-c1to77-in8x7-k4x4-bias-s8s8s8-z6.m3.m128-per-channel-w-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [17,1,8,7], formula: {seed: 77, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x83
    w: {shape: [77,1,4,4], dtype: int8, formula: {seed: 78, low: -63, high: 57}, view: channels-last}
    w_scale:
      shape: [77]
      dtype: float32
      patterns: *p20
    w_zero_point: {shape: [77], dtype: int8, patterns: *p21}
    y_scale: {shape: [], dtype: float32, data: "0.06756574660539627"}
    y_zero_point: *y2
    b: {shape: [77], dtype: int32, formula: {seed: 81, low: 21024, high: 42048}}
  expect: {shape: [17,77,5,4], digest: e70d78c898cc0a873da4662ab6f119b4369213bbcabb5ec08935dc74e18e5322, ties: 560 -122 755 -68 826 -3 1042 113 1234 66 1495 -23 1703 -35 1878 -63 2044 -99 2628 5 2777 -9 3545 -99 3571 23 4276 3 4392 -77 4596 68 5103 33 5373 -66 5936 -53 6068 -61 6194 -74 6539 -90 7352 60 7405 -1 7408 -59 7419 -89 7427 -62 7480 10 7675 13 7927 -111 8156 25 8244 -100 8341 -49 8460 57 9499 -63 9678 -58 10201 -84 10704 70 10731 16 10745 67 10935 -71 10955 4 11064 -114 12551 -95 12958 -20 13413 13 13473 -88 13516 22 13598 -67 13883 -36 14169 -25 14306 -43 14489 -27 14529 5 14796 -49 14822 -109 14830 -101 14969 -36 15038 -49 15156 -46 15193 80 15873 -89 16296 -17 16485 -6 16656 -6 16963 -42 17225 -80 17232 -62 17584 -75 17720 -49 17831 -4 17882 -32 17885 13 18138 -56 18193 -72 18324 -16 18893 -45 18960 8 19275 -49 19381 97 19445 -87 19528 -56 19547 -8 19700 56 19849 -34 19947 80 19970 -47 20016 35 21315 -44 21369 -62 21380 -99 21910 -24 22050 36 22197 -8 22489 -12 22629 -23 22795 -11 23093 -44 23748 -88 24033 -84 24057 52 25451 -45 25644 -70 25655 15 26074 -22}
- id: qlinear_conv/layers/n3-g9-c9to9-in143-k5-s3-d3-p6-u8s8u8-z128.0.128-per-channel-w-channels-last-x-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3], pads: [6,6], dilations: [3], groups: 9}
  inputs:
    x: {shape: [3,9,143], formula: {seed: 811, low: 125, high: 131}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [9,1,5], dtype: int8, formula: *f51, view: channels-last}
    w_scale:
      shape: [9]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "3.8762584154028445e-05"}
    y_zero_point: *y3
  expect: {shape: [3,9,48], digest: "1259845fb77016465c3629f3843f09c37b6797655c10b31ca51b77fa433024f5"}
- id: qlinear_conv/layers/n3-c1to143-in28x28-k3x3-s2x2-p1x0to0x0-s8s8s8-zm128.0.0-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,0,0,0]}
  inputs:
    x: {shape: [3,1,28,28], formula: {seed: 778, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [143,1,3,3], dtype: int8, formula: {seed: 779, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.03956976160407066"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [3,143,14,13], digest: "3ea7c916b892a5ecfa8b8de43d830e5f64a308f8079490feb73cb261d0107972", ties: 75 33 558 44 790 -54 877 -59 1094 -2 1329 62 1445 45 1450 42 1766 -2 2301 -8 2541 22 2554 -32 2670 3 3568 30 3995 -10 4199 -43 4200 -22 4412 -10 4712 -15 4722 -16 4926 53 4993 41 5039 72 5267 10 5425 -19 5701 -31 6087 19 6626 24 6658 3 6743 19 6853 48 7393 0 7498 47 7701 -14 8163 55 8298 -33 9291 24 10023 13 11214 -18 11234 30 11245 5 12053 -6 12054 34 12256 13 12272 -27 12336 -20 12626 33 12781 -12 13009 20 13084 -2 13264 -23 13474 -30 13605 3 14701 -6 14916 66 15011 -12 15096 -16 15100 1 15434 -16 15466 -53 15889 -17 15943 -8 17506 8 17735 21 18298 30 18316 43 18322 28 18489 58 18568 30 18579 10 18634 5 18911 -113 19103 -32 19173 -41 19760 111 20116 -50 20137 -2 20260 35 20402 8 20411 42 20479 -24 20591 -8 20930 35 20945 54 21004 43 21267 -25 21487 35 21642 49 21911 -18 22261 -18 22453 87 22580 -28 22904 44 23930 42 24336 -21 25506 -8 25881 32 25910 53 26666 -5 26845 -52 27395 69 27838 -8 27967 -33 28269 15 28373 -52 28420 14 28593 -39 28664 -19 28788 10 28904 18 29206 -9 29365 56 29937 -57 30484 -9 30832 -6 31259 35 31399 21 31746 -16 31774 -36 32101 19 32408 -14 32456 -11 32460 22 32704 3 33202 -15 33238 7 33270 16 33853 10 33857 -9 33891 8 34356 -40 34481 -39 34805 16 35260 -25 35338 48 35780 8 35867 7 36185 -82 36753 67 37083 26 37455 4 37457 -3 37705 7 37719 -28 38024 17 38638 24 38754 -4 38799 -13 39384 14 39612 -7 39619 -19 39659 -10 39815 12 40141 -88 40731 1 41088 -22 41188 30 41233 20 41274 8 42162 -5 42295 48 42465 -53 42490 -34 42519 -24 42729 38 43007 35 43203 4 43633 23 43759 25 43786 28 43986 -2 44776 -45 45588 7 45710 60 46006 -58 46327 -14 46444 4 46802 6 46917 -13 47017 59 47097 63 47322 14 47496 -2 47627 32 47678 35 47935 48 48000 7 48149 -27 48301 -1 48680 -29 48729 23 49066 -6 49330 1 49603 4 49607 1 49678 8 49966 50 51088 30 51407 -60 51580 -34 51652 1 52142 46 52467 -8 52721 24 52912 -53 53052 6 53396 40 53563 72 53583 69 54229 18 54237 7 55257 -12 55322 -20 55730 53 55790 49 56032 -36 56074 15 56178 38 56479 -11 56582 -29 56721 7 56861 12 56978 46 57076 58 57188 22 57494 35 57608 -89 57828 -31 58006 67 58100 14 58479 -33 59066 28 59129 55 59179 15 59428 30 59722 -58 59797 -31 60212 55 60381 0 61166 -63 61631 12 61843 -1 62045 8 62446 24 62637 42 62767 56 62870 -20 62951 6 63319 23 63580 64 63968 21 63993 30 64744 3 64860 -21 64893 -11 65032 -26 65041 -13 65185 -17 65263 11 65463 -13 65562 -20 66029 5 66039 -5 66354 -53 66642 -16 66722 5 67383 -47 67434 -29 67607 17 67940 13 68013 -1 68039 19 68596 -28 68951 -10 68966 -26 69970 -64 70255 31 70808 -27 71817 80 71948 -32 72577 3 72756 7 72791 35 73041 21 73067 74 73158 78 73185 -33 73609 21 73622 1 74052 47 74393 24 74507 87 74619 105 74656 12 75050 -39 75144 -21 75276 -73 75608 -10 76184 41 76330 -18 76534 -11 76771 40 76868 -16 76950 8 77505 -32 77626 -2 77755 22 77854 -23 77997 15}
- id: qlinear_conv/layers/n9-g33-c33to33-in4x4-k5x5-s2x2-p1x1to1x0-u8s8u8-z0.0.128-per-channel-y-offset-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,0], groups: 33}
  inputs:
    x: {shape: [9,33,4,4], formula: {seed: 418, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,5,5], dtype: int8, formula: &f189 {seed: 419, low: -3, high: 3}}
    w_scale:
      shape: [33]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [33], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "8.40483044157736e-05"}
    y_zero_point: *y3
  out: *o6
  expect: {shape: [9,33,1,1], digest: "2fdc9d7b3fea2df94963974b944d84eed175a40e017880ba3661795608e3be71"}
- id: qlinear_conv/layers/g48-c48to48-in3x130-k3x3-s2x2-p1x1-u8s8s8-z0.0.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,3,130], formula: {seed: 256, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,3,3], dtype: int8, formula: *f87, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.027581145986914635"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [1,48,2,65], digest: b00d2ef81ef0196e55229a111a05ff7f9aea295ae498f348c999e1fff8d0b233, ties: 106 31 203 23 272 -49 569 -70 606 -38 1135 -30 1444 15 2230 -63 2409 3 2562 -9 2663 40 3024 -36 3034 -34 3321 -119 3328 -85 3517 -29 3838 -64 3915 -13 4171 37 4287 11 4366 -7 4748 28 5019 -48 5142 -1 5285 -20 5307 4 5602 18}
- id: qlinear_conv/layers/n17-g16-c16to48-in8x3-k6x6-s3x3-p0x4to2x1-bias-u8s8u8-z0.0.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,4,2,1], groups: 16}
  inputs:
    x: {shape: [17,16,8,3], formula: {seed: 284, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,6,6], dtype: int8, formula: {seed: 285, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.04395453631877899"}
    y_zero_point: *y4
    b: {shape: [48], dtype: int32, formula: {seed: 288, low: 37942, high: 75884}}
  out: *o5
  expect: {shape: [17,48,2,1], digest: "6f39191ccc2d303efb5ec599300196202593530b31e8c3735d856b3be92c9f99", ties: 156 196 166 81 252 222 421 98 1277 86 1297 111 1308 198 1313 74 1438 55 1555 94}
- id: qlinear_conv/layers/n16-c73to3-in7x5-k5x5-s2x1-d2x2-p2x2to1x2-bias-s8s8s8-zm13.0.m128-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [2,2,1,2], dilations: [2,2]}
  inputs:
    x: {shape: [16,73,7,5], formula: *f105}
    x_scale: *x1
    x_zero_point: *x45
    w: {shape: [3,73,5,5], dtype: int8, formula: {seed: 353, low: -63, high: 63}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.316287636756897"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 356, low: 166510, high: 333020}}
  out: *o1
  expect: {shape: [16,3,1,1], digest: ce4df087f5b6bd2554ac38131770ab43655a6356bbd8c8405e70652e68e16762}
- id: qlinear_conv/layers/n2-c1to3-in12x44-k7x7-p3x3-bias-u8s8s8-z123.0.m128-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a10
  inputs:
    x: {shape: [2,1,12,44], formula: *f108, view: channels-last}
    x_scale: *x1
    x_zero_point: *x81
    w: {shape: [3,1,7,7], dtype: int8, formula: *f139}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.05825246497988701"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 451, low: 33568, high: 67136}}
  out: *o5
  expect: {shape: [2,3,12,44], digest: "08760377e1767b83a2f077cdc43d51410db287b3227faa369dd7b26404b23497", ties: 587 67 618 -57 771 -12 844 -6 905 34 910 -55 949 82 1508 -11 2008 -65 2055 -72 2187 102 2287 4 2836 9 3153 20}
- id: qlinear_conv/layers/g9-c9to9-in65x3-k3x3-s2x1-p2x2to4x1-s8s8u8-zm128.0.99-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [2,2,4,1], groups: 9}
  inputs:
    x: {shape: [1,9,65,3], formula: {seed: 954, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [9,1,3,3], dtype: int8, formula: {seed: 955, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [9]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.060358062386512756"}
    y_zero_point: *y87
  out: *o5
  expect: {shape: [1,9,35,4], digest: af5c97aad84b366e366183a923ecc9468a823dc25d87b7788485b7c644eb7c68, ties: 430 99 815 141 1245 133}
- id: qlinear_conv/layers/n3-c37to16-in8x32-k1x4-s2x2-u8u8s8-z0.125.0-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [3,37,8,32], formula: {seed: 927, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,37,1,4], dtype: uint8, formula: {seed: 928, low: 0, high: 250}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "0.27451565861701965"}
    y_zero_point: *w2
  expect: {shape: [3,16,4,15], digest: b556099cc96fd0e438ad46e6c53cb2f3e1476f229dccb5c8285b030e8c23f0e9, ties: 674 10}
- id: qlinear_conv/layers/c320to1-in2x1x28-k3x3x3-s3x6x6-p0x0x4to1x4x0-bias-s8s8s8-zm128.m3.m25-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,6,6], pads: [0,0,4,1,4,0]}
  inputs:
    x: {shape: [1,320,2,1,28], formula: *f125, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,320,3,3,3], dtype: int8, formula: {seed: 856, low: -63, high: 57}}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, formula: {seed: 857, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "0.16508257389068604"}
    y_zero_point: *y14
    b: {shape: [1], dtype: int32, formula: {seed: 859, low: -190097, high: 190097}}
  out: *o5
  expect: {shape: [1,1,1,1,5], data: -49 50 43 127 68}
- id: qlinear_conv/layers/n17-c1to8-in66x3-k10x3-p4x0to4x1-bias-s8s8s8-zm128.0.0-per-channel-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [4,0,4,1]}
  inputs:
    x: {shape: [17,1,66,3], formula: {seed: 12, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,10,3], dtype: int8, formula: *f111}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "7.323256431845948e-05"}
    y_zero_point: *w2
    b: {shape: [8], dtype: int32, formula: {seed: 16, low: -18, high: 18}}
  expect: {shape: [17,8,65,2], digest: ddaa0ec27c715d4cb1cf358ae0b8c114fc10c431e4e1e452a15854de54ec3b25}
- id: qlinear_conv/layers/g2-c6to26-in3x38x19-k3x7x7-s3x4x3-d3x3x3-p4x2x0to0x2x0-bias-u8u8s8-z128.130.m128-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,4,3], pads: [4,2,0,0,2,0], dilations: [3,3,3], groups: 2}
  inputs:
    x: {shape: [1,6,3,38,19], formula: {seed: 759, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [26,3,3,7,7], dtype: uint8, formula: {seed: 760, low: 5, high: 255}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.13850301504135132"}
    y_zero_point: *y2
    b: {shape: [26], dtype: int32, formula: {seed: 763, low: 131994, high: 263988}}
  out: *o5
  expect: {shape: [1,26,1,6,1], digest: "33dad038c8c79cfb5dd8b1755ba53a66966af79c9c8d892a5c409af9245a82f1"}
- id: qlinear_conv/layers/n16-g9-c9to9-in45-k4-s2-p1to2-bias-s8s8s8-z0.0.m128-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [1,2], groups: 9}
  inputs:
    x: {shape: [16,9,45], formula: {seed: 692, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,4], dtype: int8, formula: {seed: 693, low: -3, high: 3}, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.086037966364529e-05"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: {seed: 696, low: 18, high: 36}}
  out: *o3
  expect: {shape: [16,9,23], digest: "37b6a6bcb0f54bf598803c3812a058f128c0391b22bb651c970d994d98494ce6"}
- id: qlinear_conv/layers/c3to135-in1x32-k1x1-s1x11-p2x4to2x2-bias-s8s8s8-zm128.0.m128-per-channel-x-padded-rows-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [1,11], pads: [2,4,2,2]}
  inputs:
    x: {shape: [1,3,1,32], formula: {seed: 139, low: -128, high: -125}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [135,3,1,1], dtype: int8, formula: {seed: 140, low: -3, high: 3}}
    w_scale:
      shape: [135]
      dtype: float32
      patterns: *p32
    w_zero_point: {shape: [135], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.155722490395419e-05"}
    y_zero_point: *y2
    b: {shape: [135], dtype: int32, formula: {seed: 143, low: 4, high: 8}}
  out: *o7
  expect: {shape: [1,135,5,4], digest: d8819aa7f14a00c58212d4fa54456845ee3b99b8b5d8013cbe50adaae3895b3b}
- id: qlinear_conv/layers/n8-c1to1-in1908-k3-s4-bias-u8u8s8-z159.133.m6-x-channel-slice-y-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a6
  inputs:
    x: {shape: [8,1,1908], formula: {seed: 697, low: 156, high: 162}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x14
    w: {shape: [1,1,3], dtype: uint8, formula: {seed: 698, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: *y5
    y_zero_point: *y10
    b: {shape: [1], dtype: int32, formula: {seed: 701, low: -4, high: 4}}
  out: *o7
  expect: {shape: [8,1,477], digest: "136cacfd5c8844887a1daf951d3e800b70d20decfb7d7346c12f9484d9fedab3"}
- id: qlinear_conv/layers/c13to64-in2x8-k5x5-s2x2-p2x0to1x1-u8u8u8-z112.133.128-y-transposed
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,0,1,1]}
  inputs:
    x: {shape: [1,13,2,8], formula: {seed: 160, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x59
    w: {shape: [64,13,5,5], dtype: uint8, formula: {seed: 161, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.12456735223531723"}
    y_zero_point: *y3
  out: *o3
  expect: {shape: [1,64,1,3], digest: cf5c9ff313906bdaf77fe39ddea58a94404f9bec1408148b216f50e2a76164e6, ties: 116 119}
- id: qlinear_conv/layers/n8-c268to64-in3-k3-s3-s8s8s8-z0.0.0-per-channel-w-channel-slice-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a68
  inputs:
    x: {shape: [8,268,3], formula: *f31, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,268,3], dtype: int8, formula: {seed: 210, low: -63, high: 63}, view: channel-slice}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.35281503200531006"}
    y_zero_point: *w2
  out: *o1
  expect: {shape: [8,64,1], digest: "330234486aceb6e638315d6c16ba86d7323fb4ce2840f4bbfab28a83b8dbe30b", ties: 63 6}
- id: qlinear_conv/layers/n8-g2-c30to256-in2x2-k2x2-s2x2-bias-s8u8u8-z0.125.163-per-channel-zeros-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [8,30,2,2], formula: {seed: 939, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [256,15,2,2], dtype: uint8, formula: {seed: 940, low: 122, high: 128}}
    w_scale:
      shape: [256]
      dtype: float32
      patterns: *p33
    w_zero_point: {shape: [256], dtype: uint8, formula: {seed: 941, low: 121, high: 129}}
    y_scale: *y17
    y_zero_point: *y52
    b: {shape: [256], dtype: int32, formula: {seed: 943, low: -49, high: 49}}
  expect: {shape: [8,256,1,1], digest: a2335408ba895e6583d9849c5c00a5d771b25fd2754d67ce10576e47b6783266}
- id: qlinear_conv/layers/n16-g9-c9to9-in8x3-k3x3-p1x1-s8u8s8-z0.121.0-x-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: *a78
  inputs:
    x: {shape: [16,9,8,3], formula: {seed: 466, low: -128, high: 127}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,3,3], dtype: uint8, formula: {seed: 467, low: 0, high: 242}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.028514249250292778"}
    y_zero_point: *w2
  expect: {shape: [16,9,8,3], digest: "437e4dbedaf56099d89dae535216a97846326d421017c0d813ab94e8ee6d6d1b", ties: 446 23 783 45 1222 28 2077 -76 2093 54 2270 12 2472 -6 3065 -66 3202 -16}
- id: qlinear_conv/layers/c29to76-in8x17-k1x4-d4x4-p0x6-u8u8u8-z128.133.89-per-channel-zeros-w-padded-rows-x-transposed
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [0,6,0,6], dilations: [4,4]}
  inputs:
    x: {shape: [1,29,8,17], formula: *f171, view: transposed}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [76,29,1,4], dtype: uint8, formula: {seed: 525, low: 11, high: 255}, view: padded-rows}
    w_scale:
      shape: [76]
      dtype: float32
      patterns: *p20
    w_zero_point: {shape: [76], dtype: uint8, formula: {seed: 526, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.333901584148407"}
    y_zero_point: &y151 {shape: [], dtype: uint8, data: "89"}
  expect: {shape: [1,76,8,17], digest: a3d82d32298e2e9ba757edac58830b6592ad37c92a702844d539e24e61f41e4b, ties: 4392 49 5557 93 6659 108 8313 35}
- id: qlinear_conv/layers/n8-c29to29-in1x4x3-k3x3x3-d2x2x2-p4x0x1to1x1x1-bias-s8s8u8-zm128.5.0
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [4,0,1,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [8,29,1,4,3], formula: *f40}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [29,29,3,3,3], dtype: int8, formula: {seed: 510, low: -53, high: 63}}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, data: "0.05864359810948372"}
    y_zero_point: *y4
    b: {shape: [29], dtype: int32, formula: {seed: 513, low: 52546, high: 105092}}
  expect: {shape: [8,29,2,1,1], digest: "0a6f9a112c182155d5d0b9bdcdab4ffef98dc1dffe54c316c99bff368f394780"}
- id: qlinear_conv/layers/g48-c48to192-in3x7-k4x4-s2x2-d2x2-p3x3-s8s8s8-z1.0.0-per-channel-w-channels-last-x-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,3,3,3], dilations: [2,2], groups: 48}
  inputs:
    x: {shape: [1,48,3,7], formula: {seed: 107, low: -2, high: 4}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x33
    w: {shape: [192,1,4,4], dtype: int8, formula: {seed: 108, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [192]
      dtype: float32
      patterns: *p27
    w_zero_point: {shape: [192], dtype: int8, patterns: *p2}
    y_scale: *y150
    y_zero_point: *w2
  expect: {shape: [1,192,2,4], digest: deb74e6f6abd6a73cb83afa90604e175e7b6dad06ef0599850585943b2110930}
- id: qlinear_conv/layers/c45to4-in40x40-k1x1-d2x2-p0x0to1x4-u8s8u8-z105.0.142-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [0,0,1,4], dilations: [2,2]}
  inputs:
    x: {shape: [1,45,40,40], formula: {seed: 456, low: 102, high: 108}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x21
    w: {shape: [4,45,1,1], dtype: int8, formula: {seed: 457, low: -3, high: 3}, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "6.615504389628768e-05"}
    y_zero_point: {shape: [], dtype: uint8, data: "142"}
  out: *o5
  expect: {shape: [1,4,41,44], digest: "04b54befca8774f8b24cdbb40335d1694d80e39319b91901903fb741ddfa2e3e"}
- id: qlinear_conv/layers/n8-g8-c8to8-in1x128-k3x3-s2x2-p1x1-bias-u8u8s8-z128.121.m128-per-channel-zeros-w-transposed-x-channels-last-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 8}
  inputs:
    x: {shape: [8,8,1,128], formula: {seed: 948, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [8,1,3,3], dtype: uint8, formula: {seed: 949, low: 118, high: 124}, view: transposed}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: uint8, formula: {seed: 950, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "5.941394920228049e-05"}
    y_zero_point: *y2
    b: {shape: [8], dtype: int32, formula: {seed: 952, low: 26, high: 52}}
  out: *o8
  expect: {shape: [8,8,1,64], digest: a5ecbba686156805670999f94eb1c3511dcc9a6c546d3e2917dddc7dfa2aca15}
- id: qlinear_conv/layers/g2-c142to26-in5x7-k3x3-d2x2-bias-s8u8s8-z0.121.m128-x-channels-last-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a89
  inputs:
    x: {shape: [1,142,5,7], formula: {seed: 902, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [26,71,3,3], dtype: uint8, formula: {seed: 903, low: 0, high: 242}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.28533467650413513"}
    y_zero_point: *y2
    b: {shape: [26], dtype: int32, formula: {seed: 906, low: 281520, high: 563040}}
  out: *o3
  expect: {shape: [1,26,1,3], digest: "2cc05de97ed7d949cbc58756ffcbde4cde3215fdea5cf32b551f0ba0b420c8fd"}
- id: qlinear_conv/layers/g8-c120to200-in1x35x2-k2x2x2-s2x2x2-d4x4x4-p2x2x2-bias-u8u8u8-z0.125.149-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [2,2,2,2,2,2], dilations: [4,4,4], groups: 8}
  inputs:
    x: {shape: [1,120,1,35,2], formula: {seed: 887, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [200,15,2,2,2], dtype: uint8, formula: {seed: 888, low: 0, high: 250}, view: channels-last}
    w_scale:
      shape: [200]
      dtype: float32
      patterns: {first: "3B87958B", step: "234F7", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    w_zero_point: {shape: [200], dtype: uint8, formula: {seed: 889, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "4.2319734347984195e-05"}
    y_zero_point: *y125
    b: {shape: [200], dtype: int32, formula: {seed: 891, low: -2, high: 2}}
  out: *o4
  expect: {shape: [1,200,1,18,1], digest: "9c8701defb1f984b66bf332df405b5e1496fcce1ba1df837538daf3d919fabce"}
- id: qlinear_conv/layers/g5-c15to120-in1x16-k7x7-s3x3-p3x3-bias-u8u8u8-z158.133.128-per-channel-zeros-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [3,3,3,3], groups: 5}
  inputs:
    x: {shape: [1,15,1,16], formula: {seed: 984, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x46
    w: {shape: [120,3,7,7], dtype: uint8, formula: {seed: 985, low: 11, high: 255}}
    w_scale:
      shape: [120]
      dtype: float32
      patterns: *p34
    w_zero_point: {shape: [120], dtype: uint8, formula: {seed: 986, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.12587344646453857"}
    y_zero_point: *y3
    b: {shape: [120], dtype: int32, formula: {seed: 988, low: -23607, high: 23607}}
  out: *o9
  expect: {shape: [1,120,1,6], digest: e791ea5da0f41a36356757e33fa36bee8aa6f873f9cb7c3a1e0ebba1b6402a6a, ties: 578 143}
- id: qlinear_conv/layers/n16-g2-c2to60-in11x14-k6x6-d2x2-u8u8u8-z0.133.100-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a89
  inputs:
    x: {shape: [16,2,11,14], formula: {seed: 602, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [60,1,6,6], dtype: uint8, formula: {seed: 603, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "5.588438580161892e-05"}
    y_zero_point: *y82
  out: *o5
  expect: {shape: [16,60,1,4], digest: "42165830908596be8babe3f9cf7be8eadb93ef5e530d69553168656f873112cb"}
- id: qlinear_conv/layers/g2-c90to32-in14x14-k3x3-s4x4-p1x1-u8u8u8-z126.133.91-w-transposed-x-transposed-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a74
  inputs:
    x: {shape: [1,90,14,14], formula: *f161, view: transposed}
    x_scale: *x1
    x_zero_point: *x78
    w: {shape: [32,45,3,3], dtype: uint8, formula: {seed: 309, low: 11, high: 255}, view: transposed}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.24245014786720276"}
    y_zero_point: *y45
  out: *o5
  expect: {shape: [1,32,4,4], digest: "55f3934f869d9fd414bb26c6009d7c98d032c139c107f7709e8d4948ccb84d74"}
- id: qlinear_conv/layers/n3-c288to13-in13-k4-s4-bias-s8s8s8-zm128.0.m128-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: *a6
  inputs:
    x: {shape: [3,288,13], formula: {seed: 222, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [13,288,4], dtype: int8, formula: {seed: 223, low: -63, high: 63}}
    w_scale:
      shape: [13]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [13], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.8061196208000183"}
    y_zero_point: *y2
    b: {shape: [13], dtype: int32, formula: {seed: 226, low: 466900, high: 933800}}
  expect: {shape: [3,13,3], digest: "06b58642bcabc01bf3ba166a829700445639c890864a5e7ca2174a91d38d4564"}
- id: qlinear_conv/layers/n9-g16-c16to32-in64-k5-s5-s8s8s8-z38.0.6-w-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [5], groups: 16}
  inputs:
    x: {shape: [9,16,64], formula: {seed: 790, low: 35, high: 41}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "38"}
    w: {shape: [32,1,5], dtype: int8, formula: {seed: 791, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.9513254301273264e-05"}
    y_zero_point: *y20
  out: *o1
  expect: {shape: [9,32,12], digest: cb9709f3dfdad8c26ae3113c0e4e8fb5da06c94ec5a8237ab8282340bf50db98}
- id: qlinear_conv/layers/c32to4-in23x23-k3x3-p1x1-bias-s8s8s8-z0.0.m128-per-channel-w-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,32,23,23], formula: *f168}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,32,3,3], dtype: int8, formula: *f57, view: transposed}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.2167108803987503"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 868, low: 90794, high: 181588}}
  out: *o1
  expect: {shape: [1,4,23,23], digest: "8eb9dadb3d041c12ea62659f7ee74af50a549ee7c0d4bd09b6273d918f8bf957", ties: 2056 -35 2058 75}
- id: qlinear_conv/layers/n3-g2-c24to128-in1x2x32-k1x5x3-s2x2x2-p0x2x1-bias-s8s8u8-zm128.2.128-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,2,1,0,2,1], groups: 2}
  inputs:
    x: {shape: [3,24,1,2,32], formula: &f190 {seed: 808, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [128,12,1,5,3], dtype: int8, formula: &f191 {seed: 809, low: -59, high: 63}}
    w_scale:
      shape: [128]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [128], dtype: int8, formula: &f192 {seed: 810, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, data: "0.30434900522232056"}
    y_zero_point: *y3
    b: {shape: [128], dtype: int32, formula: {seed: 812, low: -43915, high: 43915}}
  out: *o1
  expect: {shape: [3,128,1,1,16], digest: "556b8111a2706f95ccfb41d58990712021ce4e206d161ca8125fca5c68c34ac3", ties: 4498 101 5382 203}
- id: qlinear_conv/layers/n16-c3to269-in8-k3-d6-p6-s8s8u8-z10.0.128-w-channels-last-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [6,6], dilations: [6]}
  inputs:
    x: {shape: [16,3,8], formula: {seed: 500, low: 7, high: 13}}
    x_scale: *x1
    x_zero_point: *x75
    w: {shape: [269,3,3], dtype: int8, formula: {seed: 501, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "1.936827175086364e-05"}
    y_zero_point: *y3
  out: *o12
  expect: {shape: [16,269,8], digest: "4c9b21af256e8708e7ad7348f375246c542e8f455193029dc8059432be9a28f1"}
- id: qlinear_conv/layers/g2-c128to16-in133-k5-p5to6-bias-u8s8u8-z0.0.168
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [5,6], groups: 2}
  inputs:
    x: {shape: [1,128,133], formula: {seed: 77, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,64,5], dtype: int8, formula: {seed: 78, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.20149146020412445"}
    y_zero_point: *y105
    b: {shape: [16], dtype: int32, formula: {seed: 81, low: -82532, high: 82532}}
  expect: {shape: [1,16,140], digest: "37590a1c45623efa6153cd26cbaf28f351e23994ca11c96ff1f5d049184fbca2", ties: 258 136 325 127 1466 61 2094 136}
- id: qlinear_conv/layers/n8-g8-c8to8-in8x16-k5x5-s4x4-bias-s8u8s8-zm128.130.m128-per-channel-w-offset-x-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a90
  inputs:
    x: {shape: [8,8,8,16], formula: {seed: 129, low: -128, high: -125}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,5,5], dtype: uint8, formula: {seed: 130, low: 127, high: 133}, view: offset}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, data: "7.608881423948333e-05"}
    y_zero_point: *y2
    b: {shape: [8], dtype: int32, formula: {seed: 133, low: 32, high: 64}}
  expect: {shape: [8,8,1,3], digest: "12c1c1e2532a1b7bb14eaf9db092b08a3dd59613389ffc4c148ff572908e765c"}
- id: qlinear_conv/layers/n16-c8to4-in64-k3-p5to1-u8s8u8-z0.m7.157-per-channel-zeros-w-channels-last-x-channels-last-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [5,1]}
  inputs:
    x: {shape: [16,8,64], formula: {seed: 308, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,8,3], dtype: int8, formula: {seed: 309, low: -10, high: -4}, view: channels-last}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, formula: {seed: 310, low: -11, high: -3}}
    y_scale: *y17
    y_zero_point: *y38
  out: *o7
  expect: {shape: [16,4,68], digest: "1a5bc50aabc34cf80a6910cf337a6aa577b8364657e828b350227ef0c6ae1e38"}
- id: qlinear_conv/layers/c4to64-in8x45-k7x7-s2x2-p0x2to1x1-bias-s8s8s8-z0.0.0-per-channel-w-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,2,1,1]}
  inputs:
    x: {shape: [1,4,8,45], formula: {seed: 865, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,4,7,7], dtype: int8, formula: {seed: 866, low: -63, high: 63}, view: channel-slice}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.19225911796092987"}
    y_zero_point: *w2
    b: {shape: [64], dtype: int32, formula: {seed: 869, low: -37124, high: 37124}}
  expect: {shape: [1,64,2,21], digest: b87970da56447bb68fffc910d3503d2f95331e85c25f317cd3f50878217a72c4, ties: 219 52 1680 45 2020 56 2310 -7}
- id: qlinear_conv/layers/c1to192-in1x29-k5x5-p2x2-bias-u8u8u8-z0.125.0-y-channel-slice-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [1,1,1,29], formula: {seed: 979, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [192,1,5,5], dtype: uint8, formula: {seed: 980, low: 122, high: 128}}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: *y115
    y_zero_point: *y4
    b: {shape: [192], dtype: int32, formula: {seed: 983, low: 16, high: 32}}
  out: *o11
  expect: {shape: [1,192,1,29], digest: "9e3028094745b9638320ed832db29c0f52ebe0649ecdd407be1c813427a789ef"}
- id: qlinear_conv/layers/n16-c64to3-in8x1-k3x3-p1x1-bias-u8u8u8-z0.130.0
  clauses: *c3
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [16,64,8,1], formula: {seed: 980, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,64,3,3], dtype: uint8, formula: {seed: 981, low: 5, high: 255}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.3225494623184204"}
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: {seed: 984, low: 300628, high: 601256}}
  expect: {shape: [16,3,8,1], digest: a0efd93b09b4a03d3d201ee18c105e20a69a3d9bbd46c66c78ec776a6149ddd8}
- id: qlinear_conv/layers/n17-c3to69-in3x32-k3x3-bias-u8u8u8-z134.130.128-tiny
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [17,3,3,32], formula: {seed: 927, low: 131, high: 137}}
    x_scale: *x1
    x_zero_point: *x16
    w: {shape: [69,3,3,3], dtype: uint8, formula: {seed: 928, low: 127, high: 133}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: &y152 {shape: [], dtype: float32, data: "4.648385220207274e-05"}
    y_zero_point: *y3
    b: {shape: [69], dtype: int32, formula: {seed: 931, low: -20, high: 20}}
  expect: {shape: [17,69,1,30], digest: "9b98ec0ccf88e119681393824fc4605e46eeff3bbe5257ddde1eaeebf67a35c2"}
- id: qlinear_conv/layers/n8-g2-c2to2-in27x27-k3x3-p1x1-bias-u8s8s8-z149.m3.m17-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a75
  inputs:
    x: {shape: [8,2,27,27], formula: {seed: 462, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x47
    w: {shape: [2,1,3,3], dtype: int8, formula: {seed: 463, low: -63, high: 57}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, formula: {seed: 464, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "0.034034304320812225"}
    y_zero_point: *y145
    b: {shape: [2], dtype: int32, formula: {seed: 466, low: -8363, high: 8363}}
  out: *o5
  expect: {shape: [8,2,27,27], digest: a1bd89f26d321ebc5ea7673c35c7e5f2647f9a21af5a6cc7ed5f9193754e59c6, ties: 471 -16 737 -18 1004 63 1170 -24 1356 70 1390 -6 1672 5 1902 0 2545 1 2807 -93 2815 62 2826 -26 2917 -5 3064 21 3136 19 3212 -22 3544 4 3627 2 3823 33 3929 24 4021 -28 4148 16 4254 -36 4339 44 5020 15 5037 16 5329 59 5391 -53 5475 13 5790 19 5797 79 6273 29 6401 2 6658 23 6830 67 6837 23 6895 28 6978 15 6985 38 7432 -57 7568 9 8065 -41 8093 -29 8127 -9 8157 -32 8197 -4 8259 4 8340 34 8495 33 8525 10 8588 -17 9223 -2 9622 60 9883 28 10084 47 10202 -52 10257 3 10308 16 10475 3 11139 62 11201 38 11356 26 11364 33 11436 81 11563 -12}
- id: qlinear_conv/layers/g2-c128to66-in8x21-k1x1-bias-u8s8s8-z0.0.0-per-channel-w-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,128,8,21], formula: *f12}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [66,64,1,1], dtype: int8, formula: {seed: 228, low: -63, high: 63}, view: channel-slice}
    w_scale:
      shape: [66]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [66], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.2066965401172638"}
    y_zero_point: *w2
    b: {shape: [66], dtype: int32, formula: {seed: 231, low: -41599, high: 41599}}
  expect: {shape: [1,66,8,21], digest: "160ced09bd0f6b59dd0ab07056bc46c7e2b040bf003034b85cff35ac728bde6c", ties: 164 41 922 -12 1089 -1 4440 -28 4737 -2 5202 -17 5640 1 6120 16 6612 30 9437 -28}
- id: qlinear_conv/layers/n2-c1to133-in134-k6-p2-s8u8s8-zm5.121.m1-per-channel-zeros-w-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [2,2]}
  inputs:
    x: {shape: [2,1,134], formula: {seed: 625, low: -8, high: -2}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-5"}
    w: {shape: [133,1,6], dtype: uint8, formula: {seed: 626, low: 118, high: 124}, view: stepped}
    w_scale:
      shape: [133]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [133], dtype: uint8, formula: {seed: 627, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "8.797269401839003e-05"}
    y_zero_point: *y72
  expect: {shape: [2,133,133], digest: "8e8413ef698d14964b5275fe3f90a393f19dd1617e04f71b18307fb2413795ae", ties: 8545 -37 8620 -37 26219 34 26230 -37 26271 -37 26274 -37 26287 -37 26307 -37 26309 -37 26315 34}
- id: qlinear_conv/layers/c64to264-in4-k3-s4-d6-p6-bias-s8s8s8-zm128.0.m128-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4], pads: [6,6], dilations: [6]}
  inputs:
    x: {shape: [1,64,4], formula: *f101, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [264,64,3], dtype: int8, formula: {seed: 98, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.08555625379085541"}
    y_zero_point: *y2
    b: {shape: [264], dtype: int32, formula: {seed: 101, low: 77234, high: 154468}}
  expect: {shape: [1,264,1], digest: "45e2286d2f366284111b6e564ff057739fee62542b229f770270d2fd7f4807e4"}
- id: qlinear_conv/layers/g2-c8to16-in68x32-k1x1-s2x2-u8u8u8-z142.130.116-w-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [1,8,68,32], formula: {seed: 253, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x28
    w: {shape: [16,4,1,1], dtype: uint8, formula: {seed: 254, low: 5, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.02143477462232113"}
    y_zero_point: *y27
  out: *o5
  expect: {shape: [1,16,34,16], digest: "65cce28deb40f168cacf244918d45fa933959d1b2bd9ee236acaf60112e76b74", ties: 44 82 195 20 315 97 541 142 609 110 651 88 907 58 1137 181 1142 130 1276 180 1294 106 1405 97 1444 58 1483 95 1517 101 1589 141 1640 120 1709 105 2093 127 2214 123 2585 133 2800 88 3137 130 3156 94 3387 60 3418 74 3579 48 3696 182 4081 93 4116 80 4140 116 5026 139 5139 56 5225 62 5651 94 5779 133 5782 68 5814 154 6149 135 6178 120 6367 122 6416 71 6522 192 6649 71 6800 64 6912 104 7396 155 7500 92 7554 141 7651 195 7843 194 8003 40 8098 108 8129 125 8151 143 8293 33 8295 81 8635 133 8703 82}
- id: qlinear_conv/layers/n2-g33-c33to33-in38x27-k1x1-s2x1-u8u8u8-z148.121.128-per-channel-zeros-x-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: *a81
  inputs:
    x: {shape: [2,33,38,27], formula: {seed: 700, low: 0, high: 255}, view: offset}
    x_scale: *x1
    x_zero_point: {shape: [], data: "148"}
    w: {shape: [33,1,1,1], dtype: uint8, formula: {seed: 701, low: 0, high: 242}}
    w_scale:
      shape: [33]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [33], dtype: uint8, formula: {seed: 702, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.025169387459754944"}
    y_zero_point: *y3
  expect: {shape: [2,33,19,27], digest: e5e1de5555c82e89b4b2b5d420dbfe5d2c1aef36dad68429f47db25f3e5273c1, ties: 274 98 372 98 443 98 479 157 724 140 1006 140 1254 119 1283 136 1358 136 1494 136 1554 149 1574 149 1633 157 1779 149 1819 149 1832 149 1933 157 2054 149 2108 106 2180 106 2535 149 2575 142 2612 142 2746 99 2776 142 2795 99 2865 142 2890 99 2915 142 2974 99 3062 99 3076 99 3136 120 3143 120 3209 135 3274 120 3279 135 3541 120 3707 84 4770 123 4856 132 4930 123 5675 139 5711 139 5861 116 5922 151 6014 116 6034 151 6037 151 6103 151 6196 99 6400 97 6449 97 6491 99 6539 158 6547 158 6556 158 6602 99 6649 158 6680 94 6703 161 6711 94 6715 98 6816 98 6880 161 6909 161 6930 94 6999 94 7455 136 7600 136 7645 136 7688 136 7802 138 7987 96 7999 138 8077 96 8094 138 8184 117 8655 79 8753 26 9012 83 9167 26 9199 156 9247 175 9295 156 9307 156 9319 156 9330 99 9366 118 9440 175 9464 99 9522 137 9545 137 9579 137 9615 175 9621 175 9640 118 9789 13 9871 166 10210 13 10419 196 10508 196 10705 59 10759 59 11318 120 11345 104 11353 104 11363 104 11416 120 11640 120 11666 135 11669 120 11734 120 11784 104 11852 130 11955 130 12030 125 12077 130 12093 130 12162 130 12225 130 12878 145 12894 75 12904 145 13058 110 13077 75 13100 110 13121 180 13205 145 13211 110 13213 145 13233 110 13256 145 13264 110 13297 75 13373 126 13601 126 13619 126 13620 126 13729 126 13753 127 13774 128 14381 87 14559 168 14808 168 15016 102 15056 185 15569 163 15631 163 15960 26 16012 67 16052 107 16071 26 16110 107 16217 26 16281 107 16282 67 16319 229 16351 188 16364 26 16409 67 16540 133 16717 122 16793 122 16863 122 16871 122 16933 157 16956 98 17085 157 17087 157 17370 98 17401 98 17639 115 17647 140 17664 115 17716 115 17753 115 17761 115 18064 136 18068 136 18174 119 18194 119 18293 119 18325 119 18381 119 18391 136 18536 106 18697 149 18708 149 18770 149 18810 98 18817 149 18936 200 18943 106 19129 149 19312 149 19341 106 19369 149 19581 99 19654 113 19711 99 19753 113 19904 142 20073 135 20119 120 20122 135 20282 135 20312 135 20496 120 20965 84 21110 146 21464 109 21513 146 21528 109 21546 145 21550 145 21553 123 21596 132 21661 145 21668 123 21791 132 22019 145 22023 123 22692 139 22895 116 22898 139 23007 151 23175 156 23245 99 23294 158 23380 97 23529 156 23600 98 23640 157 23808 94 24004 94 24032 98 24048 161 24060 157 24173 119 24236 136 24240 119 24267 136 24306 119 24440 136 24558 119 24563 136 24654 96 24695 138 24712 138 24747 117 24818 96 24823 96 24922 138 25051 138 25091 138 25097 117 25301 176 25334 79 25404 79 25435 176 25452 79 25481 176 25582 79 25604 176 25661 26 25735 26 25776 26 25798 26 25857 172 25905 156 25913 172 26025 99 26052 156 26058 83 26088 156 26107 156 26119 172 26171 156 26258 137 26271 118 26272 156 26351 175 26431 99 26509 175 26524 118 26591 99 26601 99 26616 99 26650 99 26659 156 26667 99 26687 13 27404 59 27563 59 28269 104 28333 135 28411 151 28416 135 28479 104 28485 151 28502 151 28556 151 28609 151 28631 151 28658 120 28692 151 28705 104 28785 125 29061 130 29179 125 30005 110 30066 145 30081 145 30091 180 30100 180 30110 180 30178 180 30192 180 30196 180 30266 75 30325 126 30350 126 30482 126 30495 128 30507 126 30528 126 30532 127 30573 126 30599 127 30631 126 31431 168 31451 168 31551 168 31636 87 31651 168 31676 168 31770 168 31884 185 31937 185 31976 185 32046 185 32129 102 32194 153 32252 153 32258 153 32306 153 32368 163 32630 163 32866 188 32878 26 32884 188 32990 229 33039 188 33108 229 33135 26 33173 229 33174 188 33208 188 33283 229 33509 133 33531 122 33593 133 33615 122 33682 122 33829 133}
- id: qlinear_conv/layers/c16to1-in68x14-k4x4-d2x2-p1x1to0x1-s8s8s8-z5.2.m35-per-channel-zeros-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,0,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,16,68,14], formula: *f190, view: channels-last}
    x_scale: *x1
    x_zero_point: *x80
    w: {shape: [1,16,4,4], dtype: int8, formula: *f191}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, formula: *f192}
    y_scale: {shape: [], dtype: float32, data: "0.11960610747337341"}
    y_zero_point: *y114
  expect: {shape: [1,1,63,10], digest: "40e965745e9878783e47fe8d2465d6bea393df65505108a2ac144cd89c18d1a6"}
- id: qlinear_conv/layers/n2-c32to3-in9x64-k3x3-s2x2-p1x1-bias-u8s8s8-z0.0.24-per-channel-x-channel-slice-y-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [2,32,9,64], formula: *f128, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,32,3,3], dtype: int8, formula: *f129}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.2785406708717346"}
    y_zero_point: *y136
    b: {shape: [3], dtype: int32, formula: {seed: 27, low: -132669, high: 132669}}
  out: *o11
  expect: {shape: [2,3,5,32], digest: b846ad9e4031ca202aab85a9f77ed5a2b2d63b4baf986f0bdd63e1601f87464b, ties: 268 66}
- id: qlinear_conv/layers/g33-c33to33-in33x13-k7x7-s2x2-bias-u8s8u8-z0.0.0-x-transposed-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a44
  inputs:
    x: {shape: [1,33,33,13], formula: {seed: 695, low: 0, high: 3}, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [33,1,7,7], dtype: int8, formula: {seed: 696, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "7.350579835474491e-05"}
    y_zero_point: *y4
    b: {shape: [33], dtype: int32, formula: {seed: 699, low: 64, high: 128}}
  out: *o4
  expect: {shape: [1,33,14,4], digest: c9dc73c315f7d6ef6cb24f1c7271e874c351510686207aa1cf6b8b2d54b3a2e9}
- id: qlinear_conv/layers/n8-c1to1-in72x72-k1x1-s4x1-bias-u8s8u8-z0.0.165-per-channel-w-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a83
  inputs:
    x: {shape: [8,1,72,72], formula: {seed: 259, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,1,1], dtype: int8, formula: {seed: 260, low: -63, high: 63}, view: offset}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0016994215548038483"}
    y_zero_point: *y108
    b: {shape: [1], dtype: int32, formula: {seed: 263, low: -889, high: 889}}
  expect: {shape: [8,1,18,72], digest: "0e5afe18988e6abe7ca4002d6702d6220902d00a7f92af15c8eac226524f7841", ties: 7 189 17 233 52 210 58 244 61 177 70 188 75 254 79 221 92 199 100 222 136 221 153 244 154 189 193 232 209 254 219 200 253 233 256 254 261 167 274 200 280 200 296 222 298 232 319 177 339 199 351 210 356 211 373 200 388 243 413 178 431 233 433 221 476 211 491 199 515 222 521 189 534 199 536 211 574 178 582 244 606 189 631 232 638 177 649 232 651 188 666 189 675 233 686 211 688 210 693 189 713 189 741 254 752 254 763 189 814 188 819 200 841 177 874 211 880 178 893 177 901 233 953 222 954 243 981 232 993 199 996 199 1049 233 1057 244 1060 177 1061 200 1102 232 1104 188 1106 232 1141 232 1215 177 1227 210 1247 221 1252 199 1274 200 1300 221 1312 210 1314 211 1321 222 1331 243 1365 232 1374 167 1381 221 1386 188 1390 221 1407 188 1414 244 1428 233 1435 188 1443 178 1460 210 1479 243 1498 222 1511 200 1514 221 1532 233 1537 221 1540 199 1564 233 1605 243 1632 189 1658 199 1674 199 1681 221 1693 233 1695 189 1698 232 1712 243 1745 200 1750 243 1751 200 1756 211 1761 189 1775 189 1778 200 1780 233 1787 222 1814 189 1817 221 1822 210 1823 188 1830 233 1836 199 1845 199 1864 178 1867 221 1877 210 1898 167 1905 178 1915 243 1920 210 1931 188 1947 178 1963 178 1971 188 2024 178 2026 233 2033 254 2036 199 2043 188 2056 199 2089 189 2148 211 2173 211 2193 189 2218 244 2253 221 2255 177 2265 188 2268 221 2274 233 2278 244 2306 200 2309 188 2328 232 2349 177 2380 211 2385 221 2393 232 2413 199 2429 221 2435 233 2444 243 2484 199 2501 221 2506 243 2511 199 2533 178 2549 188 2551 200 2575 222 2600 254 2610 200 2624 200 2645 232 2688 200 2718 222 2729 221 2736 221 2786 177 2797 254 2802 188 2824 200 2845 177 2873 189 2874 221 2876 167 2878 178 2879 210 2899 210 2923 178 2940 221 3017 177 3027 210 3036 199 3044 211 3059 233 3073 188 3087 199 3109 200 3115 233 3127 167 3131 254 3139 222 3140 200 3152 222 3155 210 3163 167 3208 222 3209 222 3214 243 3219 200 3235 177 3243 232 3244 254 3259 177 3302 244 3314 211 3321 232 3331 221 3336 189 3350 232 3358 211 3359 211 3369 210 3387 178 3391 178 3395 178 3417 199 3430 221 3455 177 3459 177 3468 222 3486 177 3488 244 3494 167 3516 178 3531 244 3532 244 3542 243 3546 233 3550 189 3570 222 3603 177 3609 232 3639 211 3649 233 3662 189 3668 188 3699 222 3706 210 3711 222 3718 167 3758 210 3789 210 3797 177 3805 178 3818 221 3835 167 3883 254 3890 211 3900 211 3929 211 3969 189 4015 254 4052 233 4080 244 4081 167 4106 244 4108 178 4128 188 4135 199 4142 222 4160 211 4171 233 4195 233 4199 232 4213 244 4216 178 4220 177 4237 243 4248 233 4297 244 4316 188 4332 221 4335 177 4370 199 4390 210 4391 189 4394 233 4412 200 4431 189 4436 211 4455 254 4462 188 4477 232 4481 189 4506 210 4521 222 4526 200 4537 167 4568 233 4579 200 4588 211 4590 189 4596 254 4607 210 4608 188 4624 167 4638 177 4658 189 4665 188 4689 243 4692 199 4696 188 4719 243 4727 244 4728 222 4739 254 4769 244 4773 211 4791 211 4792 232 4808 221 4822 200 4834 211 4861 178 4864 221 4865 200 4893 232 4903 178 4918 178 4919 233 4936 222 4939 211 4940 167 4942 199 4981 221 5013 189 5018 178 5035 210 5036 188 5093 221 5105 189 5117 210 5134 167 5144 233 5186 211 5208 244 5243 254 5249 199 5253 210 5258 177 5263 167 5294 233 5297 221 5305 178 5316 199 5335 211 5344 254 5355 188 5358 199 5369 188 5380 243 5388 244 5429 200 5432 210 5439 178 5440 254 5490 200 5496 221 5504 210 5561 188 5596 232 5605 188 5614 211 5618 221 5633 232 5650 178 5657 200 5658 211 5661 254 5721 221 5730 167 5744 210 5758 178 5815 189 5816 244 5829 189 5834 243 5851 210 5873 188 5875 177 5895 200 5914 177 5935 211 5961 243 5964 188 5979 254 5991 233 6007 199 6010 254 6013 222 6049 232 6050 167 6058 199 6067 211 6074 254 6092 199 6110 189 6112 211 6122 178 6126 222 6140 189 6141 232 6169 244 6183 200 6189 211 6194 167 6197 199 6211 188 6244 233 6248 189 6279 199 6283 178 6287 199 6298 232 6316 177 6333 178 6341 178 6345 211 6353 188 6354 188 6359 188 6362 244 6370 211 6399 211 6403 188 6404 177 6414 211 6424 199 6493 233 6503 167 6529 199 6574 233 6627 167 6676 232 6689 211 6691 189 6703 177 6710 232 6720 167 6787 243 6792 210 6850 232 6859 189 6892 243 6914 178 6916 233 6923 177 6934 222 6937 244 6940 167 6947 199 7011 221 7019 243 7047 232 7053 199 7075 178 7077 232 7081 244 7082 200 7109 232 7115 254 7137 167 7161 177 7168 244 7170 232 7182 178 7223 244 7254 178 7262 178 7271 167 7277 222 7285 167 7292 189 7293 222 7294 244 7300 233 7311 210 7320 189 7343 243 7375 232 7389 222 7390 233 7406 210 7412 210 7420 188 7434 188 7449 167 7478 178 7530 221 7585 177 7587 232 7606 211 7617 177 7618 188 7620 222 7628 189 7647 244 7660 199 7683 244 7689 178 7692 189 7699 233 7701 178 7703 178 7707 200 7765 211 7790 222 7832 210 7861 221 7872 188 7903 233 7920 243 7938 200 7947 211 7991 200 8008 199 8029 199 8034 254 8081 177 8092 178 8117 178 8147 243 8181 244 8183 210 8186 233 8202 233 8222 232 8238 199 8267 188 8282 243 8290 167 8299 188 8330 254 8356 199 8363 211 8367 254 8368 189 8375 232 8385 221 8411 232 8418 199 8426 221 8429 210 8468 243 8478 189 8480 254 8518 233 8550 222 8619 211 8636 233 8659 200 8664 221 8680 178 8704 210 8708 188 8729 243 8730 232 8732 210 8740 254 8741 199 8760 210 8779 211 8787 177 8790 221 8796 200 8823 233 8844 211 8851 244 8868 199 8908 200 8930 222 8954 188 8957 200 8971 177 8989 188 8993 232 9028 178 9030 221 9037 254 9038 178 9040 233 9047 254 9070 188 9154 222 9224 189 9240 199 9251 177 9254 178 9255 244 9256 221 9259 167 9264 178 9271 167 9278 200 9319 167 9321 211 9330 178 9331 167 9355 222 9361 221 9365 243 9366 211 9378 232 9385 167 9394 189 9397 244 9404 167 9416 233 9460 211 9464 178 9477 188 9486 167 9510 254 9526 211 9545 243 9573 188 9597 178 9603 177 9608 188 9614 211 9626 232 9634 177 9640 167 9652 244 9656 188 9663 178 9669 167 9693 210 9694 210 9785 167 9810 199 9836 211 9838 244 9847 189 9858 189 9859 211 9864 210 9879 211 9912 254 9915 211 9916 233 9930 254 9940 178 9941 254 9954 167 9956 222 9959 222 9965 200 9967 232 9980 167 9988 211 9990 189 10001 188 10015 189 10021 177 10029 200 10061 200 10067 211 10069 244 10097 200 10103 210 10121 200 10135 211 10137 244 10152 244 10157 254 10163 254 10178 254 10206 221 10213 188 10216 189 10218 221 10259 177 10261 188 10262 177 10271 221 10304 254 10326 199 10333 178 10336 222 10351 254 10352 211 10354 177}
- id: qlinear_conv/layers/g32-c128to2048-in1x1-k3x1-d1x2-p1x0-bias-s8s8s8-zm128.m7.m128-w-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,0,1,0], dilations: [1,2], groups: 32}
  inputs:
    x: {shape: [1,128,1,1], formula: {seed: 253, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2048,4,3,1], dtype: int8, formula: {seed: 254, low: -10, high: -4}, view: offset}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, data: "1.922245428431779e-05"}
    y_zero_point: *y2
    b: {shape: [2048], dtype: int32, formula: {seed: 257, low: 16, high: 32}}
  out: *o1
  expect: {shape: [1,2048,1,1], digest: aa94c1b39ce22357cd1b7e40ef1e6f0fd1561273aee09d356806bd015484248d}
- id: qlinear_conv/layers/n3-g2-c32to384-in8x31-k4x1-s3x1-d2x2-p0x1to0x0-bias-s8s8s8-z0.0.m128-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [0,1,0,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,32,8,31], formula: {seed: 9, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [384,16,4,1], dtype: int8, formula: *f157}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "8.421413076575845e-05"}
    y_zero_point: *y2
    b: {shape: [384], dtype: int32, formula: {seed: 13, low: 72, high: 144}}
  out: *o5
  expect: {shape: [3,384,1,32], digest: "0460547fed96e9880258cba36079e5e08bbe380c91163b3f5b358b1688ae9366"}
- id: qlinear_conv/layers/n2-c1to73-in12x48-k6x6-s2x2-d2x1-p4x2to5x2-bias-s8s8s8-z6.0.m128-x-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [4,2,5,2], dilations: [2,1]}
  inputs:
    x: {shape: [2,1,12,48], formula: {seed: 648, low: 3, high: 9}, view: stepped}
    x_scale: *x1
    x_zero_point: *x83
    w: {shape: [73,1,6,6], dtype: int8, formula: {seed: 649, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "4.9833131924970075e-05"}
    y_zero_point: *y2
    b: {shape: [73], dtype: int32, formula: {seed: 652, low: 42, high: 84}}
  expect: {shape: [2,73,6,24], digest: "69c51363ace43dbeba2bdf9044be47d9801265a561aaf3baf022635b4d7e5f16"}
- id: qlinear_conv/layers/c33to8-in23x23-k3x3-s2x2-p1x1-bias-u8u8u8-z0.125.128-per-channel-zeros-x-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [1,33,23,23], formula: {seed: 360, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [8,33,3,3], dtype: uint8, formula: {seed: 361, low: 0, high: 250}}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: uint8, formula: {seed: 362, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "1.0903124809265137"}
    y_zero_point: *y3
    b: {shape: [8], dtype: int32, formula: {seed: 364, low: -233046, high: 233046}}
  out: *o9
  expect: {shape: [1,8,12,12], digest: e5093e4fda1a93ef4fa4d445fa79ea6b635dc523b997e5b97d5e708ab68eb896, ties: 1034 124}
- id: qlinear_conv/layers/c71to143-in64-k1-s2-bias-s8u8s8-zm128.133.m24
  clauses: *c3
  dtypes: [int8]
  attrs: *a49
  inputs:
    x: {shape: [1,71,64], formula: {seed: 982, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [143,71,1], dtype: uint8, formula: {seed: 983, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.24318788945674896"}
    y_zero_point: {shape: [], dtype: int8, data: "-24"}
    b: {shape: [143], dtype: int32, formula: {seed: 986, low: -88850, high: 88850}}
  expect: {shape: [1,143,32], digest: "482f9ae96f4af520b657c09a743d2a5bfd206605f0620bab4d57e03f22734084", ties: 313 -43 1584 -82 1836 1 2406 57 3196 32 4469 -44}
- id: qlinear_conv/layers/g48-c48to192-in16-k7-d2-bias-u8u8u8-z0.121.0-w-channel-slice-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [2], groups: 48}
  inputs:
    x: {shape: [1,48,16], formula: *f183, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [192,1,7], dtype: uint8, formula: *f184, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, data: "0.06384507566690445"}
    y_zero_point: *y4
    b: {shape: [192], dtype: int32, formula: {seed: 882, low: 56142, high: 112284}}
  out: *o10
  expect: {shape: [1,192,4], digest: c84356b136dfadcbaad7cf1b8e94d7c3e3f4df5583ab75cde5337401d9df47a7}
- id: qlinear_conv/layers/c69to3-in1x1-k7x7-p3x3-bias-s8s8s8-zm128.0.m128
  clauses: *c3
  dtypes: [int8]
  attrs: *a10
  inputs:
    x: {shape: [1,69,1,1], formula: *f66}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,69,7,7], dtype: int8, formula: {seed: 681, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.043135207146406174"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 684, low: 58546, high: 117092}}
  out: *o1
  expect: {shape: [1,3,1,1], data: 124 110 -1}
- id: qlinear_conv/layers/g9-c9to9-in16x16-k7x7-s4x4-u8s8s8-z0.0.11-per-channel-w-channels-last-y-stepped
  clauses: *c1
  dtypes: [uint8]
  attrs: *a76
  inputs:
    x: {shape: [1,9,16,16], formula: {seed: 366, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [9,1,7,7], dtype: int8, formula: {seed: 367, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [9]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.13516397774219513"}
    y_zero_point: *y140
  out: *o9
  expect: {shape: [1,9,3,3], digest: ceee7e711ee2b66b7026e4bcbc32045d81e5a5971b83d4b09a5bd7f6097a34e7}
- id: qlinear_conv/layers/n8-g8-c8to8-in1x29-k5x5-p2x2-bias-s8s8s8-zm128.0.m128-per-channel-x-channel-slice-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a88
  inputs:
    x: {shape: [8,8,1,29], formula: {seed: 162, low: -128, high: -125}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,1,5,5], dtype: int8, formula: {seed: 163, low: -3, high: 3}}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "3.506396751618013e-05"}
    y_zero_point: *y2
    b: {shape: [8], dtype: int32, formula: {seed: 166, low: 16, high: 32}}
  out: *o4
  expect: {shape: [8,8,1,29], digest: "143c180a1cce79d6d6135609418dd57b4f6f373382c59be8d68243c85b959390"}
- id: qlinear_conv/layers/n17-g2-c2to142-in25x25-k5x5-s4x3-d4x4-u8s8u8-z163.0.151-per-channel
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,3], dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [17,2,25,25], formula: {seed: 656, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x55
    w: {shape: [142,1,5,5], dtype: int8, formula: {seed: 657, low: -63, high: 63}}
    w_scale:
      shape: [142]
      dtype: float32
      patterns: *p3
    w_zero_point: {shape: [142], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.08644825220108032"}
    y_zero_point: *y50
  expect: {shape: [17,142,3,3], digest: "5f140dbb92ee43e73ec1f7c582f8dec781bdc749a3c03cab93ba581886add309", ties: 917 198 2188 202 2602 132 2652 89 3070 153 3412 137 3454 129 4822 157 5406 127 6109 191 6403 191 6835 166 7453 148 7893 177 8104 149 8223 167 8536 142 8625 232 9258 174 9260 141 9668 214 10190 151 10777 99 11436 111 11729 162 11765 84 11964 167 12129 171 12338 80 13217 165 13332 75 13612 161 13784 137 14038 120 14148 172 14313 160 15355 147 15632 161 16069 215 16299 149 16315 154 16771 164 17062 143 18076 149 18362 113 18377 164 18517 132 18876 105 19146 173 19169 137 20058 113 20972 130}
- id: qlinear_conv/layers/g33-c33to33-in2x2x32-k9x1x9-s2x2x2-d2x2x2-p7x0x7to8x0x8-bias-u8u8s8-z165.133.m128-w-channels-last-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [7,0,7,8,0,8], dilations: [2,2,2], groups: 33}
  inputs:
    x: {shape: [1,33,2,2,32], formula: *f26}
    x_scale: *x1
    x_zero_point: &x91 {shape: [], data: "165"}
    w: {shape: [33,1,9,1,9], dtype: uint8, formula: {seed: 510, low: 11, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.0319797657430172"}
    y_zero_point: *y2
    b: {shape: [33], dtype: int32, formula: {seed: 513, low: 29132, high: 58264}}
  out: *o12
  expect: {shape: [1,33,1,1,16], digest: "4c2276d921e2d6ff2adf14c16e71921e4c04375f236ca42401676bac15bd5b45", ties: 50 -32 419 82}
- id: qlinear_conv/layers/n8-c1to64-in1x88-k5x5-s2x2-p2x2-bias-u8u8u8-z0.125.123-per-channel-zeros-x-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a9
  inputs:
    x: {shape: [8,1,1,88], formula: {seed: 48, low: 0, high: 255}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,5,5], dtype: uint8, formula: {seed: 49, low: 0, high: 250}}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 50, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.11585624516010284"}
    y_zero_point: *y46
    b: {shape: [64], dtype: int32, formula: {seed: 52, low: -25459, high: 25459}}
  expect: {shape: [8,64,1,44], digest: "6f9f6b7fbecc39d39c203da857183465430037916b5ae33d9ff9314a4df789c2", ties: 817 145 1012 129 1407 105 2057 90 2151 147 2214 81 2399 16 2650 107 2772 83 2990 194 3122 113 3205 98 3247 133 3978 130 4370 115 4653 144 4689 165 4771 127 5098 171 5445 92 6056 136 6917 154 7634 172 7738 131 7748 141 7932 183 7958 186 8600 185 9971 121 10191 112 10260 164 11072 18 11898 130 12241 211 12646 190 13557 155 14177 55 14203 53 14954 183 15041 138 15305 192 15964 178 16186 91 16451 74 16968 79 16990 65 17103 74 17198 99 17271 57 17273 68 17640 106 19088 123 19200 162 19290 34 19992 96 20533 106 20655 148 20879 69 21889 93 22048 76}
- id: qlinear_conv/layers/n3-c1to1-in73x73-k1x1-s2x2-u8u8u8-z0.130.159-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [3,1,73,73], formula: {seed: 39, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,1,1,1], dtype: uint8, formula: {seed: 40, low: 127, high: 133}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y5
    y_zero_point: *y22
  out: *o5
  expect: {shape: [3,1,37,37], digest: e39b61280e51de2b7e3526be294c4be719401b026b88137d1c6abff08e086b27}
- id: qlinear_conv/layers/n3-c3to3-in7x259-k1x7-s2x2-p0x3-bias-s8s8s8-zm4.0.0-per-channel-x-offset-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,3,0,3]}
  inputs:
    x: {shape: [3,3,7,259], formula: {seed: 428, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x29
    w: {shape: [3,3,1,7], dtype: int8, formula: {seed: 429, low: -63, high: 63}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.04936940595507622"}
    y_zero_point: *w2
    b: {shape: [3], dtype: int32, formula: {seed: 432, low: -12878, high: 12878}}
  out: *o5
  expect: {shape: [3,3,4,130], digest: e6e868a30ce13b7fee3f10f52d565b210459c82d7ee041762f7230f0769a9e4b, ties: 76 -11 416 -9 1273 29 1450 -2 1635 20 2700 20 2790 15 3138 -2 3856 29 4086 40 4228 -36 4422 36 4627 21}
- id: qlinear_conv/layers/c1to22-in261-k1-bias-s8s8s8-zm128.m7.0-per-channel-zeros-x-channels-last-y-channel-slice-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,1,261], formula: {seed: 71, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [22,1,1], dtype: int8, formula: {seed: 72, low: -10, high: -4}}
    w_scale:
      shape: [22]
      dtype: float32
      patterns: *p13
    w_zero_point: {shape: [22], dtype: int8, formula: {seed: 73, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "4.027150134788826e-05"}
    y_zero_point: *w2
    b: {shape: [22], dtype: int32, formula: {seed: 75, low: -6, high: 6}}
  out: *o7
  expect: {shape: [1,22,261], digest: "6ab5081433f56a261dcd120974e049f8b13331aa03a93304c600e9dede10b931"}
- id: qlinear_conv/layers/n16-g2-c2to144-in3x3x15-k3x3x3-d2x2x2-p1x1x1-bias-s8s8s8-zm128.0.m128-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1,1,1], dilations: [2,2,2], groups: 2}
  inputs:
    x: {shape: [16,2,3,3,15], formula: *f38}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [144,1,3,3,3], dtype: int8, formula: *f39}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.02110469341278076"}
    y_zero_point: *y2
    b: {shape: [144], dtype: int32, formula: {seed: 751, low: 18354, high: 36708}}
  out: *o4
  expect: {shape: [16,144,1,1,13], digest: f4cd05437bca47417eca23d590c610288059e65e9be14a36901b081c6cea6dd8, ties: 163 -13 314 124 318 70 509 -90 623 -10 688 82 814 -41 1693 22 2201 49 2378 93 2441 -35 2728 -6 2862 17 2951 -16 3066 -26 3093 -32 3112 0 3465 6 3474 -8 3784 -17 3895 74 4086 -97 4174 -6 4315 -82 4331 34 4644 -105 4817 -8 5125 71 5570 35 5661 -13 5790 -85 5808 -14 5885 120 5927 -10 6049 42 6329 6 6444 -18 6474 41 6660 39 6920 -31 7044 -26 7137 -39 7157 -18 7316 17 7472 -27 7597 18 7718 6 7732 4 7781 39 7834 -64 8177 0 8274 80 8376 64 8555 -30 8641 -58 8726 60 8787 -12 8809 -52 9261 -26 9288 -7 9291 -4 9350 49 9371 4 9705 -100 10259 -8 10409 29 10496 22 10641 -65 10828 -39 10884 7 11068 -16 11111 41 11424 21 11477 38 11844 6 11891 39 12213 78 12214 45 12250 -51 12266 -3 12291 -23 12353 -45 12366 26 12409 -19 12442 -45 12748 84 13230 69 13607 60 13615 -84 13647 -35 14024 -36 14060 55 14088 70 14239 41 14273 -18 14322 -74 14576 55 14584 37 14600 -96 14757 42 14805 20 14844 21 14981 -17 15009 62 15050 21 15238 77 15392 -9 15581 -119 15841 63 16283 -41 16377 41 16387 -90 16524 9 16542 8 16635 20 16653 58 16749 -69 16916 33 17003 63 17222 -27 17429 -75 17802 84 18170 -75 18322 40 18474 104 18532 70 18602 -18 18791 31 18863 45 18888 -27 19051 57 19374 58 19393 -53 19437 -8 19470 33 19519 73 19581 67 19602 69 19659 24 19690 -22 19918 40 20291 14 20401 22 20443 53 20525 0 20554 37 20673 67 20683 -10 20736 58 20750 -32 20788 81 20790 112 20822 -7 20928 6 21002 -18 21094 68 21164 -41 21382 89 21505 -5 21691 54 21746 -67 21826 14 21943 48 21957 23 22003 -71 22214 -79 22248 57 22373 -97 22435 20 23099 -123 23106 3 23124 58 23131 -40 23133 -36 23455 -17 23595 -7 23667 24 23730 67 23733 86 23764 -12 23775 -34 23997 -23 24055 -13 24073 -31 24105 -102 24398 -15 24629 58 24694 1 24747 -43 24926 13 24933 43 25204 68 25220 59 25420 24 25646 -31 25987 87 26075 46 26099 -11 26477 14 26538 6 27029 5 27075 42 27174 -29 27356 -39 27454 41 27460 6 27631 4 27739 0 28001 -51 28057 -24 28233 66 28252 -50 28335 -19 28467 -30 28696 41 28886 -53 28909 -5 29029 65 29368 52 29619 -10 29638 49 29713 54 29728 -49 29763 42 29800 43 29812 37}
- id: qlinear_conv/layers/n16-c13to32-in1x13-k5x5-s5x5-p4x4to0x0-s8u8u8-z27.125.128-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [5,5], pads: [4,4,0,0]}
  inputs:
    x: {shape: [16,13,1,13], formula: *f174, view: channels-last}
    x_scale: *x1
    x_zero_point: *x50
    w: {shape: [32,13,5,5], dtype: uint8, formula: {seed: 933, low: 0, high: 250}, view: channels-last}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: uint8, formula: {seed: 934, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.23056678473949432"}
    y_zero_point: *y3
  out: *o5
  expect: {shape: [16,32,1,3], digest: d28c3fb4c5f3ec6329bb72d36f0e684f31a13ac0c8210c9a5989503f648e76fb}
- id: qlinear_conv/layers/c8to45-in3x225-k3x5-s3x5-s8s8s8-zm128.0.m23-w-channels-last-x-offset-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,5]}
  inputs:
    x: {shape: [1,8,3,225], formula: *f110, view: offset}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [45,8,3,5], dtype: int8, formula: *f76, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.14158722758293152"}
    y_zero_point: *y61
  out: *o2
  expect: {shape: [1,45,1,45], digest: "90a5e6b013716a158cec2d8346f733aab0d8e12415320952470904891f9cf1fd"}
- id: qlinear_conv/layers/n17-c21to3-in1x8x4-k1x1x1-bias-s8s8s8-zm128.m7.m128-per-channel-zeros-x-stepped-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [17,21,1,8,4], formula: {seed: 365, low: -128, high: 127}, view: stepped}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,21,1,1,1], dtype: int8, formula: {seed: 366, low: -63, high: 49}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, formula: {seed: 367, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "0.029311303049325943"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 369, low: 23400, high: 46800}}
  out: *o9
  expect: {shape: [17,3,1,8,4], digest: efe36c02a86ab67960b297f1dbf08b901ae299c6020692a06a55d434f8765724, ties: 199 15 217 22 256 -9 519 -79 601 48 651 35 1124 72 1292 -28}
- id: qlinear_conv/layers/c320to3-in8x13-k3x3-s2x2-p1x1-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [1,320,8,13], formula: *f151, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,320,3,3], dtype: int8, formula: {seed: 970, low: -63, high: 63}, view: channels-last}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.8523398041725159"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 973, low: 370006, high: 740012}}
  out: *o5
  expect: {shape: [1,3,4,7], digest: "260f233a0ddda05a601c802abb4b191efc6001b2147485ad5b9dc2560f3a8175"}
- id: qlinear_conv/layers/g8-c512to32-in1x67x1-k1x1x1-bias-s8s8u8-zm128.0.128-per-channel-w-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [1,512,1,67,1], formula: {seed: 951, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,64,1,1,1], dtype: int8, formula: *f80, view: channels-last}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00016782806778792292"}
    y_zero_point: *y3
    b: {shape: [32], dtype: int32, formula: {seed: 955, low: -30, high: 30}}
  expect: {shape: [1,32,1,67,1], digest: accbc2737514b173f1e99e761e9b2402dca33c81c466fd608c2a149d9c31bae3}
- id: qlinear_conv/layers/g8-c128to24-in1x1x59-k3x3x3-s2x2x2-d3x3x3-p3x3x3-s8s8s8-zm128.0.0-w-offset
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [3,3,3,3,3,3], dilations: [3,3,3], groups: 8}
  inputs:
    x: {shape: [1,128,1,1,59], formula: {seed: 126, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [24,16,3,3,3], dtype: int8, formula: *f17, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.06861226260662079"}
    y_zero_point: *w2
  expect: {shape: [1,24,1,1,30], digest: "6a44106a799f4081957d52b96e257f523ea214f41d8f47132e642dd8d72cf077", ties: 417 -12}
- id: qlinear_conv/layers/n2-c3to64-in2x68-k3x3-p1x1-bias-s8s8s8-z0.0.m128-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [2,3,2,68], formula: {seed: 333, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,3,3,3], dtype: int8, formula: *f123}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0675475150346756"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 337, low: 22762, high: 45524}}
  out: *o5
  expect: {shape: [2,64,2,68], digest: "267dfe2bd934a5546fa7ab912dcc4664b6342c3366c43ee98b74c4adc81dc78d", ties: 319 -64 520 -99 568 -5 946 -55 1385 12 1423 -106 1897 -15 1981 -60 2012 -22 2043 19 2528 -45 3106 -33 3232 -79 3588 11 3638 18 3885 -62 4059 2 4304 73 4314 11 4664 -97 4964 -49 5118 -69 5148 -78 5215 -38 6171 -9 6269 -46 6288 -32 6863 -114 6897 -14 7514 -63 7658 -55 7919 -10 8077 19 8266 -17 8432 -89 8599 -43 8742 -55 9312 -3 9391 47 10023 -69 10713 -83 11289 -27 12255 -9 12681 25 13601 -57 15377 -47 15883 5 15913 20 16020 5 16124 -11 16197 -89 16421 -37 16707 -58 16772 -2 16828 12 16939 -23 17182 -85 17290 -12 17363 5}
- id: qlinear_conv/layers/c33to64-in65x8-k1x1-s8s8s8-z0.m7.0-per-channel-x-channel-slice-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,33,65,8], formula: *f189, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,33,1,1], dtype: int8, formula: {seed: 420, low: -10, high: -4}}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, patterns: *p31}
    y_scale: {shape: [], dtype: float32, data: "0.00011061819532187656"}
    y_zero_point: *w2
  expect: {shape: [1,64,65,8], digest: "94da805c1347a0d8a8d72458d2cc4bbc51a2a5c7744013e2a92822ec79437049"}
- id: qlinear_conv/layers/c137to1-in3x3x3-k4x4x4-s3x3x3-p1x1x1to0x0x0-s8s8s8-z0.0.27-per-channel
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [1,1,1,0,0,0]}
  inputs:
    x: {shape: [1,137,3,3,3], formula: *f185}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,137,4,4,4], dtype: int8, formula: *f186}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.032654646784067154"}
    y_zero_point: *y18
  expect: {shape: [1,1,1,1,1], data: "-127"}
- id: qlinear_conv/layers/g16-c16to16-in102x8-k5x5-s3x1-u8s8u8-z150.0.101-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,1], groups: 16}
  inputs:
    x: {shape: [1,16,102,8], formula: {seed: 760, low: 147, high: 153}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x20
    w: {shape: [16,1,5,5], dtype: int8, formula: *f59}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "5.257310112938285e-05"}
    y_zero_point: *y117
  out: *o5
  expect: {shape: [1,16,33,4], digest: "48c110b4ea6d4a6065f1b56a2f4926b5e7acd2719138e083eefee0d8a6418a14"}
- id: qlinear_conv/layers/c64to3-in2x2x22-k4x4x4-p1x1x1-bias-s8s8s8-z0.0.0-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,64,2,2,22], formula: *f106}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,64,4,4,4], dtype: int8, formula: *f107}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.19971391558647156"}
    y_zero_point: *w2
    b: {shape: [3], dtype: int32, formula: {seed: 109, low: -80009, high: 80009}}
  out: *o6
  expect: {shape: [1,3,1,1,21], digest: dfcb8ab03d174583e80d7ace8fa83ae1de7661bc65943edec608861eb732f18f}
- id: qlinear_conv/layers/g16-c16to32-in36x64-k4x4-s2x2-s8s8u8-zm24.m7.164-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a48
  inputs:
    x: {shape: [1,16,36,64], formula: {seed: 827, low: -27, high: -21}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-24"}
    w: {shape: [32,1,4,4], dtype: int8, formula: {seed: 828, low: -10, high: -4}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, data: "4.4288641220191494e-05"}
    y_zero_point: *y71
  expect: {shape: [1,32,17,31], digest: "7c16e819e17cb840fb246b08d44930f7a9cf68f7a1c86e2bdfc05bb40aa6e5fe"}
- id: qlinear_conv/layers/n16-c3to1-in33x3-k3x3-s2x2-p0x0to1x1-bias-u8u8u8-z0.133.0-y-stepped
  clauses: *c2
  dtypes: [uint8]
  attrs: *a8
  inputs:
    x: {shape: [16,3,33,3], formula: {seed: 20, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,3,3,3], dtype: uint8, formula: {seed: 21, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.047279465943574905"}
    y_zero_point: *y4
    b: {shape: [1], dtype: int32, formula: {seed: 24, low: 50348, high: 100696}}
  out: *o9
  expect: {shape: [16,1,16,1], digest: "3c511ca53d37cc5681b051b5e9e2134619d2a35c5d87edb46a7962ec40d3fdf5", ties: 158 137}
- id: qlinear_conv/layers/n17-c64to128-in1x4-k1x1-s4x4-bias-u8u8u8-z0.130.0-per-channel-zeros-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [17,64,1,4], formula: {seed: 269, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,64,1,1], dtype: uint8, formula: {seed: 270, low: 127, high: 133}, view: offset}
    w_scale:
      shape: [128]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [128], dtype: uint8, formula: {seed: 271, low: 126, high: 134}}
    y_scale: *y17
    y_zero_point: *y4
    b: {shape: [128], dtype: int32, formula: {seed: 273, low: 682, high: 1364}}
  out: *o5
  expect: {shape: [17,128,1,1], digest: f19d49d72d359e0ee0bd08de9d7398bcf42b1ded03e108c0acc02b403627a1a5}
- id: qlinear_conv/layers/n3-c8to3-in1x141-k5x5-p2x2-bias-u8s8u8-z132.0.0-per-channel-w-channels-last-x-offset-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [3,8,1,141], formula: *f48, view: offset}
    x_scale: *x1
    x_zero_point: *x40
    w: {shape: [3,8,5,5], dtype: int8, formula: *f126, view: channels-last}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.07131162285804749"}
    y_zero_point: *y4
    b: {shape: [3], dtype: int32, formula: {seed: 859, low: 35374, high: 70748}}
  out: *o5
  expect: {shape: [3,3,1,141], digest: db20167b8cd0f9ff226de6c1b0ff57b882cbc576f93398ae64d05346671b30e9, ties: 424 45 666 128 999 109}
- id: qlinear_conv/layers/n3-g16-c16to16-in8x29-k3x3-s4x4-p4x2to2x2-bias-u8s8u8-z169.0.0-y-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [4,2,2,2], groups: 16}
  inputs:
    x: {shape: [3,16,8,29], formula: {seed: 184, low: 166, high: 172}}
    x_scale: *x1
    x_zero_point: *x57
    w: {shape: [16,1,3,3], dtype: int8, formula: {seed: 185, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.240559297206346e-05"}
    y_zero_point: *y4
    b: {shape: [16], dtype: int32, formula: {seed: 188, low: 20, high: 40}}
  out: *o9
  expect: {shape: [3,16,3,8], digest: "3bdeaf52753d0c258a8bd2ee279f02c3d56cac32c811e92f6cffa9e5419231be", ties: 38 182 84 182 109 182 140 182 350 182 743 182 852 182 879 182 910 182 911 182 947 182 1123 182}
- id: qlinear_conv/layers/n3-g2-c2to2-in45x45-k1x1-bias-s8s8s8-zm128.5.m128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [3,2,45,45], formula: {seed: 74, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,1,1], dtype: int8, formula: {seed: 75, low: 2, high: 8}, view: channels-last}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p29}
    y_scale: *y23
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 78, low: 4, high: 8}}
  out: *o4
  expect: {shape: [3,2,45,45], digest: "53ab230bba5b90b7890a4ab4ca18161c71d2d246317c5eb7e79994e05aa7f227"}
- id: qlinear_conv/layers/n2-g2-c2to2-in3x17x62-k3x3x3-s2x2x2-d4x4x4-p4x4x4-u8u8u8-z0.121.128-per-channel-w-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [4,4,4,4,4,4], dilations: [4,4,4], groups: 2}
  inputs:
    x: {shape: [2,2,3,17,62], formula: {seed: 880, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,3,3,3], dtype: uint8, formula: {seed: 881, low: 0, high: 242}, view: padded-rows}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: uint8, patterns: *p7}
    y_scale: {shape: [], dtype: float32, data: "0.051072198897600174"}
    y_zero_point: *y3
  out: *o5
  expect: {shape: [2,2,2,9,31], digest: ec84796f21698c2523cf479a0e37dc0ad6e289f443d3146617fd2ee1b45818e6, ties: 9 116 131 99 205 145 404 116 768 60 817 158 832 79}
- id: qlinear_conv/layers/g129-c129to129-in29-k9-s9-u8u8u8-z128.133.132-per-channel-zeros-w-padded-rows-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [9], groups: 129}
  inputs:
    x: {shape: [1,129,29], formula: {seed: 371, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [129,1,9], dtype: uint8, formula: {seed: 372, low: 130, high: 136}, view: padded-rows}
    w_scale:
      shape: [129]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [129], dtype: uint8, formula: {seed: 373, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.00010860428301384673"}
    y_zero_point: *y67
  out: *o1
  expect: {shape: [1,129,3], digest: "66d2ce634ecbf5e58534c3e688b2765033824277ae3884ad8a03a18d15ef4d8e"}
- id: qlinear_conv/layers/g192-c192to192-in1x64-k3x3-s3x3-p3x1to0x1-bias-u8s8u8-z0.0.89-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [3,1,0,1], groups: 192}
  inputs:
    x: {shape: [1,192,1,64], formula: {seed: 405, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [192,1,3,3], dtype: int8, formula: {seed: 406, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *y151
    b: {shape: [192], dtype: int32, formula: {seed: 409, low: -2, high: 2}}
  expect: {shape: [1,192,1,22], digest: "7a1249efa08413383e7fbbf9c3499c9606bccc8783677091f7a3d5f589056fa2"}
- id: qlinear_conv/layers/n16-g2-c4to8-in24x24-k1x1-s2x2-s8s8s8-zm128.0.0-per-channel-x-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [16,4,24,24], formula: {seed: 655, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [8,2,1,1], dtype: int8, formula: *f96}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: *y19
    y_zero_point: *w2
  expect: {shape: [16,8,12,12], digest: e819d4ca22a32f02b4cb241bdabe01064f6a261cb5f9461cb2e2cc342e037000}
- id: qlinear_conv/layers/n8-g48-c48to48-in3x32-k3x3-bias-s8s8s8-z0.0.m128-x-offset
  clauses: *c2
  dtypes: [int8]
  attrs: *a40
  inputs:
    x: {shape: [8,48,3,32], formula: {seed: 101, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [48,1,3,3], dtype: int8, formula: {seed: 102, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.018297256901860237"}
    y_zero_point: *y2
    b: {shape: [48], dtype: int32, formula: {seed: 105, low: 16056, high: 32112}}
  expect: {shape: [8,48,1,30], digest: "3b9a3b93de8a3df75cda50dc088ec43758db3e07c4a861c3bba36371400db091", ties: 294 -90 317 -30 455 32 679 26 711 -42 885 -74 981 -3 993 22 1052 -60 1132 -77 1379 -23 1623 20 1780 48 1972 24 2587 -42 2833 -89 3155 42 3194 28 3215 -6 3338 61 3345 36 3419 90 3633 69 3894 46 4021 30 4329 55 4469 -5 4516 74 4527 -36 4633 26 4763 42 5051 39 5125 -35 5164 88 5220 -34 5355 -102 5381 4 5489 -54 5567 -21 6020 -26 6100 -4 6324 -41 6354 -39 6462 -55 6510 -30 6556 -75 6593 83 6595 -12 6798 -25 6928 11 6952 91 7032 -10 7058 -21 7087 57 7255 -40 7283 5 7588 -71 7836 -72 7893 -7 7961 62 7978 76 8214 11 8568 -12 8599 13 8608 25 8630 30 9169 63 9182 -38 9522 38 9533 -40 9905 -15 9977 -37 9978 -90 10035 -31 10197 -18 10267 -40 10300 -10 10582 -9 10751 -41 10798 -87 10812 -28 11219 -58 11249 -20 11352 11 11366 -9 11411 -77}
- id: qlinear_conv/layers/c3to128-in1x63-k1x3-s1x3-u8s8u8-z0.0.159-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a70
  inputs:
    x: {shape: [1,3,1,63], formula: {seed: 77, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,3,1,3], dtype: int8, formula: *f188, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "3.686850322992541e-05"}
    y_zero_point: *y22
  expect: {shape: [1,128,1,21], digest: "67da2655d6837e1597d62a52542134efe02777ab33b10c95ec3147cefbdbf50b"}
- id: qlinear_conv/layers/n2-c288to1-in8x8-k7x7-s2x2-u8s8u8-z128.0.149-per-channel-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [2,288,8,8], formula: {seed: 80, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [1,288,7,7], dtype: int8, formula: *f16}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.3511909544467926"}
    y_zero_point: *y125
  out: *o5
  expect: {shape: [2,1,1,1], data: 255 172}
- id: qlinear_conv/layers/n8-g33-c33to99-in66x2-k1x4-s4x4-d2x2-p0x3-bias-s8s8s8-zm128.0.0-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [0,3,0,3], dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [8,33,66,2], formula: {seed: 945, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [99,1,1,4], dtype: int8, formula: {seed: 946, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y5
    y_zero_point: *w2
    b: {shape: [99], dtype: int32, formula: {seed: 949, low: -4, high: 4}}
  expect: {shape: [8,99,17,1], digest: "196840c4d9e4fcbf4981fb3cdc611475623fa00fb9c84a72bdae45aa193a34f9"}
- id: qlinear_conv/layers/n16-c3to32-in4x4-k1x1-u8s8u8-z0.5.95-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [16,3,4,4], formula: {seed: 952, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,3,1,1], dtype: int8, formula: {seed: 953, low: -53, high: 63}}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, formula: {seed: 954, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "0.07506386190652847"}
    y_zero_point: *y39
  out: *o4
  expect: {shape: [16,32,4,4], digest: "596d358bd2dcfdc7ecbe0b9068977470f68d7c31697bc52ef0ebf0ee8ccff174", ties: 57 58 176 89 495 94 684 53 816 59 1015 19 1134 101 1422 128 2136 86 2345 88 2953 122 3263 97 3843 83 3979 147 4267 60 4606 28 4922 52 5140 60 5776 121 5899 83 6099 75 6368 73 6630 89 6917 89 7467 99 7909 73 7925 99}
- id: qlinear_conv/layers/c2to3-in8x272-k7x7-s8s8s8-z0.5.0-per-channel-zeros-w-channels-last
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,2,8,272], formula: *f174}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,2,7,7], dtype: int8, formula: {seed: 933, low: -53, high: 63}, view: channels-last}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, formula: {seed: 934, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "0.07218340039253235"}
    y_zero_point: *w2
  out: *o1
  expect: {shape: [1,3,2,266], digest: "9fdb0f154b92e843c6c273298d05f870c039199312d605ac0d0f1bb41384baca", ties: 22 21 548 -86 1116 -7 1416 21}
- id: qlinear_conv/layers/c1to64-in511-k5-s2-d2-p4-s8u8s8-z0.125.m28-per-channel-zeros-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], pads: [4,4], dilations: [2]}
  inputs:
    x: {shape: [1,1,511], formula: *f156, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,1,5], dtype: uint8, formula: {seed: 626, low: 0, high: 250}, view: channels-last}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: uint8, formula: {seed: 627, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.06957349181175232"}
    y_zero_point: *y90
  out: *o4
  expect: {shape: [1,64,256], digest: "88048e9bf2df79aaf555804d98a4ab38acdd059437b9e0c66fdf63613911f9d7", ties: 63 -29 310 -59 435 -65 839 27 1510 -88 2170 7 2203 -66 2229 2 2261 -28 2746 -53 3084 -6 3310 10 3321 -45 3525 -56 3830 -34 4061 -36 4328 5 4389 -125 5045 -22 5128 -12 5154 -28 5272 15 5883 20 6259 17 6370 -80 6466 -26 7918 -8 7990 -1 8081 19 8341 -40 8404 -47 8560 -73 9354 7 9453 -70 9619 -41 9806 -28 10712 -2 10736 -69 11243 -10 11501 -51 11574 -5 11578 13 11664 8 11668 19 11852 -71 11954 -47 12002 -35 12051 6 12212 -100 13301 4 13420 -31 13520 -24 13942 -102 14134 -26 14288 -59 14312 -12 14616 -52 14624 -70 14718 -56 14870 -50 15191 -27 15478 -109 16347 -28}
- id: qlinear_conv/layers/c1to64-in33x64-k3x3-s2x2-p1x1-s8s8s8-zm128.0.0-w-offset-x-transposed-y-transposed-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [1,1,33,64], formula: {seed: 731, low: -128, high: -125}, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [64,1,3,3], dtype: int8, formula: {seed: 732, low: -3, high: 3}, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "2.324192610103637e-05"}
    y_zero_point: *w2
  out: *o3
  expect: {shape: [1,64,17,32], digest: "7ec86dbf5fbd29a70ba49bd9a22058d2ad298c9dad1a29b7ad1ea8efda74236f"}
- id: qlinear_conv/layers/n16-c45to3-in1x4x4-k1x1x1-s3x3x3-u8u8u8-z0.125.119-x-stepped-y-channel-slice-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [16,45,1,4,4], formula: {seed: 989, low: 0, high: 3}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,45,1,1,1], dtype: uint8, formula: {seed: 990, low: 122, high: 128}}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, data: "4.963402898283675e-05"}
    y_zero_point: *y143
  out: *o7
  expect: {shape: [16,3,1,2,2], digest: "4ecbd3705d02a75c29c40f0b5df606e733d387521e5d3d55d0d9697a2d519090"}
- id: qlinear_conv/layers/c32to128-in64-k4-s4-d3-p4to5-s8s8u8-z0.0.128-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4], pads: [4,5], dilations: [3]}
  inputs:
    x: {shape: [1,32,64], formula: {seed: 905, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [128,32,4], dtype: int8, formula: {seed: 906, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.06474659591913223"}
    y_zero_point: *y3
  out: *o5
  expect: {shape: [1,128,16], digest: "0a1c078a3b9a6c3c3658400ba9b0b9d2b781b40046038908175320bf09289f3d", ties: 427 103 1491 131 1710 95 1949 97}
- id: qlinear_conv/layers/c32to4-in72x5-k5x5-s2x2-s8s8s8-z0.m7.0-per-channel-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,32,72,5], formula: {seed: 82, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,32,5,5], dtype: int8, formula: {seed: 83, low: -63, high: 49}}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p31}
    y_scale: {shape: [], dtype: float32, data: "0.27527180314064026"}
    y_zero_point: *w2
  expect: {shape: [1,4,34,1], digest: "27c02b5a617a186ba30a37beb3d1a8d1cc092ebd576afb06b652270754a12221"}
- id: qlinear_conv/layers/n3-g32-c256to128-in1x4x4-k1x1x1-s4x4x4-u8u8s8-z116.121.9-per-channel-zeros-x-channels-last-y-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,4,4], groups: 32}
  inputs:
    x: {shape: [3,256,1,4,4], formula: {seed: 356, low: 113, high: 119}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x68
    w: {shape: [128,8,1,1,1], dtype: uint8, formula: {seed: 357, low: 118, high: 124}}
    w_scale:
      shape: [128]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [128], dtype: uint8, formula: {seed: 358, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.00010822858166648075"}
    y_zero_point: *y54
  out: *o9
  expect: {shape: [3,128,1,1,1], digest: "0f359a2f1bd36c3f4035812de6ed9f44c38452e118e65cdadeab1ef5b61c4ad3"}
- id: qlinear_conv/layers/n8-g48-c48to48-in13-k2-d2-p5-u8u8u8-z111.130.147-per-channel-zeros-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [5,5], dilations: [2], groups: 48}
  inputs:
    x: {shape: [8,48,13], formula: {seed: 589, low: 108, high: 114}}
    x_scale: *x1
    x_zero_point: *x72
    w: {shape: [48,1,2], dtype: uint8, formula: {seed: 590, low: 127, high: 133}}
    w_scale:
      shape: [48]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [48], dtype: uint8, formula: {seed: 591, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "5.062174386694096e-05"}
    y_zero_point: *y88
  out: *o5
  expect: {shape: [8,48,21], digest: ec8590d261eebba375a197abfb849d0ab574d2db75ff193ec487941c8d9b6515}
- id: qlinear_conv/layers/n16-g2-c2to2-in8x31-k7x7-s3x2-bias-u8s8u8-z165.0.0-per-channel-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,2], groups: 2}
  inputs:
    x: {shape: [16,2,8,31], formula: {seed: 384, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x91
    w: {shape: [2,1,7,7], dtype: int8, formula: *f2}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.07803039997816086"}
    y_zero_point: *y4
    b: {shape: [2], dtype: int32, formula: {seed: 388, low: 46344, high: 92688}}
  out: *o5
  expect: {shape: [16,2,1,13], digest: "8022a304868a2241e5bd420e0c89f3c7743fbd60e3bbe063526e07aa24e65058"}
- id: qlinear_conv/layers/c1to28-in1x4x265-k4x4x4-s3x3x3-d4x2x4-p6x3x6-s8u8u8-zm13.121.141-per-channel-zeros-x-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [6,3,6,6,3,6], dilations: [4,2,4]}
  inputs:
    x: {shape: [1,1,1,4,265], formula: {seed: 986, low: -16, high: -10}, view: offset}
    x_scale: *x1
    x_zero_point: *x45
    w: {shape: [28,1,4,4,4], dtype: uint8, formula: {seed: 987, low: 118, high: 124}}
    w_scale:
      shape: [28]
      dtype: float32
      patterns: *p13
    w_zero_point: {shape: [28], dtype: uint8, formula: {seed: 988, low: 117, high: 125}}
    y_scale: *y80
    y_zero_point: *y86
  expect: {shape: [1,28,1,2,89], digest: abbbfaa7486aaea4b5946c3a37d8ed0501de011cd1194690e7dd2d2d7b7dea69}
- id: qlinear_conv/layers/n16-c32to4-in4x37-k1x1-bias-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-channel-slice-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [16,32,4,37], formula: {seed: 344, low: -128, high: -125}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,32,1,1], dtype: int8, formula: *f187, view: channels-last}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "9.884458995657042e-05"}
    y_zero_point: *w2
    b: {shape: [4], dtype: int32, formula: {seed: 348, low: -19, high: 19}}
  out: *o5
  expect: {shape: [16,4,4,37], digest: "280f26f09729eeaa2dd86c3755a5beb686ac7cfce9ba042cdd89c5ec1eae37c7"}
- id: qlinear_conv/layers/n9-c3to3-in507-k1-p9-s8s8s8-zm128.0.m19-per-channel
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [9,9]}
  inputs:
    x: {shape: [9,3,507], formula: *f175}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,3,1], dtype: int8, formula: {seed: 122, low: -63, high: 63}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.02949044480919838"}
    y_zero_point: {shape: [], dtype: int8, data: "-19"}
  expect: {shape: [9,3,525], digest: "48947b3d606dbf4997bcb4786dd9becf1c61693800ba49de0933febff007f3ec", ties: 72 -49 222 -42 354 -53 639 -79 722 -83 733 -31 786 -70 845 -84 877 -44 941 -69 1005 -120 1097 5 1161 -17 1210 24 1335 11 1391 12 1541 -4 1665 -39 2258 -29 2409 -48 2696 21 2775 -23 2811 -4 2837 5 3058 -21 3067 -3 3127 -9 3205 -45 3229 -45 3788 -23 3802 -76 4023 -67 4054 -43 4127 -48 4576 -4 4614 -25 4774 -37 4775 -45 5038 -36 5348 -76 5443 -40 5648 -72 5807 -23 5809 33 5829 -17 5980 -18 6072 -10 6272 -3 6834 -7 7337 -12 7445 23 7487 15 7790 12 8326 -28 8488 -88 8499 -104 8557 -29 8566 -68 8630 -19 8661 -47 8670 -61 8758 39 9035 3 9060 7 9361 19 9402 -23 9503 -47 9567 -52 9597 -47 9738 -58 10032 -28 10173 -2 10573 2 10578 11 10653 13 10764 25 10861 7 11705 -45 11779 -21 11973 -53 12136 -19 12156 21 12226 -14 12317 17 12452 12 12504 12 12541 -1 12686 -48 12944 -64 13196 -17 13258 -30 13274 -15 13312 -23 13361 1 13387 -60 13640 -12 13672 16 13790 -27 13857 -8 14088 11}
- id: qlinear_conv/layers/n8-c17to1-in36x16-k2x2-bias-s8s8s8-z5.2.11
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [8,17,36,16], formula: *f125}
    x_scale: *x1
    x_zero_point: *x80
    w: {shape: [1,17,2,2], dtype: int8, formula: {seed: 856, low: -59, high: 63}}
    w_scale: *w1
    w_zero_point: *y30
    y_scale: {shape: [], dtype: float32, data: "0.053483109921216965"}
    y_zero_point: *y140
    b: {shape: [1], dtype: int32, formula: {seed: 859, low: -22063, high: 22063}}
  expect: {shape: [8,1,35,15], digest: cd0fea6fb24a6b5f76b44d48af24d9b97ee9825d18d7316d3ad0c26deb0e0d7f, ties: 690 47 1159 -18 1338 -1 1370 -2 2044 27 2884 -3 3057 -30 3699 -77}
- id: qlinear_conv/layers/c3to3-in4x8x29-k4x4x4-s4x4x4-s8s8s8-z0.0.m34-w-channels-last-x-offset-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a34
  inputs:
    x: {shape: [1,3,4,8,29], formula: {seed: 679, low: -128, high: 127}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [3,3,4,4,4], dtype: int8, formula: {seed: 680, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.08700937032699585"}
    y_zero_point: *y122
  out: *o5
  expect: {shape: [1,3,1,2,7], digest: b3c11a0ac34cf91d38d968e65e88e48fb77383f587c13c116206f8f4fb55b8d6}
- id: qlinear_conv/layers/n3-g8-c256to8-in8x8-k1x1-s2x2-bias-u8s8u8-z117.0.0-w-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], groups: 8}
  inputs:
    x: {shape: [3,256,8,8], formula: {seed: 530, low: 114, high: 120}}
    x_scale: *x1
    x_zero_point: *x7
    w: {shape: [8,32,1,1], dtype: int8, formula: {seed: 531, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "5.323260120349005e-05"}
    y_zero_point: *y4
    b: {shape: [8], dtype: int32, formula: {seed: 534, low: 48, high: 96}}
  expect: {shape: [3,8,4,4], digest: b5dec7468db782c9341118f68932ebeae514179e7131ac13161f6ff9fa7a554d}
- id: qlinear_conv/layers/n17-c1to1-in65x16-k5x5-s2x2-bias-u8s8u8-z128.0.122-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [17,1,65,16], formula: {seed: 198, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [1,1,5,5], dtype: int8, formula: {seed: 199, low: -3, high: 3}, view: channels-last}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.601184991770424e-05"}
    y_zero_point: *y97
    b: {shape: [1], dtype: int32, formula: {seed: 202, low: -19, high: 19}}
  out: *o5
  expect: {shape: [17,1,31,6], digest: "2b7384fc7a82950c20e0f470bd6178f25ab9b4a6eb4021da57d4a0c56d601fa4"}
- id: qlinear_conv/layers/g131-c131to393-in32-k5-bias-u8u8s8-z0.121.m128-per-channel-x-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {groups: 131}
  inputs:
    x: {shape: [1,131,32], formula: {seed: 660, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [393,1,5], dtype: uint8, formula: {seed: 661, low: 118, high: 124}}
    w_scale:
      shape: [393]
      dtype: float32
      patterns: *p25
    w_zero_point: {shape: [393], dtype: uint8, patterns: *p7}
    y_scale: {shape: [], dtype: float32, data: "5.1491490012267604e-05"}
    y_zero_point: *y2
    b: {shape: [393], dtype: int32, formula: {seed: 664, low: 18, high: 36}}
  expect: {shape: [1,393,28], digest: a41f6415f6abcf8d49c112a0defeb4850825e9473e503a2cd4e2f86ed411b789, ties: 5728 7 5735 7 5737 7 5738 7}
- id: qlinear_conv/layers/n5-g9-c9to36-in32-k3-d2-u8s8s8-z130.0.6-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {dilations: [2], groups: 9}
  inputs:
    x: {shape: [5,9,32], formula: *f135, view: channels-last}
    x_scale: *x1
    x_zero_point: *x86
    w: {shape: [36,1,3], dtype: int8, formula: {seed: 773, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.009929644875228405"}
    y_zero_point: *y20
  out: *o5
  expect: {shape: [5,36,28], digest: "1b0269489fa797bf71021367c0b61db5c1e95100f7a9a26dadb716aac489e134", ties: 55 47 63 -1 154 -52 269 2 378 36 379 -59 457 -25 477 19 492 13 493 -19 579 21 582 67 603 -32 677 10 708 43 732 -15 790 -14 847 19 855 30 894 38 922 11 1197 -36 1332 51 1336 0 1363 -23 1368 30 1402 94 1494 34 1535 -23 1627 57 1677 13 1775 -37 1879 -47 1898 -9 2014 -75 2066 -63 2072 -46 2101 35 2118 -72 2191 41 2241 63 2337 33 2498 -21 2545 -25 2550 -4 2706 88 2808 20 2872 -18 2911 -32 2959 52 2968 -8 3023 43 3066 56 3074 -66 3132 85 3168 -24 3181 -41 3330 60 3404 -25 3431 -20 3461 55 3519 31 3693 37 3741 -25 3768 56 4068 94 4111 12 4306 18 4335 39 4367 37 4488 -44 4561 -31 4751 51 4872 15 4937 -34 4979 -54 5010 16 5028 40 5029 -49}
- id: qlinear_conv/layers/c32to1-in5x7x7-k5x5x5-bias-s8s8s8-z0.0.0-w-channels-last-x-transposed-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,32,5,7,7], formula: *f172, view: transposed}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,32,5,5,5], dtype: int8, formula: *f173, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.28775888681411743"}
    y_zero_point: *w2
    b: {shape: [1], dtype: int32, formula: {seed: 469, low: -142816, high: 142816}}
  out: *o2
  expect: {shape: [1,1,1,3,3], digest: "2cbb3e0ef5ef845b3117b0ea196e3c2960b9385602a7b6cf2e666aa54e1ef30b"}
- id: qlinear_conv/layers/g16-c16to16-in16x16-k3x3-p0x1to0x0-bias-u8u8s8-z0.130.0-per-channel-w-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,1,0,0], groups: 16}
  inputs:
    x: {shape: [1,16,16,16], formula: {seed: 988, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,3,3], dtype: uint8, formula: {seed: 989, low: 127, high: 133}, view: stepped}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, data: "6.0553978983080015e-05"}
    y_zero_point: *w2
    b: {shape: [16], dtype: int32, formula: {seed: 992, low: -11, high: 11}}
  expect: {shape: [1,16,14,15], digest: dddc891149f4b7c403cad309d92635e8bb7fe5beb04d491c16a1ca1ff175c323}
- id: qlinear_conv/layers/n16-g2-c2to6-in71x15-k1x1-s3x3-d2x1-p4x4to0x4-u8u8u8-z0.121.128-per-channel-zeros-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [4,4,0,4], dilations: [2,1], groups: 2}
  inputs:
    x: {shape: [16,2,71,15], formula: {seed: 436, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [6,1,1,1], dtype: uint8, formula: {seed: 437, low: 118, high: 124}, view: channels-last}
    w_scale:
      shape: [6]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [6], dtype: uint8, formula: {seed: 438, low: 117, high: 125}}
    y_scale: *y19
    y_zero_point: *y3
  expect: {shape: [16,6,25,8], digest: d1ee16b8c35dc05fea83a27e4d57526ce32d42db52f75bca11948411633dc4e4}
- id: qlinear_conv/layers/c288to29-in1x134-k1x1-s3x3-bias-s8u8s8-z0.133.m128-x-padded-rows
  clauses: *c2
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [1,288,1,134], formula: {seed: 712, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [29,288,1,1], dtype: uint8, formula: {seed: 713, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.20069962739944458"}
    y_zero_point: *y2
    b: {shape: [29], dtype: int32, formula: {seed: 716, low: 179210, high: 358420}}
  out: *o1
  expect: {shape: [1,29,1,45], digest: a2cb9c4b5e72c051e77cb0932a8ef9b28a865e9ddfa5e1c1ccfa1b12dee1ad7d, ties: 372 -68}
- id: qlinear_conv/layers/c320to3-in1x60-k1x1-s2x2-p4x1-bias-s8s8s8-zm128.0.m128-w-channels-last-x-channel-slice-y-offset
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [4,1,4,1]}
  inputs:
    x: {shape: [1,320,1,60], formula: *f176, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,320,1,1], dtype: int8, formula: {seed: 101, low: -63, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.054065220057964325"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 104, low: 61752, high: 123504}}
  out: *o6
  expect: {shape: [1,3,5,31], digest: "00f6e3be423cee99803e62b551c3eecde74bd2df46d18995c146f981a8b196b0", ties: 227 -49}
- id: qlinear_conv/layers/n3-g16-c16to16-in33x4-k1x1-s8s8s8-z0.m7.0-per-channel-zeros-w-stepped-y-stepped-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a66
  inputs:
    x: {shape: [3,16,33,4], formula: {seed: 479, low: -3, high: 3}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,1,1,1], dtype: int8, formula: {seed: 480, low: -10, high: -4}, view: stepped}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, formula: {seed: 481, low: -11, high: -3}}
    y_scale: *y68
    y_zero_point: *w2
  out: *o9
  expect: {shape: [3,16,33,4], digest: "790c4458045a3ced76cc010569bb5d419384a6f7f45780a1af1019c793c9d0c1"}
- id: qlinear_conv/layers/n8-c64to45-in1x69-k1x1-u8s8u8-z120.0.128-w-stepped-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [8,64,1,69], formula: {seed: 777, low: 117, high: 123}}
    x_scale: *x1
    x_zero_point: *x52
    w: {shape: [45,64,1,1], dtype: int8, formula: {seed: 778, low: -3, high: 3}, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "6.972577830310911e-05"}
    y_zero_point: *y3
  out: *o1
  expect: {shape: [8,45,1,69], digest: "26113945f2045f87274c3c8df67b04c01872b0f0f378c6aef01c7550d1d092f6"}
- id: qlinear_conv/layers/n8-c16to4-in16x16-k1x1-bias-s8u8s8-zm128.130.m128-x-channels-last-y-channels-last
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [8,16,16,16], formula: {seed: 783, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [4,16,1,1], dtype: uint8, formula: {seed: 784, low: 5, high: 255}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.13757535815238953"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 787, low: 129960, high: 259920}}
  out: *o4
  expect: {shape: [8,4,16,16], digest: f52233f7a519222ef0386bbf7d2de056ebb5145123e5e8fcdd095cbbda6fa556, ties: 949 -62 1179 -16 1511 -52 1674 105 1991 -88 4893 -64 5817 87 7608 -107}
- id: qlinear_conv/layers/g2-c128to24-in3x3-k3x3-s3x3-s8s8s8-z0.2.0-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a55
  inputs:
    x: {shape: [1,128,3,3], formula: &f193 {seed: 851, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [24,64,3,3], dtype: int8, formula: {seed: 852, low: -59, high: 63}, view: channels-last}
    w_scale:
      shape: [24]
      dtype: float32
      patterns: *p13
    w_zero_point: {shape: [24], dtype: int8, formula: {seed: 853, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, data: "0.22828409075737"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [1,24,1,1], digest: "769cc81a0918891660ab58a282e76a0480066070e325c9b34819feafd906b6e6"}
- id: qlinear_conv/layers/n8-g2-c2to2-in69x16-k3x3-s2x2-bias-s8s8s8-zm128.0.m128-x-channels-last
  clauses: *c2
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [8,2,69,16], formula: {seed: 98, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,3,3], dtype: int8, formula: {seed: 99, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.022970400750637054"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 102, low: 20434, high: 40868}}
  expect: {shape: [8,2,34,7], digest: ffc23e3423282609a73d03edfa5a536ac73ea4850031c3bfbab48114ff9b2eaf, ties: 27 10 80 60 90 38 146 72 208 57 308 37 570 31 660 -3 714 108 798 87 824 32 982 13 1094 9 1291 94 1407 65 1420 76 1522 35 1729 60 1918 1 2015 -33 2155 48 2188 33 2301 55 2400 -36 2440 -50 2822 47 2969 11 3204 89 3208 59 3696 111 3711 75 3775 24 3783 42}
- id: qlinear_conv/layers/c32to64-in48x9-k1x3-s1x3-s8s8s8-z0.0.0-x-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: *a70
  inputs:
    x: {shape: [1,32,48,9], formula: *f180, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [64,32,1,3], dtype: int8, formula: {seed: 555, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.055250830948352814"}
    y_zero_point: *w2
  expect: {shape: [1,64,48,3], digest: ac0e36e1b6195df4623d2e9b3ea2385aecb096e3becccfce9d0f02c5921dc39b, ties: 593 19 1609 23 1612 -119 3057 85 3160 6 3178 15 3512 24 3910 -19 4709 48 5228 24 5382 -56 5630 5 6376 42 6699 -47 7643 48 9206 63}
- id: qlinear_conv/layers/n5-g2-c2to2-in67x7-k3x3-s3x3-p1x1-bias-u8u8u8-z0.130.128-w-channels-last-y-offset
  clauses: *c2
  dtypes: [uint8]
  attrs: *a36
  inputs:
    x: {shape: [5,2,67,7], formula: *f102}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [2,1,3,3], dtype: uint8, formula: {seed: 930, low: 5, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.03148343786597252"}
    y_zero_point: *y3
    b: {shape: [2], dtype: int32, formula: {seed: 933, low: -18299, high: 18299}}
  out: *o8
  expect: {shape: [5,2,23,3], digest: "398b8814a994034f7486262332d38fdd5a5f7ab6d1a132ed3197f178302508b9", ties: 428 33 468 119}
- id: qlinear_conv/layers/n17-c4to1-in8x8-k3x3-bias-s8s8s8-zm128.0.0-w-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [17,4,8,8], formula: {seed: 285, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [1,4,3,3], dtype: int8, formula: {seed: 286, low: -63, high: 63}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.12396857887506485"}
    y_zero_point: *w2
    b: {shape: [1], dtype: int32, formula: {seed: 289, low: -113960, high: 113960}}
  out: *o1
  expect: {shape: [17,1,6,6], digest: "8e5922219ad084b511656967893c00a596c020cb58c734673ef5dd448cb1aa1a"}
- id: qlinear_conv/layers/n16-c3to16-in135-k1-s3-bias-u8s8u8-z128.m7.158-per-channel-zeros-w-channel-slice
  clauses: *c2
  dtypes: [uint8]
  attrs: *a68
  inputs:
    x: {shape: [16,3,135], formula: *f181}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [16,3,1], dtype: int8, formula: {seed: 221, low: -63, high: 49}, view: channel-slice}
    w_scale:
      shape: [16]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [16], dtype: int8, formula: {seed: 222, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "0.019935181364417076"}
    y_zero_point: *y94
    b: {shape: [16], dtype: int32, formula: {seed: 224, low: -4177, high: 4177}}
  expect: {shape: [16,16,45], digest: "988a2211d0933783d949154ff9173db6d0fcb5fb0d867260896d8b9353f485f9", ties: 120 134 160 172 166 135 174 202 238 104 276 155 285 131 369 115 397 122 488 151 805 194 913 197 983 110 1084 161 1103 95 1251 130 1288 131 1348 145 1435 165 1504 217 1577 99 1640 180 1650 164 1665 100 1829 148 1840 192 1938 171 1956 186 1977 123 2019 124 2247 227 2408 27 2458 157 2695 154 2758 161 2945 181 2958 152 3071 202 3381 126 3599 184 3688 222 3900 180 3984 169 4047 135 4173 152 4181 161 4212 185 4264 134 4298 44 4583 162 4686 128 4711 141 4739 132 4848 185 4852 166 4956 143 5098 172 5106 179 5180 174 5191 177 5198 78 5631 167 5798 146 5897 219 5909 84 5978 205 6042 181 6153 167 6227 127 6260 148 6309 171 6450 81 6474 139 6475 139 6480 168 6537 139 6771 160 6863 175 6874 151 7042 190 7176 211 7379 158 7445 183 7448 178 7508 170 7688 66 7776 94 7799 177 7820 172 7993 183 8011 177 8063 130 8093 173 8137 120 8156 73 8183 207 8293 176 8545 166 8563 150 8636 35 8758 202 8895 114 9059 132 9102 218 9121 231 9164 178 9174 171 9210 140 9229 153 9233 164 9323 142 9455 189 9498 218 9619 206 9720 180 9819 95 9919 183 9922 200 9924 150 9935 121 9997 161 10055 145 10230 202 10272 189 10326 66 10372 139 10455 147 10580 154 10585 169 10768 173 10840 129 11304 167 11441 140 11506 209}
- id: qlinear_conv/layers/n16-c29to1-in8x8-k7x7-s7x7-bias-u8u8u8-z0.133.146-w-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [7,7]}
  inputs:
    x: {shape: [16,29,8,8], formula: {seed: 143, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,29,7,7], dtype: uint8, formula: {seed: 144, low: 11, high: 255}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.3565391004085541"}
    y_zero_point: *y73
    b: {shape: [1], dtype: int32, formula: {seed: 147, low: -275809, high: 275809}}
  out: *o1
  expect: {shape: [16,1,1,1], digest: be5124b0362377754112abcb15cf03fb32349f1a3ea3941c3cd81a687711c31d}
- id: qlinear_conv/layers/g8-c24to8-in64-k1-s8u8s8-zm11.133.m7-per-channel-zeros-w-padded-rows-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [1,24,64], formula: {seed: 916, low: -14, high: -8}}
    x_scale: *x1
    x_zero_point: *x37
    w: {shape: [8,3,1], dtype: uint8, formula: {seed: 917, low: 130, high: 136}, view: padded-rows}
    w_scale:
      shape: [8]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [8], dtype: uint8, formula: {seed: 918, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "5.315386806614697e-05"}
    y_zero_point: *w8
  out: *o1
  expect: {shape: [1,8,64], digest: dd14af5e6161fb5756fcbf45dc9ec2875e83400653b0daa81d2787e34234abbd}
- id: qlinear_conv/layers/n3-c4to1-in33x16-k3x4-d2x2-p2x3-bias-u8u8u8-z0.130.0-per-channel-zeros-w-offset-y-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,3,2,3], dilations: [2,2]}
  inputs:
    x: {shape: [3,4,33,16], formula: {seed: 416, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,4,3,4], dtype: uint8, formula: {seed: 417, low: 5, high: 255}, view: offset}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 418, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.22980448603630066"}
    y_zero_point: *y4
    b: {shape: [1], dtype: int32, formula: {seed: 420, low: 324108, high: 648216}}
  out: *o2
  expect: {shape: [3,1,33,16], digest: "2e139f642fabfa1c8ee51415efc910abfe2b1adc3cf990e20d4bff6b6183e777", ties: 1242 189}
- id: qlinear_conv/layers/c8to15-in67x64-k2x2-s4x4-d3x2-p2x1to1x1-s8s8s8-zm3.0.0-per-channel-x-offset-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [2,1,1,1], dilations: [3,2]}
  inputs:
    x: {shape: [1,8,67,64], formula: {seed: 463, low: -6, high: 0}, view: offset}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-3"}
    w: {shape: [15,8,2,2], dtype: int8, formula: {seed: 464, low: -3, high: 3}}
    w_scale:
      shape: [15]
      dtype: float32
      patterns: *p6
    w_zero_point: {shape: [15], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "9.137352026300505e-05"}
    y_zero_point: *w2
  expect: {shape: [1,15,17,16], digest: cd502bd6de0d58c5e671c3d70f885928d90de526e4bc80980a28347887e9bacd}
- id: qlinear_conv/layers/n17-c1to257-in1x7-k1x1-s2x2-bias-s8s8s8-z0.m3.m128-per-channel-zeros-w-channels-last-x-stepped-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [17,1,1,7], formula: {seed: 870, low: -3, high: 3}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [257,1,1,1], dtype: int8, formula: {seed: 871, low: -6, high: 0}, view: channels-last}
    w_scale:
      shape: [257]
      dtype: float32
      patterns: *p33
    w_zero_point: {shape: [257], dtype: int8, formula: {seed: 872, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "4.240646376274526e-05"}
    y_zero_point: *y2
    b: {shape: [257], dtype: int32, formula: {seed: 874, low: 12, high: 24}}
  out: *o5
  expect: {shape: [17,257,1,4], digest: "82ff4b9697cfec5ed71c8b5fc2185c9f14c92ded227194ac9cad80ae71474e68"}
- id: qlinear_conv/layers/n3-c261to1-in1x4-k3x3-p1x1-bias-u8u8u8-z165.121.157-per-channel-zeros-w-stepped-y-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [3,261,1,4], formula: *f118}
    x_scale: *x1
    x_zero_point: *x91
    w: {shape: [1,261,3,3], dtype: uint8, formula: {seed: 674, low: 0, high: 242}, view: stepped}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 675, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.3319301903247833"}
    y_zero_point: *y38
    b: {shape: [1], dtype: int32, formula: {seed: 677, low: -216362, high: 216362}}
  out: *o5
  expect: {shape: [3,1,1,4], digest: "58c5d99214202f92126a3a83aa1bca9824600db9d9b8bedba46957b5f1826158"}
- id: qlinear_conv/layers/c3to96-in192-k1-bias-u8u8s8-z92.130.33-per-channel-w-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,3,192], formula: {seed: 963, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x60
    w: {shape: [96,3,1], dtype: uint8, formula: {seed: 964, low: 5, high: 255}, view: offset}
    w_scale:
      shape: [96]
      dtype: float32
      patterns: *p14
    w_zero_point: {shape: [96], dtype: uint8, patterns: *p11}
    y_scale: {shape: [], dtype: float32, data: "0.08527012169361115"}
    y_zero_point: *y104
    b: {shape: [96], dtype: int32, formula: {seed: 967, low: -10455, high: 10455}}
  expect: {shape: [1,96,192], digest: fbb20fe6407265ccac943c0b26976c3aacb171788ee351e1e18f92ac4fb0bcc1, ties: 349 3 559 34 991 47 1008 -47 1805 19 1961 22 2156 69 2396 15 2773 56 2953 51 3034 38 3376 74 3758 53 4464 22 4647 50 4661 8 5156 31 6406 19 6747 32 6925 24 7051 11 7653 24 7846 6 8275 41 9015 71 9479 53 9997 58 10029 16 10352 58 10533 -2 10834 33 11069 7 11204 15 12767 51 12812 9 12948 18 13112 53 13135 23 13351 13 13354 48 13770 81 13895 35 14345 54 14504 46 14633 17 15107 18 16052 60 16329 31 16421 35 16580 0 17006 60 17143 80 17272 47 17304 24 17334 24}
- id: qlinear_conv/layers/c45to13-in11x64-k1x5-d4x4-s8u8s8-zm128.133.0-w-channels-last-x-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [1,45,11,64], formula: {seed: 752, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [13,45,1,5], dtype: uint8, formula: {seed: 753, low: 11, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.2530880868434906"}
    y_zero_point: *w2
  out: *o1
  expect: {shape: [1,13,11,48], digest: bb436b85a3468bbf37f3a289342fa230ff493321176326049106d9c47cbf0162, ties: 1414 -2 4851 31}
- id: qlinear_conv/layers/n16-c8to16-in1x4-k7x7-p3x3-u8s8u8-z0.m7.128-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a10
  inputs:
    x: {shape: [16,8,1,4], formula: {seed: 822, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [16,8,7,7], dtype: int8, formula: {seed: 823, low: -63, high: 49}}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, data: "0.05883052200078964"}
    y_zero_point: *y3
  out: *o5
  expect: {shape: [16,16,1,4], digest: "77cd4186b787d36636a9a4f7f6e6e373ded02223b8c2070ce6294a3f00ce6d69", ties: 143 101}
- id: qlinear_conv/layers/n16-c64to140-in1x3-k4x1-s3x3-p2x0-bias-u8u8u8-z128.125.105-per-channel-zeros
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [2,0,2,0]}
  inputs:
    x: {shape: [16,64,1,3], formula: {seed: 437, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [140,64,4,1], dtype: uint8, formula: {seed: 438, low: 0, high: 250}}
    w_scale:
      shape: [140]
      dtype: float32
      patterns: *p32
    w_zero_point: {shape: [140], dtype: uint8, formula: {seed: 439, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.252520352602005"}
    y_zero_point: *y127
    b: {shape: [140], dtype: int32, formula: {seed: 441, low: -42226, high: 42226}}
  expect: {shape: [16,140,1,1], digest: "5857409e58f2a461c767334c9e0b8748f5a1d3d5f0383714097cea47caee4fce", ties: 177 97 241 42 418 220}
- id: qlinear_conv/layers/g16-c16to32-in65x8-k1x1-bias-s8s8s8-z0.m3.m128-x-channel-slice-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a66
  inputs:
    x: {shape: [1,16,65,8], formula: {seed: 981, low: -3, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,1,1,1], dtype: int8, formula: {seed: 982, low: -6, high: 0}}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: *y5
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 985, low: 8, high: 16}}
  out: *o5
  expect: {shape: [1,32,65,8], digest: f1eda489dbe27c92d6e3874af7f4034b03620da00dab30074f8d92a3b7d7a8ba}
- id: qlinear_conv/layers/n8-g2-c2to24-in1x268-k1x1-bias-s8u8s8-zm128.121.0-x-channels-last-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [8,2,1,268], formula: {seed: 358, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [24,1,1,1], dtype: uint8, formula: {seed: 359, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: *y5
    y_zero_point: *w2
    b: {shape: [24], dtype: int32, formula: {seed: 362, low: -3, high: 3}}
  out: *o4
  expect: {shape: [8,24,1,268], digest: "70aaaa511cc95c0a5d0ead8968c52eaa55301f03e6c7b8d2a9f1fab35d524b01"}
- id: qlinear_conv/layers/c8to13-in66x66-k1x1-s3x1-d4x4-p1x0to0x2-bias-s8u8s8-z0.125.0-per-channel
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [1,0,0,2], dilations: [4,4]}
  inputs:
    x: {shape: [1,8,66,66], formula: {seed: 165, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [13,8,1,1], dtype: uint8, formula: {seed: 166, low: 0, high: 250}}
    w_scale:
      shape: [13]
      dtype: float32
      patterns: *p9
    w_zero_point: {shape: [13], dtype: uint8, patterns: *p26}
    y_scale: {shape: [], dtype: float32, data: "0.0754072517156601"}
    y_zero_point: *w2
    b: {shape: [13], dtype: int32, formula: {seed: 169, low: -14565, high: 14565}}
  expect: {shape: [1,13,23,68], digest: "4fdb38ff478bfc6828790ca688269471ea1c98e8c68d831782ba25fbd86fd1ef", ties: 1033 -31 1430 -7 1514 13 1663 20 1721 -10 1779 18 2699 -8 2724 -35 2771 -21 4017 55 4305 -3 4817 -33 5265 -1 5308 31 5766 13 5885 27 5903 5 6424 -26 6556 12 6988 -9 7193 -64 7279 8 7331 -22 7333 -95 7497 20 8319 65 8331 -1 8905 22 9037 92 9779 49 11615 4 12108 -2 12303 -13 12943 -76 13329 -49 13341 20 13619 -16 13916 47 13982 49 14011 28 14785 40 15791 21 15796 55 16618 -9 17329 42 17358 -6 17565 82 18379 8 18727 21 19052 43 20215 -79 20270 -27}
- id: qlinear_conv/layers/c4to70-in43-k7-s4-d6-bias-s8s8u8-zm128.m3.0-x-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4], dilations: [6]}
  inputs:
    x: {shape: [1,4,43], formula: *f58, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [70,4,7], dtype: int8, formula: {seed: 761, low: -6, high: 0}}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, data: "3.6814708437304944e-05"}
    y_zero_point: *y4
    b: {shape: [70], dtype: int32, formula: {seed: 764, low: 46, high: 92}}
  expect: {shape: [1,70,2], digest: "57360ab44081489ca5f191ddd75de1c30dbab9d45130f901e4be4ef46104ed67"}
- id: qlinear_conv/layers/n17-c8to64-in5x5-k5x5-s2x2-p0x0to0x1-u8u8s8-z123.130.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,0,0,1]}
  inputs:
    x: {shape: [17,8,5,5], formula: {seed: 846, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x81
    w: {shape: [64,8,5,5], dtype: uint8, formula: {seed: 847, low: 5, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.15289047360420227"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [17,64,1,1], digest: "33515ba73942151808aab1a4ae62909b2369a68d7b550d7658ee23bd70eaeeb1", ties: 824 111}
- id: qlinear_conv/layers/n8-g2-c128to32-in9x9-k5x5-s2x1-d2x2-bias-s8s8s8-zm128.0.m128-y-stepped
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,128,9,9], formula: {seed: 351, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [32,64,5,5], dtype: int8, formula: {seed: 352, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.44994452595710754"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 355, low: 389190, high: 778380}}
  out: *o9
  expect: {shape: [8,32,1,1], digest: "83e2d4b78ad0a7ef64be8db617f5df52c134c6c9144afecf058f4376a07936be"}
- id: qlinear_conv/layers/g2-c8to160-in16x16-k3x3-s2x2-d2x2-p4x4to0x0-u8s8u8-z0.0.128-per-channel-w-offset-x-channels-last-y-offset
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [4,4,0,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,8,16,16], formula: {seed: 899, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [160,4,3,3], dtype: int8, formula: {seed: 900, low: -63, high: 63}, view: offset}
    w_scale:
      shape: [160]
      dtype: float32
      patterns: *p8
    w_zero_point: {shape: [160], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.15400384366512299"}
    y_zero_point: *y3
  out: *o8
  expect: {shape: [1,160,8,8], digest: "5e1a7f2ad5e325562063f0f4e19003ede9c60a4dfc73f73a43a3935d5f0bee4e", ties: 858 110 1181 132 1577 199 1827 146 2452 74 3926 252 4443 131 4782 99 6592 140 8359 116 8731 102 9179 242 9212 182 9481 118 9489 143 9661 120 9758 124 10155 112}
- id: qlinear_conv/layers/n8-c1to4-in30x1x29-k3x3x3-s2x2x2-p4x4x4to1x1x0-s8s8u8-z0.5.128-per-channel-zeros-w-channels-last-x-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [4,4,4,1,1,0]}
  inputs:
    x: {shape: [8,1,30,1,29], formula: &f194 {seed: 807, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,1,3,3,3], dtype: int8, formula: {seed: 808, low: -53, high: 63}, view: channels-last}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, formula: {seed: 809, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "0.021681200712919235"}
    y_zero_point: *y3
  expect: {shape: [8,4,17,2,16], digest: "71036cc9f9893063c01d573e5a312fb3481d4d23984bb66dcc1960dbe7f2698c", ties: 85 114 121 154 403 77 469 93 606 84 689 68 729 137 757 153 881 142 956 102 1020 191 1146 114 1624 150 1982 163 1983 138 2230 132 2623 115 2932 124 3195 93 3260 139 3388 148 3510 188 3513 171 3640 97 3704 193 4019 140 4123 181 4349 101 4757 132 4991 71 5052 190 5204 147 5234 252 5239 194 6037 95 6365 142 6781 84 7028 208 7129 62 7199 226 7326 222 7352 157 7385 210 8127 167 8371 101 8476 155 8529 120 8533 192 8562 172 8639 147 8984 85 9183 110 9303 198 9304 82 9535 113 9659 170 9855 111 10420 68 10460 40 10546 125 10621 252 10641 153 10741 41 11249 121 11573 189 11614 173 11635 168 11802 95 11871 164 12595 65 12796 40 12853 126 12859 228 12881 128 12888 107 13049 152 13428 140 13491 121 13692 43 14399 81 14871 134 15188 213 15222 163 15230 129 15347 115 15443 107 15605 123 15615 100 15837 78 16506 103 16531 157 17009 117 17044 26 17078 143 17084 144 17107 81 17298 86 17303 75 17368 149}
- id: qlinear_conv/layers/g3-c24to36-in9x40-k5x5-s3x1-bias-u8s8u8-z0.0.0-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,1], groups: 3}
  inputs:
    x: {shape: [1,24,9,40], formula: {seed: 537, low: 0, high: 255}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [36,8,5,5], dtype: int8, formula: {seed: 538, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.17632514238357544"}
    y_zero_point: *y4
    b: {shape: [36], dtype: int32, formula: {seed: 541, low: 157208, high: 314416}}
  expect: {shape: [1,36,2,36], digest: "6c18809efeb107503151cbc4c9bd70a1e2a5d8ce1da017cb98c00f47b4b03dc8", ties: 662 89 785 168 1685 160 1763 84 1810 156 2402 105}
- id: qlinear_conv/layers/c3to142-in67x56-k1x1-s4x4-bias-u8u8s8-z128.125.0-per-channel-zeros-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,67,56], formula: {seed: 707, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [142,3,1,1], dtype: uint8, formula: {seed: 708, low: 0, high: 250}}
    w_scale:
      shape: [142]
      dtype: float32
      patterns: *p3
    w_zero_point: {shape: [142], dtype: uint8, formula: {seed: 709, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.04829543083906174"}
    y_zero_point: *w2
    b: {shape: [142], dtype: int32, formula: {seed: 711, low: -9193, high: 9193}}
  out: *o1
  expect: {shape: [1,142,17,14], digest: "97b1a67a332109e337b8e5aa247e9a358f55b4b3ade9f85ce6b5233f316f359c", ties: 165 9 259 -45 271 -30 334 -36 558 8 560 -8 725 25 734 -27 1090 -23 1093 7 1482 -10 1836 21 2062 8 2091 -1 2116 -16 2182 15 2260 10 2528 -26 2922 27 2991 42 3322 -47 3355 -18 3517 3 3836 19 3841 6 3983 -28 4457 -11 4582 5 4669 -26 4739 -20 4747 -17 5429 -38 5491 -19 5598 24 5830 -17 5921 53 5950 0 6061 -21 6241 -48 6270 -24 6365 -6 6837 15 7073 -1 7319 -19 7438 19 7649 56 7668 31 7797 -37 8028 -40 8181 25 8357 -23 8360 5 8451 19 9002 53 9061 25 9126 4 9235 43 9596 0 9604 -53 9641 58 9712 -44 9751 8 9776 -27 10033 -25 10282 16 10330 -12 10379 -63 10825 -55 11216 -17 11240 -24 11282 58 11346 32 11376 26 11846 -29 11938 -20 12501 9 12752 26 12955 35 12983 71 13025 27 13028 -82 13052 -95 13551 -21 13649 36 13694 69 13715 -5 13764 -61 13771 -38 13772 -77 13784 -18 14307 -39 14637 -54 14647 -57 14726 -14 14829 -21 15181 19 15205 12 15448 -68 15496 23 15938 -125 16308 4 16551 -29 17015 40 17815 -21 17845 -2 17987 54 18000 -4 18514 -14 18611 -38 18721 -90 18751 -14 19229 -22 19443 -51 19494 -3 19681 8 19709 -30 19748 -7 19800 3 19855 18 19949 -69 20236 50 20324 -96 20418 85 20429 -2 20596 19 20605 110 20872 -54 20886 -55 20898 -11 21318 -13 22099 12 22218 -1 22549 -5 22570 37 22830 -12 22964 -32 23402 -58 23458 42 23463 -29 23530 -40 23567 -7 23583 30 23612 109 23688 72 23928 -92 24032 -14 24058 -10 24066 42 24101 126 24142 -25 24205 -50 24217 81 24470 -16 24664 -35 25024 51 25600 63 25770 -57 25818 -53 25859 5 25911 -5 25924 31 26090 -25 26284 -27 26306 63 26348 50 26364 3 26509 -44 26736 1 26982 75 27019 106 27381 -40 27520 -7 27542 -54 28153 50 28583 -26 28603 -83 29027 -31 29059 -54 29490 -41 29572 -41 29802 92 30054 10 30055 -7 30288 -23 30748 61 30760 -53 31630 16 31916 56 31969 33 31972 -14 32401 35 32532 62 32647 16 32714 -16 32779 -34 32836 -58 32918 -99 32945 49 33043 -68 33101 27 33454 -16}
- id: qlinear_conv/layers/n3-c1to4-in66x93-k3x3-s3x3-s8s8u8-zm15.0.126-per-channel-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [3,1,66,93], formula: *f137, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x48
    w: {shape: [4,1,3,3], dtype: int8, formula: *f165, view: channels-last}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.03363461419939995"}
    y_zero_point: *y120
  out: *o5
  expect: {shape: [3,4,22,31], digest: addcc9bd1e0dbbebd5ee29fb3f1cd845f64a697147c64bdc487b71c297d580c2, ties: 229 165 410 138 420 111 883 119 974 106 1338 100 1600 119 1814 51 1838 110 2099 104 2386 106 2405 174 2496 68 2600 175 2669 89 2935 121 3181 119 3816 85 4091 138 4236 172 4962 210 4966 118 5034 48 5039 207 5050 116 5447 89 5861 130 6146 94 6497 99 6499 85 6503 124 6834 120 6963 122 7321 118 7813 52 7846 142 7876 145 8074 34 8153 214}
- id: qlinear_conv/layers/g9-c9to36-in34x34-k6x6-s2x2-p2x2to3x3-s8s8s8-zm6.m7.0-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,3,3], groups: 9}
  inputs:
    x: {shape: [1,9,34,34], formula: {seed: 805, low: -9, high: -3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x76
    w: {shape: [36,1,6,6], dtype: int8, formula: {seed: 806, low: -10, high: -4}}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: *y152
    y_zero_point: *w2
  out: *o5
  expect: {shape: [1,36,17,17], digest: "64f0d0cf367b8efd26675f44f2c9abb594d9d670680fcedcd39e1db0049fcdb3"}
- id: qlinear_conv/layers/n16-g8-c8to128-in16-k1-s2-d2-p1to8-s8s8s8-zm128.0.0
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2], pads: [1,8], dilations: [2], groups: 8}
  inputs:
    x: {shape: [16,8,16], formula: {seed: 356, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [128,1,1], dtype: int8, formula: {seed: 357, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.010760403238236904"}
    y_zero_point: *w2
  out: *o1
  expect: {shape: [16,128,13], digest: "0c0ea7f82af48952dcb1d6dea0f5f4965921c04b3fff4c9e812d9dd777d4458b", ties: 18 28 44 9 83 -105 149 28 304 38 419 -1 485 53 496 16 509 16 554 -86 576 -54 639 -60 979 -62 1289 1 1342 -29 1399 -29 1512 -24 1944 9 2264 82 2436 28 2590 -27 2627 69 2838 14 3050 64 3108 119 3140 21 3179 -20 3343 20 3411 -107 3617 -1 3656 -1 3749 -114 3791 85 3816 10 3881 -18 3907 -11 3927 99 3932 99 4047 -20 4102 66 4113 -58 4233 -86 4270 -28 4399 38 4582 42 4774 119 4788 -35 4838 -67 4931 -35 4986 8 5052 27 5156 -28 5426 -17 5517 16 5697 -76 5818 14 5955 79 6020 -99 6228 4 6234 4 6390 -29 6543 2 6556 -3 6644 9 6702 8 7126 -99 7127 -99 7375 -20 7431 9 7456 -103 7686 -17 7724 0 7794 42 7841 0 8105 111 8231 47 8300 -17 8366 8 8401 -2 8626 2 8701 -10 8703 -10 8724 -11 8752 -6 8792 -66 8843 5 8884 85 9025 -39 9050 -48 9065 27 9104 -39 9496 9 9506 103 9717 -48 9741 -11 9949 -22 10577 58 10612 45 10648 -38 10793 103 11356 103 11396 -22 11416 -1 11565 28 11693 8 11951 33 12096 -19 12431 -20 12471 14 12474 4 12507 5 12552 -67 13079 -3 13201 0 13214 -1 13268 -2 13340 -103 13459 66 13460 28 13614 2 13652 18 13899 105 14288 -65 14368 -67 14393 118 14679 106 14683 103 14732 -11 14799 -11 14812 -11 15212 10 15372 4 15394 -38 15437 85 15577 8 15603 82 15734 -35 15770 -103 15838 5 16018 -11 16058 118 16348 103 16463 -27 16476 -27 17019 -18 17269 99 17463 14 17619 -42 17889 42 17916 92 18128 -43 18141 -43 18270 -42 18448 66 18475 0 18528 -40 18584 9 18643 0 18740 -28 18747 -29 18831 27 18947 -60 19072 85 19281 -22 19346 -54 19403 34 19982 28 20008 9 20047 -105 20063 33 20080 69 20584 10 20634 -41 20845 28 20892 -64 20893 -27 20975 85 21011 -11 21052 102 22132 27 22145 27 22368 -29 22401 66 22459 9 22511 9 22611 -65 22641 28 23066 -1 23184 8 23197 -9 23521 -40 23536 10 23781 53 23872 -54 24017 -22 24077 -20 24117 4 24305 9 24344 -22 24443 4 24447 3 24549 42 24662 0 24663 1 25016 5 25120 -6 25254 -1 25293 -1 25301 0 25457 5 25470 5 25588 8 25930 79 25940 -2 25995 -99 26056 11 26266 -10 26365 -36 26444 -27 26457 -27 26512 5 26525 -6 26541 47}
- id: qlinear_conv/layers/g2-c6to128-in67x9-k3x3-d4x4-s8u8s8-zm128.130.0-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [1,6,67,9], formula: {seed: 316, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [128,3,3,3], dtype: uint8, formula: {seed: 317, low: 5, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, data: "0.12480595707893372"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [1,128,59,1], digest: "1235b38aba9bff297131744def83893fbc4c393f4c1778dd87cff5de07c4f424", ties: 228 -9 2349 59 4169 -37 4543 -80 4581 -99 4694 29 6538 -13 6790 35}
- id: qlinear_conv/layers/n3-c1to128-in3x2x32-k4x4x4-s2x2x2-p2x2x2to0x0x0-u8u8s8-z128.125.0-per-channel-x-padded-rows-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [2,2,2,0,0,0]}
  inputs:
    x: {shape: [3,1,3,2,32], formula: {seed: 671, low: 125, high: 131}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [128,1,4,4,4], dtype: uint8, formula: {seed: 672, low: 122, high: 128}}
    w_scale:
      shape: [128]
      dtype: float32
      patterns: *p4
    w_zero_point: {shape: [128], dtype: uint8, patterns: *p26}
    y_scale: {shape: [], dtype: float32, data: "7.539802754763514e-05"}
    y_zero_point: *w2
  out: *o4
  expect: {shape: [3,128,1,1,16], digest: "436064751e542d4b6a85040607d018397df62eb09250d2e52e2a810cae0adc21"}
- id: qlinear_conv/layers/c21to24-in68x1-k5x5-p2x2-s8s8s8-z1.2.m32-per-channel-w-stepped
  clauses: *c1
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [1,21,68,1], formula: {seed: 662, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x33
    w: {shape: [24,21,5,5], dtype: int8, formula: {seed: 663, low: -59, high: 63}, view: stepped}
    w_scale:
      shape: [24]
      dtype: float32
      patterns: *p13
    w_zero_point: {shape: [24], dtype: int8, patterns: *p16}
    y_scale: {shape: [], dtype: float32, data: "0.16015838086605072"}
    y_zero_point: *y32
  out: *o1
  expect: {shape: [1,24,68,1], digest: f267b95f736fd7243aff03f7816c48cc4cb439faf23433778b2bb6f762e93af7, ties: 598 1 820 -27 856 -24}
- id: qlinear_conv/layers/g48-c48to192-in8x2-k6x6-p2x2-s8s8s8-z0.0.5-w-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: &a91 {pads: [2,2,2,2], groups: 48}
  inputs:
    x: {shape: [1,48,8,2], formula: *f194}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [192,1,6,6], dtype: int8, formula: {seed: 808, low: -63, high: 63}, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.017121929675340652"}
    y_zero_point: *w7
  expect: {shape: [1,192,7,1], digest: ae64c8c0ef587fb0db4d87ba662b9fa61db5545220e07bee76f206831b2e9a07, ties: 43 18 55 2 143 45 163 16 229 -43 358 -51 601 38 616 7 672 32 1035 -44 1037 27 1084 -111 1311 39 1340 -21}
- id: qlinear_conv/layers/n3-g2-c2to140-in85x6-k3x3-s2x2-d2x2-p2x2-u8s8u8-z126.0.159-per-channel-x-offset-y-channels-last
  clauses: *c1
  dtypes: [uint8]
  attrs: *a22
  inputs:
    x: {shape: [3,2,85,6], formula: {seed: 184, low: 0, high: 255}, view: offset}
    x_scale: *x1
    x_zero_point: *x78
    w: {shape: [140,1,3,3], dtype: int8, formula: {seed: 185, low: -63, high: 63}}
    w_scale:
      shape: [140]
      dtype: float32
      patterns: *p32
    w_zero_point: {shape: [140], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.046192701905965805"}
    y_zero_point: *y22
  out: *o5
  expect: {shape: [3,140,43,3], digest: "6528adf5eef83a18b634bf014375012942c4c13ad0f21a9d9cee9aea83af5b8c", ties: 153 218 240 128 293 156 489 192 507 166 648 176 683 177 710 101 1159 148 1167 156 1228 147 1351 66 1361 176 1530 160 1823 160 1979 157 2224 159 2426 153 2444 162 2469 177 3262 156 3446 134 3691 207 3702 197 3763 103 3782 114 3983 165 4032 93 4497 159 4870 188 5120 157 5257 98 5380 123 5514 142 5617 158 5628 140 5730 124 6233 138 6498 178 6522 169 6566 170 6716 182 6883 179 7251 186 7421 147 7668 229 8077 159 8242 165 8321 186 8364 175 8406 157 8750 175 8849 170 8982 126 9177 168 9198 148 9386 153 9418 183 9571 146 9787 147 10365 141 10479 199 10483 175 10505 140 10510 168 10820 139 11014 179 11155 212 11247 183 11324 97 11597 123 11649 121 11751 145 12188 168 12195 229 12219 144 12332 139 12435 116 12548 184 12578 134 12612 164 12839 122 13011 165 13269 175 13316 101 13410 156 13709 215 13791 165 13800 166 13824 135 13938 170 13947 127 14007 70 14024 135 14448 156 14829 125 14923 111 14971 159 15049 130 15052 160 15056 157 15100 147 15145 112 15403 155 15406 172 15486 173 15496 210 15523 142 15898 137 15902 135 15963 175 15977 169 16050 198 16119 118 16167 133 16212 171 16300 204 16364 168 16732 106 16972 62 17331 187 17429 172 17456 162 17585 158 17642 125 18121 158 18257 116 18579 143 18617 151 18734 212 18818 162 18827 164 18829 172 19149 160 19155 178 19471 45 19586 181 19812 139 19934 151 20716 189 21453 134 21763 158 21784 194 21925 152 21942 164 22196 153 22739 153 22951 131 22971 106 23082 186 23275 238 23461 152 23905 153 23917 53 24047 153 24150 157 24177 150 24193 130 24279 136 24529 168 24562 168 24634 138 24793 122 24829 131 25190 108 25414 135 25559 175 25651 170 25694 151 25785 181 25806 156 25844 166 25931 176 26180 186 26273 129 26604 232 26702 168 26737 187 26800 162 27022 183 27351 148 27578 99 27683 171 28054 146 28064 152 28199 180 28457 63 29128 156 29161 152 29280 179 29319 247 29380 137 29407 239 29446 186 29876 112 29980 117 30047 133 30108 170 30112 174 30123 189 30247 121 30277 115 30870 140 30885 144 30899 162 30914 179 31068 167 31295 127 31347 158 31356 169 31920 153 32242 128 32338 111 32735 148 32966 212 33041 175 33095 186 33605 142 33706 173 33736 132 33840 148 34182 132 34249 193 34424 192 34549 197 34550 136 34945 146 35011 78 35179 153 35643 143 35674 130 35742 169 35854 142 35872 197 36277 233 36419 149 36578 108 36597 99 36861 174 37140 168 37352 173 37505 149 37572 174 37671 194 37680 212 38486 176 38495 135 39027 175 39179 167 39204 164 39277 91 39278 195 39655 159 40387 185 40397 220 40731 181 40775 166 40924 161 41073 152 41218 125 41369 92 41701 131 41797 162 42420 156 42642 206 42653 143 42745 176 43159 111 44061 173 44674 155 44737 148 44835 150 45091 187 45160 168 45172 165 45247 144 45256 149 45800 206 45913 179 46260 192 46325 163 46484 115 46511 80 46542 131 46699 145 46834 184 46857 168 47095 113 47394 188 47614 101 47642 180 47738 141 47746 168 47826 179 47848 146 47886 164 47961 128 48031 135 48153 166 48242 163 48469 227 48490 157 48786 185 49181 226 49182 178 49238 163 49280 149 49340 200 49714 162 49787 171 50088 75 50095 114 50151 169 50233 135 50280 184 50780 138 50782 211 50911 192 51035 158 51708 57 51788 181 52017 127 52281 169 52314 160 52488 184 52547 145 52966 163 53063 145 53233 173 53635 150 53761 87 53841 179}
- id: qlinear_conv/layers/c64to3-in1x66x13-k2x2x2-s4x2x4-d2x2x2-p1x1x1-s8s8s8-zm128.0.8-per-channel-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,2,4], pads: [1,1,1,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,64,1,66,13], formula: {seed: 676, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,64,2,2,2], dtype: int8, formula: {seed: 677, low: -63, high: 63}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: *y23
    y_zero_point: *y103
  out: *o5
  expect: {shape: [1,3,1,33,4], digest: "112ea8ebe806f581c1879d60aab2bf3c54a2024e72691304fccdbfb321bf29aa"}
- id: qlinear_conv/layers/n16-g48-c48to48-in1x1-k5x5-p2x2-u8u8u8-z102.130.128-per-channel-zeros-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a91
  inputs:
    x: {shape: [16,48,1,1], formula: {seed: 62, low: 99, high: 105}}
    x_scale: *x1
    x_zero_point: *x82
    w: {shape: [48,1,5,5], dtype: uint8, formula: {seed: 63, low: 127, high: 133}}
    w_scale:
      shape: [48]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [48], dtype: uint8, formula: {seed: 64, low: 126, high: 134}}
    y_scale: *y92
    y_zero_point: *y3
  expect: {shape: [16,48,1,1], digest: "8b573a2011ab6115c835499445d2c8134b47b4f025e1dc8b321c018f9102768a"}
- id: qlinear_conv/layers/n16-c8to37-in3x15-k3x3-s2x2-u8s8s8-z94.0.0-per-channel
  clauses: *c4
  dtypes: [uint8]
  attrs: *a2
  inputs:
    x: {shape: [16,8,3,15], formula: {seed: 327, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [37,8,3,3], dtype: int8, formula: {seed: 328, low: -63, high: 63}}
    w_scale:
      shape: [37]
      dtype: float32
      patterns: *p22
    w_zero_point: {shape: [37], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.12114672362804413"}
    y_zero_point: *w2
  expect: {shape: [16,37,1,7], digest: "58c20123596247b80b7656c264974c7f035d073ed548a36caf1a7b057839bbd2", ties: 72 48 653 18 783 -16 1162 -31 1324 -36 1580 10 2041 -23 2735 25 3011 -27 3659 23}
- id: qlinear_conv/layers/c1to288-in65x3-k3x3-p1x1-u8u8u8-z0.133.128-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a13
  inputs:
    x: {shape: [1,1,65,3], formula: {seed: 666, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [288,1,3,3], dtype: uint8, formula: {seed: 667, low: 130, high: 136}, view: channels-last}
    w_scale:
      shape: [288]
      dtype: float32
      patterns: *p24
    w_zero_point: {shape: [288], dtype: uint8, formula: {seed: 668, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.00017705107165966183"}
    y_zero_point: *y3
  out: *o5
  expect: {shape: [1,288,65,3], digest: e48985d729e476a9ea0e35b3f04bf5c2cd7390c043846358b431c8c820879582}
- id: qlinear_conv/layers/n17-c4to265-in3x3-k2x2-s3x3-u8s8s8-z96.m7.37-per-channel-w-channels-last-x-channels-last-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [17,4,3,3], formula: {seed: 397, low: 93, high: 99}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x90
    w: {shape: [265,4,2,2], dtype: int8, formula: {seed: 398, low: -10, high: -4}, view: channels-last}
    w_scale:
      shape: [265]
      dtype: float32
      patterns: *p35
    w_zero_point: {shape: [265], dtype: int8, patterns: *p31}
    y_scale: {shape: [], dtype: float32, data: "0.00010245687735732645"}
    y_zero_point: *y111
  out: *o1
  expect: {shape: [17,265,1,1], digest: "62fc73394685a036353e7bcb8ff73418e7d0795daacec3631a97b413bd125812", ties: 2774 -19 3569 92}
- id: qlinear_conv/layers/n3-g2-c2to2-in71x71-k5x5-s2x2-bias-u8s8s8-z120.0.m128-per-channel-w-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [3,2,71,71], formula: {seed: 838, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x52
    w: {shape: [2,1,5,5], dtype: int8, formula: {seed: 839, low: -63, high: 63}, view: padded-rows}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.04637369140982628"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 842, low: 27572, high: 55144}}
  out: *o1
  expect: {shape: [3,2,34,34], digest: "9daf8f85bbcad1a5c82fb8de54919b761638db699489cb3ce3f39c55a8dfa3c8", ties: 16 -51 668 -9 721 -65 996 -5 1456 86 1705 47 1761 30 2000 4 2073 -9 2113 88 2219 2 2350 -59 2628 -31 2846 -27 2885 2 2983 -86 2991 -91 3275 5 3391 10 3497 63 3702 -71 3848 68 4928 -50 5244 -34 5246 -19 5585 -27 5831 -62 6227 50 6352 -40 6867 -32}
- id: qlinear_conv/layers/n8-c17to32-in11x11-k6x6-d2x2-s8s8s8-z0.2.6-per-channel-zeros-x-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: *a57
  inputs:
    x: {shape: [8,17,11,11], formula: {seed: 998, low: -128, high: 127}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [32,17,6,6], dtype: int8, formula: {seed: 999, low: -59, high: 63}}
    w_scale:
      shape: [32]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [32], dtype: int8, formula: {seed: 1000, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, data: "0.2940264642238617"}
    y_zero_point: *y20
  expect: {shape: [8,32,1,1], digest: f339702ff10e43a891f920b194d4a65559294a173aa57cce85af8fc18cd9a28b}
- id: qlinear_conv/layers/n16-c288to64-in1x2-k1x2-s1x2-bias-s8s8s8-zm33.m3.m128-per-channel-zeros-w-channels-last-x-channel-slice-y-channel-slice
  clauses: *c2
  dtypes: [int8]
  attrs: *a18
  inputs:
    x: {shape: [16,288,1,2], formula: {seed: 563, low: -128, high: 127}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x84
    w: {shape: [64,288,1,2], dtype: int8, formula: {seed: 564, low: -63, high: 57}, view: channels-last}
    w_scale:
      shape: [64]
      dtype: float32
      patterns: *p10
    w_zero_point: {shape: [64], dtype: int8, formula: {seed: 565, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "0.501081109046936"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 567, low: 169676, high: 339352}}
  out: *o7
  expect: {shape: [16,64,1,1], digest: "693fe9f520efc7e61eae06aa43003dd8c5305f5e4b537d2b1f5821cf02c3f491"}
- id: qlinear_conv/layers/c13to256-in1x64-k1x1-s3x3-u8u8s8-z0.133.16-w-transposed-x-offset-y-channel-slice
  clauses: *c1
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [1,13,1,64], formula: {seed: 386, low: 0, high: 255}, view: offset}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [256,13,1,1], dtype: uint8, formula: {seed: 387, low: 11, high: 255}, view: transposed}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, data: "0.0814107283949852"}
    y_zero_point: *y121
  out: *o7
  expect: {shape: [1,256,1,22], digest: "286fd96d61eb27046f46dd4b7900f557e6e09e5551862e1b2f451d2e77028a3a", ties: 390 69 794 107 940 -21 982 -17 1594 56 2133 -47 2165 42 2330 81 3060 -1 3802 71 3986 -96 4164 -20 4224 -28 5022 105}
- id: qlinear_conv/layers/g10-c10to30-in17x8-k7x7-d3x3-p9x9-s8s8s8-zm128.5.2-per-channel-zeros-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [9,9,9,9], dilations: [3,3], groups: 10}
  inputs:
    x: {shape: [1,10,17,8], formula: {seed: 729, low: -128, high: 127}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [30,1,7,7], dtype: int8, formula: {seed: 730, low: -53, high: 63}, view: channels-last}
    w_scale:
      shape: [30]
      dtype: float32
      patterns: *p1
    w_zero_point: {shape: [30], dtype: int8, formula: {seed: 731, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "0.09578044712543488"}
    y_zero_point: *y30
  out: *o10
  expect: {shape: [1,30,17,8], digest: "5e8d4c1651fb6a6b474bab97e0e14e446b6a5057245726f34219f436373c5db2", ties: 1493 87 2417 -17 3018 85 3546 -55 4039 -20}
- id: qlinear_conv/layers/n3-c129to1-in1x13-k5x5-d1x2-p2x4-bias-u8u8u8-z0.121.161-per-channel-zeros-w-stepped-x-channels-last
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,4,2,4], dilations: [1,2]}
  inputs:
    x: {shape: [3,129,1,13], formula: {seed: 169, low: 0, high: 255}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [1,129,5,5], dtype: uint8, formula: {seed: 170, low: 0, high: 242}, view: stepped}
    w_scale:
      shape: [1]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [1], dtype: uint8, formula: {seed: 171, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.3750375509262085"}
    y_zero_point: *y49
    b: {shape: [1], dtype: int32, formula: {seed: 173, low: -318731, high: 318731}}
  expect: {shape: [3,1,1,13], digest: "816d8dcfb563740f1bef3e97b96237988c446134eb1a5ab33d5a3922c5492384"}
- id: qlinear_conv/layers/n3-g48-c48to48-in3-k1-bias-u8u8u8-z119.133.0-per-channel-w-channels-last-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a40
  inputs:
    x: {shape: [3,48,3], formula: {seed: 383, low: 116, high: 122}}
    x_scale: *x1
    x_zero_point: *x5
    w: {shape: [48,1,1], dtype: uint8, formula: {seed: 384, low: 130, high: 136}, view: channels-last}
    w_scale:
      shape: [48]
      dtype: float32
      patterns: *p15
    w_zero_point: {shape: [48], dtype: uint8, patterns: *p18}
    y_scale: *y92
    y_zero_point: *y4
    b: {shape: [48], dtype: int32, formula: {seed: 387, low: 8, high: 16}}
  expect: {shape: [3,48,3], digest: "66150b32430ba2b68bc89f8fa429ca8cdb1c8cb235082fb199913db4b0fec959"}
- id: qlinear_conv/layers/n16-c1to16-in1x34x34-k3x3x3-s4x4x4-p4x1x0-bias-u8s8s8-z120.0.m128-w-transposed-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4,4], pads: [4,1,0,4,1,0]}
  inputs:
    x: {shape: [16,1,1,34,34], formula: {seed: 888, low: 0, high: 255}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x52
    w: {shape: [16,1,3,3,3], dtype: int8, formula: {seed: 889, low: -63, high: 63}, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, data: "0.01477934792637825"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 892, low: 11654, high: 23308}}
  expect: {shape: [16,16,2,9,8], digest: df6e5069c37afd04798c487202fd2a56ac9ad43f7bec6510d76fe970d7dc26cd, ties: 244 -121 278 -125 287 -2 396 2 429 -21 651 -27 1419 -37 1524 2 1536 27 1981 -82 2255 -52 2539 -46 2854 -29 2977 34 3293 -90 3707 0 3964 -16 4020 -3 4572 -37 4594 -110 4866 22 5135 -82 5147 -29 5311 14 5549 -68 5558 -18 5717 64 5720 -57 6311 -74 6411 57 6450 -24 7181 -54 7275 0 8437 19 8479 -3 8760 -44 8891 33 9016 -125 9313 -11 9740 1 10171 -10 10219 13 10761 74 11774 -90 11913 23 12088 63 12467 -40 13202 -30 13237 -39 13390 15 13634 -91 15057 79 15543 -97 15915 38 16377 -110 17543 -67 18074 -63 18118 -80 18520 74 18525 75 19224 -118 19990 121 20266 -67 20423 -28 20682 -81 20997 -7 21560 115 21852 -40 21859 38 21966 17 22105 19 22308 -8 22309 -51 23165 17 23450 -47 24184 -24 24275 -52 24450 -119 24883 -53 25294 -7 25319 -18 25748 -62 25913 -105 26143 -29 26447 -34 27007 -51 27045 -22 27215 -8 27471 5 27477 -4 27483 12 27491 -14 28062 -19 28308 31 28937 -28 29038 48 29072 12 29185 -32 29325 -75 29475 -74 29640 -44 29803 -50 29881 -50 29919 -36 30089 18 30208 47 30231 -26 30369 -95 31057 -57 31084 28 31237 -54 32077 7 32349 -27 33533 -47 33809 16 33934 51 34355 -21 34493 -1 35248 -5 35515 -44 35848 51 36372 -75 36518 -85 36692 -122 36704 22 36804 -4}
- id: qlinear_conv/layers/n17-g2-c2to2-in14x14-k3x3-s3x2-p4x1to1x1-s8u8s8-zm128.125.0-per-channel-zeros-y-channels-last
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [4,1,1,1], groups: 2}
  inputs:
    x: {shape: [17,2,14,14], formula: {seed: 359, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [2,1,3,3], dtype: uint8, formula: {seed: 360, low: 0, high: 250}}
    w_scale:
      shape: [2]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [2], dtype: uint8, formula: {seed: 361, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.08634601533412933"}
    y_zero_point: *w2
  out: *o5
  expect: {shape: [17,2,6,7], digest: e68d6bbd2ce558fe4bf9cb423b865b7d72ade0c0a3e400f08f2fc4591e34ca0c, ties: 224 4}
- id: qlinear_conv/layers/c47to4-in14x14-k3x3-s2x2-p1x1-s8s8s8-z0.0.m2-per-channel-y-padded-rows
  clauses: *c1
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [1,47,14,14], formula: *f75}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [4,47,3,3], dtype: int8, formula: *f112}
    w_scale:
      shape: [4]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.24302218854427338"}
    y_zero_point: *y148
  out: *o10
  expect: {shape: [1,4,7,7], digest: "28af1cc7268ff203c17eb82d33e80d074bfc8a0752f091854af8e913549f6f3a", ties: 151 -11 186 15}
- id: qlinear_conv/layers/c3to265-in6x6-k1x5-s4x2-p0x1to0x2-bias-s8s8u8-z0.0.103-per-channel-w-transposed-x-stepped-y-channels-last-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,2], pads: [0,1,0,2]}
  inputs:
    x: {shape: [1,3,6,6], formula: {seed: 852, low: -3, high: 3}, view: stepped}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [265,3,1,5], dtype: int8, formula: {seed: 853, low: -3, high: 3}, view: transposed}
    w_scale:
      shape: [265]
      dtype: float32
      patterns: *p35
    w_zero_point: {shape: [265], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0001064702810253948"}
    y_zero_point: *y149
    b: {shape: [265], dtype: int32, formula: {seed: 856, low: -17, high: 17}}
  out: *o5
  expect: {shape: [1,265,2,3], digest: "29d94a16bc1db11f4422e0923c3246d9ad0f41093b5f58b121b1289170ee3731"}
- id: qlinear_conv/layers/c41to3-in2x92-k5x5-s2x2-p2x2-s8s8u8-zm128.0.106-per-channel-x-transposed
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,41,2,92], formula: *f193, view: transposed}
    x_scale: *x1
    x_zero_point: *x3
    w: {shape: [3,41,5,5], dtype: int8, formula: {seed: 852, low: -63, high: 63}}
    w_scale:
      shape: [3]
      dtype: float32
      patterns: *p5
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.3604971170425415"}
    y_zero_point: *y107
  expect: {shape: [1,3,1,46], digest: "7b903303410cc4e65c97f08b7a093f90da64702d09a27efcdbde79222b186398"}
