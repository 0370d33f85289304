# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: matmul
tags: [layers, epilogue]
since: 2
cases:
- id: matmul/layers/268x258-by-258x7-min0-max
  clauses: &c1 [matmul.sum, epilogue.clamp]
  dtypes: [float32]
  attrs: {clamp_min: 0, clamp_max: 52}
  inputs:
    a: {shape: [268,258], formula: &f1 {seed: 1, low: -2, high: 2}}
    b: {shape: [258,7], formula: &f2 {seed: 2, low: -2, high: 2}}
  expect: {shape: [268,7], digest: d6c57fefdeb360e5a6f2dbf894b5d605889142d6417ef824f5a7ef785639ae72}
- id: matmul/layers/262x19-by-19x262-min
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: -16}
  inputs:
    a: {shape: [262,19], formula: &f3 {seed: 5, low: -3, high: 3}}
    b: {shape: [19,262], formula: &f4 {seed: 6, low: -3, high: 3}}
  expect: {shape: [262,262], digest: "68f7f9488ea5e9d10721777553535c98af5f9002f28b67cfa40fac86e788bc47"}
- id: matmul/layers/5x261-by-261x258-min0-max
  clauses: *c1
  dtypes: [float32]
  attrs: {clamp_min: 0, clamp_max: 48}
  inputs:
    a: {shape: [5,261], formula: &f5 {seed: 3, low: -2, high: 2}}
    b: {shape: [261,258], formula: &f6 {seed: 4, low: -2, high: 2}}
  out: &o1 {fill: finite}
  expect: {shape: [5,258], digest: "0e5528e4706e9c6282609e0e8622d8e4fe36b793d1d99bafcc2dd7aba8929b25"}
- id: matmul/layers/269x257-by-257x266-residual-min0-max
  clauses: &c2 [matmul.sum, epilogue.residual, epilogue.clamp]
  dtypes: [float32]
  attrs: {clamp_min: 0, clamp_max: 51}
  inputs:
    a: {shape: [269,257], formula: &f7 {seed: 5, low: -2, high: 2}}
    b: {shape: [257,266], formula: &f8 {seed: 6, low: -2, high: 2}}
    residual: {shape: [269,266], formula: &f9 {seed: 7, low: -9, high: 9}}
  out: *o1
  expect: {shape: [269,266], digest: "9995ffadffe4dc8b7278931834cbd6997dae385379f287f6858f4cb75aca92cc"}
- id: matmul/layers/4104x19-by-19x1-bias-min-max
  clauses: [matmul.sum, matmul.bias, epilogue.clamp]
  dtypes: [float32]
  attrs: {clamp_min: -14, clamp_max: 30}
  inputs:
    a: {shape: [4104,19], formula: *f4}
    b: {shape: [19,1], data: -3 1 2 3 2 3 3 -1 3 -3 -2 1 3 -3 3 -1 -3 -3 -3}
    bias: {shape: [1], data: "6"}
  out: *o1
  expect: {shape: [4104,1], digest: b0fe299cbe5f09efe550cdf90c62b36a3eed78f91e13126fdae2939a85cd15c6}
- id: matmul/layers/4102x19-by-19x9-residual-min0-max6
  clauses: *c2
  dtypes: [float32]
  attrs: &a1 {clamp_min: 0, clamp_max: 6}
  inputs:
    a: {shape: [4102,19], formula: &f10 {seed: 1, low: -1, high: 1}}
    b: {shape: [19,9], formula: &f11 {seed: 2, low: -1, high: 1}}
    residual: {shape: [4102,9], formula: &f12 {seed: 3, low: -2, high: 3}}
  out: *o1
  expect: {shape: [4102,9], digest: dbfda38493aed399cd1174b8e18b44bd978f6b849de2326a288c216d8803de1c}
- id: matmul/layers/1x4108-by-4108x7-residual-relu-residual-padded-rows
  clauses: &c3 [matmul.sum, epilogue.residual, epilogue.clamp, memory.views]
  dtypes: [float32]
  attrs: &a2 {clamp_min: 0}
  inputs:
    a: {shape: [1,4108], formula: &f13 {seed: 0, low: -1, high: 1}}
    b: {shape: [4108,7], formula: *f10}
    residual: {shape: [1,7], formula: {seed: 2, low: -9, high: 9}, view: padded-rows}
  expect: {shape: [1,7], data: 25 0 0 0 25 0 157}
- id: matmul/layers/9x4098-by-4098x7-residual-max
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_max: 59}
  inputs:
    a: {shape: [9,4098], formula: *f10}
    b: {shape: [4098,7], formula: *f11}
    residual: {shape: [9,7], formula: &f14 {seed: 3, low: -9, high: 9}}
  expect: {shape: [9,7], digest: e0493af932059a696c96e56cb0ddf25e30eac90bcbb387cfc09a27630b660add}
- id: matmul/layers/1x19-by-19x4103-min0-max6
  clauses: *c1
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,19], formula: &f15 {seed: 5, low: -1, high: 1}}
    b: {shape: [19,4103], formula: &f16 {seed: 6, low: -1, high: 1}}
  out: *o1
  expect: {shape: [1,4103], digest: "5a3b835f9af6207d058ead1c4851c96dc21212e7b5c202088915eaa6dc8969cb"}
- id: matmul/layers/9x19-by-19x4101-residual-max
  clauses: *c2
  dtypes: [float32]
  attrs: {clamp_max: 17}
  inputs:
    a: {shape: [9,19], formula: *f4}
    b: {shape: [19,4101], formula: &f17 {seed: 7, low: -3, high: 3}}
    residual: {shape: [9,4101], formula: &f18 {seed: 8, low: -9, high: 9}}
  expect: {shape: [9,4101], digest: b5dd430559683f5380ab054bcaab46d9c0e1edb26c1d39dea9f3f587adf63b45}
- id: matmul/layers/8x1x64x1-by-1x2x1x1-residual-min0-max-residual-transposed-matrices-wide
  clauses: &c4 [matmul.sum, epilogue.residual, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {clamp_min: 0, clamp_max: 9644}
  inputs:
    a: {shape: [8,1,64,1], formula: *f17}
    b: {shape: [1,2,1,1], formula: &f19 {seed: 8, low: -8192, high: 8192}}
    residual: {shape: [8,2,64,1], formula: &f20 {seed: 9, low: -3, high: 3}, view: transposed-matrices}
  expect: {shape: [8,2,64,1], digest: "7868fe84887fa924c235a1316153fa2b552a2f86b9a67be0eb7f3d34dee60c44"}
- id: matmul/layers/n16-1x40-by-40x32-bias-residual-relu-w-transposed-x-transposed-matrices
  clauses: &c5 [matmul.sum, matmul.bias, epilogue.residual, epilogue.clamp, memory.views]
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    a: {shape: [16,1,40], formula: &f21 {seed: 1, low: -3, high: 3}, view: transposed-matrices}
    b: {shape: [40,32], formula: &f22 {seed: 2, low: -3, high: 3}, view: transposed}
    bias: {shape: [32], formula: &f23 {seed: 3, low: -30, high: 30}}
    residual: {shape: [16,1,32], formula: &f24 {seed: 4, low: -9, high: 9}}
  out: *o1
  expect: {shape: [16,1,32], digest: "25f03d16ac53da76bba7e6cf0acb6e06deb113c7cb2a2a2055f6768aae42a5b5"}
- id: matmul/layers/n16-64x3-by-3x3-bias-relu-w-transposed-matrices-x-padded-rows-wide
  clauses: &c6 [matmul.sum, matmul.bias, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [16,64,3], formula: *f21, view: padded-rows}
    b: {shape: [3,3], formula: &f25 {seed: 2, low: -8192, high: 8192}, view: transposed-matrices}
    bias: {shape: [3], formula: &f26 {seed: 3, low: -3, high: 3}}
  expect: {shape: [16,64,3], digest: b54f79f8deb88b0b3b69103bf63cfea9f847946e2c591984c4f04bcc1d90527b}
- id: matmul/layers/n3-40x64-by-64x16-residual-relu-residual-transposed-matrices-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  attrs: *a2
  inputs:
    a: {shape: [3,40,64], formula: *f3, view: transposed-matrices}
    b: {shape: [64,16], formula: &f27 {seed: 6, low: -536870912, high: 536870912}, view: transposed-matrices}
    residual: {shape: [3,40,16], formula: *f17, view: transposed-matrices}
  out: &o2 {view: transposed-matrices}
  expect: {shape: [3,40,16], digest: "242a0aa1092f381d8cdd256f59c187b635005eb3be4269e0079be53d8ef91580"}
- id: matmul/layers/2x8x1x46-by-46x40-bias-residual-min0-max6-residual-transposed-matrices-w-padded-rows-x-transposed-y-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  attrs: *a1
  inputs:
    a: {shape: [2,8,1,46], formula: &f28 {seed: 4, low: -1, high: 1}, view: transposed}
    b: {shape: [46,40], formula: *f15, view: padded-rows}
    bias: {shape: [40], formula: &f29 {seed: 6, low: -2, high: 3}}
    residual: {shape: [2,8,1,40], formula: &f30 {seed: 7, low: -2, high: 3}, view: transposed-matrices}
  out: *o2
  expect: {shape: [2,8,1,40], digest: "08827e1269cbbdd17bb2b653a247d2d87906c313a09fea7eb93edd99160a1673"}
- id: matmul/layers/8x1x8x70-by-1x1x70x70-bias-residual-max-residual-transposed-matrices-x-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: &a3 {clamp_max: 36}
  inputs:
    a: {shape: [8,1,8,70], formula: *f4, view: padded-rows}
    b: {shape: [1,1,70,70], formula: *f17}
    bias: {shape: [70], formula: &f31 {seed: 8, low: -30, high: 30}}
    residual: {shape: [8,1,8,70], formula: &f32 {seed: 9, low: -9, high: 9}, view: transposed-matrices}
  expect: {shape: [8,1,8,70], digest: f367969f0ccfbd7aceef1e2726a8d45d4554b549f66ee6444c1d4987095193da}
- id: matmul/layers/8x1x4x46-by-1x2x46x40-min0-max6-w-transposed-x-transposed-matrices
  clauses: &c7 [matmul.sum, epilogue.clamp, memory.views]
  dtypes: [float16]
  attrs: *a1
  inputs:
    a: {shape: [8,1,4,46], formula: *f13, view: transposed-matrices}
    b: {shape: [1,2,46,40], formula: *f10, view: transposed}
  expect: {shape: [8,2,4,40], digest: b0b0f2415436fd2da02d89369b16b4e36c951f53098a8be087bfc4b7c99fc908}
- id: matmul/layers/3x1x266x3-by-3x1x3x3-bias-residual-min0-max6-residual-padded-rows-w-transposed-matrices-x-transposed-matrices
  clauses: *c5
  dtypes: [float16]
  attrs: *a1
  inputs:
    a: {shape: [3,1,266,3], formula: *f2, view: transposed-matrices}
    b: {shape: [3,1,3,3], formula: *f5, view: transposed-matrices}
    bias: {shape: [3], formula: {seed: 4, low: -2, high: 3}}
    residual: {shape: [3,1,266,3], formula: &f33 {seed: 5, low: -2, high: 3}, view: padded-rows}
  out: *o1
  expect: {shape: [3,1,266,3], digest: "52071291a3c6e610f36206d0021ad38f46c8e2096a8170922729810745e5e959"}
- id: matmul/layers/1x8x128x3-by-1x8x3x3-residual-relu-w-padded-rows-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    a: {shape: [1,8,128,3], formula: &f34 {seed: 3, low: -5, high: 5}}
    b: {shape: [1,8,3,3], formula: &f35 {seed: 4, low: -5, high: 5}, view: padded-rows}
    residual: {shape: [1,8,128,3], formula: &f36 {seed: 5, low: -9, high: 9}}
  out: &o3 {view: transposed-matrices, fill: finite}
  expect: {shape: [1,8,128,3], digest: "07e269c11827304661af9ecf257474c14eaa80ff753917eb9589dd7625475dd8"}
- id: matmul/layers/n3-46x32-by-32x32-bias-min0-max6-x-transposed-matrices-y-transposed-matrices
  clauses: &c8 [matmul.sum, matmul.bias, epilogue.clamp, memory.views]
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    a: {shape: [3,46,32], formula: &f37 {seed: 7, low: -1, high: 1}, view: transposed-matrices}
    b: {shape: [32,32], formula: {seed: 8, low: -1, high: 1}}
    bias: {shape: [32], formula: &f38 {seed: 9, low: -2, high: 3}}
  out: *o2
  expect: {shape: [3,46,32], digest: "208f3a5c55056f944bcb4630d68e6d0fb11321a7d5f9ed8216ec8ebe05258495"}
- id: matmul/layers/64x70-by-70x4-bias-residual-min0-max-w-stepped-x-padded-rows-wide
  clauses: &c9 [matmul.sum, matmul.bias, epilogue.residual, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float64]
  attrs: {clamp_min: 0, clamp_max: 7446078451}
  inputs:
    a: {shape: [64,70], formula: *f3, view: padded-rows}
    b: {shape: [70,4], formula: *f27, view: stepped}
    bias: {shape: [4], formula: *f17}
    residual: {shape: [64,4], formula: &f39 {seed: 8, low: -3, high: 3}}
  expect: {shape: [64,4], digest: "191c08eee1029e733c911f7e50c9e3db635715c7dcbf245c25ee896eba27373e"}
- id: matmul/layers/n8-g2-1x3-by-3x128-residual-min0-max6-residual-padded-rows-w-padded-columns
  clauses: *c3
  dtypes: [float64]
  attrs: *a1
  inputs:
    a: {shape: [8,2,1,3], formula: *f6}
    b: {shape: [2,3,128], formula: *f7, view: padded-columns}
    residual: {shape: [8,2,1,128], formula: *f29, view: padded-rows}
  expect: {shape: [8,2,1,128], digest: "82c851933407f7d4e617288d75050977124075f2a46f2b9228438969cf75a944"}
- id: matmul/layers/n8-g2-1x128-by-128x4-residual-max-w-padded-rows-x-padded-rows-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {clamp_max: 72862}
  inputs:
    a: {shape: [8,2,1,128], formula: &f40 {seed: 6, low: -8192, high: 8192}, view: padded-rows}
    b: {shape: [2,128,4], formula: *f17, view: padded-rows}
    residual: {shape: [8,2,1,4], formula: *f39}
  expect: {shape: [8,2,1,4], digest: "54e421b07125b50191dcd46cbef671faafcddc7e707a139b26eb148a7e378437"}
- id: matmul/layers/16x3x26-by-1x26x26-bias-residual-relu-w-offset-x-padded-columns-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [16,3,26], formula: &f41 {seed: 0, low: -8192, high: 8192}, view: padded-columns}
    b: {shape: [1,26,26], formula: *f21, view: offset}
    bias: {shape: [26], formula: *f22}
    residual: {shape: [16,3,26], formula: *f26}
  expect: {shape: [16,3,26], digest: "67360ecbde46438027858054178152e3b568d7fab2724adc38ca678cccadb524"}
- id: matmul/layers/1x71x32-by-1x1x32x32-residual-relu-residual-transposed-matrices-w-transposed-x-stepped
  clauses: *c3
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [1,71,32], formula: *f22, view: stepped}
    b: {shape: [1,1,32,32], formula: *f26, view: transposed}
    residual: {shape: [1,1,71,32], formula: *f24, view: transposed-matrices}
  out: *o1
  expect: {shape: [1,1,71,32], digest: c28b1e5bc2142c281b46020bb9e5293ea608f1e52b8cea3c2dda04f551ce5297}
- id: matmul/layers/46x64-by-16x64x1-bias-residual-min0-max6-residual-transposed-matrices-w-transposed-matrices-y-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    a: {shape: [46,64], formula: *f16}
    b: {shape: [16,64,1], formula: *f37, view: transposed-matrices}
    bias: {shape: [1], formula: &f42 {seed: 8, low: -2, high: 3}}
    residual: {shape: [16,46,1], formula: *f38, view: transposed-matrices}
  out: &o4 {view: transposed}
  expect: {shape: [16,46,1], digest: "06eaa353afb9fcf66240ed75b452a070427500e2b357893c779b16c0809d3086"}
- id: matmul/layers/1x1x16x45-by-45x128-min0-max-w-transposed-matrices-x-transposed-matrices-wide
  clauses: &c10 [matmul.sum, epilogue.clamp, memory.views, accuracy.accumulator]
  dtypes: [float32]
  attrs: {clamp_min: 0, clamp_max: 88973}
  inputs:
    a: {shape: [1,1,16,45], formula: *f17, view: transposed-matrices}
    b: {shape: [45,128], formula: *f19, view: transposed-matrices}
  expect: {shape: [1,1,16,128], digest: c684ab34efa3c278d47262686049eae2bba0e0cba1afdab8e70b02303ac5a3f4}
- id: matmul/layers/1x32x47-by-8x1x47x4-residual-residual-transposed-matrices-w-transposed-matrices-x-transposed-matrices-wide
  clauses: &c11 [matmul.sum, epilogue.residual, memory.views, accuracy.accumulator]
  dtypes: [float32]
  inputs:
    a: {shape: [1,32,47], formula: &f43 {seed: 4, low: -8192, high: 8192}, view: transposed-matrices}
    b: {shape: [8,1,47,4], formula: *f3, view: transposed-matrices}
    residual: {shape: [8,1,32,4], formula: *f4, view: transposed-matrices}
  out: *o1
  expect: {shape: [8,1,32,4], digest: "6fa0109f56b3b6db5bf01c94cab43f7b1aa6a44cde95588ef06a0ccc76552c12"}
- id: matmul/layers/2x1x1x256-by-1x8x256x1-residual-min0-max-residual-padded-rows-x-transposed-matrices-y-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {clamp_min: 0, clamp_max: 31}
  inputs:
    a: {shape: [2,1,1,256], formula: *f1, view: transposed-matrices}
    b: {shape: [1,8,256,1], formula: *f2}
    residual: {shape: [2,8,1,1], formula: *f14, view: padded-rows}
  out: *o2
  expect: {shape: [2,8,1,1], digest: "8e210ad81c9de06f447ae52bee2cb7d0b6fc0a98227684be63b647e7bdfa8cd9"}
- id: matmul/layers/3x1x64x26-by-1x3x26x26-bias-relu-w-padded-rows-y-transposed-matrices-wide
  clauses: *c6
  dtypes: [float64]
  attrs: *a2
  inputs:
    a: {shape: [3,1,64,26], formula: *f27}
    b: {shape: [1,3,26,26], formula: *f17, view: padded-rows}
    bias: {shape: [26], formula: *f39}
  out: *o3
  expect: {shape: [3,3,64,26], digest: "519d7e6e41b8b664744409c5ccbeeda64e63296050013998b6100b00e69190bb"}
- id: matmul/layers/69x3-by-3x69-bias-residual-max-residual-transposed-matrices-w-padded-rows-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {clamp_max: 1061998888}
  inputs:
    a: {shape: [69,3], formula: &f44 {seed: 2, low: -536870912, high: 536870912}, view: transposed-matrices}
    b: {shape: [3,69], formula: *f26, view: padded-rows}
    bias: {shape: [69], formula: &f45 {seed: 4, low: -3, high: 3}}
    residual: {shape: [69,69], formula: *f3, view: transposed-matrices}
  out: *o2
  expect: {shape: [69,69], digest: f6d6a08b42f7198d307b87d2e04b62cef189c378cc301ce2c168cb3dddd95417}
- id: matmul/layers/32x45-by-45x32-residual-min0-max6-residual-transposed-matrices-w-offset-x-padded-columns-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    a: {shape: [32,45], formula: *f28, view: padded-columns}
    b: {shape: [45,32], formula: *f15, view: offset}
    residual: {shape: [32,32], formula: *f29, view: transposed-matrices}
  out: &o5 {view: padded-rows}
  expect: {shape: [32,32], digest: "6de217b6e86c8fd4d8857546a3d9d63b09ff79b41c91147ee87bd8189d9f11c2"}
- id: matmul/layers/2x8x1x16-by-16x266-bias-min0-max-w-padded-columns-x-offset-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {clamp_min: 0, clamp_max: 52240}
  inputs:
    a: {shape: [2,8,1,16], formula: *f25, view: offset}
    b: {shape: [16,266], formula: *f26, view: padded-columns}
    bias: {shape: [266], formula: *f45}
  expect: {shape: [2,8,1,266], digest: "723f97db9502c6ec1b3687addf836df463ed70ef02a26aef296969735bad653a"}
- id: matmul/layers/1x8x4x3-by-1x8x3x64-bias-residual-relu-x-stepped-wide
  clauses: *c9
  dtypes: [float64]
  attrs: *a2
  inputs:
    a: {shape: [1,8,4,3], formula: *f21, view: stepped}
    b: {shape: [1,8,3,64], formula: *f44}
    bias: {shape: [64], formula: *f26}
    residual: {shape: [1,8,4,64], formula: *f45}
  expect: {shape: [1,8,4,64], digest: "1f1242b7fcf11705040787cfa1adb5711ec0a59d9024e55473386e216d4fb1ff"}
- id: matmul/layers/1x3x128x37-by-1x3x37x8-bias-residual-min0-max6-residual-padded-rows-w-transposed-x-transposed-matrices-y-transposed-matrices
  clauses: *c5
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [1,3,128,37], formula: *f15, view: transposed-matrices}
    b: {shape: [1,3,37,8], formula: *f16, view: transposed}
    bias: {shape: [8], formula: *f30}
    residual: {shape: [1,3,128,8], formula: *f42, view: padded-rows}
  out: *o2
  expect: {shape: [1,3,128,8], digest: fd6ca105c06bc4652c89d651c92440318c0dda5a2ebcc9579c731a2ede24b15b}
- id: matmul/layers/32x71-by-3x71x16-bias-max-w-transposed-matrices-x-transposed-matrices-y-padded-rows
  clauses: *c8
  dtypes: [float16]
  attrs: {clamp_max: 30}
  inputs:
    a: {shape: [32,71], formula: *f21, view: transposed-matrices}
    b: {shape: [3,71,16], formula: *f22, view: transposed-matrices}
    bias: {shape: [16], formula: *f23}
  out: *o5
  expect: {shape: [3,32,16], digest: "1ab49e9f3f7a0f47d2ab47e2b29c31f7fc45033b6e082c801518a0642cc76da5"}
- id: matmul/layers/64x16-by-1x16x46-residual-max-residual-transposed-matrices-w-padded-columns-x-transposed-matrices-y-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: *a3
  inputs:
    a: {shape: [64,16], formula: &f46 {seed: 1, low: -5, high: 5}, view: transposed-matrices}
    b: {shape: [1,16,46], formula: &f47 {seed: 2, low: -5, high: 5}, view: padded-columns}
    residual: {shape: [1,64,46], formula: *f14, view: transposed-matrices}
  out: {view: stepped, fill: finite}
  expect: {shape: [1,64,46], digest: c96cf1edb9901ff40c6e521b1c67adece5be8869961636062a3d311a99c122f9}
- id: matmul/layers/16x1x1x70-by-70x64-bias-max-y-transposed-matrices-wide
  clauses: *c6
  dtypes: [float32]
  attrs: {clamp_max: 74756}
  inputs:
    a: {shape: [16,1,1,70], formula: *f3}
    b: {shape: [70,64], formula: *f40}
    bias: {shape: [64], formula: *f17}
  out: *o2
  expect: {shape: [16,1,1,64], digest: "6a7ab43fed72f62e28fb0d2d1b4b2db4f1d70a1c38c738caa792459e18416241"}
- id: matmul/layers/8x2x78x1-by-1x1-residual-w-stepped-x-padded-rows
  clauses: &c12 [matmul.sum, epilogue.residual, memory.views]
  dtypes: [float16]
  inputs:
    a: {shape: [8,2,78,1], formula: *f36, view: padded-rows}
    b: {shape: [1,1], data: "-7", view: stepped}
    residual: {shape: [8,2,78,1], formula: *f9}
  expect: {shape: [8,2,78,1], digest: "65c3b678d1e19b9026390125502a2aa5c15a95a265f3058d9c1d02580661ac08"}
- id: matmul/layers/4x4x70x3-by-4x1x3x3-bias-min0-max6-w-transposed-matrices-x-transposed
  clauses: *c8
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    a: {shape: [4,4,70,3], formula: *f7, view: transposed}
    b: {shape: [4,1,3,3], formula: *f8, view: transposed-matrices}
    bias: {shape: [3], formula: *f30}
  expect: {shape: [4,4,70,3], digest: "8e78b60892d2f6f355fe94cbf4c168660c841ef06bc12da3d1b819a74eda5279"}
- id: matmul/layers/n17-1x4-by-4x128-bias-residual-w-padded-rows-x-transposed-matrices-wide
  clauses: &c13 [matmul.sum, matmul.bias, epilogue.residual, memory.views, accuracy.accumulator]
  dtypes: [float32]
  inputs:
    a: {shape: [17,1,4], formula: *f3, view: transposed-matrices}
    b: {shape: [4,128], formula: *f40, view: padded-rows}
    bias: {shape: [128], formula: *f17}
    residual: {shape: [17,1,128], formula: *f39}
  expect: {shape: [17,1,128], digest: "179defac38992f258512643a14c88188a06a7f1f4d9b638291362606d6e646e4"}
- id: matmul/layers/16x44-by-17x44x3-bias-residual-min0-max6-residual-padded-rows-x-offset-y-padded-rows
  clauses: *c5
  dtypes: [float64]
  attrs: *a1
  inputs:
    a: {shape: [16,44], formula: *f13, view: offset}
    b: {shape: [17,44,3], formula: *f10}
    bias: {shape: [3], formula: &f48 {seed: 2, low: -2, high: 3}}
    residual: {shape: [17,16,3], formula: *f12, view: padded-rows}
  out: *o5
  expect: {shape: [17,16,3], digest: "5f1a3d479915f1ed0f0b53ad3cd710e268078e114cd64dd89ee99e1e473d94f3"}
- id: matmul/layers/3x46-by-46x46-min0-max-w-padded-rows-x-padded-rows-y-transposed-matrices
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {clamp_min: 0, clamp_max: 39}
  inputs:
    a: {shape: [3,46], formula: *f3, view: padded-rows}
    b: {shape: [46,46], formula: *f4, view: padded-rows}
  out: *o2
  expect: {shape: [3,46], digest: "174a08b23fe2e448319c763fb72ff78c42da63b52e8a8e33e81197e4b6a92dd9"}
- id: matmul/layers/1x3x10x135-by-135x41-bias-residual-relu-residual-transposed-w-padded-columns-x-padded-rows-y-transposed-wide
  clauses: *c9
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [1,3,10,135], formula: *f26, view: padded-rows}
    b: {shape: [135,41], formula: *f43, view: padded-columns}
    bias: {shape: [41], formula: *f3}
    residual: {shape: [1,3,10,41], formula: *f4, view: transposed}
  out: *o4
  expect: {shape: [1,3,10,41], digest: d0887cb3ba32f2f7e3e30c2ae796f9522c4dce798634217a7f79b1e7f7ff9c3c}
- id: matmul/layers/4x4x78x3-by-4x4x3x3-relu-w-transposed
  clauses: *c7
  dtypes: [float64]
  attrs: *a2
  inputs:
    a: {shape: [4,4,78,3], formula: *f47}
    b: {shape: [4,4,3,3], formula: *f34, view: transposed}
  expect: {shape: [4,4,78,3], digest: e6b2df8f49771c7828953a3ad1744ade8cdbf1184055d7ee4243ef804694b0bc}
- id: matmul/layers/3x1x25x8-by-3x1x8x174-max-w-transposed-matrices-x-transposed-y-transposed-wide
  clauses: *c10
  dtypes: [float64]
  attrs: {clamp_max: 1542127212}
  inputs:
    a: {shape: [3,1,25,8], formula: *f26, view: transposed}
    b:
      shape: [3,1,8,174]
      formula: &f49 {seed: 4, low: -536870912, high: 536870912}
      view: transposed-matrices
  out: *o4
  expect: {shape: [3,1,25,174], digest: "5e27adf95bdd74299909b282d1e3e6fd5bcc6636a00d0f19f3ced0d4dce0e741"}
- id: matmul/layers/3x1x3x128-by-1x1x128x128-bias-residual-max-residual-padded-rows-w-transposed-matrices-y-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: &a4 {clamp_max: 28}
  inputs:
    a: {shape: [3,1,3,128], formula: *f6}
    b: {shape: [1,1,128,128], formula: *f7, view: transposed-matrices}
    bias: {shape: [128], formula: {seed: 6, low: -30, high: 30}}
    residual: {shape: [3,1,3,128], formula: *f9, view: padded-rows}
  out: *o5
  expect: {shape: [3,1,3,128], digest: fc361555e87c7116845a1cf817dc4891b19fc0e6a8141abe5536b72cd2f0ced0}
- id: matmul/layers/768x1-by-1x1-residual-min0-max6-w-transposed-matrices-x-offset-y-transposed
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    a: {shape: [768,1], formula: *f8, view: offset}
    b: {shape: [1,1], formula: &f50 {seed: 7, low: -2, high: 2}, view: transposed-matrices}
    residual: {shape: [768,1], formula: *f42}
  out: *o4
  expect: {shape: [768,1], digest: "834b1691516fc98364e6a2a563a9a10f313601295f8ecbfcdaefaa2893879c9c"}
- id: matmul/layers/n16-1x256-by-256x1-relu-w-offset-x-transposed-matrices-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [16,1,256], formula: *f26, view: transposed-matrices}
    b: {shape: [256,1], formula: *f43, view: offset}
  expect: {shape: [16,1,1], digest: "2b031aa33f86067d01fc5278b79c6389877f2de8604ddfe8587987a1dbf9d031"}
- id: matmul/layers/4x1x1x64-by-1x2x64x46-bias-residual-min0-max6-residual-transposed-matrices-w-transposed-matrices-x-padded-rows
  clauses: *c5
  dtypes: [float64]
  attrs: *a1
  inputs:
    a: {shape: [4,1,1,64], formula: *f13, view: padded-rows}
    b: {shape: [1,2,64,46], formula: *f10, view: transposed-matrices}
    bias: {shape: [46], formula: *f48}
    residual: {shape: [4,2,1,46], formula: *f12, view: transposed-matrices}
  expect: {shape: [4,2,1,46], digest: "69e0bdbdf87f1de8e79a292c6e2aeb63c17e9de5139e52afb54bc704603b593c"}
- id: matmul/layers/45x3-by-3x128-relu-w-offset-x-stepped-y-transposed-matrices
  clauses: *c7
  dtypes: [float16]
  attrs: *a2
  inputs:
    a: {shape: [45,3], formula: &f51 {seed: 7, low: -5, high: 5}, view: stepped}
    b: {shape: [3,128], formula: &f52 {seed: 8, low: -5, high: 5}, view: offset}
  out: *o3
  expect: {shape: [45,128], digest: "5ee0deaa1e2e9a6f7b7e82dbed5a0bc343843b6e3d0a503a2d75303d64e1d237"}
- id: matmul/layers/3x1x128x8-by-1x1x8x8-bias-residual-residual-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: &c14 [matmul.sum, matmul.bias, epilogue.residual, memory.views]
  dtypes: [float16]
  inputs:
    a: {shape: [3,1,128,8], formula: *f34, view: transposed-matrices}
    b: {shape: [1,1,8,8], formula: *f35}
    bias: &b1 {shape: [8], data: 10 -20 20 26 20 10 -16 -14}
    residual: {shape: [3,1,128,8], formula: &f53 {seed: 6, low: -9, high: 9}, view: transposed-matrices}
  out: *o2
  expect: {shape: [3,1,128,8], digest: "5aafc7186c4b98e626d3612be3b0b5992a832bff323379a4d27f84cbc7958b8d"}
- id: matmul/layers/3x1x8x22-by-1x8x22x8-bias-residual-residual-padded-rows-w-transposed-matrices-y-transposed-matrices
  clauses: *c14
  dtypes: [bfloat16]
  inputs:
    a: {shape: [3,1,8,22], formula: *f26}
    b: {shape: [1,8,22,8], formula: *f45, view: transposed-matrices}
    bias: *b1
    residual: {shape: [3,8,8,8], formula: *f53, view: padded-rows}
  out: *o2
  expect: {shape: [3,8,8,8], digest: "64bfab0c7fe223257bf14a18ed01bee2b8479b638e2485d22baa3d0bef015b64"}
- id: matmul/layers/46x64-by-64-min0-max-w-transposed-matrices-x-padded-rows-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {clamp_min: 0, clamp_max: 126693}
  inputs:
    a: {shape: [46,64], formula: *f3, view: padded-rows}
    b: {shape: [64], formula: *f40, view: transposed-matrices}
  out: *o1
  expect: {shape: [46], digest: b621a01796f4644ff9ebad0e88b3d231ce5f53ef4d1bb98960b3f04c6edfc57c}
- id: matmul/layers/n8-g2-3x3-by-3x128-bias-max-w-transposed-x-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {clamp_max: 20}
  inputs:
    a: {shape: [8,2,3,3], formula: &f54 {seed: 5, low: -5, high: 5}, view: transposed-matrices}
    b: {shape: [2,3,128], formula: &f55 {seed: 6, low: -5, high: 5}, view: transposed}
    bias: {shape: [128], formula: &f56 {seed: 7, low: -30, high: 30}}
  expect: {shape: [8,2,3,128], digest: "0a74162bbc0fb6dacaf3cdcf7c129dc56f3e33b813471db34a59af3e7ab5387e"}
- id: matmul/layers/n3-4x32-by-32x268-residual-residual-padded-rows-w-transposed-matrices-x-transposed-matrices-y-transposed-matrices
  clauses: *c12
  dtypes: [float16]
  inputs:
    a: {shape: [3,4,32], formula: *f45, view: transposed-matrices}
    b: {shape: [32,268], formula: *f3, view: transposed-matrices}
    residual: {shape: [3,4,268], formula: *f53, view: padded-rows}
  out: *o2
  expect: {shape: [3,4,268], digest: a74748da8fc1d84fd46d7764f876ec7cae8ffdd4a6310f7d50ab86d988a1366a}
- id: matmul/layers/32x79-by-79x43-bias-residual-relu-residual-padded-rows-w-padded-rows-x-transposed
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    a: {shape: [32,79], formula: *f3, view: transposed}
    b: {shape: [79,43], formula: *f4, view: padded-rows}
    bias: {shape: [43], formula: *f56}
    residual: {shape: [32,43], formula: *f18, view: padded-rows}
  out: *o1
  expect: {shape: [32,43], digest: e62e66449ed2c35192ca0a17eadf2de796562fd885d1d3b28e300b36dc9f6b55}
- id: matmul/layers/g16-16x37-by-37x1-bias-min0-max-w-offset-x-padded-columns-y-stepped
  clauses: *c8
  dtypes: [bfloat16]
  attrs: {clamp_min: 0, clamp_max: 37}
  inputs:
    a: {shape: [16,16,37], formula: *f26, view: padded-columns}
    b: {shape: [16,37,1], formula: *f45, view: offset}
    bias: &b2 {shape: [1], data: "10"}
  out: &o6 {view: stepped}
  expect: {shape: [16,16,1], digest: "16cbd16e256577d22ddd50b453aa06daa2dff115d132119facf579330fded89a"}
- id: matmul/layers/1x45x74-by-5x74x3-residual-relu-residual-transposed-matrices-w-transposed-matrices-x-padded-columns-y-offset
  clauses: *c3
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [1,45,74], formula: *f22, view: padded-columns}
    b: {shape: [5,74,3], formula: *f26, view: transposed-matrices}
    residual: {shape: [5,45,3], formula: *f24, view: transposed-matrices}
  out: &o7 {view: offset, fill: finite}
  expect: {shape: [5,45,3], digest: e4fe95d1eb0eac401212148d91789dffc22fee19501e890727ac7222f36621f5}
- id: matmul/layers/n16-1x3-by-3x266-residual-max-w-stepped-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  attrs: {clamp_max: 15}
  inputs:
    a: {shape: [16,1,3], formula: *f35}
    b: {shape: [3,266], formula: *f54, view: stepped}
    residual: {shape: [16,1,266], formula: *f53}
  out: *o2
  expect: {shape: [16,1,266], digest: bc381284cbb06bb7726cb4896d474aa4a85733727ee3c1e851f2654f43949f17}
- id: matmul/layers/2x1x45x3-by-2x8x3x3-bias-residual-residual-transposed-matrices-y-transposed-matrices-wide
  clauses: *c13
  dtypes: [float64]
  inputs:
    a: {shape: [2,1,45,3], formula: *f21}
    b: {shape: [2,8,3,3], formula: *f44}
    bias: {shape: [3], formula: *f26}
    residual: {shape: [2,8,45,3], formula: *f45, view: transposed-matrices}
  out: *o2
  expect: {shape: [2,8,45,3], digest: "50c3d2edcf576cbd206b2d3935e1ec1897a804f594c8ea16f0e3e5298f4d6f12"}
- id: matmul/layers/4x2x1x1-by-4x2x1x256-relu-x-padded-rows-wide
  clauses: *c10
  dtypes: [float64]
  attrs: *a2
  inputs:
    a: {shape: [4,2,1,1], formula: *f17, view: padded-rows}
    b: {shape: [4,2,1,256], formula: {seed: 8, low: -536870912, high: 536870912}}
  out: *o1
  expect: {shape: [4,2,1,256], digest: "913207415ce68ff59e2c32ec0c8379ccb94f8a480f86ccd687836483e8b3c709"}
- id: matmul/layers/g3-69x32-by-32x15-residual-max-x-transposed-matrices
  clauses: *c3
  dtypes: [bfloat16]
  attrs: &a5 {clamp_max: 21}
  inputs:
    a: {shape: [3,69,32], formula: *f21, view: transposed-matrices}
    b: {shape: [3,32,15], formula: *f22}
    residual: {shape: [3,69,15], formula: *f14}
  expect: {shape: [3,69,15], digest: "11ddc2fac1e36a1665e3e44b9ac5cd2875a6cff17a460afb926709bc42b6118d"}
- id: matmul/layers/1x128x25-by-25x25-bias-relu-x-transposed-y-transposed
  clauses: *c8
  dtypes: [float16]
  attrs: *a2
  inputs:
    a: {shape: [1,128,25], formula: &f57 {seed: 0, low: -3, high: 3}, view: transposed}
    b: {shape: [25,25], formula: *f21}
    bias: {shape: [25], formula: &f58 {seed: 2, low: -30, high: 30}}
  out: *o4
  expect: {shape: [1,128,25], digest: d8d328831eb480ca52a95b5ac23d68677d4f0568498c6c48d566977ee9812dab}
- id: matmul/layers/3x3x128x3-by-3x1-bias-residual-min0-max6-w-padded-columns-x-padded-columns
  clauses: *c5
  dtypes: [float16]
  attrs: *a1
  inputs:
    a: {shape: [3,3,128,3], formula: *f5, view: padded-columns}
    b: {shape: [3,1], formula: *f6, view: padded-columns}
    bias: {shape: [1], formula: *f33}
    residual: {shape: [3,3,128,1], formula: *f29}
  expect: {shape: [3,3,128,1], digest: "98a3254e4f085e9c6d8222d6e7cce04e94940c04a37ed45bc4a9641388ad2a06"}
- id: matmul/layers/34x256-by-256x128-residual-relu-residual-transposed-matrices-x-padded-rows-y-transposed-matrices
  clauses: *c3
  dtypes: [float16]
  attrs: *a2
  inputs:
    a: {shape: [34,256], formula: *f8, view: padded-rows}
    b: {shape: [256,128], formula: *f50}
    residual: {shape: [34,128], formula: *f18, view: transposed-matrices}
  out: *o2
  expect: {shape: [34,128], digest: b5cca277ff1c95a5f261849e52ddddbc8a8d879839752d17ec35f9803d2be1e8}
- id: matmul/layers/4x1x1x269-by-1x4x269x1-bias-residual-max-w-offset-x-transposed-matrices-wide
  clauses: *c9
  dtypes: [float64]
  attrs: {clamp_max: 10382039398}
  inputs:
    a:
      shape: [4,1,1,269]
      formula: *f27
      view: transposed-matrices
    b: {shape: [1,4,269,1], formula: *f17, view: offset}
    bias: {shape: [1], formula: *f39}
    residual: {shape: [4,4,1,1], formula: *f20}
  expect: {shape: [4,4,1,1], digest: "03e44817f05d4916fabdb993cfe46d2bb90f14928417d94d6dd55e4c54b5f2f2"}
- id: matmul/layers/2x8x3x67-by-2x8x67x3-relu-w-padded-rows-x-offset
  clauses: *c7
  dtypes: [float16]
  attrs: *a2
  inputs:
    a: {shape: [2,8,3,67], formula: *f45, view: offset}
    b: {shape: [2,8,67,3], formula: *f3, view: padded-rows}
  out: *o1
  expect: {shape: [2,8,3,3], digest: "91deec9e16ca10405dc9971031c855b842f771f244313abec8b8d15fe81691cf"}
- id: matmul/layers/1x32x1x42-by-1x1x42x42-residual-x-offset
  clauses: *c12
  dtypes: [float32]
  inputs:
    a: {shape: [1,32,1,42], formula: *f22, view: offset}
    b: {shape: [1,1,42,42], formula: *f26}
    residual: {shape: [1,32,1,42], formula: *f24}
  expect: {shape: [1,32,1,42], digest: "1fe8594eb0eee16cda0d586f0c95b1f2f5ef324ec97d4f1ba3bd68a209b7ee3d"}
- id: matmul/layers/8x2x16x16-by-16x16-bias-min0-max-w-transposed-matrices-y-padded-columns
  clauses: *c8
  dtypes: [float16]
  attrs: {clamp_min: 0, clamp_max: 65}
  inputs:
    a: {shape: [8,2,16,16], formula: *f55}
    b: {shape: [16,16], formula: *f51, view: transposed-matrices}
    bias: {shape: [16], formula: *f31}
  out: &o8 {view: padded-columns}
  expect: {shape: [8,2,16,16], digest: "7448ffee30252b6b6e55da475233791b9b4453572c09353cecf7eb48cf47f5d3"}
- id: matmul/layers/1x138x32-by-32x8-bias-residual-min0-max6-w-padded-rows-y-padded-columns
  clauses: *c5
  dtypes: [float64]
  attrs: *a1
  inputs:
    a: {shape: [1,138,32], formula: {seed: 3, low: -1, high: 1}}
    b: {shape: [32,8], formula: *f28, view: padded-rows}
    bias: {shape: [8], formula: *f33}
    residual: {shape: [1,138,8], formula: *f29}
  out: {view: padded-columns, fill: finite}
  expect: {shape: [1,138,8], digest: "76a3463879f8ee610fbdfd0b9cab952e5ba53b7d35ce308d3feabb14ea2ab81e"}
- id: matmul/layers/4x256-by-256x3-relu-w-padded-columns-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c10
  dtypes: [float64]
  attrs: *a2
  inputs:
    a: {shape: [4,256], formula: &f59 {seed: 0, low: -536870912, high: 536870912}, view: transposed-matrices}
    b: {shape: [256,3], formula: *f21, view: padded-columns}
  out: *o2
  expect: {shape: [4,3], digest: e3d7afc28e500b0108836e734b962062c5b3842735ea2cb19275753e3c3cc632}
- id: matmul/layers/1x1x94x128-by-1x3x128x3-bias-residual-w-transposed-matrices-x-transposed
  clauses: *c14
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1,94,128], formula: *f2, view: transposed}
    b: {shape: [1,3,128,3], formula: *f5, view: transposed-matrices}
    bias: {shape: [3], data: -28 -16 -28}
    residual: {shape: [1,3,94,3], formula: *f36}
  expect: {shape: [1,3,94,3], digest: "8180f7ec6d13f3aacd4d0cbbce2af5e0700055b42bd815675c7134499b4ae6d5"}
- id: matmul/layers/129x16-by-16x16-bias-residual-relu-residual-transposed-matrices-w-padded-columns-y-padded-rows
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    a: {shape: [129,16], formula: *f47}
    b: {shape: [16,16], formula: *f34, view: padded-columns}
    bias: {shape: [16], formula: &f60 {seed: 4, low: -30, high: 30}}
    residual: {shape: [129,16], formula: *f36, view: transposed-matrices}
  out: *o5
  expect: {shape: [129,16], digest: "8a1879c9301bded7e8d98af29bfcdd3a5e1b39ced0d8dee4f5770b6535655643"}
- id: matmul/layers/1024x1-by-1-residual-min0-max-residual-transposed-matrices-x-transposed-matrices-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {clamp_min: 0, clamp_max: 844021918}
  inputs:
    a: {shape: [1024,1], formula: *f49, view: transposed-matrices}
    b: {shape: [1], formula: *f3}
    residual: {shape: [1024], formula: *f4, view: transposed-matrices}
  out: *o2
  expect: {shape: [1024], digest: "8cb6306ec778dc76b2af0870acfb2364ca07b182fbcdfa4892ea336de7d1521d"}
- id: matmul/layers/3-by-3x3x512-bias-residual-min0-max6-residual-padded-rows-w-transposed-matrices-x-transposed-matrices-y-padded-rows
  clauses: *c5
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [3], formula: *f6, view: transposed-matrices}
    b: {shape: [3,3,512], formula: *f7, view: transposed-matrices}
    bias: {shape: [512], formula: *f29}
    residual: {shape: [3,512], formula: *f30, view: padded-rows}
  out: *o5
  expect: {shape: [3,512], digest: ecbe82bdc8d4814073a9ae2b8d7e4a6faeb421d59aab6d69c70246f9edba8cd0}
- id: matmul/layers/1x3x1x3-by-1x3x3x271-bias-residual-min0-max6-residual-transposed-matrices-w-offset-y-transposed-matrices
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    a: {shape: [1,3,1,3], formula: *f6}
    b: {shape: [1,3,3,271], formula: *f7, view: offset}
    bias: {shape: [271], formula: *f29}
    residual: {shape: [1,3,1,271], formula: *f30, view: transposed-matrices}
  out: *o2
  expect: {shape: [1,3,1,271], digest: "2aed754d4e05ffc886a83f0d9cee57d012294e4891a9526622c8d2517b3faf1e"}
- id: matmul/layers/2x12x1x64-by-64x39-max-w-transposed-matrices-x-padded-columns-y-padded-columns
  clauses: *c7
  dtypes: [bfloat16]
  attrs: *a4
  inputs:
    a: {shape: [2,12,1,64], formula: *f4, view: padded-columns}
    b: {shape: [64,39], formula: *f17, view: transposed-matrices}
  out: *o8
  expect: {shape: [2,12,1,39], digest: "955dfc52833e3b8f03b7434442e092a67e1a0897fc0dda36778ee7557616ee1f"}
- id: matmul/layers/3x4x266-by-266-residual-min0-max-residual-transposed-matrices-w-padded-columns-y-padded-rows
  clauses: *c3
  dtypes: [bfloat16]
  attrs: {clamp_min: 0, clamp_max: 68}
  inputs:
    a: {shape: [3,4,266], formula: *f50}
    b: {shape: [266], formula: {seed: 8, low: -2, high: 2}, view: padded-columns}
    residual: {shape: [3,4], formula: *f32, view: transposed-matrices}
  out: *o5
  expect: {shape: [3,4], digest: c6ed3bdd38b3cea157b0fb6456e8d32034cc5d75a01c46b58fc616246668eb23}
- id: matmul/layers/1x3x16x64-by-1x1x64x47-bias-relu-w-padded-rows-x-transposed-matrices-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [1,3,16,64], formula: *f40, view: transposed-matrices}
    b: {shape: [1,1,64,47], formula: *f17, view: padded-rows}
    bias: {shape: [47], formula: *f39}
  out: *o1
  expect: {shape: [1,3,16,47], digest: "3571f70638515b1fbc1253b9318fb53906184ed71f10919ce71d6996f1dc373d"}
- id: matmul/layers/70x3-by-3x3-residual-max-residual-transposed-matrices-w-transposed-x-padded-rows-y-transposed-matrices-wide
  clauses: *c4
  dtypes: [float32]
  attrs: {clamp_max: 11486}
  inputs:
    a: {shape: [70,3], formula: *f41, view: padded-rows}
    b: {shape: [3,3], formula: *f21, view: transposed}
    residual: {shape: [70,3], formula: *f22, view: transposed-matrices}
  out: *o2
  expect: {shape: [70,3], digest: "409763594e2224598493cc15bffd6a72386ee72a8147942bc9474224d9303835"}
- id: matmul/layers/1x3x519x1-by-1x1-max-w-transposed-matrices-y-transposed-matrices-wide
  clauses: *c10
  dtypes: [float32]
  attrs: {clamp_max: 15482}
  inputs:
    a: {shape: [1,3,519,1], formula: *f40}
    b: {shape: [1,1], formula: *f17, view: transposed-matrices}
  out: *o3
  expect: {shape: [1,3,519,1], digest: "493edb5d2f61a664fe53fccf9362b240c3a14c14160fcb7c9686b8b9f098bd95"}
- id: matmul/layers/64x266-by-266x64-residual-max-residual-padded-rows-w-transposed-matrices-wide
  clauses: *c4
  dtypes: [float64]
  attrs: {clamp_max: 9256514884}
  inputs:
    a: {shape: [64,266], formula: *f27}
    b: {shape: [266,64], formula: *f17, view: transposed-matrices}
    residual: {shape: [64,64], formula: *f39, view: padded-rows}
  expect: {shape: [64,64], digest: "0c1a1b3b83642c36d1e796fc336362bf3d7a86b3e0d6d80a8bc3c06ea7cfc65c"}
- id: matmul/layers/69x159-by-8x159x3-bias-min0-max-x-transposed-matrices-y-transposed-wide
  clauses: *c6
  dtypes: [float64]
  attrs: {clamp_min: 0, clamp_max: 10306460203}
  inputs:
    a: {shape: [69,159], formula: *f3, view: transposed-matrices}
    b: {shape: [8,159,3], formula: *f27}
    bias: {shape: [3], formula: *f17}
  out: {view: transposed, fill: finite}
  expect: {shape: [8,69,3], digest: "359afc0bb323912953da1af79943ee507b34542a7755f68a286fe553e001102a"}
- id: matmul/layers/g17-1x78-by-78x3-bias-relu-w-transposed-matrices-x-transposed-y-transposed-matrices
  clauses: *c8
  dtypes: [bfloat16]
  attrs: *a2
  inputs:
    a: {shape: [17,1,78], formula: *f17, view: transposed}
    b: {shape: [17,78,3], formula: *f39, view: transposed-matrices}
    bias: {shape: [3], data: 10 -30 -4}
  out: *o2
  expect: {shape: [17,1,3], digest: "52e3371f45a2b88ed1157081afb1624bb9519bdfc2d4d25906c25e2b765fd5b1"}
- id: matmul/layers/g16-4x16-by-16x1-residual-w-stepped-wide
  clauses: *c11
  dtypes: [float32]
  inputs:
    a: {shape: [16,4,16], formula: *f41}
    b: {shape: [16,16,1], formula: *f21, view: stepped}
    residual: {shape: [16,4,1], formula: *f22}
  expect: {shape: [16,4,1], digest: "5fe3d5363103f0fb1f4e6ed56b799991c8e5d63e916a43ac7bd8292c62fbf7e7"}
- id: matmul/layers/n8-g2-14x14-by-14x14-residual-relu-residual-padded-rows-x-padded-columns-y-padded-columns
  clauses: *c3
  dtypes: [float16]
  attrs: *a2
  inputs:
    a: {shape: [8,2,14,14], formula: *f51, view: padded-columns}
    b: {shape: [2,14,14], formula: *f52}
    residual: {shape: [8,2,14,14], formula: *f32, view: padded-rows}
  out: *o8
  expect: {shape: [8,2,14,14], digest: "580dd98f2c834848a044ddc0049e78cc4c6f4572dca5e981d8752b89d8cb3639"}
- id: matmul/layers/138x32-by-32x8-residual-residual-transposed-matrices-w-padded-columns-x-stepped-wide
  clauses: *c11
  dtypes: [float32]
  inputs:
    a: {shape: [138,32], formula: *f3, view: stepped}
    b: {shape: [32,8], formula: *f40, view: padded-columns}
    residual: {shape: [138,8], formula: *f17, view: transposed-matrices}
  expect: {shape: [138,8], digest: "68590096153dd58476658fe3171bdb6cbd4b6a91f853e9cc42eb62abf425a018"}
- id: matmul/layers/n2-g8-1x128-by-128x1-bias-residual-residual-transposed-matrices-w-transposed-x-transposed-matrices
  clauses: *c14
  dtypes: [bfloat16]
  inputs:
    a: {shape: [2,8,1,128], formula: *f5, view: transposed-matrices}
    b: {shape: [8,128,1], formula: *f6, view: transposed}
    bias: *b2
    residual: {shape: [2,8,1,1], formula: *f53, view: transposed-matrices}
  out: *o1
  expect: {shape: [2,8,1,1], digest: "21be9979adfba56fbf0b6aef76974aa6a5589b80f2b80bf65fc0cb8cf902e3d4"}
- id: matmul/layers/46x64-by-64x64-bias-relu-w-padded-rows-x-padded-columns-y-padded-rows-wide
  clauses: *c6
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [46,64], formula: *f21, view: padded-columns}
    b: {shape: [64,64], formula: *f25, view: padded-rows}
    bias: {shape: [64], formula: *f26}
  out: {view: padded-rows, fill: finite}
  expect: {shape: [46,64], digest: "6cfe7dd0f7f7dcc1969d45aeb9dea41f1fd244e1f742b746c629297093014676"}
- id: matmul/layers/n16-1x256-by-256x3-residual-min0-max-residual-stepped-w-offset-x-stepped
  clauses: *c3
  dtypes: [float16]
  attrs: {clamp_min: 0, clamp_max: 44}
  inputs:
    a: {shape: [16,1,256], formula: *f5, view: stepped}
    b: {shape: [256,3], formula: *f6, view: offset}
    residual: {shape: [16,1,3], formula: *f36, view: stepped}
  expect: {shape: [16,1,3], digest: e07e829dfe7c4db47ddda1e5d1a7f9c7e0e1f2e082792f3b1c40f1fbd857bb94}
- id: matmul/layers/8x1x8x65-by-1x1x65x16-residual-w-padded-rows-x-padded-columns-wide
  clauses: *c11
  dtypes: [float64]
  inputs:
    a: {shape: [8,1,8,65], formula: *f49, view: padded-columns}
    b: {shape: [1,1,65,16], formula: *f3, view: padded-rows}
    residual: {shape: [8,1,8,16], formula: *f4}
  expect: {shape: [8,1,8,16], digest: "35c2d5a009603f2352e96c5c76ef6418a37be1d9bfe8654fe71693fa8dd7b844"}
- id: matmul/layers/2x1x128x16-by-2x1x16x32-bias-min0-max6-w-stepped-y-stepped
  clauses: *c8
  dtypes: [float32]
  attrs: *a1
  inputs:
    a: {shape: [2,1,128,16], formula: *f15}
    b: {shape: [2,1,16,32], formula: *f16, view: stepped}
    bias: {shape: [32], formula: *f30}
  out: *o6
  expect: {shape: [2,1,128,32], digest: b09821683284a9f534f981485f68e08033b48b709025ad24a67d25868612b54b}
- id: matmul/layers/1x128x64-by-64x128-bias-min0-max6-w-transposed-matrices-x-padded-rows-y-offset
  clauses: *c8
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    a: {shape: [1,128,64], formula: *f10, view: padded-rows}
    b: {shape: [64,128], formula: *f11, view: transposed-matrices}
    bias: {shape: [128], formula: *f12}
  out: *o7
  expect: {shape: [1,128,128], digest: "9677e795ae98f88a4d142c797fae8d3d9bde1275320e2e46f4dfe6122a0a4d14"}
- id: matmul/layers/g137-1x3-by-3x1-bias-residual-max-residual-transposed-matrices-w-transposed-x-padded-rows
  clauses: *c5
  dtypes: [float16]
  attrs: {clamp_max: 25}
  inputs:
    a: {shape: [137,1,3], formula: *f46, view: padded-rows}
    b: {shape: [137,3,1], formula: *f47, view: transposed}
    bias: {shape: [1], data: "8"}
    residual: {shape: [137,1,1], formula: *f24, view: transposed-matrices}
  expect: {shape: [137,1,1], digest: "2825f130f8c6b51b7bff756ad49e0741ad21d556715f66dd8a222e7df8ecfc02"}
- id: matmul/layers/2x8x256x1-by-2x8x1x1-max-w-padded-columns-x-transposed-matrices-y-padded-rows
  clauses: *c7
  dtypes: [bfloat16]
  attrs: {clamp_max: 23}
  inputs:
    a: {shape: [2,8,256,1], formula: *f14, view: transposed-matrices}
    b: {shape: [2,8,1,1], data: -8 5 5 6 4 -1 -2 2 8 5 -2 7 -3 4 -3 -9, view: padded-columns}
  out: *o5
  expect: {shape: [2,8,256,1], digest: "21b5bfcc4b8bf8823288a61ac54d87fd8c8b3e2c444702529ee8214671f864d0"}
- id: matmul/layers/3x1x3x4-by-1x1x4x271-residual-relu-w-transposed-matrices-x-offset-wide
  clauses: *c4
  dtypes: [float64]
  attrs: *a2
  inputs:
    a: {shape: [3,1,3,4], formula: *f59, view: offset}
    b: {shape: [1,1,4,271], formula: *f21, view: transposed-matrices}
    residual: {shape: [3,1,3,271], formula: *f22}
  expect: {shape: [3,1,3,271], digest: "363c65bccf32c640a03ef9cd379b332d0b8b082ea50cee3dc1358a55159f3160"}
- id: matmul/layers/142x46-by-46x16-bias-min0-max6-w-transposed-matrices-x-offset-y-padded-rows
  clauses: *c8
  dtypes: [float64]
  attrs: *a1
  inputs:
    a: {shape: [142,46], formula: *f10, view: offset}
    b: {shape: [46,16], formula: *f11, view: transposed-matrices}
    bias: {shape: [16], formula: *f12}
  out: *o5
  expect: {shape: [142,16], digest: "607ecb257e63a574cc94673ab998a0a743bcfd22110157214b5a22294ba57b86"}
- id: matmul/layers/n3-4x134-by-134x64-bias-residual-residual-transposed-matrices-x-padded-rows-y-transposed-matrices-wide
  clauses: *c13
  dtypes: [float32]
  inputs:
    a: {shape: [3,4,134], formula: *f25, view: padded-rows}
    b: {shape: [134,64], formula: *f26}
    bias: {shape: [64], formula: *f45}
    residual: {shape: [3,4,64], formula: *f3, view: transposed-matrices}
  out: *o2
  expect: {shape: [3,4,64], digest: f4c6e6f87b78ce359c9a9788655dc19ab53a139208870b40a7cd72a33dce8cd3}
- id: matmul/layers/3x686x1-by-1-relu-w-padded-columns-x-transposed-matrices-y-offset
  clauses: *c7
  dtypes: [float16]
  attrs: *a2
  inputs:
    a: {shape: [3,686,1], formula: *f53, view: transposed-matrices}
    b: {shape: [1], data: "4", view: padded-columns}
  out: {view: offset}
  expect: {shape: [3,686], digest: "22fc52fda97768b4687259e92fdc90357206f122a5903e43374c6f6ef90a5e9b"}
- id: matmul/layers/32x64-by-64x30-residual-residual-transposed-matrices-w-padded-rows-y-transposed-matrices-wide
  clauses: *c11
  dtypes: [float32]
  inputs:
    a: {shape: [32,64], formula: *f25}
    b: {shape: [64,30], formula: *f26, view: padded-rows}
    residual: {shape: [32,30], formula: *f45, view: transposed-matrices}
  out: *o3
  expect: {shape: [32,30], digest: "4954a82f3b0886008b6a3a645bc608d244ccced8ad328f6349d43d9910e648d0"}
- id: matmul/layers/269x128-by-16x128x1-residual-relu-residual-padded-rows-w-padded-rows-x-transposed-matrices-y-padded-rows
  clauses: *c3
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [269,128], formula: *f5, view: transposed-matrices}
    b: {shape: [16,128,1], formula: *f6, view: padded-rows}
    residual: {shape: [16,269,1], formula: *f36, view: padded-rows}
  out: *o5
  expect: {shape: [16,269,1], digest: "1c958758292e3e1f757b64253653d3a8878dfb9050dfedcb71872c3471a09b7d"}
- id: matmul/layers/30x3-by-3x128-bias-residual-max-x-padded-columns
  clauses: *c5
  dtypes: [bfloat16]
  attrs: *a5
  inputs:
    a: {shape: [30,3], formula: *f47, view: padded-columns}
    b: {shape: [3,128], formula: *f34}
    bias: {shape: [128], formula: *f60}
    residual: {shape: [30,128], formula: *f36}
  expect: {shape: [30,128], digest: "9e50c28d5d5c98fe3b1a75f6c267c386c647e4869b6e4202f9e8bad2f731cd3c"}
- id: matmul/layers/1x3x48x16-by-1x1x16x47-bias-residual-max-residual-padded-rows-x-offset-y-transposed-matrices-wide
  clauses: *c9
  dtypes: [float32]
  attrs: {clamp_max: 34698}
  inputs:
    a: {shape: [1,3,48,16], formula: *f17, view: offset}
    b: {shape: [1,1,16,47], formula: *f19}
    bias: {shape: [47], formula: *f20}
    residual: {shape: [1,3,48,47], formula: {seed: 10, low: -3, high: 3}, view: padded-rows}
  out: *o2
  expect: {shape: [1,3,48,47], digest: "2ec88945fdd3650feea0db4c6db01cb260e727ea6ab38c386715c84f2435507f"}
- id: matmul/layers/g2-16x8-by-8x263-relu-w-padded-columns-x-padded-columns
  clauses: *c7
  dtypes: [float16]
  attrs: *a2
  inputs:
    a: {shape: [2,16,8], formula: *f34, view: padded-columns}
    b: {shape: [2,8,263], formula: *f35, view: padded-columns}
  expect: {shape: [2,16,263], digest: d29836d3090d10be33d79bda57e2161ea5c7ab686f436d9841668a4c7bec702f}
- id: matmul/layers/32x130-by-130x32-relu-w-padded-columns-x-stepped-wide
  clauses: *c10
  dtypes: [float32]
  attrs: *a2
  inputs:
    a: {shape: [32,130], formula: *f17, view: stepped}
    b: {shape: [130,32], formula: *f19, view: padded-columns}
  out: *o1
  expect: {shape: [32,32], digest: d291f13ccf74274c3131046d6675a528f0aa7dcc029c0a135a278d3da590749c}
- id: matmul/layers/1-by-1x1x137-residual-min0-max6-w-padded-columns-x-transposed-matrices-y-padded-columns
  clauses: *c3
  dtypes: [bfloat16]
  attrs: *a1
  inputs:
    a: {shape: [1], formula: *f7, view: transposed-matrices}
    b: {shape: [1,1,137], formula: *f8, view: padded-columns}
    residual: {shape: [1,137], formula: *f30}
  out: *o8
  expect: {shape: [1,137], digest: "8c861c15267c00b38a56934eebb0b108e8bc46afbcdf2d8f61277f599ec3caf0"}
- id: matmul/layers/1x1x384x3-by-3x3-residual-residual-padded-rows-w-transposed-x-padded-rows
  clauses: *c12
  dtypes: [bfloat16]
  inputs:
    a: {shape: [1,1,384,3], formula: *f46, view: padded-rows}
    b: {shape: [3,3], data: -4 -3 -1 2 4 -2 -3 4 3, view: transposed}
    residual: {shape: [1,1,384,3], formula: *f14, view: padded-rows}
  out: *o1
  expect: {shape: [1,1,384,3], digest: "1166173524006760a30f22fbd04087a9393f24b5d748028bfcb5381c99e3eaf7"}
- id: matmul/layers/2x8x1x46-by-2x1x46x32-bias-residual-residual-padded-rows-x-stepped
  clauses: *c14
  dtypes: [float16]
  inputs:
    a: {shape: [2,8,1,46], formula: *f57, view: stepped}
    b: {shape: [2,1,46,32], formula: *f21}
    bias: {shape: [32], formula: *f58}
    residual: {shape: [2,8,1,32], formula: *f14, view: padded-rows}
  expect: {shape: [2,8,1,32], digest: e671a7715395c1cc66fd02c1b9301aef06c15deed572654eba856809b96f062b}
- id: matmul/layers/n17-1x3-by-3x384-bias-min0-max6-w-padded-rows-x-transposed-matrices-y-transposed
  clauses: *c8
  dtypes: [float16]
  attrs: *a1
  inputs:
    a: {shape: [17,1,3], formula: *f5, view: transposed-matrices}
    b: {shape: [3,384], formula: *f6, view: padded-rows}
    bias: {shape: [384], formula: *f33}
  out: *o4
  expect: {shape: [17,1,384], digest: "911080a1ca49cde42b273245e62068ebae8741135f2ab61387b08bd61639bbb4"}
