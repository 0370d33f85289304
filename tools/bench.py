"""Time opspec beside its first release and ONNX's node tests. The runs take turns."""

import argparse
import os
import platform
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

# Linux counts a parent's memory towards its child's peak, so this file does not import opspec or NumPy.
ROOT = Path(__file__).parents[1]
OPSPEC = [sys.executable, "-m", "opspec"]
PEER_OPS = ("conv", "conv_transpose", "col2im", "cast")
FIRST_RELEASE = "597023b"
MEMORY_GOAL = 300


@dataclass
class Timed:
    title: str
    command: list[str]
    #: What its last line must match, so that a run which broke off early is never timed as a fast one.
    ending: str = r"OK: "
    goal: float | None = None  # As a multiple of the first release's default run.
    first_run: bool = False  # With nothing in opspec's cache.
    seconds: list[float] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)
    last_line: str = ""

    def once(self, folder: Path) -> None:
        """Wall time, and the peak memory of the largest process: the command or a child of it."""
        cache = tempfile.mkdtemp(dir=folder) if self.first_run else str(folder / "cache")
        began = time.perf_counter()
        with subprocess.Popen(
            self.command,
            cwd=folder,
            env=os.environ | {"ORT_DISABLE_TELEMETRY": "1", "XDG_CACHE_HOME": cache},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as child:
            output = child.stdout.read()
            usage = os.wait4(child.pid, 0)[2]
        self.seconds.append(time.perf_counter() - began)
        self.megabytes.append(usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)
        self.last_line = output.strip().rpartition("\n")[2].strip()
        if not re.match(self.ending, self.last_line):
            sys.exit(f"{self.title} did not end as it should:\n{output}")


def first_release(folder: Path) -> list[str]:
    """The command of the first release, from this clone's history. It has a cache of its own."""
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE, "src", "cases"], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return ["env", f"PYTHONPATH={folder / 'src'}", f"XDG_CACHE_HOME={folder}", *OPSPEC]


def runs(folder: Path) -> list[Timed]:
    """The yardstick comes first."""
    pytest = [sys.executable, "-m", "pytest", "-q", "-c", os.devnull, "-p", "no:cacheprovider"]
    check, four = [*OPSPEC, "check", "reference"], [word for op in PEER_OPS for word in ("--op", op)]
    conv = [*check, "--op", "conv"]
    on_runtime = [*OPSPEC, "check", "onnxruntime", *four, "--exclude-tag", "layers"]
    return [
        Timed("The first release's default run", [*first_release(folder), "check", "reference"]),
        Timed("The default run", check, goal=5),
        Timed("The same, with an empty cache", check, first_run=True),
        Timed("`--exclude-tag layers`", [*check, "--exclude-tag", "layers"]),
        Timed("`--catalogue 1`", [*check, "--catalogue", "1"], goal=1.15),
        Timed("`--op conv`", conv, goal=0.7),
        Timed("`--op conv --junitxml`", [*conv, "--junitxml", "junit.xml"]),
        Timed("One check", [*conv, "-k", "conv/basics/worked-example/float32"]),
        Timed("`opspec --help`", [*OPSPEC, "--help"], ""),
        Timed(
            "ONNX's node tests on ONNX Runtime", [*pytest, str(ROOT / "tools/bench_peer.py")], r".*\d+ passed"
        ),
        Timed("`onnxruntime` on those four operators, without layers", on_runtime, "OK|FAILED"),
    ]


def report(timed: list[Timed]) -> str:
    def against(value: float, goal: float) -> str:
        return f"at most {goal:g}: {'met' if value <= goal else 'MISSED'}"

    lines = ["| Run | Median (range), s | Multiple | Largest process, MB | Goal |", "|---|---|---|---|---|"]
    for run in timed:
        ratio = median(run.seconds) / median(timed[0].seconds)
        seconds = f"{median(run.seconds):.2f} ({min(run.seconds):.2f} to {max(run.seconds):.2f})"
        goal = against(ratio, run.goal) if run.goal else ""
        lines.append(f"| {run.title} | {seconds} | {ratio:.2f} | {max(run.megabytes):.0f} | {goal} |")
    peak = max(timed[1].megabytes)
    lines += ["", f"The default run's largest process: {peak:.0f} MB ({against(peak, MEMORY_GOAL)})."]
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, metavar="N", help="times to run each (default 5)")
    parser.add_argument("--no-warm-up", action="store_true", help="leave out the first, untimed round")
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        timed = runs(folder)
        for run in [] if args.no_warm_up else timed:
            Timed(run.title, run.command, run.ending).once(folder)
        for number in range(1, args.rounds + 1):
            for run in timed:
                run.once(folder)
                print(
                    f"round {number}: {run.title}: {run.seconds[-1]:.2f} s: {run.last_line}", file=sys.stderr
                )
    print(report(timed))
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"Rounds: {args.rounds}. {machine}, Python {platform.python_version()}.")


if __name__ == "__main__":
    main()
