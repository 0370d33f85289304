"""Kernels of squeeze and unsqueeze."""

from types import SimpleNamespace

import numpy as np


def squeeze(data, axes):
    return np.squeeze(data, None if axes is None else tuple(axes))


def unsqueeze(data, axes):
    return np.expand_dims(data, tuple(axes))


VARIANTS = {"axes left to NumPy": SimpleNamespace(squeeze=squeeze, unsqueeze=unsqueeze)}
