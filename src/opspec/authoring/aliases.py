"""Write once what a file of generated cases repeats, with YAML's anchors. Every case keeps its lines."""

import re
from collections import Counter

_LIST, _MAPPING = r"\[[^\[\]\n]*\]", r"\{[^{}\n]*\}"  # Each on one line, and with no other inside.
# A reason, the clauses, several dtypes, or a mapping such as a formula, attributes or a scalar operand.
_REPEATABLE = re.compile(
    rf"(\w+): ((?<=  why: ).+|(?<=clauses: ){_LIST}|(?<=dtypes: )(?=.*,){_LIST}|{_MAPPING})"
)
_ANCHOR_OR_ALIAS = re.compile(
    rf"(?<=  why: )&(\w+) (.+)|(?<=: )&(\w+) ({_LIST}|{_MAPPING})|(?<=: )\*(\w+)(?=[,}}\n])"
)
_SPACE_BETWEEN_NUMBERS = re.compile(r"(  why: .+)|(?<=\d,) (?=\d)")  # The group spares a reason.


def shortened(text: str) -> str:
    """For what `dump` gives. An anchor is its key's initial and a number."""
    text = _SPACE_BETWEEN_NUMBERS.sub(r"\1", text)
    uses = Counter(value for _, value in _REPEATABLE.findall(text))
    names: dict[str, str] = {}
    initials: Counter[str] = Counter()

    def replaced(found: re.Match[str]) -> str:
        key, value = found.groups()
        if value in names:
            return f"{key}: *{names[value]}"
        if uses[value] == 1:
            return found[0]
        initials[key[0]] += 1
        names[value] = f"{key[0]}{initials[key[0]]}"
        return f"{key}: &{names[value]} {value}"

    return _REPEATABLE.sub(replaced, text)


def expanded(text: str) -> str:
    """With each alias spelled out, so that the lines of one case stand alone."""
    values: dict[str, str] = {}

    def replaced(found: re.Match[str]) -> str:
        name, *value = filter(None, found.groups())
        if value:
            values[name] = value[0]
        return values[name]

    return _ANCHOR_OR_ALIAS.sub(replaced, text)
