"""The ways to reach an implementation. Each has hello, send, receive and close."""

import json
import shlex
import sys
from collections import deque
from math import prod
from pathlib import Path
from typing import Any

import msgspec

from opspec import UsageError, protocol, worker
from opspec.process import Process
from opspec.protocol import HELLO, Hello, Reply, Request, Silence
from opspec.settings import BUNDLED_TARGETS, Settings

_LEAST_LOAD_SECONDS = 30


def importable(target: str) -> str:
    """A target as the worker takes it."""
    if target in BUNDLED_TARGETS:
        return "opspec.reference" if target == "reference" else f"opspec.adapters.{target.replace('-', '_')}"
    if target.endswith(".py") or worker.LIBRARY.search(target):
        if not Path(target).is_file():
            raise UsageError(f"{target}: no such file")
    elif not all(part.isidentifier() for part in target.split(".")):
        kinds = f"a .py file, a shared library, a module or one of {', '.join(BUNDLED_TARGETS)}"
        raise UsageError(f"{target}: a target is {kinds}; for a program, use --exec")
    return target


class Child:
    """A child process, started afresh after anything that leaves its state in doubt."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        if settings.target:
            self.command = [settings.python or sys.executable, worker.__file__, importable(settings.target)]
            if settings.target == "reference" and not settings.python:
                # Idle BLAS threads spin, on the core that the harness needs.
                self.command[:0] = ["env", "OPENBLAS_NUM_THREADS=1"]
        else:
            try:
                self.command = shlex.split(settings.exec or "") or [""]
            except ValueError as error:
                raise UsageError(f"--exec: {error}") from None
        self.queue: deque[Request] = deque()
        self.written = 0  # How many at the head of the queue the process has been given.
        self.process: Process | None = self._start()

    def _start(self) -> Process:
        try:
            process = Process(self.command, self.settings.show_output)
        except OSError as error:
            raise UsageError(f"cannot run {self.command[0]!r}: {error.strerror}") from None
        process.send(msgspec.json.encode(HELLO))
        return process

    def hello(self) -> Hello:
        self.process = self.process or self._start()
        line = self.process.receive(max(self.settings.timeout, _LEAST_LOAD_SECONDS), 1 << 20, alone=True)
        if isinstance(line, Silence):
            raise UsageError(f"{self.settings.implementation} does not load: {line.message}")
        return protocol.read_hello(line, self.settings.implementation)

    def send(self, request: Request) -> None:
        self.queue.append(request)
        self._feed()

    def _feed(self) -> None:
        """Our own worker takes requests as fast as they fit; another program gets one at a time."""
        most = len(self.queue) if self.settings.target else min(len(self.queue), 1)
        while self.process and self.written < most and not (self.written and self.process.unsent):
            self.process.send(msgspec.json.encode(self.queue[self.written]))
            self.written += 1

    def receive(self, request: Request) -> Reply | Silence:
        while self.queue[0] is not request:  # The other calls of a check that crashed.
            self.queue.popleft()
        reply = self._reply(request)
        if isinstance(reply, Silence):
            self.close()
        self.queue.popleft()
        self.written = max(self.written - 1, 0)
        self._feed()
        return reply

    def _reply(self, request: Request) -> Reply | Silence:
        try:
            if self.process is None:
                self.hello()
        except UsageError as error:
            return Silence("crashed", f"on a restart, {error}")
        assert self.process
        self._feed()
        limit = (4 << 20) + 24 * prod(request["out"]["shape"])
        line = self.process.receive(self.settings.timeout, limit, alone=self.written == 1)
        return line if isinstance(line, Silence) else protocol.read_reply(line, request["id"])

    def close(self) -> None:
        process, self.process = self.process, None
        if process:
            process.close(at_once=self.written > 0)
        self.written = 0


class InProcess:
    """The worker without its process: a debugger can stop in the kernel, and a crash ends the run."""

    def __init__(self, target: Any) -> None:
        if isinstance(target, str):
            started, hello = worker.start(importable(target), HELLO)
        else:
            started = worker.Worker(target, HELLO)
            hello = started.hello()
        self.greeting = protocol.read_hello(json.dumps(hello), str(target))
        assert started
        self.worker = started

    def hello(self) -> Hello:
        return self.greeting

    def send(self, request: Request) -> None:
        """The call waits for `receive`, so that none is made after the run has stopped."""

    def receive(self, request: Request) -> Reply | Silence:
        try:
            # A copy, as the worker would get: the kernel may change a list that it is handed.
            reply = self.worker.answer(msgspec.json.decode(msgspec.json.encode(request)))
        except SystemExit as error:
            return Silence("crashed", f"exited with status {error.code}")
        return protocol.read_reply(json.dumps(reply))

    def close(self) -> None:
        """There is nothing to end."""
