"""Put checks to an implementation, and yield their results."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from typing import Self

from opspec.calling import protocol
from opspec.calling.answers import Answers
from opspec.calling.protocol import Hello, NoReply, Reply, Request
from opspec.calling.routes import Child, InProcess, Route
from opspec.catalogue.checks import Check
from opspec.judging import allowances
from opspec.judging.judge import judge
from opspec.judging.result import Cause, Result
from opspec.settings import Settings
from opspec.worker import in_order, is_listed, orders_of

# A request, and the check that it is for: the one being run, or an earlier step of its sequence.
Call = tuple[Check, Request]

_LEAST_LOAD = 5_000  # What a check counts for in a queue, beside its elements.
_WORST_FIRST = ("crashed", "timeout", "failed", "waived", "passed", "unsupported")


def start(settings: Settings) -> "Run":
    """Start the implementation, which then loads while the caller loads cases."""
    allowances.per_operator(settings.allow)  # A misspelt name is told before anything starts.
    if settings.answers:
        route: Route = Answers(settings.answers, settings)
    elif settings.in_process:
        route = InProcess(settings.target, settings.allow)
    else:
        route = Child(settings, settings.allow)
    return Run(route, settings.allow, settings.repeat)


class Run:
    def __init__(self, route: Route, granted: Iterable[str] = (), repeat: int = 1) -> None:
        self.route, self.granted, self.repeat = route, list(granted), repeat
        self.allowed = allowances.per_operator(self.granted)
        self.greeting: Hello | None = None
        self.orders: dict[str, dict] = {}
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
            self.allowed = allowances.per_operator([*self.granted, *self.greeting.allow])
            self.orders = orders_of(self.greeting.order, protocol.OFFERS)
        return self.greeting

    @property
    def allow(self) -> list[str]:
        return sorted({*self.granted, *self.hello.allow})

    def results(self, checks: Iterable[Check], given_up: Set[str] = frozenset()) -> Iterator[Result]:
        """Requests are sent some checks ahead, so that a child works while we encode and judge.

        Once the caller has added an operator to `given_up`, its checks get no more results.
        """
        pending = (check for check in checks if check.op.name not in given_up)
        queued: deque[tuple[Check, list[Call]]] = deque()
        load = 0
        try:
            while True:
                while (len(queued) < 2 or load <= self.route.ahead) and (check := next(pending, None)):
                    queued.append((check, self._calls(check)))
                    load += check.size + _LEAST_LOAD
                    for _, request in queued[-1][1]:
                        self.route.send(request)
                if not queued:
                    return
                oldest, calls = queued[0]
                if oldest.op.name in given_up:
                    self.route.cancel(oldest.op.name)
                    queued = deque(entry for entry in queued if entry[0].op is not oldest.op)
                    load = sum(check.size + _LEAST_LOAD for check, _ in queued)
                    continue
                result = self._verdict(oldest, calls)
                queued.popleft()
                load -= oldest.size + _LEAST_LOAD
                yield result
        finally:
            if queued:
                self.route.close()  # Its next replies would be taken for other checks'.

    def _not_sent(self, check: Check) -> Result | None:
        takes = self.hello.operators.get(check.op.name)
        if takes is None:
            return Result(check, Cause.NO_FUNCTION)
        for dtype in check.opt_in_dtypes:
            if not is_listed(dtype, check.op.name, self.hello.opt_in):
                return Result(check, Cause.NOT_OPTED_IN, dtype)
        lacking = [name for name in check.needs if name not in takes]
        for name in lacking:
            if name in check.op.added:
                return Result(check, Cause.NOT_OPTED_IN, name)
        if lacking:
            return Result(check, Cause.NO_PARAMETER, lacking[0])
        if check.case.expect.refused and allowances.UNCHECKED in self.allowed[check.op.name]:
            return Result(check, Cause.UNCHECKED)
        return None

    def _calls(self, check: Check) -> list[Call]:
        resumes = not check.prelude or check.prelude[-1] is self.previous
        self.previous = check
        if self._not_sent(check):
            return []
        steps = [] if resumes else [s for s in check.prelude if s not in self.fatal and not self._not_sent(s)]
        calls = [(step, request) for step in steps for request in self._requests(step)]
        return calls + [(check, request) for request in self._requests(check)] * self.repeat

    def _requests(self, check: Check) -> list[Request]:
        request = protocol.request(check, self.hello.operators[check.op.name])
        request = in_order(request, self.orders.get(check.op.name))
        return [
            request if v is None else {**request, "variant": v} for v in self.hello.variants_of(check.op.name)
        ]

    def _replies(self, check: Check, calls: list[Call]) -> Iterator[tuple[int, Request, Reply | NoReply]]:
        """The replies for the check itself, each with its number among the repeats."""
        attempts: Counter[str] = Counter()
        for step, request in calls:
            reply = self.route.receive(request)
            if isinstance(reply, NoReply):
                self.fatal.add(step)
            if step is check:
                attempts[variant := request.get("variant", "")] += 1
                yield attempts[variant], request, reply
                if isinstance(reply, NoReply):
                    return

    def _verdict(self, check: Check, calls: list[Call]) -> Result:
        if not calls and (result := self._not_sent(check)):
            return result
        results, last = [], None
        for attempt, request, reply in self._replies(check, calls):
            if reply != last:
                judged, last = judge(check, reply, self.allowed[check.op.name]), reply
            results.append(replace(judged, variant=request.get("variant"), attempt=(attempt, self.repeat)))
        # The worst wins; a variant that is unsupported does not hide one that ran.
        worst = min(results, key=lambda result: (_WORST_FIRST.index(result.outcome), bool(result.cleared_by)))
        own = protocol.without_placing(worst.variant)
        if all(r.cause is worst.cause for r in results if protocol.without_placing(r.variant) == own):
            worst.variant = own  # Where the buffers lay is not known to matter.
        return worst


def in_turns(runs: list[Run], checks: list[Check], given_up: Set[str]) -> Iterator[Result]:
    """Deal the checks out, and take a result from each run in turn. Their children work meanwhile."""
    shares: list[list[Check]] = [[] for _ in runs]
    dealt: dict[Check, int] = {}
    for check in checks:
        first_step = check.prelude[0] if check.prelude else check  # A sequence stays together.
        shares[dealt.setdefault(first_step, len(dealt) % len(runs))].append(check)
    streams = deque(run.results(share, given_up) for run, share in zip(runs, shares))
    while streams:
        stream = streams.popleft()
        if result := next(stream, None):
            yield result
            streams.append(stream)
