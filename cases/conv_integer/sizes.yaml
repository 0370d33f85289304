# Written by `make cases`, from tools/cases.
format: 1
op: conv_integer
tags: [sizes]
cases:
- id: conv_integer/sizes/width-7-s8s8
  why: An output row leaves a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 2, 1, 7], formula: {seed: 6400, low: -128, high: 127}}
    w: {shape: [2, 2, 1, 3], formula: {seed: 9457, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 2, 1, 7]
    data: |
      -9157 -4944 3153 -4775 8444 1524 -3064 -604 10864 -3514 6266 995 1954 -17023
- id: conv_integer/sizes/width-9-s8s8
  why: An output row leaves a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 2, 1, 9], formula: {seed: 4898, low: -128, high: 127}}
    w: {shape: [2, 2, 1, 3], formula: {seed: 4211, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 2, 1, 9]
    data: |
      -6618 -6793 10204 3928 -20113 -4400 15263 -2586 -16588
      -5780 -113 294 1436 -7307 11152 17547 -3810 -4445
- id: conv_integer/sizes/width-15-u8u8
  why: An output row leaves a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 2, 1, 15], formula: {seed: 939, low: 0, high: 255}}
    w: {shape: [2, 2, 1, 3], formula: {seed: 5978, low: 0, high: 255}, dtype: uint8}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect:
    shape: [1, 2, 1, 15]
    data: |
      14961 -8832 -5666 -3977 -5486 3094 -7122 2345 26159 21270 7341 -20393 -9318 17124
      2807 -24660 4174 11026 4971 13985 -571 -12655 955 1157 -12493 -5796 5615 9732
      -11386 77
- id: conv_integer/sizes/width-17-s8s8
  why: An output row leaves a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 2, 1, 17], formula: {seed: 423, low: -128, high: 127}}
    w: {shape: [2, 2, 1, 3], formula: {seed: 3238, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 2, 1, 17]
    data: |
      -311 1894 4869 2980 -3178 3872 11102 2002 7213 13809 13742 -4585 11312 2933
      8987 -1273 462 -2062 3117 -1203 4041 -9276 8178 2850 -7011 -10831 3828 1157
      -5066 4504 1232 1861 -6877 -3574
- id: conv_integer/sizes/width-31-s8s8
  why: An output row leaves a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 2, 1, 31], formula: {seed: 6, low: -128, high: 127}}
    w: {shape: [2, 2, 1, 3], formula: {seed: 8199, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 2, 1, 31]
    data: |
      -162 -546 3581 -5000 1587 -734 4402 1242 5244 -3913 2433 7317 391 1969
      -2669 144 -976 9873 -3287 6682 150 -254 -2909 5132 -381 7053 184 -1670
      2297 -1537 4508 -1902 -947 -1890 2142 -6361 7 -9316 2470 -5516 -4921 -10321
      -3799 2857 -5494 -59 -5476 -3355 -13112 7615 -7716 3704 -3076 -2077 -11217 -2345
      -6478 4934 -2614 -7582 -1656 -7652
- id: conv_integer/sizes/width-33-u8u8
  why: An output row leaves a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  attrs: {pads: [0, 1, 0, 1]}
  inputs:
    x: {shape: [1, 2, 1, 33], formula: {seed: 4666, low: 0, high: 255}}
    w: {shape: [2, 2, 1, 3], formula: {seed: 5915, low: 0, high: 255}, dtype: uint8}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect:
    shape: [1, 2, 1, 33]
    data: |
      -62 8233 -11083 796 5286 11220 -6687 12475 -9516 4914 -9478 7096 12728 5315
      -13441 22222 -6894 12477 50 2110 -4283 19192 -4641 -5809 6862 3676 -6639 554
      -4615 8374 -9278 5705 2560 9421 -18502 -9484 -2738 14060 -7167 16480 -24759 7501
      -2888 5205 1474 -20353 -30766 32218 -26855 6661 6285 4793 -33656 14158 -13961 -1490
      12089 -3867 -7482 20771 -14105 9600 -10638 6093 -16115 -3299
- id: conv_integer/sizes/depthwise-15-s8s8
  why: Depthwise channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 15}
  inputs:
    x: {shape: [1, 15, 3, 4], formula: {seed: 6101, low: -128, high: 127}}
    w: {shape: [15, 1, 3, 3], formula: {seed: 6276, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 15, 1, 2]
    data: |
      -1094 9148 -7848 5814 16793 666 -3013 10243 3602 12763 -6615 -1216 2642 4615
      4828 11134 -4440 -13388 -4232 11043 3209 4338 -7650 10122 -3635 7981 -5762 -818
      -4889 641
- id: conv_integer/sizes/depthwise-17-u8u8
  why: Depthwise channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  attrs: {groups: 17}
  inputs:
    x: {shape: [1, 17, 3, 4], formula: {seed: 5081, low: 0, high: 255}}
    w: {shape: [17, 1, 3, 3], formula: {seed: 2760, low: 0, high: 255}, dtype: uint8}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect:
    shape: [1, 17, 1, 2]
    data: |
      -11197 -24374 -11653 1679 -17873 -314 5544 17205 8303 25994 -11733 2738 -9265 -7820
      -6995 -15162 473 -9982 -22172 -12121 -26092 14959 -8645 20113 -14536 -11875 33554 -20033
      -877 -7062 1069 -6952 6808 14943
- id: conv_integer/sizes/channels-3-to-65-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 3, 1, 3], formula: {seed: 3249, low: -128, high: 127}}
    w: {shape: [65, 3, 1, 2], formula: {seed: 9392, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [1, 65, 1, 2], digest: "7fb926b1347a67dadbf96e2aec5609350dcbee145deec7f6d67d922c070dc375"}
- id: conv_integer/sizes/channels-7-to-33-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 7, 1, 3], formula: {seed: 5938, low: -128, high: 127}}
    w: {shape: [33, 7, 1, 2], formula: {seed: 7475, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 33, 1, 2]
    data: |
      2200 9250 -2779 21430 -1288 17658 9784 -5814 15384 -11412 -28308 6871 -14468 3489
      9902 7978 -30666 19365 -17094 23453 9684 683 4253 -14222 20084 4794 11127 11371
      7058 -6786 -6836 11436 -8822 26382 -10800 8073 6895 -10675 5678 -14337 12435 -85
      -11708 10667 17710 -3040 709 -15441 -3781 4345 2904 -3000 -5266 -9909 18343 820
      -5513 -174 -6432 -981 -1725 10158 -16245 10842 9124 -1938
- id: conv_integer/sizes/channels-7-to-33-u8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 7, 1, 3], formula: {seed: 4831, low: 0, high: 255}}
    w: {shape: [33, 7, 1, 2], formula: {seed: 4446, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w_zero_point: {shape: [], dtype: int8, data: "3"}
  expect:
    shape: [1, 33, 1, 2]
    data: |
      -22086 -12721 14625 7634 -3359 -935 3310 -2817 -6942 -7941 -10473 -3499 654 4073
      6150 -11095 -9606 9772 -15909 1704 8295 1036 642 -11915 -3657 1451 -6038 5011
      -8082 8469 2054 5050 10372 12976 -20186 -2014 7021 1079 -10494 5179 -2992 2463
      -4479 203 -7555 -5340 -6129 -4172 -12347 -4319 -5967 24896 12000 -15763 601 -720
      -17557 6409 -1804 9956 2007 9268 145 -5630 -12370 -13244
- id: conv_integer/sizes/channels-33-to-7-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 33, 1, 3], formula: {seed: 8821, low: -128, high: 127}}
    w: {shape: [7, 33, 1, 2], formula: {seed: 6084, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 7, 1, 2]
    data: |
      16689 10543 14255 -35935 34233 8757 -30463 49440 32826 34545 29258 13984 13424 21247
- id: conv_integer/sizes/channels-33-to-7-u8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 33, 1, 3], formula: {seed: 8344, low: 0, high: 255}}
    w: {shape: [7, 33, 1, 2], formula: {seed: 8681, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: uint8, data: "141"}
    w_zero_point: {shape: [], dtype: int8, data: "3"}
  expect:
    shape: [1, 7, 1, 2]
    data: |
      -15785 48463 -31228 29027 25999 -32396 -24768 -9787 11231 1470 35010 166 -2588 34182
- id: conv_integer/sizes/channels-15-to-17-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 15, 1, 3], formula: {seed: 7496, low: -128, high: 127}}
    w: {shape: [17, 15, 1, 2], formula: {seed: 5529, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 17, 1, 2]
    data: |
      -13792 7194 -16727 7653 -5870 -1149 13099 3321 -15879 -11877 16875 8476 22500 3153
      35100 29292 -8580 -19347 -9187 -3803 1633 -10391 -7193 -23628 -5845 293 -25468 19146
      2306 -22062 395 12154 12583 -6114
- id: conv_integer/sizes/channels-17-to-15-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 17, 1, 3], formula: {seed: 8088, low: -128, high: 127}}
    w: {shape: [15, 17, 1, 2], formula: {seed: 393, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 15, 1, 2]
    data: |
      -12477 -13597 -26755 -19118 10567 10459 7141 -1040 -6510 5290 -1361 -14512 5850 -13675
      10122 -614 -8393 -2551 29475 6772 -15380 -10475 -11286 -22041 -2599 -15537 10594 11377
      -7689 15487
- id: conv_integer/sizes/channels-65-to-3-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 65, 1, 3], formula: {seed: 335, low: -128, high: 127}}
    w: {shape: [3, 65, 1, 2], formula: {seed: 7182, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [1, 3, 1, 2], data: 47335 -8651 11878 3503 814 -22672}
- id: conv_integer/sizes/channels-9-to-31-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 9, 1, 3], formula: {seed: 5295, low: -128, high: 127}}
    w: {shape: [31, 9, 1, 2], formula: {seed: 6478, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 31, 1, 2]
    data: |
      -6198 -810 -31877 -7563 -6957 -4153 3732 -18747 -5896 18206 -6110 1777 6995 8439
      -4531 -22120 9092 11058 -2622 4287 3223 -3744 -7143 8069 9492 -5042 -14069 1381
      -18035 -2823 13948 6855 20712 11287 22693 -2630 -1735 3355 -10452 -9495 10129 19698
      -2094 -3436 -3082 5057 1795 13167 9576 312 -1758 17091 -15724 -9066 14123 -15870
      -9256 -4992 -6778 -4894 -6815 -16512
- id: conv_integer/sizes/channels-9-to-31-u8u8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 9, 1, 3], formula: {seed: 7614, low: 0, high: 255}}
    w: {shape: [31, 9, 1, 2], formula: {seed: 8127, low: 0, high: 255}, dtype: uint8}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect:
    shape: [1, 31, 1, 2]
    data: |
      -12064 -19458 284 2144 45370 -28483 -28903 -22266 3041 10427 -31055 13352 -39981 -56860
      -26993 -34291 -61954 8186 -14717 18574 -908 -19574 -182 -5277 -37922 -14225 -4214 -14447
      -416 6938 -19182 16140 -8201 25295 -50921 15168 -42461 -35267 -21954 -5713 12994 6846
      13216 28059 716 10725 -6722 -1965 8840 -22584 21877 13269 -7435 21553 41660 -22488
      -27811 -27618 -10507 -23988 -27037 -20110
- id: conv_integer/sizes/channels-31-to-9-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 31, 1, 3], formula: {seed: 524, low: -128, high: 127}}
    w: {shape: [9, 31, 1, 2], formula: {seed: 9805, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 9, 1, 2]
    data: |
      -30214 -48784 -18984 -31691 -39876 9114 -31462 -23823 13024 -13037 2031 -5114 -12660 -20922
      27710 847 -4101 42848
- id: conv_integer/sizes/channels-31-to-9-u8u8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    x: {shape: [1, 31, 1, 3], formula: {seed: 3981, low: 0, high: 255}}
    w: {shape: [9, 31, 1, 2], formula: {seed: 4652, low: 0, high: 255}, dtype: uint8}
    x_zero_point: {shape: [], dtype: uint8, data: "109"}
    w_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect:
    shape: [1, 9, 1, 2]
    data: |
      -22876 -23287 13620 -35825 -26770 -52706 15649 -33464 -76213 44685 12053 -31259 -17429 -27628
      3323 -95316 -16412 -40677
- id: conv_integer/sizes/depthwise-33-s8s8
  why: Depthwise channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  attrs: {groups: 33}
  inputs:
    x: {shape: [1, 33, 3, 4], formula: {seed: 2548, low: -128, high: 127}}
    w: {shape: [33, 1, 3, 3], formula: {seed: 7077, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 33, 1, 2]
    data: |
      9286 -5544 -9159 8577 -3929 1996 -12720 3558 9425 2684 -1869 -7568 -10409 197
      -2754 -18919 -17973 14305 -14481 -17249 -2041 -5192 -5427 10594 6828 6241 5593 18649
      1704 -1250 -6556 3173 -4613 -15513 8661 2591 9561 4198 -1652 3664 -10355 -22355
      5599 3117 -4132 -14046 -18837 9173 6527 -619 -13072 1224 -1498 -8134 -6605 4095
      -8351 -1118 4392 -2646 -2870 -7972 2662 -11151 -2249 7537
- id: conv_integer/sizes/channels-5-to-63-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 5, 1, 3], formula: {seed: 9632, low: -128, high: 127}}
    w: {shape: [63, 5, 1, 2], formula: {seed: 961, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 63, 1, 2]
    data: |
      -1870 1666 8542 -13080 918 194 -8064 5963 -554 4295 -1387 -3140 3913 -6535
      761 2456 438 -5228 -7276 -4978 3606 2796 -2519 4277 3007 -6434 -2968 8323
      8587 5361 -4901 -486 7070 -6345 -1514 4262 -3970 -1608 6483 -10202 -1309 -6464
      7551 -10134 -11674 10951 -5604 7642 4385 3675 -1916 3350 705 178 -4991 9951
      6894 -4392 195 -7515 7261 -6786 -6191 6407 -8950 -2155 2319 377 4262 -9856
      12050 -13911 -9823 6108 1392 -515 -8473 275 3809 -5751 -2080 8147 4489 7559
      12908 -6980 -2250 2064 1735 4267 -12786 16944 -4716 -360 1768 1341 -8865 2743
      9483 -2387 -6964 4898 5910 -2582 -11482 -5224 -6481 1209 -659 -6198 -2373 -4221
      -12695 -3214 3798 7189 -1682 -1194 11257 -12931 -183 9570 9888 6098 2742 4829
- id: conv_integer/sizes/channels-63-to-5-s8s8
  why: Input and output channels leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 63, 1, 3], formula: {seed: 5173, low: -128, high: 127}}
    w: {shape: [5, 63, 1, 2], formula: {seed: 5940, low: -63, high: 63}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [1, 5, 1, 2], data: 16723 -28370 -7312 7500 -2990 25461 25818 7853 3521 -7782}
- id: conv_integer/sizes/long-batch-s8s8
  why: A 16-bit index or launch dimension overflows.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [65537, 1, 1, 1], formula: {seed: 1292, low: -28, high: -18}}
    w: {shape: [1, 1, 1, 1], formula: {seed: 18, low: -3, high: 3}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [65537, 1, 1, 1], digest: d1dd70c575e21918397b7d8f35f38c753bce667465bba2cceaa8e03e92a967f7}
- id: conv_integer/sizes/long-output-channels-s8s8
  why: A 16-bit index or launch dimension overflows.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 1, 1, 1], formula: {seed: 9332, low: -28, high: -18}}
    w: {shape: [65537, 1, 1, 1], formula: {seed: 5700, low: -3, high: 3}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [1, 65537, 1, 1], digest: a54e942ee5f0c2a45a5de6cf56e403012620a993e6fda4bb8d61ed61bf0ccf50}
- id: conv_integer/sizes/long-width-s8s8
  why: A 16-bit index or launch dimension overflows.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    x: {shape: [1, 1, 1, 65538], formula: {seed: 2882, low: -28, high: -18}}
    w: {shape: [1, 1, 1, 2], formula: {seed: 2593, low: -3, high: 3}, dtype: int8}
    x_zero_point: {shape: [], dtype: int8, data: "-23"}
    w_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [1, 1, 1, 65537], digest: "476403083dc140d368e56515ded33012ecb63f152e6f663368fc96d207e063d7"}
