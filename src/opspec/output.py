"""Text on its way to a terminal or a file."""

import os
from pathlib import Path


def printable(line: str) -> str:
    """Ids and messages come from users: no control character of theirs may reach a terminal."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in line)


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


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
