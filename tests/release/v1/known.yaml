format: 1
known:
- id: bias_chw/basics/worked-example/float16
  reason: 'unsupported: no float16'
- id: bias_chw/basics/worked-example/float64
  reason: 'failed: first wrong at [0, 0, 0]: got 3, wanted 6'
