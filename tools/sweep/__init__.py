"""The stored sweep of realistic layers, cases/OP/layers*.yaml: how it is chosen, and how far it reaches."""

# For each operator: its layers, and the price of a check, which was set to fit the default run's time.
PLAN = {
    "conv": (2200, 4000),
    "conv_transpose": (2200, 3500),
    "conv_grad_input": (2350, 3500),
    "conv_grad_weight": (2350, 3500),
    "qlinear_conv": (2200, 3500),
    "conv_transpose_grad_input": (400, 2500),
    "conv_transpose_grad_weight": (400, 2500),
    "im2col": (300, 1200),
    "col2im": (300, 1200),
    "conv_integer": (400, 2500),
    "matmul_integer": (300, 2000),
    "qlinear_matmul": (400, 2000),
    "matmul": (2100, 2500),
    "qlinear_conv_transpose": (350, 2500),
}
# The same for the layers with an epilogue, which come on top.
FUSED_PLAN = {
    "conv": (140, 2000),
    "conv_transpose": (90, 1500),
    "matmul": (110, 1500),
    "qlinear_conv": (90, 2000),
    "qlinear_conv_transpose": (45, 1500),
    "qlinear_matmul": (70, 1500),
}
