"""What the catalogue promises to hold, read from the files and not from their generators."""

import hashlib
from collections import Counter

from opspec import catalogue

# Ids are permanent. A new case says `since: 2` and leaves this digest as it is.
IDS_OF_VERSION_1 = "c661d2a47adba06b"


def test_ids_stay_every_case_cites_a_clause_and_the_files_are_small():
    checks = catalogue.load()
    ids = "\n".join(sorted(check.id for check in checks if check.case.since == 1))
    assert hashlib.sha256(ids.encode()).hexdigest()[:16] == IDS_OF_VERSION_1
    assert [check.id for check in checks if not check.case.clauses] == []
    assert sum(path.stat().st_size for path in catalogue.BUNDLED.rglob("*.*")) < 15_000_000


def test_no_reason_is_a_filler():
    """A `why` that very many cases share says nothing of any one. Name the conditions, or leave it out."""
    reasons = {check.case.id: check.case.why for check in catalogue.load()}
    shared = Counter(why for why in reasons.values() if why)
    assert [why for why, count in shared.items() if count > 100] == []
