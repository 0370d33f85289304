# Written by `make cases`, from tools/cases.
format: 1
op: conv_integer
tags: [geometry]
cases:
- id: conv_integer/geometry/pads-over-kernel-s8s8
  why: Whole windows lie on padding, where the sum is 0.
  clauses: [conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [3, 0, 0, 4]}
  inputs:
    x: {shape: [1, 2, 2, 3], formula: {seed: 1499, low: -128, high: 127}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 394, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 2, 4, 6]
    data: |
      0 0 0 0 0 0
      0 0 0 0 0 0
      -2656 -3481 5870 0 0 0
      7066 4583 4485 0 0 0
      0 0 0 0 0 0
      0 0 0 0 0 0
      5640 -355 3811 0 0 0
      10572 3356 -2549 0 0 0
- id: conv_integer/geometry/pads-over-kernel-u8s8
  why: Whole windows lie on padding, where the sum is 0.
  clauses: [conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [3, 0, 0, 4]}
  inputs:
    x: {shape: [1, 2, 2, 3], formula: {seed: 9046, low: 0, high: 255}}
    w: {shape: [2, 2, 2, 2], formula: {seed: 5559, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w_zero_point: {shape: [], dtype: int8, data: "3"}
  expect:
    shape: [1, 2, 4, 6]
    data: |
      0 0 0 0 0 0
      0 0 0 0 0 0
      -592 -6279 1230 0 0 0
      -10892 10466 -5540 0 0 0
      0 0 0 0 0 0
      0 0 0 0 0 0
      4666 -3257 4702 0 0 0
      5982 7614 -4485 0 0 0
- id: conv_integer/geometry/pointwise-padded-s8s8
  why: A 1x1 kernel is no plain matrix product when it has pads.
  clauses: [conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [1, 0, 0, 2]}
  inputs:
    x: {shape: [1, 5, 2, 3], formula: {seed: 9918, low: -128, high: 127}}
    w: {shape: [3, 5, 1, 1], formula: {seed: 6511, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 3, 3, 5]
    data: |
      0 0 0 0 0 7000 -3542 6969 0 0 7636 798 -1620 0 0
      0 0 0 0 0 -3822 -2107 3036 0 0 5287 4689 -3778 0 0
      0 0 0 0 0 -7764 8454 134 0 0 -5281 12962 4410 0 0
- id: conv_integer/geometry/pointwise-padded-u8u8
  why: A 1x1 kernel is no plain matrix product when it has pads.
  clauses: [conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [1, 0, 0, 2]}
  inputs:
    x: {shape: [1, 5, 2, 3], formula: {seed: 8143, low: 0, high: 255}}
    w: {shape: [3, 5, 1, 1], formula: {seed: 238, low: 0, high: 255}, dtype: uint8}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect:
    shape: [1, 3, 3, 5]
    data: |
      0 0 0 0 0
      -4293 -366 -16697 0 0
      -2394 5672 11988 0 0
      0 0 0 0 0
      1398 -9322 6306 0 0
      12362 -1438 -5140 0 0
      0 0 0 0 0
      -2684 -6774 -6697 0 0
      -5240 18787 7014 0 0
- id: conv_integer/geometry/one-cell-image-s8s8
  why: The image has no interior.
  clauses: [tensor.sizes, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 1, 1], formula: {seed: 795, low: -128, high: 127}}
    w: {shape: [4, 3, 3, 3], formula: {seed: 8362, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [2, 4, 1, 1], data: -6897 2195 2750 679 -760 -3496 -1176 716}
- id: conv_integer/geometry/one-cell-image-u8u8
  why: The image has no interior.
  clauses: [tensor.sizes, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [2, 3, 1, 1], formula: {seed: 1754, low: 0, high: 255}}
    w: {shape: [4, 3, 3, 3], formula: {seed: 6587, low: 0, high: 255}, dtype: uint8}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect: {shape: [2, 4, 1, 1], data: 4713 6995 -10960 -1104 -5422 -7934 2699 2163}
- id: conv_integer/geometry/everything-1d-s8s8
  why: Stride, dilation, unequal pads and groups at once.
  clauses: [window.relation, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [int8]
  attrs: {strides: [3], pads: [2, 1], dilations: [2], groups: 2}
  inputs:
    x: {shape: [2, 4, 14], formula: {seed: 3123, low: -128, high: 127}}
    w: {shape: [6, 2, 3], formula: {seed: 9266, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 6, 5]
    data: |
      -4058 4937 1550 887 3228
      -204 1823 -1011 4899 -3248
      -3600 3128 -703 2744 4396
      -377 -7627 -4450 5387 -2268
      6294 -2288 5853 8778 4426
      130 7390 -2936 -5720 1183
      6089 -3752 471 2804 -1706
      10033 10597 -12522 701 3249
      -888 -2463 1114 3759 -5739
      5388 7276 -7917 5484 -6576
      -9351 -3370 -4869 5554 2814
      9663 -1716 340 -9160 8817
- id: conv_integer/geometry/everything-1d-u8s8
  why: Stride, dilation, unequal pads and groups at once.
  clauses: [window.relation, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [uint8]
  attrs: {strides: [3], pads: [2, 1], dilations: [2], groups: 2}
  inputs:
    x: {shape: [2, 4, 14], formula: {seed: 1774, low: 0, high: 255}}
    w: {shape: [6, 2, 3], formula: {seed: 3087, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w_zero_point: {shape: [], dtype: int8, data: "3"}
  expect:
    shape: [2, 6, 5]
    data: |
      3297 -2079 11801 -1732 1551
      9481 -329 1437 -1895 -592
      -3498 2875 6966 984 360
      3195 10548 -4254 -4353 -8926
      -7525 -1443 9630 -3371 6745
      -429 3171 -623 -5279 -6338
      2824 -5752 3901 -1151 -7012
      5702 4252 -5130 14797 15048
      3636 -1854 -4486 -3932 946
      18516 -613 -18449 7125 -5687
      -6536 11322 9618 -6486 4128
      10577 2240 -9476 9209 -3335
- id: conv_integer/geometry/equal-extents-s8s8
  why: With all extents equal, a mixed-up axis raises no error.
  clauses: [tensor.sizes, conv_integer.shape]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 3, 3], formula: {seed: 6925, low: -128, high: 127}}
    w: {shape: [3, 3, 3, 3], formula: {seed: 3532, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [3, 3, 3, 3]
    data: |
      11963 16541 -3264 -8826 20715 35786 14369 -7824 5607
      2715 11652 17919 8938 15673 4359 -4360 18061 7822
      -4661 8870 -1168 8170 -3110 21419 4434 -233 -3303
      11010 9734 14838 10645 -10508 5867 16918 -5019 -10036
      -1721 1212 12055 -7326 7616 -20214 -4322 2127 -12233
      -2116 11134 4260 17538 13097 16573 9957 2672 9416
      -9792 269 5944 23059 -10408 2935 -6980 -5706 -11354
      7565 -9430 -10484 108 9930 11443 5341 -14248 -6024
      5319 -14439 4922 -1325 7607 10872 -3214 1487 -5462
- id: conv_integer/geometry/equal-extents-u8s8
  why: With all extents equal, a mixed-up axis raises no error.
  clauses: [tensor.sizes, conv_integer.shape]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [3, 3, 3, 3], formula: {seed: 5984, low: 0, high: 255}}
    w: {shape: [3, 3, 3, 3], formula: {seed: 6401, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w_zero_point: {shape: [], dtype: int8, data: "3"}
  expect:
    shape: [3, 3, 3, 3]
    data: |
      362 -4439 1980 -10478 27702 -7597 8213 36125 11376
      12161 611 13109 5685 33829 24903 16713 -6501 8363
      -395 -4039 -7507 -1057 -15347 -15824 -7342 1047 -7096
      1563 11744 -2623 8712 10918 -8794 9841 -11479 11878
      -8561 19644 1666 3884 17110 -8775 -3783 7302 17791
      -2015 -12522 -4866 -4034 -5324 4797 6316 -16193 -3169
      9895 -2974 627 7743 -32068 8589 6738 18891 -6298
      14993 -4429 -2696 17771 -10291 11459 661 26479 2176
      -7182 4661 8167 -14103 5563 -14671 762 -7137 1434
- id: conv_integer/geometry/depthwise-s8s8
  why: A depthwise kernel has its own code for the border.
  clauses: [conv.groups, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [1, 1, 1, 1], groups: 5}
  inputs:
    x: {shape: [1, 5, 4, 5], formula: {seed: 9087, low: -128, high: 127}}
    w: {shape: [5, 1, 3, 3], formula: {seed: 8318, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 5, 4, 5]
    data: |
      1210 -3663 3535 -2405 990
      -5631 -4815 7081 3224 -10882
      6417 6404 -3525 -14529 -4090
      141 -8030 8027 -4261 -5332
      -6587 -15959 -5727 2620 1484
      -3305 -967 3688 265 4058
      -3950 -6805 -7206 5465 10194
      -6348 12052 11170 -3938 1730
      -1235 8490 -3868 2114 3943
      -5072 14222 -2623 -3503 -3425
      -6938 4193 3090 928 -7438
      -3425 -4002 2379 2644 -3668
      -5713 -15845 2748 -12112 -4713
      4479 -4089 -10997 -3253 22
      -10618 203 -501 -7821 -1538
      1482 1847 -3124 -1271 2467
      -2450 -7839 2097 4765 2835
      -325 5323 7202 -2936 -302
      3860 -3915 1794 7285 -6670
      -2247 -343 -2167 -6144 -4218
- id: conv_integer/geometry/depthwise-u8s8
  why: A depthwise kernel has its own code for the border.
  clauses: [conv.groups, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [1, 1, 1, 1], groups: 5}
  inputs:
    x: {shape: [1, 5, 4, 5], formula: {seed: 3122, low: 0, high: 255}}
    w: {shape: [5, 1, 3, 3], formula: {seed: 5059, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w_zero_point: {shape: [], dtype: int8, data: "3"}
  expect:
    shape: [1, 5, 4, 5]
    data: |
      3397 9976 -3765 3666 2306
      -6412 -2791 3431 -3002 6030
      872 -8215 -4329 -3833 -2142
      2544 8096 917 5209 -7446
      10987 9340 3382 -5764 -2521
      11072 10414 2426 7180 2907
      6234 8823 -1126 -99 3813
      4370 -1601 8637 -440 4387
      -524 4917 7763 263 2375
      1925 4734 7051 5090 9304
      5463 17066 8803 17477 8434
      -3736 5110 -3921 6938 -5275
      1127 -4624 4192 -11916 -5845
      -4778 -777 -12426 -6071 17024
      -6998 6554 1968 13689 -512
      2066 2057 10734 -5093 -5208
      8748 16049 -3157 5309 54
      -4117 4693 3105 3515 -2164
      3635 -2552 3740 -4408 8613
      4869 -4268 3526 -3245 103
- id: conv_integer/geometry/depthwise-multiplier-s8s8
  why: Two outputs per input channel, with stride and dilation.
  clauses: [conv.groups, window.dilation]
  tags: [extended]
  dtypes: [int8]
  attrs: {strides: [2, 2], pads: [0, 1, 1, 0], dilations: [2, 3], groups: 3}
  inputs:
    x: {shape: [1, 3, 8, 9], formula: {seed: 3591, low: -128, high: 127}}
    w: {shape: [6, 1, 3, 2], formula: {seed: 1686, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 6, 3, 4]
    data: |
      5589 1438 -1316 -14347 2218 844 1324 -2381 310 2441 2688 -5552
      -316 1833 6120 -9660 6483 6552 -469 -5498 1740 -3173 7030 -5665
      -699 2773 -7734 -19411 -3013 1869 -2926 -15528 -5012 13364 3630 1953
      2225 2251 820 12099 2742 -9429 -2795 -211 -1254 -3442 5015 -4532
      -1041 5313 -1580 8659 7243 6661 1126 -3126 889 1914 2710 156
      2022 5797 -2805 -6754 -2259 3564 -426 593 -2669 -735 6697 3248
- id: conv_integer/geometry/depthwise-multiplier-u8u8
  why: Two outputs per input channel, with stride and dilation.
  clauses: [conv.groups, window.dilation]
  tags: [extended]
  dtypes: [uint8]
  attrs: {strides: [2, 2], pads: [0, 1, 1, 0], dilations: [2, 3], groups: 3}
  inputs:
    x: {shape: [1, 3, 8, 9], formula: {seed: 4710, low: 0, high: 255}}
    w: {shape: [6, 1, 3, 2], formula: {seed: 7287, low: 0, high: 255}, dtype: uint8}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect:
    shape: [1, 6, 3, 4]
    data: |
      1105 -14521 8044 7500 -3702 20129 -153 -19513 3527 -4717 -289 -5179
      -5951 -10971 -531 -10143 1699 -10558 -12821 18926 -6072 17552 1148 -4038
      271 2009 -12523 -6321 4512 1004 -8005 4161 -2045 10411 -8782 -6140
      15111 -19634 73 12418 -11202 23802 -2157 -23994 4131 -19796 2852 10187
      12955 -21558 -11534 -1826 17214 -31723 -5349 7203 5345 -11322 -33835 25425
      4070 -19486 -21132 9781 7068 -17616 -1872 -16030 8590 -17230 -14652 10256
- id: conv_integer/geometry/pointwise-strided-s8s8
  why: A 1x1 kernel is no plain matrix product when it has a stride.
  clauses: [window.stride, window.size]
  tags: [extended]
  dtypes: [int8]
  attrs: {strides: [2, 3]}
  inputs:
    x: {shape: [2, 5, 4, 8], formula: {seed: 3792, low: -128, high: 127}}
    w: {shape: [3, 5, 1, 1], formula: {seed: 9313, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 3, 2, 3]
    data: |
      16321 -5448 -559 -1106 -12403 402
      8201 -6460 1394 8261 -8318 1550
      5856 -2023 5151 11142 -7909 1528
      10758 -9102 243 -749 5119 10883
      -12391 11088 -5310 9598 3083 -4674
      -11745 8439 -5067 7990 1752 -4336
- id: conv_integer/geometry/pointwise-strided-u8s8
  why: A 1x1 kernel is no plain matrix product when it has a stride.
  clauses: [window.stride, window.size]
  tags: [extended]
  dtypes: [uint8]
  attrs: {strides: [2, 3]}
  inputs:
    x: {shape: [2, 5, 4, 8], formula: {seed: 6381, low: 0, high: 255}}
    w: {shape: [3, 5, 1, 1], formula: {seed: 5708, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w_zero_point: {shape: [], dtype: int8, data: "3"}
  expect:
    shape: [2, 3, 2, 3]
    data: |
      -4295 -4 -5800 -2219 -9495 11531
      3798 205 -2769 -3268 -5635 -6890
      -6523 -4384 -8453 -2279 -7630 12932
      1305 -13047 878 5131 9604 346
      4902 -548 -853 -1932 -1912 -3246
      -485 -15727 -958 3565 8322 2442
- id: conv_integer/geometry/everything-2d-s8s8
  why: Every attribute differs between the two axes.
  clauses: [window.axes, window.dilation, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [int8]
  attrs: {strides: [2, 3], pads: [1, 2, 3, 0], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [2, 6, 7, 11], formula: {seed: 9894, low: -128, high: 127}}
    w: {shape: [4, 3, 2, 3], formula: {seed: 3399, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 4, 4, 3]
    data: |
      3979 -13743 11083 7981 -8763 -3670 6255 -18493 -2920 427 1119 5230
      -10539 11260 3760 -12758 -7645 6888 -27550 7778 -3754 -1984 6321 -4153
      -3941 -8202 111 8655 11280 3727 2393 -23513 30525 49 -5846 17919
      848 9361 1867 7480 6258 16755 -1307 4209 18818 4616 -2185 4715
      -1581 -4371 528 6511 10450 13450 -2893 11563 -19390 -2518 -2378 1092
      2380 10184 -2457 3236 -6584 -11926 1825 -7373 11841 1164 -16642 -9638
      -4526 -7474 -4126 6517 6659 2618 6983 14562 2537 9803 -6303 11242
      -50 -548 -17334 15147 9404 -2447 -653 15919 5936 8904 -7005 117
- id: conv_integer/geometry/everything-2d-u8u8
  why: Every attribute differs between the two axes.
  clauses: [window.axes, window.dilation, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [uint8]
  attrs: {strides: [2, 3], pads: [1, 2, 3, 0], dilations: [3, 2], groups: 2}
  inputs:
    x: {shape: [2, 6, 7, 11], formula: {seed: 9399, low: 0, high: 255}}
    w: {shape: [4, 3, 2, 3], formula: {seed: 8294, low: 0, high: 255}, dtype: uint8}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect:
    shape: [2, 4, 4, 3]
    data: |
      -5421 -24468 29549 -4185 -12507 18346 -31276 22530 -6811 10926 28156 -22257
      -24422 -14234 6529 -12751 -18202 12014 -3094 29164 -23804 -9400 -20746 -11988
      18735 -3412 4462 -18134 -21258 29999 14156 11110 11994 7359 -1841 18648
      -18853 17187 2846 7013 -5960 -2829 703 -28611 839 -5947 -6371 7988
      21916 2667 7461 -31581 -8634 15253 4470 24277 -15071 -3234 15710 11243
      -5033 -11292 -2711 -24804 13924 20541 -40700 -18254 -7683 -13297 -8434 18123
      26966 4768 5135 17943 -31236 9180 -11396 9255 62924 4349 7225 16168
      -39859 -2694 -16088 15129 55397 -39044 -7303 -7209 -20487 -6794 21085 -13516
- id: conv_integer/geometry/everything-3d-s8s8
  why: Every attribute differs between the three axes.
  clauses: [window.axes, tensor.batch, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [int8]
  attrs: {strides: [1, 2, 3], pads: [0, 2, 1, 1, 0, 3], dilations: [3, 2, 1], groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5, 8], formula: {seed: 4165, low: -128, high: 127}}
    w: {shape: [2, 2, 2, 3, 4], formula: {seed: 9764, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 2, 2, 2, 3]
    data: |
      -18349 -16701 -14607 -26902 29161 -5947 5924 2316 548 1315 20930 -1559
      4037 8180 -11938 -14760 -18228 19014 2185 6197 5758 -13171 13252 -31291
      1593 -3450 12871 2757 44813 30865 9901 4704 7514 10739 -8258 4902
      -5618 1655 -7741 -6317 25997 -4724 15410 7075 -12661 -10791 -46668 22104
- id: conv_integer/geometry/everything-3d-u8s8
  why: Every attribute differs between the three axes.
  clauses: [window.axes, tensor.batch, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [uint8]
  attrs: {strides: [1, 2, 3], pads: [0, 2, 1, 1, 0, 3], dilations: [3, 2, 1], groups: 2}
  inputs:
    x: {shape: [2, 4, 4, 5, 8], formula: {seed: 1144, low: 0, high: 255}}
    w: {shape: [2, 2, 2, 3, 4], formula: {seed: 7609, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w_zero_point: {shape: [], dtype: int8, data: "3"}
  expect:
    shape: [2, 2, 2, 2, 3]
    data: |
      27851 -33919 7638 -12276 44533 4257 4548 -7165 -12248 -11875 -16589 1851
      -12043 21113 13680 2136 -10437 -12092 1173 30847 7063 2918 2144 -17150
      2387 14578 -20174 19272 9854 -1627 -12517 2368 32 9790 8562 9911
      24103 18494 6862 12295 -8383 -5197 784 522 9 6498 -13715 -11409
- id: conv_integer/geometry/three-by-three-s8s8
  why: The commonest layer, with enough channels for a packed kernel.
  clauses: [conv_integer.sum, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 3, 4], formula: {seed: 5198, low: -128, high: 127}}
    w: {shape: [8, 64, 3, 3], formula: {seed: 7423, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 8, 3, 4]
    data: |
      27639 44983 37125 -39721 5112 95146 -38059 45895 -455 53451 8759 34250
      34344 -52648 50675 8865 30220 23613 72086 -18705 27587 19671 -389 -96019
      -7480 -145601 84726 -21392 -9798 36279 101676 -12323 -38902 13051 93194 -33694
      24845 54653 -63474 -71224 -10194 38271 -136104 14276 60781 79131 -100022 30674
      12759 -41732 18837 115219 -11785 -21284 113716 37133 74828 -10627 -33865 36590
      -60835 -85104 40246 -19525 85124 11570 53707 -119002 6200 44411 -18311 11373
      -67219 93017 9724 31546 31047 -67008 -35927 75897 -104246 48031 10868 -51622
      68398 50656 -48835 5127 -18319 -61766 7069 -51103 34416 71220 -115575 -32459
- id: conv_integer/geometry/three-by-three-u8u8
  why: The commonest layer, with enough channels for a packed kernel.
  clauses: [conv_integer.sum, conv_integer.padding, window.pads]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [1, 1, 1, 1]}
  inputs:
    x: {shape: [1, 64, 3, 4], formula: {seed: 1967, low: 0, high: 255}}
    w: {shape: [8, 64, 3, 3], formula: {seed: 2798, low: 0, high: 255}, dtype: uint8}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect:
    shape: [1, 8, 3, 4]
    data: |
      -49304 -172947 -168559 70318 -153042 56837 49683 48218 -196921 -10894 135986 -105891
      -112150 60482 63661 -236077 -73453 -53387 -6754 140030 -18262 -9379 -74327 -9320
      67689 64472 -138810 13294 80657 -405737 -156338 21670 -102693 -31301 40778 -74486
      -82098 -178988 -6936 31327 -17040 -147549 32241 19771 -86679 -12379 -182598 79661
      -34588 183636 -63436 -132083 189270 -221137 -77342 -69927 -3573 31670 -98871 -15340
      -28436 -85143 -12044 9241 -90047 4197 26948 -108381 -39684 -310345 -112450 -304177
      -51368 -78473 -41556 -12839 129838 37056 -97644 -28373 -179375 -11409 78432 -154310
      -76581 19604 -171149 204807 -24898 67220 42338 -142010 14772 -53847 69161 -48073
