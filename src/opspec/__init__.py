"""Specs, test vectors and a harness for tensor operators."""

__version__ = "1.0.0"
CATALOGUE_VERSION = 1


class UsageError(Exception):
    """Bad usage, a bad file or a target that does not load: one message, and exit status 2."""
