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

plugins:
  # Also split at the dot of a clause id and at the punctuation of code.
  - search:
      separator: '[\s\-,:=()\[\]"/]+|\.(?!\d)'

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - toc: {permalink: true}
  - pymdownx.arithmatex: {generic: true}
  - pymdownx.highlight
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
  - Specs:
      - Overview: operators/index.md
      - explorer.md
      - Operators:
          - operators/conv.md
          - operators/conv_grad_input.md
          - operators/conv_grad_weight.md
          - operators/conv_transpose.md
          - operators/conv_transpose_grad_input.md
          - operators/conv_transpose_grad_weight.md
          - operators/bias_chw.md
          - operators/bias_chw_grad.md
          - operators/im2col.md
          - operators/col2im.md
          - operators/cast.md
          - operators/bitcast.md
      - Shared rules:
          - rules/window.md
          - rules/tensors.md
          - rules/accuracy.md
          - rules/special-values.md
      - Extended tier:
          - Overview: extended/index.md
          - extended/auto-pad.md
          - extended/quantization.md
          - extended/quantize_linear.md
          - extended/dequantize_linear.md
          - extended/conv_integer.md
          - extended/matmul_integer.md
          - extended/qlinear_conv.md
          - extended/qlinear_matmul.md
          - extended/non_max_suppression.md
          - extended/is_inf.md
          - extended/squeeze.md
          - extended/unsqueeze.md
  - Guides:
      - guides/getting-started.md
      - guides/python.md
      - guides/c.md
      - guides/any-language.md
      - guides/offline.md
      - guides/ci.md
      - guides/own-cases.md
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
      - scoreboard/running.md
