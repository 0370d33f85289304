# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_input
tags: [crossed]
cases:
- id: conv_grad_input/crossed/1x1-channels-last
  why: The 1x1 path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 16, 2, 3]}
  inputs:
    dy: {shape: [2, 16, 2, 3], view: channels-last, formula: {seed: 702, low: -5, high: 5}}
    w: {shape: [16, 16, 1, 1], view: channels-last, formula: {seed: 703, low: -5, high: 5}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 16, 2, 3], digest: "3f7bcf5ae9c7ef5880651b70f2973d34c3803d8d2d03d4e638b20f53edae18b6"}
- id: conv_grad_input/crossed/1x1-empty
  why: The 1x1 path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {x_shape: [0, 16, 2, 3]}
  inputs:
    dy: {shape: [0, 16, 2, 3], data: ""}
    w: {shape: [16, 16, 1, 1], formula: {seed: 343, low: -9, high: 9}}
  expect: {shape: [0, 16, 2, 3], data: ""}
- id: conv_grad_input/crossed/1x1-width-37
  why: The 1x1 path loses the tail of 37 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 37]}
  inputs:
    dy: {shape: [1, 3, 2, 37], formula: {seed: 378, low: -9, high: 9}}
    w: {shape: [3, 3, 1, 1], data: -4 9 1 -9 -3 -8 5 8 -7}
  expect: {shape: [1, 3, 2, 37], digest: dfa7723511918e8054294aa0360d8de211d70bb53fd907d0c58b7a2431ae230f}
- id: conv_grad_input/crossed/1x1-first
  clauses: [state.none]
  sequence: "1x1"
  dtypes: [float16, float32]
  attrs: {x_shape: [2, 16, 2, 3]}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 566, low: -1, high: 1}}
    w: {shape: [16, 16, 1, 1], formula: {seed: 567, low: -1, high: 1}}
  expect: {shape: [2, 16, 2, 3], digest: b51a05b2129720b076203c6a3f0b6c12e5d350274e24115fa077069256a4a386}
- id: conv_grad_input/crossed/1x1-new-values
  why: The 1x1 path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: "1x1"
  dtypes: [float16, float32]
  attrs: {x_shape: [2, 16, 2, 3]}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 27, low: -1, high: 1}}
    w: {shape: [16, 16, 1, 1], formula: {seed: 28, low: -1, high: 1}}
  expect: {shape: [2, 16, 2, 3], digest: "1bb1b189006072474607feab6d447d3ce1337ab9db32ece9229a69480c879b25"}
- id: conv_grad_input/crossed/1x1-53-bits
  why: The 1x1 path works in less than float64.
  clauses: [accuracy.exact]
  dtypes: [float64]
  attrs: {x_shape: [2, 16, 2, 3]}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 710, low: -2147483647, high: 2147483647}}
    w: {shape: [16, 16, 1, 1], formula: {seed: 711, low: -131072, high: 131072}}
  expect: {shape: [2, 16, 2, 3], digest: "7171f4f864cb6158416878510ca57b2d785a02ca3e5fd1d1f5f29374478d1a5a"}
- id: conv_grad_input/crossed/1x1-11-bits
  why: The 1x1 path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {x_shape: [1, 3, 1, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 2], formula: {seed: 151, low: -2047, high: 2047}}
    w: {shape: [3, 3, 1, 1], formula: {seed: 152, low: -3, high: 3}}
  expect: {shape: [1, 3, 1, 2], data: 8498 -6072 -7656 5792 7597 -2424, bound: 4.16 2.97 3.74 2.83 3.72 1.19}
- id: conv_grad_input/crossed/1x1-8-bits
  why: The 1x1 path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 3, 1, 2]}
  inputs:
    dy: {shape: [1, 3, 1, 2], formula: {seed: 443, low: -255, high: 255}}
    w: {shape: [3, 3, 1, 1], formula: {seed: 444, low: -3, high: 3}}
  expect: {shape: [1, 3, 1, 2], data: -679 -81 -207 -51 -354 23, bound: 2.66 0.317 0.809 0.2 1.39 0.0899}
- id: conv_grad_input/crossed/1x1-nan-times-zero
  why: The 1x1 path skips a zero factor, and so loses a NaN.
  clauses: [special.nan]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 3, 1, 2]}
  inputs:
    dy:
      shape: [1, 16, 1, 2]
      data: |
        7 -8 -3 -2 8 2 3 -9 2 8 5 7 3 6 -2 7 -9 nan -7 7 6 -3 4 -6
        4 -6 -3 7 9 -7 5 -6
    w:
      shape: [16, 3, 1, 1]
      data: |
        1 3 -9 -3 -5 0 -1 -1 -0 -1 -0 -7 -0 -0 0 -1 -0 -5 -0 1 -1 -0 7 -0 -0 -0 7 7 0 0 0 -0 -0
        -3 5 9 -0 0 -9 0 9 1 1 7 0 -0 -0 -5
  expect: {shape: [1, 3, 1, 2], data: -52 nan 73 nan -203 nan}
- id: conv_grad_input/crossed/wide-channels-last
  why: The wide path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1, 64, 2, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 2, 3], view: channels-last, formula: {seed: 522, low: -3, high: 3}}
    w: {shape: [64, 64, 3, 3], view: channels-last, formula: {seed: 523, low: -3, high: 3}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [1, 64, 2, 3], digest: "572a84531a4c0f5f3d189eb431c18fede040ad145657aaccfa4bf1ad930efc12"}
- id: conv_grad_input/crossed/wide-empty
  why: The wide path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {x_shape: [0, 64, 2, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [0, 64, 2, 3], data: ""}
    w: {shape: [64, 64, 3, 3], formula: {seed: 447, low: -9, high: 9}}
  expect: {shape: [0, 64, 2, 3], data: ""}
- id: conv_grad_input/crossed/wide-first
  clauses: [state.none]
  sequence: wide
  dtypes: [float16, float32]
  attrs: {x_shape: [1, 64, 2, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 2, 3], formula: {seed: 602, low: -1, high: 1}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 603, low: -1, high: 1}}
  expect: {shape: [1, 64, 2, 3], digest: f81bd1d248636cc85bae21c03156c8d5a27c1b81def709d742c824e250696336}
- id: conv_grad_input/crossed/wide-new-values
  why: The wide path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: wide
  dtypes: [float16, float32]
  attrs: {x_shape: [1, 64, 2, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 2, 3], formula: {seed: 856, low: -1, high: 1}}
    w: {shape: [64, 64, 3, 3], formula: {seed: 857, low: -1, high: 1}}
  expect: {shape: [1, 64, 2, 3], digest: f1edc28b89145adb630a108aac731bf629c24b9329e31571502c5b3103c34513}
- id: conv_grad_input/crossed/wide-11-bits
  why: The wide path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 2, 2], formula: {seed: 402, low: -255, high: 255}}
    w: {shape: [64, 2, 3, 3], formula: {seed: 403, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 2]
    data: -10925 -848 3971 3777 138 -7860 -4529 6754
    bound: 6.31 1.39 2.9 2.83 1.02 4.8 3.16 4.25
- id: conv_grad_input/crossed/wide-8-bits
  why: The wide path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 2, 2], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [1, 64, 2, 2], formula: {seed: 704, low: -255, high: 255}}
    w: {shape: [64, 2, 3, 3], formula: {seed: 705, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 2]
    data: -5922 7151 -179 -5830 -693 -801 10784 -3104
    bound: 24.1 28.9 1.7 23.8 3.64 4.05 43.1 13.1
- id: conv_grad_input/crossed/depthwise-channels-last
  why: The depthwise path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 16, 2, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [2, 16, 2, 3], view: channels-last, formula: {seed: 708, low: -9, high: 9}}
    w: {shape: [16, 1, 3, 3], view: channels-last, formula: {seed: 709, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 16, 2, 3], digest: c105d5bfb9e9e47d8b171e33184e4c1ec15233892a5da8c731d6a807efa95442}
- id: conv_grad_input/crossed/depthwise-empty
  why: The depthwise path fails on an empty batch.
  clauses: [tensor.empty]
  dtypes: [float32]
  attrs: {x_shape: [0, 16, 2, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [0, 16, 2, 3], data: ""}
    w: {shape: [16, 1, 3, 3], formula: {seed: 619, low: -9, high: 9}}
  expect: {shape: [0, 16, 2, 3], data: ""}
- id: conv_grad_input/crossed/depthwise-width-261
  why: The depthwise path loses the tail of 261 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 3, 2, 261], pads: [1, 1, 1, 1], groups: 3}
  inputs:
    dy: {shape: [1, 3, 2, 261], formula: {seed: 836, low: -9, high: 9}}
    w: {shape: [3, 1, 3, 3], formula: {seed: 837, low: -9, high: 9}}
  expect: {shape: [1, 3, 2, 261], digest: d5745d82ce34880947191b937b9b689464b69a5f0b3195a910bda5e33de9513e}
- id: conv_grad_input/crossed/depthwise-first
  clauses: [state.none]
  sequence: depthwise
  dtypes: [float16, float32]
  attrs: {x_shape: [2, 16, 2, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 0, low: -1, high: 1}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 1, low: -1, high: 1}}
  expect: {shape: [2, 16, 2, 3], digest: "6cd8431501c724c514a1b29447e996edda91afaa6b2dbacd305dc71a792f5d85"}
- id: conv_grad_input/crossed/depthwise-new-values
  why: The depthwise path keeps a stale copy of an operand.
  clauses: [state.none]
  sequence: depthwise
  dtypes: [float16, float32]
  attrs: {x_shape: [2, 16, 2, 3], pads: [1, 1, 1, 1], groups: 16}
  inputs:
    dy: {shape: [2, 16, 2, 3], formula: {seed: 381, low: -1, high: 1}}
    w: {shape: [16, 1, 3, 3], formula: {seed: 382, low: -1, high: 1}}
  expect: {shape: [2, 16, 2, 3], digest: ba5982e9f59ae010a3bcc2e4d95aabdac8cc070ecd367388cb4bd51907bd3eba}
- id: conv_grad_input/crossed/depthwise-11-bits
  why: The depthwise path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 2, 2], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 2, 2], formula: {seed: 147, low: -2047, high: 2047}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 148, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 2]
    data: -11065 12835 -7053 15506 -2824 -2426 1156 3539
    bound: 5.41 6.28 3.45 7.58 1.39 1.19 0.566 1.73
- id: conv_grad_input/crossed/depthwise-8-bits
  why: The depthwise path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 2, 2], pads: [1, 1, 1, 1], groups: 2}
  inputs:
    dy: {shape: [1, 2, 2, 2], formula: {seed: 507, low: -255, high: 255}}
    w: {shape: [2, 1, 3, 3], formula: {seed: 508, low: -3, high: 3}}
  expect:
    shape: [1, 2, 2, 2]
    data: 342 681 356 269 762 2051 -1666 1211
    bound: 1.34 2.67 1.4 1.06 2.98 8.02 6.51 4.74
- id: conv_grad_input/crossed/strided-channels-last
  why: The strided path takes channels-last tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 4, 7, 8], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 2, 3], view: channels-last, formula: {seed: 444, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 3], view: channels-last, formula: {seed: 445, low: -9, high: 9}}
  out: {view: channels-last, fill: finite}
  expect: {shape: [2, 4, 7, 8], digest: "85934e044c5c12002aaa144f6980490b0ef51d0e1f2cfa4faa0a45f899d4f9d7"}
- id: conv_grad_input/crossed/strided-stepped
  why: The strided path takes stepped tensors as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 4, 7, 8], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 2, 3], view: stepped, formula: {seed: 564, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 3], view: stepped, formula: {seed: 565, low: -9, high: 9}}
  out: {view: stepped, fill: finite}
  expect: {shape: [2, 4, 7, 8], digest: "34b56151470ca95b5b35acf3c024bb3ebfa7f3d01ae6840e5e85353953c77788"}
- id: conv_grad_input/crossed/strided-width-261
  why: The strided path loses the tail of 261 columns.
  clauses: [tensor.sizes]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 7, 524], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [1, 6, 2, 261], formula: {seed: 726, low: -9, high: 9}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 727, low: -9, high: 9}}
  expect: {shape: [1, 4, 7, 524], digest: c80f9812deebf9a76e301f7f419259fee8fc68f910684bb3321ee72bc1e9d698}
- id: conv_grad_input/crossed/strided-53-bits
  why: The strided path works in less than float64.
  clauses: [accuracy.exact]
  dtypes: [float64]
  attrs: {x_shape: [2, 4, 7, 8], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [2, 6, 2, 3], formula: {seed: 688, low: -2147483647, high: 2147483647}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 689, low: -116508, high: 116508}}
  expect: {shape: [2, 4, 7, 8], digest: "4bc45c29991154fa8ce3a5491c095a952f7f7b5781fae000965e2fdd1a5d1542"}
- id: conv_grad_input/crossed/strided-11-bits
  why: The strided path sums in float16.
  clauses: [accuracy.accumulator]
  dtypes: [float16]
  attrs: {x_shape: [1, 2, 1, 7], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 3], formula: {seed: 240, low: -2047, high: 2047}}
    w: {shape: [2, 1, 1, 3], formula: {seed: 241, low: -3, high: 3}}
  expect:
    shape: [1, 2, 1, 7]
    data: |
      0 -9495 0 -8072 0 -3709 0 0 -5116 0 -7461 0 -3676 0
    bound: 0 4.64 0 3.95 0 1.82 0 0 2.5 0 3.65 0 1.8 0
- id: conv_grad_input/crossed/strided-8-bits
  why: The strided path sums in bfloat16.
  clauses: [accuracy.accumulator]
  dtypes: [bfloat16]
  attrs: {x_shape: [1, 2, 1, 7], strides: [2, 2], pads: [0, 1, 0, 1], dilations: [3, 2], groups: 2}
  inputs:
    dy: {shape: [1, 2, 1, 3], formula: {seed: 791, low: -255, high: 255}}
    w: {shape: [2, 1, 1, 3], formula: {seed: 792, low: -3, high: 3}}
  expect:
    shape: [1, 2, 1, 7]
    data: 0 123 0 -176 0 202 0 0 354 0 -508 0 342 0
    bound: 0 0.481 0 0.688 0 0.79 0 0 1.39 0 1.99 0 1.34 0
