"""Bundled targets. An adapter translates arguments; it neither computes results nor validates."""

from __future__ import annotations

import os
import re
from contextlib import contextmanager
from typing import Iterator


@contextmanager
def importing(extra: str, packages: str) -> Iterator[None]:
    """Say what to install when a framework is missing."""
    try:
        yield
    except ModuleNotFoundError as error:
        remedy = f"opspec's extra [{extra}], or run" if extra else "it:"
        raise ImportError(f"{error}. Install {remedy} pip install {packages}") from None


@contextmanager
def refusals(
    *errors: type[Exception], missing: tuple[str, ...] = (), faults: tuple[str, ...] = ()
) -> Iterator[None]:
    """Turn a framework's errors into refusals of the arguments.

    One whose text has a phrase of `missing` is `unsupported` instead. One with a phrase of `faults` says
    that the framework or its device broke down, and stays an error.
    """
    try:
        yield
    except NotImplementedError:
        raise
    except errors as error:
        if any(phrase in str(error) for phrase in faults):
            raise RuntimeError(str(error).strip()) from error
        for sentence in re.split(r"\. |(?<!:)\n|Status Message: ", str(error)):
            if any(phrase in sentence for phrase in missing):
                raise NotImplementedError(sentence.strip(" >-")) from error
        raise ValueError(str(error).strip()) from error


def allowed(allowance: str, *ops: str) -> list[str]:
    return [f"{allowance}:{op}" for op in ops]


def switch(variable: str, default: bool) -> bool:
    value = os.environ.get(variable) or str(int(default))
    if value not in ("0", "1"):
        raise ValueError(f"{variable} must be 0 or 1, not {value!r}")
    return value == "1"
