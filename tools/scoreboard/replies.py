"""Keep a framework's replies on disk, so that a run resumes, and a changed rule needs no new calls."""

import pickle
import sqlite3
import time
from collections.abc import Iterable
from pathlib import Path

from opspec.protocol import Hello, Reply, Request, Silence
from opspec.routes import Child

NOT_RUN = "not run: the time limit had passed"


class Remembering:
    """A route that asks the child only what it has not answered before, and nothing after the deadline."""

    def __init__(self, child: Child, path: Path, variables: Iterable[str], deadline: float) -> None:
        self.child, self.variables, self.deadline, self.setup = child, list(variables), deadline, ""
        self.store = sqlite3.connect(path, isolation_level=None)
        self.store.execute("pragma synchronous = off")
        self.store.execute("create table if not exists replies (key primary key, reply)")
        self.ready: Reply | Silence | None = None

    def hello(self) -> Hello:
        hello = self.child.hello()
        self.setup = " ".join([hello.version, *self.variables])
        return hello

    def _key(self, request: Request) -> str:
        return f"{request['id']} {request.get('variant', '')} {self.setup}"

    def send(self, request: Request) -> None:
        found = self.store.execute("select reply from replies where key = ?", [self._key(request)]).fetchone()
        self.ready = pickle.loads(found[0]) if found else None
        if not found and time.monotonic() >= self.deadline:
            self.ready = Reply(request["id"], "unsupported", message=NOT_RUN)
        elif not found:
            self.child.send(request)

    def receive(self, request: Request) -> Reply | Silence:
        if self.ready is not None:
            return self.ready
        reply = self.child.receive(request)
        self.store.execute("replace into replies values (?, ?)", [self._key(request), pickle.dumps(reply)])
        return reply

    def close(self) -> None:
        self.child.close()
        self.store.close()
