import argparse
import contextlib
import sys

from opspec import catalogue
from opspec.calling import protocol
from opspec.judging import allowances
from opspec.settings import SELECTION, add_options, resolve


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="where to write (default: standard output)")
    parser.add_argument("-o", "--out", metavar="FILE", help="the same")
    add_options(parser.add_argument, (*SELECTION, "allow"))


def run(args: argparse.Namespace) -> int:
    settings, path = resolve(vars(args)), args.out or args.file
    unchecked = [
        op for op, names in allowances.per_operator(settings.allow).items() if allowances.UNCHECKED in names
    ]
    steps = dict.fromkeys(step for check in catalogue.select(settings) for step in (*check.prelude, check))
    checks = [check for check in steps if not (check.case.expect.refused and check.op.name in unchecked)]
    # Last, so that a program that stumbles over what it never asked for has answered all the rest.
    checks.sort(key=lambda check: (check.prelude[0] if check.prelude else check).beyond_first_release)
    with open(path, "wb") if path else contextlib.nullcontext(sys.stdout.buffer) as file:
        file.write(protocol.encode(protocol.HELLO | {"catalogue": settings.version, "allow": settings.allow}))
        for check in checks:
            file.write(protocol.encode(protocol.request(check)))
    print(f"Wrote the handshake and {len(checks):,} requests.", file=sys.stderr)
    return 0
