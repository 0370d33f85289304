# Written by `make cases`, from tools/cases.
format: 1
op: col2im
tags: [crossed]
cases:
- id: col2im/crossed/1x1-empty
  why: The 1x1 path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {image_shape: [2, 3], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [0, 16, 6], data: ""}
  expect: {shape: [0, 16, 2, 3], data: ""}
- id: col2im/crossed/wide-empty
  why: The wide path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {image_shape: [2, 3], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [0, 576, 6], data: ""}
  expect: {shape: [0, 64, 2, 3], data: ""}
- id: col2im/crossed/depthwise-empty
  why: The depthwise path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {image_shape: [2, 3], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [0, 6, 144], data: ""}
  expect: {shape: [0, 2, 3, 16], data: ""}
- id: col2im/crossed/1x1-11-bits
  why: The 1x1 path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {image_shape: [1, 2], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [1, 2, 2], formula: {seed: 712, low: -2047, high: 2047}}
  expect: {shape: [1, 2, 1, 2], data: -67 645 -214 559, bound: 0.0328 0.315 0.105 0.273}
- id: col2im/crossed/1x1-8-bits
  why: The 1x1 path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 2], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [1, 2, 2], formula: {seed: 750, low: -255, high: 255}}
  expect: {shape: [1, 2, 1, 2], data: -173 -168 -145 -112, bound: 0.676 0.657 0.567 0.438}
- id: col2im/crossed/strided-11-bits
  why: The strided path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {image_shape: [1, 7], kernel_shape: [1, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    cols: {shape: [1, 6, 3], formula: {seed: 692, low: -2047, high: 2047}}
  expect:
    shape: [1, 2, 1, 7]
    data: 0 969 0 427 0 2113 0 0 -2735 0 1865 0 1147 0
    bound: 0 0.474 0 0.21 0 1.04 0 0 1.34 0 0.912 0 0.561 0
- id: col2im/crossed/strided-8-bits
  why: The strided path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {image_shape: [1, 7], kernel_shape: [1, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    cols: {shape: [1, 6, 3], formula: {seed: 734, low: -255, high: 255}}
  expect:
    shape: [1, 2, 1, 7]
    data: 0 179 0 -337 0 125 0 0 -321 0 109 0 124 0
    bound: 0 0.7 0 1.32 0 0.489 0 0 1.26 0 0.426 0 0.485 0
- id: col2im/crossed/wide-11-bits
  why: The wide path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {image_shape: [2, 2], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 18, 4], formula: {seed: 63, low: -255, high: 255}}
  expect:
    shape: [1, 2, 2, 2]
    data: 62 1 262 -114 216 -208 367 342
    bound: |
      0.0304 0.000581 0.129 0.0558 0.106 0.102 0.18 0.168
- id: col2im/crossed/wide-8-bits
  why: The wide path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {image_shape: [2, 2], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 18, 4], formula: {seed: 185, low: -255, high: 255}}
  expect:
    shape: [1, 2, 2, 2]
    data: -239 -220 -268 -57 -62 -478 -100 -783
    bound: 0.934 0.86 1.05 0.223 0.243 1.87 0.391 3.06
- id: col2im/crossed/depthwise-11-bits
  why: The depthwise path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {image_shape: [2, 2], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 18], formula: {seed: 821, low: -2047, high: 2047}}
  expect:
    shape: [1, 2, 2, 2]
    data: -184 -560 -2709 728 4938 1711 1175 -2440
    bound: 0.0907 0.275 1.33 0.356 2.42 0.837 0.575 1.2
- id: col2im/crossed/depthwise-8-bits
  why: The depthwise path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {image_shape: [2, 2], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [1, 4, 18], formula: {seed: 770, low: -255, high: 255}}
  expect:
    shape: [1, 2, 2, 2]
    data: -32 306 -333 -269 -132 -334 170 219
    bound: 0.126 1.2 1.31 1.06 0.516 1.31 0.665 0.856
- id: col2im/crossed/1x1-channels-last
  why: The 1x1 path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [2, 3], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [2, 16, 6], view: channels-last, formula: {seed: 700, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 16, 2, 3], digest: "332209a791b38aaa5e4d73ca163cf5317166d218fb65df5473132b11340e1ee7"}
- id: col2im/crossed/1x1-53-bits
  why: The 1x1 path works in less than float64.
  clauses: [accuracy.exact]
  dtypes: [float64]
  attrs: {image_shape: [2, 3], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [2, 16, 6], formula: {seed: 537, low: -2147483647, high: 2147483647}}
  expect: {shape: [2, 16, 2, 3], digest: "36a0f2af4650a147bc634711024cae8b12d8801e430a9c358885f91ec7efc871"}
- id: col2im/crossed/1x1-width-37
  why: The 1x1 path loses the tail of 37 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [2, 37], kernel_shape: [1, 1]}
  inputs:
    cols: {shape: [1, 3, 74], formula: {seed: 880, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 37], digest: "004099244e6a1a6c6f895310e59e23a8b36ac148027736a68ee565bd2de93bde"}
- id: col2im/crossed/strided-channels-last
  why: The strided path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [7, 8], kernel_shape: [2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    cols: {shape: [2, 24, 6], view: channels-last, formula: {seed: 505, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 4, 7, 8], digest: a968c15865f848dbfe055e1ee5ac823786bfa6a6ed5f50e8c74b35bec5499165}
- id: col2im/crossed/strided-stepped
  why: The strided path takes stepped tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [7, 8], kernel_shape: [2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    cols: {shape: [2, 24, 6], view: stepped, formula: {seed: 382, low: -9, high: 9}}
  out: {view: stepped, fill: finite}
  expect: {shape: [2, 4, 7, 8], digest: "06fa83b67b5f63303f17091e1f80b8727e9343e2efb05d0d2ea836c8f8f6a68f"}
- id: col2im/crossed/strided-53-bits
  why: The strided path works in less than float64.
  clauses: [accuracy.exact]
  dtypes: [float64]
  attrs: {image_shape: [7, 8], kernel_shape: [2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    cols: {shape: [2, 24, 6], formula: {seed: 777, low: -2147483647, high: 2147483647}}
  expect: {shape: [2, 4, 7, 8], digest: c1490fe2834ec64cc7169f9c4a3466a93958ff013b434a6a51f3853c24bd05a8}
- id: col2im/crossed/depthwise-channels-last
  why: The depthwise path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [2, 3], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 16, layout: nhwc}
  inputs:
    cols: {shape: [2, 6, 144], view: channels-last, formula: {seed: 851, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 2, 3, 16], digest: b264069bcdb58414977298a3a2af08957b617579e8bfcbfca0586f4f36320290}
- id: col2im/crossed/wide-channels-last
  why: The wide path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [2, 3], kernel_shape: [3, 3], pads: [1, 1, 1, 1]}
  inputs:
    cols: {shape: [1, 576, 6], view: channels-last, formula: {seed: 690, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 2, 3], digest: "4c11d6a3d3b1985ec63c22e1710954d885f60f57dc3045aa50f2a944e155f979"}
- id: col2im/crossed/depthwise-width-261
  why: The depthwise path loses the tail of 261 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [2, 261], kernel_shape: [3, 3], pads: [1, 1, 1, 1], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [1, 522, 27], formula: {seed: 409, low: -9, high: 9}}
  expect: {shape: [1, 2, 261, 3], digest: "2fd6ebe7c9fe8a1cbc8976d0c44987051b2da6e6ba4ff3faf3ee9169b891f3c7"}
- id: col2im/crossed/strided-width-261
  why: The strided path loses the tail of 261 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {image_shape: [7, 524], kernel_shape: [2, 3], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    cols: {shape: [1, 24, 522], formula: {seed: 389, low: -9, high: 9}}
  expect: {shape: [1, 4, 7, 524], digest: cb47b84c5f1487ec0d81dc703dff89de8fb774fd08aba42114fbd33d2b214585}
