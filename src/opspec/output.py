"""Text on its way to a terminal or a file."""

import os
import signal
import threading
from pathlib import Path

from opspec import UsageError


def printable(line: str) -> str:
    """Ids and messages come from users: no control character of theirs may reach a terminal."""
    if line.isprintable():
        return line
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in line)


def shortened(line: str, width: int) -> str:
    """Cut between words, unless the first alone is too long."""
    if len(line) <= width:
        return line
    return f"{line[: width - 3].rpartition(' ')[0] or line[: width - 4]} ..."


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def _draft(path: Path) -> Path:
    return path.resolve().with_name(f".{path.resolve().name}.{os.getpid()}")


def write_atomically(path: Path, text: str) -> None:
    if path.exists() and not path.is_file():  # Such as /dev/stdout, which must not be replaced.
        path.write_text(text, "utf-8")
        return
    try:
        _draft(path).write_text(text, "utf-8")
        _draft(path).replace(path.resolve())
    finally:
        _draft(path).unlink(missing_ok=True)


def require_writable(path: Path) -> None:
    """Find out before a run, and not after it."""
    if path.is_dir():
        raise UsageError(f"{path} is a folder, so it cannot be written")
    try:
        if path.is_file() or not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            _draft(path).touch()
            _draft(path).unlink()
        elif path.is_char_device():
            with path.open("wb", buffering=0) as device:
                device.write(b"")
    except OSError as error:
        raise UsageError(f"{path} cannot be written: {error.strerror}") from None


def discard_results(*paths: str | None) -> None:
    """Remove an earlier run's JSON or XML. The command may be mistyped, and name a file of another kind."""
    for path in map(Path, filter(None, paths)):
        if path.is_file() and path.read_bytes().startswith((b"{", b"<")):
            path.resolve().unlink()


def stop_on_signals() -> None:
    """Treat a cancelled job and a closed terminal as Ctrl-C, so that the results so far are written."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        if (
            signal.getsignal(number) is signal.SIG_DFL
            and threading.current_thread() is threading.main_thread()
        ):
            signal.signal(number, signal.default_int_handler)
