"""The commands that take a failure further, to be pasted into a shell."""

import shlex

from opspec.catalogue.checks import Check
from opspec.operators.groups import SAMPLED
from opspec.settings import Settings


def rerun(check: Check, settings: Settings) -> str:
    words = ["opspec", "check", *_route_words(settings)]
    if settings.repeat > 1:
        words += ["--repeat", str(settings.repeat)]
    # Flags that this run overrode are repeated, as pyproject.toml may store others that leave the check out.
    for name, values in (
        ("tag", set(settings.tag) & set(check.case.tags)),
        ("exclude-tag", settings.exclude_tag),
        ("dtype", [check.dtype] if settings.dtype else []),
        ("exclude", [""] if settings.exclude else []),
    ):
        words += [word for value in sorted(values) for word in (f"--{name}", value)]
    if settings.catalogue and check.case.since > 1:
        words += ["--catalogue", str(settings.catalogue)]
    keyword = [f"-k{check.id}"] if check.id.startswith("-") else ["-k", check.id]
    return shlex.join([*words, "--op", check.op.name, *keyword])


def shrink(check: Check, settings: Settings) -> str | None:
    if check.op.name not in SAMPLED or settings.answers:
        return None
    words = [check.id, *_route_words(settings), "-o", "shrunk.yaml"]
    if check.id.startswith("-"):  # It would be taken for a flag.
        named = 2 if settings.target else 1
        words = [*words[named:], "--", *words[:named]]
    return shlex.join(["opspec", "shrink", *words])


def _route_words(settings: Settings) -> list[str]:
    """What another command needs to reach the same implementation, and to judge it alike."""
    words, usual = [*filter(None, [settings.target])], Settings()
    for name in ("exec", "answers", "python", "cases", "timeout", "load_timeout"):
        if getattr(settings, name) != getattr(usual, name):
            words += [f"--{name.replace('_', '-')}", str(getattr(settings, name))]
    return words + [word for grant in settings.allow for word in ("--allow", grant)]
