"""Run a finding's script."""

import re
import signal
import subprocess
import tempfile
import textwrap
from pathlib import Path

from tools.scoreboard.setups import Ready

_COMPILERS = {".c": "cc", ".cpp": "c++", ".cu": "nvcc"}


def output(script: Path, ready: Ready) -> str:
    """What the script prints, and the error or signal that ended it, if one did."""
    with tempfile.TemporaryDirectory() as folder:
        command = [ready.python, "-u", str(script)]
        if script.suffix in _COMPILERS:
            program = f"{folder}/program"
            subprocess.run([_COMPILERS[script.suffix], script, "-o", program, *ready.flags], check=True)
            command = ["stdbuf", "-oL", program]  # What it printed before a crash must not be lost.
        done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    lines = done.stdout.splitlines()
    if done.returncode < 0:
        lines.append(f"killed by {signal.Signals(-done.returncode).name}")
    elif done.returncode:
        raised = re.split(r"\n(?=\S)", done.stderr.rpartition("(most recent call last):")[2], maxsplit=1)[-1]
        lines += textwrap.wrap(portable(raised, 600), 100)
    return "\n".join(lines)


def portable(text: str, limit: int) -> str:
    """One short line, with paths cut down to their last part."""
    line = " ".join(re.sub(r"(?<![\w.])(?:\.*/[\w.+-]+)+/(?=[\w.+-]+)", "", text).split())
    return line if len(line) <= limit else line[: limit - 3] + "..."
