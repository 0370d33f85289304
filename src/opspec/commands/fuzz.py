import argparse
import hashlib
import math
import os
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, islice
from pathlib import Path

from opspec import UsageError
from opspec.authoring import folders
from opspec.authoring.examples import Example
from opspec.commands.progress import Progress
from opspec.explaining.fuzzing.drawing import drawn
from opspec.explaining.fuzzing.search import Search
from opspec.explaining.shrinking import NotShrunk, Shrunk, shrink
from opspec.judging.result import OUTCOMES, Result
from opspec.judging.run import start
from opspec.operators.groups import SAMPLED
from opspec.output import counted, printable, require_writable
from opspec.reporting import wording
from opspec.settings import Settings, add_options, require_runnable, resolve

_SHARED = ("exec", "python", "op", "allow", "timeout", "load_timeout")
_EXAMPLES = 1000
_TAG = "fuzz"


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", nargs="?", metavar="TARGET", help="as for `opspec check`")
    add_options(parser.add_argument, _SHARED)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="picks the examples (default 0)")
    parser.add_argument(
        "--examples",
        type=int,
        metavar="N",
        help=f"for each operator (default {_EXAMPLES:,}, without --seconds)",
    )
    parser.add_argument("--seconds", type=float, metavar="N", help="search this long, over all the operators")
    parser.add_argument("-o", "--out", type=Path, required=True, metavar="DIR", help="where to write cases")


def run(args: argparse.Namespace) -> int:
    settings = _settings(args)
    os.environ["PYTHONDONTWRITEBYTECODE"] = "1"  # No __pycache__ beside the target.
    with start(settings) as probe:
        offered, allow = probe.hello.operators, probe.allow
    ops = [op for op in SAMPLED if op in offered and op in (settings.op or SAMPLED)]
    most = args.examples or (None if args.seconds else _EXAMPLES)
    limits = [f"up to {most:,} examples for each operator"] if most else []
    limits += [f"{args.seconds:g} s in all"] if args.seconds else []
    _say(f"{settings.implementation}: seed {args.seed}, {' and '.join(limits)}")
    if absent := [op for op in settings.op if op in SAMPLED and op not in ops]:
        _say(f"unsupported, with no function: {', '.join(absent)}")

    require_writable(args.out / "case.yaml")
    searches, end = [], time.monotonic() + (args.seconds or math.inf)
    for done, op in enumerate(ops):
        share = (end - time.monotonic()) / (len(ops) - done)  # What one leaves goes to the next.
        searches.append(_fuzz(op, _for(share, islice(drawn(op, offered[op], args.seed), most)), settings))
    found, passed = sum(failed for failed, _ in searches), sum(passed for _, passed in searches)
    if allow:
        _say(f"Allowances: {', '.join(allow)}")
    if found:
        _say(f"FAILED: found a failure in {found} of {counted(len(ops), 'operator')}")
    elif passed:
        _say(f"OK: nothing found in {passed:,} passed checks")
    else:
        _say("Nothing was tested: every example was unsupported")
    return 0 if passed and not found else 1


def _for(seconds: float, examples: Iterable[Example]) -> Iterator[Example]:
    """At least one."""
    end = time.monotonic() + seconds
    for example in examples:
        yield example
        if time.monotonic() > end:
            return


def _settings(args: argparse.Namespace) -> Settings:
    for op in args.op or []:
        if op not in SAMPLED:
            raise UsageError(f"cannot fuzz {op!r}; there are {', '.join(SAMPLED)}")
    if not all(limit is None or limit > 0 for limit in (args.examples, args.seconds)):
        raise UsageError("--examples and --seconds must be above 0")
    stored = resolve(vars(args))
    settings = Settings(**{name: getattr(stored, name) for name in ("target", *_SHARED)}, cases=str(args.out))
    if stored.tag:  # The line that reruns a failure must override those.
        settings.tag = [_TAG]
    settings.dtype, settings.exclude = stored.dtype, stored.exclude  # And these.
    if settings.target is None and settings.exec is None:
        raise UsageError("name an implementation: a TARGET, or --exec COMMAND")
    require_runnable(settings)
    return settings


def _fuzz(op: str, examples: Iterable[Example], settings: Settings) -> tuple[bool, int]:
    """Whether a failure was found, and how many checks passed."""
    progress = Progress()
    search = Search(settings, lambda text: progress.show(f"{op}: {text}"))
    failure = search.first_failure(examples)
    counts = ", ".join(f"{search.counts[name]:,} {name}" for name in OUTCOMES if search.counts[name])
    _say(f"{op}: {counted(search.examples, 'example')}: {counts}")
    if search.declined and not search.calls:
        _say(f"  all unsupported, mostly: {search.declined.most_common(1)[0][0][:200] or 'no reason given'}")
    if failure is None:
        return False, search.counts["passed"]
    shrunk = _shrunk(search, failure)
    if shrunk is None:
        return _unconfirmed(failure), search.counts["passed"]
    path, text, result = _case_file(shrunk, Path(str(settings.cases)))
    _say("", *wording.failure(result, settings), *(f"  {line}" for line in shrunk.draft.lines))
    folders.write_new({path: text})
    _say("")
    return True, search.counts["passed"]


def _shrunk(search: Search, failure: Result) -> Shrunk | None:
    with suppress(NotShrunk):
        hang = failure if failure.outcome == "timeout" else None
        return shrink(failure.check, search.settings, search.progress, hang=hang)
    return search.as_sequence()


def _unconfirmed(failure: Result) -> bool:
    """A wrong answer is wrong even once. One late answer may be the fault of a busy machine."""
    lines = [wording.arguments(failure.check), *wording.message(failure).split("\n")]
    heading = (
        f"{failure.outcome.upper()} once in {failure.check.dtype}, but not in a fresh process every time"
    )
    _say("", f"{heading}, so no case was written:", *(f"  {line[:300]}" for line in lines), "")
    return failure.outcome != "timeout"


def _case_file(shrunk: Shrunk, folder: Path) -> tuple[Path, str, Result]:
    """Named after its contents, so that runs can share a folder, and a file that was edited stays."""
    for attempt in count():
        digest = hashlib.sha256(repr((shrunk.draft.cases, attempt)).encode()).hexdigest()
        name = f"{shrunk.draft.name}-{digest[:6]}"
        text, result = shrunk.file(name, _TAG, "Found by opspec fuzz.")
        path = folder / f"{result.check.op.name}-{name}.yaml"
        if folders.is_free(path, text):
            break
    return path, text, result


def _say(*lines: str) -> None:
    Progress().clear()
    print(*map(printable, lines), sep="\n", flush=True)
