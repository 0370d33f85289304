"""The live ways to reach an implementation: a child process, or this one."""

import contextlib
import json
import os
import shlex
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from math import prod
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from opspec import UsageError, worker
from opspec.calling import protocol
from opspec.calling.floatmode import FloatMode
from opspec.calling.process import Process, require_within
from opspec.calling.protocol import HELLO, Hello, NoReply, RawReply, Reply, Request
from opspec.settings import BUNDLED_TARGETS, Target

_LEAST_LOAD_SECONDS = 30


class Route:
    """Each request is announced by `send`, and its reply is asked for later, in the same order."""

    #: How far the announcements may run ahead, in tensor elements.
    ahead = 0

    def hello(self) -> Hello:
        raise NotImplementedError

    def send(self, request: Request) -> None:
        pass

    def receive(self, request: Request) -> Reply | NoReply:
        raise NotImplementedError

    def cancel(self, op: str) -> None:
        """Forget the requests for an operator that were announced and not yet answered."""

    def close(self) -> None:
        pass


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


def _command(options: Target) -> list[str]:
    if not options.target:
        try:
            return shlex.split(options.exec or "") or [""]
        except ValueError as error:
            raise UsageError(f"--exec: {error}") from None
    command = [options.python or sys.executable, worker.__file__, importable(options.target), "--raw"]
    if options.target == "reference" and not options.python:
        # Idle BLAS threads spin, on the core that the harness needs. A user's threads are not ours to limit.
        return ["env", "OPENBLAS_NUM_THREADS=1", *command]
    return command


class Child(Route):
    """A child process, started afresh after anything that leaves its state in doubt.

    Our own worker takes requests as fast as they fit, with raw data. Another program gets one at a time.
    """

    ahead = 1_000_000

    def __init__(self, options: Target, allow: Iterable[str] = ()) -> None:
        self.options, self.command, self.ours = options, _command(options), bool(options.target)
        self.first_line = protocol.encode(HELLO | {"allow": list(allow)})
        self.waiting: deque[Request] = deque()
        self.written: deque[Request] = deque()
        self.process: Process | None = self._start()
        self.ready = False  # Whether the process has answered the handshake.

    def _start(self) -> Process:
        try:
            process = Process(self.command, self.options.show_output)
        except OSError as error:
            raise UsageError(f"cannot run {self.command[0]!r}: {error.strerror}") from None
        process.send([self.first_line])
        return process

    def hello(self) -> Hello:
        try:
            return self._handshake()
        except NoReply as error:
            advice = "\n--load-timeout gives it longer" if error.outcome == "timeout" else ""
            raise UsageError(
                f"{self.options.implementation} does not load: {error.message}{advice}"
            ) from None

    def _handshake(self) -> Hello:
        self.process = self.process or self._start()
        seconds = self.options.load_timeout or max(self.options.timeout, _LEAST_LOAD_SECONDS)
        line = self.process.line(seconds, 1 << 20)
        self.ready = True
        return protocol.read_hello(line + self.process.rest(), self.options.implementation)

    def send(self, request: Request) -> None:
        self.waiting.append(request)
        self._feed()

    def _feed(self) -> None:
        while self.process and self.waiting and (not self.written or (self.ours and not self.process.unsent)):
            self.written.append(request := self.waiting.popleft())
            self.process.send(protocol.encode_raw(request) if self.ours else [protocol.encode(request)])

    def receive(self, request: Request) -> Reply | NoReply:
        if self.process is None:
            while self.waiting[0] is not request:  # The other calls of a check that crashed.
                self.waiting.popleft()
        try:
            reply = self._reply(request)
        except NoReply as missing:
            reply = missing if self.ready else replace(missing, message=f"on a restart, {missing.message}")
        except UsageError as error:
            reply = NoReply("crashed", f"on a restart, {error}")
        if isinstance(reply, NoReply):
            self.close()  # All that was written waits again, for the next process.
            self.waiting.popleft()
        else:
            self.written.popleft()
            self._feed()
        return reply

    def _reply(self, request: Request) -> Reply | NoReply:
        if self.process is None:
            self._handshake()
        assert self.process
        self._feed()
        limit, timeout = (4 << 20) + 24 * prod(request["out"]["shape"]), self.options.timeout
        line = self.process.line(timeout, limit)
        if not self.ours:  # With one request out, whatever follows the reply is a mistake, and spoils it.
            return protocol.read_reply(line + self.process.rest(), request["id"])
        reply = protocol.read_reply(line, request["id"], raw=True)
        if isinstance(reply, RawReply) and reply.result:
            require_within(reply.following, limit)
            reply.result.data = self.process.take(reply.following, timeout)
        return reply

    def cancel(self, op: str) -> None:
        self.close()
        self.waiting = deque(request for request in self.waiting if request["op"] != op)

    def close(self) -> None:
        process, self.process = self.process, None
        if process:
            process.close(idle=self.ready and not self.written)
        self.waiting.extendleft(reversed(self.written))
        self.written.clear()
        self.ready = False


class InProcess(Route):
    """The worker without its process: a debugger can stop in the kernel, and a crash ends the run."""

    def __init__(self, target: Any, allow: Iterable[str] = ()) -> None:
        self.mode, self.folder = FloatMode(), os.getcwd()
        with self._apart():
            load = partial(worker.load, importable(target)) if isinstance(target, str) else lambda: target
            started, hello = worker.start(load, lambda: HELLO | {"allow": list(allow)})
        self.greeting = protocol.read_hello(json.dumps(hello), str(target))
        assert started
        self.worker = started

    @contextlib.contextmanager
    def _apart(self) -> Iterator[None]:
        """What a kernel changes in its process must not reach the judge or the report."""
        with self.mode, np.errstate(), contextlib.chdir(self.folder):
            yield
            self.folder = os.getcwd()

    def hello(self) -> Hello:
        return self.greeting

    def receive(self, request: Request) -> Reply | NoReply:
        try:
            with self._apart():
                return msgspec.convert(self.worker.answer(request), Reply)
        except SystemExit as error:
            return NoReply("crashed", f"exited with status {error.code}")
        except msgspec.ValidationError as error:
            return NoReply("failed", f"malformed reply ({error})")
