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
}
