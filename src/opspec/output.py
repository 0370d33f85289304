"""Text on its way to a terminal or a file."""

import os
import sys
import time
from pathlib import Path


def printable(line: str) -> str:
    """Ids and messages come from users: no control character of theirs may reach a terminal."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in line)


class Progress:
    """A line on standard error: redrawn in place on a terminal, and otherwise printed now and then."""

    def __init__(self, redraw: bool = True) -> None:
        self.live = redraw and sys.stderr.isatty()
        self.interval = 0.1 if self.live else 5
        self.due = time.monotonic() + self.interval

    def show(self, text: str) -> None:
        if time.monotonic() > self.due:
            self.due = time.monotonic() + self.interval
            print(text, end="\033[K\r" if self.live else "\n", file=sys.stderr, flush=True)

    def clear(self) -> None:
        print("\033[K" * self.live, end="", file=sys.stderr, flush=True)


def write_atomically(path: Path, text: str) -> None:
    if path.exists() and not path.is_file():  # Such as /dev/stdout, which must not be replaced.
        path.write_text(text, "utf-8")
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        draft.write_text(text, "utf-8")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
