"""Kernels of the families with scales and zero points: quantization and integer_products."""
