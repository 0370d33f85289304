"""Findings in plain words."""

from collections.abc import Iterator, Sequence

from opspec.explaining.shrinking.choices import OTHER_VALUE
from opspec.explaining.shrinking.kinds import Choice, Count, Quantity, Relations, Step
from opspec.explaining.shrinking.needs import Need
from opspec.explaining.shrinking.probing import Findings
from opspec.explaining.shrinking.quantities import Facts
from opspec.output import counted

_NAMED_FIRST = ("batch", "groups")  # "groups > 1", but "at least 8 input channels".
_SHORTCUT_TOPICS = {"groups", "kernel size", "stride", "pads", "dilation"}


def by_quantity(needs: Sequence[Need]) -> dict[Quantity, list[Need]]:
    grouped: dict[Quantity, list[Need]] = {}
    for need in needs:
        grouped.setdefault(need.quantity, []).append(need)
    return grouped


def lines(findings: Findings) -> list[str]:
    needs = [phrase(group) for group in by_quantity(findings.needs).values()]
    found = [f"needs: {', '.join(needs) or 'nothing that was tried'}"]
    found += needless(findings.failing, findings.needs)
    untried = {f"{_lack(need)} ({verdict.value})": None for need, verdict in findings.untried.items()}
    if untried:
        found.append(f"could not try: {', '.join(untried)}")
    if findings.unexplained:
        passed = counted(findings.unexplained, "call")
        found.append(f"note: the needs are not always enough: {passed} had them all, and passed")
    if findings.rare:
        found.append("note: only some values show the failure, so chance may have added a need")
    if not findings.complete:
        found.append("note: the search stopped at its limit, so the needs may be inexact or incomplete")
    return found


def needless(failing: Sequence[Facts], needs: Sequence[Need] = ()) -> list[str]:
    """A line of the topics in which failing calls differed. An attribute must also have been plain."""
    needed = {need.quantity.topic for need in needs}
    if any(isinstance(need.quantity, Relations) and not need.quantity.topic for need in needs):
        needed |= _SHORTCUT_TOPICS
    leading: dict[str, Quantity] = {}
    for quantity in failing[0]:
        leading.setdefault(quantity.topic, quantity)
    topics = []
    for topic, quantity in leading.items():
        values = {facts[quantity] for facts in failing}
        plain = quantity.least if isinstance(quantity, Step) else 1 if topic == "groups" else None
        if topic and topic not in needed and len(values) > 1 and (plain is None or plain in values):
            topics.append(topic)
    return [f"does not need: {', '.join(topics)}"] if topics else []


def phrase(needs: Sequence[Need]) -> str:
    """For needs of one quantity."""
    quantity = needs[0].quantity
    if isinstance(quantity, Choice):
        return _choice(quantity, [need.value for need in needs])
    if isinstance(quantity, Relations):
        return quantity.name.format(" and ".join(need.value.replace(", with", " with") for need in needs))
    bounds = {need.test: need.value for need in needs}
    low, high = bounds.get("at least"), bounds.get("at most")
    if isinstance(quantity, Step):
        return _step(quantity, low, high)
    return _count(quantity, low, high, [need for need in needs if need.test in ("multiple", "tail")])


def _choice(quantity: Choice, barred: list[str]) -> str:
    left = [option for option in quantity.options if option not in barred]
    if len(left) <= 3 and OTHER_VALUE not in left:
        return quantity.name.format(" or ".join(left))
    if len(barred) == 1:
        return quantity.name.format(f"not {barred[0]}")
    return quantity.name.format(f"neither {' nor '.join(barred)}")


def _step(step: Step, low: int | None, high: int | None) -> str:
    if low is not None and low == high and step.where_at_least == step.where_at_most:
        return f"{step.name} exactly {low}{step.where_at_most}"
    parts = []
    if low is not None:
        bound = f"> {step.least}" if low == step.least + 1 else f"at least {low:,}"
        parts.append(f"{step.name} {bound}{step.where_at_least}")
    if high is not None:
        bound = str(high) if high == step.least else f"at most {high:,}"
        parts.append(f"{step.name} {bound}{step.where_at_most}")
    return " and ".join(parts)


def _count(count: Quantity, low: int | None, high: int | None, blocks: list[Need]) -> str:
    named_first, remarks = count.name in _NAMED_FIRST, " and ".join(_remarks(blocks))
    if high is not None and (low == high or high <= 1):
        bound = str(high) if named_first and high <= 1 else f"exactly {high:,}"
    elif low is not None and high is not None:
        bound = f"{low:,} to {high:,}"
    elif low is not None:
        bound = "> 1" if named_first and low == 2 else f"at least {low:,}"
    elif high is not None:
        bound = f"at most {high:,}"
    else:
        return f"{count.name} {remarks}"
    noun = _singular(count.name) if high == 1 else count.name
    text = f"{count.name} {bound}" if named_first else f"{bound} {noun}"
    return f"{text} ({remarks})" if remarks else text


def _singular(plural: str) -> str:
    words = plural.replace("matrices", "matrix").split()
    return " ".join(word.removesuffix("s") for word in words)


def _remarks(blocks: list[Need]) -> Iterator[str]:
    for need in blocks:
        if need.test == "multiple":
            yield "even" if need.value == 2 else f"a multiple of {need.value}"
        elif need.value == (2, 1):
            yield "odd"
        else:
            block, rest = need.value
            yield f"with a tail {f'of at least {rest} ' if rest > 1 else ''}past a multiple of {block}"


def _lack(need: Need) -> str:
    """What a call without the need has."""
    quantity, value = need.quantity, need.value
    if isinstance(quantity, Choice):
        return quantity.name.format(value)
    if need.test in ("at least", "at most"):
        low, high = (None, value - 1) if need.test == "at least" else (value + 1, None)
        if isinstance(quantity, Step):
            where = quantity.where_at_most, quantity.where_at_least
            scope = where[0] if low is None else where[1]
            return _step(Step(quantity.name, "", quantity.of, quantity.least, scope, scope), low, high)
        if isinstance(quantity, Count):
            return _count(quantity, low, high, [])
    return f"anything but {phrase([need])}"
