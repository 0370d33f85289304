# Build from the repository root: python -m tools.site && python -m mkdocs build --strict
site_name: opspec
site_description: Specs and test vectors that tell you whether a tensor kernel is right
use_directory_urls: false

theme:
  name: material
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light}
  features:
    - content.code.copy
    - navigation.footer
    - navigation.sections
    - navigation.tabs

extra_css:
  - assets/site.css
  - assets/cases.css
  - assets/explorer.css
  - assets/scoreboard.css
  - assets/search.css

extra_javascript:
  - assets/common.js
  - assets/copy.js
  - assets/search.js
  - assets/tables.js

# The theme's search is off. It cannot look up a case's id, and it needs a remote script to work from disk.
plugins: []

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - toc: {permalink: true}
  - pymdownx.arithmatex: {generic: true}
  - pymdownx.highlight: {pygments_lang_class: true}
  - pymdownx.superfences
  - tools.site.clauses
  - tools.site.mathml

validation:
  omitted_files: warn
  anchors: warn
  absolute_links: warn
  unrecognized_links: warn

not_in_nav: |
  /cases/
  /scoreboard/

nav:
  - Home: index.md
  # The overview lists the operators in these groups.
  - Specs:
      - Overview: operators/index.md
      - explorer.md
      - Convolution:
          - operators/conv.md
          - operators/conv_grad_input.md
          - operators/conv_grad_weight.md
          - extended/auto-pad.md
      - Transposed convolution:
          - operators/conv_transpose.md
          - operators/conv_transpose_grad_input.md
          - operators/conv_transpose_grad_weight.md
      - Matrix product:
          - operators/matmul.md
      - Bias:
          - operators/bias_chw.md
          - operators/bias_chw_grad.md
      - Columns:
          - operators/im2col.md
          - operators/col2im.md
      - Float types:
          - operators/cast.md
          - operators/bitcast.md
          - extended/is_inf.md
      - Quantised:
          - extended/quantization.md
          - extended/quantize_linear.md
          - extended/dequantize_linear.md
          - extended/conv_integer.md
          - extended/matmul_integer.md
          - extended/qlinear_conv.md
          - extended/qlinear_conv_transpose.md
          - extended/qlinear_matmul.md
      - Detection:
          - extended/non_max_suppression.md
      - Shapes:
          - extended/squeeze.md
          - extended/unsqueeze.md
      - Shared rules:
          - rules/window.md
          - rules/tensors.md
          - rules/epilogue.md
          - rules/accuracy.md
          - rules/special-values.md
          - extended/index.md
  - Guides:
      - guides/getting-started.md
      - guides/python.md
      - guides/c.md
      - guides/devices.md
      - guides/any-language.md
      - guides/offline.md
      - guides/ci.md
      - guides/own-cases.md
      - guides/shrinking.md
      - guides/fuzzing.md
      - guides/adding-an-operator.md
  - Reference:
      - reference/command-line.md
      - reference/case-format.md
      - reference/protocol.md
      - reference/c-header.md
      - coverage.md
      - reference/speed.md
  - Cases: cases/index.md
  - Scoreboard:
      - Scoreboard: scoreboard/index.md
      - PyTorch: scoreboard/torch.md
      - ONNX Runtime: scoreboard/onnxruntime.md
      - JAX: scoreboard/jax.md
      - ONNX reference: scoreboard/onnx-reference.md
      - Paddle: scoreboard/paddle.md
      - Caffe2: scoreboard/caffe2.md
      - OpenCV: scoreboard/opencv.md
      - OpenVINO: scoreboard/openvino.md
      - MLX: scoreboard/mlx.md
      - tinygrad: scoreboard/tinygrad.md
      - LiteRT: scoreboard/litert.md
      - oneDNN: scoreboard/onednn.md
      - XNNPACK: scoreboard/xnnpack.md
      - scoreboard/running.md
