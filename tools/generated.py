"""The command line of a tool that writes one file."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path


def write_or_check(path: Path, render: Callable[[], str], prog: str) -> None:
    parser = argparse.ArgumentParser(prog=prog, description=f"Write {path.name}.")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if it is stale")
    if not parser.parse_args().check:
        path.write_text(render())
    elif path.read_text() != render():
        sys.exit(f"{path.name} is stale: run `{prog}`")
