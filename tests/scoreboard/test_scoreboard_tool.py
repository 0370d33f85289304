"""The scoreboard's machinery, on a small stand-in for a framework."""

import math
import sys

import pytest

from opspec import catalogue
from opspec.judging.run import start
from opspec.settings import Settings
from tools.scoreboard import CATALOGUE, grid, measure, pages, stored
from tools.scoreboard.replies import Remembering
from tools.scoreboard.rows import Row

ROW = Row("stand-in", "Stand-in", "stand-in")
STAND_IN = """
import os
import numpy as np

VERSION = os.environ.get("STAND_IN_VERSION", "1")
ALLOW = ["unchecked-arguments:squeeze", "tf32"]

def squeeze(data, axes):
    with open(__file__ + ".calls", "a") as calls:
        calls.write(".")
    if data.dtype == np.int8:
        raise NotImplementedError("no <int8> in /opt/lib/kernels.c | yet")
    if data.dtype == np.int64:
        os.abort()
    named = range(data.ndim) if axes is None else np.where(axes < 0, axes + data.ndim, axes).tolist()
    return data.reshape([n for axis, n in enumerate(data.shape) if n != 1 or axis not in named])
"""


@pytest.fixture
def tallied(tmp_path):
    """Runs the stand-in, and gives the results and the number of calls that it got."""
    target, calls = tmp_path / "stand_in.py", tmp_path / "stand_in.py.calls"
    target.write_text(STAND_IN)

    def run_once(deadline=math.inf, first=None):
        calls.write_text("")
        settings = Settings(target=str(target), op=["squeeze"], catalogue=CATALOGUE)
        with start(settings) as run:
            run.route = Remembering(run.route, tmp_path / "replies", [], deadline)
            both = measure.strict_and_final(run, catalogue.select(settings)[:first])
            return measure.tally(ROW, run.allow, *both), len(calls.read_text())

    return run_once


def test_a_run_resumes_until_the_version_changes(tallied, monkeypatch):
    _, begun = tallied(first=5)
    results, rest = tallied()
    assert (begun, rest) == (5, stored.totals(ROW, results).total() - 5)
    assert tallied() == (results, 0)
    monkeypatch.setenv("STAND_IN_VERSION", "2")
    assert tallied() == (results, begun + rest)


def test_checks_past_the_time_limit_are_counted_as_not_run(tallied):
    results, calls = tallied(deadline=0)
    total = stored.totals(ROW, results)
    assert calls == 0 and total["not run"] > 0 and total.keys() == {"not run", "waived"}
    assert f"{total['not run']} of {total.total()} checks were not run" in page_of(results)


def test_a_tally_shows_crashes_and_which_allowances_are_needed(tallied):
    results, _ = tallied()
    assert results["allow"]["tf32"] == 0 < results["allow"]["unchecked-arguments:squeeze"]
    assert "SIGABRT" in results["failures"]["unexplained"]["squeeze/copy/bits-of-int64/int64"]
    assert "Not yet explained" in page_of(results)
    assert grid.state_of(ROW, results, "squeeze") == grid.UNKNOWN


def test_a_frameworks_words_stay_text_and_lose_their_paths(tallied):
    assert "| no &#60;int8&#62; in kernels.c &#124; yet | 1 |" in page_of(tallied()[0])


def page_of(results):
    facts = dict.fromkeys(["version", "date", "software", "hardware"], "") | {"variables": {}}
    return "\n".join(pages.framework_page(ROW, facts | results))


@pytest.mark.parametrize(
    ("code", "ending"),
    [
        ("raise ValueError('two\\nlines')", "ValueError: two lines"),
        ("import os; os.abort()", "killed by SIGABRT"),
    ],
)
def test_a_scripts_output_ends_with_what_stopped_it(code, ending, tmp_path):
    (tmp_path / "script.py").write_text(f"print('wanted 1')\n{code}")
    assert measure.script_output(sys.executable, tmp_path / "script.py") == f"wanted 1\n{ending}"
