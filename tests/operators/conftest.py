from functools import cache

import pytest

from opspec import catalogue


@pytest.fixture(scope="session")
def checks_of():
    """An operator's default checks, less those of the second tier."""
    return cache(lambda op: [c for c in catalogue.load(None, [op], False) if "extended" not in c.case.tags])
