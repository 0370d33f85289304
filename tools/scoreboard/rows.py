"""The rows of the scoreboard."""

import os
from dataclasses import dataclass, field

COMMON = dict.fromkeys(
    ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM", "ORT_DISABLE_TELEMETRY"], "1"
)
# JAX and tinygrad compile every check. These flags make that five times quicker, and NOOPT twice.
XLA = {"XLA_FLAGS": "--xla_cpu_use_fusion_emitters=false --xla_backend_optimization_level=0"}
TINYGRAD = {
    "DEV": "CPU",
    "CC": os.environ.get("CC", "clang"),
    "NOOPT": "1",
    "NUM_CPU_THREADS": "1",
    "PARALLEL": "0",
}
CUDA = {"OPSPEC_DEVICE": "cuda"}


@dataclass(frozen=True)
class Row:
    name: str
    title: str
    target: str
    variables: dict[str, str] = field(default_factory=dict)
    note: str = ""

    @property
    def needs_gpu(self) -> bool:
        return CUDA.items() <= self.variables.items()

    @property
    def environment(self) -> str:
        """PyPI's torch includes CUDA, but its jax does not."""
        return "jax-cuda" if self.needs_gpu and self.target == "jax" else self.target


_ROWS = (
    Row("torch", "PyTorch", "torch"),
    Row("onnxruntime", "ONNX Runtime", "onnxruntime"),
    Row(
        "jax",
        "JAX",
        "jax",
        XLA,
        "XLA ran with its older loop emitters and no LLVM optimisation, to save time.",
    ),
    Row("onnx-reference", "ONNX reference", "onnx-reference"),
    Row("paddle", "Paddle", "paddle"),
    Row("caffe2", "Caffe2", "caffe2"),
    Row("opencv", "OpenCV", "opencv"),
    Row("openvino", "OpenVINO", "openvino"),
    Row("mlx", "MLX", "mlx"),
    Row(
        "tinygrad",
        "tinygrad",
        "tinygrad",
        TINYGRAD,
        "`NOOPT=1` turns off unrolling and vectorising, so tinygrad's kernel optimiser was not measured. "
        "With it on, some bfloat16 kernels of `conv_transpose_grad_input` do not compile.",
    ),
    Row("torch-cuda", "PyTorch, CUDA without cuDNN", "torch", CUDA | {"OPSPEC_CUDNN": "0"}),
    Row("torch-cudnn", "PyTorch, cuDNN", "torch", CUDA),
    Row("torch-benchmark", "PyTorch, cuDNN benchmark", "torch", CUDA | {"OPSPEC_BENCHMARK": "1"}),
    Row("torch-tf32", "PyTorch, cuDNN with TF32", "torch", CUDA | {"OPSPEC_TF32": "1"}),
    Row("jax-cuda", "JAX, CUDA", "jax", CUDA),
    Row("jax-tf32", "JAX, CUDA with TF32", "jax", CUDA | {"OPSPEC_TF32": "1"}),
)
ROWS = {row.name: row for row in _ROWS}
