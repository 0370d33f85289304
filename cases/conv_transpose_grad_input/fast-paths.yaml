# Written by `make cases`, from tools/cases.
# `*c1` stands for the value after `&c1`.
format: 1
op: conv_transpose_grad_input
tags: [fast-paths]
cases:
- id: conv_transpose_grad_input/fast-paths/tiling-c2to3-in4-k2-s2-p1to0
  why: The tiling shortcut overlooks begin pads 1.
  clauses: &c1 [conv_transpose_grad_input.sum]
  dtypes: [float32]
  attrs: {x_shape: [1,2,4], strides: [2], pads: [1,0]}
  inputs:
    dy: {shape: [1,3,7], formula: {seed: 504, low: -9, high: 9}}
    w: {shape: [2,3,2], data: -3 6 9 4 -4 7 9 -8 4 5 4 1}
  expect: {shape: [1,2,4], data: 20 -198 166 -48 87 105 -22 -148}
- id: conv_transpose_grad_input/fast-paths/tiling-c2to3-in4-k2-s2
  why: &w1 Windows tile the image, so a reshape would do.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,4], strides: [2]}
  inputs:
    dy: {shape: [1,3,8], formula: {seed: 288, low: -9, high: 9}}
    w: {shape: [2,3,2], data: -6 -9 -3 -3 -7 4 -5 6 -2 7 3 -6}
  expect: {shape: [1,2,4], data: 130 4 14 63 -48 -15 51 -63}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in6-k3-p2to1
  why: The 3x3 shortcut overlooks begin pads 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,6], pads: [2,1]}
  inputs:
    dy: {shape: [1,3,5], data: 8 -4 2 7 6 -1 -5 -6 7 4 -8 3 -3 3 3}
    w: {shape: [2,3,3], formula: {seed: 475, low: -9, high: 9}}
  expect: {shape: [1,2,6], data: -37 115 -124 -45 -117 63 52 17 132 -62 31 22}
- id: conv_transpose_grad_input/fast-paths/depthwise-g3-c3to3-in6-k3-d4-p4
  why: &w2 Enough channels for a vectorised depthwise kernel.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,6], pads: [4,4], dilations: [4], groups: 3}
  inputs:
    dy: {shape: [1,3,6], formula: {seed: 96, low: -9, high: 9}}
    w: {shape: [3,1,3], data: 5 5 3 -3 4 4 -8 3 5}
  expect: {shape: [1,3,6], data: 49 44 25 45 65 60 28 -12 -4 -28 42 -54 48 -1 -3 -3 -30 -79}
- id: conv_transpose_grad_input/fast-paths/tiling-c2to3-in4-k2-s2-op1
  why: The tiling shortcut overlooks spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,4], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [1,3,9], formula: &f1 {seed: 590, low: -9, high: 9}}
    w: {shape: [2,3,2], data: 8 5 3 -3 5 -3 9 7 7 8 -3 -4}
  expect: {shape: [1,2,4], data: -123 -156 72 82 -186 -101 34 20}
- id: conv_transpose_grad_input/fast-paths/tiling-c2to3-in4-k2-s2-d2
  why: The tiling shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,4], strides: [2], dilations: [2]}
  inputs:
    dy: {shape: [1,3,9], formula: &f2 {seed: 316, low: -9, high: 9}}
    w: {shape: [2,3,2], data: -4 7 1 -7 -8 4 -5 4 6 2 -6 7}
  expect: {shape: [1,2,4], data: -60 38 -3 159 -31 0 -96 75}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in6-k3-p1
  why: &w3 The plain form of the 3x3 shortcut.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,6], pads: [1,1]}
  inputs:
    dy: {shape: [1,3,6], formula: &f3 {seed: 289, low: -9, high: 9}}
    w: {shape: [2,3,3], formula: &f4 {seed: 290, low: -9, high: 9}}
  expect: {shape: [1,2,6], data: 82 150 -13 48 -53 -31 53 119 159 -42 -114 50}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in6-k3-p1to0
  why: The 3x3 shortcut overlooks end pads 0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,6], pads: [1,0]}
  inputs:
    dy: {shape: [1,3,7], formula: {seed: 416, low: -9, high: 9}}
    w: {shape: [2,3,3], formula: &f5 {seed: 417, low: -9, high: 9}}
  expect: {shape: [1,2,6], data: -46 -6 206 -40 -108 61 -1 64 139 27 -42 -20}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in6-k3-d2-p1
  why: The 3x3 shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,6], pads: [1,1], dilations: [2]}
  inputs:
    dy: {shape: [1,3,8], formula: {seed: 47, low: -9, high: 9}}
    w: {shape: [2,3,3], formula: {seed: 48, low: -9, high: 9}}
  expect: {shape: [1,2,6], data: -74 -58 14 78 85 -143 -33 -122 124 -5 62 -97}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in6-k3-s2-p1
  why: The 3x3 shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,6], strides: [2], pads: [1,1]}
  inputs:
    dy: {shape: [1,3,11], formula: {seed: 256, low: -9, high: 9}}
    w: {shape: [2,3,3], formula: {seed: 257, low: -9, high: 9}}
  expect: {shape: [1,2,6], data: 23 -65 -100 -59 25 121 -82 114 -40 -215 -10 108}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in6-k3-s2-p1-op1
  why: The 3x3 shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,6], strides: [2], pads: [1,1], output_padding: [1]}
  inputs:
    dy: {shape: [1,3,12], formula: &f6 {seed: 444, low: -9, high: 9}}
    w: {shape: [2,3,3], formula: &f7 {seed: 445, low: -9, high: 9}}
  expect: {shape: [1,2,6], data: -29 48 -53 91 -98 89 59 19 2 -122 -14 47}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in5-k1-p1
  why: The 1x1 shortcut overlooks begin pads 1 and end pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,5], pads: [1,1]}
  inputs:
    dy: {shape: [2,3,3], formula: {seed: 88, low: -9, high: 9}}
    w: {shape: [4,3,1], data: -7 -2 -9 2 -5 5 2 9 -4 -4 -7 -3}
  expect: {shape: [2,4,5], digest: "97657ec62fbe29dc7bdfd515708575252f6cfa1fffefab5cd41dae0698bb2037"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in5-k1-p1to0
  why: The 1x1 shortcut overlooks begin pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,5], pads: [1,0]}
  inputs:
    dy: {shape: [2,3,4], formula: {seed: 759, low: -9, high: 9}}
    w: {shape: [4,3,1], data: -7 -4 -8 -6 -9 3 9 8 3 7 -8 -7}
  expect: {shape: [2,4,5], digest: fc188eaabca1f46d1177d87869ca489075d23a6264a0292c0854a688c81eff33}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in5-k1-p0to1
  why: The 1x1 shortcut overlooks end pads 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,5], pads: [0,1]}
  inputs:
    dy: {shape: [2,3,4], formula: {seed: 441, low: -9, high: 9}}
    w: {shape: [4,3,1], data: -8 -6 -5 1 -4 -9 -3 4 -2 8 -4 7}
  expect: {shape: [2,4,5], digest: fdc8d9b732d37370f033022ed9e6ab201f1fccddbc628ab8d7af7357b8219c57}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in9-k3-p2to1
  why: The depthwise shortcut overlooks begin pads 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,9], pads: [2,1], groups: 4}
  inputs:
    dy: {shape: [1,4,8], formula: &f8 {seed: 687, low: -9, high: 9}}
    w: {shape: [4,1,3], data: -7 1 -9 -3 5 -1 2 5 -8 5 -9 -3}
  expect: {shape: [1,4,9], digest: "4c9a77f1e12b3caa1b1c0c5dd5fdc57c5af4173c96490dfcfa847948ea5f198b"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in5-k1
  why: &w4 The plain form of the 1x1 shortcut.
  clauses: *c1
  dtypes: [float32]
  attrs: &a1 {x_shape: [2,4,5]}
  inputs:
    dy: {shape: [2,3,5], formula: {seed: 661, low: -9, high: 9}}
    w: {shape: [4,3,1], data: -8 -5 9 -7 5 -3 -6 -7 1 6 -4 6}
  expect: {shape: [2,4,5], digest: "2f78fb529598a27bcaf5945a0ff84cb130de571e2a19ae598852bf364d4be8d5"}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in9-k3-p1
  why: &w5 The plain form of the depthwise shortcut.
  clauses: *c1
  dtypes: [float32]
  attrs: &a2 {x_shape: [1,4,9], pads: [1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,9], formula: &f9 {seed: 626, low: -9, high: 9}}
    w: {shape: [4,1,3], data: -8 9 2 6 2 4 7 1 3 -6 7 5}
  expect: {shape: [1,4,9], digest: cdfb58ffb9be2434f066ce1e139ac238a7c0f7b0fed08cb8538e230e58b5ac17}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in9-k3-p1to0
  why: The depthwise shortcut overlooks end pads 0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,9], pads: [1,0], groups: 4}
  inputs:
    dy: {shape: [1,4,10], formula: {seed: 414, low: -9, high: 9}}
    w: {shape: [4,1,3], data: -5 3 -2 -8 -2 9 6 -9 -3 -3 -1 5}
  expect: {shape: [1,4,9], digest: a1ca67d14a8e487c98316c9a1a2f9feccefb4191e8b16b200fdd91ba5669489f}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in9-k3-d2-p1
  why: The depthwise shortcut overlooks dilations 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,9], pads: [1,1], dilations: [2], groups: 4}
  inputs:
    dy: {shape: [1,4,11], formula: &f10 {seed: 15, low: -9, high: 9}}
    w: {shape: [4,1,3], data: -6 -6 -4 4 8 -3 4 -5 8 -6 6 -2}
  expect: {shape: [1,4,9], digest: "7ebf8d2619a3c31bdfa8d28726c25052f16cbd1cce878ccd2d14ce37ff983ee0"}
- id: conv_transpose_grad_input/fast-paths/3x3-g2-c4to6-in6-k3-p1
  why: &w6 The 3x3 shortcut overlooks groups 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,6], pads: [1,1], groups: 2}
  inputs:
    dy: {shape: [1,6,6], formula: {seed: 487, low: -9, high: 9}}
    w: {shape: [4,3,3], formula: &f11 {seed: 488, low: -9, high: 9}}
  expect: {shape: [1,4,6], digest: "5538f3ed9ed5603d6bf27459944634fb3a33696e16feb9398f69414aeead73f6"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in5-k2
  why: The 1x1 shortcut overlooks kernel 2.
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    dy: {shape: [2,3,6], formula: {seed: 360, low: -9, high: 9}}
    w: {shape: [4,3,2], formula: {seed: 361, low: -9, high: 9}}
  expect: {shape: [2,4,5], digest: a423629cde5ebbeab6d8eee8a60f4fc991cf37f4fb8ea608f7866fdbdc820cd6}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in5-k1-s2
  why: The 1x1 shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,5], strides: [2]}
  inputs:
    dy: {shape: [2,3,9], formula: {seed: 698, low: -9, high: 9}}
    w: {shape: [4,3,1], data: 3 1 8 -8 -7 -6 7 1 4 9 -4 6}
  expect: {shape: [2,4,5], digest: "6f62f3fe4b7122941f89b05e32e07a85a659621b773a8b40a0828cb6358b0202"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in5-k1-s2-op1
  why: The 1x1 shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,5], strides: [2], output_padding: [1]}
  inputs:
    dy: {shape: [2,3,10], formula: {seed: 752, low: -9, high: 9}}
    w: {shape: [4,3,1], data: 7 -4 1 5 5 9 -9 2 -8 -8 -6 9}
  expect: {shape: [2,4,5], digest: f733344683764b0b157572981ba5ca2cafb91b1deec39d0daa168c09bafc7b49}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in9-k3-s2-p1
  why: The depthwise shortcut overlooks strides 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,9], strides: [2], pads: [1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,17], formula: *f1}
    w: {shape: [4,1,3], data: 8 5 3 -3 5 -3 9 7 7 8 -3 -4}
  expect: {shape: [1,4,9], digest: ccedfc10104e5dcef79426328e34e149195d773dd2d6be0075be17953bd5b465}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in9-k3-s2-p1-op1
  why: The depthwise shortcut overlooks strides 2 and spare cells 1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,9], strides: [2], pads: [1,1], groups: 4, output_padding: [1]}
  inputs:
    dy: {shape: [1,4,18], formula: {seed: 772, low: -9, high: 9}}
    w: {shape: [4,1,3], data: -4 2 -3 -6 4 -6 7 4 -9 -9 4 -6}
  expect: {shape: [1,4,9], digest: fe24101752b09fef71b0fc9aed94c37ad0b16eb9469db00e6f18a911a0499b64}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to2-in5x6-k3x3-p3x3to1x1
  why: &w7 An oversized pad among those that a 3x3 shortcut looks for.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,6], pads: [3,3,1,1]}
  inputs:
    dy: {shape: [1,2,3,4], formula: &f12 {seed: 630, low: -9, high: 9}}
    w: {shape: [2,2,3,3], formula: &f13 {seed: 631, low: -9, high: 9}}
  expect: {shape: [1,2,5,6], digest: ba2bbbf7f45fc6f7568e600c520f2463450731a371acfc6b3e92f44deca5cf26}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to2-in5x6-k3x3-p1x1to3x3
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,6], pads: [1,1,3,3]}
  inputs:
    dy: {shape: [1,2,3,4], formula: *f1}
    w: {shape: [2,2,3,3], formula: &f14 {seed: 591, low: -9, high: 9}}
  expect: {shape: [1,2,5,6], digest: "9e4ce7c9232b26a0d2795d96d55c3cdea225cd8387d5d7316af2b6ea646b36e7"}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to2-in5x6-k3x3-p3x2to1x2
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,6], pads: [3,2,1,2]}
  inputs:
    dy: {shape: [1,2,3,4], formula: {seed: 807, low: -9, high: 9}}
    w: {shape: [2,2,3,3], formula: {seed: 808, low: -9, high: 9}}
  expect: {shape: [1,2,5,6], digest: "64d02139828b7191ab1a4f6e43e12da886d51c780f94863cf5e2f3af4ea172a9"}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to8-in9-k3-p1
  why: &w8 The depthwise shortcut overlooks outputs per group 2.
  clauses: *c1
  dtypes: [float32]
  attrs: *a2
  inputs:
    dy: {shape: [1,8,9], formula: {seed: 549, low: -9, high: 9}}
    w: {shape: [4,2,3], formula: {seed: 550, low: -9, high: 9}}
  expect: {shape: [1,4,9], digest: "4ceb6052f4f287dc1bbafe2d9b3ea3c34ce27481255117dcbb515b74a2933732"}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in5x6-k3x3-p2x2
  why: The 3x3 shortcut overlooks begin pads 2x2 and end pads 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,6], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,3,3,4], formula: {seed: 252, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 253, low: -9, high: 9}}
  expect: {shape: [1,2,5,6], digest: "3027aa5f6fd3d392a14e63753fbef81b74eaff4fb7a240bac8bf640b0add11ff"}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to2-in5x6-k3x3-p0x3to0x1
  why: *w7
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,6], pads: [0,3,0,1]}
  inputs:
    dy: {shape: [1,2,7,4], formula: {seed: 230, low: -9, high: 9}}
    w: {shape: [2,2,3,3], formula: &f15 {seed: 231, low: -9, high: 9}}
  expect: {shape: [1,2,5,6], digest: "05cecfcbb604ba1ce3866a53f7196ab6f4c1ff467d63d0220c5ffb217ea5662b"}
- id: conv_transpose_grad_input/fast-paths/tiling-c2to3-in3x4-k2x2-s2x2-p1x1to0x0
  why: The tiling shortcut overlooks begin pads 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,3,4], strides: [2,2], pads: [1,1,0,0]}
  inputs:
    dy: {shape: [1,3,5,7], formula: {seed: 112, low: -9, high: 9}}
    w: {shape: [2,3,2,2], formula: {seed: 113, low: -9, high: 9}}
  expect: {shape: [1,2,3,4], digest: d619372c51c196cc7b20abaf29bc1757f72c9f94c6925ec896830e45cb2b8fa5}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in5x6-k3x3-p2x1to1x1
  why: The 3x3 shortcut overlooks begin pads 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,6], pads: [2,1,1,1]}
  inputs:
    dy: {shape: [1,3,4,6], formula: &f16 {seed: 773, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: &f17 {seed: 774, low: -9, high: 9}}
  expect: {shape: [1,2,5,6], digest: "2290dd9ec456afc8939cd74387bb4c9b7c94a1d8d6d61056f927bb6948ff9b8a"}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in5x6-k3x3-p1x2to1x1
  why: The 3x3 shortcut overlooks begin pads 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,6], pads: [1,2,1,1]}
  inputs:
    dy: {shape: [1,3,5,5], formula: {seed: 823, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 824, low: -9, high: 9}}
  expect: {shape: [1,2,5,6], digest: "2fe551bbb7e4a5ef27b6ebe54882079488e4da5f1a55d96e7340f1d75cb22c19"}
- id: conv_transpose_grad_input/fast-paths/tiling-c2to3-in3x4-k2x2-s2x2
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,3,4], strides: [2,2]}
  inputs:
    dy: {shape: [1,3,6,8], formula: *f9}
    w: {shape: [2,3,2,2], formula: &f18 {seed: 627, low: -9, high: 9}}
  expect: {shape: [1,2,3,4], digest: ef9954eb7cc858660819651ad35eb668fdc26e47f01b0742e1fdae25a90eeec6}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in5x6-k3x3-p1x1
  why: *w3
  clauses: *c1
  dtypes: &d1 [float16, bfloat16, float32, float64]
  attrs: {x_shape: [1,2,5,6], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,5,6], formula: {seed: 264, low: -5, high: 5}}
    w: {shape: [2,3,3,3], formula: {seed: 265, low: -5, high: 5}}
  expect: {shape: [1,2,5,6], digest: "22ad4d493a90f030b463f6362a3d131449ea4e2794efe89f094a6a9dab500368"}
- id: conv_transpose_grad_input/fast-paths/depthwise-g3-c3to3-in1x5x6-k1x3x3-d4x4x4-p0x4x4
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,1,5,6], pads: [0,4,4,0,4,4], dilations: [4,4,4], groups: 3}
  inputs:
    dy: {shape: [1,3,1,5,6], formula: &f19 {seed: 335, low: -9, high: 9}}
    w: {shape: [3,1,1,3,3], formula: {seed: 336, low: -9, high: 9}}
  expect: {shape: [1,3,1,5,6], digest: f038d44986602d1c8553349fe2a8e42914ca8db87bd2df4d89120c918961c0ac}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in4x5-k1x1-p1x1
  why: The 1x1 shortcut overlooks begin pads 1x1 and end pads 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,5], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [2,3,2,3], formula: *f2}
    w: {shape: [4,3,1,1], data: -4 7 1 -7 -8 4 -5 4 6 2 -6 7}
  expect: {shape: [2,4,4,5], digest: e149541c837c6354933e7781349f89b640f6136e2b9e63192584350e7e2a758f}
- id: conv_transpose_grad_input/fast-paths/common-c4to4-in20-k3-d8-p16to0
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,20], pads: [16,0], dilations: [8]}
  inputs:
    dy: {shape: [1,4,20], formula: {seed: 399, low: -9, high: 9}}
    w: {shape: [4,4,3], formula: {seed: 400, low: -9, high: 9}}
  expect: {shape: [1,4,20], digest: "7311d35b42f870286f32b91b43fc3bfc1cd2af84a996fa566454f53042e0eb12"}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in5x6-k3x3-p1x1to1x0
  why: The 3x3 shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,6], pads: [1,1,1,0]}
  inputs:
    dy: {shape: [1,3,5,7], formula: {seed: 780, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 781, low: -9, high: 9}}
  expect: {shape: [1,2,5,6], digest: b6bbda89ae16b342c19e437cecd80e3048e6a7d83924f0a1c14fe35951eae55b}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in5x6-k3x3-p1x1to0x1
  why: The 3x3 shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,6], pads: [1,1,0,1]}
  inputs:
    dy: {shape: [1,3,6,6], formula: {seed: 551, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 552, low: -9, high: 9}}
  expect: {shape: [1,2,5,6], digest: "74e798ef839d2dfc73a491681af58c09cb71198e4aecffcd3036e4ff4afa710d"}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in5x6-k3x3-d1x2-p1x1
  why: The 3x3 shortcut overlooks dilations 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,6], pads: [1,1,1,1], dilations: [1,2]}
  inputs:
    dy: {shape: [1,3,5,8], formula: &f20 {seed: 659, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: &f21 {seed: 660, low: -9, high: 9}}
  expect: {shape: [1,2,5,6], digest: "2649120b1631789088e265aa497c3b911d92bf7b885dbc0780ddc47aa47c3b4c"}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p2x2
  why: The depthwise shortcut overlooks begin pads 2x2 and end pads 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,9], pads: [2,2,2,2], groups: 4}
  inputs:
    dy: {shape: [1,4,2,7], formula: *f8}
    w: {shape: [4,1,3,3], formula: {seed: 688, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: e9e5c90c264be18f94abf329afe063ba2444005bb5c33ab0201047b439937611}
- id: conv_transpose_grad_input/fast-paths/tiling-c2to3-in3x4-k2x2-s2x2-op1x1
  why: The tiling shortcut overlooks spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,3,4], strides: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,3,7,9], formula: {seed: 866, low: -9, high: 9}}
    w: {shape: [2,3,2,2], formula: {seed: 867, low: -9, high: 9}}
  expect: {shape: [1,2,3,4], digest: fd05493e6ed1c75cefeb4acb4df3599de0f097d18be3a1ae9e15aa2e9f5fa071}
- id: conv_transpose_grad_input/fast-paths/tiling-c2to3-in3x4-k2x2-s2x2-d2x2
  why: The tiling shortcut overlooks dilations 2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,3,4], strides: [2,2], dilations: [2,2]}
  inputs:
    dy: {shape: [1,3,7,9], formula: {seed: 703, low: -9, high: 9}}
    w: {shape: [2,3,2,2], formula: {seed: 704, low: -9, high: 9}}
  expect: {shape: [1,2,3,4], digest: "44ce95f6c4f282ffd701caaf72777b6ee72954cdb91f6d7170345679c7661cae"}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in5x6-k3x3-d2x1-p1x1
  why: The 3x3 shortcut overlooks dilations 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,6], pads: [1,1,1,1], dilations: [2,1]}
  inputs:
    dy: {shape: [1,3,7,6], formula: {seed: 559, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 560, low: -9, high: 9}}
  expect: {shape: [1,2,5,6], digest: "82e3a9e0f930ae9ae4d8cb9cba138c04207c243c04f096dbdb1d42d29d2bd7f4"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in4x5-k1x1-p1x0to0x0
  why: The 1x1 shortcut overlooks begin pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,5], pads: [1,0,0,0]}
  inputs:
    dy: {shape: [2,3,3,5], formula: {seed: 643, low: -9, high: 9}}
    w: {shape: [4,3,1,1], data: -6 -7 5 -8 -7 -2 -3 5 -2 5 -2 -6}
  expect: {shape: [2,4,4,5], digest: "5192a08def4e371d499a2f0e71ae1290e5647d3b68fece434c9031c6afcfb979"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in4x5-k1x1-p0x0to1x0
  why: The 1x1 shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,5], pads: [0,0,1,0]}
  inputs:
    dy: {shape: [2,3,3,5], formula: {seed: 216, low: -9, high: 9}}
    w: {shape: [4,3,1,1], data: 9 2 3 3 -7 -8 -1 -9 1 -4 -2 7}
  expect: {shape: [2,4,4,5], digest: fdb9247239f6cc9a17b2b43745a21f0a3e78f845824d0c17ad10d79cb7d4438d}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in4x5-k1x1-p0x1to0x0
  why: The 1x1 shortcut overlooks begin pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,5], pads: [0,1,0,0]}
  inputs:
    dy: {shape: [2,3,4,4], formula: {seed: 135, low: -9, high: 9}}
    w: {shape: [4,3,1,1], data: 3 -5 -3 5 4 -9 2 -6 4 6 3 -7}
  expect: {shape: [2,4,4,5], digest: "1983529bc95a6dac716faa272bd815436f30f916c799592d9196552ea89473d9"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in4x5-k1x1-p0x0to0x1
  why: The 1x1 shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,5], pads: [0,0,0,1]}
  inputs:
    dy: {shape: [2,3,4,4], formula: {seed: 611, low: -9, high: 9}}
    w: {shape: [4,3,1,1], data: -9 -8 4 -5 -1 -3 -3 6 -4 1 8 -1}
  expect: {shape: [2,4,4,5], digest: "61eb0beb3726d65607796c9752f911fad5c08cb7cce490657d8cce558eeac47c"}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in5x6-k3x3-s2x1-p1x1
  why: The 3x3 shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,6], strides: [2,1], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,9,6], formula: {seed: 363, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 364, low: -9, high: 9}}
  expect: {shape: [1,2,5,6], digest: "3165a7b4666dc9c4c7354e95ef887d2cb0068e5805f33cdff08b64aba3e228f1"}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in5x6-k3x3-s1x2-p1x1
  why: The 3x3 shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,6], strides: [1,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,3,5,11], formula: &f22 {seed: 187, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 188, low: -9, high: 9}}
  expect: {shape: [1,2,5,6], digest: "10a7eddcb5295a2602a4ea4b4502ace57f2bb85ccef119cb33498b8d20571844"}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in5x6-k3x3
  why: The 3x3 shortcut overlooks begin pads 0x0 and end pads 0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,6]}
  inputs:
    dy: {shape: [1,3,7,8], formula: {seed: 321, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: &f23 {seed: 322, low: -9, high: 9}}
  expect: {shape: [1,2,5,6], digest: beceed571f7985ffef23d004dfe47ea6997680e821da64bfb65ee7ee6d9aa0c3}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p2x1to1x1
  why: The depthwise shortcut overlooks begin pads 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,9], pads: [2,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,3,9], formula: {seed: 98, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 99, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: "39585f0de8f2a755f55931615bf2c26d1c1c2dee0813f0f2be0ff37f3e98fd12"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in4x5-k1x1
  why: *w4
  clauses: *c1
  dtypes: *d1
  attrs: &a3 {x_shape: [2,4,4,5]}
  inputs:
    dy: {shape: [2,3,4,5], formula: *f22}
    w: {shape: [4,3,1,1], data: 8 -3 -7 -4 -4 8 4 -8 -5 7 -3 7}
  expect: {shape: [2,4,4,5], digest: "2003edc4fcade23d8c1d9664c9fcac784b4b08ad0c1dd87acd08ab920eaada8c"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-g2-c8to16-in5-k1
  why: &w9 The 1x1 shortcut overlooks groups 2 and outputs per group 8.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,8,5], groups: 2}
  inputs:
    dy: {shape: [2,16,5], formula: *f11}
    w: {shape: [8,8,1], formula: {seed: 489, low: -9, high: 9}}
  expect: {shape: [2,8,5], digest: "7925d6259b2a4e95164795ded045538b7be7a021af1ec3034a3361bbe7dcfbd8"}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p1x2to1x1
  why: The depthwise shortcut overlooks begin pads 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,9], pads: [1,2,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,8], formula: {seed: 765, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 766, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: dca1889a34f7ca83e025c5f026a6f6140668c1c5aeb301a566139152d368cdc8}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p1x1
  why: *w5
  clauses: *c1
  dtypes: *d1
  attrs: &a4 {x_shape: [1,4,4,9], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 776, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 777, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: "15dbd1708ba44e687a8dc43ab0d36a32205359dba07ba99279dc054a24f20175"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in4x5-k1x2
  why: The 1x1 shortcut overlooks kernel 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    dy: {shape: [2,3,4,6], formula: {seed: 263, low: -9, high: 9}}
    w: {shape: [4,3,1,2], formula: {seed: 264, low: -9, high: 9}}
  expect: {shape: [2,4,4,5], digest: "2c0f47c3584848365939303b544c06e2343afcf4e3db0e98aef750cfb0ca10f1"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in4x5-k2x1
  why: The 1x1 shortcut overlooks kernel 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a3
  inputs:
    dy: {shape: [2,3,5,5], formula: *f23}
    w: {shape: [4,3,2,1], formula: &f24 {seed: 323, low: -9, high: 9}}
  expect: {shape: [2,4,4,5], digest: e203a599a4cfd0cc0e4205543d071aa9a2f26b30e3fae50ccb5c9d47bc332b4b}
- id: conv_transpose_grad_input/fast-paths/batched-n16-c3to2-in4-k3-p1
  why: &w10 From 16 samples, some libraries switch algorithm.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,3,4], pads: [1,1]}
  inputs:
    dy: {shape: [16,2,4], formula: {seed: 534, low: -9, high: 9}}
    w: {shape: [3,2,3], formula: {seed: 535, low: -9, high: 9}}
  expect: {shape: [16,3,4], digest: e6a16e52bfc19346baf20cace38741704b6c05a574d61df883b7c4cbb2292dd6}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p1x1to1x0
  why: The depthwise shortcut overlooks end pads 1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,9], pads: [1,1,1,0], groups: 4}
  inputs:
    dy: {shape: [1,4,4,10], formula: {seed: 270, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 271, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: e301b65c344466c62751d3b41dec26fd2746d741076fe8c69d2429b11d0366de}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-d1x2-p1x1
  why: The depthwise shortcut overlooks dilations 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,9], pads: [1,1,1,1], dilations: [1,2], groups: 4}
  inputs:
    dy: {shape: [1,4,4,11], formula: {seed: 267, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 268, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: a087c76dce77c7235829b48e138adfa65555203908169537a371dae8281f0707}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-p1x1to0x1
  why: The depthwise shortcut overlooks end pads 0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,9], pads: [1,1,0,1], groups: 4}
  inputs:
    dy: {shape: [1,4,5,9], formula: {seed: 424, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 425, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: b73ef1e082513d37d55eefa8a86a4de20aa92d63077481c672a511039445f022}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in4x5-k1x1-s2x1
  why: The 1x1 shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,5], strides: [2,1]}
  inputs:
    dy: {shape: [2,3,7,5], formula: {seed: 606, low: -9, high: 9}}
    w: {shape: [4,3,1,1], data: 4 8 7 -6 -2 9 5 -8 -8 -9 7 -7}
  expect: {shape: [2,4,4,5], digest: "7ea20aff0ba33f2779db3aaa112c443e4913b8411d6eeac7292ae7c60027de64"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in4x5-k1x1-s1x2
  why: The 1x1 shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,5], strides: [1,2]}
  inputs:
    dy: {shape: [2,3,4,9], formula: {seed: 539, low: -9, high: 9}}
    w: {shape: [4,3,1,1], data: 8 9 2 8 -5 -1 2 5 -8 2 -4 -3}
  expect: {shape: [2,4,4,5], digest: c50b1544242b1198a723fac63df86578ce9dc8d12bfb2c898c9ec5ddb9c1d1ec}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-d2x1-p1x1
  why: The depthwise shortcut overlooks dilations 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,9], pads: [1,1,1,1], dilations: [2,1], groups: 4}
  inputs:
    dy: {shape: [1,4,6,9], formula: {seed: 70, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: &f25 {seed: 71, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: "513af876aea3b896548cb35dbd6972135c9320449206c77efa3201b63f984bb6"}
- id: conv_transpose_grad_input/fast-paths/3x3-g2-c4to6-in5x6-k3x3-p1x1
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,5,6], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,6,5,6], formula: {seed: 144, low: -9, high: 9}}
    w: {shape: [4,3,3,3], formula: {seed: 145, low: -9, high: 9}}
  expect: {shape: [1,4,5,6], digest: "34eb667e68c3b3c22d5ff7849b55909f78135ccdce0cead5f10344a612b85915"}
- id: conv_transpose_grad_input/fast-paths/tiling-c2to3-in2x3x4-k2x2x2-s2x2x2-p1x1x1to0x0x0
  why: The tiling shortcut overlooks begin pads 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,3,4], strides: [2,2,2], pads: [1,1,1,0,0,0]}
  inputs:
    dy: {shape: [1,3,3,5,7], formula: &f26 {seed: 649, low: -9, high: 9}}
    w: {shape: [2,3,2,2,2], formula: {seed: 650, low: -9, high: 9}}
  expect: {shape: [1,2,2,3,4], digest: acf742c2e0b5709a303466014f8c46103b486586d866592dc7a61244eab22524}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-s2x1-p1x1
  why: The depthwise shortcut overlooks strides 2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,9], strides: [2,1], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,7,9], formula: {seed: 755, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 756, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: "7d975480b518dafcfae350d162ce06865e2a61f2657766e39a272127a06fb6ab"}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in4x9-k3x3
  why: The depthwise shortcut overlooks begin pads 0x0 and end pads 0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,9], groups: 4}
  inputs:
    dy: {shape: [1,4,6,11], formula: {seed: 499, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 500, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: c4822af00e22a95f07f1886eb49f8b9fc21dc429f78b773dfdcfc7640a1de3b7}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-s1x2-p1x1
  why: The depthwise shortcut overlooks strides 1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,9], strides: [1,2], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,17], formula: &f27 {seed: 531, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 532, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: e9150436f1da4e070182e4a6bd75e51578ea7ce0dabfefb37e2881ead9602fe8}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in5x6-k3x3-s2x2-p1x1-op1x1
  why: The 3x3 shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,5,6], strides: [2,2], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,3,10,12], formula: {seed: 767, low: -9, high: 9}}
    w: {shape: [2,3,3,3], formula: {seed: 768, low: -9, high: 9}}
  expect: {shape: [1,2,5,6], digest: "481a0b856104b3a5d66700d607e5bf97648a73134242be295782251f185052bc"}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to8-in4x9-k3x3-p1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a4
  inputs:
    dy: {shape: [1,8,4,9], formula: {seed: 810, low: -9, high: 9}}
    w: {shape: [4,2,3,3], formula: {seed: 811, low: -9, high: 9}}
  expect: {shape: [1,4,4,9], digest: bffda6acb7c9961a6a943aab1f277210281d63f608ee28e6013d0cbea4a0ae48}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c8to4-in4x9-k3x3-p1x1
  why: The depthwise shortcut overlooks inputs per group 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,8,4,9], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,4,9], formula: {seed: 154, low: -9, high: 9}}
    w: {shape: [8,1,3,3], formula: {seed: 155, low: -9, high: 9}}
  expect: {shape: [1,8,4,9], digest: "590de7d093e0fb4f5e17b96bdb9f601f3032d790e5b7b45e7c509768e0931648"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p1x1x1
  why: The 1x1 shortcut overlooks begin pads 1x1x1 and end pads 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,4,5], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [2,3,1,2,3], formula: {seed: 121, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: -9 4 -5 -8 -9 6 8 -3 5 -8 -7 -4}
  expect: {shape: [2,4,3,4,5], digest: "6179e2c8941506f9ac27e4ffa964bef738046c6670610593dbd213fb6ffb80ff"}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-p2x2x2to1x1x1
  why: The 3x3 shortcut overlooks begin pads 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,4,5,6], pads: [2,2,2,1,1,1]}
  inputs:
    dy: {shape: [1,3,3,4,5], formula: &f28 {seed: 301, low: -9, high: 9}}
    w: {shape: [2,3,3,3,3], formula: {seed: 302, low: -9, high: 9}}
  expect: {shape: [1,2,4,5,6], digest: bb985a3b2f83d01d81e209f7bbc76dc8ae856ae9ef9d3d5d1278011d515c447e}
- id: conv_transpose_grad_input/fast-paths/depthwise-n2-g4-c4to4-in4x9-k3x3-p1x1
  why: The depthwise shortcut overlooks batch 2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,9], pads: [1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [2,4,4,9], formula: {seed: 473, low: -9, high: 9}}
    w: {shape: [4,1,3,3], formula: {seed: 474, low: -9, high: 9}}
  expect: {shape: [2,4,4,9], digest: b6256661e42ef2e11e7393086f620704f47a8d36e44e8911520852e1bc575ce6}
- id: conv_transpose_grad_input/fast-paths/common-c1to8-in12-k10-s5
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,1,12], strides: [5]}
  inputs:
    dy: {shape: [1,8,65], formula: {seed: 662, low: -9, high: 9}}
    w: {shape: [1,8,10], formula: {seed: 663, low: -9, high: 9}}
  expect: {shape: [1,1,12], data: 88 -253 427 451 -175 590 -217 -352 -181 168 267 -60}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in4x5-k1x1-s2x2-op1x1
  why: The 1x1 shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,4,5], strides: [2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [2,3,8,10], formula: {seed: 713, low: -9, high: 9}}
    w: {shape: [4,3,1,1], data: -4 1 -9 -3 -4 -8 -6 -2 -2 7 5 -9}
  expect: {shape: [2,4,4,5], digest: f0ccbd9fc637be202d6cf1d9249fa4de8c824f24c90ef2d89bb1afb27d40ddf7}
- id: conv_transpose_grad_input/fast-paths/tiling-c2to3-in2x3x4-k2x2x2-s2x2x2
  why: *w1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,3,4], strides: [2,2,2]}
  inputs:
    dy: {shape: [1,3,4,6,8], formula: *f1}
    w: {shape: [2,3,2,2,2], formula: *f14}
  expect: {shape: [1,2,2,3,4], digest: "1db32f45dc6adbf122176e82e96d6e778d0f68fd3862dcb3d4d485d9ebab4d0f"}
- id: conv_transpose_grad_input/fast-paths/common-c4to4-in8x9-k1x7-p0x3
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,8,9], pads: [0,3,0,3]}
  inputs:
    dy: {shape: [1,4,8,9], formula: *f15}
    w: {shape: [4,4,1,7], formula: {seed: 232, low: -9, high: 9}}
  expect: {shape: [1,4,8,9], digest: "5f9473da52c9878b922cc6daab85ab3284d9ca9d804513a4ce8ad0f0bfcb05d7"}
- id: conv_transpose_grad_input/fast-paths/common-c4to4-in8x9-k7x1-p3x0
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,8,9], pads: [3,0,3,0]}
  inputs:
    dy: {shape: [1,4,8,9], formula: {seed: 620, low: -9, high: 9}}
    w: {shape: [4,4,7,1], formula: {seed: 621, low: -9, high: 9}}
  expect: {shape: [1,4,8,9], digest: "07bcca392aea01e9e81eb9265f070a3fb72015bea112072e471cccc20b03a29b"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p1x0x0to0x0x0
  why: The 1x1 shortcut overlooks begin pads 1x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,4,5], pads: [1,0,0,0,0,0]}
  inputs:
    dy: {shape: [2,3,2,4,5], formula: {seed: 116, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: 9 9 -9 -5 -1 -1 -5 -3 -9 -9 -9 -1}
  expect: {shape: [2,4,3,4,5], digest: "888d50adbed77787e3b3423d98c8059cdc5a08a447df23e07bc93084a448d75b"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p0x0x0to1x0x0
  why: The 1x1 shortcut overlooks end pads 1x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,4,5], pads: [0,0,0,1,0,0]}
  inputs:
    dy: {shape: [2,3,2,4,5], formula: {seed: 503, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: -8 9 -8 -9 -3 -7 8 3 -2 -9 5 7}
  expect: {shape: [2,4,3,4,5], digest: "7ccb8071aa611ff272565f30c10ef4c5b35f52287d57b8f9c01484d7f1ad3e47"}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-p2x2x2to1x1x1
  why: The depthwise shortcut overlooks begin pads 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,3,4,9], pads: [2,2,2,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,2,3,8], formula: {seed: 481, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: {seed: 482, low: -9, high: 9}}
  expect: {shape: [1,4,3,4,9], digest: "354f20a652bd3654f6c314187943b9e3dadca4512d949796090c36c42f909915"}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in4x9-k3x3-s2x2-p1x1-op1x1
  why: The depthwise shortcut overlooks strides 2x2 and spare cells 1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,9], strides: [2,2], pads: [1,1,1,1], groups: 4, output_padding: [1,1]}
  inputs:
    dy: {shape: [1,4,8,18], formula: *f16}
    w: {shape: [4,1,3,3], formula: *f17}
  expect: {shape: [1,4,4,9], digest: cc2815069d54bcb8268380d27c006a577960d6a5f6a503146aedab797634fd29}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p0x1x0to0x0x0
  why: The 1x1 shortcut overlooks begin pads 0x1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,4,5], pads: [0,1,0,0,0,0]}
  inputs:
    dy: {shape: [2,3,3,3,5], formula: {seed: 710, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: -9 4 5 5 -5 5 3 -7 7 -9 8 6}
  expect: {shape: [2,4,3,4,5], digest: "9b26c0d5b81f55ac55cd3f4e0df6a9e29d264d2d91490545e40c5f28613c93a3"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p0x0x0to0x1x0
  why: The 1x1 shortcut overlooks end pads 0x1x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,4,5], pads: [0,0,0,0,1,0]}
  inputs:
    dy: {shape: [2,3,3,3,5], formula: {seed: 882, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: -5 -6 -5 -8 8 -3 9 5 -1 3 -5 -7}
  expect: {shape: [2,4,3,4,5], digest: "0f3676e6ca3b5320456c4c5cd87aba96db5e5eb7b4969e1c1d3a5394b6c86ba3"}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-p1x1x1
  why: *w3
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,4,5,6], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,3,4,5,6], formula: {seed: 893, low: -9, high: 9}}
    w: {shape: [2,3,3,3,3], formula: {seed: 894, low: -9, high: 9}}
  expect: {shape: [1,2,4,5,6], digest: "421c0f0c7590b2a4751260f8e53624bcadba92bc34e5ca4d52f775b1f2505b9a"}
- id: conv_transpose_grad_input/fast-paths/common-c2to2-in13x14-k3x3-d6x6-p6x6
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,13,14], pads: [6,6,6,6], dilations: [6,6]}
  inputs:
    dy: {shape: [1,2,13,14], formula: *f10}
    w: {shape: [2,2,3,3], formula: {seed: 16, low: -9, high: 9}}
  expect: {shape: [1,2,13,14], digest: "6d1bcda8525caf4fe06b7d8e19c995e19a8e4f023d38fe39991e51d69b6b829f"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p0x0x1to0x0x0
  why: The 1x1 shortcut overlooks begin pads 0x0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,4,5], pads: [0,0,1,0,0,0]}
  inputs:
    dy: {shape: [2,3,3,4,4], formula: {seed: 442, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: 7 -4 9 6 5 -8 -4 -8 -4 -4 2 -9}
  expect: {shape: [2,4,3,4,5], digest: "60182fde6a50d1fb66ea7da77221fe9748eada212efe0bf022b7157b49f36f0b"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-p0x0x0to0x0x1
  why: The 1x1 shortcut overlooks end pads 0x0x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,4,5], pads: [0,0,0,0,0,1]}
  inputs:
    dy: {shape: [2,3,3,4,4], formula: {seed: 79, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: -7 -5 5 -9 -1 -9 5 5 -3 1 -9 6}
  expect: {shape: [2,4,3,4,5], digest: c7dc07945d96d0ccd2e143837241279598cc1f02f065e050c74a368695f0e8bb}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1
  why: *w4
  clauses: *c1
  dtypes: [float32]
  attrs: &a5 {x_shape: [2,4,3,4,5]}
  inputs:
    dy: {shape: [2,3,3,4,5], formula: *f5}
    w: {shape: [4,3,1,1,1], data: -2 -3 -9 -8 -1 -6 1 2 -2 2 6 -2}
  expect: {shape: [2,4,3,4,5], digest: "0c98635b36c3adc802fe0a8dc14202bbea0818174fb4b919b3dcf83210730942"}
- id: conv_transpose_grad_input/fast-paths/batched-n17-g2-c6to4-in4-k3-s2-p2to0
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [17,6,4], strides: [2], pads: [2,0], groups: 2}
  inputs:
    dy: {shape: [17,4,7], formula: &f29 {seed: 614, low: -9, high: 9}}
    w: {shape: [6,2,3], formula: &f30 {seed: 615, low: -9, high: 9}}
  expect: {shape: [17,6,4], digest: "7175f2f8c4fbe7a088169ca738db503a893b51f5969d56b0b08baa994189671e"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x2
  why: The 1x1 shortcut overlooks kernel 1x1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    dy: {shape: [2,3,3,4,6], formula: {seed: 175, low: -9, high: 9}}
    w: {shape: [4,3,1,1,2], formula: {seed: 176, low: -9, high: 9}}
  expect: {shape: [2,4,3,4,5], digest: e7e16fbc1b1debe54bff02ed51e862a980ee4569230e437ec2f435ed87d6f71e}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in3x4x5-k1x2x1
  why: The 1x1 shortcut overlooks kernel 1x2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    dy: {shape: [2,3,3,5,5], formula: {seed: 161, low: -9, high: 9}}
    w: {shape: [4,3,1,2,1], formula: {seed: 162, low: -9, high: 9}}
  expect: {shape: [2,4,3,4,5], digest: db7b2c414c92d838767f248c5597aa7411e7e40cec94d83bb919219c49d5e717}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-p1x1x1
  why: *w5
  clauses: *c1
  dtypes: [float32]
  attrs: &a6 {x_shape: [1,4,3,4,9], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,3,4,9], formula: *f16}
    w: {shape: [4,1,3,3,3], formula: *f17}
  expect: {shape: [1,4,3,4,9], digest: "12384f29ff5e8ab9f0b1ad71fe9500a0618afc2d427f89da888e99f85b2a2803"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in3x4x5-k2x1x1
  why: The 1x1 shortcut overlooks kernel 2x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: *a5
  inputs:
    dy: {shape: [2,3,4,4,5], formula: *f29}
    w: {shape: [4,3,2,1,1], formula: *f30}
  expect: {shape: [2,4,3,4,5], digest: "015737d8a5ed7f48660796eff0c378807542481263c40e6a1eda676c7a59b986"}
- id: conv_transpose_grad_input/fast-paths/batched-n16-c3to2-in3x4-k3x3-p1x1
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,3,3,4], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [16,2,3,4], formula: {seed: 171, low: -9, high: 9}}
    w: {shape: [3,2,3,3], formula: {seed: 172, low: -9, high: 9}}
  expect: {shape: [16,3,3,4], digest: "970c87df6254b2e776ee2d05774ab2577cf1227be5c2ff42bf4b125e10e2e1d9"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-g2-c8to16-in4x5-k1x1
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,8,4,5], groups: 2}
  inputs:
    dy: {shape: [2,16,4,5], formula: {seed: 54, low: -9, high: 9}}
    w: {shape: [8,8,1,1], formula: {seed: 55, low: -9, high: 9}}
  expect: {shape: [2,8,4,5], digest: "5faa4c27e184a1aba3d52bf67546f2b3df4999418d7db803d0d55fe5d730bb87"}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-p1x1x1to0x0x0
  why: The 3x3 shortcut overlooks end pads 0x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,4,5,6], pads: [1,1,1,0,0,0]}
  inputs:
    dy: {shape: [1,3,5,6,7], formula: *f3}
    w: {shape: [2,3,3,3,3], formula: *f4}
  expect: {shape: [1,2,4,5,6], digest: a7afbd0e40374235535d42a7a768bb39a6390514388470452cf51d5150252b35}
- id: conv_transpose_grad_input/fast-paths/tiling-c2to3-in2x3x4-k2x2x2-s2x2x2-op1x1x1
  why: The tiling shortcut overlooks spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,3,4], strides: [2,2,2], output_padding: [1,1,1]}
  inputs:
    dy: {shape: [1,3,5,7,9], formula: {seed: 832, low: -9, high: 9}}
    w: {shape: [2,3,2,2,2], formula: {seed: 833, low: -9, high: 9}}
  expect: {shape: [1,2,2,3,4], digest: "52f86ac66b69d8e80f5396df08f65614fb1b0714e3d9deedbaeb06744f342209"}
- id: conv_transpose_grad_input/fast-paths/tiling-c2to3-in2x3x4-k2x2x2-s2x2x2-d2x2x2
  why: The tiling shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,2,3,4], strides: [2,2,2], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,3,5,7,9], formula: *f23}
    w: {shape: [2,3,2,2,2], formula: *f24}
  expect: {shape: [1,2,2,3,4], digest: "5e1b0cbd4231545bdd3b9b0634fefd2f2c35ca01b2d89658622406a2f7b8fcb1"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-s2x1x1
  why: The 1x1 shortcut overlooks strides 2x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,4,5], strides: [2,1,1]}
  inputs:
    dy: {shape: [2,3,5,4,5], formula: {seed: 869, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: 2 4 1 -1 8 -2 -2 3 3 7 2 3}
  expect: {shape: [2,4,3,4,5], digest: "36f68531072d693d356b1bbdfdbf6af0ea6b587691a42ee8d55bbf1e1e809001"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-s1x2x1
  why: The 1x1 shortcut overlooks strides 1x2x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,4,5], strides: [1,2,1]}
  inputs:
    dy: {shape: [2,3,3,7,5], formula: {seed: 456, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: 7 8 -2 3 5 3 5 -3 -3 3 -4 -2}
  expect: {shape: [2,4,3,4,5], digest: "0a70b4b90c38877d430690f1440facff8b2e7fc874d1f03626dd36d02000987e"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-s1x1x2
  why: The 1x1 shortcut overlooks strides 1x1x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,4,5], strides: [1,1,2]}
  inputs:
    dy: {shape: [2,3,3,4,9], formula: &f31 {seed: 467, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: 4 6 -1 -5 -1 -5 -1 1 -7 6 4 -2}
  expect: {shape: [2,4,3,4,5], digest: "596f930fada4d215ff0f6ffbf276ef6e2e6d7921c76b3d60d8dce883b9b61a02"}
- id: conv_transpose_grad_input/fast-paths/common-c3to8-in6x9-k5x5-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,6,9], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,8,6,9], formula: {seed: 657, low: -9, high: 9}}
    w: {shape: [3,8,5,5], formula: {seed: 658, low: -9, high: 9}}
  expect: {shape: [1,3,6,9], digest: "2318085e760b4619d848bf3028974739acf6a4a2c3578225c6812936dc530721"}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-p1x1x1to0x0x0
  why: The depthwise shortcut overlooks end pads 0x0x0.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,3,4,9], pads: [1,1,1,0,0,0], groups: 4}
  inputs:
    dy: {shape: [1,4,4,5,10], formula: {seed: 220, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: {seed: 221, low: -9, high: 9}}
  expect: {shape: [1,4,3,4,9], digest: "6a6096e366c7aa02477e35c826f595e4ca7b29a8d4475d765f6cdf8fc7fc0b4e"}
- id: conv_transpose_grad_input/fast-paths/common-g16-c16to16-in40-k4-p3to0
  clauses: *c1
  dtypes: *d1
  attrs: {x_shape: [1,16,40], pads: [3,0], groups: 16}
  inputs:
    dy: {shape: [1,16,40], formula: {seed: 66, low: -9, high: 9}}
    w: {shape: [16,1,4], formula: {seed: 67, low: -9, high: 9}}
  expect: {shape: [1,16,40], digest: "0a620b2a591995947448de92d68922b2f0ab373aefad086b9dae5b4c79edba2e"}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-d2x2x2-p1x1x1
  why: The 3x3 shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,4,5,6], pads: [1,1,1,1,1,1], dilations: [2,2,2]}
  inputs:
    dy: {shape: [1,3,6,7,8], formula: *f6}
    w: {shape: [2,3,3,3,3], formula: *f7}
  expect: {shape: [1,2,4,5,6], digest: "3b7a5538e34d6256205e5f79899ce451423db436b0df6a01041bc626db759626"}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to8-in3x4x9-k3x3x3-p1x1x1
  why: *w8
  clauses: *c1
  dtypes: [float32]
  attrs: *a6
  inputs:
    dy: {shape: [1,8,3,4,9], formula: &f32 {seed: 354, low: -9, high: 9}}
    w: {shape: [4,2,3,3,3], formula: &f33 {seed: 355, low: -9, high: 9}}
  expect: {shape: [1,4,3,4,9], digest: "9d63dc680d066011917d6bf08e8bd12975d75cf4ef529de10deebcc340e2821e"}
- id: conv_transpose_grad_input/fast-paths/3x3-g2-c4to6-in4x5x6-k3x3x3-p1x1x1
  why: *w6
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,4,5,6], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,6,4,5,6], formula: {seed: 871, low: -9, high: 9}}
    w: {shape: [4,3,3,3,3], formula: {seed: 872, low: -9, high: 9}}
  expect: {shape: [1,4,4,5,6], digest: b82df268cbe1a67d8fae85b1948201f8cdeefab29dda636ade3b5c730cd3ec1e}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-d2x2x2-p1x1x1
  why: The depthwise shortcut overlooks dilations 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,3,4,9], pads: [1,1,1,1,1,1], dilations: [2,2,2], groups: 4}
  inputs:
    dy: {shape: [1,4,5,6,11], formula: &f34 {seed: 507, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: &f35 {seed: 508, low: -9, high: 9}}
  expect: {shape: [1,4,3,4,9], digest: edd34898201ce62a49201f388837a9527b67b450172f7a2abb443c3ba6ad5415}
- id: conv_transpose_grad_input/fast-paths/batched-n16-c3to2-in2x3x4-k3x3x3-p1x1x1
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [16,3,2,3,4], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [16,2,2,3,4], formula: *f20}
    w: {shape: [3,2,3,3,3], formula: *f21}
  expect: {shape: [16,3,2,3,4], digest: "075d90eef05a19f184743f0028dc79ac882029bdbeea06e658a7861849036a87"}
- id: conv_transpose_grad_input/fast-paths/common-c3to8-in6x9-k3x3-s2x2-p1x1-op1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,6,9], strides: [2,2], pads: [1,1,1,1], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,8,12,18], formula: &f36 {seed: 300, low: -9, high: 9}}
    w: {shape: [3,8,3,3], formula: *f28}
  expect: {shape: [1,3,6,9], digest: "39ee2efb3e159bad64cf5c34bfd111f2734bc6f0f9ed1b9e189935a1c0e95b83"}
- id: conv_transpose_grad_input/fast-paths/common-c3to8-in6x9-k4x4-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,6,9], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,8,12,18], formula: {seed: 671, low: -9, high: 9}}
    w: {shape: [3,8,4,4], formula: {seed: 672, low: -9, high: 9}}
  expect: {shape: [1,3,6,9], digest: "7e979bde3fc1ee910b59e4c44fd3f94b6c932b887fa2903966eaec0c8fdc72a9"}
- id: conv_transpose_grad_input/fast-paths/common-g8-c8to8-in8x17-k5x5-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,8,8,17], pads: [2,2,2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,8,17], formula: {seed: 334, low: -9, high: 9}}
    w: {shape: [8,1,5,5], formula: *f19}
  expect: {shape: [1,8,8,17], digest: "4d01ba2c9ef925aad917d4c09466410d725f3f436304676f37510761df7b87cd"}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-s2x2x2-p1x1x1
  why: The 3x3 shortcut overlooks strides 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,4,5,6], strides: [2,2,2], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,3,7,9,11], formula: *f34}
    w: {shape: [2,3,3,3,3], formula: *f35}
  expect: {shape: [1,2,4,5,6], digest: "6a2e47f7678645f37942731f41f78ca9d728b00d1228f3d6af5d93923a10c295"}
- id: conv_transpose_grad_input/fast-paths/common-c3to8-in6x9-k5x5-s2x2-p2x2-op1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,6,9], strides: [2,2], pads: [2,2,2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,8,12,18], formula: {seed: 648, low: -9, high: 9}}
    w: {shape: [3,8,5,5], formula: *f26}
  expect: {shape: [1,3,6,9], digest: "460b80fd51f94f97f3c3468db3e3485ac1f25fb35e33e35b866f9f521c2e7374"}
- id: conv_transpose_grad_input/fast-paths/common-g8-c8to8-in8x17-k7x7-p3x3
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,8,8,17], pads: [3,3,3,3], groups: 8}
  inputs:
    dy: {shape: [1,8,8,17], formula: {seed: 696, low: -9, high: 9}}
    w: {shape: [8,1,7,7], formula: {seed: 697, low: -9, high: 9}}
  expect: {shape: [1,8,8,17], digest: ea11fc5b34bdf6a8585cee68661f25e57e37d3a89d4bf0b07384adbdd6f6f638}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-s2x2x2-p1x1x1
  why: The depthwise shortcut overlooks strides 2x2x2.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,3,4,9], strides: [2,2,2], pads: [1,1,1,1,1,1], groups: 4}
  inputs:
    dy: {shape: [1,4,5,7,17], formula: {seed: 329, low: -9, high: 9}}
    w: {shape: [4,1,3,3,3], formula: {seed: 330, low: -9, high: 9}}
  expect: {shape: [1,4,3,4,9], digest: "0059f24672cf1b847cd934a8a445198faca94437fbb8eb7caec80a14e58614e7"}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-g2-c8to16-in3x4x5-k1x1x1
  why: *w9
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,8,3,4,5], groups: 2}
  inputs:
    dy: {shape: [2,16,3,4,5], formula: {seed: 848, low: -9, high: 9}}
    w: {shape: [8,8,1,1,1], formula: {seed: 849, low: -9, high: 9}}
  expect: {shape: [2,8,3,4,5], digest: "4105a2560a4dab033c8188d4a9bd28a07a979cec47f27d4f9dd3dda70702bb1e"}
- id: conv_transpose_grad_input/fast-paths/common-c3to8-in6x9-k7x7-s2x2-p3x3-op1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,6,9], strides: [2,2], pads: [3,3,3,3], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,8,12,18], formula: {seed: 485, low: -9, high: 9}}
    w: {shape: [3,8,7,7], formula: {seed: 486, low: -9, high: 9}}
  expect: {shape: [1,3,6,9], digest: "70bc1cbfa7c9b82ea06193b901de8af0bf33808d8379496a63105b61caed986a"}
- id: conv_transpose_grad_input/fast-paths/3x3-c2to3-in4x5x6-k3x3x3-s2x2x2-p1x1x1-op1x1x1
  why: The 3x3 shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,2,4,5,6], strides: [2,2,2], pads: [1,1,1,1,1,1], output_padding: [1,1,1]}
  inputs:
    dy: {shape: [1,3,8,10,12], formula: {seed: 439, low: -9, high: 9}}
    w: {shape: [2,3,3,3,3], formula: {seed: 440, low: -9, high: 9}}
  expect: {shape: [1,2,4,5,6], digest: b35d3645ce41b07df07397879ff54f981fab455b9341fce44f6bf413fca25803}
- id: conv_transpose_grad_input/fast-paths/1x1-n2-c4to3-in3x4x5-k1x1x1-s2x2x2-op1x1x1
  why: The 1x1 shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,4,3,4,5], strides: [2,2,2], output_padding: [1,1,1]}
  inputs:
    dy: {shape: [2,3,6,8,10], formula: {seed: 156, low: -9, high: 9}}
    w: {shape: [4,3,1,1,1], data: -4 9 -5 4 4 9 -5 -4 1 -1 -2 -3}
  expect: {shape: [2,4,3,4,5], digest: f8a6288eb6875f33adbd44721cd3867710baa75ef30a77aaa4431ac5873984a1}
- id: conv_transpose_grad_input/fast-paths/batched-n17-g2-c6to4-in3x4-k3x3-s1x2-p0x2to0x0
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [17,6,3,4], strides: [1,2], pads: [0,2,0,0], groups: 2}
  inputs:
    dy: {shape: [17,4,5,7], formula: *f20}
    w: {shape: [6,2,3,3], formula: *f21}
  expect: {shape: [17,6,3,4], digest: be8dc1a2b6679b551c1ca66830ecae6341dc483f2b005998c71bf36e15a5e6e0}
- id: conv_transpose_grad_input/fast-paths/depthwise-g4-c4to4-in3x4x9-k3x3x3-s2x2x2-p1x1x1-op1x1x1
  why: The depthwise shortcut overlooks strides 2x2x2 and spare cells 1x1x1.
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,3,4,9], strides: [2,2,2], pads: [1,1,1,1,1,1], groups: 4, output_padding: [1,1,1]}
  inputs:
    dy: {shape: [1,4,6,8,18], formula: *f25}
    w: {shape: [4,1,3,3,3], formula: {seed: 72, low: -9, high: 9}}
  expect: {shape: [1,4,3,4,9], digest: "1d54f241374187326308c7df47b254f958721d7ce09a5a66c146e04a3ac4533d"}
- id: conv_transpose_grad_input/fast-paths/common-c3to8-in2x3-k11x11-s4x4-p2x2-op1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,3], strides: [4,4], pads: [2,2,2,2], output_padding: [1,1]}
  inputs:
    dy: {shape: [1,8,12,16], formula: {seed: 195, low: -9, high: 9}}
    w: {shape: [3,8,11,11], formula: {seed: 196, low: -9, high: 9}}
  expect:
    shape: [1,3,2,3]
    data: |
      -1131 266 608 -425 910 968
      1151 1484 -997 -609 819 643
      -1937 -425 -485 -673 107 1485
- id: conv_transpose_grad_input/fast-paths/common-g8-c8to8-in8x17-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,8,8,17], strides: [2,2], pads: [1,1,1,1], groups: 8}
  inputs:
    dy: {shape: [1,8,15,33], formula: {seed: 89, low: -9, high: 9}}
    w: {shape: [8,1,3,3], formula: {seed: 90, low: -9, high: 9}}
  expect: {shape: [1,8,8,17], digest: f81db8dc149b17c1185c6a90b7d7f669b28fdd9ab9752a4c981de2639a91ad09}
- id: conv_transpose_grad_input/fast-paths/common-g8-c8to8-in8x17-k5x5-s2x2-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,8,8,17], strides: [2,2], pads: [2,2,2,2], groups: 8}
  inputs:
    dy: {shape: [1,8,15,33], formula: {seed: 544, low: -9, high: 9}}
    w: {shape: [8,1,5,5], formula: {seed: 545, low: -9, high: 9}}
  expect: {shape: [1,8,8,17], digest: "7728969b5d60d67eb96b1e7ea1744e50464449c982a46ef433e57845d1ca2502"}
- id: conv_transpose_grad_input/fast-paths/wide-c64to64-in5x6-k1x1-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: &a7 {x_shape: [1,64,5,6], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,3,4], formula: {seed: 180, low: -9, high: 9}}
    w: {shape: [64,64,1,1], formula: {seed: 181, low: -9, high: 9}}
  expect: {shape: [1,64,5,6], digest: ad30b8846aa541c8fb0de8bcd2110a12470f99247616eb88a1e448dbc909b81f}
- id: conv_transpose_grad_input/fast-paths/wide-g128-c128to128-in5x6-k3x3-p1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: &a8 {x_shape: [1,128,5,6], pads: [1,1,1,1], groups: 128}
  inputs:
    dy: {shape: [1,128,5,6], formula: {seed: 635, low: -9, high: 9}}
    w: {shape: [128,1,3,3], formula: {seed: 636, low: -9, high: 9}}
  expect: {shape: [1,128,5,6], digest: e22792d06540cea6ebf596c5a5a8fa4e04712a8b0bfa284452e736c7cb003415}
- id: conv_transpose_grad_input/fast-paths/wide-g128-c128to128-in5x6-k3x3-d4x4-p4x4
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,128,5,6], pads: [4,4,4,4], dilations: [4,4], groups: 128}
  inputs:
    dy: {shape: [1,128,5,6], formula: {seed: 192, low: -9, high: 9}}
    w: {shape: [128,1,3,3], formula: {seed: 193, low: -9, high: 9}}
  expect: {shape: [1,128,5,6], digest: "66fc666d0fac61f5c0c92567704e908c486300b3a9886aa657b4c609802ea1d5"}
- id: conv_transpose_grad_input/fast-paths/batched-n17-g2-c6to4-in2x3x4-k3x3x3-s1x1x2-p1x0x2to0x0x0
  why: *w10
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [17,6,2,3,4], strides: [1,1,2], pads: [1,0,2,0,0,0], groups: 2}
  inputs:
    dy: {shape: [17,4,3,5,7], formula: {seed: 530, low: -9, high: 9}}
    w: {shape: [6,2,3,3,3], formula: *f27}
  expect: {shape: [17,6,2,3,4], digest: c29cc6cfabee0c92d0903a3e1d0f3882344cd104a7eeb4f594389ecacc172c61}
- id: conv_transpose_grad_input/fast-paths/wide-n2-c64to64-in5x6-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [2,64,5,6]}
  inputs:
    dy: {shape: [2,64,5,6], formula: {seed: 466, low: -9, high: 9}}
    w: {shape: [64,64,1,1], formula: *f31}
  expect: {shape: [2,64,5,6], digest: "83a816561b37568432dc27a7c4e4ccb33a7819a7745848e0a8c456f3d5b37e05"}
- id: conv_transpose_grad_input/fast-paths/wide-c64to64-in5x6-k1x1-s2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,5,6], strides: [2,2]}
  inputs:
    dy: {shape: [1,64,9,11], formula: {seed: 37, low: -9, high: 9}}
    w: {shape: [64,64,1,1], formula: {seed: 38, low: -9, high: 9}}
  expect: {shape: [1,64,5,6], digest: "3102b3a62c827229642b5a2d8db63115178de5aaefecba8df7122276cfd58973"}
- id: conv_transpose_grad_input/fast-paths/wide-c64to64-in5-k3-p1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,5], pads: [1,1]}
  inputs:
    dy: {shape: [1,64,5], formula: {seed: 297, low: -9, high: 9}}
    w: {shape: [64,64,3], formula: {seed: 298, low: -9, high: 9}}
  expect: {shape: [1,64,5], digest: "1c790b1c602a0c9ffe6367e61f53bac5163baa0dad7ffd4a2a914d5e888916cc"}
- id: conv_transpose_grad_input/fast-paths/wide-c64to64-in5-k3-p2to0
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,5], pads: [2,0]}
  inputs:
    dy: {shape: [1,64,5], formula: *f20}
    w: {shape: [64,64,3], formula: *f21}
  expect: {shape: [1,64,5], digest: b6d52156968383edd9eba8c4b3788ca83a0fe4937eedd13cf51563eebfdc6c84}
- id: conv_transpose_grad_input/fast-paths/wide-g128-c128to256-in5x6-k3x3-p1x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: *a8
  inputs:
    dy: {shape: [1,256,5,6], formula: {seed: 222, low: -9, high: 9}}
    w: {shape: [128,2,3,3], formula: {seed: 223, low: -9, high: 9}}
  expect: {shape: [1,128,5,6], digest: "5bc87867299b32d2bc62c9154bbd85de1bdb35859a6d6a3177f9fabd4c089eb4"}
- id: conv_transpose_grad_input/fast-paths/common-c3to8-in2x3-k14x14-s14x14
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,3], strides: [14,14]}
  inputs:
    dy: {shape: [1,8,28,42], formula: {seed: 299, low: -9, high: 9}}
    w: {shape: [3,8,14,14], formula: *f36}
  expect:
    shape: [1,3,2,3]
    data: |
      2754 -645 1251 -280 -1424 -2333
      167 1088 494 -1122 -1422 -832
      -635 -1579 -1154 338 1497 -51
- id: conv_transpose_grad_input/fast-paths/wide-c4to352-in2x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,4,2,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,352,2,3], formula: {seed: 516, low: -9, high: 9}}
    w: {shape: [4,352,3,3], formula: {seed: 517, low: -9, high: 9}}
  expect: {shape: [1,4,2,3], digest: "7961acd3efd4780bc0cce2ab25193072244693fb4113ee25df16c8d20b31fad7"}
- id: conv_transpose_grad_input/fast-paths/wide-c352to4-in2x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,352,2,3], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,4,2,3], formula: {seed: 714, low: -9, high: 9}}
    w: {shape: [352,4,3,3], formula: {seed: 715, low: -9, high: 9}}
  expect: {shape: [1,352,2,3], digest: eff91ec0587f72da317c44ea7da4b797ee3a9563468cd818bf6583211c34d339}
- id: conv_transpose_grad_input/fast-paths/common-c20to42-in7x7-k3x3-s2x2-p0x0to1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,20,7,7], strides: [2,2], pads: [0,0,1,1]}
  inputs:
    dy: {shape: [1,42,14,14], formula: {seed: 668, low: -9, high: 9}}
    w: {shape: [20,42,3,3], formula: {seed: 669, low: -9, high: 9}}
  expect: {shape: [1,20,7,7], digest: "358ff09c4882d08352d772f56149274178c003fc79b09c47f662fffa5a32bddd"}
- id: conv_transpose_grad_input/fast-paths/common-c3to8-in2x3-k16x16-s16x16
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,3,2,3], strides: [16,16]}
  inputs:
    dy: {shape: [1,8,32,48], formula: {seed: 461, low: -9, high: 9}}
    w: {shape: [3,8,16,16], formula: {seed: 462, low: -9, high: 9}}
  expect:
    shape: [1,3,2,3]
    data: |
      1928 388 -344 -514 114 453
      -39 -2515 3216 -2606 1586 301
      -47 -1451 -392 658 1246 -1267
- id: conv_transpose_grad_input/fast-paths/wide-g128-c128to128-in5x6-k3x3-s2x2-p1x1-op0x1
  why: *w2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,128,5,6], strides: [2,2], pads: [1,1,1,1], groups: 128, output_padding: [0,1]}
  inputs:
    dy: {shape: [1,128,9,12], formula: {seed: 624, low: -9, high: 9}}
    w: {shape: [128,1,3,3], formula: {seed: 625, low: -9, high: 9}}
  expect: {shape: [1,128,5,6], digest: "034c3159759a7c0aafb155a851cd3788b836e168152b5c87c62a0bbb324662b0"}
- id: conv_transpose_grad_input/fast-paths/wide-c64to16-in2x2x5-k3x3x3-p1x1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,2,2,5], pads: [1,1,1,1,1,1]}
  inputs:
    dy: {shape: [1,16,2,2,5], formula: {seed: 512, low: -9, high: 9}}
    w: {shape: [64,16,3,3,3], formula: {seed: 513, low: -9, high: 9}}
  expect: {shape: [1,64,2,2,5], digest: b987f31a9c36e7ea6713ad0cdd54265393bb8e83ec7452936f9494ad46c2e548}
- id: conv_transpose_grad_input/fast-paths/wide-c16to64-in2x2x5-k3x3x3-p1x0x2to0x1x0
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,16,2,2,5], pads: [1,0,2,0,1,0]}
  inputs:
    dy: {shape: [1,64,3,3,5], formula: *f32}
    w: {shape: [16,64,3,3,3], formula: *f33}
  expect: {shape: [1,16,2,2,5], digest: "50e23def00cdfb8e625a65759b8dc59ad98345c0a58c50c5d47b755776eb5f56"}
- id: conv_transpose_grad_input/fast-paths/wide-c64to64-in2x3-k3x3-s2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,2,3], strides: [2,2], pads: [1,1,1,1]}
  inputs:
    dy: {shape: [1,64,3,5], formula: {seed: 568, low: -9, high: 9}}
    w: {shape: [64,64,3,3], formula: {seed: 569, low: -9, high: 9}}
  expect: {shape: [1,64,2,3], digest: "3a4c61a7964bcd0a16eed3086386e2e267e866a33173329043b99e5f678ec2a0"}
- id: conv_transpose_grad_input/fast-paths/wide-c64to64-in5x6-k3x3-p2x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,5,6], pads: [2,2,2,2]}
  inputs:
    dy: {shape: [1,64,3,4], formula: {seed: 721, low: -9, high: 9}}
    w: {shape: [64,64,3,3], formula: {seed: 722, low: -9, high: 9}}
  expect: {shape: [1,64,5,6], digest: "01781c9d7aacb87b945cc76f4ad6d4fc31f49e6181676e936a7ff6f9cba3a12b"}
- id: conv_transpose_grad_input/fast-paths/wide-c64to64-in3x4-k3x3-d2x2-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,3,4], pads: [1,1,1,1], dilations: [2,2]}
  inputs:
    dy: {shape: [1,64,5,6], formula: *f16}
    w: {shape: [64,64,3,3], formula: *f17}
  expect: {shape: [1,64,3,4], digest: ef4d07744b305a71a33d570c82115e4dc73bfb53c932826b27f42fd688d8d9ce}
- id: conv_transpose_grad_input/fast-paths/wide-c64to64-in5x6-k3x3-p1x1
  why: A 3x3 layer of 64 channels enters Winograd kernels and matrix units.
  clauses: *c1
  dtypes: *d1
  attrs: *a7
  inputs:
    dy: {shape: [1,64,5,6], formula: {seed: 390, low: -2, high: 2}}
    w: {shape: [64,64,3,3], formula: {seed: 391, low: -2, high: 2}}
  expect: {shape: [1,64,5,6], digest: "7103daa3925744cf29b991ad4802155fc5f938baa24efa75bd5f3e73590b3547"}
- id: conv_transpose_grad_input/fast-paths/wide-c64to64-in5x6-k3x3-p0x1to2x0
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,5,6], pads: [0,1,2,0]}
  inputs:
    dy: {shape: [1,64,5,7], formula: *f12}
    w: {shape: [64,64,3,3], formula: *f13}
  expect: {shape: [1,64,5,6], digest: f0db67c625268b7a4a9a6a88b21c0b1cc52bda2e9370571180e960becba4bdad}
- id: conv_transpose_grad_input/fast-paths/wide-c64to64-in5x6-k3x3
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,64,5,6]}
  inputs:
    dy: {shape: [1,64,7,8], formula: *f9}
    w: {shape: [64,64,3,3], formula: *f18}
  expect: {shape: [1,64,5,6], digest: "35c4525ec57855e027deefb2d45da2930bfd863a131f5aefe04147130bd116e0"}
- id: conv_transpose_grad_input/fast-paths/wide-c260to258-in2x3-k1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,260,2,3]}
  inputs:
    dy: {shape: [1,258,2,3], formula: {seed: 562, low: -9, high: 9}}
    w: {shape: [260,258,1,1], formula: {seed: 563, low: -9, high: 9}}
  expect: {shape: [1,260,2,3], digest: f001cdaed7dab1c76ebba87bc0d422ce52a289065006f54c7031ba9bcd4ca57c}
- id: conv_transpose_grad_input/fast-paths/wide-g2-c128to128-in3x3-k3x3-p1x1
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,128,3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    dy: {shape: [1,128,3,3], formula: {seed: 371, low: -9, high: 9}}
    w: {shape: [128,64,3,3], formula: {seed: 372, low: -9, high: 9}}
  expect: {shape: [1,128,3,3], digest: a39408a34188552b14c2af7c1d2514d4be12fea09af7a310d0bc05e04c789396}
- id: conv_transpose_grad_input/fast-paths/wide-c128to128-in3x4-k3x3-p1x0to0x2
  clauses: *c1
  dtypes: [float32]
  attrs: {x_shape: [1,128,3,4], pads: [1,0,0,2]}
  inputs:
    dy: {shape: [1,128,4,4], formula: {seed: 463, low: -9, high: 9}}
    w: {shape: [128,128,3,3], formula: {seed: 464, low: -9, high: 9}}
  expect: {shape: [1,128,3,4], digest: "3a22e4425f915d8a28a727c7ca784b12bc3ef068485a8a7bff26f88325138889"}
