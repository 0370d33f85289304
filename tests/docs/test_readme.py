"""The README's first screen shows what opspec prints, and repeats the figures that are stored."""

import json

from tests.docs.test_guides import BLOCK, COMMAND, require_shown
from tests.support import ROOT, run
from tools.scoreboard import pages, stored
from tools.sweep import reach

README = (ROOT / "README.md").read_text()
FLIPS_ON_ONE_PATH = """
from opspec import reference

def conv(x, w, bias, strides, pads, dilations, groups):
    if groups > 1 and strides[-1] > 1 and w.shape[1] >= 8:
        w = w[..., ::-1]
    return reference.conv(x, w, bias, strides, pads, dilations, groups)
"""


def test_the_headline_figures_are_the_stored_ones():
    words = " ".join(README.split())
    four, six = json.loads(reach.RECORD.read_text())["conv"]["now"]
    assert f"{four}% of made-up bugs that need four conditions at once, and {six}% of those" in words
    assert pages.headline(stored.read_all()) in words


def test_the_failure_is_as_it_is_shown(tmp_path):
    (tmp_path / "kernels.py").write_text(FLIPS_ON_ONE_PATH)
    _, _, transcript = BLOCK.findall(README)[0]
    check, shrink = COMMAND.findall(transcript)
    for command, shown in (check, shrink):
        require_shown(command, shown, *run("bash", "-ec", command, cwd=tmp_path))
