# Chosen by `python -m tools.sweep`. The id names the layer's conditions.
# `*f1` stands for the value after `&f1`.
format: 1
op: qlinear_conv
tags: [layers, extended]
since: 2
cases:
- id: qlinear_conv/layers/n26-c268to5-in3x5-k1x1-bias-s8s8s8-z36.0.m40-per-channel
  clauses: &c1 [qlinear_conv.formula, qlinear_conv.bias, quant.requantize]
  dtypes: [int8]
  inputs:
    x: {shape: [26,268,3,5], formula: &f1 {seed: 7, low: -128, high: 127}}
    x_scale: &x1 {shape: [], dtype: float32, bits: "3CC0C0BA"}
    x_zero_point: &x2 {shape: [], data: "36"}
    w: {shape: [5,268,1,1], formula: &f2 {seed: 8, low: -63, high: 63}}
    w_scale: {shape: [5], dtype: float32, patterns: &p1 {first: "3B87958B", step: "400000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [5], patterns: &p2 {first: "00", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3EC33C20"}
    y_zero_point: &y1 {shape: [], data: "-40"}
    b: {shape: [5], dtype: int32, formula: {seed: 11, low: -51024, high: 51024}}
  expect: {shape: [26,5,3,5], digest: "5043468724697ac91d42e89df101f930c4d7f5a38ee9c8ddc1d5fc4c4b5bebc6", ties: 710 -41}
- id: qlinear_conv/layers/n18-c3to263-in3x5-k1x1-s8s8s8-zm25.0.0-per-channel
  clauses: &c2 [qlinear_conv.formula, quant.requantize]
  dtypes: [int8]
  inputs:
    x: {shape: [18,3,3,5], formula: &f3 {seed: 0, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x3 {shape: [], data: "-25"}
    w: {shape: [263,3,1,1], formula: &f4 {seed: 1, low: -63, high: 63}}
    w_scale: {shape: [263], dtype: float32, patterns: &p3 {first: "3B87958B", step: "1AF28", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [263], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E49940D"}
    y_zero_point: &y2 {shape: [], data: "0"}
  expect: {shape: [18,263,3,5], digest: eefded30efbb5733f4b3c7af8de5b4b4416a7ceb95f0d946370054d1970b9d63, ties: 2576 2 3539 -1 4857 -2 4979 -4 6138 -1 7997 3 9053 0 9382 4 9982 -5 10894 1 11331 7 11626 -7 12309 -2 13573 -8 14031 -6 14414 -3 15774 -2 16402 -2 17591 -2 17650 1 17808 -3 18356 -1 18723 0 20629 -9 20947 -1 21158 0 21303 -4 22128 -6 23268 11 24874 1 25122 2 25504 -2 25785 -4 26846 1 26878 -1 28087 -6 28497 6 29524 -4 30735 0 31022 8 31803 0 31960 -1 32254 2 32772 -2 34494 -2 34896 0 34930 -8 37762 -4 37930 -4 39219 -2 39500 -12 40147 2 40481 -2 41129 -4 41356 -4 41950 5 42099 -3 42658 -3 44475 -1 45140 -6 45512 -4 45870 -4 46927 -12 47631 4 48029 8 48058 4 49630 -7 49689 2 49962 -1 50031 1 50376 -4 54266 -3 54633 9 55018 9 55927 7 56062 -2 57940 -11 59197 3 59256 0 60301 0 60452 0 62658 -4 63255 0 64515 -2 64671 -8 66329 6 67091 5 67846 8 68071 2 68375 6 69298 2 69837 -4 70700 -4}
- id: qlinear_conv/layers/c263to267-in3x5-k1x1-s8s8s8-z24.0.m10-per-channel
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,263,3,5], formula: &f5 {seed: 2, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x4 {shape: [], data: "24"}
    w: {shape: [267,263,1,1], formula: &f6 {seed: 3, low: -63, high: 63}}
    w_scale: {shape: [267], dtype: float32, patterns: &p4 {first: "3B87958B", step: "1A41A", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [267], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E704DCD"}
    y_zero_point: &y3 {shape: [], data: "-10"}
  out: &o1 {fill: finite}
  expect: {shape: [1,267,3,5], digest: fe610bc1e7c5d32b93a1fadacdf588eca5ce33d330e4b64f8c2ef1af51cda120, ties: 418 -4 1865 -58 2552 -63 3026 -73 3573 -14}
- id: qlinear_conv/layers/n26-c3to5-in23x24-k1x1-s8s8s8-zm4.0.m20-per-channel
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [26,3,23,24], formula: &f7 {seed: 1, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x5 {shape: [], data: "-4"}
    w: {shape: [5,3,1,1], formula: &f8 {seed: 2, low: -63, high: 63}}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E3C6979"}
    y_zero_point: &y4 {shape: [], data: "-20"}
  expect: {shape: [26,5,23,24], digest: "20d716b3aba6236161645ad18250a9e2119b1d4710d577c0649c6adad3064c4d", ties: 1514 -24 2112 -31 2455 -19 4407 -17 4616 -24 4848 -20 8260 -15 10591 -21 11379 -20 13198 -13 13961 -21 15664 -32 16197 -22 17098 -22 17821 -17 21156 -12 22001 -21 22485 -20 23075 -28 23160 -19 24432 -23 24858 -21 25736 -21 26733 -21 27046 -35 28013 -21 30665 -20 35045 -21 35176 -12 36881 -19 37961 -20 42849 -22 42866 -23 43821 -24 45207 -23 45921 -24 47166 -19 47461 -20 47662 -21 49869 -22 50983 -22 51085 -21 51493 -19 52209 -22 52601 -19 52667 -21 53024 -15 53487 -14 54018 -19 56090 -32 59421 -23 59631 -12 59965 -17 59974 -22 61232 -21 62844 -35 62980 -14 64204 -18 64303 -25 65224 -15 65345 -17 65372 -32 66686 -20 66756 -21 67689 -22 68700 -23 69059 -20 69187 -20 69286 -21 70734 -32}
- id: qlinear_conv/layers/n20-c3to5-in2x131-k1x1-bias-s8s8s8-z0.0.0
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [20,3,2,131], formula: &f9 {seed: 6, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [5,3,1,1], formula: &f10 {seed: 7, low: -63, high: 63}}
    w_scale: &w1 {shape: [], dtype: float32, bits: "3B87958B"}
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DBA41A8"}
    y_zero_point: *y2
    b: {shape: [5], dtype: int32, formula: {seed: 10, low: -4874, high: 4874}}
  expect: {shape: [20,5,2,131], digest: f24912390546bd75c35db5a0929b7056e13e0b537defc511a9339756e50d514a, ties: 346 2 671 7 2097 -3 2371 0 2957 4 3290 -6 3630 -8 4175 11 4663 5 5202 3 5238 5 7308 -5 8022 -6 8471 -5 8579 -1 8816 -3 9680 -5 10806 2 11442 -11 12658 -9 12744 6 12874 6 13149 4 13398 8 14448 3 15017 -3 15344 -12 15558 5 15813 0 17062 -4 17429 0 17645 11 17686 3 17874 -12 18900 -4 19491 2 19650 -11 19944 -3 21072 -3 21764 4 21877 1 22220 3 22815 1 23275 -9 23483 2 23495 3 23653 2 24696 2 24833 3 25203 5 25253 -3 25336 13}
- id: qlinear_conv/layers/n25-c3to5-in77x3-k1x1-bias-s8s8s8-z13.0.17-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [25,3,77,3], formula: *f5}
    x_scale: *x1
    x_zero_point: &x6 {shape: [], data: "13"}
    w: {shape: [5,3,1,1], formula: *f6}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E293A65"}
    y_zero_point: &y5 {shape: [], data: "17"}
    b: {shape: [5], dtype: int32, formula: {seed: 6, low: -4790, high: 4790}}
  expect: {shape: [25,5,77,3], digest: "403106b4dd282bdc4cbbf291f15a69def0d774a37c9a93702a5ceb55e537afd6", ties: 72 14 156 17 277 17 2394 11 3159 8 3548 17 5041 13 6231 13 6595 20 7120 17 7708 16 8386 17 8863 16 8980 4 9484 15 9681 14 9982 8 10016 6 10687 21 11304 12 12346 20 13051 15 13053 16 14275 16 14412 17 14760 4 14868 15 15051 14 15136 24 16378 20 16495 16 18262 20 18663 19 19300 10 19742 19 20644 7 21908 13 22723 21 22921 10 24302 15 24491 11 25931 13 26618 14 27043 12 27367 18 28088 16}
- id: qlinear_conv/layers/c262to5-in23x33-k1x1-s8s8s8-zm13.0.m2
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,262,23,33], formula: &f11 {seed: 4, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x7 {shape: [], data: "-13"}
    w: {shape: [5,262,1,1], formula: &f12 {seed: 5, low: -63, high: 63}}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DB54F11"}
    y_zero_point: &y6 {shape: [], data: "-2"}
  expect: {shape: [1,5,23,33], digest: "4135c48ef39f279113797d42c11ca6d9e4bb10e65fc17a607dc5b82e659d5adb", ties: 495 -78 625 -60 784 65 823 46 1854 44 2549 51 2811 15}
- id: qlinear_conv/layers/c258to5-in2x132-k1x1-s8s8s8-zm16.0.38
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [1,258,2,132], formula: *f11}
    x_scale: *x1
    x_zero_point: &x8 {shape: [], data: "-16"}
    w: {shape: [5,258,1,1], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E102267"}
    y_zero_point: &y7 {shape: [], data: "38"}
  expect: {shape: [1,5,2,132], digest: "4dc6afccc4618144da51cfbdb16479958cd884b1cf43b1f22fbf5ca96b734254", ties: 418 -71}
- id: qlinear_conv/layers/c268to5-in65x3-k1x1-bias-s8s8s8-zm15.0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,268,65,3], formula: *f3}
    x_scale: *x1
    x_zero_point: &x9 {shape: [], data: "-15"}
    w: {shape: [5,268,1,1], formula: *f4}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E63F16F"}
    y_zero_point: *y2
    b: {shape: [5], dtype: int32, formula: {seed: 4, low: -44351, high: 44351}}
  out: *o1
  expect: {shape: [1,5,65,3], digest: de9031b77f3d5f6c081a3a014b85dade7f9631645adcb0b1ff53fccbe4d77e87}
- id: qlinear_conv/layers/c3to262-in23x33-k1x1-bias-s8s8s8-zm24.0.m19-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,3,23,33], formula: &f13 {seed: 5, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: &x10 {shape: [], data: "-24"}
    w: {shape: [262,3,1,1], formula: &f14 {seed: 6, low: -63, high: 63}}
    w_scale: {shape: [262], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [262], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E812EF0"}
    y_zero_point: &y8 {shape: [], data: "-19"}
    b: {shape: [262], dtype: int32, formula: {seed: 9, low: -4912, high: 4912}}
  expect: {shape: [1,262,23,33], digest: c8ebdf221449b67f0237a53a64cf2f6e5621b6f84cb464123d11fa72ba8cc370, ties: 2799 -28 3893 -13 4203 -14 5065 -20 5258 -20 6660 -11 7807 -26 8310 -24 9327 -19 9456 -22 11522 -25 12423 -19 13580 -28 13846 -23 15794 -22 16494 -17 19268 -18 19952 -19 20483 -15 22483 -17 23759 -16 26847 -17 28253 -26 28698 -23 29516 -23 30836 -21 31126 -22 32899 -18 33561 -26 35628 -21 36560 -17 37831 -21 38235 -18 39495 -33 39838 -32 40155 -22 40189 -23 40732 -23 42125 -22 44198 -14 45098 -14 45454 -24 46029 -19 48263 -25 51034 -24 51358 -22 51375 -22 52243 -23 52379 -22 52798 -24 53758 -22 53918 -17 55575 -11 55621 -24 55837 -24 56177 -28 58032 -19 59304 -20 60248 -15 60790 -21 60999 -15 61055 -15 61529 -25 61917 -30 62945 -16 67678 -27 68536 -26 71506 -20 71733 -21 72302 -12 72553 -20 76756 -15 77242 -16 78715 -19 78787 -18 81690 -28 82038 -16 82277 -19 83506 -20 83738 -16 83945 -20 85277 -12 86727 -18 87525 -25 87544 -20 88900 -26 89912 -22 91278 -23 92813 -30 93303 -16 94084 -25 94106 -21 94340 -18 94723 -21 97176 -18 97819 -21 97831 -22 98019 -16 98105 -13 98503 -20 98519 -21 98606 -30 100296 -19 100529 -19 102028 -30 102198 -24 102616 -20 102647 -20 103023 -21 103450 -17 103569 -30 104119 -19 104771 -19 105246 -12 110085 -18 110120 -10 110420 -27 115360 -25 118364 -9 119175 -26 121148 -19 121873 -19 122315 -21 122654 -24 123082 -12 123458 -24 124654 -20 124914 -24 125169 -20 125514 -22 126278 -22 129244 -19 130295 -17 132434 -13 134932 -17 135285 -20 135430 -16 136411 -16 137215 -17 138685 -21 138759 -24 138812 -22 138897 -19 139405 -22 140768 -33 141400 -18 142169 -22 142494 -21 142796 -18 144977 -21 146483 -23 147378 -12 147807 -26 148648 -15 150048 -19 150604 -9 151358 -22 151450 -18 151984 -18 152856 -23 152916 -19 153827 -17 155076 -26 155531 -20 155752 -19 157086 -22 157828 -15 158273 -28 158497 -20 160828 -20 162185 -16 162212 -17 162527 -24 162783 -15 163725 -17 163741 -16 163806 -15 164939 -19 166643 -22 166998 -16 167089 -15 167156 -24 167331 -21 168845 -13 169932 -20 170164 -17 170926 -27 171501 -27 172421 -16 172756 -20 172966 -11 173032 -13 173848 -23 173887 -19 174609 -19 176133 -22 176573 -23 176876 -26 177241 -13 177506 -24 179610 -20 183234 -33 184175 -23 184627 -22 184790 -19 184909 -10 185122 -28 186005 -24 187364 -10 188562 -31 188911 -11 188982 -18 190227 -20 190259 -22 190400 -33 190409 -29 190811 -19 192541 -23 192687 -27 193122 -15 193322 -21 193569 -15 193571 -19 194115 -36 194231 -25 194561 -25 195280 -8 195476 -24 197269 -22 197746 -20 198056 -26 198485 -21}
- id: qlinear_conv/layers/c3to260-in2x140-k1x1-bias-s8s8s8-z10.0.m128-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,3,2,140], formula: *f5}
    x_scale: *x1
    x_zero_point: &x11 {shape: [], data: "10"}
    w: {shape: [260,3,1,1], formula: *f6}
    w_scale: {shape: [260], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [260], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E655A32"}
    y_zero_point: &y9 {shape: [], data: "-128"}
    b: {shape: [260], dtype: int32, formula: {seed: 6, low: 9194, high: 18388}}
  out: *o1
  expect: {shape: [1,260,2,140], digest: cd0932690880e271f865d648d294df4dc5f3a22ac73b10d685832ed1ea9bf540, ties: 615 -118 633 -123 1103 -126 3241 -117 3263 -123 3504 -119 4754 -124 6354 -119 7131 -118 7179 -117 8233 -110 10731 -114 11599 -122 12304 -120 12590 -119 12693 -113 14742 -106 15230 -108 16140 -119 18745 -112 20625 -114 21325 -113 22446 -114 22536 -110 23095 -112 23229 -120 23898 -119 24393 -121 26310 -127 26467 -105 26538 -112 27713 -118 29760 -117 29768 -117 30365 -110 30683 -118 30702 -116 31223 -119 31652 -121 32427 -118 36310 -124 36839 -110 36964 -118 37117 -122 37266 -121 37795 -108 39421 -122 39691 -107 39758 -113 40484 -113 40823 -110 40863 -112 40956 -117 41657 -115 42102 -117 42792 -117 43362 -118 43911 -124 44097 -119 45219 -119 46274 -111 46471 -119 46694 -112 47554 -123 47621 -123 48123 -123 49071 -123 49176 -121 51919 -113 52374 -117 52728 -117 53859 -108 54486 -118 55286 -108 56554 -116 57927 -116 59608 -120 59643 -110 59867 -111 60134 -116 60968 -125 61394 -113 62194 -108 62425 -114 63093 -112 63204 -112 63390 -117 64017 -110 65182 -116 66792 -124 67517 -105 71983 -113 72030 -115 72032 -110}
- id: qlinear_conv/layers/c3to265-in74x3-k1x1-bias-s8s8s8-zm128.0.m7-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,3,74,3], formula: *f11}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [265,3,1,1], formula: *f12}
    w_scale: {shape: [265], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [265], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3ED65F82"}
    y_zero_point: &y10 {shape: [], data: "-7"}
    b: {shape: [265], dtype: int32, formula: {seed: 8, low: -9341, high: 9341}}
  out: *o1
  expect: {shape: [1,265,74,3], digest: "9e3b07e2e8acb613c8d46dd2140734d4b3edb8b10b4f4af025ba43f1e8841fdf", ties: 703 -12 6939 3 7091 -4 7403 -9 11159 -6 11214 -11 12017 -10 12440 -7 13484 -7 13739 -11 13900 -5 16442 -12 16487 -12 17509 0 20770 -6 21446 -5 21784 -8 23882 -8 24379 -13 29677 -1 31487 -20 31862 -12 31924 -4 32237 -11 32979 -8 33395 -11 35312 -23 37704 -12 41639 -17 44176 -8 45132 -7 46968 -2 49682 -7 52029 -1 52256 -3 53585 -18 54795 -2 57947 -8 58544 -1}
- id: qlinear_conv/layers/n20-c70to5-in3x5-k3x3-p1x1-bias-s8s8s8-zm128.0.m25-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: &a1 {pads: [1,1,1,1]}
  inputs:
    x: {shape: [20,70,3,5], formula: *f7}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [5,70,3,3], formula: *f8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F01E952"}
    y_zero_point: *x3
    b: {shape: [5], dtype: int32, formula: {seed: 5, low: -107112, high: 107112}}
  expect: {shape: [20,5,3,5], digest: "74391d29bccd9c79f99b85109eb7fbc3cef922b59e3f78c4589d580a54375b70", ties: 403 -37 752 -31}
- id: qlinear_conv/layers/n28-c3to76-in3x5-k3x3-p1x1-s8s8s8-zm128.0.27-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [28,3,3,5], formula: &f15 {seed: 3, low: -128, high: 127}}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [76,3,3,3], formula: &f16 {seed: 4, low: -63, high: 63}}
    w_scale: {shape: [76], dtype: float32, patterns: &p5 {first: "3B87958B", step: "5D174", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [76], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E60D506"}
    y_zero_point: &y11 {shape: [], data: "27"}
  expect: {shape: [28,76,3,5], digest: "621ad393e9e1feea98254016b4c98668c63c2ef0fb712d54ae056084ff751ce9", ties: 402 -3 4888 47 4963 -14 5345 13 8009 10 8456 10 8538 30 8664 -17 10244 28 10259 45 10566 52 11383 32 12801 59 13764 44 14064 39 14642 54 15423 14 15709 32 16226 33 19322 17 19751 -13 20063 6 21553 46 22661 63 22749 27 24887 39 25111 26 26783 42 28142 3 28748 34 28892 39 29759 18 30093 17 31046 26 31386 36 31639 2}
- id: qlinear_conv/layers/c70to76-in3x5-k3x3-p1x1-bias-s8s8s8-zm22.0.m4-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,70,3,5], formula: *f13}
    x_scale: *x1
    x_zero_point: &x12 {shape: [], data: "-22"}
    w: {shape: [76,70,3,3], formula: *f14}
    w_scale: {shape: [76], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [76], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EC0EE3B"}
    y_zero_point: *x5
    b: {shape: [76], dtype: int32, formula: {seed: 9, low: -60647, high: 60647}}
  expect: {shape: [1,76,3,5], digest: cbbda1e54c9ed0086665987ab3f1211c61ba2b156cf2c4ac0c1f27d0b69ea8d2, ties: 524 -16}
- id: qlinear_conv/layers/n25-c3to5-in23x27-k3x3-p1x1-bias-s8s8s8-zm20.0.m15
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [25,3,23,27], formula: *f11}
    x_scale: *x1
    x_zero_point: *y4
    w: {shape: [5,3,3,3], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E920E3E"}
    y_zero_point: *x9
    b: {shape: [5], dtype: int32, formula: {seed: 8, low: -14718, high: 14718}}
  expect: {shape: [25,5,23,27], digest: "06c7ebbd2e003af19574c88af2447fcb1cf6a04884e17841d44b92866ee5634c", ties: 5077 -19 6100 -6 8039 -18 8422 -17 8526 -25 10990 -18 12097 -22 15089 -19 16464 -20 18105 -3 18261 -6 20537 -24 22121 -11 22432 -11 24120 -19 29797 -19 32020 -19 32141 -12 35773 -23 35833 -20 36330 -25 38006 -9 42924 -19 50899 -12 52321 -11 53583 -14 53999 -12 54899 -24 54979 -20 59326 -8 61835 -8 62180 -8 63523 -18 64751 -10 65057 -14 71092 -4 73117 -12 73736 -11 74467 -17}
- id: qlinear_conv/layers/n21-c3to5-in2x130-k3x3-p1x1-bias-s8s8s8-zm5.0.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [21,3,2,130], formula: *f15}
    x_scale: *x1
    x_zero_point: &x13 {shape: [], data: "-5"}
    w: {shape: [5,3,3,3], formula: *f16}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DF03F80"}
    y_zero_point: *y2
    b: {shape: [5], dtype: int32, formula: {seed: 7, low: -11891, high: 11891}}
  expect: {shape: [21,5,2,130], digest: "4a5bfb9eecaff7f8812c8de5b01f30c19fbb9cf8812e0e83cb102bec42f8196e", ties: 1604 -15 4349 -1 4370 -19 5786 -1 8852 3 10797 -11 13922 -19 14350 -1 15771 -1 16714 5 18191 -4 18509 -12 19109 2 20428 5 21289 -17 21525 -12 24593 -7 24775 -5 25758 -10 26987 -17 27168 21}
- id: qlinear_conv/layers/n17-c3to5-in73x3-k3x3-p1x1-bias-s8s8s8-z20.0.7
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [17,3,73,3], formula: *f7}
    x_scale: *x1
    x_zero_point: &x14 {shape: [], data: "20"}
    w: {shape: [5,3,3,3], formula: *f8}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DE36E7C"}
    y_zero_point: &y12 {shape: [], data: "7"}
    b: {shape: [5], dtype: int32, formula: {seed: 5, low: -12402, high: 12402}}
  expect: {shape: [17,5,73,3], digest: d80975ee082bc2fb77b44c0cf026a0dab56a6a01856bbc58b22156a09140f745, ties: 1112 -2 2050 -6 2929 8 3769 15 5331 -3 5783 4 6469 15 6945 3 7599 -3 10542 6 12962 -13 14513 7 15356 -13 16177 9 17243 8 17286 14 17625 -5}
- id: qlinear_conv/layers/c73to5-in23x34-k3x3-p1x1-bias-s8s8s8-zm38.0.m39
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,73,23,34], formula: *f11}
    x_scale: *x1
    x_zero_point: &x15 {shape: [], data: "-38"}
    w: {shape: [5,73,3,3], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E7F8BDB"}
    y_zero_point: &y13 {shape: [], data: "-39"}
    b: {shape: [5], dtype: int32, formula: {seed: 8, low: -74064, high: 74064}}
  expect: {shape: [1,5,23,34], digest: "939cddb1666d2539d677ec60e1081561f221bd9340a81986f4e11560d553e80e", ties: 2596 -25}
- id: qlinear_conv/layers/c77to5-in2x140-k3x3-p1x1-bias-s8s8s8-z39.0.m128-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,77,2,140], formula: *f11}
    x_scale: *x1
    x_zero_point: &x16 {shape: [], data: "39"}
    w: {shape: [5,77,3,3], formula: *f12}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EBE6D66"}
    y_zero_point: *y9
    b: {shape: [5], dtype: int32, formula: {seed: 8, low: 129164, high: 258328}}
  expect: {shape: [1,5,2,140], digest: a7d42cef3f8b36ef55155526018197a6d0e98f0d428a6990ad39ca470ed4db75, ties: 911 56 984 33}
- id: qlinear_conv/layers/c75to5-in72x3-k3x3-p1x1-bias-s8s8s8-z17.0.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,75,72,3], formula: *f15}
    x_scale: *x1
    x_zero_point: *y5
    w: {shape: [5,75,3,3], formula: *f16}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E1B31C5"}
    y_zero_point: *y2
    b: {shape: [5], dtype: int32, formula: {seed: 7, low: -63442, high: 63442}}
  out: *o1
  expect: {shape: [1,5,72,3], digest: "0deea7b0f958edf3752ad93ca8a74894f6548c60fb15a31f481eb31214501cbb", ties: 84 42}
- id: qlinear_conv/layers/c3to72-in23x28-k3x3-p1x1-bias-s8s8s8-z36.0.m128
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,23,28], formula: *f3}
    x_scale: *x1
    x_zero_point: *x2
    w: {shape: [72,3,3,3], formula: *f4}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E8C96E1"}
    y_zero_point: *y9
    b: {shape: [72], dtype: int32, formula: {seed: 4, low: 30000, high: 60000}}
  expect: {shape: [1,72,23,28], digest: "5fbd6c3038307f04baf75bdef17c577844aaca63b8210d04b197aaad91104807", ties: 469 -101 4827 -103 4863 -112 8184 -110 9622 -110 16217 -120 20780 -114 25599 -103 26242 -112 26839 -102 27110 -110 28228 -113 28473 -112 29428 -117 35246 -101 37091 -103 42248 -118 45428 -100}
- id: qlinear_conv/layers/c3to72-in2x133-k3x3-p1x1-bias-s8s8s8-zm128.0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,2,133], formula: *f13}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [72,3,3,3], formula: *f14}
    w_scale: {shape: [72], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [72], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E8420F2"}
    y_zero_point: *y2
    b: {shape: [72], dtype: int32, formula: {seed: 9, low: -22800, high: 22800}}
  expect: {shape: [1,72,2,133], digest: f100e3ed3364cef5b6c7ae7f7ac49b980258184a35f37cdb4565020c08c21dfb, ties: 4191 -6 4577 13 4752 8 8041 15 8208 2 8565 47 9176 -8 10092 9 10313 -6 10769 2 10771 -4 12515 -37 13630 -15 13689 -15 14073 13 14153 5 16468 -3 16542 17 17164 -41 17909 29}
- id: qlinear_conv/layers/c3to66-in68x3-k3x3-p1x1-bias-s8s8s8-zm128.0.33
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,68,3], formula: *f9}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [66,3,3,3], formula: *f10}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DAACBFF"}
    y_zero_point: &y14 {shape: [], data: "33"}
    b: {shape: [66], dtype: int32, formula: {seed: 10, low: -25700, high: 25700}}
  out: *o1
  expect: {shape: [1,66,68,3], digest: "44c4386f116b5ffd248819e435ee3681f537c9de18c635f246109e13bba4faca", ties: 690 13 807 51 1219 -53 2034 3 2104 35 3419 50 3831 33 4542 9 4548 36 4660 -23 5041 -7 5935 37 6034 45 6345 30 6620 -19 7140 36 7736 39 7881 88 7972 67 8406 7 10060 21 10443 56 10993 99 11679 -35 11908 9 12865 28}
- id: qlinear_conv/layers/n20-g74-c74to74-in3x5-k3x3-p1x1-bias-s8s8s8-z1.0.24-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 74}
  inputs:
    x: {shape: [20,74,3,5], formula: *f11}
    x_scale: *x1
    x_zero_point: &x17 {shape: [], data: "1"}
    w: {shape: [74,1,3,3], formula: *f12}
    w_scale: {shape: [74], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [74], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E3D0968"}
    y_zero_point: *x4
    b: {shape: [74], dtype: int32, formula: {seed: 8, low: -6932, high: 6932}}
  expect: {shape: [20,74,3,5], digest: "9514bca9e9d08ddfc001901319e080eed261e7c45f89290e5315dff164b712ae", ties: 1977 5 2907 29 3788 22 4837 29 5697 26 5924 9 6229 18 6767 25 7031 -1 7981 24 8192 25 8560 20 8673 15 9409 23 10321 22 10974 13 12251 26 13407 18 13473 23 13724 17 13799 15 15241 20 15286 21 15559 8 16166 19 16304 33 17106 12 17343 23 17486 17 17741 26 18635 19 19527 27 19566 17 20939 23 21408 32 21644 25}
- id: qlinear_conv/layers/n22-g3-c3to3-in23x27-k3x3-p1x1-bias-s8s8s8-zm128.0.m128
  clauses: *c1
  dtypes: [int8]
  attrs: &a2 {pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [22,3,23,27], formula: *f11}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,1,3,3], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E8C0C66"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: 27244, high: 54488}}
  out: *o1
  expect: {shape: [22,3,23,27], digest: "8b55d8a02b5887e2eed8aecc285217003eb16d47811d494c487f80201d8b729e", ties: 2628 -107 3438 -118 3836 -111 5633 -111 6582 -100 8060 -114 9546 -111 10977 -119 11804 -107 14544 -117 15355 -109 17774 -104 22532 -109 22905 -114 24136 -113 25382 -102 25543 -113 27380 -111 29870 -109 30722 -107 31902 -114 35127 -113 37074 -119 37524 -106 39738 -114 40668 -125}
- id: qlinear_conv/layers/n19-g3-c3to3-in2x131-k3x3-p1x1-s8s8s8-z19.0.41
  clauses: *c2
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [19,3,2,131], formula: *f9}
    x_scale: *x1
    x_zero_point: &x18 {shape: [], data: "19"}
    w: {shape: [3,1,3,3], formula: *f10}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D96E56B"}
    y_zero_point: &y15 {shape: [], data: "41"}
  expect: {shape: [19,3,2,131], digest: f6f19420d006277d9df62e2808972b2c5c5b840167582be3d7310c524d2e821c, ties: 1 30 1112 47 1307 51 1330 29 1335 58 1632 62 1723 36 4203 39 4218 34 4797 36 4941 27 5504 31 5561 32 5711 54 5787 43 7626 36 9088 30 9119 41 9230 57 12613 31 12805 40 14670 41}
- id: qlinear_conv/layers/n23-g3-c3to3-in73x3-k3x3-p1x1-bias-s8s8s8-z21.0.m10-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [23,3,73,3], formula: *f11}
    x_scale: *x1
    x_zero_point: &x19 {shape: [], data: "21"}
    w: {shape: [3,1,3,3], formula: *f12}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D9C9704"}
    y_zero_point: *y3
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: -7790, high: 7790}}
  expect: {shape: [23,3,73,3], digest: "16f717c75746ec75f48c29b0598751b0c85d4e2a640e344cd717479325bbc5f3", ties: 197 10 321 12 909 -49 1174 0 2096 -24 2908 -30 2987 -41 3052 -48 3105 0 3138 4 4002 4 4162 -54 4450 13 4868 -6 4917 -41 5036 -22 5536 -55 6163 -17 6936 -37 7076 -7 7664 1 8248 -30 8648 6 9721 -43 11453 -47 11526 -28 11821 -23 12027 0 12199 -25 12754 -55 13637 2 13658 -2 14097 3 14439 3 14457 -10}
- id: qlinear_conv/layers/g67-c67to67-in23x29-k3x3-p1x1-s8s8s8-zm17.0.31-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 67}
  inputs:
    x: {shape: [1,67,23,29], formula: *f5}
    x_scale: *x1
    x_zero_point: &x20 {shape: [], data: "-17"}
    w: {shape: [67,1,3,3], formula: *f6}
    w_scale: {shape: [67], dtype: float32, patterns: &p6 {first: "3B87958B", step: "66666", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [67], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3ECB5078"}
    y_zero_point: &y16 {shape: [], data: "31"}
  expect: {shape: [1,67,23,29], digest: "1e0f9141b962ae1c3c6db2390b40b02f9a579a5da3b56ff328bc0a082452f99f", ties: 8932 33 10552 32 10854 31 11899 44 13344 31 14472 27 16141 35 17663 28 17710 24 18304 33 19403 22 20132 30 22252 22 22665 26 25045 28 26682 28 26698 33 26925 31 27074 26 27265 36 27373 33 27873 30 28790 36 30523 33 32865 30 34566 32 34616 31 35701 34 36166 29 36572 36 42150 29}
- id: qlinear_conv/layers/g71-c71to71-in2x135-k3x3-p1x1-bias-s8s8s8-zm6.0.15-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 71}
  inputs:
    x: {shape: [1,71,2,135], formula: *f3}
    x_scale: *x1
    x_zero_point: &x21 {shape: [], data: "-6"}
    w: {shape: [71,1,3,3], formula: *f4}
    w_scale: {shape: [71], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [71], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E2CBCAE"}
    y_zero_point: &y17 {shape: [], data: "15"}
    b: {shape: [71], dtype: int32, formula: {seed: 4, low: -6597, high: 6597}}
  expect: {shape: [1,71,2,135], digest: c734b1540c1b85402b4021c7923250d5cb06b987c2891e00a529f38d08ae128d, ties: 505 5 2008 15 3426 21 3743 7 4817 6 5120 14 5277 34 5810 19 6657 -1 7340 12 7478 12 8111 25 8502 19 9085 27 9166 17 9306 14 9865 28 12597 17 13235 13 14276 3 14440 25 15998 18 17430 23 17803 16 18001 11 19001 18 19087 16}
- id: qlinear_conv/layers/g72-c72to72-in69x3-k3x3-p1x1-bias-s8s8s8-z41.0.m128
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 72}
  inputs:
    x: {shape: [1,72,69,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [72,1,3,3], formula: *f2}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D983BB2"}
    y_zero_point: *y9
    b: {shape: [72], dtype: int32, formula: {seed: 11, low: 16562, high: 33124}}
  expect: {shape: [1,72,69,3], digest: b2db44fc07aa4cd90a0a17f37e64679ea3c034f203886b0e2cf2d09842476590, ties: 494 -100 1077 -79 1308 -116 1658 -93 2240 -81 3241 -99 3519 -91 3614 -91 4284 -93 4581 -115 5215 -111 5305 -100 5421 -110 5883 -104 6147 -109 6598 -91 7184 -111 9254 -105 9841 -105 10190 -91 11922 -103 12591 -119 12839 -113 12870 -99 13487 -67 13714 -87 13771 -109 14679 -99}
- id: qlinear_conv/layers/n29-c265to5-in5x9-k1x1-s2x2-s8s8s8-zm128.0.0
  clauses: *c2
  dtypes: [int8]
  attrs: &a3 {strides: [2,2]}
  inputs:
    x: {shape: [29,265,5,9], formula: *f5}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [5,265,1,1], formula: *f6}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E19C162"}
    y_zero_point: *y2
  out: *o1
  expect: {shape: [29,5,3,5], digest: c57c9973fc2020d13d70eca6884d5bfad8fb0f04764a3d883394339526521713, ties: 894 -85}
- id: qlinear_conv/layers/n29-c3to259-in5x9-k1x1-s2x2-bias-s8s8s8-z15.0.41
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [29,3,5,9], formula: *f7}
    x_scale: *x1
    x_zero_point: *y17
    w: {shape: [259,3,1,1], formula: *f8}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E03C9FF"}
    y_zero_point: *y15
    b: {shape: [259], dtype: int32, formula: {seed: 5, low: -4851, high: 4851}}
  expect: {shape: [29,259,3,5], digest: "2d1a2aff2e882e7b3ed84fe80562c83445c4e801dabf7cd784657f4cf6fc6bca", ties: 395 47 406 31 558 45 2905 41 3608 40 4608 50 4684 44 7123 33 10233 37 10679 40 11055 35 11183 39 12397 38 12805 36 15863 42 16989 45 18299 40 18746 48 19479 33 20559 38 20585 47 22584 43 23214 40 23803 38 25745 42 26380 44 27328 34 28647 46 32863 47 32994 41 33282 37 33854 35 35002 45 35074 33 36218 47 36621 40 36697 33 37353 42 38886 47 40175 35 41457 47 43484 38 44130 40 45820 41 46054 50 46730 33 46796 40 50791 37 50816 37 51753 42 52916 33 52989 40 53172 45 55041 47 57120 44 57371 32 58878 35 59613 38 60358 47 61642 37 61795 33 64867 34 65737 46 65868 46 67563 38 67658 31 68236 44 68472 48 68679 43 68804 35 70623 42 71239 40 71461 44 72242 34 72292 35 73634 38 74198 36 74862 46 76659 40 77762 42 79250 39 81639 34 83085 42 83159 37 83503 32 86288 32 87032 39 87369 49 88188 41 88342 36 89510 40 90944 43 91655 47 92098 47 93203 48 93436 39 93563 40 93959 44 95106 39 96167 43 98137 44 99219 43 100245 41 100416 45 101881 40 107038 34 107192 46 108196 44 110854 42 112255 39}
- id: qlinear_conv/layers/c267to263-in5x9-k1x1-s2x2-bias-s8s8s8-z0.0.m25
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,267,5,9], formula: *f11}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [263,267,1,1], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DFFA8E0"}
    y_zero_point: *x3
    b: {shape: [263], dtype: int32, formula: {seed: 8, low: -45522, high: 45522}}
  expect: {shape: [1,263,3,5], digest: "39ee346592024b902432335e0237bebbc69fb896e14b4d47a10210479474e67a", ties: 2416 -69 2484 -14}
- id: qlinear_conv/layers/n29-c3to5-in45x49-k1x1-s2x2-s8s8s8-zm128.0.8-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [29,3,45,49], formula: *f11}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [5,3,1,1], formula: *f12}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E3A6677"}
    y_zero_point: &y18 {shape: [], data: "8"}
  expect: {shape: [29,5,23,25], digest: cdd3d3c945947511ce07d2d49d429197e5285b434632d866fc9a30ffaaba4aef, ties: 272 8 1666 8 1973 11 2444 12 2689 18 3122 11 3309 6 3644 8 5828 7 7182 12 9076 7 9353 14 9806 5 9939 7 10803 16 13512 10 15193 9 15227 1 15322 5 15963 8 16489 9 16627 9 16807 5 20345 5 20691 9 22842 11 22965 8 23713 10 25256 13 25461 13 25963 9 26208 8 26792 6 30186 12 30853 9 33253 8 33396 13 33730 20 34811 8 35906 7 36348 13 38509 2 38992 7 41583 10 41872 9 42656 13 42987 15 44483 9 46914 11 46949 6 47534 8 47739 0 48816 14 50764 16 50826 4 52946 9 53338 8 53400 6 53687 4 53711 14 54165 15 54511 14 56760 11 57041 15 58768 6 59418 5 61237 10 62535 9 62610 20 63709 7 64182 2 64570 6 65948 7 68347 11 70886 19 71753 17 72756 14 78610 14 79315 6 80906 11 81322 4 82547 10 83305 7}
- id: qlinear_conv/layers/n25-c3to5-in3x271-k1x1-s2x2-bias-s8s8s8-zm128.0.m17-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [25,3,3,271], formula: *f9}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [5,3,1,1], formula: *f10}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E9B8CFB"}
    y_zero_point: *x20
    b: {shape: [5], dtype: int32, formula: {seed: 10, low: -8856, high: 8856}}
  expect: {shape: [25,5,2,136], digest: "2aa7d7d4e62ab3f0cf8fb88c1b299f5f6b1a685507cb1d7f73cccacf3c4e807f", ties: 302 -14 1222 -16 3592 -21 5476 -15 6671 -15 8451 -14 8681 -16 9495 -15 11760 -28 11944 -28 12530 -13 13018 -19 17235 -25 17374 -26 18662 -29 20055 -17 20133 -15 20883 -13 21493 -14 22756 -19 23894 -20 24301 -14 24423 -17 24873 -12 24928 -13 27046 -15 27229 -15 28069 -24 32338 -19 32491 -16 33437 -18}
- id: qlinear_conv/layers/n24-c3to5-in153x5-k1x1-s2x2-bias-s8s8s8-zm13.0.m10
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [24,3,153,5], formula: *f3}
    x_scale: *x1
    x_zero_point: *x7
    w: {shape: [5,3,1,1], formula: *f4}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DB9DC90"}
    y_zero_point: *y3
    b: {shape: [5], dtype: int32, formula: {seed: 4, low: -5512, high: 5512}}
  expect: {shape: [24,5,77,3], digest: "95c28c12c421c9bdf780a04dc6d7ed7bf414e242615fb22dbcb09e10df4ab74e", ties: 1510 -7 1851 -23 1974 -19 2167 -11 2249 -14 2505 -7 3417 -14 3722 -6 6465 3 7060 -12 7209 -10 7339 -16 7619 -5 8552 2 8708 -5 8796 -5 8941 -12 9304 3 9506 -18 9566 -18 9696 -22 11134 -21 11231 -23 12582 -12 12594 -11 12597 -10 12793 -14 14097 -9 14741 -8 14927 -13 15783 -15 16126 -14 16477 -22 16984 -19 17177 -13 17248 -15 17323 -12 18865 -8 19112 -20 19573 -11 19955 -6 20257 -6 24432 0 25106 -5 25907 3 26140 -11 26470 -12 27488 -21 27673 -16}
- id: qlinear_conv/layers/c261to5-in45x55-k1x1-s2x2-bias-s8s8s8-z30.0.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,261,45,55], formula: *f1}
    x_scale: *x1
    x_zero_point: &x22 {shape: [], data: "30"}
    w: {shape: [5,261,1,1], formula: *f2}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DF2BFE5"}
    y_zero_point: *y2
    b: {shape: [5], dtype: int32, formula: {seed: 11, low: -46636, high: 46636}}
  expect: {shape: [1,5,23,28], digest: "9f361bcecb25afdd656a6fa56ecf890cc1b46b046afe1152a3e248df378f6577", ties: 390 -58 538 -38 789 -69 2441 -15}
- id: qlinear_conv/layers/c267to5-in3x281-k1x1-s2x2-bias-s8s8s8-zm31.0.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,267,3,281], formula: *f13}
    x_scale: *x1
    x_zero_point: &x23 {shape: [], data: "-31"}
    w: {shape: [5,267,1,1], formula: *f14}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DDB6166"}
    y_zero_point: *y2
    b: {shape: [5], dtype: int32, formula: {seed: 9, low: -47249, high: 47249}}
  expect: {shape: [1,5,2,141], digest: a140ed00c08c77cf4cc70dccdf4a03eed4d408da0d155a0d34a990c82bece740, ties: 127 -51 296 39 1105 3}
- id: qlinear_conv/layers/c261to5-in129x5-k1x1-s2x2-bias-s8s8s8-z0.0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,261,129,5], formula: *f7}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [5,261,1,1], formula: *f8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E5E29BF"}
    y_zero_point: *y2
    b: {shape: [5], dtype: int32, formula: {seed: 5, low: -43362, high: 43362}}
  out: *o1
  expect: {shape: [1,5,65,3], digest: "5814ccbc7a3f850570b9f192c5bdc8f84abf97eee8f8ba3ec3a3df26a6831f8c"}
- id: qlinear_conv/layers/c3to258-in45x63-k1x1-s2x2-bias-s8s8s8-zm128.0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,3,45,63], formula: *f5}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [258,3,1,1], formula: *f6}
    w_scale: {shape: [258], dtype: float32, patterns: &p7 {first: "3B87958B", step: "1BACF", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [258], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3ED2785A"}
    y_zero_point: *y2
    b: {shape: [258], dtype: int32, formula: {seed: 6, low: -9131, high: 9131}}
  expect: {shape: [1,258,23,32], digest: f793cb1bbf20618ca5a771076af0838966ff9b939be2884344556224e41e2ce8, ties: 683 -6 1679 3 2584 4 4758 -1 7670 -2 8114 -1 9131 1 9501 1 11648 -1 11911 3 12806 -9 13692 -4 14538 0 21540 -2 22032 -2 22075 -2 23540 1 26413 -6 28091 0 31815 -11 40322 7 41282 0 43197 -1 43610 8 44072 4 45438 0 49092 -15 49220 -15 50924 1 51544 4 55255 -6 55375 -9 55382 -7 55396 -14 56000 0 56849 -2 56958 -2 59003 -12 59561 -4 61500 0 61530 2 63660 0 64398 -11 67084 2 69870 -14 69898 -13 72326 -3 73996 -4 76299 -8 78106 -2 79786 -2 80212 -6 80573 1 81302 3 81700 -1 82178 -2 83839 -3 84087 -5 86453 -12 87840 -3 89403 0 90865 2 91002 2 92394 1 94069 5 94138 5 95428 17 95479 14 96813 -6 98107 -2 105471 5 105474 0 107050 0 107850 -6 109724 1 109925 0 111972 1 114101 -3 114212 -3 114347 -5 116071 -10 116354 -3 117207 -3 118941 1 119801 3 120770 -10 122769 -1 123332 1 124571 -5 125818 -4 126198 5 127863 -2 129853 4 132819 12 133771 2 134197 -3 135369 -6 136457 4 138350 -10 139349 -3 140490 -1 141820 -1 143205 -1 145149 0 145410 -5 145802 1 147636 11 147790 11 156159 -4 156338 -1 157234 1 157400 0 157540 5 160270 -3 164033 5 164902 1 165016 1 166781 4 167319 12 167508 6 167972 -3 168207 -5 170126 6 170988 3 171166 5 171322 2 176862 2 177535 -10 177540 -17 183612 -5 186483 -9 188087 -1 188202 -4 189560 2}
- id: qlinear_conv/layers/c3to266-in3x275-k1x1-s2x2-bias-s8s8s8-zm128.0.m12
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,3,3,275], formula: *f3}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [266,3,1,1], formula: *f4}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E407F77"}
    y_zero_point: &y19 {shape: [], data: "-12"}
    b: {shape: [266], dtype: int32, formula: {seed: 4, low: -9237, high: 9237}}
  out: *o1
  expect: {shape: [1,266,2,138], digest: "7d1d4d9f8f15dfed2d8b7f4774199689d66d8354854fde5ad503f76713d8840f", ties: 966 -8 2653 -7 2957 -20 3693 -5 4608 -6 4789 -11 5827 -19 9823 -6 9879 -7 10256 -11 13564 -7 15241 -20 20106 -12 20391 -3 21843 -11 22865 -15 23010 -14 24219 -9 28352 -5 28497 -12 29487 -9 31855 -16 31900 -15 34021 -13 36272 -6 37285 -14 37643 -8 37735 -10 38211 -14 38678 -11 39311 -12 40778 -17 40968 -10 41063 -10 41252 -17 41680 -14 42743 -19 45371 -11 46833 -10 47173 -9 50705 -16 51203 -12 51248 -12 51976 -16 52489 -17 53021 -11 53488 -7 53955 -14 55702 -10 61220 -23 62044 -14 62927 -11 64095 -12 66869 -19 69076 -20 69272 -13 69620 -8 69983 -13 70518 -9}
- id: qlinear_conv/layers/c3to268-in139x5-k1x1-s2x2-s8s8s8-z7.0.0-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,3,139,5], formula: *f3}
    x_scale: *x1
    x_zero_point: *y12
    w: {shape: [268,3,1,1], formula: *f4}
    w_scale: {shape: [268], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [268], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E3A5364"}
    y_zero_point: *y2
  expect: {shape: [1,268,70,3], digest: "0585bfd296a2cd0f54b91c4bf18d0766542e494407194db65e9ced6e688e3453", ties: 236 -6 699 -1 900 3 1597 0 2139 -3 2807 -2 3184 1 3404 -3 4173 10 4808 -4 5118 4 7073 -1 7081 8 7461 -4 9059 2 9551 1 10033 -2 10535 9 10668 1 10961 -8 10993 -8 13129 -4 14046 -3 14092 1 14467 2 14553 3 16385 2 17959 -1 18023 1 18600 -2 19948 -5 20093 0 23828 1 24285 -5 24328 -9 24627 6 24777 -6 25177 -5 25256 -6 25370 -5 25692 -1 26152 0 26610 -5 26721 0 26865 -7 27978 1 29031 4 30510 -6 31182 4 31494 -3 32727 0 32988 4 33039 4 33066 9 33120 16 33134 9 34104 2 34188 5 34451 5 35596 -1 35694 1 35883 1 36002 -6 36435 3 37400 -5 38475 5 38490 1 38499 -1 39459 0 40045 8 41478 -2 41633 1 41802 1 42956 8 43147 -2 43531 5 43921 3 45324 -12 45735 -1 46626 1 46737 2 46746 8 47247 0 47875 4 49157 9 49418 6 50688 -6 52149 10 52279 9 52281 -6 53877 -8 54156 -13 54358 7 54638 5 54971 4 55190 12 55195 4 55487 5}
- id: qlinear_conv/layers/n17-c75to5-in5x9-k3x3-s2x2-p1x1-s8s8s8-z0.0.m3
  clauses: *c2
  dtypes: [int8]
  attrs: &a4 {strides: [2,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [17,75,5,9], formula: *f7}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [5,75,3,3], formula: *f8}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DF2A639"}
    y_zero_point: &y20 {shape: [], data: "-3"}
  expect: {shape: [17,5,3,5], digest: "2b0fb5e95b919b388995d831c828bf2514da6b38a5d82a0ec23d3578cdc6f118", ties: 776 -32}
- id: qlinear_conv/layers/n17-c3to69-in5x9-k3x3-s2x2-p1x1-s8s8s8-zm3.0.m27-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [17,3,5,9], formula: *f11}
    x_scale: *x1
    x_zero_point: *y20
    w: {shape: [69,3,3,3], formula: *f12}
    w_scale: {shape: [69], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [69], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E10E5A4"}
    y_zero_point: &y21 {shape: [], data: "-27"}
  expect: {shape: [17,69,3,5], digest: d02fa0f41326dc616ed1e62a1f36d54936b54809267e63f3cdc5ebe559c83f90, ties: 286 -34 794 -61 1305 -29 1574 -22 1927 -10 2471 -34 2670 -26 4514 -7 4915 -29 5203 -26 5623 -22 6037 -58 6182 -19 6361 -84 6461 -33 6637 -23 6967 -39 7031 -29 8180 -29 9509 -39 9567 -14 9823 -21 9836 -37 10764 -7 10795 -41 11561 -34 12136 -44 13366 -46 13410 -28 13972 -62 14061 -27 14612 -45 14642 -54 14648 -15 15099 -2 15671 -31 16465 -25 17133 -13}
- id: qlinear_conv/layers/c67to71-in5x9-k3x3-s2x2-p1x1-s8s8s8-zm18.0.3
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,67,5,9], formula: *f11}
    x_scale: *x1
    x_zero_point: &x24 {shape: [], data: "-18"}
    w: {shape: [71,67,3,3], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E0DB735"}
    y_zero_point: &y22 {shape: [], data: "3"}
  out: *o1
  expect: {shape: [1,71,3,5], digest: efd0249966ab20c794e24eb960947d0ef756ff10c032a03714f95ec9149ae847, ties: 349 14 573 14}
- id: qlinear_conv/layers/n17-c3to5-in45x65-k3x3-s2x2-p1x1-bias-s8s8s8-z0.0.m40
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [17,3,45,65], formula: *f9}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [5,3,3,3], formula: *f10}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3ECBC7B8"}
    y_zero_point: *y1
    b: {shape: [5], dtype: int32, formula: {seed: 10, low: -14198, high: 14198}}
  expect: {shape: [17,5,23,33], digest: "6f7b646a505e006f2da814522945d40064ddd868478acd13b3a8bdfdf2189461", ties: 3356 -41 5426 -37 12082 -32 14849 -46 18961 -37 19525 -40 21837 -46 24618 -40 24933 -35 26783 -29 29159 -46 30674 -38 32974 -40 33266 -43 34063 -39 35148 -44 35394 -43 36449 -46 37689 -39 41995 -40 46016 -38 46252 -39 47283 -47 49044 -40 49265 -33 49906 -36 50459 -40 51460 -40 51540 -47 58065 -42 58326 -40 58478 -44 59659 -49 61355 -40 61380 -36 63967 -40}
- id: qlinear_conv/layers/n19-c3to5-in3x275-k3x3-s2x2-p1x1-s8s8s8-zm23.0.21
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [19,3,3,275], formula: *f1}
    x_scale: *x1
    x_zero_point: &x25 {shape: [], data: "-23"}
    w: {shape: [5,3,3,3], formula: *f2}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E01E945"}
    y_zero_point: *x19
  expect: {shape: [19,5,2,138], digest: "8fe417bbf177ef518c437fbd3a2ba7e396d2aa7924d6e229eefde1c9abb3cf13", ties: 378 19 896 7 2084 19 2367 10 2765 22 2845 33 3295 31 5037 32 5051 24 5949 18 6508 13 7183 26 7210 34 7259 22 7613 8 9635 12 10055 9 10971 26 11737 21 11803 6 12620 31 13005 25 13343 21 13752 32 13994 38 14310 8 15118 20 17157 11 19553 25 20628 11 21964 26 24634 16 24874 18 25114 28 25200 13}
- id: qlinear_conv/layers/n22-c3to5-in153x5-k3x3-s2x2-p1x1-bias-s8s8s8-z0.0.16
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [22,3,153,5], formula: *f11}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [5,3,3,3], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E1AABEF"}
    y_zero_point: &y23 {shape: [], data: "16"}
    b: {shape: [5], dtype: int32, formula: {seed: 8, low: -12972, high: 12972}}
  expect: {shape: [22,5,77,3], digest: ae73fa6d11f791ef7f73d107b9b7320e216d6c2267d5d496128fe7f120e0e659, ties: 1313 -1 2227 23 2331 13 2650 17 3908 7 4537 11 6135 13 7853 15 9779 16 11735 -1 12237 37 12750 7 13460 29 16546 21 18069 32 20698 41 21407 20 21722 16 21874 29 22743 26 23189 20 23253 14 23500 16 23837 19 23869 5 24207 17 24370 15 24700 24}
- id: qlinear_conv/layers/c69to5-in45x57-k3x3-s2x2-p1x1-s8s8s8-z5.0.m40
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,69,45,57], formula: *f1}
    x_scale: *x1
    x_zero_point: &x26 {shape: [], data: "5"}
    w: {shape: [5,69,3,3], formula: *f2}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E44A8B2"}
    y_zero_point: *y1
  out: *o1
  expect: {shape: [1,5,23,29], digest: bc9cddda79a7cdadb5c97ccce1954b90ff6ff305a4d60f914b58c2e98e285156, ties: 73 -64 1900 -9 1989 -40 2842 -58 3126 -42}
- id: qlinear_conv/layers/c66to5-in3x259-k3x3-s2x2-p1x1-s8s8s8-zm22.0.12-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,66,3,259], formula: *f1}
    x_scale: *x1
    x_zero_point: *x12
    w: {shape: [5,66,3,3], formula: *f2}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E8788BA"}
    y_zero_point: &y24 {shape: [], data: "12"}
  expect: {shape: [1,5,2,130], digest: ca7bdafc8bdf995be7fe280c72c00407866bf585b8fa7eaf0e7ef7d1485db06c}
- id: qlinear_conv/layers/c65to5-in133x5-k3x3-s2x2-p1x1-s8s8s8-z0.0.0-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,65,133,5], formula: *f3}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [5,65,3,3], formula: *f4}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E5CE4D6"}
    y_zero_point: *y2
  expect: {shape: [1,5,67,3], digest: "69173cac31096f2f7daf40d628336e3ad51576413389a68ccb3c30311aef0d50", ties: 489 -32}
- id: qlinear_conv/layers/c3to72-in45x59-k3x3-s2x2-p1x1-s8s8s8-z0.0.0
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,45,59], formula: *f3}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [72,3,3,3], formula: *f4}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E6875E7"}
    y_zero_point: *y2
  expect: {shape: [1,72,23,30], digest: "1634b4e27ba952e6690b54c1537c7a277f6d8e7a2e686f1c3a6579f83482072a", ties: 167 1 197 -2 2319 7 2492 -2 4182 -4 5703 4 7867 -6 13668 -6 15676 2 15826 1 17457 2 19717 -7 20534 4 21579 -6 25795 -9 28040 -4 29257 5 30648 -5 32452 5 35274 -4 35438 1 38227 -2 39513 0 40548 -6 43050 1 46228 -5 46455 1 47489 4 47628 -2}
- id: qlinear_conv/layers/c3to70-in3x267-k3x3-s2x2-p1x1-bias-s8s8s8-z37.0.m11
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,3,267], formula: *f13}
    x_scale: *x1
    x_zero_point: &x27 {shape: [], data: "37"}
    w: {shape: [70,3,3,3], formula: *f14}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D82CCCA"}
    y_zero_point: &y25 {shape: [], data: "-11"}
    b: {shape: [70], dtype: int32, formula: {seed: 9, low: -12870, high: 12870}}
  expect: {shape: [1,70,2,134], digest: "4c967f0c46def70b68e8f50cb36b85fa6e7cde6895a30970f5e380ec6091ce03", ties: 5 17 1590 -9 1916 57 1933 10 2553 -17 4074 -30 4117 -40 4526 5 4649 13 6177 -9 6767 -18 6869 7 7152 -3 8313 -22 8415 -63 10268 20 11058 10 11084 -5 11334 -36 11929 -45 12108 3 12196 5 13549 -5 14865 -19 15116 -41 15703 -12 16017 6 17605 -27 17728 -4 17794 -49 17993 1 18028 -36 18213 7}
- id: qlinear_conv/layers/c3to73-in149x5-k3x3-s2x2-p1x1-s8s8s8-z23.0.0
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,149,5], formula: *f15}
    x_scale: *x1
    x_zero_point: &x28 {shape: [], data: "23"}
    w: {shape: [73,3,3,3], formula: *f16}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D640F66"}
    y_zero_point: *y2
  out: *o1
  expect: {shape: [1,73,75,3], digest: "41e494cddd6ff02e11855590a7bb36975a08b72672f16e19656d2f843cf96f65", ties: 288 24 1105 47 1205 -25 2631 6 2693 -36 3659 -26 3848 -32 4285 -28 4708 4 4964 15 5905 52 6322 -29 6498 12 6731 2 7547 -26 8366 22 8842 -45 9052 14 9371 14 10264 41 10482 43 10800 24 10883 39 12250 32 12421 25 12756 11 12776 -15 13108 28 14075 47 16020 10 16297 -14}
- id: qlinear_conv/layers/n26-g74-c74to74-in5x9-k3x3-s2x2-p1x1-s8s8s8-z37.0.0
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 74}
  inputs:
    x: {shape: [26,74,5,9], formula: *f11}
    x_scale: *x1
    x_zero_point: *x27
    w: {shape: [74,1,3,3], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E03D3C6"}
    y_zero_point: *y2
  expect: {shape: [26,74,3,5], digest: a3e2e9ad0c470cae038bd34a40cfcfddbef87600b2f5d82b21e3d828ef4cd4c7, ties: 2589 7 3151 -9 4580 5 4918 -2 5529 4 8188 -1 9546 7 9809 2 10027 4 11714 -3 14957 3 18268 -5 18814 5 20085 2 20131 -5 20976 -12 21493 11 21726 7 22669 -8 23773 -5 24816 -7 25012 -2 25838 0 26662 -7}
- id: qlinear_conv/layers/n19-g3-c3to3-in45x45-k3x3-s2x2-p1x1-bias-s8s8s8-zm29.0.m17
  clauses: *c1
  dtypes: [int8]
  attrs: &a5 {strides: [2,2], pads: [1,1,1,1], groups: 3}
  inputs:
    x: {shape: [19,3,45,45], formula: *f5}
    x_scale: *x1
    x_zero_point: &x29 {shape: [], data: "-29"}
    w: {shape: [3,1,3,3], formula: *f6}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E3BE407"}
    y_zero_point: *x20
    b: {shape: [3], dtype: int32, formula: {seed: 6, low: -8397, high: 8397}}
  expect: {shape: [19,3,23,23], digest: "93d59b8ec751b75e6d58737f567da19b0b7b6c744ce6db375cc64aaed1f50990", ties: 255 -11 261 -9 1305 -18 2204 -21 6455 -18 8975 -13 9861 -14 11646 -20 11808 -18 12283 -30 12725 -8 13712 -19 13787 -20 14227 -17 14916 -20 18361 -23 20046 -22 20557 -28 23621 -25 24753 -27}
- id: qlinear_conv/layers/n27-g3-c3to3-in3x279-k3x3-s2x2-p1x1-s8s8s8-zm12.0.25
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [27,3,3,279], formula: *f3}
    x_scale: *x1
    x_zero_point: *y19
    w: {shape: [3,1,3,3], formula: *f4}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D89EBEF"}
    y_zero_point: &y26 {shape: [], data: "25"}
  expect: {shape: [27,3,2,140], digest: "700e3a9cfd5bef044550d923bc8cce80bb592321dcce555d661dee35a671ebb3", ties: 235 30 1209 22 1535 33 3197 34 3382 17 3408 11 4071 41 4248 25 4372 31 4918 31 6905 4 7471 41 8027 11 8327 11 8694 21 8815 8 9306 31 9370 44 9487 16 9823 24 10953 23 11740 23 13635 30 14486 13 14600 19 14748 19 14970 29 16833 32 17344 5 17948 31 18078 20 18280 28 18501 12 18722 36 19504 4 19853 30 20496 36 20704 30}
- id: qlinear_conv/layers/n20-g3-c3to3-in143x5-k3x3-s2x2-p1x1-s8s8s8-zm128.0.40-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a5
  inputs:
    x: {shape: [20,3,143,5], formula: *f1}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,1,3,3], formula: *f2}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D9DA8BB"}
    y_zero_point: &y27 {shape: [], data: "40"}
  out: *o1
  expect: {shape: [20,3,72,3], digest: "786a973e1734e6a46c85498275f92c0d1eb56f5a54762a23ef77c5e2deb4e209", ties: 87 42 444 33 474 7 497 28 648 56 1621 117 2333 37 2370 105 2871 104 2998 100 3276 58 3343 82 3986 67 4262 57 4305 95 5011 9 5858 61 6132 97 7692 10 7864 83 8068 79 8663 57 9444 99 9887 68 10058 78 10228 8 10397 78 10625 35 10761 80 11421 99 11439 76 11763 48 11997 88 12091 82 12412 70 12473 67 12570 98}
- id: qlinear_conv/layers/g69-c69to69-in45x53-k3x3-s2x2-p1x1-bias-s8s8s8-zm128.0.33-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 69}
  inputs:
    x: {shape: [1,69,45,53], formula: *f1}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [69,1,3,3], formula: *f2}
    w_scale: {shape: [69], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [69], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EFAB8A8"}
    y_zero_point: *y14
    b: {shape: [69], dtype: int32, formula: {seed: 11, low: -16581, high: 16581}}
  out: *o1
  expect: {shape: [1,69,23,27], digest: "7ae0fa7844b1001e79e3a7a1158107e3aa3ea70bab5890803517d8f4c33d04c5", ties: 9799 32 15601 35 16016 38 18704 35 19138 34 19476 30 19576 25 19864 26 22985 35 23165 30 25312 17 25809 42 26102 31 26742 35 29579 48 34709 32 40395 36 41329 42 42606 36}
- id: qlinear_conv/layers/g66-c66to66-in3x269-k3x3-s2x2-p1x1-s8s8s8-z39.0.28
  clauses: *c2
  dtypes: [int8]
  attrs: &a6 {strides: [2,2], pads: [1,1,1,1], groups: 66}
  inputs:
    x: {shape: [1,66,3,269], formula: *f11}
    x_scale: *x1
    x_zero_point: *x16
    w: {shape: [66,1,3,3], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D99FE7D"}
    y_zero_point: &y28 {shape: [], data: "28"}
  out: *o1
  expect: {shape: [1,66,2,135], digest: "395f5d28b0f771276d1bc66963f5aaf4b7602ae9ff97adfeab2f4090d0d4ec51", ties: 270 17 876 32 2844 31 3242 18 3830 8 4361 46 7403 35 7770 47 7798 21 7831 17 8776 18 8962 10 9328 31 9507 12 9861 39 9962 32 10202 34 12029 1 12514 26 13836 25 14421 35 14714 25 14893 29 15973 8 16544 26 16618 27 17393 27}
- id: qlinear_conv/layers/g66-c66to66-in131x5-k3x3-s2x2-p1x1-s8s8s8-zm128.0.0
  clauses: *c2
  dtypes: [int8]
  attrs: *a6
  inputs:
    x: {shape: [1,66,131,5], formula: *f9}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [66,1,3,3], formula: *f10}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D66359D"}
    y_zero_point: *y2
  out: *o1
  expect: {shape: [1,66,66,3], digest: "14b0d060e02ac5b700ec83133704017e106112481ccbd7f019e81f41c89bbb4b", ties: 208 -32 906 -25 1338 -35 1451 48 1897 0 2315 -22 3778 29 4442 -17 5906 -34 5911 -14 6587 40 6644 48 7039 -20 7125 2 7310 14 7548 -41 9016 42 9544 23 11568 5 11663 -13 11716 -72 11804 -35 11861 -49 11887 17 11930 12 11986 17 12409 41 12578 1 12597 34 12654 17 12705 2 12744 0 12768 2 12823 -30}
- id: qlinear_conv/layers/n24-g69-c69to69-in3x5-k5x5-p2x2-bias-s8s8s8-z0.0.5
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [2,2,2,2], groups: 69}
  inputs:
    x: {shape: [24,69,3,5], formula: *f9}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [69,1,5,5], formula: *f10}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E37D0A7"}
    y_zero_point: *x26
    b: {shape: [69], dtype: int32, formula: {seed: 10, low: -9328, high: 9328}}
  expect: {shape: [24,69,3,5], digest: d29ad74e10668bd1b512df6673099ea32846d67b6cbd9eadc41c2898e6c52ee6, ties: 3408 1 4421 6 4695 5 5423 3 8744 -4 9013 13 9884 0 10824 7 14583 5 14640 5 14750 3 16517 9 18870 6 20071 2 20073 6 20106 0 23402 -3 24271 7}
- id: qlinear_conv/layers/n27-g3-c3to3-in23x33-k5x5-p2x2-s8s8s8-z38.0.m37
  clauses: *c2
  dtypes: [int8]
  attrs: &a7 {pads: [2,2,2,2], groups: 3}
  inputs:
    x: {shape: [27,3,23,33], formula: *f1}
    x_scale: *x1
    x_zero_point: *y7
    w: {shape: [3,1,5,5], formula: *f2}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3EB7B941"}
    y_zero_point: &y29 {shape: [], data: "-37"}
  expect: {shape: [27,3,23,33], digest: "59201f50f0183fcae3de9516339991a66e97c87a5b17ebb3dd582f70db93bb7d", ties: 1229 -36 1296 -39 1326 -31 5771 -35 6649 -42 12239 -37 12922 -37 15738 -30 15861 -38 23056 -40 23444 -39 25219 -43 28520 -41 30156 -37 32451 -40 37739 -34 41164 -39 43476 -39 43669 -40 45463 -32 46852 -38 49799 -36 51476 -45 53191 -38 53813 -40 55312 -38 58501 -28 58599 -40}
- id: qlinear_conv/layers/n20-g3-c3to3-in2x129-k5x5-p2x2-bias-s8s8s8-z25.0.m128
  clauses: *c1
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [20,3,2,129], formula: *f15}
    x_scale: *x1
    x_zero_point: *y26
    w: {shape: [3,1,5,5], formula: *f16}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DAF3D54"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 7, low: 18938, high: 37876}}
  out: *o1
  expect: {shape: [20,3,2,129], digest: "896c59ccd2d77960eb625a8a1ea2a007b2bc6c91bba334f95e3f947869183017", ties: 181 -87 801 -84 1181 -108 1591 -110 1596 -107 1756 -88 4146 -104 4848 -110 5427 -94 5529 -99 7676 -93 7945 -127 8447 -101 11264 -93 11753 -89 12439 -74 12536 -100 13461 -99 14720 -95 14834 -90}
- id: qlinear_conv/layers/n28-g3-c3to3-in72x3-k5x5-p2x2-bias-s8s8s8-z0.0.m7
  clauses: *c1
  dtypes: [int8]
  attrs: *a7
  inputs:
    x: {shape: [28,3,72,3], formula: *f7}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,1,5,5], formula: *f8}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DC1A89C"}
    y_zero_point: *y10
    b: {shape: [3], dtype: int32, formula: {seed: 5, low: -10416, high: 10416}}
  expect: {shape: [28,3,72,3], digest: "140cf0fbf48047212347920a130e9c646aea87d63cc81b3d4e3d14e84270cfa3", ties: 308 -5 682 5 1485 -4 2936 -15 3050 26 4951 -10 5542 -13 6057 -27 6236 6 6356 5 7631 2 7754 -16 8224 -4 8842 -16 9259 -6 9359 9 9372 14 9398 -3 9962 5 10126 0 10370 -5 10671 -21 11454 8 11608 0 11667 -20 12362 -15 12391 13 12791 -24 13063 0 14353 2 14621 -4 15335 -11 15562 -8 15943 -4 16023 -2 16935 6 17207 -2 17326 -11}
- id: qlinear_conv/layers/g70-c70to70-in23x28-k5x5-p2x2-s8s8s8-zm128.0.m13
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,2,2,2], groups: 70}
  inputs:
    x: {shape: [1,70,23,28], formula: *f13}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [70,1,5,5], formula: *f14}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E540C87"}
    y_zero_point: *x7
  expect: {shape: [1,70,23,28], digest: "2bfc56b135e743b7be89b0481eb98f70ffbdbb8965c9138d8b33237b4887fee0", ties: 1079 -24 2331 -16 2599 -18 2665 -20 3047 -17 3754 -22 4788 -17 5195 -12 11064 -12 11779 -13 11821 -15 12105 -11 12803 -12 14775 -11 16306 -14 17016 -16 17369 -15 17473 -9 24872 5 26639 -12 27547 -14 27624 -19 30009 -12 35763 -30 36164 -21 36468 -10 39211 -15 41031 -17}
- id: qlinear_conv/layers/g65-c65to65-in2x129-k5x5-p2x2-s8s8s8-zm22.0.34-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,2,2,2], groups: 65}
  inputs:
    x: {shape: [1,65,2,129], formula: *f15}
    x_scale: *x1
    x_zero_point: *x12
    w: {shape: [65,1,5,5], formula: *f16}
    w_scale: {shape: [65], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [65], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E74858B"}
    y_zero_point: &y30 {shape: [], data: "34"}
  out: *o1
  expect: {shape: [1,65,2,129], digest: add8fbc772acfa44f1a38a4c11278e3f27a5cf77dcfea88997b458dfd08d3226, ties: 1719 32 3557 30 4234 31 7075 32 8277 35 8286 35 8569 20 8581 35 8620 41 8938 32 8942 34 9208 33 9556 34 9855 8 10977 37 11269 41 11376 38 16414 40}
- id: qlinear_conv/layers/g68-c68to68-in75x3-k5x5-p2x2-s8s8s8-z24.0.33-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,2,2,2], groups: 68}
  inputs:
    x: {shape: [1,68,75,3], formula: *f7}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [68,1,5,5], formula: *f8}
    w_scale: {shape: [68], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [68], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E0DE148"}
    y_zero_point: *y14
  expect: {shape: [1,68,75,3], digest: "172d19174094552be4b528ab4979c06217e2f09d068e3ba14d306a590cd208ad", ties: 509 22 731 29 752 46 790 26 2484 20 3081 21 3883 37 3983 16 5215 35 5700 31 6212 41 6342 33 7068 18 7094 50 7095 33 9346 22 9772 49 10242 19 10593 73 11005 35 11989 50 12049 37 12178 21 12424 42 12592 38 12852 11 12963 8 13156 7 14139 21 14465 13 14639 51 14956 50 14968 7 15003 89}
- id: qlinear_conv/layers/n24-c264to5-in3x5-k1x1-bias-u8s8u8-z151.0.128
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [24,264,3,5], formula: &f17 {seed: 2, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x30 {shape: [], data: "151"}
    w: {shape: [5,264,1,1], dtype: int8, formula: *f6}
    w_scale: *w1
    w_zero_point: &w2 {shape: [], dtype: int8, data: "0"}
    y_scale: {shape: [], dtype: float32, bits: "3DE7A837"}
    y_zero_point: &y31 {shape: [], data: "128"}
    b: {shape: [5], dtype: int32, formula: {seed: 6, low: -44920, high: 44920}}
  expect: {shape: [24,5,3,5], digest: "3f7ac677855cdb80055a5639ed5842f92e096f1eb28e3befde5ae0c2afd14f52", ties: 1123 155}
- id: qlinear_conv/layers/n17-c3to266-in3x5-k1x1-u8s8u8-z137.0.90-per-channel
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [17,3,3,5], formula: &f18 {seed: 1, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x31 {shape: [], data: "137"}
    w: {shape: [266,3,1,1], dtype: int8, formula: *f8}
    w_scale: {shape: [266], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [266], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E88BDFE"}
    y_zero_point: &y32 {shape: [], data: "90"}
  expect: {shape: [17,266,3,5], digest: cc7e57bc8f51b5bc5676f8f68924a559f9f32c66de63c3f96078197ff62bd7fb, ties: 125 84 235 92 1624 91 3034 91 3511 97 7329 93 7778 90 9006 92 9336 92 9397 92 9858 88 11934 85 13430 90 14898 92 15125 93 15680 90 15923 91 16047 85 16511 86 17895 91 18712 91 19261 82 19891 98 21997 82 22763 89 24945 89 25217 85 25758 91 27256 92 27860 91 29077 93 29739 90 29973 86 30616 83 31264 89 31277 88 32051 91 34738 81 35261 90 36942 92 38129 89 38405 96 38600 83 39483 86 39617 90 39620 91 40522 87 40693 87 44220 93 46393 89 46558 88 47223 92 47224 86 48296 90 50276 95 51223 84 51689 90 52460 91 52953 90 53074 86 53749 88 54097 86 54579 100 56228 81 58118 87 59092 88 59484 83 59567 89 59758 91 61067 88 61232 86 62621 89 63076 89 63131 86 63917 83 64482 89 65217 87 65605 86 66195 89 67172 92}
- id: qlinear_conv/layers/c259to267-in3x5-k1x1-bias-u8s8u8-z0.0.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [1,259,3,5], formula: &f19 {seed: 4, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [267,259,1,1], dtype: int8, formula: *f12}
    w_scale: {shape: [267], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [267], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F02B81A"}
    y_zero_point: *y2
    b: {shape: [267], dtype: int32, formula: {seed: 8, low: 175224, high: 350448}}
  out: *o1
  expect: {shape: [1,267,3,5], digest: c758c2a2f3aeda32fb708e029c520e04c70573d468ab2963f70958255e818f88, ties: 2463 154}
- id: qlinear_conv/layers/n26-c3to5-in23x34-k1x1-u8s8u8-z128.0.167-per-channel
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [26,3,23,34], formula: *f17}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [5,3,1,1], dtype: int8, formula: *f6}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E36352D"}
    y_zero_point: &y33 {shape: [], data: "167"}
  out: *o1
  expect: {shape: [26,5,23,34], digest: e2fa68b5127d8145bf704528ec03e47252dfdbef32fcf19aca791feaa88918f1, ties: 100 168 379 163 806 166 1508 167 1526 166 2655 172 3099 174 3192 160 3266 170 4801 167 4929 161 4983 169 6597 178 7083 165 8324 171 9151 172 10218 173 14087 178 14223 164 14801 167 15086 163 16199 167 16667 165 16678 171 16819 167 17059 161 17779 165 18547 168 19397 171 19865 171 20275 163 20543 164 20676 162 21315 168 21738 166 21977 165 22351 157 22368 158 22574 172 24378 165 24791 173 26179 155 26414 173 28388 170 28390 175 28493 164 28874 168 30402 174 30652 160 31082 164 31728 165 32061 165 34101 170 35955 166 36936 164 37637 164 40089 166 40327 173 40484 162 41047 168 41841 171 42106 166 42922 163 44496 170 45893 158 45972 161 46002 163 46133 164 47479 167 47657 160 48199 166 49199 171 49598 168 50343 166 50399 167 50559 167 51663 163 51903 169 52681 163 54876 169 56475 164 57854 176 58943 163 59128 166 59201 169 59949 162 60127 162 61322 176 62362 176 64263 173 65563 169 65673 174 66849 165 66863 171 67388 163 68066 161 68165 171 68280 165 69263 164 70895 169 71240 163 71458 166 71652 165 72162 161 72798 175 72851 166 73503 156 75359 162 76721 159 77930 161 78297 167 78653 162 78728 167 78983 166 79081 167 79289 169 79597 164 79862 163 81193 159 81299 171 82016 169 84503 158 87537 172 88661 164 88755 170 88964 165 88966 178 89582 167 91351 168 91973 168 92747 177 92985 176 93744 167 94405 164 94975 170 96637 166 98408 162 98834 162 99044 166 99334 169 100291 164 100623 163 100721 172 100854 156 101349 160 101363 163}
- id: qlinear_conv/layers/n25-c3to5-in2x133-k1x1-u8s8u8-z159.0.128
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [25,3,2,133], formula: &f20 {seed: 7, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x32 {shape: [], data: "159"}
    w: {shape: [5,3,1,1], dtype: int8, formula: *f2}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DBA2307"}
    y_zero_point: *y31
  expect: {shape: [25,5,2,133], digest: "5f985a3641bc9a1bd40930e605371a30b4603696aae17c54bddaabf233835e1c", ties: 411 133 677 126 1539 116 2384 130 2858 120 3325 118 3511 128 4273 122 4293 126 4412 131 4487 131 4959 116 5435 123 6101 125 7494 135 7675 130 7677 135 8574 119 9049 118 9092 122 9186 111 9241 126 9424 125 10041 132 11214 127 12816 138 13664 132 13853 130 14271 136 14360 116 14708 131 14857 129 15954 116 16318 119 16567 127 16859 123 16877 129 17252 124 17349 123 18756 115 18977 138 19065 125 19659 117 20143 131 20318 128 20990 126 21070 132 21537 130 21707 126 21933 126 21986 129 22004 134 22268 128 24773 133 26674 114 26879 128 28017 117 28402 120 29299 124 29559 126 31225 126 31440 135 32863 127 32892 126}
- id: qlinear_conv/layers/n20-c3to5-in77x3-k1x1-bias-u8s8u8-z128.0.158
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [20,3,77,3], formula: &f21 {seed: 0, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [5,3,1,1], dtype: int8, formula: *f4}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DE7B4E4"}
    y_zero_point: &y34 {shape: [], data: "158"}
    b: {shape: [5], dtype: int32, formula: {seed: 4, low: -5242, high: 5242}}
  out: *o1
  expect: {shape: [20,5,77,3], digest: "759c6e22318b8fc49dac3cc79c8e5fd1b4cf31c3f42c7206cda89ff1a7f47a07", ties: 590 162 1762 145 3743 155 5215 151 7230 153 7356 160 8459 153 8953 153 9869 164 9966 163 10581 152 11096 152 13682 152 15625 165 15967 151 17012 158 17310 157 18944 155 18997 148 21845 159 21878 151}
- id: qlinear_conv/layers/c260to5-in23x23-k1x1-u8s8u8-z128.0.134-per-channel
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,260,23,23], formula: *f18}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [5,260,1,1], dtype: int8, formula: *f8}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E3B4725"}
    y_zero_point: &y35 {shape: [], data: "134"}
  expect: {shape: [1,5,23,23], digest: "8650c18a92e3ac67c0742b2c8ed9b49adf1f311a094f334304e00cf6e3a01159", ties: 757 91 1731 119 2058 139}
- id: qlinear_conv/layers/c257to5-in2x134-k1x1-bias-u8s8u8-z111.0.101-per-channel
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [1,257,2,134], formula: &f22 {seed: 6, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: &x33 {shape: [], data: "111"}
    w: {shape: [5,257,1,1], dtype: int8, formula: *f10}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E4490BB"}
    y_zero_point: &y36 {shape: [], data: "101"}
    b: {shape: [5], dtype: int32, formula: {seed: 10, low: -43541, high: 43541}}
  out: *o1
  expect: {shape: [1,5,2,134], digest: "1f0703d2de9cbe9f8ea583c0bcf989191c5e5a4f7793cba56c80e33b2be8c21a"}
- id: qlinear_conv/layers/c263to5-in71x3-k1x1-bias-u8s8u8-z101.0.148-per-channel
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [1,263,71,3], formula: *f20}
    x_scale: *x1
    x_zero_point: *y36
    w: {shape: [5,263,1,1], dtype: int8, formula: *f2}
    w_scale: {shape: [5], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [5], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E73B7D5"}
    y_zero_point: &y37 {shape: [], data: "148"}
    b: {shape: [5], dtype: int32, formula: {seed: 11, low: -48011, high: 48011}}
  expect: {shape: [1,5,71,3], digest: f55198af04df855d2ff1bd345069b3b9188885c382f60a0ca985138ff3bf35fc}
- id: qlinear_conv/layers/c3to262-in23x33-k1x1-bias-u8s8u8-z104.0.128-per-channel
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [1,3,23,33], formula: *f22}
    x_scale: *x1
    x_zero_point: &x34 {shape: [], data: "104"}
    w: {shape: [262,3,1,1], dtype: int8, formula: *f10}
    w_scale: {shape: [262], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [262], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E5D4D48"}
    y_zero_point: *y31
    b: {shape: [262], dtype: int32, formula: {seed: 10, low: -4901, high: 4901}}
  expect: {shape: [1,262,23,33], digest: "26180d700f6aefa69e8e1571657b5234a28b97ea3c8c934304dd1b96ae12be57", ties: 490 127 804 121 1841 127 2511 134 3681 125 4171 135 4583 125 5262 125 5940 126 6771 126 8169 123 8331 129 8429 123 12847 125 14823 125 18628 135 18952 136 21653 129 22420 127 22463 122 22882 121 23690 133 23826 133 24273 121 24629 128 26163 127 26322 118 28446 130 29050 128 29273 117 30069 122 30133 122 31127 127 31904 129 32813 135 33777 130 34882 121 36487 130 36828 123 37359 127 38791 131 40164 126 40177 129 41628 124 41733 121 42173 127 42542 129 43341 125 43852 128 43907 122 44253 126 45134 130 45499 123 45956 132 46454 136 46959 134 48852 125 49578 126 50654 130 52777 125 53286 127 53489 132 54833 131 54986 126 55763 110 55780 125 56229 127 56359 124 56363 125 56371 124 56592 126 56626 125 57350 124 59838 129 60383 131 60451 128 61019 130 61144 120 62340 127 62889 125 62928 126 65035 130 66027 130 66120 126 67721 125 68590 125 69610 124 70587 129 70599 129 71630 126 73039 129 73198 128 74037 126 74239 127 74454 129 76320 129 77023 124 78808 129 81706 131 82311 119 83515 126 85018 127 85247 123 85249 125 85903 129 87790 129 90739 122 90848 129 92354 128 92651 142 94033 125 94159 133 94784 117 94849 143 97153 127 98156 135 98509 126 99140 127 101836 127 103980 126 104104 127 104486 134 104585 128 105472 134 105558 128 105741 123 105837 127 107346 131 108498 125 109767 130 112369 134 112392 144 112424 130 112504 126 112889 129 112913 136 114310 126 115643 126 115723 123 115903 118 116171 127 117473 124 118332 119 118457 124 118879 126 119933 127 120288 122 121262 130 121500 133 121880 132 121897 128 122988 128 123035 126 123319 126 123369 129 124560 110 124711 126 125495 131 126131 123 126140 132 126148 118 126735 123 128876 125 130032 113 130623 131 131809 122 131885 131 132211 125 132512 121 132602 119 133782 126 134018 124 135469 125 135651 130 135668 130 136694 129 137281 125 137675 126 137920 125 139360 136 139485 134 140254 120 140640 138 140880 142 142412 133 142438 130 142485 128 142519 142 143263 127 144804 127 145468 130 146160 125 146705 125 147346 120 147536 115 147973 126 149218 133 150063 139 150173 139 150220 130 150378 137 150862 127 151311 133 151455 129 154925 126 157940 130 158355 129 159459 128 160131 129 160754 129 160767 118 160839 125 161280 121 161502 123 161546 125 162322 125 162332 124 163174 132 163224 112 163733 131 163891 117 164103 124 164380 126 164681 123 165848 124 167133 136 168701 142 168706 144 168782 140 169329 136 170044 129 170319 126 171228 121 172190 127 172578 130 173649 126 174248 118 174326 120 175174 123 176000 122 176243 133 176562 135 177052 121 177353 125 177705 127 177769 131 178155 134 179400 137 179419 136 182071 126 182920 124 183580 137 184421 127 184929 128 184999 118 186645 121 186769 127 187272 131 188460 130 188518 127 188560 134 188764 136 190105 123 192143 127 192574 125 193057 126 193995 113 195880 120 196789 133 197851 127 198134 129 198436 127}
- id: qlinear_conv/layers/c3to261-in2x132-k1x1-bias-u8s8u8-z147.0.101
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [1,3,2,132], formula: *f18}
    x_scale: *x1
    x_zero_point: &x35 {shape: [], data: "147"}
    w: {shape: [261,3,1,1], dtype: int8, formula: *f8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DF11DC9"}
    y_zero_point: *y36
    b: {shape: [261], dtype: int32, formula: {seed: 5, low: -4966, high: 4966}}
  expect: {shape: [1,261,2,132], digest: "5b4380b01b568929e6ddb3ee2c122c40af1738c77347261c670d5a598d965961", ties: 576 104 840 104 1586 92 2620 97 2903 96 3527 90 6407 102 6722 92 7672 102 8547 93 8553 111 9143 101 9200 100 12645 96 13325 100 15040 110 17187 102 20280 88 20698 93 20843 103 21860 100 25289 88 26985 101 27215 102 27661 109 28872 97 30817 89 31417 101 32037 103 32945 97 34058 104 36205 101 36277 103 36642 93 37518 97 38932 98 38966 97 41869 95 41905 103 43164 88 46229 97 46241 97 46479 96 48050 106 48389 98 48459 105 48575 102 48979 104 50266 104 50580 104 50784 99 50879 115 52530 104 53105 100 54014 93 54263 96 55679 106 57367 99 58999 103 59497 102 59946 97 60554 98 61406 105 61437 104 65401 95 65982 94 66069 106}
- id: qlinear_conv/layers/c3to269-in73x3-k1x1-u8s8u8-z0.0.92
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,3,73,3], formula: *f18}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [269,3,1,1], dtype: int8, formula: *f8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3E4E4C75"}
    y_zero_point: &y38 {shape: [], data: "92"}
  out: *o1
  expect: {shape: [1,269,73,3], digest: "1adeb93d5372e0c5cfbaee5d695d4fe39f588a49c449e1ec25a1bd836351ad5f", ties: 520 93 1297 101 3458 87 11029 99 16240 97 17869 91 18716 98 24450 87 24783 93 27112 97 30389 100 34409 85 34866 87 35945 101 40920 94 41041 90 45349 90 45979 87 47595 91 49079 102 51663 89 55962 102 57368 93 57514 82}
- id: qlinear_conv/layers/g9-c9to9-in5x37-k3x4-p1x1-s8s8s8-z0.0.14
  clauses: *c2
  dtypes: [int8]
  attrs: &a8 {pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,37], formula: *f11}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,1,3,4], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3CB0E8ED"}
    y_zero_point: &y39 {shape: [], data: "14"}
  out: *o1
  expect: {shape: [1,9,5,36], digest: a02a6c411b937bfc00e8654007641c2bc4b8432f7fd99935532e243d3285fd0d, ties: 293 -77 402 -45 678 16 695 12 717 6 800 -33 1190 -48 1505 -22 1591 32 1598 62}
- id: qlinear_conv/layers/g9-c9to9-in5x74-k3x4-s2x2-p1x1-s8s8s8-z0.0.36-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: &a9 {strides: [2,2], pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,74], formula: *f9}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,1,3,4], formula: *f10}
    w_scale: {shape: [9], dtype: float32, patterns: &p8 {first: "3B87958B", step: "200000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D3DE178"}
    y_zero_point: *x2
  expect: {shape: [1,9,3,37], digest: "41e8eb27252b26d86aba6b529617f70f7db4a910e6408c24c9571ff6c70b0040", ties: 270 16 543 28 580 15 735 74 927 50}
- id: qlinear_conv/layers/g9-c9to9-in5x46-k4x3-p1x1-bias-s8s8s8-zm128.0.m21-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,46], formula: *f13}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,1,4,3], formula: *f14}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D8079DD"}
    y_zero_point: &y40 {shape: [], data: "-21"}
    b: {shape: [9], dtype: int32, formula: {seed: 9, low: -14947, high: 14947}}
  expect: {shape: [1,9,4,46], digest: a2b48afa53edec391083b3023693ab6d9ec036c80dbfa878b4f28db0107b2825, ties: 548 -67 652 -93 698 0 768 -39 922 -8}
- id: qlinear_conv/layers/g9-c9to9-in5x74-k4x3-s2x2-p1x1-bias-s8s8s8-z0.0.13-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,74], formula: *f9}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,1,4,3], formula: *f10}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D203BE1"}
    y_zero_point: *x6
    b: {shape: [9], dtype: int32, formula: {seed: 10, low: -9091, high: 9091}}
  expect: {shape: [1,9,2,37], digest: "8c7d9487ae75af2c3e679771911d714c931242413c8c97b2f7912c81166d6e61", ties: 361 -108 381 44 475 64}
- id: qlinear_conv/layers/g9-c9to9-in5x38-k3x2-p1x1-s8s8s8-zm7.0.m31
  clauses: *c2
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,38], formula: *f3}
    x_scale: *x1
    x_zero_point: *y10
    w: {shape: [9,1,3,2], formula: *f4}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3C8729CD"}
    y_zero_point: *x23
  expect: {shape: [1,9,5,39], digest: c371f8bf673a93672bf66ae4809c12c1d07ca4b99c81f032b9a6c817965a764e, ties: 52 -128 171 -39 230 49 336 1 364 -74 481 3 831 12 900 -57 918 17 1263 -38 1343 -26 1458 -34 1491 17}
- id: qlinear_conv/layers/g9-c9to9-in5x76-k3x2-s2x2-p1x1-bias-s8s8s8-z0.0.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,76], formula: *f9}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,1,3,2], formula: *f10}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3C5CA0CA"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: {seed: 10, low: -5602, high: 5602}}
  out: *o1
  expect: {shape: [1,9,3,39], digest: ef2671d82c5bb7eb2fb2342e02d3c8138ff84c6ee4972099376a7b13a9ef7516, ties: 168 -51 292 3 305 -13 449 -49 473 27 489 -58 1038 1}
- id: qlinear_conv/layers/g9-c9to9-in5x38-k2x3-p1x1-bias-s8s8s8-zm2.0.38
  clauses: *c1
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,38], formula: *f9}
    x_scale: *x1
    x_zero_point: *y6
    w: {shape: [9,1,2,3], formula: *f10}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3CB8B8D5"}
    y_zero_point: *y7
    b: {shape: [9], dtype: int32, formula: {seed: 10, low: -6144, high: 6144}}
  expect: {shape: [1,9,6,38], digest: a6ef01962d0e20c67934f2c25b1de54ecafe7c4c3eb2da12deda16867d083f7d, ties: 391 69 716 62 721 28 744 66 1106 68 1246 51 1427 -9 1548 3 1549 19 1556 43 1847 16 1869 25 1894 7 1955 18}
- id: qlinear_conv/layers/g9-c9to9-in5x82-k2x3-s2x2-p1x1-s8s8s8-z4.0.m1
  clauses: *c2
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,82], formula: *f15}
    x_scale: *x1
    x_zero_point: &x36 {shape: [], data: "4"}
    w: {shape: [9,1,2,3], formula: *f16}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3C64AF34"}
    y_zero_point: &y41 {shape: [], data: "-1"}
  expect: {shape: [1,9,3,41], digest: a9f31a5264e91c7775d8884cf14e77ccb5ad925b1c497466cd2f25b96aa7fb15, ties: 95 68 171 22 212 13 295 9 303 -33 479 -59 623 -1 886 -2 1090 -21}
- id: qlinear_conv/layers/g9-c9to9-in5x37-k3x5-p1x1-bias-s8s8s8-zm128.0.m34-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,37], formula: *f7}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,1,3,5], formula: *f8}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DA21A78"}
    y_zero_point: &y42 {shape: [], data: "-34"}
    b: {shape: [9], dtype: int32, formula: {seed: 5, low: -18571, high: 18571}}
  expect: {shape: [1,9,5,35], digest: "504563c763ec9e4f140eaac7cea57df6f3764cd7d5a72af41d58960c60dbdc6e", ties: 674 -112 774 -46 1052 -86 1079 -77 1495 48}
- id: qlinear_conv/layers/g9-c9to9-in5x81-k3x5-s2x2-p1x1-bias-s8s8s8-zm2.0.m39-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,81], formula: *f13}
    x_scale: *x1
    x_zero_point: *y6
    w: {shape: [9,1,3,5], formula: *f14}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D48FD70"}
    y_zero_point: *y13
    b: {shape: [9], dtype: int32, formula: {seed: 9, low: -9943, high: 9943}}
  expect: {shape: [1,9,3,40], digest: e9d12401ab3abe2ef2025c4f325be3a08c474cd9368720c8e2f2925130915ab9, ties: 325 -73 375 -24 497 37 562 -23 701 28 926 -38}
- id: qlinear_conv/layers/g9-c9to9-in5x38-k5x3-p1x1-s8s8s8-z34.0.m3
  clauses: *c2
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,38], formula: *f15}
    x_scale: *x1
    x_zero_point: *y30
    w: {shape: [9,1,5,3], formula: *f16}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3C9EA21E"}
    y_zero_point: *y20
  expect: {shape: [1,9,3,38], digest: "8bacd25eb37670fe57f55aff748ca36eb7696043bc56020f9115d9c75bf707b0", ties: 167 85 251 13 269 -58 768 33 799 53}
- id: qlinear_conv/layers/g9-c9to9-in5x82-k5x3-s2x2-p1x1-s8s8s8-z37.0.20
  clauses: *c2
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,82], formula: *f1}
    x_scale: *x1
    x_zero_point: *x27
    w: {shape: [9,1,5,3], formula: *f2}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3CC2B08F"}
    y_zero_point: *x14
  expect: {shape: [1,9,2,41], digest: f581ff1456f9482e925c66663bb8946e1f4f756cf0c78e40f5ef406c05d67281, ties: 569 -22 657 27}
- id: qlinear_conv/layers/g9-c9to9-in5x46-k3x1-p1x1-s8s8s8-zm128.0.m35
  clauses: *c2
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,46], formula: *f13}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,1,3,1], formula: *f14}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3CE2F3CE"}
    y_zero_point: &y43 {shape: [], data: "-35"}
  expect: {shape: [1,9,5,48], digest: cb3f570e52030597e3e07d02a73d994cac60693131ab1f204552a225d2db3449, ties: 120 -31 133 -27 354 -41 628 -117 964 -30 1019 13 1327 -25}
- id: qlinear_conv/layers/g9-c9to9-in5x79-k3x1-s2x2-p1x1-bias-s8s8s8-z16.0.m128
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,79], formula: *f1}
    x_scale: *x1
    x_zero_point: *y23
    w: {shape: [9,1,3,1], formula: *f2}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3C1A3DB4"}
    y_zero_point: *y9
    b: {shape: [9], dtype: int32, formula: {seed: 11, low: 8038, high: 16076}}
  expect: {shape: [1,9,3,41], digest: "4ebabd110483738a51f5bb4e611e60cd2d9314da81f3894072410fb4c21c35a9", ties: 26 30 39 26 128 1 172 -38 301 -20 401 -17 462 56 548 51 558 8 605 26 619 -47 818 -14 826 19 906 -66 993 18 1013 82 1036 -31}
- id: qlinear_conv/layers/g9-c9to9-in5x41-k1x3-p1x1-s8s8s8-z20.0.35
  clauses: *c2
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,41], formula: *f7}
    x_scale: *x1
    x_zero_point: *x14
    w: {shape: [9,1,1,3], formula: *f8}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3C63A0FF"}
    y_zero_point: &y44 {shape: [], data: "35"}
  expect: {shape: [1,9,7,41], digest: "1ea4ca85cff8d776a102c2261a1ee3d186d7fdb12ab96be112556b2d1f056f23", ties: 164 21 526 46 909 61 945 10 1386 62 1836 7 1867 28 1960 22 2354 59 2433 38 2475 5}
- id: qlinear_conv/layers/g9-c9to9-in5x84-k1x3-s2x2-p1x1-bias-s8s8s8-z39.0.m128
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,84], formula: *f13}
    x_scale: *x1
    x_zero_point: *x16
    w: {shape: [9,1,1,3], formula: *f14}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3C19C98A"}
    y_zero_point: *y9
    b: {shape: [9], dtype: int32, formula: {seed: 9, low: 7850, high: 15700}}
  expect: {shape: [1,9,4,42], digest: b96a421f475a0518b5c34da15636cf575a6715488481a41358058d4d7a7649cd, ties: 108 -16 117 -11 212 -6 236 -54 249 -25 457 57 906 -23 925 -35 1070 -45 1086 30 1236 -109 1288 26 1434 -13}
- id: qlinear_conv/layers/g9-c9to9-in5x44-k1x2-p1x1-s8s8s8-z4.0.17
  clauses: *c2
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,44], formula: *f7}
    x_scale: *x1
    x_zero_point: *x36
    w: {shape: [9,1,1,2], formula: *f8}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3C1A5203"}
    y_zero_point: *y5
  expect: {shape: [1,9,7,45], digest: e5eb2d23c742cc3236ad3fbf938d47800878a6c6824505fbbfe8d688abd049e0, ties: 46 13 47 32 77 33 81 30 153 1 422 38 466 -8 683 -30 1055 21 1160 -19 1375 -21 1435 29 1447 29 1467 38 1640 -27 1695 -10 1839 -6 1973 34 1997 -49 2102 -28 2114 17 2124 -18 2143 63 2275 -26 2282 -4 2291 60 2433 66 2592 -45 2652 -23 2665 -9 2690 -19 2777 59}
- id: qlinear_conv/layers/g9-c9to9-in5x74-k1x2-s2x2-p1x1-bias-s8s8s8-zm18.0.m8
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,74], formula: *f15}
    x_scale: *x1
    x_zero_point: *x24
    w: {shape: [9,1,1,2], formula: *f16}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3C0B9891"}
    y_zero_point: &y45 {shape: [], data: "-8"}
    b: {shape: [9], dtype: int32, formula: {seed: 7, low: -3180, high: 3180}}
  expect: {shape: [1,9,4,38], digest: "13741065443f04a409ab34338b00a4a5d3f402a96bfa2d1043b866601db68898", ties: 68 -99 89 -30 265 10 394 28 555 24 654 -48 841 35 847 -49 855 -44 956 27 987 -26 1003 -22 1022 42}
- id: qlinear_conv/layers/g9-c9to9-in5x46-k2x1-p1x1-bias-s8s8s8-z0.0.m128
  clauses: *c1
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,46], formula: *f3}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,1,2,1], formula: *f4}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3C0E6CB2"}
    y_zero_point: *y9
    b: {shape: [9], dtype: int32, formula: {seed: 4, low: 7606, high: 15212}}
  out: *o1
  expect: {shape: [1,9,6,48], digest: "42cb9d62725e9be159e3365deedb4ab5d4a68cc222f7fef6300d6507e0e3a87e", ties: 132 -71 149 -94 177 -77 197 -62 220 -69 393 -29 466 27 476 -82 554 14 774 59 781 118 798 66 835 7 1012 -21 1062 46 1301 -125 1617 14 1748 -4 1785 -10 1786 -17 1927 -31 1944 -10 1954 32 2018 7 2020 36 2164 52 2202 39 2272 -1 2427 25 2471 -84}
- id: qlinear_conv/layers/g9-c9to9-in5x82-k2x1-s2x2-p1x1-bias-s8s8s8-zm128.0.15-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,82], formula: *f1}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,1,2,1], formula: *f2}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D11BBA0"}
    y_zero_point: *y17
    b: {shape: [9], dtype: int32, formula: {seed: 11, low: -8212, high: 8212}}
  expect: {shape: [1,9,3,42], digest: fc01d0e536195bbac995cf105c689ec0fdc64edd8f2cdebc8bb0a0874f4ecb40, ties: 87 44 549 18 562 29 665 62 749 63}
- id: qlinear_conv/layers/g9-c9to9-in5x49-k5x4-p1x1-bias-s8s8s8-zm128.0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,49], formula: *f7}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,1,5,4], formula: *f8}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DAE11CC"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: {seed: 5, low: -19327, high: 19327}}
  expect: {shape: [1,9,3,48], digest: "19e0ac347bf75cf5f29b144ae9015dc33b01d1bea3d84f0d0467aa3a63f7674f", ties: 224 31 265 49 483 -23 1171 -87}
- id: qlinear_conv/layers/g9-c9to9-in5x73-k5x4-s2x2-p1x1-bias-s8s8s8-z0.0.30-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,73], formula: *f13}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,1,5,4], formula: *f14}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D9D8A54"}
    y_zero_point: *x22
    b: {shape: [9], dtype: int32, formula: {seed: 9, low: -11481, high: 11481}}
  expect: {shape: [1,9,2,36], digest: "128ef165fcc1e42c1b9647be8770a73155f11e4c5ed66e5bc40c6630363bf99f", ties: 268 -8 362 -18}
- id: qlinear_conv/layers/g9-c9to9-in5x45-k4x5-p1x1-bias-s8s8s8-zm128.0.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [1,9,5,45], formula: *f15}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,1,4,5], formula: *f16}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D7BA22E"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: {seed: 7, low: -22074, high: 22074}}
  expect: {shape: [1,9,4,43], digest: "09b1946c232e02cc8bf305f0a8a3b0ae7753dc265c5a34ccb8e1128b61c18fb4", ties: 285 -7 560 -17}
- id: qlinear_conv/layers/g9-c9to9-in5x76-k4x5-s2x2-p1x1-bias-s8s8s8-zm35.0.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a9
  inputs:
    x: {shape: [1,9,5,76], formula: *f1}
    x_scale: *x1
    x_zero_point: *y43
    w: {shape: [9,1,4,5], formula: *f2}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D078F29"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: {seed: 11, low: -12859, high: 12859}}
  out: *o1
  expect: {shape: [1,9,2,37], digest: ae7cc51a6540b1f86ba0a804dd5e4b9350b5ac398fe48121c52016a943a00ffe, ties: 352 -44}
- id: qlinear_conv/layers/g9-c9to9-in5x47-k3x3-d1x2-p1x1-bias-s8s8s8-zm128.0.7-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], dilations: [1,2], groups: 9}
  inputs:
    x: {shape: [1,9,5,47], formula: *f7}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,1,3,3], formula: *f8}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D69CE43"}
    y_zero_point: *y12
    b: {shape: [9], dtype: int32, formula: {seed: 5, low: -11839, high: 11839}}
  expect: {shape: [1,9,5,45], digest: d57572b65bd6238838a7305357e9248dfe95ae990d62a0fd4b09b3e68a42f899, ties: 188 -8 570 55 810 15 1055 48 1093 18 1236 36 1286 45 1516 -17}
- id: qlinear_conv/layers/g9-c9to9-in5x77-k3x3-s1x2-p0x2to1x1-bias-s8s8s8-zm128.0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [1,2], pads: [0,2,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,77], formula: *f1}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,1,3,3], formula: *f2}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D6CD1EA"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: {seed: 11, low: -16944, high: 16944}}
  expect: {shape: [1,9,4,39], digest: b8964f933d17aeadd503ef3a32669bcaa4c8177b24a9ceedeb3ea99cd88acf19, ties: 83 84 167 -10 205 36 869 63 896 71 1233 -18}
- id: qlinear_conv/layers/g9-c9to9-in5x77-k3x3-s1x2-p1x2to1x0-bias-s8s8s8-z20.0.m23-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [1,2], pads: [1,2,1,0], groups: 9}
  inputs:
    x: {shape: [1,9,5,77], formula: *f9}
    x_scale: *x1
    x_zero_point: *x14
    w: {shape: [9,1,3,3], formula: *f10}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D38190B"}
    y_zero_point: *x25
    b: {shape: [9], dtype: int32, formula: {seed: 10, low: -8207, high: 8207}}
  expect: {shape: [1,9,5,39], digest: "7bb0c9786c076d74e6c1bdab08948ea1e3828cc3d37d01cedd3c3c947819c373", ties: 381 38 725 -23 726 -5 1064 -72 1110 -70 1127 -66 1382 -21 1735 34}
- id: qlinear_conv/layers/g9-c9to9-in5x44-k3x3-p1x2to0x1-bias-s8s8s8-z2.0.m4-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,2,0,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,44], formula: *f1}
    x_scale: *x1
    x_zero_point: &x37 {shape: [], data: "2"}
    w: {shape: [9,1,3,3], formula: *f2}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D031815"}
    y_zero_point: *x5
    b: {shape: [9], dtype: int32, formula: {seed: 11, low: -7542, high: 7542}}
  expect: {shape: [1,9,4,45], digest: aa1bb26f4f986634b612bffd13c5a7bb91d23ce0a86490b798085cb7c02f4add, ties: 324 4 393 0 693 87 847 -9 961 97 1120 50 1137 70 1266 -26 1359 -17 1499 53}
- id: qlinear_conv/layers/g9-c9to9-in5x46-k3x3-d2x1-p1x1-s8s8s8-z0.0.36-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], dilations: [2,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,46], formula: *f5}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,1,3,3], formula: *f6}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D0598CF"}
    y_zero_point: *x2
  expect: {shape: [1,9,3,46], digest: "33ba46cab9a57d021a6d10dc596f9b300266b1e3e49203e17d134d53fae2e812", ties: 147 79 504 10 622 -34 711 -35 800 -3 836 44 856 58 949 35}
- id: qlinear_conv/layers/g9-c9to9-in5x44-k3x3-s2x1-p0x2to1x1-bias-s8s8s8-zm22.0.m9
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [0,2,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,44], formula: *f3}
    x_scale: *x1
    x_zero_point: *x12
    w: {shape: [9,1,3,3], formula: *f4}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3CABD00C"}
    y_zero_point: &y46 {shape: [], data: "-9"}
    b: {shape: [9], dtype: int32, formula: {seed: 4, low: -9441, high: 9441}}
  expect: {shape: [1,9,2,45], digest: "381559dcc6e0fffa202f03ad3545ef3b1b7d6132ec65fc2b25d5b53ea1360fe3", ties: 17 -23 100 -10 154 -63 440 -20 448 -14 518 -21}
- id: qlinear_conv/layers/g9-c9to9-in5x44-k3x3-s2x1-p2x1to1x0-bias-s8s8s8-zm128.0.m6-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [2,1,1,0], groups: 9}
  inputs:
    x: {shape: [1,9,5,44], formula: *f5}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,1,3,3], formula: *f6}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D75DAFE"}
    y_zero_point: *x21
    b: {shape: [9], dtype: int32, formula: {seed: 6, low: -11846, high: 11846}}
  out: *o1
  expect: {shape: [1,9,3,43], digest: "1d9e74a8a44039f5c92e1b3e0c3cc23ac59baa808718e3f3793528be2adefe6e", ties: 568 -91 1049 -30}
- id: qlinear_conv/layers/g9-c9to9-in5x45-k3x3-p2x1to0x1-s8s8s8-zm128.0.m22-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [2,1,0,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,45], formula: *f5}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,1,3,3], formula: *f6}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D535E98"}
    y_zero_point: *x12
  expect: {shape: [1,9,5,45], digest: "277983a2f76756434a1d008fa86dd3ea618890df22595af4e07bfd0e706f6f6c", ties: 156 -14 288 -27 388 64 471 -6 813 3 1199 -53 1250 4 1603 25 1787 -6 1943 2}
- id: qlinear_conv/layers/c3to9-in5x45-k3x4-p1x1-s8s8s8-zm128.0.1
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,45], formula: *f3}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,3,3,4], formula: *f4}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D849091"}
    y_zero_point: *x17
  expect: {shape: [1,9,5,44], digest: "159fd81f58f18601d0da42a472f3f0101180ccdd32e09505eca482bec05ba2dd", ties: 95 21 703 -12 1369 55 1646 72 1796 17 1840 24 1923 2}
- id: qlinear_conv/layers/c3to9-in5x76-k3x4-s2x2-p1x1-bias-s8s8s8-zm11.0.m19-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,76], formula: *f3}
    x_scale: *x1
    x_zero_point: *y25
    w: {shape: [9,3,3,4], formula: *f4}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D887B23"}
    y_zero_point: *y8
    b: {shape: [9], dtype: int32, formula: {seed: 4, low: -14818, high: 14818}}
  out: *o1
  expect: {shape: [1,9,3,38], digest: "796cb17ef9bd59da60efe5d1adb53c4bd732c4d8bcecfa5d2d0ccd4359f97dbc", ties: 152 -61 422 -19 952 -39}
- id: qlinear_conv/layers/c3to9-in5x48-k4x3-p1x1-bias-s8s8s8-z0.0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,48], formula: *f1}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,3,4,3], formula: *f2}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D9362B8"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: {seed: 11, low: -15763, high: 15763}}
  out: *o1
  expect: {shape: [1,9,4,48], digest: "316305932428674ccaba5b44ab965ed7bf37ce2bc17da98b8b8a504c0471002a", ties: 54 9 59 -11 158 -13 598 -3 701 -52 736 -43 845 -5 1174 50 1453 -24 1708 10}
- id: qlinear_conv/layers/c3to9-in5x83-k4x3-s2x2-p1x1-s8s8s8-zm11.0.25
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,83], formula: *f5}
    x_scale: *x1
    x_zero_point: *y25
    w: {shape: [9,3,4,3], formula: *f6}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D196255"}
    y_zero_point: *y26
  expect: {shape: [1,9,2,42], digest: "3a76faa9fe0ca9bf5c4214685cbe034da14131f27bd5bbd9624c9591f4ba36d2", ties: 12 24 70 74 435 -14 589 2 752 57}
- id: qlinear_conv/layers/c3to9-in5x45-k3x2-p1x1-bias-s8s8s8-z0.0.23
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,45], formula: *f1}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,3,3,2], formula: *f2}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3CFB3E55"}
    y_zero_point: *x28
    b: {shape: [9], dtype: int32, formula: {seed: 11, low: -11085, high: 11085}}
  expect: {shape: [1,9,5,46], digest: a825db5637b0c6d476651008751ddb188f111c7cf1983493bb53e5bab74efd3b, ties: 496 -4 543 -3 578 92 585 42 782 32 964 6 1087 45 1216 114 1528 11 1911 -68 2016 -37}
- id: qlinear_conv/layers/c3to9-in5x77-k3x2-s2x2-p1x1-bias-s8s8s8-z40.0.m11-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,77], formula: *f3}
    x_scale: *x1
    x_zero_point: *y27
    w: {shape: [9,3,3,2], formula: *f4}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D5126F4"}
    y_zero_point: *y25
    b: {shape: [9], dtype: int32, formula: {seed: 4, low: -11045, high: 11045}}
  expect: {shape: [1,9,3,39], digest: "09ba496d2ec0faace9780afb9c8e62340dbdd2f89790310d7773cc303165909a", ties: 389 25 477 -52 620 61 642 42 657 20 958 51 995 83}
- id: qlinear_conv/layers/c3to9-in5x49-k2x3-p1x1-s8s8s8-zm3.0.0
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,49], formula: *f9}
    x_scale: *x1
    x_zero_point: *y20
    w: {shape: [9,3,2,3], formula: *f10}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3CB17529"}
    y_zero_point: *y2
  expect: {shape: [1,9,6,49], digest: "5e88ad11d19db7678e6780d85ee6ab7be2be3a9568084b4d0f7c7f6a20ad8739", ties: 319 -23 448 -31 454 -45 542 2 667 -3 829 -13 853 15 877 11 1323 8 1328 43 1392 -38 1424 -25 1597 -42 1702 -54 2037 -85 2072 -13 2223 34 2344 20 2411 -34 2582 6}
- id: qlinear_conv/layers/c3to9-in5x74-k2x3-s2x2-p1x1-s8s8s8-z24.0.36-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,74], formula: *f13}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [9,3,2,3], formula: *f14}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D6503BA"}
    y_zero_point: *x2
  expect: {shape: [1,9,3,37], digest: "0e43ffe4c2267af94bd2e8390e8068e191e64535c7fcb8be8fd05e570a24aec3", ties: 45 38 85 75 610 118 910 -8}
- id: qlinear_conv/layers/c3to9-in5x40-k3x5-p1x1-s8s8s8-z0.0.m14-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,40], formula: *f15}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,3,3,5], formula: *f16}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D8C6D19"}
    y_zero_point: &y47 {shape: [], data: "-14"}
  expect: {shape: [1,9,5,38], digest: "306d7e75af8813c84f82a5676cb2a02c57aa920ef41484729bb604e1997c85f8", ties: 47 -16 294 -32 823 -52 872 21 937 -37}
- id: qlinear_conv/layers/c3to9-in5x75-k3x5-s2x2-p1x1-s8s8s8-z33.0.m17
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,75], formula: *f1}
    x_scale: *x1
    x_zero_point: *y14
    w: {shape: [9,3,3,5], formula: *f2}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D28D744"}
    y_zero_point: *x20
  expect: {shape: [1,9,3,37], digest: "8b5142f2fe7ef2707e937b5948553ca066149803f1cbd18b31ffb0ca45fe5765", ties: 225 -18 487 -15 550 19 650 -48 659 -16 787 30 821 -45}
- id: qlinear_conv/layers/c3to9-in5x38-k5x3-p1x1-bias-s8s8s8-zm20.0.m128-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,38], formula: *f9}
    x_scale: *x1
    x_zero_point: *y4
    w: {shape: [9,3,5,3], formula: *f10}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DB6AE2F"}
    y_zero_point: *y9
    b: {shape: [9], dtype: int32, formula: {seed: 10, low: 34096, high: 68192}}
  out: *o1
  expect: {shape: [1,9,3,38], digest: "642c77d04a52d4bace9410e689db553db7c3ab82375c674bacdd5978a277571f", ties: 18 -90 168 0 247 -75 584 -80}
- id: qlinear_conv/layers/c3to9-in5x78-k5x3-s2x2-p1x1-s8s8s8-zm32.0.0-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,78], formula: *f7}
    x_scale: *x1
    x_zero_point: &x38 {shape: [], data: "-32"}
    w: {shape: [9,3,5,3], formula: *f8}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D8A175C"}
    y_zero_point: *y2
  expect: {shape: [1,9,2,39], digest: "23f32b68cb7fc228b5cdd8d82c891b75afe13bb555c58fa001b714cf27c7e9f2", ties: 253 40 667 19}
- id: qlinear_conv/layers/c3to9-in5x42-k3x1-p1x1-bias-s8s8s8-z8.0.m128
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,42], formula: *f1}
    x_scale: *x1
    x_zero_point: *y18
    w: {shape: [9,3,3,1], formula: *f2}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3C8AB583"}
    y_zero_point: *y9
    b: {shape: [9], dtype: int32, formula: {seed: 11, low: 14784, high: 29568}}
  out: *o1
  expect: {shape: [1,9,5,44], digest: "11cb09d1391f2fadbfe1fccf4acab4395f9dfe35e6cce3a645ae278b1eefe059", ties: 122 -38 393 -9 555 -29 722 49 833 51 1020 -44 1133 1 1282 -32 1288 37 1331 -24 1624 2 1725 24 1781 -29 1858 -26 1930 12}
- id: qlinear_conv/layers/c3to9-in5x73-k3x1-s2x2-p1x1-s8s8s8-z0.0.0
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,73], formula: *f15}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,3,3,1], formula: *f16}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3C6BA34F"}
    y_zero_point: *y2
  expect: {shape: [1,9,3,38], digest: fbb8dddcb4c0a529a4aa6909538e50745626b0aa86c67b35eaf6a5f0f22754a3, ties: 641 -6 764 31 956 56}
- id: qlinear_conv/layers/c3to9-in5x48-k1x3-p1x1-bias-s8s8s8-zm12.0.m27
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,48], formula: *f5}
    x_scale: *x1
    x_zero_point: *y19
    w: {shape: [9,3,1,3], formula: *f6}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3C96C771"}
    y_zero_point: *y21
    b: {shape: [9], dtype: int32, formula: {seed: 6, low: -6413, high: 6413}}
  expect: {shape: [1,9,7,48], digest: b4846b87ef36b54c9e1429c8122139ad043cd9e39eb421b917f459ad0005d455, ties: 109 -31 221 2 254 -71 564 21 811 -123 888 -31 1163 -7 1232 -75 1594 -97 1917 20 2195 -36 2239 -96 2302 40 2410 -69 2502 -62 2592 -63 2761 -82}
- id: qlinear_conv/layers/c3to9-in5x85-k1x3-s2x2-p1x1-s8s8s8-zm11.0.0-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,85], formula: *f5}
    x_scale: *x1
    x_zero_point: *y25
    w: {shape: [9,3,1,3], formula: *f6}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3CD8D67C"}
    y_zero_point: *y2
  expect: {shape: [1,9,4,43], digest: "75e498fedb05fcfcebd8c914e3788ebc33a184688e5a12e3c76fde42a8ac03fc", ties: 259 -84 270 0 624 -9 644 -8 796 18 987 -9 1420 -43 1481 8}
- id: qlinear_conv/layers/c3to9-in5x39-k1x2-p1x1-bias-s8s8s8-z0.0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,39], formula: *f5}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,3,1,2], formula: *f6}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3CD7440A"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: {seed: 6, low: -5670, high: 5670}}
  out: *o1
  expect: {shape: [1,9,7,40], digest: beac3b33407038e25eadd1cecc434fb5268419f60a7e7b0372cc189fef554ae6, ties: 134 40 349 -38 436 -112 619 23 679 77 784 43 1172 59 1175 19 1467 -29 1474 -9 1507 32 1555 -112 1573 60 1611 21 2337 102 2348 -27}
- id: qlinear_conv/layers/c3to9-in5x77-k1x2-s2x2-p1x1-bias-s8s8s8-z22.0.m128
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,77], formula: *f11}
    x_scale: *x1
    x_zero_point: &x39 {shape: [], data: "22"}
    w: {shape: [9,3,1,2], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3C4E53C1"}
    y_zero_point: *y9
    b: {shape: [9], dtype: int32, formula: {seed: 8, low: 10598, high: 21196}}
  expect: {shape: [1,9,4,39], digest: da3a3c336f9c45434ee8f56dd75885c67c8273e2c2beb17306aea9ca7d5eb099, ties: 77 -66 517 52 681 -2 1360 -41}
- id: qlinear_conv/layers/c3to9-in5x44-k2x1-p1x1-s8s8s8-zm32.0.m6-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,44], formula: *f7}
    x_scale: *x1
    x_zero_point: *x38
    w: {shape: [9,3,2,1], formula: *f8}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3CD9D338"}
    y_zero_point: *x21
  expect: {shape: [1,9,6,46], digest: "7bc3ed717a869d0d01d41bdb1a979db77b89de71c417fdae952938f43d16dd9c", ties: 450 2 486 -54 564 -26 576 35 717 63 759 8 1120 -29 1303 -10 1491 -105 1660 -9 1725 42 2262 13 2339 -83 2463 16}
- id: qlinear_conv/layers/c3to9-in5x78-k2x1-s2x2-p1x1-s8s8s8-zm19.0.m23-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,78], formula: *f7}
    x_scale: *x1
    x_zero_point: *y8
    w: {shape: [9,3,2,1], formula: *f8}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3CFD9358"}
    y_zero_point: *x25
  expect: {shape: [1,9,3,40], digest: "536420fe7312d5cc6a6c476a866ef9bbfc26b89d721f8b915ad5d1b928aa471d", ties: 104 -32 132 -11 391 28 431 6 496 -27 516 -1 688 -13 905 -37 984 5}
- id: qlinear_conv/layers/c3to9-in5x44-k5x4-p1x1-s8s8s8-z0.0.16
  clauses: *c2
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,44], formula: *f5}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,3,5,4], formula: *f6}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D43E246"}
    y_zero_point: *y23
  expect: {shape: [1,9,3,43], digest: "2be65e75a5d0eff483e64e949fa21212da4771449264a21688c19a5cedb44648", ties: 149 -51 572 -1 1004 -21 1024 14}
- id: qlinear_conv/layers/c3to9-in5x81-k5x4-s2x2-p1x1-s8s8s8-zm128.0.2-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,81], formula: *f1}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,3,5,4], formula: *f2}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E117C82"}
    y_zero_point: *x37
  expect: {shape: [1,9,2,40], digest: dadb9a6db422512c1f74e53b93829954409a536f31afec79b58bdc2303f74a4f, ties: 103 -1 190 35 270 79 562 19}
- id: qlinear_conv/layers/c3to9-in5x47-k4x5-p1x1-bias-s8s8s8-z41.0.m128
  clauses: *c1
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,5,47], formula: *f11}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [9,3,4,5], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D492BF4"}
    y_zero_point: *y9
    b: {shape: [9], dtype: int32, formula: {seed: 8, low: 44708, high: 89416}}
  expect: {shape: [1,9,4,45], digest: "207fd96503994bb19eef51946746dbd1ce86e428f5fb9aeecd8a1ab3f938bef6", ties: 196 48 351 49 813 -23 876 -43 1041 -74 1122 20 1283 11 1392 -3 1580 -10}
- id: qlinear_conv/layers/c3to9-in5x76-k4x5-s2x2-p1x1-bias-s8s8s8-z0.0.14
  clauses: *c1
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,5,76], formula: *f9}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,3,4,5], formula: *f10}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D58D4AC"}
    y_zero_point: *y39
    b: {shape: [9], dtype: int32, formula: {seed: 10, low: -20586, high: 20586}}
  expect: {shape: [1,9,2,37], digest: ef02b2b4bde7a877a601e56335d232b049e9ccc9031f315d3683ba982e5a6881, ties: 10 60 24 28 427 4}
- id: qlinear_conv/layers/c3to9-in5x39-k3x3-d1x2-p1x1-s8s8s8-z29.0.31-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], dilations: [1,2]}
  inputs:
    x: {shape: [1,3,5,39], formula: *f15}
    x_scale: *x1
    x_zero_point: &x40 {shape: [], data: "29"}
    w: {shape: [9,3,3,3], formula: *f16}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D83615B"}
    y_zero_point: *y16
  out: *o1
  expect: {shape: [1,9,5,37], digest: "74a55d57cb627de199fdc88a0c1a0dc6267fda74f434189c7afde8bda1f4a7de", ties: 154 65 340 85}
- id: qlinear_conv/layers/c3to9-in5x75-k3x3-s1x2-p0x2to1x1-bias-s8s8s8-zm12.0.m17
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [1,2], pads: [0,2,1,1]}
  inputs:
    x: {shape: [1,3,5,75], formula: *f3}
    x_scale: *x1
    x_zero_point: *y19
    w: {shape: [9,3,3,3], formula: *f4}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D0BC301"}
    y_zero_point: *x20
    b: {shape: [9], dtype: int32, formula: {seed: 4, low: -13479, high: 13479}}
  expect: {shape: [1,9,4,38], digest: d25ea925ba4f93bfef42113258d61b68ef96faf6798132e9b3fe6b5569fa0949, ties: 460 -59 1197 -14}
- id: qlinear_conv/layers/c3to9-in5x84-k3x3-s1x2-p1x2to1x0-bias-s8s8s8-zm128.0.m128-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [1,2], pads: [1,2,1,0]}
  inputs:
    x: {shape: [1,3,5,84], formula: *f1}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,3,3,3], formula: *f2}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E071B46"}
    y_zero_point: *y9
    b: {shape: [9], dtype: int32, formula: {seed: 11, low: 52360, high: 104720}}
  expect: {shape: [1,9,5,42], digest: b7394a80a125e0069eb38a41e181e6df410adef4304d0abdab9b05d8b7eebd88, ties: 80 -53 411 52 847 -33 1344 -41}
- id: qlinear_conv/layers/c3to9-in5x40-k3x3-p1x2to0x1-bias-s8s8s8-zm27.0.m1
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,2,0,1]}
  inputs:
    x: {shape: [1,3,5,40], formula: *f3}
    x_scale: *x1
    x_zero_point: *y21
    w: {shape: [9,3,3,3], formula: *f4}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D12A806"}
    y_zero_point: *y41
    b: {shape: [9], dtype: int32, formula: {seed: 4, low: -14507, high: 14507}}
  expect: {shape: [1,9,4,41], digest: e1e80ee1559068239377515e81da9b7c16ac105f6d082ab2e76f79b39bf25d44, ties: 788 -12 1163 -16}
- id: qlinear_conv/layers/c3to9-in5x37-k3x3-d2x1-p1x1-bias-s8s8s8-zm128.0.0
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], dilations: [2,1]}
  inputs:
    x: {shape: [1,3,5,37], formula: *f11}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,3,3,3], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D607476"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: {seed: 8, low: -23261, high: 23261}}
  expect: {shape: [1,9,3,37], digest: d3964bd5f5c2c8a9039027203c84602ca1bd92e5e519aa38c2477310243f7b33, ties: 404 -75 660 -88}
- id: qlinear_conv/layers/c3to9-in5x39-k3x3-s2x1-p0x2to1x1-s8s8s8-zm32.0.m24-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [0,2,1,1]}
  inputs:
    x: {shape: [1,3,5,39], formula: *f9}
    x_scale: *x1
    x_zero_point: *x38
    w: {shape: [9,3,3,3], formula: *f10}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D86A076"}
    y_zero_point: *x10
  out: *o1
  expect: {shape: [1,9,2,40], digest: fb46d4511a679eb58a121b3d862e996dd2ca55ef4573ad0b9a1127400bb59e6d, ties: 198 -20 474 -25 622 -82}
- id: qlinear_conv/layers/c3to9-in5x45-k3x3-s2x1-p2x1to1x0-s8s8s8-z35.0.m16
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [2,1,1,0]}
  inputs:
    x: {shape: [1,3,5,45], formula: *f11}
    x_scale: *x1
    x_zero_point: *y44
    w: {shape: [9,3,3,3], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D013AB5"}
    y_zero_point: *x8
  expect: {shape: [1,9,3,44], digest: dfbfeb147d37391bdfd7b586762ff060e39e4a0409510e36700a01bf1b4c1693, ties: 130 -76 131 -13 507 18 736 118 863 -44 1064 2 1095 -39 1170 -2}
- id: qlinear_conv/layers/c3to9-in5x49-k3x3-p2x1to0x1-bias-s8s8s8-zm128.0.23-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [2,1,0,1]}
  inputs:
    x: {shape: [1,3,5,49], formula: *f5}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,3,3,3], formula: *f6}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E227AF4"}
    y_zero_point: *x28
    b: {shape: [9], dtype: int32, formula: {seed: 6, low: -27459, high: 27459}}
  expect: {shape: [1,9,5,49], digest: "03e8d5902e7f5a773e50742bc3c155d60afb38c47fa7928cbf6dbecd2560b046", ties: 425 9 451 8 1100 11 1315 106 1458 82 1916 -9}
- id: qlinear_conv/layers/c1to32-in8x77-k1x5-s2x2-p0x2-u8u8u8-z155.133.132-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: &c3 [qlinear_conv.formula, memory.views, quant.requantize]
  dtypes: [uint8]
  attrs: &a10 {strides: [2,2], pads: [0,2,0,2]}
  inputs:
    x: {shape: [1,1,8,77], formula: {seed: 1, low: 152, high: 158}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x41 {shape: [], data: "155"}
    w: {shape: [32,1,1,5], formula: &f23 {seed: 2, low: 130, high: 136}, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: &p9 {first: "3B87958B", step: CCCCC, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [32], formula: &f24 {seed: 3, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "38817F7B"}
    y_zero_point: &y48 {shape: [], data: "132"}
  out: &o2 {view: channels-last}
  expect: {shape: [1,32,4,39], digest: "665f1a96f138ad969b6683c0f82f3b1483836808f305f16d328093e0b1a18040"}
- id: qlinear_conv/layers/c32to64-in224-k1-s3-u8s8u8-z106.0.141-per-channel-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a11 {strides: [3]}
  inputs:
    x: {shape: [1,32,224], formula: {seed: 3, low: 103, high: 109}}
    x_scale: *x1
    x_zero_point: &x42 {shape: [], data: "106"}
    w: {shape: [64,32,1], dtype: int8, formula: &f25 {seed: 4, low: -3, high: 3}}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3908D12E"}
    y_zero_point: &y49 {shape: [], data: "141"}
  expect: {shape: [1,64,75], digest: f53733900b3c16d62898ec423868b59acd6bdec713c2b2b11a09c77a32fe6d8c}
- id: qlinear_conv/layers/n17-c4to64-in1x1-k5x1-p2x0-bias-s8s8s8-zm128.0.5-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: &c4 [qlinear_conv.formula, qlinear_conv.bias, memory.views, quant.requantize]
  dtypes: [int8]
  attrs: &a12 {pads: [2,0,2,0]}
  inputs:
    x: {shape: [17,4,1,1], formula: &f26 {seed: 0, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,4,5,1], formula: &f27 {seed: 1, low: -3, high: 3}, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "378E0E8A"}
    y_zero_point: *x26
    b: {shape: [64], dtype: int32, formula: {seed: 4, low: -7, high: 7}}
  out: *o2
  expect: {shape: [17,64,1,1], digest: ac54dbe5c18c6037d345f0774a91cf1038dd2006c7d85faebf76c79bcfd3c300}
- id: qlinear_conv/layers/n16-g16-c16to16-in1x8-k3x3-s2x2-p1x1-u8s8u8-z168.0.128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: &a13 {strides: [2,2], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [16,16,1,8], formula: {seed: 3, low: 165, high: 171}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x43 {shape: [], data: "168"}
    w: {shape: [16,1,3,3], dtype: int8, formula: *f25, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: &p10 {first: "3B87958B", step: "155555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: &y50 {shape: [], dtype: float32, bits: "3812A45D"}
    y_zero_point: *y31
  out: *o2
  expect: {shape: [16,16,1,4], digest: a49db4c102455e6d7c3f38acbdca2e4c7707036af3d63eab0a61de3bd917efd8}
- id: qlinear_conv/layers/c1to192-in13x13-k3x3-s3x3-bias-s8s8s8-z1.2.m128-per-channel-zeros-w-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: &a14 {strides: [3,3]}
  inputs:
    x: {shape: [1,1,13,13], formula: {seed: 3, low: -2, high: 4}}
    x_scale: *x1
    x_zero_point: *x17
    w: {shape: [192,1,3,3], formula: &f28 {seed: 4, low: -1, high: 5}, view: channels-last}
    w_scale: {shape: [192], dtype: float32, patterns: &p11 {first: "3B87958B", step: "24924", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [192], formula: &f29 {seed: 5, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, bits: "39016212"}
    y_zero_point: *y9
    b: {shape: [192], dtype: int32, formula: &f30 {seed: 7, low: 42, high: 84}}
  out: *o2
  expect: {shape: [1,192,4,4], digest: "1fccc02754a54b6eb34d9bc9be33276d8f2a504bce65119d0e08d4670bbabb0f"}
- id: qlinear_conv/layers/n16-c1to1-in1x160-k3x3-p1x1to1x0-bias-u8u8u8-z0.130.0-per-channel-zeros-x-channel-slice-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [1,1,1,0]}
  inputs:
    x: {shape: [16,1,1,160], formula: &f31 {seed: 3, low: 0, high: 3}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,1,3,3], formula: &f32 {seed: 4, low: 127, high: 133}}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: &f33 {seed: 5, low: 126, high: 134}}
    y_scale: &y51 {shape: [], dtype: float32, bits: "374ED3F3"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: &f34 {seed: 7, low: 4, high: 8}}
  out: &o3 {view: channels-last, fill: finite}
  expect: {shape: [16,1,1,159], digest: "66770fd4ae1f8c5d8fcb6ce2978ff65506ff8308775d497523c3342d30115437"}
- id: qlinear_conv/layers/c1to64-in32x32-k4x4-s4x4-u8s8u8-z152.0.103-w-padded-rows-y-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: &a15 {strides: [4,4]}
  inputs:
    x: {shape: [1,1,32,32], formula: {seed: 7, low: 149, high: 155}}
    x_scale: *x1
    x_zero_point: &x44 {shape: [], data: "152"}
    w: {shape: [64,1,4,4], dtype: int8, formula: &f35 {seed: 8, low: -3, high: 3}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "382C3094"}
    y_zero_point: &y52 {shape: [], data: "103"}
  out: &o4 {view: channel-slice}
  expect: {shape: [1,64,8,8], digest: c76873fb9e444613e0d82ef1042b2d4b89705ed9e4914d5053483a55649f9d96}
- id: qlinear_conv/layers/c32to3-in9x64-k1x1-s2x2-s8s8s8-zm128.0.19-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,32,9,64], formula: &f36 {seed: 7, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,32,1,1], formula: *f35, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "38784519"}
    y_zero_point: *x18
  out: *o2
  expect: {shape: [1,3,5,32], digest: e24ba549e72d5345392f9c5c1ed9366635fa6c7a6c055bdead8c94ec412270c6}
- id: qlinear_conv/layers/n3-c64to32-in1x8x8-k1x1x1-s2x2x2-u8u8u8-z152.133.148-per-channel-zeros-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: &a16 {strides: [2,2,2]}
  inputs:
    x: {shape: [3,64,1,8,8], formula: {seed: 1, low: 149, high: 155}}
    x_scale: *x1
    x_zero_point: *x44
    w: {shape: [32,64,1,1,1], formula: *f23}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], formula: *f24}
    y_scale: &y53 {shape: [], dtype: float32, bits: "393E1B18"}
    y_zero_point: *y37
  expect: {shape: [3,32,1,4,4], digest: "4a7cc627cf5d7ed9376a682d95563ef8b04ac9e2cd3b318743369cfacd7e3618"}
- id: qlinear_conv/layers/n8-c32to32-in4x4-k5x1-s4x4-d2x4-p2x8to3x0-s8u8s8-zm128.121.m34-per-channel-zeros
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [2,8,3,0], dilations: [2,4]}
  inputs:
    x: {shape: [8,32,4,4], formula: *f13}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [32,32,5,1], dtype: uint8, formula: &f37 {seed: 6, low: 0, high: 242}}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], dtype: uint8, formula: &f38 {seed: 7, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "3E89F95D"}
    y_zero_point: *y42
  expect: {shape: [8,32,1,3], digest: b2f70dc112d2496de900334ab88c89e35fc812d621ad166077fde9703c8bc41e}
- id: qlinear_conv/layers/n3-g48-c48to48-in4x4-k5x8-s4x4-p2x4to2x3-u8s8u8-z0.0.150-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [2,4,2,3], groups: 48}
  inputs:
    x: {shape: [3,48,4,4], formula: &f39 {seed: 5, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [48,1,5,8], dtype: int8, formula: &f40 {seed: 6, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38234331"}
    y_zero_point: &y54 {shape: [], data: "150"}
  expect: {shape: [3,48,1,1], digest: "68bd3c8b59ea1086beb3f2e90089e4702e45697d6195afcf09fc0945a90c8ef3"}
- id: qlinear_conv/layers/g16-c16to16-in25x25-k3x3-s4x1-u8u8u8-z142.121.127-per-channel-zeros-w-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,1], groups: 16}
  inputs:
    x: {shape: [1,16,25,25], formula: {seed: 3, low: 139, high: 145}}
    x_scale: *x1
    x_zero_point: &x45 {shape: [], data: "142"}
    w: {shape: [16,1,3,3], formula: &f41 {seed: 4, low: 118, high: 124}, view: transposed}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], formula: &f42 {seed: 5, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "38B82D82"}
    y_zero_point: &y55 {shape: [], data: "127"}
  expect: {shape: [1,16,6,23], digest: d549dfa24769e39fbc024a9dcb7e09232ee70bb2500343420008bad66ded4166}
- id: qlinear_conv/layers/n3-c64to64-in8x1-k1x1-s2x2-p1x3to3x1-bias-u8s8s8-z111.0.0-x-transposed-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,3,3,1]}
  inputs:
    x: {shape: [3,64,8,1], formula: {seed: 5, low: 108, high: 114}, view: transposed}
    x_scale: *x1
    x_zero_point: *x33
    w: {shape: [64,64,1,1], dtype: int8, formula: *f40}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y51
    y_zero_point: *w2
    b: {shape: [64], dtype: int32, formula: &f43 {seed: 9, low: -2, high: 2}}
  out: *o1
  expect: {shape: [3,64,6,3], digest: "40ab4a3deaa5d30b797d8f7d7ffe848c90014ebaf0cff971925a8f5bc980e4d1"}
- id: qlinear_conv/layers/c1to1-in55x55-k1x5-s2x2-d2x1-p1x1to2x3-bias-u8u8u8-z0.121.96-x-channels-last-y-channel-slice-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,2,3], dilations: [2,1]}
  inputs:
    x: {shape: [1,1,55,55], formula: &f44 {seed: 0, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,1,1,5], formula: &f45 {seed: 1, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: &w3 {shape: [], data: "121"}
    y_scale: {shape: [], dtype: float32, bits: "37ABD1D6"}
    y_zero_point: &y56 {shape: [], data: "96"}
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: -6, high: 6}}
  out: *o4
  expect: {shape: [1,1,29,28], digest: "2a4aea5040394235feffe54019c40ab37edf473e52d9c408584a49977cb1c73f"}
- id: qlinear_conv/layers/g2-c74to128-in4x4-k1x1-s4x4-bias-s8s8s8-z0.0.m128-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: &a17 {strides: [4,4], groups: 2}
  inputs:
    x: {shape: [1,74,4,4], formula: &f46 {seed: 0, low: -3, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [128,37,1,1], formula: *f27, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "388A8041"}
    y_zero_point: *y9
    b: {shape: [128], dtype: int32, formula: {seed: 4, low: 64, high: 128}}
  out: *o3
  expect: {shape: [1,128,1,1], digest: "5db26ddf4ad986b3764669abcfcb88307bfe82c9bd204aeeecebf1b1c31b091a"}
- id: qlinear_conv/layers/n8-c1to64-in9x29-k5x2-d2x2-bias-u8u8u8-z159.130.95-w-channels-last-x-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: &a18 {dilations: [2,2]}
  inputs:
    x: {shape: [8,1,9,29], formula: &f47 {seed: 3, low: 156, high: 162}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x32
    w: {shape: [64,1,5,2], formula: *f32, view: channels-last}
    w_scale: *w1
    w_zero_point: &w4 {shape: [], data: "130"}
    y_scale: &y57 {shape: [], dtype: float32, bits: "382099D5"}
    y_zero_point: &y58 {shape: [], data: "95"}
    b: {shape: [64], dtype: int32, formula: &f48 {seed: 7, low: -12, high: 12}}
  expect: {shape: [8,64,1,27], digest: "96c79260adaaec26878c42da28d638ee6f50c692702dc5a4aadc9f3492f32712"}
- id: qlinear_conv/layers/n8-c1to1-in1x141-k4x1-p2x1-s8s8u8-zm22.0.156-per-channel-w-channels-last-x-channels-last-y-padded-rows-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [2,1,2,1]}
  inputs:
    x: {shape: [8,1,1,141], formula: {seed: 3, low: -25, high: -19}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x12
    w: {shape: [1,1,4,1], formula: *f25, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: *y51
    y_zero_point: &y59 {shape: [], dtype: uint8, data: "156"}
  out: &o5 {view: padded-rows, fill: finite}
  expect: {shape: [8,1,2,143], digest: a662953c478bc4890598ce4b4d128dbdfc4687364c498ab290ded989c94803ea}
- id: qlinear_conv/layers/c64to32-in1x36-k5x1-s2x2-p3x4to2x2-bias-s8s8s8-zm128.0.m128-w-channel-slice-x-channel-slice
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,4,2,2]}
  inputs:
    x: {shape: [1,64,1,36], formula: *f5, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [32,64,5,1], formula: *f6, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DA38383"}
    y_zero_point: *y9
    b: {shape: [32], dtype: int32, formula: {seed: 6, low: 75126, high: 150252}}
  out: *o1
  expect: {shape: [1,32,1,21], digest: d539572d960a17aee51a6406e56f46c09d396cc083c3e06c7a41564b8ec82b19, ties: 157 33 252 -34 253 -34 272 -34 334 -18}
- id: qlinear_conv/layers/n16-g16-c16to16-in8x8-k1x1-s3x3-s8s8s8-zm128.0.10-per-channel-x-padded-rows-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: &a19 {strides: [3,3], groups: 16}
  inputs:
    x: {shape: [16,16,8,8], formula: &f49 {seed: 5, low: -128, high: -125}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,1,1,1], formula: *f40}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: *y50
    y_zero_point: *x11
  expect: {shape: [16,16,3,3], digest: "1a60482b5b898f69aa886ea1ede14825106303cb856553baf5c7ff5094a478cb"}
- id: qlinear_conv/layers/n16-c1to96-in3x8x5-k4x1x4-s1x4x2-p0x0x0to1x0x0-bias-s8s8s8-zm128.0.m128-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [1,4,2], pads: [0,0,0,1,0,0]}
  inputs:
    x: {shape: [16,1,3,8,5], formula: *f26}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [96,1,4,1,4], formula: *f27}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "38081A5D"}
    y_zero_point: *y9
    b: {shape: [96], dtype: int32, formula: &f50 {seed: 4, low: 26, high: 52}}
  out: *o1
  expect: {shape: [16,96,1,2,1], digest: de0f53107f4d3fe4efc31bb1ee2059d80aee56ab091a33f4eac30644d8dfd34c}
- id: qlinear_conv/layers/n3-c32to32-in29-k3-p4to0-bias-s8s8s8-zm128.0.m128-per-channel-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: &a20 {pads: [4,0]}
  inputs:
    x: {shape: [3,32,29], formula: *f3}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [32,32,3], formula: *f4}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E76AFF5"}
    y_zero_point: *y9
    b: {shape: [32], dtype: int32, formula: {seed: 4, low: 90360, high: 180720}}
  out: *o3
  expect: {shape: [3,32,31], digest: fa79ab1138c96eadf4e96629408f07df88b898e081bf2c56b7547222c83a79c5}
- id: qlinear_conv/layers/g16-c16to16-in8x64-k1x1-p0x4to1x1-bias-s8u8s8-zm128.130.m128-per-channel-zeros-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [0,4,1,1], groups: 16}
  inputs:
    x: {shape: [1,16,8,64], formula: &f51 {seed: 1, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,1,1,1], dtype: uint8, formula: &f52 {seed: 2, low: 127, high: 133}}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], dtype: uint8, formula: &f53 {seed: 3, low: 126, high: 134}}
    y_scale: *y50
    y_zero_point: *y9
    b: {shape: [16], dtype: int32, formula: &f54 {seed: 5, low: 10, high: 20}}
  out: *o2
  expect: {shape: [1,16,9,69], digest: "2db2ad2cc5c885c1c1eada834769d2728e8c0745d38c5f24538e471226d7351c"}
- id: qlinear_conv/layers/n8-g16-c16to48-in4x4-k4x4-s4x4-s8s8s8-zm128.0.0-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: &a21 {strides: [4,4], groups: 16}
  inputs:
    x: {shape: [8,16,4,4], formula: &f55 {seed: 3, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [48,1,4,4], formula: *f25}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3813683F"}
    y_zero_point: *y2
  out: *o3
  expect: {shape: [8,48,1,1], digest: de927a860745223dff32250a4eeece51b629101531f8c5c273de7f1625aa864f}
- id: qlinear_conv/layers/n8-c4to64-in1x31-k1x9-s2x2-d4x4-p0x16-bias-u8s8u8-z128.0.103-per-channel-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,16,0,16], dilations: [4,4]}
  inputs:
    x: {shape: [8,4,1,31], formula: &f56 {seed: 0, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [64,4,1,9], dtype: int8, formula: *f27}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3915E974"}
    y_zero_point: *y52
    b: {shape: [64], dtype: int32, formula: {seed: 4, low: -22, high: 22}}
  expect: {shape: [8,64,1,16], digest: "7e03c62461fa8793b08324f76e9ed64d9526bfdcfdf40c527380616e8113d651", ties: 2743 164}
- id: qlinear_conv/layers/n16-g48-c48to48-in4-k5-p2-u8u8u8-z128.125.103-per-channel-zeros-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [2,2], groups: 48}
  inputs:
    x: {shape: [16,48,4], formula: &f57 {seed: 7, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [48,1,5], formula: &f58 {seed: 8, low: 122, high: 128}}
    w_scale: {shape: [48], dtype: float32, patterns: &p12 {first: "3B87958B", step: "92492", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [48], formula: &f59 {seed: 9, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "388CB47C"}
    y_zero_point: *y52
  expect: {shape: [16,48,4], digest: "5a888acd77aeadc820e91eb8e57cc862ce213cf7f85b58241a3ddfdbf7805932"}
- id: qlinear_conv/layers/c32to4-in3x64-k5x5-s2x2-p1x1to1x2-bias-u8u8u8-z0.121.112-per-channel-zeros-w-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,2]}
  inputs:
    x: {shape: [1,32,3,64], formula: &f60 {seed: 3, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [4,32,5,5], formula: &f61 {seed: 4, low: 0, high: 242}, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], formula: *f42}
    y_scale: {shape: [], dtype: float32, bits: "3F23CB1A"}
    y_zero_point: &y60 {shape: [], data: "112"}
    b: {shape: [4], dtype: int32, formula: {seed: 7, low: -191449, high: 191449}}
  expect: {shape: [1,4,1,32], digest: "8d664f96db3bfcb0b3e1fe465eea224d9d86a92c6c97a5b3e0fd6bdc4aeea3b1"}
- id: qlinear_conv/layers/c39to32-in64-k3-s2-d2-p2-bias-s8s8s8-zm128.0.m11-x-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: &a22 {strides: [2], pads: [2,2], dilations: [2]}
  inputs:
    x: {shape: [1,39,64], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [32,39,3], formula: *f8}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E023B18"}
    y_zero_point: *y25
    b: {shape: [32], dtype: int32, formula: {seed: 5, low: -54590, high: 54590}}
  out: *o1
  expect: {shape: [1,32,32], digest: "96f5e8ea99074edd71930117d1e0be4cebed60a17f9f5e15471a15e9aa6c0256", ties: 297 -85}
- id: qlinear_conv/layers/n17-c4to1-in45-k4-s2-bias-u8u8u8-z0.133.0-w-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: &a23 {strides: [2]}
  inputs:
    x: {shape: [17,4,45], formula: &f62 {seed: 7, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,4,4], formula: &f63 {seed: 8, low: 130, high: 136}, view: channels-last}
    w_scale: *w1
    w_zero_point: &w5 {shape: [], data: "133"}
    y_scale: {shape: [], dtype: float32, bits: "377E27F8"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 11, low: 36, high: 72}}
  out: *o3
  expect: {shape: [17,1,21], digest: "05283b8fd9e5903fcdb02b0f6d0a0886151bc8b5ab451647ec67fd361845b871"}
- id: qlinear_conv/layers/n8-c1to4-in12x112-k3x3-s3x3-bias-u8s8s8-z0.0.22-per-channel-x-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a14
  inputs:
    x: {shape: [8,1,12,112], formula: &f64 {seed: 6, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [4,1,3,3], dtype: int8, formula: &f65 {seed: 7, low: -3, high: 3}}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "381D9F6D"}
    y_zero_point: {shape: [], dtype: int8, data: "22"}
    b: {shape: [4], dtype: int32, formula: {seed: 10, low: -17, high: 17}}
  out: *o1
  expect: {shape: [8,4,4,37], digest: ddacdc0edd77fb2f369818443b3d1e13407d04154675b9f619e29c38929bd50e}
- id: qlinear_conv/layers/c32to3-in8x41-k3x3-s8s8s8-zm128.5.0-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [1,32,8,41], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,32,3,3], formula: &f66 {seed: 1, low: -53, high: 63}, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], formula: &f67 {seed: 2, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "3E5572BD"}
    y_zero_point: *y2
  expect: {shape: [1,3,6,39], digest: aca097404f5822770ce377c3e515257bbd473f38e75d1eb478900d346a19783a, ties: 113 13}
- id: qlinear_conv/layers/n17-c4to64-in3x3-k3x3-u8u8u8-z131.125.141-per-channel-zeros-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [17,4,3,3], formula: *f20, view: channels-last}
    x_scale: *x1
    x_zero_point: &x46 {shape: [], data: "131"}
    w: {shape: [64,4,3,3], formula: &f68 {seed: 8, low: 0, high: 250}, view: channel-slice}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], formula: *f59}
    y_scale: {shape: [], dtype: float32, bits: "3E2FB6BD"}
    y_zero_point: *y49
  out: *o3
  expect: {shape: [17,64,1,1], digest: "4f6ae15ad173ab2c86f1fe4714fe33f2474e782ed8f2e1d848e355ccbdcf6103", ties: 477 151 790 120 1039 69 1055 175 1080 162}
- id: qlinear_conv/layers/n16-c1to77-in21x21-k7x7-d4x4-p0x2to4x2-s8s8s8-z0.m7.0-w-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [0,2,4,2], dilations: [4,4]}
  inputs:
    x: {shape: [16,1,21,21], formula: *f27}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [77,1,7,7], formula: &f69 {seed: 2, low: -10, high: -4}, view: transposed}
    w_scale: *w1
    w_zero_point: *y10
    y_scale: {shape: [], dtype: float32, bits: "38374271"}
    y_zero_point: *y2
  expect: {shape: [16,77,1,1], digest: "94f10da44251f0636bb43158b6d745f725ddeb2295f7bd84d25c3e510af76b02"}
- id: qlinear_conv/layers/g8-c8to8-in32x32-k1x1-bias-u8s8u8-z98.0.128-w-channels-last-x-channel-slice-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: &a24 {groups: 8}
  inputs:
    x: {shape: [1,8,32,32], formula: {seed: 7, low: 95, high: 101}, view: channel-slice}
    x_scale: *x1
    x_zero_point: &x47 {shape: [], data: "98"}
    w: {shape: [8,1,1,1], dtype: int8, formula: *f35, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y51
    y_zero_point: *y31
    b: {shape: [8], dtype: int32, formula: &f70 {seed: 11, low: -5, high: 5}}
  out: *o2
  expect: {shape: [1,8,32,32], digest: e7007996cc5e7c5b9329a81d0523525f142f77e70c52e1d3fbc24a5a94828675}
- id: qlinear_conv/layers/c64to31-in47-k4-p1to0-s8s8s8-zm128.0.36-w-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [1,0]}
  inputs:
    x: {shape: [1,64,47], formula: *f3}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [31,64,4], formula: *f4, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E657406"}
    y_zero_point: *x2
  out: *o1
  expect: {shape: [1,31,45], digest: "7335f028e06d77171cffe42420f2a041626fea249ac4d5f796b3d55af2eaba32"}
- id: qlinear_conv/layers/c32to4-in65x3-k3x3-s3x3-d6x2-p6x2-u8s8u8-z133.0.164-w-channels-last-x-channel-slice
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [6,2,6,2], dilations: [6,2]}
  inputs:
    x: {shape: [1,32,65,3], formula: *f20, view: channel-slice}
    x_scale: *x1
    x_zero_point: *w5
    w: {shape: [4,32,3,3], dtype: int8, formula: *f2, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DADCDDA"}
    y_zero_point: &y61 {shape: [], data: "164"}
  expect: {shape: [1,4,22,1], digest: "7f09d3c92c5fe0894309ab986626dcf3f1ecced3839a1205a4f5a2f68c7bc6b5", ties: 28 129 76 186}
- id: qlinear_conv/layers/c32to64-in8x8-k1x5-s4x1-d2x2-p1x1to1x2-bias-s8s8s8-z0.0.0-per-channel-x-channels-last-y-padded-rows
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,1], pads: [1,1,1,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,32,8,8], formula: *f13, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,32,1,5], formula: *f14}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E2B524C"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 9, low: -26041, high: 26041}}
  out: &o6 {view: padded-rows}
  expect: {shape: [1,64,3,3], digest: "6083e3e08852a7028476571e4fe8c9e0cf63d97ebe756bac1217e0f0d4aeff24"}
- id: qlinear_conv/layers/g2-c96to152-in1x63-k1x1-s3x3-bias-u8u8u8-z109.121.115-per-channel-zeros-y-channel-slice-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: &a25 {strides: [3,3], groups: 2}
  inputs:
    x: {shape: [1,96,1,63], formula: {seed: 5, low: 106, high: 112}}
    x_scale: *x1
    x_zero_point: &x48 {shape: [], data: "109"}
    w: {shape: [152,48,1,1], formula: &f71 {seed: 6, low: 118, high: 124}}
    w_scale: {shape: [152], dtype: float32, patterns: &p13 {first: "3B87958B", step: "2E8BA", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [152], formula: *f38}
    y_scale: *y53
    y_zero_point: &y62 {shape: [], data: "115"}
    b: {shape: [152], dtype: int32, formula: {seed: 9, low: -48, high: 48}}
  out: *o4
  expect: {shape: [1,152,1,21], digest: "6ef3861b21cde32862145c89fed88d313a2b5bc195f7fdcb2ccb78f60c848546"}
- id: qlinear_conv/layers/g16-c16to64-in8x23-k8x3-s3x1-s8u8s8-z0.133.m16-per-channel-x-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,1], groups: 16}
  inputs:
    x: {shape: [1,16,8,23], formula: &f72 {seed: 2, low: -3, high: 3}, view: transposed}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,1,8,3], dtype: uint8, formula: &f73 {seed: 3, low: 130, high: 136}}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: uint8, patterns: &p14 {first: "85", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "38CEA4D1"}
    y_zero_point: *x8
  expect: {shape: [1,64,1,21], digest: "639a9ce3fe3b7d559f7aa6fc5ddf390820f2ea6b10991cbc6ace9d32eb6243e7"}
- id: qlinear_conv/layers/c3to31-in1x128-k4x1-s2x2-p1x0to2x0-u8u8s8-z92.121.10-x-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,0,2,0]}
  inputs:
    x: {shape: [1,3,1,128], formula: {seed: 5, low: 89, high: 95}, view: transposed}
    x_scale: *x1
    x_zero_point: *y38
    w: {shape: [31,3,4,1], formula: *f71}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "37860194"}
    y_zero_point: &y63 {shape: [], dtype: int8, data: "10"}
  expect: {shape: [1,31,1,64], digest: e75d6f73ba6f7e1a358ba1299826e4f1ebb4b3a820d78727ecb604b767d5024a}
- id: qlinear_conv/layers/n3-c32to15-in10x3-k3x3-s3x3-bias-s8u8s8-zm128.125.0
  clauses: *c1
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [3,32,10,3], formula: *f9}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [15,32,3,3], dtype: uint8, formula: &f74 {seed: 7, low: 0, high: 250}}
    w_scale: *w1
    w_zero_point: &w6 {shape: [], dtype: uint8, data: "125"}
    y_scale: {shape: [], dtype: float32, bits: "3ECC72E3"}
    y_zero_point: *y2
    b: {shape: [15], dtype: int32, formula: {seed: 10, low: -180060, high: 180060}}
  expect: {shape: [3,15,3,1], digest: c3bc21a9cadab098ac9c2da71a7305b0a8a7933f62e2d10b4f4345838cf2103c}
- id: qlinear_conv/layers/n8-g2-c128to8-in1x8-k3x3-s2x2-d2x2-p2x2-s8s8u8-zm128.0.128-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,2,2], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,128,1,8], formula: *f15}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [8,64,3,3], formula: *f16}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DF5BC8B"}
    y_zero_point: &y64 {shape: [], dtype: uint8, data: "128"}
  out: *o2
  expect: {shape: [8,8,1,4], digest: a4643fa0dee945dc38be259189e85ebc41e4eda70862df623eede41560cdbb12}
- id: qlinear_conv/layers/c1to3-in5x6x32-k2x10x2-p0x4x0-bias-u8s8u8-z135.0.0-per-channel-w-channel-slice-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: &a26 {pads: [0,4,0,0,4,0]}
  inputs:
    x: {shape: [1,1,5,6,32], formula: {seed: 4, low: 132, high: 138}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x49 {shape: [], data: "135"}
    w: {shape: [3,1,2,10,2], dtype: int8, formula: &f75 {seed: 5, low: -3, high: 3}, view: channel-slice}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "386CEB29"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: &f76 {seed: 8, low: 40, high: 80}}
  out: *o3
  expect: {shape: [1,3,4,5,31], digest: b7a39a699c1fd000717490e6096c52a525647375fd5a98fbe6e1e49525e60aac}
- id: qlinear_conv/layers/n3-c108to4-in4x4-k7x1-s2x2-p0x0to3x1-u8u8u8-z103.125.127-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,0,3,1]}
  inputs:
    x: {shape: [3,108,4,4], formula: *f17, view: channels-last}
    x_scale: *x1
    x_zero_point: *y52
    w: {shape: [4,108,7,1], formula: &f77 {seed: 3, low: 0, high: 250}, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], formula: &f78 {seed: 4, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "3EA8FBFF"}
    y_zero_point: *y55
  out: *o2
  expect: {shape: [3,4,1,3], digest: "252155c77f46c7521602518a478569b02ee1cfa949fa297125f70cb570687ec4"}
- id: qlinear_conv/layers/n16-c64to1-in12-k5-s2-bias-s8s8s8-z0.0.m128-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a23
  inputs:
    x: {shape: [16,64,12], formula: *f15}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,64,5], formula: *f16}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DACC5DE"}
    y_zero_point: *y9
    b: {shape: [1], dtype: int32, formula: {seed: 7, low: 108372, high: 216744}}
  expect: {shape: [16,1,4], digest: "8e9f3e7039615dbcd81e13775bc2625e304f24d1f03203d0c397c98fb9776bc3"}
- id: qlinear_conv/layers/g16-c16to16-in143-k2-d2-s8s8s8-zm128.0.m18-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: &a27 {dilations: [2], groups: 16}
  inputs:
    x: {shape: [1,16,143], formula: &f79 {seed: 2, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,1,2], formula: &f80 {seed: 3, low: -3, high: 3}}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y51
    y_zero_point: *x24
  out: *o2
  expect: {shape: [1,16,141], digest: "8fd7d4bb039ec10ff77432b95749f6dffaafef41afba1dc4b161d1d0a961ecd5"}
- id: qlinear_conv/layers/n16-g2-c128to128-in1x1-k1x1-bias-s8u8s8-zm18.130.m128-w-stepped-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: &a28 {groups: 2}
  inputs:
    x: {shape: [16,128,1,1], formula: {seed: 7, low: -21, high: -15}}
    x_scale: *x1
    x_zero_point: *x24
    w: {shape: [128,64,1,1], dtype: uint8, formula: &f81 {seed: 8, low: 127, high: 133}, view: stepped}
    w_scale: *w1
    w_zero_point: &w7 {shape: [], dtype: uint8, data: "130"}
    y_scale: {shape: [], dtype: float32, bits: "3890D1EF"}
    y_zero_point: *y9
    b: {shape: [128], dtype: int32, formula: {seed: 11, low: 62, high: 124}}
  expect: {shape: [16,128,1,1], digest: "5a994c57ff0ec50301638cd9a94b508387919e9030dbf28e9c6288b980303373"}
- id: qlinear_conv/layers/g2-c64to6-in13x13-k1x4-s4x2-d2x4-p0x6-bias-u8s8u8-z0.0.0-per-channel-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,2], pads: [0,6,0,6], dilations: [2,4], groups: 2}
  inputs:
    x: {shape: [1,64,13,13], formula: *f21}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [6,32,1,4], dtype: int8, formula: *f4, view: channels-last}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [6], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E1D1BF5"}
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 4, low: 84968, high: 169936}}
  out: *o2
  expect: {shape: [1,6,4,7], digest: "30aa89818ebba27cc6b8d7625eb20c5e8c40850be267043726d91306376fd295", ties: 137 137}
- id: qlinear_conv/layers/n3-g16-c16to16-in1x132-k3x3-s4x3-p1x1-bias-s8s8s8-zm128.0.0-per-channel-w-padded-rows-y-transposed-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,3], pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [3,16,1,132], formula: &f82 {seed: 6, low: -128, high: -125}}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,1,3,3], formula: *f65, view: padded-rows}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: *y50
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: &f83 {seed: 10, low: -7, high: 7}}
  out: &o7 {view: transposed}
  expect: {shape: [3,16,1,44], digest: f324a811a6824f64e047daea3c316710e75e616b38d1822cba2ceb45c66fd4af}
- id: qlinear_conv/layers/n3-c3to32-in1x269-k1x1-s2x2-bias-u8s8u8-z0.0.128-per-channel-w-stepped-x-channels-last-y-padded-rows-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [3,3,1,269], formula: &f84 {seed: 2, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,3,1,1], dtype: int8, formula: *f80, view: stepped}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38333259"}
    y_zero_point: *y31
    b: {shape: [32], dtype: int32, formula: &f85 {seed: 6, low: -7, high: 7}}
  out: *o6
  expect: {shape: [3,32,1,135], digest: "2be2427edacf3c6647c6259ae270d1e18ea208410faa04dbd127c1f436058c09"}
- id: qlinear_conv/layers/g48-c48to96-in8x8-k3x3-d2x2-bias-u8u8u8-z0.125.156-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {dilations: [2,2], groups: 48}
  inputs:
    x: {shape: [1,48,8,8], formula: &f86 {seed: 4, low: 0, high: 3}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [96,1,3,3], formula: {seed: 5, low: 122, high: 128}, view: channels-last}
    w_scale: {shape: [96], dtype: float32, patterns: &p15 {first: "3B87958B", step: "49249", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [96], formula: &f87 {seed: 6, low: 121, high: 129}}
    y_scale: *y53
    y_zero_point: &y65 {shape: [], data: "156"}
    b: {shape: [96], dtype: int32, formula: {seed: 8, low: -49, high: 49}}
  out: *o2
  expect: {shape: [1,96,4,4], digest: fc2a1ab03562c97b6196ad15ff23068f78d2916953672c1ee2a513a142d5d458}
- id: qlinear_conv/layers/g33-c33to33-in8x8-k7x7-s3x3-p3x3-bias-s8s8s8-zm128.0.m128-x-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [3,3,3,3], groups: 33}
  inputs:
    x: {shape: [1,33,8,8], formula: *f26, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [33,1,7,7], formula: *f27}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3849D879"}
    y_zero_point: *y9
    b: {shape: [33], dtype: int32, formula: &f88 {seed: 4, low: 44, high: 88}}
  out: *o1
  expect: {shape: [1,33,3,3], digest: b140d4c9c672cadfd797051f10c1e149cfba0a275de8d2ba49daf44c6802f5c7}
- id: qlinear_conv/layers/n16-c1to144-in4-k8-p3-s8s8s8-zm128.m7.0-x-channels-last-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [3,3]}
  inputs:
    x: {shape: [16,1,4], formula: &f89 {seed: 4, low: -128, high: -125}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [144,1,8], formula: &f90 {seed: 5, low: -10, high: -4}}
    w_scale: *w1
    w_zero_point: *y10
    y_scale: {shape: [], dtype: float32, bits: "37887A29"}
    y_zero_point: *y2
  out: *o7
  expect: {shape: [16,144,3], digest: "19b880a2f51e712f8169e8493aae915c417f99991dff558c817a8967c8f4ff53"}
- id: qlinear_conv/layers/n16-c64to3-in2x2-k3x3-p0x0to1x1-u8s8s8-z104.0.0-per-channel-y-channel-slice
  clauses: *c3
  dtypes: [uint8]
  attrs: &a29 {pads: [0,0,1,1]}
  inputs:
    x: {shape: [16,64,2,2], formula: &f91 {seed: 5, low: 0, high: 255}}
    x_scale: *x1
    x_zero_point: *x34
    w: {shape: [3,64,3,3], dtype: int8, formula: *f14}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DD34B55"}
    y_zero_point: *w2
  out: &o8 {view: channel-slice, fill: finite}
  expect: {shape: [16,3,1,1], digest: a36dccd4942127c6164d1ea3caa56979446cab3df25bf723579373972e0af65c}
- id: qlinear_conv/layers/c1to4-in9x14x14-k10x1x1-p1x1x4to1x2x0-s8u8s8-zm128.133.25-per-channel-zeros-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,4,1,2,0]}
  inputs:
    x: {shape: [1,1,9,14,14], formula: *f89}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,1,10,1,1], dtype: uint8, formula: &f92 {seed: 5, low: 130, high: 136}}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], dtype: uint8, formula: &f93 {seed: 6, low: 129, high: 137}}
    y_scale: *y53
    y_zero_point: *y26
  expect: {shape: [1,4,2,17,18], digest: "4698cbef102420dfc187e1cdbc2c7e17f19f4062ccf05daded3610beb5787055"}
- id: qlinear_conv/layers/g48-c48to96-in111-k3-s4-p4to2-bias-u8s8u8-z0.0.142-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4], pads: [4,2], groups: 48}
  inputs:
    x: {shape: [1,48,111], formula: *f31}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [96,1,3], dtype: int8, formula: *f25}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "379158AE"}
    y_zero_point: *x45
    b: {shape: [96], dtype: int32, formula: &f94 {seed: 7, low: -7, high: 7}}
  expect: {shape: [1,96,29], digest: "75c54440d9cb1797f10f480d2e0ba1fae5d13220604095842d06a5d7f3c7609a"}
- id: qlinear_conv/layers/c76to32-in12-k3-s3-u8u8u8-z130.125.128-x-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [1,76,12], formula: *f91, view: channels-last}
    x_scale: *x1
    x_zero_point: *w4
    w: {shape: [32,76,3], formula: &f95 {seed: 6, low: 0, high: 250}}
    w_scale: *w1
    w_zero_point: &w8 {shape: [], data: "125"}
    y_scale: {shape: [], dtype: float32, bits: "3E1A343D"}
    y_zero_point: *y31
  expect: {shape: [1,32,4], digest: dc9774ed4c0e85a1b69dd2d3638443e0a6ac9a78b84c70b6fca688ce196c888c}
- id: qlinear_conv/layers/n3-c47to1-in13x4-k9x1-d2x2-p2x6-s8s8s8-z0.0.25-per-channel-w-channels-last-x-stepped-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [2,6,2,6], dilations: [2,2]}
  inputs:
    x: {shape: [3,47,13,4], formula: *f9, view: stepped}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,47,9,1], formula: *f10, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D2A3F7A"}
    y_zero_point: *y26
  out: *o2
  expect: {shape: [3,1,1,16], digest: "665a893880b048a220c71f098b3580875404a4d0d249491041375469e713a5af"}
- id: qlinear_conv/layers/g48-c48to48-in1x64-k3x3-s2x2-p1x0to1x1-bias-s8s8s8-zm3.2.m128-w-channels-last-x-channels-last-y-stepped-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,0,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,1,64], formula: &f96 {seed: 6, low: -6, high: 0}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y20
    w: {shape: [48,1,3,3], formula: &f97 {seed: 7, low: -1, high: 5}, view: channels-last}
    w_scale: *w1
    w_zero_point: *x37
    y_scale: {shape: [], dtype: float32, bits: "375E6E61"}
    y_zero_point: *y9
    b: {shape: [48], dtype: int32, formula: {seed: 10, low: 12, high: 24}}
  out: &o9 {view: stepped}
  expect: {shape: [1,48,1,32], digest: "5e2db9065277b8bfc965f0975ffe8cf1907afe6a8781c215a21e0b81ab225ef7"}
- id: qlinear_conv/layers/n3-c1to3-in8x263-k1x9-s2x2-p0x4-bias-s8s8s8-zm128.0.m128-w-channels-last-x-transposed-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,4,0,4]}
  inputs:
    x: {shape: [3,1,8,263], formula: *f82, view: transposed}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,1,1,9], formula: *f65, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3811D31B"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 10, low: 32, high: 64}}
  out: *o2
  expect: {shape: [3,3,4,132], digest: "02c8cae78bb5fcbcbe8c37ba4dece2d1070e172a227861eb3afbe9f180ccf37c"}
- id: qlinear_conv/layers/n16-g131-c131to131-in1-k1-s8s8s8-zm128.0.8-per-channel-w-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 131}
  inputs:
    x: {shape: [16,131,1], formula: *f49}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [131,1,1], formula: *f40, view: channels-last}
    w_scale: {shape: [131], dtype: float32, patterns: &p16 {first: "3B87958B", step: "35E50", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [131], patterns: *p2}
    y_scale: &y66 {shape: [], dtype: float32, bits: "38309DA4"}
    y_zero_point: *y18
  expect: {shape: [16,131,1], digest: "1260533479f9c2687d3f9515307668a21aefd7990ee447076cd08c69375bda31"}
- id: qlinear_conv/layers/c77to1-in1x3x3-k3x3x3-s3x3x3-p1x1x0to1x1x1-bias-u8u8u8-z0.133.165-w-padded-rows
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [1,1,0,1,1,1]}
  inputs:
    x: {shape: [1,77,1,3,3], formula: *f21}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,77,3,3,3], formula: &f98 {seed: 1, low: 11, high: 255}, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3EF1874B"}
    y_zero_point: &y67 {shape: [], data: "165"}
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: -305162, high: 305162}}
  out: *o1
  expect: {shape: [1,1,1,1,1], data: "255"}
- id: qlinear_conv/layers/c64to64-in32-k1-bias-s8u8s8-zm128.133.m19-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [1,64,32], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,64,1], dtype: uint8, formula: &f99 {seed: 7, low: 11, high: 255}, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: uint8, formula: &f100 {seed: 8, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "3F0D9BF3"}
    y_zero_point: *y8
    b: {shape: [64], dtype: int32, formula: {seed: 10, low: -83177, high: 83177}}
  out: *o2
  expect: {shape: [1,64,32], digest: "577919d78c6894ceeb10a0f6cdaaa40c5e6fa7b1d22e9713f4beee582f177cce"}
- id: qlinear_conv/layers/g2-c40to64-in17x17-k1x4-s4x4-d4x1-s8s8u8-z2.0.122-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4], dilations: [4,1], groups: 2}
  inputs:
    x: {shape: [1,40,17,17], formula: *f5}
    x_scale: *x1
    x_zero_point: *x37
    w: {shape: [64,20,1,4], formula: *f6}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DD9D7A4"}
    y_zero_point: {shape: [], dtype: uint8, data: "122"}
  expect: {shape: [1,64,5,4], digest: e1f032a58934772baeba6115980523506f41b09a69aa139de451b32302f597c4, ties: 568 117 865 132}
- id: qlinear_conv/layers/g9-c9to9-in1x80-k3x3-p3x8to4x2-u8u8u8-z0.125.128-per-channel-w-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [3,8,4,2], groups: 9}
  inputs:
    x: {shape: [1,9,1,80], formula: *f62}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,1,3,3], formula: *f58, view: transposed}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: &p17 {first: "7D", step: "0"}}
    y_scale: &y68 {shape: [], dtype: float32, bits: "38025ED9"}
    y_zero_point: *y31
  expect: {shape: [1,9,6,88], digest: cda43eb1368384f8d773d33f871e9fbf8aca8cfc966212c0d26fc1a39470f660}
- id: qlinear_conv/layers/n16-g48-c48to48-in3x3-k2x2-s2x2-bias-u8u8u8-z92.125.0-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: &a30 {strides: [2,2], groups: 48}
  inputs:
    x: {shape: [16,48,3,3], formula: {seed: 7, low: 89, high: 95}}
    x_scale: *x1
    x_zero_point: *y38
    w: {shape: [48,1,2,2], formula: *f58}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], formula: *f59}
    y_scale: {shape: [], dtype: float32, bits: "38BA4C8A"}
    y_zero_point: *y2
    b: {shape: [48], dtype: int32, formula: &f101 {seed: 11, low: 30, high: 60}}
  expect: {shape: [16,48,1,1], digest: cb5c42944837660cd2c748d3ab2c91d4a37317ec4b68f665ee0eec5ea65bab05}
- id: qlinear_conv/layers/n8-c4to1-in3x1x64-k1x1x1-s1x3x1-p2x2x2to0x1x2-u8s8u8-z0.0.128-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [1,3,1], pads: [2,2,2,0,1,2]}
  inputs:
    x: {shape: [8,4,3,1,64], formula: *f84, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,4,1,1,1], dtype: int8, formula: *f80, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y51
    y_zero_point: *y31
  out: *o2
  expect: {shape: [8,1,5,2,68], digest: "8ededd1813923b5b866968b06bbf4ad8764c71b156ade1b6b8c2791157bf957d"}
- id: qlinear_conv/layers/n3-c1to1-in71x32-k3x3-s2x2-bias-s8u8s8-zm128.121.12-per-channel-zeros-w-channels-last-x-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [3,1,71,32], formula: *f49, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [1,1,3,3], dtype: uint8, formula: *f71, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: uint8, formula: *f38}
    y_scale: {shape: [], dtype: float32, bits: "380BEB15"}
    y_zero_point: *y24
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: -15, high: 15}}
  expect: {shape: [3,1,35,15], digest: d4c781c28a15db8aeb16a024b17b9ce542a23c93b8feb1a26168ee1444449cae}
- id: qlinear_conv/layers/n3-c1to1-in32x32-k5x5-bias-u8u8s8-z128.121.0-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [3,1,32,32], formula: &f102 {seed: 2, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [1,1,5,5], formula: &f103 {seed: 3, low: 118, high: 124}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "381788BB"}
    y_zero_point: *w2
    b: {shape: [1], dtype: int32, formula: {seed: 6, low: -17, high: 17}}
  expect: {shape: [3,1,28,28], digest: f7a7fe21f17c1ddfd322a4bd6aa2ad90bf8611d2ee0cdf09bd6e44aec1f15490}
- id: qlinear_conv/layers/g16-c16to16-in3x1x144-k1x1x1-s2x2x2-s8s8s8-zm128.0.m39-y-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,3,1,144], formula: *f1}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,1,1,1,1], formula: *f2}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3C89EF4B"}
    y_zero_point: *y13
  out: &o10 {view: transposed, fill: finite}
  expect: {shape: [1,16,2,1,72], digest: "458e3fbc285213fdf40a49ba8f0e81eb487b410ac695e2a2f085e6c4ebb2744b", ties: 202 -27 422 -25 556 18 565 -14 570 18 777 -116 954 -27 1001 -27 1212 -14 1219 -31 1386 -116 1470 -16 1532 -16 1642 0 1882 -28 2020 8 2075 27 2098 -30 2112 8 2143 27 2196 -37}
- id: qlinear_conv/layers/n3-g48-c48to48-in1x16-k1x9-s3x2-d4x3-p0x12-s8s8u8-zm128.2.113-w-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [0,12,0,12], dilations: [4,3], groups: 48}
  inputs:
    x: {shape: [3,48,1,16], formula: *f26}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [48,1,1,9], formula: &f104 {seed: 1, low: -1, high: 5}, view: transposed}
    w_scale: *w1
    w_zero_point: *x37
    y_scale: {shape: [], dtype: float32, bits: "379CF960"}
    y_zero_point: &y69 {shape: [], dtype: uint8, data: "113"}
  expect: {shape: [3,48,1,8], digest: "43bd47f45b4672ada7f930e2e36bbb1aec40eca312d2183cafe09556a108fd80"}
- id: qlinear_conv/layers/g48-c48to48-in8x4-k7x7-p1x1to2x2-u8u8u8-z130.133.159-w-channels-last-y-transposed
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,1,2,2], groups: 48}
  inputs:
    x: {shape: [1,48,8,4], formula: *f91}
    x_scale: *x1
    x_zero_point: *w4
    w: {shape: [48,1,7,7], formula: &f105 {seed: 6, low: 11, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3D7DC2A8"}
    y_zero_point: *x32
  out: *o7
  expect: {shape: [1,48,5,1], digest: "38f0e995548ee72ee7bc4ecafb6411dcd4bc044941981598c8532f4f16245c9e", ties: 150 192}
- id: qlinear_conv/layers/c1to32-in28x28-k5x5-p0x0to1x1-s8s8s8-z0.0.17-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a29
  inputs:
    x: {shape: [1,1,28,28], formula: *f75, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,1,5,5], formula: *f40, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3900A4AE"}
    y_zero_point: *y5
  out: *o2
  expect: {shape: [1,32,25,25], digest: b9b996ed9ffc411ea457663b14380a353a4536964f9b3feff34a61edbe75d11a}
- id: qlinear_conv/layers/c1to64-in5x8x45-k3x3x3-d2x2x2-u8s8u8-z106.0.128-x-padded-rows-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: &a31 {dilations: [2,2,2]}
  inputs:
    x: {shape: [1,1,5,8,45], formula: {seed: 5, low: 103, high: 109}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x42
    w: {shape: [64,1,3,3,3], dtype: int8, formula: *f40}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3844AC03"}
    y_zero_point: *y31
  expect: {shape: [1,64,1,4,41], digest: baf14d4820dcf92808cf7ddb293d240d20c946d48b1fba29dc292d9e7a29e519}
- id: qlinear_conv/layers/c28to64-in95-k2-s2-bias-s8s8s8-zm128.m7.m128-per-channel-zeros-x-padded-rows
  clauses: *c4
  dtypes: [int8]
  attrs: *a23
  inputs:
    x: {shape: [1,28,95], formula: *f5, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,28,2], formula: &f106 {seed: 3, low: -63, high: 49}}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], formula: &f107 {seed: 4, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, bits: "3E3C1CC4"}
    y_zero_point: *y9
    b: {shape: [64], dtype: int32, formula: {seed: 6, low: 73366, high: 146732}}
  expect: {shape: [1,64,47], digest: "8c90b903a250d24a9cf7528ba3ed8ef59342796f8c488ee032ff0265b102a2d0", ties: 609 27 2038 -19 2680 -94}
- id: qlinear_conv/layers/c1to141-in1x16x16-k3x3x3-s4x4x4-p1x1x1-s8s8s8-zm128.0.m21-per-channel-w-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,1,1,16,16], formula: *f49}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [141,1,3,3,3], formula: *f40, view: channels-last}
    w_scale: {shape: [141], dtype: float32, patterns: &p18 {first: "3B87958B", step: "30C30", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [141], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "385FF597"}
    y_zero_point: *y40
  expect: {shape: [1,141,1,4,4], digest: "329a05e05c4943967b425c669e90ed76c8930efcf722249eae86d99f0e9ecd8a"}
- id: qlinear_conv/layers/c1to32-in71x47-k1x1-s3x2-bias-u8u8u8-z0.121.0-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: &a32 {strides: [3,2]}
  inputs:
    x: {shape: [1,1,71,47], formula: *f84}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,1,1,1], formula: *f103}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y51
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: &f108 {seed: 6, low: 8, high: 16}}
  expect: {shape: [1,32,24,24], digest: "23d326f3e9c00bcf3a728502ff485d10c9cf5b58302d333384387bd1dbbf3131"}
- id: qlinear_conv/layers/n3-g2-c6to6-in10x64-k1x1-s2x2-s8s8s8-z0.0.m3-per-channel-w-channel-slice-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: &a33 {strides: [2,2], groups: 2}
  inputs:
    x: {shape: [3,6,10,64], formula: *f46}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [6,3,1,1], formula: *f27, view: channel-slice}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [6], patterns: *p2}
    y_scale: *y68
    y_zero_point: *y20
  out: *o1
  expect: {shape: [3,6,5,32], digest: a6042171091987504ed9252b18b4eacf774b4d569fb11149dc8057141419e168}
- id: qlinear_conv/layers/n3-c1to3-in34x32-k4x3-d6x2-p1x1to1x0-u8s8u8-z128.m7.110-per-channel-zeros-y-stepped-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,1,1,0], dilations: [6,2]}
  inputs:
    x: {shape: [3,1,34,32], formula: *f56}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [3,1,4,3], dtype: int8, formula: &f109 {seed: 1, low: -10, high: -4}}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: int8, formula: &f110 {seed: 2, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, bits: "388EA9E9"}
    y_zero_point: &y70 {shape: [], data: "110"}
  out: *o9
  expect: {shape: [3,3,18,29], digest: "57aaaae7324ebcadca899ab5660ca81d3ced6cef66b996e2301654b04f27a0a8"}
- id: qlinear_conv/layers/n16-g2-c64to90-in2x2-k2x2-s2x2-u8s8u8-z156.0.148-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: *a33
  inputs:
    x: {shape: [16,64,2,2], formula: *f19, view: channels-last}
    x_scale: *x1
    x_zero_point: *y65
    w: {shape: [90,32,2,2], dtype: int8, formula: *f12, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D9A26CA"}
    y_zero_point: *y37
  out: *o3
  expect: {shape: [16,90,1,1], digest: "5625a446798ff263d076dd639a18f4f04294b42647d024c16b797042c1e8e76a", ties: 1065 88 1394 196}
- id: qlinear_conv/layers/n8-g2-c2to6-in65x9-k1x5-s2x2-p0x1to0x2-u8s8u8-z128.2.167-w-stepped-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,1,0,2], groups: 2}
  inputs:
    x: {shape: [8,2,65,9], formula: &f111 {seed: 4, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [6,1,1,5], dtype: int8, formula: &f112 {seed: 5, low: -1, high: 5}, view: stepped}
    w_scale: *w1
    w_zero_point: &w9 {shape: [], dtype: int8, data: "2"}
    y_scale: {shape: [], dtype: float32, bits: "37E0DD28"}
    y_zero_point: *y33
  expect: {shape: [8,6,33,4], digest: "420cd7d6d44311c0b85f31ff05675716c236943c99e46a720d8e61f628fb7954"}
- id: qlinear_conv/layers/n16-c4to64-in3-k4-s2-d3-p4-s8s8s8-z0.0.0-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [4,4], dilations: [3]}
  inputs:
    x: {shape: [16,4,3], formula: *f46}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,4,4], formula: *f27}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37A83120"}
    y_zero_point: *y2
  expect: {shape: [16,64,1], digest: b7506ffa80afc19921a8fa204e4f1f3fa9a9f6bf953bb5c03ab2b7e58f70f2a4}
- id: qlinear_conv/layers/n16-c1to192-in13x13-k5x5-s2x1-d3x3-bias-s8s8u8-zm128.0.136-per-channel-w-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,1], dilations: [3,3]}
  inputs:
    x: {shape: [16,1,13,13], formula: *f79}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [192,1,5,5], formula: *f80, view: channels-last}
    w_scale: {shape: [192], dtype: float32, patterns: *p11}
    w_zero_point: {shape: [192], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38F7D36D"}
    y_zero_point: &y71 {shape: [], dtype: uint8, data: "136"}
    b: {shape: [192], dtype: int32, formula: {seed: 6, low: -19, high: 19}}
  expect: {shape: [16,192,1,1], digest: d5d538b0484c94a1c5faf429cf85eeb7af5a62506b56e4d035bde225bab7414d}
- id: qlinear_conv/layers/c32to3-in8x41-k1x1-p1x0to3x3-bias-s8s8s8-z0.m3.m128-w-channel-slice-y-transposed
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [1,0,3,3]}
  inputs:
    x: {shape: [1,32,8,41], formula: *f15}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,32,1,1], formula: &f113 {seed: 4, low: -63, high: 57}, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y20
    y_scale: {shape: [], dtype: float32, bits: "3CFA440D"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 7, low: 24532, high: 49064}}
  out: *o7
  expect: {shape: [1,3,12,44], digest: d04f2ebb0e761e084a1a75136457594ea08a503b90e1c360f654c47861070242, ties: 234 -6 849 -58}
- id: qlinear_conv/layers/n8-g144-c144to144-in1x1-k3x3-p1x1-bias-u8s8u8-z0.0.0-w-stepped-x-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: &a34 {pads: [1,1,1,1], groups: 144}
  inputs:
    x: {shape: [8,144,1,1], formula: *f84, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [144,1,3,3], dtype: int8, formula: *f80, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y51
    y_zero_point: *y2
    b: {shape: [144], dtype: int32, formula: *f108}
  expect: {shape: [8,144,1,1], digest: "6fb2fc919fd54b4fa9469b5093895dbc4f8eb5af0e6224433635febddea03224"}
- id: qlinear_conv/layers/g33-c33to99-in5x5x5-k3x3x3-d2x2x2-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {dilations: [2,2,2], groups: 33}
  inputs:
    x: {shape: [1,33,5,5,5], formula: *f89, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [99,1,3,3,3], formula: *f75, view: channels-last}
    w_scale: {shape: [99], dtype: float32, patterns: &p19 {first: "3B87958B", step: "44444", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [99], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38E52032"}
    y_zero_point: *y9
    b: {shape: [99], dtype: int32, formula: {seed: 8, low: 44, high: 88}}
  out: *o2
  expect: {shape: [1,99,1,1,1], digest: f7a050aeb9cbec6ba1ec067907d71df2f682ff4a23fea67ff9f5743da89e56a0}
- id: qlinear_conv/layers/g3-c27to96-in64-k3-p0to1-u8s8s8-z0.0.15-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [0,1], groups: 3}
  inputs:
    x: {shape: [1,27,64], formula: *f84}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [96,9,3], dtype: int8, formula: *f80}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "387A7A2F"}
    y_zero_point: {shape: [], dtype: int8, data: "15"}
  out: *o1
  expect: {shape: [1,96,63], digest: bc2c474ae404d87ccd3aa6e3338647dd88a436adc754c2e2d9ab34ac3dec38a0}
- id: qlinear_conv/layers/n16-c47to31-in1-k2-s3-p3to4-bias-s8s8s8-zm128.m3.m34-per-channel-zeros-w-padded-rows-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3], pads: [3,4]}
  inputs:
    x: {shape: [16,47,1], formula: *f9}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [31,47,2], formula: &f114 {seed: 7, low: -63, high: 57}, view: padded-rows}
    w_scale: {shape: [31], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [31], formula: {seed: 8, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, bits: "3E32E701"}
    y_zero_point: *y42
    b: {shape: [31], dtype: int32, formula: {seed: 10, low: -22969, high: 22969}}
  out: *o3
  expect: {shape: [16,31,3], digest: "68c07462c011ee1e9b296db97fff9cf01b6f5eecad6f8aad4da57d0766333088"}
- id: qlinear_conv/layers/n9-g8-c8to8-in5x4x4-k4x4x4-d2x1x2-p1x0x2-bias-u8u8u8-z0.130.95-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [1,0,2,1,0,2], dilations: [2,1,2], groups: 8}
  inputs:
    x: {shape: [9,8,5,4,4], formula: *f62}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [8,1,4,4,4], formula: *f81}
    w_scale: {shape: [8], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [8], formula: &f115 {seed: 9, low: 126, high: 134}}
    y_scale: *y53
    y_zero_point: *y58
    b: {shape: [8], dtype: int32, formula: {seed: 11, low: -98, high: 98}}
  expect: {shape: [9,8,1,1,2], digest: "034bedf76efd48ddd6faa6337b351b578453a36a680d6e588e8c1a161cec951f"}
- id: qlinear_conv/layers/n17-c12to64-in1x4-k3x3-s2x2-p1x1-bias-u8s8u8-z0.5.128-per-channel-zeros-w-channels-last-y-padded-rows
  clauses: *c4
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [17,12,1,4], formula: *f91}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,12,3,3], dtype: int8, formula: {seed: 6, low: -53, high: 63}, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: int8, formula: &f116 {seed: 7, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "3E2051BF"}
    y_zero_point: *y31
    b: {shape: [64], dtype: int32, formula: {seed: 9, low: -29044, high: 29044}}
  out: *o6
  expect: {shape: [17,64,1,2], digest: ca2fb5885a4c50e8233af3e1c87c4eae0153268329d6a7c2f24d83277912aa85, ties: 1466 64}
- id: qlinear_conv/layers/c32to128-in3x3-k4x1-s4x1-p1x0to0x1-bias-u8s8s8-z128.0.40-per-channel-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,1], pads: [1,0,0,1]}
  inputs:
    x: {shape: [1,32,3,3], formula: *f21}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [128,32,4,1], dtype: int8, formula: *f4}
    w_scale: {shape: [128], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [128], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E341000"}
    y_zero_point: {shape: [], dtype: int8, data: "40"}
    b: {shape: [128], dtype: int32, formula: {seed: 4, low: -23304, high: 23304}}
  out: *o2
  expect: {shape: [1,128,1,4], digest: "02f7e907d42b7f93be8a00a567ad41d3d1ce43646b510e52742bdef017f75c12", ties: 474 46}
- id: qlinear_conv/layers/c1to4-in68x68-k3x3-s2x2-p1x1to1x0-u8s8u8-z128.0.128-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: &a35 {strides: [2,2], pads: [1,1,1,0]}
  inputs:
    x: {shape: [1,1,68,68], formula: &f117 {seed: 1, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [4,1,3,3], dtype: int8, formula: *f72}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37DB3DA7"}
    y_zero_point: *y31
  out: *o2
  expect: {shape: [1,4,34,34], digest: "1df02df2ea326cbb27c672af269a5cc54431f9f22377b992d6f2168265f76a80"}
- id: qlinear_conv/layers/n8-g2-c2to42-in1x32-k1x1-bias-u8s8u8-z105.0.95-per-channel-x-stepped-y-padded-rows
  clauses: *c4
  dtypes: [uint8]
  attrs: *a28
  inputs:
    x: {shape: [8,2,1,32], formula: *f91, view: stepped}
    x_scale: *x1
    x_zero_point: &x50 {shape: [], data: "105"}
    w: {shape: [42,1,1,1], dtype: int8, formula: *f14}
    w_scale: {shape: [42], dtype: float32, patterns: &p20 {first: "3B87958B", step: AAAAA, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [42], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DB90E2F"}
    y_zero_point: *y58
    b: {shape: [42], dtype: int32, formula: {seed: 9, low: -2900, high: 2900}}
  out: *o6
  expect: {shape: [8,42,1,32], digest: "802b91f8b040f354831ed9d9448e840195d1925c0b3876bd0707b6d0734b7c7e", ties: 5 92 393 85 400 85 780 87 826 87 1216 83 1219 83 3313 104 3399 105 4661 104 4920 105 4991 112 6107 105 6201 87 6784 96 7761 99 7895 88 8152 96 8259 92 8275 92 9336 93 9360 90 9622 92 10039 87 10342 89 10473 105 10684 93 10704 90}
- id: qlinear_conv/layers/n16-c45to143-in1x1-k1x1-u8u8u8-z128.133.125-per-channel-zeros-w-channel-slice-x-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [16,45,1,1], formula: *f57, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [143,45,1,1], formula: *f63, view: channel-slice}
    w_scale: {shape: [143], dtype: float32, patterns: *p18}
    w_zero_point: {shape: [143], formula: &f118 {seed: 9, low: 129, high: 137}}
    y_scale: *y53
    y_zero_point: *w8
  expect: {shape: [16,143,1,1], digest: "8ed12170dfb0ea86ad8c0bf82040a9c40307689476b11d15fb73507313b8f7c0"}
- id: qlinear_conv/layers/n3-c45to64-in1x45-k1x1-s3x3-s8u8s8-zm128.133.9-x-channels-last-y-stepped-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [3,45,1,45], formula: *f89, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,45,1,1], dtype: uint8, formula: *f92}
    w_scale: *w1
    w_zero_point: &w10 {shape: [], dtype: uint8, data: "133"}
    y_scale: {shape: [], dtype: float32, bits: "3843D03D"}
    y_zero_point: &y72 {shape: [], data: "9"}
  out: *o9
  expect: {shape: [3,64,1,15], digest: d4835ffda48e89b66d7d553448e1d07af1c1618a65d77fa486762c534d783ae7}
- id: qlinear_conv/layers/g2-c2to32-in160-k4-p1-bias-u8u8u8-z128.125.0-per-channel-zeros-w-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [1,1], groups: 2}
  inputs:
    x: {shape: [1,2,160], formula: &f119 {seed: 3, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [32,1,4], formula: &f120 {seed: 4, low: 122, high: 128}, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], formula: &f121 {seed: 5, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "38A493E8"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 7, low: 24, high: 48}}
  expect: {shape: [1,32,159], digest: a7b523efb11c3e9a81995540070aa23606c65aae1b19be4e1dd968e26928461f}
- id: qlinear_conv/layers/n3-g8-c256to512-in1x3x3-k1x1x1-s3x3x3-bias-s8s8s8-zm18.0.0-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3,3], groups: 8}
  inputs:
    x: {shape: [3,256,1,3,3], formula: &f122 {seed: 2, low: -21, high: -15}}
    x_scale: *x1
    x_zero_point: *x24
    w: {shape: [512,32,1,1,1], formula: *f80}
    w_scale: {shape: [512], dtype: float32, patterns: &p21 {first: "3B87958B", step: DD67, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [512], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3910FC96"}
    y_zero_point: *y2
    b: {shape: [512], dtype: int32, formula: {seed: 6, low: -24, high: 24}}
  expect: {shape: [3,512,1,1,1], digest: "6c868201acf3fc78659a12b767d90767e7bbec0f83e1f71748533dc281963cb8"}
- id: qlinear_conv/layers/n9-g33-c33to33-in1x45-k1x1-s3x2-bias-u8s8u8-z128.2.144-per-channel-zeros-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,2], groups: 33}
  inputs:
    x: {shape: [9,33,1,45], formula: *f102, view: channels-last}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [33,1,1,1], dtype: int8, formula: &f123 {seed: 3, low: -1, high: 5}}
    w_scale: {shape: [33], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [33], dtype: int8, formula: &f124 {seed: 4, low: -2, high: 6}}
    y_scale: &y73 {shape: [], dtype: float32, bits: "38296C14"}
    y_zero_point: &y74 {shape: [], data: "144"}
    b: {shape: [33], dtype: int32, formula: &f125 {seed: 6, low: -6, high: 6}}
  out: *o2
  expect: {shape: [9,33,1,23], digest: "7205f526880600e2c9e144720de5ab77221fd59488491fd706fcb9a719f5ce76"}
- id: qlinear_conv/layers/c4to44-in3x135-k3x3-u8u8s8-z162.130.29-w-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [1,4,3,135], formula: &f126 {seed: 0, low: 159, high: 165}}
    x_scale: *x1
    x_zero_point: &x51 {shape: [], data: "162"}
    w: {shape: [44,4,3,3], formula: &f127 {seed: 1, low: 127, high: 133}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "38827374"}
    y_zero_point: &y75 {shape: [], dtype: int8, data: "29"}
  out: *o3
  expect: {shape: [1,44,1,133], digest: f4d79f6caf2bf104e8b3b3de2aabfa5829017f9260961f2f60a115f54e97a932}
- id: qlinear_conv/layers/c32to48-in2x2x47-k2x2x2-s2x2x2-bias-s8s8s8-z0.0.m128
  clauses: *c1
  dtypes: [int8]
  attrs: *a16
  inputs:
    x: {shape: [1,32,2,2,47], formula: *f5}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [48,32,2,2,2], formula: *f6}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DCA449E"}
    y_zero_point: *y9
    b: {shape: [48], dtype: int32, formula: {seed: 6, low: 86216, high: 172432}}
  expect: {shape: [1,48,1,1,23], digest: "57352452fffff421fa2891358675bab206f8a55dc8cf5bc661e02901984a4cf2", ties: 993 -18}
- id: qlinear_conv/layers/c96to3-in1x59-k3x3-s4x4-p4x4to1x1-s8s8s8-z0.m3.0-per-channel-zeros-x-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [4,4,1,1]}
  inputs:
    x: {shape: [1,96,1,59], formula: *f5, view: transposed}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,96,3,3], formula: &f128 {seed: 3, low: -63, high: 57}}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], formula: &f129 {seed: 4, low: -7, high: 1}}
    y_scale: &y76 {shape: [], dtype: float32, bits: "37B91566"}
    y_zero_point: *y2
  expect: {shape: [1,3,1,16], digest: a1a4f5721c1c4610af7f71078f3a68c330536d679803b0e0507ee8dc10c5dfca}
- id: qlinear_conv/layers/n16-c1to1-in8x64-k1x2-d2x2-p1x1to2x0-bias-s8s8s8-zm128.0.m128-per-channel-w-stepped-x-padded-rows-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: &a36 {pads: [1,1,2,0], dilations: [2,2]}
  inputs:
    x: {shape: [16,1,8,64], formula: *f36, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [1,1,1,2], formula: *f35, view: stepped}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: *y51
    y_zero_point: *y9
    b: {shape: [1], dtype: int32, formula: {seed: 11, low: 6, high: 12}}
  expect: {shape: [16,1,11,63], digest: "7ffd7e1bb9d1b57d7f89672e1f57ea739a20fa1925eabd66f3813e4296b4bc06"}
- id: qlinear_conv/layers/c4to64-in1x31-k3x3-p3x0to3x3-s8s8s8-zm128.0.0-x-stepped-y-channel-slice-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [3,0,3,3]}
  inputs:
    x: {shape: [1,4,1,31], formula: *f36, view: stepped}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,4,3,3], formula: *f35}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37D676D3"}
    y_zero_point: *y2
  out: *o4
  expect: {shape: [1,64,5,32], digest: "42f36bafb6d572fd45f044778c0a65a8a74eb41b2db4884303f10a3843873bd7"}
- id: qlinear_conv/layers/c64to1-in1x139-k3x3-s3x3-p1x1-u8u8u8-z0.125.92-per-channel-zeros-y-stepped
  clauses: *c3
  dtypes: [uint8]
  attrs: &a37 {strides: [3,3], pads: [1,1,1,1]}
  inputs:
    x: {shape: [1,64,1,139], formula: *f18}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,64,3,3], formula: &f130 {seed: 2, low: 0, high: 250}}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: &f131 {seed: 3, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "3E8687C8"}
    y_zero_point: *y38
  out: *o9
  expect: {shape: [1,1,1,47], digest: cec8af34323f5bb035e3f819844666342adac848be87d89969cb1b441190487c}
- id: qlinear_conv/layers/n16-c47to47-in4-k3-s4-d3-p6to0-bias-u8u8u8-z102.133.0-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4], pads: [6,0], dilations: [3]}
  inputs:
    x: {shape: [16,47,4], formula: *f91}
    x_scale: *x1
    x_zero_point: &x52 {shape: [], data: "102"}
    w: {shape: [47,47,3], formula: *f105}
    w_scale: {shape: [47], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [47], formula: &f132 {seed: 7, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "3E5C10B9"}
    y_zero_point: *y2
    b: {shape: [47], dtype: int32, formula: {seed: 9, low: 80124, high: 160248}}
  expect: {shape: [16,47,1], digest: feda87b77e8233f79138a41fa6a4fe8967efcd1d25e5b40d158923f3bdd90432}
- id: qlinear_conv/layers/n3-c64to69-in1x64-k1x1-s2x2-bias-u8s8u8-z157.0.0-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [3,64,1,64], formula: {seed: 5, low: 154, high: 160}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x53 {shape: [], data: "157"}
    w: {shape: [69,64,1,1], dtype: int8, formula: *f40, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38A45C4E"}
    y_zero_point: *y2
    b: {shape: [69], dtype: int32, formula: {seed: 9, low: 68, high: 136}}
  out: *o2
  expect: {shape: [3,69,1,32], digest: d812692ae1d0fa2a06dc4d5d01bf8c3ff75968719021390c344bf81b57e3da5e}
- id: qlinear_conv/layers/n3-c64to8-in12x4-k4x4-d4x1-p1x1to0x1-bias-s8s8s8-zm128.0.m128-y-transposed
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [1,1,0,1], dilations: [4,1]}
  inputs:
    x: {shape: [3,64,12,4], formula: *f13}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [8,64,4,4], formula: *f14}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E8B6B40"}
    y_zero_point: *y9
    b: {shape: [8], dtype: int32, formula: {seed: 9, low: 280568, high: 561136}}
  out: *o7
  expect: {shape: [3,8,1,3], digest: "9e3939594ad981cdcb42a9a747dfdaaae8ac3bab02e0e5e5afacf837313f2800"}
- id: qlinear_conv/layers/n3-g48-c48to48-in64-k3-s3-s8s8s8-z30.2.m34-per-channel-zeros-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a38 {strides: [3], groups: 48}
  inputs:
    x: {shape: [3,48,64], formula: {seed: 1, low: 27, high: 33}}
    x_scale: *x1
    x_zero_point: *x22
    w: {shape: [48,1,3], formula: &f133 {seed: 2, low: -1, high: 5}}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], formula: {seed: 3, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, bits: "38B541E5"}
    y_zero_point: *y42
  out: *o1
  expect: {shape: [3,48,21], digest: ccc20bd56f2e288216cfab2125f6b04d1892a47c9f6617838478d17fe997f9c1}
- id: qlinear_conv/layers/n16-g2-c2to2-in3x45-k5x2-p2x0-u8s8s8-z0.0.m16-per-channel-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [2,0,2,0], groups: 2}
  inputs:
    x: {shape: [16,2,3,45], formula: *f86}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [2,1,5,2], dtype: int8, formula: *f75}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "37D5A473"}
    y_zero_point: &y77 {shape: [], dtype: int8, data: "-16"}
  out: *o2
  expect: {shape: [16,2,3,44], digest: "8ff9d33e232669fea37b4562489398b649e715b61482d3d30afc8c81a488c7aa"}
- id: qlinear_conv/layers/g2-c32to88-in8x21-k1x4-p0x1-bias-u8u8u8-z0.121.0-per-channel-zeros-w-channel-slice-x-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [0,1,0,1], groups: 2}
  inputs:
    x: {shape: [1,32,8,21], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [88,16,1,4], formula: &f134 {seed: 5, low: 118, high: 124}, view: channel-slice}
    w_scale: {shape: [88], dtype: float32, patterns: &p22 {first: "3B87958B", step: "4EC4E", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [88], formula: &f135 {seed: 6, low: 117, high: 125}}
    y_scale: *y53
    y_zero_point: *y2
    b: {shape: [88], dtype: int32, formula: {seed: 8, low: 674, high: 1348}}
  out: *o1
  expect: {shape: [1,88,8,20], digest: f18b18ec820d2f25ee8cfd95b3a7f0bb6f77a2120af1a8dec2e2c4e8e49a2df1}
- id: qlinear_conv/layers/n8-c39to4-in6x6-k3x3-s3x3-d3x3-p3x6-bias-u8u8s8-z96.125.m128-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [3,6,3,6], dilations: [3,3]}
  inputs:
    x: {shape: [8,39,6,6], formula: *f91, view: channels-last}
    x_scale: *x1
    x_zero_point: *y56
    w: {shape: [4,39,3,3], formula: *f95, view: channels-last}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E1AAF78"}
    y_zero_point: &y78 {shape: [], dtype: int8, data: "-128"}
    b: {shape: [4], dtype: int32, formula: {seed: 9, low: 127314, high: 254628}}
  out: *o2
  expect: {shape: [8,4,2,4], digest: "5617128d28af9d3702f6125a51ab7aec2eab5b9ddffc8eeaabb2284f57bf683c"}
- id: qlinear_conv/layers/n3-c64to28-in1x1x32-k1x1x1-bias-s8s8s8-zm128.0.m128-per-channel-x-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [3,64,1,1,32], formula: *f79, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [28,64,1,1,1], formula: *f80}
    w_scale: {shape: [28], dtype: float32, patterns: &p23 {first: "3B87958B", step: "100000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [28], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "393358CD"}
    y_zero_point: *y9
    b: {shape: [28], dtype: int32, formula: &f136 {seed: 6, low: 62, high: 124}}
  out: *o1
  expect: {shape: [3,28,1,1,32], digest: "1166b709d54442e3063130c453e6e30c89ae8c6ade34812d6447330c4891183d", ties: 853 50 854 -69}
- id: qlinear_conv/layers/g3-c183to192-in32-k1-s8s8s8-zm128.0.0-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a39 {groups: 3}
  inputs:
    x: {shape: [1,183,32], formula: *f79}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [192,61,1], formula: *f80}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: &y79 {shape: [], dtype: float32, bits: "387EB4CD"}
    y_zero_point: *y2
  expect: {shape: [1,192,32], digest: ab6e5ca23bd1aa1b5eaa184b906d3c29da263e66d485c2bbef1989fb295bd082}
- id: qlinear_conv/layers/c32to77-in1x2x44-k1x1x1-s2x2x2-p2x2x2to0x2x0-u8s8s8-z128.0.41-per-channel-x-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [2,2,2,0,2,0]}
  inputs:
    x: {shape: [1,32,1,2,44], formula: *f117, view: channels-last}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [77,32,1,1,1], dtype: int8, formula: *f72}
    w_scale: {shape: [77], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [77], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38D74456"}
    y_zero_point: {shape: [], dtype: int8, data: "41"}
  expect: {shape: [1,77,2,3,23], digest: "546eca2a8778bea18efd058ad3a362d3bbae5e129eec017e956ec26063e6ff30"}
- id: qlinear_conv/layers/g16-c16to16-in19x19-k1x4-d1x2-p0x8to2x0-s8s8s8-zm128.0.0-w-channels-last-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [0,8,2,0], dilations: [1,2], groups: 16}
  inputs:
    x: {shape: [1,16,19,19], formula: *f49, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,1,1,4], formula: *f40, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "378DDC99"}
    y_zero_point: *y2
  expect: {shape: [1,16,21,21], digest: dc1611cbc4e689e7b454204d081aa1c0c681dca143d21f5d47e167ed2e7a2f75}
- id: qlinear_conv/layers/c44to45-in1x96-k1x4-s2x1-p0x1-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [0,1,0,1]}
  inputs:
    x: {shape: [1,44,1,96], formula: *f15, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [45,44,1,4], formula: *f16, view: channels-last}
    w_scale: {shape: [45], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [45], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EFCAE49"}
    y_zero_point: *y9
    b: {shape: [45], dtype: int32, formula: {seed: 7, low: 159092, high: 318184}}
  out: *o2
  expect: {shape: [1,45,1,95], digest: "9fd4df51ec5eb897b8ae1706930cc10bb91201a672fa2d4aca954e2921b6de8c", ties: 817 -42 2206 -102 3802 -36}
- id: qlinear_conv/layers/c64to47-in11x11-k1x1-s4x4-u8s8u8-z0.0.93-y-stepped-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [1,64,11,11], formula: &f137 {seed: 1, low: 0, high: 3}}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [47,64,1,1], dtype: int8, formula: *f72}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38DAE053"}
    y_zero_point: &y80 {shape: [], data: "93"}
  out: *o9
  expect: {shape: [1,47,3,3], digest: "4c765e2c55bc8a52a0b9796961e3eeb7bbd35730191ddcc6b37395e7c34d156d"}
- id: qlinear_conv/layers/n8-g3-c12to3-in56-k5-s2-p1to2-bias-s8s8s8-zm128.5.0-x-padded-rows-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2], pads: [1,2], groups: 3}
  inputs:
    x: {shape: [8,12,56], formula: *f51, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,4,5], formula: &f138 {seed: 2, low: 2, high: 8}}
    w_scale: *w1
    w_zero_point: *x26
    y_scale: {shape: [], dtype: float32, bits: "38110E46"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: &f139 {seed: 5, low: -14, high: 14}}
  expect: {shape: [8,3,28], digest: "3219f622f0702c1fae4819a093d3c3ae266b88b1da4cd658623b805c6d62f742"}
- id: qlinear_conv/layers/g48-c48to144-in2-k7-s2-p3-s8s8u8-z0.0.92-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2], pads: [3,3], groups: 48}
  inputs:
    x: {shape: [1,48,2], formula: *f46, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [144,1,7], formula: *f27, view: channels-last}
    w_scale: {shape: [144], dtype: float32, patterns: *p18}
    w_zero_point: {shape: [144], patterns: *p2}
    y_scale: &y81 {shape: [], dtype: float32, bits: "3830DC47"}
    y_zero_point: {shape: [], dtype: uint8, data: "92"}
  out: *o2
  expect: {shape: [1,144,1], digest: "6bd6855c20fc6ac9af33285b9e550421c55c012722008cff77ac677cf0d75f34"}
- id: qlinear_conv/layers/n16-c32to64-in3x3-k3x3-s2x2-s8s8s8-z0.0.m16-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [16,32,3,3], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,32,3,3], formula: *f4, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DDE9DF9"}
    y_zero_point: *x8
  expect: {shape: [16,64,1,1], digest: f7af64cbe9c1ab3b8671f2069787e6fa7ed1fe7141e375cea7ae6ba07643415d}
- id: qlinear_conv/layers/c80to39-in64-k2-s2-d2-u8s8u8-z140.m7.117-w-transposed
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2], dilations: [2]}
  inputs:
    x: {shape: [1,80,64], formula: *f60}
    x_scale: *x1
    x_zero_point: &x54 {shape: [], data: "140"}
    w: {shape: [39,80,2], dtype: int8, formula: &f140 {seed: 4, low: -63, high: 49}, view: transposed}
    w_scale: *w1
    w_zero_point: &w11 {shape: [], dtype: int8, data: "-7"}
    y_scale: {shape: [], dtype: float32, bits: "3D86112E"}
    y_zero_point: &y82 {shape: [], data: "117"}
  out: *o1
  expect: {shape: [1,39,31], digest: "0e0d75436326b2b199a7b7a019a4104693357d5268c5e9490690bdba4f2d06ee", ties: 279 155 323 100 393 164}
- id: qlinear_conv/layers/c1to192-in1x63-k3x3-s2x2-d2x1-p2x1-u8u8s8-z0.130.26-per-channel-zeros-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,1,2,1], dilations: [2,1]}
  inputs:
    x: {shape: [1,1,1,63], formula: *f39}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [192,1,3,3], formula: &f141 {seed: 6, low: 127, high: 133}}
    w_scale: {shape: [192], dtype: float32, patterns: *p11}
    w_zero_point: {shape: [192], formula: &f142 {seed: 7, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "38BBE44A"}
    y_zero_point: &y83 {shape: [], dtype: int8, data: "26"}
  expect: {shape: [1,192,1,32], digest: "44913d880cafae41758e77d05e51f86836fa63fbecddad3029dff5afb9115902"}
- id: qlinear_conv/layers/n8-c1to1-in65x23-k2x2-s4x1-d2x2-p3x8to4x2-bias-s8s8u8-zm128.0.107-per-channel-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,1], pads: [3,8,4,2], dilations: [2,2]}
  inputs:
    x: {shape: [8,1,65,23], formula: *f49, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [1,1,2,2], formula: *f40}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: *y51
    y_zero_point: &y84 {shape: [], dtype: uint8, data: "107"}
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: -5, high: 5}}
  out: *o2
  expect: {shape: [8,1,18,31], digest: d935a4952ae3779edcfd3eb6684bcefcb0d4a09c1b76f1ac09195ed8de2844f6}
- id: qlinear_conv/layers/c64to64-in10x4-k1x1-d3x3-p1x0to0x8-u8u8u8-z0.133.141-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,0,0,8], dilations: [3,3]}
  inputs:
    x: {shape: [1,64,10,4], formula: *f31}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,64,1,1], formula: &f143 {seed: 4, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3879B6A9"}
    y_zero_point: *y49
  out: *o2
  expect: {shape: [1,64,11,12], digest: "53c032f64f621c7e054d7b328cf894589832415435b4903fa3c8195f852c0fd3"}
- id: qlinear_conv/layers/c45to32-in65x4-k1x5-s3x3-p0x2to3x1-s8s8u8-zm128.0.127-per-channel-w-channel-slice
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [0,2,3,1]}
  inputs:
    x: {shape: [1,45,65,4], formula: *f5}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [32,45,1,5], formula: *f6, view: channel-slice}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E813F06"}
    y_zero_point: {shape: [], dtype: uint8, data: "127"}
  out: *o1
  expect: {shape: [1,32,23,1], digest: "22a0549ba4fc5609093e3fe84cd733b8a7115be4c3b04d10c13dd70cd45b223e", ties: 152 71}
- id: qlinear_conv/layers/g2-c6to64-in1x16x16-k1x1x1-bias-u8s8u8-z131.m7.146-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a28
  inputs:
    x: {shape: [1,6,1,16,16], formula: {seed: 0, low: 128, high: 134}}
    x_scale: *x1
    x_zero_point: *x46
    w: {shape: [64,3,1,1,1], dtype: int8, formula: *f109}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: int8, formula: *f110}
    y_scale: {shape: [], dtype: float32, bits: "388D9BB5"}
    y_zero_point: &y85 {shape: [], data: "146"}
    b: {shape: [64], dtype: int32, formula: {seed: 4, low: -10, high: 10}}
  expect: {shape: [1,64,1,16,16], digest: "16c588004f60946322a1885f73abe0c200c3dda9c55e942f8f6934980efe0499"}
- id: qlinear_conv/layers/n16-c1to3-in1x2x96-k3x3x3-s3x3x3-p1x1x1-bias-s8u8s8-zm128.121.m128-per-channel-x-channel-slice-y-transposed-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [16,1,1,2,96], formula: *f36, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,1,3,3,3], dtype: uint8, formula: &f144 {seed: 8, low: 118, high: 124}}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: uint8, patterns: &p24 {first: "79", step: "0"}}
    y_scale: *y76
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: &f145 {seed: 11, low: 14, high: 28}}
  out: *o7
  expect: {shape: [16,3,1,1,32], digest: "61c48ea01a230eb47a4d1951e6861f993ee06a004880dd5e700ed973ffdd7d8c"}
- id: qlinear_conv/layers/n8-g16-c16to16-in1x29-k1x1-bias-s8u8s8-zm128.130.0-per-channel-zeros-x-transposed-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: &a40 {groups: 16}
  inputs:
    x: {shape: [8,16,1,29], formula: *f82, view: transposed}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,1,1,1], dtype: uint8, formula: &f146 {seed: 7, low: 127, high: 133}}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], dtype: uint8, formula: &f147 {seed: 8, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "3832DD37"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: *f83}
  expect: {shape: [8,16,1,29], digest: c2c98a17064f526b0e5049d4b1bb27b4513aa07c95459722a2153692658e4aab}
- id: qlinear_conv/layers/n16-g13-c13to52-in4-k1-s2-u8u8u8-z0.130.128-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2], groups: 13}
  inputs:
    x: {shape: [16,13,4], formula: *f31}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [52,1,1], formula: *f32}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: *y51
    y_zero_point: *y31
  out: *o1
  expect: {shape: [16,52,2], digest: "6627dab95eb1730528d7bd03ddf691ac139b5393d816a33334c5548f7ebdec64"}
- id: qlinear_conv/layers/c47to3-in1x32-k5x5-p2x2-u8s8u8-z128.0.127-x-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: &a41 {pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,47,1,32], formula: *f22, view: channels-last}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [3,47,5,5], dtype: int8, formula: *f10}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DBB120A"}
    y_zero_point: *y55
  expect: {shape: [1,3,1,32], digest: ff53a375ac56483674ce1559d7b34ac06232801dd4cb2ef83f6e714deba6eb1d}
- id: qlinear_conv/layers/n16-c1to141-in8x8-k3x3-s2x2-d3x4-p0x4to0x3-s8s8s8-z0.0.m32-x-transposed-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,4,0,3], dilations: [3,4]}
  inputs:
    x: {shape: [16,1,8,8], formula: *f27, view: transposed}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [141,1,3,3], formula: *f72}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37F08C2C"}
    y_zero_point: *x38
  out: *o7
  expect: {shape: [16,141,1,4], digest: "1c2f4e756b01ed206faa6706f86630ef6f44f0e5c34c8cca4449550b0f544b95"}
- id: qlinear_conv/layers/n16-c1to29-in4x4-k7x7-d2x1-p5x2to4x1-bias-u8s8u8-z128.0.160-per-channel-x-transposed-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [5,2,4,1], dilations: [2,1]}
  inputs:
    x: {shape: [16,1,4,4], formula: *f57, view: transposed}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [29,1,7,7], dtype: int8, formula: *f35}
    w_scale: {shape: [29], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [29], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38B243A3"}
    y_zero_point: &y86 {shape: [], data: "160"}
    b: {shape: [29], dtype: int32, formula: {seed: 11, low: -12, high: 12}}
  expect: {shape: [16,29,1,1], digest: c17e62194716e19d839d57f305ede474af2113c24ab3c6f71f656a71579ee3ca}
- id: qlinear_conv/layers/g48-c48to48-in13x21-k5x5-s3x3-d3x3-bias-u8s8u8-z138.0.0-per-channel-w-transposed-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3], dilations: [3,3], groups: 48}
  inputs:
    x: {shape: [1,48,13,21], formula: {seed: 4, low: 135, high: 141}}
    x_scale: *x1
    x_zero_point: &x55 {shape: [], data: "138"}
    w: {shape: [48,1,5,5], dtype: int8, formula: *f75, view: transposed}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38F2AA5C"}
    y_zero_point: *y2
    b: {shape: [48], dtype: int32, formula: &f148 {seed: 8, low: 42, high: 84}}
  expect: {shape: [1,48,1,3], digest: "4fcdbdb4fb0ccd18f4f9125d7bf8a262aa0bf2e0fedb726fa1c42995e8d1e266"}
- id: qlinear_conv/layers/g48-c48to192-in4x4-k5x5-s2x2-d4x3-p8x4to8x5-bias-s8s8s8-zm128.m3.0-per-channel-w-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [8,4,8,5], dilations: [4,3], groups: 48}
  inputs:
    x: {shape: [1,48,4,4], formula: *f51}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [192,1,5,5], formula: &f149 {seed: 2, low: -6, high: 0}, view: channels-last}
    w_scale: {shape: [192], dtype: float32, patterns: *p11}
    w_zero_point: {shape: [192], patterns: &p25 {first: FD, step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "382FB2BE"}
    y_zero_point: *y2
    b: {shape: [192], dtype: int32, formula: *f75}
  expect: {shape: [1,192,2,1], digest: "21c59bfc73b08face19325200dbef41f78fec85359a33970178c3854119052ec"}
- id: qlinear_conv/layers/n8-c71to96-in16-k1-s4-bias-s8s8s8-zm128.0.m128-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: &a42 {strides: [4]}
  inputs:
    x: {shape: [8,71,16], formula: *f15}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [96,71,1], formula: *f16, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DE62FB9"}
    y_zero_point: *y9
    b: {shape: [96], dtype: int32, formula: {seed: 7, low: 92992, high: 185984}}
  out: *o3
  expect: {shape: [8,96,4], digest: "1764ee0ad100c863841847592bfe8bc69d03713c9c4e50bddb593836bad7b61e", ties: 2460 20 2499 56}
- id: qlinear_conv/layers/c16to4-in67x13-k1x1-bias-s8s8s8-zm31.0.0-w-channel-slice-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [1,16,67,13], formula: {seed: 3, low: -34, high: -28}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x23
    w: {shape: [4,16,1,1], formula: *f25, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "384017FA"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 7, low: -18, high: 18}}
  out: *o2
  expect: {shape: [1,4,67,13], digest: e50b58d98b4eacebcd32287e3f8bf2177f13fcc86aa2cf028ec19710a0f0783a}
- id: qlinear_conv/layers/g2-c2to6-in67x33-k4x4-s5x1-p2x8to0x3-bias-u8u8u8-z128.133.128-per-channel-zeros-x-padded-rows-y-transposed-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [5,1], pads: [2,8,0,3], groups: 2}
  inputs:
    x: {shape: [1,2,67,33], formula: *f102, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [6,1,4,4], formula: *f73}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [6], formula: &f150 {seed: 4, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "3900FD11"}
    y_zero_point: *y31
    b: {shape: [6], dtype: int32, formula: &f151 {seed: 6, low: -18, high: 18}}
  out: *o7
  expect: {shape: [1,6,14,41], digest: a324bc4cdafeb8d780967386b86485ff69d53f48bd4ccee746fc0775dfa5d372}
- id: qlinear_conv/layers/n3-c4to64-in2x64-k2x2-s2x2-s8s8s8-zm128.m3.0-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [3,4,2,64], formula: *f51}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,4,2,2], formula: *f149}
    w_scale: *w1
    w_zero_point: *y20
    y_scale: {shape: [], dtype: float32, bits: "381115FA"}
    y_zero_point: *y2
  expect: {shape: [3,64,1,32], digest: "1a148c6ab2b365d6c7e455a3253bc6e8f0302950a302ee38c33a4c61ab9a8d6c"}
- id: qlinear_conv/layers/n16-c3to47-in3x3-k3x3-s3x3-s8u8u8-zm40.133.128-per-channel-zeros-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [16,3,3,3], formula: {seed: 5, low: -43, high: -37}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [47,3,3,3], dtype: uint8, formula: &f152 {seed: 6, low: 130, high: 136}}
    w_scale: {shape: [47], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [47], dtype: uint8, formula: *f132}
    y_scale: *y53
    y_zero_point: *y64
  out: *o2
  expect: {shape: [16,47,1,1], digest: "1b2a5a572ce4d481312acef5569f31c33c2dc2fd6482fc2b4badf5a35a3cd20d"}
- id: qlinear_conv/layers/g144-c144to144-in7x7-k1x1-s2x2-bias-s8u8s8-z8.130.m128-x-padded-rows-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: &a43 {strides: [2,2], groups: 144}
  inputs:
    x: {shape: [1,144,7,7], formula: {seed: 6, low: 5, high: 11}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y18
    w: {shape: [144,1,1,1], dtype: uint8, formula: *f146}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: *y51
    y_zero_point: *y9
    b: {shape: [144], dtype: int32, formula: &f153 {seed: 10, low: 8, high: 16}}
  expect: {shape: [1,144,4,4], digest: b7ad0e2be7ff2f761b3bee8afebbc42700bdb6341fde64e5e591bab193715b09}
- id: qlinear_conv/layers/n16-c47to128-in1x1x1-k1x1x1-s8s8s8-z0.0.0-per-channel-w-channels-last-y-padded-rows-tiny
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [16,47,1,1,1], formula: *f46}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [128,47,1,1,1], formula: *f27, view: channels-last}
    w_scale: {shape: [128], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [128], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3924D839"}
    y_zero_point: *y2
  out: *o6
  expect: {shape: [16,128,1,1,1], digest: c09e22e54fb8e98e1839cafc65ea10ab57dadb285290304418914fa873af3922}
- id: qlinear_conv/layers/n8-c1to1-in18x128-k1x6-s2x2-p0x2-s8s8s8-z0.2.0-per-channel-zeros-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a10
  inputs:
    x: {shape: [8,1,18,128], formula: *f80}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,1,1,6], formula: *f28}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f29}
    y_scale: {shape: [], dtype: float32, bits: "3857E343"}
    y_zero_point: *y2
  out: *o2
  expect: {shape: [8,1,9,64], digest: ccebd354224c538f21e0d13c24424a2a02e95fae1a2b41209c6ce0c05327dad6}
- id: qlinear_conv/layers/c3to3-in65x8-k3x3-p1x1-u8u8u8-z128.125.101-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,3,65,8], formula: *f56, view: channels-last}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [3,3,3,3], formula: &f154 {seed: 1, low: 122, high: 128}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "38545733"}
    y_zero_point: *y36
  out: *o2
  expect: {shape: [1,3,65,8], digest: f78a6cdfa70000dc233c1131374d30a5c56026538bc01edf89e665191583ebc9}
- id: qlinear_conv/layers/n17-c192to1-in1x1-k1x3-s4x1-p2x4to0x0-u8s8u8-z0.0.97-per-channel-x-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,1], pads: [2,4,0,0]}
  inputs:
    x: {shape: [17,192,1,1], formula: *f18, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,192,1,3], dtype: int8, formula: *f8}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: *y51
    y_zero_point: &y87 {shape: [], data: "97"}
  expect: {shape: [17,1,1,3], digest: "8b854c0c8cbaec6e216b6086a7dc8cbe70a91b1f1c876b78707d8f53be323961"}
- id: qlinear_conv/layers/n3-c1to1-in68x45-k3x3-s2x2-d2x2-p2x2-bias-u8s8u8-z0.0.0-w-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,2,2], dilations: [2,2]}
  inputs:
    x: {shape: [3,1,68,45], formula: *f44}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,1,3,3], dtype: int8, formula: *f27, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y51
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: &f155 {seed: 4, low: 14, high: 28}}
  out: *o1
  expect: {shape: [3,1,34,23], digest: a5576aa3cb47e1d6fee2c63894467b182c1640e569b67436a7ce81c7ecea2bf5}
- id: qlinear_conv/layers/c4to4-in1x36x13-k5x5x5-s5x5x5-p2x2x2-s8s8u8-zm128.m7.144
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [5,5,5], pads: [2,2,2,2,2,2]}
  inputs:
    x: {shape: [1,4,1,36,13], formula: *f5}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,4,5,5,5], formula: *f106}
    w_scale: *w1
    w_zero_point: *y10
    y_scale: {shape: [], dtype: float32, bits: "3D8DFA95"}
    y_zero_point: {shape: [], dtype: uint8, data: "144"}
  expect: {shape: [1,4,1,8,3], digest: d9a9b6fc8388152904468566512b9a0f176b3202f47677b35a6ae2843296991a}
- id: qlinear_conv/layers/g3-c141to192-in1x45-k1x1-s5x2-u8s8u8-z0.0.128-w-channels-last-x-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [5,2], groups: 3}
  inputs:
    x: {shape: [1,141,1,45], formula: *f39, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [192,47,1,1], dtype: int8, formula: *f40, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3880F717"}
    y_zero_point: *y31
  out: *o1
  expect: {shape: [1,192,1,23], digest: "4dc6fe2f0f07570fd0c4d22db019b5adf53e6bbebad71a7a5cee633b43136f46"}
- id: qlinear_conv/layers/g8-c8to64-in3x128-k1x4-s1x4-p1x2to1x1-bias-s8s8u8-zm128.0.128-w-channels-last-y-padded-rows-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [1,4], pads: [1,2,1,1], groups: 8}
  inputs:
    x: {shape: [1,8,3,128], formula: *f55}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,1,1,4], formula: *f25, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: &y88 {shape: [], dtype: float32, bits: "378EF9E2"}
    y_zero_point: *y64
    b: {shape: [64], dtype: int32, formula: {seed: 7, low: -6, high: 6}}
  out: *o6
  expect: {shape: [1,64,5,32], digest: e8e5be4cff262254709b0dc1471588129b488382646be2afcb4bcfd522b6039f}
- id: qlinear_conv/layers/n17-c1to4-in3x8x8-k3x4x3-s3x2x2-bias-u8s8u8-z125.0.0-w-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,2,2]}
  inputs:
    x: {shape: [17,1,3,8,8], formula: &f156 {seed: 3, low: 122, high: 128}}
    x_scale: *x1
    x_zero_point: *w8
    w: {shape: [4,1,3,4,3], dtype: int8, formula: *f25, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: &y89 {shape: [], dtype: float32, bits: "38826E99"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 7, low: 54, high: 108}}
  out: *o1
  expect: {shape: [17,4,1,3,3], digest: c1e9f5e5174ab67b02ae514ee4b314f42587fa77e4860567d0c25640323797c2}
- id: qlinear_conv/layers/n3-c32to16-in5x29-k1x1-u8u8u8-z0.121.96-w-offset-x-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [3,32,5,29], formula: *f84, view: transposed}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,32,1,1], formula: *f103, view: offset}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "388DC051"}
    y_zero_point: *y56
  expect: {shape: [3,16,5,29], digest: adc41941e18912e7eb20c6f6085064041a626dd4eac0aa558c221690a37e12b1}
- id: qlinear_conv/layers/g9-c9to9-in33x21-k1x1-u8u8u8-z0.125.140-per-channel-zeros-x-channels-last-y-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: &a44 {groups: 9}
  inputs:
    x: {shape: [1,9,33,21], formula: *f137, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,1,1,1], formula: &f157 {seed: 2, low: 122, high: 128}}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], formula: *f131}
    y_scale: *y68
    y_zero_point: *x54
  out: *o7
  expect: {shape: [1,9,33,21], digest: "3feabb72f906fb7b79f298798ea3ef9bc0d28ee67b9d0bb08ca8be3379ff1a43"}
- id: qlinear_conv/layers/g2-c8to94-in8x78-k1x1-s2x2-bias-s8u8u8-zm128.130.101-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a33
  inputs:
    x: {shape: [1,8,8,78], formula: *f82}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [94,4,1,1], dtype: uint8, formula: *f146}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "37BBD6FC"}
    y_zero_point: {shape: [], dtype: uint8, data: "101"}
    b: {shape: [94], dtype: int32, formula: {seed: 10, low: -8, high: 8}}
  expect: {shape: [1,94,4,39], digest: "0dc8cbbbe18f45c9aa044de12bcc3b8340522201e6eda2487a2add3f9540978d"}
- id: qlinear_conv/layers/n3-c1to16-in2x129-k7x7-p3x3to2x2-bias-u8s8u8-z158.0.94-w-transposed-y-padded-rows-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [3,3,2,2]}
  inputs:
    x: {shape: [3,1,2,129], formula: {seed: 2, low: 155, high: 161}}
    x_scale: *x1
    x_zero_point: *y34
    w: {shape: [16,1,7,7], dtype: int8, formula: *f80, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3853C8E8"}
    y_zero_point: &y90 {shape: [], data: "94"}
    b: {shape: [16], dtype: int32, formula: {seed: 6, low: -15, high: 15}}
  out: *o5
  expect: {shape: [3,16,1,128], digest: "52fe68c7c4e6636994313269ba5932911a55292faefbbb786c13f77ee9c2d1e8"}
- id: qlinear_conv/layers/n3-g2-c2to2-in1x32x69-k1x1x1-s2x2x2-bias-u8u8u8-z162.133.134-w-transposed-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: &a45 {strides: [2,2,2], groups: 2}
  inputs:
    x: {shape: [3,2,1,32,69], formula: {seed: 4, low: 159, high: 165}}
    x_scale: *x1
    x_zero_point: *x51
    w: {shape: [2,1,1,1,1], formula: *f92, view: transposed}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: *y51
    y_zero_point: *y35
    b: {shape: [2], dtype: int32, formula: &f158 {seed: 8, low: -4, high: 4}}
  expect: {shape: [3,2,1,16,35], digest: "6bda40781c702d5abda14cd97203444c20489b5b7b8dd5c7c1d21eab21502376"}
- id: qlinear_conv/layers/g133-c133to133-in1x64-k3x3-s4x4-p1x1-bias-u8s8s8-z157.0.m128-per-channel-x-stepped-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [1,1,1,1], groups: 133}
  inputs:
    x: {shape: [1,133,1,64], formula: {seed: 0, low: 154, high: 160}, view: stepped}
    x_scale: *x1
    x_zero_point: *x53
    w: {shape: [133,1,3,3], dtype: int8, formula: *f27}
    w_scale: {shape: [133], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [133], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "383EDACE"}
    y_zero_point: *y78
    b: {shape: [133], dtype: int32, formula: *f155}
  out: *o1
  expect: {shape: [1,133,1,16], digest: ac49335ead83d0afff18cac6985536021a4fb5bcce03009d1817bd741e476214}
- id: qlinear_conv/layers/c4to1-in7x17x17-k4x8x3-d2x2x2-bias-s8s8s8-z7.0.m128-w-channel-slice-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: *a31
  inputs:
    x: {shape: [1,4,7,17,17], formula: *f1}
    x_scale: *x1
    x_zero_point: *y12
    w: {shape: [1,4,4,8,3], formula: *f2, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D8EF1A2"}
    y_zero_point: *y9
    b: {shape: [1], dtype: int32, formula: {seed: 11, low: 94682, high: 189364}}
  out: *o2
  expect: {shape: [1,1,1,3,13], digest: "95344ea0a6bca6e52aeda2a1ee17f193d381098734782f53a8288f700cdfd685"}
- id: qlinear_conv/layers/c31to32-in8x8-k3x3-s2x2-p1x1-bias-u8u8u8-z90.121.0-per-channel-zeros-x-padded-rows-y-offset
  clauses: *c4
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [1,31,8,8], formula: *f19, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y32
    w: {shape: [32,31,3,3], formula: &f159 {seed: 5, low: 0, high: 242}}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], formula: *f135}
    y_scale: {shape: [], dtype: float32, bits: "3F1EB45B"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 8, low: 183152, high: 366304}}
  out: &o11 {view: offset}
  expect: {shape: [1,32,4,4], digest: cb796b11757002856ff65909dce9d9d1b726050e384dcbeb9f6e5ad7667ed4f5}
- id: qlinear_conv/layers/n3-c32to4-in1x263-k4x1-s3x2-p1x0to2x0-s8s8s8-zm128.0.0
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [1,0,2,0]}
  inputs:
    x: {shape: [3,32,1,263], formula: *f11}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,32,4,1], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D4C858E"}
    y_zero_point: *y2
  expect: {shape: [3,4,1,132], digest: "3238f40107a239a4f4c8ece49c1d6c9284b58ac9c2f87e076ff1372b6cadd9f7", ties: 309 31 554 41}
- id: qlinear_conv/layers/g2-c32to62-in5x29-k1x1-s8s8u8-z37.0.160-per-channel-w-transposed-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a28
  inputs:
    x: {shape: [1,32,5,29], formula: {seed: 6, low: 34, high: 40}}
    x_scale: *x1
    x_zero_point: *x27
    w: {shape: [62,16,1,1], formula: *f65, view: transposed}
    w_scale: {shape: [62], dtype: float32, patterns: &p26 {first: "3B87958B", step: "71C71", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [62], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38E28295"}
    y_zero_point: {shape: [], dtype: uint8, data: "160"}
  out: *o10
  expect: {shape: [1,62,5,29], digest: dd629cc3e7e151c7ec47d5065d4fb04232c14397590b732d64c73999c48b65f2}
- id: qlinear_conv/layers/g48-c48to48-in8x8-k3x3-s4x2-p1x1-bias-u8u8u8-z0.133.144-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,2], pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,8,8], formula: *f64}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [48,1,3,3], formula: &f160 {seed: 7, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "37E705DD"}
    y_zero_point: *y74
    b: {shape: [48], dtype: int32, formula: {seed: 10, low: -11, high: 11}}
  out: *o2
  expect: {shape: [1,48,2,4], digest: "3674e125494f76a970227f6d7ecb0617a1cde4aba56d05e79021161737c3a97a"}
- id: qlinear_conv/layers/g2-c8to16-in1x16x16-k3x6x6-s4x4x4-p2x5x5to0x0x0-bias-u8u8u8-z96.121.0-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,4,4], pads: [2,5,5,0,0,0], groups: 2}
  inputs:
    x: {shape: [1,8,1,16,16], formula: *f22, view: channels-last}
    x_scale: *x1
    x_zero_point: *y56
    w: {shape: [16,4,3,6,6], formula: &f161 {seed: 7, low: 0, high: 242}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3DFF26C4"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 10, low: 103714, high: 207428}}
  out: *o2
  expect: {shape: [1,16,1,4,4], digest: "74fe779837a8feff753c9d38343c186c705843e4edfade5599cc9b8ec7caf643", ties: 191 65}
- id: qlinear_conv/layers/c320to1-in4x4-k3x4-s3x4-s8s8s8-zm36.0.30-per-channel-w-stepped-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: &a46 {strides: [3,4]}
  inputs:
    x: {shape: [1,320,4,4], formula: *f5}
    x_scale: *x1
    x_zero_point: &x56 {shape: [], data: "-36"}
    w: {shape: [1,320,3,4], formula: *f6, view: stepped}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D30B59F"}
    y_zero_point: *x22
  out: *o2
  expect: {shape: [1,1,1,1], data: "127"}
- id: qlinear_conv/layers/c4to3-in12x112-k1x5-s2x1-d4x4-bias-s8u8s8-z0.121.m128-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], dilations: [4,4]}
  inputs:
    x: {shape: [1,4,12,112], formula: *f72}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,4,1,5], dtype: uint8, formula: *f103}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: uint8, formula: &f162 {seed: 4, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "38AA29EF"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 6, low: 50, high: 100}}
  out: *o1
  expect: {shape: [1,3,6,96], digest: "7d4a20b07d93396b2ef00ab9380be4fead0dfec5a201b975b2b05f9a60c5e25b"}
- id: qlinear_conv/layers/c32to79-in13x13-k1x1-s4x4-bias-s8s8s8-zm128.0.m128-per-channel-w-channel-slice-x-transposed-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [1,32,13,13], formula: *f49, view: transposed}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [79,32,1,1], formula: *f40, view: channel-slice}
    w_scale: {shape: [79], dtype: float32, patterns: &p27 {first: "3B87958B", step: "55555", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [79], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "390AA921"}
    y_zero_point: *y9
    b: {shape: [79], dtype: int32, formula: &f163 {seed: 9, low: 46, high: 92}}
  expect: {shape: [1,79,4,4], digest: "4162ff5d7c90c280be0e3c38f0ef19e755d3a3889ee5ac0fce7728db9ba3bd83", ties: 331 -16}
- id: qlinear_conv/layers/g16-c16to16-in5x64-k5x5-u8s8u8-z0.0.148-x-stepped-y-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a40
  inputs:
    x: {shape: [1,16,5,64], formula: *f39, view: stepped}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,1,5,5], dtype: int8, formula: *f40}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "381AF9F4"}
    y_zero_point: *y37
  out: *o4
  expect: {shape: [1,16,1,60], digest: b63039b0fb722915a726811e863ac36623dafaf8db86058c5dd0946035461bb6}
- id: qlinear_conv/layers/n3-c64to1-in46-k7-p3to2-bias-u8u8u8-z128.121.138-per-channel-zeros-x-channel-slice
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [3,2]}
  inputs:
    x: {shape: [3,64,46], formula: *f21, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [1,64,7], formula: &f164 {seed: 1, low: 0, high: 242}}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: &f165 {seed: 2, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "3E511F3E"}
    y_zero_point: *x55
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: -101955, high: 101955}}
  expect: {shape: [3,1,45], digest: "78e3db5006d69524ea31f94a191aaaf538c285a969975c0cff7cda3324328d23"}
- id: qlinear_conv/layers/g48-c48to48-in1x85-k3x3-s3x3-p1x0to1x4-s8s8s8-z0.0.0-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [1,0,1,4], groups: 48}
  inputs:
    x: {shape: [1,48,1,85], formula: *f72, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [48,1,3,3], formula: *f80, view: channels-last}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], patterns: *p2}
    y_scale: &y91 {shape: [], dtype: float32, bits: "382C362C"}
    y_zero_point: *y2
  out: *o2
  expect: {shape: [1,48,1,29], digest: fb41158ce599a91dbe9f27f77b5b311c423378d19977df167ed2b954d60dc3f8}
- id: qlinear_conv/layers/c8to32-in2x1x69-k3x3x3-s2x1x2-p1x1x1-bias-s8s8s8-zm4.0.0-per-channel-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,1,2], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [1,8,2,1,69], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *x5
    w: {shape: [32,8,3,3,3], formula: *f8, view: channel-slice}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DDB3891"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 5, low: -18231, high: 18231}}
  out: *o2
  expect: {shape: [1,32,1,1,35], digest: f127305344fb0a84858d078e05a9de253c37f2f8c3094c13c067224dd97bc6ed, ties: 590 4}
- id: qlinear_conv/layers/c4to1-in32x32-k3x3-bias-s8s8s8-z0.0.m128-x-channel-slice-y-offset-tiny
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [1,4,32,32], formula: *f75, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,4,3,3], formula: *f40}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3868825F"}
    y_zero_point: *y9
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: 52, high: 104}}
  out: *o11
  expect: {shape: [1,1,30,30], digest: "0284a366afff8815f7679009884d19765785d59a24911e80ac0678c8eb8cc3fa"}
- id: qlinear_conv/layers/c31to32-in2x63-k3x3-s2x2-p1x0to0x1-bias-u8u8u8-z106.121.0-per-channel-zeros-w-stepped
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,0,0,1]}
  inputs:
    x: {shape: [1,31,2,63], formula: *f21}
    x_scale: *x1
    x_zero_point: *x42
    w: {shape: [32,31,3,3], formula: *f164, view: stepped}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], formula: *f165}
    y_scale: {shape: [], dtype: float32, bits: "3EDB90C1"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 4, low: 152698, high: 305396}}
  expect: {shape: [1,32,1,31], digest: "73a8fa1dc35b28eac346a8290a76b31a2efe2667fc99dc60a989b19f9376c64e", ties: 125 68 710 91}
- id: qlinear_conv/layers/g16-c16to48-in65x3-k1x4-p1x1to4x3-bias-s8s8s8-z0.0.22-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [1,1,4,3], groups: 16}
  inputs:
    x: {shape: [1,16,65,3], formula: *f65, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [48,1,1,4], formula: *f35, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37A4FDAE"}
    y_zero_point: *x39
    b: {shape: [48], dtype: int32, formula: &f166 {seed: 11, low: -6, high: 6}}
  out: *o3
  expect: {shape: [1,48,70,4], digest: "37f148e137a3d35b59e961695cda84fff390a363bf7523491bc0123e6a04277d"}
- id: qlinear_conv/layers/c64to32-in8x8-k3x3-s2x2-p1x1-s8u8s8-z19.125.0-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,64,8,8], formula: *f9}
    x_scale: *x1
    x_zero_point: *x18
    w: {shape: [32,64,3,3], dtype: uint8, formula: *f74}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3E7B1F43"}
    y_zero_point: *y2
  out: *o2
  expect: {shape: [1,32,4,4], digest: a13b7b7446b8091154d72e3012c8489da694789068306aba0ad03aff4fc49d19}
- id: qlinear_conv/layers/n8-g5-c15to160-in8x3-k3x3-s3x3-p0x0to3x1-u8s8u8-z128.0.144-per-channel-w-offset-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,0,3,1], groups: 5}
  inputs:
    x: {shape: [8,15,8,3], formula: *f117}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [160,3,3,3], dtype: int8, formula: *f72, view: offset}
    w_scale: {shape: [160], dtype: float32, patterns: {first: "3B87958B", step: "2C859", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [160], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38FC5BBF"}
    y_zero_point: *y74
  expect: {shape: [8,160,3,1], digest: "1b8a3cc51006ef670b5ac7cbfb124b1bc52f91be3a64195a1040be8f5cd4056a", ties: 2219 138}
- id: qlinear_conv/layers/n3-c1to1-in70x70-k2x2-s2x2-u8u8u8-z113.133.169-per-channel-zeros-w-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [3,1,70,70], formula: {seed: 3, low: 110, high: 116}}
    x_scale: *x1
    x_zero_point: &x57 {shape: [], data: "113"}
    w: {shape: [1,1,2,2], formula: *f143, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: &f167 {seed: 5, low: 129, high: 137}}
    y_scale: {shape: [], dtype: float32, bits: "37793F7F"}
    y_zero_point: &y92 {shape: [], data: "169"}
  out: *o1
  expect: {shape: [3,1,35,35], digest: "952180bd5707abf30f8b64ae506e10e27a5a236ece89c7ec525da2aa43605076"}
- id: qlinear_conv/layers/n16-c1to1-in1x16x16-k3x3x3-p0x0x0to2x0x3-bias-s8s8u8-z20.0.111-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [0,0,0,2,0,3]}
  inputs:
    x: {shape: [16,1,1,16,16], formula: *f3}
    x_scale: *x1
    x_zero_point: *x14
    w: {shape: [1,1,3,3,3], formula: *f4, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3C99D28D"}
    y_zero_point: {shape: [], dtype: uint8, data: "111"}
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: -9758, high: 9758}}
  out: *o3
  expect: {shape: [16,1,1,14,17], digest: "3251a42f5b01a5f3a498e1ffbf6b812416165b46af25d2d940ade256fa25111a", ties: 361 183 468 73 534 83 541 192 592 148 643 138 693 18 915 72 1483 146 1684 215 1729 73 1734 74 1836 150 1875 132 1882 110 2100 119 2133 229 2502 117 2557 56 2558 89 2612 53 2783 82 2903 97 2942 173 3157 112 3171 186 3572 133 3627 118}
- id: qlinear_conv/layers/n3-g48-c48to48-in3x3-k3x3-p0x1to2x2-bias-s8s8u8-zm128.0.140-w-channels-last-x-stepped-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [0,1,2,2], groups: 48}
  inputs:
    x: {shape: [3,48,3,3], formula: *f79, view: stepped}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [48,1,3,3], formula: *f80, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37AC3506"}
    y_zero_point: {shape: [], dtype: uint8, data: "140"}
    b: {shape: [48], dtype: int32, formula: *f85}
  expect: {shape: [3,48,3,4], digest: "5c56aa86ab4da41865f3641e02ead164380b7b925296b41b65c3b9a5980cfa9f"}
- id: qlinear_conv/layers/g2-c152to2-in1x7-k4x3-s2x2-p1x1to2x1-u8s8s8-z143.0.11-w-transposed-x-channel-slice-y-stepped
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,2,1], groups: 2}
  inputs:
    x: {shape: [1,152,1,7], formula: *f21, view: channel-slice}
    x_scale: *x1
    x_zero_point: &x58 {shape: [], data: "143"}
    w: {shape: [2,76,4,3], dtype: int8, formula: *f4, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D706426"}
    y_zero_point: {shape: [], dtype: int8, data: "11"}
  out: *o9
  expect: {shape: [1,2,1,4], data: 18 7 3 15 127 -21 -22 -3}
- id: qlinear_conv/layers/n8-c32to4-in3x3x9-k3x3x9-bias-u8u8u8-z150.130.0-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [8,32,3,3,9], formula: *f22, view: channels-last}
    x_scale: *x1
    x_zero_point: *y54
    w: {shape: [4,32,3,3,9], formula: &f168 {seed: 7, low: 5, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3EDA6EEE"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 10, low: 529764, high: 1059528}}
  out: *o2
  expect: {shape: [8,4,1,1,1], digest: "8a0631974082537ba7f47e1629e27b4e46a48da815c08e5a743500e8da360b67", ties: 31 236}
- id: qlinear_conv/layers/g144-c144to144-in1x3x3-k2x2x2-s2x2x2-p1x1x1to2x2x0-bias-s8s8s8-z30.0.m128-per-channel-w-transposed-y-padded-rows-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [1,1,1,2,2,0], groups: 144}
  inputs:
    x: {shape: [1,144,1,3,3], formula: {seed: 3, low: 27, high: 33}}
    x_scale: *x1
    x_zero_point: *x22
    w: {shape: [144,1,2,2,2], formula: *f25, view: transposed}
    w_scale: {shape: [144], dtype: float32, patterns: *p18}
    w_zero_point: {shape: [144], patterns: *p2}
    y_scale: *y81
    y_zero_point: *y9
    b: {shape: [144], dtype: int32, formula: &f169 {seed: 7, low: 6, high: 12}}
  out: *o6
  expect: {shape: [1,144,2,3,2], digest: e6a3c4e55c28bb9b908ff513679420eab21198f0807b5fddcab5a852dde55b0d}
- id: qlinear_conv/layers/n16-c256to32-in1x1x1-k1x1x1-s2x2x2-bias-u8u8u8-z156.125.128-w-channels-last-y-stepped
  clauses: *c4
  dtypes: [uint8]
  attrs: *a16
  inputs:
    x: {shape: [16,256,1,1,1], formula: *f21}
    x_scale: *x1
    x_zero_point: *y65
    w: {shape: [32,256,1,1,1], formula: &f170 {seed: 1, low: 0, high: 250}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E66330E"}
    y_zero_point: *y31
    b: {shape: [32], dtype: int32, formula: {seed: 4, low: -90514, high: 90514}}
  out: *o9
  expect: {shape: [16,32,1,1,1], digest: "3e497ae65eefb01c6e157afb5b8e314ca4d82c55960951303c1f1f3df45a2698"}
- id: qlinear_conv/layers/n3-g2-c6to146-in33-k3-p0to1-bias-u8u8u8-z129.121.0-per-channel-zeros-y-transposed-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [0,1], groups: 2}
  inputs:
    x: {shape: [3,6,33], formula: {seed: 6, low: 126, high: 132}}
    x_scale: *x1
    x_zero_point: &x59 {shape: [], data: "129"}
    w: {shape: [146,3,3], formula: &f171 {seed: 7, low: 118, high: 124}}
    w_scale: {shape: [146], dtype: float32, patterns: *p18}
    w_zero_point: {shape: [146], formula: &f172 {seed: 8, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "39023C96"}
    y_zero_point: *y2
    b: {shape: [146], dtype: int32, formula: {seed: 10, low: 40, high: 80}}
  out: *o10
  expect: {shape: [3,146,32], digest: "0802e04bf9ff155804754ed39e5c5806884d12ad4ef828ce01eb8ece721a3fb5"}
- id: qlinear_conv/layers/n16-g9-c9to9-in3x3-k1x4-s3x3-d3x3-p0x4-u8u8s8-z149.130.0-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,4,0,4], dilations: [3,3], groups: 9}
  inputs:
    x: {shape: [16,9,3,3], formula: {seed: 0, low: 146, high: 152}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x60 {shape: [], data: "149"}
    w: {shape: [9,1,1,4], formula: *f127}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: *y51
    y_zero_point: *w2
  out: *o2
  expect: {shape: [16,9,1,1], digest: "69abc0115303e1f203cb4f9e66340b5adb273bddf0f5cc923b6a938885d22778"}
- id: qlinear_conv/layers/g208-c208to208-in7-k7-s2-d6-p18-bias-u8s8u8-z164.0.150-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2], pads: [18,18], dilations: [6], groups: 208}
  inputs:
    x: {shape: [1,208,7], formula: &f173 {seed: 1, low: 161, high: 167}}
    x_scale: *x1
    x_zero_point: *y61
    w: {shape: [208,1,7], dtype: int8, formula: *f72}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3778E68F"}
    y_zero_point: *y54
    b: {shape: [208], dtype: int32, formula: &f174 {seed: 5, low: -5, high: 5}}
  out: *o2
  expect: {shape: [1,208,4], digest: b4536d40d4843971a48a7cc15dbaf669638fbaed4e98e8eaf594cdf81dbe9c24}
- id: qlinear_conv/layers/c3to256-in16x16-k1x4-s4x4-bias-u8u8u8-z0.125.146-per-channel-zeros-y-transposed-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [1,3,16,16], formula: *f62}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [256,3,1,4], formula: *f58}
    w_scale: {shape: [256], dtype: float32, patterns: *p7}
    w_zero_point: {shape: [256], formula: *f59}
    y_scale: *y53
    y_zero_point: *y85
    b: {shape: [256], dtype: int32, formula: {seed: 11, low: -66, high: 66}}
  out: *o10
  expect: {shape: [1,256,4,4], digest: "2182fda555148f159f6fbd3787aad4950cc1a1921558d395abc7d8a39a1ba7ba"}
- id: qlinear_conv/layers/g48-c48to48-in8x8-k1x1-s2x2-u8s8s8-z93.2.m19-w-channels-last-x-offset-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a30
  inputs:
    x: {shape: [1,48,8,8], formula: {seed: 6, low: 90, high: 96}, view: offset}
    x_scale: *x1
    x_zero_point: *y80
    w: {shape: [48,1,1,1], dtype: int8, formula: *f97, view: channels-last}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: *y51
    y_zero_point: &y93 {shape: [], dtype: int8, data: "-19"}
  expect: {shape: [1,48,4,4], digest: "293bdf675c722c0f8f352310b9205747d720319db4ce6bd649cf6ce8c6d76f6b"}
- id: qlinear_conv/layers/n8-c4to96-in8x1-k3x3-p1x1-u8u8u8-z0.121.139-per-channel-zeros-w-stepped-x-stepped-y-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [8,4,8,1], formula: *f62, view: stepped}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [96,4,3,3], formula: *f144, view: stepped}
    w_scale: {shape: [96], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [96], formula: &f175 {seed: 9, low: 117, high: 125}}
    y_scale: *y53
    y_zero_point: &y94 {shape: [], data: "139"}
  out: *o7
  expect: {shape: [8,96,8,1], digest: "584ca2faa6e9029c33b08449a55c4ebb4b1295ca02760620841c7a08131653e7"}
- id: qlinear_conv/layers/c45to23-in8x15-k3x4-s3x3-d3x4-p2x4to2x5-s8s8s8-z0.0.0-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [2,4,2,5], dilations: [3,4]}
  inputs:
    x: {shape: [1,45,8,15], formula: *f13, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [23,45,3,4], formula: *f14}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DE4E93E"}
    y_zero_point: *y2
  out: *o2
  expect: {shape: [1,23,2,4], digest: d909ee95deeaafd8f380475a0ecdd1ecd077ae5b024186b1298317c66838bebe}
- id: qlinear_conv/layers/c4to3-in32x32-k3x3-p1x1-s8s8u8-z0.0.113-w-channel-slice-x-channels-last-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,4,32,32], formula: *f75, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,4,3,3], formula: *f40, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "387E410F"}
    y_zero_point: *y69
  out: *o7
  expect: {shape: [1,3,32,32], digest: "5c6a3ad7c7b61a9aba6578897f5706f8dc0bbf006ed1949ad2af726cdc2fd052"}
- id: qlinear_conv/layers/n8-g2-c384to2-in1x1x3-k1x1x1-s7x1x3-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [7,1,3], groups: 2}
  inputs:
    x: {shape: [8,384,1,1,3], formula: *f15, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [2,192,1,1,1], formula: *f16, view: channels-last}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E34F29A"}
    y_zero_point: *y2
  out: *o2
  expect: {shape: [8,2,1,1,1], digest: "7a350bc71c17d16f0d8797ad67078ec0e1260c37425f261cf80afdab3fcdd825"}
- id: qlinear_conv/layers/c3to64-in4x64-k5x5-s2x2-p1x1to1x0-bias-s8s8s8-zm128.0.m128-x-offset-y-padded-rows
  clauses: *c4
  dtypes: [int8]
  attrs: *a35
  inputs:
    x: {shape: [1,3,4,64], formula: *f15, view: offset}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,3,5,5], formula: *f16}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DEF4BA1"}
    y_zero_point: *y9
    b: {shape: [64], dtype: int32, formula: {seed: 7, low: 92224, high: 184448}}
  out: *o5
  expect: {shape: [1,64,1,31], digest: "32df5c44c8d23f1801c77c51ac24ecbde6d92e3ead20ded9d6cc92040f805f70"}
- id: qlinear_conv/layers/c32to64-in271-k1-s2-bias-s8s8s8-z0.0.m128-w-channels-last-x-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a23
  inputs:
    x: {shape: [1,32,271], formula: *f25, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,32,1], formula: *f75, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y89
    y_zero_point: *y9
    b: {shape: [64], dtype: int32, formula: &f176 {seed: 8, low: 52, high: 104}}
  expect: {shape: [1,64,136], digest: cb31ed7db04daf40f76e8aadadd9f729cff0ca2ee27aaff824ba578d69b53585}
- id: qlinear_conv/layers/n17-g33-c33to33-in1x1-k5x5-p2x2-u8u8u8-z0.133.135-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [2,2,2,2], groups: 33}
  inputs:
    x: {shape: [17,33,1,1], formula: *f64, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [33,1,5,5], formula: *f160, view: channels-last}
    w_scale: {shape: [33], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [33], formula: *f100}
    y_scale: *y73
    y_zero_point: *x49
  out: *o2
  expect: {shape: [17,33,1,1], digest: b49d17e92a5378eac230c16837e1bb77c05b6ff3b101866980bb695ce3146879}
- id: qlinear_conv/layers/n16-g33-c33to99-in3x3-k1x1-s3x3-bias-s8s8s8-z0.5.m128-y-stepped-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: &a47 {strides: [3,3], groups: 33}
  inputs:
    x: {shape: [16,33,3,3], formula: *f75}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [99,1,1,1], formula: &f177 {seed: 6, low: 2, high: 8}}
    w_scale: *w1
    w_zero_point: *x26
    y_scale: *y51
    y_zero_point: *y9
    b: {shape: [99], dtype: int32, formula: {seed: 9, low: 8, high: 16}}
  out: &o12 {view: stepped, fill: finite}
  expect: {shape: [16,99,1,1], digest: "4f450a082fd32e924d3b92da15e8693bf843f3590702da788e991c9651d732d2"}
- id: qlinear_conv/layers/n3-g144-c144to144-in13-k4-s4-bias-s8s8s8-zm128.0.m128-x-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4], groups: 144}
  inputs:
    x: {shape: [3,144,13], formula: *f26, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [144,1,4], formula: *f27}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37984E44"}
    y_zero_point: *y9
    b: {shape: [144], dtype: int32, formula: &f178 {seed: 4, low: 16, high: 32}}
  out: *o1
  expect: {shape: [3,144,3], digest: "3e19047d2eef65b7465d2c2673c2be2d7a782c40040fd35f32044b34dc2d2327"}
- id: qlinear_conv/layers/n3-c31to3-in1x11x13-k4x4x4-s4x4x4-p2x0x0to1x0x1-u8u8u8-z97.121.99
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,4,4], pads: [2,0,0,1,0,1]}
  inputs:
    x: {shape: [3,31,1,11,13], formula: *f19}
    x_scale: *x1
    x_zero_point: *y87
    w: {shape: [3,31,4,4,4], formula: *f159}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3E934829"}
    y_zero_point: &y95 {shape: [], data: "99"}
  expect: {shape: [3,3,1,2,3], digest: "76073e14224b4f634b59ab8b2bd94b82fe835f14d9a3535983fb32af5f0cae5b"}
- id: qlinear_conv/layers/n8-c1to3-in1x13x13-k3x3x3-d2x2x2-p2x2x2-bias-s8s8s8-zm128.5.m128-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [2,2,2,2,2,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [8,1,1,13,13], formula: *f89}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,1,3,3,3], formula: {seed: 5, low: 2, high: 8}}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: &p28 {first: "05", step: "0"}}
    y_scale: &y96 {shape: [], dtype: float32, bits: "37CAFD80"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: 16, high: 32}}
  expect: {shape: [8,3,1,13,13], digest: "798f54a5cff50fbf8515c33fe6ec0a7518a6e5a65c69b3e1b5c620b48af584fe"}
- id: qlinear_conv/layers/g144-c144to576-in3-k1-s2-bias-s8s8s8-zm128.0.m128-per-channel-w-stepped-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2], groups: 144}
  inputs:
    x: {shape: [1,144,3], formula: *f89}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [576,1,1], formula: *f75, view: stepped}
    w_scale: {shape: [576], dtype: float32, patterns: &p29 {first: "3B87958B", step: C565, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [576], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38320216"}
    y_zero_point: *y9
    b: {shape: [576], dtype: int32, formula: {seed: 8, low: 6, high: 12}}
  expect: {shape: [1,576,2], digest: f7455a70595f01156ba976bfe5aca45885db6155c0fe78527614002f6c44ef63, ties: 1062 -83}
- id: qlinear_conv/layers/g2-c384to8-in9x4-k2x2-s2x2-bias-s8s8s8-z40.0.m128-per-channel-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: *a33
  inputs:
    x: {shape: [1,384,9,4], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *y27
    w: {shape: [8,192,2,2], formula: *f10, view: channels-last}
    w_scale: {shape: [8], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [8], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E90C1B5"}
    y_zero_point: *y9
    b: {shape: [8], dtype: int32, formula: {seed: 10, low: 154934, high: 309868}}
  out: *o1
  expect: {shape: [1,8,4,2], digest: aea3db68fc81d03a6ce66ab1336769f6a44fa0b877fd2745de4537ab010daf23}
- id: qlinear_conv/layers/n8-c1to64-in7x16x16-k3x6x6-d3x3x3-u8s8u8-z0.0.95-per-channel
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [3,3,3]}
  inputs:
    x: {shape: [8,1,7,16,16], formula: *f19}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,1,3,6,6], dtype: int8, formula: *f12}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E88C817"}
    y_zero_point: *y58
  expect: {shape: [8,64,1,1,1], digest: f3b04ca5f8ff3d5cddeaf04ecc0fbb3965ea0e4b3188fc57244c242d400e96f2}
- id: qlinear_conv/layers/g16-c16to16-in1x133x3-k1x1x1-s3x1x3-bias-s8s8s8-z0.0.0-per-channel-x-stepped
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,1,3], groups: 16}
  inputs:
    x: {shape: [1,16,1,133,3], formula: *f3, view: stepped}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,1,1,1,1], formula: *f4}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3C71C5AF"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 4, low: -3090, high: 3090}}
  expect: {shape: [1,16,1,133,1], digest: bd6dd32093ef14f732902f6e876d9dfeaa77bdef0567cd4136198cf4e5148f41, ties: 152 -14 315 25 322 -16 377 24 420 73 426 -28 461 73 520 -28 558 17 716 -19 740 -20 785 -21 1286 -47 1328 -15 1369 8 1440 -66 1503 -54 1628 31 1669 31 1709 22 1762 18 1774 39 1832 18 1847 -3 1857 39 1905 10 1931 -13 2053 -13}
- id: qlinear_conv/layers/g2-c128to64-in8x8-k1x1-bias-s8s8u8-zm128.0.0-per-channel-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a28
  inputs:
    x: {shape: [1,128,8,8], formula: *f89, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,64,1,1], formula: *f75}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: *y53
    y_zero_point: &y97 {shape: [], dtype: uint8, data: "0"}
    b: {shape: [64], dtype: int32, formula: {seed: 8, low: 66, high: 132}}
  out: *o2
  expect: {shape: [1,64,8,8], digest: "91e9d259ed445304d7d80c529250590589573d04baa4ec5014888cb5d44eaca6"}
- id: qlinear_conv/layers/g16-c16to1152-in6x1-k9x1-p1x1to2x1-u8s8u8-z119.5.128-per-channel-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,1,2,1], groups: 16}
  inputs:
    x: {shape: [1,16,6,1], formula: {seed: 6, low: 116, high: 122}}
    x_scale: *x1
    x_zero_point: &x61 {shape: [], data: "119"}
    w: {shape: [1152,1,9,1], dtype: int8, formula: {seed: 7, low: 2, high: 8}}
    w_scale: {shape: [1152], dtype: float32, patterns: {first: "3B87958B", step: "634C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [1152], dtype: int8, patterns: *p28}
    y_scale: {shape: [], dtype: float32, bits: "3832E3A6"}
    y_zero_point: *y31
  expect: {shape: [1,1152,1,3], digest: "33f7403dcf8dc015043a2cee6ba6b08fad303f6a7f3fd8f435ae5a9c867c44db"}
- id: qlinear_conv/layers/c45to4-in1x1x264-k1x1x1-s2x2x2-d2x2x2-p2x2x2to0x1x0-bias-u8u8s8-z106.125.m128-per-channel-zeros-w-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [2,2,2,0,1,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,45,1,1,264], formula: {seed: 7, low: 103, high: 109}}
    x_scale: *x1
    x_zero_point: *x42
    w: {shape: [4,45,1,1,1], formula: *f58, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], formula: *f59}
    y_scale: {shape: [], dtype: float32, bits: "38FEC820"}
    y_zero_point: *y78
    b: {shape: [4], dtype: int32, formula: {seed: 11, low: 44, high: 88}}
  out: *o1
  expect: {shape: [1,4,2,2,133], digest: "1ec9adcb36c295c3168c0839ad76cd524491bda49e1e57090cbeacc22fda4873"}
- id: qlinear_conv/layers/n17-c1to96-in28x28-k10x10-s2x2-d4x4-p4x4to5x5-bias-s8s8s8-z2.m7.m128-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [4,4,5,5], dilations: [4,4]}
  inputs:
    x: {shape: [17,1,28,28], formula: *f15, view: channels-last}
    x_scale: *x1
    x_zero_point: *x37
    w: {shape: [96,1,10,10], formula: *f140}
    w_scale: {shape: [96], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [96], formula: &f179 {seed: 5, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, bits: "3DB88ADE"}
    y_zero_point: *y9
    b: {shape: [96], dtype: int32, formula: {seed: 7, low: 33014, high: 66028}}
  out: *o3
  expect: {shape: [17,96,1,1], digest: "7cfbeb031d0bd76b306649f673d4ddf338f1f124658efdfc1a3437221fc0fe08", ties: 68 2 181 93 636 -21 938 50 1305 -66}
- id: qlinear_conv/layers/c47to3-in2x141-k1x1-s1x2-bias-u8u8u8-z0.121.0-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: &a48 {strides: [1,2]}
  inputs:
    x: {shape: [1,47,2,141], formula: *f84, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,47,1,1], formula: *f103, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], formula: *f162}
    y_scale: *y53
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 6, low: 312, high: 624}}
  out: *o2
  expect: {shape: [1,3,2,71], digest: "4fa7687035b8c1044415871890c33c45a6eda899b502aca8de358903a076b153"}
- id: qlinear_conv/layers/n8-c141to1-in1x1-k7x7-p3x3-bias-s8s8u8-zm128.m7.136-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: &a49 {pads: [3,3,3,3]}
  inputs:
    x: {shape: [8,141,1,1], formula: *f9}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [1,141,7,7], formula: {seed: 7, low: -63, high: 49}}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: &p30 {first: F9, step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3DB428DE"}
    y_zero_point: *y71
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: -124146, high: 124146}}
  out: *o1
  expect: {shape: [8,1,1,1], data: 93 1 16 99 43 57 42 81}
- id: qlinear_conv/layers/n8-g9-c9to9-in4x43-k5x5-s4x2-p1x2to0x1-s8u8s8-z11.130.m22-w-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,2], pads: [1,2,0,1], groups: 9}
  inputs:
    x: {shape: [8,9,4,43], formula: {seed: 2, low: 8, high: 14}}
    x_scale: *x1
    x_zero_point: &x62 {shape: [], data: "11"}
    w: {shape: [9,1,5,5], dtype: uint8, formula: &f180 {seed: 3, low: 127, high: 133}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "38330122"}
    y_zero_point: *x12
  out: *o2
  expect: {shape: [8,9,1,21], digest: f421f69415a7b44c76a042120d73cde932806c4a18f8c791aedd500bc5f3d5c0}
- id: qlinear_conv/layers/g2-c6to158-in1x1x64-k1x1x9-s2x2x2-p0x0x4-bias-s8s8s8-zm128.0.m128-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,0,4,0,0,4], groups: 2}
  inputs:
    x: {shape: [1,6,1,1,64], formula: *f55}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [158,3,1,1,9], formula: *f25}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "384C278C"}
    y_zero_point: *y9
    b: {shape: [158], dtype: int32, formula: *f30}
  expect: {shape: [1,158,1,1,32], digest: "28443f4012d45711c9bd6da506bd6db0d71f162dd4de10f30f06ef9a3e1a2ee7"}
- id: qlinear_conv/layers/n3-g8-c8to8-in8x34-k3x3-s8u8s8-z0.125.m37-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [3,8,8,34], formula: *f27, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [8,1,3,3], dtype: uint8, formula: *f157}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "38036428"}
    y_zero_point: *y29
  expect: {shape: [3,8,6,32], digest: "0e7786829bb37c36b7762d204cc25260fc948f3f4781b56868e25373406f189b"}
- id: qlinear_conv/layers/c1to32-in33x23-k3x3-p0x0to1x0-bias-s8s8u8-zm128.5.141-per-channel-zeros-w-padded-rows
  clauses: *c4
  dtypes: [int8]
  attrs: &a50 {pads: [0,0,1,0]}
  inputs:
    x: {shape: [1,1,33,23], formula: *f7}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [32,1,3,3], formula: {seed: 2, low: -53, high: 63}, view: padded-rows}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], formula: {seed: 3, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "3E6C38A8"}
    y_zero_point: &y98 {shape: [], dtype: uint8, data: "141"}
    b: {shape: [32], dtype: int32, formula: {seed: 5, low: -14779, high: 14779}}
  expect: {shape: [1,32,32,21], digest: f30a80c854789c64b44bff1066b71adf8bbb4cccf9efda0f3534fa5038135b7a, ties: 2306 152 2559 139 2685 130 2787 146 3481 113 3530 113 4038 137 4401 140 4715 144 6501 145 6763 136 7215 144 7764 129 10171 128 10796 133 13966 139 16631 111 18250 118 18506 123 18558 119 19934 112}
- id: qlinear_conv/layers/n8-c13to47-in2x45-k1x1-s3x2-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-x-transposed-y-stepped-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a32
  inputs:
    x: {shape: [8,13,2,45], formula: *f51, view: transposed}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [47,13,1,1], formula: *f72, view: channels-last}
    w_scale: {shape: [47], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [47], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38A496D8"}
    y_zero_point: *y9
    b: {shape: [47], dtype: int32, formula: {seed: 5, low: 28, high: 56}}
  out: *o9
  expect: {shape: [8,47,1,23], digest: "073b4304af209b676e96201e8ad36980904500d89218f95f034ce4fbc7fa2eb1"}
- id: qlinear_conv/layers/g129-c129to129-in3x3-k3x3-s3x3-s8s8s8-zm128.0.31-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,3], groups: 129}
  inputs:
    x: {shape: [1,129,3,3], formula: *f9}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [129,1,3,3], formula: *f10, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D458DCD"}
    y_zero_point: *y16
  out: *o2
  expect: {shape: [1,129,1,1], digest: "9f2545470dc4b762851834828fc61c3fe01be7d6099d86ed05e9f15588b21efd"}
- id: qlinear_conv/layers/n16-c1to4-in12x45-k3x3-s2x2-p1x1-u8s8u8-z93.0.125-per-channel-w-stepped-x-stepped-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [16,1,12,45], formula: {seed: 5, low: 90, high: 96}, view: stepped}
    x_scale: *x1
    x_zero_point: *y80
    w: {shape: [4,1,3,3], dtype: int8, formula: *f40, view: stepped}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3860BDA7"}
    y_zero_point: *w8
  expect: {shape: [16,4,6,23], digest: a06c2389376e3f72abb5e15364368c21b0b98fa352478b66a9ec13b4125d7a82}
- id: qlinear_conv/layers/g2-c8to58-in3x37x4-k3x3x3-s3x3x3-bias-s8s8s8-zm2.5.m128-per-channel-zeros-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: &a51 {strides: [3,3,3], groups: 2}
  inputs:
    x: {shape: [1,8,3,37,4], formula: *f15}
    x_scale: *x1
    x_zero_point: *y6
    w: {shape: [58,4,3,3,3], formula: &f181 {seed: 4, low: -53, high: 63}}
    w_scale: {shape: [58], dtype: float32, patterns: *p26}
    w_zero_point: {shape: [58], formula: &f182 {seed: 5, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "3E228FDF"}
    y_zero_point: *y9
    b: {shape: [58], dtype: int32, formula: {seed: 7, low: 53764, high: 107528}}
  out: *o3
  expect: {shape: [1,58,1,12,1], digest: a550770a3b315487f1dea430cd71b4b313da04f924a80a7d27349e7ebc71b6f8}
- id: qlinear_conv/layers/n3-c71to31-in1x9-k4x3-s3x3-p0x0to3x3-bias-u8u8u8-z0.125.0-per-channel-zeros-w-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,0,3,3]}
  inputs:
    x: {shape: [3,71,1,9], formula: *f20}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [31,71,4,3], formula: *f68, view: channels-last}
    w_scale: {shape: [31], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [31], formula: *f59}
    y_scale: {shape: [], dtype: float32, bits: "3F8C7C4F"}
    y_zero_point: *y2
    b: {shape: [31], dtype: int32, formula: {seed: 11, low: 307744, high: 615488}}
  expect: {shape: [3,31,1,4], digest: "623dcf00843696ade0b707ecc2514036f6334610a55dc5f6a160ebf18bc685ec"}
- id: qlinear_conv/layers/g2-c32to32-in65x1-k2x2-p2x0to1x3-u8u8u8-z101.133.128-per-channel-zeros-x-channel-slice-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [2,0,1,3], groups: 2}
  inputs:
    x: {shape: [1,32,65,1], formula: {seed: 5, low: 98, high: 104}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y36
    w: {shape: [32,16,2,2], formula: *f152}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], formula: *f132}
    y_scale: {shape: [], dtype: float32, bits: "390FB755"}
    y_zero_point: *y31
  out: *o3
  expect: {shape: [1,32,67,3], digest: "2f1a6a828a77e879ca4db97a399f291a2e5f069d2c1794433928165a8628b428"}
- id: qlinear_conv/layers/n16-c3to64-in1x61-k1x1-s4x4-p1x0to0x0-u8u8u8-z145.125.112-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [1,0,0,0]}
  inputs:
    x: {shape: [16,3,1,61], formula: {seed: 3, low: 142, high: 148}, view: channels-last}
    x_scale: *x1
    x_zero_point: &x63 {shape: [], data: "145"}
    w: {shape: [64,3,1,1], formula: *f120, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], formula: *f121}
    y_scale: *y73
    y_zero_point: *y60
  out: *o2
  expect: {shape: [16,64,1,16], digest: "0186f578f273f1c9d185edfdfe493d3199033259c0cb8b32c1053bc9fe477ffb"}
- id: qlinear_conv/layers/n3-c73to3-in3x31-k2x2-d2x2-bias-s8s8s8-z0.0.m128-per-channel-y-stepped
  clauses: *c4
  dtypes: [int8]
  attrs: *a18
  inputs:
    x: {shape: [3,73,3,31], formula: *f3}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,73,2,2], formula: *f4}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E392FDB"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 4, low: 95392, high: 190784}}
  out: *o9
  expect: {shape: [3,3,1,29], digest: "0d4806cf6182627fc7ff60a6aded55006dc0f99e921da30a99b2b9e1744192a2"}
- id: qlinear_conv/layers/c192to4-in48-k3-d2-p1to0-s8s8s8-zm128.0.0-per-channel-y-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [1,0], dilations: [2]}
  inputs:
    x: {shape: [1,192,48], formula: *f3}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,192,3], formula: *f4}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EF20EE9"}
    y_zero_point: *y2
  out: *o10
  expect: {shape: [1,4,45], digest: ffcb37f4ad56271257d91c4d18eba747d62209de94180eec25386c552b9df323}
- id: qlinear_conv/layers/g16-c16to16-in68x3-k7x7-s3x3-p3x3-bias-u8u8u8-z142.121.162-per-channel-zeros-x-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [3,3,3,3], groups: 16}
  inputs:
    x: {shape: [1,16,68,3], formula: *f20, view: channels-last}
    x_scale: *x1
    x_zero_point: *x45
    w: {shape: [16,1,7,7], formula: &f183 {seed: 8, low: 0, high: 242}}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], formula: *f175}
    y_scale: {shape: [], dtype: float32, bits: "3E22C6EC"}
    y_zero_point: *x51
    b: {shape: [16], dtype: int32, formula: {seed: 11, low: -24967, high: 24967}}
  expect: {shape: [1,16,23,1], digest: "753e1eb50184d9814b82c768ddaa6e848775335590bccb43418f9b1aa1808881", ties: 127 123}
- id: qlinear_conv/layers/g8-c8to8-in10x61-k5x5-s2x2-p2x2to1x1-bias-u8s8u8-z135.0.0-per-channel-w-channels-last-x-channel-slice-y-stepped-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,1,1], groups: 8}
  inputs:
    x: {shape: [1,8,10,61], formula: {seed: 7, low: 132, high: 138}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x49
    w: {shape: [8,1,5,5], dtype: int8, formula: *f35, view: channels-last}
    w_scale: {shape: [8], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38D884A7"}
    y_zero_point: *y2
    b: {shape: [8], dtype: int32, formula: {seed: 11, low: 38, high: 76}}
  out: *o9
  expect: {shape: [1,8,5,30], digest: "6fa1553008a8e93d8d28a8d29dcf6132461cfd75cde802120f982dc1f4e7fa75"}
- id: qlinear_conv/layers/n17-g33-c33to33-in8x3-k3x3-s2x2-d2x2-p1x1to2x1-bias-u8u8u8-z159.130.0-per-channel-zeros-w-stepped-y-stepped-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,2,1], dilations: [2,2], groups: 33}
  inputs:
    x: {shape: [17,33,8,3], formula: *f47}
    x_scale: *x1
    x_zero_point: *x32
    w: {shape: [33,1,3,3], formula: *f32, view: stepped}
    w_scale: {shape: [33], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [33], formula: *f33}
    y_scale: {shape: [], dtype: float32, bits: "388384D8"}
    y_zero_point: *y2
    b: {shape: [33], dtype: int32, formula: &f184 {seed: 7, low: 20, high: 40}}
  out: *o9
  expect: {shape: [17,33,4,1], digest: "54594dcb807689d323383aec038a4ebfc3af3d37637a1f38437788ce4095ff7e"}
- id: qlinear_conv/layers/n16-c1to143-in1x1-k5x5-p2x2-bias-s8s8s8-z21.0.m128-per-channel-w-channel-slice-y-transposed-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [16,1,1,1], formula: {seed: 1, low: 18, high: 24}}
    x_scale: *x1
    x_zero_point: *x19
    w: {shape: [143,1,5,5], formula: *f72, view: channel-slice}
    w_scale: {shape: [143], dtype: float32, patterns: *p18}
    w_zero_point: {shape: [143], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "382E8935"}
    y_zero_point: *y9
    b: {shape: [143], dtype: int32, formula: &f185 {seed: 5, low: 6, high: 12}}
  out: *o7
  expect: {shape: [16,143,1,1], digest: "843db846c2202c0a9ecec130c512acffed27dd6cd3c0d287fbae851d18566f7f"}
- id: qlinear_conv/layers/n8-c64to31-in13-k3-s3-bias-u8s8s8-z128.0.0-w-channel-slice
  clauses: *c4
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [8,64,13], formula: *f18}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [31,64,3], dtype: int8, formula: *f8, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DB28170"}
    y_zero_point: *w2
    b: {shape: [31], dtype: int32, formula: {seed: 5, low: -37609, high: 37609}}
  expect: {shape: [8,31,4], digest: "7692a5a4cd9ba4565a04a58be9d7426ed780e4a3a4872088e9b142e64e5c0476", ties: 560 -17 706 26 830 -30}
- id: qlinear_conv/layers/n2-g2-c8to64-in39x39-k4x1-s3x3-d2x2-bias-s8s8s8-z0.0.m128-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [2,8,39,39], formula: *f80}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,4,4,1], formula: *f25}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "382EFD53"}
    y_zero_point: *y9
    b: {shape: [64], dtype: int32, formula: {seed: 7, low: 36, high: 72}}
  out: *o1
  expect: {shape: [2,64,11,13], digest: b5e48ec55e655f3bb7cce1135ebfdd8ce9fd208568c69db577ae9b84fc24df3c}
- id: qlinear_conv/layers/c64to8-in1x61-k5x5-s2x2-p2x2-u8u8u8-z136.125.128-x-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: &a52 {strides: [2,2], pads: [2,2,2,2]}
  inputs:
    x: {shape: [1,64,1,61], formula: *f21, view: channels-last}
    x_scale: *x1
    x_zero_point: &x64 {shape: [], data: "136"}
    w: {shape: [8,64,5,5], formula: *f170}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E4AF68C"}
    y_zero_point: *y31
  expect: {shape: [1,8,1,31], digest: "0ff641c59805ea59803fb18680a8fcf4e4a66d4134af5b38541491fad13de597"}
- id: qlinear_conv/layers/c64to29-in3x3-k3x3-p0x0to1x0-bias-u8s8u8-z0.0.128-per-channel-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: *a50
  inputs:
    x: {shape: [1,64,3,3], formula: *f21, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [29,64,3,3], dtype: int8, formula: *f4, view: channels-last}
    w_scale: {shape: [29], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [29], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EDEAC65"}
    y_zero_point: *y31
    b: {shape: [29], dtype: int32, formula: {seed: 4, low: -125286, high: 125286}}
  expect: {shape: [1,29,2,1], digest: "4b0a3aaa417952465e46991c9c341f7e5bb3aeb75cbe420633cf58172e46f09b"}
- id: qlinear_conv/layers/g3-c9to237-in141-k3-s3-bias-u8s8u8-z0.0.115-per-channel-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3], groups: 3}
  inputs:
    x: {shape: [1,9,141], formula: *f137, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [237,3,3], dtype: int8, formula: *f72}
    w_scale: {shape: [237], dtype: float32, patterns: {first: "3B87958B", step: "1E1E1", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [237], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38D9A769"}
    y_zero_point: *y62
    b: {shape: [237], dtype: int32, formula: *f139}
  out: *o2
  expect: {shape: [1,237,47], digest: "11cd8326070faac673f47a515384d8c1158555fd40aa32f0da280b4bb7625d83"}
- id: qlinear_conv/layers/n17-c3to288-in4x4-k3x3-s2x2-bias-u8u8s8-z0.133.m128-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [17,3,4,4], formula: *f44}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [288,3,3,3], formula: &f186 {seed: 1, low: 130, high: 136}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "385ED1EE"}
    y_zero_point: *y78
    b: {shape: [288], dtype: int32, formula: *f88}
  expect: {shape: [17,288,1,1], digest: a1f3ee7b6e03a95f8ea4e7b885943c365c3f6e5d57d0c11d7f242d905a26c785}
- id: qlinear_conv/layers/n17-c1to44-in1x61-k4x4-s4x4-p2x1-s8s8u8-zm128.0.131-w-stepped-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: &a53 {strides: [4,4], pads: [2,1,2,1]}
  inputs:
    x: {shape: [17,1,1,61], formula: *f49, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [44,1,4,4], formula: *f40, view: stepped}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "378451C9"}
    y_zero_point: &y99 {shape: [], dtype: uint8, data: "131"}
  out: *o1
  expect: {shape: [17,44,1,15], digest: "35186ac07f8c22e2f663d2105c28b743b51e32b89c1f5bf03028573a72b4d2b9"}
- id: qlinear_conv/layers/n3-g2-c6to542-in1x4-k11x1-d2x2-p10x0-s8u8s8-zm31.121.m11-w-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [10,0,10,0], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [3,6,1,4], formula: {seed: 4, low: -34, high: -28}}
    x_scale: *x1
    x_zero_point: *x23
    w: {shape: [542,3,11,1], dtype: uint8, formula: *f134, view: channels-last}
    w_scale: *w1
    w_zero_point: &w12 {shape: [], dtype: uint8, data: "121"}
    y_scale: {shape: [], dtype: float32, bits: "377DE80B"}
    y_zero_point: *y25
  out: *o2
  expect: {shape: [3,542,1,4], digest: "4a2cc4d0683c50a44f715a1f926fc151e4e860ad6b65779d3f369c983c80cdc9"}
- id: qlinear_conv/layers/c64to64-in77-k1-s2-u8u8s8-z136.133.0-per-channel-zeros-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a23
  inputs:
    x: {shape: [1,64,77], formula: {seed: 2, low: 133, high: 139}}
    x_scale: *x1
    x_zero_point: *x64
    w: {shape: [64,64,1], formula: *f73}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], formula: *f150}
    y_scale: *y53
    y_zero_point: *w2
  out: *o3
  expect: {shape: [1,64,39], digest: "48e85a1b29be012b649bf938d87952b96c27cda9b108eb2a62e0b23719c6b0d1"}
- id: qlinear_conv/layers/g133-c133to133-in1x3x3-k1x1x1-u8s8u8-z0.0.128-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {groups: 133}
  inputs:
    x: {shape: [1,133,1,3,3], formula: *f86}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [133,1,1,1,1], dtype: int8, formula: *f75}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y51
    y_zero_point: *y31
  out: *o1
  expect: {shape: [1,133,1,3,3], digest: d48949c2c196e041f232a35f9554f6cd134e91a13d1f9a10d49cab25d135c267}
- id: qlinear_conv/layers/n3-c15to64-in7x7-k2x2-s2x2-u8s8u8-z148.0.135-per-channel-x-stepped-y-stepped-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [3,15,7,7], formula: {seed: 2, low: 145, high: 151}, view: stepped}
    x_scale: *x1
    x_zero_point: *y37
    w: {shape: [64,15,2,2], dtype: int8, formula: *f80}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "392D61B2"}
    y_zero_point: *x49
  out: *o12
  expect: {shape: [3,64,3,3], digest: d7641e90c99bae77544ac6d3a502fc77f568f12fee35b82af943061a4ebc514e}
- id: qlinear_conv/layers/c64to12-in17x17-k1x8-s2x1-d2x2-bias-u8u8u8-z120.121.0-x-channel-slice
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,64,17,17], formula: *f18, view: channel-slice}
    x_scale: *x1
    x_zero_point: &x65 {shape: [], data: "120"}
    w: {shape: [12,64,1,8], formula: &f187 {seed: 2, low: 0, high: 242}}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3E6CD632"}
    y_zero_point: *y2
    b: {shape: [12], dtype: int32, formula: {seed: 5, low: 228424, high: 456848}}
  out: *o1
  expect: {shape: [1,12,9,3], digest: "7b297503acdbf5d92505055d86f9b0b63790ee1c4c865d81285f268acf428318"}
- id: qlinear_conv/layers/n17-c64to32-in1x1x1-k1x7x1-d2x2x2-p0x6x0-s8s8s8-zm128.0.0-x-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [0,6,0,0,6,0], dilations: [2,2,2]}
  inputs:
    x: {shape: [17,64,1,1,1], formula: *f9, view: transposed}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [32,64,1,7,1], formula: *f10}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DAA8249"}
    y_zero_point: *y2
  expect: {shape: [17,32,1,1,1], digest: "84fbd2b96512d986f0127761fa17639c27c9be895d5325ee1eb8f97b473538bb"}
- id: qlinear_conv/layers/g2-c64to64-in48-k3-d2-bias-u8u8u8-z146.121.128-w-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {dilations: [2], groups: 2}
  inputs:
    x: {shape: [1,64,48], formula: *f60}
    x_scale: *x1
    x_zero_point: *y85
    w: {shape: [64,32,3], formula: *f61, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3DEE8007"}
    y_zero_point: *y31
    b: {shape: [64], dtype: int32, formula: {seed: 7, low: -52214, high: 52214}}
  expect: {shape: [1,64,44], digest: "37a02a1adde2c53ee28894f2718c309d0673d45e20288ebb6130965a6e7dcfe7", ties: 717 64 799 59 935 111 2237 80 2377 184 2610 117}
- id: qlinear_conv/layers/c1to1-in68x68-k5x5-d4x6-s8s8s8-z24.5.0-per-channel-zeros-x-channel-slice-y-padded-rows-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {dilations: [4,6]}
  inputs:
    x: {shape: [1,1,68,68], formula: &f188 {seed: 5, low: 21, high: 27}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [1,1,5,5], formula: *f177}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f116}
    y_scale: {shape: [], dtype: float32, bits: "383B09EB"}
    y_zero_point: *y2
  out: *o5
  expect: {shape: [1,1,52,44], digest: a269edc1ea892f2ea72a145ef24ea735f40a0fdfd06a045129ec2aa3b7fd5988}
- id: qlinear_conv/layers/n8-c45to3-in1x44-k1x1-p1x0to1x1-s8s8s8-zm38.0.0-w-offset-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: &a54 {pads: [1,0,1,1]}
  inputs:
    x: {shape: [8,45,1,44], formula: {seed: 4, low: -41, high: -35}}
    x_scale: *x1
    x_zero_point: *x15
    w: {shape: [3,45,1,1], formula: *f75, view: offset}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3850EC72"}
    y_zero_point: *y2
  out: *o1
  expect: {shape: [8,3,3,45], digest: "082c99bc1128c279d981bddf897cd306b1bb76c821491a171b99e191f0fb589f"}
- id: qlinear_conv/layers/n16-g2-c58to58-in1x1x1-k1x1x1-s3x4x2-p1x1x2to0x0x4-u8u8u8-z0.130.129-per-channel-zeros-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,4,2], pads: [1,1,2,0,0,4], groups: 2}
  inputs:
    x: {shape: [16,58,1,1,1], formula: *f39}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [58,29,1,1,1], formula: *f141}
    w_scale: {shape: [58], dtype: float32, patterns: *p26}
    w_zero_point: {shape: [58], formula: *f142}
    y_scale: {shape: [], dtype: float32, bits: "3828565F"}
    y_zero_point: *x59
  out: *o1
  expect: {shape: [16,58,1,1,4], digest: "334bcb3e08fe308ea767735a2179921aaaa559298bee15ff10ba4c069fcefaaa"}
- id: qlinear_conv/layers/n2-c64to8-in9x24-k1x1-p4x4-u8s8u8-z128.m3.128-per-channel-zeros-w-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [4,4,4,4]}
  inputs:
    x: {shape: [2,64,9,24], formula: *f56}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [8,64,1,1], dtype: int8, formula: {seed: 1, low: -6, high: 0}, view: channels-last}
    w_scale: {shape: [8], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [8], dtype: int8, formula: {seed: 2, low: -7, high: 1}}
    y_scale: *y53
    y_zero_point: *y31
  expect: {shape: [2,8,17,32], digest: e235629421ec8fa7895da82f2667f9c961e3ccb3ea7a75c65e2dddc9537db1be}
- id: qlinear_conv/layers/n17-g2-c2to128-in1x7-k3x3-s3x3-p1x1-bias-s8u8s8-z0.133.0-x-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [17,2,1,7], formula: *f40, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [128,1,3,3], dtype: uint8, formula: *f160}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: {shape: [], dtype: float32, bits: "3780F717"}
    y_zero_point: *y2
    b: {shape: [128], dtype: int32, formula: {seed: 10, low: -6, high: 6}}
  expect: {shape: [17,128,1,3], digest: "0afa99eb9aa15a1e7cf4f64e5f4a69dd02e07120c0b28ddd11f81e119b625fdd"}
- id: qlinear_conv/layers/c32to4-in1x32-k7x7-s2x2-p3x3-bias-s8s8s8-zm128.0.m128-per-channel-y-offset
  clauses: *c4
  dtypes: [int8]
  attrs: &a55 {strides: [2,2], pads: [3,3,3,3]}
  inputs:
    x: {shape: [1,32,1,32], formula: *f11}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,32,7,7], formula: *f12}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EEC2513"}
    y_zero_point: *y9
    b: {shape: [4], dtype: int32, formula: {seed: 8, low: 174312, high: 348624}}
  out: *o11
  expect: {shape: [1,4,1,16], digest: "369df2f4908376049773a6e0e170efd496dff01e07594d5425b76e8a81914bca"}
- id: qlinear_conv/layers/c4to64-in88x4-k2x2-s2x2-p0x1-bias-u8s8u8-z0.0.0-per-channel-w-offset-x-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,1,0,1]}
  inputs:
    x: {shape: [1,4,88,4], formula: *f39, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,4,2,2], dtype: int8, formula: *f40, view: offset}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38A6FFC0"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: &f189 {seed: 9, low: 30, high: 60}}
  expect: {shape: [1,64,44,3], digest: cb7e4735102263803af66b97073ab6fbb5ba355e412d2b8d868d17471dfa5c6c}
- id: qlinear_conv/layers/n16-c1to3-in255-k3-s2-d2-p36to0-s8s8s8-zm128.0.39-w-channels-last-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2], pads: [36,0], dilations: [2]}
  inputs:
    x: {shape: [16,1,255], formula: *f51, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,1,3], formula: *f72, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37739A40"}
    y_zero_point: *x16
  out: *o1
  expect: {shape: [16,3,144], digest: c81ea66f61772546a236384164cfbca09cfec9e5e38ed9629399d6534bbd71e4}
- id: qlinear_conv/layers/n16-c16to192-in3-k3-s3-bias-s8s8s8-zm128.0.m128-w-channels-last-y-transposed-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [16,16,3], formula: *f36}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [192,16,3], formula: *f35, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3884DCC9"}
    y_zero_point: *y9
    b: {shape: [192], dtype: int32, formula: {seed: 11, low: 56, high: 112}}
  out: *o7
  expect: {shape: [16,192,1], digest: "309c1e9d387ca79fdc34e06a63c44fd7122fa07e40d964bade2c52b34c341643"}
- id: qlinear_conv/layers/c8to39-in1x135-k3x3-p1x1-bias-u8s8s8-z0.0.0-w-stepped-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,8,1,135], formula: *f91}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [39,8,3,3], dtype: int8, formula: *f14, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D9CDD8A"}
    y_zero_point: *w2
    b: {shape: [39], dtype: int32, formula: {seed: 9, low: -25545, high: 25545}}
  out: *o2
  expect: {shape: [1,39,1,135], digest: "5809c0f5812318dcfc536b3a7e63ddbc2767782f2d3fd5b98b37fd1d3507bb2c", ties: 13 -29 121 4 166 21 183 -15 371 -45 621 54 1228 -69 1679 40 2251 67 5030 -64 5224 9}
- id: qlinear_conv/layers/g3-c1536to3-in1x2x2-k1x7x1-s2x2x2-d2x2x2-p0x5x0to0x6x0-bias-s8s8s8-zm128.0.m128-per-channel-x-channel-slice-y-transposed
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,5,0,0,6,0], dilations: [2,2,2], groups: 3}
  inputs:
    x: {shape: [1,1536,1,2,2], formula: *f13, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,512,1,7,1], formula: *f14}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D0CFDFF"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 9, low: 49934, high: 99868}}
  out: *o7
  expect: {shape: [1,3,1,1,1], data: 4 92 125}
- id: qlinear_conv/layers/c32to96-in66x3-k1x1-s2x3-bias-s8s8u8-z18.m3.0-per-channel-zeros-w-stepped-x-padded-rows-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,3]}
  inputs:
    x: {shape: [1,32,66,3], formula: {seed: 4, low: 15, high: 21}, view: padded-rows}
    x_scale: *x1
    x_zero_point: &x66 {shape: [], data: "18"}
    w: {shape: [96,32,1,1], formula: &f190 {seed: 5, low: -6, high: 0}, view: stepped}
    w_scale: {shape: [96], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [96], formula: &f191 {seed: 6, low: -7, high: 1}}
    y_scale: *y53
    y_zero_point: *y97
    b: {shape: [96], dtype: int32, formula: {seed: 8, low: 74, high: 148}}
  expect: {shape: [1,96,33,1], digest: d348483685a6d2232a178c7b860eb6208fdd7cf940d01b24753e841e1b073692}
- id: qlinear_conv/layers/n8-c1to1-in65x16-k1x1-s1x4-s8u8s8-zm128.130.m24-per-channel-zeros-w-padded-rows-x-channels-last-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [1,4]}
  inputs:
    x: {shape: [8,1,65,16], formula: *f36, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [1,1,1,1], dtype: uint8, formula: *f81, view: padded-rows}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: uint8, formula: *f115}
    y_scale: *y51
    y_zero_point: *x10
  out: *o7
  expect: {shape: [8,1,65,4], digest: c9fbf6a634b4fd6a4b4834872577546c25dd3cadb4be0d08831a39f05d5eabcc}
- id: qlinear_conv/layers/n8-c64to77-in1x2x2-k1x1x1-bias-s8u8s8-z0.133.m38-per-channel-zeros-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [8,64,1,2,2], formula: *f46}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [77,64,1,1,1], dtype: uint8, formula: *f186}
    w_scale: {shape: [77], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [77], dtype: uint8, formula: &f192 {seed: 2, low: 129, high: 137}}
    y_scale: *y53
    y_zero_point: *x15
    b: {shape: [77], dtype: int32, formula: {seed: 4, low: -60, high: 60}}
  out: *o3
  expect: {shape: [8,77,1,2,2], digest: e72fd005bfe03fddf3702b521862d4fa965cd329dce817c419fb04934301502a}
- id: qlinear_conv/layers/n16-g9-c9to9-in4x4-k3x3-s2x2-u8s8u8-z128.0.156-w-channel-slice-x-stepped-y-stepped
  clauses: *c3
  dtypes: [uint8]
  attrs: &a56 {strides: [2,2], groups: 9}
  inputs:
    x: {shape: [16,9,4,4], formula: *f18, view: stepped}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [9,1,3,3], dtype: int8, formula: *f8, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3CA9EAAF"}
    y_zero_point: *y65
  out: *o9
  expect: {shape: [16,9,1,1], digest: d40cd973283a0316d7c788de8afe64717ba4e9d8e16e5d555b28ee6c548f98ce, ties: 125 119}
- id: qlinear_conv/layers/g2-c2to8-in8x140-k7x7-s3x3-d2x3-p6x9-s8s8s8-zm128.0.0-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [6,9,6,9], dilations: [2,3], groups: 2}
  inputs:
    x: {shape: [1,2,8,140], formula: *f13}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [8,1,7,7], formula: *f14}
    w_scale: {shape: [8], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [8], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DB35932"}
    y_zero_point: *y2
  expect: {shape: [1,8,3,47], digest: eef26f5f351bc8b872686fb2709b8170bfb1dc99d10a3c5dd3648457f9f626b4, ties: 455 -6 713 -49 1094 -47}
- id: qlinear_conv/layers/g48-c48to48-in1x135-k1x1-bias-s8s8s8-zm128.0.m128-w-padded-rows-y-stepped-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: &a57 {groups: 48}
  inputs:
    x: {shape: [1,48,1,135], formula: *f36}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [48,1,1,1], formula: *f35, view: padded-rows}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y51
    y_zero_point: *y9
    b: {shape: [48], dtype: int32, formula: &f193 {seed: 11, low: 8, high: 16}}
  out: *o12
  expect: {shape: [1,48,1,135], digest: c1d2d1381ce2397ffd64f4cc83a1c20b927b9b57675eee79f12bdc38e8c8dfa2}
- id: qlinear_conv/layers/c69to32-in8x5-k1x9-s2x2-p0x4to0x0-bias-u8s8u8-z0.0.128-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,4,0,0]}
  inputs:
    x: {shape: [1,69,8,5], formula: *f19}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,69,1,9], dtype: int8, formula: *f12}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3E52943B"}
    y_zero_point: *y31
    b: {shape: [32], dtype: int32, formula: {seed: 8, low: -106851, high: 106851}}
  out: *o2
  expect: {shape: [1,32,4,1], digest: "50482d854e6e8a8e9d4133d22fbd3b3c7e96673e9764992d1843687d3c8f33b7"}
- id: qlinear_conv/layers/c47to45-in128-k2-s2-u8u8u8-z0.130.110-y-stepped
  clauses: *c3
  dtypes: [uint8]
  attrs: *a23
  inputs:
    x: {shape: [1,47,128], formula: *f21}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [45,47,2], formula: &f194 {seed: 1, low: 5, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3E6319D2"}
    y_zero_point: *y70
  out: *o9
  expect: {shape: [1,45,64], digest: "0901c84cd8651378be6bf8110c91f236cfa79802084235c5dd351d9bc4cf8168"}
- id: qlinear_conv/layers/n3-c1to271-in32-k11-d3-p0to1-bias-s8s8u8-z0.0.128-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a58 {pads: [0,1], dilations: [3]}
  inputs:
    x: {shape: [3,1,32], formula: *f40}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [271,1,11], formula: *f65}
    w_scale: {shape: [271], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [271], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38B6975C"}
    y_zero_point: *y64
    b: {shape: [271], dtype: int32, formula: {seed: 10, low: -15, high: 15}}
  expect: {shape: [3,271,3], digest: "0fb25f15152b4a2ef7176ba624192f7d7e5e7c2a5abc7e361e7325ea4f44e6a0"}
- id: qlinear_conv/layers/c32to64-in1x65x3-k1x1x1-bias-s8s8s8-zm128.0.m128-w-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [1,32,1,65,3], formula: *f36}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,32,1,1,1], formula: *f35, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "38661430"}
    y_zero_point: *y9
    b: {shape: [64], dtype: int32, formula: {seed: 11, low: 46, high: 92}}
  out: *o1
  expect: {shape: [1,64,1,65,3], digest: "0ab54853d90ff1555644ffcb18cba7b918db6808d5e88093f04352c3fc8d0f91"}
- id: qlinear_conv/layers/c80to4-in2x32-k5x5-p2x0to1x1-bias-s8u8s8-z30.125.0-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [2,0,1,1]}
  inputs:
    x: {shape: [1,80,2,32], formula: *f1, view: channels-last}
    x_scale: *x1
    x_zero_point: *x22
    w: {shape: [4,80,5,5], dtype: uint8, formula: *f68, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3EA68FC2"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 11, low: -162729, high: 162729}}
  out: *o3
  expect: {shape: [1,4,1,29], digest: a700e5b36751b20d4f122919ae4d48fba59729f72d8c5733b9cbc4b8659ae852, ties: 91 -97}
- id: qlinear_conv/layers/g48-c48to48-in80-k4-p1-bias-s8s8u8-z3.0.152-per-channel-x-channel-slice-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [1,1], groups: 48}
  inputs:
    x: {shape: [1,48,80], formula: {seed: 1, low: 0, high: 6}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y22
    w: {shape: [48,1,4], formula: *f72}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "383440B4"}
    y_zero_point: {shape: [], dtype: uint8, data: "152"}
    b: {shape: [48], dtype: int32, formula: {seed: 5, low: -7, high: 7}}
  out: *o2
  expect: {shape: [1,48,79], digest: "582416ad23cc9f01b6fb0c2468a1968641bd5a2f917cc4cfc46a8f473f104f67"}
- id: qlinear_conv/layers/c32to64-in76x4-k1x4-s3x2-u8u8u8-z128.133.125-x-offset
  clauses: *c3
  dtypes: [uint8]
  attrs: *a32
  inputs:
    x: {shape: [1,32,76,4], formula: *f21, view: offset}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [64,32,1,4], formula: *f98}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3DE637FE"}
    y_zero_point: *w8
  expect: {shape: [1,64,26,1], digest: "22ec1f75329754be8835e22554a453cc93fe1229baa23344a0d83d02a129a5b6"}
- id: qlinear_conv/layers/c3to261-in7x7-k3x3-s2x2-p0x0to1x1-bias-s8s8s8-zm39.0.m128-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: &a59 {strides: [2,2], pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,3,7,7], formula: {seed: 4, low: -42, high: -36}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y13
    w: {shape: [261,3,3,3], formula: *f75, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: &y100 {shape: [], dtype: float32, bits: "384A88C2"}
    y_zero_point: *y9
    b: {shape: [261], dtype: int32, formula: *f148}
  out: *o2
  expect: {shape: [1,261,3,3], digest: "14f4e0d98f92a223db95c5736c9be8d954c8c3bf03d6cc06e7cd6ec8d9328760"}
- id: qlinear_conv/layers/g33-c33to99-in132-k1-s3-s8s8s8-zm128.0.11-per-channel-w-stepped-x-channel-slice-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3], groups: 33}
  inputs:
    x: {shape: [1,33,132], formula: *f55, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [99,1,1], formula: *f25, view: stepped}
    w_scale: {shape: [99], dtype: float32, patterns: *p19}
    w_zero_point: {shape: [99], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "382CAD2E"}
    y_zero_point: *x62
  out: *o2
  expect: {shape: [1,99,44], digest: "65969932f3469d13797895d03f16a65364f60375d33ee0bbe3ec77d9caf3f1e6"}
- id: qlinear_conv/layers/n16-c4to3-in8x8-k1x1-bias-u8s8u8-z156.0.0-per-channel-w-channels-last-x-channels-last-y-padded-rows-tiny
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [16,4,8,8], formula: {seed: 0, low: 153, high: 159}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y65
    w: {shape: [3,4,1,1], dtype: int8, formula: *f27, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: *y96
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: *f155}
  out: *o6
  expect: {shape: [16,3,8,8], digest: "49331f02e0e3dfbcbeb3b68823fc61ec9630fceee5652cda232966c299da4656"}
- id: qlinear_conv/layers/c1to64-in32x32-k4x4-s2x2-p2x0to1x0-bias-s8s8s8-z0.0.m2-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,0,1,0]}
  inputs:
    x: {shape: [1,1,32,32], formula: *f72}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,1,4,4], formula: *f80}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38CCC557"}
    y_zero_point: *y6
    b: {shape: [64], dtype: int32, formula: *f151}
  out: *o1
  expect: {shape: [1,64,16,15], digest: "1bf85ae7e650aecf9eeb706595aae8f28556090b8c04dd9c570e237bd9a57a32"}
- id: qlinear_conv/layers/n3-g11-c11to33-in8x13-k1x9-s2x2-u8s8s8-z159.0.21-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], groups: 11}
  inputs:
    x: {shape: [3,11,8,13], formula: {seed: 7, low: 156, high: 162}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x32
    w: {shape: [33,1,1,9], dtype: int8, formula: *f35, view: channels-last}
    w_scale: {shape: [33], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [33], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3883CFE0"}
    y_zero_point: {shape: [], dtype: int8, data: "21"}
  out: *o3
  expect: {shape: [3,33,4,3], digest: e5553d9d2226fc22c4eee283c83651ec436b68cf230bd6341ae1797bfbbe5bac}
- id: qlinear_conv/layers/n8-g2-c2to2-in65x3-k3x3-p0x0to1x0-s8s8s8-zm12.5.0-w-channels-last-x-offset-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [0,0,1,0], groups: 2}
  inputs:
    x: {shape: [8,2,65,3], formula: {seed: 0, low: -15, high: -9}, view: offset}
    x_scale: *x1
    x_zero_point: *y19
    w: {shape: [2,1,3,3], formula: &f195 {seed: 1, low: 2, high: 8}, view: channels-last}
    w_scale: *w1
    w_zero_point: *x26
    y_scale: {shape: [], dtype: float32, bits: "379FA8AE"}
    y_zero_point: *y2
  out: *o2
  expect: {shape: [8,2,64,1], digest: e112225fc8733f3f90752f71f9991bb7a4e1673860741873b63fbb1a5ddeca95}
- id: qlinear_conv/layers/c256to3-in4x4-k4x4-s4x4-bias-s8u8s8-zm24.133.m128-x-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [1,256,4,4], formula: *f1, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [3,256,4,4], dtype: uint8, formula: &f196 {seed: 8, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: {shape: [], dtype: float32, bits: "3EF6FAE5"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 11, low: 678862, high: 1357724}}
  expect: {shape: [1,3,1,1], data: 125 83 14}
- id: qlinear_conv/layers/n16-g2-c8to538-in3x3-k4x3-s4x3-p1x1to2x1-bias-s8s8s8-z0.0.m128-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,3], pads: [1,1,2,1], groups: 2}
  inputs:
    x: {shape: [16,8,3,3], formula: *f75}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [538,4,4,3], formula: *f40}
    w_scale: {shape: [538], dtype: float32, patterns: {first: "3B87958B", step: D4C7, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [538], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "391099E2"}
    y_zero_point: *y9
    b: {shape: [538], dtype: int32, formula: *f163}
  expect: {shape: [16,538,1,1], digest: "41867e91fdb75efbc3466be15cf6e51988c4e02af98d6a1e480b9ea18f2ca76f", ties: 2035 12}
- id: qlinear_conv/layers/g9-c9to9-in9x77-k3x3-bias-u8s8s8-z0.0.m128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a44
  inputs:
    x: {shape: [1,9,9,77], formula: *f137, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,1,3,3], dtype: int8, formula: *f72, view: channels-last}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3888DB17"}
    y_zero_point: *y78
    b: {shape: [9], dtype: int32, formula: {seed: 5, low: 24, high: 48}}
  out: *o2
  expect: {shape: [1,9,7,75], digest: "98a2e254bd153b2e1e905a0d4de2576c4cb2c5687f672b475200a229fe87fd6d"}
- id: qlinear_conv/layers/c1to3-in3x28x28-k1x1x1-s2x1x2-s8s8s8-zm128.0.0-y-offset-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,1,2]}
  inputs:
    x: {shape: [1,1,3,28,28], formula: *f79}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,1,1,1,1], formula: *f80}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y51
    y_zero_point: *y2
  out: *o11
  expect: {shape: [1,3,2,28,14], digest: "386fd52208bb04fe0a00055cb4cb0ef06a924aa5641c4db1cef0e9b581e7c256"}
- id: qlinear_conv/layers/n16-c3to3-in1x31-k10x8-s10x8-p5x4to4x3-u8u8u8-z128.125.104-per-channel-zeros-w-channel-slice
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [10,8], pads: [5,4,4,3]}
  inputs:
    x: {shape: [16,3,1,31], formula: *f18}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [3,3,10,8], formula: *f130, view: channel-slice}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], formula: *f131}
    y_scale: {shape: [], dtype: float32, bits: "3DAE96B9"}
    y_zero_point: *x34
  expect: {shape: [16,3,1,4], digest: "3193c4c00434d20df46b5458dae57167df87dd7fc1b70bc056e6089273cbfb5c"}
- id: qlinear_conv/layers/n16-c1to1-in3x2x73-k1x5x1-s1x5x1-d2x1x2-p1x1x1to3x3x3-u8u8u8-z141.133.142-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [1,5,1], pads: [1,1,1,3,3,3], dilations: [2,1,2]}
  inputs:
    x: {shape: [16,1,3,2,73], formula: {seed: 0, low: 138, high: 144}}
    x_scale: *x1
    x_zero_point: *y49
    w: {shape: [1,1,1,5,1], formula: *f186}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: *y51
    y_zero_point: *x45
  out: *o1
  expect: {shape: [16,1,7,1,77], digest: bbbb6018f2e0a84403267d063e23d7d595508c70425ff1e5827fa2aed310cc68}
- id: qlinear_conv/layers/n8-c512to4-in2-k3-s2-d2-p2-s8u8s8-zm128.121.m16-per-channel-zeros-w-channels-last-x-channel-slice
  clauses: *c3
  dtypes: [int8]
  attrs: *a22
  inputs:
    x: {shape: [8,512,2], formula: *f7, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,512,3], dtype: uint8, formula: *f187, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], dtype: uint8, formula: &f197 {seed: 3, low: 117, high: 125}}
    y_scale: {shape: [], dtype: float32, bits: "3F7ABC7F"}
    y_zero_point: *x8
  expect: {shape: [8,4,1], digest: "89c408c556334ac63af9a08dc9219f51361fe141ea621b33c57bbbdc15037f78"}
- id: qlinear_conv/layers/n16-c20to3-in1x1x64-k1x1x1-s4x2x2-bias-s8s8u8-z17.0.128-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: &a60 {strides: [4,2,2]}
  inputs:
    x: {shape: [16,20,1,1,64], formula: {seed: 4, low: 14, high: 20}}
    x_scale: *x1
    x_zero_point: *y5
    w: {shape: [3,20,1,1,1], formula: *f75}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "38450C0C"}
    y_zero_point: *y64
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: -20, high: 20}}
  expect: {shape: [16,3,1,1,32], digest: "989b8c4ddf03f8aedacac8b9bbf74eac9baee150cb362a41f93e62d4eef8f065"}
- id: qlinear_conv/layers/n16-g9-c9to9-in1x1x1-k3x11x11-s7x1x1-p1x5x5-s8s8s8-zm16.0.0-w-channels-last-x-channel-slice
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [7,1,1], pads: [1,5,5,1,5,5], groups: 9}
  inputs:
    x: {shape: [16,9,1,1,1], formula: *f7, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x8
    w: {shape: [9,1,3,11,11], formula: *f8, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3B8C78A8"}
    y_zero_point: *y2
  expect: {shape: [16,9,1,1,1], digest: c331a1f532f25e2056b6911935371f4f9eddc661520ec5665a13254e0d5bc5b2, ties: 13 -1 31 -6 133 -122}
- id: qlinear_conv/layers/n3-c1to1-in1x8x63-k2x2x2-p1x1x1to2x1x1-s8s8s8-z0.0.4-per-channel-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [1,1,1,2,1,1]}
  inputs:
    x: {shape: [3,1,1,8,63], formula: *f65, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,1,2,2,2], formula: *f35}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "37AE7412"}
    y_zero_point: *x36
  out: *o1
  expect: {shape: [3,1,3,9,64], digest: f60bf0412ed036441fca1cfd9e4f5cb3ac94e4958b6fe74aa02d5fbb14facf93}
- id: qlinear_conv/layers/c269to3-in3x3-k1x9-s2x2-d3x3-p0x12-bias-s8s8s8-z0.0.m128-x-channel-slice
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,12,0,12], dilations: [3,3]}
  inputs:
    x: {shape: [1,269,3,3], formula: *f13, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,269,1,9], formula: *f14}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DEDB1F1"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 9, low: 110740, high: 221480}}
  out: *o1
  expect: {shape: [1,3,2,2], digest: c07848889b4ddc8e3b26f52355c028288f6c595e6594548a240033c4f5a37b2b}
- id: qlinear_conv/layers/n2-g16-c16to64-in3x1x47-k1x1x1-bias-s8s8s8-z0.0.m128-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a40
  inputs:
    x: {shape: [2,16,3,1,47], formula: *f72}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,1,1,1,1], formula: *f80}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: *y73
    y_zero_point: *y9
    b: {shape: [64], dtype: int32, formula: *f108}
  expect: {shape: [2,64,3,1,47], digest: "7320e188ea9a877158b88d32be1833c384ae11b4336208190df72e53e300cbdf"}
- id: qlinear_conv/layers/c3to3-in76x64-k3x3-s3x3-bias-s8s8s8-zm128.0.0-per-channel-y-padded-rows-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [1,3,76,64], formula: *f82}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,3,3,3], formula: *f65}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38480BF1"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 10, low: -21, high: 21}}
  out: *o6
  expect: {shape: [1,3,25,21], digest: "02dd2c4249655aba2777c31c7a73dc26de030200aaa76a389933c6c4768e99a0"}
- id: qlinear_conv/layers/c1to96-in1x96-k5x5-s2x2-p2x2-s8s8s8-zm128.0.m3-w-offset-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a52
  inputs:
    x: {shape: [1,1,1,96], formula: *f36}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [96,1,5,5], formula: *f35, view: offset}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37B201E3"}
    y_zero_point: *y20
  out: *o3
  expect: {shape: [1,96,1,48], digest: "82949b33a54e5a70e25c1163d558a70a0795b18ecc6013a44ab21d5d4cf5a2d9"}
- id: qlinear_conv/layers/c31to32-in16x16-k2x2-d1x3-p0x0to1x0-bias-u8u8s8-z146.121.m5-x-padded-rows
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [0,0,1,0], dilations: [1,3]}
  inputs:
    x: {shape: [1,31,16,16], formula: *f21, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y85
    w: {shape: [32,31,2,2], formula: *f164}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3E05D6C8"}
    y_zero_point: {shape: [], dtype: int8, data: "-5"}
    b: {shape: [32], dtype: int32, formula: {seed: 4, low: -58394, high: 58394}}
  expect: {shape: [1,32,16,13], digest: "45f3b333f886a1d6dc8271da0c3f7c0c0f89ab4979ffb956db51498d1736f15d", ties: 249 26 2201 52 2354 86 2549 102 3714 61 4171 54 4504 -3 5684 -43 6655 -40}
- id: qlinear_conv/layers/c1to269-in5x5-k5x5-p0x0to1x0-bias-s8u8s8-zm128.133.m128-per-channel-zeros-x-offset-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a50
  inputs:
    x: {shape: [1,1,5,5], formula: *f55, view: offset}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [269,1,5,5], dtype: uint8, formula: *f143}
    w_scale: {shape: [269], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [269], dtype: uint8, formula: *f167}
    y_scale: *y53
    y_zero_point: *y9
    b: {shape: [269], dtype: int32, formula: {seed: 7, low: 128, high: 256}}
  out: *o1
  expect: {shape: [1,269,2,1], digest: d641d791e0ed7d852c9c0a435819ce9ff052910e6366d3d808c09701107cc46f}
- id: qlinear_conv/layers/c4to261-in63-k3-s3-p1-u8u8u8-z104.130.128-w-channels-last-x-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: &a61 {strides: [3], pads: [1,1]}
  inputs:
    x: {shape: [1,4,63], formula: {seed: 0, low: 101, high: 107}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x34
    w: {shape: [261,4,3], formula: *f127, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: &y101 {shape: [], dtype: float32, bits: "37F6F56F"}
    y_zero_point: *y31
  expect: {shape: [1,261,21], digest: "8b3a5793bf34287eafc3a4a16775706a2173f1ed3ae0abb59687e58e764e3805"}
- id: qlinear_conv/layers/c20to64-in9x9-k3x3-d3x3-bias-u8s8u8-z128.0.0-per-channel-w-stepped-x-channel-slice-y-transposed
  clauses: *c4
  dtypes: [uint8]
  attrs: {dilations: [3,3]}
  inputs:
    x: {shape: [1,20,9,9], formula: *f22, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [64,20,3,3], dtype: int8, formula: *f10, view: stepped}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E415A13"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 10, low: 74492, high: 148984}}
  out: *o10
  expect: {shape: [1,64,3,3], digest: "090aad1f3e194f8739b9682bc94c07b0482c9880a4bd5ca441b26547debce141"}
- id: qlinear_conv/layers/n9-c48to16-in8x3-k3x3-s2x2-s8s8s8-z0.0.3-per-channel-w-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [9,48,8,3], formula: *f3}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,48,3,3], formula: *f4, view: channel-slice}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E8CFDD6"}
    y_zero_point: *y22
  out: *o2
  expect: {shape: [9,16,3,1], digest: "8a1390ca4cbd3cc8d2706da222b4921adaf62844c55e0f8abcb7d3a2e5216055", ties: 303 63}
- id: qlinear_conv/layers/n16-c4to3-in65-k8-d3-p10-bias-u8s8u8-z0.m7.154-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [10,10], dilations: [3]}
  inputs:
    x: {shape: [16,4,65], formula: *f20, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,4,8], dtype: int8, formula: &f198 {seed: 8, low: -63, high: 49}}
    w_scale: *w1
    w_zero_point: *w11
    y_scale: {shape: [], dtype: float32, bits: "3D50186C"}
    y_zero_point: &y102 {shape: [], data: "154"}
    b: {shape: [3], dtype: int32, formula: {seed: 11, low: -22340, high: 22340}}
  out: *o2
  expect: {shape: [16,3,64], digest: f5629332c44fba0f27b83e8ada0a4abb367d1bb0174be343424b7d857dd1d5bf, ties: 331 130 335 165 657 203 877 167 1323 181 1437 169 1783 166}
- id: qlinear_conv/layers/n8-c68to3-in5x5-k3x3-bias-s8u8s8-zm128.133.20-w-channels-last
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [8,68,5,5], formula: *f7}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,68,3,3], dtype: uint8, formula: &f199 {seed: 2, low: 11, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: {shape: [], dtype: float32, bits: "3F219C35"}
    y_zero_point: *x14
    b: {shape: [3], dtype: int32, formula: {seed: 5, low: -259988, high: 259988}}
  out: *o1
  expect: {shape: [8,3,3,3], digest: "71ab3caff77202264117a41b5beb5e0e9da045a01aa208e531a5ac4a41a2d1d7"}
- id: qlinear_conv/layers/g2-c30to62-in71x8-k2x2-s2x2-s8s8s8-zm128.0.0-w-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a33
  inputs:
    x: {shape: [1,30,71,8], formula: *f89}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [62,15,2,2], formula: *f75, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3889FE25"}
    y_zero_point: *y2
  out: *o1
  expect: {shape: [1,62,35,4], digest: "170cbbe1d166465b05a83ce3a728077c049b2a1c3ec2fed15c5f42f596a11f97"}
- id: qlinear_conv/layers/n8-g2-c2to6-in2x260-k3x3-d2x3-p1x1to2x1-u8s8u8-z153.0.109-w-offset-y-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,1,2,1], dilations: [2,3], groups: 2}
  inputs:
    x: {shape: [8,2,2,260], formula: {seed: 4, low: 150, high: 156}}
    x_scale: *x1
    x_zero_point: {shape: [], data: "153"}
    w: {shape: [6,1,3,3], dtype: int8, formula: *f75, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "379EF3EE"}
    y_zero_point: *x48
  out: *o4
  expect: {shape: [8,6,1,256], digest: "75c1d6a57d6168d242dbb333e16115a8e7ef7e46670a4c0eb14cb4ec0b3d9f31"}
- id: qlinear_conv/layers/n3-g129-c129to129-in3-k6-s3-p2to3-s8s8s8-zm128.0.0-per-channel-y-stepped-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3], pads: [2,3], groups: 129}
  inputs:
    x: {shape: [3,129,3], formula: *f89}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [129,1,6], formula: *f75}
    w_scale: {shape: [129], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [129], patterns: *p2}
    y_scale: &y103 {shape: [], dtype: float32, bits: "382E0BEE"}
    y_zero_point: *y2
  out: *o12
  expect: {shape: [3,129,1], digest: "838150880f25ead756c3edd7af568a02ad8e4c71f10ead08a407902e71d3785a"}
- id: qlinear_conv/layers/n16-c3to95-in25-k7-s2-d4-u8s8u8-z0.2.128-per-channel-zeros-y-offset-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2], dilations: [4]}
  inputs:
    x: {shape: [16,3,25], formula: *f31}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [95,3,7], dtype: int8, formula: *f28}
    w_scale: {shape: [95], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [95], dtype: int8, formula: *f29}
    y_scale: *y53
    y_zero_point: *y31
  out: &o13 {view: offset, fill: finite}
  expect: {shape: [16,95,1], digest: ad47ab45a6ba04a756c984e160626b928e31d285142bb73fb95bcee811bc3c98}
- id: qlinear_conv/layers/n8-c3to1-in1x133-k1x8-s2x2-u8s8u8-z146.2.99-per-channel-zeros-x-offset
  clauses: *c3
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [8,3,1,133], formula: *f20, view: offset}
    x_scale: *x1
    x_zero_point: *y85
    w: {shape: [1,3,1,8], dtype: int8, formula: &f200 {seed: 8, low: -59, high: 63}}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, formula: &f201 {seed: 9, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, bits: "3CF6AB61"}
    y_zero_point: *y95
  expect: {shape: [8,1,1,63], digest: b2fc756b773435b8b04f0f3ae6bfc87404f2cafa685eb12ae0d18858a637f349}
- id: qlinear_conv/layers/n16-c1to4-in16x16-k3x3-p1x1-bias-s8s8s8-z0.0.m128-w-channels-last-x-padded-rows-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [16,1,16,16], formula: *f65, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [4,1,3,3], formula: *f35, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: &y104 {shape: [], dtype: float32, bits: "38103451"}
    y_zero_point: *y9
    b: {shape: [4], dtype: int32, formula: &f202 {seed: 11, low: 28, high: 56}}
  out: *o2
  expect: {shape: [16,4,16,16], digest: f1eab3896a48ad260df3c2b33d76be9cccb7649ea915f4d46b8f2802c80eac2e}
- id: qlinear_conv/layers/g2-c94to64-in61-k3-d2-p6-s8s8s8-zm128.5.35-per-channel-zeros-w-channel-slice-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [6,6], dilations: [2], groups: 2}
  inputs:
    x: {shape: [1,94,61], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,47,3], formula: *f66, view: channel-slice}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], formula: *f67}
    y_scale: {shape: [], dtype: float32, bits: "3EB2401D"}
    y_zero_point: *y44
  out: *o2
  expect: {shape: [1,64,69], digest: "2b46e6adcd06267c3b7f8b8cd3a590f7d523acba886eefbc5b4dcd41099c8d05", ties: 569 1 2264 4}
- id: qlinear_conv/layers/g4-c64to16-in1x141-k3x3-d2x2-p0x0to4x0-bias-s8u8s8-z0.121.7-x-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [0,0,4,0], dilations: [2,2], groups: 4}
  inputs:
    x: {shape: [1,64,1,141], formula: *f11, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,16,3,3], dtype: uint8, formula: *f159}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3DAFBB16"}
    y_zero_point: *y12
    b: {shape: [16], dtype: int32, formula: {seed: 8, low: -35711, high: 35711}}
  expect: {shape: [1,16,1,137], digest: "03e622389fca9c7e7d7e47e2a43ce4981ce912b20f1c9e1d2dde1d47e5b289de", ties: 297 -82 372 -14 397 -34 752 80 1532 55 1990 32}
- id: qlinear_conv/layers/n8-c3to64-in2x8x8-k2x2x2-s2x2x2-bias-u8u8u8-z128.133.0-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a16
  inputs:
    x: {shape: [8,3,2,8,8], formula: &f203 {seed: 6, low: 125, high: 131}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [64,3,2,2,2], formula: *f160, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], formula: *f100}
    y_scale: *y53
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 10, low: 62, high: 124}}
  out: *o2
  expect: {shape: [8,64,1,4,4], digest: "84b1cbc547bba8acd13e0f6d8ca84b64889743ce9960424d0700e2c49c266d20"}
- id: qlinear_conv/layers/n8-g2-c2to2-in71x16-k1x9-d2x2-p0x4-bias-s8u8s8-z25.133.m29-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,4,0,4], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [8,2,71,16], formula: {seed: 0, low: 22, high: 28}}
    x_scale: *x1
    x_zero_point: *y26
    w: {shape: [2,1,1,9], dtype: uint8, formula: *f186}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], dtype: uint8, formula: *f192}
    y_scale: {shape: [], dtype: float32, bits: "38AB2D44"}
    y_zero_point: *x29
    b: {shape: [2], dtype: int32, formula: {seed: 4, low: -20, high: 20}}
  expect: {shape: [8,2,71,8], digest: "1b8311b9f7ef674254513ea07fcb8340c6a182c08ccd21bb05b74a9f0350b175"}
- id: qlinear_conv/layers/n8-c64to139-in3x3-k1x1-s5x3-u8u8u8-z0.130.91-per-channel-w-channels-last-x-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [5,3]}
  inputs:
    x: {shape: [8,64,3,3], formula: *f44, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [139,64,1,1], formula: *f127, view: channels-last}
    w_scale: {shape: [139], dtype: float32, patterns: &p31 {first: "3B87958B", step: "33333", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [139], patterns: &p32 {first: "82", step: "0"}}
    y_scale: *y53
    y_zero_point: &y105 {shape: [], data: "91"}
  expect: {shape: [8,139,1,1], digest: "2267f6a7448ab1f360e8e2cab5c2f7084410cd29a7aa4d85ce60f3d8566cba42"}
- id: qlinear_conv/layers/g2-c2to6-in76x32-k8x3-s1x5-p3x1-s8u8u8-z5.133.128-per-channel-zeros-y-channel-slice-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [1,5], pads: [3,1,3,1], groups: 2}
  inputs:
    x: {shape: [1,2,76,32], formula: *f195}
    x_scale: *x1
    x_zero_point: *x26
    w: {shape: [6,1,8,3], dtype: uint8, formula: *f23}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [6], dtype: uint8, formula: *f24}
    y_scale: {shape: [], dtype: float32, bits: "38D1254E"}
    y_zero_point: *y64
  out: *o4
  expect: {shape: [1,6,75,7], digest: "8f9daa99939b4d17c26409b602b59412a21070c81abc52f5edba5ac764badc81"}
- id: qlinear_conv/layers/g48-c48to48-in1x62-k1x1-s2x2-bias-s8s8u8-zm128.0.0-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a30
  inputs:
    x: {shape: [1,48,1,62], formula: *f26}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [48,1,1,1], formula: *f27}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y51
    y_zero_point: *y97
    b: {shape: [48], dtype: int32, formula: {seed: 4, low: 6, high: 12}}
  out: *o2
  expect: {shape: [1,48,1,31], digest: f33a5f8852968b155dcdbd6e56f77396e1b7ccb74ae5b5b0ffbdd053dda6b22e}
- id: qlinear_conv/layers/n3-c16to45-in8x3-k9x1-s3x3-d2x2-p8x0-s8s8s8-zm128.0.24-per-channel-w-channels-last-x-channels-last-y-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [8,0,8,0], dilations: [2,2]}
  inputs:
    x: {shape: [3,16,8,3], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [45,16,9,1], formula: *f10, view: channels-last}
    w_scale: {shape: [45], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [45], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E8909B4"}
    y_zero_point: *x4
  out: *o7
  expect: {shape: [3,45,3,1], digest: "80a03f967fe6878229227f70a9382e709cfdf3cc51884c10ccb6d934b72ae59e", ties: 208 -6}
- id: qlinear_conv/layers/n3-g4-c116to16-in8x8-k3x3-s3x3-bias-u8s8u8-z0.0.0
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3], groups: 4}
  inputs:
    x: {shape: [3,116,8,8], formula: *f22}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,29,3,3], dtype: int8, formula: *f10}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3E57929F"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 10, low: 183408, high: 366816}}
  expect: {shape: [3,16,2,2], digest: b328095555f415373de33d3971e3c3da3b6319996d7f5c11e35e54d5dbdb01be}
- id: qlinear_conv/layers/g48-c48to48-in143-k3-s3-bias-u8u8s8-z0.133.m128-w-channels-last-x-padded-rows-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a38
  inputs:
    x: {shape: [1,48,143], formula: *f39, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [48,1,3], formula: *f152, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: &y106 {shape: [], dtype: float32, bits: "377CC340"}
    y_zero_point: *y78
    b: {shape: [48], dtype: int32, formula: {seed: 9, low: 14, high: 28}}
  out: *o3
  expect: {shape: [1,48,47], digest: "2eb423ad3524db43aad0f4efdc3cc4c38792c2d9430b1f2e6f18611cebd3fa6f"}
- id: qlinear_conv/layers/g37-c37to37-in3x8x4-k3x3x4-s4x4x4-d1x3x2-p1x3x3-u8u8u8-z0.121.138-per-channel-zeros-x-stepped
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,4,4], pads: [1,3,3,1,3,3], dilations: [1,3,2], groups: 37}
  inputs:
    x: {shape: [1,37,3,8,4], formula: *f22, view: stepped}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [37,1,3,3,4], formula: *f161}
    w_scale: {shape: [37], dtype: float32, patterns: *p20}
    w_zero_point: {shape: [37], formula: *f172}
    y_scale: {shape: [], dtype: float32, bits: "3E26BB33"}
    y_zero_point: *x55
  expect: {shape: [1,37,1,2,1], digest: "7cda723716d8d1eafe41a5bb772fb983a7697088b3d1b71cad6d7e6b41cc651c"}
- id: qlinear_conv/layers/n8-c1to4-in1x1540-k2x2-s3x3-p0x4to1x1-bias-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [0,4,1,1]}
  inputs:
    x: {shape: [8,1,1,1540], formula: *f89, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,1,2,2], formula: *f75, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: *y68
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 8, low: -7, high: 7}}
  out: *o3
  expect: {shape: [8,4,1,515], digest: "55d75471d65796de1a7b63ed248f90833a50a2f2d9ac3297bced531753461654"}
- id: qlinear_conv/layers/n16-c25to64-in1x1-k3x3-p1x1-u8s8u8-z143.0.96-w-transposed-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [16,25,1,1], formula: *f18}
    x_scale: *x1
    x_zero_point: *x58
    w: {shape: [64,25,3,3], dtype: int8, formula: *f8, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D169996"}
    y_zero_point: *y56
  out: *o2
  expect: {shape: [16,64,1,1], digest: "4c671f7a3dcfde7a4e37e0eb754364ee09f2cc60c4721805b3f433c51b743918", ties: 772 103 890 91 943 99}
- id: qlinear_conv/layers/n16-c3to64-in3x3-k7x7-s2x2-p2x2to3x3-u8s8s8-z0.0.0-w-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,3,3]}
  inputs:
    x: {shape: [16,3,3,3], formula: *f17}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,3,7,7], dtype: int8, formula: *f6, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D4DD815"}
    y_zero_point: *w2
  expect: {shape: [16,64,1,1], digest: "66d91622c981a307b20290102e8b53eae3040dd66e8f366d57db74b37639b4d7", ties: 59 -6 78 12 712 -56 738 40 970 -41}
- id: qlinear_conv/layers/n16-g16-c16to16-in32-k1-bias-u8s8s8-z128.0.m128-x-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a40
  inputs:
    x: {shape: [16,16,32], formula: *f117, view: channels-last}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [16,1,1], dtype: int8, formula: *f72}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y51
    y_zero_point: *y78
    b: {shape: [16], dtype: int32, formula: &f204 {seed: 5, low: 8, high: 16}}
  expect: {shape: [16,16,32], digest: b6d9b8924b9247a6347454515ef8bda2f1ca1a2b7c15b8356bd6ad01d393fc25}
- id: qlinear_conv/layers/n3-c128to23-in3x3-k3x3-s8s8s8-zm128.0.m19-w-stepped-x-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [3,128,3,3], formula: *f1, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [23,128,3,3], formula: *f2, view: stepped}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E856E0B"}
    y_zero_point: *y8
  out: *o2
  expect: {shape: [3,23,1,1], digest: a093938a3592de6005e86ed6365ccf307e6b5c574bd0b3b8ea230d0abd0e2e95}
- id: qlinear_conv/layers/n3-c1to3-in2x65x4-k1x1x1-bias-u8s8u8-z169.0.0-x-padded-rows-y-transposed-tiny
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [3,1,2,65,4], formula: {seed: 3, low: 166, high: 172}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y92
    w: {shape: [3,1,1,1,1], dtype: int8, formula: *f25}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y51
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 7, low: 8, high: 16}}
  out: *o7
  expect: {shape: [3,3,2,65,4], digest: "954c1bb5263c05ea65001075625c4a8cf27ce81c727d42d567e0db782e0d9e5b"}
- id: qlinear_conv/layers/g16-c16to16-in15x15-k3x3-p1x1-bias-u8u8u8-z136.130.128-per-channel-zeros-w-channels-last-y-channel-slice-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: &a62 {pads: [1,1,1,1], groups: 16}
  inputs:
    x: {shape: [1,16,15,15], formula: {seed: 4, low: 133, high: 139}}
    x_scale: *x1
    x_zero_point: *x64
    w: {shape: [16,1,3,3], formula: &f205 {seed: 5, low: 127, high: 133}, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], formula: &f206 {seed: 6, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "38EBBE76"}
    y_zero_point: *y31
    b: {shape: [16], dtype: int32, formula: {seed: 8, low: -17, high: 17}}
  out: *o8
  expect: {shape: [1,16,15,15], digest: "96c86cccc7068b20d3392676fc149698f87e86d35a699319fa6842f5f5eeef44"}
- id: qlinear_conv/layers/n3-g2-c8to128-in1x3x3-k3x3x3-s2x2x2-d4x4x4-p4x4x4-u8s8u8-z0.0.128-per-channel-w-channel-slice
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [4,4,4,4,4,4], dilations: [4,4,4], groups: 2}
  inputs:
    x: {shape: [3,8,1,3,3], formula: *f60}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [128,4,3,3,3], dtype: int8, formula: *f16, view: channel-slice}
    w_scale: {shape: [128], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [128], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D6E8407"}
    y_zero_point: *y31
  out: *o1
  expect: {shape: [3,128,1,2,2], digest: f827b47aa1079c89a6d4209d5ae37f5b125a45f633c0f56b809dcb1e6327d23e, ties: 301 73 545 142 975 25 1329 186 1534 172}
- id: qlinear_conv/layers/n3-c29to29-in33x4-k4x4-s4x4-p1x0to4x2-bias-u8s8u8-z94.0.159-w-padded-rows-x-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [1,0,4,2]}
  inputs:
    x: {shape: [3,29,33,4], formula: *f18, view: channels-last}
    x_scale: *x1
    x_zero_point: *y90
    w: {shape: [29,29,4,4], dtype: int8, formula: *f8, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3E3ADB26"}
    y_zero_point: *x32
    b: {shape: [29], dtype: int32, formula: {seed: 5, low: -64129, high: 64129}}
  expect: {shape: [3,29,9,1], digest: "24d4c9f6c51ba708570ef372343c3777dc225b33333cda8bf082e7852b4f616e", ties: 487 173 760 215}
- id: qlinear_conv/layers/g8-c224to512-in3x3-k1x1-u8s8u8-z128.m3.128-per-channel-zeros-x-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [1,224,3,3], formula: *f111, view: channels-last}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [512,28,1,1], dtype: int8, formula: *f190}
    w_scale: {shape: [512], dtype: float32, patterns: *p21}
    w_zero_point: {shape: [512], dtype: int8, formula: *f191}
    y_scale: {shape: [], dtype: float32, bits: "392CEF0F"}
    y_zero_point: *y31
  expect: {shape: [1,512,3,3], digest: "8910372af699c1e40dac1560984620e2ea6335083c71e0a0306a114a2674d823", ties: 1249 147}
- id: qlinear_conv/layers/n3-g2-c2to4-in64x64-k5x1-s2x2-p2x0-u8s8u8-z0.0.97-per-channel-x-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,0,2,0], groups: 2}
  inputs:
    x: {shape: [3,2,64,64], formula: *f84, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [4,1,5,1], dtype: int8, formula: *f80}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: *y68
    y_zero_point: *y87
  out: *o1
  expect: {shape: [3,4,32,32], digest: "192c6eaa54518f4e22bc176958ad93dfedcbbf21296179412a12cafa47f574cb"}
- id: qlinear_conv/layers/n16-c1to47-in3x3x13-k3x3x3-s3x3x3-bias-u8s8u8-z106.2.128-x-channel-slice-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: &a63 {strides: [3,3,3]}
  inputs:
    x: {shape: [16,1,3,3,13], formula: {seed: 2, low: 103, high: 109}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x42
    w: {shape: [47,1,3,3,3], dtype: int8, formula: *f123}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, bits: "3846163F"}
    y_zero_point: *y31
    b: {shape: [47], dtype: int32, formula: {seed: 6, low: -20, high: 20}}
  out: *o1
  expect: {shape: [16,47,1,1,4], digest: b2f5dc77762d9f2fc56e5a36be142eb78344de94eb83580d630c2ae6f5d75aa1}
- id: qlinear_conv/layers/c128to3-in33x1-k3x3-p1x1-u8s8s8-z0.2.m29-x-channel-slice
  clauses: *c3
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,128,33,1], formula: *f17, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,128,3,3], dtype: int8, formula: &f207 {seed: 3, low: -59, high: 63}}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, bits: "3E4300A0"}
    y_zero_point: {shape: [], dtype: int8, data: "-29"}
  out: *o1
  expect: {shape: [1,3,33,1], digest: abce2e73943dd0fe6f5fd37692de714c8ad32c9b7a89acbefae762df1e8d99ef}
- id: qlinear_conv/layers/n16-c96to3-in1x1x1-k5x3x1-p2x1x0-u8u8u8-z0.125.128-w-transposed
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [2,1,0,2,1,0]}
  inputs:
    x: {shape: [16,96,1,1,1], formula: *f21}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,96,5,3,1], formula: *f170, view: transposed}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E7E549F"}
    y_zero_point: *y31
  expect: {shape: [16,3,1,1,1], digest: db966d3f46247ca85b94bbf9010d7d0537b93ee9e9464d01311d15ae6ca526f9}
- id: qlinear_conv/layers/n16-g144-c144to144-in1x1-k3x3-s4x4-p1x0to2x8-bias-s8s8u8-zm128.0.0-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [1,0,2,8], groups: 144}
  inputs:
    x: {shape: [16,144,1,1], formula: *f89}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [144,1,3,3], formula: *f75}
    w_scale: {shape: [144], dtype: float32, patterns: *p18}
    w_zero_point: {shape: [144], patterns: *p2}
    y_scale: *y81
    y_zero_point: *y97
    b: {shape: [144], dtype: int32, formula: &f208 {seed: 8, low: 4, high: 8}}
  out: *o1
  expect: {shape: [16,144,1,2], digest: e14354ac463e0b88d545c26d84fa08d8f1285cd9932ee33e48ae6da66da0f360}
- id: qlinear_conv/layers/g2-c2to8-in261x4-k1x1-s2x1-s8s8s8-zm128.0.0-w-channels-last-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,1], groups: 2}
  inputs:
    x: {shape: [1,2,261,4], formula: *f51, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [8,1,1,1], formula: *f72, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y51
    y_zero_point: *y2
  expect: {shape: [1,8,131,4], digest: c197f4eecc69ce87a71d4983af99fff5539de29cd878e819d28a2343f0d8144f}
- id: qlinear_conv/layers/c1to39-in5x3x112-k1x3x4-u8u8u8-z96.125.128-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [1,1,5,3,112], formula: &f209 {seed: 7, low: 93, high: 99}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y56
    w: {shape: [39,1,1,3,4], formula: *f58, view: channels-last}
    w_scale: {shape: [39], dtype: float32, patterns: *p20}
    w_zero_point: {shape: [39], formula: *f59}
    y_scale: {shape: [], dtype: float32, bits: "38F5B6CF"}
    y_zero_point: *y31
  out: *o2
  expect: {shape: [1,39,5,1,109], digest: "808a4ed26710b7604b3059eb81fe4e6fc0f7470307b0dc950a1b0f24aa2a36a2"}
- id: qlinear_conv/layers/n16-c3to32-in8x8-k1x9-s2x1-p1x1to0x1-bias-s8s8s8-z0.5.0-per-channel-zeros-w-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,1,0,1]}
  inputs:
    x: {shape: [16,3,8,8], formula: *f80}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,3,1,9], formula: {seed: 4, low: 2, high: 8}, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], formula: *f182}
    y_scale: *y53
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 7, low: -31, high: 31}}
  expect: {shape: [16,32,5,2], digest: "33d62548de5070470faf30e9fe3a284266393330ba5d0d2e7c5c01850547a546"}
- id: qlinear_conv/layers/g48-c48to48-in8x8-k3x3-s2x2-p0x0to1x0-s8s8u8-zm128.0.130-per-channel-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,0,1,0], groups: 48}
  inputs:
    x: {shape: [1,48,8,8], formula: *f55}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [48,1,3,3], formula: *f25}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38607D3D"}
    y_zero_point: *w7
  out: *o7
  expect: {shape: [1,48,4,3], digest: "383adc696ee8799a11e095eeef695ff9d242b99d6e95155f271381c7d217c0cf"}
- id: qlinear_conv/layers/n16-g2-c2to8-in18x32-k1x1-s2x2-bias-u8u8u8-z96.133.139-x-channels-last-y-padded-rows-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a33
  inputs:
    x: {shape: [16,2,18,32], formula: *f209, view: channels-last}
    x_scale: *x1
    x_zero_point: *y56
    w: {shape: [8,1,1,1], formula: *f63}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: *y51
    y_zero_point: *y94
    b: {shape: [8], dtype: int32, formula: {seed: 11, low: -3, high: 3}}
  out: *o6
  expect: {shape: [16,8,9,16], digest: "81401e9461409e3f998d2813078a4bb74c3e21c9df25a066387e9167bf059d3a"}
- id: qlinear_conv/layers/c8to29-in71x30-k1x3-s2x2-d2x2-p0x2-bias-s8s8s8-zm128.m3.40-per-channel-zeros-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,2,0,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,8,71,30], formula: *f49}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [29,8,1,3], formula: *f96}
    w_scale: {shape: [29], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [29], formula: &f210 {seed: 7, low: -7, high: 1}}
    y_scale: *y53
    y_zero_point: *y27
    b: {shape: [29], dtype: int32, formula: {seed: 9, low: -93, high: 93}}
  out: *o3
  expect: {shape: [1,29,36,15], digest: c0ffcb45ca6011a0ef8d588cefa7ab367fb6b4ac0eb3c2f360cf31e09d625d1f}
- id: qlinear_conv/layers/c160to64-in1x64-k1x1-s4x4-bias-u8u8s8-z91.121.m128-per-channel-zeros-w-channel-slice-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [1,160,1,64], formula: *f22}
    x_scale: *x1
    x_zero_point: *y105
    w: {shape: [64,160,1,1], formula: *f161, view: channel-slice}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], formula: *f172}
    y_scale: {shape: [], dtype: float32, bits: "3EE54B37"}
    y_zero_point: *y78
    b: {shape: [64], dtype: int32, formula: {seed: 10, low: 153546, high: 307092}}
  out: *o2
  expect: {shape: [1,64,1,16], digest: "5f1c4c4e8db4054d841192f7bc76f8eed3dcb04f9ea02c272e1a089e43c732ff"}
- id: qlinear_conv/layers/n2-c20to3-in5x48-k5x5-bias-s8s8s8-zm128.0.m128-y-channels-last
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [2,20,5,48], formula: *f1}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,20,5,5], formula: *f2}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E87FE51"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 11, low: 326730, high: 653460}}
  out: *o3
  expect: {shape: [2,3,1,44], digest: "37550ef1a6f013892a712f3982fafdd3479c20a848f723b507b001e5a2e4c38b"}
- id: qlinear_conv/layers/g2-c32to30-in2x272-k1x1-s2x2-bias-u8s8u8-z121.2.137-per-channel-zeros-x-stepped-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a33
  inputs:
    x: {shape: [1,32,2,272], formula: *f134, view: stepped}
    x_scale: *x1
    x_zero_point: *w3
    w: {shape: [30,16,1,1], dtype: int8, formula: &f211 {seed: 6, low: -1, high: 5}}
    w_scale: {shape: [30], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [30], dtype: int8, formula: {seed: 7, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, bits: "392DA796"}
    y_zero_point: *x31
    b: {shape: [30], dtype: int32, formula: {seed: 9, low: -26, high: 26}}
  out: *o1
  expect: {shape: [1,30,1,136], digest: "8964f98e408d8a36f8c8848a1143a6137ed93b4d0e3953db8cb76e99e6d5454d"}
- id: qlinear_conv/layers/n2-g144-c144to144-in1x64-k1x1-s2x2-bias-u8u8u8-z0.130.0-w-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a43
  inputs:
    x: {shape: [2,144,1,64], formula: *f137}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [144,1,1,1], formula: *f52, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: *y51
    y_zero_point: *y2
    b: {shape: [144], dtype: int32, formula: *f204}
  out: *o1
  expect: {shape: [2,144,1,32], digest: bea23b55731930d23d6ff94e0c574e1267fc6a5d4618b5dd6d84cad5057daf2e}
- id: qlinear_conv/layers/c32to3-in1x128-k3x3-s2x2-p1x1-bias-s8s8s8-z0.0.m128-w-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,32,1,128], formula: *f9}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,32,3,3], formula: *f10, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D676416"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 10, low: 52002, high: 104004}}
  expect: {shape: [1,3,1,64], digest: d8134d46a8c1abdea87686b8d97758b8c267d2dc3856764239b09e9e78056017, ties: 54 81}
- id: qlinear_conv/layers/n3-c1to21-in77x48-k3x3-s7x1-p0x1to0x0-bias-u8u8u8-z0.133.95-w-padded-rows-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [7,1], pads: [0,1,0,0]}
  inputs:
    x: {shape: [3,1,77,48], formula: *f31}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [21,1,3,3], formula: *f143, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: *y57
    y_zero_point: *y58
    b: {shape: [21], dtype: int32, formula: *f48}
  expect: {shape: [3,21,11,47], digest: aee97b43dfa1917b9e6ad4ad8a30adda9f8eb53dbcc9eb106ae2f06519be44ae}
- id: qlinear_conv/layers/n16-c1to4-in1x45-k2x2-p2x0-bias-u8s8u8-z133.0.106-y-offset-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a12
  inputs:
    x: {shape: [16,1,1,45], formula: *f143}
    x_scale: *x1
    x_zero_point: *w5
    w: {shape: [4,1,2,2], dtype: int8, formula: *f75}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37844EC0"}
    y_zero_point: *x42
    b: {shape: [4], dtype: int32, formula: *f158}
  out: *o13
  expect: {shape: [16,4,4,44], digest: a4f27a59eaf1c0950395a284b931829a064f2eb54a5c8e97b09805499c8a9df5}
- id: qlinear_conv/layers/c71to3-in1x2x12-k3x3x3-s3x3x3-p0x1x0to2x2x2-bias-s8s8s8-zm128.0.0-x-channels-last-y-stepped
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3,3], pads: [0,1,0,2,2,2]}
  inputs:
    x: {shape: [1,71,1,2,12], formula: *f5, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,71,3,3,3], formula: *f6}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E170DC1"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 6, low: -86776, high: 86776}}
  out: *o9
  expect: {shape: [1,3,1,1,4], digest: "3356b8c4bc8e54a3e10e2cc9ec5595e552425b52319d2f194520ee0b34212037"}
- id: qlinear_conv/layers/g2-c256to2-in25-k7-s7-u8u8u8-z88.133.125-per-channel-zeros
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [7], groups: 2}
  inputs:
    x: {shape: [1,256,25], formula: *f21}
    x_scale: *x1
    x_zero_point: &x67 {shape: [], data: "88"}
    w: {shape: [2,128,7], formula: *f98}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], formula: *f192}
    y_scale: {shape: [], dtype: float32, bits: "3F159CFB"}
    y_zero_point: *w8
  out: *o1
  expect: {shape: [1,2,3], data: 132 100 81 1 73 10}
- id: qlinear_conv/layers/c143to32-in8x3-k3x3-bias-s8u8s8-z0.130.m34-per-channel
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [1,143,8,3], formula: *f7}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,143,3,3], dtype: uint8, formula: &f212 {seed: 2, low: 5, high: 255}}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], dtype: uint8, patterns: *p32}
    y_scale: {shape: [], dtype: float32, bits: "3FAAD86D"}
    y_zero_point: *y42
    b: {shape: [32], dtype: int32, formula: {seed: 5, low: -197250, high: 197250}}
  out: *o1
  expect: {shape: [1,32,6,1], digest: be57b3a0d05a46ec97a29db52383fc6aaf5df110ba2450a6812b5c6bffc57ab4}
- id: qlinear_conv/layers/n2-c64to64-in1x45-k1x1-s8s8u8-z0.0.165-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [2,64,1,45], formula: *f40, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,64,1,1], formula: *f65, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: *y53
    y_zero_point: {shape: [], dtype: uint8, data: "165"}
  out: *o2
  expect: {shape: [2,64,1,45], digest: f4ee38c9d8f9458a675b4eb0210f1bb9b703f71963d4519d67ca8b0767812c20}
- id: qlinear_conv/layers/n3-c1to32-in8x21-k5x5-p2x2-bias-s8u8s8-zm34.125.m128-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [3,1,8,21], formula: {seed: 2, low: -37, high: -31}}
    x_scale: *x1
    x_zero_point: *y42
    w: {shape: [32,1,5,5], dtype: uint8, formula: *f156}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], dtype: uint8, formula: *f78}
    y_scale: {shape: [], dtype: float32, bits: "393B59B0"}
    y_zero_point: *y9
    b: {shape: [32], dtype: int32, formula: {seed: 6, low: 58, high: 116}}
  out: *o1
  expect: {shape: [3,32,8,21], digest: "929e669ec7b71284002a66ca68e114c1ae2f40caea389b7aa38de734e3e0aa84", ties: 2697 -13 2853 -13}
- id: qlinear_conv/layers/n17-g2-c64to64-in1-k5-d4-p8-bias-u8s8u8-z0.0.0-per-channel-x-stepped
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [8,8], dilations: [4], groups: 2}
  inputs:
    x: {shape: [17,64,1], formula: *f21, view: stepped}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,32,5], dtype: int8, formula: *f4}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E39CA50"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 4, low: 63704, high: 127408}}
  expect: {shape: [17,64,1], digest: "9ebfae9835ac3be02ad8e5645ff9e383b07644d72f18e405b09cff4798ec5afa", ties: 80 74}
- id: qlinear_conv/layers/c1to96-in53x53-k4x4-s4x4-s8s8s8-zm128.m3.0-w-channels-last-x-stepped-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [1,1,53,53], formula: *f82, view: stepped}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [96,1,4,4], formula: &f213 {seed: 7, low: -6, high: 0}, view: channels-last}
    w_scale: *w1
    w_zero_point: *y20
    y_scale: {shape: [], dtype: float32, bits: "381AC21C"}
    y_zero_point: *y2
  out: *o1
  expect: {shape: [1,96,13,13], digest: ce686b649105dbf846ddd5e5d1c4e11ad79a81ad5bf50cca7d33bd260d98c4d4}
- id: qlinear_conv/layers/n16-g16-c16to64-in45-k3-s3-s8s8u8-z9.m3.94-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: &a64 {strides: [3], groups: 16}
  inputs:
    x: {shape: [16,16,45], formula: *f169}
    x_scale: *x1
    x_zero_point: *y72
    w: {shape: [64,1,3], formula: {seed: 8, low: -6, high: 0}}
    w_scale: *w1
    w_zero_point: *y20
    y_scale: {shape: [], dtype: float32, bits: "378C5EFB"}
    y_zero_point: {shape: [], dtype: uint8, data: "94"}
  out: *o1
  expect: {shape: [16,64,15], digest: "34279f75f25439ba460113f482bb5f4e702a12a98579e6f697f4e009d091116e"}
- id: qlinear_conv/layers/c8to45-in28x28-k3x3-s2x2-bias-u8s8u8-z155.0.0-per-channel-x-channels-last-y-channel-slice
  clauses: *c4
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,8,28,28], formula: *f17, view: channels-last}
    x_scale: *x1
    x_zero_point: *x41
    w: {shape: [45,8,3,3], dtype: int8, formula: *f6}
    w_scale: {shape: [45], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [45], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E1DBD1A"}
    y_zero_point: *y2
    b: {shape: [45], dtype: int32, formula: {seed: 6, low: 48574, high: 97148}}
  out: *o4
  expect: {shape: [1,45,13,13], digest: "8c8ea539634c9f970b10840ff07ee2221525f8686d47de0fb0e8830f3067f704", ties: 161 46 247 101 1219 52 1369 125 1508 106 2599 14 4314 106 5260 218 5682 170 5884 71}
- id: qlinear_conv/layers/n16-g9-c9to9-in37-k7-bias-s8u8s8-zm128.130.0-w-channel-slice-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a44
  inputs:
    x: {shape: [16,9,37], formula: *f82, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,1,7], dtype: uint8, formula: *f146, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "37B48D20"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: &f214 {seed: 10, low: -10, high: 10}}
  out: *o3
  expect: {shape: [16,9,31], digest: "72e1745276c8db3559fef49e8b7310c04569129868d13da4bd3b35e9a1cff60d"}
- id: qlinear_conv/layers/n16-g2-c160to8-in2x2-k10x1-s2x2-p4x0-s8s8s8-zm128.0.0-w-stepped-x-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [4,0,4,0], groups: 2}
  inputs:
    x: {shape: [16,160,2,2], formula: *f5, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [8,80,10,1], formula: *f6, view: stepped}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E296BCD"}
    y_zero_point: *y2
  expect: {shape: [16,8,1,1], digest: "7117a674a9a47be9a81001c981d9fabecfb270e151e29912e5628dfcd883669f"}
- id: qlinear_conv/layers/n17-c64to128-in1x4-k1x1-s4x3-s8s8s8-zm128.0.40-per-channel-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,3]}
  inputs:
    x: {shape: [17,64,1,4], formula: *f26}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [128,64,1,1], formula: *f27}
    w_scale: {shape: [128], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [128], patterns: *p2}
    y_scale: *y53
    y_zero_point: *y27
  out: *o2
  expect: {shape: [17,128,1,2], digest: "25b524a120c2d350852ea1ba43c0230bad432d921c7f0328df257bbd2ef5f391"}
- id: qlinear_conv/layers/c261to3-in4-k6-p2-bias-s8s8s8-z0.m3.m128-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [2,2]}
  inputs:
    x: {shape: [1,261,4], formula: *f15, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,261,6], formula: *f113, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], formula: {seed: 5, low: -7, high: 1}}
    y_scale: {shape: [], dtype: float32, bits: "3E47A71B"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 7, low: 154444, high: 308888}}
  expect: {shape: [1,3,3], digest: "92a56246ea68d6438e0fbe36a08e79cc252c34175909b8ee5aabb1a039f64f9b"}
- id: qlinear_conv/layers/g2-c2to4-in1x36x31-k3x3x3-s2x1x2-p1x1x1-s8u8s8-zm128.130.31-w-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,1,2], pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,1,36,31], formula: *f51}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,1,3,3,3], dtype: uint8, formula: *f52, view: channels-last}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "37B46921"}
    y_zero_point: *y16
  expect: {shape: [1,4,1,36,16], digest: "6f2154e3859f4c6f1ba57174af144906608978adc4396e78e4a3d8c47a43529a"}
- id: qlinear_conv/layers/n16-c1to3-in25x25-k1x7-s2x2-d2x2-p0x6-bias-u8u8s8-z0.121.m128-y-channel-slice-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,6,0,6], dilations: [2,2]}
  inputs:
    x: {shape: [16,1,25,25], formula: *f62}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,1,1,7], formula: *f144}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y51
    y_zero_point: *y78
    b: {shape: [3], dtype: int32, formula: *f145}
  out: *o4
  expect: {shape: [16,3,13,13], digest: c9da535776950683d49e42ddd9efb2f5e8c64192752828519749ce1531f88c68}
- id: qlinear_conv/layers/n17-g2-c2to2-in1x72-k1x9-bias-u8s8s8-z146.m7.m128-per-channel-zeros-w-offset-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a28
  inputs:
    x: {shape: [17,2,1,72], formula: {seed: 3, low: 143, high: 149}}
    x_scale: *x1
    x_zero_point: *y85
    w: {shape: [2,1,1,9], dtype: int8, formula: &f215 {seed: 4, low: -10, high: -4}, view: offset}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], dtype: int8, formula: *f179}
    y_scale: {shape: [], dtype: float32, bits: "38B283F2"}
    y_zero_point: *y78
    b: {shape: [2], dtype: int32, formula: {seed: 7, low: 40, high: 80}}
  expect: {shape: [17,2,1,64], digest: "91065fa1f74e41fba3b174eacfc143a31802249a823277085295f8214fcc414d"}
- id: qlinear_conv/layers/n16-g2-c8to64-in2x2-k11x3-s3x2-p5x1-bias-u8u8u8-z116.125.160-w-channels-last-x-stepped-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,2], pads: [5,1,5,1], groups: 2}
  inputs:
    x: {shape: [16,8,2,2], formula: *f21, view: stepped}
    x_scale: *x1
    x_zero_point: &x68 {shape: [], data: "116"}
    w: {shape: [64,4,11,3], formula: *f170, view: channels-last}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3D881E36"}
    y_zero_point: *y86
    b: {shape: [64], dtype: int32, formula: {seed: 4, low: -21419, high: 21419}}
  out: *o2
  expect: {shape: [16,64,1,1], digest: "8f14e34b5c39a8139b73fd0fe2d8a9659bfc7dbc7a86c88f9e5c6da254d6be51"}
- id: qlinear_conv/layers/n3-c29to128-in2x5x5-k1x1x1-s2x2x2-s8s8s8-z24.m3.m28-w-channels-last-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a16
  inputs:
    x: {shape: [3,29,2,5,5], formula: {seed: 2, low: 21, high: 27}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [128,29,1,1,1], formula: &f216 {seed: 3, low: -6, high: 0}, view: channels-last}
    w_scale: *w1
    w_zero_point: *y20
    y_scale: {shape: [], dtype: float32, bits: "384A15CA"}
    y_zero_point: &y107 {shape: [], data: "-28"}
  expect: {shape: [3,128,1,3,3], digest: "748a8db37d2f47742cfb40a6a600b3c4efc6ed2ac0c09c5ed08766ec2eb11c09"}
- id: qlinear_conv/layers/c44to29-in2x48-k3x3-s5x4-d3x3-p6x4to6x5-s8s8u8-z22.5.128-per-channel-zeros-w-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [5,4], pads: [6,4,6,5], dilations: [3,3]}
  inputs:
    x: {shape: [1,44,2,48], formula: *f3}
    x_scale: *x1
    x_zero_point: *x39
    w: {shape: [29,44,3,3], formula: *f66, view: channels-last}
    w_scale: {shape: [29], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [29], formula: *f67}
    y_scale: {shape: [], dtype: float32, bits: "3DDC427A"}
    y_zero_point: *y64
  out: *o4
  expect: {shape: [1,29,2,13], digest: "27e9ab36726d57d3796868b756838bba8618f37084c8172ed033c449af8da2eb", ties: 499 178}
- id: qlinear_conv/layers/n8-c320to1-in1x3-k3x3-p1x1-s8s8s8-zm128.5.m17-per-channel-zeros-w-offset-x-channels-last-y-offset
  clauses: *c3
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [8,320,1,3], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [1,320,3,3], formula: *f66, view: offset}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f67}
    y_scale: {shape: [], dtype: float32, bits: "3F0640B1"}
    y_zero_point: *x20
  out: *o11
  expect: {shape: [8,1,1,3], digest: c86a9f2a2cb309bbdab3b5cf2246d738449974e7800c21cf4d4bff52b9c2750c}
- id: qlinear_conv/layers/c16to32-in9x64-k1x1-s8u8s8-zm128.130.0-w-stepped-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [1,16,9,64], formula: *f79}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [32,16,1,1], dtype: uint8, formula: *f180, view: stepped}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: &y108 {shape: [], dtype: float32, bits: "38144F5A"}
    y_zero_point: *y2
  out: *o7
  expect: {shape: [1,32,9,64], digest: d155fa911d5ff890999c52a56f1f855a2b7ba257d0836bac8ed04a385fe40ea2}
- id: qlinear_conv/layers/n8-c1to1-in8x129-k3x3-p0x0to1x1-bias-u8s8u8-z128.0.0-per-channel-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a29
  inputs:
    x: {shape: [8,1,8,129], formula: *f57}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [1,1,3,3], dtype: int8, formula: *f35}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3816AF7A"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: *f202}
  expect: {shape: [8,1,7,128], digest: "721fac39a9b07e3b9d0fa6c4ccbbd09b79f715851f4b35f0f01ac3b64e90a616"}
- id: qlinear_conv/layers/c37to64-in1x63-k1x2-s2x2-d2x2-p0x1-bias-s8s8s8-zm128.m7.0-w-stepped-y-channel-slice
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,1,0,1], dilations: [2,2]}
  inputs:
    x: {shape: [1,37,1,63], formula: *f13}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,37,1,2], formula: {seed: 6, low: -63, high: 49}, view: stepped}
    w_scale: *w1
    w_zero_point: *y10
    y_scale: {shape: [], dtype: float32, bits: "3DBE7942"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 9, low: -39829, high: 39829}}
  out: *o4
  expect: {shape: [1,64,1,32], digest: "7226eae03e26daf32d4863f2d432cbde26517bf1fbcfbe95ed0da6f5c2646a31", ties: 112 42 1762 3}
- id: qlinear_conv/layers/g2-c8to46-in1x16x16-k1x7x1-p0x0x0to0x0x1-bias-u8s8u8-z0.5.0-y-stepped
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [0,0,0,0,0,1], groups: 2}
  inputs:
    x: {shape: [1,8,1,16,16], formula: *f21}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [46,4,1,7,1], dtype: int8, formula: *f66}
    w_scale: *w1
    w_zero_point: {shape: [], dtype: int8, data: "5"}
    y_scale: {shape: [], dtype: float32, bits: "3D865BA2"}
    y_zero_point: *y2
    b: {shape: [46], dtype: int32, formula: {seed: 4, low: 54456, high: 108912}}
  out: *o9
  expect: {shape: [1,46,1,10,17], digest: "4e269e88ebf40055319336bc132618d367565ede5d5e31c4d75c16a1a0650da3", ties: 315 162 1058 157 1380 90 1462 102 1997 90 2856 149 3394 63 3708 196 4416 63 4518 99 4703 107 4835 201 4934 108 5214 126 6329 184 6726 105 6970 160 7283 90}
- id: qlinear_conv/layers/n17-c64to64-in12-k5-d3-p0to1-bias-s8u8u8-zm128.130.128
  clauses: *c1
  dtypes: [int8]
  attrs: *a58
  inputs:
    x: {shape: [17,64,12], formula: *f9}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,64,5], dtype: uint8, formula: *f168}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "3EE7804D"}
    y_zero_point: *y64
    b: {shape: [64], dtype: int32, formula: {seed: 10, low: -189626, high: 189626}}
  expect: {shape: [17,64,1], digest: "5f88a144a91438b1b07e6b264e03df5aca1838359c25aba20e78ba7fd2a7018e"}
- id: qlinear_conv/layers/n16-c32to44-in10x2-k2x2-s2x2-bias-s8s8u8-zm128.0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [16,32,10,2], formula: *f11}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [44,32,2,2], formula: *f12}
    w_scale: {shape: [44], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [44], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EA4DF2E"}
    y_zero_point: *y97
    b: {shape: [44], dtype: int32, formula: {seed: 8, low: 118772, high: 237544}}
  expect: {shape: [16,44,5,1], digest: "8e2197c2b2add6aa328161117ca8ccce78ecef3b5487897c6dc697b5631c4b44", ties: 661 43}
- id: qlinear_conv/layers/n3-g2-c142to64-in1x13-k1x4-d4x4-bias-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {dilations: [4,4], groups: 2}
  inputs:
    x: {shape: [3,142,1,13], formula: *f13, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,71,1,4], formula: *f14, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EB1493D"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 9, low: -81300, high: 81300}}
  expect: {shape: [3,64,1,1], digest: ce4a6e7b2a3e7c69b0fdbe9dd3c016f657b18c9569e68e82eef707fcadfc564a}
- id: qlinear_conv/layers/g16-c16to4096-in3-k3-s3-bias-u8s8u8-z94.0.128-per-channel-x-padded-rows-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a64
  inputs:
    x: {shape: [1,16,3], formula: {seed: 3, low: 91, high: 97}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y90
    w: {shape: [4096,1,3], dtype: int8, formula: *f25}
    w_scale: {shape: [4096], dtype: float32, patterns: {first: "3B87958B", step: "1BF5", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [4096], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "383303DA"}
    y_zero_point: *y31
    b: {shape: [4096], dtype: int32, formula: *f94}
  expect: {shape: [1,4096,1], digest: "982c28e5e7e22a01d0c9e48b4b76f7b38ca0a64e58008ccafe0c94979cb9a3af"}
- id: qlinear_conv/layers/c21to64-in2x64-k3x3-s2x2-p0x0to1x1-s8s8s8-zm128.0.m19-per-channel-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: *a59
  inputs:
    x: {shape: [1,21,2,64], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,21,3,3], formula: *f8}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E963CC3"}
    y_zero_point: *y8
  out: *o3
  expect: {shape: [1,64,1,32], digest: "21d614ebe6abd0b5d99d5493be8c5970467d66c4c7612b72de0111c72ce73655", ties: 1681 -51 1920 29}
- id: qlinear_conv/layers/c64to140-in1x10x4-k1x1x1-s3x3x3-s8s8s8-zm128.0.17-x-stepped-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a63
  inputs:
    x: {shape: [1,64,1,10,4], formula: *f51, view: stepped}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [140,64,1,1,1], formula: *f72}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "389302CF"}
    y_zero_point: *y5
  out: *o2
  expect: {shape: [1,140,1,4,2], digest: "01f417621744e04e3e5ff488714bc0d575a03810e1cb6acdfd118a95c4b413a2"}
- id: qlinear_conv/layers/g48-c48to48-in2x263-k3x3-s2x2-d3x4-p3x4-u8u8u8-z119.125.137-x-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [3,4,3,4], dilations: [3,4], groups: 48}
  inputs:
    x: {shape: [1,48,2,263], formula: {seed: 7, low: 116, high: 122}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x61
    w: {shape: [48,1,3,3], formula: *f58}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "377BC297"}
    y_zero_point: *x31
  expect: {shape: [1,48,1,132], digest: "6764e84db0d5f5dd209475517885d3a156d29525b37deb0e35766acf6a435f1d"}
- id: qlinear_conv/layers/n16-c3to3-in10x10-k5x5-s2x2-s8s8s8-z0.0.0-w-channels-last-x-stepped
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [16,3,10,10], formula: *f11, view: stepped}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,3,5,5], formula: *f12, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D36EA33"}
    y_zero_point: *y2
  out: *o1
  expect: {shape: [16,3,3,3], digest: "1e93eb4c2ac62cab4e510f19c96c0428bd06cc8ed1d5c36428d55dc40fce2d25", ties: 59 -30 87 -37 300 -39}
- id: qlinear_conv/layers/n3-c21to12-in4x75-k1x1-d2x4-p1x2to2x0-bias-s8s8s8-zm128.0.m128-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [1,2,2,0], dilations: [2,4]}
  inputs:
    x: {shape: [3,21,4,75], formula: *f79, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [12,21,1,1], formula: *f80, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "38019F34"}
    y_zero_point: *y9
    b: {shape: [12], dtype: int32, formula: &f217 {seed: 6, low: 26, high: 52}}
  out: *o2
  expect: {shape: [3,12,7,77], digest: "613f812625a9d233f15b0d0de28200ab05bc6b9b4ce1e76c0b09a421a048f486"}
- id: qlinear_conv/layers/g3-c39to192-in1x2x31-k1x4x1-s2x1x2-p0x1x0-u8s8u8-z103.0.128-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,1,2], pads: [0,1,0,0,1,0], groups: 3}
  inputs:
    x: {shape: [1,39,1,2,31], formula: {seed: 2, low: 100, high: 106}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y52
    w: {shape: [192,13,1,4,1], dtype: int8, formula: *f80, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3834CCBE"}
    y_zero_point: *y31
  out: *o2
  expect: {shape: [1,192,1,1,16], digest: "5c00694c7de03243ff8444c4e8103740e13e49487da6b671d1aa3f54cd55955f"}
- id: qlinear_conv/layers/g2-c32to8-in1x259-k1x1-s2x1-d3x3-p0x2to2x0-u8s8u8-z143.0.148-w-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [0,2,2,0], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,32,1,259], formula: {seed: 1, low: 140, high: 146}}
    x_scale: *x1
    x_zero_point: *x58
    w: {shape: [8,16,1,1], dtype: int8, formula: *f72, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3821EA66"}
    y_zero_point: *y37
  expect: {shape: [1,8,2,261], digest: "8d980ce558061e40c9fcb0ed11c80918e7aad45fa2910239b59a20c44b17201a"}
- id: qlinear_conv/layers/c32to79-in41x41-k1x1-s3x3-d2x6-p1x5to0x0-bias-s8s8s8-zm128.0.m128-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [1,5,0,0], dilations: [2,6]}
  inputs:
    x: {shape: [1,32,41,41], formula: *f36}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [79,32,1,1], formula: *f35}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y100
    y_zero_point: *y9
    b: {shape: [79], dtype: int32, formula: {seed: 11, low: 42, high: 84}}
  expect: {shape: [1,79,14,16], digest: a1ff0f1c59327d1aaf12836b6a613bb764883a90bfe3201f57f28059aa43bd8f}
- id: qlinear_conv/layers/c45to28-in53-k5-s2-p2-u8s8u8-z0.0.128-per-channel-w-padded-rows-x-offset-y-transposed
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2], pads: [2,2]}
  inputs:
    x: {shape: [1,45,53], formula: *f19, view: offset}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [28,45,5], dtype: int8, formula: *f12, view: padded-rows}
    w_scale: {shape: [28], dtype: float32, patterns: *p23}
    w_zero_point: {shape: [28], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EAA8D1A"}
    y_zero_point: *y31
  out: *o10
  expect: {shape: [1,28,27], digest: "62538655714675aab5e664e52c0cb10f15e0d7aca4c232ebeb251adedccabce0"}
- id: qlinear_conv/layers/c128to3-in3x3-k1x11-d2x1-p0x5-bias-u8u8u8-z89.121.0-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [0,5,0,5], dilations: [2,1]}
  inputs:
    x: {shape: [1,128,3,3], formula: *f91}
    x_scale: *x1
    x_zero_point: &x69 {shape: [], data: "89"}
    w: {shape: [3,128,1,11], formula: *f37, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3E8AA11C"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 9, low: 286584, high: 573168}}
  out: *o3
  expect: {shape: [1,3,3,3], digest: edf98422e88194710e0d15391a062444f8b948720e88148d17e368727393b267}
- id: qlinear_conv/layers/n16-g8-c512to24-in1x1-k1x1-u8s8u8-z0.0.114-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [16,512,1,1], formula: *f86}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [24,64,1,1], dtype: int8, formula: *f75}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38C2328F"}
    y_zero_point: &y109 {shape: [], data: "114"}
  out: *o2
  expect: {shape: [16,24,1,1], digest: "20509e58dc675a84539b2ce2056086df9a73e0cf6640b9f74805bea421bd2bef"}
- id: qlinear_conv/layers/n3-c16to45-in1x56-k2x2-s2x2-p1x0-bias-u8u8u8-z133.125.128-per-channel-zeros-w-offset-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,0,1,0]}
  inputs:
    x: {shape: [3,16,1,56], formula: *f152, view: channels-last}
    x_scale: *x1
    x_zero_point: *w5
    w: {shape: [45,16,2,2], formula: &f218 {seed: 7, low: 122, high: 128}, view: offset}
    w_scale: {shape: [45], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [45], formula: &f219 {seed: 8, low: 121, high: 129}}
    y_scale: *y53
    y_zero_point: *y31
    b: {shape: [45], dtype: int32, formula: {seed: 10, low: -35, high: 35}}
  out: *o2
  expect: {shape: [3,45,1,28], digest: f2f2cbf05a4f1af003c6e7ee9b033fc51a9cce55a1a3c968f0dd56c4813a4d9c}
- id: qlinear_conv/layers/g8-c8to8-in66x8-k3x3-s2x2-p0x0to1x1-bias-u8s8u8-z143.2.0-per-channel-zeros-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 8}
  inputs:
    x: {shape: [1,8,66,8], formula: {seed: 0, low: 140, high: 146}}
    x_scale: *x1
    x_zero_point: *x58
    w: {shape: [8,1,3,3], dtype: int8, formula: *f104}
    w_scale: {shape: [8], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [8], dtype: int8, formula: {seed: 2, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, bits: "38A72DF4"}
    y_zero_point: *y2
    b: {shape: [8], dtype: int32, formula: {seed: 4, low: 42, high: 84}}
  out: *o2
  expect: {shape: [1,8,33,4], digest: ab48c494182be71283d1c96bde12137ee370e7ec67d7e764e0d7a441b82e9f7b}
- id: qlinear_conv/layers/n8-g33-c33to33-in8x3-k5x5-s2x2-p2x2to0x2-u8u8u8-z163.130.128-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,2,0,2], groups: 33}
  inputs:
    x: {shape: [8,33,8,3], formula: {seed: 3, low: 160, high: 166}}
    x_scale: *x1
    x_zero_point: &x70 {shape: [], data: "163"}
    w: {shape: [33,1,5,5], formula: *f32}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "37FB7B6D"}
    y_zero_point: *y31
  expect: {shape: [8,33,3,2], digest: "9994815d1de4a10fbcaca06af50183bc77f470a0518e5cce61febd6f64d9ce6e"}
- id: qlinear_conv/layers/n9-c32to1-in2x1x4-k4x3x4-s1x4x1-p1x1x1-bias-u8s8u8-z122.0.114-per-channel-x-padded-rows-y-transposed
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [1,4,1], pads: [1,1,1,1,1,1]}
  inputs:
    x: {shape: [9,32,2,1,4], formula: *f20, view: padded-rows}
    x_scale: *x1
    x_zero_point: &x71 {shape: [], data: "122"}
    w: {shape: [1,32,4,3,4], dtype: int8, formula: *f2}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D5C6679"}
    y_zero_point: *y109
    b: {shape: [1], dtype: int32, formula: {seed: 11, low: -24746, high: 24746}}
  out: *o7
  expect: {shape: [9,1,1,1,3], digest: e4dee64bb94c1ec5345f456026dd2f5a3c8eafd571fae8e90182dcec563565c1}
- id: qlinear_conv/layers/n16-g34-c34to102-in3-k3-s2-d2-p2-u8s8u8-z0.0.128-per-channel-w-channels-last-y-padded-rows-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2], pads: [2,2], dilations: [2], groups: 34}
  inputs:
    x: {shape: [16,34,3], formula: *f62}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [102,1,3], dtype: int8, formula: *f35, view: channels-last}
    w_scale: {shape: [102], dtype: float32, patterns: *p19}
    w_zero_point: {shape: [102], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "382FEE49"}
    y_zero_point: *y31
  out: *o6
  expect: {shape: [16,102,2], digest: c4d85d1753c982ea8a9b6152eb414c55b6edee1675b46324711a201b3f641f07}
- id: qlinear_conv/layers/n3-g131-c131to524-in3x3-k1x10-s4x4-d2x2-p0x9-bias-s8s8s8-zm128.0.m128-x-padded-rows-y-padded-rows-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [0,9,0,9], dilations: [2,2], groups: 131}
  inputs:
    x: {shape: [3,131,3,3], formula: *f51, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [524,1,1,10], formula: *f72}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y51
    y_zero_point: *y9
    b: {shape: [524], dtype: int32, formula: *f185}
  out: *o5
  expect: {shape: [3,524,1,1], digest: "11b758a83c44f69a0d8d7f7e334a08e608645b4163030f23ec152ae463da5739"}
- id: qlinear_conv/layers/n8-c8to4-in1x77-k2x2-p1x1-s8u8s8-z30.121.m34-per-channel-zeros-w-channels-last-x-channel-slice-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [8,8,1,77], formula: {seed: 4, low: 27, high: 33}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x22
    w: {shape: [4,8,2,2], dtype: uint8, formula: *f134, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], dtype: uint8, formula: *f135}
    y_scale: *y53
    y_zero_point: *y42
  out: *o1
  expect: {shape: [8,4,2,78], digest: "0717e9bd69219430569f2e227fc7af0b785952f6a877fa5fc6767446b0da677b"}
- id: qlinear_conv/layers/n3-c64to76-in1x32-k1x1-s3x3-bias-s8s8s8-z0.0.0-per-channel-w-channels-last-x-transposed-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [3,64,1,32], formula: *f25, view: transposed}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [76,64,1,1], formula: *f75, view: channels-last}
    w_scale: {shape: [76], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [76], patterns: *p2}
    y_scale: *y53
    y_zero_point: *y2
    b: {shape: [76], dtype: int32, formula: {seed: 8, low: -36, high: 36}}
  expect: {shape: [3,76,1,11], digest: "2365b95652c5b6185c50a629c2d4dd01528038004af8476be8a7905f868194f6"}
- id: qlinear_conv/layers/g3-c9to96-in2x134-k4x4-p1x1-s8u8s8-zm128.121.7-per-channel-y-padded-rows-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [1,9,2,134], formula: *f51}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [96,3,4,4], dtype: uint8, formula: &f220 {seed: 2, low: 118, high: 124}}
    w_scale: {shape: [96], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [96], dtype: uint8, patterns: *p24}
    y_scale: {shape: [], dtype: float32, bits: "38B992EF"}
    y_zero_point: *y12
  out: *o6
  expect: {shape: [1,96,1,133], digest: d7f48ace0f34a64f73b6a08fd4f55e38908b97ea0e1865aa340dc35a0993efbd}
- id: qlinear_conv/layers/g3-c93to3-in1x192-k3x4-s1x3-p1x1to1x2-bias-u8s8u8-z106.0.145-per-channel-x-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [1,3], pads: [1,1,1,2], groups: 3}
  inputs:
    x: {shape: [1,93,1,192], formula: *f20, view: channels-last}
    x_scale: *x1
    x_zero_point: *x42
    w: {shape: [3,31,3,4], dtype: int8, formula: *f2}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D9FDAB2"}
    y_zero_point: *x63
    b: {shape: [3], dtype: int32, formula: {seed: 11, low: -30490, high: 30490}}
  expect: {shape: [1,3,1,64], digest: "6af8452c16a89f66bdb754e9d06ee31ad9df958f1782a58108e6cbe623740430"}
- id: qlinear_conv/layers/g2-c6to6-in4x140-k1x1-bias-u8u8u8-z0.125.143-w-transposed-x-padded-rows-y-offset-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a28
  inputs:
    x: {shape: [1,6,4,140], formula: *f44, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [6,3,1,1], formula: *f154, view: transposed}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: *y51
    y_zero_point: *x58
    b: {shape: [6], dtype: int32, formula: {seed: 4, low: -5, high: 5}}
  out: *o13
  expect: {shape: [1,6,4,140], digest: "6ade8eca59c6a1d462858403baf21622df1a7fec75edd9187e1a72b79423df1d"}
- id: qlinear_conv/layers/n9-g16-c16to16-in7x7-k7x7-bias-s8s8s8-z0.0.0-per-channel-w-channels-last-y-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a40
  inputs:
    x: {shape: [9,16,7,7], formula: *f40}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,1,7,7], formula: *f65, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "393803BD"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 10, low: -32, high: 32}}
  out: *o4
  expect: {shape: [9,16,1,1], digest: "5af76fef8c7d5becacc59ef85d03c71b15fba45a626b9e05eb05620d08afbdde"}
- id: qlinear_conv/layers/n3-g129-c129to129-in3x3-k3x3-s1x4-p1x1to0x1-bias-s8s8s8-z0.0.m128-per-channel-w-transposed-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [1,4], pads: [1,1,0,1], groups: 129}
  inputs:
    x: {shape: [3,129,3,3], formula: *f80, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [129,1,3,3], formula: *f25, view: transposed}
    w_scale: {shape: [129], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [129], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "387FAF14"}
    y_zero_point: *y9
    b: {shape: [129], dtype: int32, formula: *f184}
  out: *o2
  expect: {shape: [3,129,2,1], digest: a4e8ee772e959cc37ac03f5e5b413bd3fb659dfef82677df0c0d1ad3fcbdadb6}
- id: qlinear_conv/layers/n16-g9-c9to9-in2x16-k1x1-s4x4-bias-u8s8u8-z149.0.0-per-channel-w-stepped-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,4], groups: 9}
  inputs:
    x: {shape: [16,9,2,16], formula: &f221 {seed: 7, low: 146, high: 152}}
    x_scale: *x1
    x_zero_point: *x60
    w: {shape: [9,1,1,1], dtype: int8, formula: *f35, view: stepped}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: *y68
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: *f193}
  expect: {shape: [16,9,1,4], digest: "470b95ddca6d16891bd4a80df6479c17c52ba21079f72d671e97fcd7c8e82bcb"}
- id: qlinear_conv/layers/n3-g2-c2to4-in28x28-k1x1-bias-s8u8u8-z0.125.0-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a28
  inputs:
    x: {shape: [3,2,28,28], formula: *f46}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [4,1,1,1], dtype: uint8, formula: *f154}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], dtype: uint8, formula: &f222 {seed: 2, low: 121, high: 129}}
    y_scale: *y68
    y_zero_point: *y97
    b: {shape: [4], dtype: int32, formula: *f155}
  expect: {shape: [3,4,28,28], digest: da8933a4a6e3376a81cdba7a68545b9f672bc56fab760dcae8bdb854ec1edeb7}
- id: qlinear_conv/layers/c3to144-in1x261-k1x4-s4x2-p1x4to1x1-u8s8u8-z0.0.142-w-transposed-x-channel-slice-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,2], pads: [1,4,1,1]}
  inputs:
    x: {shape: [1,3,1,261], formula: *f44, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [144,3,1,4], dtype: int8, formula: *f27, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y51
    y_zero_point: *x45
  out: *o2
  expect: {shape: [1,144,1,132], digest: "87bc76d9f71d2589b371eab79f9c07c2e36ccd104c86e63cfc82805e16c1954b"}
- id: qlinear_conv/layers/c47to3-in7x7-k7x7-s2x2-s8s8s8-zm128.0.7-w-offset
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,47,7,7], formula: *f15}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,47,7,7], formula: *f16, view: offset}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E37A6FD"}
    y_zero_point: *y12
  expect: {shape: [1,3,1,1], data: -127 -77 126}
- id: qlinear_conv/layers/c47to3-in20x26-k9x1-s2x2-d4x4-p16x0-u8s8u8-z0.m3.164-x-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [16,0,16,0], dilations: [4,4]}
  inputs:
    x: {shape: [1,47,20,26], formula: *f21, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,47,9,1], dtype: int8, formula: &f223 {seed: 1, low: -63, high: 57}}
    w_scale: *w1
    w_zero_point: &w13 {shape: [], dtype: int8, data: "-3"}
    y_scale: {shape: [], dtype: float32, bits: "3E40DA78"}
    y_zero_point: *y61
  expect: {shape: [1,3,10,13], digest: cbb0e0d1feb88a0d17f28a195e125098dd5778c9d2753241dc3950a37fb646a5}
- id: qlinear_conv/layers/n3-g8-c8to8-in3x3x64-k1x1x1-s8s8s8-zm128.0.0-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [3,8,3,3,64], formula: *f89, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [8,1,1,1,1], formula: *f75, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y51
    y_zero_point: *y2
  out: *o2
  expect: {shape: [3,8,3,3,64], digest: "1467663e48ee4c13e078e3a6f36fb151b744af6bab385783d9053d56979e4c89"}
- id: qlinear_conv/layers/c32to32-in8x31-k3x3-s3x1-d4x4-p1x4to0x2-bias-s8s8s8-z0.5.m128-per-channel-x-stepped-y-channel-slice
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,1], pads: [1,4,0,2], dilations: [4,4]}
  inputs:
    x: {shape: [1,32,8,31], formula: *f5, view: stepped}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,32,3,3], formula: {seed: 3, low: -53, high: 63}}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], patterns: *p28}
    y_scale: {shape: [], dtype: float32, bits: "3E39218E"}
    y_zero_point: *y9
    b: {shape: [32], dtype: int32, formula: {seed: 6, low: 68148, high: 136296}}
  out: *o8
  expect: {shape: [1,32,1,29], digest: "83817f4c84960288eaa3b05c2359fbd90e0ee4a0e63573992130c8d1a87711d2"}
- id: qlinear_conv/layers/n9-c1to192-in4x4-k3x3-s2x1-d2x2-p0x2to1x1-bias-u8s8u8-z107.m3.0-w-stepped-x-offset-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [0,2,1,1], dilations: [2,2]}
  inputs:
    x: {shape: [9,1,4,4], formula: &f224 {seed: 3, low: 104, high: 110}, view: offset}
    x_scale: *x1
    x_zero_point: &x72 {shape: [], data: "107"}
    w: {shape: [192,1,3,3], dtype: int8, formula: {seed: 4, low: -6, high: 0}, view: stepped}
    w_scale: *w1
    w_zero_point: *w13
    y_scale: {shape: [], dtype: float32, bits: "37764817"}
    y_zero_point: *y2
    b: {shape: [192], dtype: int32, formula: {seed: 7, low: 12, high: 24}}
  expect: {shape: [9,192,1,3], digest: "7b38e2c6ad71621f4ed2ef25883c8758881c167b975ee9ea3cd22151766bbffd"}
- id: qlinear_conv/layers/c1to64-in1x29-k7x7-p3x3-u8s8u8-z123.0.131-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a49
  inputs:
    x: {shape: [1,1,1,29], formula: {seed: 4, low: 120, high: 126}}
    x_scale: *x1
    x_zero_point: &x73 {shape: [], data: "123"}
    w: {shape: [64,1,7,7], dtype: int8, formula: *f75}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37B87F72"}
    y_zero_point: *x46
  out: *o1
  expect: {shape: [1,64,1,29], digest: "0cb63f97546edda131c48365b4e35d26f92cae471c21d07a820cb220f0aba0e7"}
- id: qlinear_conv/layers/g9-c9to9-in2x21x21-k3x4x3-s7x3x7-p0x0x0to1x0x0-bias-s8s8s8-zm128.m7.m128-per-channel-w-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [7,3,7], pads: [0,0,0,1,0,0], groups: 9}
  inputs:
    x: {shape: [1,9,2,21,21], formula: *f51}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,1,3,4,3], formula: *f69, view: channels-last}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p30}
    y_scale: {shape: [], dtype: float32, bits: "3899183D"}
    y_zero_point: *y9
    b: {shape: [9], dtype: int32, formula: &f225 {seed: 5, low: 36, high: 72}}
  expect: {shape: [1,9,1,6,3], digest: "14d66c8a530b7f3d40725fa1856a98fc96513d98f39fda74a0ca0cd2ddf0e76c"}
- id: qlinear_conv/layers/c1to73-in5x25x25-k3x7x1-s2x2x2-d2x4x2-u8u8s8-z137.121.0-per-channel-w-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2,2], dilations: [2,4,2]}
  inputs:
    x: {shape: [1,1,5,25,25], formula: *f22}
    x_scale: *x1
    x_zero_point: *x31
    w: {shape: [73,1,3,7,1], formula: *f161, view: padded-rows}
    w_scale: {shape: [73], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [73], patterns: *p24}
    y_scale: {shape: [], dtype: float32, bits: "3DD8DB09"}
    y_zero_point: *w2
  out: *o3
  expect: {shape: [1,73,1,1,13], digest: e736c5330dfab4ecb12ca3ce2bb304fe93d8fdc976b7619016067683e7fff7cf, ties: 200 44 403 -14 415 -22 637 -43 726 -7 793 -30}
- id: qlinear_conv/layers/n2-c4to37-in97x8-k2x2-s3x2-p0x0to1x0-s8s8u8-z0.0.128-w-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [0,0,1,0]}
  inputs:
    x: {shape: [2,4,97,8], formula: *f40}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [37,4,2,2], formula: *f65, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "381BF954"}
    y_zero_point: *y64
  out: *o2
  expect: {shape: [2,37,33,4], digest: "20eb578c58462ae6d9ac7040750b311e635f3ac76c95033bde845eb21cdef755"}
- id: qlinear_conv/layers/c8to80-in10x20-k1x8-s8s8u8-zm128.0.128-w-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [1,8,10,20], formula: *f49}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [80,8,1,8], formula: *f40, view: transposed}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y79
    y_zero_point: *y64
  expect: {shape: [1,80,10,13], digest: "1f179ff2cc508ab571aa63e572531ff88fdcde8b212c2172e38ebabf666498d8"}
- id: qlinear_conv/layers/n3-c4to64-in6x8x8-k3x3x3-d3x3x3-p0x1x0to1x1x1-u8u8s8-z143.125.m25-per-channel-zeros-x-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [0,1,0,1,1,1], dilations: [3,3,3]}
  inputs:
    x: {shape: [3,4,6,8,8], formula: *f18, view: channels-last}
    x_scale: *x1
    x_zero_point: *x58
    w: {shape: [64,4,3,3,3], formula: *f130}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], formula: *f131}
    y_scale: {shape: [], dtype: float32, bits: "3E670B25"}
    y_zero_point: &y110 {shape: [], dtype: int8, data: "-25"}
  expect: {shape: [3,64,1,4,3], digest: acab35dfce054e13f13a830019a9b0ad8158411480f3c49753765aa5845e6b20, ties: 36 -60 982 6}
- id: qlinear_conv/layers/c1to32-in134x5-k5x5-u8s8u8-z117.0.105-w-channels-last-x-offset-tiny
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [1,1,134,5], formula: {seed: 2, low: 114, high: 120}, view: offset}
    x_scale: *x1
    x_zero_point: *y82
    w: {shape: [32,1,5,5], dtype: int8, formula: *f80, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38580F40"}
    y_zero_point: *x50
  expect: {shape: [1,32,130,1], digest: "83f212788787496c05872d2c5093b6af4595efb99ab292f7f9c1785383ac27e3"}
- id: qlinear_conv/layers/g129-c129to129-in2x71-k1x1-s2x2-s8s8s8-z20.m7.23-per-channel-zeros-w-channels-last-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: &a65 {strides: [2,2], groups: 129}
  inputs:
    x: {shape: [1,129,2,71], formula: {seed: 1, low: 17, high: 23}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x14
    w: {shape: [129,1,1,1], formula: *f69, view: channels-last}
    w_scale: {shape: [129], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [129], formula: &f226 {seed: 3, low: -11, high: -3}}
    y_scale: *y103
    y_zero_point: *x28
  expect: {shape: [1,129,1,36], digest: a94d4e922fc0588e6586e381b3138828fb04088c0da6320962b6ce0066956fcf}
- id: qlinear_conv/layers/n16-g2-c74to62-in4x4-k1x1-s3x3-bias-u8s8s8-z162.0.m128-x-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [16,74,4,4], formula: *f126, view: channels-last}
    x_scale: *x1
    x_zero_point: *x51
    w: {shape: [62,37,1,1], dtype: int8, formula: *f27}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38699422"}
    y_zero_point: *y78
    b: {shape: [62], dtype: int32, formula: {seed: 4, low: 50, high: 100}}
  expect: {shape: [16,62,2,2], digest: ce4b2babe698ba269ae9296e6760ac56505374cb21df1e849a9bf77a4f6e954a}
- id: qlinear_conv/layers/n16-c1to4-in67x4-k6x6-s4x4-p2x2-bias-u8u8u8-z122.130.132-per-channel-zeros-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [2,2,2,2]}
  inputs:
    x: {shape: [16,1,67,4], formula: {seed: 0, low: 119, high: 125}}
    x_scale: *x1
    x_zero_point: *x71
    w: {shape: [4,1,6,6], formula: *f127}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], formula: &f227 {seed: 2, low: 126, high: 134}}
    y_scale: {shape: [], dtype: float32, bits: "391753B9"}
    y_zero_point: *y48
    b: {shape: [4], dtype: int32, formula: {seed: 4, low: -34, high: 34}}
  out: *o2
  expect: {shape: [16,4,17,1], digest: f52d06891cf2ee8772845cf169689b91894f3932e4dbd511c8c49aff060db4f3}
- id: qlinear_conv/layers/n9-g8-c8to8-in2x32-k7x7-s2x2-p2x2to3x3-s8s8s8-zm128.0.13-per-channel-w-padded-rows-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,3,3], groups: 8}
  inputs:
    x: {shape: [9,8,2,32], formula: *f79, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [8,1,7,7], formula: *f80, view: padded-rows}
    w_scale: {shape: [8], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [8], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3821B3A8"}
    y_zero_point: *x6
  expect: {shape: [9,8,1,16], digest: "577355ae377ad047152c43a385fe0bf76ae316bb7eaeaf52008006eedde07d2d"}
- id: qlinear_conv/layers/c4to4-in2x11x64-k2x2x2-s2x2x2-d2x2x2-p0x0x0to1x1x1-s8s8s8-zm128.0.37-per-channel-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,0,0,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,4,2,11,64], formula: *f79}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,4,2,2,2], formula: *f80}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3848A48E"}
    y_zero_point: *x27
  out: *o2
  expect: {shape: [1,4,1,5,32], digest: "912ce1edb0979f6308842b66ac2fcab72adfa6377078c8633766df25876517ca"}
- id: qlinear_conv/layers/n2-g9-c9to9-in24x24-k1x1-bias-s8s8s8-z0.0.28-per-channel-y-padded-rows-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a44
  inputs:
    x: {shape: [2,9,24,24], formula: *f65}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,1,1,1], formula: *f35}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: *y68
    y_zero_point: *y28
    b: {shape: [9], dtype: int32, formula: *f70}
  out: *o6
  expect: {shape: [2,9,24,24], digest: "7509add664457bbaad603829e7b76085139a71b211dbcdd6a662ccb9fa1866e7"}
- id: qlinear_conv/layers/n3-c1to1-in28x28-k1x1-u8u8s8-z162.130.30-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [3,1,28,28], formula: {seed: 7, low: 159, high: 165}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x51
    w: {shape: [1,1,1,1], formula: *f81, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f115}
    y_scale: *y51
    y_zero_point: &y111 {shape: [], dtype: int8, data: "30"}
  out: *o2
  expect: {shape: [3,1,28,28], digest: "33dc826887a031030b0fc96b8e56e369158a4056269d106813f12b75732c10f1"}
- id: qlinear_conv/layers/g2-c90to6-in16x16-k5x5-s4x4-d6x2-p10x2to11x3-s8s8s8-zm128.0.0-w-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [10,2,11,3], dilations: [6,2], groups: 2}
  inputs:
    x: {shape: [1,90,16,16], formula: *f15}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [6,45,5,5], formula: *f16, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E69A673"}
    y_zero_point: *y2
  expect: {shape: [1,6,4,4], digest: "02defddba18d8d9f3fae52e9d26eca260c21d3a76371ec616db73beb9c1bbe57"}
- id: qlinear_conv/layers/g3-c69to87-in2x124-k1x1-s4x4-s8s8s8-zm128.m7.0-per-channel-zeros-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4], groups: 3}
  inputs:
    x: {shape: [1,69,2,124], formula: *f5}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [87,23,1,1], formula: *f106}
    w_scale: {shape: [87], dtype: float32, patterns: *p22}
    w_zero_point: {shape: [87], formula: *f107}
    y_scale: {shape: [], dtype: float32, bits: "3DEE54C8"}
    y_zero_point: *y2
  out: *o3
  expect: {shape: [1,87,1,31], digest: ef1ff8b3127d8052077c3e524c62cd2837e133e94f8fac45486679e4b1839bec, ties: 540 -19 1147 79 1188 -9 2348 -27}
- id: qlinear_conv/layers/n2-c1to16-in69x69-k3x3-s3x3-bias-s8s8s8-zm128.0.m128-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [2,1,69,69], formula: *f1, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,1,3,3], formula: *f2}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E266183"}
    y_zero_point: *y9
    b: {shape: [16], dtype: int32, formula: {seed: 11, low: 35782, high: 71564}}
  out: *o2
  expect: {shape: [2,16,23,23], digest: "97ff9a8adf1fa8a0dc46b4db00af5f35a69391f5336494711e2539249f6e0274", ties: 4 -72 424 -86 678 -70 691 -72 1832 -85 2534 -96 2928 -86 3537 -100 3625 -101 5272 -109 5716 -85 7197 -93 8813 -71 8930 -78 9213 -73 10146 -85 10236 -85 12173 -94 12262 -98 12267 -103 12575 -108 14291 -117 16322 -84 16475 -86 16528 -86 16723 -83 16724 -91}
- id: qlinear_conv/layers/n2-c64to64-in64-k3-s2-d2-p2-u8u8u8-z127.130.129-per-channel-zeros-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [uint8]
  attrs: *a22
  inputs:
    x: {shape: [2,64,64], formula: *f20, view: channels-last}
    x_scale: *x1
    x_zero_point: *y55
    w: {shape: [64,64,3], formula: &f228 {seed: 8, low: 5, high: 255}, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], formula: *f115}
    y_scale: {shape: [], dtype: float32, bits: "3EB60503"}
    y_zero_point: *x59
  out: *o8
  expect: {shape: [2,64,32], digest: "50b8c85e15661964d6484e5504fa2aad206a3fe32628440bf36af01c706af58a", ties: 634 74 817 175 1295 114 1800 75}
- id: qlinear_conv/layers/n16-g8-c8to8-in3x40-k2x2-s2x2-s8s8s8-z0.m7.m3-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], groups: 8}
  inputs:
    x: {shape: [16,8,3,40], formula: *f72}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [8,1,2,2], formula: &f229 {seed: 3, low: -10, high: -4}}
    w_scale: *w1
    w_zero_point: *y10
    y_scale: {shape: [], dtype: float32, bits: "3797DC63"}
    y_zero_point: *y20
  expect: {shape: [16,8,1,20], digest: "5da34b50fc4d37f43c77c150ca283018e2f9b174f08721abbba9133fe5816b81"}
- id: qlinear_conv/layers/g8-c8to8-in134x13-k1x1-s4x4-u8u8u8-z0.125.157-per-channel-zeros-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: &a66 {strides: [4,4], groups: 8}
  inputs:
    x: {shape: [1,8,134,13], formula: *f44}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [8,1,1,1], formula: *f154}
    w_scale: {shape: [8], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [8], formula: *f222}
    y_scale: *y68
    y_zero_point: *x53
  out: *o3
  expect: {shape: [1,8,34,4], digest: "4a5fcf73cef83119c648451935f9a660b283bf10082cd0570ce9ffce76211c2e"}
- id: qlinear_conv/layers/g48-c48to96-in143-k1-bias-u8u8u8-z107.130.122-w-channels-last-x-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a57
  inputs:
    x: {shape: [1,48,143], formula: *f224, view: channels-last}
    x_scale: *x1
    x_zero_point: *x72
    w: {shape: [96,1,1], formula: *f32, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: *y51
    y_zero_point: *x71
    b: {shape: [96], dtype: int32, formula: *f65}
  expect: {shape: [1,96,143], digest: "260af770bafcaee676b737f2bcd71e122d6cf2b630d5cf93874efa369403cfc3"}
- id: qlinear_conv/layers/g16-c16to16-in3x144-k3x3-s8s8s8-zm128.2.0-w-padded-rows-x-stepped-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a40
  inputs:
    x: {shape: [1,16,3,144], formula: *f51, view: stepped}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,1,3,3], formula: *f133, view: padded-rows}
    w_scale: *w1
    w_zero_point: *x37
    y_scale: {shape: [], dtype: float32, bits: "37B3A146"}
    y_zero_point: *y2
  expect: {shape: [1,16,1,142], digest: "43e45f318f9a773bf7c0168adda0f144d92e8cd469cd2f6792aaa4e1f57fbaa6"}
- id: qlinear_conv/layers/n8-g2-c158to2-in2x1-k3x3-s2x1-p1x4to1x1-u8u8u8-z127.130.98-y-offset
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,4,1,1], groups: 2}
  inputs:
    x: {shape: [8,158,2,1], formula: *f20}
    x_scale: *x1
    x_zero_point: *y55
    w: {shape: [2,79,3,3], formula: *f228}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3E0D345E"}
    y_zero_point: *x47
  out: *o11
  expect: {shape: [8,2,1,4], digest: "61701d3f77dbac2c2700bbd0243859ec3b4662edb4b8fb6e133bdc3a34b43d72"}
- id: qlinear_conv/layers/c32to16-in519-k4-p8to4-bias-u8s8u8-z0.0.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [8,4]}
  inputs:
    x: {shape: [1,32,519], formula: *f20}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,32,4], dtype: int8, formula: *f2}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E8FD745"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 11, low: 124938, high: 249876}}
  expect: {shape: [1,16,528], digest: cb6d04006e3af622c64e8e197bc05c8f022922a7fa9af8b1e89c784bd07f4f8e, ties: 70 82 539 161 1264 106 1902 207 2552 171 4032 66 5546 37 5582 85 6430 102 8151 176 8178 135 8412 170}
- id: qlinear_conv/layers/c44to76-in1x141-k1x1-s1x3-bias-u8s8s8-z0.0.m128-per-channel-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: &a67 {strides: [1,3]}
  inputs:
    x: {shape: [1,44,1,141], formula: *f62}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [76,44,1,1], dtype: int8, formula: *f35}
    w_scale: {shape: [76], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [76], dtype: int8, patterns: *p2}
    y_scale: *y53
    y_zero_point: *y78
    b: {shape: [76], dtype: int32, formula: {seed: 11, low: 70, high: 140}}
  out: *o1
  expect: {shape: [1,76,1,47], digest: "052cfbce42c7d37b5d154262b010cd25a12eec61c267058d3b8f464ae5ddef7e"}
- id: qlinear_conv/layers/c3to76-in4-k4-d3-p4-u8s8u8-z0.0.128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [4,4], dilations: [3]}
  inputs:
    x: {shape: [1,3,4], formula: *f44, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [76,3,4], dtype: int8, formula: *f27, view: channels-last}
    w_scale: {shape: [76], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [76], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38640194"}
    y_zero_point: *y31
  out: *o3
  expect: {shape: [1,76,3], digest: c8fa0c5aae3229e893cf07efc1ac4bce2f15339d29423cf1df8f6bcd62a627a6}
- id: qlinear_conv/layers/c1to64-in7x7-k7x7-bias-s8s8s8-zm128.0.m128-per-channel-y-offset
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [1,1,7,7], formula: *f5}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,1,7,7], formula: *f6}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E667719"}
    y_zero_point: *y9
    b: {shape: [64], dtype: int32, formula: {seed: 6, low: 92476, high: 184952}}
  out: *o11
  expect: {shape: [1,64,1,1], digest: "736415a21c6bb25f686086d15a05e7d20354b2834a10124d1424e1c7c1a57378"}
- id: qlinear_conv/layers/c3to3-in70x70-k3x3-s3x3-p1x5to2x2-u8u8u8-z0.125.95-per-channel-zeros-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,5,2,2]}
  inputs:
    x: {shape: [1,3,70,70], formula: *f64}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,3,3,3], formula: *f218}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], formula: *f219}
    y_scale: *y53
    y_zero_point: *y58
  expect: {shape: [1,3,24,25], digest: b242ca82b9d226078d6ab0b8081d149182672263468e300f4881cb03c80ca8ec}
- id: qlinear_conv/layers/n3-g4-c52to276-in8x15-k1x1-s4x4-u8u8u8-z128.133.128-per-channel-zeros-w-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,4], groups: 4}
  inputs:
    x: {shape: [3,52,8,15], formula: *f119}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [276,13,1,1], formula: *f143, view: channels-last}
    w_scale: {shape: [276], dtype: float32, patterns: {first: "3B87958B", step: "19999", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [276], formula: *f167}
    y_scale: {shape: [], dtype: float32, bits: "38FDED0E"}
    y_zero_point: *y31
  out: *o2
  expect: {shape: [3,276,2,4], digest: e9446c34aff11077579a663ed191faa56cea0d00b023feb84a7de2017b1e83ed}
- id: qlinear_conv/layers/g129-c129to129-in8x4-k5x5-p1x1to0x0-u8s8s8-z109.0.m2-per-channel-w-stepped-x-stepped-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,1,0,0], groups: 129}
  inputs:
    x: {shape: [1,129,8,4], formula: {seed: 2, low: 106, high: 112}, view: stepped}
    x_scale: *x1
    x_zero_point: *x48
    w: {shape: [129,1,5,5], dtype: int8, formula: *f80, view: stepped}
    w_scale: {shape: [129], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [129], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38C90CDA"}
    y_zero_point: {shape: [], dtype: int8, data: "-2"}
  expect: {shape: [1,129,5,1], digest: f804604f8a00478f1f02b8d38b6a19cc2c806c1328382465c8237f0f5d365e07}
- id: qlinear_conv/layers/n16-g16-c16to16-in8x3-k5x5-s3x2-p1x1to1x2-bias-s8s8s8-zm128.0.0-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [1,1,1,2], groups: 16}
  inputs:
    x: {shape: [16,16,8,3], formula: *f89, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,1,5,5], formula: *f75}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "381725AF"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 8, low: -14, high: 14}}
  out: *o2
  expect: {shape: [16,16,2,1], digest: e88a39af334ad1c9ebd197890750f922fb863028fe45a1f1799dce620165b64a}
- id: qlinear_conv/layers/c4to77-in1x140-k3x3-p1x1-bias-u8u8u8-z114.130.0-per-channel-zeros-x-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,4,1,140], formula: {seed: 3, low: 111, high: 117}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y109
    w: {shape: [77,4,3,3], formula: *f32}
    w_scale: {shape: [77], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [77], formula: *f33}
    y_scale: {shape: [], dtype: float32, bits: "39128D87"}
    y_zero_point: *y2
    b: {shape: [77], dtype: int32, formula: {seed: 7, low: 46, high: 92}}
  out: *o1
  expect: {shape: [1,77,1,140], digest: "1cd83bc8383f07f3ee41428c08237e463f8d3304890af8c888bb9cc78faa3493", ties: 10240 169 10346 169}
- id: qlinear_conv/layers/g130-c130to130-in2x4-k3x3-s2x1-p1x1to0x0-s8u8s8-z0.121.0-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,1,0,0], groups: 130}
  inputs:
    x: {shape: [1,130,2,4], formula: *f80}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [130,1,3,3], dtype: uint8, formula: *f41}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "379CF2E2"}
    y_zero_point: *y2
  expect: {shape: [1,130,1,3], digest: "5db782968c7a8a193f705237e18ae7ee311f21012c9a5d7c76cdd5e41d1ae97a"}
- id: qlinear_conv/layers/n3-c3to268-in2x32-k3x3-s2x2-p1x1-bias-u8s8u8-z0.0.0-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [3,3,2,32], formula: *f137, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [268,3,3,3], dtype: int8, formula: *f72, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "382BBFBF"}
    y_zero_point: *y2
    b: {shape: [268], dtype: int32, formula: *f225}
  out: *o2
  expect: {shape: [3,268,1,16], digest: abf759a46ce36eb341abc75c96411731f773d9b8f15062ea00c360cb07762845}
- id: qlinear_conv/layers/n3-c79to64-in21-k1-bias-u8s8u8-z0.0.135-per-channel-x-transposed
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [3,79,21], formula: *f17, view: transposed}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,79,1], dtype: int8, formula: *f6}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E98FBDA"}
    y_zero_point: *x49
    b: {shape: [64], dtype: int32, formula: {seed: 6, low: -49293, high: 49293}}
  out: *o1
  expect: {shape: [3,64,21], digest: "564c0408bd995ea90ab82ca5a0d2c90ba69de1313ebe39271953a80a666393c6", ties: 76 118 690 124 1444 138 3164 206 3488 127}
- id: qlinear_conv/layers/n8-c36to64-in5x5-k1x5-s3x5-bias-s8s8s8-z0.0.41-w-channel-slice-x-channels-last-y-channel-slice
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,5]}
  inputs:
    x: {shape: [8,36,5,5], formula: *f15, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,36,1,5], formula: *f16, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E018DE7"}
    y_zero_point: *y15
    b: {shape: [64], dtype: int32, formula: {seed: 7, low: -36443, high: 36443}}
  out: *o4
  expect: {shape: [8,64,2,1], digest: "82772043721991af329b98c975662e3b5f80a41078198d3b35a876e8db620b67", ties: 462 17}
- id: qlinear_conv/layers/n16-g16-c16to64-in9-k4-d3-p4-bias-s8s8s8-zm128.0.m1-per-channel-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [4,4], dilations: [3], groups: 16}
  inputs:
    x: {shape: [16,16,9], formula: *f49}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,1,4], formula: *f40}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: *y73
    y_zero_point: *y41
    b: {shape: [64], dtype: int32, formula: &f230 {seed: 9, low: -6, high: 6}}
  out: *o3
  expect: {shape: [16,64,8], digest: "7fac232d0ecd9aec8505cb3b35f1b806cce1e495de32fa82de9c7fd50c307b45"}
- id: qlinear_conv/layers/c1to8-in68x64-k4x1-s3x1-d6x6-p0x5to3x0-u8u8u8-z93.125.118-per-channel-zeros-x-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,1], pads: [0,5,3,0], dilations: [6,6]}
  inputs:
    x: {shape: [1,1,68,64], formula: {seed: 1, low: 90, high: 96}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y80
    w: {shape: [8,1,4,1], formula: *f157}
    w_scale: {shape: [8], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [8], formula: *f131}
    y_scale: {shape: [], dtype: float32, bits: "3828795D"}
    y_zero_point: &y112 {shape: [], data: "118"}
  expect: {shape: [1,8,18,69], digest: "11852717ece8f63d4e0c9ae27a64731804d0fe1d8b3ec2eb414e4e2d86be96e9"}
- id: qlinear_conv/layers/c29to64-in127x8-k1x1-s3x3-bias-u8u8u8-z0.130.154-per-channel-zeros-w-channels-last-x-channel-slice-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a14
  inputs:
    x: {shape: [1,29,127,8], formula: *f84, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,29,1,1], formula: *f180, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], formula: &f231 {seed: 4, low: 126, high: 134}}
    y_scale: *y53
    y_zero_point: *y102
    b: {shape: [64], dtype: int32, formula: {seed: 6, low: -144, high: 144}}
  out: *o2
  expect: {shape: [1,64,43,3], digest: "47431740dc51e7d41dafdbd8413b58b77a40faba37073afd0d1e5e37fdd2c895"}
- id: qlinear_conv/layers/g8-c64to128-in2x32-k3x3-s3x2-d3x3-p3x3-bias-u8u8u8-z109.121.0
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,2], pads: [3,3,3,3], dilations: [3,3], groups: 8}
  inputs:
    x: {shape: [1,64,2,32], formula: *f22}
    x_scale: *x1
    x_zero_point: *x48
    w: {shape: [128,8,3,3], formula: *f161}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3D677682"}
    y_zero_point: *y2
    b: {shape: [128], dtype: int32, formula: {seed: 10, low: 49838, high: 99676}}
  expect: {shape: [1,128,1,16], digest: c76ab2465eb06c06471e84be955ff5ba0662fee4f2f66e3fcc49ee815664717f, ties: 36 92 55 166 182 144 349 66 1525 146}
- id: qlinear_conv/layers/n16-g2-c2to94-in13x15-k7x7-d2x2-u8s8s8-z135.0.m13-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [16,2,13,15], formula: {seed: 3, low: 132, high: 138}}
    x_scale: *x1
    x_zero_point: *x49
    w: {shape: [94,1,7,7], dtype: int8, formula: *f25}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "388CB523"}
    y_zero_point: {shape: [], dtype: int8, data: "-13"}
  expect: {shape: [16,94,1,3], digest: f60e3dc65bba27f3ba8e38ca732d723ac3d3b258137db29388fab583bda01565}
- id: qlinear_conv/layers/c39to70-in128-k1-p3to1-s8u8s8-zm30.130.m8-x-stepped-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [3,1]}
  inputs:
    x: {shape: [1,39,128], formula: {seed: 7, low: -33, high: -27}, view: stepped}
    x_scale: *x1
    x_zero_point: &x74 {shape: [], data: "-30"}
    w: {shape: [70,39,1], dtype: uint8, formula: *f81}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "3862F180"}
    y_zero_point: *y45
  out: *o1
  expect: {shape: [1,70,132], digest: "291e8d2120d7977059731c506f1fb39a1b1ae01769a63bff355f5e7fb321c8e4"}
- id: qlinear_conv/layers/n8-g48-c48to48-in3x3-k3x3-u8s8u8-z0.0.134-per-channel-y-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a57
  inputs:
    x: {shape: [8,48,3,3], formula: *f44}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [48,1,3,3], dtype: int8, formula: *f27}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "386C1799"}
    y_zero_point: *y35
  out: *o4
  expect: {shape: [8,48,1,1], digest: "71b82b857337a32931b121dd56c9164c11cf512eaca32cb5aa52102c5e445151"}
- id: qlinear_conv/layers/n8-c28to29-in45-k3-s3-p1-s8s8u8-zm128.0.146-per-channel-x-transposed-y-padded-rows
  clauses: *c3
  dtypes: [int8]
  attrs: *a61
  inputs:
    x: {shape: [8,28,45], formula: *f15, view: transposed}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [29,28,3], formula: *f16}
    w_scale: {shape: [29], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [29], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E841B84"}
    y_zero_point: {shape: [], dtype: uint8, data: "146"}
  out: *o5
  expect: {shape: [8,29,15], digest: bdc01a437d2df80dfca4fec7d05a8bc0ba68920a2a6155b44c5baedfedbb8477, ties: 1948 135 2473 168 2983 218}
- id: qlinear_conv/layers/g2-c74to8-in1x8x46-k1x1x1-p0x1x1to0x1x8-u8u8u8-z146.125.128-per-channel-zeros-w-channels-last-x-padded-rows-y-channel-slice
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [0,1,1,0,1,8], groups: 2}
  inputs:
    x: {shape: [1,74,1,8,46], formula: *f91, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y85
    w: {shape: [8,37,1,1,1], formula: *f95, view: channels-last}
    w_scale: {shape: [8], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [8], formula: &f232 {seed: 7, low: 121, high: 129}}
    y_scale: {shape: [], dtype: float32, bits: "3E082D90"}
    y_zero_point: *y31
  out: *o4
  expect: {shape: [1,8,1,10,55], digest: "394c451da81ec54f19f015840e5c7de157329ec850318a08199bdc7bd2656fbe", ties: 58 111 914 77 1392 77 2045 38 2607 101}
- id: qlinear_conv/layers/c144to3-in1x112-k2x2-s4x4-p0x0to1x1-bias-u8u8u8-z128.121.0-w-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: &a68 {strides: [4,4], pads: [0,0,1,1]}
  inputs:
    x: {shape: [1,144,1,112], formula: *f17}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [3,144,2,2], formula: &f233 {seed: 3, low: 0, high: 242}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3E4A6415"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 6, low: 163056, high: 326112}}
  expect: {shape: [1,3,1,28], digest: b31a30e5226b36a318ea7d475cd64a0e4ceafe553f5828880056bee7bd73d7ce}
- id: qlinear_conv/layers/c4to32-in65x32-k1x3-s2x2-d3x6-p0x6-bias-s8s8s8-z0.0.m128-w-channels-last-x-channels-last-y-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,6,0,6], dilations: [3,6]}
  inputs:
    x: {shape: [1,4,65,32], formula: *f40, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,4,1,3], formula: *f65, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y104
    y_zero_point: *y9
    b: {shape: [32], dtype: int32, formula: {seed: 10, low: 30, high: 60}}
  out: *o4
  expect: {shape: [1,32,33,16], digest: "6384a469793b06d36273dc1bab1cac925aad19b7944fbaa053f497e8cda73303"}
- id: qlinear_conv/layers/c4to96-in8x156-k2x2-s2x2-d2x2-bias-s8s8u8-zm128.0.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: &a69 {strides: [2,2], dilations: [2,2]}
  inputs:
    x: {shape: [1,4,8,156], formula: *f11, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [96,4,2,2], formula: *f12, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D59A1F8"}
    y_zero_point: *y97
    b: {shape: [96], dtype: int32, formula: {seed: 8, low: 46316, high: 92632}}
  out: *o2
  expect: {shape: [1,96,3,77], digest: "518732339a1f5074d7f00fdffed4a075cb663371740e9bb961070bdf7dae6d76", ties: 503 170 1715 95 2493 86 2675 112 3439 119 4912 158 5906 136 6035 96 6318 122 6450 91 6954 159 7638 185 7701 170 8424 74 8834 130 12202 95 12468 125 13201 36 13467 142 13836 171 13905 159 15009 35 15139 60 15185 101 16264 88 16509 206 16655 146 16851 166 17222 91 19292 118 20446 230 21115 33 21329 150 21813 136 21889 102}
- id: qlinear_conv/layers/c3to4-in71x8-k9x1-d4x4-p8x4-bias-s8u8s8-zm128.121.m128-per-channel-w-offset-x-padded-rows-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [8,4,8,4], dilations: [4,4]}
  inputs:
    x: {shape: [1,3,71,8], formula: *f36, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,3,9,1], dtype: uint8, formula: *f144, view: offset}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], dtype: uint8, patterns: *p24}
    y_scale: *y68
    y_zero_point: *y9
    b: {shape: [4], dtype: int32, formula: {seed: 11, low: 24, high: 48}}
  expect: {shape: [1,4,55,16], digest: "06517b4c452bcd08b07f55bec698406ad36d4ecdcbde746071147cfc17683f7c"}
- id: qlinear_conv/layers/g2-c2to2-in64x64-k8x3-s4x1-d2x2-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,1], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,2,64,64], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [2,1,8,3], formula: *f10, view: channels-last}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D23456E"}
    y_zero_point: *y9
    b: {shape: [2], dtype: int32, formula: {seed: 10, low: 26880, high: 53760}}
  expect: {shape: [1,2,13,60], digest: "3fd20f24399b52f604827390673acf220410fe2c70097c8ac6b43dfe8bc690b6", ties: 251 -40 781 -2 870 -11 1493 -24 1494 91 1503 -29 1544 -19}
- id: qlinear_conv/layers/g48-c48to48-in8x31-k3x3-s2x2-d4x3-p4x3-s8u8s8-zm128.125.30-per-channel-zeros-w-channel-slice-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [4,3,4,3], dilations: [4,3], groups: 48}
  inputs:
    x: {shape: [1,48,8,31], formula: *f79, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [48,1,3,3], dtype: uint8, formula: *f156, view: channel-slice}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], dtype: uint8, formula: *f78}
    y_scale: {shape: [], dtype: float32, bits: "391D0AC3"}
    y_zero_point: *x22
  out: *o2
  expect: {shape: [1,48,4,16], digest: a9f087929afc4d9680816b478f6213fe838e43e6adf8c008915ebba6224921a9}
- id: qlinear_conv/layers/n8-g8-c8to160-in13x13-k3x3-s2x2-d6x6-p3x0to2x1-s8u8s8-z0.125.m40-w-channels-last-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,0,2,1], dilations: [6,6], groups: 8}
  inputs:
    x: {shape: [8,8,13,13], formula: *f80, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [160,1,3,3], dtype: uint8, formula: *f120, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "37F1BA8B"}
    y_zero_point: *y1
  out: *o1
  expect: {shape: [8,160,3,1], digest: d57003b84a45e9d7a43d7110af2bee6439380987e611b0dfa7a1f762d9d2e92a}
- id: qlinear_conv/layers/g4-c256to16-in1x64-k1x9-d3x3-s8s8s8-z0.0.21-x-offset
  clauses: *c3
  dtypes: [int8]
  attrs: {dilations: [3,3], groups: 4}
  inputs:
    x: {shape: [1,256,1,64], formula: *f7, view: offset}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,64,1,9], formula: *f8}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E224635"}
    y_zero_point: *x19
  out: *o1
  expect: {shape: [1,16,1,40], digest: "4c4a99449a7d9fa3373969837efb7172c30c19fc9eed77786ebe9b2ae335e98d"}
- id: qlinear_conv/layers/n8-c1to16-in12x63-k3x3-s2x2-s8s8s8-zm128.0.0-per-channel-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [8,1,12,63], formula: *f89}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,1,3,3], formula: *f75}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38384F7D"}
    y_zero_point: *y2
  out: *o7
  expect: {shape: [8,16,5,31], digest: "8ef4a3e1f54299ee9e99625ed9aa1c655cb4c08956fa88782d6e431cc11939f7"}
- id: qlinear_conv/layers/n3-g144-c144to144-in1x8-k5x5-s3x3-p2x1to2x2-bias-u8u8s8-z113.121.28-per-channel-y-transposed
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [2,1,2,2], groups: 144}
  inputs:
    x: {shape: [3,144,1,8], formula: *f20}
    x_scale: *x1
    x_zero_point: *x57
    w: {shape: [144,1,5,5], formula: *f183}
    w_scale: {shape: [144], dtype: float32, patterns: *p18}
    w_zero_point: {shape: [144], patterns: *p24}
    y_scale: {shape: [], dtype: float32, bits: "3D86367A"}
    y_zero_point: {shape: [], dtype: int8, data: "28"}
    b: {shape: [144], dtype: int32, formula: {seed: 11, low: -10311, high: 10311}}
  out: *o7
  expect: {shape: [3,144,1,3], digest: "018a1d84a31ea28eba8857506fd5baed9aefc6ce76897a897a853273376243df", ties: 544 15 555 -9 558 42 1294 12}
- id: qlinear_conv/layers/g16-c16to32-in9x64-k1x4-s1x4-bias-u8s8s8-z0.0.m128-per-channel-w-padded-rows-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [1,4], groups: 16}
  inputs:
    x: {shape: [1,16,9,64], formula: *f137}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,1,1,4], dtype: int8, formula: *f72, view: padded-rows}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "384EAC2E"}
    y_zero_point: *y78
    b: {shape: [32], dtype: int32, formula: {seed: 5, low: 18, high: 36}}
  out: *o1
  expect: {shape: [1,32,9,16], digest: f643a9cf01fc353e531de0bc8916698324983269054b4265b92a50eb180b893e}
- id: qlinear_conv/layers/c144to1-in4x13-k7x7-s4x4-d6x2-p16x4to17x5-bias-u8s8u8-z0.0.112-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [16,4,17,5], dilations: [6,2]}
  inputs:
    x: {shape: [1,144,4,13], formula: *f21, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,144,7,7], dtype: int8, formula: *f4, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D99AD98"}
    y_zero_point: *y60
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: -119226, high: 119226}}
  out: *o2
  expect: {shape: [1,1,1,3], data: 195 254 98}
- id: qlinear_conv/layers/n3-c133to1-in8x3-k6x6-s2x1-p1x2to1x1-s8s8s8-zm128.0.30
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,2,1,1]}
  inputs:
    x: {shape: [3,133,8,3], formula: *f9}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [1,133,6,6], formula: *f10}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3F34AFE9"}
    y_zero_point: *x22
  expect: {shape: [3,1,3,1], digest: f62797d7cae613e34f0cc9d6833fe8f900ccf622b2c3f2f02e0e51340cc34cfd}
- id: qlinear_conv/layers/c4to32-in2x16x32-k2x2x2-p0x1x0-s8s8s8-z0.0.0-w-channel-slice-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [0,1,0,0,1,0]}
  inputs:
    x: {shape: [1,4,2,16,32], formula: *f40}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,4,2,2,2], formula: *f65, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "385B3DA7"}
    y_zero_point: *y2
  out: *o1
  expect: {shape: [1,32,1,17,31], digest: "5865b7dc645a1671270e768989fce701b029b5b04ca00cda00c4c197aa566ce4"}
- id: qlinear_conv/layers/n16-c4to32-in32-k7-s7-s8s8s8-z0.0.0-per-channel-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [7]}
  inputs:
    x: {shape: [16,4,32], formula: *f27, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,4,7], formula: *f72}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38FFE24C"}
    y_zero_point: *y2
  out: *o2
  expect: {shape: [16,32,4], digest: "22d9e8c61b1c987a3260c68a8f173c3871d42eca72dc9690041f5c8ae018bb10"}
- id: qlinear_conv/layers/c3to269-in8x8-k4x4-s2x2-d3x3-p2x4to2x2-u8u8u8-z95.130.128-per-channel-zeros-x-padded-rows-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,4,2,2], dilations: [3,3]}
  inputs:
    x: {shape: [1,3,8,8], formula: {seed: 4, low: 92, high: 98}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y58
    w: {shape: [269,3,4,4], formula: *f205}
    w_scale: {shape: [269], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [269], formula: *f206}
    y_scale: {shape: [], dtype: float32, bits: "3935D77A"}
    y_zero_point: *y31
  out: *o2
  expect: {shape: [1,269,2,3], digest: ebb0ad5d9cc3ffdad3dd03ee68fd5d0e1598eeac5562ef90a2f8a6d0307e2044}
- id: qlinear_conv/layers/g16-c16to48-in21x21-k5x5-s5x5-bias-u8u8u8-z151.121.128-w-padded-rows-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [5,5], groups: 16}
  inputs:
    x: {shape: [1,16,21,21], formula: {seed: 1, low: 148, high: 154}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x30
    w: {shape: [48,1,5,5], formula: *f220, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "383CFD09"}
    y_zero_point: *y31
    b: {shape: [48], dtype: int32, formula: {seed: 5, low: -19, high: 19}}
  out: *o2
  expect: {shape: [1,48,4,4], digest: c9e48e9444fc9e18821fda69eca9c31c0dd6948f30d8fc1895f10ecbd2e43845}
- id: qlinear_conv/layers/g16-c16to16-in14x14-k3x3-s3x3-bias-s8s8u8-z0.0.0-per-channel-x-offset-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a19
  inputs:
    x: {shape: [1,16,14,14], formula: *f46, view: offset}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,1,3,3], formula: *f27}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3886DE7F"}
    y_zero_point: *y97
    b: {shape: [16], dtype: int32, formula: *f50}
  expect: {shape: [1,16,4,4], digest: "8384709300fca3ad505e6c7f867806c4b01343f8130d9603ce1bac7f3aacaef2"}
- id: qlinear_conv/layers/g9-c9to9-in5x1x96-k3x3x3-s2x2x2-d6x2x1-p6x2x1-bias-s8s8s8-z0.2.m2-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [6,2,1,6,2,1], dilations: [6,2,1], groups: 9}
  inputs:
    x: {shape: [1,9,5,1,96], formula: *f75}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,1,3,3,3], formula: *f211}
    w_scale: *w1
    w_zero_point: *x37
    y_scale: {shape: [], dtype: float32, bits: "378CF6C6"}
    y_zero_point: *y6
    b: {shape: [9], dtype: int32, formula: {seed: 9, low: -7, high: 7}}
  out: *o2
  expect: {shape: [1,9,3,1,48], digest: "79f934427de78d25219350236092c7fc98abec8b4f26b464463141929f52851d"}
- id: qlinear_conv/layers/n8-c320to3-in1x3-k3x3-s2x2-p1x1-bias-u8u8s8-z108.130.m128
  clauses: *c1
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [8,320,1,3], formula: *f91}
    x_scale: *x1
    x_zero_point: &x75 {shape: [], data: "108"}
    w: {shape: [3,320,3,3], formula: &f234 {seed: 6, low: 5, high: 255}}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3E8F20BC"}
    y_zero_point: *y78
    b: {shape: [3], dtype: int32, formula: {seed: 9, low: 306212, high: 612424}}
  expect: {shape: [8,3,1,2], digest: "9cb6cb422eaa8b64709cfbb62bb8b0e97be6c272816eb1665d4ad8c0781ba118"}
- id: qlinear_conv/layers/n3-g3-c96to9-in33x1-k1x1-p2x2to1x1-bias-u8u8u8-z0.121.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [2,2,1,1], groups: 3}
  inputs:
    x: {shape: [3,96,33,1], formula: *f60, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,32,1,1], formula: *f61, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3DA8CD69"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: {seed: 7, low: 63178, high: 126356}}
  out: *o3
  expect: {shape: [3,9,36,4], digest: d72713cad7bf6b575b0169c7d8dd5b78905588db04432d71f66b0bbe68bf3855, ties: 610 100 2534 211 3362 89}
- id: qlinear_conv/layers/n16-c1to64-in4x4x19-k4x4x4-s4x4x4-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,4,4]}
  inputs:
    x: {shape: [16,1,4,4,19], formula: *f49}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,1,4,4,4], formula: *f40, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: *y53
    y_zero_point: *y9
    b: {shape: [64], dtype: int32, formula: {seed: 9, low: 66, high: 132}}
  expect: {shape: [16,64,1,1,4], digest: a118cd6dfdd850c9a2cf809140fa992ee683371eafd55f10ad36dc5dcf921586}
- id: qlinear_conv/layers/g8-c24to24-in45x12-k1x1-bias-s8s8s8-zm128.0.m128-w-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [1,24,45,12], formula: *f51}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [24,3,1,1], formula: *f72, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "375C5B72"}
    y_zero_point: *y9
    b: {shape: [24], dtype: int32, formula: *f54}
  out: *o1
  expect: {shape: [1,24,45,12], digest: "0b654ca142f846dbb2ec2b0df03f020c3bd153799f6b7700a5fb4319bcf93024"}
- id: qlinear_conv/layers/c1to45-in24x24-k4x4-d3x3-p4x4-bias-u8u8u8-z0.130.0-w-channel-slice-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [4,4,4,4], dilations: [3,3]}
  inputs:
    x: {shape: [1,1,24,24], formula: *f31}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [45,1,4,4], formula: *f32, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "380B57F2"}
    y_zero_point: *y2
    b: {shape: [45], dtype: int32, formula: {seed: 7, low: 30, high: 60}}
  expect: {shape: [1,45,23,23], digest: "5813515fd7fe9d0f0efe8ad7bfeb51b11f72b3b8cf87550d41d09409cfc4836d"}
- id: qlinear_conv/layers/c3to1-in106x12-k3x3-s3x3-bias-s8s8s8-z0.0.m128-w-channel-slice-x-transposed-y-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [1,3,106,12], formula: *f40, view: transposed}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,3,3,3], formula: *f65, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "388F26B4"}
    y_zero_point: *y9
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: 56, high: 112}}
  out: *o4
  expect: {shape: [1,1,35,4], digest: "91d0a85639f2247ebd79cca24c7761b161039ea6a99286974e7c501f1f665b48"}
- id: qlinear_conv/layers/n2-c1to3-in16x65x3-k1x1x1-s2x2x2-bias-u8s8u8-z97.0.99-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: *a16
  inputs:
    x: {shape: [2,1,16,65,3], formula: *f91, view: channels-last}
    x_scale: *x1
    x_zero_point: *y87
    w: {shape: [3,1,1,1,1], dtype: int8, formula: *f14, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3CB22438"}
    y_zero_point: *y95
    b: {shape: [3], dtype: int32, formula: {seed: 9, low: -876, high: 876}}
  out: *o2
  expect: {shape: [2,3,8,33,2], digest: "8fd4352c650b4219fd7116e1e321964a15788b9ada4195b5140ab1804fc48018", ties: 222 101 318 93 322 93 507 101 559 118 652 93 663 118 771 108 775 113 804 98 813 108 820 103 863 113 866 98 878 118 890 98 1007 118 1008 103 1032 98 1050 113 1088 90 1114 94 1141 90 1275 94 1456 94 1501 90 1559 90 1715 93 1771 93 1881 101 1902 101 1986 93 2068 93 2081 93 2166 113 2207 113 2253 113 2307 113 2338 103 2357 103 2379 98 2418 98 2468 118 2517 103 2624 93 2630 93}
- id: qlinear_conv/layers/n8-c1to47-in1x3x3-k5x5x5-s2x2x2-p2x2x2-bias-s8s8s8-z0.0.0-y-padded-rows
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [2,2,2,2,2,2]}
  inputs:
    x: {shape: [8,1,1,3,3], formula: *f15}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [47,1,5,5,5], formula: *f16}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3C93C1C0"}
    y_zero_point: *y2
    b: {shape: [47], dtype: int32, formula: {seed: 7, low: -8339, high: 8339}}
  out: *o6
  expect: {shape: [8,47,1,2,2], digest: "6af2c7be2b1382105f9314752f70c5a619655afecf5fcacf9355baba4955258f", ties: 43 11 254 -64 291 27 309 73 332 -29 388 -62 637 79 804 -24 875 74 954 -69 1033 34 1258 15 1334 49 1339 -16 1345 -65 1377 3}
- id: qlinear_conv/layers/n8-c1to64-in1x64-k3x3-p1x1-bias-s8u8s8-z0.121.m128-per-channel-w-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [8,1,1,64], formula: *f65}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,1,3,3], dtype: uint8, formula: *f144, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: uint8, patterns: *p24}
    y_scale: {shape: [], dtype: float32, bits: "383A7B3A"}
    y_zero_point: *y9
    b: {shape: [64], dtype: int32, formula: *f145}
  out: *o1
  expect: {shape: [8,64,1,64], digest: "416cc8db76afc032666fdc032cdc6172f4894efb9089f7e293aefc2ca75d4c47"}
- id: qlinear_conv/layers/n3-g2-c32to6-in2x64-k3x3-s4x1-p1x1to1x0-bias-s8s8s8-zm128.0.m128-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,1], pads: [1,1,1,0], groups: 2}
  inputs:
    x: {shape: [3,32,2,64], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [6,16,3,3], formula: *f10, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E03D9D8"}
    y_zero_point: *y9
    b: {shape: [6], dtype: int32, formula: {seed: 10, low: 105398, high: 210796}}
  out: *o2
  expect: {shape: [3,6,1,63], digest: "9d4dd32c9d78ca580bd6b6f10d6764639dadb9b5414b9008c0c05e664e0b246b", ties: 259 -26 445 -36}
- id: qlinear_conv/layers/n3-g2-c16to286-in8x3-k1x7-s4x2-p4x4to1x0-s8s8s8-zm128.5.m9-x-padded-rows-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,2], pads: [4,4,1,0], groups: 2}
  inputs:
    x: {shape: [3,16,8,3], formula: *f79, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [286,8,1,7], formula: &f235 {seed: 3, low: 2, high: 8}}
    w_scale: *w1
    w_zero_point: *x26
    y_scale: {shape: [], dtype: float32, bits: "380E2965"}
    y_zero_point: *y46
  expect: {shape: [3,286,4,1], digest: d4d3cf1b85a746a676f2f09060a2dc26c78b09be21e422b2db6c27b57f60ac2c}
- id: qlinear_conv/layers/n8-c3to3-in1x519-k1x1-s3x3-s8s8u8-zm128.0.154-w-stepped-x-offset-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [8,3,1,519], formula: *f82, view: offset}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,3,1,1], formula: *f65, view: stepped}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37C401B9"}
    y_zero_point: {shape: [], dtype: uint8, data: "154"}
  expect: {shape: [8,3,1,173], digest: d1ad72db980f924fe05b4ca38bd3c66511624657a3de40887a02448f1630969b, ties: 1 166 2 141 8 141 19 166 24 141 32 141 34 166 52 141 53 141 59 141 64 166 68 166 69 141 72 141 75 141 78 166 79 166 83 166 88 191 89 191 98 166 100 191 111 141 113 141 114 166 115 166 117 191 118 141 122 141 127 166 137 166 149 141 152 166 153 166 155 191 172 166 175 166 177 166 179 216 180 191 181 166 182 216 195 191 198 216 202 191 207 241 210 241 211 191 212 216 213 191 227 216 234 216 242 166 245 166 256 241 261 216 262 216 265 191 266 216 269 191 273 216 284 166 289 191 290 216 302 191 304 216 307 191 311 191 313 191 314 216 322 166 328 216 329 191 333 216 336 191 338 216 340 216 347 141 348 166 350 166 352 216 354 166 356 166 358 191 368 191 371 216 372 166 374 166 375 191 378 166 386 191 388 191 395 166 407 216 415 166 417 191 418 166 419 191 421 166 438 191 439 216 442 191 454 191 456 191 457 166 458 216 462 191 464 166 472 216 486 191 495 166 496 191 502 191 509 191 510 166 511 216 512 216 515 191 519 166 528 166 538 141 540 166 542 166 551 166 563 141 564 166 574 166 583 166 603 141 604 166 605 166 611 116 615 141 628 166 636 141 637 116 639 166 642 166 643 166 647 141 649 141 650 166 668 141 678 141 703 216 705 216 709 191 717 191 720 191 721 216 726 191 730 191 731 191 735 191 737 241 742 216 744 166 752 216 754 216 764 166 768 191 770 216 777 241 778 241 783 191 784 191 787 191 789 216 792 216 793 216 797 166 805 216 807 216 809 166 810 191 813 216 815 241 816 241 817 216 821 216 842 216 855 216 856 191 859 191 860 191 867 166 874 141 882 191 884 166 885 216 887 191 890 191 891 166 893 191 895 191 907 166 909 166 915 216 917 166 918 191 925 216 932 166 933 166 937 166 939 166 943 216 945 166 948 191 949 166 956 191 957 191 960 191 966 216 970 166 974 141 977 166 980 216 982 166 983 191 986 216 990 216 996 141 1001 166 1008 191 1015 216 1019 166 1023 166 1026 191 1030 166 1031 216 1033 191 1034 166 1039 166 1047 141 1052 166 1060 141 1073 141 1076 191 1079 116 1082 141 1088 166 1092 166 1104 166 1105 166 1111 166 1115 166 1116 141 1117 191 1118 166 1123 166 1131 166 1157 141 1170 141 1173 166 1181 166 1188 166 1198 141 1199 141 1204 141 1205 116 1207 166 1213 216 1214 216 1218 191 1229 216 1232 241 1249 216 1252 191 1254 216 1258 191 1259 191 1260 216 1261 241 1266 216 1267 191 1271 191 1273 216 1277 241 1279 241 1281 191 1283 166 1285 166 1290 216 1292 166 1296 241 1298 191 1309 241 1311 191 1313 191 1314 216 1317 166 1319 216 1330 166 1333 241 1338 241 1341 191 1349 191 1350 191 1351 191 1352 191 1353 216 1355 191 1359 216 1362 216 1364 216 1367 216 1368 216 1376 216 1378 191 1381 191 1383 216 1386 216 1389 166 1391 191 1393 166 1395 216 1404 216 1421 166 1425 191 1427 216 1431 191 1432 191 1433 216 1437 216 1443 191 1446 216 1456 166 1458 166 1462 166 1465 166 1470 191 1471 191 1474 166 1477 141 1478 191 1479 216 1487 216 1490 166 1498 166 1503 166 1514 191 1518 191 1522 191 1525 191 1526 216 1531 191 1532 216 1537 216 1540 216 1551 191 1565 141 1566 116 1567 141 1568 141 1570 141 1576 166 1580 166 1599 141 1608 141 1615 191 1621 116 1625 116 1633 141 1642 166 1648 141 1655 166 1658 141 1667 191 1668 141 1676 166 1677 166 1678 166 1684 166 1689 166 1692 166 1700 141 1708 141 1710 166 1719 141 1721 141 1723 116 1724 166 1728 166 1734 191 1739 191 1744 166 1750 216 1758 191 1762 191 1765 191 1766 191 1768 191 1770 191 1779 191 1784 191 1785 216 1786 216 1788 216 1790 191 1794 191 1795 191 1798 191 1805 216 1808 216 1816 191 1817 216 1822 191 1824 191 1828 241 1831 166 1835 216 1840 216 1841 166 1843 191 1844 216 1845 216 1846 216 1848 216 1849 241 1850 241 1860 191 1873 166 1878 166 1882 216 1887 191 1896 191 1901 241 1909 191 1912 191 1917 166 1925 166 1928 191 1932 216 1935 191 1938 191 1941 191 1944 166 1948 191 1952 191 1957 191 1962 191 1963 191 1964 166 1967 191 1968 191 1971 191 1972 191 1977 166 1981 216 1983 191 1988 141 1989 191 1990 216 2004 166 2010 216 2011 191 2014 166 2015 191 2016 191 2025 166 2027 191 2028 191 2032 191 2033 191 2043 191 2046 166 2049 191 2051 166 2060 191 2063 191 2069 191 2072 191 2079 141 2083 141 2088 141 2090 166 2093 141 2095 141 2109 116 2120 191 2127 166 2128 141 2136 116 2137 141 2140 141 2144 166 2149 141 2152 191 2154 166 2158 141 2168 166 2169 141 2178 116 2179 166 2181 166 2182 166 2183 166 2184 166 2186 166 2188 166 2190 166 2192 141 2194 166 2201 166 2208 166 2211 116 2214 166 2216 166 2217 166 2220 166 2224 166 2228 191 2232 141 2236 166 2241 166 2242 141 2251 216 2256 166 2268 166 2276 191 2279 241 2282 191 2284 216 2293 216 2295 191 2309 191 2314 216 2325 216 2327 241 2331 166 2338 216 2340 191 2345 216 2348 216 2351 191 2354 241 2361 241 2364 191 2367 241 2370 166 2382 191 2383 166 2384 191 2390 241 2391 191 2401 216 2407 191 2408 191 2411 191 2419 191 2421 191 2424 216 2425 166 2427 191 2429 166 2436 141 2437 166 2440 166 2441 166 2445 216 2449 191 2455 191 2457 216 2464 191 2467 191 2473 141 2475 166 2476 191 2478 216 2480 216 2481 191 2482 191 2490 141 2504 166 2513 191 2515 166 2518 216 2523 191 2524 191 2525 141 2531 216 2532 141 2537 191 2538 166 2541 166 2542 191 2543 166 2545 191 2554 141 2556 166 2557 191 2559 166 2562 141 2564 191 2565 216 2572 191 2573 166 2580 191 2581 191 2584 191 2592 191 2593 191 2594 191 2596 166 2602 141 2605 141 2606 166 2607 166 2625 141 2628 191 2638 116 2642 166 2644 141 2651 166 2667 166 2670 141 2678 141 2682 191 2688 141 2698 166 2719 141 2725 166 2735 166 2742 166 2755 166 2756 166 2762 141 2767 166 2777 216 2778 166 2779 241 2780 241 2785 216 2789 191 2790 191 2801 216 2802 241 2811 191 2813 191 2819 191 2821 216 2824 241 2832 216 2835 191 2836 241 2840 241 2842 241 2843 166 2855 216 2870 216 2876 191 2880 216 2888 216 2891 241 2899 241 2910 241 2919 191 2922 191 2932 241 2933 191 2935 166 2938 241 2940 241 2942 141 2951 166 2955 191 2961 166 2962 191 2963 191 2968 191 2970 191 2971 166 2984 191 2988 141 2989 166 2992 191 3001 166 3002 166 3005 216 3010 191 3011 191 3012 216 3016 166 3023 166 3033 191 3034 166 3037 166 3039 216 3049 191 3053 216 3054 216 3055 191 3057 166 3062 191 3078 166 3092 191 3095 191 3097 216 3102 141 3106 191 3108 166 3110 191 3125 191 3130 141 3132 141 3151 166 3157 166 3166 141 3167 166 3171 166 3174 166 3177 141 3182 141 3184 141 3185 116 3189 166 3205 166 3209 166 3222 166 3239 166 3245 141 3255 141 3263 141 3284 141 3290 191 3292 191 3293 191 3298 216 3299 191 3302 216 3304 241 3318 216 3319 241 3324 241 3328 216 3329 191 3330 241 3336 216 3339 166 3349 191 3353 191 3356 166 3358 191 3359 191 3382 241 3383 166 3386 241 3392 166 3393 191 3394 191 3396 191 3402 216 3409 191 3412 241 3413 216 3415 166 3416 216 3419 216 3422 216 3430 191 3433 216 3434 216 3439 191 3442 216 3443 191 3446 191 3448 191 3458 216 3464 191 3465 191 3466 191 3472 191 3475 216 3478 166 3479 166 3481 166 3490 191 3491 216 3493 166 3494 191 3496 191 3499 216 3501 216 3504 191 3505 166 3507 191 3512 166 3514 191 3516 191 3521 216 3522 191 3526 191 3529 166 3531 191 3541 166 3545 166 3549 191 3551 141 3556 166 3565 166 3566 191 3568 141 3569 191 3582 191 3583 191 3588 166 3589 216 3590 166 3595 216 3599 166 3604 191 3606 216 3608 166 3609 166 3612 191 3616 191 3619 191 3620 191 3631 216 3633 191 3634 166 3635 166 3637 141 3643 166 3645 141 3656 166 3667 166 3670 191 3675 166 3680 116 3682 141 3700 141 3702 141 3706 141 3712 166 3715 166 3717 116 3726 191 3728 141 3733 141 3736 191 3741 166 3744 116 3745 141 3755 166 3761 166 3767 166 3769 166 3780 116 3782 166 3785 166 3788 166 3790 166 3791 141 3799 141 3800 191 3801 141 3804 166 3806 216 3810 166 3816 241 3827 216 3830 166 3838 216 3842 216 3843 216 3845 216 3847 216 3853 191 3856 191 3857 191 3858 166 3859 166 3860 216 3863 216 3864 166 3868 216 3877 191 3880 191 3882 166 3887 216 3890 191 3895 216 3899 216 3901 166 3909 216 3910 216 3912 166 3917 191 3923 241 3926 216 3927 216 3930 191 3935 216 3937 191 3939 216 3953 191 3956 241 3961 241 3962 216 3973 216 3976 166 3983 166 3995 191 3997 166 4003 166 4004 166 4014 191 4025 166 4026 191 4029 191 4030 191 4031 166 4032 166 4037 166 4050 191 4051 191 4055 166 4060 216 4063 191 4074 166 4076 166 4083 216 4085 166 4088 166 4090 191 4091 166 4095 166 4108 216 4112 216 4119 191 4120 216 4126 191 4130 191 4132 191 4136 141 4138 191 4142 191 4147 166 4149 166}
- id: qlinear_conv/layers/n2-c1to1-in71x71-k1x4-s8s8s8-z0.0.0-per-channel-w-transposed-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [2,1,71,71], formula: *f25}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,1,1,4], formula: *f75, view: transposed}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: &y113 {shape: [], dtype: float32, bits: "379BF954"}
    y_zero_point: *y2
  out: *o3
  expect: {shape: [2,1,71,68], digest: ab41faf62413559119cc064f4ddbb97e9a89ed96564901a4a8cb91b634f1a0a0}
- id: qlinear_conv/layers/n3-c144to32-in16-k2-s4-d3-p2to1-s8s8s8-zm128.0.31-w-transposed-x-stepped
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4], pads: [2,1], dilations: [3]}
  inputs:
    x: {shape: [3,144,16], formula: *f11, view: stepped}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [32,144,2], formula: *f12, view: transposed}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E4EC47F"}
    y_zero_point: *y16
  out: *o1
  expect: {shape: [3,32,4], digest: "0c3c01940f96912e1202f4f2ea8713fd57f5126ce57032e0c0e978a3e70e9649", ties: 247 -98}
- id: qlinear_conv/layers/c16to64-in1x1-k5x5-p2x2-s8s8s8-z0.0.14-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [1,16,1,1], formula: *f3}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,16,5,5], formula: *f4}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3CD5A30C"}
    y_zero_point: *y39
  expect: {shape: [1,64,1,1], digest: "1fca4834ab585434d434bdf129c0438dee855f6878eebf781ae570967b3476db"}
- id: qlinear_conv/layers/c3to3-in16x33x7-k1x9x1-s2x2x2-p0x4x0-bias-u8u8u8-z151.133.0-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [0,4,0,0,4,0]}
  inputs:
    x: {shape: [1,3,16,33,7], formula: {seed: 3, low: 148, high: 154}}
    x_scale: *x1
    x_zero_point: *x30
    w: {shape: [3,3,1,9,1], formula: *f143}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], formula: *f167}
    y_scale: {shape: [], dtype: float32, bits: "38E8F98B"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 7, low: 58, high: 116}}
  expect: {shape: [1,3,8,17,4], digest: "5f41054c1ce5de436a0a04db3b2a93f64d5481fa01d1f9ed9308c63af50042cc"}
- id: qlinear_conv/layers/n16-c1to141-in1x2x2-k3x6x6-p1x2x2-bias-s8u8s8-zm128.121.m16-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [1,2,2,1,2,2]}
  inputs:
    x: {shape: [16,1,1,2,2], formula: *f13, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [141,1,3,6,6], dtype: uint8, formula: *f37, view: channels-last}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "3D798B91"}
    y_zero_point: *x8
    b: {shape: [141], dtype: int32, formula: {seed: 9, low: -20345, high: 20345}}
  out: *o2
  expect: {shape: [16,141,1,1,1], digest: "7910d29ab2b0b7ba1c1ee220cae00fa6ecd639b8727f30e61935b37b718d3004", ties: 84 -28 338 41 1064 26 1863 -8}
- id: qlinear_conv/layers/n16-g2-c8to64-in3x47-k3x3-s3x3-s8u8s8-zm128.130.29-per-channel-zeros-x-channel-slice-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [16,8,3,47], formula: *f49, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,4,3,3], dtype: uint8, formula: *f141}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: uint8, formula: *f142}
    y_scale: *y53
    y_zero_point: *x40
  expect: {shape: [16,64,1,15], digest: eb906dd5c68ab944e620a5e45dd49b61484634277239b3ae2b78fcfd6b65fd6f}
- id: qlinear_conv/layers/n16-g8-c8to32-in1x8x7-k3x3x3-s1x4x3-d2x2x1-p2x2x1-bias-u8s8u8-z0.0.0-per-channel-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [1,4,3], pads: [2,2,1,2,2,1], dilations: [2,2,1], groups: 8}
  inputs:
    x: {shape: [16,8,1,8,7], formula: *f64, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,1,3,3,3], dtype: int8, formula: *f65}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "388A37CD"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 10, low: 24, high: 48}}
  out: *o3
  expect: {shape: [16,32,1,2,3], digest: "2328f04f5570240eccdbe03699223547c94d553693832abfc37e27a8f00db85b"}
- id: qlinear_conv/layers/n17-g2-c2to4-in13x13-k4x4-s4x4-bias-s8s8s8-z0.m7.m128-per-channel-zeros-w-transposed-x-offset-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a17
  inputs:
    x: {shape: [17,2,13,13], formula: *f27, view: offset}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [4,1,4,4], formula: *f69, view: transposed}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], formula: *f226}
    y_scale: {shape: [], dtype: float32, bits: "3903B020"}
    y_zero_point: *y9
    b: {shape: [4], dtype: int32, formula: {seed: 5, low: 50, high: 100}}
  expect: {shape: [17,4,3,3], digest: "9883fb31ce93ab40537222c31af846fce32a5d550d7ba4ef966ed82de0d5869e"}
- id: qlinear_conv/layers/n8-g3-c135to12-in1x7-k1x4-s3x3-d3x2-u8s8s8-z139.5.0-per-channel-zeros
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3,3], dilations: [3,2], groups: 3}
  inputs:
    x: {shape: [8,135,1,7], formula: *f21}
    x_scale: *x1
    x_zero_point: *y94
    w: {shape: [12,45,1,4], dtype: int8, formula: *f66}
    w_scale: {shape: [12], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [12], dtype: int8, formula: *f67}
    y_scale: {shape: [], dtype: float32, bits: "3E0F233A"}
    y_zero_point: *w2
  expect: {shape: [8,12,1,1], digest: "246764e470025d6220b7117428b8014f6e658ffacb051df8d5ecdbb8a35425e3"}
- id: qlinear_conv/layers/n2-c3to3-in29x29-k7x7-s2x2-p2x1to1x0-bias-s8s8s8-zm128.0.m128-per-channel-x-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,1,1,0]}
  inputs:
    x: {shape: [2,3,29,29], formula: *f11, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,3,7,7], formula: *f12}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E0C413F"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: 109340, high: 218680}}
  out: *o1
  expect: {shape: [2,3,13,12], digest: "25131341798a39169288fc063f291e5978f769c4a0741b193b6cea6381a4be20", ties: 251 19}
- id: qlinear_conv/layers/g16-c16to16-in37x16-k5x1-d3x3-p1x1to0x4-bias-u8s8u8-z164.0.0-w-channels-last-y-offset-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [1,1,0,4], dilations: [3,3], groups: 16}
  inputs:
    x: {shape: [1,16,37,16], formula: *f173}
    x_scale: *x1
    x_zero_point: *y61
    w: {shape: [16,1,5,1], dtype: int8, formula: *f72, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3791D31B"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 5, low: 14, high: 28}}
  out: *o11
  expect: {shape: [1,16,26,21], digest: "446957fbdd2482573fcf3e7bbd3d54368c87d8eb837372d9fba67bc75925af0f"}
- id: qlinear_conv/layers/n3-c132to3-in1x8-k5x5-s2x2-p2x2-s8s8s8-zm128.0.0-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a52
  inputs:
    x: {shape: [3,132,1,8], formula: *f11}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,132,5,5], formula: *f12}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E8C9AFB"}
    y_zero_point: *y2
  out: *o1
  expect: {shape: [3,3,1,4], digest: b276effea8897b69886a410ca10e9c61569df4ecfe95b34f97bfb0f967360987}
- id: qlinear_conv/layers/n16-g144-c144to144-in1x1-k3x3-p1x1-bias-s8u8s8-zm128.133.0-per-channel-zeros-x-channels-last-y-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a34
  inputs:
    x: {shape: [16,144,1,1], formula: *f51, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [144,1,3,3], dtype: uint8, formula: *f23}
    w_scale: {shape: [144], dtype: float32, patterns: *p18}
    w_zero_point: {shape: [144], dtype: uint8, formula: *f24}
    y_scale: *y81
    y_zero_point: *y2
    b: {shape: [144], dtype: int32, formula: *f174}
  out: *o4
  expect: {shape: [16,144,1,1], digest: "15b9ed5cd106f00912c617455b0b5e06e9f927746e80856205ef996b8b7bd089"}
- id: qlinear_conv/layers/n16-c3to128-in8x4-k3x3-s4x4-d1x2-p1x2-bias-s8s8s8-zm128.0.0-w-stepped-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [1,2,1,2], dilations: [1,2]}
  inputs:
    x: {shape: [16,3,8,4], formula: *f26}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [128,3,3,3], formula: *f27, view: stepped}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3813EA50"}
    y_zero_point: *y2
    b: {shape: [128], dtype: int32, formula: {seed: 4, low: -15, high: 15}}
  out: *o2
  expect: {shape: [16,128,2,1], digest: e606056327e1c7a3556c27ac2b096cc8aaeb0b15d8d96e9e1d1d05a5a42dc112}
- id: qlinear_conv/layers/g2-c2to2-in4x18x62-k2x2x2-s2x2x2-bias-u8s8u8-z117.0.169-per-channel-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a45
  inputs:
    x: {shape: [1,2,4,18,62], formula: {seed: 7, low: 114, high: 120}}
    x_scale: *x1
    x_zero_point: *y82
    w: {shape: [2,1,2,2,2], dtype: int8, formula: *f35}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3878C7A1"}
    y_zero_point: *y92
    b: {shape: [2], dtype: int32, formula: {seed: 11, low: -14, high: 14}}
  out: *o3
  expect: {shape: [1,2,2,9,31], digest: "7bee8c2c24aef26718d8b3da7e66fe0d7604f4dd0e2dfb743e0ee152a11f9642"}
- id: qlinear_conv/layers/c64to4-in2x8x8-k3x1x1-p3x1x4to1x1x1-bias-s8s8s8-zm128.0.m128-x-offset-y-channel-slice
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [3,1,4,1,1,1]}
  inputs:
    x: {shape: [1,64,2,8,8], formula: *f13, view: offset}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,64,3,1,1], formula: *f14}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D890DDA"}
    y_zero_point: *y9
    b: {shape: [4], dtype: int32, formula: {seed: 9, low: 69296, high: 138592}}
  out: *o8
  expect: {shape: [1,4,4,10,13], digest: e94e5c73a3c89ba42088c9d9df2f8bc80825265668b14c36af0b6443df63eb29, ties: 1323 14 1906 -22}
- id: qlinear_conv/layers/n8-g2-c2to2-in1x16x16-k2x2x2-s3x3x3-p4x8x8-bias-u8u8u8-z0.121.128-per-channel-zeros-x-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [4,8,8,4,8,8], groups: 2}
  inputs:
    x: {shape: [8,2,1,16,16], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [2,1,2,2,2], formula: *f134}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], formula: *f135}
    y_scale: {shape: [], dtype: float32, bits: "37E37644"}
    y_zero_point: *y31
    b: {shape: [2], dtype: int32, formula: {seed: 8, low: -5, high: 5}}
  expect: {shape: [8,2,3,11,11], digest: be67ce5c56bdefdbef7bc80d1135fa36e6673e97b684ffc3436362f61594ad69}
- id: qlinear_conv/layers/g2-c2to272-in8x44-k7x3-s2x1-p0x3to0x0-u8s8u8-z130.0.110-per-channel-w-channels-last-y-offset-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [0,3,0,0], groups: 2}
  inputs:
    x: {shape: [1,2,8,44], formula: *f141}
    x_scale: *x1
    x_zero_point: *w4
    w: {shape: [272,1,7,3], dtype: int8, formula: *f65, view: channels-last}
    w_scale: {shape: [272], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [272], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38DCFC11"}
    y_zero_point: *y70
  out: *o11
  expect: {shape: [1,272,1,45], digest: "5556c6e8de46729ad15ae197417c948124a191509704fdb7bc3d307ae94dc4cd"}
- id: qlinear_conv/layers/n8-c8to1-in67x6-k1x1-p0x0to0x2-s8s8u8-zm3.0.128-per-channel-x-offset-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [0,0,0,2]}
  inputs:
    x: {shape: [8,8,67,6], formula: *f190, view: offset}
    x_scale: *x1
    x_zero_point: *y20
    w: {shape: [1,8,1,1], formula: *f40}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: *y113
    y_zero_point: *y64
  expect: {shape: [8,1,67,8], digest: "08cd3f745ad133de45b0b2f14895b213c7394fcef38ff13893f97eb771e07af4"}
- id: qlinear_conv/layers/n16-c1to1-in1x22x27-k1x1x1-s8u8s8-zm128.133.6-x-channels-last-y-stepped-tiny
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [16,1,1,22,27], formula: *f36, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [1,1,1,1,1], dtype: uint8, formula: *f63}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: *y51
    y_zero_point: &y114 {shape: [], data: "6"}
  out: *o12
  expect: {shape: [16,1,1,22,27], digest: f91f33c072fc666c8626134c0da531bfecde0b0b2c1ee29701c08158d0b62209}
- id: qlinear_conv/layers/g2-c2to2-in11x47-k7x7-p3x3-bias-s8s8s8-zm23.2.m128-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [3,3,3,3], groups: 2}
  inputs:
    x: {shape: [1,2,11,47], formula: {seed: 2, low: -26, high: -20}}
    x_scale: *x1
    x_zero_point: *x25
    w: {shape: [2,1,7,7], formula: *f123}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], formula: *f124}
    y_scale: {shape: [], dtype: float32, bits: "39380495"}
    y_zero_point: *y9
    b: {shape: [2], dtype: int32, formula: {seed: 6, low: 92, high: 184}}
  out: *o1
  expect: {shape: [1,2,11,47], digest: "41231edb2e50dc53f11c3bd83d276442bb1ad2c54545e6abf5d0806767e9fed6"}
- id: qlinear_conv/layers/n16-g3-c9to96-in8x8-k1x1-s2x2-bias-s8s8s8-zm128.0.m128-x-offset-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: &a70 {strides: [2,2], groups: 3}
  inputs:
    x: {shape: [16,9,8,8], formula: *f89, view: offset}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [96,3,1,1], formula: *f75}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37819F34"}
    y_zero_point: *y9
    b: {shape: [96], dtype: int32, formula: {seed: 8, low: 12, high: 24}}
  out: *o2
  expect: {shape: [16,96,4,4], digest: "78f5f4f06b7adc229d7f414218dcbef48e09f5102ec4cb7f15a807a30564bd15"}
- id: qlinear_conv/layers/c32to3-in13x44-k2x2-s2x2-bias-u8s8u8-z128.2.145-x-stepped-y-channel-slice
  clauses: *c4
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,32,13,44], formula: *f17, view: stepped}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [3,32,2,2], dtype: int8, formula: *f207}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, bits: "3DA077BB"}
    y_zero_point: *x63
    b: {shape: [3], dtype: int32, formula: {seed: 6, low: -28369, high: 28369}}
  out: *o8
  expect: {shape: [1,3,6,22], digest: bf175597e6301152eed8bc4f97f12246a838a3c29943ffde728016d5a3ae7344, ties: 294 123}
- id: qlinear_conv/layers/n16-c64to64-in4-k4-s4-s8u8s8-zm128.125.20-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: *a42
  inputs:
    x: {shape: [16,64,4], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,64,4], dtype: uint8, formula: *f74, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3EF2D971"}
    y_zero_point: *x14
  out: *o3
  expect: {shape: [16,64,1], digest: "5a9fdc5098a817567fbc0a03fe833a20d7d29978434cf6937837b9fa0881440e"}
- id: qlinear_conv/layers/n16-c32to4-in2x4-k5x5-p1x1to2x2-bias-s8s8u8-zm128.0.109-per-channel-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [1,1,2,2]}
  inputs:
    x: {shape: [16,32,2,4], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,32,5,5], formula: *f4, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E5E8937"}
    y_zero_point: &y115 {shape: [], dtype: uint8, data: "109"}
    b: {shape: [4], dtype: int32, formula: {seed: 4, low: -52257, high: 52257}}
  expect: {shape: [16,4,1,3], digest: cbc54692315dc71e7918a7e88c154bd34ce1a0ef2ccb7d6ccb8b9d0611950c91, ties: 81 196 191 118}
- id: qlinear_conv/layers/n16-c4to3-in64-k1-s2-bias-u8u8u8-z0.133.0-per-channel-zeros-x-padded-rows-y-stepped-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a23
  inputs:
    x: {shape: [16,4,64], formula: *f39, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,4,1], formula: *f152}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], formula: *f132}
    y_scale: {shape: [], dtype: float32, bits: "382B177E"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 9, low: 28, high: 56}}
  out: *o9
  expect: {shape: [16,3,32], digest: "7613c9f99955dfe5402a88fac1561eec59ccb2a7a62c79904d9f9a5f283bf309"}
- id: qlinear_conv/layers/n3-c31to1-in1x64-k1x1-bias-u8u8u8-z0.121.138-per-channel-zeros-x-offset-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [3,31,1,64], formula: *f64, view: offset}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,31,1,1], formula: *f171}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f172}
    y_scale: *y53
    y_zero_point: *x55
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: -172, high: 172}}
  out: *o3
  expect: {shape: [3,1,1,64], digest: "87aaeb6994f2bb082bb7f9b96652a5f1c9d63c4d9279a59ff2273eca721e9ead"}
- id: qlinear_conv/layers/n8-c1to64-in3x66x4-k3x3x3-s3x3x3-bias-u8u8u8-z0.121.0-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a63
  inputs:
    x: {shape: [8,1,3,66,4], formula: *f64}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,1,3,3,3], formula: *f171}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3863F0AA"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 10, low: 48, high: 96}}
  expect: {shape: [8,64,1,22,1], digest: "3ab981f55e23c90219d9ae6a06f6ef16055d8897948b96d91a9b828baecaf805"}
- id: qlinear_conv/layers/g33-c33to66-in267-k2-s2-p0to1-bias-u8s8u8-z130.0.0-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2], pads: [0,1], groups: 33}
  inputs:
    x: {shape: [1,33,267], formula: *f205, view: channels-last}
    x_scale: *x1
    x_zero_point: *w4
    w: {shape: [66,1,2], dtype: int8, formula: *f40, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "374F6520"}
    y_zero_point: *y2
    b: {shape: [66], dtype: int32, formula: {seed: 9, low: 10, high: 20}}
  out: *o2
  expect: {shape: [1,66,134], digest: a0665d584eb5d9b53adb3d37224f8af8dc72ad88c4ef37d2d2ab3d937916914f}
- id: qlinear_conv/layers/n8-c64to64-in3-k1-bias-u8u8u8-z166.130.0-tiny
  clauses: *c1
  dtypes: [uint8]
  inputs:
    x: {shape: [8,64,3], formula: {seed: 2, low: 163, high: 169}}
    x_scale: *x1
    x_zero_point: &x76 {shape: [], data: "166"}
    w: {shape: [64,64,1], formula: *f180}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "38961A27"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: *f136}
  expect: {shape: [8,64,3], digest: ffa0d0cfca898919a6342e063450cd30dde05ef8d4aea19949b85cb02906be35}
- id: qlinear_conv/layers/n3-g2-c8to2-in33x29-k1x1-u8s8s8-z119.0.0-per-channel-x-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a28
  inputs:
    x: {shape: [3,8,33,29], formula: {seed: 3, low: 116, high: 122}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x61
    w: {shape: [2,4,1,1], dtype: int8, formula: *f25}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "37D15D2F"}
    y_zero_point: *w2
  expect: {shape: [3,2,33,29], digest: cd8c3b3f001cbca1687f2235c4c8b308938fb2d05e9ac436de58ebb8764f26a5}
- id: qlinear_conv/layers/c21to44-in1x15-k5x5-p2x2-bias-u8u8u8-z0.133.0-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [1,21,1,15], formula: *f22}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [44,21,5,5], formula: *f99, view: channels-last}
    w_scale: {shape: [44], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [44], formula: *f100}
    y_scale: {shape: [], dtype: float32, bits: "3F4A5637"}
    y_zero_point: *y2
    b: {shape: [44], dtype: int32, formula: {seed: 10, low: 233436, high: 466872}}
  out: *o2
  expect: {shape: [1,44,1,15], digest: a3002151e2c598132757f8be25d91308b90c70164f5a4199c851909540448511}
- id: qlinear_conv/layers/g131-c131to131-in5x5-k5x5-p0x1to1x0-bias-s8u8u8-z0.121.155-per-channel-x-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [0,1,1,0], groups: 131}
  inputs:
    x: {shape: [1,131,5,5], formula: *f80, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [131,1,5,5], dtype: uint8, formula: *f41}
    w_scale: {shape: [131], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [131], dtype: uint8, patterns: *p24}
    y_scale: {shape: [], dtype: float32, bits: "38F72B3C"}
    y_zero_point: &y116 {shape: [], dtype: uint8, data: "155"}
    b: {shape: [131], dtype: int32, formula: {seed: 7, low: -19, high: 19}}
  expect: {shape: [1,131,2,2], digest: "08f57a9b503866bcc17a80b0ec1625313f83da897825cc17b2a5676d1be33e5e"}
- id: qlinear_conv/layers/n16-c68to79-in1x7-k1x1-s1x3-u8u8u8-z0.125.93-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: *a67
  inputs:
    x: {shape: [16,68,1,7], formula: *f22, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [79,68,1,1], formula: *f74}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E883E55"}
    y_zero_point: *y80
  out: *o2
  expect: {shape: [16,79,1,3], digest: "7fc4a30d4c753ba517ada5a51b680af19dd701c3f0249e4ef96b9246a9d63a4a", ties: 51 34 2582 62}
- id: qlinear_conv/layers/c45to1-in5x3x48-k3x3x3-s2x2x2-d2x1x2-u8s8u8-z0.0.132-per-channel-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2,2], dilations: [2,1,2]}
  inputs:
    x: {shape: [1,45,5,3,48], formula: *f18}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,45,3,3,3], dtype: int8, formula: *f8}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E8464A1"}
    y_zero_point: *y48
  out: *o2
  expect: {shape: [1,1,1,1,22], digest: "21b475f71ba89d463ede15e5642787d7b240a04a924f676e53bfe63881e0dc5b"}
- id: qlinear_conv/layers/c267to21-in8-k3-s3-p1-bias-s8s8s8-z0.0.0-y-padded-rows
  clauses: *c4
  dtypes: [int8]
  attrs: *a61
  inputs:
    x: {shape: [1,267,8], formula: *f3}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [21,267,3], formula: *f4}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E31F9DF"}
    y_zero_point: *y2
    b: {shape: [21], dtype: int32, formula: {seed: 4, low: -76804, high: 76804}}
  out: *o6
  expect: {shape: [1,21,3], digest: b1c13c52b26bd9d90742ddf5b39bdd69bed98e426d94ed21c2cae8804f7cae9a, ties: 53 73}
- id: qlinear_conv/layers/c69to45-in2x64-k5x1-s2x2-p2x0-u8u8u8-z0.130.166-w-channels-last-x-channels-last-y-channel-slice
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [2,0,2,0]}
  inputs:
    x: {shape: [1,69,2,64], formula: *f19, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [45,69,5,1], formula: &f236 {seed: 5, low: 5, high: 255}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3EA8E8BB"}
    y_zero_point: *x76
  out: *o8
  expect: {shape: [1,45,1,32], digest: b21f263af83dbc24681193ba8cd078ee870160fee9023fa4289afc062fe8cbd6, ties: 1139 165}
- id: qlinear_conv/layers/n8-g35-c35to35-in45-k1-s2-bias-s8s8s8-z0.0.m128-per-channel-w-channels-last-x-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2], groups: 35}
  inputs:
    x: {shape: [8,35,45], formula: *f65, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [35,1,1], formula: *f35, view: channels-last}
    w_scale: {shape: [35], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [35], patterns: *p2}
    y_scale: *y73
    y_zero_point: *y9
    b: {shape: [35], dtype: int32, formula: {seed: 11, low: 10, high: 20}}
  expect: {shape: [8,35,23], digest: "35d5f636954cfec358b3a367de9b51bd6a1b071776e2a41c32c7ea346aaa18df"}
- id: qlinear_conv/layers/g129-c129to129-in31-k7-s3-d6-p18-bias-s8u8s8-z0.121.8-per-channel-zeros-w-transposed-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3], pads: [18,18], dilations: [6], groups: 129}
  inputs:
    x: {shape: [1,129,31], formula: *f65}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [129,1,7], dtype: uint8, formula: *f144, view: transposed}
    w_scale: {shape: [129], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [129], dtype: uint8, formula: *f175}
    y_scale: {shape: [], dtype: float32, bits: "38A8C4A7"}
    y_zero_point: *y18
    b: {shape: [129], dtype: int32, formula: &f237 {seed: 11, low: -15, high: 15}}
  expect: {shape: [1,129,11], digest: "2be2f04380f28edc1d823ad51f16d87f749a6de69371b8a219b1d918ff5f1b37"}
- id: qlinear_conv/layers/c192to1-in4x3x3-k3x3x3-s4x2x2-s8s8u8-zm128.2.103
  clauses: *c2
  dtypes: [int8]
  attrs: *a60
  inputs:
    x: {shape: [1,192,4,3,3], formula: *f5}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [1,192,3,3,3], formula: *f207}
    w_scale: *w1
    w_zero_point: *x37
    y_scale: {shape: [], dtype: float32, bits: "3EA16365"}
    y_zero_point: &y117 {shape: [], dtype: uint8, data: "103"}
  expect: {shape: [1,1,1,1,1], data: "1"}
- id: qlinear_conv/layers/g2-c32to40-in5x5-k6x6-s3x3-p0x0to1x1-u8s8u8-z123.5.143-per-channel-zeros-w-channels-last-x-channel-slice-y-stepped
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,0,1,1], groups: 2}
  inputs:
    x: {shape: [1,32,5,5], formula: *f60, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x73
    w: {shape: [40,16,6,6], dtype: int8, formula: *f181, view: channels-last}
    w_scale: {shape: [40], dtype: float32, patterns: *p20}
    w_zero_point: {shape: [40], dtype: int8, formula: *f182}
    y_scale: {shape: [], dtype: float32, bits: "3E9FE483"}
    y_zero_point: *x58
  out: *o12
  expect: {shape: [1,40,1,1], digest: c939dcc123daaf579e3575daaa60e0bd0f5878d2ea5dccc582f76db8a1bad400}
- id: qlinear_conv/layers/c4to320-in65x2-k3x3-s2x2-p1x1-s8u8u8-z0.130.128-per-channel-zeros-x-channel-slice-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,4,65,2], formula: *f25, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [320,4,3,3], dtype: uint8, formula: *f205}
    w_scale: {shape: [320], dtype: float32, patterns: {first: "3B87958B", step: "1642C", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [320], dtype: uint8, formula: *f206}
    y_scale: *y53
    y_zero_point: *y64
  out: *o3
  expect: {shape: [1,320,33,1], digest: "23e632f3ba9016dfc153b3716ab755f7c210389c533122b33ce1b43b39c0ca50"}
- id: qlinear_conv/layers/c4to32-in24x24-k5x5-s2x2-p1x2to0x1-bias-s8s8u8-z0.0.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,2,0,1]}
  inputs:
    x: {shape: [1,4,24,24], formula: *f11}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,4,5,5], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D72E3A3"}
    y_zero_point: *y97
    b: {shape: [32], dtype: int32, formula: {seed: 8, low: 52124, high: 104248}}
  expect: {shape: [1,32,11,12], digest: f7ffab600a74632c06d392628b00ab6252b0e4328f14cb00aa5872121599d671, ties: 112 120 118 182 301 214 678 132 955 167 2263 141 2322 215 2390 198 3992 11}
- id: qlinear_conv/layers/c45to1-in13x13-k3x3-p1x1-bias-u8s8u8-z128.0.97-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,45,13,13], formula: *f19, view: channels-last}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [1,45,3,3], dtype: int8, formula: *f12, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DD74E2A"}
    y_zero_point: *y87
    b: {shape: [1], dtype: int32, formula: {seed: 8, low: -56558, high: 56558}}
  out: *o3
  expect: {shape: [1,1,13,13], digest: "137f0f8d692a85132e247b5ef6431c63c3e2c721672aca2b6c8bd3d7f1b5ad97"}
- id: qlinear_conv/layers/g8-c8to8-in17x32-k3x3-p1x1-s8s8s8-zm128.0.0-w-stepped-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: &a71 {pads: [1,1,1,1], groups: 8}
  inputs:
    x: {shape: [1,8,17,32], formula: *f55}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [8,1,3,3], formula: *f25, view: stepped}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37C7E564"}
    y_zero_point: *y2
  out: *o2
  expect: {shape: [1,8,17,32], digest: a5681f466508023d15949817b7a507ecf9cd77985c2ae469dc24a80579f9b2ec}
- id: qlinear_conv/layers/c3to32-in1x7x71-k1x1x3-d2x2x2-p0x0x6-bias-s8s8u8-zm23.0.0-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [0,0,6,0,0,6], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,3,1,7,71], formula: *f15}
    x_scale: *x1
    x_zero_point: *x25
    w: {shape: [32,3,1,1,3], formula: *f16}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DDC82F7"}
    y_zero_point: *y97
    b: {shape: [32], dtype: int32, formula: {seed: 7, low: 16726, high: 33452}}
  expect: {shape: [1,32,1,7,79], digest: "7453c35934528d7ab4067da5991f4b671fccf04b44f7dbd963d80553a1b597cb", ties: 1779 41 2457 36 3391 29 3983 17 4719 18 5326 14 5356 20 5796 34 6070 47 6709 24 6900 27 7042 54 8140 30 8801 79 9344 44 9577 90 9612 80 9651 71 10573 53 10760 35 10862 39 11469 32 11687 49 12309 66 12326 39 12961 31 13385 90 14375 33 14687 28 14696 61 14873 17 15228 26 15931 38 16113 51 16279 73 16335 55 16823 33 17245 126 17542 112}
- id: qlinear_conv/layers/n3-c8to45-in268-k5-s2-d2-p4-bias-s8s8s8-zm40.0.m128-per-channel-y-transposed-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2], pads: [4,4], dilations: [2]}
  inputs:
    x: {shape: [3,8,268], formula: {seed: 0, low: -43, high: -37}}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [45,8,5], formula: *f27}
    w_scale: {shape: [45], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [45], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "39226B02"}
    y_zero_point: *y9
    b: {shape: [45], dtype: int32, formula: {seed: 4, low: 54, high: 108}}
  out: *o7
  expect: {shape: [3,45,134], digest: fb3c5bcda07fff227ca2354fab0d1c326bece32f5417f54ccbf82fda01f12dec}
- id: qlinear_conv/layers/c1to64-in20x133-k5x5-s2x2-u8s8u8-z130.0.105-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,1,20,133], formula: *f146}
    x_scale: *x1
    x_zero_point: *w4
    w: {shape: [64,1,5,5], dtype: int8, formula: *f35}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "385BFCE8"}
    y_zero_point: *x50
  expect: {shape: [1,64,8,65], digest: ba1b5533a71e60198f3c448db54c1f020429215aedf6f5d98f8415e17f1491a9}
- id: qlinear_conv/layers/n3-g33-c33to132-in48-k2-d4-u8u8u8-z0.133.163-w-stepped-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {dilations: [4], groups: 33}
  inputs:
    x: {shape: [3,33,48], formula: *f39}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [132,1,2], formula: *f152, view: stepped}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "37867309"}
    y_zero_point: *x70
  expect: {shape: [3,132,44], digest: eb716f0b91d41561b23ba6b3f2ebed4639170dc906587e6bc39ad2ef588269d5}
- id: qlinear_conv/layers/c64to96-in34x3-k2x2-s4x4-d2x3-p1x1to0x0-bias-s8s8s8-z0.0.m128-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [1,1,0,0], dilations: [2,3]}
  inputs:
    x: {shape: [1,64,34,3], formula: *f1}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [96,64,2,2], formula: *f2}
    w_scale: {shape: [96], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [96], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E3E067E"}
    y_zero_point: *y9
    b: {shape: [96], dtype: int32, formula: {seed: 11, low: 56786, high: 113572}}
  expect: {shape: [1,96,9,1], digest: "19130a34087fd39246a688c1d4f15c33c4c108fa0b8ff3d98b2c4150f6506de5", ties: 659 60}
- id: qlinear_conv/layers/g33-c33to33-in2x1x78-k4x1x4-d3x3x3-p4x0x4-bias-s8s8u8-zm128.0.0-w-offset-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [4,0,4,4,0,4], dilations: [3,3,3], groups: 33}
  inputs:
    x: {shape: [1,33,2,1,78], formula: *f89}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [33,1,4,1,4], formula: *f75, view: offset}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y51
    y_zero_point: *y97
    b: {shape: [33], dtype: int32, formula: *f208}
  expect: {shape: [1,33,1,1,77], digest: "58f92043835d1e85bd464be48764d4599066e83907e5fb3cc4aa1a0588d12817"}
- id: qlinear_conv/layers/g2-c192to8-in1x64-k2x2-s2x2-p1x1to0x0-s8u8s8-z0.125.18-per-channel-zeros-y-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,0,0], groups: 2}
  inputs:
    x: {shape: [1,192,1,64], formula: *f7}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [8,96,2,2], dtype: uint8, formula: *f130}
    w_scale: {shape: [8], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [8], dtype: uint8, formula: *f131}
    y_scale: {shape: [], dtype: float32, bits: "3EAA8253"}
    y_zero_point: *x66
  out: *o7
  expect: {shape: [1,8,1,32], digest: "6899b6bc69ea3c4d15a32c2d73c76c4b6f05fb7b7db0fe6c365c2da6af3debbd"}
- id: qlinear_conv/layers/n3-c1to3-in1x65x32-k3x3x3-s2x2x2-d3x6x3-p3x6x3-bias-s8s8s8-zm128.0.m128-w-transposed-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [3,6,3,3,6,3], dilations: [3,6,3]}
  inputs:
    x: {shape: [3,1,1,65,32], formula: *f89}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,1,3,3,3], formula: *f75, view: transposed}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37B8B611"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: 24, high: 48}}
  expect: {shape: [3,3,1,33,16], digest: "58c300ea783f5ac2b0e5cfcb7eb606e8eb1985b2d63868b37ff6ab8058013223"}
- id: qlinear_conv/layers/n3-g144-c144to144-in1x1-k7x7-p3x3-bias-u8s8s8-z0.0.m128-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [3,3,3,3], groups: 144}
  inputs:
    x: {shape: [3,144,1,1], formula: *f84}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [144,1,7,7], dtype: int8, formula: *f80}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y51
    y_zero_point: *y78
    b: {shape: [144], dtype: int32, formula: *f108}
  out: *o2
  expect: {shape: [3,144,1,1], digest: "1a701864ac9d3635845936a93a7e8b1419e76780a4f5ff69cb1c3016ceaf7700"}
- id: qlinear_conv/layers/n17-g37-c37to148-in4x3-k4x4-p0x1to0x0-s8u8s8-zm18.121.m21-per-channel-zeros-w-offset-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [0,1,0,0], groups: 37}
  inputs:
    x: {shape: [17,37,4,3], formula: *f122}
    x_scale: *x1
    x_zero_point: *x24
    w: {shape: [148,1,4,4], dtype: uint8, formula: *f103, view: offset}
    w_scale: {shape: [148], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [148], dtype: uint8, formula: *f162}
    y_scale: {shape: [], dtype: float32, bits: "38F346C1"}
    y_zero_point: *y40
  expect: {shape: [17,148,1,1], digest: "9c008705a0ee3787fedcd8b2faed99e1d47db70b89050ca1f3c5a63641da7da2"}
- id: qlinear_conv/layers/n3-c64to32-in31-k5-s3-d2-bias-u8u8u8-z0.130.163-w-stepped-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3], dilations: [2]}
  inputs:
    x: {shape: [3,64,31], formula: *f18}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,64,5], formula: *f212, view: stepped}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3F194692"}
    y_zero_point: *x70
    b: {shape: [32], dtype: int32, formula: {seed: 5, low: -200224, high: 200224}}
  out: *o2
  expect: {shape: [3,32,8], digest: a945a22029b4912ef211bcf14234aba1ed55868535f917f33c82cbb2f84e61af}
- id: qlinear_conv/layers/n8-c1to31-in4x8x45-k4x3x2-s4x3x2-s8u8s8-zm128.130.5-per-channel-zeros
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,3,2]}
  inputs:
    x: {shape: [8,1,4,8,45], formula: *f3}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [31,1,4,3,2], dtype: uint8, formula: *f194}
    w_scale: {shape: [31], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [31], dtype: uint8, formula: *f227}
    y_scale: {shape: [], dtype: float32, bits: "3E7F31AD"}
    y_zero_point: *x26
  out: *o1
  expect: {shape: [8,31,1,2,22], digest: "7c75193e346dae45668195fbce6b093fb320a74dd4d40c7c98f2511a64916fd9", ties: 1075 7 1580 -9 3164 20 3339 -15 3827 2 5326 51 6512 -54 6539 -5 8457 19 9244 -47 9538 20}
- id: qlinear_conv/layers/g8-c8to8-in18x128-k3x3-s2x2-d6x6-p6x6to5x5-bias-s8s8u8-z0.0.0-per-channel-x-padded-rows-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [6,6,5,5], dilations: [6,6], groups: 8}
  inputs:
    x: {shape: [1,8,18,128], formula: *f46, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [8,1,3,3], formula: *f27}
    w_scale: {shape: [8], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [8], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3860B04D"}
    y_zero_point: *y97
    b: {shape: [8], dtype: int32, formula: {seed: 4, low: 22, high: 44}}
  expect: {shape: [1,8,9,64], digest: c9978fc4370bf149555e4052dcdee4c77bf8154068131e3769737e84192b6364}
- id: qlinear_conv/layers/g2-c32to128-in59-k4-s2-p1-bias-s8s8s8-zm128.0.0-w-channels-last-x-channels-last-y-stepped-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2], pads: [1,1], groups: 2}
  inputs:
    x: {shape: [1,32,59], formula: *f89, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [128,16,4], formula: *f75, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "38928124"}
    y_zero_point: *y2
    b: {shape: [128], dtype: int32, formula: {seed: 8, low: -30, high: 30}}
  out: *o9
  expect: {shape: [1,128,29], digest: f39eb2d0d92607551016cd7da71571453a0ae1a2f9c893869e7ced29c94a18b4}
- id: qlinear_conv/layers/g8-c8to8-in8x192-k4x4-s2x1-p1x0to0x0-u8s8u8-z97.0.130-x-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,0,0,0], groups: 8}
  inputs:
    x: {shape: [1,8,8,192], formula: {seed: 3, low: 94, high: 100}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y87
    w: {shape: [8,1,4,4], dtype: int8, formula: *f25}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "380DF4F9"}
    y_zero_point: *w4
  expect: {shape: [1,8,3,189], digest: "3546ce0cfc5f9221447eb2e74f2d913ba7cfdfeae9a7a6ee8c9aa67a754123f9"}
- id: qlinear_conv/layers/c96to16-in1x3-k3x3-p1x1-s8s8u8-zm128.0.156-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,96,1,3], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,96,3,3], formula: *f8, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E5E0A22"}
    y_zero_point: *y59
  out: *o2
  expect: {shape: [1,16,1,3], digest: a203c78bfcfaca8aa0b598913a95025e599048ac370be0139f92e1b344a6afa4}
- id: qlinear_conv/layers/n16-g2-c2to2-in3x63-k3x3-s2x2-bias-u8u8u8-z105.125.137-per-channel-zeros-w-offset-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a33
  inputs:
    x: {shape: [16,2,3,63], formula: {seed: 0, low: 102, high: 108}}
    x_scale: *x1
    x_zero_point: *x50
    w: {shape: [2,1,3,3], formula: *f154, view: offset}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], formula: *f222}
    y_scale: {shape: [], dtype: float32, bits: "388CCEB6"}
    y_zero_point: *x31
    b: {shape: [2], dtype: int32, formula: {seed: 4, low: -24, high: 24}}
  expect: {shape: [16,2,1,31], digest: c07254585dd6cbf1304cad3c5fc2a4a075447e9c961cdb73856594951a4909f1}
- id: qlinear_conv/layers/n3-c4to45-in38x38-k1x1-s3x3-bias-u8u8u8-z149.130.120-x-padded-rows-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a14
  inputs:
    x: {shape: [3,4,38,38], formula: *f221, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x60
    w: {shape: [45,4,1,1], formula: *f81}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "37ABED42"}
    y_zero_point: *x65
    b: {shape: [45], dtype: int32, formula: &f238 {seed: 11, low: -8, high: 8}}
  expect: {shape: [3,45,13,13], digest: be73747ed373acc311890159fc648d54d3389c6fd713c723300cf2ed11f4cb83}
- id: qlinear_conv/layers/g16-c16to16-in1x67x16-k1x1x1-u8u8u8-z101.121.98-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a40
  inputs:
    x: {shape: [1,16,1,67,16], formula: {seed: 3, low: 98, high: 104}}
    x_scale: *x1
    x_zero_point: *y36
    w: {shape: [16,1,1,1,1], formula: *f41}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: *y51
    y_zero_point: *x47
  expect: {shape: [1,16,1,67,16], digest: eea7e3ee3e5c9ef65d7504479b37079d8b12f48d664311de79c952716336202c}
- id: qlinear_conv/layers/c128to4-in48-k3-s3-s8s8s8-zm128.0.0-per-channel-w-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [1,128,48], formula: *f9}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,128,3], formula: *f10, view: transposed}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3ED31C49"}
    y_zero_point: *y2
  out: *o1
  expect: {shape: [1,4,16], digest: e5af3db14bc96062209cbf64f1f5842db30cd89e3c18aa2a219a5765b9bc9e0a}
- id: qlinear_conv/layers/n17-g2-c2to2-in3x14x14-k3x3x3-s3x3x3-u8s8u8-z0.0.91-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: *a51
  inputs:
    x: {shape: [17,2,3,14,14], formula: *f19, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [2,1,3,3,3], dtype: int8, formula: *f12, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D4F802A"}
    y_zero_point: *y105
  out: *o1
  expect: {shape: [17,2,1,4,4], digest: "5219c41fa8bcfba7a7ee6f18ca1672ca153eb84cefea3c98f183027ae710ca4d", ties: 210 74}
- id: qlinear_conv/layers/c45to64-in1x13x40-k1x1x1-s2x2x2-bias-s8s8s8-zm128.m7.m128-per-channel-zeros-w-channel-slice-y-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a16
  inputs:
    x: {shape: [1,45,1,13,40], formula: *f55}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,45,1,1,1], formula: *f215, view: channel-slice}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], formula: *f179}
    y_scale: *y53
    y_zero_point: *y9
    b: {shape: [64], dtype: int32, formula: {seed: 7, low: 382, high: 764}}
  out: *o4
  expect: {shape: [1,64,1,7,20], digest: "2039bea1fb47d2e9ae5dca14735eb8a5687e5d7bc9c894eee211fbb20e453422"}
- id: qlinear_conv/layers/n3-g8-c160to232-in13-k1-s8s8s8-zm128.0.0-w-channel-slice-x-channels-last-y-stepped-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [3,160,13], formula: *f26, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [232,20,1], formula: *f27, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3815799B"}
    y_zero_point: *y2
  out: *o9
  expect: {shape: [3,232,13], digest: "73c417872a915b28d71c91ecd7f923e4c21ba4508145a3cc90fe489fa1275155"}
- id: qlinear_conv/layers/n8-c3to80-in5x12-k5x5-s2x2-bias-u8s8u8-z138.0.103-x-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [8,3,5,12], formula: *f19, view: channels-last}
    x_scale: *x1
    x_zero_point: *x55
    w: {shape: [80,3,5,5], dtype: int8, formula: *f12}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D868727"}
    y_zero_point: *y52
    b: {shape: [80], dtype: int32, formula: {seed: 8, low: -23583, high: 23583}}
  expect: {shape: [8,80,1,4], digest: ea418d99d2afe68b0783165a5a3b186044412f90087891b23929c2951b34b649, ties: 669 140 1082 64 1200 111 1533 191}
- id: qlinear_conv/layers/n16-c48to29-in1x8x2-k1x1x1-s2x2x2-bias-u8s8u8-z0.0.0-per-channel-w-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a16
  inputs:
    x: {shape: [16,48,1,8,2], formula: *f39}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [29,48,1,1,1], dtype: int8, formula: *f40, view: channels-last}
    w_scale: {shape: [29], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [29], dtype: int8, patterns: *p2}
    y_scale: *y53
    y_zero_point: *y2
    b: {shape: [29], dtype: int32, formula: {seed: 9, low: 74, high: 148}}
  expect: {shape: [16,29,1,4,1], digest: a188153006d21758b338bc352723740409670750fc4b4c9fa2d71a7a25ff9574}
- id: qlinear_conv/layers/g2-c128to128-in41x2-k1x1-s2x2-u8s8u8-z116.0.128-y-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a33
  inputs:
    x: {shape: [1,128,41,2], formula: {seed: 3, low: 113, high: 119}}
    x_scale: *x1
    x_zero_point: *x68
    w: {shape: [128,64,1,1], dtype: int8, formula: *f25}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "388FE2CE"}
    y_zero_point: *y31
  out: *o4
  expect: {shape: [1,128,21,1], digest: "8c49741297c4d4c4e1faf8039440f21d2f518c078975aa11d8cc26724816aa1f"}
- id: qlinear_conv/layers/c141to64-in1x1-k1x1-s2x2-p1x4to1x2-s8u8s8-zm128.130.0-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,4,1,2]}
  inputs:
    x: {shape: [1,141,1,1], formula: *f11}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,141,1,1], dtype: uint8, formula: *f236}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: *y51
    y_zero_point: *y2
  out: *o3
  expect: {shape: [1,64,2,4], digest: ad7facb2586fc6e966c004d7d1d16b024f5805ff7cb47c7a85dabd8b48892ca7}
- id: qlinear_conv/layers/c64to29-in8x2-k3x3-s2x2-p1x1to0x0-bias-s8u8s8-zm128.130.6-w-stepped-y-padded-rows
  clauses: *c4
  dtypes: [int8]
  attrs: &a72 {strides: [2,2], pads: [1,1,0,0]}
  inputs:
    x: {shape: [1,64,8,2], formula: *f15}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [29,64,3,3], dtype: uint8, formula: &f239 {seed: 4, low: 5, high: 255}, view: stepped}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "3F06E5CC"}
    y_zero_point: *y114
    b: {shape: [29], dtype: int32, formula: {seed: 7, low: -226586, high: 226586}}
  out: *o6
  expect: {shape: [1,29,4,1], digest: a7940ae14635ef761a74006cf2a412654f44141643fcad9a6052d5102c235141}
- id: qlinear_conv/layers/n3-g144-c144to144-in3x3x3-k3x3x3-s3x3x3-bias-s8u8s8-zm128.121.m128-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [3,3,3], groups: 144}
  inputs:
    x: {shape: [3,144,3,3,3], formula: *f89}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [144,1,3,3,3], dtype: uint8, formula: *f134}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "38371747"}
    y_zero_point: *y9
    b: {shape: [144], dtype: int32, formula: {seed: 8, low: 38, high: 76}}
  expect: {shape: [3,144,1,1,1], digest: "552558b24c666e4bfd846b0d7d13601d4a0a880b86e97ea31f33ac41b8f9b0bf"}
- id: qlinear_conv/layers/g9-c9to9-in14x281-k1x9-s4x4-p0x4-bias-u8s8u8-z114.0.142-w-offset-y-transposed-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [0,4,0,4], groups: 9}
  inputs:
    x: {shape: [1,9,14,281], formula: {seed: 7, low: 111, high: 117}}
    x_scale: *x1
    x_zero_point: *y109
    w: {shape: [9,1,1,9], dtype: int8, formula: *f35, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "380F30FE"}
    y_zero_point: *x45
    b: {shape: [9], dtype: int32, formula: {seed: 11, low: -13, high: 13}}
  out: *o10
  expect: {shape: [1,9,4,71], digest: c6f53c1390ec283b716d6e9d343fd4b022fa12459fbf8328bceabd6ec3a9df4e}
- id: qlinear_conv/layers/c1to320-in8x64-k7x7-s2x2-bias-u8u8u8-z128.133.128
  clauses: *c1
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,1,8,64], formula: *f17}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [320,1,7,7], formula: &f240 {seed: 3, low: 11, high: 255}}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3DACFA9E"}
    y_zero_point: *y31
    b: {shape: [320], dtype: int32, formula: {seed: 6, low: -36141, high: 36141}}
  expect: {shape: [1,320,1,29], digest: a33d05550bf953bebc5983a5b3eec636a429ef74ec3c2f02cba083c04bdf6535, ties: 165 149 199 161 1000 93 1005 34 1290 77 1588 72 1795 173 1899 127 1985 128 2355 151 2656 80 2885 201 3099 190 3627 146 4568 111 4632 231 4764 108 5185 91 5301 58 6131 117 6405 18 6621 161 6938 54 6958 94 7635 148 7770 100 8072 169}
- id: qlinear_conv/layers/n3-c45to23-in2x32-k3x3-s2x2-p1x1to0x0-bias-s8s8s8-zm128.0.m128-x-padded-rows
  clauses: *c4
  dtypes: [int8]
  attrs: *a72
  inputs:
    x: {shape: [3,45,2,32], formula: *f11, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [23,45,3,3], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E5135DD"}
    y_zero_point: *y9
    b: {shape: [23], dtype: int32, formula: {seed: 8, low: 202062, high: 404124}}
  expect: {shape: [3,23,1,16], digest: "9f6d8127f038309d175b85110ea5c6656d70cd9bb9ba1e86252538f720a77720", ties: 911 -12}
- id: qlinear_conv/layers/g2-c2to530-in5x5-k3x3-s1x2-d2x3-p2x3-bias-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [1,2], pads: [2,3,2,3], dilations: [2,3], groups: 2}
  inputs:
    x: {shape: [1,2,5,5], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [530,1,3,3], formula: *f10, view: channels-last}
    w_scale: {shape: [530], dtype: float32, patterns: {first: "3B87958B", step: D794, offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [530], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D62430E"}
    y_zero_point: *y2
    b: {shape: [530], dtype: int32, formula: {seed: 10, low: -9944, high: 9944}}
  out: *o2
  expect: {shape: [1,530,5,3], digest: c76ce2688bc69731cf298603ee0486c7a8842ba2dc761e283a8dbec1fba7aa39, ties: 118 15 164 8 922 31 1089 25 1686 42 2264 15 2525 -14 2682 -4 2733 3 2912 48 3180 -21 3346 0 3497 -3 3542 83 3543 42 3614 -45 3675 3 3863 33 3959 -16 4792 38 4849 19 5222 73 5330 -55 6234 -36 6244 -28 6628 -35 6708 -91 6726 -28 6917 -17 7118 -49 7189 85 7340 27 7646 -73}
- id: qlinear_conv/layers/c64to1-in16x16-k3x3-u8u8u8-z0.121.108-per-channel-zeros-w-stepped-y-offset
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [1,64,16,16], formula: *f91}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,64,3,3], formula: *f37, view: stepped}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f38}
    y_scale: {shape: [], dtype: float32, bits: "3E9BD878"}
    y_zero_point: *x75
  out: *o11
  expect: {shape: [1,1,14,14], digest: "7c2f4196ec167b6d5aacaff7c0e87b540d3b7dd942694101131c2a642ef95855"}
- id: qlinear_conv/layers/n16-g2-c142to8-in5-k5-d3-p8to0-u8u8u8-z128.125.157-y-transposed
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [8,0], dilations: [3], groups: 2}
  inputs:
    x: {shape: [16,142,5], formula: *f20}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [8,71,5], formula: *f68}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E04F2F2"}
    y_zero_point: *x53
  out: *o7
  expect: {shape: [16,8,1], digest: "2e7f09cb01c37d725d749e34ea8f08823542fcdd28c1bc3b8c34c54475b15333"}
- id: qlinear_conv/layers/g16-c512to512-in8x3-k1x1-s4x2-s8u8s8-zm23.121.0-w-channels-last-y-channel-slice-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,2], groups: 16}
  inputs:
    x: {shape: [1,512,8,3], formula: {seed: 3, low: -26, high: -20}}
    x_scale: *x1
    x_zero_point: *x25
    w: {shape: [512,32,1,1], dtype: uint8, formula: *f41, view: channels-last}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "383EF026"}
    y_zero_point: *y2
  out: *o8
  expect: {shape: [1,512,2,2], digest: e5bc407643a5afbd76a9dee095078903cd9c4ebd30b8eec24aee50cd4b5c5729}
- id: qlinear_conv/layers/n3-c1to8-in1x66x45-k1x3x1-s2x2x2-p0x0x0to0x1x0-bias-s8s8s8-z0.2.m128-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,0,0,0,1,0]}
  inputs:
    x: {shape: [3,1,1,66,45], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [8,1,1,3,1], formula: &f241 {seed: 2, low: -59, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *x37
    y_scale: {shape: [], dtype: float32, bits: "3DB5C389"}
    y_zero_point: *y9
    b: {shape: [8], dtype: int32, formula: {seed: 5, low: 9192, high: 18384}}
  out: *o1
  expect: {shape: [3,8,1,33,23], digest: fad9ed82fb0c2f14ab1cf1cb589ee5890fe69327496b8864c340f762134929a5, ties: 214 -114 403 -122 472 -117 1050 -104 1140 -113 1361 -111 1418 -116 1519 -119 1763 -105 1825 -100 2290 -108 2463 -117 2954 -119 3844 -107 3845 -113 4657 -111 6023 -108 6570 -114 7465 -110 7955 -112 8138 -101 9843 -107 10699 -109 11694 -105 13164 -104 14061 -110 14441 -122 14760 -111 15908 -110}
- id: qlinear_conv/layers/g48-c48to48-in1x265-k1x1-s3x2-u8u8s8-z0.133.0-per-channel-zeros-w-padded-rows
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,2], groups: 48}
  inputs:
    x: {shape: [1,48,1,265], formula: *f19}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [48,1,1,1], formula: &f242 {seed: 5, low: 11, high: 255}, view: padded-rows}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], formula: *f93}
    y_scale: {shape: [], dtype: float32, bits: "3D48DB49"}
    y_zero_point: *w2
  expect: {shape: [1,48,1,133], digest: "0d0f471e1db5ff0d2b299deffb48f142aaa347cfc28a70df928af62b6b23061e", ties: 325 22 495 4 523 22 549 -81 642 -81 1140 -15 1148 -15 1311 36 1329 36 1437 -21 1563 -3 1649 -2 2278 4 2444 -8 2482 -8 2542 51 2955 16 3050 49 3362 39 3926 -27 3933 -9 4393 63 4795 98 5290 -66 5447 -5 5672 -30 5805 4 6344 49}
- id: qlinear_conv/layers/n3-g9-c9to36-in270-k7-s2-p3-u8u8u8-z128.121.167-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2], pads: [3,3], groups: 9}
  inputs:
    x: {shape: [3,9,270], formula: *f102}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [36,1,7], formula: *f103}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "37F39A40"}
    y_zero_point: *y33
  out: *o2
  expect: {shape: [3,36,135], digest: "5d61e647f223cc357a77f3ff831a42aa46e26c6cda0451a473175d0f265e52e0"}
- id: qlinear_conv/layers/n17-g16-c16to16-in13-k3-d6-s8s8s8-z0.0.m2-per-channel-w-padded-rows-x-channels-last-y-offset-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {dilations: [6], groups: 16}
  inputs:
    x: {shape: [17,16,13], formula: *f80, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,1,3], formula: *f25, view: padded-rows}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: *y50
    y_zero_point: *y6
  out: *o11
  expect: {shape: [17,16,1], digest: b4b4e8666e439c94efd9338255cdbf0a1ebc08541b826abd60b75265800cbe58}
- id: qlinear_conv/layers/g2-c2to4-in1x1x64-k5x5x5-s2x2x1-p4x4x4to1x2x5-s8s8s8-zm128.0.0-per-channel-w-padded-rows-x-channel-slice
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2,1], pads: [4,4,4,1,2,5], groups: 2}
  inputs:
    x: {shape: [1,2,1,1,64], formula: *f3, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,1,5,5,5], formula: *f4, view: padded-rows}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D13FBED"}
    y_zero_point: *y2
  out: *o1
  expect: {shape: [1,4,1,2,69], digest: d57001c5e4a00cc314011436347dcab035858398c39b8578c01b2c385dac6a21, ties: 464 38}
- id: qlinear_conv/layers/g16-c16to16-in18x18-k5x5-s2x2-s8s8u8-z0.0.128-per-channel-w-offset-y-channel-slice-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: &a73 {strides: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,18,18], formula: *f40}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,1,5,5], formula: *f65, view: offset}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38C63031"}
    y_zero_point: *y64
  out: *o4
  expect: {shape: [1,16,7,7], digest: "5003bdf581542623f981da07ab446eb58a363da833cf11977348f030f1384776"}
- id: qlinear_conv/layers/c320to1-in1x2-k5x5-s2x2-p2x2-u8s8u8-z128.2.126-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: *a52
  inputs:
    x: {shape: [1,320,1,2], formula: *f22}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [1,320,5,5], dtype: int8, formula: &f243 {seed: 7, low: -59, high: 63}, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, formula: &f244 {seed: 8, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, bits: "3D97B766"}
    y_zero_point: &y118 {shape: [], data: "126"}
  out: *o2
  expect: {shape: [1,1,1,1], data: "254"}
- id: qlinear_conv/layers/c28to21-in66x3-k3x3-p1x0to1x1-bias-s8u8s8-z28.121.m128-per-channel-zeros-x-channels-last-y-channel-slice
  clauses: *c4
  dtypes: [int8]
  attrs: *a54
  inputs:
    x: {shape: [1,28,66,3], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *y28
    w: {shape: [21,28,3,3], dtype: uint8, formula: *f187}
    w_scale: {shape: [21], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [21], dtype: uint8, formula: *f197}
    y_scale: {shape: [], dtype: float32, bits: "3EE8E5E9"}
    y_zero_point: *y9
    b: {shape: [21], dtype: int32, formula: {seed: 5, low: 168338, high: 336676}}
  out: *o8
  expect: {shape: [1,21,66,2], digest: "614a2971f53bd4c00d975504e89d7305c27961349d858f4a5566d82c9cda094b", ties: 1671 67}
- id: qlinear_conv/layers/n8-c32to1-in1x2x70-k1x1x1-d3x3x3-p1x1x1to0x1x1-bias-u8s8u8-z132.0.128-per-channel-w-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [1,1,1,0,1,1], dilations: [3,3,3]}
  inputs:
    x: {shape: [8,32,1,2,70], formula: *f60}
    x_scale: *x1
    x_zero_point: *y48
    w: {shape: [1,32,1,1,1], dtype: int8, formula: *f16, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3CCDE424"}
    y_zero_point: *y31
    b: {shape: [1], dtype: int32, formula: {seed: 7, low: -7936, high: 7936}}
  out: *o1
  expect: {shape: [8,1,2,4,72], digest: "9a9e67190f1ace333d4ee498746e8b174fa1ab1f6e357a69d01b6ed9f1596abd", ties: 3933 108}
- id: qlinear_conv/layers/n3-g2-c26to2-in16x16-k2x2-p2x4to5x5-bias-s8s8s8-zm128.0.m128-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: {pads: [2,4,5,5], groups: 2}
  inputs:
    x: {shape: [3,26,16,16], formula: *f11}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [2,13,2,2], formula: *f12}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D9B9CFA"}
    y_zero_point: *y9
    b: {shape: [2], dtype: int32, formula: {seed: 8, low: 54522, high: 109044}}
  expect: {shape: [3,2,22,24], digest: fefff626afe32af68077b20187839940f4e76ef957f5c5bcc146f11ac4b3483f, ties: 588 26 1792 38 2827 -13 2850 9 2866 -55}
- id: qlinear_conv/layers/c32to1-in7x7-k7x7-u8u8s8-z130.130.0
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [1,32,7,7], formula: *f18}
    x_scale: *x1
    x_zero_point: *w4
    w: {shape: [1,32,7,7], formula: *f212}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3E3C5AFC"}
    y_zero_point: *w2
  expect: {shape: [1,1,1,1], data: "-127"}
- id: qlinear_conv/layers/n3-c16to31-in8x8-k3x3-d2x2-bias-u8s8u8-z0.0.128-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: *a18
  inputs:
    x: {shape: [3,16,8,8], formula: *f21, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [31,16,3,3], dtype: int8, formula: *f4, view: channels-last}
    w_scale: {shape: [31], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [31], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E7DFDFF"}
    y_zero_point: *y31
    b: {shape: [31], dtype: int32, formula: {seed: 4, low: -52902, high: 52902}}
  out: *o3
  expect: {shape: [3,31,4,4], digest: e4c2defa2999836a46e1a6ebb616d7b8d789f38b6a6577e2f006fa28febce99b, ties: 1334 116}
- id: qlinear_conv/layers/c64to1-in2x129-k4x4-s1x2-d3x3-p4x4-bias-s8s8s8-z0.0.m128-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [1,2], pads: [4,4,4,4], dilations: [3,3]}
  inputs:
    x: {shape: [1,64,2,129], formula: *f3}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,64,4,4], formula: *f4, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y51
    y_zero_point: *y9
    b: {shape: [1], dtype: int32, formula: {seed: 4, low: 4, high: 8}}
  out: *o2
  expect: {shape: [1,1,1,64], digest: feca4c30efc81c9665e5ff11e0c366771882b43b7b4f9ba3ba163be1221b7c0f}
- id: qlinear_conv/layers/n16-c45to64-in1x1-k1x1-bias-s8s8s8-zm128.0.m128-w-channel-slice-x-transposed-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [16,45,1,1], formula: *f26, view: transposed}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,45,1,1], formula: *f27, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "387B2475"}
    y_zero_point: *y9
    b: {shape: [64], dtype: int32, formula: {seed: 4, low: 52, high: 104}}
  out: *o2
  expect: {shape: [16,64,1,1], digest: "79d835b6e47c8d522a7447710d78001f34868fd1185cde0e22a223bc890cf062"}
- id: qlinear_conv/layers/n16-c192to47-in3-k1-s3-bias-s8s8s8-z2.m3.m128
  clauses: *c1
  dtypes: [int8]
  attrs: *a11
  inputs:
    x: {shape: [16,192,3], formula: *f3}
    x_scale: *x1
    x_zero_point: *x37
    w: {shape: [47,192,1], formula: *f223}
    w_scale: *w1
    w_zero_point: *y20
    y_scale: {shape: [], dtype: float32, bits: "3DAF204B"}
    y_zero_point: *y9
    b: {shape: [47], dtype: int32, formula: {seed: 4, low: 73380, high: 146760}}
  expect: {shape: [16,47,1], digest: "47c0408e47b1eec82c299e59a9613a07098afd91dc5fe6f1de4dc24d471f5816"}
- id: qlinear_conv/layers/n3-c1to64-in65x12-k1x7-s2x2-p1x1to2x1-s8s8s8-zm30.m7.0-per-channel-zeros-w-channel-slice-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,2,1]}
  inputs:
    x: {shape: [3,1,65,12], formula: {seed: 4, low: -33, high: -27}}
    x_scale: *x1
    x_zero_point: *x74
    w: {shape: [64,1,1,7], formula: *f90, view: channel-slice}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], formula: {seed: 6, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, bits: "38BB6E9C"}
    y_zero_point: *y2
  out: *o2
  expect: {shape: [3,64,34,4], digest: "534975c3b89938b3ae5d2e96319acbe7c6d25682019d4f493b3cb5c20591a84c"}
- id: qlinear_conv/layers/n3-g8-c8to8-in2x96-k3x3-p1x1-u8u8u8-z0.125.166-per-channel-zeros-x-stepped-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a71
  inputs:
    x: {shape: [3,8,2,96], formula: *f62, view: stepped}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [8,1,3,3], formula: *f58}
    w_scale: {shape: [8], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [8], formula: *f59}
    y_scale: {shape: [], dtype: float32, bits: "38D367DA"}
    y_zero_point: *x76
  out: *o3
  expect: {shape: [3,8,2,96], digest: "02728c71e41213a65a0d65ab1f8edfffd35e5de8509d90eb112bb095551ed2eb"}
- id: qlinear_conv/layers/g8-c8to8-in28x28-k3x3-p1x0to0x1-u8u8u8-z0.130.147-w-channels-last-x-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,0,0,1], groups: 8}
  inputs:
    x: {shape: [1,8,28,28], formula: *f86, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [8,1,3,3], formula: *f205, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "37AFB2DE"}
    y_zero_point: *x35
  expect: {shape: [1,8,27,27], digest: fd89e7b6b89d8317d0a70e00eaf8d7b1afd1357252a5482e37af734cf96bf944}
- id: qlinear_conv/layers/n8-g16-c48to64-in2x1x2-k4x1x3-p2x1x1to0x0x0-s8s8s8-zm128.0.0-y-stepped-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [2,1,1,0,0,0], groups: 16}
  inputs:
    x: {shape: [8,48,2,1,2], formula: *f51}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,3,4,1,3], formula: *f72}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37F9EF3E"}
    y_zero_point: *y2
  out: *o12
  expect: {shape: [8,64,1,2,1], digest: f460ef26bc7239a076c0f06153fe406c8f0d4f0dabcf08298d01774023b6b70c}
- id: qlinear_conv/layers/c96to1-in143-k2-d2-bias-u8u8u8-z136.130.0-per-channel-zeros-y-channel-slice
  clauses: *c4
  dtypes: [uint8]
  attrs: &a74 {dilations: [2]}
  inputs:
    x: {shape: [1,96,143], formula: *f91}
    x_scale: *x1
    x_zero_point: *x64
    w: {shape: [1,96,2], formula: *f234}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f142}
    y_scale: {shape: [], dtype: float32, bits: "3E11C155"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: 151226, high: 302452}}
  out: *o4
  expect: {shape: [1,1,141], digest: "1238f6a51aa15671554003052ba76e47cee98693d05bbaa90a1143e1fef8dc70"}
- id: qlinear_conv/layers/n3-g35-c35to35-in8x16-k2x2-s2x2-bias-u8u8u8-z137.125.125-x-stepped-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], groups: 35}
  inputs:
    x: {shape: [3,35,8,16], formula: {seed: 2, low: 134, high: 140}, view: stepped}
    x_scale: *x1
    x_zero_point: *x31
    w: {shape: [35,1,2,2], formula: *f156}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "37986200"}
    y_zero_point: *w8
    b: {shape: [35], dtype: int32, formula: *f85}
  expect: {shape: [3,35,4,8], digest: e916d83f1c8206209cd699b42db439bff15ba5e810890e0622c3844b31e01797}
- id: qlinear_conv/layers/n16-c4to69-in4x4-k5x5-p1x1to0x0-u8u8u8-z0.130.125-per-channel-zeros
  clauses: *c2
  dtypes: [uint8]
  attrs: {pads: [1,1,0,0]}
  inputs:
    x: {shape: [16,4,4,4], formula: *f22}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [69,4,5,5], formula: *f168}
    w_scale: {shape: [69], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [69], formula: *f147}
    y_scale: {shape: [], dtype: float32, bits: "3EF65D70"}
    y_zero_point: *w8
  expect: {shape: [16,69,1,1], digest: "38002035f5985786cf03de8d07ebb366593dec4de800afe48d3986d89caea3d8", ties: 89 146 337 151 639 75}
- id: qlinear_conv/layers/n16-g16-c48to512-in4-k7-s2-p1to2-s8s8s8-z0.5.26-per-channel-zeros-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2], pads: [1,2], groups: 16}
  inputs:
    x: {shape: [16,48,4], formula: *f46, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [512,3,7], formula: *f195}
    w_scale: {shape: [512], dtype: float32, patterns: *p21}
    w_zero_point: {shape: [512], formula: *f67}
    y_scale: {shape: [], dtype: float32, bits: "39264CC1"}
    y_zero_point: &y119 {shape: [], data: "26"}
  expect: {shape: [16,512,1], digest: "5bc9f68b8ebb1cbb4a6659eae0cbb1f0e9d99a55983127904a9ceb261b7d04a6"}
- id: qlinear_conv/layers/n3-g129-c129to387-in8x5-k1x1-s2x2-s8s8s8-zm128.0.m21-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a65
  inputs:
    x: {shape: [3,129,8,5], formula: *f15}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [387,1,1,1], formula: *f16}
    w_scale: {shape: [387], dtype: float32, patterns: {first: "3B87958B", step: "12492", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [387], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DF30F6A"}
    y_zero_point: *y40
  expect: {shape: [3,387,4,3], digest: b8852d70b86ffb045c82f4e25be63a9c90ef0fe4000c8ff37e87eee24392f42d, ties: 36 -24 206 -15 580 -16 1245 -42 1348 -30 2416 -27 2544 -26 3276 -14 3284 -14 3365 -28 3635 -45 3683 -26 4216 -14 4462 -19 6045 -7 6386 -44 6454 -23 6558 -19 6814 -20 7394 -27 7530 -16 7654 -23 8426 -23 8631 -18 9453 -13 10500 -27 10669 -14 11187 -19 11309 -22 11433 -25 11518 8 11687 -5 11704 -27 11797 -28 12204 -8 12266 -19 12516 -29 13080 -16 13351 -22 13462 -25}
- id: qlinear_conv/layers/n16-c1to320-in3x3-k3x3-s8s8s8-zm128.0.0-tiny
  clauses: *c2
  dtypes: [int8]
  inputs:
    x: {shape: [16,1,3,3], formula: *f49}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [320,1,3,3], formula: *f40}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37CFF71A"}
    y_zero_point: *y2
  expect: {shape: [16,320,1,1], digest: "457e5f6d1f182ff009131f1b7838af8a1b67ccd957caebf34a32a3a718d9dafe"}
- id: qlinear_conv/layers/n3-g2-c2to2-in41x41-k1x1-bias-u8s8s8-z128.0.0-per-channel-w-channel-slice-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a28
  inputs:
    x: {shape: [3,2,41,41], formula: &f245 {seed: 5, low: 125, high: 131}}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [2,1,1,1], dtype: int8, formula: *f40, view: channel-slice}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], dtype: int8, patterns: *p2}
    y_scale: *y76
    y_zero_point: *w2
    b: {shape: [2], dtype: int32, formula: *f43}
  out: *o1
  expect: {shape: [3,2,41,41], digest: "599a6b1f3c08a3e170338387ba5b6b5185d44155a4293eb9fffecdb84f352f99"}
- id: qlinear_conv/layers/c143to1-in8x16-k3x3-s3x3-d2x4-s8s8s8-zm128.2.9-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [3,3], dilations: [2,4]}
  inputs:
    x: {shape: [1,143,8,16], formula: *f11}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [1,143,3,3], formula: &f246 {seed: 5, low: -59, high: 63}}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: &p33 {first: "02", step: "0"}}
    y_scale: {shape: [], dtype: float32, bits: "3E0D3437"}
    y_zero_point: *y72
  out: *o1
  expect: {shape: [1,1,2,3], data: -19 72 -127 -68 -13 -101}
- id: qlinear_conv/layers/n3-c1to1-in65x64-k1x4-s4x4-d3x2-p0x1to0x2-u8u8s8-z0.133.m39-per-channel-zeros-w-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [0,1,0,2], dilations: [3,2]}
  inputs:
    x: {shape: [3,1,65,64], formula: *f31}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,1,1,4], formula: *f143, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f167}
    y_scale: *y51
    y_zero_point: {shape: [], dtype: int8, data: "-39"}
  out: *o1
  expect: {shape: [3,1,17,16], digest: "507979f98c1c9819a1fd82be0fe12cb8852b557ae669badfdf63386e5f7475a7"}
- id: qlinear_conv/layers/n3-g8-c544to32-in4-k4-u8s8s8-z128.0.m6-per-channel-w-stepped-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [3,544,4], formula: *f17}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [32,68,4], dtype: int8, formula: *f6, view: stepped}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E502E06"}
    y_zero_point: {shape: [], dtype: int8, data: "-6"}
  out: *o2
  expect: {shape: [3,32,1], digest: "17de77f2d5116796fc3f381e84a8a2240e73e6bb88338453be1d5366b9452cce", ties: 34 9}
- id: qlinear_conv/layers/n8-c32to32-in1x32-k1x2-d2x2-u8s8u8-z113.0.128-y-stepped-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a18
  inputs:
    x: {shape: [8,32,1,32], formula: {seed: 0, low: 110, high: 116}}
    x_scale: *x1
    x_zero_point: *x57
    w: {shape: [32,32,1,2], dtype: int8, formula: *f27}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3893334D"}
    y_zero_point: *y31
  out: *o12
  expect: {shape: [8,32,1,30], digest: "12e81b5c469930fd0364ce9b46e06a8fa6c6538a8f4377e181452c8a0070e488"}
- id: qlinear_conv/layers/n16-c3to32-in76-k1-s2-bias-s8s8s8-zm128.0.m128-per-channel-x-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a23
  inputs:
    x: {shape: [16,3,76], formula: *f82, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [32,3,1], formula: *f65}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "383F1F60"}
    y_zero_point: *y9
    b: {shape: [32], dtype: int32, formula: &f247 {seed: 10, low: 14, high: 28}}
  expect: {shape: [16,32,38], digest: "252ef525553b70c5e60d34dcaf17de43e53f2950e917bb0bae38fbbb794ab155"}
- id: qlinear_conv/layers/c37to31-in8x30-k2x2-s2x2-bias-s8s8s8-z0.0.m128-w-stepped-x-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,37,8,30], formula: *f15, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [31,37,2,2], formula: *f16, view: stepped}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D9C2657"}
    y_zero_point: *y9
    b: {shape: [31], dtype: int32, formula: {seed: 7, low: 66370, high: 132740}}
  expect: {shape: [1,31,4,15], digest: "2142f09bb6e1ce37887ccdf54295b8798c90a06ee2c901839e31fbd155ce1579", ties: 873 -63}
- id: qlinear_conv/layers/n2-c64to1-in2x61-k9x1-d1x2-p4x4-u8u8u8-z128.133.149-per-channel-zeros-w-padded-rows-x-offset
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [4,4,4,4], dilations: [1,2]}
  inputs:
    x: {shape: [2,64,2,61], formula: *f20, view: offset}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [1,64,9,1], formula: *f196, view: padded-rows}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f118}
    y_scale: {shape: [], dtype: float32, bits: "3E21B1AA"}
    y_zero_point: *x60
  expect: {shape: [2,1,2,69], digest: "566033c93e02462ba29dbafdf85d7472f45e5a3a84052f5662f37e6aa40236bc"}
- id: qlinear_conv/layers/c3to96-in12x12-k4x4-s4x4-bias-u8u8u8-z128.125.0-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [1,3,12,12], formula: *f17}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [96,3,4,4], formula: *f77}
    w_scale: {shape: [96], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [96], formula: *f78}
    y_scale: {shape: [], dtype: float32, bits: "3E4256E0"}
    y_zero_point: *y2
    b: {shape: [96], dtype: int32, formula: {seed: 6, low: 69392, high: 138784}}
  expect: {shape: [1,96,3,3], digest: ab7df03fc9c7583385e2bee851a6216459710d572edfebc33f27034489d7518a}
- id: qlinear_conv/layers/g9-c9to9-in127x9-k3x3-s3x3-p1x1-bias-u8u8s8-z160.130.0-w-channels-last-x-channels-last-y-padded-rows
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 9}
  inputs:
    x: {shape: [1,9,127,9], formula: *f22, view: channels-last}
    x_scale: *x1
    x_zero_point: *y86
    w: {shape: [9,1,3,3], formula: *f168, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3D39D31D"}
    y_zero_point: *w2
    b: {shape: [9], dtype: int32, formula: {seed: 10, low: -17296, high: 17296}}
  out: *o6
  expect: {shape: [1,9,43,3], digest: "6929f4cc811bc4a0159eeafa9bd4c21de3a72582d815bf0619645a50782c7254", ties: 72 70 535 -113 671 35 772 61}
- id: qlinear_conv/layers/n3-c32to288-in1x14-k2x2-s4x4-p0x0to1x1-u8s8s8-z128.0.m35-per-channel-y-channel-slice
  clauses: *c3
  dtypes: [uint8]
  attrs: *a68
  inputs:
    x: {shape: [3,32,1,14], formula: *f21}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [288,32,2,2], dtype: int8, formula: *f4}
    w_scale: {shape: [288], dtype: float32, patterns: &p34 {first: "3B87958B", step: "18618", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [288], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E0CEBC0"}
    y_zero_point: {shape: [], dtype: int8, data: "-35"}
  out: *o8
  expect: {shape: [3,288,1,4], digest: b0bbf18ba085cabc0105f3f45a6f87973f3593e820047e226cc8e8e88635f574, ties: 183 -68 633 -21 1636 -43 2691 -50 3351 -17 3363 -40 3366 -31}
- id: qlinear_conv/layers/n24-g16-c16to16-in4x4-k1x4-p0x1-bias-s8u8s8-zm128.125.m128-per-channel-w-channels-last-x-offset-y-padded-rows-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [0,1,0,1], groups: 16}
  inputs:
    x: {shape: [24,16,4,4], formula: *f51, view: offset}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,1,1,4], dtype: uint8, formula: *f157, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], dtype: uint8, patterns: *p17}
    y_scale: *y50
    y_zero_point: *y9
    b: {shape: [16], dtype: int32, formula: &f248 {seed: 5, low: 12, high: 24}}
  out: *o6
  expect: {shape: [24,16,4,3], digest: "37904ad334a52b5adb7880103d0a4d83a0edfc57dd9075ff5e2718e911ee27e3"}
- id: qlinear_conv/layers/c32to3-in33x33-k1x1-bias-s8u8s8-z33.121.m128-per-channel-zeros-x-padded-rows-y-stepped-tiny
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [1,32,33,33], formula: {seed: 0, low: 30, high: 36}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y14
    w: {shape: [3,32,1,1], dtype: uint8, formula: *f45}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: uint8, formula: *f165}
    y_scale: {shape: [], dtype: float32, bits: "39145FFF"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 4, low: 78, high: 156}}
  out: *o9
  expect: {shape: [1,3,33,33], digest: fd41caf9ca2e80adfcbd7bb21da1b24c888bca454a80b5fd37c776f39f1a6206}
- id: qlinear_conv/layers/g16-c16to16-in509-k3-p6-s8s8s8-zm128.0.0-w-channels-last-x-channel-slice-y-channel-slice-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [6,6], groups: 16}
  inputs:
    x: {shape: [1,16,509], formula: *f26, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,1,3], formula: *f27, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: &y120 {shape: [], dtype: float32, bits: "3769F5FD"}
    y_zero_point: *y2
  out: *o4
  expect: {shape: [1,16,519], digest: "5ab0112d669f111d74d19b3d80b6170f85abef8c8a7c2f554d24a66db8b96075"}
- id: qlinear_conv/layers/c1to44-in66x31-k4x11-s4x11-p1x5to2x5-u8s8u8-z118.0.159-w-channels-last-x-stepped-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,11], pads: [1,5,2,5]}
  inputs:
    x: {shape: [1,1,66,31], formula: {seed: 0, low: 115, high: 121}, view: stepped}
    x_scale: *x1
    x_zero_point: *y112
    w: {shape: [44,1,4,11], dtype: int8, formula: *f27, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38920BF6"}
    y_zero_point: *x32
  out: *o3
  expect: {shape: [1,44,17,3], digest: d3cfac080a75dd88dc779fdcabb45e71c9ab6bfffc91fe2f1bca2eee145500aa}
- id: qlinear_conv/layers/n3-c69to16-in1x45-k1x4-s3x3-p0x6to0x0-bias-s8u8s8-z33.133.7-per-channel-zeros-w-channels-last-y-offset
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [0,6,0,0]}
  inputs:
    x: {shape: [3,69,1,45], formula: *f15}
    x_scale: *x1
    x_zero_point: *y14
    w: {shape: [16,69,1,4], dtype: uint8, formula: &f249 {seed: 4, low: 11, high: 255}, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], dtype: uint8, formula: *f167}
    y_scale: {shape: [], dtype: float32, bits: "3F158F16"}
    y_zero_point: *y12
    b: {shape: [16], dtype: int32, formula: {seed: 7, low: -91140, high: 91140}}
  out: *o11
  expect: {shape: [3,16,1,16], digest: b3a76c77d2b976050bb8a9f785f7d9eb6da9a76a22414b40d675a3e3a2b1ac12}
- id: qlinear_conv/layers/n8-c76to3-in8x2-k3x3-s2x2-p1x1to0x0-bias-u8s8u8-z0.0.139-per-channel-w-stepped-x-channel-slice
  clauses: *c4
  dtypes: [uint8]
  attrs: *a72
  inputs:
    x: {shape: [8,76,8,2], formula: *f19, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,76,3,3], dtype: int8, formula: *f12, view: stepped}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E7588F0"}
    y_zero_point: *y94
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: -98664, high: 98664}}
  expect: {shape: [8,3,4,1], digest: "4396dc962a11df3aea121e8d3118dfc06c526c03d7642b143b16cfc9d987d329"}
- id: qlinear_conv/layers/n16-g3-c9to12-in2x32-k4x4-p1x1-bias-s8s8u8-zm128.0.117-per-channel-w-channel-slice-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a2
  inputs:
    x: {shape: [16,9,2,32], formula: *f26}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [12,3,4,4], formula: *f27, view: channel-slice}
    w_scale: {shape: [12], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [12], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38E39C6E"}
    y_zero_point: {shape: [], dtype: uint8, data: "117"}
    b: {shape: [12], dtype: int32, formula: {seed: 4, low: -19, high: 19}}
  out: *o2
  expect: {shape: [16,12,1,31], digest: "6dd08f3d8c33dc27b82783e8239a2a57834a5c321568fa2518adae5a3ac3965a"}
- id: qlinear_conv/layers/n16-c1to1-in4x262-k3x3-u8u8u8-z164.133.146-per-channel-zeros-y-stepped-tiny
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [16,1,4,262], formula: {seed: 7, low: 161, high: 167}}
    x_scale: *x1
    x_zero_point: *y61
    w: {shape: [1,1,3,3], formula: *f63}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f118}
    y_scale: {shape: [], dtype: float32, bits: "3853EFE8"}
    y_zero_point: *y85
  out: *o12
  expect: {shape: [16,1,2,260], digest: "5701f6d3de6dbe1de4db106fd0dab76f11b8b0c3d10b6c10b1a833e468b59084"}
- id: qlinear_conv/layers/n17-c32to71-in3x3-k1x4-s3x3-d6x6-p0x9-u8u8u8-z0.133.128-w-stepped-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [0,9,0,9], dilations: [6,6]}
  inputs:
    x: {shape: [17,32,3,3], formula: *f20, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [71,32,1,4], formula: *f196, view: stepped}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: *y51
    y_zero_point: *y31
  out: *o9
  expect: {shape: [17,71,1,1], digest: "6650fa35cf9f1ca890a4384254249655a4dff29e5922b6d22334289f0b905bd7"}
- id: qlinear_conv/layers/n17-g48-c48to816-in1x1-k9x1-d2x4-p8x0-s8s8s8-zm31.0.0-per-channel-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [8,0,8,0], dilations: [2,4], groups: 48}
  inputs:
    x: {shape: [17,48,1,1], formula: &f250 {seed: 7, low: -34, high: -28}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x23
    w: {shape: [816,1,9,1], formula: *f35}
    w_scale: {shape: [816], dtype: float32, patterns: {first: "3B87958B", step: "8C08", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [816], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3832C455"}
    y_zero_point: *y2
  out: *o1
  expect: {shape: [17,816,1,1], digest: f2dcd5d1abfbc4a4166bd55f00acface5edc01975a7c20cb9a44f48fcd24e5f2}
- id: qlinear_conv/layers/c144to131-in29-k1-s8s8s8-z0.0.0-y-stepped
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [1,144,29], formula: *f1}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [131,144,1], formula: *f2}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D81CB28"}
    y_zero_point: *y2
  out: *o9
  expect: {shape: [1,131,29], digest: "860a94cf426e4221143023cb335e7ecd9849c081e7a13754edec502062b4c7a1", ties: 132 -92 885 -16 1168 -25 1222 -20 1230 71 1265 24 1640 -50 2133 37}
- id: qlinear_conv/layers/n17-c1to4-in8x8-k5x5-p2x2-bias-u8s8u8-z0.0.167-w-offset-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [17,1,8,8], formula: *f62}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [4,1,5,5], dtype: int8, formula: *f35, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "389F4752"}
    y_zero_point: *y33
    b: {shape: [4], dtype: int32, formula: {seed: 11, low: -20, high: 20}}
  out: *o3
  expect: {shape: [17,4,8,8], digest: "0c44bb7c9ab169cf8f7f72f38ad305914ce9dc128fb4336b3bb87851ddf44fec"}
- id: qlinear_conv/layers/n17-g48-c48to48-in8x1-k1x1-s8s8s8-zm31.5.m23-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a57
  inputs:
    x: {shape: [17,48,8,1], formula: &f251 {seed: 1, low: -34, high: -28}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x23
    w: {shape: [48,1,1,1], formula: *f138}
    w_scale: *w1
    w_zero_point: *x26
    y_scale: *y51
    y_zero_point: *x25
  expect: {shape: [17,48,8,1], digest: "1abd33623303bf6c23095541eb9a381e6a2274f2da4e20ec6c6a6641c2450911"}
- id: qlinear_conv/layers/n3-g2-c2to8-in8x69-k1x1-s8s8u8-z23.0.128-x-stepped-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a28
  inputs:
    x: {shape: [3,2,8,69], formula: {seed: 6, low: 20, high: 26}, view: stepped}
    x_scale: *x1
    x_zero_point: *x28
    w: {shape: [8,1,1,1], formula: *f65}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y51
    y_zero_point: *y64
  out: *o3
  expect: {shape: [3,8,8,69], digest: "9788c73987e24abdf1992b9d9c4b6f595072d8efcbaf6ef08bc7adefb963cee2"}
- id: qlinear_conv/layers/g16-c16to48-in271-k5-d2-bias-s8s8s8-zm128.0.m128-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a27
  inputs:
    x: {shape: [1,16,271], formula: *f26}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [48,1,5], formula: *f27}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "379510AF"}
    y_zero_point: *y9
    b: {shape: [48], dtype: int32, formula: *f178}
  expect: {shape: [1,48,263], digest: "1e987f2618ae3d93493c2aa8ee0e4b4769c93028fab87d2046c0eeb9eb2273af"}
- id: qlinear_conv/layers/n16-g33-c33to132-in1x1-k3x3-s4x1-p1x0to1x3-bias-u8u8s8-z128.121.m128-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,1], pads: [1,0,1,3], groups: 33}
  inputs:
    x: {shape: [16,33,1,1], formula: *f57}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [132,1,3,3], formula: *f144}
    w_scale: {shape: [132], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [132], formula: *f175}
    y_scale: *y66
    y_zero_point: *y78
    b: {shape: [132], dtype: int32, formula: *f193}
  out: *o1
  expect: {shape: [16,132,1,2], digest: "29e3422a2e29d68d56591eb2d7dc9454a2826dd089fd5897728d49db3b87be84"}
- id: qlinear_conv/layers/c1to64-in71x8-k3x3-p1x1-u8s8u8-z0.0.128-per-channel-x-channels-last-y-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,1,71,8], formula: *f86, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,1,3,3], dtype: int8, formula: *f75}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "389FFC3F"}
    y_zero_point: *y31
  out: *o10
  expect: {shape: [1,64,71,8], digest: "3eeb2d24f15bcc359eccfab71dbec1aabef46fb7e824075360d2872a3271c780"}
- id: qlinear_conv/layers/g16-c16to16-in4x8x8-k3x4x3-d2x2x2-p1x0x0to0x0x0-s8s8u8-zm128.0.157-per-channel-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [1,0,0,0,0,0], dilations: [2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,4,8,8], formula: *f89, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,1,3,4,3], formula: *f75}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "389F6ADB"}
    y_zero_point: {shape: [], dtype: uint8, data: "157"}
  out: *o2
  expect: {shape: [1,16,1,2,4], digest: a511b2d95b0aeca71904cad7e9c60e92901119bef53ef02b0617e51e6e3933c7}
- id: qlinear_conv/layers/n16-c4to15-in64-k10-s2-p4-s8s8s8-zm128.0.26-per-channel-w-padded-rows-y-stepped-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2], pads: [4,4]}
  inputs:
    x: {shape: [16,4,64], formula: *f79}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [15,4,10], formula: *f80, view: padded-rows}
    w_scale: {shape: [15], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [15], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3923D8B9"}
    y_zero_point: *y119
  out: *o12
  expect: {shape: [16,15,32], digest: "2c9b8afcc2b0a7160eea4e6e5f6cd0ccfb956c014e9bf73fdf6f408eb98acd8b"}
- id: qlinear_conv/layers/n8-c8to4-in19x19-k1x1-s2x1-u8s8u8-z154.m3.128-w-transposed-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,1]}
  inputs:
    x: {shape: [8,8,19,19], formula: {seed: 6, low: 151, high: 157}}
    x_scale: *x1
    x_zero_point: *y102
    w: {shape: [4,8,1,1], dtype: int8, formula: *f213, view: transposed}
    w_scale: *w1
    w_zero_point: *w13
    y_scale: {shape: [], dtype: float32, bits: "37C2F7A8"}
    y_zero_point: *y31
  out: *o2
  expect: {shape: [8,4,10,19], digest: ed664a0c83865433091c19305128d63b2cb9c4f7fbd3749ccd3c46074d9fd3d8}
- id: qlinear_conv/layers/c8to32-in7x64-k4x4-s2x2-d2x2-u8u8u8-z0.130.131-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: *a69
  inputs:
    x: {shape: [1,8,7,64], formula: *f21, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,8,4,4], formula: *f194, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], formula: *f227}
    y_scale: {shape: [], dtype: float32, bits: "3EF215D5"}
    y_zero_point: *x46
  out: *o2
  expect: {shape: [1,32,1,29], digest: "090c0808df5cdb779895e25595b03b985f59dd434511632c8e5e0d197c089cf9"}
- id: qlinear_conv/layers/g2-c128to128-in1-k2-d2-p4to0-bias-s8s8s8-zm6.0.m128-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [4,0], dilations: [2], groups: 2}
  inputs:
    x: {shape: [1,128,1], formula: *f3, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x21
    w: {shape: [128,64,2], formula: *f4, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3CEE5032"}
    y_zero_point: *y9
    b: {shape: [128], dtype: int32, formula: {seed: 4, low: 22264, high: 44528}}
  out: *o2
  expect: {shape: [1,128,3], digest: "4a8f1ae37df2e769c13dc4a88f794ea526dc1e8b51410ea0af90a30831f2476a", ties: 188 -25}
- id: qlinear_conv/layers/n16-c1to3-in16x16-k3x3-s2x2-p1x1-bias-s8u8s8-zm128.121.0-w-channel-slice-x-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [16,1,16,16], formula: *f89, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,1,3,3], dtype: uint8, formula: *f134, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "37851793"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: -9, high: 9}}
  out: *o1
  expect: {shape: [16,3,8,8], digest: "31bebae0d223e986bebdca65b7d583ac3de4a9166bd791df9cd4fd955486dc08"}
- id: qlinear_conv/layers/n16-c29to12-in1x1-k3x3-p1x1-bias-u8u8s8-z150.125.0-x-channel-slice-y-channel-slice
  clauses: *c4
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [16,29,1,1], formula: *f19, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y54
    w: {shape: [12,29,3,3], formula: &f252 {seed: 5, low: 0, high: 250}}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3D854347"}
    y_zero_point: *w2
    b: {shape: [12], dtype: int32, formula: {seed: 8, low: -28116, high: 28116}}
  out: *o4
  expect: {shape: [16,12,1,1], digest: "90b11298575e0b528cedcff89ad4be012455e3806d04e368933c8e40e1b6c51f"}
- id: qlinear_conv/layers/c45to3-in33x16-k1x1-bias-u8u8s8-z0.125.m128-per-channel-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [1,45,33,16], formula: *f44}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,45,1,1], formula: *f154}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p17}
    y_scale: {shape: [], dtype: float32, bits: "3870B03C"}
    y_zero_point: *y78
    b: {shape: [3], dtype: int32, formula: {seed: 4, low: 56, high: 112}}
  out: *o2
  expect: {shape: [1,3,33,16], digest: ecd7ce90b1714b3899a02d0cb54fe6d4b652c2096a4bfbdb3e2ef7bc7d9893af}
- id: qlinear_conv/layers/n3-c32to64-in66x2-k3x3-s4x2-p1x1-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,2], pads: [1,1,1,1]}
  inputs:
    x: {shape: [3,32,66,2], formula: *f1, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,32,3,3], formula: *f2, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EC2547A"}
    y_zero_point: *y2
  out: *o1
  expect: {shape: [3,64,17,1], digest: "451413b31124baa4b632dadcc4ee845b41ee4471e2a4b622a4992f7441044e75", ties: 1350 -24 2358 4}
- id: qlinear_conv/layers/n17-c13to30-in8x3-k3x3-u8s8u8-z0.0.165
  clauses: *c2
  dtypes: [uint8]
  inputs:
    x: {shape: [17,13,8,3], formula: *f17}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [30,13,3,3], dtype: int8, formula: *f6}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3E1F7A19"}
    y_zero_point: *y67
  expect: {shape: [17,30,6,1], digest: aaba2228c118d5a11ace95175d0abe517e2d8ba3ae4a20447396ecfdf7c6ed2d, ties: 703 180 2312 103}
- id: qlinear_conv/layers/c4to31-in1x54x54-k1x1x1-s2x2x2-d2x2x2-p0x0x2-s8s8s8-zm10.0.0-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,0,2,0,0,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,4,1,54,54], formula: {seed: 2, low: -13, high: -7}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y3
    w: {shape: [31,4,1,1,1], formula: *f80}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y88
    y_zero_point: *y2
  expect: {shape: [1,31,1,27,29], digest: e0712fdd67d9396a0104d61842f7805c31172d9c03ce28a7de9791d885d4c37b}
- id: qlinear_conv/layers/n3-g16-c16to16-in65x4-k1x1-s4x4-bias-s8s8s8-zm128.0.m128-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a21
  inputs:
    x: {shape: [3,16,65,4], formula: *f89}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,1,1,1], formula: *f75}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y51
    y_zero_point: *y9
    b: {shape: [16], dtype: int32, formula: {seed: 8, low: 8, high: 16}}
  expect: {shape: [3,16,17,1], digest: "3be0d9daa6e7a04beaaac8b12f94edf271a940040d632061a52cf4656732e6c0"}
- id: qlinear_conv/layers/n16-g48-c48to48-in1x1-k1x1-s2x2-d2x2-p1x3to0x2-bias-s8s8s8-zm128.0.m128-w-stepped-y-offset-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,3,0,2], dilations: [2,2], groups: 48}
  inputs:
    x: {shape: [16,48,1,1], formula: *f79}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [48,1,1,1], formula: *f80, view: stepped}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y51
    y_zero_point: *y9
    b: {shape: [48], dtype: int32, formula: {seed: 6, low: 4, high: 8}}
  out: *o11
  expect: {shape: [16,48,1,3], digest: "5cb806423f5f52dc4d9c1daec658ec703cefe2464f7dcce6f83aa85666980cd8"}
- id: qlinear_conv/layers/n2-c16to64-in8x93-k1x1-s2x2-s8u8s8-zm128.130.0-per-channel-w-channel-slice-x-stepped
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [2,16,8,93], formula: *f7, view: stepped}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,16,1,1], dtype: uint8, formula: *f212, view: channel-slice}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: uint8, patterns: *p32}
    y_scale: {shape: [], dtype: float32, bits: "3E62759D"}
    y_zero_point: *y2
  out: *o1
  expect: {shape: [2,64,4,47], digest: "93363b5b8475738435bc4ecb8d9b3bd08fa26aec128cd08dd9a47f8238b3950a", ties: 719 1 766 -16 1093 -11 1872 -7 2578 4 2637 18 3403 84 3428 62 3535 94 3737 28 7567 35 7635 25 7995 0 9083 -1 11051 13 13611 -25 15208 -10 18117 -4 19509 31 20317 -29 20697 -18 22224 30 23759 -23}
- id: qlinear_conv/layers/g8-c768to128-in1x12-k1x1-s3x3-bias-s8s8s8-zm128.0.m128-per-channel-w-offset-x-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: &a75 {strides: [3,3], groups: 8}
  inputs:
    x: {shape: [1,768,1,12], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [128,96,1,1], formula: *f4, view: offset}
    w_scale: {shape: [128], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [128], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EAE3230"}
    y_zero_point: *y9
    b: {shape: [128], dtype: int32, formula: {seed: 4, low: 109894, high: 219788}}
  expect: {shape: [1,128,1,4], digest: d1e563f6a2d37f7491027343372ded02b5f1002bd39f39423870cfdfcc1c671a}
- id: qlinear_conv/layers/c1to271-in1x68x17-k1x1x9-s3x3x3-d2x2x2-bias-u8s8s8-z133.0.0-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [3,3,3], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,1,1,68,17], formula: *f21}
    x_scale: *x1
    x_zero_point: *w5
    w: {shape: [271,1,1,1,9], dtype: int8, formula: *f4}
    w_scale: {shape: [271], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [271], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DADD185"}
    y_zero_point: *w2
    b: {shape: [271], dtype: int32, formula: {seed: 4, low: -8053, high: 8053}}
  expect: {shape: [1,271,1,23,1], digest: "42274c5db7618f5b41761d4bc311f434de2c363289b0617a11aa540e2bd8b98b", ties: 219 -7 231 0 688 -9 1029 -2 1899 -15 2384 25 2503 6 2851 -4 3357 -24 3460 -16 4768 -48 4809 -5 4917 -18 5068 -41 5722 33 5901 0 5945 -7}
- id: qlinear_conv/layers/n16-g2-c2to2-in28x28-k1x1-s2x2-s8s8s8-z0.0.0-y-stepped
  clauses: *c3
  dtypes: [int8]
  attrs: *a33
  inputs:
    x: {shape: [16,2,28,28], formula: *f9}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [2,1,1,1], formula: *f10}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D3FEBCA"}
    y_zero_point: *y2
  out: *o9
  expect: {shape: [16,2,14,14], digest: df01c8a366d7688921e6deedbcf2a4f454e976def0c6dc19c2eb6964b3f7823a, ties: 213 0 647 0 743 0 1025 -1 1032 -1 1052 0 1505 0 1877 0 2197 0 2289 -1 2620 -1 2648 0 3080 0 3124 0 3798 -1 3824 0 3885 0 3910 0 4133 0 4222 0 4563 0 4931 0 4991 -1 4994 0 5012 0 5764 -1 5866 -1 6162 0}
- id: qlinear_conv/layers/g3-c192to3-in61-k8-s2-p4-s8s8s8-z0.2.0-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [4,4], groups: 3}
  inputs:
    x: {shape: [1,192,61], formula: *f1}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,64,8], formula: *f200}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p33}
    y_scale: {shape: [], dtype: float32, bits: "3E288D90"}
    y_zero_point: *y2
  out: *o1
  expect: {shape: [1,3,31], digest: "234d606b1ab45ae63beb500cf5f80c000666a05832edae47fe2f2a5f40eec26c", ties: 34 9}
- id: qlinear_conv/layers/n3-c32to29-in128-k2-p4-bias-u8u8s8-z0.125.0-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [4,4]}
  inputs:
    x: {shape: [3,32,128], formula: *f62}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [29,32,2], formula: *f58}
    w_scale: {shape: [29], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [29], formula: *f59}
    y_scale: *y53
    y_zero_point: *w2
    b: {shape: [29], dtype: int32, formula: {seed: 11, low: -394, high: 394}}
  expect: {shape: [3,29,135], digest: c4e9546f55470e27912d81ed3df51ec896e9b1e9d60d8e8937b376b7fa524225}
- id: qlinear_conv/layers/n8-g33-c33to33-in32-k1-s2-s8u8u8-zm13.121.141-per-channel-zeros-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2], groups: 33}
  inputs:
    x: {shape: [8,33,32], formula: {seed: 0, low: -16, high: -10}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x7
    w: {shape: [33,1,1], dtype: uint8, formula: *f45}
    w_scale: {shape: [33], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [33], dtype: uint8, formula: *f165}
    y_scale: *y73
    y_zero_point: *y98
  expect: {shape: [8,33,16], digest: "63a4b4db27201ce82a005e1b715a8edc6b80ee106981027fb7515c347242b35e"}
- id: qlinear_conv/layers/n17-c3to141-in7x7-k4x4-d2x2-bias-s8s8s8-zm128.m7.m128-x-channels-last-y-offset-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a18
  inputs:
    x: {shape: [17,3,7,7], formula: *f89, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [141,3,4,4], formula: *f90}
    w_scale: *w1
    w_zero_point: *y10
    y_scale: {shape: [], dtype: float32, bits: "38765AC1"}
    y_zero_point: *y9
    b: {shape: [141], dtype: int32, formula: {seed: 8, low: 50, high: 100}}
  out: *o13
  expect: {shape: [17,141,1,1], digest: "9f0701deca70696c2c1ee0f7b4c420fc98ee76dd335643da8fb0f18e171b30f0"}
- id: qlinear_conv/layers/c1to32-in68x3-k7x7-p3x3-bias-s8s8s8-zm128.0.0-w-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a49
  inputs:
    x: {shape: [1,1,68,3], formula: *f36}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [32,1,7,7], formula: *f35, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "38087A29"}
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: *f237}
  out: *o2
  expect: {shape: [1,32,68,3], digest: "0423a9545874d686e905d9ad2e1dfe084e67726f3e7d2e945e3f42a657f59d5d"}
- id: qlinear_conv/layers/g8-c24to1024-in1x16-k1x1-s4x4-u8u8u8-z0.133.97-w-transposed-x-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a66
  inputs:
    x: {shape: [1,24,1,16], formula: *f39, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1024,3,1,1], formula: *f152, view: transposed}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "37AA0DC6"}
    y_zero_point: *y87
  expect: {shape: [1,1024,1,4], digest: df28b75cebe392283700fd08a5659aa5490a819463487906f7a264a2cd1a2899}
- id: qlinear_conv/layers/n9-g16-c16to16-in3x28-k3x3-s2x2-bias-s8s8u8-z0.0.113-x-channel-slice-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a73
  inputs:
    x: {shape: [9,16,3,28], formula: *f46, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,1,3,3], formula: *f27}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "380E635E"}
    y_zero_point: *y69
    b: {shape: [16], dtype: int32, formula: &f253 {seed: 4, low: -13, high: 13}}
  out: *o2
  expect: {shape: [9,16,1,13], digest: "2a8e021d24786d44ab76a4b12434a60cac896337a3ebf97c6f1b4828abd6a0b3"}
- id: qlinear_conv/layers/c4to260-in1x45-k3x3-p1x1-bias-s8s8s8-zm128.0.22-x-padded-rows-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [1,4,1,45], formula: *f55, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [260,4,3,3], formula: *f25}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "381D225D"}
    y_zero_point: *x39
    b: {shape: [260], dtype: int32, formula: {seed: 7, low: -13, high: 13}}
  out: *o3
  expect: {shape: [1,260,1,45], digest: "57c42d07f84426185ed6e4bf6a39a28ef0b9d05c3a9426bde5d66f3def7b6821"}
- id: qlinear_conv/layers/n9-c1to32-in5x21x21-k3x11x11-s4x2x1-d2x2x2-s8s8s8-zm128.0.24-y-stepped
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,2,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [9,1,5,21,21], formula: *f9}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [32,1,3,11,11], formula: *f10}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E6F8B88"}
    y_zero_point: *x4
  out: *o12
  expect: {shape: [9,32,1,1,1], digest: af11bc7bed4b4a78a3d3f41784714a86504078812ec348ccada49f72d804a7a1}
- id: qlinear_conv/layers/g16-c16to16-in8x8-k5x5-p2x2-bias-u8u8u8-z128.130.0-per-channel-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [2,2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,8,8], formula: *f203}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [16,1,5,5], formula: *f146}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], patterns: *p32}
    y_scale: {shape: [], dtype: float32, bits: "38BC39E6"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: &f254 {seed: 10, low: 34, high: 68}}
  out: *o1
  expect: {shape: [1,16,8,8], digest: "0dd0d0011a321c7ad8fd1379640d43257166be1431321a327fd3939d43c1f5bf", ties: 438 110}
- id: qlinear_conv/layers/n9-c47to3-in3x3-k5x5-s2x2-p2x2to2x0-s8s8s8-zm128.0.0-per-channel-w-transposed-x-channels-last-y-padded-rows
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,2,0]}
  inputs:
    x: {shape: [9,47,3,3], formula: *f13, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,47,5,5], formula: *f14, view: transposed}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E5D1CC2"}
    y_zero_point: *y2
  out: *o6
  expect: {shape: [9,3,2,1], digest: "413a2def79ba51bb829d336977ba0b15a4bd648b6813a08b865a5f2ca8ff57c6"}
- id: qlinear_conv/layers/g2-c2to74-in65x3-k5x5-d4x1-p0x1to1x1-u8u8u8-z94.130.119-per-channel-zeros-w-channels-last-x-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [0,1,1,1], dilations: [4,1], groups: 2}
  inputs:
    x: {shape: [1,2,65,3], formula: {seed: 5, low: 91, high: 97}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y90
    w: {shape: [74,1,5,5], formula: *f141, view: channels-last}
    w_scale: {shape: [74], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [74], formula: *f142}
    y_scale: {shape: [], dtype: float32, bits: "390E99EC"}
    y_zero_point: *x61
  expect: {shape: [1,74,50,1], digest: "59f289c29bb7234f24f58227d5ed45a0f42cc9d072bd810391b30f8762443d1a"}
- id: qlinear_conv/layers/n8-g48-c48to48-in1x15-k3x8-s4x4-d2x2-p2x7-bias-u8u8u8-z0.125.0-per-channel-zeros-w-channels-last-x-padded-rows-y-padded-rows-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,4], pads: [2,7,2,7], dilations: [2,2], groups: 48}
  inputs:
    x: {shape: [8,48,1,15], formula: *f62, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [48,1,3,8], formula: *f58, view: channels-last}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], formula: *f59}
    y_scale: {shape: [], dtype: float32, bits: "393A13A5"}
    y_zero_point: *y2
    b: {shape: [48], dtype: int32, formula: {seed: 11, low: 60, high: 120}}
  out: *o6
  expect: {shape: [8,48,1,4], digest: "2346381dcbcf22ce5fd30e18e75cadc1fa109064c84dfa0e6fa9c3a5dac37399"}
- id: qlinear_conv/layers/n16-c71to64-in1x2-k2x2-s4x4-p0x0to1x1-s8s8s8-zm128.0.0-per-channel-x-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: *a68
  inputs:
    x: {shape: [16,71,1,2], formula: *f11, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,71,2,2], formula: *f12}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EA6BCDD"}
    y_zero_point: *y2
  out: *o1
  expect: {shape: [16,64,1,1], digest: "586a7f8240d7e43928bb640faeba0d5ecf6e45dbc41bd517eb4be06603ef753b", ties: 546 48}
- id: qlinear_conv/layers/c1to3-in66x237-k1x1-s4x4-bias-s8s8s8-z0.0.m128-w-channels-last-y-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [1,1,66,237], formula: *f27}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,1,1,1], formula: *f72, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y51
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: *f54}
  out: *o4
  expect: {shape: [1,3,17,60], digest: c36072f8025f1e4a9c53d65bfe097a021962d44c97e4489a838f322077554846}
- id: qlinear_conv/layers/c45to1-in15x15-k3x3-s2x2-p1x1-u8u8u8-z128.121.109-per-channel-zeros-w-offset-x-stepped
  clauses: *c3
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [1,45,15,15], formula: *f17, view: stepped}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [1,45,3,3], formula: *f233, view: offset}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f162}
    y_scale: {shape: [], dtype: float32, bits: "3E234A7D"}
    y_zero_point: *x48
  expect: {shape: [1,1,8,8], digest: "39f001f36eeaf5732ca747c003bb81bf8f153ae25324749402d9ef379543721e"}
- id: qlinear_conv/layers/c256to3-in64-k3-s3-u8s8u8-z0.0.128-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: *a11
  inputs:
    x: {shape: [1,256,64], formula: *f18, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,256,3], dtype: int8, formula: *f8, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EE2B61D"}
    y_zero_point: *y31
  out: *o2
  expect: {shape: [1,3,21], digest: b7f40472205540f6405f857137c37458dab8da8a196ce9af2adaf1efd09a41ae}
- id: qlinear_conv/layers/g129-c129to129-in1x1-k3x3-s2x1-d2x2-p2x8to3x3-bias-u8s8u8-z139.0.122-per-channel-w-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [2,8,3,3], dilations: [2,2], groups: 129}
  inputs:
    x: {shape: [1,129,1,1], formula: {seed: 5, low: 136, high: 142}}
    x_scale: *x1
    x_zero_point: *y94
    w: {shape: [129,1,3,3], dtype: int8, formula: *f40, view: channels-last}
    w_scale: {shape: [129], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [129], dtype: int8, patterns: *p2}
    y_scale: *y103
    y_zero_point: *x71
    b: {shape: [129], dtype: int32, formula: *f43}
  expect: {shape: [1,129,1,8], digest: "30d9d59ec925757af8749e85426d8ea7ea9e8532f9e792785c9d8f6c5a6d91a8"}
- id: qlinear_conv/layers/g12-c12to12-in69x29-k2x2-s4x1-p0x4to1x0-bias-s8s8s8-zm31.0.m128-w-padded-rows-x-stepped-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,1], pads: [0,4,1,0], groups: 12}
  inputs:
    x: {shape: [1,12,69,29], formula: *f250, view: stepped}
    x_scale: *x1
    x_zero_point: *x23
    w: {shape: [12,1,2,2], formula: *f35, view: padded-rows}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37A54496"}
    y_zero_point: *y9
    b: {shape: [12], dtype: int32, formula: {seed: 11, low: 16, high: 32}}
  expect: {shape: [1,12,18,32], digest: "00ad6391d7768af69b682ea16b908477d5c3faec45f082ee81c72bf8a85fcf6b"}
- id: qlinear_conv/layers/c64to3-in65x16-k1x1-s1x2-bias-s8s8u8-zm128.0.159-per-channel-x-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a48
  inputs:
    x: {shape: [1,64,65,16], formula: *f55, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,64,1,1], formula: *f25}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "387AF5F7"}
    y_zero_point: &y121 {shape: [], dtype: uint8, data: "159"}
    b: {shape: [3], dtype: int32, formula: {seed: 7, low: -27, high: 27}}
  expect: {shape: [1,3,65,8], digest: "02fb670cb7cea1db899124215390d50d121aa810bd44ec6cfa0cc9116879c284"}
- id: qlinear_conv/layers/g2-c16to128-in1x32x32-k1x4x1-s3x3x3-d3x3x3-p1x1x8to0x4x1-u8s8u8-z0.0.88-w-channel-slice-y-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [1,1,8,0,4,1], dilations: [3,3,3], groups: 2}
  inputs:
    x: {shape: [1,16,1,32,32], formula: *f64}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [128,8,1,4,1], dtype: int8, formula: *f65, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y51
    y_zero_point: *x67
  out: *o4
  expect: {shape: [1,128,1,10,14], digest: ee490b32fa676ea6340dfdcdd784664513f34861e926e395351b129642e1dd69}
- id: qlinear_conv/layers/n16-g48-c48to144-in2x9-k1x9-bias-u8s8u8-z0.0.0-per-channel-x-channel-slice-y-offset
  clauses: *c4
  dtypes: [uint8]
  attrs: *a57
  inputs:
    x: {shape: [16,48,2,9], formula: *f91, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [144,1,1,9], dtype: int8, formula: *f14}
    w_scale: {shape: [144], dtype: float32, patterns: *p18}
    w_zero_point: {shape: [144], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DB91EC2"}
    y_zero_point: *y2
    b: {shape: [144], dtype: int32, formula: {seed: 9, low: 29860, high: 59720}}
  out: *o11
  expect: {shape: [16,144,2,1], digest: d290966a7fc3590ac312f7b64c8856be78be4056eea2ffaab13f191aafc87ab2, ties: 287 247 930 144 1611 92 1886 77 2126 40 2318 38 2365 43 2480 33 3080 73 3546 110 3984 32 4398 73}
- id: qlinear_conv/layers/n16-c1to3-in180x3-k1x1-bias-s8u8s8-z0.125.0-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [16,1,180,3], formula: *f65, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,1,1,1], dtype: uint8, formula: *f58, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: uint8, formula: *f59}
    y_scale: *y76
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: *f166}
  out: *o3
  expect: {shape: [16,3,180,3], digest: "9bfabe3baf79972e8c0718f5e2f5acb3749dad81323d1d5d58ce4f0aac6ad036"}
- id: qlinear_conv/layers/n3-g2-c2to2-in28x28-k5x5-s2x2-p2x2-bias-s8s8u8-z0.m7.164-per-channel-zeros-w-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 2}
  inputs:
    x: {shape: [3,2,28,28], formula: *f80}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [2,1,5,5], formula: *f215, view: channel-slice}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], formula: *f179}
    y_scale: *y53
    y_zero_point: {shape: [], dtype: uint8, data: "164"}
    b: {shape: [2], dtype: int32, formula: {seed: 7, low: -33, high: 33}}
  out: *o1
  expect: {shape: [3,2,14,14], digest: "1a5ec937910ff7beadd9fb7ad2cf73cebf65cfc778269ae363cc29a3aa4a745a"}
- id: qlinear_conv/layers/g144-c144to144-in1x29-k1x8-s2x2-d4x4-u8u8u8-z130.125.160-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], dilations: [4,4], groups: 144}
  inputs:
    x: {shape: [1,144,1,29], formula: *f18, view: channels-last}
    x_scale: *x1
    x_zero_point: *w4
    w: {shape: [144,1,1,8], formula: *f130, view: channels-last}
    w_scale: {shape: [144], dtype: float32, patterns: *p18}
    w_zero_point: {shape: [144], formula: *f131}
    y_scale: {shape: [], dtype: float32, bits: "3DB25162"}
    y_zero_point: *y86
  out: *o2
  expect: {shape: [1,144,1,1], digest: d812851fdebdc3337209a02f7dae26b5b8e9f658d5629af5b2dc848c7482da78, ties: 93 173}
- id: qlinear_conv/layers/g16-c16to16-in68x2-k5x5-s2x2-p2x2-bias-s8s8s8-z38.0.m128-per-channel-w-channels-last-x-channels-last-y-offset-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,68,2], formula: {seed: 2, low: 35, high: 41}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y7
    w: {shape: [16,1,5,5], formula: *f80, view: channels-last}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "388D71A8"}
    y_zero_point: *y9
    b: {shape: [16], dtype: int32, formula: *f217}
  out: *o11
  expect: {shape: [1,16,34,1], digest: "6a0e7178bd2c2d1dbce73891da7caff40e5c7ce1d586dcf53784bd4b8c47902d"}
- id: qlinear_conv/layers/n2-g2-c128to2-in1x31-k4x4-s3x3-d2x4-p3x6-s8s8s8-z0.0.24-per-channel-w-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [3,6,3,6], dilations: [2,4], groups: 2}
  inputs:
    x: {shape: [2,128,1,31], formula: *f11}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [2,64,4,4], formula: *f12, view: channels-last}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], patterns: *p2}
    y_scale: *y76
    y_zero_point: *x4
  expect: {shape: [2,2,1,11], digest: d51719fc49c0c442bdbf9a6f00a0e413ba911e19be4fdc0dfea1b24317ce70fc}
- id: qlinear_conv/layers/n3-c32to3-in14x14-k3x3-p1x1-s8s8s8-zm128.2.4-per-channel-zeros-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [3,32,14,14], formula: *f11}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,32,3,3], formula: *f246}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], formula: {seed: 6, low: -2, high: 6}}
    y_scale: {shape: [], dtype: float32, bits: "3E9C701D"}
    y_zero_point: *x36
  out: *o2
  expect: {shape: [3,3,14,14], digest: dcae66c020361ccb8e419d6b1d45839f50b42cf113c005398564072eb8e206af, ties: 308 -39 976 -43 1174 -19}
- id: qlinear_conv/layers/n17-g2-c2to6-in1x192-k6x6-s4x4-d1x2-p2x5to3x5-bias-s8s8u8-zm34.2.0-per-channel-zeros-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [2,5,3,5], dilations: [1,2], groups: 2}
  inputs:
    x: {shape: [17,2,1,192], formula: {seed: 6, low: -37, high: -31}}
    x_scale: *x1
    x_zero_point: *y42
    w: {shape: [6,1,6,6], formula: *f97}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [6], formula: *f244}
    y_scale: {shape: [], dtype: float32, bits: "38C53D7A"}
    y_zero_point: *y97
    b: {shape: [6], dtype: int32, formula: *f254}
  out: *o2
  expect: {shape: [17,6,1,48], digest: "7d88c5f5a470dfa9b4436665e61f83503f91c447a7db5b653817a19c1be0b05f"}
- id: qlinear_conv/layers/c128to77-in8x3-k1x1-u8u8s8-z128.125.26-w-channels-last-x-channels-last-y-offset
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [1,128,8,3], formula: *f20, view: channels-last}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [77,128,1,1], formula: *f68, view: channels-last}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E109D7F"}
    y_zero_point: *y83
  out: *o13
  expect: {shape: [1,77,8,3], digest: dd80b9a1dbac881540ae359cbeef065194e587794c9641854ca4dd8a13398b55, ties: 725 68 1640 55 1746 64}
- id: qlinear_conv/layers/c1to3-in14x64-k5x5-p2x2-bias-s8s8s8-zm128.0.0-x-stepped-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [1,1,14,64], formula: *f51, view: stepped}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,1,5,5], formula: *f72}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "380BBA05"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: *f139}
  expect: {shape: [1,3,14,64], digest: "079c8a08f2cdb6395a4a8af14f97d4220254f366c5af7597afd5c12610b582a1"}
- id: qlinear_conv/layers/c4to64-in3x3-k5x5-s2x2-p2x2-u8u8u8-z0.121.92-w-channels-last-x-padded-rows-y-stepped
  clauses: *c3
  dtypes: [uint8]
  attrs: *a52
  inputs:
    x: {shape: [1,4,3,3], formula: *f60, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,4,5,5], formula: *f61, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3E078B0A"}
    y_zero_point: *y38
  out: *o9
  expect: {shape: [1,64,2,2], digest: bbbc52c1985a97cc11e9855f4e724ce602f1c90e9b17692148b9fbf87bfead99}
- id: qlinear_conv/layers/n8-c31to2-in1x32-k4x4-p1x0to2x0-bias-u8u8u8-z0.130.154-w-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [1,0,2,0]}
  inputs:
    x: {shape: [8,31,1,32], formula: *f60}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [2,31,4,4], formula: *f239, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3E969E85"}
    y_zero_point: *y102
    b: {shape: [2], dtype: int32, formula: {seed: 7, low: -172393, high: 172393}}
  out: *o1
  expect: {shape: [8,2,1,29], digest: "6d054fd4cd112e2f97dbab869d7dcff53efa63a55f674740abb08ed4d71e665a"}
- id: qlinear_conv/layers/c64to3-in2x7x7-k3x3x3-d2x2x2-p2x0x0to1x1x1-bias-u8s8s8-z0.0.18-per-channel-w-channel-slice
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [2,0,0,1,1,1], dilations: [2,2,2]}
  inputs:
    x: {shape: [1,64,2,7,7], formula: *f19}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,64,3,3,3], dtype: int8, formula: *f12, view: channel-slice}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E402ACA"}
    y_zero_point: {shape: [], dtype: int8, data: "18"}
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: -93865, high: 93865}}
  expect: {shape: [1,3,1,4,4], digest: a70b39eefe1239a0894067cd1a4f30c66f41f83cade269101d51040c4d640ea9}
- id: qlinear_conv/layers/c260to69-in8x4-k1x1-s4x4-s8s8s8-zm128.0.m2-per-channel-w-offset-x-channel-slice-y-channel-slice
  clauses: *c3
  dtypes: [int8]
  attrs: *a15
  inputs:
    x: {shape: [1,260,8,4], formula: *f7, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [69,260,1,1], formula: *f8, view: offset}
    w_scale: {shape: [69], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [69], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EB29D8B"}
    y_zero_point: *y6
  out: *o4
  expect: {shape: [1,69,2,1], digest: "1b3681854248b6cde924b25d8e7d48287e7aeb30b914b63d0d16d8ce2b81e802"}
- id: qlinear_conv/layers/n3-c1to68-in1x224-k1x1-s3x3-p2x2to3x5-u8s8u8-z0.2.128-per-channel-y-offset-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [2,2,3,5]}
  inputs:
    x: {shape: [3,1,1,224], formula: *f86}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [68,1,1,1], dtype: int8, formula: *f112}
    w_scale: {shape: [68], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [68], dtype: int8, patterns: *p33}
    y_scale: {shape: [], dtype: float32, bits: "382E4DBB"}
    y_zero_point: *y31
  out: *o11
  expect: {shape: [3,68,2,77], digest: "0da78b37fe7c52e4e69b614a93d6ca30b9ef83555611810e8fd073a727e8ab06"}
- id: qlinear_conv/layers/n3-c64to39-in1x8x8-k1x1x5-s2x2x2-p0x0x2-bias-s8s8u8-z0.0.0
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,0,2,0,0,2]}
  inputs:
    x: {shape: [3,64,1,8,8], formula: *f13}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [39,64,1,1,5], formula: *f14}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DCB4051"}
    y_zero_point: *y97
    b: {shape: [39], dtype: int32, formula: {seed: 9, low: 89684, high: 179368}}
  expect: {shape: [3,39,1,4,4], digest: "77983e200dce4bd0e0aa4da02e1427eb470ee43820b28b27d57da907b2fac464", ties: 363 66 749 113 1316 112 1846 69}
- id: qlinear_conv/layers/n16-g2-c2to96-in1x28-k1x1-s2x2-bias-s8s8u8-z0.0.159-per-channel-w-channels-last-y-offset-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a33
  inputs:
    x: {shape: [16,2,1,28], formula: *f27}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [96,1,1,1], formula: *f72, view: channels-last}
    w_scale: {shape: [96], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [96], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "382FB2C8"}
    y_zero_point: *y121
    b: {shape: [96], dtype: int32, formula: &f255 {seed: 5, low: -4, high: 4}}
  out: *o11
  expect: {shape: [16,96,1,14], digest: "6569cea090641181740cd966434c1a4edea50395d180ee24f7fe86b4b2fa8c06"}
- id: qlinear_conv/layers/n3-g2-c2to128-in64-k3-s4-p1-s8s8s8-z0.0.38-w-stepped
  clauses: *c3
  dtypes: [int8]
  attrs: &a76 {strides: [4], pads: [1,1], groups: 2}
  inputs:
    x: {shape: [3,2,64], formula: *f1}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [128,1,3], formula: *f2, view: stepped}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3CDD8CB6"}
    y_zero_point: *y7
  expect: {shape: [3,128,16], digest: "002d99267bf22449fd307b55583aaa6f8991117be550ae35bca4346640737945", ties: 437 65 1007 41 1307 44 2062 7 2719 54 3220 42 3223 37 3305 27 4084 56 4179 54 4271 31 4619 48 4732 68 4880 49 4949 22 5739 43 6092 50}
- id: qlinear_conv/layers/n8-g8-c232to120-in2-k5-s2-d2-p4-s8s8u8-zm128.0.134
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2], pads: [4,4], dilations: [2], groups: 8}
  inputs:
    x: {shape: [8,232,2], formula: *f3}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [120,29,5], formula: *f4}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D62DB2B"}
    y_zero_point: {shape: [], dtype: uint8, data: "134"}
  expect: {shape: [8,120,1], digest: "23a63608796dd1baffbd8b6b0436bc13b7ff146b81015ff4f6176cf9a056a09e", ties: 85 53 251 117 494 172}
- id: qlinear_conv/layers/c64to32-in3x44-k3x3-bias-s8s8s8-zm128.0.m128-per-channel-w-offset
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [1,64,3,44], formula: *f7}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [32,64,3,3], formula: *f8, view: offset}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F27A813"}
    y_zero_point: *y9
    b: {shape: [32], dtype: int32, formula: {seed: 5, low: 245854, high: 491708}}
  expect: {shape: [1,32,1,42], digest: "713919132afd26bfecb69d02ab35626c490b55dd05e0461cc2452cb75c776d06"}
- id: qlinear_conv/layers/c46to3-in8x45-k5x5-u8s8s8-z157.0.38-per-channel-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [1,46,8,45], formula: *f20}
    x_scale: *x1
    x_zero_point: *x53
    w: {shape: [3,46,5,5], dtype: int8, formula: *f2}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3EC6D0D0"}
    y_zero_point: &y122 {shape: [], dtype: int8, data: "38"}
  out: *o3
  expect: {shape: [1,3,4,41], digest: "88d96a0999d99a99b039d33530f5405b99ae1f456feb31c693207910ab493c4d"}
- id: qlinear_conv/layers/n8-g8-c8to8-in224-k6-s3-d4-p10-bias-u8u8u8-z128.121.0-x-offset-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3], pads: [10,10], dilations: [4], groups: 8}
  inputs:
    x: {shape: [8,8,224], formula: *f203, view: offset}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [8,1,6], formula: *f171}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: &y123 {shape: [], dtype: float32, bits: "37BF313A"}
    y_zero_point: *y2
    b: {shape: [8], dtype: int32, formula: {seed: 10, low: 20, high: 40}}
  expect: {shape: [8,8,75], digest: "8fc6f3f05f8c39c15c1323351f8ec6de2992bdbd4336599dd9866b61cdaf2138"}
- id: qlinear_conv/layers/n8-g3-c192to48-in2-k3-p0to4-bias-s8s8s8-z0.0.0-per-channel-x-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [0,4], groups: 3}
  inputs:
    x: {shape: [8,192,2], formula: *f15, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [48,64,3], formula: *f16}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DED2F84"}
    y_zero_point: *y2
    b: {shape: [48], dtype: int32, formula: {seed: 7, low: -19128, high: 19128}}
  expect: {shape: [8,48,4], digest: "2ca7700eb724cc1f69e2e8050c8ff5838c966429c50b1721b0d48951b3473f21"}
- id: qlinear_conv/layers/c3to4-in33x33-k5x5-s2x2-p2x2-bias-u8s8u8-z128.0.105-per-channel-w-channel-slice-x-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: *a52
  inputs:
    x: {shape: [1,3,33,33], formula: *f22, view: channels-last}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [4,3,5,5], dtype: int8, formula: *f10, view: channel-slice}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DFACCC8"}
    y_zero_point: *x50
    b: {shape: [4], dtype: int32, formula: {seed: 10, low: -22919, high: 22919}}
  expect: {shape: [1,4,17,17], digest: "4532f7d0414ea2c24a073f89b8a24118d830a112c2bde37b1660698c0a7a5cb3", ties: 526 136}
- id: qlinear_conv/layers/g11-c11to88-in7x23-k7x7-s7x7-bias-s8s8s8-zm128.0.37-w-channel-slice-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [7,7], groups: 11}
  inputs:
    x: {shape: [1,11,7,23], formula: *f36}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [88,1,7,7], formula: *f35, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "38C68957"}
    y_zero_point: *x27
    b: {shape: [88], dtype: int32, formula: {seed: 11, low: -28, high: 28}}
  out: *o2
  expect: {shape: [1,88,1,3], digest: "5801b9a3afffd9f6661e51d4fe5d21c3cee31d67d0cd550518302454add91771"}
- id: qlinear_conv/layers/n3-g3-c6to6-in1x1034-k1x1-s1x2-s8s8s8-z0.0.0-x-channels-last-y-padded-rows-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [1,2], groups: 3}
  inputs:
    x: {shape: [3,6,1,1034], formula: *f27, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [6,2,1,1], formula: *f72}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y120
    y_zero_point: *y2
  out: *o6
  expect: {shape: [3,6,1,517], digest: f8ae45bb60e45d00da506ddf1cdce53aed34de35b0cf47c97e45cc0a2d5f1e7d}
- id: qlinear_conv/layers/n8-c8to17-in1x2x47-k1x4x3-s4x4x4-p5x5x1to0x0x0-s8s8s8-zm128.0.m28-per-channel-x-stepped-y-channel-slice
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [5,5,1,0,0,0]}
  inputs:
    x: {shape: [8,8,1,2,47], formula: *f3, view: stepped}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [17,8,1,4,3], formula: *f4}
    w_scale: {shape: [17], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [17], patterns: *p2}
    y_scale: *y50
    y_zero_point: *y107
  out: *o4
  expect: {shape: [8,17,2,1,12], digest: db8079778919b27b76705b2a08f253bfc6e85700442e257a32dd451c3c99dfb2}
- id: qlinear_conv/layers/g33-c33to33-in69x8-k4x4-s2x2-d3x3-p4x4to5x5-u8s8u8-z0.0.94-x-padded-rows-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [4,4,5,5], dilations: [3,3], groups: 33}
  inputs:
    x: {shape: [1,33,69,8], formula: *f31, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [33,1,4,4], dtype: int8, formula: *f25}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38456592"}
    y_zero_point: *y90
  out: *o2
  expect: {shape: [1,33,35,4], digest: ac2f70d07988c64a43d7835b3a08d864e13049e3817f10c0e8c1188473be9b56}
- id: qlinear_conv/layers/g2-c64to2-in66x3-k3x4-p1x1-u8s8u8-z103.0.148-w-padded-rows
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,64,66,3], formula: *f91}
    x_scale: *x1
    x_zero_point: *y52
    w: {shape: [2,32,3,4], dtype: int8, formula: *f14, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DBAEF79"}
    y_zero_point: *y37
  expect: {shape: [1,2,66,2], digest: da5b3bab6d318da7c4fdf8b47e07ff350bc3a8fe91ac0fcea1c62737decdc9fe}
- id: qlinear_conv/layers/n16-c3to1-in8x8-k11x3-s2x1-p2x8to1x1-bias-s8s8u8-zm128.0.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [2,8,1,1]}
  inputs:
    x: {shape: [16,3,8,8], formula: *f15, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [1,3,11,3], formula: *f16, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3CF9F578"}
    y_zero_point: *y97
    b: {shape: [1], dtype: int32, formula: {seed: 7, low: 49106, high: 98212}}
  out: *o2
  expect: {shape: [16,1,1,15], digest: "5dad3d0392ee9bc057e55c8f28662846ad921ee0cd946874cc23d0fb1ff4a948"}
- id: qlinear_conv/layers/c1to78-in1x14x14-k2x2x2-p1x3x2to1x1x1-bias-u8u8u8-z147.125.154-w-transposed-y-transposed-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [1,3,2,1,1,1]}
  inputs:
    x: {shape: [1,1,1,14,14], formula: {seed: 2, low: 144, high: 150}}
    x_scale: *x1
    x_zero_point: *x35
    w: {shape: [78,1,2,2,2], formula: *f156, view: transposed}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "37A356C5"}
    y_zero_point: *y102
    b: {shape: [78], dtype: int32, formula: *f125}
  out: *o10
  expect: {shape: [1,78,2,17,16], digest: "560cae012318f76015a0564453a76ca79787abb2a18d9c3c82b165f66ab82997"}
- id: qlinear_conv/layers/n8-c32to141-in1x8-k1x1-s8s8s8-z0.0.0-w-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [8,32,1,8], formula: *f13}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [141,32,1,1], formula: *f14, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D7BD806"}
    y_zero_point: *y2
  out: *o3
  expect: {shape: [8,141,1,8], digest: b02ccada0365d8f7576139fb9cb690bc5197f5ab19b00d559bf9417fa978a74e, ties: 241 43 716 5 927 31 1196 -9 1844 -73 1910 32 2427 8 3090 -24 3466 7 3594 -8 3971 -6 4155 -10 4243 0 4971 -9 6255 -34 6518 23 7183 -28 8907 -18}
- id: qlinear_conv/layers/n17-c16to141-in1x1-k3x3-p1x1-bias-u8u8u8-z0.121.137-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [17,16,1,1], formula: *f60, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [141,16,3,3], formula: *f61, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3DC7301F"}
    y_zero_point: *x31
    b: {shape: [141], dtype: int32, formula: {seed: 7, low: -41462, high: 41462}}
  expect: {shape: [17,141,1,1], digest: "6b2491cd44ff7b57b1d362b1c2b44733215f117ad7fa307b247c6944f441b267", ties: 660 131 1041 147 1219 190 1510 147 1697 179 1701 119 1917 131 2271 107}
- id: qlinear_conv/layers/c73to76-in1x2x88-k1x1x1-s4x2x2-s8u8u8-z0.133.109-per-channel
  clauses: *c2
  dtypes: [int8]
  attrs: *a60
  inputs:
    x: {shape: [1,73,1,2,88], formula: *f15}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [76,73,1,1,1], dtype: uint8, formula: *f249}
    w_scale: {shape: [76], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [76], dtype: uint8, patterns: *p14}
    y_scale: {shape: [], dtype: float32, bits: "3E6FFB41"}
    y_zero_point: *y115
  expect: {shape: [1,76,1,1,44], digest: "62ce183afca191bbc555cb88f6970973ea3d5dc164ac207757ef24523b6f5dce", ties: 148 102 975 151 2512 92 2721 140 2843 47}
- id: qlinear_conv/layers/g33-c33to66-in1x64-k1x1-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 33}
  inputs:
    x: {shape: [1,33,1,64], formula: *f11, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [66,1,1,1], formula: *f12, view: channels-last}
    w_scale: {shape: [66], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [66], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3CF12DD4"}
    y_zero_point: *y2
  out: *o2
  expect: {shape: [1,66,1,64], digest: "555e23a85dc98971ab45d1abc3ee5d5f909b4065f8fc79e09e1e0c01fd590e4a", ties: 210 0 590 -5 708 64 788 -31 924 30 1148 -76 1262 -46 1333 -1 1428 -34 1659 3 1736 6 1987 -7 1993 -2 1994 -3 2006 -7 2095 -42 2113 -56 2301 2 2307 -2 2378 -12 2577 18 3035 -70 3465 84 3474 13 3480 84 3494 35 3510 84 3837 -104 3884 -1 3910 26 3932 39 4008 -32 4011 -28 4025 -32 4202 5}
- id: qlinear_conv/layers/n3-g129-c129to129-in8x8-k1x11-p1x1to3x2-bias-s8s8s8-z0.0.37-w-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [1,1,3,2], groups: 129}
  inputs:
    x: {shape: [3,129,8,8], formula: *f40}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [129,1,1,11], formula: *f65, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "382054EC"}
    y_zero_point: *x27
    b: {shape: [129], dtype: int32, formula: *f214}
  expect: {shape: [3,129,12,1], digest: "8baf25d59d422fa3d99d5e32ccef63ee220302237d84ff1d4e51ffc77d9bdfc2"}
- id: qlinear_conv/layers/c1to28-in23x135-k3x3-s2x2-bias-s8s8s8-zm128.5.m36-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,1,23,135], formula: *f79}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [28,1,3,3], formula: *f235}
    w_scale: *w1
    w_zero_point: *x26
    y_scale: {shape: [], dtype: float32, bits: "37E90BAA"}
    y_zero_point: *x56
    b: {shape: [28], dtype: int32, formula: {seed: 6, low: -9, high: 9}}
  expect: {shape: [1,28,11,67], digest: "3e30128689205deea909778201c1bf727f829e21c53225550a797e08161c5b14"}
- id: qlinear_conv/layers/n16-g34-c34to34-in5x5-k5x5-s2x2-s8s8s8-zm128.m7.0-x-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], groups: 34}
  inputs:
    x: {shape: [16,34,5,5], formula: *f82, view: transposed}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [34,1,5,5], formula: {seed: 7, low: -10, high: -4}}
    w_scale: *w1
    w_zero_point: *y10
    y_scale: {shape: [], dtype: float32, bits: "381A8B4F"}
    y_zero_point: *y2
  out: *o1
  expect: {shape: [16,34,1,1], digest: "1b845e9ecc50651677e6664d72bbd213d4e0a3c8ad3ef73dc939417c90ae5494"}
- id: qlinear_conv/layers/c192to1-in1x32-k5x5-p2x2-bias-u8s8s8-z89.0.m128-per-channel-y-transposed
  clauses: *c4
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [1,192,1,32], formula: *f60}
    x_scale: *x1
    x_zero_point: *x69
    w: {shape: [1,192,5,5], dtype: int8, formula: *f16}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E20243C"}
    y_zero_point: *y78
    b: {shape: [1], dtype: int32, formula: {seed: 7, low: 180328, high: 360656}}
  out: *o7
  expect: {shape: [1,1,1,32], digest: "956110f1939e20f7699ff9a1c68d029eb08faadcb98bb4d424ccae235dffbaa9"}
- id: qlinear_conv/layers/g2-c256to32-in8x3-k1x1-s1x2-bias-u8u8u8-z0.125.118-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [1,2], groups: 2}
  inputs:
    x: {shape: [1,256,8,3], formula: *f17}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,128,1,1], formula: *f77}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], formula: *f78}
    y_scale: {shape: [], dtype: float32, bits: "3F257FE4"}
    y_zero_point: *y112
    b: {shape: [32], dtype: int32, formula: {seed: 6, low: -118893, high: 118893}}
  out: *o1
  expect: {shape: [1,32,8,2], digest: "62982fb90ce13fc7f8089390dc49b3aa8fb98dcf09962c258c3d4fd8217b9557", ties: 192 14 498 78}
- id: qlinear_conv/layers/n16-c3to64-in3x32-k1x4-s4x4-u8u8u8-z122.125.128-per-channel-zeros-x-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [16,3,3,32], formula: {seed: 2, low: 119, high: 125}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x71
    w: {shape: [64,3,1,4], formula: *f156}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], formula: *f78}
    y_scale: {shape: [], dtype: float32, bits: "38CF320D"}
    y_zero_point: *y31
  expect: {shape: [16,64,1,8], digest: a2b23594efdc5379e0e34b09e2ca98973aa064c8722432ad20bbfc2de86c2d16}
- id: qlinear_conv/layers/c8to3-in16x141-k3x3-s2x2-p1x1-bias-u8u8u8-z138.121.133-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [1,8,16,141], formula: *f21}
    x_scale: *x1
    x_zero_point: *x55
    w: {shape: [3,8,3,3], formula: *f164, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3DBF404C"}
    y_zero_point: *w5
    b: {shape: [3], dtype: int32, formula: {seed: 4, low: -43077, high: 43077}}
  out: *o2
  expect: {shape: [1,3,8,71], digest: "54560be59bd2593b7445d616d23c3ee944d994b23ddb18e273ef10c2e235e109", ties: 373 178 857 184 945 103 1063 107 1696 136}
- id: qlinear_conv/layers/n8-g2-c2to4-in18x31-k2x2-s2x2-s8s8u8-z0.0.128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a33
  inputs:
    x: {shape: [8,2,18,31], formula: *f46, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [4,1,2,2], formula: *f27, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: *y68
    y_zero_point: *y64
  out: *o2
  expect: {shape: [8,4,9,15], digest: "9432c685d317a6fd0fde890e7ebeb6765e22fced097f15c06bc5faa3198c8a54"}
- id: qlinear_conv/layers/n8-g2-c64to128-in1x1x15-k1x1x1-s4x4x4-bias-u8s8s8-z138.0.m40-y-offset-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,4,4], groups: 2}
  inputs:
    x: {shape: [8,64,1,1,15], formula: {seed: 3, low: 135, high: 141}}
    x_scale: *x1
    x_zero_point: *x55
    w: {shape: [128,32,1,1,1], dtype: int8, formula: *f25}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38A3F698"}
    y_zero_point: {shape: [], dtype: int8, data: "-40"}
    b: {shape: [128], dtype: int32, formula: {seed: 7, low: -24, high: 24}}
  out: *o11
  expect: {shape: [8,128,1,1,4], digest: a1997206f5b639d4dd6c30557d6e4966ef8ae6b21599a75d69c01f281da58711}
- id: qlinear_conv/layers/n8-c80to3-in8x3-k3x3-s3x3-u8u8s8-z168.130.0-per-channel-zeros-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: *a14
  inputs:
    x: {shape: [8,80,8,3], formula: *f21}
    x_scale: *x1
    x_zero_point: *x43
    w: {shape: [3,80,3,3], formula: *f194}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], formula: *f227}
    y_scale: {shape: [], dtype: float32, bits: "3F04A090"}
    y_zero_point: *w2
  out: *o2
  expect: {shape: [8,3,2,1], digest: "008abffc170086b300b4b9b928250eb5c5eb4ba217aaedf92941db0b66566cb7"}
- id: qlinear_conv/layers/c29to142-in7x1x30-k3x2x1-d3x2x3-p0x1x1-bias-u8s8u8-z0.0.0
  clauses: *c1
  dtypes: [uint8]
  attrs: {pads: [0,1,1,0,1,1], dilations: [3,2,3]}
  inputs:
    x: {shape: [1,29,7,1,30], formula: *f60}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [142,29,3,2,1], dtype: int8, formula: *f16}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y51
    y_zero_point: *y2
    b: {shape: [142], dtype: int32, formula: *f34}
  out: *o1
  expect: {shape: [1,142,1,1,32], digest: "05e869f221909e33143a562bb576633c00ed4d0de282c7c1f39ea7f04da2eb0e"}
- id: qlinear_conv/layers/n8-g16-c16to32-in1x13x13-k1x1x7-s4x4x4-d2x2x2-p0x0x6-bias-u8u8u8-z128.121.156
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [4,4,4], pads: [0,0,6,0,0,6], dilations: [2,2,2], groups: 16}
  inputs:
    x: {shape: [8,16,1,13,13], formula: *f19}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [32,1,1,1,7], formula: *f159}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3D06DBFA"}
    y_zero_point: *y65
    b: {shape: [32], dtype: int32, formula: {seed: 8, low: -11719, high: 11719}}
  expect: {shape: [8,32,1,4,4], digest: de081c0c032ce0ce5c1a140248479f4d16c00ac07beda7897343adb9f06bce15, ties: 107 203 215 138 391 184 553 92 692 133 1200 131 1283 108 1474 185 1821 180 1924 170 2180 91 2202 139 2288 185 3188 200 3325 168}
- id: qlinear_conv/layers/n17-c1to1-in89x7-k3x6-s2x2-d4x2-p3x4to4x5-bias-u8u8s8-z122.121.m128-per-channel-zeros-x-offset-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [3,4,4,5], dilations: [4,2]}
  inputs:
    x: {shape: [17,1,89,7], formula: {seed: 6, low: 119, high: 125}, view: offset}
    x_scale: *x1
    x_zero_point: *x71
    w: {shape: [1,1,3,6], formula: *f171}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f172}
    y_scale: {shape: [], dtype: float32, bits: "38323AE8"}
    y_zero_point: *y78
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: 44, high: 88}}
  out: *o1
  expect: {shape: [17,1,44,3], digest: "88ad67a6c0e23a92c0b20ef77562b2cb4dbd3ce385598f05f8fb399900994ff3"}
- id: qlinear_conv/layers/n9-g3-c12to432-in16-k5-s3-d2-bias-u8u8u8-z164.133.128-per-channel-zeros-w-stepped-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3], dilations: [2], groups: 3}
  inputs:
    x: {shape: [9,12,16], formula: {seed: 2, low: 161, high: 167}}
    x_scale: *x1
    x_zero_point: *y61
    w: {shape: [432,4,5], formula: *f73, view: stepped}
    w_scale: {shape: [432], dtype: float32, patterns: {first: "3B87958B", step: "10842", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [432], formula: *f150}
    y_scale: {shape: [], dtype: float32, bits: "391F5F64"}
    y_zero_point: *y31
    b: {shape: [432], dtype: int32, formula: {seed: 6, low: -26, high: 26}}
  out: *o1
  expect: {shape: [9,432,3], digest: "69cf707e9ff22ab9857e15efb5d999e54b0da2de13522ce2523038353fa73acd", ties: 4679 110 5975 187 7269 166 8567 124 11159 96}
- id: qlinear_conv/layers/c4to79-in4x37-k7x7-p0x1to3x0-s8s8s8-zm128.0.m37-w-channels-last-x-channel-slice
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [0,1,3,0]}
  inputs:
    x: {shape: [1,4,4,37], formula: *f1, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [79,4,7,7], formula: *f2, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E16EEEF"}
    y_zero_point: *y29
  out: *o1
  expect: {shape: [1,79,1,32], digest: ae2262c33a08b2149e88d2374414f968802673e61a5d078f27dc01ceaed3866c, ties: 2315 80}
- id: qlinear_conv/layers/n3-c3to128-in1x62-k3x3-s2x2-p1x1-bias-s8s8s8-zm128.0.0-per-channel-x-offset
  clauses: *c4
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [3,3,1,62], formula: *f3, view: offset}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [128,3,3,3], formula: *f4}
    w_scale: {shape: [128], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [128], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DBE2759"}
    y_zero_point: *y2
    b: {shape: [128], dtype: int32, formula: {seed: 4, low: -15665, high: 15665}}
  out: *o1
  expect: {shape: [3,128,1,31], digest: ba0f6830702557e52f050cd7b3057f55a21ab6e67f7d143363d71ed06c1fc25a, ties: 122 26 159 44 631 24 913 0 1084 3 1316 18 1488 29 1577 46 3168 20 3231 -15 3847 -102 4580 23 4673 -15 5111 7 5594 30 5803 39 6708 -38 7012 -29 7248 41 7844 -67 7879 46 8875 39 8911 -2 9178 -23 10291 -33 11169 -6 11182 0 11427 24 11797 -111}
- id: qlinear_conv/layers/c4to4-in17x13x15-k5x5x5-s3x3x3-d4x3x1-s8u8s8-z28.121.0-per-channel-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,3,3], dilations: [4,3,1]}
  inputs:
    x: {shape: [1,4,17,13,15], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *y28
    w: {shape: [4,4,5,5,5], dtype: uint8, formula: *f161, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], dtype: uint8, patterns: *p24}
    y_scale: {shape: [], dtype: float32, bits: "3EF4B351"}
    y_zero_point: *y2
  expect: {shape: [1,4,1,1,4], digest: ec758936940ae3b6e4053c58103841534f9c5cb56bc3a446c01099542ad87ab7}
- id: qlinear_conv/layers/n3-g3-c3to3-in5x140-k1x7-d2x2-bias-u8u8s8-z0.125.m38-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {dilations: [2,2], groups: 3}
  inputs:
    x: {shape: [3,3,5,140], formula: *f60, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,1,1,7], formula: &f256 {seed: 4, low: 0, high: 250}, view: channels-last}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3D56CAE9"}
    y_zero_point: &y124 {shape: [], dtype: int8, data: "-38"}
    b: {shape: [3], dtype: int32, formula: {seed: 7, low: -21719, high: 21719}}
  out: *o2
  expect: {shape: [3,3,5,128], digest: "6a31f79c46b8974193cccfd407bba5a268efa153feece0f05a3a109e94746592", ties: 360 2 1661 -91 2861 -123 3492 -78 4508 -84 4659 -78 4913 -55}
- id: qlinear_conv/layers/n2-c4to4-in8x96-k3x4-bias-s8s8s8-zm128.5.m7-per-channel-zeros-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [2,4,8,96], formula: *f3, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,4,3,4], formula: *f66, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], formula: *f67}
    y_scale: {shape: [], dtype: float32, bits: "3E2C8EFB"}
    y_zero_point: *y10
    b: {shape: [4], dtype: int32, formula: {seed: 4, low: -38006, high: 38006}}
  out: *o2
  expect: {shape: [2,4,6,93], digest: "421d4eb5f33335ec68bb7bebd8bffe6abe2b9d26177dc013518da93b6292e858", ties: 2103 48 4447 39}
- id: qlinear_conv/layers/n3-c8to3-in1x77-k5x5-p2x2-s8s8s8-zm37.2.17-w-channels-last-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [3,8,1,77], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *y29
    w: {shape: [3,8,5,5], formula: *f243, view: channels-last}
    w_scale: *w1
    w_zero_point: *x37
    y_scale: {shape: [], dtype: float32, bits: "3D2E3729"}
    y_zero_point: *y5
  out: *o2
  expect: {shape: [3,3,1,77], digest: "3839c70c1409f742e91686860250307367b19552a5379ba70e0ec6aa4e156bb4", ties: 65 -5 265 39}
- id: qlinear_conv/layers/g2-c2to32-in28x28-k1x1-p1x1to3x0-bias-u8s8u8-z107.0.0-w-transposed-x-channels-last-y-transposed-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [1,1,3,0], groups: 2}
  inputs:
    x: {shape: [1,2,28,28], formula: &f257 {seed: 6, low: 104, high: 110}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x72
    w: {shape: [32,1,1,1], dtype: int8, formula: *f65, view: transposed}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y51
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: *f153}
  out: *o7
  expect: {shape: [1,32,32,29], digest: c1a9872b86cbd6fbb0cd8b633b323812f470743ba6b11d2f9e687a79b47122eb}
- id: qlinear_conv/layers/n8-g2-c8to64-in3x2x4-k3x3x3-s2x2x2-p0x1x3to0x0x1-bias-s8u8u8-zm128.133.0-per-channel-zeros-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [0,1,3,0,0,1], groups: 2}
  inputs:
    x: {shape: [8,8,3,2,4], formula: *f11, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,4,3,3,3], dtype: uint8, formula: *f242, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: uint8, formula: *f93}
    y_scale: {shape: [], dtype: float32, bits: "3EDBB8F5"}
    y_zero_point: *y97
    b: {shape: [64], dtype: int32, formula: {seed: 8, low: 138810, high: 277620}}
  out: *o2
  expect: {shape: [8,64,1,1,3], digest: a21cee7b35937532748c8107406af0e4d016ddec5f859f027e341c05f75c8482}
- id: qlinear_conv/layers/c64to1-in1x1x44-k3x3x3-s4x4x4-p1x1x4to1x3x3-u8u8u8-z115.125.128-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,4,4], pads: [1,1,4,1,3,3]}
  inputs:
    x: {shape: [1,64,1,1,44], formula: *f20, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y62
    w: {shape: [1,64,3,3,3], formula: *f68, view: channels-last}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3DF79AAA"}
    y_zero_point: *y31
  out: *o2
  expect: {shape: [1,1,1,1,13], digest: aee06dd86717fc13a193ae50e87145c0ecb322351916e9460beb1eb84aa842b6}
- id: qlinear_conv/layers/c96to271-in8x8-k1x1-s3x3-bias-s8s8s8-z0.m3.0-w-transposed-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [1,96,8,8], formula: *f7}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [271,96,1,1], formula: &f258 {seed: 2, low: -63, high: 57}, view: transposed}
    w_scale: *w1
    w_zero_point: *y20
    y_scale: {shape: [], dtype: float32, bits: "3D769DD4"}
    y_zero_point: *y2
    b: {shape: [271], dtype: int32, formula: {seed: 5, low: -25413, high: 25413}}
  out: *o3
  expect: {shape: [1,271,3,3], digest: c40ac9feb66f51b4fe899168c2098709a46902357822cdaf618ac4db2e5cddee, ties: 138 -23 297 -24 1020 90 1950 33}
- id: qlinear_conv/layers/n2-c1to16-in4x34x34-k2x2x2-s2x2x2-d3x3x3-u8s8s8-z143.0.m16-x-channel-slice
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2,2], dilations: [3,3,3]}
  inputs:
    x: {shape: [2,1,4,34,34], formula: *f60, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x58
    w: {shape: [16,1,2,2,2], dtype: int8, formula: *f16}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D0E417B"}
    y_zero_point: *y77
  expect: {shape: [2,16,1,16,16], digest: "1980d06110920067f0ebd8e67db9eb264065d86f547e91fc3311772344bd9361", ties: 121 -42 222 -8 1533 -6 1856 -52 1884 6 2000 3 3512 -2 4105 -1 4112 -17 4456 -31 5091 3 5114 -5 5509 -17 5547 -16 5578 6 5584 -2 5633 -39 6346 -6 6388 -57 6495 -6 6831 -21 7188 -39 7228 -58 7312 -20 7363 -28 7674 39 7874 11}
- id: qlinear_conv/layers/n17-g144-c144to144-in1x1x4-k1x1x1-s4x4x4-bias-u8u8u8-z105.133.128-per-channel-zeros-w-channel-slice-x-stepped-y-stepped-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,4,4], groups: 144}
  inputs:
    x: {shape: [17,144,1,1,4], formula: {seed: 5, low: 102, high: 108}, view: stepped}
    x_scale: *x1
    x_zero_point: *x50
    w: {shape: [144,1,1,1,1], formula: *f152, view: channel-slice}
    w_scale: {shape: [144], dtype: float32, patterns: *p18}
    w_zero_point: {shape: [144], formula: *f132}
    y_scale: {shape: [], dtype: float32, bits: "383F9203"}
    y_zero_point: *y31
    b: {shape: [144], dtype: int32, formula: *f230}
  out: *o9
  expect: {shape: [17,144,1,1,1], digest: a43d3a9a197442f873e4fdb88c41e3f57762f865e517e4fcb564e5b56cfa73e6}
- id: qlinear_conv/layers/n8-c16to64-in2x13-k3x3-p1x0to0x1-bias-u8u8u8-z94.133.135-y-offset
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [1,0,0,1]}
  inputs:
    x: {shape: [8,16,2,13], formula: *f20}
    x_scale: *x1
    x_zero_point: *y90
    w: {shape: [64,16,3,3], formula: *f196}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3E0ADA56"}
    y_zero_point: *x49
    b: {shape: [64], dtype: int32, formula: {seed: 11, low: -55316, high: 55316}}
  out: *o11
  expect: {shape: [8,64,1,12], digest: "6a0ae59e907508a99c74a0d81d7d22cd981211b85586664a70132a119d779aed", ties: 1570 206 2531 138 3425 180 3656 173}
- id: qlinear_conv/layers/n3-c1to64-in8x128-k7x7-s4x4-d2x3-p4x5to1x1-s8s8s8-zm19.0.0-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [4,5,1,1], dilations: [2,3]}
  inputs:
    x: {shape: [3,1,8,128], formula: {seed: 5, low: -22, high: -16}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y8
    w: {shape: [64,1,7,7], formula: *f40, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "383C77F0"}
    y_zero_point: *y2
  out: *o2
  expect: {shape: [3,64,1,29], digest: "12107d56ff628c55e497a6a3ecf3dac4bb49e07397a8f27103ff2653c11b4337", ties: 17 6 36 -7 50 6 63 -7 69 6 77 6 105 6 156 6 231 6 313 -7 392 -7 394 -7 413 -7 421 6 450 -7 479 -7 485 6 547 -7 592 -7 648 -7 650 6 663 -7 698 6 719 -7 737 6 755 -7 765 6 783 -7 796 6 829 6 842 -7 887 -7 919 -7 1079 -7 1109 -7 1149 -7 1150 -7 1163 -7 1191 -7 1224 -7 1228 6 1252 6 1267 -7 1334 -7 1341 6 1357 6 1410 -7 1421 6 1446 -7 1477 -7 1565 -7 1583 6 1589 -7 1615 6 1621 -7 1657 -7 1714 6 1715 -7 1729 -7 1771 -7 1777 -7 1779 -7 1795 6 1846 6 1866 -7 1874 6 1875 -7 1979 -7 1985 -7 2011 6 2042 6 2088 -7 2093 6 2103 6 2109 6 2116 -7 2127 6 2159 -7 2161 -7 2163 6 2247 6 2258 6 2312 -7 2327 6 2334 6 2351 -7 2354 -7 2399 -7 2430 6 2441 -7 2459 -7 2494 6 2514 6 2519 6 2561 6 2563 6 2590 -7 2591 -7 2638 6 2814 -7 2838 -7 2894 6 2909 6 2965 -7 3049 6 3089 6 3094 -7 3113 -7 3232 -7 3280 6 3288 6 3295 -7 3361 6 3456 -7 3482 6 3547 -7 3569 -7 3582 -7 3635 -7 3654 -7 3672 6 3675 -7 3729 -7 3795 -7 3802 -7 3814 6 3829 -7 3856 6 3858 -7 3869 -7 3920 6 3923 -7 3953 6 3975 -7 4061 6 4085 -7 4091 6 4163 -7 4165 6 4172 6 4212 6 4250 6 4281 6 4285 -7 4288 -7 4304 6 4347 -7 4353 6 4382 -7 4471 -7 4486 -7 4500 -7 4525 -7 4593 6 4598 6 4634 6 4639 -7 4642 -7 4644 -7 4652 -7 4688 -7 4690 6 4710 -7 4754 6 4851 6 4857 -7 4901 6 4944 -7 4977 6 4985 6 5005 -7 5008 -7 5035 -7 5048 6 5084 -7 5105 -7 5114 6 5132 6 5134 -7 5143 6 5150 6 5163 -7 5168 -7 5186 -7 5193 6 5223 -7 5226 -7 5227 6 5238 6 5241 6 5267 6 5302 -7 5308 -7 5320 -7 5333 6 5334 -7 5366 6 5382 -7 5422 -7 5437 -7 5459 6 5492 6 5516 -7}
- id: qlinear_conv/layers/g2-c2to2-in65x96-k3x3-s2x2-p1x1-bias-u8u8u8-z138.121.143-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,2,65,96], formula: {seed: 7, low: 135, high: 141}}
    x_scale: *x1
    x_zero_point: *x55
    w: {shape: [2,1,3,3], formula: *f144}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "37DE3026"}
    y_zero_point: *x58
    b: {shape: [2], dtype: int32, formula: {seed: 11, low: -10, high: 10}}
  expect: {shape: [1,2,33,48], digest: "097c74943a635f9bb553acff9326037a285ce1ec391547c3d3cc8b18976d33c0"}
- id: qlinear_conv/layers/c1to64-in1x8x15-k3x9x7-s4x4x4-p1x4x3-bias-s8s8s8-z0.0.m128-per-channel-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [1,4,3,1,4,3]}
  inputs:
    x: {shape: [1,1,1,8,15], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,1,3,9,7], formula: *f8, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DCEE079"}
    y_zero_point: *y9
    b: {shape: [64], dtype: int32, formula: {seed: 5, low: 33986, high: 67972}}
  out: *o2
  expect: {shape: [1,64,1,2,4], digest: c79f3ac555ae939fc63352f88086fa7fae86d0bec3d9345acd8e3f9423db8437, ties: 308 -11 389 -24}
- id: qlinear_conv/layers/c3to16-in25x25-k7x7-s4x4-d4x4-bias-s8u8s8-zm128.130.31-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,4], dilations: [4,4]}
  inputs:
    x: {shape: [1,3,25,25], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,3,7,7], dtype: uint8, formula: *f212, view: channels-last}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "3E62C71C"}
    y_zero_point: *y16
    b: {shape: [16], dtype: int32, formula: {seed: 5, low: -138171, high: 138171}}
  out: *o2
  expect: {shape: [1,16,1,1], digest: "1b9cd551f194a128bb6bd5427b6fcfab3db474884bd3bd6cdc6f9d43333119f0"}
- id: qlinear_conv/layers/g2-c2to8-in56x56-k2x2-s2x2-u8u8s8-z102.133.30-w-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a33
  inputs:
    x: {shape: [1,2,56,56], formula: {seed: 6, low: 99, high: 105}}
    x_scale: *x1
    x_zero_point: *x52
    w: {shape: [8,1,2,2], formula: *f160, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "37C38FD6"}
    y_zero_point: *y111
  out: *o2
  expect: {shape: [1,8,28,28], digest: "21b4db0d05f9d0b9270522b378abc69fabf1668605c443d0f8fa924e3dfeb017"}
- id: qlinear_conv/layers/g16-c16to16-in3x271-k2x2-s2x2-bias-s8s8s8-zm128.0.m128-w-offset-y-offset-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a73
  inputs:
    x: {shape: [1,16,3,271], formula: *f79}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,1,2,2], formula: *f80, view: offset}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: &y125 {shape: [], dtype: float32, bits: "3784DCC9"}
    y_zero_point: *y9
    b: {shape: [16], dtype: int32, formula: &f259 {seed: 6, low: 14, high: 28}}
  out: *o11
  expect: {shape: [1,16,1,135], digest: "8c322be450a3852e6c604c96c4e0c2c073d961b70e4fb6bded0da713748d4560"}
- id: qlinear_conv/layers/c31to320-in4x4-k1x1-bias-s8s8u8-zm18.0.148-w-channels-last-x-channels-last-y-padded-rows-tiny
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [1,31,4,4], formula: {seed: 4, low: -21, high: -15}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x24
    w: {shape: [320,31,1,1], formula: *f75, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3888DB75"}
    y_zero_point: {shape: [], dtype: uint8, data: "148"}
    b: {shape: [320], dtype: int32, formula: {seed: 8, low: -23, high: 23}}
  out: *o6
  expect: {shape: [1,320,4,4], digest: a1a099dc4a5db8174d37433ed0f96cb6ee12268df391c9c111ca9cac03abe921}
- id: qlinear_conv/layers/n3-c3to4-in1x4x48-k3x3x3-s2x2x2-d2x2x2-p2x2x6-bias-u8u8u8-z128.133.0-y-transposed
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [2,2,6,2,2,6], dilations: [2,2,2]}
  inputs:
    x: {shape: [3,3,1,4,48], formula: *f18}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [4,3,3,3,3], formula: *f199}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3D53962B"}
    y_zero_point: *y2
    b: {shape: [4], dtype: int32, formula: {seed: 5, low: 42202, high: 84404}}
  out: *o7
  expect: {shape: [3,4,1,2,28], digest: ba2bc1cc36c5247d8f24c43dc0508891675d4c42e72c7fbbcdac71a4bcddd6be, ties: 15 67 261 148}
- id: qlinear_conv/layers/c16to32-in80x25-k1x1-s2x2-u8s8s8-z109.0.m33-w-padded-rows-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,16,80,25], formula: *f19, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x48
    w: {shape: [32,16,1,1], dtype: int8, formula: *f12, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D76A93D"}
    y_zero_point: {shape: [], dtype: int8, data: "-33"}
  out: *o2
  expect: {shape: [1,32,40,13], digest: "93e9ac5bc744cabdae94c85331618db8777091fc0ca5a204e943b5faa802852d", ties: 55 -23 1091 -46 1729 -36 2534 -27 3004 -7 4334 -16 4430 -60 4713 -26 5245 -60 5503 -48 6660 -54 6737 -38 6939 -19 7022 -29 7252 -24 7520 -40 7723 -3 8009 -11 8176 -7 8265 -12 9878 -48 11500 -63 11937 -2 12624 -32 14733 -51 16144 -16 16589 -54}
- id: qlinear_conv/layers/n16-g8-c8to8-in4x4x4-k4x4x4-s4x4x4-s8s8u8-zm128.0.133-per-channel-w-channel-slice-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4,4], groups: 8}
  inputs:
    x: {shape: [16,8,4,4,4], formula: *f36}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [8,1,4,4,4], formula: *f35, view: channel-slice}
    w_scale: {shape: [8], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [8], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38A4D5A3"}
    y_zero_point: *w10
  expect: {shape: [16,8,1,1,1], digest: "41fa020b1dafd43cdc1af349853ded2af522094bc9a04b5f4d0cda7f004dc9e3"}
- id: qlinear_conv/layers/c13to95-in16x16-k1x1-s2x2-bias-s8u8s8-z0.121.0-w-offset-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,13,16,16], formula: *f80}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [95,13,1,1], dtype: uint8, formula: *f41, view: offset}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: *y108
    y_zero_point: *y2
    b: {shape: [95], dtype: int32, formula: {seed: 7, low: -15, high: 15}}
  expect: {shape: [1,95,8,8], digest: "8f1c7b0a77d7be4af53a5d3352b7f650d82dd86d7fcfc0be09bba1ebedaeb093"}
- id: qlinear_conv/layers/g2-c90to58-in1x19x19-k1x1x1-s3x1x3-s8s8s8-z0.0.2-per-channel-x-offset-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,1,3], groups: 2}
  inputs:
    x: {shape: [1,90,1,19,19], formula: *f75, view: offset}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [58,45,1,1,1], formula: *f40}
    w_scale: {shape: [58], dtype: float32, patterns: *p26}
    w_zero_point: {shape: [58], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3916781C"}
    y_zero_point: *x37
  expect: {shape: [1,58,1,19,7], digest: ec88b1ef06d3a3964756cfd511c1fce0bf5b1a4ea52d0bf842b099c544457d05}
- id: qlinear_conv/layers/g8-c8to8-in5x20x20-k3x8x8-s3x3x3-d3x3x3-p0x2x8to2x1x1-u8u8u8-z0.121.128-per-channel-zeros-w-offset-y-transposed
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,3,3], pads: [0,2,8,2,1,1], dilations: [3,3,3], groups: 8}
  inputs:
    x: {shape: [1,8,5,20,20], formula: *f91}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [8,1,3,8,8], formula: *f37, view: offset}
    w_scale: {shape: [8], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [8], formula: *f38}
    y_scale: {shape: [], dtype: float32, bits: "3E308650"}
    y_zero_point: *y31
  out: *o7
  expect: {shape: [1,8,1,1,3], digest: "8708db6ee49acc9fbec12d03111f7146c933b9e0eb3c4e69be4d334b42690915"}
- id: qlinear_conv/layers/n3-c16to47-in8x8-k3x3-s2x2-p0x0to1x1-bias-u8s8s8-z145.0.m128-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: *a59
  inputs:
    x: {shape: [3,16,8,8], formula: *f19}
    x_scale: *x1
    x_zero_point: *x63
    w: {shape: [47,16,3,3], dtype: int8, formula: *f12}
    w_scale: {shape: [47], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [47], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E27E13A"}
    y_zero_point: *y78
    b: {shape: [47], dtype: int32, formula: {seed: 8, low: 61774, high: 123548}}
  expect: {shape: [3,47,4,4], digest: "98f0ebe85aadf8f8c6f794d2e93bfb162a130a392a95d21b8ac89dd1f42b6b25", ties: 776 -23 1218 -14 1600 10 2198 51}
- id: qlinear_conv/layers/g129-c129to129-in1x32-k1x1-bias-u8u8u8-z128.133.0-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: {groups: 129}
  inputs:
    x: {shape: [1,129,1,32], formula: *f117}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [129,1,1,1], formula: *f23}
    w_scale: {shape: [129], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [129], formula: *f24}
    y_scale: *y103
    y_zero_point: *y2
    b: {shape: [129], dtype: int32, formula: *f248}
  out: *o1
  expect: {shape: [1,129,1,32], digest: c04739bbb3c709deac49de5b1defd6d9ace556ef1274dea14eaa6e24dc05ebc1, ties: 1799 22 1803 22 1806 22 1808 22 1820 22}
- id: qlinear_conv/layers/c4to8-in28x28-k3x3-p1x1-bias-u8s8u8-z94.0.0-per-channel-w-channels-last-x-offset
  clauses: *c4
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,4,28,28], formula: *f18, view: offset}
    x_scale: *x1
    x_zero_point: *y90
    w: {shape: [8,4,3,3], dtype: int8, formula: *f8, view: channels-last}
    w_scale: {shape: [8], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [8], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DA81852"}
    y_zero_point: *y2
    b: {shape: [8], dtype: int32, formula: {seed: 5, low: 33692, high: 67384}}
  out: *o1
  expect: {shape: [1,8,28,28], digest: "1f5fc690e4791eeb19cd6042a5a3fe1e2adf68aa34c72e06caa4f200b523e757", ties: 294 73 825 127 875 135 1171 52 1317 127 2071 135 2261 36 2984 179 3243 143 3400 125 3419 127 3606 34 3815 120 3975 166 4251 118 4304 150 4626 192 5279 76 5349 42 5365 52 5800 101}
- id: qlinear_conv/layers/n2-c4to1-in74x32-k5x5-s2x2-p1x0to2x1-s8s8s8-zm128.0.9-w-channel-slice-y-offset
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,0,2,1]}
  inputs:
    x: {shape: [2,4,74,32], formula: *f15}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [1,4,5,5], formula: *f16, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D81BFFE"}
    y_zero_point: *y72
  out: *o13
  expect: {shape: [2,1,37,15], digest: "27fb0ef4e7b351a95d355b059758168d86da7f24bafa8c9dffb3dceeb9d8d3f5"}
- id: qlinear_conv/layers/g9-c9to9-in38x38-k3x3-bias-u8s8u8-z126.0.0-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a44
  inputs:
    x: {shape: [1,9,38,38], formula: {seed: 0, low: 123, high: 129}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y118
    w: {shape: [9,1,3,3], dtype: int8, formula: *f27}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37DC5B72"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: &f260 {seed: 4, low: 24, high: 48}}
  out: *o3
  expect: {shape: [1,9,36,36], digest: "83d99b0a19850cc946abb263e16f90d8369185049429556caa4d4c04538b8ece"}
- id: qlinear_conv/layers/n3-g2-c40to152-in65x1-k1x1-bias-u8u8u8-z128.130.134-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [uint8]
  attrs: *a28
  inputs:
    x: {shape: [3,40,65,1], formula: *f56}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [152,20,1,1], formula: *f127}
    w_scale: {shape: [152], dtype: float32, patterns: *p13}
    w_zero_point: {shape: [152], formula: *f227}
    y_scale: {shape: [], dtype: float32, bits: "39380F6E"}
    y_zero_point: *y35
    b: {shape: [152], dtype: int32, formula: {seed: 4, low: -29, high: 29}}
  expect: {shape: [3,152,65,1], digest: caf000800969a22cb45e849faaa27c5b9861fdbd5f8d90ed5a31b8bb8e7aa00e, ties: 5303 101 25028 101 25044 101 25067 101}
- id: qlinear_conv/layers/n16-c3to4-in16x16-k3x3-s4x4-d2x2-u8u8u8-z98.130.128-per-channel-zeros-w-channels-last-x-offset-y-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,4], dilations: [2,2]}
  inputs:
    x: {shape: [16,3,16,16], formula: {seed: 0, low: 95, high: 101}, view: offset}
    x_scale: *x1
    x_zero_point: *x47
    w: {shape: [4,3,3,3], formula: *f127, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], formula: *f227}
    y_scale: {shape: [], dtype: float32, bits: "38F6CCB1"}
    y_zero_point: *y31
  out: *o7
  expect: {shape: [16,4,3,3], digest: d3926b068f74613f223819b13e55f92f60ac67d562205468e93b3bc5d86edefe}
- id: qlinear_conv/layers/n9-c3to20-in1x4x33-k1x1x1-bias-u8u8u8-z158.130.143-per-channel-zeros-w-transposed-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [9,3,1,4,33], formula: *f20}
    x_scale: *x1
    x_zero_point: *y34
    w: {shape: [20,3,1,1,1], formula: *f228, view: transposed}
    w_scale: {shape: [20], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [20], formula: *f115}
    y_scale: {shape: [], dtype: float32, bits: "3E738B99"}
    y_zero_point: *x58
    b: {shape: [20], dtype: int32, formula: {seed: 11, low: -9323, high: 9323}}
  out: *o3
  expect: {shape: [9,20,1,4,33], digest: ed62a6d2a0c837e0fde7a3240c3a793c5e29a572251ebe29f54d21d40b53bfcd, ties: 854 149 1812 142 1937 142 2056 151 2591 144 3895 139 4425 142 4938 146 6314 146 8164 140 10185 119 10223 167 10480 157 13064 159 13085 155 13604 160 13626 148 13665 148 13685 165 14081 148 16445 155 16570 137 17125 136 17159 141 17190 147 18121 143 18548 140 19242 121 19326 139 19447 151 19926 155 19949 150 20062 148 20589 145 22538 143 23148 140 23514 136 23697 147}
- id: qlinear_conv/layers/g8-c512to8-in46-k1-s3-u8s8u8-z117.0.119-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [3], groups: 8}
  inputs:
    x: {shape: [1,512,46], formula: {seed: 1, low: 114, high: 120}}
    x_scale: *x1
    x_zero_point: *y82
    w: {shape: [8,64,1], dtype: int8, formula: *f72}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38948AA9"}
    y_zero_point: *x61
  expect: {shape: [1,8,16], digest: "076071bb7acbce4f4ddb2fe4fe14a176c826f078b5f312b3b0a27e184466cb15"}
- id: qlinear_conv/layers/c135to4-in257-k2-s2-bias-s8s8u8-zm128.m3.128-per-channel-w-channels-last-y-stepped
  clauses: *c4
  dtypes: [int8]
  attrs: *a23
  inputs:
    x: {shape: [1,135,257], formula: *f15}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,135,2], formula: *f113, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], patterns: *p25}
    y_scale: {shape: [], dtype: float32, bits: "3EA0307F"}
    y_zero_point: *y64
    b: {shape: [4], dtype: int32, formula: {seed: 7, low: -60310, high: 60310}}
  out: *o9
  expect: {shape: [1,4,128], digest: "27bce656b0c2cde78e6f5717cf5298553d6a10f2938147a79985130869692495"}
- id: qlinear_conv/layers/c79to29-in13x13-k2x2-s7x1-d3x2-p2x2-bias-s8s8s8-zm128.0.m128-x-offset
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [7,1], pads: [2,2,2,2], dilations: [3,2]}
  inputs:
    x: {shape: [1,79,13,13], formula: *f5, view: offset}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [29,79,2,2], formula: *f6}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E40105C"}
    y_zero_point: *y9
    b: {shape: [29], dtype: int32, formula: {seed: 6, low: 163718, high: 327436}}
  expect: {shape: [1,29,2,15], digest: c1424a6ff07b5d89abef7ff5c23ee43988589b92578a33c549a2431178c07b9e}
- id: qlinear_conv/layers/n3-c1to32-in4x128-k3x3-p0x1to0x0-bias-s8s8u8-zm128.m3.0-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: &a77 {pads: [0,1,0,0]}
  inputs:
    x: {shape: [3,1,4,128], formula: *f89, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [32,1,3,3], formula: *f190, view: channels-last}
    w_scale: *w1
    w_zero_point: *y20
    y_scale: &y126 {shape: [], dtype: float32, bits: "37ABBFBF"}
    y_zero_point: *y97
    b: {shape: [32], dtype: int32, formula: {seed: 8, low: 22, high: 44}}
  out: *o2
  expect: {shape: [3,32,2,127], digest: "9a4752763b186c4c3f264e8121b51b72f6f81e0faeae2941c434fc7739b75b7f"}
- id: qlinear_conv/layers/n5-g48-c48to48-in7x7-k1x1-s4x2-bias-s8s8s8-z0.0.m128-per-channel-w-offset-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,2], groups: 48}
  inputs:
    x: {shape: [5,48,7,7], formula: *f46}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [48,1,1,1], formula: *f27, view: offset}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], patterns: *p2}
    y_scale: *y91
    y_zero_point: *y9
    b: {shape: [48], dtype: int32, formula: &f261 {seed: 4, low: 8, high: 16}}
  out: *o2
  expect: {shape: [5,48,2,4], digest: fade83e56a166c8e1d7eb22794d40c0987c6ac7bf14f58e6e347d077333543a1, ties: 146 -61 534 -61 1682 -61}
- id: qlinear_conv/layers/n3-c47to64-in1x8-k1x9-s4x2-p0x4-u8s8s8-z128.0.0-per-channel
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [4,2], pads: [0,4,0,4]}
  inputs:
    x: {shape: [3,47,1,8], formula: *f60}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [64,47,1,9], dtype: int8, formula: *f16}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E5CF200"}
    y_zero_point: *w2
  out: *o1
  expect: {shape: [3,64,1,4], digest: "5ff63e59bf541a781b6924f99633c9b7b3e521bc51c37dfc4c24daa948d47a8c"}
- id: qlinear_conv/layers/c32to64-in14x37-k1x1-s8s8u8-zm128.2.155-x-padded-rows-tiny
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [1,32,14,37], formula: *f51, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,32,1,1], formula: *f133}
    w_scale: *w1
    w_zero_point: *x37
    y_scale: {shape: [], dtype: float32, bits: "3881E970"}
    y_zero_point: *y116
  expect: {shape: [1,64,14,37], digest: f3ae9fda58486c8dba7a11be1d577962fb4e5fb3b9f12476920496333ac3f9c2}
- id: qlinear_conv/layers/n8-g2-c2to2-in41x41-k3x3-s2x1-p1x0to2x0-u8s8s8-z90.0.16-x-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,0,2,0], groups: 2}
  inputs:
    x: {shape: [8,2,41,41], formula: {seed: 5, low: 87, high: 93}, view: transposed}
    x_scale: *x1
    x_zero_point: *y32
    w: {shape: [2,1,3,3], dtype: int8, formula: *f40}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37CC4374"}
    y_zero_point: {shape: [], dtype: int8, data: "16"}
  expect: {shape: [8,2,21,39], digest: b1edc267858e4a4013eefc33ade26f187737ae382bc2e44b936f9560104bc1ac}
- id: qlinear_conv/layers/n8-c27to96-in7x7-k1x1-s3x3-bias-u8s8u8-z148.0.0-per-channel-w-stepped-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a14
  inputs:
    x: {shape: [8,27,7,7], formula: {seed: 3, low: 145, high: 151}}
    x_scale: *x1
    x_zero_point: *y37
    w: {shape: [96,27,1,1], dtype: int8, formula: *f25, view: stepped}
    w_scale: {shape: [96], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [96], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "390EBD5A"}
    y_zero_point: *y2
    b: {shape: [96], dtype: int32, formula: {seed: 7, low: 44, high: 88}}
  expect: {shape: [8,96,3,3], digest: e79d4a23d582424d0af8333b3de130c205a703b718d16b84bca544f4f2a5b8ab}
- id: qlinear_conv/layers/g2-c6to128-in39x64-k3x3-s3x3-s8s8s8-z0.0.m28-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [1,6,39,64], formula: *f46, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [128,3,3,3], formula: *f27, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "387FB315"}
    y_zero_point: *y107
  out: *o3
  expect: {shape: [1,128,13,21], digest: e83d956a8801bcfbaf9b94ffa67bef06b07398291d26c6838afdcbcb254eebb5}
- id: qlinear_conv/layers/n16-c1to269-in31x28-k9x9-s3x3-d4x4-p1x4to1x1-s8u8s8-zm128.133.0-y-stepped
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [1,4,1,1], dilations: [4,4]}
  inputs:
    x: {shape: [16,1,31,28], formula: *f9}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [269,1,9,9], dtype: uint8, formula: *f99}
    w_scale: *w1
    w_zero_point: *w10
    y_scale: {shape: [], dtype: float32, bits: "3E24E780"}
    y_zero_point: *y2
  out: *o9
  expect: {shape: [16,269,1,1], digest: f975e399931931ffaa248c601dd2924f86976700b98fead7bd299417b7967ab0, ties: 88 -19 4139 20 4276 -24}
- id: qlinear_conv/layers/n3-g48-c48to96-in64-k2-s2-p1to0-bias-s8u8u8-zm128.133.104-per-channel-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2], pads: [1,0], groups: 48}
  inputs:
    x: {shape: [3,48,64], formula: *f36}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [96,1,2], dtype: uint8, formula: *f63}
    w_scale: {shape: [96], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [96], dtype: uint8, patterns: *p14}
    y_scale: {shape: [], dtype: float32, bits: "384AC8F6"}
    y_zero_point: {shape: [], dtype: uint8, data: "104"}
    b: {shape: [96], dtype: int32, formula: *f70}
  expect: {shape: [3,96,32], digest: b76a5063f1aca033bbd45aec81d24f6448a573080d740f341ef1f047068cfebc}
- id: qlinear_conv/layers/g48-c48to48-in14x14-k1x11-s1x11-bias-s8s8s8-zm12.5.0-per-channel-zeros-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [1,11], groups: 48}
  inputs:
    x: {shape: [1,48,14,14], formula: {seed: 7, low: -15, high: -9}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y19
    w: {shape: [48,1,1,11], formula: &f262 {seed: 8, low: 2, high: 8}}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], formula: &f263 {seed: 9, low: 1, high: 9}}
    y_scale: {shape: [], dtype: float32, bits: "3901EF60"}
    y_zero_point: *y2
    b: {shape: [48], dtype: int32, formula: {seed: 11, low: -23, high: 23}}
  out: *o3
  expect: {shape: [1,48,14,1], digest: e832bb520c4c00aa6ee71349b9c51639bf2350dad7ba957a638543202bb6f15f}
- id: qlinear_conv/layers/g129-c129to129-in134-k6-p1to2-bias-s8s8s8-z4.0.m128-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [1,2], groups: 129}
  inputs:
    x: {shape: [1,129,134], formula: {seed: 0, low: 1, high: 7}}
    x_scale: *x1
    x_zero_point: *x36
    w: {shape: [129,1,6], formula: *f27}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y123
    y_zero_point: *y9
    b: {shape: [129], dtype: int32, formula: {seed: 4, low: 20, high: 40}}
  out: *o2
  expect: {shape: [1,129,132], digest: dbc74192b1ad29754523c06240a02c7b2530787d5c8dba742b48aa48ec6b58af}
- id: qlinear_conv/layers/g16-c16to16-in8x128-k3x3-s2x2-p1x1-bias-s8s8s8-z0.0.0-x-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a13
  inputs:
    x: {shape: [1,16,8,128], formula: *f72, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,1,3,3], formula: *f80}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3806EADE"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 6, low: -13, high: 13}}
  expect: {shape: [1,16,4,64], digest: "3078885b39ed4448463ccf38e73e25eb4915b755196cc9f710015121fd704905"}
- id: qlinear_conv/layers/n3-c268to4-in1x16-k1x5-s3x2-d2x2-bias-u8u8u8-z0.130.155-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,2], dilations: [2,2]}
  inputs:
    x: {shape: [3,268,1,16], formula: *f22, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [4,268,1,5], formula: *f168, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3F216DDA"}
    y_zero_point: *x41
    b: {shape: [4], dtype: int32, formula: {seed: 10, low: -253846, high: 253846}}
  out: *o2
  expect: {shape: [3,4,1,4], digest: "54b5f4723aa0c4fa14622d7ec475fcc7e896d6e87c848a1bc0c4aaae33bd3c57", ties: 31 186}
- id: qlinear_conv/layers/n3-g33-c33to33-in33x1-k3x3-p1x1-s8s8s8-z0.m3.m19-w-channels-last-y-stepped-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [1,1,1,1], groups: 33}
  inputs:
    x: {shape: [3,33,33,1], formula: *f27}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [33,1,3,3], formula: *f149, view: channels-last}
    w_scale: *w1
    w_zero_point: *y20
    y_scale: {shape: [], dtype: float32, bits: "377236C0"}
    y_zero_point: *y8
  out: *o9
  expect: {shape: [3,33,33,1], digest: "82b843b0af15528ea2dcc45de42f5ab05ebd2395fa089e576e4263dbba8ff6ef"}
- id: qlinear_conv/layers/n3-c1to31-in4x3x80-k3x3x3-s8s8s8-z0.0.m31-per-channel-w-padded-rows-x-stepped-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [3,1,4,3,80], formula: *f40, view: stepped}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [31,1,3,3,3], formula: *f65, view: padded-rows}
    w_scale: {shape: [31], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [31], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "390DA63A"}
    y_zero_point: *x23
  out: *o10
  expect: {shape: [3,31,2,1,78], digest: c8ba01be026d8550d3c479fadec2eb3d5c28e239433f8eea825e12acd68b65c3}
- id: qlinear_conv/layers/g8-c8to8-in68x68-k3x3-s3x3-p1x1-bias-s8s8s8-z0.0.m128-per-channel-w-stepped-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [1,1,1,1], groups: 8}
  inputs:
    x: {shape: [1,8,68,68], formula: *f46}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [8,1,3,3], formula: *f27, view: stepped}
    w_scale: {shape: [8], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [8], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3888A35E"}
    y_zero_point: *y9
    b: {shape: [8], dtype: int32, formula: *f50}
  out: *o1
  expect: {shape: [1,8,23,23], digest: bf7cb356274362c466f5106a7bf1864dec5f99f4f96f908b19070d8eb0e7cd1b}
- id: qlinear_conv/layers/g2-c128to64-in1x1x19-k1x4x1-p0x4x1to0x0x1-bias-s8s8s8-z0.5.m128-per-channel-zeros-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [0,4,1,0,0,1], groups: 2}
  inputs:
    x: {shape: [1,128,1,1,19], formula: *f3}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,64,1,4,1], formula: *f66, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], formula: *f67}
    y_scale: {shape: [], dtype: float32, bits: "3DABF22C"}
    y_zero_point: *y9
    b: {shape: [64], dtype: int32, formula: {seed: 4, low: 27160, high: 54320}}
  out: *o2
  expect: {shape: [1,64,1,2,21], digest: b4bf3613d43c1a7341d22ba70b816c93f4a436f0140b9d0bdcf1ea38e72a44f2, ties: 614 -116 740 87 1831 -33 1872 -114}
- id: qlinear_conv/layers/g2-c42to6-in3x129-k3x3-s3x3-bias-u8u8s8-z167.125.0-per-channel-zeros-w-padded-rows
  clauses: *c4
  dtypes: [uint8]
  attrs: *a25
  inputs:
    x: {shape: [1,42,3,129], formula: *f17}
    x_scale: *x1
    x_zero_point: *y33
    w: {shape: [6,21,3,3], formula: *f77, view: padded-rows}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [6], formula: *f78}
    y_scale: {shape: [], dtype: float32, bits: "3EDDC195"}
    y_zero_point: *w2
    b: {shape: [6], dtype: int32, formula: {seed: 6, low: -81451, high: 81451}}
  expect: {shape: [1,6,1,43], digest: dca07311aa2b1338dcde6f7a25253d41e39bfb3c3f1c152147bc152558a4f4c1}
- id: qlinear_conv/layers/g2-c8to74-in65x7-k3x3-s2x2-d3x3-p3x3-bias-s8s8s8-zm128.0.m128-w-channel-slice-x-offset-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,3,3,3], dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [1,8,65,7], formula: *f89, view: offset}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [74,4,3,3], formula: *f75, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "38309C1E"}
    y_zero_point: *y9
    b: {shape: [74], dtype: int32, formula: {seed: 8, low: 36, high: 72}}
  expect: {shape: [1,74,33,4], digest: "41e9a895e4286c36553b52d78782b39c58810bb52c2d704cb8bf0f332b6cdcd4"}
- id: qlinear_conv/layers/g2-c2to2-in36x36-k5x5-bias-s8s8s8-zm17.0.m128-per-channel
  clauses: *c1
  dtypes: [int8]
  attrs: *a28
  inputs:
    x: {shape: [1,2,36,36], formula: *f11}
    x_scale: *x1
    x_zero_point: *x20
    w: {shape: [2,1,5,5], formula: *f12}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D6134FF"}
    y_zero_point: *y9
    b: {shape: [2], dtype: int32, formula: {seed: 8, low: 28020, high: 56040}}
  expect: {shape: [1,2,32,32], digest: "3cdd647cabba699fe83082abc830184d713bd682c3933b45f01571894c40ed0f", ties: 662 -51 1040 40 1177 0 1215 32 1434 59 1507 89 1809 -43 1896 60 1908 -38 1916 -32}
- id: qlinear_conv/layers/n16-c64to3-in4x4-k2x2-s2x2-s8s8s8-zm128.0.m32-per-channel-x-channel-slice
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [16,64,4,4], formula: *f15, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,64,2,2], formula: *f16}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E42946A"}
    y_zero_point: *x38
  expect: {shape: [16,3,2,2], digest: "75fd2bd0bffc6fc87072511014aac3a15922d48f7aeae0664bb76546f3884db1"}
- id: qlinear_conv/layers/g8-c24to24-in8x63-k3x3-s4x4-d4x1-p4x1-s8s8s8-zm128.0.18-per-channel-w-channels-last-x-transposed-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4], pads: [4,1,4,1], dilations: [4,1], groups: 8}
  inputs:
    x: {shape: [1,24,8,63], formula: *f49, view: transposed}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [24,3,3,3], formula: *f40, view: channels-last}
    w_scale: {shape: [24], dtype: float32, patterns: *p23}
    w_zero_point: {shape: [24], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38759FF0"}
    y_zero_point: *x66
  out: *o3
  expect: {shape: [1,24,2,16], digest: "97e53d93c3c688428950f51681729a1296c734da4fa9a2537bb14a54916bac0e"}
- id: qlinear_conv/layers/n3-c140to1-in3x3-k4x4-p0x0to1x4-u8u8s8-z115.133.39-x-channel-slice
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [0,0,1,4]}
  inputs:
    x: {shape: [3,140,3,3], formula: *f91, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y62
    w: {shape: [1,140,4,4], formula: *f105}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3DAD7785"}
    y_zero_point: {shape: [], dtype: int8, data: "39"}
  expect: {shape: [3,1,1,4], digest: "5d6991d9736b024606eeba63ca49a2302bf31c214b99f6669ee1b23c636033f7"}
- id: qlinear_conv/layers/n16-c320to3-in1x1-k1x1-p0x2to0x0-bias-u8s8u8-z99.0.0-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [0,2,0,0]}
  inputs:
    x: {shape: [16,320,1,1], formula: *f19, view: channels-last}
    x_scale: *x1
    x_zero_point: *y95
    w: {shape: [3,320,1,1], dtype: int8, formula: *f12, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D99900F"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 8, low: 55850, high: 111700}}
  out: *o2
  expect: {shape: [16,3,1,3], digest: be89b24fed031542411497ebbfeda7d86e2918c84db9acf1aa66879aefe669d1}
- id: qlinear_conv/layers/c71to32-in264-k3-s2-d3-p3-s8s8u8-zm128.0.131-w-channels-last-x-padded-rows
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2], pads: [3,3], dilations: [3]}
  inputs:
    x: {shape: [1,71,264], formula: *f1, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [32,71,3], formula: *f2, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E1E1DBD"}
    y_zero_point: *y99
  expect: {shape: [1,32,132], digest: d739bc649a7277bce539a253742485c06b8516e2ba76d5b783eb1d5aba7ff497, ties: 1284 135 1593 62 1870 163 2616 31 2715 70}
- id: qlinear_conv/layers/n16-c1to16-in34x16-k3x4-s3x4-s8s8s8-z0.0.m18-y-stepped-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a46
  inputs:
    x: {shape: [16,1,34,16], formula: *f40}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,1,3,4], formula: *f65}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "38214314"}
    y_zero_point: *x24
  out: *o9
  expect: {shape: [16,16,11,4], digest: dd99e95bee711c8ac4ebcab3ba1148c11b55b7d7900360d42739a7741afe8dad}
- id: qlinear_conv/layers/g16-c16to128-in4x1x32-k3x3x3-s7x7x1-d2x1x2-p0x1x0to1x1x1-bias-s8s8s8-zm128.0.m128-per-channel-x-channels-last-y-offset-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [7,7,1], pads: [0,1,0,1,1,1], dilations: [2,1,2], groups: 16}
  inputs:
    x: {shape: [1,16,4,1,32], formula: *f79, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [128,1,3,3,3], formula: *f80}
    w_scale: {shape: [128], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [128], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "384C8C10"}
    y_zero_point: *y9
    b: {shape: [128], dtype: int32, formula: &f264 {seed: 6, low: 18, high: 36}}
  out: *o13
  expect: {shape: [1,128,1,1,29], digest: e95875c7dc08a9fa28b67db2846147722d65814d7e360c152f5389171bf481d2, ties: 900 105}
- id: qlinear_conv/layers/n8-g4-c16to188-in9x9-k3x3-s2x1-d4x4-bias-s8s8s8-zm128.0.0-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,1], dilations: [4,4], groups: 4}
  inputs:
    x: {shape: [8,16,9,9], formula: *f82}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [188,4,3,3], formula: *f65}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "385CD545"}
    y_zero_point: *y2
    b: {shape: [188], dtype: int32, formula: {seed: 10, low: -22, high: 22}}
  expect: {shape: [8,188,1,1], digest: f16048866a72e691e233697f04d2f918965f45699f5bb70b87e5b2ecef6e91e9}
- id: qlinear_conv/layers/n3-c269to1-in2x2-k3x3-p1x1-bias-u8u8u8-z0.125.128-per-channel-zeros
  clauses: *c1
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [3,269,2,2], formula: *f20}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,269,3,3], formula: *f68}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f59}
    y_scale: {shape: [], dtype: float32, bits: "3F3DC993"}
    y_zero_point: *y31
    b: {shape: [1], dtype: int32, formula: {seed: 11, low: -555162, high: 555162}}
  expect: {shape: [3,1,2,2], digest: "9d88454c4035f7e88c8260c8aa2aa12672da4beb807712a2357b8c9f667be477"}
- id: qlinear_conv/layers/g16-c16to16-in95x9-k3x3-s3x3-p3x2-bias-u8u8u8-z134.133.0-x-offset-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [3,2,3,2], groups: 16}
  inputs:
    x: {shape: [1,16,95,9], formula: {seed: 6, low: 131, high: 137}, view: offset}
    x_scale: *x1
    x_zero_point: *y35
    w: {shape: [16,1,3,3], formula: *f160}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "37B06A57"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 10, low: 18, high: 36}}
  out: *o1
  expect: {shape: [1,16,33,4], digest: d808f8b139a53a07a1b6def33666f188a2dfe64167d99ec604d1c843dc527a0b}
- id: qlinear_conv/layers/n3-g2-c2to16-in35x35-k5x5-s3x3-d6x6-p12x12-bias-s8s8s8-z8.0.m128-per-channel-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [12,12,12,12], dilations: [6,6], groups: 2}
  inputs:
    x: {shape: [3,2,35,35], formula: {seed: 3, low: 5, high: 11}}
    x_scale: *x1
    x_zero_point: *y18
    w: {shape: [16,1,5,5], formula: *f25}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38C20C9F"}
    y_zero_point: *y9
    b: {shape: [16], dtype: int32, formula: &f265 {seed: 7, low: 34, high: 68}}
  out: *o2
  expect: {shape: [3,16,12,12], digest: fb7a201f02274d5f4753af1cbc274c6eb1226e7881ecd61cdc4416df3d148b7c}
- id: qlinear_conv/layers/n3-c1to1-in1x65x39-k3x3x3-s2x2x2-d2x2x4-p2x2x4-s8s8u8-z5.2.128-w-channel-slice-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [2,2,4,2,2,4], dilations: [2,2,4]}
  inputs:
    x: {shape: [3,1,1,65,39], formula: {seed: 0, low: 2, high: 8}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x26
    w: {shape: [1,1,3,3,3], formula: *f104, view: channel-slice}
    w_scale: *w1
    w_zero_point: *x37
    y_scale: {shape: [], dtype: float32, bits: "37AF787E"}
    y_zero_point: *y64
  out: *o2
  expect: {shape: [3,1,1,33,20], digest: "4c1ee4bd3a177e105725485c7b1193f465bf1445517176bb0308e767e6d448b3"}
- id: qlinear_conv/layers/g16-c16to512-in7x21-k7x7-d1x3-s8u8s8-z0.133.17-per-channel-w-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {dilations: [1,3], groups: 16}
  inputs:
    x: {shape: [1,16,7,21], formula: *f1}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [512,1,7,7], dtype: uint8, formula: *f196, view: channels-last}
    w_scale: {shape: [512], dtype: float32, patterns: *p21}
    w_zero_point: {shape: [512], dtype: uint8, patterns: *p14}
    y_scale: {shape: [], dtype: float32, bits: "3E3A0688"}
    y_zero_point: *y5
  expect: {shape: [1,512,1,3], digest: "9a976275e14f9ce3da6d4acace9d80fca293e1d6f6a7b486ffa3c12ddf1b5c9f", ties: 340 -62 471 93 958 34 1042 4}
- id: qlinear_conv/layers/c45to64-in11x32-k1x1-p1x5-bias-s8s8s8-zm128.0.m6-per-channel-w-stepped-x-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [1,5,1,5]}
  inputs:
    x: {shape: [1,45,11,32], formula: *f55, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,45,1,1], formula: *f25, view: stepped}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38FFCFB6"}
    y_zero_point: *x21
    b: {shape: [64], dtype: int32, formula: {seed: 7, low: -21, high: 21}}
  expect: {shape: [1,64,13,42], digest: c2375e7b101470d191d3d9a9b0b2b32651d2a41fb3678e0afc0eeb8fc6034bd9}
- id: qlinear_conv/layers/g129-c129to129-in1x3-k3x3-p1x1-u8u8s8-z0.130.m30-w-stepped-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1], groups: 129}
  inputs:
    x: {shape: [1,129,1,3], formula: *f84}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [129,1,3,3], formula: *f180, view: stepped}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "378F9F51"}
    y_zero_point: {shape: [], dtype: int8, data: "-30"}
  out: *o3
  expect: {shape: [1,129,1,3], digest: ba6fc2a6b8810d4eb789d1804487f10658184db2ee5c26a4bb43b3f544559b2c}
- id: qlinear_conv/layers/n17-c64to28-in3x3-k4x1-s2x2-d2x2-p2x0to3x0-bias-s8u8s8-zm14.130.m128-per-channel-zeros-w-padded-rows-x-channels-last-y-offset
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [2,0,3,0], dilations: [2,2]}
  inputs:
    x: {shape: [17,64,3,3], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *y47
    w: {shape: [28,64,4,1], dtype: uint8, formula: *f168, view: padded-rows}
    w_scale: {shape: [28], dtype: float32, patterns: *p23}
    w_zero_point: {shape: [28], dtype: uint8, formula: *f147}
    y_scale: {shape: [], dtype: float32, bits: "3EB1E0B5"}
    y_zero_point: *y9
    b: {shape: [28], dtype: int32, formula: {seed: 10, low: 117604, high: 235208}}
  out: *o13
  expect: {shape: [17,28,1,2], digest: "7856547749ef7a1ccf29514d425dc0ceeb0a42f757fc0a3ec1861d27af168f70"}
- id: qlinear_conv/layers/c260to2-in2x31-k3x3-s2x2-p0x0to1x1-s8s8u8-z0.0.107-per-channel-w-channel-slice
  clauses: *c3
  dtypes: [int8]
  attrs: *a59
  inputs:
    x: {shape: [1,260,2,31], formula: *f1}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [2,260,3,3], formula: *f2, view: channel-slice}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E846466"}
    y_zero_point: *y84
  out: *o1
  expect: {shape: [1,2,1,15], digest: "734dce3fb45b3247647027c44dfe51a7b1286199495fbccf8a45e2392db566de"}
- id: qlinear_conv/layers/n3-c3to68-in1x133-k1x4-d3x3-p0x4-u8s8s8-z139.0.0-x-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [0,4,0,4], dilations: [3,3]}
  inputs:
    x: {shape: [3,3,1,133], formula: {seed: 7, low: 136, high: 142}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y94
    w: {shape: [68,3,1,4], dtype: int8, formula: *f35}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y101
    y_zero_point: *w2
  out: *o1
  expect: {shape: [3,68,1,132], digest: e10e8b6059fc17e7bb2bd14aa7d7052c5ba08f62b614fe25ac143d109d23ba92}
- id: qlinear_conv/layers/c96to1-in1x4-k7x7-p3x3-u8u8u8-z0.125.145-w-offset
  clauses: *c3
  dtypes: [uint8]
  attrs: *a49
  inputs:
    x: {shape: [1,96,1,4], formula: *f60}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,96,7,7], formula: *f256, view: offset}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E91169D"}
    y_zero_point: *x63
  out: *o1
  expect: {shape: [1,1,1,4], data: 117 254 149 233}
- id: qlinear_conv/layers/g16-c16to64-in16x16-k4x4-d3x3-p1x1to0x0-s8s8s8-zm128.0.0
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [1,1,0,0], dilations: [3,3], groups: 16}
  inputs:
    x: {shape: [1,16,16,16], formula: *f11}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,1,4,4], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D4810E2"}
    y_zero_point: *y2
  expect: {shape: [1,64,8,8], digest: "43c9155f2d14257d5cf23019d9902e1b41ad416ca26035c6edbdd0516b382702", ties: 7 40 1123 32 1411 -34 1461 -8 1570 23 2029 62 2236 -18 2294 44 2549 43 3546 -70}
- id: qlinear_conv/layers/n16-g48-c48to48-in3x3-k3x3-s3x3-p3x1to0x0-bias-u8u8u8-z0.125.116-per-channel-zeros-w-channels-last-y-channel-slice-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [3,1,0,0], groups: 48}
  inputs:
    x: {shape: [16,48,3,3], formula: *f62}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [48,1,3,3], formula: *f58, view: channels-last}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], formula: *f59}
    y_scale: {shape: [], dtype: float32, bits: "39244ED8"}
    y_zero_point: *x68
    b: {shape: [48], dtype: int32, formula: {seed: 11, low: -25, high: 25}}
  out: *o4
  expect: {shape: [16,48,2,1], digest: "7d5e5b12d975a7d950fc51738b59d8e08f54731f3605d737b9fe27e869916cce"}
- id: qlinear_conv/layers/g16-c16to1072-in2x2-k3x3-d2x1-p3x3to0x1-s8s8s8-zm32.0.0-per-channel-w-channels-last-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [3,3,0,1], dilations: [2,1], groups: 16}
  inputs:
    x: {shape: [1,16,2,2], formula: {seed: 0, low: -35, high: -29}}
    x_scale: *x1
    x_zero_point: *x38
    w: {shape: [1072,1,3,3], formula: *f27, view: channels-last}
    w_scale: {shape: [1072], dtype: float32, patterns: {first: "3B87958B", step: "6A63", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [1072], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38328CC5"}
    y_zero_point: *y2
  out: *o10
  expect: {shape: [1,1072,1,4], digest: "38d3657514e33555d1d4c5f09328ecc5a6f760abec325e94683129589407f951", ties: 1929 -15}
- id: qlinear_conv/layers/n8-g9-c9to9-in2x69-k3x3-p1x1-bias-s8u8s8-zm128.121.3-w-stepped-x-transposed-y-stepped-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [8,9,2,69], formula: *f36, view: transposed}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,1,3,3], dtype: uint8, formula: *f144, view: stepped}
    w_scale: *w1
    w_zero_point: *w12
    y_scale: {shape: [], dtype: float32, bits: "37AD0CC7"}
    y_zero_point: *y22
    b: {shape: [9], dtype: int32, formula: *f238}
  out: *o12
  expect: {shape: [8,9,2,69], digest: d664df99a65d25266dac9f121a1b340e3555042638b4a234af41af176ab0a3d8}
- id: qlinear_conv/layers/g8-c8to8-in40x40-k1x3-d2x2-p0x1to8x8-u8s8u8-z146.2.136-w-padded-rows-x-stepped-y-stepped-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [0,1,8,8], dilations: [2,2], groups: 8}
  inputs:
    x: {shape: [1,8,40,40], formula: {seed: 1, low: 143, high: 149}, view: stepped}
    x_scale: *x1
    x_zero_point: *y85
    w: {shape: [8,1,1,3], dtype: int8, formula: *f133, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, bits: "3779A65A"}
    y_zero_point: *x64
  out: *o12
  expect: {shape: [1,8,48,45], digest: ad048230f3e2b3171bcc1ee25c76efbcc9301ddad13ef7aa2e63cdf02116293b}
- id: qlinear_conv/layers/n16-c4to128-in3-k2-bias-u8u8s8-z0.121.10-w-transposed-x-stepped-tiny
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [16,4,3], formula: *f137, view: stepped}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [128,4,2], formula: *f220, view: transposed}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "37CC8925"}
    y_zero_point: *y63
    b: {shape: [128], dtype: int32, formula: {seed: 5, low: -11, high: 11}}
  expect: {shape: [16,128,2], digest: "02067295fab4a03c763a49232968965fc09aa2c5a5bc25c301c23ca019dab00e"}
- id: qlinear_conv/layers/n3-g8-c256to120-in4x4-k1x4-s1x4-u8u8u8-z144.125.160-per-channel-zeros-y-channel-slice
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [1,4], groups: 8}
  inputs:
    x: {shape: [3,256,4,4], formula: *f20}
    x_scale: *x1
    x_zero_point: *y74
    w: {shape: [120,32,1,4], formula: *f68}
    w_scale: {shape: [120], dtype: float32, patterns: {first: "3B87958B", step: "38E38", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [120], formula: *f59}
    y_scale: {shape: [], dtype: float32, bits: "3ECB730A"}
    y_zero_point: *y86
  out: *o4
  expect: {shape: [3,120,4,1], digest: "796064e03da808acceec974c7c2008f47411ef7b109b724df539fc80b713028b", ties: 522 109 973 140}
- id: qlinear_conv/layers/n16-g9-c9to9-in8x8-k7x7-bias-u8s8u8-z128.0.166-w-offset-x-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a44
  inputs:
    x: {shape: [16,9,8,8], formula: *f117, view: channels-last}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [9,1,7,7], dtype: int8, formula: *f72, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38D30B12"}
    y_zero_point: *x76
    b: {shape: [9], dtype: int32, formula: {seed: 5, low: -28, high: 28}}
  expect: {shape: [16,9,2,2], digest: "8ae5597ddd16c6654803bd6dcfdb3c0a89930fbba609f7d2fe88e343cf96bf3a"}
- id: qlinear_conv/layers/n16-c64to4-in1x1-k7x7-p3x3-bias-s8s8s8-z0.0.23-per-channel-x-channel-slice
  clauses: *c4
  dtypes: [int8]
  attrs: *a49
  inputs:
    x: {shape: [16,64,1,1], formula: *f11, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [4,64,7,7], formula: *f12}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DBFB00E"}
    y_zero_point: *x28
    b: {shape: [4], dtype: int32, formula: {seed: 8, low: -23254, high: 23254}}
  expect: {shape: [16,4,1,1], digest: "9c7b87d25b67a186e66aa89d9bc4c5b2291a96f897903213fcfd419459d3b37b"}
- id: qlinear_conv/layers/g2-c2to6-in37x252-k1x1-s4x4-bias-u8u8s8-z0.130.23-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a17
  inputs:
    x: {shape: [1,2,37,252], formula: *f86}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [6,1,1,1], formula: *f205}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: *y51
    y_zero_point: {shape: [], dtype: int8, data: "23"}
    b: {shape: [6], dtype: int32, formula: *f158}
  out: *o3
  expect: {shape: [1,6,10,63], digest: "5c84dc304f6c737ca944807e3337b3cb9bdb3a7d41728cd1280337be5d4c0d93"}
- id: qlinear_conv/layers/n3-g34-c34to136-in8x8-k4x4-s3x3-d6x6-p9x9-bias-u8s8u8-z161.0.0-w-padded-rows-x-padded-rows-y-transposed-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [9,9,9,9], dilations: [6,6], groups: 34}
  inputs:
    x: {shape: [3,34,8,8], formula: {seed: 6, low: 158, high: 164}, view: padded-rows}
    x_scale: *x1
    x_zero_point: &x77 {shape: [], data: "161"}
    w: {shape: [136,1,4,4], dtype: int8, formula: *f65, view: padded-rows}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: &y127 {shape: [], dtype: float32, bits: "3755E049"}
    y_zero_point: *y2
    b: {shape: [136], dtype: int32, formula: {seed: 10, low: 10, high: 20}}
  out: *o7
  expect: {shape: [3,136,3,3], digest: "6f09f264113983fb0bb4f8b1ab0e40f26f1eca3ea1026bbe3ca00bb232e07a4a"}
- id: qlinear_conv/layers/g144-c144to144-in9x3-k3x3-s2x2-p0x0to1x1-s8u8u8-z8.130.128-per-channel-zeros-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,0,1,1], groups: 144}
  inputs:
    x: {shape: [1,144,9,3], formula: {seed: 1, low: 5, high: 11}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y18
    w: {shape: [144,1,3,3], dtype: uint8, formula: *f52}
    w_scale: {shape: [144], dtype: float32, patterns: *p18}
    w_zero_point: {shape: [144], dtype: uint8, formula: *f53}
    y_scale: {shape: [], dtype: float32, bits: "38B14E8A"}
    y_zero_point: *y64
  out: *o1
  expect: {shape: [1,144,4,1], digest: "3ccc924b834465527971b666bbc51a7787c581ed5c6fa97196a5e6bcac7e42ca"}
- id: qlinear_conv/layers/n16-c32to32-in1x30-k1x1-bias-u8u8u8-z118.121.0-per-channel-zeros-x-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [16,32,1,30], formula: {seed: 2, low: 115, high: 121}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y112
    w: {shape: [32,32,1,1], formula: *f103}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], formula: *f162}
    y_scale: *y53
    y_zero_point: *y2
    b: {shape: [32], dtype: int32, formula: {seed: 6, low: 74, high: 148}}
  expect: {shape: [16,32,1,30], digest: "2243b6188d74053f9ac3ad155f46bf07aad6d4f03e659749e5fe6613dd77ab24"}
- id: qlinear_conv/layers/c64to8-in16x16-k3x3-s2x2-p1x1-u8s8u8-z0.0.148-x-offset
  clauses: *c3
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [1,64,16,16], formula: *f22, view: offset}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [8,64,3,3], dtype: int8, formula: *f10}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3E8C08B2"}
    y_zero_point: *y37
  out: *o1
  expect: {shape: [1,8,8,8], digest: c8f0582f0b03c463c1ebc9639d620ecf7017c35c49ae6eea318eaed5188d94a1}
- id: qlinear_conv/layers/c44to16-in5x128-k1x1-bias-u8s8u8-z154.m7.0-w-channels-last-x-channel-slice-tiny
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [1,44,5,128], formula: {seed: 4, low: 151, high: 157}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y102
    w: {shape: [16,44,1,1], dtype: int8, formula: *f90, view: channels-last}
    w_scale: *w1
    w_zero_point: *w11
    y_scale: {shape: [], dtype: float32, bits: "387E0F15"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: *f176}
  expect: {shape: [1,16,5,128], digest: b9812d7558dcfd66456c3d7aea02761569858573c37fe4823ba62caa7fd0becf}
- id: qlinear_conv/layers/n3-g2-c2to2-in28x28-k2x2-s2x2-s8u8s8-zm128.125.m28-w-stepped-x-transposed-y-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: *a33
  inputs:
    x: {shape: [3,2,28,28], formula: *f3, view: transposed}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [2,1,2,2], dtype: uint8, formula: *f170, view: stepped}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: {shape: [], dtype: float32, bits: "3D06B23D"}
    y_zero_point: *y107
  out: *o7
  expect: {shape: [3,2,14,14], digest: d827d229dd511fbf51cebf734cc3a496a80b0be17f3801498e7280490cbfea4a, ties: 14 -34 136 -49 440 40 559 -53 1062 -87 1096 -39 1168 -13}
- id: qlinear_conv/layers/c16to128-in64-k3-d3-p3-bias-s8s8s8-zm16.0.m128-w-offset-y-offset-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [3,3], dilations: [3]}
  inputs:
    x: {shape: [1,16,64], formula: {seed: 5, low: -19, high: -13}}
    x_scale: *x1
    x_zero_point: *x8
    w: {shape: [128,16,3], formula: *f40, view: offset}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "388DC621"}
    y_zero_point: *y9
    b: {shape: [128], dtype: int32, formula: {seed: 9, low: 58, high: 116}}
  out: *o11
  expect: {shape: [1,128,64], digest: "4c61b6bee1612e6ecf4258122d5703d9ec5a436d9797a7f77ce5bb36d8215596"}
- id: qlinear_conv/layers/g2-c542to6-in13-k4-s2-d4-bias-s8s8s8-zm128.m7.m128-per-channel-zeros-y-channel-slice
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2], dilations: [4], groups: 2}
  inputs:
    x: {shape: [1,542,13], formula: *f1}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [6,271,4], formula: *f198}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [6], formula: &f266 {seed: 9, low: -11, high: -3}}
    y_scale: {shape: [], dtype: float32, bits: "3FC6C7A3"}
    y_zero_point: *y9
    b: {shape: [6], dtype: int32, formula: {seed: 11, low: 886344, high: 1772688}}
  out: *o8
  expect: {shape: [1,6,1], data: -97 126 -38 67 -81 14}
- id: qlinear_conv/layers/n2-g2-c62to64-in32-k5-s8u8s8-zm128.130.m20-per-channel-zeros-w-channels-last-x-stepped
  clauses: *c3
  dtypes: [int8]
  attrs: *a28
  inputs:
    x: {shape: [2,62,32], formula: *f5, view: stepped}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,31,5], dtype: uint8, formula: {seed: 3, low: 5, high: 255}, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: uint8, formula: *f231}
    y_scale: {shape: [], dtype: float32, bits: "3F58514D"}
    y_zero_point: *y4
  expect: {shape: [2,64,28], digest: "3078997ee18b78797c4aa0bb6057f2523224df3821d659c02da69ff1304241f7", ties: 3275 -108}
- id: qlinear_conv/layers/c3to29-in1x175-k11x2-s2x1-p5x0-bias-u8s8s8-z0.0.m15-w-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [5,0,5,0]}
  inputs:
    x: {shape: [1,3,1,175], formula: *f60}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [29,3,11,2], dtype: int8, formula: *f16, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D281787"}
    y_zero_point: {shape: [], dtype: int8, data: "-15"}
    b: {shape: [29], dtype: int32, formula: {seed: 7, low: -15864, high: 15864}}
  expect: {shape: [1,29,1,174], digest: "7d663a36d94b1b915146450e8e4c4bed590d71a36eb0ebb744db608a7b74c066", ties: 354 -3 359 3 567 -60 569 -62 886 -16 1214 -47 1518 35 1697 -124 2248 -13 3528 7 3904 -60 4406 -57 4665 22}
- id: qlinear_conv/layers/n17-g48-c48to48-in5-k1-s2-u8s8s8-z147.0.29-y-stepped-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2], groups: 48}
  inputs:
    x: {shape: [17,48,5], formula: {seed: 5, low: 144, high: 150}}
    x_scale: *x1
    x_zero_point: *x35
    w: {shape: [48,1,1], dtype: int8, formula: *f40}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y51
    y_zero_point: *y75
  out: *o9
  expect: {shape: [17,48,3], digest: "10c01fa40a1bb5bdb787049022cc8f1974c75d293112a645e8731bedffcc2cc3"}
- id: qlinear_conv/layers/c20to12-in6x32-k7x7-p1x1to0x1-u8u8u8-z0.133.142-per-channel-zeros-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,1,0,1]}
  inputs:
    x: {shape: [1,20,6,32], formula: *f19}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [12,20,7,7], formula: *f242}
    w_scale: {shape: [12], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [12], formula: *f93}
    y_scale: {shape: [], dtype: float32, bits: "3FE7CB0D"}
    y_zero_point: *x45
  out: *o2
  expect: {shape: [1,12,1,28], digest: "26056e4fdcc6f5b98a1ab1afabedc19b503d65ff4e68f873dc0df9c2487642af"}
- id: qlinear_conv/layers/n3-c9to3-in4x1x128-k5x1x3-p0x0x0to1x1x1-s8s8s8-z7.0.0-per-channel-w-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [0,0,0,1,1,1]}
  inputs:
    x: {shape: [3,9,4,1,128], formula: *f5}
    x_scale: *x1
    x_zero_point: *y12
    w: {shape: [3,9,5,1,3], formula: *f6, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D98B9CA"}
    y_zero_point: *y2
  expect: {shape: [3,3,1,2,127], digest: b92dd3543c9e5caaa54f159df850485589856171806ed2d1b4d632008c634514, ties: 296 -13 354 86 1296 -31}
- id: qlinear_conv/layers/c192to71-in16-k3-p1-bias-u8u8u8-z105.130.128-per-channel-zeros-w-channel-slice-x-stepped
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [1,1]}
  inputs:
    x: {shape: [1,192,16], formula: *f19, view: stepped}
    x_scale: *x1
    x_zero_point: *x50
    w: {shape: [71,192,3], formula: *f236, view: channel-slice}
    w_scale: {shape: [71], dtype: float32, patterns: *p5}
    w_zero_point: {shape: [71], formula: *f206}
    y_scale: {shape: [], dtype: float32, bits: "3F42E031"}
    y_zero_point: *y31
    b: {shape: [71], dtype: int32, formula: {seed: 8, low: -137921, high: 137921}}
  out: *o1
  expect: {shape: [1,71,16], digest: "9aa6ae70f28ce5b91b0f1712d23afff9d32bea299f5264a7af2726acaec02a7b", ties: 163 69}
- id: qlinear_conv/layers/c14to69-in10x10-k4x4-s3x3-d3x3-p4x4-bias-s8s8s8-zm40.m3.m128-w-offset
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [4,4,4,4], dilations: [3,3]}
  inputs:
    x: {shape: [1,14,10,10], formula: *f5}
    x_scale: *x1
    x_zero_point: *y1
    w: {shape: [69,14,4,4], formula: *f128, view: offset}
    w_scale: *w1
    w_zero_point: *y20
    y_scale: {shape: [], dtype: float32, bits: "3D7C6AB4"}
    y_zero_point: *y9
    b: {shape: [69], dtype: int32, formula: {seed: 6, low: 54268, high: 108536}}
  out: *o1
  expect: {shape: [1,69,3,3], digest: eb69767de0662dacfa57c2e3022994fba96feed02b1aa77603db1d55b6db08b7, ties: 355 18 400 -50 508 12}
- id: qlinear_conv/layers/g8-c8to560-in3x37-k3x3-s3x3-bias-s8s8s8-zm128.0.m128-y-offset-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a75
  inputs:
    x: {shape: [1,8,3,37], formula: *f26}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [560,1,3,3], formula: *f27}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37E951C5"}
    y_zero_point: *y9
    b: {shape: [560], dtype: int32, formula: *f260}
  out: *o11
  expect: {shape: [1,560,1,12], digest: "7c9dc7e5f40db3f7b14c0850c39d4379776e4f300bb3be8b503710aec15445e3"}
- id: qlinear_conv/layers/c8to47-in8x1-k7x7-p3x3-bias-u8s8u8-z166.0.113-per-channel-w-padded-rows-y-stepped
  clauses: *c4
  dtypes: [uint8]
  attrs: *a49
  inputs:
    x: {shape: [1,8,8,1], formula: *f21}
    x_scale: *x1
    x_zero_point: *x76
    w: {shape: [47,8,7,7], dtype: int8, formula: *f4, view: padded-rows}
    w_scale: {shape: [47], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [47], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DF592ED"}
    y_zero_point: *x57
    b: {shape: [47], dtype: int32, formula: {seed: 4, low: -19047, high: 19047}}
  out: *o9
  expect: {shape: [1,47,8,1], digest: e35e7df6f219607a501af8f2c88d707255533329b2137169bb052e81d3fd8aae, ties: 137 113 255 37}
- id: qlinear_conv/layers/g2-c6to16-in24x24-k1x5-p1x0to0x1-u8u8s8-z117.130.0-y-stepped-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,0,0,1], groups: 2}
  inputs:
    x: {shape: [1,6,24,24], formula: {seed: 6, low: 114, high: 120}}
    x_scale: *x1
    x_zero_point: *y82
    w: {shape: [16,3,1,5], formula: *f146}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "38043078"}
    y_zero_point: *w2
  out: *o9
  expect: {shape: [1,16,25,21], digest: "6a039a315392f135c2bc64aa4d4c8b84791a6d8d6d172a957cd82aadf45471c8"}
- id: qlinear_conv/layers/g4-c16to1280-in1x8x8-k1x1x1-s2x2x2-u8u8u8-z0.121.158-per-channel-zeros-w-stepped-x-padded-rows-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2,2], groups: 4}
  inputs:
    x: {shape: [1,16,1,8,8], formula: *f86, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1280,4,1,1,1], formula: *f134, view: stepped}
    w_scale: {shape: [1280], dtype: float32, patterns: {first: "3B87958B", step: "5987", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [1280], formula: *f135}
    y_scale: {shape: [], dtype: float32, bits: "390EA737"}
    y_zero_point: *y34
  out: *o2
  expect: {shape: [1,1280,1,4,4], digest: "78da5bb257c2e59e5e4c23c610da9fa8a351d4b223013bf2e4ad350bc485fcc3"}
- id: qlinear_conv/layers/n2-g2-c2to8-in36x36-k3x3-d3x3-bias-s8s8s8-z0.0.m128-w-channel-slice-x-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {dilations: [3,3], groups: 2}
  inputs:
    x: {shape: [2,2,36,36], formula: *f65, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [8,1,3,3], formula: *f35, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "380CF6BC"}
    y_zero_point: *y9
    b: {shape: [8], dtype: int32, formula: *f101}
  expect: {shape: [2,8,30,30], digest: "5638800204322086917e37e51f7704f33e3627b0ce9462123742b28bd5c6c1b3", ties: 223 54 316 54 451 54 531 54 536 54 608 54 634 54 636 54 802 54 1096 54 1142 54 1217 54 1222 54 1258 54 1339 54 1497 54 1592 54 2063 54 2103 54 2200 54 2603 54 2762 54 2784 54 3491 54 3666 54 3709 54 3720 54 3749 54 3863 54 3884 54 3916 54 3924 54 4065 54 4073 54 4087 54 4089 54 4126 54 4151 54 4169 54 4285 54 4468 54 4557 54 4559 54 4665 54 4800 54 4833 54 4838 54 4869 54 4897 54 4927 54 4931 54 4933 54 4943 54 4959 54 4968 54 4982 54 5018 54 5084 54 5135 54 5136 54 5162 54 5173 54 5225 54 5232 54 5255 54 5312 54 5315 54 5407 54 5561 54 5593 54 5691 54 5693 54 5759 54 5801 54 5848 54 5867 54 5904 54 5945 54 5964 54 6030 54 6143 54 6152 54 6180 54 6199 54 6250 54 6275 54 6365 54 6474 54 6594 54 6599 54 6806 54 6835 54 6954 54 6963 54 7170 54 7245 54 7252 54 7780 54 7873 54 8050 54 8207 54 8224 54 8257 54 8340 54 8374 54 8536 54 8575 54 8672 54 8700 54 9088 54 9329 54 10078 54 10254 54 10320 54 10522 54 10566 54 10716 54 10803 54 10867 54 10950 54 11038 54 11073 54 11111 54 11161 54 11170 54 11269 54 11284 54 11291 54 11321 54 11391 54 11439 54 11471 54 11482 54 11516 54 11537 54 11616 54 11631 54 11640 54 11690 54 11741 54 11802 54 11808 54 11945 54 11956 54 12075 54 12139 54 12155 54 12168 54 12341 54 12430 54 12433 54 12456 54 12499 54 12515 54 12528 54 12606 54 12625 54 12666 54 12699 54 12742 54 12887 54 12897 54 12917 54 12930 54 12943 54 12948 54 12954 54 12964 54 12982 54 13005 54 13008 54 13010 54 13070 54 13110 54 13144 54 13178 54 13189 54 13294 54 13298 54 13302 54 13444 54 13546 54 13705 54 13894 54 14159 54}
- id: qlinear_conv/layers/c29to4-in13x13-k5x3-s4x4-p2x1-u8u8s8-z0.125.38-per-channel-x-channel-slice-y-channel-slice
  clauses: *c3
  dtypes: [uint8]
  attrs: *a53
  inputs:
    x: {shape: [1,29,13,13], formula: *f20, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [4,29,5,3], formula: *f68}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], patterns: *p17}
    y_scale: {shape: [], dtype: float32, bits: "3F40C914"}
    y_zero_point: *y122
  out: *o4
  expect: {shape: [1,4,4,4], digest: "8154b32eb6e8f6281dfed60847b14d1e92041479aee646636ac775a950967fe0"}
- id: qlinear_conv/layers/g129-c129to129-in4-k5-d2-p6-bias-s8s8s8-zm128.0.m128-w-channels-last-x-channels-last-y-stepped-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [6,6], dilations: [2], groups: 129}
  inputs:
    x: {shape: [1,129,4], formula: *f51, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [129,1,5], formula: *f72, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y51
    y_zero_point: *y9
    b: {shape: [129], dtype: int32, formula: *f54}
  out: *o9
  expect: {shape: [1,129,8], digest: dc918743ab240caca727b69482bcaeccf22221a48b4741fbc2ae92d64685df07}
- id: qlinear_conv/layers/n8-g2-c2to2-in13x31-k4x4-s2x1-p1x2-bias-s8s8s8-z0.m3.0-w-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [1,2,1,2], groups: 2}
  inputs:
    x: {shape: [8,2,13,31], formula: *f15}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [2,1,4,4], formula: *f113, view: channels-last}
    w_scale: *w1
    w_zero_point: *y20
    y_scale: {shape: [], dtype: float32, bits: "3CD1A49D"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 7, low: -10587, high: 10587}}
  expect: {shape: [8,2,6,32], digest: ccf5760eefbda1984193050a2c5091e3259f0b1b4835f6a80b89d105d0541176, ties: 97 11 406 -1 470 -41 512 -31 516 32 570 22 1180 68 1489 -35 1715 -4 2347 -29 2400 34 2722 107 2740 -12 3047 11}
- id: qlinear_conv/layers/n16-c4to32-in1x2x15-k3x3x11-s4x4x4-p1x1x5-bias-u8s8s8-z98.0.m128-per-channel-w-channel-slice
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,4,4], pads: [1,1,5,1,1,5]}
  inputs:
    x: {shape: [16,4,1,2,15], formula: *f20}
    x_scale: *x1
    x_zero_point: *x47
    w: {shape: [32,4,3,3,11], dtype: int8, formula: *f2, view: channel-slice}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E113B95"}
    y_zero_point: *y78
    b: {shape: [32], dtype: int32, formula: {seed: 11, low: 50938, high: 101876}}
  expect: {shape: [16,32,1,1,4], digest: "119799c42a8b04c146d2cc8d9bbe3cad8b1c8fb8232d48a4686145d71d302c39", ties: 1049 -93 1527 -21 1711 -53 1713 -42 1886 -76}
- id: qlinear_conv/layers/n8-c3to31-in1x128-k3x3-s2x2-p1x1-s8s8s8-zm128.2.m29-per-channel-zeros-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [8,3,1,128], formula: *f79}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [31,3,3,3], formula: *f123}
    w_scale: {shape: [31], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [31], formula: *f124}
    y_scale: *y53
    y_zero_point: *x29
  out: *o7
  expect: {shape: [8,31,1,64], digest: de28426f9cb56df90a195367fb3474b68c0bdc1dbecbab6e17de1ebccb354019}
- id: qlinear_conv/layers/n17-g2-c2to40-in5x8x8-k5x5x5-s5x5x5-bias-s8s8s8-zm128.0.0-per-channel-w-channels-last-x-channel-slice
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [5,5,5], groups: 2}
  inputs:
    x: {shape: [17,2,5,8,8], formula: *f1, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [40,1,5,5,5], formula: *f2, view: channels-last}
    w_scale: {shape: [40], dtype: float32, patterns: *p20}
    w_zero_point: {shape: [40], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E8E9F29"}
    y_zero_point: *y2
    b: {shape: [40], dtype: int32, formula: {seed: 11, low: -52183, high: 52183}}
  expect: {shape: [17,40,1,1,1], digest: "826a039d1137d2be126f757cf4338a14f360cfe5cbff1b03a60be50643600fd1"}
- id: qlinear_conv/layers/c32to1-in13x13-k7x7-s2x2-p1x0to0x0-s8s8s8-z0.0.m23-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,0,0,0]}
  inputs:
    x: {shape: [1,32,13,13], formula: *f11, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,32,7,7], formula: *f12}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E02DD56"}
    y_zero_point: *x25
  out: *o3
  expect: {shape: [1,1,4,4], digest: bb31a720b60bfd116ba7b684a27e0508cfbe024ea524620bf5bb6a04d5271d56}
- id: qlinear_conv/layers/n3-c79to128-in8x8-k1x1-s3x1-bias-u8s8s8-z101.0.m128-per-channel-x-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,1]}
  inputs:
    x: {shape: [3,79,8,8], formula: *f19, view: channels-last}
    x_scale: *x1
    x_zero_point: *y36
    w: {shape: [128,79,1,1], dtype: int8, formula: *f12}
    w_scale: {shape: [128], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [128], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E213CF7"}
    y_zero_point: *y78
    b: {shape: [128], dtype: int32, formula: {seed: 8, low: 50626, high: 101252}}
  expect: {shape: [3,128,3,8], digest: "7860b16369fe4ab371367a0d512abe03dd1120634175a343a51e12c68eb6da76", ties: 1616 -8 1705 -56 1802 -34 1882 -62 1966 -110 2002 -52 3984 10 3995 -29 4056 -91 5161 -117 6042 -11 6086 -39 6604 -28 8683 -86 8752 -65}
- id: qlinear_conv/layers/n8-c141to4-in1x32-k1x1-s8s8s8-z0.0.0-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [8,141,1,32], formula: *f15, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [4,141,1,1], formula: *f16}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D74168A"}
    y_zero_point: *y2
  out: *o2
  expect: {shape: [8,4,1,32], digest: "66e45380a6cad2aba2433676a43924e2b19a19bb7b89cc5cb986d6b1a02116e9", ties: 379 55 915 20}
- id: qlinear_conv/layers/g48-c48to48-in2x45-k7x7-s2x2-p3x3-u8s8u8-z128.0.146-per-channel-w-stepped-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [3,3,3,3], groups: 48}
  inputs:
    x: {shape: [1,48,2,45], formula: *f117}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [48,1,7,7], dtype: int8, formula: *f72, view: stepped}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38B6C49E"}
    y_zero_point: *y85
  expect: {shape: [1,48,1,23], digest: cd82c0e3fe101aff355ad1da32daf12d9d88bc5ca1154141e7b3f83a4a942480}
- id: qlinear_conv/layers/c3to64-in272-k7-p2to1-bias-s8s8s8-zm128.0.m128-w-transposed-x-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [2,1]}
  inputs:
    x: {shape: [1,3,272], formula: *f51, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [64,3,7], formula: *f72, view: transposed}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3828822A"}
    y_zero_point: *y9
    b: {shape: [64], dtype: int32, formula: {seed: 5, low: 34, high: 68}}
  out: *o1
  expect: {shape: [1,64,269], digest: b80b5d8ce2cec9cd89b26282ef968f12f072db56f9fa5fcf74fe34fc1ddeacb8}
- id: qlinear_conv/layers/n16-c1to1-in1x65x13-k3x3x3-s4x4x4-p3x4x2-u8s8u8-z0.0.112-y-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,4,4], pads: [3,4,2,3,4,2]}
  inputs:
    x: {shape: [16,1,1,65,13], formula: *f44}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,1,3,3,3], dtype: int8, formula: *f27}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y51
    y_zero_point: *y60
  out: *o8
  expect: {shape: [16,1,2,18,4], digest: "6d628b1b9dcad1a71538a395ab3bb8d77abd87968e543930ef9a8c246b004e26"}
- id: qlinear_conv/layers/c1to1-in68x68-k6x6-s2x2-bias-s8s8u8-zm128.m3.128-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,1,68,68], formula: *f79}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [1,1,6,6], formula: *f216}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f129}
    y_scale: {shape: [], dtype: float32, bits: "39391F1E"}
    y_zero_point: *y64
    b: {shape: [1], dtype: int32, formula: {seed: 6, low: -108, high: 108}}
  out: *o1
  expect: {shape: [1,1,32,32], digest: d36dc2428b6a339b6928508600baff91f09825c8a7e4b22f7fde1b671ea4a5ea}
- id: qlinear_conv/layers/g129-c129to129-in4-k4-s4-bias-u8s8u8-z0.0.0-per-channel-w-offset-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4], groups: 129}
  inputs:
    x: {shape: [1,129,4], formula: *f86}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [129,1,4], dtype: int8, formula: *f75, view: offset}
    w_scale: {shape: [129], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [129], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3862C035"}
    y_zero_point: *y2
    b: {shape: [129], dtype: int32, formula: {seed: 8, low: 18, high: 36}}
  expect: {shape: [1,129,1], digest: "18fa6d432ab94f896561c5e329fc5fb1d3d3398146e7db773ac4fc6a6b7789bb"}
- id: qlinear_conv/layers/n24-g48-c48to192-in1x1-k1x1-u8u8s8-z97.125.17-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: *a57
  inputs:
    x: {shape: [24,48,1,1], formula: {seed: 2, low: 94, high: 100}}
    x_scale: *x1
    x_zero_point: *y87
    w: {shape: [192,1,1,1], formula: *f156}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: *y51
    y_zero_point: {shape: [], dtype: int8, data: "17"}
  expect: {shape: [24,192,1,1], digest: "0350b806d6da4c48cf27c5ac1a751bc81403a7fd7d8807582f320b1b5d83e23a"}
- id: qlinear_conv/layers/c47to69-in2x44-k1x9-d6x6-p4x4to0x1-bias-s8u8u8-zm128.133.128-per-channel-zeros-w-channels-last-x-channel-slice
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [4,4,0,1], dilations: [6,6]}
  inputs:
    x: {shape: [1,47,2,44], formula: *f5, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [69,47,1,9], dtype: uint8, formula: *f240, view: channels-last}
    w_scale: {shape: [69], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [69], dtype: uint8, formula: *f150}
    y_scale: {shape: [], dtype: float32, bits: "3F4A7601"}
    y_zero_point: *y64
    b: {shape: [69], dtype: int32, formula: {seed: 6, low: -119069, high: 119069}}
  expect: {shape: [1,69,6,1], digest: "7c5e16c6c2f09ac3426071e5fbb23798d79762ea59e41ba8e17e3e516f1603e6"}
- id: qlinear_conv/layers/g2-c128to2-in65x3-k4x4-s3x3-d2x2-p2x2to3x3-bias-s8s8s8-zm24.5.m128-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [2,2,3,3], dilations: [2,2], groups: 2}
  inputs:
    x: {shape: [1,128,65,3], formula: *f11, view: channels-last}
    x_scale: *x1
    x_zero_point: *x10
    w: {shape: [2,64,4,4], formula: {seed: 5, low: -53, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *x26
    y_scale: {shape: [], dtype: float32, bits: "3E036D98"}
    y_zero_point: *y9
    b: {shape: [2], dtype: int32, formula: {seed: 8, low: 127820, high: 255640}}
  out: *o3
  expect: {shape: [1,2,22,1], digest: dedf082c47f333ae9de5d2a12b485726333c7fc9723f15b6bfd0d3356414121d}
- id: qlinear_conv/layers/n16-c44to32-in1x40-k1x1-s2x2-bias-u8u8s8-z0.133.m38-w-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [16,44,1,40], formula: *f44}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,44,1,1], formula: *f186, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3894E124"}
    y_zero_point: *y124
    b: {shape: [32], dtype: int32, formula: {seed: 4, low: -32, high: 32}}
  expect: {shape: [16,32,1,20], digest: ea22342d4d8c2bd7ab5f6ed2dce24d7b02f32adcf47feef6661b78559dc2d773}
- id: qlinear_conv/layers/c64to4-in1x16x16-k5x1x1-s5x1x1-p2x0x0-bias-u8u8s8-z0.125.m31-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [5,1,1], pads: [2,0,0,2,0,0]}
  inputs:
    x: {shape: [1,64,1,16,16], formula: *f19, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [4,64,5,1,1], formula: *f252, view: channels-last}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "3E32D516"}
    y_zero_point: {shape: [], dtype: int8, data: "-31"}
    b: {shape: [4], dtype: int32, formula: {seed: 8, low: -61650, high: 61650}}
  out: *o2
  expect: {shape: [1,4,1,16,16], digest: cb9b112b0974264cc55f247adba253891bc7c827a0e769ad2a3c75dc7a66a398, ties: 1005 30}
- id: qlinear_conv/layers/n16-c1to1-in4x45-k1x9-d6x6-p0x24-bias-u8s8u8-z0.0.0-x-offset-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [0,24,0,24], dilations: [6,6]}
  inputs:
    x: {shape: [16,1,4,45], formula: *f22, view: offset}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,1,1,9], dtype: int8, formula: *f10}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3CC28EBA"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: 19692, high: 39384}}
  out: *o3
  expect: {shape: [16,1,4,45], digest: b50df10421ad5fdb26c120dc06aa42b56ca2db8459127b4aa040f0c121225b71, ties: 294 229 316 176 354 138 399 169 484 157 782 214 904 120 981 207 1134 114 1272 157 1564 193 1638 138 1804 138 1910 212 2092 111 2128 134 2281 160 2308 195 2318 95 2339 115 2366 165 2383 89 2485 180 2504 185 2514 139 2635 100 2648 163 2678 142}
- id: qlinear_conv/layers/n3-c32to4-in2x93-k3x3-s2x2-p0x0to1x1-s8u8u8-zm32.130.107
  clauses: *c2
  dtypes: [int8]
  attrs: *a59
  inputs:
    x: {shape: [3,32,2,93], formula: *f13}
    x_scale: *x1
    x_zero_point: *x38
    w: {shape: [4,32,3,3], dtype: uint8, formula: *f234}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "3E6A1FF8"}
    y_zero_point: *y84
  out: *o1
  expect: {shape: [3,4,1,46], digest: "4b5f841fcf050c849ac3ed412151f961edd4f15e491653cf050d17da3a6b84fa", ties: 22 107 403 79}
- id: qlinear_conv/layers/n9-c12to140-in1x6-k2x2-s2x2-p0x0to1x1-bias-s8s8s8-z0.0.m128-per-channel-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a59
  inputs:
    x: {shape: [9,12,1,6], formula: *f27}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [140,12,2,2], formula: *f72}
    w_scale: {shape: [140], dtype: float32, patterns: *p31}
    w_zero_point: {shape: [140], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3907FBF6"}
    y_zero_point: *y9
    b: {shape: [140], dtype: int32, formula: {seed: 5, low: 44, high: 88}}
  out: *o2
  expect: {shape: [9,140,1,3], digest: e164ff7b2d939a3e41868b6401d1ec6a53e78da782d0b5ecdd12521cbcac57b9}
- id: qlinear_conv/layers/n17-c32to1-in23-k7-s3-d4-p12-bias-s8s8s8-z22.0.0-w-channels-last-x-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3], pads: [12,12], dilations: [4]}
  inputs:
    x: {shape: [17,32,23], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *x39
    w: {shape: [1,32,7], formula: *f10, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D95709F"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 10, low: -39015, high: 39015}}
  out: *o1
  expect: {shape: [17,1,8], digest: c61cad269a2a574a477aa5741ae86dd517c01c695cd76c38c06f7ee8c9e7dc34}
- id: qlinear_conv/layers/n16-g2-c6to6-in64-k6-p2-u8u8u8-z101.125.111-per-channel-zeros-w-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [2,2], groups: 2}
  inputs:
    x: {shape: [16,6,64], formula: {seed: 7, low: 98, high: 104}}
    x_scale: *x1
    x_zero_point: *y36
    w: {shape: [6,3,6], formula: *f58, view: channels-last}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [6], formula: *f59}
    y_scale: {shape: [], dtype: float32, bits: "38EBAFF8"}
    y_zero_point: *x33
  out: *o3
  expect: {shape: [16,6,63], digest: "005ce9f04070806da1f11337384b02f64b04024e2db77c896148d3cfbc56d441"}
- id: qlinear_conv/layers/c320to1-in1x64-k11x2-s3x3-p5x0-bias-s8s8u8-z0.m7.0-w-stepped-y-transposed
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [5,0,5,0]}
  inputs:
    x: {shape: [1,320,1,64], formula: *f15}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,320,11,2], formula: *f140, view: stepped}
    w_scale: *w1
    w_zero_point: *y10
    y_scale: {shape: [], dtype: float32, bits: "3DE710B4"}
    y_zero_point: *y97
    b: {shape: [1], dtype: int32, formula: {seed: 7, low: 102060, high: 204120}}
  out: *o10
  expect: {shape: [1,1,1,21], digest: "0ebe31daef332cbf7d36caa5d9d69e6e86082c71ea68830b5b9f18fdb6d208e7"}
- id: qlinear_conv/layers/c1to260-in1x3-k5x5-s2x2-p2x2-bias-s8s8s8-zm128.m3.m128-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: *a52
  inputs:
    x: {shape: [1,1,1,3], formula: *f49}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [260,1,5,5], formula: *f96}
    w_scale: {shape: [260], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [260], formula: *f210}
    y_scale: {shape: [], dtype: float32, bits: "38B0A2EE"}
    y_zero_point: *y9
    b: {shape: [260], dtype: int32, formula: *f189}
  expect: {shape: [1,260,1,2], digest: c2bb7173f1976de65b3c3f79d98265c42f6a850e3473b3dbf521853994a9ba2d}
- id: qlinear_conv/layers/g33-c33to99-in3x3x48-k3x3x3-s3x3x3-u8s8u8-z0.0.112-y-padded-rows-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,3,3], groups: 33}
  inputs:
    x: {shape: [1,33,3,3,48], formula: *f86}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [99,1,3,3,3], dtype: int8, formula: *f75}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "386FB8B4"}
    y_zero_point: *y60
  out: *o6
  expect: {shape: [1,99,1,1,16], digest: b2fd5e50a0fef94409fb5ed54f1ad5af37095266b1f93d5ec1520555b8bea395}
- id: qlinear_conv/layers/n9-g9-c9to9-in1x71-k5x5-s2x2-p2x2-s8u8s8-z0.125.m15-per-channel-zeros-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: &a78 {strides: [2,2], pads: [2,2,2,2], groups: 9}
  inputs:
    x: {shape: [9,9,1,71], formula: *f75, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,1,5,5], dtype: uint8, formula: &f267 {seed: 6, low: 122, high: 128}}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], dtype: uint8, formula: *f232}
    y_scale: {shape: [], dtype: float32, bits: "3888E374"}
    y_zero_point: *x9
  expect: {shape: [9,9,1,36], digest: "696ed1a0ff3673555ecd893e78621d35bc83f30bd977db5357528642e72d5d61"}
- id: qlinear_conv/layers/n3-c3to32-in8x8-k5x5-p2x2-s8s8s8-z0.0.0-w-channels-last-y-offset
  clauses: *c3
  dtypes: [int8]
  attrs: *a41
  inputs:
    x: {shape: [3,3,8,8], formula: *f15}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,3,5,5], formula: *f16, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D299943"}
    y_zero_point: *y2
  out: *o11
  expect: {shape: [3,32,8,8], digest: "9a7b688f88db21c4748f8c00441cf739c999314a0f3c5349116ed34827db6e99", ties: 25 -51 175 -14 272 -9 619 23 939 -17 983 22 1163 -4 1462 23 1564 -78 1687 3 1902 -2 1923 81 2146 -24 2250 -1 2331 -80 2588 -1 2877 -40 3029 87 3311 42 3645 -21 3703 55 3789 -86 4319 21 4509 -69 4925 52 5041 30 5165 -3 5482 -60 5582 -28 6009 16}
- id: qlinear_conv/layers/n16-g2-c2to2-in528-k2-bias-s8s8s8-z0.0.m128-w-channels-last-x-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a28
  inputs:
    x: {shape: [16,2,528], formula: *f40, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [2,1,2], formula: *f65, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y125
    y_zero_point: *y9
    b: {shape: [2], dtype: int32, formula: *f247}
  out: *o1
  expect: {shape: [16,2,527], digest: "628c3caafad90bd498ed5dc7271e64bb3a6a02a4c6dce5e44d583b4f82711ce6"}
- id: qlinear_conv/layers/n16-g9-c9to9-in8x8-k7x7-s2x2-p1x2-u8u8u8-z164.133.128-per-channel-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,2,1,2], groups: 9}
  inputs:
    x: {shape: [16,9,8,8], formula: {seed: 6, low: 161, high: 167}}
    x_scale: *x1
    x_zero_point: *y61
    w: {shape: [9,1,7,7], formula: *f160}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p14}
    y_scale: {shape: [], dtype: float32, bits: "38E84ED9"}
    y_zero_point: *y31
  expect: {shape: [16,9,2,3], digest: b04d29fbb814c51fbec82de9ed5f5937d5467b7a6990ee048f590a6f24fba518}
- id: qlinear_conv/layers/n3-c69to4-in129x1-k1x3-p0x1-u8u8u8-z132.121.128-w-channel-slice-x-channels-last-y-stepped
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [0,1,0,1]}
  inputs:
    x: {shape: [3,69,129,1], formula: *f21, view: channels-last}
    x_scale: *x1
    x_zero_point: *y48
    w: {shape: [4,69,1,3], formula: *f164, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3DB1D030"}
    y_zero_point: *y31
  out: *o12
  expect: {shape: [3,4,129,1], digest: "479dbbb621cdf30c73faeaaff17e4fcaf4e91599b6b8facbecf501aa0fbd74e2", ties: 173 138 180 142 514 243}
- id: qlinear_conv/layers/g34-c34to136-in2x8x3-k4x4x4-s4x4x4-p1x1x1-s8s8s8-zm128.0.0-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [1,1,1,1,1,1], groups: 34}
  inputs:
    x: {shape: [1,34,2,8,3], formula: *f26}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [136,1,4,4,4], formula: *f27}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "38248F41"}
    y_zero_point: *y2
  expect: {shape: [1,136,1,2,1], digest: "6e3dfc46871b304963e21103baa35308854faec6190757a7ad9c71842cc6f98f"}
- id: qlinear_conv/layers/n17-g2-c6to94-in8-k3-s3-p1-bias-s8s8s8-zm128.5.m128-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3], pads: [1,1], groups: 2}
  inputs:
    x: {shape: [17,6,8], formula: *f36, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [94,3,3], formula: *f262, view: channels-last}
    w_scale: *w1
    w_zero_point: *x26
    y_scale: {shape: [], dtype: float32, bits: "37CC278C"}
    y_zero_point: *y9
    b: {shape: [94], dtype: int32, formula: {seed: 11, low: 20, high: 40}}
  out: *o3
  expect: {shape: [17,94,3], digest: "6e4adf7a6b9f98fef5c9b88b4aced0af2427752edacb6430326e5d5c80f6caef"}
- id: qlinear_conv/layers/g16-c16to16-in28x28-k3x3-p1x1-u8s8u8-z0.0.136-x-channels-last-y-offset-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a62
  inputs:
    x: {shape: [1,16,28,28], formula: *f44, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,1,3,3], dtype: int8, formula: *f27}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38004AD2"}
    y_zero_point: *x64
  out: *o13
  expect: {shape: [1,16,28,28], digest: fc66ac0c8c39d28e6c9d0adcba310d5612ea8f79a02a190eb8698ff88c392f9f}
- id: qlinear_conv/layers/g48-c48to48-in1x35x4-k2x1x6-s4x4x4-p1x0x3to0x0x2-bias-s8s8s8-zm35.0.0-per-channel-w-channels-last-x-padded-rows-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [1,0,3,0,0,2], groups: 48}
  inputs:
    x: {shape: [1,48,1,35,4], formula: {seed: 2, low: -38, high: -32}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y43
    w: {shape: [48,1,2,1,6], formula: *f80, view: channels-last}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "383CA1EB"}
    y_zero_point: *y2
    b: {shape: [48], dtype: int32, formula: *f85}
  out: *o3
  expect: {shape: [1,48,1,9,1], digest: "3ad1e2e00350d68771192f0948d9b13db9aff7325f11913fccc17909682277a6"}
- id: qlinear_conv/layers/n8-g2-c8to6-in72x1-k1x4-s4x1-p1x1to4x4-bias-s8s8u8-zm32.0.169-x-padded-rows-y-stepped-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,1], pads: [1,1,4,4], groups: 2}
  inputs:
    x: {shape: [8,8,72,1], formula: {seed: 3, low: -35, high: -29}, view: padded-rows}
    x_scale: *x1
    x_zero_point: *x38
    w: {shape: [6,4,1,4], formula: *f25}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37F93F7F"}
    y_zero_point: {shape: [], dtype: uint8, data: "169"}
    b: {shape: [6], dtype: int32, formula: *f94}
  out: *o12
  expect: {shape: [8,6,20,3], digest: "2dfc2f1475cc69a709ad337620925bcb815956c3ef2aee6ecd5d90635c9c0d74"}
- id: qlinear_conv/layers/c69to12-in140-k5-s8s8s8-zm128.5.0-w-channels-last-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [1,69,140], formula: *f1, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [12,69,5], formula: {seed: 8, low: -53, high: 63}, view: channels-last}
    w_scale: *w1
    w_zero_point: *x26
    y_scale: {shape: [], dtype: float32, bits: "3E527A8E"}
    y_zero_point: *y2
  out: *o2
  expect: {shape: [1,12,136], digest: "32d2332f3c16b88e0cafdf2148dfd50a2af3d18ad17e3efefc676e0b137f7a6a", ties: 1192 -40}
- id: qlinear_conv/layers/n17-c3to3-in1x5-k7x7-s2x2-p3x3-bias-s8s8s8-zm128.0.m128-w-channel-slice
  clauses: *c4
  dtypes: [int8]
  attrs: *a55
  inputs:
    x: {shape: [17,3,1,5], formula: *f5}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,3,7,7], formula: *f6, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D1746A9"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 6, low: 29864, high: 59728}}
  expect: {shape: [17,3,1,3], digest: fa75feee1ba1ad91fa488ee74ff14ad900869e6623d7cb100c666920b7d9cdfd}
- id: qlinear_conv/layers/n3-g2-c538to2-in1-k2-p4-bias-s8s8s8-z0.0.m35-w-channel-slice
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [4,4], groups: 2}
  inputs:
    x: {shape: [3,538,1], formula: *f13}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [2,269,2], formula: *f14, view: channel-slice}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D582C1F"}
    y_zero_point: *y43
    b: {shape: [2], dtype: int32, formula: {seed: 9, low: -22246, high: 22246}}
  expect: {shape: [3,2,8], digest: "2294a1dc92be2990c2e84d82ae3bd3ad2fe93380e77ea7e4dbe8d355b15dc0dc"}
- id: qlinear_conv/layers/g8-c32to24-in4x65-k3x3-p0x0to1x1-s8s8u8-zm5.m7.147-per-channel-zeros
  clauses: *c2
  dtypes: [int8]
  attrs: {pads: [0,0,1,1], groups: 8}
  inputs:
    x: {shape: [1,32,4,65], formula: *f15}
    x_scale: *x1
    x_zero_point: *x13
    w: {shape: [24,4,3,3], formula: *f140}
    w_scale: {shape: [24], dtype: float32, patterns: *p23}
    w_zero_point: {shape: [24], formula: *f179}
    y_scale: {shape: [], dtype: float32, bits: "3D8DE38E"}
    y_zero_point: &y128 {shape: [], dtype: uint8, data: "147"}
  expect: {shape: [1,24,3,64], digest: "8e76c2d9e29075e52d8b917f377ebacd740871cf32a5778cf0d5456de820523a", ties: 743 132 776 115 1150 82 1466 138 1979 134 2009 129 2224 165 2522 188 3230 120 3287 178 3565 118 3822 112 4536 126}
- id: qlinear_conv/layers/c1to64-in16x16-k3x3-p1x1-u8u8u8-z128.125.169-w-stepped-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a1
  inputs:
    x: {shape: [1,1,16,16], formula: *f56}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [64,1,3,3], formula: *f154, view: stepped}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "38149715"}
    y_zero_point: *y92
  expect: {shape: [1,64,16,16], digest: b71e0f30ba43860abe55825b501d25d0bed794f8c4af4e69e51252f654f235b1}
- id: qlinear_conv/layers/c32to271-in4-k1-s2-bias-s8u8u8-zm31.130.158-per-channel-zeros-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a23
  inputs:
    x: {shape: [1,32,4], formula: *f251, view: channels-last}
    x_scale: *x1
    x_zero_point: *x23
    w: {shape: [271,32,1], dtype: uint8, formula: *f52}
    w_scale: {shape: [271], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [271], dtype: uint8, formula: *f53}
    y_scale: *y53
    y_zero_point: {shape: [], dtype: uint8, data: "158"}
    b: {shape: [271], dtype: int32, formula: {seed: 5, low: -32, high: 32}}
  out: *o2
  expect: {shape: [1,271,2], digest: "2e1eadd62832804ffa9a80bd9af59a8252ca3bb1bda51a9c675939ccbff8cc45"}
- id: qlinear_conv/layers/c43to64-in2x78-k2x2-s2x2-s8u8s8-z27.121.0-per-channel-zeros-x-offset-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [1,43,2,78], formula: *f15, view: offset}
    x_scale: *x1
    x_zero_point: *y11
    w: {shape: [64,43,2,2], dtype: uint8, formula: *f61}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: uint8, formula: *f42}
    y_scale: {shape: [], dtype: float32, bits: "3EA6F078"}
    y_zero_point: *y2
  out: *o2
  expect: {shape: [1,64,1,39], digest: a632a352e49d7f8cead9d82f0cd65d4513682d7cad5335f4375fb668abc01061, ties: 1698 -101}
- id: qlinear_conv/layers/n3-c3to261-in8x45-k9x1-s1x3-p1x0to0x2-u8s8u8-z128.0.129-w-stepped-y-channel-slice-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [1,3], pads: [1,0,0,2]}
  inputs:
    x: {shape: [3,3,8,45], formula: *f203}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [261,3,9,1], dtype: int8, formula: *f65, view: stepped}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3830DC28"}
    y_zero_point: *x59
  out: *o4
  expect: {shape: [3,261,1,16], digest: "1a6e9d45f2ba5a079366e9adfd232bd038b39c640e6d2583c99f7e9e993094b7"}
- id: qlinear_conv/layers/n3-g2-c74to96-in64-k3-s3-bias-u8s8s8-z167.0.m1-per-channel-w-transposed-y-transposed
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3], groups: 2}
  inputs:
    x: {shape: [3,74,64], formula: *f60}
    x_scale: *x1
    x_zero_point: *y33
    w: {shape: [96,37,3], dtype: int8, formula: *f16, view: transposed}
    w_scale: {shape: [96], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [96], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E4189F1"}
    y_zero_point: {shape: [], dtype: int8, data: "-1"}
    b: {shape: [96], dtype: int32, formula: {seed: 7, low: -32693, high: 32693}}
  out: *o7
  expect: {shape: [3,96,21], digest: ad58e8584a4ac6d4fd618571710593cfac45e5469d62e23b4ea148128bf0aa38, ties: 456 -1 1305 12 2130 1}
- id: qlinear_conv/layers/g48-c48to48-in4x67-k4x4-u8s8u8-z165.0.148-per-channel-w-stepped-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: *a57
  inputs:
    x: {shape: [1,48,4,67], formula: {seed: 6, low: 162, high: 168}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y67
    w: {shape: [48,1,4,4], dtype: int8, formula: *f65, view: stepped}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38C0CDD9"}
    y_zero_point: *y37
  out: *o2
  expect: {shape: [1,48,1,64], digest: a13d6b3fc9a1129fd0f60a380d0c3e4c3c593b184af57190e1b0408f40a4735e}
- id: qlinear_conv/layers/n3-g48-c48to144-in1x2x28-k2x2x2-s2x2x2-p1x1x1to3x0x2-bias-s8s8s8-zm128.m3.m128-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [1,1,1,3,0,2], groups: 48}
  inputs:
    x: {shape: [3,48,1,2,28], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [144,1,2,2,2], formula: *f258, view: channels-last}
    w_scale: *w1
    w_zero_point: *y20
    y_scale: {shape: [], dtype: float32, bits: "3DC6479C"}
    y_zero_point: *y9
    b: {shape: [144], dtype: int32, formula: {seed: 5, low: 9482, high: 18964}}
  out: *o2
  expect: {shape: [3,144,2,1,15], digest: "902c8903a0b04945131afcc9d72829219fe74092426cf4a5eeabd3fc0fd6466c", ties: 391 -118 967 -114 4475 -106 4628 -127 6760 -113 7117 -113 7145 -116 7269 -119 8220 -102 9184 -111 10140 -115 10422 -117 10603 -118 10806 -115 11892 -106}
- id: qlinear_conv/layers/g2-c90to6-in7x7-k1x9-s5x2-p0x4-bias-s8u8s8-zm128.133.0-per-channel-zeros-w-channels-last-x-transposed-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [5,2], pads: [0,4,0,4], groups: 2}
  inputs:
    x: {shape: [1,90,7,7], formula: *f1, view: transposed}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [6,45,1,9], dtype: uint8, formula: *f196, view: channels-last}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [6], dtype: uint8, formula: *f118}
    y_scale: {shape: [], dtype: float32, bits: "3F311986"}
    y_zero_point: *y2
    b: {shape: [6], dtype: int32, formula: {seed: 11, low: -135272, high: 135272}}
  out: *o2
  expect: {shape: [1,6,2,4], digest: "28f77b39c59a52b564fd5e6e5794c9ac4655084a54945576504f24868eedba1b"}
- id: qlinear_conv/layers/g16-c48to1024-in2x2-k2x2-p1x0-u8u8u8-z0.125.128-x-channels-last-y-padded-rows-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,0,1,0], groups: 16}
  inputs:
    x: {shape: [1,48,2,2], formula: *f39, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1024,3,2,2], formula: *f267}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "37DF5E23"}
    y_zero_point: *y31
  out: *o5
  expect: {shape: [1,1024,3,1], digest: "519064a94616a58c58dd77a113637d453d94629ea376c13bc1c45393c69f551f"}
- id: qlinear_conv/layers/g9-c9to9-in38x57-k5x5-s2x2-p2x2-bias-u8u8u8-z154.133.115-per-channel-zeros-w-stepped-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a78
  inputs:
    x: {shape: [1,9,38,57], formula: {seed: 2, low: 151, high: 157}}
    x_scale: *x1
    x_zero_point: *y102
    w: {shape: [9,1,5,5], formula: *f73, view: stepped}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], formula: *f150}
    y_scale: {shape: [], dtype: float32, bits: "39208F74"}
    y_zero_point: *y62
    b: {shape: [9], dtype: int32, formula: {seed: 6, low: -30, high: 30}}
  out: *o2
  expect: {shape: [1,9,19,29], digest: "79b958f4807cbde570abc28a35818bd7ba18b022e91ccd8b20f4eae68ca1793d"}
- id: qlinear_conv/layers/g144-c144to144-in1x140-k1x1-s8s8s8-z0.0.0-per-channel-w-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {groups: 144}
  inputs:
    x: {shape: [1,144,1,140], formula: *f75}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [144,1,1,1], formula: *f40, view: channels-last}
    w_scale: {shape: [144], dtype: float32, patterns: *p18}
    w_zero_point: {shape: [144], patterns: *p2}
    y_scale: *y81
    y_zero_point: *y2
  out: *o3
  expect: {shape: [1,144,1,140], digest: "851acbab893730834da480579de3ee35c689dbd31ea2857a1b0d59f23b827b0f"}
- id: qlinear_conv/layers/n3-g2-c2to2-in17x127-k3x3-s2x2-p1x1to1x0-bias-s8u8s8-zm128.121.m128-per-channel-x-channels-last-y-offset-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [1,1,1,0], groups: 2}
  inputs:
    x: {shape: [3,2,17,127], formula: *f89, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [2,1,3,3], dtype: uint8, formula: *f134}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], dtype: uint8, patterns: *p24}
    y_scale: {shape: [], dtype: float32, bits: "3810F6CA"}
    y_zero_point: *y9
    b: {shape: [2], dtype: int32, formula: &f268 {seed: 8, low: 20, high: 40}}
  out: *o11
  expect: {shape: [3,2,9,63], digest: bf84dcace3554efe20bbb7ec13dbff41111b6daf0860698a08a8413fadfa0bdb}
- id: qlinear_conv/layers/n16-g16-c16to16-in3x3-k1x1-bias-u8s8u8-z128.0.143-per-channel-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a40
  inputs:
    x: {shape: [16,16,3,3], formula: *f117, view: channels-last}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [16,1,1,1], dtype: int8, formula: *f72}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: *y50
    y_zero_point: *x58
    b: {shape: [16], dtype: int32, formula: *f255}
  out: *o2
  expect: {shape: [16,16,3,3], digest: "552e497ebdab39ffdfde1904f5507ee73a1492bb96bef60e6b6fc655a4f8a64e"}
- id: qlinear_conv/layers/c3to32-in28x28-k4x3-s2x1-p8x8to2x2-s8s8u8-zm128.5.119-x-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,1], pads: [8,8,2,2]}
  inputs:
    x: {shape: [1,3,28,28], formula: *f79, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [32,3,4,3], formula: *f235}
    w_scale: *w1
    w_zero_point: *x26
    y_scale: {shape: [], dtype: float32, bits: "38873A1B"}
    y_zero_point: &y129 {shape: [], dtype: uint8, data: "119"}
  expect: {shape: [1,32,18,36], digest: "0492e48d72054fd614b1d95108644aa0cd851d72c29e9a8be19cb49e4e2dc07b"}
- id: qlinear_conv/layers/g3-c192to9-in1x57x3-k1x1x1-s3x1x1-d2x2x2-p0x0x3-bias-s8s8s8-z41.0.0-per-channel-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,1,1], pads: [0,0,3,0,0,3], dilations: [2,2,2], groups: 3}
  inputs:
    x: {shape: [1,192,1,57,3], formula: {seed: 5, low: 38, high: 44}}
    x_scale: *x1
    x_zero_point: *y15
    w: {shape: [9,64,1,1,1], formula: *f40}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "390EDF60"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: {seed: 9, low: -19, high: 19}}
  out: *o2
  expect: {shape: [1,9,1,57,9], digest: "9bf1e6458f181d24eba8307e08f39f2902b0a92cdeae8d78f64f71f5426c54af"}
- id: qlinear_conv/layers/n8-c1to3-in65x21-k1x1-u8s8u8-z0.0.134-per-channel-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [8,1,65,21], formula: *f20, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,1,1,1], dtype: int8, formula: *f2, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E0A2EEC"}
    y_zero_point: *y35
  out: *o1
  expect: {shape: [8,3,65,21], digest: fd028ae965055561225bf402fe4c33924dd6df4b4a47cb90c56c0e5b6fc2876b, ties: 712 140 1090 140 1293 140 2871 134 2920 134 2927 134 2942 134 3373 134 3392 134 4168 140 4200 140 4635 140 5166 140 5297 140 5305 140 5320 140 6876 134 7182 134 7372 134 7563 134 7769 134 7775 134 8371 140 9128 140 9287 140 9342 140 9372 140 9523 140 11093 134 12395 140 13021 140 13144 140 13157 140 13423 140 15155 134 15234 134 15315 134 15408 134 15969 134 16154 134 16186 134 16254 134 16565 140 16600 140 16642 140 16661 140 16853 140 16977 140 17101 140 17157 140 17711 140 19230 134 19255 134 19528 134 19632 134 19948 134 20122 134 20148 134 20504 140 20689 140 20794 140 20813 140 21110 140 21318 140 21679 140 23205 134 23359 134 23537 134 23776 134 23907 134 23923 134 23977 134 24023 134 24071 134 24577 140 24735 140 24931 140 25354 140 25840 140 27680 134 27976 134 28122 134 28636 134 29386 140 29626 140 29709 140 29829 140 31775 134 31902 134 32496 134 32669 134 32759 134}
- id: qlinear_conv/layers/c79to3-in269-k3-p4to0-bias-u8u8u8-z144.121.103-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: *a20
  inputs:
    x: {shape: [1,79,269], formula: *f60, view: channels-last}
    x_scale: *x1
    x_zero_point: *y74
    w: {shape: [3,79,3], formula: *f61, view: channels-last}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3E5203F7"}
    y_zero_point: *y52
    b: {shape: [3], dtype: int32, formula: {seed: 7, low: -78244, high: 78244}}
  out: *o3
  expect: {shape: [1,3,271], digest: "88ad3a7b9604bf107effe83c6e67c90a1c4e4536fdd788677da2febbad71f418", ties: 204 41 780 109}
- id: qlinear_conv/layers/g33-c33to33-in5x48-k5x5-s3x3-s8s8u8-zm33.0.161-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a47
  inputs:
    x: {shape: [1,33,5,48], formula: {seed: 4, low: -36, high: -30}, view: channels-last}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-33"}
    w: {shape: [33,1,5,5], formula: *f75, view: channels-last}
    w_scale: {shape: [33], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [33], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "390A0CB1"}
    y_zero_point: {shape: [], dtype: uint8, data: "161"}
  out: *o3
  expect: {shape: [1,33,1,15], digest: "8172ee6b1c611a7c59b1e4b1a98561f189967c2cf098095cc2b0eb0e70b4b388"}
- id: qlinear_conv/layers/n2-g16-c16to64-in16x16-k1x1-s3x2-u8u8u8-z158.130.122-per-channel-zeros-w-transposed-x-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3,2], groups: 16}
  inputs:
    x: {shape: [2,16,16,16], formula: {seed: 0, low: 155, high: 161}, view: transposed}
    x_scale: *x1
    x_zero_point: *y34
    w: {shape: [64,1,1,1], formula: *f127, view: transposed}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], formula: *f227}
    y_scale: *y73
    y_zero_point: *x71
  out: *o1
  expect: {shape: [2,64,6,8], digest: "920a77ae07f4ede615d22f7e43c2fee35945f5382118a4cb71faf14fde4c4cac"}
- id: qlinear_conv/layers/c143to1-in1x4x4-k3x3x3-d1x2x1-p2x1x1to0x0x0-bias-s8s8s8-z30.m7.0-per-channel-zeros-x-transposed-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [2,1,1,0,0,0], dilations: [1,2,1]}
  inputs:
    x: {shape: [1,143,1,4,4], formula: *f7, view: transposed}
    x_scale: *x1
    x_zero_point: *x22
    w: {shape: [1,143,3,3,3], formula: &f269 {seed: 2, low: -63, high: 49}}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f226}
    y_scale: {shape: [], dtype: float32, bits: "3D6F9666"}
    y_zero_point: *y2
    b: {shape: [1], dtype: int32, formula: {seed: 5, low: -51010, high: 51010}}
  out: *o2
  expect: {shape: [1,1,1,1,3], data: -128 33 63}
- id: qlinear_conv/layers/n3-c1to1-in2x263-k3x3-p1x1-s8s8s8-z24.0.0-per-channel-w-stepped-x-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [3,1,2,263], formula: *f7, view: transposed}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [1,1,3,3], formula: *f8, view: stepped}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3C853E05"}
    y_zero_point: *y2
  expect: {shape: [3,1,2,263], digest: "82260b3cbf57bb009f52f7d8b2c0b17495e0944867aaa2f269aa77a61947c683", ties: 135 4 386 13 392 -29 448 -30 569 1 586 19 598 8 1044 29 1390 11 1576 45}
- id: qlinear_conv/layers/n5-c1to4-in10x45-k7x7-u8s8u8-z128.0.151-per-channel-w-channels-last
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [5,1,10,45], formula: *f20}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [4,1,7,7], dtype: int8, formula: *f2, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3DB392A9"}
    y_zero_point: *x30
  out: *o1
  expect: {shape: [5,4,4,39], digest: "3aa47d0c81db2e0bce68998d8cdf9922a445b6beb0b7449585f9597d8a37687a", ties: 291 200 803 143 907 173 997 150 1685 131 1718 173 2748 113}
- id: qlinear_conv/layers/c1to144-in57x57-k7x3-s7x3-bias-u8u8u8-z0.133.149-y-channel-slice-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [7,3]}
  inputs:
    x: {shape: [1,1,57,57], formula: *f62}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [144,1,7,3], formula: *f63}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "385222B8"}
    y_zero_point: *x60
    b: {shape: [144], dtype: int32, formula: {seed: 11, low: -19, high: 19}}
  out: *o4
  expect: {shape: [1,144,8,19], digest: "6a11f65444c5f7fedd15d8d5e13853ac77695e55a2946c47b3244a412f353766"}
- id: qlinear_conv/layers/n16-c1to3-in4x265-k5x5-s2x2-p0x2to1x1-bias-s8u8s8-z39.121.m128-per-channel-zeros-tiny
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,2,1,1]}
  inputs:
    x: {shape: [16,1,4,265], formula: {seed: 1, low: 36, high: 42}}
    x_scale: *x1
    x_zero_point: *x16
    w: {shape: [3,1,5,5], dtype: uint8, formula: *f220}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: uint8, formula: *f197}
    y_scale: {shape: [], dtype: float32, bits: "38DF4A0C"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 5, low: 56, high: 112}}
  expect: {shape: [16,3,1,132], digest: "30d0a7d1e684c1d4afb5c752b07fe89373f609bc75942a94a192dc7ed030b97b"}
- id: qlinear_conv/layers/n3-c3to47-in1x135-k1x1-s8s8s8-z0.5.0-per-channel-zeros-w-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [3,3,1,135], formula: *f65}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [47,3,1,1], formula: *f262, view: channels-last}
    w_scale: {shape: [47], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [47], formula: *f263}
    y_scale: {shape: [], dtype: float32, bits: "386DB130"}
    y_zero_point: *y2
  out: *o3
  expect: {shape: [3,47,1,135], digest: "0cefd9988de65c5ec50eb3f43c039472e1258a35199f4142d70df37aad80f74d"}
- id: qlinear_conv/layers/g9-c9to9-in9x128-k1x1-s1x2-u8s8s8-z163.0.m25-per-channel-tiny
  clauses: *c2
  dtypes: [uint8]
  attrs: {strides: [1,2], groups: 9}
  inputs:
    x: {shape: [1,9,9,128], formula: {seed: 1, low: 160, high: 166}}
    x_scale: *x1
    x_zero_point: *x70
    w: {shape: [9,1,1,1], dtype: int8, formula: *f72}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], dtype: int8, patterns: *p2}
    y_scale: *y68
    y_zero_point: *y110
  expect: {shape: [1,9,9,64], digest: "1715ff84b86f20ba32de119be4feae341239e665f03bb4b04f8b47559a7379e1"}
- id: qlinear_conv/layers/c133to32-in33x4-k1x1-u8u8u8-z107.125.157-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [uint8]
  inputs:
    x: {shape: [1,133,33,4], formula: *f19, view: channels-last}
    x_scale: *x1
    x_zero_point: *x72
    w: {shape: [32,133,1,1], formula: *f252, view: channels-last}
    w_scale: {shape: [32], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [32], formula: *f87}
    y_scale: {shape: [], dtype: float32, bits: "3EBC83DC"}
    y_zero_point: *x53
  out: *o1
  expect: {shape: [1,32,33,4], digest: "220b0b95af01d2ff2d883ce7b86ab815e48a1270cb00922f7144da3db3ff44b2", ties: 552 170 1195 161 1853 158 2017 170 2492 167}
- id: qlinear_conv/layers/c261to45-in1-k1-bias-u8s8s8-z128.0.m128-w-channels-last-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [1,261,1], formula: *f19, view: channels-last}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [45,261,1], dtype: int8, formula: *f12, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DD0F071"}
    y_zero_point: *y78
    b: {shape: [45], dtype: int32, formula: {seed: 8, low: 92304, high: 184608}}
  out: *o2
  expect: {shape: [1,45,1], digest: "88f72ad75f848f2986e206800a0f3373d5e7cdb83f3aa2af4745a5d3ffe230f4"}
- id: qlinear_conv/layers/n3-c1to256-in1x55-k11x3-s3x2-p5x1-bias-s8u8s8-zm128.130.m128-x-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [5,1,5,1]}
  inputs:
    x: {shape: [3,1,1,55], formula: *f79, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [256,1,11,3], dtype: uint8, formula: *f180}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: *y127
    y_zero_point: *y9
    b: {shape: [256], dtype: int32, formula: {seed: 6, low: 10, high: 20}}
  expect: {shape: [3,256,1,28], digest: f6a3267614449717d98bd7de7787aea0236a0292ea80c11ba0aa000f371e2581}
- id: qlinear_conv/layers/c64to1-in1x1x263-k1x1x7-s1x1x7-bias-s8u8s8-zm128.130.m128-w-transposed-x-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [1,1,7]}
  inputs:
    x: {shape: [1,64,1,1,263], formula: *f7, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [1,64,1,1,7], dtype: uint8, formula: *f212, view: transposed}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "3E1870D5"}
    y_zero_point: *y9
    b: {shape: [1], dtype: int32, formula: {seed: 5, low: 248980, high: 497960}}
  expect: {shape: [1,1,1,1,37], digest: "93aa945f9db2d654797b56a297df694169336dcba241c0bc19bddc2d1b2f1154"}
- id: qlinear_conv/layers/c3to263-in8x8-k3x3-s2x2-p1x1-s8s8s8-zm128.0.15-per-channel-w-stepped-x-channels-last-y-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: *a4
  inputs:
    x: {shape: [1,3,8,8], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [263,3,3,3], formula: *f10, view: stepped}
    w_scale: {shape: [263], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [263], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E0ED2E9"}
    y_zero_point: *y17
  out: *o2
  expect: {shape: [1,263,4,4], digest: "5e9c27c8d2abd14d8395241b6cf57971b563c34391bc4188e07205b38d452fa1", ties: 368 -10 1027 23 2457 4 2532 26 2757 -17 2927 32 2940 17 3226 35 4120 -2}
- id: qlinear_conv/layers/c3to269-in4x64-k4x4-s4x4-bias-u8s8u8-z125.0.128-w-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [1,3,4,64], formula: *f157}
    x_scale: *x1
    x_zero_point: *w8
    w: {shape: [269,3,4,4], dtype: int8, formula: *f80, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3889CCA0"}
    y_zero_point: *y31
    b: {shape: [269], dtype: int32, formula: {seed: 6, low: -28, high: 28}}
  expect: {shape: [1,269,1,16], digest: f0d56898c3813181f36bd9829bf57d46253c5795615871360365f0a6b8eac637}
- id: qlinear_conv/layers/n3-c1to4-in9x132-k5x5-bias-s8s8s8-zm128.2.m128-per-channel-zeros-w-channels-last-y-stepped-tiny
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [3,1,9,132], formula: *f36}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,1,5,5], formula: {seed: 8, low: -1, high: 5}, view: channels-last}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], formula: *f201}
    y_scale: *y53
    y_zero_point: *y9
    b: {shape: [4], dtype: int32, formula: {seed: 11, low: 162, high: 324}}
  out: *o12
  expect: {shape: [3,4,5,128], digest: "5786dc371e3afb94af89db2a52383f07858e2df2567c94bc22d81e3a28c65456"}
- id: qlinear_conv/layers/n16-g2-c4to2-in1x16x16-k1x1x1-bias-u8u8u8-z0.133.0-per-channel-zeros-w-channels-last-x-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a28
  inputs:
    x: {shape: [16,4,1,16,16], formula: *f84, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [2,2,1,1,1], formula: *f73, view: channels-last}
    w_scale: {shape: [2], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [2], formula: *f150}
    y_scale: {shape: [], dtype: float32, bits: "37FF300E"}
    y_zero_point: *y2
    b: {shape: [2], dtype: int32, formula: {seed: 6, low: 24, high: 48}}
  expect: {shape: [16,2,1,16,16], digest: fdc515328dffc28219c728ac1a4bc8352b737b50dfd6da6cdf1916fbb3b6b4d4}
- id: qlinear_conv/layers/n16-c28to47-in1x32-k1x1-s1x2-s8s8s8-zm128.0.0-per-channel-y-stepped-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a48
  inputs:
    x: {shape: [16,28,1,32], formula: *f26}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [47,28,1,1], formula: *f27}
    w_scale: {shape: [47], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [47], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38D8588E"}
    y_zero_point: *y2
  out: *o9
  expect: {shape: [16,47,1,16], digest: "9bf498268c90736edbb3327b56a3005e15fd20a5d5166f23cbd1cbd03ec4cb59", ties: 379 53 4128 53 4887 53 4892 53 5641 53 7143 53 7891 53 7894 53 9392 53 10896 53}
- id: qlinear_conv/layers/c45to28-in3x3-k1x4-s3x3-p1x1to3x2-bias-u8s8u8-z128.0.0-w-offset
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [1,1,3,2]}
  inputs:
    x: {shape: [1,45,3,3], formula: *f19}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [28,45,1,4], dtype: int8, formula: *f12, view: offset}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3D280508"}
    y_zero_point: *y2
    b: {shape: [28], dtype: int32, formula: {seed: 8, low: 32902, high: 65804}}
  expect: {shape: [1,28,3,1], digest: "0d8c9e215b4a0602b25ebb4953a482a63b84962d9d96c44a61f84a7197dee27d"}
- id: qlinear_conv/layers/c31to137-in1x31-k3x3-s4x5-p2x2to1x4-bias-s8s8s8-z0.0.m128-y-offset
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,5], pads: [2,2,1,4]}
  inputs:
    x: {shape: [1,31,1,31], formula: *f1}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [137,31,3,3], formula: *f2}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D5F9015"}
    y_zero_point: *y9
    b: {shape: [137], dtype: int32, formula: {seed: 11, low: 49074, high: 98148}}
  out: *o11
  expect: {shape: [1,137,1,7], digest: ec4742d7c90826987146edffb6a9f8fc3515d47db17a7bbb5e1f297b4a8f07c6, ties: 504 8 557 38}
- id: qlinear_conv/layers/g2-c2to4-in75x72-k3x3-s3x3-bias-s8s8s8-zm20.2.m4-per-channel-zeros-x-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: *a25
  inputs:
    x: {shape: [1,2,75,72], formula: *f5, view: channels-last}
    x_scale: *x1
    x_zero_point: *y4
    w: {shape: [4,1,3,3], formula: *f207}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], formula: *f124}
    y_scale: {shape: [], dtype: float32, bits: "3D03621E"}
    y_zero_point: *x5
    b: {shape: [4], dtype: int32, formula: {seed: 6, low: -8116, high: 8116}}
  out: *o2
  expect: {shape: [1,4,25,24], digest: b88398ee50d2d606791cd9789a311e4a2e0ec93eb097704aaec636dec28c5e33, ties: 139 -59 525 -54 674 38 804 -28 806 -23 906 2 1569 -26 1640 -63 1911 60 1927 -50 2370 -22 2398 52}
- id: qlinear_conv/layers/n17-c71to32-in1x1-k3x3-p1x1-bias-s8s8s8-z0.0.m128-w-offset-x-channels-last-y-channel-slice
  clauses: *c4
  dtypes: [int8]
  attrs: *a1
  inputs:
    x: {shape: [17,71,1,1], formula: *f15, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,71,3,3], formula: *f16, view: offset}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D5D5581"}
    y_zero_point: *y9
    b: {shape: [32], dtype: int32, formula: {seed: 7, low: 44734, high: 89468}}
  out: *o4
  expect: {shape: [17,32,1,1], digest: f08f17e64dd1adaff16a89ec5e1d0c6114149528e5d0f81735a322b1da32bcf7, ties: 167 91}
- id: qlinear_conv/layers/c64to16-in70x3-k3x3-s2x2-bias-u8u8u8-z0.133.0-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,64,70,3], formula: *f21, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,64,3,3], formula: *f98, view: channels-last}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3F00959F"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 4, low: 498606, high: 997212}}
  out: *o2
  expect: {shape: [1,16,34,1], digest: d804481d940afc36776edfbfe76cb3dc36e2d4651816ba996d0551689c463907}
- id: qlinear_conv/layers/g33-c33to33-in8x8-k1x1-s2x3-bias-s8u8s8-zm128.125.14-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,3], groups: 33}
  inputs:
    x: {shape: [1,33,8,8], formula: *f82, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [33,1,1,1], dtype: uint8, formula: *f218, view: channels-last}
    w_scale: *w1
    w_zero_point: *w6
    y_scale: *y51
    y_zero_point: *y39
    b: {shape: [33], dtype: int32, formula: {seed: 10, low: -3, high: 3}}
  out: *o3
  expect: {shape: [1,33,4,3], digest: "9c131fb21bef2eb2709fff12909a8567b135c3c81d59b799a0dc5b41071454f1"}
- id: qlinear_conv/layers/n8-g129-c129to129-in2-k1-s2-d2-p2to1-bias-s8u8s8-zm128.125.m128-per-channel-zeros-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2], pads: [2,1], dilations: [2], groups: 129}
  inputs:
    x: {shape: [8,129,2], formula: *f51, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [129,1,1], dtype: uint8, formula: *f157, view: channels-last}
    w_scale: {shape: [129], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [129], dtype: uint8, formula: *f131}
    y_scale: *y103
    y_zero_point: *y9
    b: {shape: [129], dtype: int32, formula: *f185}
  out: *o3
  expect: {shape: [8,129,3], digest: "8b3cf2a13f0d92c0f4110d68b31dc3b75e62371ad7ece1b5180adcb70621f0ff", ties: 169 -61 2878 -61}
- id: qlinear_conv/layers/n2-c3to79-in3x264-k3x3-s2x2-u8s8u8-z128.0.147-per-channel-w-padded-rows
  clauses: *c3
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [2,3,3,264], formula: *f20}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [79,3,3,3], dtype: int8, formula: *f2, view: padded-rows}
    w_scale: {shape: [79], dtype: float32, patterns: *p27}
    w_zero_point: {shape: [79], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E1E4F4E"}
    y_zero_point: *x35
  expect: {shape: [2,79,1,131], digest: "6bffb3259415334ec535cefdad0f70b41c93617139ad588cfde5557dd6d69039", ties: 515 160 2141 154 2519 154 2658 139 3105 134 4848 148 5335 137 5818 150 6293 142 6938 161 7331 132 7521 165 7835 122 7845 133 9693 136 9902 162 11786 87 11954 151 12269 143 14157 121 14548 169 15447 165 15780 143 16010 163 16873 135 17446 134 17455 168 17570 120 17921 144 19035 100 19610 162 19698 121 19736 111}
- id: qlinear_conv/layers/n16-c3to16-in2x29-k3x3-s2x2-p1x1to0x1-u8u8u8-z0.130.151-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,1,0,1]}
  inputs:
    x: {shape: [16,3,2,29], formula: *f39, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,3,3,3], formula: *f141, view: channels-last}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "383E5E73"}
    y_zero_point: *x30
  out: *o3
  expect: {shape: [16,16,1,15], digest: "333e3808489b158f90c69e89d1a6b61fe70c3a5a7431ceb8a215fd7df9fd6db9"}
- id: qlinear_conv/layers/n16-g16-c16to16-in8x3-k3x3-bias-s8s8s8-zm128.0.m128-w-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a40
  inputs:
    x: {shape: [16,16,8,3], formula: *f89}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [16,1,3,3], formula: *f75, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y126
    y_zero_point: *y9
    b: {shape: [16], dtype: int32, formula: *f268}
  out: *o2
  expect: {shape: [16,16,6,1], digest: "2b2f7fae8e7d5ae2eed6251fd4d987cb7e66224f96789c441e8ba8bdebdf90a2"}
- id: qlinear_conv/layers/g2-c6to8-in1x8x44-k2x2x2-p1x1x1-bias-u8u8s8-z0.121.m128-x-channel-slice-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1,1,1], groups: 2}
  inputs:
    x: {shape: [1,6,1,8,44], formula: *f86, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [8,3,2,2,2], formula: *f134}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3804DCC9"}
    y_zero_point: *y78
    b: {shape: [8], dtype: int32, formula: {seed: 8, low: 30, high: 60}}
  expect: {shape: [1,8,2,9,45], digest: ac99a7de95623e884475c80cbc59e3582c28a976fcce4818814916283670320e}
- id: qlinear_conv/layers/c16to64-in65x8-k3x3-s2x2-p1x1-bias-u8u8u8-z164.125.0-per-channel-zeros-w-padded-rows
  clauses: *c4
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [1,16,65,8], formula: *f18}
    x_scale: *x1
    x_zero_point: *y61
    w: {shape: [64,16,3,3], formula: *f130, view: padded-rows}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], formula: *f131}
    y_scale: {shape: [], dtype: float32, bits: "3EBC8FEE"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 5, low: 131986, high: 263972}}
  expect: {shape: [1,64,33,4], digest: ce5c728c45d56816c0ce7b6dd2f157582b5bfbc7a0b4a0b97783eeef34c1d9aa, ties: 2092 93 2830 63 4059 103 5676 92 5681 109 6457 102 7391 125}
- id: qlinear_conv/layers/n3-g2-c96to62-in14-k4-s4-p1-bias-s8s8s8-z0.0.0-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: *a76
  inputs:
    x: {shape: [3,96,14], formula: *f13}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [62,48,4], formula: *f14, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D9A16F4"}
    y_zero_point: *y2
    b: {shape: [62], dtype: int32, formula: {seed: 9, low: -33278, high: 33278}}
  out: *o2
  expect: {shape: [3,62,4], digest: ce86573960212839d715658e92c95ad3433c9875c6d076e8e26d5b80848c69f5, ties: 252 64 310 7}
- id: qlinear_conv/layers/c77to96-in1x12-k2x2-s1x4-p0x0to1x0-u8u8u8-z0.133.169-per-channel-zeros-w-padded-rows-x-transposed
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [1,4], pads: [0,0,1,0]}
  inputs:
    x: {shape: [1,77,1,12], formula: *f19, view: transposed}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [96,77,2,2], formula: *f242, view: padded-rows}
    w_scale: {shape: [96], dtype: float32, patterns: *p15}
    w_zero_point: {shape: [96], formula: *f93}
    y_scale: {shape: [], dtype: float32, bits: "3F7A80AE"}
    y_zero_point: *y92
  expect: {shape: [1,96,1,3], digest: "2c90dd4f42562c456b5d3591f98a8dae0f433cf756861a3523c21798d3ec7fcf"}
- id: qlinear_conv/layers/n16-c1to320-in3x3-k6x6-s2x1-p1x1to2x2-u8s8u8-z0.0.112-x-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,1], pads: [1,1,2,2]}
  inputs:
    x: {shape: [16,1,3,3], formula: *f39, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [320,1,6,6], dtype: int8, formula: *f40}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "38049B0A"}
    y_zero_point: *y60
  expect: {shape: [16,320,1,1], digest: e96da360cd8f52bb41adeef8c0b1789cc8f237e0fa338e10af6d5257251bc164}
- id: qlinear_conv/layers/c128to3-in141-k4-s4-p16to0-bias-u8s8u8-z150.0.0-x-padded-rows-y-channel-slice
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4], pads: [16,0]}
  inputs:
    x: {shape: [1,128,141], formula: *f60, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y54
    w: {shape: [3,128,4], dtype: int8, formula: *f16}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DFF0443"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 7, low: 117100, high: 234200}}
  out: *o4
  expect: {shape: [1,3,39], digest: "15b8e3783c34ab1c3142276bdd1adb6075971fa688d949ec9360500e52bf39dc"}
- id: qlinear_conv/layers/n8-c29to39-in29-k3-d2-s8s8s8-z0.m7.0-per-channel-zeros-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: *a74
  inputs:
    x: {shape: [8,29,29], formula: *f3, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [39,29,3], formula: {seed: 1, low: -63, high: 49}, view: channels-last}
    w_scale: {shape: [39], dtype: float32, patterns: *p20}
    w_zero_point: {shape: [39], formula: *f110}
    y_scale: {shape: [], dtype: float32, bits: "3DDA6B90"}
    y_zero_point: *y2
  expect: {shape: [8,39,25], digest: "6f6f7e43cdd6eefd08dca78fb22c00f572582ef9267b391e80ecb2772f3014cf", ties: 90 29 204 41 318 -14 1116 44 1680 -14 1771 -78 1888 35 2425 -32 2624 2 2729 88 2877 54 3298 -13 4434 22 4803 -95 5761 -64 6153 -41 7431 -38 7493 54 7529 24}
- id: qlinear_conv/layers/c8to3-in33x64-k3x3-bias-u8u8u8-z89.133.0-x-channels-last
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [1,8,33,64], formula: *f18, view: channels-last}
    x_scale: *x1
    x_zero_point: *x69
    w: {shape: [3,8,3,3], formula: *f199}
    w_scale: *w1
    w_zero_point: *w5
    y_scale: {shape: [], dtype: float32, bits: "3DFD7573"}
    y_zero_point: *y2
    b: {shape: [3], dtype: int32, formula: {seed: 5, low: 106354, high: 212708}}
  expect: {shape: [1,3,31,62], digest: "8095a0553cfa30b456c4240bfb26bc88bde856ccb68de4556474a9d1a597d6aa", ties: 951 177 1756 120 1961 131 1973 74 2073 88 2370 153 3044 186 4068 99}
- id: qlinear_conv/layers/n3-g3-c84to576-in2x25-k1x1-s2x2-bias-s8s8s8-zm128.0.0-per-channel-w-padded-rows-x-padded-rows-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a70
  inputs:
    x: {shape: [3,84,2,25], formula: *f89, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [576,28,1,1], formula: *f75, view: padded-rows}
    w_scale: {shape: [576], dtype: float32, patterns: *p29}
    w_zero_point: {shape: [576], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38F0CEE0"}
    y_zero_point: *y2
    b: {shape: [576], dtype: int32, formula: {seed: 8, low: -21, high: 21}}
  out: *o2
  expect: {shape: [3,576,1,13], digest: da1e4f231984df5a1b234a38e84f8de488661b238b2d8a45f28896f55e423436, ties: 9704 -28}
- id: qlinear_conv/layers/c64to64-in64-k5-s2-d2-p4to3-bias-u8s8u8-z137.0.0-per-channel-x-channel-slice-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2], pads: [4,3], dilations: [2]}
  inputs:
    x: {shape: [1,64,64], formula: *f17, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x31
    w: {shape: [64,64,5], dtype: int8, formula: *f6}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E8D3889"}
    y_zero_point: *y2
    b: {shape: [64], dtype: int32, formula: {seed: 6, low: 93498, high: 186996}}
  out: *o2
  expect: {shape: [1,64,32], digest: "322d346a88992dbac3f2ed504543fce6e78c6c3c302b187b043158d69012c2e1", ties: 98 125 817 135 1633 69}
- id: qlinear_conv/layers/n17-g2-c2to2-in1x37x8-k3x3x3-s4x4x4-p2x0x3to1x1x2-s8s8s8-zm128.0.0-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [4,4,4], pads: [2,0,3,1,1,2], groups: 2}
  inputs:
    x: {shape: [17,2,1,37,8], formula: *f89, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [2,1,3,3,3], formula: *f75}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37D0FCF4"}
    y_zero_point: *y2
  out: *o3
  expect: {shape: [17,2,1,9,3], digest: "4893928e7a9da84c5218fd48746f5170815b4fd9569c793f417c500a5d7bc441"}
- id: qlinear_conv/layers/n16-c3to64-in8-k5-s3-d4-p8-u8s8u8-z169.0.118-w-channels-last-x-channel-slice-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [3], pads: [8,8], dilations: [4]}
  inputs:
    x: {shape: [16,3,8], formula: {seed: 6, low: 166, high: 172}, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y92
    w: {shape: [64,3,5], dtype: int8, formula: *f65, view: channels-last}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "37C3D03D"}
    y_zero_point: *y112
  out: *o2
  expect: {shape: [16,64,3], digest: a7712129452fce95038df51281624e4e7b4193a5d82b5dfbef219c42f7f6a99a}
- id: qlinear_conv/layers/n8-g9-c9to9-in136-k3-s3-bias-u8s8u8-z128.2.0-w-stepped-y-transposed-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3], groups: 9}
  inputs:
    x: {shape: [8,9,136], formula: *f245}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [9,1,3], dtype: int8, formula: *f211, view: stepped}
    w_scale: *w1
    w_zero_point: *w9
    y_scale: {shape: [], dtype: float32, bits: "376951C5"}
    y_zero_point: *y2
    b: {shape: [9], dtype: int32, formula: {seed: 9, low: 12, high: 24}}
  out: *o7
  expect: {shape: [8,9,45], digest: "883866f9ca4b50e401d0b1477cc36969a9bcb927322d197e8fcd70e1ef74c82b"}
- id: qlinear_conv/layers/n3-c64to16-in8x8-k1x1-bias-u8s8u8-z136.2.0-per-channel-w-padded-rows-x-offset
  clauses: *c4
  dtypes: [uint8]
  inputs:
    x: {shape: [3,64,8,8], formula: *f18, view: offset}
    x_scale: *x1
    x_zero_point: *x64
    w: {shape: [16,64,1,1], dtype: int8, formula: *f241, view: padded-rows}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p33}
    y_scale: {shape: [], dtype: float32, bits: "3DF045F7"}
    y_zero_point: *y2
    b: {shape: [16], dtype: int32, formula: {seed: 5, low: 43268, high: 86536}}
  expect: {shape: [3,16,8,8], digest: e770508a1c70d3266626fecf0620f8668a1b71ab49f165c5ea96436f713c2a89, ties: 205 181 682 211 705 115 800 87 815 98 881 69 1043 28 1378 121 1523 49 1887 99 2306 79 2660 67 2665 45 2853 165 2876 77}
- id: qlinear_conv/layers/n17-g9-c9to9-in1x32-k3x3-p1x1-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a8
  inputs:
    x: {shape: [17,9,1,32], formula: *f79, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [9,1,3,3], formula: *f80, view: channels-last}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], patterns: *p2}
    y_scale: *y68
    y_zero_point: *y9
    b: {shape: [9], dtype: int32, formula: *f259}
  out: *o3
  expect: {shape: [17,9,1,32], digest: "467aa28c62f024cee140cffb5545709ad329f266c73a56dab6104a61d9034df8"}
- id: qlinear_conv/layers/c21to3-in7x8-k7x7-s2x2-u8s8u8-z155.0.131-per-channel-x-channel-slice-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,21,7,8], formula: *f91, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x41
    w: {shape: [3,21,7,7], dtype: int8, formula: *f14}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3D05A349"}
    y_zero_point: *x46
  out: *o2
  expect: {shape: [1,3,1,1], data: 90 0 239}
- id: qlinear_conv/layers/c16to288-in1x112-k1x3-s3x3-p0x1-bias-s8s8s8-zm128.0.m128-per-channel-x-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [3,3], pads: [0,1,0,1]}
  inputs:
    x: {shape: [1,16,1,112], formula: *f89, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [288,16,1,3], formula: *f75}
    w_scale: {shape: [288], dtype: float32, patterns: *p34}
    w_zero_point: {shape: [288], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "39322382"}
    y_zero_point: *y9
    b: {shape: [288], dtype: int32, formula: {seed: 8, low: 54, high: 108}}
  expect: {shape: [1,288,1,38], digest: "69bd39e47947c8faec7e460064640ad1d63219af7f4243c9f14d28880510b011"}
- id: qlinear_conv/layers/n3-c128to3-in2x13-k4x4-s3x3-p1x1-u8s8u8-z0.0.154-per-channel
  clauses: *c2
  dtypes: [uint8]
  attrs: *a37
  inputs:
    x: {shape: [3,128,2,13], formula: *f19}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,128,4,4], dtype: int8, formula: *f12}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E8F5012"}
    y_zero_point: *y102
  expect: {shape: [3,3,1,4], digest: f83b37e36b1fed31cceaf5b221357e19533ccc0a271610fce4026ce6a3418ec2}
- id: qlinear_conv/layers/n2-c512to4-in1x32-k1x2-s2x2-p0x0to0x1-bias-s8s8s8-z0.0.m128
  clauses: *c1
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,0,0,1]}
  inputs:
    x: {shape: [2,512,1,32], formula: *f9}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [4,512,1,2], formula: *f10}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E52E544"}
    y_zero_point: *y9
    b: {shape: [4], dtype: int32, formula: {seed: 10, low: 172188, high: 344376}}
  expect: {shape: [2,4,1,16], digest: fc36d1d5d6d93ed7532c161209839778526b9be0e9f9c42d7ca07cf681765713, ties: 113 -41}
- id: qlinear_conv/layers/g16-c16to16-in2x44-k7x7-s2x2-p3x1to2x2-s8s8s8-z0.0.0-x-offset-y-channel-slice-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,1,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,2,44], formula: *f72, view: offset}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,1,7,7], formula: *f80}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "381767B7"}
    y_zero_point: *y2
  out: *o4
  expect: {shape: [1,16,1,21], digest: "9fe90bc7ca0c0b09472d2ec86846ee2fcdc619a4be0f3a5403a81461c786ca6f"}
- id: qlinear_conv/layers/c28to3-in35x61-k5x1-s2x2-d2x2-p3x0to4x0-bias-s8s8u8-zm128.0.147-w-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [3,0,4,0], dilations: [2,2]}
  inputs:
    x: {shape: [1,28,35,61], formula: *f1}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [3,28,5,1], formula: *f2, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E028FF3"}
    y_zero_point: *y128
    b: {shape: [3], dtype: int32, formula: {seed: 11, low: -56864, high: 56864}}
  expect: {shape: [1,3,17,31], digest: cd35da54fc77d9e0f98cf61553e3fa95d39db2dbcddfe83674adb0f47235a3c2, ties: 149 166 792 217}
- id: qlinear_conv/layers/n3-g33-c33to33-in2x48-k3x3-p1x1to0x0-bias-s8s8u8-zm128.0.128-y-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [1,1,0,0], groups: 33}
  inputs:
    x: {shape: [3,33,2,48], formula: *f26}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [33,1,3,3], formula: *f27}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37BAFFE1"}
    y_zero_point: *y64
    b: {shape: [33], dtype: int32, formula: {seed: 4, low: -8, high: 8}}
  out: *o4
  expect: {shape: [3,33,1,47], digest: "056295cd5978667d995fc84fe34cc36d27837a505d25c577b8ddaa548c361a2a"}
- id: qlinear_conv/layers/c1to135-in1x2x77-k3x4x4-s2x2x2-p1x2x2to1x1x1-s8u8s8-z0.130.0-per-channel-w-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [2,2,2], pads: [1,2,2,1,1,1]}
  inputs:
    x: {shape: [1,1,1,2,77], formula: *f27}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [135,1,3,4,4], dtype: uint8, formula: *f52, view: channels-last}
    w_scale: {shape: [135], dtype: float32, patterns: *p31}
    w_zero_point: {shape: [135], dtype: uint8, patterns: *p32}
    y_scale: {shape: [], dtype: float32, bits: "386A3C8A"}
    y_zero_point: *y2
  out: *o2
  expect: {shape: [1,135,1,1,39], digest: "5efaa6acabb23aa34ae990745fc5a0b26a637ccf0dfaa514186a18be244944ed"}
- id: qlinear_conv/layers/c192to31-in3x23-k2x2-d6x6-p2x2-u8s8u8-z135.0.128-x-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [2,2,2,2], dilations: [6,6]}
  inputs:
    x: {shape: [1,192,3,23], formula: *f18, view: channels-last}
    x_scale: *x1
    x_zero_point: *x49
    w: {shape: [31,192,2,2], dtype: int8, formula: *f8}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: *y51
    y_zero_point: *y31
  expect: {shape: [1,31,1,21], digest: f13920f51a969afe8c255e3a9ee0d2d575db8dc2e21016ee9b034d32cfc5dcc5}
- id: qlinear_conv/layers/c3to64-in3x69-k5x5-p1x0-bias-u8s8u8-z0.0.90-x-stepped
  clauses: *c4
  dtypes: [uint8]
  attrs: {pads: [1,0,1,0]}
  inputs:
    x: {shape: [1,3,3,69], formula: *f17, view: stepped}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,3,5,5], dtype: int8, formula: *f6}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3DD2047F"}
    y_zero_point: *y32
    b: {shape: [64], dtype: int32, formula: {seed: 6, low: -39221, high: 39221}}
  expect: {shape: [1,64,1,65], digest: b497eaa626b0d8a1d748bf9eb20a343ee43a4a4079a504b5933a33b72919eaaf, ties: 2832 68 2907 48}
- id: qlinear_conv/layers/g3-c213to69-in1x45-k1x1-u8u8u8-z117.121.132-x-offset-y-channels-last
  clauses: *c3
  dtypes: [uint8]
  attrs: *a39
  inputs:
    x: {shape: [1,213,1,45], formula: *f91, view: offset}
    x_scale: *x1
    x_zero_point: *y82
    w: {shape: [69,71,1,1], formula: *f37}
    w_scale: *w1
    w_zero_point: *w3
    y_scale: {shape: [], dtype: float32, bits: "3DB4AAC1"}
    y_zero_point: *y48
  out: *o3
  expect: {shape: [1,69,1,45], digest: "7439800f814c7b5cfef9d270617bb4bef2d9ac83fcd6ed9ac3d75da7881bc476", ties: 408 109 578 109 729 135 1148 109 1711 182 2376 181 2550 182}
- id: qlinear_conv/layers/n8-g10-c10to10-in64-k2-s2-p1to0-bias-u8s8u8-z0.0.128-per-channel-w-channel-slice-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2], pads: [1,0], groups: 10}
  inputs:
    x: {shape: [8,10,64], formula: *f137}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [10,1,2], dtype: int8, formula: *f72, view: channel-slice}
    w_scale: {shape: [10], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [10], dtype: int8, patterns: *p2}
    y_scale: *y68
    y_zero_point: *y31
    b: {shape: [10], dtype: int32, formula: {seed: 5, low: -6, high: 6}}
  out: *o2
  expect: {shape: [8,10,32], digest: "287e4d069e5d9e1451e95687ad8f823970925db94f99e43d6811447bea03fa96"}
- id: qlinear_conv/layers/n3-g2-c2to6-in28x28-k1x1-bias-s8s8s8-zm128.0.m128-per-channel-w-offset-y-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a28
  inputs:
    x: {shape: [3,2,28,28], formula: *f49}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [6,1,1,1], formula: *f40, view: offset}
    w_scale: {shape: [6], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [6], patterns: *p2}
    y_scale: *y68
    y_zero_point: *y9
    b: {shape: [6], dtype: int32, formula: {seed: 9, low: 6, high: 12}}
  out: *o4
  expect: {shape: [3,6,28,28], digest: da7126cb62386422d21609259a15d217750cd59facf368e2fb4203922a775d75}
- id: qlinear_conv/layers/n8-c1to1-in9x9x24-k5x5x5-s1x1x2-d2x2x2-bias-u8u8u8-z162.130.93-w-offset-x-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [1,1,2], dilations: [2,2,2]}
  inputs:
    x: {shape: [8,1,9,9,24], formula: *f91, view: channels-last}
    x_scale: *x1
    x_zero_point: *x51
    w: {shape: [1,1,5,5,5], formula: *f234, view: offset}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3E48AA65"}
    y_zero_point: *y80
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: -59436, high: 59436}}
  expect: {shape: [8,1,1,1,8], digest: "5b2cd497c0a5176cb9cf5d3ffe40841bb1adcd63062365b57e646311c51cc944"}
- id: qlinear_conv/layers/g136-c136to136-in11x3-k3x3-s2x2-bias-s8s8s8-zm13.0.0-w-offset-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], groups: 136}
  inputs:
    x: {shape: [1,136,11,3], formula: {seed: 6, low: -16, high: -10}}
    x_scale: *x1
    x_zero_point: *x7
    w: {shape: [136,1,3,3], formula: *f65, view: offset}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "37F8422D"}
    y_zero_point: *y2
    b: {shape: [136], dtype: int32, formula: {seed: 10, low: -13, high: 13}}
  out: *o1
  expect: {shape: [1,136,5,1], digest: "192f0362e1c99e22d768fe42a1f9bbec5f7b1abba30f23d7d050b2e73630654c"}
- id: qlinear_conv/layers/c4to48-in1x1035-k1x1-s3x2-bias-u8u8u8-z155.125.137-per-channel-zeros-y-offset-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a32
  inputs:
    x: {shape: [1,4,1,1035], formula: {seed: 0, low: 152, high: 158}}
    x_scale: *x1
    x_zero_point: *x41
    w: {shape: [48,4,1,1], formula: *f154}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], formula: *f222}
    y_scale: {shape: [], dtype: float32, bits: "38AD331F"}
    y_zero_point: *x31
    b: {shape: [48], dtype: int32, formula: *f253}
  out: *o11
  expect: {shape: [1,48,1,518], digest: "1b35db8857251aa6ebcd187948742b66aec43fd340894ca3d3fee5a97d32ee4a"}
- id: qlinear_conv/layers/c263to3-in1x65x1-k1x1x1-s1x3x1-p0x0x2to1x1x1-bias-u8s8u8-z128.5.118-per-channel-zeros-w-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [1,3,1], pads: [0,0,2,1,1,1]}
  inputs:
    x: {shape: [1,263,1,65,1], formula: *f60}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [3,263,1,1,1], dtype: int8, formula: *f181, view: channels-last}
    w_scale: {shape: [3], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [3], dtype: int8, formula: *f182}
    y_scale: {shape: [], dtype: float32, bits: "3DC85C60"}
    y_zero_point: *y112
    b: {shape: [3], dtype: int32, formula: {seed: 7, low: -13855, high: 13855}}
  expect: {shape: [1,3,2,22,4], digest: c10947ca72c72f80985227d919ce39b835eb3695e4efb1168c423dd692a0ed2b}
- id: qlinear_conv/layers/n2-g8-c8to8-in5x47-k5x5-bias-u8u8u8-z116.130.0-w-channel-slice
  clauses: *c4
  dtypes: [uint8]
  attrs: *a24
  inputs:
    x: {shape: [2,8,5,47], formula: *f91}
    x_scale: *x1
    x_zero_point: *x68
    w: {shape: [8,1,5,5], formula: *f234, view: channel-slice}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "3D688AD0"}
    y_zero_point: *y2
    b: {shape: [8], dtype: int32, formula: {seed: 9, low: 53610, high: 107220}}
  expect: {shape: [2,8,1,43], digest: "8e940303865ba25ca54023560ceab3c5c7be55ef97ff51c6dea7c305d376dfd8", ties: 37 111 137 131 362 114}
- id: qlinear_conv/layers/c3to23-in73x13-k7x7-s2x2-bias-u8s8s8-z0.2.m128-per-channel-zeros-x-padded-rows
  clauses: *c4
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [1,3,73,13], formula: *f22, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [23,3,7,7], dtype: int8, formula: *f243}
    w_scale: {shape: [23], dtype: float32, patterns: *p23}
    w_zero_point: {shape: [23], dtype: int8, formula: *f244}
    y_scale: {shape: [], dtype: float32, bits: "3EE76B56"}
    y_zero_point: *y78
    b: {shape: [23], dtype: int32, formula: {seed: 10, low: 177574, high: 355148}}
  expect: {shape: [1,23,34,4], digest: "2359667a70267f312c9aaf9a2accd6cbe271e0ffec133aefb772ca7a900146f8", ties: 1705 -67}
- id: qlinear_conv/layers/n3-c32to4-in8x7-k7x7-bias-s8s8s8-z17.m7.m128
  clauses: *c1
  dtypes: [int8]
  inputs:
    x: {shape: [3,32,8,7], formula: *f7}
    x_scale: *x1
    x_zero_point: *y5
    w: {shape: [4,32,7,7], formula: *f269}
    w_scale: *w1
    w_zero_point: *y10
    y_scale: {shape: [], dtype: float32, bits: "3E5D16DC"}
    y_zero_point: *y9
    b: {shape: [4], dtype: int32, formula: {seed: 5, low: 198026, high: 396052}}
  out: *o1
  expect: {shape: [3,4,2,1], digest: def81e489e79e021ca944835cf203826743c26b8995d7207d4b01ac527e65d91}
- id: qlinear_conv/layers/n8-c1to1-in34x34-k7x7-s2x2-p3x3-s8u8s8-zm7.125.0-per-channel-zeros-w-channels-last-y-stepped
  clauses: *c3
  dtypes: [int8]
  attrs: *a55
  inputs:
    x: {shape: [8,1,34,34], formula: *f5}
    x_scale: *x1
    x_zero_point: *y10
    w: {shape: [1,1,7,7], dtype: uint8, formula: *f77, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: uint8, formula: *f78}
    y_scale: {shape: [], dtype: float32, bits: "3D855982"}
    y_zero_point: *y2
  out: *o12
  expect: {shape: [8,1,17,17], digest: "5701823bdff5e24117ba4b20f61817fcebbdf2243befe546162a37f1170fbe33", ties: 539 50 1366 -76 1861 -74 2191 -22}
- id: qlinear_conv/layers/c28to1-in1x3x263-k1x9x1-p0x4x0-s8s8u8-zm36.0.107-x-channel-slice-y-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: *a26
  inputs:
    x: {shape: [1,28,1,3,263], formula: *f5, view: channel-slice}
    x_scale: *x1
    x_zero_point: *x56
    w: {shape: [1,28,1,9,1], formula: *f6}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D4A5A89"}
    y_zero_point: *y84
  out: *o7
  expect: {shape: [1,1,1,3,263], digest: b5fd5963c13012076406ef42163c3112191774d7a6b86234749952aff48d35c8, ties: 47 10 516 154 613 28 710 122 727 163}
- id: qlinear_conv/layers/n8-c1to4-in5x32-k7x7-p3x3-s8s8s8-zm128.0.0-w-channels-last-x-channels-last
  clauses: *c3
  dtypes: [int8]
  attrs: *a49
  inputs:
    x: {shape: [8,1,5,32], formula: *f11, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [4,1,7,7], formula: *f12, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D51CE22"}
    y_zero_point: *y2
  expect: {shape: [8,4,5,32], digest: c0170c15c7706efbb441710e984ffc484ab9821760ee344d18cb4078c3ea59f7, ties: 157 20 780 79 2144 9 2215 -89 2416 7 2577 -2 3275 -15 3896 86 4471 -2 4641 -20}
- id: qlinear_conv/layers/n3-c29to271-in11x5-k1x1-s2x2-bias-u8u8u8-z133.125.0-per-channel-zeros-x-channels-last-y-stepped-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: *a3
  inputs:
    x: {shape: [3,29,11,5], formula: *f92, view: channels-last}
    x_scale: *x1
    x_zero_point: *w5
    w: {shape: [271,29,1,1], formula: *f267}
    w_scale: {shape: [271], dtype: float32, patterns: *p4}
    w_zero_point: {shape: [271], formula: *f232}
    y_scale: *y53
    y_zero_point: *y2
    b: {shape: [271], dtype: int32, formula: {seed: 9, low: 62, high: 124}}
  out: *o9
  expect: {shape: [3,271,6,3], digest: b1b41de059cfa175477faec7bb99b3a4764d39bacf3db0f241fd027fa4b8d877}
- id: qlinear_conv/layers/n16-g9-c9to9-in9x9-k1x9-p2x1to1x1-s8s8s8-z0.m7.0-per-channel-zeros-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {pads: [2,1,1,1], groups: 9}
  inputs:
    x: {shape: [16,9,9,9], formula: *f72}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [9,1,1,9], formula: *f229}
    w_scale: {shape: [9], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [9], formula: *f107}
    y_scale: {shape: [], dtype: float32, bits: "38A7A8DB"}
    y_zero_point: *y2
  out: *o2
  expect: {shape: [16,9,12,3], digest: "9448110d081b714318708d2099372dc9797b582663467d10ed7e86df5f95e208"}
- id: qlinear_conv/layers/n8-c64to13-in5x5-k5x5-s2x2-bias-s8s8s8-zm128.0.m128-per-channel-w-channels-last-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [8,64,5,5], formula: *f7}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [13,64,5,5], formula: *f8, view: channels-last}
    w_scale: {shape: [13], dtype: float32, patterns: *p8}
    w_zero_point: {shape: [13], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F64D294"}
    y_zero_point: *y9
    b: {shape: [13], dtype: int32, formula: {seed: 5, low: 400188, high: 800376}}
  out: *o3
  expect: {shape: [8,13,1,1], digest: "2d6b8a364b80b26dc856ec7de45b3d386e8c89036081302eb6c41fb1a6e0f779"}
- id: qlinear_conv/layers/n16-c32to32-in1x29-k1x1-p0x1to0x0-s8s8s8-z0.m7.0-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a77
  inputs:
    x: {shape: [16,32,1,29], formula: *f72}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [32,32,1,1], formula: *f229}
    w_scale: *w1
    w_zero_point: *y10
    y_scale: {shape: [], dtype: float32, bits: "384E5825"}
    y_zero_point: *y2
  expect: {shape: [16,32,1,30], digest: eaec30eb28451508f0e9fbcb2a9744cf8a5ccd23718a8605ec71248ac4bfc503}
- id: qlinear_conv/layers/n8-c32to64-in7x7-k1x1-s2x2-s8s8u8-zm26.m7.103-w-padded-rows-x-padded-rows-y-transposed-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a3
  inputs:
    x: {shape: [8,32,7,7], formula: {seed: 0, low: -29, high: -23}, view: padded-rows}
    x_scale: *x1
    x_zero_point: {shape: [], data: "-26"}
    w: {shape: [64,32,1,1], formula: *f109, view: padded-rows}
    w_scale: *w1
    w_zero_point: *y10
    y_scale: {shape: [], dtype: float32, bits: "38686A87"}
    y_zero_point: *y117
  out: *o7
  expect: {shape: [8,64,4,4], digest: e788c795b581940a65ea52c84c1a3188f93110dffc665339d6977af4f34f98b9}
- id: qlinear_conv/layers/n3-g2-c32to56-in3x16-k3x3-s4x4-s8u8s8-zm1.121.m2-per-channel-zeros-x-channels-last-y-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: *a17
  inputs:
    x: {shape: [3,32,3,16], formula: *f13, view: channels-last}
    x_scale: *x1
    x_zero_point: *y41
    w: {shape: [56,16,3,3], dtype: uint8, formula: *f37}
    w_scale: {shape: [56], dtype: float32, patterns: {first: "3B87958B", step: "80000", offsets: 0 6B1357 1D2468 A3579B 492AC3 87F00D 330FED}}
    w_zero_point: {shape: [56], dtype: uint8, formula: *f38}
    y_scale: {shape: [], dtype: float32, bits: "3EA70B14"}
    y_zero_point: *y6
  out: *o7
  expect: {shape: [3,56,1,4], digest: ae7366ee61f9982ad8bc118a3772f84f21f29109db72ec733454ac56c080a49f}
- id: qlinear_conv/layers/g33-c33to132-in64-k1-s4-bias-s8s8u8-zm11.0.0-x-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4], groups: 33}
  inputs:
    x: {shape: [1,33,64], formula: {seed: 0, low: -14, high: -8}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y25
    w: {shape: [132,1,1], formula: *f27}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: *y51
    y_zero_point: *y97
    b: {shape: [132], dtype: int32, formula: *f261}
  expect: {shape: [1,132,16], digest: f55da8e6501f24c7dd5c951a8dc56b4cf49d6f43b0469314d10771a1a6b1cea8}
- id: qlinear_conv/layers/n8-c16to1-in4x2x13-k5x5x5-s4x2x4-d3x3x3-p4x5x4to5x6x5-bias-s8s8u8-z0.0.0-y-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [4,2,4], pads: [4,5,4,5,6,5], dilations: [3,3,3]}
  inputs:
    x: {shape: [8,16,4,2,13], formula: *f13}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,16,5,5,5], formula: *f14}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3D03E204"}
    y_zero_point: *y97
    b: {shape: [1], dtype: int32, formula: {seed: 9, low: 38446, high: 76892}}
  out: *o2
  expect: {shape: [8,1,1,1,3], digest: ed8a73afd76049614654c630e5f25d80fa3d67895aefa518960189e5f7635c91}
- id: qlinear_conv/layers/c3to1-in68x64-k5x5-s2x2-p2x2-u8u8u8-z0.130.128-per-channel-zeros
  clauses: *c2
  dtypes: [uint8]
  attrs: *a52
  inputs:
    x: {shape: [1,3,68,64], formula: *f18}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [1,3,5,5], formula: *f212}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], formula: *f53}
    y_scale: {shape: [], dtype: float32, bits: "3E12D0FF"}
    y_zero_point: *y31
  expect: {shape: [1,1,34,32], digest: "4681e7c2b08366a16b587a789ab5d2ff93fdcd0f4f19c6a0f35e916a59aa24d6", ties: 743 166 863 147}
- id: qlinear_conv/layers/g2-c18to64-in1x5x65-k1x1x7-s2x2x1-d1x2x3-bias-u8u8u8-z164.130.141-y-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2,1], dilations: [1,2,3], groups: 2}
  inputs:
    x: {shape: [1,18,1,5,65], formula: {seed: 5, low: 161, high: 167}}
    x_scale: *x1
    x_zero_point: *y61
    w: {shape: [64,9,1,1,7], formula: *f141}
    w_scale: *w1
    w_zero_point: *w4
    y_scale: {shape: [], dtype: float32, bits: "38A2DB4D"}
    y_zero_point: *y49
    b: {shape: [64], dtype: int32, formula: {seed: 9, low: -32, high: 32}}
  out: *o2
  expect: {shape: [1,64,1,3,47], digest: "7ee229105d058c4a17832be4cc75308681f5af4dde79e853895c0539f0be75e8"}
- id: qlinear_conv/layers/g16-c16to16-in24x1x25-k9x1x9-s2x2x2-d3x3x3-p0x0x0to1x3x0-bias-u8s8u8-z0.0.157-per-channel-w-stepped-x-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [2,2,2], pads: [0,0,0,1,3,0], dilations: [3,3,3], groups: 16}
  inputs:
    x: {shape: [1,16,24,1,25], formula: *f21, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,1,9,1,9], dtype: int8, formula: *f4, view: stepped}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3E141213"}
    y_zero_point: *x53
    b: {shape: [16], dtype: int32, formula: {seed: 4, low: -31446, high: 31446}}
  expect: {shape: [1,16,1,2,1], digest: "404a9b8861301653543df92fbbd9c56d25b133cb70e0c14ddeccf92d09834782"}
- id: qlinear_conv/layers/g16-c16to16-in37x7-k5x5-s3x2-p2x2-s8s8s8-z0.0.0-y-padded-rows-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: {strides: [3,2], pads: [2,2,2,2], groups: 16}
  inputs:
    x: {shape: [1,16,37,7], formula: *f65}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,1,5,5], formula: *f35}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "384189A4"}
    y_zero_point: *y2
  out: *o5
  expect: {shape: [1,16,13,4], digest: c0368ec1883c7a73629003166d860dbec53851bf9eab7e8476d635410b083f14}
- id: qlinear_conv/layers/n3-g144-c144to144-in5x5-k2x2-d4x4-s8s8s8-zm18.m3.0-w-stepped
  clauses: *c3
  dtypes: [int8]
  attrs: {dilations: [4,4], groups: 144}
  inputs:
    x: {shape: [3,144,5,5], formula: *f9}
    x_scale: *x1
    x_zero_point: *x24
    w: {shape: [144,1,2,2], formula: *f114, view: stepped}
    w_scale: *w1
    w_zero_point: *y20
    y_scale: {shape: [], dtype: float32, bits: "3C2CA504"}
    y_zero_point: *y2
  expect: {shape: [3,144,1,1], digest: e724ae65f0ccb39a2840e318bc5d98f6e61ce24fc277987bb6ba6d9d48d3f429, ties: 13 83 106 -51 110 22 111 -54 181 3 198 41 252 66 302 -52 311 97 316 47 318 -84 350 -14 362 39 402 -20}
- id: qlinear_conv/layers/g16-c1024to16-in3x3-k1x1-bias-s8s8s8-z0.0.28-per-channel-x-channel-slice-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: *a40
  inputs:
    x: {shape: [1,1024,3,3], formula: *f40, view: channel-slice}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [16,64,1,1], formula: *f65}
    w_scale: {shape: [16], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [16], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "393ACC8A"}
    y_zero_point: *y28
    b: {shape: [16], dtype: int32, formula: {seed: 10, low: -39, high: 39}}
  expect: {shape: [1,16,3,3], digest: "3a5c4a332227cd7161ef71e282f287bc5af682b26a278b001197965db2da14b0"}
- id: qlinear_conv/layers/n16-g8-c376to24-in1x3-k1x1-s8s8u8-zm128.0.119-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a24
  inputs:
    x: {shape: [16,376,1,3], formula: *f49, view: channels-last}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [24,47,1,1], formula: *f40, view: channels-last}
    w_scale: {shape: [24], dtype: float32, patterns: *p23}
    w_zero_point: {shape: [24], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "39113401"}
    y_zero_point: *y129
  out: *o2
  expect: {shape: [16,24,1,3], digest: "03910da30ccac882cf7e6e5958b50aed8736fc006de221bc2f3f279ae48069e8"}
- id: qlinear_conv/layers/g16-c16to128-in2x77-k1x3-s4x2-d2x2-p0x2-u8s8u8-z96.m3.128-per-channel-zeros-w-channel-slice-y-offset-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [4,2], pads: [0,2,0,2], dilations: [2,2], groups: 16}
  inputs:
    x: {shape: [1,16,2,77], formula: {seed: 5, low: 93, high: 99}}
    x_scale: *x1
    x_zero_point: *y56
    w: {shape: [128,1,1,3], dtype: int8, formula: *f96, view: channel-slice}
    w_scale: {shape: [128], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [128], dtype: int8, formula: *f210}
    y_scale: {shape: [], dtype: float32, bits: "385F5D14"}
    y_zero_point: *y31
  out: *o11
  expect: {shape: [1,128,1,39], digest: "523bbc4f02093879c801cc29c30cb72a40e718d4602c852d8f592c911751f8e1"}
- id: qlinear_conv/layers/n8-g2-c128to58-in13x3-k3x3-s2x2-d6x6-p0x5to0x6-s8s8s8-zm128.m3.0-per-channel-zeros
  clauses: *c2
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [0,5,0,6], dilations: [6,6], groups: 2}
  inputs:
    x: {shape: [8,128,13,3], formula: *f13}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [58,64,3,3], formula: {seed: 6, low: -63, high: 57}}
    w_scale: {shape: [58], dtype: float32, patterns: *p26}
    w_zero_point: {shape: [58], formula: *f210}
    y_scale: {shape: [], dtype: float32, bits: "3EFBC8C7"}
    y_zero_point: *y2
  expect: {shape: [8,58,1,1], digest: "348933084a101fb2237f78f1c6b36d0e6bf3eb285ad2cac918c046e55e3872c3"}
- id: qlinear_conv/layers/n16-g2-c8to192-in46x1-k9x1-d6x6-p0x0to3x2-u8s8u8-z127.0.107-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [0,0,3,2], dilations: [6,6], groups: 2}
  inputs:
    x: {shape: [16,8,46,1], formula: {seed: 3, low: 124, high: 130}, view: channels-last}
    x_scale: *x1
    x_zero_point: *y55
    w: {shape: [192,4,9,1], dtype: int8, formula: *f25, view: channels-last}
    w_scale: {shape: [192], dtype: float32, patterns: *p11}
    w_zero_point: {shape: [192], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38F01058"}
    y_zero_point: *x72
  out: *o2
  expect: {shape: [16,192,1,3], digest: "1323ad4c177f7adabb502143f99b5073c5a1977ab26f463e5f6e0f88257c022d"}
- id: qlinear_conv/layers/g48-c48to48-in1x64-k3x3-p1x1-u8s8s8-z126.0.m22-per-channel-x-transposed-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,1,1,1], groups: 48}
  inputs:
    x: {shape: [1,48,1,64], formula: {seed: 6, low: 123, high: 129}, view: transposed}
    x_scale: *x1
    x_zero_point: *y118
    w: {shape: [48,1,3,3], dtype: int8, formula: *f65}
    w_scale: {shape: [48], dtype: float32, patterns: *p12}
    w_zero_point: {shape: [48], dtype: int8, patterns: *p2}
    y_scale: *y91
    y_zero_point: {shape: [], dtype: int8, data: "-22"}
  expect: {shape: [1,48,1,64], digest: a8e9b2203a081610cff94ed41bc14f2de641857111574ac575c1261f562ac1c7}
- id: qlinear_conv/layers/n3-g33-c33to33-in3x32-k5x5-p0x0to2x1-bias-s8s8s8-z0.0.0-per-channel-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [0,0,2,1], groups: 33}
  inputs:
    x: {shape: [3,33,3,32], formula: *f72, view: channels-last}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [33,1,5,5], formula: *f80, view: channels-last}
    w_scale: {shape: [33], dtype: float32, patterns: *p9}
    w_zero_point: {shape: [33], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38DDD8BF"}
    y_zero_point: *y2
    b: {shape: [33], dtype: int32, formula: *f151}
  out: *o2
  expect: {shape: [3,33,1,29], digest: "7649291fd1284e5464fbf4fa6f04e5263346d9553d9732b812fe6a15f9af53cb"}
- id: qlinear_conv/layers/n16-c1to1-in130x12-k1x9-bias-s8s8s8-zm128.5.m128-y-channels-last-tiny
  clauses: *c4
  dtypes: [int8]
  inputs:
    x: {shape: [16,1,130,12], formula: *f79}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [1,1,1,9], formula: *f235}
    w_scale: *w1
    w_zero_point: *x26
    y_scale: *y106
    y_zero_point: *y9
    b: {shape: [1], dtype: int32, formula: *f264}
  out: *o2
  expect: {shape: [16,1,130,4], digest: "6ca5eee4c8bd89b43b30da7ebdb34f948c0eb56670d40a6461642d225fe6d46d"}
- id: qlinear_conv/layers/n8-g2-c2to6-in2x128-k3x11-s2x2-p1x5-u8u8u8-z107.125.128-w-channels-last-x-channels-last-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {strides: [2,2], pads: [1,5,1,5], groups: 2}
  inputs:
    x: {shape: [8,2,2,128], formula: *f257, view: channels-last}
    x_scale: *x1
    x_zero_point: *x72
    w: {shape: [6,1,3,11], formula: *f218, view: channels-last}
    w_scale: *w1
    w_zero_point: *w8
    y_scale: {shape: [], dtype: float32, bits: "381F3930"}
    y_zero_point: *y31
  out: *o2
  expect: {shape: [8,6,1,64], digest: ba06ba33fb87e4dfbd341bdb58f89eebb5b28acc428617d9b2a33eea53caa800}
- id: qlinear_conv/layers/n16-c3to64-in3x3-k5x5-p2x2-bias-u8u8s8-z0.125.m19-per-channel-zeros-w-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: *a41
  inputs:
    x: {shape: [16,3,3,3], formula: *f19}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [64,3,5,5], formula: *f252, view: channels-last}
    w_scale: {shape: [64], dtype: float32, patterns: *p6}
    w_zero_point: {shape: [64], formula: *f87}
    y_scale: {shape: [], dtype: float32, bits: "3EB1BF54"}
    y_zero_point: *y93
    b: {shape: [64], dtype: int32, formula: {seed: 8, low: -57335, high: 57335}}
  expect: {shape: [16,64,3,3], digest: "729159f704d364d63b88677ef5ae1a670f6fb0d33281ee05ea99b8f5e7161eb0", ties: 74 -52 307 -8 1427 -17 1933 -59 1992 -64 2504 -58 3248 -32 4383 -47 4787 22 7316 3}
- id: qlinear_conv/layers/c32to288-in9x32-k1x1-s3x3-d3x4-p2x5to0x0-bias-u8u8u8-z109.125.0-per-channel-w-channels-last-x-channels-last-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [3,3], pads: [2,5,0,0], dilations: [3,4]}
  inputs:
    x: {shape: [1,32,9,32], formula: {seed: 3, low: 106, high: 112}, view: channels-last}
    x_scale: *x1
    x_zero_point: *x48
    w: {shape: [288,32,1,1], formula: *f120, view: channels-last}
    w_scale: {shape: [288], dtype: float32, patterns: *p34}
    w_zero_point: {shape: [288], patterns: *p17}
    y_scale: {shape: [], dtype: float32, bits: "38D6482E"}
    y_zero_point: *y2
    b: {shape: [288], dtype: int32, formula: *f265}
  expect: {shape: [1,288,4,13], digest: "7c2f3fb257a4484f4013ed220203900c84b7d4f3f987072430cf93a2d455afe8"}
- id: qlinear_conv/layers/c1to29-in137x6-k3x3-s8s8s8-zm128.0.19-w-offset-x-padded-rows-y-channels-last
  clauses: *c3
  dtypes: [int8]
  inputs:
    x: {shape: [1,1,137,6], formula: *f3, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [29,1,3,3], formula: *f4, view: offset}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3E20F699"}
    y_zero_point: *x18
  out: *o2
  expect: {shape: [1,29,135,4], digest: fb2a46ba9d128084302e62f681efcd48f6fc4a332c53d28fca74cd4f817b59ac, ties: 53 4 2906 25 3177 33 3530 22 4472 10 5397 14 8183 20 8196 17 11900 11 12137 3 12375 6 13378 17 13398 32 13946 38 14413 22 14632 22 14938 25 15564 26}
- id: qlinear_conv/layers/c64to3-in13x13-k3x3-s3x3-s8s8u8-z0.0.128-w-channels-last-y-transposed
  clauses: *c3
  dtypes: [int8]
  attrs: *a14
  inputs:
    x: {shape: [1,64,13,13], formula: *f5}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [3,64,3,3], formula: *f6, view: channels-last}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DDAF7B3"}
    y_zero_point: *y64
  out: *o7
  expect: {shape: [1,3,4,4], digest: "19ddd15c329731eeee0bea214269e76da0fca2889d0431a5c75ecdeae73af174"}
- id: qlinear_conv/layers/g9-c9to2349-in2x2-k2x2-s2x2-s8u8s8-z0.130.29-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a56
  inputs:
    x: {shape: [1,9,2,2], formula: *f40}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [2349,1,2,2], dtype: uint8, formula: *f146}
    w_scale: *w1
    w_zero_point: *w7
    y_scale: {shape: [], dtype: float32, bits: "37B0BD73"}
    y_zero_point: *x40
  expect: {shape: [1,2349,1,1], digest: "1b2e8af42aba5e0f382d097f260ff4512aacecc6ba3ad9af3cea3d74ba341bee"}
- id: qlinear_conv/layers/n8-c1to265-in1x3-k3x3-p1x4-u8s8u8-z129.2.128-per-channel-zeros-w-channels-last-x-offset-y-channels-last-tiny
  clauses: *c3
  dtypes: [uint8]
  attrs: {pads: [1,4,1,4]}
  inputs:
    x: {shape: [8,1,1,3], formula: {seed: 3, low: 126, high: 132}, view: offset}
    x_scale: *x1
    x_zero_point: *x59
    w: {shape: [265,1,3,3], dtype: int8, formula: *f28, view: channels-last}
    w_scale: {shape: [265], dtype: float32, patterns: *p3}
    w_zero_point: {shape: [265], dtype: int8, formula: *f29}
    y_scale: {shape: [], dtype: float32, bits: "3831E67F"}
    y_zero_point: *y31
  out: *o2
  expect: {shape: [8,265,1,9], digest: d52efade8923e2f37a4170fdbf43a8b703633d0dd58a260ad7d5c57562371413}
- id: qlinear_conv/layers/n8-c80to1-in9x4-k4x4-s4x4-bias-u8s8u8-z128.m7.154-per-channel-zeros-w-channels-last-x-padded-rows-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: *a15
  inputs:
    x: {shape: [8,80,9,4], formula: *f20, view: padded-rows}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [1,80,4,4], dtype: int8, formula: *f198, view: channels-last}
    w_scale: {shape: [1], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [1], dtype: int8, formula: *f266}
    y_scale: {shape: [], dtype: float32, bits: "3DB4C4CE"}
    y_zero_point: *y102
    b: {shape: [1], dtype: int32, formula: {seed: 11, low: -67303, high: 67303}}
  out: *o2
  expect: {shape: [8,1,2,1], digest: "01bf13352f769bc33f88f2fa20c8ec04378e6249465f8d5d6a42cd87b2e1abcf"}
- id: qlinear_conv/layers/c3to17-in68x68-k4x4-s3x3-p1x1-s8s8s8-zm128.0.4-per-channel-w-channel-slice-tiny
  clauses: *c3
  dtypes: [int8]
  attrs: *a37
  inputs:
    x: {shape: [1,3,68,68], formula: *f82}
    x_scale: *x1
    x_zero_point: *y9
    w: {shape: [17,3,4,4], formula: *f65, view: channel-slice}
    w_scale: {shape: [17], dtype: float32, patterns: *p10}
    w_zero_point: {shape: [17], patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "39084838"}
    y_zero_point: *x36
  expect: {shape: [1,17,23,23], digest: e7e5ce903b7d3a133a31893c5f1020268a87d6f2008c2251d2de2437ded76262}
- id: qlinear_conv/layers/g8-c8to512-in28x28-k1x1-s4x4-s8u8s8-z24.133.m19-per-channel-zeros-tiny
  clauses: *c2
  dtypes: [int8]
  attrs: *a66
  inputs:
    x: {shape: [1,8,28,28], formula: *f188}
    x_scale: *x1
    x_zero_point: *x4
    w: {shape: [512,1,1,1], dtype: uint8, formula: *f152}
    w_scale: {shape: [512], dtype: float32, patterns: *p21}
    w_zero_point: {shape: [512], dtype: uint8, formula: *f132}
    y_scale: {shape: [], dtype: float32, bits: "3831DD7C"}
    y_zero_point: *y8
  out: *o1
  expect: {shape: [1,512,7,7], digest: "582e9e1fc3f768adb7b83f967cc2c78f7c3c25b426a05a4b281335587fabcabb"}
- id: qlinear_conv/layers/c288to4-in14x3-k9x1-d2x2-p1x1to2x0-bias-u8s8u8-z0.0.161-per-channel
  clauses: *c1
  dtypes: [uint8]
  attrs: *a36
  inputs:
    x: {shape: [1,288,14,3], formula: *f22}
    x_scale: *x1
    x_zero_point: *y2
    w: {shape: [4,288,9,1], dtype: int8, formula: *f10}
    w_scale: {shape: [4], dtype: float32, patterns: *p1}
    w_zero_point: {shape: [4], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "3F368266"}
    y_zero_point: *x77
    b: {shape: [4], dtype: int32, formula: {seed: 10, low: -221830, high: 221830}}
  expect: {shape: [1,4,1,4], digest: "25d90a8fc4a4a33aebb424cf9645eb5333854ea41c88cf6e4a68681560021f93"}
- id: qlinear_conv/layers/n16-c160to8-in2x2-k3x3-s2x2-p1x1-bias-u8s8u8-z95.0.0-y-channels-last
  clauses: *c4
  dtypes: [uint8]
  attrs: *a4
  inputs:
    x: {shape: [16,160,2,2], formula: *f17}
    x_scale: *x1
    x_zero_point: *y58
    w: {shape: [8,160,3,3], dtype: int8, formula: *f6}
    w_scale: *w1
    w_zero_point: *w2
    y_scale: {shape: [], dtype: float32, bits: "3E0CE24B"}
    y_zero_point: *y2
    b: {shape: [8], dtype: int32, formula: {seed: 6, low: 150700, high: 301400}}
  out: *o2
  expect: {shape: [16,8,1,1], digest: fb5480e9ff4c5855002c9a712d137eb1d15e582b379acce52f5378bd9afdb0c5}
- id: qlinear_conv/layers/c64to3-in2x64-k5x5-s2x2-d2x2-p4x4-bias-s8s8u8-z17.0.0-w-padded-rows-x-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {strides: [2,2], pads: [4,4,4,4], dilations: [2,2]}
  inputs:
    x: {shape: [1,64,2,64], formula: *f5, view: channels-last}
    x_scale: *x1
    x_zero_point: *y5
    w: {shape: [3,64,5,5], formula: *f6, view: padded-rows}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DAAD528"}
    y_zero_point: *y97
    b: {shape: [3], dtype: int32, formula: {seed: 6, low: 83514, high: 167028}}
  expect: {shape: [1,3,1,32], digest: "06757030b506ea79e3c797b12c8dec7d4caf448e9c69961c4841b8631a29a72e"}
- id: qlinear_conv/layers/g3-c24to3-in14x14-k6x6-d3x3-p7x7-bias-s8s8s8-zm8.0.m128-x-channels-last
  clauses: *c4
  dtypes: [int8]
  attrs: {pads: [7,7,7,7], dilations: [3,3], groups: 3}
  inputs:
    x: {shape: [1,24,14,14], formula: *f9, view: channels-last}
    x_scale: *x1
    x_zero_point: *y45
    w: {shape: [3,8,6,6], formula: *f10}
    w_scale: *w1
    w_zero_point: *y2
    y_scale: {shape: [], dtype: float32, bits: "3DA0CD1F"}
    y_zero_point: *y9
    b: {shape: [3], dtype: int32, formula: {seed: 10, low: 63942, high: 127884}}
  expect: {shape: [1,3,13,13], digest: c6efa88893e47bab2e0368089c0846d54a7c64a63ed90df12edf383983cc99ec, ties: 292 65}
- id: qlinear_conv/layers/c3to128-in7x3x4-k2x2x2-s4x4x4-d6x2x3-bias-u8s8u8-z128.0.0-per-channel-x-transposed-tiny
  clauses: *c4
  dtypes: [uint8]
  attrs: {strides: [4,4,4], dilations: [6,2,3]}
  inputs:
    x: {shape: [1,3,7,3,4], formula: *f111, view: transposed}
    x_scale: *x1
    x_zero_point: *y31
    w: {shape: [128,3,2,2,2], dtype: int8, formula: *f75}
    w_scale: {shape: [128], dtype: float32, patterns: *p16}
    w_zero_point: {shape: [128], dtype: int8, patterns: *p2}
    y_scale: {shape: [], dtype: float32, bits: "38FDF6F7"}
    y_zero_point: *y2
    b: {shape: [128], dtype: int32, formula: *f76}
  out: *o1
  expect: {shape: [1,128,1,1,1], digest: bf8fe19b9ffb65b7d9b9c3e57c516f154556b4b8902018be8382e7c0dc735353}
