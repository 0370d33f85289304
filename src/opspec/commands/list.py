import argparse
from collections import Counter

from opspec import catalogue
from opspec.operators import OPERATORS
from opspec.output import printable
from opspec.settings import SELECTION, add_options, resolve


def arguments(parser: argparse.ArgumentParser) -> None:
    add_options(parser.add_argument, SELECTION)
    parser.add_argument("--count", action="store_true", help="count the checks of each operator and tag")


def run(args: argparse.Namespace) -> int:
    checks = catalogue.select(resolve(vars(args)))
    checks.sort(key=lambda check: list(OPERATORS).index(check.op.name))
    if not args.count:
        print("\n".join(printable(check.id) for check in checks))
        return 0
    tags = sorted(tag for check in checks for tag in check.case.tags)
    for flag, names in (("--op", [check.op.name for check in checks]), ("--tag", tags)):
        for name, count in Counter(names).items():
            print(printable(f"{count:7,}  {flag} {name}"))
    print(f"{len(checks):7,}  in all")
    return 0
