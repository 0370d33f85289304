"""Mutate examples/tuned/conv.c one token at a time, and run the default checks of `conv` on each mutant.

`python -m tools.mutation.tuned` takes some minutes, and rewrites tools/mutation/tuned.json. It fails while a
survivor is wrong for a random call: then add the kind of layer that is missing to the catalogue. It also
fails while a survivor has no `why` in the record: then write down why no call can tell it from the kernel.

A mutant that strays outside the kernel's own arrays changes a result only by chance, as memory happens to be
laid out. So what passes is built again with AddressSanitizer. Those that fail then are counted apart.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from opspec import catalogue
from opspec.settings import Settings
from tools.mutation import record
from tools.mutation.tuned import RECORD, random_calls, tokens
from tools.mutation.tuned.trial import Checks, build, first_failure, supported

# What may become of a mutant that passes catalogue 1. The record has a list for each.
FATES = ("killed_later", "killed_with_sanitizer", "survivors")


class Examiner:
    def __init__(self, source: str, folder: Path) -> None:
        checks = list(filter(supported, catalogue.select(Settings(op=["conv"]))))
        self.catalogue_1 = Checks([check for check in checks if check.case.since == 1])
        self.later = Checks([check for check in checks if check.case.since > 1])
        self.library, kernel = folder / "mutant.so", folder / "kernel.so"
        if not build(source, kernel):
            sys.exit("the kernel does not compile")
        self.comparison = random_calls.Comparison(kernel)
        build(source, self.library, sanitized=True)
        if self.wrong_for() or self.first_failed():
            sys.exit("the kernel fails without any mutation")

    def first_failed(self) -> str | None:
        return self.catalogue_1.first_failed(self.library) or self.later.first_failed(self.library)

    def wrong_for(self) -> str | None:
        number = first_failure(self.comparison.agreements, self.library)
        return None if number is None else str(self.comparison.calls[number])

    def fate(self, source: str, passes_catalogue_1: bool) -> tuple[str, dict[str, str]]:
        """With the check that fails the mutant, or the call that shows a survivor to be wrong."""
        if not build(source, self.library):
            return "not_c", {}
        if not passes_catalogue_1 and self.catalogue_1.first_failed(self.library):
            return "killed", {}
        if check := self.later.first_failed(self.library):
            return "killed_later", {"check": check}
        if not build(source, self.library, sanitized=True):
            sys.exit("a mutant does not compile with AddressSanitizer")
        if not (call := self.wrong_for()):
            return "survivors", {}
        if check := self.first_failed():
            return "killed_with_sanitizer", {"check": check}
        return "survivors", {"wrong_for": call}


def examine(source: str, earlier: dict, resume: bool, folder: Path) -> dict:
    """The new record. With `resume`, catalogue 1's verdicts are the earlier one's."""
    examiner, found = Examiner(source, folder), {fate: [] for fate in FATES}
    killed_at_once = earlier["killed_by_catalogue_1"] if resume else 0
    for mutant in tokens.mutants(source):
        if resume and not any(mutant.entry_in(earlier[fate]) for fate in FATES):
            continue
        fate, evidence = examiner.fate(mutant.source, passes_catalogue_1=resume)
        if fate == "survivors":
            evidence["why"] = (mutant.entry_in(earlier["survivors"]) or {}).get("why", "")
        if fate == "killed":
            killed_at_once += 1
        elif fate in FATES:
            found[fate].append(mutant.description | evidence)
    return {
        "kernel_sha256": tokens.fingerprint(source),
        "checks": examiner.catalogue_1.count + examiner.later.count,
        "checks_in_catalogue_1": examiner.catalogue_1.count,
        "random_calls": random_calls.COUNT,
        "mutants": killed_at_once + sum(map(len, found.values())),
        "killed": killed_at_once + len(found["killed_later"]),
        "killed_by_catalogue_1": killed_at_once,
        **found,
    }


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.mutation.tuned", description=__doc__)
    parser.add_argument("--resume", action="store_true", help="run only the mutants that passed catalogue 1")
    resume, source, earlier = parser.parse_args().resume, tokens.KERNEL.read_text(), record.read(RECORD)
    if resume and earlier["kernel_sha256"] != tokens.fingerprint(source):
        parser.error("the kernel has changed since the record was written, so run all the mutants")
    with tempfile.TemporaryDirectory() as folder:
        outcome = examine(source, earlier, resume, Path(folder))
    record.write(RECORD, outcome)
    wrong = [survivor for survivor in outcome["survivors"] if "wrong_for" in survivor]
    for survivor in wrong:
        print("{function}: {line}    // was {was}\n  is wrong for {wrong_for}".format(**survivor))
    status = record.verdict(outcome["mutants"], outcome["survivors"])
    print(f"{len(outcome['killed_with_sanitizer'])} of those that fail need AddressSanitizer")
    return 1 if wrong else status


if __name__ == "__main__":
    sys.exit(main())
