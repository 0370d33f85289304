# Written by `make cases`, from tools/cases.
format: 1
op: matmul_integer
tags: [sizes]
cases:
- id: matmul_integer/sizes/rows-5-s8s8
  why: The rows leave a tail after the last full tile.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [5, 6], formula: {seed: 5119, low: -128, high: 127}}
    b: {shape: [6, 3], formula: {seed: 7982, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [5, 3]
    data: |
      -11571 -1715 -10843
      7909 -5770 8676
      1973 -7085 -14691
      -3829 2685 4957
      -74 -3803 8389
- id: matmul_integer/sizes/rows-7-s8s8
  why: The rows leave a tail after the last full tile.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [7, 6], formula: {seed: 962, low: -128, high: 127}}
    b: {shape: [6, 3], formula: {seed: 3411, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [7, 3]
    data: |
      188 3933 -3977
      6232 3909 10235
      2966 -13003 9103
      -4333 -7307 -1582
      2092 -3191 6037
      -11874 5810 11728
      -4783 -1895 -5892
- id: matmul_integer/sizes/rows-9-u8u8
  why: The rows leave a tail after the last full tile.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [9, 6], formula: {seed: 1393, low: 0, high: 255}}
    b: {shape: [6, 3], formula: {seed: 5664, low: 0, high: 255}, dtype: uint8}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect:
    shape: [9, 3]
    data: |
      -8440 5915 -10489
      22086 -35115 8096
      12647 -26576 -4226
      907 -2202 -3566
      12319 -14671 -3351
      11496 -3099 31544
      -20911 -4460 15885
      20675 -14877 -3803
      -11857 7493 -16491
- id: matmul_integer/sizes/rows-15-s8s8
  why: The rows leave a tail after the last full tile.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [15, 6], formula: {seed: 2659, low: -128, high: 127}}
    b: {shape: [6, 3], formula: {seed: 5554, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [15, 3]
    data: |
      -7692 -7901 771 -1907 442 -7979 -3319 -5365 2086 -8202 2164 6005 2668 2728 7281
      -963 12514 5395 3325 600 1115 3008 -2232 -5422 -6234 4599 6670 -7345 3390 809
      -4203 4392 8388 -2677 -2659 53 2195 -1843 3014 -4863 13005 -542 -4498 3493 -7816
- id: matmul_integer/sizes/rows-17-s8s8
  why: The rows leave a tail after the last full tile.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [17, 6], formula: {seed: 3582, low: -128, high: 127}}
    b: {shape: [6, 3], formula: {seed: 8383, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [17, 3]
    data: |
      1587 -6879 448
      -2298 2232 -5919
      -1488 5196 18046
      -12603 -1779 12058
      -5618 2854 992
      -9326 -1614 6742
      -9657 -4319 -8118
      -8515 7568 -12764
      8391 -1684 15246
      -1440 -5321 6346
      -5534 4814 -2472
      -3187 10704 5706
      -8091 3562 -14402
      2217 1225 11868
      -5446 -11088 583
      -8127 5201 7884
      3121 -532 -5499
- id: matmul_integer/sizes/depth-3-columns-65-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [1, 3], formula: {seed: 7838, low: -128, high: 127}}
    b: {shape: [3, 65], formula: {seed: 7327, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 65]
    data: |
      439 5607 -4539 -1828 -8851 7649 -2825 -6846 1314 -1990 11566 -6578 3867 3925
      -1900 -2008 -1507 10830 6314 -148 1650 10244 -18580 -5633 844 1700 -10394 -10042
      -14273 1679 -17920 14878 -8868 2734 3639 9471 -4568 13248 -2387 -17706 -5457 11361
      -1579 -3244 10913 9141 10828 4033 9537 9623 -8875 -8689 113 -1683 1201 10016
      2525 -2116 391 8072 8757 9916 -1674 -2530 11012
- id: matmul_integer/sizes/depth-7-columns-33-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 7], formula: {seed: 2356, low: -128, high: 127}}
    b: {shape: [7, 33], formula: {seed: 6965, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 33]
    data: |
      -5754 9899 -8174 -453 8252 -4107 2216 -2008 -147 10975 -594 -1813 7145 -10968
      2437 1702 -6223 9415 2740 4260 -9710 -1632 -1167 -3642 3609 3628 -3530 -5139
      4457 -3427 -622 -2415 -2260 6289 829 7049 -6149 -2191 5848 -1121 -6187 3878
      -2862 8691 -3041 5850 2863 -5658 4573 7113 5413 3272 -502 10579 3938 1232
      7535 -4025 950 -805 8814 7385 3963 -9406 -1123 8809
- id: matmul_integer/sizes/depth-7-columns-33-u8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [2, 7], formula: {seed: 4329, low: 0, high: 255}}
    b: {shape: [7, 33], formula: {seed: 2680, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: uint8, data: "141"}
    b_zero_point: {shape: [], dtype: int8, data: "3"}
  expect:
    shape: [2, 33]
    data: |
      2014 -23137 931 -5739 5245 -1436 11246 -9674 8958 8955 -1645 -719 13270 9635
      6648 -5174 -9283 11263 2711 -6520 -7906 -8989 -225 -4541 11724 -19167 6189 8192
      19348 8499 -4729 -2806 13419 -11366 13409 -9961 263 769 -3693 -15211 9275 -2363
      -4993 1881 2640 -12017 -9184 -6725 8577 25489 -3228 12557 9006 -8732 5997 8410
      6398 845 6986 -2008 -400 -5941 1243 12326 7293 -18177
- id: matmul_integer/sizes/depth-33-columns-7-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 33], formula: {seed: 6241, low: -128, high: 127}}
    b: {shape: [33, 7], formula: {seed: 4496, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 7]
    data: |
      18632 30612 -1116 -15514 -2808 -3592 16149 -34428 -6228 -10874 -1637 -15428 -3334 -11074
- id: matmul_integer/sizes/depth-33-columns-7-u8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [2, 33], formula: {seed: 9084, low: 0, high: 255}}
    b: {shape: [33, 7], formula: {seed: 5757, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: uint8, data: "141"}
    b_zero_point: {shape: [], dtype: int8, data: "3"}
  expect:
    shape: [2, 7]
    data: |
      2983 10016 31017 -11189 17027 13604 -8694 16150 -9098 -6036 15671 -26168 -23729 -15342
- id: matmul_integer/sizes/rows-33-u8u8
  why: The rows leave a tail after the last full tile.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [33, 6], formula: {seed: 2403, low: 0, high: 255}}
    b: {shape: [6, 3], formula: {seed: 9314, low: 0, high: 255}, dtype: uint8}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect:
    shape: [33, 3]
    data: |
      -1049 -103 15369
      -28787 -1423 7170
      2986 15326 5882
      10552 6090 16995
      23397 4171 4759
      -10049 11264 -18375
      17215 19052 7028
      -6242 -2262 -6756
      -968 -21472 8658
      7944 15144 3951
      -22860 -10284 -4518
      12696 322 14627
      6254 -14813 3608
      -2235 -8309 -12441
      5839 -19194 -13011
      -12008 -17217 3246
      -21400 -8025 3374
      -15245 -11024 -13785
      -17022 18494 -679
      -22198 9536 -467
      -5892 10059 16465
      12891 19661 8472
      10288 6377 24594
      2630 -10229 26094
      -803 -9825 2144
      12134 14941 2501
      12571 20523 -10581
      -37966 -9847 -11253
      8576 -11077 23524
      19963 3848 -7894
      -17282 -13441 5396
      -26974 13724 362
      15472 24334 -2523
- id: matmul_integer/sizes/depth-15-columns-17-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 15], formula: {seed: 6507, low: -128, high: 127}}
    b: {shape: [15, 17], formula: {seed: 2394, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 17]
    data: |
      -19453 -14602 9069 865 13866 13447 10359 1328 11938 1293 -4614 -646 17861 1135
      -24114 5063 -5118 20122 -22865 -494 17737 -2037 -14966 -10206 7327 -15527 7067 -701
      2389 14050 26363 -3491 -20080 6244
- id: matmul_integer/sizes/depth-17-columns-15-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 17], formula: {seed: 71, low: -128, high: 127}}
    b: {shape: [17, 15], formula: {seed: 8134, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 15]
    data: |
      -2611 1698 -1125 -9770 -8404 -7775 -21356 -24263 -29775 7907 1703 -14627 5093 13531
      13732 -3092 -2552 8358 -3222 9328 721 8086 2951 20081 6680 2530 4107 -17046
      -5434 -6850
- id: matmul_integer/sizes/depth-65-columns-3-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 65], formula: {seed: 5540, low: -128, high: 127}}
    b: {shape: [65, 3], formula: {seed: 8389, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [2, 3], data: -17624 34497 7782 -11311 2365 -731}
- id: matmul_integer/sizes/depth-9-columns-31-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 9], formula: {seed: 2031, low: -128, high: 127}}
    b: {shape: [9, 31], formula: {seed: 894, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 31]
    data: |
      14891 5884 -9884 -5412 263 -3 6226 274 -6446 6936 -5749 91 -2099 -10904
      957 -297 -923 -15084 2558 -8353 -1989 -8947 -18464 19018 -7210 8696 2408 1046
      -361 972 -10000 -6823 -2527 -13562 -19069 -15570 -5090 14970 6075 7544 -19257 -9621
      10264 -16331 9729 -5457 9434 -7012 -7880 11681 7102 8740 -3040 -14405 -6477 -463
      -1658 3233 -1843 3712 -5329 -14147
- id: matmul_integer/sizes/depth-9-columns-31-u8u8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [2, 9], formula: {seed: 222, low: 0, high: 255}}
    b: {shape: [9, 31], formula: {seed: 751, low: 0, high: 255}, dtype: uint8}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect:
    shape: [2, 31]
    data: |
      1815 16433 -1605 -995 800 13289 12539 -23726 -27943 -5700 12691 13686 -1897 -25194
      16077 -20623 -17408 -21746 -837 6340 -461 8300 -3780 23115 -32352 4683 2516 17215
      11230 -12455 16177 13803 10942 12809 -18177 -17825 11712 20029 -39145 -22303 -4279 -25193
      10446 5309 -21156 -25607 -62423 6177 1224 -14175 35024 -2016 -26114 -15852 16925 -26827
      26100 -31857 23950 20282 15609 29132
- id: matmul_integer/sizes/depth-31-columns-9-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 31], formula: {seed: 6336, low: -128, high: 127}}
    b: {shape: [31, 9], formula: {seed: 9345, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [2, 9]
    data: |
      -5952 5348 -13833 19336 -20105 12498 4001 3367 6985
      -6367 -18004 19288 2564 -23061 -16801 -10290 -27334 -6722
- id: matmul_integer/sizes/depth-31-columns-9-u8u8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [uint8]
  inputs:
    a: {shape: [2, 31], formula: {seed: 9681, low: 0, high: 255}}
    b: {shape: [31, 9], formula: {seed: 3552, low: 0, high: 255}, dtype: uint8}
    a_zero_point: {shape: [], dtype: uint8, data: "109"}
    b_zero_point: {shape: [], dtype: uint8, data: "133"}
  expect:
    shape: [2, 9]
    data: |
      -62317 -40373 -26808 6431 -40170 -1460 -51759 -203 11660
      -63621 -22627 -49503 30487 1544 -3873 42576 3442 -54420
- id: matmul_integer/sizes/depth-5-columns-63-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [1, 5], formula: {seed: 2858, low: -128, high: 127}}
    b: {shape: [5, 63], formula: {seed: 7515, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect:
    shape: [1, 63]
    data: |
      -7028 -576 -1068 -16410 5296 -2741 2088 -2614 4971 6224 2056 -2820 -4011 -4552
      -4149 180 3906 10032 3792 2572 881 -6836 8574 4477 -4907 -2608 12047 -2648
      614 -1137 -5576 -1242 4433 7104 -2003 -301 -366 1362 5922 -5258 -803 1969
      -2503 2697 2116 6814 -9069 5219 8055 -6136 3737 -5638 504 -4322 4844 4547
      11104 5228 -1950 11206 8805 -280 -3201
- id: matmul_integer/sizes/depth-63-columns-5-s8s8
  why: The sum and the columns leave a tail after the last full vector.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [2, 63], formula: {seed: 9654, low: -128, high: 127}}
    b: {shape: [63, 5], formula: {seed: 2535, low: -63, high: 63}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [2, 5], data: -54501 18558 2854 -25527 1699 -15270 -7458 16407 -11956 -27665}
- id: matmul_integer/sizes/long-rows-s8s8
  why: A 16-bit index or launch dimension overflows.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [65537, 1], formula: {seed: 1137, low: -28, high: -18}}
    b: {shape: [1, 1], formula: {seed: 3555, low: -3, high: 3}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [65537, 1], digest: "8076dfdcf77731e9f43f2dc7903d9aa5b77670aac3a05a3e93f5e62557a7b756"}
- id: matmul_integer/sizes/long-columns-s8s8
  why: A 16-bit index or launch dimension overflows.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [1, 1], formula: {seed: 9423, low: -28, high: -18}}
    b: {shape: [1, 65537], formula: {seed: 3065, low: -3, high: 3}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [1, 65537], digest: fb09ee5a7cd29a424eb7dbb6f287c8dd0bc345f214ac16b2018466587f6f7a3c}
- id: matmul_integer/sizes/long-batch-s8s8
  why: A 16-bit index or launch dimension overflows.
  clauses: [tensor.sizes]
  tags: [extended]
  dtypes: [int8]
  inputs:
    a: {shape: [65537, 1, 1], formula: {seed: 3894, low: -28, high: -18}}
    b: {shape: [65537, 1, 1], formula: {seed: 7483, low: -3, high: 3}, dtype: int8}
    a_zero_point: {shape: [], dtype: int8, data: "-23"}
    b_zero_point: {shape: [], dtype: int8, data: "0"}
  expect: {shape: [65537, 1, 1], digest: "6d77871bd4e9f1e55e09ab1b9d039c00a99da738fa10ccf9648e02b48210096f"}
