import os

# Tests run side by side, so each keeps to one thread. ONNX Runtime would report its use to its makers.
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "ORT_DISABLE_TELEMETRY"):
    os.environ.setdefault(variable, "1")
