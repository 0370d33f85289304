"""Print a case with its values, or a clause of the spec."""

import argparse
import difflib
import textwrap

import msgspec

from opspec import UsageError, authoring, catalogue
from opspec.catalogue.checks import Check
from opspec.commands.show import clauses, plain_text, values
from opspec.output import printable
from opspec.settings import add_options, resolve


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="of a case, a check or a clause")
    add_options(parser.add_argument, ("cases",))


def run(args: argparse.Namespace) -> int:
    known = clauses.read()
    if args.id in known:
        _print_clause(known[args.id])
        return 0
    try:
        checks = catalogue.find(args.id, resolve(vars(args)).cases)
    except UsageError as error:
        similar = [] if "/" in args.id else difflib.get_close_matches(args.id, known)
        if similar:
            raise UsageError(f"{error}; clauses with a similar id: {', '.join(similar)}") from None
        raise
    _print_case(checks)
    _print_values(checks)
    return 0


def _print_clause(clause: clauses.Clause) -> None:
    print(f"{clause.id}\n")
    print(textwrap.indent(plain_text.from_markdown(clause.markdown), "  "))
    print(f"\nIts page: {clause.page}")
    print(f"On the site: {clause.address}")


def _print_case(checks: list[Check]) -> None:
    """A case file of its own, to read, or to save and change."""
    first, dtypes = checks[0], [check.dtype for check in checks]
    cases = []
    for step in (*first.prelude, first):
        attrs = {"attrs": {name: step.attrs[name] for name in step.case.attrs}} if step.case.attrs else {}
        cases.append(msgspec.to_builtins(step.case) | attrs | ({"dtypes": dtypes} if step is first else {}))
    print(printable(f"# {first.place}"))
    print(authoring.dump(first.op.name, cases), end="")


def _print_values(checks: list[Check]) -> None:
    """As comments, so that the output stays a case file."""
    try:
        texts = values.of_case(checks)
    except UsageError as error:  # A case whose digest is wrong is still worth reading.
        print(printable(f"# No values can be shown: {error}"))
        return
    for text, dtypes in texts.items():
        print(f"\n# Values in {', '.join(dtypes)}:\n#")
        for line in text.splitlines():
            print(f"# {line}".rstrip())
