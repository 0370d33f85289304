"""Measure frameworks, and store the results in scoreboard/. It resumes where it stopped.

With an option that selects checks, it only reports, and stores nothing.
"""

import argparse
import math
import subprocess
import sys
import time

from opspec import CATALOGUE_VERSION, UsageError
from opspec.settings import Selection, add_options
from tools.scoreboard import differences, machine, stored
from tools.scoreboard.framework import GPU, Framework, Row
from tools.scoreboard.frameworks import FRAMEWORKS
from tools.scoreboard.measure import Options, measure
from tools.scoreboard.stored import Measurement

ROWS = {row.name: (framework, row) for framework in FRAMEWORKS.values() for row in framework.all_rows}
_SELECTING = ("op", "tag", "exclude_tag", "dtype", "exclude", "catalogue")
_LISTED_FAILURES = 40


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.scoreboard", description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="ROW", help=f"{', '.join(ROWS)} (default: all on the CPU)"
    )
    parser.add_argument("--gpu", action="store_true", help="measure the rows that need a GPU")
    parser.add_argument("--fresh", action="store_true", help="forget the replies to the selected checks")
    parser.add_argument("--minutes", type=float, default=math.inf, help="make no call after so long")
    parser.add_argument(
        "--skip-complete", action="store_true", help="leave rows that this machine has finished"
    )
    parser.add_argument("--python", metavar="PATH", help="install nothing, and use this one's frameworks")
    add_options(parser.add_argument, _SELECTING)
    args = parser.parse_args(arguments)
    for name in set(args.names) - ROWS.keys():
        parser.error(f"unknown row {name!r}; there are {', '.join(ROWS)}")

    selection = Selection(**{name: getattr(args, name) for name in _SELECTING if getattr(args, name)})
    options = Options(selection, args.fresh, time.monotonic() + 60 * args.minutes, args.python)
    names = args.names or _usual_rows(args.gpu)
    succeeded = [_run(*ROWS[name], options, args.skip_complete) for name in names]
    return 0 if all(succeeded) else 1


def _usual_rows(gpu: bool) -> list[str]:
    rows = [row for framework in FRAMEWORKS.values() for row in framework.rows]
    if gpu:
        return [row.name for row in rows if row.needs == GPU]
    return [row.name for row in rows if row.needs != GPU and machine.has(row.needs)]


def _run(framework: Framework, row: Row, options: Options, skip_complete: bool) -> bool:
    print(f"{row.name}:", end=" ", flush=True)
    before = stored.read(framework, row)
    if skip_complete and before and _is_complete(before):
        return _report(before)
    try:
        if not machine.has(row.needs):
            raise UsageError(f"this machine has no {row.needs}")
        if time.monotonic() >= options.deadline:
            raise UsageError("the time limit had passed; the same command goes on from here")
        measured = measure(framework, row, options)
    except (UsageError, OSError, subprocess.SubprocessError) as error:
        print(f"not measured: {error}")
        return False
    succeeded = _report(measured)
    if options.selection == Selection():
        measured.write()
        if before and (lines := list(differences.lines(before, measured))):
            print("  What differs from the result that was stored:", *lines, sep="\n    ")
    return succeeded


def _is_complete(measured: Measurement) -> bool:
    here = [CATALOGUE_VERSION, machine.hardware(measured.row.needs), machine.instructions()]
    then = [measured.results[fact] for fact in ("catalogue", "hardware", "instructions")]
    return here == then and not measured.up_to_date().totals()["not run"]


def _report(measured: Measurement) -> bool:
    """Whether the row ran to its end, with a finding for every failure."""
    total = measured.totals()
    print(stored.in_words(total))
    if unexplained := measured.results["failures"].get(stored.UNEXPLAINED):
        print(f"  No finding explains {len(unexplained):,}:")
        for check, line in list(unexplained.items())[:_LISTED_FAILURES]:
            print(f"    {check}: {line}")
    # An adapter that declines everything has no failure either.
    return total["passed"] > 0 and not total["not run"] and not unexplained


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
