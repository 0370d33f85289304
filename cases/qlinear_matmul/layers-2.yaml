# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: qlinear_matmul
tags: [layers, epilogue, extended]
since: 2
cases:
- id: qlinear_matmul/layers/267x265-by-265x7-bias-s8s8s8-z36.0.0-per-channel-max
  clauses: &c1 [qlinear_matmul.formula, qlinear_matmul.bias, epilogue.quantized, quant.requantize]
  dtypes: [int8]
  attrs: {clamp_max: 30}
  inputs:
    a: {shape: [267,265], formula: {seed: 1, low: -128, high: 127}}
    a_scale: &a1 {shape: [], dtype: float32, bits: "3CC0C0BA"}
    a_zero_point: {shape: [], data: "36"}
    b: {shape: [265,7], formula: {seed: 2, low: -63, high: 63}}
    b_scale: {shape: [7], dtype: float32, patterns: &p1 {first: "3B87958B", step: "400000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [7], patterns: &p2 {first: "00", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3E7D69FE"}
    y_zero_point: &y1 {shape: [], data: "0"}
    bias: {shape: [7], dtype: int32, formula: {seed: 5, low: -46996, high: 46996}}
  out: &o1 {fill: finite}
  expect: {shape: [267,7], digest: "497f4fb684c3e6b924defeea8e4d2455cafa1bcce72dade59562986d49e37de0", ties: 890 -32}
- id: qlinear_matmul/layers/5x260-by-260x257-bias-s8s8s8-zm128.0.0-min-max
  clauses: *c1
  dtypes: [int8]
  attrs: {clamp_min: -49, clamp_max: 49}
  inputs:
    a: {shape: [5,260], formula: {seed: 0, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: &a2 {shape: [], data: "-128"}
    b: {shape: [260,257], formula: &f1 {seed: 1, low: -63, high: 63}}
    b_scale: &b1 {shape: [], dtype: float32, bits: "3B87958B"}
    b_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3E447315"}
    y_zero_point: *y1
    bias: {shape: [257], dtype: int32, formula: {seed: 4, low: -87907, high: 87907}}
  expect: {shape: [5,257], digest: "9c39e32353f57e48fdb685f0fd3ec094cfac53a8e0fc994c178f6e617bf7b89c", ties: 106 46}
- id: qlinear_matmul/layers/32x31-by-31x32-u8s8u8-z166.0.154-per-channel-min0-max-w-transposed-x-transposed-y-transposed-tiny
  clauses: &c2 [qlinear_matmul.formula, epilogue.quantized, memory.views, quant.requantize]
  dtypes: [uint8]
  attrs: {clamp_min: 154, clamp_max: 195}
  inputs:
    a: {shape: [32,31], formula: {seed: 3, low: 163, high: 169}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "166"}
    b: {shape: [31,32], dtype: int8, formula: &f2 {seed: 4, low: -3, high: 3}, view: transposed}
    b_scale: {shape: [32], dtype: float32, patterns: &p3 {first: "3B87958B", step: CCCCC, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "390C45FA"}
    y_zero_point: {shape: [], data: "154"}
  out: &o2 {view: transposed}
  expect: {shape: [32,32], digest: "7c099cae0de5ed7eeb35f8f880831129b22606946ff863f6b07742fadeed2053"}
- id: qlinear_matmul/layers/n17-1x64-by-64x32-bias-s8s8s8-z0.0.m30-per-channel-relu-w-transposed-x-transposed-y-transposed-tiny
  clauses: &c3 [qlinear_matmul.formula, qlinear_matmul.bias, epilogue.quantized, memory.views, quant.requantize]
  dtypes: [int8]
  attrs: &a3 {clamp_min: -30}
  inputs:
    a: {shape: [17,1,64], formula: &f3 {seed: 5, low: -3, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [64,32], formula: &f4 {seed: 6, low: -3, high: 3}, view: transposed}
    b_scale: {shape: [32], dtype: float32, patterns: *p3}
    b_zero_point: {shape: [32], patterns: *p2}
    y_scale: &y2 {shape: [], dtype: float32, bits: "393E1B18"}
    y_zero_point: &y3 {shape: [], data: "-30"}
    bias: {shape: [32], dtype: int32, formula: {seed: 9, low: -36, high: 36}}
  out: *o2
  expect: {shape: [17,1,32], digest: "804f6a29d438745c2c6650efe2c4b3978c636e6eb41c5226612378234c752d5c"}
- id: qlinear_matmul/layers/n8-64x3-by-3x3-bias-u8u8u8-z100.130.114-per-channel-zeros-per-row-min0-max-w-transposed-x-transposed-y-padded-rows-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {clamp_min: 114, clamp_max: 156}
  inputs:
    a: {shape: [8,64,3], formula: {seed: 1, low: 97, high: 103}, view: transposed}
    a_scale: {shape: [8,64,1], dtype: float32, patterns: {first: "3CC0C0BA", step: DD67, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [8,64,1], formula: {seed: 4, low: 97, high: 103}}
    b: {shape: [3,3], formula: {seed: 2, low: 127, high: 133}, view: transposed}
    b_scale: {shape: [3], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [3], formula: &f5 {seed: 3, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "38F7A5ED"}
    y_zero_point: {shape: [], data: "114"}
    bias: {shape: [3], dtype: int32, formula: {seed: 5, low: -15, high: 15}}
  out: {view: padded-rows}
  expect: {shape: [8,64,3], digest: "2af81afb2b4539979055767aaa61b87db28181efea03202bcb01e490d54c32e3"}
- id: qlinear_matmul/layers/g2-64x4-by-4x45-s8s8s8-z0.0.0-per-channel-relu-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a4 {clamp_min: 0}
  inputs:
    a: {shape: [2,64,4], formula: &f6 {seed: 3, low: -3, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [2,4,45], formula: *f2, view: transposed}
    b_scale: {shape: [2,1,45], dtype: float32, patterns: {first: "3B87958B", step: "4EC4E", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [2,1,45], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3842324E"}
    y_zero_point: *y1
  expect: {shape: [2,64,45], digest: "897d9b3388d9a4e8d7f6765274d39d3df6c0258e6033632f5c70713c951c81f3", ties: 2312 78}
- id: qlinear_matmul/layers/g2-31x32-by-32x64-bias-u8s8u8-z0.0.128-min0-max-x-transposed-y-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {clamp_min: 128, clamp_max: 186}
  inputs:
    a: {shape: [2,31,32], formula: &f7 {seed: 1, low: 0, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [2,32,64], dtype: int8, formula: &f8 {seed: 2, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: &b2 {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, bits: "388769D8"}
    y_zero_point: &y4 {shape: [], data: "128"}
    bias: {shape: [64], dtype: int32, formula: {seed: 5, low: -25, high: 25}}
  out: *o2
  expect: {shape: [2,31,64], digest: "5eac72b7444c9dc882ab6ecfe584e19a174996ba4ad4ff38a89dfabcefcec0dd"}
- id: qlinear_matmul/layers/n8-4x64-by-64x4-s8u8s8-zm128.130.5-per-channel-zeros-relu-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {clamp_min: 5}
  inputs:
    a: {shape: [8,4,64], formula: &f9 {seed: 3, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [64,4], dtype: uint8, formula: {seed: 4, low: 127, high: 133}, view: transposed}
    b_scale: {shape: [4], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [4], dtype: uint8, formula: {seed: 5, low: 126, high: 134}}
    y_scale: *y2
    y_zero_point: &y5 {shape: [], data: "5"}
  out: *o2
  expect: {shape: [8,4,4], digest: ef2efa45deb8429079b3445ead06e4102f6002336642b4072b1f61cb0ec93613}
- id: qlinear_matmul/layers/n19-1x23-by-23x64-u8s8u8-z0.m3.139-per-channel-max-tiny
  clauses: &c4 [qlinear_matmul.formula, epilogue.quantized, quant.requantize]
  dtypes: [uint8]
  attrs: {clamp_max: 124}
  inputs:
    a: {shape: [19,1,23], formula: &f10 {seed: 4, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [23,64], dtype: int8, formula: {seed: 5, low: -6, high: 0}}
    b_scale: {shape: [64], dtype: float32, patterns: &p4 {first: "3B87958B", step: "66666", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [64], dtype: int8, patterns: {first: FD, step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "38F5A7AD"}
    y_zero_point: {shape: [], data: "139"}
  expect: {shape: [19,1,64], digest: "47adc042de7594fe2113e6ba4fc64e7a2c8e412a8d616efdf609c4acb07864f5"}
- id: qlinear_matmul/layers/g2-64x71-by-71x3-bias-s8u8s8-z0.125.m28-relu-w-padded-rows-y-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: {clamp_min: -28}
  inputs:
    a: {shape: [2,64,71], formula: &f11 {seed: 5, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [2,71,3], dtype: uint8, formula: {seed: 6, low: 0, high: 250}, view: padded-rows}
    b_scale: *b1
    b_zero_point: &b3 {shape: [], dtype: uint8, data: "125"}
    y_scale: {shape: [], dtype: float32, bits: "3DF34736"}
    y_zero_point: {shape: [], data: "-28"}
    bias: {shape: [3], dtype: int32, formula: {seed: 9, low: -44894, high: 44894}}
  out: &o3 {view: transposed, fill: finite}
  expect: {shape: [2,64,3], digest: d2313c5d6348000773125857ff3c7a6fc83b0c844779c9dbac15f4df7eb96125}
- id: qlinear_matmul/layers/n16-3x3-by-3x64-bias-s8u8s8-zm128.125.0-min0-max-x-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: &a5 {clamp_min: 0, clamp_max: 62}
  inputs:
    a: {shape: [16,3,3], formula: &f12 {seed: 4, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [3,64], dtype: uint8, formula: &f13 {seed: 5, low: 122, high: 128}}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: &y6 {shape: [], dtype: float32, bits: "3769F5FD"}
    y_zero_point: *y1
    bias: {shape: [64], dtype: int32, formula: {seed: 8, low: -6, high: 6}}
  expect: {shape: [16,3,64], digest: "562bc52e52d0d67cd27ee4f32428c20fa6cf380f771ade8f1a609dcccea24279"}
- id: qlinear_matmul/layers/64x64-by-64x41-bias-u8s8s8-z160.0.0-max-w-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {clamp_max: 44}
  inputs:
    a: {shape: [64,64], formula: {seed: 4, low: 157, high: 163}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "160"}
    b: {shape: [64,41], dtype: int8, formula: *f3, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "38A726EE"}
    y_zero_point: *b2
    bias: {shape: [41], dtype: int32, formula: {seed: 8, low: -33, high: 33}}
  expect: {shape: [64,41], digest: d274d412501324c5dbb2611620f9646dfdbfa87d35ccec54c951ecc81ac5f8cb}
- id: qlinear_matmul/layers/g2-47x47-by-47x16-s8u8s8-zm128.133.m14-per-channel-zeros-per-row-min0-max-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {clamp_min: -14, clamp_max: 126}
  inputs:
    a: {shape: [2,47,47], formula: *f12, view: transposed}
    a_scale: {shape: [2,47,1], dtype: float32, patterns: &p5 {first: "3CC0C0BA", step: "49249", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [2,47,1], formula: &f14 {seed: 7, low: -128, high: -125}}
    b: {shape: [2,47,16], dtype: uint8, formula: {seed: 5, low: 130, high: 136}}
    b_scale: {shape: [2,1,16], dtype: float32, patterns: *p3}
    b_zero_point: {shape: [2,1,16], dtype: uint8, formula: {seed: 6, low: 129, high: 137}}
    y_scale: *y2
    y_zero_point: {shape: [], data: "-14"}
  out: *o1
  expect: {shape: [2,47,16], digest: ae729ef9111437285fbec95fe36f03038d38192e5ba64ac9c7e2ee9e69e1b6f4}
- id: qlinear_matmul/layers/n3-32x32-by-32x31-s8s8s8-zm128.2.0-max-x-padded-rows-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {clamp_max: 63}
  inputs:
    a: {shape: [3,32,32], formula: &f15 {seed: 2, low: -128, high: -125}, view: padded-rows}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [32,31], formula: {seed: 3, low: -1, high: 5}}
    b_scale: *b1
    b_zero_point: {shape: [], data: "2"}
    y_scale: {shape: [], dtype: float32, bits: "386719F4"}
    y_zero_point: *y1
  out: &o4 {view: stepped}
  expect: {shape: [3,32,31], digest: c16043452ada68533b4b3fe426cd2231430c90bad056b5b282cde32018c71e42}
- id: qlinear_matmul/layers/77x64-by-64x47-u8u8u8-z0.133.106-per-channel-zeros-min0-max-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {clamp_min: 106, clamp_max: 254}
  inputs:
    a: {shape: [77,64], formula: {seed: 5, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [64,47], formula: &f16 {seed: 6, low: 130, high: 136}, view: transposed}
    b_scale: {shape: [47], dtype: float32, patterns: {first: "3B87958B", step: "92492", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [47], formula: &f17 {seed: 7, low: 129, high: 137}}
    y_scale: *y2
    y_zero_point: &y7 {shape: [], data: "106"}
  out: *o3
  expect: {shape: [77,47], digest: "3fb39fc13b418a229a61e7c56764a61af01f8ea296a4b51ae18c636c246f3c47"}
- id: qlinear_matmul/layers/64x31-by-31x64-bias-s8s8s8-zm128.0.0-per-channel-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: &c5 [qlinear_matmul.formula, qlinear_matmul.bias, memory.views, quant.requantize]
  dtypes: [int8]
  inputs:
    a: {shape: [64,31], formula: *f14, view: transposed}
    a_scale: {shape: [64], dtype: float32, patterns: &p6 {first: "3CC0C0BA", step: "66666", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [64], formula: &f18 {seed: 10, low: -128, high: -125}}
    b: {shape: [31,64], formula: &f19 {seed: 8, low: -3, high: 3}, view: transposed}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], patterns: *p2}
    y_scale: *y2
    y_zero_point: *y1
    bias: {shape: [64], dtype: int32, formula: {seed: 11, low: -18, high: 18}}
  out: *o3
  expect: {shape: [64,64], digest: "03b481d3c6f33022b668a45c531c08f937e665b026244bc5c9a0cc0042c1fb59"}
- id: qlinear_matmul/layers/n8-g8-1x3-by-3x47-bias-s8s8u8-z30.0.147-per-channel-relu-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {clamp_min: 147}
  inputs:
    a: {shape: [8,8,1,3], formula: {seed: 6, low: 27, high: 33}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "30"}
    b: {shape: [8,3,47], formula: &f20 {seed: 7, low: -3, high: 3}}
    b_scale: {shape: [8,1,47], dtype: float32, patterns: {first: "3B87958B", step: "12F68", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [8,1,47], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3856AA67"}
    y_zero_point: {shape: [], dtype: uint8, data: "147"}
    bias: {shape: [47], dtype: int32, formula: {seed: 10, low: -7, high: 7}}
  out: *o3
  expect: {shape: [8,8,1,47], digest: aeced463608f6af7e991b126ad56944f639796815b056607364e1f43564d5f7f}
- id: qlinear_matmul/layers/n3-g2-3x192-by-192x3-bias-u8u8u8-z0.130.106-per-channel-zeros-max-x-transposed
  clauses: *c3
  dtypes: [uint8]
  attrs: {clamp_max: 131}
  inputs:
    a: {shape: [3,2,3,192], formula: &f21 {seed: 1, low: 0, high: 255}, view: transposed}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [2,192,3], formula: {seed: 2, low: 5, high: 255}}
    b_scale: {shape: [2,1,3], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [2,1,3], formula: *f5}
    y_scale: {shape: [], dtype: float32, bits: "3EF8C0FA"}
    y_zero_point: *y7
    bias: {shape: [3], dtype: int32, formula: {seed: 5, low: -138825, high: 138825}}
  expect: {shape: [3,2,3,3], digest: "181f6001b844d7728e1b8e1a1368201591170d2165875c32530d83ee8f073d64"}
- id: qlinear_matmul/layers/n8-g2-3x3-by-3x64-u8s8s8-z89.0.0-relu-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a4
  inputs:
    a: {shape: [8,2,3,3], formula: {seed: 0, low: 86, high: 92}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "89"}
    b: {shape: [2,3,64], dtype: int8, formula: &f22 {seed: 1, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y6
    y_zero_point: *b2
  out: *o2
  expect: {shape: [8,2,3,64], digest: "73e8851fc6c84657616a25ce96d60f4d332f90150f82a3693cbe234699237ee8"}
- id: qlinear_matmul/layers/n3-32x77-by-77x3-s8s8s8-zm128.0.0-per-row-min0-max-w-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    a: {shape: [3,32,77], formula: {seed: 7, low: -128, high: 127}}
    a_scale: {shape: [3,32,1], dtype: float32, patterns: *p5}
    a_zero_point: {shape: [3,32,1], formula: {seed: 10, low: -128, high: -124}}
    b: {shape: [77,3], formula: {seed: 8, low: -63, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3E22F2E3"}
    y_zero_point: *y1
  expect: {shape: [3,32,3], digest: d10fdc125eecd9a4a21ce91888b506fa8d14b7ce5c66b855e5e9ea6651cf9bd1, ties: 167 50}
- id: qlinear_matmul/layers/n3-29x32-by-32x29-bias-u8u8u8-z0.125.128-per-channel-zeros-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c5
  dtypes: [uint8]
  inputs:
    a: {shape: [3,29,32], formula: &f23 {seed: 7, low: 0, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [32,29], formula: {seed: 8, low: 122, high: 128}, view: transposed}
    b_scale: {shape: [29], dtype: float32, patterns: *p3}
    b_zero_point: {shape: [29], formula: {seed: 9, low: 121, high: 129}}
    y_scale: *y2
    y_zero_point: *y4
    bias: {shape: [29], dtype: int32, formula: {seed: 11, low: -206, high: 206}}
  out: *o2
  expect: {shape: [3,29,29], digest: d3639b23acc0e512aefe402cdf96ee92ec3302e5a6c2d7d50f06852ad032675c}
- id: qlinear_matmul/layers/128x31-by-31x4-bias-u8s8u8-z0.0.112-per-channel-per-row-relu-x-transposed
  clauses: *c3
  dtypes: [uint8]
  attrs: {clamp_min: 112}
  inputs:
    a: {shape: [128,31], formula: &f24 {seed: 2, low: 0, high: 255}, view: transposed}
    a_scale: {shape: [128], dtype: float32, patterns: &p7 {first: "3CC0C0BA", step: "35E50", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [128], formula: {seed: 5, low: 0, high: 4}}
    b: {shape: [31,4], dtype: int8, formula: &f25 {seed: 3, low: -63, high: 63}}
    b_scale: {shape: [4], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E2F3215"}
    y_zero_point: {shape: [], data: "112"}
    bias: {shape: [4], dtype: int32, formula: {seed: 6, low: -27697, high: 27697}}
  expect: {shape: [128,4], digest: bba5fdf6bdac3a3f14ce5df420e0e74cac2ae27347f1083680afda941146ce6a, ties: 459 135 501 181}
- id: qlinear_matmul/layers/n16-1x256-by-256x3-u8s8s8-z0.m3.20-per-row-min0-max-w-transposed-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {clamp_min: 20, clamp_max: 67}
  inputs:
    a: {shape: [16,1,256], formula: {seed: 3, low: 0, high: 255}, view: padded-rows}
    a_scale: {shape: [16,1,1], dtype: float32, patterns: &p8 {first: "3CC0C0BA", step: "155555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [16,1,1], formula: {seed: 6, low: 0, high: 4}}
    b: {shape: [256,3], dtype: int8, formula: {seed: 4, low: -63, high: 57}, view: transposed}
    b_scale: *b1
    b_zero_point: {shape: [], dtype: int8, data: "-3"}
    y_scale: {shape: [], dtype: float32, bits: "3E247C5D"}
    y_zero_point: {shape: [], dtype: int8, data: "20"}
  expect: {shape: [16,1,3], digest: ff8fe29595cd5f8815705ff02ae23c70da96fdc0d0a317a7a07ece28e25756ac}
- id: qlinear_matmul/layers/n3-g2-29x1-by-1x32-bias-u8s8u8-z167.0.0-per-channel-per-row-max-w-transposed-y-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: &a6 {clamp_max: 54}
  inputs:
    a: {shape: [3,2,29,1], formula: {seed: 5, low: 164, high: 170}}
    a_scale: {shape: [3,2,29,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "28F5C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [3,2,29,1], formula: {seed: 8, low: 164, high: 170}}
    b: {shape: [2,1,32], dtype: int8, formula: *f4, view: transposed}
    b_scale: {shape: [2,1,32], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [2,1,32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "390DFBA0"}
    y_zero_point: *y1
    bias: {shape: [32], dtype: int32, formula: {seed: 9, low: 10, high: 20}}
  out: *o3
  expect: {shape: [3,2,29,32], digest: f24cb1175c2d0363539d1e05ea9aaf432dbbe09e50464f379e57d551155a73a9}
- id: qlinear_matmul/layers/g8-64x3-by-3x1-u8s8u8-z0.0.140-per-channel-relu-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {clamp_min: 140}
  inputs:
    a: {shape: [8,64,3], formula: *f10, view: transposed}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [8,3,1], dtype: int8, formula: *f3}
    b_scale: {shape: [8,1,1], dtype: float32, patterns: &p9 {first: "3B87958B", step: "200000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [8,1,1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38025ED9"}
    y_zero_point: &y8 {shape: [], data: "140"}
  out: *o3
  expect: {shape: [8,64,1], digest: "59e1d50469acda77fad8770064d8a52c24b75233ba5bd9a5b9beca4625599396"}
- id: qlinear_matmul/layers/n19-g8-1x3-by-3x77-bias-u8s8u8-z0.0.128-min0-max-w-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {clamp_min: 128, clamp_max: 198}
  inputs:
    a: {shape: [19,8,1,3], formula: *f7}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [8,3,77], dtype: int8, formula: *f8, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3795799B"}
    y_zero_point: *y4
    bias: {shape: [77], dtype: int32, formula: {seed: 5, low: -8, high: 8}}
  expect: {shape: [19,8,1,77], digest: c0485abdcb698e456fe500a74e636220645c9e02e0bc7b0c57329499972cc09c}
- id: qlinear_matmul/layers/g2-68x3-by-3x64-bias-s8s8u8-zm128.0.119-per-channel-max-w-transposed-x-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {clamp_max: 148}
  inputs:
    a: {shape: [2,68,3], formula: &f26 {seed: 1, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [2,3,64], formula: *f8, view: transposed}
    b_scale: {shape: [2,1,64], dtype: float32, patterns: &p10 {first: "3B87958B", step: "35E50", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [2,1,64], patterns: *p2}
    y_scale: &y9 {shape: [], dtype: float32, bits: "382E0BEE"}
    y_zero_point: &y10 {shape: [], dtype: uint8, data: "119"}
    bias: {shape: [64], dtype: int32, formula: &f27 {seed: 5, low: -6, high: 6}}
  expect: {shape: [2,68,64], digest: "88fb1a7a12a37fe68d1594dffbd9463a8f280cab4f504276dfb47a855225f45a"}
- id: qlinear_matmul/layers/n8-g2-1x192-by-192x3-bias-u8s8s8-z133.0.0-w-transposed-x-transposed-y-transposed
  clauses: *c5
  dtypes: [uint8]
  inputs:
    a: {shape: [8,2,1,192], formula: {seed: 4, low: 0, high: 255}, view: transposed}
    a_scale: *a1
    a_zero_point: &a7 {shape: [], data: "133"}
    b: {shape: [2,192,3], dtype: int8, formula: {seed: 5, low: -63, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "3D49C4B0"}
    y_zero_point: *b2
    bias: {shape: [3], dtype: int32, formula: {seed: 8, low: -29732, high: 29732}}
  out: *o2
  expect: {shape: [8,2,1,3], digest: "5d254cb998b92b2475618ee5202b3cf8e70c3b597c2337abab30efed049bd628"}
- id: qlinear_matmul/layers/n16-g2-1x96-by-96x8-s8s8u8-z0.0.128-per-channel-max-x-offset-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {clamp_max: 159}
  inputs:
    a: {shape: [16,2,1,96], formula: &f28 {seed: 3, low: -128, high: 127}, view: offset}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [2,96,8], formula: &f29 {seed: 4, low: -63, high: 63}}
    b_scale: {shape: [2,1,8], dtype: float32, patterns: {first: "3B87958B", step: "155555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [2,1,8], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DFED46B"}
    y_zero_point: {shape: [], dtype: uint8, data: "128"}
  out: *o3
  expect: {shape: [16,2,1,8], digest: "6c7a1a9b2046fff173a41e973b1b1eedd9d65a4590e5d3a14f556c40f17b3c43", ties: 149 81}
- id: qlinear_matmul/layers/n3-77x16-by-16x1-bias-s8s8s8-zm22.m7.m30-per-row-relu-w-offset-x-offset-y-stepped-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    a: {shape: [3,77,16], formula: {seed: 7, low: -25, high: -19}, view: offset}
    a_scale: {shape: [3,77,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "1F07C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [3,77,1], formula: {seed: 10, low: -25, high: -19}}
    b: {shape: [16,1], formula: {seed: 8, low: -10, high: -4}, view: offset}
    b_scale: *b1
    b_zero_point: {shape: [], data: "-7"}
    y_scale: {shape: [], dtype: float32, bits: "38ECDB3F"}
    y_zero_point: *y3
    bias: {shape: [1], dtype: int32, formula: {seed: 11, low: -23, high: 23}}
  out: *o4
  expect: {shape: [3,77,1], digest: "836eb2c49d0ece462d0d1cf3d539605edfce939b4dd95812f487c1ef2cc69841"}
- id: qlinear_matmul/layers/n16-64x3-by-3x3-u8u8s8-z116.133.0-per-channel-zeros-relu-x-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a4
  inputs:
    a: {shape: [16,64,3], formula: {seed: 3, low: 113, high: 119}, view: padded-rows}
    a_scale: *a1
    a_zero_point: {shape: [], data: "116"}
    b: {shape: [3,3], formula: {seed: 4, low: 130, high: 136}}
    b_scale: {shape: [3], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [3], formula: {seed: 5, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "380A7CF5"}
    y_zero_point: *b2
  expect: {shape: [16,64,3], digest: "96354a9223819d061f0917881cf1f8e4843a994219a4f346acd7021c74927a3d"}
- id: qlinear_matmul/layers/4x141-by-141x64-s8s8s8-z0.0.5-per-channel-per-row-max-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {clamp_max: 24}
  inputs:
    a: {shape: [4,141], formula: *f11}
    a_scale: {shape: [4], dtype: float32, patterns: {first: "3CC0C0BA", step: "400000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [4], formula: {seed: 8, low: -4, high: 4}}
    b: {shape: [141,64], formula: {seed: 6, low: -63, high: 63}, view: transposed}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E9BB995"}
    y_zero_point: *y5
  out: *o2
  expect: {shape: [4,64], digest: cee87edc5c29bdd4a81995a8b1c24560191f79cdae1bab3233e8df18c5a5bb66}
- id: qlinear_matmul/layers/n3-3x77-by-77x77-u8u8u8-z128.133.133-per-channel-zeros-relu-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  attrs: {clamp_min: 133}
  inputs:
    a: {shape: [3,3,77], formula: &f30 {seed: 0, low: 0, high: 255}, view: padded-rows}
    a_scale: *a1
    a_zero_point: *y4
    b: {shape: [77,77], formula: &f31 {seed: 1, low: 11, high: 255}}
    b_scale: {shape: [77], dtype: float32, patterns: &p11 {first: "3B87958B", step: "5D174", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [77], formula: {seed: 2, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "3E7D39DA"}
    y_zero_point: *a7
  expect: {shape: [3,3,77], digest: ec840129a7f57b8bc4b496e2a82174d3455902d10b1024b070cafc7110e09fae}
- id: qlinear_matmul/layers/141x1-by-1x32-s8s8s8-z0.0.0-min0-max-w-offset-x-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {clamp_min: 0, clamp_max: 46}
  inputs:
    a: {shape: [141,1], formula: *f20, view: transposed}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [1,32], formula: *f19, view: offset}
    b_scale: *b1
    b_zero_point: *y1
    y_scale: &y11 {shape: [], dtype: float32, bits: "374ED3F3"}
    y_zero_point: *y1
  out: &o5 {view: offset}
  expect: {shape: [141,32], digest: cb953521dedc1b00f4f15acf369b64876bffab63f5728c8b9ee75495de6d86f4}
- id: qlinear_matmul/layers/n16-4x64-by-64x27-bias-s8s8s8-zm128.0.m128-x-transposed-tiny
  clauses: *c5
  dtypes: [int8]
  inputs:
    a: {shape: [16,4,64], formula: *f15, view: transposed}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [64,27], formula: *f6}
    b_scale: *b1
    b_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "38897F15"}
    y_zero_point: *a2
    bias: {shape: [27], dtype: int32, formula: {seed: 6, low: 56, high: 112}}
  expect: {shape: [16,4,27], digest: fb605d2f1a6357141b35f86e3d784f6d94293d87c42296db0d2f7f70f41eddfb}
- id: qlinear_matmul/layers/g2-64x4-by-4x16-bias-u8u8u8-z0.121.95-per-row-x-transposed-tiny
  clauses: *c5
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,4], formula: *f7, view: transposed}
    a_scale: {shape: [2,64,1], dtype: float32, patterns: *p7}
    a_zero_point: {shape: [2,64,1], formula: *f10}
    b: {shape: [2,4,16], formula: &f32 {seed: 2, low: 118, high: 124}}
    b_scale: *b1
    b_zero_point: &b4 {shape: [], data: "121"}
    y_scale: {shape: [], dtype: float32, bits: "3828D937"}
    y_zero_point: {shape: [], data: "95"}
    bias: {shape: [16], dtype: int32, formula: {seed: 5, low: -4, high: 4}}
  expect: {shape: [2,64,16], digest: b327b532d20c718d83627f980b46fabcead6e5a1efbf978bee427cda6e358d52}
- id: qlinear_matmul/layers/g8-4x64-by-64x3-bias-s8u8s8-zm40.121.0-per-channel-zeros-relu-w-offset-x-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a4
  inputs:
    a: {shape: [8,4,64], formula: {seed: 1, low: -43, high: -37}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "-40"}
    b: {shape: [8,64,3], dtype: uint8, formula: *f32, view: offset}
    b_scale: {shape: [8,1,3], dtype: float32, patterns: &p12 {first: "3B87958B", step: "100000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [8,1,3], dtype: uint8, formula: &f33 {seed: 3, low: 117, high: 125}}
    y_scale: *y2
    y_zero_point: *y1
    bias: {shape: [3], dtype: int32, formula: {seed: 5, low: -61, high: 61}}
  expect: {shape: [8,4,3], digest: ccf07fc60ef2fd46416805fe6f961a0e4ce059f0c38207a612d8c15d64e7e050}
- id: qlinear_matmul/layers/n3-64x1-by-1x80-bias-s8u8s8-zm128.133.0-per-channel-zeros-relu-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a4
  inputs:
    a: {shape: [3,64,1], formula: &f34 {seed: 6, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [1,80], dtype: uint8, formula: {seed: 7, low: 130, high: 136}}
    b_scale: {shape: [80], dtype: float32, patterns: {first: "3B87958B", step: "55555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [80], dtype: uint8, formula: {seed: 8, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "382B0CA1"}
    y_zero_point: *y1
    bias: {shape: [80], dtype: int32, formula: {seed: 10, low: -6, high: 6}}
  out: *o3
  expect: {shape: [3,64,80], digest: "2e46634a10150a6616bdb59945129bf90ee8dea6270380452fc54d1dd123fb28"}
- id: qlinear_matmul/layers/n3-512x3-by-3x1-bias-s8s8u8-zm128.0.163-per-channel-w-transposed-tiny
  clauses: *c5
  dtypes: [int8]
  inputs:
    a: {shape: [3,512,3], formula: *f26}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [3,1], formula: *f8, view: transposed}
    b_scale: {shape: [1], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3798603E"}
    y_zero_point: &y12 {shape: [], dtype: uint8, data: "163"}
    bias: {shape: [1], dtype: int32, formula: *f27}
  expect: {shape: [3,512,1], digest: "34b1ca0e7f20fd7df8257ad3b4a610b9a1016011e32ad7a1cefaf19765d25956"}
- id: qlinear_matmul/layers/g12-16x1-by-1x29-bias-s8s8u8-zm128.0.133-per-channel-per-row-min0-max-w-offset-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {clamp_min: 133, clamp_max: 145}
  inputs:
    a: {shape: [12,16,1], formula: {seed: 0, low: -128, high: -125}}
    a_scale: {shape: [12,16,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "24924", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [12,16,1], formula: *f9}
    b: {shape: [12,1,29], formula: *f22, view: offset}
    b_scale: {shape: [12,1,29], dtype: float32, patterns: {first: "3B87958B", step: "147AE", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [12,1,29], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "39137C96"}
    y_zero_point: &y13 {shape: [], dtype: uint8, data: "133"}
    bias: {shape: [29], dtype: int32, formula: *f2}
  expect: {shape: [12,16,29], digest: "61b3346bcab2a687948e373f180167ebfee58df85f471d0836f4e34ff4637965"}
- id: qlinear_matmul/layers/78x28-by-28x64-bias-u8u8s8-z0.121.m128-per-channel-min-max-w-transposed-y-offset-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {clamp_min: -75, clamp_max: -5}
  inputs:
    a: {shape: [78,28], formula: {seed: 6, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [28,64], formula: {seed: 7, low: 118, high: 124}, view: transposed}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], patterns: &p13 {first: "79", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "39261D66"}
    y_zero_point: {shape: [], dtype: int8, data: "-128"}
    bias: {shape: [64], dtype: int32, formula: {seed: 10, low: 48, high: 96}}
  out: &o6 {view: offset, fill: finite}
  expect: {shape: [78,64], digest: "2907e9809afecb04a6e805f124125b8be6154e5c28247704bd704b0ce7b39634"}
- id: qlinear_matmul/layers/g8-261x1-by-1x3-s8s8s8-zm128.0.39-max-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a6
  inputs:
    a: {shape: [8,261,1], formula: *f15, view: transposed}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [8,1,3], formula: *f6, view: transposed}
    b_scale: *b1
    b_zero_point: *y1
    y_scale: *y11
    y_zero_point: {shape: [], data: "39"}
  out: *o2
  expect: {shape: [8,261,3], digest: "8c763109fea0f591d2dc65949c22115a83ecfca551e496fae54dc41e071b3114"}
- id: qlinear_matmul/layers/g2-29x64-by-64x64-bias-s8s8s8-z0.0.0-per-channel-y-stepped-tiny
  clauses: *c5
  dtypes: [int8]
  inputs:
    a: {shape: [2,29,64], formula: *f20}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [2,64,64], formula: *f19}
    b_scale: {shape: [2,1,64], dtype: float32, patterns: *p10}
    b_zero_point: {shape: [2,1,64], patterns: *p2}
    y_scale: *y2
    y_zero_point: *y1
    bias: {shape: [64], dtype: int32, formula: {seed: 11, low: -37, high: 37}}
  out: *o4
  expect: {shape: [2,29,64], digest: "4bb62f89c452f1a867de6fbb141de0d45222328544b41d519be51bd93c3c129d"}
- id: qlinear_matmul/layers/n2-g2-320x3-by-3x1-s8u8u8-zm128.125.163-per-channel-zeros-min0-max-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {clamp_min: 163, clamp_max: 201}
  inputs:
    a: {shape: [2,2,320,3], formula: *f12}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [2,3,1], dtype: uint8, formula: *f13, view: transposed}
    b_scale: {shape: [2,1,1], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [2,1,1], dtype: uint8, formula: &f35 {seed: 6, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "37B91566"}
    y_zero_point: *y12
  out: *o2
  expect: {shape: [2,2,320,1], digest: "536838329a8b2a19b6c774c81464ca4eef3290904591f3ea692de7819ffd2acb"}
- id: qlinear_matmul/layers/g2-4x8-by-8x269-u8s8u8-z0.0.134-per-row-max-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {clamp_max: 158}
  inputs:
    a: {shape: [2,4,8], formula: *f10}
    a_scale: {shape: [2,4,1], dtype: float32, patterns: &p14 {first: "3CC0C0BA", step: "200000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [2,4,1], formula: *f23}
    b: {shape: [2,8,269], dtype: int8, formula: *f3}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "37F55F35"}
    y_zero_point: {shape: [], data: "134"}
  expect: {shape: [2,4,269], digest: "95f950cb9ee8bfb9dcd85a0974ff08e0ec273c06bcb897eb1e3bfbbd99aa3fae"}
- id: qlinear_matmul/layers/g8-3x269-by-269x1-bias-s8s8s8-z0.0.0-min0-max-w-transposed-x-transposed-y-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: {clamp_min: 0, clamp_max: 99}
  inputs:
    a: {shape: [8,3,269], formula: &f36 {seed: 2, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [8,269,1], formula: *f25, view: transposed}
    b_scale: *b1
    b_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3D744074"}
    y_zero_point: *y1
    bias: {shape: [1], dtype: int32, formula: {seed: 6, low: -34476, high: 34476}}
  out: *o3
  expect: {shape: [8,3,1], digest: "3a49aa95599fa53e8fbdde6a3f9cb8130e657545eadce8d4f8957df6801ce4e7"}
- id: qlinear_matmul/layers/g2-269x13-by-13x12-bias-u8u8u8-z140.133.90-per-channel-zeros-relu-w-padded-rows-x-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {clamp_min: 90}
  inputs:
    a: {shape: [2,269,13], formula: {seed: 5, low: 137, high: 143}, view: transposed}
    a_scale: *a1
    a_zero_point: *y8
    b: {shape: [2,13,12], formula: *f16, view: padded-rows}
    b_scale: {shape: [2,1,12], dtype: float32, patterns: *p12}
    b_zero_point: {shape: [2,1,12], formula: *f17}
    y_scale: {shape: [], dtype: float32, bits: "3920C276"}
    y_zero_point: {shape: [], data: "90"}
    bias: {shape: [12], dtype: int32, formula: {seed: 9, low: -22, high: 22}}
  expect: {shape: [2,269,12], digest: efefaafa5583ee1f9d3dc39cdf5a86231ae83e43a8533cf6e6ca4bc326f3f30b}
- id: qlinear_matmul/layers/g2-3x16-by-16x192-s8s8s8-zm128.0.0-per-channel-relu-x-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    a: {shape: [2,3,16], formula: *f34, view: transposed}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [2,16,192], formula: *f20}
    b_scale: {shape: [2,1,192], dtype: float32, patterns: {first: "3B87958B", step: "129E4", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [2,1,192], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38CF98A1"}
    y_zero_point: *y1
  out: *o5
  expect: {shape: [2,3,192], digest: "337c357d731a67619ecea8684654d319294ae7fd91579f341341bbd80e6140ea"}
- id: qlinear_matmul/layers/n16-76x1-by-1x3-u8s8u8-z0.0.128-per-row-relu-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a8 {clamp_min: 128}
  inputs:
    a: {shape: [16,76,1], formula: *f7}
    a_scale: {shape: [16,76,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "5E29", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [16,76,1], formula: *f10}
    b: {shape: [1,3], dtype: int8, formula: *f8}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, bits: "382FAEAA"}
    y_zero_point: *y4
  out: *o6
  expect: {shape: [16,76,3], digest: "4555e73d1d5dc0cce9167a37ef7c2807032c7f754af14b7d440a450646988970"}
- id: qlinear_matmul/layers/32x261-by-261x4-u8u8u8-z128.121.128-per-row-max-w-transposed-x-offset-y-transposed
  clauses: *c2
  dtypes: [uint8]
  attrs: {clamp_max: 169}
  inputs:
    a: {shape: [32,261], formula: *f24, view: offset}
    a_scale: {shape: [32], dtype: float32, patterns: &p15 {first: "3CC0C0BA", step: CCCCC, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [32], formula: {seed: 5, low: 124, high: 132}}
    b: {shape: [261,4], formula: {seed: 3, low: 0, high: 242}, view: transposed}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, bits: "3E97A7CD"}
    y_zero_point: *y4
  out: *o2
  expect: {shape: [32,4], digest: "50e847e977b7d6d3c95b21deb5d26df9a4208f693398fa0a9d130b6cfd976cbc"}
- id: qlinear_matmul/layers/n16-1x77-by-77x64-bias-u8u8s8-z128.121.0-per-channel-zeros
  clauses: [qlinear_matmul.formula, qlinear_matmul.bias, quant.requantize]
  dtypes: [uint8]
  inputs:
    a: {shape: [16,1,77], formula: *f21}
    a_scale: *a1
    a_zero_point: *y4
    b: {shape: [77,64], formula: {seed: 2, low: 0, high: 242}}
    b_scale: {shape: [64], dtype: float32, patterns: *p4}
    b_zero_point: {shape: [64], formula: *f33}
    y_scale: {shape: [], dtype: float32, bits: "3E7F2B5A"}
    y_zero_point: *b2
    bias: {shape: [64], dtype: int32, formula: {seed: 5, low: -46886, high: 46886}}
  out: *o1
  expect: {shape: [16,1,64], digest: "3195f58e00a80e52d088d9d4f6501410c29dd554126f779537545fd073608bc2", ties: 222 46 586 71}
- id: qlinear_matmul/layers/n16-1x320-by-320x16-bias-s8u8u8-z0.125.119-max-y-offset
  clauses: *c3
  dtypes: [int8]
  attrs: {clamp_max: 157}
  inputs:
    a: {shape: [16,1,320], formula: {seed: 4, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [320,16], dtype: uint8, formula: {seed: 5, low: 0, high: 250}}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: {shape: [], dtype: float32, bits: "3E4957A5"}
    y_zero_point: *y10
    bias: {shape: [16], dtype: int32, formula: {seed: 8, low: -96330, high: 96330}}
  out: *o5
  expect: {shape: [16,1,16], digest: edd5c718583041781b15015b78b3c5808c3951027d74336cde986d0ef9421bf5, ties: 94 75}
- id: qlinear_matmul/layers/3x71-by-71x288-bias-u8s8s8-z0.0.27-per-channel-relu-w-transposed-x-transposed-y-transposed
  clauses: *c3
  dtypes: [uint8]
  attrs: {clamp_min: 27}
  inputs:
    a: {shape: [3,71], formula: *f30, view: transposed}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [71,288], dtype: int8, formula: *f1, view: transposed}
    b_scale: {shape: [288], dtype: float32, patterns: {first: "3B87958B", step: "18618", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [288], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E99A505"}
    y_zero_point: {shape: [], dtype: int8, data: "27"}
    bias: {shape: [288], dtype: int32, formula: {seed: 4, low: -47628, high: 47628}}
  out: *o2
  expect: {shape: [3,288], digest: af82494a3d1f28589af6dbdbb5ceb080f42105a2ef494aa0abf7d2854b1092ca}
- id: qlinear_matmul/layers/141x64-by-64x76-s8s8u8-zm128.0.132-per-channel-relu-w-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {clamp_min: 132}
  inputs:
    a: {shape: [141,64], formula: *f26}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [64,76], formula: *f8, view: stepped}
    b_scale: {shape: [76], dtype: float32, patterns: *p11}
    b_zero_point: {shape: [76], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "392540D2"}
    y_zero_point: {shape: [], dtype: uint8, data: "132"}
  expect: {shape: [141,76], digest: "9c83bbb547598bcf0b451fbe7d00690f31726f6d686a46bb7aa8608ba91a293c"}
- id: qlinear_matmul/layers/g12-1x1-by-1x320-u8s8u8-z165.m3.129-per-channel-zeros-per-row-min0-max-w-offset-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {clamp_min: 129, clamp_max: 167}
  inputs:
    a: {shape: [12,1,1], formula: {seed: 7, low: 162, high: 168}, view: transposed}
    a_scale: {shape: [12,1,1], dtype: float32, patterns: *p14}
    a_zero_point: {shape: [12,1,1], formula: {seed: 10, low: 162, high: 168}}
    b: {shape: [12,1,320], dtype: int8, formula: {seed: 8, low: -6, high: 0}, view: offset}
    b_scale: {shape: [12,1,320], dtype: float32, patterns: {first: "3B87958B", step: "1DD7", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [12,1,320], dtype: int8, formula: {seed: 9, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, bits: "390335E0"}
    y_zero_point: {shape: [], data: "129"}
  out: *o2
  expect: {shape: [12,1,320], digest: "95c6903b5d55cc3f83c3c21117e829de01811f46e179c259037936d10f7f63d2", ties: 2260 136}
- id: qlinear_matmul/layers/n8-8x141-by-141x3-bias-s8s8s8-z0.0.0-per-row-relu
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    a: {shape: [8,8,141], formula: *f28}
    a_scale: {shape: [8,8,1], dtype: float32, patterns: *p6}
    a_zero_point: {shape: [8,8,1], formula: {seed: 6, low: -4, high: 4}}
    b: {shape: [141,3], formula: *f29}
    b_scale: *b1
    b_zero_point: *y1
    y_scale: {shape: [], dtype: float32, bits: "3E1AFAD7"}
    y_zero_point: *y1
    bias: {shape: [3], dtype: int32, formula: {seed: 7, low: -32607, high: 32607}}
  expect: {shape: [8,8,3], digest: "5aa52e1307b4f40994c86bdc699fa7ed118d85885502c6e4acd1502481b6dd01"}
- id: qlinear_matmul/layers/g8-32x3-by-3x25-bias-u8u8u8-z157.125.0-per-channel-zeros-w-stepped-y-transposed-tiny
  clauses: *c5
  dtypes: [uint8]
  inputs:
    a: {shape: [8,32,3], formula: {seed: 4, low: 154, high: 160}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "157"}
    b: {shape: [8,3,25], formula: *f13, view: stepped}
    b_scale: {shape: [8,1,25], dtype: float32, patterns: {first: "3B87958B", step: "234F7", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [8,1,25], formula: *f35}
    y_scale: {shape: [], dtype: float32, bits: "38812DFF"}
    y_zero_point: *y1
    bias: {shape: [25], dtype: int32, formula: {seed: 8, low: 20, high: 40}}
  out: *o2
  expect: {shape: [8,32,25], digest: "62569de2f06326a496d32c3df69088fe410077084c9166f31b1cf49c9f274f0a", ties: 2127 182 4428 71}
- id: qlinear_matmul/layers/n3-g2-3x269-by-269x3-u8s8s8-z0.0.0-per-channel-min-max
  clauses: *c4
  dtypes: [uint8]
  attrs: {clamp_min: -41, clamp_max: 46}
  inputs:
    a: {shape: [3,2,3,269], formula: *f24}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [2,269,3], dtype: int8, formula: *f25}
    b_scale: {shape: [2,1,3], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [2,1,3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3ECBF857"}
    y_zero_point: *b2
  expect: {shape: [3,2,3,3], digest: "98cdea888f0bf2799f8d96f055980cdf87a3cd7eb354bf61bd88a2df2acea6ff"}
- id: qlinear_matmul/layers/n3-g2-3x3-by-3x256-bias-s8s8s8-zm128.5.m128-per-channel-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c5
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,3,3], formula: *f9, view: transposed}
    a_scale: {shape: [3,2,3,1], dtype: float32, patterns: *p8}
    a_zero_point: {shape: [3,2,3,1], formula: *f34}
    b: {shape: [2,3,256], formula: {seed: 4, low: 2, high: 8}, view: transposed}
    b_scale: {shape: [2,1,256], dtype: float32, patterns: {first: "3B87958B", step: DD67, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    b_zero_point: {shape: [2,1,256], patterns: {first: "05", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3903BC37"}
    y_zero_point: *a2
    bias: {shape: [256], dtype: int32, formula: {seed: 7, low: 10, high: 20}}
  out: *o2
  expect: {shape: [3,2,3,256], digest: b4a55ec396be731a12b5ba921d0327288deea1c58824c4281e13a7096ff33ae4}
- id: qlinear_matmul/layers/32x192-by-192x32-bias-u8u8u8-z0.133.128-min0-max-w-offset-x-offset
  clauses: *c3
  dtypes: [uint8]
  attrs: {clamp_min: 128, clamp_max: 181}
  inputs:
    a: {shape: [32,192], formula: *f30, view: offset}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [192,32], formula: *f31, view: offset}
    b_scale: *b1
    b_zero_point: *a7
    y_scale: {shape: [], dtype: float32, bits: "3EB9403C"}
    y_zero_point: *y4
    bias: {shape: [32], dtype: int32, formula: {seed: 4, low: -146800, high: 146800}}
  expect: {shape: [32,32], digest: ccda16109483c162806566ad74257fd408e5a4d8074eb082e30e63a32dcb56dd, ties: 1011 170}
- id: qlinear_matmul/layers/n3-64x3-by-3x128-s8s8u8-zm128.m7.146-per-channel-max-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {clamp_max: 170}
  inputs:
    a: {shape: [3,64,3], formula: {seed: 5, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [3,128], formula: {seed: 6, low: -10, high: -4}}
    b_scale: {shape: [128], dtype: float32, patterns: *p10}
    b_zero_point: {shape: [128], patterns: {first: F9, step: "0"}}
    y_scale: *y9
    y_zero_point: {shape: [], dtype: uint8, data: "146"}
  expect: {shape: [3,64,128], digest: "48c9c0efe458c3fe35e2a775fcb69b6fc61cddd32d92ec3fd73bb1c7c7e6e490", ties: 440 168 824 168 1080 168 4408 168 4664 168 5176 168 5944 168 7992 168 10680 168 11320 168 12856 168 15032 168 15416 168 16440 168 17592 168 17720 168 18744 168 21944 168 22456 168 24120 168}
- id: qlinear_matmul/layers/n16-g2-1x64-by-64x31-s8u8s8-zm128.133.0-per-row-min0-max-w-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {clamp_min: 0, clamp_max: 52}
  inputs:
    a: {shape: [16,2,1,64], formula: *f14}
    a_scale: {shape: [16,2,1,1], dtype: float32, patterns: *p15}
    a_zero_point: {shape: [16,2,1,1], formula: *f18}
    b: {shape: [2,64,31], dtype: uint8, formula: {seed: 8, low: 130, high: 136}, view: offset}
    b_scale: *b1
    b_zero_point: *y13
    y_scale: {shape: [], dtype: float32, bits: "38CC0B5A"}
    y_zero_point: *y1
  expect: {shape: [16,2,1,31], digest: d34da031b798d5037580794f63eed3279064fbd5ee7384177b0f827be07e6130}
- id: qlinear_matmul/layers/n16-3x133-by-133x29-bias-s8s8s8-zm4.5.m128-per-channel-zeros-max-w-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: {clamp_max: 4}
  inputs:
    a: {shape: [16,3,133], formula: *f36}
    a_scale: *a1
    a_zero_point: {shape: [], data: "-4"}
    b: {shape: [133,29], formula: {seed: 3, low: -53, high: 63}, view: transposed}
    b_scale: {shape: [29], dtype: float32, patterns: *p3}
    b_zero_point: {shape: [29], formula: {seed: 4, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "3E284D86"}
    y_zero_point: *a2
    bias: {shape: [29], dtype: int32, formula: {seed: 6, low: 59204, high: 118408}}
  expect: {shape: [16,3,29], digest: "1ecbae2077e6abbe9788132eae87f3a130ea576669d33afbd03cbfaccb6c6aa5", ties: 525 -19 870 -58 1116 -56}
- id: qlinear_matmul/layers/g12-32x1-by-1x13-bias-u8u8u8-z142.121.128-per-row-relu-x-transposed-y-offset-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a8
  inputs:
    a: {shape: [12,32,1], formula: {seed: 3, low: 139, high: 145}, view: transposed}
    a_scale: {shape: [12,32,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "129E4", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [12,32,1], formula: {seed: 6, low: 139, high: 145}}
    b: {shape: [12,1,13], formula: {seed: 4, low: 118, high: 124}}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, bits: "382ED42F"}
    y_zero_point: *y4
    bias: {shape: [13], dtype: int32, formula: {seed: 7, low: -5, high: 5}}
  out: *o6
  expect: {shape: [12,32,13], digest: b7a9595fc8efb5da232bd092690f77219c7a8cbf19d23d6a6725a328862cbf0f}
- id: qlinear_matmul/layers/29x265-by-265x32-s8u8s8-zm1.130.0-per-channel-zeros-per-row-min-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  attrs: {clamp_min: -23}
  inputs:
    a: {shape: [29,265], formula: {seed: 6, low: -128, high: 127}, view: transposed}
    a_scale: {shape: [29], dtype: float32, patterns: *p15}
    a_zero_point: {shape: [29], formula: {seed: 9, low: -5, high: 3}}
    b: {shape: [265,32], dtype: uint8, formula: {seed: 7, low: 5, high: 255}, view: transposed}
    b_scale: {shape: [32], dtype: float32, patterns: *p3}
    b_zero_point: {shape: [32], dtype: uint8, formula: {seed: 8, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "3F5D54A9"}
    y_zero_point: *y1
  out: *o3
  expect: {shape: [29,32], digest: "1e961510f05a2e1e8112e92030001be06117fc2421317f28e07c3f49dbbac79c"}
- id: qlinear_matmul/layers/n16-74x1-by-1x3-bias-s8u8s8-zm128.121.0-w-transposed-x-transposed-tiny
  clauses: *c5
  dtypes: [int8]
  inputs:
    a: {shape: [16,74,1], formula: *f26, view: transposed}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [1,3], dtype: uint8, formula: *f32, view: transposed}
    b_scale: *b1
    b_zero_point: {shape: [], dtype: uint8, data: "121"}
    y_scale: *y11
    y_zero_point: *y1
    bias: {shape: [3], dtype: int32, formula: *f3}
  out: *o1
  expect: {shape: [16,74,3], digest: "06a7f51a730b9d4aacd30a7f66996b535b4cbff81fcd3e47df0cf60b89d7f285"}
- id: qlinear_matmul/layers/256x41-by-41x3-bias-u8s8s8-z128.0.m22-per-channel-x-transposed-y-stepped-tiny
  clauses: *c5
  dtypes: [uint8]
  inputs:
    a: {shape: [256,41], formula: {seed: 7, low: 125, high: 131}, view: transposed}
    a_scale: *a1
    a_zero_point: *y4
    b: {shape: [41,3], dtype: int8, formula: *f19}
    b_scale: {shape: [3], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38DF48C7"}
    y_zero_point: {shape: [], dtype: int8, data: "-22"}
    bias: {shape: [3], dtype: int32, formula: {seed: 11, low: -29, high: 29}}
  out: *o4
  expect: {shape: [256,3], digest: c5d6f83620ab3d819d243243a625dca29aa5ebb0d47920b22480a515bfab93e8}
- id: qlinear_matmul/layers/n3-269x3-by-3x3-s8u8s8-z0.121.0-per-channel-max-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {clamp_max: 36}
  inputs:
    a: {shape: [3,269,3], formula: {seed: 0, low: -3, high: 3}, view: offset}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [3,3], dtype: uint8, formula: &f37 {seed: 1, low: 118, high: 124}}
    b_scale: {shape: [3], dtype: float32, patterns: *p1}
    b_zero_point: {shape: [3], dtype: uint8, patterns: *p13}
    y_scale: {shape: [], dtype: float32, bits: "37BA19F1"}
    y_zero_point: *y1
  out: *o1
  expect: {shape: [3,269,3], digest: "90931cfb08c50b39b5e02e23167c5070f120c98ba30debca4321185d09505d40"}
- id: qlinear_matmul/layers/n3-g2-30x64-by-64x1-u8s8u8-z145.0.159-per-row-max-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {clamp_max: 202}
  inputs:
    a: {shape: [3,2,30,64], formula: {seed: 7, low: 142, high: 148}, view: transposed}
    a_scale: {shape: [3,2,30,1], dtype: float32, patterns: {first: "3CC0C0BA", step: "27627", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    a_zero_point: {shape: [3,2,30,1], formula: {seed: 10, low: 142, high: 148}}
    b: {shape: [2,64,1], dtype: int8, formula: *f19, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y2
    y_zero_point: {shape: [], data: "159"}
  out: *o3
  expect: {shape: [3,2,30,1], digest: d4aca71e2ed03e2f30bc98456b2219f6adda5b936d65766d7440a714eed6ead7}
- id: qlinear_matmul/layers/g8-264x3-by-3x1-bias-u8u8u8-z0.121.128-per-channel-zeros-max-y-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {clamp_max: 101}
  inputs:
    a: {shape: [8,264,3], formula: {seed: 0, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *y1
    b: {shape: [8,3,1], formula: *f37}
    b_scale: {shape: [8,1,1], dtype: float32, patterns: *p9}
    b_zero_point: {shape: [8,1,1], formula: {seed: 2, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "38D3994F"}
    y_zero_point: *y4
    bias: {shape: [1], dtype: int32, formula: {seed: 4, low: -18, high: 18}}
  out: *o3
  expect: {shape: [8,264,1], digest: da81e03b7768c0a313eab41526388e6efed49cd92616023492528b5078953d05}
