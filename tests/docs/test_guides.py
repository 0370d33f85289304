"""Follow each guide as a reader would.

A block with a title is a file to write. In a `console` block each command is run, and the lines shown
after it must be in its output, in order. `...` stands for anything, and counts of checks may differ, as the
catalogue grows.
"""

import re
import sys

import pytest

from tests.authoring.onnx_graphs import resnet18
from tests.support import EXAMPLES, ROOT, run

GUIDES = (
    "getting-started",
    "python",
    "c",
    "any-language",
    "offline",
    "ci",
    "own-cases",
    "shrinking",
    "fuzzing",
)
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```$', re.M | re.S)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)
COUNT = re.compile(r"[\d,]+(?= (passed|failed|unsupported|waived|known|requests))")


def blocks(guide):
    return BLOCK.findall((ROOT / f"docs/guides/{guide}.md").read_text())


def require_shown(command, shown, status, output):
    transcript = f"$ {command}\n{output}"
    printed = iter(COUNT.sub("N", output).splitlines())
    for line in COUNT.sub("N", shown).splitlines():
        pattern = ".*".join(map(re.escape, line.split("...")))
        assert line == "..." or any(re.fullmatch(pattern, text) for text in printed), (
            f"no {line}\n{transcript}"
        )
    assert status == (1 if re.search("^(FAILED:|WRONG)", shown, re.M) else 0), transcript


@pytest.mark.parametrize("guide", GUIDES)
def test_guide_does_what_it_shows(guide, tmp_path):
    folder, commands = tmp_path, 0
    (folder / "examples").symlink_to(EXAMPLES)
    (folder / "conftest.py").write_text('collect_ignore = ["examples"]')  # They are no tests of the reader's.
    (folder / "other-env").symlink_to(sys.prefix)
    resnet18().save(folder / "resnet18.onnx")
    for language, title, text in blocks(guide):
        if title:
            (folder / title).write_text(text)
        elif language == "console":
            for command, shown in COMMAND.findall(text):
                commands += 1
                if command.startswith("cd "):
                    folder /= command[3:]
                else:
                    require_shown(command, shown, *run("bash", "-ec", command, cwd=folder))
        else:
            assert "pip install" in text, "only an install, which needs a network, may go untried"
    assert commands


def test_python_guide_shows_the_example_as_it_is():
    example = (EXAMPLES / "python/kernels.py").read_text()
    assert ("python", "kernels.py", example) in blocks("python")
    assert len(example.splitlines()) <= 30
