"""Time opspec beside ONNX's backend node tests. The runs take turns, so a busy spell slows them alike."""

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
MEMORY_GOAL = 200
_ID = re.compile(r'^( *- id: "?)', re.M)


@dataclass
class Timed:
    title: str
    command: list[str]
    #: What its last line must match, so that a run which broke off early is never timed as a fast one.
    ending: str = r"OK: "
    goal: float | None = None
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


def copies(folder: Path, count: int) -> Path:
    """The default catalogue so many times over, each copy under other ids."""
    for path in (ROOT / "cases").glob("*/*.yaml"):
        for number in range(0 if path.stem == "exhaustive" else count):
            copy = folder / str(number) / path.parent.name / path.name
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(_ID.sub(rf"\g<1>copy{number}/", path.read_text("utf-8")), "utf-8")
    return folder


def runs(folder: Path) -> list[Timed]:
    """The peer comes first, and the two sizes of catalogue last."""
    pytest = [sys.executable, "-m", "pytest", "-q", "-c", os.devnull, "-p", "no:cacheprovider"]
    check, four = [*OPSPEC, "check"], [word for op in PEER_OPS for word in ("--op", op)]
    one = ["--op", "conv", "-k", "conv/basics/worked-example/float32"]
    return [
        Timed("ONNX's node tests (the peer)", [*pytest, str(ROOT / "tools/bench_peer.py")], r".*\d+ passed"),
        Timed("The default catalogue on `reference`", [*check, "reference"], goal=0.6),
        Timed(
            "`onnxruntime` on the peer's four operators", [*check, "onnxruntime", *four], "OK|FAILED", 0.75
        ),
        Timed("One check", [*check, "reference", *one], goal=0.2),
        Timed("The default catalogue on `reference`, first run", [*check, "reference"], first_run=True),
        Timed("`opspec --help`", [*OPSPEC, "--help"], ""),
        *(
            Timed(f"The catalogue x{n}, by `--cases`", [*check, "reference", "--cases", str(copied)])
            for n, copied in ((n, copies(folder / f"x{n}", n)) for n in (1, 10))
        ),
    ]


def report(timed: list[Timed]) -> str:
    peer, whole, *_, single, tenfold = timed

    def against(value: float, goal: float) -> str:
        return f"at most {goal:g}: {'met' if value <= goal else 'MISSED'}"

    lines = ["| Run | Median (range), s | Against the peer | Goal | Largest process, MB |", "|---" * 5 + "|"]
    for run in timed:
        ratio = median(run.seconds) / median(peer.seconds)
        seconds = f"{median(run.seconds):.2f} ({min(run.seconds):.2f} to {max(run.seconds):.2f})"
        goal = against(ratio, run.goal) if run.goal else ""
        lines.append(f"| {run.title} | {seconds} | {ratio:.2f} | {goal} | {max(run.megabytes):.0f} |")
    peak = max(whole.megabytes)
    lines += ["", f"The default catalogue's largest process: {peak:.0f} MB ({against(peak, MEMORY_GOAL)})."]
    for what, growth in (
        ("time", median(tenfold.seconds) / median(single.seconds)),
        ("memory", max(tenfold.megabytes) / max(single.megabytes)),
    ):
        lines.append(f"Ten times the cases take {growth:.1f} times the {what} ({against(growth, 10)}).")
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
        for run in [] if args.no_warm_up else timed[:-1]:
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
