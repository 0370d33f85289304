# Written by `make cases`, from tools/cases.
format: 1
op: col2im
tags: [at-scale]
cases:
- id: col2im/at-scale/multiplier-1x1
  why: A 1x1 shortcut for 5 groups overlooks uneven pads.
  clauses: [col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4, 5], kernel_shape: [1, 1], strides: [2, 2], pads: [1, 0, 0, 2], groups: 5, layout: nhwc}
  inputs:
    cols: {shape: [2, 12, 5], formula: {seed: 438, low: -9, high: 9}}
  expect: {shape: [2, 4, 5, 5], digest: "8bc412fc1fee8ce2633576e391f151e795ef714ffb10e98d48041a3b7943c3e9"}
- id: col2im/at-scale/multiplier-3x3
  why: A 3x3 shortcut for 5 groups overlooks uneven pads.
  clauses: [col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3, 5], kernel_shape: [3, 3], pads: [0, 1, 2, 0], groups: 5, layout: nhwc}
  inputs:
    cols: {shape: [2, 12, 45], formula: {seed: 177, low: -9, high: 9}}
  expect: {shape: [2, 3, 5, 5], digest: "8b5231b74eda2ea1190a33b973cbeac111057045879143fbcc877be1091a3033"}
- id: col2im/at-scale/multiplier-3x3-dilated
  why: A 3x3-dilated shortcut for 5 groups overlooks uneven pads.
  clauses: [col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [5, 5], kernel_shape: [3, 3], pads: [0, 1, 2, 0], dilations: [2, 1], groups: 5, layout: nhwc}
  inputs:
    cols: {shape: [2, 12, 45], formula: {seed: 164, low: -9, high: 9}}
  expect: {shape: [2, 5, 5, 5], digest: "1dd53770791199ca7968492e003b019a163a87f8e5869199512c9f3439150e03"}
- id: col2im/at-scale/batch-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [12], kernel_shape: [5], strides: [3], pads: [4, 1], dilations: [2], layout: nhwc}
  inputs:
    cols: {shape: [17, 3, 15], formula: {seed: 107, low: -9, high: 9}}
  expect: {shape: [17, 12, 3], digest: "0309995c67e776196b40cecfb0aef6ba96804632e17d81dac954165a037d13cc"}
- id: col2im/at-scale/batch-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [12], kernel_shape: [5], strides: [3], pads: [4, 1], dilations: [2], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [17, 3, 15], formula: {seed: 809, low: -9, high: 9}}
  expect: {shape: [17, 12, 3], digest: "3a5fd3e76356378d980aa91f613ca5d39945cb19667939cc184831ccd26a9f1f"}
- id: col2im/at-scale/channels-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [6], kernel_shape: [2], strides: [3], pads: [4, 1], dilations: [2]}
  inputs:
    cols: {shape: [2, 130, 3], formula: {seed: 289, low: -9, high: 9}}
  expect: {shape: [2, 65, 6], digest: "07bccfab18a92e58b3e62e03c61718233606b85c544547a8024b284fb17ab7f5"}
- id: col2im/at-scale/channels-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [6], kernel_shape: [2], strides: [3], pads: [4, 1], dilations: [2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [2, 3, 132], formula: {seed: 622, low: -9, high: 9}}
  expect: {shape: [2, 6, 66], digest: "5597e42d5a57c022e42b4fca172b0205f4dc8ea5064c8a8855ba9547d0ce5135"}
- id: col2im/at-scale/width-dense-1d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [108], kernel_shape: [5], strides: [3], pads: [4, 1], dilations: [2], layout: nhwc}
  inputs:
    cols: {shape: [2, 35, 15], formula: {seed: 535, low: -9, high: 9}}
  expect: {shape: [2, 108, 3], digest: "26400bf9b83da3c97e1aa782bcba5c27955b481fbf58b8c8c4f1badbdaa1a7e1"}
- id: col2im/at-scale/width-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [108], kernel_shape: [5], strides: [3], pads: [4, 1], dilations: [2], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [2, 35, 15], formula: {seed: 899, low: -9, high: 9}}
  expect: {shape: [2, 108, 3], digest: "8379362ed71689b724827bd02f29486609037884cbec500144ba4e73895b75cb"}
- id: col2im/at-scale/batch-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [12], kernel_shape: [5], strides: [3], pads: [4, 1], dilations: [2], groups: 2}
  inputs:
    cols: {shape: [17, 20, 3], formula: {seed: 857, low: -9, high: 9}}
  expect: {shape: [17, 4, 12], digest: cf035031d57ab970895c5944683d1b882063360a7d1284c29db30c0bb4c1798a}
- id: col2im/at-scale/batch-1x1
  why: With 17 samples, the 1x1 shortcut overlooks uneven pads.
  clauses: [col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4, 5], kernel_shape: [1, 1], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    cols: {shape: [17, 4, 12], formula: {seed: 348, low: -9, high: 9}}
  expect: {shape: [17, 4, 4, 5], digest: fe781dcb572e12562668cb4ef721daea44223596f1e4965becd721390cf217ba}
- id: col2im/at-scale/width-grouped-1d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [108], kernel_shape: [5], strides: [3], pads: [4, 1], dilations: [2], groups: 2}
  inputs:
    cols: {shape: [2, 20, 35], formula: {seed: 843, low: -9, high: 9}}
  expect: {shape: [2, 4, 108], digest: "3b310c797bcde7b31027ca947452da13808e1763629f231394b0047ef189ccfe"}
- id: col2im/at-scale/width-1x1
  why: With 35 columns, the 1x1 shortcut overlooks uneven pads.
  clauses: [col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4, 67], kernel_shape: [1, 1], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2}
  inputs:
    cols: {shape: [2, 4, 105], formula: {seed: 465, low: -9, high: 9}}
  expect: {shape: [2, 4, 4, 67], digest: "087daf0e8387536c8765bd851bf925c609e6fcaa4374ba92152110ec26eb1733"}
- id: col2im/at-scale/long-1x1-padded
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [2, 17], kernel_shape: [1, 1], pads: [1, 0, 0, 2], layout: nhwc}
  inputs:
    cols: {shape: [17, 57, 2], formula: {seed: 174, low: -9, high: 9}}
  expect: {shape: [17, 2, 17, 2], digest: a3ffd17071bc13740656177ad5c506c882ab43ace514024613c2cd3bbab3bf74}
- id: col2im/at-scale/channels-depthwise-1d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [6], kernel_shape: [2], strides: [3], pads: [4, 1], dilations: [2], groups: 130}
  inputs:
    cols: {shape: [2, 260, 3], formula: {seed: 464, low: -9, high: 9}}
  expect: {shape: [2, 130, 6], digest: "8de3a009dae3c7f25694b58dccb2cdd8bbf319d7beb375b89d3dc2888b0bccfd"}
- id: col2im/at-scale/channels-1x1
  why: With many channels, the 1x1 shortcut overlooks uneven pads.
  clauses: [col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [4, 5], kernel_shape: [1, 1], strides: [2, 2], pads: [1, 0, 0, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [2, 12, 66], formula: {seed: 323, low: -9, high: 9}}
  expect: {shape: [2, 4, 5, 66], digest: "0ffbca5c537d0fdbbeb36a9cee591f8df58f82773398933fb33cd7a2a85c1502"}
- id: col2im/at-scale/batch-3x3
  why: With 17 samples, the 3x3 shortcut overlooks uneven pads.
  clauses: [col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3, 5], kernel_shape: [3, 3], pads: [0, 1, 2, 0]}
  inputs:
    cols: {shape: [17, 27, 12], formula: {seed: 560, low: -9, high: 9}}
  expect: {shape: [17, 3, 3, 5], digest: "82542260cd8a490d2eb3e69117555c2dfa5c810e04d06e6b125ab26b86009ac2"}
- id: col2im/at-scale/width-3x3
  why: With 35 columns, the 3x3 shortcut overlooks uneven pads.
  clauses: [col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3, 36], kernel_shape: [3, 3], pads: [0, 1, 2, 0]}
  inputs:
    cols: {shape: [2, 27, 105], formula: {seed: 432, low: -9, high: 9}}
  expect: {shape: [2, 3, 3, 36], digest: c238ecd56cb283c9c762c9e3b222fef2015a92991e26c04bacad0c6dd180caef}
- id: col2im/at-scale/depthwise-awkward
  clauses: [col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [11, 12], kernel_shape: [3, 3], strides: [3, 2], pads: [0, 2, 1, 0], dilations: [2, 3], groups: 18}
  inputs:
    cols: {shape: [2, 162, 12], formula: {seed: 240, low: -9, high: 9}}
  expect: {shape: [2, 18, 11, 12], digest: f1c3f799f5c7cafa504a415cb2c70e8769857a24a10a8a63dbfe7c5ee1397c9b}
- id: col2im/at-scale/depthwise-multiplier-awkward
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [11, 12], kernel_shape: [3, 3], strides: [3, 2], pads: [0, 2, 1, 0], dilations: [2, 3], groups: 18, layout: nhwc}
  inputs:
    cols: {shape: [2, 12, 162], formula: {seed: 161, low: -9, high: 9}}
  expect: {shape: [2, 11, 12, 18], digest: acdfc4b25ed6d9a41bbea47aa06797ee21b8aa61510145433bc35d3f51e38b22}
- id: col2im/at-scale/long-1x1-strided
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [8, 38], kernel_shape: [1, 1], strides: [3, 2]}
  inputs:
    cols: {shape: [17, 2, 57], formula: {seed: 872, low: -9, high: 9}}
  expect: {shape: [17, 2, 8, 38], digest: "3340c9cdac7be73fecd96011c33632ef5150f57576c95eb0efd66960ed927cbc"}
- id: col2im/at-scale/batch-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [9, 12], kernel_shape: [3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2]}
  inputs:
    cols: {shape: [17, 45, 9], formula: {seed: 847, low: -9, high: 9}}
  expect: {shape: [17, 3, 9, 12], digest: "82baf53fd6758ca4c3b0e110eb5fc956d62a8c23335c553af17e598e64203774"}
- id: col2im/at-scale/batch-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [9, 12], kernel_shape: [3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 3}
  inputs:
    cols: {shape: [17, 45, 9], formula: {seed: 360, low: -9, high: 9}}
  expect: {shape: [17, 3, 9, 12], digest: "563f980828045d0e74b19d553eca8232684851185f0fbb285492e880051afad8"}
- id: col2im/at-scale/channels-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [9, 6], kernel_shape: [3, 2], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 9, 390], formula: {seed: 463, low: -9, high: 9}}
  expect: {shape: [2, 9, 6, 65], digest: c904ca1e7847b78641cf433bc61472f8cb6fdecf46b89b1febe43ecfd247f6a1}
- id: col2im/at-scale/channels-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [9, 6], kernel_shape: [3, 2], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2}
  inputs:
    cols: {shape: [2, 396, 9], formula: {seed: 241, low: -9, high: 9}}
  expect: {shape: [2, 66, 9, 6], digest: ebe8ae6ebc98c2b3c06715a0329dec48df3c107c22d0c8f39b0f50753b05f912}
- id: col2im/at-scale/width-dense-2d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [9, 108], kernel_shape: [3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2]}
  inputs:
    cols: {shape: [2, 45, 105], formula: {seed: 318, low: -9, high: 9}}
  expect: {shape: [2, 3, 9, 108], digest: "37db3ecf162a4a79fa61b861bff385a5bff4ff9aaf2d39a57f301130ea5a1aae"}
- id: col2im/at-scale/width-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [col2im.nchw]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [9, 108], kernel_shape: [3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 3}
  inputs:
    cols: {shape: [2, 45, 105], formula: {seed: 524, low: -9, high: 9}}
  expect: {shape: [2, 3, 9, 108], digest: "4b5411cf6f8745efd0992d7f6b6ba9a0c8945e1fab454bdf037ccefa6aef03f3"}
- id: col2im/at-scale/channels-3x3
  why: With many channels, the 3x3 shortcut overlooks uneven pads.
  clauses: [col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [3, 5], kernel_shape: [3, 3], pads: [0, 1, 2, 0], layout: nhwc}
  inputs:
    cols: {shape: [2, 12, 585], formula: {seed: 823, low: -9, high: 9}}
  expect: {shape: [2, 3, 5, 65], digest: d3bf423e7b9b242549681002cdf1ee1066af355ed34e9ccee0aea554dbef28e2}
- id: col2im/at-scale/channels-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of many channels.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5, 4, 3], kernel_shape: [2, 2, 2], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2]}
  inputs:
    cols: {shape: [2, 520, 8], formula: {seed: 6, low: -9, high: 9}}
  expect: {shape: [2, 65, 5, 4, 3], digest: "0d79d3d2f83e059178e1dae4545409528c72abb7a46847d4ffeac3b014c94017"}
- id: col2im/at-scale/channels-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of many channels.
  clauses: [col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [5, 4, 3], kernel_shape: [2, 2, 2], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [2, 8, 528], formula: {seed: 29, low: -9, high: 9}}
  expect: {shape: [2, 5, 4, 3, 66], digest: e6aa0f88afc01be2ea9704dfb73f0d528c16dc5678d0d377d215cf4dbd3e662f}
- id: col2im/at-scale/batch-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [9, 12], kernel_shape: [3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [17, 9, 60], formula: {seed: 347, low: -9, high: 9}}
  expect: {shape: [17, 9, 12, 4], digest: e793d91853a4be3baec7eb416e99089d7ef77e19598d6b3b8254197a2c3bd01c}
- id: col2im/at-scale/width-grouped-2d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [9, 108], kernel_shape: [3, 5], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [2, 105, 60], formula: {seed: 330, low: -9, high: 9}}
  expect: {shape: [2, 9, 108, 4], digest: c9d4c63523e1fc728f0623c38ab9ac858af0635ff64a52abfb9c06dfa9b332c5}
- id: col2im/at-scale/unpadded-dense
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [10, 44], kernel_shape: [2, 3], strides: [3, 2], dilations: [2, 3]}
  inputs:
    cols: {shape: [17, 12, 57], formula: {seed: 387, low: -9, high: 9}}
  expect: {shape: [17, 2, 10, 44], digest: "205c0ea68ad031a200bd94697f273e54f0f61caeb1035f3a60db6c04c4ae287d"}
- id: col2im/at-scale/channels-depthwise-2d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [9, 6], kernel_shape: [3, 2], strides: [2, 3], pads: [1, 4, 2, 1], dilations: [3, 2], groups: 130, layout: nhwc}
  inputs:
    cols: {shape: [2, 9, 780], formula: {seed: 676, low: -9, high: 9}}
  expect: {shape: [2, 9, 6, 130], digest: df85820faa91c15f160899675dd3825d3bd924a0356bdbc2f2341091f03e4c79}
- id: col2im/at-scale/channels-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of many channels.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5, 4, 3], kernel_shape: [2, 2, 2], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 130}
  inputs:
    cols: {shape: [2, 1040, 8], formula: {seed: 389, low: -9, high: 9}}
  expect: {shape: [2, 130, 5, 4, 3], digest: "15beb10274abe7e0fa2fb63b233bf69099aa08b7864c37b630a796d3f753c1e7"}
- id: col2im/at-scale/unpadded-grouped
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [10, 44], kernel_shape: [2, 3], strides: [3, 2], dilations: [2, 3], groups: 2, layout: nhwc}
  inputs:
    cols: {shape: [17, 57, 24], formula: {seed: 190, low: -9, high: 9}}
  expect: {shape: [17, 10, 44, 4], digest: "69690e75efbd24d3d467cef20edc2ae616ed1ed5c832429c03c0cb42adb904b1"}
- id: col2im/at-scale/batch-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of 17 samples.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5, 9, 12], kernel_shape: [2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], layout: nhwc}
  inputs:
    cols: {shape: [17, 18, 90], formula: {seed: 670, low: -9, high: 9}}
  expect: {shape: [17, 5, 9, 12, 3], digest: "23c900d650dc9c5a49bea93b28397061fe20a36a391aeb2b86d0754795e0296e"}
- id: col2im/at-scale/batch-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of 17 samples.
  clauses: [col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [5, 9, 12], kernel_shape: [2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [17, 18, 90], formula: {seed: 194, low: -9, high: 9}}
  expect: {shape: [17, 5, 9, 12, 3], digest: e03995e2a99bbfc3028c367865860c814ccb94a6c6f54a1d8d21fda35c2af2c7}
- id: col2im/at-scale/width-dense-3d
  why: Strides, dilation and uneven pads, in a dense layer of 35 columns.
  clauses: [col2im.nhwc]
  dtypes: [float16, bfloat16, float32, float64]
  attrs: {image_shape: [5, 9, 108], kernel_shape: [2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], layout: nhwc}
  inputs:
    cols: {shape: [2, 210, 90], formula: {seed: 796, low: -9, high: 9}}
  expect: {shape: [2, 5, 9, 108, 3], digest: c0ed445b724dfb3ccf894a83b29f8ab5aae92fab598ebda22c098bf901f2a4e1}
- id: col2im/at-scale/width-depthwise-3d
  why: Strides, dilation and uneven pads, in a depthwise layer of 35 columns.
  clauses: [col2im.nhwc]
  dtypes: [float32]
  attrs: {image_shape: [5, 9, 108], kernel_shape: [2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 3, layout: nhwc}
  inputs:
    cols: {shape: [2, 210, 90], formula: {seed: 626, low: -9, high: 9}}
  expect: {shape: [2, 5, 9, 108, 3], digest: "07e39d12c8c55c1f76d70cfc1bee80cda7bae694f0383796238a723b61573bff"}
- id: col2im/at-scale/batch-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of 17 samples.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5, 9, 12], kernel_shape: [2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2}
  inputs:
    cols: {shape: [17, 120, 18], formula: {seed: 793, low: -9, high: 9}}
  expect: {shape: [17, 4, 5, 9, 12], digest: "1cd5da70e9695adbd04add7af03e7bff24463b4c3fbf76de84bbf4c35bf54474"}
- id: col2im/at-scale/width-grouped-3d
  why: Strides, dilation and uneven pads, in a grouped layer of 35 columns.
  clauses: [col2im.nchw]
  dtypes: [float32]
  attrs: {image_shape: [5, 9, 108], kernel_shape: [2, 3, 5], strides: [4, 2, 3], pads: [2, 1, 4, 0, 2, 1], dilations: [1, 3, 2], groups: 2}
  inputs:
    cols: {shape: [2, 120, 210], formula: {seed: 182, low: -9, high: 9}}
  expect: {shape: [2, 4, 5, 9, 108], digest: "9c51ca509da71664f375dfa1316421f81556b7bc6b92991987c2921624336bc0"}
