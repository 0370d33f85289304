"""Write docs/coverage.md from the planted faults, the correct implementations and the last mutation runs."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from opspec.faults import FAULTS, KINDS
from opspec.operators import FAMILIES
from opspec.operators.groups import family
from tools.generated import write_or_check
from tools.mutation import record
from tools.proof.floating.implementations import CORRECT, WITNESSES

PAGE = Path(__file__).parents[1] / "docs" / "coverage.md"

TEXT = """\
<!-- Written by `python -m tools.coverage`. -->

# Coverage

A catalogue is only as good as the mistakes it catches. The project's tests plant {faults:,} faults in the
reference, which makes {pairs:,} pairs of a fault and an operator, and require that:

- a default run catches every pair, and a fault in an operator with spatial axes at each number of axes where
  it can occur, a missing argument check included;
- it still catches the {indexing:,} pairs that are not about arithmetic or validation with all allowances on;
- {correct} correct implementations pass with no allowance;
- an answer of all zeros fails every case whose result is not all zero.

`pytest tests/faults tests/operators` runs this. The same faults name your mistake when a run says
`matches: kernel flipped`.
The cases were written with these faults in view, so the figures are no estimate for faults of other kinds.

## Kinds against families

Each figure counts pairs of a fault and an operator.

{matrix}

{families}

{kinds}

Each fault is a few lines in `src/opspec/faults/`, under the name that a diagnosis gives it.

## Correct implementations

These share no code with the reference. The first passes a whole run of the bias, convolution, conversion and
columns families. Each other one passes every check on which it computes differently.

{implementations}

Each of these needs an [allowance](rules/accuracy.md): it fails without it, and fails nothing with it.

{witnesses}

No allowance covers a Winograd kernel that rounds its transformed tiles to TF32, or sums them in 16 bits. Its
error on small integers can pass 0.5, and then it cannot be told from a wrong index.

## Mutants of the reference

`python -m tools.mutation.reference` makes one small change at a time to the reference of the bias,
convolution, conversion and columns families. It swaps an operator, a comparison or a name, moves a constant
by one, or drops a call, an operand or a branch. In its last run, on {checks:,} checks of catalogue 1,
{killed:,} of {mutants:,} mutants failed. That counts those that raise an error. The others survive for these
reasons:

{survivors}

`tools/mutation/reference.json` lists each one.

## Mutants of the judge

`python -m tools.mutation.judge` does the same to the code that turns a reply into a verdict, and verdicts
into an exit status. It also changes logic, conditions, floats and texts. Each mutant meets the unit tests in
`tests/judging/` and `tests/reporting/test_verdict.py`, which take their bounds and slacks from
[the rules](rules/accuracy.md). Of `run.py` and `report.py`, only the parts that decide a verdict are mutated.

{judge_files}

{judge_survivors}

`tools/mutation/judge.json` lists each one.

## Deliberately untested

- **Races.** `--repeat N` calls each check N times, but a pass proves little. Calls never overlap.
- **Sizes past 2^31.** No tensor or im2col matrix comes near a 32-bit offset.
- **Every float32 input of a cast**, unless you ask with `--tag exhaustive`.
- **Reads outside a buffer that change no result.** Use a sanitizer, or a memory checker.
- **Negative, zero and overlapping strides** in a view.
- **What the spec leaves open:** more than three spatial axes, empty axes other than the batch, NaN payloads
  in arithmetic, the sign of a zero sum, and 0 times infinity in padding.
- **Faults that need several rare conditions at once,** or one exact shape. Geometry is crossed with large
  sizes, and views, state and precision with the usual shortcuts, but not everything with everything. A
  mistake with subnormals that only a depthwise kernel makes would pass.
  [Add your own shapes](guides/own-cases.md), or [fuzz](guides/fuzzing.md).
- **Speed, memory use and leaks.**
"""


def table(header: list[str], rows: Iterable[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def matrix() -> str:
    rows = []
    for kind in KINDS:
        pairs = Counter(op for fault in FAULTS if fault.kind == kind for op in fault.ops)
        counts = [sum(pairs[op] for op in family(name)) for name in FAMILIES]
        rows.append([kind, *(str(count) if count else "" for count in counts)])
    return table(["Kind of fault", *map(title, FAMILIES)], rows)


def families() -> str:
    rows = [[title(name), ", ".join(f"`{op}`" for op in family(name))] for name in FAMILIES]
    return table(["Family", "Operators"], rows)


def title(name: str) -> str:
    return name.replace("_", " ")


def survivors(found: list[dict[str, str]]) -> str:
    by_reason = defaultdict(list)
    for survivor in found:
        by_reason[survivor["why"]].append(survivor)
    rows = sorted(by_reason.items(), key=lambda item: -len(item[1]))
    return table(["Mutants", "Why"], ([str(len(mutants)), why] for why, mutants in rows))


def judge_files(files: dict[str, Any]) -> str:
    counts = {f"`{name}`": (file["mutants"], len(file["survivors"])) for name, file in files.items()}
    counts["All"] = tuple(map(sum, zip(*counts.values())))
    rows = ([name, f"{made:,}", f"{made - left:,}", f"{left:,}"] for name, (made, left) in counts.items())
    return table(["File", "Mutants", "Fail", "Survive"], rows)


def page() -> str:
    reference, judge = record.read(record.REFERENCE), record.read(record.JUDGE)
    return TEXT.format(
        faults=len(FAULTS),
        pairs=sum(len(fault.ops) for fault in FAULTS),
        indexing=sum(len(fault.ops) for fault in FAULTS if fault.indexing),
        correct=len(CORRECT),
        matrix=matrix(),
        families=families(),
        kinds=table(["Kind of fault", "What goes wrong"], map(list, KINDS.items())),
        implementations="\n".join(f"- {implementation.name}" for implementation in CORRECT),
        witnesses=table(
            ["Implementation", "Allowance"], ([w.name, f"`{'`, `'.join(w.allow)}`"] for w in WITNESSES)
        ),
        checks=reference["checks"],
        mutants=reference["mutants"],
        killed=reference["mutants"] - len(reference["survivors"]),
        survivors=survivors(reference["survivors"]),
        judge_files=judge_files(judge),
        judge_survivors=survivors([survivor for file in judge.values() for survivor in file["survivors"]]),
    )


if __name__ == "__main__":
    write_or_check(PAGE, page, "python -m tools.coverage")
