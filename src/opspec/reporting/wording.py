"""One result in words."""

import numpy as np

from opspec.catalogue.checks import Check
from opspec.catalogue.schema import FLOATS
from opspec.catalogue.tensors import bits_of
from opspec.judging.result import BAD, Cause, Mismatch, Result
from opspec.output import shortened
from opspec.settings import Settings

FAILURE_LINES = 15
_MESSAGES = {
    Cause.RIGHT: "",
    Cause.NO_FUNCTION: "no function {check.op.name}",
    Cause.NO_PARAMETER: "{check.op.name} has no parameter {result.detail}",
    Cause.NOT_OPTED_IN: "not opted in to {result.detail}",
    Cause.UNCHECKED: "not sent, under unchecked-arguments",
    Cause.NOTHING_TO_TELL: "the allowances leave this case nothing to tell",
    Cause.REFUSED_VALID: "refused valid arguments: {result.detail}",
    Cause.WRONG_DTYPE: "wrong dtype: got {result.detail}, wanted {check.result_dtype}",
    Cause.WRONG_SHAPE: "wrong shape: got {result.shape}, wanted {check.case.expect.shape}",
    Cause.NEVER_WRITTEN: "; this one was never written",
    Cause.READ_OUT: "; this one was computed from what `out` held before the call",
    Cause.READ_OUTSIDE: "; this one was read from outside an input, or from a gap in its view",
    Cause.READ_SCRATCH: "; this one was computed from scratch memory that was never written",
}


def message(result: Result) -> str:
    """What happened. The first line makes sense by itself."""
    text = own_message(result)
    return f"{result.excuse}\n{result.own_outcome}: {text}" if result.excuse else text


def own_message(result: Result) -> str:
    """Whether or not it is a known failure."""
    text = _MESSAGES.get(result.cause, "{result.detail}").format(result=result, check=result.check)
    if result.cause is Cause.NOT_REFUSED:
        text = f"must refuse these arguments, but {result.detail or 'gave a result'}"
    if result.cause is Cause.NEVER_WRITTEN and result.check.out.fill == "finite":
        text += ", or only added to"
    if result.mismatch:
        text = _mismatch(result.check, result.mismatch) + text
    notes = []
    if result.attempt[1] > 1:
        notes.append("call {} of {}".format(*result.attempt))
    if result.variant is not None:
        notes.append(f"variant {result.variant}")
    if notes and result.own_outcome in BAD:
        first, newline, rest = text.partition("\n")
        text = f"{first} [{', '.join(notes)}]{newline}{rest}"
    return text


def headline(result: Result) -> str:
    return message(result).partition("\n")[0]


@np.errstate(all="ignore")
def _mismatch(check: Check, mismatch: Mismatch) -> str:
    def shown(value: np.generic) -> str:
        number = repr(float(value) if value.dtype.name in FLOATS else value.item()).removesuffix(".0")
        if check.op.comparison.by_bits:
            return f"0x{int(bits_of(np.asarray(value))):0{2 * value.itemsize}X} ({number})"
        return number

    at, shape = mismatch.at, tuple(check.case.expect.shape or ())
    text = f"first wrong at {list(at)}: got {shown(mismatch.got)}, wanted {shown(mismatch.wanted)}"
    for index, lower in check.parsed.get("ties", ()):
        if index == np.ravel_multi_index(at, shape):
            text = f"first wrong at {list(at)}: got {shown(mismatch.got)}, wanted {lower} or {lower + 1}"
    source = check.inputs()[check.op.operands[0].name] if check.op.comparison.elementwise else None
    if source is not None and source.shape == shape:
        text += f", from {shown(source[at])}"
    if "bound" in check.parsed:
        text += f" within {np.broadcast_to(check.parsed['bound'], shape)[at]:.3g}"
    return f"{text}\n{mismatch.count:,} of {np.prod(shape, dtype=int):,} elements are wrong"


def clauses_of(result: Result) -> list[str]:
    cited = [clause for clause in result.check.case.clauses if not clause.startswith("allow.")]
    return [result.clause] if result.clause else cited


def failure(result: Result, settings: Settings, diagnosis: list[str] | None = None) -> list[str]:
    """A failure in full. The settings are for the command that repeats it."""
    from opspec.explaining import command_lines

    check = result.check
    lines = [check.case.why] if check.case.why else []
    lines += [arguments(check), *message(result).split("\n")[:8]]
    if check.prelude:
        lines.append(f"called after {check.prelude[-1].id}")
    ending = [f"clause: {', '.join(clauses_of(result))}"] if clauses_of(result) else []
    if result.cleared_by:
        ending.append(f"cleared by: {allow_flags(result.cleared_by)}")
    lines += (diagnosis or [])[: max(FAILURE_LINES - len(lines) - len(ending) - 2, 0)]
    lines = [shortened(line, 300) for line in lines]
    lines += [*ending, f"rerun: {command_lines.rerun(check, settings)}"]
    return [f"{result.outcome.upper()} {check.id}", *(f"  {line}" for line in lines)]


def arguments(check: Check) -> str:
    words = [
        " ".join(filter(None, (name, str(tensor.shape), tensor.dtype, tensor.view)))
        for name, tensor in check.case.inputs.items()
        if tensor
    ]
    if check.out.view:
        words.append(f"out {check.out.view}")
    words += [f"{name}={value}" for name, value in check.attrs.items() if name in check.needs]
    return ", ".join(words)


def allow_flags(names: tuple[str, ...]) -> str:
    return " ".join(f"--allow {name}" for name in names)
