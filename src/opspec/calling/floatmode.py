"""Keep a kernel's floating-point mode and the harness's apart, when they share a process.

A library built with -ffast-math turns flush-to-zero on as it loads. The judge would then see every subnormal
as zero, in the expected values too.
"""

import ctypes
import sys

_libm = ctypes.CDLL(None)
_Environment = ctypes.c_uint64 * 16  # Room for any system's fenv_t.
_LINUX_DEFAULT = ctypes.c_void_p(-1)  # FE_DFL_ENV


class FloatMode:
    """Inside `with`, the mode is as the last `with` left it. It starts as the present one, or the default."""

    def __init__(self, default: bool = False) -> None:
        self.inside, self.outside = _Environment(), _Environment()
        _libm.fegetenv(self.inside)
        if default and sys.platform == "linux":
            with self:
                _libm.fesetenv(_LINUX_DEFAULT)

    def __enter__(self) -> None:
        _libm.fegetenv(self.outside)
        _libm.fesetenv(self.inside)

    def __exit__(self, *_: object) -> None:
        _libm.fegetenv(self.inside)
        _libm.fesetenv(self.outside)
