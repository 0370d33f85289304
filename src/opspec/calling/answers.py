"""The route with no live connection: a file of replies to what `opspec export` wrote."""

import json
from pathlib import Path

from opspec import UsageError, catalogue
from opspec.calling import protocol
from opspec.calling.protocol import HELLO, Hello, NoReply, Reply, Request
from opspec.calling.routes import Route
from opspec.catalogue.schema import OPT_IN_TAG
from opspec.operators import OPERATORS

_STALE = "the answers were made for other requests; export again, with the same cases and version"


class Answers(Route):
    def __init__(self, path: str, cases: str | None) -> None:
        # Without a handshake, every operator counts as offered.
        offered = {op: offer["parameters"] + offer["opt_in"] for op, offer in HELLO["operators"].items()}
        self.path, self.greeting = path, Hello(HELLO["protocol"], offered)
        self.replies: dict[str, tuple[int, Reply]] = {}
        self.unreadable = ""
        data = Path(path).read_bytes()
        for number, line in enumerate(data.decode(json.detect_encoding(data), "replace").split("\n"), 1):
            if line.strip():
                self._take(number, line)
        ops = [op for op in OPERATORS if any(name.startswith(f"{op}/") for name in self.replies)]
        exhaustive = any(OPT_IN_TAG in name for name in self.replies)
        checks = {check.id: check for check in catalogue.load(cases, ops, exhaustive)}
        for name, (number, reply) in self.replies.items():
            if name not in checks or reply.id != protocol.request(checks[name])["id"]:
                raise UsageError(f"{path}:{number}: no request has the id {reply.id[:200]!r}: {_STALE}")

    def _take(self, number: int, line: str) -> None:
        reply = protocol.read_reply(line)
        if isinstance(reply, Reply):
            first, earlier = self.replies.setdefault(reply.id.rpartition("#")[0], (number, reply))
            if earlier != reply:
                raise UsageError(f"{self.path}:{number}: a second, different answer to that of line {first}")
        elif not self.replies and '"protocol"' in line:
            self.greeting = protocol.read_hello(line, f"{self.path}:{number}")
            self.greeting.variants = []  # The requests were written before they were known.
        elif not self.unreadable:
            self.unreadable = f"\nline {number} is a {reply.message}"

    def hello(self) -> Hello:
        return self.greeting

    def receive(self, request: Request) -> Reply | NoReply:
        found = self.replies.get(request["id"].rpartition("#")[0])
        return found[1] if found else NoReply("failed", f"missing: no answer in {self.path}{self.unreadable}")
