"""Put checks to an implementation, and yield their results."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, Self

from opspec import allowances, protocol
from opspec.answers import Answers
from opspec.checks import Check
from opspec.judge import BAD, Result, judge
from opspec.protocol import Hello, Reply, Request, Silence
from opspec.routes import Child, InProcess
from opspec.settings import Settings

# A request, and the check that it is for: the one being run, or an earlier step of its sequence.
Call = tuple[Check, Request]


class Run:
    """Making a run starts the implementation, which then loads while the caller loads cases."""

    def __init__(self, settings: Settings, module: Any = None) -> None:
        self.settings = settings
        self.allowed = allowances.per_operator(settings.allow)
        self.route: Child | InProcess | Answers
        if settings.answers:
            self.route = Answers(settings.answers, settings)
        elif module is not None or settings.in_process:
            self.route = InProcess(settings.target if module is None else module)
        else:
            self.route = Child(settings)
        self.greeting: Hello | None = None
        self.previous: Check | None = None
        self.fatal: set[Check] = set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.route.close()

    @property
    def hello(self) -> Hello:
        if self.greeting is None:
            self.greeting = self.route.hello()
            self.allowed = allowances.per_operator([*self.settings.allow, *self.greeting.allow])
        return self.greeting

    @property
    def allow(self) -> list[str]:
        return sorted({*self.settings.allow, *self.hello.allow})

    def results(self, checks: Iterable[Check]) -> Iterator[Result]:
        """The implementation works on one check while the one before is judged and the next is encoded."""
        current: Check | None = None
        calls: list[Call] = []
        for following in chain(checks, [None]):
            following_calls = self._calls(following) if following else []
            replies = self._replies(current, calls)
            if following_calls:
                self.route.send(following_calls[0][1])
            if current:
                try:
                    yield self._verdict(current, replies)
                except GeneratorExit:
                    self.route.close()  # Its next reply would be taken for another check's.
                    raise
            current, calls = following, following_calls

    def _not_sent(self, check: Check) -> Result | None:
        takes = self.hello.operators.get(check.op.name)
        if takes is None:
            return Result(check, "unsupported", f"no function {check.op.name}")
        for name in check.chosen:
            if name not in takes:
                return Result(check, "unsupported", f"{check.op.name} has no parameter {name}")
        if check.case.expect.refused and allowances.UNCHECKED in self.allowed[check.op.name]:
            return Result(check, "waived", f"not sent, under {allowances.UNCHECKED}")
        return None

    def _calls(self, check: Check) -> list[Call]:
        resumes = not check.prelude or check.prelude[-1] is self.previous
        self.previous = check
        if self._not_sent(check):
            return []
        steps = [] if resumes else [s for s in check.prelude if s not in self.fatal and not self._not_sent(s)]
        calls = [(step, request) for step in steps for request in self._requests(step)]
        return calls + [(check, request) for request in self._requests(check)] * self.settings.repeat

    def _requests(self, check: Check) -> list[Request]:
        request, takes = protocol.request(check), self.hello.operators[check.op.name]
        request["attrs"] = {name: value for name, value in check.attrs.items() if name in takes}
        return [{**request, "variant": variant} for variant in self.hello.variants] or [request]

    def _replies(self, check: Check | None, calls: list[Call]) -> list[tuple[int, Request, Reply | Silence]]:
        """The distinct replies for the check itself. The first call has been sent already."""
        replies: list[tuple[int, Request, Reply | Silence]] = []
        for number, (step, request) in enumerate(calls):
            if number:
                self.route.send(request)
            reply = self.route.receive(request)
            if step is check and all(reply != earlier for _, _, earlier in replies):
                replies.append((sum(sent is request for _, sent in calls[: number + 1]), request, reply))
            if isinstance(reply, Silence):
                self.fatal.add(step)
                if step is check:
                    break
        return replies

    def _verdict(self, check: Check, replies: list[tuple[int, Request, Reply | Silence]]) -> Result:
        results = []
        for attempt, request, reply in replies:
            result = judge(check, reply, self.allowed[check.op.name])
            if result.outcome in BAD:
                notes = [f"call {attempt} of {self.settings.repeat}"] * (self.settings.repeat > 1)
                notes += [f"variant {request['variant']}"] if "variant" in request else []
                first, newline, rest = result.message.partition("\n")
                result.message = f"{first} [{', '.join(notes)}]{newline}{rest}" if notes else result.message
            results.append(result)
        # The worst wins; a variant that is unsupported does not hide one that ran.
        rank = ("crashed", "timeout", "failed", "waived", "passed", "unsupported").index
        worst = min(results, key=lambda r: (rank(r.outcome), bool(r.cleared_by)), default=None)
        result_or_none = worst or self._not_sent(check)
        assert result_or_none
        return result_or_none
