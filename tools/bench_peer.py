"""What `tools.bench` times opspec against: 30 of ONNX's backend node tests on ONNX Runtime, under pytest."""

import re

import onnx.backend.test
import onnxruntime.backend

_FLOAT = "(B?FLOAT16|FLOAT|DOUBLE)"
_WANTED = re.compile(rf"test_((basic_)?conv_.*|convtranspose.*|col2im.*|cast_{_FLOAT}_to_{_FLOAT})_cpu")

_RUNNER = onnx.backend.test.BackendTest(onnxruntime.backend, __name__)
TestNodes = _RUNNER.test_cases["OnnxBackendNodeModelTest"]
# The others are removed, as skipping thousands of tests would slow the peer down.
for _name in [name for name in vars(TestNodes) if name.startswith("test_") and not _WANTED.fullmatch(name)]:
    delattr(TestNodes, _name)
