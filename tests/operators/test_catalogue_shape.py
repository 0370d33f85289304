"""What the catalogue promises to hold, read from the files and not from their generators."""

import hashlib

from opspec import catalogue

# Ids are permanent. A new case says `since: 2` and leaves this digest as it is.
IDS_OF_VERSION_1 = "c661d2a47adba06b"


def test_ids_stay_every_case_has_a_reason_and_the_files_are_small():
    checks = catalogue.load()
    ids = "\n".join(sorted(check.id for check in checks if check.case.since == 1))
    assert hashlib.sha256(ids.encode()).hexdigest()[:16] == IDS_OF_VERSION_1
    assert [check.id for check in checks if not (check.case.why and check.case.clauses)] == []
    assert sum(path.stat().st_size for path in catalogue.BUNDLED.rglob("*.*")) < 5_000_000
