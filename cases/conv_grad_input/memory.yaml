# Written by `make cases`, from tools/cases.
format: 1
op: conv_grad_input
tags: [memory]
cases:
- id: conv_grad_input/memory/length-1-1d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 2], strides: [2]}
  inputs:
    dy: {shape: [1, 1, 1], data: "-9"}
    w: {shape: [1, 1, 2], data: -7 7}
  expect: {shape: [1, 1, 2], data: 63 -63}
- id: conv_grad_input/memory/length-1-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 2], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1], data: "-7"}
    w: {shape: [1, 1, 1, 2], data: -4 -1}
  expect: {shape: [1, 1, 1, 2], data: 28 7}
- id: conv_grad_input/memory/length-2-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 4], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 2], data: -4 1}
    w: {shape: [1, 1, 1, 2], data: -9 -8}
  expect: {shape: [1, 1, 1, 4], data: 36 32 -9 -8}
- id: conv_grad_input/memory/length-3-2d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 6], strides: [2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 3], data: 1 6 -6}
    w: {shape: [1, 1, 1, 2], data: 6 -4}
  expect: {shape: [1, 1, 1, 6], data: 6 -4 36 -24 -36 24}
- id: conv_grad_input/memory/length-3-3d
  why: A wide load or store would pass the end of so short a tensor.
  clauses: [memory.bounds, memory.inputs]
  dtypes: [float32]
  attrs: {x_shape: [1, 1, 1, 1, 6], strides: [2, 2, 2]}
  inputs:
    dy: {shape: [1, 1, 1, 1, 3], data: -1 4 -8}
    w: {shape: [1, 1, 1, 1, 2], data: -2 -1}
  expect: {shape: [1, 1, 1, 1, 6], data: 2 1 -8 -4 16 8}
- id: conv_grad_input/memory/single-channel-w-channels-last-1d
  why: With one channel, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 1, 5]}
  inputs:
    dy: {shape: [2, 2, 4], data: 4 -4 -9 4 -9 -2 4 6 -1 7 -5 6 -6 5 9 -9}
    w: {shape: [2, 1, 2], view: channels-last, data: -3 -6 7 -8}
  expect: {shape: [2, 1, 5], data: -75 46 95 52 -72 -39 68 -4 -123 36}
- id: conv_grad_input/memory/single-tap-dy-channels-last-1d
  why: With one tap, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2]}
  inputs:
    dy: {shape: [2, 3, 2], view: channels-last, data: 2 -7 -5 6 -7 8 2 2 -7 1 -2 -2}
    w: {shape: [3, 4, 1], data: 3 -6 1 3 -9 6 -3 -1 3 2 9 2}
  expect: {shape: [2, 4, 2], data: 30 -51 -56 94 -46 47 -3 -11 63 -9 -58 -10 5 -19 9 1}
- id: conv_grad_input/memory/1x1-stepped-1d
  why: The 1x1 shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2]}
  inputs:
    dy: {shape: [2, 3, 2], view: stepped, data: 5 4 5 9 8 8 -2 6 -1 -7 9 -9}
    w: {shape: [3, 4, 1], view: stepped, data: 5 5 3 -3 4 4 -8 3 5 -7 -9 9}
  expect: {shape: [2, 4, 2], data: 85 96 -11 0 -97 -132 72 87 31 -43 -77 65 -79 155 84 -120}
- id: conv_grad_input/memory/dy-transposed-1d
  why: dy is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: transposed, data: -4 1 -7 -4 -9 8 3 -7 6 -5 -8 -9 -3 -7 2 7}
    w: {shape: [2, 3, 2], data: -9 -8 -9 -3 -7 -9 -4 -2 -1 -8 -4 3}
  expect: {shape: [2, 3, 4], digest: "6e44b2de54ff3c6b267efcc99eb424488b0f1ae74e5b0db4b9884705c5ef60cc"}
- id: conv_grad_input/memory/dy-stepped-1d
  why: dy is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: stepped, data: 2 -5 -9 8 -9 -8 -1 1 -5 -2 4 7 2 -6 -1 5}
    w: {shape: [2, 3, 2], data: -6 4 -1 4 -4 -2 9 3 -9 -2 -3 -7}
  expect: {shape: [2, 3, 4], digest: "2333e00d4a4fdd979ff50979103c09f592082cd21fd95ea6093337fba068eadd"}
- id: conv_grad_input/memory/dy-padded-rows-1d
  why: dy is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: padded-rows, data: -8 -7 -7 -9 -2 2 -2 -2 6 -8 8 -3 -5 8 -1 6}
    w: {shape: [2, 3, 2], data: 7 -7 -8 -2 -7 8 -6 8 -9 -4 -4 -1}
  expect: {shape: [2, 3, 4], digest: aa85b1a6527e89efdd27114db00788ec2604c9d93ce523e540b0e746526067b5}
- id: conv_grad_input/memory/w-channels-last-1d
  why: w is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: -8 -7 -9 -6 2 -3 -4 7 4 6 6 2 7 8 -7 -4}
    w: {shape: [2, 3, 2], view: channels-last, data: 1 -8 4 -1 4 7 4 -1 -3 -9 -7 -9}
  expect: {shape: [2, 3, 4], digest: "09d185924e3e50ff85ddb20b4b15734665cdd8a0980a7e05d2f3361dff55ff39"}
- id: conv_grad_input/memory/w-stepped-1d
  why: w is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 9 -9 4 -5 3 1 -7 -5 -9 -4 -2 -3 5 -2 -6 -4}
    w: {shape: [2, 3, 2], view: stepped, data: 9 -3 9 5 -5 8 7 -4 -6 -4 -9 -5}
  expect: {shape: [2, 3, 4], digest: "713ee1069cedad928836902f91080941b3e8e09f009eba55c78c50d09ebd4d52"}
- id: conv_grad_input/memory/w-offset-1d
  why: w is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 8 -1 -1 -8 7 6 2 4 3 8 4 -9 2 -5 7 4}
    w: {shape: [2, 3, 2], view: offset, data: -6 -9 6 4 4 8 -5 -1 4 -2 -2 6}
  expect: {shape: [2, 3, 4], digest: "11bea226f5000bc6a65af8bfdc52b863fb3018537767c633feff0489826b6a4e"}
- id: conv_grad_input/memory/all-offset-1d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: offset, data: -7 -2 2 1 8 3 9 -4 -4 5 5 3 -5 3 -2 -7}
    w: {shape: [2, 3, 2], view: offset, data: -8 -5 -6 1 5 -6 -6 -3 -4 -2 2 4}
  expect: {shape: [2, 3, 4], digest: "5c2ccb8167d9fde8ff7182886c033a67cf4af2b5e22d4908f2440a901bba2038"}
- id: conv_grad_input/memory/dy-channel-slice-1d
  why: dy has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], view: channel-slice, data: -4 4 4 6 -6 2 9 2 -3 7 8 -5 2 9 -8 -6}
    w: {shape: [2, 3, 2], data: 1 -8 2 8 -6 -7 9 4 8 -4 5 9}
  expect: {shape: [2, 3, 4], digest: eb951026132f1e8a758e538fd9b42135f04f9d138a194c62b6f2d44d04bc1080}
- id: conv_grad_input/memory/w-channel-slice-1d
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: 3 8 1 6 7 -5 -5 1 -2 3 -6 3 7 -1 -6 7}
    w: {shape: [2, 3, 2], view: channel-slice, data: 4 8 4 2 -9 -9 8 -9 -8 -1 2 -4}
  expect: {shape: [2, 3, 4], digest: "058374a2adadb0ae9da9fb193f5aed01ff0cb872168d7acd92e160fd6b1ba5b3"}
- id: conv_grad_input/memory/out-channel-slice-1d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4], pads: [1, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: -5 -7 1 5 -1 6 5 7 3 2 -1 -4 9 1 -4 5}
    w: {shape: [2, 3, 2], data: 3 -1 -5 7 -1 9 1 8 9 6 8 7}
  out: {view: channel-slice}
  expect: {shape: [2, 3, 4], digest: "162b65383a681e6babebfcad2d4d0296390c31bcdf93d53453c69cd7c4f913c9"}
- id: conv_grad_input/memory/out-transposed-1d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 4], data: -7 -2 3 2 -7 -9 9 -6 7 -2 -7 8 -2 3 -1 8}
    w: {shape: [2, 3, 2], data: 5 -8 -6 -8 -9 -8 -2 2 1 -3 6 -3}
  out: {view: transposed}
  expect: {shape: [2, 3, 5], digest: "555e76e6f47f19a62d12eb21d8d03abb28f8d47ab77e95fc5352bc87dd8fd179"}
- id: conv_grad_input/memory/out-stepped-1d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 4], data: 3 2 -4 6 6 -8 4 -9 -1 8 -1 -8 1 3 -9 3}
    w: {shape: [2, 3, 2], data: -2 4 4 -2 4 5 -5 6 7 -5 8 4}
  out: {view: stepped}
  expect: {shape: [2, 3, 5], digest: c34a0170dcc4d9a823c455b8a4b773598496d4eff4d11b7033a94553992a4e39}
- id: conv_grad_input/memory/out-padded-rows-1d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 4], data: -8 9 2 6 2 4 7 1 3 -6 7 5 3 -2 7 -2}
    w: {shape: [2, 3, 2], data: 4 -1 7 -4 -8 9 7 9 6 7 2 1}
  out: {view: padded-rows}
  expect: {shape: [2, 3, 5], digest: d73c56667da0533d22296cf255b69a26722056078f42f497cb6aa5c622e14d28}
- id: conv_grad_input/memory/finite-out-dense-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 5]}
  inputs:
    dy: {shape: [2, 2, 4], data: -3 -6 2 3 5 -8 -9 -3 1 7 -1 4 4 7 -8 -5}
    w: {shape: [2, 3, 2], data: -3 -1 6 -4 9 -6 -6 -5 -8 -8 7 5}
  out: {fill: finite}
  expect: {shape: [2, 3, 5], digest: "76cf15fa3e116304d600b32671179a98691dadbbc15f8ff3e9c21820dc120bfe"}
- id: conv_grad_input/memory/single-cell-dy-channels-last-1d
  why: With one cell, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 1], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 4, 1], view: channels-last, data: 9 -3 9 5 -5 8 7 -4}
    w: {shape: [4, 4, 3], formula: {seed: 876, low: -9, high: 9}}
  expect: {shape: [2, 4, 1], data: 109 89 -7 -52 37 14 -22 -68}
- id: conv_grad_input/memory/single-cell-w-channels-last-1d
  why: With one cell, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 1], pads: [1, 1]}
  inputs:
    dy: {shape: [2, 4, 1], data: 1 -1 3 -6 4 -7 2 2}
    w: {shape: [4, 4, 3], view: channels-last, formula: {seed: 392, low: -9, high: 9}}
  expect: {shape: [2, 4, 1], data: 41 36 6 -64 27 -85 -1 -59}
- id: conv_grad_input/memory/equal-extents-dy-channels-last-1d
  why: With equal extents, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [3, 3, 3], view: channels-last, formula: {seed: 763, low: -9, high: 9}}
    w: {shape: [3, 3, 3], formula: {seed: 764, low: -9, high: 9}}
  expect: {shape: [3, 3, 3], digest: "148d26c75d47ad527f34a7ac4ba8283c759a56a9c97a7aaad675e4eb59d89563"}
- id: conv_grad_input/memory/equal-extents-w-channels-last-1d
  why: With equal extents, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 3], pads: [1, 1]}
  inputs:
    dy: {shape: [3, 3, 3], formula: {seed: 106, low: -9, high: 9}}
    w: {shape: [3, 3, 3], view: channels-last, formula: {seed: 107, low: -9, high: 9}}
  expect: {shape: [3, 3, 3], digest: "9ed70331d0fe7c4eef1c2ffa41ba077b41cd63773a4eb2a5c6ffa474954d3084"}
- id: conv_grad_input/memory/finite-out-with-gaps-1d
  why: What out held, here a large number, must not show.
  clauses: [memory.out, conv_grad_input.uncovered]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 9], strides: [3], pads: [3, 0]}
  inputs:
    dy: {shape: [2, 2, 4], data: -3 3 5 -8 -8 -8 -6 -5 2 -2 8 -9 1 -5 -5 -5}
    w: {shape: [2, 3, 2], data: 4 1 9 2 1 -1 -7 -9 1 -9 2 3}
  out: {fill: finite}
  expect: {shape: [2, 3, 9], digest: "1ed53874d7d70461a66bb389636c1102cdebf1478a5931cbbc96c5e4361a41dd"}
- id: conv_grad_input/memory/depthwise-offset-1d
  why: The depthwise shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 9], pads: [1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 9], view: offset, formula: {seed: 120, low: -9, high: 9}}
    w: {shape: [4, 1, 3], view: offset, data: 6 -6 6 -3 -4 7 -4 -1 -4 9 -4 -1}
  expect: {shape: [1, 4, 9], digest: "1e77c16c656b2c2f3091b0a42079e3abec9c2ed8b976c9dbcda254a2236cf5f0"}
- id: conv_grad_input/memory/single-tap-dy-channels-last-2d
  why: With one tap, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 2], view: channels-last, formula: {seed: 233, low: -9, high: 9}}
    w: {shape: [3, 4, 1, 1], data: -9 7 -4 3 4 9 8 -3 1 2 8 1}
  expect: {shape: [2, 4, 3, 2], digest: "0ea26905541bd5e4af9a2f3b8e101bf65afae2b0c5a92a012e051ba194d36028"}
- id: conv_grad_input/memory/single-tap-w-channels-last-2d
  why: With one tap, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 2], formula: {seed: 667, low: -9, high: 9}}
    w: {shape: [3, 4, 1, 1], view: channels-last, data: -1 4 -2 7 7 -5 9 1 -3 8 5 -3}
  expect: {shape: [2, 4, 3, 2], digest: "03a72682cd3052d6213029cbe318ac9bf969f8b007deab50ebe5c189e8413b99"}
- id: conv_grad_input/memory/single-tap-dy-and-w-channels-last-2d
  why: With one tap, a guess at the layout of dy and w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 2], view: channels-last, formula: {seed: 174, low: -9, high: 9}}
    w: {shape: [3, 4, 1, 1], view: channels-last, data: -1 1 -5 8 -2 -2 -8 2 4 -8 5 6}
  expect: {shape: [2, 4, 3, 2], digest: "8dad060e23b1a9ccddaeb7da26b201d7bf0786cd7dd48a581b990fe719c4c43d"}
- id: conv_grad_input/memory/single-channel-dy-channels-last-2d
  why: With one channel, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 1, 4, 5]}
  inputs:
    dy: {shape: [2, 2, 3, 4], view: channels-last, formula: {seed: 495, low: -9, high: 9}}
    w: {shape: [2, 1, 2, 2], data: 8 7 3 -2 -7 -3 -6 -2}
  expect: {shape: [2, 1, 4, 5], digest: cb933a67b64c9130f7615375840b2aee7bcfc5cc9d0a3f5355a1bff3ed26c853}
- id: conv_grad_input/memory/single-channel-w-channels-last-2d
  why: With one channel, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 1, 4, 5]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 145, low: -9, high: 9}}
    w: {shape: [2, 1, 2, 2], view: channels-last, data: -9 -1 -9 -9 -4 -8 -1 -4}
  expect: {shape: [2, 1, 4, 5], digest: "7a3bcd010330f92f55eb48427fa759e3d506a4b9fef20d5a21956b4d0ccdb93f"}
- id: conv_grad_input/memory/single-channel-dy-and-w-channels-last-2d
  why: With one channel, a guess at the layout of dy and w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 1, 4, 5]}
  inputs:
    dy: {shape: [2, 2, 3, 4], view: channels-last, formula: {seed: 97, low: -9, high: 9}}
    w: {shape: [2, 1, 2, 2], view: channels-last, data: 1 -8 3 -8 -5 -5 -9 -2}
  expect: {shape: [2, 1, 4, 5], digest: ca8d9006f51bdc0e5d7d59ada7f456024bf34176c1489ef33a1a08e56b1ab136}
- id: conv_grad_input/memory/1x1-stepped-2d
  why: The 1x1 shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 2], view: stepped, formula: {seed: 857, low: -9, high: 9}}
    w: {shape: [3, 4, 1, 1], view: stepped, data: -1 4 5 -4 2 -1 4 1 -6 -9 -6 -8}
  expect: {shape: [2, 4, 3, 2], digest: bbcede2495974cc607cbff69f76c7d393c6407b356004af117cee7302836c896}
- id: conv_grad_input/memory/1x1-offset-2d
  why: The 1x1 shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 3, 2], view: offset, formula: {seed: 797, low: -9, high: 9}}
    w: {shape: [3, 4, 1, 1], view: offset, data: 6 -7 -5 9 7 4 -6 3 -7 -5 -4 6}
  expect: {shape: [2, 4, 3, 2], digest: "2d0b590483a2ef192546c25e87b97e005be13ba5472afbd1ead6cdd6600ba785"}
- id: conv_grad_input/memory/dy-channels-last-1d
  why: dy is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 4], pads: [1, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4], view: channels-last, formula: {seed: 656, low: -9, high: 9}}
    w: {shape: [4, 3, 2], formula: {seed: 657, low: -9, high: 9}}
  expect: {shape: [2, 6, 4], digest: "560f9d07183342cace8dc64fb11cdec9b210a6fbda371e8c02e2c539dac0848d"}
- id: conv_grad_input/memory/dy-offset-1d
  why: dy is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 4], pads: [1, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4], view: offset, formula: {seed: 626, low: -9, high: 9}}
    w: {shape: [4, 3, 2], formula: {seed: 627, low: -9, high: 9}}
  expect: {shape: [2, 6, 4], digest: "01786add13d300b5e22a968918141ead9b2016f5302a504bd22dfaf897f33536"}
- id: conv_grad_input/memory/w-transposed-1d
  why: w is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 4], pads: [1, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 4], formula: {seed: 557, low: -9, high: 9}}
    w: {shape: [4, 3, 2], view: transposed, formula: {seed: 558, low: -9, high: 9}}
  expect: {shape: [2, 6, 4], digest: "7eb5723e24af9d781b3a2e302fc9a2ff321910b2fb5926fcdc1d1323e183c026"}
- id: conv_grad_input/memory/single-cell-dy-channels-last-2d
  why: With one cell, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 1, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1], view: channels-last, data: 7 7 -4 -4 -4 2 -6 -3}
    w: {shape: [4, 4, 3, 3], formula: {seed: 867, low: -9, high: 9}}
  expect: {shape: [2, 4, 1, 1], data: -90 -22 -91 -7 1 97 -39 40}
- id: conv_grad_input/memory/single-cell-w-channels-last-2d
  why: With one cell, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 1, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1], data: -2 4 4 -2 4 5 -5 6}
    w: {shape: [4, 4, 3, 3], view: channels-last, formula: {seed: 478, low: -9, high: 9}}
  expect: {shape: [2, 4, 1, 1], data: 2 -34 22 -54 -27 7 -72 -2}
- id: conv_grad_input/memory/single-cell-dy-and-w-channels-last-2d
  why: With one cell, a guess at the layout of dy and w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 1, 1], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1], view: channels-last, data: 9 7 7 9 -7 8 7 7}
    w: {shape: [4, 4, 3, 3], view: channels-last, formula: {seed: 413, low: -9, high: 9}}
  expect: {shape: [2, 4, 1, 1], data: -31 94 167 7 -125 13 15 -92}
- id: conv_grad_input/memory/dy-channels-last-2d
  why: dy is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], view: channels-last, formula: {seed: 381, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 382, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4], digest: "5fd3aae9aa931d3409201650975b088d562befb6a66cf854c52fd2fc7d0a4db9"}
- id: conv_grad_input/memory/dy-stepped-2d
  why: dy is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], view: stepped, formula: {seed: 727, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 728, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4], digest: "4c504ac14055ffea8f49801273f4c7a4b564bc1363c902a92c1ee36bbe80e4c0"}
- id: conv_grad_input/memory/dy-offset-2d
  why: dy is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], view: offset, formula: {seed: 683, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 684, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4], digest: b5fad9a65a148beb9f3b0a1fd7e59efea4f2c51a90e3d092cc44c5106d8daad9}
- id: conv_grad_input/memory/w-transposed-2d
  why: w is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 310, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], view: transposed, formula: {seed: 311, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4], digest: abf0d37f382768afe7b8a9719abd2d6910e8b815bb9afa52e30a562caf4c29fa}
- id: conv_grad_input/memory/w-channels-last-2d
  why: w is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 373, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], view: channels-last, formula: {seed: 374, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4], digest: "7770949ae19404efa5daeadc1d007a2a1468db2e12777526e11e99e6d2cf88d3"}
- id: conv_grad_input/memory/w-padded-rows-2d
  why: w is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 828, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], view: padded-rows, formula: {seed: 829, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4], digest: fa05d70116738869e4677c05df735080c64aa68fda17e664ff3c294174fbebb1}
- id: conv_grad_input/memory/w-offset-2d
  why: w is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 453, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], view: offset, formula: {seed: 454, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4], digest: "78b6f1a6173ee34a3fe84ec6973ff21edd64f61058155641da6310e2dbe2404f"}
- id: conv_grad_input/memory/all-transposed-2d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], view: transposed, formula: {seed: 581, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], view: transposed, formula: {seed: 582, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4], digest: "4e604a728bf95a0aa071a3cf1c169531e14d8c9709ab7cf88fce66b6d8108b7a"}
- id: conv_grad_input/memory/dy-channel-slice-2d
  why: dy has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], view: channel-slice, formula: {seed: 45, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 46, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4], digest: "37387692dfdc278f5752cbadf04c6b8f8df86abd5e87ae18056ca31795aef6f0"}
- id: conv_grad_input/memory/w-channel-slice-2d
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 383, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], view: channel-slice, formula: {seed: 384, low: -9, high: 9}}
  expect: {shape: [2, 3, 4, 4], digest: "4aeef4f43fa3faf203342dfce2b48a3a65d7094cc884086d99aed75f04257881"}
- id: conv_grad_input/memory/out-channel-slice-2d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 4], pads: [0, 1, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 471, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 472, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [2, 3, 4, 4], digest: df2f407e7aa763d03b538472e8ddaeb6208e6aff9fa64811d91073bd0771562c}
- id: conv_grad_input/memory/single-tap-w-channels-last-3d
  why: With one tap, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 2, 3, 2], formula: {seed: 130, low: -9, high: 9}}
    w: {shape: [3, 4, 1, 1, 1], view: channels-last, data: -4 3 -9 6 4 -7 -4 -9 2 9 -6 -7}
  expect: {shape: [2, 4, 2, 3, 2], digest: "6b2511f053b6cc3b955f60f12fb8a7ac5b286cc5140106699cb363e47f279c83"}
- id: conv_grad_input/memory/1x1-offset-3d
  why: The 1x1 shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 2, 3, 2]}
  inputs:
    dy: {shape: [2, 3, 2, 3, 2], view: offset, formula: {seed: 478, low: -9, high: 9}}
    w: {shape: [3, 4, 1, 1, 1], view: offset, data: -5 8 -9 -7 -9 -3 -6 8 -4 -6 5 -2}
  expect: {shape: [2, 4, 2, 3, 2], digest: de731a619c7ceaab39a553b122c1b8c299dd72b1c737c897796ee8942bd0f05b}
- id: conv_grad_input/memory/out-transposed-2d
  why: out is transposed, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 5]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 691, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 692, low: -9, high: 9}}
  out: {view: transposed}
  expect: {shape: [2, 3, 4, 5], digest: "941ec26a72630b8f3d4b8f9c8e9d6b0c7b26cd71b5499a4a27e6b5aeb5eb346b"}
- id: conv_grad_input/memory/out-channels-last-2d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 5]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 563, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 564, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [2, 3, 4, 5], digest: b4d2aceee09fda7fd62ec787243c7ac126cc901f24d19af331a93db2550042f4}
- id: conv_grad_input/memory/out-stepped-2d
  why: out is stepped, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 5]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 521, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 522, low: -9, high: 9}}
  out: {view: stepped}
  expect: {shape: [2, 3, 4, 5], digest: e25f7d384a31270b20f4adcf7f67896b90f337cc8b01b16a576ac42d13ab19a5}
- id: conv_grad_input/memory/out-padded-rows-2d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 5]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 708, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 709, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [2, 3, 4, 5], digest: "1d47a7886c6585ff2a5a217e36cca0c2703d11e049ed028d4e27cc59b7f0bb42"}
- id: conv_grad_input/memory/out-offset-2d
  why: out is offset, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 4, 5]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 2, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 3, low: -9, high: 9}}
  out: {view: offset}
  expect: {shape: [2, 3, 4, 5], digest: "3a92c4267a3e217def6cb248116d3658c265403199c06df4c1b0afb060d813c1"}
- id: conv_grad_input/memory/finite-out-dense-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 4, 5]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 842, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 843, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 3, 4, 5], digest: eac4913bab276d20debb240d80716f59130baafa1c684809d40437d6fc7c0f7d}
- id: conv_grad_input/memory/single-channel-dy-channels-last-3d
  why: With one channel, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 1, 3, 4, 5]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], view: channels-last, formula: {seed: 98, low: -9, high: 9}}
    w: {shape: [2, 1, 2, 2, 2], data: 2 8 6 8 4 4 -1 5 3 2 4 5 1 2 -5 6}
  expect: {shape: [2, 1, 3, 4, 5], digest: eea1806f09d4b6eca947dbea59d29031e6aaf68dd714d4666d7b5d0f10dd2c12}
- id: conv_grad_input/memory/equal-extents-dy-channels-last-2d
  why: With equal extents, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 20, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3], formula: {seed: 21, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3], digest: "4096090d5696ccd36f144d0bca50e02bf82078dda044ecdf3c0cdbef2efb5bd1"}
- id: conv_grad_input/memory/equal-extents-w-channels-last-2d
  why: With equal extents, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3], formula: {seed: 64, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 65, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3], digest: "237bb1cbb5aa5aa4fad8e2ccaa9e8c4f31abff38d4ade1f7a06be1ce67172fe3"}
- id: conv_grad_input/memory/equal-extents-dy-and-w-channels-last-2d
  why: With equal extents, a guess at the layout of dy and w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 3, 3], pads: [1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 135, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3], view: channels-last, formula: {seed: 136, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3], digest: "5f630aa63adf301dc277f04791d8cb6266a6e8fba0f6560f8740ed07139318cc"}
- id: conv_grad_input/memory/depthwise-stepped-2d
  why: The depthwise shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 3, 9], pads: [1, 1, 1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 3, 9], view: stepped, formula: {seed: 396, low: -9, high: 9}}
    w: {shape: [4, 1, 3, 3], view: stepped, formula: {seed: 397, low: -9, high: 9}}
  expect: {shape: [1, 4, 3, 9], digest: de3a111bf7ddfc03f07c770426ca0c2df05f6dcf320d4eb42a8f166fa76f376d}
- id: conv_grad_input/memory/depthwise-offset-2d
  why: The depthwise shortcut must not read offset operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 3, 9], pads: [1, 1, 1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 3, 9], view: offset, formula: {seed: 666, low: -9, high: 9}}
    w: {shape: [4, 1, 3, 3], view: offset, formula: {seed: 667, low: -9, high: 9}}
  expect: {shape: [1, 4, 3, 9], digest: "075e0239e57ce3d73087a46aa7408a37e98a5503aa1dcbbc71d51bd88143e7e5"}
- id: conv_grad_input/memory/dy-transposed-2d
  why: dy is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 4, 4], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 3, 4], view: transposed, formula: {seed: 259, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 2], formula: {seed: 260, low: -9, high: 9}}
  expect: {shape: [2, 6, 4, 4], digest: f08fafa537f93ef1a01b19a500ddf10e0780450ad6198c27db23bea3a2533193}
- id: conv_grad_input/memory/dy-padded-rows-2d
  why: dy is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 4, 4], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 3, 4], view: padded-rows, formula: {seed: 618, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 2], formula: {seed: 619, low: -9, high: 9}}
  expect: {shape: [2, 6, 4, 4], digest: "70bdf8ef7eb505ee6e0cea5e82f7c341cd845ed10c83742a5c8a7f8473e84732"}
- id: conv_grad_input/memory/w-stepped-2d
  why: w is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 4, 4], pads: [0, 1, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 3, 4], formula: {seed: 579, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 2], view: stepped, formula: {seed: 580, low: -9, high: 9}}
  expect: {shape: [2, 6, 4, 4], digest: "53655e4fcd84873df1c541b46c3d664e164e13946e096a2b6823f40a70db75e3"}
- id: conv_grad_input/memory/dy-transposed-3d
  why: dy is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], view: transposed, formula: {seed: 503, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 504, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4, 4], digest: d8cc28fb526c9021c5a511a6e54f17d465037a4d7f10c827d27d39d52634ef81}
- id: conv_grad_input/memory/dy-channels-last-3d
  why: dy is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], view: channels-last, formula: {seed: 272, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 273, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4, 4], digest: d4bbf4ebf681b70d5a6dfaa067e47a072cade87b14e008047fcf10040c741ab2}
- id: conv_grad_input/memory/dy-padded-rows-3d
  why: dy is padded-rows, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], view: padded-rows, formula: {seed: 407, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 408, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4, 4], digest: ca3ea2aed6b31babe9b21773c65f296151a61c8304cda0cd3e5b76bb02193904}
- id: conv_grad_input/memory/dy-offset-3d
  why: dy is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], view: offset, formula: {seed: 534, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 535, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4, 4], digest: "320ab12e50fad50ad27ba851e294d0e2d650d7c7ef4386385ca24163193a2818"}
- id: conv_grad_input/memory/w-transposed-3d
  why: w is transposed, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 541, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], view: transposed, formula: {seed: 542, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4, 4], digest: f0b61bfb25459423b82dee20efe46c93032b701824bfe6b5a6276d3be769f7f2}
- id: conv_grad_input/memory/w-stepped-3d
  why: w is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 736, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], view: stepped, formula: {seed: 737, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4, 4], digest: d963a4fbe6fa5e7114d7b8382e6b4ccf0ec2681fb7b4a188012a1cdf8267bbd7}
- id: conv_grad_input/memory/all-stepped-3d
  why: Every operand is a view, and none may be read as dense.
  clauses: [memory.views]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {x_shape: [2, 3, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], view: stepped, formula: {seed: 554, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], view: stepped, formula: {seed: 555, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4, 4], digest: "25398f225efecac2065b2f24fa12ca2d410b119255f407a48c1bd0e9c0c648f1"}
- id: conv_grad_input/memory/dy-channel-slice-3d
  why: dy has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], view: channel-slice, formula: {seed: 89, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 90, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4, 4], digest: fa0672b6503df7bd99564021894072979df05b5860d6eb27f558b4abc30d7ed7}
- id: conv_grad_input/memory/w-channel-slice-3d
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 220, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], view: channel-slice, formula: {seed: 221, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 4, 4], digest: "68c2aeb90e892562d5d2c128a18febd7a8712d7bd7c16e60165a965c93790ce3"}
- id: conv_grad_input/memory/out-channel-slice-3d
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views, memory.bounds]
  since: 2
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 560, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 561, low: -9, high: 9}}
  out: {view: channel-slice}
  expect: {shape: [2, 3, 3, 4, 4], digest: "21134701c444f92d0ea760894b0795a1a0ccded28227ed4d858d89991fde775e"}
- id: conv_grad_input/memory/single-cell-dy-channels-last-3d
  why: With one cell, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 1, 1, 1], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1, 1], view: channels-last, data: -9 -4 -4 -7 8 -9 -9 8}
    w: {shape: [4, 4, 3, 3, 3], formula: {seed: 91, low: -9, high: 9}}
  expect: {shape: [2, 4, 1, 1, 1], data: 113 41 42 50 -86 73 -32 -48}
- id: conv_grad_input/memory/single-cell-w-channels-last-3d
  why: With one cell, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 4, 1, 1, 1], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [2, 4, 1, 1, 1], data: -8 -5 7 3 -7 2 -8 7}
    w: {shape: [4, 4, 3, 3, 3], view: channels-last, formula: {seed: 370, low: -9, high: 9}}
  expect: {shape: [2, 4, 1, 1, 1], data: 40 -119 44 7 -58 107 -143 -119}
- id: conv_grad_input/memory/out-channels-last-3d
  why: out is channels-last, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4, 5]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 358, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 359, low: -9, high: 9}}
  out: {view: channels-last}
  expect: {shape: [2, 3, 3, 4, 5], digest: "859239ca6be4eb4ef7baacaa698cb41447938ee620ce2c153d2e0721423dec7b"}
- id: conv_grad_input/memory/out-padded-rows-3d
  why: out is padded-rows, and must not be written as dense.
  clauses: [memory.views, memory.bounds]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4, 5]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 404, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 405, low: -9, high: 9}}
  out: {view: padded-rows}
  expect: {shape: [2, 3, 3, 4, 5], digest: "3b1339357de24be533e0cda9190541a5d14f1b1910ab7614771bf673119a8d83"}
- id: conv_grad_input/memory/finite-out-dense-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 3, 4, 5]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 543, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 544, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 3, 3, 4, 5], digest: eded86ef722b54caef4a6e693ebb9f203472e8ea02aee512da824271affd23da}
- id: conv_grad_input/memory/depthwise-stepped-3d
  why: The depthwise shortcut must not read stepped operands as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [1, 4, 2, 3, 9], pads: [1, 1, 1, 1, 1, 1], groups: 4}
  inputs:
    dy: {shape: [1, 4, 2, 3, 9], view: stepped, formula: {seed: 798, low: -9, high: 9}}
    w: {shape: [4, 1, 3, 3, 3], view: stepped, formula: {seed: 799, low: -9, high: 9}}
  expect: {shape: [1, 4, 2, 3, 9], digest: b02d0ce12a936225069da3f397b807bd08d13141a39318abac868928651467b8}
- id: conv_grad_input/memory/finite-out-with-gaps-2d
  why: What out held, here a large number, must not show.
  clauses: [memory.out, conv_grad_input.uncovered]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 9, 9], strides: [3, 3], pads: [0, 3, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 3, 4], formula: {seed: 398, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2], formula: {seed: 399, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 3, 9, 9], digest: ab2181076177ff14228c947173e8c20f7efffee3293c94f9588342496dbd23ab}
- id: conv_grad_input/memory/equal-extents-dy-channels-last-3d
  why: With equal extents, a guess at the layout of dy fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 15, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3, 3], formula: {seed: 16, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3, 3], digest: "24c2d23b5c9bfa34b0d0f81886199c125405aad9b410a14a5e2aacb9e164f57c"}
- id: conv_grad_input/memory/equal-extents-w-channels-last-3d
  why: With equal extents, a guess at the layout of w fails.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [3, 3, 3, 3, 3], pads: [1, 1, 1, 1, 1, 1]}
  inputs:
    dy: {shape: [3, 3, 3, 3, 3], formula: {seed: 324, low: -9, high: 9}}
    w: {shape: [3, 3, 3, 3, 3], view: channels-last, formula: {seed: 325, low: -9, high: 9}}
  expect: {shape: [3, 3, 3, 3, 3], digest: "61ce289de1d2acfd28eb9130a18d9d6f142ef0985354de68d7865a36c3963751"}
- id: conv_grad_input/memory/dy-stepped-3d
  why: dy is stepped, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 2, 3, 4], view: stepped, formula: {seed: 256, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 2, 2], formula: {seed: 257, low: -9, high: 9}}
  expect: {shape: [2, 6, 3, 4, 4], digest: "96549c3d8947a6bb963d538201a7e7bb97db0b2faa39f5895cffdacf28270603"}
- id: conv_grad_input/memory/w-channels-last-3d
  why: w is channels-last, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 2, 3, 4], formula: {seed: 397, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 2, 2], view: channels-last, formula: {seed: 398, low: -9, high: 9}}
  expect: {shape: [2, 6, 3, 4, 4], digest: "6828dfad2efdc2198615801e0e9e0b2310b4b68a8d4b19b6ad5ccfdb5dcf8e69"}
- id: conv_grad_input/memory/w-offset-3d
  why: w is offset, and must not be read as dense.
  clauses: [memory.views]
  dtypes: [float32]
  attrs: {x_shape: [2, 6, 3, 4, 4], pads: [0, 0, 1, 0, 0, 0], groups: 2}
  inputs:
    dy: {shape: [2, 4, 2, 3, 4], formula: {seed: 380, low: -9, high: 9}}
    w: {shape: [4, 3, 2, 2, 2], view: offset, formula: {seed: 381, low: -9, high: 9}}
  expect: {shape: [2, 6, 3, 4, 4], digest: "2c8bdb0dbe905b527ffe0baa2daafaab6719a3ab7dfcaaf761baeb13e712d0c4"}
- id: conv_grad_input/memory/finite-out-with-gaps-3d
  why: What out held, here a large number, must not show.
  clauses: [memory.out, conv_grad_input.uncovered]
  dtypes: [float32]
  attrs: {x_shape: [2, 3, 6, 9, 9], strides: [3, 3, 3], pads: [0, 0, 3, 0, 0, 0]}
  inputs:
    dy: {shape: [2, 2, 2, 3, 4], formula: {seed: 349, low: -9, high: 9}}
    w: {shape: [2, 3, 2, 2, 2], formula: {seed: 350, low: -9, high: 9}}
  out: {fill: finite}
  expect: {shape: [2, 3, 6, 9, 9], digest: "4544153bfdd95701b41d484ccfec8f93a13d992ae4454a83b8996e7c31026213"}
