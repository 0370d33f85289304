"""The `opspec` command. A subcommand's module loads only when it is used, so `--help` answers at once."""

import argparse
import importlib
import os
import sys

from opspec import CATALOGUE_VERSION, UsageError, __version__, describe
from opspec.output import stop_on_signals

COMMANDS = {
    "check": "run the catalogue against an implementation",
    "list": "list checks",
    "show": "show a clause, or a case with its values",
    "repro": "print a stand-alone script for a check",
    "shrink": "reduce a failing check, and tell what the failure needs",
    "export": "write the requests to a file, for a machine that is out of reach",
    "init": "write a starter project",
    "fuzz": "search for a failure, and write it as a case",
    "layer": "write a case file for one layer's shapes",
    "model": "write case files for an ONNX model's layers",
}


def main(argv: list[str] | None = None) -> int:
    stop_on_signals()
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        args = _parse(sys.argv[1:] if argv is None else argv)
        status: int = args.run(args)
        sys.stdout.flush()
        return status
    except BrokenPipeError:  # As under `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (UsageError, OSError, MemoryError) as error:
        print(f"opspec: {describe(error)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 1


def _parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="opspec", description="Tell whether a tensor kernel is right.")
    parser.add_argument(
        "--version", action="version", version=f"opspec {__version__}, catalogue {CATALOGUE_VERSION}"
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}.")
        if argv[:1] == [name]:
            module = importlib.import_module(f"opspec.commands.{name}")
            module.arguments(command)
            command.set_defaults(run=module.run)
            if hasattr(module, "before_parsing"):
                module.before_parsing(argv[1:])
    return parser.parse_args(argv)
