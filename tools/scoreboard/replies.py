"""Keep a framework's replies on disk, so that a run resumes, and a changed rule needs no new calls."""

import pickle
import sqlite3
import time
from collections.abc import Iterable
from pathlib import Path

from opspec.calling.protocol import Hello, NoReply, Reply, Request
from opspec.calling.routes import Child, Route

NOT_RUN = "not run: the time limit had passed"


class Remembering(Route):
    """A route that asks the child only what it has not answered before, and nothing after the deadline."""

    def __init__(self, child: Child, path: Path, variables: Iterable[str], deadline: float) -> None:
        self.child, self.variables, self.deadline, self.setup = child, list(variables), deadline, ""
        self.store = sqlite3.connect(path, isolation_level=None)
        self.store.execute("pragma synchronous = off")
        self.store.execute("create table if not exists replies (key primary key, reply)")

    def hello(self) -> Hello:
        hello = self.child.hello()
        self.setup = " ".join([hello.version, *self.variables])
        return hello

    def receive(self, request: Request) -> Reply | NoReply:
        key = f"{request['id']} {request.get('variant', '')} {self.setup}"
        if found := self.store.execute("select reply from replies where key = ?", [key]).fetchone():
            return pickle.loads(found[0])
        if time.monotonic() >= self.deadline:
            return Reply(request["id"], "unsupported", message=NOT_RUN)
        self.child.send(request)
        reply = self.child.receive(request)
        self.store.execute("replace into replies values (?, ?)", [key, pickle.dumps(reply)])
        return reply

    def close(self) -> None:
        self.child.close()
        self.store.close()
