"""What differs between a stored measurement and a later one."""

from collections.abc import Iterator

from opspec.operators import OPERATORS
from tools.scoreboard import stored
from tools.scoreboard.stored import Measurement

_FACTS = ("version", "catalogue", "layers", "hardware", "instructions", "variables")


def lines(before: Measurement, after: Measurement) -> Iterator[str]:
    for fact in _FACTS:
        if before.results[fact] != after.results[fact]:
            yield f"{fact}: {after.results[fact]}, was {before.results[fact]}"
    for op in OPERATORS:
        old, new = before.totals([op]), after.totals([op])
        if old != new:
            yield f"{op}: {stored.in_words(new) or 'no checks'}; was {stored.in_words(old) or 'no checks'}"
    depends = {finding.name: finding.cpu for finding in after.framework.findings if finding.cpu}
    for name in sorted({*before.results["failures"], *after.results["failures"]}):
        old_ids, new_ids = (set(measured.results["failures"].get(name, ())) for measured in (before, after))
        label = f"{name} (depends on the processor: {depends[name]})" if name in depends else name
        if more := new_ids - old_ids:
            yield f"{label}: {len(more):,} more, such as {min(more)}"
        if fewer := old_ids - new_ids:
            yield f"{label}: {len(fewer):,} fewer, such as {min(fewer)}"
