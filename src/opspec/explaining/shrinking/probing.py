"""Find what a failure needs, by trying to prove the best explanation so far wrong.

An explanation is wrong if a call without one of its needs fails, or if a call with all of them passes.
The first is sought among near misses. The second is sought far away, with many things changed at once, so
that one failure, which may cost a restart, clears them all.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from opspec.authoring.sampler import work
from opspec.explaining.shrinking.calls import Call
from opspec.explaining.shrinking.kinds import Count, Quantity
from opspec.explaining.shrinking.knobs import knobs
from opspec.explaining.shrinking.needs import Counterexamples, Need, all_hold, shared
from opspec.explaining.shrinking.quantities import Facts, LazyFacts, facts
from opspec.explaining.shrinking.smallest import complexity, smallest
from opspec.explaining.shrinking.trials import Trials, Verdict

_MOST_ROUNDS = 80
# After so many, only the needs found so far are put to the test.
_MOST_RESTARTS, _MOST_CALLS = 24, 800
_NEAR_MISSES = 10  # For each need.
_STRAYS = 4  # Further calls for each need that lack it alone, and differ in much else.
_BASES = 3
_MOST_RAISES = 4
_VALUES_PER_KNOB = 4
_SPARE_WORK = 1500
_LARGE_COUNT, _LARGE_STEP = 32, 3
_OTHER_SEEDS, _MOST_SEEDS = 2, 12


@dataclass
class Findings:
    needs: list[Need]
    failing: list[Facts]
    #: What all the failing calls have only because the calls without it gave no evidence, and why not.
    untried: dict[Need, Verdict]
    #: Calls that have all the needs, and passed.
    unexplained: int
    #: Whether the probing ran to its end.
    complete: bool
    #: Whether only some data show the failure.
    rare: bool


class Probing:
    """Where only some data show the failure, a call has passed once `outputs` of its outputs were right."""

    def __init__(self, trials: Trials, base: Call, opt_in: frozenset[str], outputs: int) -> None:
        self.trials, self.smallest, self.opt_in, self.outputs = trials, base, opt_in, outputs
        self.most_work = 3 * work(base.op, base.layer) + _SPARE_WORK
        self.random = Random(0)
        self.passing, self.blocked = Counterexamples(), Counterexamples()
        self.reasons: list[Verdict] = []  # For each of the blocked calls.
        self.noted: set[Call] = set()
        self.tested: set[tuple[object, ...]] = set()
        self.neighbours: dict[Call, list[tuple[Call, Facts]]] = {}
        self.raised: Counter[Quantity] = Counter()  # How often an upper bound was proved wrong.
        self.upheld: set[Need] = set()
        self.far: list[Call] = []  # Failing calls that differ much from the smallest.

    def findings(self) -> Findings:
        complete, restarts, calls = False, self._restarts(), self.trials.count
        for _ in range(_MOST_ROUNDS):
            self._explain()
            if self.trials.out_of_time or self.trials.count - calls > 2 * _MOST_CALLS:
                break
            frugal = self._restarts() - restarts > _MOST_RESTARTS or self.trials.count - calls > _MOST_CALLS
            if not frugal and self._go_far():
                continue
            if not self._try_near_misses():
                complete = not frugal
                break
        self._explain()
        unexplained = sum(all_hold(self.needs, passed) for passed in self.passing.facts)
        untried = {need: self.reasons[self.blocked.lacking(need).bit_length() - 1] for need in self.limits}
        # Of a choice that matters, only the options that were seen to fail are told.
        chosen = {need.quantity for need in self.needs if need.test == "not"}
        needs = [need for need in self.possible if need in self.needs or need.quantity in chosen]
        return Findings(needs, [*map(facts, self.failing)], untried, unexplained, complete, self.outputs > 1)

    def _restarts(self) -> int:
        return len(self.trials.calls(Verdict.FAILS)) if self.trials.restarts else 0

    def _explain(self) -> None:
        self.failing = self.trials.calls(Verdict.FAILS)
        # A call that fails with some data is a failing call, though it passed by chance with other data.
        failed = set(map(_unseeded, self.failing))
        passed = Counter(map(_unseeded, self.trials.calls(Verdict.PASSES)))
        if self.noted & failed:
            self.noted, self.passing = set(), Counterexamples()
        for call, times in passed.items():
            if call not in self.noted and call not in failed and times * call.outputs >= self.outputs:
                self.noted.add(call)
                self.passing.facts.append(facts(call))
        self.possible = shared([*map(facts, self.failing)])
        credible = list(filter(self._credible, self.possible))
        self.needs = self.passing.explanation(credible)
        self.limits = [need for need in self.blocked.explanation(credible) if need not in self.needs]

    def _credible(self, need: Need) -> bool:
        """Any large call that passes suggests an upper bound. One that keeps giving way is none."""
        if need.test != "at most":
            return True
        return self.raised[need.quantity] < _MOST_RAISES and bool(need.quantity.topic or need.value <= 1)

    def _affordable(self, call: Call) -> bool:
        return work(call.op, call.layer) <= self.most_work

    def _verdict(self, call: Call, seeds: int) -> Verdict:
        """A wrong kernel may be right by chance, above all on a small call."""
        enough = -(-self.outputs // call.outputs)
        for seed in range(max(seeds + 1, enough if enough <= _MOST_SEEDS else 0)):
            verdict = self.trials.of(call.but(seed=seed))
            if verdict is not Verdict.PASSES:
                break
        return verdict

    def _go_far(self) -> bool:
        """Try a call that has the needs and little else of the failing calls. False if there is none."""
        path = self._path(self.smallest, _VALUES_PER_KNOB)
        # Some things can be changed only in a call that has others, such as the rows of a 2-D image.
        starts: list[tuple[Call, int | None]] = [(call, _VALUES_PER_KNOB) for call in self.far[::-1][:_BASES]]
        starts += [(call, None) for call in self._simplest_of_each_shape()]
        for start, values_per_knob in starts:
            if len(path) == 1 and (key := (start, values_per_knob, *self.needs)) not in self.tested:
                path = self._path(start, values_per_knob)
                if len(path) == 1:
                    self.tested.add(key)
        if len(path) == 1:
            return False
        # Back along the path until a call fails. The step after that one is what made the difference.
        last = None
        while len(path) > 1 and not self.trials.fails(path[-1]):
            last = path.pop()
        if last is not None:
            verdict = self._verdict(last, _OTHER_SEEDS)
            if verdict not in (Verdict.FAILS, Verdict.PASSES):
                self.blocked.facts.append(facts(last))
                self.reasons.append(verdict)
        if len(path) > 3:
            self.far.append(path[-1])
        return True

    def _simplest_of_each_shape(self) -> list[Call]:
        """The smallest call, and the simplest failing one with each other number of axes or batch axes."""
        simplest: dict[tuple[int, str], Call] = {}
        for call in (self.smallest, *sorted(self.failing, key=complexity)):
            simplest.setdefault((call.layer.rank, call.layer.form), call)
        return list(simplest.values())

    def _path(self, start: Call, values_per_knob: int | None) -> list[Call]:
        """Calls that keep the needs. Each is one change from the last, and lacks more that is in doubt."""
        kept, doubts = [*self.needs, *self.limits], list(self._doubts())
        path, turnable = [start], knobs(start, self.opt_in)
        turned: set[str] = set()
        while doubts and (names := [name for name in turnable if name not in turned]):
            turned.add(name := self.random.choice(names))
            values = turnable[name].values
            values = self.random.sample(values, min(len(values), values_per_knob or len(values)))
            best, fewest = None, doubts
            for call in filter(self._affordable, turnable[name].calls(values)):
                told = LazyFacts(call)
                if call not in self.trials.verdicts and all_hold(kept, told):
                    left = [need for need in doubts if need.holds(told)]
                    if len(left) < len(fewest):
                        best, fewest = call, left
            if best:
                path.append(best)
                doubts, turnable = fewest, knobs(best, self.opt_in)
        return path

    def _doubts(self) -> Iterator[Need]:
        """What is true of all the failing calls, and worth a try without."""
        for need in self.possible:
            quantity, least = need.quantity, facts(self.smallest)[need.quantity]
            if need.test == "at most":  # There is always a larger call. One that is much larger will do.
                large = max(_LARGE_COUNT if isinstance(quantity, Count) else _LARGE_STEP, 2 * least)
                if need.value == least:
                    yield need
                # An extent grows as a count of rows or columns.
                grows = quantity.topic and (isinstance(quantity, Count) or quantity.topic != "extents")
                if grows and need.value <= large:
                    yield Need(quantity, "at most", large)
            elif quantity.topic or not isinstance(quantity, Count) or need.test == "at least":
                yield need

    def _try_near_misses(self) -> bool:
        """Try calls that lack one need alone. True if any of them taught something."""
        taught = False
        for need in self.needs:
            if (need, *self.needs) in self.tested:
                continue
            for call in self._near_misses(need):
                if self.trials.out_of_time:
                    return True
                taught = taught or call not in self.trials.verdicts
                if self._verdict(call, seeds=call.elements < 32) is Verdict.FAILS:
                    self.raised[need.quantity] += need.test == "at most"
                    return True
            self.tested.add((need, *self.needs))
            self.upheld.add(need)
        return taught

    def _near_misses(self, need: Need) -> list[Call]:
        """Those that keep the most of what else may matter, and the next value past a bound."""
        others = [other for other in (*self.needs, *self.limits) if other != need]
        ranked: dict[tuple[object, ...], tuple[bool, int, Call]] = {}
        for base in self._bases(need):
            for call, told in self._neighbours(base):
                if not need.holds(told) and all_hold(others, told):
                    value = told[need.quantity]
                    lacks = tuple(other for other in self.possible if not other.holds(told))
                    borders = need.test in ("at least", "at most") and abs(value - need.value) == 1
                    ranked.setdefault((base, value, lacks), (not borders, len(lacks), call))
        # In turns by value and base, so that no one of them takes all the tries.
        turns: dict[object, int] = {}
        order = []
        for key, (inner, lacks_count, call) in sorted(ranked.items(), key=lambda item: item[1][:2]):
            place = key[:2]
            turns[place] = turns.get(place, 0) + 1
            order.append(((turns[place] > 2, inner, lacks_count), call))
        calls = [call for _, call in sorted(order, key=lambda item: item[0])]
        chosen = calls[:_NEAR_MISSES]
        if need not in self.upheld:
            rest = calls[_NEAR_MISSES:]
            chosen += self.random.sample(rest, min(len(rest), _STRAYS))
            chosen += [self._stray(call, need, others) for call in chosen[:_STRAYS]]
            chosen[:0] = self._plain_witness(need, others)
        if need.test in ("at least", "at most"):  # From outside in, so the first failure is the new bound.
            chosen.sort(key=lambda call: -abs(facts(call)[need.quantity] - need.value))
        return chosen

    def _plain_witness(self, lacked: Need, kept: list[Need]) -> list[Call]:
        """A call that passed for lack of this need alone, made plain. Its cause may be another."""

        def lacks_it_alone(call: Call) -> bool:
            told = LazyFacts(call)
            return not lacked.holds(told) and all_hold(kept, told)

        witnesses = sorted(filter(lacks_it_alone, self.trials.calls(Verdict.PASSES)), key=complexity)
        return [smallest(witness, lacks_it_alone) for witness in witnesses[:1]]

    def _stray(self, call: Call, lacked: Need, kept: list[Need]) -> Call:
        """Other changes may make up for the lacking need, as a longer kernel does for a wider pad."""
        turnable = knobs(call, self.opt_in)
        for name in self.random.sample(list(turnable), len(turnable) // 2):
            knob = turnable.get(name)
            for changed in knob.calls([self.random.choice(knob.values)]) if knob else ():
                told = LazyFacts(changed)
                if self._affordable(changed) and not lacked.holds(told) and all_hold(kept, told):
                    call, turnable = changed, knobs(changed, self.opt_in)
        return call

    def _bases(self, need: Need) -> list[Call]:
        """The smallest call, some that are unlike it, and one that lies on the need's bound."""
        bases = [self.smallest, *self.far[:_BASES]]
        if need.test in ("at least", "at most"):
            on_bound = (call for call in (*bases, *self.failing) if facts(call)[need.quantity] == need.value)
            bases.append(next(on_bound))
        return list(dict.fromkeys(bases))

    def _neighbours(self, base: Call) -> list[tuple[Call, Facts]]:
        if base not in self.neighbours:
            calls = (call for knob in knobs(base, self.opt_in).values() for call in knob.calls())
            most = self.most_work if base in self.far else 2 * self.most_work
            self.neighbours[base] = [
                (call, LazyFacts(call)) for call in dict.fromkeys(calls) if work(call.op, call.layer) <= most
            ]
        return self.neighbours[base]


def _unseeded(call: Call) -> Call:
    return call.but(seed=0) if call.example.seed else call
