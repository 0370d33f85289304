from functools import cache

import pytest

from opspec import catalogue


@pytest.fixture(scope="session")
def checks_of():
    """An operator's default checks, less those that need an opt-in attribute."""
    return cache(lambda op: [c for c in catalogue.load(None, [op], False) if not c.opts_in])
