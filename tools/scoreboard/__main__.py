"""Measure frameworks, and store the results in scoreboard/. It resumes where it stopped."""

import argparse
import json
import math
import subprocess
import sys
import time

from opspec import UsageError
from tools.scoreboard import stored
from tools.scoreboard.measure import measure, replies_path
from tools.scoreboard.rows import ROWS


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.scoreboard", description=__doc__)
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help=f"{', '.join(ROWS)} (default: all on the CPU)"
    )
    parser.add_argument(
        "--fresh", action="store_true", help="forget earlier replies, as a changed adapter needs"
    )
    parser.add_argument("--minutes", type=float, default=math.inf, help="time limit for each framework")
    args = parser.parse_args()
    for name in set(args.names) - ROWS.keys():
        parser.error(f"unknown name {name!r}; there are {', '.join(ROWS)}")
    rows = [ROWS[name] for name in args.names] or [row for row in ROWS.values() if not row.needs_gpu]

    status = 0
    for row in rows:
        print(f"{row.name}:", end=" ", flush=True)
        if args.fresh:
            replies_path(row).unlink(missing_ok=True)
        try:
            results = measure(row, time.monotonic() + 60 * args.minutes)
        except (UsageError, FileNotFoundError, subprocess.CalledProcessError) as error:
            print(f"not measured: {error}")
            status = 1
            continue
        stored.path_of(row).write_text(json.dumps(results, indent=1) + "\n")
        print(
            ", ".join(f"{count:,} {outcome}" for outcome, count in stored.totals(row, results).most_common())
        )
        if unexplained := results["failures"].get("unexplained"):
            print(f"  no finding explains {len(unexplained)}: see {stored.path_of(row)}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
