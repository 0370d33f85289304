"""Specs, test vectors and a harness for tensor operators."""

__version__ = "1.1.0"
CATALOGUE_VERSION = 2


class UsageError(Exception):
    """Bad usage, a bad file or a target that does not load: one message, and exit status 2."""


def describe(error: BaseException) -> str:
    """One line for an error that ends a run with status 2."""
    if isinstance(error, MemoryError):
        return "out of memory; select fewer checks, or smaller ones"
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return str(error)
