"""Kernels of the families that work in one float type: bias, convolution, columns, conversion."""
