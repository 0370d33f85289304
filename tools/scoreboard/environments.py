"""One virtual environment per framework, under .scoreboard/."""

import os
import subprocess
import sys
from pathlib import Path

HOME = Path(".scoreboard")
ONNX = "onnx==1.24.0"

#: The arguments of each `pip install`, in order.
INSTALLS = {
    "onnxruntime": [f"onnxruntime==1.32.0 {ONNX}"],
    "torch": ["torch==2.13.0 numpy ml_dtypes"],
    "tinygrad": ["tinygrad==0.14.0 numpy ml_dtypes"],
    "jax": ["jax==0.10.2"],
    "jax-cuda": ["jax[cuda12]==0.10.2"],
    "onnx-reference": [ONNX],
    "opencv": [f"opencv-python-headless==5.1.0.95 {ONNX}"],
    # Without its dependencies, to leave out openvino-telemetry.
    "openvino": [f"{ONNX} packaging", "--no-deps openvino==2026.5.1"],
    "mlx": ["mlx[cpu]==0.32.5 numpy ml_dtypes"],
    "paddle": ["paddlepaddle==3.3.1 setuptools ml_dtypes"],
    "caffe2": ["torch==1.8.1 numpy<1.24 protobuf<3.21 future six ml_dtypes"],
}
OLD_PYTHON = {"caffe2": "3.8"}


def python_for(name: str) -> str:
    """The environment's interpreter. Installs whatever is missing."""
    folder = HOME.absolute() / name
    python, stamp, wanted = folder / "bin" / "python", folder / "installed", "\n".join(INSTALLS[name])
    if not stamp.exists() or stamp.read_text() != wanted:
        version = OLD_PYTHON.get(name)
        # PYENV_VERSION makes pyenv's python3.8 work where that version is installed but not selected.
        variables = {**os.environ, "PYENV_VERSION": version} if version else None
        base = f"python{version}" if version else sys.executable
        subprocess.run([base, "-m", "venv", "--clear", folder], check=True, env=variables)
        for arguments in INSTALLS[name]:
            subprocess.run([python, "-m", "pip", "install", "-q", *arguments.split()], check=True)
        stamp.write_text(wanted)
    return str(python)
