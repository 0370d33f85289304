"""Faults of the families whose calls are layers: bias, convolution and columns."""
