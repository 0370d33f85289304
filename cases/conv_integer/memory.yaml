# Written by `make cases`, from tools/cases.
format: 1
op: conv_integer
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
  - id: conv_integer/memory/w-transposed-s8s8
    why: The result does not depend on how tensors are stored.
    clauses: [memory.views]
    tags: [extended]
    dtypes: [int8]
    attrs: {groups: 2}
    inputs:
      x: {shape: [2, 4, 4, 5], formula: {seed: 4271, low: -128, high: 127}}
      w: {shape: [6, 2, 2, 3], formula: {seed: 4974, low: -63, high: 63}, dtype: int8, view: transposed}
      x_zero_point: {shape: [], dtype: int8, data: "-23"}
      w_zero_point: {shape: [], dtype: int8, data: "0"}
    expect:
      shape: [2, 6, 3, 3]
      data: |
        -355 -27537 2192 5867 17031 2083 -2287 974 2240
        -12358 11545 2605 -20283 -1155 -3989 8523 14357 -12693
        -16982 6043 15348 -11157 10887 -20096 -18125 -10708 -24900
        -5817 1893 10675 -8433 -7771 12055 7221 3305 -247
        -7088 -1756 -12256 7823 4722 -693 14708 10437 -4806
        18284 6404 -5928 8754 -3816 814 15145 -2867 -6295
        1702 15348 31310 13676 14443 23714 11199 15147 22152
        4240 4150 1092 2064 1686 448 -13852 -4975 948
        -11468 -12201 -27974 -10585 -27923 -27811 -5429 -2299 -10798
        -9217 11730 477 19640 -4766 5316 -2484 4702 2115
        -9613 4993 -8414 -1153 -7813 -36417 8388 -10380 -22460
        -10837 3171 -15743 4659 -13772 -25680 15193 -5866 -4826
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
      w_zero_point: {shape: [], dtype: int8, data: "0", view: stepped}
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
  - id: conv_integer/memory/out-padded-rows-s8s8
    why: The result does not depend on how tensors are stored.
    clauses: [memory.views]
    tags: [extended]
    dtypes: [int8]
    attrs: {groups: 2}
    inputs:
      x: {shape: [2, 4, 4, 5], formula: {seed: 4147, low: -128, high: 127}}
      w: {shape: [6, 2, 2, 3], formula: {seed: 5618, low: -63, high: 63}, dtype: int8}
      x_zero_point: {shape: [], dtype: int8, data: "-23"}
      w_zero_point: {shape: [], dtype: int8, data: "0"}
    out: {view: padded-rows}
    expect:
      shape: [2, 6, 3, 3]
      data: |
        11919 -2962 -763 11261 3744 4580 -2077 -6922 9867
        -10799 -10451 21332 25155 -264 -709 10247 15369 -2938
        -19874 13419 521 6549 -19554 -5307 12830 -12481 -17215
        -12116 -1519 -2807 13313 9697 6007 -10118 -19529 -11693
        -3183 -1153 -11399 3110 -12337 -4605 -12428 4953 -6912
        4040 3141 12748 -11237 2405 79 7668 13068 -3350
        11320 145 -3209 -11235 9970 -20403 -20439 3338 13884
        104 -47 19339 -6201 -2666 -9195 -11104 12048 -3281
        2296 475 -2792 -4275 -14145 -4437 -736 -13343 -6274
        -3349 3688 -11575 -761 -14172 5269 -3942 8078 -15254
        -16951 -21771 -10202 -7332 2573 -9869 -10530 -12413 -10315
        14442 13220 11510 1011 1985 9801 2608 6695 12354
