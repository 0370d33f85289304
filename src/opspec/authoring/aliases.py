"""Write once what a file of generated cases repeats, with YAML's anchors. Every case keeps its lines."""

import re
from collections import Counter

# A case's clauses, or a mapping on one line that holds no other: a formula, attributes, a scalar operand.
_VALUE = r"\{[^{}\n]*\}|\[[^\[\]\n]*\]"
_REPEATABLE = re.compile(rf"(\w+): (?=\{{|(?<=clauses: ))({_VALUE})")
_ANCHOR_OR_ALIAS = re.compile(rf"(?<=: )(?:&(\w+) ({_VALUE})|\*(\w+)(?=[,}}\n]))")
_LEAST_USES = 2


def shortened(text: str) -> str:
    """For what `dump` gives of cases without a `why`. An anchor is its key's initial and a number."""
    text = re.sub(r"(?<=\d), (?=\d)", ",", text)
    uses = Counter(value for _, value in _REPEATABLE.findall(text))
    names: dict[str, str] = {}
    initials: Counter[str] = Counter()

    def replaced(found: re.Match[str]) -> str:
        key, value = found.groups()
        if value in names:
            return f"{key}: *{names[value]}"
        if uses[value] < _LEAST_USES:
            return found[0]
        initials[key[0]] += 1
        names[value] = f"{key[0]}{initials[key[0]]}"
        return f"{key}: &{names[value]} {value}"

    return _REPEATABLE.sub(replaced, text)


def expanded(text: str) -> str:
    """With each alias spelled out, so that the lines of one case stand alone."""
    values: dict[str, str] = {}

    def replaced(found: re.Match[str]) -> str:
        anchor, value, alias = found.groups()
        if anchor:
            values[anchor] = value
        return values[anchor or alias]

    return _ANCHOR_OR_ALIAS.sub(replaced, text)
