# Each week, runs every adapter on the basics. A job fails on a failure that no finding explains.
name: adapters

on:
  schedule:
    - cron: "23 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  basics:
    runs-on: ubuntu-latest
    # The example is written for Debian 12's XNNPACK, and later ones have another interface.
    container: ${{ matrix.framework == 'xnnpack' && 'python:3.11-bookworm' || '' }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        framework:
          - caffe2
          - jax
          - litert
          - mlx
          - onednn
          - onnx-reference
          - onnxruntime
          - opencv
          - openvino
          - paddle
          - tinygrad
          - torch
          - xnnpack
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # The last version becomes `python3`. Caffe2 needs the other.
      - if: matrix.framework != 'xnnpack'
        uses: actions/setup-python@v7
        with:
          python-version: |
            3.8
            3.11
      - if: matrix.framework == 'xnnpack'
        run: apt-get update -qq && apt-get install -y -qq cmake libxnnpack-dev libpthreadpool-dev
      # oneDNN is installed with micromamba, and tinygrad compiles its kernels with a recent clang.
      - if: matrix.framework == 'onednn' || matrix.framework == 'tinygrad'
        run: |
          "$CONDA/bin/conda" create -qy -p "$RUNNER_TEMP/tools" --override-channels -c conda-forge "$PROGRAM"
          sudo ln -sf "$RUNNER_TEMP/tools/bin/$PROGRAM" /usr/local/bin/
        env:
          PROGRAM: ${{ matrix.framework == 'onednn' && 'micromamba' || 'clang' }}
      - run: make scoreboard ONLY="$FRAMEWORK" ARGS="--fresh --tag basics"
        env:
          FRAMEWORK: ${{ matrix.framework }}
