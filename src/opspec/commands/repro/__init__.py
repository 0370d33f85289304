import argparse
import sys

from opspec import UsageError, catalogue
from opspec.calling.protocol import OFFERS
from opspec.calling.routes import importable
from opspec.commands.repro import c, python
from opspec.judging.run import start
from opspec.operators import Operator
from opspec.settings import BUNDLED_TARGETS, Settings, add_options, resolve
from opspec.worker import LIBRARY, orders_of


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="a check's id; a case's id stands for one of its checks")
    # With nargs="?", argparse would not take a TARGET that comes after an option.
    target = parser.add_argument("target", metavar="[TARGET]", help="the file or module to call")
    target.required = False
    parser.add_argument(
        "--lang", choices=("python", "c"), help="default: c for a shared library, else python"
    )
    parser.add_argument("--variant", metavar="NAME", help="for a target that has variants")
    add_options(parser.add_argument, ("cases", "allow", "python"))


def run(args: argparse.Namespace) -> int:
    settings = resolve(vars(args))
    found = catalogue.find(args.id, settings.cases)
    check = next((check for check in found if check.dtype == "float32"), found[0])
    if len(found) > 1:
        print(f"The case has {len(found)} checks; this is the one in {check.dtype}.", file=sys.stderr)
    library = bool(settings.target and LIBRARY.search(settings.target))
    if (args.lang or ("c" if library else "python")) == "c":
        print(c.program(check, args.variant, settings.allow))
    elif library and args.target:
        raise UsageError(f"a Python script cannot call {args.target}; use --lang c")
    else:
        module = importable(settings.target) if settings.target and not library else None
        order = _order(settings, check.op) if module else None
        print(python.script(check, module, args.variant, order))
    return 0


def _order(settings: Settings, op: Operator) -> dict | None:
    """What the module's OPSPEC_ORDER says of the operator. Only loading the module tells."""
    if settings.target in BUNDLED_TARGETS or not OFFERS[op.name]["axes"]:
        return None
    try:
        with start(settings) as run:
            return orders_of(run.hello.order, OFFERS).get(op.name)
    except UsageError as error:
        print(f"The script follows no OPSPEC_ORDER, because {error}", file=sys.stderr)
        return None
