# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw
tags: [thresholds]
cases:
- id: bias_chw/thresholds/channels-1029-rank-4
  why: "1,029 channels: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  inputs:
    x: {shape: [1, 1029, 1, 2], formula: {seed: 778, low: -60, high: 60}}
    bias: {shape: [1029], formula: {seed: 779, low: -60, high: 60}}
  expect: {shape: [1, 1029, 1, 2], digest: "8bde7346ff8492a377b8a63f9418a4fa0ccb881ce518b2ca20f04f57431f3f1c"}
- id: bias_chw/thresholds/channels-2053-rank-2
  why: "2,053 channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2053], formula: {seed: 566, low: -60, high: 60}}
    bias: {shape: [2053], formula: {seed: 567, low: -60, high: 60}}
  expect: {shape: [1, 2053], digest: "6b465ef6a54677a2b02a6e9790e11a6db820dce4b3ecfbd88cd5d6badb1f2a4e"}
- id: bias_chw/thresholds/batch-2053-rank-2
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [2053, 2], formula: {seed: 584, low: -60, high: 60}}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [2053, 2], digest: "446d9b03e4df50920ccc9b356f08e225501a56538e1f8e00dc85833e50dead7a"}
- id: bias_chw/thresholds/width-2053-rank-3
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 2053], formula: {seed: 143, low: -60, high: 60}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [1, 2, 2053], digest: "362cf416f656e0ef60a57745e09f47e3aac0f5ebb1c6b46c00fc1e775d0582d3"}
- id: bias_chw/thresholds/width-2053-rank-4
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 1, 2053], formula: {seed: 861, low: -60, high: 60}}
    bias: {shape: [2], data: 2 1}
  expect: {shape: [1, 2, 1, 2053], digest: cd915a77bf9d77aa7a76b465e142700a1887a23ac0930d614955567f9bf06fa5}
- id: bias_chw/thresholds/width-2053-rank-5
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 1, 1, 2053], formula: {seed: 185, low: -60, high: 60}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [1, 2, 1, 1, 2053], digest: "35a4531c9f6bc9ea81600c88bfb49ea0db042c1b431202dc2a92b15c9552c790"}
- id: bias_chw/thresholds/batch-1029-rank-3
  why: "1,029 samples: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  inputs:
    x: {shape: [1029, 2, 2], formula: {seed: 487, low: -60, high: 60}}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [1029, 2, 2], digest: "61550bb3e91cd147428da90bd0acfb124c39401e6fca5bced07d5727212acf0b"}
- id: bias_chw/thresholds/depth-1029-rank-5
  why: "1,029 planes: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  inputs:
    x: {shape: [1, 2, 1029, 1, 2], formula: {seed: 761, low: -60, high: 60}}
    bias: {shape: [2], data: -2 -1}
  expect: {shape: [1, 2, 1029, 1, 2], digest: "1b2a50848f2ef746a83ba43ae42ef4cbdddbcaef867627be29ccdef6a8793aa5"}
- id: bias_chw/thresholds/channels-2053-rank-3
  why: "2,053 channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2053, 2], formula: {seed: 754, low: -60, high: 60}}
    bias: {shape: [2053], formula: {seed: 755, low: -60, high: 60}}
  expect: {shape: [1, 2053, 2], digest: b886dfbc8b4746ca030ecb58f8e79b214316dfe341d624b2467706ab728e9f36}
- id: bias_chw/thresholds/channels-2053-rank-4
  why: "2,053 channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [1, 2053, 1, 2], formula: {seed: 844, low: -60, high: 60}}
    bias: {shape: [2053], formula: {seed: 845, low: -60, high: 60}}
  expect: {shape: [1, 2053, 1, 2], digest: "782e79a81ea890a10f2dbc5a68339de9571d26020137849b3e14fbf1fe398333"}
- id: bias_chw/thresholds/channels-2053-rank-5
  why: "2,053 channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2053, 1, 1, 2], formula: {seed: 634, low: -60, high: 60}}
    bias: {shape: [2053], formula: {seed: 635, low: -60, high: 60}}
  expect: {shape: [1, 2053, 1, 1, 2], digest: "4866cc1c35f9a5bdfd09d673ea352981ba4aa2b32b3454ad31501731c80be0e9"}
- id: bias_chw/thresholds/batch-2053-rank-3
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [2053, 2, 2], formula: {seed: 451, low: -60, high: 60}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [2053, 2, 2], digest: "80bfefe93b20d6b1a3769bf5116dce68971fb02a904176c5b2d9e2c35a3fb3fc"}
- id: bias_chw/thresholds/batch-2053-rank-4
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [2053, 2, 1, 2], formula: {seed: 175, low: -60, high: 60}}
    bias: {shape: [2], data: 2 -1}
  expect: {shape: [2053, 2, 1, 2], digest: ccf6350d771b32b7a961444d37110edb35379e9d697ebf3495a5ddb71d64cde7}
- id: bias_chw/thresholds/height-2053-rank-4
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 2053, 2], formula: {seed: 884, low: -60, high: 60}}
    bias: {shape: [2], data: -2 1}
  expect: {shape: [1, 2, 2053, 2], digest: a870119225bef85b206e22751abf256dc74a92c7d925b3eb1c645478e8c3fcfa}
- id: bias_chw/thresholds/batch-2053-rank-5
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [2053, 2, 1, 1, 2], formula: {seed: 195, low: -60, high: 60}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [2053, 2, 1, 1, 2], digest: cb7ee7d63dc9cd38f8086fbbfa40a293978c8cce9545d8c422619ab2033d26a8}
- id: bias_chw/thresholds/depth-2053-rank-5
  why: "2,053 planes: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  inputs:
    x: {shape: [1, 2, 2053, 1, 2], formula: {seed: 894, low: -60, high: 60}}
    bias: {shape: [2], data: 1 -2}
  expect: {shape: [1, 2, 2053, 1, 2], digest: d53f26869eb05406c3306769860fe79bfc19822cf0fc277bfdfffbc82a4091fb}
- id: bias_chw/thresholds/height-2053-rank-5
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    x: {shape: [1, 2, 1, 2053, 2], formula: {seed: 177, low: -60, high: 60}}
    bias: {shape: [2], data: -1 -2}
  expect: {shape: [1, 2, 1, 2053, 2], digest: "213aac16900b14e546764fd60af81bf8c15c594f4d9db7db037f6fcb06b1d33c"}
- id: bias_chw/thresholds/batch-65543-rank-2
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [65543, 1], formula: {seed: 425, low: -60, high: 60}}
    bias: {shape: [1], data: "21"}
  expect: {shape: [65543, 1], digest: fe3963b41f48713cfc1e930ff465ed51f46d29b90e256ed5dd5ee2009a389f92}
- id: bias_chw/thresholds/batch-65543-rank-3
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [65543, 1, 1], formula: {seed: 534, low: -60, high: 60}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [65543, 1, 1], digest: c69ba53c18e1c3090defbf57e1027746264f77a004c8a66c83c89beabd48247b}
- id: bias_chw/thresholds/width-65543-rank-3
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float16, float32]
  inputs:
    x: {shape: [1, 1, 65543], formula: {seed: 785, low: -60, high: 60}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 65543], digest: "2fad978ef207a1fab15a436fa6b041f5c4fffd45b6327864b29f246c70ff6733"}
- id: bias_chw/thresholds/batch-65543-rank-4
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [65543, 1, 1, 1], formula: {seed: 485, low: -60, high: 60}}
    bias: {shape: [1], data: "21"}
  expect: {shape: [65543, 1, 1, 1], digest: "5f2393f94911ed3e4391f99711bd3167b4eeb1eded81d9af1c4f6b702ef341e5"}
- id: bias_chw/thresholds/height-65543-rank-4
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 65543, 1], formula: {seed: 643, low: -60, high: 60}}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 65543, 1], digest: "29e7a8d99f27f6d6a58aacca2d4878be6bc6c9b8b35cab840c3a4b0260014419"}
- id: bias_chw/thresholds/width-65543-rank-4
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 65543], formula: {seed: 667, low: -60, high: 60}}
    bias: {shape: [1], data: "19"}
  expect: {shape: [1, 1, 1, 65543], digest: "27dc85c5fe8da7b592963cb0fb81d49b848e8c514aad60d39ac180f964d30b1e"}
- id: bias_chw/thresholds/batch-65543-rank-5
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [65543, 1, 1, 1, 1], formula: {seed: 753, low: -60, high: 60}}
    bias: {shape: [1], data: "21"}
  expect: {shape: [65543, 1, 1, 1, 1], digest: df995998602986ce16e70d5651a5911bcec0eb4b2d2b4d1f21a12326c6cd2aa2}
- id: bias_chw/thresholds/depth-65543-rank-5
  why: "65,543 planes: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 65543, 1, 1], formula: {seed: 115, low: -60, high: 60}}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 65543, 1, 1], digest: "70a1cb10b6ead4e471a3a1a9cb059b81bf21f46bed576a0ce2b5c0d906bd8cc1"}
- id: bias_chw/thresholds/height-65543-rank-5
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 65543, 1], formula: {seed: 693, low: -60, high: 60}}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 1, 65543, 1], digest: "2cac31a046439e06cc84eb168fd62f8dc9593182f31d8a86c8e6a4551fe5bcf3"}
- id: bias_chw/thresholds/width-65543-rank-5
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 1, 1, 1, 65543], formula: {seed: 361, low: -60, high: 60}}
    bias: {shape: [1], data: "21"}
  expect: {shape: [1, 1, 1, 1, 65543], digest: "098ef995f694c4792305ec60bcf617fc90fe432d5a4c137ab502a70579a22468"}
- id: bias_chw/thresholds/channels-65543-rank-2
  why: "65,543 channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 65543], formula: {seed: 656, low: -60, high: 60}}
    bias: {shape: [65543], formula: {seed: 657, low: -60, high: 60}}
  expect: {shape: [1, 65543], digest: "904beae72020987f06303cc9e89faecedb3837d7ee2914e24b2f69132b1224cf"}
- id: bias_chw/thresholds/channels-65543-rank-3
  why: "65,543 channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 65543, 1], formula: {seed: 143, low: -60, high: 60}}
    bias: {shape: [65543], formula: {seed: 144, low: -60, high: 60}}
  expect: {shape: [1, 65543, 1], digest: "20b90f869924f6da0679fcc34f26a1eb3b3ba57a26d22f6c6c18f2baa10858d7"}
- id: bias_chw/thresholds/channels-65543-rank-4
  why: "65,543 channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 65543, 1, 1], formula: {seed: 404, low: -60, high: 60}}
    bias: {shape: [65543], formula: {seed: 405, low: -60, high: 60}}
  expect: {shape: [1, 65543, 1, 1], digest: bbc823e36feef1b31faba3924a2077918ca1e342b5dcdd0d3f5ad70b26d83245}
- id: bias_chw/thresholds/channels-65543-rank-5
  why: "65,543 channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    x: {shape: [1, 65543, 1, 1, 1], formula: {seed: 150, low: -60, high: 60}}
    bias: {shape: [65543], formula: {seed: 151, low: -60, high: 60}}
  expect: {shape: [1, 65543, 1, 1, 1], digest: "26d0d2c78890a92876aace6ca86d76bf2e54fcbdc601e45064f41f9cfaa90522"}
