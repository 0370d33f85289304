"""Write docs/coverage.md from the planted faults, the correct implementations and the last mutation runs."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from opspec.faults import FAULTS, KINDS
from opspec.operators import FAMILIES, OPERATORS
from opspec.operators.groups import family
from tools import diagnosis
from tools.generated import write_or_check
from tools.mutation import record, tuned
from tools.proof.floating.implementations import CORRECT, WITNESSES
from tools.shrinking.__main__ import STORED as SHRINKING
from tools.sweep import FUSED_PLAN, PLAN, reach

PAGE = Path(__file__).parents[1] / "docs" / "coverage.md"
SIZES = [f"{size} conditions" for size in reach.SIZES]

TEXT = """\
<!-- Written by `python -m tools.coverage`. -->

# Coverage

A catalogue is only as good as the mistakes it catches. The project's tests plant {faults:,} faults in the
reference, which makes {pairs:,} pairs of a fault and an operator, and require that:

- a default run catches every pair. If the operator has spatial axes, the fault must be caught with each
  number of axes where it can occur, even if it is a missing argument check;
- with all allowances on, a run still catches the {indexing:,} pairs that are not about arithmetic or
  validation;
- {correct} correct implementations pass with no allowance;
- an answer of all zeros fails every case whose result is not all zero.

`pytest tests/faults tests/operators` runs this. The same faults name your mistake when a run says
`matches: kernel flipped`.
The cases were written with these faults in view, so the figures are no estimate for faults of other kinds.

## Realistic layers

A tuned library picks one of many routines by testing the call. A bug lives in one routine, often in its tail,
so it needs four to six conditions at once. The topic `layers` has {layers:,} calls to meet such combinations.

An id describes its layer. `n2-g4-c16to32-in9x9-k3x3-s2x2-d1x2-p0x0to1x1-bias-w-stepped` has a batch of 2, 4
groups, 16 input and 32 output channels, a 9x9 input and a 3x3 kernel. Then come its strides, its dilations,
its begin and end pads, its bias and its views. A product of integers adds the types and zero points of its
factors and result, as in `u8s8u8-z128.0.3`, with `m` for a minus sign. A matrix product's id gives both
shapes, as in `n2-g3-5x7-by-7x9` for `[2,3,5,7]` by `[3,7,9]`, and calls the factors `x` and `w`. `relu`,
`min`, `max` and `residual` name an epilogue: `min0-max6` is ReLU6, and a limit without a number was fitted to
the results.

To measure how well the layers do, we make bugs up. Draw a layer such as a model holds, at its real size. Take
four or six of its features, and for each one condition that it meets. A run *reaches* that bug if one of its
calls meets all those conditions. A run must reach a bug to catch it, though it may reach it and still miss
it.

{reach}

`python -m tools.sweep.reach` measures this on {bugs:,} bugs of each size. Their layers are drawn afresh,
but by the sampler that the stored ones came from, so expect other figures for another mix of layers.

Further layers have an [epilogue](rules/epilogue.md), and the tag `epilogue` too. Only a kernel that opts in
gets them, so the table above leaves them out. Here, one of a bug's conditions is always about the epilogue.
In each layer with a clamp, each limit changes at least 5% of the results, and at least 15% lie between the
limits.

{fused_reach}

| Feature | Conditions |
|---|---|
| dtype, spatial axes, bias, layout | Each value |
| Memory, for each factor and the result | Dense, misaligned, channels-last, another view |
| Batch | 1, at least 2, 8 or 16, odd, a multiple of 8 |
| Channels in a group; widths | 1, 3, small, odd, multiples of 4 to 64, tails past 8 and 16, over 16 to 256 |
| Groups | 1, several, depthwise with or without a multiplier, multiples, tails, over 32 or 128 |
| Kernel | Each square up to 7, oblong, a line, even, over 3 or 7 |
| Strides, dilations | Each stride up to 4, unequal, equal to or over the kernel, a remainder; dilated |
| Pads | None, half, "same" with an odd total, uneven, at least the stride or the kernel |
| Image | One row, low, tall, square, smaller than the kernel, over 128 or 512 positions |
| Shortcuts | Whole paths, such as a plain 1x1, a depthwise 3x3 or 5x5, or an image's first layer |
| Integers | Each pairing of types, zero points of 0 or not, scales per channel, a multiplier of 1/2 or more |
| M, N and K of `matmul` | As for channels; each remainder by 4, tails past 6 to 64, over 512 or 1,024 |
| Proportions of `matmul` | M over, under or equal to N, K equal to N or over both, few or many products |
| Broadcasting | Plain matrices, a vector, one or two batch axes, one factor for a batch, an axis of 1 |
| Memory in `matmul` | Dense, misaligned, transposed, padded rows or columns, another view |
| Epilogue | A clamp, a residual or a quantised bias, alone or together; each side; 0; the residual's memory |

The lists are in `conditions.py` and `matrix_conditions.py`, in `src/opspec/authoring/`. That of the
convolutions was checked against parts of the dispatch code of oneDNN (x64), XNNPACK, MIOpen (forward solvers)
and CMSIS-NN. It leaves out some of their conditions: sparse weights, widths past 1,000, the divisibility of
products of sizes, and routines for one exact shape. That of `matmul` was not checked against a library.

`python -m tools.sweep` chooses the layers. It starts with some by design: the common shortcuts with two large
sizes at once, and their near neighbours. It then adds one layer at a time, changed step by step to reach the
most new bugs for the time that it takes. The tests confirm the float layers against PyTorch and the integer
ones against ONNX Runtime. `make test` does that, and runs the correct implementations below, on one layer in
twenty. `make proof` takes them all.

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

## Diagnosis

A run [groups its failures](reference/command-line.md#groups-of-failures), and may give a group three kinds
of hint: a fault that matches, the conditions that its failures share, and an allowance. `python -m
tools.diagnosis` measures them.

Each trial plants a random fault in one of {diagnosed}, and diagnoses a default run without a fifth of its
cases. The failures among that fifth then judge the hints. A *fast path* is two random conditions of a
random check. An *unknown* fault is one that the diagnosis is not allowed to try. It is confined to a dtype,
to a fast path or not at all.

{diagnosis}

A trial is *wrong* if any of its hints is, *silent* if it has none, and otherwise *right*. A hint is wrong
when:

- it names only other faults, and none of them gives nine in ten of the held-out wrong answers;
- more than one held-out failure, and more than a tenth, meet the conditions of no group with their symptom;
- it advises an allowance that is not meant for that kind of fault.

The last row stops each of the same trials at its first failure, and is not part of the total. Every trial
has one fault, and the unknown ones come from the same list as the known, so real bugs may fare worse.
The rules were tuned on other seeds than this one. The trials do not cover `matmul`, float8 or the 4-bit
types.

## Shrinking

`python -m tools.shrinking` confines a planted fault by three random conditions of a drawn layer that shows
it, and [shrinks](guides/shrinking.md) the failure. The result is *right* if its case fails, its needs imply
all three conditions, and at most one need is extra. Needs are compared by meaning, on up to 1,500 calls that
the shrinker did not choose. What the fault itself needs is not extra: "bias ignored" needs a bias.

{shrinking}

Faults of state, of invalid calls and of opt-in attributes are left out, and so are those that no drawn layer
showed. The shrinker has words for nearly all the planted conditions, so a real bug may fare worse.
The stored seed was used in development. With `--seed 31`, which was not, 86 are right.

## Mutants of the reference

`python -m tools.mutation.reference` makes one small change at a time to the reference. It swaps an operator,
a comparison or a name, moves a constant by one, or drops a call, an operand or a branch. On the {checks:,}
checks that are not layers, {killed:,} of {mutants:,} mutants failed. That counts those that raise an error.
The others survive for these reasons:

{survivors}

`tools/mutation/reference.json` lists each one.

## Mutants of a tuned kernel

`examples/tuned/conv.c` is a float32 convolution as libraries write it: packed, blocked on all three axes and
vectorised, with 1x1 and depthwise shortcuts. `python -m tools.mutation.tuned` changes one token at a time.

{tuned}

An equivalent mutant has a reason in `tools/mutation/tuned.json`. It also matches the kernel, under the
sanitizer, on 3,000 random calls that are drawn independently of the catalogue.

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
- **Reads outside a buffer that change no result,** unless they reach a C library's guard pages. Use a
  sanitizer, or a memory checker.
- **Negative, zero and overlapping strides** in a view.
- **What the spec leaves open:** more than three spatial axes, empty axes other than the batch (but for
  `matmul`), NaN before a clamp, NaN payloads in arithmetic, the sign of a zero sum, and 0 times infinity in
  padding.
- **Faults that need one exact shape, or three large sizes at once.** NaN, subnormals and state are crossed
  only with the usual shortcuts. A mistake with subnormals that only a depthwise kernel makes would pass.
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


def reach_table() -> str:
    rows = []
    for op, found in json.loads(reach.RECORD.read_text()).items():
        before = percentages(found["catalogue 1"]) if OPERATORS[op].since == 1 else ["", ""]
        rows.append([f"`{op}`", f"{found['layers']:,}", *percentages(found["now"]), *before])
    return table(["Operator", "Layers", *SIZES, *(f"{size}, catalogue 1" for size in SIZES)], rows)


def fused_reach_table() -> str:
    figures = json.loads(reach.RECORD.read_text())
    fused = {op: figures[op]["fused"] for op in FUSED_PLAN}
    rows = ([f"`{op}`", f"{found['layers']:,}", *percentages(found["now"])] for op, found in fused.items())
    return table(["Operator", "Layers with an epilogue", *SIZES], rows)


def percentages(shares: list[float]) -> list[str]:
    return [f"{share}%" for share in shares]


def tuned_table() -> str:
    found = record.read(tuned.RECORD)
    counts = {
        "Fail the default run": found["killed"],
        "Of those, fail catalogue 1 alone": found["killed_by_catalogue_1"],
        "Overrun its own arrays, and fail only with AddressSanitizer": len(found["killed_with_sanitizer"]),
        "Equivalent": len(found["survivors"]),
    }
    return table(
        [f"Of {found['mutants']:,} mutants", "Number"], ([what, f"{n:,}"] for what, n in counts.items())
    )


def diagnoses(trials: list[dict[str, Any]]) -> str:
    def row(name: str, of: list[dict[str, Any]], key: str = "verdict") -> list[str]:
        counts = Counter(trial[key] for trial in of)
        shares = [f"{counts[verdict]} ({counts[verdict] / len(of):.1%})" for verdict in diagnosis.VERDICTS]
        return [name, str(len(of)), *shares, str(sum(t["named"] for t in of)) if key == "verdict" else ""]

    rows = [row(kind, [trial for trial in trials if trial["kind"] == kind]) for kind in diagnosis.KINDS]
    rows += [row("All", trials), row("Under `-x`", trials, "first")]
    return table(["Fault", "Trials", "Right", "Silent", "Wrong", "Named the planted fault"], rows)


def shrinking_table() -> str:
    totals = json.loads(SHRINKING.read_text())["totals"]
    return table([f"Of {totals.pop('bugs')} bugs", "Number"], ([what, str(n)] for what, n in totals.items()))


def page() -> str:
    reference, judge = record.read(record.REFERENCE), record.read(record.JUDGE)
    return TEXT.format(
        faults=len(FAULTS),
        pairs=sum(len(fault.ops) for fault in FAULTS),
        indexing=sum(len(fault.ops) for fault in FAULTS if fault.indexing),
        correct=len(CORRECT),
        layers=sum(count for count, _ in (*PLAN.values(), *FUSED_PLAN.values())),
        reach=reach_table(),
        fused_reach=fused_reach_table(),
        bugs=reach.LAYERS * reach.BUGS_OF_EACH,
        tuned=tuned_table(),
        shrinking=shrinking_table(),
        matrix=matrix(),
        families=families(),
        kinds=table(["Kind of fault", "What goes wrong"], map(list, KINDS.items())),
        implementations="\n".join(f"- {implementation.name}" for implementation in CORRECT),
        witnesses=table(
            ["Implementation", "Allowance"], ([w.name, f"`{'`, `'.join(w.allow)}`"] for w in WITNESSES)
        ),
        diagnosed=", ".join(f"`{op}`" for op in diagnosis.OPS),
        diagnosis=diagnoses(record.read(diagnosis.RECORD)["trials"]),
        checks=reference["checks"],
        mutants=reference["mutants"],
        killed=reference["mutants"] - len(reference["survivors"]),
        survivors=survivors(reference["survivors"]),
        judge_files=judge_files(judge),
        judge_survivors=survivors([survivor for file in judge.values() for survivor in file["survivors"]]),
    )


if __name__ == "__main__":
    write_or_check(PAGE, page, "python -m tools.coverage")
