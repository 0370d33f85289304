"""A child process that answers a line with a line, and may do anything else instead."""

import contextlib
import fcntl
import os
import re
import select
import signal
import subprocess
import sys
import time
from subprocess import DEVNULL, PIPE
from typing import Literal

from opspec.calling.protocol import NoReply
from opspec.output import shortened
from opspec.worker import NEW_CALL

_CHUNK = 1 << 17
_PIPE = 1 << 20  # Most requests fit, so the child reads on while we judge.
_TELLING = re.compile(r"^opspec: |^SUMMARY: \w+Sanitizer")
_OVERRUN = re.compile(r"^opspec: .* (\w+) \[([\w.-]+)\]$", re.M)  # A guard page names operand and clause.
_NOISE = re.compile(r"^=*$|worker\.py|^Extension modules|^Fatal Python error|most recent call")


class Process:
    def __init__(self, command: list[str], echo: bool) -> None:
        self.child = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True)
        # Our end of this pipe closes however we end, SIGKILL included, and the child's group goes with it.
        watch = ["/bin/sh", "-c", f"read _; kill -9 -{self.child.pid}"]
        self.watchdog = subprocess.Popen(
            watch, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True
        )
        self.pipes = [pipe for pipe in (self.child.stdin, self.child.stdout, self.child.stderr) if pipe]
        self.stdin, self.stdout, self.stderr = (pipe.fileno() for pipe in self.pipes)
        for pipe in self.pipes:
            with contextlib.suppress(OSError, AttributeError):  # If a system refuses, it is only slower.
                fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE)
        os.set_blocking(self.stdin, False)
        self.open, self.echo = [self.stdout, self.stderr], echo
        self.unsent: list[memoryview] = []
        self.unread, self.printed = bytearray(), b""

    def send(self, pieces: list[bytes | memoryview]) -> None:
        """Start writing, and return at once. The rest is written while we wait for replies."""
        self.unsent += map(memoryview, pieces)
        self._write()

    def line(self, timeout: float, limit: int) -> bytes:
        """The next line that is not blank."""
        unread, searched, deadline = self.unread, 0, time.monotonic() + timeout
        while (end := unread.find(b"\n", searched) + 1) == 0 or unread[:end].isspace():
            del unread[:end]
            searched = 0 if end else len(unread)
            require_within(searched, limit)
            if not end:
                self._wait(deadline, timeout)
        return self.take(end, timeout)

    def take(self, count: int, timeout: float) -> bytes:
        deadline = time.monotonic() + timeout
        while len(self.unread) < count:
            self._wait(deadline, timeout)
        taken = bytes(memoryview(self.unread)[:count])
        del self.unread[:count]
        return taken

    def rest(self) -> bytes:
        """Whatever else has come, once no reply is due. What was printed so far explains no later crash."""
        rest, self.unread, self.printed = bytes(self.unread), bytearray(), b""
        return rest

    def _wait(self, deadline: float, timeout: float) -> None:
        """Until there is more to read."""
        while time.monotonic() < deadline:
            # Asked before the pipes are, so that what it wrote before its end is still read.
            ended = self.child.poll() is not None
            writing = [self.stdin] if self.unsent else []
            readable, writable, _ = select.select(self.open, writing, [], 0.01)
            if writable:
                self._write()
            if self.stderr in readable:
                self._keep_printed()
            if self.stdout in readable:
                self.unread += self._read(self.stdout)
                return
            if ended and not readable:
                cut = f", its reply cut short after {len(self.unread):,} bytes" if self.unread else ""
                raise self._no_reply("crashed", self._ending() + cut)
        cut = f"; {len(self.unread):,} bytes came, but no end of line" if self.unread else ""
        raise self._no_reply("timeout", f"no reply within {timeout:g} s{cut}")

    def close(self, idle: bool) -> None:
        """An idle child gets a moment to end by itself, as coverage tools and sanitizers need."""
        self.pipes[0].close()
        deadline = time.monotonic() + (2 if idle else 0)
        while self.child.poll() is None and time.monotonic() < deadline:
            if select.select(self.open[-1:] if self.stderr in self.open else [], [], [], 0.005)[0]:
                self._keep_printed()
        self.watchdog.communicate()
        self.child.kill()
        self.child.wait()
        for pipe in self.pipes:
            pipe.close()

    def _write(self) -> None:
        try:
            written = os.writev(self.stdin, self.unsent)
        except BlockingIOError:
            return
        except BrokenPipeError:
            self.unsent.clear()
            return
        while self.unsent and written >= len(self.unsent[0]):
            written -= len(self.unsent.pop(0))
        if written:
            self.unsent[0] = self.unsent[0][written:]

    def _read(self, pipe: int) -> bytes:
        chunk = os.read(pipe, _CHUNK)
        if not chunk:
            self.open.remove(pipe)
        return chunk

    def _keep_printed(self) -> None:
        chunk = self._read(self.stderr)
        self.printed = (self.printed + chunk).rpartition(NEW_CALL)[2]
        if len(self.printed) > 2 * _CHUNK:
            self.printed = self.printed[:_CHUNK] + self.printed[-_CHUNK:]
        if self.echo:
            print(chunk.replace(NEW_CALL, b"").decode(errors="replace"), end="", file=sys.stderr, flush=True)

    def _ending(self) -> str:
        status = self.child.returncode
        if status >= 0:
            return f"exited with status {status}"
        name = next((known.name for known in signal.Signals if known == -status), f"signal {-status}")
        return f"killed by {name} ({signal.strsignal(-status)})"

    def _no_reply(self, outcome: Literal["crashed", "timeout"], what: str) -> NoReply:
        message = "\n".join([what, *_first_and_last(self.printed.decode(errors="replace"))])
        if overrun := _OVERRUN.search(message):
            return NoReply(outcome, message, clause=overrun[2], operand=overrun[1])
        return NoReply(outcome, message)


def _first_and_last(printed: str) -> list[str]:
    """An assert comes before its backtrace, and a guard's or a sanitizer's finding after other output."""
    lines = [line for line in map(str.strip, printed.splitlines()) if not _NOISE.search(line)]
    if telling := list(filter(_TELLING.search, lines)):
        lines = lines[: lines.index(telling[0])][:3] + telling[-3:]
    elif len(lines) > 7:
        lines[3:-3] = [f"({len(lines) - 6:,} more lines; -s shows them)"]
    return [shortened(line, 300) for line in lines]


def require_within(size: int, limit: int) -> None:
    if size > limit:
        raise NoReply("failed", f"oversized reply: over {limit:,} bytes, far more than is needed")
