# Written by `make cases`, from tools/cases.
format: 1
op: bias_chw_grad
tags: [thresholds]
cases:
- id: bias_chw_grad/thresholds/channels-1029-rank-4
  why: "1,029 channels: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  inputs:
    dy: {shape: [1, 1029, 1, 2], formula: {seed: 890, low: -9, high: 9}}
  expect: {shape: [1029], digest: "08d9338be9bb958fc6717fcca201d8e5e10956da9e59cff3d759aaf776e736fa"}
- id: bias_chw_grad/thresholds/channels-2053-rank-2
  why: "2,053 channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    dy: {shape: [1, 2053], formula: {seed: 162, low: -9, high: 9}}
  expect: {shape: [2053], digest: d113b26ed75563cb65aebb839fb5fd027652dfc47edc1f07a8c96ecdaf4e0de3}
- id: bias_chw_grad/thresholds/batch-2053-rank-2
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    dy: {shape: [2053, 2], formula: {seed: 407, low: -9, high: 9}}
  expect: {shape: [2], data: 162 439}
- id: bias_chw_grad/thresholds/width-2053-rank-3
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    dy: {shape: [1, 2, 2053], formula: {seed: 34, low: -9, high: 9}}
  expect: {shape: [2], data: 105 93}
- id: bias_chw_grad/thresholds/width-2053-rank-4
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    dy: {shape: [1, 2, 1, 2053], formula: {seed: 736, low: -9, high: 9}}
  expect: {shape: [2], data: 285 -214}
- id: bias_chw_grad/thresholds/width-2053-rank-5
  why: "2,053 columns: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    dy: {shape: [1, 2, 1, 1, 2053], formula: {seed: 500, low: -9, high: 9}}
  expect: {shape: [2], data: 321 425}
- id: bias_chw_grad/thresholds/batch-1029-rank-3
  why: "1,029 samples: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  inputs:
    dy: {shape: [1029, 2, 2], formula: {seed: 621, low: -9, high: 9}}
  expect: {shape: [2], data: 176 -211}
- id: bias_chw_grad/thresholds/depth-1029-rank-5
  why: "1,029 planes: past 1,024, kernels switch path, or run out of scratch."
  clauses: [tensor.sizes]
  dtypes: [float32, float64]
  inputs:
    dy: {shape: [1, 2, 1029, 1, 2], formula: {seed: 313, low: -9, high: 9}}
  expect: {shape: [2], data: 170 20}
- id: bias_chw_grad/thresholds/channels-2053-rank-3
  why: "2,053 channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    dy: {shape: [1, 2053, 2], formula: {seed: 574, low: -9, high: 9}}
  expect: {shape: [2053], digest: c9d5afbc08280e49f61a6cf57ea63bc813f40b1c249a30243dd43121c35b2225}
- id: bias_chw_grad/thresholds/channels-2053-rank-4
  why: "2,053 channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  inputs:
    dy: {shape: [1, 2053, 1, 2], formula: {seed: 822, low: -9, high: 9}}
  expect: {shape: [2053], digest: "4567acc1c9248fc08b42fb18a51a482c64f05cdb8ba9e246175335dd2c3cbab9"}
- id: bias_chw_grad/thresholds/channels-2053-rank-5
  why: "2,053 channels: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    dy: {shape: [1, 2053, 1, 1, 2], formula: {seed: 769, low: -9, high: 9}}
  expect: {shape: [2053], digest: "6d23f51ef06d27c44cb5e614957d55eff9914614c6c1f340add8ce93166cbfde"}
- id: bias_chw_grad/thresholds/batch-2053-rank-3
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  inputs:
    dy: {shape: [2053, 2, 2], formula: {seed: 414, low: -9, high: 9}}
  expect: {shape: [2], data: 280 -189}
- id: bias_chw_grad/thresholds/batch-2053-rank-4
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    dy: {shape: [2053, 2, 1, 2], formula: {seed: 248, low: -9, high: 9}}
  expect: {shape: [2], data: -10 327}
- id: bias_chw_grad/thresholds/height-2053-rank-4
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    dy: {shape: [1, 2, 2053, 2], formula: {seed: 541, low: -9, high: 9}}
  expect: {shape: [2], data: -115 505}
- id: bias_chw_grad/thresholds/batch-2053-rank-5
  why: "2,053 samples: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    dy: {shape: [2053, 2, 1, 1, 2], formula: {seed: 78, low: -9, high: 9}}
  expect: {shape: [2], data: -65 190}
- id: bias_chw_grad/thresholds/depth-2053-rank-5
  why: "2,053 planes: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16, bfloat16]
  inputs:
    dy: {shape: [1, 2, 2053, 1, 2], formula: {seed: 600, low: -5, high: 5}}
  expect: {shape: [2], data: -187 -112}
- id: bias_chw_grad/thresholds/height-2053-rank-5
  why: "2,053 rows: past 2,048, an index no longer fits a 16-bit float."
  clauses: [tensor.sizes]
  dtypes: [float16]
  inputs:
    dy: {shape: [1, 2, 1, 2053, 2], formula: {seed: 296, low: -9, high: 9}}
  expect: {shape: [2], data: 128 -264}
- id: bias_chw_grad/thresholds/batch-65543-rank-2
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    dy: {shape: [65543, 1], formula: {seed: 449, low: -9, high: 9}}
  expect: {shape: [1], data: "-570"}
- id: bias_chw_grad/thresholds/batch-65543-rank-3
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    dy: {shape: [65543, 1, 1], formula: {seed: 413, low: -9, high: 9}}
  expect: {shape: [1], data: "1773"}
- id: bias_chw_grad/thresholds/width-65543-rank-3
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float16, float32]
  inputs:
    dy: {shape: [1, 1, 65543], formula: {seed: 872, low: -9, high: 9}}
  expect: {shape: [1], data: "-2018"}
- id: bias_chw_grad/thresholds/batch-65543-rank-4
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    dy: {shape: [65543, 1, 1, 1], formula: {seed: 191, low: -9, high: 9}}
  expect: {shape: [1], data: "-1063"}
- id: bias_chw_grad/thresholds/height-65543-rank-4
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 1, 65543, 1], formula: {seed: 323, low: -9, high: 9}}
  expect: {shape: [1], data: "395"}
- id: bias_chw_grad/thresholds/width-65543-rank-4
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 1, 1, 65543], formula: {seed: 226, low: -9, high: 9}}
  expect: {shape: [1], data: "-2891"}
- id: bias_chw_grad/thresholds/batch-65543-rank-5
  why: "65,543 samples: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    dy: {shape: [65543, 1, 1, 1, 1], formula: {seed: 745, low: -9, high: 9}}
  expect: {shape: [1], data: "743"}
- id: bias_chw_grad/thresholds/depth-65543-rank-5
  why: "65,543 planes: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 1, 65543, 1, 1], formula: {seed: 254, low: -9, high: 9}}
  expect: {shape: [1], data: "745"}
- id: bias_chw_grad/thresholds/height-65543-rank-5
  why: "65,543 rows: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 1, 1, 65543, 1], formula: {seed: 633, low: -9, high: 9}}
  expect: {shape: [1], data: "-1701"}
- id: bias_chw_grad/thresholds/width-65543-rank-5
  why: "65,543 columns: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 1, 1, 1, 65543], formula: {seed: 353, low: -9, high: 9}}
  expect: {shape: [1], data: "-295"}
- id: bias_chw_grad/thresholds/channels-65543-rank-2
  why: "65,543 channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 65543], formula: {seed: 771, low: -9, high: 9}}
  expect: {shape: [65543], digest: b07807962d69a2037f5d7589b843be65ea458187fa30d3966edd5242d0b9fe51}
- id: bias_chw_grad/thresholds/channels-65543-rank-3
  why: "65,543 channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 65543, 1], formula: {seed: 113, low: -9, high: 9}}
  expect: {shape: [65543], digest: ae28b3917f52944b8d4cd3139684bef5244811f896533d712f0088bc97f18167}
- id: bias_chw_grad/thresholds/channels-65543-rank-4
  why: "65,543 channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 65543, 1, 1], formula: {seed: 817, low: -9, high: 9}}
  expect: {shape: [65543], digest: "2cb026532ab21e7aff0278c0119ef4a0b41637e16211a3a2e9ae0bbd6c5e625f"}
- id: bias_chw_grad/thresholds/channels-65543-rank-5
  why: "65,543 channels: past 65,536, 16-bit indices and launch grids end."
  clauses: [tensor.sizes]
  dtypes: [float32]
  inputs:
    dy: {shape: [1, 65543, 1, 1, 1], formula: {seed: 796, low: -9, high: 9}}
  expect: {shape: [65543], digest: "526c213cff8cff93f5f057841a4c860707da66570c115f2e88037a03db56b99d"}
