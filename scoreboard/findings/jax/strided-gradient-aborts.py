"""The gradient of a strided convolution can abort the compiler.

The documentation of `conv_general_dilated` takes any strides and pads. XLA's algebraic simplifier fails a
check of its own. It was seen where the kernel is longer than the other operand along one axis. The forward
convolution of the same shapes runs. The transpose of `conv_general_dilated_patches`, which is col2im, is such
a gradient.
"""

import multiprocessing

import jax
import numpy as np
from jax import lax

x, strides, pads = np.ones((1, 1, 1, 4), np.float32), [1, 2], [(0, 1), (1, 1)]


def convolve(x):
    return lax.conv_general_dilated(x, np.ones((1, 1, 2, 2), np.float32), strides, pads)


def patches(x):
    return lax.conv_general_dilated_patches(x, [2, 2], strides, pads)


def transpose(function):
    jax.jit(jax.linear_transpose(function, x))(function(x))


def exit_code_of_transpose(function):
    """In a process of its own, so that both calls are made. SIGABRT gives -6."""
    process = multiprocessing.get_context("spawn").Process(target=transpose, args=[function])
    process.start()
    process.join()
    return process.exitcode


if __name__ == "__main__":
    print("JAX", jax.__version__)
    print("wanted", "exit codes", 0, 0)
    print("got   ", "exit codes", exit_code_of_transpose(convolve), exit_code_of_transpose(patches))
