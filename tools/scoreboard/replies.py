"""Keep a framework's replies on disk, so that a run resumes, and a changed rule needs no new calls."""

import pickle
import sqlite3
import time
from collections import deque
from collections.abc import Iterable
from pathlib import Path

from opspec.calling.protocol import Hello, NoReply, Reply, Request
from opspec.calling.routes import Route
from opspec.catalogue.checks import Check

NOT_RUN = "not run: the time limit had passed"
_LARGEST = 4 << 20  # Bytes. The replies to the exhaustive casts would fill a disk.


class Remembering(Route):
    """A route that asks the child only what it has not answered before, and nothing after the deadline.

    A reply is used again only for the same version of the framework, under the same `conditions`.
    """

    def __init__(self, child: Route, path: Path, conditions: str, deadline: float) -> None:
        self.child, self.ahead, self.deadline = child, child.ahead, deadline
        self.conditions, self.version = conditions, ""
        self.asked: deque[Request] = deque()
        # A time-out may be the fault of a busy machine, so the next run asks again.
        self.timeouts: dict[tuple[str, str], NoReply] = {}
        self.store = sqlite3.connect(path, isolation_level=None)
        self.store.execute("pragma synchronous = off")
        self.store.execute(
            "create table if not exists kept (check_id, call, reply, primary key (check_id, call))"
        )

    def forget(self, checks: Iterable[Check]) -> None:
        self.store.executemany("delete from kept where check_id = ?", [[check.id] for check in checks])

    def hello(self) -> Hello:
        hello = self.child.hello()
        self.version = hello.version
        return hello

    def send(self, request: Request) -> None:
        key = self._key(request)
        known = self.store.execute("select 1 from kept where check_id = ? and call = ?", key).fetchone()
        if not known and key not in self.timeouts and time.monotonic() < self.deadline:
            self.asked.append(request)
            self.child.send(request)

    def receive(self, request: Request) -> Reply | NoReply:
        # A crash makes the run skip its check's other calls. The child still answers those, in order.
        while any(asked is request for asked in self.asked):
            oldest = self.asked.popleft()
            reply = self.child.receive(oldest)
            if isinstance(reply, NoReply) and reply.outcome == "timeout":
                self.timeouts[self._key(oldest)] = reply
            elif len(pickled := pickle.dumps(reply)) <= _LARGEST:
                self.store.execute("replace into kept values (?, ?, ?)", [*self._key(oldest), pickled])
            if oldest is request:
                return reply
        kept = self.store.execute(
            "select reply from kept where check_id = ? and call = ?", self._key(request)
        )
        if found := kept.fetchone():
            return pickle.loads(found[0])
        return self.timeouts.get(self._key(request), Reply(request["id"], "unsupported", message=NOT_RUN))

    def _key(self, request: Request) -> tuple[str, str]:
        check_id, _, arguments = request["id"].rpartition("#")
        return check_id, f"{arguments} {request.get('variant', '')} {self.version} {self.conditions}"

    def close(self) -> None:
        self.child.close()
        self.store.close()
