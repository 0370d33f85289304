import argparse
import sys

from opspec import UsageError, catalogue
from opspec.calling.routes import importable
from opspec.commands.repro import c, python
from opspec.settings import add_options, resolve
from opspec.worker import LIBRARY


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="a check's id; a case's id stands for one of its checks")
    # With nargs="?", argparse would not take a TARGET that comes after an option.
    target = parser.add_argument("target", metavar="[TARGET]", help="the file or module to call")
    target.required = False
    parser.add_argument(
        "--lang", choices=("python", "c"), help="default: c for a shared library, else python"
    )
    parser.add_argument("--variant", metavar="NAME", help="for a Python target that has VARIANTS")
    add_options(parser.add_argument, ("cases",))


def run(args: argparse.Namespace) -> int:
    settings = resolve(vars(args))
    found = catalogue.find(args.id, settings.cases)
    check = next((check for check in found if check.dtype == "float32"), found[0])
    if len(found) > 1:
        print(f"The case has {len(found)} checks; this is the one in {check.dtype}.", file=sys.stderr)
    library = bool(settings.target and LIBRARY.search(settings.target))
    if (args.lang or ("c" if library else "python")) == "c":
        print(c.program(check))
    elif library and args.target:
        raise UsageError(f"a Python script cannot call {args.target}; use --lang c")
    else:
        module = importable(settings.target) if settings.target and not library else None
        print(python.script(check, module, args.variant))
    return 0
