"""The route with no live connection: a file of replies to what `opspec export` wrote."""

import json
from pathlib import Path

from opspec import CATALOGUE_VERSION, UsageError, catalogue
from opspec.calling import protocol
from opspec.calling.protocol import HELLO, Hello, NoReply, Reply, Request
from opspec.calling.routes import Route
from opspec.catalogue.checks import Check
from opspec.catalogue.schema import OPT_IN_TAG
from opspec.operators import OPERATORS
from opspec.settings import Selection

_STALE = "the answers were made for other requests; export again, with the same cases and version"
_APART = "judge each implementation's answers by themselves"


class Answers(Route):
    def __init__(self, path: str, selection: Selection) -> None:
        self.path, self.unreadable = path, ""
        self.handshake: Hello | None = None
        self.replies: dict[
            tuple[str, str | None], tuple[int, Reply]
        ] = {}  # By check and variant, with a line.
        data = Path(path).read_bytes()
        for number, line in enumerate(data.decode(json.detect_encoding(data), "replace").split("\n"), 1):
            if line := line.lstrip("\ufeff").strip():  # Each of two joined files may have a byte-order mark.
                self._take(number, line)
        # Without a handshake, all counts as offered that needs no declaring.
        offered = {op: offer["parameters"] + offer["opt_in"] for op, offer in HELLO["operators"].items()}
        self.greeting = self.handshake or Hello(HELLO["protocol"], offered)
        answered = self._answered(selection.cases)
        if self.greeting.catalogue is None:
            newer = not all(catalogue.in_catalogue_1(check, selection) for check in answered)
            self.greeting.catalogue = CATALOGUE_VERSION if newer or not answered else 1

    def _take(self, number: int, line: str) -> None:
        reply = protocol.read_reply(line)
        if isinstance(reply, Reply):
            key = reply.id.rpartition("#")[0], reply.variant
            first, earlier = self.replies.setdefault(key, (number, reply))
            if earlier != reply:
                raise UsageError(f"{self.path}:{number}: a second, different answer to that of line {first}")
        elif '"protocol"' in line:
            handshake = protocol.read_hello(line, f"{self.path}:{number}")
            if self.handshake not in (None, handshake):
                raise UsageError(f"{self.path}:{number}: a second, different handshake; {_APART}")
            self.handshake = handshake
        elif not self.unreadable:
            self.unreadable = f"\nline {number} is a {reply.message}"

    def _answered(self, cases: str | None) -> list[Check]:
        """The checks that have an answer. One that would go unjudged is refused."""
        names = {name for name, _ in self.replies}
        ops = [op for op in OPERATORS if any(name.startswith(f"{op}/") for name in names)]
        exhaustive = any(OPT_IN_TAG in name for name in names)
        checks = {check.id: check for check in catalogue.load(cases, ops, exhaustive)}
        if all(variant is None for _, variant in self.replies):
            # A library's two placings of its buffers are ours, and may have been answered as one.
            self.greeting.variants = [v for v in self.greeting.variants if protocol.without_placing(v)]
        for (name, variant), (number, reply) in self.replies.items():
            place = f"{self.path}:{number}"
            if name not in checks or reply.id != protocol.request(checks[name])["id"]:
                raise UsageError(f"{place}: no request has the id {reply.id[:200]!r}: {_STALE}")
            op = checks[name].op.name
            due = self.greeting.variants_of(op)
            if op not in self.greeting.operators:
                if reply.status == "ok":
                    raise UsageError(f"{place}: an answer for {op}, which the handshake lacks; {_APART}")
            elif variant not in due:
                remedy = "answer once for each, with the key `variant`, as this version's worker.py does"
                raise UsageError(f"{place}: the handshake's variants are {self.greeting.variants}; {remedy}")
        return [checks[name] for name in names]

    def hello(self) -> Hello:
        return self.greeting

    def receive(self, request: Request) -> Reply | NoReply:
        found = self.replies.get((request["id"].rpartition("#")[0], request.get("variant")))
        return found[1] if found else NoReply("failed", f"missing: no answer in {self.path}{self.unreadable}")
