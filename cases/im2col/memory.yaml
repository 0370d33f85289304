# Written by `make cases`, from tools/cases.
format: 1
op: im2col
tags: [memory]
cases:
- id: im2col/memory/length-1-1d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [2]}
  inputs:
    x: {shape: [1, 1, 2], data: -57 -43}
  expect: {shape: [1, 2, 1], bits: C2640000 C22C0000}
- id: im2col/memory/length-1-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2], strides: [2, 2]}
  inputs:
    x: {shape: [1, 1, 1, 2], data: -91 -34}
  expect: {shape: [1, 2, 1], bits: C2B60000 C2080000}
- id: im2col/memory/length-2-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2], strides: [2, 2]}
  inputs:
    x: {shape: [1, 1, 1, 4], data: -35 -10 -60 67}
  expect: {shape: [1, 2, 2], bits: C20C0000 C2700000 C1200000 42860000}
- id: im2col/memory/length-3-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 2], strides: [2, 2]}
  inputs:
    x: {shape: [1, 1, 1, 6], data: -66 20 34 -22 -6 42}
  expect: {shape: [1, 2, 3], bits: C2840000 42080000 C0C00000 41A00000 C1B00000 42280000}
- id: im2col/memory/length-3-3d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 2], strides: [2, 2, 2]}
  inputs:
    x: {shape: [1, 1, 1, 1, 6], data: 95 -15 93 53 88 -40}
  expect: {shape: [1, 2, 3], bits: 42BE0000 42BA0000 42B00000 C1700000 42540000 C2200000}
- id: im2col/memory/single-channel-x-channels-last-1d
  why: With one channel, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2], layout: nhwc}
  inputs:
    x: {shape: [2, 5, 1], view: channels-last, data: -74 -3 -97 -16 63 -7 87 -8 46 62}
  expect:
    shape: [2, 4, 2]
    bits: |
      C2940000 C0400000 C0400000 C2C20000 C2C20000 C1800000 C1800000 427C0000
      C0E00000 42AE0000 42AE0000 C1000000 C1000000 42380000 42380000 42780000
- id: im2col/memory/single-cell-x-channels-last-1d
  why: With one cell, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 1, 4], view: channels-last, data: 2 -5 93 -79 -42 49 -14 -23}
  expect: {shape: [2, 1, 12], bits_digest: b629a0ed9bcfc84964850f26c7a608df6c8c1a7cfb98a3007b6ff0d11fe2b9f7}
- id: im2col/memory/single-tap-x-channels-last-1d
  why: With one tap, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [1]}
  inputs:
    x: {shape: [2, 4, 2], view: channels-last, data: -45 -8 95 13 45 63 19 17 30 83 83 -9 -74 66 -67 68}
  expect:
    shape: [2, 4, 2]
    bits: |
      C2340000 C1000000 42BE0000 41500000 42340000 427C0000 41980000 41880000
      41F00000 42A60000 42A60000 C1100000 C2940000 42840000 C2860000 42880000
- id: im2col/memory/1x1-stepped-1d
  why: The 1x1 shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [1]}
  inputs:
    x: {shape: [2, 4, 2], view: stepped, data: -79 -86 -33 49 -30 35 95 78 -11 -72 54 -13 2 -23 -9 98}
  expect:
    shape: [2, 4, 2]
    bits: |
      C29E0000 C2AC0000 C2040000 42440000 C1F00000 420C0000 42BE0000 429C0000
      C1300000 C2900000 42580000 C1500000 40000000 C1B80000 C1100000 42C40000
- id: im2col/memory/x-transposed-1d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2], pads: [1, 0], layout: nhwc}
  inputs:
    x: {shape: [2, 4, 3], view: transposed, formula: {seed: 486, low: -99, high: 99}}
  expect: {shape: [2, 4, 6], bits_digest: "63598c85014ff7183420ae95052acff19a0b0289390a6ce434fca27e0caae664"}
- id: im2col/memory/x-stepped-1d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2], pads: [1, 0], layout: nhwc}
  inputs:
    x: {shape: [2, 4, 3], view: stepped, formula: {seed: 658, low: -99, high: 99}}
  expect: {shape: [2, 4, 6], bits_digest: b5d598685e818a2ea96afa3f1b30252e9164b91c84d3218c6d333c820eaf1ddc}
- id: im2col/memory/x-padded-rows-1d
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2], pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], view: padded-rows, formula: {seed: 337, low: -99, high: 99}}
  expect: {shape: [2, 6, 4], bits_digest: "1bf60a7a9abe94e64a8bc8496e784c609621cc45a79b63a07c5f60c7b972c460"}
- id: im2col/memory/all-offset-1d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2], pads: [1, 0], layout: nhwc}
  inputs:
    x: {shape: [2, 4, 3], view: offset, formula: {seed: 671, low: -99, high: 99}}
  expect: {shape: [2, 4, 6], digest: "45f073fb188ff3a20555393ed1ce730d5cd6a5817d7f526ba11feebf743be7e4"}
- id: im2col/memory/x-channel-slice-1d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2], pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], view: channel-slice, formula: {seed: 412, low: -99, high: 99}}
  expect: {shape: [2, 6, 4], bits_digest: "81fe3c61f70a049e5ca7d4716a0ecd3b9c1c1080ec6ae37fd58e28819a32f651"}
- id: im2col/memory/out-channel-slice-1d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2], pads: [1, 0]}
  inputs:
    x: {shape: [2, 3, 4], formula: {seed: 72, low: -99, high: 99}}
  out: {view: channel-slice}
  expect: {shape: [2, 6, 4], bits_digest: "934ecf929ee9327d36c565bac138c6c35802e6a7e76c9578c72fa614736ff03c"}
- id: im2col/memory/out-transposed-1d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {kernel_shape: [2], layout: nhwc}
  inputs:
    x: {shape: [2, 5, 3], formula: {seed: 696, low: -99, high: 99}}
  out: {view: transposed}
  expect: {shape: [2, 4, 6], bits_digest: "4de7197c4fe0070d514ccd6958448f89bdf23650a911a242cbd5a8ee58e6167c"}
- id: im2col/memory/out-stepped-1d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {kernel_shape: [2], layout: nhwc}
  inputs:
    x: {shape: [2, 5, 3], formula: {seed: 260, low: -99, high: 99}}
  out: {view: stepped}
  expect: {shape: [2, 4, 6], bits_digest: bbeda6d2b388b3631a3418c0206b80ddeda1410b829de3efc7367287a6301b43}
- id: im2col/memory/out-padded-rows-1d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {kernel_shape: [2], layout: nhwc}
  inputs:
    x: {shape: [2, 5, 3], formula: {seed: 550, low: -99, high: 99}}
  out: {view: padded-rows}
  expect: {shape: [2, 4, 6], bits_digest: "9addb7db54fa39820aba6ac2f7adf5c74460aefdd4f1f91c14a1280dd9e72eb8"}
- id: im2col/memory/finite-out-dense-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {kernel_shape: [2], layout: nhwc}
  inputs:
    x: {shape: [2, 5, 3], formula: {seed: 847, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [2, 4, 6], bits_digest: d486d4c2ca7079e14b71aa375642a7f571a04bb3d3aaeab71afebceb008f85a6}
- id: im2col/memory/single-cell-x-channels-last-2d
  why: With one cell, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 4, 1, 1], view: channels-last, data: -70 47 -8 -65 36 86 -97 65}
  expect: {shape: [2, 36, 1], bits_digest: "1e18fde14ebb0257d6061fdc7a0867c448a31ee9b88214cbf72ea870c045dba6"}
- id: im2col/memory/single-tap-x-channels-last-2d
  why: With one tap, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 3, 2, 4], view: channels-last, formula: {seed: 805, low: -99, high: 99}}
  expect: {shape: [2, 6, 4], bits_digest: "91bb138e640463ed45c3a1b48e175e897fb947d573a30c09db8991a638d2d4b1"}
- id: im2col/memory/1x1-offset-2d
  why: The 1x1 shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1]}
  inputs:
    x: {shape: [2, 4, 3, 2], view: offset, formula: {seed: 723, low: -99, high: 99}}
  expect: {shape: [2, 4, 6], bits_digest: "13357a1e15ec073e566101a85375a9ba2d06f456b4ec56c4675a6507f34ac14d"}
- id: im2col/memory/finite-out-with-gaps-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {kernel_shape: [2], strides: [3], pads: [3, 0], layout: nhwc}
  inputs:
    x: {shape: [2, 9, 3], formula: {seed: 429, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [2, 4, 6], bits_digest: "209fa4fff6c9fe2c5c76ddf3ec2305fe6546663521279abfc201161baf9cb8d6"}
- id: im2col/memory/equal-extents-x-channels-last-1d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [1, 1]}
  inputs:
    x: {shape: [3, 3, 3], view: channels-last, formula: {seed: 844, low: -99, high: 99}}
  expect: {shape: [3, 9, 3], bits_digest: dfd30716d6325de701d1f8b8f61c2722c300a199bc60245bf933cb5ba36ae9a4}
- id: im2col/memory/single-channel-x-channels-last-2d
  why: With one channel, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 1, 4, 5], view: channels-last, formula: {seed: 413, low: -99, high: 99}}
  expect: {shape: [2, 4, 12], bits_digest: "3506606a548761a241e4f125d40ce9d5e58aa2c1ca99581e43febe100d3de73d"}
- id: im2col/memory/x-channels-last-1d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2], pads: [1, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 4], view: channels-last, formula: {seed: 308, low: -99, high: 99}}
  expect: {shape: [2, 12, 4], bits_digest: c8c4b01298f87ee2cdad7f58a2ebcfbeabb68356f72f1be17b63ec8437a20ed8}
- id: im2col/memory/x-offset-1d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2], pads: [1, 0], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [2, 4, 6], view: offset, formula: {seed: 658, low: -99, high: 99}}
  expect: {shape: [2, 4, 12], bits_digest: "0d982bf4408bf29df4cdd3093fb3d35ea76f6ff999d69c41c6368c8b773ee609"}
- id: im2col/memory/depthwise-offset-1d
  why: The depthwise shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [3], pads: [1, 1], groups: 4}
  inputs:
    x: {shape: [1, 4, 9], view: offset, formula: {seed: 657, low: -99, high: 99}}
  expect: {shape: [1, 12, 9], bits_digest: "6b2ddf2d6e0614aaefa66de7c46c4ff7a80a12150b2abada829f5596a181a2bc"}
- id: im2col/memory/single-tap-x-channels-last-3d
  why: With one tap, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1]}
  inputs:
    x: {shape: [2, 4, 2, 3, 2], view: channels-last, formula: {seed: 458, low: -99, high: 99}}
  expect: {shape: [2, 4, 12], bits_digest: "516d6119bb7d3304148bfa84c3874ae426cc81a42ec1823bc91debe7a96e4ffb"}
- id: im2col/memory/1x1-offset-3d
  why: The 1x1 shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [1, 1, 1]}
  inputs:
    x: {shape: [2, 4, 2, 3, 2], view: offset, formula: {seed: 26, low: -99, high: 99}}
  expect: {shape: [2, 4, 12], bits_digest: "93a975d8279258f7b5c2ecef76ee7849067bb7b0195a329a2018d31606488ea5"}
- id: im2col/memory/single-cell-x-channels-last-3d
  why: With one cell, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [2, 1, 1, 1, 4], view: channels-last, data: 55 -80 39 -62 -77 -95 46 -20}
  expect: {shape: [2, 1, 108], bits_digest: c551206b469bedceb9a3cea522d615c709ae9f26ab17d0159a87b076db4487f0}
- id: im2col/memory/x-channels-last-2d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [0, 1, 0, 0], layout: nhwc}
  inputs:
    x: {shape: [2, 4, 4, 3], view: channels-last, formula: {seed: 681, low: -99, high: 99}}
  expect: {shape: [2, 12, 12], bits_digest: f51bf2cfc6b15b4a357f447a555a5855da5157bcd0dde42b32c0ef9ed0341359}
- id: im2col/memory/x-stepped-2d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4], view: stepped, formula: {seed: 334, low: -99, high: 99}}
  expect: {shape: [2, 12, 12], bits_digest: da0f19914b6e7a4831a749a4143be7ebae84ebf853d66cd55f48764dae60bcac}
- id: im2col/memory/x-offset-2d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4], view: offset, formula: {seed: 354, low: -99, high: 99}}
  expect: {shape: [2, 12, 12], bits_digest: "4bbbe57b8cc07713bafa18b6582379d6c2929f91afa12450c6c6424e5386581f"}
- id: im2col/memory/all-transposed-2d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 2], pads: [0, 1, 0, 0], layout: nhwc}
  inputs:
    x: {shape: [2, 4, 4, 3], view: transposed, formula: {seed: 741, low: -99, high: 99}}
  expect: {shape: [2, 12, 12], digest: "83cec89e7aa30f2569aeec1470854c068897f10a9fddce31aca230d1e0d20727"}
- id: im2col/memory/x-channel-slice-2d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4], view: channel-slice, formula: {seed: 428, low: -99, high: 99}}
  expect: {shape: [2, 12, 12], bits_digest: "20ae2de5cf3a23958e30db7a3ff62d386c13a3e71c189bd7c12bd6e853a320bb"}
- id: im2col/memory/out-channel-slice-2d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [0, 1, 0, 0]}
  inputs:
    x: {shape: [2, 3, 4, 4], formula: {seed: 641, low: -99, high: 99}}
  out: {view: channel-slice}
  expect: {shape: [2, 12, 12], bits_digest: "3fe58741d034f40b7cd962853bf638086936df61185bb0e43900fc49f4d7e3da"}
- id: im2col/memory/out-transposed-2d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 295, low: -99, high: 99}}
  out: {view: transposed}
  expect: {shape: [2, 12, 12], bits_digest: ae187df19c582616ac3ab895f74e3a353a92f519d33688f9ade2dc203da5545b}
- id: im2col/memory/out-channels-last-2d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 179, low: -99, high: 99}}
  out: {view: channels-last}
  expect: {shape: [2, 12, 12], bits_digest: db920e9259dda7296598781c09451aad1a0730fce9fc763bc53037db04558e6d}
- id: im2col/memory/out-stepped-2d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 324, low: -99, high: 99}}
  out: {view: stepped}
  expect: {shape: [2, 12, 12], bits_digest: "7e585191e103b48d1f421c32409c32b67de0007d2c60192d57cf8237026fb04f"}
- id: im2col/memory/out-padded-rows-2d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 262, low: -99, high: 99}}
  out: {view: padded-rows}
  expect: {shape: [2, 12, 12], bits_digest: d02a0ec4f9d3311015e9e66eff22ce2145ad796ef7ef13cdf41220ad5adc2e50}
- id: im2col/memory/out-offset-2d
  why: out is offset, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 144, low: -99, high: 99}}
  out: {view: offset}
  expect: {shape: [2, 12, 12], bits_digest: "53818cf869e8d0de3765b6737727d69e55f79a0bf436cd2311a84bf9fedc4519"}
- id: im2col/memory/finite-out-dense-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 2]}
  inputs:
    x: {shape: [2, 3, 4, 5], formula: {seed: 134, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [2, 12, 12], digest: "193687dfa3e3193d35b5049e7f53204296109208be0631a428071ebac33cc241"}
- id: im2col/memory/single-channel-x-channels-last-3d
  why: With one channel, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], layout: nhwc}
  inputs:
    x: {shape: [2, 3, 4, 5, 1], view: channels-last, formula: {seed: 800, low: -99, high: 99}}
  expect: {shape: [2, 24, 8], bits_digest: "4cf08be163d07b972bc35aa1a696e1261a7914f83ee3a57904e2b2c250a4bbe0"}
- id: im2col/memory/x-transposed-2d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    x: {shape: [2, 6, 4, 4], view: transposed, formula: {seed: 620, low: -99, high: 99}}
  expect: {shape: [2, 24, 12], bits_digest: d6226777c34ae34e1d0d40b55780d4f7931457285b0f245c972904014b828517}
- id: im2col/memory/x-padded-rows-2d
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], pads: [0, 1, 0, 0], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [2, 4, 4, 6], view: padded-rows, formula: {seed: 211, low: -99, high: 99}}
  expect: {shape: [2, 12, 24], bits_digest: a35b1b69b36c6b5b254987cda94a847cd26cd138ea0f580b9e1e860884d256ce}
- id: im2col/memory/finite-out-with-gaps-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2], strides: [3, 3], pads: [0, 3, 0, 0]}
  inputs:
    x: {shape: [2, 3, 9, 9], formula: {seed: 317, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [2, 12, 12], bits_digest: "6584aa07829076d62c9073db68a7991074d7195bccebf07d63c5f567e81e55f9"}
- id: im2col/memory/equal-extents-x-channels-last-2d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], layout: nhwc}
  inputs:
    x: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 386, low: -99, high: 99}}
  expect: {shape: [3, 9, 27], bits_digest: "750a596d80646854e70fbc93700fa8caad4b9791d26c34dad982a4f811897fe7"}
- id: im2col/memory/depthwise-stepped-2d
  why: The depthwise shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 4}
  inputs:
    x: {shape: [1, 4, 3, 9], view: stepped, formula: {seed: 25, low: -99, high: 99}}
  expect: {shape: [1, 36, 27], bits_digest: "008ba49e8d0112fafa0185cb60b0ca1cb1e02d3e9ce9a7364426b8cbce5ce703"}
- id: im2col/memory/x-transposed-3d
  why: x is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0], layout: nhwc}
  inputs:
    x: {shape: [2, 3, 4, 4, 3], view: transposed, formula: {seed: 498, low: -99, high: 99}}
  expect: {shape: [2, 24, 24], bits_digest: cc514cb371983f73a30a833a70250b36c64b9ec3fc39138bdaad64e794dd450e}
- id: im2col/memory/x-channels-last-3d
  why: x is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 4], view: channels-last, formula: {seed: 643, low: -99, high: 99}}
  expect: {shape: [2, 24, 24], bits_digest: "5e2fa66806d4c895cb31aa05f8d1f82adf6c8311e0ec4c4d6e66abb2c8171dbb"}
- id: im2col/memory/x-padded-rows-3d
  why: x is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 4], view: padded-rows, formula: {seed: 850, low: -99, high: 99}}
  expect: {shape: [2, 24, 24], bits_digest: a0d68ce8aaa3286b1865f344b936f604abd81cf161b4239105317a34938e8b5d}
- id: im2col/memory/x-offset-3d
  why: x is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0], layout: nhwc}
  inputs:
    x: {shape: [2, 3, 4, 4, 3], view: offset, formula: {seed: 831, low: -99, high: 99}}
  expect: {shape: [2, 24, 24], bits_digest: e4bcabeeab052817e911b72814c23923ef93ac72d23e76439142d00e9422d6f5}
- id: im2col/memory/all-stepped-3d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0], layout: nhwc}
  inputs:
    x: {shape: [2, 3, 4, 4, 3], view: stepped, formula: {seed: 222, low: -99, high: 99}}
  expect: {shape: [2, 24, 24], digest: e7c0d07813068e3ee7cd7250d68353b7938b3d1c7bdb88ec254d22e268439deb}
- id: im2col/memory/x-channel-slice-3d
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 4], view: channel-slice, formula: {seed: 18, low: -99, high: 99}}
  expect: {shape: [2, 24, 24], bits_digest: "2c00575c4b1b304eb55bfa8f1bc20a45540edf7fca026d04306a4c3b4fb79d65"}
- id: im2col/memory/out-channel-slice-3d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    x: {shape: [2, 3, 3, 4, 4], formula: {seed: 253, low: -99, high: 99}}
  out: {view: channel-slice}
  expect: {shape: [2, 24, 24], bits_digest: bc495c2af670af1f8b88b1c8f4627ad6acb8524b2fb137417ef19360bd54783e}
- id: im2col/memory/out-channels-last-3d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], layout: nhwc}
  inputs:
    x: {shape: [2, 3, 4, 5, 3], formula: {seed: 309, low: -99, high: 99}}
  out: {view: channels-last}
  expect: {shape: [2, 24, 24], bits_digest: c41e5d3ee11203655ef1b95d8c61f0304a534662a67a75bb5595379b7be23a3e}
- id: im2col/memory/out-padded-rows-3d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], layout: nhwc}
  inputs:
    x: {shape: [2, 3, 4, 5, 3], formula: {seed: 239, low: -99, high: 99}}
  out: {view: padded-rows}
  expect: {shape: [2, 24, 24], bits_digest: "6571c69fb8b9bcd00dc5da59fb89c3a92f15305ffc8f10439e94ccefd9ceff6c"}
- id: im2col/memory/finite-out-dense-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], layout: nhwc}
  inputs:
    x: {shape: [2, 3, 4, 5, 3], formula: {seed: 533, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [2, 24, 24], bits_digest: b71964fd31075f9d56e0d164d86485a428fce3f1a80cdcc4fbe30763c68d5ce9}
- id: im2col/memory/x-stepped-3d
  why: x is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], pads: [0, 0, 1, 0, 0, 0], groups: 2, layout: nhwc}
  inputs:
    x: {shape: [2, 3, 4, 4, 6], view: stepped, formula: {seed: 571, low: -99, high: 99}}
  expect: {shape: [2, 24, 48], bits_digest: cdcd321497916025b58902c1790b3ed39d17e242058b2c1f6aa0fa2a5cf948f8}
- id: im2col/memory/finite-out-with-gaps-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {kernel_shape: [2, 2, 2], strides: [3, 3, 3], pads: [0, 0, 3, 0, 0, 0], layout: nhwc}
  inputs:
    x: {shape: [2, 6, 9, 9, 3], formula: {seed: 684, low: -99, high: 99}}
  out: {fill: finite}
  expect: {shape: [2, 24, 24], bits_digest: a6e76b7de39407785c50d6c2c8e431bb69e86bfec72d9e3f340f5305f498351a}
- id: im2col/memory/depthwise-stepped-3d
  why: The depthwise shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1], groups: 4}
  inputs:
    x: {shape: [1, 4, 2, 3, 9], view: stepped, formula: {seed: 496, low: -99, high: 99}}
  expect: {shape: [1, 108, 54], bits_digest: "92987c7192e7bbac5ef61047312deff81667050a3f57f452292febb00348298d"}
- id: im2col/memory/equal-extents-x-channels-last-3d
  why: With equal extents, a guess at the layout of x fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {kernel_shape: [3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 332, low: -99, high: 99}}
  expect: {shape: [3, 81, 27], bits_digest: f8cb6b8b50009473947d86b1ab60636714ff5bd92eaaa5a2a56cc54b7b58fa1e}
