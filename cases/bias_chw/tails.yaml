# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw
tags: [tails]
cases:
- id: bias_chw/tails/batch-4-rank-3
  why: "4 samples: no tail after a vector of 4."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [4, 4, 7], formula: {seed: 246, low: -60, high: 60}}
    bias: {shape: [4], data: -1 3 4 2}
  expect: {shape: [4, 4, 7], digest: "5ee1387473d7b1791794e7e8d79e27e4dfc84933eabf0631c991e02660ff9d59"}
- id: bias_chw/tails/width-31-rank-3
  why: "31 columns: one short of a vector of 32."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1, 4, 31], formula: {seed: 842, low: -60, high: 60}}
    bias: {shape: [4], data: 2 3 -4 1}
  expect: {shape: [1, 4, 31], digest: "5f9b01a2379b21ebc27841347d71e4ffa8ea8e4425c8c9b4850b1918a7dd4f38"}
- id: bias_chw/tails/channels-32-rank-3
  why: "32 channels: no tail after a vector of 32."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 32, 6], formula: {seed: 673, low: -60, high: 60}}
    bias: {shape: [32], formula: {seed: 674, low: -60, high: 60}}
  expect: {shape: [1, 32, 6], digest: "7fda60c4c3e8a1abdcdbdc912942b18d5abf3ec9a1e13633a9586b168f5ac465"}
- id: bias_chw/tails/width-16-rank-3
  why: "16 columns: no tail after a vector of 16."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 7, 16], formula: {seed: 56, low: -60, high: 60}}
    bias: {shape: [7], data: -2 7 3 5 4 1 -6}
  expect: {shape: [2, 7, 16], digest: "1bd8deeffc4662e2967b2c0a4760ad454f3d3789753a003725156204d95ad5e3"}
- id: bias_chw/tails/batch-17-rank-3
  why: "17 samples: one past a vector of 16."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [17, 2, 7], formula: {seed: 82, low: -60, high: 60}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [17, 2, 7], digest: "453e79795a64f7f105c03a1ae74aef77caa13d04a244144ca275e475d4ce4d91"}
- id: bias_chw/tails/batch-15-rank-3
  why: "15 samples: one short of a vector of 16."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [15, 2, 8], formula: {seed: 458, low: -60, high: 60}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [15, 2, 8], digest: "289013dadd4a096bff1f3739b8c1c5e65002a852cdae92fc00b81b5f84774b85"}
- id: bias_chw/tails/channels-15-rank-4
  why: "15 channels: one short of a vector of 16."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 15, 2, 4], formula: {seed: 359, low: -60, high: 60}}
    bias: {shape: [15], data: 6 11 4 -15 2 -13 -3 10 7 -14 12 -9 8 5 1}
  expect: {shape: [2, 15, 2, 4], digest: "4f1a760035aa04167962edbc6464d83142c4af091bbdc16387345c29c93fe7aa"}
- id: bias_chw/tails/batch-5-rank-4
  why: "5 samples: one past a vector of 4."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [5, 4, 2, 9], formula: {seed: 89, low: -60, high: 60}}
    bias: {shape: [4], data: -4 3 1 -2}
  expect: {shape: [5, 4, 2, 9], digest: f043042df7cb090e48f963794079894e0871ac034e632f7a294ef138c7a8442a}
- id: bias_chw/tails/batch-32-rank-3
  why: "32 samples: no tail after a vector of 32."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [32, 2, 6], formula: {seed: 298, low: -60, high: 60}}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [32, 2, 6], digest: "6015a60aa23cd647a5e189dea0dc8a5f64cf2435ba95cf223fc2eb255ba21afc"}
- id: bias_chw/tails/width-65-rank-3
  why: "65 columns: one past a vector of 64."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 65], formula: {seed: 775, low: -60, high: 60}}
    bias: {shape: [3], data: 1 2 3}
  expect: {shape: [2, 3, 65], digest: "4640c158f808c5459a8de41909f77c08d0465c8f15b0deae85141f5e74fa24c1"}
- id: bias_chw/tails/channels-16-rank-5
  why: "16 channels: no tail after a vector of 16."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 16, 2, 2, 6], formula: {seed: 184, low: -60, high: 60}}
    bias: {shape: [16], data: 5 7 -11 3 -4 9 12 15 -6 -2 -8 16 1 10 -13 14}
  expect: {shape: [1, 16, 2, 2, 6], digest: "3e9d202f536df456c92945be861ed85ab4f3c738b9bc9fd2764728af8dc598cf"}
- id: bias_chw/tails/channels-33-rank-4
  why: "33 channels: one past a vector of 32."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 33, 2, 7], formula: {seed: 815, low: -60, high: 60}}
    bias: {shape: [33], formula: {seed: 816, low: -60, high: 60}}
  expect: {shape: [1, 33, 2, 7], digest: "8aafa4d5e10386af3b162ae3fe1e52a71aca78e6ffbf1991b7e927b36e2fe3f2"}
- id: bias_chw/tails/width-17-rank-4
  why: "17 columns: one past a vector of 16."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 7, 2, 17], formula: {seed: 211, low: -60, high: 60}}
    bias: {shape: [7], data: -7 4 -6 -5 2 1 3}
  expect: {shape: [2, 7, 2, 17], digest: "1831879cde48e23473e62d600a72f246af4dadccb9a02bb0357f8f1e5264d912"}
- id: bias_chw/tails/width-15-rank-5
  why: "15 columns: one short of a vector of 16."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 2, 2, 15], formula: {seed: 326, low: -60, high: 60}}
    bias: {shape: [4], data: -4 3 -2 -1}
  expect: {shape: [2, 4, 2, 2, 15], digest: a5b98c4134a08ab3c69fd87824c13c4f3a3ea778da0a9cc25c021b9537381b34}
- id: bias_chw/tails/batch-31-rank-4
  why: "31 samples: one short of a vector of 32."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [31, 2, 2, 4], formula: {seed: 112, low: -60, high: 60}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [31, 2, 2, 4], digest: "726b578dea70e6e7a300b7d7eeae7bf1c21080ad0542ce3e8b8cc587c6be674a"}
- id: bias_chw/tails/batch-257-rank-2
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [257, 2], formula: {seed: 807, low: -60, high: 60}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [257, 2], digest: "9b2349484b7dfb9361ede4ff69aab33f15b1ef7747cbed3779ebc82677f23bf3"}
- id: bias_chw/tails/width-32-rank-4
  why: "32 columns: no tail after a vector of 32."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 9, 2, 32], formula: {seed: 644, low: -60, high: 60}}
    bias: {shape: [9], data: -5 -3 4 -8 -2 -7 -1 6 9}
  expect: {shape: [1, 9, 2, 32], digest: "0e1fc7679d508469f2f3013a603ee11d55aad4134abcb91db162b3040c8784cf"}
- id: bias_chw/tails/channels-17-rank-3
  why: "17 channels: one past a vector of 16."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 34, 9], formula: {seed: 538, low: -60, high: 60}}
    bias: {shape: [34], formula: {seed: 539, low: -60, high: 60}}
  expect: {shape: [2, 34, 9], digest: "98cd378a08343af988bc6530359c049981c77b66ea68a2884e778c2530007a37"}
- id: bias_chw/tails/channels-257-rank-2
  why: "257 channels: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 257], formula: {seed: 225, low: -60, high: 60}}
    bias: {shape: [257], formula: {seed: 226, low: -60, high: 60}}
  expect: {shape: [2, 257], digest: f1c9addfe2b4634787af93ca05c5c4b600238bb227acc2815ad9490d704b6bde}
- id: bias_chw/tails/tiles-n1-c2-in17x19
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 17, 19], formula: {seed: 535, low: -60, high: 60}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [1, 2, 17, 19], digest: e04ce6080ae98074e07f2a8f3e5d846b451b446d38d38177dc16a7e623428609}
- id: bias_chw/tails/batch-7-rank-5
  why: "7 samples: one short of a vector of 8."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [7, 3, 2, 2, 8], formula: {seed: 150, low: -60, high: 60}}
    bias: {shape: [3], data: -3 -1 -2}
  expect: {shape: [7, 3, 2, 2, 8], digest: "88c3752527730d454a531eb05dfd867188be8beac964c087a8ac13ba264bf5fa"}
- id: bias_chw/tails/channels-129-rank-3
  why: "129 channels: one past a vector of 128."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 129, 5], formula: {seed: 36, low: -60, high: 60}}
    bias: {shape: [129], formula: {seed: 37, low: -60, high: 60}}
  expect: {shape: [1, 129, 5], digest: "4ae1dc4c320469b0920077b9a0d60a8776e894cb059bfb13c5a708d5b0147f1f"}
- id: bias_chw/tails/batch-127-rank-3
  why: "127 samples: one short of a vector of 128."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [127, 2, 3], formula: {seed: 207, low: -60, high: 60}}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [127, 2, 3], digest: "10ee9461e349cc312d09346ececa5101c60e5c0f4f624b462934764da68c2883"}
- id: bias_chw/tails/width-128-rank-3
  why: "128 columns: no tail after a vector of 128."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 128], formula: {seed: 71, low: -60, high: 60}}
    bias: {shape: [3], data: -3 -2 1}
  expect: {shape: [2, 3, 128], digest: "72f2cf0ec81ab8d30c08c43de737a07804a337d478f1934fda55fa7fbb233f0f"}
- id: bias_chw/tails/batch-129-rank-3
  why: "129 samples: one past a vector of 128."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [129, 2, 3], formula: {seed: 66, low: -60, high: 60}}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [129, 2, 3], digest: "1528ee3ba4efd4c8f5663c663ea92e83438ce24aa72af3fd8a62f0b7db48e0cd"}
- id: bias_chw/tails/width-129-rank-4
  why: "129 columns: one past a vector of 128."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 3, 2, 129], formula: {seed: 668, low: -60, high: 60}}
    bias: {shape: [3], data: -1 2 -3}
  expect: {shape: [1, 3, 2, 129], digest: "2e14b5a028fb98cd765c247d6c4d15706838cee026f474decb15ebce79f5fd47"}
- id: bias_chw/tails/channels-63-rank-3
  why: "63 channels: one short of a vector of 64."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 126, 3], formula: {seed: 242, low: -60, high: 60}}
    bias: {shape: [126], formula: {seed: 243, low: -60, high: 60}}
  expect: {shape: [2, 126, 3], digest: fb31d0f0eae6ac96acbbcfff6818fd95a26802efad550c38445edbe0a61597ba}
- id: bias_chw/tails/batch-9-rank-5
  why: "9 samples: one past a vector of 8."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [9, 3, 2, 2, 8], formula: {seed: 501, low: -60, high: 60}}
    bias: {shape: [3], data: 1 3 2}
  expect: {shape: [9, 3, 2, 2, 8], digest: "9276a51e481ae4d9f762c9c50104911391c2b4828512ebc6aada227409c813d8"}
- id: bias_chw/tails/batch-8-rank-4
  why: "8 samples: no tail after a vector of 8."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [8, 9, 2, 6], formula: {seed: 403, low: -60, high: 60}}
    bias: {shape: [9], data: -8 4 3 -7 9 -1 -6 5 -2}
  expect: {shape: [8, 9, 2, 6], digest: ec22628663acdad7764a6ef6ce560e08847fcae64c0d4ca0103584bb49b3c87e}
- id: bias_chw/tails/width-63-rank-4
  why: "63 columns: one short of a vector of 64."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 7, 2, 63], formula: {seed: 70, low: -60, high: 60}}
    bias: {shape: [7], data: -5 1 -6 -3 -7 2 -4}
  expect: {shape: [1, 7, 2, 63], digest: "60d4264069e83b3e49d7bca0b161490531be4725c7fe592919001f7f394cdce4"}
- id: bias_chw/tails/channels-257-rank-3
  why: "257 channels: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 257, 3], formula: {seed: 578, low: -60, high: 60}}
    bias: {shape: [257], formula: {seed: 579, low: -60, high: 60}}
  expect: {shape: [1, 257, 3], digest: d2d0d8a720fccfe92530e8815a13d3df506b4124b35c29f641cf9dace3d20d4a}
- id: bias_chw/tails/batch-33-rank-4
  why: "33 samples: one past a vector of 32."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [33, 2, 2, 7], formula: {seed: 673, low: -60, high: 60}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [33, 2, 2, 7], digest: "2bc97dfcf337a5e34bde99925700fb210ce54ff62d64f4dea15443d75205f6a8"}
- id: bias_chw/tails/channels-31-rank-5
  why: "31 channels: one short of a vector of 32."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1, 62, 2, 2, 4], formula: {seed: 327, low: -60, high: 60}}
    bias: {shape: [62], formula: {seed: 328, low: -60, high: 60}}
  expect: {shape: [1, 62, 2, 2, 4], digest: e327dc28a24067c6df89fbc363715d48e16e741a04ef11539a630c0f6e593adb}
- id: bias_chw/tails/batch-16-rank-5
  why: "16 samples: no tail after a vector of 16."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [16, 2, 2, 2, 8], formula: {seed: 782, low: -60, high: 60}}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [16, 2, 2, 2, 8], digest: b2f71523ef59a9c7179f9676dedf04327910faaddd541beebfd4cc7a6fa3db90}
- id: bias_chw/tails/width-64-rank-5
  why: "64 columns: no tail after a vector of 64."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 4, 2, 2, 64], formula: {seed: 637, low: -60, high: 60}}
    bias: {shape: [4], data: -1 -4 -3 -2}
  expect: {shape: [1, 4, 2, 2, 64], digest: "25753774e5907e3036fd3521952ecbbb6510a37a270c48a225bf1a73a071ab8b"}
- id: bias_chw/tails/channels-64-rank-4
  why: "64 channels: no tail after a vector of 64."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 64, 2, 8], formula: {seed: 530, low: -60, high: 60}}
    bias: {shape: [64], formula: {seed: 531, low: -60, high: 60}}
  expect: {shape: [1, 64, 2, 8], digest: "6c968a4525db4ba8784a3759dbf434ac1c944926a77b9ad13c4b30a3e09f5509"}
- id: bias_chw/tails/width-33-rank-5
  why: "33 columns: one past a vector of 32."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 7, 2, 2, 33], formula: {seed: 308, low: -60, high: 60}}
    bias: {shape: [7], data: 5 -3 -2 1 4 6 -7}
  expect: {shape: [2, 7, 2, 2, 33], digest: "39889b6f4700a23ca559a6beb9da0cb49da2a6452ac6f3bd967e3ea5e5196a10"}
- id: bias_chw/tails/tiles-n1-c2-in9x10x11
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 9, 10, 11], formula: {seed: 433, low: -60, high: 60}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [1, 2, 9, 10, 11], digest: "18d4a011a11bf458deea12ad82ab3b66030a4ce7374c9fabf468ea8eb90f3936"}
- id: bias_chw/tails/width-255-rank-3
  why: "255 columns: one short of a vector of 256."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 4, 255], formula: {seed: 368, low: -60, high: 60}}
    bias: {shape: [4], data: 3 -1 2 4}
  expect: {shape: [2, 4, 255], digest: a0e2732e30edc8aecd5fc4841c668e881dd6353374466240c0323c83f488ce2b}
- id: bias_chw/tails/width-256-rank-4
  why: "256 columns: no tail after a vector of 256."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 4, 2, 256], formula: {seed: 402, low: -60, high: 60}}
    bias: {shape: [4], data: 1 -2 4 3}
  expect: {shape: [1, 4, 2, 256], digest: "14482ef29f1862ff2a9a0a2257a9585aa305bc0bf999b6e54b2239d95ce8b78c"}
- id: bias_chw/tails/batch-257-rank-3
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [257, 2, 4], formula: {seed: 440, low: -60, high: 60}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [257, 2, 4], digest: "7a650757c7cdd122cf9fd2300d5274eb085115b63674cd135f949938bb64b8b4"}
- id: bias_chw/tails/channels-256-rank-3
  why: "256 channels: no tail after a vector of 256."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 256, 4], formula: {seed: 583, low: -60, high: 60}}
    bias: {shape: [256], formula: {seed: 584, low: -60, high: 60}}
  expect: {shape: [2, 256, 4], digest: "07f284d0baa88096577da518af6853e4c67604f2a261cec614815e78bbb56aec"}
- id: bias_chw/tails/batch-64-rank-4
  why: "64 samples: no tail after a vector of 64."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [64, 2, 2, 9], formula: {seed: 693, low: -60, high: 60}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [64, 2, 2, 9], digest: "9b81070a0d2b0875f42463af1869029cd0cc1c9af17b38467fbcd7dc6fdea9d8"}
- id: bias_chw/tails/tiles-n1-c2-in35x33
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 35, 33], formula: {seed: 862, low: -60, high: 60}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [1, 2, 35, 33], digest: "97edc60854d36e983ee5b8c9341eaf8db6260d14eb78ce6bad15283c3dcd8419"}
- id: bias_chw/tails/channels-65-rank-5
  why: "65 channels: one past a vector of 64."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 65, 2, 2, 9], formula: {seed: 217, low: -60, high: 60}}
    bias: {shape: [65], formula: {seed: 218, low: -60, high: 60}}
  expect: {shape: [1, 65, 2, 2, 9], digest: "4f94fe5c1deaccdda961208cbf96f4f37dd264a507af5e756cef58a49eace6bf"}
- id: bias_chw/tails/batch-63-rank-5
  why: "63 samples: one short of a vector of 64."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [63, 2, 2, 2, 5], formula: {seed: 680, low: -60, high: 60}}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [63, 2, 2, 2, 5], digest: "8c8f8dd8a5d0b95e9978a1054ad6c0dced142d0f51aabfed56a57b45ad8059b7"}
- id: bias_chw/tails/batch-256-rank-3
  why: "256 samples: no tail after a vector of 256."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [256, 2, 5], formula: {seed: 149, low: -60, high: 60}}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [256, 2, 5], digest: "794544bdf7ad5c7e9d9497b7fc72a19f4a6ab520b5020315483f78dfa8dbe95c"}
- id: bias_chw/tails/width-257-rank-3
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5, 257], formula: {seed: 439, low: -60, high: 60}}
    bias: {shape: [5], data: -5 -1 4 2 3}
  expect: {shape: [2, 5, 257], digest: f7205e94d4c15b49bdf53e8bacff8988f2faa63c7c1d2406af4f5c4ef723f77c}
- id: bias_chw/tails/channels-127-rank-4
  why: "127 channels: one short of a vector of 128."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 127, 2, 5], formula: {seed: 20, low: -60, high: 60}}
    bias: {shape: [127], formula: {seed: 21, low: -60, high: 60}}
  expect: {shape: [2, 127, 2, 5], digest: "81c1092459dee245f7066415b061f0c08b2bf6b80e4c28186fd72a97a84352e0"}
- id: bias_chw/tails/channels-257-rank-4
  why: "257 channels: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1, 257, 2, 5], formula: {seed: 779, low: -60, high: 60}}
    bias: {shape: [257], formula: {seed: 780, low: -60, high: 60}}
  expect: {shape: [1, 257, 2, 5], digest: cecb52d5209edd1202d9dfd557e581cd39b44a5d306f515fae286a9d33671d8f}
- id: bias_chw/tails/batch-257-rank-4
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [257, 2, 2, 3], formula: {seed: 740, low: -60, high: 60}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [257, 2, 2, 3], digest: bc31f1600b8380c742b3f3afc2f5d449e70007288aa5c972264595812b366757}
- id: bias_chw/tails/width-257-rank-4
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 3, 2, 257], formula: {seed: 399, low: -60, high: 60}}
    bias: {shape: [3], data: -1 -2 3}
  expect: {shape: [2, 3, 2, 257], digest: "1e994a1873d4546c62a210ea3eb8df418c3e6e1d7db07a883643ebb1ee2462a9"}
- id: bias_chw/tails/channels-128-rank-5
  why: "128 channels: no tail after a vector of 128."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 128, 2, 2, 3], formula: {seed: 246, low: -60, high: 60}}
    bias: {shape: [128], formula: {seed: 247, low: -60, high: 60}}
  expect: {shape: [2, 128, 2, 2, 3], digest: "61733a4e4f446f1f5f4f670499234b36d279795209ba199d30cae4df50f85731"}
- id: bias_chw/tails/batch-255-rank-4
  why: "255 samples: one short of a vector of 256."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [255, 2, 2, 4], formula: {seed: 852, low: -60, high: 60}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [255, 2, 2, 4], digest: ca1e9aaedb25b7b802078b662c40c76dd75c4c0165c3e987d6c4f8aaef735ea7}
- id: bias_chw/tails/batch-128-rank-5
  why: "128 samples: no tail after a vector of 128."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [128, 2, 2, 2, 4], formula: {seed: 380, low: -60, high: 60}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [128, 2, 2, 2, 4], digest: beb807acbc532b15282e7df276001224e244563aa2584552e4db70d420c4320f}
- id: bias_chw/tails/width-257-rank-5
  why: "257 columns: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float16, bfloat16, float32, float64]
  inputs:
    x: {shape: [1, 4, 2, 2, 257], formula: {seed: 505, low: -60, high: 60}}
    bias: {shape: [4], data: -1 -4 -2 -3}
  expect: {shape: [1, 4, 2, 2, 257], digest: "9550be9eeeb51d25cdd183dc281c617c7d1a102d74dde47df56c171d8ae8b1f8"}
- id: bias_chw/tails/batch-65-rank-5
  why: "65 samples: one past a vector of 64."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [65, 2, 2, 2, 9], formula: {seed: 842, low: -60, high: 60}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [65, 2, 2, 2, 9], digest: c9be70d6f39bffc2aa438f4aa4db48d4fff97d243e3dcc03e69986587736cce6}
- id: bias_chw/tails/width-127-rank-5
  why: "127 columns: one short of a vector of 128."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 5, 2, 2, 127], formula: {seed: 170, low: -60, high: 60}}
    bias: {shape: [5], data: 2 5 -1 -4 3}
  expect: {shape: [2, 5, 2, 2, 127], digest: cd7d1d3b8e80f894efd5c197be61eb53a821db4f1aaf2a137083a2f0ab8abb02}
- id: bias_chw/tails/channels-255-rank-5
  why: "255 channels: one short of a vector of 256."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 255, 2, 2, 5], formula: {seed: 33, low: -60, high: 60}}
    bias: {shape: [255], formula: {seed: 34, low: -60, high: 60}}
  expect: {shape: [1, 255, 2, 2, 5], digest: e52523e4a2ff322fe87b312ab390a4f7fbf68ae9334910d69431f1a894b75a71}
- id: bias_chw/tails/batch-257-rank-5
  why: "257 samples: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [257, 2, 2, 2, 3], formula: {seed: 54, low: -60, high: 60}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [257, 2, 2, 2, 3], digest: b8e318995dc0f694e608a72a9f85d03b701ed63400b6f86f455952b2c2b8d3da}
- id: bias_chw/tails/channels-257-rank-5
  why: "257 channels: one past a vector of 256."
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [2, 257, 2, 2, 4], formula: {seed: 695, low: -60, high: 60}}
    bias: {shape: [257], formula: {seed: 696, low: -60, high: 60}}
  expect: {shape: [2, 257, 2, 2, 4], digest: fee6e312bcace1f928b8a35f1c4a90fec1364c6ef9f3a1978f553f74da36fce8}
- id: bias_chw/tails/tiles-n1-c2-in67x66
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 67, 66], formula: {seed: 6, low: -60, high: 60}}
    bias: {shape: [2], data: -1 2}
  expect: {shape: [1, 2, 67, 66], digest: b9785d70451f793a0fc31ca73cfa168af492d1d8cdf1e65aa3cb86ea3b27956b}
- id: bias_chw/tails/tiles-n1-c2-in17x18x19
  why: Two axes have several tiles and a tail.
  clauses: [tensor.sizes, bias_chw.sum]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 2, 17, 18, 19], formula: {seed: 478, low: -60, high: 60}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [1, 2, 17, 18, 19], digest: a8ecf5d7e1cafb5f0cab1b1ca4b2fd447295056b6df091fc990c0074ecf5ba03}
