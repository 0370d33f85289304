# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: qlinear_matmul
tags: [layers, extended]
since: 2
cases:
- id: qlinear_matmul/layers/263x267-by-267x7-s8s8s8-z1.0.18
  clauses: &c1 [qlinear_matmul.formula, quant.requantize]
  dtypes: [int8]
  inputs:
    a: {shape: [263,267], formula: {seed: 874, low: -128, high: 127}}
    a_scale: &a1 {shape: [], dtype: float32, bits: "3CC0C0BA"}
    a_zero_point: &a2 {shape: [], data: "1"}
    b: {shape: [267,7], dtype: int8, formula: {seed: 875, low: -63, high: 63}}
    b_scale: &b1 {shape: [], dtype: float32, bits: "3B87958B"}
    b_zero_point: &b2 {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, data: "0.0964086651802063"}
    y_zero_point: &y1 {shape: [], dtype: int8, data: "18"}
  expect: {shape: [263,7], digest: "36c25518a57fc61ec6e11595f72bf58c2cb7bd9b75ca35d0cdb01e92bbe4e10c", ties: 449 30 1108 43 1205 24}
- id: qlinear_matmul/layers/265x19-by-19x268-s8s8s8-zm28.0.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [265,19], formula: {seed: 147, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "-28"}
    b: {shape: [19,268], dtype: int8, formula: {seed: 148, low: -63, high: 63}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.02546216920018196"}
    y_zero_point: *b2
  expect: {shape: [265,268], digest: "309e709be0db585968d3538e712d7212d77f605eebda521e840dd5fa244e40e1", ties: 113 32 264 -25 461 -5 700 97 1012 8 1094 -14 1123 -6 1181 -36 1485 -37 1613 -48 1619 50 1958 41 1963 10 2204 38 2552 37 2947 20 3652 58 4096 3 4307 36 4711 -77 4749 6 5180 -12 5594 30 5943 26 6335 -62 6540 1 6639 -32 7046 -38 7806 -106 8038 6 8274 -35 8823 6 8872 32 8890 43 9200 15 9306 1 9339 -29 9643 -10 10454 -46 10563 -20 10810 99 11492 -29 11602 -54 11729 -16 11867 113 12593 -55 12950 -40 12962 66 13491 -55 13515 -7 13717 -84 13750 50 14116 1 14170 14 14294 25 14554 23 14780 -39 14901 -59 15581 86 15624 33 15890 -111 16126 28 16205 -4 16218 -82 16336 14 16529 -25 16654 7 16826 9 17024 -42 17428 -31 17472 -64 17575 -18 17697 -26 18345 -56 18357 115 18915 75 19269 -29 19293 -24 19564 -16 20084 7 20365 31 20420 -8 21110 24 21586 -99 22133 24 22157 24 22534 -85 22674 -8 22702 -32 22745 25 22751 -21 23403 -28 23643 -59 24173 -38 24280 121 24573 -23 25078 19 25487 -21 25490 -2 25596 7 25873 -70 26070 4 26254 23 26393 13 26565 -71 26813 -77 26923 -26 27162 -58 27250 7 27323 -29 27324 -1 27562 -126 27805 4 28197 24 28340 -51 28454 15 28476 -15 28561 -22 28581 10 28839 50 29048 97 29432 -61 29947 41 31202 54 31265 -17 31675 36 31978 10 32010 19 32141 11 32235 -21 32605 -11 32612 37 32712 31 32951 -24 33080 35 34296 -42 34386 -13 34491 -95 34646 -33 34936 -29 35319 66 35665 -63 35742 22 35829 58 36395 -68 36409 -8 36723 40 36903 -44 37045 7 37247 -89 37520 61 37608 23 37790 31 37948 73 38373 -35 38414 -29 38589 -83 38636 -55 38889 11 38896 44 39048 -15 39159 19 39316 70 39877 -20 40059 -74 40127 66 40331 70 40768 90 41208 26 41271 102 41788 9 42129 41 42343 99 43583 -25 43805 -2 43877 -12 44029 -39 44279 -36 44426 53 44581 33 45595 12 47666 10 47904 -86 47946 -38 48417 -91 48525 -39 48910 -6 49358 32 49362 64 49491 -69 49856 46 50022 31 50087 -58 50166 -2 50462 3 50542 -6 50746 -19 50747 34 51026 -1 51815 3 52166 18 52509 -61 52540 54 52847 54 52920 60 53001 -36 53492 73 53592 37 53839 -10 53997 -70 54250 -85 54537 -105 54616 -63 54673 -8 55061 -51 55206 13 55613 -26 56206 -38 56248 -59 56365 -44 56490 -7 56609 -19 56648 -15 58582 -87 58781 -17 58902 65 59274 16 59424 -14 59686 54 59740 -13 59997 -45 60054 15 60071 -17 60094 -70 60177 -37 60556 -36 60943 14 61953 75 62068 24 62294 42 62838 -111 62862 116 63061 6 63770 -5 63840 3 64265 6 64383 116 64391 15 64844 -35 65063 -108 65136 79 65147 24 65198 -41 65327 -13 65652 15 66738 -60 66800 53 66841 -55 66892 26 67540 -20 67826 -34 68685 79 68905 -55 68922 -40 69427 -34 69706 -49 70453 19}
- id: qlinear_matmul/layers/5x267-by-267x263-s8s8s8-zm40.0.3-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [5,267], formula: {seed: 132, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "-40"}
    b: {shape: [267,263], dtype: int8, formula: {seed: 133, low: -63, high: 63}}
    b_scale:
      shape: [263]
      dtype: float32
      patterns: &p1 {first: "3B87958B", step: "1AF28", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [263], dtype: int8, patterns: &p2 {first: "00", step: "0"}}
    y_scale: {shape: [], dtype: float32, data: "0.2291397750377655"}
    y_zero_point: &y2 {shape: [], dtype: int8, data: "3"}
  expect: {shape: [5,263], digest: "0eaf22375afb2b40b351893d945a35bbbe591ef97ffd1d5a00efc5d022f2d5d9", ties: 682 -9 903 42}
- id: qlinear_matmul/layers/64x32-by-32x64-u8s8u8-z106.0.108-per-channel-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: &c2 [qlinear_matmul.formula, memory.views, quant.requantize]
  dtypes: [uint8]
  inputs:
    a: {shape: [64,32], formula: {seed: 692, low: 103, high: 109}, view: transposed}
    a_scale:
      shape: [64]
      dtype: float32
      patterns: &p3 {first: "3CC0C0BA", step: "66666", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [64], formula: {seed: 695, low: 103, high: 109}}
    b: {shape: [32,64], dtype: int8, formula: {seed: 693, low: -3, high: 3}, view: transposed}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: &p4 {first: "3B87958B", step: "66666", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: &y3 {shape: [], dtype: float32, data: "0.00018129905220121145"}
    y_zero_point: &y4 {shape: [], dtype: uint8, data: "108"}
  out: &o1 {view: transposed}
  expect: {shape: [64,64], digest: aab5c77c853e6eafceab486e8bc2e26127910cb9fbddf8c850ffa6a984700d69}
- id: qlinear_matmul/layers/n3-32x32-by-32x64-s8s8s8-zm128.0.m38-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,32,32], formula: {seed: 830, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: &a3 {shape: [], data: "-128"}
    b: {shape: [32,64], dtype: int8, formula: {seed: 831, low: -3, high: 3}}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00013363533071242273"}
    y_zero_point: &y5 {shape: [], dtype: int8, data: "-38"}
  expect: {shape: [3,32,64], digest: a8cb88d582f8f488daf7f04e8c457bb6ce332b128e9d122829808c4e198d13da}
- id: qlinear_matmul/layers/32x64-by-64x64-u8u8u8-z0.121.165-per-row-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [32,64], formula: {seed: 814, low: 0, high: 3}}
    a_scale:
      shape: [32]
      dtype: float32
      patterns: &p5 {first: "3CC0C0BA", step: CCCCC, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [32], formula: {seed: 817, low: 0, high: 3}}
    b: {shape: [64,64], dtype: uint8, formula: {seed: 815, low: 118, high: 124}}
    b_scale: *b1
    b_zero_point: &b3 {shape: [], dtype: uint8, data: "121"}
    y_scale: {shape: [], dtype: float32, data: "0.00013999691873323172"}
    y_zero_point: &y6 {shape: [], dtype: uint8, data: "165"}
  out: *o1
  expect: {shape: [32,64], digest: "378d5506d9f3890ecdc794b4ae7d368245d63488a52351599396b12a3adfffdc"}
- id: qlinear_matmul/layers/n8-4x44-by-44x45-s8s8s8-zm128.0.m4-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,4,44], formula: &f1 {seed: 866, low: -128, high: -125}, view: transposed}
    a_scale:
      shape: [8,4,1]
      dtype: float32
      patterns: *p5
    a_zero_point: {shape: [8,4,1], formula: {seed: 869, low: -128, high: -125}}
    b: {shape: [44,45], dtype: int8, formula: &f2 {seed: 867, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.00012805046571884304"}
    y_zero_point: &y7 {shape: [], dtype: int8, data: "-4"}
  out: *o1
  expect: {shape: [8,4,45], digest: "3bb93570dd992e2ad4e6bfd6ac4dfd1e917ed624740091f947f1d5e4988c5bbe"}
- id: qlinear_matmul/layers/61x64-by-64x64-u8u8u8-z92.121.92-per-channel-zeros-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [61,64], formula: {seed: 865, low: 89, high: 95}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "92"}
    b: {shape: [64,64], dtype: uint8, formula: {seed: 866, low: 118, high: 124}, view: transposed}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: uint8, formula: {seed: 867, low: 117, high: 125}}
    y_scale: *y3
    y_zero_point: &y8 {shape: [], dtype: uint8, data: "92"}
  expect: {shape: [61,64], digest: "537b166ff1efbb217cbfe54e653a44a4cb2d84960c194703cbd48f4f7da97196"}
- id: qlinear_matmul/layers/g2-64x45-by-45x32-s8s8s8-zm128.0.18-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,64,45], formula: {seed: 647, low: -128, high: -125}, view: transposed}
    a_scale:
      shape: [2,64,1]
      dtype: float32
      patterns: &p6 {first: "3CC0C0BA", step: "35E50", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [2,64,1], formula: {seed: 650, low: -128, high: -125}}
    b: {shape: [2,45,32], dtype: int8, formula: {seed: 648, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.00013155410124454647"}
    y_zero_point: *y1
  expect: {shape: [2,64,32], digest: "5619d60c0c114c588fc998fb4bc348d5ab32376d9bb348489022b00ba202f6b0"}
- id: qlinear_matmul/layers/n16-77x3-by-3x3-s8s8s8-zm128.0.37-per-channel-per-row-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,77,3], formula: &f3 {seed: 766, low: -128, high: -125}}
    a_scale:
      shape: [16,77,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "5D17", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [16,77,1], formula: {seed: 769, low: -128, high: -125}}
    b: {shape: [3,3], dtype: int8, formula: {seed: 767, low: -3, high: 3}}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: &p7 {first: "3B87958B", step: "400000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "7.496651232941076e-05"}
    y_zero_point: &y9 {shape: [], dtype: int8, data: "37"}
  out: &o2 {view: transposed, fill: finite}
  expect: {shape: [16,77,3], digest: "2cdf8d6d3b8759ef23cf059ac57bea325d743b0a4830fa393be967257319110c"}
- id: qlinear_matmul/layers/g2-64x4-by-4x69-s8s8s8-z0.0.m5-per-channel-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,64,4], formula: {seed: 349, low: -3, high: 3}}
    a_scale:
      shape: [2,64,1]
      dtype: float32
      patterns: *p6
    a_zero_point: {shape: [2,64,1], formula: &f4 {seed: 352, low: -3, high: 3}}
    b: {shape: [2,4,69], dtype: int8, formula: {seed: 350, low: -3, high: 3}, view: transposed}
    b_scale:
      shape: [2,1,69]
      dtype: float32
      patterns: &p8 {first: "3B87958B", step: "33333", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [2,1,69], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0001376048312522471"}
    y_zero_point: &y10 {shape: [], dtype: int8, data: "-5"}
  expect: {shape: [2,64,69], digest: ac074cb66b678367becf48d6d7cc4bb2d3f238eefe62f51e9fe315973d0c8188, ties: 6108 -25}
- id: qlinear_matmul/layers/45x64-by-64x32-s8s8s8-zm128.m7.m1-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [45,64], formula: {seed: 637, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [64,32], dtype: int8, formula: {seed: 638, low: -10, high: -4}, view: transposed}
    b_scale: *b1
    b_zero_point: &b4 {shape: [], dtype: int8, data: "-7"}
    y_scale: {shape: [], dtype: float32, data: "5.547073305933736e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "-1"}
  out: *o1
  expect: {shape: [45,32], digest: "700858d2f21d377de15412f69a974195d303db81bb7b3abd686038b6f1504a7f"}
- id: qlinear_matmul/layers/n3-96x45-by-45x3-u8u8u8-z0.125.114-per-channel-zeros-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,96,45], formula: {seed: 279, low: 0, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: &a4 {shape: [], data: "0"}
    b: {shape: [45,3], dtype: uint8, formula: {seed: 280, low: 122, high: 128}}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: uint8, formula: {seed: 281, low: 121, high: 129}}
    y_scale: *y3
    y_zero_point: &y11 {shape: [], dtype: uint8, data: "114"}
  expect: {shape: [3,96,3], digest: "95a3fec5a65092cf611ba128e2aca299c431767e0e678ec99803d355621982f6"}
- id: qlinear_matmul/layers/n16-4x3-by-3x96-u8u8u8-z105.125.156-per-channel-zeros-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,4,3], formula: {seed: 621, low: 102, high: 108}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "105"}
    b: {shape: [3,96], dtype: uint8, formula: {seed: 622, low: 122, high: 128}, view: transposed}
    b_scale:
      shape: [96]
      dtype: float32
      patterns: &p9 {first: "3B87958B", step: "49249", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [96], dtype: uint8, formula: {seed: 623, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "6.959794700378552e-05"}
    y_zero_point: &y12 {shape: [], dtype: uint8, data: "156"}
  out: *o1
  expect: {shape: [16,4,96], digest: "0eaa44ca97cd6c50583193f4d30c375b1a42af4fa138e677e46f64035a22c10c"}
- id: qlinear_matmul/layers/45x64-by-64x45-s8s8s8-z0.0.m39-per-channel-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [45,64], formula: {seed: 630, low: -3, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [64,45], dtype: int8, formula: {seed: 631, low: -3, high: 3}}
    b_scale:
      shape: [45]
      dtype: float32
      patterns: &p10 {first: "3B87958B", step: "92492", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [45], dtype: int8, patterns: *p2}
    y_scale: *y3
    y_zero_point: &y13 {shape: [], dtype: int8, data: "-39"}
  out: *o1
  expect: {shape: [45,45], digest: "120f935f99cc61704094eb8a1c2b3686909c0c02d08495d54e7fcb89fd4b3400"}
- id: qlinear_matmul/layers/128x3-by-3x64-s8s8s8-zm128.0.0-w-transposed-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [128,3], formula: {seed: 260, low: -128, high: -125}, view: stepped}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [3,64], dtype: int8, formula: {seed: 261, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: &y14 {shape: [], dtype: float32, data: "1.4605157048208639e-05"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [128,64], digest: "991838129181a042b0e18ebde27e7e2bc386d4ff48ddd2a301e9e78cfdaed201"}
- id: qlinear_matmul/layers/g2-77x31-by-31x32-u8s8u8-z0.0.133-per-row-w-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,77,31], formula: {seed: 75, low: 0, high: 3}}
    a_scale:
      shape: [2,77,1]
      dtype: float32
      patterns: &p11 {first: "3CC0C0BA", step: "2E8BA", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [2,77,1], formula: {seed: 78, low: 0, high: 3}}
    b: {shape: [2,31,32], dtype: int8, formula: {seed: 76, low: -3, high: 3}, view: stepped}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "7.075967005221173e-05"}
    y_zero_point: &y15 {shape: [], dtype: uint8, data: "133"}
  out: *o1
  expect: {shape: [2,77,32], digest: "192db645409f907c67d43157e422b05a077f3102c8cb67c347bde5d2970887ea"}
- id: qlinear_matmul/layers/g2-32x64-by-64x45-u8u8u8-z152.130.128-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [2,32,64], formula: {seed: 12, low: 149, high: 155}}
    a_scale: *a1
    a_zero_point: &a5 {shape: [], data: "152"}
    b: {shape: [2,64,45], dtype: uint8, formula: {seed: 13, low: 127, high: 133}}
    b_scale:
      shape: [2,1,45]
      dtype: float32
      patterns: &p12 {first: "3B87958B", step: "4EC4E", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [2,1,45], dtype: uint8, formula: {seed: 14, low: 126, high: 134}}
    y_scale: *y3
    y_zero_point: &y16 {shape: [], dtype: uint8, data: "128"}
  out: &o3 {fill: finite}
  expect: {shape: [2,32,45], digest: "35f548939738d6bacf4b62a06f3bf69556b98b33aef5bfa5d155186c1c97c44b"}
- id: qlinear_matmul/layers/n8-4x128-by-128x32-u8s8u8-z128.0.128-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,4,128], formula: &f5 {seed: 555, low: 0, high: 255}}
    a_scale:
      shape: [8,4,1]
      dtype: float32
      patterns: *p5
    a_zero_point: {shape: [8,4,1], formula: {seed: 558, low: 124, high: 132}}
    b: {shape: [128,32], dtype: int8, formula: {seed: 556, low: -63, high: 63}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.1347445547580719"}
    y_zero_point: *y16
  out: *o3
  expect: {shape: [8,4,32], digest: "721c4c36467b85ba5fecf0291a3789735cc0a274d088a32a94c2d8d0622e05b8", ties: 25 168}
- id: qlinear_matmul/layers/g8-32x32-by-32x3-s8s8s8-zm128.0.0-per-channel-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,32,32], formula: {seed: 438, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [8,32,3], dtype: int8, formula: {seed: 439, low: -3, high: 3}}
    b_scale:
      shape: [8,1,3]
      dtype: float32
      patterns: &p13 {first: "3B87958B", step: "100000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [8,1,3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.000101203411759343"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [8,32,3], digest: "62469e6dfd5eba1eb77124ded9b156c90ea039a38027b74f1471939b0abc1780"}
- id: qlinear_matmul/layers/n16-64x3-by-3x3-s8s8s8-z0.0.0-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,64,3], formula: {seed: 410, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,3], dtype: int8, formula: {seed: 411, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "1.4719887076353189e-05"}
    y_zero_point: *b2
  expect: {shape: [16,64,3], digest: d21b443f31455ee4895fcba85945816cb5e68120363246dbd80ab6a3d00c36c0}
- id: qlinear_matmul/layers/64x64-by-64x71-u8s8s8-z162.0.m16-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,64], formula: {seed: 497, low: 159, high: 165}, view: transposed}
    a_scale: *a1
    a_zero_point: &a6 {shape: [], data: "162"}
    b: {shape: [64,71], dtype: int8, formula: {seed: 498, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "7.6650372648146e-05"}
    y_zero_point: &y17 {shape: [], dtype: int8, data: "-16"}
  out: *o3
  expect: {shape: [64,71], digest: "047bcd84e72dc423a708da68af0c9425f41989465f9216561090d9d4e7de97b8"}
- id: qlinear_matmul/layers/32x77-by-77x96-s8u8s8-zm128.133.34-per-channel-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [32,77], formula: {seed: 68, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [77,96], dtype: uint8, formula: {seed: 69, low: 11, high: 255}}
    b_scale:
      shape: [96]
      dtype: float32
      patterns: *p9
    b_zero_point: {shape: [96], dtype: uint8, patterns: &p14 {first: "85", step: "0"}}
    y_scale: {shape: [], dtype: float32, data: "0.5665886998176575"}
    y_zero_point: &y18 {shape: [], dtype: int8, data: "34"}
  out: *o2
  expect: {shape: [32,96], digest: e7421dc8cea30ad480dcf7aef99dd22e5ee22347499ac38d17afdd69dc715149}
- id: qlinear_matmul/layers/g2-71x96-by-96x3-u8u8u8-z153.125.128-per-row-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,71,96], formula: {seed: 940, low: 0, high: 255}, view: transposed}
    a_scale:
      shape: [2,71,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "30C30", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [2,71,1], formula: {seed: 943, low: 149, high: 157}}
    b: {shape: [2,96,3], dtype: uint8, formula: {seed: 941, low: 0, high: 250}, view: transposed}
    b_scale: *b1
    b_zero_point: &b5 {shape: [], dtype: uint8, data: "125"}
    y_scale: {shape: [], dtype: float32, data: "0.23894499242305756"}
    y_zero_point: *y16
  out: *o1
  expect: {shape: [2,71,3], digest: "457f578687c24f003bda8c44f90512dd04ff569d9f59cb586c22369448ce3545"}
- id: qlinear_matmul/layers/n3-269x3-by-3x3-u8s8u8-z0.0.149-per-channel-w-padded-rows-x-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,269,3], formula: {seed: 656, low: 0, high: 3}, view: padded-rows}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,3], dtype: int8, formula: {seed: 657, low: -3, high: 3}, view: padded-rows}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: &y19 {shape: [], dtype: float32, data: "2.2063682990847155e-05"}
    y_zero_point: &y20 {shape: [], dtype: uint8, data: "149"}
  expect: {shape: [3,269,3], digest: "7a71a4cd7b7a41182fc4cfc5244d0ed22be2974295b1483a0c0cb7cc6e0a9753"}
- id: qlinear_matmul/layers/140x4-by-4x64-s8u8u8-z18.130.96-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [140,4], formula: {seed: 837, low: 15, high: 21}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "18"}
    b: {shape: [4,64], dtype: uint8, formula: {seed: 838, low: 127, high: 133}}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: uint8, formula: {seed: 839, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "9.083822078537196e-05"}
    y_zero_point: &y21 {shape: [], dtype: uint8, data: "96"}
  out: *o3
  expect: {shape: [140,64], digest: "98865d6b27bc1d86dc9219dd58be397ef0dac3722380c147b1229a944666a5a6"}
- id: qlinear_matmul/layers/n8-g2-3x32-by-32x64-s8s8s8-zm128.0.0-per-channel-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,2,3,32], formula: &f6 {seed: 295, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [2,32,64], dtype: int8, formula: {seed: 296, low: -3, high: 3}, view: transposed}
    b_scale:
      shape: [2,1,64]
      dtype: float32
      patterns: &p15 {first: "3B87958B", step: "35E50", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [2,1,64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00012304574192967266"}
    y_zero_point: *b2
  expect: {shape: [8,2,3,64], digest: "9e0d55e3460af4ff177f0e986a747bae4d367e8fec032f79fcec997facacaf69"}
- id: qlinear_matmul/layers/n16-3x4-by-4x128-u8u8u8-z0.121.128-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,3,4], formula: {seed: 703, low: 0, high: 3}, view: transposed}
    a_scale:
      shape: [16,3,1]
      dtype: float32
      patterns: &p16 {first: "3CC0C0BA", step: "92492", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [16,3,1], formula: {seed: 706, low: 0, high: 3}}
    b: {shape: [4,128], dtype: uint8, formula: {seed: 704, low: 118, high: 124}}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: &y22 {shape: [], dtype: float32, data: "3.9641141484025866e-05"}
    y_zero_point: *y16
  expect: {shape: [16,3,128], digest: cbf77775ff9fb994069b31a01484b9978cacda1f05e37a00730b4b63edfb0388}
- id: qlinear_matmul/layers/32x64-by-64x64-s8s8u8-z0.0.115-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [32,64], formula: {seed: 351, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [64,64], dtype: int8, formula: *f4, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "8.211475505959243e-05"}
    y_zero_point: &y23 {shape: [], dtype: uint8, data: "115"}
  expect: {shape: [32,64], digest: f48f84fb6b6da5c3de7ebe369a11f1bac8af98ae24fca3bdbffacbc978fef0d5}
- id: qlinear_matmul/layers/64x47-by-47x64-s8s8s8-z0.m7.0-per-channel-zeros-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [64,47], formula: {seed: 952, low: -3, high: 3}}
    a_scale:
      shape: [64]
      dtype: float32
      patterns: *p3
    a_zero_point: {shape: [64], formula: {seed: 955, low: -3, high: 3}}
    b: {shape: [47,64], dtype: int8, formula: {seed: 953, low: -10, high: -4}}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: int8, formula: {seed: 954, low: -11, high: -3}}
    y_scale: *y3
    y_zero_point: *b2
  expect: {shape: [64,64], digest: ef611fbd70d4c070d0f8d2598c5b799eacb15ba4ae128d273dd9e69d27142ee0}
- id: qlinear_matmul/layers/n3-g2-3x29-by-29x137-u8s8u8-z139.0.108-per-channel-per-row-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,3,29], formula: {seed: 442, low: 136, high: 142}}
    a_scale:
      shape: [3,2,3,1]
      dtype: float32
      patterns: &p17 {first: "3CC0C0BA", step: "155555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [3,2,3,1], formula: {seed: 445, low: 136, high: 142}}
    b: {shape: [2,29,137], dtype: int8, formula: {seed: 443, low: -3, high: 3}}
    b_scale:
      shape: [2,1,137]
      dtype: float32
      patterns: {first: "3B87958B", step: "19999", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [2,1,137], dtype: int8, patterns: *p2}
    y_scale: *y3
    y_zero_point: *y4
  out: *o1
  expect: {shape: [3,2,3,137], digest: "9ddd02ba87e91d8f0a7efce92647745096eaec1202604e6011a66d4cc2a02b8a", ties: 2384 208}
- id: qlinear_matmul/layers/n16-g2-1x64-by-64x64-s8s8s8-zm128.0.2-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,1,64], formula: {seed: 494, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [2,64,64], dtype: int8, formula: {seed: 495, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "7.020945486146957e-05"}
    y_zero_point: &y24 {shape: [], dtype: int8, data: "2"}
  out: &o4 {view: stepped}
  expect: {shape: [16,2,1,64], digest: b7b769003108a22ff761f166b3fb761781dfb6bb4033778ec802d306185bab8b}
- id: qlinear_matmul/layers/n3-64x20-by-20x45-u8u8u8-z128.133.128-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,64,20], formula: {seed: 946, low: 125, high: 131}}
    a_scale:
      shape: [3,64,1]
      dtype: float32
      patterns: &p18 {first: "3CC0C0BA", step: "24924", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [3,64,1], formula: {seed: 949, low: 125, high: 131}}
    b: {shape: [20,45], dtype: uint8, formula: {seed: 947, low: 130, high: 136}, view: transposed}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "0.00010975161421811208"}
    y_zero_point: *y16
  expect: {shape: [3,64,45], digest: c1e4da105094298483a057501e1127d3832d69160fb8a2f97c7c9dd772c0ec22}
- id: qlinear_matmul/layers/96x133-by-133x3-u8s8u8-z115.0.151-per-channel-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [96,133], formula: {seed: 104, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "115"}
    b: {shape: [133,3], dtype: int8, formula: {seed: 105, low: -63, high: 63}, view: transposed}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.11239215731620789"}
    y_zero_point: &y25 {shape: [], dtype: uint8, data: "151"}
  out: *o3
  expect: {shape: [96,3], digest: a13e6390a4e4b72f08bdb2528224f025ac90df0903128dc5be807e05425e4fc1}
- id: qlinear_matmul/layers/n3-4x64-by-64x71-s8s8s8-zm128.5.0-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,4,64], formula: {seed: 632, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [64,71], dtype: int8, formula: {seed: 633, low: 2, high: 8}}
    b_scale: *b1
    b_zero_point: &b6 {shape: [], dtype: int8, data: "5"}
    y_scale: {shape: [], dtype: float32, data: "7.359461596934125e-05"}
    y_zero_point: *b2
  expect: {shape: [3,4,71], digest: "6306a1882c4d2b340bb448d5ac539a53008665a5d6bc4ae54a67f1fee2dbcee5"}
- id: qlinear_matmul/layers/g8-12x3-by-3x64-u8s8u8-z0.0.153-per-channel-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,12,3], formula: {seed: 135, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,3,64], dtype: int8, formula: {seed: 136, low: -3, high: 3}}
    b_scale:
      shape: [8,1,64]
      dtype: float32
      patterns: &p19 {first: "3B87958B", step: DD67, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [8,1,64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.739341966342181e-05"}
    y_zero_point: {shape: [], dtype: uint8, data: "153"}
  expect: {shape: [8,12,64], digest: "7cbc0c3c99a358b8e8706b413ce2217d469a0d422868dffe6ed12c388b427f17"}
- id: qlinear_matmul/layers/80x3-by-3x143-u8u8u8-z0.133.128-per-channel-zeros-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [80,3], formula: {seed: 945, low: 0, high: 3}, view: transposed}
    a_scale:
      shape: [80]
      dtype: float32
      patterns: &p20 {first: "3CC0C0BA", step: "55555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [80], formula: {seed: 948, low: 0, high: 3}}
    b: {shape: [3,143], dtype: uint8, formula: {seed: 946, low: 130, high: 136}, view: transposed}
    b_scale:
      shape: [143]
      dtype: float32
      patterns: &p21 {first: "3B87958B", step: "30C30", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [143], dtype: uint8, formula: {seed: 947, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.00013249204494059086"}
    y_zero_point: *y16
  out: *o1
  expect: {shape: [80,143], digest: c9e041e661f22c18b78ce1b4790a83028f9a5b8a8891ae6a8f133d102927f33b, ties: 10146 99}
- id: qlinear_matmul/layers/n16-1x47-by-47x64-s8s8u8-zm128.0.90-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,47], formula: &f7 {seed: 805, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [47,64], dtype: int8, formula: &f8 {seed: 806, low: -3, high: 3}}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: *y3
    y_zero_point: &y26 {shape: [], dtype: uint8, data: "90"}
  expect: {shape: [16,1,64], digest: "6fc39d06dbd047d434a83ddc205bb6e9b6c8c0a8059128e932323e7592fa3506"}
- id: qlinear_matmul/layers/n3-64x64-by-64x3-s8u8s8-zm128.121.m5-per-channel-zeros-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64,64], formula: *f7}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [64,3], dtype: uint8, formula: {seed: 806, low: 118, high: 124}, view: transposed}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: uint8, formula: {seed: 807, low: 117, high: 125}}
    y_scale: *y3
    y_zero_point: *y10
  out: *o2
  expect: {shape: [3,64,3], digest: "8de039d5c6fba95d5f50d464d62054821da0429305a06498fd83d86609f2895e"}
- id: qlinear_matmul/layers/n16-g2-44x3-by-3x3-s8u8s8-zm128.133.m40-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,44,3], formula: &f9 {seed: 244, low: -128, high: -125}}
    a_scale:
      shape: [16,2,44,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "511B", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [16,2,44,1], formula: {seed: 247, low: -128, high: -125}}
    b: {shape: [2,3,3], dtype: uint8, formula: {seed: 245, low: 130, high: 136}}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "4.181735130259767e-05"}
    y_zero_point: &y27 {shape: [], dtype: int8, data: "-40"}
  expect: {shape: [16,2,44,3], digest: a9bb46cda7386d97b8aa66ff86066a962bf3b9179cd3960a970b03be76cf9c0f}
- id: qlinear_matmul/layers/n19-1x141-by-141x3-s8s8s8-zm128.0.0-per-channel-per-row-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [19,1,141], formula: {seed: 990, low: -128, high: 127}, view: transposed}
    a_scale:
      shape: [19,1,1]
      dtype: float32
      patterns: *p17
    a_zero_point: {shape: [19,1,1], formula: {seed: 993, low: -128, high: -124}}
    b: {shape: [141,3], dtype: int8, formula: {seed: 991, low: -63, high: 63}, view: transposed}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.19139373302459717"}
    y_zero_point: *b2
  out: *o2
  expect: {shape: [19,1,3], digest: "0bed55f7cb1c59be7c2e29f02bbb2e7680dc57b3ef3e4be20d5f2e33a225fb08"}
- id: qlinear_matmul/layers/n3-32x45-by-45x32-u8s8u8-z0.0.118-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,32,45], formula: {seed: 57, low: 0, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [45,32], dtype: int8, formula: {seed: 58, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "4.9304439016850665e-05"}
    y_zero_point: &y28 {shape: [], dtype: uint8, data: "118"}
  out: *o1
  expect: {shape: [3,32,32], digest: "86857493c0646208f2c21f1e79fab2dd08766b9a4ecf56e2ed658f723b596582"}
- id: qlinear_matmul/layers/69x128-by-128x3-s8u8s8-zm128.125.0-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [69,128], formula: {seed: 551, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [128,3], dtype: uint8, formula: {seed: 552, low: 0, high: 250}}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: uint8, formula: &f10 {seed: 553, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.20998984575271606"}
    y_zero_point: *b2
  expect: {shape: [69,3], digest: "1fa5d78fc8b2287e6c27c3dfd50c3a0686ba63e78a62c14dccfb70b573c2bf89", ties: 134 13}
- id: qlinear_matmul/layers/142x3-by-3x79-s8s8s8-zm128.0.0-per-channel-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [142,3], formula: {seed: 949, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [3,79], dtype: int8, formula: {seed: 950, low: -3, high: 3}}
    b_scale:
      shape: [79]
      dtype: float32
      patterns: {first: "3B87958B", step: "55555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [79], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.0781338611850515e-05"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [142,79], digest: dd212447e89cc7673cdf34ba672eeba409ad2d8edb447ec791b97dbb6a428327}
- id: qlinear_matmul/layers/g2-79x32-by-32x32-s8s8s8-z0.0.0-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,79,32], formula: {seed: 698, low: -3, high: 3}}
    a_scale:
      shape: [2,79,1]
      dtype: float32
      patterns: &p22 {first: "3CC0C0BA", step: "2C859", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [2,79,1], formula: {seed: 701, low: -3, high: 3}}
    b: {shape: [2,32,32], dtype: int8, formula: &f11 {seed: 699, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.00015641307982150465"}
    y_zero_point: *b2
  expect: {shape: [2,79,32], digest: e4bc924cd9c310ff77e006854ec2aa17961a7f7cdfb45e39ba73f84bfc08a494, ties: 875 -29}
- id: qlinear_matmul/layers/n8-1x32-by-32x271-u8u8s8-z128.121.m22-per-channel-per-row-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,1,32], formula: {seed: 349, low: 0, high: 255}, view: transposed}
    a_scale:
      shape: [8,1,1]
      dtype: float32
      patterns: &p23 {first: "3CC0C0BA", step: "200000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [8,1,1], formula: {seed: 352, low: 124, high: 132}}
    b: {shape: [32,271], dtype: uint8, formula: {seed: 350, low: 0, high: 242}}
    b_scale:
      shape: [271]
      dtype: float32
      patterns: &p24 {first: "3B87958B", step: "1A41A", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [271], dtype: uint8, patterns: &p25 {first: "79", step: "0"}}
    y_scale: {shape: [], dtype: float32, data: "0.28707000613212585"}
    y_zero_point: {shape: [], dtype: int8, data: "-22"}
  expect: {shape: [8,1,271], digest: f99a85fd85c512c7d9debd20b84b41ef61db3f8c5e39d79c6bdb80d03bc75322, ties: 394 15 1427 -10}
- id: qlinear_matmul/layers/g8-4x320-by-320x1-s8s8s8-zm128.0.27-per-channel-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,4,320], formula: {seed: 824, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [8,320,1], dtype: int8, formula: {seed: 825, low: -63, high: 63}, view: transposed}
    b_scale:
      shape: [8,1,1]
      dtype: float32
      patterns: &p26 {first: "3B87958B", step: "200000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [8,1,1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.32598936557769775"}
    y_zero_point: {shape: [], dtype: int8, data: "27"}
  out: *o1
  expect: {shape: [8,4,1], digest: "9cf3cc138834fddcd7cca8efde309d42e90db095434c549922bfab3ff7e4196c"}
- id: qlinear_matmul/layers/44x69-by-69x68-s8s8u8-zm128.0.123-per-channel-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [44,69], formula: {seed: 13, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [69,68], dtype: int8, formula: {seed: 14, low: -63, high: 63}, view: transposed}
    b_scale:
      shape: [68]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [68], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.22853656113147736"}
    y_zero_point: &y29 {shape: [], dtype: uint8, data: "123"}
  out: *o1
  expect: {shape: [44,68], digest: "59af1b4908d36bf0455a589ea27a5b5088512d4090e81d452d922e846be26b68", ties: 910 200 981 131 1606 106 2064 12 2268 105 2618 124}
- id: qlinear_matmul/layers/g2-64x3-by-3x64-u8u8s8-z0.125.0-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,3], formula: {seed: 233, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,3,64], dtype: uint8, formula: {seed: 234, low: 122, high: 128}}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: *y14
    y_zero_point: *b2
  expect: {shape: [2,64,64], digest: "24b641a53c3d6486ed23b489789d2fc4bc33a76795f32f98836c7cc93b47b319"}
- id: qlinear_matmul/layers/n3-31x47-by-47x29-s8u8s8-z0.133.32-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,31,47], formula: {seed: 546, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [47,29], dtype: uint8, formula: {seed: 547, low: 130, high: 136}}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "7.76153538026847e-05"}
    y_zero_point: &y30 {shape: [], dtype: int8, data: "32"}
  expect: {shape: [3,31,29], digest: c4a746391366bff3c1caf3a4f71c70854f28faec9e45dc6184a21520211d07be}
- id: qlinear_matmul/layers/g8-3x45-by-45x32-u8u8u8-z128.133.128-per-channel-zeros-w-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,45], formula: {seed: 68, low: 125, high: 131}}
    a_scale: *a1
    a_zero_point: &a7 {shape: [], data: "128"}
    b: {shape: [8,45,32], dtype: uint8, formula: {seed: 69, low: 130, high: 136}, view: padded-rows}
    b_scale:
      shape: [8,1,32]
      dtype: float32
      patterns: &p27 {first: "3B87958B", step: "1BACF", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [8,1,32], dtype: uint8, formula: {seed: 70, low: 129, high: 137}}
    y_scale: *y3
    y_zero_point: *y16
  expect: {shape: [8,3,32], digest: "6200e88b36fc7b2edb5a7629ee70995d880f718dc5415a0c9fec1f5008cc5b2e"}
- id: qlinear_matmul/layers/140x32-by-32x3-s8s8s8-zm128.0.m37-per-row-w-stepped-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [140,32], formula: {seed: 577, low: -128, high: -125}, view: transposed}
    a_scale:
      shape: [140]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "33333", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [140], formula: {seed: 580, low: -128, high: -125}}
    b: {shape: [32,3], dtype: int8, formula: {seed: 578, low: -3, high: 3}, view: stepped}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "8.10799392638728e-05"}
    y_zero_point: &y31 {shape: [], dtype: int8, data: "-37"}
  expect: {shape: [140,3], digest: d7f5d92b2a154d201f481fe8b18d21f25724f33f90b2d43d75e0f84027cda68a}
- id: qlinear_matmul/layers/n16-g2-64x3-by-3x1-u8s8u8-z151.0.131-per-channel-x-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,2,64,3], formula: {seed: 679, low: 148, high: 154}, view: stepped}
    a_scale: *a1
    a_zero_point: {shape: [], data: "151"}
    b: {shape: [2,3,1], dtype: int8, formula: {seed: 680, low: -3, high: 3}}
    b_scale:
      shape: [2,1,1]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [2,1,1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "2.9820585041306913e-05"}
    y_zero_point: {shape: [], dtype: uint8, data: "131"}
  expect: {shape: [16,2,64,1], digest: "993fa3201a59a6478bd82529f2afdddad9d1041342b6a6f13a0946ccf973582e"}
- id: qlinear_matmul/layers/64x3-by-3x269-u8s8u8-z121.5.115-per-channel-zeros-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,3], formula: {seed: 612, low: 118, high: 124}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "121"}
    b: {shape: [3,269], dtype: int8, formula: {seed: 613, low: 2, high: 8}}
    b_scale:
      shape: [269]
      dtype: float32
      patterns: *p24
    b_zero_point: {shape: [269], dtype: int8, formula: {seed: 614, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "5.986341056996025e-05"}
    y_zero_point: *y23
  out: *o1
  expect: {shape: [64,269], digest: "1a61e64635a2d9a7e6aa3cbc0781e572680a944de2a7e7b38b4bed13541d4872"}
- id: qlinear_matmul/layers/n16-3x32-by-32x60-s8s8s8-z0.m7.35-per-channel-zeros-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,3,32], formula: {seed: 345, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [32,60], dtype: int8, formula: {seed: 346, low: -10, high: -4}, view: transposed}
    b_scale:
      shape: [60]
      dtype: float32
      patterns: &p28 {first: "3B87958B", step: "71C71", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [60], dtype: int8, formula: {seed: 347, low: -11, high: -3}}
    y_scale: *y3
    y_zero_point: {shape: [], dtype: int8, data: "35"}
  expect: {shape: [16,3,60], digest: "72fbae6602a14dbe88c506291650255563ac757fd6d9034680b9a8f92a160984"}
- id: qlinear_matmul/layers/g12-3x1-by-1x128-s8s8s8-zm128.0.31-per-channel-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,3,1], formula: {seed: 829, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [12,1,128], dtype: int8, formula: {seed: 830, low: -3, high: 3}}
    b_scale:
      shape: [12,1,128]
      dtype: float32
      patterns: &p29 {first: "3B87958B", step: "4A79", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [12,1,128], dtype: int8, patterns: *p2}
    y_scale: &y32 {shape: [], dtype: float32, data: "4.261525464244187e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "31"}
  out: *o1
  expect: {shape: [12,3,128], digest: "39f83282e23d36321566691a3cc1f1ed5df60aece8866099e945c27aa9ef33ee"}
- id: qlinear_matmul/layers/519x3-by-3x4-u8u8u8-z0.133.128-per-channel-zeros-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [519,3], formula: {seed: 131, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,4], dtype: uint8, formula: {seed: 132, low: 11, high: 255}}
    b_scale:
      shape: [4]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [4], dtype: uint8, formula: {seed: 133, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.04992419481277466"}
    y_zero_point: *y16
  out: *o4
  expect: {shape: [519,4], digest: "7009504d6c3a82238154007ee68caac3e5bfca5edc1e9b0b7d70219ae5c23d62", ties: 215 77 217 193 280 100 700 115 720 91 819 65 975 86 1559 92 1627 57 1713 63 1718 92 1811 27 1895 73 1990 90}
- id: qlinear_matmul/layers/n3-16x256-by-256x3-s8s8s8-z0.0.34-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,16,256], formula: {seed: 389, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [256,3], dtype: int8, formula: {seed: 390, low: -63, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.10028408467769623"}
    y_zero_point: *y18
  out: *o1
  expect: {shape: [3,16,3], digest: "67f6489b72eb09aad52f639dd59504046109f14fdd652543c232b8ceed05a42b"}
- id: qlinear_matmul/layers/n3-45x3-by-3x64-s8s8s8-zm128.0.0-w-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,45,3], formula: &f12 {seed: 748, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [3,64], dtype: int8, formula: &f13 {seed: 749, low: -3, high: 3}, view: stepped}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "1.3836463949701283e-05"}
    y_zero_point: *b2
  expect: {shape: [3,45,64], digest: "9970d6f7ed26a3aa02186041a891be349546947d4ed96f4843c297272039c211"}
- id: qlinear_matmul/layers/4x64-by-64x143-s8s8s8-z0.0.0-per-row-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [4,64], formula: {seed: 85, low: -3, high: 3}}
    a_scale:
      shape: [4]
      dtype: float32
      patterns: &p30 {first: "3CC0C0BA", step: "400000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [4], formula: {seed: 88, low: -3, high: 3}}
    b: {shape: [64,143], dtype: int8, formula: {seed: 86, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: *b2
  out: *o1
  expect: {shape: [4,143], digest: "6ee4f07ba674cb7023cdf29a0c05da83615e23912a98d12d0af360533b6b4f2b"}
- id: qlinear_matmul/layers/g2-32x20-by-20x64-u8u8s8-z0.130.m37-w-transposed-x-padded-rows-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,32,20], formula: {seed: 228, low: 0, high: 3}, view: padded-rows}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,20,64], dtype: uint8, formula: {seed: 229, low: 127, high: 133}, view: transposed}
    b_scale: *b1
    b_zero_point: &b7 {shape: [], dtype: uint8, data: "130"}
    y_scale: {shape: [], dtype: float32, data: "4.593056291923858e-05"}
    y_zero_point: *y31
  out: *o2
  expect: {shape: [2,32,64], digest: "7ca64128caf408eabc7a5b9f54cb68e182b7e82005d53f10c342f5ad34884589"}
- id: qlinear_matmul/layers/n3-29x64-by-64x32-u8s8u8-z118.m7.130-per-channel-zeros-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,29,64], formula: {seed: 949, low: 115, high: 121}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "118"}
    b: {shape: [64,32], dtype: int8, formula: {seed: 950, low: -10, high: -4}}
    b_scale:
      shape: [32]
      dtype: float32
      patterns: &p31 {first: "3B87958B", step: CCCCC, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [32], dtype: int8, formula: {seed: 951, low: -11, high: -3}}
    y_scale: *y3
    y_zero_point: *b7
  out: &o5 {view: offset, fill: finite}
  expect: {shape: [3,29,32], digest: "6e4e1ec29ca90097f806778d75df54ec3d49a56fa220b854b644ac14ae11872d"}
- id: qlinear_matmul/layers/g2-4x3-by-3x265-u8s8u8-z131.0.128-w-transposed-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,4,3], formula: {seed: 345, low: 128, high: 134}, view: stepped}
    a_scale: *a1
    a_zero_point: {shape: [], data: "131"}
    b: {shape: [2,3,265], dtype: int8, formula: {seed: 346, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: &y33 {shape: [], dtype: float32, data: "1.3945155842520762e-05"}
    y_zero_point: *y16
  out: *o1
  expect: {shape: [2,4,265], digest: ccac520ad2346fa4f59d53276c4ae5b5b6907ad8808ba3c130c882d278eeabe7}
- id: qlinear_matmul/layers/n3-260x4-by-4x16-s8s8u8-zm128.0.143-per-channel-per-row-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,260,4], formula: {seed: 547, low: -128, high: -125}, view: stepped}
    a_scale:
      shape: [3,260,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "9249", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [3,260,1], formula: {seed: 550, low: -128, high: -125}}
    b: {shape: [4,16], dtype: int8, formula: {seed: 548, low: -3, high: 3}}
    b_scale:
      shape: [16]
      dtype: float32
      patterns: {first: "3B87958B", step: "155555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00011822718806797639"}
    y_zero_point: &y34 {shape: [], dtype: uint8, data: "143"}
  out: *o1
  expect: {shape: [3,260,16], digest: "8d93406ec185b86f3f2cceb82bab75af3b79b6f715cbacc5af96b05fe3099f7f"}
- id: qlinear_matmul/layers/288x32-by-32x3-s8s8u8-zm128.2.90-x-transposed-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [288,32], formula: {seed: 770, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [32,3], dtype: int8, formula: {seed: 771, low: -1, high: 5}}
    b_scale: *b1
    b_zero_point: *y24
    y_scale: {shape: [], dtype: float32, data: "3.8590147596551105e-05"}
    y_zero_point: *y26
  out: &o6 {view: stepped, fill: finite}
  expect: {shape: [288,3], digest: "9c47bd4acee7b1e096cea959eb34aa383bf39849c9ae38ce30fae7a3b1470bac"}
- id: qlinear_matmul/layers/77x64-by-64x76-u8s8u8-z128.0.140-per-channel-per-row-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [77,64], formula: {seed: 975, low: 125, high: 131}}
    a_scale:
      shape: [77]
      dtype: float32
      patterns: &p32 {first: "3CC0C0BA", step: "5D174", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [77], formula: {seed: 978, low: 125, high: 131}}
    b: {shape: [64,76], dtype: int8, formula: {seed: 976, low: -3, high: 3}}
    b_scale:
      shape: [76]
      dtype: float32
      patterns: &p33 {first: "3B87958B", step: "5D174", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [76], dtype: int8, patterns: *p2}
    y_scale: *y3
    y_zero_point: &y35 {shape: [], dtype: uint8, data: "140"}
  expect: {shape: [77,76], digest: "77059679f7fc9cbece2464b27883c522cbf22805f034bf78dc23cefa1ce59387"}
- id: qlinear_matmul/layers/g2-32x79-by-79x30-s8s8u8-zm128.0.109-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,32,79], formula: {seed: 498, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [2,79,30], dtype: int8, formula: {seed: 499, low: -63, high: 63}}
    b_scale:
      shape: [2,1,30]
      dtype: float32
      patterns: *p28
    b_zero_point: {shape: [2,1,30], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.25179386138916016"}
    y_zero_point: &y36 {shape: [], dtype: uint8, data: "109"}
  expect: {shape: [2,32,30], digest: "10a01dca47f6bdfe88f4024d22466891fdd3f1039cae5ecdb88f8c5dfea465c1"}
- id: qlinear_matmul/layers/n3-g8-1x3-by-3x128-s8u8s8-zm7.130.38-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,8,1,3], formula: {seed: 947, low: -10, high: -4}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "-7"}
    b: {shape: [8,3,128], dtype: uint8, formula: {seed: 948, low: 127, high: 133}, view: transposed}
    b_scale: *b1
    b_zero_point: *b7
    y_scale: {shape: [], dtype: float32, data: "1.76704579644138e-05"}
    y_zero_point: &y37 {shape: [], dtype: int8, data: "38"}
  out: *o2
  expect: {shape: [3,8,1,128], digest: "86414ba0fb9b7141112d999c89587bd5c9367be1cd519cf151126852fd812d5c"}
- id: qlinear_matmul/layers/4x45-by-45x320-s8u8s8-zm128.133.0-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [4,45], formula: {seed: 654, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [45,320], dtype: uint8, formula: {seed: 655, low: 130, high: 136}, view: transposed}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "5.314653753885068e-05"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [4,320], digest: dbd82f900f01e19a84fc55031ffe1d144a4e28139638eee8db7802fc0f65df13}
- id: qlinear_matmul/layers/271x45-by-45x3-u8s8u8-z153.m3.128-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [271,45], formula: {seed: 624, low: 150, high: 156}, view: transposed}
    a_scale: *a1
    a_zero_point: &a8 {shape: [], data: "153"}
    b: {shape: [45,3], dtype: int8, formula: {seed: 625, low: -6, high: 0}, view: transposed}
    b_scale: *b1
    b_zero_point: &b8 {shape: [], dtype: int8, data: "-3"}
    y_scale: {shape: [], dtype: float32, data: "4.2946849134750664e-05"}
    y_zero_point: *y16
  out: *o1
  expect: {shape: [271,3], digest: "1f79516ba4c5a4103db8ae107bd057db7697b0ec50205c6b67491d8add06005d"}
- id: qlinear_matmul/layers/n3-77x1-by-1x64-u8u8u8-z147.130.120-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,77,1], formula: {seed: 81, low: 144, high: 150}, view: transposed}
    a_scale: *a1
    a_zero_point: &a9 {shape: [], data: "147"}
    b: {shape: [1,64], dtype: uint8, formula: {seed: 82, low: 127, high: 133}}
    b_scale: *b1
    b_zero_point: *b7
    y_scale: &y38 {shape: [], dtype: float32, data: "1.2327905096753966e-05"}
    y_zero_point: &y39 {shape: [], dtype: uint8, data: "120"}
  out: *o1
  expect: {shape: [3,77,64], digest: "45e0867ca5184e15b52a8aa58268fb2918386fcfa1e3a2be4020ca73671e4a06"}
- id: qlinear_matmul/layers/g2-320x3-by-3x4-s8u8s8-zm128.125.24-per-channel-zeros-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,320,3], formula: {seed: 46, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [2,3,4], dtype: uint8, formula: {seed: 47, low: 122, high: 128}, view: transposed}
    b_scale:
      shape: [2,1,4]
      dtype: float32
      patterns: *p26
    b_zero_point: {shape: [2,1,4], dtype: uint8, formula: {seed: 48, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "5.061406045570038e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "24"}
  expect: {shape: [2,320,4], digest: a583876806a3dae40761bfd77ddc7910623755d0a838e8cfa166c29911c44008}
- id: qlinear_matmul/layers/n21-3x192-by-192x3-s8s8u8-z0.0.134-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [21,3,192], formula: &f14 {seed: 559, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [192,3], dtype: int8, formula: &f15 {seed: 560, low: -63, high: 63}}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0979139506816864"}
    y_zero_point: &y40 {shape: [], dtype: uint8, data: "134"}
  expect: {shape: [21,3,3], digest: "7e5a78d40a1dfbe6a5df9b8dddf5ab44bc174fd29ccf05f7dbfe4cfb3fc9130e", ties: 80 25}
- id: qlinear_matmul/layers/g2-64x3-by-3x140-s8s8s8-z0.0.36-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,64,3], formula: {seed: 934, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,3,140], dtype: int8, formula: {seed: 935, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "2.160421536245849e-05"}
    y_zero_point: &y41 {shape: [], dtype: int8, data: "36"}
  out: *o1
  expect: {shape: [2,64,140], digest: "200e99d01d06d64903ab79a9cf540f89377b5faea9ac39fb08af53212c55a5df"}
- id: qlinear_matmul/layers/n8-g2-3x64-by-64x47-u8s8u8-z0.0.90-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,2,3,64], formula: {seed: 997, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,64,47], dtype: int8, formula: {seed: 998, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "9.908195352181792e-05"}
    y_zero_point: *y26
  expect: {shape: [8,2,3,47], digest: "76bc34bb586d2cd413b03edab2374ad019bcbae3734b5739f0dabaa214a1b47e"}
- id: qlinear_matmul/layers/64x96-by-96x64-s8u8s8-z19.133.0-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,96], formula: {seed: 665, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "19"}
    b: {shape: [96,64], dtype: uint8, formula: {seed: 666, low: 11, high: 255}}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "0.1082921028137207"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [64,64], digest: "4f5a4798e3356317b9a4cfb898ba2af60e70af0f9742749545ac842293683eab", ties: 43 -11 375 -14 659 -68 3359 55}
- id: qlinear_matmul/layers/61x4-by-4x192-u8s8u8-z0.0.154-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [61,4], formula: {seed: 12, low: 0, high: 255}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [4,192], dtype: int8, formula: {seed: 13, low: -63, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.02746555022895336"}
    y_zero_point: &y42 {shape: [], dtype: uint8, data: "154"}
  expect: {shape: [61,192], digest: "962a833db69a3fae31b4f72781c2f0e16fca719044be9b142aff8e8ac214f796", ties: 67 127 369 140 939 215 1019 143 1198 167 1245 132 1616 103 1703 242 1818 149 1963 114 1993 127 2092 189 2282 87 2352 182 2533 121 2668 241 2898 62 2992 153 3023 81 3622 94 4032 128 4338 207 4790 213 4912 171 5089 176 5379 122 5524 154 6258 240 6446 131 6680 84 6841 108 6854 140 6928 126 7109 213 7317 196 7374 171 7704 160 7850 126 7956 124 8962 113 9155 109 9226 157 9356 114 9449 138 9624 185 9701 140 10249 158 10410 150 11110 152 11336 132 11342 133 11642 220 11683 95}
- id: qlinear_matmul/layers/n8-3x320-by-320x3-u8s8u8-z125.m3.144-per-channel-zeros-x-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,320], formula: {seed: 177, low: 0, high: 255}, view: stepped}
    a_scale: *a1
    a_zero_point: {shape: [], data: "125"}
    b: {shape: [320,3], dtype: int8, formula: {seed: 178, low: -63, high: 57}}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: int8, formula: {seed: 179, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "0.15270698070526123"}
    y_zero_point: {shape: [], dtype: uint8, data: "144"}
  out: *o1
  expect: {shape: [8,3,3], digest: b846919d47ce8fef70b1ecbe52df9700307f3a183f03061c074fe096bda4e7cc}
- id: qlinear_matmul/layers/n8-32x1-by-1x77-s8s8s8-zm128.0.m11-per-channel-w-stepped-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,32,1], formula: {seed: 437, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [1,77], dtype: int8, formula: {seed: 438, low: -3, high: 3}, view: stepped}
    b_scale:
      shape: [77]
      dtype: float32
      patterns: *p33
    b_zero_point: {shape: [77], dtype: int8, patterns: *p2}
    y_scale: &y43 {shape: [], dtype: float32, data: "4.166302824160084e-05"}
    y_zero_point: &y44 {shape: [], dtype: int8, data: "-11"}
  expect: {shape: [8,32,77], digest: "1d9f99878d77de4b5a2019af88226dd428832f98155cbe7ed5495b38bc9231db"}
- id: qlinear_matmul/layers/n3-g2-69x47-by-47x3-s8s8s8-zm128.0.0-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,69,47], formula: &f16 {seed: 867, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [2,47,3], dtype: int8, formula: &f17 {seed: 868, low: -3, high: 3}}
    b_scale:
      shape: [2,1,3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [2,1,3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "8.296001033158973e-05"}
    y_zero_point: *b2
  expect: {shape: [3,2,69,3], digest: "636b1581ae3fe2f3750140022850a3fd507978a3364f10eb4e29f246d165516b"}
- id: qlinear_matmul/layers/n8-64x32-by-32x4-u8s8u8-z0.m3.128-per-row-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,64,32], formula: {seed: 330, low: 0, high: 3}}
    a_scale:
      shape: [8,64,1]
      dtype: float32
      patterns: &p34 {first: "3CC0C0BA", step: DD67, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [8,64,1], formula: {seed: 333, low: 0, high: 3}}
    b: {shape: [32,4], dtype: int8, formula: {seed: 331, low: -6, high: 0}}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: {shape: [], dtype: float32, data: "8.562795119360089e-05"}
    y_zero_point: *y16
  expect: {shape: [8,64,4], digest: "7f944f98b5dddd33d7d572a0e68369505cd8666e043725e016572e0cd1735428"}
- id: qlinear_matmul/layers/n16-g2-1x80-by-80x64-u8u8u8-z0.133.114-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,2,1,80], formula: {seed: 691, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,80,64], dtype: uint8, formula: {seed: 692, low: 11, high: 255}}
    b_scale:
      shape: [2,1,64]
      dtype: float32
      patterns: *p15
    b_zero_point: {shape: [2,1,64], dtype: uint8, formula: {seed: 693, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.5737466812133789"}
    y_zero_point: *y11
  expect: {shape: [16,2,1,64], digest: bddb8a14a8e10d41026fbef6b18058b28389d71f4db839620a09a4bfb3b765ad, ties: 1390 90}
- id: qlinear_matmul/layers/1x320-by-320x31-u8u8u8-z128.121.123-per-channel-zeros-w-transposed-x-offset-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [1,320], formula: {seed: 778, low: 0, high: 255}, view: offset}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [320,31], dtype: uint8, formula: {seed: 779, low: 0, high: 242}, view: transposed}
    b_scale:
      shape: [31]
      dtype: float32
      patterns: *p31
    b_zero_point: {shape: [31], dtype: uint8, formula: {seed: 780, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.2525691092014313"}
    y_zero_point: *y29
  out: *o1
  expect: {shape: [1,31], digest: "09ee885341e7407cd8937d336c8b5177f304d6a4bc5f40440d8d8fb091617997"}
- id: qlinear_matmul/layers/96x79-by-79x32-u8u8s8-z158.133.6-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [96,79], formula: {seed: 919, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "158"}
    b: {shape: [79,32], dtype: uint8, formula: {seed: 920, low: 11, high: 255}, view: transposed}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "0.10284296423196793"}
    y_zero_point: {shape: [], dtype: int8, data: "6"}
  expect: {shape: [96,32], digest: "1bb76d9cc7d658147cf2b92009735f9c3f2eb903abb5299513cc355d5136b804", ties: 98 6 361 70 412 30 548 77 1135 11 1615 -44 2333 67 2746 65}
- id: qlinear_matmul/layers/g2-79x4-by-4x44-s8s8s8-z35.m3.0-per-channel-per-row-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,79,4], formula: {seed: 798, low: 32, high: 38}}
    a_scale:
      shape: [2,79,1]
      dtype: float32
      patterns: *p22
    a_zero_point: {shape: [2,79,1], formula: {seed: 801, low: 32, high: 38}}
    b: {shape: [2,4,44], dtype: int8, formula: {seed: 799, low: -6, high: 0}, view: transposed}
    b_scale:
      shape: [2,1,44]
      dtype: float32
      patterns: *p12
    b_zero_point: {shape: [2,1,44], dtype: int8, patterns: &p35 {first: FD, step: "0"}}
    y_scale: {shape: [], dtype: float32, data: "0.00014001390081830323"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [2,79,44], digest: "8434462ebb71aaf54160f9742625e7c90862037edfb4ab169c546c76c87bdca4"}
- id: qlinear_matmul/layers/g8-16x32-by-32x32-u8s8s8-z133.0.0-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,16,32], formula: {seed: 381, low: 130, high: 136}}
    a_scale: *a1
    a_zero_point: &a10 {shape: [], data: "133"}
    b: {shape: [8,32,32], dtype: int8, formula: {seed: 382, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "4.8436177166877314e-05"}
    y_zero_point: *b2
  expect: {shape: [8,16,32], digest: b40609fc324e3eeef0703ec8c411cafda42d337832b0e3cf8853a947b584c60f}
- id: qlinear_matmul/layers/g12-4x64-by-64x3-u8s8u8-z0.5.128-per-channel-zeros-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,4,64], formula: {seed: 623, low: 0, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [12,64,3], dtype: int8, formula: {seed: 624, low: 2, high: 8}}
    b_scale:
      shape: [12,1,3]
      dtype: float32
      patterns: &p36 {first: "3B87958B", step: AAAAA, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [12,1,3], dtype: int8, formula: {seed: 625, low: 1, high: 9}}
    y_scale: *y3
    y_zero_point: *y16
  out: *o3
  expect: {shape: [12,4,3], digest: "678ebaf66d9f8b49f20b1498016f1d2314c6d0cc6f1d6ff4d5e542cd67b9c5f2"}
- id: qlinear_matmul/layers/n25-320x1-by-1x1-u8s8u8-z132.0.128-per-row-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [25,320,1], formula: {seed: 641, low: 0, high: 255}}
    a_scale:
      shape: [25,320,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: E55, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [25,320,1], formula: {seed: 644, low: 128, high: 136}}
    b: {shape: [1,1], dtype: int8, formula: {seed: 642, low: -63, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.01474048662930727"}
    y_zero_point: *y16
  out: *o1
  expect: {shape: [25,320,1], digest: a3f2eadf4175fae7d463587a40326147fe60600e56ac07b1ccbb5bdaddcb3d90, ties: 31 75 38 75 78 199 178 214 241 46 246 62 262 157 344 90 409 124 473 104 484 152 487 112 564 186 772 155 811 86 829 116 832 77 978 144 1103 164 1142 105 1153 118 1161 179 1264 195 1277 26 1294 139 1307 71 1335 106 1378 164 1401 53 1452 179 1494 28 1530 76 1557 74 1571 103 1587 68 1648 12 1722 124 1761 159 1832 78 1928 55 2004 71 2092 127 2106 124 2111 166 2113 141 2136 104 2156 118 2161 24 2215 121 2346 116 2432 204 2584 68 2600 226 2697 122 2717 199 2784 46 2867 59 2985 99 3062 197 3199 167 3263 35 3345 178 3359 156 3370 239 3396 198 3433 36 3480 53 3536 172 3546 125 3736 91 3802 81 3837 113 3959 201 3980 155 4108 188 4144 159 4170 19 4197 59 4224 182 4358 65 4380 203 4405 73 4440 88 4447 67 4484 174 4506 82 4579 67 4703 109 4706 128 4781 141 4808 174 4826 1 4846 127 4853 132 4924 76 4960 84 5011 67 5031 162 5116 134 5157 19 5162 168 5194 135 5282 63 5293 117 5371 62 5391 87 5554 207 5574 187 5628 175 5682 185 5689 224 5728 177 5857 93 5934 48 5960 54 6112 125 6141 79 6150 210 6208 178 6237 181 6241 119 6257 165 6464 203 6505 166 6529 77 6708 182 6797 141 6914 196 6932 114 6971 101 7055 158 7131 149 7194 48 7369 67 7457 76 7617 74 7659 66 7680 153 7701 14 7792 41 7803 211 7810 45 7833 89 7850 114 7916 114}
- id: qlinear_matmul/layers/192x79-by-79x3-s8s8s8-z0.0.m21-per-channel-per-row-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [192,79], formula: {seed: 440, low: -128, high: 127}}
    a_scale:
      shape: [192]
      dtype: float32
      patterns: *p18
    a_zero_point: {shape: [192], formula: {seed: 443, low: -4, high: 4}}
    b: {shape: [79,3], dtype: int8, formula: {seed: 441, low: -63, high: 63}}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.18475323915481567"}
    y_zero_point: &y45 {shape: [], dtype: int8, data: "-21"}
  out: *o2
  expect: {shape: [192,3], digest: "6c37c260454750672c6bdc73ffea8dd4c10f73f314a2b0e7124c76304e3af48a"}
- id: qlinear_matmul/layers/3x192-by-192x96-s8u8s8-zm128.133.m9-per-channel-zeros-w-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,192], formula: {seed: 605, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [192,96], dtype: uint8, formula: {seed: 606, low: 11, high: 255}, view: offset}
    b_scale:
      shape: [96]
      dtype: float32
      patterns: *p9
    b_zero_point: {shape: [96], dtype: uint8, formula: {seed: 607, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.8711428046226501"}
    y_zero_point: &y46 {shape: [], dtype: int8, data: "-9"}
  out: *o3
  expect: {shape: [3,96], digest: a9a899e544cad1189beb5963b3a7f040b9a3daaf86ed46e28f0f0e7401e36c96}
- id: qlinear_matmul/layers/g8-32x44-by-44x1-s8s8s8-zm128.0.0-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,32,44], formula: {seed: 165, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [8,44,1], dtype: int8, formula: {seed: 166, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "4.021799031761475e-05"}
    y_zero_point: *b2
  expect: {shape: [8,32,1], digest: ba56e33324a924e915c6544c841bf26ef2c15b88f716aab4ca45d5eec48265a6}
- id: qlinear_matmul/layers/n23-1x269-by-269x64-u8s8u8-z129.0.125-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [23,1,269], formula: {seed: 827, low: 0, high: 255}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "129"}
    b: {shape: [269,64], dtype: int8, formula: {seed: 828, low: -63, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.09321645647287369"}
    y_zero_point: *b5
  expect: {shape: [23,1,64], digest: "32252cdc5e2df0cac778872209de040790d32d22fb498ac88969e3fd6d3dd257", ties: 151 201 214 63 240 175 243 135 779 73 819 113 843 106 919 194 1225 204}
- id: qlinear_matmul/layers/n3-288x3-by-3x3-u8s8s8-z152.5.m18-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,288,3], formula: {seed: 334, low: 149, high: 155}}
    a_scale: *a1
    a_zero_point: *a5
    b: {shape: [3,3], dtype: int8, formula: {seed: 335, low: 2, high: 8}}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, data: "1.69885915966006e-05"}
    y_zero_point: &y47 {shape: [], dtype: int8, data: "-18"}
  expect: {shape: [3,288,3], digest: e4ee53aa2b55a9819e9b6be0509acbef130aec74f817b74e29b33cf59cfd36da}
- id: qlinear_matmul/layers/g8-44x44-by-44x1-u8u8u8-z89.121.159-per-channel-zeros-per-row-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,44,44], formula: {seed: 359, low: 86, high: 92}}
    a_scale:
      shape: [8,44,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "14141", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [8,44,1], formula: {seed: 362, low: 86, high: 92}}
    b: {shape: [8,44,1], dtype: uint8, formula: {seed: 360, low: 118, high: 124}}
    b_scale:
      shape: [8,1,1]
      dtype: float32
      patterns: *p26
    b_zero_point: {shape: [8,1,1], dtype: uint8, formula: {seed: 361, low: 117, high: 125}}
    y_scale: *y3
    y_zero_point: &y48 {shape: [], dtype: uint8, data: "159"}
  out: *o1
  expect: {shape: [8,44,1], digest: "85d1a9c4b0e4ebfd47232a68f795349b83c8f9c079ede4b63d74f3cd2f2c2d58"}
- id: qlinear_matmul/layers/g8-320x1-by-1x3-s8s8s8-zm128.m7.3-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,320,1], formula: {seed: 642, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [8,1,3], dtype: int8, formula: {seed: 643, low: -10, high: -4}}
    b_scale:
      shape: [8,1,3]
      dtype: float32
      patterns: *p13
    b_zero_point: {shape: [8,1,3], dtype: int8, formula: {seed: 644, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "4.047124821227044e-05"}
    y_zero_point: *y2
  expect: {shape: [8,320,3], digest: "5cae93c25a791f20926efef89e5ebe0b79763c47fe8c669a01392f7ed39fda90"}
- id: qlinear_matmul/layers/29x143-by-143x64-s8s8s8-zm128.0.0-per-row-x-transposed-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [29,143], formula: {seed: 669, low: -128, high: 127}, view: transposed}
    a_scale:
      shape: [29]
      dtype: float32
      patterns: *p5
    a_zero_point: {shape: [29], formula: {seed: 672, low: -128, high: -124}}
    b: {shape: [143,64], dtype: int8, formula: {seed: 670, low: -63, high: 63}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.26190710067749023"}
    y_zero_point: *b2
  out: *o4
  expect: {shape: [29,64], digest: "4922d974bb0aef477c88a3738f5e09ad081ff97b849faca4ed491b6bde32552e", ties: 1465 -62}
- id: qlinear_matmul/layers/g2-47x3-by-3x77-s8s8u8-zm128.0.133-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,47,3], formula: {seed: 479, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [2,3,77], dtype: int8, formula: {seed: 480, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "1.3708872756978963e-05"}
    y_zero_point: *y15
  out: *o1
  expect: {shape: [2,47,77], digest: "2cd86c708443cc1bd3107312798df2fbf84970e95ad6ea27f1bbc4454a8ff0f6"}
- id: qlinear_matmul/layers/g2-3x45-by-45x64-s8s8s8-z0.0.m7-per-channel-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,3,45], formula: {seed: 618, low: -3, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,45,64], dtype: int8, formula: {seed: 619, low: -3, high: 3}, view: transposed}
    b_scale:
      shape: [2,1,64]
      dtype: float32
      patterns: *p15
    b_zero_point: {shape: [2,1,64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00012982463522348553"}
    y_zero_point: *b4
  out: *o1
  expect: {shape: [2,3,64], digest: f5413d790a87f748683878eaa5062e59bc8672aeb7396b145e8abb7a15e49fe7}
- id: qlinear_matmul/layers/n3-64x4-by-4x64-s8s8s8-z0.m7.39-per-channel-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64,4], formula: {seed: 984, low: -3, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [4,64], dtype: int8, formula: {seed: 985, low: -10, high: -4}, view: transposed}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: int8, patterns: &p37 {first: F9, step: "0"}}
    y_scale: {shape: [], dtype: float32, data: "5.4738004109822214e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "39"}
  out: *o2
  expect: {shape: [3,64,64], digest: "5ca5fdcc26d3eb78bff4f04993e248c5b5bda6d715b7687245b7953ff0ec4cf0"}
- id: qlinear_matmul/layers/n3-64x32-by-32x45-s8s8s8-zm128.0.0-per-channel-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64,32], formula: {seed: 552, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [32,45], dtype: int8, formula: {seed: 553, low: -3, high: 3}}
    b_scale:
      shape: [45]
      dtype: float32
      patterns: *p10
    b_zero_point: {shape: [45], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00010584313713479787"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [3,64,45], digest: fc915d892d61e6c818903723ae92822fb461b83834a570049b2de5775cb58611}
- id: qlinear_matmul/layers/n16-3x3-by-3x288-s8s8s8-zm128.m3.0-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,3,3], formula: {seed: 617, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [3,288], dtype: int8, formula: {seed: 618, low: -6, high: 0}}
    b_scale:
      shape: [288]
      dtype: float32
      patterns: &p38 {first: "3B87958B", step: "18618", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [288], dtype: int8, patterns: *p35}
    y_scale: {shape: [], dtype: float32, data: "4.216681918478571e-05"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [16,3,288], digest: f2efcd387962122eb1660395a7a46476061f7e53575ec610712d2040ceaa94aa, ties: 119 -28 407 -6 695 -17 983 -28 1271 -28 2135 -17 2999 -28 3287 -6 3863 -17 5591 -28 6167 -17 6455 -39 6743 -6 7319 -39 7607 -28 7895 -17 8183 -17 9047 -28 9335 -28 9623 -28 11063 -17 11927 -28 12791 -17 13367 -39}
- id: qlinear_matmul/layers/320x1-by-1x32-u8s8u8-z0.0.101-per-channel-x-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [320,1], formula: {seed: 114, low: 0, high: 3}, view: offset}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [1,32], dtype: int8, formula: {seed: 115, low: -3, high: 3}}
    b_scale:
      shape: [32]
      dtype: float32
      patterns: *p31
    b_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: &y49 {shape: [], dtype: float32, data: "4.0393395465798676e-05"}
    y_zero_point: &y50 {shape: [], dtype: uint8, data: "101"}
  expect: {shape: [320,32], digest: dec2d98396fc24028a34270d1e244fa05f9e92d13150b6a9aec7d97997cb6726}
- id: qlinear_matmul/layers/61x48-by-48x3-u8u8s8-z0.130.36-per-channel-zeros-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [61,48], formula: {seed: 831, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [48,3], dtype: uint8, formula: {seed: 832, low: 127, high: 133}, view: transposed}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: uint8, formula: {seed: 833, low: 126, high: 134}}
    y_scale: *y3
    y_zero_point: *y41
  out: *o3
  expect: {shape: [61,3], digest: f0c5124ba0bc7d054c16937ee9075408b4d3260f3b57fcf2d4787a3ba499683c}
- id: qlinear_matmul/layers/g2-29x3-by-3x288-u8u8u8-z152.133.128-per-channel-zeros-per-row-x-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,29,3], formula: {seed: 566, low: 149, high: 155}, view: padded-rows}
    a_scale:
      shape: [2,29,1]
      dtype: float32
      patterns: &p39 {first: "3CC0C0BA", step: "71C71", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [2,29,1], formula: {seed: 569, low: 149, high: 155}}
    b: {shape: [2,3,288], dtype: uint8, formula: {seed: 567, low: 130, high: 136}}
    b_scale:
      shape: [2,1,288]
      dtype: float32
      patterns: {first: "3B87958B", step: C565, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [2,1,288], dtype: uint8, formula: {seed: 568, low: 129, high: 137}}
    y_scale: *y3
    y_zero_point: *y16
  expect: {shape: [2,29,288], digest: "5f206812f454e2eb0608156467782088985d5891dd2bb89c188653818c3bed9f", ties: 15831 154}
- id: qlinear_matmul/layers/g2-3x64-by-64x45-s8u8s8-z0.125.26-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,3,64], formula: {seed: 713, low: -3, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,64,45], dtype: uint8, formula: {seed: 714, low: 122, high: 128}}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "6.761484837625176e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "26"}
  expect: {shape: [2,3,45], digest: ac8dc798884c9aa12bd984e46308ad829cc4dbde8f4d4bcac132f740b93851f3}
- id: qlinear_matmul/layers/n8-1x47-by-47x320-u8u8u8-z98.130.164-per-row-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,1,47], formula: {seed: 867, low: 0, high: 255}}
    a_scale:
      shape: [8,1,1]
      dtype: float32
      patterns: *p23
    a_zero_point: {shape: [8,1,1], formula: {seed: 870, low: 94, high: 102}}
    b: {shape: [47,320], dtype: uint8, formula: {seed: 868, low: 5, high: 255}}
    b_scale: *b1
    b_zero_point: *b7
    y_scale: {shape: [], dtype: float32, data: "0.2436227947473526"}
    y_zero_point: &y51 {shape: [], dtype: uint8, data: "164"}
  out: *o1
  expect: {shape: [8,1,320], digest: aa68b1966e4e00f00d04ad4a097b4c3406d557d8495c1c102804ce13905e58e7, ties: 601 129 1056 186 1620 168}
- id: qlinear_matmul/layers/n16-g2-1x31-by-31x61-s8s8s8-z0.2.0-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,1,31], formula: {seed: 824, low: -3, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,31,61], dtype: int8, formula: {seed: 825, low: -1, high: 5}}
    b_scale: *b1
    b_zero_point: *y24
    y_scale: {shape: [], dtype: float32, data: "4.938080382999033e-05"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [16,2,1,61], digest: "05d6444a6cab652ddd4d92d658785867b69de25ee35418016b97cb88b1c9c459"}
- id: qlinear_matmul/layers/n3-31x3-by-3x143-u8s8s8-z0.0.m17
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,31,3], formula: {seed: 452, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,143], dtype: int8, formula: {seed: 453, low: -63, high: 63}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.0182973500341177"}
    y_zero_point: &y52 {shape: [], dtype: int8, data: "-17"}
  expect: {shape: [3,31,143], digest: e66fc6121ef1d5653acac6b169a2e86ec5af0c525834dbc002b6561e64dfd08e, ties: 215 -53 751 -35 809 -57 851 -30 1016 -29 1099 9 1142 9 1173 -80 1230 -109 1416 103 1853 58 1870 -105 2013 -64 2095 -22 2109 71 2271 -74 2498 -39 2505 5 2602 -32 2705 8 2751 -50 2805 -8 3275 103 3285 -25 3297 27 3370 -15 3408 83 3427 1 3477 -81 3628 11 3692 -58 4030 -90 4074 -56 4256 -4 4374 -21 4525 -8 4530 -16 4843 12 5061 -59 5065 -85 5204 -42 5373 -40 5488 22 5597 -43 5780 -104 5841 54 5957 -40 6054 -50 6446 -10 6562 -8 6705 -12 6750 -61 7156 85 7227 23 7260 -19 7266 -59 7408 -29 7488 -46 7637 8 7885 -20 7976 -41 8058 73 8064 -54 8088 55 8273 -60 8699 59 9026 -56 9067 -94 9218 -10 9406 -86 9407 -40 9671 -60 9674 -19 9756 -57 9848 15 9883 -38 9953 -50 10337 -1 10593 -59 10761 -41 10893 23 10981 7 11119 -82 11165 -25 11187 -14 11232 -57 11777 -4 11797 -31 11932 -11 12092 46 12316 44 12394 17 12527 -116 12620 -74 12640 8 12698 -33 12712 4 12855 -13 12965 86 13043 -34 13181 43}
- id: qlinear_matmul/layers/n3-g12-61x4-by-4x1-s8s8s8-zm128.0.13-per-channel-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,12,61,4], formula: {seed: 271, low: -128, high: -125}}
    a_scale:
      shape: [3,12,61,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "342D", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [3,12,61,1], formula: {seed: 274, low: -128, high: -125}}
    b: {shape: [12,4,1], dtype: int8, formula: {seed: 272, low: -3, high: 3}, view: transposed}
    b_scale:
      shape: [12,1,1]
      dtype: float32
      patterns: *p26
    b_zero_point: {shape: [12,1,1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00012409868941176683"}
    y_zero_point: &y53 {shape: [], dtype: int8, data: "13"}
  expect: {shape: [3,12,61,1], digest: "546db4055887b19eaedb316efffd169e2298c5e2453fc21a1a95b9c59df0c388"}
- id: qlinear_matmul/layers/n3-g2-8x32-by-32x143-s8s8s8-z4.m7.11-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,8,32], formula: {seed: 400, low: 1, high: 7}, view: transposed}
    a_scale:
      shape: [3,2,8,1]
      dtype: float32
      patterns: *p16
    a_zero_point: {shape: [3,2,8,1], formula: {seed: 403, low: 1, high: 7}}
    b: {shape: [2,32,143], dtype: int8, formula: {seed: 401, low: -10, high: -4}}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, data: "0.00015021256695035845"}
    y_zero_point: {shape: [], dtype: int8, data: "11"}
  expect: {shape: [3,2,8,143], digest: "8c37feca523acd97ef9338c3622984ce4101ff5ac12946debede3cc67041b7e2"}
- id: qlinear_matmul/layers/192x47-by-47x45-s8u8s8-z0.133.m16-w-transposed-x-padded-rows-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [192,47], formula: {seed: 756, low: -3, high: 3}, view: padded-rows}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [47,45], dtype: uint8, formula: {seed: 757, low: 130, high: 136}, view: transposed}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "6.498771108454093e-05"}
    y_zero_point: *y17
  out: *o4
  expect: {shape: [192,45], digest: acd474de94fc85075865ddd7402b64c7682418510ccca879412a7bf10f35542d}
- id: qlinear_matmul/layers/g8-47x3-by-3x64-s8s8u8-zm128.0.159-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,47,3], formula: {seed: 5, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [8,3,64], dtype: int8, formula: {seed: 6, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "1.8434251614962704e-05"}
    y_zero_point: *y48
  expect: {shape: [8,47,64], digest: "259beb4934c0edc0cc51d1d3bd35125ee5a15dde8cb5eda50488cea8117f8d55"}
- id: qlinear_matmul/layers/n16-g2-64x4-by-4x4-u8u8u8-z128.130.128-per-channel-zeros-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,2,64,4], formula: {seed: 521, low: 0, high: 255}, view: transposed}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [2,4,4], dtype: uint8, formula: {seed: 522, low: 5, high: 255}, view: transposed}
    b_scale:
      shape: [2,1,4]
      dtype: float32
      patterns: *p26
    b_zero_point: {shape: [2,1,4], dtype: uint8, formula: {seed: 523, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.04346245154738426"}
    y_zero_point: *y16
  out: *o2
  expect: {shape: [16,2,64,4], digest: fb692e804d50813def5ca43921e9633509ee7a981549421c9dcdcd849063c6b2, ties: 30 161 93 173 429 179 453 65 615 124 672 117 757 101 785 195 838 132 1349 237 2189 187 2221 178 2366 88 2775 27 3202 127 3345 195 3649 157 3685 110 3801 171 3926 88 4553 15 5050 173 5481 84 5490 136 5700 160 5726 139 5768 157 6064 155 6129 168 6155 129 6339 101 6425 156 6533 219 6648 101 6663 146 6815 169 6931 152 6932 117 7080 75 7100 143 7305 81 7338 139 7462 152 7590 105 7825 88 7919 78 7943 145}
- id: qlinear_matmul/layers/64x64-by-64x69-s8s8s8-zm128.5.0-per-channel-zeros-w-transposed-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,64], formula: {seed: 777, low: -128, high: -125}, view: offset}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [64,69], dtype: int8, formula: {seed: 778, low: 2, high: 8}, view: transposed}
    b_scale:
      shape: [69]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [69], dtype: int8, formula: {seed: 779, low: 1, high: 9}}
    y_scale: *y3
    y_zero_point: *b2
  expect: {shape: [64,69], digest: f9f6dee5e4e948d7516558e36414f10d7411797c2d7cd3df8feb2b6e39aed20e}
- id: qlinear_matmul/layers/3x64-by-64x64-u8u8s8-z128.125.0-per-channel-zeros-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,64], formula: {seed: 315, low: 125, high: 131}, view: transposed}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [64,64], dtype: uint8, formula: {seed: 316, low: 122, high: 128}}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: uint8, formula: {seed: 317, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.00016553567547816783"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [3,64], digest: "435a6fc224efaf4705aedaa10bab21325ce9f51a9d75f9d1a2f4af382e45ff4d"}
- id: qlinear_matmul/layers/45x271-by-271x3-s8s8s8-z0.0.0-per-channel-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [45,271], formula: {seed: 210, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [271,3], dtype: int8, formula: {seed: 211, low: -63, high: 63}, view: transposed}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.12486855685710907"}
    y_zero_point: *b2
  expect: {shape: [45,3], digest: "189f8d88abc544af9ae405e18fb28a98bf62c81fb4b5167fcf7bbcbf49bf6a70"}
- id: qlinear_matmul/layers/64x128-by-128x1-s8s8u8-z0.0.128-per-channel-per-row-w-offset-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,128], formula: {seed: 940, low: -128, high: 127}, view: transposed}
    a_scale:
      shape: [64]
      dtype: float32
      patterns: *p3
    a_zero_point: {shape: [64], formula: {seed: 943, low: -4, high: 4}}
    b: {shape: [128,1], dtype: int8, formula: {seed: 941, low: -63, high: 63}, view: offset}
    b_scale:
      shape: [1]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.14738231897354126"}
    y_zero_point: *y16
  expect: {shape: [64,1], digest: "3c418d6ed88d212e0ea202ee05467734b0fd574b6e8138d3f524ce8829805e0b"}
- id: qlinear_matmul/layers/n3-4x263-by-263x3-s8s8u8-zm128.m7.160-per-channel-zeros-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,4,263], formula: {seed: 608, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [263,3], dtype: int8, formula: {seed: 609, low: -63, high: 49}, view: transposed}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: int8, formula: {seed: 610, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "0.19880430400371552"}
    y_zero_point: &y54 {shape: [], dtype: uint8, data: "160"}
  out: *o3
  expect: {shape: [3,4,3], digest: ed8ac41708dbed96401d5638af22035a1765c9523248b4110e93107bc4a22a88}
- id: qlinear_matmul/layers/n3-g2-70x32-by-32x16-u8u8u8-z115.121.107-per-row-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,70,32], formula: {seed: 295, low: 112, high: 118}}
    a_scale:
      shape: [3,2,70,1]
      dtype: float32
      patterns: &p40 {first: "3CC0C0BA", step: "11111", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [3,2,70,1], formula: {seed: 298, low: 112, high: 118}}
    b: {shape: [2,32,16], dtype: uint8, formula: {seed: 296, low: 118, high: 124}}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: {shape: [], dtype: float32, data: "0.00017693564586807042"}
    y_zero_point: {shape: [], dtype: uint8, data: "107"}
  expect: {shape: [3,2,70,16], digest: "8077a6e4fe24d57e0cf3c9a2e03167f5e909a1d9c29a31af074d8de0d3b62a0f"}
- id: qlinear_matmul/layers/3x47-by-47x143-u8u8s8-z0.133.0-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,47], formula: {seed: 286, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [47,143], dtype: uint8, formula: {seed: 287, low: 130, high: 136}}
    b_scale:
      shape: [143]
      dtype: float32
      patterns: *p21
    b_zero_point: {shape: [143], dtype: uint8, formula: {seed: 288, low: 129, high: 137}}
    y_scale: *y3
    y_zero_point: *b2
  expect: {shape: [3,143], digest: "6d0f5683c28665e64fac171031da1e1fb21e8bfd12bb50e40af139b5c31bbc5d"}
- id: qlinear_matmul/layers/n3-3x192-by-192x69-u8s8u8-z0.0.151-per-channel-w-padded-rows-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,3,192], formula: {seed: 92, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [192,69], dtype: int8, formula: {seed: 93, low: -63, high: 63}, view: padded-rows}
    b_scale:
      shape: [69]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [69], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.4391174912452698"}
    y_zero_point: *y25
  out: *o2
  expect: {shape: [3,3,69], digest: "5c46111d82beaa1bbc3589ca4d2f74678d5bb8cee4873c498111dee4963324eb"}
- id: qlinear_matmul/layers/n8-64x4-by-4x32-u8s8s8-z95.0.0-per-channel-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,64,4], formula: {seed: 389, low: 92, high: 98}}
    a_scale: *a1
    a_zero_point: &a11 {shape: [], data: "95"}
    b: {shape: [4,32], dtype: int8, formula: {seed: 390, low: -3, high: 3}, view: transposed}
    b_scale:
      shape: [32]
      dtype: float32
      patterns: *p31
    b_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.125612758798525e-05"}
    y_zero_point: *b2
  expect: {shape: [8,64,32], digest: "71e928d1bb0e0027297efa68611acd41ab89399c9061e1ba0e0751be304a6309"}
- id: qlinear_matmul/layers/4x64-by-64x192-u8s8s8-z0.0.0-per-channel-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [4,64], formula: {seed: 92, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [64,192], dtype: int8, formula: {seed: 93, low: -3, high: 3}}
    b_scale:
      shape: [192]
      dtype: float32
      patterns: &p41 {first: "3B87958B", step: "24924", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [192], dtype: int8, patterns: *p2}
    y_scale: *y3
    y_zero_point: *b2
  out: *o1
  expect: {shape: [4,192], digest: d485f11cb364d971da49cb820ddf84e2b9c32a98afb4b7ad7aef9614e25dd88e}
- id: qlinear_matmul/layers/64x144-by-144x47-s8s8u8-zm128.0.128-per-row-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,144], formula: {seed: 625, low: -128, high: 127}}
    a_scale:
      shape: [64]
      dtype: float32
      patterns: *p3
    a_zero_point: {shape: [64], formula: {seed: 628, low: -128, high: -124}}
    b: {shape: [144,47], dtype: int8, formula: {seed: 626, low: -63, high: 63}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.3172743022441864"}
    y_zero_point: *y16
  out: *o2
  expect: {shape: [64,47], digest: "6a45e902dea2c0b39dd6ed5c160c9b6bc6f6814fd9894d0ca2198fe31193aba1", ties: 2062 160 2386 140 2808 126}
- id: qlinear_matmul/layers/n16-28x44-by-44x3-u8s8u8-z128.0.93-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,28,44], formula: {seed: 752, low: 125, high: 131}}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [44,3], dtype: int8, formula: &f18 {seed: 753, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "7.293680391740054e-05"}
    y_zero_point: &y55 {shape: [], dtype: uint8, data: "93"}
  out: &o7 {view: offset}
  expect: {shape: [16,28,3], digest: "37064d5921dbe2d2be0e87e285fae2b92ddcdb53873baebb2ead6e73897fba61"}
- id: qlinear_matmul/layers/n3-80x3-by-3x32-s8u8s8-z0.125.0-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,80,3], formula: {seed: 366, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,32], dtype: uint8, formula: {seed: 367, low: 122, high: 128}}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "1.5184725270955823e-05"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [3,80,32], digest: "964efceec409cf8da3bdebbe1240313bd0836572a08387d90f5bc4dab29b2d59"}
- id: qlinear_matmul/layers/76x192-by-192x47-u8u8u8-z0.133.128-per-row-w-transposed-y-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [76,192], formula: {seed: 170, low: 0, high: 255}}
    a_scale:
      shape: [76]
      dtype: float32
      patterns: *p32
    a_zero_point: {shape: [76], formula: {seed: 173, low: 0, high: 4}}
    b: {shape: [192,47], dtype: uint8, formula: {seed: 171, low: 11, high: 255}, view: transposed}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "0.5815125107765198"}
    y_zero_point: *y16
  out: *o7
  expect: {shape: [76,47], digest: f2f40e7b9da8150599fa9b20e94267cdfe79bb425490adbea62484a8d5c5f2bd, ties: 93 107 587 140}
- id: qlinear_matmul/layers/g12-288x3-by-3x3-s8s8s8-zm128.0.0-x-transposed-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,288,3], formula: {seed: 904, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [12,3,3], dtype: int8, formula: {seed: 905, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y33
    y_zero_point: *b2
  out: *o4
  expect: {shape: [12,288,3], digest: a6c9772891cf2a218cb6c348e71c5856c40f4c379d6a2d91132e45933b8012c4}
- id: qlinear_matmul/layers/n3-g2-29x64-by-64x4-u8s8s8-z103.0.15-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,29,64], formula: {seed: 250, low: 100, high: 106}, view: transposed}
    a_scale:
      shape: [3,2,29,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "28F5C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [3,2,29,1], formula: {seed: 253, low: 100, high: 106}}
    b: {shape: [2,64,4], dtype: int8, formula: {seed: 251, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: {shape: [], dtype: int8, data: "15"}
  out: *o1
  expect: {shape: [3,2,29,4], digest: fc1a8ec28d25ec25251809b9ad34f13b7182ea2462ddcf7cc7247fd9637f6009}
- id: qlinear_matmul/layers/g2-32x261-by-261x3-u8u8u8-z164.133.128-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,32,261], formula: {seed: 456, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: &a12 {shape: [], data: "164"}
    b: {shape: [2,261,3], dtype: uint8, formula: {seed: 457, low: 11, high: 255}}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "0.13919983804225922"}
    y_zero_point: *y16
  out: *o4
  expect: {shape: [2,32,3], digest: "372e04ccb3014c600217af871ca0eb454c8ca17bce8737da74e63cb3e28a8752", ties: 180 25}
- id: qlinear_matmul/layers/n3-g2-3x320-by-320x4-s8s8s8-zm128.0.0-w-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,3,320], formula: {seed: 126, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [2,320,4], dtype: int8, formula: {seed: 127, low: -63, high: 63}, view: stepped}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.18562304973602295"}
    y_zero_point: *b2
  expect: {shape: [3,2,3,4], digest: "8bd4518a0bfde55476e9b73aabe45d00b3e753c7991cb57eab4dc68c5cc26d3c"}
- id: qlinear_matmul/layers/28x141-by-141x64-u8s8u8-z128.m7.128-per-channel-zeros-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [28,141], formula: {seed: 173, low: 0, high: 255}, view: transposed}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [141,64], dtype: int8, formula: {seed: 174, low: -63, high: 49}}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: int8, formula: {seed: 175, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "0.13267678022384644"}
    y_zero_point: *y16
  expect: {shape: [28,64], digest: e2e6656f2236995ff8c7afe7e9c5a67ae42315e6db950b0cb16c225ac20ba9f4, ties: 70 168}
- id: qlinear_matmul/layers/n3-g2-32x69-by-69x32-s8s8s8-zm128.0.0-per-channel-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,32,69], formula: {seed: 847, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [2,69,32], dtype: int8, formula: {seed: 848, low: -63, high: 63}, view: transposed}
    b_scale:
      shape: [2,1,32]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [2,1,32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.18192258477210999"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [3,2,32,32], digest: "9e7cdb72cb0a74f3d9a82bbd8f64208203d29f4d0db3c657ddb9ce2ff5459d51", ties: 629 -5 1967 -121 2163 27 2629 47 2963 -13 3765 75 4095 13 4314 -46 4595 -13 5330 -31 5840 -24 5958 -7}
- id: qlinear_matmul/layers/g8-3x192-by-192x4-u8s8u8-z0.0.110-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,192], formula: {seed: 59, low: 0, high: 255}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,192,4], dtype: int8, formula: {seed: 60, low: -63, high: 63}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.13849486410617828"}
    y_zero_point: {shape: [], dtype: uint8, data: "110"}
  out: *o1
  expect: {shape: [8,3,4], digest: cb1b422b9a2f21467335b2aea73d7fcd3f05eeae545905e9087d69f63adebca8, ties: 13 91}
- id: qlinear_matmul/layers/n8-4x320-by-320x1-s8u8s8-z25.130.m40-per-channel-zeros-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,4,320], formula: {seed: 791, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "25"}
    b: {shape: [320,1], dtype: uint8, formula: {seed: 792, low: 5, high: 255}}
    b_scale:
      shape: [1]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [1], dtype: uint8, formula: {seed: 793, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.35590776801109314"}
    y_zero_point: *y27
  expect: {shape: [8,4,1], digest: "3352741b3df0a184e576d3a70f25a7b3180f67960166ea13bdc863b1bd65d460"}
- id: qlinear_matmul/layers/n16-271x3-by-3x3-s8u8s8-zm128.133.m34-per-row-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,271,3], formula: {seed: 763, low: -128, high: -125}, view: transposed}
    a_scale:
      shape: [16,271,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "1A6D", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [16,271,1], formula: *f3}
    b: {shape: [3,3], dtype: uint8, formula: {seed: 764, low: 130, high: 136}, view: transposed}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "4.192731648799963e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "-34"}
  expect: {shape: [16,271,3], digest: "29e3256bc5f7911f320c3a7d6403aa8869f9b8461d45017563d5ee7261470ca8"}
- id: qlinear_matmul/layers/n8-31x32-by-32x31-s8s8s8-zm128.0.0-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,31,32], formula: {seed: 288, low: -128, high: -125}}
    a_scale:
      shape: [8,31,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "1C71C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [8,31,1], formula: {seed: 291, low: -128, high: -125}}
    b: {shape: [32,31], dtype: int8, formula: {seed: 289, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "8.106564200716093e-05"}
    y_zero_point: *b2
  expect: {shape: [8,31,31], digest: b6ea8b903ba01506f0783a58956fa7a929cce5e5730e011df30d0708b5a63c09}
- id: qlinear_matmul/layers/g12-1x1-by-1x320-u8u8u8-z0.125.168-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,1,1], formula: {seed: 28, low: 0, high: 3}}
    a_scale:
      shape: [12,1,1]
      dtype: float32
      patterns: *p23
    a_zero_point: {shape: [12,1,1], formula: {seed: 31, low: 0, high: 3}}
    b: {shape: [12,1,320], dtype: uint8, formula: {seed: 29, low: 122, high: 128}, view: transposed}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "3.3793643524404615e-05"}
    y_zero_point: &y56 {shape: [], dtype: uint8, data: "168"}
  out: *o3
  expect: {shape: [12,1,320], digest: cd79a33e2f2932a10fa916f302c51f539f201485b034387fa5ba01ca5a31a61b}
- id: qlinear_matmul/layers/n8-8x21-by-21x71-u8s8u8-z0.0.169-per-channel-w-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,8,21], formula: {seed: 802, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [21,71], dtype: int8, formula: {seed: 803, low: -3, high: 3}, view: offset}
    b_scale:
      shape: [71]
      dtype: float32
      patterns: *p33
    b_zero_point: {shape: [71], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00016602060350123793"}
    y_zero_point: {shape: [], dtype: uint8, data: "169"}
  expect: {shape: [8,8,71], digest: "0d0ff5f2285d5db91e12216fe3df5489c02a861196267061ee718514289e58b7"}
- id: qlinear_matmul/layers/g2-320x32-by-32x3-u8s8u8-z0.0.104-per-channel-per-row-w-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,320,32], formula: {seed: 253, low: 0, high: 3}}
    a_scale:
      shape: [2,320,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: B216, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [2,320,1], formula: {seed: 256, low: 0, high: 3}}
    b: {shape: [2,32,3], dtype: int8, formula: {seed: 254, low: -3, high: 3}, view: stepped}
    b_scale:
      shape: [2,1,3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [2,1,3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00011330810229992494"}
    y_zero_point: {shape: [], dtype: uint8, data: "104"}
  out: *o3
  expect: {shape: [2,320,3], digest: "5f8d9f941653a96c9251eac4cb5e4270194817248395f9d9aa61a2f1125ae935"}
- id: qlinear_matmul/layers/3x143-by-143x45-u8s8s8-z134.0.0-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,143], formula: {seed: 26, low: 0, high: 255}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "134"}
    b: {shape: [143,45], dtype: int8, formula: {seed: 27, low: -63, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.06122206896543503"}
    y_zero_point: *b2
  expect: {shape: [3,45], digest: "13953425525a1623f4d69d1bae4ad78a08bab356a67f1c279e1d9b21787f666d"}
- id: qlinear_matmul/layers/192x4-by-4x64-u8s8u8-z163.0.143-per-row-w-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [192,4], formula: {seed: 572, low: 160, high: 166}}
    a_scale:
      shape: [192]
      dtype: float32
      patterns: *p18
    a_zero_point: {shape: [192], formula: {seed: 575, low: 160, high: 166}}
    b: {shape: [4,64], dtype: int8, formula: {seed: 573, low: -3, high: 3}, view: offset}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "6.137784657767043e-05"}
    y_zero_point: *y34
  out: *o1
  expect: {shape: [192,64], digest: cb40dd16bf8164adfa394626b2a4bcc7f518d7ead6f50b6c5f6a9a0dd6409665, ties: 590 196 1033 122}
- id: qlinear_matmul/layers/64x96-by-96x96-u8u8u8-z0.125.158-per-channel-zeros-w-transposed-x-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,96], formula: {seed: 550, low: 0, high: 255}, view: padded-rows}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [96,96], dtype: uint8, formula: {seed: 551, low: 0, high: 250}, view: transposed}
    b_scale:
      shape: [96]
      dtype: float32
      patterns: *p9
    b_zero_point: {shape: [96], dtype: uint8, formula: {seed: 552, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.6947817206382751"}
    y_zero_point: &y57 {shape: [], dtype: uint8, data: "158"}
  out: *o3
  expect: {shape: [64,96], digest: a9c79509c2096b9d48ae2ac52da00781eeb281b4c94671bd46366d87ede1cf3f, ties: 3788 181 5701 164}
- id: qlinear_matmul/layers/n3-77x1-by-1x32-s8s8s8-z0.0.0-per-channel-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,77,1], formula: {seed: 47, low: -3, high: 3}, view: transposed}
    a_scale:
      shape: [3,77,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "1F07C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [3,77,1], formula: {seed: 50, low: -3, high: 3}}
    b: {shape: [1,32], dtype: int8, formula: {seed: 48, low: -3, high: 3}}
    b_scale:
      shape: [32]
      dtype: float32
      patterns: *p31
    b_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00013592567120213062"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [3,77,32], digest: d6a48586570dab851eb426819fc949b4e03078065b41d00e9e4784243fb56257, ties: 5740 -58}
- id: qlinear_matmul/layers/512x1-by-1x1-s8s8s8-z0.0.0-per-channel-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [512,1], formula: {seed: 737, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [1,1], dtype: int8, formula: {seed: 738, low: -3, high: 3}, view: transposed}
    b_scale:
      shape: [1]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: *y38
    y_zero_point: *b2
  out: *o1
  expect: {shape: [512,1], digest: "653d4139ceb63e9094deabe4a80e9653e92522bb4ab02ca5177d48f2bf4a10ba"}
- id: qlinear_matmul/layers/n3-g8-4x1-by-1x128-s8s8s8-z0.0.m3-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,8,4,1], formula: {seed: 517, low: -3, high: 3}}
    a_scale:
      shape: [3,8,4,1]
      dtype: float32
      patterns: &p42 {first: "3CC0C0BA", step: "49249", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [3,8,4,1], formula: {seed: 520, low: -3, high: 3}}
    b: {shape: [8,1,128], dtype: int8, formula: {seed: 518, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "4.081064253114164e-05"}
    y_zero_point: *b8
  expect: {shape: [3,8,4,128], digest: "37a49166179cde8ecbe2613254129e10b605c8f4a52ae8ac5ee2b146c5db46cf"}
- id: qlinear_matmul/layers/g8-3x32-by-32x64-s8s8s8-zm128.0.12-per-row-w-offset-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,3,32], formula: {seed: 154, low: -128, high: -125}, view: transposed}
    a_scale:
      shape: [8,3,1]
      dtype: float32
      patterns: &p43 {first: "3CC0C0BA", step: "100000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [8,3,1], formula: {seed: 157, low: -128, high: -125}}
    b: {shape: [8,32,64], dtype: int8, formula: {seed: 155, low: -3, high: 3}, view: offset}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "8.443601109320298e-05"}
    y_zero_point: &y58 {shape: [], dtype: int8, data: "12"}
  out: *o3
  expect: {shape: [8,3,64], digest: "961bb91f856ba3a69f6add31dbdfdee11df10d50cd441516448917e6629fcf3b"}
- id: qlinear_matmul/layers/64x3-by-3x192-s8s8s8-zm128.0.33-per-channel-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,3], formula: {seed: 71, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [3,192], dtype: int8, formula: {seed: 72, low: -3, high: 3}}
    b_scale:
      shape: [192]
      dtype: float32
      patterns: *p41
    b_zero_point: {shape: [192], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.537766653811559e-05"}
    y_zero_point: &y59 {shape: [], dtype: int8, data: "33"}
  out: *o5
  expect: {shape: [64,192], digest: "7173b869e45f2b55aa3613a81fa85ce4d0b7b04dfbba5a474cc129862830daa9"}
- id: qlinear_matmul/layers/n16-141x3-by-3x1-u8u8s8-z130.125.0-per-channel-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,141,3], formula: {seed: 526, low: 127, high: 133}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "130"}
    b: {shape: [3,1], dtype: uint8, formula: {seed: 527, low: 122, high: 128}}
    b_scale:
      shape: [1]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [1], dtype: uint8, patterns: {first: "7D", step: "0"}}
    y_scale: *y38
    y_zero_point: *b2
  expect: {shape: [16,141,1], digest: e188ae93dde72ab415b7f0287148053a3734868b7ff34253e7a6320329b2a170}
- id: qlinear_matmul/layers/269x3-by-3x29-u8u8u8-z128.125.133-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [269,3], formula: {seed: 171, low: 125, high: 131}, view: transposed}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [3,29], dtype: uint8, formula: {seed: 172, low: 122, high: 128}}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "1.4515277143800631e-05"}
    y_zero_point: *y15
  expect: {shape: [269,29], digest: "53f6cfb4dccbf70dd4349b13ea2643a60c76d5c7017481ec1823ddcd6ef6c8f8"}
- id: qlinear_matmul/layers/n16-3x96-by-96x47-u8u8u8-z0.121.128-per-row-w-transposed-x-stepped-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,3,96], formula: {seed: 278, low: 0, high: 255}, view: stepped}
    a_scale:
      shape: [16,3,1]
      dtype: float32
      patterns: *p16
    a_zero_point: {shape: [16,3,1], formula: {seed: 281, low: 0, high: 4}}
    b: {shape: [96,47], dtype: uint8, formula: {seed: 279, low: 0, high: 242}, view: transposed}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: {shape: [], dtype: float32, data: "0.4419030249118805"}
    y_zero_point: *y16
  out: *o2
  expect: {shape: [16,3,47], digest: "1f04393a63ec5fd7ed9df2b5b8711cd4d91eee27c6f9b8ec22d1ab23c083077a", ties: 286 158 778 123 1723 13}
- id: qlinear_matmul/layers/g2-76x64-by-64x64-s8s8s8-zm128.0.2-per-channel-w-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,76,64], formula: {seed: 696, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [2,64,64], dtype: int8, formula: {seed: 697, low: -3, high: 3}, view: offset}
    b_scale:
      shape: [2,1,64]
      dtype: float32
      patterns: *p15
    b_zero_point: {shape: [2,1,64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0001697694242466241"}
    y_zero_point: *y24
  out: *o1
  expect: {shape: [2,76,64], digest: "9f6a126bef1f186122e95ab7171d2e9ec07687c753239520830735a73a323f78", ties: 9615 -48}
- id: qlinear_matmul/layers/n8-3x3-by-3x288-s8s8u8-z0.0.128-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,3,3], formula: {seed: 241, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,288], dtype: int8, formula: {seed: 242, low: -63, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.009918469935655594"}
    y_zero_point: *y16
  out: *o1
  expect: {shape: [8,3,288], digest: e8153248e48bfb0588381d6b1d09fb9945a6ea0c0ea3d38c802f44239179efac, ties: 15 105 59 127 60 82 71 101 80 170 96 89 102 100 130 113 158 119 178 114 233 154 360 116 418 141 433 158 475 99 497 166 561 73 624 123 638 95 651 67 674 189 776 146 859 98 880 94 887 77 900 70 944 116 963 190 994 146 1035 114 1140 66 1241 154 1318 150 1320 195 1339 122 1347 191 1352 140 1362 101 1386 130 1428 189 1493 59 1498 94 1533 51 1608 149 1651 52 1657 156 1681 180 1792 39 1930 90 2032 115 2088 117 2127 106 2150 115 2205 116 2226 89 2261 148 2262 117 2272 112 2375 120 2422 136 2427 157 2539 170 2611 59 2669 156 2950 84 2975 166 2992 201 3080 97 3301 157 3411 108 3426 150 3450 247 3468 95 3502 109 3554 203 3602 128 3657 170 3671 145 3771 173 3833 206 3875 105 3925 165 4072 139 4286 109 4297 140 4402 125 4469 79 4550 222 4826 122 4959 97 5011 163 5212 61 5214 207 5215 105 5299 165 5313 98 5374 101 5442 123 5461 122 5484 111 5503 148 5566 57 5579 93 5591 141 5639 69 5646 214 5662 123 5738 26 5795 161 5803 169 5905 100 5950 141 5998 160 6132 149 6232 117 6395 146 6558 190 6612 206 6695 125 6708 122 6798 183}
- id: qlinear_matmul/layers/g2-3x32-by-32x141-s8u8s8-zm128.130.14-per-channel-zeros-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,3,32], formula: &f19 {seed: 55, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [2,32,141], dtype: uint8, formula: {seed: 56, low: 127, high: 133}}
    b_scale:
      shape: [2,1,141]
      dtype: float32
      patterns: {first: "3B87958B", step: "18F9C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [2,1,141], dtype: uint8, formula: {seed: 57, low: 126, high: 134}}
    y_scale: *y3
    y_zero_point: {shape: [], dtype: int8, data: "14"}
  out: *o7
  expect: {shape: [2,3,141], digest: "95719bf2671454a12da235f8d074cb26abedc84e2a7dca19cff393792cfb18ae"}
- id: qlinear_matmul/layers/n8-22x64-by-64x32-s8s8s8-z0.0.0-per-channel-w-transposed-x-transposed-y-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,22,64], formula: &f20 {seed: 846, low: -3, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [64,32], dtype: int8, formula: {seed: 847, low: -3, high: 3}, view: transposed}
    b_scale:
      shape: [32]
      dtype: float32
      patterns: *p31
    b_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00016957387560978532"}
    y_zero_point: *b2
  out: *o4
  expect: {shape: [8,22,32], digest: "27f4b80fe2b58dab40e5d2c3349e24c6b0b647c668a18e2509c52c7c8458ad92"}
- id: qlinear_matmul/layers/g8-4x3-by-3x268-s8s8s8-z0.0.0-per-channel-x-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,4,3], formula: *f8, view: padded-rows}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,3,268], dtype: int8, formula: {seed: 807, low: -3, high: 3}}
    b_scale:
      shape: [8,1,268]
      dtype: float32
      patterns: {first: "3B87958B", step: "355E", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [8,1,268], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.2645056964829564e-05"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [8,4,268], digest: "1438edc58c21d28c30c5cf363e48421ba963b48c3656bc8693b040d4fbcd669c", ties: 4509 -123 4777 122}
- id: qlinear_matmul/layers/n3-g2-32x3-by-3x76-s8u8s8-zm128.125.0-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,32,3], formula: {seed: 16, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [2,3,76], dtype: uint8, formula: {seed: 17, low: 122, high: 128}}
    b_scale:
      shape: [2,1,76]
      dtype: float32
      patterns: {first: "3B87958B", step: "2E8BA", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [2,1,76], dtype: uint8, formula: {seed: 18, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "7.145690324250609e-05"}
    y_zero_point: *b2
  expect: {shape: [3,2,32,76], digest: "359e3559eed29cb6c01c892963120aef712376fc4edf051bc3ce3de23425987d"}
- id: qlinear_matmul/layers/n3-3x268-by-268x64-s8s8s8-zm128.0.37-per-channel-per-row-x-offset-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,3,268], formula: {seed: 598, low: -128, high: 127}, view: offset}
    a_scale:
      shape: [3,3,1]
      dtype: float32
      patterns: *p23
    a_zero_point: {shape: [3,3,1], formula: {seed: 601, low: -128, high: -124}}
    b: {shape: [268,64], dtype: int8, formula: {seed: 599, low: -63, high: 63}}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "1.4026459455490112"}
    y_zero_point: *y9
  out: *o1
  expect: {shape: [3,3,64], digest: "5731336b8bab0eb4385b6e08685ea05f6951c64605b5f253df178cb7900a1cf1"}
- id: qlinear_matmul/layers/n16-32x1-by-1x32-u8u8s8-z128.125.20-per-channel-zeros-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,32,1], formula: {seed: 538, low: 125, high: 131}, view: transposed}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [1,32], dtype: uint8, formula: {seed: 539, low: 122, high: 128}}
    b_scale:
      shape: [32]
      dtype: float32
      patterns: *p31
    b_zero_point: {shape: [32], dtype: uint8, formula: {seed: 540, low: 121, high: 129}}
    y_scale: *y49
    y_zero_point: {shape: [], dtype: int8, data: "20"}
  out: *o3
  expect: {shape: [16,32,32], digest: de0778e14f6da4c3e82c612936d6d801a17085999940accb637d9baec01db67d}
- id: qlinear_matmul/layers/192x45-by-45x3-u8s8s8-z114.0.0-per-channel-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [192,45], formula: {seed: 587, low: 111, high: 117}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "114"}
    b: {shape: [45,3], dtype: int8, formula: {seed: 588, low: -3, high: 3}}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "7.798030128469691e-05"}
    y_zero_point: *b2
  out: *o2
  expect: {shape: [192,3], digest: "7f4b981909acffd37283d8b788229b705b5505a2b48f9983c92b83689ee3669f"}
- id: qlinear_matmul/layers/192x64-by-64x29-s8s8s8-z0.0.0-per-channel-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [192,64], formula: {seed: 62, low: -3, high: 3}}
    a_scale:
      shape: [192]
      dtype: float32
      patterns: *p18
    a_zero_point: {shape: [192], formula: {seed: 65, low: -3, high: 3}}
    b: {shape: [64,29], dtype: int8, formula: {seed: 63, low: -3, high: 3}}
    b_scale:
      shape: [29]
      dtype: float32
      patterns: *p31
    b_zero_point: {shape: [29], dtype: int8, patterns: *p2}
    y_scale: *y3
    y_zero_point: *b2
  expect: {shape: [192,29], digest: "319c02c50a2d2d7ea023d05215e262f063bce5baa5d7d49033ea24619276e8d2", ties: 2009 31}
- id: qlinear_matmul/layers/g2-271x32-by-32x3-s8s8u8-zm128.0.105-per-channel-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,271,32], formula: {seed: 879, low: -128, high: -125}}
    a_scale:
      shape: [2,271,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: D20D, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [2,271,1], formula: {seed: 882, low: -128, high: -125}}
    b: {shape: [2,32,3], dtype: int8, formula: &f21 {seed: 880, low: -3, high: 3}}
    b_scale:
      shape: [2,1,3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [2,1,3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00016133779718074948"}
    y_zero_point: &y60 {shape: [], dtype: uint8, data: "105"}
  expect: {shape: [2,271,3], digest: b47c9cf8477205d1982de72f465caf5b0e357d05080413657f0bd7edc5d86985, ties: 1185 146}
- id: qlinear_matmul/layers/g2-45x64-by-64x32-s8u8s8-z0.133.0-per-channel-zeros-w-transposed-y-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,45,64], formula: {seed: 271, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,64,32], dtype: uint8, formula: {seed: 272, low: 130, high: 136}, view: transposed}
    b_scale:
      shape: [2,1,32]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [2,1,32], dtype: uint8, formula: {seed: 273, low: 129, high: 137}}
    y_scale: *y3
    y_zero_point: *b2
  out: &o8 {view: padded-rows}
  expect: {shape: [2,45,32], digest: "4bc0df339cc5ffac1734dc3585b506aca45b57574f26e71b457c0598812e15eb"}
- id: qlinear_matmul/layers/1x32-by-32x320-s8s8u8-zm128.0.90-per-channel-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [1,32], formula: {seed: 23, low: -128, high: -125}, view: transposed}
    a_scale:
      shape: [1]
      dtype: float32
      patterns: *p30
    a_zero_point: {shape: [1], formula: {seed: 26, low: -128, high: -125}}
    b: {shape: [32,320], dtype: int8, formula: {seed: 24, low: -3, high: 3}, view: transposed}
    b_scale:
      shape: [320]
      dtype: float32
      patterns: &p44 {first: "3B87958B", step: "1642C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [320], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "7.641844422323629e-05"}
    y_zero_point: *y26
  out: *o2
  expect: {shape: [1,320], digest: "285303d07031230cb3c0ecd326e1eb0be32d66de1a09fd870148caf3bf91fb92", ties: 99 150}
- id: qlinear_matmul/layers/g2-61x79-by-79x45-u8s8u8-z0.0.145-per-channel-per-row-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,61,79], formula: {seed: 284, low: 0, high: 255}, view: transposed}
    a_scale:
      shape: [2,61,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "38E38", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [2,61,1], formula: {seed: 287, low: 0, high: 4}}
    b: {shape: [2,79,45], dtype: int8, formula: {seed: 285, low: -63, high: 63}}
    b_scale:
      shape: [2,1,45]
      dtype: float32
      patterns: *p12
    b_zero_point: {shape: [2,1,45], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.4786335825920105"}
    y_zero_point: &y61 {shape: [], dtype: uint8, data: "145"}
  expect: {shape: [2,61,45], digest: c236e6ecc64d21aa59887b24535364b58d00f87a016dcaec1bd114b9ec2b1439, ties: 1819 154 1831 142 2845 141 2922 102 2932 136 3249 115 3789 109 4672 52 5355 142}
- id: qlinear_matmul/layers/n27-3x64-by-64x3-u8u8s8-z168.121.m38-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [27,3,64], formula: {seed: 587, low: 165, high: 171}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "168"}
    b: {shape: [64,3], dtype: uint8, formula: {seed: 588, low: 118, high: 124}}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: {shape: [], dtype: float32, data: "7.70746628404595e-05"}
    y_zero_point: *y5
  out: *o2
  expect: {shape: [27,3,3], digest: d9ffc27fb4aaf206a9990b98c22ab3da184021dac3729179ddfa750283b9d2bf}
- id: qlinear_matmul/layers/n3-142x1-by-1x44-u8u8u8-z0.133.109-per-channel-zeros-per-row-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,142,1], formula: {seed: 110, low: 0, high: 3}}
    a_scale:
      shape: [3,142,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "10C97", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [3,142,1], formula: {seed: 113, low: 0, high: 3}}
    b: {shape: [1,44], dtype: uint8, formula: {seed: 111, low: 130, high: 136}}
    b_scale:
      shape: [44]
      dtype: float32
      patterns: *p10
    b_zero_point: {shape: [44], dtype: uint8, formula: {seed: 112, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.0001332965912297368"}
    y_zero_point: *y36
  expect: {shape: [3,142,44], digest: ea4fb40136173e2cc82a1933f53af3e2f476f6b2b98f3b3c7d6409e879e2ea75}
- id: qlinear_matmul/layers/n16-1x261-by-261x3-s8s8s8-z0.2.0-per-row-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,261], formula: {seed: 769, low: -128, high: 127}}
    a_scale:
      shape: [16,1,1]
      dtype: float32
      patterns: *p17
    a_zero_point: {shape: [16,1,1], formula: {seed: 772, low: -4, high: 4}}
    b: {shape: [261,3], dtype: int8, formula: {seed: 770, low: -59, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *y24
    y_scale: {shape: [], dtype: float32, data: "0.11088146269321442"}
    y_zero_point: *b2
  expect: {shape: [16,1,3], digest: "52b177f38879328ea5a6916167fa31c181e0b064da2dfdf2c06f562ce24d91a6"}
- id: qlinear_matmul/layers/g2-141x4-by-4x78-u8u8s8-z97.133.m10-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,141,4], formula: {seed: 506, low: 94, high: 100}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "97"}
    b: {shape: [2,4,78], dtype: uint8, formula: {seed: 507, low: 130, high: 136}}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "1.7507083612144925e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "-10"}
  out: *o1
  expect: {shape: [2,141,78], digest: c8afcf7e153e3ebaf72c639158e27237b2ecb81129c9e863a02847124ace6b30}
- id: qlinear_matmul/layers/n27-3x3-by-3x271-s8s8s8-zm128.0.38-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [27,3,3], formula: *f16, view: transposed}
    a_scale:
      shape: [27,3,1]
      dtype: float32
      patterns: *p20
    a_zero_point: {shape: [27,3,1], formula: {seed: 870, low: -128, high: -125}}
    b: {shape: [3,271], dtype: int8, formula: *f17}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "4.061571598867886e-05"}
    y_zero_point: *y37
  expect: {shape: [27,3,271], digest: f86ca27df0614fc023679bf2ae34492a0d0888c6962fb560993a5e28bb3a640e}
- id: qlinear_matmul/layers/g8-4x269-by-269x3-s8u8u8-z0.130.112
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [8,4,269], formula: {seed: 418, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,269,3], dtype: uint8, formula: {seed: 419, low: 5, high: 255}}
    b_scale: *b1
    b_zero_point: *b7
    y_scale: {shape: [], dtype: float32, data: "0.18318258225917816"}
    y_zero_point: {shape: [], dtype: uint8, data: "112"}
  out: *o3
  expect: {shape: [8,4,3], digest: "35a25c23041dead2d6baf171f47d62abd1480452652a6cf945a4c0d52b2cec68"}
- id: qlinear_matmul/layers/64x31-by-31x141-s8u8s8-zm17.121.0-per-row-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,31], formula: {seed: 514, low: -128, high: 127}}
    a_scale:
      shape: [64]
      dtype: float32
      patterns: *p3
    a_zero_point: {shape: [64], formula: {seed: 517, low: -21, high: -13}}
    b: {shape: [31,141], dtype: uint8, formula: {seed: 515, low: 0, high: 242}}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: {shape: [], dtype: float32, data: "0.1281004697084427"}
    y_zero_point: *b2
  out: *o4
  expect: {shape: [64,141], digest: dc5897efe7ccb517f8a49e8ab67b1e773cbc8d6af80086d4da2675637c6d8e9c, ties: 2593 19 3121 66 3608 14 4402 -38 4435 -26 4474 12 4569 -14 4812 8 5179 -75 5398 -15 6483 124 6547 -30 6592 26 7395 -41 7513 -38 7607 -27 7754 22 7827 49 7828 8 8435 55 8850 37}
- id: qlinear_matmul/layers/n8-64x47-by-47x1-s8s8s8-zm128.0.0-x-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,64,47], formula: {seed: 297, low: -128, high: -125}, view: padded-rows}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [47,1], dtype: int8, formula: &f22 {seed: 298, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "4.6121545892674476e-05"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [8,64,1], digest: be83963a34d21976f1a31c2da9186cdcbc6cacecff549c9030d4f890901dd59d}
- id: qlinear_matmul/layers/n8-g2-128x4-by-4x4-s8s8s8-zm128.0.21-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,2,128,4], formula: {seed: 290, low: -128, high: -125}, view: offset}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [2,4,4], dtype: int8, formula: {seed: 291, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y38
    y_zero_point: &y62 {shape: [], dtype: int8, data: "21"}
  expect: {shape: [8,2,128,4], digest: f1c415fadfa2030a14825e83a810480601ff864b5b03a73b3d3d468e33cf2a4e}
- id: qlinear_matmul/layers/320x3-by-3x64-s8u8s8-zm128.130.m15-per-channel-zeros-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [320,3], formula: {seed: 798, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [3,64], dtype: uint8, formula: {seed: 799, low: 127, high: 133}, view: transposed}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: uint8, formula: {seed: 800, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "6.835507520008832e-05"}
    y_zero_point: &y63 {shape: [], dtype: int8, data: "-15"}
  expect: {shape: [320,64], digest: c2162a9d8cd860506863a1d0c46f441474c0d087bb93d03f1b3a470b0c4adf93}
- id: qlinear_matmul/layers/g8-64x1-by-1x32-u8s8u8-z167.5.128-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,64,1], formula: {seed: 220, low: 164, high: 170}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "167"}
    b: {shape: [8,1,32], dtype: int8, formula: {seed: 221, low: 2, high: 8}, view: transposed}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: *y38
    y_zero_point: *y16
  expect: {shape: [8,64,32], digest: "673d9f2c102f41176490f6e55a5324b6c4200a8249985b5ea1e5241bdc9c57cd"}
- id: qlinear_matmul/layers/3x143-by-143x1-u8u8u8-z162.130.109-w-offset-x-transposed-y-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,143], formula: {seed: 780, low: 0, high: 255}, view: transposed}
    a_scale: *a1
    a_zero_point: *a6
    b: {shape: [143,1], dtype: uint8, formula: {seed: 781, low: 5, high: 255}, view: offset}
    b_scale: *b1
    b_zero_point: *b7
    y_scale: {shape: [], dtype: float32, data: "0.07086307555437088"}
    y_zero_point: *y36
  out: *o6
  expect: {shape: [3,1], data: 109 255 161}
- id: qlinear_matmul/layers/n3-16x45-by-45x192-s8s8u8-zm128.0.113-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,16,45], formula: {seed: 292, low: -128, high: -125}}
    a_scale:
      shape: [3,16,1]
      dtype: float32
      patterns: *p16
    a_zero_point: {shape: [3,16,1], formula: *f6}
    b: {shape: [45,192], dtype: int8, formula: {seed: 293, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.00011568987974897027"}
    y_zero_point: &y64 {shape: [], dtype: uint8, data: "113"}
  expect: {shape: [3,16,192], digest: "39376e3ef11255492e61868c96b08c5e8615715829a55fb3ed4bf45c610a45a1"}
- id: qlinear_matmul/layers/n16-4x3-by-3x269-s8u8s8-z0.133.m29-per-channel-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,4,3], formula: {seed: 580, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,269], dtype: uint8, formula: {seed: 581, low: 130, high: 136}}
    b_scale:
      shape: [269]
      dtype: float32
      patterns: *p24
    b_zero_point: {shape: [269], dtype: uint8, patterns: *p14}
    y_scale: {shape: [], dtype: float32, data: "4.668123438023031e-05"}
    y_zero_point: &y65 {shape: [], dtype: int8, data: "-29"}
  out: *o1
  expect: {shape: [16,4,269], digest: cb256b73bed5618429d8e45b98f16ca83b6e8227c2fa42e2d3be8d674c2b909b}
- id: qlinear_matmul/layers/133x71-by-71x32-s8s8s8-z25.m7.m21-per-channel-zeros-per-row-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [133,71], formula: {seed: 580, low: -128, high: 127}, view: transposed}
    a_scale:
      shape: [133]
      dtype: float32
      patterns: *p6
    a_zero_point: {shape: [133], formula: {seed: 583, low: 21, high: 29}}
    b: {shape: [71,32], dtype: int8, formula: {seed: 581, low: -63, high: 49}, view: transposed}
    b_scale:
      shape: [32]
      dtype: float32
      patterns: *p31
    b_zero_point: {shape: [32], dtype: int8, formula: {seed: 582, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "0.2657657265663147"}
    y_zero_point: *y45
  out: *o1
  expect: {shape: [133,32], digest: f032781621c16a1d68bddc3ce1592890e6ee9dc4146348f66974725db0b057cd, ties: 993 -42 1094 -7 1223 -49 1932 45 2085 -16 2099 11 3181 -61 3288 -125 3640 -5 4219 12}
- id: qlinear_matmul/layers/g12-4x64-by-64x3-u8u8s8-z103.133.10-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,4,64], formula: {seed: 978, low: 100, high: 106}}
    a_scale:
      shape: [12,4,1]
      dtype: float32
      patterns: *p16
    a_zero_point: {shape: [12,4,1], formula: {seed: 981, low: 100, high: 106}}
    b: {shape: [12,64,3], dtype: uint8, formula: {seed: 979, low: 130, high: 136}, view: transposed}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "0.00016532086010556668"}
    y_zero_point: {shape: [], dtype: int8, data: "10"}
  expect: {shape: [12,4,3], digest: "386dd4e7fa4eb71456441dac1e590ceaa0d0aaf0c7aa59555a1e687b5edad48f"}
- id: qlinear_matmul/layers/32x64-by-64x137-s8s8s8-zm128.0.m4-w-transposed-x-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [32,64], formula: &f23 {seed: 461, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [64,137], dtype: int8, formula: {seed: 462, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "6.7441476858221e-05"}
    y_zero_point: *y7
  out: *o7
  expect: {shape: [32,137], digest: "5f841fccbf028c5057a99116d70c17892f14d391559d011c34d49cef7a15a1fa"}
- id: qlinear_matmul/layers/n3-g2-267x3-by-3x1-s8s8s8-z0.0.m27-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,267,3], formula: {seed: 584, low: -3, high: 3}, view: transposed}
    a_scale:
      shape: [3,2,267,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "478B", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [3,2,267,1], formula: &f24 {seed: 587, low: -3, high: 3}}
    b: {shape: [2,3,1], dtype: int8, formula: {seed: 585, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "5.146191324456595e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "-27"}
  expect: {shape: [3,2,267,1], digest: "2f184bea1fb418f956297c5163f81754ff979eeb21928e940f6444d9c2c2de75"}
- id: qlinear_matmul/layers/3x64-by-64x320-u8s8u8-z116.0.168-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,64], formula: {seed: 526, low: 113, high: 119}}
    a_scale:
      shape: [3]
      dtype: float32
      patterns: *p30
    a_zero_point: {shape: [3], formula: {seed: 529, low: 113, high: 119}}
    b: {shape: [64,320], dtype: int8, formula: {seed: 527, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.00016193666670005769"}
    y_zero_point: *y56
  expect: {shape: [3,320], digest: a29ce0d0d6e12bcb5c9508671c68da66805bcdfcc6c1ca6d429fe4eed6ba4533}
- id: qlinear_matmul/layers/g2-320x1-by-1x45-u8s8u8-z128.0.114-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [2,320,1], formula: {seed: 816, low: 125, high: 131}}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [2,1,45], dtype: int8, formula: {seed: 817, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y38
    y_zero_point: *y11
  expect: {shape: [2,320,45], digest: "37c3ab39de12e8a77cc768bf9e60e4c8890405be7fcbfd11b6e23932ff0fa2e3"}
- id: qlinear_matmul/layers/n16-g12-4x3-by-3x3-u8s8u8-z0.0.128-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,12,4,3], formula: {seed: 898, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [12,3,3], dtype: int8, formula: {seed: 899, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "1.626934863452334e-05"}
    y_zero_point: *y16
  out: *o2
  expect: {shape: [16,12,4,3], digest: "78f8b1aaa3ede96394ed099a027204ae16ff5f0bf207e1bf16b2df4c1574c4db"}
- id: qlinear_matmul/layers/n17-g2-1x269-by-269x3-u8u8u8-z128.121.95-per-channel-zeros-x-stepped
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [17,2,1,269], formula: {seed: 905, low: 0, high: 255}, view: stepped}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [2,269,3], dtype: uint8, formula: {seed: 906, low: 0, high: 242}}
    b_scale:
      shape: [2,1,3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [2,1,3], dtype: uint8, formula: {seed: 907, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.3968728482723236"}
    y_zero_point: {shape: [], dtype: uint8, data: "95"}
  expect: {shape: [17,2,1,3], digest: "8e999eb8ae4d45f392e50fe871f97c6ebc078c79b3e4bb800da658fa2dd4db1e"}
- id: qlinear_matmul/layers/320x4-by-4x3-u8u8s8-z0.125.0-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [320,4], formula: {seed: 287, low: 0, high: 3}, view: transposed}
    a_scale:
      shape: [320]
      dtype: float32
      patterns: &p45 {first: "3CC0C0BA", step: "1642C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [320], formula: {seed: 290, low: 0, high: 3}}
    b: {shape: [4,3], dtype: uint8, formula: {seed: 288, low: 122, high: 128}}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: &y66 {shape: [], dtype: float32, data: "4.16241236962378e-05"}
    y_zero_point: *b2
  expect: {shape: [320,3], digest: "84d829774aac3fd7417814b0b6e17d59f225725e0a6490f3f395f25fd0311884"}
- id: qlinear_matmul/layers/n3-30x269-by-269x3-u8u8u8-z0.121.142-per-channel-zeros-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,30,269], formula: {seed: 472, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [269,3], dtype: uint8, formula: {seed: 473, low: 0, high: 242}, view: transposed}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: uint8, formula: {seed: 474, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.2675969898700714"}
    y_zero_point: &y67 {shape: [], dtype: uint8, data: "142"}
  out: *o1
  expect: {shape: [3,30,3], digest: e86cfd5829350291b29a0ed86103d2104c6e26a23afb4f64db397b4369f9c971, ties: 102 4}
- id: qlinear_matmul/layers/g2-64x64-by-64x3-s8s8s8-z0.5.0-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,64,64], formula: {seed: 141, low: -3, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,64,3], dtype: int8, formula: {seed: 142, low: 2, high: 8}, view: transposed}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, data: "6.776792724849656e-05"}
    y_zero_point: *b2
  out: *o2
  expect: {shape: [2,64,3], digest: e12392caef27c1e1bd32634e31ef89b6753cd90ce6e4dc567f2a4c3cddf95351}
- id: qlinear_matmul/layers/n8-16x47-by-47x29-s8u8s8-zm128.133.0-per-channel-zeros-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,16,47], formula: {seed: 126, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [47,29], dtype: uint8, formula: {seed: 127, low: 130, high: 136}, view: transposed}
    b_scale:
      shape: [29]
      dtype: float32
      patterns: *p31
    b_zero_point: {shape: [29], dtype: uint8, formula: {seed: 128, low: 129, high: 137}}
    y_scale: *y3
    y_zero_point: *b2
  expect: {shape: [8,16,29], digest: "0a5e65e898004526f299e6a1783e2fc0db112da1fa33d989e7c7ed1ef1cbeb89"}
- id: qlinear_matmul/layers/n3-g2-192x3-by-3x29-s8s8s8-zm128.0.m17-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,192,3], formula: {seed: 773, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [2,3,29], dtype: int8, formula: {seed: 774, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "1.3291542018123437e-05"}
    y_zero_point: *y52
  out: *o1
  expect: {shape: [3,2,192,29], digest: "8acc2cbf5947631b809373ed5809df059a3d30e1409ca510729ea2f4a543ca8b"}
- id: qlinear_matmul/layers/n8-g2-4x79-by-79x64-s8s8s8-z0.m7.5-w-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,2,4,79], formula: {seed: 906, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,79,64], dtype: int8, formula: {seed: 907, low: -63, high: 49}, view: padded-rows}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, data: "0.04183734953403473"}
    y_zero_point: *b6
  expect: {shape: [8,2,4,64], digest: f7e5904e6b082bb87bf8ab23785113fea45108c30f2f0c4500a221107e66e9aa, ties: 456 -37 714 -6 1045 -73 1222 -20 1492 83 1538 65 1604 52 1779 -47 1952 1 1962 -72 2723 30 2756 2 3448 64 3575 31 3913 25}
- id: qlinear_matmul/layers/n16-g2-1x69-by-69x71-s8s8s8-zm128.0.0-per-channel-per-row-w-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,1,69], formula: {seed: 985, low: -128, high: 127}}
    a_scale:
      shape: [16,2,1,1]
      dtype: float32
      patterns: *p5
    a_zero_point: {shape: [16,2,1,1], formula: {seed: 988, low: -128, high: -124}}
    b: {shape: [2,69,71], dtype: int8, formula: {seed: 986, low: -63, high: 63}, view: transposed}
    b_scale:
      shape: [2,1,71]
      dtype: float32
      patterns: *p21
    b_zero_point: {shape: [2,1,71], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.517350971698761"}
    y_zero_point: *b2
  expect: {shape: [16,2,1,71], digest: "505c61afc664d379f748e3138ed812d5ed3bc029dcf8c77d5914eb01dfc62e0a", ties: 438 0 1878 8}
- id: qlinear_matmul/layers/64x1-by-1x261-s8s8s8-z0.0.0-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,1], formula: {seed: 9, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [1,261], dtype: int8, formula: {seed: 10, low: -63, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.005383450072258711"}
    y_zero_point: *b2
  expect: {shape: [64,261], digest: "5933f2ba39d09fe8fbbd722d3d1c1adf757b640c74961e65c93f9797065b8c6c", ties: 7 50 55 50 97 -20 153 -51 246 50 260 -20 514 62 548 58 564 -59 586 -59 691 -22 702 21 718 -22 720 -59 731 -22 744 21 760 -59 786 56 808 -48 816 56 839 -48 858 56 892 65 898 -66 899 56 914 -57 933 -48 945 65 987 -57 1002 -57 1003 65 1006 -57 1020 -57 1028 65 1035 -48 1037 -57 1051 50 1099 50 1141 -20 1197 -51 1290 50 1304 -20 1346 7 1363 7 1397 7 1462 -8 1473 -3 1475 2 1477 -3 1529 7 1534 2 1540 2 1553 -8 1573 117 1621 117 1635 -17 1637 16 1719 -118 1765 16 1784 16 1812 117 1871 23 1965 -24 1974 -24 2009 -24 2115 73 2145 73 2353 16 2449 16 2498 16 2540 -17 2559 16 2566 -7 2890 -11 2909 10 2970 10 2980 53 2986 -54 3033 53 3091 53 3116 53 3164 4 3195 -5 3228 -1 3325 0 3333 4 3346 -5 3347 -5 3372 -5 3382 4 3421 -65 3424 64 3452 53 3558 -54 3640 -65 3648 -65 3651 -65 3714 19 3732 -59 3733 -20 3775 19 3818 58 3827 -20 3911 -59 3915 51 3916 -52 4126 51 4192 78 4280 78 4321 78 4322 78 4344 4 4346 -5 4348 4 4405 -5 4411 -5 4781 -92 4796 -92 4808 -92 4811 95 4815 -96 4838 -94 4841 -94 4900 93 5019 19 5037 -59 5038 -20 5080 19 5123 58 5132 -20 5216 -59 5521 -24 5532 23 5540 61 5549 23 5562 108 5586 23 5604 23 5646 -62 5664 -24 5684 108 5753 27 5754 27 5808 39 5814 39 5824 27 5835 -95 5843 27 5864 -28 5875 39 5909 27 5918 -95 5932 -95 5942 -40 5975 -28 6007 -6 6009 -5 6048 6 6076 4 6090 -7 6103 -6 6121 -5 6140 -7 6152 -6 6154 -7 6178 6 6194 5 6213 -6 6229 4 6234 6 6239 -5 6291 62 6293 21 6321 62 6423 21 6506 21 6554 18 6613 55 6618 -93 6679 -56 6684 18 6696 55 6701 -93 6715 -93 6767 18 7073 89 7089 -90 7111 -90 7137 47 7186 -48 7203 -48 7224 47 7245 -90 7285 -90 7288 -48 7317 39 7375 -40 7388 -40 7428 39 7564 39 7571 0 7572 21 7587 -1 7589 0 7602 21 7604 -1 7644 21 7647 -21 7685 21 7697 0 7700 -22 7727 0 7732 -1 7733 20 7773 -22 7788 -22 7792 -22 7794 -1 7803 -1 7806 -22 7812 -1 7823 -22 7826 -21 7925 -70 7955 -70 7990 -70 7999 20 8010 -21 8025 69 8026 20 8039 20 8042 -70 8052 -21 8058 69 8107 -41 8156 62 8195 -41 8236 -41 8237 -41 8366 103 8459 103 8520 3 8522 -4 8524 3 8581 -4 8587 -4 8672 -38 8778 37 8934 -20 8952 58 8953 19 8995 -20 9038 -59 9047 19 9131 58 9161 58 9177 -59 9199 -59 9304 -22 9315 21 9331 -22 9333 -59 9344 -22 9357 21 9373 -59 9418 6 9462 -8 9468 -8 9529 -8 9596 7 9647 6 9726 4 9728 -5 9745 18 9811 -19 9828 18 9856 -5 9875 -5 9950 -42 9981 41 10119 -42 10132 41 10133 41 10158 41 10168 -42 10201 -24 10204 -44 10235 -44 10329 -44 10430 -24 10431 -44 10445 -40 10479 -40 10551 39 10575 39 10601 39 10656 39 10667 39 10693 -21 10810 -30 10816 29 10863 -30 10921 -30 10946 -30 10989 73 11019 73 11232 39 11290 -40 11303 -40 11343 39 11479 39 11498 -120 11506 -41 11591 -120 11735 -41 11810 104 11811 44 11817 44 11878 44 11945 -45 12036 29 12040 -30 12091 29 12099 -96 12135 -63 12182 -96 12191 -30 12196 -96 12219 62 12286 10 12305 -11 12366 -11 12376 -54 12382 53 12429 -54 12487 -54 12512 -54 12531 56 12553 -48 12561 56 12584 -48 12603 56 12637 65 12643 -66 12644 56 12659 -57 12678 -48 12690 65 12732 -57 12747 -57 12748 65 12751 -57 12765 -57 12773 65 12780 -48 12782 -57 12808 6 12827 -7 12877 -22 12888 -7 12943 21 12944 -35 12960 -22 12967 34 12968 -35 12997 34 13038 34 13079 18 13138 55 13143 -93 13204 -56 13209 18 13221 55 13226 -93 13240 -93 13292 18 13320 -1 13378 0 13391 0 13431 -1 13564 0 13567 -1 13572 27 13573 -28 13633 -40 13634 -40 13761 39 13783 27 13804 -40 13842 -41 13900 40 13913 40 13953 -41 13959 27 13963 -28 14072 -28 14089 -41 14384 19 14443 58 14509 -59 14514 19 14526 58 14597 19 14621 -103 14646 33 14650 -34 14655 -103 14701 33 14727 102 14751 102 14777 102 14801 -34 14832 102 14843 102 14926 -40 14961 39 14970 90 14971 39 14991 39 15011 -40 15025 39 15053 90 15067 90 15098 39 15142 16 15238 16 15287 16 15329 -17 15348 16 15355 -7 15425 89 15441 -90 15463 -90 15489 47 15538 -48 15555 -48 15576 47 15597 -90 15637 -90 15640 -48 15669 39 15727 -40 15740 -40 15780 39 15916 39 16174 62 16193 -28 16194 -28 16248 -40 16254 -40 16264 -28 16275 94 16283 -28 16304 27 16315 -40 16349 -28 16358 94 16372 94 16382 39 16415 27 16452 0 16510 -1 16523 -1 16563 0 16696 -1 16699 0}
- id: qlinear_matmul/layers/n8-g2-16x32-by-32x32-u8s8u8-z132.m3.137-w-padded-rows-x-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,2,16,32], formula: {seed: 306, low: 129, high: 135}, view: offset}
    a_scale: *a1
    a_zero_point: {shape: [], data: "132"}
    b: {shape: [2,32,32], dtype: int8, formula: {seed: 307, low: -6, high: 0}, view: padded-rows}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: {shape: [], dtype: float32, data: "4.251720383763313e-05"}
    y_zero_point: &y68 {shape: [], dtype: uint8, data: "137"}
  out: *o1
  expect: {shape: [8,2,16,32], digest: "6cb4256a719155bea22184f7e3eae1dd5df7884ead5bfb4c9559921013811d55"}
- id: qlinear_matmul/layers/g2-64x64-by-64x64-u8u8s8-z104.130.21-per-channel-zeros-x-transposed-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,64], formula: {seed: 487, low: 101, high: 107}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "104"}
    b: {shape: [2,64,64], dtype: uint8, formula: {seed: 488, low: 127, high: 133}}
    b_scale:
      shape: [2,1,64]
      dtype: float32
      patterns: *p15
    b_zero_point: {shape: [2,1,64], dtype: uint8, formula: {seed: 489, low: 126, high: 134}}
    y_scale: *y3
    y_zero_point: *y62
  out: *o8
  expect: {shape: [2,64,64], digest: "90192835c66322254d2310a02251a06806286ed5aa5a538b6d273364b5299923"}
- id: qlinear_matmul/layers/270x64-by-64x3-s8s8s8-z0.0.0-per-row-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [270,64], formula: {seed: 571, low: -3, high: 3}}
    a_scale:
      shape: [270]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "1A41A", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [270], formula: {seed: 574, low: -3, high: 3}}
    b: {shape: [64,3], dtype: int8, formula: {seed: 572, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: *b2
  out: *o7
  expect: {shape: [270,3], digest: "9ad4180b08e2087cc3b667811a12e113d03e863782ea9db9a6776148e5c178b6"}
- id: qlinear_matmul/layers/45x32-by-32x320-s8s8s8-z0.m7.m25-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [45,32], formula: {seed: 321, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [32,320], dtype: int8, formula: {seed: 322, low: -10, high: -4}}
    b_scale:
      shape: [320]
      dtype: float32
      patterns: *p44
    b_zero_point: {shape: [320], dtype: int8, formula: {seed: 323, low: -11, high: -3}}
    y_scale: *y3
    y_zero_point: &y69 {shape: [], dtype: int8, data: "-25"}
  out: *o3
  expect: {shape: [45,320], digest: a5ef325ce4686950a3cb3baa7344289206f0ab93cd3affa583f8e54abdbd3cda, ties: 5984 -79}
- id: qlinear_matmul/layers/n3-g2-64x16-by-16x64-u8s8u8-z0.0.161-per-channel-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,64,16], formula: {seed: 919, low: 0, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,16,64], dtype: int8, formula: {seed: 920, low: -3, high: 3}}
    b_scale:
      shape: [2,1,64]
      dtype: float32
      patterns: *p15
    b_zero_point: {shape: [2,1,64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "9.75687216850929e-05"}
    y_zero_point: &y70 {shape: [], dtype: uint8, data: "161"}
  out: *o1
  expect: {shape: [3,2,64,64], digest: a3d390d5fcc32fae27ef8908804c2139dbf5c0c4572373850eedcdf7fe6f37d2}
- id: qlinear_matmul/layers/64x142-by-142x76-u8u8u8-z0.121.119-per-channel-zeros-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [64,142], formula: {seed: 753, low: 0, high: 255}}
    a_scale:
      shape: [64]
      dtype: float32
      patterns: *p3
    a_zero_point: {shape: [64], formula: {seed: 756, low: 0, high: 4}}
    b: {shape: [142,76], dtype: uint8, formula: {seed: 754, low: 0, high: 242}}
    b_scale:
      shape: [76]
      dtype: float32
      patterns: *p33
    b_zero_point: {shape: [76], dtype: uint8, formula: {seed: 755, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "1.2211971282958984"}
    y_zero_point: &y71 {shape: [], dtype: uint8, data: "119"}
  expect: {shape: [64,76], digest: "6715aeed60faf8c56b7e854b319767f85ec7fdfc43d9549e3895188b7a6b4334", ties: 1350 110}
- id: qlinear_matmul/layers/141x45-by-45x64-s8s8u8-z0.0.101-per-channel-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [141,45], formula: &f25 {seed: 404, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [45,64], dtype: int8, formula: {seed: 405, low: -3, high: 3}, view: transposed}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00017550222401041538"}
    y_zero_point: *y50
  expect: {shape: [141,64], digest: f078721f370699d46fb043d8818169b010313579e25a4e388ef13d4dfb9a12d0}
- id: qlinear_matmul/layers/g8-3x3-by-3x269-s8s8s8-zm128.0.0-per-channel-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,3,3], formula: {seed: 334, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [8,3,269], dtype: int8, formula: {seed: 335, low: -3, high: 3}, view: transposed}
    b_scale:
      shape: [8,1,269]
      dtype: float32
      patterns: {first: "3B87958B", step: "3531", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [8,1,269], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.2644755012588575e-05"}
    y_zero_point: *b2
  out: *o2
  expect: {shape: [8,3,269], digest: "8a5191fb2de9e831a29c327027d45f5cdfcefb6e9721d5986e907f992e195585"}
- id: qlinear_matmul/layers/n16-141x4-by-4x1-s8s8s8-zm128.m7.0-per-channel-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,141,4], formula: {seed: 52, low: -128, high: -125}, view: transposed}
    a_scale:
      shape: [16,141,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "32B9", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [16,141,1], formula: *f19}
    b: {shape: [4,1], dtype: int8, formula: {seed: 53, low: -10, high: -4}, view: transposed}
    b_scale:
      shape: [1]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [1], dtype: int8, patterns: *p37}
    y_scale: {shape: [], dtype: float32, data: "4.1878189222188666e-05"}
    y_zero_point: *b2
  out: *o2
  expect: {shape: [16,141,1], digest: "8da6ced77206a38329af311ae73596221b3daa173c27e951cf5bfb9a9f909d02", ties: 122 -34}
- id: qlinear_matmul/layers/n16-g2-1x192-by-192x32-s8s8u8-z0.0.128-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,1,192], formula: {seed: 115, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,192,32], dtype: int8, formula: {seed: 116, low: -63, high: 63}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.07650137692689896"}
    y_zero_point: *y16
  out: *o3
  expect: {shape: [16,2,1,32], digest: c595ed34b2dea7debe06618262208b2f400e08332ed3abbd9f301a080239cdf4, ties: 301 230 961 169}
- id: qlinear_matmul/layers/79x270-by-270x3-u8u8u8-z144.125.130-x-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [79,270], formula: {seed: 844, low: 0, high: 255}, view: offset}
    a_scale: *a1
    a_zero_point: {shape: [], data: "144"}
    b: {shape: [270,3], dtype: uint8, formula: {seed: 845, low: 0, high: 250}}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "0.18309488892555237"}
    y_zero_point: *b7
  expect: {shape: [79,3], digest: "08cff7037c2ef036f2dbca3f14fb5c7280c5efd6ffc326c9b2ea4ca1c282fa1d"}
- id: qlinear_matmul/layers/g8-3x44-by-44x64-s8s8s8-zm128.m7.0-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,3,44], formula: {seed: 510, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [8,44,64], dtype: int8, formula: {seed: 511, low: -10, high: -4}}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, data: "5.328576298779808e-05"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [8,3,64], digest: "5b80493bb761cfb38325519a82cfebbad6720c52fe0b87bcef7d2aacd38a2f25"}
- id: qlinear_matmul/layers/n16-g8-1x47-by-47x3-s8s8u8-zm128.0.128-per-channel-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,8,1,47], formula: {seed: 191, low: -128, high: -125}, view: transposed}
    a_scale:
      shape: [16,8,1,1]
      dtype: float32
      patterns: *p6
    a_zero_point: {shape: [16,8,1,1], formula: {seed: 194, low: -128, high: -125}}
    b: {shape: [8,47,3], dtype: int8, formula: {seed: 192, low: -3, high: 3}, view: transposed}
    b_scale:
      shape: [8,1,3]
      dtype: float32
      patterns: *p13
    b_zero_point: {shape: [8,1,3], dtype: int8, patterns: *p2}
    y_scale: *y3
    y_zero_point: *y16
  out: *o1
  expect: {shape: [16,8,1,3], digest: ae210aae5b49461f172341477c919551121cf2db4b0cbe42d1ce846b591a2073}
- id: qlinear_matmul/layers/n3-4x192-by-192x64-u8u8s8-z0.121.0-per-channel-w-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,4,192], formula: {seed: 42, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [192,64], dtype: uint8, formula: {seed: 43, low: 0, high: 242}, view: transposed}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: uint8, patterns: *p25}
    y_scale: {shape: [], dtype: float32, data: "0.5644912719726562"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [3,4,64], digest: de1dd64c1f65241f1cbedfb29d5320ece1651ee59fe6cf4ecbf3583f62a409e8, ties: 636 14}
- id: qlinear_matmul/layers/80x3-by-3x265-s8s8s8-z0.m3.m12-w-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [80,3], formula: {seed: 300, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,265], dtype: int8, formula: {seed: 301, low: -6, high: 0}, view: offset}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: {shape: [], dtype: float32, data: "1.526412961538881e-05"}
    y_zero_point: &y72 {shape: [], dtype: int8, data: "-12"}
  expect: {shape: [80,265], digest: "8770c18de38af92fbd940223bfdf8d4c66ae8a47f61ef16a8b6b2bd9336cddbe"}
- id: qlinear_matmul/layers/32x320-by-320x3-s8s8s8-z13.0.0-w-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [32,320], formula: {seed: 546, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "13"}
    b: {shape: [320,3], dtype: int8, formula: {seed: 547, low: -63, high: 63}, view: offset}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.11023732274770737"}
    y_zero_point: *b2
  expect: {shape: [32,3], digest: "5d32005419d475fcc028185713da5d7dcda9daeaceacdbd4e0af230e560351a5"}
- id: qlinear_matmul/layers/77x96-by-96x47-s8s8s8-zm128.0.4-w-transposed-x-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [77,96], formula: *f14, view: offset}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [96,47], dtype: int8, formula: *f15, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.1178044006228447"}
    y_zero_point: &y73 {shape: [], dtype: int8, data: "4"}
  expect: {shape: [77,47], digest: "7cee8c23c09331322943b58ee80d885709853b5629396b8bba559588e2149bfe", ties: 706 -20 951 -54 1164 3}
- id: qlinear_matmul/layers/n16-45x1-by-1x32-u8s8u8-z0.0.127-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,45,1], formula: {seed: 69, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [1,32], dtype: int8, formula: {seed: 70, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y38
    y_zero_point: &y74 {shape: [], dtype: uint8, data: "127"}
  out: *o1
  expect: {shape: [16,45,32], digest: daaf69a2bfba2e519f66ca52c53eeafc0e6e969faa2262a1e3f83ae6782ef4db}
- id: qlinear_matmul/layers/g12-141x1-by-1x3-u8u8u8-z119.130.148-per-channel-zeros-x-transposed-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,141,1], formula: {seed: 738, low: 116, high: 122}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "119"}
    b: {shape: [12,1,3], dtype: uint8, formula: {seed: 739, low: 127, high: 133}}
    b_scale:
      shape: [12,1,3]
      dtype: float32
      patterns: *p36
    b_zero_point: {shape: [12,1,3], dtype: uint8, formula: {seed: 740, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "3.884161924361251e-05"}
    y_zero_point: &y75 {shape: [], dtype: uint8, data: "148"}
  out: *o8
  expect: {shape: [12,141,3], digest: fea43333d8b118741cea0c74afeb28866f13767d8e641b1c993a94e7c2f94ea4}
- id: qlinear_matmul/layers/n3-140x77-by-77x3-s8s8s8-z38.0.0-per-row-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,140,77], formula: {seed: 412, low: -128, high: 127}}
    a_scale:
      shape: [3,140,1]
      dtype: float32
      patterns: *p40
    a_zero_point: {shape: [3,140,1], formula: {seed: 415, low: 34, high: 42}}
    b: {shape: [77,3], dtype: int8, formula: {seed: 413, low: -63, high: 63}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.119140625"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [3,140,3], digest: c5d59f83629713fe7dedb3c44d671ba31d974a55ee67fa9cfa68b7e54855ee60, ties: 304 -62}
- id: qlinear_matmul/layers/g12-1x320-by-320x1-u8s8s8-z153.m7.19-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [12,1,320], formula: {seed: 216, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a8
    b: {shape: [12,320,1], dtype: int8, formula: {seed: 217, low: -63, high: 49}}
    b_scale:
      shape: [12,1,1]
      dtype: float32
      patterns: *p26
    b_zero_point: {shape: [12,1,1], dtype: int8, formula: {seed: 218, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "0.12819382548332214"}
    y_zero_point: &y76 {shape: [], dtype: int8, data: "19"}
  expect: {shape: [12,1,1], digest: "159fb3297166c87873aa815ead6909b370afe5ca0198c669da003d1c83727457"}
- id: qlinear_matmul/layers/n3-g2-3x3-by-3x267-u8u8u8-z164.133.122-per-channel-zeros-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,3,3], formula: {seed: 961, low: 161, high: 167}, view: transposed}
    a_scale: *a1
    a_zero_point: *a12
    b: {shape: [2,3,267], dtype: uint8, formula: {seed: 962, low: 130, high: 136}, view: transposed}
    b_scale:
      shape: [2,1,267]
      dtype: float32
      patterns: {first: "3B87958B", step: D4C7, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [2,1,267], dtype: uint8, formula: {seed: 963, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "4.715334944194183e-05"}
    y_zero_point: &y77 {shape: [], dtype: uint8, data: "122"}
  expect: {shape: [3,2,3,267], digest: "176ee26af59e8df5c20b59f3bdeabe5e9c9a08515b802d5b3d44375b3a4908d7"}
- id: qlinear_matmul/layers/272x64-by-64x1-u8u8u8-z111.133.155-per-channel-zeros-w-transposed-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [272,64], formula: {seed: 686, low: 108, high: 114}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "111"}
    b: {shape: [64,1], dtype: uint8, formula: {seed: 687, low: 130, high: 136}, view: transposed}
    b_scale:
      shape: [1]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [1], dtype: uint8, formula: {seed: 688, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.00012668612180277705"}
    y_zero_point: {shape: [], dtype: uint8, data: "155"}
  out: &o9 {view: padded-rows, fill: finite}
  expect: {shape: [272,1], digest: "1e669b044779b8baa045c1cabd80afe94a58c36ab18104f786f6ce5e42d2fa68"}
- id: qlinear_matmul/layers/g2-47x64-by-64x71-s8s8u8-z0.m7.160-per-channel-zeros-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,47,64], formula: {seed: 204, low: -3, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,64,71], dtype: int8, formula: {seed: 205, low: -10, high: -4}, view: transposed}
    b_scale:
      shape: [2,1,71]
      dtype: float32
      patterns: *p21
    b_zero_point: {shape: [2,1,71], dtype: int8, formula: {seed: 206, low: -11, high: -3}}
    y_scale: *y3
    y_zero_point: *y54
  expect: {shape: [2,47,71], digest: "8644a8e688c432dd33e1be9529676fb997ad7317984dba6336e0d013d19df3d8"}
- id: qlinear_matmul/layers/320x79-by-79x45-u8s8u8-z0.0.118-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [320,79], formula: {seed: 829, low: 0, high: 255}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [79,45], dtype: int8, formula: {seed: 830, low: -63, high: 63}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.09896588325500488"}
    y_zero_point: *y28
  out: *o1
  expect: {shape: [320,45], digest: "45ecf467b88959fa5984f97e8354d48f35c8f2ab27a6b230918ee93e16cefc46", ties: 147 65 434 115 590 25 701 115 980 150 1269 108 1504 191 1617 81 2805 35 3542 88 3696 211 4175 121 4233 192 4241 17 4695 71 5161 136 5896 109 6487 179 7168 124 7500 91 8353 224 8382 94 8386 146 9017 190 9721 146 9835 149 10154 128 10351 146 11156 113 11455 181 12115 121 12614 84 13433 88}
- id: qlinear_matmul/layers/n3-3x32-by-32x320-s8s8s8-zm33.0.0-x-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,3,32], formula: {seed: 159, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "-33"}
    b: {shape: [32,320], dtype: int8, formula: {seed: 160, low: -63, high: 63}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.033794794231653214"}
    y_zero_point: *b2
  out: *o7
  expect: {shape: [3,3,320], digest: "2bd1f4e86245f25ff1d1059657b4c28808944f9e85b35a2236aa924a1e57d417", ties: 539 -44 1069 -8 1817 -40 1825 -23 1923 -54 2027 13 2179 36 2182 -24}
- id: qlinear_matmul/layers/g2-64x268-by-268x32-s8s8s8-zm128.m7.m12
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,64,268], formula: {seed: 510, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [2,268,32], dtype: int8, formula: {seed: 511, low: -63, high: 49}}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, data: "0.13388735055923462"}
    y_zero_point: *y72
  expect: {shape: [2,64,32], digest: "883eb209dd030d9c09e3b23f6c4afc48d49e3f61611765c0a7f30ef4bc44f7b8", ties: 334 122 686 119 752 -55 789 7 838 -3 2274 58 3318 11 3840 43}
- id: qlinear_matmul/layers/g12-32x29-by-29x1-s8s8s8-zm128.5.m39-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [12,32,29], formula: *f9}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [12,29,1], dtype: int8, formula: {seed: 245, low: 2, high: 8}}
    b_scale:
      shape: [12,1,1]
      dtype: float32
      patterns: *p26
    b_zero_point: {shape: [12,1,1], dtype: int8, formula: {seed: 246, low: 1, high: 9}}
    y_scale: *y3
    y_zero_point: *y13
  expect: {shape: [12,32,1], digest: "6c460ed4238882a3c579c4a6e966b4aa7ed8bb1fb182385e277cf52634f15204"}
- id: qlinear_matmul/layers/g8-4x30-by-30x69-u8u8u8-z128.133.94-per-channel-zeros-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,4,30], formula: {seed: 696, low: 125, high: 131}, view: transposed}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [8,30,69], dtype: uint8, formula: {seed: 697, low: 130, high: 136}, view: transposed}
    b_scale:
      shape: [8,1,69]
      dtype: float32
      patterns: {first: "3B87958B", step: CF64, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [8,1,69], dtype: uint8, formula: {seed: 698, low: 129, high: 137}}
    y_scale: *y3
    y_zero_point: &y78 {shape: [], dtype: uint8, data: "94"}
  out: *o1
  expect: {shape: [8,4,69], digest: f800c26a5605f510c7106d77abb25daeea3b95b67e8b121e069f57f173f984d4}
- id: qlinear_matmul/layers/n3-45x29-by-29x64-s8u8u8-z0.130.121-per-channel-zeros-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,45,29], formula: {seed: 745, low: -3, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [29,64], dtype: uint8, formula: {seed: 746, low: 127, high: 133}}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: uint8, formula: {seed: 747, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.00017935692449100316"}
    y_zero_point: *b3
  out: *o1
  expect: {shape: [3,45,64], digest: "71c7f35f82d619d9d71a98cd70d04e8672a67c59d9e27a514d9bec48957eb52a", ties: 6561 153}
- id: qlinear_matmul/layers/n16-g8-1x32-by-32x45-u8u8u8-z128.121.89-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,8,1,32], formula: {seed: 451, low: 125, high: 131}}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [8,32,45], dtype: uint8, formula: {seed: 452, low: 118, high: 124}, view: transposed}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: {shape: [], dtype: float32, data: "6.427628977689892e-05"}
    y_zero_point: {shape: [], dtype: uint8, data: "89"}
  expect: {shape: [16,8,1,45], digest: "7175db8ad2793fe0608e0375ede240f41a996f0b9c5db764f0b1f89087ba1703"}
- id: qlinear_matmul/layers/g2-32x270-by-270x1-u8u8u8-z0.125.128-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,32,270], formula: {seed: 424, low: 0, high: 255}, view: transposed}
    a_scale:
      shape: [2,32,1]
      dtype: float32
      patterns: *p3
    a_zero_point: {shape: [2,32,1], formula: {seed: 427, low: 0, high: 4}}
    b: {shape: [2,270,1], dtype: uint8, formula: {seed: 425, low: 0, high: 250}, view: transposed}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "0.5259631276130676"}
    y_zero_point: *y16
  expect: {shape: [2,32,1], digest: aff837d0d5c89fe0f5f1e653505ee9f53fe8e30bbe411f7ac6f45734b2160e00}
- id: qlinear_matmul/layers/1x3-by-3x320-u8s8u8-z0.m7.166-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [1,3], formula: {seed: 995, low: 0, high: 3}, view: stepped}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,320], dtype: int8, formula: {seed: 996, low: -10, high: -4}}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, data: "1.6566054910072125e-05"}
    y_zero_point: {shape: [], dtype: uint8, data: "166"}
  out: *o2
  expect: {shape: [1,320], digest: b25c80edaa755ddf6af8f10f9ed14042ad60c03ae6a2d0c24708e2dbbb4fe547}
- id: qlinear_matmul/layers/n3-69x3-by-3x142-u8s8u8-z135.0.92-per-channel-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,69,3], formula: {seed: 403, low: 132, high: 138}, view: transposed}
    a_scale: *a1
    a_zero_point: &a13 {shape: [], data: "135"}
    b: {shape: [3,142], dtype: int8, formula: *f25, view: transposed}
    b_scale:
      shape: [142]
      dtype: float32
      patterns: *p21
    b_zero_point: {shape: [142], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.7716359404148534e-05"}
    y_zero_point: *y8
  out: *o1
  expect: {shape: [3,69,142], digest: aa89c6c9eeb6c0eb03b0e471ce4ee5214f3a0cc6f886e197780f37f8d2d5e28f}
- id: qlinear_matmul/layers/n3-g12-32x12-by-12x4-u8s8u8-z0.0.164-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,12,32,12], formula: {seed: 460, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [12,12,4], dtype: int8, formula: &f26 {seed: 461, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "3.344332435517572e-05"}
    y_zero_point: *y51
  expect: {shape: [3,12,32,4], digest: "571900dc9f8d879308c9fae0636d013d50552863f52477a91cfb2c16849759d4"}
- id: qlinear_matmul/layers/n8-g2-64x3-by-3x16-s8u8s8-z0.121.m21-per-channel-per-row-w-transposed-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,2,64,3], formula: {seed: 309, low: -3, high: 3}, view: offset}
    a_scale:
      shape: [8,2,64,1]
      dtype: float32
      patterns: &p46 {first: "3CC0C0BA", step: "6F74", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [8,2,64,1], formula: {seed: 312, low: -3, high: 3}}
    b: {shape: [2,3,16], dtype: uint8, formula: {seed: 310, low: 118, high: 124}, view: transposed}
    b_scale:
      shape: [2,1,16]
      dtype: float32
      patterns: *p31
    b_zero_point: {shape: [2,1,16], dtype: uint8, patterns: *p25}
    y_scale: {shape: [], dtype: float32, data: "0.0001377281005261466"}
    y_zero_point: *y45
  out: *o3
  expect: {shape: [8,2,64,16], digest: "80ae6d8f862bffb02cde16eb0225af353e034b42475cdc5f791326fa487b84b5", ties: 11692 1}
- id: qlinear_matmul/layers/29x512-by-512x3-u8s8s8-z150.0.0-w-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [29,512], formula: {seed: 921, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: &a14 {shape: [], data: "150"}
    b: {shape: [512,3], dtype: int8, formula: {seed: 922, low: -63, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.1155279278755188"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [29,3], digest: "825855e4cb12e6a42de98fd6a1440d029fc04406da89a24a51574ed74d41d5c4"}
- id: qlinear_matmul/layers/n16-4x320-by-320x1-s8s8s8-zm128.0.0-per-channel-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,4,320], formula: {seed: 868, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [320,1], dtype: int8, formula: {seed: 869, low: -63, high: 63}}
    b_scale:
      shape: [1]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.14102348685264587"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [16,4,1], digest: "829ab9ab36017b63dc54aa3a7e174ecac1b144795abe5ce6fb23614de277335c"}
- id: qlinear_matmul/layers/45x3-by-3x259-u8u8s8-z95.133.m13-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [45,3], formula: {seed: 477, low: 92, high: 98}}
    a_scale: *a1
    a_zero_point: *a11
    b: {shape: [3,259], dtype: uint8, formula: {seed: 478, low: 130, high: 136}, view: transposed}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "1.539651748316828e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "-13"}
  out: *o1
  expect: {shape: [45,259], digest: "8a87b0c34ac2eb5c7f4812dc224f2793d7afdc9b91c3d02a6be887a6430c3bbb"}
- id: qlinear_matmul/layers/31x64-by-64x192-u8u8u8-z0.133.127-per-row-x-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [31,64], formula: {seed: 212, low: 0, high: 3}, view: offset}
    a_scale:
      shape: [31]
      dtype: float32
      patterns: *p5
    a_zero_point: {shape: [31], formula: {seed: 215, low: 0, high: 3}}
    b: {shape: [64,192], dtype: uint8, formula: {seed: 213, low: 130, high: 136}}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "8.913382043829188e-05"}
    y_zero_point: *y74
  expect: {shape: [31,192], digest: "6d8cb9e2706290f77a11cde6d60fe4cd013cba1477e050424f35515787e1564c"}
- id: qlinear_matmul/layers/g2-64x79-by-79x32-u8s8u8-z124.0.105-per-channel-w-padded-rows-y-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,64,79], formula: {seed: 231, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "124"}
    b: {shape: [2,79,32], dtype: int8, formula: {seed: 232, low: -63, high: 63}, view: padded-rows}
    b_scale:
      shape: [2,1,32]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [2,1,32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.1350080668926239"}
    y_zero_point: *y60
  out: *o7
  expect: {shape: [2,64,32], digest: "4e9bd2f44a9bdb00c22ee6dce2e3becfc9226273a41f6680c6920cd7dceb12ec", ties: 458 166 709 131 1062 111 1699 64 1802 147 1847 112 2228 157 2389 69 2408 51 4018 25}
- id: qlinear_matmul/layers/n16-4x64-by-64x96-s8s8u8-z3.m7.134-w-transposed-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,4,64], formula: {seed: 248, low: 0, high: 6}, view: stepped}
    a_scale: *a1
    a_zero_point: {shape: [], data: "3"}
    b: {shape: [64,96], dtype: int8, formula: {seed: 249, low: -10, high: -4}, view: transposed}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, data: "6.120657781139016e-05"}
    y_zero_point: *y40
  out: *o1
  expect: {shape: [16,4,96], digest: ed512f1e2421bd03e86cc75a49672541dd6e9ffd05f1cf8b9bf56b4db42bd27a}
- id: qlinear_matmul/layers/n16-1x45-by-45x140-s8s8s8-z0.0.41-per-channel-x-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,45], formula: {seed: 623, low: -3, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [45,140], dtype: int8, formula: {seed: 624, low: -3, high: 3}}
    b_scale:
      shape: [140]
      dtype: float32
      patterns: *p8
    b_zero_point: {shape: [140], dtype: int8, patterns: *p2}
    y_scale: *y3
    y_zero_point: {shape: [], dtype: int8, data: "41"}
  out: *o7
  expect: {shape: [16,1,140], digest: "695df685864fd9673cdc3e65130e94026d3685bfe5a69228e0bb782d80eb011c"}
- id: qlinear_matmul/layers/g12-4x1-by-1x141-s8u8s8-zm128.130.19-per-row-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,4,1], formula: {seed: 115, low: -128, high: -125}, view: stepped}
    a_scale:
      shape: [12,4,1]
      dtype: float32
      patterns: *p16
    a_zero_point: {shape: [12,4,1], formula: {seed: 118, low: -128, high: -125}}
    b: {shape: [12,1,141], dtype: uint8, formula: {seed: 116, low: 127, high: 133}}
    b_scale: *b1
    b_zero_point: *b7
    y_scale: *y22
    y_zero_point: *y76
  out: *o1
  expect: {shape: [12,4,141], digest: "5a3dce9aa52f33ecdfdabe4df4fb836d2c002c4469e53b92d0406f345e7a1ab6"}
- id: qlinear_matmul/layers/n16-47x32-by-32x3-u8s8u8-z94.0.128-per-channel-w-offset-x-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,47,32], formula: {seed: 825, low: 91, high: 97}, view: stepped}
    a_scale: *a1
    a_zero_point: &a15 {shape: [], data: "94"}
    b: {shape: [32,3], dtype: int8, formula: {seed: 826, low: -3, high: 3}, view: offset}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "7.764765905449167e-05"}
    y_zero_point: *y16
  expect: {shape: [16,47,3], digest: "5c780c48c2042a6b6b016c9fb199a1a25e6bbe22d76096cb17ff74288340e903"}
- id: qlinear_matmul/layers/45x143-by-143x64-s8u8s8-zm31.125.m17-w-stepped-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [45,143], formula: {seed: 662, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "-31"}
    b: {shape: [143,64], dtype: uint8, formula: {seed: 663, low: 0, high: 250}, view: stepped}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "0.15349285304546356"}
    y_zero_point: *y52
  out: *o1
  expect: {shape: [45,64], digest: dc307068af337e251e01fe493f030fddcc6cac359236e6d056020f304d08b142, ties: 1649 -23 1856 -17}
- id: qlinear_matmul/layers/n8-32x16-by-16x64-s8u8s8-zm128.133.0-w-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,32,16], formula: {seed: 524, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [16,64], dtype: uint8, formula: {seed: 525, low: 130, high: 136}, view: offset}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "2.866504291887395e-05"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [8,32,64], digest: "57f04d0151b9011e3fcf78b0491e2bc06b272639b0fb97a74b131d3cd9c5490d"}
- id: qlinear_matmul/layers/n16-320x1-by-1x3-s8s8u8-zm128.0.149-per-channel-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,320,1], formula: {seed: 451, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [1,3], dtype: int8, formula: {seed: 452, low: -3, high: 3}, view: transposed}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: *y19
    y_zero_point: *y20
  out: *o1
  expect: {shape: [16,320,3], digest: "102a449aedccfcc3427c8d40fef729d3f3211ca2071903f3d7442c97c8fc37c9"}
- id: qlinear_matmul/layers/192x64-by-64x4-u8u8u8-z99.121.96-per-channel-zeros-x-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [192,64], formula: {seed: 743, low: 96, high: 102}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "99"}
    b: {shape: [64,4], dtype: uint8, formula: {seed: 744, low: 118, high: 124}}
    b_scale:
      shape: [4]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [4], dtype: uint8, formula: {seed: 745, low: 117, high: 125}}
    y_scale: *y3
    y_zero_point: *y21
  out: *o5
  expect: {shape: [192,4], digest: "03042bc61e6ab45283f7e1d1321b1610c41f5e2dae1fc8fa2c692088d8d86a1a"}
- id: qlinear_matmul/layers/g8-79x1-by-1x3-s8s8s8-zm128.0.0-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,79,1], formula: {seed: 993, low: -128, high: -125}}
    a_scale:
      shape: [8,79,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: B40B, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [8,79,1], formula: {seed: 996, low: -128, high: -125}}
    b: {shape: [8,1,3], dtype: int8, formula: {seed: 994, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "4.162021286902018e-05"}
    y_zero_point: *b2
  expect: {shape: [8,79,3], digest: "830073ccf3a15b8b48d8899c7d9a2ee1c22870d6ce25430490e399d801d86148"}
- id: qlinear_matmul/layers/n16-8x64-by-64x64-s8s8s8-zm128.2.m12-per-channel-zeros-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,8,64], formula: {seed: 57, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [64,64], dtype: int8, formula: {seed: 58, low: -1, high: 5}}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: int8, formula: {seed: 59, low: -2, high: 6}}
    y_scale: *y3
    y_zero_point: *y72
  expect: {shape: [16,8,64], digest: cd88298a4e7b8c0c82d35cdb27a26994a07aec62fe16a9e5215d9a76503c7cc7}
- id: qlinear_matmul/layers/n3-g2-4x144-by-144x28-s8u8u8-z1.130.165-per-channel-zeros-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,4,144], formula: {seed: 318, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [2,144,28], dtype: uint8, formula: {seed: 319, low: 5, high: 255}}
    b_scale:
      shape: [2,1,28]
      dtype: float32
      patterns: &p47 {first: "3B87958B", step: "80000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [2,1,28], dtype: uint8, formula: {seed: 320, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "0.3607814908027649"}
    y_zero_point: *y6
  out: *o1
  expect: {shape: [3,2,4,28], digest: c59e40165e3e4d68ec4d0e2bd4153a1ea4ad9a4dc53592ce6bee3b47f52823ec}
- id: qlinear_matmul/layers/64x64-by-64x3-s8s8s8-zm7.0.33-per-row-x-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,64], formula: {seed: 445, low: -10, high: -4}, view: offset}
    a_scale:
      shape: [64]
      dtype: float32
      patterns: *p3
    a_zero_point: {shape: [64], formula: {seed: 448, low: -10, high: -4}}
    b: {shape: [64,3], dtype: int8, formula: {seed: 446, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: *y59
  out: *o1
  expect: {shape: [64,3], digest: cb4d9a6f5bd881c2f4603b2df52365ae539df1bc2d8ced081893fc3de0f15dae}
- id: qlinear_matmul/layers/g8-320x3-by-3x3-s8s8u8-zm128.0.167-per-row-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,320,3], formula: {seed: 721, low: -128, high: -125}, view: transposed}
    a_scale:
      shape: [8,320,1]
      dtype: float32
      patterns: &p48 {first: "3CC0C0BA", step: "2CC3", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [8,320,1], formula: {seed: 724, low: -128, high: -125}}
    b: {shape: [8,3,3], dtype: int8, formula: &f27 {seed: 722, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "4.1934206819860265e-05"}
    y_zero_point: &y79 {shape: [], dtype: uint8, data: "167"}
  expect: {shape: [8,320,3], digest: "77a4c88efad646b192097fb268c2774c156b0052308d1a55b18ad5e47693cccb"}
- id: qlinear_matmul/layers/g12-1x64-by-64x20-s8s8s8-zm128.0.0-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,1,64], formula: {seed: 458, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [12,64,20], dtype: int8, formula: &f28 {seed: 459, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "6.507739453809336e-05"}
    y_zero_point: *b2
  out: *o2
  expect: {shape: [12,1,20], digest: fee0a179fa6edb0d0015a3d5f3a39e377900a9edde01ad49d0c503dde83d5e9d}
- id: qlinear_matmul/layers/n3-79x64-by-64x64-s8s8u8-zm128.0.151-x-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,79,64], formula: {seed: 717, low: -128, high: -125}, view: stepped}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [64,64], dtype: int8, formula: {seed: 718, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "7.091795851010829e-05"}
    y_zero_point: *y25
  out: *o3
  expect: {shape: [3,79,64], digest: "5c16158a2dd17c79809886e787f5d24243612c15034b6d7dfaffa73a100f0f34"}
- id: qlinear_matmul/layers/79x320-by-320x1-u8s8u8-z0.0.133-per-channel-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [79,320], formula: {seed: 773, low: 0, high: 255}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [320,1], dtype: int8, formula: {seed: 774, low: -63, high: 63}}
    b_scale:
      shape: [1]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.20455887913703918"}
    y_zero_point: *y15
  out: *o1
  expect: {shape: [79,1], digest: abf08165fdc83b3a6cf36300497bb5b51d4621188efb032bcda119448501c81f}
- id: qlinear_matmul/layers/n16-g8-3x29-by-29x3-u8s8u8-z0.m3.98-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,8,3,29], formula: {seed: 679, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,29,3], dtype: int8, formula: {seed: 680, low: -6, high: 0}}
    b_scale:
      shape: [8,1,3]
      dtype: float32
      patterns: *p13
    b_zero_point: {shape: [8,1,3], dtype: int8, formula: {seed: 681, low: -7, high: 1}}
    y_scale: *y3
    y_zero_point: {shape: [], dtype: uint8, data: "98"}
  expect: {shape: [16,8,3,3], digest: "6b87fa0c08a86da9151a82e14c420715f1b6979798fc730b8926110594cb70f3"}
- id: qlinear_matmul/layers/64x267-by-267x3-u8u8u8-z119.125.134-per-channel-zeros-per-row-w-offset-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,267], formula: {seed: 79, low: 0, high: 255}, view: transposed}
    a_scale:
      shape: [64]
      dtype: float32
      patterns: *p3
    a_zero_point: {shape: [64], formula: {seed: 82, low: 115, high: 123}}
    b: {shape: [267,3], dtype: uint8, formula: {seed: 80, low: 0, high: 250}, view: offset}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: uint8, formula: {seed: 81, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.625653862953186"}
    y_zero_point: *y40
  out: *o1
  expect: {shape: [64,3], digest: fa1bf29ea081166ea3bb9683c9e1a8337f9301ca32262fcb1e0dd8fe3b55e745}
- id: qlinear_matmul/layers/g2-45x271-by-271x1-s8s8u8-z0.0.101-per-row-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,45,271], formula: {seed: 582, low: -128, high: 127}}
    a_scale:
      shape: [2,45,1]
      dtype: float32
      patterns: &p49 {first: "3CC0C0BA", step: "4EC4E", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [2,45,1], formula: {seed: 585, low: -4, high: 4}}
    b: {shape: [2,271,1], dtype: int8, formula: {seed: 583, low: -63, high: 63}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.23163801431655884"}
    y_zero_point: *y50
  out: *o1
  expect: {shape: [2,45,1], digest: "9fa882d653791b60efa47019d96aa1d3a08bbf5fa1592e7391c27af80e953489"}
- id: qlinear_matmul/layers/n8-g2-21x31-by-31x76-u8s8u8-z128.m3.128-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,2,21,31], formula: {seed: 984, low: 125, high: 131}, view: transposed}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [2,31,76], dtype: int8, formula: {seed: 985, low: -6, high: 0}}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: {shape: [], dtype: float32, data: "3.951127655454911e-05"}
    y_zero_point: *y16
  expect: {shape: [8,2,21,76], digest: "41841a2afa4fe88b0769723e43837a60ac01db0479feb4b95c98df0b6502192a"}
- id: qlinear_matmul/layers/n3-g8-1x64-by-64x32-s8s8s8-zm128.m7.0-per-channel-zeros-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,8,1,64], formula: {seed: 425, low: -128, high: -125}, view: transposed}
    a_scale:
      shape: [3,8,1,1]
      dtype: float32
      patterns: *p43
    a_zero_point: {shape: [3,8,1,1], formula: {seed: 428, low: -128, high: -125}}
    b: {shape: [8,64,32], dtype: int8, formula: {seed: 426, low: -10, high: -4}}
    b_scale:
      shape: [8,1,32]
      dtype: float32
      patterns: *p27
    b_zero_point: {shape: [8,1,32], dtype: int8, formula: {seed: 427, low: -11, high: -3}}
    y_scale: *y3
    y_zero_point: *b2
  expect: {shape: [3,8,1,32], digest: "9be42c974dbdeaca73338f39a5a44721c0413383f36c9b828e3f59cdaac3c7b2"}
- id: qlinear_matmul/layers/n3-g8-64x3-by-3x3-u8u8s8-z0.125.m33-per-channel-zeros-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,8,64,3], formula: {seed: 551, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,3,3], dtype: uint8, formula: {seed: 552, low: 122, high: 128}}
    b_scale:
      shape: [8,1,3]
      dtype: float32
      patterns: *p13
    b_zero_point: {shape: [8,1,3], dtype: uint8, formula: *f10}
    y_scale: {shape: [], dtype: float32, data: "7.803603512002155e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "-33"}
  out: *o1
  expect: {shape: [3,8,64,3], digest: "329ce53ce9c7dd847aa1e33e9040d949e5ae7d796981a6573247b50d4aee6787"}
- id: qlinear_matmul/layers/n16-21x45-by-45x1-u8u8u8-z128.121.111-per-channel-zeros-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,21,45], formula: {seed: 991, low: 125, high: 131}}
    a_scale:
      shape: [16,21,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "15555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [16,21,1], formula: {seed: 994, low: 125, high: 131}}
    b: {shape: [45,1], dtype: uint8, formula: {seed: 992, low: 118, high: 124}, view: transposed}
    b_scale:
      shape: [1]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [1], dtype: uint8, formula: {seed: 993, low: 117, high: 125}}
    y_scale: *y3
    y_zero_point: {shape: [], dtype: uint8, data: "111"}
  expect: {shape: [16,21,1], digest: "4e03434778a1095c12457805aa13bbca9cf02433bd9143736fa9e1f2734d6848"}
- id: qlinear_matmul/layers/n3-g2-4x3-by-3x320-u8s8s8-z147.0.m11-per-channel-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,4,3], formula: {seed: 514, low: 144, high: 150}}
    a_scale: *a1
    a_zero_point: *a9
    b: {shape: [2,3,320], dtype: int8, formula: {seed: 515, low: -3, high: 3}}
    b_scale:
      shape: [2,1,320]
      dtype: float32
      patterns: {first: "3B87958B", step: B216, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [2,1,320], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.246799653628841e-05"}
    y_zero_point: *y44
  out: *o3
  expect: {shape: [3,2,4,320], digest: "76da4b5be9d56be077a2d5cc9ac6658aac7e5b9afe4e22b8ba26236e89832b6a"}
- id: qlinear_matmul/layers/g12-1x1-by-1x320-u8s8s8-z128.0.7-per-channel-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,1,1], formula: {seed: 210, low: 125, high: 131}, view: transposed}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [12,1,320], dtype: int8, formula: {seed: 211, low: -3, high: 3}, view: transposed}
    b_scale:
      shape: [12,1,320]
      dtype: float32
      patterns: {first: "3B87958B", step: "1DD7", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [12,1,320], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.269850251148455e-05"}
    y_zero_point: &y80 {shape: [], dtype: int8, data: "7"}
  expect: {shape: [12,1,320], digest: e60ff174ee6fae2563b5f77fd801cef7daf776c850f29999418faaf97ce8ab46, ties: 1269 -6}
- id: qlinear_matmul/layers/g12-3x45-by-45x3-s8s8s8-zm128.0.0-per-channel-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,3,45], formula: {seed: 631, low: -128, high: -125}, view: offset}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [12,45,3], dtype: int8, formula: {seed: 632, low: -3, high: 3}}
    b_scale:
      shape: [12,1,3]
      dtype: float32
      patterns: *p36
    b_zero_point: {shape: [12,1,3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0001714497193461284"}
    y_zero_point: *b2
  expect: {shape: [12,3,3], digest: "3a30995bc9666a9349704474376be181a5a3cad41984906140390c914db4c589"}
- id: qlinear_matmul/layers/g8-141x3-by-3x3-u8s8u8-z0.0.109-per-channel-per-row-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,141,3], formula: {seed: 958, low: 0, high: 3}, view: transposed}
    a_scale:
      shape: [8,141,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "6522", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [8,141,1], formula: {seed: 961, low: 0, high: 3}}
    b: {shape: [8,3,3], dtype: int8, formula: {seed: 959, low: -3, high: 3}}
    b_scale:
      shape: [8,1,3]
      dtype: float32
      patterns: *p13
    b_zero_point: {shape: [8,1,3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00011295440344838426"}
    y_zero_point: *y36
  out: *o1
  expect: {shape: [8,141,3], digest: a277d74e52ce29fdcd7b693c1ecbac888ff900d9bdae8b96a408884ce376f7bc}
- id: qlinear_matmul/layers/g8-32x3-by-3x64-s8s8u8-z0.m7.128-per-channel-zeros-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,32,3], formula: {seed: 850, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,3,64], dtype: int8, formula: {seed: 851, low: -10, high: -4}, view: transposed}
    b_scale:
      shape: [8,1,64]
      dtype: float32
      patterns: *p19
    b_zero_point: {shape: [8,1,64], dtype: int8, formula: {seed: 852, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, data: "6.292361649684608e-05"}
    y_zero_point: *y16
  out: *o1
  expect: {shape: [8,32,64], digest: a39f83efa53fe84583c0ea5cbd4eac6f59b872e59408eaaf18442592650271f8}
- id: qlinear_matmul/layers/n16-g2-32x1-by-1x32-s8s8s8-z38.0.0-per-channel-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,32,1], formula: {seed: 416, low: 35, high: 41}}
    a_scale:
      shape: [16,2,32,1]
      dtype: float32
      patterns: *p46
    a_zero_point: {shape: [16,2,32,1], formula: {seed: 419, low: 35, high: 41}}
    b: {shape: [2,1,32], dtype: int8, formula: {seed: 417, low: -3, high: 3}}
    b_scale:
      shape: [2,1,32]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [2,1,32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00013682025019079447"}
    y_zero_point: *b2
  expect: {shape: [16,2,32,32], digest: "53acdb39e45ac06237c81a6cbca1311396b10d0c859e1a38d3ae26520bcffc79"}
- id: qlinear_matmul/layers/g12-32x16-by-16x32-s8s8s8-zm128.0.0-per-channel-per-row-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,32,16], formula: {seed: 116, low: -128, high: -125}, view: transposed}
    a_scale:
      shape: [12,32,1]
      dtype: float32
      patterns: &p50 {first: "3CC0C0BA", step: "129E4", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [12,32,1], formula: {seed: 119, low: -128, high: -125}}
    b: {shape: [12,16,32], dtype: int8, formula: {seed: 117, low: -3, high: 3}, view: transposed}
    b_scale:
      shape: [12,1,32]
      dtype: float32
      patterns: &p51 {first: "3B87958B", step: "129E4", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [12,1,32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00015150682884268463"}
    y_zero_point: *b2
  expect: {shape: [12,32,32], digest: "0e467452e85c922291d5873af0aab39e61586d0e95fdfb9b5216dcefd62725d0"}
- id: qlinear_matmul/layers/3x144-by-144x139-s8s8s8-zm128.5.22-per-channel-zeros-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,144], formula: {seed: 469, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [144,139], dtype: int8, formula: {seed: 470, low: -53, high: 63}, view: transposed}
    b_scale:
      shape: [139]
      dtype: float32
      patterns: *p8
    b_zero_point: {shape: [139], dtype: int8, formula: {seed: 471, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "0.36394986510276794"}
    y_zero_point: {shape: [], dtype: int8, data: "22"}
  out: *o1
  expect: {shape: [3,139], digest: "9f92da5cbf6d37dd660d832584c62a7a0a80986eee86937ffa0642e7e0bccb2c"}
- id: qlinear_matmul/layers/n8-64x4-by-4x31-s8u8u8-zm26.130.100-per-row-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,64,4], formula: {seed: 193, low: -29, high: -23}}
    a_scale:
      shape: [8,64,1]
      dtype: float32
      patterns: *p34
    a_zero_point: {shape: [8,64,1], formula: {seed: 196, low: -29, high: -23}}
    b: {shape: [4,31], dtype: uint8, formula: {seed: 194, low: 127, high: 133}}
    b_scale: *b1
    b_zero_point: *b7
    y_scale: {shape: [], dtype: float32, data: "7.017536700004712e-05"}
    y_zero_point: &y81 {shape: [], dtype: uint8, data: "100"}
  out: *o7
  expect: {shape: [8,64,31], digest: "72511855e42793ff0ca8970655aef3803c337dfa3ea1229d0ec3e3973344c07c", ties: 6460 93 6465 80 6467 67}
- id: qlinear_matmul/layers/n16-1x3-by-3x141-u8s8u8-z128.0.120-per-channel-per-row-x-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,1,3], formula: {seed: 408, low: 125, high: 131}, view: offset}
    a_scale:
      shape: [16,1,1]
      dtype: float32
      patterns: *p17
    a_zero_point: {shape: [16,1,1], formula: {seed: 411, low: 125, high: 131}}
    b: {shape: [3,141], dtype: int8, formula: {seed: 409, low: -3, high: 3}}
    b_scale:
      shape: [141]
      dtype: float32
      patterns: *p21
    b_zero_point: {shape: [141], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00013616165961138904"}
    y_zero_point: *y39
  expect: {shape: [16,1,141], digest: "22a391b3992fa4326847ce697c60fbf2d1009ad033710b58d1221d99ecab27f4", ties: 1464 124}
- id: qlinear_matmul/layers/n3-320x16-by-16x1-u8u8u8-z0.130.128-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,320,16], formula: {seed: 179, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [16,1], dtype: uint8, formula: {seed: 180, low: 127, high: 133}}
    b_scale: *b1
    b_zero_point: *b7
    y_scale: {shape: [], dtype: float32, data: "4.880804772255942e-05"}
    y_zero_point: *y16
  expect: {shape: [3,320,1], digest: c8d78db10b871d94707c4c7abae0f1720270f2e5532c5c062f52d935c31b0f70}
- id: qlinear_matmul/layers/n16-g2-45x3-by-3x3-s8u8s8-z0.133.0-per-channel-zeros-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,2,45,3], formula: {seed: 772, low: -3, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,3,3], dtype: uint8, formula: {seed: 773, low: 130, high: 136}}
    b_scale:
      shape: [2,1,3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [2,1,3], dtype: uint8, formula: {seed: 774, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "5.420477828010917e-05"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [16,2,45,3], digest: "95e26eb2507538173ef7254f8e3ce6b76a718db4a573f28acf156950e1a9140b"}
- id: qlinear_matmul/layers/n8-192x1-by-1x16-s8s8s8-zm128.0.30-w-transposed-x-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,192,1], formula: *f12, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [1,16], dtype: int8, formula: *f13, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y38
    y_zero_point: &y82 {shape: [], dtype: int8, data: "30"}
  out: *o7
  expect: {shape: [8,192,16], digest: "44f54083327f6cb45b39baac2a94d4d8572384f1f2c109747b5aa3a84134d617"}
- id: qlinear_matmul/layers/n3-3x141-by-141x143-u8u8u8-z148.133.128
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,3,141], formula: {seed: 823, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "148"}
    b: {shape: [141,143], dtype: uint8, formula: {seed: 824, low: 11, high: 255}}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "0.13410212099552155"}
    y_zero_point: *y16
  expect: {shape: [3,3,143], digest: "0e01cf5145550c87958ce0f981c6731a7adcee56e13f3f218dc02a2ff5510bc0", ties: 1055 158 1078 142}
- id: qlinear_matmul/layers/g8-32x64-by-64x3-u8u8s8-z0.133.0-per-channel-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,32,64], formula: {seed: 790, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,64,3], dtype: uint8, formula: {seed: 791, low: 130, high: 136}}
    b_scale:
      shape: [8,1,3]
      dtype: float32
      patterns: *p13
    b_zero_point: {shape: [8,1,3], dtype: uint8, patterns: *p14}
    y_scale: {shape: [], dtype: float32, data: "0.00017806777032092214"}
    y_zero_point: *b2
  expect: {shape: [8,32,3], digest: "57d107dba9f58a3d03d6b6d6d714f8c0cae057c7208f137ed06540391877d866"}
- id: qlinear_matmul/layers/n3-4x70-by-70x264-u8s8u8-z0.0.113-per-channel-per-row-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,4,70], formula: {seed: 783, low: 0, high: 255}, view: transposed}
    a_scale:
      shape: [3,4,1]
      dtype: float32
      patterns: *p23
    a_zero_point: {shape: [3,4,1], formula: {seed: 786, low: 0, high: 4}}
    b: {shape: [70,264], dtype: int8, formula: {seed: 784, low: -63, high: 63}, view: transposed}
    b_scale:
      shape: [264]
      dtype: float32
      patterns: *p1
    b_zero_point: {shape: [264], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.5439381003379822"}
    y_zero_point: *y64
  expect: {shape: [3,4,264], digest: eb8970eca9898dc60ecdde3032a71caa3508d3d7404e61259b543302f46fab6f, ties: 1354 100 2111 107 2782 112 3132 106}
- id: qlinear_matmul/layers/g12-3x4-by-4x128-u8u8u8-z108.125.105-per-row-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [12,3,4], formula: {seed: 232, low: 105, high: 111}}
    a_scale:
      shape: [12,3,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: AAAAA, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [12,3,1], formula: {seed: 235, low: 105, high: 111}}
    b: {shape: [12,4,128], dtype: uint8, formula: {seed: 233, low: 122, high: 128}}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "6.370646588038653e-05"}
    y_zero_point: *y60
  expect: {shape: [12,3,128], digest: c97f7ede150c2ccec2dcff6a62b9f9bddd60ddf4fa20560b23dd7e218f70184d}
- id: qlinear_matmul/layers/n16-g12-1x64-by-64x3-s8u8s8-z1.133.0-per-channel-zeros-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,12,1,64], formula: {seed: 391, low: -2, high: 4}}
    a_scale: *a1
    a_zero_point: *a2
    b: {shape: [12,64,3], dtype: uint8, formula: {seed: 392, low: 130, high: 136}}
    b_scale:
      shape: [12,1,3]
      dtype: float32
      patterns: *p36
    b_zero_point: {shape: [12,1,3], dtype: uint8, formula: {seed: 393, low: 129, high: 137}}
    y_scale: *y3
    y_zero_point: *b2
  out: *o1
  expect: {shape: [16,12,1,3], digest: "01caa6fd5e2168dec351f8adafef971d63c06b64e49ee226ce43c8264a1b266b"}
- id: qlinear_matmul/layers/n3-4x288-by-288x68-s8u8s8-z15.121.0-per-channel-per-row-w-transposed-x-transposed-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,4,288], formula: {seed: 520, low: -128, high: 127}, view: transposed}
    a_scale:
      shape: [3,4,1]
      dtype: float32
      patterns: *p23
    a_zero_point: {shape: [3,4,1], formula: {seed: 523, low: 11, high: 19}}
    b: {shape: [288,68], dtype: uint8, formula: {seed: 521, low: 0, high: 242}, view: transposed}
    b_scale:
      shape: [68]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [68], dtype: uint8, patterns: *p25}
    y_scale: {shape: [], dtype: float32, data: "0.8270545601844788"}
    y_zero_point: *b2
  out: *o4
  expect: {shape: [3,4,68], digest: ec12befff404912ffb0518e94fe1cae6154dd497ac5e2ef3cca8ba3a2c7814db}
- id: qlinear_matmul/layers/3x77-by-77x141-s8s8s8-zm128.0.0-per-channel-w-offset-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,77], formula: {seed: 224, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [77,141], dtype: int8, formula: {seed: 225, low: -63, high: 63}, view: offset}
    b_scale:
      shape: [141]
      dtype: float32
      patterns: *p21
    b_zero_point: {shape: [141], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.2360740751028061"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [3,141], digest: c2946bfe85a3b5c71d2c59285204aed962b1f512e70c54031596a867ad45348e}
- id: qlinear_matmul/layers/n8-g2-8x64-by-64x47-u8s8s8-z165.0.0-w-transposed-x-transposed-y-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,2,8,64], formula: {seed: 702, low: 162, high: 168}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "165"}
    b: {shape: [2,64,47], dtype: int8, formula: {seed: 703, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "6.995101284701377e-05"}
    y_zero_point: *b2
  out: *o6
  expect: {shape: [8,2,8,47], digest: "4a002fdbb0eabb70679c733179960be050493e0be321b2924a47471891fc66c6"}
- id: qlinear_matmul/layers/n3-64x44-by-44x3-u8u8s8-z112.121.0-per-channel-zeros-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,64,44], formula: {seed: 208, low: 0, high: 255}, view: transposed}
    a_scale: *a1
    a_zero_point: &a16 {shape: [], data: "112"}
    b: {shape: [44,3], dtype: uint8, formula: {seed: 209, low: 0, high: 242}, view: transposed}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: uint8, formula: {seed: 210, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.102329321205616"}
    y_zero_point: *b2
  out: *o2
  expect: {shape: [3,64,3], digest: dc50a52de7ccb651c1156a2dc64d05366afa591ff10eeece1c783bbc08adbbd3, ties: 341 -1}
- id: qlinear_matmul/layers/n3-64x192-by-192x1-u8s8u8-z128.0.146-w-transposed-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,64,192], formula: {seed: 842, low: 0, high: 255}, view: transposed}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [192,1], dtype: int8, formula: {seed: 843, low: -63, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.07131003588438034"}
    y_zero_point: {shape: [], dtype: uint8, data: "146"}
  expect: {shape: [3,64,1], digest: f983423caaea2ba7fbf4023e73c0695cfc7925f56b446fb26f9ae542206962eb}
- id: qlinear_matmul/layers/288x1-by-1x32-s8s8s8-zm128.m3.0-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [288,1], formula: {seed: 618, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [1,32], dtype: int8, formula: {seed: 619, low: -6, high: 0}}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: *y38
    y_zero_point: *b2
  out: *o7
  expect: {shape: [288,32], digest: "39b4bf8dcf5b09ee57c41971d8e378da2bd80e40463179f2b3bfeb9aecdeae35"}
- id: qlinear_matmul/layers/143x45-by-45x64-u8s8s8-z133.0.0-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [143,45], formula: {seed: 686, low: 130, high: 136}}
    a_scale: *a1
    a_zero_point: *a10
    b: {shape: [45,64], dtype: int8, formula: {seed: 687, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "5.8879548305412754e-05"}
    y_zero_point: *b2
  expect: {shape: [143,64], digest: "21fc95cf9efb22f399f24934e75796fe0cdbcc3a1b558d8d7eb30c84a5c38f48"}
- id: qlinear_matmul/layers/n3-64x45-by-45x45-s8s8s8-z0.m3.m7-per-channel-zeros-per-row-w-transposed-x-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64,45], formula: {seed: 397, low: -3, high: 3}, view: stepped}
    a_scale:
      shape: [3,64,1]
      dtype: float32
      patterns: *p18
    a_zero_point: {shape: [3,64,1], formula: {seed: 400, low: -3, high: 3}}
    b: {shape: [45,45], dtype: int8, formula: {seed: 398, low: -6, high: 0}, view: transposed}
    b_scale:
      shape: [45]
      dtype: float32
      patterns: *p10
    b_zero_point: {shape: [45], dtype: int8, formula: {seed: 399, low: -7, high: 1}}
    y_scale: *y3
    y_zero_point: *b4
  expect: {shape: [3,64,45], digest: "2e3b97be9f65c11e76048572c57e9cb68758e77d36790fc16338981f1657a3eb"}
- id: qlinear_matmul/layers/g8-47x32-by-32x45-s8u8s8-zm128.130.25-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,47,32], formula: {seed: 677, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [8,32,45], dtype: uint8, formula: {seed: 678, low: 127, high: 133}}
    b_scale: *b1
    b_zero_point: *b7
    y_scale: {shape: [], dtype: float32, data: "5.205918932915665e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "25"}
  out: *o2
  expect: {shape: [8,47,45], digest: "379ce354a82fbc172fafbd00105988e207076e6ec74801015fcd7fba051f04c1"}
- id: qlinear_matmul/layers/n3-g12-3x1-by-1x64-u8s8u8-z101.m3.122-per-channel-zeros-per-row-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,12,3,1], formula: {seed: 653, low: 98, high: 104}, view: transposed}
    a_scale:
      shape: [3,12,3,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "40000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [3,12,3,1], formula: {seed: 656, low: 98, high: 104}}
    b: {shape: [12,1,64], dtype: int8, formula: {seed: 654, low: -6, high: 0}, view: transposed}
    b_scale:
      shape: [12,1,64]
      dtype: float32
      patterns: &p52 {first: "3B87958B", step: "94F2", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [12,1,64], dtype: int8, formula: {seed: 655, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "0.00013153092004358768"}
    y_zero_point: *y77
  out: *o1
  expect: {shape: [3,12,3,64], digest: dca6f688eaee57939048675fb39a41cdbc63727a81e265c75bf4cf54047fe9e8}
- id: qlinear_matmul/layers/3x267-by-267x3-s8s8s8-z0.2.0-per-channel-zeros-w-stepped-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,267], formula: {seed: 884, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [267,3], dtype: int8, formula: {seed: 885, low: -59, high: 63}, view: stepped}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: int8, formula: {seed: 886, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, data: "0.0629468634724617"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [3,3], digest: "80c076ba8263cb90b50ed4835cd731324b3338ca556eba59310a0721770c0753"}
- id: qlinear_matmul/layers/n16-192x1-by-1x3-u8u8u8-z0.125.128-w-transposed-x-transposed-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,192,1], formula: {seed: 340, low: 0, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [1,3], dtype: uint8, formula: {seed: 341, low: 122, high: 128}, view: transposed}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: *y38
    y_zero_point: *y16
  out: *o9
  expect: {shape: [16,192,3], digest: "9903e4a41c88916fcb4062107e4086d07c2f9e909527292ea8b6c5d38aeef049"}
- id: qlinear_matmul/layers/n3-79x1-by-1x61-s8s8u8-zm128.0.128-per-channel-w-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,79,1], formula: {seed: 457, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [1,61], dtype: int8, formula: &f29 {seed: 458, low: -3, high: 3}, view: offset}
    b_scale:
      shape: [61]
      dtype: float32
      patterns: *p28
    b_zero_point: {shape: [61], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.1427905671298504e-05"}
    y_zero_point: *y16
  expect: {shape: [3,79,61], digest: "671c88b18977bda0f510b91ddc922a1e8a4d57b8e64719e76d316810cb16ef0e"}
- id: qlinear_matmul/layers/n3-g2-64x23-by-23x64-u8u8u8-z100.121.128-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,64,23], formula: {seed: 575, low: 97, high: 103}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "100"}
    b: {shape: [2,23,64], dtype: uint8, formula: {seed: 576, low: 118, high: 124}}
    b_scale:
      shape: [2,1,64]
      dtype: float32
      patterns: *p15
    b_zero_point: {shape: [2,1,64], dtype: uint8, formula: {seed: 577, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.00015133866691030562"}
    y_zero_point: *y16
  expect: {shape: [3,2,64,64], digest: "77da9ee77dc3d62f7c20c07592aa1b5aecaad1f04f99113d528e3981ffb17ea0"}
- id: qlinear_matmul/layers/320x3-by-3x1-s8u8s8-zm128.133.0-per-channel-zeros-per-row-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [320,3], formula: *f23, view: stepped}
    a_scale:
      shape: [320]
      dtype: float32
      patterns: *p45
    a_zero_point: {shape: [320], formula: {seed: 464, low: -128, high: -125}}
    b: {shape: [3,1], dtype: uint8, formula: {seed: 462, low: 130, high: 136}}
    b_scale:
      shape: [1]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [1], dtype: uint8, formula: {seed: 463, low: 129, high: 137}}
    y_scale: *y66
    y_zero_point: *b2
  out: *o2
  expect: {shape: [320,1], digest: "574a35b8dc73d0ff4eef6dc42b2d8757217a9536c84d35a6362eabb2351f07c4"}
- id: qlinear_matmul/layers/4x263-by-263x64-s8s8s8-z0.0.7-per-row-w-offset-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [4,263], formula: {seed: 22, low: -128, high: 127}, view: transposed}
    a_scale:
      shape: [4]
      dtype: float32
      patterns: *p30
    a_zero_point: {shape: [4], formula: {seed: 25, low: -4, high: 4}}
    b: {shape: [263,64], dtype: int8, formula: {seed: 23, low: -63, high: 63}, view: offset}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.20155411958694458"}
    y_zero_point: *y80
  out: *o2
  expect: {shape: [4,64], digest: "39acea005a7ca5e618f97c89788b296aee276979c59b483cbb6b6bd829db87d1", ties: 227 -38}
- id: qlinear_matmul/layers/64x64-by-64x320-s8s8s8-zm128.0.0-per-channel-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [64,64], formula: {seed: 753, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [64,320], dtype: int8, formula: {seed: 754, low: -3, high: 3}, view: transposed}
    b_scale:
      shape: [320]
      dtype: float32
      patterns: *p44
    b_zero_point: {shape: [320], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00015875801909714937"}
    y_zero_point: *b2
  expect: {shape: [64,320], digest: "82b052ffd58aef761a0853017ffcbff47230dacebf7dcf68481bc85ee3d69512"}
- id: qlinear_matmul/layers/g8-1x270-by-270x3-s8u8s8-z4.130.0-per-row-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,1,270], formula: {seed: 417, low: -128, high: 127}, view: transposed}
    a_scale:
      shape: [8,1,1]
      dtype: float32
      patterns: *p23
    a_zero_point: {shape: [8,1,1], formula: {seed: 420, low: 0, high: 8}}
    b: {shape: [8,270,3], dtype: uint8, formula: {seed: 418, low: 5, high: 255}}
    b_scale: *b1
    b_zero_point: *b7
    y_scale: {shape: [], dtype: float32, data: "0.2267739623785019"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [8,1,3], digest: c4a60b82a58b54e890452216042c5084430fb57fadf916dc5da077e004bcf4e6}
- id: qlinear_matmul/layers/3x3-by-3x269-s8s8u8-zm128.0.128-per-channel-x-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,3], formula: {seed: 152, low: -128, high: -125}, view: offset}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [3,269], dtype: int8, formula: {seed: 153, low: -3, high: 3}}
    b_scale:
      shape: [269]
      dtype: float32
      patterns: *p24
    b_zero_point: {shape: [269], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.2124203901039436e-05"}
    y_zero_point: *y16
  out: *o1
  expect: {shape: [3,269], digest: "691b396bf1a607004b23362c01506cbe7f378ff33ba3a71110eed9308ac8d880"}
- id: qlinear_matmul/layers/n3-g2-47x80-by-80x3-s8s8s8-z0.2.0-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,47,80], formula: {seed: 667, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,80,3], dtype: int8, formula: {seed: 668, low: -59, high: 63}}
    b_scale: *b1
    b_zero_point: *y24
    y_scale: {shape: [], dtype: float32, data: "0.04403259605169296"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [3,2,47,3], digest: b730360b3a4550eae5290a6a6a32a24a68b026207c8e345175dbf24046cc248b, ties: 306 -13 640 41 827 -99}
- id: qlinear_matmul/layers/g8-271x3-by-3x1-u8u8u8-z0.133.96-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,271,3], formula: {seed: 17, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,3,1], dtype: uint8, formula: {seed: 18, low: 130, high: 136}, view: transposed}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "1.9458375390968286e-05"}
    y_zero_point: *y21
  out: *o3
  expect: {shape: [8,271,1], digest: "1a388bc4ffc62eef3dfad0fa11edd96fc5f55f1f3535c6eb02dd103d5022d918"}
- id: qlinear_matmul/layers/320x29-by-29x64-s8s8s8-zm128.0.0-per-channel-x-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [320,29], formula: {seed: 181, low: -128, high: -125}, view: offset}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [29,64], dtype: int8, formula: {seed: 182, low: -3, high: 3}}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00012583118223119527"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [320,64], digest: d825186c343e6971cb24b056bdbb0fa650f3f907ec5ae0ac9f311896592bfe61}
- id: qlinear_matmul/layers/n16-3x268-by-268x3-s8s8s8-zm128.0.0-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,3,268], formula: {seed: 18, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [268,3], dtype: int8, formula: {seed: 19, low: -63, high: 63}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.14543406665325165"}
    y_zero_point: *b2
  expect: {shape: [16,3,3], digest: bfde0d2a14f7b18ff52826848e2537b2a6ce695fd06113c05af6b30264f0e9fc, ties: 120 -17}
- id: qlinear_matmul/layers/g12-3x4-by-4x128-s8s8s8-z0.0.0-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,3,4], formula: {seed: 589, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [12,4,128], dtype: int8, formula: {seed: 590, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "1.7013089745887555e-05"}
    y_zero_point: *b2
  out: *o5
  expect: {shape: [12,3,128], digest: "944e52b3d45f3b26dde3abb42229eb9866c8b10f68d146efae4f56469259a341"}
- id: qlinear_matmul/layers/3x128-by-128x128-s8s8u8-z0.0.94-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,128], formula: {seed: 727, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [128,128], dtype: int8, formula: {seed: 728, low: -63, high: 63}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.07700096815824509"}
    y_zero_point: *y78
  out: *o4
  expect: {shape: [3,128], digest: "06e1d15135696451761b347c513358e3e3ae85aef9bd614e538d0b0f36e0ca74"}
- id: qlinear_matmul/layers/69x77-by-77x64-u8u8s8-z0.121.0-per-channel-per-row-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [69,77], formula: {seed: 193, low: 0, high: 255}, view: transposed}
    a_scale:
      shape: [69]
      dtype: float32
      patterns: *p3
    a_zero_point: {shape: [69], formula: {seed: 196, low: 0, high: 4}}
    b: {shape: [77,64], dtype: uint8, formula: {seed: 194, low: 0, high: 242}, view: transposed}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: uint8, patterns: *p25}
    y_scale: {shape: [], dtype: float32, data: "1.0141903162002563"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [69,64], digest: "4545f32ee70b80540ebb4f1c0e0a40769310568d0dedb89729ff003ee666c448", ties: 1952 8 3943 82 4303 -49}
- id: qlinear_matmul/layers/n3-69x44-by-44x31-u8s8s8-z0.0.13-w-stepped-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,69,44], formula: {seed: 272, low: 0, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [44,31], dtype: int8, formula: {seed: 273, low: -3, high: 3}, view: stepped}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "5.946300007053651e-05"}
    y_zero_point: *y53
  out: *o1
  expect: {shape: [3,69,31], digest: da493088084aa03e42e5242d04cf4cc1da977b997a5b54471979f40eb324f7fe}
- id: qlinear_matmul/layers/n3-g8-1x320-by-320x3-s8s8s8-zm128.0.m19-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,8,1,320], formula: {seed: 64, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [8,320,3], dtype: int8, formula: {seed: 65, low: -63, high: 63}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.16808396577835083"}
    y_zero_point: &y83 {shape: [], dtype: int8, data: "-19"}
  out: *o7
  expect: {shape: [3,8,1,3], digest: fa35a021d489824b5098473597ffa3cee207893292aa1c031738e713ae222588}
- id: qlinear_matmul/layers/n3-g12-95x3-by-3x3-s8s8u8-zm128.m3.161-per-channel-zeros-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,12,95,3], formula: {seed: 0, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [12,3,3], dtype: int8, formula: {seed: 1, low: -6, high: 0}}
    b_scale:
      shape: [12,1,3]
      dtype: float32
      patterns: *p36
    b_zero_point: {shape: [12,1,3], dtype: int8, formula: {seed: 2, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, data: "5.948132820776664e-05"}
    y_zero_point: *y70
  out: *o1
  expect: {shape: [3,12,95,3], digest: "35e4fa7b66eb7f732d1a3832355611f7759e540afeed82f629423cfbf300ecab"}
- id: qlinear_matmul/layers/64x1-by-1x268-u8u8s8-z144.133.29-per-channel-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,1], formula: {seed: 59, low: 141, high: 147}}
    a_scale:
      shape: [64]
      dtype: float32
      patterns: *p3
    a_zero_point: {shape: [64], formula: {seed: 62, low: 141, high: 147}}
    b: {shape: [1,268], dtype: uint8, formula: {seed: 60, low: 130, high: 136}, view: transposed}
    b_scale:
      shape: [268]
      dtype: float32
      patterns: *p24
    b_zero_point: {shape: [268], dtype: uint8, patterns: *p14}
    y_scale: {shape: [], dtype: float32, data: "0.0001322560419794172"}
    y_zero_point: {shape: [], dtype: int8, data: "29"}
  expect: {shape: [64,268], digest: "4fbd5362fcf0dafb0e5b7a57bca1383cbeeedb4eae2c5cecad507ba8337f44ed"}
- id: qlinear_matmul/layers/n8-g8-12x4-by-4x29-u8s8u8-z127.0.128-per-channel-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [8,8,12,4], formula: {seed: 77, low: 0, high: 255}}
    a_scale:
      shape: [8,8,12,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "94F2", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [8,8,12,1], formula: {seed: 80, low: 123, high: 131}}
    b: {shape: [8,4,29], dtype: int8, formula: {seed: 78, low: -63, high: 63}}
    b_scale:
      shape: [8,1,29]
      dtype: float32
      patterns: {first: "3B87958B", step: "1E1E1", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [8,1,29], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.055271998047828674"}
    y_zero_point: *y16
  expect: {shape: [8,8,12,29], digest: "6660ead9e4b5a4db08395a4b43dca23c63f12ea3871892d0fcd69872861a6f84", ties: 25 99 216 129 302 150 307 124 426 126 691 124 836 128 905 167 1103 83 1179 140 1266 66 1555 111 1726 179 2101 135 2407 72 2463 110 2590 110 2596 135 2612 137 2647 106 2728 193 2781 161 2805 85 3006 103 3037 133 3046 126 3076 111 3294 109 3483 60 3668 131 3912 161 3965 251 3990 144 4150 123 4207 192 4345 132 4406 133 4418 100 4426 150 4428 160 4472 176 4626 156 4945 100 5122 187 5162 41 5182 120 5321 109 5376 119 5537 148 6094 121 6255 137 6497 145 6507 164 6588 171 6668 80 6902 138 7178 118 7246 170 7311 135 7509 95 7534 120 7641 191 7675 149 7690 147 7917 135 7976 138 8150 184 8151 105 8218 114 8931 110 9027 121 9174 113 9223 232 9228 177 9529 147 9685 185 9810 130 9836 106 9911 112 10104 151 10137 134 10249 206 10438 97 10569 157 10648 102 10654 188 10854 120 10888 120 10979 154 11102 83 11125 100 11192 107 11485 136 11541 168 11669 166 11697 116 11723 69 11730 194 11760 134 12093 155 12481 158 12628 124 12880 186 12946 131 13093 108 13100 143 13125 154 13165 117 13249 139 13298 210 13352 174 13393 116 13420 132 13514 107 13549 164 13562 109 13621 102 13648 119 13757 149 13843 79 13933 140 13952 64 13961 146 14015 144 14049 144 14131 130 14148 104 14358 111 14398 120 14598 166 14707 107 14907 109 15196 78 15290 86 15328 128 15349 112 15354 110 15518 118 15584 110 16071 139 16186 205 16307 132 16410 5 16489 62 16558 84 16589 147 16693 124 16701 205 16730 110 16767 119 16792 118 16804 135 16961 189 17058 136 17120 137 17287 126 17427 145 17502 205 17771 149 17837 145 18074 62 18108 107 18152 166 18205 133 18252 66 18422 108 18538 107 18610 147 18631 155 18642 49 18783 69 18815 231 18820 179 18973 105 19047 184 19065 159 19153 111 19155 124 19157 178 19200 210 19600 146 19665 132 19682 182 19720 129 19814 141 19890 94 20561 203 20641 159 20648 221 20747 177 20754 129 20801 81 20859 148 20860 194 20869 140 20959 107 21017 206 21049 138 21190 82 21341 112 21361 134 21605 174 21715 148 21813 94 21964 153 22080 56 22099 136}
- id: qlinear_matmul/layers/g8-3x320-by-320x3-u8s8u8-z128.0.129-per-channel-w-transposed-x-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,320], formula: {seed: 444, low: 0, high: 255}, view: offset}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [8,320,3], dtype: int8, formula: {seed: 445, low: -63, high: 63}, view: transposed}
    b_scale:
      shape: [8,1,3]
      dtype: float32
      patterns: *p13
    b_zero_point: {shape: [8,1,3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.23356983065605164"}
    y_zero_point: {shape: [], dtype: uint8, data: "129"}
  expect: {shape: [8,3,3], digest: "80daf519b32ff3ebcf8464cc7993b1e23fc73d4a6e8e413088ba12ef220d7ac8"}
- id: qlinear_matmul/layers/g2-265x47-by-47x16-u8u8s8-z0.133.m24-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [2,265,47], formula: &f30 {seed: 733, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,47,16], dtype: uint8, formula: {seed: 734, low: 130, high: 136}}
    b_scale:
      shape: [2,1,16]
      dtype: float32
      patterns: *p31
    b_zero_point: {shape: [2,1,16], dtype: uint8, formula: {seed: 735, low: 129, high: 137}}
    y_scale: *y3
    y_zero_point: {shape: [], dtype: int8, data: "-24"}
  expect: {shape: [2,265,16], digest: "59ec91274f4df213f0c3821ff0798fd585ed24ead51473fd167be6000ad5a432"}
- id: qlinear_matmul/layers/g2-77x1-by-1x192-s8s8s8-zm128.0.m9-per-row-w-transposed-x-stepped-y-padded-rows
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,77,1], formula: {seed: 644, low: -128, high: 127}, view: stepped}
    a_scale:
      shape: [2,77,1]
      dtype: float32
      patterns: *p11
    a_zero_point: {shape: [2,77,1], formula: {seed: 647, low: -128, high: -124}}
    b: {shape: [2,1,192], dtype: int8, formula: {seed: 645, low: -63, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.024651605635881424"}
    y_zero_point: *y46
  out: *o8
  expect: {shape: [2,77,192], digest: "30d2ad658901ddc842563826c04b8c45b48ad21e6c963913337f153770aaf444", ties: 1564 5 1588 -24 1629 -24 1697 5 1948 2 1972 -21 2013 -21 2081 2 2463 -6 2472 -6 2491 -13 2492 -6 3072 2 3088 -21 3147 -21 3312 -8 3744 -12 3775 -7 3831 -7 3838 -12 4069 -3 4138 -3 4230 2 4232 -21 4333 2 4342 -21 4352 -21 4829 9 4883 9 4905 9 4919 9 5024 -20 5073 1 5901 -9 5904 -10 5939 -9 6093 14 6096 -33 6131 14 6626 6 6710 -25 6841 -12 6906 -7 8084 0 8091 0 8136 -19 8171 0 8354 55 8377 -31 8438 -74 8442 12 8689 24 8750 -43 8811 -43 8855 -8 8923 -8 8986 -11 9081 -33 9082 -33 9087 106 9113 14 9160 -33 9193 14 9560 -34 9641 -15 9697 -4 9734 -15 9766 -4 10097 -54 11288 -37 11676 -39 11687 -39 11709 -39 11753 -16 11809 -3 11815 -29 11846 -16 11878 -3 13293 59 13324 59 13325 -78 13365 59 13429 -78 13825 -6 13890 -13 13906 -13 14511 -18 14543 -1 15127 -7 15132 -7 15362 -33 15390 -33 15392 14 15487 14 15521 -35 15534 14 15570 -18 15622 -1 15718 -1 16353 53 16477 53 16747 -32 16816 13 16880 -32 16949 49 16987 -68 17007 49 17293 17 17396 17 17403 17 17429 -36 17448 17 18086 99 18178 99 18185 118 18187 118 18478 -112 18504 -112 18515 93 18566 93 18604 -112 18902 17 18966 -36 19156 -73 19190 -73 19393 -7 19577 -12 19745 -12 19860 4 19875 4 19885 4 19914 4 20021 31 20059 -50 20079 31 20630 -1 20694 -18 20872 -79 21505 -2 21525 3 21532 -12 21544 3 21552 -22 21560 -22 21585 3 21657 -22 21667 3 21677 -27 21679 -12 21689 -17 21717 5 21736 5 21744 -24 21752 -24 21777 5 21849 -24 21859 5 22231 1 22236 1 22466 -90 22472 2 22475 48 22480 -67 22494 -90 22496 71 22509 -44 22539 48 22561 -67 22568 48 22588 2 22591 71 22595 25 22596 -44 22638 71 22650 25 22867 8 22883 -27 22941 -27 23006 8 23102 -40 23140 -40 23146 -40 23182 -40 23230 -40 23240 -7 23249 -10 23255 -8 23289 -11 23297 -9 23317 -11 23321 -10 23326 -8 23354 -10 23356 -7 23357 -8 23360 -10 23365 -11 23386 -11 23420 -9 23693 -54 23724 35 23879 -25 23978 6 23981 -56 24390 -31 24398 12 24451 -31 24466 -31 25119 -9 25129 -9 25188 -8 25213 -8 25259 -10 25265 -10 25273 -10 25296 -8 25336 -10 25991 -16 26090 -3 26115 -26 26153 7 26176 -26 26229 -59 26230 7 26308 -50 26353 31 26354 -36 26358 -50 26382 31 26384 17 26405 31 26447 -50 26481 -36 26647 32 26652 32 27111 -26 27255 -26 27297 33 27421 33 27475 34 27491 -53 27549 -53 27614 34 27629 -52 27738 -113 28074 -7 28197 -12 28203 -7 28542 68 28545 68 29399 -6 29433 -13 29461 -13 29470 -6 29501 -6 29509 -13 29530 -13}
- id: qlinear_matmul/layers/g2-29x45-by-45x269-s8s8s8-zm128.0.m26-w-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,29,45], formula: {seed: 222, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [2,45,269], dtype: int8, formula: &f31 {seed: 223, low: -3, high: 3}, view: offset}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "6.651043804595247e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "-26"}
  expect: {shape: [2,29,269], digest: "942d8ac784007def8014cb856a8b1744b6d5c77e121e228455aeb3566f466b9c"}
- id: qlinear_matmul/layers/g2-32x64-by-64x71-u8s8u8-z0.0.93-per-channel-per-row-w-stepped-x-offset-y-padded-rows-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,32,64], formula: {seed: 586, low: 0, high: 3}, view: offset}
    a_scale:
      shape: [2,32,1]
      dtype: float32
      patterns: *p3
    a_zero_point: {shape: [2,32,1], formula: {seed: 589, low: 0, high: 3}}
    b: {shape: [2,64,71], dtype: int8, formula: *f24, view: stepped}
    b_scale:
      shape: [2,1,71]
      dtype: float32
      patterns: *p21
    b_zero_point: {shape: [2,1,71], dtype: int8, patterns: *p2}
    y_scale: *y3
    y_zero_point: *y55
  out: *o8
  expect: {shape: [2,32,71], digest: c6e9efd953fdeee5061366be421ddf28fefc42d8552f98b6c1ce8e0fe32b380f}
- id: qlinear_matmul/layers/n2-270x32-by-32x32-s8s8s8-zm128.0.21-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,270,32], formula: {seed: 698, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [32,32], dtype: int8, formula: *f11, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "4.917245314572938e-05"}
    y_zero_point: *y62
  expect: {shape: [2,270,32], digest: "6a865d39b6d57ea064ced52249f56b2f2a45d606d3d8eed3de132da8329ba797"}
- id: qlinear_matmul/layers/g12-27x1-by-1x47-s8s8s8-z0.0.m25-per-channel-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [12,27,1], formula: {seed: 502, low: -3, high: 3}}
    a_scale:
      shape: [12,27,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "15C98", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [12,27,1], formula: {seed: 505, low: -3, high: 3}}
    b: {shape: [12,1,47], dtype: int8, formula: {seed: 503, low: -3, high: 3}}
    b_scale:
      shape: [12,1,47]
      dtype: float32
      patterns: {first: "3B87958B", step: CA45, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [12,1,47], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00014258152805268764"}
    y_zero_point: *y69
  expect: {shape: [12,27,47], digest: "1b0fe453bf9bec729fa719549b2e055e8079b587bf4da10597ecec2cd874c7fd"}
- id: qlinear_matmul/layers/n23-g12-4x3-by-3x3-s8s8s8-zm128.m7.0-w-stepped-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [23,12,4,3], formula: {seed: 37, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [12,3,3], dtype: int8, formula: {seed: 38, low: -10, high: -4}, view: stepped}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, data: "1.2395694284350611e-05"}
    y_zero_point: *b2
  expect: {shape: [23,12,4,3], digest: "67599a78b2b8f3720e040a2c0950c550c19819aa4aa28cfe50a109de1f8f3c2a"}
- id: qlinear_matmul/layers/n16-1x288-by-288x32-s8s8s8-zm128.0.12-per-row-w-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,288], formula: {seed: 375, low: -128, high: 127}}
    a_scale:
      shape: [16,1,1]
      dtype: float32
      patterns: *p17
    a_zero_point: {shape: [16,1,1], formula: {seed: 378, low: -128, high: -124}}
    b: {shape: [288,32], dtype: int8, formula: {seed: 376, low: -63, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.31568071246147156"}
    y_zero_point: *y58
  out: *o1
  expect: {shape: [16,1,32], digest: a6dc3ab7d808c3f7e2a82500e9bddeb261412d2cba11d6f042742d00b34cbd82, ties: 102 -89}
- id: qlinear_matmul/layers/g12-1x64-by-64x1-u8s8u8-z138.0.167-per-row-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,1,64], formula: {seed: 119, low: 135, high: 141}}
    a_scale:
      shape: [12,1,1]
      dtype: float32
      patterns: *p23
    a_zero_point: {shape: [12,1,1], formula: {seed: 122, low: 135, high: 141}}
    b: {shape: [12,64,1], dtype: int8, formula: {seed: 120, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.00016682091518305242"}
    y_zero_point: *y79
  out: *o1
  expect: {shape: [12,1,1], digest: "1e8d5d304d257903a95a4e750cb354d97c25a8e257a80e4d89dfbbe0d19b5156"}
- id: qlinear_matmul/layers/g12-64x16-by-16x20-s8s8s8-zm128.0.m40-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,64,16], formula: {seed: 355, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [12,16,20], dtype: int8, formula: {seed: 356, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "4.467643884709105e-05"}
    y_zero_point: *y27
  out: *o3
  expect: {shape: [12,64,20], digest: ea7bc9929b72220c411241c97c485239117c83a602efb915a219f1820dd19b1a}
- id: qlinear_matmul/layers/n16-g8-32x1-by-1x3-u8s8u8-z0.0.158-per-row-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,8,32,1], formula: {seed: 667, low: 0, high: 3}, view: transposed}
    a_scale:
      shape: [16,8,32,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "1BF5", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [16,8,32,1], formula: {seed: 670, low: 0, high: 3}}
    b: {shape: [8,1,3], dtype: int8, formula: {seed: 668, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "4.19230927946046e-05"}
    y_zero_point: *y57
  expect: {shape: [16,8,32,3], digest: "390793286b9ca60f601a5967dc95162fc04d9b198a09562e9c5314b59a8ef8e1", ties: 6199 187}
- id: qlinear_matmul/layers/32x265-by-265x3-s8s8s8-z0.m7.0-per-channel-x-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [32,265], formula: {seed: 89, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [265,3], dtype: int8, formula: {seed: 90, low: -63, high: 49}}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: int8, patterns: *p37}
    y_scale: {shape: [], dtype: float32, data: "0.10653550922870636"}
    y_zero_point: *b2
  out: *o7
  expect: {shape: [32,3], digest: ae81090cdcef9d394fe84a46da5e0a9d5e02bdd28e8f4482342abbb77a273629}
- id: qlinear_matmul/layers/n3-g2-3x3-by-3x256-u8u8s8-z122.121.0-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,3,3], formula: {seed: 513, low: 119, high: 125}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "122"}
    b: {shape: [2,3,256], dtype: uint8, formula: {seed: 514, low: 118, high: 124}, view: transposed}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: *y33
    y_zero_point: *b2
  out: *o1
  expect: {shape: [3,2,3,256], digest: d92eb11c106ada049bee91bdd16b952ea4d32c9d2c60369b540ebe02d2fddba8}
- id: qlinear_matmul/layers/144x16-by-16x263-s8u8s8-zm128.133.40-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [144,16], formula: {seed: 104, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [16,263], dtype: uint8, formula: {seed: 105, low: 130, high: 136}}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "4.066937981406227e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "40"}
  expect: {shape: [144,263], digest: b7b5a031222abddced0030d7d75c2612d0fe39e4795841a7e9264fabd848af34}
- id: qlinear_matmul/layers/n16-g2-1x64-by-64x79-u8s8u8-z0.5.156-per-channel-zeros-w-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,2,1,64], formula: {seed: 781, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,64,79], dtype: int8, formula: {seed: 782, low: 2, high: 8}, view: offset}
    b_scale:
      shape: [2,1,79]
      dtype: float32
      patterns: &p53 {first: "3B87958B", step: "2C859", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [2,1,79], dtype: int8, formula: {seed: 783, low: 1, high: 9}}
    y_scale: *y3
    y_zero_point: *y12
  out: *o1
  expect: {shape: [16,2,1,79], digest: "006ff2d5d5c0ffa575536b0b628c170281409e8ae2bb3c6ee7eb51cff1cf7c0a"}
- id: qlinear_matmul/layers/n16-272x3-by-3x1-s8s8s8-z0.0.17-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [16,272,3], formula: {seed: 786, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,1], dtype: int8, formula: {seed: 787, low: -3, high: 3}}
    b_scale:
      shape: [1]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "1.609445462236181e-05"}
    y_zero_point: {shape: [], dtype: int8, data: "17"}
  out: *o3
  expect: {shape: [16,272,1], digest: cd75c079e44e3f91ed2799861de04f6f1a968d3f219d5617c235780270bc1ff1}
- id: qlinear_matmul/layers/n3-78x77-by-77x3-s8s8s8-zm128.0.4-per-row-w-transposed-y-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,78,77], formula: {seed: 915, low: -128, high: 127}}
    a_scale:
      shape: [3,78,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "1E1E1", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [3,78,1], formula: {seed: 918, low: -128, high: -124}}
    b: {shape: [77,3], dtype: int8, formula: {seed: 916, low: -63, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.2624151408672333"}
    y_zero_point: *y73
  out: *o7
  expect: {shape: [3,78,3], digest: d1c5eef47a19e2b96a1a42faff4cb84852c68ca96277cf6697e6da76f0982558}
- id: qlinear_matmul/layers/n16-g8-3x3-by-3x32-s8s8s8-z0.0.0-per-channel-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,8,3,3], formula: *f29}
    a_scale:
      shape: [16,8,3,1]
      dtype: float32
      patterns: *p50
    a_zero_point: {shape: [16,8,3,1], formula: *f26}
    b: {shape: [8,3,32], dtype: int8, formula: *f28, view: transposed}
    b_scale:
      shape: [8,1,32]
      dtype: float32
      patterns: *p27
    b_zero_point: {shape: [8,1,32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00014338242181111127"}
    y_zero_point: *b2
  expect: {shape: [16,8,3,32], digest: "0495b903f78bdd19d4d49a33e41a1fb0951d5dfc0951d3e8063fb294fd21c886"}
- id: qlinear_matmul/layers/45x4-by-4x268-u8u8u8-z0.121.137-per-channel-zeros-w-offset-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [45,4], formula: {seed: 559, low: 0, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [4,268], dtype: uint8, formula: {seed: 560, low: 118, high: 124}, view: offset}
    b_scale:
      shape: [268]
      dtype: float32
      patterns: *p24
    b_zero_point: {shape: [268], dtype: uint8, formula: {seed: 561, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "9.44699568208307e-05"}
    y_zero_point: *y68
  expect: {shape: [45,268], digest: "4e2461cdfbebe040d8d99dabb025a052aab603f14796095721089d1d86cd539a"}
- id: qlinear_matmul/layers/n16-4x265-by-265x3-u8s8s8-z0.0.0
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,4,265], formula: {seed: 192, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [265,3], dtype: int8, formula: {seed: 193, low: -63, high: 63}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.10294385254383087"}
    y_zero_point: *b2
  expect: {shape: [16,4,3], digest: a52e9fa44b70400a076fe186d6db02f35cc45f16d769eb3a2c3b285a09741f1f}
- id: qlinear_matmul/layers/266x129-by-129x3-s8s8s8-zm128.2.0-per-channel-zeros
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [266,129], formula: {seed: 889, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [129,3], dtype: int8, formula: {seed: 890, low: -59, high: 63}}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: int8, formula: {seed: 891, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, data: "0.12698455154895782"}
    y_zero_point: *b2
  expect: {shape: [266,3], digest: ff22380d894ddb234998e6d3dc685f334f636a204747adc825a9056f6cc9e951, ties: 125 -22 207 100 455 -11 517 6}
- id: qlinear_matmul/layers/g2-71x140-by-140x28-s8u8s8-zm128.125.32-per-channel-zeros-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,71,140], formula: &f32 {seed: 939, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [2,140,28], dtype: uint8, formula: {seed: 940, low: 0, high: 250}, view: transposed}
    b_scale:
      shape: [2,1,28]
      dtype: float32
      patterns: *p47
    b_zero_point: {shape: [2,1,28], dtype: uint8, formula: {seed: 941, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.7188811302185059"}
    y_zero_point: *y30
  out: *o3
  expect: {shape: [2,71,28], digest: "01ee9518974e53ed305acd92fb1c8ec7c63d677dd0fa17b38be4399d0e7c09a5", ties: 26 75}
- id: qlinear_matmul/layers/3x265-by-265x32-u8u8s8-z135.133.m15-x-transposed-y-offset
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,265], formula: {seed: 990, low: 0, high: 255}, view: transposed}
    a_scale: *a1
    a_zero_point: *a13
    b: {shape: [265,32], dtype: uint8, formula: {seed: 991, low: 11, high: 255}}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "0.18496887385845184"}
    y_zero_point: *y63
  out: *o7
  expect: {shape: [3,32], digest: "0e0502a9bd6042f71b671c3e2520cf39f3cfb36493ebe3dbd7b145601fdfc8d4"}
- id: qlinear_matmul/layers/g2-64x29-by-29x271-s8s8s8-zm128.0.0-per-channel-w-transposed-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,64,29], formula: *f1, view: stepped}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [2,29,271], dtype: int8, formula: *f2, view: transposed}
    b_scale:
      shape: [2,1,271]
      dtype: float32
      patterns: {first: "3B87958B", step: D20D, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [2,1,271], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0001097951753763482"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [2,64,271], digest: cf96834d6da8191ccee83b7e73a658369c9decf896ccfba97b309eb44e054a01}
- id: qlinear_matmul/layers/n16-16x45-by-45x32-u8u8u8-z161.121.120-per-row-w-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,16,45], formula: {seed: 192, low: 158, high: 164}}
    a_scale:
      shape: [16,16,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "1BACF", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [16,16,1], formula: {seed: 195, low: 158, high: 164}}
    b: {shape: [45,32], dtype: uint8, formula: {seed: 193, low: 118, high: 124}, view: offset}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: *y3
    y_zero_point: *y39
  expect: {shape: [16,16,32], digest: "48e561f41ea900c80220c81ae55394a3ea7218192766baa14fcb3296413ab988"}
- id: qlinear_matmul/layers/g2-4x133-by-133x192-s8s8s8-z0.0.0-per-channel-per-row
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [2,4,133], formula: {seed: 411, low: -128, high: 127}}
    a_scale:
      shape: [2,4,1]
      dtype: float32
      patterns: *p23
    a_zero_point: {shape: [2,4,1], formula: {seed: 414, low: -4, high: 4}}
    b: {shape: [2,133,192], dtype: int8, formula: {seed: 412, low: -63, high: 63}}
    b_scale:
      shape: [2,1,192]
      dtype: float32
      patterns: *p51
    b_zero_point: {shape: [2,1,192], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.27766236662864685"}
    y_zero_point: *b2
  expect: {shape: [2,4,192], digest: f71386ccf004aa7b667d51a9fc0fcde259f4dcb4cbe07ae08b0598dca9d09f76, ties: 202 -45 751 -31 1127 -4 1182 -21 1240 -34}
- id: qlinear_matmul/layers/n16-1x61-by-61x288-s8u8s8-zm128.121.m18-per-channel-zeros-w-transposed-x-padded-rows-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,61], formula: {seed: 200, low: -128, high: 127}, view: padded-rows}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [61,288], dtype: uint8, formula: {seed: 201, low: 0, high: 242}, view: transposed}
    b_scale:
      shape: [288]
      dtype: float32
      patterns: *p38
    b_zero_point: {shape: [288], dtype: uint8, formula: {seed: 202, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, data: "0.4287969470024109"}
    y_zero_point: *y47
  out: *o1
  expect: {shape: [16,1,288], digest: a093c9e4618e55231026b3bdd92ae493c1eea78f4d6cfcbf52b8ec56ec8d55d0, ties: 95 -46 1001 -72 2815 -58 2849 21 3494 54}
- id: qlinear_matmul/layers/n16-79x3-by-3x1-s8s8s8-z0.0.0-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,79,3], formula: *f21, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,1], dtype: int8, formula: &f33 {seed: 881, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y38
    y_zero_point: *b2
  out: *o1
  expect: {shape: [16,79,1], digest: cc2c4b3d49bc72c0eebc1a2d39c22736ca189db70265794799a5ad521679b6fb}
- id: qlinear_matmul/layers/64x261-by-261x32-u8s8s8-z163.0.m39-per-channel-w-transposed-x-offset-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,261], formula: {seed: 841, low: 0, high: 255}, view: offset}
    a_scale: *a1
    a_zero_point: {shape: [], data: "163"}
    b: {shape: [261,32], dtype: int8, formula: {seed: 842, low: -63, high: 63}, view: transposed}
    b_scale:
      shape: [32]
      dtype: float32
      patterns: *p31
    b_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.3482901155948639"}
    y_zero_point: *y13
  out: *o1
  expect: {shape: [64,32], digest: a4b7db85621b1e7e44896225652eeeac4f6c55de7736156ee6d1fe9dea266017}
- id: qlinear_matmul/layers/g8-320x3-by-3x3-u8u8u8-z105.121.124-per-row-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,320,3], formula: {seed: 109, low: 102, high: 108}}
    a_scale:
      shape: [8,320,1]
      dtype: float32
      patterns: *p48
    a_zero_point: {shape: [8,320,1], formula: {seed: 112, low: 102, high: 108}}
    b: {shape: [8,3,3], dtype: uint8, formula: {seed: 110, low: 118, high: 124}}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: {shape: [], dtype: float32, data: "5.541501013794914e-05"}
    y_zero_point: {shape: [], dtype: uint8, data: "124"}
  out: *o5
  expect: {shape: [8,320,3], digest: fc845ae75cac0479cdd223307808a0209ebe5c1bc14aa02300fd27f8b65fc3bf}
- id: qlinear_matmul/layers/n16-64x16-by-16x1-s8s8u8-z39.2.158-w-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,64,16], formula: {seed: 790, low: 36, high: 42}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "39"}
    b: {shape: [16,1], dtype: int8, formula: {seed: 791, low: -1, high: 5}, view: stepped}
    b_scale: *b1
    b_zero_point: *y24
    y_scale: {shape: [], dtype: float32, data: "2.9394388548098505e-05"}
    y_zero_point: *y57
  expect: {shape: [16,64,1], digest: "35c87431851334cf99e06b41f08f01251864d08ec97a48be3817b57a15241309"}
- id: qlinear_matmul/layers/320x3-by-3x143-u8s8u8-z131.0.156-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [320,3], formula: {seed: 422, low: 128, high: 134}}
    a_scale:
      shape: [320]
      dtype: float32
      patterns: *p45
    a_zero_point: {shape: [320], formula: {seed: 425, low: 128, high: 134}}
    b: {shape: [3,143], dtype: int8, formula: {seed: 423, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "6.103800842538476e-05"}
    y_zero_point: *y12
  expect: {shape: [320,143], digest: cb668f87ebc8af2900432ab5b20f7cdc3ab8d9d55a063f424111faf99680cd14}
- id: qlinear_matmul/layers/n3-g8-8x64-by-64x16-u8s8u8-z0.0.114-per-row-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,8,8,64], formula: {seed: 134, low: 0, high: 3}}
    a_scale:
      shape: [3,8,8,1]
      dtype: float32
      patterns: *p18
    a_zero_point: {shape: [3,8,8,1], formula: {seed: 137, low: 0, high: 3}}
    b: {shape: [8,64,16], dtype: int8, formula: {seed: 135, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.00010085829126182944"}
    y_zero_point: *y11
  out: *o1
  expect: {shape: [3,8,8,16], digest: "28972ef2fb852f1783e9b18356930d46e2df02c36feaa05e4ff2acfe9a76e87b"}
- id: qlinear_matmul/layers/3x64-by-64x1-s8u8s8-z5.133.0-per-row-w-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,64], formula: {seed: 268, low: 2, high: 8}}
    a_scale:
      shape: [3]
      dtype: float32
      patterns: *p30
    a_zero_point: {shape: [3], formula: {seed: 271, low: 2, high: 8}}
    b: {shape: [64,1], dtype: uint8, formula: {seed: 269, low: 130, high: 136}, view: transposed}
    b_scale: *b1
    b_zero_point: *y15
    y_scale: {shape: [], dtype: float32, data: "4.241298665874638e-05"}
    y_zero_point: *b2
  expect: {shape: [3,1], data: -112 -127 -108}
- id: qlinear_matmul/layers/n16-16x64-by-64x29-s8s8u8-z0.0.148-per-channel-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,16,64], formula: {seed: 376, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [64,29], dtype: int8, formula: {seed: 377, low: -3, high: 3}}
    b_scale:
      shape: [29]
      dtype: float32
      patterns: *p31
    b_zero_point: {shape: [29], dtype: int8, patterns: *p2}
    y_scale: *y3
    y_zero_point: *y75
  out: *o1
  expect: {shape: [16,16,29], digest: "9f37ae92fd1ee812859b13a36adc761d33fa6ccfcb68f5a04d326ed0eb056f9a"}
- id: qlinear_matmul/layers/n3-32x28-by-28x261-u8s8u8-z135.0.145-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,32,28], formula: {seed: 222, low: 132, high: 138}}
    a_scale: *a1
    a_zero_point: *a13
    b: {shape: [28,261], dtype: int8, formula: *f31}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "5.364818207453936e-05"}
    y_zero_point: *y61
  out: *o1
  expect: {shape: [3,32,261], digest: "4d5a70bce910bd3138dfaaabc4ae346ede8d9fd84852fcac6de2d1c21cc74406"}
- id: qlinear_matmul/layers/64x64-by-64x76-u8u8s8-z128.125.0-w-transposed-x-padded-rows-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [64,64], formula: {seed: 249, low: 125, high: 131}, view: padded-rows}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [64,76], dtype: uint8, formula: {seed: 250, low: 122, high: 128}, view: transposed}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "6.687624409096316e-05"}
    y_zero_point: *b2
  out: *o2
  expect: {shape: [64,76], digest: "2b6ced19b01628f94b9c9c843abe4a7db76100727cd23804a8245bab16f46b2e"}
- id: qlinear_matmul/layers/n3-29x32-by-32x44-s8u8u8-zm128.125.117-per-channel-zeros-w-transposed-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,29,32], formula: {seed: 613, low: -128, high: -125}, view: offset}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [32,44], dtype: uint8, formula: {seed: 614, low: 122, high: 128}, view: transposed}
    b_scale:
      shape: [44]
      dtype: float32
      patterns: *p10
    b_zero_point: {shape: [44], dtype: uint8, formula: {seed: 615, low: 121, high: 129}}
    y_scale: *y3
    y_zero_point: &y84 {shape: [], dtype: uint8, data: "117"}
  expect: {shape: [3,29,44], digest: ea1ff8649277efdd39473baf58acb27c6375975cf08dc9e4cf0f48013b753891}
- id: qlinear_matmul/layers/g8-1x4-by-4x320-s8s8s8-zm128.5.0-per-channel-zeros-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,1,4], formula: {seed: 932, low: -128, high: -125}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [8,4,320], dtype: int8, formula: {seed: 933, low: 2, high: 8}}
    b_scale:
      shape: [8,1,320]
      dtype: float32
      patterns: {first: "3B87958B", step: "2CC3", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [8,1,320], dtype: int8, formula: {seed: 934, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "7.954067405080423e-05"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [8,1,320], digest: d400ee0f35e9138e75c79f2662f6bdb1f74df0224cd627d768c8f22f33d4c2bb}
- id: qlinear_matmul/layers/n3-29x270-by-270x1-u8s8u8-z96.0.156-per-channel-per-row
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,29,270], formula: {seed: 494, low: 0, high: 255}}
    a_scale:
      shape: [3,29,1]
      dtype: float32
      patterns: *p49
    a_zero_point: {shape: [3,29,1], formula: {seed: 497, low: 92, high: 100}}
    b: {shape: [270,1], dtype: int8, formula: {seed: 495, low: -63, high: 63}}
    b_scale:
      shape: [1]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.24553290009498596"}
    y_zero_point: *y12
  expect: {shape: [3,29,1], digest: b5a35bc70e4fbd232e9d765b89b8b81a8ebe74f755a4b25f46ea021ebfeb4f18}
- id: qlinear_matmul/layers/1x263-by-263x64-u8u8u8-z128.121.142-per-channel-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [1,263], formula: *f5}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [263,64], dtype: uint8, formula: {seed: 556, low: 0, high: 242}}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: uint8, patterns: *p25}
    y_scale: {shape: [], dtype: float32, data: "0.49173158407211304"}
    y_zero_point: *y67
  out: *o1
  expect: {shape: [1,64], digest: a11be66729a29fb15607355bcb4e744f44b8ca3f6de9e49114e233bfe615574d}
- id: qlinear_matmul/layers/g2-3x32-by-32x271-u8s8s8-z150.0.0-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [2,3,32], formula: {seed: 859, low: 147, high: 153}}
    a_scale: *a1
    a_zero_point: *a14
    b: {shape: [2,32,271], dtype: int8, formula: {seed: 860, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "5.370854341890663e-05"}
    y_zero_point: *b2
  expect: {shape: [2,3,271], digest: "4bf11180bd2434f24b67d089083ae5998d39b49fa3ca3ea2fcb5e885bb2bb96d"}
- id: qlinear_matmul/layers/n3-320x3-by-3x4-s8s8s8-zm128.0.0-per-channel-per-row-w-offset-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,320,3], formula: {seed: 477, low: -128, high: -125}, view: transposed}
    a_scale:
      shape: [3,320,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "76B9", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [3,320,1], formula: {seed: 480, low: -128, high: -125}}
    b: {shape: [3,4], dtype: int8, formula: {seed: 478, low: -3, high: 3}, view: offset}
    b_scale:
      shape: [4]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.00010524694516789168"}
    y_zero_point: *b2
  expect: {shape: [3,320,4], digest: "23769585665109829d5b8790ba426ac78e4337eafdc83382fcc61e7cc18e38cc"}
- id: qlinear_matmul/layers/256x3-by-3x31-s8s8u8-z0.0.100-per-channel-w-transposed-x-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [256,3], formula: {seed: 752, low: -3, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,31], dtype: int8, formula: *f18, view: transposed}
    b_scale:
      shape: [31]
      dtype: float32
      patterns: *p31
    b_zero_point: {shape: [31], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "3.9743717934470624e-05"}
    y_zero_point: *y81
  out: *o5
  expect: {shape: [256,31], digest: e7e72ee12d73c8ebcbb51eb319f476422e872e3a4a775090f6ef299e048fb71c}
- id: qlinear_matmul/layers/n16-g8-1x4-by-4x96-u8s8u8-z0.0.140-per-channel-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,8,1,4], formula: {seed: 950, low: 0, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,4,96], dtype: int8, formula: {seed: 951, low: -3, high: 3}, view: transposed}
    b_scale:
      shape: [8,1,96]
      dtype: float32
      patterns: *p52
    b_zero_point: {shape: [8,1,96], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "4.5278200559550896e-05"}
    y_zero_point: *y35
  out: *o1
  expect: {shape: [16,8,1,96], digest: "00d432eed34e324e1129e35e80044f89d4bd0c48485f1a3ea5f12b1746eee42c"}
- id: qlinear_matmul/layers/n17-3x3-by-3x320-u8u8u8-z0.133.165-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [17,3,3], formula: {seed: 258, low: 0, high: 255}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,320], dtype: uint8, formula: {seed: 259, low: 11, high: 255}}
    b_scale:
      shape: [320]
      dtype: float32
      patterns: *p44
    b_zero_point: {shape: [320], dtype: uint8, formula: {seed: 260, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.10449990630149841"}
    y_zero_point: *y6
  expect: {shape: [17,3,320], digest: "70f8ae20171917227a7f829587a78999f06912ce9ff082dffd85c93a92bb62f3", ties: 627 173 972 158 1215 75 1568 168 2147 114 2287 85 2342 174 2479 91 2725 152 2754 168 3155 162 3519 113 3546 180 3593 169 4268 94 4393 206 5473 174 6169 175 6489 169 6535 150 6778 154 7115 129 7172 173 7802 173 7919 117 8157 97 9352 203 9426 156 9950 165 11025 93 11077 212 11980 128 12040 209 12229 153 12271 173 12306 166 12665 162 12747 152 13091 166 13723 161 13952 184 14147 95 14230 206 14475 154 15436 184 15512 85}
- id: qlinear_matmul/layers/g2-29x64-by-64x80-s8s8s8-z9.0.0-per-channel-per-row-x-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,29,64], formula: {seed: 721, low: 6, high: 12}, view: transposed}
    a_scale:
      shape: [2,29,1]
      dtype: float32
      patterns: *p39
    a_zero_point: {shape: [2,29,1], formula: {seed: 724, low: 6, high: 12}}
    b: {shape: [2,64,80], dtype: int8, formula: *f27}
    b_scale:
      shape: [2,1,80]
      dtype: float32
      patterns: *p53
    b_zero_point: {shape: [2,1,80], dtype: int8, patterns: *p2}
    y_scale: *y3
    y_zero_point: *b2
  out: *o7
  expect: {shape: [2,29,80], digest: "4e5d979244191e40b601c91711f4676a4bb4aa33f42ac1d5b773f696c8d75ba7"}
- id: qlinear_matmul/layers/g12-320x1-by-1x3-s8s8u8-z0.0.116-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [12,320,1], formula: {seed: 596, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [12,1,3], dtype: int8, formula: {seed: 597, low: -3, high: 3}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y38
    y_zero_point: {shape: [], dtype: uint8, data: "116"}
  out: *o1
  expect: {shape: [12,320,3], digest: "226f4cd2c8367b225fd2a885817e3f0304c1a5b58debe5f1dbd0ba43f8692a0b"}
- id: qlinear_matmul/layers/n3-133x64-by-64x3-u8u8u8-z105.130.128-per-row-w-offset-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,133,64], formula: {seed: 16, low: 102, high: 108}, view: transposed}
    a_scale:
      shape: [3,133,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "11F70", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [3,133,1], formula: {seed: 19, low: 102, high: 108}}
    b: {shape: [64,3], dtype: uint8, formula: {seed: 17, low: 127, high: 133}, view: offset}
    b_scale: *b1
    b_zero_point: *b7
    y_scale: {shape: [], dtype: float32, data: "0.0001772807154338807"}
    y_zero_point: *y16
  expect: {shape: [3,133,3], digest: b4f6c7cff62e730cc5b148948384a153f8c173c12c30da55c0a84b534ebd21df}
- id: qlinear_matmul/layers/141x64-by-64x64-u8s8u8-z0.0.154-w-padded-rows-x-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [141,64], formula: {seed: 921, low: 0, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [64,64], dtype: int8, formula: {seed: 922, low: -3, high: 3}, view: padded-rows}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "8.37275292724371e-05"}
    y_zero_point: *y42
  out: *o5
  expect: {shape: [141,64], digest: a9059f428709d06a7eea1236c36ae44117d78e667bb5efdaebe25ed6680d32ec}
- id: qlinear_matmul/layers/n3-141x29-by-29x64-s8u8s8-zm20.121.0-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,141,29], formula: {seed: 279, low: -23, high: -17}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "-20"}
    b: {shape: [29,64], dtype: uint8, formula: {seed: 280, low: 118, high: 124}}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: uint8, formula: {seed: 281, low: 117, high: 125}}
    y_scale: *y3
    y_zero_point: *b2
  expect: {shape: [3,141,64], digest: "65f21741d4c0bc6a8c10fd56ab5f9a77426437cd58b9a3d285663c6fe938f7a4"}
- id: qlinear_matmul/layers/g2-141x32-by-32x1-s8u8s8-z0.125.4-per-channel-zeros-x-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [2,141,32], formula: {seed: 218, low: -3, high: 3}, view: offset}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,32,1], dtype: uint8, formula: {seed: 219, low: 122, high: 128}}
    b_scale:
      shape: [2,1,1]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [2,1,1], dtype: uint8, formula: {seed: 220, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "9.147245873464271e-05"}
    y_zero_point: *y73
  out: *o1
  expect: {shape: [2,141,1], digest: "5b0f328258af83a018d280b8352cbcdd65f59d60cb1f2f5cbd051dd2ca797648"}
- id: qlinear_matmul/layers/n3-g2-64x3-by-3x79-u8u8s8-z128.121.30-per-row-w-offset-x-stepped-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,64,3], formula: {seed: 770, low: 125, high: 131}, view: stepped}
    a_scale:
      shape: [3,2,64,1]
      dtype: float32
      patterns: *p50
    a_zero_point: {shape: [3,2,64,1], formula: {seed: 773, low: 125, high: 131}}
    b: {shape: [2,3,79], dtype: uint8, formula: {seed: 771, low: 118, high: 124}, view: offset}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: {shape: [], dtype: float32, data: "6.378959369612858e-05"}
    y_zero_point: *y82
  expect: {shape: [3,2,64,79], digest: a91a409719cfcb3ca049721ac30df52bb650dbc2ae43bc84151288a9b4063365, ties: 14983 65 15003 65}
- id: qlinear_matmul/layers/269x1-by-1x71-s8u8s8-z0.130.0-per-channel-zeros-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [269,1], formula: {seed: 554, low: -3, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [1,71], dtype: uint8, formula: {seed: 555, low: 127, high: 133}}
    b_scale:
      shape: [71]
      dtype: float32
      patterns: *p33
    b_zero_point: {shape: [71], dtype: uint8, formula: {seed: 556, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, data: "4.060500214109197e-05"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [269,71], digest: "1b8e6c0341f10ee4a8ebf5f2ec0d09e98e68da7ca1cf671e2a800f56ee417131"}
- id: qlinear_matmul/layers/g8-64x16-by-16x23-u8u8u8-z0.125.90-per-channel-zeros-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,64,16], formula: {seed: 964, low: 0, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,16,23], dtype: uint8, formula: {seed: 965, low: 122, high: 128}}
    b_scale:
      shape: [8,1,23]
      dtype: float32
      patterns: {first: "3B87958B", step: "25ED0", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [8,1,23], dtype: uint8, formula: {seed: 966, low: 121, high: 129}}
    y_scale: *y3
    y_zero_point: *y26
  expect: {shape: [8,64,23], digest: b673d15f2314fb7a872b079ca7b1792f3bcf2eeac6986035619070484583841a}
- id: qlinear_matmul/layers/n3-1x268-by-268x47-s8s8s8-z0.0.0-x-offset
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,1,268], formula: {seed: 230, low: -128, high: 127}, view: offset}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [268,47], dtype: int8, formula: {seed: 231, low: -63, high: 63}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.07990477234125137"}
    y_zero_point: *b2
  expect: {shape: [3,1,47], digest: bb5ba81f00978d8bf51e700ef093d6361ab84363db3aeade4c5afc043b1481d4}
- id: qlinear_matmul/layers/g2-4x32-by-32x288-u8u8u8-z0.125.113-w-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,4,32], formula: *f30}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,32,288], dtype: uint8, formula: {seed: 734, low: 122, high: 128}, view: offset}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "5.396858978201635e-05"}
    y_zero_point: *y64
  out: *o1
  expect: {shape: [2,4,288], digest: dde0489639455d601034be8bc1f29fd686677506d1bdbd71fb505215b5c33654}
- id: qlinear_matmul/layers/n3-32x192-by-192x4-u8s8s8-z128.0.0-per-channel-per-row-x-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,32,192], formula: {seed: 766, low: 0, high: 255}, view: transposed}
    a_scale:
      shape: [3,32,1]
      dtype: float32
      patterns: *p42
    a_zero_point: {shape: [3,32,1], formula: {seed: 769, low: 124, high: 132}}
    b: {shape: [192,4], dtype: int8, formula: {seed: 767, low: -63, high: 63}}
    b_scale:
      shape: [4]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.2723192274570465"}
    y_zero_point: *b2
  out: *o3
  expect: {shape: [3,32,4], digest: d94238720c4b1080f8c4aed6f2c7fcc0123cdb2f036a513c9203e2360a2d40b4, ties: 47 -1 306 26 315 -116}
- id: qlinear_matmul/layers/n16-47x20-by-20x4-u8u8s8-z0.130.13-per-row-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [16,47,20], formula: {seed: 931, low: 0, high: 3}}
    a_scale:
      shape: [16,47,1]
      dtype: float32
      patterns: {first: "3CC0C0BA", step: "97B4", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    a_zero_point: {shape: [16,47,1], formula: {seed: 934, low: 0, high: 3}}
    b: {shape: [20,4], dtype: uint8, formula: {seed: 932, low: 127, high: 133}}
    b_scale: *b1
    b_zero_point: *b7
    y_scale: {shape: [], dtype: float32, data: "4.311213342589326e-05"}
    y_zero_point: *y53
  expect: {shape: [16,47,4], digest: "72f2a7496958af6e6a5e400b40fe91bf05f581d5da7d28c1082936aaea0c00ef"}
- id: qlinear_matmul/layers/79x3-by-3x77-u8s8s8-z112.m7.0-per-channel-w-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [79,3], formula: {seed: 651, low: 109, high: 115}}
    a_scale: *a1
    a_zero_point: *a16
    b: {shape: [3,77], dtype: int8, formula: {seed: 652, low: -10, high: -4}, view: transposed}
    b_scale:
      shape: [77]
      dtype: float32
      patterns: *p33
    b_zero_point: {shape: [77], dtype: int8, patterns: *p37}
    y_scale: *y43
    y_zero_point: *b2
  expect: {shape: [79,77], digest: c26c45f01cde183f940a563c868ac768bbb7354aadfaad3469d88e5e20d6def3}
- id: qlinear_matmul/layers/n16-1x3-by-3x271-s8s8s8-zm128.0.0-w-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [16,1,3], formula: {seed: 229, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [3,271], dtype: int8, formula: {seed: 230, low: -3, high: 3}, view: offset}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y33
    y_zero_point: *b2
  out: *o1
  expect: {shape: [16,1,271], digest: cb4e4c0f2c9159a71191fc6b031ad57627b412a58deae4134c1f1eb54d385700}
- id: qlinear_matmul/layers/g8-3x192-by-192x3-s8u8u8-zm16.133.151-per-channel-zeros-w-padded-rows-x-transposed-y-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,3,192], formula: *f32, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "-16"}
    b: {shape: [8,192,3], dtype: uint8, formula: {seed: 940, low: 11, high: 255}, view: padded-rows}
    b_scale:
      shape: [8,1,3]
      dtype: float32
      patterns: *p13
    b_zero_point: {shape: [8,1,3], dtype: uint8, formula: {seed: 941, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, data: "0.3359590172767639"}
    y_zero_point: *y25
  out: *o2
  expect: {shape: [8,3,3], digest: "6d3af0a5d06755ae28ba0aebc7d74348d5695f4989f9059d8087d85718f7871f"}
- id: qlinear_matmul/layers/n8-g2-64x32-by-32x1-s8s8s8-z0.0.0-per-row-w-stepped-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,2,64,32], formula: {seed: 643, low: -3, high: 3}}
    a_scale:
      shape: [8,2,64,1]
      dtype: float32
      patterns: *p46
    a_zero_point: {shape: [8,2,64,1], formula: {seed: 646, low: -3, high: 3}}
    b: {shape: [2,32,1], dtype: int8, formula: {seed: 644, low: -3, high: 3}, view: stepped}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: *b2
  out: *o3
  expect: {shape: [8,2,64,1], digest: "83593743105e0828f106e5e206ba2c30274b4e9b3bf6b2762557597874f7b2e7"}
- id: qlinear_matmul/layers/320x3-by-3x64-s8s8u8-z0.0.117-x-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [320,3], formula: {seed: 297, low: -3, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,64], dtype: int8, formula: *f22}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "1.6815556591609493e-05"}
    y_zero_point: *y84
  expect: {shape: [320,64], digest: f9d8279561c66ac2716bdf7911f118ca5a96b039259bc65b6677683477dff332}
- id: qlinear_matmul/layers/1x64-by-64x320-u8s8s8-z0.m7.0-w-transposed-x-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [1,64], formula: &f34 {seed: 772, low: 0, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [64,320], dtype: int8, formula: {seed: 773, low: -10, high: -4}, view: transposed}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, data: "6.879610009491444e-05"}
    y_zero_point: *b2
  expect: {shape: [1,320], digest: e34a94c9b2f8a8393fd18ae5e54c9b8cc6aa390c87c4fc071298f1c11a003b61}
- id: qlinear_matmul/layers/192x142-by-142x13-s8s8u8-z37.5.149-per-channel-zeros-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [192,142], formula: {seed: 957, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "37"}
    b: {shape: [142,13], dtype: int8, formula: {seed: 958, low: -53, high: 63}}
    b_scale:
      shape: [13]
      dtype: float32
      patterns: *p26
    b_zero_point: {shape: [13], dtype: int8, formula: {seed: 959, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, data: "0.18189659714698792"}
    y_zero_point: *y20
  expect: {shape: [192,13], digest: "688e0c67186b3763204feea86a29eddcd426b234ea727427c137ee1512ddb6f8", ties: 295 100 723 144 1161 125 1364 220}
- id: qlinear_matmul/layers/n3-g2-29x1-by-1x96-u8s8s8-z94.m3.0-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,29,1], formula: {seed: 331, low: 91, high: 97}}
    a_scale: *a1
    a_zero_point: *a15
    b: {shape: [2,1,96], dtype: int8, formula: {seed: 332, low: -6, high: 0}}
    b_scale: *b1
    b_zero_point: *b8
    y_scale: *y38
    y_zero_point: *b2
  expect: {shape: [3,2,29,96], digest: c89667ec5ad0a725d64f6547ce07a355e99f1d89e87e4e619aee7cca7a1188dc}
- id: qlinear_matmul/layers/3x270-by-270x79-s8s8u8-zm128.5.97-per-row-w-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,270], formula: {seed: 209, low: -128, high: 127}}
    a_scale:
      shape: [3]
      dtype: float32
      patterns: *p30
    a_zero_point: {shape: [3], formula: {seed: 212, low: -128, high: -124}}
    b: {shape: [270,79], dtype: int8, formula: {seed: 210, low: -53, high: 63}, view: stepped}
    b_scale: *b1
    b_zero_point: *b6
    y_scale: {shape: [], dtype: float32, data: "0.2589700520038605"}
    y_zero_point: {shape: [], dtype: uint8, data: "97"}
  expect: {shape: [3,79], digest: "501858e53db5b52f946a0f553abb1a20800c3fb9663a0887f68371d7658b888a"}
- id: qlinear_matmul/layers/g8-3x1-by-1x192-u8u8u8-z0.121.128-per-channel-zeros-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,3,1], formula: *f34}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [8,1,192], dtype: uint8, formula: {seed: 773, low: 118, high: 124}}
    b_scale:
      shape: [8,1,192]
      dtype: float32
      patterns: *p29
    b_zero_point: {shape: [8,1,192], dtype: uint8, formula: {seed: 774, low: 117, high: 125}}
    y_scale: *y32
    y_zero_point: *y16
  out: *o1
  expect: {shape: [8,3,192], digest: "460a53b06de75510f1a0aa247839a333382d2986de4e84bb3d18f56b103eb3cf"}
- id: qlinear_matmul/layers/g8-29x29-by-29x45-u8s8s8-z116.m3.3-per-channel-zeros-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,29,29], formula: {seed: 66, low: 113, high: 119}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "116"}
    b: {shape: [8,29,45], dtype: int8, formula: {seed: 67, low: -6, high: 0}, view: transposed}
    b_scale:
      shape: [8,1,45]
      dtype: float32
      patterns: {first: "3B87958B", step: "13B13", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}
    b_zero_point: {shape: [8,1,45], dtype: int8, formula: {seed: 68, low: -7, high: 1}}
    y_scale: *y3
    y_zero_point: *y2
  out: *o1
  expect: {shape: [8,29,45], digest: "3ed0da9dd6bddb47524af968dcb037c83abbd14992ad21a659f0badbf0c946a2"}
- id: qlinear_matmul/layers/1x61-by-61x3-s8u8s8-zm128.133.m29-per-channel-w-transposed-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [1,61], formula: {seed: 170, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [61,3], dtype: uint8, formula: {seed: 171, low: 130, high: 136}, view: transposed}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: uint8, patterns: *p14}
    y_scale: {shape: [], dtype: float32, data: "5.4505624575540423e-05"}
    y_zero_point: *y65
  out: *o5
  expect: {shape: [1,3], data: -109 127 -122}
- id: qlinear_matmul/layers/n3-64x1-by-1x270-s8s8u8-z0.0.128-per-channel-per-row-tiny
  clauses: *c1
  dtypes: [int8]
  inputs:
    a: {shape: [3,64,1], formula: {seed: 843, low: -3, high: 3}}
    a_scale:
      shape: [3,64,1]
      dtype: float32
      patterns: *p18
    a_zero_point: {shape: [3,64,1], formula: *f20}
    b: {shape: [1,270], dtype: int8, formula: {seed: 844, low: -3, high: 3}}
    b_scale:
      shape: [270]
      dtype: float32
      patterns: *p24
    b_zero_point: {shape: [270], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.0001404368522344157"}
    y_zero_point: *y16
  out: *o3
  expect: {shape: [3,64,270], digest: "4c7061dc2ee163a427610f1350b67b97c21722b22aa0413ef9c5acc35b54c6d4", ties: 23301 132 32384 133}
- id: qlinear_matmul/layers/g8-32x64-by-64x16-s8s8u8-zm128.m7.119-w-padded-rows-y-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,32,64], formula: {seed: 823, low: -128, high: -125}}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [8,64,16], dtype: int8, formula: {seed: 824, low: -10, high: -4}, view: padded-rows}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, data: "5.6815093557816e-05"}
    y_zero_point: *y71
  out: *o7
  expect: {shape: [8,32,16], digest: f9dbf35f2e48d1da414b99b2994260bc0464e79ef3c9a68ec1c2069d50763043}
- id: qlinear_matmul/layers/g12-288x1-by-1x1-u8s8u8-z117.0.103-per-channel-w-stepped-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,288,1], formula: {seed: 83, low: 114, high: 120}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "117"}
    b: {shape: [12,1,1], dtype: int8, formula: {seed: 84, low: -3, high: 3}, view: stepped}
    b_scale:
      shape: [12,1,1]
      dtype: float32
      patterns: *p26
    b_zero_point: {shape: [12,1,1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "3.6901907151332125e-05"}
    y_zero_point: {shape: [], dtype: uint8, data: "103"}
  out: *o2
  expect: {shape: [12,288,1], digest: d0bbe22da7281ef7f2a86139306e76bf8c3e0fd9b81c3ddd61ff10b9e755451d}
- id: qlinear_matmul/layers/g2-79x15-by-15x140-u8u8u8-z0.125.128-y-offset-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,79,15], formula: {seed: 40, low: 0, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,15,140], dtype: uint8, formula: {seed: 41, low: 122, high: 128}}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "3.459116123849526e-05"}
    y_zero_point: *y16
  out: *o7
  expect: {shape: [2,79,140], digest: "6958e49e07edf3829190bb26ff1422584d7aa1456abab8c8d9a7c5b2f49010b3"}
- id: qlinear_matmul/layers/n8-8x267-by-267x64-s8s8s8-z0.0.0-per-channel-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,8,267], formula: {seed: 759, low: -128, high: 127}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [267,64], dtype: int8, formula: {seed: 760, low: -63, high: 63}}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "0.19558274745941162"}
    y_zero_point: *b2
  out: *o4
  expect: {shape: [8,8,64], digest: "868ea397b8447b4ad5c64b034c86ac21eab8f46f7a543c273c7ae7eb511afc0c"}
- id: qlinear_matmul/layers/265x64-by-64x64-u8u8u8-z161.121.93-per-channel-zeros-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [265,64], formula: {seed: 101, low: 158, high: 164}}
    a_scale: *a1
    a_zero_point: {shape: [], data: "161"}
    b: {shape: [64,64], dtype: uint8, formula: {seed: 102, low: 118, high: 124}}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: uint8, formula: {seed: 103, low: 117, high: 125}}
    y_scale: *y3
    y_zero_point: *y55
  out: *o1
  expect: {shape: [265,64], digest: ea8a809441b059226088a07b35191ef7dcfda5a8f689ae12eb47a22988005303}
- id: qlinear_matmul/layers/n3-76x32-by-32x77-s8u8s8-z0.125.0-per-channel-zeros-w-transposed-x-padded-rows-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,76,32], formula: {seed: 797, low: -3, high: 3}, view: padded-rows}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [32,77], dtype: uint8, formula: {seed: 798, low: 122, high: 128}, view: transposed}
    b_scale:
      shape: [77]
      dtype: float32
      patterns: *p33
    b_zero_point: {shape: [77], dtype: uint8, formula: {seed: 799, low: 121, high: 129}}
    y_scale: *y3
    y_zero_point: *b2
  expect: {shape: [3,76,77], digest: f188bea186287633dfdf1bfb9e38e99ebb1b9139627fb31c017b2ac2aaee14a0}
- id: qlinear_matmul/layers/g8-133x32-by-32x1-s8s8s8-zm128.0.0-w-transposed-x-transposed-y-stepped
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [8,133,32], formula: {seed: 414, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [8,32,1], dtype: int8, formula: {seed: 415, low: -63, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.05724215880036354"}
    y_zero_point: *b2
  out: *o4
  expect: {shape: [8,133,1], digest: e4a80beb78edf9301f43e8eb8d169f86d6a9f7ff4bbb0cedc71e914b6cbd3a20, ties: 297 -101 942 -26 1056 29}
- id: qlinear_matmul/layers/n2-32x64-by-64x267-u8u8u8-z0.125.157-per-row-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [2,32,64], formula: {seed: 887, low: 0, high: 3}, view: stepped}
    a_scale:
      shape: [2,32,1]
      dtype: float32
      patterns: *p3
    a_zero_point: {shape: [2,32,1], formula: {seed: 890, low: 0, high: 3}}
    b: {shape: [64,267], dtype: uint8, formula: {seed: 888, low: 122, high: 128}}
    b_scale: *b1
    b_zero_point: *b5
    y_scale: {shape: [], dtype: float32, data: "0.00010862298222491518"}
    y_zero_point: {shape: [], dtype: uint8, data: "157"}
  out: *o1
  expect: {shape: [2,32,267], digest: "55d3412367e72a86044449aebd3cb63addb2e49390e046552c0584a31dac3d19"}
- id: qlinear_matmul/layers/192x32-by-32x64-s8s8s8-z0.5.0-per-channel-zeros-w-offset-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [192,32], formula: {seed: 74, low: -3, high: 3}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [32,64], dtype: int8, formula: {seed: 75, low: 2, high: 8}, view: offset}
    b_scale:
      shape: [64]
      dtype: float32
      patterns: *p4
    b_zero_point: {shape: [64], dtype: int8, formula: {seed: 76, low: 1, high: 9}}
    y_scale: *y3
    y_zero_point: *b2
  out: *o2
  expect: {shape: [192,64], digest: "48261ccc26b699b8939b554320b6f186aafa5faae4b33fc814643d5db9503d28"}
- id: qlinear_matmul/layers/g12-31x12-by-12x32-u8s8s8-z160.0.0-per-channel-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,31,12], formula: {seed: 884, low: 157, high: 163}, view: stepped}
    a_scale: *a1
    a_zero_point: {shape: [], data: "160"}
    b: {shape: [12,12,32], dtype: int8, formula: {seed: 885, low: -3, high: 3}}
    b_scale:
      shape: [12,1,32]
      dtype: float32
      patterns: *p51
    b_zero_point: {shape: [12,1,32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, data: "6.883103924337775e-05"}
    y_zero_point: *b2
  out: *o1
  expect: {shape: [12,31,32], digest: "76e4843d756e658205a934868585350bc7a3ee4288e5b98e8d9f023143793623"}
- id: qlinear_matmul/layers/n16-4x320-by-320x3-u8u8u8-z149.125.137-per-channel-zeros-per-row-w-padded-rows
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,4,320], formula: {seed: 61, low: 0, high: 255}}
    a_scale:
      shape: [16,4,1]
      dtype: float32
      patterns: *p3
    a_zero_point: {shape: [16,4,1], formula: {seed: 64, low: 145, high: 153}}
    b: {shape: [320,3], dtype: uint8, formula: {seed: 62, low: 0, high: 250}, view: padded-rows}
    b_scale:
      shape: [3]
      dtype: float32
      patterns: *p7
    b_zero_point: {shape: [3], dtype: uint8, formula: {seed: 63, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, data: "0.7785205245018005"}
    y_zero_point: *y68
  out: *o3
  expect: {shape: [16,4,3], digest: "9f876c5a1302b3b0b3edcf9b1010ec07138cfae19dff951841f3df9a3e3d8c84"}
- id: qlinear_matmul/layers/n3-128x64-by-64x32-s8s8u8-z0.m7.163-per-channel-zeros-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,128,64], formula: {seed: 428, low: -3, high: 3}}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [64,32], dtype: int8, formula: {seed: 429, low: -10, high: -4}}
    b_scale:
      shape: [32]
      dtype: float32
      patterns: *p31
    b_zero_point: {shape: [32], dtype: int8, formula: {seed: 430, low: -11, high: -3}}
    y_scale: *y3
    y_zero_point: {shape: [], dtype: uint8, data: "163"}
  out: *o1
  expect: {shape: [3,128,32], digest: "62f414eb42077c509c88eff7b4b32ebd42b1670f1685d9f91a315c1ba2e1bc1d"}
- id: qlinear_matmul/layers/g12-64x1-by-1x16-u8u8u8-z128.121.161-w-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [12,64,1], formula: {seed: 689, low: 125, high: 131}}
    a_scale: *a1
    a_zero_point: *a7
    b: {shape: [12,1,16], dtype: uint8, formula: {seed: 690, low: 118, high: 124}, view: transposed}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: *y38
    y_zero_point: *y70
  out: *o2
  expect: {shape: [12,64,16], digest: "63e7a111ef92d04600b15bfd55f0389bafbdc55468f526c0d46f2a8710948057"}
- id: qlinear_matmul/layers/n16-g8-3x45-by-45x3-u8s8u8-z128.0.102-per-row-x-stepped-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [16,8,3,45], formula: {seed: 76, low: 125, high: 131}, view: stepped}
    a_scale:
      shape: [16,8,3,1]
      dtype: float32
      patterns: *p50
    a_zero_point: {shape: [16,8,3,1], formula: {seed: 79, low: 125, high: 131}}
    b: {shape: [8,45,3], dtype: int8, formula: {seed: 77, low: -3, high: 3}}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: *y3
    y_zero_point: {shape: [], dtype: uint8, data: "102"}
  out: *o1
  expect: {shape: [16,8,3,3], digest: "38d178bc79f448de4f110c8e50e2fa4121b310bf601a3ce456e8afb96c0dcd48"}
- id: qlinear_matmul/layers/n8-g2-45x32-by-32x16-u8u8u8-z149.125.92-per-channel-zeros-w-transposed-x-transposed-y-transposed-tiny
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [8,2,45,32], formula: {seed: 427, low: 146, high: 152}, view: transposed}
    a_scale: *a1
    a_zero_point: {shape: [], data: "149"}
    b: {shape: [2,32,16], dtype: uint8, formula: {seed: 428, low: 122, high: 128}, view: transposed}
    b_scale:
      shape: [2,1,16]
      dtype: float32
      patterns: *p31
    b_zero_point: {shape: [2,1,16], dtype: uint8, formula: {seed: 429, low: 121, high: 129}}
    y_scale: *y3
    y_zero_point: *y8
  out: *o1
  expect: {shape: [8,2,45,16], digest: adf8a6c5ad414b811296d1c8b86e9a1aff004420da8d7bf97ab9f9a4e18b3dba}
- id: qlinear_matmul/layers/n3-g2-32x31-by-31x64-s8s8s8-z0.0.0-w-transposed-x-transposed
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,2,32,31], formula: {seed: 692, low: -128, high: 127}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,31,64], dtype: int8, formula: {seed: 693, low: -63, high: 63}, view: transposed}
    b_scale: *b1
    b_zero_point: *b2
    y_scale: {shape: [], dtype: float32, data: "0.030353398993611336"}
    y_zero_point: *b2
  expect: {shape: [3,2,32,64], digest: "8efccfd5e7a0786219503eb7a1971be40e4f316157ee2dca14fcf36cd86022a9", ties: 48 -52 276 16 448 75 1193 38 1401 -24 1604 -42 1761 37 1925 51 2009 3 2050 -30 2055 48 2465 62 2675 -41 2683 -55 2985 0 3096 7 3277 -6 3374 48 3463 -9 3580 -93 3587 67 3647 -51 3786 -29 3982 -108 4224 -16 4544 85 4663 -35 5237 12 5282 39 5526 -19 5759 11 5843 23 5892 -27 6170 -10 6442 13 7626 -20 7954 20 8323 -57 8581 4 8854 -29 9119 -58 10326 -47 10381 -60 10720 -71 10753 120 10960 -7 11205 46 11469 36}
- id: qlinear_matmul/layers/261x3-by-3x32-s8u8s8-zm128.121.0-x-offset-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [261,3], formula: {seed: 922, low: -128, high: -125}, view: offset}
    a_scale: *a1
    a_zero_point: *a3
    b: {shape: [3,32], dtype: uint8, formula: {seed: 923, low: 118, high: 124}}
    b_scale: *b1
    b_zero_point: *b3
    y_scale: *y14
    y_zero_point: *b2
  expect: {shape: [261,32], digest: "29a3e987d3907aed2047c05d7d26af8159d766e0b94ff018ec39e64f6b4cd95f"}
- id: qlinear_matmul/layers/n3-271x3-by-3x21-s8s8s8-z0.m7.m19-w-padded-rows-x-offset-y-transposed-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    a: {shape: [3,271,3], formula: *f33, view: offset}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [3,21], dtype: int8, formula: {seed: 882, low: -10, high: -4}, view: padded-rows}
    b_scale: *b1
    b_zero_point: *b4
    y_scale: {shape: [], dtype: float32, data: "1.8948656361317262e-05"}
    y_zero_point: *y83
  out: *o1
  expect: {shape: [3,271,21], digest: "9ee2b8ad96df8f7f096807e450286ba8b2bdcf2e12d4d6727d72438920c36557"}
- id: qlinear_matmul/layers/n3-g2-3x267-by-267x3-u8u8u8-z0.130.152-w-transposed-x-transposed-y-transposed
  clauses: *c2
  dtypes: [uint8]
  inputs:
    a: {shape: [3,2,3,267], formula: {seed: 913, low: 0, high: 255}, view: transposed}
    a_scale: *a1
    a_zero_point: *a4
    b: {shape: [2,267,3], dtype: uint8, formula: {seed: 914, low: 5, high: 255}, view: transposed}
    b_scale: *b1
    b_zero_point: *b7
    y_scale: {shape: [], dtype: float32, data: "0.3069540560245514"}
    y_zero_point: {shape: [], dtype: uint8, data: "152"}
  out: *o1
  expect: {shape: [3,2,3,3], digest: "3a4793b4ae04152f0a9fd4c47ea5bd6c41386dfb225a53d75f7a38e5eab206ac"}
