import argparse

import msgspec

from opspec import authoring, catalogue
from opspec.output import printable
from opspec.settings import add_options, resolve


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="of a case or a check")
    add_options(parser.add_argument, ("cases",))


def run(args: argparse.Namespace) -> int:
    """Prints a case file of its own, to read, or to save and change."""
    checks = catalogue.find(args.id, resolve(vars(args)).cases)
    first, dtypes = checks[0], [check.dtype for check in checks]
    cases = []
    for step in (*first.prelude, first):
        attrs = {"attrs": {name: step.attrs[name] for name in step.case.attrs}} if step.case.attrs else {}
        cases.append(msgspec.to_builtins(step.case) | attrs | ({"dtypes": dtypes} if step is first else {}))
    print(printable(f"# {first.place}"))
    print(authoring.dump(first.op.name, cases), end="")
    return 0
