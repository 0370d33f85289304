# Written by `make cases`, from tools/cases.
format: 1
op: conv_integer
tags: [memory]
cases:
- id: conv_integer/memory/dirty-out-s8s8
  why: Cells whose window lies on padding must be written too.
  clauses: [memory.out]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [2, 0, 0, 0]}
  inputs:
    x: {shape: [1, 2, 2, 3], formula: {seed: 4126, low: -128, high: 127}}
    w: {shape: [2, 2, 1, 2], formula: {seed: 2943, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {fill: finite}
  expect: {shape: [1, 2, 4, 2], data: 0 0 0 0 -8217 -10067 2938 -970 0 0 0 0 -6910 -14527 11759 1085}
- id: conv_integer/memory/x-channel-slice-1d-s8s8
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 5], formula: {seed: 1024, low: -28, high: -18}, view: channel-slice}
    w: {shape: [6, 2, 3], formula: {seed: 3802, low: -3, high: 3}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 6, 3]
    data: |
      -18 -1 -23 -14 10 -25 -17 1 13 6 -6 -18 -18 11 8 -6 -10 -25
      7 6 -4 11 -7 -4 3 -4 3 19 26 5 4 -6 18 0 23 -8
- id: conv_integer/memory/w-channel-slice-1d-s8s8
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 5], formula: {seed: 1024, low: -28, high: -18}}
    w: {shape: [6, 2, 3], formula: {seed: 3802, low: -3, high: 3}, dtype: int8, view: channel-slice}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 6, 3]
    data: |
      -18 -1 -23 -14 10 -25 -17 1 13 6 -6 -18 -18 11 8 -6 -10 -25
      7 6 -4 11 -7 -4 3 -4 3 19 26 5 4 -6 18 0 23 -8
- id: conv_integer/memory/out-channel-slice-1d-s8s8
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 5], formula: {seed: 1024, low: -28, high: -18}}
    w: {shape: [6, 2, 3], formula: {seed: 3802, low: -3, high: 3}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {view: channel-slice}
  expect:
    shape: [2, 6, 3]
    data: |
      -18 -1 -23 -14 10 -25 -17 1 13 6 -6 -18 -18 11 8 -6 -10 -25
      7 6 -4 11 -7 -4 3 -4 3 19 26 5 4 -6 18 0 23 -8
- id: conv_integer/memory/x-channels-last-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 364, low: -128, high: 127}, view: channels-last}
    w: {shape: [6, 2, 2, 3], formula: {seed: 5421, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      -13143 13051 25152 11364 -6054 4980 5789 -904 -22905
      10173 -5770 4945 25201 7441 -2317 9319 23043 9116
      6450 -2765 -4014 -7947 -9501 8473 -8387 5558 -2279
      14575 -12426 3124 2981 -12114 8939 1246 -5407 4834
      1014 -16794 -9751 -21331 310 2736 812 -3610 291
      5244 -9936 -196 -3272 -10250 7775 -313 -804 5430
      8591 -990 -828 6261 8845 2330 -8293 851 6353
      5405 18941 -3777 -10193 -15118 9277 11639 -30824 4709
      9996 -14270 -16640 -9621 525 1426 14438 3837 10680
      6181 -2089 10197 -12274 1 225 -21753 7100 -1861
      -7921 -6825 -11453 -15612 2649 -13236 -3647 9702 -11173
      3845 11560 4900 -8610 21106 -18174 -15930 13434 2717
- id: conv_integer/memory/transposed-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 4165, low: -128, high: 127}, view: transposed}
    w: {shape: [6, 2, 2, 3], formula: {seed: 7844, low: -63, high: 63}, dtype: int8, view: transposed}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      21917 2141 3662 5546 11295 928 18888 7858 3474
      -13778 -10463 -2957 -6510 -4390 -7043 -3311 -4715 -5734
      4430 9788 -920 -4154 449 -7189 -482 4142 -9757
      -8620 6896 -4801 10160 695 -12312 -5172 -20081 8943
      9934 1931 12546 -738 11904 11065 20188 3275 -5879
      1229 2076 -5529 7382 1674 -8217 -4690 -7994 -13839
      5023 31514 11656 -546 -8670 17854 13419 15988 -6049
      6094 471 -8437 1877 -9017 2183 16157 10083 8540
      -760 -1093 13186 -11377 2548 2761 -1730 -8948 10911
      9498 -7415 -2126 1850 -1302 -7650 7843 -23614 -4633
      -1211 2650 -8891 -920 13532 23264 18134 19258 -7031
      -15856 6303 -12636 15809 -7301 12415 -14424 -2154 -12099
- id: conv_integer/memory/unaligned-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 5624, low: -128, high: 127}, view: offset}
    w: {shape: [6, 2, 2, 3], formula: {seed: 8185, low: -63, high: 63}, dtype: int8, view: offset}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0", view: offset}
  out: {view: offset}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      5972 210 3530 1102 -12876 13778 -5560 -7066 2297
      16865 6366 -8818 2089 5585 -4690 -906 -3241 6973
      30 21934 -14659 6264 -3385 1315 3716 -142 29766
      -1601 11737 -684 7299 -1315 -14433 -4792 1748 5032
      20772 17717 -10008 -9770 7223 -5029 4054 -14178 -4227
      14959 11652 -7298 -15244 -8833 4533 -437 7015 -19055
      14547 -6530 -2826 -2587 -1117 6926 6988 -14607 4386
      -3584 8602 -3394 6586 -5099 -10383 5017 16119 11211
      1952 11740 8448 -15475 13579 -1309 5228 -6129 10661
      -3829 5749 -8101 -2673 16429 -1822 8472 -11492 1021
      -2002 -693 -4762 -520 -2804 1466 3405 -7533 -4558
      -3535 1693 9049 4374 181 -4938 12746 3099 -22
- id: conv_integer/memory/padded-rows-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 3905, low: -128, high: 127}, view: padded-rows}
    w: {shape: [6, 2, 2, 3], formula: {seed: 4928, low: -63, high: 63}, dtype: int8, view: padded-rows}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {view: padded-rows}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      -3260 5839 9135 16805 -263 1337 -7571 2249 9212
      -1005 -1436 -6886 -8892 -4470 6642 12550 2486 3482
      2842 -19882 2946 -3991 -9638 1714 -2926 4889 -2352
      -2165 5002 5128 -4821 11083 17746 -15597 10055 -6784
      7689 4315 -128 -1756 3449 -6445 4363 10615 12983
      4375 3506 5369 -10962 1399 4987 22144 -7736 -6535
      -10566 -781 1130 13418 -2201 -10909 -4351 2348 5008
      -7365 19215 3510 -6634 -813 14541 8583 -8848 864
      7062 -14072 23442 11305 -18033 -3038 13581 693 -11237
      16482 -8218 15055 2930 -1585 8021 -364 13506 -4412
      1983 7954 4174 -5218 -1429 -3051 6931 5503 -5993
      -9151 3923 2723 -23727 4910 -16323 16236 6960 -18955
- id: conv_integer/memory/x-channel-slice-2d-s8s8
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 757, low: -28, high: -18}, view: channel-slice}
    w: {shape: [6, 2, 2, 3], formula: {seed: 6320, low: -3, high: 3}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      -41 -27 2 3 -7 -16 6 18 22
      1 -29 23 17 12 -5 3 4 7
      -15 -5 1 -30 -5 -3 11 9 11
      -5 -15 -4 24 1 -10 8 24 -4
      30 8 -9 15 13 -20 -7 -4 -9
      -11 9 -16 -11 9 58 -1 -26 13
      27 -32 20 -7 7 -23 -12 -2 -43
      8 -7 20 19 -39 -1 -13 25 -23
      -19 31 -13 -11 -8 24 -45 -3 14
      -16 13 -9 10 -9 -23 4 28 18
      -16 -21 -10 16 -6 -30 -11 -12 10
      49 6 11 13 47 44 -13 -18 -4
- id: conv_integer/memory/w-channel-slice-2d-s8s8
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 757, low: -28, high: -18}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 6320, low: -3, high: 3}, dtype: int8, view: channel-slice}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      -41 -27 2 3 -7 -16 6 18 22
      1 -29 23 17 12 -5 3 4 7
      -15 -5 1 -30 -5 -3 11 9 11
      -5 -15 -4 24 1 -10 8 24 -4
      30 8 -9 15 13 -20 -7 -4 -9
      -11 9 -16 -11 9 58 -1 -26 13
      27 -32 20 -7 7 -23 -12 -2 -43
      8 -7 20 19 -39 -1 -13 25 -23
      -19 31 -13 -11 -8 24 -45 -3 14
      -16 13 -9 10 -9 -23 4 28 18
      -16 -21 -10 16 -6 -30 -11 -12 10
      49 6 11 13 47 44 -13 -18 -4
- id: conv_integer/memory/out-channel-slice-2d-s8s8
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 757, low: -28, high: -18}}
    w: {shape: [6, 2, 2, 3], formula: {seed: 6320, low: -3, high: 3}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {view: channel-slice}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      -41 -27 2 3 -7 -16 6 18 22
      1 -29 23 17 12 -5 3 4 7
      -15 -5 1 -30 -5 -3 11 9 11
      -5 -15 -4 24 1 -10 8 24 -4
      30 8 -9 15 13 -20 -7 -4 -9
      -11 9 -16 -11 9 58 -1 -26 13
      27 -32 20 -7 7 -23 -12 -2 -43
      8 -7 20 19 -39 -1 -13 25 -23
      -19 31 -13 -11 -8 24 -45 -3 14
      -16 13 -9 10 -9 -23 4 28 18
      -16 -21 -10 16 -6 -30 -11 -12 10
      49 6 11 13 47 44 -13 -18 -4
- id: conv_integer/memory/stepped-s8s8
  why: The result does not depend on how tensors are stored.
  clauses: [memory.views]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5], formula: {seed: 31, low: -128, high: 127}, view: stepped}
    w: {shape: [6, 2, 2, 3], formula: {seed: 4750, low: -63, high: 63}, dtype: int8, view: stepped}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [6], dtype: int8, data: 0 0 0 0 0 0, view: stepped}
  expect:
    shape: [2, 6, 3, 3]
    data: |
      1233 -674 -6641 -8961 -6199 -14694 225 -5078 408
      13716 -154 1524 -22096 7316 -9471 11473 -3121 14937
      15386 19167 -4606 20796 4922 37421 -5557 29547 -8976
      -4463 -24296 -5846 -4933 -13352 -4927 3330 -2137 -1432
      -6657 -8876 3435 -969 14175 16752 13115 18465 -198
      -15542 16974 -8380 -1808 -4765 12014 13085 15414 -132
      -9930 328 -3687 -3522 -10860 525 -7969 3784 4028
      -12767 4198 -389 -6510 -8857 -8652 20183 1240 12284
      886 -2316 12525 7706 15451 9198 3952 1315 -3811
      -2577 -11572 3169 -1556 1775 -3151 -19519 -6229 695
      -14238 -6954 -18521 -4015 9905 -13183 -6411 -6283 -4282
      -17090 9308 -4278 7690 -2542 3504 12804 5786 2804
- id: conv_integer/memory/x-channel-slice-3d-s8s8
  why: x has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 5, 4, 5], formula: {seed: 4629, low: -28, high: -18}, view: channel-slice}
    w: {shape: [6, 2, 3, 2, 3], formula: {seed: 5737, low: -3, high: 3}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [2, 6, 3, 3, 3], digest: "6af823ca999617cbe64aeeb59b88e49e5ee7e1d2808fd952e0ecde7a5a2b877e"}
- id: conv_integer/memory/w-channel-slice-3d-s8s8
  why: w has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 5, 4, 5], formula: {seed: 4629, low: -28, high: -18}}
    w: {shape: [6, 2, 3, 2, 3], formula: {seed: 5737, low: -3, high: 3}, dtype: int8, view: channel-slice}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [2, 6, 3, 3, 3], digest: "6af823ca999617cbe64aeeb59b88e49e5ee7e1d2808fd952e0ecde7a5a2b877e"}
- id: conv_integer/memory/out-channel-slice-3d-s8s8
  why: out has a channel stride of 1, but is not dense channels-last.
  clauses: [memory.views]
  tags: [extended]
  since: 2
  dtypes: [int8]
  attrs: {groups: 2}
  inputs:
    x: {shape: [2, 4, 5, 4, 5], formula: {seed: 4629, low: -28, high: -18}}
    w: {shape: [6, 2, 3, 2, 3], formula: {seed: 5737, low: -3, high: 3}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  out: {view: channel-slice}
  expect: {shape: [2, 6, 3, 3, 3], digest: "6af823ca999617cbe64aeeb59b88e49e5ee7e1d2808fd952e0ecde7a5a2b877e"}
