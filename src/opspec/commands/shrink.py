import argparse
import os
import shlex
from dataclasses import replace
from pathlib import Path

from opspec import UsageError, catalogue
from opspec.authoring import folders
from opspec.catalogue.checks import Check
from opspec.commands.progress import Progress
from opspec.explaining.shrinking import NotShrunk, shrink
from opspec.operators.groups import SAMPLED
from opspec.output import printable, require_writable
from opspec.reporting import wording
from opspec.settings import Settings, add_options, require_runnable, resolve

_SHARED = (
    "exec",
    "answers",
    "python",
    "in_process",
    "timeout",
    "load_timeout",
    "show_output",
    "cases",
    "allow",
    "repeat",
)
_TAG = "shrunk"


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="CHECK", help="the id of a failing check")
    # With nargs="?", argparse would not take a TARGET that comes after an option.
    target = parser.add_argument("target", metavar="[TARGET]", help="as for `opspec check`")
    target.required = False
    add_options(parser.add_argument, _SHARED)
    parser.add_argument(
        "-o", "--out", type=Path, required=True, metavar="FILE.yaml", help="the case to write"
    )


def run(args: argparse.Namespace) -> int:
    settings = resolve(vars(args))
    if settings.answers:
        raise UsageError("shrink must call the implementation again, which a file of --answers cannot do")
    if settings.target is None and settings.exec is None:
        raise UsageError("name an implementation: a TARGET, or --exec COMMAND")
    require_runnable(settings)
    check = _named_check(args.id, settings)
    if args.out.suffix.lower() not in (".yaml", ".yml"):
        raise UsageError(f"{args.out}: the name of a case file ends in .yaml or .yml")
    if not os.path.lexists(args.out) and args.out.parent.exists():
        require_writable(args.out)
    progress = Progress(redraw=not (settings.in_process or settings.show_output))
    try:
        shrunk = shrink(check, settings, progress.show)
    except NotShrunk as reason:
        _say(f"{check.id} {reason}", "No file was written.")
        return 1
    finally:
        progress.clear()
    text, result = shrunk.file(shrunk.draft.name, _TAG, f"From {check.id}, by opspec shrink.")
    # The line that reruns the failure must override tags that pyproject.toml selects.
    rerun = replace(settings, cases=_as_word(args.out), tag=[_TAG] if settings.tag else [])
    _say(*wording.failure(result, rerun), "", *shrunk.draft.lines, "")
    folders.write_new({args.out: text})
    repro = ["opspec", "repro", result.check.id, *filter(None, [settings.target]), "--cases", rerun.cases]
    _say(f"For a script that needs no opspec: {shlex.join(map(str, repro))}")
    return 0


def _named_check(name: str, settings: Settings) -> Check:
    check, *others = catalogue.find(name, settings.cases)
    if check.op.name not in SAMPLED:
        raise UsageError(f"cannot shrink a check of {check.op.name}, but only one of {', '.join(SAMPLED)}")
    if others:
        ids = ", ".join(found.id for found in (check, *others))
        raise UsageError(f"{name} is a case with several checks; name one of {ids}")
    return check


def _as_word(path: Path) -> str:
    """So that no command takes it for an option."""
    return f"./{path}" if str(path).startswith("-") else str(path)


def _say(*lines: str) -> None:
    Progress().clear()
    print(*map(printable, lines), sep="\n", flush=True)
