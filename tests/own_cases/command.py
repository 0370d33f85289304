"""Run the `opspec` command as a user does."""

import subprocess
import sys


def opspec(folder, *words):
    """The exit status and both streams."""
    done = subprocess.run(
        [sys.executable, "-m", "opspec", *map(str, words)],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    assert "Traceback" not in done.stdout, done.stdout
    return done.returncode, done.stdout


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
