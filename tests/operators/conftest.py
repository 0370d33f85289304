from functools import cache

import pytest

from tools.proof.examine import proof_checks


@pytest.fixture(scope="session")
def checks_of():
    """An operator's checks for a proof, less those that need an opt-in attribute."""
    return cache(lambda op: [c for c in proof_checks(op) if not c.opts_in])
